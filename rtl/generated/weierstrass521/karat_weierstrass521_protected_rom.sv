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
    56'h6c0000000129c1,  //   89  call _decide  +1
    56'h44021000000300,  //   90  f1 = logic f2, 12
    56'h6c0000000129c1,  //   91  call _decide  +1
    56'h44041000000300,  //   92  f2 = logic f2, 12
    56'h44040840000180,  //   93  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   94  f2 = logic f2, f2, 3
    56'h44041040000300,  //   95  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   96  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   97  report f2, 15
    56'h74000022000040,  //   98  report f1, 1
    56'h7c000000000001,  //   99  halt  +1
    // hash
    56'h6c000000016381,  //  100  call absorb_message  +1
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
    56'h6c000000016a01,  //  273  call sign_deterministically  +1
    56'h7c000000000001,  //  274  halt  +1
    // ecdsa_sign_message
    56'h6c001000018a81,  //  275  call hashed_message  +1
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
    56'h6c000000019a01,  //  296  call multiple_of_n  +1
    56'h5000000000394f,  //  297  loaded = load blinded  +15
    56'h00000000000000,  //  298  nop
    56'h0a800000000001,  //  299  r0 = move loaded  +1
    56'h54000000003fcf,  //  300  witness = store r0  +15
    56'h50000000003d49,  //  301  loaded = load blinded, 16  +9
    56'h00000000000000,  //  302  nop
    56'h0a800000000001,  //  303  r0 = move loaded  +1
    56'h540000000043c9,  //  304  witness = store r0, 16  +9
    56'h00000000000001,  //  305  nop  +1
    56'h6c000000019a01,  //  306  call multiple_of_n  +1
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
    56'h6c001000018a81,  //  335  call hashed_message  +1
    56'h6c000800011681,  //  336  call _sign  +1
    56'h44020800000300,  //  337  f1 = logic f1, 12
    56'h440208200000c0,  //  338  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  339  report f1, 7
    56'h7c000000000001,  //  340  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000018a81,  //  341  call hashed_message  +1
    56'h6c000000016a01,  //  342  call sign_deterministically  +1
    56'h7c000000000001,  //  343  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  344  report 7
    56'h6c001000018a81,  //  345  call hashed_message  +1
    56'h6c0000000129c1,  //  346  call _decide  +1
    56'h44021000000300,  //  347  f1 = logic f2, 12
    56'h6c0000000129c1,  //  348  call _decide  +1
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
    56'h6c00100001a541,  //  796  call _multiply_generator  +1
    56'h7c000000000001,  //  797  halt  +1
    // ecdsa_public
    56'h6c00100001a541,  //  798  call _multiply_generator  +1
    56'h7c000000000001,  //  799  halt  +1
    // ecdh_generate
    56'h6c00000001ad41,  //  800  call _generate_on_curve  +1
    56'h7c000000000001,  //  801  halt  +1
    // ecdsa_generate
    56'h6c00000001ad41,  //  802  call _generate_on_curve  +1
    56'h7c000000000001,  //  803  halt  +1
    // abort
    56'h6c00000001ef01,  //  804  call clear_working_values  +1
    56'h74000000000140,  //  805  report 5
    56'h7c000000000001,  //  806  halt  +1
    // zeroize
    56'h6c00000001ef01,  //  807  call clear_working_values  +1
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
    56'h6c001800020b01,  //  830  call _selected_reaches_n  +1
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
    56'h6c002000021001,  //  835  call _is_on_curve  +1
    56'h44021000000300,  //  836  f1 = logic f2, 12
    56'h6c002000021001,  //  837  call _is_on_curve  +1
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
    56'h6c002000021801,  //  864  call _has_order_n  +1
    56'h44021000000300,  //  865  f1 = logic f2, 12
    56'h6c002000021801,  //  866  call _has_order_n  +1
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
    56'h6c0018000220c1,  //  879  call multiple_of_n  +1
    56'h5000000000394f,  //  880  loaded = load blinded  +15
    56'h00000000000000,  //  881  nop
    56'h0a800000000001,  //  882  r0 = move loaded  +1
    56'h54000000003fcf,  //  883  witness = store r0  +15
    56'h50000000003d49,  //  884  loaded = load blinded, 16  +9
    56'h00000000000000,  //  885  nop
    56'h0a800000000001,  //  886  r0 = move loaded  +1
    56'h540000000043c9,  //  887  witness = store r0, 16  +9
    56'h00000000000001,  //  888  nop  +1
    56'h6c0018000220c1,  //  889  call multiple_of_n  +1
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
    56'h6c001800022c01,  //  913  call _modulo_p  +1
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
    56'h6c001800022f81,  //  927  call _store  +1
    56'h6c001800022c01,  //  928  call _modulo_p  +1
    56'h080000a0000000,  //  929  r0 = move r5
    56'h500000000018d0,  //  930  loaded = load operand0  +16
    56'h00000000000000,  //  931  nop
    56'h0a820000000001,  //  932  r1 = move loaded  +1
    56'h20020800000000,  //  933  r1 = multiply r1, r0
    56'h50000000001d10,  //  934  loaded = load operand1  +16
    56'h00000000000000,  //  935  nop
    56'h0a840000000001,  //  936  r2 = move loaded  +1
    56'h2004100000000d,  //  937  r2 = multiply r2, r0  +13
    56'h6c001800023601,  //  938  call _check  +1
    56'h6c002000024341,  //  939  call _ladder  +1
    56'h08000000000000,  //  940  r0 = move r0
    56'h08020020000000,  //  941  r1 = move r1
    56'h08040040000000,  //  942  r2 = move r2
    56'h44020800000300,  //  943  f1 = logic f1, 12
    56'h6c002800027481,  //  944  call _release  +1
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
    56'h6c0008000276c1,  //  963  call _digest_misfits  +1
    56'h44021000000300,  //  964  f1 = logic f2, 12
    56'h6c0008000276c1,  //  965  call _digest_misfits  +1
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
    56'h6c000800028181,  //  979  call _draw_nonce  +1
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
    56'h6c001800020b01,  // 1064  call _selected_reaches_n  +1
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
    56'h6c0010000294c1,  // 1124  call multiple_of_n  +1
    56'h50000000005b8f,  // 1125  loaded = load blinded_key  +15
    56'h00000000000000,  // 1126  nop
    56'h0a800000000001,  // 1127  r0 = move loaded  +1
    56'h54000000003fcf,  // 1128  witness = store r0  +15
    56'h50000000005f89,  // 1129  loaded = load blinded_key, 16  +9
    56'h00000000000000,  // 1130  nop
    56'h0a800000000001,  // 1131  r0 = move loaded  +1
    56'h540000000043c9,  // 1132  witness = store r0, 16  +9
    56'h00000000000001,  // 1133  nop  +1
    56'h6c0010000294c1,  // 1134  call multiple_of_n  +1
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
    56'h6c001800022c01,  // 1158  call _modulo_p  +1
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
    56'h6c001800022f81,  // 1172  call _store  +1
    56'h6c001800022c01,  // 1173  call _modulo_p  +1
    56'h080000a0000000,  // 1174  r0 = move r5
    56'h50000000025010,  // 1175  loaded = load gx  +16
    56'h00000000000000,  // 1176  nop
    56'h0a820000000001,  // 1177  r1 = move loaded  +1
    56'h20020800000000,  // 1178  r1 = multiply r1, r0
    56'h50000000025810,  // 1179  loaded = load gy  +16
    56'h00000000000000,  // 1180  nop
    56'h0a840000000001,  // 1181  r2 = move loaded  +1
    56'h2004100000000d,  // 1182  r2 = multiply r2, r0  +13
    56'h6c001800023601,  // 1183  call _check  +1
    56'h6c002000024341,  // 1184  call _ladder  +1
    56'h08000000000000,  // 1185  r0 = move r0
    56'h08020020000000,  // 1186  r1 = move r1
    56'h08040040000001,  // 1187  r2 = move r2  +1
    56'h6c00100002a001,  // 1188  call _finish  +1
    56'h44021000000300,  // 1189  f1 = logic f2, 12
    56'h70000800000001,  // 1190  return  +1
    // _decide
    56'h50000000002150,  // 1191  loaded = load operand2  +16
    56'h00000000000000,  // 1192  nop
    56'h0a800000000000,  // 1193  r0 = move loaded
    56'h50000000002590,  // 1194  loaded = load operand3  +16
    56'h08020000000000,  // 1195  r1 = move r0
    56'h0a960000000001,  // 1196  r11 = move loaded  +1
    56'h6c00080002ba01,  // 1197  call _require_scalar  +1
    56'h08020160000001,  // 1198  r1 = move r11  +1
    56'h6c00080002ba01,  // 1199  call _require_scalar  +1
    56'h6c00200002bd01,  // 1200  call modulo_n  +1
    56'h08180020000000,  // 1201  r12 = move r1
    56'h081a0040000000,  // 1202  r13 = move r2
    56'h081c0180000000,  // 1203  r14 = move r12
    56'h080a01a0000001,  // 1204  r5 = move r13  +1
    56'h6c00200002c081,  // 1205  call cut_digest  +1
    56'h08060060000000,  // 1206  r3 = move r3
    56'h08080080000000,  // 1207  r4 = move r4
    56'h200a5980000000,  // 1208  r5 = multiply r11, r12
    56'h5c0201a000834c,  // 1209  c1 = count_from r13, 525  +12
    56'h200a20a000000d,  // 1210  r5 = multiply r4, r5  +13
    56'h300060a0000000,  // 1211  divider = divide r12, r5
    56'h00000000000004,  // 1212  nop  +4
    56'h60000860012f01,  // 1213  loop c1 to 1212  +1
    56'h00000000000001,  // 1214  nop  +1
    56'h04000000000000   // 1215  r0 = quotient divider
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h20060180000000,  // 1216  r3 = multiply r0, r12
    56'h2006180000000c,  // 1217  r3 = multiply r3, r0  +12
    56'h20062060000000,  // 1218  r3 = multiply r4, r3
    56'h21a4180000030c,  // 1219  r18 = multiply r3, #1  +12
    56'h2000180000000d,  // 1220  r0 = multiply r3, r0  +13
    56'h21a6000000030d,  // 1221  r19 = multiply r0, #1  +13
    56'h6c001800022c01,  // 1222  call _modulo_p  +1
    56'h081800a0000001,  // 1223  r12 = move r5  +1
    56'h6c00080002c881,  // 1224  call given_point  +1
    56'h38040240000000,  // 1225  f2 = test_zero r18
    56'h080c0240000001,  // 1226  r6 = move r18  +1
    56'h6c00080002d8c1,  // 1227  call _recode_first  +1
    56'h44082000000300,  // 1228  f4 = logic f4, 12
    56'h440a1800000300,  // 1229  f5 = logic f3, 12
    56'h080c0260000001,  // 1230  r6 = move r19  +1
    56'h6c00080002dcc1,  // 1231  call _recode_second  +1
    56'h44061800000300,  // 1232  f3 = logic f3, 12
    56'h440c3000000300,  // 1233  f6 = logic f6, 12
    56'h6c001800022c01,  // 1234  call _modulo_p  +1
    56'h080000a0000000,  // 1235  r0 = move r5
    56'h50000000024010,  // 1236  loaded = load a  +16
    56'h00000000000000,  // 1237  nop
    56'h0a860000000001,  // 1238  r3 = move loaded  +1
    56'h20101800000000,  // 1239  r8 = multiply r3, r0
    56'h50000000025010,  // 1240  loaded = load gx  +16
    56'h08120100000000,  // 1241  r9 = move r8
    56'h0a860000000001,  // 1242  r3 = move loaded  +1
    56'h20141800000000,  // 1243  r10 = multiply r3, r0
    56'h50000000025810,  // 1244  loaded = load gy  +16
    56'h00000000000000,  // 1245  nop
    56'h0a860000000001,  // 1246  r3 = move loaded  +1
    56'h20161800000000,  // 1247  r11 = multiply r3, r0
    56'h500000000018d0,  // 1248  loaded = load operand0  +16
    56'h00000000000000,  // 1249  nop
    56'h0a860000000001,  // 1250  r3 = move loaded  +1
    56'h20181800000000,  // 1251  r12 = multiply r3, r0
    56'h50000000001d10,  // 1252  loaded = load operand1  +16
    56'h00000000000000,  // 1253  nop
    56'h0a860000000001,  // 1254  r3 = move loaded  +1
    56'h201a180000000d,  // 1255  r13 = multiply r3, r0  +13
    56'h6c00080002e0c1,  // 1256  call ladder_start  +1
    56'h081c00c0000000,  // 1257  r14 = move r6
    56'h081e0000000000,  // 1258  r15 = move r0
    56'h08200060000000,  // 1259  r16 = move r3
    56'h08220080000000,  // 1260  r17 = move r4
    56'h082400a0000000,  // 1261  r18 = move r5
    56'h081800e0000000,  // 1262  r12 = move r7
    56'h08140180000000,  // 1263  r10 = move r12
    56'h081601a0000000,  // 1264  r11 = move r13
    56'h08120100000001,  // 1265  r9 = move r8  +1
    56'h6c00080002e0c1,  // 1266  call ladder_start  +1
    56'h080000c0000000,  // 1267  r0 = move r6
    56'h08060000000000,  // 1268  r3 = move r0
    56'h08080060000000,  // 1269  r4 = move r3
    56'h08100080000000,  // 1270  r8 = move r4
    56'h080a00a0000000,  // 1271  r5 = move r5
    56'h080c00e0000000,  // 1272  r6 = move r7
    56'h50000000023800,  // 1273  loaded = load n_top_bit
    56'h441000000003c0,  // 1274  f8 = logic 15
    56'h0a8e0000000000,  // 1275  r7 = move loaded
    56'h440e00000003c0,  // 1276  f7 = logic 15
    56'h5c0200e00083c0,  // 1277  c1 = count_from r7, 527
    56'h080e01c0000000,  // 1278  r7 = move r14
    56'h081201e0000000   // 1279  r9 = move r15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h08140200000000,  // 1280  r10 = move r16
    56'h08160220000000,  // 1281  r11 = move r17
    56'h08180240000000,  // 1282  r12 = move r18
    56'h081a0180000001,  // 1283  r13 = move r12  +1
    56'h401208000c4040,  // 1284  f9 = test_bit c1, bits0, 1
    56'h181c51a0000000,  // 1285  r14 = add_modular r10, r13
    56'h401408000cc840,  // 1286  f10 = test_bit c1, bits1, 1
    56'h201c51c0000000,  // 1287  r14 = multiply r10, r14
    56'h44164900000180,  // 1288  f11 = logic f9, f8, 6
    56'h089c48f6000000,  // 1289  r14 = move f11 ? r7 : r9
    56'h28a27156000000,  // 1290  r17 = square f11 ? r10 : r14
    56'h089c3936000000,  // 1291  r14 = move f11 ? r9 : r7
    56'h201e7180000000,  // 1292  r15 = multiply r14, r12
    56'h20207180000002,  // 1293  r16 = multiply r14, r12  +2
    56'h441650e0000180,  // 1294  f11 = logic f10, f7, 6
    56'h089c0076000001,  // 1295  r14 = move f11 ? r3 : r0  +1
    56'h202070a0000000,  // 1296  r16 = multiply r14, r5
    56'h181e20c0000000,  // 1297  r15 = add_modular r4, r6
    56'h08a01816000000,  // 1298  r16 = move f11 ? r0 : r3
    56'h202621e0000001,  // 1299  r19 = multiply r4, r15  +1
    56'h201c80a0000000,  // 1300  r14 = multiply r16, r5
    56'h28a87896000003,  // 1301  r20 = square f11 ? r4 : r15  +3
    56'h1c2081c0000001,  // 1302  r16 = subtract_modular r16, r14  +1
    56'h202a8a00000001,  // 1303  r21 = multiply r17, r16  +1
    56'h1c2479c0000000,  // 1304  r18 = subtract_modular r15, r14
    56'h200e89c0000001,  // 1305  r7 = multiply r17, r14  +1
    56'h20267a40000000,  // 1306  r19 = multiply r15, r18
    56'h202c91c0000005,  // 1307  r22 = multiply r18, r14  +5
    56'h2000a260000000,  // 1308  r0 = multiply r20, r19
    56'h1c207260000000,  // 1309  r16 = subtract_modular r14, r19
    56'h1c268260000000,  // 1310  r19 = subtract_modular r16, r19
    56'h201c8260000001,  // 1311  r14 = multiply r16, r19  +1
    56'h2022a260000000,  // 1312  r17 = multiply r20, r19
    56'h20207200000002,  // 1313  r16 = multiply r14, r16  +2
    56'h181e91e0000000,  // 1314  r15 = add_modular r18, r15
    56'h181eb2a0000000,  // 1315  r15 = add_modular r22, r21
    56'h1c167a20000000,  // 1316  r11 = subtract_modular r15, r17
    56'h20147a20000000,  // 1317  r10 = multiply r15, r17
    56'h181e9aa0000001,  // 1318  r15 = add_modular r19, r21  +1
    56'h201a59e0000000,  // 1319  r13 = multiply r11, r15
    56'h182081c0000000,  // 1320  r16 = add_modular r16, r14
    56'h281879e0000000,  // 1321  r12 = square r15
    56'h440e5000000300,  // 1322  f7 = logic f10, 12
    56'h1c108280000000,  // 1323  r8 = subtract_modular r16, r20
    56'h181c7220000000,  // 1324  r14 = add_modular r14, r17
    56'h181c8220000000,  // 1325  r14 = add_modular r16, r17
    56'h20087280000000,  // 1326  r4 = multiply r14, r20
    56'h44104800000300,  // 1327  f8 = logic f9, 12
    56'h200c41c0000000,  // 1328  r6 = multiply r8, r14
    56'h181239e0000000,  // 1329  r9 = add_modular r7, r15
    56'h180601c0000000,  // 1330  r3 = add_modular r0, r14
    56'h280a71c0000000,  // 1331  r5 = square r14
    56'h60000820014101,  // 1332  loop c1 to 1284  +1
    56'h0000000000000a,  // 1333  nop  +10
    56'h441041000000c0,  // 1334  f8 = logic f8, f8, 3
    56'h088e3930000000,  // 1335  r7 = move f8 ? r9 : r7
    56'h088a48f0000000,  // 1336  r5 = move f8 ? r7 : r9
    56'h181251a0000000,  // 1337  r9 = add_modular r10, r13
    56'h440e38e00000c0,  // 1338  f7 = logic f7, f7, 3
    56'h08925130000000,  // 1339  r9 = move f8 ? r9 : r10
    56'h0894006e000000,  // 1340  r10 = move f7 ? r3 : r0
    56'h0898180e000000,  // 1341  r12 = move f7 ? r0 : r3
    56'h180020c0000000,  // 1342  r0 = add_modular r4, r6
    56'h080c0160000000   // 1343  r6 = move r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h0896200e000000,  // 1344  r11 = move f7 ? r0 : r4
    56'h50000000021010,  // 1345  loaded = load p_r_squared  +16
    56'h44082000000300,  // 1346  f4 = logic f4, 12
    56'h0a9a0000000000,  // 1347  r13 = move loaded
    56'h50000000021800,  // 1348  loaded = load p_top_bit
    56'h440a2800000300,  // 1349  f5 = logic f5, 12
    56'h0a9c0000000000,  // 1350  r14 = move loaded
    56'h50000000024010,  // 1351  loaded = load a  +16
    56'h00000000000000,  // 1352  nop
    56'h0a800000000001,  // 1353  r0 = move loaded  +1
    56'h201e01a0000000,  // 1354  r15 = multiply r0, r13
    56'h50000000025010,  // 1355  loaded = load gx  +16
    56'h082001e0000000,  // 1356  r16 = move r15
    56'h0a800000000001,  // 1357  r0 = move loaded  +1
    56'h202201a0000000,  // 1358  r17 = multiply r0, r13
    56'h50000000025810,  // 1359  loaded = load gy  +16
    56'h00000000000000,  // 1360  nop
    56'h0a800000000001,  // 1361  r0 = move loaded  +1
    56'h202401a000000d,  // 1362  r18 = multiply r0, r13  +13
    56'h6c00080002e501,  // 1363  call _ladder_end  +1
    56'h08260080000000,  // 1364  r19 = move r4
    56'h08280060000000,  // 1365  r20 = move r3
    56'h082a0000000000,  // 1366  r21 = move r0
    56'h500000000018d0,  // 1367  loaded = load operand0  +16
    56'h080e0140000000,  // 1368  r7 = move r10
    56'h0a940000000000,  // 1369  r10 = move loaded
    56'h080a0180000000,  // 1370  r5 = move r12
    56'h202251a0000000,  // 1371  r17 = multiply r10, r13
    56'h50000000001d10,  // 1372  loaded = load operand1  +16
    56'h08120160000000,  // 1373  r9 = move r11
    56'h0a900000000000,  // 1374  r8 = move loaded
    56'h080c0100000000,  // 1375  r6 = move r8
    56'h202441a0000000,  // 1376  r18 = multiply r8, r13
    56'h082001e0000000,  // 1377  r16 = move r15
    56'h44081800000300,  // 1378  f4 = logic f3, 12
    56'h440a300000030a,  // 1379  f5 = logic f6, 12  +10
    56'h6c00080002e501,  // 1380  call _ladder_end  +1
    56'h08100080000000,  // 1381  r8 = move r4
    56'h080a0060000000,  // 1382  r5 = move r3
    56'h08120000000000,  // 1383  r9 = move r0
    56'h080801a0000001,  // 1384  r4 = move r13  +1
    56'h6c00080002eec1,  // 1385  call law  +1
    56'h08140000000000,  // 1386  r10 = move r0
    56'h08160060000000,  // 1387  r11 = move r3
    56'h08080260000000,  // 1388  r4 = move r19
    56'h080c0280000000,  // 1389  r6 = move r20
    56'h080e02a0000000,  // 1390  r7 = move r21
    56'h080a0100000000,  // 1391  r5 = move r8
    56'h081800a0000000,  // 1392  r12 = move r5
    56'h081e0120000001,  // 1393  r15 = move r9  +1
    56'h6c00080002f181,  // 1394  call added  +1
    56'h08000060000000,  // 1395  r0 = move r3
    56'h08000000000000,  // 1396  r0 = move r0
    56'h08800104000000,  // 1397  r0 = move f2 ? r8 : r0
    56'h08860124000000,  // 1398  r3 = move f2 ? r9 : r0
    56'h50000000002150,  // 1399  loaded = load operand2  +16
    56'h30006860000000,  // 1400  divider = divide r13, r3
    56'h5c0201c0008342,  // 1401  c1 = count_from r14, 525  +2
    56'h00000000000004,  // 1402  nop  +4
    56'h60000860015e81,  // 1403  loop c1 to 1402  +1
    56'h00000000000001,  // 1404  nop  +1
    56'h04060000000001,  // 1405  r3 = quotient divider  +1
    56'h2000006000000d,  // 1406  r0 = multiply r0, r3  +13
    56'h2180000000030d   // 1407  r0 = multiply r0, #1  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h6c00200002bd01,  // 1408  call modulo_n  +1
    56'h2000002000000d,  // 1409  r0 = multiply r0, r1  +13
    56'h2180000000030d,  // 1410  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 1411  r0 = move r0  +1
    56'h54000000002e90,  // 1412  result0 = store r0  +16
    56'h00000000000001,  // 1413  nop  +1
    56'h50000000002e90,  // 1414  loaded = load result0  +16
    56'h00000000000000,  // 1415  nop
    56'h0a800000000000,  // 1416  r0 = move loaded
    56'h50000000002150,  // 1417  loaded = load operand2  +16
    56'h00000000000000,  // 1418  nop
    56'h16800000000001,  // 1419  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1420  f2 = test_zero r0  +2
    56'h70000000000001,  // 1421  return  +1
    // absorb_message
    56'h6c00080002fb01,  // 1422  call begin_chosen  +1
    56'h78000000000002,  // 1423  receive  +2
    56'h50000000000880,  // 1424  loaded = load chunk_length
    56'h09800000000381,  // 1425  r0 = move #256  +1
    56'h16800000000001,  // 1426  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1427  f1 = test_negative r0  +2
    56'h50000000000880,  // 1428  loaded = load chunk_length
    56'h09800000000381,  // 1429  r0 = move #256  +1
    56'h16800000000001,  // 1430  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1431  f2 = test_negative r0  +2
    56'h44040840000180,  // 1432  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1433  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1434  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1435  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1436  report f2, 15
    56'h68000002016801,  // 1437  skip to 1440 unless f1  +1
    56'h74000000000200,  // 1438  report 8
    56'h7c000000000001,  // 1439  halt  +1
    56'h40020000011200,  // 1440  f1 = test_bit chunk_length, 8
    56'h50000000000880,  // 1441  loaded = load chunk_length
    56'h00000000000000,  // 1442  nop
    56'h440208200000c0,  // 1443  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1444  c1 = count_from loaded, 256  +2
    56'h78000c20002302,  // 1445  sha2_absorb c1, chunk0  +2
    56'h680000020163c1,  // 1446  skip to 1423 unless f1  +1
    56'h70000000000001,  // 1447  return  +1
    // sign_deterministically
    56'h6c00080002fb01,  // 1448  call begin_chosen  +1
    56'h50000000023800,  // 1449  loaded = load n_top_bit
    56'h098000000003c0,  // 1450  r0 = move #3
    56'h0a820000000001,  // 1451  r1 = move loaded  +1
    56'h11860800000401,  // 1452  r3 = add r1, #8  +1
    56'h6c000800030401,  // 1453  call shifted_right  +1
    56'h54000080006a90,  // 1454  candidate_bytes0 = store r4  +16
    56'h00000000000001,  // 1455  nop  +1
    56'h50000000023800,  // 1456  loaded = load n_top_bit
    56'h098000000003c0,  // 1457  r0 = move #3
    56'h0a820000000001,  // 1458  r1 = move loaded  +1
    56'h11860800000401,  // 1459  r3 = add r1, #8  +1
    56'h6c000800030401,  // 1460  call shifted_right  +1
    56'h08020080000000,  // 1461  r1 = move r4
    56'h50000000006a90,  // 1462  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 1463  nop
    56'h16820800000001,  // 1464  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1465  f1 = test_zero r1  +2
    56'h44020820000300,  // 1466  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1467  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1468  report f1, 15
    56'h50000000002e00,  // 1469  loaded = load operand5
    56'h00000000000000,  // 1470  nop
    56'h0a820000000000   // 1471  r1 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h50000000023800,  // 1472  loaded = load n_top_bit
    56'h10020820000001,  // 1473  r1 = add r1, r1  +1
    56'h10020820000001,  // 1474  r1 = add r1, r1  +1
    56'h10020820000001,  // 1475  r1 = add r1, r1  +1
    56'h16820800000001,  // 1476  r1 = subtract r1, loaded  +1
    56'h15800800000300,  // 1477  r0 = subtract r1, #1
    56'h500000000029d0,  // 1478  loaded = load operand4  +16
    56'h00000000000000,  // 1479  nop
    56'h0a860000000001,  // 1480  r3 = move loaded  +1
    56'h6c000800030401,  // 1481  call shifted_right  +1
    56'h080a0080000001,  // 1482  r5 = move r4  +1
    56'h6c00200002bd01,  // 1483  call modulo_n  +1
    56'h200a282000000d,  // 1484  r5 = multiply r5, r1  +13
    56'h218a280000030d,  // 1485  r5 = multiply r5, #1  +13
    56'h540000a0006ed0,  // 1486  reduced_digest = store r5  +16
    56'h00000000000001,  // 1487  nop  +1
    56'h50000000002e00,  // 1488  loaded = load operand5
    56'h00000000000000,  // 1489  nop
    56'h0a8a0000000000,  // 1490  r5 = move loaded
    56'h50000000023800,  // 1491  loaded = load n_top_bit
    56'h100a28a0000001,  // 1492  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1493  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1494  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1495  r5 = subtract r5, loaded  +1
    56'h15802800000300,  // 1496  r0 = subtract r5, #1
    56'h500000000029d0,  // 1497  loaded = load operand4  +16
    56'h00000000000000,  // 1498  nop
    56'h0a860000000001,  // 1499  r3 = move loaded  +1
    56'h6c000800030401,  // 1500  call shifted_right  +1
    56'h08000080000001,  // 1501  r0 = move r4  +1
    56'h6c00200002bd01,  // 1502  call modulo_n  +1
    56'h2000002000000d,  // 1503  r0 = multiply r0, r1  +13
    56'h21800000000300,  // 1504  r0 = multiply r0, #1
    56'h50000000006ed0,  // 1505  loaded = load reduced_digest  +16
    56'h00000000000000,  // 1506  nop
    56'h16800000000001,  // 1507  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1508  f1 = test_zero r0  +2
    56'h44020820000300,  // 1509  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1510  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1511  report f1, 15
    56'h09800000000381,  // 1512  r0 = move #256  +1
    56'h54000000007300,  // 1513  separators = store r0
    56'h00000000000001,  // 1514  nop  +1
    56'h09800000000380,  // 1515  r0 = move #256
    56'h50000000007300,  // 1516  loaded = load separators
    56'h00000000000000,  // 1517  nop
    56'h16800000000001,  // 1518  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1519  f1 = test_zero r0  +2
    56'h44020820000300,  // 1520  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1521  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1522  report f1, 15
    56'h58020000000500,  // 1523  c1 = count 20
    56'h78000a2000002c,  // 1524  random = seed c1  +44
    56'h6c00180000f641,  // 1525  call scrub  +1
    56'h58020000001100,  // 1526  c1 = count 68
    56'h78000b00034002,  // 1527  key = refresh c1  +2
    56'h6c002000030941,  // 1528  call _seed_nonces  +1
    56'h58020000003fc0,  // 1529  c1 = count 255
    56'h6c002000031c01,  // 1530  call _derive_nonce  +1
    56'h6c001000010641,  // 1531  call selected_is_scalar  +1
    56'h44020800000300,  // 1532  f1 = logic f1, 12
    56'h68000002018981,  // 1533  skip to 1574 unless f1  +1
    56'h58040000000900,  // 1534  c2 = count 36
    56'h7800120000dc02   // 1535  factor = entropy c2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h6c000800034581,  // 1536  call multiple_of_n  +1
    56'h5000000000394f,  // 1537  loaded = load blinded  +15
    56'h00000000000000,  // 1538  nop
    56'h0a800000000001,  // 1539  r0 = move loaded  +1
    56'h54000000003fcf,  // 1540  witness = store r0  +15
    56'h50000000003d49,  // 1541  loaded = load blinded, 16  +9
    56'h00000000000000,  // 1542  nop
    56'h0a800000000001,  // 1543  r0 = move loaded  +1
    56'h540000000043c9,  // 1544  witness = store r0, 16  +9
    56'h00000000000001,  // 1545  nop  +1
    56'h6c000800034581,  // 1546  call multiple_of_n  +1
    56'h5000000000394f,  // 1547  loaded = load blinded  +15
    56'h00000000000000,  // 1548  nop
    56'h0a800000000000,  // 1549  r0 = move loaded
    56'h50000000003fcf,  // 1550  loaded = load witness  +15
    56'h00000000000000,  // 1551  nop
    56'h16800000000001,  // 1552  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1553  f1 = test_zero r0  +2
    56'h44020820000300,  // 1554  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1555  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1556  report f1, 15
    56'h50000000003d49,  // 1557  loaded = load blinded, 16  +9
    56'h00000000000000,  // 1558  nop
    56'h0a800000000000,  // 1559  r0 = move loaded
    56'h500000000043c9,  // 1560  loaded = load witness, 16  +9
    56'h00000000000000,  // 1561  nop
    56'h16800000000001,  // 1562  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1563  f1 = test_zero r0  +2
    56'h44020820000300,  // 1564  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1565  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1566  report f1, 15
    56'h6c00180000f641,  // 1567  call scrub  +1
    56'h58040000001a00,  // 1568  c2 = count 104
    56'h7800134000e502,  // 1569  blinded = add_shares c2  +2
    56'h6c000800011681,  // 1570  call _sign  +1
    56'h44020800000300,  // 1571  f1 = logic f1, 12
    56'h68000002018981,  // 1572  skip to 1574 unless f1  +1
    56'h7c000000000001,  // 1573  halt  +1
    56'h6c0020000350c1,  // 1574  call _reject_nonce  +1
    56'h60000820017e81,  // 1575  loop c1 to 1530  +1
    56'h74000000000380,  // 1576  report 14
    56'h70000000000001,  // 1577  return  +1
    // hashed_message
    56'h6c000000016381,  // 1578  call absorb_message  +1
    56'h50000000002e40,  // 1579  loaded = load operand6
    56'h098000000002c0,  // 1580  r0 = move #66
    56'h0a820000000001,  // 1581  r1 = move loaded  +1
    56'h158408000002c1,  // 1582  r2 = subtract r1, #66  +1
    56'h34020040000002,  // 1583  f1 = test_negative r2  +2
    56'h54800022002e00,  // 1584  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1585  nop  +1
    56'h50000000002e40,  // 1586  loaded = load operand6
    56'h098000000002c0,  // 1587  r0 = move #66
    56'h0a820000000000,  // 1588  r1 = move loaded
    56'h50000000002e00,  // 1589  loaded = load operand5
    56'h158408000002c1,  // 1590  r2 = subtract r1, #66  +1
    56'h34020040000002,  // 1591  f1 = test_negative r2  +2
    56'h08800022000001,  // 1592  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1593  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1594  f1 = test_zero r0  +2
    56'h44020820000300,  // 1595  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1596  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1597  report f1, 15
    56'h09800000000000,  // 1598  r0 = move #0
    56'h09820000000000   // 1599  r1 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h5400000000734f,  // 1600  digest_integer = store r0  +15
    56'h00000000000000,  // 1601  nop
    56'h54000020007740,  // 1602  digest_integer = store r1, 16
    56'h00000000000001,  // 1603  nop  +1
    56'h5000000000734f,  // 1604  loaded = load digest_integer  +15
    56'h00000000000000,  // 1605  nop
    56'h0a800000000001,  // 1606  r0 = move loaded  +1
    56'h15800000000001,  // 1607  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1608  f1 = test_zero r0  +2
    56'h44020820000300,  // 1609  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1610  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1611  report f1, 15
    56'h50000000007740,  // 1612  loaded = load digest_integer, 16
    56'h00000000000000,  // 1613  nop
    56'h0a800000000001,  // 1614  r0 = move loaded  +1
    56'h15800000000001,  // 1615  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1616  f1 = test_zero r0  +2
    56'h44020820000300,  // 1617  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1618  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1619  report f1, 15
    56'h50000000002e00,  // 1620  loaded = load operand5
    56'h00000000000000,  // 1621  nop
    56'h5e820000001082,  // 1622  c1 = count_from loaded, 66  +2
    56'h78000cc001cd02,  // 1623  digest_integer = sha2_finish_integer c1  +2
    56'h50000000007350,  // 1624  loaded = load digest_integer  +16
    56'h00000000000000,  // 1625  nop
    56'h0a800000000001,  // 1626  r0 = move loaded  +1
    56'h540000000029d0,  // 1627  operand4 = store r0  +16
    56'h00000000000001,  // 1628  nop  +1
    56'h50000000007350,  // 1629  loaded = load digest_integer  +16
    56'h00000000000000,  // 1630  nop
    56'h0a800000000000,  // 1631  r0 = move loaded
    56'h500000000029d0,  // 1632  loaded = load operand4  +16
    56'h00000000000000,  // 1633  nop
    56'h16800000000001,  // 1634  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1635  f1 = test_zero r0  +2
    56'h44020820000300,  // 1636  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1637  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1638  report f1, 15
    56'h70001000000001,  // 1639  return  +1
    // multiple_of_n
    56'h50000000022006,  // 1640  loaded = load n  +6
    56'h09800000000000,  // 1641  r0 = move #0
    56'h0a820000000000,  // 1642  r1 = move loaded
    56'h500000000221c6,  // 1643  loaded = load n, 7  +6
    56'h09840000000340,  // 1644  r2 = move constant[13]
    56'h0a860000000000,  // 1645  r3 = move loaded
    56'h50000000022382,  // 1646  loaded = load n, 14  +2
    56'h00000000000000,  // 1647  nop
    56'h0a880000000000,  // 1648  r4 = move loaded
    56'h50000000003706,  // 1649  loaded = load factor  +6
    56'h00000000000000,  // 1650  nop
    56'h0a8a0000000000,  // 1651  r5 = move loaded
    56'h500000000038c1,  // 1652  loaded = load factor, 7  +1
    56'h00000000000000,  // 1653  nop
    56'h0a8c0000000001,  // 1654  r6 = move loaded  +1
    56'h2c001040000000,  // 1655  set_modulus r2, r2
    56'h200208a0000000,  // 1656  r1 = multiply r1, r5
    56'h200008c0000001,  // 1657  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1658  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1659  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 1660  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 1661  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 1662  blinded = store r1  +14
    56'h00000000000001   // 1663  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h50000000003b07,  // 1664  loaded = load blinded, 7  +7
    56'h200220c0000000,  // 1665  r1 = multiply r4, r6
    56'h0a820000000001,  // 1666  r1 = move loaded  +1
    56'h18000800000001,  // 1667  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1668  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 1669  blinded = store r0, 7  +14
    56'h00000000000001,  // 1670  nop  +1
    56'h50000000003cc7,  // 1671  loaded = load blinded, 14  +7
    56'h00000000000000,  // 1672  nop
    56'h0a800000000001,  // 1673  r0 = move loaded  +1
    56'h18000060000001,  // 1674  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1675  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 1676  blinded = store r0, 14  +10
    56'h00000000000001,  // 1677  nop  +1
    56'h50000000003e83,  // 1678  loaded = load blinded, 21  +3
    56'h00000000000000,  // 1679  nop
    56'h0a800000000001,  // 1680  r0 = move loaded  +1
    56'h18000020000001,  // 1681  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 1682  blinded = store r0, 21  +4
    56'h00000000000001,  // 1683  nop  +1
    56'h70000000000001,  // 1684  return  +1
    // _multiply_generator
    56'h50000000025010,  // 1685  loaded = load gx  +16
    56'h00000000000000,  // 1686  nop
    56'h0a800000000001,  // 1687  r0 = move loaded  +1
    56'h540000000018d0,  // 1688  operand0 = store r0  +16
    56'h00000000000001,  // 1689  nop  +1
    56'h50000000025010,  // 1690  loaded = load gx  +16
    56'h00000000000000,  // 1691  nop
    56'h0a800000000000,  // 1692  r0 = move loaded
    56'h500000000018d0,  // 1693  loaded = load operand0  +16
    56'h00000000000000,  // 1694  nop
    56'h16800000000001,  // 1695  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1696  f1 = test_zero r0  +2
    56'h44020820000300,  // 1697  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1698  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1699  report f1, 15
    56'h50000000025810,  // 1700  loaded = load gy  +16
    56'h00000000000000,  // 1701  nop
    56'h0a800000000001,  // 1702  r0 = move loaded  +1
    56'h54000000001d10,  // 1703  operand1 = store r0  +16
    56'h00000000000001,  // 1704  nop  +1
    56'h50000000025810,  // 1705  loaded = load gy  +16
    56'h00000000000000,  // 1706  nop
    56'h0a800000000000,  // 1707  r0 = move loaded
    56'h50000000001d10,  // 1708  loaded = load operand1  +16
    56'h00000000000000,  // 1709  nop
    56'h16800000000001,  // 1710  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1711  f1 = test_zero r0  +2
    56'h44020820000300,  // 1712  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1713  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1714  report f1, 15
    56'h6c00080000ce41,  // 1715  call point_mul  +1
    56'h70001000000001,  // 1716  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1717  c1 = count 4
    56'h78000a40014a02,  // 1718  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1719  c1 = count 20
    56'h78000a2000002c,  // 1720  random = seed c1  +44
    56'h6c00180000f641,  // 1721  call scrub  +1
    56'h58020000001fc0,  // 1722  c1 = count 127
    56'h58040000001100,  // 1723  c2 = count 68
    56'h7800120001de02,  // 1724  drawn_key = entropy c2  +2
    56'h50000000007b80,  // 1725  loaded = load drawn_key, 16
    56'h09800000000440,  // 1726  r0 = move #16
    56'h0a860000000001   // 1727  r3 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h6c000800030401,  // 1728  call shifted_right  +1
    56'h54000080007b80,  // 1729  drawn_key = store r4, 16
    56'h09820000000481,  // 1730  r1 = move #527  +1
    56'h5000000000778f,  // 1731  loaded = load drawn_key  +15
    56'h00000000000000,  // 1732  nop
    56'h0a840000000000,  // 1733  r2 = move loaded
    56'h50000000007b80,  // 1734  loaded = load drawn_key, 16
    56'h54000040007bcf,  // 1735  drawn_integer = store r2  +15
    56'h0a840000000000,  // 1736  r2 = move loaded
    56'h50000000023800,  // 1737  loaded = load n_top_bit
    56'h54000040007fc0,  // 1738  drawn_integer = store r2, 16
    56'h16800800000001,  // 1739  r0 = subtract r1, loaded  +1
    56'h50000000007bd0,  // 1740  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1741  nop
    56'h0a860000000001,  // 1742  r3 = move loaded  +1
    56'h6c000800030401,  // 1743  call shifted_right  +1
    56'h5400008000d010,  // 1744  key = store r4  +16
    56'h00000000000001,  // 1745  nop  +1
    56'h50000000023800,  // 1746  loaded = load n_top_bit
    56'h09820000000481,  // 1747  r1 = move #527  +1
    56'h16800800000000,  // 1748  r0 = subtract r1, loaded
    56'h50000000007bd0,  // 1749  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1750  nop
    56'h0a860000000001,  // 1751  r3 = move loaded  +1
    56'h6c000800030401,  // 1752  call shifted_right  +1
    56'h08020080000000,  // 1753  r1 = move r4
    56'h5000000000d010,  // 1754  loaded = load key  +16
    56'h00000000000000,  // 1755  nop
    56'h16820800000001,  // 1756  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1757  f1 = test_zero r1  +2
    56'h44020820000300,  // 1758  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1759  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1760  report f1, 15
    56'h09820000000000,  // 1761  r1 = move #0
    56'h09840000000000,  // 1762  r2 = move #0
    56'h5400002000778f,  // 1763  drawn_key = store r1  +15
    56'h00000000000000,  // 1764  nop
    56'h54000040007b80,  // 1765  drawn_key = store r2, 16
    56'h00000000000001,  // 1766  nop  +1
    56'h5000000000778f,  // 1767  loaded = load drawn_key  +15
    56'h00000000000000,  // 1768  nop
    56'h0a820000000001,  // 1769  r1 = move loaded  +1
    56'h15820800000001,  // 1770  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1771  f1 = test_zero r1  +2
    56'h44020820000300,  // 1772  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1773  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1774  report f1, 15
    56'h50000000007b80,  // 1775  loaded = load drawn_key, 16
    56'h00000000000000,  // 1776  nop
    56'h0a820000000001,  // 1777  r1 = move loaded  +1
    56'h15820800000001,  // 1778  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1779  f1 = test_zero r1  +2
    56'h44020820000300,  // 1780  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1781  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1782  report f1, 15
    56'h09820000000000,  // 1783  r1 = move #0
    56'h09840000000000,  // 1784  r2 = move #0
    56'h54000020007bcf,  // 1785  drawn_integer = store r1  +15
    56'h00000000000000,  // 1786  nop
    56'h54000040007fc0,  // 1787  drawn_integer = store r2, 16
    56'h00000000000001,  // 1788  nop  +1
    56'h50000000007bcf,  // 1789  loaded = load drawn_integer  +15
    56'h00000000000000,  // 1790  nop
    56'h0a820000000001   // 1791  r1 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h15820800000001,  // 1792  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1793  f1 = test_zero r1  +2
    56'h44020820000300,  // 1794  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1795  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1796  report f1, 15
    56'h50000000007fc0,  // 1797  loaded = load drawn_integer, 16
    56'h00000000000000,  // 1798  nop
    56'h0a820000000001,  // 1799  r1 = move loaded  +1
    56'h15820800000001,  // 1800  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1801  f1 = test_zero r1  +2
    56'h44020820000300,  // 1802  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1803  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1804  report f1, 15
    56'h6c00180000f641,  // 1805  call scrub  +1
    56'h58040000001100,  // 1806  c2 = count 68
    56'h7800120001de02,  // 1807  drawn_key = entropy c2  +2
    56'h50000000007b80,  // 1808  loaded = load drawn_key, 16
    56'h09800000000440,  // 1809  r0 = move #16
    56'h0a860000000001,  // 1810  r3 = move loaded  +1
    56'h6c000800030401,  // 1811  call shifted_right  +1
    56'h54000080007b80,  // 1812  drawn_key = store r4, 16
    56'h09820000000481,  // 1813  r1 = move #527  +1
    56'h5000000000778f,  // 1814  loaded = load drawn_key  +15
    56'h00000000000000,  // 1815  nop
    56'h0a840000000000,  // 1816  r2 = move loaded
    56'h50000000007b80,  // 1817  loaded = load drawn_key, 16
    56'h54000040007bcf,  // 1818  drawn_integer = store r2  +15
    56'h0a840000000000,  // 1819  r2 = move loaded
    56'h50000000023800,  // 1820  loaded = load n_top_bit
    56'h54000040007fc0,  // 1821  drawn_integer = store r2, 16
    56'h16800800000001,  // 1822  r0 = subtract r1, loaded  +1
    56'h50000000007bd0,  // 1823  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1824  nop
    56'h0a860000000001,  // 1825  r3 = move loaded  +1
    56'h6c000800030401,  // 1826  call shifted_right  +1
    56'h5400008000d450,  // 1827  key_share = store r4  +16
    56'h00000000000001,  // 1828  nop  +1
    56'h50000000023800,  // 1829  loaded = load n_top_bit
    56'h09820000000481,  // 1830  r1 = move #527  +1
    56'h16800800000000,  // 1831  r0 = subtract r1, loaded
    56'h50000000007bd0,  // 1832  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1833  nop
    56'h0a860000000001,  // 1834  r3 = move loaded  +1
    56'h6c000800030401,  // 1835  call shifted_right  +1
    56'h08000080000000,  // 1836  r0 = move r4
    56'h5000000000d450,  // 1837  loaded = load key_share  +16
    56'h00000000000000,  // 1838  nop
    56'h16800000000001,  // 1839  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1840  f1 = test_zero r0  +2
    56'h44020820000300,  // 1841  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1842  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1843  report f1, 15
    56'h09800000000000,  // 1844  r0 = move #0
    56'h09820000000000,  // 1845  r1 = move #0
    56'h5400000000778f,  // 1846  drawn_key = store r0  +15
    56'h00000000000000,  // 1847  nop
    56'h54000020007b80,  // 1848  drawn_key = store r1, 16
    56'h00000000000001,  // 1849  nop  +1
    56'h5000000000778f,  // 1850  loaded = load drawn_key  +15
    56'h00000000000000,  // 1851  nop
    56'h0a800000000001,  // 1852  r0 = move loaded  +1
    56'h15800000000001,  // 1853  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1854  f1 = test_zero r0  +2
    56'h44020820000300   // 1855  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h440208200000c0,  // 1856  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1857  report f1, 15
    56'h50000000007b80,  // 1858  loaded = load drawn_key, 16
    56'h00000000000000,  // 1859  nop
    56'h0a800000000001,  // 1860  r0 = move loaded  +1
    56'h15800000000001,  // 1861  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1862  f1 = test_zero r0  +2
    56'h44020820000300,  // 1863  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1864  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1865  report f1, 15
    56'h09800000000000,  // 1866  r0 = move #0
    56'h09820000000000,  // 1867  r1 = move #0
    56'h54000000007bcf,  // 1868  drawn_integer = store r0  +15
    56'h00000000000000,  // 1869  nop
    56'h54000020007fc0,  // 1870  drawn_integer = store r1, 16
    56'h00000000000001,  // 1871  nop  +1
    56'h50000000007bcf,  // 1872  loaded = load drawn_integer  +15
    56'h00000000000000,  // 1873  nop
    56'h0a800000000001,  // 1874  r0 = move loaded  +1
    56'h15800000000001,  // 1875  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1876  f1 = test_zero r0  +2
    56'h44020820000300,  // 1877  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1878  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1879  report f1, 15
    56'h50000000007fc0,  // 1880  loaded = load drawn_integer, 16
    56'h00000000000000,  // 1881  nop
    56'h0a800000000001,  // 1882  r0 = move loaded  +1
    56'h15800000000001,  // 1883  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1884  f1 = test_zero r0  +2
    56'h44020820000300,  // 1885  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1886  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1887  report f1, 15
    56'h6c00180000f641,  // 1888  call scrub  +1
    56'h58040000001100,  // 1889  c2 = count 68
    56'h78001300034002,  // 1890  key = refresh c2  +2
    56'h6c001000010641,  // 1891  call selected_is_scalar  +1
    56'h44020800000300,  // 1892  f1 = logic f1, 12
    56'h6800000201ee41,  // 1893  skip to 1977 unless f1  +1
    56'h6c00100001a541,  // 1894  call _multiply_generator  +1
    56'h50000000002e8f,  // 1895  loaded = load result0  +15
    56'h00000000000000,  // 1896  nop
    56'h0a800000000000,  // 1897  r0 = move loaded
    56'h50000000003280,  // 1898  loaded = load result0, 16
    56'h5400000000800f,  // 1899  first_result0 = store r0  +15
    56'h0a800000000001,  // 1900  r0 = move loaded  +1
    56'h54000000008400,  // 1901  first_result0 = store r0, 16
    56'h500000000032cf,  // 1902  loaded = load result1  +15
    56'h00000000000000,  // 1903  nop
    56'h0a800000000000,  // 1904  r0 = move loaded
    56'h500000000036c0,  // 1905  loaded = load result1, 16
    56'h5400000000844f,  // 1906  first_result1 = store r0  +15
    56'h0a800000000001,  // 1907  r0 = move loaded  +1
    56'h54000000008840,  // 1908  first_result1 = store r0, 16
    56'h00000000000001,  // 1909  nop  +1
    56'h6c00100001a541,  // 1910  call _multiply_generator  +1
    56'h50000000002e8f,  // 1911  loaded = load result0  +15
    56'h00000000000000,  // 1912  nop
    56'h0a800000000000,  // 1913  r0 = move loaded
    56'h5000000000800f,  // 1914  loaded = load first_result0  +15
    56'h00000000000000,  // 1915  nop
    56'h16800000000000,  // 1916  r0 = subtract r0, loaded
    56'h50000000003280,  // 1917  loaded = load result0, 16
    56'h38020000000000,  // 1918  f1 = test_zero r0
    56'h0a800000000000   // 1919  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h50000000008400,  // 1920  loaded = load first_result0, 16
    56'h00000000000000,  // 1921  nop
    56'h16800000000001,  // 1922  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1923  f2 = test_zero r0  +2
    56'h44020840000200,  // 1924  f1 = logic f1, f2, 8
    56'h500000000032cf,  // 1925  loaded = load result1  +15
    56'h00000000000000,  // 1926  nop
    56'h0a800000000000,  // 1927  r0 = move loaded
    56'h5000000000844f,  // 1928  loaded = load first_result1  +15
    56'h00000000000000,  // 1929  nop
    56'h16800000000000,  // 1930  r0 = subtract r0, loaded
    56'h500000000036c0,  // 1931  loaded = load result1, 16
    56'h38040000000000,  // 1932  f2 = test_zero r0
    56'h0a800000000000,  // 1933  r0 = move loaded
    56'h50000000008840,  // 1934  loaded = load first_result1, 16
    56'h44020840000200,  // 1935  f1 = logic f1, f2, 8
    56'h16800000000001,  // 1936  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1937  f2 = test_zero r0  +2
    56'h44020840000200,  // 1938  f1 = logic f1, f2, 8
    56'h50000000002e8f,  // 1939  loaded = load result0  +15
    56'h00000000000000,  // 1940  nop
    56'h0a800000000000,  // 1941  r0 = move loaded
    56'h5000000000800f,  // 1942  loaded = load first_result0  +15
    56'h00000000000000,  // 1943  nop
    56'h16800000000000,  // 1944  r0 = subtract r0, loaded
    56'h50000000003280,  // 1945  loaded = load result0, 16
    56'h38040000000000,  // 1946  f2 = test_zero r0
    56'h0a800000000000,  // 1947  r0 = move loaded
    56'h50000000008400,  // 1948  loaded = load first_result0, 16
    56'h00000000000000,  // 1949  nop
    56'h16800000000001,  // 1950  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1951  f3 = test_zero r0  +2
    56'h44041060000200,  // 1952  f2 = logic f2, f3, 8
    56'h500000000032cf,  // 1953  loaded = load result1  +15
    56'h00000000000000,  // 1954  nop
    56'h0a800000000000,  // 1955  r0 = move loaded
    56'h5000000000844f,  // 1956  loaded = load first_result1  +15
    56'h00000000000000,  // 1957  nop
    56'h16800000000000,  // 1958  r0 = subtract r0, loaded
    56'h500000000036c0,  // 1959  loaded = load result1, 16
    56'h38060000000000,  // 1960  f3 = test_zero r0
    56'h0a800000000000,  // 1961  r0 = move loaded
    56'h50000000008840,  // 1962  loaded = load first_result1, 16
    56'h44041060000200,  // 1963  f2 = logic f2, f3, 8
    56'h16800000000001,  // 1964  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1965  f3 = test_zero r0  +2
    56'h44041060000200,  // 1966  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1967  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1968  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1969  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1970  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1971  report f2, 15
    56'h440208200000c0,  // 1972  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1973  report f1, 21
    56'h440200000003c0,  // 1974  f1 = logic 15
    56'h6800000201ee41,  // 1975  skip to 1977 unless f1  +1
    56'h7c000000000001,  // 1976  halt  +1
    56'h6000082001aec1,  // 1977  loop c1 to 1723  +1
    56'h74000000000340,  // 1978  report 13
    56'h70000000000001,  // 1979  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1980  nop  +13
    56'h09800000000000,  // 1981  r0 = move #0
    56'h09820000000000,  // 1982  r1 = move #0
    56'h09840000000000   // 1983  r2 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h09860000000000,  // 1984  r3 = move #0
    56'h09880000000000,  // 1985  r4 = move #0
    56'h098a0000000000,  // 1986  r5 = move #0
    56'h098c0000000000,  // 1987  r6 = move #0
    56'h098e0000000000,  // 1988  r7 = move #0
    56'h09900000000000,  // 1989  r8 = move #0
    56'h09920000000000,  // 1990  r9 = move #0
    56'h09940000000000,  // 1991  r10 = move #0
    56'h09960000000000,  // 1992  r11 = move #0
    56'h09980000000000,  // 1993  r12 = move #0
    56'h099a0000000000,  // 1994  r13 = move #0
    56'h099c0000000000,  // 1995  r14 = move #0
    56'h099e0000000000,  // 1996  r15 = move #0
    56'h09a00000000000,  // 1997  r16 = move #0
    56'h09a20000000000,  // 1998  r17 = move #0
    56'h09a40000000000,  // 1999  r18 = move #0
    56'h09a60000000000,  // 2000  r19 = move #0
    56'h09a80000000000,  // 2001  r20 = move #0
    56'h09aa0000000000,  // 2002  r21 = move #0
    56'h09ac0000000000,  // 2003  r22 = move #0
    56'h09ae0000000000,  // 2004  r23 = move #0
    56'h09b00000000000,  // 2005  r24 = move #0
    56'h09b20000000000,  // 2006  r25 = move #0
    56'h09b40000000000,  // 2007  r26 = move #0
    56'h09b60000000000,  // 2008  r27 = move #0
    56'h09b80000000000,  // 2009  r28 = move #0
    56'h09ba0000000000,  // 2010  r29 = move #0
    56'h09bc0000000000,  // 2011  r30 = move #0
    56'h09be0000000000,  // 2012  r31 = move #0
    56'h44020000000000,  // 2013  f1 = logic
    56'h44040000000000,  // 2014  f2 = logic
    56'h44060000000000,  // 2015  f3 = logic
    56'h44080000000000,  // 2016  f4 = logic
    56'h440a0000000000,  // 2017  f5 = logic
    56'h440c0000000000,  // 2018  f6 = logic
    56'h440e0000000000,  // 2019  f7 = logic
    56'h44100000000000,  // 2020  f8 = logic
    56'h44120000000000,  // 2021  f9 = logic
    56'h44140000000000,  // 2022  f10 = logic
    56'h44160000000000,  // 2023  f11 = logic
    56'h44180000000000,  // 2024  f12 = logic
    56'h441a0000000000,  // 2025  f13 = logic
    56'h441c0000000000,  // 2026  f14 = logic
    56'h441e0000000000,  // 2027  f15 = logic
    56'h48000000000000,  // 2028  index = start_index
    56'h54000000000010,  // 2029  nonce = store r0  +16
    56'h54000000000450,  // 2030  nonce_share = store r0  +16
    56'h54000000000880,  // 2031  chunk_length = store r0
    56'h540000000008d0,  // 2032  chunk0 = store r0  +16
    56'h54000000005280,  // 2033  tested_entropy = store r0
    56'h54000000000d10,  // 2034  chunk0 = store r0, 17  +16
    56'h54000000005b40,  // 2035  verdict = store r0
    56'h54000000001150,  // 2036  chunk0 = store r0, 34  +16
    56'h00000000000000,  // 2037  nop
    56'h5400000000158c,  // 2038  chunk0 = store r0, 51  +12
    56'h54000000002e90,  // 2039  result0 = store r0  +16
    56'h540000000032d0,  // 2040  result1 = store r0  +16
    56'h54000000003708,  // 2041  factor = store r0  +8
    56'h54000000003950,  // 2042  blinded = store r0  +16
    56'h00000000000000,  // 2043  nop
    56'h54000000003d88,  // 2044  blinded = store r0, 17  +8
    56'h54000000003fd0,  // 2045  witness = store r0  +16
    56'h54000000007300,  // 2046  separators = store r0
    56'h54000000004410   // 2047  witness = store r0, 17  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h5400000000484f,  // 2048  whole_digest = store r0  +15
    56'h54000000004c50,  // 2049  curve_value = store r0  +16
    56'h54000000005087,  // 2050  curve_digest = store r0  +7
    56'h540000000052d0,  // 2051  model_factor = store r0  +16
    56'h54000000005710,  // 2052  bound = store r0  +16
    56'h54000000005b90,  // 2053  blinded_key = store r0  +16
    56'h00000000000000,  // 2054  nop
    56'h54000000005fc8,  // 2055  blinded_key = store r0, 17  +8
    56'h54000000006210,  // 2056  bits0 = store r0  +16
    56'h54000000006650,  // 2057  bits1 = store r0  +16
    56'h54000000006a90,  // 2058  candidate_bytes0 = store r0  +16
    56'h54000000006ed0,  // 2059  reduced_digest = store r0  +16
    56'h54000000007350,  // 2060  digest_integer = store r0  +16
    56'h54000000007790,  // 2061  drawn_key = store r0  +16
    56'h54000000007bd0,  // 2062  drawn_integer = store r0  +16
    56'h54000000008010,  // 2063  first_result0 = store r0  +16
    56'h54000000008450,  // 2064  first_result1 = store r0  +16
    56'h54000000008890,  // 2065  model_x = store r0  +16
    56'h54000000008cd0,  // 2066  model_y = store r0  +16
    56'h54000000009110,  // 2067  model_a = store r0  +16
    56'h54000000009550,  // 2068  model_four_b = store r0  +16
    56'h54000000009987,  // 2069  noise = store r0  +7
    56'h54000000009b8f,  // 2070  hedge = store r0  +15
    56'h54000000009f90,  // 2071  nonce_x = store r0  +16
    56'h5400000000a3d0,  // 2072  whole_key = store r0  +16
    56'h5400000000a80f,  // 2073  mac_key = store r0  +15
    56'h5400000000ac0f,  // 2074  mac_value = store r0  +15
    56'h5400000000b010,  // 2075  candidate = store r0  +16
    56'h5400000000b450,  // 2076  candidate_bytes1 = store r0  +16
    56'h5400000000b890,  // 2077  candidate_bytes2 = store r0  +16
    56'h5400000000bcd0,  // 2078  derived_nonce = store r0  +16
    56'h5400000000c110,  // 2079  derived_nonce_share = store r0  +16
    56'h5400000000c54f,  // 2080  mac_inner = store r0  +15
    56'h50000000000000,  // 2081  loaded = load nonce
    56'h2c000000000000,  // 2082  set_modulus r0, r0
    56'h30000000000000,  // 2083  divider = divide r0, r0
    56'h04020000000000,  // 2084  r1 = quotient divider
    56'h20020000000000,  // 2085  r1 = multiply r0, r0
    56'h2802000000000c,  // 2086  r1 = square r0  +12
    56'h0982000000000f,  // 2087  r1 = move #0  +15
    56'h58020000001000,  // 2088  c1 = count 64
    56'h78000c00000002,  // 2089  sha2_begin c1  +2
    56'h780004a0000002,  // 2090  sha2_finish  +2
    56'h70000000000001,  // 2091  return  +1
    // _selected_reaches_n
    56'h50000000022010,  // 2092  loaded = load n  +16
    56'h00000000000000,  // 2093  nop
    56'h0a800000000001,  // 2094  r0 = move loaded  +1
    56'h54000000005710,  // 2095  bound = store r0  +16
    56'h00000000000001,  // 2096  nop  +1
    56'h50000000022010,  // 2097  loaded = load n  +16
    56'h00000000000000,  // 2098  nop
    56'h0a800000000000,  // 2099  r0 = move loaded
    56'h50000000005710,  // 2100  loaded = load bound  +16
    56'h00000000000000,  // 2101  nop
    56'h16800000000001,  // 2102  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2103  f2 = test_zero r0  +2
    56'h44041040000300,  // 2104  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2105  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2106  report f2, 15
    56'h58040000001200,  // 2107  c2 = count 72
    56'h78001380015c02,  // 2108  bound = compare_shares c2  +2
    56'h400400000b6802,  // 2109  f2 = test_bit verdict  +2
    56'h44041040000300,  // 2110  f2 = logic f2, f2, 12
    56'h70001800000001   // 2111  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    // _is_on_curve
    56'h6c001800022c01,  // 2112  call _modulo_p  +1
    56'h080000a0000000,  // 2113  r0 = move r5
    56'h50000000020010,  // 2114  loaded = load p  +16
    56'h00000000000000,  // 2115  nop
    56'h0a820000000000,  // 2116  r1 = move loaded
    56'h500000000018d0,  // 2117  loaded = load operand0  +16
    56'h00000000000000,  // 2118  nop
    56'h0a840000000000,  // 2119  r2 = move loaded
    56'h50000000001d10,  // 2120  loaded = load operand1  +16
    56'h20081000000000,  // 2121  r4 = multiply r2, r0
    56'h0a840000000000,  // 2122  r2 = move loaded
    56'h14061020000000,  // 2123  r3 = subtract r2, r1
    56'h200a1000000000,  // 2124  r5 = multiply r2, r0
    56'h50000000024010,  // 2125  loaded = load a  +16
    56'h280a2080000000,  // 2126  r5 = square r4
    56'h0a8a0000000000,  // 2127  r5 = move loaded
    56'h280c28a0000000,  // 2128  r6 = square r5
    56'h200e2800000000,  // 2129  r7 = multiply r5, r0
    56'h50000000024810,  // 2130  loaded = load b  +16
    56'h180a28e0000000,  // 2131  r5 = add_modular r5, r7
    56'h0a880000000000,  // 2132  r4 = move loaded
    56'h20002880000000,  // 2133  r0 = multiply r5, r4
    56'h20022000000000,  // 2134  r1 = multiply r4, r0
    56'h34080060000000,  // 2135  f4 = test_negative r3
    56'h14001020000001,  // 2136  r0 = subtract r2, r1  +1
    56'h34040000000009,  // 2137  f2 = test_negative r0  +9
    56'h18000020000001,  // 2138  r0 = add_modular r0, r1  +1
    56'h1c0000c0000001,  // 2139  r0 = subtract_modular r0, r6  +1
    56'h38060000000002,  // 2140  f3 = test_zero r0  +2
    56'h44061880000200,  // 2141  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2142  f2 = logic f3, f2, 8
    56'h70002000000001,  // 2143  return  +1
    // _has_order_n
    56'h6c001800022c01,  // 2144  call _modulo_p  +1
    56'h080000a0000000,  // 2145  r0 = move r5
    56'h50000000020010,  // 2146  loaded = load p  +16
    56'h500000000018d0,  // 2147  loaded = load operand0  +16
    56'h00000000000000,  // 2148  nop
    56'h0a820000000000,  // 2149  r1 = move loaded
    56'h50000000001d10,  // 2150  loaded = load operand1  +16
    56'h20080800000000,  // 2151  r4 = multiply r1, r0
    56'h0a820000000001,  // 2152  r1 = move loaded  +1
    56'h200c0800000000,  // 2153  r6 = multiply r1, r0
    56'h50000000024010,  // 2154  loaded = load a  +16
    56'h00000000000000,  // 2155  nop
    56'h0a820000000001,  // 2156  r1 = move loaded  +1
    56'h200e0800000000,  // 2157  r7 = multiply r1, r0
    56'h50000000024810,  // 2158  loaded = load b  +16
    56'h50000000022010,  // 2159  loaded = load n  +16
    56'h00000000000000,  // 2160  nop
    56'h0a800000000000,  // 2161  r0 = move loaded
    56'h50000000023800,  // 2162  loaded = load n_top_bit
    56'h54000000006210,  // 2163  bits0 = store r0  +16
    56'h0a800000000001,  // 2164  r0 = move loaded  +1
    56'h158600000004c1,  // 2165  r3 = subtract r0, #2  +1
    56'h6c001800035341,  // 2166  call _ladder  +1
    56'h08000100000000,  // 2167  r0 = move r8
    56'h08020140000000,  // 2168  r1 = move r10
    56'h08040160000000,  // 2169  r2 = move r11
    56'h1c000120000000,  // 2170  r0 = subtract_modular r0, r9
    56'h20001000000000,  // 2171  r0 = multiply r2, r0
    56'h3804000000000c,  // 2172  f2 = test_zero r0  +12
    56'h1c000800000001,  // 2173  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 2174  f3 = test_zero r0  +2
    56'h440618600000c0   // 2175  f3 = logic f3, f3, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h44041060000200,  // 2176  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2177  f2 = logic f2, f2, 12
    56'h70002000000001,  // 2178  return  +1
    // multiple_of_n
    56'h50000000022006,  // 2179  loaded = load n  +6
    56'h09800000000000,  // 2180  r0 = move #0
    56'h0a820000000000,  // 2181  r1 = move loaded
    56'h500000000221c6,  // 2182  loaded = load n, 7  +6
    56'h09840000000340,  // 2183  r2 = move constant[13]
    56'h0a860000000000,  // 2184  r3 = move loaded
    56'h50000000022382,  // 2185  loaded = load n, 14  +2
    56'h00000000000000,  // 2186  nop
    56'h0a880000000000,  // 2187  r4 = move loaded
    56'h50000000003706,  // 2188  loaded = load factor  +6
    56'h00000000000000,  // 2189  nop
    56'h0a8a0000000000,  // 2190  r5 = move loaded
    56'h500000000038c1,  // 2191  loaded = load factor, 7  +1
    56'h00000000000000,  // 2192  nop
    56'h0a8c0000000001,  // 2193  r6 = move loaded  +1
    56'h2c001040000000,  // 2194  set_modulus r2, r2
    56'h200208a0000000,  // 2195  r1 = multiply r1, r5
    56'h200008c0000001,  // 2196  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2197  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2198  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 2199  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 2200  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 2201  blinded = store r1  +14
    56'h00000000000001,  // 2202  nop  +1
    56'h50000000003b07,  // 2203  loaded = load blinded, 7  +7
    56'h200220c0000000,  // 2204  r1 = multiply r4, r6
    56'h0a820000000001,  // 2205  r1 = move loaded  +1
    56'h18000800000001,  // 2206  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2207  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 2208  blinded = store r0, 7  +14
    56'h00000000000001,  // 2209  nop  +1
    56'h50000000003cc7,  // 2210  loaded = load blinded, 14  +7
    56'h00000000000000,  // 2211  nop
    56'h0a800000000001,  // 2212  r0 = move loaded  +1
    56'h18000060000001,  // 2213  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2214  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 2215  blinded = store r0, 14  +10
    56'h00000000000001,  // 2216  nop  +1
    56'h50000000003e83,  // 2217  loaded = load blinded, 21  +3
    56'h00000000000000,  // 2218  nop
    56'h0a800000000001,  // 2219  r0 = move loaded  +1
    56'h18000020000001,  // 2220  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 2221  blinded = store r0, 21  +4
    56'h00000000000001,  // 2222  nop  +1
    56'h70001800000001,  // 2223  return  +1
    // _modulo_p
    56'h50000000020010,  // 2224  loaded = load p  +16
    56'h00000000000000,  // 2225  nop
    56'h0a800000000000,  // 2226  r0 = move loaded
    56'h50000000020810,  // 2227  loaded = load p_inverse  +16
    56'h00000000000000,  // 2228  nop
    56'h0a860000000001,  // 2229  r3 = move loaded  +1
    56'h2c000060000000,  // 2230  set_modulus r0, r3
    56'h50000000021010,  // 2231  loaded = load p_r_squared  +16
    56'h00000000000000,  // 2232  nop
    56'h0a8a0000000000,  // 2233  r5 = move loaded
    56'h50000000021800,  // 2234  loaded = load p_top_bit
    56'h00000000000000,  // 2235  nop
    56'h0a800000000001,  // 2236  r0 = move loaded  +1
    56'h70001800000001,  // 2237  return  +1
    // _store
    56'h50000000024010,  // 2238  loaded = load a  +16
    56'h00000000000000   // 2239  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h0a820000000001,  // 2240  r1 = move loaded  +1
    56'h20020860000000,  // 2241  r1 = multiply r1, r3
    56'h50000000024810,  // 2242  loaded = load b  +16
    56'h00000000000000,  // 2243  nop
    56'h0a840000000001,  // 2244  r2 = move loaded  +1
    56'h20041060000000,  // 2245  r2 = multiply r2, r3
    56'h500000000052d0,  // 2246  loaded = load model_factor  +16
    56'h18041040000000,  // 2247  r2 = add_modular r2, r2
    56'h0a840000000000,  // 2248  r2 = move loaded
    56'h18081040000000,  // 2249  r4 = add_modular r2, r2
    56'h2806104000000d,  // 2250  r3 = square r2  +13
    56'h20041840000000,  // 2251  r2 = multiply r3, r2
    56'h20063060000000,  // 2252  r3 = multiply r6, r3
    56'h2804186000000b,  // 2253  r2 = square r3  +11
    56'h20023840000000,  // 2254  r1 = multiply r7, r2
    56'h28041040000000,  // 2255  r2 = square r2
    56'h2004084000000c,  // 2256  r2 = multiply r1, r2  +12
    56'h20082040000000,  // 2257  r4 = multiply r4, r2
    56'h54000060008890,  // 2258  model_x = store r3  +16
    56'h54000020008cd0,  // 2259  model_y = store r1  +16
    56'h54000040009110,  // 2260  model_a = store r2  +16
    56'h54000080009550,  // 2261  model_four_b = store r4  +16
    56'h00000000000001,  // 2262  nop  +1
    56'h70001800000001,  // 2263  return  +1
    // _check
    56'h50000000008890,  // 2264  loaded = load model_x  +16
    56'h00000000000000,  // 2265  nop
    56'h0a860000000000,  // 2266  r3 = move loaded
    56'h50000000008cd0,  // 2267  loaded = load model_y  +16
    56'h00000000000000,  // 2268  nop
    56'h0a880000000000,  // 2269  r4 = move loaded
    56'h50000000009110,  // 2270  loaded = load model_a  +16
    56'h00000000000000,  // 2271  nop
    56'h0a8a0000000000,  // 2272  r5 = move loaded
    56'h50000000009550,  // 2273  loaded = load model_four_b  +16
    56'h00000000000000,  // 2274  nop
    56'h0a8c0000000000,  // 2275  r6 = move loaded
    56'h50000000024010,  // 2276  loaded = load a  +16
    56'h00000000000000,  // 2277  nop
    56'h0a8e0000000001,  // 2278  r7 = move loaded  +1
    56'h200e3800000000,  // 2279  r7 = multiply r7, r0
    56'h50000000024810,  // 2280  loaded = load b  +16
    56'h00000000000000,  // 2281  nop
    56'h0a900000000001,  // 2282  r8 = move loaded  +1
    56'h20004000000000,  // 2283  r0 = multiply r8, r0
    56'h500000000052d0,  // 2284  loaded = load model_factor  +16
    56'h18000000000000,  // 2285  r0 = add_modular r0, r0
    56'h0a800000000000,  // 2286  r0 = move loaded
    56'h18100000000000,  // 2287  r8 = add_modular r0, r0
    56'h2812000000000d,  // 2288  r9 = square r0  +13
    56'h20004800000000,  // 2289  r0 = multiply r9, r0
    56'h20020920000000,  // 2290  r1 = multiply r1, r9
    56'h2800492000000b,  // 2291  r0 = square r9  +11
    56'h20001000000000,  // 2292  r0 = multiply r2, r0
    56'h28020000000000,  // 2293  r1 = square r0
    56'h20023800000000,  // 2294  r1 = multiply r7, r0
    56'h14001820000001,  // 2295  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 2296  f1 = test_zero r0  +2
    56'h44020820000300,  // 2297  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2298  f1 = logic f1, f1, 3  +5
    56'h2004402000000d,  // 2299  r2 = multiply r8, r1  +13
    56'h740000020003c0,  // 2300  report f1, 15
    56'h14002000000001,  // 2301  r0 = subtract r4, r0  +1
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
    56'h14002820000001,  // 2306  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2307  f1 = test_zero r0  +2
    56'h44020820000300,  // 2308  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2309  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2310  report f1, 15
    56'h14003040000001,  // 2311  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2312  f1 = test_zero r0  +2
    56'h44020820000300,  // 2313  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2314  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2315  report f1, 15
    56'h70001800000001,  // 2316  return  +1
    // _ladder
    56'h6c001800022c01,  // 2317  call _modulo_p  +1
    56'h080800a0000000,  // 2318  r4 = move r5
    56'h080a0000000000,  // 2319  r5 = move r0
    56'h50000000008890,  // 2320  loaded = load model_x  +16
    56'h0b000000000000,  // 2321  r0 = move random
    56'h0a8c0000000000,  // 2322  r6 = move loaded
    56'h50000000008cd0,  // 2323  loaded = load model_y  +16
    56'h50000000009110,  // 2324  loaded = load model_a  +16
    56'h20000080000000,  // 2325  r0 = multiply r0, r4
    56'h0a8e0000000000,  // 2326  r7 = move loaded
    56'h50000000009550,  // 2327  loaded = load model_four_b  +16
    56'h38020000000000,  // 2328  f1 = test_zero r0
    56'h0a900000000000,  // 2329  r8 = move loaded
    56'h4002000007f7c0,  // 2330  f1 = test_bit blinded, 831
    56'h08920082000001,  // 2331  r9 = move f1 ? r4 : r0  +1
    56'h20143120000000,  // 2332  r10 = multiply r6, r9
    56'h28024920000000,  // 2333  r1 = square r9
    56'h0980000000000b,  // 2334  r0 = move #0  +11
    56'h28045140000000,  // 2335  r2 = square r10
    56'h20065120000000,  // 2336  r3 = multiply r10, r9
    56'h20063820000000,  // 2337  r3 = multiply r7, r1
    56'h5804000000cf83,  // 2338  c2 = count 830  +3
    56'h20044020000007,  // 2339  r2 = multiply r8, r1  +7
    56'h18161860000000,  // 2340  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2341  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2342  r12 = add_modular r11, r11
    56'h28026180000001,  // 2343  r1 = square r12  +1
    56'h18061060000000,  // 2344  r3 = add_modular r2, r3
    56'h20041160000002,  // 2345  r2 = multiply r2, r11  +2
    56'h20026060000002,  // 2346  r1 = multiply r12, r3  +2
    56'h20041020000007,  // 2347  r2 = multiply r2, r1  +7
    56'h1c020840000001,  // 2348  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2349  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2350  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2351  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2352  r0 = move random
    56'h80001000072840,  // 2353  choice = start_shuffle c2, blinded, 1
    56'h20000080000001,  // 2354  r0 = multiply r0, r4  +1
    56'h8800100007280b,  // 2355  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2356  f1 = test_zero r0  +2
    56'h08800082000001,  // 2357  r0 = move f1 ? r4 : r0  +1
    56'h20046000400000,  // 2358  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2359  ~r3 = multiply r9, r0
    56'h20025000400000,  // 2360  ~r1 = multiply r10, r0
    56'h2000580040000d,  // 2361  ~r0 = multiply r11, r0  +13
    56'h201a1061800000,  // 2362  r13 = multiply ~r2, ~r3
    56'h281c1041800000,  // 2363  r14 = square ~r2
    56'h201e0061800000,  // 2364  r15 = multiply ~r0, ~r3
    56'h20201021800008,  // 2365  r16 = multiply ~r2, ~r1  +8
    56'h28000001800000,  // 2366  r0 = square ~r0
    56'h20020021800000   // 2367  r1 = multiply ~r0, ~r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h200441a0000000,  // 2368  r2 = multiply r8, r13
    56'h200639a0000001,  // 2369  r3 = multiply r7, r13  +1
    56'h1c1e7a00000000,  // 2370  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2371  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2372  r16 = add_modular r16, r16  +3
    56'h200241c0000000,  // 2373  r1 = multiply r8, r14
    56'h20040041800000,  // 2374  r2 = multiply ~r0, ~r2
    56'h200439c0000002,  // 2375  r2 = multiply r7, r14  +2
    56'h18020860000001,  // 2376  r1 = add_modular r1, r3  +1
    56'h20048020000004,  // 2377  r2 = multiply r16, r1  +4
    56'h281279e0000000,  // 2378  r9 = square r15
    56'h200011a0000000,  // 2379  r0 = multiply r2, r13
    56'h200009c0000000,  // 2380  r0 = multiply r1, r14
    56'h18061040000000,  // 2381  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2382  r13 = add_modular r0, r2
    56'h18001860000000,  // 2383  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2384  r0 = subtract_modular r0, r2
    56'h200401a0000004,  // 2385  r2 = multiply r0, r13  +4
    56'h20000860000000,  // 2386  r0 = multiply r1, r3
    56'h28040000000000,  // 2387  r2 = square r0
    56'h20003120000000,  // 2388  r0 = multiply r6, r9
    56'h18021000000005,  // 2389  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2390  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2391  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2392  r10 = subtract_modular r1, r0
    56'h60001020024c01,  // 2393  loop c2 to 2352  +1
    56'h80000000072800,  // 2394  choice = start_shuffle blinded
    56'h0b000000000001,  // 2395  r0 = move random  +1
    56'h20000080000003,  // 2396  r0 = multiply r0, r4  +3
    56'h0b000000000001,  // 2397  r0 = move random  +1
    56'h20020080000007,  // 2398  r1 = multiply r0, r4  +7
    56'h38020000000002,  // 2399  f1 = test_zero r0  +2
    56'h08800082000001,  // 2400  r0 = move f1 ? r4 : r0  +1
    56'h20005800400000,  // 2401  ~r0 = multiply r11, r0
    56'h20025000400000,  // 2402  ~r1 = multiply r10, r0
    56'h20046000400000,  // 2403  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2404  ~r3 = multiply r9, r0
    56'h38020020000002,  // 2405  f1 = test_zero r1  +2
    56'h088c0882000009,  // 2406  r6 = move f1 ? r4 : r1  +9
    56'h200000c0800000,  // 2407  r0 = multiply ~r0, r6
    56'h200208c0800000,  // 2408  r1 = multiply ~r1, r6
    56'h200410c0800000,  // 2409  r2 = multiply ~r2, r6
    56'h200618c0800000,  // 2410  r3 = multiply ~r3, r6
    56'h50000000008890,  // 2411  loaded = load model_x  +16
    56'h200e1060000000,  // 2412  r7 = multiply r2, r3
    56'h0a8c0000000000,  // 2413  r6 = move loaded
    56'h50000000008cd0,  // 2414  loaded = load model_y  +16
    56'h20123040000000,  // 2415  r9 = multiply r6, r2
    56'h0a900000000000,  // 2416  r8 = move loaded
    56'h50000000009110,  // 2417  loaded = load model_a  +16
    56'h28161040000000,  // 2418  r11 = square r2
    56'h0a940000000000,  // 2419  r10 = move loaded
    56'h50000000009550,  // 2420  loaded = load model_four_b  +16
    56'h20185040000000,  // 2421  r12 = multiply r10, r2
    56'h0a940000000000,  // 2422  r10 = move loaded
    56'h500000000052d0,  // 2423  loaded = load model_factor  +16
    56'h201c5160000000,  // 2424  r14 = multiply r10, r11
    56'h0a940000000000,  // 2425  r10 = move loaded
    56'h201a3000000000,  // 2426  r13 = multiply r6, r0
    56'h18164800000000,  // 2427  r11 = add_modular r9, r0
    56'h18120820000000,  // 2428  r9 = add_modular r1, r1
    56'h1c1a4800000000,  // 2429  r13 = subtract_modular r9, r0
    56'h181a4100000000,  // 2430  r13 = add_modular r8, r8
    56'h280e69a0000000   // 2431  r7 = square r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h181a69a0000005,  // 2432  r13 = add_modular r13, r13  +5
    56'h200e68e0000001,  // 2433  r7 = multiply r13, r7  +1
    56'h180e61a0000000,  // 2434  r7 = add_modular r12, r13
    56'h380400e0000000,  // 2435  f2 = test_zero r7
    56'h180e38e0000000,  // 2436  r7 = add_modular r7, r7
    56'h38020040000000,  // 2437  f1 = test_zero r2
    56'h200e3960000000,  // 2438  r7 = multiply r7, r11
    56'h200e48e0000000,  // 2439  r7 = multiply r9, r7
    56'h38060060000002,  // 2440  f3 = test_zero r3  +2
    56'h44060860000384,  // 2441  f3 = logic f1, f3, 14  +4
    56'h201200e0000000,  // 2442  r9 = multiply r0, r7
    56'h201610e0000002,  // 2443  r11 = multiply r2, r7  +2
    56'h181270e0000000,  // 2444  r9 = add_modular r14, r7
    56'h44061060000180,  // 2445  f3 = logic f2, f3, 6
    56'h20184860000000,  // 2446  r12 = multiply r9, r3
    56'h440618600000c0,  // 2447  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2448  f3 = logic f3, f3, 12
    56'h440618600000ca,  // 2449  f3 = logic f3, f3, 3  +10
    56'h1c0e60e0000001,  // 2450  r7 = subtract_modular r12, r7  +1
    56'h740000060003c0,  // 2451  report f3, 15
    56'h088c48c4000000,  // 2452  r6 = move f2 ? r6 : r9
    56'h94100100000000,  // 2453  r8 = negate_modular r8
    56'h200c5940000000,  // 2454  r6 = multiply r11, r10
    56'h088a3904000000,  // 2455  r5 = move f2 ? r8 : r7
    56'h5c0400a0008340,  // 2456  c2 = count_from r5, 525
    56'h200e3140000001,  // 2457  r7 = multiply r6, r10  +1
    56'h28105140000008,  // 2458  r8 = square r10  +8
    56'h088c3144000004,  // 2459  r6 = move f2 ? r10 : r6  +4
    56'h200c310000000d,  // 2460  r6 = multiply r6, r8  +13
    56'h300020c0000000,  // 2461  divider = divide r4, r6
    56'h00000000000004,  // 2462  nop  +4
    56'h60001060026781,  // 2463  loop c2 to 2462  +1
    56'h00000000000001,  // 2464  nop  +1
    56'h04080000000000,  // 2465  r4 = quotient divider
    56'h50000000008890,  // 2466  loaded = load model_x  +16
    56'h20101060000000,  // 2467  r8 = multiply r2, r3
    56'h0a8c0000000000,  // 2468  r6 = move loaded
    56'h50000000008cd0,  // 2469  loaded = load model_y  +16
    56'h50000000009110,  // 2470  loaded = load model_a  +16
    56'h20140060000000,  // 2471  r10 = multiply r0, r3
    56'h0a920000000000,  // 2472  r9 = move loaded
    56'h50000000009550,  // 2473  loaded = load model_four_b  +16
    56'h20121020000000,  // 2474  r9 = multiply r2, r1
    56'h0a960000000000,  // 2475  r11 = move loaded
    56'h20160020000000,  // 2476  r11 = multiply r0, r1
    56'h20184900000001,  // 2477  r12 = multiply r9, r8  +1
    56'h201c590000000a,  // 2478  r14 = multiply r11, r8  +10
    56'h181a5120000001,  // 2479  r13 = add_modular r10, r9  +1
    56'h181e69a0000000,  // 2480  r15 = add_modular r13, r13
    56'h18105980000000,  // 2481  r8 = add_modular r11, r12
    56'h20007100000000,  // 2482  r0 = multiply r14, r8
    56'h20047900000000,  // 2483  r2 = multiply r15, r8
    56'h1c105120000000,  // 2484  r8 = subtract_modular r10, r9
    56'h1c005980000000,  // 2485  r0 = subtract_modular r11, r12
    56'h38040000000000,  // 2486  f2 = test_zero r0
    56'h38060040000000,  // 2487  f3 = test_zero r2
    56'h28024100000000,  // 2488  r1 = square r8
    56'h28020000000000,  // 2489  r1 = square r0
    56'h44041060000200,  // 2490  f2 = logic f2, f3, 8
    56'h440410400000c3,  // 2491  f2 = logic f2, f2, 3  +3
    56'h200471a0000001,  // 2492  r2 = multiply r14, r13  +1
    56'h18001000000000,  // 2493  r0 = add_modular r2, r0
    56'h38060020000000,  // 2494  f3 = test_zero r1
    56'h38080060000002   // 2495  f4 = test_zero r3  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h200608c0000000,  // 2496  r3 = multiply r1, r6
    56'h4406188000020c,  // 2497  f3 = logic f3, f4, 8  +12
    56'h1c001800000000,  // 2498  r0 = subtract_modular r3, r0
    56'h440618600000c0,  // 2499  f3 = logic f3, f3, 3
    56'h200000c000000d,  // 2500  r0 = multiply r0, r6  +13
    56'h18000020000001,  // 2501  r0 = add_modular r0, r1  +1
    56'h1c000040000001,  // 2502  r0 = subtract_modular r0, r2  +1
    56'h38080000000002,  // 2503  f4 = test_zero r0  +2
    56'h44042040000200,  // 2504  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2505  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2506  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2507  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2508  report f2, 15
    56'h080000e0000000,  // 2509  r0 = move r7
    56'h080200a0000000,  // 2510  r1 = move r5
    56'h08040080000000,  // 2511  r2 = move r4
    56'h44020800000300,  // 2512  f1 = logic f1, 12
    56'h70002000000001,  // 2513  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2514  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2515  r0 = move r0
    56'h08020020000000,  // 2516  r1 = move r1
    56'h08040040000001,  // 2517  r2 = move r2  +1
    56'h6c002000036441,  // 2518  call store_point  +1
    56'h440408200000c0,  // 2519  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2520  report f2, 1
    56'h74000002000280,  // 2521  report f1, 10
    56'h70002800000001,  // 2522  return  +1
    // _digest_misfits
    56'h09800000000341,  // 2523  r0 = move constant[13]  +1
    56'h2c000000000000,  // 2524  set_modulus r0, r0
    56'h09800000000300,  // 2525  r0 = move #1
    56'h4004000005c000,  // 2526  f2 = test_bit operand5
    56'h09820000000380,  // 2527  r1 = move #256
    56'h4004000005c040,  // 2528  f2 = test_bit operand5, 1
    56'h08820024000000,  // 2529  r1 = move f2 ? r1 : r0
    56'h09820000000500,  // 2530  r1 = move #65536
    56'h200a0020000000,  // 2531  r5 = multiply r0, r1
    56'h08820024000000,  // 2532  r1 = move f2 ? r1 : r0
    56'h4004000005c080,  // 2533  f2 = test_bit operand5, 2
    56'h09840000000540,  // 2534  r2 = move constant[21]
    56'h4004000005c0c0,  // 2535  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2536  r2 = move f2 ? r2 : r0
    56'h09860000000580,  // 2537  r3 = move constant[22]
    56'h4004000005c100,  // 2538  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2539  r3 = move f2 ? r3 : r0
    56'h098800000005c0,  // 2540  r4 = move constant[23]
    56'h4004000005c140,  // 2541  f2 = test_bit operand5, 5
    56'h08880084000001,  // 2542  r4 = move f2 ? r4 : r0  +1
    56'h09820000000600,  // 2543  r1 = move constant[24]
    56'h200a2820000000,  // 2544  r5 = multiply r5, r1
    56'h08820024000000,  // 2545  r1 = move f2 ? r1 : r0
    56'h4004000005c180,  // 2546  f2 = test_bit operand5, 6
    56'h098a0000000641,  // 2547  r5 = move constant[25]  +1
    56'h088000a4000008,  // 2548  r0 = move f2 ? r5 : r0  +8
    56'h200a2840000000,  // 2549  r5 = multiply r5, r2
    56'h50000000002e00,  // 2550  loaded = load operand5
    56'h098400000002c1,  // 2551  r2 = move #66  +1
    56'h16841000000009,  // 2552  r2 = subtract r2, loaded  +9
    56'h20042860000000,  // 2553  r2 = multiply r5, r3
    56'h3404004000000c,  // 2554  f2 = test_negative r2  +12
    56'h2004108000000d,  // 2555  r2 = multiply r2, r4  +13
    56'h2002102000000d,  // 2556  r1 = multiply r2, r1  +13
    56'h20000800000000,  // 2557  r0 = multiply r1, r0
    56'h500000000029d0,  // 2558  loaded = load operand4  +16
    56'h00000000000000   // 2559  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h0a820000000001,  // 2560  r1 = move loaded  +1
    56'h14000800000001,  // 2561  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2562  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2563  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2564  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2565  return  +1
    // _draw_nonce
    56'h58020000000800,  // 2566  c1 = count 32
    56'h78000a00026602,  // 2567  noise = entropy c1  +2
    56'h58020000001100,  // 2568  c1 = count 68
    56'h78000b00034002,  // 2569  key = refresh c1  +2
    56'h58020000001000,  // 2570  c1 = count 64
    56'h78000c00000002,  // 2571  sha2_begin c1  +2
    56'h58020000000800,  // 2572  c1 = count 32
    56'h78000c20026602,  // 2573  sha2_absorb c1, noise  +2
    56'h58020000001080,  // 2574  c1 = count 66
    56'h78000c20034002,  // 2575  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2576  c1 = count 64
    56'h78000ca0026e02,  // 2577  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2578  c1 = count 64
    56'h78000c00000002,  // 2579  sha2_begin c1  +2
    56'h58020000001000,  // 2580  c1 = count 64
    56'h78000c20026e02,  // 2581  sha2_absorb c1, hedge  +2
    56'h58020000001080,  // 2582  c1 = count 66
    56'h78000c20035102,  // 2583  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2584  c1 = count 4
    56'h78000c2000b802,  // 2585  sha2_absorb c1, operand5  +2
    56'h58020000001080,  // 2586  c1 = count 66
    56'h78000c2000a702,  // 2587  sha2_absorb c1, operand4  +2
    56'h50000000022010,  // 2588  loaded = load n  +16
    56'h00000000000000,  // 2589  nop
    56'h0a800000000001,  // 2590  r0 = move loaded  +1
    56'h54000000004c50,  // 2591  curve_value = store r0  +16
    56'h00000000000001,  // 2592  nop  +1
    56'h50000000022010,  // 2593  loaded = load n  +16
    56'h00000000000000,  // 2594  nop
    56'h0a800000000000,  // 2595  r0 = move loaded
    56'h50000000004c50,  // 2596  loaded = load curve_value  +16
    56'h00000000000000,  // 2597  nop
    56'h16800000000001,  // 2598  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2599  f1 = test_zero r0  +2
    56'h44020820000300,  // 2600  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2601  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2602  report f1, 15
    56'h58020000001080,  // 2603  c1 = count 66
    56'h78000c20013102,  // 2604  sha2_absorb c1, curve_value  +2
    56'h50000000025010,  // 2605  loaded = load gx  +16
    56'h00000000000000,  // 2606  nop
    56'h0a800000000001,  // 2607  r0 = move loaded  +1
    56'h54000000004c50,  // 2608  curve_value = store r0  +16
    56'h00000000000001,  // 2609  nop  +1
    56'h50000000025010,  // 2610  loaded = load gx  +16
    56'h00000000000000,  // 2611  nop
    56'h0a800000000000,  // 2612  r0 = move loaded
    56'h50000000004c50,  // 2613  loaded = load curve_value  +16
    56'h00000000000000,  // 2614  nop
    56'h16800000000001,  // 2615  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2616  f1 = test_zero r0  +2
    56'h44020820000300,  // 2617  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2618  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2619  report f1, 15
    56'h58020000001080,  // 2620  c1 = count 66
    56'h78000c20013102,  // 2621  sha2_absorb c1, curve_value  +2
    56'h58020000001000,  // 2622  c1 = count 64
    56'h78000ca0026e02   // 2623  hedge = sha2_finish c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h58020000001000,  // 2624  c1 = count 64
    56'h78000c00000002,  // 2625  sha2_begin c1  +2
    56'h58020000001000,  // 2626  c1 = count 64
    56'h78000c20026e02,  // 2627  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2628  c1 = count 64
    56'h78000ca000e502,  // 2629  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2630  c1 = count 64
    56'h78000c00000002,  // 2631  sha2_begin c1  +2
    56'h58020000001000,  // 2632  c1 = count 64
    56'h78000c20026e02,  // 2633  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2634  c1 = count 64
    56'h78000c20026e02,  // 2635  sha2_absorb c1, hedge  +2
    56'h58020000000a00,  // 2636  c1 = count 40
    56'h78000ca000f502,  // 2637  blinded = sha2_finish c1, 64  +2
    56'h58020000001000,  // 2638  c1 = count 64
    56'h78000c00000002,  // 2639  sha2_begin c1  +2
    56'h780004a0000002,  // 2640  sha2_finish  +2
    56'h6c00180000f641,  // 2641  call scrub  +1
    56'h70000800000001,  // 2642  return  +1
    // multiple_of_n
    56'h50000000022006,  // 2643  loaded = load n  +6
    56'h09800000000000,  // 2644  r0 = move #0
    56'h0a820000000000,  // 2645  r1 = move loaded
    56'h500000000221c6,  // 2646  loaded = load n, 7  +6
    56'h09840000000340,  // 2647  r2 = move constant[13]
    56'h0a860000000000,  // 2648  r3 = move loaded
    56'h50000000022382,  // 2649  loaded = load n, 14  +2
    56'h00000000000000,  // 2650  nop
    56'h0a880000000000,  // 2651  r4 = move loaded
    56'h50000000003706,  // 2652  loaded = load factor  +6
    56'h00000000000000,  // 2653  nop
    56'h0a8a0000000000,  // 2654  r5 = move loaded
    56'h500000000038c1,  // 2655  loaded = load factor, 7  +1
    56'h00000000000000,  // 2656  nop
    56'h0a8c0000000001,  // 2657  r6 = move loaded  +1
    56'h2c001040000000,  // 2658  set_modulus r2, r2
    56'h200208a0000000,  // 2659  r1 = multiply r1, r5
    56'h200008c0000001,  // 2660  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2661  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2662  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 2663  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 2664  r1 = add_modular r0, r1  +1
    56'h54000020005b8e,  // 2665  blinded_key = store r1  +14
    56'h00000000000001,  // 2666  nop  +1
    56'h50000000005d47,  // 2667  loaded = load blinded_key, 7  +7
    56'h200220c0000000,  // 2668  r1 = multiply r4, r6
    56'h0a820000000001,  // 2669  r1 = move loaded  +1
    56'h18000800000001,  // 2670  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2671  r0 = add_modular r0, r2  +1
    56'h54000000005d4e,  // 2672  blinded_key = store r0, 7  +14
    56'h00000000000001,  // 2673  nop  +1
    56'h50000000005f07,  // 2674  loaded = load blinded_key, 14  +7
    56'h00000000000000,  // 2675  nop
    56'h0a800000000001,  // 2676  r0 = move loaded  +1
    56'h18000060000001,  // 2677  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2678  r0 = add_modular r0, r5  +1
    56'h54000000005f0a,  // 2679  blinded_key = store r0, 14  +10
    56'h00000000000001,  // 2680  nop  +1
    56'h500000000060c3,  // 2681  loaded = load blinded_key, 21  +3
    56'h00000000000000,  // 2682  nop
    56'h0a800000000001,  // 2683  r0 = move loaded  +1
    56'h18000020000001,  // 2684  r0 = add_modular r0, r1  +1
    56'h540000000060c4,  // 2685  blinded_key = store r0, 21  +4
    56'h00000000000001,  // 2686  nop  +1
    56'h70001000000001   // 2687  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    // _finish, exposed: nonce
    56'h08000000000000,  // 2688  r0 = move r0
    56'h08020020000000,  // 2689  r1 = move r1
    56'h08040040000001,  // 2690  r2 = move r2  +1
    56'h6c002000036441,  // 2691  call store_point  +1
    56'h50000000002e90,  // 2692  loaded = load result0  +16
    56'h00000000000000,  // 2693  nop
    56'h0a800000000001,  // 2694  r0 = move loaded  +1
    56'h54000000009f90,  // 2695  nonce_x = store r0  +16
    56'h00000000000001,  // 2696  nop  +1
    56'h50000000002e90,  // 2697  loaded = load result0  +16
    56'h00000000000000,  // 2698  nop
    56'h0a800000000000,  // 2699  r0 = move loaded
    56'h50000000009f90,  // 2700  loaded = load nonce_x  +16
    56'h00000000000000,  // 2701  nop
    56'h16800000000001,  // 2702  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2703  f1 = test_zero r0  +2
    56'h44020820000300,  // 2704  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2705  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2706  report f1, 15
    56'h6c001800037541,  // 2707  call _respond  +1
    56'h50000000002e8f,  // 2708  loaded = load result0  +15
    56'h00000000000000,  // 2709  nop
    56'h0a800000000000,  // 2710  r0 = move loaded
    56'h50000000003280,  // 2711  loaded = load result0, 16
    56'h54000000003fcf,  // 2712  witness = store r0  +15
    56'h0a800000000001,  // 2713  r0 = move loaded  +1
    56'h540000000043c0,  // 2714  witness = store r0, 16
    56'h500000000032cf,  // 2715  loaded = load result1  +15
    56'h00000000000000,  // 2716  nop
    56'h0a800000000000,  // 2717  r0 = move loaded
    56'h500000000036c0,  // 2718  loaded = load result1, 16
    56'h5400000000440f,  // 2719  witness = store r0, 17  +15
    56'h0a800000000001,  // 2720  r0 = move loaded  +1
    56'h54000000004800,  // 2721  witness = store r0, 33
    56'h00000000000001,  // 2722  nop  +1
    56'h6c001800037541,  // 2723  call _respond  +1
    56'h50000000002e8f,  // 2724  loaded = load result0  +15
    56'h00000000000000,  // 2725  nop
    56'h0a800000000000,  // 2726  r0 = move loaded
    56'h50000000003fcf,  // 2727  loaded = load witness  +15
    56'h00000000000000,  // 2728  nop
    56'h16800000000001,  // 2729  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2730  f1 = test_zero r0  +2
    56'h44020820000300,  // 2731  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2732  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2733  report f1, 15
    56'h50000000003280,  // 2734  loaded = load result0, 16
    56'h00000000000000,  // 2735  nop
    56'h0a800000000000,  // 2736  r0 = move loaded
    56'h500000000043c0,  // 2737  loaded = load witness, 16
    56'h00000000000000,  // 2738  nop
    56'h16800000000001,  // 2739  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2740  f1 = test_zero r0  +2
    56'h44020820000300,  // 2741  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2742  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2743  report f1, 15
    56'h500000000032cf,  // 2744  loaded = load result1  +15
    56'h00000000000000,  // 2745  nop
    56'h0a800000000000,  // 2746  r0 = move loaded
    56'h5000000000440f,  // 2747  loaded = load witness, 17  +15
    56'h00000000000000,  // 2748  nop
    56'h16800000000001,  // 2749  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2750  f1 = test_zero r0  +2
    56'h44020820000300   // 2751  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h440208200000c0,  // 2752  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2753  report f1, 15
    56'h500000000036c0,  // 2754  loaded = load result1, 16
    56'h00000000000000,  // 2755  nop
    56'h0a800000000000,  // 2756  r0 = move loaded
    56'h50000000004800,  // 2757  loaded = load witness, 33
    56'h00000000000000,  // 2758  nop
    56'h16800000000001,  // 2759  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2760  f1 = test_zero r0  +2
    56'h44020820000300,  // 2761  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2762  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2763  report f1, 15
    56'h50000000002e90,  // 2764  loaded = load result0  +16
    56'h00000000000000,  // 2765  nop
    56'h0a800000000001,  // 2766  r0 = move loaded  +1
    56'h38020000000000,  // 2767  f1 = test_zero r0
    56'h500000000032d0,  // 2768  loaded = load result1  +16
    56'h00000000000000,  // 2769  nop
    56'h0a800000000001,  // 2770  r0 = move loaded  +1
    56'h38040000000002,  // 2771  f2 = test_zero r0  +2
    56'h44020840000380,  // 2772  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2773  f1 = logic f1, f1, 3
    56'h50000000002e90,  // 2774  loaded = load result0  +16
    56'h00000000000000,  // 2775  nop
    56'h0a800000000001,  // 2776  r0 = move loaded  +1
    56'h38040000000000,  // 2777  f2 = test_zero r0
    56'h500000000032d0,  // 2778  loaded = load result1  +16
    56'h00000000000000,  // 2779  nop
    56'h0a800000000001,  // 2780  r0 = move loaded  +1
    56'h38060000000002,  // 2781  f3 = test_zero r0  +2
    56'h44041060000380,  // 2782  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2783  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2784  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2785  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2786  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2787  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2788  report f2, 15
    56'h74000062000040,  // 2789  report f1, 1
    56'h44040800000300,  // 2790  f2 = logic f1, 12
    56'h70001000000001,  // 2791  return  +1
    // _require_scalar
    56'h50000000022010,  // 2792  loaded = load n  +16
    56'h38040020000000,  // 2793  f2 = test_zero r1
    56'h16820800000001,  // 2794  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2795  f2 = test_negative r1
    56'h440610400000c1,  // 2796  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2797  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2798  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2799  f2 = logic f2, f2, 3
    56'h6800000402bcc1,  // 2800  skip to 2803 unless f2  +1
    56'h740000000001c0,  // 2801  report 7
    56'h7c000000000001,  // 2802  halt  +1
    56'h70000800000001,  // 2803  return  +1
    // modulo_n
    56'h50000000022010,  // 2804  loaded = load n  +16
    56'h00000000000000,  // 2805  nop
    56'h0a820000000000,  // 2806  r1 = move loaded
    56'h50000000022810,  // 2807  loaded = load n_inverse  +16
    56'h00000000000000,  // 2808  nop
    56'h0a840000000001,  // 2809  r2 = move loaded  +1
    56'h2c000840000000,  // 2810  set_modulus r1, r2
    56'h50000000023010,  // 2811  loaded = load n_r_squared  +16
    56'h00000000000000,  // 2812  nop
    56'h0a820000000000,  // 2813  r1 = move loaded
    56'h50000000023800,  // 2814  loaded = load n_top_bit
    56'h00000000000000   // 2815  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h0a840000000001,  // 2816  r2 = move loaded  +1
    56'h70002000000001,  // 2817  return  +1
    // cut_digest
    56'h50000000002e00,  // 2818  loaded = load operand5
    56'h09880000000000,  // 2819  r4 = move #0
    56'h0a860000000000,  // 2820  r3 = move loaded
    56'h09860000000300,  // 2821  r3 = move #1
    56'h10061860000000,  // 2822  r3 = add r3, r3
    56'h200a19c0000000,  // 2823  r5 = multiply r3, r14
    56'h10061860000000,  // 2824  r3 = add r3, r3
    56'h080c0080000000,  // 2825  r6 = move r4
    56'h10061860000001,  // 2826  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2827  r3 = subtract r3, r5  +1
    56'h158618000004c1,  // 2828  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2829  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2830  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2831  r7 = move r5  +1
    56'h6800000402c701,  // 2832  skip to 2844 unless f2  +1
    56'h5c0400600083c0,  // 2833  c2 = count_from r3, 527
    56'h080600c0000000,  // 2834  r3 = move r6
    56'h081000e0000001,  // 2835  r8 = move r7  +1
    56'h40041000053800,  // 2836  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2837  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2838  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2839  r8 = add_modular r8, r8
    56'h18064940000000,  // 2840  r3 = add_modular r9, r10
    56'h6000102002c501,  // 2841  loop c2 to 2836  +1
    56'h080c0060000000,  // 2842  r6 = move r3
    56'h080e0100000001,  // 2843  r7 = move r8  +1
    56'h500000000029d0,  // 2844  loaded = load operand4  +16
    56'h080800e0000000,  // 2845  r4 = move r7
    56'h0a860000000001,  // 2846  r3 = move loaded  +1
    56'h200619c000000d,  // 2847  r3 = multiply r3, r14  +13
    56'h1c0618c0000001,  // 2848  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2849  return  +1
    // given_point
    56'h50000000020010,  // 2850  loaded = load p  +16
    56'h00000000000000,  // 2851  nop
    56'h0a860000000000,  // 2852  r3 = move loaded
    56'h500000000018d0,  // 2853  loaded = load operand0  +16
    56'h00000000000000,  // 2854  nop
    56'h0a880000000000,  // 2855  r4 = move loaded
    56'h50000000001d10,  // 2856  loaded = load operand1  +16
    56'h200c2180000000,  // 2857  r6 = multiply r4, r12
    56'h0a880000000000,  // 2858  r4 = move loaded
    56'h14162060000000,  // 2859  r11 = subtract r4, r3
    56'h200e2180000000,  // 2860  r7 = multiply r4, r12
    56'h50000000024010,  // 2861  loaded = load a  +16
    56'h281230c0000000,  // 2862  r9 = square r6
    56'h0a900000000000,  // 2863  r8 = move loaded
    56'h281438e0000000,  // 2864  r10 = square r7
    56'h20104180000000,  // 2865  r8 = multiply r8, r12
    56'h50000000024810,  // 2866  loaded = load b  +16
    56'h18124900000000,  // 2867  r9 = add_modular r9, r8
    56'h0a920000000000,  // 2868  r9 = move loaded
    56'h200848c0000000,  // 2869  r4 = multiply r9, r6
    56'h20064980000000,  // 2870  r3 = multiply r9, r12
    56'h34080160000000,  // 2871  f4 = test_negative r11
    56'h14062060000001,  // 2872  r3 = subtract r4, r3  +1
    56'h34040060000009,  // 2873  f2 = test_negative r3  +9
    56'h18062060000001,  // 2874  r3 = add_modular r4, r3  +1
    56'h1c061940000001,  // 2875  r3 = subtract_modular r3, r10  +1
    56'h38060060000002,  // 2876  f3 = test_zero r3  +2
    56'h44061880000200,  // 2877  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2878  f2 = logic f3, f2, 8
    56'h440410400000c0   // 2879  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h6800000402d0c1,  // 2880  skip to 2883 unless f2  +1
    56'h740000000001c0,  // 2881  report 7
    56'h7c000000000001,  // 2882  halt  +1
    56'h50000000026800,  // 2883  loaded = load checks_subgroup
    56'h00000000000000,  // 2884  nop
    56'h0a860000000001,  // 2885  r3 = move loaded  +1
    56'h38040060000002,  // 2886  f2 = test_zero r3  +2
    56'h440410400000c0,  // 2887  f2 = logic f2, f2, 3
    56'h6800000402d881,  // 2888  skip to 2914 unless f2  +1
    56'h50000000022010,  // 2889  loaded = load n  +16
    56'h080800c0000000,  // 2890  r4 = move r6
    56'h0a860000000000,  // 2891  r3 = move loaded
    56'h50000000023800,  // 2892  loaded = load n_top_bit
    56'h54000060006210,  // 2893  bits0 = store r3  +16
    56'h0a860000000000,  // 2894  r3 = move loaded
    56'h080c00e0000000,  // 2895  r6 = move r7
    56'h158618000004c0,  // 2896  r3 = subtract r3, #2
    56'h080e0100000001,  // 2897  r7 = move r8  +1
    56'h6c001800035341,  // 2898  call _ladder  +1
    56'h08060100000000,  // 2899  r3 = move r8
    56'h08080140000000,  // 2900  r4 = move r10
    56'h080c0160000000,  // 2901  r6 = move r11
    56'h1c061920000000,  // 2902  r3 = subtract_modular r3, r9
    56'h20063060000000,  // 2903  r3 = multiply r6, r3
    56'h3804006000000c,  // 2904  f2 = test_zero r3  +12
    56'h1c062060000001,  // 2905  r3 = subtract_modular r4, r3  +1
    56'h38060060000002,  // 2906  f3 = test_zero r3  +2
    56'h440618600000c0,  // 2907  f3 = logic f3, f3, 3
    56'h44041060000200,  // 2908  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2909  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2910  f2 = logic f2, f2, 3
    56'h6800000402d881,  // 2911  skip to 2914 unless f2  +1
    56'h740000000001c0,  // 2912  report 7
    56'h7c000000000001,  // 2913  halt  +1
    56'h70000800000001,  // 2914  return  +1
    // _recode_first
    56'h50000000022010,  // 2915  loaded = load n  +16
    56'h00000000000000,  // 2916  nop
    56'h0a860000000001,  // 2917  r3 = move loaded  +1
    56'h2c001860000000,  // 2918  set_modulus r3, r3
    56'h940600c0000001,  // 2919  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2920  r4 = subtract r3, r6  +1
    56'h34080080000002,  // 2921  f4 = test_negative r4  +2
    56'h08863068000000,  // 2922  r3 = move f4 ? r3 : r6
    56'h50000000026010,  // 2923  loaded = load n_shortfall  +16
    56'h15861800000300,  // 2924  r3 = subtract r3, #1
    56'h1e861800000000,  // 2925  r3 = subtract_modular r3, loaded
    56'h38060060000000,  // 2926  f3 = test_zero r3
    56'h10061860000001,  // 2927  r3 = add r3, r3  +1
    56'h54000060006210,  // 2928  bits0 = store r3  +16
    56'h00000000000001,  // 2929  nop  +1
    56'h70000800000001,  // 2930  return  +1
    // _recode_second
    56'h50000000022010,  // 2931  loaded = load n  +16
    56'h00000000000000,  // 2932  nop
    56'h0a860000000001,  // 2933  r3 = move loaded  +1
    56'h2c001860000000,  // 2934  set_modulus r3, r3
    56'h940600c0000001,  // 2935  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2936  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2937  f3 = test_negative r4  +2
    56'h08863066000000,  // 2938  r3 = move f3 ? r3 : r6
    56'h50000000026010,  // 2939  loaded = load n_shortfall  +16
    56'h15861800000300,  // 2940  r3 = subtract r3, #1
    56'h1e861800000000,  // 2941  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2942  f6 = test_zero r3
    56'h10061860000001   // 2943  r3 = add r3, r3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h54000060006650,  // 2944  bits1 = store r3  +16
    56'h00000000000001,  // 2945  nop  +1
    56'h70000800000001,  // 2946  return  +1
    // ladder_start
    56'h18005960000000,  // 2947  r0 = add_modular r11, r11
    56'h28065140000000,  // 2948  r3 = square r10
    56'h28000000000000,  // 2949  r0 = square r0
    56'h098c000000000b,  // 2950  r6 = move #0  +11
    56'h18081860000000,  // 2951  r4 = add_modular r3, r3
    56'h20005000000000,  // 2952  r0 = multiply r10, r0
    56'h18002060000000,  // 2953  r0 = add_modular r4, r3
    56'h28060000000000,  // 2954  r3 = square r0
    56'h18000120000001,  // 2955  r0 = add_modular r0, r9  +1
    56'h18080000000001,  // 2956  r4 = add_modular r0, r0  +1
    56'h280a000000000d,  // 2957  r5 = square r0  +13
    56'h1c0a2800000001,  // 2958  r5 = subtract_modular r5, r0  +1
    56'h1c0a2800000001,  // 2959  r5 = subtract_modular r5, r0  +1
    56'h1c002800000001,  // 2960  r0 = subtract_modular r5, r0  +1
    56'h280a0000000000,  // 2961  r5 = square r0
    56'h200e200000000d,  // 2962  r7 = multiply r4, r0  +13
    56'h70000800000001,  // 2963  return  +1
    // _ladder_end
    56'h200030e0000000,  // 2964  r0 = multiply r6, r7
    56'h380e0220000000,  // 2965  f7 = test_zero r17
    56'h180038a0000000,  // 2966  r0 = add_modular r7, r5
    56'h280630c0000000,  // 2967  r3 = square r6
    56'h18000000000000,  // 2968  r0 = add_modular r0, r0
    56'h18008a20000000,  // 2969  r0 = add_modular r17, r17
    56'h18080000000000,  // 2970  r4 = add_modular r0, r0
    56'h18060000000001,  // 2971  r3 = add_modular r0, r0  +1
    56'h200638a0000000,  // 2972  r3 = multiply r7, r5
    56'h18001800000002,  // 2973  r0 = add_modular r3, r0  +2
    56'h088a024e000000,  // 2974  r5 = move f7 ? r18 : r0
    56'h1c004800000001,  // 2975  r0 = subtract_modular r9, r0  +1
    56'h20083000000000,  // 2976  r4 = multiply r6, r0
    56'h1c061880000000,  // 2977  r3 = subtract_modular r3, r4
    56'h0888920e000000,  // 2978  r4 = move f7 ? r16 : r18
    56'h0886180e000000,  // 2979  r3 = move f7 ? r0 : r3
    56'h098c0000000000,  // 2980  r6 = move #0
    56'h20001880000001,  // 2981  r0 = multiply r3, r4  +1
    56'h18061860000006,  // 2982  r3 = add_modular r3, r3  +6
    56'h18061880000001,  // 2983  r3 = add_modular r3, r4  +1
    56'h0880006e000001,  // 2984  r0 = move f7 ? r3 : r0  +1
    56'h200000a0000000,  // 2985  r0 = multiply r0, r5
    56'h088000ca000001,  // 2986  r0 = move f5 ? r6 : r0  +1
    56'h28060000000001,  // 2987  r3 = square r0  +1
    56'h20084800000008,  // 2988  r4 = multiply r9, r0  +8
    56'h0880024a000001,  // 2989  r0 = move f5 ? r18 : r0  +1
    56'h18000000000000,  // 2990  r0 = add_modular r0, r0
    56'h28080000000000,  // 2991  r4 = square r0
    56'h200000e0000000,  // 2992  r0 = multiply r0, r7
    56'h2008206000000b,  // 2993  r4 = multiply r4, r3  +11
    56'h20000080000000,  // 2994  r0 = multiply r0, r4
    56'h200a006000000c,  // 2995  r5 = multiply r0, r3  +12
    56'h20069000000000,  // 2996  r3 = multiply r18, r0
    56'h2006880000000c,  // 2997  r3 = multiply r17, r0  +12
    56'h0886206a000000,  // 2998  r3 = move f5 ? r3 : r4
    56'h180818a0000000,  // 2999  r4 = add_modular r3, r5
    56'h940a0060000001,  // 3000  r5 = negate_modular r3  +1
    56'h088618a8000001,  // 3001  r3 = move f4 ? r5 : r3  +1
    56'h70000800000001,  // 3002  return  +1
    // law
    56'h50000000024010,  // 3003  loaded = load a  +16
    56'h00000000000000,  // 3004  nop
    56'h0a800000000001,  // 3005  r0 = move loaded  +1
    56'h20000080000000,  // 3006  r0 = multiply r0, r4
    56'h50000000024810   // 3007  loaded = load b  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h00000000000000,  // 3008  nop
    56'h0a860000000001,  // 3009  r3 = move loaded  +1
    56'h2006188000000d,  // 3010  r3 = multiply r3, r4  +13
    56'h18081860000001,  // 3011  r4 = add_modular r3, r3  +1
    56'h18062060000001,  // 3012  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 3013  return  +1
    // added
    56'h200020a0000000,  // 3014  r0 = multiply r4, r5
    56'h20063180000000,  // 3015  r3 = multiply r6, r12
    56'h200839e0000000,  // 3016  r4 = multiply r7, r15
    56'h180020e0000000,  // 3017  r0 = add_modular r4, r7
    56'h180629e0000000,  // 3018  r3 = add_modular r5, r15
    56'h180820c0000000,  // 3019  r4 = add_modular r4, r6
    56'h18002980000000,  // 3020  r0 = add_modular r5, r12
    56'h20080060000000,  // 3021  r4 = multiply r0, r3
    56'h180630e0000000,  // 3022  r3 = add_modular r6, r7
    56'h180a61e0000002,  // 3023  r5 = add_modular r12, r15  +2
    56'h20082000000000,  // 3024  r4 = multiply r4, r0
    56'h200818a0000001,  // 3025  r4 = multiply r3, r5  +1
    56'h180c0060000000,  // 3026  r6 = add_modular r0, r3
    56'h180a0080000000,  // 3027  r5 = add_modular r0, r4
    56'h180e1880000000,  // 3028  r7 = add_modular r3, r4
    56'h200c5080000000,  // 3029  r6 = multiply r10, r4
    56'h20005880000001,  // 3030  r0 = multiply r11, r4  +1
    56'h1c0820a0000000,  // 3031  r4 = subtract_modular r4, r5
    56'h180a0000000001,  // 3032  r5 = add_modular r0, r0  +1
    56'h200c5080000000,  // 3033  r6 = multiply r10, r4
    56'h200c5880000000,  // 3034  r6 = multiply r11, r4
    56'h1c0820c0000000,  // 3035  r4 = subtract_modular r4, r6
    56'h1c0a20e0000000,  // 3036  r5 = subtract_modular r4, r7
    56'h180e2800000003,  // 3037  r7 = add_modular r5, r0  +3
    56'h1c0c00c0000000,  // 3038  r6 = subtract_modular r0, r6
    56'h180c38c0000000,  // 3039  r6 = add_modular r7, r6
    56'h200050c0000002,  // 3040  r0 = multiply r10, r6  +2
    56'h200620c0000000,  // 3041  r3 = multiply r4, r6
    56'h180000c0000001,  // 3042  r0 = add_modular r0, r6  +1
    56'h1c001800000000,  // 3043  r0 = subtract_modular r3, r0
    56'h18061800000001,  // 3044  r3 = add_modular r3, r0  +1
    56'h20002860000000,  // 3045  r0 = multiply r5, r3
    56'h20062000000003,  // 3046  r3 = multiply r4, r0  +3
    56'h18003000000001,  // 3047  r0 = add_modular r6, r0  +1
    56'h20082800000006,  // 3048  r4 = multiply r5, r0  +6
    56'h18000060000006,  // 3049  r0 = add_modular r0, r3  +6
    56'h1c061880000001,  // 3050  r3 = subtract_modular r3, r4  +1
    56'h70000800000001,  // 3051  return  +1
    // begin_chosen
    56'h50000000002e40,  // 3052  loaded = load operand6
    56'h00000000000000,  // 3053  nop
    56'h0a800000000001,  // 3054  r0 = move loaded  +1
    56'h15820000000680,  // 3055  r1 = subtract r0, #32
    56'h158200000006c0,  // 3056  r1 = subtract r0, #48
    56'h38020020000000,  // 3057  f1 = test_zero r1
    56'h38040020000000,  // 3058  f2 = test_zero r1
    56'h15800000000701,  // 3059  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 3060  f1 = logic f1, f2, 14
    56'h38040000000002,  // 3061  f2 = test_zero r0  +2
    56'h44020840000380,  // 3062  f1 = logic f1, f2, 14
    56'h50000000002e40,  // 3063  loaded = load operand6
    56'h00000000000000,  // 3064  nop
    56'h0a800000000001,  // 3065  r0 = move loaded  +1
    56'h15820000000680,  // 3066  r1 = subtract r0, #32
    56'h158200000006c0,  // 3067  r1 = subtract r0, #48
    56'h38040020000000,  // 3068  f2 = test_zero r1
    56'h38060020000000,  // 3069  f3 = test_zero r1
    56'h15800000000701,  // 3070  r0 = subtract r0, #64  +1
    56'h44041060000380   // 3071  f2 = logic f2, f3, 14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h38060000000002,  // 3072  f3 = test_zero r0  +2
    56'h44041060000380,  // 3073  f2 = logic f2, f3, 14
    56'h44040840000180,  // 3074  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3075  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3076  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3077  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3078  report f2, 15
    56'h440208200000c0,  // 3079  f1 = logic f1, f1, 3
    56'h680000020302c1,  // 3080  skip to 3083 unless f1  +1
    56'h74000000000200,  // 3081  report 8
    56'h7c000000000001,  // 3082  halt  +1
    56'h50000000002e40,  // 3083  loaded = load operand6
    56'h00000000000000,  // 3084  nop
    56'h5e820000001002,  // 3085  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 3086  sha2_begin c1  +2
    56'h70000800000001,  // 3087  return  +1
    // shifted_right
    56'h15800000000300,  // 3088  r0 = subtract r0, #1
    56'h08060060000000,  // 3089  r3 = move r3
    56'h34020000000002,  // 3090  f1 = test_negative r0  +2
    56'h440208200000c0,  // 3091  f1 = logic f1, f1, 3
    56'h680000020308c1,  // 3092  skip to 3107 unless f1  +1
    56'h09880000000341,  // 3093  r4 = move constant[13]  +1
    56'h2c002080000000,  // 3094  set_modulus r4, r4
    56'h5c0400000083c0,  // 3095  c2 = count_from r0, 527
    56'h08000060000001,  // 3096  r0 = move r3  +1
    56'h00000000000000,  // 3097  nop
    56'h098a0000000000,  // 3098  r5 = move #0
    56'h3c020000000000,  // 3099  f1 = test_odd r0
    56'h09880000000301,  // 3100  r4 = move #1  +1
    56'h08882882000001,  // 3101  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 3102  r4 = subtract_modular r0, r4  +1
    56'h21802000000749,  // 3103  r0 = multiply r4, constant[29]  +9
    56'h60001020030641,  // 3104  loop c2 to 3097  +1
    56'h00000000000001,  // 3105  nop  +1
    56'h08060000000001,  // 3106  r3 = move r0  +1
    56'h08080060000001,  // 3107  r4 = move r3  +1
    56'h70000800000001,  // 3108  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000000,  // 3109  r0 = move #0
    56'h09820000000000,  // 3110  r1 = move #0
    56'h5400000000a3cf,  // 3111  whole_key = store r0  +15
    56'h00000000000000,  // 3112  nop
    56'h5400002000a7c0,  // 3113  whole_key = store r1, 16
    56'h00000000000001,  // 3114  nop  +1
    56'h5000000000a3cf,  // 3115  loaded = load whole_key  +15
    56'h00000000000000,  // 3116  nop
    56'h0a800000000001,  // 3117  r0 = move loaded  +1
    56'h15800000000001,  // 3118  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3119  f1 = test_zero r0  +2
    56'h44020820000300,  // 3120  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3121  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3122  report f1, 15
    56'h5000000000a7c0,  // 3123  loaded = load whole_key, 16
    56'h00000000000000,  // 3124  nop
    56'h0a800000000001,  // 3125  r0 = move loaded  +1
    56'h15800000000001,  // 3126  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3127  f1 = test_zero r0  +2
    56'h44020820000300,  // 3128  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3129  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3130  report f1, 15
    56'h58020000001100,  // 3131  c1 = count 68
    56'h78000b40028f02,  // 3132  whole_key = add_shares c1  +2
    56'h09800000000001,  // 3133  r0 = move #0  +1
    56'h5400000000a80f,  // 3134  mac_key = store r0  +15
    56'h00000000000001   // 3135  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h5000000000a80f,  // 3136  loaded = load mac_key  +15
    56'h00000000000000,  // 3137  nop
    56'h0a800000000001,  // 3138  r0 = move loaded  +1
    56'h15800000000001,  // 3139  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3140  f1 = test_zero r0  +2
    56'h44020820000300,  // 3141  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3142  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3143  report f1, 15
    56'h09800000000781,  // 3144  r0 = move constant[30]  +1
    56'h5400000000ac0f,  // 3145  mac_value = store r0  +15
    56'h00000000000001,  // 3146  nop  +1
    56'h5000000000ac0f,  // 3147  loaded = load mac_value  +15
    56'h00000000000000,  // 3148  nop
    56'h0a800000000001,  // 3149  r0 = move loaded  +1
    56'h15800000000781,  // 3150  r0 = subtract r0, constant[30]  +1
    56'h38020000000002,  // 3151  f1 = test_zero r0  +2
    56'h44020820000300,  // 3152  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3153  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3154  report f1, 15
    56'h6c0008000383c1,  // 3155  call _begin_mac  +1
    56'h58020000000040,  // 3156  c1 = count 1
    56'h78000c2001cc02,  // 3157  sha2_absorb c1, separators  +2
    56'h50000000006a80,  // 3158  loaded = load candidate_bytes0
    56'h00000000000000,  // 3159  nop
    56'h5e820000001082,  // 3160  c1 = count_from loaded, 66  +2
    56'h78000c40028f02,  // 3161  sha2_absorb_integer c1, whole_key  +2
    56'h50000000006a80,  // 3162  loaded = load candidate_bytes0
    56'h00000000000000,  // 3163  nop
    56'h5e820000001082,  // 3164  c1 = count_from loaded, 66  +2
    56'h78000c4001bb02,  // 3165  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800038581,  // 3166  call _update_key  +1
    56'h6c0008000383c1,  // 3167  call _begin_mac  +1
    56'h58020000000040,  // 3168  c1 = count 1
    56'h78000c2001cc42,  // 3169  sha2_absorb c1, separators, 1  +2
    56'h50000000006a80,  // 3170  loaded = load candidate_bytes0
    56'h00000000000000,  // 3171  nop
    56'h5e820000001082,  // 3172  c1 = count_from loaded, 66  +2
    56'h78000c40028f02,  // 3173  sha2_absorb_integer c1, whole_key  +2
    56'h50000000006a80,  // 3174  loaded = load candidate_bytes0
    56'h00000000000000,  // 3175  nop
    56'h5e820000001082,  // 3176  c1 = count_from loaded, 66  +2
    56'h78000c4001bb02,  // 3177  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800038581,  // 3178  call _update_key  +1
    56'h09800000000001,  // 3179  r0 = move #0  +1
    56'h5400000000a3d0,  // 3180  whole_key = store r0  +16
    56'h00000000000001,  // 3181  nop  +1
    56'h6c00180000f641,  // 3182  call scrub  +1
    56'h70002000000001,  // 3183  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000000,  // 3184  r0 = move #0
    56'h09820000000000,  // 3185  r1 = move #0
    56'h5400000000b00f,  // 3186  candidate = store r0  +15
    56'h00000000000000,  // 3187  nop
    56'h5400002000b400,  // 3188  candidate = store r1, 16
    56'h00000000000001,  // 3189  nop  +1
    56'h5000000000b00f,  // 3190  loaded = load candidate  +15
    56'h00000000000000,  // 3191  nop
    56'h0a800000000001,  // 3192  r0 = move loaded  +1
    56'h15800000000001,  // 3193  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3194  f1 = test_zero r0  +2
    56'h44020820000300,  // 3195  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3196  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3197  report f1, 15
    56'h5000000000b400,  // 3198  loaded = load candidate, 16
    56'h00000000000000   // 3199  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h0a800000000001,  // 3200  r0 = move loaded  +1
    56'h15800000000001,  // 3201  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3202  f1 = test_zero r0  +2
    56'h44020820000300,  // 3203  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3204  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3205  report f1, 15
    56'h6c001000038881,  // 3206  call _update_value  +1
    56'h50000000006a80,  // 3207  loaded = load candidate_bytes0
    56'h00000000000000,  // 3208  nop
    56'h5e840000001082,  // 3209  c2 = count_from loaded, 66  +2
    56'h780014c002c002,  // 3210  candidate = sha2_finish_integer c2  +2
    56'h50000000002e40,  // 3211  loaded = load operand6
    56'h00000000000000,  // 3212  nop
    56'h0a800000000000,  // 3213  r0 = move loaded
    56'h50000000006a90,  // 3214  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3215  nop
    56'h16800000000001,  // 3216  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3217  f1 = test_negative r0  +2
    56'h50000000002e40,  // 3218  loaded = load operand6
    56'h00000000000000,  // 3219  nop
    56'h0a800000000000,  // 3220  r0 = move loaded
    56'h50000000006a90,  // 3221  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3222  nop
    56'h16800000000001,  // 3223  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3224  f2 = test_negative r0  +2
    56'h44040840000180,  // 3225  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3226  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3227  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3228  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3229  report f2, 15
    56'h68000002033ac1,  // 3230  skip to 3307 unless f1  +1
    56'h09800000000341,  // 3231  r0 = move constant[13]  +1
    56'h2c000000000000,  // 3232  set_modulus r0, r0
    56'h50000000006a90,  // 3233  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3234  nop
    56'h0a800000000000,  // 3235  r0 = move loaded
    56'h50000000002e40,  // 3236  loaded = load operand6
    56'h00000000000000,  // 3237  nop
    56'h1e800000000001,  // 3238  r0 = subtract_modular r0, loaded  +1
    56'h5400000000b450,  // 3239  candidate_bytes1 = store r0  +16
    56'h00000000000001,  // 3240  nop  +1
    56'h50000000006a90,  // 3241  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3242  nop
    56'h0a800000000000,  // 3243  r0 = move loaded
    56'h50000000002e40,  // 3244  loaded = load operand6
    56'h00000000000000,  // 3245  nop
    56'h1e800000000000,  // 3246  r0 = subtract_modular r0, loaded
    56'h5000000000b450,  // 3247  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3248  nop
    56'h16800000000001,  // 3249  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3250  f1 = test_zero r0  +2
    56'h44020820000300,  // 3251  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3252  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3253  report f1, 15
    56'h6c001000038881,  // 3254  call _update_value  +1
    56'h5000000000b440,  // 3255  loaded = load candidate_bytes1
    56'h00000000000000,  // 3256  nop
    56'h5e840000001082,  // 3257  c2 = count_from loaded, 66  +2
    56'h780014c002c002,  // 3258  candidate = sha2_finish_integer c2  +2
    56'h50000000002e40,  // 3259  loaded = load operand6
    56'h00000000000000,  // 3260  nop
    56'h0a800000000000,  // 3261  r0 = move loaded
    56'h5000000000b450,  // 3262  loaded = load candidate_bytes1  +16
    56'h00000000000000   // 3263  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h16800000000001,  // 3264  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3265  f1 = test_negative r0  +2
    56'h50000000002e40,  // 3266  loaded = load operand6
    56'h00000000000000,  // 3267  nop
    56'h0a800000000000,  // 3268  r0 = move loaded
    56'h5000000000b450,  // 3269  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3270  nop
    56'h16800000000001,  // 3271  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3272  f2 = test_negative r0  +2
    56'h44040840000180,  // 3273  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3274  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3275  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3276  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3277  report f2, 15
    56'h68000002033ac1,  // 3278  skip to 3307 unless f1  +1
    56'h09800000000341,  // 3279  r0 = move constant[13]  +1
    56'h2c000000000000,  // 3280  set_modulus r0, r0
    56'h5000000000b450,  // 3281  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3282  nop
    56'h0a800000000000,  // 3283  r0 = move loaded
    56'h50000000002e40,  // 3284  loaded = load operand6
    56'h00000000000000,  // 3285  nop
    56'h1e800000000001,  // 3286  r0 = subtract_modular r0, loaded  +1
    56'h5400000000b890,  // 3287  candidate_bytes2 = store r0  +16
    56'h00000000000001,  // 3288  nop  +1
    56'h5000000000b450,  // 3289  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3290  nop
    56'h0a800000000000,  // 3291  r0 = move loaded
    56'h50000000002e40,  // 3292  loaded = load operand6
    56'h00000000000000,  // 3293  nop
    56'h1e800000000000,  // 3294  r0 = subtract_modular r0, loaded
    56'h5000000000b890,  // 3295  loaded = load candidate_bytes2  +16
    56'h00000000000000,  // 3296  nop
    56'h16800000000001,  // 3297  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3298  f1 = test_zero r0  +2
    56'h44020820000300,  // 3299  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3300  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3301  report f1, 15
    56'h6c001000038881,  // 3302  call _update_value  +1
    56'h5000000000b880,  // 3303  loaded = load candidate_bytes2
    56'h00000000000000,  // 3304  nop
    56'h5e840000001082,  // 3305  c2 = count_from loaded, 66  +2
    56'h780014c002c002,  // 3306  candidate = sha2_finish_integer c2  +2
    56'h50000000006a80,  // 3307  loaded = load candidate_bytes0
    56'h00000000000000,  // 3308  nop
    56'h0a800000000000,  // 3309  r0 = move loaded
    56'h50000000023800,  // 3310  loaded = load n_top_bit
    56'h10000000000001,  // 3311  r0 = add r0, r0  +1
    56'h10000000000001,  // 3312  r0 = add r0, r0  +1
    56'h10000000000001,  // 3313  r0 = add r0, r0  +1
    56'h16800000000001,  // 3314  r0 = subtract r0, loaded  +1
    56'h15800000000300,  // 3315  r0 = subtract r0, #1
    56'h5000000000b010,  // 3316  loaded = load candidate  +16
    56'h00000000000000,  // 3317  nop
    56'h0a860000000001,  // 3318  r3 = move loaded  +1
    56'h6c000800030401,  // 3319  call shifted_right  +1
    56'h5400008000bcd0,  // 3320  derived_nonce = store r4  +16
    56'h00000000000001,  // 3321  nop  +1
    56'h50000000006a80,  // 3322  loaded = load candidate_bytes0
    56'h00000000000000,  // 3323  nop
    56'h0a820000000000,  // 3324  r1 = move loaded
    56'h50000000023800,  // 3325  loaded = load n_top_bit
    56'h10020820000001,  // 3326  r1 = add r1, r1  +1
    56'h10020820000001   // 3327  r1 = add r1, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [3583:0] Instructions52 = {
    56'h10020820000001,  // 3328  r1 = add r1, r1  +1
    56'h16820800000001,  // 3329  r1 = subtract r1, loaded  +1
    56'h15800800000300,  // 3330  r0 = subtract r1, #1
    56'h5000000000b010,  // 3331  loaded = load candidate  +16
    56'h00000000000000,  // 3332  nop
    56'h0a860000000001,  // 3333  r3 = move loaded  +1
    56'h6c000800030401,  // 3334  call shifted_right  +1
    56'h08000080000000,  // 3335  r0 = move r4
    56'h5000000000bcd0,  // 3336  loaded = load derived_nonce  +16
    56'h00000000000000,  // 3337  nop
    56'h16800000000001,  // 3338  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3339  f1 = test_zero r0  +2
    56'h44020820000300,  // 3340  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3341  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3342  report f1, 15
    56'h58040000001100,  // 3343  c2 = count 68
    56'h7800132002f302,  // 3344  derived_nonce = split c2  +2
    56'h58040000001000,  // 3345  c2 = count 64
    56'h78001400000002,  // 3346  sha2_begin c2  +2
    56'h780004a0000002,  // 3347  sha2_finish  +2
    56'h6c00180000f641,  // 3348  call scrub  +1
    56'h70002000000001,  // 3349  return  +1
    // multiple_of_n
    56'h50000000022006,  // 3350  loaded = load n  +6
    56'h09800000000000,  // 3351  r0 = move #0
    56'h0a820000000000,  // 3352  r1 = move loaded
    56'h500000000221c6,  // 3353  loaded = load n, 7  +6
    56'h09840000000340,  // 3354  r2 = move constant[13]
    56'h0a860000000000,  // 3355  r3 = move loaded
    56'h50000000022382,  // 3356  loaded = load n, 14  +2
    56'h00000000000000,  // 3357  nop
    56'h0a880000000000,  // 3358  r4 = move loaded
    56'h50000000003706,  // 3359  loaded = load factor  +6
    56'h00000000000000,  // 3360  nop
    56'h0a8a0000000000,  // 3361  r5 = move loaded
    56'h500000000038c1,  // 3362  loaded = load factor, 7  +1
    56'h00000000000000,  // 3363  nop
    56'h0a8c0000000001,  // 3364  r6 = move loaded  +1
    56'h2c001040000000,  // 3365  set_modulus r2, r2
    56'h200208a0000000,  // 3366  r1 = multiply r1, r5
    56'h200008c0000001,  // 3367  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 3368  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 3369  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 3370  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 3371  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 3372  blinded = store r1  +14
    56'h00000000000001,  // 3373  nop  +1
    56'h50000000003b07,  // 3374  loaded = load blinded, 7  +7
    56'h200220c0000000,  // 3375  r1 = multiply r4, r6
    56'h0a820000000001,  // 3376  r1 = move loaded  +1
    56'h18000800000001,  // 3377  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 3378  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 3379  blinded = store r0, 7  +14
    56'h00000000000001,  // 3380  nop  +1
    56'h50000000003cc7,  // 3381  loaded = load blinded, 14  +7
    56'h00000000000000,  // 3382  nop
    56'h0a800000000001,  // 3383  r0 = move loaded  +1
    56'h18000060000001,  // 3384  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 3385  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 3386  blinded = store r0, 14  +10
    56'h00000000000001,  // 3387  nop  +1
    56'h50000000003e83,  // 3388  loaded = load blinded, 21  +3
    56'h00000000000000,  // 3389  nop
    56'h0a800000000001,  // 3390  r0 = move loaded  +1
    56'h18000020000001   // 3391  r0 = add_modular r0, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
  );

  localparam logic [3583:0] Instructions53 = {
    56'h54000000003e84,  // 3392  blinded = store r0, 21  +4
    56'h00000000000001,  // 3393  nop  +1
    56'h70000800000001,  // 3394  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002e40,  // 3395  loaded = load operand6
    56'h00000000000000,  // 3396  nop
    56'h5e840000001002,  // 3397  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3398  sha2_begin c2  +2
    56'h6c0008000383c1,  // 3399  call _begin_mac  +1
    56'h58040000000040,  // 3400  c2 = count 1
    56'h7800142001cc02,  // 3401  sha2_absorb c2, separators  +2
    56'h6c001800038581,  // 3402  call _update_key  +1
    56'h6c00180000f641,  // 3403  call scrub  +1
    56'h70002000000001,  // 3404  return  +1
    // _ladder
    56'h180c30c0000000,  // 3405  r6 = add_modular r6, r6
    56'h28102080000000,  // 3406  r8 = square r4
    56'h280c30c0000000,  // 3407  r6 = square r6
    56'h09920000000000,  // 3408  r9 = move #0
    56'h34040060000000,  // 3409  f2 = test_negative r3
    56'h08160120000001,  // 3410  r11 = move r9  +1
    56'h440410400000c7,  // 3411  f2 = logic f2, f2, 3  +7
    56'h18084100000000,  // 3412  r4 = add_modular r8, r8
    56'h200820c0000000,  // 3413  r4 = multiply r4, r6
    56'h18082100000000,  // 3414  r4 = add_modular r4, r8
    56'h280c30c0000000,  // 3415  r6 = square r6
    56'h180820e0000001,  // 3416  r4 = add_modular r4, r7  +1
    56'h180e2080000001,  // 3417  r7 = add_modular r4, r4  +1
    56'h28102080000000,  // 3418  r8 = square r4
    56'h081c00e0000007,  // 3419  r14 = move r7  +7
    56'h081a00c0000004,  // 3420  r13 = move r6  +4
    56'h1c104080000001,  // 3421  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001,  // 3422  r8 = subtract_modular r8, r4  +1
    56'h1c084080000001,  // 3423  r4 = subtract_modular r8, r4  +1
    56'h28102080000000,  // 3424  r8 = square r4
    56'h20143880000000,  // 3425  r10 = multiply r7, r4
    56'h0818008000000c,  // 3426  r12 = move r4  +12
    56'h68000004036301,  // 3427  skip to 3468 unless f2  +1
    56'h440400000003c0,  // 3428  f2 = logic 15
    56'h5c0400600083c0,  // 3429  c2 = count_from r3, 527
    56'h08060120000000,  // 3430  r3 = move r9
    56'h08080080000000,  // 3431  r4 = move r4
    56'h080c00c0000000,  // 3432  r6 = move r6
    56'h080e00e0000000,  // 3433  r7 = move r7
    56'h08100100000000,  // 3434  r8 = move r8
    56'h08120140000001,  // 3435  r9 = move r10  +1
    56'h400610000c4042,  // 3436  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3437  f4 = logic f3, f2, 6
    56'h08942068000003,  // 3438  r10 = move f4 ? r3 : r4  +3
    56'h089e1888000000,  // 3439  r15 = move f4 ? r4 : r3
    56'h181e3120000000,  // 3440  r15 = add_modular r6, r9
    56'h201e7900000000,  // 3441  r15 = multiply r15, r8
    56'h20145100000000,  // 3442  r10 = multiply r10, r8
    56'h202031e0000000,  // 3443  r16 = multiply r6, r15
    56'h289e78c800000c,  // 3444  r15 = square f4 ? r6 : r15  +12
    56'h1c227a00000000,  // 3445  r17 = subtract_modular r15, r16
    56'h1c225200000000,  // 3446  r17 = subtract_modular r10, r16
    56'h20147a20000000,  // 3447  r10 = multiply r15, r17
    56'h20205220000000,  // 3448  r16 = multiply r10, r17
    56'h20208a00000004,  // 3449  r16 = multiply r17, r16  +4
    56'h20067a00000001,  // 3450  r3 = multiply r15, r16  +1
    56'h18148940000001,  // 3451  r10 = add_modular r17, r10  +1
    56'h1c0e51e0000003,  // 3452  r7 = subtract_modular r10, r15  +3
    56'h18148140000000,  // 3453  r10 = add_modular r16, r10
    56'h18208140000000,  // 3454  r16 = add_modular r16, r10
    56'h28105140000000   // 3455  r8 = square r10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions53)) u_instructions53 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[53])
  );

  localparam logic [3583:0] Instructions54 = {
    56'h20123940000000,  // 3456  r9 = multiply r7, r10
    56'h200c81e0000000,  // 3457  r6 = multiply r16, r15
    56'h44041800000300,  // 3458  f2 = logic f3, 12
    56'h18081940000000,  // 3459  r4 = add_modular r3, r10
    56'h60001020035b01,  // 3460  loop c2 to 3436  +1
    56'h00000000000008,  // 3461  nop  +8
    56'h440410400000c0,  // 3462  f2 = logic f2, f2, 3
    56'h08961884000000,  // 3463  r11 = move f2 ? r4 : r3
    56'h08982064000000,  // 3464  r12 = move f2 ? r3 : r4
    56'h18063120000000,  // 3465  r3 = add_modular r6, r9
    56'h081c00e0000000,  // 3466  r14 = move r7
    56'h089a3064000001,  // 3467  r13 = move f2 ? r3 : r6  +1
    56'h08100160000000,  // 3468  r8 = move r11
    56'h08120180000000,  // 3469  r9 = move r12
    56'h081401a0000000,  // 3470  r10 = move r13
    56'h081601c0000001,  // 3471  r11 = move r14  +1
    56'h70001800000001,  // 3472  return  +1
    // store_point
    56'h2006004000000d,  // 3473  r3 = multiply r0, r2  +13
    56'h2186180000030d,  // 3474  r3 = multiply r3, #1  +13
    56'h08060060000001,  // 3475  r3 = move r3  +1
    56'h54000060002e90,  // 3476  result0 = store r3  +16
    56'h00000000000001,  // 3477  nop  +1
    56'h2000004000000d,  // 3478  r0 = multiply r0, r2  +13
    56'h2180000000030d,  // 3479  r0 = multiply r0, #1  +13
    56'h08000000000000,  // 3480  r0 = move r0
    56'h50000000002e90,  // 3481  loaded = load result0  +16
    56'h00000000000000,  // 3482  nop
    56'h16800000000001,  // 3483  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3484  f2 = test_zero r0  +2
    56'h44041040000300,  // 3485  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3486  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3487  report f2, 15
    56'h2000084000000d,  // 3488  r0 = multiply r1, r2  +13
    56'h2180000000030d,  // 3489  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3490  r0 = move r0  +1
    56'h540000000032d0,  // 3491  result1 = store r0  +16
    56'h00000000000001,  // 3492  nop  +1
    56'h2000084000000d,  // 3493  r0 = multiply r1, r2  +13
    56'h2180000000030d,  // 3494  r0 = multiply r0, #1  +13
    56'h08000000000000,  // 3495  r0 = move r0
    56'h500000000032d0,  // 3496  loaded = load result1  +16
    56'h00000000000000,  // 3497  nop
    56'h16800000000001,  // 3498  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3499  f2 = test_zero r0  +2
    56'h44041040000300,  // 3500  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3501  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3502  report f2, 15
    56'h6c001800022c01,  // 3503  call _modulo_p  +1
    56'h080000a0000000,  // 3504  r0 = move r5
    56'h50000000020010,  // 3505  loaded = load p  +16
    56'h00000000000000,  // 3506  nop
    56'h0a820000000000,  // 3507  r1 = move loaded
    56'h50000000002e90,  // 3508  loaded = load result0  +16
    56'h00000000000000,  // 3509  nop
    56'h0a840000000000,  // 3510  r2 = move loaded
    56'h500000000032d0,  // 3511  loaded = load result1  +16
    56'h20081000000000,  // 3512  r4 = multiply r2, r0
    56'h0a840000000000,  // 3513  r2 = move loaded
    56'h14061020000000,  // 3514  r3 = subtract r2, r1
    56'h200a1000000000,  // 3515  r5 = multiply r2, r0
    56'h50000000024010,  // 3516  loaded = load a  +16
    56'h280c2080000000,  // 3517  r6 = square r4
    56'h0a8c0000000000,  // 3518  r6 = move loaded
    56'h280e28a0000000   // 3519  r7 = square r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions54)) u_instructions54 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[54])
  );

  localparam logic [3583:0] Instructions55 = {
    56'h20103000000000,  // 3520  r8 = multiply r6, r0
    56'h50000000024810,  // 3521  loaded = load b  +16
    56'h180c3100000000,  // 3522  r6 = add_modular r6, r8
    56'h0a880000000000,  // 3523  r4 = move loaded
    56'h20003080000000,  // 3524  r0 = multiply r6, r4
    56'h20022000000000,  // 3525  r1 = multiply r4, r0
    56'h34060060000000,  // 3526  f3 = test_negative r3
    56'h14001020000000,  // 3527  r0 = subtract r2, r1
    56'h380400a0000000,  // 3528  f2 = test_zero r5
    56'h34080000000001,  // 3529  f4 = test_negative r0  +1
    56'h440410400000c7,  // 3530  f2 = logic f2, f2, 3  +7
    56'h18000020000001,  // 3531  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 3532  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 3533  f5 = test_zero r0  +2
    56'h44062860000200,  // 3534  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3535  f3 = logic f3, f4, 8
    56'h44041840000200,  // 3536  f2 = logic f3, f2, 8
    56'h44041040000300,  // 3537  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3538  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3539  report f2, 15
    56'h70002000000001,  // 3540  return  +1
    // _respond
    56'h6c00200002bd01,  // 3541  call modulo_n  +1
    56'h08000020000000,  // 3542  r0 = move r1
    56'h08020040000000,  // 3543  r1 = move r2
    56'h081c0000000000,  // 3544  r14 = move r0
    56'h080a0020000001,  // 3545  r5 = move r1  +1
    56'h6c00200002c081,  // 3546  call cut_digest  +1
    56'h08040080000000,  // 3547  r2 = move r4
    56'h0b080000000000,  // 3548  r4 = move random
    56'h098800000007c0,  // 3549  r4 = move constant[31]
    56'h20082000000000,  // 3550  r4 = multiply r4, r0
    56'h200a200000000c,  // 3551  r5 = multiply r4, r0  +12
    56'h38020080000002,  // 3552  f1 = test_zero r4  +2
    56'h08882002000000,  // 3553  r4 = move f1 ? r0 : r4
    56'h50000000009f90,  // 3554  loaded = load nonce_x  +16
    56'h20082060000000,  // 3555  r4 = multiply r4, r3
    56'h0a860000000000,  // 3556  r3 = move loaded
    56'h200c2040000000,  // 3557  r6 = multiply r4, r2
    56'h200e1800000000,  // 3558  r7 = multiply r3, r0
    56'h09840000000000,  // 3559  r2 = move #0
    56'h20062040000000,  // 3560  r3 = multiply r4, r2
    56'h098600000007ca,  // 3561  r3 = move constant[31]  +10
    56'h200630e0000000,  // 3562  r3 = multiply r6, r7
    56'h20061800000000,  // 3563  r3 = multiply r3, r0
    56'h200c180000000b,  // 3564  r6 = multiply r3, r0  +11
    56'h20101800000000,  // 3565  r8 = multiply r3, r0
    56'h50000000005b8e,  // 3566  loaded = load blinded_key  +14
    56'h200a40a0000000,  // 3567  r5 = multiply r8, r5
    56'h0a8a0000000000,  // 3568  r5 = move loaded
    56'h50000000005f4a,  // 3569  loaded = load blinded_key, 15  +10
    56'h20062900000000,  // 3570  r3 = multiply r5, r8
    56'h0a900000000001,  // 3571  r8 = move loaded  +1
    56'h200840a0000002,  // 3572  r4 = multiply r8, r5  +2
    56'h20083060000007,  // 3573  r4 = multiply r6, r3  +7
    56'h18062060000002,  // 3574  r3 = add_modular r4, r3  +2
    56'h18061880000000,  // 3575  r3 = add_modular r3, r4
    56'h5000000000394e,  // 3576  loaded = load blinded  +14
    56'h5c040020008340,  // 3577  c2 = count_from r1, 525
    56'h0a820000000000,  // 3578  r1 = move loaded
    56'h50000000003d0a,  // 3579  loaded = load blinded, 15  +10
    56'h200208c0000000,  // 3580  r1 = multiply r1, r6
    56'h0a820000000001,  // 3581  r1 = move loaded  +1
    56'h2004088000000a,  // 3582  r2 = multiply r1, r4  +10
    56'h18021020000002   // 3583  r1 = add_modular r2, r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions55)) u_instructions55 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[55])
  );

  localparam logic [2575:0] Instructions56 = {
    56'h18020840000001,  // 3584  r1 = add_modular r1, r2  +1
    56'h30000020000000,  // 3585  divider = divide r0, r1
    56'h00000000000004,  // 3586  nop  +4
    56'h60001060038081,  // 3587  loop c2 to 3586  +1
    56'h00000000000001,  // 3588  nop  +1
    56'h04000000000000,  // 3589  r0 = quotient divider
    56'h21803800000300,  // 3590  r0 = multiply r7, #1
    56'h2000180000000c,  // 3591  r0 = multiply r3, r0  +12
    56'h08000000000000,  // 3592  r0 = move r0
    56'h21820000000300,  // 3593  r1 = multiply r0, #1
    56'h54000000002e90,  // 3594  result0 = store r0  +16
    56'h08000020000001,  // 3595  r0 = move r1  +1
    56'h540000000032d0,  // 3596  result1 = store r0  +16
    56'h00000000000001,  // 3597  nop  +1
    56'h70001800000001,  // 3598  return  +1
    // _begin_mac
    56'h58040000001000,  // 3599  c2 = count 64
    56'h7800146002a002,  // 3600  sha2_inner_key c2, mac_key  +2
    56'h50000000002e40,  // 3601  loaded = load operand6
    56'h00000000000000,  // 3602  nop
    56'h5e840000001002,  // 3603  c2 = count_from loaded, 64  +2
    56'h7800142002b002,  // 3604  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3605  return  +1
    // _update_key
    56'h58040000001000,  // 3606  c2 = count 64
    56'h780014a0031502,  // 3607  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3608  c2 = count 64
    56'h7800148002a002,  // 3609  sha2_outer_key c2, mac_key  +2
    56'h50000000002e40,  // 3610  loaded = load operand6
    56'h00000000000000,  // 3611  nop
    56'h5e840000001002,  // 3612  c2 = count_from loaded, 64  +2
    56'h78001420031502,  // 3613  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3614  c2 = count 64
    56'h780014a002a002,  // 3615  mac_key = sha2_finish c2  +2
    56'h6c001000038881,  // 3616  call _update_value  +1
    56'h70001800000001,  // 3617  return  +1
    // _update_value
    56'h6c0008000383c1,  // 3618  call _begin_mac  +1
    56'h58040000001000,  // 3619  c2 = count 64
    56'h780014a0031502,  // 3620  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3621  c2 = count 64
    56'h7800148002a002,  // 3622  sha2_outer_key c2, mac_key  +2
    56'h50000000002e40,  // 3623  loaded = load operand6
    56'h00000000000000,  // 3624  nop
    56'h5e840000001002,  // 3625  c2 = count_from loaded, 64  +2
    56'h78001420031502,  // 3626  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3627  c2 = count 64
    56'h780014a002b002,  // 3628  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3629  return  +1
  };
  karat_rom_page #(.Width(56), .Words(46), .AddressBits(6), .Contents(Instructions56)) u_instructions56 (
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
