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
    56'h7c000000000000,  //   20  halt
    // ecdsa_sign
    56'h6c00000000ec81,  //   21  call given_digest  +1
    56'h6c00000000f401,  //   22  call sign  +1
    56'h7c000000000000,  //   23  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //   24  c1 = count 20
    56'h78000a2000002c,  //   25  random = seed c1  +44
    56'h6c00180000f641,  //   26  call scrub  +1
    56'h6c000000010581,  //   27  call _split_nonce  +1
    56'h6c001000010681,  //   28  call selected_is_scalar  +1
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
    56'h7c000000000000,  //   39  halt
    56'h58020000000900,  //   40  c1 = count 36
    56'h78000a0000dc02,  //   41  factor = entropy c1  +2
    56'h6c000000010b81,  //   42  call multiple_of_n  +1
    56'h5000000000394f,  //   43  loaded = load blinded  +15
    56'h00000000000000,  //   44  nop
    56'h0a800000000001,  //   45  r0 = move loaded  +1
    56'h54000000003fcf,  //   46  witness = store r0  +15
    56'h50000000003d49,  //   47  loaded = load blinded, 16  +9
    56'h00000000000000,  //   48  nop
    56'h0a800000000001,  //   49  r0 = move loaded  +1
    56'h540000000043c9,  //   50  witness = store r0, 16  +9
    56'h00000000000001,  //   51  nop  +1
    56'h6c000000010b81,  //   52  call multiple_of_n  +1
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
    56'h6c0008000116c1,  //   82  call _sign  +1
    56'h44020800000300,  //   83  f1 = logic f1, 12
    56'h440208200000c0,  //   84  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   85  report f1, 7
    56'h7c000000000000,  //   86  halt
    // ecdsa_verify
    56'h740000000001c0,  //   87  report 7
    56'h6c00000000ec81,  //   88  call given_digest  +1
    56'h6c000000012a01,  //   89  call _decide  +1
    56'h44021000000300,  //   90  f1 = logic f2, 12
    56'h6c000000012a01,  //   91  call _decide  +1
    56'h44041000000300,  //   92  f2 = logic f2, 12
    56'h44040840000180,  //   93  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   94  f2 = logic f2, f2, 3
    56'h44041040000300,  //   95  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   96  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   97  report f2, 15
    56'h74000022000040,  //   98  report f1, 1
    56'h7c000000000000,  //   99  halt
    // hash
    56'h6c000000016681,  //  100  call absorb_message  +1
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
    56'h7c000000000000,  //  271  halt
    // ecdsa_sign_deterministic
    56'h6c00000000ec81,  //  272  call given_digest  +1
    56'h6c000000016d01,  //  273  call sign_deterministically  +1
    56'h7c000000000000,  //  274  halt
    // ecdsa_sign_message
    56'h6c001000018dc1,  //  275  call hashed_message  +1
    56'h6c00000000f401,  //  276  call sign  +1
    56'h7c000000000000,  //  277  halt
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  278  c1 = count 20
    56'h78000a2000002c,  //  279  random = seed c1  +44
    56'h6c00180000f641,  //  280  call scrub  +1
    56'h6c000000010581,  //  281  call _split_nonce  +1
    56'h6c001000010681,  //  282  call selected_is_scalar  +1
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
    56'h7c000000000000,  //  293  halt
    56'h58020000000900,  //  294  c1 = count 36
    56'h78000a0000dc02,  //  295  factor = entropy c1  +2
    56'h6c000000019d41,  //  296  call multiple_of_n  +1
    56'h5000000000394f,  //  297  loaded = load blinded  +15
    56'h00000000000000,  //  298  nop
    56'h0a800000000001,  //  299  r0 = move loaded  +1
    56'h54000000003fcf,  //  300  witness = store r0  +15
    56'h50000000003d49,  //  301  loaded = load blinded, 16  +9
    56'h00000000000000,  //  302  nop
    56'h0a800000000001,  //  303  r0 = move loaded  +1
    56'h540000000043c9,  //  304  witness = store r0, 16  +9
    56'h00000000000001,  //  305  nop  +1
    56'h6c000000019d41,  //  306  call multiple_of_n  +1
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
    56'h6c001000018dc1,  //  335  call hashed_message  +1
    56'h6c0008000116c1,  //  336  call _sign  +1
    56'h44020800000300,  //  337  f1 = logic f1, 12
    56'h440208200000c0,  //  338  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  339  report f1, 7
    56'h7c000000000000,  //  340  halt
    // ecdsa_sign_message_deterministic
    56'h6c001000018dc1,  //  341  call hashed_message  +1
    56'h6c000000016d01,  //  342  call sign_deterministically  +1
    56'h7c000000000000,  //  343  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  344  report 7
    56'h6c001000018dc1,  //  345  call hashed_message  +1
    56'h6c000000012a01,  //  346  call _decide  +1
    56'h44021000000300,  //  347  f1 = logic f2, 12
    56'h6c000000012a01,  //  348  call _decide  +1
    56'h44041000000300,  //  349  f2 = logic f2, 12
    56'h44040840000180,  //  350  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  351  f2 = logic f2, f2, 3
    56'h44041040000300,  //  352  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  353  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  354  report f2, 15
    56'h74000022000040,  //  355  report f1, 1
    56'h7c000000000000,  //  356  halt
    // curve_identify
    56'h58020000000800,  //  357  c1 = count 32
    56'h78000c00000002,  //  358  sha2_begin c1  +2
    56'h50000000010010,  //  359  loaded = load p  +16
    56'h00000000000000,  //  360  nop
    56'h0a800000000001,  //  361  r0 = move loaded  +1
    56'h54000000004c50,  //  362  curve_value = store r0  +16
    56'h00000000000001,  //  363  nop  +1
    56'h50000000010010,  //  364  loaded = load p  +16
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
    56'h50000000010810,  //  376  loaded = load p_inverse  +16
    56'h00000000000000,  //  377  nop
    56'h0a800000000001,  //  378  r0 = move loaded  +1
    56'h54000000004c50,  //  379  curve_value = store r0  +16
    56'h00000000000001,  //  380  nop  +1
    56'h50000000010810,  //  381  loaded = load p_inverse  +16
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
    56'h50000000011010,  //  393  loaded = load p_r_squared  +16
    56'h00000000000000,  //  394  nop
    56'h0a800000000001,  //  395  r0 = move loaded  +1
    56'h54000000004c50,  //  396  curve_value = store r0  +16
    56'h00000000000001,  //  397  nop  +1
    56'h50000000011010,  //  398  loaded = load p_r_squared  +16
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
    56'h50000000011800,  //  410  loaded = load p_top_bit
    56'h00000000000000,  //  411  nop
    56'h0a800000000001,  //  412  r0 = move loaded  +1
    56'h54000000004c50,  //  413  curve_value = store r0  +16
    56'h00000000000001,  //  414  nop  +1
    56'h50000000011800,  //  415  loaded = load p_top_bit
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
    56'h50000000012010,  //  427  loaded = load n  +16
    56'h00000000000000,  //  428  nop
    56'h0a800000000001,  //  429  r0 = move loaded  +1
    56'h54000000004c50,  //  430  curve_value = store r0  +16
    56'h00000000000001,  //  431  nop  +1
    56'h50000000012010,  //  432  loaded = load n  +16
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
    56'h50000000012810,  //  444  loaded = load n_inverse  +16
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
    56'h50000000012810,  //  449  loaded = load n_inverse  +16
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
    56'h50000000013010,  //  461  loaded = load n_r_squared  +16
    56'h00000000000000,  //  462  nop
    56'h0a800000000001,  //  463  r0 = move loaded  +1
    56'h54000000004c50,  //  464  curve_value = store r0  +16
    56'h00000000000001,  //  465  nop  +1
    56'h50000000013010,  //  466  loaded = load n_r_squared  +16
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
    56'h50000000013800,  //  478  loaded = load n_top_bit
    56'h00000000000000,  //  479  nop
    56'h0a800000000001,  //  480  r0 = move loaded  +1
    56'h54000000004c50,  //  481  curve_value = store r0  +16
    56'h00000000000001,  //  482  nop  +1
    56'h50000000013800,  //  483  loaded = load n_top_bit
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
    56'h50000000014010,  //  495  loaded = load a  +16
    56'h00000000000000,  //  496  nop
    56'h0a800000000001,  //  497  r0 = move loaded  +1
    56'h54000000004c50,  //  498  curve_value = store r0  +16
    56'h00000000000001,  //  499  nop  +1
    56'h50000000014010,  //  500  loaded = load a  +16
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
    56'h50000000014810,  //  512  loaded = load b  +16
    56'h00000000000000,  //  513  nop
    56'h0a800000000001,  //  514  r0 = move loaded  +1
    56'h54000000004c50,  //  515  curve_value = store r0  +16
    56'h00000000000001,  //  516  nop  +1
    56'h50000000014810,  //  517  loaded = load b  +16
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
    56'h50000000015010,  //  529  loaded = load gx  +16
    56'h00000000000000,  //  530  nop
    56'h0a800000000001,  //  531  r0 = move loaded  +1
    56'h54000000004c50,  //  532  curve_value = store r0  +16
    56'h00000000000001,  //  533  nop  +1
    56'h50000000015010,  //  534  loaded = load gx  +16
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
    56'h50000000015810,  //  546  loaded = load gy  +16
    56'h00000000000000,  //  547  nop
    56'h0a800000000001,  //  548  r0 = move loaded  +1
    56'h54000000004c50,  //  549  curve_value = store r0  +16
    56'h00000000000001,  //  550  nop  +1
    56'h50000000015810,  //  551  loaded = load gy  +16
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
    56'h50000000016010,  //  563  loaded = load n_shortfall  +16
    56'h00000000000000,  //  564  nop
    56'h0a800000000001,  //  565  r0 = move loaded  +1
    56'h54000000004c50,  //  566  curve_value = store r0  +16
    56'h00000000000001,  //  567  nop  +1
    56'h50000000016010,  //  568  loaded = load n_shortfall  +16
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
    56'h50000000016800,  //  580  loaded = load checks_subgroup
    56'h00000000000000,  //  581  nop
    56'h0a800000000001,  //  582  r0 = move loaded  +1
    56'h54000000004c50,  //  583  curve_value = store r0  +16
    56'h00000000000001,  //  584  nop  +1
    56'h50000000016800,  //  585  loaded = load checks_subgroup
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
    56'h7c000000000000,  //  791  halt
    // entropy_test
    56'h58020000000100,  //  792  c1 = count 4
    56'h78000a40014a02,  //  793  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  794  report 1
    56'h7c000000000000,  //  795  halt
    // ecdh_public
    56'h6c00100001a881,  //  796  call _multiply_generator  +1
    56'h7c000000000000,  //  797  halt
    // ecdsa_public
    56'h6c00100001a881,  //  798  call _multiply_generator  +1
    56'h7c000000000000,  //  799  halt
    // ecdh_generate
    56'h6c00000001b081,  //  800  call _generate_on_curve  +1
    56'h7c000000000000,  //  801  halt
    // ecdsa_generate
    56'h6c00000001b081,  //  802  call _generate_on_curve  +1
    56'h7c000000000000,  //  803  halt
    // abort
    56'h6c00000001f241,  //  804  call clear_working_values  +1
    56'h74000000000140,  //  805  report 5
    56'h7c000000000000,  //  806  halt
    // zeroize
    56'h6c00000001f241,  //  807  call clear_working_values  +1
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
    56'h7c000000000000,  //  819  halt
    // erase
    56'h09800000000001,  //  820  r0 = move #0  +1
    56'h5400000000d010,  //  821  key = store r0  +16
    56'h5400000000d450,  //  822  key_share = store r0  +16
    56'h00000000000001,  //  823  nop  +1
    56'h7c000000000000,  //  824  halt
    // point_mul
    56'h58040000000500,  //  825  c2 = count 20
    56'h7800122000002c,  //  826  random = seed c2  +44
    56'h6c00180000f641,  //  827  call scrub  +1
    56'h58040000001100,  //  828  c2 = count 68
    56'h78001300034002,  //  829  key = refresh c2  +2
    56'h6c001800020e81,  //  830  call _selected_reaches_n  +1
    56'h44021000000300   //  831  f1 = logic f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h6800000200d0c1,  //  832  skip to 835 unless f1  +1
    56'h740000000001c0,  //  833  report 7
    56'h7c000000000000,  //  834  halt
    56'h6c002000021381,  //  835  call _is_on_curve  +1
    56'h44021000000300,  //  836  f1 = logic f2, 12
    56'h6c002000021381,  //  837  call _is_on_curve  +1
    56'h44041000000300,  //  838  f2 = logic f2, 12
    56'h44040840000180,  //  839  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  840  f2 = logic f2, f2, 3
    56'h44041040000300,  //  841  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  842  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  843  report f2, 15
    56'h440208200000c0,  //  844  f1 = logic f1, f1, 3
    56'h6800000200d401,  //  845  skip to 848 unless f1  +1
    56'h740000000001c0,  //  846  report 7
    56'h7c000000000000,  //  847  halt
    56'h50000000016800,  //  848  loaded = load checks_subgroup
    56'h00000000000000,  //  849  nop
    56'h0a800000000001,  //  850  r0 = move loaded  +1
    56'h38020000000002,  //  851  f1 = test_zero r0  +2
    56'h440208200000c0,  //  852  f1 = logic f1, f1, 3
    56'h50000000016800,  //  853  loaded = load checks_subgroup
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
    56'h6c002000021b81,  //  864  call _has_order_n  +1
    56'h44021000000300,  //  865  f1 = logic f2, 12
    56'h6c002000021b81,  //  866  call _has_order_n  +1
    56'h44041000000300,  //  867  f2 = logic f2, 12
    56'h44040840000180,  //  868  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  869  f2 = logic f2, f2, 3
    56'h44041040000300,  //  870  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  871  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  872  report f2, 15
    56'h440208200000c0,  //  873  f1 = logic f1, f1, 3
    56'h6800000200db41,  //  874  skip to 877 unless f1  +1
    56'h740000000001c0,  //  875  report 7
    56'h7c000000000000,  //  876  halt
    56'h58040000000900,  //  877  c2 = count 36
    56'h7800120000dc02,  //  878  factor = entropy c2  +2
    56'h6c001800022341,  //  879  call multiple_of_n  +1
    56'h5000000000394f,  //  880  loaded = load blinded  +15
    56'h00000000000000,  //  881  nop
    56'h0a800000000001,  //  882  r0 = move loaded  +1
    56'h54000000003fcf,  //  883  witness = store r0  +15
    56'h50000000003d49,  //  884  loaded = load blinded, 16  +9
    56'h00000000000000,  //  885  nop
    56'h0a800000000001,  //  886  r0 = move loaded  +1
    56'h540000000043c9,  //  887  witness = store r0, 16  +9
    56'h00000000000001,  //  888  nop  +1
    56'h6c001800022341,  //  889  call multiple_of_n  +1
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
    56'h6c001800022e81,  //  913  call _modulo_p  +1
    56'h080600a0000000,  //  914  r3 = move r5
    56'h0b020000000001,  //  915  r1 = move random  +1
    56'h2402086000000d,  //  916  r1 = multiply_short r1, r3  +13
    56'h38020020000002,  //  917  f1 = test_zero r1  +2
    56'h548008620052d0,  //  918  model_factor = store f1 ? r3 : r1  +16
    56'h500000000018d0,  //  919  loaded = load operand0  +16
    56'h00000000000000,  //  920  nop
    56'h0a820000000001,  //  921  r1 = move loaded  +1
    56'h240c0860000000,  //  922  r6 = multiply_short r1, r3
    56'h50000000001d10,  //  923  loaded = load operand1  +16
    56'h00000000000000,  //  924  nop
    56'h0a820000000001,  //  925  r1 = move loaded  +1
    56'h240e086000000d,  //  926  r7 = multiply_short r1, r3  +13
    56'h6c001800023201,  //  927  call _store  +1
    56'h6c001800022e81,  //  928  call _modulo_p  +1
    56'h080000a0000000,  //  929  r0 = move r5
    56'h500000000018d0,  //  930  loaded = load operand0  +16
    56'h00000000000000,  //  931  nop
    56'h0a820000000001,  //  932  r1 = move loaded  +1
    56'h24020800000000,  //  933  r1 = multiply_short r1, r0
    56'h50000000001d10,  //  934  loaded = load operand1  +16
    56'h00000000000000,  //  935  nop
    56'h0a840000000001,  //  936  r2 = move loaded  +1
    56'h2404100000000d,  //  937  r2 = multiply_short r2, r0  +13
    56'h6c001800023881,  //  938  call _check  +1
    56'h6c0020000245c1,  //  939  call _ladder  +1
    56'h08000000000000,  //  940  r0 = move r0
    56'h08020020000000,  //  941  r1 = move r1
    56'h08040040000000,  //  942  r2 = move r2
    56'h44020800000300,  //  943  f1 = logic f1, 12
    56'h6c002800027701,  //  944  call _release  +1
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
    56'h6c000800027941,  //  963  call _digest_misfits  +1
    56'h44021000000300,  //  964  f1 = logic f2, 12
    56'h6c000800027941,  //  965  call _digest_misfits  +1
    56'h44041000000300,  //  966  f2 = logic f2, 12
    56'h44040840000180,  //  967  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  968  f2 = logic f2, f2, 3
    56'h44041040000300,  //  969  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  970  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  971  report f2, 15
    56'h6800000200f3c1,  //  972  skip to 975 unless f1  +1
    56'h74000000000200,  //  973  report 8
    56'h7c000000000000,  //  974  halt
    56'h70000000000001,  //  975  return  +1
    // sign
    56'h58020000000500,  //  976  c1 = count 20
    56'h78000a2000002c,  //  977  random = seed c1  +44
    56'h6c00180000f641,  //  978  call scrub  +1
    56'h6c000800028401,  //  979  call _draw_nonce  +1
    56'h6c0008000116c1,  //  980  call _sign  +1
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
    56'h24020000000000,  // 1042  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1043  r1 = square r0  +12
    56'h0982000000000f,  // 1044  r1 = move #0  +15
    56'h70001800000001,  // 1045  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000001100,  // 1046  c1 = count 68
    56'h78000b20000002,  // 1047  nonce = split c1  +2
    56'h6c00180000f641,  // 1048  call scrub  +1
    56'h70000000000001,  // 1049  return  +1
    // selected_is_scalar
    56'h09800000000301,  // 1050  r0 = move #1  +1
    56'h54000000005710,  // 1051  bound = store r0  +16
    56'h00000000000001,  // 1052  nop  +1
    56'h09800000000300,  // 1053  r0 = move #1
    56'h50000000005710,  // 1054  loaded = load bound  +16
    56'h00000000000000,  // 1055  nop
    56'h16800000000001,  // 1056  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1057  f1 = test_zero r0  +2
    56'h44020820000300,  // 1058  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1059  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1060  report f1, 15
    56'h58040000001200,  // 1061  c2 = count 72
    56'h78001380015c02,  // 1062  bound = compare_shares c2  +2
    56'h400200000b6802,  // 1063  f1 = test_bit verdict  +2
    56'h44020820000300,  // 1064  f1 = logic f1, f1, 12
    56'h6c001800020e81,  // 1065  call _selected_reaches_n  +1
    56'h44041000000300,  // 1066  f2 = logic f2, 12
    56'h440410400000c0,  // 1067  f2 = logic f2, f2, 3
    56'h44020840000200,  // 1068  f1 = logic f1, f2, 8
    56'h70001000000001,  // 1069  return  +1
    // multiple_of_n
    56'h50000000012006,  // 1070  loaded = load n  +6
    56'h09800000000000,  // 1071  r0 = move #0
    56'h0a820000000000,  // 1072  r1 = move loaded
    56'h500000000121c6,  // 1073  loaded = load n, 7  +6
    56'h09840000000340,  // 1074  r2 = move constant[13]
    56'h0a860000000000,  // 1075  r3 = move loaded
    56'h50000000012382,  // 1076  loaded = load n, 14  +2
    56'h00000000000000,  // 1077  nop
    56'h0a880000000000,  // 1078  r4 = move loaded
    56'h50000000003706,  // 1079  loaded = load factor  +6
    56'h00000000000000,  // 1080  nop
    56'h0a8a0000000000,  // 1081  r5 = move loaded
    56'h500000000038c1,  // 1082  loaded = load factor, 7  +1
    56'h00000000000000,  // 1083  nop
    56'h0a8c0000000001,  // 1084  r6 = move loaded  +1
    56'h2c001040000000,  // 1085  set_modulus r2, r2
    56'h240208a0000000,  // 1086  r1 = multiply_short r1, r5
    56'h240008c0000001   // 1087  r0 = multiply_short r1, r6  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h240418a0000002,  // 1088  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1089  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 1090  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1091  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 1092  blinded = store r1  +14
    56'h00000000000001,  // 1093  nop  +1
    56'h50000000003b07,  // 1094  loaded = load blinded, 7  +7
    56'h240220c0000000,  // 1095  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 1096  r1 = move loaded  +1
    56'h18000800000001,  // 1097  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1098  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 1099  blinded = store r0, 7  +14
    56'h00000000000001,  // 1100  nop  +1
    56'h50000000003cc7,  // 1101  loaded = load blinded, 14  +7
    56'h00000000000000,  // 1102  nop
    56'h0a800000000001,  // 1103  r0 = move loaded  +1
    56'h18000060000001,  // 1104  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1105  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 1106  blinded = store r0, 14  +10
    56'h00000000000001,  // 1107  nop  +1
    56'h50000000003e83,  // 1108  loaded = load blinded, 21  +3
    56'h00000000000000,  // 1109  nop
    56'h0a800000000001,  // 1110  r0 = move loaded  +1
    56'h18000020000001,  // 1111  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 1112  blinded = store r0, 21  +4
    56'h00000000000001,  // 1113  nop  +1
    56'h70000000000001,  // 1114  return  +1
    // _sign
    56'h58040000001100,  // 1115  c2 = count 68
    56'h78001300034002,  // 1116  key = refresh c2  +2
    56'h6c001000010681,  // 1117  call selected_is_scalar  +1
    56'h44020800000300,  // 1118  f1 = logic f1, 12
    56'h440208200000c0,  // 1119  f1 = logic f1, f1, 3
    56'h680000020118c1,  // 1120  skip to 1123 unless f1  +1
    56'h740000000001c0,  // 1121  report 7
    56'h7c000000000000,  // 1122  halt
    56'h58040000000900,  // 1123  c2 = count 36
    56'h7800120000dc02,  // 1124  factor = entropy c2  +2
    56'h6c001000029741,  // 1125  call multiple_of_n  +1
    56'h50000000005b8f,  // 1126  loaded = load blinded_key  +15
    56'h00000000000000,  // 1127  nop
    56'h0a800000000001,  // 1128  r0 = move loaded  +1
    56'h54000000003fcf,  // 1129  witness = store r0  +15
    56'h50000000005f89,  // 1130  loaded = load blinded_key, 16  +9
    56'h00000000000000,  // 1131  nop
    56'h0a800000000001,  // 1132  r0 = move loaded  +1
    56'h540000000043c9,  // 1133  witness = store r0, 16  +9
    56'h00000000000001,  // 1134  nop  +1
    56'h6c001000029741,  // 1135  call multiple_of_n  +1
    56'h50000000005b8f,  // 1136  loaded = load blinded_key  +15
    56'h00000000000000,  // 1137  nop
    56'h0a800000000000,  // 1138  r0 = move loaded
    56'h50000000003fcf,  // 1139  loaded = load witness  +15
    56'h00000000000000,  // 1140  nop
    56'h16800000000001,  // 1141  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1142  f1 = test_zero r0  +2
    56'h44020820000300,  // 1143  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1144  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1145  report f1, 15
    56'h50000000005f89,  // 1146  loaded = load blinded_key, 16  +9
    56'h00000000000000,  // 1147  nop
    56'h0a800000000000,  // 1148  r0 = move loaded
    56'h500000000043c9,  // 1149  loaded = load witness, 16  +9
    56'h00000000000000,  // 1150  nop
    56'h16800000000001   // 1151  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h38020000000002,  // 1152  f1 = test_zero r0  +2
    56'h44020820000300,  // 1153  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1154  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1155  report f1, 15
    56'h6c00180000f641,  // 1156  call scrub  +1
    56'h58040000001a00,  // 1157  c2 = count 104
    56'h78001340016e02,  // 1158  blinded_key = add_shares c2  +2
    56'h6c001800022e81,  // 1159  call _modulo_p  +1
    56'h080600a0000000,  // 1160  r3 = move r5
    56'h0b020000000001,  // 1161  r1 = move random  +1
    56'h2402086000000d,  // 1162  r1 = multiply_short r1, r3  +13
    56'h38020020000002,  // 1163  f1 = test_zero r1  +2
    56'h548008620052d0,  // 1164  model_factor = store f1 ? r3 : r1  +16
    56'h50000000015010,  // 1165  loaded = load gx  +16
    56'h00000000000000,  // 1166  nop
    56'h0a820000000001,  // 1167  r1 = move loaded  +1
    56'h240c0860000000,  // 1168  r6 = multiply_short r1, r3
    56'h50000000015810,  // 1169  loaded = load gy  +16
    56'h00000000000000,  // 1170  nop
    56'h0a820000000001,  // 1171  r1 = move loaded  +1
    56'h240e086000000d,  // 1172  r7 = multiply_short r1, r3  +13
    56'h6c001800023201,  // 1173  call _store  +1
    56'h6c001800022e81,  // 1174  call _modulo_p  +1
    56'h080000a0000000,  // 1175  r0 = move r5
    56'h50000000015010,  // 1176  loaded = load gx  +16
    56'h00000000000000,  // 1177  nop
    56'h0a820000000001,  // 1178  r1 = move loaded  +1
    56'h24020800000000,  // 1179  r1 = multiply_short r1, r0
    56'h50000000015810,  // 1180  loaded = load gy  +16
    56'h00000000000000,  // 1181  nop
    56'h0a840000000001,  // 1182  r2 = move loaded  +1
    56'h2404100000000d,  // 1183  r2 = multiply_short r2, r0  +13
    56'h6c001800023881,  // 1184  call _check  +1
    56'h6c0020000245c1,  // 1185  call _ladder  +1
    56'h08000000000000,  // 1186  r0 = move r0
    56'h08020020000000,  // 1187  r1 = move r1
    56'h08040040000001,  // 1188  r2 = move r2  +1
    56'h6c00100002a281,  // 1189  call _finish  +1
    56'h44021000000300,  // 1190  f1 = logic f2, 12
    56'h70000800000001,  // 1191  return  +1
    // _decide
    56'h50000000002150,  // 1192  loaded = load operand2  +16
    56'h00000000000000,  // 1193  nop
    56'h0a800000000000,  // 1194  r0 = move loaded
    56'h50000000002590,  // 1195  loaded = load operand3  +16
    56'h08020000000000,  // 1196  r1 = move r0
    56'h0a960000000001,  // 1197  r11 = move loaded  +1
    56'h6c00080002bc81,  // 1198  call _require_scalar  +1
    56'h08020160000001,  // 1199  r1 = move r11  +1
    56'h6c00080002bc81,  // 1200  call _require_scalar  +1
    56'h6c00200002bf81,  // 1201  call modulo_n  +1
    56'h08180020000000,  // 1202  r12 = move r1
    56'h081a0040000000,  // 1203  r13 = move r2
    56'h081c0180000000,  // 1204  r14 = move r12
    56'h080a01a0000001,  // 1205  r5 = move r13  +1
    56'h6c00200002c301,  // 1206  call cut_digest  +1
    56'h08060060000000,  // 1207  r3 = move r3
    56'h08080080000000,  // 1208  r4 = move r4
    56'h240a5980000000,  // 1209  r5 = multiply_short r11, r12
    56'h5c0201a000834c,  // 1210  c1 = count_from r13, 525  +12
    56'h240a20a000000d,  // 1211  r5 = multiply_short r4, r5  +13
    56'h300060a0000000,  // 1212  divider = divide r12, r5
    56'h00000000000004,  // 1213  nop  +4
    56'h60000860012f41,  // 1214  loop c1 to 1213  +1
    56'h00000000000000   // 1215  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h04000000000000,  // 1216  r0 = quotient divider
    56'h24060180000000,  // 1217  r3 = multiply_short r0, r12
    56'h2406180000000c,  // 1218  r3 = multiply_short r3, r0  +12
    56'h24062060000000,  // 1219  r3 = multiply_short r4, r3
    56'h25aa180000030c,  // 1220  r21 = multiply_short r3, #1  +12
    56'h2400180000000d,  // 1221  r0 = multiply_short r3, r0  +13
    56'h25ac000000030d,  // 1222  r22 = multiply_short r0, #1  +13
    56'h6c001800022e81,  // 1223  call _modulo_p  +1
    56'h081800a0000001,  // 1224  r12 = move r5  +1
    56'h6c00080002cb01,  // 1225  call given_point  +1
    56'h380402a0000000,  // 1226  f2 = test_zero r21
    56'h080c02a0000001,  // 1227  r6 = move r21  +1
    56'h6c00080002da41,  // 1228  call _recode_first  +1
    56'h44061800000300,  // 1229  f3 = logic f3, 12
    56'h44082000000300,  // 1230  f4 = logic f4, 12
    56'h080c02c0000001,  // 1231  r6 = move r22  +1
    56'h6c00080002de41,  // 1232  call _recode_second  +1
    56'h440a2800000300,  // 1233  f5 = logic f5, 12
    56'h440c3000000300,  // 1234  f6 = logic f6, 12
    56'h6c001800022e81,  // 1235  call _modulo_p  +1
    56'h080000a0000000,  // 1236  r0 = move r5
    56'h50000000014010,  // 1237  loaded = load a  +16
    56'h00000000000000,  // 1238  nop
    56'h0a860000000001,  // 1239  r3 = move loaded  +1
    56'h24101800000000,  // 1240  r8 = multiply_short r3, r0
    56'h50000000015010,  // 1241  loaded = load gx  +16
    56'h08120100000000,  // 1242  r9 = move r8
    56'h0a860000000001,  // 1243  r3 = move loaded  +1
    56'h24141800000000,  // 1244  r10 = multiply_short r3, r0
    56'h50000000015810,  // 1245  loaded = load gy  +16
    56'h00000000000000,  // 1246  nop
    56'h0a860000000001,  // 1247  r3 = move loaded  +1
    56'h24161800000000,  // 1248  r11 = multiply_short r3, r0
    56'h500000000018d0,  // 1249  loaded = load operand0  +16
    56'h00000000000000,  // 1250  nop
    56'h0a860000000001,  // 1251  r3 = move loaded  +1
    56'h24181800000000,  // 1252  r12 = multiply_short r3, r0
    56'h50000000001d10,  // 1253  loaded = load operand1  +16
    56'h00000000000000,  // 1254  nop
    56'h0a860000000001,  // 1255  r3 = move loaded  +1
    56'h241a180000000d,  // 1256  r13 = multiply_short r3, r0  +13
    56'h6c00080002e241,  // 1257  call ladder_start  +1
    56'h081c00c0000000,  // 1258  r14 = move r6
    56'h081e0060000000,  // 1259  r15 = move r3
    56'h08200080000000,  // 1260  r16 = move r4
    56'h082200a0000000,  // 1261  r17 = move r5
    56'h082400e0000000,  // 1262  r18 = move r7
    56'h08180000000000,  // 1263  r12 = move r0
    56'h08140180000000,  // 1264  r10 = move r12
    56'h081601a0000000,  // 1265  r11 = move r13
    56'h08120100000001,  // 1266  r9 = move r8  +1
    56'h6c00080002e241,  // 1267  call ladder_start  +1
    56'h080600c0000000,  // 1268  r3 = move r6
    56'h08080060000000,  // 1269  r4 = move r3
    56'h080a0080000000,  // 1270  r5 = move r4
    56'h080c00a0000000,  // 1271  r6 = move r5
    56'h080000e0000000,  // 1272  r0 = move r7
    56'h080e0000000000,  // 1273  r7 = move r0
    56'h50000000013800,  // 1274  loaded = load n_top_bit
    56'h441000000003c0,  // 1275  f8 = logic 15
    56'h0a900000000000,  // 1276  r8 = move loaded
    56'h440e00000003c0,  // 1277  f7 = logic 15
    56'h5c0201000083c0,  // 1278  c1 = count_from r8, 527
    56'h081001c0000000   // 1279  r8 = move r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h081201e0000000,  // 1280  r9 = move r15
    56'h08140200000000,  // 1281  r10 = move r16
    56'h08160220000000,  // 1282  r11 = move r17
    56'h08180240000000,  // 1283  r12 = move r18
    56'h081a0180000001,  // 1284  r13 = move r12  +1
    56'h401208000c4040,  // 1285  f9 = test_bit c1, bits0, 1
    56'h401608000cc841,  // 1286  f11 = test_bit c1, bits1, 1  +1
    56'h44144900000180,  // 1287  f10 = logic f9, f8, 6
    56'h089c4914000000,  // 1288  r14 = move f10 ? r8 : r9
    56'h089e5954000000,  // 1289  r15 = move f10 ? r10 : r11
    56'h24227180000000,  // 1290  r17 = multiply_short r14, r12
    56'h08a05174000000,  // 1291  r16 = move f10 ? r11 : r10
    56'h441858e0000180,  // 1292  f12 = logic f11, f7, 6
    56'h241c81e0000000,  // 1293  r14 = multiply_short r16, r15
    56'h08a028d8000000,  // 1294  r16 = move f12 ? r6 : r5
    56'h440e5800000300,  // 1295  f7 = logic f11, 12
    56'h282a79e0000000,  // 1296  r21 = square r15
    56'h08a22078000000,  // 1297  r17 = move f12 ? r3 : r4
    56'h08a430b8000000,  // 1298  r18 = move f12 ? r5 : r6
    56'h242c8800000001,  // 1299  r22 = multiply_short r17, r0  +1
    56'h08a01898000000,  // 1300  r16 = move f12 ? r4 : r3
    56'h24208240000000,  // 1301  r16 = multiply_short r16, r18
    56'h1c268220000000,  // 1302  r19 = subtract_modular r16, r17
    56'h08a04134000000,  // 1303  r16 = move f10 ? r9 : r8
    56'h24308000000000,  // 1304  r24 = multiply_short r16, r0
    56'h1c2881c0000000,  // 1305  r20 = subtract_modular r16, r14
    56'h1c2089c0000000,  // 1306  r16 = subtract_modular r17, r14
    56'h24348180000000,  // 1307  r26 = multiply_short r16, r12
    56'h182c8220000001,  // 1308  r22 = add_modular r16, r17  +1
    56'h243481c0000000,  // 1309  r26 = multiply_short r16, r14
    56'h1c2eb2a0000000,  // 1310  r23 = subtract_modular r22, r21
    56'h44104800000300,  // 1311  f8 = logic f9, 12
    56'h24248a00000001,  // 1312  r18 = multiply_short r17, r16  +1
    56'h1c22b200000000,  // 1313  r17 = subtract_modular r22, r16
    56'h281c9240000000,  // 1314  r14 = square r18
    56'h18308ac0000000,  // 1315  r24 = add_modular r17, r22
    56'h1c32c200000000,  // 1316  r25 = subtract_modular r24, r16
    56'h24328a00000001,  // 1317  r25 = multiply_short r17, r16  +1
    56'h1c24d1c0000000,  // 1318  r18 = subtract_modular r26, r14
    56'h24223a40000002,  // 1319  r17 = multiply_short r7, r18  +2
    56'h2420aa40000002,  // 1320  r16 = multiply_short r21, r18  +2
    56'h2410a9c0000001,  // 1321  r8 = multiply_short r21, r14  +1
    56'h1c30c1c0000000,  // 1322  r24 = subtract_modular r24, r14
    56'h24207320000002,  // 1323  r16 = multiply_short r14, r25  +2
    56'h242ab220000002,  // 1324  r21 = multiply_short r22, r17  +2
    56'h24067200000001,  // 1325  r3 = multiply_short r14, r16  +1
    56'h181e9200000000,  // 1326  r15 = add_modular r18, r16
    56'h242069e0000000,  // 1327  r16 = multiply_short r13, r15
    56'h1820d200000000,  // 1328  r16 = add_modular r26, r16
    56'h181241e0000000,  // 1329  r9 = add_modular r8, r15
    56'h241482a0000001,  // 1330  r10 = multiply_short r16, r21  +1
    56'h1824ca00000000,  // 1331  r18 = add_modular r25, r16
    56'h241cb9e0000001,  // 1332  r14 = multiply_short r23, r15  +1
    56'h181caa00000000,  // 1333  r14 = add_modular r21, r16
    56'h240a91c0000001,  // 1334  r5 = multiply_short r18, r14  +1
    56'h180819c0000000,  // 1335  r4 = add_modular r3, r14
    56'h241cc1c0000002,  // 1336  r14 = multiply_short r24, r14  +2
    56'h280071c0000002,  // 1337  r0 = square r14  +2
    56'h240e8a60000001,  // 1338  r7 = multiply_short r17, r19  +1
    56'h18167140000000,  // 1339  r11 = add_modular r14, r10
    56'h281879e0000004,  // 1340  r12 = square r15  +4
    56'h180c70a0000000,  // 1341  r6 = add_modular r14, r5
    56'h241a8280000000,  // 1342  r13 = multiply_short r16, r20
    56'h60000820014141   // 1343  loop c1 to 1285  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h0000000000000a,  // 1344  nop  +10
    56'h441041000000c0,  // 1345  f8 = logic f8, f8, 3
    56'h08904130000000,  // 1346  r8 = move f8 ? r9 : r8
    56'h08925170000000,  // 1347  r9 = move f8 ? r11 : r10
    56'h440e38e00000c0,  // 1348  f7 = logic f7, f7, 3
    56'h088a188e000000,  // 1349  r5 = move f7 ? r4 : r3
    56'h088c28ce000000,  // 1350  r6 = move f7 ? r6 : r5
    56'h50000000011010,  // 1351  loaded = load p_r_squared  +16
    56'h00000000000000,  // 1352  nop
    56'h0a940000000000,  // 1353  r10 = move loaded
    56'h50000000011800,  // 1354  loaded = load p_top_bit
    56'h08080140000000,  // 1355  r4 = move r10
    56'h0a960000000000,  // 1356  r11 = move loaded
    56'h50000000015010,  // 1357  loaded = load gx  +16
    56'h08180160000000,  // 1358  r12 = move r11
    56'h0a800000000000,  // 1359  r0 = move loaded
    56'h081a01a0000000,  // 1360  r13 = move r13
    56'h241c0140000000,  // 1361  r14 = multiply_short r0, r10
    56'h50000000015810,  // 1362  loaded = load gy  +16
    56'h44061800000300,  // 1363  f3 = logic f3, 12
    56'h0a800000000000,  // 1364  r0 = move loaded
    56'h44082000000300,  // 1365  f4 = logic f4, 12
    56'h241e0140000000,  // 1366  r15 = multiply_short r0, r10
    56'h500000000018d0,  // 1367  loaded = load operand0  +16
    56'h00000000000000,  // 1368  nop
    56'h0a800000000001,  // 1369  r0 = move loaded  +1
    56'h24200140000000,  // 1370  r16 = multiply_short r0, r10
    56'h50000000001d10,  // 1371  loaded = load operand1  +16
    56'h00000000000000,  // 1372  nop
    56'h0a800000000001,  // 1373  r0 = move loaded  +1
    56'h2422014000000d,  // 1374  r17 = multiply_short r0, r10  +13
    56'h6c00080002e6c1,  // 1375  call _affine  +1
    56'h082a0000000000,  // 1376  r21 = move r0
    56'h082c0060000000,  // 1377  r22 = move r3
    56'h08080140000000,  // 1378  r4 = move r10
    56'h08180160000000,  // 1379  r12 = move r11
    56'h081000a0000000,  // 1380  r8 = move r5
    56'h081200c0000000,  // 1381  r9 = move r6
    56'h081a00e0000000,  // 1382  r13 = move r7
    56'h081c0200000000,  // 1383  r14 = move r16
    56'h081e0220000000,  // 1384  r15 = move r17
    56'h44062800000300,  // 1385  f3 = logic f5, 12
    56'h44083000000300,  // 1386  f4 = logic f6, 12
    56'h6c00080002e6c1,  // 1387  call _affine  +1
    56'h08000000000000,  // 1388  r0 = move r0
    56'h08060060000000,  // 1389  r3 = move r3
    56'h1c0602a0000000,  // 1390  r3 = subtract_modular r0, r21
    56'h1c081ac0000000,  // 1391  r4 = subtract_modular r3, r22
    56'h38060060000000,  // 1392  f3 = test_zero r3
    56'h50000000014010,  // 1393  loaded = load a  +16
    56'h2806aaa0000000,  // 1394  r3 = square r21
    56'h0a8a0000000000,  // 1395  r5 = move loaded
    56'h180ab2c0000000,  // 1396  r5 = add_modular r22, r22
    56'h24062940000000,  // 1397  r3 = multiply_short r5, r10
    56'h088618a6000000,  // 1398  r3 = move f3 ? r5 : r3
    56'h5c020160008340,  // 1399  c1 = count_from r11, 525
    56'h30005060000007,  // 1400  divider = divide r10, r3  +7
    56'h180a1860000001,  // 1401  r5 = add_modular r3, r3  +1
    56'h180a2860000001,  // 1402  r5 = add_modular r5, r3  +1
    56'h18062860000001,  // 1403  r3 = add_modular r5, r3  +1
    56'h08862066000001,  // 1404  r3 = move f3 ? r3 : r4  +1
    56'h00000000000004,  // 1405  nop  +4
    56'h60000860015f41,  // 1406  loop c1 to 1405  +1
    56'h00000000000000   // 1407  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h04080000000000,  // 1408  r4 = quotient divider
    56'h38080080000000,  // 1409  f4 = test_zero r4
    56'h24081880000000,  // 1410  r4 = multiply_short r3, r4
    56'h09860000000000,  // 1411  r3 = move #0
    56'h440820800000c0,  // 1412  f4 = logic f4, f4, 3
    56'h4406188000020a,  // 1413  f3 = logic f3, f4, 8  +10
    56'h2808208000000d,  // 1414  r4 = square r4  +13
    56'h1c0822a0000001,  // 1415  r4 = subtract_modular r4, r21  +1
    56'h1c082000000001,  // 1416  r4 = subtract_modular r4, r0  +1
    56'h08862066000001,  // 1417  r3 = move f3 ? r3 : r4  +1
    56'h08801804000001,  // 1418  r0 = move f2 ? r0 : r3  +1
    56'h2580000000030d,  // 1419  r0 = multiply_short r0, #1  +13
    56'h6c00200002bf81,  // 1420  call modulo_n  +1
    56'h2400002000000d,  // 1421  r0 = multiply_short r0, r1  +13
    56'h2580000000030d,  // 1422  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1423  r0 = move r0  +1
    56'h54000000002e90,  // 1424  result0 = store r0  +16
    56'h00000000000001,  // 1425  nop  +1
    56'h50000000002e90,  // 1426  loaded = load result0  +16
    56'h00000000000000,  // 1427  nop
    56'h0a800000000000,  // 1428  r0 = move loaded
    56'h50000000002150,  // 1429  loaded = load operand2  +16
    56'h00000000000000,  // 1430  nop
    56'h16800000000001,  // 1431  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1432  f2 = test_zero r0  +2
    56'h70000000000001,  // 1433  return  +1
    // absorb_message
    56'h6c00080002eb41,  // 1434  call begin_chosen  +1
    56'h78000000000002,  // 1435  receive  +2
    56'h50000000000880,  // 1436  loaded = load chunk_length
    56'h09800000000381,  // 1437  r0 = move #256  +1
    56'h16800000000001,  // 1438  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1439  f1 = test_negative r0  +2
    56'h50000000000880,  // 1440  loaded = load chunk_length
    56'h09800000000381,  // 1441  r0 = move #256  +1
    56'h16800000000001,  // 1442  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1443  f2 = test_negative r0  +2
    56'h44040840000180,  // 1444  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1445  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1446  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1447  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1448  report f2, 15
    56'h68000002016b01,  // 1449  skip to 1452 unless f1  +1
    56'h74000000000200,  // 1450  report 8
    56'h7c000000000000,  // 1451  halt
    56'h40020000011200,  // 1452  f1 = test_bit chunk_length, 8
    56'h50000000000880,  // 1453  loaded = load chunk_length
    56'h00000000000000,  // 1454  nop
    56'h440208200000c0,  // 1455  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1456  c1 = count_from loaded, 256  +2
    56'h78000c20002302,  // 1457  sha2_absorb c1, chunk0  +2
    56'h680000020166c1,  // 1458  skip to 1435 unless f1  +1
    56'h70000000000001,  // 1459  return  +1
    // sign_deterministically
    56'h6c00080002eb41,  // 1460  call begin_chosen  +1
    56'h50000000013800,  // 1461  loaded = load n_top_bit
    56'h098000000003c0,  // 1462  r0 = move #3
    56'h0a860000000001,  // 1463  r3 = move loaded  +1
    56'h6c00080002f441,  // 1464  call shifted_right  +1
    56'h08020080000001,  // 1465  r1 = move r4  +1
    56'h11820800000301,  // 1466  r1 = add r1, #1  +1
    56'h54000020006a90,  // 1467  candidate_bytes0 = store r1  +16
    56'h00000000000001,  // 1468  nop  +1
    56'h50000000013800,  // 1469  loaded = load n_top_bit
    56'h098000000003c0,  // 1470  r0 = move #3
    56'h0a860000000001   // 1471  r3 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h6c00080002f441,  // 1472  call shifted_right  +1
    56'h08020080000001,  // 1473  r1 = move r4  +1
    56'h11820800000300,  // 1474  r1 = add r1, #1
    56'h50000000006a90,  // 1475  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 1476  nop
    56'h16820800000001,  // 1477  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1478  f1 = test_zero r1  +2
    56'h44020820000300,  // 1479  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1480  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1481  report f1, 15
    56'h50000000002e00,  // 1482  loaded = load operand5
    56'h00000000000000,  // 1483  nop
    56'h0a820000000000,  // 1484  r1 = move loaded
    56'h50000000013800,  // 1485  loaded = load n_top_bit
    56'h10020820000001,  // 1486  r1 = add r1, r1  +1
    56'h10020820000001,  // 1487  r1 = add r1, r1  +1
    56'h10020820000001,  // 1488  r1 = add r1, r1  +1
    56'h16820800000001,  // 1489  r1 = subtract r1, loaded  +1
    56'h15800800000300,  // 1490  r0 = subtract r1, #1
    56'h500000000029d0,  // 1491  loaded = load operand4  +16
    56'h00000000000000,  // 1492  nop
    56'h0a860000000001,  // 1493  r3 = move loaded  +1
    56'h6c00080002f441,  // 1494  call shifted_right  +1
    56'h080a0080000001,  // 1495  r5 = move r4  +1
    56'h6c00200002bf81,  // 1496  call modulo_n  +1
    56'h240a282000000d,  // 1497  r5 = multiply_short r5, r1  +13
    56'h258a280000030d,  // 1498  r5 = multiply_short r5, #1  +13
    56'h540000a0006ed0,  // 1499  reduced_digest = store r5  +16
    56'h00000000000001,  // 1500  nop  +1
    56'h50000000002e00,  // 1501  loaded = load operand5
    56'h00000000000000,  // 1502  nop
    56'h0a8a0000000000,  // 1503  r5 = move loaded
    56'h50000000013800,  // 1504  loaded = load n_top_bit
    56'h100a28a0000001,  // 1505  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1506  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1507  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1508  r5 = subtract r5, loaded  +1
    56'h15802800000300,  // 1509  r0 = subtract r5, #1
    56'h500000000029d0,  // 1510  loaded = load operand4  +16
    56'h00000000000000,  // 1511  nop
    56'h0a860000000001,  // 1512  r3 = move loaded  +1
    56'h6c00080002f441,  // 1513  call shifted_right  +1
    56'h08000080000001,  // 1514  r0 = move r4  +1
    56'h6c00200002bf81,  // 1515  call modulo_n  +1
    56'h2400002000000d,  // 1516  r0 = multiply_short r0, r1  +13
    56'h25800000000300,  // 1517  r0 = multiply_short r0, #1
    56'h50000000006ed0,  // 1518  loaded = load reduced_digest  +16
    56'h00000000000000,  // 1519  nop
    56'h16800000000001,  // 1520  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1521  f1 = test_zero r0  +2
    56'h44020820000300,  // 1522  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1523  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1524  report f1, 15
    56'h09800000000381,  // 1525  r0 = move #256  +1
    56'h54000000007300,  // 1526  separators = store r0
    56'h00000000000001,  // 1527  nop  +1
    56'h09800000000380,  // 1528  r0 = move #256
    56'h50000000007300,  // 1529  loaded = load separators
    56'h00000000000000,  // 1530  nop
    56'h16800000000001,  // 1531  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1532  f1 = test_zero r0  +2
    56'h44020820000300,  // 1533  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1534  f1 = logic f1, f1, 3
    56'h740000020003c0   // 1535  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h58020000000500,  // 1536  c1 = count 20
    56'h78000a2000002c,  // 1537  random = seed c1  +44
    56'h6c00180000f641,  // 1538  call scrub  +1
    56'h58020000001100,  // 1539  c1 = count 68
    56'h78000b00034002,  // 1540  key = refresh c1  +2
    56'h6c00200002f981,  // 1541  call _seed_nonces  +1
    56'h58020000003fc0,  // 1542  c1 = count 255
    56'h6c002000030c41,  // 1543  call _derive_nonce  +1
    56'h6c001000010681,  // 1544  call selected_is_scalar  +1
    56'h44020800000300,  // 1545  f1 = logic f1, 12
    56'h68000002018cc1,  // 1546  skip to 1587 unless f1  +1
    56'h58040000000900,  // 1547  c2 = count 36
    56'h7800120000dc02,  // 1548  factor = entropy c2  +2
    56'h6c0008000335c1,  // 1549  call multiple_of_n  +1
    56'h5000000000394f,  // 1550  loaded = load blinded  +15
    56'h00000000000000,  // 1551  nop
    56'h0a800000000001,  // 1552  r0 = move loaded  +1
    56'h54000000003fcf,  // 1553  witness = store r0  +15
    56'h50000000003d49,  // 1554  loaded = load blinded, 16  +9
    56'h00000000000000,  // 1555  nop
    56'h0a800000000001,  // 1556  r0 = move loaded  +1
    56'h540000000043c9,  // 1557  witness = store r0, 16  +9
    56'h00000000000001,  // 1558  nop  +1
    56'h6c0008000335c1,  // 1559  call multiple_of_n  +1
    56'h5000000000394f,  // 1560  loaded = load blinded  +15
    56'h00000000000000,  // 1561  nop
    56'h0a800000000000,  // 1562  r0 = move loaded
    56'h50000000003fcf,  // 1563  loaded = load witness  +15
    56'h00000000000000,  // 1564  nop
    56'h16800000000001,  // 1565  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1566  f1 = test_zero r0  +2
    56'h44020820000300,  // 1567  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1568  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1569  report f1, 15
    56'h50000000003d49,  // 1570  loaded = load blinded, 16  +9
    56'h00000000000000,  // 1571  nop
    56'h0a800000000000,  // 1572  r0 = move loaded
    56'h500000000043c9,  // 1573  loaded = load witness, 16  +9
    56'h00000000000000,  // 1574  nop
    56'h16800000000001,  // 1575  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1576  f1 = test_zero r0  +2
    56'h44020820000300,  // 1577  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1578  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1579  report f1, 15
    56'h6c00180000f641,  // 1580  call scrub  +1
    56'h58040000001a00,  // 1581  c2 = count 104
    56'h7800134000e502,  // 1582  blinded = add_shares c2  +2
    56'h6c0008000116c1,  // 1583  call _sign  +1
    56'h44020800000300,  // 1584  f1 = logic f1, 12
    56'h68000002018cc1,  // 1585  skip to 1587 unless f1  +1
    56'h7c000000000000,  // 1586  halt
    56'h6c002000034101,  // 1587  call _reject_nonce  +1
    56'h600008200181c1,  // 1588  loop c1 to 1543  +1
    56'h74000000000380,  // 1589  report 14
    56'h70000000000001,  // 1590  return  +1
    // hashed_message
    56'h6c000000016681,  // 1591  call absorb_message  +1
    56'h50000000002e40,  // 1592  loaded = load operand6
    56'h098000000002c0,  // 1593  r0 = move #66
    56'h0a820000000001,  // 1594  r1 = move loaded  +1
    56'h158408000002c1,  // 1595  r2 = subtract r1, #66  +1
    56'h34020040000002,  // 1596  f1 = test_negative r2  +2
    56'h54800022002e00,  // 1597  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1598  nop  +1
    56'h50000000002e40   // 1599  loaded = load operand6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h098000000002c0,  // 1600  r0 = move #66
    56'h0a820000000000,  // 1601  r1 = move loaded
    56'h50000000002e00,  // 1602  loaded = load operand5
    56'h158408000002c1,  // 1603  r2 = subtract r1, #66  +1
    56'h34020040000002,  // 1604  f1 = test_negative r2  +2
    56'h08800022000001,  // 1605  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1606  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1607  f1 = test_zero r0  +2
    56'h44020820000300,  // 1608  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1609  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1610  report f1, 15
    56'h09800000000000,  // 1611  r0 = move #0
    56'h09820000000000,  // 1612  r1 = move #0
    56'h5400000000734f,  // 1613  digest_integer = store r0  +15
    56'h00000000000000,  // 1614  nop
    56'h54000020007740,  // 1615  digest_integer = store r1, 16
    56'h00000000000001,  // 1616  nop  +1
    56'h5000000000734f,  // 1617  loaded = load digest_integer  +15
    56'h00000000000000,  // 1618  nop
    56'h0a800000000001,  // 1619  r0 = move loaded  +1
    56'h15800000000001,  // 1620  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1621  f1 = test_zero r0  +2
    56'h44020820000300,  // 1622  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1623  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1624  report f1, 15
    56'h50000000007740,  // 1625  loaded = load digest_integer, 16
    56'h00000000000000,  // 1626  nop
    56'h0a800000000001,  // 1627  r0 = move loaded  +1
    56'h15800000000001,  // 1628  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1629  f1 = test_zero r0  +2
    56'h44020820000300,  // 1630  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1631  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1632  report f1, 15
    56'h50000000002e00,  // 1633  loaded = load operand5
    56'h00000000000000,  // 1634  nop
    56'h5e820000001082,  // 1635  c1 = count_from loaded, 66  +2
    56'h78000cc001cd02,  // 1636  digest_integer = sha2_finish_integer c1  +2
    56'h50000000007350,  // 1637  loaded = load digest_integer  +16
    56'h00000000000000,  // 1638  nop
    56'h0a800000000001,  // 1639  r0 = move loaded  +1
    56'h540000000029d0,  // 1640  operand4 = store r0  +16
    56'h00000000000001,  // 1641  nop  +1
    56'h50000000007350,  // 1642  loaded = load digest_integer  +16
    56'h00000000000000,  // 1643  nop
    56'h0a800000000000,  // 1644  r0 = move loaded
    56'h500000000029d0,  // 1645  loaded = load operand4  +16
    56'h00000000000000,  // 1646  nop
    56'h16800000000001,  // 1647  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1648  f1 = test_zero r0  +2
    56'h44020820000300,  // 1649  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1650  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1651  report f1, 15
    56'h70001000000001,  // 1652  return  +1
    // multiple_of_n
    56'h50000000012006,  // 1653  loaded = load n  +6
    56'h09800000000000,  // 1654  r0 = move #0
    56'h0a820000000000,  // 1655  r1 = move loaded
    56'h500000000121c6,  // 1656  loaded = load n, 7  +6
    56'h09840000000340,  // 1657  r2 = move constant[13]
    56'h0a860000000000,  // 1658  r3 = move loaded
    56'h50000000012382,  // 1659  loaded = load n, 14  +2
    56'h00000000000000,  // 1660  nop
    56'h0a880000000000,  // 1661  r4 = move loaded
    56'h50000000003706,  // 1662  loaded = load factor  +6
    56'h00000000000000   // 1663  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h0a8a0000000000,  // 1664  r5 = move loaded
    56'h500000000038c1,  // 1665  loaded = load factor, 7  +1
    56'h00000000000000,  // 1666  nop
    56'h0a8c0000000001,  // 1667  r6 = move loaded  +1
    56'h2c001040000000,  // 1668  set_modulus r2, r2
    56'h240208a0000000,  // 1669  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1670  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1671  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1672  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 1673  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1674  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 1675  blinded = store r1  +14
    56'h00000000000001,  // 1676  nop  +1
    56'h50000000003b07,  // 1677  loaded = load blinded, 7  +7
    56'h240220c0000000,  // 1678  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 1679  r1 = move loaded  +1
    56'h18000800000001,  // 1680  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1681  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 1682  blinded = store r0, 7  +14
    56'h00000000000001,  // 1683  nop  +1
    56'h50000000003cc7,  // 1684  loaded = load blinded, 14  +7
    56'h00000000000000,  // 1685  nop
    56'h0a800000000001,  // 1686  r0 = move loaded  +1
    56'h18000060000001,  // 1687  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1688  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 1689  blinded = store r0, 14  +10
    56'h00000000000001,  // 1690  nop  +1
    56'h50000000003e83,  // 1691  loaded = load blinded, 21  +3
    56'h00000000000000,  // 1692  nop
    56'h0a800000000001,  // 1693  r0 = move loaded  +1
    56'h18000020000001,  // 1694  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 1695  blinded = store r0, 21  +4
    56'h00000000000001,  // 1696  nop  +1
    56'h70000000000001,  // 1697  return  +1
    // _multiply_generator
    56'h50000000015010,  // 1698  loaded = load gx  +16
    56'h00000000000000,  // 1699  nop
    56'h0a800000000001,  // 1700  r0 = move loaded  +1
    56'h540000000018d0,  // 1701  operand0 = store r0  +16
    56'h00000000000001,  // 1702  nop  +1
    56'h50000000015010,  // 1703  loaded = load gx  +16
    56'h00000000000000,  // 1704  nop
    56'h0a800000000000,  // 1705  r0 = move loaded
    56'h500000000018d0,  // 1706  loaded = load operand0  +16
    56'h00000000000000,  // 1707  nop
    56'h16800000000001,  // 1708  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1709  f1 = test_zero r0  +2
    56'h44020820000300,  // 1710  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1711  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1712  report f1, 15
    56'h50000000015810,  // 1713  loaded = load gy  +16
    56'h00000000000000,  // 1714  nop
    56'h0a800000000001,  // 1715  r0 = move loaded  +1
    56'h54000000001d10,  // 1716  operand1 = store r0  +16
    56'h00000000000001,  // 1717  nop  +1
    56'h50000000015810,  // 1718  loaded = load gy  +16
    56'h00000000000000,  // 1719  nop
    56'h0a800000000000,  // 1720  r0 = move loaded
    56'h50000000001d10,  // 1721  loaded = load operand1  +16
    56'h00000000000000,  // 1722  nop
    56'h16800000000001,  // 1723  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1724  f1 = test_zero r0  +2
    56'h44020820000300,  // 1725  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1726  f1 = logic f1, f1, 3
    56'h740000020003c0   // 1727  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h6c00080000ce41,  // 1728  call point_mul  +1
    56'h70001000000001,  // 1729  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1730  c1 = count 4
    56'h78000a40014a02,  // 1731  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1732  c1 = count 20
    56'h78000a2000002c,  // 1733  random = seed c1  +44
    56'h6c00180000f641,  // 1734  call scrub  +1
    56'h58020000001fc0,  // 1735  c1 = count 127
    56'h58040000001100,  // 1736  c2 = count 68
    56'h7800120001de02,  // 1737  drawn_key = entropy c2  +2
    56'h50000000007b80,  // 1738  loaded = load drawn_key, 16
    56'h09800000000400,  // 1739  r0 = move #16
    56'h0a860000000001,  // 1740  r3 = move loaded  +1
    56'h6c00080002f441,  // 1741  call shifted_right  +1
    56'h54000080007b80,  // 1742  drawn_key = store r4, 16
    56'h09820000000441,  // 1743  r1 = move #527  +1
    56'h5000000000778f,  // 1744  loaded = load drawn_key  +15
    56'h00000000000000,  // 1745  nop
    56'h0a840000000000,  // 1746  r2 = move loaded
    56'h50000000007b80,  // 1747  loaded = load drawn_key, 16
    56'h54000040007bcf,  // 1748  drawn_integer = store r2  +15
    56'h0a840000000000,  // 1749  r2 = move loaded
    56'h50000000013800,  // 1750  loaded = load n_top_bit
    56'h54000040007fc0,  // 1751  drawn_integer = store r2, 16
    56'h16800800000001,  // 1752  r0 = subtract r1, loaded  +1
    56'h50000000007bd0,  // 1753  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1754  nop
    56'h0a860000000001,  // 1755  r3 = move loaded  +1
    56'h6c00080002f441,  // 1756  call shifted_right  +1
    56'h5400008000d010,  // 1757  key = store r4  +16
    56'h00000000000001,  // 1758  nop  +1
    56'h50000000013800,  // 1759  loaded = load n_top_bit
    56'h09820000000441,  // 1760  r1 = move #527  +1
    56'h16800800000000,  // 1761  r0 = subtract r1, loaded
    56'h50000000007bd0,  // 1762  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1763  nop
    56'h0a860000000001,  // 1764  r3 = move loaded  +1
    56'h6c00080002f441,  // 1765  call shifted_right  +1
    56'h08020080000000,  // 1766  r1 = move r4
    56'h5000000000d010,  // 1767  loaded = load key  +16
    56'h00000000000000,  // 1768  nop
    56'h16820800000001,  // 1769  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1770  f1 = test_zero r1  +2
    56'h44020820000300,  // 1771  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1772  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1773  report f1, 15
    56'h09820000000000,  // 1774  r1 = move #0
    56'h09840000000000,  // 1775  r2 = move #0
    56'h5400002000778f,  // 1776  drawn_key = store r1  +15
    56'h00000000000000,  // 1777  nop
    56'h54000040007b80,  // 1778  drawn_key = store r2, 16
    56'h00000000000001,  // 1779  nop  +1
    56'h5000000000778f,  // 1780  loaded = load drawn_key  +15
    56'h00000000000000,  // 1781  nop
    56'h0a820000000001,  // 1782  r1 = move loaded  +1
    56'h15820800000001,  // 1783  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1784  f1 = test_zero r1  +2
    56'h44020820000300,  // 1785  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1786  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1787  report f1, 15
    56'h50000000007b80,  // 1788  loaded = load drawn_key, 16
    56'h00000000000000,  // 1789  nop
    56'h0a820000000001,  // 1790  r1 = move loaded  +1
    56'h15820800000001   // 1791  r1 = subtract r1, #0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h38020020000002,  // 1792  f1 = test_zero r1  +2
    56'h44020820000300,  // 1793  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1794  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1795  report f1, 15
    56'h09820000000000,  // 1796  r1 = move #0
    56'h09840000000000,  // 1797  r2 = move #0
    56'h54000020007bcf,  // 1798  drawn_integer = store r1  +15
    56'h00000000000000,  // 1799  nop
    56'h54000040007fc0,  // 1800  drawn_integer = store r2, 16
    56'h00000000000001,  // 1801  nop  +1
    56'h50000000007bcf,  // 1802  loaded = load drawn_integer  +15
    56'h00000000000000,  // 1803  nop
    56'h0a820000000001,  // 1804  r1 = move loaded  +1
    56'h15820800000001,  // 1805  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1806  f1 = test_zero r1  +2
    56'h44020820000300,  // 1807  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1808  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1809  report f1, 15
    56'h50000000007fc0,  // 1810  loaded = load drawn_integer, 16
    56'h00000000000000,  // 1811  nop
    56'h0a820000000001,  // 1812  r1 = move loaded  +1
    56'h15820800000001,  // 1813  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1814  f1 = test_zero r1  +2
    56'h44020820000300,  // 1815  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1816  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1817  report f1, 15
    56'h6c00180000f641,  // 1818  call scrub  +1
    56'h58040000001100,  // 1819  c2 = count 68
    56'h7800120001de02,  // 1820  drawn_key = entropy c2  +2
    56'h50000000007b80,  // 1821  loaded = load drawn_key, 16
    56'h09800000000400,  // 1822  r0 = move #16
    56'h0a860000000001,  // 1823  r3 = move loaded  +1
    56'h6c00080002f441,  // 1824  call shifted_right  +1
    56'h54000080007b80,  // 1825  drawn_key = store r4, 16
    56'h09820000000441,  // 1826  r1 = move #527  +1
    56'h5000000000778f,  // 1827  loaded = load drawn_key  +15
    56'h00000000000000,  // 1828  nop
    56'h0a840000000000,  // 1829  r2 = move loaded
    56'h50000000007b80,  // 1830  loaded = load drawn_key, 16
    56'h54000040007bcf,  // 1831  drawn_integer = store r2  +15
    56'h0a840000000000,  // 1832  r2 = move loaded
    56'h50000000013800,  // 1833  loaded = load n_top_bit
    56'h54000040007fc0,  // 1834  drawn_integer = store r2, 16
    56'h16800800000001,  // 1835  r0 = subtract r1, loaded  +1
    56'h50000000007bd0,  // 1836  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1837  nop
    56'h0a860000000001,  // 1838  r3 = move loaded  +1
    56'h6c00080002f441,  // 1839  call shifted_right  +1
    56'h5400008000d450,  // 1840  key_share = store r4  +16
    56'h00000000000001,  // 1841  nop  +1
    56'h50000000013800,  // 1842  loaded = load n_top_bit
    56'h09820000000441,  // 1843  r1 = move #527  +1
    56'h16800800000000,  // 1844  r0 = subtract r1, loaded
    56'h50000000007bd0,  // 1845  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1846  nop
    56'h0a860000000001,  // 1847  r3 = move loaded  +1
    56'h6c00080002f441,  // 1848  call shifted_right  +1
    56'h08000080000000,  // 1849  r0 = move r4
    56'h5000000000d450,  // 1850  loaded = load key_share  +16
    56'h00000000000000,  // 1851  nop
    56'h16800000000001,  // 1852  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1853  f1 = test_zero r0  +2
    56'h44020820000300,  // 1854  f1 = logic f1, f1, 12
    56'h440208200000c0   // 1855  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h740000020003c0,  // 1856  report f1, 15
    56'h09800000000000,  // 1857  r0 = move #0
    56'h09820000000000,  // 1858  r1 = move #0
    56'h5400000000778f,  // 1859  drawn_key = store r0  +15
    56'h00000000000000,  // 1860  nop
    56'h54000020007b80,  // 1861  drawn_key = store r1, 16
    56'h00000000000001,  // 1862  nop  +1
    56'h5000000000778f,  // 1863  loaded = load drawn_key  +15
    56'h00000000000000,  // 1864  nop
    56'h0a800000000001,  // 1865  r0 = move loaded  +1
    56'h15800000000001,  // 1866  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1867  f1 = test_zero r0  +2
    56'h44020820000300,  // 1868  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1869  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1870  report f1, 15
    56'h50000000007b80,  // 1871  loaded = load drawn_key, 16
    56'h00000000000000,  // 1872  nop
    56'h0a800000000001,  // 1873  r0 = move loaded  +1
    56'h15800000000001,  // 1874  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1875  f1 = test_zero r0  +2
    56'h44020820000300,  // 1876  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1877  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1878  report f1, 15
    56'h09800000000000,  // 1879  r0 = move #0
    56'h09820000000000,  // 1880  r1 = move #0
    56'h54000000007bcf,  // 1881  drawn_integer = store r0  +15
    56'h00000000000000,  // 1882  nop
    56'h54000020007fc0,  // 1883  drawn_integer = store r1, 16
    56'h00000000000001,  // 1884  nop  +1
    56'h50000000007bcf,  // 1885  loaded = load drawn_integer  +15
    56'h00000000000000,  // 1886  nop
    56'h0a800000000001,  // 1887  r0 = move loaded  +1
    56'h15800000000001,  // 1888  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1889  f1 = test_zero r0  +2
    56'h44020820000300,  // 1890  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1891  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1892  report f1, 15
    56'h50000000007fc0,  // 1893  loaded = load drawn_integer, 16
    56'h00000000000000,  // 1894  nop
    56'h0a800000000001,  // 1895  r0 = move loaded  +1
    56'h15800000000001,  // 1896  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1897  f1 = test_zero r0  +2
    56'h44020820000300,  // 1898  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1899  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1900  report f1, 15
    56'h6c00180000f641,  // 1901  call scrub  +1
    56'h58040000001100,  // 1902  c2 = count 68
    56'h78001300034002,  // 1903  key = refresh c2  +2
    56'h6c001000010681,  // 1904  call selected_is_scalar  +1
    56'h44020800000300,  // 1905  f1 = logic f1, 12
    56'h6800000201f181,  // 1906  skip to 1990 unless f1  +1
    56'h6c00100001a881,  // 1907  call _multiply_generator  +1
    56'h50000000002e8f,  // 1908  loaded = load result0  +15
    56'h00000000000000,  // 1909  nop
    56'h0a800000000000,  // 1910  r0 = move loaded
    56'h50000000003280,  // 1911  loaded = load result0, 16
    56'h5400000000800f,  // 1912  first_result0 = store r0  +15
    56'h0a800000000001,  // 1913  r0 = move loaded  +1
    56'h54000000008400,  // 1914  first_result0 = store r0, 16
    56'h500000000032cf,  // 1915  loaded = load result1  +15
    56'h00000000000000,  // 1916  nop
    56'h0a800000000000,  // 1917  r0 = move loaded
    56'h500000000036c0,  // 1918  loaded = load result1, 16
    56'h5400000000844f   // 1919  first_result1 = store r0  +15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h0a800000000001,  // 1920  r0 = move loaded  +1
    56'h54000000008840,  // 1921  first_result1 = store r0, 16
    56'h00000000000001,  // 1922  nop  +1
    56'h6c00100001a881,  // 1923  call _multiply_generator  +1
    56'h50000000002e8f,  // 1924  loaded = load result0  +15
    56'h00000000000000,  // 1925  nop
    56'h0a800000000000,  // 1926  r0 = move loaded
    56'h5000000000800f,  // 1927  loaded = load first_result0  +15
    56'h00000000000000,  // 1928  nop
    56'h16800000000000,  // 1929  r0 = subtract r0, loaded
    56'h50000000003280,  // 1930  loaded = load result0, 16
    56'h38020000000000,  // 1931  f1 = test_zero r0
    56'h0a800000000000,  // 1932  r0 = move loaded
    56'h50000000008400,  // 1933  loaded = load first_result0, 16
    56'h00000000000000,  // 1934  nop
    56'h16800000000001,  // 1935  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1936  f2 = test_zero r0  +2
    56'h44020840000200,  // 1937  f1 = logic f1, f2, 8
    56'h500000000032cf,  // 1938  loaded = load result1  +15
    56'h00000000000000,  // 1939  nop
    56'h0a800000000000,  // 1940  r0 = move loaded
    56'h5000000000844f,  // 1941  loaded = load first_result1  +15
    56'h00000000000000,  // 1942  nop
    56'h16800000000000,  // 1943  r0 = subtract r0, loaded
    56'h500000000036c0,  // 1944  loaded = load result1, 16
    56'h38040000000000,  // 1945  f2 = test_zero r0
    56'h0a800000000000,  // 1946  r0 = move loaded
    56'h50000000008840,  // 1947  loaded = load first_result1, 16
    56'h44020840000200,  // 1948  f1 = logic f1, f2, 8
    56'h16800000000001,  // 1949  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1950  f2 = test_zero r0  +2
    56'h44020840000200,  // 1951  f1 = logic f1, f2, 8
    56'h50000000002e8f,  // 1952  loaded = load result0  +15
    56'h00000000000000,  // 1953  nop
    56'h0a800000000000,  // 1954  r0 = move loaded
    56'h5000000000800f,  // 1955  loaded = load first_result0  +15
    56'h00000000000000,  // 1956  nop
    56'h16800000000000,  // 1957  r0 = subtract r0, loaded
    56'h50000000003280,  // 1958  loaded = load result0, 16
    56'h38040000000000,  // 1959  f2 = test_zero r0
    56'h0a800000000000,  // 1960  r0 = move loaded
    56'h50000000008400,  // 1961  loaded = load first_result0, 16
    56'h00000000000000,  // 1962  nop
    56'h16800000000001,  // 1963  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1964  f3 = test_zero r0  +2
    56'h44041060000200,  // 1965  f2 = logic f2, f3, 8
    56'h500000000032cf,  // 1966  loaded = load result1  +15
    56'h00000000000000,  // 1967  nop
    56'h0a800000000000,  // 1968  r0 = move loaded
    56'h5000000000844f,  // 1969  loaded = load first_result1  +15
    56'h00000000000000,  // 1970  nop
    56'h16800000000000,  // 1971  r0 = subtract r0, loaded
    56'h500000000036c0,  // 1972  loaded = load result1, 16
    56'h38060000000000,  // 1973  f3 = test_zero r0
    56'h0a800000000000,  // 1974  r0 = move loaded
    56'h50000000008840,  // 1975  loaded = load first_result1, 16
    56'h44041060000200,  // 1976  f2 = logic f2, f3, 8
    56'h16800000000001,  // 1977  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1978  f3 = test_zero r0  +2
    56'h44041060000200,  // 1979  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1980  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1981  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1982  f2 = logic f2, f2, 12
    56'h440410400000c0   // 1983  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h740000040003c0,  // 1984  report f2, 15
    56'h440208200000c0,  // 1985  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1986  report f1, 21
    56'h440200000003c0,  // 1987  f1 = logic 15
    56'h6800000201f181,  // 1988  skip to 1990 unless f1  +1
    56'h7c000000000000,  // 1989  halt
    56'h6000082001b201,  // 1990  loop c1 to 1736  +1
    56'h74000000000340,  // 1991  report 13
    56'h70000000000001,  // 1992  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1993  nop  +13
    56'h09800000000000,  // 1994  r0 = move #0
    56'h09820000000000,  // 1995  r1 = move #0
    56'h09840000000000,  // 1996  r2 = move #0
    56'h09860000000000,  // 1997  r3 = move #0
    56'h09880000000000,  // 1998  r4 = move #0
    56'h098a0000000000,  // 1999  r5 = move #0
    56'h098c0000000000,  // 2000  r6 = move #0
    56'h098e0000000000,  // 2001  r7 = move #0
    56'h09900000000000,  // 2002  r8 = move #0
    56'h09920000000000,  // 2003  r9 = move #0
    56'h09940000000000,  // 2004  r10 = move #0
    56'h09960000000000,  // 2005  r11 = move #0
    56'h09980000000000,  // 2006  r12 = move #0
    56'h099a0000000000,  // 2007  r13 = move #0
    56'h099c0000000000,  // 2008  r14 = move #0
    56'h099e0000000000,  // 2009  r15 = move #0
    56'h09a00000000000,  // 2010  r16 = move #0
    56'h09a20000000000,  // 2011  r17 = move #0
    56'h09a40000000000,  // 2012  r18 = move #0
    56'h09a60000000000,  // 2013  r19 = move #0
    56'h09a80000000000,  // 2014  r20 = move #0
    56'h09aa0000000000,  // 2015  r21 = move #0
    56'h09ac0000000000,  // 2016  r22 = move #0
    56'h09ae0000000000,  // 2017  r23 = move #0
    56'h09b00000000000,  // 2018  r24 = move #0
    56'h09b20000000000,  // 2019  r25 = move #0
    56'h09b40000000000,  // 2020  r26 = move #0
    56'h09b60000000000,  // 2021  r27 = move #0
    56'h09b80000000000,  // 2022  r28 = move #0
    56'h09ba0000000000,  // 2023  r29 = move #0
    56'h09bc0000000000,  // 2024  r30 = move #0
    56'h09be0000000000,  // 2025  r31 = move #0
    56'h44020000000000,  // 2026  f1 = logic
    56'h44040000000000,  // 2027  f2 = logic
    56'h44060000000000,  // 2028  f3 = logic
    56'h44080000000000,  // 2029  f4 = logic
    56'h440a0000000000,  // 2030  f5 = logic
    56'h440c0000000000,  // 2031  f6 = logic
    56'h440e0000000000,  // 2032  f7 = logic
    56'h44100000000000,  // 2033  f8 = logic
    56'h44120000000000,  // 2034  f9 = logic
    56'h44140000000000,  // 2035  f10 = logic
    56'h44160000000000,  // 2036  f11 = logic
    56'h44180000000000,  // 2037  f12 = logic
    56'h441a0000000000,  // 2038  f13 = logic
    56'h441c0000000000,  // 2039  f14 = logic
    56'h441e0000000000,  // 2040  f15 = logic
    56'h48000000000000,  // 2041  index = start_index
    56'h54000000000010,  // 2042  nonce = store r0  +16
    56'h54000000000450,  // 2043  nonce_share = store r0  +16
    56'h54000000000880,  // 2044  chunk_length = store r0
    56'h540000000008d0,  // 2045  chunk0 = store r0  +16
    56'h54000000005280,  // 2046  tested_entropy = store r0
    56'h54000000000d10   // 2047  chunk0 = store r0, 17  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h54000000005b40,  // 2048  verdict = store r0
    56'h54000000001150,  // 2049  chunk0 = store r0, 34  +16
    56'h00000000000000,  // 2050  nop
    56'h5400000000158c,  // 2051  chunk0 = store r0, 51  +12
    56'h54000000002e90,  // 2052  result0 = store r0  +16
    56'h540000000032d0,  // 2053  result1 = store r0  +16
    56'h54000000003708,  // 2054  factor = store r0  +8
    56'h54000000003950,  // 2055  blinded = store r0  +16
    56'h00000000000000,  // 2056  nop
    56'h54000000003d88,  // 2057  blinded = store r0, 17  +8
    56'h54000000003fd0,  // 2058  witness = store r0  +16
    56'h54000000007300,  // 2059  separators = store r0
    56'h54000000004410,  // 2060  witness = store r0, 17  +16
    56'h5400000000484f,  // 2061  whole_digest = store r0  +15
    56'h54000000004c50,  // 2062  curve_value = store r0  +16
    56'h54000000005087,  // 2063  curve_digest = store r0  +7
    56'h540000000052d0,  // 2064  model_factor = store r0  +16
    56'h54000000005710,  // 2065  bound = store r0  +16
    56'h54000000005b90,  // 2066  blinded_key = store r0  +16
    56'h00000000000000,  // 2067  nop
    56'h54000000005fc8,  // 2068  blinded_key = store r0, 17  +8
    56'h54000000006210,  // 2069  bits0 = store r0  +16
    56'h54000000006650,  // 2070  bits1 = store r0  +16
    56'h54000000006a90,  // 2071  candidate_bytes0 = store r0  +16
    56'h54000000006ed0,  // 2072  reduced_digest = store r0  +16
    56'h54000000007350,  // 2073  digest_integer = store r0  +16
    56'h54000000007790,  // 2074  drawn_key = store r0  +16
    56'h54000000007bd0,  // 2075  drawn_integer = store r0  +16
    56'h54000000008010,  // 2076  first_result0 = store r0  +16
    56'h54000000008450,  // 2077  first_result1 = store r0  +16
    56'h54000000008890,  // 2078  model_x = store r0  +16
    56'h54000000008cd0,  // 2079  model_y = store r0  +16
    56'h54000000009110,  // 2080  model_a = store r0  +16
    56'h54000000009550,  // 2081  model_four_b = store r0  +16
    56'h54000000009987,  // 2082  noise = store r0  +7
    56'h54000000009b8f,  // 2083  hedge = store r0  +15
    56'h54000000009f90,  // 2084  nonce_x = store r0  +16
    56'h5400000000a3d0,  // 2085  whole_key = store r0  +16
    56'h5400000000a80f,  // 2086  mac_key = store r0  +15
    56'h5400000000ac0f,  // 2087  mac_value = store r0  +15
    56'h5400000000b010,  // 2088  candidate = store r0  +16
    56'h5400000000b450,  // 2089  candidate_bytes1 = store r0  +16
    56'h5400000000b890,  // 2090  candidate_bytes2 = store r0  +16
    56'h5400000000bcd0,  // 2091  derived_nonce = store r0  +16
    56'h5400000000c110,  // 2092  derived_nonce_share = store r0  +16
    56'h5400000000c54f,  // 2093  mac_inner = store r0  +15
    56'h50000000000000,  // 2094  loaded = load nonce
    56'h2c000000000000,  // 2095  set_modulus r0, r0
    56'h30000000000000,  // 2096  divider = divide r0, r0
    56'h04020000000000,  // 2097  r1 = quotient divider
    56'h20020000000000,  // 2098  r1 = multiply r0, r0
    56'h24020000000000,  // 2099  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 2100  r1 = square r0  +12
    56'h0982000000000f,  // 2101  r1 = move #0  +15
    56'h58020000001000,  // 2102  c1 = count 64
    56'h78000c00000002,  // 2103  sha2_begin c1  +2
    56'h780004a0000002,  // 2104  sha2_finish  +2
    56'h70000000000001,  // 2105  return  +1
    // _selected_reaches_n
    56'h50000000012010,  // 2106  loaded = load n  +16
    56'h00000000000000,  // 2107  nop
    56'h0a800000000001,  // 2108  r0 = move loaded  +1
    56'h54000000005710,  // 2109  bound = store r0  +16
    56'h00000000000001,  // 2110  nop  +1
    56'h50000000012010   // 2111  loaded = load n  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h00000000000000,  // 2112  nop
    56'h0a800000000000,  // 2113  r0 = move loaded
    56'h50000000005710,  // 2114  loaded = load bound  +16
    56'h00000000000000,  // 2115  nop
    56'h16800000000001,  // 2116  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2117  f2 = test_zero r0  +2
    56'h44041040000300,  // 2118  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2119  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2120  report f2, 15
    56'h58040000001200,  // 2121  c2 = count 72
    56'h78001380015c02,  // 2122  bound = compare_shares c2  +2
    56'h400400000b6802,  // 2123  f2 = test_bit verdict  +2
    56'h44041040000300,  // 2124  f2 = logic f2, f2, 12
    56'h70001800000001,  // 2125  return  +1
    // _is_on_curve
    56'h6c001800022e81,  // 2126  call _modulo_p  +1
    56'h080000a0000000,  // 2127  r0 = move r5
    56'h50000000010010,  // 2128  loaded = load p  +16
    56'h00000000000000,  // 2129  nop
    56'h0a820000000000,  // 2130  r1 = move loaded
    56'h500000000018d0,  // 2131  loaded = load operand0  +16
    56'h00000000000000,  // 2132  nop
    56'h0a840000000000,  // 2133  r2 = move loaded
    56'h50000000001d10,  // 2134  loaded = load operand1  +16
    56'h24081000000000,  // 2135  r4 = multiply_short r2, r0
    56'h0a840000000000,  // 2136  r2 = move loaded
    56'h14061020000000,  // 2137  r3 = subtract r2, r1
    56'h240a1000000000,  // 2138  r5 = multiply_short r2, r0
    56'h50000000014010,  // 2139  loaded = load a  +16
    56'h280a2080000000,  // 2140  r5 = square r4
    56'h0a8a0000000000,  // 2141  r5 = move loaded
    56'h280c28a0000000,  // 2142  r6 = square r5
    56'h240e2800000000,  // 2143  r7 = multiply_short r5, r0
    56'h50000000014810,  // 2144  loaded = load b  +16
    56'h180a28e0000000,  // 2145  r5 = add_modular r5, r7
    56'h0a880000000000,  // 2146  r4 = move loaded
    56'h24002880000000,  // 2147  r0 = multiply_short r5, r4
    56'h24022000000000,  // 2148  r1 = multiply_short r4, r0
    56'h34080060000000,  // 2149  f4 = test_negative r3
    56'h14001020000001,  // 2150  r0 = subtract r2, r1  +1
    56'h34040000000009,  // 2151  f2 = test_negative r0  +9
    56'h18000020000001,  // 2152  r0 = add_modular r0, r1  +1
    56'h1c0000c0000001,  // 2153  r0 = subtract_modular r0, r6  +1
    56'h38060000000002,  // 2154  f3 = test_zero r0  +2
    56'h44061880000200,  // 2155  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2156  f2 = logic f3, f2, 8
    56'h70002000000001,  // 2157  return  +1
    // _has_order_n
    56'h6c001800022e81,  // 2158  call _modulo_p  +1
    56'h080000a0000000,  // 2159  r0 = move r5
    56'h50000000010010,  // 2160  loaded = load p  +16
    56'h500000000018d0,  // 2161  loaded = load operand0  +16
    56'h00000000000000,  // 2162  nop
    56'h0a820000000000,  // 2163  r1 = move loaded
    56'h50000000001d10,  // 2164  loaded = load operand1  +16
    56'h24080800000000,  // 2165  r4 = multiply_short r1, r0
    56'h0a820000000001,  // 2166  r1 = move loaded  +1
    56'h240c0800000000,  // 2167  r6 = multiply_short r1, r0
    56'h50000000014010,  // 2168  loaded = load a  +16
    56'h00000000000000,  // 2169  nop
    56'h0a820000000001,  // 2170  r1 = move loaded  +1
    56'h240e0800000000,  // 2171  r7 = multiply_short r1, r0
    56'h50000000014810,  // 2172  loaded = load b  +16
    56'h50000000012010,  // 2173  loaded = load n  +16
    56'h00000000000000,  // 2174  nop
    56'h0a800000000000   // 2175  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h50000000013800,  // 2176  loaded = load n_top_bit
    56'h54000000006210,  // 2177  bits0 = store r0  +16
    56'h0a800000000001,  // 2178  r0 = move loaded  +1
    56'h15860000000481,  // 2179  r3 = subtract r0, #2  +1
    56'h6c001800034381,  // 2180  call _ladder  +1
    56'h08000100000000,  // 2181  r0 = move r8
    56'h38040140000000,  // 2182  f2 = test_zero r10
    56'h1c000120000001,  // 2183  r0 = subtract_modular r0, r9  +1
    56'h38040000000000,  // 2184  f2 = test_zero r0
    56'h440610400000c1,  // 2185  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2186  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2187  f2 = logic f2, f2, 12
    56'h70002000000001,  // 2188  return  +1
    // multiple_of_n
    56'h50000000012006,  // 2189  loaded = load n  +6
    56'h09800000000000,  // 2190  r0 = move #0
    56'h0a820000000000,  // 2191  r1 = move loaded
    56'h500000000121c6,  // 2192  loaded = load n, 7  +6
    56'h09840000000340,  // 2193  r2 = move constant[13]
    56'h0a860000000000,  // 2194  r3 = move loaded
    56'h50000000012382,  // 2195  loaded = load n, 14  +2
    56'h00000000000000,  // 2196  nop
    56'h0a880000000000,  // 2197  r4 = move loaded
    56'h50000000003706,  // 2198  loaded = load factor  +6
    56'h00000000000000,  // 2199  nop
    56'h0a8a0000000000,  // 2200  r5 = move loaded
    56'h500000000038c1,  // 2201  loaded = load factor, 7  +1
    56'h00000000000000,  // 2202  nop
    56'h0a8c0000000001,  // 2203  r6 = move loaded  +1
    56'h2c001040000000,  // 2204  set_modulus r2, r2
    56'h240208a0000000,  // 2205  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2206  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2207  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2208  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 2209  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2210  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 2211  blinded = store r1  +14
    56'h00000000000001,  // 2212  nop  +1
    56'h50000000003b07,  // 2213  loaded = load blinded, 7  +7
    56'h240220c0000000,  // 2214  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 2215  r1 = move loaded  +1
    56'h18000800000001,  // 2216  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2217  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 2218  blinded = store r0, 7  +14
    56'h00000000000001,  // 2219  nop  +1
    56'h50000000003cc7,  // 2220  loaded = load blinded, 14  +7
    56'h00000000000000,  // 2221  nop
    56'h0a800000000001,  // 2222  r0 = move loaded  +1
    56'h18000060000001,  // 2223  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2224  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 2225  blinded = store r0, 14  +10
    56'h00000000000001,  // 2226  nop  +1
    56'h50000000003e83,  // 2227  loaded = load blinded, 21  +3
    56'h00000000000000,  // 2228  nop
    56'h0a800000000001,  // 2229  r0 = move loaded  +1
    56'h18000020000001,  // 2230  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 2231  blinded = store r0, 21  +4
    56'h00000000000001,  // 2232  nop  +1
    56'h70001800000001,  // 2233  return  +1
    // _modulo_p
    56'h50000000010010,  // 2234  loaded = load p  +16
    56'h00000000000000,  // 2235  nop
    56'h0a800000000000,  // 2236  r0 = move loaded
    56'h50000000010810,  // 2237  loaded = load p_inverse  +16
    56'h00000000000000,  // 2238  nop
    56'h0a860000000001   // 2239  r3 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h2c000060000000,  // 2240  set_modulus r0, r3
    56'h50000000011010,  // 2241  loaded = load p_r_squared  +16
    56'h00000000000000,  // 2242  nop
    56'h0a8a0000000000,  // 2243  r5 = move loaded
    56'h50000000011800,  // 2244  loaded = load p_top_bit
    56'h00000000000000,  // 2245  nop
    56'h0a800000000001,  // 2246  r0 = move loaded  +1
    56'h70001800000001,  // 2247  return  +1
    // _store
    56'h50000000014010,  // 2248  loaded = load a  +16
    56'h00000000000000,  // 2249  nop
    56'h0a820000000001,  // 2250  r1 = move loaded  +1
    56'h24020860000000,  // 2251  r1 = multiply_short r1, r3
    56'h50000000014810,  // 2252  loaded = load b  +16
    56'h00000000000000,  // 2253  nop
    56'h0a840000000001,  // 2254  r2 = move loaded  +1
    56'h24041060000000,  // 2255  r2 = multiply_short r2, r3
    56'h500000000052d0,  // 2256  loaded = load model_factor  +16
    56'h18041040000000,  // 2257  r2 = add_modular r2, r2
    56'h0a840000000000,  // 2258  r2 = move loaded
    56'h18081040000000,  // 2259  r4 = add_modular r2, r2
    56'h2806104000000d,  // 2260  r3 = square r2  +13
    56'h24041840000000,  // 2261  r2 = multiply_short r3, r2
    56'h24063060000000,  // 2262  r3 = multiply_short r6, r3
    56'h2804186000000b,  // 2263  r2 = square r3  +11
    56'h24023840000000,  // 2264  r1 = multiply_short r7, r2
    56'h28041040000000,  // 2265  r2 = square r2
    56'h2404084000000c,  // 2266  r2 = multiply_short r1, r2  +12
    56'h24082040000000,  // 2267  r4 = multiply_short r4, r2
    56'h54000060008890,  // 2268  model_x = store r3  +16
    56'h54000020008cd0,  // 2269  model_y = store r1  +16
    56'h54000040009110,  // 2270  model_a = store r2  +16
    56'h54000080009550,  // 2271  model_four_b = store r4  +16
    56'h00000000000001,  // 2272  nop  +1
    56'h70001800000001,  // 2273  return  +1
    // _check
    56'h50000000008890,  // 2274  loaded = load model_x  +16
    56'h00000000000000,  // 2275  nop
    56'h0a860000000000,  // 2276  r3 = move loaded
    56'h50000000008cd0,  // 2277  loaded = load model_y  +16
    56'h00000000000000,  // 2278  nop
    56'h0a880000000000,  // 2279  r4 = move loaded
    56'h50000000009110,  // 2280  loaded = load model_a  +16
    56'h00000000000000,  // 2281  nop
    56'h0a8a0000000000,  // 2282  r5 = move loaded
    56'h50000000009550,  // 2283  loaded = load model_four_b  +16
    56'h00000000000000,  // 2284  nop
    56'h0a8c0000000000,  // 2285  r6 = move loaded
    56'h50000000014010,  // 2286  loaded = load a  +16
    56'h00000000000000,  // 2287  nop
    56'h0a8e0000000001,  // 2288  r7 = move loaded  +1
    56'h240e3800000000,  // 2289  r7 = multiply_short r7, r0
    56'h50000000014810,  // 2290  loaded = load b  +16
    56'h00000000000000,  // 2291  nop
    56'h0a900000000001,  // 2292  r8 = move loaded  +1
    56'h24004000000000,  // 2293  r0 = multiply_short r8, r0
    56'h500000000052d0,  // 2294  loaded = load model_factor  +16
    56'h18000000000000,  // 2295  r0 = add_modular r0, r0
    56'h0a800000000000,  // 2296  r0 = move loaded
    56'h18100000000000,  // 2297  r8 = add_modular r0, r0
    56'h2812000000000d,  // 2298  r9 = square r0  +13
    56'h24004800000000,  // 2299  r0 = multiply_short r9, r0
    56'h24020920000000,  // 2300  r1 = multiply_short r1, r9
    56'h2800492000000b,  // 2301  r0 = square r9  +11
    56'h24001000000000,  // 2302  r0 = multiply_short r2, r0
    56'h28020000000000   // 2303  r1 = square r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h24023800000000,  // 2304  r1 = multiply_short r7, r0
    56'h14001820000001,  // 2305  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 2306  f1 = test_zero r0  +2
    56'h44020820000300,  // 2307  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2308  f1 = logic f1, f1, 3  +5
    56'h2404402000000d,  // 2309  r2 = multiply_short r8, r1  +13
    56'h740000020003c0,  // 2310  report f1, 15
    56'h14002000000001,  // 2311  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2312  f1 = test_zero r0  +2
    56'h44020820000300,  // 2313  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2314  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2315  report f1, 15
    56'h14002820000001,  // 2316  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2317  f1 = test_zero r0  +2
    56'h44020820000300,  // 2318  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2319  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2320  report f1, 15
    56'h14003040000001,  // 2321  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2322  f1 = test_zero r0  +2
    56'h44020820000300,  // 2323  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2324  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2325  report f1, 15
    56'h70001800000001,  // 2326  return  +1
    // _ladder
    56'h6c001800022e81,  // 2327  call _modulo_p  +1
    56'h080800a0000000,  // 2328  r4 = move r5
    56'h080a0000000000,  // 2329  r5 = move r0
    56'h50000000008890,  // 2330  loaded = load model_x  +16
    56'h0b000000000000,  // 2331  r0 = move random
    56'h0a8c0000000000,  // 2332  r6 = move loaded
    56'h50000000008cd0,  // 2333  loaded = load model_y  +16
    56'h50000000009110,  // 2334  loaded = load model_a  +16
    56'h24000080000000,  // 2335  r0 = multiply_short r0, r4
    56'h0a8e0000000000,  // 2336  r7 = move loaded
    56'h50000000009550,  // 2337  loaded = load model_four_b  +16
    56'h38020000000000,  // 2338  f1 = test_zero r0
    56'h0a900000000000,  // 2339  r8 = move loaded
    56'h4002000007f7c0,  // 2340  f1 = test_bit blinded, 831
    56'h08920082000001,  // 2341  r9 = move f1 ? r4 : r0  +1
    56'h24143120000000,  // 2342  r10 = multiply_short r6, r9
    56'h28024920000000,  // 2343  r1 = square r9
    56'h0980000000000b,  // 2344  r0 = move #0  +11
    56'h28045140000000,  // 2345  r2 = square r10
    56'h24065120000000,  // 2346  r3 = multiply_short r10, r9
    56'h24063820000000,  // 2347  r3 = multiply_short r7, r1
    56'h5804000000cf83,  // 2348  c2 = count 830  +3
    56'h24044020000007,  // 2349  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  // 2350  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2351  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2352  r12 = add_modular r11, r11
    56'h28026180000001,  // 2353  r1 = square r12  +1
    56'h18061060000000,  // 2354  r3 = add_modular r2, r3
    56'h24041160000002,  // 2355  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  // 2356  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  // 2357  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  // 2358  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2359  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2360  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2361  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2362  r0 = move random
    56'h80001000072840,  // 2363  choice = start_shuffle c2, blinded, 1
    56'h24000080000001,  // 2364  r0 = multiply_short r0, r4  +1
    56'h8800100007280b,  // 2365  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2366  f1 = test_zero r0  +2
    56'h08800082000001   // 2367  r0 = move f1 ? r4 : r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h24046000400000,  // 2368  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 2369  ~r3 = multiply_short r9, r0
    56'h24025000400000,  // 2370  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  // 2371  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  // 2372  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  // 2373  r14 = square ~r2
    56'h241e0061800000,  // 2374  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  // 2375  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  // 2376  r0 = square ~r0
    56'h24020021800000,  // 2377  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  // 2378  r2 = multiply_short r8, r13
    56'h240639a0000001,  // 2379  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  // 2380  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2381  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2382  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  // 2383  r1 = multiply_short r8, r14
    56'h24040041800000,  // 2384  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  // 2385  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  // 2386  r1 = add_modular r1, r3  +1
    56'h24048020000004,  // 2387  r2 = multiply_short r16, r1  +4
    56'h281279e0000000,  // 2388  r9 = square r15
    56'h240011a0000000,  // 2389  r0 = multiply_short r2, r13
    56'h240009c0000000,  // 2390  r0 = multiply_short r1, r14
    56'h18061040000000,  // 2391  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2392  r13 = add_modular r0, r2
    56'h18001860000000,  // 2393  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2394  r0 = subtract_modular r0, r2
    56'h240401a0000004,  // 2395  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  // 2396  r0 = multiply_short r1, r3
    56'h28040000000000,  // 2397  r2 = square r0
    56'h24003120000000,  // 2398  r0 = multiply_short r6, r9
    56'h18021000000005,  // 2399  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2400  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2401  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2402  r10 = subtract_modular r1, r0
    56'h60001020024e81,  // 2403  loop c2 to 2362  +1
    56'h80000000072800,  // 2404  choice = start_shuffle blinded
    56'h0b000000000001,  // 2405  r0 = move random  +1
    56'h24000080000003,  // 2406  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  // 2407  r0 = move random  +1
    56'h24020080000007,  // 2408  r1 = multiply_short r0, r4  +7
    56'h38020000000002,  // 2409  f1 = test_zero r0  +2
    56'h08800082000001,  // 2410  r0 = move f1 ? r4 : r0  +1
    56'h24005800400000,  // 2411  ~r0 = multiply_short r11, r0
    56'h24025000400000,  // 2412  ~r1 = multiply_short r10, r0
    56'h24046000400000,  // 2413  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 2414  ~r3 = multiply_short r9, r0
    56'h38020020000002,  // 2415  f1 = test_zero r1  +2
    56'h088c0882000009,  // 2416  r6 = move f1 ? r4 : r1  +9
    56'h240000c0800000,  // 2417  r0 = multiply_short ~r0, r6
    56'h240208c0800000,  // 2418  r1 = multiply_short ~r1, r6
    56'h240410c0800000,  // 2419  r2 = multiply_short ~r2, r6
    56'h240618c0800000,  // 2420  r3 = multiply_short ~r3, r6
    56'h50000000008890,  // 2421  loaded = load model_x  +16
    56'h240e1060000000,  // 2422  r7 = multiply_short r2, r3
    56'h0a8c0000000000,  // 2423  r6 = move loaded
    56'h50000000008cd0,  // 2424  loaded = load model_y  +16
    56'h24123040000000,  // 2425  r9 = multiply_short r6, r2
    56'h0a900000000000,  // 2426  r8 = move loaded
    56'h50000000009110,  // 2427  loaded = load model_a  +16
    56'h28161040000000,  // 2428  r11 = square r2
    56'h0a940000000000,  // 2429  r10 = move loaded
    56'h50000000009550,  // 2430  loaded = load model_four_b  +16
    56'h24185040000000   // 2431  r12 = multiply_short r10, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h0a940000000000,  // 2432  r10 = move loaded
    56'h500000000052d0,  // 2433  loaded = load model_factor  +16
    56'h241c5160000000,  // 2434  r14 = multiply_short r10, r11
    56'h0a940000000000,  // 2435  r10 = move loaded
    56'h241a3000000000,  // 2436  r13 = multiply_short r6, r0
    56'h18164800000000,  // 2437  r11 = add_modular r9, r0
    56'h18120820000000,  // 2438  r9 = add_modular r1, r1
    56'h1c1a4800000000,  // 2439  r13 = subtract_modular r9, r0
    56'h181a4100000000,  // 2440  r13 = add_modular r8, r8
    56'h280e69a0000000,  // 2441  r7 = square r13
    56'h181a69a0000005,  // 2442  r13 = add_modular r13, r13  +5
    56'h240e68e0000001,  // 2443  r7 = multiply_short r13, r7  +1
    56'h180e61a0000000,  // 2444  r7 = add_modular r12, r13
    56'h380400e0000000,  // 2445  f2 = test_zero r7
    56'h180e38e0000000,  // 2446  r7 = add_modular r7, r7
    56'h38020040000000,  // 2447  f1 = test_zero r2
    56'h240e3960000000,  // 2448  r7 = multiply_short r7, r11
    56'h240e48e0000000,  // 2449  r7 = multiply_short r9, r7
    56'h38060060000002,  // 2450  f3 = test_zero r3  +2
    56'h44060860000384,  // 2451  f3 = logic f1, f3, 14  +4
    56'h241200e0000000,  // 2452  r9 = multiply_short r0, r7
    56'h241610e0000002,  // 2453  r11 = multiply_short r2, r7  +2
    56'h181270e0000000,  // 2454  r9 = add_modular r14, r7
    56'h44061060000180,  // 2455  f3 = logic f2, f3, 6
    56'h24184860000000,  // 2456  r12 = multiply_short r9, r3
    56'h440618600000c0,  // 2457  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2458  f3 = logic f3, f3, 12
    56'h440618600000ca,  // 2459  f3 = logic f3, f3, 3  +10
    56'h1c0e60e0000001,  // 2460  r7 = subtract_modular r12, r7  +1
    56'h740000060003c0,  // 2461  report f3, 15
    56'h088c48c4000000,  // 2462  r6 = move f2 ? r6 : r9
    56'h94100100000000,  // 2463  r8 = negate_modular r8
    56'h240c5940000000,  // 2464  r6 = multiply_short r11, r10
    56'h088a3904000000,  // 2465  r5 = move f2 ? r8 : r7
    56'h5c0400a0008340,  // 2466  c2 = count_from r5, 525
    56'h240e3140000001,  // 2467  r7 = multiply_short r6, r10  +1
    56'h28105140000008,  // 2468  r8 = square r10  +8
    56'h088c3144000004,  // 2469  r6 = move f2 ? r10 : r6  +4
    56'h240c310000000d,  // 2470  r6 = multiply_short r6, r8  +13
    56'h300020c0000000,  // 2471  divider = divide r4, r6
    56'h00000000000004,  // 2472  nop  +4
    56'h60001060026a01,  // 2473  loop c2 to 2472  +1
    56'h00000000000000,  // 2474  nop
    56'h04080000000000,  // 2475  r4 = quotient divider
    56'h50000000008890,  // 2476  loaded = load model_x  +16
    56'h24101060000000,  // 2477  r8 = multiply_short r2, r3
    56'h0a8c0000000000,  // 2478  r6 = move loaded
    56'h50000000008cd0,  // 2479  loaded = load model_y  +16
    56'h50000000009110,  // 2480  loaded = load model_a  +16
    56'h24140060000000,  // 2481  r10 = multiply_short r0, r3
    56'h0a920000000000,  // 2482  r9 = move loaded
    56'h50000000009550,  // 2483  loaded = load model_four_b  +16
    56'h24121020000000,  // 2484  r9 = multiply_short r2, r1
    56'h0a960000000000,  // 2485  r11 = move loaded
    56'h24160020000000,  // 2486  r11 = multiply_short r0, r1
    56'h24184900000001,  // 2487  r12 = multiply_short r9, r8  +1
    56'h241c590000000a,  // 2488  r14 = multiply_short r11, r8  +10
    56'h181a5120000001,  // 2489  r13 = add_modular r10, r9  +1
    56'h181e69a0000000,  // 2490  r15 = add_modular r13, r13
    56'h18105980000000,  // 2491  r8 = add_modular r11, r12
    56'h24007100000000,  // 2492  r0 = multiply_short r14, r8
    56'h24047900000000,  // 2493  r2 = multiply_short r15, r8
    56'h1c105120000000,  // 2494  r8 = subtract_modular r10, r9
    56'h1c005980000000   // 2495  r0 = subtract_modular r11, r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h38040000000000,  // 2496  f2 = test_zero r0
    56'h38060040000000,  // 2497  f3 = test_zero r2
    56'h28024100000000,  // 2498  r1 = square r8
    56'h28020000000000,  // 2499  r1 = square r0
    56'h44041060000200,  // 2500  f2 = logic f2, f3, 8
    56'h440410400000c3,  // 2501  f2 = logic f2, f2, 3  +3
    56'h240471a0000001,  // 2502  r2 = multiply_short r14, r13  +1
    56'h18001000000000,  // 2503  r0 = add_modular r2, r0
    56'h38060020000000,  // 2504  f3 = test_zero r1
    56'h38080060000002,  // 2505  f4 = test_zero r3  +2
    56'h240608c0000000,  // 2506  r3 = multiply_short r1, r6
    56'h4406188000020c,  // 2507  f3 = logic f3, f4, 8  +12
    56'h1c001800000000,  // 2508  r0 = subtract_modular r3, r0
    56'h440618600000c0,  // 2509  f3 = logic f3, f3, 3
    56'h240000c000000d,  // 2510  r0 = multiply_short r0, r6  +13
    56'h18000020000001,  // 2511  r0 = add_modular r0, r1  +1
    56'h1c000040000001,  // 2512  r0 = subtract_modular r0, r2  +1
    56'h38080000000002,  // 2513  f4 = test_zero r0  +2
    56'h44042040000200,  // 2514  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2515  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2516  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2517  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2518  report f2, 15
    56'h080000e0000000,  // 2519  r0 = move r7
    56'h080200a0000000,  // 2520  r1 = move r5
    56'h08040080000000,  // 2521  r2 = move r4
    56'h44020800000300,  // 2522  f1 = logic f1, 12
    56'h70002000000001,  // 2523  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2524  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2525  r0 = move r0
    56'h08020020000000,  // 2526  r1 = move r1
    56'h08040040000001,  // 2527  r2 = move r2  +1
    56'h6c0020000354c1,  // 2528  call store_point  +1
    56'h440408200000c0,  // 2529  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2530  report f2, 1
    56'h74000002000280,  // 2531  report f1, 10
    56'h70002800000001,  // 2532  return  +1
    // _digest_misfits
    56'h09800000000341,  // 2533  r0 = move constant[13]  +1
    56'h2c000000000000,  // 2534  set_modulus r0, r0
    56'h09800000000300,  // 2535  r0 = move #1
    56'h4004000005c000,  // 2536  f2 = test_bit operand5
    56'h09820000000380,  // 2537  r1 = move #256
    56'h4004000005c040,  // 2538  f2 = test_bit operand5, 1
    56'h08820024000000,  // 2539  r1 = move f2 ? r1 : r0
    56'h098200000004c0,  // 2540  r1 = move #65536
    56'h240a0020000000,  // 2541  r5 = multiply_short r0, r1
    56'h08820024000000,  // 2542  r1 = move f2 ? r1 : r0
    56'h4004000005c080,  // 2543  f2 = test_bit operand5, 2
    56'h09840000000500,  // 2544  r2 = move constant[20]
    56'h4004000005c0c0,  // 2545  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2546  r2 = move f2 ? r2 : r0
    56'h09860000000540,  // 2547  r3 = move constant[21]
    56'h4004000005c100,  // 2548  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2549  r3 = move f2 ? r3 : r0
    56'h09880000000580,  // 2550  r4 = move constant[22]
    56'h4004000005c140,  // 2551  f2 = test_bit operand5, 5
    56'h08880084000001,  // 2552  r4 = move f2 ? r4 : r0  +1
    56'h098200000005c0,  // 2553  r1 = move constant[23]
    56'h240a2820000000,  // 2554  r5 = multiply_short r5, r1
    56'h08820024000000,  // 2555  r1 = move f2 ? r1 : r0
    56'h4004000005c180,  // 2556  f2 = test_bit operand5, 6
    56'h098a0000000601,  // 2557  r5 = move constant[24]  +1
    56'h088000a4000008,  // 2558  r0 = move f2 ? r5 : r0  +8
    56'h240a2840000000   // 2559  r5 = multiply_short r5, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h50000000002e00,  // 2560  loaded = load operand5
    56'h098400000002c1,  // 2561  r2 = move #66  +1
    56'h16841000000009,  // 2562  r2 = subtract r2, loaded  +9
    56'h24042860000000,  // 2563  r2 = multiply_short r5, r3
    56'h3404004000000c,  // 2564  f2 = test_negative r2  +12
    56'h2404108000000d,  // 2565  r2 = multiply_short r2, r4  +13
    56'h2402102000000d,  // 2566  r1 = multiply_short r2, r1  +13
    56'h24000800000000,  // 2567  r0 = multiply_short r1, r0
    56'h500000000029d0,  // 2568  loaded = load operand4  +16
    56'h00000000000000,  // 2569  nop
    56'h0a820000000001,  // 2570  r1 = move loaded  +1
    56'h14000800000001,  // 2571  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2572  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2573  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2574  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2575  return  +1
    // _draw_nonce
    56'h58020000000800,  // 2576  c1 = count 32
    56'h78000a00026602,  // 2577  noise = entropy c1  +2
    56'h58020000001100,  // 2578  c1 = count 68
    56'h78000b00034002,  // 2579  key = refresh c1  +2
    56'h58020000001000,  // 2580  c1 = count 64
    56'h78000c00000002,  // 2581  sha2_begin c1  +2
    56'h58020000000800,  // 2582  c1 = count 32
    56'h78000c20026602,  // 2583  sha2_absorb c1, noise  +2
    56'h58020000001080,  // 2584  c1 = count 66
    56'h78000c20034002,  // 2585  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2586  c1 = count 64
    56'h78000ca0026e02,  // 2587  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2588  c1 = count 64
    56'h78000c00000002,  // 2589  sha2_begin c1  +2
    56'h58020000001000,  // 2590  c1 = count 64
    56'h78000c20026e02,  // 2591  sha2_absorb c1, hedge  +2
    56'h58020000001080,  // 2592  c1 = count 66
    56'h78000c20035102,  // 2593  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2594  c1 = count 4
    56'h78000c2000b802,  // 2595  sha2_absorb c1, operand5  +2
    56'h58020000001080,  // 2596  c1 = count 66
    56'h78000c2000a702,  // 2597  sha2_absorb c1, operand4  +2
    56'h50000000012010,  // 2598  loaded = load n  +16
    56'h00000000000000,  // 2599  nop
    56'h0a800000000001,  // 2600  r0 = move loaded  +1
    56'h54000000004c50,  // 2601  curve_value = store r0  +16
    56'h00000000000001,  // 2602  nop  +1
    56'h50000000012010,  // 2603  loaded = load n  +16
    56'h00000000000000,  // 2604  nop
    56'h0a800000000000,  // 2605  r0 = move loaded
    56'h50000000004c50,  // 2606  loaded = load curve_value  +16
    56'h00000000000000,  // 2607  nop
    56'h16800000000001,  // 2608  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2609  f1 = test_zero r0  +2
    56'h44020820000300,  // 2610  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2611  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2612  report f1, 15
    56'h58020000001080,  // 2613  c1 = count 66
    56'h78000c20013102,  // 2614  sha2_absorb c1, curve_value  +2
    56'h50000000015010,  // 2615  loaded = load gx  +16
    56'h00000000000000,  // 2616  nop
    56'h0a800000000001,  // 2617  r0 = move loaded  +1
    56'h54000000004c50,  // 2618  curve_value = store r0  +16
    56'h00000000000001,  // 2619  nop  +1
    56'h50000000015010,  // 2620  loaded = load gx  +16
    56'h00000000000000,  // 2621  nop
    56'h0a800000000000,  // 2622  r0 = move loaded
    56'h50000000004c50   // 2623  loaded = load curve_value  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h00000000000000,  // 2624  nop
    56'h16800000000001,  // 2625  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2626  f1 = test_zero r0  +2
    56'h44020820000300,  // 2627  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2628  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2629  report f1, 15
    56'h58020000001080,  // 2630  c1 = count 66
    56'h78000c20013102,  // 2631  sha2_absorb c1, curve_value  +2
    56'h58020000001000,  // 2632  c1 = count 64
    56'h78000ca0026e02,  // 2633  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2634  c1 = count 64
    56'h78000c00000002,  // 2635  sha2_begin c1  +2
    56'h58020000001000,  // 2636  c1 = count 64
    56'h78000c20026e02,  // 2637  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2638  c1 = count 64
    56'h78000ca000e502,  // 2639  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2640  c1 = count 64
    56'h78000c00000002,  // 2641  sha2_begin c1  +2
    56'h58020000001000,  // 2642  c1 = count 64
    56'h78000c20026e02,  // 2643  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2644  c1 = count 64
    56'h78000c20026e02,  // 2645  sha2_absorb c1, hedge  +2
    56'h58020000000a00,  // 2646  c1 = count 40
    56'h78000ca000f502,  // 2647  blinded = sha2_finish c1, 64  +2
    56'h58020000001000,  // 2648  c1 = count 64
    56'h78000c00000002,  // 2649  sha2_begin c1  +2
    56'h780004a0000002,  // 2650  sha2_finish  +2
    56'h6c00180000f641,  // 2651  call scrub  +1
    56'h70000800000001,  // 2652  return  +1
    // multiple_of_n
    56'h50000000012006,  // 2653  loaded = load n  +6
    56'h09800000000000,  // 2654  r0 = move #0
    56'h0a820000000000,  // 2655  r1 = move loaded
    56'h500000000121c6,  // 2656  loaded = load n, 7  +6
    56'h09840000000340,  // 2657  r2 = move constant[13]
    56'h0a860000000000,  // 2658  r3 = move loaded
    56'h50000000012382,  // 2659  loaded = load n, 14  +2
    56'h00000000000000,  // 2660  nop
    56'h0a880000000000,  // 2661  r4 = move loaded
    56'h50000000003706,  // 2662  loaded = load factor  +6
    56'h00000000000000,  // 2663  nop
    56'h0a8a0000000000,  // 2664  r5 = move loaded
    56'h500000000038c1,  // 2665  loaded = load factor, 7  +1
    56'h00000000000000,  // 2666  nop
    56'h0a8c0000000001,  // 2667  r6 = move loaded  +1
    56'h2c001040000000,  // 2668  set_modulus r2, r2
    56'h240208a0000000,  // 2669  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2670  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2671  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2672  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 2673  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2674  r1 = add_modular r0, r1  +1
    56'h54000020005b8e,  // 2675  blinded_key = store r1  +14
    56'h00000000000001,  // 2676  nop  +1
    56'h50000000005d47,  // 2677  loaded = load blinded_key, 7  +7
    56'h240220c0000000,  // 2678  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 2679  r1 = move loaded  +1
    56'h18000800000001,  // 2680  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2681  r0 = add_modular r0, r2  +1
    56'h54000000005d4e,  // 2682  blinded_key = store r0, 7  +14
    56'h00000000000001,  // 2683  nop  +1
    56'h50000000005f07,  // 2684  loaded = load blinded_key, 14  +7
    56'h00000000000000,  // 2685  nop
    56'h0a800000000001,  // 2686  r0 = move loaded  +1
    56'h18000060000001   // 2687  r0 = add_modular r0, r3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h180000a0000001,  // 2688  r0 = add_modular r0, r5  +1
    56'h54000000005f0a,  // 2689  blinded_key = store r0, 14  +10
    56'h00000000000001,  // 2690  nop  +1
    56'h500000000060c3,  // 2691  loaded = load blinded_key, 21  +3
    56'h00000000000000,  // 2692  nop
    56'h0a800000000001,  // 2693  r0 = move loaded  +1
    56'h18000020000001,  // 2694  r0 = add_modular r0, r1  +1
    56'h540000000060c4,  // 2695  blinded_key = store r0, 21  +4
    56'h00000000000001,  // 2696  nop  +1
    56'h70001000000001,  // 2697  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 2698  r0 = move r0
    56'h08020020000000,  // 2699  r1 = move r1
    56'h08040040000001,  // 2700  r2 = move r2  +1
    56'h6c0020000354c1,  // 2701  call store_point  +1
    56'h50000000002e90,  // 2702  loaded = load result0  +16
    56'h00000000000000,  // 2703  nop
    56'h0a800000000001,  // 2704  r0 = move loaded  +1
    56'h54000000009f90,  // 2705  nonce_x = store r0  +16
    56'h00000000000001,  // 2706  nop  +1
    56'h50000000002e90,  // 2707  loaded = load result0  +16
    56'h00000000000000,  // 2708  nop
    56'h0a800000000000,  // 2709  r0 = move loaded
    56'h50000000009f90,  // 2710  loaded = load nonce_x  +16
    56'h00000000000000,  // 2711  nop
    56'h16800000000001,  // 2712  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2713  f1 = test_zero r0  +2
    56'h44020820000300,  // 2714  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2715  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2716  report f1, 15
    56'h6c0018000365c1,  // 2717  call _respond  +1
    56'h50000000002e8f,  // 2718  loaded = load result0  +15
    56'h00000000000000,  // 2719  nop
    56'h0a800000000000,  // 2720  r0 = move loaded
    56'h50000000003280,  // 2721  loaded = load result0, 16
    56'h54000000003fcf,  // 2722  witness = store r0  +15
    56'h0a800000000001,  // 2723  r0 = move loaded  +1
    56'h540000000043c0,  // 2724  witness = store r0, 16
    56'h500000000032cf,  // 2725  loaded = load result1  +15
    56'h00000000000000,  // 2726  nop
    56'h0a800000000000,  // 2727  r0 = move loaded
    56'h500000000036c0,  // 2728  loaded = load result1, 16
    56'h5400000000440f,  // 2729  witness = store r0, 17  +15
    56'h0a800000000001,  // 2730  r0 = move loaded  +1
    56'h54000000004800,  // 2731  witness = store r0, 33
    56'h00000000000001,  // 2732  nop  +1
    56'h6c0018000365c1,  // 2733  call _respond  +1
    56'h50000000002e8f,  // 2734  loaded = load result0  +15
    56'h00000000000000,  // 2735  nop
    56'h0a800000000000,  // 2736  r0 = move loaded
    56'h50000000003fcf,  // 2737  loaded = load witness  +15
    56'h00000000000000,  // 2738  nop
    56'h16800000000001,  // 2739  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2740  f1 = test_zero r0  +2
    56'h44020820000300,  // 2741  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2742  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2743  report f1, 15
    56'h50000000003280,  // 2744  loaded = load result0, 16
    56'h00000000000000,  // 2745  nop
    56'h0a800000000000,  // 2746  r0 = move loaded
    56'h500000000043c0,  // 2747  loaded = load witness, 16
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
    56'h500000000032cf,  // 2754  loaded = load result1  +15
    56'h00000000000000,  // 2755  nop
    56'h0a800000000000,  // 2756  r0 = move loaded
    56'h5000000000440f,  // 2757  loaded = load witness, 17  +15
    56'h00000000000000,  // 2758  nop
    56'h16800000000001,  // 2759  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2760  f1 = test_zero r0  +2
    56'h44020820000300,  // 2761  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2762  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2763  report f1, 15
    56'h500000000036c0,  // 2764  loaded = load result1, 16
    56'h00000000000000,  // 2765  nop
    56'h0a800000000000,  // 2766  r0 = move loaded
    56'h50000000004800,  // 2767  loaded = load witness, 33
    56'h00000000000000,  // 2768  nop
    56'h16800000000001,  // 2769  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2770  f1 = test_zero r0  +2
    56'h44020820000300,  // 2771  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2772  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2773  report f1, 15
    56'h50000000002e90,  // 2774  loaded = load result0  +16
    56'h00000000000000,  // 2775  nop
    56'h0a800000000001,  // 2776  r0 = move loaded  +1
    56'h38020000000000,  // 2777  f1 = test_zero r0
    56'h500000000032d0,  // 2778  loaded = load result1  +16
    56'h00000000000000,  // 2779  nop
    56'h0a800000000001,  // 2780  r0 = move loaded  +1
    56'h38040000000002,  // 2781  f2 = test_zero r0  +2
    56'h44020840000380,  // 2782  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2783  f1 = logic f1, f1, 3
    56'h50000000002e90,  // 2784  loaded = load result0  +16
    56'h00000000000000,  // 2785  nop
    56'h0a800000000001,  // 2786  r0 = move loaded  +1
    56'h38040000000000,  // 2787  f2 = test_zero r0
    56'h500000000032d0,  // 2788  loaded = load result1  +16
    56'h00000000000000,  // 2789  nop
    56'h0a800000000001,  // 2790  r0 = move loaded  +1
    56'h38060000000002,  // 2791  f3 = test_zero r0  +2
    56'h44041060000380,  // 2792  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2793  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2794  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2795  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2796  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2797  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2798  report f2, 15
    56'h74000062000040,  // 2799  report f1, 1
    56'h44040800000300,  // 2800  f2 = logic f1, 12
    56'h70001000000001,  // 2801  return  +1
    // _require_scalar
    56'h50000000012010,  // 2802  loaded = load n  +16
    56'h38040020000000,  // 2803  f2 = test_zero r1
    56'h16820800000001,  // 2804  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2805  f2 = test_negative r1
    56'h440610400000c1,  // 2806  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2807  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2808  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2809  f2 = logic f2, f2, 3
    56'h6800000402bf41,  // 2810  skip to 2813 unless f2  +1
    56'h740000000001c0,  // 2811  report 7
    56'h7c000000000000,  // 2812  halt
    56'h70000800000001,  // 2813  return  +1
    // modulo_n
    56'h50000000012010,  // 2814  loaded = load n  +16
    56'h00000000000000   // 2815  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h0a820000000000,  // 2816  r1 = move loaded
    56'h50000000012810,  // 2817  loaded = load n_inverse  +16
    56'h00000000000000,  // 2818  nop
    56'h0a840000000001,  // 2819  r2 = move loaded  +1
    56'h2c000840000000,  // 2820  set_modulus r1, r2
    56'h50000000013010,  // 2821  loaded = load n_r_squared  +16
    56'h00000000000000,  // 2822  nop
    56'h0a820000000000,  // 2823  r1 = move loaded
    56'h50000000013800,  // 2824  loaded = load n_top_bit
    56'h00000000000000,  // 2825  nop
    56'h0a840000000001,  // 2826  r2 = move loaded  +1
    56'h70002000000001,  // 2827  return  +1
    // cut_digest
    56'h50000000002e00,  // 2828  loaded = load operand5
    56'h09880000000000,  // 2829  r4 = move #0
    56'h0a860000000000,  // 2830  r3 = move loaded
    56'h09860000000300,  // 2831  r3 = move #1
    56'h10061860000000,  // 2832  r3 = add r3, r3
    56'h240a19c0000000,  // 2833  r5 = multiply_short r3, r14
    56'h10061860000000,  // 2834  r3 = add r3, r3
    56'h080c0080000000,  // 2835  r6 = move r4
    56'h10061860000001,  // 2836  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2837  r3 = subtract r3, r5  +1
    56'h15861800000481,  // 2838  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2839  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2840  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2841  r7 = move r5  +1
    56'h6800000402c981,  // 2842  skip to 2854 unless f2  +1
    56'h5c0400600083c0,  // 2843  c2 = count_from r3, 527
    56'h080600c0000000,  // 2844  r3 = move r6
    56'h081000e0000001,  // 2845  r8 = move r7  +1
    56'h40041000053800,  // 2846  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2847  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2848  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2849  r8 = add_modular r8, r8
    56'h18064940000000,  // 2850  r3 = add_modular r9, r10
    56'h6000102002c781,  // 2851  loop c2 to 2846  +1
    56'h080c0060000000,  // 2852  r6 = move r3
    56'h080e0100000001,  // 2853  r7 = move r8  +1
    56'h500000000029d0,  // 2854  loaded = load operand4  +16
    56'h080800e0000000,  // 2855  r4 = move r7
    56'h0a860000000001,  // 2856  r3 = move loaded  +1
    56'h240619c000000d,  // 2857  r3 = multiply_short r3, r14  +13
    56'h1c0618c0000001,  // 2858  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2859  return  +1
    // given_point
    56'h50000000010010,  // 2860  loaded = load p  +16
    56'h00000000000000,  // 2861  nop
    56'h0a860000000000,  // 2862  r3 = move loaded
    56'h500000000018d0,  // 2863  loaded = load operand0  +16
    56'h00000000000000,  // 2864  nop
    56'h0a880000000000,  // 2865  r4 = move loaded
    56'h50000000001d10,  // 2866  loaded = load operand1  +16
    56'h240c2180000000,  // 2867  r6 = multiply_short r4, r12
    56'h0a880000000000,  // 2868  r4 = move loaded
    56'h14162060000000,  // 2869  r11 = subtract r4, r3
    56'h240e2180000000,  // 2870  r7 = multiply_short r4, r12
    56'h50000000014010,  // 2871  loaded = load a  +16
    56'h281230c0000000,  // 2872  r9 = square r6
    56'h0a900000000000,  // 2873  r8 = move loaded
    56'h281438e0000000,  // 2874  r10 = square r7
    56'h24104180000000,  // 2875  r8 = multiply_short r8, r12
    56'h50000000014810,  // 2876  loaded = load b  +16
    56'h18124900000000,  // 2877  r9 = add_modular r9, r8
    56'h0a920000000000,  // 2878  r9 = move loaded
    56'h240848c0000000   // 2879  r4 = multiply_short r9, r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h24064980000000,  // 2880  r3 = multiply_short r9, r12
    56'h34080160000000,  // 2881  f4 = test_negative r11
    56'h14062060000001,  // 2882  r3 = subtract r4, r3  +1
    56'h34040060000009,  // 2883  f2 = test_negative r3  +9
    56'h18062060000001,  // 2884  r3 = add_modular r4, r3  +1
    56'h1c061940000001,  // 2885  r3 = subtract_modular r3, r10  +1
    56'h38060060000002,  // 2886  f3 = test_zero r3  +2
    56'h44061880000200,  // 2887  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2888  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2889  f2 = logic f2, f2, 3
    56'h6800000402d341,  // 2890  skip to 2893 unless f2  +1
    56'h740000000001c0,  // 2891  report 7
    56'h7c000000000000,  // 2892  halt
    56'h50000000016800,  // 2893  loaded = load checks_subgroup
    56'h00000000000000,  // 2894  nop
    56'h0a860000000001,  // 2895  r3 = move loaded  +1
    56'h38040060000002,  // 2896  f2 = test_zero r3  +2
    56'h440410400000c0,  // 2897  f2 = logic f2, f2, 3
    56'h6800000402da01,  // 2898  skip to 2920 unless f2  +1
    56'h50000000012010,  // 2899  loaded = load n  +16
    56'h080800c0000000,  // 2900  r4 = move r6
    56'h0a860000000000,  // 2901  r3 = move loaded
    56'h50000000013800,  // 2902  loaded = load n_top_bit
    56'h54000060006210,  // 2903  bits0 = store r3  +16
    56'h0a860000000000,  // 2904  r3 = move loaded
    56'h080c00e0000000,  // 2905  r6 = move r7
    56'h15861800000480,  // 2906  r3 = subtract r3, #2
    56'h080e0100000001,  // 2907  r7 = move r8  +1
    56'h6c001800034381,  // 2908  call _ladder  +1
    56'h08060100000000,  // 2909  r3 = move r8
    56'h38040140000000,  // 2910  f2 = test_zero r10
    56'h1c061920000001,  // 2911  r3 = subtract_modular r3, r9  +1
    56'h38040060000000,  // 2912  f2 = test_zero r3
    56'h440610400000c1,  // 2913  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2914  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2915  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2916  f2 = logic f2, f2, 3
    56'h6800000402da01,  // 2917  skip to 2920 unless f2  +1
    56'h740000000001c0,  // 2918  report 7
    56'h7c000000000000,  // 2919  halt
    56'h70000800000001,  // 2920  return  +1
    // _recode_first
    56'h50000000012010,  // 2921  loaded = load n  +16
    56'h00000000000000,  // 2922  nop
    56'h0a860000000001,  // 2923  r3 = move loaded  +1
    56'h2c001860000000,  // 2924  set_modulus r3, r3
    56'h940600c0000001,  // 2925  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2926  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2927  f3 = test_negative r4  +2
    56'h08863066000000,  // 2928  r3 = move f3 ? r3 : r6
    56'h50000000016010,  // 2929  loaded = load n_shortfall  +16
    56'h15861800000300,  // 2930  r3 = subtract r3, #1
    56'h1e861800000000,  // 2931  r3 = subtract_modular r3, loaded
    56'h38080060000000,  // 2932  f4 = test_zero r3
    56'h10061860000001,  // 2933  r3 = add r3, r3  +1
    56'h54000060006210,  // 2934  bits0 = store r3  +16
    56'h00000000000001,  // 2935  nop  +1
    56'h70000800000001,  // 2936  return  +1
    // _recode_second
    56'h50000000012010,  // 2937  loaded = load n  +16
    56'h00000000000000,  // 2938  nop
    56'h0a860000000001,  // 2939  r3 = move loaded  +1
    56'h2c001860000000,  // 2940  set_modulus r3, r3
    56'h940600c0000001,  // 2941  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2942  r4 = subtract r3, r6  +1
    56'h340a0080000002   // 2943  f5 = test_negative r4  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h0886306a000000,  // 2944  r3 = move f5 ? r3 : r6
    56'h50000000016010,  // 2945  loaded = load n_shortfall  +16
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
    56'h280a0000000000,  // 2955  r5 = square r0
    56'h098c000000000b,  // 2956  r6 = move #0  +11
    56'h18081860000000,  // 2957  r4 = add_modular r3, r3
    56'h240650a0000000,  // 2958  r3 = multiply_short r10, r5
    56'h18062060000000,  // 2959  r3 = add_modular r4, r3
    56'h280828a0000000,  // 2960  r4 = square r5
    56'h18061920000001,  // 2961  r3 = add_modular r3, r9  +1
    56'h280a1860000000,  // 2962  r5 = square r3
    56'h180e186000000c,  // 2963  r7 = add_modular r3, r3  +12
    56'h1c0a2860000001,  // 2964  r5 = subtract_modular r5, r3  +1
    56'h1c0a2860000001,  // 2965  r5 = subtract_modular r5, r3  +1
    56'h1c062860000001,  // 2966  r3 = subtract_modular r5, r3  +1
    56'h240a3860000000,  // 2967  r5 = multiply_short r7, r3
    56'h280e186000000c,  // 2968  r7 = square r3  +12
    56'h180a2880000001,  // 2969  r5 = add_modular r5, r4  +1
    56'h70000800000001,  // 2970  return  +1
    // _affine
    56'h180069a0000000,  // 2971  r0 = add_modular r13, r13
    56'h5c020180008340,  // 2972  c1 = count_from r12, 525
    56'h30002000000001,  // 2973  divider = divide r4, r0  +1
    56'h00000000000004,  // 2974  nop  +4
    56'h6000086002e781,  // 2975  loop c1 to 2974  +1
    56'h00000000000000,  // 2976  nop
    56'h04000000000001,  // 2977  r0 = quotient divider  +1
    56'h18000000000000,  // 2978  r0 = add_modular r0, r0
    56'h24064800000000,  // 2979  r3 = multiply_short r9, r0
    56'h2800000000000d,  // 2980  r0 = square r0  +13
    56'h24004000000000,  // 2981  r0 = multiply_short r8, r0
    56'h2400180000000c,  // 2982  r0 = multiply_short r3, r0  +12
    56'h180001c0000000,  // 2983  r0 = add_modular r0, r14
    56'h088601e8000000,  // 2984  r3 = move f4 ? r15 : r0
    56'h088001c8000000,  // 2985  r0 = move f4 ? r14 : r0
    56'h94080060000001,  // 2986  r4 = negate_modular r3  +1
    56'h08861886000001,  // 2987  r3 = move f3 ? r4 : r3  +1
    56'h70000800000001,  // 2988  return  +1
    // begin_chosen
    56'h50000000002e40,  // 2989  loaded = load operand6
    56'h00000000000000,  // 2990  nop
    56'h0a800000000001,  // 2991  r0 = move loaded  +1
    56'h15820000000640,  // 2992  r1 = subtract r0, #32
    56'h15820000000680,  // 2993  r1 = subtract r0, #48
    56'h38020020000000,  // 2994  f1 = test_zero r1
    56'h38040020000000,  // 2995  f2 = test_zero r1
    56'h158000000006c1,  // 2996  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2997  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2998  f2 = test_zero r0  +2
    56'h44020840000380,  // 2999  f1 = logic f1, f2, 14
    56'h50000000002e40,  // 3000  loaded = load operand6
    56'h00000000000000,  // 3001  nop
    56'h0a800000000001,  // 3002  r0 = move loaded  +1
    56'h15820000000640,  // 3003  r1 = subtract r0, #32
    56'h15820000000680,  // 3004  r1 = subtract r0, #48
    56'h38040020000000,  // 3005  f2 = test_zero r1
    56'h38060020000000,  // 3006  f3 = test_zero r1
    56'h158000000006c1   // 3007  r0 = subtract r0, #64  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h44041060000380,  // 3008  f2 = logic f2, f3, 14
    56'h38060000000002,  // 3009  f3 = test_zero r0  +2
    56'h44041060000380,  // 3010  f2 = logic f2, f3, 14
    56'h44040840000180,  // 3011  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3012  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3013  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3014  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3015  report f2, 15
    56'h440208200000c0,  // 3016  f1 = logic f1, f1, 3
    56'h6800000202f301,  // 3017  skip to 3020 unless f1  +1
    56'h74000000000200,  // 3018  report 8
    56'h7c000000000000,  // 3019  halt
    56'h50000000002e40,  // 3020  loaded = load operand6
    56'h00000000000000,  // 3021  nop
    56'h5e820000001002,  // 3022  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 3023  sha2_begin c1  +2
    56'h70000800000001,  // 3024  return  +1
    // shifted_right
    56'h15800000000300,  // 3025  r0 = subtract r0, #1
    56'h08060060000000,  // 3026  r3 = move r3
    56'h34020000000002,  // 3027  f1 = test_negative r0  +2
    56'h440208200000c0,  // 3028  f1 = logic f1, f1, 3
    56'h6800000202f901,  // 3029  skip to 3044 unless f1  +1
    56'h09880000000341,  // 3030  r4 = move constant[13]  +1
    56'h2c002080000000,  // 3031  set_modulus r4, r4
    56'h5c0400000083c0,  // 3032  c2 = count_from r0, 527
    56'h08000060000001,  // 3033  r0 = move r3  +1
    56'h00000000000000,  // 3034  nop
    56'h098a0000000000,  // 3035  r5 = move #0
    56'h3c020000000000,  // 3036  f1 = test_odd r0
    56'h09880000000301,  // 3037  r4 = move #1  +1
    56'h08882882000001,  // 3038  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 3039  r4 = subtract_modular r0, r4  +1
    56'h25802000000709,  // 3040  r0 = multiply_short r4, constant[28]  +9
    56'h6000102002f681,  // 3041  loop c2 to 3034  +1
    56'h00000000000001,  // 3042  nop  +1
    56'h08060000000001,  // 3043  r3 = move r0  +1
    56'h08080060000001,  // 3044  r4 = move r3  +1
    56'h70000800000001,  // 3045  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000000,  // 3046  r0 = move #0
    56'h09820000000000,  // 3047  r1 = move #0
    56'h5400000000a3cf,  // 3048  whole_key = store r0  +15
    56'h00000000000000,  // 3049  nop
    56'h5400002000a7c0,  // 3050  whole_key = store r1, 16
    56'h00000000000001,  // 3051  nop  +1
    56'h5000000000a3cf,  // 3052  loaded = load whole_key  +15
    56'h00000000000000,  // 3053  nop
    56'h0a800000000001,  // 3054  r0 = move loaded  +1
    56'h15800000000001,  // 3055  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3056  f1 = test_zero r0  +2
    56'h44020820000300,  // 3057  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3058  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3059  report f1, 15
    56'h5000000000a7c0,  // 3060  loaded = load whole_key, 16
    56'h00000000000000,  // 3061  nop
    56'h0a800000000001,  // 3062  r0 = move loaded  +1
    56'h15800000000001,  // 3063  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3064  f1 = test_zero r0  +2
    56'h44020820000300,  // 3065  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3066  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3067  report f1, 15
    56'h58020000001100,  // 3068  c1 = count 68
    56'h78000b40028f02,  // 3069  whole_key = add_shares c1  +2
    56'h09800000000001,  // 3070  r0 = move #0  +1
    56'h5400000000a80f   // 3071  mac_key = store r0  +15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h00000000000001,  // 3072  nop  +1
    56'h5000000000a80f,  // 3073  loaded = load mac_key  +15
    56'h00000000000000,  // 3074  nop
    56'h0a800000000001,  // 3075  r0 = move loaded  +1
    56'h15800000000001,  // 3076  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3077  f1 = test_zero r0  +2
    56'h44020820000300,  // 3078  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3079  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3080  report f1, 15
    56'h09800000000741,  // 3081  r0 = move constant[29]  +1
    56'h5400000000ac0f,  // 3082  mac_value = store r0  +15
    56'h00000000000001,  // 3083  nop  +1
    56'h5000000000ac0f,  // 3084  loaded = load mac_value  +15
    56'h00000000000000,  // 3085  nop
    56'h0a800000000001,  // 3086  r0 = move loaded  +1
    56'h15800000000741,  // 3087  r0 = subtract r0, constant[29]  +1
    56'h38020000000002,  // 3088  f1 = test_zero r0  +2
    56'h44020820000300,  // 3089  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3090  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3091  report f1, 15
    56'h6c000800037441,  // 3092  call _begin_mac  +1
    56'h58020000000040,  // 3093  c1 = count 1
    56'h78000c2001cc02,  // 3094  sha2_absorb c1, separators  +2
    56'h50000000006a80,  // 3095  loaded = load candidate_bytes0
    56'h00000000000000,  // 3096  nop
    56'h5e820000001082,  // 3097  c1 = count_from loaded, 66  +2
    56'h78000c40028f02,  // 3098  sha2_absorb_integer c1, whole_key  +2
    56'h50000000006a80,  // 3099  loaded = load candidate_bytes0
    56'h00000000000000,  // 3100  nop
    56'h5e820000001082,  // 3101  c1 = count_from loaded, 66  +2
    56'h78000c4001bb02,  // 3102  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800037601,  // 3103  call _update_key  +1
    56'h6c000800037441,  // 3104  call _begin_mac  +1
    56'h58020000000040,  // 3105  c1 = count 1
    56'h78000c2001cc42,  // 3106  sha2_absorb c1, separators, 1  +2
    56'h50000000006a80,  // 3107  loaded = load candidate_bytes0
    56'h00000000000000,  // 3108  nop
    56'h5e820000001082,  // 3109  c1 = count_from loaded, 66  +2
    56'h78000c40028f02,  // 3110  sha2_absorb_integer c1, whole_key  +2
    56'h50000000006a80,  // 3111  loaded = load candidate_bytes0
    56'h00000000000000,  // 3112  nop
    56'h5e820000001082,  // 3113  c1 = count_from loaded, 66  +2
    56'h78000c4001bb02,  // 3114  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800037601,  // 3115  call _update_key  +1
    56'h09800000000001,  // 3116  r0 = move #0  +1
    56'h5400000000a3d0,  // 3117  whole_key = store r0  +16
    56'h00000000000001,  // 3118  nop  +1
    56'h6c00180000f641,  // 3119  call scrub  +1
    56'h70002000000001,  // 3120  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000000,  // 3121  r0 = move #0
    56'h09820000000000,  // 3122  r1 = move #0
    56'h5400000000b00f,  // 3123  candidate = store r0  +15
    56'h00000000000000,  // 3124  nop
    56'h5400002000b400,  // 3125  candidate = store r1, 16
    56'h00000000000001,  // 3126  nop  +1
    56'h5000000000b00f,  // 3127  loaded = load candidate  +15
    56'h00000000000000,  // 3128  nop
    56'h0a800000000001,  // 3129  r0 = move loaded  +1
    56'h15800000000001,  // 3130  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3131  f1 = test_zero r0  +2
    56'h44020820000300,  // 3132  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3133  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3134  report f1, 15
    56'h5000000000b400   // 3135  loaded = load candidate, 16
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
    56'h6c001000037901,  // 3143  call _update_value  +1
    56'h50000000006a80,  // 3144  loaded = load candidate_bytes0
    56'h00000000000000,  // 3145  nop
    56'h5e840000001082,  // 3146  c2 = count_from loaded, 66  +2
    56'h780014c002c002,  // 3147  candidate = sha2_finish_integer c2  +2
    56'h50000000002e40,  // 3148  loaded = load operand6
    56'h00000000000000,  // 3149  nop
    56'h0a800000000000,  // 3150  r0 = move loaded
    56'h50000000006a90,  // 3151  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3152  nop
    56'h16800000000001,  // 3153  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3154  f1 = test_negative r0  +2
    56'h50000000002e40,  // 3155  loaded = load operand6
    56'h00000000000000,  // 3156  nop
    56'h0a800000000000,  // 3157  r0 = move loaded
    56'h50000000006a90,  // 3158  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3159  nop
    56'h16800000000001,  // 3160  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3161  f2 = test_negative r0  +2
    56'h44040840000180,  // 3162  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3163  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3164  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3165  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3166  report f2, 15
    56'h68000002032b01,  // 3167  skip to 3244 unless f1  +1
    56'h09800000000341,  // 3168  r0 = move constant[13]  +1
    56'h2c000000000000,  // 3169  set_modulus r0, r0
    56'h50000000006a90,  // 3170  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3171  nop
    56'h0a800000000000,  // 3172  r0 = move loaded
    56'h50000000002e40,  // 3173  loaded = load operand6
    56'h00000000000000,  // 3174  nop
    56'h1e800000000001,  // 3175  r0 = subtract_modular r0, loaded  +1
    56'h5400000000b450,  // 3176  candidate_bytes1 = store r0  +16
    56'h00000000000001,  // 3177  nop  +1
    56'h50000000006a90,  // 3178  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3179  nop
    56'h0a800000000000,  // 3180  r0 = move loaded
    56'h50000000002e40,  // 3181  loaded = load operand6
    56'h00000000000000,  // 3182  nop
    56'h1e800000000000,  // 3183  r0 = subtract_modular r0, loaded
    56'h5000000000b450,  // 3184  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3185  nop
    56'h16800000000001,  // 3186  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3187  f1 = test_zero r0  +2
    56'h44020820000300,  // 3188  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3189  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3190  report f1, 15
    56'h6c001000037901,  // 3191  call _update_value  +1
    56'h5000000000b440,  // 3192  loaded = load candidate_bytes1
    56'h00000000000000,  // 3193  nop
    56'h5e840000001082,  // 3194  c2 = count_from loaded, 66  +2
    56'h780014c002c002,  // 3195  candidate = sha2_finish_integer c2  +2
    56'h50000000002e40,  // 3196  loaded = load operand6
    56'h00000000000000,  // 3197  nop
    56'h0a800000000000,  // 3198  r0 = move loaded
    56'h5000000000b450   // 3199  loaded = load candidate_bytes1  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h00000000000000,  // 3200  nop
    56'h16800000000001,  // 3201  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3202  f1 = test_negative r0  +2
    56'h50000000002e40,  // 3203  loaded = load operand6
    56'h00000000000000,  // 3204  nop
    56'h0a800000000000,  // 3205  r0 = move loaded
    56'h5000000000b450,  // 3206  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3207  nop
    56'h16800000000001,  // 3208  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3209  f2 = test_negative r0  +2
    56'h44040840000180,  // 3210  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3211  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3212  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3213  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3214  report f2, 15
    56'h68000002032b01,  // 3215  skip to 3244 unless f1  +1
    56'h09800000000341,  // 3216  r0 = move constant[13]  +1
    56'h2c000000000000,  // 3217  set_modulus r0, r0
    56'h5000000000b450,  // 3218  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3219  nop
    56'h0a800000000000,  // 3220  r0 = move loaded
    56'h50000000002e40,  // 3221  loaded = load operand6
    56'h00000000000000,  // 3222  nop
    56'h1e800000000001,  // 3223  r0 = subtract_modular r0, loaded  +1
    56'h5400000000b890,  // 3224  candidate_bytes2 = store r0  +16
    56'h00000000000001,  // 3225  nop  +1
    56'h5000000000b450,  // 3226  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3227  nop
    56'h0a800000000000,  // 3228  r0 = move loaded
    56'h50000000002e40,  // 3229  loaded = load operand6
    56'h00000000000000,  // 3230  nop
    56'h1e800000000000,  // 3231  r0 = subtract_modular r0, loaded
    56'h5000000000b890,  // 3232  loaded = load candidate_bytes2  +16
    56'h00000000000000,  // 3233  nop
    56'h16800000000001,  // 3234  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3235  f1 = test_zero r0  +2
    56'h44020820000300,  // 3236  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3237  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3238  report f1, 15
    56'h6c001000037901,  // 3239  call _update_value  +1
    56'h5000000000b880,  // 3240  loaded = load candidate_bytes2
    56'h00000000000000,  // 3241  nop
    56'h5e840000001082,  // 3242  c2 = count_from loaded, 66  +2
    56'h780014c002c002,  // 3243  candidate = sha2_finish_integer c2  +2
    56'h50000000006a80,  // 3244  loaded = load candidate_bytes0
    56'h00000000000000,  // 3245  nop
    56'h0a800000000000,  // 3246  r0 = move loaded
    56'h50000000013800,  // 3247  loaded = load n_top_bit
    56'h10000000000001,  // 3248  r0 = add r0, r0  +1
    56'h10000000000001,  // 3249  r0 = add r0, r0  +1
    56'h10000000000001,  // 3250  r0 = add r0, r0  +1
    56'h16800000000001,  // 3251  r0 = subtract r0, loaded  +1
    56'h15800000000300,  // 3252  r0 = subtract r0, #1
    56'h5000000000b010,  // 3253  loaded = load candidate  +16
    56'h00000000000000,  // 3254  nop
    56'h0a860000000001,  // 3255  r3 = move loaded  +1
    56'h6c00080002f441,  // 3256  call shifted_right  +1
    56'h5400008000bcd0,  // 3257  derived_nonce = store r4  +16
    56'h00000000000001,  // 3258  nop  +1
    56'h50000000006a80,  // 3259  loaded = load candidate_bytes0
    56'h00000000000000,  // 3260  nop
    56'h0a820000000000,  // 3261  r1 = move loaded
    56'h50000000013800,  // 3262  loaded = load n_top_bit
    56'h10020820000001   // 3263  r1 = add r1, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h10020820000001,  // 3264  r1 = add r1, r1  +1
    56'h10020820000001,  // 3265  r1 = add r1, r1  +1
    56'h16820800000001,  // 3266  r1 = subtract r1, loaded  +1
    56'h15800800000300,  // 3267  r0 = subtract r1, #1
    56'h5000000000b010,  // 3268  loaded = load candidate  +16
    56'h00000000000000,  // 3269  nop
    56'h0a860000000001,  // 3270  r3 = move loaded  +1
    56'h6c00080002f441,  // 3271  call shifted_right  +1
    56'h08000080000000,  // 3272  r0 = move r4
    56'h5000000000bcd0,  // 3273  loaded = load derived_nonce  +16
    56'h00000000000000,  // 3274  nop
    56'h16800000000001,  // 3275  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3276  f1 = test_zero r0  +2
    56'h44020820000300,  // 3277  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3278  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3279  report f1, 15
    56'h58040000001100,  // 3280  c2 = count 68
    56'h7800132002f302,  // 3281  derived_nonce = split c2  +2
    56'h58040000001000,  // 3282  c2 = count 64
    56'h78001400000002,  // 3283  sha2_begin c2  +2
    56'h780004a0000002,  // 3284  sha2_finish  +2
    56'h6c00180000f641,  // 3285  call scrub  +1
    56'h70002000000001,  // 3286  return  +1
    // multiple_of_n
    56'h50000000012006,  // 3287  loaded = load n  +6
    56'h09800000000000,  // 3288  r0 = move #0
    56'h0a820000000000,  // 3289  r1 = move loaded
    56'h500000000121c6,  // 3290  loaded = load n, 7  +6
    56'h09840000000340,  // 3291  r2 = move constant[13]
    56'h0a860000000000,  // 3292  r3 = move loaded
    56'h50000000012382,  // 3293  loaded = load n, 14  +2
    56'h00000000000000,  // 3294  nop
    56'h0a880000000000,  // 3295  r4 = move loaded
    56'h50000000003706,  // 3296  loaded = load factor  +6
    56'h00000000000000,  // 3297  nop
    56'h0a8a0000000000,  // 3298  r5 = move loaded
    56'h500000000038c1,  // 3299  loaded = load factor, 7  +1
    56'h00000000000000,  // 3300  nop
    56'h0a8c0000000001,  // 3301  r6 = move loaded  +1
    56'h2c001040000000,  // 3302  set_modulus r2, r2
    56'h240208a0000000,  // 3303  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 3304  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 3305  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 3306  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 3307  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 3308  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 3309  blinded = store r1  +14
    56'h00000000000001,  // 3310  nop  +1
    56'h50000000003b07,  // 3311  loaded = load blinded, 7  +7
    56'h240220c0000000,  // 3312  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 3313  r1 = move loaded  +1
    56'h18000800000001,  // 3314  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 3315  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 3316  blinded = store r0, 7  +14
    56'h00000000000001,  // 3317  nop  +1
    56'h50000000003cc7,  // 3318  loaded = load blinded, 14  +7
    56'h00000000000000,  // 3319  nop
    56'h0a800000000001,  // 3320  r0 = move loaded  +1
    56'h18000060000001,  // 3321  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 3322  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 3323  blinded = store r0, 14  +10
    56'h00000000000001,  // 3324  nop  +1
    56'h50000000003e83,  // 3325  loaded = load blinded, 21  +3
    56'h00000000000000,  // 3326  nop
    56'h0a800000000001   // 3327  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [3583:0] Instructions52 = {
    56'h18000020000001,  // 3328  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 3329  blinded = store r0, 21  +4
    56'h00000000000001,  // 3330  nop  +1
    56'h70000800000001,  // 3331  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002e40,  // 3332  loaded = load operand6
    56'h00000000000000,  // 3333  nop
    56'h5e840000001002,  // 3334  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3335  sha2_begin c2  +2
    56'h6c000800037441,  // 3336  call _begin_mac  +1
    56'h58040000000040,  // 3337  c2 = count 1
    56'h7800142001cc02,  // 3338  sha2_absorb c2, separators  +2
    56'h6c001800037601,  // 3339  call _update_key  +1
    56'h6c00180000f641,  // 3340  call scrub  +1
    56'h70002000000001,  // 3341  return  +1
    // _ladder
    56'h34040060000000,  // 3342  f2 = test_negative r3
    56'h180c30c0000000,  // 3343  r6 = add_modular r6, r6
    56'h28102080000000,  // 3344  r8 = square r4
    56'h440410400000c0,  // 3345  f2 = logic f2, f2, 3
    56'h09940000000000,  // 3346  r10 = move #0
    56'h281030c000000a,  // 3347  r8 = square r6  +10
    56'h18124100000001,  // 3348  r9 = add_modular r8, r8  +1
    56'h18084900000000,  // 3349  r4 = add_modular r9, r8
    56'h24082100000000,  // 3350  r4 = multiply_short r4, r8
    56'h180820e0000000,  // 3351  r4 = add_modular r4, r7
    56'h280e4100000000,  // 3352  r7 = square r8
    56'h28102080000000,  // 3353  r8 = square r4
    56'h1812208000000c,  // 3354  r9 = add_modular r4, r4  +12
    56'h1c104080000001,  // 3355  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001,  // 3356  r8 = subtract_modular r8, r4  +1
    56'h1c084080000001,  // 3357  r4 = subtract_modular r8, r4  +1
    56'h24104880000000,  // 3358  r8 = multiply_short r9, r4
    56'h2812208000000c,  // 3359  r9 = square r4  +12
    56'h181040e0000001,  // 3360  r8 = add_modular r8, r7  +1
    56'h680000040353c1,  // 3361  skip to 3407 unless f2  +1
    56'h440400000003c0,  // 3362  f2 = logic 15
    56'h5c0400600083c0,  // 3363  c2 = count_from r3, 527
    56'h08060140000000,  // 3364  r3 = move r10
    56'h08160080000000,  // 3365  r11 = move r4
    56'h081800e0000000,  // 3366  r12 = move r7
    56'h081a0100000000,  // 3367  r13 = move r8
    56'h081c0120000000,  // 3368  r14 = move r9
    56'h081e00c0000001,  // 3369  r15 = move r6  +1
    56'h400610000c4042,  // 3370  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3371  f4 = logic f3, f2, 6
    56'h08a061a8000000,  // 3372  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 3373  r18 = move f4 ? r12 : r13
    56'h08a01968000000,  // 3374  r16 = move f4 ? r11 : r3
    56'h24268240000000,  // 3375  r19 = multiply_short r16, r18
    56'h08a25868000000,  // 3376  r17 = move f4 ? r3 : r11
    56'h242081c0000000,  // 3377  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 3378  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 3379  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 3380  r18 = square r18
    56'h44041800000307,  // 3381  f2 = logic f3, 12  +7
    56'h24207a40000001,  // 3382  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 3383  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 3384  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 3385  r16 = multiply_short r18, r20
    56'h24228280000000,  // 3386  r17 = multiply_short r16, r20
    56'h2422a260000000,  // 3387  r17 = multiply_short r20, r19
    56'h1820a200000001,  // 3388  r16 = add_modular r20, r16  +1
    56'h1c288240000001,  // 3389  r20 = subtract_modular r16, r18  +1
    56'h24069260000004,  // 3390  r3 = multiply_short r18, r19  +4
    56'h241e8220000002   // 3391  r15 = multiply_short r16, r17  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
  );

  localparam logic [3583:0] Instructions53 = {
    56'h18208a00000000,  // 3392  r16 = add_modular r17, r16
    56'h18228a00000000,  // 3393  r17 = add_modular r17, r16
    56'h2420a200000000,  // 3394  r16 = multiply_short r20, r16
    56'h24188a40000000,  // 3395  r12 = multiply_short r17, r18
    56'h281c8200000001,  // 3396  r14 = square r16  +1
    56'h18161a0000000a,  // 3397  r11 = add_modular r3, r16  +10
    56'h181a8180000000,  // 3398  r13 = add_modular r16, r12
    56'h60001020034a81,  // 3399  loop c2 to 3370  +1
    56'h440410400000c0,  // 3400  f2 = logic f2, f2, 3
    56'h08941964000000,  // 3401  r10 = move f2 ? r11 : r3
    56'h08885864000000,  // 3402  r4 = move f2 ? r3 : r11
    56'h088e61a4000000,  // 3403  r7 = move f2 ? r13 : r12
    56'h08906984000000,  // 3404  r8 = move f2 ? r12 : r13
    56'h081201c0000000,  // 3405  r9 = move r14
    56'h080c01e0000001,  // 3406  r6 = move r15  +1
    56'h08100140000000,  // 3407  r8 = move r10
    56'h08120080000000,  // 3408  r9 = move r4
    56'h081400c0000001,  // 3409  r10 = move r6  +1
    56'h70001800000001,  // 3410  return  +1
    // store_point
    56'h2406004000000d,  // 3411  r3 = multiply_short r0, r2  +13
    56'h2586180000030d,  // 3412  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 3413  r3 = move r3  +1
    56'h54000060002e90,  // 3414  result0 = store r3  +16
    56'h00000000000001,  // 3415  nop  +1
    56'h2400004000000d,  // 3416  r0 = multiply_short r0, r2  +13
    56'h2580000000030d,  // 3417  r0 = multiply_short r0, #1  +13
    56'h08000000000000,  // 3418  r0 = move r0
    56'h50000000002e90,  // 3419  loaded = load result0  +16
    56'h00000000000000,  // 3420  nop
    56'h16800000000001,  // 3421  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3422  f2 = test_zero r0  +2
    56'h44041040000300,  // 3423  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3424  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3425  report f2, 15
    56'h2400084000000d,  // 3426  r0 = multiply_short r1, r2  +13
    56'h2580000000030d,  // 3427  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 3428  r0 = move r0  +1
    56'h540000000032d0,  // 3429  result1 = store r0  +16
    56'h00000000000001,  // 3430  nop  +1
    56'h2400084000000d,  // 3431  r0 = multiply_short r1, r2  +13
    56'h2580000000030d,  // 3432  r0 = multiply_short r0, #1  +13
    56'h08000000000000,  // 3433  r0 = move r0
    56'h500000000032d0,  // 3434  loaded = load result1  +16
    56'h00000000000000,  // 3435  nop
    56'h16800000000001,  // 3436  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3437  f2 = test_zero r0  +2
    56'h44041040000300,  // 3438  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3439  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3440  report f2, 15
    56'h6c001800022e81,  // 3441  call _modulo_p  +1
    56'h080000a0000000,  // 3442  r0 = move r5
    56'h50000000010010,  // 3443  loaded = load p  +16
    56'h00000000000000,  // 3444  nop
    56'h0a820000000000,  // 3445  r1 = move loaded
    56'h50000000002e90,  // 3446  loaded = load result0  +16
    56'h00000000000000,  // 3447  nop
    56'h0a840000000000,  // 3448  r2 = move loaded
    56'h500000000032d0,  // 3449  loaded = load result1  +16
    56'h24081000000000,  // 3450  r4 = multiply_short r2, r0
    56'h0a840000000000,  // 3451  r2 = move loaded
    56'h14061020000000,  // 3452  r3 = subtract r2, r1
    56'h240a1000000000,  // 3453  r5 = multiply_short r2, r0
    56'h50000000014010,  // 3454  loaded = load a  +16
    56'h280c2080000000   // 3455  r6 = square r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions53)) u_instructions53 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[53])
  );

  localparam logic [3583:0] Instructions54 = {
    56'h0a8c0000000000,  // 3456  r6 = move loaded
    56'h280e28a0000000,  // 3457  r7 = square r5
    56'h24103000000000,  // 3458  r8 = multiply_short r6, r0
    56'h50000000014810,  // 3459  loaded = load b  +16
    56'h180c3100000000,  // 3460  r6 = add_modular r6, r8
    56'h0a880000000000,  // 3461  r4 = move loaded
    56'h24003080000000,  // 3462  r0 = multiply_short r6, r4
    56'h24022000000000,  // 3463  r1 = multiply_short r4, r0
    56'h34060060000000,  // 3464  f3 = test_negative r3
    56'h14001020000000,  // 3465  r0 = subtract r2, r1
    56'h380400a0000000,  // 3466  f2 = test_zero r5
    56'h34080000000001,  // 3467  f4 = test_negative r0  +1
    56'h440410400000c7,  // 3468  f2 = logic f2, f2, 3  +7
    56'h18000020000001,  // 3469  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 3470  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 3471  f5 = test_zero r0  +2
    56'h44062860000200,  // 3472  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3473  f3 = logic f3, f4, 8
    56'h44041840000200,  // 3474  f2 = logic f3, f2, 8
    56'h44041040000300,  // 3475  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3476  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3477  report f2, 15
    56'h70002000000001,  // 3478  return  +1
    // _respond
    56'h6c00200002bf81,  // 3479  call modulo_n  +1
    56'h08000020000000,  // 3480  r0 = move r1
    56'h08020040000000,  // 3481  r1 = move r2
    56'h081c0000000000,  // 3482  r14 = move r0
    56'h080a0020000001,  // 3483  r5 = move r1  +1
    56'h6c00200002c301,  // 3484  call cut_digest  +1
    56'h08040080000000,  // 3485  r2 = move r4
    56'h0b080000000000,  // 3486  r4 = move random
    56'h09880000000780,  // 3487  r4 = move constant[30]
    56'h24082000000000,  // 3488  r4 = multiply_short r4, r0
    56'h240a200000000c,  // 3489  r5 = multiply_short r4, r0  +12
    56'h38020080000002,  // 3490  f1 = test_zero r4  +2
    56'h08882002000000,  // 3491  r4 = move f1 ? r0 : r4
    56'h50000000009f90,  // 3492  loaded = load nonce_x  +16
    56'h24082060000000,  // 3493  r4 = multiply_short r4, r3
    56'h0a860000000000,  // 3494  r3 = move loaded
    56'h240c2040000000,  // 3495  r6 = multiply_short r4, r2
    56'h240e1800000000,  // 3496  r7 = multiply_short r3, r0
    56'h09840000000000,  // 3497  r2 = move #0
    56'h24062040000000,  // 3498  r3 = multiply_short r4, r2
    56'h0986000000078a,  // 3499  r3 = move constant[30]  +10
    56'h240630e0000000,  // 3500  r3 = multiply_short r6, r7
    56'h24061800000000,  // 3501  r3 = multiply_short r3, r0
    56'h240c180000000b,  // 3502  r6 = multiply_short r3, r0  +11
    56'h24101800000000,  // 3503  r8 = multiply_short r3, r0
    56'h50000000005b8e,  // 3504  loaded = load blinded_key  +14
    56'h240a40a0000000,  // 3505  r5 = multiply_short r8, r5
    56'h0a8a0000000000,  // 3506  r5 = move loaded
    56'h50000000005f4a,  // 3507  loaded = load blinded_key, 15  +10
    56'h24062900000000,  // 3508  r3 = multiply_short r5, r8
    56'h0a900000000001,  // 3509  r8 = move loaded  +1
    56'h240840a0000002,  // 3510  r4 = multiply_short r8, r5  +2
    56'h24083060000007,  // 3511  r4 = multiply_short r6, r3  +7
    56'h18062060000002,  // 3512  r3 = add_modular r4, r3  +2
    56'h18061880000000,  // 3513  r3 = add_modular r3, r4
    56'h5000000000394e,  // 3514  loaded = load blinded  +14
    56'h5c040020008340,  // 3515  c2 = count_from r1, 525
    56'h0a820000000000,  // 3516  r1 = move loaded
    56'h50000000003d0a,  // 3517  loaded = load blinded, 15  +10
    56'h240208c0000000,  // 3518  r1 = multiply_short r1, r6
    56'h0a820000000001   // 3519  r1 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions54)) u_instructions54 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[54])
  );

  localparam logic [2687:0] Instructions55 = {
    56'h2404088000000a,  // 3520  r2 = multiply_short r1, r4  +10
    56'h18021020000002,  // 3521  r1 = add_modular r2, r1  +2
    56'h18020840000001,  // 3522  r1 = add_modular r1, r2  +1
    56'h30000020000000,  // 3523  divider = divide r0, r1
    56'h00000000000004,  // 3524  nop  +4
    56'h60001060037101,  // 3525  loop c2 to 3524  +1
    56'h00000000000000,  // 3526  nop
    56'h04000000000000,  // 3527  r0 = quotient divider
    56'h25803800000300,  // 3528  r0 = multiply_short r7, #1
    56'h2400180000000c,  // 3529  r0 = multiply_short r3, r0  +12
    56'h08000000000000,  // 3530  r0 = move r0
    56'h25820000000300,  // 3531  r1 = multiply_short r0, #1
    56'h54000000002e90,  // 3532  result0 = store r0  +16
    56'h08000020000001,  // 3533  r0 = move r1  +1
    56'h540000000032d0,  // 3534  result1 = store r0  +16
    56'h00000000000001,  // 3535  nop  +1
    56'h70001800000001,  // 3536  return  +1
    // _begin_mac
    56'h58040000001000,  // 3537  c2 = count 64
    56'h7800146002a002,  // 3538  sha2_inner_key c2, mac_key  +2
    56'h50000000002e40,  // 3539  loaded = load operand6
    56'h00000000000000,  // 3540  nop
    56'h5e840000001002,  // 3541  c2 = count_from loaded, 64  +2
    56'h7800142002b002,  // 3542  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3543  return  +1
    // _update_key
    56'h58040000001000,  // 3544  c2 = count 64
    56'h780014a0031502,  // 3545  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3546  c2 = count 64
    56'h7800148002a002,  // 3547  sha2_outer_key c2, mac_key  +2
    56'h50000000002e40,  // 3548  loaded = load operand6
    56'h00000000000000,  // 3549  nop
    56'h5e840000001002,  // 3550  c2 = count_from loaded, 64  +2
    56'h78001420031502,  // 3551  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3552  c2 = count 64
    56'h780014a002a002,  // 3553  mac_key = sha2_finish c2  +2
    56'h6c001000037901,  // 3554  call _update_value  +1
    56'h70001800000001,  // 3555  return  +1
    // _update_value
    56'h6c000800037441,  // 3556  call _begin_mac  +1
    56'h58040000001000,  // 3557  c2 = count 64
    56'h780014a0031502,  // 3558  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3559  c2 = count 64
    56'h7800148002a002,  // 3560  sha2_outer_key c2, mac_key  +2
    56'h50000000002e40,  // 3561  loaded = load operand6
    56'h00000000000000,  // 3562  nop
    56'h5e840000001002,  // 3563  c2 = count_from loaded, 64  +2
    56'h78001420031502,  // 3564  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3565  c2 = count 64
    56'h780014a002b002,  // 3566  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3567  return  +1
  };
  karat_rom_page #(.Width(56), .Words(48), .AddressBits(6), .Contents(Instructions55)) u_instructions55 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[55])
  );

  localparam logic [16429:0] Constants0 = {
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
    530'h10,  // 16
    530'h20f,  // 17
    530'h2,  // 18
    530'h10000,  // 19
    530'h100000000,  // 20
    530'h10000000000000000,  // 21
    530'h100000000000000000000000000000000,  // 22
    530'h10000000000000000000000000000000000000000000000000000000000000000,  // 23
    530'h100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000,  // 24
    530'h20,  // 25
    530'h30,  // 26
    530'h40,  // 27
    530'h800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000,  // 28
    530'h1010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101,  // 29
    530'h1000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 30
  };
  karat_rom_page #(.Width(530), .Words(31), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
