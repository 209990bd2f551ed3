// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected weierstrass256 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass256_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 12 bits count
    input  logic [9:0] constant_address_i,  // only its low 4 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [257:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[64];
  assign instruction_o = instruction_pages[address_i[11:6]];
  assign instruction_pages[40] = '0;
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

  wire [257:0] constant_pages[1];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000005941,  //    0  jump zeroize  +1
    56'h64000000005881,  //    1  jump abort  +1
    56'h64000000000301,  //    2  jump point_mul  +1
    56'h64000000002141,  //    3  jump ecdsa_sign  +1
    56'h64000000002201,  //    4  jump ecdsa_sign_with_nonce  +1
    56'h640000000031c1,  //    5  jump ecdsa_verify  +1
    56'h64000000003501,  //    6  jump hash  +1
    56'h64000000004341,  //    7  jump ecdsa_sign_deterministic  +1
    56'h64000000004401,  //    8  jump ecdsa_sign_message  +1
    56'h640000000044c1,  //    9  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000005481,  //   10  jump ecdsa_sign_message_deterministic  +1
    56'h64000000005541,  //   11  jump ecdsa_verify_message  +1
    // point_mul
    56'h58020000000500,  //   12  c1 = count 20
    56'h78000a2000002c,  //   13  random = seed c1  +44
    56'h6c001000005c81,  //   14  call scrub  +1
    56'h58020000000800,  //   15  c1 = count 32
    56'h78000b00001102,  //   16  key = refresh c1  +2
    56'h6c001000006cc1,  //   17  call _selected_reaches_n  +1
    56'h44021000000300,  //   18  f1 = logic f2, 12
    56'h68000002000581,  //   19  skip to 22 unless f1  +1
    56'h740000000001c0,  //   20  report 7
    56'h7c000000000000,  //   21  halt
    56'h6c0000000071c1,  //   22  call _is_on_curve  +1
    56'h44021000000300,  //   23  f1 = logic f2, 12
    56'h6c0000000071c1,  //   24  call _is_on_curve  +1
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
    56'h6c0000000079c1,  //   51  call _has_order_n  +1
    56'h44021000000300,  //   52  f1 = logic f2, 12
    56'h6c0000000079c1,  //   53  call _has_order_n  +1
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
    56'h58020000000500,  //   64  c1 = count 20
    56'h78000a00009b02,  //   65  factor = entropy c1  +2
    56'h6c000000008181,  //   66  call multiple_of_n  +1
    56'h50000000002807,  //   67  loaded = load blinded  +7
    56'h00000000000000,  //   68  nop
    56'h0a800000000001,  //   69  r0 = move loaded  +1
    56'h54000000002b47,  //   70  witness = store r0  +7
    56'h50000000002a04,  //   71  loaded = load blinded, 8  +4
    56'h00000000000000,  //   72  nop
    56'h0a800000000001,  //   73  r0 = move loaded  +1
    56'h54000000002d44,  //   74  witness = store r0, 8  +4
    56'h00000000000001,  //   75  nop  +1
    56'h6c000000008181,  //   76  call multiple_of_n  +1
    56'h50000000002807,  //   77  loaded = load blinded  +7
    56'h00000000000000,  //   78  nop
    56'h0a800000000000,  //   79  r0 = move loaded
    56'h50000000002b47,  //   80  loaded = load witness  +7
    56'h00000000000000,  //   81  nop
    56'h16800000000001,  //   82  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   83  f1 = test_zero r0  +2
    56'h44020820000300,  //   84  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   85  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   86  report f1, 15
    56'h50000000002a04,  //   87  loaded = load blinded, 8  +4
    56'h00000000000000,  //   88  nop
    56'h0a800000000000,  //   89  r0 = move loaded
    56'h50000000002d44,  //   90  loaded = load witness, 8  +4
    56'h00000000000000,  //   91  nop
    56'h16800000000001,  //   92  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   93  f1 = test_zero r0  +2
    56'h44020820000300,  //   94  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   95  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   96  report f1, 15
    56'h6c001000005c81,  //   97  call scrub  +1
    56'h58020000000d00,  //   98  c1 = count 52
    56'h78000b4000a002,  //   99  blinded = add_shares c1  +2
    56'h6c001000008d41,  //  100  call _modulo_p  +1
    56'h080400a0000000,  //  101  r2 = move r5
    56'h0b020000000001,  //  102  r1 = move random  +1
    56'h24020840000000,  //  103  r1 = multiply_short r1, r2
    56'h50000000001847,  //  104  loaded = load operand0  +7
    56'h00000000000000,  //  105  nop
    56'h0a820000000001,  //  106  r1 = move loaded  +1
    56'h240c0840000001,  //  107  r6 = multiply_short r1, r2  +1
    56'h38020020000002,  //  108  f1 = test_zero r1  +2
    56'h548008420033c7,  //  109  model_factor = store f1 ? r2 : r1  +7
    56'h50000000001a47,  //  110  loaded = load operand1  +7
    56'h00000000000000,  //  111  nop
    56'h0a820000000001,  //  112  r1 = move loaded  +1
    56'h240e084000000d,  //  113  r7 = multiply_short r1, r2  +13
    56'h6c0010000090c1,  //  114  call _store  +1
    56'h6c001000008d41,  //  115  call _modulo_p  +1
    56'h080000a0000000,  //  116  r0 = move r5
    56'h50000000001847,  //  117  loaded = load operand0  +7
    56'h00000000000000,  //  118  nop
    56'h0a820000000001,  //  119  r1 = move loaded  +1
    56'h24020800000000,  //  120  r1 = multiply_short r1, r0
    56'h50000000001a47,  //  121  loaded = load operand1  +7
    56'h00000000000000,  //  122  nop
    56'h0a820000000001,  //  123  r1 = move loaded  +1
    56'h2404080000000d,  //  124  r2 = multiply_short r1, r0  +13
    56'h6c0010000097c1,  //  125  call _check  +1
    56'h6c00180000a541,  //  126  call _ladder  +1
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
    56'h6c00000000d701,  //  131  call _release  +1
    56'h7c000000000000,  //  132  halt
    // ecdsa_sign
    56'h6c00000000d941,  //  133  call given_digest  +1
    56'h6c00000000e0c1,  //  134  call sign  +1
    56'h7c000000000000,  //  135  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //  136  c1 = count 20
    56'h78000a2000002c,  //  137  random = seed c1  +44
    56'h6c001000005c81,  //  138  call scrub  +1
    56'h6c00000000e341,  //  139  call _split_nonce  +1
    56'h6c00180000e441,  //  140  call selected_is_scalar  +1
    56'h44020800000300,  //  141  f1 = logic f1, 12
    56'h440208200000c0,  //  142  f1 = logic f1, f1, 3
    56'h68000002002541,  //  143  skip to 149 unless f1  +1
    56'h09800000000000,  //  144  r0 = move #0
    56'h09820000000000,  //  145  r1 = move #0
    56'h54000000000007,  //  146  nonce = store r0  +7
    56'h54000020000207,  //  147  nonce_share = store r1  +7
    56'h00000000000001,  //  148  nop  +1
    56'h68000002002601,  //  149  skip to 152 unless f1  +1
    56'h740000000001c0,  //  150  report 7
    56'h7c000000000000,  //  151  halt
    56'h58020000000500,  //  152  c1 = count 20
    56'h78000a00009b02,  //  153  factor = entropy c1  +2
    56'h6c00000000e941,  //  154  call multiple_of_n  +1
    56'h50000000002807,  //  155  loaded = load blinded  +7
    56'h00000000000000,  //  156  nop
    56'h0a800000000001,  //  157  r0 = move loaded  +1
    56'h54000000002b47,  //  158  witness = store r0  +7
    56'h50000000002a04,  //  159  loaded = load blinded, 8  +4
    56'h00000000000000,  //  160  nop
    56'h0a800000000001,  //  161  r0 = move loaded  +1
    56'h54000000002d44,  //  162  witness = store r0, 8  +4
    56'h00000000000001,  //  163  nop  +1
    56'h6c00000000e941,  //  164  call multiple_of_n  +1
    56'h50000000002807,  //  165  loaded = load blinded  +7
    56'h00000000000000,  //  166  nop
    56'h0a800000000000,  //  167  r0 = move loaded
    56'h50000000002b47,  //  168  loaded = load witness  +7
    56'h00000000000000,  //  169  nop
    56'h16800000000001,  //  170  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  171  f1 = test_zero r0  +2
    56'h44020820000300,  //  172  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  173  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  174  report f1, 15
    56'h50000000002a04,  //  175  loaded = load blinded, 8  +4
    56'h00000000000000,  //  176  nop
    56'h0a800000000000,  //  177  r0 = move loaded
    56'h50000000002d44,  //  178  loaded = load witness, 8  +4
    56'h00000000000000,  //  179  nop
    56'h16800000000001,  //  180  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  181  f1 = test_zero r0  +2
    56'h44020820000300,  //  182  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  183  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  184  report f1, 15
    56'h6c001000005c81,  //  185  call scrub  +1
    56'h58020000000d00,  //  186  c1 = count 52
    56'h78000b4000a002,  //  187  blinded = add_shares c1  +2
    56'h09800000000000,  //  188  r0 = move #0
    56'h09820000000000,  //  189  r1 = move #0
    56'h54000000000007,  //  190  nonce = store r0  +7
    56'h54000020000207   //  191  nonce_share = store r1  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h00000000000001,  //  192  nop  +1
    56'h6c00000000d941,  //  193  call given_digest  +1
    56'h6c00080000f501,  //  194  call _sign  +1
    56'h44020800000300,  //  195  f1 = logic f1, 12
    56'h440208200000c0,  //  196  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  197  report f1, 7
    56'h7c000000000000,  //  198  halt
    // ecdsa_verify
    56'h740000000001c0,  //  199  report 7
    56'h6c00000000d941,  //  200  call given_digest  +1
    56'h6c000000010841,  //  201  call _decide  +1
    56'h44021000000300,  //  202  f1 = logic f2, 12
    56'h6c000000010841,  //  203  call _decide  +1
    56'h44041000000300,  //  204  f2 = logic f2, 12
    56'h44040840000180,  //  205  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  206  f2 = logic f2, f2, 3
    56'h44041040000300,  //  207  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  208  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  209  report f2, 15
    56'h74000022000040,  //  210  report f1, 1
    56'h7c000000000000,  //  211  halt
    // hash
    56'h6c0000000144c1,  //  212  call absorb_message  +1
    56'h09800000000000,  //  213  r0 = move #0
    56'h09820000000000,  //  214  r1 = move #0
    56'h540000000035c7,  //  215  whole_digest = store r0  +7
    56'h00000000000000,  //  216  nop
    56'h540000200037c7,  //  217  whole_digest = store r1, 8  +7
    56'h00000000000001,  //  218  nop  +1
    56'h500000000035c7,  //  219  loaded = load whole_digest  +7
    56'h00000000000000,  //  220  nop
    56'h0a800000000001,  //  221  r0 = move loaded  +1
    56'h15800000000001,  //  222  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  223  f1 = test_zero r0  +2
    56'h44020820000300,  //  224  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  225  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  226  report f1, 15
    56'h500000000037c7,  //  227  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  228  nop
    56'h0a800000000001,  //  229  r0 = move loaded  +1
    56'h15800000000001,  //  230  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  231  f1 = test_zero r0  +2
    56'h44020820000300,  //  232  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  233  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  234  report f1, 15
    56'h58020000001000,  //  235  c1 = count 64
    56'h78000ca000d702,  //  236  whole_digest = sha2_finish c1  +2
    56'h500000000035c7,  //  237  loaded = load whole_digest  +7
    56'h00000000000000,  //  238  nop
    56'h0a800000000001,  //  239  r0 = move loaded  +1
    56'h540000000022c7,  //  240  result0 = store r0  +7
    56'h00000000000001,  //  241  nop  +1
    56'h500000000035c7,  //  242  loaded = load whole_digest  +7
    56'h00000000000000,  //  243  nop
    56'h0a800000000000,  //  244  r0 = move loaded
    56'h500000000022c7,  //  245  loaded = load result0  +7
    56'h00000000000000,  //  246  nop
    56'h16800000000001,  //  247  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  248  f1 = test_zero r0  +2
    56'h44020820000300,  //  249  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  250  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  251  report f1, 15
    56'h500000000037c7,  //  252  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  253  nop
    56'h0a800000000001,  //  254  r0 = move loaded  +1
    56'h540000000024c7   //  255  result1 = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h00000000000001,  //  256  nop  +1
    56'h500000000037c7,  //  257  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  258  nop
    56'h0a800000000000,  //  259  r0 = move loaded
    56'h500000000024c7,  //  260  loaded = load result1  +7
    56'h00000000000000,  //  261  nop
    56'h16800000000001,  //  262  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  263  f1 = test_zero r0  +2
    56'h44020820000300,  //  264  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  265  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  266  report f1, 15
    56'h74000060000040,  //  267  report 1
    56'h7c000000000000,  //  268  halt
    // ecdsa_sign_deterministic
    56'h6c00000000d941,  //  269  call given_digest  +1
    56'h6c000000014b41,  //  270  call sign_deterministically  +1
    56'h7c000000000000,  //  271  halt
    // ecdsa_sign_message
    56'h6c001000016c01,  //  272  call hashed_message  +1
    56'h6c00000000e0c1,  //  273  call sign  +1
    56'h7c000000000000,  //  274  halt
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  275  c1 = count 20
    56'h78000a2000002c,  //  276  random = seed c1  +44
    56'h6c001000005c81,  //  277  call scrub  +1
    56'h6c00000000e341,  //  278  call _split_nonce  +1
    56'h6c00180000e441,  //  279  call selected_is_scalar  +1
    56'h44020800000300,  //  280  f1 = logic f1, 12
    56'h440208200000c0,  //  281  f1 = logic f1, f1, 3
    56'h68000002004801,  //  282  skip to 288 unless f1  +1
    56'h09800000000000,  //  283  r0 = move #0
    56'h09820000000000,  //  284  r1 = move #0
    56'h54000000000007,  //  285  nonce = store r0  +7
    56'h54000020000207,  //  286  nonce_share = store r1  +7
    56'h00000000000001,  //  287  nop  +1
    56'h680000020048c1,  //  288  skip to 291 unless f1  +1
    56'h740000000001c0,  //  289  report 7
    56'h7c000000000000,  //  290  halt
    56'h58020000000500,  //  291  c1 = count 20
    56'h78000a00009b02,  //  292  factor = entropy c1  +2
    56'h6c0000000178c1,  //  293  call multiple_of_n  +1
    56'h50000000002807,  //  294  loaded = load blinded  +7
    56'h00000000000000,  //  295  nop
    56'h0a800000000001,  //  296  r0 = move loaded  +1
    56'h54000000002b47,  //  297  witness = store r0  +7
    56'h50000000002a04,  //  298  loaded = load blinded, 8  +4
    56'h00000000000000,  //  299  nop
    56'h0a800000000001,  //  300  r0 = move loaded  +1
    56'h54000000002d44,  //  301  witness = store r0, 8  +4
    56'h00000000000001,  //  302  nop  +1
    56'h6c0000000178c1,  //  303  call multiple_of_n  +1
    56'h50000000002807,  //  304  loaded = load blinded  +7
    56'h00000000000000,  //  305  nop
    56'h0a800000000000,  //  306  r0 = move loaded
    56'h50000000002b47,  //  307  loaded = load witness  +7
    56'h00000000000000,  //  308  nop
    56'h16800000000001,  //  309  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  310  f1 = test_zero r0  +2
    56'h44020820000300,  //  311  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  312  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  313  report f1, 15
    56'h50000000002a04,  //  314  loaded = load blinded, 8  +4
    56'h00000000000000,  //  315  nop
    56'h0a800000000000,  //  316  r0 = move loaded
    56'h50000000002d44,  //  317  loaded = load witness, 8  +4
    56'h00000000000000,  //  318  nop
    56'h16800000000001   //  319  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h38020000000002,  //  320  f1 = test_zero r0  +2
    56'h44020820000300,  //  321  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  322  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  323  report f1, 15
    56'h6c001000005c81,  //  324  call scrub  +1
    56'h58020000000d00,  //  325  c1 = count 52
    56'h78000b4000a002,  //  326  blinded = add_shares c1  +2
    56'h09800000000000,  //  327  r0 = move #0
    56'h09820000000000,  //  328  r1 = move #0
    56'h54000000000007,  //  329  nonce = store r0  +7
    56'h54000020000207,  //  330  nonce_share = store r1  +7
    56'h00000000000001,  //  331  nop  +1
    56'h6c001000016c01,  //  332  call hashed_message  +1
    56'h6c00080000f501,  //  333  call _sign  +1
    56'h44020800000300,  //  334  f1 = logic f1, 12
    56'h440208200000c0,  //  335  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  336  report f1, 7
    56'h7c000000000000,  //  337  halt
    // ecdsa_sign_message_deterministic
    56'h6c001000016c01,  //  338  call hashed_message  +1
    56'h6c000000014b41,  //  339  call sign_deterministically  +1
    56'h7c000000000000,  //  340  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  341  report 7
    56'h6c001000016c01,  //  342  call hashed_message  +1
    56'h6c000000010841,  //  343  call _decide  +1
    56'h44021000000300,  //  344  f1 = logic f2, 12
    56'h6c000000010841,  //  345  call _decide  +1
    56'h44041000000300,  //  346  f2 = logic f2, 12
    56'h44040840000180,  //  347  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  348  f2 = logic f2, f2, 3
    56'h44041040000300,  //  349  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  350  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  351  report f2, 15
    56'h74000022000040,  //  352  report f1, 1
    56'h7c000000000000,  //  353  halt
    // abort
    56'h6c000000018481,  //  354  call clear_working_values  +1
    56'h74000000000140,  //  355  report 5
    56'h7c000000000000,  //  356  halt
    // zeroize
    56'h6c000000018481,  //  357  call clear_working_values  +1
    56'h54000000000447,  //  358  key = store r0  +7
    56'h54000000000647,  //  359  key_share = store r0  +7
    56'h54000000001847,  //  360  operand0 = store r0  +7
    56'h54000000001a47,  //  361  operand1 = store r0  +7
    56'h54000000001c47,  //  362  operand2 = store r0  +7
    56'h54000000001e47,  //  363  operand3 = store r0  +7
    56'h54000000002047,  //  364  operand4 = store r0  +7
    56'h54000000002240,  //  365  operand5 = store r0
    56'h54000000002280,  //  366  operand6 = store r0
    56'h00000000000001,  //  367  nop  +1
    56'h74000000000180,  //  368  report 6
    56'h7c000000000000,  //  369  halt
    // scrub
    56'h09800000000000,  //  370  r0 = move #0
    56'h09820000000000,  //  371  r1 = move #0
    56'h09840000000000,  //  372  r2 = move #0
    56'h09860000000000,  //  373  r3 = move #0
    56'h09880000000000,  //  374  r4 = move #0
    56'h098a0000000000,  //  375  r5 = move #0
    56'h098c0000000000,  //  376  r6 = move #0
    56'h098e0000000000,  //  377  r7 = move #0
    56'h09900000000000,  //  378  r8 = move #0
    56'h09920000000000,  //  379  r9 = move #0
    56'h09940000000000,  //  380  r10 = move #0
    56'h09960000000000,  //  381  r11 = move #0
    56'h09980000000000,  //  382  r12 = move #0
    56'h099a0000000000   //  383  r13 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h099c0000000000,  //  384  r14 = move #0
    56'h099e0000000000,  //  385  r15 = move #0
    56'h09a00000000000,  //  386  r16 = move #0
    56'h09a20000000000,  //  387  r17 = move #0
    56'h09a40000000000,  //  388  r18 = move #0
    56'h09a60000000000,  //  389  r19 = move #0
    56'h09a80000000000,  //  390  r20 = move #0
    56'h09aa0000000000,  //  391  r21 = move #0
    56'h09ac0000000000,  //  392  r22 = move #0
    56'h09ae0000000000,  //  393  r23 = move #0
    56'h09b00000000000,  //  394  r24 = move #0
    56'h09b20000000000,  //  395  r25 = move #0
    56'h09b40000000000,  //  396  r26 = move #0
    56'h09b60000000000,  //  397  r27 = move #0
    56'h09b80000000000,  //  398  r28 = move #0
    56'h09ba0000000000,  //  399  r29 = move #0
    56'h09bc0000000000,  //  400  r30 = move #0
    56'h09be0000000000,  //  401  r31 = move #0
    56'h44020000000000,  //  402  f1 = logic
    56'h44040000000000,  //  403  f2 = logic
    56'h44060000000000,  //  404  f3 = logic
    56'h44080000000000,  //  405  f4 = logic
    56'h440a0000000000,  //  406  f5 = logic
    56'h440c0000000000,  //  407  f6 = logic
    56'h440e0000000000,  //  408  f7 = logic
    56'h44100000000000,  //  409  f8 = logic
    56'h44120000000000,  //  410  f9 = logic
    56'h44140000000000,  //  411  f10 = logic
    56'h44160000000000,  //  412  f11 = logic
    56'h44180000000000,  //  413  f12 = logic
    56'h441a0000000000,  //  414  f13 = logic
    56'h441c0000000000,  //  415  f14 = logic
    56'h441e0000000000,  //  416  f15 = logic
    56'h48000000000000,  //  417  index = start_index
    56'h54000000002b48,  //  418  witness = store r0  +8
    56'h2c000000000000,  //  419  set_modulus r0, r0
    56'h54000000002d88,  //  420  witness = store r0, 9  +8
    56'h00000000000000,  //  421  nop
    56'h54000000002fc8,  //  422  witness = store r0, 18  +8
    56'h00000000000000,  //  423  nop
    56'h54000000003206,  //  424  witness = store r0, 27  +6
    56'h00000000000001,  //  425  nop  +1
    56'h50000000002b40,  //  426  loaded = load witness
    56'h00000000000000,  //  427  nop
    56'h30000000000000,  //  428  divider = divide r0, r0
    56'h04020000000000,  //  429  r1 = quotient divider
    56'h20020000000000,  //  430  r1 = multiply r0, r0
    56'h24020000000000,  //  431  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  432  r1 = square r0  +12
    56'h0982000000000f,  //  433  r1 = move #0  +15
    56'h70001000000001,  //  434  return  +1
    // _selected_reaches_n
    56'h50000000012007,  //  435  loaded = load n  +7
    56'h00000000000000,  //  436  nop
    56'h0a800000000001,  //  437  r0 = move loaded  +1
    56'h540000000039c7,  //  438  bound = store r0  +7
    56'h00000000000001,  //  439  nop  +1
    56'h50000000012007,  //  440  loaded = load n  +7
    56'h00000000000000,  //  441  nop
    56'h0a800000000000,  //  442  r0 = move loaded
    56'h500000000039c7,  //  443  loaded = load bound  +7
    56'h00000000000000,  //  444  nop
    56'h16800000000001,  //  445  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  446  f2 = test_zero r0  +2
    56'h44041040000300   //  447  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h440410400000c0,  //  448  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  449  report f2, 15
    56'h58040000000900,  //  450  c2 = count 36
    56'h7800138000e702,  //  451  bound = compare_shares c2  +2
    56'h40040000077802,  //  452  f2 = test_bit verdict  +2
    56'h44041040000300,  //  453  f2 = logic f2, f2, 12
    56'h70001000000001,  //  454  return  +1
    // _is_on_curve
    56'h6c001000008d41,  //  455  call _modulo_p  +1
    56'h080000a0000000,  //  456  r0 = move r5
    56'h50000000010007,  //  457  loaded = load p  +7
    56'h00000000000000,  //  458  nop
    56'h0a820000000000,  //  459  r1 = move loaded
    56'h50000000001847,  //  460  loaded = load operand0  +7
    56'h00000000000000,  //  461  nop
    56'h0a840000000000,  //  462  r2 = move loaded
    56'h50000000001a47,  //  463  loaded = load operand1  +7
    56'h24061000000000,  //  464  r3 = multiply_short r2, r0
    56'h0a840000000000,  //  465  r2 = move loaded
    56'h14061020000000,  //  466  r3 = subtract r2, r1
    56'h24081000000000,  //  467  r4 = multiply_short r2, r0
    56'h50000000014007,  //  468  loaded = load a  +7
    56'h34080060000000,  //  469  f4 = test_negative r3
    56'h0a880000000000,  //  470  r4 = move loaded
    56'h28001860000000,  //  471  r0 = square r3
    56'h24022000000000,  //  472  r1 = multiply_short r4, r0
    56'h50000000014807,  //  473  loaded = load b  +7
    56'h14021020000000,  //  474  r1 = subtract r2, r1
    56'h0a840000000000,  //  475  r2 = move loaded
    56'h28002080000000,  //  476  r0 = square r4
    56'h24021000000000,  //  477  r1 = multiply_short r2, r0
    56'h34040020000000,  //  478  f2 = test_negative r1
    56'h18000020000002,  //  479  r0 = add_modular r0, r1  +2
    56'h2404006000000d,  //  480  r2 = multiply_short r0, r3  +13
    56'h18021020000001,  //  481  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  //  482  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  //  483  f3 = test_zero r0  +2
    56'h44061880000200,  //  484  f3 = logic f3, f4, 8
    56'h44041840000200,  //  485  f2 = logic f3, f2, 8
    56'h70000000000001,  //  486  return  +1
    // _has_order_n
    56'h6c001000008d41,  //  487  call _modulo_p  +1
    56'h080000a0000000,  //  488  r0 = move r5
    56'h50000000010007,  //  489  loaded = load p  +7
    56'h50000000001847,  //  490  loaded = load operand0  +7
    56'h00000000000000,  //  491  nop
    56'h0a820000000000,  //  492  r1 = move loaded
    56'h50000000001a47,  //  493  loaded = load operand1  +7
    56'h24020800000000,  //  494  r1 = multiply_short r1, r0
    56'h0a820000000001,  //  495  r1 = move loaded  +1
    56'h24040800000000,  //  496  r2 = multiply_short r1, r0
    56'h50000000014007,  //  497  loaded = load a  +7
    56'h00000000000000,  //  498  nop
    56'h0a840000000001,  //  499  r2 = move loaded  +1
    56'h24061000000000,  //  500  r3 = multiply_short r2, r0
    56'h50000000014807,  //  501  loaded = load b  +7
    56'h50000000012007,  //  502  loaded = load n  +7
    56'h00000000000000,  //  503  nop
    56'h0a800000000000,  //  504  r0 = move loaded
    56'h50000000013800,  //  505  loaded = load n_top_bit
    56'h54000000003c08,  //  506  bits0 = store r0  +8
    56'h0a800000000001,  //  507  r0 = move loaded  +1
    56'h15880000000041,  //  508  r4 = subtract r0, #2  +1
    56'h6c00080001a301,  //  509  call _ladder  +1
    56'h080000e0000000,  //  510  r0 = move r7
    56'h38040100000000   //  511  f2 = test_zero r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h1c000120000001,  //  512  r0 = subtract_modular r0, r9  +1
    56'h38040000000000,  //  513  f2 = test_zero r0
    56'h440610400000c1,  //  514  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  //  515  f2 = logic f2, f3, 8
    56'h44041040000300,  //  516  f2 = logic f2, f2, 12
    56'h70000000000001,  //  517  return  +1
    // multiple_of_n
    56'h50000000012002,  //  518  loaded = load n  +2
    56'h09800000000000,  //  519  r0 = move #0
    56'h0a820000000000,  //  520  r1 = move loaded
    56'h500000000120c2,  //  521  loaded = load n, 3  +2
    56'h09840000000080,  //  522  r2 = move constant[2]
    56'h0a860000000000,  //  523  r3 = move loaded
    56'h50000000012181,  //  524  loaded = load n, 6  +1
    56'h00000000000000,  //  525  nop
    56'h0a880000000000,  //  526  r4 = move loaded
    56'h500000000026c2,  //  527  loaded = load factor  +2
    56'h00000000000000,  //  528  nop
    56'h0a8a0000000000,  //  529  r5 = move loaded
    56'h50000000002781,  //  530  loaded = load factor, 3  +1
    56'h00000000000000,  //  531  nop
    56'h0a8c0000000001,  //  532  r6 = move loaded  +1
    56'h2c001040000000,  //  533  set_modulus r2, r2
    56'h240208a0000000,  //  534  r1 = multiply_short r1, r5
    56'h240008c0000001,  //  535  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  //  536  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  //  537  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  //  538  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  //  539  r1 = add_modular r0, r1  +1
    56'h54000020002806,  //  540  blinded = store r1  +6
    56'h00000000000001,  //  541  nop  +1
    56'h500000000028c3,  //  542  loaded = load blinded, 3  +3
    56'h240020c0000000,  //  543  r0 = multiply_short r4, r6
    56'h0a880000000001,  //  544  r4 = move loaded  +1
    56'h18002000000001,  //  545  r0 = add_modular r4, r0  +1
    56'h18000040000001,  //  546  r0 = add_modular r0, r2  +1
    56'h540000000028c6,  //  547  blinded = store r0, 3  +6
    56'h00000000000001,  //  548  nop  +1
    56'h50000000002983,  //  549  loaded = load blinded, 6  +3
    56'h00000000000000,  //  550  nop
    56'h0a840000000001,  //  551  r2 = move loaded  +1
    56'h18041060000001,  //  552  r2 = add_modular r2, r3  +1
    56'h18021020000001,  //  553  r1 = add_modular r2, r1  +1
    56'h54000020002985,  //  554  blinded = store r1, 6  +5
    56'h00000000000001,  //  555  nop  +1
    56'h50000000002a42,  //  556  loaded = load blinded, 9  +2
    56'h00000000000000,  //  557  nop
    56'h0a820000000001,  //  558  r1 = move loaded  +1
    56'h18000800000001,  //  559  r0 = add_modular r1, r0  +1
    56'h54000000002a43,  //  560  blinded = store r0, 9  +3
    56'h00000000000001,  //  561  nop  +1
    56'h50000000002b00,  //  562  loaded = load blinded, 12
    56'h00000000000000,  //  563  nop
    56'h70000000000001,  //  564  return  +1
    // _modulo_p
    56'h50000000010007,  //  565  loaded = load p  +7
    56'h00000000000000,  //  566  nop
    56'h0a800000000000,  //  567  r0 = move loaded
    56'h50000000010807,  //  568  loaded = load p_inverse  +7
    56'h00000000000000,  //  569  nop
    56'h0a820000000001,  //  570  r1 = move loaded  +1
    56'h2c000020000000,  //  571  set_modulus r0, r1
    56'h50000000011007,  //  572  loaded = load p_r_squared  +7
    56'h00000000000000,  //  573  nop
    56'h0a8a0000000000,  //  574  r5 = move loaded
    56'h50000000011800   //  575  loaded = load p_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h00000000000000,  //  576  nop
    56'h0a800000000001,  //  577  r0 = move loaded  +1
    56'h70001000000001,  //  578  return  +1
    // _store
    56'h50000000014007,  //  579  loaded = load a  +7
    56'h00000000000000,  //  580  nop
    56'h0a820000000001,  //  581  r1 = move loaded  +1
    56'h24020840000000,  //  582  r1 = multiply_short r1, r2
    56'h50000000014807,  //  583  loaded = load b  +7
    56'h00000000000000,  //  584  nop
    56'h0a820000000001,  //  585  r1 = move loaded  +1
    56'h24040840000000,  //  586  r2 = multiply_short r1, r2
    56'h500000000033c7,  //  587  loaded = load model_factor  +7
    56'h00000000000000,  //  588  nop
    56'h0a860000000001,  //  589  r3 = move loaded  +1
    56'h28041860000001,  //  590  r2 = square r3  +1
    56'h18041040000001,  //  591  r2 = add_modular r2, r2  +1
    56'h18081040000009,  //  592  r4 = add_modular r2, r2  +9
    56'h24041060000000,  //  593  r2 = multiply_short r2, r3
    56'h24063040000000,  //  594  r3 = multiply_short r6, r2
    56'h2804104000000b,  //  595  r2 = square r2  +11
    56'h24023840000000,  //  596  r1 = multiply_short r7, r2
    56'h28041040000000,  //  597  r2 = square r2
    56'h24040840000000,  //  598  r2 = multiply_short r1, r2
    56'h54000060003e47,  //  599  model_x = store r3  +7
    56'h00000000000003,  //  600  nop  +3
    56'h24022040000000,  //  601  r1 = multiply_short r4, r2
    56'h54000020004047,  //  602  model_y = store r1  +7
    56'h54000040004247,  //  603  model_a = store r2  +7
    56'h54000020004447,  //  604  model_four_b = store r1  +7
    56'h00000000000001,  //  605  nop  +1
    56'h70001000000001,  //  606  return  +1
    // _check
    56'h50000000003e47,  //  607  loaded = load model_x  +7
    56'h00000000000000,  //  608  nop
    56'h0a860000000000,  //  609  r3 = move loaded
    56'h50000000004047,  //  610  loaded = load model_y  +7
    56'h00000000000000,  //  611  nop
    56'h0a880000000000,  //  612  r4 = move loaded
    56'h50000000004247,  //  613  loaded = load model_a  +7
    56'h00000000000000,  //  614  nop
    56'h0a8a0000000000,  //  615  r5 = move loaded
    56'h50000000004447,  //  616  loaded = load model_four_b  +7
    56'h00000000000000,  //  617  nop
    56'h0a8c0000000000,  //  618  r6 = move loaded
    56'h50000000014007,  //  619  loaded = load a  +7
    56'h00000000000000,  //  620  nop
    56'h0a8e0000000001,  //  621  r7 = move loaded  +1
    56'h24003800000000,  //  622  r0 = multiply_short r7, r0
    56'h50000000014807,  //  623  loaded = load b  +7
    56'h00000000000000,  //  624  nop
    56'h0a8e0000000001,  //  625  r7 = move loaded  +1
    56'h24103800000000,  //  626  r8 = multiply_short r7, r0
    56'h500000000033c7,  //  627  loaded = load model_factor  +7
    56'h00000000000000,  //  628  nop
    56'h0a8e0000000001,  //  629  r7 = move loaded  +1
    56'h281238e0000001,  //  630  r9 = square r7  +1
    56'h18104100000001,  //  631  r8 = add_modular r8, r8  +1
    56'h18104100000009,  //  632  r8 = add_modular r8, r8  +9
    56'h240248e0000000,  //  633  r1 = multiply_short r9, r7
    56'h24040920000000,  //  634  r2 = multiply_short r1, r9
    56'h2802492000000b,  //  635  r1 = square r9  +11
    56'h24001020000000,  //  636  r0 = multiply_short r2, r1
    56'h28020820000000,  //  637  r1 = square r1
    56'h24020020000000,  //  638  r1 = multiply_short r0, r1
    56'h14001840000001   //  639  r0 = subtract r3, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h38020000000002,  //  640  f1 = test_zero r0  +2
    56'h44020820000300,  //  641  f1 = logic f1, f1, 12
    56'h440208200000c5,  //  642  f1 = logic f1, f1, 3  +5
    56'h2404402000000d,  //  643  r2 = multiply_short r8, r1  +13
    56'h740000020003c0,  //  644  report f1, 15
    56'h14002000000001,  //  645  r0 = subtract r4, r0  +1
    56'h38020000000002,  //  646  f1 = test_zero r0  +2
    56'h44020820000300,  //  647  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  648  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  649  report f1, 15
    56'h14002820000001,  //  650  r0 = subtract r5, r1  +1
    56'h38020000000002,  //  651  f1 = test_zero r0  +2
    56'h44020820000300,  //  652  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  653  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  654  report f1, 15
    56'h14003040000001,  //  655  r0 = subtract r6, r2  +1
    56'h38020000000002,  //  656  f1 = test_zero r0  +2
    56'h44020820000300,  //  657  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  658  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  659  report f1, 15
    56'h70001000000001,  //  660  return  +1
    // _ladder
    56'h6c001000008d41,  //  661  call _modulo_p  +1
    56'h080800a0000000,  //  662  r4 = move r5
    56'h080a0000000000,  //  663  r5 = move r0
    56'h50000000003e47,  //  664  loaded = load model_x  +7
    56'h0b000000000000,  //  665  r0 = move random
    56'h0a8c0000000000,  //  666  r6 = move loaded
    56'h50000000004047,  //  667  loaded = load model_y  +7
    56'h50000000004247,  //  668  loaded = load model_a  +7
    56'h24000080000000,  //  669  r0 = multiply_short r0, r4
    56'h0a8e0000000000,  //  670  r7 = move loaded
    56'h50000000004447,  //  671  loaded = load model_four_b  +7
    56'h400200000567c0,  //  672  f1 = test_bit blinded, 415
    56'h0a900000000002,  //  673  r8 = move loaded  +2
    56'h38040000000002,  //  674  f2 = test_zero r0  +2
    56'h08920084000001,  //  675  r9 = move f2 ? r4 : r0  +1
    56'h24143120000000,  //  676  r10 = multiply_short r6, r9
    56'h28024920000000,  //  677  r1 = square r9
    56'h0980000000000b,  //  678  r0 = move #0  +11
    56'h28045140000000,  //  679  r2 = square r10
    56'h24065120000000,  //  680  r3 = multiply_short r10, r9
    56'h24063820000000,  //  681  r3 = multiply_short r7, r1
    56'h58040000006783,  //  682  c2 = count 414  +3
    56'h24044020000007,  //  683  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  //  684  r11 = add_modular r3, r3
    56'h1c181060000000,  //  685  r12 = subtract_modular r2, r3
    56'h18185960000000,  //  686  r12 = add_modular r11, r11
    56'h28026180000001,  //  687  r1 = square r12  +1
    56'h18061060000000,  //  688  r3 = add_modular r2, r3
    56'h24041160000002,  //  689  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  //  690  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  //  691  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  //  692  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  //  693  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  //  694  r1 = add_modular r1, r2  +1
    56'h08980022000001,  //  695  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  //  696  r0 = move random
    56'h80001000050040,  //  697  choice = start_shuffle c2, blinded, 1
    56'h24000080000001,  //  698  r0 = multiply_short r0, r4  +1
    56'h8800100005000b,  //  699  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  //  700  f1 = test_zero r0  +2
    56'h08800082000001,  //  701  r0 = move f1 ? r4 : r0  +1
    56'h24046000400000,  //  702  ~r2 = multiply_short r12, r0
    56'h24064800400000   //  703  ~r3 = multiply_short r9, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h24025000400000,  //  704  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  //  705  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  //  706  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  //  707  r14 = square ~r2
    56'h241e0061800000,  //  708  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  //  709  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  //  710  r0 = square ~r0
    56'h24020021800000,  //  711  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  //  712  r2 = multiply_short r8, r13
    56'h240639a0000001,  //  713  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  //  714  r15 = subtract_modular r15, r16
    56'h18207a00000001,  //  715  r16 = add_modular r15, r16  +1
    56'h18208200000003,  //  716  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  //  717  r1 = multiply_short r8, r14
    56'h24040041800000,  //  718  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  //  719  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  //  720  r1 = add_modular r1, r3  +1
    56'h24048020000004,  //  721  r2 = multiply_short r16, r1  +4
    56'h281279e0000000,  //  722  r9 = square r15
    56'h240011a0000000,  //  723  r0 = multiply_short r2, r13
    56'h240009c0000000,  //  724  r0 = multiply_short r1, r14
    56'h18061040000000,  //  725  r3 = add_modular r2, r2
    56'h181a0040000000,  //  726  r13 = add_modular r0, r2
    56'h18001860000000,  //  727  r0 = add_modular r3, r3
    56'h1c000040000000,  //  728  r0 = subtract_modular r0, r2
    56'h240401a0000004,  //  729  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  //  730  r0 = multiply_short r1, r3
    56'h28040000000000,  //  731  r2 = square r0
    56'h24003120000000,  //  732  r0 = multiply_short r6, r9
    56'h18021000000005,  //  733  r1 = add_modular r2, r0  +5
    56'h18181000000005,  //  734  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  //  735  r11 = subtract_modular r2, r0
    56'h1c140800000000,  //  736  r10 = subtract_modular r1, r0
    56'h6000102000ae01,  //  737  loop c2 to 696  +1
    56'h80000000050000,  //  738  choice = start_shuffle blinded
    56'h0b000000000001,  //  739  r0 = move random  +1
    56'h24000080000003,  //  740  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  //  741  r0 = move random  +1
    56'h24020080000007,  //  742  r1 = multiply_short r0, r4  +7
    56'h38020000000002,  //  743  f1 = test_zero r0  +2
    56'h08800082000001,  //  744  r0 = move f1 ? r4 : r0  +1
    56'h24005800400000,  //  745  ~r0 = multiply_short r11, r0
    56'h24025000400000,  //  746  ~r1 = multiply_short r10, r0
    56'h24046000400000,  //  747  ~r2 = multiply_short r12, r0
    56'h24064800400000,  //  748  ~r3 = multiply_short r9, r0
    56'h38020020000002,  //  749  f1 = test_zero r1  +2
    56'h088c0882000000,  //  750  r6 = move f1 ? r4 : r1
    56'h50000000003e47,  //  751  loaded = load model_x  +7
    56'h00000000000000,  //  752  nop
    56'h240200c0800000,  //  753  r1 = multiply_short ~r0, r6
    56'h240408c0800000,  //  754  r2 = multiply_short ~r1, r6
    56'h240610c0800000,  //  755  r3 = multiply_short ~r2, r6
    56'h240c18c0800000,  //  756  r6 = multiply_short ~r3, r6
    56'h0a800000000000,  //  757  r0 = move loaded
    56'h50000000004047,  //  758  loaded = load model_y  +7
    56'h00000000000001,  //  759  nop  +1
    56'h24120020000000,  //  760  r9 = multiply_short r0, r1
    56'h0a8e0000000000,  //  761  r7 = move loaded
    56'h50000000004247,  //  762  loaded = load model_a  +7
    56'h24160060000000,  //  763  r11 = multiply_short r0, r3
    56'h0a900000000000,  //  764  r8 = move loaded
    56'h50000000004447,  //  765  loaded = load model_four_b  +7
    56'h241818c0000000,  //  766  r12 = multiply_short r3, r6
    56'h0a940000000000   //  767  r10 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h500000000033c7,  //  768  loaded = load model_factor  +7
    56'h281e1860000000,  //  769  r15 = square r3
    56'h0a900000000000,  //  770  r8 = move loaded
    56'h24144060000000,  //  771  r10 = multiply_short r8, r3
    56'h181a5820000000,  //  772  r13 = add_modular r11, r1
    56'h18161040000000,  //  773  r11 = add_modular r2, r2
    56'h1c1c5820000000,  //  774  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  //  775  r14 = add_modular r7, r7
    56'h281271c0000000,  //  776  r9 = square r14
    56'h181c71c0000005,  //  777  r14 = add_modular r14, r14  +5
    56'h241251e0000001,  //  778  r9 = multiply_short r10, r15  +1
    56'h18125120000000,  //  779  r9 = add_modular r10, r9
    56'h38040180000000,  //  780  f2 = test_zero r12
    56'h18124920000000,  //  781  r9 = add_modular r9, r9
    56'h24147180000000,  //  782  r10 = multiply_short r14, r12
    56'h241649a0000000,  //  783  r11 = multiply_short r9, r13
    56'h24125920000000,  //  784  r9 = multiply_short r11, r9
    56'h38020060000000,  //  785  f1 = test_zero r3
    56'h380600c0000002,  //  786  f3 = test_zero r6  +2
    56'h44060860000386,  //  787  f3 = logic f1, f3, 14  +6
    56'h24140940000000,  //  788  r10 = multiply_short r1, r10
    56'h18144960000000,  //  789  r10 = add_modular r9, r11
    56'h24161940000000,  //  790  r11 = multiply_short r3, r10
    56'h241850c0000000,  //  791  r12 = multiply_short r10, r6
    56'h44061060000180,  //  792  f3 = logic f2, f3, 6
    56'h440618600000c0,  //  793  f3 = logic f3, f3, 3
    56'h44061860000300,  //  794  f3 = logic f3, f3, 12
    56'h440618600000c9,  //  795  f3 = logic f3, f3, 3  +9
    56'h1c126120000001,  //  796  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  //  797  report f3, 15
    56'h08805004000000,  //  798  r0 = move f2 ? r0 : r10
    56'h940e00e0000000,  //  799  r7 = negate_modular r7
    56'h24005900000000,  //  800  r0 = multiply_short r11, r8
    56'h088a48e4000000,  //  801  r5 = move f2 ? r7 : r9
    56'h5c0400a0003fc0,  //  802  c2 = count_from r5, 255
    56'h240e0100000001,  //  803  r7 = multiply_short r0, r8  +1
    56'h28104100000008,  //  804  r8 = square r8  +8
    56'h08800104000004,  //  805  r0 = move f2 ? r8 : r0  +4
    56'h2400010000000d,  //  806  r0 = multiply_short r0, r8  +13
    56'h30002000000000,  //  807  divider = divide r4, r0
    56'h00000000000004,  //  808  nop  +4
    56'h6000106000ca01,  //  809  loop c2 to 808  +1
    56'h00000000000000,  //  810  nop
    56'h04080000000000,  //  811  r4 = quotient divider
    56'h50000000003e47,  //  812  loaded = load model_x  +7
    56'h241018c0000000,  //  813  r8 = multiply_short r3, r6
    56'h0a800000000000,  //  814  r0 = move loaded
    56'h50000000004047,  //  815  loaded = load model_y  +7
    56'h50000000004247,  //  816  loaded = load model_a  +7
    56'h241208c0000000,  //  817  r9 = multiply_short r1, r6
    56'h0a920000000000,  //  818  r9 = move loaded
    56'h50000000004447,  //  819  loaded = load model_four_b  +7
    56'h24141840000000,  //  820  r10 = multiply_short r3, r2
    56'h0a940000000000,  //  821  r10 = move loaded
    56'h24160840000000,  //  822  r11 = multiply_short r1, r2
    56'h24184900000001,  //  823  r12 = multiply_short r9, r8  +1
    56'h241c510000000a,  //  824  r14 = multiply_short r10, r8  +10
    56'h181a4940000001,  //  825  r13 = add_modular r9, r10  +1
    56'h181e69a0000000,  //  826  r15 = add_modular r13, r13
    56'h18105980000000,  //  827  r8 = add_modular r11, r12
    56'h24027100000000,  //  828  r1 = multiply_short r14, r8
    56'h24067900000000,  //  829  r3 = multiply_short r15, r8
    56'h1c104940000000,  //  830  r8 = subtract_modular r9, r10
    56'h1c025980000000   //  831  r1 = subtract_modular r11, r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h38040020000000,  //  832  f2 = test_zero r1
    56'h38060060000000,  //  833  f3 = test_zero r3
    56'h28044100000000,  //  834  r2 = square r8
    56'h28040820000000,  //  835  r2 = square r1
    56'h44041060000200,  //  836  f2 = logic f2, f3, 8
    56'h440410400000c3,  //  837  f2 = logic f2, f2, 3  +3
    56'h240671a0000001,  //  838  r3 = multiply_short r14, r13  +1
    56'h18021820000000,  //  839  r1 = add_modular r3, r1
    56'h38060040000000,  //  840  f3 = test_zero r2
    56'h380800c0000002,  //  841  f4 = test_zero r6  +2
    56'h240c1000000000,  //  842  r6 = multiply_short r2, r0
    56'h4406188000020c,  //  843  f3 = logic f3, f4, 8  +12
    56'h1c023020000000,  //  844  r1 = subtract_modular r6, r1
    56'h440618600000c0,  //  845  f3 = logic f3, f3, 3
    56'h2400080000000d,  //  846  r0 = multiply_short r1, r0  +13
    56'h18000040000001,  //  847  r0 = add_modular r0, r2  +1
    56'h1c000060000001,  //  848  r0 = subtract_modular r0, r3  +1
    56'h38080000000002,  //  849  f4 = test_zero r0  +2
    56'h44042040000200,  //  850  f2 = logic f4, f2, 8
    56'h44041060000200,  //  851  f2 = logic f2, f3, 8
    56'h44041040000300,  //  852  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  853  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  854  report f2, 15
    56'h080000e0000000,  //  855  r0 = move r7
    56'h080200a0000000,  //  856  r1 = move r5
    56'h08040080000000,  //  857  r2 = move r4
    56'h44020800000300,  //  858  f1 = logic f1, 12
    56'h70001800000001,  //  859  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  //  860  f1 = logic f1, f1, 12
    56'h08000000000000,  //  861  r0 = move r0
    56'h08020020000000,  //  862  r1 = move r1
    56'h08040040000001,  //  863  r2 = move r2  +1
    56'h6c00200001b441,  //  864  call store_point  +1
    56'h440408200000c0,  //  865  f2 = logic f1, f1, 3
    56'h74000064000040,  //  866  report f2, 1
    56'h74000002000280,  //  867  report f1, 10
    56'h70000000000001,  //  868  return  +1
    // given_digest
    56'h50000000002240,  //  869  loaded = load operand5
    56'h00000000000000,  //  870  nop
    56'h0a800000000001,  //  871  r0 = move loaded  +1
    56'h158000000000c1,  //  872  r0 = subtract r0, #32  +1
    56'h38020000000002,  //  873  f1 = test_zero r0  +2
    56'h50000000002240,  //  874  loaded = load operand5
    56'h00000000000000,  //  875  nop
    56'h0a800000000001,  //  876  r0 = move loaded  +1
    56'h158000000000c1,  //  877  r0 = subtract r0, #32  +1
    56'h38040000000002,  //  878  f2 = test_zero r0  +2
    56'h44040840000180,  //  879  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  880  f2 = logic f2, f2, 3
    56'h44041040000300,  //  881  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  882  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  883  report f2, 15
    56'h440208200000c0,  //  884  f1 = logic f1, f1, 3
    56'h6800000200e081,  //  885  skip to 898 unless f1  +1
    56'h6c00080001c541,  //  886  call _digest_misfits  +1
    56'h44021000000300,  //  887  f1 = logic f2, 12
    56'h6c00080001c541,  //  888  call _digest_misfits  +1
    56'h44041000000300,  //  889  f2 = logic f2, 12
    56'h44040840000180,  //  890  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  891  f2 = logic f2, f2, 3
    56'h44041040000300,  //  892  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  893  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  894  report f2, 15
    56'h6800000200e081   //  895  skip to 898 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h74000000000200,  //  896  report 8
    56'h7c000000000000,  //  897  halt
    56'h70000000000001,  //  898  return  +1
    // sign
    56'h58020000000500,  //  899  c1 = count 20
    56'h78000a2000002c,  //  900  random = seed c1  +44
    56'h6c001000005c81,  //  901  call scrub  +1
    56'h58020000000d00,  //  902  c1 = count 52
    56'h78000a0000a002,  //  903  blinded = entropy c1  +2
    56'h6c00080000f501,  //  904  call _sign  +1
    56'h44020800000300,  //  905  f1 = logic f1, 12
    56'h440208200000c0,  //  906  f1 = logic f1, f1, 3
    56'h74000002000380,  //  907  report f1, 14
    56'h70000000000001,  //  908  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000800,  //  909  c1 = count 32
    56'h78000b20000002,  //  910  nonce = split c1  +2
    56'h6c001000005c81,  //  911  call scrub  +1
    56'h70000000000001,  //  912  return  +1
    // selected_is_scalar
    56'h09800000000101,  //  913  r0 = move #1  +1
    56'h540000000039c7,  //  914  bound = store r0  +7
    56'h00000000000001,  //  915  nop  +1
    56'h09800000000100,  //  916  r0 = move #1
    56'h500000000039c7,  //  917  loaded = load bound  +7
    56'h00000000000000,  //  918  nop
    56'h16800000000001,  //  919  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  920  f1 = test_zero r0  +2
    56'h44020820000300,  //  921  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  922  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  923  report f1, 15
    56'h58040000000900,  //  924  c2 = count 36
    56'h7800138000e702,  //  925  bound = compare_shares c2  +2
    56'h40020000077802,  //  926  f1 = test_bit verdict  +2
    56'h44020820000300,  //  927  f1 = logic f1, f1, 12
    56'h6c001000006cc1,  //  928  call _selected_reaches_n  +1
    56'h44041000000300,  //  929  f2 = logic f2, 12
    56'h440410400000c0,  //  930  f2 = logic f2, f2, 3
    56'h44020840000200,  //  931  f1 = logic f1, f2, 8
    56'h70001800000001,  //  932  return  +1
    // multiple_of_n
    56'h50000000012002,  //  933  loaded = load n  +2
    56'h09800000000000,  //  934  r0 = move #0
    56'h0a820000000000,  //  935  r1 = move loaded
    56'h500000000120c2,  //  936  loaded = load n, 3  +2
    56'h09840000000080,  //  937  r2 = move constant[2]
    56'h0a860000000000,  //  938  r3 = move loaded
    56'h50000000012181,  //  939  loaded = load n, 6  +1
    56'h00000000000000,  //  940  nop
    56'h0a880000000000,  //  941  r4 = move loaded
    56'h500000000026c2,  //  942  loaded = load factor  +2
    56'h00000000000000,  //  943  nop
    56'h0a8a0000000000,  //  944  r5 = move loaded
    56'h50000000002781,  //  945  loaded = load factor, 3  +1
    56'h00000000000000,  //  946  nop
    56'h0a8c0000000001,  //  947  r6 = move loaded  +1
    56'h2c001040000000,  //  948  set_modulus r2, r2
    56'h240208a0000000,  //  949  r1 = multiply_short r1, r5
    56'h240008c0000001,  //  950  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  //  951  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  //  952  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  //  953  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  //  954  r1 = add_modular r0, r1  +1
    56'h54000020002806,  //  955  blinded = store r1  +6
    56'h00000000000001,  //  956  nop  +1
    56'h500000000028c3,  //  957  loaded = load blinded, 3  +3
    56'h240020c0000000,  //  958  r0 = multiply_short r4, r6
    56'h0a880000000001   //  959  r4 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h18002000000001,  //  960  r0 = add_modular r4, r0  +1
    56'h18000040000001,  //  961  r0 = add_modular r0, r2  +1
    56'h540000000028c6,  //  962  blinded = store r0, 3  +6
    56'h00000000000001,  //  963  nop  +1
    56'h50000000002983,  //  964  loaded = load blinded, 6  +3
    56'h00000000000000,  //  965  nop
    56'h0a840000000001,  //  966  r2 = move loaded  +1
    56'h18041060000001,  //  967  r2 = add_modular r2, r3  +1
    56'h18021020000001,  //  968  r1 = add_modular r2, r1  +1
    56'h54000020002985,  //  969  blinded = store r1, 6  +5
    56'h00000000000001,  //  970  nop  +1
    56'h50000000002a42,  //  971  loaded = load blinded, 9  +2
    56'h00000000000000,  //  972  nop
    56'h0a820000000001,  //  973  r1 = move loaded  +1
    56'h18000800000001,  //  974  r0 = add_modular r1, r0  +1
    56'h54000000002a43,  //  975  blinded = store r0, 9  +3
    56'h00000000000001,  //  976  nop  +1
    56'h50000000002b00,  //  977  loaded = load blinded, 12
    56'h00000000000000,  //  978  nop
    56'h70000000000001,  //  979  return  +1
    // _sign
    56'h58040000000800,  //  980  c2 = count 32
    56'h78001300001102,  //  981  key = refresh c2  +2
    56'h6c00180000e441,  //  982  call selected_is_scalar  +1
    56'h44020800000300,  //  983  f1 = logic f1, 12
    56'h440208200000c0,  //  984  f1 = logic f1, f1, 3
    56'h6800000200f701,  //  985  skip to 988 unless f1  +1
    56'h740000000001c0,  //  986  report 7
    56'h7c000000000000,  //  987  halt
    56'h58040000000500,  //  988  c2 = count 20
    56'h78001200009b02,  //  989  factor = entropy c2  +2
    56'h6c00100001ce01,  //  990  call multiple_of_n  +1
    56'h50000000004647,  //  991  loaded = load blinded_key  +7
    56'h00000000000000,  //  992  nop
    56'h0a800000000001,  //  993  r0 = move loaded  +1
    56'h54000000002b47,  //  994  witness = store r0  +7
    56'h50000000004844,  //  995  loaded = load blinded_key, 8  +4
    56'h00000000000000,  //  996  nop
    56'h0a800000000001,  //  997  r0 = move loaded  +1
    56'h54000000002d44,  //  998  witness = store r0, 8  +4
    56'h00000000000001,  //  999  nop  +1
    56'h6c00100001ce01,  // 1000  call multiple_of_n  +1
    56'h50000000004647,  // 1001  loaded = load blinded_key  +7
    56'h00000000000000,  // 1002  nop
    56'h0a800000000000,  // 1003  r0 = move loaded
    56'h50000000002b47,  // 1004  loaded = load witness  +7
    56'h00000000000000,  // 1005  nop
    56'h16800000000001,  // 1006  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1007  f1 = test_zero r0  +2
    56'h44020820000300,  // 1008  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1009  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1010  report f1, 15
    56'h50000000004844,  // 1011  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 1012  nop
    56'h0a800000000000,  // 1013  r0 = move loaded
    56'h50000000002d44,  // 1014  loaded = load witness, 8  +4
    56'h00000000000000,  // 1015  nop
    56'h16800000000001,  // 1016  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1017  f1 = test_zero r0  +2
    56'h44020820000300,  // 1018  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1019  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1020  report f1, 15
    56'h6c001000005c81,  // 1021  call scrub  +1
    56'h58040000000d00,  // 1022  c2 = count 52
    56'h78001340011902   // 1023  blinded_key = add_shares c2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h6c001000008d41,  // 1024  call _modulo_p  +1
    56'h080400a0000000,  // 1025  r2 = move r5
    56'h0b020000000001,  // 1026  r1 = move random  +1
    56'h24020840000000,  // 1027  r1 = multiply_short r1, r2
    56'h50000000015007,  // 1028  loaded = load gx  +7
    56'h00000000000000,  // 1029  nop
    56'h0a820000000001,  // 1030  r1 = move loaded  +1
    56'h240c0840000001,  // 1031  r6 = multiply_short r1, r2  +1
    56'h38020020000002,  // 1032  f1 = test_zero r1  +2
    56'h548008420033c7,  // 1033  model_factor = store f1 ? r2 : r1  +7
    56'h50000000015807,  // 1034  loaded = load gy  +7
    56'h00000000000000,  // 1035  nop
    56'h0a820000000001,  // 1036  r1 = move loaded  +1
    56'h240e084000000d,  // 1037  r7 = multiply_short r1, r2  +13
    56'h6c0010000090c1,  // 1038  call _store  +1
    56'h6c001000008d41,  // 1039  call _modulo_p  +1
    56'h080000a0000000,  // 1040  r0 = move r5
    56'h50000000015007,  // 1041  loaded = load gx  +7
    56'h00000000000000,  // 1042  nop
    56'h0a820000000001,  // 1043  r1 = move loaded  +1
    56'h24020800000000,  // 1044  r1 = multiply_short r1, r0
    56'h50000000015807,  // 1045  loaded = load gy  +7
    56'h00000000000000,  // 1046  nop
    56'h0a820000000001,  // 1047  r1 = move loaded  +1
    56'h2404080000000d,  // 1048  r2 = multiply_short r1, r0  +13
    56'h6c0010000097c1,  // 1049  call _check  +1
    56'h6c00180000a541,  // 1050  call _ladder  +1
    56'h08000000000000,  // 1051  r0 = move r0
    56'h08020020000000,  // 1052  r1 = move r1
    56'h08040040000001,  // 1053  r2 = move r2  +1
    56'h6c00180001d9c1,  // 1054  call _finish  +1
    56'h44021000000300,  // 1055  f1 = logic f2, 12
    56'h70000800000001,  // 1056  return  +1
    // _decide
    56'h50000000001c47,  // 1057  loaded = load operand2  +7
    56'h00000000000000,  // 1058  nop
    56'h0a800000000000,  // 1059  r0 = move loaded
    56'h50000000001e47,  // 1060  loaded = load operand3  +7
    56'h08020000000000,  // 1061  r1 = move r0
    56'h0a960000000001,  // 1062  r11 = move loaded  +1
    56'h6c00080001ed41,  // 1063  call _require_scalar  +1
    56'h08020160000001,  // 1064  r1 = move r11  +1
    56'h6c00080001ed41,  // 1065  call _require_scalar  +1
    56'h6c00200001f041,  // 1066  call modulo_n  +1
    56'h081800c0000000,  // 1067  r12 = move r6
    56'h081a0140000000,  // 1068  r13 = move r10
    56'h081c0180000000,  // 1069  r14 = move r12
    56'h080601a0000001,  // 1070  r3 = move r13  +1
    56'h6c00200001f3c1,  // 1071  call cut_digest  +1
    56'h08020020000000,  // 1072  r1 = move r1
    56'h08040040000000,  // 1073  r2 = move r2
    56'h24065980000000,  // 1074  r3 = multiply_short r11, r12
    56'h5c0201a0003fcc,  // 1075  c1 = count_from r13, 255  +12
    56'h2406106000000d,  // 1076  r3 = multiply_short r2, r3  +13
    56'h30006060000000,  // 1077  divider = divide r12, r3
    56'h00000000000004,  // 1078  nop  +4
    56'h60000860010d81,  // 1079  loop c1 to 1078  +1
    56'h00000000000000,  // 1080  nop
    56'h04000000000000,  // 1081  r0 = quotient divider
    56'h24020180000000,  // 1082  r1 = multiply_short r0, r12
    56'h2402080000000c,  // 1083  r1 = multiply_short r1, r0  +12
    56'h24021020000000,  // 1084  r1 = multiply_short r2, r1
    56'h25aa080000010c,  // 1085  r21 = multiply_short r1, #1  +12
    56'h2400080000000d,  // 1086  r0 = multiply_short r1, r0  +13
    56'h25ac000000010d   // 1087  r22 = multiply_short r0, #1  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h6c001000008d41,  // 1088  call _modulo_p  +1
    56'h080e00a0000001,  // 1089  r7 = move r5  +1
    56'h6c00100001fbc1,  // 1090  call given_point  +1
    56'h380402a0000000,  // 1091  f2 = test_zero r21
    56'h080602a0000001,  // 1092  r3 = move r21  +1
    56'h6c000800020b01,  // 1093  call _recode_first  +1
    56'h44061800000300,  // 1094  f3 = logic f3, 12
    56'h44082000000300,  // 1095  f4 = logic f4, 12
    56'h080602c0000001,  // 1096  r3 = move r22  +1
    56'h6c000800020f01,  // 1097  call _recode_second  +1
    56'h440a2800000300,  // 1098  f5 = logic f5, 12
    56'h440c3000000300,  // 1099  f6 = logic f6, 12
    56'h6c001000008d41,  // 1100  call _modulo_p  +1
    56'h080000a0000000,  // 1101  r0 = move r5
    56'h50000000014007,  // 1102  loaded = load a  +7
    56'h00000000000000,  // 1103  nop
    56'h0a820000000001,  // 1104  r1 = move loaded  +1
    56'h240e0800000000,  // 1105  r7 = multiply_short r1, r0
    56'h50000000015007,  // 1106  loaded = load gx  +7
    56'h00000000000000,  // 1107  nop
    56'h0a820000000001,  // 1108  r1 = move loaded  +1
    56'h24120800000000,  // 1109  r9 = multiply_short r1, r0
    56'h50000000015807,  // 1110  loaded = load gy  +7
    56'h081000e0000000,  // 1111  r8 = move r7
    56'h0a820000000001,  // 1112  r1 = move loaded  +1
    56'h24160800000000,  // 1113  r11 = multiply_short r1, r0
    56'h50000000001847,  // 1114  loaded = load operand0  +7
    56'h00000000000000,  // 1115  nop
    56'h0a820000000001,  // 1116  r1 = move loaded  +1
    56'h24180800000000,  // 1117  r12 = multiply_short r1, r0
    56'h50000000001a47,  // 1118  loaded = load operand1  +7
    56'h00000000000000,  // 1119  nop
    56'h0a820000000001,  // 1120  r1 = move loaded  +1
    56'h241a080000000d,  // 1121  r13 = multiply_short r1, r0  +13
    56'h6c000800021301,  // 1122  call ladder_start  +1
    56'h081c0080000000,  // 1123  r14 = move r4
    56'h081e0020000000,  // 1124  r15 = move r1
    56'h08200040000000,  // 1125  r16 = move r2
    56'h08220060000000,  // 1126  r17 = move r3
    56'h082400a0000000,  // 1127  r18 = move r5
    56'h08180000000000,  // 1128  r12 = move r0
    56'h08120180000000,  // 1129  r9 = move r12
    56'h081601a0000000,  // 1130  r11 = move r13
    56'h081000e0000001,  // 1131  r8 = move r7  +1
    56'h6c000800021301,  // 1132  call ladder_start  +1
    56'h08020080000000,  // 1133  r1 = move r4
    56'h08040020000000,  // 1134  r2 = move r1
    56'h08060040000000,  // 1135  r3 = move r2
    56'h08080060000000,  // 1136  r4 = move r3
    56'h080000a0000000,  // 1137  r0 = move r5
    56'h080a0000000000,  // 1138  r5 = move r0
    56'h50000000013800,  // 1139  loaded = load n_top_bit
    56'h441000000003c0,  // 1140  f8 = logic 15
    56'h0a8e0000000000,  // 1141  r7 = move loaded
    56'h440e00000003c0,  // 1142  f7 = logic 15
    56'h5c0200e0003fc0,  // 1143  c1 = count_from r7, 255
    56'h080e01c0000000,  // 1144  r7 = move r14
    56'h081001e0000000,  // 1145  r8 = move r15
    56'h08120200000000,  // 1146  r9 = move r16
    56'h08160220000000,  // 1147  r11 = move r17
    56'h08180240000000,  // 1148  r12 = move r18
    56'h081a0180000001,  // 1149  r13 = move r12  +1
    56'h40120800078040,  // 1150  f9 = test_bit c1, bits0, 1
    56'h40160800093041   // 1151  f11 = test_bit c1, bits1, 1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h44144900000180,  // 1152  f10 = logic f9, f8, 6
    56'h089c40f4000000,  // 1153  r14 = move f10 ? r7 : r8
    56'h089e5934000000,  // 1154  r15 = move f10 ? r9 : r11
    56'h24227180000000,  // 1155  r17 = multiply_short r14, r12
    56'h08a04974000000,  // 1156  r16 = move f10 ? r11 : r9
    56'h441858e0000180,  // 1157  f12 = logic f11, f7, 6
    56'h241c81e0000000,  // 1158  r14 = multiply_short r16, r15
    56'h08a01898000000,  // 1159  r16 = move f12 ? r4 : r3
    56'h440e5800000300,  // 1160  f7 = logic f11, 12
    56'h282a79e0000000,  // 1161  r21 = square r15
    56'h08a21038000000,  // 1162  r17 = move f12 ? r1 : r2
    56'h08a42078000000,  // 1163  r18 = move f12 ? r3 : r4
    56'h242c8800000001,  // 1164  r22 = multiply_short r17, r0  +1
    56'h08a00858000000,  // 1165  r16 = move f12 ? r2 : r1
    56'h24208240000000,  // 1166  r16 = multiply_short r16, r18
    56'h1c268220000000,  // 1167  r19 = subtract_modular r16, r17
    56'h08a03914000000,  // 1168  r16 = move f10 ? r8 : r7
    56'h24308000000000,  // 1169  r24 = multiply_short r16, r0
    56'h1c2881c0000000,  // 1170  r20 = subtract_modular r16, r14
    56'h1c2089c0000000,  // 1171  r16 = subtract_modular r17, r14
    56'h24348180000000,  // 1172  r26 = multiply_short r16, r12
    56'h182c8220000001,  // 1173  r22 = add_modular r16, r17  +1
    56'h243481c0000000,  // 1174  r26 = multiply_short r16, r14
    56'h1c2eb2a0000000,  // 1175  r23 = subtract_modular r22, r21
    56'h44104800000300,  // 1176  f8 = logic f9, 12
    56'h24248a00000001,  // 1177  r18 = multiply_short r17, r16  +1
    56'h1c22b200000000,  // 1178  r17 = subtract_modular r22, r16
    56'h281c9240000000,  // 1179  r14 = square r18
    56'h18308ac0000000,  // 1180  r24 = add_modular r17, r22
    56'h1c32c200000000,  // 1181  r25 = subtract_modular r24, r16
    56'h24328a00000001,  // 1182  r25 = multiply_short r17, r16  +1
    56'h1c24d1c0000000,  // 1183  r18 = subtract_modular r26, r14
    56'h24222a40000002,  // 1184  r17 = multiply_short r5, r18  +2
    56'h2420aa40000002,  // 1185  r16 = multiply_short r21, r18  +2
    56'h240ea9c0000001,  // 1186  r7 = multiply_short r21, r14  +1
    56'h1c30c1c0000000,  // 1187  r24 = subtract_modular r24, r14
    56'h24207320000002,  // 1188  r16 = multiply_short r14, r25  +2
    56'h242ab220000002,  // 1189  r21 = multiply_short r22, r17  +2
    56'h24027200000001,  // 1190  r1 = multiply_short r14, r16  +1
    56'h181e9200000000,  // 1191  r15 = add_modular r18, r16
    56'h242069e0000000,  // 1192  r16 = multiply_short r13, r15
    56'h1820d200000000,  // 1193  r16 = add_modular r26, r16
    56'h181039e0000000,  // 1194  r8 = add_modular r7, r15
    56'h241282a0000001,  // 1195  r9 = multiply_short r16, r21  +1
    56'h1824ca00000000,  // 1196  r18 = add_modular r25, r16
    56'h241cb9e0000001,  // 1197  r14 = multiply_short r23, r15  +1
    56'h181caa00000000,  // 1198  r14 = add_modular r21, r16
    56'h240691c0000001,  // 1199  r3 = multiply_short r18, r14  +1
    56'h180409c0000000,  // 1200  r2 = add_modular r1, r14
    56'h241cc1c0000002,  // 1201  r14 = multiply_short r24, r14  +2
    56'h280071c0000002,  // 1202  r0 = square r14  +2
    56'h240a8a60000001,  // 1203  r5 = multiply_short r17, r19  +1
    56'h18167120000000,  // 1204  r11 = add_modular r14, r9
    56'h281879e0000004,  // 1205  r12 = square r15  +4
    56'h18087060000000,  // 1206  r4 = add_modular r14, r3
    56'h241a8280000000,  // 1207  r13 = multiply_short r16, r20
    56'h60000820011f81,  // 1208  loop c1 to 1150  +1
    56'h0000000000000a,  // 1209  nop  +10
    56'h441041000000c0,  // 1210  f8 = logic f8, f8, 3
    56'h088e3910000000,  // 1211  r7 = move f8 ? r8 : r7
    56'h08904970000000,  // 1212  r8 = move f8 ? r11 : r9
    56'h440e38e00000c0,  // 1213  f7 = logic f7, f7, 3
    56'h0886084e000000,  // 1214  r3 = move f7 ? r2 : r1
    56'h0888188e000000   // 1215  r4 = move f7 ? r4 : r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h50000000011007,  // 1216  loaded = load p_r_squared  +7
    56'h00000000000000,  // 1217  nop
    56'h0a920000000000,  // 1218  r9 = move loaded
    56'h50000000011800,  // 1219  loaded = load p_top_bit
    56'h08040120000000,  // 1220  r2 = move r9
    56'h0a960000000000,  // 1221  r11 = move loaded
    56'h50000000015007,  // 1222  loaded = load gx  +7
    56'h08180160000000,  // 1223  r12 = move r11
    56'h0a800000000000,  // 1224  r0 = move loaded
    56'h081a01a0000000,  // 1225  r13 = move r13
    56'h241c0120000000,  // 1226  r14 = multiply_short r0, r9
    56'h50000000015807,  // 1227  loaded = load gy  +7
    56'h44061800000300,  // 1228  f3 = logic f3, 12
    56'h0a800000000000,  // 1229  r0 = move loaded
    56'h44082000000300,  // 1230  f4 = logic f4, 12
    56'h241e0120000000,  // 1231  r15 = multiply_short r0, r9
    56'h50000000001847,  // 1232  loaded = load operand0  +7
    56'h00000000000000,  // 1233  nop
    56'h0a800000000001,  // 1234  r0 = move loaded  +1
    56'h24200120000000,  // 1235  r16 = multiply_short r0, r9
    56'h50000000001a47,  // 1236  loaded = load operand1  +7
    56'h00000000000000,  // 1237  nop
    56'h0a800000000001,  // 1238  r0 = move loaded  +1
    56'h2422012000000d,  // 1239  r17 = multiply_short r0, r9  +13
    56'h6c000800021781,  // 1240  call _affine  +1
    56'h082a0000000000,  // 1241  r21 = move r0
    56'h082c0020000000,  // 1242  r22 = move r1
    56'h08040120000000,  // 1243  r2 = move r9
    56'h08180160000000,  // 1244  r12 = move r11
    56'h080e0060000000,  // 1245  r7 = move r3
    56'h08100080000000,  // 1246  r8 = move r4
    56'h081a00a0000000,  // 1247  r13 = move r5
    56'h081c0200000000,  // 1248  r14 = move r16
    56'h081e0220000000,  // 1249  r15 = move r17
    56'h44062800000300,  // 1250  f3 = logic f5, 12
    56'h44083000000300,  // 1251  f4 = logic f6, 12
    56'h6c000800021781,  // 1252  call _affine  +1
    56'h08000000000000,  // 1253  r0 = move r0
    56'h08020020000000,  // 1254  r1 = move r1
    56'h1c0202a0000000,  // 1255  r1 = subtract_modular r0, r21
    56'h1c040ac0000000,  // 1256  r2 = subtract_modular r1, r22
    56'h38060020000000,  // 1257  f3 = test_zero r1
    56'h50000000014007,  // 1258  loaded = load a  +7
    56'h2802aaa0000000,  // 1259  r1 = square r21
    56'h0a860000000000,  // 1260  r3 = move loaded
    56'h1806b2c0000000,  // 1261  r3 = add_modular r22, r22
    56'h24021920000000,  // 1262  r1 = multiply_short r3, r9
    56'h08820866000000,  // 1263  r1 = move f3 ? r3 : r1
    56'h5c020160003fc0,  // 1264  c1 = count_from r11, 255
    56'h30004820000007,  // 1265  divider = divide r9, r1  +7
    56'h18060820000001,  // 1266  r3 = add_modular r1, r1  +1
    56'h18061820000001,  // 1267  r3 = add_modular r3, r1  +1
    56'h18021820000001,  // 1268  r1 = add_modular r3, r1  +1
    56'h08821026000001,  // 1269  r1 = move f3 ? r1 : r2  +1
    56'h00000000000004,  // 1270  nop  +4
    56'h60000860013d81,  // 1271  loop c1 to 1270  +1
    56'h00000000000000,  // 1272  nop
    56'h04040000000000,  // 1273  r2 = quotient divider
    56'h38080040000000,  // 1274  f4 = test_zero r2
    56'h24040840000000,  // 1275  r2 = multiply_short r1, r2
    56'h09820000000000,  // 1276  r1 = move #0
    56'h440820800000c0,  // 1277  f4 = logic f4, f4, 3
    56'h4406188000020a,  // 1278  f3 = logic f3, f4, 8  +10
    56'h2804104000000d   // 1279  r2 = square r2  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h1c0412a0000001,  // 1280  r2 = subtract_modular r2, r21  +1
    56'h1c041000000001,  // 1281  r2 = subtract_modular r2, r0  +1
    56'h08821026000001,  // 1282  r1 = move f3 ? r1 : r2  +1
    56'h08800804000001,  // 1283  r0 = move f2 ? r0 : r1  +1
    56'h2580000000010d,  // 1284  r0 = multiply_short r0, #1  +13
    56'h6c00200001f041,  // 1285  call modulo_n  +1
    56'h240000c000000d,  // 1286  r0 = multiply_short r0, r6  +13
    56'h2580000000010d,  // 1287  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1288  r0 = move r0  +1
    56'h540000000022c7,  // 1289  result0 = store r0  +7
    56'h00000000000001,  // 1290  nop  +1
    56'h500000000022c7,  // 1291  loaded = load result0  +7
    56'h00000000000000,  // 1292  nop
    56'h0a800000000000,  // 1293  r0 = move loaded
    56'h50000000001c47,  // 1294  loaded = load operand2  +7
    56'h00000000000000,  // 1295  nop
    56'h16800000000001,  // 1296  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1297  f2 = test_zero r0  +2
    56'h70000000000001,  // 1298  return  +1
    // absorb_message
    56'h6c000800021c01,  // 1299  call begin_chosen  +1
    56'h78000000000002,  // 1300  receive  +2
    56'h50000000000400,  // 1301  loaded = load chunk_length
    56'h09800000000141,  // 1302  r0 = move #256  +1
    56'h16800000000001,  // 1303  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1304  f1 = test_negative r0  +2
    56'h50000000000400,  // 1305  loaded = load chunk_length
    56'h09800000000141,  // 1306  r0 = move #256  +1
    56'h16800000000001,  // 1307  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1308  f2 = test_negative r0  +2
    56'h44040840000180,  // 1309  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1310  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1311  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1312  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1313  report f2, 15
    56'h68000002014941,  // 1314  skip to 1317 unless f1  +1
    56'h74000000000200,  // 1315  report 8
    56'h7c000000000000,  // 1316  halt
    56'h40020000008200,  // 1317  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 1318  loaded = load chunk_length
    56'h00000000000000,  // 1319  nop
    56'h440208200000c0,  // 1320  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1321  c1 = count_from loaded, 256  +2
    56'h78000c20002102,  // 1322  sha2_absorb c1, chunk0  +2
    56'h68000002014501,  // 1323  skip to 1300 unless f1  +1
    56'h70000000000001,  // 1324  return  +1
    // sign_deterministically
    56'h6c000800021c01,  // 1325  call begin_chosen  +1
    56'h50000000013800,  // 1326  loaded = load n_top_bit
    56'h09800000000180,  // 1327  r0 = move #3
    56'h0a860000000001,  // 1328  r3 = move loaded  +1
    56'h6c000800022501,  // 1329  call shifted_right  +1
    56'h08020080000001,  // 1330  r1 = move r4  +1
    56'h11820800000101,  // 1331  r1 = add r1, #1  +1
    56'h54000020004bc7,  // 1332  candidate_bytes0 = store r1  +7
    56'h00000000000001,  // 1333  nop  +1
    56'h50000000013800,  // 1334  loaded = load n_top_bit
    56'h09800000000180,  // 1335  r0 = move #3
    56'h0a860000000001,  // 1336  r3 = move loaded  +1
    56'h6c000800022501,  // 1337  call shifted_right  +1
    56'h08020080000001,  // 1338  r1 = move r4  +1
    56'h11820800000100,  // 1339  r1 = add r1, #1
    56'h50000000004bc7,  // 1340  loaded = load candidate_bytes0  +7
    56'h00000000000000,  // 1341  nop
    56'h16820800000001,  // 1342  r1 = subtract r1, loaded  +1
    56'h38020020000002   // 1343  f1 = test_zero r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h44020820000300,  // 1344  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1345  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1346  report f1, 15
    56'h50000000002240,  // 1347  loaded = load operand5
    56'h00000000000000,  // 1348  nop
    56'h0a820000000000,  // 1349  r1 = move loaded
    56'h50000000013800,  // 1350  loaded = load n_top_bit
    56'h10020820000001,  // 1351  r1 = add r1, r1  +1
    56'h10020820000001,  // 1352  r1 = add r1, r1  +1
    56'h10020820000001,  // 1353  r1 = add r1, r1  +1
    56'h16820800000001,  // 1354  r1 = subtract r1, loaded  +1
    56'h15800800000100,  // 1355  r0 = subtract r1, #1
    56'h50000000002047,  // 1356  loaded = load operand4  +7
    56'h00000000000000,  // 1357  nop
    56'h0a860000000001,  // 1358  r3 = move loaded  +1
    56'h6c000800022501,  // 1359  call shifted_right  +1
    56'h080a0080000001,  // 1360  r5 = move r4  +1
    56'h6c00200001f041,  // 1361  call modulo_n  +1
    56'h240228c000000d,  // 1362  r1 = multiply_short r5, r6  +13
    56'h2582080000010d,  // 1363  r1 = multiply_short r1, #1  +13
    56'h54000020004dc7,  // 1364  reduced_digest = store r1  +7
    56'h00000000000001,  // 1365  nop  +1
    56'h50000000002240,  // 1366  loaded = load operand5
    56'h00000000000000,  // 1367  nop
    56'h0a820000000000,  // 1368  r1 = move loaded
    56'h50000000013800,  // 1369  loaded = load n_top_bit
    56'h10020820000001,  // 1370  r1 = add r1, r1  +1
    56'h10020820000001,  // 1371  r1 = add r1, r1  +1
    56'h10020820000001,  // 1372  r1 = add r1, r1  +1
    56'h16820800000001,  // 1373  r1 = subtract r1, loaded  +1
    56'h15800800000100,  // 1374  r0 = subtract r1, #1
    56'h50000000002047,  // 1375  loaded = load operand4  +7
    56'h00000000000000,  // 1376  nop
    56'h0a860000000001,  // 1377  r3 = move loaded  +1
    56'h6c000800022501,  // 1378  call shifted_right  +1
    56'h08000080000001,  // 1379  r0 = move r4  +1
    56'h6c00200001f041,  // 1380  call modulo_n  +1
    56'h240000c0000000,  // 1381  r0 = multiply_short r0, r6
    56'h50000000004dc7,  // 1382  loaded = load reduced_digest  +7
    56'h00000000000004,  // 1383  nop  +4
    56'h2580000000010d,  // 1384  r0 = multiply_short r0, #1  +13
    56'h16800000000001,  // 1385  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1386  f1 = test_zero r0  +2
    56'h44020820000300,  // 1387  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1388  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1389  report f1, 15
    56'h09800000000141,  // 1390  r0 = move #256  +1
    56'h54000000004fc0,  // 1391  separators = store r0
    56'h00000000000001,  // 1392  nop  +1
    56'h09800000000140,  // 1393  r0 = move #256
    56'h50000000004fc0,  // 1394  loaded = load separators
    56'h00000000000000,  // 1395  nop
    56'h16800000000001,  // 1396  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1397  f1 = test_zero r0  +2
    56'h44020820000300,  // 1398  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1399  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1400  report f1, 15
    56'h58020000000500,  // 1401  c1 = count 20
    56'h78000a2000002c,  // 1402  random = seed c1  +44
    56'h6c001000005c81,  // 1403  call scrub  +1
    56'h58020000000800,  // 1404  c1 = count 32
    56'h78000b00001102,  // 1405  key = refresh c1  +2
    56'h6c001800022a41,  // 1406  call _seed_nonces  +1
    56'h58020000003fc0   // 1407  c1 = count 255
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h6c001800023fc1,  // 1408  call _derive_nonce  +1
    56'h6c00180000e441,  // 1409  call selected_is_scalar  +1
    56'h44020800000300,  // 1410  f1 = logic f1, 12
    56'h68000002016b01,  // 1411  skip to 1452 unless f1  +1
    56'h58040000000500,  // 1412  c2 = count 20
    56'h78001200009b02,  // 1413  factor = entropy c2  +2
    56'h6c000800024e81,  // 1414  call multiple_of_n  +1
    56'h50000000002807,  // 1415  loaded = load blinded  +7
    56'h00000000000000,  // 1416  nop
    56'h0a800000000001,  // 1417  r0 = move loaded  +1
    56'h54000000002b47,  // 1418  witness = store r0  +7
    56'h50000000002a04,  // 1419  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1420  nop
    56'h0a800000000001,  // 1421  r0 = move loaded  +1
    56'h54000000002d44,  // 1422  witness = store r0, 8  +4
    56'h00000000000001,  // 1423  nop  +1
    56'h6c000800024e81,  // 1424  call multiple_of_n  +1
    56'h50000000002807,  // 1425  loaded = load blinded  +7
    56'h00000000000000,  // 1426  nop
    56'h0a800000000000,  // 1427  r0 = move loaded
    56'h50000000002b47,  // 1428  loaded = load witness  +7
    56'h00000000000000,  // 1429  nop
    56'h16800000000001,  // 1430  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1431  f1 = test_zero r0  +2
    56'h44020820000300,  // 1432  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1433  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1434  report f1, 15
    56'h50000000002a04,  // 1435  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1436  nop
    56'h0a800000000000,  // 1437  r0 = move loaded
    56'h50000000002d44,  // 1438  loaded = load witness, 8  +4
    56'h00000000000000,  // 1439  nop
    56'h16800000000001,  // 1440  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1441  f1 = test_zero r0  +2
    56'h44020820000300,  // 1442  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1443  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1444  report f1, 15
    56'h6c001000005c81,  // 1445  call scrub  +1
    56'h58040000000d00,  // 1446  c2 = count 52
    56'h7800134000a002,  // 1447  blinded = add_shares c2  +2
    56'h6c00080000f501,  // 1448  call _sign  +1
    56'h44020800000300,  // 1449  f1 = logic f1, 12
    56'h68000002016b01,  // 1450  skip to 1452 unless f1  +1
    56'h7c000000000000,  // 1451  halt
    56'h6c001800025a41,  // 1452  call _reject_nonce  +1
    56'h60000820016001,  // 1453  loop c1 to 1408  +1
    56'h74000000000380,  // 1454  report 14
    56'h70000000000001,  // 1455  return  +1
    // hashed_message
    56'h6c0000000144c1,  // 1456  call absorb_message  +1
    56'h50000000002280,  // 1457  loaded = load operand6
    56'h098000000000c0,  // 1458  r0 = move #32
    56'h0a820000000001,  // 1459  r1 = move loaded  +1
    56'h158408000000c1,  // 1460  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 1461  f1 = test_negative r2  +2
    56'h54800022002240,  // 1462  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1463  nop  +1
    56'h50000000002280,  // 1464  loaded = load operand6
    56'h098000000000c0,  // 1465  r0 = move #32
    56'h0a820000000000,  // 1466  r1 = move loaded
    56'h50000000002240,  // 1467  loaded = load operand5
    56'h158408000000c1,  // 1468  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 1469  f1 = test_negative r2  +2
    56'h08800022000001,  // 1470  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001   // 1471  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h38020000000002,  // 1472  f1 = test_zero r0  +2
    56'h44020820000300,  // 1473  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1474  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1475  report f1, 15
    56'h09800000000001,  // 1476  r0 = move #0  +1
    56'h54000000005007,  // 1477  digest_integer = store r0  +7
    56'h00000000000001,  // 1478  nop  +1
    56'h50000000005007,  // 1479  loaded = load digest_integer  +7
    56'h00000000000000,  // 1480  nop
    56'h0a800000000001,  // 1481  r0 = move loaded  +1
    56'h15800000000001,  // 1482  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1483  f1 = test_zero r0  +2
    56'h44020820000300,  // 1484  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1485  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1486  report f1, 15
    56'h50000000002240,  // 1487  loaded = load operand5
    56'h00000000000000,  // 1488  nop
    56'h5e820000000802,  // 1489  c1 = count_from loaded, 32  +2
    56'h78000cc0014002,  // 1490  digest_integer = sha2_finish_integer c1  +2
    56'h50000000005007,  // 1491  loaded = load digest_integer  +7
    56'h00000000000000,  // 1492  nop
    56'h0a800000000001,  // 1493  r0 = move loaded  +1
    56'h54000000002047,  // 1494  operand4 = store r0  +7
    56'h00000000000001,  // 1495  nop  +1
    56'h50000000005007,  // 1496  loaded = load digest_integer  +7
    56'h00000000000000,  // 1497  nop
    56'h0a800000000000,  // 1498  r0 = move loaded
    56'h50000000002047,  // 1499  loaded = load operand4  +7
    56'h00000000000000,  // 1500  nop
    56'h16800000000001,  // 1501  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1502  f1 = test_zero r0  +2
    56'h44020820000300,  // 1503  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1504  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1505  report f1, 15
    56'h70001000000001,  // 1506  return  +1
    // multiple_of_n
    56'h50000000012002,  // 1507  loaded = load n  +2
    56'h09800000000000,  // 1508  r0 = move #0
    56'h0a820000000000,  // 1509  r1 = move loaded
    56'h500000000120c2,  // 1510  loaded = load n, 3  +2
    56'h09840000000080,  // 1511  r2 = move constant[2]
    56'h0a860000000000,  // 1512  r3 = move loaded
    56'h50000000012181,  // 1513  loaded = load n, 6  +1
    56'h00000000000000,  // 1514  nop
    56'h0a880000000000,  // 1515  r4 = move loaded
    56'h500000000026c2,  // 1516  loaded = load factor  +2
    56'h00000000000000,  // 1517  nop
    56'h0a8a0000000000,  // 1518  r5 = move loaded
    56'h50000000002781,  // 1519  loaded = load factor, 3  +1
    56'h00000000000000,  // 1520  nop
    56'h0a8c0000000001,  // 1521  r6 = move loaded  +1
    56'h2c001040000000,  // 1522  set_modulus r2, r2
    56'h240208a0000000,  // 1523  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1524  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1525  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1526  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 1527  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1528  r1 = add_modular r0, r1  +1
    56'h54000020002806,  // 1529  blinded = store r1  +6
    56'h00000000000001,  // 1530  nop  +1
    56'h500000000028c3,  // 1531  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 1532  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 1533  r4 = move loaded  +1
    56'h18002000000001,  // 1534  r0 = add_modular r4, r0  +1
    56'h18000040000001   // 1535  r0 = add_modular r0, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h540000000028c6,  // 1536  blinded = store r0, 3  +6
    56'h00000000000001,  // 1537  nop  +1
    56'h50000000002983,  // 1538  loaded = load blinded, 6  +3
    56'h00000000000000,  // 1539  nop
    56'h0a840000000001,  // 1540  r2 = move loaded  +1
    56'h18041060000001,  // 1541  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 1542  r1 = add_modular r2, r1  +1
    56'h54000020002985,  // 1543  blinded = store r1, 6  +5
    56'h00000000000001,  // 1544  nop  +1
    56'h50000000002a42,  // 1545  loaded = load blinded, 9  +2
    56'h00000000000000,  // 1546  nop
    56'h0a820000000001,  // 1547  r1 = move loaded  +1
    56'h18000800000001,  // 1548  r0 = add_modular r1, r0  +1
    56'h54000000002a43,  // 1549  blinded = store r0, 9  +3
    56'h00000000000001,  // 1550  nop  +1
    56'h50000000002b00,  // 1551  loaded = load blinded, 12
    56'h00000000000000,  // 1552  nop
    56'h70000000000001,  // 1553  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1554  nop  +13
    56'h09800000000000,  // 1555  r0 = move #0
    56'h09820000000000,  // 1556  r1 = move #0
    56'h09840000000000,  // 1557  r2 = move #0
    56'h09860000000000,  // 1558  r3 = move #0
    56'h09880000000000,  // 1559  r4 = move #0
    56'h098a0000000000,  // 1560  r5 = move #0
    56'h098c0000000000,  // 1561  r6 = move #0
    56'h098e0000000000,  // 1562  r7 = move #0
    56'h09900000000000,  // 1563  r8 = move #0
    56'h09920000000000,  // 1564  r9 = move #0
    56'h09940000000000,  // 1565  r10 = move #0
    56'h09960000000000,  // 1566  r11 = move #0
    56'h09980000000000,  // 1567  r12 = move #0
    56'h099a0000000000,  // 1568  r13 = move #0
    56'h099c0000000000,  // 1569  r14 = move #0
    56'h099e0000000000,  // 1570  r15 = move #0
    56'h09a00000000000,  // 1571  r16 = move #0
    56'h09a20000000000,  // 1572  r17 = move #0
    56'h09a40000000000,  // 1573  r18 = move #0
    56'h09a60000000000,  // 1574  r19 = move #0
    56'h09a80000000000,  // 1575  r20 = move #0
    56'h09aa0000000000,  // 1576  r21 = move #0
    56'h09ac0000000000,  // 1577  r22 = move #0
    56'h09ae0000000000,  // 1578  r23 = move #0
    56'h09b00000000000,  // 1579  r24 = move #0
    56'h09b20000000000,  // 1580  r25 = move #0
    56'h09b40000000000,  // 1581  r26 = move #0
    56'h09b60000000000,  // 1582  r27 = move #0
    56'h09b80000000000,  // 1583  r28 = move #0
    56'h09ba0000000000,  // 1584  r29 = move #0
    56'h09bc0000000000,  // 1585  r30 = move #0
    56'h09be0000000000,  // 1586  r31 = move #0
    56'h44020000000000,  // 1587  f1 = logic
    56'h44040000000000,  // 1588  f2 = logic
    56'h44060000000000,  // 1589  f3 = logic
    56'h44080000000000,  // 1590  f4 = logic
    56'h440a0000000000,  // 1591  f5 = logic
    56'h440c0000000000,  // 1592  f6 = logic
    56'h440e0000000000,  // 1593  f7 = logic
    56'h44100000000000,  // 1594  f8 = logic
    56'h44120000000000,  // 1595  f9 = logic
    56'h44140000000000,  // 1596  f10 = logic
    56'h44160000000000,  // 1597  f11 = logic
    56'h44180000000000,  // 1598  f12 = logic
    56'h441a0000000000   // 1599  f13 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h441c0000000000,  // 1600  f14 = logic
    56'h441e0000000000,  // 1601  f15 = logic
    56'h48000000000000,  // 1602  index = start_index
    56'h54000000000007,  // 1603  nonce = store r0  +7
    56'h54000000000207,  // 1604  nonce_share = store r0  +7
    56'h54000000000400,  // 1605  chunk_length = store r0
    56'h54000000000848,  // 1606  chunk0 = store r0  +8
    56'h00000000000000,  // 1607  nop
    56'h54000000000a88,  // 1608  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 1609  nop
    56'h54000000000cc8,  // 1610  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 1611  nop
    56'h54000000000f08,  // 1612  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 1613  nop
    56'h54000000001148,  // 1614  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 1615  nop
    56'h54000000001388,  // 1616  chunk0 = store r0, 45  +8
    56'h54000000003bc0,  // 1617  verdict = store r0
    56'h540000000015c8,  // 1618  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 1619  nop
    56'h54000000001800,  // 1620  chunk0 = store r0, 63
    56'h540000000022c7,  // 1621  result0 = store r0  +7
    56'h540000000024c7,  // 1622  result1 = store r0  +7
    56'h540000000026c4,  // 1623  factor = store r0  +4
    56'h54000000002808,  // 1624  blinded = store r0  +8
    56'h00000000000000,  // 1625  nop
    56'h54000000002a43,  // 1626  blinded = store r0, 9  +3
    56'h54000000002b48,  // 1627  witness = store r0  +8
    56'h00000000000000,  // 1628  nop
    56'h54000000002d88,  // 1629  witness = store r0, 9  +8
    56'h00000000000000,  // 1630  nop
    56'h54000000002fc8,  // 1631  witness = store r0, 18  +8
    56'h00000000000000,  // 1632  nop
    56'h54000000003206,  // 1633  witness = store r0, 27  +6
    56'h540000000033c7,  // 1634  model_factor = store r0  +7
    56'h540000000035c8,  // 1635  whole_digest = store r0  +8
    56'h54000000004fc0,  // 1636  separators = store r0
    56'h54000000003806,  // 1637  whole_digest = store r0, 9  +6
    56'h540000000039c7,  // 1638  bound = store r0  +7
    56'h54000000003c08,  // 1639  bits0 = store r0  +8
    56'h54000000003e47,  // 1640  model_x = store r0  +7
    56'h54000000004047,  // 1641  model_y = store r0  +7
    56'h54000000004247,  // 1642  model_a = store r0  +7
    56'h54000000004447,  // 1643  model_four_b = store r0  +7
    56'h54000000004648,  // 1644  blinded_key = store r0  +8
    56'h00000000000000,  // 1645  nop
    56'h54000000004883,  // 1646  blinded_key = store r0, 9  +3
    56'h54000000004988,  // 1647  bits1 = store r0  +8
    56'h54000000004bc7,  // 1648  candidate_bytes0 = store r0  +7
    56'h54000000004dc7,  // 1649  reduced_digest = store r0  +7
    56'h54000000005007,  // 1650  digest_integer = store r0  +7
    56'h54000000005207,  // 1651  nonce_x = store r0  +7
    56'h54000000005407,  // 1652  whole_key = store r0  +7
    56'h54000000005608,  // 1653  mac_key = store r0  +8
    56'h50000000000000,  // 1654  loaded = load nonce
    56'h54000000005846,  // 1655  mac_key = store r0, 9  +6
    56'h54000000005a08,  // 1656  mac_value = store r0  +8
    56'h2c000000000000,  // 1657  set_modulus r0, r0
    56'h54000000005c46,  // 1658  mac_value = store r0, 9  +6
    56'h54000000005e07,  // 1659  candidate = store r0  +7
    56'h54000000006007,  // 1660  derived_nonce = store r0  +7
    56'h54000000006207,  // 1661  derived_nonce_share = store r0  +7
    56'h54000000006408,  // 1662  mac_inner = store r0  +8
    56'h00000000000000   // 1663  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h54000000006646,  // 1664  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 1665  nop  +1
    56'h30000000000000,  // 1666  divider = divide r0, r0
    56'h04020000000000,  // 1667  r1 = quotient divider
    56'h20020000000000,  // 1668  r1 = multiply r0, r0
    56'h24020000000000,  // 1669  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1670  r1 = square r0  +12
    56'h0982000000000f,  // 1671  r1 = move #0  +15
    56'h58020000001000,  // 1672  c1 = count 64
    56'h78000c00000002,  // 1673  sha2_begin c1  +2
    56'h780004a0000002,  // 1674  sha2_finish  +2
    56'h70000000000001,  // 1675  return  +1
    // _ladder
    56'h34040080000000,  // 1676  f2 = test_negative r4
    56'h18041040000000,  // 1677  r2 = add_modular r2, r2
    56'h280e0820000000,  // 1678  r7 = square r1
    56'h440410400000c0,  // 1679  f2 = logic f2, f2, 3
    56'h09920000000000,  // 1680  r9 = move #0
    56'h280e104000000a,  // 1681  r7 = square r2  +10
    56'h181038e0000001,  // 1682  r8 = add_modular r7, r7  +1
    56'h180240e0000000,  // 1683  r1 = add_modular r8, r7
    56'h240208e0000000,  // 1684  r1 = multiply_short r1, r7
    56'h18020860000000,  // 1685  r1 = add_modular r1, r3
    56'h280638e0000000,  // 1686  r3 = square r7
    56'h280e0820000000,  // 1687  r7 = square r1
    56'h1810082000000c,  // 1688  r8 = add_modular r1, r1  +12
    56'h1c0e3820000001,  // 1689  r7 = subtract_modular r7, r1  +1
    56'h1c0e3820000001,  // 1690  r7 = subtract_modular r7, r1  +1
    56'h1c023820000001,  // 1691  r1 = subtract_modular r7, r1  +1
    56'h240e4020000000,  // 1692  r7 = multiply_short r8, r1
    56'h2810082000000c,  // 1693  r8 = square r1  +12
    56'h180e3860000001,  // 1694  r7 = add_modular r7, r3  +1
    56'h6800000401b341,  // 1695  skip to 1741 unless f2  +1
    56'h440400000003c0,  // 1696  f2 = logic 15
    56'h5c020080003fc0,  // 1697  c1 = count_from r4, 255
    56'h08080120000000,  // 1698  r4 = move r9
    56'h08160020000000,  // 1699  r11 = move r1
    56'h08180060000000,  // 1700  r12 = move r3
    56'h081a00e0000000,  // 1701  r13 = move r7
    56'h081c0100000000,  // 1702  r14 = move r8
    56'h081e0040000001,  // 1703  r15 = move r2  +1
    56'h40060800078042,  // 1704  f3 = test_bit c1, bits0, 1  +2
    56'h44081840000180,  // 1705  f4 = logic f3, f2, 6
    56'h08a061a8000000,  // 1706  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 1707  r18 = move f4 ? r12 : r13
    56'h08a02168000000,  // 1708  r16 = move f4 ? r11 : r4
    56'h24268240000000,  // 1709  r19 = multiply_short r16, r18
    56'h08a25888000000,  // 1710  r17 = move f4 ? r4 : r11
    56'h242081c0000000,  // 1711  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 1712  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 1713  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 1714  r18 = square r18
    56'h44041800000307,  // 1715  f2 = logic f3, 12  +7
    56'h24207a40000001,  // 1716  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 1717  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 1718  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 1719  r16 = multiply_short r18, r20
    56'h24228280000000,  // 1720  r17 = multiply_short r16, r20
    56'h2422a260000000,  // 1721  r17 = multiply_short r20, r19
    56'h1820a200000001,  // 1722  r16 = add_modular r20, r16  +1
    56'h1c288240000001,  // 1723  r20 = subtract_modular r16, r18  +1
    56'h24089260000004,  // 1724  r4 = multiply_short r18, r19  +4
    56'h241e8220000002,  // 1725  r15 = multiply_short r16, r17  +2
    56'h18208a00000000,  // 1726  r16 = add_modular r17, r16
    56'h18228a00000000   // 1727  r17 = add_modular r17, r16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h2420a200000000,  // 1728  r16 = multiply_short r20, r16
    56'h24188a40000000,  // 1729  r12 = multiply_short r17, r18
    56'h281c8200000001,  // 1730  r14 = square r16  +1
    56'h1816220000000a,  // 1731  r11 = add_modular r4, r16  +10
    56'h181a8180000000,  // 1732  r13 = add_modular r16, r12
    56'h6000082001aa01,  // 1733  loop c1 to 1704  +1
    56'h440410400000c0,  // 1734  f2 = logic f2, f2, 3
    56'h08922164000000,  // 1735  r9 = move f2 ? r11 : r4
    56'h08825884000000,  // 1736  r1 = move f2 ? r4 : r11
    56'h088661a4000000,  // 1737  r3 = move f2 ? r13 : r12
    56'h088e6984000000,  // 1738  r7 = move f2 ? r12 : r13
    56'h081001c0000000,  // 1739  r8 = move r14
    56'h080401e0000001,  // 1740  r2 = move r15  +1
    56'h080e0120000000,  // 1741  r7 = move r9
    56'h08120020000000,  // 1742  r9 = move r1
    56'h08100040000001,  // 1743  r8 = move r2  +1
    56'h70000800000001,  // 1744  return  +1
    // store_point
    56'h2406004000000d,  // 1745  r3 = multiply_short r0, r2  +13
    56'h2586180000010d,  // 1746  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 1747  r3 = move r3  +1
    56'h540000600022c7,  // 1748  result0 = store r3  +7
    56'h00000000000001,  // 1749  nop  +1
    56'h24000040000000,  // 1750  r0 = multiply_short r0, r2
    56'h500000000022c7,  // 1751  loaded = load result0  +7
    56'h00000000000004,  // 1752  nop  +4
    56'h2580000000010d,  // 1753  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1754  r0 = move r0  +1
    56'h16800000000001,  // 1755  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1756  f2 = test_zero r0  +2
    56'h44041040000300,  // 1757  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1758  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1759  report f2, 15
    56'h2400084000000d,  // 1760  r0 = multiply_short r1, r2  +13
    56'h2580000000010d,  // 1761  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1762  r0 = move r0  +1
    56'h540000000024c7,  // 1763  result1 = store r0  +7
    56'h00000000000001,  // 1764  nop  +1
    56'h24000840000000,  // 1765  r0 = multiply_short r1, r2
    56'h500000000024c7,  // 1766  loaded = load result1  +7
    56'h00000000000004,  // 1767  nop  +4
    56'h2580000000010d,  // 1768  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1769  r0 = move r0  +1
    56'h16800000000001,  // 1770  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1771  f2 = test_zero r0  +2
    56'h44041040000300,  // 1772  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1773  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1774  report f2, 15
    56'h6c001000008d41,  // 1775  call _modulo_p  +1
    56'h080000a0000000,  // 1776  r0 = move r5
    56'h50000000010007,  // 1777  loaded = load p  +7
    56'h00000000000000,  // 1778  nop
    56'h0a820000000000,  // 1779  r1 = move loaded
    56'h500000000022c7,  // 1780  loaded = load result0  +7
    56'h00000000000000,  // 1781  nop
    56'h0a840000000000,  // 1782  r2 = move loaded
    56'h500000000024c7,  // 1783  loaded = load result1  +7
    56'h24061000000000,  // 1784  r3 = multiply_short r2, r0
    56'h0a840000000000,  // 1785  r2 = move loaded
    56'h14061020000000,  // 1786  r3 = subtract r2, r1
    56'h24081000000000,  // 1787  r4 = multiply_short r2, r0
    56'h50000000014007,  // 1788  loaded = load a  +7
    56'h34080060000000,  // 1789  f4 = test_negative r3
    56'h0a880000000000,  // 1790  r4 = move loaded
    56'h28001860000000   // 1791  r0 = square r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h24022000000000,  // 1792  r1 = multiply_short r4, r0
    56'h50000000014807,  // 1793  loaded = load b  +7
    56'h14021020000000,  // 1794  r1 = subtract r2, r1
    56'h0a840000000000,  // 1795  r2 = move loaded
    56'h28002080000000,  // 1796  r0 = square r4
    56'h24021000000000,  // 1797  r1 = multiply_short r2, r0
    56'h34040020000000,  // 1798  f2 = test_negative r1
    56'h18000020000000,  // 1799  r0 = add_modular r0, r1
    56'h38060080000001,  // 1800  f3 = test_zero r4  +1
    56'h24040060000000,  // 1801  r2 = multiply_short r0, r3
    56'h440618600000cc,  // 1802  f3 = logic f3, f3, 3  +12
    56'h18021020000001,  // 1803  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 1804  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 1805  f5 = test_zero r0  +2
    56'h44082880000200,  // 1806  f4 = logic f5, f4, 8
    56'h44042040000200,  // 1807  f2 = logic f4, f2, 8
    56'h44041060000200,  // 1808  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1809  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1810  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1811  report f2, 15
    56'h70002000000001,  // 1812  return  +1
    // _digest_misfits
    56'h09800000000081,  // 1813  r0 = move constant[2]  +1
    56'h2c000000000000,  // 1814  set_modulus r0, r0
    56'h09800000000100,  // 1815  r0 = move #1
    56'h40040000044800,  // 1816  f2 = test_bit operand5
    56'h09820000000140,  // 1817  r1 = move #256
    56'h40040000044840,  // 1818  f2 = test_bit operand5, 1
    56'h08820024000000,  // 1819  r1 = move f2 ? r1 : r0
    56'h098200000001c0,  // 1820  r1 = move #65536
    56'h24080020000000,  // 1821  r4 = multiply_short r0, r1
    56'h08820024000000,  // 1822  r1 = move f2 ? r1 : r0
    56'h40040000044880,  // 1823  f2 = test_bit operand5, 2
    56'h09840000000200,  // 1824  r2 = move constant[8]
    56'h400400000448c0,  // 1825  f2 = test_bit operand5, 3
    56'h08840044000000,  // 1826  r2 = move f2 ? r2 : r0
    56'h09860000000240,  // 1827  r3 = move constant[9]
    56'h40040000044900,  // 1828  f2 = test_bit operand5, 4
    56'h08860064000000,  // 1829  r3 = move f2 ? r3 : r0
    56'h09880000000280,  // 1830  r4 = move constant[10]
    56'h50000000002240,  // 1831  loaded = load operand5
    56'h08800084000001,  // 1832  r0 = move f2 ? r4 : r0  +1
    56'h098200000000c0,  // 1833  r1 = move #32
    56'h24022020000000,  // 1834  r1 = multiply_short r4, r1
    56'h16820800000001,  // 1835  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 1836  f2 = test_negative r1
    56'h50000000002047,  // 1837  loaded = load operand4  +7
    56'h00000000000000,  // 1838  nop
    56'h0a820000000000,  // 1839  r1 = move loaded
    56'h2404084000000d,  // 1840  r2 = multiply_short r1, r2  +13
    56'h2404106000000d,  // 1841  r2 = multiply_short r2, r3  +13
    56'h2400100000000d,  // 1842  r0 = multiply_short r2, r0  +13
    56'h14000800000001,  // 1843  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 1844  f3 = test_negative r0  +2
    56'h440618600000c0,  // 1845  f3 = logic f3, f3, 3
    56'h44041060000380,  // 1846  f2 = logic f2, f3, 14
    56'h70000800000001,  // 1847  return  +1
    // multiple_of_n
    56'h50000000012002,  // 1848  loaded = load n  +2
    56'h09800000000000,  // 1849  r0 = move #0
    56'h0a820000000000,  // 1850  r1 = move loaded
    56'h500000000120c2,  // 1851  loaded = load n, 3  +2
    56'h09840000000080,  // 1852  r2 = move constant[2]
    56'h0a860000000000,  // 1853  r3 = move loaded
    56'h50000000012181,  // 1854  loaded = load n, 6  +1
    56'h00000000000000   // 1855  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h0a880000000000,  // 1856  r4 = move loaded
    56'h500000000026c2,  // 1857  loaded = load factor  +2
    56'h00000000000000,  // 1858  nop
    56'h0a8a0000000000,  // 1859  r5 = move loaded
    56'h50000000002781,  // 1860  loaded = load factor, 3  +1
    56'h00000000000000,  // 1861  nop
    56'h0a8c0000000001,  // 1862  r6 = move loaded  +1
    56'h2c001040000000,  // 1863  set_modulus r2, r2
    56'h240208a0000000,  // 1864  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1865  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1866  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1867  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 1868  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1869  r1 = add_modular r0, r1  +1
    56'h54000020004646,  // 1870  blinded_key = store r1  +6
    56'h00000000000001,  // 1871  nop  +1
    56'h50000000004703,  // 1872  loaded = load blinded_key, 3  +3
    56'h240020c0000000,  // 1873  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 1874  r4 = move loaded  +1
    56'h18002000000001,  // 1875  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 1876  r0 = add_modular r0, r2  +1
    56'h54000000004706,  // 1877  blinded_key = store r0, 3  +6
    56'h00000000000001,  // 1878  nop  +1
    56'h500000000047c3,  // 1879  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 1880  nop
    56'h0a840000000001,  // 1881  r2 = move loaded  +1
    56'h18041060000001,  // 1882  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 1883  r1 = add_modular r2, r1  +1
    56'h540000200047c5,  // 1884  blinded_key = store r1, 6  +5
    56'h00000000000001,  // 1885  nop  +1
    56'h50000000004882,  // 1886  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 1887  nop
    56'h0a820000000001,  // 1888  r1 = move loaded  +1
    56'h18000800000001,  // 1889  r0 = add_modular r1, r0  +1
    56'h54000000004883,  // 1890  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 1891  nop  +1
    56'h50000000004940,  // 1892  loaded = load blinded_key, 12
    56'h00000000000000,  // 1893  nop
    56'h70001000000001,  // 1894  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 1895  r0 = move r0
    56'h08020020000000,  // 1896  r1 = move r1
    56'h08040040000001,  // 1897  r2 = move r2  +1
    56'h6c00200001b441,  // 1898  call store_point  +1
    56'h500000000022c7,  // 1899  loaded = load result0  +7
    56'h00000000000000,  // 1900  nop
    56'h0a800000000001,  // 1901  r0 = move loaded  +1
    56'h54000000005207,  // 1902  nonce_x = store r0  +7
    56'h00000000000001,  // 1903  nop  +1
    56'h500000000022c7,  // 1904  loaded = load result0  +7
    56'h00000000000000,  // 1905  nop
    56'h0a800000000000,  // 1906  r0 = move loaded
    56'h50000000005207,  // 1907  loaded = load nonce_x  +7
    56'h00000000000000,  // 1908  nop
    56'h16800000000001,  // 1909  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1910  f1 = test_zero r0  +2
    56'h44020820000300,  // 1911  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1912  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1913  report f1, 15
    56'h6c001000025cc1,  // 1914  call _respond  +1
    56'h500000000022c7,  // 1915  loaded = load result0  +7
    56'h00000000000000,  // 1916  nop
    56'h0a800000000001,  // 1917  r0 = move loaded  +1
    56'h54000000002b47,  // 1918  witness = store r0  +7
    56'h500000000024c7   // 1919  loaded = load result1  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h00000000000000,  // 1920  nop
    56'h0a800000000001,  // 1921  r0 = move loaded  +1
    56'h54000000002d47,  // 1922  witness = store r0, 8  +7
    56'h00000000000001,  // 1923  nop  +1
    56'h6c001000025cc1,  // 1924  call _respond  +1
    56'h500000000022c7,  // 1925  loaded = load result0  +7
    56'h00000000000000,  // 1926  nop
    56'h0a800000000000,  // 1927  r0 = move loaded
    56'h50000000002b47,  // 1928  loaded = load witness  +7
    56'h00000000000000,  // 1929  nop
    56'h16800000000001,  // 1930  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1931  f1 = test_zero r0  +2
    56'h44020820000300,  // 1932  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1933  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1934  report f1, 15
    56'h500000000024c7,  // 1935  loaded = load result1  +7
    56'h00000000000000,  // 1936  nop
    56'h0a800000000000,  // 1937  r0 = move loaded
    56'h50000000002d47,  // 1938  loaded = load witness, 8  +7
    56'h00000000000000,  // 1939  nop
    56'h16800000000001,  // 1940  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1941  f1 = test_zero r0  +2
    56'h44020820000300,  // 1942  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1943  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1944  report f1, 15
    56'h500000000022c7,  // 1945  loaded = load result0  +7
    56'h00000000000000,  // 1946  nop
    56'h0a800000000001,  // 1947  r0 = move loaded  +1
    56'h38020000000000,  // 1948  f1 = test_zero r0
    56'h500000000024c7,  // 1949  loaded = load result1  +7
    56'h00000000000000,  // 1950  nop
    56'h0a800000000001,  // 1951  r0 = move loaded  +1
    56'h38040000000002,  // 1952  f2 = test_zero r0  +2
    56'h44020840000380,  // 1953  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1954  f1 = logic f1, f1, 3
    56'h500000000022c7,  // 1955  loaded = load result0  +7
    56'h00000000000000,  // 1956  nop
    56'h0a800000000001,  // 1957  r0 = move loaded  +1
    56'h38040000000000,  // 1958  f2 = test_zero r0
    56'h500000000024c7,  // 1959  loaded = load result1  +7
    56'h00000000000000,  // 1960  nop
    56'h0a800000000001,  // 1961  r0 = move loaded  +1
    56'h38060000000002,  // 1962  f3 = test_zero r0  +2
    56'h44041060000380,  // 1963  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 1964  f2 = logic f2, f2, 3
    56'h44040840000180,  // 1965  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1966  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1967  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1968  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1969  report f2, 15
    56'h74000062000040,  // 1970  report f1, 1
    56'h44040800000300,  // 1971  f2 = logic f1, 12
    56'h70001800000001,  // 1972  return  +1
    // _require_scalar
    56'h50000000012007,  // 1973  loaded = load n  +7
    56'h38040020000000,  // 1974  f2 = test_zero r1
    56'h16820800000001,  // 1975  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 1976  f2 = test_negative r1
    56'h440610400000c1,  // 1977  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 1978  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1979  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1980  f2 = logic f2, f2, 3
    56'h6800000401f001,  // 1981  skip to 1984 unless f2  +1
    56'h740000000001c0,  // 1982  report 7
    56'h7c000000000000   // 1983  halt
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h70000800000001,  // 1984  return  +1
    // modulo_n
    56'h50000000012007,  // 1985  loaded = load n  +7
    56'h00000000000000,  // 1986  nop
    56'h0a820000000000,  // 1987  r1 = move loaded
    56'h50000000012807,  // 1988  loaded = load n_inverse  +7
    56'h00000000000000,  // 1989  nop
    56'h0a840000000001,  // 1990  r2 = move loaded  +1
    56'h2c000840000000,  // 1991  set_modulus r1, r2
    56'h50000000013007,  // 1992  loaded = load n_r_squared  +7
    56'h00000000000000,  // 1993  nop
    56'h0a8c0000000000,  // 1994  r6 = move loaded
    56'h50000000013800,  // 1995  loaded = load n_top_bit
    56'h00000000000000,  // 1996  nop
    56'h0a940000000001,  // 1997  r10 = move loaded  +1
    56'h70002000000001,  // 1998  return  +1
    // cut_digest
    56'h50000000002240,  // 1999  loaded = load operand5
    56'h09840000000000,  // 2000  r2 = move #0
    56'h0a820000000000,  // 2001  r1 = move loaded
    56'h09820000000100,  // 2002  r1 = move #1
    56'h10020820000000,  // 2003  r1 = add r1, r1
    56'h240609c0000000,  // 2004  r3 = multiply_short r1, r14
    56'h10020820000000,  // 2005  r1 = add r1, r1
    56'h08080040000000,  // 2006  r4 = move r2
    56'h10020820000001,  // 2007  r1 = add r1, r1  +1
    56'h14020860000001,  // 2008  r1 = subtract r1, r3  +1
    56'h15820800000041,  // 2009  r1 = subtract r1, #2  +1
    56'h34040020000002,  // 2010  f2 = test_negative r1  +2
    56'h440410400000c1,  // 2011  f2 = logic f2, f2, 3  +1
    56'h080a0060000001,  // 2012  r5 = move r3  +1
    56'h6800000401fa41,  // 2013  skip to 2025 unless f2  +1
    56'h5c040020003fc0,  // 2014  c2 = count_from r1, 255
    56'h08020080000000,  // 2015  r1 = move r4
    56'h080e00a0000001,  // 2016  r7 = move r5  +1
    56'h40041000040800,  // 2017  f2 = test_bit c2, operand4
    56'h18100820000001,  // 2018  r8 = add_modular r1, r1  +1
    56'h08921064000000,  // 2019  r9 = move f2 ? r3 : r2
    56'h180e38e0000000,  // 2020  r7 = add_modular r7, r7
    56'h18024120000000,  // 2021  r1 = add_modular r8, r9
    56'h6000102001f841,  // 2022  loop c2 to 2017  +1
    56'h08080020000000,  // 2023  r4 = move r1
    56'h080a00e0000001,  // 2024  r5 = move r7  +1
    56'h50000000002047,  // 2025  loaded = load operand4  +7
    56'h080400a0000000,  // 2026  r2 = move r5
    56'h0a820000000001,  // 2027  r1 = move loaded  +1
    56'h240209c000000d,  // 2028  r1 = multiply_short r1, r14  +13
    56'h1c020880000001,  // 2029  r1 = subtract_modular r1, r4  +1
    56'h70002000000001,  // 2030  return  +1
    // given_point
    56'h50000000010007,  // 2031  loaded = load p  +7
    56'h00000000000000,  // 2032  nop
    56'h0a820000000000,  // 2033  r1 = move loaded
    56'h50000000001847,  // 2034  loaded = load operand0  +7
    56'h00000000000000,  // 2035  nop
    56'h0a840000000000,  // 2036  r2 = move loaded
    56'h50000000001a47,  // 2037  loaded = load operand1  +7
    56'h240610e0000000,  // 2038  r3 = multiply_short r2, r7
    56'h0a840000000000,  // 2039  r2 = move loaded
    56'h14061020000000,  // 2040  r3 = subtract r2, r1
    56'h240810e0000000,  // 2041  r4 = multiply_short r2, r7
    56'h50000000014007,  // 2042  loaded = load a  +7
    56'h34080060000000,  // 2043  f4 = test_negative r3
    56'h0a880000000000,  // 2044  r4 = move loaded
    56'h28021860000000,  // 2045  r1 = square r3
    56'h240e20e0000000,  // 2046  r7 = multiply_short r4, r7
    56'h50000000014807   // 2047  loaded = load b  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h14041020000000,  // 2048  r2 = subtract r2, r1
    56'h0a820000000000,  // 2049  r1 = move loaded
    56'h28102080000000,  // 2050  r8 = square r4
    56'h240208e0000000,  // 2051  r1 = multiply_short r1, r7
    56'h34040040000000,  // 2052  f2 = test_negative r2
    56'h180208e0000002,  // 2053  r1 = add_modular r1, r7  +2
    56'h2404086000000d,  // 2054  r2 = multiply_short r1, r3  +13
    56'h18021020000001,  // 2055  r1 = add_modular r2, r1  +1
    56'h1c020900000001,  // 2056  r1 = subtract_modular r1, r8  +1
    56'h38060020000002,  // 2057  f3 = test_zero r1  +2
    56'h44061880000200,  // 2058  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2059  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2060  f2 = logic f2, f2, 3
    56'h68000004020401,  // 2061  skip to 2064 unless f2  +1
    56'h740000000001c0,  // 2062  report 7
    56'h7c000000000000,  // 2063  halt
    56'h50000000016800,  // 2064  loaded = load checks_subgroup
    56'h00000000000000,  // 2065  nop
    56'h0a820000000001,  // 2066  r1 = move loaded  +1
    56'h38040020000002,  // 2067  f2 = test_zero r1  +2
    56'h440410400000c0,  // 2068  f2 = logic f2, f2, 3
    56'h68000004020ac1,  // 2069  skip to 2091 unless f2  +1
    56'h50000000012007,  // 2070  loaded = load n  +7
    56'h08020060000000,  // 2071  r1 = move r3
    56'h0a840000000000,  // 2072  r2 = move loaded
    56'h50000000013800,  // 2073  loaded = load n_top_bit
    56'h54000040003c08,  // 2074  bits0 = store r2  +8
    56'h0a840000000000,  // 2075  r2 = move loaded
    56'h08040080000000,  // 2076  r2 = move r4
    56'h15881000000040,  // 2077  r4 = subtract r2, #2
    56'h080600e0000001,  // 2078  r3 = move r7  +1
    56'h6c00080001a301,  // 2079  call _ladder  +1
    56'h080200e0000000,  // 2080  r1 = move r7
    56'h38040100000000,  // 2081  f2 = test_zero r8
    56'h1c020920000001,  // 2082  r1 = subtract_modular r1, r9  +1
    56'h38040020000000,  // 2083  f2 = test_zero r1
    56'h440610400000c1,  // 2084  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2085  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2086  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2087  f2 = logic f2, f2, 3
    56'h68000004020ac1,  // 2088  skip to 2091 unless f2  +1
    56'h740000000001c0,  // 2089  report 7
    56'h7c000000000000,  // 2090  halt
    56'h70001000000001,  // 2091  return  +1
    // _recode_first
    56'h50000000012007,  // 2092  loaded = load n  +7
    56'h00000000000000,  // 2093  nop
    56'h0a820000000001,  // 2094  r1 = move loaded  +1
    56'h2c000820000000,  // 2095  set_modulus r1, r1
    56'h94020060000001,  // 2096  r1 = negate_modular r3  +1
    56'h14040860000001,  // 2097  r2 = subtract r1, r3  +1
    56'h34060040000002,  // 2098  f3 = test_negative r2  +2
    56'h08821826000000,  // 2099  r1 = move f3 ? r1 : r3
    56'h50000000016007,  // 2100  loaded = load n_shortfall  +7
    56'h15820800000100,  // 2101  r1 = subtract r1, #1
    56'h1e820800000000,  // 2102  r1 = subtract_modular r1, loaded
    56'h38080020000000,  // 2103  f4 = test_zero r1
    56'h10020820000001,  // 2104  r1 = add r1, r1  +1
    56'h54000020003c08,  // 2105  bits0 = store r1  +8
    56'h00000000000001,  // 2106  nop  +1
    56'h70000800000001,  // 2107  return  +1
    // _recode_second
    56'h50000000012007,  // 2108  loaded = load n  +7
    56'h00000000000000,  // 2109  nop
    56'h0a820000000001,  // 2110  r1 = move loaded  +1
    56'h2c000820000000   // 2111  set_modulus r1, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h94020060000001,  // 2112  r1 = negate_modular r3  +1
    56'h14040860000001,  // 2113  r2 = subtract r1, r3  +1
    56'h340a0040000002,  // 2114  f5 = test_negative r2  +2
    56'h0882182a000000,  // 2115  r1 = move f5 ? r1 : r3
    56'h50000000016007,  // 2116  loaded = load n_shortfall  +7
    56'h15820800000100,  // 2117  r1 = subtract r1, #1
    56'h1e820800000000,  // 2118  r1 = subtract_modular r1, loaded
    56'h380c0020000000,  // 2119  f6 = test_zero r1
    56'h10020820000001,  // 2120  r1 = add r1, r1  +1
    56'h54000020004988,  // 2121  bits1 = store r1  +8
    56'h00000000000001,  // 2122  nop  +1
    56'h70000800000001,  // 2123  return  +1
    // ladder_start
    56'h18005960000000,  // 2124  r0 = add_modular r11, r11
    56'h28024920000000,  // 2125  r1 = square r9
    56'h28060000000000,  // 2126  r3 = square r0
    56'h0988000000000b,  // 2127  r4 = move #0  +11
    56'h18040820000000,  // 2128  r2 = add_modular r1, r1
    56'h24024860000000,  // 2129  r1 = multiply_short r9, r3
    56'h18021020000000,  // 2130  r1 = add_modular r2, r1
    56'h28041860000000,  // 2131  r2 = square r3
    56'h18020900000001,  // 2132  r1 = add_modular r1, r8  +1
    56'h28060820000000,  // 2133  r3 = square r1
    56'h180a082000000c,  // 2134  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 2135  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 2136  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 2137  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 2138  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 2139  r5 = square r1  +12
    56'h18061840000001,  // 2140  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 2141  return  +1
    // _affine
    56'h180069a0000000,  // 2142  r0 = add_modular r13, r13
    56'h5c020180003fc0,  // 2143  c1 = count_from r12, 255
    56'h30001000000001,  // 2144  divider = divide r2, r0  +1
    56'h00000000000004,  // 2145  nop  +4
    56'h60000860021841,  // 2146  loop c1 to 2145  +1
    56'h00000000000000,  // 2147  nop
    56'h04000000000001,  // 2148  r0 = quotient divider  +1
    56'h18000000000000,  // 2149  r0 = add_modular r0, r0
    56'h24024000000000,  // 2150  r1 = multiply_short r8, r0
    56'h2800000000000d,  // 2151  r0 = square r0  +13
    56'h24003800000000,  // 2152  r0 = multiply_short r7, r0
    56'h2400080000000c,  // 2153  r0 = multiply_short r1, r0  +12
    56'h180001c0000000,  // 2154  r0 = add_modular r0, r14
    56'h088201e8000000,  // 2155  r1 = move f4 ? r15 : r0
    56'h088001c8000000,  // 2156  r0 = move f4 ? r14 : r0
    56'h94040020000001,  // 2157  r2 = negate_modular r1  +1
    56'h08820846000001,  // 2158  r1 = move f3 ? r2 : r1  +1
    56'h70000800000001,  // 2159  return  +1
    // begin_chosen
    56'h50000000002280,  // 2160  loaded = load operand6
    56'h00000000000000,  // 2161  nop
    56'h0a800000000001,  // 2162  r0 = move loaded  +1
    56'h158200000000c0,  // 2163  r1 = subtract r0, #32
    56'h158200000002c0,  // 2164  r1 = subtract r0, #48
    56'h38020020000000,  // 2165  f1 = test_zero r1
    56'h38040020000000,  // 2166  f2 = test_zero r1
    56'h15800000000301,  // 2167  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2168  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2169  f2 = test_zero r0  +2
    56'h44020840000380,  // 2170  f1 = logic f1, f2, 14
    56'h50000000002280,  // 2171  loaded = load operand6
    56'h00000000000000,  // 2172  nop
    56'h0a800000000001,  // 2173  r0 = move loaded  +1
    56'h158200000000c0,  // 2174  r1 = subtract r0, #32
    56'h158200000002c0   // 2175  r1 = subtract r0, #48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h38040020000000,  // 2176  f2 = test_zero r1
    56'h38060020000000,  // 2177  f3 = test_zero r1
    56'h15800000000301,  // 2178  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2179  f2 = logic f2, f3, 14
    56'h38060000000002,  // 2180  f3 = test_zero r0  +2
    56'h44041060000380,  // 2181  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2182  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2183  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2184  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2185  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2186  report f2, 15
    56'h440208200000c0,  // 2187  f1 = logic f1, f1, 3
    56'h680000020223c1,  // 2188  skip to 2191 unless f1  +1
    56'h74000000000200,  // 2189  report 8
    56'h7c000000000000,  // 2190  halt
    56'h50000000002280,  // 2191  loaded = load operand6
    56'h00000000000000,  // 2192  nop
    56'h5e820000001002,  // 2193  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 2194  sha2_begin c1  +2
    56'h70000800000001,  // 2195  return  +1
    // shifted_right
    56'h15800000000100,  // 2196  r0 = subtract r0, #1
    56'h08020060000000,  // 2197  r1 = move r3
    56'h34020000000002,  // 2198  f1 = test_negative r0  +2
    56'h440208200000c0,  // 2199  f1 = logic f1, f1, 3
    56'h680000020229c1,  // 2200  skip to 2215 unless f1  +1
    56'h09840000000081,  // 2201  r2 = move constant[2]  +1
    56'h2c001040000000,  // 2202  set_modulus r2, r2
    56'h5c040000003fc0,  // 2203  c2 = count_from r0, 255
    56'h08000020000001,  // 2204  r0 = move r1  +1
    56'h00000000000000,  // 2205  nop
    56'h09860000000000,  // 2206  r3 = move #0
    56'h3c020000000000,  // 2207  f1 = test_odd r0
    56'h09840000000101,  // 2208  r2 = move #1  +1
    56'h08841842000001,  // 2209  r2 = move f1 ? r2 : r3  +1
    56'h1c040040000001,  // 2210  r2 = subtract_modular r0, r2  +1
    56'h25801000000349,  // 2211  r0 = multiply_short r2, constant[13]  +9
    56'h60001020022741,  // 2212  loop c2 to 2205  +1
    56'h00000000000001,  // 2213  nop  +1
    56'h08020000000001,  // 2214  r1 = move r0  +1
    56'h08080020000001,  // 2215  r4 = move r1  +1
    56'h70000800000001,  // 2216  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000001,  // 2217  r0 = move #0  +1
    56'h54000000005407,  // 2218  whole_key = store r0  +7
    56'h00000000000001,  // 2219  nop  +1
    56'h50000000005407,  // 2220  loaded = load whole_key  +7
    56'h00000000000000,  // 2221  nop
    56'h0a800000000001,  // 2222  r0 = move loaded  +1
    56'h15800000000001,  // 2223  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2224  f1 = test_zero r0  +2
    56'h44020820000300,  // 2225  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2226  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2227  report f1, 15
    56'h58020000000800,  // 2228  c1 = count 32
    56'h78000b40015002,  // 2229  whole_key = add_shares c1  +2
    56'h09800000000000,  // 2230  r0 = move #0
    56'h09820000000000,  // 2231  r1 = move #0
    56'h54000000005607,  // 2232  mac_key = store r0  +7
    56'h00000000000000,  // 2233  nop
    56'h54000020005807,  // 2234  mac_key = store r1, 8  +7
    56'h00000000000001,  // 2235  nop  +1
    56'h50000000005607,  // 2236  loaded = load mac_key  +7
    56'h00000000000000,  // 2237  nop
    56'h0a800000000001,  // 2238  r0 = move loaded  +1
    56'h15800000000001   // 2239  r0 = subtract r0, #0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h38020000000002,  // 2240  f1 = test_zero r0  +2
    56'h44020820000300,  // 2241  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2242  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2243  report f1, 15
    56'h50000000005807,  // 2244  loaded = load mac_key, 8  +7
    56'h00000000000000,  // 2245  nop
    56'h0a800000000001,  // 2246  r0 = move loaded  +1
    56'h15800000000001,  // 2247  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2248  f1 = test_zero r0  +2
    56'h44020820000300,  // 2249  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2250  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2251  report f1, 15
    56'h09800000000380,  // 2252  r0 = move constant[14]
    56'h09820000000380,  // 2253  r1 = move constant[14]
    56'h54000000005a07,  // 2254  mac_value = store r0  +7
    56'h00000000000000,  // 2255  nop
    56'h54000020005c07,  // 2256  mac_value = store r1, 8  +7
    56'h00000000000001,  // 2257  nop  +1
    56'h50000000005a07,  // 2258  loaded = load mac_value  +7
    56'h00000000000000,  // 2259  nop
    56'h0a800000000001,  // 2260  r0 = move loaded  +1
    56'h15800000000381,  // 2261  r0 = subtract r0, constant[14]  +1
    56'h38020000000002,  // 2262  f1 = test_zero r0  +2
    56'h44020820000300,  // 2263  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2264  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2265  report f1, 15
    56'h50000000005c07,  // 2266  loaded = load mac_value, 8  +7
    56'h00000000000000,  // 2267  nop
    56'h0a800000000001,  // 2268  r0 = move loaded  +1
    56'h15800000000381,  // 2269  r0 = subtract r0, constant[14]  +1
    56'h38020000000002,  // 2270  f1 = test_zero r0  +2
    56'h44020820000300,  // 2271  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2272  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2273  report f1, 15
    56'h6c000800026c01,  // 2274  call _begin_mac  +1
    56'h58020000000040,  // 2275  c1 = count 1
    56'h78000c20013f02,  // 2276  sha2_absorb c1, separators  +2
    56'h50000000004bc0,  // 2277  loaded = load candidate_bytes0
    56'h00000000000000,  // 2278  nop
    56'h5e820000000802,  // 2279  c1 = count_from loaded, 32  +2
    56'h78000c40015002,  // 2280  sha2_absorb_integer c1, whole_key  +2
    56'h50000000004bc0,  // 2281  loaded = load candidate_bytes0
    56'h00000000000000,  // 2282  nop
    56'h5e820000000802,  // 2283  c1 = count_from loaded, 32  +2
    56'h78000c40013702,  // 2284  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000026dc1,  // 2285  call _update_key  +1
    56'h6c000800026c01,  // 2286  call _begin_mac  +1
    56'h58020000000040,  // 2287  c1 = count 1
    56'h78000c20013f42,  // 2288  sha2_absorb c1, separators, 1  +2
    56'h50000000004bc0,  // 2289  loaded = load candidate_bytes0
    56'h00000000000000,  // 2290  nop
    56'h5e820000000802,  // 2291  c1 = count_from loaded, 32  +2
    56'h78000c40015002,  // 2292  sha2_absorb_integer c1, whole_key  +2
    56'h50000000004bc0,  // 2293  loaded = load candidate_bytes0
    56'h00000000000000,  // 2294  nop
    56'h5e820000000802,  // 2295  c1 = count_from loaded, 32  +2
    56'h78000c40013702,  // 2296  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000026dc1,  // 2297  call _update_key  +1
    56'h09800000000001,  // 2298  r0 = move #0  +1
    56'h54000000005407,  // 2299  whole_key = store r0  +7
    56'h00000000000001,  // 2300  nop  +1
    56'h6c001000005c81,  // 2301  call scrub  +1
    56'h70001800000001,  // 2302  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000001   // 2303  r0 = move #0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h54000000005e07,  // 2304  candidate = store r0  +7
    56'h00000000000001,  // 2305  nop  +1
    56'h50000000005e07,  // 2306  loaded = load candidate  +7
    56'h00000000000000,  // 2307  nop
    56'h0a800000000001,  // 2308  r0 = move loaded  +1
    56'h15800000000001,  // 2309  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2310  f1 = test_zero r0  +2
    56'h44020820000300,  // 2311  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2312  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2313  report f1, 15
    56'h6c0010000270c1,  // 2314  call _update_value  +1
    56'h50000000004bc0,  // 2315  loaded = load candidate_bytes0
    56'h00000000000000,  // 2316  nop
    56'h5e840000000802,  // 2317  c2 = count_from loaded, 32  +2
    56'h780014c0017802,  // 2318  candidate = sha2_finish_integer c2  +2
    56'h50000000004bc0,  // 2319  loaded = load candidate_bytes0
    56'h00000000000000,  // 2320  nop
    56'h0a800000000000,  // 2321  r0 = move loaded
    56'h50000000013800,  // 2322  loaded = load n_top_bit
    56'h10000000000001,  // 2323  r0 = add r0, r0  +1
    56'h10000000000001,  // 2324  r0 = add r0, r0  +1
    56'h10000000000001,  // 2325  r0 = add r0, r0  +1
    56'h16800000000001,  // 2326  r0 = subtract r0, loaded  +1
    56'h15800000000100,  // 2327  r0 = subtract r0, #1
    56'h50000000005e07,  // 2328  loaded = load candidate  +7
    56'h00000000000000,  // 2329  nop
    56'h0a860000000001,  // 2330  r3 = move loaded  +1
    56'h6c000800022501,  // 2331  call shifted_right  +1
    56'h54000080006007,  // 2332  derived_nonce = store r4  +7
    56'h00000000000001,  // 2333  nop  +1
    56'h50000000004bc0,  // 2334  loaded = load candidate_bytes0
    56'h00000000000000,  // 2335  nop
    56'h0a820000000000,  // 2336  r1 = move loaded
    56'h50000000013800,  // 2337  loaded = load n_top_bit
    56'h10020820000001,  // 2338  r1 = add r1, r1  +1
    56'h10020820000001,  // 2339  r1 = add r1, r1  +1
    56'h10020820000001,  // 2340  r1 = add r1, r1  +1
    56'h16820800000001,  // 2341  r1 = subtract r1, loaded  +1
    56'h15800800000100,  // 2342  r0 = subtract r1, #1
    56'h50000000005e07,  // 2343  loaded = load candidate  +7
    56'h00000000000000,  // 2344  nop
    56'h0a860000000001,  // 2345  r3 = move loaded  +1
    56'h6c000800022501,  // 2346  call shifted_right  +1
    56'h08000080000000,  // 2347  r0 = move r4
    56'h50000000006007,  // 2348  loaded = load derived_nonce  +7
    56'h00000000000000,  // 2349  nop
    56'h16800000000001,  // 2350  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2351  f1 = test_zero r0  +2
    56'h44020820000300,  // 2352  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2353  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2354  report f1, 15
    56'h58040000000800,  // 2355  c2 = count 32
    56'h78001320018002,  // 2356  derived_nonce = split c2  +2
    56'h58040000001000,  // 2357  c2 = count 64
    56'h78001400000002,  // 2358  sha2_begin c2  +2
    56'h780004a0000002,  // 2359  sha2_finish  +2
    56'h6c001000005c81,  // 2360  call scrub  +1
    56'h70001800000001,  // 2361  return  +1
    // multiple_of_n
    56'h50000000012002,  // 2362  loaded = load n  +2
    56'h09800000000000,  // 2363  r0 = move #0
    56'h0a820000000000,  // 2364  r1 = move loaded
    56'h500000000120c2,  // 2365  loaded = load n, 3  +2
    56'h09840000000080,  // 2366  r2 = move constant[2]
    56'h0a860000000000   // 2367  r3 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h50000000012181,  // 2368  loaded = load n, 6  +1
    56'h00000000000000,  // 2369  nop
    56'h0a880000000000,  // 2370  r4 = move loaded
    56'h500000000026c2,  // 2371  loaded = load factor  +2
    56'h00000000000000,  // 2372  nop
    56'h0a8a0000000000,  // 2373  r5 = move loaded
    56'h50000000002781,  // 2374  loaded = load factor, 3  +1
    56'h00000000000000,  // 2375  nop
    56'h0a8c0000000001,  // 2376  r6 = move loaded  +1
    56'h2c001040000000,  // 2377  set_modulus r2, r2
    56'h240208a0000000,  // 2378  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2379  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2380  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2381  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 2382  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2383  r1 = add_modular r0, r1  +1
    56'h54000020002806,  // 2384  blinded = store r1  +6
    56'h00000000000001,  // 2385  nop  +1
    56'h500000000028c3,  // 2386  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 2387  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 2388  r4 = move loaded  +1
    56'h18002000000001,  // 2389  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2390  r0 = add_modular r0, r2  +1
    56'h540000000028c6,  // 2391  blinded = store r0, 3  +6
    56'h00000000000001,  // 2392  nop  +1
    56'h50000000002983,  // 2393  loaded = load blinded, 6  +3
    56'h00000000000000,  // 2394  nop
    56'h0a840000000001,  // 2395  r2 = move loaded  +1
    56'h18041060000001,  // 2396  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2397  r1 = add_modular r2, r1  +1
    56'h54000020002985,  // 2398  blinded = store r1, 6  +5
    56'h00000000000001,  // 2399  nop  +1
    56'h50000000002a42,  // 2400  loaded = load blinded, 9  +2
    56'h00000000000000,  // 2401  nop
    56'h0a820000000001,  // 2402  r1 = move loaded  +1
    56'h18000800000001,  // 2403  r0 = add_modular r1, r0  +1
    56'h54000000002a43,  // 2404  blinded = store r0, 9  +3
    56'h00000000000001,  // 2405  nop  +1
    56'h50000000002b00,  // 2406  loaded = load blinded, 12
    56'h00000000000000,  // 2407  nop
    56'h70000800000001,  // 2408  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002280,  // 2409  loaded = load operand6
    56'h00000000000000,  // 2410  nop
    56'h5e840000001002,  // 2411  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 2412  sha2_begin c2  +2
    56'h6c000800026c01,  // 2413  call _begin_mac  +1
    56'h58040000000040,  // 2414  c2 = count 1
    56'h78001420013f02,  // 2415  sha2_absorb c2, separators  +2
    56'h6c002000026dc1,  // 2416  call _update_key  +1
    56'h6c001000005c81,  // 2417  call scrub  +1
    56'h70001800000001,  // 2418  return  +1
    // _respond
    56'h6c00200001f041,  // 2419  call modulo_n  +1
    56'h080000c0000000,  // 2420  r0 = move r6
    56'h080c0140000000,  // 2421  r6 = move r10
    56'h081c0000000000,  // 2422  r14 = move r0
    56'h080600c0000001,  // 2423  r3 = move r6  +1
    56'h6c00200001f3c1,  // 2424  call cut_digest  +1
    56'h08040040000000,  // 2425  r2 = move r2
    56'h0b060000000000,  // 2426  r3 = move random
    56'h098600000003c0,  // 2427  r3 = move constant[15]
    56'h24061800000000,  // 2428  r3 = multiply_short r3, r0
    56'h50000000005207,  // 2429  loaded = load nonce_x  +7
    56'h24081800000000,  // 2430  r4 = multiply_short r3, r0
    56'h0a860000000001   // 2431  r3 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h240a1800000001,  // 2432  r5 = multiply_short r3, r0  +1
    56'h38020060000002,  // 2433  f1 = test_zero r3  +2
    56'h08861802000000,  // 2434  r3 = move f1 ? r0 : r3
    56'h09820000000000,  // 2435  r1 = move #0
    56'h24041820000001,  // 2436  r2 = multiply_short r3, r1  +1
    56'h24061840000000,  // 2437  r3 = multiply_short r3, r2
    56'h50000000004646,  // 2438  loaded = load blinded_key  +6
    56'h098e00000003c0,  // 2439  r7 = move constant[15]
    56'h0a900000000001,  // 2440  r8 = move loaded  +1
    56'h240e1840000002,  // 2441  r7 = multiply_short r3, r2  +2
    56'h240e18a0000000,  // 2442  r7 = multiply_short r3, r5
    56'h50000000004805,  // 2443  loaded = load blinded_key, 7  +5
    56'h240e3800000000,  // 2444  r7 = multiply_short r7, r0
    56'h0a860000000003,  // 2445  r3 = move loaded  +3
    56'h24143800000001,  // 2446  r10 = multiply_short r7, r0  +1
    56'h24123800000000,  // 2447  r9 = multiply_short r7, r0
    56'h50000000002806,  // 2448  loaded = load blinded  +6
    56'h00000000000000,  // 2449  nop
    56'h0a920000000002,  // 2450  r9 = move loaded  +2
    56'h240e4940000001,  // 2451  r7 = multiply_short r9, r10  +1
    56'h24104120000000,  // 2452  r8 = multiply_short r8, r9
    56'h24044880000000,  // 2453  r2 = multiply_short r9, r4
    56'h500000000029c5,  // 2454  loaded = load blinded, 7  +5
    56'h00000000000000,  // 2455  nop
    56'h0a880000000000,  // 2456  r4 = move loaded
    56'h240650e0000003,  // 2457  r3 = multiply_short r10, r7  +3
    56'h18041100000000,  // 2458  r2 = add_modular r2, r8
    56'h24061840000000,  // 2459  r3 = multiply_short r3, r2
    56'h180208e0000007,  // 2460  r1 = add_modular r1, r7  +7
    56'h24062060000004,  // 2461  r3 = multiply_short r4, r3  +4
    56'h18041060000000,  // 2462  r2 = add_modular r2, r3
    56'h5c0400c0003fc7,  // 2463  c2 = count_from r6, 255  +7
    56'h18020860000001,  // 2464  r1 = add_modular r1, r3  +1
    56'h30000020000000,  // 2465  divider = divide r0, r1
    56'h00000000000004,  // 2466  nop  +4
    56'h60001060026881,  // 2467  loop c2 to 2466  +1
    56'h00000000000000,  // 2468  nop
    56'h04000000000000,  // 2469  r0 = quotient divider
    56'h25802800000100,  // 2470  r0 = multiply_short r5, #1
    56'h2400100000000c,  // 2471  r0 = multiply_short r2, r0  +12
    56'h08000000000000,  // 2472  r0 = move r0
    56'h25800000000100,  // 2473  r0 = multiply_short r0, #1
    56'h540000000022c7,  // 2474  result0 = store r0  +7
    56'h00000000000004,  // 2475  nop  +4
    56'h08000000000001,  // 2476  r0 = move r0  +1
    56'h540000000024c7,  // 2477  result1 = store r0  +7
    56'h00000000000001,  // 2478  nop  +1
    56'h70001000000001,  // 2479  return  +1
    // _begin_mac
    56'h58040000001000,  // 2480  c2 = count 64
    56'h78001460015802,  // 2481  sha2_inner_key c2, mac_key  +2
    56'h50000000002280,  // 2482  loaded = load operand6
    56'h00000000000000,  // 2483  nop
    56'h5e840000001002,  // 2484  c2 = count_from loaded, 64  +2
    56'h78001420016802,  // 2485  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 2486  return  +1
    // _update_key
    56'h58040000001000,  // 2487  c2 = count 64
    56'h780014a0019002,  // 2488  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 2489  c2 = count 64
    56'h78001480015802,  // 2490  sha2_outer_key c2, mac_key  +2
    56'h50000000002280,  // 2491  loaded = load operand6
    56'h00000000000000,  // 2492  nop
    56'h5e840000001002,  // 2493  c2 = count_from loaded, 64  +2
    56'h78001420019002,  // 2494  sha2_absorb c2, mac_inner  +2
    56'h58040000001000   // 2495  c2 = count 64
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [839:0] Instructions39 = {
    56'h780014a0015802,  // 2496  mac_key = sha2_finish c2  +2
    56'h6c0010000270c1,  // 2497  call _update_value  +1
    56'h70002000000001,  // 2498  return  +1
    // _update_value
    56'h6c000800026c01,  // 2499  call _begin_mac  +1
    56'h58040000001000,  // 2500  c2 = count 64
    56'h780014a0019002,  // 2501  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 2502  c2 = count 64
    56'h78001480015802,  // 2503  sha2_outer_key c2, mac_key  +2
    56'h50000000002280,  // 2504  loaded = load operand6
    56'h00000000000000,  // 2505  nop
    56'h5e840000001002,  // 2506  c2 = count_from loaded, 64  +2
    56'h78001420019002,  // 2507  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 2508  c2 = count 64
    56'h780014a0016802,  // 2509  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 2510  return  +1
  };
  karat_rom_page #(.Width(56), .Words(15), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [4127:0] Constants0 = {
    258'h0,  // 0
    258'h2,  // 1
    258'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 2
    258'h20,  // 3
    258'h1,  // 4
    258'h100,  // 5
    258'h3,  // 6
    258'h10000,  // 7
    258'h100000000,  // 8
    258'h10000000000000000,  // 9
    258'h100000000000000000000000000000000,  // 10
    258'h30,  // 11
    258'h40,  // 12
    258'h8000000000000000000000000000000000000000000000000000000000000000,  // 13
    258'h101010101010101010101010101010101010101010101010101010101010101,  // 14
    258'h100000000000000000000000000000000000000000000000000000000   // 15
  };
  karat_rom_page #(.Width(258), .Words(16), .AddressBits(4), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[3:0]),
      .data_o   (constant_pages[0])
  );
endmodule
