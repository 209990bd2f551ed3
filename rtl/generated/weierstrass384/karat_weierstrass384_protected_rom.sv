// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected weierstrass384 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass384_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 12 bits count
    input  logic [9:0] constant_address_i,  // only its low 5 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [385:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[64];
  assign instruction_o = instruction_pages[address_i[11:6]];
  assign instruction_pages[41] = '0;
  assign instruction_pages[42] = '0;
  assign instruction_pages[43] = '0;
  assign instruction_pages[44] = '0;
  assign instruction_pages[45] = '0;
  assign instruction_pages[46] = '0;
  assign instruction_pages[47] = '0;
  assign instruction_pages[48] = '0;
  assign instruction_pages[49] = '0;
  assign instruction_pages[50] = '0;
  assign instruction_pages[51] = '0;
  assign instruction_pages[52] = '0;
  assign instruction_pages[53] = '0;
  assign instruction_pages[54] = '0;
  assign instruction_pages[55] = '0;
  assign instruction_pages[56] = '0;
  assign instruction_pages[57] = '0;
  assign instruction_pages[58] = '0;
  assign instruction_pages[59] = '0;
  assign instruction_pages[60] = '0;
  assign instruction_pages[61] = '0;
  assign instruction_pages[62] = '0;
  assign instruction_pages[63] = '0;

  wire [385:0] constant_pages[1];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000006741,  //    0  jump zeroize  +1
    56'h64000000006681,  //    1  jump abort  +1
    56'h64000000000301,  //    2  jump point_mul  +1
    56'h64000000002141,  //    3  jump ecdsa_sign  +1
    56'h64000000002201,  //    4  jump ecdsa_sign_with_nonce  +1
    56'h640000000031c1,  //    5  jump ecdsa_verify  +1
    56'h64000000003501,  //    6  jump hash  +1
    56'h64000000005141,  //    7  jump ecdsa_sign_deterministic  +1
    56'h64000000005201,  //    8  jump ecdsa_sign_message  +1
    56'h640000000052c1,  //    9  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000006281,  //   10  jump ecdsa_sign_message_deterministic  +1
    56'h64000000006341,  //   11  jump ecdsa_verify_message  +1
    // point_mul
    56'h58020000000500,  //   12  c1 = count 20
    56'h78000a2000002c,  //   13  random = seed c1  +44
    56'h6c001000006a81,  //   14  call scrub  +1
    56'h58020000000c00,  //   15  c1 = count 48
    56'h78000b00001902,  //   16  key = refresh c1  +2
    56'h6c001000007a41,  //   17  call _selected_reaches_n  +1
    56'h44021000000300,  //   18  f1 = logic f2, 12
    56'h68000002000581,  //   19  skip to 22 unless f1  +1
    56'h740000000001c0,  //   20  report 7
    56'h7c000000000000,  //   21  halt
    56'h6c000000007f41,  //   22  call _is_on_curve  +1
    56'h44021000000300,  //   23  f1 = logic f2, 12
    56'h6c000000007f41,  //   24  call _is_on_curve  +1
    56'h44041000000300,  //   25  f2 = logic f2, 12
    56'h44040840000180,  //   26  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   27  f2 = logic f2, f2, 3
    56'h44041040000300,  //   28  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   29  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   30  report f2, 15
    56'h440208200000c0,  //   31  f1 = logic f1, f1, 3
    56'h680000020008c1,  //   32  skip to 35 unless f1  +1
    56'h740000000001c0,  //   33  report 7
    56'h7c000000000000,  //   34  halt
    56'h50000000016800,  //   35  loaded = load checks_subgroup
    56'h00000000000000,  //   36  nop
    56'h0a800000000001,  //   37  r0 = move loaded  +1
    56'h38020000000002,  //   38  f1 = test_zero r0  +2
    56'h440208200000c0,  //   39  f1 = logic f1, f1, 3
    56'h50000000016800,  //   40  loaded = load checks_subgroup
    56'h00000000000000,  //   41  nop
    56'h0a800000000001,  //   42  r0 = move loaded  +1
    56'h38040000000002,  //   43  f2 = test_zero r0  +2
    56'h440410400000c0,  //   44  f2 = logic f2, f2, 3
    56'h44040840000180,  //   45  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   46  f2 = logic f2, f2, 3
    56'h44041040000300,  //   47  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   48  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   49  report f2, 15
    56'h68000002001001,  //   50  skip to 64 unless f1  +1
    56'h6c000000008741,  //   51  call _has_order_n  +1
    56'h44021000000300,  //   52  f1 = logic f2, 12
    56'h6c000000008741,  //   53  call _has_order_n  +1
    56'h44041000000300,  //   54  f2 = logic f2, 12
    56'h44040840000180,  //   55  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   56  f2 = logic f2, f2, 3
    56'h44041040000300,  //   57  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   58  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   59  report f2, 15
    56'h440208200000c0,  //   60  f1 = logic f1, f1, 3
    56'h68000002001001,  //   61  skip to 64 unless f1  +1
    56'h740000000001c0,  //   62  report 7
    56'h7c000000000000   //   63  halt
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h58020000000700,  //   64  c1 = count 28
    56'h78000a0000c702,  //   65  factor = entropy c1  +2
    56'h6c000000008f01,  //   66  call multiple_of_n  +1
    56'h5000000000338b,  //   67  loaded = load blinded  +11
    56'h00000000000000,  //   68  nop
    56'h0a800000000001,  //   69  r0 = move loaded  +1
    56'h5400000000384b,  //   70  witness = store r0  +11
    56'h50000000003686,  //   71  loaded = load blinded, 12  +6
    56'h00000000000000,  //   72  nop
    56'h0a800000000001,  //   73  r0 = move loaded  +1
    56'h54000000003b46,  //   74  witness = store r0, 12  +6
    56'h00000000000001,  //   75  nop  +1
    56'h6c000000008f01,  //   76  call multiple_of_n  +1
    56'h5000000000338b,  //   77  loaded = load blinded  +11
    56'h00000000000000,  //   78  nop
    56'h0a800000000000,  //   79  r0 = move loaded
    56'h5000000000384b,  //   80  loaded = load witness  +11
    56'h00000000000000,  //   81  nop
    56'h16800000000001,  //   82  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   83  f1 = test_zero r0  +2
    56'h44020820000300,  //   84  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   85  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   86  report f1, 15
    56'h50000000003686,  //   87  loaded = load blinded, 12  +6
    56'h00000000000000,  //   88  nop
    56'h0a800000000000,  //   89  r0 = move loaded
    56'h50000000003b46,  //   90  loaded = load witness, 12  +6
    56'h00000000000000,  //   91  nop
    56'h16800000000001,  //   92  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   93  f1 = test_zero r0  +2
    56'h44020820000300,  //   94  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   95  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   96  report f1, 15
    56'h6c001000006a81,  //   97  call scrub  +1
    56'h58020000001300,  //   98  c1 = count 76
    56'h78000b4000ce02,  //   99  blinded = add_shares c1  +2
    56'h6c001000009a41,  //  100  call _modulo_p  +1
    56'h080600a0000000,  //  101  r3 = move r5
    56'h0b020000000001,  //  102  r1 = move random  +1
    56'h24020860000000,  //  103  r1 = multiply_short r1, r3
    56'h50000000001c4b,  //  104  loaded = load operand0  +11
    56'h00000000000000,  //  105  nop
    56'h38020020000000,  //  106  f1 = test_zero r1
    56'h0a840000000001,  //  107  r2 = move loaded  +1
    56'h548008620040cb,  //  108  model_factor = store f1 ? r3 : r1  +11
    56'h240c1060000000,  //  109  r6 = multiply_short r2, r3
    56'h50000000001f4b,  //  110  loaded = load operand1  +11
    56'h00000000000000,  //  111  nop
    56'h0a820000000001,  //  112  r1 = move loaded  +1
    56'h240e086000000d,  //  113  r7 = multiply_short r1, r3  +13
    56'h6c001000009dc1,  //  114  call _store  +1
    56'h6c001000009a41,  //  115  call _modulo_p  +1
    56'h080000a0000000,  //  116  r0 = move r5
    56'h50000000001c4b,  //  117  loaded = load operand0  +11
    56'h00000000000000,  //  118  nop
    56'h0a820000000001,  //  119  r1 = move loaded  +1
    56'h24020800000000,  //  120  r1 = multiply_short r1, r0
    56'h50000000001f4b,  //  121  loaded = load operand1  +11
    56'h00000000000000,  //  122  nop
    56'h0a840000000001,  //  123  r2 = move loaded  +1
    56'h2404100000000d,  //  124  r2 = multiply_short r2, r0  +13
    56'h6c00100000a481,  //  125  call _check  +1
    56'h6c00180000b201,  //  126  call _ladder  +1
    56'h08000000000000   //  127  r0 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h08020020000000,  //  128  r1 = move r1
    56'h08040040000000,  //  129  r2 = move r2
    56'h44020800000300,  //  130  f1 = logic f1, 12
    56'h6c00000000e341,  //  131  call _release  +1
    56'h7c000000000000,  //  132  halt
    // ecdsa_sign
    56'h6c00000000e581,  //  133  call given_digest  +1
    56'h6c00000000ed01,  //  134  call sign  +1
    56'h7c000000000000,  //  135  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //  136  c1 = count 20
    56'h78000a2000002c,  //  137  random = seed c1  +44
    56'h6c001000006a81,  //  138  call scrub  +1
    56'h6c00000000ef81,  //  139  call _split_nonce  +1
    56'h6c00180000f081,  //  140  call selected_is_scalar  +1
    56'h44020800000300,  //  141  f1 = logic f1, 12
    56'h440208200000c0,  //  142  f1 = logic f1, f1, 3
    56'h68000002002541,  //  143  skip to 149 unless f1  +1
    56'h09800000000000,  //  144  r0 = move #0
    56'h09820000000000,  //  145  r1 = move #0
    56'h5400000000000b,  //  146  nonce = store r0  +11
    56'h5400002000030b,  //  147  nonce_share = store r1  +11
    56'h00000000000001,  //  148  nop  +1
    56'h68000002002601,  //  149  skip to 152 unless f1  +1
    56'h740000000001c0,  //  150  report 7
    56'h7c000000000000,  //  151  halt
    56'h58020000000700,  //  152  c1 = count 28
    56'h78000a0000c702,  //  153  factor = entropy c1  +2
    56'h6c00000000f581,  //  154  call multiple_of_n  +1
    56'h5000000000338b,  //  155  loaded = load blinded  +11
    56'h00000000000000,  //  156  nop
    56'h0a800000000001,  //  157  r0 = move loaded  +1
    56'h5400000000384b,  //  158  witness = store r0  +11
    56'h50000000003686,  //  159  loaded = load blinded, 12  +6
    56'h00000000000000,  //  160  nop
    56'h0a800000000001,  //  161  r0 = move loaded  +1
    56'h54000000003b46,  //  162  witness = store r0, 12  +6
    56'h00000000000001,  //  163  nop  +1
    56'h6c00000000f581,  //  164  call multiple_of_n  +1
    56'h5000000000338b,  //  165  loaded = load blinded  +11
    56'h00000000000000,  //  166  nop
    56'h0a800000000000,  //  167  r0 = move loaded
    56'h5000000000384b,  //  168  loaded = load witness  +11
    56'h00000000000000,  //  169  nop
    56'h16800000000001,  //  170  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  171  f1 = test_zero r0  +2
    56'h44020820000300,  //  172  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  173  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  174  report f1, 15
    56'h50000000003686,  //  175  loaded = load blinded, 12  +6
    56'h00000000000000,  //  176  nop
    56'h0a800000000000,  //  177  r0 = move loaded
    56'h50000000003b46,  //  178  loaded = load witness, 12  +6
    56'h00000000000000,  //  179  nop
    56'h16800000000001,  //  180  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  181  f1 = test_zero r0  +2
    56'h44020820000300,  //  182  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  183  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  184  report f1, 15
    56'h6c001000006a81,  //  185  call scrub  +1
    56'h58020000001300,  //  186  c1 = count 76
    56'h78000b4000ce02,  //  187  blinded = add_shares c1  +2
    56'h09800000000000,  //  188  r0 = move #0
    56'h09820000000000,  //  189  r1 = move #0
    56'h5400000000000b,  //  190  nonce = store r0  +11
    56'h5400002000030b   //  191  nonce_share = store r1  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h00000000000001,  //  192  nop  +1
    56'h6c00000000e581,  //  193  call given_digest  +1
    56'h6c0008000100c1,  //  194  call _sign  +1
    56'h44020800000300,  //  195  f1 = logic f1, 12
    56'h440208200000c0,  //  196  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  197  report f1, 7
    56'h7c000000000000,  //  198  halt
    // ecdsa_verify
    56'h740000000001c0,  //  199  report 7
    56'h6c00000000e581,  //  200  call given_digest  +1
    56'h6c000000011401,  //  201  call _decide  +1
    56'h44021000000300,  //  202  f1 = logic f2, 12
    56'h6c000000011401,  //  203  call _decide  +1
    56'h44041000000300,  //  204  f2 = logic f2, 12
    56'h44040840000180,  //  205  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  206  f2 = logic f2, f2, 3
    56'h44041040000300,  //  207  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  208  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  209  report f2, 15
    56'h74000022000040,  //  210  report f1, 1
    56'h7c000000000000,  //  211  halt
    // hash
    56'h6c0000000150c1,  //  212  call absorb_message  +1
    56'h09800000000000,  //  213  r0 = move #0
    56'h09820000000000,  //  214  r1 = move #0
    56'h540000000043cb,  //  215  whole_digest = store r0  +11
    56'h00000000000000,  //  216  nop
    56'h540000200046c3,  //  217  whole_digest = store r1, 12  +3
    56'h00000000000001,  //  218  nop  +1
    56'h500000000043cb,  //  219  loaded = load whole_digest  +11
    56'h00000000000000,  //  220  nop
    56'h0a800000000001,  //  221  r0 = move loaded  +1
    56'h15800000000001,  //  222  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  223  f1 = test_zero r0  +2
    56'h44020820000300,  //  224  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  225  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  226  report f1, 15
    56'h500000000046c3,  //  227  loaded = load whole_digest, 12  +3
    56'h00000000000000,  //  228  nop
    56'h0a800000000001,  //  229  r0 = move loaded  +1
    56'h15800000000001,  //  230  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  231  f1 = test_zero r0  +2
    56'h44020820000300,  //  232  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  233  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  234  report f1, 15
    56'h58020000001000,  //  235  c1 = count 64
    56'h78000ca0010f02,  //  236  whole_digest = sha2_finish c1  +2
    56'h500000000043c7,  //  237  loaded = load whole_digest  +7
    56'h00000000000000,  //  238  nop
    56'h0a800000000001,  //  239  r0 = move loaded  +1
    56'h54000000002bcb,  //  240  result0 = store r0  +11
    56'h00000000000001,  //  241  nop  +1
    56'h50000000002dc0,  //  242  loaded = load result0, 8
    56'h00000000000000,  //  243  nop
    56'h0a800000000001,  //  244  r0 = move loaded  +1
    56'h38020000000002,  //  245  f1 = test_zero r0  +2
    56'h44020820000300,  //  246  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  247  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  248  report f1, 15
    56'h50000000002e00,  //  249  loaded = load result0, 9
    56'h00000000000000,  //  250  nop
    56'h0a800000000001,  //  251  r0 = move loaded  +1
    56'h38020000000002,  //  252  f1 = test_zero r0  +2
    56'h44020820000300,  //  253  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  254  f1 = logic f1, f1, 3
    56'h740000020003c0   //  255  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h50000000002e40,  //  256  loaded = load result0, 10
    56'h00000000000000,  //  257  nop
    56'h0a800000000001,  //  258  r0 = move loaded  +1
    56'h38020000000002,  //  259  f1 = test_zero r0  +2
    56'h44020820000300,  //  260  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  261  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  262  report f1, 15
    56'h50000000002e80,  //  263  loaded = load result0, 11
    56'h00000000000000,  //  264  nop
    56'h0a800000000001,  //  265  r0 = move loaded  +1
    56'h38020000000002,  //  266  f1 = test_zero r0  +2
    56'h44020820000300,  //  267  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  268  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  269  report f1, 15
    56'h500000000043c7,  //  270  loaded = load whole_digest  +7
    56'h00000000000000,  //  271  nop
    56'h0a800000000000,  //  272  r0 = move loaded
    56'h50000000002bc7,  //  273  loaded = load result0  +7
    56'h00000000000000,  //  274  nop
    56'h16800000000001,  //  275  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  276  f1 = test_zero r0  +2
    56'h44020820000300,  //  277  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  278  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  279  report f1, 15
    56'h500000000045c7,  //  280  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  281  nop
    56'h0a800000000001,  //  282  r0 = move loaded  +1
    56'h54000000002ecb,  //  283  result1 = store r0  +11
    56'h00000000000001,  //  284  nop  +1
    56'h500000000030c0,  //  285  loaded = load result1, 8
    56'h00000000000000,  //  286  nop
    56'h0a800000000001,  //  287  r0 = move loaded  +1
    56'h38020000000002,  //  288  f1 = test_zero r0  +2
    56'h44020820000300,  //  289  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  290  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  291  report f1, 15
    56'h50000000003100,  //  292  loaded = load result1, 9
    56'h00000000000000,  //  293  nop
    56'h0a800000000001,  //  294  r0 = move loaded  +1
    56'h38020000000002,  //  295  f1 = test_zero r0  +2
    56'h44020820000300,  //  296  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  297  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  298  report f1, 15
    56'h50000000003140,  //  299  loaded = load result1, 10
    56'h00000000000000,  //  300  nop
    56'h0a800000000001,  //  301  r0 = move loaded  +1
    56'h38020000000002,  //  302  f1 = test_zero r0  +2
    56'h44020820000300,  //  303  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  304  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  305  report f1, 15
    56'h50000000003180,  //  306  loaded = load result1, 11
    56'h00000000000000,  //  307  nop
    56'h0a800000000001,  //  308  r0 = move loaded  +1
    56'h38020000000002,  //  309  f1 = test_zero r0  +2
    56'h44020820000300,  //  310  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  311  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  312  report f1, 15
    56'h500000000045c7,  //  313  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  314  nop
    56'h0a800000000000,  //  315  r0 = move loaded
    56'h50000000002ec7,  //  316  loaded = load result1  +7
    56'h00000000000000,  //  317  nop
    56'h16800000000001,  //  318  r0 = subtract r0, loaded  +1
    56'h38020000000002   //  319  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h44020820000300,  //  320  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  321  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  322  report f1, 15
    56'h74000060000040,  //  323  report 1
    56'h7c000000000000,  //  324  halt
    // ecdsa_sign_deterministic
    56'h6c00000000e581,  //  325  call given_digest  +1
    56'h6c000000015741,  //  326  call sign_deterministically  +1
    56'h7c000000000000,  //  327  halt
    // ecdsa_sign_message
    56'h6c001000017801,  //  328  call hashed_message  +1
    56'h6c00000000ed01,  //  329  call sign  +1
    56'h7c000000000000,  //  330  halt
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  331  c1 = count 20
    56'h78000a2000002c,  //  332  random = seed c1  +44
    56'h6c001000006a81,  //  333  call scrub  +1
    56'h6c00000000ef81,  //  334  call _split_nonce  +1
    56'h6c00180000f081,  //  335  call selected_is_scalar  +1
    56'h44020800000300,  //  336  f1 = logic f1, 12
    56'h440208200000c0,  //  337  f1 = logic f1, f1, 3
    56'h68000002005601,  //  338  skip to 344 unless f1  +1
    56'h09800000000000,  //  339  r0 = move #0
    56'h09820000000000,  //  340  r1 = move #0
    56'h5400000000000b,  //  341  nonce = store r0  +11
    56'h5400002000030b,  //  342  nonce_share = store r1  +11
    56'h00000000000001,  //  343  nop  +1
    56'h680000020056c1,  //  344  skip to 347 unless f1  +1
    56'h740000000001c0,  //  345  report 7
    56'h7c000000000000,  //  346  halt
    56'h58020000000700,  //  347  c1 = count 28
    56'h78000a0000c702,  //  348  factor = entropy c1  +2
    56'h6c0000000184c1,  //  349  call multiple_of_n  +1
    56'h5000000000338b,  //  350  loaded = load blinded  +11
    56'h00000000000000,  //  351  nop
    56'h0a800000000001,  //  352  r0 = move loaded  +1
    56'h5400000000384b,  //  353  witness = store r0  +11
    56'h50000000003686,  //  354  loaded = load blinded, 12  +6
    56'h00000000000000,  //  355  nop
    56'h0a800000000001,  //  356  r0 = move loaded  +1
    56'h54000000003b46,  //  357  witness = store r0, 12  +6
    56'h00000000000001,  //  358  nop  +1
    56'h6c0000000184c1,  //  359  call multiple_of_n  +1
    56'h5000000000338b,  //  360  loaded = load blinded  +11
    56'h00000000000000,  //  361  nop
    56'h0a800000000000,  //  362  r0 = move loaded
    56'h5000000000384b,  //  363  loaded = load witness  +11
    56'h00000000000000,  //  364  nop
    56'h16800000000001,  //  365  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  366  f1 = test_zero r0  +2
    56'h44020820000300,  //  367  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  368  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  369  report f1, 15
    56'h50000000003686,  //  370  loaded = load blinded, 12  +6
    56'h00000000000000,  //  371  nop
    56'h0a800000000000,  //  372  r0 = move loaded
    56'h50000000003b46,  //  373  loaded = load witness, 12  +6
    56'h00000000000000,  //  374  nop
    56'h16800000000001,  //  375  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  376  f1 = test_zero r0  +2
    56'h44020820000300,  //  377  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  378  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  379  report f1, 15
    56'h6c001000006a81,  //  380  call scrub  +1
    56'h58020000001300,  //  381  c1 = count 76
    56'h78000b4000ce02,  //  382  blinded = add_shares c1  +2
    56'h09800000000000   //  383  r0 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h09820000000000,  //  384  r1 = move #0
    56'h5400000000000b,  //  385  nonce = store r0  +11
    56'h5400002000030b,  //  386  nonce_share = store r1  +11
    56'h00000000000001,  //  387  nop  +1
    56'h6c001000017801,  //  388  call hashed_message  +1
    56'h6c0008000100c1,  //  389  call _sign  +1
    56'h44020800000300,  //  390  f1 = logic f1, 12
    56'h440208200000c0,  //  391  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  392  report f1, 7
    56'h7c000000000000,  //  393  halt
    // ecdsa_sign_message_deterministic
    56'h6c001000017801,  //  394  call hashed_message  +1
    56'h6c000000015741,  //  395  call sign_deterministically  +1
    56'h7c000000000000,  //  396  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  397  report 7
    56'h6c001000017801,  //  398  call hashed_message  +1
    56'h6c000000011401,  //  399  call _decide  +1
    56'h44021000000300,  //  400  f1 = logic f2, 12
    56'h6c000000011401,  //  401  call _decide  +1
    56'h44041000000300,  //  402  f2 = logic f2, 12
    56'h44040840000180,  //  403  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  404  f2 = logic f2, f2, 3
    56'h44041040000300,  //  405  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  406  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  407  report f2, 15
    56'h74000022000040,  //  408  report f1, 1
    56'h7c000000000000,  //  409  halt
    // abort
    56'h6c000000019001,  //  410  call clear_working_values  +1
    56'h74000000000140,  //  411  report 5
    56'h7c000000000000,  //  412  halt
    // zeroize
    56'h6c000000019001,  //  413  call clear_working_values  +1
    56'h5400000000064b,  //  414  key = store r0  +11
    56'h5400000000094b,  //  415  key_share = store r0  +11
    56'h54000000001c4b,  //  416  operand0 = store r0  +11
    56'h54000000001f4b,  //  417  operand1 = store r0  +11
    56'h5400000000224b,  //  418  operand2 = store r0  +11
    56'h5400000000254b,  //  419  operand3 = store r0  +11
    56'h5400000000284b,  //  420  operand4 = store r0  +11
    56'h54000000002b40,  //  421  operand5 = store r0
    56'h54000000002b80,  //  422  operand6 = store r0
    56'h00000000000001,  //  423  nop  +1
    56'h74000000000180,  //  424  report 6
    56'h7c000000000000,  //  425  halt
    // scrub
    56'h09800000000000,  //  426  r0 = move #0
    56'h09820000000000,  //  427  r1 = move #0
    56'h09840000000000,  //  428  r2 = move #0
    56'h09860000000000,  //  429  r3 = move #0
    56'h09880000000000,  //  430  r4 = move #0
    56'h098a0000000000,  //  431  r5 = move #0
    56'h098c0000000000,  //  432  r6 = move #0
    56'h098e0000000000,  //  433  r7 = move #0
    56'h09900000000000,  //  434  r8 = move #0
    56'h09920000000000,  //  435  r9 = move #0
    56'h09940000000000,  //  436  r10 = move #0
    56'h09960000000000,  //  437  r11 = move #0
    56'h09980000000000,  //  438  r12 = move #0
    56'h099a0000000000,  //  439  r13 = move #0
    56'h099c0000000000,  //  440  r14 = move #0
    56'h099e0000000000,  //  441  r15 = move #0
    56'h09a00000000000,  //  442  r16 = move #0
    56'h09a20000000000,  //  443  r17 = move #0
    56'h09a40000000000,  //  444  r18 = move #0
    56'h09a60000000000,  //  445  r19 = move #0
    56'h09a80000000000,  //  446  r20 = move #0
    56'h09aa0000000000   //  447  r21 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h09ac0000000000,  //  448  r22 = move #0
    56'h09ae0000000000,  //  449  r23 = move #0
    56'h09b00000000000,  //  450  r24 = move #0
    56'h09b20000000000,  //  451  r25 = move #0
    56'h09b40000000000,  //  452  r26 = move #0
    56'h09b60000000000,  //  453  r27 = move #0
    56'h09b80000000000,  //  454  r28 = move #0
    56'h09ba0000000000,  //  455  r29 = move #0
    56'h09bc0000000000,  //  456  r30 = move #0
    56'h09be0000000000,  //  457  r31 = move #0
    56'h44020000000000,  //  458  f1 = logic
    56'h44040000000000,  //  459  f2 = logic
    56'h44060000000000,  //  460  f3 = logic
    56'h44080000000000,  //  461  f4 = logic
    56'h440a0000000000,  //  462  f5 = logic
    56'h440c0000000000,  //  463  f6 = logic
    56'h440e0000000000,  //  464  f7 = logic
    56'h44100000000000,  //  465  f8 = logic
    56'h44120000000000,  //  466  f9 = logic
    56'h44140000000000,  //  467  f10 = logic
    56'h44160000000000,  //  468  f11 = logic
    56'h44180000000000,  //  469  f12 = logic
    56'h441a0000000000,  //  470  f13 = logic
    56'h441c0000000000,  //  471  f14 = logic
    56'h441e0000000000,  //  472  f15 = logic
    56'h48000000000000,  //  473  index = start_index
    56'h5400000000384c,  //  474  witness = store r0  +12
    56'h2c000000000000,  //  475  set_modulus r0, r0
    56'h54000000003b8c,  //  476  witness = store r0, 13  +12
    56'h00000000000000,  //  477  nop
    56'h54000000003ec7,  //  478  witness = store r0, 26  +7
    56'h00000000000001,  //  479  nop  +1
    56'h50000000003840,  //  480  loaded = load witness
    56'h00000000000000,  //  481  nop
    56'h30000000000000,  //  482  divider = divide r0, r0
    56'h04020000000000,  //  483  r1 = quotient divider
    56'h20020000000000,  //  484  r1 = multiply r0, r0
    56'h24020000000000,  //  485  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  486  r1 = square r0  +12
    56'h0982000000000f,  //  487  r1 = move #0  +15
    56'h70001000000001,  //  488  return  +1
    // _selected_reaches_n
    56'h5000000001200b,  //  489  loaded = load n  +11
    56'h00000000000000,  //  490  nop
    56'h0a800000000001,  //  491  r0 = move loaded  +1
    56'h540000000047cb,  //  492  bound = store r0  +11
    56'h00000000000001,  //  493  nop  +1
    56'h5000000001200b,  //  494  loaded = load n  +11
    56'h00000000000000,  //  495  nop
    56'h0a800000000000,  //  496  r0 = move loaded
    56'h500000000047cb,  //  497  loaded = load bound  +11
    56'h00000000000000,  //  498  nop
    56'h16800000000001,  //  499  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  500  f2 = test_zero r0  +2
    56'h44041040000300,  //  501  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  502  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  503  report f2, 15
    56'h58040000000d00,  //  504  c2 = count 52
    56'h78001380011f02,  //  505  bound = compare_shares c2  +2
    56'h40040000095802,  //  506  f2 = test_bit verdict  +2
    56'h44041040000300,  //  507  f2 = logic f2, f2, 12
    56'h70001000000001,  //  508  return  +1
    // _is_on_curve
    56'h6c001000009a41,  //  509  call _modulo_p  +1
    56'h080000a0000000,  //  510  r0 = move r5
    56'h5000000001000b   //  511  loaded = load p  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h00000000000000,  //  512  nop
    56'h0a820000000000,  //  513  r1 = move loaded
    56'h50000000001c4b,  //  514  loaded = load operand0  +11
    56'h00000000000000,  //  515  nop
    56'h0a840000000000,  //  516  r2 = move loaded
    56'h50000000001f4b,  //  517  loaded = load operand1  +11
    56'h24081000000000,  //  518  r4 = multiply_short r2, r0
    56'h0a840000000000,  //  519  r2 = move loaded
    56'h14061020000000,  //  520  r3 = subtract r2, r1
    56'h240a1000000000,  //  521  r5 = multiply_short r2, r0
    56'h5000000001400b,  //  522  loaded = load a  +11
    56'h280a2080000000,  //  523  r5 = square r4
    56'h0a8a0000000000,  //  524  r5 = move loaded
    56'h280c28a0000000,  //  525  r6 = square r5
    56'h24062800000000,  //  526  r3 = multiply_short r5, r0
    56'h5000000001480b,  //  527  loaded = load b  +11
    56'h34080060000000,  //  528  f4 = test_negative r3
    56'h0a860000000000,  //  529  r3 = move loaded
    56'h18002860000000,  //  530  r0 = add_modular r5, r3
    56'h24001800000000,  //  531  r0 = multiply_short r3, r0
    56'h24020080000000,  //  532  r1 = multiply_short r0, r4
    56'h14001020000001,  //  533  r0 = subtract r2, r1  +1
    56'h3404000000000a,  //  534  f2 = test_negative r0  +10
    56'h18000800000001,  //  535  r0 = add_modular r1, r0  +1
    56'h1c0000c0000001,  //  536  r0 = subtract_modular r0, r6  +1
    56'h38060000000002,  //  537  f3 = test_zero r0  +2
    56'h44061880000200,  //  538  f3 = logic f3, f4, 8
    56'h44041840000200,  //  539  f2 = logic f3, f2, 8
    56'h70000000000001,  //  540  return  +1
    // _has_order_n
    56'h6c001000009a41,  //  541  call _modulo_p  +1
    56'h080000a0000000,  //  542  r0 = move r5
    56'h5000000001000b,  //  543  loaded = load p  +11
    56'h50000000001c4b,  //  544  loaded = load operand0  +11
    56'h00000000000000,  //  545  nop
    56'h0a820000000000,  //  546  r1 = move loaded
    56'h50000000001f4b,  //  547  loaded = load operand1  +11
    56'h24020800000000,  //  548  r1 = multiply_short r1, r0
    56'h0a820000000001,  //  549  r1 = move loaded  +1
    56'h24040800000000,  //  550  r2 = multiply_short r1, r0
    56'h5000000001400b,  //  551  loaded = load a  +11
    56'h00000000000000,  //  552  nop
    56'h0a860000000001,  //  553  r3 = move loaded  +1
    56'h24061800000000,  //  554  r3 = multiply_short r3, r0
    56'h5000000001480b,  //  555  loaded = load b  +11
    56'h5000000001200b,  //  556  loaded = load n  +11
    56'h00000000000000,  //  557  nop
    56'h0a800000000000,  //  558  r0 = move loaded
    56'h50000000013800,  //  559  loaded = load n_top_bit
    56'h54000000004b0c,  //  560  bits0 = store r0  +12
    56'h0a800000000001,  //  561  r0 = move loaded  +1
    56'h15880000000041,  //  562  r4 = subtract r0, #2  +1
    56'h6c00080001acc1,  //  563  call _ladder  +1
    56'h080000e0000000,  //  564  r0 = move r7
    56'h38040100000000,  //  565  f2 = test_zero r8
    56'h1c000120000001,  //  566  r0 = subtract_modular r0, r9  +1
    56'h38040000000000,  //  567  f2 = test_zero r0
    56'h440610400000c1,  //  568  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  //  569  f2 = logic f2, f3, 8
    56'h44041040000300,  //  570  f2 = logic f2, f2, 12
    56'h70000000000001,  //  571  return  +1
    // multiple_of_n
    56'h50000000012004,  //  572  loaded = load n  +4
    56'h09800000000000,  //  573  r0 = move #0
    56'h0a820000000000,  //  574  r1 = move loaded
    56'h50000000012144   //  575  loaded = load n, 5  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h09840000000080,  //  576  r2 = move constant[2]
    56'h0a860000000000,  //  577  r3 = move loaded
    56'h50000000012281,  //  578  loaded = load n, 10  +1
    56'h00000000000000,  //  579  nop
    56'h0a880000000000,  //  580  r4 = move loaded
    56'h500000000031c4,  //  581  loaded = load factor  +4
    56'h00000000000000,  //  582  nop
    56'h0a8a0000000000,  //  583  r5 = move loaded
    56'h50000000003301,  //  584  loaded = load factor, 5  +1
    56'h00000000000000,  //  585  nop
    56'h0a8c0000000001,  //  586  r6 = move loaded  +1
    56'h2c001040000000,  //  587  set_modulus r2, r2
    56'h240208a0000000,  //  588  r1 = multiply_short r1, r5
    56'h240008c0000001,  //  589  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  //  590  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  //  591  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  //  592  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  //  593  r1 = add_modular r0, r1  +1
    56'h5400002000338a,  //  594  blinded = store r1  +10
    56'h00000000000001,  //  595  nop  +1
    56'h500000000034c5,  //  596  loaded = load blinded, 5  +5
    56'h240220c0000000,  //  597  r1 = multiply_short r4, r6
    56'h0a820000000001,  //  598  r1 = move loaded  +1
    56'h18000800000001,  //  599  r0 = add_modular r1, r0  +1
    56'h18000040000001,  //  600  r0 = add_modular r0, r2  +1
    56'h540000000034ca,  //  601  blinded = store r0, 5  +10
    56'h00000000000001,  //  602  nop  +1
    56'h50000000003605,  //  603  loaded = load blinded, 10  +5
    56'h00000000000000,  //  604  nop
    56'h0a800000000001,  //  605  r0 = move loaded  +1
    56'h18000060000001,  //  606  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  //  607  r0 = add_modular r0, r5  +1
    56'h54000000003607,  //  608  blinded = store r0, 10  +7
    56'h00000000000001,  //  609  nop  +1
    56'h50000000003742,  //  610  loaded = load blinded, 15  +2
    56'h00000000000000,  //  611  nop
    56'h0a800000000001,  //  612  r0 = move loaded  +1
    56'h18000020000001,  //  613  r0 = add_modular r0, r1  +1
    56'h54000000003743,  //  614  blinded = store r0, 15  +3
    56'h00000000000001,  //  615  nop  +1
    56'h70000000000001,  //  616  return  +1
    // _modulo_p
    56'h5000000001000b,  //  617  loaded = load p  +11
    56'h00000000000000,  //  618  nop
    56'h0a800000000000,  //  619  r0 = move loaded
    56'h5000000001080b,  //  620  loaded = load p_inverse  +11
    56'h00000000000000,  //  621  nop
    56'h0a820000000001,  //  622  r1 = move loaded  +1
    56'h2c000020000000,  //  623  set_modulus r0, r1
    56'h5000000001100b,  //  624  loaded = load p_r_squared  +11
    56'h00000000000000,  //  625  nop
    56'h0a8a0000000000,  //  626  r5 = move loaded
    56'h50000000011800,  //  627  loaded = load p_top_bit
    56'h00000000000000,  //  628  nop
    56'h0a800000000001,  //  629  r0 = move loaded  +1
    56'h70001000000001,  //  630  return  +1
    // _store
    56'h5000000001400b,  //  631  loaded = load a  +11
    56'h00000000000000,  //  632  nop
    56'h0a820000000001,  //  633  r1 = move loaded  +1
    56'h24020860000000,  //  634  r1 = multiply_short r1, r3
    56'h5000000001480b,  //  635  loaded = load b  +11
    56'h00000000000000,  //  636  nop
    56'h0a840000000001,  //  637  r2 = move loaded  +1
    56'h24041060000000,  //  638  r2 = multiply_short r2, r3
    56'h500000000040cb   //  639  loaded = load model_factor  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h00000000000000,  //  640  nop
    56'h0a840000000000,  //  641  r2 = move loaded
    56'h18061040000000,  //  642  r3 = add_modular r2, r2
    56'h28061040000000,  //  643  r3 = square r2
    56'h1808186000000c,  //  644  r4 = add_modular r3, r3  +12
    56'h24041840000000,  //  645  r2 = multiply_short r3, r2
    56'h24063060000000,  //  646  r3 = multiply_short r6, r3
    56'h2804186000000b,  //  647  r2 = square r3  +11
    56'h24023840000000,  //  648  r1 = multiply_short r7, r2
    56'h28041040000000,  //  649  r2 = square r2
    56'h24040840000000,  //  650  r2 = multiply_short r1, r2
    56'h54000060004e4b,  //  651  model_x = store r3  +11
    56'h24022040000000,  //  652  r1 = multiply_short r4, r2
    56'h5400002000514b,  //  653  model_y = store r1  +11
    56'h5400004000544b,  //  654  model_a = store r2  +11
    56'h5400002000574b,  //  655  model_four_b = store r1  +11
    56'h00000000000001,  //  656  nop  +1
    56'h70001000000001,  //  657  return  +1
    // _check
    56'h50000000004e4b,  //  658  loaded = load model_x  +11
    56'h00000000000000,  //  659  nop
    56'h0a860000000000,  //  660  r3 = move loaded
    56'h5000000000514b,  //  661  loaded = load model_y  +11
    56'h00000000000000,  //  662  nop
    56'h0a880000000000,  //  663  r4 = move loaded
    56'h5000000000544b,  //  664  loaded = load model_a  +11
    56'h00000000000000,  //  665  nop
    56'h0a8a0000000000,  //  666  r5 = move loaded
    56'h5000000000574b,  //  667  loaded = load model_four_b  +11
    56'h00000000000000,  //  668  nop
    56'h0a8c0000000000,  //  669  r6 = move loaded
    56'h5000000001400b,  //  670  loaded = load a  +11
    56'h00000000000000,  //  671  nop
    56'h0a8e0000000001,  //  672  r7 = move loaded  +1
    56'h240e3800000000,  //  673  r7 = multiply_short r7, r0
    56'h5000000001480b,  //  674  loaded = load b  +11
    56'h00000000000000,  //  675  nop
    56'h0a900000000001,  //  676  r8 = move loaded  +1
    56'h24004000000000,  //  677  r0 = multiply_short r8, r0
    56'h500000000040cb,  //  678  loaded = load model_factor  +11
    56'h00000000000000,  //  679  nop
    56'h0a800000000000,  //  680  r0 = move loaded
    56'h18100000000000,  //  681  r8 = add_modular r0, r0
    56'h28120000000000,  //  682  r9 = square r0
    56'h1810410000000c,  //  683  r8 = add_modular r8, r8  +12
    56'h24004800000000,  //  684  r0 = multiply_short r9, r0
    56'h24020920000000,  //  685  r1 = multiply_short r1, r9
    56'h2800492000000b,  //  686  r0 = square r9  +11
    56'h24001000000000,  //  687  r0 = multiply_short r2, r0
    56'h28020000000000,  //  688  r1 = square r0
    56'h24023800000000,  //  689  r1 = multiply_short r7, r0
    56'h14001820000001,  //  690  r0 = subtract r3, r1  +1
    56'h38020000000002,  //  691  f1 = test_zero r0  +2
    56'h44020820000300,  //  692  f1 = logic f1, f1, 12
    56'h440208200000c5,  //  693  f1 = logic f1, f1, 3  +5
    56'h2404402000000d,  //  694  r2 = multiply_short r8, r1  +13
    56'h740000020003c0,  //  695  report f1, 15
    56'h14002000000001,  //  696  r0 = subtract r4, r0  +1
    56'h38020000000002,  //  697  f1 = test_zero r0  +2
    56'h44020820000300,  //  698  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  699  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  700  report f1, 15
    56'h14002820000001,  //  701  r0 = subtract r5, r1  +1
    56'h38020000000002,  //  702  f1 = test_zero r0  +2
    56'h44020820000300   //  703  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h440208200000c0,  //  704  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  705  report f1, 15
    56'h14003040000001,  //  706  r0 = subtract r6, r2  +1
    56'h38020000000002,  //  707  f1 = test_zero r0  +2
    56'h44020820000300,  //  708  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  709  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  710  report f1, 15
    56'h70001000000001,  //  711  return  +1
    // _ladder
    56'h6c001000009a41,  //  712  call _modulo_p  +1
    56'h080800a0000000,  //  713  r4 = move r5
    56'h080a0000000000,  //  714  r5 = move r0
    56'h50000000004e4b,  //  715  loaded = load model_x  +11
    56'h0b000000000000,  //  716  r0 = move random
    56'h0a8c0000000000,  //  717  r6 = move loaded
    56'h5000000000514b,  //  718  loaded = load model_y  +11
    56'h5000000000544b,  //  719  loaded = load model_a  +11
    56'h24000080000000,  //  720  r0 = multiply_short r0, r4
    56'h0a8e0000000000,  //  721  r7 = move loaded
    56'h5000000000574b,  //  722  loaded = load model_four_b  +11
    56'h38020000000000,  //  723  f1 = test_zero r0
    56'h0a900000000000,  //  724  r8 = move loaded
    56'h400200000707c0,  //  725  f1 = test_bit blinded, 607
    56'h08920082000001,  //  726  r9 = move f1 ? r4 : r0  +1
    56'h24143120000000,  //  727  r10 = multiply_short r6, r9
    56'h28024920000000,  //  728  r1 = square r9
    56'h0980000000000b,  //  729  r0 = move #0  +11
    56'h28045140000000,  //  730  r2 = square r10
    56'h24065120000000,  //  731  r3 = multiply_short r10, r9
    56'h24063820000000,  //  732  r3 = multiply_short r7, r1
    56'h58040000009783,  //  733  c2 = count 606  +3
    56'h24044020000007,  //  734  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  //  735  r11 = add_modular r3, r3
    56'h1c181060000000,  //  736  r12 = subtract_modular r2, r3
    56'h18185960000000,  //  737  r12 = add_modular r11, r11
    56'h28026180000001,  //  738  r1 = square r12  +1
    56'h18061060000000,  //  739  r3 = add_modular r2, r3
    56'h24041160000002,  //  740  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  //  741  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  //  742  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  //  743  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  //  744  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  //  745  r1 = add_modular r1, r2  +1
    56'h08980022000001,  //  746  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  //  747  r0 = move random
    56'h80001000067040,  //  748  choice = start_shuffle c2, blinded, 1
    56'h24000080000001,  //  749  r0 = multiply_short r0, r4  +1
    56'h8800100006700b,  //  750  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  //  751  f1 = test_zero r0  +2
    56'h08800082000001,  //  752  r0 = move f1 ? r4 : r0  +1
    56'h24046000400000,  //  753  ~r2 = multiply_short r12, r0
    56'h24064800400000,  //  754  ~r3 = multiply_short r9, r0
    56'h24025000400000,  //  755  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  //  756  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  //  757  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  //  758  r14 = square ~r2
    56'h241e0061800000,  //  759  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  //  760  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  //  761  r0 = square ~r0
    56'h24020021800000,  //  762  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  //  763  r2 = multiply_short r8, r13
    56'h240639a0000001,  //  764  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  //  765  r15 = subtract_modular r15, r16
    56'h18207a00000001,  //  766  r16 = add_modular r15, r16  +1
    56'h18208200000003   //  767  r16 = add_modular r16, r16  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h240241c0000000,  //  768  r1 = multiply_short r8, r14
    56'h24040041800000,  //  769  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  //  770  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  //  771  r1 = add_modular r1, r3  +1
    56'h24048020000004,  //  772  r2 = multiply_short r16, r1  +4
    56'h281279e0000000,  //  773  r9 = square r15
    56'h240011a0000000,  //  774  r0 = multiply_short r2, r13
    56'h240009c0000000,  //  775  r0 = multiply_short r1, r14
    56'h18061040000000,  //  776  r3 = add_modular r2, r2
    56'h181a0040000000,  //  777  r13 = add_modular r0, r2
    56'h18001860000000,  //  778  r0 = add_modular r3, r3
    56'h1c000040000000,  //  779  r0 = subtract_modular r0, r2
    56'h240401a0000004,  //  780  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  //  781  r0 = multiply_short r1, r3
    56'h28040000000000,  //  782  r2 = square r0
    56'h24003120000000,  //  783  r0 = multiply_short r6, r9
    56'h18021000000005,  //  784  r1 = add_modular r2, r0  +5
    56'h18181000000005,  //  785  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  //  786  r11 = subtract_modular r2, r0
    56'h1c140800000000,  //  787  r10 = subtract_modular r1, r0
    56'h6000102000bac1,  //  788  loop c2 to 747  +1
    56'h80000000067000,  //  789  choice = start_shuffle blinded
    56'h0b000000000001,  //  790  r0 = move random  +1
    56'h24000080000003,  //  791  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  //  792  r0 = move random  +1
    56'h24020080000007,  //  793  r1 = multiply_short r0, r4  +7
    56'h38020000000002,  //  794  f1 = test_zero r0  +2
    56'h08800082000001,  //  795  r0 = move f1 ? r4 : r0  +1
    56'h24005800400000,  //  796  ~r0 = multiply_short r11, r0
    56'h24025000400000,  //  797  ~r1 = multiply_short r10, r0
    56'h24046000400000,  //  798  ~r2 = multiply_short r12, r0
    56'h24064800400000,  //  799  ~r3 = multiply_short r9, r0
    56'h38020020000002,  //  800  f1 = test_zero r1  +2
    56'h088c0882000009,  //  801  r6 = move f1 ? r4 : r1  +9
    56'h240000c0800000,  //  802  r0 = multiply_short ~r0, r6
    56'h240208c0800000,  //  803  r1 = multiply_short ~r1, r6
    56'h240410c0800000,  //  804  r2 = multiply_short ~r2, r6
    56'h240618c0800000,  //  805  r3 = multiply_short ~r3, r6
    56'h50000000004e4b,  //  806  loaded = load model_x  +11
    56'h280e1040000000,  //  807  r7 = square r2
    56'h0a8c0000000000,  //  808  r6 = move loaded
    56'h5000000000514b,  //  809  loaded = load model_y  +11
    56'h24123040000000,  //  810  r9 = multiply_short r6, r2
    56'h0a900000000000,  //  811  r8 = move loaded
    56'h5000000000544b,  //  812  loaded = load model_a  +11
    56'h24161060000000,  //  813  r11 = multiply_short r2, r3
    56'h0a940000000000,  //  814  r10 = move loaded
    56'h5000000000574b,  //  815  loaded = load model_four_b  +11
    56'h24185040000000,  //  816  r12 = multiply_short r10, r2
    56'h0a940000000000,  //  817  r10 = move loaded
    56'h500000000040cb,  //  818  loaded = load model_factor  +11
    56'h241c50e0000000,  //  819  r14 = multiply_short r10, r7
    56'h0a8e0000000000,  //  820  r7 = move loaded
    56'h241a3000000000,  //  821  r13 = multiply_short r6, r0
    56'h18144800000000,  //  822  r10 = add_modular r9, r0
    56'h18120820000000,  //  823  r9 = add_modular r1, r1
    56'h1c1a4800000000,  //  824  r13 = subtract_modular r9, r0
    56'h181a4100000000,  //  825  r13 = add_modular r8, r8
    56'h281469a0000000,  //  826  r10 = square r13
    56'h181a69a0000005,  //  827  r13 = add_modular r13, r13  +5
    56'h24126960000001,  //  828  r9 = multiply_short r13, r11  +1
    56'h181661a0000000,  //  829  r11 = add_modular r12, r13
    56'h38040160000000,  //  830  f2 = test_zero r11
    56'h18165960000000   //  831  r11 = add_modular r11, r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h38020040000000,  //  832  f1 = test_zero r2
    56'h24125940000000,  //  833  r9 = multiply_short r11, r10
    56'h24124940000000,  //  834  r9 = multiply_short r9, r10
    56'h38060060000002,  //  835  f3 = test_zero r3  +2
    56'h44060860000384,  //  836  f3 = logic f1, f3, 14  +4
    56'h24140120000000,  //  837  r10 = multiply_short r0, r9
    56'h24161120000002,  //  838  r11 = multiply_short r2, r9  +2
    56'h18147120000000,  //  839  r10 = add_modular r14, r9
    56'h44061060000180,  //  840  f3 = logic f2, f3, 6
    56'h24185060000000,  //  841  r12 = multiply_short r10, r3
    56'h440618600000c0,  //  842  f3 = logic f3, f3, 3
    56'h44061860000300,  //  843  f3 = logic f3, f3, 12
    56'h440618600000ca,  //  844  f3 = logic f3, f3, 3  +10
    56'h1c126120000001,  //  845  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  //  846  report f3, 15
    56'h088c50c4000000,  //  847  r6 = move f2 ? r6 : r10
    56'h94100100000000,  //  848  r8 = negate_modular r8
    56'h240c58e0000000,  //  849  r6 = multiply_short r11, r7
    56'h088a4904000000,  //  850  r5 = move f2 ? r8 : r9
    56'h5c0400a0005f40,  //  851  c2 = count_from r5, 381
    56'h240e30e0000001,  //  852  r7 = multiply_short r6, r7  +1
    56'h281038e0000008,  //  853  r8 = square r7  +8
    56'h088c30e4000004,  //  854  r6 = move f2 ? r7 : r6  +4
    56'h240c310000000d,  //  855  r6 = multiply_short r6, r8  +13
    56'h300020c0000000,  //  856  divider = divide r4, r6
    56'h00000000000004,  //  857  nop  +4
    56'h6000106000d641,  //  858  loop c2 to 857  +1
    56'h00000000000000,  //  859  nop
    56'h04080000000000,  //  860  r4 = quotient divider
    56'h50000000004e4b,  //  861  loaded = load model_x  +11
    56'h24101060000000,  //  862  r8 = multiply_short r2, r3
    56'h0a8c0000000000,  //  863  r6 = move loaded
    56'h5000000000514b,  //  864  loaded = load model_y  +11
    56'h5000000000544b,  //  865  loaded = load model_a  +11
    56'h24140060000000,  //  866  r10 = multiply_short r0, r3
    56'h0a920000000000,  //  867  r9 = move loaded
    56'h5000000000574b,  //  868  loaded = load model_four_b  +11
    56'h24121020000000,  //  869  r9 = multiply_short r2, r1
    56'h0a960000000000,  //  870  r11 = move loaded
    56'h24160020000000,  //  871  r11 = multiply_short r0, r1
    56'h24184900000001,  //  872  r12 = multiply_short r9, r8  +1
    56'h241c590000000a,  //  873  r14 = multiply_short r11, r8  +10
    56'h181a5120000001,  //  874  r13 = add_modular r10, r9  +1
    56'h181e69a0000000,  //  875  r15 = add_modular r13, r13
    56'h18105980000000,  //  876  r8 = add_modular r11, r12
    56'h24007100000000,  //  877  r0 = multiply_short r14, r8
    56'h24047900000000,  //  878  r2 = multiply_short r15, r8
    56'h1c105120000000,  //  879  r8 = subtract_modular r10, r9
    56'h1c005980000000,  //  880  r0 = subtract_modular r11, r12
    56'h38040000000000,  //  881  f2 = test_zero r0
    56'h38060040000000,  //  882  f3 = test_zero r2
    56'h28024100000000,  //  883  r1 = square r8
    56'h28020000000000,  //  884  r1 = square r0
    56'h44041060000200,  //  885  f2 = logic f2, f3, 8
    56'h440410400000c3,  //  886  f2 = logic f2, f2, 3  +3
    56'h240471a0000001,  //  887  r2 = multiply_short r14, r13  +1
    56'h18001000000000,  //  888  r0 = add_modular r2, r0
    56'h38060020000000,  //  889  f3 = test_zero r1
    56'h38080060000002,  //  890  f4 = test_zero r3  +2
    56'h240608c0000000,  //  891  r3 = multiply_short r1, r6
    56'h4406188000020c,  //  892  f3 = logic f3, f4, 8  +12
    56'h1c001800000000,  //  893  r0 = subtract_modular r3, r0
    56'h440618600000c0,  //  894  f3 = logic f3, f3, 3
    56'h240000c000000d   //  895  r0 = multiply_short r0, r6  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h18000020000001,  //  896  r0 = add_modular r0, r1  +1
    56'h1c000040000001,  //  897  r0 = subtract_modular r0, r2  +1
    56'h38080000000002,  //  898  f4 = test_zero r0  +2
    56'h44042040000200,  //  899  f2 = logic f4, f2, 8
    56'h44041060000200,  //  900  f2 = logic f2, f3, 8
    56'h44041040000300,  //  901  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  902  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  903  report f2, 15
    56'h080000e0000000,  //  904  r0 = move r7
    56'h080200a0000000,  //  905  r1 = move r5
    56'h08040080000000,  //  906  r2 = move r4
    56'h44020800000300,  //  907  f1 = logic f1, 12
    56'h70001800000001,  //  908  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  //  909  f1 = logic f1, f1, 12
    56'h08000000000000,  //  910  r0 = move r0
    56'h08020020000000,  //  911  r1 = move r1
    56'h08040040000001,  //  912  r2 = move r2  +1
    56'h6c00200001be01,  //  913  call store_point  +1
    56'h440408200000c0,  //  914  f2 = logic f1, f1, 3
    56'h74000064000040,  //  915  report f2, 1
    56'h74000002000280,  //  916  report f1, 10
    56'h70000000000001,  //  917  return  +1
    // given_digest
    56'h50000000002b40,  //  918  loaded = load operand5
    56'h00000000000000,  //  919  nop
    56'h0a800000000001,  //  920  r0 = move loaded  +1
    56'h158000000000c1,  //  921  r0 = subtract r0, #48  +1
    56'h38020000000002,  //  922  f1 = test_zero r0  +2
    56'h50000000002b40,  //  923  loaded = load operand5
    56'h00000000000000,  //  924  nop
    56'h0a800000000001,  //  925  r0 = move loaded  +1
    56'h158000000000c1,  //  926  r0 = subtract r0, #48  +1
    56'h38040000000002,  //  927  f2 = test_zero r0  +2
    56'h44040840000180,  //  928  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  929  f2 = logic f2, f2, 3
    56'h44041040000300,  //  930  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  931  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  932  report f2, 15
    56'h440208200000c0,  //  933  f1 = logic f1, f1, 3
    56'h6800000200ecc1,  //  934  skip to 947 unless f1  +1
    56'h6c00080001cf01,  //  935  call _digest_misfits  +1
    56'h44021000000300,  //  936  f1 = logic f2, 12
    56'h6c00080001cf01,  //  937  call _digest_misfits  +1
    56'h44041000000300,  //  938  f2 = logic f2, 12
    56'h44040840000180,  //  939  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  940  f2 = logic f2, f2, 3
    56'h44041040000300,  //  941  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  942  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  943  report f2, 15
    56'h6800000200ecc1,  //  944  skip to 947 unless f1  +1
    56'h74000000000200,  //  945  report 8
    56'h7c000000000000,  //  946  halt
    56'h70000000000001,  //  947  return  +1
    // sign
    56'h58020000000500,  //  948  c1 = count 20
    56'h78000a2000002c,  //  949  random = seed c1  +44
    56'h6c001000006a81,  //  950  call scrub  +1
    56'h58020000001300,  //  951  c1 = count 76
    56'h78000a0000ce02,  //  952  blinded = entropy c1  +2
    56'h6c0008000100c1,  //  953  call _sign  +1
    56'h44020800000300,  //  954  f1 = logic f1, 12
    56'h440208200000c0,  //  955  f1 = logic f1, f1, 3
    56'h74000002000380,  //  956  report f1, 14
    56'h70000000000001,  //  957  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000c00,  //  958  c1 = count 48
    56'h78000b20000002   //  959  nonce = split c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h6c001000006a81,  //  960  call scrub  +1
    56'h70000000000001,  //  961  return  +1
    // selected_is_scalar
    56'h09800000000101,  //  962  r0 = move #1  +1
    56'h540000000047cb,  //  963  bound = store r0  +11
    56'h00000000000001,  //  964  nop  +1
    56'h09800000000100,  //  965  r0 = move #1
    56'h500000000047cb,  //  966  loaded = load bound  +11
    56'h00000000000000,  //  967  nop
    56'h16800000000001,  //  968  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  969  f1 = test_zero r0  +2
    56'h44020820000300,  //  970  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  971  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  972  report f1, 15
    56'h58040000000d00,  //  973  c2 = count 52
    56'h78001380011f02,  //  974  bound = compare_shares c2  +2
    56'h40020000095802,  //  975  f1 = test_bit verdict  +2
    56'h44020820000300,  //  976  f1 = logic f1, f1, 12
    56'h6c001000007a41,  //  977  call _selected_reaches_n  +1
    56'h44041000000300,  //  978  f2 = logic f2, 12
    56'h440410400000c0,  //  979  f2 = logic f2, f2, 3
    56'h44020840000200,  //  980  f1 = logic f1, f2, 8
    56'h70001800000001,  //  981  return  +1
    // multiple_of_n
    56'h50000000012004,  //  982  loaded = load n  +4
    56'h09800000000000,  //  983  r0 = move #0
    56'h0a820000000000,  //  984  r1 = move loaded
    56'h50000000012144,  //  985  loaded = load n, 5  +4
    56'h09840000000080,  //  986  r2 = move constant[2]
    56'h0a860000000000,  //  987  r3 = move loaded
    56'h50000000012281,  //  988  loaded = load n, 10  +1
    56'h00000000000000,  //  989  nop
    56'h0a880000000000,  //  990  r4 = move loaded
    56'h500000000031c4,  //  991  loaded = load factor  +4
    56'h00000000000000,  //  992  nop
    56'h0a8a0000000000,  //  993  r5 = move loaded
    56'h50000000003301,  //  994  loaded = load factor, 5  +1
    56'h00000000000000,  //  995  nop
    56'h0a8c0000000001,  //  996  r6 = move loaded  +1
    56'h2c001040000000,  //  997  set_modulus r2, r2
    56'h240208a0000000,  //  998  r1 = multiply_short r1, r5
    56'h240008c0000001,  //  999  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1000  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1001  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 1002  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1003  r1 = add_modular r0, r1  +1
    56'h5400002000338a,  // 1004  blinded = store r1  +10
    56'h00000000000001,  // 1005  nop  +1
    56'h500000000034c5,  // 1006  loaded = load blinded, 5  +5
    56'h240220c0000000,  // 1007  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 1008  r1 = move loaded  +1
    56'h18000800000001,  // 1009  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1010  r0 = add_modular r0, r2  +1
    56'h540000000034ca,  // 1011  blinded = store r0, 5  +10
    56'h00000000000001,  // 1012  nop  +1
    56'h50000000003605,  // 1013  loaded = load blinded, 10  +5
    56'h00000000000000,  // 1014  nop
    56'h0a800000000001,  // 1015  r0 = move loaded  +1
    56'h18000060000001,  // 1016  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1017  r0 = add_modular r0, r5  +1
    56'h54000000003607,  // 1018  blinded = store r0, 10  +7
    56'h00000000000001,  // 1019  nop  +1
    56'h50000000003742,  // 1020  loaded = load blinded, 15  +2
    56'h00000000000000,  // 1021  nop
    56'h0a800000000001,  // 1022  r0 = move loaded  +1
    56'h18000020000001   // 1023  r0 = add_modular r0, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h54000000003743,  // 1024  blinded = store r0, 15  +3
    56'h00000000000001,  // 1025  nop  +1
    56'h70000000000001,  // 1026  return  +1
    // _sign
    56'h58040000000c00,  // 1027  c2 = count 48
    56'h78001300001902,  // 1028  key = refresh c2  +2
    56'h6c00180000f081,  // 1029  call selected_is_scalar  +1
    56'h44020800000300,  // 1030  f1 = logic f1, 12
    56'h440208200000c0,  // 1031  f1 = logic f1, f1, 3
    56'h680000020102c1,  // 1032  skip to 1035 unless f1  +1
    56'h740000000001c0,  // 1033  report 7
    56'h7c000000000000,  // 1034  halt
    56'h58040000000700,  // 1035  c2 = count 28
    56'h7800120000c702,  // 1036  factor = entropy c2  +2
    56'h6c00100001d881,  // 1037  call multiple_of_n  +1
    56'h50000000005a4b,  // 1038  loaded = load blinded_key  +11
    56'h00000000000000,  // 1039  nop
    56'h0a800000000001,  // 1040  r0 = move loaded  +1
    56'h5400000000384b,  // 1041  witness = store r0  +11
    56'h50000000005d46,  // 1042  loaded = load blinded_key, 12  +6
    56'h00000000000000,  // 1043  nop
    56'h0a800000000001,  // 1044  r0 = move loaded  +1
    56'h54000000003b46,  // 1045  witness = store r0, 12  +6
    56'h00000000000001,  // 1046  nop  +1
    56'h6c00100001d881,  // 1047  call multiple_of_n  +1
    56'h50000000005a4b,  // 1048  loaded = load blinded_key  +11
    56'h00000000000000,  // 1049  nop
    56'h0a800000000000,  // 1050  r0 = move loaded
    56'h5000000000384b,  // 1051  loaded = load witness  +11
    56'h00000000000000,  // 1052  nop
    56'h16800000000001,  // 1053  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1054  f1 = test_zero r0  +2
    56'h44020820000300,  // 1055  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1056  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1057  report f1, 15
    56'h50000000005d46,  // 1058  loaded = load blinded_key, 12  +6
    56'h00000000000000,  // 1059  nop
    56'h0a800000000000,  // 1060  r0 = move loaded
    56'h50000000003b46,  // 1061  loaded = load witness, 12  +6
    56'h00000000000000,  // 1062  nop
    56'h16800000000001,  // 1063  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1064  f1 = test_zero r0  +2
    56'h44020820000300,  // 1065  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1066  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1067  report f1, 15
    56'h6c001000006a81,  // 1068  call scrub  +1
    56'h58040000001300,  // 1069  c2 = count 76
    56'h78001340016902,  // 1070  blinded_key = add_shares c2  +2
    56'h6c001000009a41,  // 1071  call _modulo_p  +1
    56'h080600a0000000,  // 1072  r3 = move r5
    56'h0b020000000001,  // 1073  r1 = move random  +1
    56'h24020860000000,  // 1074  r1 = multiply_short r1, r3
    56'h5000000001500b,  // 1075  loaded = load gx  +11
    56'h00000000000000,  // 1076  nop
    56'h38020020000000,  // 1077  f1 = test_zero r1
    56'h0a840000000001,  // 1078  r2 = move loaded  +1
    56'h548008620040cb,  // 1079  model_factor = store f1 ? r3 : r1  +11
    56'h240c1060000000,  // 1080  r6 = multiply_short r2, r3
    56'h5000000001580b,  // 1081  loaded = load gy  +11
    56'h00000000000000,  // 1082  nop
    56'h0a820000000001,  // 1083  r1 = move loaded  +1
    56'h240e086000000d,  // 1084  r7 = multiply_short r1, r3  +13
    56'h6c001000009dc1,  // 1085  call _store  +1
    56'h6c001000009a41,  // 1086  call _modulo_p  +1
    56'h080000a0000000   // 1087  r0 = move r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h5000000001500b,  // 1088  loaded = load gx  +11
    56'h00000000000000,  // 1089  nop
    56'h0a820000000001,  // 1090  r1 = move loaded  +1
    56'h24020800000000,  // 1091  r1 = multiply_short r1, r0
    56'h5000000001580b,  // 1092  loaded = load gy  +11
    56'h00000000000000,  // 1093  nop
    56'h0a840000000001,  // 1094  r2 = move loaded  +1
    56'h2404100000000d,  // 1095  r2 = multiply_short r2, r0  +13
    56'h6c00100000a481,  // 1096  call _check  +1
    56'h6c00180000b201,  // 1097  call _ladder  +1
    56'h08000000000000,  // 1098  r0 = move r0
    56'h08020020000000,  // 1099  r1 = move r1
    56'h08040040000001,  // 1100  r2 = move r2  +1
    56'h6c00180001e3c1,  // 1101  call _finish  +1
    56'h44021000000300,  // 1102  f1 = logic f2, 12
    56'h70000800000001,  // 1103  return  +1
    // _decide
    56'h5000000000224b,  // 1104  loaded = load operand2  +11
    56'h00000000000000,  // 1105  nop
    56'h0a800000000000,  // 1106  r0 = move loaded
    56'h5000000000254b,  // 1107  loaded = load operand3  +11
    56'h08020000000000,  // 1108  r1 = move r0
    56'h0a960000000001,  // 1109  r11 = move loaded  +1
    56'h6c00080001f741,  // 1110  call _require_scalar  +1
    56'h08020160000001,  // 1111  r1 = move r11  +1
    56'h6c00080001f741,  // 1112  call _require_scalar  +1
    56'h6c00200001fa41,  // 1113  call modulo_n  +1
    56'h081800c0000000,  // 1114  r12 = move r6
    56'h081a0140000000,  // 1115  r13 = move r10
    56'h081c0180000000,  // 1116  r14 = move r12
    56'h080601a0000001,  // 1117  r3 = move r13  +1
    56'h6c00200001fdc1,  // 1118  call cut_digest  +1
    56'h08020020000000,  // 1119  r1 = move r1
    56'h08040040000000,  // 1120  r2 = move r2
    56'h24065980000000,  // 1121  r3 = multiply_short r11, r12
    56'h5c0201a0005f4c,  // 1122  c1 = count_from r13, 381  +12
    56'h2406106000000d,  // 1123  r3 = multiply_short r2, r3  +13
    56'h30006060000000,  // 1124  divider = divide r12, r3
    56'h00000000000004,  // 1125  nop  +4
    56'h60000860011941,  // 1126  loop c1 to 1125  +1
    56'h00000000000000,  // 1127  nop
    56'h04000000000000,  // 1128  r0 = quotient divider
    56'h24020180000000,  // 1129  r1 = multiply_short r0, r12
    56'h2402080000000c,  // 1130  r1 = multiply_short r1, r0  +12
    56'h24021020000000,  // 1131  r1 = multiply_short r2, r1
    56'h25aa080000010c,  // 1132  r21 = multiply_short r1, #1  +12
    56'h2400080000000d,  // 1133  r0 = multiply_short r1, r0  +13
    56'h25ac000000010d,  // 1134  r22 = multiply_short r0, #1  +13
    56'h6c001000009a41,  // 1135  call _modulo_p  +1
    56'h081800a0000001,  // 1136  r12 = move r5  +1
    56'h6c0010000205c1,  // 1137  call given_point  +1
    56'h380402a0000000,  // 1138  f2 = test_zero r21
    56'h080602a0000001,  // 1139  r3 = move r21  +1
    56'h6c000800021501,  // 1140  call _recode_first  +1
    56'h44061800000300,  // 1141  f3 = logic f3, 12
    56'h44082000000300,  // 1142  f4 = logic f4, 12
    56'h080602c0000001,  // 1143  r3 = move r22  +1
    56'h6c000800021901,  // 1144  call _recode_second  +1
    56'h440a2800000300,  // 1145  f5 = logic f5, 12
    56'h440c3000000300,  // 1146  f6 = logic f6, 12
    56'h6c001000009a41,  // 1147  call _modulo_p  +1
    56'h080000a0000000,  // 1148  r0 = move r5
    56'h5000000001400b,  // 1149  loaded = load a  +11
    56'h00000000000000,  // 1150  nop
    56'h0a820000000001   // 1151  r1 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h240e0800000000,  // 1152  r7 = multiply_short r1, r0
    56'h5000000001500b,  // 1153  loaded = load gx  +11
    56'h00000000000000,  // 1154  nop
    56'h0a820000000000,  // 1155  r1 = move loaded
    56'h081000e0000000,  // 1156  r8 = move r7
    56'h24120800000000,  // 1157  r9 = multiply_short r1, r0
    56'h5000000001580b,  // 1158  loaded = load gy  +11
    56'h00000000000000,  // 1159  nop
    56'h0a820000000001,  // 1160  r1 = move loaded  +1
    56'h24160800000000,  // 1161  r11 = multiply_short r1, r0
    56'h50000000001c4b,  // 1162  loaded = load operand0  +11
    56'h00000000000000,  // 1163  nop
    56'h0a820000000001,  // 1164  r1 = move loaded  +1
    56'h24180800000000,  // 1165  r12 = multiply_short r1, r0
    56'h50000000001f4b,  // 1166  loaded = load operand1  +11
    56'h00000000000000,  // 1167  nop
    56'h0a820000000001,  // 1168  r1 = move loaded  +1
    56'h241a080000000d,  // 1169  r13 = multiply_short r1, r0  +13
    56'h6c000800021d01,  // 1170  call ladder_start  +1
    56'h081c0080000000,  // 1171  r14 = move r4
    56'h081e0020000000,  // 1172  r15 = move r1
    56'h08200040000000,  // 1173  r16 = move r2
    56'h08220060000000,  // 1174  r17 = move r3
    56'h082400a0000000,  // 1175  r18 = move r5
    56'h08180000000000,  // 1176  r12 = move r0
    56'h08120180000000,  // 1177  r9 = move r12
    56'h081601a0000000,  // 1178  r11 = move r13
    56'h081000e0000001,  // 1179  r8 = move r7  +1
    56'h6c000800021d01,  // 1180  call ladder_start  +1
    56'h08020080000000,  // 1181  r1 = move r4
    56'h08040020000000,  // 1182  r2 = move r1
    56'h08060040000000,  // 1183  r3 = move r2
    56'h08080060000000,  // 1184  r4 = move r3
    56'h080000a0000000,  // 1185  r0 = move r5
    56'h080a0000000000,  // 1186  r5 = move r0
    56'h50000000013800,  // 1187  loaded = load n_top_bit
    56'h441000000003c0,  // 1188  f8 = logic 15
    56'h0a8e0000000000,  // 1189  r7 = move loaded
    56'h440e00000003c0,  // 1190  f7 = logic 15
    56'h5c0200e0005fc0,  // 1191  c1 = count_from r7, 383
    56'h080e01c0000000,  // 1192  r7 = move r14
    56'h081001e0000000,  // 1193  r8 = move r15
    56'h08120200000000,  // 1194  r9 = move r16
    56'h08160220000000,  // 1195  r11 = move r17
    56'h08180240000000,  // 1196  r12 = move r18
    56'h081a0180000001,  // 1197  r13 = move r12  +1
    56'h40120800096040,  // 1198  f9 = test_bit c1, bits0, 1
    56'h401608000be041,  // 1199  f11 = test_bit c1, bits1, 1  +1
    56'h44144900000180,  // 1200  f10 = logic f9, f8, 6
    56'h089c40f4000000,  // 1201  r14 = move f10 ? r7 : r8
    56'h089e5934000000,  // 1202  r15 = move f10 ? r9 : r11
    56'h24227180000000,  // 1203  r17 = multiply_short r14, r12
    56'h08a04974000000,  // 1204  r16 = move f10 ? r11 : r9
    56'h441858e0000180,  // 1205  f12 = logic f11, f7, 6
    56'h241c81e0000000,  // 1206  r14 = multiply_short r16, r15
    56'h08a01898000000,  // 1207  r16 = move f12 ? r4 : r3
    56'h440e5800000300,  // 1208  f7 = logic f11, 12
    56'h282a79e0000000,  // 1209  r21 = square r15
    56'h08a21038000000,  // 1210  r17 = move f12 ? r1 : r2
    56'h08a42078000000,  // 1211  r18 = move f12 ? r3 : r4
    56'h242c8800000001,  // 1212  r22 = multiply_short r17, r0  +1
    56'h08a00858000000,  // 1213  r16 = move f12 ? r2 : r1
    56'h24208240000000,  // 1214  r16 = multiply_short r16, r18
    56'h1c268220000000   // 1215  r19 = subtract_modular r16, r17
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h08a03914000000,  // 1216  r16 = move f10 ? r8 : r7
    56'h24308000000000,  // 1217  r24 = multiply_short r16, r0
    56'h1c2881c0000000,  // 1218  r20 = subtract_modular r16, r14
    56'h1c2089c0000000,  // 1219  r16 = subtract_modular r17, r14
    56'h24348180000000,  // 1220  r26 = multiply_short r16, r12
    56'h182c8220000001,  // 1221  r22 = add_modular r16, r17  +1
    56'h243481c0000000,  // 1222  r26 = multiply_short r16, r14
    56'h1c2eb2a0000000,  // 1223  r23 = subtract_modular r22, r21
    56'h44104800000300,  // 1224  f8 = logic f9, 12
    56'h24248a00000001,  // 1225  r18 = multiply_short r17, r16  +1
    56'h1c22b200000000,  // 1226  r17 = subtract_modular r22, r16
    56'h281c9240000000,  // 1227  r14 = square r18
    56'h18308ac0000000,  // 1228  r24 = add_modular r17, r22
    56'h1c32c200000000,  // 1229  r25 = subtract_modular r24, r16
    56'h24328a00000001,  // 1230  r25 = multiply_short r17, r16  +1
    56'h1c24d1c0000000,  // 1231  r18 = subtract_modular r26, r14
    56'h24222a40000002,  // 1232  r17 = multiply_short r5, r18  +2
    56'h2420aa40000002,  // 1233  r16 = multiply_short r21, r18  +2
    56'h240ea9c0000001,  // 1234  r7 = multiply_short r21, r14  +1
    56'h1c30c1c0000000,  // 1235  r24 = subtract_modular r24, r14
    56'h24207320000002,  // 1236  r16 = multiply_short r14, r25  +2
    56'h242ab220000002,  // 1237  r21 = multiply_short r22, r17  +2
    56'h24027200000001,  // 1238  r1 = multiply_short r14, r16  +1
    56'h181e9200000000,  // 1239  r15 = add_modular r18, r16
    56'h242069e0000000,  // 1240  r16 = multiply_short r13, r15
    56'h1820d200000000,  // 1241  r16 = add_modular r26, r16
    56'h181039e0000000,  // 1242  r8 = add_modular r7, r15
    56'h241282a0000001,  // 1243  r9 = multiply_short r16, r21  +1
    56'h1824ca00000000,  // 1244  r18 = add_modular r25, r16
    56'h241cb9e0000001,  // 1245  r14 = multiply_short r23, r15  +1
    56'h181caa00000000,  // 1246  r14 = add_modular r21, r16
    56'h240691c0000001,  // 1247  r3 = multiply_short r18, r14  +1
    56'h180409c0000000,  // 1248  r2 = add_modular r1, r14
    56'h241cc1c0000002,  // 1249  r14 = multiply_short r24, r14  +2
    56'h280071c0000002,  // 1250  r0 = square r14  +2
    56'h240a8a60000001,  // 1251  r5 = multiply_short r17, r19  +1
    56'h18167120000000,  // 1252  r11 = add_modular r14, r9
    56'h281879e0000004,  // 1253  r12 = square r15  +4
    56'h18087060000000,  // 1254  r4 = add_modular r14, r3
    56'h241a8280000000,  // 1255  r13 = multiply_short r16, r20
    56'h60000820012b81,  // 1256  loop c1 to 1198  +1
    56'h0000000000000a,  // 1257  nop  +10
    56'h441041000000c0,  // 1258  f8 = logic f8, f8, 3
    56'h088e3910000000,  // 1259  r7 = move f8 ? r8 : r7
    56'h08904970000000,  // 1260  r8 = move f8 ? r11 : r9
    56'h440e38e00000c0,  // 1261  f7 = logic f7, f7, 3
    56'h0886084e000000,  // 1262  r3 = move f7 ? r2 : r1
    56'h0888188e000000,  // 1263  r4 = move f7 ? r4 : r3
    56'h5000000001100b,  // 1264  loaded = load p_r_squared  +11
    56'h00000000000000,  // 1265  nop
    56'h0a920000000000,  // 1266  r9 = move loaded
    56'h50000000011800,  // 1267  loaded = load p_top_bit
    56'h08040120000000,  // 1268  r2 = move r9
    56'h0a960000000000,  // 1269  r11 = move loaded
    56'h5000000001500b,  // 1270  loaded = load gx  +11
    56'h08180160000000,  // 1271  r12 = move r11
    56'h0a800000000000,  // 1272  r0 = move loaded
    56'h081a01a0000000,  // 1273  r13 = move r13
    56'h241c0120000000,  // 1274  r14 = multiply_short r0, r9
    56'h5000000001580b,  // 1275  loaded = load gy  +11
    56'h44061800000300,  // 1276  f3 = logic f3, 12
    56'h0a800000000000,  // 1277  r0 = move loaded
    56'h44082000000300,  // 1278  f4 = logic f4, 12
    56'h241e0120000000   // 1279  r15 = multiply_short r0, r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h50000000001c4b,  // 1280  loaded = load operand0  +11
    56'h00000000000000,  // 1281  nop
    56'h0a800000000001,  // 1282  r0 = move loaded  +1
    56'h24200120000000,  // 1283  r16 = multiply_short r0, r9
    56'h50000000001f4b,  // 1284  loaded = load operand1  +11
    56'h00000000000000,  // 1285  nop
    56'h0a800000000001,  // 1286  r0 = move loaded  +1
    56'h2422012000000d,  // 1287  r17 = multiply_short r0, r9  +13
    56'h6c000800022181,  // 1288  call _affine  +1
    56'h082a0000000000,  // 1289  r21 = move r0
    56'h082c0020000000,  // 1290  r22 = move r1
    56'h08040120000000,  // 1291  r2 = move r9
    56'h08180160000000,  // 1292  r12 = move r11
    56'h080e0060000000,  // 1293  r7 = move r3
    56'h08100080000000,  // 1294  r8 = move r4
    56'h081a00a0000000,  // 1295  r13 = move r5
    56'h081c0200000000,  // 1296  r14 = move r16
    56'h081e0220000000,  // 1297  r15 = move r17
    56'h44062800000300,  // 1298  f3 = logic f5, 12
    56'h44083000000300,  // 1299  f4 = logic f6, 12
    56'h6c000800022181,  // 1300  call _affine  +1
    56'h08000000000000,  // 1301  r0 = move r0
    56'h08020020000000,  // 1302  r1 = move r1
    56'h1c0202a0000000,  // 1303  r1 = subtract_modular r0, r21
    56'h1c040ac0000000,  // 1304  r2 = subtract_modular r1, r22
    56'h38060020000000,  // 1305  f3 = test_zero r1
    56'h5000000001400b,  // 1306  loaded = load a  +11
    56'h2802aaa0000000,  // 1307  r1 = square r21
    56'h0a860000000000,  // 1308  r3 = move loaded
    56'h1806b2c0000000,  // 1309  r3 = add_modular r22, r22
    56'h24021920000000,  // 1310  r1 = multiply_short r3, r9
    56'h08820866000000,  // 1311  r1 = move f3 ? r3 : r1
    56'h5c020160005f40,  // 1312  c1 = count_from r11, 381
    56'h30004820000007,  // 1313  divider = divide r9, r1  +7
    56'h18060820000001,  // 1314  r3 = add_modular r1, r1  +1
    56'h18061820000001,  // 1315  r3 = add_modular r3, r1  +1
    56'h18021820000001,  // 1316  r1 = add_modular r3, r1  +1
    56'h08821026000001,  // 1317  r1 = move f3 ? r1 : r2  +1
    56'h00000000000004,  // 1318  nop  +4
    56'h60000860014981,  // 1319  loop c1 to 1318  +1
    56'h00000000000000,  // 1320  nop
    56'h04040000000000,  // 1321  r2 = quotient divider
    56'h38080040000000,  // 1322  f4 = test_zero r2
    56'h24040840000000,  // 1323  r2 = multiply_short r1, r2
    56'h09820000000000,  // 1324  r1 = move #0
    56'h440820800000c0,  // 1325  f4 = logic f4, f4, 3
    56'h4406188000020a,  // 1326  f3 = logic f3, f4, 8  +10
    56'h2804104000000d,  // 1327  r2 = square r2  +13
    56'h1c0412a0000001,  // 1328  r2 = subtract_modular r2, r21  +1
    56'h1c041000000001,  // 1329  r2 = subtract_modular r2, r0  +1
    56'h08821026000001,  // 1330  r1 = move f3 ? r1 : r2  +1
    56'h08800804000001,  // 1331  r0 = move f2 ? r0 : r1  +1
    56'h2580000000010d,  // 1332  r0 = multiply_short r0, #1  +13
    56'h6c00200001fa41,  // 1333  call modulo_n  +1
    56'h240000c000000d,  // 1334  r0 = multiply_short r0, r6  +13
    56'h2580000000010d,  // 1335  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1336  r0 = move r0  +1
    56'h54000000002bcb,  // 1337  result0 = store r0  +11
    56'h00000000000001,  // 1338  nop  +1
    56'h50000000002bcb,  // 1339  loaded = load result0  +11
    56'h00000000000000,  // 1340  nop
    56'h0a800000000000,  // 1341  r0 = move loaded
    56'h5000000000224b,  // 1342  loaded = load operand2  +11
    56'h00000000000000   // 1343  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h16800000000001,  // 1344  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1345  f2 = test_zero r0  +2
    56'h70000000000001,  // 1346  return  +1
    // absorb_message
    56'h6c000800022601,  // 1347  call begin_chosen  +1
    56'h78000000000002,  // 1348  receive  +2
    56'h50000000000600,  // 1349  loaded = load chunk_length
    56'h09800000000141,  // 1350  r0 = move #256  +1
    56'h16800000000001,  // 1351  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1352  f1 = test_negative r0  +2
    56'h50000000000600,  // 1353  loaded = load chunk_length
    56'h09800000000141,  // 1354  r0 = move #256  +1
    56'h16800000000001,  // 1355  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1356  f2 = test_negative r0  +2
    56'h44040840000180,  // 1357  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1358  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1359  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1360  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1361  report f2, 15
    56'h68000002015541,  // 1362  skip to 1365 unless f1  +1
    56'h74000000000200,  // 1363  report 8
    56'h7c000000000000,  // 1364  halt
    56'h4002000000c200,  // 1365  f1 = test_bit chunk_length, 8
    56'h50000000000600,  // 1366  loaded = load chunk_length
    56'h00000000000000,  // 1367  nop
    56'h440208200000c0,  // 1368  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1369  c1 = count_from loaded, 256  +2
    56'h78000c20003102,  // 1370  sha2_absorb c1, chunk0  +2
    56'h68000002015101,  // 1371  skip to 1348 unless f1  +1
    56'h70000000000001,  // 1372  return  +1
    // sign_deterministically
    56'h6c000800022601,  // 1373  call begin_chosen  +1
    56'h50000000013800,  // 1374  loaded = load n_top_bit
    56'h09800000000180,  // 1375  r0 = move #3
    56'h0a860000000001,  // 1376  r3 = move loaded  +1
    56'h6c000800022f01,  // 1377  call shifted_right  +1
    56'h08020080000001,  // 1378  r1 = move r4  +1
    56'h11820800000101,  // 1379  r1 = add r1, #1  +1
    56'h5400002000624b,  // 1380  candidate_bytes0 = store r1  +11
    56'h00000000000001,  // 1381  nop  +1
    56'h50000000013800,  // 1382  loaded = load n_top_bit
    56'h09800000000180,  // 1383  r0 = move #3
    56'h0a860000000001,  // 1384  r3 = move loaded  +1
    56'h6c000800022f01,  // 1385  call shifted_right  +1
    56'h08020080000001,  // 1386  r1 = move r4  +1
    56'h11820800000100,  // 1387  r1 = add r1, #1
    56'h5000000000624b,  // 1388  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 1389  nop
    56'h16820800000001,  // 1390  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1391  f1 = test_zero r1  +2
    56'h44020820000300,  // 1392  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1393  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1394  report f1, 15
    56'h50000000002b40,  // 1395  loaded = load operand5
    56'h00000000000000,  // 1396  nop
    56'h0a820000000000,  // 1397  r1 = move loaded
    56'h50000000013800,  // 1398  loaded = load n_top_bit
    56'h10020820000001,  // 1399  r1 = add r1, r1  +1
    56'h10020820000001,  // 1400  r1 = add r1, r1  +1
    56'h10020820000001,  // 1401  r1 = add r1, r1  +1
    56'h16820800000001,  // 1402  r1 = subtract r1, loaded  +1
    56'h15800800000100,  // 1403  r0 = subtract r1, #1
    56'h5000000000284b,  // 1404  loaded = load operand4  +11
    56'h00000000000000,  // 1405  nop
    56'h0a860000000001,  // 1406  r3 = move loaded  +1
    56'h6c000800022f01   // 1407  call shifted_right  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h080a0080000001,  // 1408  r5 = move r4  +1
    56'h6c00200001fa41,  // 1409  call modulo_n  +1
    56'h240228c000000d,  // 1410  r1 = multiply_short r5, r6  +13
    56'h2582080000010d,  // 1411  r1 = multiply_short r1, #1  +13
    56'h5400002000654b,  // 1412  reduced_digest = store r1  +11
    56'h00000000000001,  // 1413  nop  +1
    56'h50000000002b40,  // 1414  loaded = load operand5
    56'h00000000000000,  // 1415  nop
    56'h0a820000000000,  // 1416  r1 = move loaded
    56'h50000000013800,  // 1417  loaded = load n_top_bit
    56'h10020820000001,  // 1418  r1 = add r1, r1  +1
    56'h10020820000001,  // 1419  r1 = add r1, r1  +1
    56'h10020820000001,  // 1420  r1 = add r1, r1  +1
    56'h16820800000001,  // 1421  r1 = subtract r1, loaded  +1
    56'h15800800000100,  // 1422  r0 = subtract r1, #1
    56'h5000000000284b,  // 1423  loaded = load operand4  +11
    56'h00000000000000,  // 1424  nop
    56'h0a860000000001,  // 1425  r3 = move loaded  +1
    56'h6c000800022f01,  // 1426  call shifted_right  +1
    56'h08000080000001,  // 1427  r0 = move r4  +1
    56'h6c00200001fa41,  // 1428  call modulo_n  +1
    56'h240000c0000000,  // 1429  r0 = multiply_short r0, r6
    56'h5000000000654b,  // 1430  loaded = load reduced_digest  +11
    56'h00000000000000,  // 1431  nop
    56'h2580000000010d,  // 1432  r0 = multiply_short r0, #1  +13
    56'h16800000000001,  // 1433  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1434  f1 = test_zero r0  +2
    56'h44020820000300,  // 1435  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1436  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1437  report f1, 15
    56'h09800000000141,  // 1438  r0 = move #256  +1
    56'h54000000006840,  // 1439  separators = store r0
    56'h00000000000001,  // 1440  nop  +1
    56'h09800000000140,  // 1441  r0 = move #256
    56'h50000000006840,  // 1442  loaded = load separators
    56'h00000000000000,  // 1443  nop
    56'h16800000000001,  // 1444  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1445  f1 = test_zero r0  +2
    56'h44020820000300,  // 1446  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1447  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1448  report f1, 15
    56'h58020000000500,  // 1449  c1 = count 20
    56'h78000a2000002c,  // 1450  random = seed c1  +44
    56'h6c001000006a81,  // 1451  call scrub  +1
    56'h58020000000c00,  // 1452  c1 = count 48
    56'h78000b00001902,  // 1453  key = refresh c1  +2
    56'h6c001800023441,  // 1454  call _seed_nonces  +1
    56'h58020000003fc0,  // 1455  c1 = count 255
    56'h6c0018000249c1,  // 1456  call _derive_nonce  +1
    56'h6c00180000f081,  // 1457  call selected_is_scalar  +1
    56'h44020800000300,  // 1458  f1 = logic f1, 12
    56'h68000002017701,  // 1459  skip to 1500 unless f1  +1
    56'h58040000000700,  // 1460  c2 = count 28
    56'h7800120000c702,  // 1461  factor = entropy c2  +2
    56'h6c000800026481,  // 1462  call multiple_of_n  +1
    56'h5000000000338b,  // 1463  loaded = load blinded  +11
    56'h00000000000000,  // 1464  nop
    56'h0a800000000001,  // 1465  r0 = move loaded  +1
    56'h5400000000384b,  // 1466  witness = store r0  +11
    56'h50000000003686,  // 1467  loaded = load blinded, 12  +6
    56'h00000000000000,  // 1468  nop
    56'h0a800000000001,  // 1469  r0 = move loaded  +1
    56'h54000000003b46,  // 1470  witness = store r0, 12  +6
    56'h00000000000001   // 1471  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h6c000800026481,  // 1472  call multiple_of_n  +1
    56'h5000000000338b,  // 1473  loaded = load blinded  +11
    56'h00000000000000,  // 1474  nop
    56'h0a800000000000,  // 1475  r0 = move loaded
    56'h5000000000384b,  // 1476  loaded = load witness  +11
    56'h00000000000000,  // 1477  nop
    56'h16800000000001,  // 1478  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1479  f1 = test_zero r0  +2
    56'h44020820000300,  // 1480  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1481  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1482  report f1, 15
    56'h50000000003686,  // 1483  loaded = load blinded, 12  +6
    56'h00000000000000,  // 1484  nop
    56'h0a800000000000,  // 1485  r0 = move loaded
    56'h50000000003b46,  // 1486  loaded = load witness, 12  +6
    56'h00000000000000,  // 1487  nop
    56'h16800000000001,  // 1488  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1489  f1 = test_zero r0  +2
    56'h44020820000300,  // 1490  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1491  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1492  report f1, 15
    56'h6c001000006a81,  // 1493  call scrub  +1
    56'h58040000001300,  // 1494  c2 = count 76
    56'h7800134000ce02,  // 1495  blinded = add_shares c2  +2
    56'h6c0008000100c1,  // 1496  call _sign  +1
    56'h44020800000300,  // 1497  f1 = logic f1, 12
    56'h68000002017701,  // 1498  skip to 1500 unless f1  +1
    56'h7c000000000000,  // 1499  halt
    56'h6c001800026fc1,  // 1500  call _reject_nonce  +1
    56'h60000820016c01,  // 1501  loop c1 to 1456  +1
    56'h74000000000380,  // 1502  report 14
    56'h70000000000001,  // 1503  return  +1
    // hashed_message
    56'h6c0000000150c1,  // 1504  call absorb_message  +1
    56'h50000000002b80,  // 1505  loaded = load operand6
    56'h098000000000c0,  // 1506  r0 = move #48
    56'h0a820000000001,  // 1507  r1 = move loaded  +1
    56'h158408000000c1,  // 1508  r2 = subtract r1, #48  +1
    56'h34020040000002,  // 1509  f1 = test_negative r2  +2
    56'h54800022002b40,  // 1510  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1511  nop  +1
    56'h50000000002b80,  // 1512  loaded = load operand6
    56'h098000000000c0,  // 1513  r0 = move #48
    56'h0a820000000000,  // 1514  r1 = move loaded
    56'h50000000002b40,  // 1515  loaded = load operand5
    56'h158408000000c1,  // 1516  r2 = subtract r1, #48  +1
    56'h34020040000002,  // 1517  f1 = test_negative r2  +2
    56'h08800022000001,  // 1518  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1519  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1520  f1 = test_zero r0  +2
    56'h44020820000300,  // 1521  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1522  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1523  report f1, 15
    56'h09800000000001,  // 1524  r0 = move #0  +1
    56'h5400000000688b,  // 1525  digest_integer = store r0  +11
    56'h00000000000001,  // 1526  nop  +1
    56'h5000000000688b,  // 1527  loaded = load digest_integer  +11
    56'h00000000000000,  // 1528  nop
    56'h0a800000000001,  // 1529  r0 = move loaded  +1
    56'h15800000000001,  // 1530  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1531  f1 = test_zero r0  +2
    56'h44020820000300,  // 1532  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1533  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1534  report f1, 15
    56'h50000000002b40   // 1535  loaded = load operand5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h00000000000000,  // 1536  nop
    56'h5e820000000c02,  // 1537  c1 = count_from loaded, 48  +2
    56'h78000cc001a202,  // 1538  digest_integer = sha2_finish_integer c1  +2
    56'h5000000000688b,  // 1539  loaded = load digest_integer  +11
    56'h00000000000000,  // 1540  nop
    56'h0a800000000001,  // 1541  r0 = move loaded  +1
    56'h5400000000284b,  // 1542  operand4 = store r0  +11
    56'h00000000000001,  // 1543  nop  +1
    56'h5000000000688b,  // 1544  loaded = load digest_integer  +11
    56'h00000000000000,  // 1545  nop
    56'h0a800000000000,  // 1546  r0 = move loaded
    56'h5000000000284b,  // 1547  loaded = load operand4  +11
    56'h00000000000000,  // 1548  nop
    56'h16800000000001,  // 1549  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1550  f1 = test_zero r0  +2
    56'h44020820000300,  // 1551  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1552  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1553  report f1, 15
    56'h70001000000001,  // 1554  return  +1
    // multiple_of_n
    56'h50000000012004,  // 1555  loaded = load n  +4
    56'h09800000000000,  // 1556  r0 = move #0
    56'h0a820000000000,  // 1557  r1 = move loaded
    56'h50000000012144,  // 1558  loaded = load n, 5  +4
    56'h09840000000080,  // 1559  r2 = move constant[2]
    56'h0a860000000000,  // 1560  r3 = move loaded
    56'h50000000012281,  // 1561  loaded = load n, 10  +1
    56'h00000000000000,  // 1562  nop
    56'h0a880000000000,  // 1563  r4 = move loaded
    56'h500000000031c4,  // 1564  loaded = load factor  +4
    56'h00000000000000,  // 1565  nop
    56'h0a8a0000000000,  // 1566  r5 = move loaded
    56'h50000000003301,  // 1567  loaded = load factor, 5  +1
    56'h00000000000000,  // 1568  nop
    56'h0a8c0000000001,  // 1569  r6 = move loaded  +1
    56'h2c001040000000,  // 1570  set_modulus r2, r2
    56'h240208a0000000,  // 1571  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1572  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1573  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1574  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 1575  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1576  r1 = add_modular r0, r1  +1
    56'h5400002000338a,  // 1577  blinded = store r1  +10
    56'h00000000000001,  // 1578  nop  +1
    56'h500000000034c5,  // 1579  loaded = load blinded, 5  +5
    56'h240220c0000000,  // 1580  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 1581  r1 = move loaded  +1
    56'h18000800000001,  // 1582  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1583  r0 = add_modular r0, r2  +1
    56'h540000000034ca,  // 1584  blinded = store r0, 5  +10
    56'h00000000000001,  // 1585  nop  +1
    56'h50000000003605,  // 1586  loaded = load blinded, 10  +5
    56'h00000000000000,  // 1587  nop
    56'h0a800000000001,  // 1588  r0 = move loaded  +1
    56'h18000060000001,  // 1589  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1590  r0 = add_modular r0, r5  +1
    56'h54000000003607,  // 1591  blinded = store r0, 10  +7
    56'h00000000000001,  // 1592  nop  +1
    56'h50000000003742,  // 1593  loaded = load blinded, 15  +2
    56'h00000000000000,  // 1594  nop
    56'h0a800000000001,  // 1595  r0 = move loaded  +1
    56'h18000020000001,  // 1596  r0 = add_modular r0, r1  +1
    56'h54000000003743,  // 1597  blinded = store r0, 15  +3
    56'h00000000000001,  // 1598  nop  +1
    56'h70000000000001   // 1599  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    // clear_working_values
    56'h0000000000000d,  // 1600  nop  +13
    56'h09800000000000,  // 1601  r0 = move #0
    56'h09820000000000,  // 1602  r1 = move #0
    56'h09840000000000,  // 1603  r2 = move #0
    56'h09860000000000,  // 1604  r3 = move #0
    56'h09880000000000,  // 1605  r4 = move #0
    56'h098a0000000000,  // 1606  r5 = move #0
    56'h098c0000000000,  // 1607  r6 = move #0
    56'h098e0000000000,  // 1608  r7 = move #0
    56'h09900000000000,  // 1609  r8 = move #0
    56'h09920000000000,  // 1610  r9 = move #0
    56'h09940000000000,  // 1611  r10 = move #0
    56'h09960000000000,  // 1612  r11 = move #0
    56'h09980000000000,  // 1613  r12 = move #0
    56'h099a0000000000,  // 1614  r13 = move #0
    56'h099c0000000000,  // 1615  r14 = move #0
    56'h099e0000000000,  // 1616  r15 = move #0
    56'h09a00000000000,  // 1617  r16 = move #0
    56'h09a20000000000,  // 1618  r17 = move #0
    56'h09a40000000000,  // 1619  r18 = move #0
    56'h09a60000000000,  // 1620  r19 = move #0
    56'h09a80000000000,  // 1621  r20 = move #0
    56'h09aa0000000000,  // 1622  r21 = move #0
    56'h09ac0000000000,  // 1623  r22 = move #0
    56'h09ae0000000000,  // 1624  r23 = move #0
    56'h09b00000000000,  // 1625  r24 = move #0
    56'h09b20000000000,  // 1626  r25 = move #0
    56'h09b40000000000,  // 1627  r26 = move #0
    56'h09b60000000000,  // 1628  r27 = move #0
    56'h09b80000000000,  // 1629  r28 = move #0
    56'h09ba0000000000,  // 1630  r29 = move #0
    56'h09bc0000000000,  // 1631  r30 = move #0
    56'h09be0000000000,  // 1632  r31 = move #0
    56'h44020000000000,  // 1633  f1 = logic
    56'h44040000000000,  // 1634  f2 = logic
    56'h44060000000000,  // 1635  f3 = logic
    56'h44080000000000,  // 1636  f4 = logic
    56'h440a0000000000,  // 1637  f5 = logic
    56'h440c0000000000,  // 1638  f6 = logic
    56'h440e0000000000,  // 1639  f7 = logic
    56'h44100000000000,  // 1640  f8 = logic
    56'h44120000000000,  // 1641  f9 = logic
    56'h44140000000000,  // 1642  f10 = logic
    56'h44160000000000,  // 1643  f11 = logic
    56'h44180000000000,  // 1644  f12 = logic
    56'h441a0000000000,  // 1645  f13 = logic
    56'h441c0000000000,  // 1646  f14 = logic
    56'h441e0000000000,  // 1647  f15 = logic
    56'h48000000000000,  // 1648  index = start_index
    56'h5400000000000b,  // 1649  nonce = store r0  +11
    56'h5400000000030b,  // 1650  nonce_share = store r0  +11
    56'h54000000000600,  // 1651  chunk_length = store r0
    56'h54000000000c4c,  // 1652  chunk0 = store r0  +12
    56'h00000000000000,  // 1653  nop
    56'h54000000000f8c,  // 1654  chunk0 = store r0, 13  +12
    56'h54000000004ac0,  // 1655  verdict = store r0
    56'h540000000012cc,  // 1656  chunk0 = store r0, 26  +12
    56'h00000000000000,  // 1657  nop
    56'h5400000000160c,  // 1658  chunk0 = store r0, 39  +12
    56'h00000000000000,  // 1659  nop
    56'h5400000000194b,  // 1660  chunk0 = store r0, 52  +11
    56'h54000000002bcb,  // 1661  result0 = store r0  +11
    56'h54000000002ecb,  // 1662  result1 = store r0  +11
    56'h540000000031c6   // 1663  factor = store r0  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h5400000000338c,  // 1664  blinded = store r0  +12
    56'h00000000000000,  // 1665  nop
    56'h540000000036c5,  // 1666  blinded = store r0, 13  +5
    56'h5400000000384c,  // 1667  witness = store r0  +12
    56'h00000000000000,  // 1668  nop
    56'h54000000003b8c,  // 1669  witness = store r0, 13  +12
    56'h00000000000000,  // 1670  nop
    56'h54000000003ec7,  // 1671  witness = store r0, 26  +7
    56'h540000000040cb,  // 1672  model_factor = store r0  +11
    56'h540000000043cc,  // 1673  whole_digest = store r0  +12
    56'h54000000006840,  // 1674  separators = store r0
    56'h54000000004702,  // 1675  whole_digest = store r0, 13  +2
    56'h540000000047cb,  // 1676  bound = store r0  +11
    56'h54000000004b0c,  // 1677  bits0 = store r0  +12
    56'h54000000004e4b,  // 1678  model_x = store r0  +11
    56'h5400000000514b,  // 1679  model_y = store r0  +11
    56'h5400000000544b,  // 1680  model_a = store r0  +11
    56'h5400000000574b,  // 1681  model_four_b = store r0  +11
    56'h54000000005a4c,  // 1682  blinded_key = store r0  +12
    56'h00000000000000,  // 1683  nop
    56'h54000000005d85,  // 1684  blinded_key = store r0, 13  +5
    56'h54000000005f0c,  // 1685  bits1 = store r0  +12
    56'h5400000000624b,  // 1686  candidate_bytes0 = store r0  +11
    56'h5400000000654b,  // 1687  reduced_digest = store r0  +11
    56'h5400000000688b,  // 1688  digest_integer = store r0  +11
    56'h54000000006b8b,  // 1689  nonce_x = store r0  +11
    56'h54000000006e8b,  // 1690  whole_key = store r0  +11
    56'h5400000000718c,  // 1691  mac_key = store r0  +12
    56'h50000000000000,  // 1692  loaded = load nonce
    56'h540000000074c2,  // 1693  mac_key = store r0, 13  +2
    56'h5400000000758c,  // 1694  mac_value = store r0  +12
    56'h2c000000000000,  // 1695  set_modulus r0, r0
    56'h540000000078c2,  // 1696  mac_value = store r0, 13  +2
    56'h5400000000798b,  // 1697  candidate = store r0  +11
    56'h54000000007c8b,  // 1698  candidate_bytes1 = store r0  +11
    56'h54000000007f8b,  // 1699  derived_nonce = store r0  +11
    56'h5400000000828b,  // 1700  derived_nonce_share = store r0  +11
    56'h5400000000858c,  // 1701  mac_inner = store r0  +12
    56'h00000000000000,  // 1702  nop
    56'h540000000088c2,  // 1703  mac_inner = store r0, 13  +2
    56'h00000000000001,  // 1704  nop  +1
    56'h30000000000000,  // 1705  divider = divide r0, r0
    56'h04020000000000,  // 1706  r1 = quotient divider
    56'h20020000000000,  // 1707  r1 = multiply r0, r0
    56'h24020000000000,  // 1708  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1709  r1 = square r0  +12
    56'h0982000000000f,  // 1710  r1 = move #0  +15
    56'h58020000001000,  // 1711  c1 = count 64
    56'h78000c00000002,  // 1712  sha2_begin c1  +2
    56'h780004a0000002,  // 1713  sha2_finish  +2
    56'h70000000000001,  // 1714  return  +1
    // _ladder
    56'h34040080000000,  // 1715  f2 = test_negative r4
    56'h18041040000000,  // 1716  r2 = add_modular r2, r2
    56'h280e0820000000,  // 1717  r7 = square r1
    56'h440410400000c0,  // 1718  f2 = logic f2, f2, 3
    56'h09920000000000,  // 1719  r9 = move #0
    56'h280e104000000a,  // 1720  r7 = square r2  +10
    56'h181038e0000001,  // 1721  r8 = add_modular r7, r7  +1
    56'h180240e0000000,  // 1722  r1 = add_modular r8, r7
    56'h240208e0000000,  // 1723  r1 = multiply_short r1, r7
    56'h18020860000000,  // 1724  r1 = add_modular r1, r3
    56'h280638e0000000,  // 1725  r3 = square r7
    56'h280e0820000000,  // 1726  r7 = square r1
    56'h1810082000000c   // 1727  r8 = add_modular r1, r1  +12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h1c0e3820000001,  // 1728  r7 = subtract_modular r7, r1  +1
    56'h1c0e3820000001,  // 1729  r7 = subtract_modular r7, r1  +1
    56'h1c023820000001,  // 1730  r1 = subtract_modular r7, r1  +1
    56'h240e4020000000,  // 1731  r7 = multiply_short r8, r1
    56'h2810082000000c,  // 1732  r8 = square r1  +12
    56'h180e3860000001,  // 1733  r7 = add_modular r7, r3  +1
    56'h6800000401bd01,  // 1734  skip to 1780 unless f2  +1
    56'h440400000003c0,  // 1735  f2 = logic 15
    56'h5c020080005fc0,  // 1736  c1 = count_from r4, 383
    56'h08080120000000,  // 1737  r4 = move r9
    56'h08160020000000,  // 1738  r11 = move r1
    56'h08180060000000,  // 1739  r12 = move r3
    56'h081a00e0000000,  // 1740  r13 = move r7
    56'h081c0100000000,  // 1741  r14 = move r8
    56'h081e0040000001,  // 1742  r15 = move r2  +1
    56'h40060800096042,  // 1743  f3 = test_bit c1, bits0, 1  +2
    56'h44081840000180,  // 1744  f4 = logic f3, f2, 6
    56'h08a061a8000000,  // 1745  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 1746  r18 = move f4 ? r12 : r13
    56'h08a02168000000,  // 1747  r16 = move f4 ? r11 : r4
    56'h24268240000000,  // 1748  r19 = multiply_short r16, r18
    56'h08a25888000000,  // 1749  r17 = move f4 ? r4 : r11
    56'h242081c0000000,  // 1750  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 1751  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 1752  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 1753  r18 = square r18
    56'h44041800000307,  // 1754  f2 = logic f3, 12  +7
    56'h24207a40000001,  // 1755  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 1756  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 1757  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 1758  r16 = multiply_short r18, r20
    56'h24228280000000,  // 1759  r17 = multiply_short r16, r20
    56'h2422a260000000,  // 1760  r17 = multiply_short r20, r19
    56'h1820a200000001,  // 1761  r16 = add_modular r20, r16  +1
    56'h1c288240000001,  // 1762  r20 = subtract_modular r16, r18  +1
    56'h24089260000004,  // 1763  r4 = multiply_short r18, r19  +4
    56'h241e8220000002,  // 1764  r15 = multiply_short r16, r17  +2
    56'h18208a00000000,  // 1765  r16 = add_modular r17, r16
    56'h18228a00000000,  // 1766  r17 = add_modular r17, r16
    56'h2420a200000000,  // 1767  r16 = multiply_short r20, r16
    56'h24188a40000000,  // 1768  r12 = multiply_short r17, r18
    56'h281c8200000001,  // 1769  r14 = square r16  +1
    56'h1816220000000a,  // 1770  r11 = add_modular r4, r16  +10
    56'h181a8180000000,  // 1771  r13 = add_modular r16, r12
    56'h6000082001b3c1,  // 1772  loop c1 to 1743  +1
    56'h440410400000c0,  // 1773  f2 = logic f2, f2, 3
    56'h08922164000000,  // 1774  r9 = move f2 ? r11 : r4
    56'h08825884000000,  // 1775  r1 = move f2 ? r4 : r11
    56'h088661a4000000,  // 1776  r3 = move f2 ? r13 : r12
    56'h088e6984000000,  // 1777  r7 = move f2 ? r12 : r13
    56'h081001c0000000,  // 1778  r8 = move r14
    56'h080401e0000001,  // 1779  r2 = move r15  +1
    56'h080e0120000000,  // 1780  r7 = move r9
    56'h08120020000000,  // 1781  r9 = move r1
    56'h08100040000001,  // 1782  r8 = move r2  +1
    56'h70000800000001,  // 1783  return  +1
    // store_point
    56'h2406004000000d,  // 1784  r3 = multiply_short r0, r2  +13
    56'h2586180000010d,  // 1785  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 1786  r3 = move r3  +1
    56'h54000060002bcb,  // 1787  result0 = store r3  +11
    56'h00000000000001,  // 1788  nop  +1
    56'h24000040000000,  // 1789  r0 = multiply_short r0, r2
    56'h50000000002bcb,  // 1790  loaded = load result0  +11
    56'h00000000000000   // 1791  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h2580000000010d,  // 1792  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1793  r0 = move r0  +1
    56'h16800000000001,  // 1794  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1795  f2 = test_zero r0  +2
    56'h44041040000300,  // 1796  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1797  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1798  report f2, 15
    56'h2400084000000d,  // 1799  r0 = multiply_short r1, r2  +13
    56'h2580000000010d,  // 1800  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1801  r0 = move r0  +1
    56'h54000000002ecb,  // 1802  result1 = store r0  +11
    56'h00000000000001,  // 1803  nop  +1
    56'h24000840000000,  // 1804  r0 = multiply_short r1, r2
    56'h50000000002ecb,  // 1805  loaded = load result1  +11
    56'h00000000000000,  // 1806  nop
    56'h2580000000010d,  // 1807  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1808  r0 = move r0  +1
    56'h16800000000001,  // 1809  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1810  f2 = test_zero r0  +2
    56'h44041040000300,  // 1811  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1812  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1813  report f2, 15
    56'h6c001000009a41,  // 1814  call _modulo_p  +1
    56'h080000a0000000,  // 1815  r0 = move r5
    56'h5000000001000b,  // 1816  loaded = load p  +11
    56'h00000000000000,  // 1817  nop
    56'h0a820000000000,  // 1818  r1 = move loaded
    56'h50000000002bcb,  // 1819  loaded = load result0  +11
    56'h00000000000000,  // 1820  nop
    56'h0a840000000000,  // 1821  r2 = move loaded
    56'h50000000002ecb,  // 1822  loaded = load result1  +11
    56'h24081000000000,  // 1823  r4 = multiply_short r2, r0
    56'h0a840000000000,  // 1824  r2 = move loaded
    56'h14061020000000,  // 1825  r3 = subtract r2, r1
    56'h240a1000000000,  // 1826  r5 = multiply_short r2, r0
    56'h5000000001400b,  // 1827  loaded = load a  +11
    56'h280c2080000000,  // 1828  r6 = square r4
    56'h0a8c0000000000,  // 1829  r6 = move loaded
    56'h280e28a0000000,  // 1830  r7 = square r5
    56'h24063000000000,  // 1831  r3 = multiply_short r6, r0
    56'h5000000001480b,  // 1832  loaded = load b  +11
    56'h34060060000000,  // 1833  f3 = test_negative r3
    56'h0a860000000000,  // 1834  r3 = move loaded
    56'h18003060000000,  // 1835  r0 = add_modular r6, r3
    56'h24001800000000,  // 1836  r0 = multiply_short r3, r0
    56'h24020080000000,  // 1837  r1 = multiply_short r0, r4
    56'h14001020000000,  // 1838  r0 = subtract r2, r1
    56'h380400a0000000,  // 1839  f2 = test_zero r5
    56'h34080000000001,  // 1840  f4 = test_negative r0  +1
    56'h440410400000c8,  // 1841  f2 = logic f2, f2, 3  +8
    56'h18000800000001,  // 1842  r0 = add_modular r1, r0  +1
    56'h1c0000e0000001,  // 1843  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 1844  f5 = test_zero r0  +2
    56'h44062860000200,  // 1845  f3 = logic f5, f3, 8
    56'h44061880000200,  // 1846  f3 = logic f3, f4, 8
    56'h44041840000200,  // 1847  f2 = logic f3, f2, 8
    56'h44041040000300,  // 1848  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1849  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1850  report f2, 15
    56'h70002000000001,  // 1851  return  +1
    // _digest_misfits
    56'h09800000000081,  // 1852  r0 = move constant[2]  +1
    56'h2c000000000000,  // 1853  set_modulus r0, r0
    56'h09800000000100,  // 1854  r0 = move #1
    56'h40040000056800   // 1855  f2 = test_bit operand5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h09820000000140,  // 1856  r1 = move #256
    56'h40040000056840,  // 1857  f2 = test_bit operand5, 1
    56'h08820024000000,  // 1858  r1 = move f2 ? r1 : r0
    56'h098200000001c0,  // 1859  r1 = move #65536
    56'h240a0020000000,  // 1860  r5 = multiply_short r0, r1
    56'h08820024000000,  // 1861  r1 = move f2 ? r1 : r0
    56'h40040000056880,  // 1862  f2 = test_bit operand5, 2
    56'h09840000000200,  // 1863  r2 = move constant[8]
    56'h400400000568c0,  // 1864  f2 = test_bit operand5, 3
    56'h08840044000000,  // 1865  r2 = move f2 ? r2 : r0
    56'h09860000000240,  // 1866  r3 = move constant[9]
    56'h40040000056900,  // 1867  f2 = test_bit operand5, 4
    56'h08860064000000,  // 1868  r3 = move f2 ? r3 : r0
    56'h09880000000280,  // 1869  r4 = move constant[10]
    56'h40040000056940,  // 1870  f2 = test_bit operand5, 5
    56'h08880084000001,  // 1871  r4 = move f2 ? r4 : r0  +1
    56'h098200000002c0,  // 1872  r1 = move constant[11]
    56'h240a2820000000,  // 1873  r5 = multiply_short r5, r1
    56'h08800024000000,  // 1874  r0 = move f2 ? r1 : r0
    56'h50000000002b40,  // 1875  loaded = load operand5
    56'h098200000000c1,  // 1876  r1 = move #48  +1
    56'h16820800000008,  // 1877  r1 = subtract r1, loaded  +8
    56'h24022840000000,  // 1878  r1 = multiply_short r5, r2
    56'h34040020000000,  // 1879  f2 = test_negative r1
    56'h5000000000284b,  // 1880  loaded = load operand4  +11
    56'h24040860000000,  // 1881  r2 = multiply_short r1, r3
    56'h0a82000000000c,  // 1882  r1 = move loaded  +12
    56'h2404108000000d,  // 1883  r2 = multiply_short r2, r4  +13
    56'h2400100000000d,  // 1884  r0 = multiply_short r2, r0  +13
    56'h14000800000001,  // 1885  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 1886  f3 = test_negative r0  +2
    56'h440618600000c0,  // 1887  f3 = logic f3, f3, 3
    56'h44041060000380,  // 1888  f2 = logic f2, f3, 14
    56'h70000800000001,  // 1889  return  +1
    // multiple_of_n
    56'h50000000012004,  // 1890  loaded = load n  +4
    56'h09800000000000,  // 1891  r0 = move #0
    56'h0a820000000000,  // 1892  r1 = move loaded
    56'h50000000012144,  // 1893  loaded = load n, 5  +4
    56'h09840000000080,  // 1894  r2 = move constant[2]
    56'h0a860000000000,  // 1895  r3 = move loaded
    56'h50000000012281,  // 1896  loaded = load n, 10  +1
    56'h00000000000000,  // 1897  nop
    56'h0a880000000000,  // 1898  r4 = move loaded
    56'h500000000031c4,  // 1899  loaded = load factor  +4
    56'h00000000000000,  // 1900  nop
    56'h0a8a0000000000,  // 1901  r5 = move loaded
    56'h50000000003301,  // 1902  loaded = load factor, 5  +1
    56'h00000000000000,  // 1903  nop
    56'h0a8c0000000001,  // 1904  r6 = move loaded  +1
    56'h2c001040000000,  // 1905  set_modulus r2, r2
    56'h240208a0000000,  // 1906  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1907  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1908  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1909  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 1910  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1911  r1 = add_modular r0, r1  +1
    56'h54000020005a4a,  // 1912  blinded_key = store r1  +10
    56'h00000000000001,  // 1913  nop  +1
    56'h50000000005b85,  // 1914  loaded = load blinded_key, 5  +5
    56'h240220c0000000,  // 1915  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 1916  r1 = move loaded  +1
    56'h18000800000001,  // 1917  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1918  r0 = add_modular r0, r2  +1
    56'h54000000005b8a   // 1919  blinded_key = store r0, 5  +10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h00000000000001,  // 1920  nop  +1
    56'h50000000005cc5,  // 1921  loaded = load blinded_key, 10  +5
    56'h00000000000000,  // 1922  nop
    56'h0a800000000001,  // 1923  r0 = move loaded  +1
    56'h18000060000001,  // 1924  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1925  r0 = add_modular r0, r5  +1
    56'h54000000005cc7,  // 1926  blinded_key = store r0, 10  +7
    56'h00000000000001,  // 1927  nop  +1
    56'h50000000005e02,  // 1928  loaded = load blinded_key, 15  +2
    56'h00000000000000,  // 1929  nop
    56'h0a800000000001,  // 1930  r0 = move loaded  +1
    56'h18000020000001,  // 1931  r0 = add_modular r0, r1  +1
    56'h54000000005e03,  // 1932  blinded_key = store r0, 15  +3
    56'h00000000000001,  // 1933  nop  +1
    56'h70001000000001,  // 1934  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 1935  r0 = move r0
    56'h08020020000000,  // 1936  r1 = move r1
    56'h08040040000001,  // 1937  r2 = move r2  +1
    56'h6c00200001be01,  // 1938  call store_point  +1
    56'h50000000002bcb,  // 1939  loaded = load result0  +11
    56'h00000000000000,  // 1940  nop
    56'h0a800000000001,  // 1941  r0 = move loaded  +1
    56'h54000000006b8b,  // 1942  nonce_x = store r0  +11
    56'h00000000000001,  // 1943  nop  +1
    56'h50000000002bcb,  // 1944  loaded = load result0  +11
    56'h00000000000000,  // 1945  nop
    56'h0a800000000000,  // 1946  r0 = move loaded
    56'h50000000006b8b,  // 1947  loaded = load nonce_x  +11
    56'h00000000000000,  // 1948  nop
    56'h16800000000001,  // 1949  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1950  f1 = test_zero r0  +2
    56'h44020820000300,  // 1951  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1952  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1953  report f1, 15
    56'h6c001000027241,  // 1954  call _respond  +1
    56'h50000000002bcb,  // 1955  loaded = load result0  +11
    56'h00000000000000,  // 1956  nop
    56'h0a800000000001,  // 1957  r0 = move loaded  +1
    56'h5400000000384b,  // 1958  witness = store r0  +11
    56'h50000000002ecb,  // 1959  loaded = load result1  +11
    56'h00000000000000,  // 1960  nop
    56'h0a800000000001,  // 1961  r0 = move loaded  +1
    56'h54000000003b4b,  // 1962  witness = store r0, 12  +11
    56'h00000000000001,  // 1963  nop  +1
    56'h6c001000027241,  // 1964  call _respond  +1
    56'h50000000002bcb,  // 1965  loaded = load result0  +11
    56'h00000000000000,  // 1966  nop
    56'h0a800000000000,  // 1967  r0 = move loaded
    56'h5000000000384b,  // 1968  loaded = load witness  +11
    56'h00000000000000,  // 1969  nop
    56'h16800000000001,  // 1970  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1971  f1 = test_zero r0  +2
    56'h44020820000300,  // 1972  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1973  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1974  report f1, 15
    56'h50000000002ecb,  // 1975  loaded = load result1  +11
    56'h00000000000000,  // 1976  nop
    56'h0a800000000000,  // 1977  r0 = move loaded
    56'h50000000003b4b,  // 1978  loaded = load witness, 12  +11
    56'h00000000000000,  // 1979  nop
    56'h16800000000001,  // 1980  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1981  f1 = test_zero r0  +2
    56'h44020820000300,  // 1982  f1 = logic f1, f1, 12
    56'h440208200000c0   // 1983  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h740000020003c0,  // 1984  report f1, 15
    56'h50000000002bcb,  // 1985  loaded = load result0  +11
    56'h00000000000000,  // 1986  nop
    56'h0a800000000001,  // 1987  r0 = move loaded  +1
    56'h38020000000000,  // 1988  f1 = test_zero r0
    56'h50000000002ecb,  // 1989  loaded = load result1  +11
    56'h00000000000000,  // 1990  nop
    56'h0a800000000001,  // 1991  r0 = move loaded  +1
    56'h38040000000002,  // 1992  f2 = test_zero r0  +2
    56'h44020840000380,  // 1993  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1994  f1 = logic f1, f1, 3
    56'h50000000002bcb,  // 1995  loaded = load result0  +11
    56'h00000000000000,  // 1996  nop
    56'h0a800000000001,  // 1997  r0 = move loaded  +1
    56'h38040000000000,  // 1998  f2 = test_zero r0
    56'h50000000002ecb,  // 1999  loaded = load result1  +11
    56'h00000000000000,  // 2000  nop
    56'h0a800000000001,  // 2001  r0 = move loaded  +1
    56'h38060000000002,  // 2002  f3 = test_zero r0  +2
    56'h44041060000380,  // 2003  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2004  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2005  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2006  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2007  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2008  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2009  report f2, 15
    56'h74000062000040,  // 2010  report f1, 1
    56'h44040800000300,  // 2011  f2 = logic f1, 12
    56'h70001800000001,  // 2012  return  +1
    // _require_scalar
    56'h5000000001200b,  // 2013  loaded = load n  +11
    56'h38040020000000,  // 2014  f2 = test_zero r1
    56'h16820800000001,  // 2015  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2016  f2 = test_negative r1
    56'h440610400000c1,  // 2017  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2018  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2019  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2020  f2 = logic f2, f2, 3
    56'h6800000401fa01,  // 2021  skip to 2024 unless f2  +1
    56'h740000000001c0,  // 2022  report 7
    56'h7c000000000000,  // 2023  halt
    56'h70000800000001,  // 2024  return  +1
    // modulo_n
    56'h5000000001200b,  // 2025  loaded = load n  +11
    56'h00000000000000,  // 2026  nop
    56'h0a820000000000,  // 2027  r1 = move loaded
    56'h5000000001280b,  // 2028  loaded = load n_inverse  +11
    56'h00000000000000,  // 2029  nop
    56'h0a840000000001,  // 2030  r2 = move loaded  +1
    56'h2c000840000000,  // 2031  set_modulus r1, r2
    56'h5000000001300b,  // 2032  loaded = load n_r_squared  +11
    56'h00000000000000,  // 2033  nop
    56'h0a8c0000000000,  // 2034  r6 = move loaded
    56'h50000000013800,  // 2035  loaded = load n_top_bit
    56'h00000000000000,  // 2036  nop
    56'h0a940000000001,  // 2037  r10 = move loaded  +1
    56'h70002000000001,  // 2038  return  +1
    // cut_digest
    56'h50000000002b40,  // 2039  loaded = load operand5
    56'h09840000000000,  // 2040  r2 = move #0
    56'h0a820000000000,  // 2041  r1 = move loaded
    56'h09820000000100,  // 2042  r1 = move #1
    56'h10020820000000,  // 2043  r1 = add r1, r1
    56'h240609c0000000,  // 2044  r3 = multiply_short r1, r14
    56'h10020820000000,  // 2045  r1 = add r1, r1
    56'h08080040000000,  // 2046  r4 = move r2
    56'h10020820000001   // 2047  r1 = add r1, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h14020860000001,  // 2048  r1 = subtract r1, r3  +1
    56'h15820800000041,  // 2049  r1 = subtract r1, #2  +1
    56'h34040020000002,  // 2050  f2 = test_negative r1  +2
    56'h440410400000c1,  // 2051  f2 = logic f2, f2, 3  +1
    56'h080a0060000001,  // 2052  r5 = move r3  +1
    56'h68000004020441,  // 2053  skip to 2065 unless f2  +1
    56'h5c040020005fc0,  // 2054  c2 = count_from r1, 383
    56'h08020080000000,  // 2055  r1 = move r4
    56'h080e00a0000001,  // 2056  r7 = move r5  +1
    56'h40041000050800,  // 2057  f2 = test_bit c2, operand4
    56'h18100820000001,  // 2058  r8 = add_modular r1, r1  +1
    56'h08921064000000,  // 2059  r9 = move f2 ? r3 : r2
    56'h180e38e0000000,  // 2060  r7 = add_modular r7, r7
    56'h18024120000000,  // 2061  r1 = add_modular r8, r9
    56'h60001020020241,  // 2062  loop c2 to 2057  +1
    56'h08080020000000,  // 2063  r4 = move r1
    56'h080a00e0000001,  // 2064  r5 = move r7  +1
    56'h5000000000284b,  // 2065  loaded = load operand4  +11
    56'h080400a0000000,  // 2066  r2 = move r5
    56'h0a820000000001,  // 2067  r1 = move loaded  +1
    56'h240209c000000d,  // 2068  r1 = multiply_short r1, r14  +13
    56'h1c020880000001,  // 2069  r1 = subtract_modular r1, r4  +1
    56'h70002000000001,  // 2070  return  +1
    // given_point
    56'h5000000001000b,  // 2071  loaded = load p  +11
    56'h00000000000000,  // 2072  nop
    56'h0a820000000000,  // 2073  r1 = move loaded
    56'h50000000001c4b,  // 2074  loaded = load operand0  +11
    56'h00000000000000,  // 2075  nop
    56'h0a840000000000,  // 2076  r2 = move loaded
    56'h50000000001f4b,  // 2077  loaded = load operand1  +11
    56'h24061180000000,  // 2078  r3 = multiply_short r2, r12
    56'h0a840000000000,  // 2079  r2 = move loaded
    56'h14161020000000,  // 2080  r11 = subtract r2, r1
    56'h24081180000000,  // 2081  r4 = multiply_short r2, r12
    56'h5000000001400b,  // 2082  loaded = load a  +11
    56'h28101860000000,  // 2083  r8 = square r3
    56'h0a8e0000000000,  // 2084  r7 = move loaded
    56'h28122080000000,  // 2085  r9 = square r4
    56'h240e3980000000,  // 2086  r7 = multiply_short r7, r12
    56'h5000000001480b,  // 2087  loaded = load b  +11
    56'h34080160000000,  // 2088  f4 = test_negative r11
    56'h0a900000000000,  // 2089  r8 = move loaded
    56'h181040e0000000,  // 2090  r8 = add_modular r8, r7
    56'h24024180000000,  // 2091  r1 = multiply_short r8, r12
    56'h24044060000000,  // 2092  r2 = multiply_short r8, r3
    56'h14021020000001,  // 2093  r1 = subtract r2, r1  +1
    56'h3404002000000a,  // 2094  f2 = test_negative r1  +10
    56'h18021020000001,  // 2095  r1 = add_modular r2, r1  +1
    56'h1c020920000001,  // 2096  r1 = subtract_modular r1, r9  +1
    56'h38060020000002,  // 2097  f3 = test_zero r1  +2
    56'h44061880000200,  // 2098  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2099  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2100  f2 = logic f2, f2, 3
    56'h68000004020e01,  // 2101  skip to 2104 unless f2  +1
    56'h740000000001c0,  // 2102  report 7
    56'h7c000000000000,  // 2103  halt
    56'h50000000016800,  // 2104  loaded = load checks_subgroup
    56'h00000000000000,  // 2105  nop
    56'h0a820000000001,  // 2106  r1 = move loaded  +1
    56'h38040020000002,  // 2107  f2 = test_zero r1  +2
    56'h440410400000c0,  // 2108  f2 = logic f2, f2, 3
    56'h680000040214c1,  // 2109  skip to 2131 unless f2  +1
    56'h5000000001200b,  // 2110  loaded = load n  +11
    56'h08020060000000   // 2111  r1 = move r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h0a840000000000,  // 2112  r2 = move loaded
    56'h50000000013800,  // 2113  loaded = load n_top_bit
    56'h54000040004b0c,  // 2114  bits0 = store r2  +12
    56'h0a840000000000,  // 2115  r2 = move loaded
    56'h08040080000000,  // 2116  r2 = move r4
    56'h15881000000040,  // 2117  r4 = subtract r2, #2
    56'h080600e0000001,  // 2118  r3 = move r7  +1
    56'h6c00080001acc1,  // 2119  call _ladder  +1
    56'h080200e0000000,  // 2120  r1 = move r7
    56'h38040100000000,  // 2121  f2 = test_zero r8
    56'h1c020920000001,  // 2122  r1 = subtract_modular r1, r9  +1
    56'h38040020000000,  // 2123  f2 = test_zero r1
    56'h440610400000c1,  // 2124  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2125  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2126  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2127  f2 = logic f2, f2, 3
    56'h680000040214c1,  // 2128  skip to 2131 unless f2  +1
    56'h740000000001c0,  // 2129  report 7
    56'h7c000000000000,  // 2130  halt
    56'h70001000000001,  // 2131  return  +1
    // _recode_first
    56'h5000000001200b,  // 2132  loaded = load n  +11
    56'h00000000000000,  // 2133  nop
    56'h0a820000000001,  // 2134  r1 = move loaded  +1
    56'h2c000820000000,  // 2135  set_modulus r1, r1
    56'h94020060000001,  // 2136  r1 = negate_modular r3  +1
    56'h14040860000001,  // 2137  r2 = subtract r1, r3  +1
    56'h34060040000002,  // 2138  f3 = test_negative r2  +2
    56'h08821826000000,  // 2139  r1 = move f3 ? r1 : r3
    56'h5000000001600b,  // 2140  loaded = load n_shortfall  +11
    56'h15820800000100,  // 2141  r1 = subtract r1, #1
    56'h1e820800000000,  // 2142  r1 = subtract_modular r1, loaded
    56'h38080020000000,  // 2143  f4 = test_zero r1
    56'h10020820000001,  // 2144  r1 = add r1, r1  +1
    56'h54000020004b0c,  // 2145  bits0 = store r1  +12
    56'h00000000000001,  // 2146  nop  +1
    56'h70000800000001,  // 2147  return  +1
    // _recode_second
    56'h5000000001200b,  // 2148  loaded = load n  +11
    56'h00000000000000,  // 2149  nop
    56'h0a820000000001,  // 2150  r1 = move loaded  +1
    56'h2c000820000000,  // 2151  set_modulus r1, r1
    56'h94020060000001,  // 2152  r1 = negate_modular r3  +1
    56'h14040860000001,  // 2153  r2 = subtract r1, r3  +1
    56'h340a0040000002,  // 2154  f5 = test_negative r2  +2
    56'h0882182a000000,  // 2155  r1 = move f5 ? r1 : r3
    56'h5000000001600b,  // 2156  loaded = load n_shortfall  +11
    56'h15820800000100,  // 2157  r1 = subtract r1, #1
    56'h1e820800000000,  // 2158  r1 = subtract_modular r1, loaded
    56'h380c0020000000,  // 2159  f6 = test_zero r1
    56'h10020820000001,  // 2160  r1 = add r1, r1  +1
    56'h54000020005f0c,  // 2161  bits1 = store r1  +12
    56'h00000000000001,  // 2162  nop  +1
    56'h70000800000001,  // 2163  return  +1
    // ladder_start
    56'h18005960000000,  // 2164  r0 = add_modular r11, r11
    56'h28024920000000,  // 2165  r1 = square r9
    56'h28060000000000,  // 2166  r3 = square r0
    56'h0988000000000b,  // 2167  r4 = move #0  +11
    56'h18040820000000,  // 2168  r2 = add_modular r1, r1
    56'h24024860000000,  // 2169  r1 = multiply_short r9, r3
    56'h18021020000000,  // 2170  r1 = add_modular r2, r1
    56'h28041860000000,  // 2171  r2 = square r3
    56'h18020900000001,  // 2172  r1 = add_modular r1, r8  +1
    56'h28060820000000,  // 2173  r3 = square r1
    56'h180a082000000c,  // 2174  r5 = add_modular r1, r1  +12
    56'h1c061820000001   // 2175  r3 = subtract_modular r3, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h1c061820000001,  // 2176  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 2177  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 2178  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 2179  r5 = square r1  +12
    56'h18061840000001,  // 2180  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 2181  return  +1
    // _affine
    56'h180069a0000000,  // 2182  r0 = add_modular r13, r13
    56'h5c020180005f40,  // 2183  c1 = count_from r12, 381
    56'h30001000000001,  // 2184  divider = divide r2, r0  +1
    56'h00000000000004,  // 2185  nop  +4
    56'h60000860022241,  // 2186  loop c1 to 2185  +1
    56'h00000000000000,  // 2187  nop
    56'h04000000000001,  // 2188  r0 = quotient divider  +1
    56'h18000000000000,  // 2189  r0 = add_modular r0, r0
    56'h24024000000000,  // 2190  r1 = multiply_short r8, r0
    56'h2800000000000d,  // 2191  r0 = square r0  +13
    56'h24003800000000,  // 2192  r0 = multiply_short r7, r0
    56'h2400080000000c,  // 2193  r0 = multiply_short r1, r0  +12
    56'h180001c0000000,  // 2194  r0 = add_modular r0, r14
    56'h088201e8000000,  // 2195  r1 = move f4 ? r15 : r0
    56'h088001c8000000,  // 2196  r0 = move f4 ? r14 : r0
    56'h94040020000001,  // 2197  r2 = negate_modular r1  +1
    56'h08820846000001,  // 2198  r1 = move f3 ? r2 : r1  +1
    56'h70000800000001,  // 2199  return  +1
    // begin_chosen
    56'h50000000002b80,  // 2200  loaded = load operand6
    56'h00000000000000,  // 2201  nop
    56'h0a800000000001,  // 2202  r0 = move loaded  +1
    56'h15820000000300,  // 2203  r1 = subtract r0, #32
    56'h158200000000c0,  // 2204  r1 = subtract r0, #48
    56'h38020020000000,  // 2205  f1 = test_zero r1
    56'h38040020000000,  // 2206  f2 = test_zero r1
    56'h15800000000341,  // 2207  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2208  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2209  f2 = test_zero r0  +2
    56'h44020840000380,  // 2210  f1 = logic f1, f2, 14
    56'h50000000002b80,  // 2211  loaded = load operand6
    56'h00000000000000,  // 2212  nop
    56'h0a800000000001,  // 2213  r0 = move loaded  +1
    56'h15820000000300,  // 2214  r1 = subtract r0, #32
    56'h158200000000c0,  // 2215  r1 = subtract r0, #48
    56'h38040020000000,  // 2216  f2 = test_zero r1
    56'h38060020000000,  // 2217  f3 = test_zero r1
    56'h15800000000341,  // 2218  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2219  f2 = logic f2, f3, 14
    56'h38060000000002,  // 2220  f3 = test_zero r0  +2
    56'h44041060000380,  // 2221  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2222  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2223  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2224  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2225  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2226  report f2, 15
    56'h440208200000c0,  // 2227  f1 = logic f1, f1, 3
    56'h68000002022dc1,  // 2228  skip to 2231 unless f1  +1
    56'h74000000000200,  // 2229  report 8
    56'h7c000000000000,  // 2230  halt
    56'h50000000002b80,  // 2231  loaded = load operand6
    56'h00000000000000,  // 2232  nop
    56'h5e820000001002,  // 2233  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 2234  sha2_begin c1  +2
    56'h70000800000001,  // 2235  return  +1
    // shifted_right
    56'h15800000000100,  // 2236  r0 = subtract r0, #1
    56'h08020060000000,  // 2237  r1 = move r3
    56'h34020000000002,  // 2238  f1 = test_negative r0  +2
    56'h440208200000c0   // 2239  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h680000020233c1,  // 2240  skip to 2255 unless f1  +1
    56'h09840000000081,  // 2241  r2 = move constant[2]  +1
    56'h2c001040000000,  // 2242  set_modulus r2, r2
    56'h5c040000005fc0,  // 2243  c2 = count_from r0, 383
    56'h08000020000001,  // 2244  r0 = move r1  +1
    56'h00000000000000,  // 2245  nop
    56'h09860000000000,  // 2246  r3 = move #0
    56'h3c020000000000,  // 2247  f1 = test_odd r0
    56'h09840000000101,  // 2248  r2 = move #1  +1
    56'h08841842000001,  // 2249  r2 = move f1 ? r2 : r3  +1
    56'h1c040040000001,  // 2250  r2 = subtract_modular r0, r2  +1
    56'h25801000000389,  // 2251  r0 = multiply_short r2, constant[14]  +9
    56'h60001020023141,  // 2252  loop c2 to 2245  +1
    56'h00000000000001,  // 2253  nop  +1
    56'h08020000000001,  // 2254  r1 = move r0  +1
    56'h08080020000001,  // 2255  r4 = move r1  +1
    56'h70000800000001,  // 2256  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000001,  // 2257  r0 = move #0  +1
    56'h54000000006e8b,  // 2258  whole_key = store r0  +11
    56'h00000000000001,  // 2259  nop  +1
    56'h50000000006e8b,  // 2260  loaded = load whole_key  +11
    56'h00000000000000,  // 2261  nop
    56'h0a800000000001,  // 2262  r0 = move loaded  +1
    56'h15800000000001,  // 2263  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2264  f1 = test_zero r0  +2
    56'h44020820000300,  // 2265  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2266  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2267  report f1, 15
    56'h58020000000c00,  // 2268  c1 = count 48
    56'h78000b4001ba02,  // 2269  whole_key = add_shares c1  +2
    56'h09800000000000,  // 2270  r0 = move #0
    56'h09820000000000,  // 2271  r1 = move #0
    56'h5400000000718b,  // 2272  mac_key = store r0  +11
    56'h00000000000000,  // 2273  nop
    56'h54000020007483,  // 2274  mac_key = store r1, 12  +3
    56'h00000000000001,  // 2275  nop  +1
    56'h5000000000718b,  // 2276  loaded = load mac_key  +11
    56'h00000000000000,  // 2277  nop
    56'h0a800000000001,  // 2278  r0 = move loaded  +1
    56'h15800000000001,  // 2279  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2280  f1 = test_zero r0  +2
    56'h44020820000300,  // 2281  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2282  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2283  report f1, 15
    56'h50000000007483,  // 2284  loaded = load mac_key, 12  +3
    56'h00000000000000,  // 2285  nop
    56'h0a800000000001,  // 2286  r0 = move loaded  +1
    56'h15800000000001,  // 2287  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2288  f1 = test_zero r0  +2
    56'h44020820000300,  // 2289  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2290  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2291  report f1, 15
    56'h098000000003c0,  // 2292  r0 = move constant[15]
    56'h09820000000400,  // 2293  r1 = move constant[16]
    56'h5400000000758b,  // 2294  mac_value = store r0  +11
    56'h00000000000000,  // 2295  nop
    56'h54000020007883,  // 2296  mac_value = store r1, 12  +3
    56'h00000000000001,  // 2297  nop  +1
    56'h5000000000758b,  // 2298  loaded = load mac_value  +11
    56'h00000000000000,  // 2299  nop
    56'h0a800000000001,  // 2300  r0 = move loaded  +1
    56'h158000000003c1,  // 2301  r0 = subtract r0, constant[15]  +1
    56'h38020000000002,  // 2302  f1 = test_zero r0  +2
    56'h44020820000300   // 2303  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h440208200000c0,  // 2304  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2305  report f1, 15
    56'h50000000007883,  // 2306  loaded = load mac_value, 12  +3
    56'h00000000000000,  // 2307  nop
    56'h0a800000000001,  // 2308  r0 = move loaded  +1
    56'h15800000000401,  // 2309  r0 = subtract r0, constant[16]  +1
    56'h38020000000002,  // 2310  f1 = test_zero r0  +2
    56'h44020820000300,  // 2311  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2312  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2313  report f1, 15
    56'h6c000800028141,  // 2314  call _begin_mac  +1
    56'h58020000000040,  // 2315  c1 = count 1
    56'h78000c2001a102,  // 2316  sha2_absorb c1, separators  +2
    56'h50000000006240,  // 2317  loaded = load candidate_bytes0
    56'h00000000000000,  // 2318  nop
    56'h5e820000000c02,  // 2319  c1 = count_from loaded, 48  +2
    56'h78000c4001ba02,  // 2320  sha2_absorb_integer c1, whole_key  +2
    56'h50000000006240,  // 2321  loaded = load candidate_bytes0
    56'h00000000000000,  // 2322  nop
    56'h5e820000000c02,  // 2323  c1 = count_from loaded, 48  +2
    56'h78000c40019502,  // 2324  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000028301,  // 2325  call _update_key  +1
    56'h6c000800028141,  // 2326  call _begin_mac  +1
    56'h58020000000040,  // 2327  c1 = count 1
    56'h78000c2001a142,  // 2328  sha2_absorb c1, separators, 1  +2
    56'h50000000006240,  // 2329  loaded = load candidate_bytes0
    56'h00000000000000,  // 2330  nop
    56'h5e820000000c02,  // 2331  c1 = count_from loaded, 48  +2
    56'h78000c4001ba02,  // 2332  sha2_absorb_integer c1, whole_key  +2
    56'h50000000006240,  // 2333  loaded = load candidate_bytes0
    56'h00000000000000,  // 2334  nop
    56'h5e820000000c02,  // 2335  c1 = count_from loaded, 48  +2
    56'h78000c40019502,  // 2336  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000028301,  // 2337  call _update_key  +1
    56'h09800000000001,  // 2338  r0 = move #0  +1
    56'h54000000006e8b,  // 2339  whole_key = store r0  +11
    56'h00000000000001,  // 2340  nop  +1
    56'h6c001000006a81,  // 2341  call scrub  +1
    56'h70001800000001,  // 2342  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000001,  // 2343  r0 = move #0  +1
    56'h5400000000798b,  // 2344  candidate = store r0  +11
    56'h00000000000001,  // 2345  nop  +1
    56'h5000000000798b,  // 2346  loaded = load candidate  +11
    56'h00000000000000,  // 2347  nop
    56'h0a800000000001,  // 2348  r0 = move loaded  +1
    56'h15800000000001,  // 2349  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2350  f1 = test_zero r0  +2
    56'h44020820000300,  // 2351  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2352  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2353  report f1, 15
    56'h6c001000028601,  // 2354  call _update_value  +1
    56'h50000000006240,  // 2355  loaded = load candidate_bytes0
    56'h00000000000000,  // 2356  nop
    56'h5e840000000c02,  // 2357  c2 = count_from loaded, 48  +2
    56'h780014c001e602,  // 2358  candidate = sha2_finish_integer c2  +2
    56'h50000000002b80,  // 2359  loaded = load operand6
    56'h00000000000000,  // 2360  nop
    56'h0a800000000000,  // 2361  r0 = move loaded
    56'h5000000000624b,  // 2362  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2363  nop
    56'h16800000000001,  // 2364  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2365  f1 = test_negative r0  +2
    56'h50000000002b80,  // 2366  loaded = load operand6
    56'h00000000000000   // 2367  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h0a800000000000,  // 2368  r0 = move loaded
    56'h5000000000624b,  // 2369  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2370  nop
    56'h16800000000001,  // 2371  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 2372  f2 = test_negative r0  +2
    56'h44040840000180,  // 2373  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2374  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2375  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2376  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2377  report f2, 15
    56'h680000020259c1,  // 2378  skip to 2407 unless f1  +1
    56'h09800000000081,  // 2379  r0 = move constant[2]  +1
    56'h2c000000000000,  // 2380  set_modulus r0, r0
    56'h5000000000624b,  // 2381  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2382  nop
    56'h0a800000000000,  // 2383  r0 = move loaded
    56'h50000000002b80,  // 2384  loaded = load operand6
    56'h00000000000000,  // 2385  nop
    56'h1e800000000001,  // 2386  r0 = subtract_modular r0, loaded  +1
    56'h54000000007c8b,  // 2387  candidate_bytes1 = store r0  +11
    56'h00000000000001,  // 2388  nop  +1
    56'h5000000000624b,  // 2389  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2390  nop
    56'h0a800000000000,  // 2391  r0 = move loaded
    56'h50000000002b80,  // 2392  loaded = load operand6
    56'h00000000000000,  // 2393  nop
    56'h1e800000000000,  // 2394  r0 = subtract_modular r0, loaded
    56'h50000000007c8b,  // 2395  loaded = load candidate_bytes1  +11
    56'h00000000000000,  // 2396  nop
    56'h16800000000001,  // 2397  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2398  f1 = test_zero r0  +2
    56'h44020820000300,  // 2399  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2400  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2401  report f1, 15
    56'h6c001000028601,  // 2402  call _update_value  +1
    56'h50000000007c80,  // 2403  loaded = load candidate_bytes1
    56'h00000000000000,  // 2404  nop
    56'h5e840000000c02,  // 2405  c2 = count_from loaded, 48  +2
    56'h780014c001e602,  // 2406  candidate = sha2_finish_integer c2  +2
    56'h50000000006240,  // 2407  loaded = load candidate_bytes0
    56'h00000000000000,  // 2408  nop
    56'h0a800000000000,  // 2409  r0 = move loaded
    56'h50000000013800,  // 2410  loaded = load n_top_bit
    56'h10000000000001,  // 2411  r0 = add r0, r0  +1
    56'h10000000000001,  // 2412  r0 = add r0, r0  +1
    56'h10000000000001,  // 2413  r0 = add r0, r0  +1
    56'h16800000000001,  // 2414  r0 = subtract r0, loaded  +1
    56'h15800000000100,  // 2415  r0 = subtract r0, #1
    56'h5000000000798b,  // 2416  loaded = load candidate  +11
    56'h00000000000000,  // 2417  nop
    56'h0a860000000001,  // 2418  r3 = move loaded  +1
    56'h6c000800022f01,  // 2419  call shifted_right  +1
    56'h54000080007f8b,  // 2420  derived_nonce = store r4  +11
    56'h00000000000001,  // 2421  nop  +1
    56'h50000000006240,  // 2422  loaded = load candidate_bytes0
    56'h00000000000000,  // 2423  nop
    56'h0a820000000000,  // 2424  r1 = move loaded
    56'h50000000013800,  // 2425  loaded = load n_top_bit
    56'h10020820000001,  // 2426  r1 = add r1, r1  +1
    56'h10020820000001,  // 2427  r1 = add r1, r1  +1
    56'h10020820000001,  // 2428  r1 = add r1, r1  +1
    56'h16820800000001,  // 2429  r1 = subtract r1, loaded  +1
    56'h15800800000100,  // 2430  r0 = subtract r1, #1
    56'h5000000000798b   // 2431  loaded = load candidate  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h00000000000000,  // 2432  nop
    56'h0a860000000001,  // 2433  r3 = move loaded  +1
    56'h6c000800022f01,  // 2434  call shifted_right  +1
    56'h08000080000000,  // 2435  r0 = move r4
    56'h50000000007f8b,  // 2436  loaded = load derived_nonce  +11
    56'h00000000000000,  // 2437  nop
    56'h16800000000001,  // 2438  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2439  f1 = test_zero r0  +2
    56'h44020820000300,  // 2440  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2441  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2442  report f1, 15
    56'h58040000000c00,  // 2443  c2 = count 48
    56'h7800132001fe02,  // 2444  derived_nonce = split c2  +2
    56'h58040000001000,  // 2445  c2 = count 64
    56'h78001400000002,  // 2446  sha2_begin c2  +2
    56'h780004a0000002,  // 2447  sha2_finish  +2
    56'h6c001000006a81,  // 2448  call scrub  +1
    56'h70001800000001,  // 2449  return  +1
    // multiple_of_n
    56'h50000000012004,  // 2450  loaded = load n  +4
    56'h09800000000000,  // 2451  r0 = move #0
    56'h0a820000000000,  // 2452  r1 = move loaded
    56'h50000000012144,  // 2453  loaded = load n, 5  +4
    56'h09840000000080,  // 2454  r2 = move constant[2]
    56'h0a860000000000,  // 2455  r3 = move loaded
    56'h50000000012281,  // 2456  loaded = load n, 10  +1
    56'h00000000000000,  // 2457  nop
    56'h0a880000000000,  // 2458  r4 = move loaded
    56'h500000000031c4,  // 2459  loaded = load factor  +4
    56'h00000000000000,  // 2460  nop
    56'h0a8a0000000000,  // 2461  r5 = move loaded
    56'h50000000003301,  // 2462  loaded = load factor, 5  +1
    56'h00000000000000,  // 2463  nop
    56'h0a8c0000000001,  // 2464  r6 = move loaded  +1
    56'h2c001040000000,  // 2465  set_modulus r2, r2
    56'h240208a0000000,  // 2466  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2467  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2468  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2469  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 2470  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2471  r1 = add_modular r0, r1  +1
    56'h5400002000338a,  // 2472  blinded = store r1  +10
    56'h00000000000001,  // 2473  nop  +1
    56'h500000000034c5,  // 2474  loaded = load blinded, 5  +5
    56'h240220c0000000,  // 2475  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 2476  r1 = move loaded  +1
    56'h18000800000001,  // 2477  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2478  r0 = add_modular r0, r2  +1
    56'h540000000034ca,  // 2479  blinded = store r0, 5  +10
    56'h00000000000001,  // 2480  nop  +1
    56'h50000000003605,  // 2481  loaded = load blinded, 10  +5
    56'h00000000000000,  // 2482  nop
    56'h0a800000000001,  // 2483  r0 = move loaded  +1
    56'h18000060000001,  // 2484  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2485  r0 = add_modular r0, r5  +1
    56'h54000000003607,  // 2486  blinded = store r0, 10  +7
    56'h00000000000001,  // 2487  nop  +1
    56'h50000000003742,  // 2488  loaded = load blinded, 15  +2
    56'h00000000000000,  // 2489  nop
    56'h0a800000000001,  // 2490  r0 = move loaded  +1
    56'h18000020000001,  // 2491  r0 = add_modular r0, r1  +1
    56'h54000000003743,  // 2492  blinded = store r0, 15  +3
    56'h00000000000001,  // 2493  nop  +1
    56'h70000800000001,  // 2494  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002b80   // 2495  loaded = load operand6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h00000000000000,  // 2496  nop
    56'h5e840000001002,  // 2497  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 2498  sha2_begin c2  +2
    56'h6c000800028141,  // 2499  call _begin_mac  +1
    56'h58040000000040,  // 2500  c2 = count 1
    56'h7800142001a102,  // 2501  sha2_absorb c2, separators  +2
    56'h6c002000028301,  // 2502  call _update_key  +1
    56'h6c001000006a81,  // 2503  call scrub  +1
    56'h70001800000001,  // 2504  return  +1
    // _respond
    56'h6c00200001fa41,  // 2505  call modulo_n  +1
    56'h080000c0000000,  // 2506  r0 = move r6
    56'h080c0140000000,  // 2507  r6 = move r10
    56'h081c0000000000,  // 2508  r14 = move r0
    56'h080600c0000001,  // 2509  r3 = move r6  +1
    56'h6c00200001fdc1,  // 2510  call cut_digest  +1
    56'h08040040000000,  // 2511  r2 = move r2
    56'h0b060000000000,  // 2512  r3 = move random
    56'h09860000000440,  // 2513  r3 = move constant[17]
    56'h24061800000000,  // 2514  r3 = multiply_short r3, r0
    56'h50000000006b8b,  // 2515  loaded = load nonce_x  +11
    56'h24021800000000,  // 2516  r1 = multiply_short r3, r0
    56'h38020060000000,  // 2517  f1 = test_zero r3
    56'h0a880000000001,  // 2518  r4 = move loaded  +1
    56'h08861802000000,  // 2519  r3 = move f1 ? r0 : r3
    56'h24082000000000,  // 2520  r4 = multiply_short r4, r0
    56'h240a1820000000,  // 2521  r5 = multiply_short r3, r1
    56'h240e1840000000,  // 2522  r7 = multiply_short r3, r2
    56'h50000000005a4a,  // 2523  loaded = load blinded_key  +10
    56'h00000000000000,  // 2524  nop
    56'h0a8e0000000000,  // 2525  r7 = move loaded
    56'h24063880000000,  // 2526  r3 = multiply_short r7, r4
    56'h50000000005d07,  // 2527  loaded = load blinded_key, 11  +7
    56'h09900000000000,  // 2528  r8 = move #0
    56'h0a840000000000,  // 2529  r2 = move loaded
    56'h24061840000001,  // 2530  r3 = multiply_short r3, r2  +1
    56'h09860000000440,  // 2531  r3 = move constant[17]
    56'h24061800000001,  // 2532  r3 = multiply_short r3, r0  +1
    56'h24021800000009,  // 2533  r1 = multiply_short r3, r0  +9
    56'h24061800000001,  // 2534  r3 = multiply_short r3, r0  +1
    56'h24023860000000,  // 2535  r1 = multiply_short r7, r3
    56'h24021820000000,  // 2536  r1 = multiply_short r3, r1
    56'h5000000000338a,  // 2537  loaded = load blinded  +10
    56'h24041820000000,  // 2538  r2 = multiply_short r3, r1
    56'h18022820000000,  // 2539  r1 = add_modular r5, r1
    56'h24041020000000,  // 2540  r2 = multiply_short r2, r1
    56'h0a840000000000,  // 2541  r2 = move loaded
    56'h50000000003647,  // 2542  loaded = load blinded, 11  +7
    56'h24041060000000,  // 2543  r2 = multiply_short r2, r3
    56'h0a860000000001,  // 2544  r3 = move loaded  +1
    56'h24061840000000,  // 2545  r3 = multiply_short r3, r2
    56'h18020840000000,  // 2546  r1 = add_modular r1, r2
    56'h5c0400c0005f48,  // 2547  c2 = count_from r6, 381  +8
    56'h18044040000002,  // 2548  r2 = add_modular r8, r2  +2
    56'h18041060000001,  // 2549  r2 = add_modular r2, r3  +1
    56'h30000040000000,  // 2550  divider = divide r0, r2
    56'h00000000000004,  // 2551  nop  +4
    56'h60001060027dc1,  // 2552  loop c2 to 2551  +1
    56'h00000000000000,  // 2553  nop
    56'h04000000000000,  // 2554  r0 = quotient divider
    56'h25802000000100,  // 2555  r0 = multiply_short r4, #1
    56'h2400080000000c,  // 2556  r0 = multiply_short r1, r0  +12
    56'h08000000000000,  // 2557  r0 = move r0
    56'h25800000000100,  // 2558  r0 = multiply_short r0, #1
    56'h54000000002bcb   // 2559  result0 = store r0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [2015:0] Instructions40 = {
    56'h00000000000000,  // 2560  nop
    56'h08000000000001,  // 2561  r0 = move r0  +1
    56'h54000000002ecb,  // 2562  result1 = store r0  +11
    56'h00000000000001,  // 2563  nop  +1
    56'h70001000000001,  // 2564  return  +1
    // _begin_mac
    56'h58040000001000,  // 2565  c2 = count 64
    56'h7800146001c602,  // 2566  sha2_inner_key c2, mac_key  +2
    56'h50000000002b80,  // 2567  loaded = load operand6
    56'h00000000000000,  // 2568  nop
    56'h5e840000001002,  // 2569  c2 = count_from loaded, 64  +2
    56'h7800142001d602,  // 2570  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 2571  return  +1
    // _update_key
    56'h58040000001000,  // 2572  c2 = count 64
    56'h780014a0021602,  // 2573  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 2574  c2 = count 64
    56'h7800148001c602,  // 2575  sha2_outer_key c2, mac_key  +2
    56'h50000000002b80,  // 2576  loaded = load operand6
    56'h00000000000000,  // 2577  nop
    56'h5e840000001002,  // 2578  c2 = count_from loaded, 64  +2
    56'h78001420021602,  // 2579  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 2580  c2 = count 64
    56'h780014a001c602,  // 2581  mac_key = sha2_finish c2  +2
    56'h6c001000028601,  // 2582  call _update_value  +1
    56'h70002000000001,  // 2583  return  +1
    // _update_value
    56'h6c000800028141,  // 2584  call _begin_mac  +1
    56'h58040000001000,  // 2585  c2 = count 64
    56'h780014a0021602,  // 2586  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 2587  c2 = count 64
    56'h7800148001c602,  // 2588  sha2_outer_key c2, mac_key  +2
    56'h50000000002b80,  // 2589  loaded = load operand6
    56'h00000000000000,  // 2590  nop
    56'h5e840000001002,  // 2591  c2 = count_from loaded, 64  +2
    56'h78001420021602,  // 2592  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 2593  c2 = count 64
    56'h780014a001d602,  // 2594  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 2595  return  +1
  };
  karat_rom_page #(.Width(56), .Words(36), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [6947:0] Constants0 = {
    386'h0,  // 0
    386'h2,  // 1
    386'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 2
    386'h30,  // 3
    386'h1,  // 4
    386'h100,  // 5
    386'h3,  // 6
    386'h10000,  // 7
    386'h100000000,  // 8
    386'h10000000000000000,  // 9
    386'h100000000000000000000000000000000,  // 10
    386'h10000000000000000000000000000000000000000000000000000000000000000,  // 11
    386'h20,  // 12
    386'h40,  // 13
    386'h800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000,  // 14
    386'h10101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101,  // 15
    386'h1010101010101010101010101010101,  // 16
    386'h10000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 17
  };
  karat_rom_page #(.Width(386), .Words(18), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
