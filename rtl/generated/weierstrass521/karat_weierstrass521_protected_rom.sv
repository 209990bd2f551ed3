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
    56'h6c001000018d81,  //  275  call hashed_message  +1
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
    56'h6c000000019d01,  //  296  call multiple_of_n  +1
    56'h5000000000394f,  //  297  loaded = load blinded  +15
    56'h00000000000000,  //  298  nop
    56'h0a800000000001,  //  299  r0 = move loaded  +1
    56'h54000000003fcf,  //  300  witness = store r0  +15
    56'h50000000003d49,  //  301  loaded = load blinded, 16  +9
    56'h00000000000000,  //  302  nop
    56'h0a800000000001,  //  303  r0 = move loaded  +1
    56'h540000000043c9,  //  304  witness = store r0, 16  +9
    56'h00000000000001,  //  305  nop  +1
    56'h6c000000019d01,  //  306  call multiple_of_n  +1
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
    56'h6c001000018d81,  //  335  call hashed_message  +1
    56'h6c0008000116c1,  //  336  call _sign  +1
    56'h44020800000300,  //  337  f1 = logic f1, 12
    56'h440208200000c0,  //  338  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  339  report f1, 7
    56'h7c000000000000,  //  340  halt
    // ecdsa_sign_message_deterministic
    56'h6c001000018d81,  //  341  call hashed_message  +1
    56'h6c000000016d01,  //  342  call sign_deterministically  +1
    56'h7c000000000000,  //  343  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  344  report 7
    56'h6c001000018d81,  //  345  call hashed_message  +1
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
    56'h7c000000000000,  //  791  halt
    // entropy_test
    56'h58020000000100,  //  792  c1 = count 4
    56'h78000a40014a02,  //  793  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  794  report 1
    56'h7c000000000000,  //  795  halt
    // ecdh_public
    56'h6c00100001a841,  //  796  call _multiply_generator  +1
    56'h7c000000000000,  //  797  halt
    // ecdsa_public
    56'h6c00100001a841,  //  798  call _multiply_generator  +1
    56'h7c000000000000,  //  799  halt
    // ecdh_generate
    56'h6c00000001b041,  //  800  call _generate_on_curve  +1
    56'h7c000000000000,  //  801  halt
    // ecdsa_generate
    56'h6c00000001b041,  //  802  call _generate_on_curve  +1
    56'h7c000000000000,  //  803  halt
    // abort
    56'h6c00000001f201,  //  804  call clear_working_values  +1
    56'h74000000000140,  //  805  report 5
    56'h7c000000000000,  //  806  halt
    // zeroize
    56'h6c00000001f201,  //  807  call clear_working_values  +1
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
    56'h6c001800020e41,  //  830  call _selected_reaches_n  +1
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
    56'h6c002000021341,  //  835  call _is_on_curve  +1
    56'h44021000000300,  //  836  f1 = logic f2, 12
    56'h6c002000021341,  //  837  call _is_on_curve  +1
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
    56'h6c002000021b41,  //  864  call _has_order_n  +1
    56'h44021000000300,  //  865  f1 = logic f2, 12
    56'h6c002000021b41,  //  866  call _has_order_n  +1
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
    56'h6c001800022301,  //  879  call multiple_of_n  +1
    56'h5000000000394f,  //  880  loaded = load blinded  +15
    56'h00000000000000,  //  881  nop
    56'h0a800000000001,  //  882  r0 = move loaded  +1
    56'h54000000003fcf,  //  883  witness = store r0  +15
    56'h50000000003d49,  //  884  loaded = load blinded, 16  +9
    56'h00000000000000,  //  885  nop
    56'h0a800000000001,  //  886  r0 = move loaded  +1
    56'h540000000043c9,  //  887  witness = store r0, 16  +9
    56'h00000000000001,  //  888  nop  +1
    56'h6c001800022301,  //  889  call multiple_of_n  +1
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
    56'h6c001800022e41,  //  913  call _modulo_p  +1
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
    56'h6c0018000231c1,  //  927  call _store  +1
    56'h6c001800022e41,  //  928  call _modulo_p  +1
    56'h080000a0000000,  //  929  r0 = move r5
    56'h500000000018d0,  //  930  loaded = load operand0  +16
    56'h00000000000000,  //  931  nop
    56'h0a820000000001,  //  932  r1 = move loaded  +1
    56'h24020800000000,  //  933  r1 = multiply_short r1, r0
    56'h50000000001d10,  //  934  loaded = load operand1  +16
    56'h00000000000000,  //  935  nop
    56'h0a840000000001,  //  936  r2 = move loaded  +1
    56'h2404100000000d,  //  937  r2 = multiply_short r2, r0  +13
    56'h6c001800023841,  //  938  call _check  +1
    56'h6c002000024581,  //  939  call _ladder  +1
    56'h08000000000000,  //  940  r0 = move r0
    56'h08020020000000,  //  941  r1 = move r1
    56'h08040040000000,  //  942  r2 = move r2
    56'h44020800000300,  //  943  f1 = logic f1, 12
    56'h6c0028000276c1,  //  944  call _release  +1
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
    56'h7c000000000000,  //  974  halt
    56'h70000000000001,  //  975  return  +1
    // sign
    56'h58020000000500,  //  976  c1 = count 20
    56'h78000a2000002c,  //  977  random = seed c1  +44
    56'h6c00180000f641,  //  978  call scrub  +1
    56'h6c0008000283c1,  //  979  call _draw_nonce  +1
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
    56'h6c001800020e41,  // 1065  call _selected_reaches_n  +1
    56'h44041000000300,  // 1066  f2 = logic f2, 12
    56'h440410400000c0,  // 1067  f2 = logic f2, f2, 3
    56'h44020840000200,  // 1068  f1 = logic f1, f2, 8
    56'h70001000000001,  // 1069  return  +1
    // multiple_of_n
    56'h50000000022006,  // 1070  loaded = load n  +6
    56'h09800000000000,  // 1071  r0 = move #0
    56'h0a820000000000,  // 1072  r1 = move loaded
    56'h500000000221c6,  // 1073  loaded = load n, 7  +6
    56'h09840000000340,  // 1074  r2 = move constant[13]
    56'h0a860000000000,  // 1075  r3 = move loaded
    56'h50000000022382,  // 1076  loaded = load n, 14  +2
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
    56'h6c001000029701,  // 1125  call multiple_of_n  +1
    56'h50000000005b8f,  // 1126  loaded = load blinded_key  +15
    56'h00000000000000,  // 1127  nop
    56'h0a800000000001,  // 1128  r0 = move loaded  +1
    56'h54000000003fcf,  // 1129  witness = store r0  +15
    56'h50000000005f89,  // 1130  loaded = load blinded_key, 16  +9
    56'h00000000000000,  // 1131  nop
    56'h0a800000000001,  // 1132  r0 = move loaded  +1
    56'h540000000043c9,  // 1133  witness = store r0, 16  +9
    56'h00000000000001,  // 1134  nop  +1
    56'h6c001000029701,  // 1135  call multiple_of_n  +1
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
    56'h6c001800022e41,  // 1159  call _modulo_p  +1
    56'h080600a0000000,  // 1160  r3 = move r5
    56'h0b020000000001,  // 1161  r1 = move random  +1
    56'h2402086000000d,  // 1162  r1 = multiply_short r1, r3  +13
    56'h38020020000002,  // 1163  f1 = test_zero r1  +2
    56'h548008620052d0,  // 1164  model_factor = store f1 ? r3 : r1  +16
    56'h50000000025010,  // 1165  loaded = load gx  +16
    56'h00000000000000,  // 1166  nop
    56'h0a820000000001,  // 1167  r1 = move loaded  +1
    56'h240c0860000000,  // 1168  r6 = multiply_short r1, r3
    56'h50000000025810,  // 1169  loaded = load gy  +16
    56'h00000000000000,  // 1170  nop
    56'h0a820000000001,  // 1171  r1 = move loaded  +1
    56'h240e086000000d,  // 1172  r7 = multiply_short r1, r3  +13
    56'h6c0018000231c1,  // 1173  call _store  +1
    56'h6c001800022e41,  // 1174  call _modulo_p  +1
    56'h080000a0000000,  // 1175  r0 = move r5
    56'h50000000025010,  // 1176  loaded = load gx  +16
    56'h00000000000000,  // 1177  nop
    56'h0a820000000001,  // 1178  r1 = move loaded  +1
    56'h24020800000000,  // 1179  r1 = multiply_short r1, r0
    56'h50000000025810,  // 1180  loaded = load gy  +16
    56'h00000000000000,  // 1181  nop
    56'h0a840000000001,  // 1182  r2 = move loaded  +1
    56'h2404100000000d,  // 1183  r2 = multiply_short r2, r0  +13
    56'h6c001800023841,  // 1184  call _check  +1
    56'h6c002000024581,  // 1185  call _ladder  +1
    56'h08000000000000,  // 1186  r0 = move r0
    56'h08020020000000,  // 1187  r1 = move r1
    56'h08040040000001,  // 1188  r2 = move r2  +1
    56'h6c00100002a241,  // 1189  call _finish  +1
    56'h44021000000300,  // 1190  f1 = logic f2, 12
    56'h70000800000001,  // 1191  return  +1
    // _decide
    56'h50000000002150,  // 1192  loaded = load operand2  +16
    56'h00000000000000,  // 1193  nop
    56'h0a800000000000,  // 1194  r0 = move loaded
    56'h50000000002590,  // 1195  loaded = load operand3  +16
    56'h08020000000000,  // 1196  r1 = move r0
    56'h0a960000000001,  // 1197  r11 = move loaded  +1
    56'h6c00080002bc41,  // 1198  call _require_scalar  +1
    56'h08020160000001,  // 1199  r1 = move r11  +1
    56'h6c00080002bc41,  // 1200  call _require_scalar  +1
    56'h6c00200002bf41,  // 1201  call modulo_n  +1
    56'h08180020000000,  // 1202  r12 = move r1
    56'h081a0040000000,  // 1203  r13 = move r2
    56'h081c0180000000,  // 1204  r14 = move r12
    56'h080a01a0000001,  // 1205  r5 = move r13  +1
    56'h6c00200002c2c1,  // 1206  call cut_digest  +1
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
    56'h6c001800022e41,  // 1223  call _modulo_p  +1
    56'h081800a0000001,  // 1224  r12 = move r5  +1
    56'h6c00080002cac1,  // 1225  call given_point  +1
    56'h380402a0000000,  // 1226  f2 = test_zero r21
    56'h080c02a0000001,  // 1227  r6 = move r21  +1
    56'h6c00080002da01,  // 1228  call _recode_first  +1
    56'h44061800000300,  // 1229  f3 = logic f3, 12
    56'h44082000000300,  // 1230  f4 = logic f4, 12
    56'h080c02c0000001,  // 1231  r6 = move r22  +1
    56'h6c00080002de01,  // 1232  call _recode_second  +1
    56'h440a2800000300,  // 1233  f5 = logic f5, 12
    56'h440c3000000300,  // 1234  f6 = logic f6, 12
    56'h6c001800022e41,  // 1235  call _modulo_p  +1
    56'h080000a0000000,  // 1236  r0 = move r5
    56'h50000000024010,  // 1237  loaded = load a  +16
    56'h00000000000000,  // 1238  nop
    56'h0a860000000001,  // 1239  r3 = move loaded  +1
    56'h24101800000000,  // 1240  r8 = multiply_short r3, r0
    56'h50000000025010,  // 1241  loaded = load gx  +16
    56'h08120100000000,  // 1242  r9 = move r8
    56'h0a860000000001,  // 1243  r3 = move loaded  +1
    56'h24141800000000,  // 1244  r10 = multiply_short r3, r0
    56'h50000000025810,  // 1245  loaded = load gy  +16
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
    56'h6c00080002e201,  // 1257  call ladder_start  +1
    56'h081c00c0000000,  // 1258  r14 = move r6
    56'h081e0060000000,  // 1259  r15 = move r3
    56'h08200080000000,  // 1260  r16 = move r4
    56'h082200a0000000,  // 1261  r17 = move r5
    56'h082400e0000000,  // 1262  r18 = move r7
    56'h08180000000000,  // 1263  r12 = move r0
    56'h08140180000000,  // 1264  r10 = move r12
    56'h081601a0000000,  // 1265  r11 = move r13
    56'h08120100000001,  // 1266  r9 = move r8  +1
    56'h6c00080002e201,  // 1267  call ladder_start  +1
    56'h080600c0000000,  // 1268  r3 = move r6
    56'h08080060000000,  // 1269  r4 = move r3
    56'h080a0080000000,  // 1270  r5 = move r4
    56'h080c00a0000000,  // 1271  r6 = move r5
    56'h080000e0000000,  // 1272  r0 = move r7
    56'h080e0000000000,  // 1273  r7 = move r0
    56'h50000000023800,  // 1274  loaded = load n_top_bit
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
    56'h50000000021010,  // 1351  loaded = load p_r_squared  +16
    56'h00000000000000,  // 1352  nop
    56'h0a940000000000,  // 1353  r10 = move loaded
    56'h50000000021800,  // 1354  loaded = load p_top_bit
    56'h08080140000000,  // 1355  r4 = move r10
    56'h0a960000000000,  // 1356  r11 = move loaded
    56'h50000000025010,  // 1357  loaded = load gx  +16
    56'h08180160000000,  // 1358  r12 = move r11
    56'h0a800000000000,  // 1359  r0 = move loaded
    56'h081a01a0000000,  // 1360  r13 = move r13
    56'h241c0140000000,  // 1361  r14 = multiply_short r0, r10
    56'h50000000025810,  // 1362  loaded = load gy  +16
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
    56'h6c00080002e681,  // 1375  call _affine  +1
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
    56'h6c00080002e681,  // 1387  call _affine  +1
    56'h08000000000000,  // 1388  r0 = move r0
    56'h08060060000000,  // 1389  r3 = move r3
    56'h1c0602a0000000,  // 1390  r3 = subtract_modular r0, r21
    56'h1c081ac0000000,  // 1391  r4 = subtract_modular r3, r22
    56'h38060060000000,  // 1392  f3 = test_zero r3
    56'h50000000024010,  // 1393  loaded = load a  +16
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
    56'h6c00200002bf41,  // 1420  call modulo_n  +1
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
    56'h6c00080002eb01,  // 1434  call begin_chosen  +1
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
    56'h6c00080002eb01,  // 1460  call begin_chosen  +1
    56'h50000000023800,  // 1461  loaded = load n_top_bit
    56'h098000000003c0,  // 1462  r0 = move #3
    56'h0a820000000001,  // 1463  r1 = move loaded  +1
    56'h11860800000401,  // 1464  r3 = add r1, #8  +1
    56'h6c00080002f401,  // 1465  call shifted_right  +1
    56'h54000080006a90,  // 1466  candidate_bytes0 = store r4  +16
    56'h00000000000001,  // 1467  nop  +1
    56'h50000000023800,  // 1468  loaded = load n_top_bit
    56'h098000000003c0,  // 1469  r0 = move #3
    56'h0a820000000001,  // 1470  r1 = move loaded  +1
    56'h11860800000401   // 1471  r3 = add r1, #8  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h6c00080002f401,  // 1472  call shifted_right  +1
    56'h08020080000000,  // 1473  r1 = move r4
    56'h50000000006a90,  // 1474  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 1475  nop
    56'h16820800000001,  // 1476  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1477  f1 = test_zero r1  +2
    56'h44020820000300,  // 1478  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1479  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1480  report f1, 15
    56'h50000000002e00,  // 1481  loaded = load operand5
    56'h00000000000000,  // 1482  nop
    56'h0a820000000000,  // 1483  r1 = move loaded
    56'h50000000023800,  // 1484  loaded = load n_top_bit
    56'h10020820000001,  // 1485  r1 = add r1, r1  +1
    56'h10020820000001,  // 1486  r1 = add r1, r1  +1
    56'h10020820000001,  // 1487  r1 = add r1, r1  +1
    56'h16820800000001,  // 1488  r1 = subtract r1, loaded  +1
    56'h15800800000300,  // 1489  r0 = subtract r1, #1
    56'h500000000029d0,  // 1490  loaded = load operand4  +16
    56'h00000000000000,  // 1491  nop
    56'h0a860000000001,  // 1492  r3 = move loaded  +1
    56'h6c00080002f401,  // 1493  call shifted_right  +1
    56'h080a0080000001,  // 1494  r5 = move r4  +1
    56'h6c00200002bf41,  // 1495  call modulo_n  +1
    56'h240a282000000d,  // 1496  r5 = multiply_short r5, r1  +13
    56'h258a280000030d,  // 1497  r5 = multiply_short r5, #1  +13
    56'h540000a0006ed0,  // 1498  reduced_digest = store r5  +16
    56'h00000000000001,  // 1499  nop  +1
    56'h50000000002e00,  // 1500  loaded = load operand5
    56'h00000000000000,  // 1501  nop
    56'h0a8a0000000000,  // 1502  r5 = move loaded
    56'h50000000023800,  // 1503  loaded = load n_top_bit
    56'h100a28a0000001,  // 1504  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1505  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1506  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1507  r5 = subtract r5, loaded  +1
    56'h15802800000300,  // 1508  r0 = subtract r5, #1
    56'h500000000029d0,  // 1509  loaded = load operand4  +16
    56'h00000000000000,  // 1510  nop
    56'h0a860000000001,  // 1511  r3 = move loaded  +1
    56'h6c00080002f401,  // 1512  call shifted_right  +1
    56'h08000080000001,  // 1513  r0 = move r4  +1
    56'h6c00200002bf41,  // 1514  call modulo_n  +1
    56'h2400002000000d,  // 1515  r0 = multiply_short r0, r1  +13
    56'h25800000000300,  // 1516  r0 = multiply_short r0, #1
    56'h50000000006ed0,  // 1517  loaded = load reduced_digest  +16
    56'h00000000000000,  // 1518  nop
    56'h16800000000001,  // 1519  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1520  f1 = test_zero r0  +2
    56'h44020820000300,  // 1521  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1522  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1523  report f1, 15
    56'h09800000000381,  // 1524  r0 = move #256  +1
    56'h54000000007300,  // 1525  separators = store r0
    56'h00000000000001,  // 1526  nop  +1
    56'h09800000000380,  // 1527  r0 = move #256
    56'h50000000007300,  // 1528  loaded = load separators
    56'h00000000000000,  // 1529  nop
    56'h16800000000001,  // 1530  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1531  f1 = test_zero r0  +2
    56'h44020820000300,  // 1532  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1533  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1534  report f1, 15
    56'h58020000000500   // 1535  c1 = count 20
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h78000a2000002c,  // 1536  random = seed c1  +44
    56'h6c00180000f641,  // 1537  call scrub  +1
    56'h58020000001100,  // 1538  c1 = count 68
    56'h78000b00034002,  // 1539  key = refresh c1  +2
    56'h6c00200002f941,  // 1540  call _seed_nonces  +1
    56'h58020000003fc0,  // 1541  c1 = count 255
    56'h6c002000030c01,  // 1542  call _derive_nonce  +1
    56'h6c001000010681,  // 1543  call selected_is_scalar  +1
    56'h44020800000300,  // 1544  f1 = logic f1, 12
    56'h68000002018c81,  // 1545  skip to 1586 unless f1  +1
    56'h58040000000900,  // 1546  c2 = count 36
    56'h7800120000dc02,  // 1547  factor = entropy c2  +2
    56'h6c000800033581,  // 1548  call multiple_of_n  +1
    56'h5000000000394f,  // 1549  loaded = load blinded  +15
    56'h00000000000000,  // 1550  nop
    56'h0a800000000001,  // 1551  r0 = move loaded  +1
    56'h54000000003fcf,  // 1552  witness = store r0  +15
    56'h50000000003d49,  // 1553  loaded = load blinded, 16  +9
    56'h00000000000000,  // 1554  nop
    56'h0a800000000001,  // 1555  r0 = move loaded  +1
    56'h540000000043c9,  // 1556  witness = store r0, 16  +9
    56'h00000000000001,  // 1557  nop  +1
    56'h6c000800033581,  // 1558  call multiple_of_n  +1
    56'h5000000000394f,  // 1559  loaded = load blinded  +15
    56'h00000000000000,  // 1560  nop
    56'h0a800000000000,  // 1561  r0 = move loaded
    56'h50000000003fcf,  // 1562  loaded = load witness  +15
    56'h00000000000000,  // 1563  nop
    56'h16800000000001,  // 1564  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1565  f1 = test_zero r0  +2
    56'h44020820000300,  // 1566  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1567  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1568  report f1, 15
    56'h50000000003d49,  // 1569  loaded = load blinded, 16  +9
    56'h00000000000000,  // 1570  nop
    56'h0a800000000000,  // 1571  r0 = move loaded
    56'h500000000043c9,  // 1572  loaded = load witness, 16  +9
    56'h00000000000000,  // 1573  nop
    56'h16800000000001,  // 1574  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1575  f1 = test_zero r0  +2
    56'h44020820000300,  // 1576  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1577  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1578  report f1, 15
    56'h6c00180000f641,  // 1579  call scrub  +1
    56'h58040000001a00,  // 1580  c2 = count 104
    56'h7800134000e502,  // 1581  blinded = add_shares c2  +2
    56'h6c0008000116c1,  // 1582  call _sign  +1
    56'h44020800000300,  // 1583  f1 = logic f1, 12
    56'h68000002018c81,  // 1584  skip to 1586 unless f1  +1
    56'h7c000000000000,  // 1585  halt
    56'h6c0020000340c1,  // 1586  call _reject_nonce  +1
    56'h60000820018181,  // 1587  loop c1 to 1542  +1
    56'h74000000000380,  // 1588  report 14
    56'h70000000000001,  // 1589  return  +1
    // hashed_message
    56'h6c000000016681,  // 1590  call absorb_message  +1
    56'h50000000002e40,  // 1591  loaded = load operand6
    56'h098000000002c0,  // 1592  r0 = move #66
    56'h0a820000000001,  // 1593  r1 = move loaded  +1
    56'h158408000002c1,  // 1594  r2 = subtract r1, #66  +1
    56'h34020040000002,  // 1595  f1 = test_negative r2  +2
    56'h54800022002e00,  // 1596  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1597  nop  +1
    56'h50000000002e40,  // 1598  loaded = load operand6
    56'h098000000002c0   // 1599  r0 = move #66
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h0a820000000000,  // 1600  r1 = move loaded
    56'h50000000002e00,  // 1601  loaded = load operand5
    56'h158408000002c1,  // 1602  r2 = subtract r1, #66  +1
    56'h34020040000002,  // 1603  f1 = test_negative r2  +2
    56'h08800022000001,  // 1604  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1605  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1606  f1 = test_zero r0  +2
    56'h44020820000300,  // 1607  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1608  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1609  report f1, 15
    56'h09800000000000,  // 1610  r0 = move #0
    56'h09820000000000,  // 1611  r1 = move #0
    56'h5400000000734f,  // 1612  digest_integer = store r0  +15
    56'h00000000000000,  // 1613  nop
    56'h54000020007740,  // 1614  digest_integer = store r1, 16
    56'h00000000000001,  // 1615  nop  +1
    56'h5000000000734f,  // 1616  loaded = load digest_integer  +15
    56'h00000000000000,  // 1617  nop
    56'h0a800000000001,  // 1618  r0 = move loaded  +1
    56'h15800000000001,  // 1619  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1620  f1 = test_zero r0  +2
    56'h44020820000300,  // 1621  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1622  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1623  report f1, 15
    56'h50000000007740,  // 1624  loaded = load digest_integer, 16
    56'h00000000000000,  // 1625  nop
    56'h0a800000000001,  // 1626  r0 = move loaded  +1
    56'h15800000000001,  // 1627  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1628  f1 = test_zero r0  +2
    56'h44020820000300,  // 1629  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1630  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1631  report f1, 15
    56'h50000000002e00,  // 1632  loaded = load operand5
    56'h00000000000000,  // 1633  nop
    56'h5e820000001082,  // 1634  c1 = count_from loaded, 66  +2
    56'h78000cc001cd02,  // 1635  digest_integer = sha2_finish_integer c1  +2
    56'h50000000007350,  // 1636  loaded = load digest_integer  +16
    56'h00000000000000,  // 1637  nop
    56'h0a800000000001,  // 1638  r0 = move loaded  +1
    56'h540000000029d0,  // 1639  operand4 = store r0  +16
    56'h00000000000001,  // 1640  nop  +1
    56'h50000000007350,  // 1641  loaded = load digest_integer  +16
    56'h00000000000000,  // 1642  nop
    56'h0a800000000000,  // 1643  r0 = move loaded
    56'h500000000029d0,  // 1644  loaded = load operand4  +16
    56'h00000000000000,  // 1645  nop
    56'h16800000000001,  // 1646  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1647  f1 = test_zero r0  +2
    56'h44020820000300,  // 1648  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1649  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1650  report f1, 15
    56'h70001000000001,  // 1651  return  +1
    // multiple_of_n
    56'h50000000022006,  // 1652  loaded = load n  +6
    56'h09800000000000,  // 1653  r0 = move #0
    56'h0a820000000000,  // 1654  r1 = move loaded
    56'h500000000221c6,  // 1655  loaded = load n, 7  +6
    56'h09840000000340,  // 1656  r2 = move constant[13]
    56'h0a860000000000,  // 1657  r3 = move loaded
    56'h50000000022382,  // 1658  loaded = load n, 14  +2
    56'h00000000000000,  // 1659  nop
    56'h0a880000000000,  // 1660  r4 = move loaded
    56'h50000000003706,  // 1661  loaded = load factor  +6
    56'h00000000000000,  // 1662  nop
    56'h0a8a0000000000   // 1663  r5 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h500000000038c1,  // 1664  loaded = load factor, 7  +1
    56'h00000000000000,  // 1665  nop
    56'h0a8c0000000001,  // 1666  r6 = move loaded  +1
    56'h2c001040000000,  // 1667  set_modulus r2, r2
    56'h240208a0000000,  // 1668  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1669  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1670  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1671  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 1672  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1673  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 1674  blinded = store r1  +14
    56'h00000000000001,  // 1675  nop  +1
    56'h50000000003b07,  // 1676  loaded = load blinded, 7  +7
    56'h240220c0000000,  // 1677  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 1678  r1 = move loaded  +1
    56'h18000800000001,  // 1679  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1680  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 1681  blinded = store r0, 7  +14
    56'h00000000000001,  // 1682  nop  +1
    56'h50000000003cc7,  // 1683  loaded = load blinded, 14  +7
    56'h00000000000000,  // 1684  nop
    56'h0a800000000001,  // 1685  r0 = move loaded  +1
    56'h18000060000001,  // 1686  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1687  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 1688  blinded = store r0, 14  +10
    56'h00000000000001,  // 1689  nop  +1
    56'h50000000003e83,  // 1690  loaded = load blinded, 21  +3
    56'h00000000000000,  // 1691  nop
    56'h0a800000000001,  // 1692  r0 = move loaded  +1
    56'h18000020000001,  // 1693  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 1694  blinded = store r0, 21  +4
    56'h00000000000001,  // 1695  nop  +1
    56'h70000000000001,  // 1696  return  +1
    // _multiply_generator
    56'h50000000025010,  // 1697  loaded = load gx  +16
    56'h00000000000000,  // 1698  nop
    56'h0a800000000001,  // 1699  r0 = move loaded  +1
    56'h540000000018d0,  // 1700  operand0 = store r0  +16
    56'h00000000000001,  // 1701  nop  +1
    56'h50000000025010,  // 1702  loaded = load gx  +16
    56'h00000000000000,  // 1703  nop
    56'h0a800000000000,  // 1704  r0 = move loaded
    56'h500000000018d0,  // 1705  loaded = load operand0  +16
    56'h00000000000000,  // 1706  nop
    56'h16800000000001,  // 1707  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1708  f1 = test_zero r0  +2
    56'h44020820000300,  // 1709  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1710  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1711  report f1, 15
    56'h50000000025810,  // 1712  loaded = load gy  +16
    56'h00000000000000,  // 1713  nop
    56'h0a800000000001,  // 1714  r0 = move loaded  +1
    56'h54000000001d10,  // 1715  operand1 = store r0  +16
    56'h00000000000001,  // 1716  nop  +1
    56'h50000000025810,  // 1717  loaded = load gy  +16
    56'h00000000000000,  // 1718  nop
    56'h0a800000000000,  // 1719  r0 = move loaded
    56'h50000000001d10,  // 1720  loaded = load operand1  +16
    56'h00000000000000,  // 1721  nop
    56'h16800000000001,  // 1722  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1723  f1 = test_zero r0  +2
    56'h44020820000300,  // 1724  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1725  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1726  report f1, 15
    56'h6c00080000ce41   // 1727  call point_mul  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h70001000000001,  // 1728  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1729  c1 = count 4
    56'h78000a40014a02,  // 1730  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1731  c1 = count 20
    56'h78000a2000002c,  // 1732  random = seed c1  +44
    56'h6c00180000f641,  // 1733  call scrub  +1
    56'h58020000001fc0,  // 1734  c1 = count 127
    56'h58040000001100,  // 1735  c2 = count 68
    56'h7800120001de02,  // 1736  drawn_key = entropy c2  +2
    56'h50000000007b80,  // 1737  loaded = load drawn_key, 16
    56'h09800000000440,  // 1738  r0 = move #16
    56'h0a860000000001,  // 1739  r3 = move loaded  +1
    56'h6c00080002f401,  // 1740  call shifted_right  +1
    56'h54000080007b80,  // 1741  drawn_key = store r4, 16
    56'h09820000000481,  // 1742  r1 = move #527  +1
    56'h5000000000778f,  // 1743  loaded = load drawn_key  +15
    56'h00000000000000,  // 1744  nop
    56'h0a840000000000,  // 1745  r2 = move loaded
    56'h50000000007b80,  // 1746  loaded = load drawn_key, 16
    56'h54000040007bcf,  // 1747  drawn_integer = store r2  +15
    56'h0a840000000000,  // 1748  r2 = move loaded
    56'h50000000023800,  // 1749  loaded = load n_top_bit
    56'h54000040007fc0,  // 1750  drawn_integer = store r2, 16
    56'h16800800000001,  // 1751  r0 = subtract r1, loaded  +1
    56'h50000000007bd0,  // 1752  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1753  nop
    56'h0a860000000001,  // 1754  r3 = move loaded  +1
    56'h6c00080002f401,  // 1755  call shifted_right  +1
    56'h5400008000d010,  // 1756  key = store r4  +16
    56'h00000000000001,  // 1757  nop  +1
    56'h50000000023800,  // 1758  loaded = load n_top_bit
    56'h09820000000481,  // 1759  r1 = move #527  +1
    56'h16800800000000,  // 1760  r0 = subtract r1, loaded
    56'h50000000007bd0,  // 1761  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1762  nop
    56'h0a860000000001,  // 1763  r3 = move loaded  +1
    56'h6c00080002f401,  // 1764  call shifted_right  +1
    56'h08020080000000,  // 1765  r1 = move r4
    56'h5000000000d010,  // 1766  loaded = load key  +16
    56'h00000000000000,  // 1767  nop
    56'h16820800000001,  // 1768  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1769  f1 = test_zero r1  +2
    56'h44020820000300,  // 1770  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1771  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1772  report f1, 15
    56'h09820000000000,  // 1773  r1 = move #0
    56'h09840000000000,  // 1774  r2 = move #0
    56'h5400002000778f,  // 1775  drawn_key = store r1  +15
    56'h00000000000000,  // 1776  nop
    56'h54000040007b80,  // 1777  drawn_key = store r2, 16
    56'h00000000000001,  // 1778  nop  +1
    56'h5000000000778f,  // 1779  loaded = load drawn_key  +15
    56'h00000000000000,  // 1780  nop
    56'h0a820000000001,  // 1781  r1 = move loaded  +1
    56'h15820800000001,  // 1782  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1783  f1 = test_zero r1  +2
    56'h44020820000300,  // 1784  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1785  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1786  report f1, 15
    56'h50000000007b80,  // 1787  loaded = load drawn_key, 16
    56'h00000000000000,  // 1788  nop
    56'h0a820000000001,  // 1789  r1 = move loaded  +1
    56'h15820800000001,  // 1790  r1 = subtract r1, #0  +1
    56'h38020020000002   // 1791  f1 = test_zero r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h44020820000300,  // 1792  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1793  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1794  report f1, 15
    56'h09820000000000,  // 1795  r1 = move #0
    56'h09840000000000,  // 1796  r2 = move #0
    56'h54000020007bcf,  // 1797  drawn_integer = store r1  +15
    56'h00000000000000,  // 1798  nop
    56'h54000040007fc0,  // 1799  drawn_integer = store r2, 16
    56'h00000000000001,  // 1800  nop  +1
    56'h50000000007bcf,  // 1801  loaded = load drawn_integer  +15
    56'h00000000000000,  // 1802  nop
    56'h0a820000000001,  // 1803  r1 = move loaded  +1
    56'h15820800000001,  // 1804  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1805  f1 = test_zero r1  +2
    56'h44020820000300,  // 1806  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1807  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1808  report f1, 15
    56'h50000000007fc0,  // 1809  loaded = load drawn_integer, 16
    56'h00000000000000,  // 1810  nop
    56'h0a820000000001,  // 1811  r1 = move loaded  +1
    56'h15820800000001,  // 1812  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1813  f1 = test_zero r1  +2
    56'h44020820000300,  // 1814  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1815  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1816  report f1, 15
    56'h6c00180000f641,  // 1817  call scrub  +1
    56'h58040000001100,  // 1818  c2 = count 68
    56'h7800120001de02,  // 1819  drawn_key = entropy c2  +2
    56'h50000000007b80,  // 1820  loaded = load drawn_key, 16
    56'h09800000000440,  // 1821  r0 = move #16
    56'h0a860000000001,  // 1822  r3 = move loaded  +1
    56'h6c00080002f401,  // 1823  call shifted_right  +1
    56'h54000080007b80,  // 1824  drawn_key = store r4, 16
    56'h09820000000481,  // 1825  r1 = move #527  +1
    56'h5000000000778f,  // 1826  loaded = load drawn_key  +15
    56'h00000000000000,  // 1827  nop
    56'h0a840000000000,  // 1828  r2 = move loaded
    56'h50000000007b80,  // 1829  loaded = load drawn_key, 16
    56'h54000040007bcf,  // 1830  drawn_integer = store r2  +15
    56'h0a840000000000,  // 1831  r2 = move loaded
    56'h50000000023800,  // 1832  loaded = load n_top_bit
    56'h54000040007fc0,  // 1833  drawn_integer = store r2, 16
    56'h16800800000001,  // 1834  r0 = subtract r1, loaded  +1
    56'h50000000007bd0,  // 1835  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1836  nop
    56'h0a860000000001,  // 1837  r3 = move loaded  +1
    56'h6c00080002f401,  // 1838  call shifted_right  +1
    56'h5400008000d450,  // 1839  key_share = store r4  +16
    56'h00000000000001,  // 1840  nop  +1
    56'h50000000023800,  // 1841  loaded = load n_top_bit
    56'h09820000000481,  // 1842  r1 = move #527  +1
    56'h16800800000000,  // 1843  r0 = subtract r1, loaded
    56'h50000000007bd0,  // 1844  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1845  nop
    56'h0a860000000001,  // 1846  r3 = move loaded  +1
    56'h6c00080002f401,  // 1847  call shifted_right  +1
    56'h08000080000000,  // 1848  r0 = move r4
    56'h5000000000d450,  // 1849  loaded = load key_share  +16
    56'h00000000000000,  // 1850  nop
    56'h16800000000001,  // 1851  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1852  f1 = test_zero r0  +2
    56'h44020820000300,  // 1853  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1854  f1 = logic f1, f1, 3
    56'h740000020003c0   // 1855  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h09800000000000,  // 1856  r0 = move #0
    56'h09820000000000,  // 1857  r1 = move #0
    56'h5400000000778f,  // 1858  drawn_key = store r0  +15
    56'h00000000000000,  // 1859  nop
    56'h54000020007b80,  // 1860  drawn_key = store r1, 16
    56'h00000000000001,  // 1861  nop  +1
    56'h5000000000778f,  // 1862  loaded = load drawn_key  +15
    56'h00000000000000,  // 1863  nop
    56'h0a800000000001,  // 1864  r0 = move loaded  +1
    56'h15800000000001,  // 1865  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1866  f1 = test_zero r0  +2
    56'h44020820000300,  // 1867  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1868  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1869  report f1, 15
    56'h50000000007b80,  // 1870  loaded = load drawn_key, 16
    56'h00000000000000,  // 1871  nop
    56'h0a800000000001,  // 1872  r0 = move loaded  +1
    56'h15800000000001,  // 1873  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1874  f1 = test_zero r0  +2
    56'h44020820000300,  // 1875  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1876  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1877  report f1, 15
    56'h09800000000000,  // 1878  r0 = move #0
    56'h09820000000000,  // 1879  r1 = move #0
    56'h54000000007bcf,  // 1880  drawn_integer = store r0  +15
    56'h00000000000000,  // 1881  nop
    56'h54000020007fc0,  // 1882  drawn_integer = store r1, 16
    56'h00000000000001,  // 1883  nop  +1
    56'h50000000007bcf,  // 1884  loaded = load drawn_integer  +15
    56'h00000000000000,  // 1885  nop
    56'h0a800000000001,  // 1886  r0 = move loaded  +1
    56'h15800000000001,  // 1887  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1888  f1 = test_zero r0  +2
    56'h44020820000300,  // 1889  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1890  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1891  report f1, 15
    56'h50000000007fc0,  // 1892  loaded = load drawn_integer, 16
    56'h00000000000000,  // 1893  nop
    56'h0a800000000001,  // 1894  r0 = move loaded  +1
    56'h15800000000001,  // 1895  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1896  f1 = test_zero r0  +2
    56'h44020820000300,  // 1897  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1898  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1899  report f1, 15
    56'h6c00180000f641,  // 1900  call scrub  +1
    56'h58040000001100,  // 1901  c2 = count 68
    56'h78001300034002,  // 1902  key = refresh c2  +2
    56'h6c001000010681,  // 1903  call selected_is_scalar  +1
    56'h44020800000300,  // 1904  f1 = logic f1, 12
    56'h6800000201f141,  // 1905  skip to 1989 unless f1  +1
    56'h6c00100001a841,  // 1906  call _multiply_generator  +1
    56'h50000000002e8f,  // 1907  loaded = load result0  +15
    56'h00000000000000,  // 1908  nop
    56'h0a800000000000,  // 1909  r0 = move loaded
    56'h50000000003280,  // 1910  loaded = load result0, 16
    56'h5400000000800f,  // 1911  first_result0 = store r0  +15
    56'h0a800000000001,  // 1912  r0 = move loaded  +1
    56'h54000000008400,  // 1913  first_result0 = store r0, 16
    56'h500000000032cf,  // 1914  loaded = load result1  +15
    56'h00000000000000,  // 1915  nop
    56'h0a800000000000,  // 1916  r0 = move loaded
    56'h500000000036c0,  // 1917  loaded = load result1, 16
    56'h5400000000844f,  // 1918  first_result1 = store r0  +15
    56'h0a800000000001   // 1919  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h54000000008840,  // 1920  first_result1 = store r0, 16
    56'h00000000000001,  // 1921  nop  +1
    56'h6c00100001a841,  // 1922  call _multiply_generator  +1
    56'h50000000002e8f,  // 1923  loaded = load result0  +15
    56'h00000000000000,  // 1924  nop
    56'h0a800000000000,  // 1925  r0 = move loaded
    56'h5000000000800f,  // 1926  loaded = load first_result0  +15
    56'h00000000000000,  // 1927  nop
    56'h16800000000000,  // 1928  r0 = subtract r0, loaded
    56'h50000000003280,  // 1929  loaded = load result0, 16
    56'h38020000000000,  // 1930  f1 = test_zero r0
    56'h0a800000000000,  // 1931  r0 = move loaded
    56'h50000000008400,  // 1932  loaded = load first_result0, 16
    56'h00000000000000,  // 1933  nop
    56'h16800000000001,  // 1934  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1935  f2 = test_zero r0  +2
    56'h44020840000200,  // 1936  f1 = logic f1, f2, 8
    56'h500000000032cf,  // 1937  loaded = load result1  +15
    56'h00000000000000,  // 1938  nop
    56'h0a800000000000,  // 1939  r0 = move loaded
    56'h5000000000844f,  // 1940  loaded = load first_result1  +15
    56'h00000000000000,  // 1941  nop
    56'h16800000000000,  // 1942  r0 = subtract r0, loaded
    56'h500000000036c0,  // 1943  loaded = load result1, 16
    56'h38040000000000,  // 1944  f2 = test_zero r0
    56'h0a800000000000,  // 1945  r0 = move loaded
    56'h50000000008840,  // 1946  loaded = load first_result1, 16
    56'h44020840000200,  // 1947  f1 = logic f1, f2, 8
    56'h16800000000001,  // 1948  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1949  f2 = test_zero r0  +2
    56'h44020840000200,  // 1950  f1 = logic f1, f2, 8
    56'h50000000002e8f,  // 1951  loaded = load result0  +15
    56'h00000000000000,  // 1952  nop
    56'h0a800000000000,  // 1953  r0 = move loaded
    56'h5000000000800f,  // 1954  loaded = load first_result0  +15
    56'h00000000000000,  // 1955  nop
    56'h16800000000000,  // 1956  r0 = subtract r0, loaded
    56'h50000000003280,  // 1957  loaded = load result0, 16
    56'h38040000000000,  // 1958  f2 = test_zero r0
    56'h0a800000000000,  // 1959  r0 = move loaded
    56'h50000000008400,  // 1960  loaded = load first_result0, 16
    56'h00000000000000,  // 1961  nop
    56'h16800000000001,  // 1962  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1963  f3 = test_zero r0  +2
    56'h44041060000200,  // 1964  f2 = logic f2, f3, 8
    56'h500000000032cf,  // 1965  loaded = load result1  +15
    56'h00000000000000,  // 1966  nop
    56'h0a800000000000,  // 1967  r0 = move loaded
    56'h5000000000844f,  // 1968  loaded = load first_result1  +15
    56'h00000000000000,  // 1969  nop
    56'h16800000000000,  // 1970  r0 = subtract r0, loaded
    56'h500000000036c0,  // 1971  loaded = load result1, 16
    56'h38060000000000,  // 1972  f3 = test_zero r0
    56'h0a800000000000,  // 1973  r0 = move loaded
    56'h50000000008840,  // 1974  loaded = load first_result1, 16
    56'h44041060000200,  // 1975  f2 = logic f2, f3, 8
    56'h16800000000001,  // 1976  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1977  f3 = test_zero r0  +2
    56'h44041060000200,  // 1978  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1979  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1980  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1981  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1982  f2 = logic f2, f2, 3
    56'h740000040003c0   // 1983  report f2, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h440208200000c0,  // 1984  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1985  report f1, 21
    56'h440200000003c0,  // 1986  f1 = logic 15
    56'h6800000201f141,  // 1987  skip to 1989 unless f1  +1
    56'h7c000000000000,  // 1988  halt
    56'h6000082001b1c1,  // 1989  loop c1 to 1735  +1
    56'h74000000000340,  // 1990  report 13
    56'h70000000000001,  // 1991  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1992  nop  +13
    56'h09800000000000,  // 1993  r0 = move #0
    56'h09820000000000,  // 1994  r1 = move #0
    56'h09840000000000,  // 1995  r2 = move #0
    56'h09860000000000,  // 1996  r3 = move #0
    56'h09880000000000,  // 1997  r4 = move #0
    56'h098a0000000000,  // 1998  r5 = move #0
    56'h098c0000000000,  // 1999  r6 = move #0
    56'h098e0000000000,  // 2000  r7 = move #0
    56'h09900000000000,  // 2001  r8 = move #0
    56'h09920000000000,  // 2002  r9 = move #0
    56'h09940000000000,  // 2003  r10 = move #0
    56'h09960000000000,  // 2004  r11 = move #0
    56'h09980000000000,  // 2005  r12 = move #0
    56'h099a0000000000,  // 2006  r13 = move #0
    56'h099c0000000000,  // 2007  r14 = move #0
    56'h099e0000000000,  // 2008  r15 = move #0
    56'h09a00000000000,  // 2009  r16 = move #0
    56'h09a20000000000,  // 2010  r17 = move #0
    56'h09a40000000000,  // 2011  r18 = move #0
    56'h09a60000000000,  // 2012  r19 = move #0
    56'h09a80000000000,  // 2013  r20 = move #0
    56'h09aa0000000000,  // 2014  r21 = move #0
    56'h09ac0000000000,  // 2015  r22 = move #0
    56'h09ae0000000000,  // 2016  r23 = move #0
    56'h09b00000000000,  // 2017  r24 = move #0
    56'h09b20000000000,  // 2018  r25 = move #0
    56'h09b40000000000,  // 2019  r26 = move #0
    56'h09b60000000000,  // 2020  r27 = move #0
    56'h09b80000000000,  // 2021  r28 = move #0
    56'h09ba0000000000,  // 2022  r29 = move #0
    56'h09bc0000000000,  // 2023  r30 = move #0
    56'h09be0000000000,  // 2024  r31 = move #0
    56'h44020000000000,  // 2025  f1 = logic
    56'h44040000000000,  // 2026  f2 = logic
    56'h44060000000000,  // 2027  f3 = logic
    56'h44080000000000,  // 2028  f4 = logic
    56'h440a0000000000,  // 2029  f5 = logic
    56'h440c0000000000,  // 2030  f6 = logic
    56'h440e0000000000,  // 2031  f7 = logic
    56'h44100000000000,  // 2032  f8 = logic
    56'h44120000000000,  // 2033  f9 = logic
    56'h44140000000000,  // 2034  f10 = logic
    56'h44160000000000,  // 2035  f11 = logic
    56'h44180000000000,  // 2036  f12 = logic
    56'h441a0000000000,  // 2037  f13 = logic
    56'h441c0000000000,  // 2038  f14 = logic
    56'h441e0000000000,  // 2039  f15 = logic
    56'h48000000000000,  // 2040  index = start_index
    56'h54000000000010,  // 2041  nonce = store r0  +16
    56'h54000000000450,  // 2042  nonce_share = store r0  +16
    56'h54000000000880,  // 2043  chunk_length = store r0
    56'h540000000008d0,  // 2044  chunk0 = store r0  +16
    56'h54000000005280,  // 2045  tested_entropy = store r0
    56'h54000000000d10,  // 2046  chunk0 = store r0, 17  +16
    56'h54000000005b40   // 2047  verdict = store r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h54000000001150,  // 2048  chunk0 = store r0, 34  +16
    56'h00000000000000,  // 2049  nop
    56'h5400000000158c,  // 2050  chunk0 = store r0, 51  +12
    56'h54000000002e90,  // 2051  result0 = store r0  +16
    56'h540000000032d0,  // 2052  result1 = store r0  +16
    56'h54000000003708,  // 2053  factor = store r0  +8
    56'h54000000003950,  // 2054  blinded = store r0  +16
    56'h00000000000000,  // 2055  nop
    56'h54000000003d88,  // 2056  blinded = store r0, 17  +8
    56'h54000000003fd0,  // 2057  witness = store r0  +16
    56'h54000000007300,  // 2058  separators = store r0
    56'h54000000004410,  // 2059  witness = store r0, 17  +16
    56'h5400000000484f,  // 2060  whole_digest = store r0  +15
    56'h54000000004c50,  // 2061  curve_value = store r0  +16
    56'h54000000005087,  // 2062  curve_digest = store r0  +7
    56'h540000000052d0,  // 2063  model_factor = store r0  +16
    56'h54000000005710,  // 2064  bound = store r0  +16
    56'h54000000005b90,  // 2065  blinded_key = store r0  +16
    56'h00000000000000,  // 2066  nop
    56'h54000000005fc8,  // 2067  blinded_key = store r0, 17  +8
    56'h54000000006210,  // 2068  bits0 = store r0  +16
    56'h54000000006650,  // 2069  bits1 = store r0  +16
    56'h54000000006a90,  // 2070  candidate_bytes0 = store r0  +16
    56'h54000000006ed0,  // 2071  reduced_digest = store r0  +16
    56'h54000000007350,  // 2072  digest_integer = store r0  +16
    56'h54000000007790,  // 2073  drawn_key = store r0  +16
    56'h54000000007bd0,  // 2074  drawn_integer = store r0  +16
    56'h54000000008010,  // 2075  first_result0 = store r0  +16
    56'h54000000008450,  // 2076  first_result1 = store r0  +16
    56'h54000000008890,  // 2077  model_x = store r0  +16
    56'h54000000008cd0,  // 2078  model_y = store r0  +16
    56'h54000000009110,  // 2079  model_a = store r0  +16
    56'h54000000009550,  // 2080  model_four_b = store r0  +16
    56'h54000000009987,  // 2081  noise = store r0  +7
    56'h54000000009b8f,  // 2082  hedge = store r0  +15
    56'h54000000009f90,  // 2083  nonce_x = store r0  +16
    56'h5400000000a3d0,  // 2084  whole_key = store r0  +16
    56'h5400000000a80f,  // 2085  mac_key = store r0  +15
    56'h5400000000ac0f,  // 2086  mac_value = store r0  +15
    56'h5400000000b010,  // 2087  candidate = store r0  +16
    56'h5400000000b450,  // 2088  candidate_bytes1 = store r0  +16
    56'h5400000000b890,  // 2089  candidate_bytes2 = store r0  +16
    56'h5400000000bcd0,  // 2090  derived_nonce = store r0  +16
    56'h5400000000c110,  // 2091  derived_nonce_share = store r0  +16
    56'h5400000000c54f,  // 2092  mac_inner = store r0  +15
    56'h50000000000000,  // 2093  loaded = load nonce
    56'h2c000000000000,  // 2094  set_modulus r0, r0
    56'h30000000000000,  // 2095  divider = divide r0, r0
    56'h04020000000000,  // 2096  r1 = quotient divider
    56'h20020000000000,  // 2097  r1 = multiply r0, r0
    56'h24020000000000,  // 2098  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 2099  r1 = square r0  +12
    56'h0982000000000f,  // 2100  r1 = move #0  +15
    56'h58020000001000,  // 2101  c1 = count 64
    56'h78000c00000002,  // 2102  sha2_begin c1  +2
    56'h780004a0000002,  // 2103  sha2_finish  +2
    56'h70000000000001,  // 2104  return  +1
    // _selected_reaches_n
    56'h50000000022010,  // 2105  loaded = load n  +16
    56'h00000000000000,  // 2106  nop
    56'h0a800000000001,  // 2107  r0 = move loaded  +1
    56'h54000000005710,  // 2108  bound = store r0  +16
    56'h00000000000001,  // 2109  nop  +1
    56'h50000000022010,  // 2110  loaded = load n  +16
    56'h00000000000000   // 2111  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h0a800000000000,  // 2112  r0 = move loaded
    56'h50000000005710,  // 2113  loaded = load bound  +16
    56'h00000000000000,  // 2114  nop
    56'h16800000000001,  // 2115  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2116  f2 = test_zero r0  +2
    56'h44041040000300,  // 2117  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2118  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2119  report f2, 15
    56'h58040000001200,  // 2120  c2 = count 72
    56'h78001380015c02,  // 2121  bound = compare_shares c2  +2
    56'h400400000b6802,  // 2122  f2 = test_bit verdict  +2
    56'h44041040000300,  // 2123  f2 = logic f2, f2, 12
    56'h70001800000001,  // 2124  return  +1
    // _is_on_curve
    56'h6c001800022e41,  // 2125  call _modulo_p  +1
    56'h080000a0000000,  // 2126  r0 = move r5
    56'h50000000020010,  // 2127  loaded = load p  +16
    56'h00000000000000,  // 2128  nop
    56'h0a820000000000,  // 2129  r1 = move loaded
    56'h500000000018d0,  // 2130  loaded = load operand0  +16
    56'h00000000000000,  // 2131  nop
    56'h0a840000000000,  // 2132  r2 = move loaded
    56'h50000000001d10,  // 2133  loaded = load operand1  +16
    56'h24081000000000,  // 2134  r4 = multiply_short r2, r0
    56'h0a840000000000,  // 2135  r2 = move loaded
    56'h14061020000000,  // 2136  r3 = subtract r2, r1
    56'h240a1000000000,  // 2137  r5 = multiply_short r2, r0
    56'h50000000024010,  // 2138  loaded = load a  +16
    56'h280a2080000000,  // 2139  r5 = square r4
    56'h0a8a0000000000,  // 2140  r5 = move loaded
    56'h280c28a0000000,  // 2141  r6 = square r5
    56'h240e2800000000,  // 2142  r7 = multiply_short r5, r0
    56'h50000000024810,  // 2143  loaded = load b  +16
    56'h180a28e0000000,  // 2144  r5 = add_modular r5, r7
    56'h0a880000000000,  // 2145  r4 = move loaded
    56'h24002880000000,  // 2146  r0 = multiply_short r5, r4
    56'h24022000000000,  // 2147  r1 = multiply_short r4, r0
    56'h34080060000000,  // 2148  f4 = test_negative r3
    56'h14001020000001,  // 2149  r0 = subtract r2, r1  +1
    56'h34040000000009,  // 2150  f2 = test_negative r0  +9
    56'h18000020000001,  // 2151  r0 = add_modular r0, r1  +1
    56'h1c0000c0000001,  // 2152  r0 = subtract_modular r0, r6  +1
    56'h38060000000002,  // 2153  f3 = test_zero r0  +2
    56'h44061880000200,  // 2154  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2155  f2 = logic f3, f2, 8
    56'h70002000000001,  // 2156  return  +1
    // _has_order_n
    56'h6c001800022e41,  // 2157  call _modulo_p  +1
    56'h080000a0000000,  // 2158  r0 = move r5
    56'h50000000020010,  // 2159  loaded = load p  +16
    56'h500000000018d0,  // 2160  loaded = load operand0  +16
    56'h00000000000000,  // 2161  nop
    56'h0a820000000000,  // 2162  r1 = move loaded
    56'h50000000001d10,  // 2163  loaded = load operand1  +16
    56'h24080800000000,  // 2164  r4 = multiply_short r1, r0
    56'h0a820000000001,  // 2165  r1 = move loaded  +1
    56'h240c0800000000,  // 2166  r6 = multiply_short r1, r0
    56'h50000000024010,  // 2167  loaded = load a  +16
    56'h00000000000000,  // 2168  nop
    56'h0a820000000001,  // 2169  r1 = move loaded  +1
    56'h240e0800000000,  // 2170  r7 = multiply_short r1, r0
    56'h50000000024810,  // 2171  loaded = load b  +16
    56'h50000000022010,  // 2172  loaded = load n  +16
    56'h00000000000000,  // 2173  nop
    56'h0a800000000000,  // 2174  r0 = move loaded
    56'h50000000023800   // 2175  loaded = load n_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h54000000006210,  // 2176  bits0 = store r0  +16
    56'h0a800000000001,  // 2177  r0 = move loaded  +1
    56'h158600000004c1,  // 2178  r3 = subtract r0, #2  +1
    56'h6c001800034341,  // 2179  call _ladder  +1
    56'h08000100000000,  // 2180  r0 = move r8
    56'h38040140000000,  // 2181  f2 = test_zero r10
    56'h1c000120000001,  // 2182  r0 = subtract_modular r0, r9  +1
    56'h38040000000000,  // 2183  f2 = test_zero r0
    56'h440610400000c1,  // 2184  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2185  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2186  f2 = logic f2, f2, 12
    56'h70002000000001,  // 2187  return  +1
    // multiple_of_n
    56'h50000000022006,  // 2188  loaded = load n  +6
    56'h09800000000000,  // 2189  r0 = move #0
    56'h0a820000000000,  // 2190  r1 = move loaded
    56'h500000000221c6,  // 2191  loaded = load n, 7  +6
    56'h09840000000340,  // 2192  r2 = move constant[13]
    56'h0a860000000000,  // 2193  r3 = move loaded
    56'h50000000022382,  // 2194  loaded = load n, 14  +2
    56'h00000000000000,  // 2195  nop
    56'h0a880000000000,  // 2196  r4 = move loaded
    56'h50000000003706,  // 2197  loaded = load factor  +6
    56'h00000000000000,  // 2198  nop
    56'h0a8a0000000000,  // 2199  r5 = move loaded
    56'h500000000038c1,  // 2200  loaded = load factor, 7  +1
    56'h00000000000000,  // 2201  nop
    56'h0a8c0000000001,  // 2202  r6 = move loaded  +1
    56'h2c001040000000,  // 2203  set_modulus r2, r2
    56'h240208a0000000,  // 2204  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2205  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2206  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2207  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 2208  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2209  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 2210  blinded = store r1  +14
    56'h00000000000001,  // 2211  nop  +1
    56'h50000000003b07,  // 2212  loaded = load blinded, 7  +7
    56'h240220c0000000,  // 2213  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 2214  r1 = move loaded  +1
    56'h18000800000001,  // 2215  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2216  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 2217  blinded = store r0, 7  +14
    56'h00000000000001,  // 2218  nop  +1
    56'h50000000003cc7,  // 2219  loaded = load blinded, 14  +7
    56'h00000000000000,  // 2220  nop
    56'h0a800000000001,  // 2221  r0 = move loaded  +1
    56'h18000060000001,  // 2222  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2223  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 2224  blinded = store r0, 14  +10
    56'h00000000000001,  // 2225  nop  +1
    56'h50000000003e83,  // 2226  loaded = load blinded, 21  +3
    56'h00000000000000,  // 2227  nop
    56'h0a800000000001,  // 2228  r0 = move loaded  +1
    56'h18000020000001,  // 2229  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 2230  blinded = store r0, 21  +4
    56'h00000000000001,  // 2231  nop  +1
    56'h70001800000001,  // 2232  return  +1
    // _modulo_p
    56'h50000000020010,  // 2233  loaded = load p  +16
    56'h00000000000000,  // 2234  nop
    56'h0a800000000000,  // 2235  r0 = move loaded
    56'h50000000020810,  // 2236  loaded = load p_inverse  +16
    56'h00000000000000,  // 2237  nop
    56'h0a860000000001,  // 2238  r3 = move loaded  +1
    56'h2c000060000000   // 2239  set_modulus r0, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h50000000021010,  // 2240  loaded = load p_r_squared  +16
    56'h00000000000000,  // 2241  nop
    56'h0a8a0000000000,  // 2242  r5 = move loaded
    56'h50000000021800,  // 2243  loaded = load p_top_bit
    56'h00000000000000,  // 2244  nop
    56'h0a800000000001,  // 2245  r0 = move loaded  +1
    56'h70001800000001,  // 2246  return  +1
    // _store
    56'h50000000024010,  // 2247  loaded = load a  +16
    56'h00000000000000,  // 2248  nop
    56'h0a820000000001,  // 2249  r1 = move loaded  +1
    56'h24020860000000,  // 2250  r1 = multiply_short r1, r3
    56'h50000000024810,  // 2251  loaded = load b  +16
    56'h00000000000000,  // 2252  nop
    56'h0a840000000001,  // 2253  r2 = move loaded  +1
    56'h24041060000000,  // 2254  r2 = multiply_short r2, r3
    56'h500000000052d0,  // 2255  loaded = load model_factor  +16
    56'h18041040000000,  // 2256  r2 = add_modular r2, r2
    56'h0a840000000000,  // 2257  r2 = move loaded
    56'h18081040000000,  // 2258  r4 = add_modular r2, r2
    56'h2806104000000d,  // 2259  r3 = square r2  +13
    56'h24041840000000,  // 2260  r2 = multiply_short r3, r2
    56'h24063060000000,  // 2261  r3 = multiply_short r6, r3
    56'h2804186000000b,  // 2262  r2 = square r3  +11
    56'h24023840000000,  // 2263  r1 = multiply_short r7, r2
    56'h28041040000000,  // 2264  r2 = square r2
    56'h2404084000000c,  // 2265  r2 = multiply_short r1, r2  +12
    56'h24082040000000,  // 2266  r4 = multiply_short r4, r2
    56'h54000060008890,  // 2267  model_x = store r3  +16
    56'h54000020008cd0,  // 2268  model_y = store r1  +16
    56'h54000040009110,  // 2269  model_a = store r2  +16
    56'h54000080009550,  // 2270  model_four_b = store r4  +16
    56'h00000000000001,  // 2271  nop  +1
    56'h70001800000001,  // 2272  return  +1
    // _check
    56'h50000000008890,  // 2273  loaded = load model_x  +16
    56'h00000000000000,  // 2274  nop
    56'h0a860000000000,  // 2275  r3 = move loaded
    56'h50000000008cd0,  // 2276  loaded = load model_y  +16
    56'h00000000000000,  // 2277  nop
    56'h0a880000000000,  // 2278  r4 = move loaded
    56'h50000000009110,  // 2279  loaded = load model_a  +16
    56'h00000000000000,  // 2280  nop
    56'h0a8a0000000000,  // 2281  r5 = move loaded
    56'h50000000009550,  // 2282  loaded = load model_four_b  +16
    56'h00000000000000,  // 2283  nop
    56'h0a8c0000000000,  // 2284  r6 = move loaded
    56'h50000000024010,  // 2285  loaded = load a  +16
    56'h00000000000000,  // 2286  nop
    56'h0a8e0000000001,  // 2287  r7 = move loaded  +1
    56'h240e3800000000,  // 2288  r7 = multiply_short r7, r0
    56'h50000000024810,  // 2289  loaded = load b  +16
    56'h00000000000000,  // 2290  nop
    56'h0a900000000001,  // 2291  r8 = move loaded  +1
    56'h24004000000000,  // 2292  r0 = multiply_short r8, r0
    56'h500000000052d0,  // 2293  loaded = load model_factor  +16
    56'h18000000000000,  // 2294  r0 = add_modular r0, r0
    56'h0a800000000000,  // 2295  r0 = move loaded
    56'h18100000000000,  // 2296  r8 = add_modular r0, r0
    56'h2812000000000d,  // 2297  r9 = square r0  +13
    56'h24004800000000,  // 2298  r0 = multiply_short r9, r0
    56'h24020920000000,  // 2299  r1 = multiply_short r1, r9
    56'h2800492000000b,  // 2300  r0 = square r9  +11
    56'h24001000000000,  // 2301  r0 = multiply_short r2, r0
    56'h28020000000000,  // 2302  r1 = square r0
    56'h24023800000000   // 2303  r1 = multiply_short r7, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h14001820000001,  // 2304  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 2305  f1 = test_zero r0  +2
    56'h44020820000300,  // 2306  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2307  f1 = logic f1, f1, 3  +5
    56'h2404402000000d,  // 2308  r2 = multiply_short r8, r1  +13
    56'h740000020003c0,  // 2309  report f1, 15
    56'h14002000000001,  // 2310  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2311  f1 = test_zero r0  +2
    56'h44020820000300,  // 2312  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2313  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2314  report f1, 15
    56'h14002820000001,  // 2315  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2316  f1 = test_zero r0  +2
    56'h44020820000300,  // 2317  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2318  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2319  report f1, 15
    56'h14003040000001,  // 2320  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2321  f1 = test_zero r0  +2
    56'h44020820000300,  // 2322  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2323  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2324  report f1, 15
    56'h70001800000001,  // 2325  return  +1
    // _ladder
    56'h6c001800022e41,  // 2326  call _modulo_p  +1
    56'h080800a0000000,  // 2327  r4 = move r5
    56'h080a0000000000,  // 2328  r5 = move r0
    56'h50000000008890,  // 2329  loaded = load model_x  +16
    56'h0b000000000000,  // 2330  r0 = move random
    56'h0a8c0000000000,  // 2331  r6 = move loaded
    56'h50000000008cd0,  // 2332  loaded = load model_y  +16
    56'h50000000009110,  // 2333  loaded = load model_a  +16
    56'h24000080000000,  // 2334  r0 = multiply_short r0, r4
    56'h0a8e0000000000,  // 2335  r7 = move loaded
    56'h50000000009550,  // 2336  loaded = load model_four_b  +16
    56'h38020000000000,  // 2337  f1 = test_zero r0
    56'h0a900000000000,  // 2338  r8 = move loaded
    56'h4002000007f7c0,  // 2339  f1 = test_bit blinded, 831
    56'h08920082000001,  // 2340  r9 = move f1 ? r4 : r0  +1
    56'h24143120000000,  // 2341  r10 = multiply_short r6, r9
    56'h28024920000000,  // 2342  r1 = square r9
    56'h0980000000000b,  // 2343  r0 = move #0  +11
    56'h28045140000000,  // 2344  r2 = square r10
    56'h24065120000000,  // 2345  r3 = multiply_short r10, r9
    56'h24063820000000,  // 2346  r3 = multiply_short r7, r1
    56'h5804000000cf83,  // 2347  c2 = count 830  +3
    56'h24044020000007,  // 2348  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  // 2349  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2350  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2351  r12 = add_modular r11, r11
    56'h28026180000001,  // 2352  r1 = square r12  +1
    56'h18061060000000,  // 2353  r3 = add_modular r2, r3
    56'h24041160000002,  // 2354  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  // 2355  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  // 2356  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  // 2357  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2358  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2359  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2360  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2361  r0 = move random
    56'h80001000072840,  // 2362  choice = start_shuffle c2, blinded, 1
    56'h24000080000001,  // 2363  r0 = multiply_short r0, r4  +1
    56'h8800100007280b,  // 2364  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2365  f1 = test_zero r0  +2
    56'h08800082000001,  // 2366  r0 = move f1 ? r4 : r0  +1
    56'h24046000400000   // 2367  ~r2 = multiply_short r12, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h24064800400000,  // 2368  ~r3 = multiply_short r9, r0
    56'h24025000400000,  // 2369  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  // 2370  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  // 2371  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  // 2372  r14 = square ~r2
    56'h241e0061800000,  // 2373  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  // 2374  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  // 2375  r0 = square ~r0
    56'h24020021800000,  // 2376  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  // 2377  r2 = multiply_short r8, r13
    56'h240639a0000001,  // 2378  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  // 2379  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2380  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2381  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  // 2382  r1 = multiply_short r8, r14
    56'h24040041800000,  // 2383  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  // 2384  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  // 2385  r1 = add_modular r1, r3  +1
    56'h24048020000004,  // 2386  r2 = multiply_short r16, r1  +4
    56'h281279e0000000,  // 2387  r9 = square r15
    56'h240011a0000000,  // 2388  r0 = multiply_short r2, r13
    56'h240009c0000000,  // 2389  r0 = multiply_short r1, r14
    56'h18061040000000,  // 2390  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2391  r13 = add_modular r0, r2
    56'h18001860000000,  // 2392  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2393  r0 = subtract_modular r0, r2
    56'h240401a0000004,  // 2394  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  // 2395  r0 = multiply_short r1, r3
    56'h28040000000000,  // 2396  r2 = square r0
    56'h24003120000000,  // 2397  r0 = multiply_short r6, r9
    56'h18021000000005,  // 2398  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2399  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2400  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2401  r10 = subtract_modular r1, r0
    56'h60001020024e41,  // 2402  loop c2 to 2361  +1
    56'h80000000072800,  // 2403  choice = start_shuffle blinded
    56'h0b000000000001,  // 2404  r0 = move random  +1
    56'h24000080000003,  // 2405  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  // 2406  r0 = move random  +1
    56'h24020080000007,  // 2407  r1 = multiply_short r0, r4  +7
    56'h38020000000002,  // 2408  f1 = test_zero r0  +2
    56'h08800082000001,  // 2409  r0 = move f1 ? r4 : r0  +1
    56'h24005800400000,  // 2410  ~r0 = multiply_short r11, r0
    56'h24025000400000,  // 2411  ~r1 = multiply_short r10, r0
    56'h24046000400000,  // 2412  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 2413  ~r3 = multiply_short r9, r0
    56'h38020020000002,  // 2414  f1 = test_zero r1  +2
    56'h088c0882000009,  // 2415  r6 = move f1 ? r4 : r1  +9
    56'h240000c0800000,  // 2416  r0 = multiply_short ~r0, r6
    56'h240208c0800000,  // 2417  r1 = multiply_short ~r1, r6
    56'h240410c0800000,  // 2418  r2 = multiply_short ~r2, r6
    56'h240618c0800000,  // 2419  r3 = multiply_short ~r3, r6
    56'h50000000008890,  // 2420  loaded = load model_x  +16
    56'h240e1060000000,  // 2421  r7 = multiply_short r2, r3
    56'h0a8c0000000000,  // 2422  r6 = move loaded
    56'h50000000008cd0,  // 2423  loaded = load model_y  +16
    56'h24123040000000,  // 2424  r9 = multiply_short r6, r2
    56'h0a900000000000,  // 2425  r8 = move loaded
    56'h50000000009110,  // 2426  loaded = load model_a  +16
    56'h28161040000000,  // 2427  r11 = square r2
    56'h0a940000000000,  // 2428  r10 = move loaded
    56'h50000000009550,  // 2429  loaded = load model_four_b  +16
    56'h24185040000000,  // 2430  r12 = multiply_short r10, r2
    56'h0a940000000000   // 2431  r10 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h500000000052d0,  // 2432  loaded = load model_factor  +16
    56'h241c5160000000,  // 2433  r14 = multiply_short r10, r11
    56'h0a940000000000,  // 2434  r10 = move loaded
    56'h241a3000000000,  // 2435  r13 = multiply_short r6, r0
    56'h18164800000000,  // 2436  r11 = add_modular r9, r0
    56'h18120820000000,  // 2437  r9 = add_modular r1, r1
    56'h1c1a4800000000,  // 2438  r13 = subtract_modular r9, r0
    56'h181a4100000000,  // 2439  r13 = add_modular r8, r8
    56'h280e69a0000000,  // 2440  r7 = square r13
    56'h181a69a0000005,  // 2441  r13 = add_modular r13, r13  +5
    56'h240e68e0000001,  // 2442  r7 = multiply_short r13, r7  +1
    56'h180e61a0000000,  // 2443  r7 = add_modular r12, r13
    56'h380400e0000000,  // 2444  f2 = test_zero r7
    56'h180e38e0000000,  // 2445  r7 = add_modular r7, r7
    56'h38020040000000,  // 2446  f1 = test_zero r2
    56'h240e3960000000,  // 2447  r7 = multiply_short r7, r11
    56'h240e48e0000000,  // 2448  r7 = multiply_short r9, r7
    56'h38060060000002,  // 2449  f3 = test_zero r3  +2
    56'h44060860000384,  // 2450  f3 = logic f1, f3, 14  +4
    56'h241200e0000000,  // 2451  r9 = multiply_short r0, r7
    56'h241610e0000002,  // 2452  r11 = multiply_short r2, r7  +2
    56'h181270e0000000,  // 2453  r9 = add_modular r14, r7
    56'h44061060000180,  // 2454  f3 = logic f2, f3, 6
    56'h24184860000000,  // 2455  r12 = multiply_short r9, r3
    56'h440618600000c0,  // 2456  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2457  f3 = logic f3, f3, 12
    56'h440618600000ca,  // 2458  f3 = logic f3, f3, 3  +10
    56'h1c0e60e0000001,  // 2459  r7 = subtract_modular r12, r7  +1
    56'h740000060003c0,  // 2460  report f3, 15
    56'h088c48c4000000,  // 2461  r6 = move f2 ? r6 : r9
    56'h94100100000000,  // 2462  r8 = negate_modular r8
    56'h240c5940000000,  // 2463  r6 = multiply_short r11, r10
    56'h088a3904000000,  // 2464  r5 = move f2 ? r8 : r7
    56'h5c0400a0008340,  // 2465  c2 = count_from r5, 525
    56'h240e3140000001,  // 2466  r7 = multiply_short r6, r10  +1
    56'h28105140000008,  // 2467  r8 = square r10  +8
    56'h088c3144000004,  // 2468  r6 = move f2 ? r10 : r6  +4
    56'h240c310000000d,  // 2469  r6 = multiply_short r6, r8  +13
    56'h300020c0000000,  // 2470  divider = divide r4, r6
    56'h00000000000004,  // 2471  nop  +4
    56'h600010600269c1,  // 2472  loop c2 to 2471  +1
    56'h00000000000000,  // 2473  nop
    56'h04080000000000,  // 2474  r4 = quotient divider
    56'h50000000008890,  // 2475  loaded = load model_x  +16
    56'h24101060000000,  // 2476  r8 = multiply_short r2, r3
    56'h0a8c0000000000,  // 2477  r6 = move loaded
    56'h50000000008cd0,  // 2478  loaded = load model_y  +16
    56'h50000000009110,  // 2479  loaded = load model_a  +16
    56'h24140060000000,  // 2480  r10 = multiply_short r0, r3
    56'h0a920000000000,  // 2481  r9 = move loaded
    56'h50000000009550,  // 2482  loaded = load model_four_b  +16
    56'h24121020000000,  // 2483  r9 = multiply_short r2, r1
    56'h0a960000000000,  // 2484  r11 = move loaded
    56'h24160020000000,  // 2485  r11 = multiply_short r0, r1
    56'h24184900000001,  // 2486  r12 = multiply_short r9, r8  +1
    56'h241c590000000a,  // 2487  r14 = multiply_short r11, r8  +10
    56'h181a5120000001,  // 2488  r13 = add_modular r10, r9  +1
    56'h181e69a0000000,  // 2489  r15 = add_modular r13, r13
    56'h18105980000000,  // 2490  r8 = add_modular r11, r12
    56'h24007100000000,  // 2491  r0 = multiply_short r14, r8
    56'h24047900000000,  // 2492  r2 = multiply_short r15, r8
    56'h1c105120000000,  // 2493  r8 = subtract_modular r10, r9
    56'h1c005980000000,  // 2494  r0 = subtract_modular r11, r12
    56'h38040000000000   // 2495  f2 = test_zero r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h38060040000000,  // 2496  f3 = test_zero r2
    56'h28024100000000,  // 2497  r1 = square r8
    56'h28020000000000,  // 2498  r1 = square r0
    56'h44041060000200,  // 2499  f2 = logic f2, f3, 8
    56'h440410400000c3,  // 2500  f2 = logic f2, f2, 3  +3
    56'h240471a0000001,  // 2501  r2 = multiply_short r14, r13  +1
    56'h18001000000000,  // 2502  r0 = add_modular r2, r0
    56'h38060020000000,  // 2503  f3 = test_zero r1
    56'h38080060000002,  // 2504  f4 = test_zero r3  +2
    56'h240608c0000000,  // 2505  r3 = multiply_short r1, r6
    56'h4406188000020c,  // 2506  f3 = logic f3, f4, 8  +12
    56'h1c001800000000,  // 2507  r0 = subtract_modular r3, r0
    56'h440618600000c0,  // 2508  f3 = logic f3, f3, 3
    56'h240000c000000d,  // 2509  r0 = multiply_short r0, r6  +13
    56'h18000020000001,  // 2510  r0 = add_modular r0, r1  +1
    56'h1c000040000001,  // 2511  r0 = subtract_modular r0, r2  +1
    56'h38080000000002,  // 2512  f4 = test_zero r0  +2
    56'h44042040000200,  // 2513  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2514  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2515  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2516  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2517  report f2, 15
    56'h080000e0000000,  // 2518  r0 = move r7
    56'h080200a0000000,  // 2519  r1 = move r5
    56'h08040080000000,  // 2520  r2 = move r4
    56'h44020800000300,  // 2521  f1 = logic f1, 12
    56'h70002000000001,  // 2522  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2523  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2524  r0 = move r0
    56'h08020020000000,  // 2525  r1 = move r1
    56'h08040040000001,  // 2526  r2 = move r2  +1
    56'h6c002000035481,  // 2527  call store_point  +1
    56'h440408200000c0,  // 2528  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2529  report f2, 1
    56'h74000002000280,  // 2530  report f1, 10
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
    56'h240a0020000000,  // 2540  r5 = multiply_short r0, r1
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
    56'h240a2820000000,  // 2553  r5 = multiply_short r5, r1
    56'h08820024000000,  // 2554  r1 = move f2 ? r1 : r0
    56'h4004000005c180,  // 2555  f2 = test_bit operand5, 6
    56'h098a0000000641,  // 2556  r5 = move constant[25]  +1
    56'h088000a4000008,  // 2557  r0 = move f2 ? r5 : r0  +8
    56'h240a2840000000,  // 2558  r5 = multiply_short r5, r2
    56'h50000000002e00   // 2559  loaded = load operand5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h098400000002c1,  // 2560  r2 = move #66  +1
    56'h16841000000009,  // 2561  r2 = subtract r2, loaded  +9
    56'h24042860000000,  // 2562  r2 = multiply_short r5, r3
    56'h3404004000000c,  // 2563  f2 = test_negative r2  +12
    56'h2404108000000d,  // 2564  r2 = multiply_short r2, r4  +13
    56'h2402102000000d,  // 2565  r1 = multiply_short r2, r1  +13
    56'h24000800000000,  // 2566  r0 = multiply_short r1, r0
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
    56'h78000a00026602,  // 2576  noise = entropy c1  +2
    56'h58020000001100,  // 2577  c1 = count 68
    56'h78000b00034002,  // 2578  key = refresh c1  +2
    56'h58020000001000,  // 2579  c1 = count 64
    56'h78000c00000002,  // 2580  sha2_begin c1  +2
    56'h58020000000800,  // 2581  c1 = count 32
    56'h78000c20026602,  // 2582  sha2_absorb c1, noise  +2
    56'h58020000001080,  // 2583  c1 = count 66
    56'h78000c20034002,  // 2584  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2585  c1 = count 64
    56'h78000ca0026e02,  // 2586  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2587  c1 = count 64
    56'h78000c00000002,  // 2588  sha2_begin c1  +2
    56'h58020000001000,  // 2589  c1 = count 64
    56'h78000c20026e02,  // 2590  sha2_absorb c1, hedge  +2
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
    56'h78000ca0026e02,  // 2632  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2633  c1 = count 64
    56'h78000c00000002,  // 2634  sha2_begin c1  +2
    56'h58020000001000,  // 2635  c1 = count 64
    56'h78000c20026e02,  // 2636  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2637  c1 = count 64
    56'h78000ca000e502,  // 2638  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2639  c1 = count 64
    56'h78000c00000002,  // 2640  sha2_begin c1  +2
    56'h58020000001000,  // 2641  c1 = count 64
    56'h78000c20026e02,  // 2642  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2643  c1 = count 64
    56'h78000c20026e02,  // 2644  sha2_absorb c1, hedge  +2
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
    56'h240208a0000000,  // 2668  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2669  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2670  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2671  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 2672  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2673  r1 = add_modular r0, r1  +1
    56'h54000020005b8e,  // 2674  blinded_key = store r1  +14
    56'h00000000000001,  // 2675  nop  +1
    56'h50000000005d47,  // 2676  loaded = load blinded_key, 7  +7
    56'h240220c0000000,  // 2677  r1 = multiply_short r4, r6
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
    56'h6c002000035481,  // 2700  call store_point  +1
    56'h50000000002e90,  // 2701  loaded = load result0  +16
    56'h00000000000000,  // 2702  nop
    56'h0a800000000001,  // 2703  r0 = move loaded  +1
    56'h54000000009f90,  // 2704  nonce_x = store r0  +16
    56'h00000000000001,  // 2705  nop  +1
    56'h50000000002e90,  // 2706  loaded = load result0  +16
    56'h00000000000000,  // 2707  nop
    56'h0a800000000000,  // 2708  r0 = move loaded
    56'h50000000009f90,  // 2709  loaded = load nonce_x  +16
    56'h00000000000000,  // 2710  nop
    56'h16800000000001,  // 2711  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2712  f1 = test_zero r0  +2
    56'h44020820000300,  // 2713  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2714  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2715  report f1, 15
    56'h6c001800036581,  // 2716  call _respond  +1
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
    56'h6c001800036581,  // 2732  call _respond  +1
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
    56'h00000000000000,  // 2774  nop
    56'h0a800000000001,  // 2775  r0 = move loaded  +1
    56'h38020000000000,  // 2776  f1 = test_zero r0
    56'h500000000032d0,  // 2777  loaded = load result1  +16
    56'h00000000000000,  // 2778  nop
    56'h0a800000000001,  // 2779  r0 = move loaded  +1
    56'h38040000000002,  // 2780  f2 = test_zero r0  +2
    56'h44020840000380,  // 2781  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2782  f1 = logic f1, f1, 3
    56'h50000000002e90,  // 2783  loaded = load result0  +16
    56'h00000000000000,  // 2784  nop
    56'h0a800000000001,  // 2785  r0 = move loaded  +1
    56'h38040000000000,  // 2786  f2 = test_zero r0
    56'h500000000032d0,  // 2787  loaded = load result1  +16
    56'h00000000000000,  // 2788  nop
    56'h0a800000000001,  // 2789  r0 = move loaded  +1
    56'h38060000000002,  // 2790  f3 = test_zero r0  +2
    56'h44041060000380,  // 2791  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2792  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2793  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2794  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2795  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2796  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2797  report f2, 15
    56'h74000062000040,  // 2798  report f1, 1
    56'h44040800000300,  // 2799  f2 = logic f1, 12
    56'h70001000000001,  // 2800  return  +1
    // _require_scalar
    56'h50000000022010,  // 2801  loaded = load n  +16
    56'h38040020000000,  // 2802  f2 = test_zero r1
    56'h16820800000001,  // 2803  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2804  f2 = test_negative r1
    56'h440610400000c1,  // 2805  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2806  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2807  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2808  f2 = logic f2, f2, 3
    56'h6800000402bf01,  // 2809  skip to 2812 unless f2  +1
    56'h740000000001c0,  // 2810  report 7
    56'h7c000000000000,  // 2811  halt
    56'h70000800000001,  // 2812  return  +1
    // modulo_n
    56'h50000000022010,  // 2813  loaded = load n  +16
    56'h00000000000000,  // 2814  nop
    56'h0a820000000000   // 2815  r1 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h50000000022810,  // 2816  loaded = load n_inverse  +16
    56'h00000000000000,  // 2817  nop
    56'h0a840000000001,  // 2818  r2 = move loaded  +1
    56'h2c000840000000,  // 2819  set_modulus r1, r2
    56'h50000000023010,  // 2820  loaded = load n_r_squared  +16
    56'h00000000000000,  // 2821  nop
    56'h0a820000000000,  // 2822  r1 = move loaded
    56'h50000000023800,  // 2823  loaded = load n_top_bit
    56'h00000000000000,  // 2824  nop
    56'h0a840000000001,  // 2825  r2 = move loaded  +1
    56'h70002000000001,  // 2826  return  +1
    // cut_digest
    56'h50000000002e00,  // 2827  loaded = load operand5
    56'h09880000000000,  // 2828  r4 = move #0
    56'h0a860000000000,  // 2829  r3 = move loaded
    56'h09860000000300,  // 2830  r3 = move #1
    56'h10061860000000,  // 2831  r3 = add r3, r3
    56'h240a19c0000000,  // 2832  r5 = multiply_short r3, r14
    56'h10061860000000,  // 2833  r3 = add r3, r3
    56'h080c0080000000,  // 2834  r6 = move r4
    56'h10061860000001,  // 2835  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2836  r3 = subtract r3, r5  +1
    56'h158618000004c1,  // 2837  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2838  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2839  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2840  r7 = move r5  +1
    56'h6800000402c941,  // 2841  skip to 2853 unless f2  +1
    56'h5c0400600083c0,  // 2842  c2 = count_from r3, 527
    56'h080600c0000000,  // 2843  r3 = move r6
    56'h081000e0000001,  // 2844  r8 = move r7  +1
    56'h40041000053800,  // 2845  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2846  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2847  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2848  r8 = add_modular r8, r8
    56'h18064940000000,  // 2849  r3 = add_modular r9, r10
    56'h6000102002c741,  // 2850  loop c2 to 2845  +1
    56'h080c0060000000,  // 2851  r6 = move r3
    56'h080e0100000001,  // 2852  r7 = move r8  +1
    56'h500000000029d0,  // 2853  loaded = load operand4  +16
    56'h080800e0000000,  // 2854  r4 = move r7
    56'h0a860000000001,  // 2855  r3 = move loaded  +1
    56'h240619c000000d,  // 2856  r3 = multiply_short r3, r14  +13
    56'h1c0618c0000001,  // 2857  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2858  return  +1
    // given_point
    56'h50000000020010,  // 2859  loaded = load p  +16
    56'h00000000000000,  // 2860  nop
    56'h0a860000000000,  // 2861  r3 = move loaded
    56'h500000000018d0,  // 2862  loaded = load operand0  +16
    56'h00000000000000,  // 2863  nop
    56'h0a880000000000,  // 2864  r4 = move loaded
    56'h50000000001d10,  // 2865  loaded = load operand1  +16
    56'h240c2180000000,  // 2866  r6 = multiply_short r4, r12
    56'h0a880000000000,  // 2867  r4 = move loaded
    56'h14162060000000,  // 2868  r11 = subtract r4, r3
    56'h240e2180000000,  // 2869  r7 = multiply_short r4, r12
    56'h50000000024010,  // 2870  loaded = load a  +16
    56'h281230c0000000,  // 2871  r9 = square r6
    56'h0a900000000000,  // 2872  r8 = move loaded
    56'h281438e0000000,  // 2873  r10 = square r7
    56'h24104180000000,  // 2874  r8 = multiply_short r8, r12
    56'h50000000024810,  // 2875  loaded = load b  +16
    56'h18124900000000,  // 2876  r9 = add_modular r9, r8
    56'h0a920000000000,  // 2877  r9 = move loaded
    56'h240848c0000000,  // 2878  r4 = multiply_short r9, r6
    56'h24064980000000   // 2879  r3 = multiply_short r9, r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h34080160000000,  // 2880  f4 = test_negative r11
    56'h14062060000001,  // 2881  r3 = subtract r4, r3  +1
    56'h34040060000009,  // 2882  f2 = test_negative r3  +9
    56'h18062060000001,  // 2883  r3 = add_modular r4, r3  +1
    56'h1c061940000001,  // 2884  r3 = subtract_modular r3, r10  +1
    56'h38060060000002,  // 2885  f3 = test_zero r3  +2
    56'h44061880000200,  // 2886  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2887  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2888  f2 = logic f2, f2, 3
    56'h6800000402d301,  // 2889  skip to 2892 unless f2  +1
    56'h740000000001c0,  // 2890  report 7
    56'h7c000000000000,  // 2891  halt
    56'h50000000026800,  // 2892  loaded = load checks_subgroup
    56'h00000000000000,  // 2893  nop
    56'h0a860000000001,  // 2894  r3 = move loaded  +1
    56'h38040060000002,  // 2895  f2 = test_zero r3  +2
    56'h440410400000c0,  // 2896  f2 = logic f2, f2, 3
    56'h6800000402d9c1,  // 2897  skip to 2919 unless f2  +1
    56'h50000000022010,  // 2898  loaded = load n  +16
    56'h080800c0000000,  // 2899  r4 = move r6
    56'h0a860000000000,  // 2900  r3 = move loaded
    56'h50000000023800,  // 2901  loaded = load n_top_bit
    56'h54000060006210,  // 2902  bits0 = store r3  +16
    56'h0a860000000000,  // 2903  r3 = move loaded
    56'h080c00e0000000,  // 2904  r6 = move r7
    56'h158618000004c0,  // 2905  r3 = subtract r3, #2
    56'h080e0100000001,  // 2906  r7 = move r8  +1
    56'h6c001800034341,  // 2907  call _ladder  +1
    56'h08060100000000,  // 2908  r3 = move r8
    56'h38040140000000,  // 2909  f2 = test_zero r10
    56'h1c061920000001,  // 2910  r3 = subtract_modular r3, r9  +1
    56'h38040060000000,  // 2911  f2 = test_zero r3
    56'h440610400000c1,  // 2912  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2913  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2914  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2915  f2 = logic f2, f2, 3
    56'h6800000402d9c1,  // 2916  skip to 2919 unless f2  +1
    56'h740000000001c0,  // 2917  report 7
    56'h7c000000000000,  // 2918  halt
    56'h70000800000001,  // 2919  return  +1
    // _recode_first
    56'h50000000022010,  // 2920  loaded = load n  +16
    56'h00000000000000,  // 2921  nop
    56'h0a860000000001,  // 2922  r3 = move loaded  +1
    56'h2c001860000000,  // 2923  set_modulus r3, r3
    56'h940600c0000001,  // 2924  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2925  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2926  f3 = test_negative r4  +2
    56'h08863066000000,  // 2927  r3 = move f3 ? r3 : r6
    56'h50000000026010,  // 2928  loaded = load n_shortfall  +16
    56'h15861800000300,  // 2929  r3 = subtract r3, #1
    56'h1e861800000000,  // 2930  r3 = subtract_modular r3, loaded
    56'h38080060000000,  // 2931  f4 = test_zero r3
    56'h10061860000001,  // 2932  r3 = add r3, r3  +1
    56'h54000060006210,  // 2933  bits0 = store r3  +16
    56'h00000000000001,  // 2934  nop  +1
    56'h70000800000001,  // 2935  return  +1
    // _recode_second
    56'h50000000022010,  // 2936  loaded = load n  +16
    56'h00000000000000,  // 2937  nop
    56'h0a860000000001,  // 2938  r3 = move loaded  +1
    56'h2c001860000000,  // 2939  set_modulus r3, r3
    56'h940600c0000001,  // 2940  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2941  r4 = subtract r3, r6  +1
    56'h340a0080000002,  // 2942  f5 = test_negative r4  +2
    56'h0886306a000000   // 2943  r3 = move f5 ? r3 : r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h50000000026010,  // 2944  loaded = load n_shortfall  +16
    56'h15861800000300,  // 2945  r3 = subtract r3, #1
    56'h1e861800000000,  // 2946  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2947  f6 = test_zero r3
    56'h10061860000001,  // 2948  r3 = add r3, r3  +1
    56'h54000060006650,  // 2949  bits1 = store r3  +16
    56'h00000000000001,  // 2950  nop  +1
    56'h70000800000001,  // 2951  return  +1
    // ladder_start
    56'h18005960000000,  // 2952  r0 = add_modular r11, r11
    56'h28065140000000,  // 2953  r3 = square r10
    56'h280a0000000000,  // 2954  r5 = square r0
    56'h098c000000000b,  // 2955  r6 = move #0  +11
    56'h18081860000000,  // 2956  r4 = add_modular r3, r3
    56'h240650a0000000,  // 2957  r3 = multiply_short r10, r5
    56'h18062060000000,  // 2958  r3 = add_modular r4, r3
    56'h280828a0000000,  // 2959  r4 = square r5
    56'h18061920000001,  // 2960  r3 = add_modular r3, r9  +1
    56'h280a1860000000,  // 2961  r5 = square r3
    56'h180e186000000c,  // 2962  r7 = add_modular r3, r3  +12
    56'h1c0a2860000001,  // 2963  r5 = subtract_modular r5, r3  +1
    56'h1c0a2860000001,  // 2964  r5 = subtract_modular r5, r3  +1
    56'h1c062860000001,  // 2965  r3 = subtract_modular r5, r3  +1
    56'h240a3860000000,  // 2966  r5 = multiply_short r7, r3
    56'h280e186000000c,  // 2967  r7 = square r3  +12
    56'h180a2880000001,  // 2968  r5 = add_modular r5, r4  +1
    56'h70000800000001,  // 2969  return  +1
    // _affine
    56'h180069a0000000,  // 2970  r0 = add_modular r13, r13
    56'h5c020180008340,  // 2971  c1 = count_from r12, 525
    56'h30002000000001,  // 2972  divider = divide r4, r0  +1
    56'h00000000000004,  // 2973  nop  +4
    56'h6000086002e741,  // 2974  loop c1 to 2973  +1
    56'h00000000000000,  // 2975  nop
    56'h04000000000001,  // 2976  r0 = quotient divider  +1
    56'h18000000000000,  // 2977  r0 = add_modular r0, r0
    56'h24064800000000,  // 2978  r3 = multiply_short r9, r0
    56'h2800000000000d,  // 2979  r0 = square r0  +13
    56'h24004000000000,  // 2980  r0 = multiply_short r8, r0
    56'h2400180000000c,  // 2981  r0 = multiply_short r3, r0  +12
    56'h180001c0000000,  // 2982  r0 = add_modular r0, r14
    56'h088601e8000000,  // 2983  r3 = move f4 ? r15 : r0
    56'h088001c8000000,  // 2984  r0 = move f4 ? r14 : r0
    56'h94080060000001,  // 2985  r4 = negate_modular r3  +1
    56'h08861886000001,  // 2986  r3 = move f3 ? r4 : r3  +1
    56'h70000800000001,  // 2987  return  +1
    // begin_chosen
    56'h50000000002e40,  // 2988  loaded = load operand6
    56'h00000000000000,  // 2989  nop
    56'h0a800000000001,  // 2990  r0 = move loaded  +1
    56'h15820000000680,  // 2991  r1 = subtract r0, #32
    56'h158200000006c0,  // 2992  r1 = subtract r0, #48
    56'h38020020000000,  // 2993  f1 = test_zero r1
    56'h38040020000000,  // 2994  f2 = test_zero r1
    56'h15800000000701,  // 2995  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2996  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2997  f2 = test_zero r0  +2
    56'h44020840000380,  // 2998  f1 = logic f1, f2, 14
    56'h50000000002e40,  // 2999  loaded = load operand6
    56'h00000000000000,  // 3000  nop
    56'h0a800000000001,  // 3001  r0 = move loaded  +1
    56'h15820000000680,  // 3002  r1 = subtract r0, #32
    56'h158200000006c0,  // 3003  r1 = subtract r0, #48
    56'h38040020000000,  // 3004  f2 = test_zero r1
    56'h38060020000000,  // 3005  f3 = test_zero r1
    56'h15800000000701,  // 3006  r0 = subtract r0, #64  +1
    56'h44041060000380   // 3007  f2 = logic f2, f3, 14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h38060000000002,  // 3008  f3 = test_zero r0  +2
    56'h44041060000380,  // 3009  f2 = logic f2, f3, 14
    56'h44040840000180,  // 3010  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3011  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3012  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3013  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3014  report f2, 15
    56'h440208200000c0,  // 3015  f1 = logic f1, f1, 3
    56'h6800000202f2c1,  // 3016  skip to 3019 unless f1  +1
    56'h74000000000200,  // 3017  report 8
    56'h7c000000000000,  // 3018  halt
    56'h50000000002e40,  // 3019  loaded = load operand6
    56'h00000000000000,  // 3020  nop
    56'h5e820000001002,  // 3021  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 3022  sha2_begin c1  +2
    56'h70000800000001,  // 3023  return  +1
    // shifted_right
    56'h15800000000300,  // 3024  r0 = subtract r0, #1
    56'h08060060000000,  // 3025  r3 = move r3
    56'h34020000000002,  // 3026  f1 = test_negative r0  +2
    56'h440208200000c0,  // 3027  f1 = logic f1, f1, 3
    56'h6800000202f8c1,  // 3028  skip to 3043 unless f1  +1
    56'h09880000000341,  // 3029  r4 = move constant[13]  +1
    56'h2c002080000000,  // 3030  set_modulus r4, r4
    56'h5c0400000083c0,  // 3031  c2 = count_from r0, 527
    56'h08000060000001,  // 3032  r0 = move r3  +1
    56'h00000000000000,  // 3033  nop
    56'h098a0000000000,  // 3034  r5 = move #0
    56'h3c020000000000,  // 3035  f1 = test_odd r0
    56'h09880000000301,  // 3036  r4 = move #1  +1
    56'h08882882000001,  // 3037  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 3038  r4 = subtract_modular r0, r4  +1
    56'h25802000000749,  // 3039  r0 = multiply_short r4, constant[29]  +9
    56'h6000102002f641,  // 3040  loop c2 to 3033  +1
    56'h00000000000001,  // 3041  nop  +1
    56'h08060000000001,  // 3042  r3 = move r0  +1
    56'h08080060000001,  // 3043  r4 = move r3  +1
    56'h70000800000001,  // 3044  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000000,  // 3045  r0 = move #0
    56'h09820000000000,  // 3046  r1 = move #0
    56'h5400000000a3cf,  // 3047  whole_key = store r0  +15
    56'h00000000000000,  // 3048  nop
    56'h5400002000a7c0,  // 3049  whole_key = store r1, 16
    56'h00000000000001,  // 3050  nop  +1
    56'h5000000000a3cf,  // 3051  loaded = load whole_key  +15
    56'h00000000000000,  // 3052  nop
    56'h0a800000000001,  // 3053  r0 = move loaded  +1
    56'h15800000000001,  // 3054  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3055  f1 = test_zero r0  +2
    56'h44020820000300,  // 3056  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3057  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3058  report f1, 15
    56'h5000000000a7c0,  // 3059  loaded = load whole_key, 16
    56'h00000000000000,  // 3060  nop
    56'h0a800000000001,  // 3061  r0 = move loaded  +1
    56'h15800000000001,  // 3062  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3063  f1 = test_zero r0  +2
    56'h44020820000300,  // 3064  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3065  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3066  report f1, 15
    56'h58020000001100,  // 3067  c1 = count 68
    56'h78000b40028f02,  // 3068  whole_key = add_shares c1  +2
    56'h09800000000001,  // 3069  r0 = move #0  +1
    56'h5400000000a80f,  // 3070  mac_key = store r0  +15
    56'h00000000000001   // 3071  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h5000000000a80f,  // 3072  loaded = load mac_key  +15
    56'h00000000000000,  // 3073  nop
    56'h0a800000000001,  // 3074  r0 = move loaded  +1
    56'h15800000000001,  // 3075  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3076  f1 = test_zero r0  +2
    56'h44020820000300,  // 3077  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3078  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3079  report f1, 15
    56'h09800000000781,  // 3080  r0 = move constant[30]  +1
    56'h5400000000ac0f,  // 3081  mac_value = store r0  +15
    56'h00000000000001,  // 3082  nop  +1
    56'h5000000000ac0f,  // 3083  loaded = load mac_value  +15
    56'h00000000000000,  // 3084  nop
    56'h0a800000000001,  // 3085  r0 = move loaded  +1
    56'h15800000000781,  // 3086  r0 = subtract r0, constant[30]  +1
    56'h38020000000002,  // 3087  f1 = test_zero r0  +2
    56'h44020820000300,  // 3088  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3089  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3090  report f1, 15
    56'h6c000800037401,  // 3091  call _begin_mac  +1
    56'h58020000000040,  // 3092  c1 = count 1
    56'h78000c2001cc02,  // 3093  sha2_absorb c1, separators  +2
    56'h50000000006a80,  // 3094  loaded = load candidate_bytes0
    56'h00000000000000,  // 3095  nop
    56'h5e820000001082,  // 3096  c1 = count_from loaded, 66  +2
    56'h78000c40028f02,  // 3097  sha2_absorb_integer c1, whole_key  +2
    56'h50000000006a80,  // 3098  loaded = load candidate_bytes0
    56'h00000000000000,  // 3099  nop
    56'h5e820000001082,  // 3100  c1 = count_from loaded, 66  +2
    56'h78000c4001bb02,  // 3101  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c0018000375c1,  // 3102  call _update_key  +1
    56'h6c000800037401,  // 3103  call _begin_mac  +1
    56'h58020000000040,  // 3104  c1 = count 1
    56'h78000c2001cc42,  // 3105  sha2_absorb c1, separators, 1  +2
    56'h50000000006a80,  // 3106  loaded = load candidate_bytes0
    56'h00000000000000,  // 3107  nop
    56'h5e820000001082,  // 3108  c1 = count_from loaded, 66  +2
    56'h78000c40028f02,  // 3109  sha2_absorb_integer c1, whole_key  +2
    56'h50000000006a80,  // 3110  loaded = load candidate_bytes0
    56'h00000000000000,  // 3111  nop
    56'h5e820000001082,  // 3112  c1 = count_from loaded, 66  +2
    56'h78000c4001bb02,  // 3113  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c0018000375c1,  // 3114  call _update_key  +1
    56'h09800000000001,  // 3115  r0 = move #0  +1
    56'h5400000000a3d0,  // 3116  whole_key = store r0  +16
    56'h00000000000001,  // 3117  nop  +1
    56'h6c00180000f641,  // 3118  call scrub  +1
    56'h70002000000001,  // 3119  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000000,  // 3120  r0 = move #0
    56'h09820000000000,  // 3121  r1 = move #0
    56'h5400000000b00f,  // 3122  candidate = store r0  +15
    56'h00000000000000,  // 3123  nop
    56'h5400002000b400,  // 3124  candidate = store r1, 16
    56'h00000000000001,  // 3125  nop  +1
    56'h5000000000b00f,  // 3126  loaded = load candidate  +15
    56'h00000000000000,  // 3127  nop
    56'h0a800000000001,  // 3128  r0 = move loaded  +1
    56'h15800000000001,  // 3129  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3130  f1 = test_zero r0  +2
    56'h44020820000300,  // 3131  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3132  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3133  report f1, 15
    56'h5000000000b400,  // 3134  loaded = load candidate, 16
    56'h00000000000000   // 3135  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h0a800000000001,  // 3136  r0 = move loaded  +1
    56'h15800000000001,  // 3137  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3138  f1 = test_zero r0  +2
    56'h44020820000300,  // 3139  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3140  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3141  report f1, 15
    56'h6c0010000378c1,  // 3142  call _update_value  +1
    56'h50000000006a80,  // 3143  loaded = load candidate_bytes0
    56'h00000000000000,  // 3144  nop
    56'h5e840000001082,  // 3145  c2 = count_from loaded, 66  +2
    56'h780014c002c002,  // 3146  candidate = sha2_finish_integer c2  +2
    56'h50000000002e40,  // 3147  loaded = load operand6
    56'h00000000000000,  // 3148  nop
    56'h0a800000000000,  // 3149  r0 = move loaded
    56'h50000000006a90,  // 3150  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3151  nop
    56'h16800000000001,  // 3152  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3153  f1 = test_negative r0  +2
    56'h50000000002e40,  // 3154  loaded = load operand6
    56'h00000000000000,  // 3155  nop
    56'h0a800000000000,  // 3156  r0 = move loaded
    56'h50000000006a90,  // 3157  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3158  nop
    56'h16800000000001,  // 3159  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3160  f2 = test_negative r0  +2
    56'h44040840000180,  // 3161  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3162  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3163  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3164  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3165  report f2, 15
    56'h68000002032ac1,  // 3166  skip to 3243 unless f1  +1
    56'h09800000000341,  // 3167  r0 = move constant[13]  +1
    56'h2c000000000000,  // 3168  set_modulus r0, r0
    56'h50000000006a90,  // 3169  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3170  nop
    56'h0a800000000000,  // 3171  r0 = move loaded
    56'h50000000002e40,  // 3172  loaded = load operand6
    56'h00000000000000,  // 3173  nop
    56'h1e800000000001,  // 3174  r0 = subtract_modular r0, loaded  +1
    56'h5400000000b450,  // 3175  candidate_bytes1 = store r0  +16
    56'h00000000000001,  // 3176  nop  +1
    56'h50000000006a90,  // 3177  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3178  nop
    56'h0a800000000000,  // 3179  r0 = move loaded
    56'h50000000002e40,  // 3180  loaded = load operand6
    56'h00000000000000,  // 3181  nop
    56'h1e800000000000,  // 3182  r0 = subtract_modular r0, loaded
    56'h5000000000b450,  // 3183  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3184  nop
    56'h16800000000001,  // 3185  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3186  f1 = test_zero r0  +2
    56'h44020820000300,  // 3187  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3188  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3189  report f1, 15
    56'h6c0010000378c1,  // 3190  call _update_value  +1
    56'h5000000000b440,  // 3191  loaded = load candidate_bytes1
    56'h00000000000000,  // 3192  nop
    56'h5e840000001082,  // 3193  c2 = count_from loaded, 66  +2
    56'h780014c002c002,  // 3194  candidate = sha2_finish_integer c2  +2
    56'h50000000002e40,  // 3195  loaded = load operand6
    56'h00000000000000,  // 3196  nop
    56'h0a800000000000,  // 3197  r0 = move loaded
    56'h5000000000b450,  // 3198  loaded = load candidate_bytes1  +16
    56'h00000000000000   // 3199  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h16800000000001,  // 3200  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3201  f1 = test_negative r0  +2
    56'h50000000002e40,  // 3202  loaded = load operand6
    56'h00000000000000,  // 3203  nop
    56'h0a800000000000,  // 3204  r0 = move loaded
    56'h5000000000b450,  // 3205  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3206  nop
    56'h16800000000001,  // 3207  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3208  f2 = test_negative r0  +2
    56'h44040840000180,  // 3209  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3210  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3211  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3212  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3213  report f2, 15
    56'h68000002032ac1,  // 3214  skip to 3243 unless f1  +1
    56'h09800000000341,  // 3215  r0 = move constant[13]  +1
    56'h2c000000000000,  // 3216  set_modulus r0, r0
    56'h5000000000b450,  // 3217  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3218  nop
    56'h0a800000000000,  // 3219  r0 = move loaded
    56'h50000000002e40,  // 3220  loaded = load operand6
    56'h00000000000000,  // 3221  nop
    56'h1e800000000001,  // 3222  r0 = subtract_modular r0, loaded  +1
    56'h5400000000b890,  // 3223  candidate_bytes2 = store r0  +16
    56'h00000000000001,  // 3224  nop  +1
    56'h5000000000b450,  // 3225  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3226  nop
    56'h0a800000000000,  // 3227  r0 = move loaded
    56'h50000000002e40,  // 3228  loaded = load operand6
    56'h00000000000000,  // 3229  nop
    56'h1e800000000000,  // 3230  r0 = subtract_modular r0, loaded
    56'h5000000000b890,  // 3231  loaded = load candidate_bytes2  +16
    56'h00000000000000,  // 3232  nop
    56'h16800000000001,  // 3233  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3234  f1 = test_zero r0  +2
    56'h44020820000300,  // 3235  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3236  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3237  report f1, 15
    56'h6c0010000378c1,  // 3238  call _update_value  +1
    56'h5000000000b880,  // 3239  loaded = load candidate_bytes2
    56'h00000000000000,  // 3240  nop
    56'h5e840000001082,  // 3241  c2 = count_from loaded, 66  +2
    56'h780014c002c002,  // 3242  candidate = sha2_finish_integer c2  +2
    56'h50000000006a80,  // 3243  loaded = load candidate_bytes0
    56'h00000000000000,  // 3244  nop
    56'h0a800000000000,  // 3245  r0 = move loaded
    56'h50000000023800,  // 3246  loaded = load n_top_bit
    56'h10000000000001,  // 3247  r0 = add r0, r0  +1
    56'h10000000000001,  // 3248  r0 = add r0, r0  +1
    56'h10000000000001,  // 3249  r0 = add r0, r0  +1
    56'h16800000000001,  // 3250  r0 = subtract r0, loaded  +1
    56'h15800000000300,  // 3251  r0 = subtract r0, #1
    56'h5000000000b010,  // 3252  loaded = load candidate  +16
    56'h00000000000000,  // 3253  nop
    56'h0a860000000001,  // 3254  r3 = move loaded  +1
    56'h6c00080002f401,  // 3255  call shifted_right  +1
    56'h5400008000bcd0,  // 3256  derived_nonce = store r4  +16
    56'h00000000000001,  // 3257  nop  +1
    56'h50000000006a80,  // 3258  loaded = load candidate_bytes0
    56'h00000000000000,  // 3259  nop
    56'h0a820000000000,  // 3260  r1 = move loaded
    56'h50000000023800,  // 3261  loaded = load n_top_bit
    56'h10020820000001,  // 3262  r1 = add r1, r1  +1
    56'h10020820000001   // 3263  r1 = add r1, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h10020820000001,  // 3264  r1 = add r1, r1  +1
    56'h16820800000001,  // 3265  r1 = subtract r1, loaded  +1
    56'h15800800000300,  // 3266  r0 = subtract r1, #1
    56'h5000000000b010,  // 3267  loaded = load candidate  +16
    56'h00000000000000,  // 3268  nop
    56'h0a860000000001,  // 3269  r3 = move loaded  +1
    56'h6c00080002f401,  // 3270  call shifted_right  +1
    56'h08000080000000,  // 3271  r0 = move r4
    56'h5000000000bcd0,  // 3272  loaded = load derived_nonce  +16
    56'h00000000000000,  // 3273  nop
    56'h16800000000001,  // 3274  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3275  f1 = test_zero r0  +2
    56'h44020820000300,  // 3276  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3277  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3278  report f1, 15
    56'h58040000001100,  // 3279  c2 = count 68
    56'h7800132002f302,  // 3280  derived_nonce = split c2  +2
    56'h58040000001000,  // 3281  c2 = count 64
    56'h78001400000002,  // 3282  sha2_begin c2  +2
    56'h780004a0000002,  // 3283  sha2_finish  +2
    56'h6c00180000f641,  // 3284  call scrub  +1
    56'h70002000000001,  // 3285  return  +1
    // multiple_of_n
    56'h50000000022006,  // 3286  loaded = load n  +6
    56'h09800000000000,  // 3287  r0 = move #0
    56'h0a820000000000,  // 3288  r1 = move loaded
    56'h500000000221c6,  // 3289  loaded = load n, 7  +6
    56'h09840000000340,  // 3290  r2 = move constant[13]
    56'h0a860000000000,  // 3291  r3 = move loaded
    56'h50000000022382,  // 3292  loaded = load n, 14  +2
    56'h00000000000000,  // 3293  nop
    56'h0a880000000000,  // 3294  r4 = move loaded
    56'h50000000003706,  // 3295  loaded = load factor  +6
    56'h00000000000000,  // 3296  nop
    56'h0a8a0000000000,  // 3297  r5 = move loaded
    56'h500000000038c1,  // 3298  loaded = load factor, 7  +1
    56'h00000000000000,  // 3299  nop
    56'h0a8c0000000001,  // 3300  r6 = move loaded  +1
    56'h2c001040000000,  // 3301  set_modulus r2, r2
    56'h240208a0000000,  // 3302  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 3303  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 3304  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 3305  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 3306  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 3307  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 3308  blinded = store r1  +14
    56'h00000000000001,  // 3309  nop  +1
    56'h50000000003b07,  // 3310  loaded = load blinded, 7  +7
    56'h240220c0000000,  // 3311  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 3312  r1 = move loaded  +1
    56'h18000800000001,  // 3313  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 3314  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 3315  blinded = store r0, 7  +14
    56'h00000000000001,  // 3316  nop  +1
    56'h50000000003cc7,  // 3317  loaded = load blinded, 14  +7
    56'h00000000000000,  // 3318  nop
    56'h0a800000000001,  // 3319  r0 = move loaded  +1
    56'h18000060000001,  // 3320  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 3321  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 3322  blinded = store r0, 14  +10
    56'h00000000000001,  // 3323  nop  +1
    56'h50000000003e83,  // 3324  loaded = load blinded, 21  +3
    56'h00000000000000,  // 3325  nop
    56'h0a800000000001,  // 3326  r0 = move loaded  +1
    56'h18000020000001   // 3327  r0 = add_modular r0, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [3583:0] Instructions52 = {
    56'h54000000003e84,  // 3328  blinded = store r0, 21  +4
    56'h00000000000001,  // 3329  nop  +1
    56'h70000800000001,  // 3330  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002e40,  // 3331  loaded = load operand6
    56'h00000000000000,  // 3332  nop
    56'h5e840000001002,  // 3333  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3334  sha2_begin c2  +2
    56'h6c000800037401,  // 3335  call _begin_mac  +1
    56'h58040000000040,  // 3336  c2 = count 1
    56'h7800142001cc02,  // 3337  sha2_absorb c2, separators  +2
    56'h6c0018000375c1,  // 3338  call _update_key  +1
    56'h6c00180000f641,  // 3339  call scrub  +1
    56'h70002000000001,  // 3340  return  +1
    // _ladder
    56'h34040060000000,  // 3341  f2 = test_negative r3
    56'h180c30c0000000,  // 3342  r6 = add_modular r6, r6
    56'h28102080000000,  // 3343  r8 = square r4
    56'h440410400000c0,  // 3344  f2 = logic f2, f2, 3
    56'h09940000000000,  // 3345  r10 = move #0
    56'h281030c000000a,  // 3346  r8 = square r6  +10
    56'h18124100000001,  // 3347  r9 = add_modular r8, r8  +1
    56'h18084900000000,  // 3348  r4 = add_modular r9, r8
    56'h24082100000000,  // 3349  r4 = multiply_short r4, r8
    56'h180820e0000000,  // 3350  r4 = add_modular r4, r7
    56'h280e4100000000,  // 3351  r7 = square r8
    56'h28102080000000,  // 3352  r8 = square r4
    56'h1812208000000c,  // 3353  r9 = add_modular r4, r4  +12
    56'h1c104080000001,  // 3354  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001,  // 3355  r8 = subtract_modular r8, r4  +1
    56'h1c084080000001,  // 3356  r4 = subtract_modular r8, r4  +1
    56'h24104880000000,  // 3357  r8 = multiply_short r9, r4
    56'h2812208000000c,  // 3358  r9 = square r4  +12
    56'h181040e0000001,  // 3359  r8 = add_modular r8, r7  +1
    56'h68000004035381,  // 3360  skip to 3406 unless f2  +1
    56'h440400000003c0,  // 3361  f2 = logic 15
    56'h5c0400600083c0,  // 3362  c2 = count_from r3, 527
    56'h08060140000000,  // 3363  r3 = move r10
    56'h08160080000000,  // 3364  r11 = move r4
    56'h081800e0000000,  // 3365  r12 = move r7
    56'h081a0100000000,  // 3366  r13 = move r8
    56'h081c0120000000,  // 3367  r14 = move r9
    56'h081e00c0000001,  // 3368  r15 = move r6  +1
    56'h400610000c4042,  // 3369  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3370  f4 = logic f3, f2, 6
    56'h08a061a8000000,  // 3371  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 3372  r18 = move f4 ? r12 : r13
    56'h08a01968000000,  // 3373  r16 = move f4 ? r11 : r3
    56'h24268240000000,  // 3374  r19 = multiply_short r16, r18
    56'h08a25868000000,  // 3375  r17 = move f4 ? r3 : r11
    56'h242081c0000000,  // 3376  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 3377  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 3378  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 3379  r18 = square r18
    56'h44041800000307,  // 3380  f2 = logic f3, 12  +7
    56'h24207a40000001,  // 3381  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 3382  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 3383  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 3384  r16 = multiply_short r18, r20
    56'h24228280000000,  // 3385  r17 = multiply_short r16, r20
    56'h2422a260000000,  // 3386  r17 = multiply_short r20, r19
    56'h1820a200000001,  // 3387  r16 = add_modular r20, r16  +1
    56'h1c288240000001,  // 3388  r20 = subtract_modular r16, r18  +1
    56'h24069260000004,  // 3389  r3 = multiply_short r18, r19  +4
    56'h241e8220000002,  // 3390  r15 = multiply_short r16, r17  +2
    56'h18208a00000000   // 3391  r16 = add_modular r17, r16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
  );

  localparam logic [3583:0] Instructions53 = {
    56'h18228a00000000,  // 3392  r17 = add_modular r17, r16
    56'h2420a200000000,  // 3393  r16 = multiply_short r20, r16
    56'h24188a40000000,  // 3394  r12 = multiply_short r17, r18
    56'h281c8200000001,  // 3395  r14 = square r16  +1
    56'h18161a0000000a,  // 3396  r11 = add_modular r3, r16  +10
    56'h181a8180000000,  // 3397  r13 = add_modular r16, r12
    56'h60001020034a41,  // 3398  loop c2 to 3369  +1
    56'h440410400000c0,  // 3399  f2 = logic f2, f2, 3
    56'h08941964000000,  // 3400  r10 = move f2 ? r11 : r3
    56'h08885864000000,  // 3401  r4 = move f2 ? r3 : r11
    56'h088e61a4000000,  // 3402  r7 = move f2 ? r13 : r12
    56'h08906984000000,  // 3403  r8 = move f2 ? r12 : r13
    56'h081201c0000000,  // 3404  r9 = move r14
    56'h080c01e0000001,  // 3405  r6 = move r15  +1
    56'h08100140000000,  // 3406  r8 = move r10
    56'h08120080000000,  // 3407  r9 = move r4
    56'h081400c0000001,  // 3408  r10 = move r6  +1
    56'h70001800000001,  // 3409  return  +1
    // store_point
    56'h2406004000000d,  // 3410  r3 = multiply_short r0, r2  +13
    56'h2586180000030d,  // 3411  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 3412  r3 = move r3  +1
    56'h54000060002e90,  // 3413  result0 = store r3  +16
    56'h00000000000001,  // 3414  nop  +1
    56'h2400004000000d,  // 3415  r0 = multiply_short r0, r2  +13
    56'h2580000000030d,  // 3416  r0 = multiply_short r0, #1  +13
    56'h08000000000000,  // 3417  r0 = move r0
    56'h50000000002e90,  // 3418  loaded = load result0  +16
    56'h00000000000000,  // 3419  nop
    56'h16800000000001,  // 3420  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3421  f2 = test_zero r0  +2
    56'h44041040000300,  // 3422  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3423  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3424  report f2, 15
    56'h2400084000000d,  // 3425  r0 = multiply_short r1, r2  +13
    56'h2580000000030d,  // 3426  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 3427  r0 = move r0  +1
    56'h540000000032d0,  // 3428  result1 = store r0  +16
    56'h00000000000001,  // 3429  nop  +1
    56'h2400084000000d,  // 3430  r0 = multiply_short r1, r2  +13
    56'h2580000000030d,  // 3431  r0 = multiply_short r0, #1  +13
    56'h08000000000000,  // 3432  r0 = move r0
    56'h500000000032d0,  // 3433  loaded = load result1  +16
    56'h00000000000000,  // 3434  nop
    56'h16800000000001,  // 3435  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3436  f2 = test_zero r0  +2
    56'h44041040000300,  // 3437  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3438  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3439  report f2, 15
    56'h6c001800022e41,  // 3440  call _modulo_p  +1
    56'h080000a0000000,  // 3441  r0 = move r5
    56'h50000000020010,  // 3442  loaded = load p  +16
    56'h00000000000000,  // 3443  nop
    56'h0a820000000000,  // 3444  r1 = move loaded
    56'h50000000002e90,  // 3445  loaded = load result0  +16
    56'h00000000000000,  // 3446  nop
    56'h0a840000000000,  // 3447  r2 = move loaded
    56'h500000000032d0,  // 3448  loaded = load result1  +16
    56'h24081000000000,  // 3449  r4 = multiply_short r2, r0
    56'h0a840000000000,  // 3450  r2 = move loaded
    56'h14061020000000,  // 3451  r3 = subtract r2, r1
    56'h240a1000000000,  // 3452  r5 = multiply_short r2, r0
    56'h50000000024010,  // 3453  loaded = load a  +16
    56'h280c2080000000,  // 3454  r6 = square r4
    56'h0a8c0000000000   // 3455  r6 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions53)) u_instructions53 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[53])
  );

  localparam logic [3583:0] Instructions54 = {
    56'h280e28a0000000,  // 3456  r7 = square r5
    56'h24103000000000,  // 3457  r8 = multiply_short r6, r0
    56'h50000000024810,  // 3458  loaded = load b  +16
    56'h180c3100000000,  // 3459  r6 = add_modular r6, r8
    56'h0a880000000000,  // 3460  r4 = move loaded
    56'h24003080000000,  // 3461  r0 = multiply_short r6, r4
    56'h24022000000000,  // 3462  r1 = multiply_short r4, r0
    56'h34060060000000,  // 3463  f3 = test_negative r3
    56'h14001020000000,  // 3464  r0 = subtract r2, r1
    56'h380400a0000000,  // 3465  f2 = test_zero r5
    56'h34080000000001,  // 3466  f4 = test_negative r0  +1
    56'h440410400000c7,  // 3467  f2 = logic f2, f2, 3  +7
    56'h18000020000001,  // 3468  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 3469  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 3470  f5 = test_zero r0  +2
    56'h44062860000200,  // 3471  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3472  f3 = logic f3, f4, 8
    56'h44041840000200,  // 3473  f2 = logic f3, f2, 8
    56'h44041040000300,  // 3474  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3475  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3476  report f2, 15
    56'h70002000000001,  // 3477  return  +1
    // _respond
    56'h6c00200002bf41,  // 3478  call modulo_n  +1
    56'h08000020000000,  // 3479  r0 = move r1
    56'h08020040000000,  // 3480  r1 = move r2
    56'h081c0000000000,  // 3481  r14 = move r0
    56'h080a0020000001,  // 3482  r5 = move r1  +1
    56'h6c00200002c2c1,  // 3483  call cut_digest  +1
    56'h08040080000000,  // 3484  r2 = move r4
    56'h0b080000000000,  // 3485  r4 = move random
    56'h098800000007c0,  // 3486  r4 = move constant[31]
    56'h24082000000000,  // 3487  r4 = multiply_short r4, r0
    56'h240a200000000c,  // 3488  r5 = multiply_short r4, r0  +12
    56'h38020080000002,  // 3489  f1 = test_zero r4  +2
    56'h08882002000000,  // 3490  r4 = move f1 ? r0 : r4
    56'h50000000009f90,  // 3491  loaded = load nonce_x  +16
    56'h24082060000000,  // 3492  r4 = multiply_short r4, r3
    56'h0a860000000000,  // 3493  r3 = move loaded
    56'h240c2040000000,  // 3494  r6 = multiply_short r4, r2
    56'h240e1800000000,  // 3495  r7 = multiply_short r3, r0
    56'h09840000000000,  // 3496  r2 = move #0
    56'h24062040000000,  // 3497  r3 = multiply_short r4, r2
    56'h098600000007ca,  // 3498  r3 = move constant[31]  +10
    56'h240630e0000000,  // 3499  r3 = multiply_short r6, r7
    56'h24061800000000,  // 3500  r3 = multiply_short r3, r0
    56'h240c180000000b,  // 3501  r6 = multiply_short r3, r0  +11
    56'h24101800000000,  // 3502  r8 = multiply_short r3, r0
    56'h50000000005b8e,  // 3503  loaded = load blinded_key  +14
    56'h240a40a0000000,  // 3504  r5 = multiply_short r8, r5
    56'h0a8a0000000000,  // 3505  r5 = move loaded
    56'h50000000005f4a,  // 3506  loaded = load blinded_key, 15  +10
    56'h24062900000000,  // 3507  r3 = multiply_short r5, r8
    56'h0a900000000001,  // 3508  r8 = move loaded  +1
    56'h240840a0000002,  // 3509  r4 = multiply_short r8, r5  +2
    56'h24083060000007,  // 3510  r4 = multiply_short r6, r3  +7
    56'h18062060000002,  // 3511  r3 = add_modular r4, r3  +2
    56'h18061880000000,  // 3512  r3 = add_modular r3, r4
    56'h5000000000394e,  // 3513  loaded = load blinded  +14
    56'h5c040020008340,  // 3514  c2 = count_from r1, 525
    56'h0a820000000000,  // 3515  r1 = move loaded
    56'h50000000003d0a,  // 3516  loaded = load blinded, 15  +10
    56'h240208c0000000,  // 3517  r1 = multiply_short r1, r6
    56'h0a820000000001,  // 3518  r1 = move loaded  +1
    56'h2404088000000a   // 3519  r2 = multiply_short r1, r4  +10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions54)) u_instructions54 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[54])
  );

  localparam logic [2631:0] Instructions55 = {
    56'h18021020000002,  // 3520  r1 = add_modular r2, r1  +2
    56'h18020840000001,  // 3521  r1 = add_modular r1, r2  +1
    56'h30000020000000,  // 3522  divider = divide r0, r1
    56'h00000000000004,  // 3523  nop  +4
    56'h600010600370c1,  // 3524  loop c2 to 3523  +1
    56'h00000000000000,  // 3525  nop
    56'h04000000000000,  // 3526  r0 = quotient divider
    56'h25803800000300,  // 3527  r0 = multiply_short r7, #1
    56'h2400180000000c,  // 3528  r0 = multiply_short r3, r0  +12
    56'h08000000000000,  // 3529  r0 = move r0
    56'h25820000000300,  // 3530  r1 = multiply_short r0, #1
    56'h54000000002e90,  // 3531  result0 = store r0  +16
    56'h08000020000001,  // 3532  r0 = move r1  +1
    56'h540000000032d0,  // 3533  result1 = store r0  +16
    56'h00000000000001,  // 3534  nop  +1
    56'h70001800000001,  // 3535  return  +1
    // _begin_mac
    56'h58040000001000,  // 3536  c2 = count 64
    56'h7800146002a002,  // 3537  sha2_inner_key c2, mac_key  +2
    56'h50000000002e40,  // 3538  loaded = load operand6
    56'h00000000000000,  // 3539  nop
    56'h5e840000001002,  // 3540  c2 = count_from loaded, 64  +2
    56'h7800142002b002,  // 3541  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3542  return  +1
    // _update_key
    56'h58040000001000,  // 3543  c2 = count 64
    56'h780014a0031502,  // 3544  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3545  c2 = count 64
    56'h7800148002a002,  // 3546  sha2_outer_key c2, mac_key  +2
    56'h50000000002e40,  // 3547  loaded = load operand6
    56'h00000000000000,  // 3548  nop
    56'h5e840000001002,  // 3549  c2 = count_from loaded, 64  +2
    56'h78001420031502,  // 3550  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3551  c2 = count 64
    56'h780014a002a002,  // 3552  mac_key = sha2_finish c2  +2
    56'h6c0010000378c1,  // 3553  call _update_value  +1
    56'h70001800000001,  // 3554  return  +1
    // _update_value
    56'h6c000800037401,  // 3555  call _begin_mac  +1
    56'h58040000001000,  // 3556  c2 = count 64
    56'h780014a0031502,  // 3557  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3558  c2 = count 64
    56'h7800148002a002,  // 3559  sha2_outer_key c2, mac_key  +2
    56'h50000000002e40,  // 3560  loaded = load operand6
    56'h00000000000000,  // 3561  nop
    56'h5e840000001002,  // 3562  c2 = count_from loaded, 64  +2
    56'h78001420031502,  // 3563  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3564  c2 = count 64
    56'h780014a002b002,  // 3565  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3566  return  +1
  };
  karat_rom_page #(.Width(56), .Words(47), .AddressBits(6), .Contents(Instructions55)) u_instructions55 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[55])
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
