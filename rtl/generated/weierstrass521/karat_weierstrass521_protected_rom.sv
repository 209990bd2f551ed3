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
    56'h6c000000016481,  //  100  call absorb_message  +1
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
    56'h6c000000016b01,  //  273  call sign_deterministically  +1
    56'h7c000000000001,  //  274  halt  +1
    // ecdsa_sign_message
    56'h6c001000018b81,  //  275  call hashed_message  +1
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
    56'h6c000000019b01,  //  296  call multiple_of_n  +1
    56'h5000000000394f,  //  297  loaded = load blinded  +15
    56'h00000000000000,  //  298  nop
    56'h0a800000000001,  //  299  r0 = move loaded  +1
    56'h54000000003fcf,  //  300  witness = store r0  +15
    56'h50000000003d49,  //  301  loaded = load blinded, 16  +9
    56'h00000000000000,  //  302  nop
    56'h0a800000000001,  //  303  r0 = move loaded  +1
    56'h540000000043c9,  //  304  witness = store r0, 16  +9
    56'h00000000000001,  //  305  nop  +1
    56'h6c000000019b01,  //  306  call multiple_of_n  +1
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
    56'h6c001000018b81,  //  335  call hashed_message  +1
    56'h6c000800011681,  //  336  call _sign  +1
    56'h44020800000300,  //  337  f1 = logic f1, 12
    56'h440208200000c0,  //  338  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  339  report f1, 7
    56'h7c000000000001,  //  340  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000018b81,  //  341  call hashed_message  +1
    56'h6c000000016b01,  //  342  call sign_deterministically  +1
    56'h7c000000000001,  //  343  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  344  report 7
    56'h6c001000018b81,  //  345  call hashed_message  +1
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
    56'h6c00100001a641,  //  796  call _multiply_generator  +1
    56'h7c000000000001,  //  797  halt  +1
    // ecdsa_public
    56'h6c00100001a641,  //  798  call _multiply_generator  +1
    56'h7c000000000001,  //  799  halt  +1
    // ecdh_generate
    56'h6c00000001ae41,  //  800  call _generate_on_curve  +1
    56'h7c000000000001,  //  801  halt  +1
    // ecdsa_generate
    56'h6c00000001ae41,  //  802  call _generate_on_curve  +1
    56'h7c000000000001,  //  803  halt  +1
    // abort
    56'h6c00000001f001,  //  804  call clear_working_values  +1
    56'h74000000000140,  //  805  report 5
    56'h7c000000000001,  //  806  halt  +1
    // zeroize
    56'h6c00000001f001,  //  807  call clear_working_values  +1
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
    56'h6c001800020c01,  //  830  call _selected_reaches_n  +1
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
    56'h6c002000021101,  //  835  call _is_on_curve  +1
    56'h44021000000300,  //  836  f1 = logic f2, 12
    56'h6c002000021101,  //  837  call _is_on_curve  +1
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
    56'h6c002000021901,  //  864  call _has_order_n  +1
    56'h44021000000300,  //  865  f1 = logic f2, 12
    56'h6c002000021901,  //  866  call _has_order_n  +1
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
    56'h6c0018000221c1,  //  879  call multiple_of_n  +1
    56'h5000000000394f,  //  880  loaded = load blinded  +15
    56'h00000000000000,  //  881  nop
    56'h0a800000000001,  //  882  r0 = move loaded  +1
    56'h54000000003fcf,  //  883  witness = store r0  +15
    56'h50000000003d49,  //  884  loaded = load blinded, 16  +9
    56'h00000000000000,  //  885  nop
    56'h0a800000000001,  //  886  r0 = move loaded  +1
    56'h540000000043c9,  //  887  witness = store r0, 16  +9
    56'h00000000000001,  //  888  nop  +1
    56'h6c0018000221c1,  //  889  call multiple_of_n  +1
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
    56'h6c001800022d01,  //  913  call _modulo_p  +1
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
    56'h6c001800023081,  //  927  call _store  +1
    56'h6c001800022d01,  //  928  call _modulo_p  +1
    56'h080000a0000000,  //  929  r0 = move r5
    56'h500000000018d0,  //  930  loaded = load operand0  +16
    56'h00000000000000,  //  931  nop
    56'h0a820000000001,  //  932  r1 = move loaded  +1
    56'h20020800000000,  //  933  r1 = multiply r1, r0
    56'h50000000001d10,  //  934  loaded = load operand1  +16
    56'h00000000000000,  //  935  nop
    56'h0a840000000001,  //  936  r2 = move loaded  +1
    56'h2004100000000d,  //  937  r2 = multiply r2, r0  +13
    56'h6c001800023701,  //  938  call _check  +1
    56'h6c002000024441,  //  939  call _ladder  +1
    56'h08000000000000,  //  940  r0 = move r0
    56'h08020020000000,  //  941  r1 = move r1
    56'h08040040000000,  //  942  r2 = move r2
    56'h44020800000300,  //  943  f1 = logic f1, 12
    56'h6c002800027601,  //  944  call _release  +1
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
    56'h6c000800027841,  //  963  call _digest_misfits  +1
    56'h44021000000300,  //  964  f1 = logic f2, 12
    56'h6c000800027841,  //  965  call _digest_misfits  +1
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
    56'h6c000800028301,  //  979  call _draw_nonce  +1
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
    56'h6c001800020c01,  // 1064  call _selected_reaches_n  +1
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
    56'h6c001000029641,  // 1124  call multiple_of_n  +1
    56'h50000000005b8f,  // 1125  loaded = load blinded_key  +15
    56'h00000000000000,  // 1126  nop
    56'h0a800000000001,  // 1127  r0 = move loaded  +1
    56'h54000000003fcf,  // 1128  witness = store r0  +15
    56'h50000000005f89,  // 1129  loaded = load blinded_key, 16  +9
    56'h00000000000000,  // 1130  nop
    56'h0a800000000001,  // 1131  r0 = move loaded  +1
    56'h540000000043c9,  // 1132  witness = store r0, 16  +9
    56'h00000000000001,  // 1133  nop  +1
    56'h6c001000029641,  // 1134  call multiple_of_n  +1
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
    56'h6c001800022d01,  // 1158  call _modulo_p  +1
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
    56'h6c001800023081,  // 1172  call _store  +1
    56'h6c001800022d01,  // 1173  call _modulo_p  +1
    56'h080000a0000000,  // 1174  r0 = move r5
    56'h50000000025010,  // 1175  loaded = load gx  +16
    56'h00000000000000,  // 1176  nop
    56'h0a820000000001,  // 1177  r1 = move loaded  +1
    56'h20020800000000,  // 1178  r1 = multiply r1, r0
    56'h50000000025810,  // 1179  loaded = load gy  +16
    56'h00000000000000,  // 1180  nop
    56'h0a840000000001,  // 1181  r2 = move loaded  +1
    56'h2004100000000d,  // 1182  r2 = multiply r2, r0  +13
    56'h6c001800023701,  // 1183  call _check  +1
    56'h6c002000024441,  // 1184  call _ladder  +1
    56'h08000000000000,  // 1185  r0 = move r0
    56'h08020020000000,  // 1186  r1 = move r1
    56'h08040040000001,  // 1187  r2 = move r2  +1
    56'h6c00100002a181,  // 1188  call _finish  +1
    56'h44021000000300,  // 1189  f1 = logic f2, 12
    56'h70000800000001,  // 1190  return  +1
    // _decide
    56'h50000000002150,  // 1191  loaded = load operand2  +16
    56'h00000000000000,  // 1192  nop
    56'h0a800000000000,  // 1193  r0 = move loaded
    56'h50000000002590,  // 1194  loaded = load operand3  +16
    56'h08020000000000,  // 1195  r1 = move r0
    56'h0a960000000001,  // 1196  r11 = move loaded  +1
    56'h6c00080002bb81,  // 1197  call _require_scalar  +1
    56'h08020160000001,  // 1198  r1 = move r11  +1
    56'h6c00080002bb81,  // 1199  call _require_scalar  +1
    56'h6c00200002be81,  // 1200  call modulo_n  +1
    56'h08180020000000,  // 1201  r12 = move r1
    56'h081a0040000000,  // 1202  r13 = move r2
    56'h081c0180000000,  // 1203  r14 = move r12
    56'h080a01a0000001,  // 1204  r5 = move r13  +1
    56'h6c00200002c201,  // 1205  call cut_digest  +1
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
    56'h20000180000000,  // 1216  r0 = multiply r0, r12
    56'h2800000000000c,  // 1217  r0 = square r0  +12
    56'h20002000000000,  // 1218  r0 = multiply r4, r0
    56'h200800a000000d,  // 1219  r4 = multiply r0, r5  +13
    56'h20001880000000,  // 1220  r0 = multiply r3, r4
    56'h2000008000000c,  // 1221  r0 = multiply r0, r4  +12
    56'h21a40000000300,  // 1222  r18 = multiply r0, #1
    56'h21a6000000030d,  // 1223  r19 = multiply r0, #1  +13
    56'h6c001800022d01,  // 1224  call _modulo_p  +1
    56'h081800a0000001,  // 1225  r12 = move r5  +1
    56'h6c00080002ca01,  // 1226  call given_point  +1
    56'h38040240000000,  // 1227  f2 = test_zero r18
    56'h080c0240000001,  // 1228  r6 = move r18  +1
    56'h6c00080002da41,  // 1229  call _recode_first  +1
    56'h44082000000300,  // 1230  f4 = logic f4, 12
    56'h440a1800000300,  // 1231  f5 = logic f3, 12
    56'h080c0260000001,  // 1232  r6 = move r19  +1
    56'h6c00080002de41,  // 1233  call _recode_second  +1
    56'h44061800000300,  // 1234  f3 = logic f3, 12
    56'h440c3000000300,  // 1235  f6 = logic f6, 12
    56'h6c001800022d01,  // 1236  call _modulo_p  +1
    56'h080000a0000000,  // 1237  r0 = move r5
    56'h50000000024010,  // 1238  loaded = load a  +16
    56'h00000000000000,  // 1239  nop
    56'h0a860000000001,  // 1240  r3 = move loaded  +1
    56'h20101800000000,  // 1241  r8 = multiply r3, r0
    56'h50000000025010,  // 1242  loaded = load gx  +16
    56'h08120100000000,  // 1243  r9 = move r8
    56'h0a860000000001,  // 1244  r3 = move loaded  +1
    56'h20141800000000,  // 1245  r10 = multiply r3, r0
    56'h50000000025810,  // 1246  loaded = load gy  +16
    56'h00000000000000,  // 1247  nop
    56'h0a860000000001,  // 1248  r3 = move loaded  +1
    56'h20161800000000,  // 1249  r11 = multiply r3, r0
    56'h500000000018d0,  // 1250  loaded = load operand0  +16
    56'h00000000000000,  // 1251  nop
    56'h0a860000000001,  // 1252  r3 = move loaded  +1
    56'h20181800000000,  // 1253  r12 = multiply r3, r0
    56'h50000000001d10,  // 1254  loaded = load operand1  +16
    56'h00000000000000,  // 1255  nop
    56'h0a860000000001,  // 1256  r3 = move loaded  +1
    56'h201a180000000d,  // 1257  r13 = multiply r3, r0  +13
    56'h6c00080002e241,  // 1258  call ladder_start  +1
    56'h081c00c0000000,  // 1259  r14 = move r6
    56'h081e0000000000,  // 1260  r15 = move r0
    56'h08200060000000,  // 1261  r16 = move r3
    56'h08220080000000,  // 1262  r17 = move r4
    56'h082400a0000000,  // 1263  r18 = move r5
    56'h081800e0000000,  // 1264  r12 = move r7
    56'h08140180000000,  // 1265  r10 = move r12
    56'h081601a0000000,  // 1266  r11 = move r13
    56'h08120100000001,  // 1267  r9 = move r8  +1
    56'h6c00080002e241,  // 1268  call ladder_start  +1
    56'h080000c0000000,  // 1269  r0 = move r6
    56'h08060000000000,  // 1270  r3 = move r0
    56'h08080060000000,  // 1271  r4 = move r3
    56'h08100080000000,  // 1272  r8 = move r4
    56'h080a00a0000000,  // 1273  r5 = move r5
    56'h080c00e0000000,  // 1274  r6 = move r7
    56'h50000000023800,  // 1275  loaded = load n_top_bit
    56'h441000000003c0,  // 1276  f8 = logic 15
    56'h0a8e0000000000,  // 1277  r7 = move loaded
    56'h440e00000003c0,  // 1278  f7 = logic 15
    56'h5c0200e00083c0   // 1279  c1 = count_from r7, 527
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h080e01c0000000,  // 1280  r7 = move r14
    56'h081201e0000000,  // 1281  r9 = move r15
    56'h08140200000000,  // 1282  r10 = move r16
    56'h08160220000000,  // 1283  r11 = move r17
    56'h08180240000000,  // 1284  r12 = move r18
    56'h081a0180000001,  // 1285  r13 = move r12  +1
    56'h401208000c4040,  // 1286  f9 = test_bit c1, bits0, 1
    56'h181c51a0000000,  // 1287  r14 = add_modular r10, r13
    56'h401408000cc840,  // 1288  f10 = test_bit c1, bits1, 1
    56'h201c51c0000000,  // 1289  r14 = multiply r10, r14
    56'h44164900000180,  // 1290  f11 = logic f9, f8, 6
    56'h089c48f6000000,  // 1291  r14 = move f11 ? r7 : r9
    56'h28a27156000000,  // 1292  r17 = square f11 ? r10 : r14
    56'h089c3936000000,  // 1293  r14 = move f11 ? r9 : r7
    56'h201e7180000000,  // 1294  r15 = multiply r14, r12
    56'h20207180000002,  // 1295  r16 = multiply r14, r12  +2
    56'h441650e0000180,  // 1296  f11 = logic f10, f7, 6
    56'h089c0076000001,  // 1297  r14 = move f11 ? r3 : r0  +1
    56'h202070a0000000,  // 1298  r16 = multiply r14, r5
    56'h181e20c0000000,  // 1299  r15 = add_modular r4, r6
    56'h08a01816000000,  // 1300  r16 = move f11 ? r0 : r3
    56'h202621e0000001,  // 1301  r19 = multiply r4, r15  +1
    56'h201c80a0000000,  // 1302  r14 = multiply r16, r5
    56'h28a87896000003,  // 1303  r20 = square f11 ? r4 : r15  +3
    56'h1c2081c0000001,  // 1304  r16 = subtract_modular r16, r14  +1
    56'h202a8a00000001,  // 1305  r21 = multiply r17, r16  +1
    56'h1c2479c0000000,  // 1306  r18 = subtract_modular r15, r14
    56'h200e89c0000001,  // 1307  r7 = multiply r17, r14  +1
    56'h20267a40000000,  // 1308  r19 = multiply r15, r18
    56'h202c91c0000005,  // 1309  r22 = multiply r18, r14  +5
    56'h2000a260000000,  // 1310  r0 = multiply r20, r19
    56'h1c207260000000,  // 1311  r16 = subtract_modular r14, r19
    56'h1c268260000000,  // 1312  r19 = subtract_modular r16, r19
    56'h201c8260000001,  // 1313  r14 = multiply r16, r19  +1
    56'h2022a260000000,  // 1314  r17 = multiply r20, r19
    56'h20207200000002,  // 1315  r16 = multiply r14, r16  +2
    56'h181e91e0000000,  // 1316  r15 = add_modular r18, r15
    56'h181eb2a0000000,  // 1317  r15 = add_modular r22, r21
    56'h1c167a20000000,  // 1318  r11 = subtract_modular r15, r17
    56'h20147a20000000,  // 1319  r10 = multiply r15, r17
    56'h181e9aa0000001,  // 1320  r15 = add_modular r19, r21  +1
    56'h201a59e0000000,  // 1321  r13 = multiply r11, r15
    56'h182081c0000000,  // 1322  r16 = add_modular r16, r14
    56'h281879e0000000,  // 1323  r12 = square r15
    56'h440e5000000300,  // 1324  f7 = logic f10, 12
    56'h1c108280000000,  // 1325  r8 = subtract_modular r16, r20
    56'h181c7220000000,  // 1326  r14 = add_modular r14, r17
    56'h181c8220000000,  // 1327  r14 = add_modular r16, r17
    56'h20087280000000,  // 1328  r4 = multiply r14, r20
    56'h44104800000300,  // 1329  f8 = logic f9, 12
    56'h200c41c0000000,  // 1330  r6 = multiply r8, r14
    56'h181239e0000000,  // 1331  r9 = add_modular r7, r15
    56'h180601c0000000,  // 1332  r3 = add_modular r0, r14
    56'h280a71c0000000,  // 1333  r5 = square r14
    56'h60000820014181,  // 1334  loop c1 to 1286  +1
    56'h0000000000000a,  // 1335  nop  +10
    56'h441041000000c0,  // 1336  f8 = logic f8, f8, 3
    56'h088e3930000000,  // 1337  r7 = move f8 ? r9 : r7
    56'h088a48f0000000,  // 1338  r5 = move f8 ? r7 : r9
    56'h181251a0000000,  // 1339  r9 = add_modular r10, r13
    56'h440e38e00000c0,  // 1340  f7 = logic f7, f7, 3
    56'h08925130000000,  // 1341  r9 = move f8 ? r9 : r10
    56'h0894006e000000,  // 1342  r10 = move f7 ? r3 : r0
    56'h0898180e000000   // 1343  r12 = move f7 ? r0 : r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h180020c0000000,  // 1344  r0 = add_modular r4, r6
    56'h080c0160000000,  // 1345  r6 = move r11
    56'h0896200e000000,  // 1346  r11 = move f7 ? r0 : r4
    56'h50000000021010,  // 1347  loaded = load p_r_squared  +16
    56'h44082000000300,  // 1348  f4 = logic f4, 12
    56'h0a9a0000000000,  // 1349  r13 = move loaded
    56'h50000000021800,  // 1350  loaded = load p_top_bit
    56'h440a2800000300,  // 1351  f5 = logic f5, 12
    56'h0a9c0000000000,  // 1352  r14 = move loaded
    56'h50000000024010,  // 1353  loaded = load a  +16
    56'h00000000000000,  // 1354  nop
    56'h0a800000000001,  // 1355  r0 = move loaded  +1
    56'h201e01a0000000,  // 1356  r15 = multiply r0, r13
    56'h50000000025010,  // 1357  loaded = load gx  +16
    56'h082001e0000000,  // 1358  r16 = move r15
    56'h0a800000000001,  // 1359  r0 = move loaded  +1
    56'h202201a0000000,  // 1360  r17 = multiply r0, r13
    56'h50000000025810,  // 1361  loaded = load gy  +16
    56'h00000000000000,  // 1362  nop
    56'h0a800000000001,  // 1363  r0 = move loaded  +1
    56'h202401a000000d,  // 1364  r18 = multiply r0, r13  +13
    56'h6c00080002e681,  // 1365  call _ladder_end  +1
    56'h08260080000000,  // 1366  r19 = move r4
    56'h08280060000000,  // 1367  r20 = move r3
    56'h082a0000000000,  // 1368  r21 = move r0
    56'h500000000018d0,  // 1369  loaded = load operand0  +16
    56'h080e0140000000,  // 1370  r7 = move r10
    56'h0a940000000000,  // 1371  r10 = move loaded
    56'h080a0180000000,  // 1372  r5 = move r12
    56'h202251a0000000,  // 1373  r17 = multiply r10, r13
    56'h50000000001d10,  // 1374  loaded = load operand1  +16
    56'h08120160000000,  // 1375  r9 = move r11
    56'h0a900000000000,  // 1376  r8 = move loaded
    56'h080c0100000000,  // 1377  r6 = move r8
    56'h202441a0000000,  // 1378  r18 = multiply r8, r13
    56'h082001e0000000,  // 1379  r16 = move r15
    56'h44081800000300,  // 1380  f4 = logic f3, 12
    56'h440a300000030a,  // 1381  f5 = logic f6, 12  +10
    56'h6c00080002e681,  // 1382  call _ladder_end  +1
    56'h08100080000000,  // 1383  r8 = move r4
    56'h080a0060000000,  // 1384  r5 = move r3
    56'h08120000000000,  // 1385  r9 = move r0
    56'h080801a0000001,  // 1386  r4 = move r13  +1
    56'h6c00080002f041,  // 1387  call law  +1
    56'h08140000000000,  // 1388  r10 = move r0
    56'h08160060000000,  // 1389  r11 = move r3
    56'h08080260000000,  // 1390  r4 = move r19
    56'h080c0280000000,  // 1391  r6 = move r20
    56'h080e02a0000000,  // 1392  r7 = move r21
    56'h080a0100000000,  // 1393  r5 = move r8
    56'h081800a0000000,  // 1394  r12 = move r5
    56'h081e0120000001,  // 1395  r15 = move r9  +1
    56'h6c00080002f301,  // 1396  call added  +1
    56'h08000060000000,  // 1397  r0 = move r3
    56'h08000000000000,  // 1398  r0 = move r0
    56'h08800104000000,  // 1399  r0 = move f2 ? r8 : r0
    56'h08860124000000,  // 1400  r3 = move f2 ? r9 : r0
    56'h50000000002150,  // 1401  loaded = load operand2  +16
    56'h30006860000000,  // 1402  divider = divide r13, r3
    56'h5c0201c0008342,  // 1403  c1 = count_from r14, 525  +2
    56'h00000000000004,  // 1404  nop  +4
    56'h60000860015f01,  // 1405  loop c1 to 1404  +1
    56'h00000000000001,  // 1406  nop  +1
    56'h04080000000001   // 1407  r4 = quotient divider  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h2808208000000d,  // 1408  r4 = square r4  +13
    56'h2006206000000d,  // 1409  r3 = multiply r4, r3  +13
    56'h2000006000000d,  // 1410  r0 = multiply r0, r3  +13
    56'h2180000000030d,  // 1411  r0 = multiply r0, #1  +13
    56'h6c00200002be81,  // 1412  call modulo_n  +1
    56'h2000002000000d,  // 1413  r0 = multiply r0, r1  +13
    56'h2180000000030d,  // 1414  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 1415  r0 = move r0  +1
    56'h54000000002e90,  // 1416  result0 = store r0  +16
    56'h00000000000001,  // 1417  nop  +1
    56'h50000000002e90,  // 1418  loaded = load result0  +16
    56'h00000000000000,  // 1419  nop
    56'h0a800000000000,  // 1420  r0 = move loaded
    56'h50000000002150,  // 1421  loaded = load operand2  +16
    56'h00000000000000,  // 1422  nop
    56'h16800000000001,  // 1423  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1424  f2 = test_zero r0  +2
    56'h70000000000001,  // 1425  return  +1
    // absorb_message
    56'h6c00080002fc81,  // 1426  call begin_chosen  +1
    56'h78000000000002,  // 1427  receive  +2
    56'h50000000000880,  // 1428  loaded = load chunk_length
    56'h09800000000381,  // 1429  r0 = move #256  +1
    56'h16800000000001,  // 1430  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1431  f1 = test_negative r0  +2
    56'h50000000000880,  // 1432  loaded = load chunk_length
    56'h09800000000381,  // 1433  r0 = move #256  +1
    56'h16800000000001,  // 1434  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1435  f2 = test_negative r0  +2
    56'h44040840000180,  // 1436  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1437  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1438  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1439  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1440  report f2, 15
    56'h68000002016901,  // 1441  skip to 1444 unless f1  +1
    56'h74000000000200,  // 1442  report 8
    56'h7c000000000001,  // 1443  halt  +1
    56'h40020000011200,  // 1444  f1 = test_bit chunk_length, 8
    56'h50000000000880,  // 1445  loaded = load chunk_length
    56'h00000000000000,  // 1446  nop
    56'h440208200000c0,  // 1447  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1448  c1 = count_from loaded, 256  +2
    56'h78000c20002302,  // 1449  sha2_absorb c1, chunk0  +2
    56'h680000020164c1,  // 1450  skip to 1427 unless f1  +1
    56'h70000000000001,  // 1451  return  +1
    // sign_deterministically
    56'h6c00080002fc81,  // 1452  call begin_chosen  +1
    56'h50000000023800,  // 1453  loaded = load n_top_bit
    56'h098000000003c0,  // 1454  r0 = move #3
    56'h0a820000000001,  // 1455  r1 = move loaded  +1
    56'h11860800000401,  // 1456  r3 = add r1, #8  +1
    56'h6c000800030581,  // 1457  call shifted_right  +1
    56'h54000080006a90,  // 1458  candidate_bytes0 = store r4  +16
    56'h00000000000001,  // 1459  nop  +1
    56'h50000000023800,  // 1460  loaded = load n_top_bit
    56'h098000000003c0,  // 1461  r0 = move #3
    56'h0a820000000001,  // 1462  r1 = move loaded  +1
    56'h11860800000401,  // 1463  r3 = add r1, #8  +1
    56'h6c000800030581,  // 1464  call shifted_right  +1
    56'h08020080000000,  // 1465  r1 = move r4
    56'h50000000006a90,  // 1466  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 1467  nop
    56'h16820800000001,  // 1468  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1469  f1 = test_zero r1  +2
    56'h44020820000300,  // 1470  f1 = logic f1, f1, 12
    56'h440208200000c0   // 1471  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h740000020003c0,  // 1472  report f1, 15
    56'h50000000002e00,  // 1473  loaded = load operand5
    56'h00000000000000,  // 1474  nop
    56'h0a820000000000,  // 1475  r1 = move loaded
    56'h50000000023800,  // 1476  loaded = load n_top_bit
    56'h10020820000001,  // 1477  r1 = add r1, r1  +1
    56'h10020820000001,  // 1478  r1 = add r1, r1  +1
    56'h10020820000001,  // 1479  r1 = add r1, r1  +1
    56'h16820800000001,  // 1480  r1 = subtract r1, loaded  +1
    56'h15800800000300,  // 1481  r0 = subtract r1, #1
    56'h500000000029d0,  // 1482  loaded = load operand4  +16
    56'h00000000000000,  // 1483  nop
    56'h0a860000000001,  // 1484  r3 = move loaded  +1
    56'h6c000800030581,  // 1485  call shifted_right  +1
    56'h080a0080000001,  // 1486  r5 = move r4  +1
    56'h6c00200002be81,  // 1487  call modulo_n  +1
    56'h200a282000000d,  // 1488  r5 = multiply r5, r1  +13
    56'h218a280000030d,  // 1489  r5 = multiply r5, #1  +13
    56'h540000a0006ed0,  // 1490  reduced_digest = store r5  +16
    56'h00000000000001,  // 1491  nop  +1
    56'h50000000002e00,  // 1492  loaded = load operand5
    56'h00000000000000,  // 1493  nop
    56'h0a8a0000000000,  // 1494  r5 = move loaded
    56'h50000000023800,  // 1495  loaded = load n_top_bit
    56'h100a28a0000001,  // 1496  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1497  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1498  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1499  r5 = subtract r5, loaded  +1
    56'h15802800000300,  // 1500  r0 = subtract r5, #1
    56'h500000000029d0,  // 1501  loaded = load operand4  +16
    56'h00000000000000,  // 1502  nop
    56'h0a860000000001,  // 1503  r3 = move loaded  +1
    56'h6c000800030581,  // 1504  call shifted_right  +1
    56'h08000080000001,  // 1505  r0 = move r4  +1
    56'h6c00200002be81,  // 1506  call modulo_n  +1
    56'h2000002000000d,  // 1507  r0 = multiply r0, r1  +13
    56'h21800000000300,  // 1508  r0 = multiply r0, #1
    56'h50000000006ed0,  // 1509  loaded = load reduced_digest  +16
    56'h00000000000000,  // 1510  nop
    56'h16800000000001,  // 1511  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1512  f1 = test_zero r0  +2
    56'h44020820000300,  // 1513  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1514  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1515  report f1, 15
    56'h09800000000381,  // 1516  r0 = move #256  +1
    56'h54000000007300,  // 1517  separators = store r0
    56'h00000000000001,  // 1518  nop  +1
    56'h09800000000380,  // 1519  r0 = move #256
    56'h50000000007300,  // 1520  loaded = load separators
    56'h00000000000000,  // 1521  nop
    56'h16800000000001,  // 1522  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1523  f1 = test_zero r0  +2
    56'h44020820000300,  // 1524  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1525  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1526  report f1, 15
    56'h58020000000500,  // 1527  c1 = count 20
    56'h78000a2000002c,  // 1528  random = seed c1  +44
    56'h6c00180000f641,  // 1529  call scrub  +1
    56'h58020000001100,  // 1530  c1 = count 68
    56'h78000b00034002,  // 1531  key = refresh c1  +2
    56'h6c002000030ac1,  // 1532  call _seed_nonces  +1
    56'h58020000003fc0,  // 1533  c1 = count 255
    56'h6c002000031d81,  // 1534  call _derive_nonce  +1
    56'h6c001000010641   // 1535  call selected_is_scalar  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h44020800000300,  // 1536  f1 = logic f1, 12
    56'h68000002018a81,  // 1537  skip to 1578 unless f1  +1
    56'h58040000000900,  // 1538  c2 = count 36
    56'h7800120000dc02,  // 1539  factor = entropy c2  +2
    56'h6c000800034701,  // 1540  call multiple_of_n  +1
    56'h5000000000394f,  // 1541  loaded = load blinded  +15
    56'h00000000000000,  // 1542  nop
    56'h0a800000000001,  // 1543  r0 = move loaded  +1
    56'h54000000003fcf,  // 1544  witness = store r0  +15
    56'h50000000003d49,  // 1545  loaded = load blinded, 16  +9
    56'h00000000000000,  // 1546  nop
    56'h0a800000000001,  // 1547  r0 = move loaded  +1
    56'h540000000043c9,  // 1548  witness = store r0, 16  +9
    56'h00000000000001,  // 1549  nop  +1
    56'h6c000800034701,  // 1550  call multiple_of_n  +1
    56'h5000000000394f,  // 1551  loaded = load blinded  +15
    56'h00000000000000,  // 1552  nop
    56'h0a800000000000,  // 1553  r0 = move loaded
    56'h50000000003fcf,  // 1554  loaded = load witness  +15
    56'h00000000000000,  // 1555  nop
    56'h16800000000001,  // 1556  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1557  f1 = test_zero r0  +2
    56'h44020820000300,  // 1558  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1559  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1560  report f1, 15
    56'h50000000003d49,  // 1561  loaded = load blinded, 16  +9
    56'h00000000000000,  // 1562  nop
    56'h0a800000000000,  // 1563  r0 = move loaded
    56'h500000000043c9,  // 1564  loaded = load witness, 16  +9
    56'h00000000000000,  // 1565  nop
    56'h16800000000001,  // 1566  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1567  f1 = test_zero r0  +2
    56'h44020820000300,  // 1568  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1569  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1570  report f1, 15
    56'h6c00180000f641,  // 1571  call scrub  +1
    56'h58040000001a00,  // 1572  c2 = count 104
    56'h7800134000e502,  // 1573  blinded = add_shares c2  +2
    56'h6c000800011681,  // 1574  call _sign  +1
    56'h44020800000300,  // 1575  f1 = logic f1, 12
    56'h68000002018a81,  // 1576  skip to 1578 unless f1  +1
    56'h7c000000000001,  // 1577  halt  +1
    56'h6c002000035241,  // 1578  call _reject_nonce  +1
    56'h60000820017f81,  // 1579  loop c1 to 1534  +1
    56'h74000000000380,  // 1580  report 14
    56'h70000000000001,  // 1581  return  +1
    // hashed_message
    56'h6c000000016481,  // 1582  call absorb_message  +1
    56'h50000000002e40,  // 1583  loaded = load operand6
    56'h098000000002c0,  // 1584  r0 = move #66
    56'h0a820000000001,  // 1585  r1 = move loaded  +1
    56'h158408000002c1,  // 1586  r2 = subtract r1, #66  +1
    56'h34020040000002,  // 1587  f1 = test_negative r2  +2
    56'h54800022002e00,  // 1588  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1589  nop  +1
    56'h50000000002e40,  // 1590  loaded = load operand6
    56'h098000000002c0,  // 1591  r0 = move #66
    56'h0a820000000000,  // 1592  r1 = move loaded
    56'h50000000002e00,  // 1593  loaded = load operand5
    56'h158408000002c1,  // 1594  r2 = subtract r1, #66  +1
    56'h34020040000002,  // 1595  f1 = test_negative r2  +2
    56'h08800022000001,  // 1596  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1597  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1598  f1 = test_zero r0  +2
    56'h44020820000300   // 1599  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h440208200000c0,  // 1600  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1601  report f1, 15
    56'h09800000000000,  // 1602  r0 = move #0
    56'h09820000000000,  // 1603  r1 = move #0
    56'h5400000000734f,  // 1604  digest_integer = store r0  +15
    56'h00000000000000,  // 1605  nop
    56'h54000020007740,  // 1606  digest_integer = store r1, 16
    56'h00000000000001,  // 1607  nop  +1
    56'h5000000000734f,  // 1608  loaded = load digest_integer  +15
    56'h00000000000000,  // 1609  nop
    56'h0a800000000001,  // 1610  r0 = move loaded  +1
    56'h15800000000001,  // 1611  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1612  f1 = test_zero r0  +2
    56'h44020820000300,  // 1613  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1614  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1615  report f1, 15
    56'h50000000007740,  // 1616  loaded = load digest_integer, 16
    56'h00000000000000,  // 1617  nop
    56'h0a800000000001,  // 1618  r0 = move loaded  +1
    56'h15800000000001,  // 1619  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1620  f1 = test_zero r0  +2
    56'h44020820000300,  // 1621  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1622  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1623  report f1, 15
    56'h50000000002e00,  // 1624  loaded = load operand5
    56'h00000000000000,  // 1625  nop
    56'h5e820000001082,  // 1626  c1 = count_from loaded, 66  +2
    56'h78000cc001cd02,  // 1627  digest_integer = sha2_finish_integer c1  +2
    56'h50000000007350,  // 1628  loaded = load digest_integer  +16
    56'h00000000000000,  // 1629  nop
    56'h0a800000000001,  // 1630  r0 = move loaded  +1
    56'h540000000029d0,  // 1631  operand4 = store r0  +16
    56'h00000000000001,  // 1632  nop  +1
    56'h50000000007350,  // 1633  loaded = load digest_integer  +16
    56'h00000000000000,  // 1634  nop
    56'h0a800000000000,  // 1635  r0 = move loaded
    56'h500000000029d0,  // 1636  loaded = load operand4  +16
    56'h00000000000000,  // 1637  nop
    56'h16800000000001,  // 1638  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1639  f1 = test_zero r0  +2
    56'h44020820000300,  // 1640  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1641  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1642  report f1, 15
    56'h70001000000001,  // 1643  return  +1
    // multiple_of_n
    56'h50000000022006,  // 1644  loaded = load n  +6
    56'h09800000000000,  // 1645  r0 = move #0
    56'h0a820000000000,  // 1646  r1 = move loaded
    56'h500000000221c6,  // 1647  loaded = load n, 7  +6
    56'h09840000000340,  // 1648  r2 = move constant[13]
    56'h0a860000000000,  // 1649  r3 = move loaded
    56'h50000000022382,  // 1650  loaded = load n, 14  +2
    56'h00000000000000,  // 1651  nop
    56'h0a880000000000,  // 1652  r4 = move loaded
    56'h50000000003706,  // 1653  loaded = load factor  +6
    56'h00000000000000,  // 1654  nop
    56'h0a8a0000000000,  // 1655  r5 = move loaded
    56'h500000000038c1,  // 1656  loaded = load factor, 7  +1
    56'h00000000000000,  // 1657  nop
    56'h0a8c0000000001,  // 1658  r6 = move loaded  +1
    56'h2c001040000000,  // 1659  set_modulus r2, r2
    56'h200208a0000000,  // 1660  r1 = multiply r1, r5
    56'h200008c0000001,  // 1661  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1662  r2 = multiply r3, r5  +2
    56'h200618c0000005   // 1663  r3 = multiply r3, r6  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h200a20a0000001,  // 1664  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 1665  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 1666  blinded = store r1  +14
    56'h00000000000001,  // 1667  nop  +1
    56'h50000000003b07,  // 1668  loaded = load blinded, 7  +7
    56'h200220c0000000,  // 1669  r1 = multiply r4, r6
    56'h0a820000000001,  // 1670  r1 = move loaded  +1
    56'h18000800000001,  // 1671  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1672  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 1673  blinded = store r0, 7  +14
    56'h00000000000001,  // 1674  nop  +1
    56'h50000000003cc7,  // 1675  loaded = load blinded, 14  +7
    56'h00000000000000,  // 1676  nop
    56'h0a800000000001,  // 1677  r0 = move loaded  +1
    56'h18000060000001,  // 1678  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1679  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 1680  blinded = store r0, 14  +10
    56'h00000000000001,  // 1681  nop  +1
    56'h50000000003e83,  // 1682  loaded = load blinded, 21  +3
    56'h00000000000000,  // 1683  nop
    56'h0a800000000001,  // 1684  r0 = move loaded  +1
    56'h18000020000001,  // 1685  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 1686  blinded = store r0, 21  +4
    56'h00000000000001,  // 1687  nop  +1
    56'h70000000000001,  // 1688  return  +1
    // _multiply_generator
    56'h50000000025010,  // 1689  loaded = load gx  +16
    56'h00000000000000,  // 1690  nop
    56'h0a800000000001,  // 1691  r0 = move loaded  +1
    56'h540000000018d0,  // 1692  operand0 = store r0  +16
    56'h00000000000001,  // 1693  nop  +1
    56'h50000000025010,  // 1694  loaded = load gx  +16
    56'h00000000000000,  // 1695  nop
    56'h0a800000000000,  // 1696  r0 = move loaded
    56'h500000000018d0,  // 1697  loaded = load operand0  +16
    56'h00000000000000,  // 1698  nop
    56'h16800000000001,  // 1699  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1700  f1 = test_zero r0  +2
    56'h44020820000300,  // 1701  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1702  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1703  report f1, 15
    56'h50000000025810,  // 1704  loaded = load gy  +16
    56'h00000000000000,  // 1705  nop
    56'h0a800000000001,  // 1706  r0 = move loaded  +1
    56'h54000000001d10,  // 1707  operand1 = store r0  +16
    56'h00000000000001,  // 1708  nop  +1
    56'h50000000025810,  // 1709  loaded = load gy  +16
    56'h00000000000000,  // 1710  nop
    56'h0a800000000000,  // 1711  r0 = move loaded
    56'h50000000001d10,  // 1712  loaded = load operand1  +16
    56'h00000000000000,  // 1713  nop
    56'h16800000000001,  // 1714  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1715  f1 = test_zero r0  +2
    56'h44020820000300,  // 1716  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1717  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1718  report f1, 15
    56'h6c00080000ce41,  // 1719  call point_mul  +1
    56'h70001000000001,  // 1720  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1721  c1 = count 4
    56'h78000a40014a02,  // 1722  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1723  c1 = count 20
    56'h78000a2000002c,  // 1724  random = seed c1  +44
    56'h6c00180000f641,  // 1725  call scrub  +1
    56'h58020000001fc0,  // 1726  c1 = count 127
    56'h58040000001100   // 1727  c2 = count 68
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h7800120001de02,  // 1728  drawn_key = entropy c2  +2
    56'h50000000007b80,  // 1729  loaded = load drawn_key, 16
    56'h09800000000440,  // 1730  r0 = move #16
    56'h0a860000000001,  // 1731  r3 = move loaded  +1
    56'h6c000800030581,  // 1732  call shifted_right  +1
    56'h54000080007b80,  // 1733  drawn_key = store r4, 16
    56'h09820000000481,  // 1734  r1 = move #527  +1
    56'h5000000000778f,  // 1735  loaded = load drawn_key  +15
    56'h00000000000000,  // 1736  nop
    56'h0a840000000000,  // 1737  r2 = move loaded
    56'h50000000007b80,  // 1738  loaded = load drawn_key, 16
    56'h54000040007bcf,  // 1739  drawn_integer = store r2  +15
    56'h0a840000000000,  // 1740  r2 = move loaded
    56'h50000000023800,  // 1741  loaded = load n_top_bit
    56'h54000040007fc0,  // 1742  drawn_integer = store r2, 16
    56'h16800800000001,  // 1743  r0 = subtract r1, loaded  +1
    56'h50000000007bd0,  // 1744  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1745  nop
    56'h0a860000000001,  // 1746  r3 = move loaded  +1
    56'h6c000800030581,  // 1747  call shifted_right  +1
    56'h5400008000d010,  // 1748  key = store r4  +16
    56'h00000000000001,  // 1749  nop  +1
    56'h50000000023800,  // 1750  loaded = load n_top_bit
    56'h09820000000481,  // 1751  r1 = move #527  +1
    56'h16800800000000,  // 1752  r0 = subtract r1, loaded
    56'h50000000007bd0,  // 1753  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1754  nop
    56'h0a860000000001,  // 1755  r3 = move loaded  +1
    56'h6c000800030581,  // 1756  call shifted_right  +1
    56'h08020080000000,  // 1757  r1 = move r4
    56'h5000000000d010,  // 1758  loaded = load key  +16
    56'h00000000000000,  // 1759  nop
    56'h16820800000001,  // 1760  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1761  f1 = test_zero r1  +2
    56'h44020820000300,  // 1762  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1763  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1764  report f1, 15
    56'h09820000000000,  // 1765  r1 = move #0
    56'h09840000000000,  // 1766  r2 = move #0
    56'h5400002000778f,  // 1767  drawn_key = store r1  +15
    56'h00000000000000,  // 1768  nop
    56'h54000040007b80,  // 1769  drawn_key = store r2, 16
    56'h00000000000001,  // 1770  nop  +1
    56'h5000000000778f,  // 1771  loaded = load drawn_key  +15
    56'h00000000000000,  // 1772  nop
    56'h0a820000000001,  // 1773  r1 = move loaded  +1
    56'h15820800000001,  // 1774  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1775  f1 = test_zero r1  +2
    56'h44020820000300,  // 1776  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1777  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1778  report f1, 15
    56'h50000000007b80,  // 1779  loaded = load drawn_key, 16
    56'h00000000000000,  // 1780  nop
    56'h0a820000000001,  // 1781  r1 = move loaded  +1
    56'h15820800000001,  // 1782  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1783  f1 = test_zero r1  +2
    56'h44020820000300,  // 1784  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1785  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1786  report f1, 15
    56'h09820000000000,  // 1787  r1 = move #0
    56'h09840000000000,  // 1788  r2 = move #0
    56'h54000020007bcf,  // 1789  drawn_integer = store r1  +15
    56'h00000000000000,  // 1790  nop
    56'h54000040007fc0   // 1791  drawn_integer = store r2, 16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h00000000000001,  // 1792  nop  +1
    56'h50000000007bcf,  // 1793  loaded = load drawn_integer  +15
    56'h00000000000000,  // 1794  nop
    56'h0a820000000001,  // 1795  r1 = move loaded  +1
    56'h15820800000001,  // 1796  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1797  f1 = test_zero r1  +2
    56'h44020820000300,  // 1798  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1799  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1800  report f1, 15
    56'h50000000007fc0,  // 1801  loaded = load drawn_integer, 16
    56'h00000000000000,  // 1802  nop
    56'h0a820000000001,  // 1803  r1 = move loaded  +1
    56'h15820800000001,  // 1804  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1805  f1 = test_zero r1  +2
    56'h44020820000300,  // 1806  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1807  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1808  report f1, 15
    56'h6c00180000f641,  // 1809  call scrub  +1
    56'h58040000001100,  // 1810  c2 = count 68
    56'h7800120001de02,  // 1811  drawn_key = entropy c2  +2
    56'h50000000007b80,  // 1812  loaded = load drawn_key, 16
    56'h09800000000440,  // 1813  r0 = move #16
    56'h0a860000000001,  // 1814  r3 = move loaded  +1
    56'h6c000800030581,  // 1815  call shifted_right  +1
    56'h54000080007b80,  // 1816  drawn_key = store r4, 16
    56'h09820000000481,  // 1817  r1 = move #527  +1
    56'h5000000000778f,  // 1818  loaded = load drawn_key  +15
    56'h00000000000000,  // 1819  nop
    56'h0a840000000000,  // 1820  r2 = move loaded
    56'h50000000007b80,  // 1821  loaded = load drawn_key, 16
    56'h54000040007bcf,  // 1822  drawn_integer = store r2  +15
    56'h0a840000000000,  // 1823  r2 = move loaded
    56'h50000000023800,  // 1824  loaded = load n_top_bit
    56'h54000040007fc0,  // 1825  drawn_integer = store r2, 16
    56'h16800800000001,  // 1826  r0 = subtract r1, loaded  +1
    56'h50000000007bd0,  // 1827  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1828  nop
    56'h0a860000000001,  // 1829  r3 = move loaded  +1
    56'h6c000800030581,  // 1830  call shifted_right  +1
    56'h5400008000d450,  // 1831  key_share = store r4  +16
    56'h00000000000001,  // 1832  nop  +1
    56'h50000000023800,  // 1833  loaded = load n_top_bit
    56'h09820000000481,  // 1834  r1 = move #527  +1
    56'h16800800000000,  // 1835  r0 = subtract r1, loaded
    56'h50000000007bd0,  // 1836  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1837  nop
    56'h0a860000000001,  // 1838  r3 = move loaded  +1
    56'h6c000800030581,  // 1839  call shifted_right  +1
    56'h08000080000000,  // 1840  r0 = move r4
    56'h5000000000d450,  // 1841  loaded = load key_share  +16
    56'h00000000000000,  // 1842  nop
    56'h16800000000001,  // 1843  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1844  f1 = test_zero r0  +2
    56'h44020820000300,  // 1845  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1846  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1847  report f1, 15
    56'h09800000000000,  // 1848  r0 = move #0
    56'h09820000000000,  // 1849  r1 = move #0
    56'h5400000000778f,  // 1850  drawn_key = store r0  +15
    56'h00000000000000,  // 1851  nop
    56'h54000020007b80,  // 1852  drawn_key = store r1, 16
    56'h00000000000001,  // 1853  nop  +1
    56'h5000000000778f,  // 1854  loaded = load drawn_key  +15
    56'h00000000000000   // 1855  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h0a800000000001,  // 1856  r0 = move loaded  +1
    56'h15800000000001,  // 1857  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1858  f1 = test_zero r0  +2
    56'h44020820000300,  // 1859  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1860  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1861  report f1, 15
    56'h50000000007b80,  // 1862  loaded = load drawn_key, 16
    56'h00000000000000,  // 1863  nop
    56'h0a800000000001,  // 1864  r0 = move loaded  +1
    56'h15800000000001,  // 1865  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1866  f1 = test_zero r0  +2
    56'h44020820000300,  // 1867  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1868  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1869  report f1, 15
    56'h09800000000000,  // 1870  r0 = move #0
    56'h09820000000000,  // 1871  r1 = move #0
    56'h54000000007bcf,  // 1872  drawn_integer = store r0  +15
    56'h00000000000000,  // 1873  nop
    56'h54000020007fc0,  // 1874  drawn_integer = store r1, 16
    56'h00000000000001,  // 1875  nop  +1
    56'h50000000007bcf,  // 1876  loaded = load drawn_integer  +15
    56'h00000000000000,  // 1877  nop
    56'h0a800000000001,  // 1878  r0 = move loaded  +1
    56'h15800000000001,  // 1879  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1880  f1 = test_zero r0  +2
    56'h44020820000300,  // 1881  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1882  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1883  report f1, 15
    56'h50000000007fc0,  // 1884  loaded = load drawn_integer, 16
    56'h00000000000000,  // 1885  nop
    56'h0a800000000001,  // 1886  r0 = move loaded  +1
    56'h15800000000001,  // 1887  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1888  f1 = test_zero r0  +2
    56'h44020820000300,  // 1889  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1890  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1891  report f1, 15
    56'h6c00180000f641,  // 1892  call scrub  +1
    56'h58040000001100,  // 1893  c2 = count 68
    56'h78001300034002,  // 1894  key = refresh c2  +2
    56'h6c001000010641,  // 1895  call selected_is_scalar  +1
    56'h44020800000300,  // 1896  f1 = logic f1, 12
    56'h6800000201ef41,  // 1897  skip to 1981 unless f1  +1
    56'h6c00100001a641,  // 1898  call _multiply_generator  +1
    56'h50000000002e8f,  // 1899  loaded = load result0  +15
    56'h00000000000000,  // 1900  nop
    56'h0a800000000000,  // 1901  r0 = move loaded
    56'h50000000003280,  // 1902  loaded = load result0, 16
    56'h5400000000800f,  // 1903  first_result0 = store r0  +15
    56'h0a800000000001,  // 1904  r0 = move loaded  +1
    56'h54000000008400,  // 1905  first_result0 = store r0, 16
    56'h500000000032cf,  // 1906  loaded = load result1  +15
    56'h00000000000000,  // 1907  nop
    56'h0a800000000000,  // 1908  r0 = move loaded
    56'h500000000036c0,  // 1909  loaded = load result1, 16
    56'h5400000000844f,  // 1910  first_result1 = store r0  +15
    56'h0a800000000001,  // 1911  r0 = move loaded  +1
    56'h54000000008840,  // 1912  first_result1 = store r0, 16
    56'h00000000000001,  // 1913  nop  +1
    56'h6c00100001a641,  // 1914  call _multiply_generator  +1
    56'h50000000002e8f,  // 1915  loaded = load result0  +15
    56'h00000000000000,  // 1916  nop
    56'h0a800000000000,  // 1917  r0 = move loaded
    56'h5000000000800f,  // 1918  loaded = load first_result0  +15
    56'h00000000000000   // 1919  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h16800000000000,  // 1920  r0 = subtract r0, loaded
    56'h50000000003280,  // 1921  loaded = load result0, 16
    56'h38020000000000,  // 1922  f1 = test_zero r0
    56'h0a800000000000,  // 1923  r0 = move loaded
    56'h50000000008400,  // 1924  loaded = load first_result0, 16
    56'h00000000000000,  // 1925  nop
    56'h16800000000001,  // 1926  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1927  f2 = test_zero r0  +2
    56'h44020840000200,  // 1928  f1 = logic f1, f2, 8
    56'h500000000032cf,  // 1929  loaded = load result1  +15
    56'h00000000000000,  // 1930  nop
    56'h0a800000000000,  // 1931  r0 = move loaded
    56'h5000000000844f,  // 1932  loaded = load first_result1  +15
    56'h00000000000000,  // 1933  nop
    56'h16800000000000,  // 1934  r0 = subtract r0, loaded
    56'h500000000036c0,  // 1935  loaded = load result1, 16
    56'h38040000000000,  // 1936  f2 = test_zero r0
    56'h0a800000000000,  // 1937  r0 = move loaded
    56'h50000000008840,  // 1938  loaded = load first_result1, 16
    56'h44020840000200,  // 1939  f1 = logic f1, f2, 8
    56'h16800000000001,  // 1940  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1941  f2 = test_zero r0  +2
    56'h44020840000200,  // 1942  f1 = logic f1, f2, 8
    56'h50000000002e8f,  // 1943  loaded = load result0  +15
    56'h00000000000000,  // 1944  nop
    56'h0a800000000000,  // 1945  r0 = move loaded
    56'h5000000000800f,  // 1946  loaded = load first_result0  +15
    56'h00000000000000,  // 1947  nop
    56'h16800000000000,  // 1948  r0 = subtract r0, loaded
    56'h50000000003280,  // 1949  loaded = load result0, 16
    56'h38040000000000,  // 1950  f2 = test_zero r0
    56'h0a800000000000,  // 1951  r0 = move loaded
    56'h50000000008400,  // 1952  loaded = load first_result0, 16
    56'h00000000000000,  // 1953  nop
    56'h16800000000001,  // 1954  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1955  f3 = test_zero r0  +2
    56'h44041060000200,  // 1956  f2 = logic f2, f3, 8
    56'h500000000032cf,  // 1957  loaded = load result1  +15
    56'h00000000000000,  // 1958  nop
    56'h0a800000000000,  // 1959  r0 = move loaded
    56'h5000000000844f,  // 1960  loaded = load first_result1  +15
    56'h00000000000000,  // 1961  nop
    56'h16800000000000,  // 1962  r0 = subtract r0, loaded
    56'h500000000036c0,  // 1963  loaded = load result1, 16
    56'h38060000000000,  // 1964  f3 = test_zero r0
    56'h0a800000000000,  // 1965  r0 = move loaded
    56'h50000000008840,  // 1966  loaded = load first_result1, 16
    56'h44041060000200,  // 1967  f2 = logic f2, f3, 8
    56'h16800000000001,  // 1968  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1969  f3 = test_zero r0  +2
    56'h44041060000200,  // 1970  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1971  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1972  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1973  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1974  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1975  report f2, 15
    56'h440208200000c0,  // 1976  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1977  report f1, 21
    56'h440200000003c0,  // 1978  f1 = logic 15
    56'h6800000201ef41,  // 1979  skip to 1981 unless f1  +1
    56'h7c000000000001,  // 1980  halt  +1
    56'h6000082001afc1,  // 1981  loop c1 to 1727  +1
    56'h74000000000340,  // 1982  report 13
    56'h70000000000001   // 1983  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    // clear_working_values
    56'h0000000000000d,  // 1984  nop  +13
    56'h09800000000000,  // 1985  r0 = move #0
    56'h09820000000000,  // 1986  r1 = move #0
    56'h09840000000000,  // 1987  r2 = move #0
    56'h09860000000000,  // 1988  r3 = move #0
    56'h09880000000000,  // 1989  r4 = move #0
    56'h098a0000000000,  // 1990  r5 = move #0
    56'h098c0000000000,  // 1991  r6 = move #0
    56'h098e0000000000,  // 1992  r7 = move #0
    56'h09900000000000,  // 1993  r8 = move #0
    56'h09920000000000,  // 1994  r9 = move #0
    56'h09940000000000,  // 1995  r10 = move #0
    56'h09960000000000,  // 1996  r11 = move #0
    56'h09980000000000,  // 1997  r12 = move #0
    56'h099a0000000000,  // 1998  r13 = move #0
    56'h099c0000000000,  // 1999  r14 = move #0
    56'h099e0000000000,  // 2000  r15 = move #0
    56'h09a00000000000,  // 2001  r16 = move #0
    56'h09a20000000000,  // 2002  r17 = move #0
    56'h09a40000000000,  // 2003  r18 = move #0
    56'h09a60000000000,  // 2004  r19 = move #0
    56'h09a80000000000,  // 2005  r20 = move #0
    56'h09aa0000000000,  // 2006  r21 = move #0
    56'h09ac0000000000,  // 2007  r22 = move #0
    56'h09ae0000000000,  // 2008  r23 = move #0
    56'h09b00000000000,  // 2009  r24 = move #0
    56'h09b20000000000,  // 2010  r25 = move #0
    56'h09b40000000000,  // 2011  r26 = move #0
    56'h09b60000000000,  // 2012  r27 = move #0
    56'h09b80000000000,  // 2013  r28 = move #0
    56'h09ba0000000000,  // 2014  r29 = move #0
    56'h09bc0000000000,  // 2015  r30 = move #0
    56'h09be0000000000,  // 2016  r31 = move #0
    56'h44020000000000,  // 2017  f1 = logic
    56'h44040000000000,  // 2018  f2 = logic
    56'h44060000000000,  // 2019  f3 = logic
    56'h44080000000000,  // 2020  f4 = logic
    56'h440a0000000000,  // 2021  f5 = logic
    56'h440c0000000000,  // 2022  f6 = logic
    56'h440e0000000000,  // 2023  f7 = logic
    56'h44100000000000,  // 2024  f8 = logic
    56'h44120000000000,  // 2025  f9 = logic
    56'h44140000000000,  // 2026  f10 = logic
    56'h44160000000000,  // 2027  f11 = logic
    56'h44180000000000,  // 2028  f12 = logic
    56'h441a0000000000,  // 2029  f13 = logic
    56'h441c0000000000,  // 2030  f14 = logic
    56'h441e0000000000,  // 2031  f15 = logic
    56'h48000000000000,  // 2032  index = start_index
    56'h54000000000010,  // 2033  nonce = store r0  +16
    56'h54000000000450,  // 2034  nonce_share = store r0  +16
    56'h54000000000880,  // 2035  chunk_length = store r0
    56'h540000000008d0,  // 2036  chunk0 = store r0  +16
    56'h54000000005280,  // 2037  tested_entropy = store r0
    56'h54000000000d10,  // 2038  chunk0 = store r0, 17  +16
    56'h54000000005b40,  // 2039  verdict = store r0
    56'h54000000001150,  // 2040  chunk0 = store r0, 34  +16
    56'h00000000000000,  // 2041  nop
    56'h5400000000158c,  // 2042  chunk0 = store r0, 51  +12
    56'h54000000002e90,  // 2043  result0 = store r0  +16
    56'h540000000032d0,  // 2044  result1 = store r0  +16
    56'h54000000003708,  // 2045  factor = store r0  +8
    56'h54000000003950,  // 2046  blinded = store r0  +16
    56'h00000000000000   // 2047  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h54000000003d88,  // 2048  blinded = store r0, 17  +8
    56'h54000000003fd0,  // 2049  witness = store r0  +16
    56'h54000000007300,  // 2050  separators = store r0
    56'h54000000004410,  // 2051  witness = store r0, 17  +16
    56'h5400000000484f,  // 2052  whole_digest = store r0  +15
    56'h54000000004c50,  // 2053  curve_value = store r0  +16
    56'h54000000005087,  // 2054  curve_digest = store r0  +7
    56'h540000000052d0,  // 2055  model_factor = store r0  +16
    56'h54000000005710,  // 2056  bound = store r0  +16
    56'h54000000005b90,  // 2057  blinded_key = store r0  +16
    56'h00000000000000,  // 2058  nop
    56'h54000000005fc8,  // 2059  blinded_key = store r0, 17  +8
    56'h54000000006210,  // 2060  bits0 = store r0  +16
    56'h54000000006650,  // 2061  bits1 = store r0  +16
    56'h54000000006a90,  // 2062  candidate_bytes0 = store r0  +16
    56'h54000000006ed0,  // 2063  reduced_digest = store r0  +16
    56'h54000000007350,  // 2064  digest_integer = store r0  +16
    56'h54000000007790,  // 2065  drawn_key = store r0  +16
    56'h54000000007bd0,  // 2066  drawn_integer = store r0  +16
    56'h54000000008010,  // 2067  first_result0 = store r0  +16
    56'h54000000008450,  // 2068  first_result1 = store r0  +16
    56'h54000000008890,  // 2069  model_x = store r0  +16
    56'h54000000008cd0,  // 2070  model_y = store r0  +16
    56'h54000000009110,  // 2071  model_a = store r0  +16
    56'h54000000009550,  // 2072  model_four_b = store r0  +16
    56'h54000000009987,  // 2073  noise = store r0  +7
    56'h54000000009b8f,  // 2074  hedge = store r0  +15
    56'h54000000009f90,  // 2075  nonce_x = store r0  +16
    56'h5400000000a3d0,  // 2076  whole_key = store r0  +16
    56'h5400000000a80f,  // 2077  mac_key = store r0  +15
    56'h5400000000ac0f,  // 2078  mac_value = store r0  +15
    56'h5400000000b010,  // 2079  candidate = store r0  +16
    56'h5400000000b450,  // 2080  candidate_bytes1 = store r0  +16
    56'h5400000000b890,  // 2081  candidate_bytes2 = store r0  +16
    56'h5400000000bcd0,  // 2082  derived_nonce = store r0  +16
    56'h5400000000c110,  // 2083  derived_nonce_share = store r0  +16
    56'h5400000000c54f,  // 2084  mac_inner = store r0  +15
    56'h50000000000000,  // 2085  loaded = load nonce
    56'h2c000000000000,  // 2086  set_modulus r0, r0
    56'h30000000000000,  // 2087  divider = divide r0, r0
    56'h04020000000000,  // 2088  r1 = quotient divider
    56'h20020000000000,  // 2089  r1 = multiply r0, r0
    56'h2802000000000c,  // 2090  r1 = square r0  +12
    56'h0982000000000f,  // 2091  r1 = move #0  +15
    56'h58020000001000,  // 2092  c1 = count 64
    56'h78000c00000002,  // 2093  sha2_begin c1  +2
    56'h780004a0000002,  // 2094  sha2_finish  +2
    56'h70000000000001,  // 2095  return  +1
    // _selected_reaches_n
    56'h50000000022010,  // 2096  loaded = load n  +16
    56'h00000000000000,  // 2097  nop
    56'h0a800000000001,  // 2098  r0 = move loaded  +1
    56'h54000000005710,  // 2099  bound = store r0  +16
    56'h00000000000001,  // 2100  nop  +1
    56'h50000000022010,  // 2101  loaded = load n  +16
    56'h00000000000000,  // 2102  nop
    56'h0a800000000000,  // 2103  r0 = move loaded
    56'h50000000005710,  // 2104  loaded = load bound  +16
    56'h00000000000000,  // 2105  nop
    56'h16800000000001,  // 2106  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2107  f2 = test_zero r0  +2
    56'h44041040000300,  // 2108  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2109  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2110  report f2, 15
    56'h58040000001200   // 2111  c2 = count 72
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h78001380015c02,  // 2112  bound = compare_shares c2  +2
    56'h400400000b6802,  // 2113  f2 = test_bit verdict  +2
    56'h44041040000300,  // 2114  f2 = logic f2, f2, 12
    56'h70001800000001,  // 2115  return  +1
    // _is_on_curve
    56'h6c001800022d01,  // 2116  call _modulo_p  +1
    56'h080000a0000000,  // 2117  r0 = move r5
    56'h50000000020010,  // 2118  loaded = load p  +16
    56'h00000000000000,  // 2119  nop
    56'h0a820000000000,  // 2120  r1 = move loaded
    56'h500000000018d0,  // 2121  loaded = load operand0  +16
    56'h00000000000000,  // 2122  nop
    56'h0a840000000000,  // 2123  r2 = move loaded
    56'h50000000001d10,  // 2124  loaded = load operand1  +16
    56'h20081000000000,  // 2125  r4 = multiply r2, r0
    56'h0a840000000000,  // 2126  r2 = move loaded
    56'h14061020000000,  // 2127  r3 = subtract r2, r1
    56'h200a1000000000,  // 2128  r5 = multiply r2, r0
    56'h50000000024010,  // 2129  loaded = load a  +16
    56'h280a2080000000,  // 2130  r5 = square r4
    56'h0a8a0000000000,  // 2131  r5 = move loaded
    56'h280c28a0000000,  // 2132  r6 = square r5
    56'h200e2800000000,  // 2133  r7 = multiply r5, r0
    56'h50000000024810,  // 2134  loaded = load b  +16
    56'h180a28e0000000,  // 2135  r5 = add_modular r5, r7
    56'h0a880000000000,  // 2136  r4 = move loaded
    56'h20002880000000,  // 2137  r0 = multiply r5, r4
    56'h20022000000000,  // 2138  r1 = multiply r4, r0
    56'h34080060000000,  // 2139  f4 = test_negative r3
    56'h14001020000001,  // 2140  r0 = subtract r2, r1  +1
    56'h34040000000009,  // 2141  f2 = test_negative r0  +9
    56'h18000020000001,  // 2142  r0 = add_modular r0, r1  +1
    56'h1c0000c0000001,  // 2143  r0 = subtract_modular r0, r6  +1
    56'h38060000000002,  // 2144  f3 = test_zero r0  +2
    56'h44061880000200,  // 2145  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2146  f2 = logic f3, f2, 8
    56'h70002000000001,  // 2147  return  +1
    // _has_order_n
    56'h6c001800022d01,  // 2148  call _modulo_p  +1
    56'h080000a0000000,  // 2149  r0 = move r5
    56'h50000000020010,  // 2150  loaded = load p  +16
    56'h500000000018d0,  // 2151  loaded = load operand0  +16
    56'h00000000000000,  // 2152  nop
    56'h0a820000000000,  // 2153  r1 = move loaded
    56'h50000000001d10,  // 2154  loaded = load operand1  +16
    56'h20080800000000,  // 2155  r4 = multiply r1, r0
    56'h0a820000000001,  // 2156  r1 = move loaded  +1
    56'h200c0800000000,  // 2157  r6 = multiply r1, r0
    56'h50000000024010,  // 2158  loaded = load a  +16
    56'h00000000000000,  // 2159  nop
    56'h0a820000000001,  // 2160  r1 = move loaded  +1
    56'h200e0800000000,  // 2161  r7 = multiply r1, r0
    56'h50000000024810,  // 2162  loaded = load b  +16
    56'h50000000022010,  // 2163  loaded = load n  +16
    56'h00000000000000,  // 2164  nop
    56'h0a800000000000,  // 2165  r0 = move loaded
    56'h50000000023800,  // 2166  loaded = load n_top_bit
    56'h54000000006210,  // 2167  bits0 = store r0  +16
    56'h0a800000000001,  // 2168  r0 = move loaded  +1
    56'h158600000004c1,  // 2169  r3 = subtract r0, #2  +1
    56'h6c0018000354c1,  // 2170  call _ladder  +1
    56'h08000100000000,  // 2171  r0 = move r8
    56'h08020140000000,  // 2172  r1 = move r10
    56'h08040160000000,  // 2173  r2 = move r11
    56'h1c000120000000,  // 2174  r0 = subtract_modular r0, r9
    56'h20001000000000   // 2175  r0 = multiply r2, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h3804000000000c,  // 2176  f2 = test_zero r0  +12
    56'h1c000800000001,  // 2177  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 2178  f3 = test_zero r0  +2
    56'h440618600000c0,  // 2179  f3 = logic f3, f3, 3
    56'h44041060000200,  // 2180  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2181  f2 = logic f2, f2, 12
    56'h70002000000001,  // 2182  return  +1
    // multiple_of_n
    56'h50000000022006,  // 2183  loaded = load n  +6
    56'h09800000000000,  // 2184  r0 = move #0
    56'h0a820000000000,  // 2185  r1 = move loaded
    56'h500000000221c6,  // 2186  loaded = load n, 7  +6
    56'h09840000000340,  // 2187  r2 = move constant[13]
    56'h0a860000000000,  // 2188  r3 = move loaded
    56'h50000000022382,  // 2189  loaded = load n, 14  +2
    56'h00000000000000,  // 2190  nop
    56'h0a880000000000,  // 2191  r4 = move loaded
    56'h50000000003706,  // 2192  loaded = load factor  +6
    56'h00000000000000,  // 2193  nop
    56'h0a8a0000000000,  // 2194  r5 = move loaded
    56'h500000000038c1,  // 2195  loaded = load factor, 7  +1
    56'h00000000000000,  // 2196  nop
    56'h0a8c0000000001,  // 2197  r6 = move loaded  +1
    56'h2c001040000000,  // 2198  set_modulus r2, r2
    56'h200208a0000000,  // 2199  r1 = multiply r1, r5
    56'h200008c0000001,  // 2200  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2201  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2202  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 2203  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 2204  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 2205  blinded = store r1  +14
    56'h00000000000001,  // 2206  nop  +1
    56'h50000000003b07,  // 2207  loaded = load blinded, 7  +7
    56'h200220c0000000,  // 2208  r1 = multiply r4, r6
    56'h0a820000000001,  // 2209  r1 = move loaded  +1
    56'h18000800000001,  // 2210  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2211  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 2212  blinded = store r0, 7  +14
    56'h00000000000001,  // 2213  nop  +1
    56'h50000000003cc7,  // 2214  loaded = load blinded, 14  +7
    56'h00000000000000,  // 2215  nop
    56'h0a800000000001,  // 2216  r0 = move loaded  +1
    56'h18000060000001,  // 2217  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2218  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 2219  blinded = store r0, 14  +10
    56'h00000000000001,  // 2220  nop  +1
    56'h50000000003e83,  // 2221  loaded = load blinded, 21  +3
    56'h00000000000000,  // 2222  nop
    56'h0a800000000001,  // 2223  r0 = move loaded  +1
    56'h18000020000001,  // 2224  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 2225  blinded = store r0, 21  +4
    56'h00000000000001,  // 2226  nop  +1
    56'h70001800000001,  // 2227  return  +1
    // _modulo_p
    56'h50000000020010,  // 2228  loaded = load p  +16
    56'h00000000000000,  // 2229  nop
    56'h0a800000000000,  // 2230  r0 = move loaded
    56'h50000000020810,  // 2231  loaded = load p_inverse  +16
    56'h00000000000000,  // 2232  nop
    56'h0a860000000001,  // 2233  r3 = move loaded  +1
    56'h2c000060000000,  // 2234  set_modulus r0, r3
    56'h50000000021010,  // 2235  loaded = load p_r_squared  +16
    56'h00000000000000,  // 2236  nop
    56'h0a8a0000000000,  // 2237  r5 = move loaded
    56'h50000000021800,  // 2238  loaded = load p_top_bit
    56'h00000000000000   // 2239  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h0a800000000001,  // 2240  r0 = move loaded  +1
    56'h70001800000001,  // 2241  return  +1
    // _store
    56'h50000000024010,  // 2242  loaded = load a  +16
    56'h00000000000000,  // 2243  nop
    56'h0a820000000001,  // 2244  r1 = move loaded  +1
    56'h20020860000000,  // 2245  r1 = multiply r1, r3
    56'h50000000024810,  // 2246  loaded = load b  +16
    56'h00000000000000,  // 2247  nop
    56'h0a840000000001,  // 2248  r2 = move loaded  +1
    56'h20041060000000,  // 2249  r2 = multiply r2, r3
    56'h500000000052d0,  // 2250  loaded = load model_factor  +16
    56'h18041040000000,  // 2251  r2 = add_modular r2, r2
    56'h0a840000000000,  // 2252  r2 = move loaded
    56'h18081040000000,  // 2253  r4 = add_modular r2, r2
    56'h2806104000000d,  // 2254  r3 = square r2  +13
    56'h20041840000000,  // 2255  r2 = multiply r3, r2
    56'h20063060000000,  // 2256  r3 = multiply r6, r3
    56'h2804186000000b,  // 2257  r2 = square r3  +11
    56'h20023840000000,  // 2258  r1 = multiply r7, r2
    56'h28041040000000,  // 2259  r2 = square r2
    56'h2004084000000c,  // 2260  r2 = multiply r1, r2  +12
    56'h20082040000000,  // 2261  r4 = multiply r4, r2
    56'h54000060008890,  // 2262  model_x = store r3  +16
    56'h54000020008cd0,  // 2263  model_y = store r1  +16
    56'h54000040009110,  // 2264  model_a = store r2  +16
    56'h54000080009550,  // 2265  model_four_b = store r4  +16
    56'h00000000000001,  // 2266  nop  +1
    56'h70001800000001,  // 2267  return  +1
    // _check
    56'h50000000008890,  // 2268  loaded = load model_x  +16
    56'h00000000000000,  // 2269  nop
    56'h0a860000000000,  // 2270  r3 = move loaded
    56'h50000000008cd0,  // 2271  loaded = load model_y  +16
    56'h00000000000000,  // 2272  nop
    56'h0a880000000000,  // 2273  r4 = move loaded
    56'h50000000009110,  // 2274  loaded = load model_a  +16
    56'h00000000000000,  // 2275  nop
    56'h0a8a0000000000,  // 2276  r5 = move loaded
    56'h50000000009550,  // 2277  loaded = load model_four_b  +16
    56'h00000000000000,  // 2278  nop
    56'h0a8c0000000000,  // 2279  r6 = move loaded
    56'h50000000024010,  // 2280  loaded = load a  +16
    56'h00000000000000,  // 2281  nop
    56'h0a8e0000000001,  // 2282  r7 = move loaded  +1
    56'h200e3800000000,  // 2283  r7 = multiply r7, r0
    56'h50000000024810,  // 2284  loaded = load b  +16
    56'h00000000000000,  // 2285  nop
    56'h0a900000000001,  // 2286  r8 = move loaded  +1
    56'h20004000000000,  // 2287  r0 = multiply r8, r0
    56'h500000000052d0,  // 2288  loaded = load model_factor  +16
    56'h18000000000000,  // 2289  r0 = add_modular r0, r0
    56'h0a800000000000,  // 2290  r0 = move loaded
    56'h18100000000000,  // 2291  r8 = add_modular r0, r0
    56'h2812000000000d,  // 2292  r9 = square r0  +13
    56'h20004800000000,  // 2293  r0 = multiply r9, r0
    56'h20020920000000,  // 2294  r1 = multiply r1, r9
    56'h2800492000000b,  // 2295  r0 = square r9  +11
    56'h20001000000000,  // 2296  r0 = multiply r2, r0
    56'h28020000000000,  // 2297  r1 = square r0
    56'h20023800000000,  // 2298  r1 = multiply r7, r0
    56'h14001820000001,  // 2299  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 2300  f1 = test_zero r0  +2
    56'h44020820000300,  // 2301  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2302  f1 = logic f1, f1, 3  +5
    56'h2004402000000d   // 2303  r2 = multiply r8, r1  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h740000020003c0,  // 2304  report f1, 15
    56'h14002000000001,  // 2305  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2306  f1 = test_zero r0  +2
    56'h44020820000300,  // 2307  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2308  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2309  report f1, 15
    56'h14002820000001,  // 2310  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2311  f1 = test_zero r0  +2
    56'h44020820000300,  // 2312  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2313  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2314  report f1, 15
    56'h14003040000001,  // 2315  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2316  f1 = test_zero r0  +2
    56'h44020820000300,  // 2317  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2318  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2319  report f1, 15
    56'h70001800000001,  // 2320  return  +1
    // _ladder
    56'h6c001800022d01,  // 2321  call _modulo_p  +1
    56'h080800a0000000,  // 2322  r4 = move r5
    56'h080a0000000000,  // 2323  r5 = move r0
    56'h50000000008890,  // 2324  loaded = load model_x  +16
    56'h0b000000000000,  // 2325  r0 = move random
    56'h0a8c0000000000,  // 2326  r6 = move loaded
    56'h50000000008cd0,  // 2327  loaded = load model_y  +16
    56'h50000000009110,  // 2328  loaded = load model_a  +16
    56'h20000080000000,  // 2329  r0 = multiply r0, r4
    56'h0a8e0000000000,  // 2330  r7 = move loaded
    56'h50000000009550,  // 2331  loaded = load model_four_b  +16
    56'h38020000000000,  // 2332  f1 = test_zero r0
    56'h0a900000000000,  // 2333  r8 = move loaded
    56'h4002000007f7c0,  // 2334  f1 = test_bit blinded, 831
    56'h08920082000001,  // 2335  r9 = move f1 ? r4 : r0  +1
    56'h20143120000000,  // 2336  r10 = multiply r6, r9
    56'h28024920000000,  // 2337  r1 = square r9
    56'h0980000000000b,  // 2338  r0 = move #0  +11
    56'h28045140000000,  // 2339  r2 = square r10
    56'h20065120000000,  // 2340  r3 = multiply r10, r9
    56'h20063820000000,  // 2341  r3 = multiply r7, r1
    56'h5804000000cf83,  // 2342  c2 = count 830  +3
    56'h20044020000007,  // 2343  r2 = multiply r8, r1  +7
    56'h18161860000000,  // 2344  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2345  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2346  r12 = add_modular r11, r11
    56'h28026180000001,  // 2347  r1 = square r12  +1
    56'h18061060000000,  // 2348  r3 = add_modular r2, r3
    56'h20041160000002,  // 2349  r2 = multiply r2, r11  +2
    56'h20026060000002,  // 2350  r1 = multiply r12, r3  +2
    56'h20041020000007,  // 2351  r2 = multiply r2, r1  +7
    56'h1c020840000001,  // 2352  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2353  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2354  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2355  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2356  r0 = move random
    56'h80001000072840,  // 2357  choice = start_shuffle c2, blinded, 1
    56'h20000080000001,  // 2358  r0 = multiply r0, r4  +1
    56'h8800100007280b,  // 2359  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2360  f1 = test_zero r0  +2
    56'h08800082000001,  // 2361  r0 = move f1 ? r4 : r0  +1
    56'h20046000400000,  // 2362  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2363  ~r3 = multiply r9, r0
    56'h20025000400000,  // 2364  ~r1 = multiply r10, r0
    56'h2000580040000d,  // 2365  ~r0 = multiply r11, r0  +13
    56'h201a1061800000,  // 2366  r13 = multiply ~r2, ~r3
    56'h281c1041800000   // 2367  r14 = square ~r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h201e0061800000,  // 2368  r15 = multiply ~r0, ~r3
    56'h20201021800008,  // 2369  r16 = multiply ~r2, ~r1  +8
    56'h28000001800000,  // 2370  r0 = square ~r0
    56'h20020021800000,  // 2371  r1 = multiply ~r0, ~r1
    56'h200441a0000000,  // 2372  r2 = multiply r8, r13
    56'h200639a0000001,  // 2373  r3 = multiply r7, r13  +1
    56'h1c1e7a00000000,  // 2374  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2375  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2376  r16 = add_modular r16, r16  +3
    56'h200241c0000000,  // 2377  r1 = multiply r8, r14
    56'h20040041800000,  // 2378  r2 = multiply ~r0, ~r2
    56'h200439c0000002,  // 2379  r2 = multiply r7, r14  +2
    56'h18020860000001,  // 2380  r1 = add_modular r1, r3  +1
    56'h20048020000004,  // 2381  r2 = multiply r16, r1  +4
    56'h281279e0000000,  // 2382  r9 = square r15
    56'h200011a0000000,  // 2383  r0 = multiply r2, r13
    56'h200009c0000000,  // 2384  r0 = multiply r1, r14
    56'h18061040000000,  // 2385  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2386  r13 = add_modular r0, r2
    56'h18001860000000,  // 2387  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2388  r0 = subtract_modular r0, r2
    56'h200401a0000004,  // 2389  r2 = multiply r0, r13  +4
    56'h20000860000000,  // 2390  r0 = multiply r1, r3
    56'h28040000000000,  // 2391  r2 = square r0
    56'h20003120000000,  // 2392  r0 = multiply r6, r9
    56'h18021000000005,  // 2393  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2394  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2395  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2396  r10 = subtract_modular r1, r0
    56'h60001020024d01,  // 2397  loop c2 to 2356  +1
    56'h80000000072800,  // 2398  choice = start_shuffle blinded
    56'h0b000000000001,  // 2399  r0 = move random  +1
    56'h20000080000003,  // 2400  r0 = multiply r0, r4  +3
    56'h0b000000000001,  // 2401  r0 = move random  +1
    56'h20020080000007,  // 2402  r1 = multiply r0, r4  +7
    56'h38020000000002,  // 2403  f1 = test_zero r0  +2
    56'h08800082000001,  // 2404  r0 = move f1 ? r4 : r0  +1
    56'h20005800400000,  // 2405  ~r0 = multiply r11, r0
    56'h20025000400000,  // 2406  ~r1 = multiply r10, r0
    56'h20046000400000,  // 2407  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2408  ~r3 = multiply r9, r0
    56'h38020020000002,  // 2409  f1 = test_zero r1  +2
    56'h088c0882000009,  // 2410  r6 = move f1 ? r4 : r1  +9
    56'h200000c0800000,  // 2411  r0 = multiply ~r0, r6
    56'h200208c0800000,  // 2412  r1 = multiply ~r1, r6
    56'h200410c0800000,  // 2413  r2 = multiply ~r2, r6
    56'h200618c0800000,  // 2414  r3 = multiply ~r3, r6
    56'h50000000008890,  // 2415  loaded = load model_x  +16
    56'h200e1060000000,  // 2416  r7 = multiply r2, r3
    56'h0a8c0000000000,  // 2417  r6 = move loaded
    56'h50000000008cd0,  // 2418  loaded = load model_y  +16
    56'h20123040000000,  // 2419  r9 = multiply r6, r2
    56'h0a900000000000,  // 2420  r8 = move loaded
    56'h50000000009110,  // 2421  loaded = load model_a  +16
    56'h28161040000000,  // 2422  r11 = square r2
    56'h0a940000000000,  // 2423  r10 = move loaded
    56'h50000000009550,  // 2424  loaded = load model_four_b  +16
    56'h20185040000000,  // 2425  r12 = multiply r10, r2
    56'h0a940000000000,  // 2426  r10 = move loaded
    56'h500000000052d0,  // 2427  loaded = load model_factor  +16
    56'h201c5160000000,  // 2428  r14 = multiply r10, r11
    56'h0a940000000000,  // 2429  r10 = move loaded
    56'h201a3000000000,  // 2430  r13 = multiply r6, r0
    56'h18164800000000   // 2431  r11 = add_modular r9, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h18120820000000,  // 2432  r9 = add_modular r1, r1
    56'h1c1a4800000000,  // 2433  r13 = subtract_modular r9, r0
    56'h181a4100000000,  // 2434  r13 = add_modular r8, r8
    56'h280e69a0000000,  // 2435  r7 = square r13
    56'h181a69a0000005,  // 2436  r13 = add_modular r13, r13  +5
    56'h200e68e0000001,  // 2437  r7 = multiply r13, r7  +1
    56'h180e61a0000000,  // 2438  r7 = add_modular r12, r13
    56'h380400e0000000,  // 2439  f2 = test_zero r7
    56'h180e38e0000000,  // 2440  r7 = add_modular r7, r7
    56'h38020040000000,  // 2441  f1 = test_zero r2
    56'h200e3960000000,  // 2442  r7 = multiply r7, r11
    56'h200e48e0000000,  // 2443  r7 = multiply r9, r7
    56'h38060060000002,  // 2444  f3 = test_zero r3  +2
    56'h44060860000384,  // 2445  f3 = logic f1, f3, 14  +4
    56'h201200e0000000,  // 2446  r9 = multiply r0, r7
    56'h201610e0000002,  // 2447  r11 = multiply r2, r7  +2
    56'h181270e0000000,  // 2448  r9 = add_modular r14, r7
    56'h44061060000180,  // 2449  f3 = logic f2, f3, 6
    56'h20184860000000,  // 2450  r12 = multiply r9, r3
    56'h440618600000c0,  // 2451  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2452  f3 = logic f3, f3, 12
    56'h440618600000ca,  // 2453  f3 = logic f3, f3, 3  +10
    56'h1c0e60e0000001,  // 2454  r7 = subtract_modular r12, r7  +1
    56'h740000060003c0,  // 2455  report f3, 15
    56'h088c48c4000000,  // 2456  r6 = move f2 ? r6 : r9
    56'h94100100000000,  // 2457  r8 = negate_modular r8
    56'h200c5940000000,  // 2458  r6 = multiply r11, r10
    56'h088a3904000000,  // 2459  r5 = move f2 ? r8 : r7
    56'h5c0400a0008340,  // 2460  c2 = count_from r5, 525
    56'h200e3140000001,  // 2461  r7 = multiply r6, r10  +1
    56'h28105140000008,  // 2462  r8 = square r10  +8
    56'h088c3144000004,  // 2463  r6 = move f2 ? r10 : r6  +4
    56'h200c310000000d,  // 2464  r6 = multiply r6, r8  +13
    56'h300020c0000000,  // 2465  divider = divide r4, r6
    56'h00000000000004,  // 2466  nop  +4
    56'h60001060026881,  // 2467  loop c2 to 2466  +1
    56'h00000000000001,  // 2468  nop  +1
    56'h04080000000000,  // 2469  r4 = quotient divider
    56'h20081060000000,  // 2470  r4 = multiply r2, r3
    56'h28102080000000,  // 2471  r8 = square r4
    56'h200c0060000000,  // 2472  r6 = multiply r0, r3
    56'h20101020000008,  // 2473  r8 = multiply r2, r1  +8
    56'h20120020000002,  // 2474  r9 = multiply r0, r1  +2
    56'h201440c0000000,  // 2475  r10 = multiply r8, r6
    56'h50000000008890,  // 2476  loaded = load model_x  +16
    56'h18163100000000,  // 2477  r11 = add_modular r6, r8
    56'h0a980000000000,  // 2478  r12 = move loaded
    56'h50000000008cd0,  // 2479  loaded = load model_y  +16
    56'h50000000009110,  // 2480  loaded = load model_a  +16
    56'h181a5960000000,  // 2481  r13 = add_modular r11, r11
    56'h0a9c0000000000,  // 2482  r14 = move loaded
    56'h50000000009550,  // 2483  loaded = load model_four_b  +16
    56'h20007080000000,  // 2484  r0 = multiply r14, r4
    56'h0a8c0000000000,  // 2485  r6 = move loaded
    56'h1c0c3100000000,  // 2486  r6 = subtract_modular r6, r8
    56'h20043080000000,  // 2487  r2 = multiply r6, r4
    56'h38040000000000,  // 2488  f2 = test_zero r0
    56'h280030c0000008,  // 2489  r0 = square r6  +8
    56'h18044800000000,  // 2490  r2 = add_modular r9, r0
    56'h38060040000000,  // 2491  f3 = test_zero r2
    56'h20006840000000,  // 2492  r0 = multiply r13, r2
    56'h20041080000000,  // 2493  r2 = multiply r2, r4
    56'h1c084800000000,  // 2494  r4 = subtract_modular r9, r0
    56'h44041060000200   // 2495  f2 = logic f2, f3, 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h440410400000c1,  // 2496  f2 = logic f2, f2, 3  +1
    56'h20020180000000,  // 2497  r1 = multiply r0, r12
    56'h28002080000004,  // 2498  r0 = square r4  +4
    56'h20021160000002,  // 2499  r1 = multiply r2, r11  +2
    56'h18000040000000,  // 2500  r0 = add_modular r0, r2
    56'h38060020000000,  // 2501  f3 = test_zero r1
    56'h38080060000002,  // 2502  f4 = test_zero r3  +2
    56'h1c020800000000,  // 2503  r1 = subtract_modular r1, r0
    56'h44061880000200,  // 2504  f3 = logic f3, f4, 8
    56'h20040980000000,  // 2505  r2 = multiply r1, r12
    56'h440618600000cc,  // 2506  f3 = logic f3, f3, 3  +12
    56'h18001000000001,  // 2507  r0 = add_modular r2, r0  +1
    56'h1c000020000001,  // 2508  r0 = subtract_modular r0, r1  +1
    56'h38080000000002,  // 2509  f4 = test_zero r0  +2
    56'h44042040000200,  // 2510  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2511  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2512  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2513  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2514  report f2, 15
    56'h080000e0000000,  // 2515  r0 = move r7
    56'h080200a0000000,  // 2516  r1 = move r5
    56'h08040140000000,  // 2517  r2 = move r10
    56'h44020800000300,  // 2518  f1 = logic f1, 12
    56'h70002000000001,  // 2519  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2520  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2521  r0 = move r0
    56'h08020020000000,  // 2522  r1 = move r1
    56'h08040040000001,  // 2523  r2 = move r2  +1
    56'h6c0020000365c1,  // 2524  call store_point  +1
    56'h440408200000c0,  // 2525  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2526  report f2, 1
    56'h74000002000280,  // 2527  report f1, 10
    56'h70002800000001,  // 2528  return  +1
    // _digest_misfits
    56'h09800000000341,  // 2529  r0 = move constant[13]  +1
    56'h2c000000000000,  // 2530  set_modulus r0, r0
    56'h09800000000300,  // 2531  r0 = move #1
    56'h4004000005c000,  // 2532  f2 = test_bit operand5
    56'h09820000000380,  // 2533  r1 = move #256
    56'h4004000005c040,  // 2534  f2 = test_bit operand5, 1
    56'h08820024000000,  // 2535  r1 = move f2 ? r1 : r0
    56'h09820000000500,  // 2536  r1 = move #65536
    56'h200a0020000000,  // 2537  r5 = multiply r0, r1
    56'h08820024000000,  // 2538  r1 = move f2 ? r1 : r0
    56'h4004000005c080,  // 2539  f2 = test_bit operand5, 2
    56'h09840000000540,  // 2540  r2 = move constant[21]
    56'h4004000005c0c0,  // 2541  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2542  r2 = move f2 ? r2 : r0
    56'h09860000000580,  // 2543  r3 = move constant[22]
    56'h4004000005c100,  // 2544  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2545  r3 = move f2 ? r3 : r0
    56'h098800000005c0,  // 2546  r4 = move constant[23]
    56'h4004000005c140,  // 2547  f2 = test_bit operand5, 5
    56'h08880084000001,  // 2548  r4 = move f2 ? r4 : r0  +1
    56'h09820000000600,  // 2549  r1 = move constant[24]
    56'h200a2820000000,  // 2550  r5 = multiply r5, r1
    56'h08820024000000,  // 2551  r1 = move f2 ? r1 : r0
    56'h4004000005c180,  // 2552  f2 = test_bit operand5, 6
    56'h098a0000000641,  // 2553  r5 = move constant[25]  +1
    56'h088000a4000008,  // 2554  r0 = move f2 ? r5 : r0  +8
    56'h200a2840000000,  // 2555  r5 = multiply r5, r2
    56'h50000000002e00,  // 2556  loaded = load operand5
    56'h098400000002c1,  // 2557  r2 = move #66  +1
    56'h16841000000009,  // 2558  r2 = subtract r2, loaded  +9
    56'h20042860000000   // 2559  r2 = multiply r5, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h3404004000000c,  // 2560  f2 = test_negative r2  +12
    56'h2004108000000d,  // 2561  r2 = multiply r2, r4  +13
    56'h2002102000000d,  // 2562  r1 = multiply r2, r1  +13
    56'h20000800000000,  // 2563  r0 = multiply r1, r0
    56'h500000000029d0,  // 2564  loaded = load operand4  +16
    56'h00000000000000,  // 2565  nop
    56'h0a820000000001,  // 2566  r1 = move loaded  +1
    56'h14000800000001,  // 2567  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2568  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2569  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2570  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2571  return  +1
    // _draw_nonce
    56'h58020000000800,  // 2572  c1 = count 32
    56'h78000a00026602,  // 2573  noise = entropy c1  +2
    56'h58020000001100,  // 2574  c1 = count 68
    56'h78000b00034002,  // 2575  key = refresh c1  +2
    56'h58020000001000,  // 2576  c1 = count 64
    56'h78000c00000002,  // 2577  sha2_begin c1  +2
    56'h58020000000800,  // 2578  c1 = count 32
    56'h78000c20026602,  // 2579  sha2_absorb c1, noise  +2
    56'h58020000001080,  // 2580  c1 = count 66
    56'h78000c20034002,  // 2581  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2582  c1 = count 64
    56'h78000ca0026e02,  // 2583  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2584  c1 = count 64
    56'h78000c00000002,  // 2585  sha2_begin c1  +2
    56'h58020000001000,  // 2586  c1 = count 64
    56'h78000c20026e02,  // 2587  sha2_absorb c1, hedge  +2
    56'h58020000001080,  // 2588  c1 = count 66
    56'h78000c20035102,  // 2589  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2590  c1 = count 4
    56'h78000c2000b802,  // 2591  sha2_absorb c1, operand5  +2
    56'h58020000001080,  // 2592  c1 = count 66
    56'h78000c2000a702,  // 2593  sha2_absorb c1, operand4  +2
    56'h50000000022010,  // 2594  loaded = load n  +16
    56'h00000000000000,  // 2595  nop
    56'h0a800000000001,  // 2596  r0 = move loaded  +1
    56'h54000000004c50,  // 2597  curve_value = store r0  +16
    56'h00000000000001,  // 2598  nop  +1
    56'h50000000022010,  // 2599  loaded = load n  +16
    56'h00000000000000,  // 2600  nop
    56'h0a800000000000,  // 2601  r0 = move loaded
    56'h50000000004c50,  // 2602  loaded = load curve_value  +16
    56'h00000000000000,  // 2603  nop
    56'h16800000000001,  // 2604  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2605  f1 = test_zero r0  +2
    56'h44020820000300,  // 2606  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2607  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2608  report f1, 15
    56'h58020000001080,  // 2609  c1 = count 66
    56'h78000c20013102,  // 2610  sha2_absorb c1, curve_value  +2
    56'h50000000025010,  // 2611  loaded = load gx  +16
    56'h00000000000000,  // 2612  nop
    56'h0a800000000001,  // 2613  r0 = move loaded  +1
    56'h54000000004c50,  // 2614  curve_value = store r0  +16
    56'h00000000000001,  // 2615  nop  +1
    56'h50000000025010,  // 2616  loaded = load gx  +16
    56'h00000000000000,  // 2617  nop
    56'h0a800000000000,  // 2618  r0 = move loaded
    56'h50000000004c50,  // 2619  loaded = load curve_value  +16
    56'h00000000000000,  // 2620  nop
    56'h16800000000001,  // 2621  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2622  f1 = test_zero r0  +2
    56'h44020820000300   // 2623  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h440208200000c0,  // 2624  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2625  report f1, 15
    56'h58020000001080,  // 2626  c1 = count 66
    56'h78000c20013102,  // 2627  sha2_absorb c1, curve_value  +2
    56'h58020000001000,  // 2628  c1 = count 64
    56'h78000ca0026e02,  // 2629  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2630  c1 = count 64
    56'h78000c00000002,  // 2631  sha2_begin c1  +2
    56'h58020000001000,  // 2632  c1 = count 64
    56'h78000c20026e02,  // 2633  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2634  c1 = count 64
    56'h78000ca000e502,  // 2635  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2636  c1 = count 64
    56'h78000c00000002,  // 2637  sha2_begin c1  +2
    56'h58020000001000,  // 2638  c1 = count 64
    56'h78000c20026e02,  // 2639  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2640  c1 = count 64
    56'h78000c20026e02,  // 2641  sha2_absorb c1, hedge  +2
    56'h58020000000a00,  // 2642  c1 = count 40
    56'h78000ca000f502,  // 2643  blinded = sha2_finish c1, 64  +2
    56'h58020000001000,  // 2644  c1 = count 64
    56'h78000c00000002,  // 2645  sha2_begin c1  +2
    56'h780004a0000002,  // 2646  sha2_finish  +2
    56'h6c00180000f641,  // 2647  call scrub  +1
    56'h70000800000001,  // 2648  return  +1
    // multiple_of_n
    56'h50000000022006,  // 2649  loaded = load n  +6
    56'h09800000000000,  // 2650  r0 = move #0
    56'h0a820000000000,  // 2651  r1 = move loaded
    56'h500000000221c6,  // 2652  loaded = load n, 7  +6
    56'h09840000000340,  // 2653  r2 = move constant[13]
    56'h0a860000000000,  // 2654  r3 = move loaded
    56'h50000000022382,  // 2655  loaded = load n, 14  +2
    56'h00000000000000,  // 2656  nop
    56'h0a880000000000,  // 2657  r4 = move loaded
    56'h50000000003706,  // 2658  loaded = load factor  +6
    56'h00000000000000,  // 2659  nop
    56'h0a8a0000000000,  // 2660  r5 = move loaded
    56'h500000000038c1,  // 2661  loaded = load factor, 7  +1
    56'h00000000000000,  // 2662  nop
    56'h0a8c0000000001,  // 2663  r6 = move loaded  +1
    56'h2c001040000000,  // 2664  set_modulus r2, r2
    56'h200208a0000000,  // 2665  r1 = multiply r1, r5
    56'h200008c0000001,  // 2666  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2667  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2668  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 2669  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 2670  r1 = add_modular r0, r1  +1
    56'h54000020005b8e,  // 2671  blinded_key = store r1  +14
    56'h00000000000001,  // 2672  nop  +1
    56'h50000000005d47,  // 2673  loaded = load blinded_key, 7  +7
    56'h200220c0000000,  // 2674  r1 = multiply r4, r6
    56'h0a820000000001,  // 2675  r1 = move loaded  +1
    56'h18000800000001,  // 2676  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2677  r0 = add_modular r0, r2  +1
    56'h54000000005d4e,  // 2678  blinded_key = store r0, 7  +14
    56'h00000000000001,  // 2679  nop  +1
    56'h50000000005f07,  // 2680  loaded = load blinded_key, 14  +7
    56'h00000000000000,  // 2681  nop
    56'h0a800000000001,  // 2682  r0 = move loaded  +1
    56'h18000060000001,  // 2683  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2684  r0 = add_modular r0, r5  +1
    56'h54000000005f0a,  // 2685  blinded_key = store r0, 14  +10
    56'h00000000000001,  // 2686  nop  +1
    56'h500000000060c3   // 2687  loaded = load blinded_key, 21  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h00000000000000,  // 2688  nop
    56'h0a800000000001,  // 2689  r0 = move loaded  +1
    56'h18000020000001,  // 2690  r0 = add_modular r0, r1  +1
    56'h540000000060c4,  // 2691  blinded_key = store r0, 21  +4
    56'h00000000000001,  // 2692  nop  +1
    56'h70001000000001,  // 2693  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 2694  r0 = move r0
    56'h08020020000000,  // 2695  r1 = move r1
    56'h08040040000001,  // 2696  r2 = move r2  +1
    56'h6c0020000365c1,  // 2697  call store_point  +1
    56'h50000000002e90,  // 2698  loaded = load result0  +16
    56'h00000000000000,  // 2699  nop
    56'h0a800000000001,  // 2700  r0 = move loaded  +1
    56'h54000000009f90,  // 2701  nonce_x = store r0  +16
    56'h00000000000001,  // 2702  nop  +1
    56'h50000000002e90,  // 2703  loaded = load result0  +16
    56'h00000000000000,  // 2704  nop
    56'h0a800000000000,  // 2705  r0 = move loaded
    56'h50000000009f90,  // 2706  loaded = load nonce_x  +16
    56'h00000000000000,  // 2707  nop
    56'h16800000000001,  // 2708  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2709  f1 = test_zero r0  +2
    56'h44020820000300,  // 2710  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2711  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2712  report f1, 15
    56'h6c0018000376c1,  // 2713  call _respond  +1
    56'h50000000002e8f,  // 2714  loaded = load result0  +15
    56'h00000000000000,  // 2715  nop
    56'h0a800000000000,  // 2716  r0 = move loaded
    56'h50000000003280,  // 2717  loaded = load result0, 16
    56'h54000000003fcf,  // 2718  witness = store r0  +15
    56'h0a800000000001,  // 2719  r0 = move loaded  +1
    56'h540000000043c0,  // 2720  witness = store r0, 16
    56'h500000000032cf,  // 2721  loaded = load result1  +15
    56'h00000000000000,  // 2722  nop
    56'h0a800000000000,  // 2723  r0 = move loaded
    56'h500000000036c0,  // 2724  loaded = load result1, 16
    56'h5400000000440f,  // 2725  witness = store r0, 17  +15
    56'h0a800000000001,  // 2726  r0 = move loaded  +1
    56'h54000000004800,  // 2727  witness = store r0, 33
    56'h00000000000001,  // 2728  nop  +1
    56'h6c0018000376c1,  // 2729  call _respond  +1
    56'h50000000002e8f,  // 2730  loaded = load result0  +15
    56'h00000000000000,  // 2731  nop
    56'h0a800000000000,  // 2732  r0 = move loaded
    56'h50000000003fcf,  // 2733  loaded = load witness  +15
    56'h00000000000000,  // 2734  nop
    56'h16800000000001,  // 2735  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2736  f1 = test_zero r0  +2
    56'h44020820000300,  // 2737  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2738  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2739  report f1, 15
    56'h50000000003280,  // 2740  loaded = load result0, 16
    56'h00000000000000,  // 2741  nop
    56'h0a800000000000,  // 2742  r0 = move loaded
    56'h500000000043c0,  // 2743  loaded = load witness, 16
    56'h00000000000000,  // 2744  nop
    56'h16800000000001,  // 2745  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2746  f1 = test_zero r0  +2
    56'h44020820000300,  // 2747  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2748  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2749  report f1, 15
    56'h500000000032cf,  // 2750  loaded = load result1  +15
    56'h00000000000000   // 2751  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h0a800000000000,  // 2752  r0 = move loaded
    56'h5000000000440f,  // 2753  loaded = load witness, 17  +15
    56'h00000000000000,  // 2754  nop
    56'h16800000000001,  // 2755  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2756  f1 = test_zero r0  +2
    56'h44020820000300,  // 2757  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2758  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2759  report f1, 15
    56'h500000000036c0,  // 2760  loaded = load result1, 16
    56'h00000000000000,  // 2761  nop
    56'h0a800000000000,  // 2762  r0 = move loaded
    56'h50000000004800,  // 2763  loaded = load witness, 33
    56'h00000000000000,  // 2764  nop
    56'h16800000000001,  // 2765  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2766  f1 = test_zero r0  +2
    56'h44020820000300,  // 2767  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2768  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2769  report f1, 15
    56'h50000000002e90,  // 2770  loaded = load result0  +16
    56'h00000000000000,  // 2771  nop
    56'h0a800000000001,  // 2772  r0 = move loaded  +1
    56'h38020000000000,  // 2773  f1 = test_zero r0
    56'h500000000032d0,  // 2774  loaded = load result1  +16
    56'h00000000000000,  // 2775  nop
    56'h0a800000000001,  // 2776  r0 = move loaded  +1
    56'h38040000000002,  // 2777  f2 = test_zero r0  +2
    56'h44020840000380,  // 2778  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2779  f1 = logic f1, f1, 3
    56'h50000000002e90,  // 2780  loaded = load result0  +16
    56'h00000000000000,  // 2781  nop
    56'h0a800000000001,  // 2782  r0 = move loaded  +1
    56'h38040000000000,  // 2783  f2 = test_zero r0
    56'h500000000032d0,  // 2784  loaded = load result1  +16
    56'h00000000000000,  // 2785  nop
    56'h0a800000000001,  // 2786  r0 = move loaded  +1
    56'h38060000000002,  // 2787  f3 = test_zero r0  +2
    56'h44041060000380,  // 2788  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2789  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2790  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2791  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2792  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2793  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2794  report f2, 15
    56'h74000062000040,  // 2795  report f1, 1
    56'h44040800000300,  // 2796  f2 = logic f1, 12
    56'h70001000000001,  // 2797  return  +1
    // _require_scalar
    56'h50000000022010,  // 2798  loaded = load n  +16
    56'h38040020000000,  // 2799  f2 = test_zero r1
    56'h16820800000001,  // 2800  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2801  f2 = test_negative r1
    56'h440610400000c1,  // 2802  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2803  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2804  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2805  f2 = logic f2, f2, 3
    56'h6800000402be41,  // 2806  skip to 2809 unless f2  +1
    56'h740000000001c0,  // 2807  report 7
    56'h7c000000000001,  // 2808  halt  +1
    56'h70000800000001,  // 2809  return  +1
    // modulo_n
    56'h50000000022010,  // 2810  loaded = load n  +16
    56'h00000000000000,  // 2811  nop
    56'h0a820000000000,  // 2812  r1 = move loaded
    56'h50000000022810,  // 2813  loaded = load n_inverse  +16
    56'h00000000000000,  // 2814  nop
    56'h0a840000000001   // 2815  r2 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h2c000840000000,  // 2816  set_modulus r1, r2
    56'h50000000023010,  // 2817  loaded = load n_r_squared  +16
    56'h00000000000000,  // 2818  nop
    56'h0a820000000000,  // 2819  r1 = move loaded
    56'h50000000023800,  // 2820  loaded = load n_top_bit
    56'h00000000000000,  // 2821  nop
    56'h0a840000000001,  // 2822  r2 = move loaded  +1
    56'h70002000000001,  // 2823  return  +1
    // cut_digest
    56'h50000000002e00,  // 2824  loaded = load operand5
    56'h09880000000000,  // 2825  r4 = move #0
    56'h0a860000000000,  // 2826  r3 = move loaded
    56'h09860000000300,  // 2827  r3 = move #1
    56'h10061860000000,  // 2828  r3 = add r3, r3
    56'h200a19c0000000,  // 2829  r5 = multiply r3, r14
    56'h10061860000000,  // 2830  r3 = add r3, r3
    56'h080c0080000000,  // 2831  r6 = move r4
    56'h10061860000001,  // 2832  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2833  r3 = subtract r3, r5  +1
    56'h158618000004c1,  // 2834  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2835  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2836  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2837  r7 = move r5  +1
    56'h6800000402c881,  // 2838  skip to 2850 unless f2  +1
    56'h5c0400600083c0,  // 2839  c2 = count_from r3, 527
    56'h080600c0000000,  // 2840  r3 = move r6
    56'h081000e0000001,  // 2841  r8 = move r7  +1
    56'h40041000053800,  // 2842  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2843  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2844  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2845  r8 = add_modular r8, r8
    56'h18064940000000,  // 2846  r3 = add_modular r9, r10
    56'h6000102002c681,  // 2847  loop c2 to 2842  +1
    56'h080c0060000000,  // 2848  r6 = move r3
    56'h080e0100000001,  // 2849  r7 = move r8  +1
    56'h500000000029d0,  // 2850  loaded = load operand4  +16
    56'h080800e0000000,  // 2851  r4 = move r7
    56'h0a860000000001,  // 2852  r3 = move loaded  +1
    56'h200619c000000d,  // 2853  r3 = multiply r3, r14  +13
    56'h1c0618c0000001,  // 2854  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2855  return  +1
    // given_point
    56'h50000000020010,  // 2856  loaded = load p  +16
    56'h00000000000000,  // 2857  nop
    56'h0a860000000000,  // 2858  r3 = move loaded
    56'h500000000018d0,  // 2859  loaded = load operand0  +16
    56'h00000000000000,  // 2860  nop
    56'h0a880000000000,  // 2861  r4 = move loaded
    56'h50000000001d10,  // 2862  loaded = load operand1  +16
    56'h200c2180000000,  // 2863  r6 = multiply r4, r12
    56'h0a880000000000,  // 2864  r4 = move loaded
    56'h14162060000000,  // 2865  r11 = subtract r4, r3
    56'h200e2180000000,  // 2866  r7 = multiply r4, r12
    56'h50000000024010,  // 2867  loaded = load a  +16
    56'h281230c0000000,  // 2868  r9 = square r6
    56'h0a900000000000,  // 2869  r8 = move loaded
    56'h281438e0000000,  // 2870  r10 = square r7
    56'h20104180000000,  // 2871  r8 = multiply r8, r12
    56'h50000000024810,  // 2872  loaded = load b  +16
    56'h18124900000000,  // 2873  r9 = add_modular r9, r8
    56'h0a920000000000,  // 2874  r9 = move loaded
    56'h200848c0000000,  // 2875  r4 = multiply r9, r6
    56'h20064980000000,  // 2876  r3 = multiply r9, r12
    56'h34080160000000,  // 2877  f4 = test_negative r11
    56'h14062060000001,  // 2878  r3 = subtract r4, r3  +1
    56'h34040060000009   // 2879  f2 = test_negative r3  +9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h18062060000001,  // 2880  r3 = add_modular r4, r3  +1
    56'h1c061940000001,  // 2881  r3 = subtract_modular r3, r10  +1
    56'h38060060000002,  // 2882  f3 = test_zero r3  +2
    56'h44061880000200,  // 2883  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2884  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2885  f2 = logic f2, f2, 3
    56'h6800000402d241,  // 2886  skip to 2889 unless f2  +1
    56'h740000000001c0,  // 2887  report 7
    56'h7c000000000001,  // 2888  halt  +1
    56'h50000000026800,  // 2889  loaded = load checks_subgroup
    56'h00000000000000,  // 2890  nop
    56'h0a860000000001,  // 2891  r3 = move loaded  +1
    56'h38040060000002,  // 2892  f2 = test_zero r3  +2
    56'h440410400000c0,  // 2893  f2 = logic f2, f2, 3
    56'h6800000402da01,  // 2894  skip to 2920 unless f2  +1
    56'h50000000022010,  // 2895  loaded = load n  +16
    56'h080800c0000000,  // 2896  r4 = move r6
    56'h0a860000000000,  // 2897  r3 = move loaded
    56'h50000000023800,  // 2898  loaded = load n_top_bit
    56'h54000060006210,  // 2899  bits0 = store r3  +16
    56'h0a860000000000,  // 2900  r3 = move loaded
    56'h080c00e0000000,  // 2901  r6 = move r7
    56'h158618000004c0,  // 2902  r3 = subtract r3, #2
    56'h080e0100000001,  // 2903  r7 = move r8  +1
    56'h6c0018000354c1,  // 2904  call _ladder  +1
    56'h08060100000000,  // 2905  r3 = move r8
    56'h08080140000000,  // 2906  r4 = move r10
    56'h080c0160000000,  // 2907  r6 = move r11
    56'h1c061920000000,  // 2908  r3 = subtract_modular r3, r9
    56'h20063060000000,  // 2909  r3 = multiply r6, r3
    56'h3804006000000c,  // 2910  f2 = test_zero r3  +12
    56'h1c062060000001,  // 2911  r3 = subtract_modular r4, r3  +1
    56'h38060060000002,  // 2912  f3 = test_zero r3  +2
    56'h440618600000c0,  // 2913  f3 = logic f3, f3, 3
    56'h44041060000200,  // 2914  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2915  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2916  f2 = logic f2, f2, 3
    56'h6800000402da01,  // 2917  skip to 2920 unless f2  +1
    56'h740000000001c0,  // 2918  report 7
    56'h7c000000000001,  // 2919  halt  +1
    56'h70000800000001,  // 2920  return  +1
    // _recode_first
    56'h50000000022010,  // 2921  loaded = load n  +16
    56'h00000000000000,  // 2922  nop
    56'h0a860000000001,  // 2923  r3 = move loaded  +1
    56'h2c001860000000,  // 2924  set_modulus r3, r3
    56'h940600c0000001,  // 2925  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2926  r4 = subtract r3, r6  +1
    56'h34080080000002,  // 2927  f4 = test_negative r4  +2
    56'h08863068000000,  // 2928  r3 = move f4 ? r3 : r6
    56'h50000000026010,  // 2929  loaded = load n_shortfall  +16
    56'h15861800000300,  // 2930  r3 = subtract r3, #1
    56'h1e861800000000,  // 2931  r3 = subtract_modular r3, loaded
    56'h38060060000000,  // 2932  f3 = test_zero r3
    56'h10061860000001,  // 2933  r3 = add r3, r3  +1
    56'h54000060006210,  // 2934  bits0 = store r3  +16
    56'h00000000000001,  // 2935  nop  +1
    56'h70000800000001,  // 2936  return  +1
    // _recode_second
    56'h50000000022010,  // 2937  loaded = load n  +16
    56'h00000000000000,  // 2938  nop
    56'h0a860000000001,  // 2939  r3 = move loaded  +1
    56'h2c001860000000,  // 2940  set_modulus r3, r3
    56'h940600c0000001,  // 2941  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2942  r4 = subtract r3, r6  +1
    56'h34060080000002   // 2943  f3 = test_negative r4  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h08863066000000,  // 2944  r3 = move f3 ? r3 : r6
    56'h50000000026010,  // 2945  loaded = load n_shortfall  +16
    56'h15861800000300,  // 2946  r3 = subtract r3, #1
    56'h1e861800000000,  // 2947  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2948  f6 = test_zero r3
    56'h10061860000001,  // 2949  r3 = add r3, r3  +1
    56'h54000060006650,  // 2950  bits1 = store r3  +16
    56'h00000000000001,  // 2951  nop  +1
    56'h70000800000001,  // 2952  return  +1
    // ladder_start
    56'h18005960000000,  // 2953  r0 = add_modular r11, r11
    56'h28065140000000,  // 2954  r3 = square r10
    56'h28000000000000,  // 2955  r0 = square r0
    56'h098c000000000b,  // 2956  r6 = move #0  +11
    56'h18081860000000,  // 2957  r4 = add_modular r3, r3
    56'h20005000000000,  // 2958  r0 = multiply r10, r0
    56'h18002060000000,  // 2959  r0 = add_modular r4, r3
    56'h28060000000000,  // 2960  r3 = square r0
    56'h18000120000001,  // 2961  r0 = add_modular r0, r9  +1
    56'h18080000000001,  // 2962  r4 = add_modular r0, r0  +1
    56'h280a000000000d,  // 2963  r5 = square r0  +13
    56'h1c0a2800000001,  // 2964  r5 = subtract_modular r5, r0  +1
    56'h1c0a2800000001,  // 2965  r5 = subtract_modular r5, r0  +1
    56'h1c002800000001,  // 2966  r0 = subtract_modular r5, r0  +1
    56'h280a0000000000,  // 2967  r5 = square r0
    56'h200e200000000d,  // 2968  r7 = multiply r4, r0  +13
    56'h70000800000001,  // 2969  return  +1
    // _ladder_end
    56'h200030e0000000,  // 2970  r0 = multiply r6, r7
    56'h380e0220000000,  // 2971  f7 = test_zero r17
    56'h180038a0000000,  // 2972  r0 = add_modular r7, r5
    56'h280630c0000000,  // 2973  r3 = square r6
    56'h18000000000000,  // 2974  r0 = add_modular r0, r0
    56'h18008a20000000,  // 2975  r0 = add_modular r17, r17
    56'h18080000000000,  // 2976  r4 = add_modular r0, r0
    56'h18060000000001,  // 2977  r3 = add_modular r0, r0  +1
    56'h200638a0000000,  // 2978  r3 = multiply r7, r5
    56'h18001800000002,  // 2979  r0 = add_modular r3, r0  +2
    56'h088a024e000000,  // 2980  r5 = move f7 ? r18 : r0
    56'h1c004800000001,  // 2981  r0 = subtract_modular r9, r0  +1
    56'h20083000000000,  // 2982  r4 = multiply r6, r0
    56'h1c061880000000,  // 2983  r3 = subtract_modular r3, r4
    56'h0888920e000000,  // 2984  r4 = move f7 ? r16 : r18
    56'h0886180e000000,  // 2985  r3 = move f7 ? r0 : r3
    56'h098c0000000000,  // 2986  r6 = move #0
    56'h20001880000001,  // 2987  r0 = multiply r3, r4  +1
    56'h18061860000006,  // 2988  r3 = add_modular r3, r3  +6
    56'h18061880000001,  // 2989  r3 = add_modular r3, r4  +1
    56'h0880006e000001,  // 2990  r0 = move f7 ? r3 : r0  +1
    56'h200000a0000000,  // 2991  r0 = multiply r0, r5
    56'h088000ca000001,  // 2992  r0 = move f5 ? r6 : r0  +1
    56'h28060000000001,  // 2993  r3 = square r0  +1
    56'h20084800000008,  // 2994  r4 = multiply r9, r0  +8
    56'h0880024a000001,  // 2995  r0 = move f5 ? r18 : r0  +1
    56'h18000000000000,  // 2996  r0 = add_modular r0, r0
    56'h28080000000000,  // 2997  r4 = square r0
    56'h200000e0000000,  // 2998  r0 = multiply r0, r7
    56'h2008206000000b,  // 2999  r4 = multiply r4, r3  +11
    56'h20000080000000,  // 3000  r0 = multiply r0, r4
    56'h200a006000000c,  // 3001  r5 = multiply r0, r3  +12
    56'h20069000000000,  // 3002  r3 = multiply r18, r0
    56'h2006880000000c,  // 3003  r3 = multiply r17, r0  +12
    56'h0886206a000000,  // 3004  r3 = move f5 ? r3 : r4
    56'h180818a0000000,  // 3005  r4 = add_modular r3, r5
    56'h940a0060000001,  // 3006  r5 = negate_modular r3  +1
    56'h088618a8000001   // 3007  r3 = move f4 ? r5 : r3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h70000800000001,  // 3008  return  +1
    // law
    56'h50000000024010,  // 3009  loaded = load a  +16
    56'h00000000000000,  // 3010  nop
    56'h0a800000000001,  // 3011  r0 = move loaded  +1
    56'h20000080000000,  // 3012  r0 = multiply r0, r4
    56'h50000000024810,  // 3013  loaded = load b  +16
    56'h00000000000000,  // 3014  nop
    56'h0a860000000001,  // 3015  r3 = move loaded  +1
    56'h2006188000000d,  // 3016  r3 = multiply r3, r4  +13
    56'h18081860000001,  // 3017  r4 = add_modular r3, r3  +1
    56'h18062060000001,  // 3018  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 3019  return  +1
    // added
    56'h200020a0000000,  // 3020  r0 = multiply r4, r5
    56'h20063180000000,  // 3021  r3 = multiply r6, r12
    56'h200839e0000000,  // 3022  r4 = multiply r7, r15
    56'h180020e0000000,  // 3023  r0 = add_modular r4, r7
    56'h180629e0000000,  // 3024  r3 = add_modular r5, r15
    56'h180820c0000000,  // 3025  r4 = add_modular r4, r6
    56'h18002980000000,  // 3026  r0 = add_modular r5, r12
    56'h20080060000000,  // 3027  r4 = multiply r0, r3
    56'h180630e0000000,  // 3028  r3 = add_modular r6, r7
    56'h180a61e0000002,  // 3029  r5 = add_modular r12, r15  +2
    56'h20082000000000,  // 3030  r4 = multiply r4, r0
    56'h200818a0000001,  // 3031  r4 = multiply r3, r5  +1
    56'h180c0060000000,  // 3032  r6 = add_modular r0, r3
    56'h180a0080000000,  // 3033  r5 = add_modular r0, r4
    56'h180e1880000000,  // 3034  r7 = add_modular r3, r4
    56'h200c5080000000,  // 3035  r6 = multiply r10, r4
    56'h20005880000001,  // 3036  r0 = multiply r11, r4  +1
    56'h1c0820a0000000,  // 3037  r4 = subtract_modular r4, r5
    56'h180a0000000001,  // 3038  r5 = add_modular r0, r0  +1
    56'h200c5080000000,  // 3039  r6 = multiply r10, r4
    56'h200c5880000000,  // 3040  r6 = multiply r11, r4
    56'h1c0820c0000000,  // 3041  r4 = subtract_modular r4, r6
    56'h1c0a20e0000000,  // 3042  r5 = subtract_modular r4, r7
    56'h180e2800000003,  // 3043  r7 = add_modular r5, r0  +3
    56'h1c0c00c0000000,  // 3044  r6 = subtract_modular r0, r6
    56'h180c38c0000000,  // 3045  r6 = add_modular r7, r6
    56'h200050c0000002,  // 3046  r0 = multiply r10, r6  +2
    56'h200620c0000000,  // 3047  r3 = multiply r4, r6
    56'h180000c0000001,  // 3048  r0 = add_modular r0, r6  +1
    56'h1c001800000000,  // 3049  r0 = subtract_modular r3, r0
    56'h18061800000001,  // 3050  r3 = add_modular r3, r0  +1
    56'h20002860000000,  // 3051  r0 = multiply r5, r3
    56'h20062000000003,  // 3052  r3 = multiply r4, r0  +3
    56'h18003000000001,  // 3053  r0 = add_modular r6, r0  +1
    56'h20082800000006,  // 3054  r4 = multiply r5, r0  +6
    56'h18000060000006,  // 3055  r0 = add_modular r0, r3  +6
    56'h1c061880000001,  // 3056  r3 = subtract_modular r3, r4  +1
    56'h70000800000001,  // 3057  return  +1
    // begin_chosen
    56'h50000000002e40,  // 3058  loaded = load operand6
    56'h00000000000000,  // 3059  nop
    56'h0a800000000001,  // 3060  r0 = move loaded  +1
    56'h15820000000680,  // 3061  r1 = subtract r0, #32
    56'h158200000006c0,  // 3062  r1 = subtract r0, #48
    56'h38020020000000,  // 3063  f1 = test_zero r1
    56'h38040020000000,  // 3064  f2 = test_zero r1
    56'h15800000000701,  // 3065  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 3066  f1 = logic f1, f2, 14
    56'h38040000000002,  // 3067  f2 = test_zero r0  +2
    56'h44020840000380,  // 3068  f1 = logic f1, f2, 14
    56'h50000000002e40,  // 3069  loaded = load operand6
    56'h00000000000000,  // 3070  nop
    56'h0a800000000001   // 3071  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h15820000000680,  // 3072  r1 = subtract r0, #32
    56'h158200000006c0,  // 3073  r1 = subtract r0, #48
    56'h38040020000000,  // 3074  f2 = test_zero r1
    56'h38060020000000,  // 3075  f3 = test_zero r1
    56'h15800000000701,  // 3076  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 3077  f2 = logic f2, f3, 14
    56'h38060000000002,  // 3078  f3 = test_zero r0  +2
    56'h44041060000380,  // 3079  f2 = logic f2, f3, 14
    56'h44040840000180,  // 3080  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3081  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3082  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3083  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3084  report f2, 15
    56'h440208200000c0,  // 3085  f1 = logic f1, f1, 3
    56'h68000002030441,  // 3086  skip to 3089 unless f1  +1
    56'h74000000000200,  // 3087  report 8
    56'h7c000000000001,  // 3088  halt  +1
    56'h50000000002e40,  // 3089  loaded = load operand6
    56'h00000000000000,  // 3090  nop
    56'h5e820000001002,  // 3091  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 3092  sha2_begin c1  +2
    56'h70000800000001,  // 3093  return  +1
    // shifted_right
    56'h15800000000300,  // 3094  r0 = subtract r0, #1
    56'h08060060000000,  // 3095  r3 = move r3
    56'h34020000000002,  // 3096  f1 = test_negative r0  +2
    56'h440208200000c0,  // 3097  f1 = logic f1, f1, 3
    56'h68000002030a41,  // 3098  skip to 3113 unless f1  +1
    56'h09880000000341,  // 3099  r4 = move constant[13]  +1
    56'h2c002080000000,  // 3100  set_modulus r4, r4
    56'h5c0400000083c0,  // 3101  c2 = count_from r0, 527
    56'h08000060000001,  // 3102  r0 = move r3  +1
    56'h00000000000000,  // 3103  nop
    56'h098a0000000000,  // 3104  r5 = move #0
    56'h3c020000000000,  // 3105  f1 = test_odd r0
    56'h09880000000301,  // 3106  r4 = move #1  +1
    56'h08882882000001,  // 3107  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 3108  r4 = subtract_modular r0, r4  +1
    56'h21802000000749,  // 3109  r0 = multiply r4, constant[29]  +9
    56'h600010200307c1,  // 3110  loop c2 to 3103  +1
    56'h00000000000001,  // 3111  nop  +1
    56'h08060000000001,  // 3112  r3 = move r0  +1
    56'h08080060000001,  // 3113  r4 = move r3  +1
    56'h70000800000001,  // 3114  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000000,  // 3115  r0 = move #0
    56'h09820000000000,  // 3116  r1 = move #0
    56'h5400000000a3cf,  // 3117  whole_key = store r0  +15
    56'h00000000000000,  // 3118  nop
    56'h5400002000a7c0,  // 3119  whole_key = store r1, 16
    56'h00000000000001,  // 3120  nop  +1
    56'h5000000000a3cf,  // 3121  loaded = load whole_key  +15
    56'h00000000000000,  // 3122  nop
    56'h0a800000000001,  // 3123  r0 = move loaded  +1
    56'h15800000000001,  // 3124  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3125  f1 = test_zero r0  +2
    56'h44020820000300,  // 3126  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3127  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3128  report f1, 15
    56'h5000000000a7c0,  // 3129  loaded = load whole_key, 16
    56'h00000000000000,  // 3130  nop
    56'h0a800000000001,  // 3131  r0 = move loaded  +1
    56'h15800000000001,  // 3132  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3133  f1 = test_zero r0  +2
    56'h44020820000300,  // 3134  f1 = logic f1, f1, 12
    56'h440208200000c0   // 3135  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h740000020003c0,  // 3136  report f1, 15
    56'h58020000001100,  // 3137  c1 = count 68
    56'h78000b40028f02,  // 3138  whole_key = add_shares c1  +2
    56'h09800000000001,  // 3139  r0 = move #0  +1
    56'h5400000000a80f,  // 3140  mac_key = store r0  +15
    56'h00000000000001,  // 3141  nop  +1
    56'h5000000000a80f,  // 3142  loaded = load mac_key  +15
    56'h00000000000000,  // 3143  nop
    56'h0a800000000001,  // 3144  r0 = move loaded  +1
    56'h15800000000001,  // 3145  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3146  f1 = test_zero r0  +2
    56'h44020820000300,  // 3147  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3148  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3149  report f1, 15
    56'h09800000000781,  // 3150  r0 = move constant[30]  +1
    56'h5400000000ac0f,  // 3151  mac_value = store r0  +15
    56'h00000000000001,  // 3152  nop  +1
    56'h5000000000ac0f,  // 3153  loaded = load mac_value  +15
    56'h00000000000000,  // 3154  nop
    56'h0a800000000001,  // 3155  r0 = move loaded  +1
    56'h15800000000781,  // 3156  r0 = subtract r0, constant[30]  +1
    56'h38020000000002,  // 3157  f1 = test_zero r0  +2
    56'h44020820000300,  // 3158  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3159  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3160  report f1, 15
    56'h6c0008000385c1,  // 3161  call _begin_mac  +1
    56'h58020000000040,  // 3162  c1 = count 1
    56'h78000c2001cc02,  // 3163  sha2_absorb c1, separators  +2
    56'h50000000006a80,  // 3164  loaded = load candidate_bytes0
    56'h00000000000000,  // 3165  nop
    56'h5e820000001082,  // 3166  c1 = count_from loaded, 66  +2
    56'h78000c40028f02,  // 3167  sha2_absorb_integer c1, whole_key  +2
    56'h50000000006a80,  // 3168  loaded = load candidate_bytes0
    56'h00000000000000,  // 3169  nop
    56'h5e820000001082,  // 3170  c1 = count_from loaded, 66  +2
    56'h78000c4001bb02,  // 3171  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800038781,  // 3172  call _update_key  +1
    56'h6c0008000385c1,  // 3173  call _begin_mac  +1
    56'h58020000000040,  // 3174  c1 = count 1
    56'h78000c2001cc42,  // 3175  sha2_absorb c1, separators, 1  +2
    56'h50000000006a80,  // 3176  loaded = load candidate_bytes0
    56'h00000000000000,  // 3177  nop
    56'h5e820000001082,  // 3178  c1 = count_from loaded, 66  +2
    56'h78000c40028f02,  // 3179  sha2_absorb_integer c1, whole_key  +2
    56'h50000000006a80,  // 3180  loaded = load candidate_bytes0
    56'h00000000000000,  // 3181  nop
    56'h5e820000001082,  // 3182  c1 = count_from loaded, 66  +2
    56'h78000c4001bb02,  // 3183  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800038781,  // 3184  call _update_key  +1
    56'h09800000000001,  // 3185  r0 = move #0  +1
    56'h5400000000a3d0,  // 3186  whole_key = store r0  +16
    56'h00000000000001,  // 3187  nop  +1
    56'h6c00180000f641,  // 3188  call scrub  +1
    56'h70002000000001,  // 3189  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000000,  // 3190  r0 = move #0
    56'h09820000000000,  // 3191  r1 = move #0
    56'h5400000000b00f,  // 3192  candidate = store r0  +15
    56'h00000000000000,  // 3193  nop
    56'h5400002000b400,  // 3194  candidate = store r1, 16
    56'h00000000000001,  // 3195  nop  +1
    56'h5000000000b00f,  // 3196  loaded = load candidate  +15
    56'h00000000000000,  // 3197  nop
    56'h0a800000000001,  // 3198  r0 = move loaded  +1
    56'h15800000000001   // 3199  r0 = subtract r0, #0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h38020000000002,  // 3200  f1 = test_zero r0  +2
    56'h44020820000300,  // 3201  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3202  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3203  report f1, 15
    56'h5000000000b400,  // 3204  loaded = load candidate, 16
    56'h00000000000000,  // 3205  nop
    56'h0a800000000001,  // 3206  r0 = move loaded  +1
    56'h15800000000001,  // 3207  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3208  f1 = test_zero r0  +2
    56'h44020820000300,  // 3209  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3210  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3211  report f1, 15
    56'h6c001000038a81,  // 3212  call _update_value  +1
    56'h50000000006a80,  // 3213  loaded = load candidate_bytes0
    56'h00000000000000,  // 3214  nop
    56'h5e840000001082,  // 3215  c2 = count_from loaded, 66  +2
    56'h780014c002c002,  // 3216  candidate = sha2_finish_integer c2  +2
    56'h50000000002e40,  // 3217  loaded = load operand6
    56'h00000000000000,  // 3218  nop
    56'h0a800000000000,  // 3219  r0 = move loaded
    56'h50000000006a90,  // 3220  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3221  nop
    56'h16800000000001,  // 3222  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3223  f1 = test_negative r0  +2
    56'h50000000002e40,  // 3224  loaded = load operand6
    56'h00000000000000,  // 3225  nop
    56'h0a800000000000,  // 3226  r0 = move loaded
    56'h50000000006a90,  // 3227  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3228  nop
    56'h16800000000001,  // 3229  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3230  f2 = test_negative r0  +2
    56'h44040840000180,  // 3231  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3232  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3233  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3234  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3235  report f2, 15
    56'h68000002033c41,  // 3236  skip to 3313 unless f1  +1
    56'h09800000000341,  // 3237  r0 = move constant[13]  +1
    56'h2c000000000000,  // 3238  set_modulus r0, r0
    56'h50000000006a90,  // 3239  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3240  nop
    56'h0a800000000000,  // 3241  r0 = move loaded
    56'h50000000002e40,  // 3242  loaded = load operand6
    56'h00000000000000,  // 3243  nop
    56'h1e800000000001,  // 3244  r0 = subtract_modular r0, loaded  +1
    56'h5400000000b450,  // 3245  candidate_bytes1 = store r0  +16
    56'h00000000000001,  // 3246  nop  +1
    56'h50000000006a90,  // 3247  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3248  nop
    56'h0a800000000000,  // 3249  r0 = move loaded
    56'h50000000002e40,  // 3250  loaded = load operand6
    56'h00000000000000,  // 3251  nop
    56'h1e800000000000,  // 3252  r0 = subtract_modular r0, loaded
    56'h5000000000b450,  // 3253  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3254  nop
    56'h16800000000001,  // 3255  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3256  f1 = test_zero r0  +2
    56'h44020820000300,  // 3257  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3258  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3259  report f1, 15
    56'h6c001000038a81,  // 3260  call _update_value  +1
    56'h5000000000b440,  // 3261  loaded = load candidate_bytes1
    56'h00000000000000,  // 3262  nop
    56'h5e840000001082   // 3263  c2 = count_from loaded, 66  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h780014c002c002,  // 3264  candidate = sha2_finish_integer c2  +2
    56'h50000000002e40,  // 3265  loaded = load operand6
    56'h00000000000000,  // 3266  nop
    56'h0a800000000000,  // 3267  r0 = move loaded
    56'h5000000000b450,  // 3268  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3269  nop
    56'h16800000000001,  // 3270  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3271  f1 = test_negative r0  +2
    56'h50000000002e40,  // 3272  loaded = load operand6
    56'h00000000000000,  // 3273  nop
    56'h0a800000000000,  // 3274  r0 = move loaded
    56'h5000000000b450,  // 3275  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3276  nop
    56'h16800000000001,  // 3277  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3278  f2 = test_negative r0  +2
    56'h44040840000180,  // 3279  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3280  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3281  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3282  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3283  report f2, 15
    56'h68000002033c41,  // 3284  skip to 3313 unless f1  +1
    56'h09800000000341,  // 3285  r0 = move constant[13]  +1
    56'h2c000000000000,  // 3286  set_modulus r0, r0
    56'h5000000000b450,  // 3287  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3288  nop
    56'h0a800000000000,  // 3289  r0 = move loaded
    56'h50000000002e40,  // 3290  loaded = load operand6
    56'h00000000000000,  // 3291  nop
    56'h1e800000000001,  // 3292  r0 = subtract_modular r0, loaded  +1
    56'h5400000000b890,  // 3293  candidate_bytes2 = store r0  +16
    56'h00000000000001,  // 3294  nop  +1
    56'h5000000000b450,  // 3295  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3296  nop
    56'h0a800000000000,  // 3297  r0 = move loaded
    56'h50000000002e40,  // 3298  loaded = load operand6
    56'h00000000000000,  // 3299  nop
    56'h1e800000000000,  // 3300  r0 = subtract_modular r0, loaded
    56'h5000000000b890,  // 3301  loaded = load candidate_bytes2  +16
    56'h00000000000000,  // 3302  nop
    56'h16800000000001,  // 3303  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3304  f1 = test_zero r0  +2
    56'h44020820000300,  // 3305  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3306  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3307  report f1, 15
    56'h6c001000038a81,  // 3308  call _update_value  +1
    56'h5000000000b880,  // 3309  loaded = load candidate_bytes2
    56'h00000000000000,  // 3310  nop
    56'h5e840000001082,  // 3311  c2 = count_from loaded, 66  +2
    56'h780014c002c002,  // 3312  candidate = sha2_finish_integer c2  +2
    56'h50000000006a80,  // 3313  loaded = load candidate_bytes0
    56'h00000000000000,  // 3314  nop
    56'h0a800000000000,  // 3315  r0 = move loaded
    56'h50000000023800,  // 3316  loaded = load n_top_bit
    56'h10000000000001,  // 3317  r0 = add r0, r0  +1
    56'h10000000000001,  // 3318  r0 = add r0, r0  +1
    56'h10000000000001,  // 3319  r0 = add r0, r0  +1
    56'h16800000000001,  // 3320  r0 = subtract r0, loaded  +1
    56'h15800000000300,  // 3321  r0 = subtract r0, #1
    56'h5000000000b010,  // 3322  loaded = load candidate  +16
    56'h00000000000000,  // 3323  nop
    56'h0a860000000001,  // 3324  r3 = move loaded  +1
    56'h6c000800030581,  // 3325  call shifted_right  +1
    56'h5400008000bcd0,  // 3326  derived_nonce = store r4  +16
    56'h00000000000001   // 3327  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [3583:0] Instructions52 = {
    56'h50000000006a80,  // 3328  loaded = load candidate_bytes0
    56'h00000000000000,  // 3329  nop
    56'h0a820000000000,  // 3330  r1 = move loaded
    56'h50000000023800,  // 3331  loaded = load n_top_bit
    56'h10020820000001,  // 3332  r1 = add r1, r1  +1
    56'h10020820000001,  // 3333  r1 = add r1, r1  +1
    56'h10020820000001,  // 3334  r1 = add r1, r1  +1
    56'h16820800000001,  // 3335  r1 = subtract r1, loaded  +1
    56'h15800800000300,  // 3336  r0 = subtract r1, #1
    56'h5000000000b010,  // 3337  loaded = load candidate  +16
    56'h00000000000000,  // 3338  nop
    56'h0a860000000001,  // 3339  r3 = move loaded  +1
    56'h6c000800030581,  // 3340  call shifted_right  +1
    56'h08000080000000,  // 3341  r0 = move r4
    56'h5000000000bcd0,  // 3342  loaded = load derived_nonce  +16
    56'h00000000000000,  // 3343  nop
    56'h16800000000001,  // 3344  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3345  f1 = test_zero r0  +2
    56'h44020820000300,  // 3346  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3347  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3348  report f1, 15
    56'h58040000001100,  // 3349  c2 = count 68
    56'h7800132002f302,  // 3350  derived_nonce = split c2  +2
    56'h58040000001000,  // 3351  c2 = count 64
    56'h78001400000002,  // 3352  sha2_begin c2  +2
    56'h780004a0000002,  // 3353  sha2_finish  +2
    56'h6c00180000f641,  // 3354  call scrub  +1
    56'h70002000000001,  // 3355  return  +1
    // multiple_of_n
    56'h50000000022006,  // 3356  loaded = load n  +6
    56'h09800000000000,  // 3357  r0 = move #0
    56'h0a820000000000,  // 3358  r1 = move loaded
    56'h500000000221c6,  // 3359  loaded = load n, 7  +6
    56'h09840000000340,  // 3360  r2 = move constant[13]
    56'h0a860000000000,  // 3361  r3 = move loaded
    56'h50000000022382,  // 3362  loaded = load n, 14  +2
    56'h00000000000000,  // 3363  nop
    56'h0a880000000000,  // 3364  r4 = move loaded
    56'h50000000003706,  // 3365  loaded = load factor  +6
    56'h00000000000000,  // 3366  nop
    56'h0a8a0000000000,  // 3367  r5 = move loaded
    56'h500000000038c1,  // 3368  loaded = load factor, 7  +1
    56'h00000000000000,  // 3369  nop
    56'h0a8c0000000001,  // 3370  r6 = move loaded  +1
    56'h2c001040000000,  // 3371  set_modulus r2, r2
    56'h200208a0000000,  // 3372  r1 = multiply r1, r5
    56'h200008c0000001,  // 3373  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 3374  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 3375  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 3376  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 3377  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 3378  blinded = store r1  +14
    56'h00000000000001,  // 3379  nop  +1
    56'h50000000003b07,  // 3380  loaded = load blinded, 7  +7
    56'h200220c0000000,  // 3381  r1 = multiply r4, r6
    56'h0a820000000001,  // 3382  r1 = move loaded  +1
    56'h18000800000001,  // 3383  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 3384  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 3385  blinded = store r0, 7  +14
    56'h00000000000001,  // 3386  nop  +1
    56'h50000000003cc7,  // 3387  loaded = load blinded, 14  +7
    56'h00000000000000,  // 3388  nop
    56'h0a800000000001,  // 3389  r0 = move loaded  +1
    56'h18000060000001,  // 3390  r0 = add_modular r0, r3  +1
    56'h180000a0000001   // 3391  r0 = add_modular r0, r5  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
  );

  localparam logic [3583:0] Instructions53 = {
    56'h54000000003cca,  // 3392  blinded = store r0, 14  +10
    56'h00000000000001,  // 3393  nop  +1
    56'h50000000003e83,  // 3394  loaded = load blinded, 21  +3
    56'h00000000000000,  // 3395  nop
    56'h0a800000000001,  // 3396  r0 = move loaded  +1
    56'h18000020000001,  // 3397  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 3398  blinded = store r0, 21  +4
    56'h00000000000001,  // 3399  nop  +1
    56'h70000800000001,  // 3400  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002e40,  // 3401  loaded = load operand6
    56'h00000000000000,  // 3402  nop
    56'h5e840000001002,  // 3403  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3404  sha2_begin c2  +2
    56'h6c0008000385c1,  // 3405  call _begin_mac  +1
    56'h58040000000040,  // 3406  c2 = count 1
    56'h7800142001cc02,  // 3407  sha2_absorb c2, separators  +2
    56'h6c001800038781,  // 3408  call _update_key  +1
    56'h6c00180000f641,  // 3409  call scrub  +1
    56'h70002000000001,  // 3410  return  +1
    // _ladder
    56'h180c30c0000000,  // 3411  r6 = add_modular r6, r6
    56'h28102080000000,  // 3412  r8 = square r4
    56'h280c30c0000000,  // 3413  r6 = square r6
    56'h09920000000000,  // 3414  r9 = move #0
    56'h34040060000000,  // 3415  f2 = test_negative r3
    56'h08160120000001,  // 3416  r11 = move r9  +1
    56'h440410400000c7,  // 3417  f2 = logic f2, f2, 3  +7
    56'h18084100000000,  // 3418  r4 = add_modular r8, r8
    56'h200820c0000000,  // 3419  r4 = multiply r4, r6
    56'h18082100000000,  // 3420  r4 = add_modular r4, r8
    56'h280c30c0000000,  // 3421  r6 = square r6
    56'h180820e0000001,  // 3422  r4 = add_modular r4, r7  +1
    56'h180e2080000001,  // 3423  r7 = add_modular r4, r4  +1
    56'h28102080000000,  // 3424  r8 = square r4
    56'h081c00e0000007,  // 3425  r14 = move r7  +7
    56'h081a00c0000004,  // 3426  r13 = move r6  +4
    56'h1c104080000001,  // 3427  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001,  // 3428  r8 = subtract_modular r8, r4  +1
    56'h1c084080000001,  // 3429  r4 = subtract_modular r8, r4  +1
    56'h28102080000000,  // 3430  r8 = square r4
    56'h20143880000000,  // 3431  r10 = multiply r7, r4
    56'h0818008000000c,  // 3432  r12 = move r4  +12
    56'h68000004036481,  // 3433  skip to 3474 unless f2  +1
    56'h440400000003c0,  // 3434  f2 = logic 15
    56'h5c0400600083c0,  // 3435  c2 = count_from r3, 527
    56'h08060120000000,  // 3436  r3 = move r9
    56'h08080080000000,  // 3437  r4 = move r4
    56'h080c00c0000000,  // 3438  r6 = move r6
    56'h080e00e0000000,  // 3439  r7 = move r7
    56'h08100100000000,  // 3440  r8 = move r8
    56'h08120140000001,  // 3441  r9 = move r10  +1
    56'h400610000c4042,  // 3442  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3443  f4 = logic f3, f2, 6
    56'h08942068000003,  // 3444  r10 = move f4 ? r3 : r4  +3
    56'h089e1888000000,  // 3445  r15 = move f4 ? r4 : r3
    56'h181e3120000000,  // 3446  r15 = add_modular r6, r9
    56'h201e7900000000,  // 3447  r15 = multiply r15, r8
    56'h20145100000000,  // 3448  r10 = multiply r10, r8
    56'h202031e0000000,  // 3449  r16 = multiply r6, r15
    56'h289e78c800000c,  // 3450  r15 = square f4 ? r6 : r15  +12
    56'h1c227a00000000,  // 3451  r17 = subtract_modular r15, r16
    56'h1c225200000000,  // 3452  r17 = subtract_modular r10, r16
    56'h20147a20000000,  // 3453  r10 = multiply r15, r17
    56'h20205220000000,  // 3454  r16 = multiply r10, r17
    56'h20208a00000004   // 3455  r16 = multiply r17, r16  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions53)) u_instructions53 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[53])
  );

  localparam logic [3583:0] Instructions54 = {
    56'h20067a00000001,  // 3456  r3 = multiply r15, r16  +1
    56'h18148940000001,  // 3457  r10 = add_modular r17, r10  +1
    56'h1c0e51e0000003,  // 3458  r7 = subtract_modular r10, r15  +3
    56'h18148140000000,  // 3459  r10 = add_modular r16, r10
    56'h18208140000000,  // 3460  r16 = add_modular r16, r10
    56'h28105140000000,  // 3461  r8 = square r10
    56'h20123940000000,  // 3462  r9 = multiply r7, r10
    56'h200c81e0000000,  // 3463  r6 = multiply r16, r15
    56'h44041800000300,  // 3464  f2 = logic f3, 12
    56'h18081940000000,  // 3465  r4 = add_modular r3, r10
    56'h60001020035c81,  // 3466  loop c2 to 3442  +1
    56'h00000000000008,  // 3467  nop  +8
    56'h440410400000c0,  // 3468  f2 = logic f2, f2, 3
    56'h08961884000000,  // 3469  r11 = move f2 ? r4 : r3
    56'h08982064000000,  // 3470  r12 = move f2 ? r3 : r4
    56'h18063120000000,  // 3471  r3 = add_modular r6, r9
    56'h081c00e0000000,  // 3472  r14 = move r7
    56'h089a3064000001,  // 3473  r13 = move f2 ? r3 : r6  +1
    56'h08100160000000,  // 3474  r8 = move r11
    56'h08120180000000,  // 3475  r9 = move r12
    56'h081401a0000000,  // 3476  r10 = move r13
    56'h081601c0000001,  // 3477  r11 = move r14  +1
    56'h70001800000001,  // 3478  return  +1
    // store_point
    56'h2006004000000d,  // 3479  r3 = multiply r0, r2  +13
    56'h2186180000030d,  // 3480  r3 = multiply r3, #1  +13
    56'h08060060000001,  // 3481  r3 = move r3  +1
    56'h54000060002e90,  // 3482  result0 = store r3  +16
    56'h00000000000001,  // 3483  nop  +1
    56'h2000004000000d,  // 3484  r0 = multiply r0, r2  +13
    56'h2180000000030d,  // 3485  r0 = multiply r0, #1  +13
    56'h08000000000000,  // 3486  r0 = move r0
    56'h50000000002e90,  // 3487  loaded = load result0  +16
    56'h00000000000000,  // 3488  nop
    56'h16800000000001,  // 3489  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3490  f2 = test_zero r0  +2
    56'h44041040000300,  // 3491  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3492  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3493  report f2, 15
    56'h2000084000000d,  // 3494  r0 = multiply r1, r2  +13
    56'h2180000000030d,  // 3495  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3496  r0 = move r0  +1
    56'h540000000032d0,  // 3497  result1 = store r0  +16
    56'h00000000000001,  // 3498  nop  +1
    56'h2000084000000d,  // 3499  r0 = multiply r1, r2  +13
    56'h2180000000030d,  // 3500  r0 = multiply r0, #1  +13
    56'h08000000000000,  // 3501  r0 = move r0
    56'h500000000032d0,  // 3502  loaded = load result1  +16
    56'h00000000000000,  // 3503  nop
    56'h16800000000001,  // 3504  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3505  f2 = test_zero r0  +2
    56'h44041040000300,  // 3506  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3507  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3508  report f2, 15
    56'h6c001800022d01,  // 3509  call _modulo_p  +1
    56'h080000a0000000,  // 3510  r0 = move r5
    56'h50000000020010,  // 3511  loaded = load p  +16
    56'h00000000000000,  // 3512  nop
    56'h0a820000000000,  // 3513  r1 = move loaded
    56'h50000000002e90,  // 3514  loaded = load result0  +16
    56'h00000000000000,  // 3515  nop
    56'h0a840000000000,  // 3516  r2 = move loaded
    56'h500000000032d0,  // 3517  loaded = load result1  +16
    56'h20081000000000,  // 3518  r4 = multiply r2, r0
    56'h0a840000000000   // 3519  r2 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions54)) u_instructions54 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[54])
  );

  localparam logic [3583:0] Instructions55 = {
    56'h14061020000000,  // 3520  r3 = subtract r2, r1
    56'h200a1000000000,  // 3521  r5 = multiply r2, r0
    56'h50000000024010,  // 3522  loaded = load a  +16
    56'h280c2080000000,  // 3523  r6 = square r4
    56'h0a8c0000000000,  // 3524  r6 = move loaded
    56'h280e28a0000000,  // 3525  r7 = square r5
    56'h20103000000000,  // 3526  r8 = multiply r6, r0
    56'h50000000024810,  // 3527  loaded = load b  +16
    56'h180c3100000000,  // 3528  r6 = add_modular r6, r8
    56'h0a880000000000,  // 3529  r4 = move loaded
    56'h20003080000000,  // 3530  r0 = multiply r6, r4
    56'h20022000000000,  // 3531  r1 = multiply r4, r0
    56'h34060060000000,  // 3532  f3 = test_negative r3
    56'h14001020000000,  // 3533  r0 = subtract r2, r1
    56'h380400a0000000,  // 3534  f2 = test_zero r5
    56'h34080000000001,  // 3535  f4 = test_negative r0  +1
    56'h440410400000c7,  // 3536  f2 = logic f2, f2, 3  +7
    56'h18000020000001,  // 3537  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 3538  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 3539  f5 = test_zero r0  +2
    56'h44062860000200,  // 3540  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3541  f3 = logic f3, f4, 8
    56'h44041840000200,  // 3542  f2 = logic f3, f2, 8
    56'h44041040000300,  // 3543  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3544  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3545  report f2, 15
    56'h70002000000001,  // 3546  return  +1
    // _respond
    56'h6c00200002be81,  // 3547  call modulo_n  +1
    56'h08000020000000,  // 3548  r0 = move r1
    56'h08020040000000,  // 3549  r1 = move r2
    56'h081c0000000000,  // 3550  r14 = move r0
    56'h080a0020000001,  // 3551  r5 = move r1  +1
    56'h6c00200002c201,  // 3552  call cut_digest  +1
    56'h08040080000000,  // 3553  r2 = move r4
    56'h0b080000000000,  // 3554  r4 = move random
    56'h098800000007c0,  // 3555  r4 = move constant[31]
    56'h20082000000000,  // 3556  r4 = multiply r4, r0
    56'h200a200000000c,  // 3557  r5 = multiply r4, r0  +12
    56'h38020080000002,  // 3558  f1 = test_zero r4  +2
    56'h08882002000000,  // 3559  r4 = move f1 ? r0 : r4
    56'h50000000009f90,  // 3560  loaded = load nonce_x  +16
    56'h20082060000000,  // 3561  r4 = multiply r4, r3
    56'h0a860000000000,  // 3562  r3 = move loaded
    56'h200c2040000000,  // 3563  r6 = multiply r4, r2
    56'h200e1800000000,  // 3564  r7 = multiply r3, r0
    56'h09840000000000,  // 3565  r2 = move #0
    56'h20062040000000,  // 3566  r3 = multiply r4, r2
    56'h098600000007ca,  // 3567  r3 = move constant[31]  +10
    56'h200630e0000000,  // 3568  r3 = multiply r6, r7
    56'h20061800000000,  // 3569  r3 = multiply r3, r0
    56'h200c180000000b,  // 3570  r6 = multiply r3, r0  +11
    56'h20101800000000,  // 3571  r8 = multiply r3, r0
    56'h50000000005b8e,  // 3572  loaded = load blinded_key  +14
    56'h200a40a0000000,  // 3573  r5 = multiply r8, r5
    56'h0a8a0000000000,  // 3574  r5 = move loaded
    56'h50000000005f4a,  // 3575  loaded = load blinded_key, 15  +10
    56'h20062900000000,  // 3576  r3 = multiply r5, r8
    56'h0a900000000001,  // 3577  r8 = move loaded  +1
    56'h200840a0000002,  // 3578  r4 = multiply r8, r5  +2
    56'h20083060000007,  // 3579  r4 = multiply r6, r3  +7
    56'h18062060000002,  // 3580  r3 = add_modular r4, r3  +2
    56'h18061880000000,  // 3581  r3 = add_modular r3, r4
    56'h5000000000394e,  // 3582  loaded = load blinded  +14
    56'h5c040020008340   // 3583  c2 = count_from r1, 525
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions55)) u_instructions55 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[55])
  );

  localparam logic [3023:0] Instructions56 = {
    56'h0a820000000000,  // 3584  r1 = move loaded
    56'h50000000003d0a,  // 3585  loaded = load blinded, 15  +10
    56'h200208c0000000,  // 3586  r1 = multiply r1, r6
    56'h0a820000000001,  // 3587  r1 = move loaded  +1
    56'h2004088000000a,  // 3588  r2 = multiply r1, r4  +10
    56'h18021020000002,  // 3589  r1 = add_modular r2, r1  +2
    56'h18020840000001,  // 3590  r1 = add_modular r1, r2  +1
    56'h30000020000000,  // 3591  divider = divide r0, r1
    56'h00000000000004,  // 3592  nop  +4
    56'h60001060038201,  // 3593  loop c2 to 3592  +1
    56'h00000000000001,  // 3594  nop  +1
    56'h04000000000000,  // 3595  r0 = quotient divider
    56'h21803800000300,  // 3596  r0 = multiply r7, #1
    56'h2800000000000c,  // 3597  r0 = square r0  +12
    56'h08000000000000,  // 3598  r0 = move r0
    56'h2002002000000d,  // 3599  r1 = multiply r0, r1  +13
    56'h20021820000000,  // 3600  r1 = multiply r3, r1
    56'h54000000002e90,  // 3601  result0 = store r0  +16
    56'h2180080000030d,  // 3602  r0 = multiply r1, #1  +13
    56'h08000000000001,  // 3603  r0 = move r0  +1
    56'h540000000032d0,  // 3604  result1 = store r0  +16
    56'h00000000000001,  // 3605  nop  +1
    56'h70001800000001,  // 3606  return  +1
    // _begin_mac
    56'h58040000001000,  // 3607  c2 = count 64
    56'h7800146002a002,  // 3608  sha2_inner_key c2, mac_key  +2
    56'h50000000002e40,  // 3609  loaded = load operand6
    56'h00000000000000,  // 3610  nop
    56'h5e840000001002,  // 3611  c2 = count_from loaded, 64  +2
    56'h7800142002b002,  // 3612  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3613  return  +1
    // _update_key
    56'h58040000001000,  // 3614  c2 = count 64
    56'h780014a0031502,  // 3615  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3616  c2 = count 64
    56'h7800148002a002,  // 3617  sha2_outer_key c2, mac_key  +2
    56'h50000000002e40,  // 3618  loaded = load operand6
    56'h00000000000000,  // 3619  nop
    56'h5e840000001002,  // 3620  c2 = count_from loaded, 64  +2
    56'h78001420031502,  // 3621  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3622  c2 = count 64
    56'h780014a002a002,  // 3623  mac_key = sha2_finish c2  +2
    56'h6c001000038a81,  // 3624  call _update_value  +1
    56'h70001800000001,  // 3625  return  +1
    // _update_value
    56'h6c0008000385c1,  // 3626  call _begin_mac  +1
    56'h58040000001000,  // 3627  c2 = count 64
    56'h780014a0031502,  // 3628  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3629  c2 = count 64
    56'h7800148002a002,  // 3630  sha2_outer_key c2, mac_key  +2
    56'h50000000002e40,  // 3631  loaded = load operand6
    56'h00000000000000,  // 3632  nop
    56'h5e840000001002,  // 3633  c2 = count_from loaded, 64  +2
    56'h78001420031502,  // 3634  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3635  c2 = count 64
    56'h780014a002b002,  // 3636  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3637  return  +1
  };
  karat_rom_page #(.Width(56), .Words(54), .AddressBits(6), .Contents(Instructions56)) u_instructions56 (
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
