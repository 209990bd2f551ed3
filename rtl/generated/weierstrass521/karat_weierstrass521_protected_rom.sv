// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected weierstrass521 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass521_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 12 bits count
    input  logic [11:0] constant_address_i,  // only its low 5 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [529:0] constant_o  // in the same cycle
);
  logic [56:0][55:0] instruction_pages;
  karat_select #(.Width(56), .Count(57), .SelectBits(6)) u_instruction_page (
      .select_i(address_i[11:6]), .values_i(instruction_pages), .value_o(instruction_o));

  logic [0:0][529:0] constant_pages;
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h6400000000c9c1,  //    0  jump zeroize  +1
    56'h6400000000c901,  //    1  jump abort  +1
    56'h6400000000cd01,  //    2  jump erase  +1
    56'h640000000004c1,  //    3  jump point_mul  +1
    56'h64000000000541,  //    4  jump ecdsa_sign  +1
    56'h64000000000601,  //    5  jump ecdsa_sign_with_nonce  +1
    56'h640000000015c1,  //    6  jump ecdsa_verify  +1
    56'h64000000001901,  //    7  jump hash  +1
    56'h64000000004401,  //    8  jump ecdsa_sign_deterministic  +1
    56'h640000000044c1,  //    9  jump ecdsa_sign_message  +1
    56'h64000000004581,  //   10  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000005541,  //   11  jump ecdsa_sign_message_deterministic  +1
    56'h64000000005601,  //   12  jump ecdsa_verify_message  +1
    56'h64000000005941,  //   13  jump curve_identify  +1
    56'h6400000000c601,  //   14  jump entropy_test  +1
    56'h6400000000c701,  //   15  jump ecdh_public  +1
    56'h6400000000c781,  //   16  jump ecdsa_public  +1
    56'h6400000000c801,  //   17  jump ecdh_generate  +1
    56'h6400000000c881,  //   18  jump ecdsa_generate  +1
    // point_mul
    56'h6c00080000ce41,  //   19  call point_mul  +1
    56'h7c000000000001,  //   20  halt  +1
    // ecdsa_sign
    56'h6c00000000ec81,  //   21  call given_digest  +1
    56'h6c00000000f401,  //   22  call sign  +1
    56'h7c000000000001,  //   23  halt  +1
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //   24  c1 = count 20
    56'h78000a2000002c,  //   25  random = seed c1  +44
    56'h6c00180000f641,  //   26  call scrub  +1
    56'h6c000000010541,  //   27  call _split_nonce  +1
    56'h6c001000010641,  //   28  call selected_is_scalar  +1
    56'h44020800000300,  //   29  f1 = logic f1, 12
    56'h440208200000c0,  //   30  f1 = logic f1, f1, 3
    56'h68000002000941,  //   31  skip to 37 unless f1  +1
    56'h09800000000000,  //   32  r0 = move #0
    56'h09820000000000,  //   33  r1 = move #0
    56'h54000000000010,  //   34  nonce = store r0  +16
    56'h54000020000450,  //   35  nonce_share = store r1  +16
    56'h00000000000001,  //   36  nop  +1
    56'h68000002000a01,  //   37  skip to 40 unless f1  +1
    56'h740000000001c0,  //   38  report 7
    56'h7c000000000001,  //   39  halt  +1
    56'h58020000000900,  //   40  c1 = count 36
    56'h78000a0000dc02,  //   41  factor = entropy c1  +2
    56'h6c000000010b41,  //   42  call multiple_of_n  +1
    56'h5000000000394f,  //   43  loaded = load blinded  +15
    56'h00000000000000,  //   44  nop
    56'h0a800000000001,  //   45  r0 = move loaded  +1
    56'h54000000003fcf,  //   46  witness = store r0  +15
    56'h50000000003d49,  //   47  loaded = load blinded, 16  +9
    56'h00000000000000,  //   48  nop
    56'h0a800000000001,  //   49  r0 = move loaded  +1
    56'h540000000043c9,  //   50  witness = store r0, 16  +9
    56'h00000000000001,  //   51  nop  +1
    56'h6c000000010b41,  //   52  call multiple_of_n  +1
    56'h5000000000394f,  //   53  loaded = load blinded  +15
    56'h00000000000000,  //   54  nop
    56'h0a800000000000,  //   55  r0 = move loaded
    56'h50000000003fcf,  //   56  loaded = load witness  +15
    56'h00000000000000,  //   57  nop
    56'h16800000000001,  //   58  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   59  f1 = test_zero r0  +2
    56'h44020820000300,  //   60  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   61  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   62  report f1, 15
    56'h50000000003d49   //   63  loaded = load blinded, 16  +9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h00000000000000,  //   64  nop
    56'h0a800000000000,  //   65  r0 = move loaded
    56'h500000000043c9,  //   66  loaded = load witness, 16  +9
    56'h00000000000000,  //   67  nop
    56'h16800000000001,  //   68  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   69  f1 = test_zero r0  +2
    56'h44020820000300,  //   70  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   71  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   72  report f1, 15
    56'h6c00180000f641,  //   73  call scrub  +1
    56'h58020000001a00,  //   74  c1 = count 104
    56'h78000b4000e502,  //   75  blinded = add_shares c1  +2
    56'h09800000000000,  //   76  r0 = move #0
    56'h09820000000000,  //   77  r1 = move #0
    56'h54000000000010,  //   78  nonce = store r0  +16
    56'h54000020000450,  //   79  nonce_share = store r1  +16
    56'h00000000000001,  //   80  nop  +1
    56'h6c00000000ec81,  //   81  call given_digest  +1
    56'h6c000800011681,  //   82  call _sign  +1
    56'h44020800000300,  //   83  f1 = logic f1, 12
    56'h440208200000c0,  //   84  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   85  report f1, 7
    56'h7c000000000001,  //   86  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //   87  report 7
    56'h6c00000000ec81,  //   88  call given_digest  +1
    56'h6c000000012a41,  //   89  call _decide  +1
    56'h44021000000300,  //   90  f1 = logic f2, 12
    56'h6c000000012a41,  //   91  call _decide  +1
    56'h44041000000300,  //   92  f2 = logic f2, 12
    56'h44040840000180,  //   93  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   94  f2 = logic f2, f2, 3
    56'h44041040000300,  //   95  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   96  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   97  report f2, 15
    56'h74000022000040,  //   98  report f1, 1
    56'h7c000000000001,  //   99  halt  +1
    // hash
    56'h6c000000016501,  //  100  call absorb_message  +1
    56'h09800000000001,  //  101  r0 = move #0  +1
    56'h5400000000484f,  //  102  whole_digest = store r0  +15
    56'h00000000000001,  //  103  nop  +1
    56'h5000000000484f,  //  104  loaded = load whole_digest  +15
    56'h00000000000000,  //  105  nop
    56'h0a800000000001,  //  106  r0 = move loaded  +1
    56'h15800000000001,  //  107  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  108  f1 = test_zero r0  +2
    56'h44020820000300,  //  109  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  110  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  111  report f1, 15
    56'h58020000001000,  //  112  c1 = count 64
    56'h78000ca0012102,  //  113  whole_digest = sha2_finish c1  +2
    56'h50000000004847,  //  114  loaded = load whole_digest  +7
    56'h00000000000000,  //  115  nop
    56'h0a800000000001,  //  116  r0 = move loaded  +1
    56'h54000000002e90,  //  117  result0 = store r0  +16
    56'h00000000000001,  //  118  nop  +1
    56'h50000000003080,  //  119  loaded = load result0, 8
    56'h00000000000000,  //  120  nop
    56'h0a800000000001,  //  121  r0 = move loaded  +1
    56'h38020000000002,  //  122  f1 = test_zero r0  +2
    56'h44020820000300,  //  123  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  124  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  125  report f1, 15
    56'h500000000030c0,  //  126  loaded = load result0, 9
    56'h00000000000000   //  127  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h0a800000000001,  //  128  r0 = move loaded  +1
    56'h38020000000002,  //  129  f1 = test_zero r0  +2
    56'h44020820000300,  //  130  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  131  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  132  report f1, 15
    56'h50000000003100,  //  133  loaded = load result0, 10
    56'h00000000000000,  //  134  nop
    56'h0a800000000001,  //  135  r0 = move loaded  +1
    56'h38020000000002,  //  136  f1 = test_zero r0  +2
    56'h44020820000300,  //  137  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  138  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  139  report f1, 15
    56'h50000000003140,  //  140  loaded = load result0, 11
    56'h00000000000000,  //  141  nop
    56'h0a800000000001,  //  142  r0 = move loaded  +1
    56'h38020000000002,  //  143  f1 = test_zero r0  +2
    56'h44020820000300,  //  144  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  145  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  146  report f1, 15
    56'h50000000003180,  //  147  loaded = load result0, 12
    56'h00000000000000,  //  148  nop
    56'h0a800000000001,  //  149  r0 = move loaded  +1
    56'h38020000000002,  //  150  f1 = test_zero r0  +2
    56'h44020820000300,  //  151  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  152  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  153  report f1, 15
    56'h500000000031c0,  //  154  loaded = load result0, 13
    56'h00000000000000,  //  155  nop
    56'h0a800000000001,  //  156  r0 = move loaded  +1
    56'h38020000000002,  //  157  f1 = test_zero r0  +2
    56'h44020820000300,  //  158  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  159  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  160  report f1, 15
    56'h50000000003200,  //  161  loaded = load result0, 14
    56'h00000000000000,  //  162  nop
    56'h0a800000000001,  //  163  r0 = move loaded  +1
    56'h38020000000002,  //  164  f1 = test_zero r0  +2
    56'h44020820000300,  //  165  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  166  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  167  report f1, 15
    56'h50000000003240,  //  168  loaded = load result0, 15
    56'h00000000000000,  //  169  nop
    56'h0a800000000001,  //  170  r0 = move loaded  +1
    56'h38020000000002,  //  171  f1 = test_zero r0  +2
    56'h44020820000300,  //  172  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  173  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  174  report f1, 15
    56'h50000000003280,  //  175  loaded = load result0, 16
    56'h00000000000000,  //  176  nop
    56'h0a800000000001,  //  177  r0 = move loaded  +1
    56'h38020000000002,  //  178  f1 = test_zero r0  +2
    56'h44020820000300,  //  179  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  180  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  181  report f1, 15
    56'h50000000004847,  //  182  loaded = load whole_digest  +7
    56'h00000000000000,  //  183  nop
    56'h0a800000000000,  //  184  r0 = move loaded
    56'h50000000002e87,  //  185  loaded = load result0  +7
    56'h00000000000000,  //  186  nop
    56'h16800000000001,  //  187  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  188  f1 = test_zero r0  +2
    56'h44020820000300,  //  189  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  190  f1 = logic f1, f1, 3
    56'h740000020003c0   //  191  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h50000000004a47,  //  192  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  193  nop
    56'h0a800000000001,  //  194  r0 = move loaded  +1
    56'h540000000032d0,  //  195  result1 = store r0  +16
    56'h00000000000001,  //  196  nop  +1
    56'h500000000034c0,  //  197  loaded = load result1, 8
    56'h00000000000000,  //  198  nop
    56'h0a800000000001,  //  199  r0 = move loaded  +1
    56'h38020000000002,  //  200  f1 = test_zero r0  +2
    56'h44020820000300,  //  201  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  202  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  203  report f1, 15
    56'h50000000003500,  //  204  loaded = load result1, 9
    56'h00000000000000,  //  205  nop
    56'h0a800000000001,  //  206  r0 = move loaded  +1
    56'h38020000000002,  //  207  f1 = test_zero r0  +2
    56'h44020820000300,  //  208  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  209  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  210  report f1, 15
    56'h50000000003540,  //  211  loaded = load result1, 10
    56'h00000000000000,  //  212  nop
    56'h0a800000000001,  //  213  r0 = move loaded  +1
    56'h38020000000002,  //  214  f1 = test_zero r0  +2
    56'h44020820000300,  //  215  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  216  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  217  report f1, 15
    56'h50000000003580,  //  218  loaded = load result1, 11
    56'h00000000000000,  //  219  nop
    56'h0a800000000001,  //  220  r0 = move loaded  +1
    56'h38020000000002,  //  221  f1 = test_zero r0  +2
    56'h44020820000300,  //  222  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  223  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  224  report f1, 15
    56'h500000000035c0,  //  225  loaded = load result1, 12
    56'h00000000000000,  //  226  nop
    56'h0a800000000001,  //  227  r0 = move loaded  +1
    56'h38020000000002,  //  228  f1 = test_zero r0  +2
    56'h44020820000300,  //  229  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  230  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  231  report f1, 15
    56'h50000000003600,  //  232  loaded = load result1, 13
    56'h00000000000000,  //  233  nop
    56'h0a800000000001,  //  234  r0 = move loaded  +1
    56'h38020000000002,  //  235  f1 = test_zero r0  +2
    56'h44020820000300,  //  236  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  237  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  238  report f1, 15
    56'h50000000003640,  //  239  loaded = load result1, 14
    56'h00000000000000,  //  240  nop
    56'h0a800000000001,  //  241  r0 = move loaded  +1
    56'h38020000000002,  //  242  f1 = test_zero r0  +2
    56'h44020820000300,  //  243  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  244  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  245  report f1, 15
    56'h50000000003680,  //  246  loaded = load result1, 15
    56'h00000000000000,  //  247  nop
    56'h0a800000000001,  //  248  r0 = move loaded  +1
    56'h38020000000002,  //  249  f1 = test_zero r0  +2
    56'h44020820000300,  //  250  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  251  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  252  report f1, 15
    56'h500000000036c0,  //  253  loaded = load result1, 16
    56'h00000000000000,  //  254  nop
    56'h0a800000000001   //  255  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h38020000000002,  //  256  f1 = test_zero r0  +2
    56'h44020820000300,  //  257  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  258  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  259  report f1, 15
    56'h50000000004a47,  //  260  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  261  nop
    56'h0a800000000000,  //  262  r0 = move loaded
    56'h500000000032c7,  //  263  loaded = load result1  +7
    56'h00000000000000,  //  264  nop
    56'h16800000000001,  //  265  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  266  f1 = test_zero r0  +2
    56'h44020820000300,  //  267  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  268  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  269  report f1, 15
    56'h74000060000040,  //  270  report 1
    56'h7c000000000001,  //  271  halt  +1
    // ecdsa_sign_deterministic
    56'h6c00000000ec81,  //  272  call given_digest  +1
    56'h6c000000016b81,  //  273  call sign_deterministically  +1
    56'h7c000000000001,  //  274  halt  +1
    // ecdsa_sign_message
    56'h6c001000018c01,  //  275  call hashed_message  +1
    56'h6c00000000f401,  //  276  call sign  +1
    56'h7c000000000001,  //  277  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  278  c1 = count 20
    56'h78000a2000002c,  //  279  random = seed c1  +44
    56'h6c00180000f641,  //  280  call scrub  +1
    56'h6c000000010541,  //  281  call _split_nonce  +1
    56'h6c001000010641,  //  282  call selected_is_scalar  +1
    56'h44020800000300,  //  283  f1 = logic f1, 12
    56'h440208200000c0,  //  284  f1 = logic f1, f1, 3
    56'h680000020048c1,  //  285  skip to 291 unless f1  +1
    56'h09800000000000,  //  286  r0 = move #0
    56'h09820000000000,  //  287  r1 = move #0
    56'h54000000000010,  //  288  nonce = store r0  +16
    56'h54000020000450,  //  289  nonce_share = store r1  +16
    56'h00000000000001,  //  290  nop  +1
    56'h68000002004981,  //  291  skip to 294 unless f1  +1
    56'h740000000001c0,  //  292  report 7
    56'h7c000000000001,  //  293  halt  +1
    56'h58020000000900,  //  294  c1 = count 36
    56'h78000a0000dc02,  //  295  factor = entropy c1  +2
    56'h6c000000019b81,  //  296  call multiple_of_n  +1
    56'h5000000000394f,  //  297  loaded = load blinded  +15
    56'h00000000000000,  //  298  nop
    56'h0a800000000001,  //  299  r0 = move loaded  +1
    56'h54000000003fcf,  //  300  witness = store r0  +15
    56'h50000000003d49,  //  301  loaded = load blinded, 16  +9
    56'h00000000000000,  //  302  nop
    56'h0a800000000001,  //  303  r0 = move loaded  +1
    56'h540000000043c9,  //  304  witness = store r0, 16  +9
    56'h00000000000001,  //  305  nop  +1
    56'h6c000000019b81,  //  306  call multiple_of_n  +1
    56'h5000000000394f,  //  307  loaded = load blinded  +15
    56'h00000000000000,  //  308  nop
    56'h0a800000000000,  //  309  r0 = move loaded
    56'h50000000003fcf,  //  310  loaded = load witness  +15
    56'h00000000000000,  //  311  nop
    56'h16800000000001,  //  312  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  313  f1 = test_zero r0  +2
    56'h44020820000300,  //  314  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  315  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  316  report f1, 15
    56'h50000000003d49,  //  317  loaded = load blinded, 16  +9
    56'h00000000000000,  //  318  nop
    56'h0a800000000000   //  319  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h500000000043c9,  //  320  loaded = load witness, 16  +9
    56'h00000000000000,  //  321  nop
    56'h16800000000001,  //  322  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  323  f1 = test_zero r0  +2
    56'h44020820000300,  //  324  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  325  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  326  report f1, 15
    56'h6c00180000f641,  //  327  call scrub  +1
    56'h58020000001a00,  //  328  c1 = count 104
    56'h78000b4000e502,  //  329  blinded = add_shares c1  +2
    56'h09800000000000,  //  330  r0 = move #0
    56'h09820000000000,  //  331  r1 = move #0
    56'h54000000000010,  //  332  nonce = store r0  +16
    56'h54000020000450,  //  333  nonce_share = store r1  +16
    56'h00000000000001,  //  334  nop  +1
    56'h6c001000018c01,  //  335  call hashed_message  +1
    56'h6c000800011681,  //  336  call _sign  +1
    56'h44020800000300,  //  337  f1 = logic f1, 12
    56'h440208200000c0,  //  338  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  339  report f1, 7
    56'h7c000000000001,  //  340  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000018c01,  //  341  call hashed_message  +1
    56'h6c000000016b81,  //  342  call sign_deterministically  +1
    56'h7c000000000001,  //  343  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  344  report 7
    56'h6c001000018c01,  //  345  call hashed_message  +1
    56'h6c000000012a41,  //  346  call _decide  +1
    56'h44021000000300,  //  347  f1 = logic f2, 12
    56'h6c000000012a41,  //  348  call _decide  +1
    56'h44041000000300,  //  349  f2 = logic f2, 12
    56'h44040840000180,  //  350  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  351  f2 = logic f2, f2, 3
    56'h44041040000300,  //  352  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  353  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  354  report f2, 15
    56'h74000022000040,  //  355  report f1, 1
    56'h7c000000000001,  //  356  halt  +1
    // curve_identify
    56'h58020000000800,  //  357  c1 = count 32
    56'h78000c00000002,  //  358  sha2_begin c1  +2
    56'h50000000020010,  //  359  loaded = load p  +16
    56'h00000000000000,  //  360  nop
    56'h0a800000000001,  //  361  r0 = move loaded  +1
    56'h54000000004c50,  //  362  curve_value = store r0  +16
    56'h00000000000001,  //  363  nop  +1
    56'h50000000020010,  //  364  loaded = load p  +16
    56'h00000000000000,  //  365  nop
    56'h0a800000000000,  //  366  r0 = move loaded
    56'h50000000004c50,  //  367  loaded = load curve_value  +16
    56'h00000000000000,  //  368  nop
    56'h16800000000001,  //  369  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  370  f1 = test_zero r0  +2
    56'h44020820000300,  //  371  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  372  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  373  report f1, 15
    56'h58020000001080,  //  374  c1 = count 66
    56'h78000c20013102,  //  375  sha2_absorb c1, curve_value  +2
    56'h50000000020810,  //  376  loaded = load p_inverse  +16
    56'h00000000000000,  //  377  nop
    56'h0a800000000001,  //  378  r0 = move loaded  +1
    56'h54000000004c50,  //  379  curve_value = store r0  +16
    56'h00000000000001,  //  380  nop  +1
    56'h50000000020810,  //  381  loaded = load p_inverse  +16
    56'h00000000000000,  //  382  nop
    56'h0a800000000000   //  383  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h50000000004c50,  //  384  loaded = load curve_value  +16
    56'h00000000000000,  //  385  nop
    56'h16800000000001,  //  386  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  387  f1 = test_zero r0  +2
    56'h44020820000300,  //  388  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  389  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  390  report f1, 15
    56'h58020000001080,  //  391  c1 = count 66
    56'h78000c20013102,  //  392  sha2_absorb c1, curve_value  +2
    56'h50000000021010,  //  393  loaded = load p_r_squared  +16
    56'h00000000000000,  //  394  nop
    56'h0a800000000001,  //  395  r0 = move loaded  +1
    56'h54000000004c50,  //  396  curve_value = store r0  +16
    56'h00000000000001,  //  397  nop  +1
    56'h50000000021010,  //  398  loaded = load p_r_squared  +16
    56'h00000000000000,  //  399  nop
    56'h0a800000000000,  //  400  r0 = move loaded
    56'h50000000004c50,  //  401  loaded = load curve_value  +16
    56'h00000000000000,  //  402  nop
    56'h16800000000001,  //  403  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  404  f1 = test_zero r0  +2
    56'h44020820000300,  //  405  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  406  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  407  report f1, 15
    56'h58020000001080,  //  408  c1 = count 66
    56'h78000c20013102,  //  409  sha2_absorb c1, curve_value  +2
    56'h50000000021800,  //  410  loaded = load p_top_bit
    56'h00000000000000,  //  411  nop
    56'h0a800000000001,  //  412  r0 = move loaded  +1
    56'h54000000004c50,  //  413  curve_value = store r0  +16
    56'h00000000000001,  //  414  nop  +1
    56'h50000000021800,  //  415  loaded = load p_top_bit
    56'h00000000000000,  //  416  nop
    56'h0a800000000000,  //  417  r0 = move loaded
    56'h50000000004c50,  //  418  loaded = load curve_value  +16
    56'h00000000000000,  //  419  nop
    56'h16800000000001,  //  420  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  421  f1 = test_zero r0  +2
    56'h44020820000300,  //  422  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  423  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  424  report f1, 15
    56'h58020000001080,  //  425  c1 = count 66
    56'h78000c20013102,  //  426  sha2_absorb c1, curve_value  +2
    56'h50000000022010,  //  427  loaded = load n  +16
    56'h00000000000000,  //  428  nop
    56'h0a800000000001,  //  429  r0 = move loaded  +1
    56'h54000000004c50,  //  430  curve_value = store r0  +16
    56'h00000000000001,  //  431  nop  +1
    56'h50000000022010,  //  432  loaded = load n  +16
    56'h00000000000000,  //  433  nop
    56'h0a800000000000,  //  434  r0 = move loaded
    56'h50000000004c50,  //  435  loaded = load curve_value  +16
    56'h00000000000000,  //  436  nop
    56'h16800000000001,  //  437  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  438  f1 = test_zero r0  +2
    56'h44020820000300,  //  439  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  440  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  441  report f1, 15
    56'h58020000001080,  //  442  c1 = count 66
    56'h78000c20013102,  //  443  sha2_absorb c1, curve_value  +2
    56'h50000000022810,  //  444  loaded = load n_inverse  +16
    56'h00000000000000,  //  445  nop
    56'h0a800000000001,  //  446  r0 = move loaded  +1
    56'h54000000004c50   //  447  curve_value = store r0  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h00000000000001,  //  448  nop  +1
    56'h50000000022810,  //  449  loaded = load n_inverse  +16
    56'h00000000000000,  //  450  nop
    56'h0a800000000000,  //  451  r0 = move loaded
    56'h50000000004c50,  //  452  loaded = load curve_value  +16
    56'h00000000000000,  //  453  nop
    56'h16800000000001,  //  454  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  455  f1 = test_zero r0  +2
    56'h44020820000300,  //  456  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  457  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  458  report f1, 15
    56'h58020000001080,  //  459  c1 = count 66
    56'h78000c20013102,  //  460  sha2_absorb c1, curve_value  +2
    56'h50000000023010,  //  461  loaded = load n_r_squared  +16
    56'h00000000000000,  //  462  nop
    56'h0a800000000001,  //  463  r0 = move loaded  +1
    56'h54000000004c50,  //  464  curve_value = store r0  +16
    56'h00000000000001,  //  465  nop  +1
    56'h50000000023010,  //  466  loaded = load n_r_squared  +16
    56'h00000000000000,  //  467  nop
    56'h0a800000000000,  //  468  r0 = move loaded
    56'h50000000004c50,  //  469  loaded = load curve_value  +16
    56'h00000000000000,  //  470  nop
    56'h16800000000001,  //  471  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  472  f1 = test_zero r0  +2
    56'h44020820000300,  //  473  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  474  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  475  report f1, 15
    56'h58020000001080,  //  476  c1 = count 66
    56'h78000c20013102,  //  477  sha2_absorb c1, curve_value  +2
    56'h50000000023800,  //  478  loaded = load n_top_bit
    56'h00000000000000,  //  479  nop
    56'h0a800000000001,  //  480  r0 = move loaded  +1
    56'h54000000004c50,  //  481  curve_value = store r0  +16
    56'h00000000000001,  //  482  nop  +1
    56'h50000000023800,  //  483  loaded = load n_top_bit
    56'h00000000000000,  //  484  nop
    56'h0a800000000000,  //  485  r0 = move loaded
    56'h50000000004c50,  //  486  loaded = load curve_value  +16
    56'h00000000000000,  //  487  nop
    56'h16800000000001,  //  488  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  489  f1 = test_zero r0  +2
    56'h44020820000300,  //  490  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  491  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  492  report f1, 15
    56'h58020000001080,  //  493  c1 = count 66
    56'h78000c20013102,  //  494  sha2_absorb c1, curve_value  +2
    56'h50000000024010,  //  495  loaded = load a  +16
    56'h00000000000000,  //  496  nop
    56'h0a800000000001,  //  497  r0 = move loaded  +1
    56'h54000000004c50,  //  498  curve_value = store r0  +16
    56'h00000000000001,  //  499  nop  +1
    56'h50000000024010,  //  500  loaded = load a  +16
    56'h00000000000000,  //  501  nop
    56'h0a800000000000,  //  502  r0 = move loaded
    56'h50000000004c50,  //  503  loaded = load curve_value  +16
    56'h00000000000000,  //  504  nop
    56'h16800000000001,  //  505  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  506  f1 = test_zero r0  +2
    56'h44020820000300,  //  507  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  508  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  509  report f1, 15
    56'h58020000001080,  //  510  c1 = count 66
    56'h78000c20013102   //  511  sha2_absorb c1, curve_value  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h50000000024810,  //  512  loaded = load b  +16
    56'h00000000000000,  //  513  nop
    56'h0a800000000001,  //  514  r0 = move loaded  +1
    56'h54000000004c50,  //  515  curve_value = store r0  +16
    56'h00000000000001,  //  516  nop  +1
    56'h50000000024810,  //  517  loaded = load b  +16
    56'h00000000000000,  //  518  nop
    56'h0a800000000000,  //  519  r0 = move loaded
    56'h50000000004c50,  //  520  loaded = load curve_value  +16
    56'h00000000000000,  //  521  nop
    56'h16800000000001,  //  522  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  523  f1 = test_zero r0  +2
    56'h44020820000300,  //  524  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  525  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  526  report f1, 15
    56'h58020000001080,  //  527  c1 = count 66
    56'h78000c20013102,  //  528  sha2_absorb c1, curve_value  +2
    56'h50000000025010,  //  529  loaded = load gx  +16
    56'h00000000000000,  //  530  nop
    56'h0a800000000001,  //  531  r0 = move loaded  +1
    56'h54000000004c50,  //  532  curve_value = store r0  +16
    56'h00000000000001,  //  533  nop  +1
    56'h50000000025010,  //  534  loaded = load gx  +16
    56'h00000000000000,  //  535  nop
    56'h0a800000000000,  //  536  r0 = move loaded
    56'h50000000004c50,  //  537  loaded = load curve_value  +16
    56'h00000000000000,  //  538  nop
    56'h16800000000001,  //  539  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  540  f1 = test_zero r0  +2
    56'h44020820000300,  //  541  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  542  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  543  report f1, 15
    56'h58020000001080,  //  544  c1 = count 66
    56'h78000c20013102,  //  545  sha2_absorb c1, curve_value  +2
    56'h50000000025810,  //  546  loaded = load gy  +16
    56'h00000000000000,  //  547  nop
    56'h0a800000000001,  //  548  r0 = move loaded  +1
    56'h54000000004c50,  //  549  curve_value = store r0  +16
    56'h00000000000001,  //  550  nop  +1
    56'h50000000025810,  //  551  loaded = load gy  +16
    56'h00000000000000,  //  552  nop
    56'h0a800000000000,  //  553  r0 = move loaded
    56'h50000000004c50,  //  554  loaded = load curve_value  +16
    56'h00000000000000,  //  555  nop
    56'h16800000000001,  //  556  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  557  f1 = test_zero r0  +2
    56'h44020820000300,  //  558  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  559  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  560  report f1, 15
    56'h58020000001080,  //  561  c1 = count 66
    56'h78000c20013102,  //  562  sha2_absorb c1, curve_value  +2
    56'h50000000026010,  //  563  loaded = load n_shortfall  +16
    56'h00000000000000,  //  564  nop
    56'h0a800000000001,  //  565  r0 = move loaded  +1
    56'h54000000004c50,  //  566  curve_value = store r0  +16
    56'h00000000000001,  //  567  nop  +1
    56'h50000000026010,  //  568  loaded = load n_shortfall  +16
    56'h00000000000000,  //  569  nop
    56'h0a800000000000,  //  570  r0 = move loaded
    56'h50000000004c50,  //  571  loaded = load curve_value  +16
    56'h00000000000000,  //  572  nop
    56'h16800000000001,  //  573  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  574  f1 = test_zero r0  +2
    56'h44020820000300   //  575  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h440208200000c0,  //  576  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  577  report f1, 15
    56'h58020000001080,  //  578  c1 = count 66
    56'h78000c20013102,  //  579  sha2_absorb c1, curve_value  +2
    56'h50000000026800,  //  580  loaded = load checks_subgroup
    56'h00000000000000,  //  581  nop
    56'h0a800000000001,  //  582  r0 = move loaded  +1
    56'h54000000004c50,  //  583  curve_value = store r0  +16
    56'h00000000000001,  //  584  nop  +1
    56'h50000000026800,  //  585  loaded = load checks_subgroup
    56'h00000000000000,  //  586  nop
    56'h0a800000000000,  //  587  r0 = move loaded
    56'h50000000004c50,  //  588  loaded = load curve_value  +16
    56'h00000000000000,  //  589  nop
    56'h16800000000001,  //  590  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  591  f1 = test_zero r0  +2
    56'h44020820000300,  //  592  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  593  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  594  report f1, 15
    56'h58020000001080,  //  595  c1 = count 66
    56'h78000c20013102,  //  596  sha2_absorb c1, curve_value  +2
    56'h09800000000001,  //  597  r0 = move #0  +1
    56'h54000000005087,  //  598  curve_digest = store r0  +7
    56'h00000000000001,  //  599  nop  +1
    56'h50000000005087,  //  600  loaded = load curve_digest  +7
    56'h00000000000000,  //  601  nop
    56'h0a800000000001,  //  602  r0 = move loaded  +1
    56'h15800000000001,  //  603  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  604  f1 = test_zero r0  +2
    56'h44020820000300,  //  605  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  606  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  607  report f1, 15
    56'h58020000000800,  //  608  c1 = count 32
    56'h78000ca0014202,  //  609  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  610  report 20
    56'h50000000005087,  //  611  loaded = load curve_digest  +7
    56'h00000000000000,  //  612  nop
    56'h0a800000000001,  //  613  r0 = move loaded  +1
    56'h15800000000041,  //  614  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  615  f1 = test_zero r0  +2
    56'h44020820000300,  //  616  f1 = logic f1, f1, 12
    56'h50000000005087,  //  617  loaded = load curve_digest  +7
    56'h00000000000000,  //  618  nop
    56'h0a800000000001,  //  619  r0 = move loaded  +1
    56'h15800000000041,  //  620  r0 = subtract r0, constant[1]  +1
    56'h38040000000002,  //  621  f2 = test_zero r0  +2
    56'h44041040000300,  //  622  f2 = logic f2, f2, 12
    56'h44040840000180,  //  623  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  624  f2 = logic f2, f2, 3
    56'h44041040000300,  //  625  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  626  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  627  report f2, 15
    56'h74000002004040,  //  628  report f1, 257
    56'h50000000005087,  //  629  loaded = load curve_digest  +7
    56'h00000000000000,  //  630  nop
    56'h0a800000000001,  //  631  r0 = move loaded  +1
    56'h15800000000081,  //  632  r0 = subtract r0, constant[2]  +1
    56'h38020000000002,  //  633  f1 = test_zero r0  +2
    56'h44020820000300,  //  634  f1 = logic f1, f1, 12
    56'h50000000005087,  //  635  loaded = load curve_digest  +7
    56'h00000000000000,  //  636  nop
    56'h0a800000000001,  //  637  r0 = move loaded  +1
    56'h15800000000081,  //  638  r0 = subtract r0, constant[2]  +1
    56'h38040000000002   //  639  f2 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h44041040000300,  //  640  f2 = logic f2, f2, 12
    56'h44040840000180,  //  641  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  642  f2 = logic f2, f2, 3
    56'h44041040000300,  //  643  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  644  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  645  report f2, 15
    56'h74000002008040,  //  646  report f1, 513
    56'h50000000005087,  //  647  loaded = load curve_digest  +7
    56'h00000000000000,  //  648  nop
    56'h0a800000000001,  //  649  r0 = move loaded  +1
    56'h158000000000c1,  //  650  r0 = subtract r0, constant[3]  +1
    56'h38020000000002,  //  651  f1 = test_zero r0  +2
    56'h44020820000300,  //  652  f1 = logic f1, f1, 12
    56'h50000000005087,  //  653  loaded = load curve_digest  +7
    56'h00000000000000,  //  654  nop
    56'h0a800000000001,  //  655  r0 = move loaded  +1
    56'h158000000000c1,  //  656  r0 = subtract r0, constant[3]  +1
    56'h38040000000002,  //  657  f2 = test_zero r0  +2
    56'h44041040000300,  //  658  f2 = logic f2, f2, 12
    56'h44040840000180,  //  659  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  660  f2 = logic f2, f2, 3
    56'h44041040000300,  //  661  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  662  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  663  report f2, 15
    56'h7400000200c040,  //  664  report f1, 769
    56'h50000000005087,  //  665  loaded = load curve_digest  +7
    56'h00000000000000,  //  666  nop
    56'h0a800000000001,  //  667  r0 = move loaded  +1
    56'h15800000000101,  //  668  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  669  f1 = test_zero r0  +2
    56'h44020820000300,  //  670  f1 = logic f1, f1, 12
    56'h50000000005087,  //  671  loaded = load curve_digest  +7
    56'h00000000000000,  //  672  nop
    56'h0a800000000001,  //  673  r0 = move loaded  +1
    56'h15800000000101,  //  674  r0 = subtract r0, constant[4]  +1
    56'h38040000000002,  //  675  f2 = test_zero r0  +2
    56'h44041040000300,  //  676  f2 = logic f2, f2, 12
    56'h44040840000180,  //  677  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  678  f2 = logic f2, f2, 3
    56'h44041040000300,  //  679  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  680  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  681  report f2, 15
    56'h74000002010040,  //  682  report f1, 1025
    56'h50000000005087,  //  683  loaded = load curve_digest  +7
    56'h00000000000000,  //  684  nop
    56'h0a800000000001,  //  685  r0 = move loaded  +1
    56'h15800000000141,  //  686  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  687  f1 = test_zero r0  +2
    56'h44020820000300,  //  688  f1 = logic f1, f1, 12
    56'h50000000005087,  //  689  loaded = load curve_digest  +7
    56'h00000000000000,  //  690  nop
    56'h0a800000000001,  //  691  r0 = move loaded  +1
    56'h15800000000141,  //  692  r0 = subtract r0, constant[5]  +1
    56'h38040000000002,  //  693  f2 = test_zero r0  +2
    56'h44041040000300,  //  694  f2 = logic f2, f2, 12
    56'h44040840000180,  //  695  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  696  f2 = logic f2, f2, 3
    56'h44041040000300,  //  697  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  698  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  699  report f2, 15
    56'h74000002014040,  //  700  report f1, 1281
    56'h50000000005087,  //  701  loaded = load curve_digest  +7
    56'h00000000000000,  //  702  nop
    56'h0a800000000001   //  703  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h15800000000181,  //  704  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  705  f1 = test_zero r0  +2
    56'h44020820000300,  //  706  f1 = logic f1, f1, 12
    56'h50000000005087,  //  707  loaded = load curve_digest  +7
    56'h00000000000000,  //  708  nop
    56'h0a800000000001,  //  709  r0 = move loaded  +1
    56'h15800000000181,  //  710  r0 = subtract r0, constant[6]  +1
    56'h38040000000002,  //  711  f2 = test_zero r0  +2
    56'h44041040000300,  //  712  f2 = logic f2, f2, 12
    56'h44040840000180,  //  713  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  714  f2 = logic f2, f2, 3
    56'h44041040000300,  //  715  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  716  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  717  report f2, 15
    56'h74000002018040,  //  718  report f1, 1537
    56'h50000000005087,  //  719  loaded = load curve_digest  +7
    56'h00000000000000,  //  720  nop
    56'h0a800000000001,  //  721  r0 = move loaded  +1
    56'h158000000001c1,  //  722  r0 = subtract r0, constant[7]  +1
    56'h38020000000002,  //  723  f1 = test_zero r0  +2
    56'h44020820000300,  //  724  f1 = logic f1, f1, 12
    56'h50000000005087,  //  725  loaded = load curve_digest  +7
    56'h00000000000000,  //  726  nop
    56'h0a800000000001,  //  727  r0 = move loaded  +1
    56'h158000000001c1,  //  728  r0 = subtract r0, constant[7]  +1
    56'h38040000000002,  //  729  f2 = test_zero r0  +2
    56'h44041040000300,  //  730  f2 = logic f2, f2, 12
    56'h44040840000180,  //  731  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  732  f2 = logic f2, f2, 3
    56'h44041040000300,  //  733  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  734  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  735  report f2, 15
    56'h7400000201c040,  //  736  report f1, 1793
    56'h50000000005087,  //  737  loaded = load curve_digest  +7
    56'h00000000000000,  //  738  nop
    56'h0a800000000001,  //  739  r0 = move loaded  +1
    56'h15800000000201,  //  740  r0 = subtract r0, constant[8]  +1
    56'h38020000000002,  //  741  f1 = test_zero r0  +2
    56'h44020820000300,  //  742  f1 = logic f1, f1, 12
    56'h50000000005087,  //  743  loaded = load curve_digest  +7
    56'h00000000000000,  //  744  nop
    56'h0a800000000001,  //  745  r0 = move loaded  +1
    56'h15800000000201,  //  746  r0 = subtract r0, constant[8]  +1
    56'h38040000000002,  //  747  f2 = test_zero r0  +2
    56'h44041040000300,  //  748  f2 = logic f2, f2, 12
    56'h44040840000180,  //  749  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  750  f2 = logic f2, f2, 3
    56'h44041040000300,  //  751  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  752  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  753  report f2, 15
    56'h74000002020040,  //  754  report f1, 2049
    56'h50000000005087,  //  755  loaded = load curve_digest  +7
    56'h00000000000000,  //  756  nop
    56'h0a800000000001,  //  757  r0 = move loaded  +1
    56'h15800000000241,  //  758  r0 = subtract r0, constant[9]  +1
    56'h38020000000002,  //  759  f1 = test_zero r0  +2
    56'h44020820000300,  //  760  f1 = logic f1, f1, 12
    56'h50000000005087,  //  761  loaded = load curve_digest  +7
    56'h00000000000000,  //  762  nop
    56'h0a800000000001,  //  763  r0 = move loaded  +1
    56'h15800000000241,  //  764  r0 = subtract r0, constant[9]  +1
    56'h38040000000002,  //  765  f2 = test_zero r0  +2
    56'h44041040000300,  //  766  f2 = logic f2, f2, 12
    56'h44040840000180   //  767  f2 = logic f1, f2, 6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h440410400000c0,  //  768  f2 = logic f2, f2, 3
    56'h44041040000300,  //  769  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  770  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  771  report f2, 15
    56'h74000002024040,  //  772  report f1, 2305
    56'h50000000005087,  //  773  loaded = load curve_digest  +7
    56'h00000000000000,  //  774  nop
    56'h0a800000000001,  //  775  r0 = move loaded  +1
    56'h15800000000281,  //  776  r0 = subtract r0, constant[10]  +1
    56'h38020000000002,  //  777  f1 = test_zero r0  +2
    56'h44020820000300,  //  778  f1 = logic f1, f1, 12
    56'h50000000005087,  //  779  loaded = load curve_digest  +7
    56'h00000000000000,  //  780  nop
    56'h0a800000000001,  //  781  r0 = move loaded  +1
    56'h15800000000281,  //  782  r0 = subtract r0, constant[10]  +1
    56'h38040000000002,  //  783  f2 = test_zero r0  +2
    56'h44041040000300,  //  784  f2 = logic f2, f2, 12
    56'h44040840000180,  //  785  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  786  f2 = logic f2, f2, 3
    56'h44041040000300,  //  787  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  788  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  789  report f2, 15
    56'h74000002028040,  //  790  report f1, 2561
    56'h7c000000000001,  //  791  halt  +1
    // entropy_test
    56'h58020000000100,  //  792  c1 = count 4
    56'h78000a40014a02,  //  793  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  794  report 1
    56'h7c000000000001,  //  795  halt  +1
    // ecdh_public
    56'h6c00100001a6c1,  //  796  call _multiply_generator  +1
    56'h7c000000000001,  //  797  halt  +1
    // ecdsa_public
    56'h6c00100001a6c1,  //  798  call _multiply_generator  +1
    56'h7c000000000001,  //  799  halt  +1
    // ecdh_generate
    56'h6c00000001aec1,  //  800  call _generate_on_curve  +1
    56'h7c000000000001,  //  801  halt  +1
    // ecdsa_generate
    56'h6c00000001aec1,  //  802  call _generate_on_curve  +1
    56'h7c000000000001,  //  803  halt  +1
    // abort
    56'h6c00000001f081,  //  804  call clear_working_values  +1
    56'h74000000000140,  //  805  report 5
    56'h7c000000000001,  //  806  halt  +1
    // zeroize
    56'h6c00000001f081,  //  807  call clear_working_values  +1
    56'h540000000018d0,  //  808  operand0 = store r0  +16
    56'h54000000001d10,  //  809  operand1 = store r0  +16
    56'h54000000002150,  //  810  operand2 = store r0  +16
    56'h54000000002590,  //  811  operand3 = store r0  +16
    56'h540000000029d0,  //  812  operand4 = store r0  +16
    56'h54000000002e00,  //  813  operand5 = store r0
    56'h54000000002e40,  //  814  operand6 = store r0
    56'h5400000000d010,  //  815  key = store r0  +16
    56'h5400000000d450,  //  816  key_share = store r0  +16
    56'h00000000000001,  //  817  nop  +1
    56'h74000000000180,  //  818  report 6
    56'h7c000000000001,  //  819  halt  +1
    // erase
    56'h09800000000001,  //  820  r0 = move #0  +1
    56'h5400000000d010,  //  821  key = store r0  +16
    56'h5400000000d450,  //  822  key_share = store r0  +16
    56'h00000000000001,  //  823  nop  +1
    56'h7c000000000001,  //  824  halt  +1
    // point_mul
    56'h58040000000500,  //  825  c2 = count 20
    56'h7800122000002c,  //  826  random = seed c2  +44
    56'h6c00180000f641,  //  827  call scrub  +1
    56'h58040000001100,  //  828  c2 = count 68
    56'h78001300034002,  //  829  key = refresh c2  +2
    56'h6c001800020c81,  //  830  call _selected_reaches_n  +1
    56'h44021000000300   //  831  f1 = logic f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h6800000200d0c1,  //  832  skip to 835 unless f1  +1
    56'h740000000001c0,  //  833  report 7
    56'h7c000000000001,  //  834  halt  +1
    56'h6c002000021181,  //  835  call _is_on_curve  +1
    56'h44021000000300,  //  836  f1 = logic f2, 12
    56'h6c002000021181,  //  837  call _is_on_curve  +1
    56'h44041000000300,  //  838  f2 = logic f2, 12
    56'h44040840000180,  //  839  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  840  f2 = logic f2, f2, 3
    56'h44041040000300,  //  841  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  842  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  843  report f2, 15
    56'h440208200000c0,  //  844  f1 = logic f1, f1, 3
    56'h6800000200d401,  //  845  skip to 848 unless f1  +1
    56'h740000000001c0,  //  846  report 7
    56'h7c000000000001,  //  847  halt  +1
    56'h50000000026800,  //  848  loaded = load checks_subgroup
    56'h00000000000000,  //  849  nop
    56'h0a800000000001,  //  850  r0 = move loaded  +1
    56'h38020000000002,  //  851  f1 = test_zero r0  +2
    56'h440208200000c0,  //  852  f1 = logic f1, f1, 3
    56'h50000000026800,  //  853  loaded = load checks_subgroup
    56'h00000000000000,  //  854  nop
    56'h0a800000000001,  //  855  r0 = move loaded  +1
    56'h38040000000002,  //  856  f2 = test_zero r0  +2
    56'h440410400000c0,  //  857  f2 = logic f2, f2, 3
    56'h44040840000180,  //  858  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  859  f2 = logic f2, f2, 3
    56'h44041040000300,  //  860  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  861  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  862  report f2, 15
    56'h6800000200db41,  //  863  skip to 877 unless f1  +1
    56'h6c002000021981,  //  864  call _has_order_n  +1
    56'h44021000000300,  //  865  f1 = logic f2, 12
    56'h6c002000021981,  //  866  call _has_order_n  +1
    56'h44041000000300,  //  867  f2 = logic f2, 12
    56'h44040840000180,  //  868  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  869  f2 = logic f2, f2, 3
    56'h44041040000300,  //  870  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  871  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  872  report f2, 15
    56'h440208200000c0,  //  873  f1 = logic f1, f1, 3
    56'h6800000200db41,  //  874  skip to 877 unless f1  +1
    56'h740000000001c0,  //  875  report 7
    56'h7c000000000001,  //  876  halt  +1
    56'h58040000000900,  //  877  c2 = count 36
    56'h7800120000dc02,  //  878  factor = entropy c2  +2
    56'h6c001800022241,  //  879  call multiple_of_n  +1
    56'h5000000000394f,  //  880  loaded = load blinded  +15
    56'h00000000000000,  //  881  nop
    56'h0a800000000001,  //  882  r0 = move loaded  +1
    56'h54000000003fcf,  //  883  witness = store r0  +15
    56'h50000000003d49,  //  884  loaded = load blinded, 16  +9
    56'h00000000000000,  //  885  nop
    56'h0a800000000001,  //  886  r0 = move loaded  +1
    56'h540000000043c9,  //  887  witness = store r0, 16  +9
    56'h00000000000001,  //  888  nop  +1
    56'h6c001800022241,  //  889  call multiple_of_n  +1
    56'h5000000000394f,  //  890  loaded = load blinded  +15
    56'h00000000000000,  //  891  nop
    56'h0a800000000000,  //  892  r0 = move loaded
    56'h50000000003fcf,  //  893  loaded = load witness  +15
    56'h00000000000000,  //  894  nop
    56'h16800000000001   //  895  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h38020000000002,  //  896  f1 = test_zero r0  +2
    56'h44020820000300,  //  897  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  898  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  899  report f1, 15
    56'h50000000003d49,  //  900  loaded = load blinded, 16  +9
    56'h00000000000000,  //  901  nop
    56'h0a800000000000,  //  902  r0 = move loaded
    56'h500000000043c9,  //  903  loaded = load witness, 16  +9
    56'h00000000000000,  //  904  nop
    56'h16800000000001,  //  905  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  906  f1 = test_zero r0  +2
    56'h44020820000300,  //  907  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  908  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  909  report f1, 15
    56'h6c00180000f641,  //  910  call scrub  +1
    56'h58040000001a00,  //  911  c2 = count 104
    56'h7800134000e502,  //  912  blinded = add_shares c2  +2
    56'h6c001800022d81,  //  913  call _modulo_p  +1
    56'h080600a0000000,  //  914  r3 = move r5
    56'h0b020000000001,  //  915  r1 = move random  +1
    56'h2002086000000d,  //  916  r1 = multiply r1, r3  +13
    56'h38020020000002,  //  917  f1 = test_zero r1  +2
    56'h548008620052d0,  //  918  model_factor = store f1 ? r3 : r1  +16
    56'h500000000018d0,  //  919  loaded = load operand0  +16
    56'h00000000000000,  //  920  nop
    56'h0a820000000001,  //  921  r1 = move loaded  +1
    56'h200c0860000000,  //  922  r6 = multiply r1, r3
    56'h50000000001d10,  //  923  loaded = load operand1  +16
    56'h00000000000000,  //  924  nop
    56'h0a820000000001,  //  925  r1 = move loaded  +1
    56'h200e086000000d,  //  926  r7 = multiply r1, r3  +13
    56'h6c001800023101,  //  927  call _store  +1
    56'h6c001800022d81,  //  928  call _modulo_p  +1
    56'h080000a0000000,  //  929  r0 = move r5
    56'h500000000018d0,  //  930  loaded = load operand0  +16
    56'h00000000000000,  //  931  nop
    56'h0a820000000001,  //  932  r1 = move loaded  +1
    56'h20020800000000,  //  933  r1 = multiply r1, r0
    56'h50000000001d10,  //  934  loaded = load operand1  +16
    56'h00000000000000,  //  935  nop
    56'h0a840000000001,  //  936  r2 = move loaded  +1
    56'h2004100000000d,  //  937  r2 = multiply r2, r0  +13
    56'h6c001800023781,  //  938  call _check  +1
    56'h6c0020000244c1,  //  939  call _ladder  +1
    56'h08000000000000,  //  940  r0 = move r0
    56'h08020020000000,  //  941  r1 = move r1
    56'h08040040000000,  //  942  r2 = move r2
    56'h44020800000300,  //  943  f1 = logic f1, 12
    56'h6c002800027681,  //  944  call _release  +1
    56'h70000800000001,  //  945  return  +1
    // given_digest
    56'h50000000002e00,  //  946  loaded = load operand5
    56'h00000000000000,  //  947  nop
    56'h0a800000000001,  //  948  r0 = move loaded  +1
    56'h158000000002c1,  //  949  r0 = subtract r0, #66  +1
    56'h38020000000002,  //  950  f1 = test_zero r0  +2
    56'h50000000002e00,  //  951  loaded = load operand5
    56'h00000000000000,  //  952  nop
    56'h0a800000000001,  //  953  r0 = move loaded  +1
    56'h158000000002c1,  //  954  r0 = subtract r0, #66  +1
    56'h38040000000002,  //  955  f2 = test_zero r0  +2
    56'h44040840000180,  //  956  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  957  f2 = logic f2, f2, 3
    56'h44041040000300,  //  958  f2 = logic f2, f2, 12
    56'h440410400000c0   //  959  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h740000040003c0,  //  960  report f2, 15
    56'h440208200000c0,  //  961  f1 = logic f1, f1, 3
    56'h6800000200f3c1,  //  962  skip to 975 unless f1  +1
    56'h6c000800027901,  //  963  call _digest_misfits  +1
    56'h44021000000300,  //  964  f1 = logic f2, 12
    56'h6c000800027901,  //  965  call _digest_misfits  +1
    56'h44041000000300,  //  966  f2 = logic f2, 12
    56'h44040840000180,  //  967  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  968  f2 = logic f2, f2, 3
    56'h44041040000300,  //  969  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  970  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  971  report f2, 15
    56'h6800000200f3c1,  //  972  skip to 975 unless f1  +1
    56'h74000000000200,  //  973  report 8
    56'h7c000000000001,  //  974  halt  +1
    56'h70000000000001,  //  975  return  +1
    // sign
    56'h58020000000500,  //  976  c1 = count 20
    56'h78000a2000002c,  //  977  random = seed c1  +44
    56'h6c00180000f641,  //  978  call scrub  +1
    56'h6c0008000283c1,  //  979  call _draw_nonce  +1
    56'h6c000800011681,  //  980  call _sign  +1
    56'h44020800000300,  //  981  f1 = logic f1, 12
    56'h440208200000c0,  //  982  f1 = logic f1, f1, 3
    56'h74000002000380,  //  983  report f1, 14
    56'h70000000000001,  //  984  return  +1
    // scrub
    56'h09800000000000,  //  985  r0 = move #0
    56'h09820000000000,  //  986  r1 = move #0
    56'h09840000000000,  //  987  r2 = move #0
    56'h09860000000000,  //  988  r3 = move #0
    56'h09880000000000,  //  989  r4 = move #0
    56'h098a0000000000,  //  990  r5 = move #0
    56'h098c0000000000,  //  991  r6 = move #0
    56'h098e0000000000,  //  992  r7 = move #0
    56'h09900000000000,  //  993  r8 = move #0
    56'h09920000000000,  //  994  r9 = move #0
    56'h09940000000000,  //  995  r10 = move #0
    56'h09960000000000,  //  996  r11 = move #0
    56'h09980000000000,  //  997  r12 = move #0
    56'h099a0000000000,  //  998  r13 = move #0
    56'h099c0000000000,  //  999  r14 = move #0
    56'h099e0000000000,  // 1000  r15 = move #0
    56'h09a00000000000,  // 1001  r16 = move #0
    56'h09a20000000000,  // 1002  r17 = move #0
    56'h09a40000000000,  // 1003  r18 = move #0
    56'h09a60000000000,  // 1004  r19 = move #0
    56'h09a80000000000,  // 1005  r20 = move #0
    56'h09aa0000000000,  // 1006  r21 = move #0
    56'h09ac0000000000,  // 1007  r22 = move #0
    56'h09ae0000000000,  // 1008  r23 = move #0
    56'h09b00000000000,  // 1009  r24 = move #0
    56'h09b20000000000,  // 1010  r25 = move #0
    56'h09b40000000000,  // 1011  r26 = move #0
    56'h09b60000000000,  // 1012  r27 = move #0
    56'h09b80000000000,  // 1013  r28 = move #0
    56'h09ba0000000000,  // 1014  r29 = move #0
    56'h09bc0000000000,  // 1015  r30 = move #0
    56'h09be0000000000,  // 1016  r31 = move #0
    56'h44020000000000,  // 1017  f1 = logic
    56'h44040000000000,  // 1018  f2 = logic
    56'h44060000000000,  // 1019  f3 = logic
    56'h44080000000000,  // 1020  f4 = logic
    56'h440a0000000000,  // 1021  f5 = logic
    56'h440c0000000000,  // 1022  f6 = logic
    56'h440e0000000000   // 1023  f7 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h44100000000000,  // 1024  f8 = logic
    56'h44120000000000,  // 1025  f9 = logic
    56'h44140000000000,  // 1026  f10 = logic
    56'h44160000000000,  // 1027  f11 = logic
    56'h44180000000000,  // 1028  f12 = logic
    56'h441a0000000000,  // 1029  f13 = logic
    56'h441c0000000000,  // 1030  f14 = logic
    56'h441e0000000000,  // 1031  f15 = logic
    56'h48000000000000,  // 1032  index = start_index
    56'h54000000003fd0,  // 1033  witness = store r0  +16
    56'h2c000000000000,  // 1034  set_modulus r0, r0
    56'h54000000004410,  // 1035  witness = store r0, 17  +16
    56'h00000000000001,  // 1036  nop  +1
    56'h50000000003fc0,  // 1037  loaded = load witness
    56'h00000000000000,  // 1038  nop
    56'h30000000000000,  // 1039  divider = divide r0, r0
    56'h04020000000000,  // 1040  r1 = quotient divider
    56'h20020000000000,  // 1041  r1 = multiply r0, r0
    56'h2802000000000c,  // 1042  r1 = square r0  +12
    56'h0982000000000f,  // 1043  r1 = move #0  +15
    56'h70001800000001,  // 1044  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000001100,  // 1045  c1 = count 68
    56'h78000b20000002,  // 1046  nonce = split c1  +2
    56'h6c00180000f641,  // 1047  call scrub  +1
    56'h70000000000001,  // 1048  return  +1
    // selected_is_scalar
    56'h09800000000301,  // 1049  r0 = move #1  +1
    56'h54000000005710,  // 1050  bound = store r0  +16
    56'h00000000000001,  // 1051  nop  +1
    56'h09800000000300,  // 1052  r0 = move #1
    56'h50000000005710,  // 1053  loaded = load bound  +16
    56'h00000000000000,  // 1054  nop
    56'h16800000000001,  // 1055  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1056  f1 = test_zero r0  +2
    56'h44020820000300,  // 1057  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1058  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1059  report f1, 15
    56'h58040000001200,  // 1060  c2 = count 72
    56'h78001380015c02,  // 1061  bound = compare_shares c2  +2
    56'h400200000b6802,  // 1062  f1 = test_bit verdict  +2
    56'h44020820000300,  // 1063  f1 = logic f1, f1, 12
    56'h6c001800020c81,  // 1064  call _selected_reaches_n  +1
    56'h44041000000300,  // 1065  f2 = logic f2, 12
    56'h440410400000c0,  // 1066  f2 = logic f2, f2, 3
    56'h44020840000200,  // 1067  f1 = logic f1, f2, 8
    56'h70001000000001,  // 1068  return  +1
    // multiple_of_n
    56'h50000000022006,  // 1069  loaded = load n  +6
    56'h09800000000000,  // 1070  r0 = move #0
    56'h0a820000000000,  // 1071  r1 = move loaded
    56'h500000000221c6,  // 1072  loaded = load n, 7  +6
    56'h09840000000340,  // 1073  r2 = move constant[13]
    56'h0a860000000000,  // 1074  r3 = move loaded
    56'h50000000022382,  // 1075  loaded = load n, 14  +2
    56'h00000000000000,  // 1076  nop
    56'h0a880000000000,  // 1077  r4 = move loaded
    56'h50000000003706,  // 1078  loaded = load factor  +6
    56'h00000000000000,  // 1079  nop
    56'h0a8a0000000000,  // 1080  r5 = move loaded
    56'h500000000038c1,  // 1081  loaded = load factor, 7  +1
    56'h00000000000000,  // 1082  nop
    56'h0a8c0000000001,  // 1083  r6 = move loaded  +1
    56'h2c001040000000,  // 1084  set_modulus r2, r2
    56'h200208a0000000,  // 1085  r1 = multiply r1, r5
    56'h200008c0000001,  // 1086  r0 = multiply r1, r6  +1
    56'h200418a0000002   // 1087  r2 = multiply r3, r5  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h200618c0000005,  // 1088  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 1089  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 1090  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 1091  blinded = store r1  +14
    56'h00000000000001,  // 1092  nop  +1
    56'h50000000003b07,  // 1093  loaded = load blinded, 7  +7
    56'h200220c0000000,  // 1094  r1 = multiply r4, r6
    56'h0a820000000001,  // 1095  r1 = move loaded  +1
    56'h18000800000001,  // 1096  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1097  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 1098  blinded = store r0, 7  +14
    56'h00000000000001,  // 1099  nop  +1
    56'h50000000003cc7,  // 1100  loaded = load blinded, 14  +7
    56'h00000000000000,  // 1101  nop
    56'h0a800000000001,  // 1102  r0 = move loaded  +1
    56'h18000060000001,  // 1103  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1104  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 1105  blinded = store r0, 14  +10
    56'h00000000000001,  // 1106  nop  +1
    56'h50000000003e83,  // 1107  loaded = load blinded, 21  +3
    56'h00000000000000,  // 1108  nop
    56'h0a800000000001,  // 1109  r0 = move loaded  +1
    56'h18000020000001,  // 1110  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 1111  blinded = store r0, 21  +4
    56'h00000000000001,  // 1112  nop  +1
    56'h70000000000001,  // 1113  return  +1
    // _sign
    56'h58040000001100,  // 1114  c2 = count 68
    56'h78001300034002,  // 1115  key = refresh c2  +2
    56'h6c001000010641,  // 1116  call selected_is_scalar  +1
    56'h44020800000300,  // 1117  f1 = logic f1, 12
    56'h440208200000c0,  // 1118  f1 = logic f1, f1, 3
    56'h68000002011881,  // 1119  skip to 1122 unless f1  +1
    56'h740000000001c0,  // 1120  report 7
    56'h7c000000000001,  // 1121  halt  +1
    56'h58040000000900,  // 1122  c2 = count 36
    56'h7800120000dc02,  // 1123  factor = entropy c2  +2
    56'h6c001000029701,  // 1124  call multiple_of_n  +1
    56'h50000000005b8f,  // 1125  loaded = load blinded_key  +15
    56'h00000000000000,  // 1126  nop
    56'h0a800000000001,  // 1127  r0 = move loaded  +1
    56'h54000000003fcf,  // 1128  witness = store r0  +15
    56'h50000000005f89,  // 1129  loaded = load blinded_key, 16  +9
    56'h00000000000000,  // 1130  nop
    56'h0a800000000001,  // 1131  r0 = move loaded  +1
    56'h540000000043c9,  // 1132  witness = store r0, 16  +9
    56'h00000000000001,  // 1133  nop  +1
    56'h6c001000029701,  // 1134  call multiple_of_n  +1
    56'h50000000005b8f,  // 1135  loaded = load blinded_key  +15
    56'h00000000000000,  // 1136  nop
    56'h0a800000000000,  // 1137  r0 = move loaded
    56'h50000000003fcf,  // 1138  loaded = load witness  +15
    56'h00000000000000,  // 1139  nop
    56'h16800000000001,  // 1140  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1141  f1 = test_zero r0  +2
    56'h44020820000300,  // 1142  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1143  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1144  report f1, 15
    56'h50000000005f89,  // 1145  loaded = load blinded_key, 16  +9
    56'h00000000000000,  // 1146  nop
    56'h0a800000000000,  // 1147  r0 = move loaded
    56'h500000000043c9,  // 1148  loaded = load witness, 16  +9
    56'h00000000000000,  // 1149  nop
    56'h16800000000001,  // 1150  r0 = subtract r0, loaded  +1
    56'h38020000000002   // 1151  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h44020820000300,  // 1152  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1153  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1154  report f1, 15
    56'h6c00180000f641,  // 1155  call scrub  +1
    56'h58040000001a00,  // 1156  c2 = count 104
    56'h78001340016e02,  // 1157  blinded_key = add_shares c2  +2
    56'h6c001800022d81,  // 1158  call _modulo_p  +1
    56'h080600a0000000,  // 1159  r3 = move r5
    56'h0b020000000001,  // 1160  r1 = move random  +1
    56'h2002086000000d,  // 1161  r1 = multiply r1, r3  +13
    56'h38020020000002,  // 1162  f1 = test_zero r1  +2
    56'h548008620052d0,  // 1163  model_factor = store f1 ? r3 : r1  +16
    56'h50000000025010,  // 1164  loaded = load gx  +16
    56'h00000000000000,  // 1165  nop
    56'h0a820000000001,  // 1166  r1 = move loaded  +1
    56'h200c0860000000,  // 1167  r6 = multiply r1, r3
    56'h50000000025810,  // 1168  loaded = load gy  +16
    56'h00000000000000,  // 1169  nop
    56'h0a820000000001,  // 1170  r1 = move loaded  +1
    56'h200e086000000d,  // 1171  r7 = multiply r1, r3  +13
    56'h6c001800023101,  // 1172  call _store  +1
    56'h6c001800022d81,  // 1173  call _modulo_p  +1
    56'h080000a0000000,  // 1174  r0 = move r5
    56'h50000000025010,  // 1175  loaded = load gx  +16
    56'h00000000000000,  // 1176  nop
    56'h0a820000000001,  // 1177  r1 = move loaded  +1
    56'h20020800000000,  // 1178  r1 = multiply r1, r0
    56'h50000000025810,  // 1179  loaded = load gy  +16
    56'h00000000000000,  // 1180  nop
    56'h0a840000000001,  // 1181  r2 = move loaded  +1
    56'h2004100000000d,  // 1182  r2 = multiply r2, r0  +13
    56'h6c001800023781,  // 1183  call _check  +1
    56'h6c0020000244c1,  // 1184  call _ladder  +1
    56'h08000000000000,  // 1185  r0 = move r0
    56'h08020020000000,  // 1186  r1 = move r1
    56'h08040040000001,  // 1187  r2 = move r2  +1
    56'h6c00100002a241,  // 1188  call _finish  +1
    56'h400200000c4002,  // 1189  f1 = test_bit usable  +2
    56'h74000062000040,  // 1190  report f1, 1
    56'h44020800000300,  // 1191  f1 = logic f1, 12
    56'h70000800000001,  // 1192  return  +1
    // _decide
    56'h50000000002150,  // 1193  loaded = load operand2  +16
    56'h00000000000000,  // 1194  nop
    56'h0a800000000000,  // 1195  r0 = move loaded
    56'h50000000002590,  // 1196  loaded = load operand3  +16
    56'h08020000000000,  // 1197  r1 = move r0
    56'h0a960000000001,  // 1198  r11 = move loaded  +1
    56'h6c00080002bd01,  // 1199  call _require_scalar  +1
    56'h08020160000001,  // 1200  r1 = move r11  +1
    56'h6c00080002bd01,  // 1201  call _require_scalar  +1
    56'h6c00200002c001,  // 1202  call modulo_n  +1
    56'h08180020000000,  // 1203  r12 = move r1
    56'h081a0040000000,  // 1204  r13 = move r2
    56'h081c0180000000,  // 1205  r14 = move r12
    56'h080a01a0000001,  // 1206  r5 = move r13  +1
    56'h6c00200002c381,  // 1207  call cut_digest  +1
    56'h08060060000000,  // 1208  r3 = move r3
    56'h08080080000000,  // 1209  r4 = move r4
    56'h200a5980000000,  // 1210  r5 = multiply r11, r12
    56'h5c0201a000834c,  // 1211  c1 = count_from r13, 525  +12
    56'h200a20a000000d,  // 1212  r5 = multiply r4, r5  +13
    56'h300060a0000000,  // 1213  divider = divide r12, r5
    56'h00000000000004,  // 1214  nop  +4
    56'h60000860012f81   // 1215  loop c1 to 1214  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h00000000000001,  // 1216  nop  +1
    56'h04000000000000,  // 1217  r0 = quotient divider
    56'h20000180000000,  // 1218  r0 = multiply r0, r12
    56'h2800000000000c,  // 1219  r0 = square r0  +12
    56'h20002000000000,  // 1220  r0 = multiply r4, r0
    56'h200800a000000d,  // 1221  r4 = multiply r0, r5  +13
    56'h20001880000000,  // 1222  r0 = multiply r3, r4
    56'h2000008000000c,  // 1223  r0 = multiply r0, r4  +12
    56'h21a40000000300,  // 1224  r18 = multiply r0, #1
    56'h21a6000000030d,  // 1225  r19 = multiply r0, #1  +13
    56'h6c001800022d81,  // 1226  call _modulo_p  +1
    56'h081800a0000001,  // 1227  r12 = move r5  +1
    56'h6c00080002cb81,  // 1228  call given_point  +1
    56'h38040240000000,  // 1229  f2 = test_zero r18
    56'h080c0240000001,  // 1230  r6 = move r18  +1
    56'h6c00080002dbc1,  // 1231  call _recode_first  +1
    56'h44082000000300,  // 1232  f4 = logic f4, 12
    56'h440a1800000300,  // 1233  f5 = logic f3, 12
    56'h080c0260000001,  // 1234  r6 = move r19  +1
    56'h6c00080002dfc1,  // 1235  call _recode_second  +1
    56'h44061800000300,  // 1236  f3 = logic f3, 12
    56'h440c3000000300,  // 1237  f6 = logic f6, 12
    56'h6c001800022d81,  // 1238  call _modulo_p  +1
    56'h080000a0000000,  // 1239  r0 = move r5
    56'h50000000024010,  // 1240  loaded = load a  +16
    56'h00000000000000,  // 1241  nop
    56'h0a860000000001,  // 1242  r3 = move loaded  +1
    56'h20101800000000,  // 1243  r8 = multiply r3, r0
    56'h50000000025010,  // 1244  loaded = load gx  +16
    56'h08120100000000,  // 1245  r9 = move r8
    56'h0a860000000001,  // 1246  r3 = move loaded  +1
    56'h20141800000000,  // 1247  r10 = multiply r3, r0
    56'h50000000025810,  // 1248  loaded = load gy  +16
    56'h00000000000000,  // 1249  nop
    56'h0a860000000001,  // 1250  r3 = move loaded  +1
    56'h20161800000000,  // 1251  r11 = multiply r3, r0
    56'h500000000018d0,  // 1252  loaded = load operand0  +16
    56'h00000000000000,  // 1253  nop
    56'h0a860000000001,  // 1254  r3 = move loaded  +1
    56'h20181800000000,  // 1255  r12 = multiply r3, r0
    56'h50000000001d10,  // 1256  loaded = load operand1  +16
    56'h00000000000000,  // 1257  nop
    56'h0a860000000001,  // 1258  r3 = move loaded  +1
    56'h201a180000000d,  // 1259  r13 = multiply r3, r0  +13
    56'h6c00080002e3c1,  // 1260  call ladder_start  +1
    56'h081c00c0000000,  // 1261  r14 = move r6
    56'h081e0000000000,  // 1262  r15 = move r0
    56'h08200060000000,  // 1263  r16 = move r3
    56'h08220080000000,  // 1264  r17 = move r4
    56'h082400a0000000,  // 1265  r18 = move r5
    56'h081800e0000000,  // 1266  r12 = move r7
    56'h08140180000000,  // 1267  r10 = move r12
    56'h081601a0000000,  // 1268  r11 = move r13
    56'h08120100000001,  // 1269  r9 = move r8  +1
    56'h6c00080002e3c1,  // 1270  call ladder_start  +1
    56'h080000c0000000,  // 1271  r0 = move r6
    56'h08060000000000,  // 1272  r3 = move r0
    56'h08080060000000,  // 1273  r4 = move r3
    56'h08100080000000,  // 1274  r8 = move r4
    56'h080a00a0000000,  // 1275  r5 = move r5
    56'h080c00e0000000,  // 1276  r6 = move r7
    56'h50000000023800,  // 1277  loaded = load n_top_bit
    56'h441000000003c0,  // 1278  f8 = logic 15
    56'h0a8e0000000000   // 1279  r7 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h440e00000003c0,  // 1280  f7 = logic 15
    56'h5c0200e00083c0,  // 1281  c1 = count_from r7, 527
    56'h080e01c0000000,  // 1282  r7 = move r14
    56'h081201e0000000,  // 1283  r9 = move r15
    56'h08140200000000,  // 1284  r10 = move r16
    56'h08160220000000,  // 1285  r11 = move r17
    56'h08180240000000,  // 1286  r12 = move r18
    56'h081a0180000001,  // 1287  r13 = move r12  +1
    56'h401208000c4840,  // 1288  f9 = test_bit c1, bits0, 1
    56'h181c51a0000000,  // 1289  r14 = add_modular r10, r13
    56'h401408000cd040,  // 1290  f10 = test_bit c1, bits1, 1
    56'h201c51c0000000,  // 1291  r14 = multiply r10, r14
    56'h44164900000180,  // 1292  f11 = logic f9, f8, 6
    56'h089c48f6000000,  // 1293  r14 = move f11 ? r7 : r9
    56'h28a27156000000,  // 1294  r17 = square f11 ? r10 : r14
    56'h089c3936000000,  // 1295  r14 = move f11 ? r9 : r7
    56'h201e7180000000,  // 1296  r15 = multiply r14, r12
    56'h20207180000002,  // 1297  r16 = multiply r14, r12  +2
    56'h441650e0000180,  // 1298  f11 = logic f10, f7, 6
    56'h089c0076000001,  // 1299  r14 = move f11 ? r3 : r0  +1
    56'h202070a0000000,  // 1300  r16 = multiply r14, r5
    56'h181e20c0000000,  // 1301  r15 = add_modular r4, r6
    56'h08a01816000000,  // 1302  r16 = move f11 ? r0 : r3
    56'h202621e0000001,  // 1303  r19 = multiply r4, r15  +1
    56'h201c80a0000000,  // 1304  r14 = multiply r16, r5
    56'h28a87896000003,  // 1305  r20 = square f11 ? r4 : r15  +3
    56'h1c2081c0000001,  // 1306  r16 = subtract_modular r16, r14  +1
    56'h202a8a00000001,  // 1307  r21 = multiply r17, r16  +1
    56'h1c2479c0000000,  // 1308  r18 = subtract_modular r15, r14
    56'h200e89c0000001,  // 1309  r7 = multiply r17, r14  +1
    56'h20267a40000000,  // 1310  r19 = multiply r15, r18
    56'h202c91c0000005,  // 1311  r22 = multiply r18, r14  +5
    56'h2000a260000000,  // 1312  r0 = multiply r20, r19
    56'h1c207260000000,  // 1313  r16 = subtract_modular r14, r19
    56'h1c268260000000,  // 1314  r19 = subtract_modular r16, r19
    56'h201c8260000001,  // 1315  r14 = multiply r16, r19  +1
    56'h2022a260000000,  // 1316  r17 = multiply r20, r19
    56'h20207200000002,  // 1317  r16 = multiply r14, r16  +2
    56'h181e91e0000000,  // 1318  r15 = add_modular r18, r15
    56'h181eb2a0000000,  // 1319  r15 = add_modular r22, r21
    56'h1c167a20000000,  // 1320  r11 = subtract_modular r15, r17
    56'h20147a20000000,  // 1321  r10 = multiply r15, r17
    56'h181e9aa0000001,  // 1322  r15 = add_modular r19, r21  +1
    56'h201a59e0000000,  // 1323  r13 = multiply r11, r15
    56'h182081c0000000,  // 1324  r16 = add_modular r16, r14
    56'h281879e0000000,  // 1325  r12 = square r15
    56'h440e5000000300,  // 1326  f7 = logic f10, 12
    56'h1c108280000000,  // 1327  r8 = subtract_modular r16, r20
    56'h181c7220000000,  // 1328  r14 = add_modular r14, r17
    56'h181c8220000000,  // 1329  r14 = add_modular r16, r17
    56'h20087280000000,  // 1330  r4 = multiply r14, r20
    56'h44104800000300,  // 1331  f8 = logic f9, 12
    56'h200c41c0000000,  // 1332  r6 = multiply r8, r14
    56'h181239e0000000,  // 1333  r9 = add_modular r7, r15
    56'h180601c0000000,  // 1334  r3 = add_modular r0, r14
    56'h280a71c0000000,  // 1335  r5 = square r14
    56'h60000820014201,  // 1336  loop c1 to 1288  +1
    56'h0000000000000a,  // 1337  nop  +10
    56'h441041000000c0,  // 1338  f8 = logic f8, f8, 3
    56'h088e3930000000,  // 1339  r7 = move f8 ? r9 : r7
    56'h088a48f0000000,  // 1340  r5 = move f8 ? r7 : r9
    56'h181251a0000000,  // 1341  r9 = add_modular r10, r13
    56'h440e38e00000c0,  // 1342  f7 = logic f7, f7, 3
    56'h08925130000000   // 1343  r9 = move f8 ? r9 : r10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h0894006e000000,  // 1344  r10 = move f7 ? r3 : r0
    56'h0898180e000000,  // 1345  r12 = move f7 ? r0 : r3
    56'h180020c0000000,  // 1346  r0 = add_modular r4, r6
    56'h080c0160000000,  // 1347  r6 = move r11
    56'h0896200e000000,  // 1348  r11 = move f7 ? r0 : r4
    56'h50000000021010,  // 1349  loaded = load p_r_squared  +16
    56'h44082000000300,  // 1350  f4 = logic f4, 12
    56'h0a9a0000000000,  // 1351  r13 = move loaded
    56'h50000000021800,  // 1352  loaded = load p_top_bit
    56'h440a2800000300,  // 1353  f5 = logic f5, 12
    56'h0a9c0000000000,  // 1354  r14 = move loaded
    56'h50000000024010,  // 1355  loaded = load a  +16
    56'h00000000000000,  // 1356  nop
    56'h0a800000000001,  // 1357  r0 = move loaded  +1
    56'h201e01a0000000,  // 1358  r15 = multiply r0, r13
    56'h50000000025010,  // 1359  loaded = load gx  +16
    56'h082001e0000000,  // 1360  r16 = move r15
    56'h0a800000000001,  // 1361  r0 = move loaded  +1
    56'h202201a0000000,  // 1362  r17 = multiply r0, r13
    56'h50000000025810,  // 1363  loaded = load gy  +16
    56'h00000000000000,  // 1364  nop
    56'h0a800000000001,  // 1365  r0 = move loaded  +1
    56'h202401a000000d,  // 1366  r18 = multiply r0, r13  +13
    56'h6c00080002e801,  // 1367  call _ladder_end  +1
    56'h08260080000000,  // 1368  r19 = move r4
    56'h08280060000000,  // 1369  r20 = move r3
    56'h082a0000000000,  // 1370  r21 = move r0
    56'h500000000018d0,  // 1371  loaded = load operand0  +16
    56'h080e0140000000,  // 1372  r7 = move r10
    56'h0a940000000000,  // 1373  r10 = move loaded
    56'h080a0180000000,  // 1374  r5 = move r12
    56'h202251a0000000,  // 1375  r17 = multiply r10, r13
    56'h50000000001d10,  // 1376  loaded = load operand1  +16
    56'h08120160000000,  // 1377  r9 = move r11
    56'h0a900000000000,  // 1378  r8 = move loaded
    56'h080c0100000000,  // 1379  r6 = move r8
    56'h202441a0000000,  // 1380  r18 = multiply r8, r13
    56'h082001e0000000,  // 1381  r16 = move r15
    56'h44081800000300,  // 1382  f4 = logic f3, 12
    56'h440a300000030a,  // 1383  f5 = logic f6, 12  +10
    56'h6c00080002e801,  // 1384  call _ladder_end  +1
    56'h08100080000000,  // 1385  r8 = move r4
    56'h080a0060000000,  // 1386  r5 = move r3
    56'h08120000000000,  // 1387  r9 = move r0
    56'h080801a0000001,  // 1388  r4 = move r13  +1
    56'h6c00080002f1c1,  // 1389  call law  +1
    56'h08140000000000,  // 1390  r10 = move r0
    56'h08160060000000,  // 1391  r11 = move r3
    56'h08080260000000,  // 1392  r4 = move r19
    56'h080c0280000000,  // 1393  r6 = move r20
    56'h080e02a0000000,  // 1394  r7 = move r21
    56'h080a0100000000,  // 1395  r5 = move r8
    56'h081800a0000000,  // 1396  r12 = move r5
    56'h081e0120000001,  // 1397  r15 = move r9  +1
    56'h6c00080002f481,  // 1398  call added  +1
    56'h08000060000000,  // 1399  r0 = move r3
    56'h08000000000000,  // 1400  r0 = move r0
    56'h08800104000000,  // 1401  r0 = move f2 ? r8 : r0
    56'h08860124000000,  // 1402  r3 = move f2 ? r9 : r0
    56'h50000000002150,  // 1403  loaded = load operand2  +16
    56'h30006860000000,  // 1404  divider = divide r13, r3
    56'h5c0201c0008342,  // 1405  c1 = count_from r14, 525  +2
    56'h00000000000004,  // 1406  nop  +4
    56'h60000860015f81   // 1407  loop c1 to 1406  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h00000000000001,  // 1408  nop  +1
    56'h04080000000001,  // 1409  r4 = quotient divider  +1
    56'h2808208000000d,  // 1410  r4 = square r4  +13
    56'h2006206000000d,  // 1411  r3 = multiply r4, r3  +13
    56'h2000006000000d,  // 1412  r0 = multiply r0, r3  +13
    56'h2180000000030d,  // 1413  r0 = multiply r0, #1  +13
    56'h6c00200002c001,  // 1414  call modulo_n  +1
    56'h2000002000000d,  // 1415  r0 = multiply r0, r1  +13
    56'h2180000000030d,  // 1416  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 1417  r0 = move r0  +1
    56'h54000000002e90,  // 1418  result0 = store r0  +16
    56'h00000000000001,  // 1419  nop  +1
    56'h50000000002e90,  // 1420  loaded = load result0  +16
    56'h00000000000000,  // 1421  nop
    56'h0a800000000000,  // 1422  r0 = move loaded
    56'h50000000002150,  // 1423  loaded = load operand2  +16
    56'h00000000000000,  // 1424  nop
    56'h16800000000001,  // 1425  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1426  f2 = test_zero r0  +2
    56'h70000000000001,  // 1427  return  +1
    // absorb_message
    56'h6c00080002fe01,  // 1428  call begin_chosen  +1
    56'h78000000000002,  // 1429  receive  +2
    56'h50000000000880,  // 1430  loaded = load chunk_length
    56'h09800000000381,  // 1431  r0 = move #256  +1
    56'h16800000000001,  // 1432  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1433  f1 = test_negative r0  +2
    56'h50000000000880,  // 1434  loaded = load chunk_length
    56'h09800000000381,  // 1435  r0 = move #256  +1
    56'h16800000000001,  // 1436  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1437  f2 = test_negative r0  +2
    56'h44040840000180,  // 1438  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1439  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1440  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1441  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1442  report f2, 15
    56'h68000002016981,  // 1443  skip to 1446 unless f1  +1
    56'h74000000000200,  // 1444  report 8
    56'h7c000000000001,  // 1445  halt  +1
    56'h40020000011200,  // 1446  f1 = test_bit chunk_length, 8
    56'h50000000000880,  // 1447  loaded = load chunk_length
    56'h00000000000000,  // 1448  nop
    56'h440208200000c0,  // 1449  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1450  c1 = count_from loaded, 256  +2
    56'h78000c20002302,  // 1451  sha2_absorb c1, chunk0  +2
    56'h68000002016541,  // 1452  skip to 1429 unless f1  +1
    56'h70000000000001,  // 1453  return  +1
    // sign_deterministically
    56'h6c00080002fe01,  // 1454  call begin_chosen  +1
    56'h50000000023800,  // 1455  loaded = load n_top_bit
    56'h098000000003c0,  // 1456  r0 = move #3
    56'h0a820000000001,  // 1457  r1 = move loaded  +1
    56'h11860800000401,  // 1458  r3 = add r1, #8  +1
    56'h6c000800030701,  // 1459  call shifted_right  +1
    56'h54000080006ad0,  // 1460  candidate_bytes0 = store r4  +16
    56'h00000000000001,  // 1461  nop  +1
    56'h50000000023800,  // 1462  loaded = load n_top_bit
    56'h098000000003c0,  // 1463  r0 = move #3
    56'h0a820000000001,  // 1464  r1 = move loaded  +1
    56'h11860800000401,  // 1465  r3 = add r1, #8  +1
    56'h6c000800030701,  // 1466  call shifted_right  +1
    56'h08020080000000,  // 1467  r1 = move r4
    56'h50000000006ad0,  // 1468  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 1469  nop
    56'h16820800000001,  // 1470  r1 = subtract r1, loaded  +1
    56'h38020020000002   // 1471  f1 = test_zero r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h44020820000300,  // 1472  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1473  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1474  report f1, 15
    56'h50000000002e00,  // 1475  loaded = load operand5
    56'h00000000000000,  // 1476  nop
    56'h0a820000000000,  // 1477  r1 = move loaded
    56'h50000000023800,  // 1478  loaded = load n_top_bit
    56'h10020820000001,  // 1479  r1 = add r1, r1  +1
    56'h10020820000001,  // 1480  r1 = add r1, r1  +1
    56'h10020820000001,  // 1481  r1 = add r1, r1  +1
    56'h16820800000001,  // 1482  r1 = subtract r1, loaded  +1
    56'h15800800000300,  // 1483  r0 = subtract r1, #1
    56'h500000000029d0,  // 1484  loaded = load operand4  +16
    56'h00000000000000,  // 1485  nop
    56'h0a860000000001,  // 1486  r3 = move loaded  +1
    56'h6c000800030701,  // 1487  call shifted_right  +1
    56'h080a0080000001,  // 1488  r5 = move r4  +1
    56'h6c00200002c001,  // 1489  call modulo_n  +1
    56'h200a282000000d,  // 1490  r5 = multiply r5, r1  +13
    56'h218a280000030d,  // 1491  r5 = multiply r5, #1  +13
    56'h540000a0006f10,  // 1492  reduced_digest = store r5  +16
    56'h00000000000001,  // 1493  nop  +1
    56'h50000000002e00,  // 1494  loaded = load operand5
    56'h00000000000000,  // 1495  nop
    56'h0a8a0000000000,  // 1496  r5 = move loaded
    56'h50000000023800,  // 1497  loaded = load n_top_bit
    56'h100a28a0000001,  // 1498  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1499  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1500  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1501  r5 = subtract r5, loaded  +1
    56'h15802800000300,  // 1502  r0 = subtract r5, #1
    56'h500000000029d0,  // 1503  loaded = load operand4  +16
    56'h00000000000000,  // 1504  nop
    56'h0a860000000001,  // 1505  r3 = move loaded  +1
    56'h6c000800030701,  // 1506  call shifted_right  +1
    56'h08000080000001,  // 1507  r0 = move r4  +1
    56'h6c00200002c001,  // 1508  call modulo_n  +1
    56'h2000002000000d,  // 1509  r0 = multiply r0, r1  +13
    56'h21800000000300,  // 1510  r0 = multiply r0, #1
    56'h50000000006f10,  // 1511  loaded = load reduced_digest  +16
    56'h00000000000000,  // 1512  nop
    56'h16800000000001,  // 1513  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1514  f1 = test_zero r0  +2
    56'h44020820000300,  // 1515  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1516  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1517  report f1, 15
    56'h09800000000381,  // 1518  r0 = move #256  +1
    56'h54000000007340,  // 1519  separators = store r0
    56'h00000000000001,  // 1520  nop  +1
    56'h09800000000380,  // 1521  r0 = move #256
    56'h50000000007340,  // 1522  loaded = load separators
    56'h00000000000000,  // 1523  nop
    56'h16800000000001,  // 1524  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1525  f1 = test_zero r0  +2
    56'h44020820000300,  // 1526  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1527  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1528  report f1, 15
    56'h58020000000500,  // 1529  c1 = count 20
    56'h78000a2000002c,  // 1530  random = seed c1  +44
    56'h6c00180000f641,  // 1531  call scrub  +1
    56'h58020000001100,  // 1532  c1 = count 68
    56'h78000b00034002,  // 1533  key = refresh c1  +2
    56'h6c002000030c41,  // 1534  call _seed_nonces  +1
    56'h58020000003fc0   // 1535  c1 = count 255
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h6c002000031f01,  // 1536  call _derive_nonce  +1
    56'h6c001000010641,  // 1537  call selected_is_scalar  +1
    56'h44020800000300,  // 1538  f1 = logic f1, 12
    56'h68000002018b01,  // 1539  skip to 1580 unless f1  +1
    56'h58040000000900,  // 1540  c2 = count 36
    56'h7800120000dc02,  // 1541  factor = entropy c2  +2
    56'h6c000800034881,  // 1542  call multiple_of_n  +1
    56'h5000000000394f,  // 1543  loaded = load blinded  +15
    56'h00000000000000,  // 1544  nop
    56'h0a800000000001,  // 1545  r0 = move loaded  +1
    56'h54000000003fcf,  // 1546  witness = store r0  +15
    56'h50000000003d49,  // 1547  loaded = load blinded, 16  +9
    56'h00000000000000,  // 1548  nop
    56'h0a800000000001,  // 1549  r0 = move loaded  +1
    56'h540000000043c9,  // 1550  witness = store r0, 16  +9
    56'h00000000000001,  // 1551  nop  +1
    56'h6c000800034881,  // 1552  call multiple_of_n  +1
    56'h5000000000394f,  // 1553  loaded = load blinded  +15
    56'h00000000000000,  // 1554  nop
    56'h0a800000000000,  // 1555  r0 = move loaded
    56'h50000000003fcf,  // 1556  loaded = load witness  +15
    56'h00000000000000,  // 1557  nop
    56'h16800000000001,  // 1558  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1559  f1 = test_zero r0  +2
    56'h44020820000300,  // 1560  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1561  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1562  report f1, 15
    56'h50000000003d49,  // 1563  loaded = load blinded, 16  +9
    56'h00000000000000,  // 1564  nop
    56'h0a800000000000,  // 1565  r0 = move loaded
    56'h500000000043c9,  // 1566  loaded = load witness, 16  +9
    56'h00000000000000,  // 1567  nop
    56'h16800000000001,  // 1568  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1569  f1 = test_zero r0  +2
    56'h44020820000300,  // 1570  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1571  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1572  report f1, 15
    56'h6c00180000f641,  // 1573  call scrub  +1
    56'h58040000001a00,  // 1574  c2 = count 104
    56'h7800134000e502,  // 1575  blinded = add_shares c2  +2
    56'h6c000800011681,  // 1576  call _sign  +1
    56'h44020800000300,  // 1577  f1 = logic f1, 12
    56'h68000002018b01,  // 1578  skip to 1580 unless f1  +1
    56'h7c000000000001,  // 1579  halt  +1
    56'h6c0020000353c1,  // 1580  call _reject_nonce  +1
    56'h60000820018001,  // 1581  loop c1 to 1536  +1
    56'h74000000000380,  // 1582  report 14
    56'h70000000000001,  // 1583  return  +1
    // hashed_message
    56'h6c000000016501,  // 1584  call absorb_message  +1
    56'h50000000002e40,  // 1585  loaded = load operand6
    56'h098000000002c0,  // 1586  r0 = move #66
    56'h0a820000000001,  // 1587  r1 = move loaded  +1
    56'h158408000002c1,  // 1588  r2 = subtract r1, #66  +1
    56'h34020040000002,  // 1589  f1 = test_negative r2  +2
    56'h54800022002e00,  // 1590  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1591  nop  +1
    56'h50000000002e40,  // 1592  loaded = load operand6
    56'h098000000002c0,  // 1593  r0 = move #66
    56'h0a820000000000,  // 1594  r1 = move loaded
    56'h50000000002e00,  // 1595  loaded = load operand5
    56'h158408000002c1,  // 1596  r2 = subtract r1, #66  +1
    56'h34020040000002,  // 1597  f1 = test_negative r2  +2
    56'h08800022000001,  // 1598  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001   // 1599  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h38020000000002,  // 1600  f1 = test_zero r0  +2
    56'h44020820000300,  // 1601  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1602  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1603  report f1, 15
    56'h09800000000000,  // 1604  r0 = move #0
    56'h09820000000000,  // 1605  r1 = move #0
    56'h5400000000738f,  // 1606  digest_integer = store r0  +15
    56'h00000000000000,  // 1607  nop
    56'h54000020007780,  // 1608  digest_integer = store r1, 16
    56'h00000000000001,  // 1609  nop  +1
    56'h5000000000738f,  // 1610  loaded = load digest_integer  +15
    56'h00000000000000,  // 1611  nop
    56'h0a800000000001,  // 1612  r0 = move loaded  +1
    56'h15800000000001,  // 1613  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1614  f1 = test_zero r0  +2
    56'h44020820000300,  // 1615  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1616  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1617  report f1, 15
    56'h50000000007780,  // 1618  loaded = load digest_integer, 16
    56'h00000000000000,  // 1619  nop
    56'h0a800000000001,  // 1620  r0 = move loaded  +1
    56'h15800000000001,  // 1621  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1622  f1 = test_zero r0  +2
    56'h44020820000300,  // 1623  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1624  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1625  report f1, 15
    56'h50000000002e00,  // 1626  loaded = load operand5
    56'h00000000000000,  // 1627  nop
    56'h5e820000001082,  // 1628  c1 = count_from loaded, 66  +2
    56'h78000cc001ce02,  // 1629  digest_integer = sha2_finish_integer c1  +2
    56'h50000000007390,  // 1630  loaded = load digest_integer  +16
    56'h00000000000000,  // 1631  nop
    56'h0a800000000001,  // 1632  r0 = move loaded  +1
    56'h540000000029d0,  // 1633  operand4 = store r0  +16
    56'h00000000000001,  // 1634  nop  +1
    56'h50000000007390,  // 1635  loaded = load digest_integer  +16
    56'h00000000000000,  // 1636  nop
    56'h0a800000000000,  // 1637  r0 = move loaded
    56'h500000000029d0,  // 1638  loaded = load operand4  +16
    56'h00000000000000,  // 1639  nop
    56'h16800000000001,  // 1640  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1641  f1 = test_zero r0  +2
    56'h44020820000300,  // 1642  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1643  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1644  report f1, 15
    56'h70001000000001,  // 1645  return  +1
    // multiple_of_n
    56'h50000000022006,  // 1646  loaded = load n  +6
    56'h09800000000000,  // 1647  r0 = move #0
    56'h0a820000000000,  // 1648  r1 = move loaded
    56'h500000000221c6,  // 1649  loaded = load n, 7  +6
    56'h09840000000340,  // 1650  r2 = move constant[13]
    56'h0a860000000000,  // 1651  r3 = move loaded
    56'h50000000022382,  // 1652  loaded = load n, 14  +2
    56'h00000000000000,  // 1653  nop
    56'h0a880000000000,  // 1654  r4 = move loaded
    56'h50000000003706,  // 1655  loaded = load factor  +6
    56'h00000000000000,  // 1656  nop
    56'h0a8a0000000000,  // 1657  r5 = move loaded
    56'h500000000038c1,  // 1658  loaded = load factor, 7  +1
    56'h00000000000000,  // 1659  nop
    56'h0a8c0000000001,  // 1660  r6 = move loaded  +1
    56'h2c001040000000,  // 1661  set_modulus r2, r2
    56'h200208a0000000,  // 1662  r1 = multiply r1, r5
    56'h200008c0000001   // 1663  r0 = multiply r1, r6  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h200418a0000002,  // 1664  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1665  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 1666  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 1667  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 1668  blinded = store r1  +14
    56'h00000000000001,  // 1669  nop  +1
    56'h50000000003b07,  // 1670  loaded = load blinded, 7  +7
    56'h200220c0000000,  // 1671  r1 = multiply r4, r6
    56'h0a820000000001,  // 1672  r1 = move loaded  +1
    56'h18000800000001,  // 1673  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1674  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 1675  blinded = store r0, 7  +14
    56'h00000000000001,  // 1676  nop  +1
    56'h50000000003cc7,  // 1677  loaded = load blinded, 14  +7
    56'h00000000000000,  // 1678  nop
    56'h0a800000000001,  // 1679  r0 = move loaded  +1
    56'h18000060000001,  // 1680  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1681  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 1682  blinded = store r0, 14  +10
    56'h00000000000001,  // 1683  nop  +1
    56'h50000000003e83,  // 1684  loaded = load blinded, 21  +3
    56'h00000000000000,  // 1685  nop
    56'h0a800000000001,  // 1686  r0 = move loaded  +1
    56'h18000020000001,  // 1687  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 1688  blinded = store r0, 21  +4
    56'h00000000000001,  // 1689  nop  +1
    56'h70000000000001,  // 1690  return  +1
    // _multiply_generator
    56'h50000000025010,  // 1691  loaded = load gx  +16
    56'h00000000000000,  // 1692  nop
    56'h0a800000000001,  // 1693  r0 = move loaded  +1
    56'h540000000018d0,  // 1694  operand0 = store r0  +16
    56'h00000000000001,  // 1695  nop  +1
    56'h50000000025010,  // 1696  loaded = load gx  +16
    56'h00000000000000,  // 1697  nop
    56'h0a800000000000,  // 1698  r0 = move loaded
    56'h500000000018d0,  // 1699  loaded = load operand0  +16
    56'h00000000000000,  // 1700  nop
    56'h16800000000001,  // 1701  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1702  f1 = test_zero r0  +2
    56'h44020820000300,  // 1703  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1704  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1705  report f1, 15
    56'h50000000025810,  // 1706  loaded = load gy  +16
    56'h00000000000000,  // 1707  nop
    56'h0a800000000001,  // 1708  r0 = move loaded  +1
    56'h54000000001d10,  // 1709  operand1 = store r0  +16
    56'h00000000000001,  // 1710  nop  +1
    56'h50000000025810,  // 1711  loaded = load gy  +16
    56'h00000000000000,  // 1712  nop
    56'h0a800000000000,  // 1713  r0 = move loaded
    56'h50000000001d10,  // 1714  loaded = load operand1  +16
    56'h00000000000000,  // 1715  nop
    56'h16800000000001,  // 1716  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1717  f1 = test_zero r0  +2
    56'h44020820000300,  // 1718  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1719  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1720  report f1, 15
    56'h6c00080000ce41,  // 1721  call point_mul  +1
    56'h70001000000001,  // 1722  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1723  c1 = count 4
    56'h78000a40014a02,  // 1724  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1725  c1 = count 20
    56'h78000a2000002c,  // 1726  random = seed c1  +44
    56'h6c00180000f641   // 1727  call scrub  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h58020000001fc0,  // 1728  c1 = count 127
    56'h58040000001100,  // 1729  c2 = count 68
    56'h7800120001df02,  // 1730  drawn_key = entropy c2  +2
    56'h50000000007bc0,  // 1731  loaded = load drawn_key, 16
    56'h09800000000440,  // 1732  r0 = move #16
    56'h0a860000000001,  // 1733  r3 = move loaded  +1
    56'h6c000800030701,  // 1734  call shifted_right  +1
    56'h54000080007bc0,  // 1735  drawn_key = store r4, 16
    56'h09820000000481,  // 1736  r1 = move #527  +1
    56'h500000000077cf,  // 1737  loaded = load drawn_key  +15
    56'h00000000000000,  // 1738  nop
    56'h0a840000000000,  // 1739  r2 = move loaded
    56'h50000000007bc0,  // 1740  loaded = load drawn_key, 16
    56'h54000040007c0f,  // 1741  drawn_integer = store r2  +15
    56'h0a840000000000,  // 1742  r2 = move loaded
    56'h50000000023800,  // 1743  loaded = load n_top_bit
    56'h54000040008000,  // 1744  drawn_integer = store r2, 16
    56'h16800800000001,  // 1745  r0 = subtract r1, loaded  +1
    56'h50000000007c10,  // 1746  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1747  nop
    56'h0a860000000001,  // 1748  r3 = move loaded  +1
    56'h6c000800030701,  // 1749  call shifted_right  +1
    56'h5400008000d010,  // 1750  key = store r4  +16
    56'h00000000000001,  // 1751  nop  +1
    56'h50000000023800,  // 1752  loaded = load n_top_bit
    56'h09820000000481,  // 1753  r1 = move #527  +1
    56'h16800800000000,  // 1754  r0 = subtract r1, loaded
    56'h50000000007c10,  // 1755  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1756  nop
    56'h0a860000000001,  // 1757  r3 = move loaded  +1
    56'h6c000800030701,  // 1758  call shifted_right  +1
    56'h08020080000000,  // 1759  r1 = move r4
    56'h5000000000d010,  // 1760  loaded = load key  +16
    56'h00000000000000,  // 1761  nop
    56'h16820800000001,  // 1762  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1763  f1 = test_zero r1  +2
    56'h44020820000300,  // 1764  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1765  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1766  report f1, 15
    56'h09820000000000,  // 1767  r1 = move #0
    56'h09840000000000,  // 1768  r2 = move #0
    56'h540000200077cf,  // 1769  drawn_key = store r1  +15
    56'h00000000000000,  // 1770  nop
    56'h54000040007bc0,  // 1771  drawn_key = store r2, 16
    56'h00000000000001,  // 1772  nop  +1
    56'h500000000077cf,  // 1773  loaded = load drawn_key  +15
    56'h00000000000000,  // 1774  nop
    56'h0a820000000001,  // 1775  r1 = move loaded  +1
    56'h15820800000001,  // 1776  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1777  f1 = test_zero r1  +2
    56'h44020820000300,  // 1778  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1779  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1780  report f1, 15
    56'h50000000007bc0,  // 1781  loaded = load drawn_key, 16
    56'h00000000000000,  // 1782  nop
    56'h0a820000000001,  // 1783  r1 = move loaded  +1
    56'h15820800000001,  // 1784  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1785  f1 = test_zero r1  +2
    56'h44020820000300,  // 1786  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1787  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1788  report f1, 15
    56'h09820000000000,  // 1789  r1 = move #0
    56'h09840000000000,  // 1790  r2 = move #0
    56'h54000020007c0f   // 1791  drawn_integer = store r1  +15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h00000000000000,  // 1792  nop
    56'h54000040008000,  // 1793  drawn_integer = store r2, 16
    56'h00000000000001,  // 1794  nop  +1
    56'h50000000007c0f,  // 1795  loaded = load drawn_integer  +15
    56'h00000000000000,  // 1796  nop
    56'h0a820000000001,  // 1797  r1 = move loaded  +1
    56'h15820800000001,  // 1798  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1799  f1 = test_zero r1  +2
    56'h44020820000300,  // 1800  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1801  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1802  report f1, 15
    56'h50000000008000,  // 1803  loaded = load drawn_integer, 16
    56'h00000000000000,  // 1804  nop
    56'h0a820000000001,  // 1805  r1 = move loaded  +1
    56'h15820800000001,  // 1806  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1807  f1 = test_zero r1  +2
    56'h44020820000300,  // 1808  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1809  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1810  report f1, 15
    56'h6c00180000f641,  // 1811  call scrub  +1
    56'h58040000001100,  // 1812  c2 = count 68
    56'h7800120001df02,  // 1813  drawn_key = entropy c2  +2
    56'h50000000007bc0,  // 1814  loaded = load drawn_key, 16
    56'h09800000000440,  // 1815  r0 = move #16
    56'h0a860000000001,  // 1816  r3 = move loaded  +1
    56'h6c000800030701,  // 1817  call shifted_right  +1
    56'h54000080007bc0,  // 1818  drawn_key = store r4, 16
    56'h09820000000481,  // 1819  r1 = move #527  +1
    56'h500000000077cf,  // 1820  loaded = load drawn_key  +15
    56'h00000000000000,  // 1821  nop
    56'h0a840000000000,  // 1822  r2 = move loaded
    56'h50000000007bc0,  // 1823  loaded = load drawn_key, 16
    56'h54000040007c0f,  // 1824  drawn_integer = store r2  +15
    56'h0a840000000000,  // 1825  r2 = move loaded
    56'h50000000023800,  // 1826  loaded = load n_top_bit
    56'h54000040008000,  // 1827  drawn_integer = store r2, 16
    56'h16800800000001,  // 1828  r0 = subtract r1, loaded  +1
    56'h50000000007c10,  // 1829  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1830  nop
    56'h0a860000000001,  // 1831  r3 = move loaded  +1
    56'h6c000800030701,  // 1832  call shifted_right  +1
    56'h5400008000d450,  // 1833  key_share = store r4  +16
    56'h00000000000001,  // 1834  nop  +1
    56'h50000000023800,  // 1835  loaded = load n_top_bit
    56'h09820000000481,  // 1836  r1 = move #527  +1
    56'h16800800000000,  // 1837  r0 = subtract r1, loaded
    56'h50000000007c10,  // 1838  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1839  nop
    56'h0a860000000001,  // 1840  r3 = move loaded  +1
    56'h6c000800030701,  // 1841  call shifted_right  +1
    56'h08000080000000,  // 1842  r0 = move r4
    56'h5000000000d450,  // 1843  loaded = load key_share  +16
    56'h00000000000000,  // 1844  nop
    56'h16800000000001,  // 1845  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1846  f1 = test_zero r0  +2
    56'h44020820000300,  // 1847  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1848  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1849  report f1, 15
    56'h09800000000000,  // 1850  r0 = move #0
    56'h09820000000000,  // 1851  r1 = move #0
    56'h540000000077cf,  // 1852  drawn_key = store r0  +15
    56'h00000000000000,  // 1853  nop
    56'h54000020007bc0,  // 1854  drawn_key = store r1, 16
    56'h00000000000001   // 1855  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h500000000077cf,  // 1856  loaded = load drawn_key  +15
    56'h00000000000000,  // 1857  nop
    56'h0a800000000001,  // 1858  r0 = move loaded  +1
    56'h15800000000001,  // 1859  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1860  f1 = test_zero r0  +2
    56'h44020820000300,  // 1861  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1862  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1863  report f1, 15
    56'h50000000007bc0,  // 1864  loaded = load drawn_key, 16
    56'h00000000000000,  // 1865  nop
    56'h0a800000000001,  // 1866  r0 = move loaded  +1
    56'h15800000000001,  // 1867  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1868  f1 = test_zero r0  +2
    56'h44020820000300,  // 1869  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1870  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1871  report f1, 15
    56'h09800000000000,  // 1872  r0 = move #0
    56'h09820000000000,  // 1873  r1 = move #0
    56'h54000000007c0f,  // 1874  drawn_integer = store r0  +15
    56'h00000000000000,  // 1875  nop
    56'h54000020008000,  // 1876  drawn_integer = store r1, 16
    56'h00000000000001,  // 1877  nop  +1
    56'h50000000007c0f,  // 1878  loaded = load drawn_integer  +15
    56'h00000000000000,  // 1879  nop
    56'h0a800000000001,  // 1880  r0 = move loaded  +1
    56'h15800000000001,  // 1881  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1882  f1 = test_zero r0  +2
    56'h44020820000300,  // 1883  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1884  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1885  report f1, 15
    56'h50000000008000,  // 1886  loaded = load drawn_integer, 16
    56'h00000000000000,  // 1887  nop
    56'h0a800000000001,  // 1888  r0 = move loaded  +1
    56'h15800000000001,  // 1889  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1890  f1 = test_zero r0  +2
    56'h44020820000300,  // 1891  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1892  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1893  report f1, 15
    56'h6c00180000f641,  // 1894  call scrub  +1
    56'h58040000001100,  // 1895  c2 = count 68
    56'h78001300034002,  // 1896  key = refresh c2  +2
    56'h6c001000010641,  // 1897  call selected_is_scalar  +1
    56'h44020800000300,  // 1898  f1 = logic f1, 12
    56'h6800000201efc1,  // 1899  skip to 1983 unless f1  +1
    56'h6c00100001a6c1,  // 1900  call _multiply_generator  +1
    56'h50000000002e8f,  // 1901  loaded = load result0  +15
    56'h00000000000000,  // 1902  nop
    56'h0a800000000000,  // 1903  r0 = move loaded
    56'h50000000003280,  // 1904  loaded = load result0, 16
    56'h5400000000804f,  // 1905  first_result0 = store r0  +15
    56'h0a800000000001,  // 1906  r0 = move loaded  +1
    56'h54000000008440,  // 1907  first_result0 = store r0, 16
    56'h500000000032cf,  // 1908  loaded = load result1  +15
    56'h00000000000000,  // 1909  nop
    56'h0a800000000000,  // 1910  r0 = move loaded
    56'h500000000036c0,  // 1911  loaded = load result1, 16
    56'h5400000000848f,  // 1912  first_result1 = store r0  +15
    56'h0a800000000001,  // 1913  r0 = move loaded  +1
    56'h54000000008880,  // 1914  first_result1 = store r0, 16
    56'h00000000000001,  // 1915  nop  +1
    56'h6c00100001a6c1,  // 1916  call _multiply_generator  +1
    56'h50000000002e8f,  // 1917  loaded = load result0  +15
    56'h00000000000000,  // 1918  nop
    56'h0a800000000000   // 1919  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h5000000000804f,  // 1920  loaded = load first_result0  +15
    56'h00000000000000,  // 1921  nop
    56'h16800000000000,  // 1922  r0 = subtract r0, loaded
    56'h50000000003280,  // 1923  loaded = load result0, 16
    56'h38020000000000,  // 1924  f1 = test_zero r0
    56'h0a800000000000,  // 1925  r0 = move loaded
    56'h50000000008440,  // 1926  loaded = load first_result0, 16
    56'h00000000000000,  // 1927  nop
    56'h16800000000001,  // 1928  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1929  f2 = test_zero r0  +2
    56'h44020840000200,  // 1930  f1 = logic f1, f2, 8
    56'h500000000032cf,  // 1931  loaded = load result1  +15
    56'h00000000000000,  // 1932  nop
    56'h0a800000000000,  // 1933  r0 = move loaded
    56'h5000000000848f,  // 1934  loaded = load first_result1  +15
    56'h00000000000000,  // 1935  nop
    56'h16800000000000,  // 1936  r0 = subtract r0, loaded
    56'h500000000036c0,  // 1937  loaded = load result1, 16
    56'h38040000000000,  // 1938  f2 = test_zero r0
    56'h0a800000000000,  // 1939  r0 = move loaded
    56'h50000000008880,  // 1940  loaded = load first_result1, 16
    56'h44020840000200,  // 1941  f1 = logic f1, f2, 8
    56'h16800000000001,  // 1942  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1943  f2 = test_zero r0  +2
    56'h44020840000200,  // 1944  f1 = logic f1, f2, 8
    56'h50000000002e8f,  // 1945  loaded = load result0  +15
    56'h00000000000000,  // 1946  nop
    56'h0a800000000000,  // 1947  r0 = move loaded
    56'h5000000000804f,  // 1948  loaded = load first_result0  +15
    56'h00000000000000,  // 1949  nop
    56'h16800000000000,  // 1950  r0 = subtract r0, loaded
    56'h50000000003280,  // 1951  loaded = load result0, 16
    56'h38040000000000,  // 1952  f2 = test_zero r0
    56'h0a800000000000,  // 1953  r0 = move loaded
    56'h50000000008440,  // 1954  loaded = load first_result0, 16
    56'h00000000000000,  // 1955  nop
    56'h16800000000001,  // 1956  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1957  f3 = test_zero r0  +2
    56'h44041060000200,  // 1958  f2 = logic f2, f3, 8
    56'h500000000032cf,  // 1959  loaded = load result1  +15
    56'h00000000000000,  // 1960  nop
    56'h0a800000000000,  // 1961  r0 = move loaded
    56'h5000000000848f,  // 1962  loaded = load first_result1  +15
    56'h00000000000000,  // 1963  nop
    56'h16800000000000,  // 1964  r0 = subtract r0, loaded
    56'h500000000036c0,  // 1965  loaded = load result1, 16
    56'h38060000000000,  // 1966  f3 = test_zero r0
    56'h0a800000000000,  // 1967  r0 = move loaded
    56'h50000000008880,  // 1968  loaded = load first_result1, 16
    56'h44041060000200,  // 1969  f2 = logic f2, f3, 8
    56'h16800000000001,  // 1970  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1971  f3 = test_zero r0  +2
    56'h44041060000200,  // 1972  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1973  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1974  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1975  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1976  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1977  report f2, 15
    56'h440208200000c0,  // 1978  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1979  report f1, 21
    56'h440200000003c0,  // 1980  f1 = logic 15
    56'h6800000201efc1,  // 1981  skip to 1983 unless f1  +1
    56'h7c000000000001,  // 1982  halt  +1
    56'h6000082001b041   // 1983  loop c1 to 1729  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h74000000000340,  // 1984  report 13
    56'h70000000000001,  // 1985  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1986  nop  +13
    56'h09800000000000,  // 1987  r0 = move #0
    56'h09820000000000,  // 1988  r1 = move #0
    56'h09840000000000,  // 1989  r2 = move #0
    56'h09860000000000,  // 1990  r3 = move #0
    56'h09880000000000,  // 1991  r4 = move #0
    56'h098a0000000000,  // 1992  r5 = move #0
    56'h098c0000000000,  // 1993  r6 = move #0
    56'h098e0000000000,  // 1994  r7 = move #0
    56'h09900000000000,  // 1995  r8 = move #0
    56'h09920000000000,  // 1996  r9 = move #0
    56'h09940000000000,  // 1997  r10 = move #0
    56'h09960000000000,  // 1998  r11 = move #0
    56'h09980000000000,  // 1999  r12 = move #0
    56'h099a0000000000,  // 2000  r13 = move #0
    56'h099c0000000000,  // 2001  r14 = move #0
    56'h099e0000000000,  // 2002  r15 = move #0
    56'h09a00000000000,  // 2003  r16 = move #0
    56'h09a20000000000,  // 2004  r17 = move #0
    56'h09a40000000000,  // 2005  r18 = move #0
    56'h09a60000000000,  // 2006  r19 = move #0
    56'h09a80000000000,  // 2007  r20 = move #0
    56'h09aa0000000000,  // 2008  r21 = move #0
    56'h09ac0000000000,  // 2009  r22 = move #0
    56'h09ae0000000000,  // 2010  r23 = move #0
    56'h09b00000000000,  // 2011  r24 = move #0
    56'h09b20000000000,  // 2012  r25 = move #0
    56'h09b40000000000,  // 2013  r26 = move #0
    56'h09b60000000000,  // 2014  r27 = move #0
    56'h09b80000000000,  // 2015  r28 = move #0
    56'h09ba0000000000,  // 2016  r29 = move #0
    56'h09bc0000000000,  // 2017  r30 = move #0
    56'h09be0000000000,  // 2018  r31 = move #0
    56'h44020000000000,  // 2019  f1 = logic
    56'h44040000000000,  // 2020  f2 = logic
    56'h44060000000000,  // 2021  f3 = logic
    56'h44080000000000,  // 2022  f4 = logic
    56'h440a0000000000,  // 2023  f5 = logic
    56'h440c0000000000,  // 2024  f6 = logic
    56'h440e0000000000,  // 2025  f7 = logic
    56'h44100000000000,  // 2026  f8 = logic
    56'h44120000000000,  // 2027  f9 = logic
    56'h44140000000000,  // 2028  f10 = logic
    56'h44160000000000,  // 2029  f11 = logic
    56'h44180000000000,  // 2030  f12 = logic
    56'h441a0000000000,  // 2031  f13 = logic
    56'h441c0000000000,  // 2032  f14 = logic
    56'h441e0000000000,  // 2033  f15 = logic
    56'h48000000000000,  // 2034  index = start_index
    56'h54000000000010,  // 2035  nonce = store r0  +16
    56'h54000000000450,  // 2036  nonce_share = store r0  +16
    56'h54000000000880,  // 2037  chunk_length = store r0
    56'h540000000008d0,  // 2038  chunk0 = store r0  +16
    56'h54000000005280,  // 2039  tested_entropy = store r0
    56'h54000000000d10,  // 2040  chunk0 = store r0, 17  +16
    56'h54000000005b40,  // 2041  verdict = store r0
    56'h54000000001150,  // 2042  chunk0 = store r0, 34  +16
    56'h00000000000000,  // 2043  nop
    56'h5400000000158c,  // 2044  chunk0 = store r0, 51  +12
    56'h54000000002e90,  // 2045  result0 = store r0  +16
    56'h540000000032d0,  // 2046  result1 = store r0  +16
    56'h54000000003708   // 2047  factor = store r0  +8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h54000000003950,  // 2048  blinded = store r0  +16
    56'h54000000006200,  // 2049  usable = store r0
    56'h54000000003d88,  // 2050  blinded = store r0, 17  +8
    56'h54000000003fd0,  // 2051  witness = store r0  +16
    56'h54000000007340,  // 2052  separators = store r0
    56'h54000000004410,  // 2053  witness = store r0, 17  +16
    56'h5400000000484f,  // 2054  whole_digest = store r0  +15
    56'h54000000004c50,  // 2055  curve_value = store r0  +16
    56'h54000000005087,  // 2056  curve_digest = store r0  +7
    56'h540000000052d0,  // 2057  model_factor = store r0  +16
    56'h54000000005710,  // 2058  bound = store r0  +16
    56'h54000000005b90,  // 2059  blinded_key = store r0  +16
    56'h00000000000000,  // 2060  nop
    56'h54000000005fc8,  // 2061  blinded_key = store r0, 17  +8
    56'h54000000006250,  // 2062  bits0 = store r0  +16
    56'h54000000006690,  // 2063  bits1 = store r0  +16
    56'h54000000006ad0,  // 2064  candidate_bytes0 = store r0  +16
    56'h54000000006f10,  // 2065  reduced_digest = store r0  +16
    56'h54000000007390,  // 2066  digest_integer = store r0  +16
    56'h540000000077d0,  // 2067  drawn_key = store r0  +16
    56'h54000000007c10,  // 2068  drawn_integer = store r0  +16
    56'h54000000008050,  // 2069  first_result0 = store r0  +16
    56'h54000000008490,  // 2070  first_result1 = store r0  +16
    56'h540000000088d0,  // 2071  model_x = store r0  +16
    56'h54000000008d10,  // 2072  model_y = store r0  +16
    56'h54000000009150,  // 2073  model_a = store r0  +16
    56'h54000000009590,  // 2074  model_four_b = store r0  +16
    56'h540000000099c7,  // 2075  noise = store r0  +7
    56'h54000000009bcf,  // 2076  hedge = store r0  +15
    56'h54000000009fd0,  // 2077  nonce_x = store r0  +16
    56'h5400000000a410,  // 2078  whole_key = store r0  +16
    56'h5400000000a84f,  // 2079  mac_key = store r0  +15
    56'h5400000000ac4f,  // 2080  mac_value = store r0  +15
    56'h5400000000b050,  // 2081  candidate = store r0  +16
    56'h5400000000b490,  // 2082  candidate_bytes1 = store r0  +16
    56'h5400000000b8d0,  // 2083  candidate_bytes2 = store r0  +16
    56'h5400000000bd10,  // 2084  derived_nonce = store r0  +16
    56'h5400000000c150,  // 2085  derived_nonce_share = store r0  +16
    56'h5400000000c58f,  // 2086  mac_inner = store r0  +15
    56'h50000000000000,  // 2087  loaded = load nonce
    56'h2c000000000000,  // 2088  set_modulus r0, r0
    56'h30000000000000,  // 2089  divider = divide r0, r0
    56'h04020000000000,  // 2090  r1 = quotient divider
    56'h20020000000000,  // 2091  r1 = multiply r0, r0
    56'h2802000000000c,  // 2092  r1 = square r0  +12
    56'h0982000000000f,  // 2093  r1 = move #0  +15
    56'h58020000001000,  // 2094  c1 = count 64
    56'h78000c00000002,  // 2095  sha2_begin c1  +2
    56'h780004a0000002,  // 2096  sha2_finish  +2
    56'h70000000000001,  // 2097  return  +1
    // _selected_reaches_n
    56'h50000000022010,  // 2098  loaded = load n  +16
    56'h00000000000000,  // 2099  nop
    56'h0a800000000001,  // 2100  r0 = move loaded  +1
    56'h54000000005710,  // 2101  bound = store r0  +16
    56'h00000000000001,  // 2102  nop  +1
    56'h50000000022010,  // 2103  loaded = load n  +16
    56'h00000000000000,  // 2104  nop
    56'h0a800000000000,  // 2105  r0 = move loaded
    56'h50000000005710,  // 2106  loaded = load bound  +16
    56'h00000000000000,  // 2107  nop
    56'h16800000000001,  // 2108  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2109  f2 = test_zero r0  +2
    56'h44041040000300,  // 2110  f2 = logic f2, f2, 12
    56'h440410400000c0   // 2111  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h740000040003c0,  // 2112  report f2, 15
    56'h58040000001200,  // 2113  c2 = count 72
    56'h78001380015c02,  // 2114  bound = compare_shares c2  +2
    56'h400400000b6802,  // 2115  f2 = test_bit verdict  +2
    56'h44041040000300,  // 2116  f2 = logic f2, f2, 12
    56'h70001800000001,  // 2117  return  +1
    // _is_on_curve
    56'h6c001800022d81,  // 2118  call _modulo_p  +1
    56'h080000a0000000,  // 2119  r0 = move r5
    56'h50000000020010,  // 2120  loaded = load p  +16
    56'h00000000000000,  // 2121  nop
    56'h0a820000000000,  // 2122  r1 = move loaded
    56'h500000000018d0,  // 2123  loaded = load operand0  +16
    56'h00000000000000,  // 2124  nop
    56'h0a840000000000,  // 2125  r2 = move loaded
    56'h50000000001d10,  // 2126  loaded = load operand1  +16
    56'h20081000000000,  // 2127  r4 = multiply r2, r0
    56'h0a840000000000,  // 2128  r2 = move loaded
    56'h14061020000000,  // 2129  r3 = subtract r2, r1
    56'h200a1000000000,  // 2130  r5 = multiply r2, r0
    56'h50000000024010,  // 2131  loaded = load a  +16
    56'h280a2080000000,  // 2132  r5 = square r4
    56'h0a8a0000000000,  // 2133  r5 = move loaded
    56'h280c28a0000000,  // 2134  r6 = square r5
    56'h200e2800000000,  // 2135  r7 = multiply r5, r0
    56'h50000000024810,  // 2136  loaded = load b  +16
    56'h180a28e0000000,  // 2137  r5 = add_modular r5, r7
    56'h0a880000000000,  // 2138  r4 = move loaded
    56'h20002880000000,  // 2139  r0 = multiply r5, r4
    56'h20022000000000,  // 2140  r1 = multiply r4, r0
    56'h34080060000000,  // 2141  f4 = test_negative r3
    56'h14001020000001,  // 2142  r0 = subtract r2, r1  +1
    56'h34040000000009,  // 2143  f2 = test_negative r0  +9
    56'h18000020000001,  // 2144  r0 = add_modular r0, r1  +1
    56'h1c0000c0000001,  // 2145  r0 = subtract_modular r0, r6  +1
    56'h38060000000002,  // 2146  f3 = test_zero r0  +2
    56'h44061880000200,  // 2147  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2148  f2 = logic f3, f2, 8
    56'h70002000000001,  // 2149  return  +1
    // _has_order_n
    56'h6c001800022d81,  // 2150  call _modulo_p  +1
    56'h080000a0000000,  // 2151  r0 = move r5
    56'h50000000020010,  // 2152  loaded = load p  +16
    56'h500000000018d0,  // 2153  loaded = load operand0  +16
    56'h00000000000000,  // 2154  nop
    56'h0a820000000000,  // 2155  r1 = move loaded
    56'h50000000001d10,  // 2156  loaded = load operand1  +16
    56'h20080800000000,  // 2157  r4 = multiply r1, r0
    56'h0a820000000001,  // 2158  r1 = move loaded  +1
    56'h200c0800000000,  // 2159  r6 = multiply r1, r0
    56'h50000000024010,  // 2160  loaded = load a  +16
    56'h00000000000000,  // 2161  nop
    56'h0a820000000001,  // 2162  r1 = move loaded  +1
    56'h200e0800000000,  // 2163  r7 = multiply r1, r0
    56'h50000000024810,  // 2164  loaded = load b  +16
    56'h50000000022010,  // 2165  loaded = load n  +16
    56'h00000000000000,  // 2166  nop
    56'h0a800000000000,  // 2167  r0 = move loaded
    56'h50000000023800,  // 2168  loaded = load n_top_bit
    56'h54000000006250,  // 2169  bits0 = store r0  +16
    56'h0a800000000001,  // 2170  r0 = move loaded  +1
    56'h158600000004c1,  // 2171  r3 = subtract r0, #2  +1
    56'h6c001800035641,  // 2172  call _ladder  +1
    56'h08000100000000,  // 2173  r0 = move r8
    56'h08020140000000,  // 2174  r1 = move r10
    56'h08040160000000   // 2175  r2 = move r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h1c000120000000,  // 2176  r0 = subtract_modular r0, r9
    56'h20001000000000,  // 2177  r0 = multiply r2, r0
    56'h3804000000000c,  // 2178  f2 = test_zero r0  +12
    56'h1c000800000001,  // 2179  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 2180  f3 = test_zero r0  +2
    56'h440618600000c0,  // 2181  f3 = logic f3, f3, 3
    56'h44041060000200,  // 2182  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2183  f2 = logic f2, f2, 12
    56'h70002000000001,  // 2184  return  +1
    // multiple_of_n
    56'h50000000022006,  // 2185  loaded = load n  +6
    56'h09800000000000,  // 2186  r0 = move #0
    56'h0a820000000000,  // 2187  r1 = move loaded
    56'h500000000221c6,  // 2188  loaded = load n, 7  +6
    56'h09840000000340,  // 2189  r2 = move constant[13]
    56'h0a860000000000,  // 2190  r3 = move loaded
    56'h50000000022382,  // 2191  loaded = load n, 14  +2
    56'h00000000000000,  // 2192  nop
    56'h0a880000000000,  // 2193  r4 = move loaded
    56'h50000000003706,  // 2194  loaded = load factor  +6
    56'h00000000000000,  // 2195  nop
    56'h0a8a0000000000,  // 2196  r5 = move loaded
    56'h500000000038c1,  // 2197  loaded = load factor, 7  +1
    56'h00000000000000,  // 2198  nop
    56'h0a8c0000000001,  // 2199  r6 = move loaded  +1
    56'h2c001040000000,  // 2200  set_modulus r2, r2
    56'h200208a0000000,  // 2201  r1 = multiply r1, r5
    56'h200008c0000001,  // 2202  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2203  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2204  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 2205  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 2206  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 2207  blinded = store r1  +14
    56'h00000000000001,  // 2208  nop  +1
    56'h50000000003b07,  // 2209  loaded = load blinded, 7  +7
    56'h200220c0000000,  // 2210  r1 = multiply r4, r6
    56'h0a820000000001,  // 2211  r1 = move loaded  +1
    56'h18000800000001,  // 2212  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2213  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 2214  blinded = store r0, 7  +14
    56'h00000000000001,  // 2215  nop  +1
    56'h50000000003cc7,  // 2216  loaded = load blinded, 14  +7
    56'h00000000000000,  // 2217  nop
    56'h0a800000000001,  // 2218  r0 = move loaded  +1
    56'h18000060000001,  // 2219  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2220  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 2221  blinded = store r0, 14  +10
    56'h00000000000001,  // 2222  nop  +1
    56'h50000000003e83,  // 2223  loaded = load blinded, 21  +3
    56'h00000000000000,  // 2224  nop
    56'h0a800000000001,  // 2225  r0 = move loaded  +1
    56'h18000020000001,  // 2226  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 2227  blinded = store r0, 21  +4
    56'h00000000000001,  // 2228  nop  +1
    56'h70001800000001,  // 2229  return  +1
    // _modulo_p
    56'h50000000020010,  // 2230  loaded = load p  +16
    56'h00000000000000,  // 2231  nop
    56'h0a800000000000,  // 2232  r0 = move loaded
    56'h50000000020810,  // 2233  loaded = load p_inverse  +16
    56'h00000000000000,  // 2234  nop
    56'h0a860000000001,  // 2235  r3 = move loaded  +1
    56'h2c000060000000,  // 2236  set_modulus r0, r3
    56'h50000000021010,  // 2237  loaded = load p_r_squared  +16
    56'h00000000000000,  // 2238  nop
    56'h0a8a0000000000   // 2239  r5 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h50000000021800,  // 2240  loaded = load p_top_bit
    56'h00000000000000,  // 2241  nop
    56'h0a800000000001,  // 2242  r0 = move loaded  +1
    56'h70001800000001,  // 2243  return  +1
    // _store
    56'h50000000024010,  // 2244  loaded = load a  +16
    56'h00000000000000,  // 2245  nop
    56'h0a820000000001,  // 2246  r1 = move loaded  +1
    56'h20020860000000,  // 2247  r1 = multiply r1, r3
    56'h50000000024810,  // 2248  loaded = load b  +16
    56'h00000000000000,  // 2249  nop
    56'h0a840000000001,  // 2250  r2 = move loaded  +1
    56'h20041060000000,  // 2251  r2 = multiply r2, r3
    56'h500000000052d0,  // 2252  loaded = load model_factor  +16
    56'h18041040000000,  // 2253  r2 = add_modular r2, r2
    56'h0a840000000000,  // 2254  r2 = move loaded
    56'h18081040000000,  // 2255  r4 = add_modular r2, r2
    56'h2806104000000d,  // 2256  r3 = square r2  +13
    56'h20041840000000,  // 2257  r2 = multiply r3, r2
    56'h20063060000000,  // 2258  r3 = multiply r6, r3
    56'h2804186000000b,  // 2259  r2 = square r3  +11
    56'h20023840000000,  // 2260  r1 = multiply r7, r2
    56'h28041040000000,  // 2261  r2 = square r2
    56'h2004084000000c,  // 2262  r2 = multiply r1, r2  +12
    56'h20082040000000,  // 2263  r4 = multiply r4, r2
    56'h540000600088d0,  // 2264  model_x = store r3  +16
    56'h54000020008d10,  // 2265  model_y = store r1  +16
    56'h54000040009150,  // 2266  model_a = store r2  +16
    56'h54000080009590,  // 2267  model_four_b = store r4  +16
    56'h00000000000001,  // 2268  nop  +1
    56'h70001800000001,  // 2269  return  +1
    // _check
    56'h500000000088d0,  // 2270  loaded = load model_x  +16
    56'h00000000000000,  // 2271  nop
    56'h0a860000000000,  // 2272  r3 = move loaded
    56'h50000000008d10,  // 2273  loaded = load model_y  +16
    56'h00000000000000,  // 2274  nop
    56'h0a880000000000,  // 2275  r4 = move loaded
    56'h50000000009150,  // 2276  loaded = load model_a  +16
    56'h00000000000000,  // 2277  nop
    56'h0a8a0000000000,  // 2278  r5 = move loaded
    56'h50000000009590,  // 2279  loaded = load model_four_b  +16
    56'h00000000000000,  // 2280  nop
    56'h0a8c0000000000,  // 2281  r6 = move loaded
    56'h50000000024010,  // 2282  loaded = load a  +16
    56'h00000000000000,  // 2283  nop
    56'h0a8e0000000001,  // 2284  r7 = move loaded  +1
    56'h200e3800000000,  // 2285  r7 = multiply r7, r0
    56'h50000000024810,  // 2286  loaded = load b  +16
    56'h00000000000000,  // 2287  nop
    56'h0a900000000001,  // 2288  r8 = move loaded  +1
    56'h20004000000000,  // 2289  r0 = multiply r8, r0
    56'h500000000052d0,  // 2290  loaded = load model_factor  +16
    56'h18000000000000,  // 2291  r0 = add_modular r0, r0
    56'h0a800000000000,  // 2292  r0 = move loaded
    56'h18100000000000,  // 2293  r8 = add_modular r0, r0
    56'h2812000000000d,  // 2294  r9 = square r0  +13
    56'h20004800000000,  // 2295  r0 = multiply r9, r0
    56'h20020920000000,  // 2296  r1 = multiply r1, r9
    56'h2800492000000b,  // 2297  r0 = square r9  +11
    56'h20001000000000,  // 2298  r0 = multiply r2, r0
    56'h28020000000000,  // 2299  r1 = square r0
    56'h20023800000000,  // 2300  r1 = multiply r7, r0
    56'h14001820000001,  // 2301  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 2302  f1 = test_zero r0  +2
    56'h44020820000300   // 2303  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h440208200000c5,  // 2304  f1 = logic f1, f1, 3  +5
    56'h2004402000000d,  // 2305  r2 = multiply r8, r1  +13
    56'h740000020003c0,  // 2306  report f1, 15
    56'h14002000000001,  // 2307  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2308  f1 = test_zero r0  +2
    56'h44020820000300,  // 2309  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2310  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2311  report f1, 15
    56'h14002820000001,  // 2312  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2313  f1 = test_zero r0  +2
    56'h44020820000300,  // 2314  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2315  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2316  report f1, 15
    56'h14003040000001,  // 2317  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2318  f1 = test_zero r0  +2
    56'h44020820000300,  // 2319  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2320  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2321  report f1, 15
    56'h70001800000001,  // 2322  return  +1
    // _ladder
    56'h6c001800022d81,  // 2323  call _modulo_p  +1
    56'h080800a0000000,  // 2324  r4 = move r5
    56'h080a0000000000,  // 2325  r5 = move r0
    56'h500000000088d0,  // 2326  loaded = load model_x  +16
    56'h0b000000000000,  // 2327  r0 = move random
    56'h0a8c0000000000,  // 2328  r6 = move loaded
    56'h50000000008d10,  // 2329  loaded = load model_y  +16
    56'h50000000009150,  // 2330  loaded = load model_a  +16
    56'h20000080000000,  // 2331  r0 = multiply r0, r4
    56'h0a8e0000000000,  // 2332  r7 = move loaded
    56'h50000000009590,  // 2333  loaded = load model_four_b  +16
    56'h38020000000000,  // 2334  f1 = test_zero r0
    56'h0a900000000000,  // 2335  r8 = move loaded
    56'h4002000007f7c0,  // 2336  f1 = test_bit blinded, 831
    56'h08920082000001,  // 2337  r9 = move f1 ? r4 : r0  +1
    56'h20143120000000,  // 2338  r10 = multiply r6, r9
    56'h28024920000000,  // 2339  r1 = square r9
    56'h0980000000000b,  // 2340  r0 = move #0  +11
    56'h28045140000000,  // 2341  r2 = square r10
    56'h20065120000000,  // 2342  r3 = multiply r10, r9
    56'h20063820000000,  // 2343  r3 = multiply r7, r1
    56'h5804000000cf83,  // 2344  c2 = count 830  +3
    56'h20044020000007,  // 2345  r2 = multiply r8, r1  +7
    56'h18161860000000,  // 2346  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2347  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2348  r12 = add_modular r11, r11
    56'h28026180000001,  // 2349  r1 = square r12  +1
    56'h18061060000000,  // 2350  r3 = add_modular r2, r3
    56'h20041160000002,  // 2351  r2 = multiply r2, r11  +2
    56'h20026060000002,  // 2352  r1 = multiply r12, r3  +2
    56'h20041020000007,  // 2353  r2 = multiply r2, r1  +7
    56'h1c020840000001,  // 2354  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2355  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2356  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2357  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2358  r0 = move random
    56'h80001000072840,  // 2359  choice = start_shuffle c2, blinded, 1
    56'h20000080000001,  // 2360  r0 = multiply r0, r4  +1
    56'h8800100007280b,  // 2361  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2362  f1 = test_zero r0  +2
    56'h08800082000001,  // 2363  r0 = move f1 ? r4 : r0  +1
    56'h20046000400000,  // 2364  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2365  ~r3 = multiply r9, r0
    56'h20025000400000,  // 2366  ~r1 = multiply r10, r0
    56'h2000580040000d   // 2367  ~r0 = multiply r11, r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h201a1061800000,  // 2368  r13 = multiply ~r2, ~r3
    56'h281c1041800000,  // 2369  r14 = square ~r2
    56'h201e0061800000,  // 2370  r15 = multiply ~r0, ~r3
    56'h20201021800008,  // 2371  r16 = multiply ~r2, ~r1  +8
    56'h28000001800000,  // 2372  r0 = square ~r0
    56'h20020021800000,  // 2373  r1 = multiply ~r0, ~r1
    56'h200441a0000000,  // 2374  r2 = multiply r8, r13
    56'h200639a0000001,  // 2375  r3 = multiply r7, r13  +1
    56'h1c1e7a00000000,  // 2376  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2377  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2378  r16 = add_modular r16, r16  +3
    56'h200241c0000000,  // 2379  r1 = multiply r8, r14
    56'h20040041800000,  // 2380  r2 = multiply ~r0, ~r2
    56'h200439c0000002,  // 2381  r2 = multiply r7, r14  +2
    56'h18020860000001,  // 2382  r1 = add_modular r1, r3  +1
    56'h20048020000004,  // 2383  r2 = multiply r16, r1  +4
    56'h281279e0000000,  // 2384  r9 = square r15
    56'h200011a0000000,  // 2385  r0 = multiply r2, r13
    56'h200009c0000000,  // 2386  r0 = multiply r1, r14
    56'h18061040000000,  // 2387  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2388  r13 = add_modular r0, r2
    56'h18001860000000,  // 2389  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2390  r0 = subtract_modular r0, r2
    56'h200401a0000004,  // 2391  r2 = multiply r0, r13  +4
    56'h20000860000000,  // 2392  r0 = multiply r1, r3
    56'h28040000000000,  // 2393  r2 = square r0
    56'h20003120000000,  // 2394  r0 = multiply r6, r9
    56'h18021000000005,  // 2395  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2396  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2397  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2398  r10 = subtract_modular r1, r0
    56'h60001020024d81,  // 2399  loop c2 to 2358  +1
    56'h80000000072800,  // 2400  choice = start_shuffle blinded
    56'h0b000000000001,  // 2401  r0 = move random  +1
    56'h20000080000003,  // 2402  r0 = multiply r0, r4  +3
    56'h0b000000000001,  // 2403  r0 = move random  +1
    56'h20020080000007,  // 2404  r1 = multiply r0, r4  +7
    56'h38020000000002,  // 2405  f1 = test_zero r0  +2
    56'h08800082000001,  // 2406  r0 = move f1 ? r4 : r0  +1
    56'h20005800400000,  // 2407  ~r0 = multiply r11, r0
    56'h20025000400000,  // 2408  ~r1 = multiply r10, r0
    56'h20046000400000,  // 2409  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2410  ~r3 = multiply r9, r0
    56'h38020020000002,  // 2411  f1 = test_zero r1  +2
    56'h088c0882000009,  // 2412  r6 = move f1 ? r4 : r1  +9
    56'h200000c0800000,  // 2413  r0 = multiply ~r0, r6
    56'h200208c0800000,  // 2414  r1 = multiply ~r1, r6
    56'h200410c0800000,  // 2415  r2 = multiply ~r2, r6
    56'h200618c0800000,  // 2416  r3 = multiply ~r3, r6
    56'h500000000088d0,  // 2417  loaded = load model_x  +16
    56'h200e1060000000,  // 2418  r7 = multiply r2, r3
    56'h0a8c0000000000,  // 2419  r6 = move loaded
    56'h50000000008d10,  // 2420  loaded = load model_y  +16
    56'h20123040000000,  // 2421  r9 = multiply r6, r2
    56'h0a900000000000,  // 2422  r8 = move loaded
    56'h50000000009150,  // 2423  loaded = load model_a  +16
    56'h28161040000000,  // 2424  r11 = square r2
    56'h0a940000000000,  // 2425  r10 = move loaded
    56'h50000000009590,  // 2426  loaded = load model_four_b  +16
    56'h20185040000000,  // 2427  r12 = multiply r10, r2
    56'h0a940000000000,  // 2428  r10 = move loaded
    56'h500000000052d0,  // 2429  loaded = load model_factor  +16
    56'h201c5160000000,  // 2430  r14 = multiply r10, r11
    56'h0a940000000000   // 2431  r10 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h201a3000000000,  // 2432  r13 = multiply r6, r0
    56'h18164800000000,  // 2433  r11 = add_modular r9, r0
    56'h18120820000000,  // 2434  r9 = add_modular r1, r1
    56'h1c1a4800000000,  // 2435  r13 = subtract_modular r9, r0
    56'h181a4100000000,  // 2436  r13 = add_modular r8, r8
    56'h280e69a0000000,  // 2437  r7 = square r13
    56'h181a69a0000005,  // 2438  r13 = add_modular r13, r13  +5
    56'h200e68e0000001,  // 2439  r7 = multiply r13, r7  +1
    56'h180e61a0000000,  // 2440  r7 = add_modular r12, r13
    56'h380400e0000000,  // 2441  f2 = test_zero r7
    56'h180e38e0000000,  // 2442  r7 = add_modular r7, r7
    56'h38020040000000,  // 2443  f1 = test_zero r2
    56'h200e3960000000,  // 2444  r7 = multiply r7, r11
    56'h200e48e0000000,  // 2445  r7 = multiply r9, r7
    56'h38060060000002,  // 2446  f3 = test_zero r3  +2
    56'h44060860000384,  // 2447  f3 = logic f1, f3, 14  +4
    56'h201200e0000000,  // 2448  r9 = multiply r0, r7
    56'h201610e0000002,  // 2449  r11 = multiply r2, r7  +2
    56'h181270e0000000,  // 2450  r9 = add_modular r14, r7
    56'h44061060000180,  // 2451  f3 = logic f2, f3, 6
    56'h20184860000000,  // 2452  r12 = multiply r9, r3
    56'h440618600000c0,  // 2453  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2454  f3 = logic f3, f3, 12
    56'h440618600000ca,  // 2455  f3 = logic f3, f3, 3  +10
    56'h1c0e60e0000001,  // 2456  r7 = subtract_modular r12, r7  +1
    56'h740000060003c0,  // 2457  report f3, 15
    56'h088c48c4000000,  // 2458  r6 = move f2 ? r6 : r9
    56'h94100100000000,  // 2459  r8 = negate_modular r8
    56'h200c5940000000,  // 2460  r6 = multiply r11, r10
    56'h088a3904000000,  // 2461  r5 = move f2 ? r8 : r7
    56'h5c0400a0008340,  // 2462  c2 = count_from r5, 525
    56'h200e3140000001,  // 2463  r7 = multiply r6, r10  +1
    56'h28105140000008,  // 2464  r8 = square r10  +8
    56'h088c3144000004,  // 2465  r6 = move f2 ? r10 : r6  +4
    56'h200c310000000d,  // 2466  r6 = multiply r6, r8  +13
    56'h300020c0000000,  // 2467  divider = divide r4, r6
    56'h00000000000004,  // 2468  nop  +4
    56'h60001060026901,  // 2469  loop c2 to 2468  +1
    56'h00000000000001,  // 2470  nop  +1
    56'h04080000000000,  // 2471  r4 = quotient divider
    56'h20081060000000,  // 2472  r4 = multiply r2, r3
    56'h28102080000000,  // 2473  r8 = square r4
    56'h200c0060000000,  // 2474  r6 = multiply r0, r3
    56'h20101020000008,  // 2475  r8 = multiply r2, r1  +8
    56'h20120020000002,  // 2476  r9 = multiply r0, r1  +2
    56'h201440c0000000,  // 2477  r10 = multiply r8, r6
    56'h500000000088d0,  // 2478  loaded = load model_x  +16
    56'h18163100000000,  // 2479  r11 = add_modular r6, r8
    56'h0a980000000000,  // 2480  r12 = move loaded
    56'h50000000008d10,  // 2481  loaded = load model_y  +16
    56'h50000000009150,  // 2482  loaded = load model_a  +16
    56'h181a5960000000,  // 2483  r13 = add_modular r11, r11
    56'h0a9c0000000000,  // 2484  r14 = move loaded
    56'h50000000009590,  // 2485  loaded = load model_four_b  +16
    56'h20007080000000,  // 2486  r0 = multiply r14, r4
    56'h0a8c0000000000,  // 2487  r6 = move loaded
    56'h1c0c3100000000,  // 2488  r6 = subtract_modular r6, r8
    56'h20043080000000,  // 2489  r2 = multiply r6, r4
    56'h38040000000000,  // 2490  f2 = test_zero r0
    56'h280030c0000008,  // 2491  r0 = square r6  +8
    56'h18044800000000,  // 2492  r2 = add_modular r9, r0
    56'h38060040000000,  // 2493  f3 = test_zero r2
    56'h20006840000000,  // 2494  r0 = multiply r13, r2
    56'h20041080000000   // 2495  r2 = multiply r2, r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h1c084800000000,  // 2496  r4 = subtract_modular r9, r0
    56'h44041060000200,  // 2497  f2 = logic f2, f3, 8
    56'h440410400000c1,  // 2498  f2 = logic f2, f2, 3  +1
    56'h20020180000000,  // 2499  r1 = multiply r0, r12
    56'h28002080000004,  // 2500  r0 = square r4  +4
    56'h20021160000002,  // 2501  r1 = multiply r2, r11  +2
    56'h18000040000000,  // 2502  r0 = add_modular r0, r2
    56'h38060020000000,  // 2503  f3 = test_zero r1
    56'h38080060000002,  // 2504  f4 = test_zero r3  +2
    56'h1c020800000000,  // 2505  r1 = subtract_modular r1, r0
    56'h44061880000200,  // 2506  f3 = logic f3, f4, 8
    56'h20040980000000,  // 2507  r2 = multiply r1, r12
    56'h440618600000cc,  // 2508  f3 = logic f3, f3, 3  +12
    56'h18001000000001,  // 2509  r0 = add_modular r2, r0  +1
    56'h1c000020000001,  // 2510  r0 = subtract_modular r0, r1  +1
    56'h38080000000002,  // 2511  f4 = test_zero r0  +2
    56'h44042040000200,  // 2512  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2513  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2514  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2515  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2516  report f2, 15
    56'h080000e0000000,  // 2517  r0 = move r7
    56'h080200a0000000,  // 2518  r1 = move r5
    56'h08040140000000,  // 2519  r2 = move r10
    56'h44020800000300,  // 2520  f1 = logic f1, 12
    56'h70002000000001,  // 2521  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2522  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2523  r0 = move r0
    56'h08020020000000,  // 2524  r1 = move r1
    56'h08040040000001,  // 2525  r2 = move r2  +1
    56'h6c002000036741,  // 2526  call store_point  +1
    56'h440408200000c0,  // 2527  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2528  report f2, 1
    56'h74000002000280,  // 2529  report f1, 10
    56'h6c00180000f641,  // 2530  call scrub  +1
    56'h70002800000001,  // 2531  return  +1
    // _digest_misfits
    56'h09800000000341,  // 2532  r0 = move constant[13]  +1
    56'h2c000000000000,  // 2533  set_modulus r0, r0
    56'h09800000000300,  // 2534  r0 = move #1
    56'h4004000005c000,  // 2535  f2 = test_bit operand5
    56'h09820000000380,  // 2536  r1 = move #256
    56'h4004000005c040,  // 2537  f2 = test_bit operand5, 1
    56'h08820024000000,  // 2538  r1 = move f2 ? r1 : r0
    56'h09820000000500,  // 2539  r1 = move #65536
    56'h200a0020000000,  // 2540  r5 = multiply r0, r1
    56'h08820024000000,  // 2541  r1 = move f2 ? r1 : r0
    56'h4004000005c080,  // 2542  f2 = test_bit operand5, 2
    56'h09840000000540,  // 2543  r2 = move constant[21]
    56'h4004000005c0c0,  // 2544  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2545  r2 = move f2 ? r2 : r0
    56'h09860000000580,  // 2546  r3 = move constant[22]
    56'h4004000005c100,  // 2547  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2548  r3 = move f2 ? r3 : r0
    56'h098800000005c0,  // 2549  r4 = move constant[23]
    56'h4004000005c140,  // 2550  f2 = test_bit operand5, 5
    56'h08880084000001,  // 2551  r4 = move f2 ? r4 : r0  +1
    56'h09820000000600,  // 2552  r1 = move constant[24]
    56'h200a2820000000,  // 2553  r5 = multiply r5, r1
    56'h08820024000000,  // 2554  r1 = move f2 ? r1 : r0
    56'h4004000005c180,  // 2555  f2 = test_bit operand5, 6
    56'h098a0000000641,  // 2556  r5 = move constant[25]  +1
    56'h088000a4000008,  // 2557  r0 = move f2 ? r5 : r0  +8
    56'h200a2840000000,  // 2558  r5 = multiply r5, r2
    56'h50000000002e00   // 2559  loaded = load operand5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h098400000002c1,  // 2560  r2 = move #66  +1
    56'h16841000000009,  // 2561  r2 = subtract r2, loaded  +9
    56'h20042860000000,  // 2562  r2 = multiply r5, r3
    56'h3404004000000c,  // 2563  f2 = test_negative r2  +12
    56'h2004108000000d,  // 2564  r2 = multiply r2, r4  +13
    56'h2002102000000d,  // 2565  r1 = multiply r2, r1  +13
    56'h20000800000000,  // 2566  r0 = multiply r1, r0
    56'h500000000029d0,  // 2567  loaded = load operand4  +16
    56'h00000000000000,  // 2568  nop
    56'h0a820000000001,  // 2569  r1 = move loaded  +1
    56'h14000800000001,  // 2570  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2571  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2572  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2573  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2574  return  +1
    // _draw_nonce
    56'h58020000000800,  // 2575  c1 = count 32
    56'h78000a00026702,  // 2576  noise = entropy c1  +2
    56'h58020000001100,  // 2577  c1 = count 68
    56'h78000b00034002,  // 2578  key = refresh c1  +2
    56'h58020000001000,  // 2579  c1 = count 64
    56'h78000c00000002,  // 2580  sha2_begin c1  +2
    56'h58020000000800,  // 2581  c1 = count 32
    56'h78000c20026702,  // 2582  sha2_absorb c1, noise  +2
    56'h58020000001080,  // 2583  c1 = count 66
    56'h78000c20034002,  // 2584  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2585  c1 = count 64
    56'h78000ca0026f02,  // 2586  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2587  c1 = count 64
    56'h78000c00000002,  // 2588  sha2_begin c1  +2
    56'h58020000001000,  // 2589  c1 = count 64
    56'h78000c20026f02,  // 2590  sha2_absorb c1, hedge  +2
    56'h58020000001080,  // 2591  c1 = count 66
    56'h78000c20035102,  // 2592  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2593  c1 = count 4
    56'h78000c2000b802,  // 2594  sha2_absorb c1, operand5  +2
    56'h58020000001080,  // 2595  c1 = count 66
    56'h78000c2000a702,  // 2596  sha2_absorb c1, operand4  +2
    56'h50000000022010,  // 2597  loaded = load n  +16
    56'h00000000000000,  // 2598  nop
    56'h0a800000000001,  // 2599  r0 = move loaded  +1
    56'h54000000004c50,  // 2600  curve_value = store r0  +16
    56'h00000000000001,  // 2601  nop  +1
    56'h50000000022010,  // 2602  loaded = load n  +16
    56'h00000000000000,  // 2603  nop
    56'h0a800000000000,  // 2604  r0 = move loaded
    56'h50000000004c50,  // 2605  loaded = load curve_value  +16
    56'h00000000000000,  // 2606  nop
    56'h16800000000001,  // 2607  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2608  f1 = test_zero r0  +2
    56'h44020820000300,  // 2609  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2610  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2611  report f1, 15
    56'h58020000001080,  // 2612  c1 = count 66
    56'h78000c20013102,  // 2613  sha2_absorb c1, curve_value  +2
    56'h50000000025010,  // 2614  loaded = load gx  +16
    56'h00000000000000,  // 2615  nop
    56'h0a800000000001,  // 2616  r0 = move loaded  +1
    56'h54000000004c50,  // 2617  curve_value = store r0  +16
    56'h00000000000001,  // 2618  nop  +1
    56'h50000000025010,  // 2619  loaded = load gx  +16
    56'h00000000000000,  // 2620  nop
    56'h0a800000000000,  // 2621  r0 = move loaded
    56'h50000000004c50,  // 2622  loaded = load curve_value  +16
    56'h00000000000000   // 2623  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h16800000000001,  // 2624  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2625  f1 = test_zero r0  +2
    56'h44020820000300,  // 2626  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2627  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2628  report f1, 15
    56'h58020000001080,  // 2629  c1 = count 66
    56'h78000c20013102,  // 2630  sha2_absorb c1, curve_value  +2
    56'h58020000001000,  // 2631  c1 = count 64
    56'h78000ca0026f02,  // 2632  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2633  c1 = count 64
    56'h78000c00000002,  // 2634  sha2_begin c1  +2
    56'h58020000001000,  // 2635  c1 = count 64
    56'h78000c20026f02,  // 2636  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2637  c1 = count 64
    56'h78000ca000e502,  // 2638  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2639  c1 = count 64
    56'h78000c00000002,  // 2640  sha2_begin c1  +2
    56'h58020000001000,  // 2641  c1 = count 64
    56'h78000c20026f02,  // 2642  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2643  c1 = count 64
    56'h78000c20026f02,  // 2644  sha2_absorb c1, hedge  +2
    56'h58020000000a00,  // 2645  c1 = count 40
    56'h78000ca000f502,  // 2646  blinded = sha2_finish c1, 64  +2
    56'h58020000001000,  // 2647  c1 = count 64
    56'h78000c00000002,  // 2648  sha2_begin c1  +2
    56'h780004a0000002,  // 2649  sha2_finish  +2
    56'h6c00180000f641,  // 2650  call scrub  +1
    56'h70000800000001,  // 2651  return  +1
    // multiple_of_n
    56'h50000000022006,  // 2652  loaded = load n  +6
    56'h09800000000000,  // 2653  r0 = move #0
    56'h0a820000000000,  // 2654  r1 = move loaded
    56'h500000000221c6,  // 2655  loaded = load n, 7  +6
    56'h09840000000340,  // 2656  r2 = move constant[13]
    56'h0a860000000000,  // 2657  r3 = move loaded
    56'h50000000022382,  // 2658  loaded = load n, 14  +2
    56'h00000000000000,  // 2659  nop
    56'h0a880000000000,  // 2660  r4 = move loaded
    56'h50000000003706,  // 2661  loaded = load factor  +6
    56'h00000000000000,  // 2662  nop
    56'h0a8a0000000000,  // 2663  r5 = move loaded
    56'h500000000038c1,  // 2664  loaded = load factor, 7  +1
    56'h00000000000000,  // 2665  nop
    56'h0a8c0000000001,  // 2666  r6 = move loaded  +1
    56'h2c001040000000,  // 2667  set_modulus r2, r2
    56'h200208a0000000,  // 2668  r1 = multiply r1, r5
    56'h200008c0000001,  // 2669  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2670  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2671  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 2672  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 2673  r1 = add_modular r0, r1  +1
    56'h54000020005b8e,  // 2674  blinded_key = store r1  +14
    56'h00000000000001,  // 2675  nop  +1
    56'h50000000005d47,  // 2676  loaded = load blinded_key, 7  +7
    56'h200220c0000000,  // 2677  r1 = multiply r4, r6
    56'h0a820000000001,  // 2678  r1 = move loaded  +1
    56'h18000800000001,  // 2679  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2680  r0 = add_modular r0, r2  +1
    56'h54000000005d4e,  // 2681  blinded_key = store r0, 7  +14
    56'h00000000000001,  // 2682  nop  +1
    56'h50000000005f07,  // 2683  loaded = load blinded_key, 14  +7
    56'h00000000000000,  // 2684  nop
    56'h0a800000000001,  // 2685  r0 = move loaded  +1
    56'h18000060000001,  // 2686  r0 = add_modular r0, r3  +1
    56'h180000a0000001   // 2687  r0 = add_modular r0, r5  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h54000000005f0a,  // 2688  blinded_key = store r0, 14  +10
    56'h00000000000001,  // 2689  nop  +1
    56'h500000000060c3,  // 2690  loaded = load blinded_key, 21  +3
    56'h00000000000000,  // 2691  nop
    56'h0a800000000001,  // 2692  r0 = move loaded  +1
    56'h18000020000001,  // 2693  r0 = add_modular r0, r1  +1
    56'h540000000060c4,  // 2694  blinded_key = store r0, 21  +4
    56'h00000000000001,  // 2695  nop  +1
    56'h70001000000001,  // 2696  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 2697  r0 = move r0
    56'h08020020000000,  // 2698  r1 = move r1
    56'h08040040000001,  // 2699  r2 = move r2  +1
    56'h6c002000036741,  // 2700  call store_point  +1
    56'h50000000002e90,  // 2701  loaded = load result0  +16
    56'h00000000000000,  // 2702  nop
    56'h0a800000000001,  // 2703  r0 = move loaded  +1
    56'h54000000009fd0,  // 2704  nonce_x = store r0  +16
    56'h00000000000001,  // 2705  nop  +1
    56'h50000000002e90,  // 2706  loaded = load result0  +16
    56'h00000000000000,  // 2707  nop
    56'h0a800000000000,  // 2708  r0 = move loaded
    56'h50000000009fd0,  // 2709  loaded = load nonce_x  +16
    56'h00000000000000,  // 2710  nop
    56'h16800000000001,  // 2711  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2712  f1 = test_zero r0  +2
    56'h44020820000300,  // 2713  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2714  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2715  report f1, 15
    56'h6c001800037841,  // 2716  call _respond  +1
    56'h50000000002e8f,  // 2717  loaded = load result0  +15
    56'h00000000000000,  // 2718  nop
    56'h0a800000000000,  // 2719  r0 = move loaded
    56'h50000000003280,  // 2720  loaded = load result0, 16
    56'h54000000003fcf,  // 2721  witness = store r0  +15
    56'h0a800000000001,  // 2722  r0 = move loaded  +1
    56'h540000000043c0,  // 2723  witness = store r0, 16
    56'h500000000032cf,  // 2724  loaded = load result1  +15
    56'h00000000000000,  // 2725  nop
    56'h0a800000000000,  // 2726  r0 = move loaded
    56'h500000000036c0,  // 2727  loaded = load result1, 16
    56'h5400000000440f,  // 2728  witness = store r0, 17  +15
    56'h0a800000000001,  // 2729  r0 = move loaded  +1
    56'h54000000004800,  // 2730  witness = store r0, 33
    56'h00000000000001,  // 2731  nop  +1
    56'h6c001800037841,  // 2732  call _respond  +1
    56'h50000000002e8f,  // 2733  loaded = load result0  +15
    56'h00000000000000,  // 2734  nop
    56'h0a800000000000,  // 2735  r0 = move loaded
    56'h50000000003fcf,  // 2736  loaded = load witness  +15
    56'h00000000000000,  // 2737  nop
    56'h16800000000001,  // 2738  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2739  f1 = test_zero r0  +2
    56'h44020820000300,  // 2740  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2741  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2742  report f1, 15
    56'h50000000003280,  // 2743  loaded = load result0, 16
    56'h00000000000000,  // 2744  nop
    56'h0a800000000000,  // 2745  r0 = move loaded
    56'h500000000043c0,  // 2746  loaded = load witness, 16
    56'h00000000000000,  // 2747  nop
    56'h16800000000001,  // 2748  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2749  f1 = test_zero r0  +2
    56'h44020820000300,  // 2750  f1 = logic f1, f1, 12
    56'h440208200000c0   // 2751  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h740000020003c0,  // 2752  report f1, 15
    56'h500000000032cf,  // 2753  loaded = load result1  +15
    56'h00000000000000,  // 2754  nop
    56'h0a800000000000,  // 2755  r0 = move loaded
    56'h5000000000440f,  // 2756  loaded = load witness, 17  +15
    56'h00000000000000,  // 2757  nop
    56'h16800000000001,  // 2758  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2759  f1 = test_zero r0  +2
    56'h44020820000300,  // 2760  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2761  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2762  report f1, 15
    56'h500000000036c0,  // 2763  loaded = load result1, 16
    56'h00000000000000,  // 2764  nop
    56'h0a800000000000,  // 2765  r0 = move loaded
    56'h50000000004800,  // 2766  loaded = load witness, 33
    56'h00000000000000,  // 2767  nop
    56'h16800000000001,  // 2768  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2769  f1 = test_zero r0  +2
    56'h44020820000300,  // 2770  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2771  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2772  report f1, 15
    56'h50000000002e90,  // 2773  loaded = load result0  +16
    56'h09800000000000,  // 2774  r0 = move #0
    56'h0a820000000000,  // 2775  r1 = move loaded
    56'h09820000000300,  // 2776  r1 = move #1
    56'h38020020000000,  // 2777  f1 = test_zero r1
    56'h500000000032d0,  // 2778  loaded = load result1  +16
    56'h00000000000000,  // 2779  nop
    56'h0a840000000001,  // 2780  r2 = move loaded  +1
    56'h38040040000002,  // 2781  f2 = test_zero r2  +2
    56'h44020840000380,  // 2782  f1 = logic f1, f2, 14
    56'h54800802006200,  // 2783  usable = store f1 ? r0 : r1
    56'h00000000000001,  // 2784  nop  +1
    56'h50000000002e90,  // 2785  loaded = load result0  +16
    56'h09800000000000,  // 2786  r0 = move #0
    56'h0a820000000000,  // 2787  r1 = move loaded
    56'h09820000000300,  // 2788  r1 = move #1
    56'h38020020000000,  // 2789  f1 = test_zero r1
    56'h500000000032d0,  // 2790  loaded = load result1  +16
    56'h00000000000000,  // 2791  nop
    56'h0a840000000000,  // 2792  r2 = move loaded
    56'h50000000006200,  // 2793  loaded = load usable
    56'h38040040000002,  // 2794  f2 = test_zero r2  +2
    56'h44020840000380,  // 2795  f1 = logic f1, f2, 14
    56'h08800802000001,  // 2796  r0 = move f1 ? r0 : r1  +1
    56'h16800000000001,  // 2797  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2798  f1 = test_zero r0  +2
    56'h44020820000300,  // 2799  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2800  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2801  report f1, 15
    56'h6c00180000f641,  // 2802  call scrub  +1
    56'h70001000000001,  // 2803  return  +1
    // _require_scalar
    56'h50000000022010,  // 2804  loaded = load n  +16
    56'h38040020000000,  // 2805  f2 = test_zero r1
    56'h16820800000001,  // 2806  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2807  f2 = test_negative r1
    56'h440610400000c1,  // 2808  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2809  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2810  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2811  f2 = logic f2, f2, 3
    56'h6800000402bfc1,  // 2812  skip to 2815 unless f2  +1
    56'h740000000001c0,  // 2813  report 7
    56'h7c000000000001,  // 2814  halt  +1
    56'h70000800000001   // 2815  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    // modulo_n
    56'h50000000022010,  // 2816  loaded = load n  +16
    56'h00000000000000,  // 2817  nop
    56'h0a820000000000,  // 2818  r1 = move loaded
    56'h50000000022810,  // 2819  loaded = load n_inverse  +16
    56'h00000000000000,  // 2820  nop
    56'h0a840000000001,  // 2821  r2 = move loaded  +1
    56'h2c000840000000,  // 2822  set_modulus r1, r2
    56'h50000000023010,  // 2823  loaded = load n_r_squared  +16
    56'h00000000000000,  // 2824  nop
    56'h0a820000000000,  // 2825  r1 = move loaded
    56'h50000000023800,  // 2826  loaded = load n_top_bit
    56'h00000000000000,  // 2827  nop
    56'h0a840000000001,  // 2828  r2 = move loaded  +1
    56'h70002000000001,  // 2829  return  +1
    // cut_digest
    56'h50000000002e00,  // 2830  loaded = load operand5
    56'h09880000000000,  // 2831  r4 = move #0
    56'h0a860000000000,  // 2832  r3 = move loaded
    56'h09860000000300,  // 2833  r3 = move #1
    56'h10061860000000,  // 2834  r3 = add r3, r3
    56'h200a19c0000000,  // 2835  r5 = multiply r3, r14
    56'h10061860000000,  // 2836  r3 = add r3, r3
    56'h080c0080000000,  // 2837  r6 = move r4
    56'h10061860000001,  // 2838  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2839  r3 = subtract r3, r5  +1
    56'h158618000004c1,  // 2840  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2841  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2842  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2843  r7 = move r5  +1
    56'h6800000402ca01,  // 2844  skip to 2856 unless f2  +1
    56'h5c0400600083c0,  // 2845  c2 = count_from r3, 527
    56'h080600c0000000,  // 2846  r3 = move r6
    56'h081000e0000001,  // 2847  r8 = move r7  +1
    56'h40041000053800,  // 2848  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2849  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2850  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2851  r8 = add_modular r8, r8
    56'h18064940000000,  // 2852  r3 = add_modular r9, r10
    56'h6000102002c801,  // 2853  loop c2 to 2848  +1
    56'h080c0060000000,  // 2854  r6 = move r3
    56'h080e0100000001,  // 2855  r7 = move r8  +1
    56'h500000000029d0,  // 2856  loaded = load operand4  +16
    56'h080800e0000000,  // 2857  r4 = move r7
    56'h0a860000000001,  // 2858  r3 = move loaded  +1
    56'h200619c000000d,  // 2859  r3 = multiply r3, r14  +13
    56'h1c0618c0000001,  // 2860  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2861  return  +1
    // given_point
    56'h50000000020010,  // 2862  loaded = load p  +16
    56'h00000000000000,  // 2863  nop
    56'h0a860000000000,  // 2864  r3 = move loaded
    56'h500000000018d0,  // 2865  loaded = load operand0  +16
    56'h00000000000000,  // 2866  nop
    56'h0a880000000000,  // 2867  r4 = move loaded
    56'h50000000001d10,  // 2868  loaded = load operand1  +16
    56'h200c2180000000,  // 2869  r6 = multiply r4, r12
    56'h0a880000000000,  // 2870  r4 = move loaded
    56'h14162060000000,  // 2871  r11 = subtract r4, r3
    56'h200e2180000000,  // 2872  r7 = multiply r4, r12
    56'h50000000024010,  // 2873  loaded = load a  +16
    56'h281230c0000000,  // 2874  r9 = square r6
    56'h0a900000000000,  // 2875  r8 = move loaded
    56'h281438e0000000,  // 2876  r10 = square r7
    56'h20104180000000,  // 2877  r8 = multiply r8, r12
    56'h50000000024810,  // 2878  loaded = load b  +16
    56'h18124900000000   // 2879  r9 = add_modular r9, r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h0a920000000000,  // 2880  r9 = move loaded
    56'h200848c0000000,  // 2881  r4 = multiply r9, r6
    56'h20064980000000,  // 2882  r3 = multiply r9, r12
    56'h34080160000000,  // 2883  f4 = test_negative r11
    56'h14062060000001,  // 2884  r3 = subtract r4, r3  +1
    56'h34040060000009,  // 2885  f2 = test_negative r3  +9
    56'h18062060000001,  // 2886  r3 = add_modular r4, r3  +1
    56'h1c061940000001,  // 2887  r3 = subtract_modular r3, r10  +1
    56'h38060060000002,  // 2888  f3 = test_zero r3  +2
    56'h44061880000200,  // 2889  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2890  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2891  f2 = logic f2, f2, 3
    56'h6800000402d3c1,  // 2892  skip to 2895 unless f2  +1
    56'h740000000001c0,  // 2893  report 7
    56'h7c000000000001,  // 2894  halt  +1
    56'h50000000026800,  // 2895  loaded = load checks_subgroup
    56'h00000000000000,  // 2896  nop
    56'h0a860000000001,  // 2897  r3 = move loaded  +1
    56'h38040060000002,  // 2898  f2 = test_zero r3  +2
    56'h440410400000c0,  // 2899  f2 = logic f2, f2, 3
    56'h6800000402db81,  // 2900  skip to 2926 unless f2  +1
    56'h50000000022010,  // 2901  loaded = load n  +16
    56'h080800c0000000,  // 2902  r4 = move r6
    56'h0a860000000000,  // 2903  r3 = move loaded
    56'h50000000023800,  // 2904  loaded = load n_top_bit
    56'h54000060006250,  // 2905  bits0 = store r3  +16
    56'h0a860000000000,  // 2906  r3 = move loaded
    56'h080c00e0000000,  // 2907  r6 = move r7
    56'h158618000004c0,  // 2908  r3 = subtract r3, #2
    56'h080e0100000001,  // 2909  r7 = move r8  +1
    56'h6c001800035641,  // 2910  call _ladder  +1
    56'h08060100000000,  // 2911  r3 = move r8
    56'h08080140000000,  // 2912  r4 = move r10
    56'h080c0160000000,  // 2913  r6 = move r11
    56'h1c061920000000,  // 2914  r3 = subtract_modular r3, r9
    56'h20063060000000,  // 2915  r3 = multiply r6, r3
    56'h3804006000000c,  // 2916  f2 = test_zero r3  +12
    56'h1c062060000001,  // 2917  r3 = subtract_modular r4, r3  +1
    56'h38060060000002,  // 2918  f3 = test_zero r3  +2
    56'h440618600000c0,  // 2919  f3 = logic f3, f3, 3
    56'h44041060000200,  // 2920  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2921  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2922  f2 = logic f2, f2, 3
    56'h6800000402db81,  // 2923  skip to 2926 unless f2  +1
    56'h740000000001c0,  // 2924  report 7
    56'h7c000000000001,  // 2925  halt  +1
    56'h70000800000001,  // 2926  return  +1
    // _recode_first
    56'h50000000022010,  // 2927  loaded = load n  +16
    56'h00000000000000,  // 2928  nop
    56'h0a860000000001,  // 2929  r3 = move loaded  +1
    56'h2c001860000000,  // 2930  set_modulus r3, r3
    56'h940600c0000001,  // 2931  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2932  r4 = subtract r3, r6  +1
    56'h34080080000002,  // 2933  f4 = test_negative r4  +2
    56'h08863068000000,  // 2934  r3 = move f4 ? r3 : r6
    56'h50000000026010,  // 2935  loaded = load n_shortfall  +16
    56'h15861800000300,  // 2936  r3 = subtract r3, #1
    56'h1e861800000000,  // 2937  r3 = subtract_modular r3, loaded
    56'h38060060000000,  // 2938  f3 = test_zero r3
    56'h10061860000001,  // 2939  r3 = add r3, r3  +1
    56'h54000060006250,  // 2940  bits0 = store r3  +16
    56'h00000000000001,  // 2941  nop  +1
    56'h70000800000001,  // 2942  return  +1
    // _recode_second
    56'h50000000022010   // 2943  loaded = load n  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h00000000000000,  // 2944  nop
    56'h0a860000000001,  // 2945  r3 = move loaded  +1
    56'h2c001860000000,  // 2946  set_modulus r3, r3
    56'h940600c0000001,  // 2947  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2948  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2949  f3 = test_negative r4  +2
    56'h08863066000000,  // 2950  r3 = move f3 ? r3 : r6
    56'h50000000026010,  // 2951  loaded = load n_shortfall  +16
    56'h15861800000300,  // 2952  r3 = subtract r3, #1
    56'h1e861800000000,  // 2953  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2954  f6 = test_zero r3
    56'h10061860000001,  // 2955  r3 = add r3, r3  +1
    56'h54000060006690,  // 2956  bits1 = store r3  +16
    56'h00000000000001,  // 2957  nop  +1
    56'h70000800000001,  // 2958  return  +1
    // ladder_start
    56'h18005960000000,  // 2959  r0 = add_modular r11, r11
    56'h28065140000000,  // 2960  r3 = square r10
    56'h28000000000000,  // 2961  r0 = square r0
    56'h098c000000000b,  // 2962  r6 = move #0  +11
    56'h18081860000000,  // 2963  r4 = add_modular r3, r3
    56'h20005000000000,  // 2964  r0 = multiply r10, r0
    56'h18002060000000,  // 2965  r0 = add_modular r4, r3
    56'h28060000000000,  // 2966  r3 = square r0
    56'h18000120000001,  // 2967  r0 = add_modular r0, r9  +1
    56'h18080000000001,  // 2968  r4 = add_modular r0, r0  +1
    56'h280a000000000d,  // 2969  r5 = square r0  +13
    56'h1c0a2800000001,  // 2970  r5 = subtract_modular r5, r0  +1
    56'h1c0a2800000001,  // 2971  r5 = subtract_modular r5, r0  +1
    56'h1c002800000001,  // 2972  r0 = subtract_modular r5, r0  +1
    56'h280a0000000000,  // 2973  r5 = square r0
    56'h200e200000000d,  // 2974  r7 = multiply r4, r0  +13
    56'h70000800000001,  // 2975  return  +1
    // _ladder_end
    56'h200030e0000000,  // 2976  r0 = multiply r6, r7
    56'h380e0220000000,  // 2977  f7 = test_zero r17
    56'h180038a0000000,  // 2978  r0 = add_modular r7, r5
    56'h280630c0000000,  // 2979  r3 = square r6
    56'h18000000000000,  // 2980  r0 = add_modular r0, r0
    56'h18008a20000000,  // 2981  r0 = add_modular r17, r17
    56'h18080000000000,  // 2982  r4 = add_modular r0, r0
    56'h18060000000001,  // 2983  r3 = add_modular r0, r0  +1
    56'h200638a0000000,  // 2984  r3 = multiply r7, r5
    56'h18001800000002,  // 2985  r0 = add_modular r3, r0  +2
    56'h088a024e000000,  // 2986  r5 = move f7 ? r18 : r0
    56'h1c004800000001,  // 2987  r0 = subtract_modular r9, r0  +1
    56'h20083000000000,  // 2988  r4 = multiply r6, r0
    56'h1c061880000000,  // 2989  r3 = subtract_modular r3, r4
    56'h0888920e000000,  // 2990  r4 = move f7 ? r16 : r18
    56'h0886180e000000,  // 2991  r3 = move f7 ? r0 : r3
    56'h098c0000000000,  // 2992  r6 = move #0
    56'h20001880000001,  // 2993  r0 = multiply r3, r4  +1
    56'h18061860000006,  // 2994  r3 = add_modular r3, r3  +6
    56'h18061880000001,  // 2995  r3 = add_modular r3, r4  +1
    56'h0880006e000001,  // 2996  r0 = move f7 ? r3 : r0  +1
    56'h200000a0000000,  // 2997  r0 = multiply r0, r5
    56'h088000ca000001,  // 2998  r0 = move f5 ? r6 : r0  +1
    56'h28060000000001,  // 2999  r3 = square r0  +1
    56'h20084800000008,  // 3000  r4 = multiply r9, r0  +8
    56'h0880024a000001,  // 3001  r0 = move f5 ? r18 : r0  +1
    56'h18000000000000,  // 3002  r0 = add_modular r0, r0
    56'h28080000000000,  // 3003  r4 = square r0
    56'h200000e0000000,  // 3004  r0 = multiply r0, r7
    56'h2008206000000b,  // 3005  r4 = multiply r4, r3  +11
    56'h20000080000000,  // 3006  r0 = multiply r0, r4
    56'h200a006000000c   // 3007  r5 = multiply r0, r3  +12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h20069000000000,  // 3008  r3 = multiply r18, r0
    56'h2006880000000c,  // 3009  r3 = multiply r17, r0  +12
    56'h0886206a000000,  // 3010  r3 = move f5 ? r3 : r4
    56'h180818a0000000,  // 3011  r4 = add_modular r3, r5
    56'h940a0060000001,  // 3012  r5 = negate_modular r3  +1
    56'h088618a8000001,  // 3013  r3 = move f4 ? r5 : r3  +1
    56'h70000800000001,  // 3014  return  +1
    // law
    56'h50000000024010,  // 3015  loaded = load a  +16
    56'h00000000000000,  // 3016  nop
    56'h0a800000000001,  // 3017  r0 = move loaded  +1
    56'h20000080000000,  // 3018  r0 = multiply r0, r4
    56'h50000000024810,  // 3019  loaded = load b  +16
    56'h00000000000000,  // 3020  nop
    56'h0a860000000001,  // 3021  r3 = move loaded  +1
    56'h2006188000000d,  // 3022  r3 = multiply r3, r4  +13
    56'h18081860000001,  // 3023  r4 = add_modular r3, r3  +1
    56'h18062060000001,  // 3024  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 3025  return  +1
    // added
    56'h200020a0000000,  // 3026  r0 = multiply r4, r5
    56'h20063180000000,  // 3027  r3 = multiply r6, r12
    56'h200839e0000000,  // 3028  r4 = multiply r7, r15
    56'h180020e0000000,  // 3029  r0 = add_modular r4, r7
    56'h180629e0000000,  // 3030  r3 = add_modular r5, r15
    56'h180820c0000000,  // 3031  r4 = add_modular r4, r6
    56'h18002980000000,  // 3032  r0 = add_modular r5, r12
    56'h20080060000000,  // 3033  r4 = multiply r0, r3
    56'h180630e0000000,  // 3034  r3 = add_modular r6, r7
    56'h180a61e0000002,  // 3035  r5 = add_modular r12, r15  +2
    56'h20082000000000,  // 3036  r4 = multiply r4, r0
    56'h200818a0000001,  // 3037  r4 = multiply r3, r5  +1
    56'h180c0060000000,  // 3038  r6 = add_modular r0, r3
    56'h180a0080000000,  // 3039  r5 = add_modular r0, r4
    56'h180e1880000000,  // 3040  r7 = add_modular r3, r4
    56'h200c5080000000,  // 3041  r6 = multiply r10, r4
    56'h20005880000001,  // 3042  r0 = multiply r11, r4  +1
    56'h1c0820a0000000,  // 3043  r4 = subtract_modular r4, r5
    56'h180a0000000001,  // 3044  r5 = add_modular r0, r0  +1
    56'h200c5080000000,  // 3045  r6 = multiply r10, r4
    56'h200c5880000000,  // 3046  r6 = multiply r11, r4
    56'h1c0820c0000000,  // 3047  r4 = subtract_modular r4, r6
    56'h1c0a20e0000000,  // 3048  r5 = subtract_modular r4, r7
    56'h180e2800000003,  // 3049  r7 = add_modular r5, r0  +3
    56'h1c0c00c0000000,  // 3050  r6 = subtract_modular r0, r6
    56'h180c38c0000000,  // 3051  r6 = add_modular r7, r6
    56'h200050c0000002,  // 3052  r0 = multiply r10, r6  +2
    56'h200620c0000000,  // 3053  r3 = multiply r4, r6
    56'h180000c0000001,  // 3054  r0 = add_modular r0, r6  +1
    56'h1c001800000000,  // 3055  r0 = subtract_modular r3, r0
    56'h18061800000001,  // 3056  r3 = add_modular r3, r0  +1
    56'h20002860000000,  // 3057  r0 = multiply r5, r3
    56'h20062000000003,  // 3058  r3 = multiply r4, r0  +3
    56'h18003000000001,  // 3059  r0 = add_modular r6, r0  +1
    56'h20082800000006,  // 3060  r4 = multiply r5, r0  +6
    56'h18000060000006,  // 3061  r0 = add_modular r0, r3  +6
    56'h1c061880000001,  // 3062  r3 = subtract_modular r3, r4  +1
    56'h70000800000001,  // 3063  return  +1
    // begin_chosen
    56'h50000000002e40,  // 3064  loaded = load operand6
    56'h00000000000000,  // 3065  nop
    56'h0a800000000001,  // 3066  r0 = move loaded  +1
    56'h15820000000680,  // 3067  r1 = subtract r0, #32
    56'h158200000006c0,  // 3068  r1 = subtract r0, #48
    56'h38020020000000,  // 3069  f1 = test_zero r1
    56'h38040020000000,  // 3070  f2 = test_zero r1
    56'h15800000000701   // 3071  r0 = subtract r0, #64  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h44020840000380,  // 3072  f1 = logic f1, f2, 14
    56'h38040000000002,  // 3073  f2 = test_zero r0  +2
    56'h44020840000380,  // 3074  f1 = logic f1, f2, 14
    56'h50000000002e40,  // 3075  loaded = load operand6
    56'h00000000000000,  // 3076  nop
    56'h0a800000000001,  // 3077  r0 = move loaded  +1
    56'h15820000000680,  // 3078  r1 = subtract r0, #32
    56'h158200000006c0,  // 3079  r1 = subtract r0, #48
    56'h38040020000000,  // 3080  f2 = test_zero r1
    56'h38060020000000,  // 3081  f3 = test_zero r1
    56'h15800000000701,  // 3082  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 3083  f2 = logic f2, f3, 14
    56'h38060000000002,  // 3084  f3 = test_zero r0  +2
    56'h44041060000380,  // 3085  f2 = logic f2, f3, 14
    56'h44040840000180,  // 3086  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3087  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3088  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3089  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3090  report f2, 15
    56'h440208200000c0,  // 3091  f1 = logic f1, f1, 3
    56'h680000020305c1,  // 3092  skip to 3095 unless f1  +1
    56'h74000000000200,  // 3093  report 8
    56'h7c000000000001,  // 3094  halt  +1
    56'h50000000002e40,  // 3095  loaded = load operand6
    56'h00000000000000,  // 3096  nop
    56'h5e820000001002,  // 3097  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 3098  sha2_begin c1  +2
    56'h70000800000001,  // 3099  return  +1
    // shifted_right
    56'h15800000000300,  // 3100  r0 = subtract r0, #1
    56'h08060060000000,  // 3101  r3 = move r3
    56'h34020000000002,  // 3102  f1 = test_negative r0  +2
    56'h440208200000c0,  // 3103  f1 = logic f1, f1, 3
    56'h68000002030bc1,  // 3104  skip to 3119 unless f1  +1
    56'h09880000000341,  // 3105  r4 = move constant[13]  +1
    56'h2c002080000000,  // 3106  set_modulus r4, r4
    56'h5c0400000083c0,  // 3107  c2 = count_from r0, 527
    56'h08000060000001,  // 3108  r0 = move r3  +1
    56'h00000000000000,  // 3109  nop
    56'h098a0000000000,  // 3110  r5 = move #0
    56'h3c020000000000,  // 3111  f1 = test_odd r0
    56'h09880000000301,  // 3112  r4 = move #1  +1
    56'h08882882000001,  // 3113  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 3114  r4 = subtract_modular r0, r4  +1
    56'h21802000000749,  // 3115  r0 = multiply r4, constant[29]  +9
    56'h60001020030941,  // 3116  loop c2 to 3109  +1
    56'h00000000000001,  // 3117  nop  +1
    56'h08060000000001,  // 3118  r3 = move r0  +1
    56'h08080060000001,  // 3119  r4 = move r3  +1
    56'h70000800000001,  // 3120  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000000,  // 3121  r0 = move #0
    56'h09820000000000,  // 3122  r1 = move #0
    56'h5400000000a40f,  // 3123  whole_key = store r0  +15
    56'h00000000000000,  // 3124  nop
    56'h5400002000a800,  // 3125  whole_key = store r1, 16
    56'h00000000000001,  // 3126  nop  +1
    56'h5000000000a40f,  // 3127  loaded = load whole_key  +15
    56'h00000000000000,  // 3128  nop
    56'h0a800000000001,  // 3129  r0 = move loaded  +1
    56'h15800000000001,  // 3130  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3131  f1 = test_zero r0  +2
    56'h44020820000300,  // 3132  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3133  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3134  report f1, 15
    56'h5000000000a800   // 3135  loaded = load whole_key, 16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h00000000000000,  // 3136  nop
    56'h0a800000000001,  // 3137  r0 = move loaded  +1
    56'h15800000000001,  // 3138  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3139  f1 = test_zero r0  +2
    56'h44020820000300,  // 3140  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3141  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3142  report f1, 15
    56'h58020000001100,  // 3143  c1 = count 68
    56'h78000b40029002,  // 3144  whole_key = add_shares c1  +2
    56'h09800000000001,  // 3145  r0 = move #0  +1
    56'h5400000000a84f,  // 3146  mac_key = store r0  +15
    56'h00000000000001,  // 3147  nop  +1
    56'h5000000000a84f,  // 3148  loaded = load mac_key  +15
    56'h00000000000000,  // 3149  nop
    56'h0a800000000001,  // 3150  r0 = move loaded  +1
    56'h15800000000001,  // 3151  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3152  f1 = test_zero r0  +2
    56'h44020820000300,  // 3153  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3154  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3155  report f1, 15
    56'h09800000000781,  // 3156  r0 = move constant[30]  +1
    56'h5400000000ac4f,  // 3157  mac_value = store r0  +15
    56'h00000000000001,  // 3158  nop  +1
    56'h5000000000ac4f,  // 3159  loaded = load mac_value  +15
    56'h00000000000000,  // 3160  nop
    56'h0a800000000001,  // 3161  r0 = move loaded  +1
    56'h15800000000781,  // 3162  r0 = subtract r0, constant[30]  +1
    56'h38020000000002,  // 3163  f1 = test_zero r0  +2
    56'h44020820000300,  // 3164  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3165  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3166  report f1, 15
    56'h6c000800038741,  // 3167  call _begin_mac  +1
    56'h58020000000040,  // 3168  c1 = count 1
    56'h78000c2001cd02,  // 3169  sha2_absorb c1, separators  +2
    56'h50000000006ac0,  // 3170  loaded = load candidate_bytes0
    56'h00000000000000,  // 3171  nop
    56'h5e820000001082,  // 3172  c1 = count_from loaded, 66  +2
    56'h78000c40029002,  // 3173  sha2_absorb_integer c1, whole_key  +2
    56'h50000000006ac0,  // 3174  loaded = load candidate_bytes0
    56'h00000000000000,  // 3175  nop
    56'h5e820000001082,  // 3176  c1 = count_from loaded, 66  +2
    56'h78000c4001bc02,  // 3177  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800038901,  // 3178  call _update_key  +1
    56'h6c000800038741,  // 3179  call _begin_mac  +1
    56'h58020000000040,  // 3180  c1 = count 1
    56'h78000c2001cd42,  // 3181  sha2_absorb c1, separators, 1  +2
    56'h50000000006ac0,  // 3182  loaded = load candidate_bytes0
    56'h00000000000000,  // 3183  nop
    56'h5e820000001082,  // 3184  c1 = count_from loaded, 66  +2
    56'h78000c40029002,  // 3185  sha2_absorb_integer c1, whole_key  +2
    56'h50000000006ac0,  // 3186  loaded = load candidate_bytes0
    56'h00000000000000,  // 3187  nop
    56'h5e820000001082,  // 3188  c1 = count_from loaded, 66  +2
    56'h78000c4001bc02,  // 3189  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800038901,  // 3190  call _update_key  +1
    56'h09800000000001,  // 3191  r0 = move #0  +1
    56'h5400000000a410,  // 3192  whole_key = store r0  +16
    56'h00000000000001,  // 3193  nop  +1
    56'h6c00180000f641,  // 3194  call scrub  +1
    56'h70002000000001,  // 3195  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000000,  // 3196  r0 = move #0
    56'h09820000000000,  // 3197  r1 = move #0
    56'h5400000000b04f,  // 3198  candidate = store r0  +15
    56'h00000000000000   // 3199  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h5400002000b440,  // 3200  candidate = store r1, 16
    56'h00000000000001,  // 3201  nop  +1
    56'h5000000000b04f,  // 3202  loaded = load candidate  +15
    56'h00000000000000,  // 3203  nop
    56'h0a800000000001,  // 3204  r0 = move loaded  +1
    56'h15800000000001,  // 3205  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3206  f1 = test_zero r0  +2
    56'h44020820000300,  // 3207  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3208  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3209  report f1, 15
    56'h5000000000b440,  // 3210  loaded = load candidate, 16
    56'h00000000000000,  // 3211  nop
    56'h0a800000000001,  // 3212  r0 = move loaded  +1
    56'h15800000000001,  // 3213  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3214  f1 = test_zero r0  +2
    56'h44020820000300,  // 3215  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3216  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3217  report f1, 15
    56'h6c001000038c01,  // 3218  call _update_value  +1
    56'h50000000006ac0,  // 3219  loaded = load candidate_bytes0
    56'h00000000000000,  // 3220  nop
    56'h5e840000001082,  // 3221  c2 = count_from loaded, 66  +2
    56'h780014c002c102,  // 3222  candidate = sha2_finish_integer c2  +2
    56'h50000000002e40,  // 3223  loaded = load operand6
    56'h00000000000000,  // 3224  nop
    56'h0a800000000000,  // 3225  r0 = move loaded
    56'h50000000006ad0,  // 3226  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3227  nop
    56'h16800000000001,  // 3228  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3229  f1 = test_negative r0  +2
    56'h50000000002e40,  // 3230  loaded = load operand6
    56'h00000000000000,  // 3231  nop
    56'h0a800000000000,  // 3232  r0 = move loaded
    56'h50000000006ad0,  // 3233  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3234  nop
    56'h16800000000001,  // 3235  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3236  f2 = test_negative r0  +2
    56'h44040840000180,  // 3237  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3238  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3239  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3240  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3241  report f2, 15
    56'h68000002033dc1,  // 3242  skip to 3319 unless f1  +1
    56'h09800000000341,  // 3243  r0 = move constant[13]  +1
    56'h2c000000000000,  // 3244  set_modulus r0, r0
    56'h50000000006ad0,  // 3245  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3246  nop
    56'h0a800000000000,  // 3247  r0 = move loaded
    56'h50000000002e40,  // 3248  loaded = load operand6
    56'h00000000000000,  // 3249  nop
    56'h1e800000000001,  // 3250  r0 = subtract_modular r0, loaded  +1
    56'h5400000000b490,  // 3251  candidate_bytes1 = store r0  +16
    56'h00000000000001,  // 3252  nop  +1
    56'h50000000006ad0,  // 3253  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3254  nop
    56'h0a800000000000,  // 3255  r0 = move loaded
    56'h50000000002e40,  // 3256  loaded = load operand6
    56'h00000000000000,  // 3257  nop
    56'h1e800000000000,  // 3258  r0 = subtract_modular r0, loaded
    56'h5000000000b490,  // 3259  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3260  nop
    56'h16800000000001,  // 3261  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3262  f1 = test_zero r0  +2
    56'h44020820000300   // 3263  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h440208200000c0,  // 3264  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3265  report f1, 15
    56'h6c001000038c01,  // 3266  call _update_value  +1
    56'h5000000000b480,  // 3267  loaded = load candidate_bytes1
    56'h00000000000000,  // 3268  nop
    56'h5e840000001082,  // 3269  c2 = count_from loaded, 66  +2
    56'h780014c002c102,  // 3270  candidate = sha2_finish_integer c2  +2
    56'h50000000002e40,  // 3271  loaded = load operand6
    56'h00000000000000,  // 3272  nop
    56'h0a800000000000,  // 3273  r0 = move loaded
    56'h5000000000b490,  // 3274  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3275  nop
    56'h16800000000001,  // 3276  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3277  f1 = test_negative r0  +2
    56'h50000000002e40,  // 3278  loaded = load operand6
    56'h00000000000000,  // 3279  nop
    56'h0a800000000000,  // 3280  r0 = move loaded
    56'h5000000000b490,  // 3281  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3282  nop
    56'h16800000000001,  // 3283  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3284  f2 = test_negative r0  +2
    56'h44040840000180,  // 3285  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3286  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3287  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3288  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3289  report f2, 15
    56'h68000002033dc1,  // 3290  skip to 3319 unless f1  +1
    56'h09800000000341,  // 3291  r0 = move constant[13]  +1
    56'h2c000000000000,  // 3292  set_modulus r0, r0
    56'h5000000000b490,  // 3293  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3294  nop
    56'h0a800000000000,  // 3295  r0 = move loaded
    56'h50000000002e40,  // 3296  loaded = load operand6
    56'h00000000000000,  // 3297  nop
    56'h1e800000000001,  // 3298  r0 = subtract_modular r0, loaded  +1
    56'h5400000000b8d0,  // 3299  candidate_bytes2 = store r0  +16
    56'h00000000000001,  // 3300  nop  +1
    56'h5000000000b490,  // 3301  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3302  nop
    56'h0a800000000000,  // 3303  r0 = move loaded
    56'h50000000002e40,  // 3304  loaded = load operand6
    56'h00000000000000,  // 3305  nop
    56'h1e800000000000,  // 3306  r0 = subtract_modular r0, loaded
    56'h5000000000b8d0,  // 3307  loaded = load candidate_bytes2  +16
    56'h00000000000000,  // 3308  nop
    56'h16800000000001,  // 3309  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3310  f1 = test_zero r0  +2
    56'h44020820000300,  // 3311  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3312  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3313  report f1, 15
    56'h6c001000038c01,  // 3314  call _update_value  +1
    56'h5000000000b8c0,  // 3315  loaded = load candidate_bytes2
    56'h00000000000000,  // 3316  nop
    56'h5e840000001082,  // 3317  c2 = count_from loaded, 66  +2
    56'h780014c002c102,  // 3318  candidate = sha2_finish_integer c2  +2
    56'h50000000006ac0,  // 3319  loaded = load candidate_bytes0
    56'h00000000000000,  // 3320  nop
    56'h0a800000000000,  // 3321  r0 = move loaded
    56'h50000000023800,  // 3322  loaded = load n_top_bit
    56'h10000000000001,  // 3323  r0 = add r0, r0  +1
    56'h10000000000001,  // 3324  r0 = add r0, r0  +1
    56'h10000000000001,  // 3325  r0 = add r0, r0  +1
    56'h16800000000001,  // 3326  r0 = subtract r0, loaded  +1
    56'h15800000000300   // 3327  r0 = subtract r0, #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [3583:0] Instructions52 = {
    56'h5000000000b050,  // 3328  loaded = load candidate  +16
    56'h00000000000000,  // 3329  nop
    56'h0a860000000001,  // 3330  r3 = move loaded  +1
    56'h6c000800030701,  // 3331  call shifted_right  +1
    56'h5400008000bd10,  // 3332  derived_nonce = store r4  +16
    56'h00000000000001,  // 3333  nop  +1
    56'h50000000006ac0,  // 3334  loaded = load candidate_bytes0
    56'h00000000000000,  // 3335  nop
    56'h0a820000000000,  // 3336  r1 = move loaded
    56'h50000000023800,  // 3337  loaded = load n_top_bit
    56'h10020820000001,  // 3338  r1 = add r1, r1  +1
    56'h10020820000001,  // 3339  r1 = add r1, r1  +1
    56'h10020820000001,  // 3340  r1 = add r1, r1  +1
    56'h16820800000001,  // 3341  r1 = subtract r1, loaded  +1
    56'h15800800000300,  // 3342  r0 = subtract r1, #1
    56'h5000000000b050,  // 3343  loaded = load candidate  +16
    56'h00000000000000,  // 3344  nop
    56'h0a860000000001,  // 3345  r3 = move loaded  +1
    56'h6c000800030701,  // 3346  call shifted_right  +1
    56'h08000080000000,  // 3347  r0 = move r4
    56'h5000000000bd10,  // 3348  loaded = load derived_nonce  +16
    56'h00000000000000,  // 3349  nop
    56'h16800000000001,  // 3350  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3351  f1 = test_zero r0  +2
    56'h44020820000300,  // 3352  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3353  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3354  report f1, 15
    56'h58040000001100,  // 3355  c2 = count 68
    56'h7800132002f402,  // 3356  derived_nonce = split c2  +2
    56'h58040000001000,  // 3357  c2 = count 64
    56'h78001400000002,  // 3358  sha2_begin c2  +2
    56'h780004a0000002,  // 3359  sha2_finish  +2
    56'h6c00180000f641,  // 3360  call scrub  +1
    56'h70002000000001,  // 3361  return  +1
    // multiple_of_n
    56'h50000000022006,  // 3362  loaded = load n  +6
    56'h09800000000000,  // 3363  r0 = move #0
    56'h0a820000000000,  // 3364  r1 = move loaded
    56'h500000000221c6,  // 3365  loaded = load n, 7  +6
    56'h09840000000340,  // 3366  r2 = move constant[13]
    56'h0a860000000000,  // 3367  r3 = move loaded
    56'h50000000022382,  // 3368  loaded = load n, 14  +2
    56'h00000000000000,  // 3369  nop
    56'h0a880000000000,  // 3370  r4 = move loaded
    56'h50000000003706,  // 3371  loaded = load factor  +6
    56'h00000000000000,  // 3372  nop
    56'h0a8a0000000000,  // 3373  r5 = move loaded
    56'h500000000038c1,  // 3374  loaded = load factor, 7  +1
    56'h00000000000000,  // 3375  nop
    56'h0a8c0000000001,  // 3376  r6 = move loaded  +1
    56'h2c001040000000,  // 3377  set_modulus r2, r2
    56'h200208a0000000,  // 3378  r1 = multiply r1, r5
    56'h200008c0000001,  // 3379  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 3380  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 3381  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 3382  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 3383  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 3384  blinded = store r1  +14
    56'h00000000000001,  // 3385  nop  +1
    56'h50000000003b07,  // 3386  loaded = load blinded, 7  +7
    56'h200220c0000000,  // 3387  r1 = multiply r4, r6
    56'h0a820000000001,  // 3388  r1 = move loaded  +1
    56'h18000800000001,  // 3389  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 3390  r0 = add_modular r0, r2  +1
    56'h54000000003b0e   // 3391  blinded = store r0, 7  +14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
  );

  localparam logic [3583:0] Instructions53 = {
    56'h00000000000001,  // 3392  nop  +1
    56'h50000000003cc7,  // 3393  loaded = load blinded, 14  +7
    56'h00000000000000,  // 3394  nop
    56'h0a800000000001,  // 3395  r0 = move loaded  +1
    56'h18000060000001,  // 3396  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 3397  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 3398  blinded = store r0, 14  +10
    56'h00000000000001,  // 3399  nop  +1
    56'h50000000003e83,  // 3400  loaded = load blinded, 21  +3
    56'h00000000000000,  // 3401  nop
    56'h0a800000000001,  // 3402  r0 = move loaded  +1
    56'h18000020000001,  // 3403  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 3404  blinded = store r0, 21  +4
    56'h00000000000001,  // 3405  nop  +1
    56'h70000800000001,  // 3406  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002e40,  // 3407  loaded = load operand6
    56'h00000000000000,  // 3408  nop
    56'h5e840000001002,  // 3409  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3410  sha2_begin c2  +2
    56'h6c000800038741,  // 3411  call _begin_mac  +1
    56'h58040000000040,  // 3412  c2 = count 1
    56'h7800142001cd02,  // 3413  sha2_absorb c2, separators  +2
    56'h6c001800038901,  // 3414  call _update_key  +1
    56'h6c00180000f641,  // 3415  call scrub  +1
    56'h70002000000001,  // 3416  return  +1
    // _ladder
    56'h180c30c0000000,  // 3417  r6 = add_modular r6, r6
    56'h28102080000000,  // 3418  r8 = square r4
    56'h280c30c0000000,  // 3419  r6 = square r6
    56'h09920000000000,  // 3420  r9 = move #0
    56'h34040060000000,  // 3421  f2 = test_negative r3
    56'h08160120000001,  // 3422  r11 = move r9  +1
    56'h440410400000c7,  // 3423  f2 = logic f2, f2, 3  +7
    56'h18084100000000,  // 3424  r4 = add_modular r8, r8
    56'h200820c0000000,  // 3425  r4 = multiply r4, r6
    56'h18082100000000,  // 3426  r4 = add_modular r4, r8
    56'h280c30c0000000,  // 3427  r6 = square r6
    56'h180820e0000001,  // 3428  r4 = add_modular r4, r7  +1
    56'h180e2080000001,  // 3429  r7 = add_modular r4, r4  +1
    56'h28102080000000,  // 3430  r8 = square r4
    56'h081c00e0000007,  // 3431  r14 = move r7  +7
    56'h081a00c0000004,  // 3432  r13 = move r6  +4
    56'h1c104080000001,  // 3433  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001,  // 3434  r8 = subtract_modular r8, r4  +1
    56'h1c084080000001,  // 3435  r4 = subtract_modular r8, r4  +1
    56'h28102080000000,  // 3436  r8 = square r4
    56'h20143880000000,  // 3437  r10 = multiply r7, r4
    56'h0818008000000c,  // 3438  r12 = move r4  +12
    56'h68000004036601,  // 3439  skip to 3480 unless f2  +1
    56'h440400000003c0,  // 3440  f2 = logic 15
    56'h5c0400600083c0,  // 3441  c2 = count_from r3, 527
    56'h08060120000000,  // 3442  r3 = move r9
    56'h08080080000000,  // 3443  r4 = move r4
    56'h080c00c0000000,  // 3444  r6 = move r6
    56'h080e00e0000000,  // 3445  r7 = move r7
    56'h08100100000000,  // 3446  r8 = move r8
    56'h08120140000001,  // 3447  r9 = move r10  +1
    56'h400610000c4842,  // 3448  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3449  f4 = logic f3, f2, 6
    56'h08942068000003,  // 3450  r10 = move f4 ? r3 : r4  +3
    56'h089e1888000000,  // 3451  r15 = move f4 ? r4 : r3
    56'h181e3120000000,  // 3452  r15 = add_modular r6, r9
    56'h201e7900000000,  // 3453  r15 = multiply r15, r8
    56'h20145100000000,  // 3454  r10 = multiply r10, r8
    56'h202031e0000000   // 3455  r16 = multiply r6, r15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions53)) u_instructions53 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[53])
  );

  localparam logic [3583:0] Instructions54 = {
    56'h289e78c800000c,  // 3456  r15 = square f4 ? r6 : r15  +12
    56'h1c227a00000000,  // 3457  r17 = subtract_modular r15, r16
    56'h1c225200000000,  // 3458  r17 = subtract_modular r10, r16
    56'h20147a20000000,  // 3459  r10 = multiply r15, r17
    56'h20205220000000,  // 3460  r16 = multiply r10, r17
    56'h20208a00000004,  // 3461  r16 = multiply r17, r16  +4
    56'h20067a00000001,  // 3462  r3 = multiply r15, r16  +1
    56'h18148940000001,  // 3463  r10 = add_modular r17, r10  +1
    56'h1c0e51e0000003,  // 3464  r7 = subtract_modular r10, r15  +3
    56'h18148140000000,  // 3465  r10 = add_modular r16, r10
    56'h18208140000000,  // 3466  r16 = add_modular r16, r10
    56'h28105140000000,  // 3467  r8 = square r10
    56'h20123940000000,  // 3468  r9 = multiply r7, r10
    56'h200c81e0000000,  // 3469  r6 = multiply r16, r15
    56'h44041800000300,  // 3470  f2 = logic f3, 12
    56'h18081940000000,  // 3471  r4 = add_modular r3, r10
    56'h60001020035e01,  // 3472  loop c2 to 3448  +1
    56'h00000000000008,  // 3473  nop  +8
    56'h440410400000c0,  // 3474  f2 = logic f2, f2, 3
    56'h08961884000000,  // 3475  r11 = move f2 ? r4 : r3
    56'h08982064000000,  // 3476  r12 = move f2 ? r3 : r4
    56'h18063120000000,  // 3477  r3 = add_modular r6, r9
    56'h081c00e0000000,  // 3478  r14 = move r7
    56'h089a3064000001,  // 3479  r13 = move f2 ? r3 : r6  +1
    56'h08100160000000,  // 3480  r8 = move r11
    56'h08120180000000,  // 3481  r9 = move r12
    56'h081401a0000000,  // 3482  r10 = move r13
    56'h081601c0000001,  // 3483  r11 = move r14  +1
    56'h70001800000001,  // 3484  return  +1
    // store_point
    56'h2006004000000d,  // 3485  r3 = multiply r0, r2  +13
    56'h2186180000030d,  // 3486  r3 = multiply r3, #1  +13
    56'h08060060000001,  // 3487  r3 = move r3  +1
    56'h54000060002e90,  // 3488  result0 = store r3  +16
    56'h00000000000001,  // 3489  nop  +1
    56'h2000004000000d,  // 3490  r0 = multiply r0, r2  +13
    56'h2180000000030d,  // 3491  r0 = multiply r0, #1  +13
    56'h08000000000000,  // 3492  r0 = move r0
    56'h50000000002e90,  // 3493  loaded = load result0  +16
    56'h00000000000000,  // 3494  nop
    56'h16800000000001,  // 3495  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3496  f2 = test_zero r0  +2
    56'h44041040000300,  // 3497  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3498  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3499  report f2, 15
    56'h2000084000000d,  // 3500  r0 = multiply r1, r2  +13
    56'h2180000000030d,  // 3501  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3502  r0 = move r0  +1
    56'h540000000032d0,  // 3503  result1 = store r0  +16
    56'h00000000000001,  // 3504  nop  +1
    56'h2000084000000d,  // 3505  r0 = multiply r1, r2  +13
    56'h2180000000030d,  // 3506  r0 = multiply r0, #1  +13
    56'h08000000000000,  // 3507  r0 = move r0
    56'h500000000032d0,  // 3508  loaded = load result1  +16
    56'h00000000000000,  // 3509  nop
    56'h16800000000001,  // 3510  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3511  f2 = test_zero r0  +2
    56'h44041040000300,  // 3512  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3513  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3514  report f2, 15
    56'h6c001800022d81,  // 3515  call _modulo_p  +1
    56'h080000a0000000,  // 3516  r0 = move r5
    56'h50000000020010,  // 3517  loaded = load p  +16
    56'h00000000000000,  // 3518  nop
    56'h0a820000000000   // 3519  r1 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions54)) u_instructions54 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[54])
  );

  localparam logic [3583:0] Instructions55 = {
    56'h50000000002e90,  // 3520  loaded = load result0  +16
    56'h00000000000000,  // 3521  nop
    56'h0a840000000000,  // 3522  r2 = move loaded
    56'h500000000032d0,  // 3523  loaded = load result1  +16
    56'h20081000000000,  // 3524  r4 = multiply r2, r0
    56'h0a840000000000,  // 3525  r2 = move loaded
    56'h14061020000000,  // 3526  r3 = subtract r2, r1
    56'h200a1000000000,  // 3527  r5 = multiply r2, r0
    56'h50000000024010,  // 3528  loaded = load a  +16
    56'h280c2080000000,  // 3529  r6 = square r4
    56'h0a8c0000000000,  // 3530  r6 = move loaded
    56'h280e28a0000000,  // 3531  r7 = square r5
    56'h20103000000000,  // 3532  r8 = multiply r6, r0
    56'h50000000024810,  // 3533  loaded = load b  +16
    56'h180c3100000000,  // 3534  r6 = add_modular r6, r8
    56'h0a880000000000,  // 3535  r4 = move loaded
    56'h20003080000000,  // 3536  r0 = multiply r6, r4
    56'h20022000000000,  // 3537  r1 = multiply r4, r0
    56'h34060060000000,  // 3538  f3 = test_negative r3
    56'h14001020000000,  // 3539  r0 = subtract r2, r1
    56'h380400a0000000,  // 3540  f2 = test_zero r5
    56'h34080000000001,  // 3541  f4 = test_negative r0  +1
    56'h440410400000c7,  // 3542  f2 = logic f2, f2, 3  +7
    56'h18000020000001,  // 3543  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 3544  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 3545  f5 = test_zero r0  +2
    56'h44062860000200,  // 3546  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3547  f3 = logic f3, f4, 8
    56'h44041840000200,  // 3548  f2 = logic f3, f2, 8
    56'h44041040000300,  // 3549  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3550  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3551  report f2, 15
    56'h70002000000001,  // 3552  return  +1
    // _respond
    56'h6c00200002c001,  // 3553  call modulo_n  +1
    56'h08000020000000,  // 3554  r0 = move r1
    56'h08020040000000,  // 3555  r1 = move r2
    56'h081c0000000000,  // 3556  r14 = move r0
    56'h080a0020000001,  // 3557  r5 = move r1  +1
    56'h6c00200002c381,  // 3558  call cut_digest  +1
    56'h08040080000000,  // 3559  r2 = move r4
    56'h0b080000000000,  // 3560  r4 = move random
    56'h098800000007c0,  // 3561  r4 = move constant[31]
    56'h20082000000000,  // 3562  r4 = multiply r4, r0
    56'h200a200000000c,  // 3563  r5 = multiply r4, r0  +12
    56'h38020080000002,  // 3564  f1 = test_zero r4  +2
    56'h08882002000000,  // 3565  r4 = move f1 ? r0 : r4
    56'h50000000009fd0,  // 3566  loaded = load nonce_x  +16
    56'h20082060000000,  // 3567  r4 = multiply r4, r3
    56'h0a860000000000,  // 3568  r3 = move loaded
    56'h200c2040000000,  // 3569  r6 = multiply r4, r2
    56'h200e1800000000,  // 3570  r7 = multiply r3, r0
    56'h09840000000000,  // 3571  r2 = move #0
    56'h20062040000000,  // 3572  r3 = multiply r4, r2
    56'h098600000007ca,  // 3573  r3 = move constant[31]  +10
    56'h200630e0000000,  // 3574  r3 = multiply r6, r7
    56'h20061800000000,  // 3575  r3 = multiply r3, r0
    56'h200c180000000b,  // 3576  r6 = multiply r3, r0  +11
    56'h20101800000000,  // 3577  r8 = multiply r3, r0
    56'h50000000005b8e,  // 3578  loaded = load blinded_key  +14
    56'h200a40a0000000,  // 3579  r5 = multiply r8, r5
    56'h0a8a0000000000,  // 3580  r5 = move loaded
    56'h50000000005f4a,  // 3581  loaded = load blinded_key, 15  +10
    56'h20062900000000,  // 3582  r3 = multiply r5, r8
    56'h0a900000000001   // 3583  r8 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions55)) u_instructions55 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[55])
  );

  localparam logic [3359:0] Instructions56 = {
    56'h200840a0000002,  // 3584  r4 = multiply r8, r5  +2
    56'h20083060000007,  // 3585  r4 = multiply r6, r3  +7
    56'h18062060000002,  // 3586  r3 = add_modular r4, r3  +2
    56'h18061880000000,  // 3587  r3 = add_modular r3, r4
    56'h5000000000394e,  // 3588  loaded = load blinded  +14
    56'h5c040020008340,  // 3589  c2 = count_from r1, 525
    56'h0a820000000000,  // 3590  r1 = move loaded
    56'h50000000003d0a,  // 3591  loaded = load blinded, 15  +10
    56'h200208c0000000,  // 3592  r1 = multiply r1, r6
    56'h0a820000000001,  // 3593  r1 = move loaded  +1
    56'h2004088000000a,  // 3594  r2 = multiply r1, r4  +10
    56'h18021020000002,  // 3595  r1 = add_modular r2, r1  +2
    56'h18020840000001,  // 3596  r1 = add_modular r1, r2  +1
    56'h30000020000000,  // 3597  divider = divide r0, r1
    56'h00000000000004,  // 3598  nop  +4
    56'h60001060038381,  // 3599  loop c2 to 3598  +1
    56'h00000000000001,  // 3600  nop  +1
    56'h04000000000000,  // 3601  r0 = quotient divider
    56'h21803800000300,  // 3602  r0 = multiply r7, #1
    56'h2800000000000c,  // 3603  r0 = square r0  +12
    56'h08000000000000,  // 3604  r0 = move r0
    56'h2002002000000d,  // 3605  r1 = multiply r0, r1  +13
    56'h20021820000000,  // 3606  r1 = multiply r3, r1
    56'h54000000002e90,  // 3607  result0 = store r0  +16
    56'h2180080000030d,  // 3608  r0 = multiply r1, #1  +13
    56'h08000000000001,  // 3609  r0 = move r0  +1
    56'h540000000032d0,  // 3610  result1 = store r0  +16
    56'h00000000000001,  // 3611  nop  +1
    56'h70001800000001,  // 3612  return  +1
    // _begin_mac
    56'h58040000001000,  // 3613  c2 = count 64
    56'h7800146002a102,  // 3614  sha2_inner_key c2, mac_key  +2
    56'h50000000002e40,  // 3615  loaded = load operand6
    56'h00000000000000,  // 3616  nop
    56'h5e840000001002,  // 3617  c2 = count_from loaded, 64  +2
    56'h7800142002b102,  // 3618  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3619  return  +1
    // _update_key
    56'h58040000001000,  // 3620  c2 = count 64
    56'h780014a0031602,  // 3621  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3622  c2 = count 64
    56'h7800148002a102,  // 3623  sha2_outer_key c2, mac_key  +2
    56'h50000000002e40,  // 3624  loaded = load operand6
    56'h00000000000000,  // 3625  nop
    56'h5e840000001002,  // 3626  c2 = count_from loaded, 64  +2
    56'h78001420031602,  // 3627  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3628  c2 = count 64
    56'h780014a002a102,  // 3629  mac_key = sha2_finish c2  +2
    56'h6c001000038c01,  // 3630  call _update_value  +1
    56'h70001800000001,  // 3631  return  +1
    // _update_value
    56'h6c000800038741,  // 3632  call _begin_mac  +1
    56'h58040000001000,  // 3633  c2 = count 64
    56'h780014a0031602,  // 3634  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3635  c2 = count 64
    56'h7800148002a102,  // 3636  sha2_outer_key c2, mac_key  +2
    56'h50000000002e40,  // 3637  loaded = load operand6
    56'h00000000000000,  // 3638  nop
    56'h5e840000001002,  // 3639  c2 = count_from loaded, 64  +2
    56'h78001420031602,  // 3640  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3641  c2 = count 64
    56'h780014a002b102,  // 3642  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3643  return  +1
  };
  karat_rom_page #(.Width(56), .Words(60), .AddressBits(6), .Contents(Instructions56)) u_instructions56 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[56])
  );

  localparam logic [16959:0] Constants0 = {
    530'h0,  // 0
    530'hf1f803b0c483c30d973d881e7b5bad49778fc383c78f6a70b4fd9a76c9098395,  // 1
    530'haf83c8fc8028f2f20380e7b9937d8927467dd0ecc51a7317af9832aa04fd6e10,  // 2
    530'hec0aa7464ab71cc9fecd18ceb755e0725d3276c2c25a6a8b980562da101d799f,  // 3
    530'hcbb1ef42978662c902d664aeb185600a51b5d581d6f8c9b0ef4287ae23ba4d86,  // 4
    530'h4c1269be87ee64587adba9e45fbd9be0ac26a514fb295c3317ae31db2dd002f3,  // 5
    530'h4a981f989e37b50e856a25e0b8d5cac75402c27edfeb8e79ad2de73536782809,  // 6
    530'hb2853df5daa9698922e0d8975a8725b3b08f9e3738200726baaf2c6b41ac6d76,  // 7
    530'h519d5a41fe0d239b29161ccdb2c16a584086c239f60f454abbfa356f8337bf11,  // 8
    530'hf0d353fcd798fc3e6dfcaa3658020e0db339f1f8e6485efa182357bbf9469011,  // 9
    530'h96ee3e9caf7446d1ffb1003be9bfc8ac79a1854886d96f1e803d256ce030d489,  // 10
    530'h42,  // 11
    530'h1,  // 12
    530'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 13
    530'h100,  // 14
    530'h3,  // 15
    530'h8,  // 16
    530'h10,  // 17
    530'h20f,  // 18
    530'h2,  // 19
    530'h10000,  // 20
    530'h100000000,  // 21
    530'h10000000000000000,  // 22
    530'h100000000000000000000000000000000,  // 23
    530'h10000000000000000000000000000000000000000000000000000000000000000,  // 24
    530'h100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000,  // 25
    530'h20,  // 26
    530'h30,  // 27
    530'h40,  // 28
    530'h800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000,  // 29
    530'h1010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101,  // 30
    530'h1000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 31
  };
  karat_rom_page #(.Width(530), .Words(32), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
