// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected weierstrass521 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass521_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 12 bits count
    input  logic [9:0] constant_address_i,  // only its low 5 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [529:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[64];
  assign instruction_o = instruction_pages[address_i[11:6]];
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

  wire [529:0] constant_pages[1];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000007601,  //    0  jump zeroize  +1
    56'h64000000007541,  //    1  jump abort  +1
    56'h64000000000301,  //    2  jump point_mul  +1
    56'h64000000002141,  //    3  jump ecdsa_sign  +1
    56'h64000000002201,  //    4  jump ecdsa_sign_with_nonce  +1
    56'h640000000031c1,  //    5  jump ecdsa_verify  +1
    56'h64000000003501,  //    6  jump hash  +1
    56'h64000000006001,  //    7  jump ecdsa_sign_deterministic  +1
    56'h640000000060c1,  //    8  jump ecdsa_sign_message  +1
    56'h64000000006181,  //    9  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000007141,  //   10  jump ecdsa_sign_message_deterministic  +1
    56'h64000000007201,  //   11  jump ecdsa_verify_message  +1
    // point_mul
    56'h58020000000500,  //   12  c1 = count 20
    56'h78000a2000002c,  //   13  random = seed c1  +44
    56'h6c001000007941,  //   14  call scrub  +1
    56'h58020000001100,  //   15  c1 = count 68
    56'h78000b00002302,  //   16  key = refresh c1  +2
    56'h6c001000008881,  //   17  call _selected_reaches_n  +1
    56'h44021000000300,  //   18  f1 = logic f2, 12
    56'h68000002000581,  //   19  skip to 22 unless f1  +1
    56'h740000000001c0,  //   20  report 7
    56'h7c000000000000,  //   21  halt
    56'h6c000000008d81,  //   22  call _is_on_curve  +1
    56'h44021000000300,  //   23  f1 = logic f2, 12
    56'h6c000000008d81,  //   24  call _is_on_curve  +1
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
    56'h6c000000009581,  //   51  call _has_order_n  +1
    56'h44021000000300,  //   52  f1 = logic f2, 12
    56'h6c000000009581,  //   53  call _has_order_n  +1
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
    56'h58020000000900,  //   64  c1 = count 36
    56'h78000a0000fe02,  //   65  factor = entropy c1  +2
    56'h6c000000009d41,  //   66  call multiple_of_n  +1
    56'h500000000041cf,  //   67  loaded = load blinded  +15
    56'h00000000000000,  //   68  nop
    56'h0a800000000001,  //   69  r0 = move loaded  +1
    56'h5400000000484f,  //   70  witness = store r0  +15
    56'h500000000045c9,  //   71  loaded = load blinded, 16  +9
    56'h00000000000000,  //   72  nop
    56'h0a800000000001,  //   73  r0 = move loaded  +1
    56'h54000000004c49,  //   74  witness = store r0, 16  +9
    56'h00000000000001,  //   75  nop  +1
    56'h6c000000009d41,  //   76  call multiple_of_n  +1
    56'h500000000041cf,  //   77  loaded = load blinded  +15
    56'h00000000000000,  //   78  nop
    56'h0a800000000000,  //   79  r0 = move loaded
    56'h5000000000484f,  //   80  loaded = load witness  +15
    56'h00000000000000,  //   81  nop
    56'h16800000000001,  //   82  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   83  f1 = test_zero r0  +2
    56'h44020820000300,  //   84  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   85  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   86  report f1, 15
    56'h500000000045c9,  //   87  loaded = load blinded, 16  +9
    56'h00000000000000,  //   88  nop
    56'h0a800000000000,  //   89  r0 = move loaded
    56'h50000000004c49,  //   90  loaded = load witness, 16  +9
    56'h00000000000000,  //   91  nop
    56'h16800000000001,  //   92  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   93  f1 = test_zero r0  +2
    56'h44020820000300,  //   94  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   95  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   96  report f1, 15
    56'h6c001000007941,  //   97  call scrub  +1
    56'h58020000001a00,  //   98  c1 = count 104
    56'h78000b40010702,  //   99  blinded = add_shares c1  +2
    56'h6c00100000a881,  //  100  call _modulo_p  +1
    56'h080600a0000000,  //  101  r3 = move r5
    56'h0b020000000001,  //  102  r1 = move random  +1
    56'h2402086000000d,  //  103  r1 = multiply_short r1, r3  +13
    56'h38020020000002,  //  104  f1 = test_zero r1  +2
    56'h548008620050d0,  //  105  model_factor = store f1 ? r3 : r1  +16
    56'h50000000002150,  //  106  loaded = load operand0  +16
    56'h00000000000000,  //  107  nop
    56'h0a820000000001,  //  108  r1 = move loaded  +1
    56'h240c0860000000,  //  109  r6 = multiply_short r1, r3
    56'h50000000002590,  //  110  loaded = load operand1  +16
    56'h00000000000000,  //  111  nop
    56'h0a820000000001,  //  112  r1 = move loaded  +1
    56'h240e086000000d,  //  113  r7 = multiply_short r1, r3  +13
    56'h6c00100000ac01,  //  114  call _store  +1
    56'h6c00100000a881,  //  115  call _modulo_p  +1
    56'h080000a0000000,  //  116  r0 = move r5
    56'h50000000002150,  //  117  loaded = load operand0  +16
    56'h00000000000000,  //  118  nop
    56'h0a820000000001,  //  119  r1 = move loaded  +1
    56'h24020800000000,  //  120  r1 = multiply_short r1, r0
    56'h50000000002590,  //  121  loaded = load operand1  +16
    56'h00000000000000,  //  122  nop
    56'h0a840000000001,  //  123  r2 = move loaded  +1
    56'h2404100000000d,  //  124  r2 = multiply_short r2, r0  +13
    56'h6c00100000b281,  //  125  call _check  +1
    56'h6c00180000bfc1,  //  126  call _ladder  +1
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
    56'h6c00000000f101,  //  131  call _release  +1
    56'h7c000000000000,  //  132  halt
    // ecdsa_sign
    56'h6c00000000f341,  //  133  call given_digest  +1
    56'h6c00000000fac1,  //  134  call sign  +1
    56'h7c000000000000,  //  135  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //  136  c1 = count 20
    56'h78000a2000002c,  //  137  random = seed c1  +44
    56'h6c001000007941,  //  138  call scrub  +1
    56'h6c00000000fd41,  //  139  call _split_nonce  +1
    56'h6c00180000fe41,  //  140  call selected_is_scalar  +1
    56'h44020800000300,  //  141  f1 = logic f1, 12
    56'h440208200000c0,  //  142  f1 = logic f1, f1, 3
    56'h68000002002541,  //  143  skip to 149 unless f1  +1
    56'h09800000000000,  //  144  r0 = move #0
    56'h09820000000000,  //  145  r1 = move #0
    56'h54000000000010,  //  146  nonce = store r0  +16
    56'h54000020000450,  //  147  nonce_share = store r1  +16
    56'h00000000000001,  //  148  nop  +1
    56'h68000002002601,  //  149  skip to 152 unless f1  +1
    56'h740000000001c0,  //  150  report 7
    56'h7c000000000000,  //  151  halt
    56'h58020000000900,  //  152  c1 = count 36
    56'h78000a0000fe02,  //  153  factor = entropy c1  +2
    56'h6c000000010341,  //  154  call multiple_of_n  +1
    56'h500000000041cf,  //  155  loaded = load blinded  +15
    56'h00000000000000,  //  156  nop
    56'h0a800000000001,  //  157  r0 = move loaded  +1
    56'h5400000000484f,  //  158  witness = store r0  +15
    56'h500000000045c9,  //  159  loaded = load blinded, 16  +9
    56'h00000000000000,  //  160  nop
    56'h0a800000000001,  //  161  r0 = move loaded  +1
    56'h54000000004c49,  //  162  witness = store r0, 16  +9
    56'h00000000000001,  //  163  nop  +1
    56'h6c000000010341,  //  164  call multiple_of_n  +1
    56'h500000000041cf,  //  165  loaded = load blinded  +15
    56'h00000000000000,  //  166  nop
    56'h0a800000000000,  //  167  r0 = move loaded
    56'h5000000000484f,  //  168  loaded = load witness  +15
    56'h00000000000000,  //  169  nop
    56'h16800000000001,  //  170  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  171  f1 = test_zero r0  +2
    56'h44020820000300,  //  172  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  173  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  174  report f1, 15
    56'h500000000045c9,  //  175  loaded = load blinded, 16  +9
    56'h00000000000000,  //  176  nop
    56'h0a800000000000,  //  177  r0 = move loaded
    56'h50000000004c49,  //  178  loaded = load witness, 16  +9
    56'h00000000000000,  //  179  nop
    56'h16800000000001,  //  180  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  181  f1 = test_zero r0  +2
    56'h44020820000300,  //  182  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  183  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  184  report f1, 15
    56'h6c001000007941,  //  185  call scrub  +1
    56'h58020000001a00,  //  186  c1 = count 104
    56'h78000b40010702,  //  187  blinded = add_shares c1  +2
    56'h09800000000000,  //  188  r0 = move #0
    56'h09820000000000,  //  189  r1 = move #0
    56'h54000000000010,  //  190  nonce = store r0  +16
    56'h54000020000450   //  191  nonce_share = store r1  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h00000000000001,  //  192  nop  +1
    56'h6c00000000f341,  //  193  call given_digest  +1
    56'h6c000800010e81,  //  194  call _sign  +1
    56'h44020800000300,  //  195  f1 = logic f1, 12
    56'h440208200000c0,  //  196  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  197  report f1, 7
    56'h7c000000000000,  //  198  halt
    // ecdsa_verify
    56'h740000000001c0,  //  199  report 7
    56'h6c00000000f341,  //  200  call given_digest  +1
    56'h6c0000000121c1,  //  201  call _decide  +1
    56'h44021000000300,  //  202  f1 = logic f2, 12
    56'h6c0000000121c1,  //  203  call _decide  +1
    56'h44041000000300,  //  204  f2 = logic f2, 12
    56'h44040840000180,  //  205  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  206  f2 = logic f2, f2, 3
    56'h44041040000300,  //  207  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  208  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  209  report f2, 15
    56'h74000022000040,  //  210  report f1, 1
    56'h7c000000000000,  //  211  halt
    // hash
    56'h6c000000015e41,  //  212  call absorb_message  +1
    56'h09800000000001,  //  213  r0 = move #0  +1
    56'h5400000000550f,  //  214  whole_digest = store r0  +15
    56'h00000000000001,  //  215  nop  +1
    56'h5000000000550f,  //  216  loaded = load whole_digest  +15
    56'h00000000000000,  //  217  nop
    56'h0a800000000001,  //  218  r0 = move loaded  +1
    56'h15800000000001,  //  219  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  220  f1 = test_zero r0  +2
    56'h44020820000300,  //  221  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  222  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  223  report f1, 15
    56'h58020000001000,  //  224  c1 = count 64
    56'h78000ca0015402,  //  225  whole_digest = sha2_finish c1  +2
    56'h50000000005507,  //  226  loaded = load whole_digest  +7
    56'h00000000000000,  //  227  nop
    56'h0a800000000001,  //  228  r0 = move loaded  +1
    56'h54000000003710,  //  229  result0 = store r0  +16
    56'h00000000000001,  //  230  nop  +1
    56'h50000000003900,  //  231  loaded = load result0, 8
    56'h00000000000000,  //  232  nop
    56'h0a800000000001,  //  233  r0 = move loaded  +1
    56'h38020000000002,  //  234  f1 = test_zero r0  +2
    56'h44020820000300,  //  235  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  236  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  237  report f1, 15
    56'h50000000003940,  //  238  loaded = load result0, 9
    56'h00000000000000,  //  239  nop
    56'h0a800000000001,  //  240  r0 = move loaded  +1
    56'h38020000000002,  //  241  f1 = test_zero r0  +2
    56'h44020820000300,  //  242  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  243  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  244  report f1, 15
    56'h50000000003980,  //  245  loaded = load result0, 10
    56'h00000000000000,  //  246  nop
    56'h0a800000000001,  //  247  r0 = move loaded  +1
    56'h38020000000002,  //  248  f1 = test_zero r0  +2
    56'h44020820000300,  //  249  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  250  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  251  report f1, 15
    56'h500000000039c0,  //  252  loaded = load result0, 11
    56'h00000000000000,  //  253  nop
    56'h0a800000000001,  //  254  r0 = move loaded  +1
    56'h38020000000002   //  255  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h44020820000300,  //  256  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  257  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  258  report f1, 15
    56'h50000000003a00,  //  259  loaded = load result0, 12
    56'h00000000000000,  //  260  nop
    56'h0a800000000001,  //  261  r0 = move loaded  +1
    56'h38020000000002,  //  262  f1 = test_zero r0  +2
    56'h44020820000300,  //  263  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  264  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  265  report f1, 15
    56'h50000000003a40,  //  266  loaded = load result0, 13
    56'h00000000000000,  //  267  nop
    56'h0a800000000001,  //  268  r0 = move loaded  +1
    56'h38020000000002,  //  269  f1 = test_zero r0  +2
    56'h44020820000300,  //  270  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  271  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  272  report f1, 15
    56'h50000000003a80,  //  273  loaded = load result0, 14
    56'h00000000000000,  //  274  nop
    56'h0a800000000001,  //  275  r0 = move loaded  +1
    56'h38020000000002,  //  276  f1 = test_zero r0  +2
    56'h44020820000300,  //  277  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  278  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  279  report f1, 15
    56'h50000000003ac0,  //  280  loaded = load result0, 15
    56'h00000000000000,  //  281  nop
    56'h0a800000000001,  //  282  r0 = move loaded  +1
    56'h38020000000002,  //  283  f1 = test_zero r0  +2
    56'h44020820000300,  //  284  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  285  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  286  report f1, 15
    56'h50000000003b00,  //  287  loaded = load result0, 16
    56'h00000000000000,  //  288  nop
    56'h0a800000000001,  //  289  r0 = move loaded  +1
    56'h38020000000002,  //  290  f1 = test_zero r0  +2
    56'h44020820000300,  //  291  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  292  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  293  report f1, 15
    56'h50000000005507,  //  294  loaded = load whole_digest  +7
    56'h00000000000000,  //  295  nop
    56'h0a800000000000,  //  296  r0 = move loaded
    56'h50000000003707,  //  297  loaded = load result0  +7
    56'h00000000000000,  //  298  nop
    56'h16800000000001,  //  299  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  300  f1 = test_zero r0  +2
    56'h44020820000300,  //  301  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  302  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  303  report f1, 15
    56'h50000000005707,  //  304  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  305  nop
    56'h0a800000000001,  //  306  r0 = move loaded  +1
    56'h54000000003b50,  //  307  result1 = store r0  +16
    56'h00000000000001,  //  308  nop  +1
    56'h50000000003d40,  //  309  loaded = load result1, 8
    56'h00000000000000,  //  310  nop
    56'h0a800000000001,  //  311  r0 = move loaded  +1
    56'h38020000000002,  //  312  f1 = test_zero r0  +2
    56'h44020820000300,  //  313  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  314  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  315  report f1, 15
    56'h50000000003d80,  //  316  loaded = load result1, 9
    56'h00000000000000,  //  317  nop
    56'h0a800000000001,  //  318  r0 = move loaded  +1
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
    56'h50000000003dc0,  //  323  loaded = load result1, 10
    56'h00000000000000,  //  324  nop
    56'h0a800000000001,  //  325  r0 = move loaded  +1
    56'h38020000000002,  //  326  f1 = test_zero r0  +2
    56'h44020820000300,  //  327  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  328  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  329  report f1, 15
    56'h50000000003e00,  //  330  loaded = load result1, 11
    56'h00000000000000,  //  331  nop
    56'h0a800000000001,  //  332  r0 = move loaded  +1
    56'h38020000000002,  //  333  f1 = test_zero r0  +2
    56'h44020820000300,  //  334  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  335  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  336  report f1, 15
    56'h50000000003e40,  //  337  loaded = load result1, 12
    56'h00000000000000,  //  338  nop
    56'h0a800000000001,  //  339  r0 = move loaded  +1
    56'h38020000000002,  //  340  f1 = test_zero r0  +2
    56'h44020820000300,  //  341  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  342  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  343  report f1, 15
    56'h50000000003e80,  //  344  loaded = load result1, 13
    56'h00000000000000,  //  345  nop
    56'h0a800000000001,  //  346  r0 = move loaded  +1
    56'h38020000000002,  //  347  f1 = test_zero r0  +2
    56'h44020820000300,  //  348  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  349  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  350  report f1, 15
    56'h50000000003ec0,  //  351  loaded = load result1, 14
    56'h00000000000000,  //  352  nop
    56'h0a800000000001,  //  353  r0 = move loaded  +1
    56'h38020000000002,  //  354  f1 = test_zero r0  +2
    56'h44020820000300,  //  355  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  356  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  357  report f1, 15
    56'h50000000003f00,  //  358  loaded = load result1, 15
    56'h00000000000000,  //  359  nop
    56'h0a800000000001,  //  360  r0 = move loaded  +1
    56'h38020000000002,  //  361  f1 = test_zero r0  +2
    56'h44020820000300,  //  362  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  363  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  364  report f1, 15
    56'h50000000003f40,  //  365  loaded = load result1, 16
    56'h00000000000000,  //  366  nop
    56'h0a800000000001,  //  367  r0 = move loaded  +1
    56'h38020000000002,  //  368  f1 = test_zero r0  +2
    56'h44020820000300,  //  369  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  370  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  371  report f1, 15
    56'h50000000005707,  //  372  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  373  nop
    56'h0a800000000000,  //  374  r0 = move loaded
    56'h50000000003b47,  //  375  loaded = load result1  +7
    56'h00000000000000,  //  376  nop
    56'h16800000000001,  //  377  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  378  f1 = test_zero r0  +2
    56'h44020820000300,  //  379  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  380  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  381  report f1, 15
    56'h74000060000040,  //  382  report 1
    56'h7c000000000000   //  383  halt
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    // ecdsa_sign_deterministic
    56'h6c00000000f341,  //  384  call given_digest  +1
    56'h6c0000000164c1,  //  385  call sign_deterministically  +1
    56'h7c000000000000,  //  386  halt
    // ecdsa_sign_message
    56'h6c001000018581,  //  387  call hashed_message  +1
    56'h6c00000000fac1,  //  388  call sign  +1
    56'h7c000000000000,  //  389  halt
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  390  c1 = count 20
    56'h78000a2000002c,  //  391  random = seed c1  +44
    56'h6c001000007941,  //  392  call scrub  +1
    56'h6c00000000fd41,  //  393  call _split_nonce  +1
    56'h6c00180000fe41,  //  394  call selected_is_scalar  +1
    56'h44020800000300,  //  395  f1 = logic f1, 12
    56'h440208200000c0,  //  396  f1 = logic f1, f1, 3
    56'h680000020064c1,  //  397  skip to 403 unless f1  +1
    56'h09800000000000,  //  398  r0 = move #0
    56'h09820000000000,  //  399  r1 = move #0
    56'h54000000000010,  //  400  nonce = store r0  +16
    56'h54000020000450,  //  401  nonce_share = store r1  +16
    56'h00000000000001,  //  402  nop  +1
    56'h68000002006581,  //  403  skip to 406 unless f1  +1
    56'h740000000001c0,  //  404  report 7
    56'h7c000000000000,  //  405  halt
    56'h58020000000900,  //  406  c1 = count 36
    56'h78000a0000fe02,  //  407  factor = entropy c1  +2
    56'h6c000000019501,  //  408  call multiple_of_n  +1
    56'h500000000041cf,  //  409  loaded = load blinded  +15
    56'h00000000000000,  //  410  nop
    56'h0a800000000001,  //  411  r0 = move loaded  +1
    56'h5400000000484f,  //  412  witness = store r0  +15
    56'h500000000045c9,  //  413  loaded = load blinded, 16  +9
    56'h00000000000000,  //  414  nop
    56'h0a800000000001,  //  415  r0 = move loaded  +1
    56'h54000000004c49,  //  416  witness = store r0, 16  +9
    56'h00000000000001,  //  417  nop  +1
    56'h6c000000019501,  //  418  call multiple_of_n  +1
    56'h500000000041cf,  //  419  loaded = load blinded  +15
    56'h00000000000000,  //  420  nop
    56'h0a800000000000,  //  421  r0 = move loaded
    56'h5000000000484f,  //  422  loaded = load witness  +15
    56'h00000000000000,  //  423  nop
    56'h16800000000001,  //  424  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  425  f1 = test_zero r0  +2
    56'h44020820000300,  //  426  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  427  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  428  report f1, 15
    56'h500000000045c9,  //  429  loaded = load blinded, 16  +9
    56'h00000000000000,  //  430  nop
    56'h0a800000000000,  //  431  r0 = move loaded
    56'h50000000004c49,  //  432  loaded = load witness, 16  +9
    56'h00000000000000,  //  433  nop
    56'h16800000000001,  //  434  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  435  f1 = test_zero r0  +2
    56'h44020820000300,  //  436  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  437  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  438  report f1, 15
    56'h6c001000007941,  //  439  call scrub  +1
    56'h58020000001a00,  //  440  c1 = count 104
    56'h78000b40010702,  //  441  blinded = add_shares c1  +2
    56'h09800000000000,  //  442  r0 = move #0
    56'h09820000000000,  //  443  r1 = move #0
    56'h54000000000010,  //  444  nonce = store r0  +16
    56'h54000020000450,  //  445  nonce_share = store r1  +16
    56'h00000000000001,  //  446  nop  +1
    56'h6c001000018581   //  447  call hashed_message  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h6c000800010e81,  //  448  call _sign  +1
    56'h44020800000300,  //  449  f1 = logic f1, 12
    56'h440208200000c0,  //  450  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  451  report f1, 7
    56'h7c000000000000,  //  452  halt
    // ecdsa_sign_message_deterministic
    56'h6c001000018581,  //  453  call hashed_message  +1
    56'h6c0000000164c1,  //  454  call sign_deterministically  +1
    56'h7c000000000000,  //  455  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  456  report 7
    56'h6c001000018581,  //  457  call hashed_message  +1
    56'h6c0000000121c1,  //  458  call _decide  +1
    56'h44021000000300,  //  459  f1 = logic f2, 12
    56'h6c0000000121c1,  //  460  call _decide  +1
    56'h44041000000300,  //  461  f2 = logic f2, 12
    56'h44040840000180,  //  462  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  463  f2 = logic f2, f2, 3
    56'h44041040000300,  //  464  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  465  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  466  report f2, 15
    56'h74000022000040,  //  467  report f1, 1
    56'h7c000000000000,  //  468  halt
    // abort
    56'h6c00000001a041,  //  469  call clear_working_values  +1
    56'h74000000000140,  //  470  report 5
    56'h7c000000000000,  //  471  halt
    // zeroize
    56'h6c00000001a041,  //  472  call clear_working_values  +1
    56'h540000000008d0,  //  473  key = store r0  +16
    56'h54000000000d10,  //  474  key_share = store r0  +16
    56'h54000000002150,  //  475  operand0 = store r0  +16
    56'h54000000002590,  //  476  operand1 = store r0  +16
    56'h540000000029d0,  //  477  operand2 = store r0  +16
    56'h54000000002e10,  //  478  operand3 = store r0  +16
    56'h54000000003250,  //  479  operand4 = store r0  +16
    56'h54000000003680,  //  480  operand5 = store r0
    56'h540000000036c0,  //  481  operand6 = store r0
    56'h00000000000001,  //  482  nop  +1
    56'h74000000000180,  //  483  report 6
    56'h7c000000000000,  //  484  halt
    // scrub
    56'h09800000000000,  //  485  r0 = move #0
    56'h09820000000000,  //  486  r1 = move #0
    56'h09840000000000,  //  487  r2 = move #0
    56'h09860000000000,  //  488  r3 = move #0
    56'h09880000000000,  //  489  r4 = move #0
    56'h098a0000000000,  //  490  r5 = move #0
    56'h098c0000000000,  //  491  r6 = move #0
    56'h098e0000000000,  //  492  r7 = move #0
    56'h09900000000000,  //  493  r8 = move #0
    56'h09920000000000,  //  494  r9 = move #0
    56'h09940000000000,  //  495  r10 = move #0
    56'h09960000000000,  //  496  r11 = move #0
    56'h09980000000000,  //  497  r12 = move #0
    56'h099a0000000000,  //  498  r13 = move #0
    56'h099c0000000000,  //  499  r14 = move #0
    56'h099e0000000000,  //  500  r15 = move #0
    56'h09a00000000000,  //  501  r16 = move #0
    56'h09a20000000000,  //  502  r17 = move #0
    56'h09a40000000000,  //  503  r18 = move #0
    56'h09a60000000000,  //  504  r19 = move #0
    56'h09a80000000000,  //  505  r20 = move #0
    56'h09aa0000000000,  //  506  r21 = move #0
    56'h09ac0000000000,  //  507  r22 = move #0
    56'h09ae0000000000,  //  508  r23 = move #0
    56'h09b00000000000,  //  509  r24 = move #0
    56'h09b20000000000,  //  510  r25 = move #0
    56'h09b40000000000   //  511  r26 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h09b60000000000,  //  512  r27 = move #0
    56'h09b80000000000,  //  513  r28 = move #0
    56'h09ba0000000000,  //  514  r29 = move #0
    56'h09bc0000000000,  //  515  r30 = move #0
    56'h09be0000000000,  //  516  r31 = move #0
    56'h44020000000000,  //  517  f1 = logic
    56'h44040000000000,  //  518  f2 = logic
    56'h44060000000000,  //  519  f3 = logic
    56'h44080000000000,  //  520  f4 = logic
    56'h440a0000000000,  //  521  f5 = logic
    56'h440c0000000000,  //  522  f6 = logic
    56'h440e0000000000,  //  523  f7 = logic
    56'h44100000000000,  //  524  f8 = logic
    56'h44120000000000,  //  525  f9 = logic
    56'h44140000000000,  //  526  f10 = logic
    56'h44160000000000,  //  527  f11 = logic
    56'h44180000000000,  //  528  f12 = logic
    56'h441a0000000000,  //  529  f13 = logic
    56'h441c0000000000,  //  530  f14 = logic
    56'h441e0000000000,  //  531  f15 = logic
    56'h48000000000000,  //  532  index = start_index
    56'h54000000004850,  //  533  witness = store r0  +16
    56'h2c000000000000,  //  534  set_modulus r0, r0
    56'h54000000004c90,  //  535  witness = store r0, 17  +16
    56'h00000000000001,  //  536  nop  +1
    56'h50000000004840,  //  537  loaded = load witness
    56'h00000000000000,  //  538  nop
    56'h30000000000000,  //  539  divider = divide r0, r0
    56'h04020000000000,  //  540  r1 = quotient divider
    56'h20020000000000,  //  541  r1 = multiply r0, r0
    56'h24020000000000,  //  542  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  543  r1 = square r0  +12
    56'h0982000000000f,  //  544  r1 = move #0  +15
    56'h70001000000001,  //  545  return  +1
    // _selected_reaches_n
    56'h50000000012010,  //  546  loaded = load n  +16
    56'h00000000000000,  //  547  nop
    56'h0a800000000001,  //  548  r0 = move loaded  +1
    56'h54000000005910,  //  549  bound = store r0  +16
    56'h00000000000001,  //  550  nop  +1
    56'h50000000012010,  //  551  loaded = load n  +16
    56'h00000000000000,  //  552  nop
    56'h0a800000000000,  //  553  r0 = move loaded
    56'h50000000005910,  //  554  loaded = load bound  +16
    56'h00000000000000,  //  555  nop
    56'h16800000000001,  //  556  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  557  f2 = test_zero r0  +2
    56'h44041040000300,  //  558  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  559  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  560  report f2, 15
    56'h58040000001200,  //  561  c2 = count 72
    56'h78001380016402,  //  562  bound = compare_shares c2  +2
    56'h400400000ba802,  //  563  f2 = test_bit verdict  +2
    56'h44041040000300,  //  564  f2 = logic f2, f2, 12
    56'h70001000000001,  //  565  return  +1
    // _is_on_curve
    56'h6c00100000a881,  //  566  call _modulo_p  +1
    56'h080000a0000000,  //  567  r0 = move r5
    56'h50000000010010,  //  568  loaded = load p  +16
    56'h00000000000000,  //  569  nop
    56'h0a820000000000,  //  570  r1 = move loaded
    56'h50000000002150,  //  571  loaded = load operand0  +16
    56'h00000000000000,  //  572  nop
    56'h0a840000000000,  //  573  r2 = move loaded
    56'h50000000002590,  //  574  loaded = load operand1  +16
    56'h24081000000000   //  575  r4 = multiply_short r2, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h0a840000000000,  //  576  r2 = move loaded
    56'h14061020000000,  //  577  r3 = subtract r2, r1
    56'h240a1000000000,  //  578  r5 = multiply_short r2, r0
    56'h50000000014010,  //  579  loaded = load a  +16
    56'h280a2080000000,  //  580  r5 = square r4
    56'h0a8a0000000000,  //  581  r5 = move loaded
    56'h280c28a0000000,  //  582  r6 = square r5
    56'h240e2800000000,  //  583  r7 = multiply_short r5, r0
    56'h50000000014810,  //  584  loaded = load b  +16
    56'h180a28e0000000,  //  585  r5 = add_modular r5, r7
    56'h0a880000000000,  //  586  r4 = move loaded
    56'h24002880000000,  //  587  r0 = multiply_short r5, r4
    56'h24022000000000,  //  588  r1 = multiply_short r4, r0
    56'h34080060000000,  //  589  f4 = test_negative r3
    56'h14001020000001,  //  590  r0 = subtract r2, r1  +1
    56'h34040000000009,  //  591  f2 = test_negative r0  +9
    56'h18000020000001,  //  592  r0 = add_modular r0, r1  +1
    56'h1c0000c0000001,  //  593  r0 = subtract_modular r0, r6  +1
    56'h38060000000002,  //  594  f3 = test_zero r0  +2
    56'h44061880000200,  //  595  f3 = logic f3, f4, 8
    56'h44041840000200,  //  596  f2 = logic f3, f2, 8
    56'h70000000000001,  //  597  return  +1
    // _has_order_n
    56'h6c00100000a881,  //  598  call _modulo_p  +1
    56'h080000a0000000,  //  599  r0 = move r5
    56'h50000000010010,  //  600  loaded = load p  +16
    56'h50000000002150,  //  601  loaded = load operand0  +16
    56'h00000000000000,  //  602  nop
    56'h0a820000000000,  //  603  r1 = move loaded
    56'h50000000002590,  //  604  loaded = load operand1  +16
    56'h24020800000000,  //  605  r1 = multiply_short r1, r0
    56'h0a820000000001,  //  606  r1 = move loaded  +1
    56'h24040800000000,  //  607  r2 = multiply_short r1, r0
    56'h50000000014010,  //  608  loaded = load a  +16
    56'h00000000000000,  //  609  nop
    56'h0a860000000001,  //  610  r3 = move loaded  +1
    56'h24061800000000,  //  611  r3 = multiply_short r3, r0
    56'h50000000014810,  //  612  loaded = load b  +16
    56'h50000000012010,  //  613  loaded = load n  +16
    56'h00000000000000,  //  614  nop
    56'h0a800000000000,  //  615  r0 = move loaded
    56'h50000000013800,  //  616  loaded = load n_top_bit
    56'h54000000005d90,  //  617  bits0 = store r0  +16
    56'h0a800000000001,  //  618  r0 = move loaded  +1
    56'h15880000000041,  //  619  r4 = subtract r0, #2  +1
    56'h6c00080001ba81,  //  620  call _ladder  +1
    56'h080000e0000000,  //  621  r0 = move r7
    56'h38040100000000,  //  622  f2 = test_zero r8
    56'h1c000120000001,  //  623  r0 = subtract_modular r0, r9  +1
    56'h38040000000000,  //  624  f2 = test_zero r0
    56'h440610400000c1,  //  625  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  //  626  f2 = logic f2, f3, 8
    56'h44041040000300,  //  627  f2 = logic f2, f2, 12
    56'h70000000000001,  //  628  return  +1
    // multiple_of_n
    56'h50000000012006,  //  629  loaded = load n  +6
    56'h09800000000000,  //  630  r0 = move #0
    56'h0a820000000000,  //  631  r1 = move loaded
    56'h500000000121c6,  //  632  loaded = load n, 7  +6
    56'h09840000000080,  //  633  r2 = move constant[2]
    56'h0a860000000000,  //  634  r3 = move loaded
    56'h50000000012382,  //  635  loaded = load n, 14  +2
    56'h00000000000000,  //  636  nop
    56'h0a880000000000,  //  637  r4 = move loaded
    56'h50000000003f86,  //  638  loaded = load factor  +6
    56'h00000000000000   //  639  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h0a8a0000000000,  //  640  r5 = move loaded
    56'h50000000004141,  //  641  loaded = load factor, 7  +1
    56'h00000000000000,  //  642  nop
    56'h0a8c0000000001,  //  643  r6 = move loaded  +1
    56'h2c001040000000,  //  644  set_modulus r2, r2
    56'h240208a0000000,  //  645  r1 = multiply_short r1, r5
    56'h240008c0000001,  //  646  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  //  647  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  //  648  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  //  649  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  //  650  r1 = add_modular r0, r1  +1
    56'h540000200041ce,  //  651  blinded = store r1  +14
    56'h00000000000001,  //  652  nop  +1
    56'h50000000004387,  //  653  loaded = load blinded, 7  +7
    56'h240220c0000000,  //  654  r1 = multiply_short r4, r6
    56'h0a820000000001,  //  655  r1 = move loaded  +1
    56'h18000800000001,  //  656  r0 = add_modular r1, r0  +1
    56'h18000040000001,  //  657  r0 = add_modular r0, r2  +1
    56'h5400000000438e,  //  658  blinded = store r0, 7  +14
    56'h00000000000001,  //  659  nop  +1
    56'h50000000004547,  //  660  loaded = load blinded, 14  +7
    56'h00000000000000,  //  661  nop
    56'h0a800000000001,  //  662  r0 = move loaded  +1
    56'h18000060000001,  //  663  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  //  664  r0 = add_modular r0, r5  +1
    56'h5400000000454a,  //  665  blinded = store r0, 14  +10
    56'h00000000000001,  //  666  nop  +1
    56'h50000000004703,  //  667  loaded = load blinded, 21  +3
    56'h00000000000000,  //  668  nop
    56'h0a800000000001,  //  669  r0 = move loaded  +1
    56'h18000020000001,  //  670  r0 = add_modular r0, r1  +1
    56'h54000000004704,  //  671  blinded = store r0, 21  +4
    56'h00000000000001,  //  672  nop  +1
    56'h70000000000001,  //  673  return  +1
    // _modulo_p
    56'h50000000010010,  //  674  loaded = load p  +16
    56'h00000000000000,  //  675  nop
    56'h0a800000000000,  //  676  r0 = move loaded
    56'h50000000010810,  //  677  loaded = load p_inverse  +16
    56'h00000000000000,  //  678  nop
    56'h0a820000000001,  //  679  r1 = move loaded  +1
    56'h2c000020000000,  //  680  set_modulus r0, r1
    56'h50000000011010,  //  681  loaded = load p_r_squared  +16
    56'h00000000000000,  //  682  nop
    56'h0a8a0000000000,  //  683  r5 = move loaded
    56'h50000000011800,  //  684  loaded = load p_top_bit
    56'h00000000000000,  //  685  nop
    56'h0a800000000001,  //  686  r0 = move loaded  +1
    56'h70001000000001,  //  687  return  +1
    // _store
    56'h50000000014010,  //  688  loaded = load a  +16
    56'h00000000000000,  //  689  nop
    56'h0a820000000001,  //  690  r1 = move loaded  +1
    56'h24020860000000,  //  691  r1 = multiply_short r1, r3
    56'h50000000014810,  //  692  loaded = load b  +16
    56'h00000000000000,  //  693  nop
    56'h0a840000000001,  //  694  r2 = move loaded  +1
    56'h24041060000000,  //  695  r2 = multiply_short r2, r3
    56'h500000000050d0,  //  696  loaded = load model_factor  +16
    56'h18041040000000,  //  697  r2 = add_modular r2, r2
    56'h0a840000000000,  //  698  r2 = move loaded
    56'h18081040000000,  //  699  r4 = add_modular r2, r2
    56'h2806104000000d,  //  700  r3 = square r2  +13
    56'h24041840000000,  //  701  r2 = multiply_short r3, r2
    56'h24063060000000,  //  702  r3 = multiply_short r6, r3
    56'h2804186000000b   //  703  r2 = square r3  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h24023840000000,  //  704  r1 = multiply_short r7, r2
    56'h28041040000000,  //  705  r2 = square r2
    56'h2404084000000c,  //  706  r2 = multiply_short r1, r2  +12
    56'h24082040000000,  //  707  r4 = multiply_short r4, r2
    56'h540000600061d0,  //  708  model_x = store r3  +16
    56'h54000020006610,  //  709  model_y = store r1  +16
    56'h54000040006a50,  //  710  model_a = store r2  +16
    56'h54000080006e90,  //  711  model_four_b = store r4  +16
    56'h00000000000001,  //  712  nop  +1
    56'h70001000000001,  //  713  return  +1
    // _check
    56'h500000000061d0,  //  714  loaded = load model_x  +16
    56'h00000000000000,  //  715  nop
    56'h0a860000000000,  //  716  r3 = move loaded
    56'h50000000006610,  //  717  loaded = load model_y  +16
    56'h00000000000000,  //  718  nop
    56'h0a880000000000,  //  719  r4 = move loaded
    56'h50000000006a50,  //  720  loaded = load model_a  +16
    56'h00000000000000,  //  721  nop
    56'h0a8a0000000000,  //  722  r5 = move loaded
    56'h50000000006e90,  //  723  loaded = load model_four_b  +16
    56'h00000000000000,  //  724  nop
    56'h0a8c0000000000,  //  725  r6 = move loaded
    56'h50000000014010,  //  726  loaded = load a  +16
    56'h00000000000000,  //  727  nop
    56'h0a8e0000000001,  //  728  r7 = move loaded  +1
    56'h240e3800000000,  //  729  r7 = multiply_short r7, r0
    56'h50000000014810,  //  730  loaded = load b  +16
    56'h00000000000000,  //  731  nop
    56'h0a900000000001,  //  732  r8 = move loaded  +1
    56'h24004000000000,  //  733  r0 = multiply_short r8, r0
    56'h500000000050d0,  //  734  loaded = load model_factor  +16
    56'h18000000000000,  //  735  r0 = add_modular r0, r0
    56'h0a800000000000,  //  736  r0 = move loaded
    56'h18100000000000,  //  737  r8 = add_modular r0, r0
    56'h2812000000000d,  //  738  r9 = square r0  +13
    56'h24004800000000,  //  739  r0 = multiply_short r9, r0
    56'h24020920000000,  //  740  r1 = multiply_short r1, r9
    56'h2800492000000b,  //  741  r0 = square r9  +11
    56'h24001000000000,  //  742  r0 = multiply_short r2, r0
    56'h28020000000000,  //  743  r1 = square r0
    56'h24023800000000,  //  744  r1 = multiply_short r7, r0
    56'h14001820000001,  //  745  r0 = subtract r3, r1  +1
    56'h38020000000002,  //  746  f1 = test_zero r0  +2
    56'h44020820000300,  //  747  f1 = logic f1, f1, 12
    56'h440208200000c5,  //  748  f1 = logic f1, f1, 3  +5
    56'h2404402000000d,  //  749  r2 = multiply_short r8, r1  +13
    56'h740000020003c0,  //  750  report f1, 15
    56'h14002000000001,  //  751  r0 = subtract r4, r0  +1
    56'h38020000000002,  //  752  f1 = test_zero r0  +2
    56'h44020820000300,  //  753  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  754  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  755  report f1, 15
    56'h14002820000001,  //  756  r0 = subtract r5, r1  +1
    56'h38020000000002,  //  757  f1 = test_zero r0  +2
    56'h44020820000300,  //  758  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  759  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  760  report f1, 15
    56'h14003040000001,  //  761  r0 = subtract r6, r2  +1
    56'h38020000000002,  //  762  f1 = test_zero r0  +2
    56'h44020820000300,  //  763  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  764  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  765  report f1, 15
    56'h70001000000001,  //  766  return  +1
    // _ladder
    56'h6c00100000a881   //  767  call _modulo_p  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h080800a0000000,  //  768  r4 = move r5
    56'h080a0000000000,  //  769  r5 = move r0
    56'h500000000061d0,  //  770  loaded = load model_x  +16
    56'h0b000000000000,  //  771  r0 = move random
    56'h0a8c0000000000,  //  772  r6 = move loaded
    56'h50000000006610,  //  773  loaded = load model_y  +16
    56'h50000000006a50,  //  774  loaded = load model_a  +16
    56'h24000080000000,  //  775  r0 = multiply_short r0, r4
    56'h0a8e0000000000,  //  776  r7 = move loaded
    56'h50000000006e90,  //  777  loaded = load model_four_b  +16
    56'h38020000000000,  //  778  f1 = test_zero r0
    56'h0a900000000000,  //  779  r8 = move loaded
    56'h400200000907c0,  //  780  f1 = test_bit blinded, 831
    56'h08920082000001,  //  781  r9 = move f1 ? r4 : r0  +1
    56'h24143120000000,  //  782  r10 = multiply_short r6, r9
    56'h28024920000000,  //  783  r1 = square r9
    56'h0980000000000b,  //  784  r0 = move #0  +11
    56'h28045140000000,  //  785  r2 = square r10
    56'h24065120000000,  //  786  r3 = multiply_short r10, r9
    56'h24063820000000,  //  787  r3 = multiply_short r7, r1
    56'h5804000000cf83,  //  788  c2 = count 830  +3
    56'h24044020000007,  //  789  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  //  790  r11 = add_modular r3, r3
    56'h1c181060000000,  //  791  r12 = subtract_modular r2, r3
    56'h18185960000000,  //  792  r12 = add_modular r11, r11
    56'h28026180000001,  //  793  r1 = square r12  +1
    56'h18061060000000,  //  794  r3 = add_modular r2, r3
    56'h24041160000002,  //  795  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  //  796  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  //  797  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  //  798  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  //  799  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  //  800  r1 = add_modular r1, r2  +1
    56'h08980022000001,  //  801  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  //  802  r0 = move random
    56'h80001000083840,  //  803  choice = start_shuffle c2, blinded, 1
    56'h24000080000001,  //  804  r0 = multiply_short r0, r4  +1
    56'h8800100008380b,  //  805  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  //  806  f1 = test_zero r0  +2
    56'h08800082000001,  //  807  r0 = move f1 ? r4 : r0  +1
    56'h24046000400000,  //  808  ~r2 = multiply_short r12, r0
    56'h24064800400000,  //  809  ~r3 = multiply_short r9, r0
    56'h24025000400000,  //  810  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  //  811  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  //  812  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  //  813  r14 = square ~r2
    56'h241e0061800000,  //  814  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  //  815  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  //  816  r0 = square ~r0
    56'h24020021800000,  //  817  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  //  818  r2 = multiply_short r8, r13
    56'h240639a0000001,  //  819  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  //  820  r15 = subtract_modular r15, r16
    56'h18207a00000001,  //  821  r16 = add_modular r15, r16  +1
    56'h18208200000003,  //  822  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  //  823  r1 = multiply_short r8, r14
    56'h24040041800000,  //  824  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  //  825  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  //  826  r1 = add_modular r1, r3  +1
    56'h24048020000004,  //  827  r2 = multiply_short r16, r1  +4
    56'h281279e0000000,  //  828  r9 = square r15
    56'h240011a0000000,  //  829  r0 = multiply_short r2, r13
    56'h240009c0000000,  //  830  r0 = multiply_short r1, r14
    56'h18061040000000   //  831  r3 = add_modular r2, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h181a0040000000,  //  832  r13 = add_modular r0, r2
    56'h18001860000000,  //  833  r0 = add_modular r3, r3
    56'h1c000040000000,  //  834  r0 = subtract_modular r0, r2
    56'h240401a0000004,  //  835  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  //  836  r0 = multiply_short r1, r3
    56'h28040000000000,  //  837  r2 = square r0
    56'h24003120000000,  //  838  r0 = multiply_short r6, r9
    56'h18021000000005,  //  839  r1 = add_modular r2, r0  +5
    56'h18181000000005,  //  840  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  //  841  r11 = subtract_modular r2, r0
    56'h1c140800000000,  //  842  r10 = subtract_modular r1, r0
    56'h6000102000c881,  //  843  loop c2 to 802  +1
    56'h80000000083800,  //  844  choice = start_shuffle blinded
    56'h0b000000000001,  //  845  r0 = move random  +1
    56'h24000080000003,  //  846  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  //  847  r0 = move random  +1
    56'h24020080000007,  //  848  r1 = multiply_short r0, r4  +7
    56'h38020000000002,  //  849  f1 = test_zero r0  +2
    56'h08800082000001,  //  850  r0 = move f1 ? r4 : r0  +1
    56'h24005800400000,  //  851  ~r0 = multiply_short r11, r0
    56'h24025000400000,  //  852  ~r1 = multiply_short r10, r0
    56'h24046000400000,  //  853  ~r2 = multiply_short r12, r0
    56'h24064800400000,  //  854  ~r3 = multiply_short r9, r0
    56'h38020020000002,  //  855  f1 = test_zero r1  +2
    56'h088c0882000009,  //  856  r6 = move f1 ? r4 : r1  +9
    56'h240000c0800000,  //  857  r0 = multiply_short ~r0, r6
    56'h240208c0800000,  //  858  r1 = multiply_short ~r1, r6
    56'h240410c0800000,  //  859  r2 = multiply_short ~r2, r6
    56'h240618c0800000,  //  860  r3 = multiply_short ~r3, r6
    56'h500000000061d0,  //  861  loaded = load model_x  +16
    56'h240e1060000000,  //  862  r7 = multiply_short r2, r3
    56'h0a8c0000000000,  //  863  r6 = move loaded
    56'h50000000006610,  //  864  loaded = load model_y  +16
    56'h24123040000000,  //  865  r9 = multiply_short r6, r2
    56'h0a900000000000,  //  866  r8 = move loaded
    56'h50000000006a50,  //  867  loaded = load model_a  +16
    56'h28161040000000,  //  868  r11 = square r2
    56'h0a940000000000,  //  869  r10 = move loaded
    56'h50000000006e90,  //  870  loaded = load model_four_b  +16
    56'h24185040000000,  //  871  r12 = multiply_short r10, r2
    56'h0a940000000000,  //  872  r10 = move loaded
    56'h500000000050d0,  //  873  loaded = load model_factor  +16
    56'h241c5160000000,  //  874  r14 = multiply_short r10, r11
    56'h0a940000000000,  //  875  r10 = move loaded
    56'h241a3000000000,  //  876  r13 = multiply_short r6, r0
    56'h18164800000000,  //  877  r11 = add_modular r9, r0
    56'h18120820000000,  //  878  r9 = add_modular r1, r1
    56'h1c1a4800000000,  //  879  r13 = subtract_modular r9, r0
    56'h181a4100000000,  //  880  r13 = add_modular r8, r8
    56'h280e69a0000000,  //  881  r7 = square r13
    56'h181a69a0000005,  //  882  r13 = add_modular r13, r13  +5
    56'h240e68e0000001,  //  883  r7 = multiply_short r13, r7  +1
    56'h180e61a0000000,  //  884  r7 = add_modular r12, r13
    56'h380400e0000000,  //  885  f2 = test_zero r7
    56'h180e38e0000000,  //  886  r7 = add_modular r7, r7
    56'h38020040000000,  //  887  f1 = test_zero r2
    56'h240e3960000000,  //  888  r7 = multiply_short r7, r11
    56'h240e48e0000000,  //  889  r7 = multiply_short r9, r7
    56'h38060060000002,  //  890  f3 = test_zero r3  +2
    56'h44060860000384,  //  891  f3 = logic f1, f3, 14  +4
    56'h241200e0000000,  //  892  r9 = multiply_short r0, r7
    56'h241610e0000002,  //  893  r11 = multiply_short r2, r7  +2
    56'h181270e0000000,  //  894  r9 = add_modular r14, r7
    56'h44061060000180   //  895  f3 = logic f2, f3, 6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h24184860000000,  //  896  r12 = multiply_short r9, r3
    56'h440618600000c0,  //  897  f3 = logic f3, f3, 3
    56'h44061860000300,  //  898  f3 = logic f3, f3, 12
    56'h440618600000ca,  //  899  f3 = logic f3, f3, 3  +10
    56'h1c0e60e0000001,  //  900  r7 = subtract_modular r12, r7  +1
    56'h740000060003c0,  //  901  report f3, 15
    56'h088c48c4000000,  //  902  r6 = move f2 ? r6 : r9
    56'h94100100000000,  //  903  r8 = negate_modular r8
    56'h240c5940000000,  //  904  r6 = multiply_short r11, r10
    56'h088a3904000000,  //  905  r5 = move f2 ? r8 : r7
    56'h5c0400a0008340,  //  906  c2 = count_from r5, 525
    56'h240e3140000001,  //  907  r7 = multiply_short r6, r10  +1
    56'h28105140000008,  //  908  r8 = square r10  +8
    56'h088c3144000004,  //  909  r6 = move f2 ? r10 : r6  +4
    56'h240c310000000d,  //  910  r6 = multiply_short r6, r8  +13
    56'h300020c0000000,  //  911  divider = divide r4, r6
    56'h00000000000004,  //  912  nop  +4
    56'h6000106000e401,  //  913  loop c2 to 912  +1
    56'h00000000000000,  //  914  nop
    56'h04080000000000,  //  915  r4 = quotient divider
    56'h500000000061d0,  //  916  loaded = load model_x  +16
    56'h24101060000000,  //  917  r8 = multiply_short r2, r3
    56'h0a8c0000000000,  //  918  r6 = move loaded
    56'h50000000006610,  //  919  loaded = load model_y  +16
    56'h50000000006a50,  //  920  loaded = load model_a  +16
    56'h24140060000000,  //  921  r10 = multiply_short r0, r3
    56'h0a920000000000,  //  922  r9 = move loaded
    56'h50000000006e90,  //  923  loaded = load model_four_b  +16
    56'h24121020000000,  //  924  r9 = multiply_short r2, r1
    56'h0a960000000000,  //  925  r11 = move loaded
    56'h24160020000000,  //  926  r11 = multiply_short r0, r1
    56'h24184900000001,  //  927  r12 = multiply_short r9, r8  +1
    56'h241c590000000a,  //  928  r14 = multiply_short r11, r8  +10
    56'h181a5120000001,  //  929  r13 = add_modular r10, r9  +1
    56'h181e69a0000000,  //  930  r15 = add_modular r13, r13
    56'h18105980000000,  //  931  r8 = add_modular r11, r12
    56'h24007100000000,  //  932  r0 = multiply_short r14, r8
    56'h24047900000000,  //  933  r2 = multiply_short r15, r8
    56'h1c105120000000,  //  934  r8 = subtract_modular r10, r9
    56'h1c005980000000,  //  935  r0 = subtract_modular r11, r12
    56'h38040000000000,  //  936  f2 = test_zero r0
    56'h38060040000000,  //  937  f3 = test_zero r2
    56'h28024100000000,  //  938  r1 = square r8
    56'h28020000000000,  //  939  r1 = square r0
    56'h44041060000200,  //  940  f2 = logic f2, f3, 8
    56'h440410400000c3,  //  941  f2 = logic f2, f2, 3  +3
    56'h240471a0000001,  //  942  r2 = multiply_short r14, r13  +1
    56'h18001000000000,  //  943  r0 = add_modular r2, r0
    56'h38060020000000,  //  944  f3 = test_zero r1
    56'h38080060000002,  //  945  f4 = test_zero r3  +2
    56'h240608c0000000,  //  946  r3 = multiply_short r1, r6
    56'h4406188000020c,  //  947  f3 = logic f3, f4, 8  +12
    56'h1c001800000000,  //  948  r0 = subtract_modular r3, r0
    56'h440618600000c0,  //  949  f3 = logic f3, f3, 3
    56'h240000c000000d,  //  950  r0 = multiply_short r0, r6  +13
    56'h18000020000001,  //  951  r0 = add_modular r0, r1  +1
    56'h1c000040000001,  //  952  r0 = subtract_modular r0, r2  +1
    56'h38080000000002,  //  953  f4 = test_zero r0  +2
    56'h44042040000200,  //  954  f2 = logic f4, f2, 8
    56'h44041060000200,  //  955  f2 = logic f2, f3, 8
    56'h44041040000300,  //  956  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  957  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  958  report f2, 15
    56'h080000e0000000   //  959  r0 = move r7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h080200a0000000,  //  960  r1 = move r5
    56'h08040080000000,  //  961  r2 = move r4
    56'h44020800000300,  //  962  f1 = logic f1, 12
    56'h70001800000001,  //  963  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  //  964  f1 = logic f1, f1, 12
    56'h08000000000000,  //  965  r0 = move r0
    56'h08020020000000,  //  966  r1 = move r1
    56'h08040040000001,  //  967  r2 = move r2  +1
    56'h6c00200001cbc1,  //  968  call store_point  +1
    56'h440408200000c0,  //  969  f2 = logic f1, f1, 3
    56'h74000064000040,  //  970  report f2, 1
    56'h74000002000280,  //  971  report f1, 10
    56'h70000000000001,  //  972  return  +1
    // given_digest
    56'h50000000003680,  //  973  loaded = load operand5
    56'h00000000000000,  //  974  nop
    56'h0a800000000001,  //  975  r0 = move loaded  +1
    56'h158000000000c1,  //  976  r0 = subtract r0, #66  +1
    56'h38020000000002,  //  977  f1 = test_zero r0  +2
    56'h50000000003680,  //  978  loaded = load operand5
    56'h00000000000000,  //  979  nop
    56'h0a800000000001,  //  980  r0 = move loaded  +1
    56'h158000000000c1,  //  981  r0 = subtract r0, #66  +1
    56'h38040000000002,  //  982  f2 = test_zero r0  +2
    56'h44040840000180,  //  983  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  984  f2 = logic f2, f2, 3
    56'h44041040000300,  //  985  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  986  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  987  report f2, 15
    56'h440208200000c0,  //  988  f1 = logic f1, f1, 3
    56'h6800000200fa81,  //  989  skip to 1002 unless f1  +1
    56'h6c00080001dcc1,  //  990  call _digest_misfits  +1
    56'h44021000000300,  //  991  f1 = logic f2, 12
    56'h6c00080001dcc1,  //  992  call _digest_misfits  +1
    56'h44041000000300,  //  993  f2 = logic f2, 12
    56'h44040840000180,  //  994  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  995  f2 = logic f2, f2, 3
    56'h44041040000300,  //  996  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  997  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  998  report f2, 15
    56'h6800000200fa81,  //  999  skip to 1002 unless f1  +1
    56'h74000000000200,  // 1000  report 8
    56'h7c000000000000,  // 1001  halt
    56'h70000000000001,  // 1002  return  +1
    // sign
    56'h58020000000500,  // 1003  c1 = count 20
    56'h78000a2000002c,  // 1004  random = seed c1  +44
    56'h6c001000007941,  // 1005  call scrub  +1
    56'h58020000001a00,  // 1006  c1 = count 104
    56'h78000a00010702,  // 1007  blinded = entropy c1  +2
    56'h6c000800010e81,  // 1008  call _sign  +1
    56'h44020800000300,  // 1009  f1 = logic f1, 12
    56'h440208200000c0,  // 1010  f1 = logic f1, f1, 3
    56'h74000002000380,  // 1011  report f1, 14
    56'h70000000000001,  // 1012  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000001100,  // 1013  c1 = count 68
    56'h78000b20000002,  // 1014  nonce = split c1  +2
    56'h6c001000007941,  // 1015  call scrub  +1
    56'h70000000000001,  // 1016  return  +1
    // selected_is_scalar
    56'h09800000000101,  // 1017  r0 = move #1  +1
    56'h54000000005910,  // 1018  bound = store r0  +16
    56'h00000000000001,  // 1019  nop  +1
    56'h09800000000100,  // 1020  r0 = move #1
    56'h50000000005910,  // 1021  loaded = load bound  +16
    56'h00000000000000,  // 1022  nop
    56'h16800000000001   // 1023  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h38020000000002,  // 1024  f1 = test_zero r0  +2
    56'h44020820000300,  // 1025  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1026  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1027  report f1, 15
    56'h58040000001200,  // 1028  c2 = count 72
    56'h78001380016402,  // 1029  bound = compare_shares c2  +2
    56'h400200000ba802,  // 1030  f1 = test_bit verdict  +2
    56'h44020820000300,  // 1031  f1 = logic f1, f1, 12
    56'h6c001000008881,  // 1032  call _selected_reaches_n  +1
    56'h44041000000300,  // 1033  f2 = logic f2, 12
    56'h440410400000c0,  // 1034  f2 = logic f2, f2, 3
    56'h44020840000200,  // 1035  f1 = logic f1, f2, 8
    56'h70001800000001,  // 1036  return  +1
    // multiple_of_n
    56'h50000000012006,  // 1037  loaded = load n  +6
    56'h09800000000000,  // 1038  r0 = move #0
    56'h0a820000000000,  // 1039  r1 = move loaded
    56'h500000000121c6,  // 1040  loaded = load n, 7  +6
    56'h09840000000080,  // 1041  r2 = move constant[2]
    56'h0a860000000000,  // 1042  r3 = move loaded
    56'h50000000012382,  // 1043  loaded = load n, 14  +2
    56'h00000000000000,  // 1044  nop
    56'h0a880000000000,  // 1045  r4 = move loaded
    56'h50000000003f86,  // 1046  loaded = load factor  +6
    56'h00000000000000,  // 1047  nop
    56'h0a8a0000000000,  // 1048  r5 = move loaded
    56'h50000000004141,  // 1049  loaded = load factor, 7  +1
    56'h00000000000000,  // 1050  nop
    56'h0a8c0000000001,  // 1051  r6 = move loaded  +1
    56'h2c001040000000,  // 1052  set_modulus r2, r2
    56'h240208a0000000,  // 1053  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1054  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1055  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1056  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 1057  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1058  r1 = add_modular r0, r1  +1
    56'h540000200041ce,  // 1059  blinded = store r1  +14
    56'h00000000000001,  // 1060  nop  +1
    56'h50000000004387,  // 1061  loaded = load blinded, 7  +7
    56'h240220c0000000,  // 1062  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 1063  r1 = move loaded  +1
    56'h18000800000001,  // 1064  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1065  r0 = add_modular r0, r2  +1
    56'h5400000000438e,  // 1066  blinded = store r0, 7  +14
    56'h00000000000001,  // 1067  nop  +1
    56'h50000000004547,  // 1068  loaded = load blinded, 14  +7
    56'h00000000000000,  // 1069  nop
    56'h0a800000000001,  // 1070  r0 = move loaded  +1
    56'h18000060000001,  // 1071  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1072  r0 = add_modular r0, r5  +1
    56'h5400000000454a,  // 1073  blinded = store r0, 14  +10
    56'h00000000000001,  // 1074  nop  +1
    56'h50000000004703,  // 1075  loaded = load blinded, 21  +3
    56'h00000000000000,  // 1076  nop
    56'h0a800000000001,  // 1077  r0 = move loaded  +1
    56'h18000020000001,  // 1078  r0 = add_modular r0, r1  +1
    56'h54000000004704,  // 1079  blinded = store r0, 21  +4
    56'h00000000000001,  // 1080  nop  +1
    56'h70000000000001,  // 1081  return  +1
    // _sign
    56'h58040000001100,  // 1082  c2 = count 68
    56'h78001300002302,  // 1083  key = refresh c2  +2
    56'h6c00180000fe41,  // 1084  call selected_is_scalar  +1
    56'h44020800000300,  // 1085  f1 = logic f1, 12
    56'h440208200000c0,  // 1086  f1 = logic f1, f1, 3
    56'h68000002011081   // 1087  skip to 1090 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h740000000001c0,  // 1088  report 7
    56'h7c000000000000,  // 1089  halt
    56'h58040000000900,  // 1090  c2 = count 36
    56'h7800120000fe02,  // 1091  factor = entropy c2  +2
    56'h6c00100001e781,  // 1092  call multiple_of_n  +1
    56'h500000000072cf,  // 1093  loaded = load blinded_key  +15
    56'h00000000000000,  // 1094  nop
    56'h0a800000000001,  // 1095  r0 = move loaded  +1
    56'h5400000000484f,  // 1096  witness = store r0  +15
    56'h500000000076c9,  // 1097  loaded = load blinded_key, 16  +9
    56'h00000000000000,  // 1098  nop
    56'h0a800000000001,  // 1099  r0 = move loaded  +1
    56'h54000000004c49,  // 1100  witness = store r0, 16  +9
    56'h00000000000001,  // 1101  nop  +1
    56'h6c00100001e781,  // 1102  call multiple_of_n  +1
    56'h500000000072cf,  // 1103  loaded = load blinded_key  +15
    56'h00000000000000,  // 1104  nop
    56'h0a800000000000,  // 1105  r0 = move loaded
    56'h5000000000484f,  // 1106  loaded = load witness  +15
    56'h00000000000000,  // 1107  nop
    56'h16800000000001,  // 1108  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1109  f1 = test_zero r0  +2
    56'h44020820000300,  // 1110  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1111  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1112  report f1, 15
    56'h500000000076c9,  // 1113  loaded = load blinded_key, 16  +9
    56'h00000000000000,  // 1114  nop
    56'h0a800000000000,  // 1115  r0 = move loaded
    56'h50000000004c49,  // 1116  loaded = load witness, 16  +9
    56'h00000000000000,  // 1117  nop
    56'h16800000000001,  // 1118  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1119  f1 = test_zero r0  +2
    56'h44020820000300,  // 1120  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1121  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1122  report f1, 15
    56'h6c001000007941,  // 1123  call scrub  +1
    56'h58040000001a00,  // 1124  c2 = count 104
    56'h7800134001cb02,  // 1125  blinded_key = add_shares c2  +2
    56'h6c00100000a881,  // 1126  call _modulo_p  +1
    56'h080600a0000000,  // 1127  r3 = move r5
    56'h0b020000000001,  // 1128  r1 = move random  +1
    56'h2402086000000d,  // 1129  r1 = multiply_short r1, r3  +13
    56'h38020020000002,  // 1130  f1 = test_zero r1  +2
    56'h548008620050d0,  // 1131  model_factor = store f1 ? r3 : r1  +16
    56'h50000000015010,  // 1132  loaded = load gx  +16
    56'h00000000000000,  // 1133  nop
    56'h0a820000000001,  // 1134  r1 = move loaded  +1
    56'h240c0860000000,  // 1135  r6 = multiply_short r1, r3
    56'h50000000015810,  // 1136  loaded = load gy  +16
    56'h00000000000000,  // 1137  nop
    56'h0a820000000001,  // 1138  r1 = move loaded  +1
    56'h240e086000000d,  // 1139  r7 = multiply_short r1, r3  +13
    56'h6c00100000ac01,  // 1140  call _store  +1
    56'h6c00100000a881,  // 1141  call _modulo_p  +1
    56'h080000a0000000,  // 1142  r0 = move r5
    56'h50000000015010,  // 1143  loaded = load gx  +16
    56'h00000000000000,  // 1144  nop
    56'h0a820000000001,  // 1145  r1 = move loaded  +1
    56'h24020800000000,  // 1146  r1 = multiply_short r1, r0
    56'h50000000015810,  // 1147  loaded = load gy  +16
    56'h00000000000000,  // 1148  nop
    56'h0a840000000001,  // 1149  r2 = move loaded  +1
    56'h2404100000000d,  // 1150  r2 = multiply_short r2, r0  +13
    56'h6c00100000b281   // 1151  call _check  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h6c00180000bfc1,  // 1152  call _ladder  +1
    56'h08000000000000,  // 1153  r0 = move r0
    56'h08020020000000,  // 1154  r1 = move r1
    56'h08040040000001,  // 1155  r2 = move r2  +1
    56'h6c00180001f2c1,  // 1156  call _finish  +1
    56'h44021000000300,  // 1157  f1 = logic f2, 12
    56'h70000800000001,  // 1158  return  +1
    // _decide
    56'h500000000029d0,  // 1159  loaded = load operand2  +16
    56'h00000000000000,  // 1160  nop
    56'h0a800000000000,  // 1161  r0 = move loaded
    56'h50000000002e10,  // 1162  loaded = load operand3  +16
    56'h08020000000000,  // 1163  r1 = move r0
    56'h0a960000000001,  // 1164  r11 = move loaded  +1
    56'h6c000800020cc1,  // 1165  call _require_scalar  +1
    56'h08020160000001,  // 1166  r1 = move r11  +1
    56'h6c000800020cc1,  // 1167  call _require_scalar  +1
    56'h6c002000020fc1,  // 1168  call modulo_n  +1
    56'h081800c0000000,  // 1169  r12 = move r6
    56'h081a0140000000,  // 1170  r13 = move r10
    56'h081c0180000000,  // 1171  r14 = move r12
    56'h080601a0000001,  // 1172  r3 = move r13  +1
    56'h6c002000021341,  // 1173  call cut_digest  +1
    56'h08020020000000,  // 1174  r1 = move r1
    56'h08040040000000,  // 1175  r2 = move r2
    56'h24065980000000,  // 1176  r3 = multiply_short r11, r12
    56'h5c0201a000834c,  // 1177  c1 = count_from r13, 525  +12
    56'h2406106000000d,  // 1178  r3 = multiply_short r2, r3  +13
    56'h30006060000000,  // 1179  divider = divide r12, r3
    56'h00000000000004,  // 1180  nop  +4
    56'h60000860012701,  // 1181  loop c1 to 1180  +1
    56'h00000000000000,  // 1182  nop
    56'h04000000000000,  // 1183  r0 = quotient divider
    56'h24020180000000,  // 1184  r1 = multiply_short r0, r12
    56'h2402080000000c,  // 1185  r1 = multiply_short r1, r0  +12
    56'h24021020000000,  // 1186  r1 = multiply_short r2, r1
    56'h25aa080000010c,  // 1187  r21 = multiply_short r1, #1  +12
    56'h2400080000000d,  // 1188  r0 = multiply_short r1, r0  +13
    56'h25ac000000010d,  // 1189  r22 = multiply_short r0, #1  +13
    56'h6c00100000a881,  // 1190  call _modulo_p  +1
    56'h081800a0000001,  // 1191  r12 = move r5  +1
    56'h6c001000021b41,  // 1192  call given_point  +1
    56'h380402a0000000,  // 1193  f2 = test_zero r21
    56'h080602a0000001,  // 1194  r3 = move r21  +1
    56'h6c000800022a81,  // 1195  call _recode_first  +1
    56'h44061800000300,  // 1196  f3 = logic f3, 12
    56'h44082000000300,  // 1197  f4 = logic f4, 12
    56'h080602c0000001,  // 1198  r3 = move r22  +1
    56'h6c000800022e81,  // 1199  call _recode_second  +1
    56'h440a2800000300,  // 1200  f5 = logic f5, 12
    56'h440c3000000300,  // 1201  f6 = logic f6, 12
    56'h6c00100000a881,  // 1202  call _modulo_p  +1
    56'h080000a0000000,  // 1203  r0 = move r5
    56'h50000000014010,  // 1204  loaded = load a  +16
    56'h00000000000000,  // 1205  nop
    56'h0a820000000001,  // 1206  r1 = move loaded  +1
    56'h240e0800000000,  // 1207  r7 = multiply_short r1, r0
    56'h50000000015010,  // 1208  loaded = load gx  +16
    56'h081000e0000000,  // 1209  r8 = move r7
    56'h0a820000000001,  // 1210  r1 = move loaded  +1
    56'h24120800000000,  // 1211  r9 = multiply_short r1, r0
    56'h50000000015810,  // 1212  loaded = load gy  +16
    56'h00000000000000,  // 1213  nop
    56'h0a820000000001,  // 1214  r1 = move loaded  +1
    56'h24160800000000   // 1215  r11 = multiply_short r1, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h50000000002150,  // 1216  loaded = load operand0  +16
    56'h00000000000000,  // 1217  nop
    56'h0a820000000001,  // 1218  r1 = move loaded  +1
    56'h24180800000000,  // 1219  r12 = multiply_short r1, r0
    56'h50000000002590,  // 1220  loaded = load operand1  +16
    56'h00000000000000,  // 1221  nop
    56'h0a820000000001,  // 1222  r1 = move loaded  +1
    56'h241a080000000d,  // 1223  r13 = multiply_short r1, r0  +13
    56'h6c000800023281,  // 1224  call ladder_start  +1
    56'h081c0080000000,  // 1225  r14 = move r4
    56'h081e0020000000,  // 1226  r15 = move r1
    56'h08200040000000,  // 1227  r16 = move r2
    56'h08220060000000,  // 1228  r17 = move r3
    56'h082400a0000000,  // 1229  r18 = move r5
    56'h08180000000000,  // 1230  r12 = move r0
    56'h08120180000000,  // 1231  r9 = move r12
    56'h081601a0000000,  // 1232  r11 = move r13
    56'h081000e0000001,  // 1233  r8 = move r7  +1
    56'h6c000800023281,  // 1234  call ladder_start  +1
    56'h08020080000000,  // 1235  r1 = move r4
    56'h08040020000000,  // 1236  r2 = move r1
    56'h08060040000000,  // 1237  r3 = move r2
    56'h08080060000000,  // 1238  r4 = move r3
    56'h080000a0000000,  // 1239  r0 = move r5
    56'h080a0000000000,  // 1240  r5 = move r0
    56'h50000000013800,  // 1241  loaded = load n_top_bit
    56'h441000000003c0,  // 1242  f8 = logic 15
    56'h0a8e0000000000,  // 1243  r7 = move loaded
    56'h440e00000003c0,  // 1244  f7 = logic 15
    56'h5c0200e00083c0,  // 1245  c1 = count_from r7, 527
    56'h080e01c0000000,  // 1246  r7 = move r14
    56'h081001e0000000,  // 1247  r8 = move r15
    56'h08120200000000,  // 1248  r9 = move r16
    56'h08160220000000,  // 1249  r11 = move r17
    56'h08180240000000,  // 1250  r12 = move r18
    56'h081a0180000001,  // 1251  r13 = move r12  +1
    56'h401208000bb040,  // 1252  f9 = test_bit c1, bits0, 1
    56'h401608000f2841,  // 1253  f11 = test_bit c1, bits1, 1  +1
    56'h44144900000180,  // 1254  f10 = logic f9, f8, 6
    56'h089c40f4000000,  // 1255  r14 = move f10 ? r7 : r8
    56'h089e5934000000,  // 1256  r15 = move f10 ? r9 : r11
    56'h24227180000000,  // 1257  r17 = multiply_short r14, r12
    56'h08a04974000000,  // 1258  r16 = move f10 ? r11 : r9
    56'h441858e0000180,  // 1259  f12 = logic f11, f7, 6
    56'h241c81e0000000,  // 1260  r14 = multiply_short r16, r15
    56'h08a01898000000,  // 1261  r16 = move f12 ? r4 : r3
    56'h440e5800000300,  // 1262  f7 = logic f11, 12
    56'h282a79e0000000,  // 1263  r21 = square r15
    56'h08a21038000000,  // 1264  r17 = move f12 ? r1 : r2
    56'h08a42078000000,  // 1265  r18 = move f12 ? r3 : r4
    56'h242c8800000001,  // 1266  r22 = multiply_short r17, r0  +1
    56'h08a00858000000,  // 1267  r16 = move f12 ? r2 : r1
    56'h24208240000000,  // 1268  r16 = multiply_short r16, r18
    56'h1c268220000000,  // 1269  r19 = subtract_modular r16, r17
    56'h08a03914000000,  // 1270  r16 = move f10 ? r8 : r7
    56'h24308000000000,  // 1271  r24 = multiply_short r16, r0
    56'h1c2881c0000000,  // 1272  r20 = subtract_modular r16, r14
    56'h1c2089c0000000,  // 1273  r16 = subtract_modular r17, r14
    56'h24348180000000,  // 1274  r26 = multiply_short r16, r12
    56'h182c8220000001,  // 1275  r22 = add_modular r16, r17  +1
    56'h243481c0000000,  // 1276  r26 = multiply_short r16, r14
    56'h1c2eb2a0000000,  // 1277  r23 = subtract_modular r22, r21
    56'h44104800000300,  // 1278  f8 = logic f9, 12
    56'h24248a00000001   // 1279  r18 = multiply_short r17, r16  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h1c22b200000000,  // 1280  r17 = subtract_modular r22, r16
    56'h281c9240000000,  // 1281  r14 = square r18
    56'h18308ac0000000,  // 1282  r24 = add_modular r17, r22
    56'h1c32c200000000,  // 1283  r25 = subtract_modular r24, r16
    56'h24328a00000001,  // 1284  r25 = multiply_short r17, r16  +1
    56'h1c24d1c0000000,  // 1285  r18 = subtract_modular r26, r14
    56'h24222a40000002,  // 1286  r17 = multiply_short r5, r18  +2
    56'h2420aa40000002,  // 1287  r16 = multiply_short r21, r18  +2
    56'h240ea9c0000001,  // 1288  r7 = multiply_short r21, r14  +1
    56'h1c30c1c0000000,  // 1289  r24 = subtract_modular r24, r14
    56'h24207320000002,  // 1290  r16 = multiply_short r14, r25  +2
    56'h242ab220000002,  // 1291  r21 = multiply_short r22, r17  +2
    56'h24027200000001,  // 1292  r1 = multiply_short r14, r16  +1
    56'h181e9200000000,  // 1293  r15 = add_modular r18, r16
    56'h242069e0000000,  // 1294  r16 = multiply_short r13, r15
    56'h1820d200000000,  // 1295  r16 = add_modular r26, r16
    56'h181039e0000000,  // 1296  r8 = add_modular r7, r15
    56'h241282a0000001,  // 1297  r9 = multiply_short r16, r21  +1
    56'h1824ca00000000,  // 1298  r18 = add_modular r25, r16
    56'h241cb9e0000001,  // 1299  r14 = multiply_short r23, r15  +1
    56'h181caa00000000,  // 1300  r14 = add_modular r21, r16
    56'h240691c0000001,  // 1301  r3 = multiply_short r18, r14  +1
    56'h180409c0000000,  // 1302  r2 = add_modular r1, r14
    56'h241cc1c0000002,  // 1303  r14 = multiply_short r24, r14  +2
    56'h280071c0000002,  // 1304  r0 = square r14  +2
    56'h240a8a60000001,  // 1305  r5 = multiply_short r17, r19  +1
    56'h18167120000000,  // 1306  r11 = add_modular r14, r9
    56'h281879e0000004,  // 1307  r12 = square r15  +4
    56'h18087060000000,  // 1308  r4 = add_modular r14, r3
    56'h241a8280000000,  // 1309  r13 = multiply_short r16, r20
    56'h60000820013901,  // 1310  loop c1 to 1252  +1
    56'h0000000000000a,  // 1311  nop  +10
    56'h441041000000c0,  // 1312  f8 = logic f8, f8, 3
    56'h088e3910000000,  // 1313  r7 = move f8 ? r8 : r7
    56'h08904970000000,  // 1314  r8 = move f8 ? r11 : r9
    56'h440e38e00000c0,  // 1315  f7 = logic f7, f7, 3
    56'h0886084e000000,  // 1316  r3 = move f7 ? r2 : r1
    56'h0888188e000000,  // 1317  r4 = move f7 ? r4 : r3
    56'h50000000011010,  // 1318  loaded = load p_r_squared  +16
    56'h00000000000000,  // 1319  nop
    56'h0a920000000000,  // 1320  r9 = move loaded
    56'h50000000011800,  // 1321  loaded = load p_top_bit
    56'h08040120000000,  // 1322  r2 = move r9
    56'h0a960000000000,  // 1323  r11 = move loaded
    56'h50000000015010,  // 1324  loaded = load gx  +16
    56'h08180160000000,  // 1325  r12 = move r11
    56'h0a800000000000,  // 1326  r0 = move loaded
    56'h081a01a0000000,  // 1327  r13 = move r13
    56'h241c0120000000,  // 1328  r14 = multiply_short r0, r9
    56'h50000000015810,  // 1329  loaded = load gy  +16
    56'h44061800000300,  // 1330  f3 = logic f3, 12
    56'h0a800000000000,  // 1331  r0 = move loaded
    56'h44082000000300,  // 1332  f4 = logic f4, 12
    56'h241e0120000000,  // 1333  r15 = multiply_short r0, r9
    56'h50000000002150,  // 1334  loaded = load operand0  +16
    56'h00000000000000,  // 1335  nop
    56'h0a800000000001,  // 1336  r0 = move loaded  +1
    56'h24200120000000,  // 1337  r16 = multiply_short r0, r9
    56'h50000000002590,  // 1338  loaded = load operand1  +16
    56'h00000000000000,  // 1339  nop
    56'h0a800000000001,  // 1340  r0 = move loaded  +1
    56'h2422012000000d,  // 1341  r17 = multiply_short r0, r9  +13
    56'h6c000800023701,  // 1342  call _affine  +1
    56'h082a0000000000   // 1343  r21 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h082c0020000000,  // 1344  r22 = move r1
    56'h08040120000000,  // 1345  r2 = move r9
    56'h08180160000000,  // 1346  r12 = move r11
    56'h080e0060000000,  // 1347  r7 = move r3
    56'h08100080000000,  // 1348  r8 = move r4
    56'h081a00a0000000,  // 1349  r13 = move r5
    56'h081c0200000000,  // 1350  r14 = move r16
    56'h081e0220000000,  // 1351  r15 = move r17
    56'h44062800000300,  // 1352  f3 = logic f5, 12
    56'h44083000000300,  // 1353  f4 = logic f6, 12
    56'h6c000800023701,  // 1354  call _affine  +1
    56'h08000000000000,  // 1355  r0 = move r0
    56'h08020020000000,  // 1356  r1 = move r1
    56'h1c0202a0000000,  // 1357  r1 = subtract_modular r0, r21
    56'h1c040ac0000000,  // 1358  r2 = subtract_modular r1, r22
    56'h38060020000000,  // 1359  f3 = test_zero r1
    56'h50000000014010,  // 1360  loaded = load a  +16
    56'h2802aaa0000000,  // 1361  r1 = square r21
    56'h0a860000000000,  // 1362  r3 = move loaded
    56'h1806b2c0000000,  // 1363  r3 = add_modular r22, r22
    56'h24021920000000,  // 1364  r1 = multiply_short r3, r9
    56'h08820866000000,  // 1365  r1 = move f3 ? r3 : r1
    56'h5c020160008340,  // 1366  c1 = count_from r11, 525
    56'h30004820000007,  // 1367  divider = divide r9, r1  +7
    56'h18060820000001,  // 1368  r3 = add_modular r1, r1  +1
    56'h18061820000001,  // 1369  r3 = add_modular r3, r1  +1
    56'h18021820000001,  // 1370  r1 = add_modular r3, r1  +1
    56'h08821026000001,  // 1371  r1 = move f3 ? r1 : r2  +1
    56'h00000000000004,  // 1372  nop  +4
    56'h60000860015701,  // 1373  loop c1 to 1372  +1
    56'h00000000000000,  // 1374  nop
    56'h04040000000000,  // 1375  r2 = quotient divider
    56'h38080040000000,  // 1376  f4 = test_zero r2
    56'h24040840000000,  // 1377  r2 = multiply_short r1, r2
    56'h09820000000000,  // 1378  r1 = move #0
    56'h440820800000c0,  // 1379  f4 = logic f4, f4, 3
    56'h4406188000020a,  // 1380  f3 = logic f3, f4, 8  +10
    56'h2804104000000d,  // 1381  r2 = square r2  +13
    56'h1c0412a0000001,  // 1382  r2 = subtract_modular r2, r21  +1
    56'h1c041000000001,  // 1383  r2 = subtract_modular r2, r0  +1
    56'h08821026000001,  // 1384  r1 = move f3 ? r1 : r2  +1
    56'h08800804000001,  // 1385  r0 = move f2 ? r0 : r1  +1
    56'h2580000000010d,  // 1386  r0 = multiply_short r0, #1  +13
    56'h6c002000020fc1,  // 1387  call modulo_n  +1
    56'h240000c000000d,  // 1388  r0 = multiply_short r0, r6  +13
    56'h2580000000010d,  // 1389  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1390  r0 = move r0  +1
    56'h54000000003710,  // 1391  result0 = store r0  +16
    56'h00000000000001,  // 1392  nop  +1
    56'h50000000003710,  // 1393  loaded = load result0  +16
    56'h00000000000000,  // 1394  nop
    56'h0a800000000000,  // 1395  r0 = move loaded
    56'h500000000029d0,  // 1396  loaded = load operand2  +16
    56'h00000000000000,  // 1397  nop
    56'h16800000000001,  // 1398  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1399  f2 = test_zero r0  +2
    56'h70000000000001,  // 1400  return  +1
    // absorb_message
    56'h6c000800023b81,  // 1401  call begin_chosen  +1
    56'h78000000000002,  // 1402  receive  +2
    56'h50000000000880,  // 1403  loaded = load chunk_length
    56'h09800000000141,  // 1404  r0 = move #256  +1
    56'h16800000000001,  // 1405  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1406  f1 = test_negative r0  +2
    56'h50000000000880   // 1407  loaded = load chunk_length
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h09800000000141,  // 1408  r0 = move #256  +1
    56'h16800000000001,  // 1409  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1410  f2 = test_negative r0  +2
    56'h44040840000180,  // 1411  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1412  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1413  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1414  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1415  report f2, 15
    56'h680000020162c1,  // 1416  skip to 1419 unless f1  +1
    56'h74000000000200,  // 1417  report 8
    56'h7c000000000000,  // 1418  halt
    56'h40020000011200,  // 1419  f1 = test_bit chunk_length, 8
    56'h50000000000880,  // 1420  loaded = load chunk_length
    56'h00000000000000,  // 1421  nop
    56'h440208200000c0,  // 1422  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1423  c1 = count_from loaded, 256  +2
    56'h78000c20004502,  // 1424  sha2_absorb c1, chunk0  +2
    56'h68000002015e81,  // 1425  skip to 1402 unless f1  +1
    56'h70000000000001,  // 1426  return  +1
    // sign_deterministically
    56'h6c000800023b81,  // 1427  call begin_chosen  +1
    56'h50000000013800,  // 1428  loaded = load n_top_bit
    56'h09800000000180,  // 1429  r0 = move #3
    56'h0a860000000001,  // 1430  r3 = move loaded  +1
    56'h6c000800024481,  // 1431  call shifted_right  +1
    56'h08020080000001,  // 1432  r1 = move r4  +1
    56'h11820800000101,  // 1433  r1 = add r1, #1  +1
    56'h54000020007d90,  // 1434  candidate_bytes0 = store r1  +16
    56'h00000000000001,  // 1435  nop  +1
    56'h50000000013800,  // 1436  loaded = load n_top_bit
    56'h09800000000180,  // 1437  r0 = move #3
    56'h0a860000000001,  // 1438  r3 = move loaded  +1
    56'h6c000800024481,  // 1439  call shifted_right  +1
    56'h08020080000001,  // 1440  r1 = move r4  +1
    56'h11820800000100,  // 1441  r1 = add r1, #1
    56'h50000000007d90,  // 1442  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 1443  nop
    56'h16820800000001,  // 1444  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1445  f1 = test_zero r1  +2
    56'h44020820000300,  // 1446  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1447  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1448  report f1, 15
    56'h50000000003680,  // 1449  loaded = load operand5
    56'h00000000000000,  // 1450  nop
    56'h0a820000000000,  // 1451  r1 = move loaded
    56'h50000000013800,  // 1452  loaded = load n_top_bit
    56'h10020820000001,  // 1453  r1 = add r1, r1  +1
    56'h10020820000001,  // 1454  r1 = add r1, r1  +1
    56'h10020820000001,  // 1455  r1 = add r1, r1  +1
    56'h16820800000001,  // 1456  r1 = subtract r1, loaded  +1
    56'h15800800000100,  // 1457  r0 = subtract r1, #1
    56'h50000000003250,  // 1458  loaded = load operand4  +16
    56'h00000000000000,  // 1459  nop
    56'h0a860000000001,  // 1460  r3 = move loaded  +1
    56'h6c000800024481,  // 1461  call shifted_right  +1
    56'h080a0080000001,  // 1462  r5 = move r4  +1
    56'h6c002000020fc1,  // 1463  call modulo_n  +1
    56'h240228c000000d,  // 1464  r1 = multiply_short r5, r6  +13
    56'h2582080000010d,  // 1465  r1 = multiply_short r1, #1  +13
    56'h540000200081d0,  // 1466  reduced_digest = store r1  +16
    56'h00000000000001,  // 1467  nop  +1
    56'h50000000003680,  // 1468  loaded = load operand5
    56'h00000000000000,  // 1469  nop
    56'h0a820000000000,  // 1470  r1 = move loaded
    56'h50000000013800   // 1471  loaded = load n_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h10020820000001,  // 1472  r1 = add r1, r1  +1
    56'h10020820000001,  // 1473  r1 = add r1, r1  +1
    56'h10020820000001,  // 1474  r1 = add r1, r1  +1
    56'h16820800000001,  // 1475  r1 = subtract r1, loaded  +1
    56'h15800800000100,  // 1476  r0 = subtract r1, #1
    56'h50000000003250,  // 1477  loaded = load operand4  +16
    56'h00000000000000,  // 1478  nop
    56'h0a860000000001,  // 1479  r3 = move loaded  +1
    56'h6c000800024481,  // 1480  call shifted_right  +1
    56'h08000080000001,  // 1481  r0 = move r4  +1
    56'h6c002000020fc1,  // 1482  call modulo_n  +1
    56'h240000c000000d,  // 1483  r0 = multiply_short r0, r6  +13
    56'h25800000000100,  // 1484  r0 = multiply_short r0, #1
    56'h500000000081d0,  // 1485  loaded = load reduced_digest  +16
    56'h00000000000000,  // 1486  nop
    56'h16800000000001,  // 1487  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1488  f1 = test_zero r0  +2
    56'h44020820000300,  // 1489  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1490  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1491  report f1, 15
    56'h09800000000141,  // 1492  r0 = move #256  +1
    56'h54000000008600,  // 1493  separators = store r0
    56'h00000000000001,  // 1494  nop  +1
    56'h09800000000140,  // 1495  r0 = move #256
    56'h50000000008600,  // 1496  loaded = load separators
    56'h00000000000000,  // 1497  nop
    56'h16800000000001,  // 1498  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1499  f1 = test_zero r0  +2
    56'h44020820000300,  // 1500  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1501  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1502  report f1, 15
    56'h58020000000500,  // 1503  c1 = count 20
    56'h78000a2000002c,  // 1504  random = seed c1  +44
    56'h6c001000007941,  // 1505  call scrub  +1
    56'h58020000001100,  // 1506  c1 = count 68
    56'h78000b00002302,  // 1507  key = refresh c1  +2
    56'h6c0018000249c1,  // 1508  call _seed_nonces  +1
    56'h58020000003fc0,  // 1509  c1 = count 255
    56'h6c001800025c81,  // 1510  call _derive_nonce  +1
    56'h6c00180000fe41,  // 1511  call selected_is_scalar  +1
    56'h44020800000300,  // 1512  f1 = logic f1, 12
    56'h68000002018481,  // 1513  skip to 1554 unless f1  +1
    56'h58040000000900,  // 1514  c2 = count 36
    56'h7800120000fe02,  // 1515  factor = entropy c2  +2
    56'h6c000800028601,  // 1516  call multiple_of_n  +1
    56'h500000000041cf,  // 1517  loaded = load blinded  +15
    56'h00000000000000,  // 1518  nop
    56'h0a800000000001,  // 1519  r0 = move loaded  +1
    56'h5400000000484f,  // 1520  witness = store r0  +15
    56'h500000000045c9,  // 1521  loaded = load blinded, 16  +9
    56'h00000000000000,  // 1522  nop
    56'h0a800000000001,  // 1523  r0 = move loaded  +1
    56'h54000000004c49,  // 1524  witness = store r0, 16  +9
    56'h00000000000001,  // 1525  nop  +1
    56'h6c000800028601,  // 1526  call multiple_of_n  +1
    56'h500000000041cf,  // 1527  loaded = load blinded  +15
    56'h00000000000000,  // 1528  nop
    56'h0a800000000000,  // 1529  r0 = move loaded
    56'h5000000000484f,  // 1530  loaded = load witness  +15
    56'h00000000000000,  // 1531  nop
    56'h16800000000001,  // 1532  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1533  f1 = test_zero r0  +2
    56'h44020820000300,  // 1534  f1 = logic f1, f1, 12
    56'h440208200000c0   // 1535  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h740000020003c0,  // 1536  report f1, 15
    56'h500000000045c9,  // 1537  loaded = load blinded, 16  +9
    56'h00000000000000,  // 1538  nop
    56'h0a800000000000,  // 1539  r0 = move loaded
    56'h50000000004c49,  // 1540  loaded = load witness, 16  +9
    56'h00000000000000,  // 1541  nop
    56'h16800000000001,  // 1542  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1543  f1 = test_zero r0  +2
    56'h44020820000300,  // 1544  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1545  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1546  report f1, 15
    56'h6c001000007941,  // 1547  call scrub  +1
    56'h58040000001a00,  // 1548  c2 = count 104
    56'h78001340010702,  // 1549  blinded = add_shares c2  +2
    56'h6c000800010e81,  // 1550  call _sign  +1
    56'h44020800000300,  // 1551  f1 = logic f1, 12
    56'h68000002018481,  // 1552  skip to 1554 unless f1  +1
    56'h7c000000000000,  // 1553  halt
    56'h6c001800029141,  // 1554  call _reject_nonce  +1
    56'h60000820017981,  // 1555  loop c1 to 1510  +1
    56'h74000000000380,  // 1556  report 14
    56'h70000000000001,  // 1557  return  +1
    // hashed_message
    56'h6c000000015e41,  // 1558  call absorb_message  +1
    56'h500000000036c0,  // 1559  loaded = load operand6
    56'h098000000000c0,  // 1560  r0 = move #66
    56'h0a820000000001,  // 1561  r1 = move loaded  +1
    56'h158408000000c1,  // 1562  r2 = subtract r1, #66  +1
    56'h34020040000002,  // 1563  f1 = test_negative r2  +2
    56'h54800022003680,  // 1564  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1565  nop  +1
    56'h500000000036c0,  // 1566  loaded = load operand6
    56'h098000000000c0,  // 1567  r0 = move #66
    56'h0a820000000000,  // 1568  r1 = move loaded
    56'h50000000003680,  // 1569  loaded = load operand5
    56'h158408000000c1,  // 1570  r2 = subtract r1, #66  +1
    56'h34020040000002,  // 1571  f1 = test_negative r2  +2
    56'h08800022000001,  // 1572  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1573  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1574  f1 = test_zero r0  +2
    56'h44020820000300,  // 1575  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1576  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1577  report f1, 15
    56'h09800000000000,  // 1578  r0 = move #0
    56'h09820000000000,  // 1579  r1 = move #0
    56'h5400000000864f,  // 1580  digest_integer = store r0  +15
    56'h00000000000000,  // 1581  nop
    56'h54000020008a40,  // 1582  digest_integer = store r1, 16
    56'h00000000000001,  // 1583  nop  +1
    56'h5000000000864f,  // 1584  loaded = load digest_integer  +15
    56'h00000000000000,  // 1585  nop
    56'h0a800000000001,  // 1586  r0 = move loaded  +1
    56'h15800000000001,  // 1587  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1588  f1 = test_zero r0  +2
    56'h44020820000300,  // 1589  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1590  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1591  report f1, 15
    56'h50000000008a40,  // 1592  loaded = load digest_integer, 16
    56'h00000000000000,  // 1593  nop
    56'h0a800000000001,  // 1594  r0 = move loaded  +1
    56'h15800000000001,  // 1595  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1596  f1 = test_zero r0  +2
    56'h44020820000300,  // 1597  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1598  f1 = logic f1, f1, 3
    56'h740000020003c0   // 1599  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h50000000003680,  // 1600  loaded = load operand5
    56'h00000000000000,  // 1601  nop
    56'h5e820000001082,  // 1602  c1 = count_from loaded, 66  +2
    56'h78000cc0021902,  // 1603  digest_integer = sha2_finish_integer c1  +2
    56'h50000000008650,  // 1604  loaded = load digest_integer  +16
    56'h00000000000000,  // 1605  nop
    56'h0a800000000001,  // 1606  r0 = move loaded  +1
    56'h54000000003250,  // 1607  operand4 = store r0  +16
    56'h00000000000001,  // 1608  nop  +1
    56'h50000000008650,  // 1609  loaded = load digest_integer  +16
    56'h00000000000000,  // 1610  nop
    56'h0a800000000000,  // 1611  r0 = move loaded
    56'h50000000003250,  // 1612  loaded = load operand4  +16
    56'h00000000000000,  // 1613  nop
    56'h16800000000001,  // 1614  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1615  f1 = test_zero r0  +2
    56'h44020820000300,  // 1616  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1617  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1618  report f1, 15
    56'h70001000000001,  // 1619  return  +1
    // multiple_of_n
    56'h50000000012006,  // 1620  loaded = load n  +6
    56'h09800000000000,  // 1621  r0 = move #0
    56'h0a820000000000,  // 1622  r1 = move loaded
    56'h500000000121c6,  // 1623  loaded = load n, 7  +6
    56'h09840000000080,  // 1624  r2 = move constant[2]
    56'h0a860000000000,  // 1625  r3 = move loaded
    56'h50000000012382,  // 1626  loaded = load n, 14  +2
    56'h00000000000000,  // 1627  nop
    56'h0a880000000000,  // 1628  r4 = move loaded
    56'h50000000003f86,  // 1629  loaded = load factor  +6
    56'h00000000000000,  // 1630  nop
    56'h0a8a0000000000,  // 1631  r5 = move loaded
    56'h50000000004141,  // 1632  loaded = load factor, 7  +1
    56'h00000000000000,  // 1633  nop
    56'h0a8c0000000001,  // 1634  r6 = move loaded  +1
    56'h2c001040000000,  // 1635  set_modulus r2, r2
    56'h240208a0000000,  // 1636  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1637  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1638  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1639  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 1640  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1641  r1 = add_modular r0, r1  +1
    56'h540000200041ce,  // 1642  blinded = store r1  +14
    56'h00000000000001,  // 1643  nop  +1
    56'h50000000004387,  // 1644  loaded = load blinded, 7  +7
    56'h240220c0000000,  // 1645  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 1646  r1 = move loaded  +1
    56'h18000800000001,  // 1647  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1648  r0 = add_modular r0, r2  +1
    56'h5400000000438e,  // 1649  blinded = store r0, 7  +14
    56'h00000000000001,  // 1650  nop  +1
    56'h50000000004547,  // 1651  loaded = load blinded, 14  +7
    56'h00000000000000,  // 1652  nop
    56'h0a800000000001,  // 1653  r0 = move loaded  +1
    56'h18000060000001,  // 1654  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1655  r0 = add_modular r0, r5  +1
    56'h5400000000454a,  // 1656  blinded = store r0, 14  +10
    56'h00000000000001,  // 1657  nop  +1
    56'h50000000004703,  // 1658  loaded = load blinded, 21  +3
    56'h00000000000000,  // 1659  nop
    56'h0a800000000001,  // 1660  r0 = move loaded  +1
    56'h18000020000001,  // 1661  r0 = add_modular r0, r1  +1
    56'h54000000004704,  // 1662  blinded = store r0, 21  +4
    56'h00000000000001   // 1663  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h70000000000001,  // 1664  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1665  nop  +13
    56'h09800000000000,  // 1666  r0 = move #0
    56'h09820000000000,  // 1667  r1 = move #0
    56'h09840000000000,  // 1668  r2 = move #0
    56'h09860000000000,  // 1669  r3 = move #0
    56'h09880000000000,  // 1670  r4 = move #0
    56'h098a0000000000,  // 1671  r5 = move #0
    56'h098c0000000000,  // 1672  r6 = move #0
    56'h098e0000000000,  // 1673  r7 = move #0
    56'h09900000000000,  // 1674  r8 = move #0
    56'h09920000000000,  // 1675  r9 = move #0
    56'h09940000000000,  // 1676  r10 = move #0
    56'h09960000000000,  // 1677  r11 = move #0
    56'h09980000000000,  // 1678  r12 = move #0
    56'h099a0000000000,  // 1679  r13 = move #0
    56'h099c0000000000,  // 1680  r14 = move #0
    56'h099e0000000000,  // 1681  r15 = move #0
    56'h09a00000000000,  // 1682  r16 = move #0
    56'h09a20000000000,  // 1683  r17 = move #0
    56'h09a40000000000,  // 1684  r18 = move #0
    56'h09a60000000000,  // 1685  r19 = move #0
    56'h09a80000000000,  // 1686  r20 = move #0
    56'h09aa0000000000,  // 1687  r21 = move #0
    56'h09ac0000000000,  // 1688  r22 = move #0
    56'h09ae0000000000,  // 1689  r23 = move #0
    56'h09b00000000000,  // 1690  r24 = move #0
    56'h09b20000000000,  // 1691  r25 = move #0
    56'h09b40000000000,  // 1692  r26 = move #0
    56'h09b60000000000,  // 1693  r27 = move #0
    56'h09b80000000000,  // 1694  r28 = move #0
    56'h09ba0000000000,  // 1695  r29 = move #0
    56'h09bc0000000000,  // 1696  r30 = move #0
    56'h09be0000000000,  // 1697  r31 = move #0
    56'h44020000000000,  // 1698  f1 = logic
    56'h44040000000000,  // 1699  f2 = logic
    56'h44060000000000,  // 1700  f3 = logic
    56'h44080000000000,  // 1701  f4 = logic
    56'h440a0000000000,  // 1702  f5 = logic
    56'h440c0000000000,  // 1703  f6 = logic
    56'h440e0000000000,  // 1704  f7 = logic
    56'h44100000000000,  // 1705  f8 = logic
    56'h44120000000000,  // 1706  f9 = logic
    56'h44140000000000,  // 1707  f10 = logic
    56'h44160000000000,  // 1708  f11 = logic
    56'h44180000000000,  // 1709  f12 = logic
    56'h441a0000000000,  // 1710  f13 = logic
    56'h441c0000000000,  // 1711  f14 = logic
    56'h441e0000000000,  // 1712  f15 = logic
    56'h48000000000000,  // 1713  index = start_index
    56'h54000000000010,  // 1714  nonce = store r0  +16
    56'h54000000000450,  // 1715  nonce_share = store r0  +16
    56'h54000000000880,  // 1716  chunk_length = store r0
    56'h54000000001150,  // 1717  chunk0 = store r0  +16
    56'h54000000005d40,  // 1718  verdict = store r0
    56'h54000000001590,  // 1719  chunk0 = store r0, 17  +16
    56'h00000000000000,  // 1720  nop
    56'h540000000019d0,  // 1721  chunk0 = store r0, 34  +16
    56'h00000000000000,  // 1722  nop
    56'h54000000001e0c,  // 1723  chunk0 = store r0, 51  +12
    56'h54000000003710,  // 1724  result0 = store r0  +16
    56'h54000000003b50,  // 1725  result1 = store r0  +16
    56'h54000000003f88,  // 1726  factor = store r0  +8
    56'h540000000041d0   // 1727  blinded = store r0  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h00000000000000,  // 1728  nop
    56'h54000000004608,  // 1729  blinded = store r0, 17  +8
    56'h54000000004850,  // 1730  witness = store r0  +16
    56'h54000000008600,  // 1731  separators = store r0
    56'h54000000004c90,  // 1732  witness = store r0, 17  +16
    56'h540000000050d0,  // 1733  model_factor = store r0  +16
    56'h5400000000550f,  // 1734  whole_digest = store r0  +15
    56'h54000000005910,  // 1735  bound = store r0  +16
    56'h54000000005d90,  // 1736  bits0 = store r0  +16
    56'h540000000061d0,  // 1737  model_x = store r0  +16
    56'h54000000006610,  // 1738  model_y = store r0  +16
    56'h54000000006a50,  // 1739  model_a = store r0  +16
    56'h54000000006e90,  // 1740  model_four_b = store r0  +16
    56'h540000000072d0,  // 1741  blinded_key = store r0  +16
    56'h00000000000000,  // 1742  nop
    56'h54000000007708,  // 1743  blinded_key = store r0, 17  +8
    56'h54000000007950,  // 1744  bits1 = store r0  +16
    56'h54000000007d90,  // 1745  candidate_bytes0 = store r0  +16
    56'h540000000081d0,  // 1746  reduced_digest = store r0  +16
    56'h54000000008650,  // 1747  digest_integer = store r0  +16
    56'h54000000008a90,  // 1748  nonce_x = store r0  +16
    56'h54000000008ed0,  // 1749  whole_key = store r0  +16
    56'h5400000000930f,  // 1750  mac_key = store r0  +15
    56'h5400000000970f,  // 1751  mac_value = store r0  +15
    56'h54000000009b10,  // 1752  candidate = store r0  +16
    56'h54000000009f50,  // 1753  candidate_bytes1 = store r0  +16
    56'h5400000000a390,  // 1754  candidate_bytes2 = store r0  +16
    56'h5400000000a7d0,  // 1755  derived_nonce = store r0  +16
    56'h5400000000ac10,  // 1756  derived_nonce_share = store r0  +16
    56'h5400000000b04f,  // 1757  mac_inner = store r0  +15
    56'h50000000000000,  // 1758  loaded = load nonce
    56'h2c000000000000,  // 1759  set_modulus r0, r0
    56'h30000000000000,  // 1760  divider = divide r0, r0
    56'h04020000000000,  // 1761  r1 = quotient divider
    56'h20020000000000,  // 1762  r1 = multiply r0, r0
    56'h24020000000000,  // 1763  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1764  r1 = square r0  +12
    56'h0982000000000f,  // 1765  r1 = move #0  +15
    56'h58020000001000,  // 1766  c1 = count 64
    56'h78000c00000002,  // 1767  sha2_begin c1  +2
    56'h780004a0000002,  // 1768  sha2_finish  +2
    56'h70000000000001,  // 1769  return  +1
    // _ladder
    56'h34040080000000,  // 1770  f2 = test_negative r4
    56'h18041040000000,  // 1771  r2 = add_modular r2, r2
    56'h280e0820000000,  // 1772  r7 = square r1
    56'h440410400000c0,  // 1773  f2 = logic f2, f2, 3
    56'h09920000000000,  // 1774  r9 = move #0
    56'h280e104000000a,  // 1775  r7 = square r2  +10
    56'h181038e0000001,  // 1776  r8 = add_modular r7, r7  +1
    56'h180240e0000000,  // 1777  r1 = add_modular r8, r7
    56'h240208e0000000,  // 1778  r1 = multiply_short r1, r7
    56'h18020860000000,  // 1779  r1 = add_modular r1, r3
    56'h280638e0000000,  // 1780  r3 = square r7
    56'h280e0820000000,  // 1781  r7 = square r1
    56'h1810082000000c,  // 1782  r8 = add_modular r1, r1  +12
    56'h1c0e3820000001,  // 1783  r7 = subtract_modular r7, r1  +1
    56'h1c0e3820000001,  // 1784  r7 = subtract_modular r7, r1  +1
    56'h1c023820000001,  // 1785  r1 = subtract_modular r7, r1  +1
    56'h240e4020000000,  // 1786  r7 = multiply_short r8, r1
    56'h2810082000000c,  // 1787  r8 = square r1  +12
    56'h180e3860000001,  // 1788  r7 = add_modular r7, r3  +1
    56'h6800000401cac1,  // 1789  skip to 1835 unless f2  +1
    56'h440400000003c0,  // 1790  f2 = logic 15
    56'h5c0200800083c0   // 1791  c1 = count_from r4, 527
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h08080120000000,  // 1792  r4 = move r9
    56'h08160020000000,  // 1793  r11 = move r1
    56'h08180060000000,  // 1794  r12 = move r3
    56'h081a00e0000000,  // 1795  r13 = move r7
    56'h081c0100000000,  // 1796  r14 = move r8
    56'h081e0040000001,  // 1797  r15 = move r2  +1
    56'h400608000bb042,  // 1798  f3 = test_bit c1, bits0, 1  +2
    56'h44081840000180,  // 1799  f4 = logic f3, f2, 6
    56'h08a061a8000000,  // 1800  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 1801  r18 = move f4 ? r12 : r13
    56'h08a02168000000,  // 1802  r16 = move f4 ? r11 : r4
    56'h24268240000000,  // 1803  r19 = multiply_short r16, r18
    56'h08a25888000000,  // 1804  r17 = move f4 ? r4 : r11
    56'h242081c0000000,  // 1805  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 1806  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 1807  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 1808  r18 = square r18
    56'h44041800000307,  // 1809  f2 = logic f3, 12  +7
    56'h24207a40000001,  // 1810  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 1811  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 1812  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 1813  r16 = multiply_short r18, r20
    56'h24228280000000,  // 1814  r17 = multiply_short r16, r20
    56'h2422a260000000,  // 1815  r17 = multiply_short r20, r19
    56'h1820a200000001,  // 1816  r16 = add_modular r20, r16  +1
    56'h1c288240000001,  // 1817  r20 = subtract_modular r16, r18  +1
    56'h24089260000004,  // 1818  r4 = multiply_short r18, r19  +4
    56'h241e8220000002,  // 1819  r15 = multiply_short r16, r17  +2
    56'h18208a00000000,  // 1820  r16 = add_modular r17, r16
    56'h18228a00000000,  // 1821  r17 = add_modular r17, r16
    56'h2420a200000000,  // 1822  r16 = multiply_short r20, r16
    56'h24188a40000000,  // 1823  r12 = multiply_short r17, r18
    56'h281c8200000001,  // 1824  r14 = square r16  +1
    56'h1816220000000a,  // 1825  r11 = add_modular r4, r16  +10
    56'h181a8180000000,  // 1826  r13 = add_modular r16, r12
    56'h6000082001c181,  // 1827  loop c1 to 1798  +1
    56'h440410400000c0,  // 1828  f2 = logic f2, f2, 3
    56'h08922164000000,  // 1829  r9 = move f2 ? r11 : r4
    56'h08825884000000,  // 1830  r1 = move f2 ? r4 : r11
    56'h088661a4000000,  // 1831  r3 = move f2 ? r13 : r12
    56'h088e6984000000,  // 1832  r7 = move f2 ? r12 : r13
    56'h081001c0000000,  // 1833  r8 = move r14
    56'h080401e0000001,  // 1834  r2 = move r15  +1
    56'h080e0120000000,  // 1835  r7 = move r9
    56'h08120020000000,  // 1836  r9 = move r1
    56'h08100040000001,  // 1837  r8 = move r2  +1
    56'h70000800000001,  // 1838  return  +1
    // store_point
    56'h2406004000000d,  // 1839  r3 = multiply_short r0, r2  +13
    56'h2586180000010d,  // 1840  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 1841  r3 = move r3  +1
    56'h54000060003710,  // 1842  result0 = store r3  +16
    56'h00000000000001,  // 1843  nop  +1
    56'h2400004000000d,  // 1844  r0 = multiply_short r0, r2  +13
    56'h2580000000010d,  // 1845  r0 = multiply_short r0, #1  +13
    56'h08000000000000,  // 1846  r0 = move r0
    56'h50000000003710,  // 1847  loaded = load result0  +16
    56'h00000000000000,  // 1848  nop
    56'h16800000000001,  // 1849  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1850  f2 = test_zero r0  +2
    56'h44041040000300,  // 1851  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1852  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1853  report f2, 15
    56'h2400084000000d,  // 1854  r0 = multiply_short r1, r2  +13
    56'h2580000000010d   // 1855  r0 = multiply_short r0, #1  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h08000000000001,  // 1856  r0 = move r0  +1
    56'h54000000003b50,  // 1857  result1 = store r0  +16
    56'h00000000000001,  // 1858  nop  +1
    56'h2400084000000d,  // 1859  r0 = multiply_short r1, r2  +13
    56'h2580000000010d,  // 1860  r0 = multiply_short r0, #1  +13
    56'h08000000000000,  // 1861  r0 = move r0
    56'h50000000003b50,  // 1862  loaded = load result1  +16
    56'h00000000000000,  // 1863  nop
    56'h16800000000001,  // 1864  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1865  f2 = test_zero r0  +2
    56'h44041040000300,  // 1866  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1867  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1868  report f2, 15
    56'h6c00100000a881,  // 1869  call _modulo_p  +1
    56'h080000a0000000,  // 1870  r0 = move r5
    56'h50000000010010,  // 1871  loaded = load p  +16
    56'h00000000000000,  // 1872  nop
    56'h0a820000000000,  // 1873  r1 = move loaded
    56'h50000000003710,  // 1874  loaded = load result0  +16
    56'h00000000000000,  // 1875  nop
    56'h0a840000000000,  // 1876  r2 = move loaded
    56'h50000000003b50,  // 1877  loaded = load result1  +16
    56'h24081000000000,  // 1878  r4 = multiply_short r2, r0
    56'h0a840000000000,  // 1879  r2 = move loaded
    56'h14061020000000,  // 1880  r3 = subtract r2, r1
    56'h240a1000000000,  // 1881  r5 = multiply_short r2, r0
    56'h50000000014010,  // 1882  loaded = load a  +16
    56'h280c2080000000,  // 1883  r6 = square r4
    56'h0a8c0000000000,  // 1884  r6 = move loaded
    56'h280e28a0000000,  // 1885  r7 = square r5
    56'h24103000000000,  // 1886  r8 = multiply_short r6, r0
    56'h50000000014810,  // 1887  loaded = load b  +16
    56'h180c3100000000,  // 1888  r6 = add_modular r6, r8
    56'h0a880000000000,  // 1889  r4 = move loaded
    56'h24003080000000,  // 1890  r0 = multiply_short r6, r4
    56'h24022000000000,  // 1891  r1 = multiply_short r4, r0
    56'h34060060000000,  // 1892  f3 = test_negative r3
    56'h14001020000000,  // 1893  r0 = subtract r2, r1
    56'h380400a0000000,  // 1894  f2 = test_zero r5
    56'h34080000000001,  // 1895  f4 = test_negative r0  +1
    56'h440410400000c7,  // 1896  f2 = logic f2, f2, 3  +7
    56'h18000020000001,  // 1897  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 1898  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 1899  f5 = test_zero r0  +2
    56'h44062860000200,  // 1900  f3 = logic f5, f3, 8
    56'h44061880000200,  // 1901  f3 = logic f3, f4, 8
    56'h44041840000200,  // 1902  f2 = logic f3, f2, 8
    56'h44041040000300,  // 1903  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1904  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1905  report f2, 15
    56'h70002000000001,  // 1906  return  +1
    // _digest_misfits
    56'h09800000000081,  // 1907  r0 = move constant[2]  +1
    56'h2c000000000000,  // 1908  set_modulus r0, r0
    56'h09800000000100,  // 1909  r0 = move #1
    56'h4004000006d000,  // 1910  f2 = test_bit operand5
    56'h09820000000140,  // 1911  r1 = move #256
    56'h4004000006d040,  // 1912  f2 = test_bit operand5, 1
    56'h08820024000000,  // 1913  r1 = move f2 ? r1 : r0
    56'h098200000001c0,  // 1914  r1 = move #65536
    56'h240a0020000000,  // 1915  r5 = multiply_short r0, r1
    56'h08820024000000,  // 1916  r1 = move f2 ? r1 : r0
    56'h4004000006d080,  // 1917  f2 = test_bit operand5, 2
    56'h09840000000200,  // 1918  r2 = move constant[8]
    56'h4004000006d0c0   // 1919  f2 = test_bit operand5, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h08840044000000,  // 1920  r2 = move f2 ? r2 : r0
    56'h09860000000240,  // 1921  r3 = move constant[9]
    56'h4004000006d100,  // 1922  f2 = test_bit operand5, 4
    56'h08860064000000,  // 1923  r3 = move f2 ? r3 : r0
    56'h09880000000280,  // 1924  r4 = move constant[10]
    56'h4004000006d140,  // 1925  f2 = test_bit operand5, 5
    56'h08880084000001,  // 1926  r4 = move f2 ? r4 : r0  +1
    56'h098200000002c0,  // 1927  r1 = move constant[11]
    56'h240a2820000000,  // 1928  r5 = multiply_short r5, r1
    56'h08820024000000,  // 1929  r1 = move f2 ? r1 : r0
    56'h4004000006d180,  // 1930  f2 = test_bit operand5, 6
    56'h098a0000000301,  // 1931  r5 = move constant[12]  +1
    56'h088000a4000008,  // 1932  r0 = move f2 ? r5 : r0  +8
    56'h240a2840000000,  // 1933  r5 = multiply_short r5, r2
    56'h50000000003680,  // 1934  loaded = load operand5
    56'h098400000000c1,  // 1935  r2 = move #66  +1
    56'h16841000000009,  // 1936  r2 = subtract r2, loaded  +9
    56'h24042860000000,  // 1937  r2 = multiply_short r5, r3
    56'h3404004000000c,  // 1938  f2 = test_negative r2  +12
    56'h2404108000000d,  // 1939  r2 = multiply_short r2, r4  +13
    56'h2402102000000d,  // 1940  r1 = multiply_short r2, r1  +13
    56'h24000800000000,  // 1941  r0 = multiply_short r1, r0
    56'h50000000003250,  // 1942  loaded = load operand4  +16
    56'h00000000000000,  // 1943  nop
    56'h0a820000000001,  // 1944  r1 = move loaded  +1
    56'h14000800000001,  // 1945  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 1946  f3 = test_negative r0  +2
    56'h440618600000c0,  // 1947  f3 = logic f3, f3, 3
    56'h44041060000380,  // 1948  f2 = logic f2, f3, 14
    56'h70000800000001,  // 1949  return  +1
    // multiple_of_n
    56'h50000000012006,  // 1950  loaded = load n  +6
    56'h09800000000000,  // 1951  r0 = move #0
    56'h0a820000000000,  // 1952  r1 = move loaded
    56'h500000000121c6,  // 1953  loaded = load n, 7  +6
    56'h09840000000080,  // 1954  r2 = move constant[2]
    56'h0a860000000000,  // 1955  r3 = move loaded
    56'h50000000012382,  // 1956  loaded = load n, 14  +2
    56'h00000000000000,  // 1957  nop
    56'h0a880000000000,  // 1958  r4 = move loaded
    56'h50000000003f86,  // 1959  loaded = load factor  +6
    56'h00000000000000,  // 1960  nop
    56'h0a8a0000000000,  // 1961  r5 = move loaded
    56'h50000000004141,  // 1962  loaded = load factor, 7  +1
    56'h00000000000000,  // 1963  nop
    56'h0a8c0000000001,  // 1964  r6 = move loaded  +1
    56'h2c001040000000,  // 1965  set_modulus r2, r2
    56'h240208a0000000,  // 1966  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1967  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1968  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1969  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 1970  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1971  r1 = add_modular r0, r1  +1
    56'h540000200072ce,  // 1972  blinded_key = store r1  +14
    56'h00000000000001,  // 1973  nop  +1
    56'h50000000007487,  // 1974  loaded = load blinded_key, 7  +7
    56'h240220c0000000,  // 1975  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 1976  r1 = move loaded  +1
    56'h18000800000001,  // 1977  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1978  r0 = add_modular r0, r2  +1
    56'h5400000000748e,  // 1979  blinded_key = store r0, 7  +14
    56'h00000000000001,  // 1980  nop  +1
    56'h50000000007647,  // 1981  loaded = load blinded_key, 14  +7
    56'h00000000000000,  // 1982  nop
    56'h0a800000000001   // 1983  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h18000060000001,  // 1984  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1985  r0 = add_modular r0, r5  +1
    56'h5400000000764a,  // 1986  blinded_key = store r0, 14  +10
    56'h00000000000001,  // 1987  nop  +1
    56'h50000000007803,  // 1988  loaded = load blinded_key, 21  +3
    56'h00000000000000,  // 1989  nop
    56'h0a800000000001,  // 1990  r0 = move loaded  +1
    56'h18000020000001,  // 1991  r0 = add_modular r0, r1  +1
    56'h54000000007804,  // 1992  blinded_key = store r0, 21  +4
    56'h00000000000001,  // 1993  nop  +1
    56'h70001000000001,  // 1994  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 1995  r0 = move r0
    56'h08020020000000,  // 1996  r1 = move r1
    56'h08040040000001,  // 1997  r2 = move r2  +1
    56'h6c00200001cbc1,  // 1998  call store_point  +1
    56'h50000000003710,  // 1999  loaded = load result0  +16
    56'h00000000000000,  // 2000  nop
    56'h0a800000000001,  // 2001  r0 = move loaded  +1
    56'h54000000008a90,  // 2002  nonce_x = store r0  +16
    56'h00000000000001,  // 2003  nop  +1
    56'h50000000003710,  // 2004  loaded = load result0  +16
    56'h00000000000000,  // 2005  nop
    56'h0a800000000000,  // 2006  r0 = move loaded
    56'h50000000008a90,  // 2007  loaded = load nonce_x  +16
    56'h00000000000000,  // 2008  nop
    56'h16800000000001,  // 2009  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2010  f1 = test_zero r0  +2
    56'h44020820000300,  // 2011  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2012  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2013  report f1, 15
    56'h6c0010000293c1,  // 2014  call _respond  +1
    56'h5000000000370f,  // 2015  loaded = load result0  +15
    56'h00000000000000,  // 2016  nop
    56'h0a800000000000,  // 2017  r0 = move loaded
    56'h50000000003b00,  // 2018  loaded = load result0, 16
    56'h5400000000484f,  // 2019  witness = store r0  +15
    56'h0a800000000001,  // 2020  r0 = move loaded  +1
    56'h54000000004c40,  // 2021  witness = store r0, 16
    56'h50000000003b4f,  // 2022  loaded = load result1  +15
    56'h00000000000000,  // 2023  nop
    56'h0a800000000000,  // 2024  r0 = move loaded
    56'h50000000003f40,  // 2025  loaded = load result1, 16
    56'h54000000004c8f,  // 2026  witness = store r0, 17  +15
    56'h0a800000000001,  // 2027  r0 = move loaded  +1
    56'h54000000005080,  // 2028  witness = store r0, 33
    56'h00000000000001,  // 2029  nop  +1
    56'h6c0010000293c1,  // 2030  call _respond  +1
    56'h5000000000370f,  // 2031  loaded = load result0  +15
    56'h00000000000000,  // 2032  nop
    56'h0a800000000000,  // 2033  r0 = move loaded
    56'h5000000000484f,  // 2034  loaded = load witness  +15
    56'h00000000000000,  // 2035  nop
    56'h16800000000001,  // 2036  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2037  f1 = test_zero r0  +2
    56'h44020820000300,  // 2038  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2039  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2040  report f1, 15
    56'h50000000003b00,  // 2041  loaded = load result0, 16
    56'h00000000000000,  // 2042  nop
    56'h0a800000000000,  // 2043  r0 = move loaded
    56'h50000000004c40,  // 2044  loaded = load witness, 16
    56'h00000000000000,  // 2045  nop
    56'h16800000000001,  // 2046  r0 = subtract r0, loaded  +1
    56'h38020000000002   // 2047  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h44020820000300,  // 2048  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2049  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2050  report f1, 15
    56'h50000000003b4f,  // 2051  loaded = load result1  +15
    56'h00000000000000,  // 2052  nop
    56'h0a800000000000,  // 2053  r0 = move loaded
    56'h50000000004c8f,  // 2054  loaded = load witness, 17  +15
    56'h00000000000000,  // 2055  nop
    56'h16800000000001,  // 2056  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2057  f1 = test_zero r0  +2
    56'h44020820000300,  // 2058  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2059  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2060  report f1, 15
    56'h50000000003f40,  // 2061  loaded = load result1, 16
    56'h00000000000000,  // 2062  nop
    56'h0a800000000000,  // 2063  r0 = move loaded
    56'h50000000005080,  // 2064  loaded = load witness, 33
    56'h00000000000000,  // 2065  nop
    56'h16800000000001,  // 2066  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2067  f1 = test_zero r0  +2
    56'h44020820000300,  // 2068  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2069  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2070  report f1, 15
    56'h50000000003710,  // 2071  loaded = load result0  +16
    56'h00000000000000,  // 2072  nop
    56'h0a800000000001,  // 2073  r0 = move loaded  +1
    56'h38020000000000,  // 2074  f1 = test_zero r0
    56'h50000000003b50,  // 2075  loaded = load result1  +16
    56'h00000000000000,  // 2076  nop
    56'h0a800000000001,  // 2077  r0 = move loaded  +1
    56'h38040000000002,  // 2078  f2 = test_zero r0  +2
    56'h44020840000380,  // 2079  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2080  f1 = logic f1, f1, 3
    56'h50000000003710,  // 2081  loaded = load result0  +16
    56'h00000000000000,  // 2082  nop
    56'h0a800000000001,  // 2083  r0 = move loaded  +1
    56'h38040000000000,  // 2084  f2 = test_zero r0
    56'h50000000003b50,  // 2085  loaded = load result1  +16
    56'h00000000000000,  // 2086  nop
    56'h0a800000000001,  // 2087  r0 = move loaded  +1
    56'h38060000000002,  // 2088  f3 = test_zero r0  +2
    56'h44041060000380,  // 2089  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2090  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2091  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2092  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2093  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2094  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2095  report f2, 15
    56'h74000062000040,  // 2096  report f1, 1
    56'h44040800000300,  // 2097  f2 = logic f1, 12
    56'h70001800000001,  // 2098  return  +1
    // _require_scalar
    56'h50000000012010,  // 2099  loaded = load n  +16
    56'h38040020000000,  // 2100  f2 = test_zero r1
    56'h16820800000001,  // 2101  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2102  f2 = test_negative r1
    56'h440610400000c1,  // 2103  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2104  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2105  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2106  f2 = logic f2, f2, 3
    56'h68000004020f81,  // 2107  skip to 2110 unless f2  +1
    56'h740000000001c0,  // 2108  report 7
    56'h7c000000000000,  // 2109  halt
    56'h70000800000001,  // 2110  return  +1
    // modulo_n
    56'h50000000012010   // 2111  loaded = load n  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h00000000000000,  // 2112  nop
    56'h0a820000000000,  // 2113  r1 = move loaded
    56'h50000000012810,  // 2114  loaded = load n_inverse  +16
    56'h00000000000000,  // 2115  nop
    56'h0a840000000001,  // 2116  r2 = move loaded  +1
    56'h2c000840000000,  // 2117  set_modulus r1, r2
    56'h50000000013010,  // 2118  loaded = load n_r_squared  +16
    56'h00000000000000,  // 2119  nop
    56'h0a8c0000000000,  // 2120  r6 = move loaded
    56'h50000000013800,  // 2121  loaded = load n_top_bit
    56'h00000000000000,  // 2122  nop
    56'h0a940000000001,  // 2123  r10 = move loaded  +1
    56'h70002000000001,  // 2124  return  +1
    // cut_digest
    56'h50000000003680,  // 2125  loaded = load operand5
    56'h09840000000000,  // 2126  r2 = move #0
    56'h0a820000000000,  // 2127  r1 = move loaded
    56'h09820000000100,  // 2128  r1 = move #1
    56'h10020820000000,  // 2129  r1 = add r1, r1
    56'h240609c0000000,  // 2130  r3 = multiply_short r1, r14
    56'h10020820000000,  // 2131  r1 = add r1, r1
    56'h08080040000000,  // 2132  r4 = move r2
    56'h10020820000001,  // 2133  r1 = add r1, r1  +1
    56'h14020860000001,  // 2134  r1 = subtract r1, r3  +1
    56'h15820800000041,  // 2135  r1 = subtract r1, #2  +1
    56'h34040020000002,  // 2136  f2 = test_negative r1  +2
    56'h440410400000c1,  // 2137  f2 = logic f2, f2, 3  +1
    56'h080a0060000001,  // 2138  r5 = move r3  +1
    56'h680000040219c1,  // 2139  skip to 2151 unless f2  +1
    56'h5c0400200083c0,  // 2140  c2 = count_from r1, 527
    56'h08020080000000,  // 2141  r1 = move r4
    56'h080e00a0000001,  // 2142  r7 = move r5  +1
    56'h40041000064800,  // 2143  f2 = test_bit c2, operand4
    56'h18100820000001,  // 2144  r8 = add_modular r1, r1  +1
    56'h08921064000000,  // 2145  r9 = move f2 ? r3 : r2
    56'h180e38e0000000,  // 2146  r7 = add_modular r7, r7
    56'h18024120000000,  // 2147  r1 = add_modular r8, r9
    56'h600010200217c1,  // 2148  loop c2 to 2143  +1
    56'h08080020000000,  // 2149  r4 = move r1
    56'h080a00e0000001,  // 2150  r5 = move r7  +1
    56'h50000000003250,  // 2151  loaded = load operand4  +16
    56'h080400a0000000,  // 2152  r2 = move r5
    56'h0a820000000001,  // 2153  r1 = move loaded  +1
    56'h240209c000000d,  // 2154  r1 = multiply_short r1, r14  +13
    56'h1c020880000001,  // 2155  r1 = subtract_modular r1, r4  +1
    56'h70002000000001,  // 2156  return  +1
    // given_point
    56'h50000000010010,  // 2157  loaded = load p  +16
    56'h00000000000000,  // 2158  nop
    56'h0a820000000000,  // 2159  r1 = move loaded
    56'h50000000002150,  // 2160  loaded = load operand0  +16
    56'h00000000000000,  // 2161  nop
    56'h0a840000000000,  // 2162  r2 = move loaded
    56'h50000000002590,  // 2163  loaded = load operand1  +16
    56'h24061180000000,  // 2164  r3 = multiply_short r2, r12
    56'h0a840000000000,  // 2165  r2 = move loaded
    56'h14161020000000,  // 2166  r11 = subtract r2, r1
    56'h24081180000000,  // 2167  r4 = multiply_short r2, r12
    56'h50000000014010,  // 2168  loaded = load a  +16
    56'h28101860000000,  // 2169  r8 = square r3
    56'h0a8e0000000000,  // 2170  r7 = move loaded
    56'h28122080000000,  // 2171  r9 = square r4
    56'h240e3980000000,  // 2172  r7 = multiply_short r7, r12
    56'h50000000014810,  // 2173  loaded = load b  +16
    56'h181040e0000000,  // 2174  r8 = add_modular r8, r7
    56'h0a900000000000   // 2175  r8 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h24044060000000,  // 2176  r2 = multiply_short r8, r3
    56'h24024180000000,  // 2177  r1 = multiply_short r8, r12
    56'h34080160000000,  // 2178  f4 = test_negative r11
    56'h14021020000001,  // 2179  r1 = subtract r2, r1  +1
    56'h34040020000009,  // 2180  f2 = test_negative r1  +9
    56'h18021020000001,  // 2181  r1 = add_modular r2, r1  +1
    56'h1c020920000001,  // 2182  r1 = subtract_modular r1, r9  +1
    56'h38060020000002,  // 2183  f3 = test_zero r1  +2
    56'h44061880000200,  // 2184  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2185  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2186  f2 = logic f2, f2, 3
    56'h68000004022381,  // 2187  skip to 2190 unless f2  +1
    56'h740000000001c0,  // 2188  report 7
    56'h7c000000000000,  // 2189  halt
    56'h50000000016800,  // 2190  loaded = load checks_subgroup
    56'h00000000000000,  // 2191  nop
    56'h0a820000000001,  // 2192  r1 = move loaded  +1
    56'h38040020000002,  // 2193  f2 = test_zero r1  +2
    56'h440410400000c0,  // 2194  f2 = logic f2, f2, 3
    56'h68000004022a41,  // 2195  skip to 2217 unless f2  +1
    56'h50000000012010,  // 2196  loaded = load n  +16
    56'h08020060000000,  // 2197  r1 = move r3
    56'h0a840000000000,  // 2198  r2 = move loaded
    56'h50000000013800,  // 2199  loaded = load n_top_bit
    56'h54000040005d90,  // 2200  bits0 = store r2  +16
    56'h0a840000000000,  // 2201  r2 = move loaded
    56'h08040080000000,  // 2202  r2 = move r4
    56'h15881000000040,  // 2203  r4 = subtract r2, #2
    56'h080600e0000001,  // 2204  r3 = move r7  +1
    56'h6c00080001ba81,  // 2205  call _ladder  +1
    56'h080200e0000000,  // 2206  r1 = move r7
    56'h38040100000000,  // 2207  f2 = test_zero r8
    56'h1c020920000001,  // 2208  r1 = subtract_modular r1, r9  +1
    56'h38040020000000,  // 2209  f2 = test_zero r1
    56'h440610400000c1,  // 2210  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2211  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2212  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2213  f2 = logic f2, f2, 3
    56'h68000004022a41,  // 2214  skip to 2217 unless f2  +1
    56'h740000000001c0,  // 2215  report 7
    56'h7c000000000000,  // 2216  halt
    56'h70001000000001,  // 2217  return  +1
    // _recode_first
    56'h50000000012010,  // 2218  loaded = load n  +16
    56'h00000000000000,  // 2219  nop
    56'h0a820000000001,  // 2220  r1 = move loaded  +1
    56'h2c000820000000,  // 2221  set_modulus r1, r1
    56'h94020060000001,  // 2222  r1 = negate_modular r3  +1
    56'h14040860000001,  // 2223  r2 = subtract r1, r3  +1
    56'h34060040000002,  // 2224  f3 = test_negative r2  +2
    56'h08821826000000,  // 2225  r1 = move f3 ? r1 : r3
    56'h50000000016010,  // 2226  loaded = load n_shortfall  +16
    56'h15820800000100,  // 2227  r1 = subtract r1, #1
    56'h1e820800000000,  // 2228  r1 = subtract_modular r1, loaded
    56'h38080020000000,  // 2229  f4 = test_zero r1
    56'h10020820000001,  // 2230  r1 = add r1, r1  +1
    56'h54000020005d90,  // 2231  bits0 = store r1  +16
    56'h00000000000001,  // 2232  nop  +1
    56'h70000800000001,  // 2233  return  +1
    // _recode_second
    56'h50000000012010,  // 2234  loaded = load n  +16
    56'h00000000000000,  // 2235  nop
    56'h0a820000000001,  // 2236  r1 = move loaded  +1
    56'h2c000820000000,  // 2237  set_modulus r1, r1
    56'h94020060000001,  // 2238  r1 = negate_modular r3  +1
    56'h14040860000001   // 2239  r2 = subtract r1, r3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h340a0040000002,  // 2240  f5 = test_negative r2  +2
    56'h0882182a000000,  // 2241  r1 = move f5 ? r1 : r3
    56'h50000000016010,  // 2242  loaded = load n_shortfall  +16
    56'h15820800000100,  // 2243  r1 = subtract r1, #1
    56'h1e820800000000,  // 2244  r1 = subtract_modular r1, loaded
    56'h380c0020000000,  // 2245  f6 = test_zero r1
    56'h10020820000001,  // 2246  r1 = add r1, r1  +1
    56'h54000020007950,  // 2247  bits1 = store r1  +16
    56'h00000000000001,  // 2248  nop  +1
    56'h70000800000001,  // 2249  return  +1
    // ladder_start
    56'h18005960000000,  // 2250  r0 = add_modular r11, r11
    56'h28024920000000,  // 2251  r1 = square r9
    56'h28060000000000,  // 2252  r3 = square r0
    56'h0988000000000b,  // 2253  r4 = move #0  +11
    56'h18040820000000,  // 2254  r2 = add_modular r1, r1
    56'h24024860000000,  // 2255  r1 = multiply_short r9, r3
    56'h18021020000000,  // 2256  r1 = add_modular r2, r1
    56'h28041860000000,  // 2257  r2 = square r3
    56'h18020900000001,  // 2258  r1 = add_modular r1, r8  +1
    56'h28060820000000,  // 2259  r3 = square r1
    56'h180a082000000c,  // 2260  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 2261  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 2262  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 2263  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 2264  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 2265  r5 = square r1  +12
    56'h18061840000001,  // 2266  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 2267  return  +1
    // _affine
    56'h180069a0000000,  // 2268  r0 = add_modular r13, r13
    56'h5c020180008340,  // 2269  c1 = count_from r12, 525
    56'h30001000000001,  // 2270  divider = divide r2, r0  +1
    56'h00000000000004,  // 2271  nop  +4
    56'h600008600237c1,  // 2272  loop c1 to 2271  +1
    56'h00000000000000,  // 2273  nop
    56'h04000000000001,  // 2274  r0 = quotient divider  +1
    56'h18000000000000,  // 2275  r0 = add_modular r0, r0
    56'h24024000000000,  // 2276  r1 = multiply_short r8, r0
    56'h2800000000000d,  // 2277  r0 = square r0  +13
    56'h24003800000000,  // 2278  r0 = multiply_short r7, r0
    56'h2400080000000c,  // 2279  r0 = multiply_short r1, r0  +12
    56'h180001c0000000,  // 2280  r0 = add_modular r0, r14
    56'h088201e8000000,  // 2281  r1 = move f4 ? r15 : r0
    56'h088001c8000000,  // 2282  r0 = move f4 ? r14 : r0
    56'h94040020000001,  // 2283  r2 = negate_modular r1  +1
    56'h08820846000001,  // 2284  r1 = move f3 ? r2 : r1  +1
    56'h70000800000001,  // 2285  return  +1
    // begin_chosen
    56'h500000000036c0,  // 2286  loaded = load operand6
    56'h00000000000000,  // 2287  nop
    56'h0a800000000001,  // 2288  r0 = move loaded  +1
    56'h15820000000340,  // 2289  r1 = subtract r0, #32
    56'h15820000000380,  // 2290  r1 = subtract r0, #48
    56'h38020020000000,  // 2291  f1 = test_zero r1
    56'h38040020000000,  // 2292  f2 = test_zero r1
    56'h158000000003c1,  // 2293  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2294  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2295  f2 = test_zero r0  +2
    56'h44020840000380,  // 2296  f1 = logic f1, f2, 14
    56'h500000000036c0,  // 2297  loaded = load operand6
    56'h00000000000000,  // 2298  nop
    56'h0a800000000001,  // 2299  r0 = move loaded  +1
    56'h15820000000340,  // 2300  r1 = subtract r0, #32
    56'h15820000000380,  // 2301  r1 = subtract r0, #48
    56'h38040020000000,  // 2302  f2 = test_zero r1
    56'h38060020000000   // 2303  f3 = test_zero r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h158000000003c1,  // 2304  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2305  f2 = logic f2, f3, 14
    56'h38060000000002,  // 2306  f3 = test_zero r0  +2
    56'h44041060000380,  // 2307  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2308  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2309  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2310  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2311  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2312  report f2, 15
    56'h440208200000c0,  // 2313  f1 = logic f1, f1, 3
    56'h68000002024341,  // 2314  skip to 2317 unless f1  +1
    56'h74000000000200,  // 2315  report 8
    56'h7c000000000000,  // 2316  halt
    56'h500000000036c0,  // 2317  loaded = load operand6
    56'h00000000000000,  // 2318  nop
    56'h5e820000001002,  // 2319  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 2320  sha2_begin c1  +2
    56'h70000800000001,  // 2321  return  +1
    // shifted_right
    56'h15800000000100,  // 2322  r0 = subtract r0, #1
    56'h08020060000000,  // 2323  r1 = move r3
    56'h34020000000002,  // 2324  f1 = test_negative r0  +2
    56'h440208200000c0,  // 2325  f1 = logic f1, f1, 3
    56'h68000002024941,  // 2326  skip to 2341 unless f1  +1
    56'h09840000000081,  // 2327  r2 = move constant[2]  +1
    56'h2c001040000000,  // 2328  set_modulus r2, r2
    56'h5c0400000083c0,  // 2329  c2 = count_from r0, 527
    56'h08000020000001,  // 2330  r0 = move r1  +1
    56'h00000000000000,  // 2331  nop
    56'h09860000000000,  // 2332  r3 = move #0
    56'h3c020000000000,  // 2333  f1 = test_odd r0
    56'h09840000000101,  // 2334  r2 = move #1  +1
    56'h08841842000001,  // 2335  r2 = move f1 ? r2 : r3  +1
    56'h1c040040000001,  // 2336  r2 = subtract_modular r0, r2  +1
    56'h25801000000409,  // 2337  r0 = multiply_short r2, constant[16]  +9
    56'h600010200246c1,  // 2338  loop c2 to 2331  +1
    56'h00000000000001,  // 2339  nop  +1
    56'h08020000000001,  // 2340  r1 = move r0  +1
    56'h08080020000001,  // 2341  r4 = move r1  +1
    56'h70000800000001,  // 2342  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000000,  // 2343  r0 = move #0
    56'h09820000000000,  // 2344  r1 = move #0
    56'h54000000008ecf,  // 2345  whole_key = store r0  +15
    56'h00000000000000,  // 2346  nop
    56'h540000200092c0,  // 2347  whole_key = store r1, 16
    56'h00000000000001,  // 2348  nop  +1
    56'h50000000008ecf,  // 2349  loaded = load whole_key  +15
    56'h00000000000000,  // 2350  nop
    56'h0a800000000001,  // 2351  r0 = move loaded  +1
    56'h15800000000001,  // 2352  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2353  f1 = test_zero r0  +2
    56'h44020820000300,  // 2354  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2355  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2356  report f1, 15
    56'h500000000092c0,  // 2357  loaded = load whole_key, 16
    56'h00000000000000,  // 2358  nop
    56'h0a800000000001,  // 2359  r0 = move loaded  +1
    56'h15800000000001,  // 2360  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2361  f1 = test_zero r0  +2
    56'h44020820000300,  // 2362  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2363  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2364  report f1, 15
    56'h58020000001100,  // 2365  c1 = count 68
    56'h78000b40023b02,  // 2366  whole_key = add_shares c1  +2
    56'h09800000000001   // 2367  r0 = move #0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h5400000000930f,  // 2368  mac_key = store r0  +15
    56'h00000000000001,  // 2369  nop  +1
    56'h5000000000930f,  // 2370  loaded = load mac_key  +15
    56'h00000000000000,  // 2371  nop
    56'h0a800000000001,  // 2372  r0 = move loaded  +1
    56'h15800000000001,  // 2373  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2374  f1 = test_zero r0  +2
    56'h44020820000300,  // 2375  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2376  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2377  report f1, 15
    56'h09800000000441,  // 2378  r0 = move constant[17]  +1
    56'h5400000000970f,  // 2379  mac_value = store r0  +15
    56'h00000000000001,  // 2380  nop  +1
    56'h5000000000970f,  // 2381  loaded = load mac_value  +15
    56'h00000000000000,  // 2382  nop
    56'h0a800000000001,  // 2383  r0 = move loaded  +1
    56'h15800000000441,  // 2384  r0 = subtract r0, constant[17]  +1
    56'h38020000000002,  // 2385  f1 = test_zero r0  +2
    56'h44020820000300,  // 2386  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2387  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2388  report f1, 15
    56'h6c00080002a241,  // 2389  call _begin_mac  +1
    56'h58020000000040,  // 2390  c1 = count 1
    56'h78000c20021802,  // 2391  sha2_absorb c1, separators  +2
    56'h50000000007d80,  // 2392  loaded = load candidate_bytes0
    56'h00000000000000,  // 2393  nop
    56'h5e820000001082,  // 2394  c1 = count_from loaded, 66  +2
    56'h78000c40023b02,  // 2395  sha2_absorb_integer c1, whole_key  +2
    56'h50000000007d80,  // 2396  loaded = load candidate_bytes0
    56'h00000000000000,  // 2397  nop
    56'h5e820000001082,  // 2398  c1 = count_from loaded, 66  +2
    56'h78000c40020702,  // 2399  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00200002a401,  // 2400  call _update_key  +1
    56'h6c00080002a241,  // 2401  call _begin_mac  +1
    56'h58020000000040,  // 2402  c1 = count 1
    56'h78000c20021842,  // 2403  sha2_absorb c1, separators, 1  +2
    56'h50000000007d80,  // 2404  loaded = load candidate_bytes0
    56'h00000000000000,  // 2405  nop
    56'h5e820000001082,  // 2406  c1 = count_from loaded, 66  +2
    56'h78000c40023b02,  // 2407  sha2_absorb_integer c1, whole_key  +2
    56'h50000000007d80,  // 2408  loaded = load candidate_bytes0
    56'h00000000000000,  // 2409  nop
    56'h5e820000001082,  // 2410  c1 = count_from loaded, 66  +2
    56'h78000c40020702,  // 2411  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00200002a401,  // 2412  call _update_key  +1
    56'h09800000000001,  // 2413  r0 = move #0  +1
    56'h54000000008ed0,  // 2414  whole_key = store r0  +16
    56'h00000000000001,  // 2415  nop  +1
    56'h6c001000007941,  // 2416  call scrub  +1
    56'h70001800000001,  // 2417  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000000,  // 2418  r0 = move #0
    56'h09820000000000,  // 2419  r1 = move #0
    56'h54000000009b0f,  // 2420  candidate = store r0  +15
    56'h00000000000000,  // 2421  nop
    56'h54000020009f00,  // 2422  candidate = store r1, 16
    56'h00000000000001,  // 2423  nop  +1
    56'h50000000009b0f,  // 2424  loaded = load candidate  +15
    56'h00000000000000,  // 2425  nop
    56'h0a800000000001,  // 2426  r0 = move loaded  +1
    56'h15800000000001,  // 2427  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2428  f1 = test_zero r0  +2
    56'h44020820000300,  // 2429  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2430  f1 = logic f1, f1, 3
    56'h740000020003c0   // 2431  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h50000000009f00,  // 2432  loaded = load candidate, 16
    56'h00000000000000,  // 2433  nop
    56'h0a800000000001,  // 2434  r0 = move loaded  +1
    56'h15800000000001,  // 2435  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2436  f1 = test_zero r0  +2
    56'h44020820000300,  // 2437  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2438  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2439  report f1, 15
    56'h6c00100002a701,  // 2440  call _update_value  +1
    56'h50000000007d80,  // 2441  loaded = load candidate_bytes0
    56'h00000000000000,  // 2442  nop
    56'h5e840000001082,  // 2443  c2 = count_from loaded, 66  +2
    56'h780014c0026c02,  // 2444  candidate = sha2_finish_integer c2  +2
    56'h500000000036c0,  // 2445  loaded = load operand6
    56'h00000000000000,  // 2446  nop
    56'h0a800000000000,  // 2447  r0 = move loaded
    56'h50000000007d90,  // 2448  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 2449  nop
    56'h16800000000001,  // 2450  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2451  f1 = test_negative r0  +2
    56'h500000000036c0,  // 2452  loaded = load operand6
    56'h00000000000000,  // 2453  nop
    56'h0a800000000000,  // 2454  r0 = move loaded
    56'h50000000007d90,  // 2455  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 2456  nop
    56'h16800000000001,  // 2457  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 2458  f2 = test_negative r0  +2
    56'h44040840000180,  // 2459  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2460  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2461  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2462  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2463  report f2, 15
    56'h68000002027b41,  // 2464  skip to 2541 unless f1  +1
    56'h09800000000081,  // 2465  r0 = move constant[2]  +1
    56'h2c000000000000,  // 2466  set_modulus r0, r0
    56'h50000000007d90,  // 2467  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 2468  nop
    56'h0a800000000000,  // 2469  r0 = move loaded
    56'h500000000036c0,  // 2470  loaded = load operand6
    56'h00000000000000,  // 2471  nop
    56'h1e800000000001,  // 2472  r0 = subtract_modular r0, loaded  +1
    56'h54000000009f50,  // 2473  candidate_bytes1 = store r0  +16
    56'h00000000000001,  // 2474  nop  +1
    56'h50000000007d90,  // 2475  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 2476  nop
    56'h0a800000000000,  // 2477  r0 = move loaded
    56'h500000000036c0,  // 2478  loaded = load operand6
    56'h00000000000000,  // 2479  nop
    56'h1e800000000000,  // 2480  r0 = subtract_modular r0, loaded
    56'h50000000009f50,  // 2481  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 2482  nop
    56'h16800000000001,  // 2483  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2484  f1 = test_zero r0  +2
    56'h44020820000300,  // 2485  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2486  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2487  report f1, 15
    56'h6c00100002a701,  // 2488  call _update_value  +1
    56'h50000000009f40,  // 2489  loaded = load candidate_bytes1
    56'h00000000000000,  // 2490  nop
    56'h5e840000001082,  // 2491  c2 = count_from loaded, 66  +2
    56'h780014c0026c02,  // 2492  candidate = sha2_finish_integer c2  +2
    56'h500000000036c0,  // 2493  loaded = load operand6
    56'h00000000000000,  // 2494  nop
    56'h0a800000000000   // 2495  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h50000000009f50,  // 2496  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 2497  nop
    56'h16800000000001,  // 2498  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2499  f1 = test_negative r0  +2
    56'h500000000036c0,  // 2500  loaded = load operand6
    56'h00000000000000,  // 2501  nop
    56'h0a800000000000,  // 2502  r0 = move loaded
    56'h50000000009f50,  // 2503  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 2504  nop
    56'h16800000000001,  // 2505  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 2506  f2 = test_negative r0  +2
    56'h44040840000180,  // 2507  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2508  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2509  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2510  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2511  report f2, 15
    56'h68000002027b41,  // 2512  skip to 2541 unless f1  +1
    56'h09800000000081,  // 2513  r0 = move constant[2]  +1
    56'h2c000000000000,  // 2514  set_modulus r0, r0
    56'h50000000009f50,  // 2515  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 2516  nop
    56'h0a800000000000,  // 2517  r0 = move loaded
    56'h500000000036c0,  // 2518  loaded = load operand6
    56'h00000000000000,  // 2519  nop
    56'h1e800000000001,  // 2520  r0 = subtract_modular r0, loaded  +1
    56'h5400000000a390,  // 2521  candidate_bytes2 = store r0  +16
    56'h00000000000001,  // 2522  nop  +1
    56'h50000000009f50,  // 2523  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 2524  nop
    56'h0a800000000000,  // 2525  r0 = move loaded
    56'h500000000036c0,  // 2526  loaded = load operand6
    56'h00000000000000,  // 2527  nop
    56'h1e800000000000,  // 2528  r0 = subtract_modular r0, loaded
    56'h5000000000a390,  // 2529  loaded = load candidate_bytes2  +16
    56'h00000000000000,  // 2530  nop
    56'h16800000000001,  // 2531  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2532  f1 = test_zero r0  +2
    56'h44020820000300,  // 2533  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2534  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2535  report f1, 15
    56'h6c00100002a701,  // 2536  call _update_value  +1
    56'h5000000000a380,  // 2537  loaded = load candidate_bytes2
    56'h00000000000000,  // 2538  nop
    56'h5e840000001082,  // 2539  c2 = count_from loaded, 66  +2
    56'h780014c0026c02,  // 2540  candidate = sha2_finish_integer c2  +2
    56'h50000000007d80,  // 2541  loaded = load candidate_bytes0
    56'h00000000000000,  // 2542  nop
    56'h0a800000000000,  // 2543  r0 = move loaded
    56'h50000000013800,  // 2544  loaded = load n_top_bit
    56'h10000000000001,  // 2545  r0 = add r0, r0  +1
    56'h10000000000001,  // 2546  r0 = add r0, r0  +1
    56'h10000000000001,  // 2547  r0 = add r0, r0  +1
    56'h16800000000001,  // 2548  r0 = subtract r0, loaded  +1
    56'h15800000000100,  // 2549  r0 = subtract r0, #1
    56'h50000000009b10,  // 2550  loaded = load candidate  +16
    56'h00000000000000,  // 2551  nop
    56'h0a860000000001,  // 2552  r3 = move loaded  +1
    56'h6c000800024481,  // 2553  call shifted_right  +1
    56'h5400008000a7d0,  // 2554  derived_nonce = store r4  +16
    56'h00000000000001,  // 2555  nop  +1
    56'h50000000007d80,  // 2556  loaded = load candidate_bytes0
    56'h00000000000000,  // 2557  nop
    56'h0a820000000000,  // 2558  r1 = move loaded
    56'h50000000013800   // 2559  loaded = load n_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h10020820000001,  // 2560  r1 = add r1, r1  +1
    56'h10020820000001,  // 2561  r1 = add r1, r1  +1
    56'h10020820000001,  // 2562  r1 = add r1, r1  +1
    56'h16820800000001,  // 2563  r1 = subtract r1, loaded  +1
    56'h15800800000100,  // 2564  r0 = subtract r1, #1
    56'h50000000009b10,  // 2565  loaded = load candidate  +16
    56'h00000000000000,  // 2566  nop
    56'h0a860000000001,  // 2567  r3 = move loaded  +1
    56'h6c000800024481,  // 2568  call shifted_right  +1
    56'h08000080000000,  // 2569  r0 = move r4
    56'h5000000000a7d0,  // 2570  loaded = load derived_nonce  +16
    56'h00000000000000,  // 2571  nop
    56'h16800000000001,  // 2572  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2573  f1 = test_zero r0  +2
    56'h44020820000300,  // 2574  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2575  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2576  report f1, 15
    56'h58040000001100,  // 2577  c2 = count 68
    56'h78001320029f02,  // 2578  derived_nonce = split c2  +2
    56'h58040000001000,  // 2579  c2 = count 64
    56'h78001400000002,  // 2580  sha2_begin c2  +2
    56'h780004a0000002,  // 2581  sha2_finish  +2
    56'h6c001000007941,  // 2582  call scrub  +1
    56'h70001800000001,  // 2583  return  +1
    // multiple_of_n
    56'h50000000012006,  // 2584  loaded = load n  +6
    56'h09800000000000,  // 2585  r0 = move #0
    56'h0a820000000000,  // 2586  r1 = move loaded
    56'h500000000121c6,  // 2587  loaded = load n, 7  +6
    56'h09840000000080,  // 2588  r2 = move constant[2]
    56'h0a860000000000,  // 2589  r3 = move loaded
    56'h50000000012382,  // 2590  loaded = load n, 14  +2
    56'h00000000000000,  // 2591  nop
    56'h0a880000000000,  // 2592  r4 = move loaded
    56'h50000000003f86,  // 2593  loaded = load factor  +6
    56'h00000000000000,  // 2594  nop
    56'h0a8a0000000000,  // 2595  r5 = move loaded
    56'h50000000004141,  // 2596  loaded = load factor, 7  +1
    56'h00000000000000,  // 2597  nop
    56'h0a8c0000000001,  // 2598  r6 = move loaded  +1
    56'h2c001040000000,  // 2599  set_modulus r2, r2
    56'h240208a0000000,  // 2600  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2601  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2602  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2603  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 2604  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2605  r1 = add_modular r0, r1  +1
    56'h540000200041ce,  // 2606  blinded = store r1  +14
    56'h00000000000001,  // 2607  nop  +1
    56'h50000000004387,  // 2608  loaded = load blinded, 7  +7
    56'h240220c0000000,  // 2609  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 2610  r1 = move loaded  +1
    56'h18000800000001,  // 2611  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2612  r0 = add_modular r0, r2  +1
    56'h5400000000438e,  // 2613  blinded = store r0, 7  +14
    56'h00000000000001,  // 2614  nop  +1
    56'h50000000004547,  // 2615  loaded = load blinded, 14  +7
    56'h00000000000000,  // 2616  nop
    56'h0a800000000001,  // 2617  r0 = move loaded  +1
    56'h18000060000001,  // 2618  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2619  r0 = add_modular r0, r5  +1
    56'h5400000000454a,  // 2620  blinded = store r0, 14  +10
    56'h00000000000001,  // 2621  nop  +1
    56'h50000000004703,  // 2622  loaded = load blinded, 21  +3
    56'h00000000000000   // 2623  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h0a800000000001,  // 2624  r0 = move loaded  +1
    56'h18000020000001,  // 2625  r0 = add_modular r0, r1  +1
    56'h54000000004704,  // 2626  blinded = store r0, 21  +4
    56'h00000000000001,  // 2627  nop  +1
    56'h70000800000001,  // 2628  return  +1
    // _reject_nonce, exposed: hash
    56'h500000000036c0,  // 2629  loaded = load operand6
    56'h00000000000000,  // 2630  nop
    56'h5e840000001002,  // 2631  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 2632  sha2_begin c2  +2
    56'h6c00080002a241,  // 2633  call _begin_mac  +1
    56'h58040000000040,  // 2634  c2 = count 1
    56'h78001420021802,  // 2635  sha2_absorb c2, separators  +2
    56'h6c00200002a401,  // 2636  call _update_key  +1
    56'h6c001000007941,  // 2637  call scrub  +1
    56'h70001800000001,  // 2638  return  +1
    // _respond
    56'h6c002000020fc1,  // 2639  call modulo_n  +1
    56'h080000c0000000,  // 2640  r0 = move r6
    56'h080c0140000000,  // 2641  r6 = move r10
    56'h081c0000000000,  // 2642  r14 = move r0
    56'h080600c0000001,  // 2643  r3 = move r6  +1
    56'h6c002000021341,  // 2644  call cut_digest  +1
    56'h08040040000000,  // 2645  r2 = move r2
    56'h0b060000000000,  // 2646  r3 = move random
    56'h09860000000480,  // 2647  r3 = move constant[18]
    56'h24061800000000,  // 2648  r3 = multiply_short r3, r0
    56'h2408180000000c,  // 2649  r4 = multiply_short r3, r0  +12
    56'h38020060000002,  // 2650  f1 = test_zero r3  +2
    56'h08861802000000,  // 2651  r3 = move f1 ? r0 : r3
    56'h50000000008a90,  // 2652  loaded = load nonce_x  +16
    56'h24061820000000,  // 2653  r3 = multiply_short r3, r1
    56'h0a820000000000,  // 2654  r1 = move loaded
    56'h240a1840000000,  // 2655  r5 = multiply_short r3, r2
    56'h240e0800000000,  // 2656  r7 = multiply_short r1, r0
    56'h09820000000000,  // 2657  r1 = move #0
    56'h24041840000000,  // 2658  r2 = multiply_short r3, r2
    56'h0984000000048a,  // 2659  r2 = move constant[18]  +10
    56'h240428e0000000,  // 2660  r2 = multiply_short r5, r7
    56'h24041000000000,  // 2661  r2 = multiply_short r2, r0
    56'h240a100000000b,  // 2662  r5 = multiply_short r2, r0  +11
    56'h24101000000000,  // 2663  r8 = multiply_short r2, r0
    56'h500000000072ce,  // 2664  loaded = load blinded_key  +14
    56'h24084080000000,  // 2665  r4 = multiply_short r8, r4
    56'h0a880000000000,  // 2666  r4 = move loaded
    56'h5000000000768a,  // 2667  loaded = load blinded_key, 15  +10
    56'h24042100000000,  // 2668  r2 = multiply_short r4, r8
    56'h0a900000000001,  // 2669  r8 = move loaded  +1
    56'h24064080000002,  // 2670  r3 = multiply_short r8, r4  +2
    56'h24062840000007,  // 2671  r3 = multiply_short r5, r2  +7
    56'h18041840000002,  // 2672  r2 = add_modular r3, r2  +2
    56'h18041060000000,  // 2673  r2 = add_modular r2, r3
    56'h500000000041ce,  // 2674  loaded = load blinded  +14
    56'h5c0400c0008340,  // 2675  c2 = count_from r6, 525
    56'h0a880000000000,  // 2676  r4 = move loaded
    56'h5000000000458a,  // 2677  loaded = load blinded, 15  +10
    56'h240620a0000000,  // 2678  r3 = multiply_short r4, r5
    56'h0a880000000001,  // 2679  r4 = move loaded  +1
    56'h2406206000000a,  // 2680  r3 = multiply_short r4, r3  +10
    56'h18020860000002,  // 2681  r1 = add_modular r1, r3  +2
    56'h18020860000001,  // 2682  r1 = add_modular r1, r3  +1
    56'h30000020000000,  // 2683  divider = divide r0, r1
    56'h00000000000004,  // 2684  nop  +4
    56'h60001060029f01,  // 2685  loop c2 to 2684  +1
    56'h00000000000000,  // 2686  nop
    56'h04000000000000   // 2687  r0 = quotient divider
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [2239:0] Instructions42 = {
    56'h25803800000100,  // 2688  r0 = multiply_short r7, #1
    56'h2400100000000c,  // 2689  r0 = multiply_short r2, r0  +12
    56'h08000000000000,  // 2690  r0 = move r0
    56'h25820000000100,  // 2691  r1 = multiply_short r0, #1
    56'h54000000003710,  // 2692  result0 = store r0  +16
    56'h08000020000001,  // 2693  r0 = move r1  +1
    56'h54000000003b50,  // 2694  result1 = store r0  +16
    56'h00000000000001,  // 2695  nop  +1
    56'h70001000000001,  // 2696  return  +1
    // _begin_mac
    56'h58040000001000,  // 2697  c2 = count 64
    56'h78001460024c02,  // 2698  sha2_inner_key c2, mac_key  +2
    56'h500000000036c0,  // 2699  loaded = load operand6
    56'h00000000000000,  // 2700  nop
    56'h5e840000001002,  // 2701  c2 = count_from loaded, 64  +2
    56'h78001420025c02,  // 2702  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 2703  return  +1
    // _update_key
    56'h58040000001000,  // 2704  c2 = count 64
    56'h780014a002c102,  // 2705  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 2706  c2 = count 64
    56'h78001480024c02,  // 2707  sha2_outer_key c2, mac_key  +2
    56'h500000000036c0,  // 2708  loaded = load operand6
    56'h00000000000000,  // 2709  nop
    56'h5e840000001002,  // 2710  c2 = count_from loaded, 64  +2
    56'h7800142002c102,  // 2711  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 2712  c2 = count 64
    56'h780014a0024c02,  // 2713  mac_key = sha2_finish c2  +2
    56'h6c00100002a701,  // 2714  call _update_value  +1
    56'h70002000000001,  // 2715  return  +1
    // _update_value
    56'h6c00080002a241,  // 2716  call _begin_mac  +1
    56'h58040000001000,  // 2717  c2 = count 64
    56'h780014a002c102,  // 2718  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 2719  c2 = count 64
    56'h78001480024c02,  // 2720  sha2_outer_key c2, mac_key  +2
    56'h500000000036c0,  // 2721  loaded = load operand6
    56'h00000000000000,  // 2722  nop
    56'h5e840000001002,  // 2723  c2 = count_from loaded, 64  +2
    56'h7800142002c102,  // 2724  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 2725  c2 = count 64
    56'h780014a0025c02,  // 2726  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 2727  return  +1
  };
  karat_rom_page #(.Width(56), .Words(40), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [10069:0] Constants0 = {
    530'h0,  // 0
    530'h2,  // 1
    530'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 2
    530'h42,  // 3
    530'h1,  // 4
    530'h100,  // 5
    530'h3,  // 6
    530'h10000,  // 7
    530'h100000000,  // 8
    530'h10000000000000000,  // 9
    530'h100000000000000000000000000000000,  // 10
    530'h10000000000000000000000000000000000000000000000000000000000000000,  // 11
    530'h100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000,  // 12
    530'h20,  // 13
    530'h30,  // 14
    530'h40,  // 15
    530'h800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000,  // 16
    530'h1010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101,  // 17
    530'h1000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 18
  };
  karat_rom_page #(.Width(530), .Words(19), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
