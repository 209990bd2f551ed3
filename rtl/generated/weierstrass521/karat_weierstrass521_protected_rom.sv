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
    56'h6400000000c701,  //    0  jump zeroize  +1
    56'h6400000000c641,  //    1  jump abort  +1
    56'h6400000000ca41,  //    2  jump erase  +1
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
    56'h6400000000c341,  //   14  jump entropy_test  +1
    56'h6400000000c441,  //   15  jump ecdh_public  +1
    56'h6400000000c4c1,  //   16  jump ecdsa_public  +1
    56'h6400000000c541,  //   17  jump ecdh_generate  +1
    56'h6400000000c5c1,  //   18  jump ecdsa_generate  +1
    // point_mul
    56'h6c00080000cb81,  //   19  call point_mul  +1
    56'h7c000000000000,  //   20  halt
    // ecdsa_sign
    56'h6c00000000e9c1,  //   21  call given_digest  +1
    56'h6c00000000f141,  //   22  call sign  +1
    56'h7c000000000000,  //   23  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //   24  c1 = count 20
    56'h78000a2000002c,  //   25  random = seed c1  +44
    56'h6c00180000f381,  //   26  call scrub  +1
    56'h6c0000000102c1,  //   27  call _split_nonce  +1
    56'h6c0010000103c1,  //   28  call selected_is_scalar  +1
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
    56'h6c0000000108c1,  //   42  call multiple_of_n  +1
    56'h5000000000394f,  //   43  loaded = load blinded  +15
    56'h00000000000000,  //   44  nop
    56'h0a800000000001,  //   45  r0 = move loaded  +1
    56'h54000000003fcf,  //   46  witness = store r0  +15
    56'h50000000003d49,  //   47  loaded = load blinded, 16  +9
    56'h00000000000000,  //   48  nop
    56'h0a800000000001,  //   49  r0 = move loaded  +1
    56'h540000000043c9,  //   50  witness = store r0, 16  +9
    56'h00000000000001,  //   51  nop  +1
    56'h6c0000000108c1,  //   52  call multiple_of_n  +1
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
    56'h6c00180000f381,  //   73  call scrub  +1
    56'h58020000001a00,  //   74  c1 = count 104
    56'h78000b4000e502,  //   75  blinded = add_shares c1  +2
    56'h09800000000000,  //   76  r0 = move #0
    56'h09820000000000,  //   77  r1 = move #0
    56'h54000000000010,  //   78  nonce = store r0  +16
    56'h54000020000450,  //   79  nonce_share = store r1  +16
    56'h00000000000001,  //   80  nop  +1
    56'h6c00000000e9c1,  //   81  call given_digest  +1
    56'h6c000800011401,  //   82  call _sign  +1
    56'h44020800000300,  //   83  f1 = logic f1, 12
    56'h440208200000c0,  //   84  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   85  report f1, 7
    56'h7c000000000000,  //   86  halt
    // ecdsa_verify
    56'h740000000001c0,  //   87  report 7
    56'h6c00000000e9c1,  //   88  call given_digest  +1
    56'h6c000000012741,  //   89  call _decide  +1
    56'h44021000000300,  //   90  f1 = logic f2, 12
    56'h6c000000012741,  //   91  call _decide  +1
    56'h44041000000300,  //   92  f2 = logic f2, 12
    56'h44040840000180,  //   93  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   94  f2 = logic f2, f2, 3
    56'h44041040000300,  //   95  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   96  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   97  report f2, 15
    56'h74000022000040,  //   98  report f1, 1
    56'h7c000000000000,  //   99  halt
    // hash
    56'h6c0000000163c1,  //  100  call absorb_message  +1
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
    56'h6c00000000e9c1,  //  272  call given_digest  +1
    56'h6c000000016a41,  //  273  call sign_deterministically  +1
    56'h7c000000000000,  //  274  halt
    // ecdsa_sign_message
    56'h6c001000018b01,  //  275  call hashed_message  +1
    56'h6c00000000f141,  //  276  call sign  +1
    56'h7c000000000000,  //  277  halt
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  278  c1 = count 20
    56'h78000a2000002c,  //  279  random = seed c1  +44
    56'h6c00180000f381,  //  280  call scrub  +1
    56'h6c0000000102c1,  //  281  call _split_nonce  +1
    56'h6c0010000103c1,  //  282  call selected_is_scalar  +1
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
    56'h6c000000019a81,  //  296  call multiple_of_n  +1
    56'h5000000000394f,  //  297  loaded = load blinded  +15
    56'h00000000000000,  //  298  nop
    56'h0a800000000001,  //  299  r0 = move loaded  +1
    56'h54000000003fcf,  //  300  witness = store r0  +15
    56'h50000000003d49,  //  301  loaded = load blinded, 16  +9
    56'h00000000000000,  //  302  nop
    56'h0a800000000001,  //  303  r0 = move loaded  +1
    56'h540000000043c9,  //  304  witness = store r0, 16  +9
    56'h00000000000001,  //  305  nop  +1
    56'h6c000000019a81,  //  306  call multiple_of_n  +1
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
    56'h6c00180000f381,  //  327  call scrub  +1
    56'h58020000001a00,  //  328  c1 = count 104
    56'h78000b4000e502,  //  329  blinded = add_shares c1  +2
    56'h09800000000000,  //  330  r0 = move #0
    56'h09820000000000,  //  331  r1 = move #0
    56'h54000000000010,  //  332  nonce = store r0  +16
    56'h54000020000450,  //  333  nonce_share = store r1  +16
    56'h00000000000001,  //  334  nop  +1
    56'h6c001000018b01,  //  335  call hashed_message  +1
    56'h6c000800011401,  //  336  call _sign  +1
    56'h44020800000300,  //  337  f1 = logic f1, 12
    56'h440208200000c0,  //  338  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  339  report f1, 7
    56'h7c000000000000,  //  340  halt
    // ecdsa_sign_message_deterministic
    56'h6c001000018b01,  //  341  call hashed_message  +1
    56'h6c000000016a41,  //  342  call sign_deterministically  +1
    56'h7c000000000000,  //  343  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  344  report 7
    56'h6c001000018b01,  //  345  call hashed_message  +1
    56'h6c000000012741,  //  346  call _decide  +1
    56'h44021000000300,  //  347  f1 = logic f2, 12
    56'h6c000000012741,  //  348  call _decide  +1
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
    56'h58020000000800,  //  597  c1 = count 32
    56'h78000ca0014202,  //  598  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  599  report 20
    56'h50000000005087,  //  600  loaded = load curve_digest  +7
    56'h00000000000000,  //  601  nop
    56'h0a800000000001,  //  602  r0 = move loaded  +1
    56'h15800000000041,  //  603  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  604  f1 = test_zero r0  +2
    56'h44020820000300,  //  605  f1 = logic f1, f1, 12
    56'h50000000005087,  //  606  loaded = load curve_digest  +7
    56'h00000000000000,  //  607  nop
    56'h0a800000000001,  //  608  r0 = move loaded  +1
    56'h15800000000041,  //  609  r0 = subtract r0, constant[1]  +1
    56'h38040000000002,  //  610  f2 = test_zero r0  +2
    56'h44041040000300,  //  611  f2 = logic f2, f2, 12
    56'h44040840000180,  //  612  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  613  f2 = logic f2, f2, 3
    56'h44041040000300,  //  614  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  615  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  616  report f2, 15
    56'h74000002004040,  //  617  report f1, 257
    56'h50000000005087,  //  618  loaded = load curve_digest  +7
    56'h00000000000000,  //  619  nop
    56'h0a800000000001,  //  620  r0 = move loaded  +1
    56'h15800000000081,  //  621  r0 = subtract r0, constant[2]  +1
    56'h38020000000002,  //  622  f1 = test_zero r0  +2
    56'h44020820000300,  //  623  f1 = logic f1, f1, 12
    56'h50000000005087,  //  624  loaded = load curve_digest  +7
    56'h00000000000000,  //  625  nop
    56'h0a800000000001,  //  626  r0 = move loaded  +1
    56'h15800000000081,  //  627  r0 = subtract r0, constant[2]  +1
    56'h38040000000002,  //  628  f2 = test_zero r0  +2
    56'h44041040000300,  //  629  f2 = logic f2, f2, 12
    56'h44040840000180,  //  630  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  631  f2 = logic f2, f2, 3
    56'h44041040000300,  //  632  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  633  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  634  report f2, 15
    56'h74000002008040,  //  635  report f1, 513
    56'h50000000005087,  //  636  loaded = load curve_digest  +7
    56'h00000000000000,  //  637  nop
    56'h0a800000000001,  //  638  r0 = move loaded  +1
    56'h158000000000c1   //  639  r0 = subtract r0, constant[3]  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h38020000000002,  //  640  f1 = test_zero r0  +2
    56'h44020820000300,  //  641  f1 = logic f1, f1, 12
    56'h50000000005087,  //  642  loaded = load curve_digest  +7
    56'h00000000000000,  //  643  nop
    56'h0a800000000001,  //  644  r0 = move loaded  +1
    56'h158000000000c1,  //  645  r0 = subtract r0, constant[3]  +1
    56'h38040000000002,  //  646  f2 = test_zero r0  +2
    56'h44041040000300,  //  647  f2 = logic f2, f2, 12
    56'h44040840000180,  //  648  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  649  f2 = logic f2, f2, 3
    56'h44041040000300,  //  650  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  651  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  652  report f2, 15
    56'h7400000200c040,  //  653  report f1, 769
    56'h50000000005087,  //  654  loaded = load curve_digest  +7
    56'h00000000000000,  //  655  nop
    56'h0a800000000001,  //  656  r0 = move loaded  +1
    56'h15800000000101,  //  657  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  658  f1 = test_zero r0  +2
    56'h44020820000300,  //  659  f1 = logic f1, f1, 12
    56'h50000000005087,  //  660  loaded = load curve_digest  +7
    56'h00000000000000,  //  661  nop
    56'h0a800000000001,  //  662  r0 = move loaded  +1
    56'h15800000000101,  //  663  r0 = subtract r0, constant[4]  +1
    56'h38040000000002,  //  664  f2 = test_zero r0  +2
    56'h44041040000300,  //  665  f2 = logic f2, f2, 12
    56'h44040840000180,  //  666  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  667  f2 = logic f2, f2, 3
    56'h44041040000300,  //  668  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  669  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  670  report f2, 15
    56'h74000002010040,  //  671  report f1, 1025
    56'h50000000005087,  //  672  loaded = load curve_digest  +7
    56'h00000000000000,  //  673  nop
    56'h0a800000000001,  //  674  r0 = move loaded  +1
    56'h15800000000141,  //  675  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  676  f1 = test_zero r0  +2
    56'h44020820000300,  //  677  f1 = logic f1, f1, 12
    56'h50000000005087,  //  678  loaded = load curve_digest  +7
    56'h00000000000000,  //  679  nop
    56'h0a800000000001,  //  680  r0 = move loaded  +1
    56'h15800000000141,  //  681  r0 = subtract r0, constant[5]  +1
    56'h38040000000002,  //  682  f2 = test_zero r0  +2
    56'h44041040000300,  //  683  f2 = logic f2, f2, 12
    56'h44040840000180,  //  684  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  685  f2 = logic f2, f2, 3
    56'h44041040000300,  //  686  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  687  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  688  report f2, 15
    56'h74000002014040,  //  689  report f1, 1281
    56'h50000000005087,  //  690  loaded = load curve_digest  +7
    56'h00000000000000,  //  691  nop
    56'h0a800000000001,  //  692  r0 = move loaded  +1
    56'h15800000000181,  //  693  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  694  f1 = test_zero r0  +2
    56'h44020820000300,  //  695  f1 = logic f1, f1, 12
    56'h50000000005087,  //  696  loaded = load curve_digest  +7
    56'h00000000000000,  //  697  nop
    56'h0a800000000001,  //  698  r0 = move loaded  +1
    56'h15800000000181,  //  699  r0 = subtract r0, constant[6]  +1
    56'h38040000000002,  //  700  f2 = test_zero r0  +2
    56'h44041040000300,  //  701  f2 = logic f2, f2, 12
    56'h44040840000180,  //  702  f2 = logic f1, f2, 6
    56'h440410400000c0   //  703  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h44041040000300,  //  704  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  705  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  706  report f2, 15
    56'h74000002018040,  //  707  report f1, 1537
    56'h50000000005087,  //  708  loaded = load curve_digest  +7
    56'h00000000000000,  //  709  nop
    56'h0a800000000001,  //  710  r0 = move loaded  +1
    56'h158000000001c1,  //  711  r0 = subtract r0, constant[7]  +1
    56'h38020000000002,  //  712  f1 = test_zero r0  +2
    56'h44020820000300,  //  713  f1 = logic f1, f1, 12
    56'h50000000005087,  //  714  loaded = load curve_digest  +7
    56'h00000000000000,  //  715  nop
    56'h0a800000000001,  //  716  r0 = move loaded  +1
    56'h158000000001c1,  //  717  r0 = subtract r0, constant[7]  +1
    56'h38040000000002,  //  718  f2 = test_zero r0  +2
    56'h44041040000300,  //  719  f2 = logic f2, f2, 12
    56'h44040840000180,  //  720  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  721  f2 = logic f2, f2, 3
    56'h44041040000300,  //  722  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  723  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  724  report f2, 15
    56'h7400000201c040,  //  725  report f1, 1793
    56'h50000000005087,  //  726  loaded = load curve_digest  +7
    56'h00000000000000,  //  727  nop
    56'h0a800000000001,  //  728  r0 = move loaded  +1
    56'h15800000000201,  //  729  r0 = subtract r0, constant[8]  +1
    56'h38020000000002,  //  730  f1 = test_zero r0  +2
    56'h44020820000300,  //  731  f1 = logic f1, f1, 12
    56'h50000000005087,  //  732  loaded = load curve_digest  +7
    56'h00000000000000,  //  733  nop
    56'h0a800000000001,  //  734  r0 = move loaded  +1
    56'h15800000000201,  //  735  r0 = subtract r0, constant[8]  +1
    56'h38040000000002,  //  736  f2 = test_zero r0  +2
    56'h44041040000300,  //  737  f2 = logic f2, f2, 12
    56'h44040840000180,  //  738  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  739  f2 = logic f2, f2, 3
    56'h44041040000300,  //  740  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  741  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  742  report f2, 15
    56'h74000002020040,  //  743  report f1, 2049
    56'h50000000005087,  //  744  loaded = load curve_digest  +7
    56'h00000000000000,  //  745  nop
    56'h0a800000000001,  //  746  r0 = move loaded  +1
    56'h15800000000241,  //  747  r0 = subtract r0, constant[9]  +1
    56'h38020000000002,  //  748  f1 = test_zero r0  +2
    56'h44020820000300,  //  749  f1 = logic f1, f1, 12
    56'h50000000005087,  //  750  loaded = load curve_digest  +7
    56'h00000000000000,  //  751  nop
    56'h0a800000000001,  //  752  r0 = move loaded  +1
    56'h15800000000241,  //  753  r0 = subtract r0, constant[9]  +1
    56'h38040000000002,  //  754  f2 = test_zero r0  +2
    56'h44041040000300,  //  755  f2 = logic f2, f2, 12
    56'h44040840000180,  //  756  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  757  f2 = logic f2, f2, 3
    56'h44041040000300,  //  758  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  759  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  760  report f2, 15
    56'h74000002024040,  //  761  report f1, 2305
    56'h50000000005087,  //  762  loaded = load curve_digest  +7
    56'h00000000000000,  //  763  nop
    56'h0a800000000001,  //  764  r0 = move loaded  +1
    56'h15800000000281,  //  765  r0 = subtract r0, constant[10]  +1
    56'h38020000000002,  //  766  f1 = test_zero r0  +2
    56'h44020820000300   //  767  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h50000000005087,  //  768  loaded = load curve_digest  +7
    56'h00000000000000,  //  769  nop
    56'h0a800000000001,  //  770  r0 = move loaded  +1
    56'h15800000000281,  //  771  r0 = subtract r0, constant[10]  +1
    56'h38040000000002,  //  772  f2 = test_zero r0  +2
    56'h44041040000300,  //  773  f2 = logic f2, f2, 12
    56'h44040840000180,  //  774  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  775  f2 = logic f2, f2, 3
    56'h44041040000300,  //  776  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  777  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  778  report f2, 15
    56'h74000002028040,  //  779  report f1, 2561
    56'h7c000000000000,  //  780  halt
    // entropy_test
    56'h58020000000100,  //  781  c1 = count 4
    56'h78000a40014a02,  //  782  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  783  report 1
    56'h7c000000000000,  //  784  halt
    // ecdh_public
    56'h6c00100001a5c1,  //  785  call _multiply_generator  +1
    56'h7c000000000000,  //  786  halt
    // ecdsa_public
    56'h6c00100001a5c1,  //  787  call _multiply_generator  +1
    56'h7c000000000000,  //  788  halt
    // ecdh_generate
    56'h6c00000001adc1,  //  789  call _generate_on_curve  +1
    56'h7c000000000000,  //  790  halt
    // ecdsa_generate
    56'h6c00000001adc1,  //  791  call _generate_on_curve  +1
    56'h7c000000000000,  //  792  halt
    // abort
    56'h6c00000001d981,  //  793  call clear_working_values  +1
    56'h74000000000140,  //  794  report 5
    56'h7c000000000000,  //  795  halt
    // zeroize
    56'h6c00000001d981,  //  796  call clear_working_values  +1
    56'h540000000018d0,  //  797  operand0 = store r0  +16
    56'h54000000001d10,  //  798  operand1 = store r0  +16
    56'h54000000002150,  //  799  operand2 = store r0  +16
    56'h54000000002590,  //  800  operand3 = store r0  +16
    56'h540000000029d0,  //  801  operand4 = store r0  +16
    56'h54000000002e00,  //  802  operand5 = store r0
    56'h54000000002e40,  //  803  operand6 = store r0
    56'h5400000000e010,  //  804  key = store r0  +16
    56'h5400000000e450,  //  805  key_share = store r0  +16
    56'h00000000000001,  //  806  nop  +1
    56'h74000000000180,  //  807  report 6
    56'h7c000000000000,  //  808  halt
    // erase
    56'h09800000000001,  //  809  r0 = move #0  +1
    56'h5400000000e010,  //  810  key = store r0  +16
    56'h5400000000e450,  //  811  key_share = store r0  +16
    56'h00000000000001,  //  812  nop  +1
    56'h7c000000000000,  //  813  halt
    // point_mul
    56'h58040000000500,  //  814  c2 = count 20
    56'h7800122000002c,  //  815  random = seed c2  +44
    56'h6c00180000f381,  //  816  call scrub  +1
    56'h58040000001100,  //  817  c2 = count 68
    56'h78001300038002,  //  818  key = refresh c2  +2
    56'h6c00180001f641,  //  819  call _selected_reaches_n  +1
    56'h44021000000300,  //  820  f1 = logic f2, 12
    56'h6800000200ce01,  //  821  skip to 824 unless f1  +1
    56'h740000000001c0,  //  822  report 7
    56'h7c000000000000,  //  823  halt
    56'h6c00200001fb41,  //  824  call _is_on_curve  +1
    56'h44021000000300,  //  825  f1 = logic f2, 12
    56'h6c00200001fb41,  //  826  call _is_on_curve  +1
    56'h44041000000300,  //  827  f2 = logic f2, 12
    56'h44040840000180,  //  828  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  829  f2 = logic f2, f2, 3
    56'h44041040000300,  //  830  f2 = logic f2, f2, 12
    56'h440410400000c0   //  831  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h740000040003c0,  //  832  report f2, 15
    56'h440208200000c0,  //  833  f1 = logic f1, f1, 3
    56'h6800000200d141,  //  834  skip to 837 unless f1  +1
    56'h740000000001c0,  //  835  report 7
    56'h7c000000000000,  //  836  halt
    56'h50000000016800,  //  837  loaded = load checks_subgroup
    56'h00000000000000,  //  838  nop
    56'h0a800000000001,  //  839  r0 = move loaded  +1
    56'h38020000000002,  //  840  f1 = test_zero r0  +2
    56'h440208200000c0,  //  841  f1 = logic f1, f1, 3
    56'h50000000016800,  //  842  loaded = load checks_subgroup
    56'h00000000000000,  //  843  nop
    56'h0a800000000001,  //  844  r0 = move loaded  +1
    56'h38040000000002,  //  845  f2 = test_zero r0  +2
    56'h440410400000c0,  //  846  f2 = logic f2, f2, 3
    56'h44040840000180,  //  847  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  848  f2 = logic f2, f2, 3
    56'h44041040000300,  //  849  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  850  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  851  report f2, 15
    56'h6800000200d881,  //  852  skip to 866 unless f1  +1
    56'h6c002000020341,  //  853  call _has_order_n  +1
    56'h44021000000300,  //  854  f1 = logic f2, 12
    56'h6c002000020341,  //  855  call _has_order_n  +1
    56'h44041000000300,  //  856  f2 = logic f2, 12
    56'h44040840000180,  //  857  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  858  f2 = logic f2, f2, 3
    56'h44041040000300,  //  859  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  860  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  861  report f2, 15
    56'h440208200000c0,  //  862  f1 = logic f1, f1, 3
    56'h6800000200d881,  //  863  skip to 866 unless f1  +1
    56'h740000000001c0,  //  864  report 7
    56'h7c000000000000,  //  865  halt
    56'h58040000000900,  //  866  c2 = count 36
    56'h7800120000dc02,  //  867  factor = entropy c2  +2
    56'h6c001800020b01,  //  868  call multiple_of_n  +1
    56'h5000000000394f,  //  869  loaded = load blinded  +15
    56'h00000000000000,  //  870  nop
    56'h0a800000000001,  //  871  r0 = move loaded  +1
    56'h54000000003fcf,  //  872  witness = store r0  +15
    56'h50000000003d49,  //  873  loaded = load blinded, 16  +9
    56'h00000000000000,  //  874  nop
    56'h0a800000000001,  //  875  r0 = move loaded  +1
    56'h540000000043c9,  //  876  witness = store r0, 16  +9
    56'h00000000000001,  //  877  nop  +1
    56'h6c001800020b01,  //  878  call multiple_of_n  +1
    56'h5000000000394f,  //  879  loaded = load blinded  +15
    56'h00000000000000,  //  880  nop
    56'h0a800000000000,  //  881  r0 = move loaded
    56'h50000000003fcf,  //  882  loaded = load witness  +15
    56'h00000000000000,  //  883  nop
    56'h16800000000001,  //  884  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  885  f1 = test_zero r0  +2
    56'h44020820000300,  //  886  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  887  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  888  report f1, 15
    56'h50000000003d49,  //  889  loaded = load blinded, 16  +9
    56'h00000000000000,  //  890  nop
    56'h0a800000000000,  //  891  r0 = move loaded
    56'h500000000043c9,  //  892  loaded = load witness, 16  +9
    56'h00000000000000,  //  893  nop
    56'h16800000000001,  //  894  r0 = subtract r0, loaded  +1
    56'h38020000000002   //  895  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h44020820000300,  //  896  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  897  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  898  report f1, 15
    56'h6c00180000f381,  //  899  call scrub  +1
    56'h58040000001a00,  //  900  c2 = count 104
    56'h7800134000e502,  //  901  blinded = add_shares c2  +2
    56'h6c001800021641,  //  902  call _modulo_p  +1
    56'h080600a0000000,  //  903  r3 = move r5
    56'h0b020000000001,  //  904  r1 = move random  +1
    56'h2402086000000d,  //  905  r1 = multiply_short r1, r3  +13
    56'h38020020000002,  //  906  f1 = test_zero r1  +2
    56'h548008620052d0,  //  907  model_factor = store f1 ? r3 : r1  +16
    56'h500000000018d0,  //  908  loaded = load operand0  +16
    56'h00000000000000,  //  909  nop
    56'h0a820000000001,  //  910  r1 = move loaded  +1
    56'h240c0860000000,  //  911  r6 = multiply_short r1, r3
    56'h50000000001d10,  //  912  loaded = load operand1  +16
    56'h00000000000000,  //  913  nop
    56'h0a820000000001,  //  914  r1 = move loaded  +1
    56'h240e086000000d,  //  915  r7 = multiply_short r1, r3  +13
    56'h6c0018000219c1,  //  916  call _store  +1
    56'h6c001800021641,  //  917  call _modulo_p  +1
    56'h080000a0000000,  //  918  r0 = move r5
    56'h500000000018d0,  //  919  loaded = load operand0  +16
    56'h00000000000000,  //  920  nop
    56'h0a820000000001,  //  921  r1 = move loaded  +1
    56'h24020800000000,  //  922  r1 = multiply_short r1, r0
    56'h50000000001d10,  //  923  loaded = load operand1  +16
    56'h00000000000000,  //  924  nop
    56'h0a840000000001,  //  925  r2 = move loaded  +1
    56'h2404100000000d,  //  926  r2 = multiply_short r2, r0  +13
    56'h6c001800022041,  //  927  call _check  +1
    56'h6c002000022d81,  //  928  call _ladder  +1
    56'h08000000000000,  //  929  r0 = move r0
    56'h08020020000000,  //  930  r1 = move r1
    56'h08040040000000,  //  931  r2 = move r2
    56'h44020800000300,  //  932  f1 = logic f1, 12
    56'h6c002800025ec1,  //  933  call _release  +1
    56'h70000800000001,  //  934  return  +1
    // given_digest
    56'h50000000002e00,  //  935  loaded = load operand5
    56'h00000000000000,  //  936  nop
    56'h0a800000000001,  //  937  r0 = move loaded  +1
    56'h158000000002c1,  //  938  r0 = subtract r0, #66  +1
    56'h38020000000002,  //  939  f1 = test_zero r0  +2
    56'h50000000002e00,  //  940  loaded = load operand5
    56'h00000000000000,  //  941  nop
    56'h0a800000000001,  //  942  r0 = move loaded  +1
    56'h158000000002c1,  //  943  r0 = subtract r0, #66  +1
    56'h38040000000002,  //  944  f2 = test_zero r0  +2
    56'h44040840000180,  //  945  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  946  f2 = logic f2, f2, 3
    56'h44041040000300,  //  947  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  948  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  949  report f2, 15
    56'h440208200000c0,  //  950  f1 = logic f1, f1, 3
    56'h6800000200f101,  //  951  skip to 964 unless f1  +1
    56'h6c000800026101,  //  952  call _digest_misfits  +1
    56'h44021000000300,  //  953  f1 = logic f2, 12
    56'h6c000800026101,  //  954  call _digest_misfits  +1
    56'h44041000000300,  //  955  f2 = logic f2, 12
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
    56'h6800000200f101,  //  961  skip to 964 unless f1  +1
    56'h74000000000200,  //  962  report 8
    56'h7c000000000000,  //  963  halt
    56'h70000000000001,  //  964  return  +1
    // sign
    56'h58020000000500,  //  965  c1 = count 20
    56'h78000a2000002c,  //  966  random = seed c1  +44
    56'h6c00180000f381,  //  967  call scrub  +1
    56'h6c000800026bc1,  //  968  call _draw_nonce  +1
    56'h6c000800011401,  //  969  call _sign  +1
    56'h44020800000300,  //  970  f1 = logic f1, 12
    56'h440208200000c0,  //  971  f1 = logic f1, f1, 3
    56'h74000002000380,  //  972  report f1, 14
    56'h70000000000001,  //  973  return  +1
    // scrub
    56'h09800000000000,  //  974  r0 = move #0
    56'h09820000000000,  //  975  r1 = move #0
    56'h09840000000000,  //  976  r2 = move #0
    56'h09860000000000,  //  977  r3 = move #0
    56'h09880000000000,  //  978  r4 = move #0
    56'h098a0000000000,  //  979  r5 = move #0
    56'h098c0000000000,  //  980  r6 = move #0
    56'h098e0000000000,  //  981  r7 = move #0
    56'h09900000000000,  //  982  r8 = move #0
    56'h09920000000000,  //  983  r9 = move #0
    56'h09940000000000,  //  984  r10 = move #0
    56'h09960000000000,  //  985  r11 = move #0
    56'h09980000000000,  //  986  r12 = move #0
    56'h099a0000000000,  //  987  r13 = move #0
    56'h099c0000000000,  //  988  r14 = move #0
    56'h099e0000000000,  //  989  r15 = move #0
    56'h09a00000000000,  //  990  r16 = move #0
    56'h09a20000000000,  //  991  r17 = move #0
    56'h09a40000000000,  //  992  r18 = move #0
    56'h09a60000000000,  //  993  r19 = move #0
    56'h09a80000000000,  //  994  r20 = move #0
    56'h09aa0000000000,  //  995  r21 = move #0
    56'h09ac0000000000,  //  996  r22 = move #0
    56'h09ae0000000000,  //  997  r23 = move #0
    56'h09b00000000000,  //  998  r24 = move #0
    56'h09b20000000000,  //  999  r25 = move #0
    56'h09b40000000000,  // 1000  r26 = move #0
    56'h09b60000000000,  // 1001  r27 = move #0
    56'h09b80000000000,  // 1002  r28 = move #0
    56'h09ba0000000000,  // 1003  r29 = move #0
    56'h09bc0000000000,  // 1004  r30 = move #0
    56'h09be0000000000,  // 1005  r31 = move #0
    56'h44020000000000,  // 1006  f1 = logic
    56'h44040000000000,  // 1007  f2 = logic
    56'h44060000000000,  // 1008  f3 = logic
    56'h44080000000000,  // 1009  f4 = logic
    56'h440a0000000000,  // 1010  f5 = logic
    56'h440c0000000000,  // 1011  f6 = logic
    56'h440e0000000000,  // 1012  f7 = logic
    56'h44100000000000,  // 1013  f8 = logic
    56'h44120000000000,  // 1014  f9 = logic
    56'h44140000000000,  // 1015  f10 = logic
    56'h44160000000000,  // 1016  f11 = logic
    56'h44180000000000,  // 1017  f12 = logic
    56'h441a0000000000,  // 1018  f13 = logic
    56'h441c0000000000,  // 1019  f14 = logic
    56'h441e0000000000,  // 1020  f15 = logic
    56'h48000000000000,  // 1021  index = start_index
    56'h54000000003fd0,  // 1022  witness = store r0  +16
    56'h2c000000000000   // 1023  set_modulus r0, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h54000000004410,  // 1024  witness = store r0, 17  +16
    56'h00000000000001,  // 1025  nop  +1
    56'h50000000003fc0,  // 1026  loaded = load witness
    56'h00000000000000,  // 1027  nop
    56'h30000000000000,  // 1028  divider = divide r0, r0
    56'h04020000000000,  // 1029  r1 = quotient divider
    56'h20020000000000,  // 1030  r1 = multiply r0, r0
    56'h24020000000000,  // 1031  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1032  r1 = square r0  +12
    56'h0982000000000f,  // 1033  r1 = move #0  +15
    56'h70001800000001,  // 1034  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000001100,  // 1035  c1 = count 68
    56'h78000b20000002,  // 1036  nonce = split c1  +2
    56'h6c00180000f381,  // 1037  call scrub  +1
    56'h70000000000001,  // 1038  return  +1
    // selected_is_scalar
    56'h09800000000301,  // 1039  r0 = move #1  +1
    56'h54000000005710,  // 1040  bound = store r0  +16
    56'h00000000000001,  // 1041  nop  +1
    56'h09800000000300,  // 1042  r0 = move #1
    56'h50000000005710,  // 1043  loaded = load bound  +16
    56'h00000000000000,  // 1044  nop
    56'h16800000000001,  // 1045  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1046  f1 = test_zero r0  +2
    56'h44020820000300,  // 1047  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1048  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1049  report f1, 15
    56'h58040000001200,  // 1050  c2 = count 72
    56'h78001380015c02,  // 1051  bound = compare_shares c2  +2
    56'h400200000b6802,  // 1052  f1 = test_bit verdict  +2
    56'h44020820000300,  // 1053  f1 = logic f1, f1, 12
    56'h6c00180001f641,  // 1054  call _selected_reaches_n  +1
    56'h44041000000300,  // 1055  f2 = logic f2, 12
    56'h440410400000c0,  // 1056  f2 = logic f2, f2, 3
    56'h44020840000200,  // 1057  f1 = logic f1, f2, 8
    56'h70001000000001,  // 1058  return  +1
    // multiple_of_n
    56'h50000000012006,  // 1059  loaded = load n  +6
    56'h09800000000000,  // 1060  r0 = move #0
    56'h0a820000000000,  // 1061  r1 = move loaded
    56'h500000000121c6,  // 1062  loaded = load n, 7  +6
    56'h09840000000340,  // 1063  r2 = move constant[13]
    56'h0a860000000000,  // 1064  r3 = move loaded
    56'h50000000012382,  // 1065  loaded = load n, 14  +2
    56'h00000000000000,  // 1066  nop
    56'h0a880000000000,  // 1067  r4 = move loaded
    56'h50000000003706,  // 1068  loaded = load factor  +6
    56'h00000000000000,  // 1069  nop
    56'h0a8a0000000000,  // 1070  r5 = move loaded
    56'h500000000038c1,  // 1071  loaded = load factor, 7  +1
    56'h00000000000000,  // 1072  nop
    56'h0a8c0000000001,  // 1073  r6 = move loaded  +1
    56'h2c001040000000,  // 1074  set_modulus r2, r2
    56'h240208a0000000,  // 1075  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1076  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1077  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1078  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 1079  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1080  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 1081  blinded = store r1  +14
    56'h00000000000001,  // 1082  nop  +1
    56'h50000000003b07,  // 1083  loaded = load blinded, 7  +7
    56'h240220c0000000,  // 1084  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 1085  r1 = move loaded  +1
    56'h18000800000001,  // 1086  r0 = add_modular r1, r0  +1
    56'h18000040000001   // 1087  r0 = add_modular r0, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h54000000003b0e,  // 1088  blinded = store r0, 7  +14
    56'h00000000000001,  // 1089  nop  +1
    56'h50000000003cc7,  // 1090  loaded = load blinded, 14  +7
    56'h00000000000000,  // 1091  nop
    56'h0a800000000001,  // 1092  r0 = move loaded  +1
    56'h18000060000001,  // 1093  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1094  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 1095  blinded = store r0, 14  +10
    56'h00000000000001,  // 1096  nop  +1
    56'h50000000003e83,  // 1097  loaded = load blinded, 21  +3
    56'h00000000000000,  // 1098  nop
    56'h0a800000000001,  // 1099  r0 = move loaded  +1
    56'h18000020000001,  // 1100  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 1101  blinded = store r0, 21  +4
    56'h00000000000001,  // 1102  nop  +1
    56'h70000000000001,  // 1103  return  +1
    // _sign
    56'h58040000001100,  // 1104  c2 = count 68
    56'h78001300038002,  // 1105  key = refresh c2  +2
    56'h6c0010000103c1,  // 1106  call selected_is_scalar  +1
    56'h44020800000300,  // 1107  f1 = logic f1, 12
    56'h440208200000c0,  // 1108  f1 = logic f1, f1, 3
    56'h68000002011601,  // 1109  skip to 1112 unless f1  +1
    56'h740000000001c0,  // 1110  report 7
    56'h7c000000000000,  // 1111  halt
    56'h58040000000900,  // 1112  c2 = count 36
    56'h7800120000dc02,  // 1113  factor = entropy c2  +2
    56'h6c001000027f01,  // 1114  call multiple_of_n  +1
    56'h50000000005b8f,  // 1115  loaded = load blinded_key  +15
    56'h00000000000000,  // 1116  nop
    56'h0a800000000001,  // 1117  r0 = move loaded  +1
    56'h54000000003fcf,  // 1118  witness = store r0  +15
    56'h50000000005f89,  // 1119  loaded = load blinded_key, 16  +9
    56'h00000000000000,  // 1120  nop
    56'h0a800000000001,  // 1121  r0 = move loaded  +1
    56'h540000000043c9,  // 1122  witness = store r0, 16  +9
    56'h00000000000001,  // 1123  nop  +1
    56'h6c001000027f01,  // 1124  call multiple_of_n  +1
    56'h50000000005b8f,  // 1125  loaded = load blinded_key  +15
    56'h00000000000000,  // 1126  nop
    56'h0a800000000000,  // 1127  r0 = move loaded
    56'h50000000003fcf,  // 1128  loaded = load witness  +15
    56'h00000000000000,  // 1129  nop
    56'h16800000000001,  // 1130  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1131  f1 = test_zero r0  +2
    56'h44020820000300,  // 1132  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1133  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1134  report f1, 15
    56'h50000000005f89,  // 1135  loaded = load blinded_key, 16  +9
    56'h00000000000000,  // 1136  nop
    56'h0a800000000000,  // 1137  r0 = move loaded
    56'h500000000043c9,  // 1138  loaded = load witness, 16  +9
    56'h00000000000000,  // 1139  nop
    56'h16800000000001,  // 1140  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1141  f1 = test_zero r0  +2
    56'h44020820000300,  // 1142  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1143  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1144  report f1, 15
    56'h6c00180000f381,  // 1145  call scrub  +1
    56'h58040000001a00,  // 1146  c2 = count 104
    56'h78001340016e02,  // 1147  blinded_key = add_shares c2  +2
    56'h6c001800021641,  // 1148  call _modulo_p  +1
    56'h080600a0000000,  // 1149  r3 = move r5
    56'h0b020000000001,  // 1150  r1 = move random  +1
    56'h2402086000000d   // 1151  r1 = multiply_short r1, r3  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h38020020000002,  // 1152  f1 = test_zero r1  +2
    56'h548008620052d0,  // 1153  model_factor = store f1 ? r3 : r1  +16
    56'h50000000015010,  // 1154  loaded = load gx  +16
    56'h00000000000000,  // 1155  nop
    56'h0a820000000001,  // 1156  r1 = move loaded  +1
    56'h240c0860000000,  // 1157  r6 = multiply_short r1, r3
    56'h50000000015810,  // 1158  loaded = load gy  +16
    56'h00000000000000,  // 1159  nop
    56'h0a820000000001,  // 1160  r1 = move loaded  +1
    56'h240e086000000d,  // 1161  r7 = multiply_short r1, r3  +13
    56'h6c0018000219c1,  // 1162  call _store  +1
    56'h6c001800021641,  // 1163  call _modulo_p  +1
    56'h080000a0000000,  // 1164  r0 = move r5
    56'h50000000015010,  // 1165  loaded = load gx  +16
    56'h00000000000000,  // 1166  nop
    56'h0a820000000001,  // 1167  r1 = move loaded  +1
    56'h24020800000000,  // 1168  r1 = multiply_short r1, r0
    56'h50000000015810,  // 1169  loaded = load gy  +16
    56'h00000000000000,  // 1170  nop
    56'h0a840000000001,  // 1171  r2 = move loaded  +1
    56'h2404100000000d,  // 1172  r2 = multiply_short r2, r0  +13
    56'h6c001800022041,  // 1173  call _check  +1
    56'h6c002000022d81,  // 1174  call _ladder  +1
    56'h08000000000000,  // 1175  r0 = move r0
    56'h08020020000000,  // 1176  r1 = move r1
    56'h08040040000001,  // 1177  r2 = move r2  +1
    56'h6c001000028a41,  // 1178  call _finish  +1
    56'h44021000000300,  // 1179  f1 = logic f2, 12
    56'h70000800000001,  // 1180  return  +1
    // _decide
    56'h50000000002150,  // 1181  loaded = load operand2  +16
    56'h00000000000000,  // 1182  nop
    56'h0a800000000000,  // 1183  r0 = move loaded
    56'h50000000002590,  // 1184  loaded = load operand3  +16
    56'h08020000000000,  // 1185  r1 = move r0
    56'h0a960000000001,  // 1186  r11 = move loaded  +1
    56'h6c00080002a441,  // 1187  call _require_scalar  +1
    56'h08020160000001,  // 1188  r1 = move r11  +1
    56'h6c00080002a441,  // 1189  call _require_scalar  +1
    56'h6c00200002a741,  // 1190  call modulo_n  +1
    56'h08180020000000,  // 1191  r12 = move r1
    56'h081a0040000000,  // 1192  r13 = move r2
    56'h081c0180000000,  // 1193  r14 = move r12
    56'h080a01a0000001,  // 1194  r5 = move r13  +1
    56'h6c00200002aac1,  // 1195  call cut_digest  +1
    56'h08060060000000,  // 1196  r3 = move r3
    56'h08080080000000,  // 1197  r4 = move r4
    56'h240a5980000000,  // 1198  r5 = multiply_short r11, r12
    56'h5c0201a000834c,  // 1199  c1 = count_from r13, 525  +12
    56'h240a20a000000d,  // 1200  r5 = multiply_short r4, r5  +13
    56'h300060a0000000,  // 1201  divider = divide r12, r5
    56'h00000000000004,  // 1202  nop  +4
    56'h60000860012c81,  // 1203  loop c1 to 1202  +1
    56'h00000000000000,  // 1204  nop
    56'h04000000000000,  // 1205  r0 = quotient divider
    56'h24060180000000,  // 1206  r3 = multiply_short r0, r12
    56'h2406180000000c,  // 1207  r3 = multiply_short r3, r0  +12
    56'h24062060000000,  // 1208  r3 = multiply_short r4, r3
    56'h25aa180000030c,  // 1209  r21 = multiply_short r3, #1  +12
    56'h2400180000000d,  // 1210  r0 = multiply_short r3, r0  +13
    56'h25ac000000030d,  // 1211  r22 = multiply_short r0, #1  +13
    56'h6c001800021641,  // 1212  call _modulo_p  +1
    56'h081800a0000001,  // 1213  r12 = move r5  +1
    56'h6c00080002b2c1,  // 1214  call given_point  +1
    56'h380402a0000000   // 1215  f2 = test_zero r21
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h080c02a0000001,  // 1216  r6 = move r21  +1
    56'h6c00080002c201,  // 1217  call _recode_first  +1
    56'h44061800000300,  // 1218  f3 = logic f3, 12
    56'h44082000000300,  // 1219  f4 = logic f4, 12
    56'h080c02c0000001,  // 1220  r6 = move r22  +1
    56'h6c00080002c601,  // 1221  call _recode_second  +1
    56'h440a2800000300,  // 1222  f5 = logic f5, 12
    56'h440c3000000300,  // 1223  f6 = logic f6, 12
    56'h6c001800021641,  // 1224  call _modulo_p  +1
    56'h080000a0000000,  // 1225  r0 = move r5
    56'h50000000014010,  // 1226  loaded = load a  +16
    56'h00000000000000,  // 1227  nop
    56'h0a860000000001,  // 1228  r3 = move loaded  +1
    56'h24101800000000,  // 1229  r8 = multiply_short r3, r0
    56'h50000000015010,  // 1230  loaded = load gx  +16
    56'h08120100000000,  // 1231  r9 = move r8
    56'h0a860000000001,  // 1232  r3 = move loaded  +1
    56'h24141800000000,  // 1233  r10 = multiply_short r3, r0
    56'h50000000015810,  // 1234  loaded = load gy  +16
    56'h00000000000000,  // 1235  nop
    56'h0a860000000001,  // 1236  r3 = move loaded  +1
    56'h24161800000000,  // 1237  r11 = multiply_short r3, r0
    56'h500000000018d0,  // 1238  loaded = load operand0  +16
    56'h00000000000000,  // 1239  nop
    56'h0a860000000001,  // 1240  r3 = move loaded  +1
    56'h24181800000000,  // 1241  r12 = multiply_short r3, r0
    56'h50000000001d10,  // 1242  loaded = load operand1  +16
    56'h00000000000000,  // 1243  nop
    56'h0a860000000001,  // 1244  r3 = move loaded  +1
    56'h241a180000000d,  // 1245  r13 = multiply_short r3, r0  +13
    56'h6c00080002ca01,  // 1246  call ladder_start  +1
    56'h081c00c0000000,  // 1247  r14 = move r6
    56'h081e0060000000,  // 1248  r15 = move r3
    56'h08200080000000,  // 1249  r16 = move r4
    56'h082200a0000000,  // 1250  r17 = move r5
    56'h082400e0000000,  // 1251  r18 = move r7
    56'h08180000000000,  // 1252  r12 = move r0
    56'h08140180000000,  // 1253  r10 = move r12
    56'h081601a0000000,  // 1254  r11 = move r13
    56'h08120100000001,  // 1255  r9 = move r8  +1
    56'h6c00080002ca01,  // 1256  call ladder_start  +1
    56'h080600c0000000,  // 1257  r3 = move r6
    56'h08080060000000,  // 1258  r4 = move r3
    56'h080a0080000000,  // 1259  r5 = move r4
    56'h080c00a0000000,  // 1260  r6 = move r5
    56'h080000e0000000,  // 1261  r0 = move r7
    56'h080e0000000000,  // 1262  r7 = move r0
    56'h50000000013800,  // 1263  loaded = load n_top_bit
    56'h441000000003c0,  // 1264  f8 = logic 15
    56'h0a900000000000,  // 1265  r8 = move loaded
    56'h440e00000003c0,  // 1266  f7 = logic 15
    56'h5c0201000083c0,  // 1267  c1 = count_from r8, 527
    56'h081001c0000000,  // 1268  r8 = move r14
    56'h081201e0000000,  // 1269  r9 = move r15
    56'h08140200000000,  // 1270  r10 = move r16
    56'h08160220000000,  // 1271  r11 = move r17
    56'h08180240000000,  // 1272  r12 = move r18
    56'h081a0180000001,  // 1273  r13 = move r12  +1
    56'h401208000c4040,  // 1274  f9 = test_bit c1, bits0, 1
    56'h401608000cc841,  // 1275  f11 = test_bit c1, bits1, 1  +1
    56'h44144900000180,  // 1276  f10 = logic f9, f8, 6
    56'h089c4914000000,  // 1277  r14 = move f10 ? r8 : r9
    56'h089e5954000000,  // 1278  r15 = move f10 ? r10 : r11
    56'h24227180000000   // 1279  r17 = multiply_short r14, r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h08a05174000000,  // 1280  r16 = move f10 ? r11 : r10
    56'h441858e0000180,  // 1281  f12 = logic f11, f7, 6
    56'h241c81e0000000,  // 1282  r14 = multiply_short r16, r15
    56'h08a028d8000000,  // 1283  r16 = move f12 ? r6 : r5
    56'h440e5800000300,  // 1284  f7 = logic f11, 12
    56'h282a79e0000000,  // 1285  r21 = square r15
    56'h08a22078000000,  // 1286  r17 = move f12 ? r3 : r4
    56'h08a430b8000000,  // 1287  r18 = move f12 ? r5 : r6
    56'h242c8800000001,  // 1288  r22 = multiply_short r17, r0  +1
    56'h08a01898000000,  // 1289  r16 = move f12 ? r4 : r3
    56'h24208240000000,  // 1290  r16 = multiply_short r16, r18
    56'h1c268220000000,  // 1291  r19 = subtract_modular r16, r17
    56'h08a04134000000,  // 1292  r16 = move f10 ? r9 : r8
    56'h24308000000000,  // 1293  r24 = multiply_short r16, r0
    56'h1c2881c0000000,  // 1294  r20 = subtract_modular r16, r14
    56'h1c2089c0000000,  // 1295  r16 = subtract_modular r17, r14
    56'h24348180000000,  // 1296  r26 = multiply_short r16, r12
    56'h182c8220000001,  // 1297  r22 = add_modular r16, r17  +1
    56'h243481c0000000,  // 1298  r26 = multiply_short r16, r14
    56'h1c2eb2a0000000,  // 1299  r23 = subtract_modular r22, r21
    56'h44104800000300,  // 1300  f8 = logic f9, 12
    56'h24248a00000001,  // 1301  r18 = multiply_short r17, r16  +1
    56'h1c22b200000000,  // 1302  r17 = subtract_modular r22, r16
    56'h281c9240000000,  // 1303  r14 = square r18
    56'h18308ac0000000,  // 1304  r24 = add_modular r17, r22
    56'h1c32c200000000,  // 1305  r25 = subtract_modular r24, r16
    56'h24328a00000001,  // 1306  r25 = multiply_short r17, r16  +1
    56'h1c24d1c0000000,  // 1307  r18 = subtract_modular r26, r14
    56'h24223a40000002,  // 1308  r17 = multiply_short r7, r18  +2
    56'h2420aa40000002,  // 1309  r16 = multiply_short r21, r18  +2
    56'h2410a9c0000001,  // 1310  r8 = multiply_short r21, r14  +1
    56'h1c30c1c0000000,  // 1311  r24 = subtract_modular r24, r14
    56'h24207320000002,  // 1312  r16 = multiply_short r14, r25  +2
    56'h242ab220000002,  // 1313  r21 = multiply_short r22, r17  +2
    56'h24067200000001,  // 1314  r3 = multiply_short r14, r16  +1
    56'h181e9200000000,  // 1315  r15 = add_modular r18, r16
    56'h242069e0000000,  // 1316  r16 = multiply_short r13, r15
    56'h1820d200000000,  // 1317  r16 = add_modular r26, r16
    56'h181241e0000000,  // 1318  r9 = add_modular r8, r15
    56'h241482a0000001,  // 1319  r10 = multiply_short r16, r21  +1
    56'h1824ca00000000,  // 1320  r18 = add_modular r25, r16
    56'h241cb9e0000001,  // 1321  r14 = multiply_short r23, r15  +1
    56'h181caa00000000,  // 1322  r14 = add_modular r21, r16
    56'h240a91c0000001,  // 1323  r5 = multiply_short r18, r14  +1
    56'h180819c0000000,  // 1324  r4 = add_modular r3, r14
    56'h241cc1c0000002,  // 1325  r14 = multiply_short r24, r14  +2
    56'h280071c0000002,  // 1326  r0 = square r14  +2
    56'h240e8a60000001,  // 1327  r7 = multiply_short r17, r19  +1
    56'h18167140000000,  // 1328  r11 = add_modular r14, r10
    56'h281879e0000004,  // 1329  r12 = square r15  +4
    56'h180c70a0000000,  // 1330  r6 = add_modular r14, r5
    56'h241a8280000000,  // 1331  r13 = multiply_short r16, r20
    56'h60000820013e81,  // 1332  loop c1 to 1274  +1
    56'h0000000000000a,  // 1333  nop  +10
    56'h441041000000c0,  // 1334  f8 = logic f8, f8, 3
    56'h08904130000000,  // 1335  r8 = move f8 ? r9 : r8
    56'h08925170000000,  // 1336  r9 = move f8 ? r11 : r10
    56'h440e38e00000c0,  // 1337  f7 = logic f7, f7, 3
    56'h088a188e000000,  // 1338  r5 = move f7 ? r4 : r3
    56'h088c28ce000000,  // 1339  r6 = move f7 ? r6 : r5
    56'h50000000011010,  // 1340  loaded = load p_r_squared  +16
    56'h00000000000000,  // 1341  nop
    56'h0a940000000000,  // 1342  r10 = move loaded
    56'h50000000011800   // 1343  loaded = load p_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h08080140000000,  // 1344  r4 = move r10
    56'h0a960000000000,  // 1345  r11 = move loaded
    56'h50000000015010,  // 1346  loaded = load gx  +16
    56'h08180160000000,  // 1347  r12 = move r11
    56'h0a800000000000,  // 1348  r0 = move loaded
    56'h081a01a0000000,  // 1349  r13 = move r13
    56'h241c0140000000,  // 1350  r14 = multiply_short r0, r10
    56'h50000000015810,  // 1351  loaded = load gy  +16
    56'h44061800000300,  // 1352  f3 = logic f3, 12
    56'h0a800000000000,  // 1353  r0 = move loaded
    56'h44082000000300,  // 1354  f4 = logic f4, 12
    56'h241e0140000000,  // 1355  r15 = multiply_short r0, r10
    56'h500000000018d0,  // 1356  loaded = load operand0  +16
    56'h00000000000000,  // 1357  nop
    56'h0a800000000001,  // 1358  r0 = move loaded  +1
    56'h24200140000000,  // 1359  r16 = multiply_short r0, r10
    56'h50000000001d10,  // 1360  loaded = load operand1  +16
    56'h00000000000000,  // 1361  nop
    56'h0a800000000001,  // 1362  r0 = move loaded  +1
    56'h2422014000000d,  // 1363  r17 = multiply_short r0, r10  +13
    56'h6c00080002ce81,  // 1364  call _affine  +1
    56'h082a0000000000,  // 1365  r21 = move r0
    56'h082c0060000000,  // 1366  r22 = move r3
    56'h08080140000000,  // 1367  r4 = move r10
    56'h08180160000000,  // 1368  r12 = move r11
    56'h081000a0000000,  // 1369  r8 = move r5
    56'h081200c0000000,  // 1370  r9 = move r6
    56'h081a00e0000000,  // 1371  r13 = move r7
    56'h081c0200000000,  // 1372  r14 = move r16
    56'h081e0220000000,  // 1373  r15 = move r17
    56'h44062800000300,  // 1374  f3 = logic f5, 12
    56'h44083000000300,  // 1375  f4 = logic f6, 12
    56'h6c00080002ce81,  // 1376  call _affine  +1
    56'h08000000000000,  // 1377  r0 = move r0
    56'h08060060000000,  // 1378  r3 = move r3
    56'h1c0602a0000000,  // 1379  r3 = subtract_modular r0, r21
    56'h1c081ac0000000,  // 1380  r4 = subtract_modular r3, r22
    56'h38060060000000,  // 1381  f3 = test_zero r3
    56'h50000000014010,  // 1382  loaded = load a  +16
    56'h2806aaa0000000,  // 1383  r3 = square r21
    56'h0a8a0000000000,  // 1384  r5 = move loaded
    56'h180ab2c0000000,  // 1385  r5 = add_modular r22, r22
    56'h24062940000000,  // 1386  r3 = multiply_short r5, r10
    56'h088618a6000000,  // 1387  r3 = move f3 ? r5 : r3
    56'h5c020160008340,  // 1388  c1 = count_from r11, 525
    56'h30005060000007,  // 1389  divider = divide r10, r3  +7
    56'h180a1860000001,  // 1390  r5 = add_modular r3, r3  +1
    56'h180a2860000001,  // 1391  r5 = add_modular r5, r3  +1
    56'h18062860000001,  // 1392  r3 = add_modular r5, r3  +1
    56'h08862066000001,  // 1393  r3 = move f3 ? r3 : r4  +1
    56'h00000000000004,  // 1394  nop  +4
    56'h60000860015c81,  // 1395  loop c1 to 1394  +1
    56'h00000000000000,  // 1396  nop
    56'h04080000000000,  // 1397  r4 = quotient divider
    56'h38080080000000,  // 1398  f4 = test_zero r4
    56'h24081880000000,  // 1399  r4 = multiply_short r3, r4
    56'h09860000000000,  // 1400  r3 = move #0
    56'h440820800000c0,  // 1401  f4 = logic f4, f4, 3
    56'h4406188000020a,  // 1402  f3 = logic f3, f4, 8  +10
    56'h2808208000000d,  // 1403  r4 = square r4  +13
    56'h1c0822a0000001,  // 1404  r4 = subtract_modular r4, r21  +1
    56'h1c082000000001,  // 1405  r4 = subtract_modular r4, r0  +1
    56'h08862066000001,  // 1406  r3 = move f3 ? r3 : r4  +1
    56'h08801804000001   // 1407  r0 = move f2 ? r0 : r3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h2580000000030d,  // 1408  r0 = multiply_short r0, #1  +13
    56'h6c00200002a741,  // 1409  call modulo_n  +1
    56'h2400002000000d,  // 1410  r0 = multiply_short r0, r1  +13
    56'h2580000000030d,  // 1411  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1412  r0 = move r0  +1
    56'h54000000002e90,  // 1413  result0 = store r0  +16
    56'h00000000000001,  // 1414  nop  +1
    56'h50000000002e90,  // 1415  loaded = load result0  +16
    56'h00000000000000,  // 1416  nop
    56'h0a800000000000,  // 1417  r0 = move loaded
    56'h50000000002150,  // 1418  loaded = load operand2  +16
    56'h00000000000000,  // 1419  nop
    56'h16800000000001,  // 1420  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1421  f2 = test_zero r0  +2
    56'h70000000000001,  // 1422  return  +1
    // absorb_message
    56'h6c00080002d301,  // 1423  call begin_chosen  +1
    56'h78000000000002,  // 1424  receive  +2
    56'h50000000000880,  // 1425  loaded = load chunk_length
    56'h09800000000381,  // 1426  r0 = move #256  +1
    56'h16800000000001,  // 1427  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1428  f1 = test_negative r0  +2
    56'h50000000000880,  // 1429  loaded = load chunk_length
    56'h09800000000381,  // 1430  r0 = move #256  +1
    56'h16800000000001,  // 1431  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1432  f2 = test_negative r0  +2
    56'h44040840000180,  // 1433  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1434  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1435  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1436  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1437  report f2, 15
    56'h68000002016841,  // 1438  skip to 1441 unless f1  +1
    56'h74000000000200,  // 1439  report 8
    56'h7c000000000000,  // 1440  halt
    56'h40020000011200,  // 1441  f1 = test_bit chunk_length, 8
    56'h50000000000880,  // 1442  loaded = load chunk_length
    56'h00000000000000,  // 1443  nop
    56'h440208200000c0,  // 1444  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1445  c1 = count_from loaded, 256  +2
    56'h78000c20002302,  // 1446  sha2_absorb c1, chunk0  +2
    56'h68000002016401,  // 1447  skip to 1424 unless f1  +1
    56'h70000000000001,  // 1448  return  +1
    // sign_deterministically
    56'h6c00080002d301,  // 1449  call begin_chosen  +1
    56'h50000000013800,  // 1450  loaded = load n_top_bit
    56'h098000000003c0,  // 1451  r0 = move #3
    56'h0a860000000001,  // 1452  r3 = move loaded  +1
    56'h6c00080002dc01,  // 1453  call shifted_right  +1
    56'h08020080000001,  // 1454  r1 = move r4  +1
    56'h11820800000301,  // 1455  r1 = add r1, #1  +1
    56'h54000020006a90,  // 1456  candidate_bytes0 = store r1  +16
    56'h00000000000001,  // 1457  nop  +1
    56'h50000000013800,  // 1458  loaded = load n_top_bit
    56'h098000000003c0,  // 1459  r0 = move #3
    56'h0a860000000001,  // 1460  r3 = move loaded  +1
    56'h6c00080002dc01,  // 1461  call shifted_right  +1
    56'h08020080000001,  // 1462  r1 = move r4  +1
    56'h11820800000300,  // 1463  r1 = add r1, #1
    56'h50000000006a90,  // 1464  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 1465  nop
    56'h16820800000001,  // 1466  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1467  f1 = test_zero r1  +2
    56'h44020820000300,  // 1468  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1469  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1470  report f1, 15
    56'h50000000002e00   // 1471  loaded = load operand5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h00000000000000,  // 1472  nop
    56'h0a820000000000,  // 1473  r1 = move loaded
    56'h50000000013800,  // 1474  loaded = load n_top_bit
    56'h10020820000001,  // 1475  r1 = add r1, r1  +1
    56'h10020820000001,  // 1476  r1 = add r1, r1  +1
    56'h10020820000001,  // 1477  r1 = add r1, r1  +1
    56'h16820800000001,  // 1478  r1 = subtract r1, loaded  +1
    56'h15800800000300,  // 1479  r0 = subtract r1, #1
    56'h500000000029d0,  // 1480  loaded = load operand4  +16
    56'h00000000000000,  // 1481  nop
    56'h0a860000000001,  // 1482  r3 = move loaded  +1
    56'h6c00080002dc01,  // 1483  call shifted_right  +1
    56'h080a0080000001,  // 1484  r5 = move r4  +1
    56'h6c00200002a741,  // 1485  call modulo_n  +1
    56'h240a282000000d,  // 1486  r5 = multiply_short r5, r1  +13
    56'h258a280000030d,  // 1487  r5 = multiply_short r5, #1  +13
    56'h540000a0006ed0,  // 1488  reduced_digest = store r5  +16
    56'h00000000000001,  // 1489  nop  +1
    56'h50000000002e00,  // 1490  loaded = load operand5
    56'h00000000000000,  // 1491  nop
    56'h0a8a0000000000,  // 1492  r5 = move loaded
    56'h50000000013800,  // 1493  loaded = load n_top_bit
    56'h100a28a0000001,  // 1494  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1495  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1496  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1497  r5 = subtract r5, loaded  +1
    56'h15802800000300,  // 1498  r0 = subtract r5, #1
    56'h500000000029d0,  // 1499  loaded = load operand4  +16
    56'h00000000000000,  // 1500  nop
    56'h0a860000000001,  // 1501  r3 = move loaded  +1
    56'h6c00080002dc01,  // 1502  call shifted_right  +1
    56'h08000080000001,  // 1503  r0 = move r4  +1
    56'h6c00200002a741,  // 1504  call modulo_n  +1
    56'h2400002000000d,  // 1505  r0 = multiply_short r0, r1  +13
    56'h25800000000300,  // 1506  r0 = multiply_short r0, #1
    56'h50000000006ed0,  // 1507  loaded = load reduced_digest  +16
    56'h00000000000000,  // 1508  nop
    56'h16800000000001,  // 1509  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1510  f1 = test_zero r0  +2
    56'h44020820000300,  // 1511  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1512  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1513  report f1, 15
    56'h09800000000381,  // 1514  r0 = move #256  +1
    56'h54000000007300,  // 1515  separators = store r0
    56'h00000000000001,  // 1516  nop  +1
    56'h09800000000380,  // 1517  r0 = move #256
    56'h50000000007300,  // 1518  loaded = load separators
    56'h00000000000000,  // 1519  nop
    56'h16800000000001,  // 1520  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1521  f1 = test_zero r0  +2
    56'h44020820000300,  // 1522  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1523  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1524  report f1, 15
    56'h58020000000500,  // 1525  c1 = count 20
    56'h78000a2000002c,  // 1526  random = seed c1  +44
    56'h6c00180000f381,  // 1527  call scrub  +1
    56'h58020000001100,  // 1528  c1 = count 68
    56'h78000b00038002,  // 1529  key = refresh c1  +2
    56'h6c00200002e141,  // 1530  call _seed_nonces  +1
    56'h58020000003fc0,  // 1531  c1 = count 255
    56'h6c00200002f401,  // 1532  call _derive_nonce  +1
    56'h6c0010000103c1,  // 1533  call selected_is_scalar  +1
    56'h44020800000300,  // 1534  f1 = logic f1, 12
    56'h68000002018a01   // 1535  skip to 1576 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h58040000000900,  // 1536  c2 = count 36
    56'h7800120000dc02,  // 1537  factor = entropy c2  +2
    56'h6c000800031d81,  // 1538  call multiple_of_n  +1
    56'h5000000000394f,  // 1539  loaded = load blinded  +15
    56'h00000000000000,  // 1540  nop
    56'h0a800000000001,  // 1541  r0 = move loaded  +1
    56'h54000000003fcf,  // 1542  witness = store r0  +15
    56'h50000000003d49,  // 1543  loaded = load blinded, 16  +9
    56'h00000000000000,  // 1544  nop
    56'h0a800000000001,  // 1545  r0 = move loaded  +1
    56'h540000000043c9,  // 1546  witness = store r0, 16  +9
    56'h00000000000001,  // 1547  nop  +1
    56'h6c000800031d81,  // 1548  call multiple_of_n  +1
    56'h5000000000394f,  // 1549  loaded = load blinded  +15
    56'h00000000000000,  // 1550  nop
    56'h0a800000000000,  // 1551  r0 = move loaded
    56'h50000000003fcf,  // 1552  loaded = load witness  +15
    56'h00000000000000,  // 1553  nop
    56'h16800000000001,  // 1554  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1555  f1 = test_zero r0  +2
    56'h44020820000300,  // 1556  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1557  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1558  report f1, 15
    56'h50000000003d49,  // 1559  loaded = load blinded, 16  +9
    56'h00000000000000,  // 1560  nop
    56'h0a800000000000,  // 1561  r0 = move loaded
    56'h500000000043c9,  // 1562  loaded = load witness, 16  +9
    56'h00000000000000,  // 1563  nop
    56'h16800000000001,  // 1564  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1565  f1 = test_zero r0  +2
    56'h44020820000300,  // 1566  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1567  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1568  report f1, 15
    56'h6c00180000f381,  // 1569  call scrub  +1
    56'h58040000001a00,  // 1570  c2 = count 104
    56'h7800134000e502,  // 1571  blinded = add_shares c2  +2
    56'h6c000800011401,  // 1572  call _sign  +1
    56'h44020800000300,  // 1573  f1 = logic f1, 12
    56'h68000002018a01,  // 1574  skip to 1576 unless f1  +1
    56'h7c000000000000,  // 1575  halt
    56'h6c0020000328c1,  // 1576  call _reject_nonce  +1
    56'h60000820017f01,  // 1577  loop c1 to 1532  +1
    56'h74000000000380,  // 1578  report 14
    56'h70000000000001,  // 1579  return  +1
    // hashed_message
    56'h6c0000000163c1,  // 1580  call absorb_message  +1
    56'h50000000002e40,  // 1581  loaded = load operand6
    56'h098000000002c0,  // 1582  r0 = move #66
    56'h0a820000000001,  // 1583  r1 = move loaded  +1
    56'h158408000002c1,  // 1584  r2 = subtract r1, #66  +1
    56'h34020040000002,  // 1585  f1 = test_negative r2  +2
    56'h54800022002e00,  // 1586  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1587  nop  +1
    56'h50000000002e40,  // 1588  loaded = load operand6
    56'h098000000002c0,  // 1589  r0 = move #66
    56'h0a820000000000,  // 1590  r1 = move loaded
    56'h50000000002e00,  // 1591  loaded = load operand5
    56'h158408000002c1,  // 1592  r2 = subtract r1, #66  +1
    56'h34020040000002,  // 1593  f1 = test_negative r2  +2
    56'h08800022000001,  // 1594  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1595  r0 = subtract r0, loaded  +1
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
    56'h09800000000000,  // 1600  r0 = move #0
    56'h09820000000000,  // 1601  r1 = move #0
    56'h5400000000734f,  // 1602  digest_integer = store r0  +15
    56'h00000000000000,  // 1603  nop
    56'h54000020007740,  // 1604  digest_integer = store r1, 16
    56'h00000000000001,  // 1605  nop  +1
    56'h5000000000734f,  // 1606  loaded = load digest_integer  +15
    56'h00000000000000,  // 1607  nop
    56'h0a800000000001,  // 1608  r0 = move loaded  +1
    56'h15800000000001,  // 1609  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1610  f1 = test_zero r0  +2
    56'h44020820000300,  // 1611  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1612  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1613  report f1, 15
    56'h50000000007740,  // 1614  loaded = load digest_integer, 16
    56'h00000000000000,  // 1615  nop
    56'h0a800000000001,  // 1616  r0 = move loaded  +1
    56'h15800000000001,  // 1617  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1618  f1 = test_zero r0  +2
    56'h44020820000300,  // 1619  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1620  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1621  report f1, 15
    56'h50000000002e00,  // 1622  loaded = load operand5
    56'h00000000000000,  // 1623  nop
    56'h5e820000001082,  // 1624  c1 = count_from loaded, 66  +2
    56'h78000cc001cd02,  // 1625  digest_integer = sha2_finish_integer c1  +2
    56'h50000000007350,  // 1626  loaded = load digest_integer  +16
    56'h00000000000000,  // 1627  nop
    56'h0a800000000001,  // 1628  r0 = move loaded  +1
    56'h540000000029d0,  // 1629  operand4 = store r0  +16
    56'h00000000000001,  // 1630  nop  +1
    56'h50000000007350,  // 1631  loaded = load digest_integer  +16
    56'h00000000000000,  // 1632  nop
    56'h0a800000000000,  // 1633  r0 = move loaded
    56'h500000000029d0,  // 1634  loaded = load operand4  +16
    56'h00000000000000,  // 1635  nop
    56'h16800000000001,  // 1636  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1637  f1 = test_zero r0  +2
    56'h44020820000300,  // 1638  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1639  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1640  report f1, 15
    56'h70001000000001,  // 1641  return  +1
    // multiple_of_n
    56'h50000000012006,  // 1642  loaded = load n  +6
    56'h09800000000000,  // 1643  r0 = move #0
    56'h0a820000000000,  // 1644  r1 = move loaded
    56'h500000000121c6,  // 1645  loaded = load n, 7  +6
    56'h09840000000340,  // 1646  r2 = move constant[13]
    56'h0a860000000000,  // 1647  r3 = move loaded
    56'h50000000012382,  // 1648  loaded = load n, 14  +2
    56'h00000000000000,  // 1649  nop
    56'h0a880000000000,  // 1650  r4 = move loaded
    56'h50000000003706,  // 1651  loaded = load factor  +6
    56'h00000000000000,  // 1652  nop
    56'h0a8a0000000000,  // 1653  r5 = move loaded
    56'h500000000038c1,  // 1654  loaded = load factor, 7  +1
    56'h00000000000000,  // 1655  nop
    56'h0a8c0000000001,  // 1656  r6 = move loaded  +1
    56'h2c001040000000,  // 1657  set_modulus r2, r2
    56'h240208a0000000,  // 1658  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1659  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1660  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1661  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 1662  r5 = multiply_short r4, r5  +1
    56'h18020020000001   // 1663  r1 = add_modular r0, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h5400002000394e,  // 1664  blinded = store r1  +14
    56'h00000000000001,  // 1665  nop  +1
    56'h50000000003b07,  // 1666  loaded = load blinded, 7  +7
    56'h240220c0000000,  // 1667  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 1668  r1 = move loaded  +1
    56'h18000800000001,  // 1669  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1670  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 1671  blinded = store r0, 7  +14
    56'h00000000000001,  // 1672  nop  +1
    56'h50000000003cc7,  // 1673  loaded = load blinded, 14  +7
    56'h00000000000000,  // 1674  nop
    56'h0a800000000001,  // 1675  r0 = move loaded  +1
    56'h18000060000001,  // 1676  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1677  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 1678  blinded = store r0, 14  +10
    56'h00000000000001,  // 1679  nop  +1
    56'h50000000003e83,  // 1680  loaded = load blinded, 21  +3
    56'h00000000000000,  // 1681  nop
    56'h0a800000000001,  // 1682  r0 = move loaded  +1
    56'h18000020000001,  // 1683  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 1684  blinded = store r0, 21  +4
    56'h00000000000001,  // 1685  nop  +1
    56'h70000000000001,  // 1686  return  +1
    // _multiply_generator
    56'h50000000015010,  // 1687  loaded = load gx  +16
    56'h00000000000000,  // 1688  nop
    56'h0a800000000001,  // 1689  r0 = move loaded  +1
    56'h540000000018d0,  // 1690  operand0 = store r0  +16
    56'h00000000000001,  // 1691  nop  +1
    56'h50000000015010,  // 1692  loaded = load gx  +16
    56'h00000000000000,  // 1693  nop
    56'h0a800000000000,  // 1694  r0 = move loaded
    56'h500000000018d0,  // 1695  loaded = load operand0  +16
    56'h00000000000000,  // 1696  nop
    56'h16800000000001,  // 1697  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1698  f1 = test_zero r0  +2
    56'h44020820000300,  // 1699  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1700  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1701  report f1, 15
    56'h50000000015810,  // 1702  loaded = load gy  +16
    56'h00000000000000,  // 1703  nop
    56'h0a800000000001,  // 1704  r0 = move loaded  +1
    56'h54000000001d10,  // 1705  operand1 = store r0  +16
    56'h00000000000001,  // 1706  nop  +1
    56'h50000000015810,  // 1707  loaded = load gy  +16
    56'h00000000000000,  // 1708  nop
    56'h0a800000000000,  // 1709  r0 = move loaded
    56'h50000000001d10,  // 1710  loaded = load operand1  +16
    56'h00000000000000,  // 1711  nop
    56'h16800000000001,  // 1712  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1713  f1 = test_zero r0  +2
    56'h44020820000300,  // 1714  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1715  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1716  report f1, 15
    56'h6c00080000cb81,  // 1717  call point_mul  +1
    56'h70001000000001,  // 1718  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1719  c1 = count 4
    56'h78000a40014a02,  // 1720  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1721  c1 = count 20
    56'h78000a2000002c,  // 1722  random = seed c1  +44
    56'h6c00180000f381,  // 1723  call scrub  +1
    56'h58020000001fc0,  // 1724  c1 = count 127
    56'h58040000001100,  // 1725  c2 = count 68
    56'h7800120001de02,  // 1726  drawn_key = entropy c2  +2
    56'h50000000007b80   // 1727  loaded = load drawn_key, 16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h09800000000400,  // 1728  r0 = move #16
    56'h0a860000000001,  // 1729  r3 = move loaded  +1
    56'h6c00080002dc01,  // 1730  call shifted_right  +1
    56'h54000080007b80,  // 1731  drawn_key = store r4, 16
    56'h09820000000441,  // 1732  r1 = move #527  +1
    56'h5000000000778f,  // 1733  loaded = load drawn_key  +15
    56'h00000000000000,  // 1734  nop
    56'h0a840000000000,  // 1735  r2 = move loaded
    56'h50000000007b80,  // 1736  loaded = load drawn_key, 16
    56'h54000040007bcf,  // 1737  drawn_integer = store r2  +15
    56'h0a840000000000,  // 1738  r2 = move loaded
    56'h50000000013800,  // 1739  loaded = load n_top_bit
    56'h54000040007fc0,  // 1740  drawn_integer = store r2, 16
    56'h16800800000001,  // 1741  r0 = subtract r1, loaded  +1
    56'h50000000007bd0,  // 1742  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1743  nop
    56'h0a860000000001,  // 1744  r3 = move loaded  +1
    56'h6c00080002dc01,  // 1745  call shifted_right  +1
    56'h5400008000e010,  // 1746  key = store r4  +16
    56'h00000000000001,  // 1747  nop  +1
    56'h50000000013800,  // 1748  loaded = load n_top_bit
    56'h09820000000441,  // 1749  r1 = move #527  +1
    56'h16800800000000,  // 1750  r0 = subtract r1, loaded
    56'h50000000007bd0,  // 1751  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1752  nop
    56'h0a860000000001,  // 1753  r3 = move loaded  +1
    56'h6c00080002dc01,  // 1754  call shifted_right  +1
    56'h08020080000000,  // 1755  r1 = move r4
    56'h5000000000e010,  // 1756  loaded = load key  +16
    56'h00000000000000,  // 1757  nop
    56'h16820800000001,  // 1758  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1759  f1 = test_zero r1  +2
    56'h44020820000300,  // 1760  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1761  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1762  report f1, 15
    56'h6c00180000f381,  // 1763  call scrub  +1
    56'h58040000001100,  // 1764  c2 = count 68
    56'h7800120001de02,  // 1765  drawn_key = entropy c2  +2
    56'h50000000007b80,  // 1766  loaded = load drawn_key, 16
    56'h09800000000400,  // 1767  r0 = move #16
    56'h0a860000000001,  // 1768  r3 = move loaded  +1
    56'h6c00080002dc01,  // 1769  call shifted_right  +1
    56'h54000080007b80,  // 1770  drawn_key = store r4, 16
    56'h09820000000441,  // 1771  r1 = move #527  +1
    56'h5000000000778f,  // 1772  loaded = load drawn_key  +15
    56'h00000000000000,  // 1773  nop
    56'h0a840000000000,  // 1774  r2 = move loaded
    56'h50000000007b80,  // 1775  loaded = load drawn_key, 16
    56'h54000040007bcf,  // 1776  drawn_integer = store r2  +15
    56'h0a840000000000,  // 1777  r2 = move loaded
    56'h50000000013800,  // 1778  loaded = load n_top_bit
    56'h54000040007fc0,  // 1779  drawn_integer = store r2, 16
    56'h16800800000001,  // 1780  r0 = subtract r1, loaded  +1
    56'h50000000007bd0,  // 1781  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1782  nop
    56'h0a860000000001,  // 1783  r3 = move loaded  +1
    56'h6c00080002dc01,  // 1784  call shifted_right  +1
    56'h5400008000e450,  // 1785  key_share = store r4  +16
    56'h00000000000001,  // 1786  nop  +1
    56'h50000000013800,  // 1787  loaded = load n_top_bit
    56'h09820000000441,  // 1788  r1 = move #527  +1
    56'h16800800000000,  // 1789  r0 = subtract r1, loaded
    56'h50000000007bd0,  // 1790  loaded = load drawn_integer  +16
    56'h00000000000000   // 1791  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h0a860000000001,  // 1792  r3 = move loaded  +1
    56'h6c00080002dc01,  // 1793  call shifted_right  +1
    56'h08000080000000,  // 1794  r0 = move r4
    56'h5000000000e450,  // 1795  loaded = load key_share  +16
    56'h00000000000000,  // 1796  nop
    56'h16800000000001,  // 1797  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1798  f1 = test_zero r0  +2
    56'h44020820000300,  // 1799  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1800  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1801  report f1, 15
    56'h6c00180000f381,  // 1802  call scrub  +1
    56'h58040000001100,  // 1803  c2 = count 68
    56'h78001300038002,  // 1804  key = refresh c2  +2
    56'h6c0010000103c1,  // 1805  call selected_is_scalar  +1
    56'h44020800000300,  // 1806  f1 = logic f1, 12
    56'h6800000201d8c1,  // 1807  skip to 1891 unless f1  +1
    56'h6c00100001a5c1,  // 1808  call _multiply_generator  +1
    56'h50000000002e8f,  // 1809  loaded = load result0  +15
    56'h00000000000000,  // 1810  nop
    56'h0a800000000000,  // 1811  r0 = move loaded
    56'h50000000003280,  // 1812  loaded = load result0, 16
    56'h5400000000800f,  // 1813  first_result0 = store r0  +15
    56'h0a800000000001,  // 1814  r0 = move loaded  +1
    56'h54000000008400,  // 1815  first_result0 = store r0, 16
    56'h500000000032cf,  // 1816  loaded = load result1  +15
    56'h00000000000000,  // 1817  nop
    56'h0a800000000000,  // 1818  r0 = move loaded
    56'h500000000036c0,  // 1819  loaded = load result1, 16
    56'h5400000000844f,  // 1820  first_result1 = store r0  +15
    56'h0a800000000001,  // 1821  r0 = move loaded  +1
    56'h54000000008840,  // 1822  first_result1 = store r0, 16
    56'h00000000000001,  // 1823  nop  +1
    56'h6c00100001a5c1,  // 1824  call _multiply_generator  +1
    56'h50000000002e8f,  // 1825  loaded = load result0  +15
    56'h00000000000000,  // 1826  nop
    56'h0a800000000000,  // 1827  r0 = move loaded
    56'h5000000000800f,  // 1828  loaded = load first_result0  +15
    56'h00000000000000,  // 1829  nop
    56'h16800000000000,  // 1830  r0 = subtract r0, loaded
    56'h50000000003280,  // 1831  loaded = load result0, 16
    56'h38020000000000,  // 1832  f1 = test_zero r0
    56'h0a800000000000,  // 1833  r0 = move loaded
    56'h50000000008400,  // 1834  loaded = load first_result0, 16
    56'h00000000000000,  // 1835  nop
    56'h16800000000001,  // 1836  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1837  f2 = test_zero r0  +2
    56'h44020840000200,  // 1838  f1 = logic f1, f2, 8
    56'h500000000032cf,  // 1839  loaded = load result1  +15
    56'h00000000000000,  // 1840  nop
    56'h0a800000000000,  // 1841  r0 = move loaded
    56'h5000000000844f,  // 1842  loaded = load first_result1  +15
    56'h00000000000000,  // 1843  nop
    56'h16800000000000,  // 1844  r0 = subtract r0, loaded
    56'h500000000036c0,  // 1845  loaded = load result1, 16
    56'h38040000000000,  // 1846  f2 = test_zero r0
    56'h0a800000000000,  // 1847  r0 = move loaded
    56'h50000000008840,  // 1848  loaded = load first_result1, 16
    56'h44020840000200,  // 1849  f1 = logic f1, f2, 8
    56'h16800000000001,  // 1850  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1851  f2 = test_zero r0  +2
    56'h44020840000200,  // 1852  f1 = logic f1, f2, 8
    56'h50000000002e8f,  // 1853  loaded = load result0  +15
    56'h00000000000000,  // 1854  nop
    56'h0a800000000000   // 1855  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h5000000000800f,  // 1856  loaded = load first_result0  +15
    56'h00000000000000,  // 1857  nop
    56'h16800000000000,  // 1858  r0 = subtract r0, loaded
    56'h50000000003280,  // 1859  loaded = load result0, 16
    56'h38040000000000,  // 1860  f2 = test_zero r0
    56'h0a800000000000,  // 1861  r0 = move loaded
    56'h50000000008400,  // 1862  loaded = load first_result0, 16
    56'h00000000000000,  // 1863  nop
    56'h16800000000001,  // 1864  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1865  f3 = test_zero r0  +2
    56'h44041060000200,  // 1866  f2 = logic f2, f3, 8
    56'h500000000032cf,  // 1867  loaded = load result1  +15
    56'h00000000000000,  // 1868  nop
    56'h0a800000000000,  // 1869  r0 = move loaded
    56'h5000000000844f,  // 1870  loaded = load first_result1  +15
    56'h00000000000000,  // 1871  nop
    56'h16800000000000,  // 1872  r0 = subtract r0, loaded
    56'h500000000036c0,  // 1873  loaded = load result1, 16
    56'h38060000000000,  // 1874  f3 = test_zero r0
    56'h0a800000000000,  // 1875  r0 = move loaded
    56'h50000000008840,  // 1876  loaded = load first_result1, 16
    56'h44041060000200,  // 1877  f2 = logic f2, f3, 8
    56'h16800000000001,  // 1878  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1879  f3 = test_zero r0  +2
    56'h44041060000200,  // 1880  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1881  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1882  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1883  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1884  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1885  report f2, 15
    56'h440208200000c0,  // 1886  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1887  report f1, 21
    56'h440200000003c0,  // 1888  f1 = logic 15
    56'h6800000201d8c1,  // 1889  skip to 1891 unless f1  +1
    56'h7c000000000000,  // 1890  halt
    56'h6000082001af41,  // 1891  loop c1 to 1725  +1
    56'h74000000000340,  // 1892  report 13
    56'h70000000000001,  // 1893  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1894  nop  +13
    56'h09800000000000,  // 1895  r0 = move #0
    56'h09820000000000,  // 1896  r1 = move #0
    56'h09840000000000,  // 1897  r2 = move #0
    56'h09860000000000,  // 1898  r3 = move #0
    56'h09880000000000,  // 1899  r4 = move #0
    56'h098a0000000000,  // 1900  r5 = move #0
    56'h098c0000000000,  // 1901  r6 = move #0
    56'h098e0000000000,  // 1902  r7 = move #0
    56'h09900000000000,  // 1903  r8 = move #0
    56'h09920000000000,  // 1904  r9 = move #0
    56'h09940000000000,  // 1905  r10 = move #0
    56'h09960000000000,  // 1906  r11 = move #0
    56'h09980000000000,  // 1907  r12 = move #0
    56'h099a0000000000,  // 1908  r13 = move #0
    56'h099c0000000000,  // 1909  r14 = move #0
    56'h099e0000000000,  // 1910  r15 = move #0
    56'h09a00000000000,  // 1911  r16 = move #0
    56'h09a20000000000,  // 1912  r17 = move #0
    56'h09a40000000000,  // 1913  r18 = move #0
    56'h09a60000000000,  // 1914  r19 = move #0
    56'h09a80000000000,  // 1915  r20 = move #0
    56'h09aa0000000000,  // 1916  r21 = move #0
    56'h09ac0000000000,  // 1917  r22 = move #0
    56'h09ae0000000000,  // 1918  r23 = move #0
    56'h09b00000000000   // 1919  r24 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h09b20000000000,  // 1920  r25 = move #0
    56'h09b40000000000,  // 1921  r26 = move #0
    56'h09b60000000000,  // 1922  r27 = move #0
    56'h09b80000000000,  // 1923  r28 = move #0
    56'h09ba0000000000,  // 1924  r29 = move #0
    56'h09bc0000000000,  // 1925  r30 = move #0
    56'h09be0000000000,  // 1926  r31 = move #0
    56'h44020000000000,  // 1927  f1 = logic
    56'h44040000000000,  // 1928  f2 = logic
    56'h44060000000000,  // 1929  f3 = logic
    56'h44080000000000,  // 1930  f4 = logic
    56'h440a0000000000,  // 1931  f5 = logic
    56'h440c0000000000,  // 1932  f6 = logic
    56'h440e0000000000,  // 1933  f7 = logic
    56'h44100000000000,  // 1934  f8 = logic
    56'h44120000000000,  // 1935  f9 = logic
    56'h44140000000000,  // 1936  f10 = logic
    56'h44160000000000,  // 1937  f11 = logic
    56'h44180000000000,  // 1938  f12 = logic
    56'h441a0000000000,  // 1939  f13 = logic
    56'h441c0000000000,  // 1940  f14 = logic
    56'h441e0000000000,  // 1941  f15 = logic
    56'h48000000000000,  // 1942  index = start_index
    56'h54000000000010,  // 1943  nonce = store r0  +16
    56'h54000000000450,  // 1944  nonce_share = store r0  +16
    56'h54000000000880,  // 1945  chunk_length = store r0
    56'h540000000008d0,  // 1946  chunk0 = store r0  +16
    56'h54000000005280,  // 1947  tested_entropy = store r0
    56'h54000000000d10,  // 1948  chunk0 = store r0, 17  +16
    56'h54000000005b40,  // 1949  verdict = store r0
    56'h54000000001150,  // 1950  chunk0 = store r0, 34  +16
    56'h00000000000000,  // 1951  nop
    56'h5400000000158c,  // 1952  chunk0 = store r0, 51  +12
    56'h54000000002e90,  // 1953  result0 = store r0  +16
    56'h540000000032d0,  // 1954  result1 = store r0  +16
    56'h54000000003708,  // 1955  factor = store r0  +8
    56'h54000000003950,  // 1956  blinded = store r0  +16
    56'h00000000000000,  // 1957  nop
    56'h54000000003d88,  // 1958  blinded = store r0, 17  +8
    56'h54000000003fd0,  // 1959  witness = store r0  +16
    56'h54000000007300,  // 1960  separators = store r0
    56'h54000000004410,  // 1961  witness = store r0, 17  +16
    56'h5400000000484f,  // 1962  whole_digest = store r0  +15
    56'h54000000004c50,  // 1963  curve_value = store r0  +16
    56'h54000000005087,  // 1964  curve_digest = store r0  +7
    56'h540000000052d0,  // 1965  model_factor = store r0  +16
    56'h54000000005710,  // 1966  bound = store r0  +16
    56'h54000000005b90,  // 1967  blinded_key = store r0  +16
    56'h00000000000000,  // 1968  nop
    56'h54000000005fc8,  // 1969  blinded_key = store r0, 17  +8
    56'h54000000006210,  // 1970  bits0 = store r0  +16
    56'h54000000006650,  // 1971  bits1 = store r0  +16
    56'h54000000006a90,  // 1972  candidate_bytes0 = store r0  +16
    56'h54000000006ed0,  // 1973  reduced_digest = store r0  +16
    56'h54000000007350,  // 1974  digest_integer = store r0  +16
    56'h54000000007790,  // 1975  drawn_key = store r0  +16
    56'h54000000007bd0,  // 1976  drawn_integer = store r0  +16
    56'h54000000008010,  // 1977  first_result0 = store r0  +16
    56'h54000000008450,  // 1978  first_result1 = store r0  +16
    56'h54000000008890,  // 1979  model_x = store r0  +16
    56'h54000000008cd0,  // 1980  model_y = store r0  +16
    56'h54000000009110,  // 1981  model_a = store r0  +16
    56'h54000000009550,  // 1982  model_four_b = store r0  +16
    56'h54000000009990   // 1983  hedged_n = store r0  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h54000000009dd0,  // 1984  hedged_gx = store r0  +16
    56'h5400000000a207,  // 1985  noise = store r0  +7
    56'h5400000000a40f,  // 1986  hedge = store r0  +15
    56'h5400000000a810,  // 1987  nonce_x = store r0  +16
    56'h5400000000ac50,  // 1988  whole_key = store r0  +16
    56'h5400000000b08f,  // 1989  mac_key = store r0  +15
    56'h5400000000b48f,  // 1990  mac_value = store r0  +15
    56'h5400000000b890,  // 1991  candidate = store r0  +16
    56'h5400000000bcd0,  // 1992  candidate_bytes1 = store r0  +16
    56'h5400000000c110,  // 1993  candidate_bytes2 = store r0  +16
    56'h5400000000c550,  // 1994  derived_nonce = store r0  +16
    56'h5400000000c990,  // 1995  derived_nonce_share = store r0  +16
    56'h5400000000cdcf,  // 1996  mac_inner = store r0  +15
    56'h50000000000000,  // 1997  loaded = load nonce
    56'h2c000000000000,  // 1998  set_modulus r0, r0
    56'h30000000000000,  // 1999  divider = divide r0, r0
    56'h04020000000000,  // 2000  r1 = quotient divider
    56'h20020000000000,  // 2001  r1 = multiply r0, r0
    56'h24020000000000,  // 2002  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 2003  r1 = square r0  +12
    56'h0982000000000f,  // 2004  r1 = move #0  +15
    56'h58020000001000,  // 2005  c1 = count 64
    56'h78000c00000002,  // 2006  sha2_begin c1  +2
    56'h780004a0000002,  // 2007  sha2_finish  +2
    56'h70000000000001,  // 2008  return  +1
    // _selected_reaches_n
    56'h50000000012010,  // 2009  loaded = load n  +16
    56'h00000000000000,  // 2010  nop
    56'h0a800000000001,  // 2011  r0 = move loaded  +1
    56'h54000000005710,  // 2012  bound = store r0  +16
    56'h00000000000001,  // 2013  nop  +1
    56'h50000000012010,  // 2014  loaded = load n  +16
    56'h00000000000000,  // 2015  nop
    56'h0a800000000000,  // 2016  r0 = move loaded
    56'h50000000005710,  // 2017  loaded = load bound  +16
    56'h00000000000000,  // 2018  nop
    56'h16800000000001,  // 2019  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2020  f2 = test_zero r0  +2
    56'h44041040000300,  // 2021  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2022  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2023  report f2, 15
    56'h58040000001200,  // 2024  c2 = count 72
    56'h78001380015c02,  // 2025  bound = compare_shares c2  +2
    56'h400400000b6802,  // 2026  f2 = test_bit verdict  +2
    56'h44041040000300,  // 2027  f2 = logic f2, f2, 12
    56'h70001800000001,  // 2028  return  +1
    // _is_on_curve
    56'h6c001800021641,  // 2029  call _modulo_p  +1
    56'h080000a0000000,  // 2030  r0 = move r5
    56'h50000000010010,  // 2031  loaded = load p  +16
    56'h00000000000000,  // 2032  nop
    56'h0a820000000000,  // 2033  r1 = move loaded
    56'h500000000018d0,  // 2034  loaded = load operand0  +16
    56'h00000000000000,  // 2035  nop
    56'h0a840000000000,  // 2036  r2 = move loaded
    56'h50000000001d10,  // 2037  loaded = load operand1  +16
    56'h24081000000000,  // 2038  r4 = multiply_short r2, r0
    56'h0a840000000000,  // 2039  r2 = move loaded
    56'h14061020000000,  // 2040  r3 = subtract r2, r1
    56'h240a1000000000,  // 2041  r5 = multiply_short r2, r0
    56'h50000000014010,  // 2042  loaded = load a  +16
    56'h280a2080000000,  // 2043  r5 = square r4
    56'h0a8a0000000000,  // 2044  r5 = move loaded
    56'h280c28a0000000,  // 2045  r6 = square r5
    56'h240e2800000000,  // 2046  r7 = multiply_short r5, r0
    56'h50000000014810   // 2047  loaded = load b  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h180a28e0000000,  // 2048  r5 = add_modular r5, r7
    56'h0a880000000000,  // 2049  r4 = move loaded
    56'h24002880000000,  // 2050  r0 = multiply_short r5, r4
    56'h24022000000000,  // 2051  r1 = multiply_short r4, r0
    56'h34080060000000,  // 2052  f4 = test_negative r3
    56'h14001020000001,  // 2053  r0 = subtract r2, r1  +1
    56'h34040000000009,  // 2054  f2 = test_negative r0  +9
    56'h18000020000001,  // 2055  r0 = add_modular r0, r1  +1
    56'h1c0000c0000001,  // 2056  r0 = subtract_modular r0, r6  +1
    56'h38060000000002,  // 2057  f3 = test_zero r0  +2
    56'h44061880000200,  // 2058  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2059  f2 = logic f3, f2, 8
    56'h70002000000001,  // 2060  return  +1
    // _has_order_n
    56'h6c001800021641,  // 2061  call _modulo_p  +1
    56'h080000a0000000,  // 2062  r0 = move r5
    56'h50000000010010,  // 2063  loaded = load p  +16
    56'h500000000018d0,  // 2064  loaded = load operand0  +16
    56'h00000000000000,  // 2065  nop
    56'h0a820000000000,  // 2066  r1 = move loaded
    56'h50000000001d10,  // 2067  loaded = load operand1  +16
    56'h24080800000000,  // 2068  r4 = multiply_short r1, r0
    56'h0a820000000001,  // 2069  r1 = move loaded  +1
    56'h240c0800000000,  // 2070  r6 = multiply_short r1, r0
    56'h50000000014010,  // 2071  loaded = load a  +16
    56'h00000000000000,  // 2072  nop
    56'h0a820000000001,  // 2073  r1 = move loaded  +1
    56'h240e0800000000,  // 2074  r7 = multiply_short r1, r0
    56'h50000000014810,  // 2075  loaded = load b  +16
    56'h50000000012010,  // 2076  loaded = load n  +16
    56'h00000000000000,  // 2077  nop
    56'h0a800000000000,  // 2078  r0 = move loaded
    56'h50000000013800,  // 2079  loaded = load n_top_bit
    56'h54000000006210,  // 2080  bits0 = store r0  +16
    56'h0a800000000001,  // 2081  r0 = move loaded  +1
    56'h15860000000481,  // 2082  r3 = subtract r0, #2  +1
    56'h6c001800032b41,  // 2083  call _ladder  +1
    56'h08000100000000,  // 2084  r0 = move r8
    56'h38040140000000,  // 2085  f2 = test_zero r10
    56'h1c000120000001,  // 2086  r0 = subtract_modular r0, r9  +1
    56'h38040000000000,  // 2087  f2 = test_zero r0
    56'h440610400000c1,  // 2088  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2089  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2090  f2 = logic f2, f2, 12
    56'h70002000000001,  // 2091  return  +1
    // multiple_of_n
    56'h50000000012006,  // 2092  loaded = load n  +6
    56'h09800000000000,  // 2093  r0 = move #0
    56'h0a820000000000,  // 2094  r1 = move loaded
    56'h500000000121c6,  // 2095  loaded = load n, 7  +6
    56'h09840000000340,  // 2096  r2 = move constant[13]
    56'h0a860000000000,  // 2097  r3 = move loaded
    56'h50000000012382,  // 2098  loaded = load n, 14  +2
    56'h00000000000000,  // 2099  nop
    56'h0a880000000000,  // 2100  r4 = move loaded
    56'h50000000003706,  // 2101  loaded = load factor  +6
    56'h00000000000000,  // 2102  nop
    56'h0a8a0000000000,  // 2103  r5 = move loaded
    56'h500000000038c1,  // 2104  loaded = load factor, 7  +1
    56'h00000000000000,  // 2105  nop
    56'h0a8c0000000001,  // 2106  r6 = move loaded  +1
    56'h2c001040000000,  // 2107  set_modulus r2, r2
    56'h240208a0000000,  // 2108  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2109  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2110  r2 = multiply_short r3, r5  +2
    56'h240618c0000005   // 2111  r3 = multiply_short r3, r6  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h240a20a0000001,  // 2112  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2113  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 2114  blinded = store r1  +14
    56'h00000000000001,  // 2115  nop  +1
    56'h50000000003b07,  // 2116  loaded = load blinded, 7  +7
    56'h240220c0000000,  // 2117  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 2118  r1 = move loaded  +1
    56'h18000800000001,  // 2119  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2120  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 2121  blinded = store r0, 7  +14
    56'h00000000000001,  // 2122  nop  +1
    56'h50000000003cc7,  // 2123  loaded = load blinded, 14  +7
    56'h00000000000000,  // 2124  nop
    56'h0a800000000001,  // 2125  r0 = move loaded  +1
    56'h18000060000001,  // 2126  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2127  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 2128  blinded = store r0, 14  +10
    56'h00000000000001,  // 2129  nop  +1
    56'h50000000003e83,  // 2130  loaded = load blinded, 21  +3
    56'h00000000000000,  // 2131  nop
    56'h0a800000000001,  // 2132  r0 = move loaded  +1
    56'h18000020000001,  // 2133  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 2134  blinded = store r0, 21  +4
    56'h00000000000001,  // 2135  nop  +1
    56'h70001800000001,  // 2136  return  +1
    // _modulo_p
    56'h50000000010010,  // 2137  loaded = load p  +16
    56'h00000000000000,  // 2138  nop
    56'h0a800000000000,  // 2139  r0 = move loaded
    56'h50000000010810,  // 2140  loaded = load p_inverse  +16
    56'h00000000000000,  // 2141  nop
    56'h0a860000000001,  // 2142  r3 = move loaded  +1
    56'h2c000060000000,  // 2143  set_modulus r0, r3
    56'h50000000011010,  // 2144  loaded = load p_r_squared  +16
    56'h00000000000000,  // 2145  nop
    56'h0a8a0000000000,  // 2146  r5 = move loaded
    56'h50000000011800,  // 2147  loaded = load p_top_bit
    56'h00000000000000,  // 2148  nop
    56'h0a800000000001,  // 2149  r0 = move loaded  +1
    56'h70001800000001,  // 2150  return  +1
    // _store
    56'h50000000014010,  // 2151  loaded = load a  +16
    56'h00000000000000,  // 2152  nop
    56'h0a820000000001,  // 2153  r1 = move loaded  +1
    56'h24020860000000,  // 2154  r1 = multiply_short r1, r3
    56'h50000000014810,  // 2155  loaded = load b  +16
    56'h00000000000000,  // 2156  nop
    56'h0a840000000001,  // 2157  r2 = move loaded  +1
    56'h24041060000000,  // 2158  r2 = multiply_short r2, r3
    56'h500000000052d0,  // 2159  loaded = load model_factor  +16
    56'h18041040000000,  // 2160  r2 = add_modular r2, r2
    56'h0a840000000000,  // 2161  r2 = move loaded
    56'h18081040000000,  // 2162  r4 = add_modular r2, r2
    56'h2806104000000d,  // 2163  r3 = square r2  +13
    56'h24041840000000,  // 2164  r2 = multiply_short r3, r2
    56'h24063060000000,  // 2165  r3 = multiply_short r6, r3
    56'h2804186000000b,  // 2166  r2 = square r3  +11
    56'h24023840000000,  // 2167  r1 = multiply_short r7, r2
    56'h28041040000000,  // 2168  r2 = square r2
    56'h2404084000000c,  // 2169  r2 = multiply_short r1, r2  +12
    56'h24082040000000,  // 2170  r4 = multiply_short r4, r2
    56'h54000060008890,  // 2171  model_x = store r3  +16
    56'h54000020008cd0,  // 2172  model_y = store r1  +16
    56'h54000040009110,  // 2173  model_a = store r2  +16
    56'h54000080009550,  // 2174  model_four_b = store r4  +16
    56'h00000000000001   // 2175  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h70001800000001,  // 2176  return  +1
    // _check
    56'h50000000008890,  // 2177  loaded = load model_x  +16
    56'h00000000000000,  // 2178  nop
    56'h0a860000000000,  // 2179  r3 = move loaded
    56'h50000000008cd0,  // 2180  loaded = load model_y  +16
    56'h00000000000000,  // 2181  nop
    56'h0a880000000000,  // 2182  r4 = move loaded
    56'h50000000009110,  // 2183  loaded = load model_a  +16
    56'h00000000000000,  // 2184  nop
    56'h0a8a0000000000,  // 2185  r5 = move loaded
    56'h50000000009550,  // 2186  loaded = load model_four_b  +16
    56'h00000000000000,  // 2187  nop
    56'h0a8c0000000000,  // 2188  r6 = move loaded
    56'h50000000014010,  // 2189  loaded = load a  +16
    56'h00000000000000,  // 2190  nop
    56'h0a8e0000000001,  // 2191  r7 = move loaded  +1
    56'h240e3800000000,  // 2192  r7 = multiply_short r7, r0
    56'h50000000014810,  // 2193  loaded = load b  +16
    56'h00000000000000,  // 2194  nop
    56'h0a900000000001,  // 2195  r8 = move loaded  +1
    56'h24004000000000,  // 2196  r0 = multiply_short r8, r0
    56'h500000000052d0,  // 2197  loaded = load model_factor  +16
    56'h18000000000000,  // 2198  r0 = add_modular r0, r0
    56'h0a800000000000,  // 2199  r0 = move loaded
    56'h18100000000000,  // 2200  r8 = add_modular r0, r0
    56'h2812000000000d,  // 2201  r9 = square r0  +13
    56'h24004800000000,  // 2202  r0 = multiply_short r9, r0
    56'h24020920000000,  // 2203  r1 = multiply_short r1, r9
    56'h2800492000000b,  // 2204  r0 = square r9  +11
    56'h24001000000000,  // 2205  r0 = multiply_short r2, r0
    56'h28020000000000,  // 2206  r1 = square r0
    56'h24023800000000,  // 2207  r1 = multiply_short r7, r0
    56'h14001820000001,  // 2208  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 2209  f1 = test_zero r0  +2
    56'h44020820000300,  // 2210  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2211  f1 = logic f1, f1, 3  +5
    56'h2404402000000d,  // 2212  r2 = multiply_short r8, r1  +13
    56'h740000020003c0,  // 2213  report f1, 15
    56'h14002000000001,  // 2214  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2215  f1 = test_zero r0  +2
    56'h44020820000300,  // 2216  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2217  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2218  report f1, 15
    56'h14002820000001,  // 2219  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2220  f1 = test_zero r0  +2
    56'h44020820000300,  // 2221  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2222  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2223  report f1, 15
    56'h14003040000001,  // 2224  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2225  f1 = test_zero r0  +2
    56'h44020820000300,  // 2226  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2227  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2228  report f1, 15
    56'h70001800000001,  // 2229  return  +1
    // _ladder
    56'h6c001800021641,  // 2230  call _modulo_p  +1
    56'h080800a0000000,  // 2231  r4 = move r5
    56'h080a0000000000,  // 2232  r5 = move r0
    56'h50000000008890,  // 2233  loaded = load model_x  +16
    56'h0b000000000000,  // 2234  r0 = move random
    56'h0a8c0000000000,  // 2235  r6 = move loaded
    56'h50000000008cd0,  // 2236  loaded = load model_y  +16
    56'h50000000009110,  // 2237  loaded = load model_a  +16
    56'h24000080000000,  // 2238  r0 = multiply_short r0, r4
    56'h0a8e0000000000   // 2239  r7 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h50000000009550,  // 2240  loaded = load model_four_b  +16
    56'h38020000000000,  // 2241  f1 = test_zero r0
    56'h0a900000000000,  // 2242  r8 = move loaded
    56'h4002000007f7c0,  // 2243  f1 = test_bit blinded, 831
    56'h08920082000001,  // 2244  r9 = move f1 ? r4 : r0  +1
    56'h24143120000000,  // 2245  r10 = multiply_short r6, r9
    56'h28024920000000,  // 2246  r1 = square r9
    56'h0980000000000b,  // 2247  r0 = move #0  +11
    56'h28045140000000,  // 2248  r2 = square r10
    56'h24065120000000,  // 2249  r3 = multiply_short r10, r9
    56'h24063820000000,  // 2250  r3 = multiply_short r7, r1
    56'h5804000000cf83,  // 2251  c2 = count 830  +3
    56'h24044020000007,  // 2252  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  // 2253  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2254  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2255  r12 = add_modular r11, r11
    56'h28026180000001,  // 2256  r1 = square r12  +1
    56'h18061060000000,  // 2257  r3 = add_modular r2, r3
    56'h24041160000002,  // 2258  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  // 2259  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  // 2260  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  // 2261  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2262  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2263  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2264  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2265  r0 = move random
    56'h80001000072840,  // 2266  choice = start_shuffle c2, blinded, 1
    56'h24000080000001,  // 2267  r0 = multiply_short r0, r4  +1
    56'h8800100007280b,  // 2268  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2269  f1 = test_zero r0  +2
    56'h08800082000001,  // 2270  r0 = move f1 ? r4 : r0  +1
    56'h24046000400000,  // 2271  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 2272  ~r3 = multiply_short r9, r0
    56'h24025000400000,  // 2273  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  // 2274  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  // 2275  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  // 2276  r14 = square ~r2
    56'h241e0061800000,  // 2277  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  // 2278  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  // 2279  r0 = square ~r0
    56'h24020021800000,  // 2280  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  // 2281  r2 = multiply_short r8, r13
    56'h240639a0000001,  // 2282  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  // 2283  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2284  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2285  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  // 2286  r1 = multiply_short r8, r14
    56'h24040041800000,  // 2287  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  // 2288  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  // 2289  r1 = add_modular r1, r3  +1
    56'h24048020000004,  // 2290  r2 = multiply_short r16, r1  +4
    56'h281279e0000000,  // 2291  r9 = square r15
    56'h240011a0000000,  // 2292  r0 = multiply_short r2, r13
    56'h240009c0000000,  // 2293  r0 = multiply_short r1, r14
    56'h18061040000000,  // 2294  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2295  r13 = add_modular r0, r2
    56'h18001860000000,  // 2296  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2297  r0 = subtract_modular r0, r2
    56'h240401a0000004,  // 2298  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  // 2299  r0 = multiply_short r1, r3
    56'h28040000000000,  // 2300  r2 = square r0
    56'h24003120000000,  // 2301  r0 = multiply_short r6, r9
    56'h18021000000005,  // 2302  r1 = add_modular r2, r0  +5
    56'h18181000000005   // 2303  r12 = add_modular r2, r0  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h1c161000000000,  // 2304  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2305  r10 = subtract_modular r1, r0
    56'h60001020023641,  // 2306  loop c2 to 2265  +1
    56'h80000000072800,  // 2307  choice = start_shuffle blinded
    56'h0b000000000001,  // 2308  r0 = move random  +1
    56'h24000080000003,  // 2309  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  // 2310  r0 = move random  +1
    56'h24020080000007,  // 2311  r1 = multiply_short r0, r4  +7
    56'h38020000000002,  // 2312  f1 = test_zero r0  +2
    56'h08800082000001,  // 2313  r0 = move f1 ? r4 : r0  +1
    56'h24005800400000,  // 2314  ~r0 = multiply_short r11, r0
    56'h24025000400000,  // 2315  ~r1 = multiply_short r10, r0
    56'h24046000400000,  // 2316  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 2317  ~r3 = multiply_short r9, r0
    56'h38020020000002,  // 2318  f1 = test_zero r1  +2
    56'h088c0882000009,  // 2319  r6 = move f1 ? r4 : r1  +9
    56'h240000c0800000,  // 2320  r0 = multiply_short ~r0, r6
    56'h240208c0800000,  // 2321  r1 = multiply_short ~r1, r6
    56'h240410c0800000,  // 2322  r2 = multiply_short ~r2, r6
    56'h240618c0800000,  // 2323  r3 = multiply_short ~r3, r6
    56'h50000000008890,  // 2324  loaded = load model_x  +16
    56'h240e1060000000,  // 2325  r7 = multiply_short r2, r3
    56'h0a8c0000000000,  // 2326  r6 = move loaded
    56'h50000000008cd0,  // 2327  loaded = load model_y  +16
    56'h24123040000000,  // 2328  r9 = multiply_short r6, r2
    56'h0a900000000000,  // 2329  r8 = move loaded
    56'h50000000009110,  // 2330  loaded = load model_a  +16
    56'h28161040000000,  // 2331  r11 = square r2
    56'h0a940000000000,  // 2332  r10 = move loaded
    56'h50000000009550,  // 2333  loaded = load model_four_b  +16
    56'h24185040000000,  // 2334  r12 = multiply_short r10, r2
    56'h0a940000000000,  // 2335  r10 = move loaded
    56'h500000000052d0,  // 2336  loaded = load model_factor  +16
    56'h241c5160000000,  // 2337  r14 = multiply_short r10, r11
    56'h0a940000000000,  // 2338  r10 = move loaded
    56'h241a3000000000,  // 2339  r13 = multiply_short r6, r0
    56'h18164800000000,  // 2340  r11 = add_modular r9, r0
    56'h18120820000000,  // 2341  r9 = add_modular r1, r1
    56'h1c1a4800000000,  // 2342  r13 = subtract_modular r9, r0
    56'h181a4100000000,  // 2343  r13 = add_modular r8, r8
    56'h280e69a0000000,  // 2344  r7 = square r13
    56'h181a69a0000005,  // 2345  r13 = add_modular r13, r13  +5
    56'h240e68e0000001,  // 2346  r7 = multiply_short r13, r7  +1
    56'h180e61a0000000,  // 2347  r7 = add_modular r12, r13
    56'h380400e0000000,  // 2348  f2 = test_zero r7
    56'h180e38e0000000,  // 2349  r7 = add_modular r7, r7
    56'h38020040000000,  // 2350  f1 = test_zero r2
    56'h240e3960000000,  // 2351  r7 = multiply_short r7, r11
    56'h240e48e0000000,  // 2352  r7 = multiply_short r9, r7
    56'h38060060000002,  // 2353  f3 = test_zero r3  +2
    56'h44060860000384,  // 2354  f3 = logic f1, f3, 14  +4
    56'h241200e0000000,  // 2355  r9 = multiply_short r0, r7
    56'h241610e0000002,  // 2356  r11 = multiply_short r2, r7  +2
    56'h181270e0000000,  // 2357  r9 = add_modular r14, r7
    56'h44061060000180,  // 2358  f3 = logic f2, f3, 6
    56'h24184860000000,  // 2359  r12 = multiply_short r9, r3
    56'h440618600000c0,  // 2360  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2361  f3 = logic f3, f3, 12
    56'h440618600000ca,  // 2362  f3 = logic f3, f3, 3  +10
    56'h1c0e60e0000001,  // 2363  r7 = subtract_modular r12, r7  +1
    56'h740000060003c0,  // 2364  report f3, 15
    56'h088c48c4000000,  // 2365  r6 = move f2 ? r6 : r9
    56'h94100100000000,  // 2366  r8 = negate_modular r8
    56'h240c5940000000   // 2367  r6 = multiply_short r11, r10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h088a3904000000,  // 2368  r5 = move f2 ? r8 : r7
    56'h5c0400a0008340,  // 2369  c2 = count_from r5, 525
    56'h240e3140000001,  // 2370  r7 = multiply_short r6, r10  +1
    56'h28105140000008,  // 2371  r8 = square r10  +8
    56'h088c3144000004,  // 2372  r6 = move f2 ? r10 : r6  +4
    56'h240c310000000d,  // 2373  r6 = multiply_short r6, r8  +13
    56'h300020c0000000,  // 2374  divider = divide r4, r6
    56'h00000000000004,  // 2375  nop  +4
    56'h600010600251c1,  // 2376  loop c2 to 2375  +1
    56'h00000000000000,  // 2377  nop
    56'h04080000000000,  // 2378  r4 = quotient divider
    56'h50000000008890,  // 2379  loaded = load model_x  +16
    56'h24101060000000,  // 2380  r8 = multiply_short r2, r3
    56'h0a8c0000000000,  // 2381  r6 = move loaded
    56'h50000000008cd0,  // 2382  loaded = load model_y  +16
    56'h50000000009110,  // 2383  loaded = load model_a  +16
    56'h24140060000000,  // 2384  r10 = multiply_short r0, r3
    56'h0a920000000000,  // 2385  r9 = move loaded
    56'h50000000009550,  // 2386  loaded = load model_four_b  +16
    56'h24121020000000,  // 2387  r9 = multiply_short r2, r1
    56'h0a960000000000,  // 2388  r11 = move loaded
    56'h24160020000000,  // 2389  r11 = multiply_short r0, r1
    56'h24184900000001,  // 2390  r12 = multiply_short r9, r8  +1
    56'h241c590000000a,  // 2391  r14 = multiply_short r11, r8  +10
    56'h181a5120000001,  // 2392  r13 = add_modular r10, r9  +1
    56'h181e69a0000000,  // 2393  r15 = add_modular r13, r13
    56'h18105980000000,  // 2394  r8 = add_modular r11, r12
    56'h24007100000000,  // 2395  r0 = multiply_short r14, r8
    56'h24047900000000,  // 2396  r2 = multiply_short r15, r8
    56'h1c105120000000,  // 2397  r8 = subtract_modular r10, r9
    56'h1c005980000000,  // 2398  r0 = subtract_modular r11, r12
    56'h38040000000000,  // 2399  f2 = test_zero r0
    56'h38060040000000,  // 2400  f3 = test_zero r2
    56'h28024100000000,  // 2401  r1 = square r8
    56'h28020000000000,  // 2402  r1 = square r0
    56'h44041060000200,  // 2403  f2 = logic f2, f3, 8
    56'h440410400000c3,  // 2404  f2 = logic f2, f2, 3  +3
    56'h240471a0000001,  // 2405  r2 = multiply_short r14, r13  +1
    56'h18001000000000,  // 2406  r0 = add_modular r2, r0
    56'h38060020000000,  // 2407  f3 = test_zero r1
    56'h38080060000002,  // 2408  f4 = test_zero r3  +2
    56'h240608c0000000,  // 2409  r3 = multiply_short r1, r6
    56'h4406188000020c,  // 2410  f3 = logic f3, f4, 8  +12
    56'h1c001800000000,  // 2411  r0 = subtract_modular r3, r0
    56'h440618600000c0,  // 2412  f3 = logic f3, f3, 3
    56'h240000c000000d,  // 2413  r0 = multiply_short r0, r6  +13
    56'h18000020000001,  // 2414  r0 = add_modular r0, r1  +1
    56'h1c000040000001,  // 2415  r0 = subtract_modular r0, r2  +1
    56'h38080000000002,  // 2416  f4 = test_zero r0  +2
    56'h44042040000200,  // 2417  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2418  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2419  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2420  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2421  report f2, 15
    56'h080000e0000000,  // 2422  r0 = move r7
    56'h080200a0000000,  // 2423  r1 = move r5
    56'h08040080000000,  // 2424  r2 = move r4
    56'h44020800000300,  // 2425  f1 = logic f1, 12
    56'h70002000000001,  // 2426  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2427  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2428  r0 = move r0
    56'h08020020000000,  // 2429  r1 = move r1
    56'h08040040000001,  // 2430  r2 = move r2  +1
    56'h6c002000033c81   // 2431  call store_point  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h440408200000c0,  // 2432  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2433  report f2, 1
    56'h74000002000280,  // 2434  report f1, 10
    56'h70002800000001,  // 2435  return  +1
    // _digest_misfits
    56'h09800000000341,  // 2436  r0 = move constant[13]  +1
    56'h2c000000000000,  // 2437  set_modulus r0, r0
    56'h09800000000300,  // 2438  r0 = move #1
    56'h4004000005c000,  // 2439  f2 = test_bit operand5
    56'h09820000000380,  // 2440  r1 = move #256
    56'h4004000005c040,  // 2441  f2 = test_bit operand5, 1
    56'h08820024000000,  // 2442  r1 = move f2 ? r1 : r0
    56'h098200000004c0,  // 2443  r1 = move #65536
    56'h240a0020000000,  // 2444  r5 = multiply_short r0, r1
    56'h08820024000000,  // 2445  r1 = move f2 ? r1 : r0
    56'h4004000005c080,  // 2446  f2 = test_bit operand5, 2
    56'h09840000000500,  // 2447  r2 = move constant[20]
    56'h4004000005c0c0,  // 2448  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2449  r2 = move f2 ? r2 : r0
    56'h09860000000540,  // 2450  r3 = move constant[21]
    56'h4004000005c100,  // 2451  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2452  r3 = move f2 ? r3 : r0
    56'h09880000000580,  // 2453  r4 = move constant[22]
    56'h4004000005c140,  // 2454  f2 = test_bit operand5, 5
    56'h08880084000001,  // 2455  r4 = move f2 ? r4 : r0  +1
    56'h098200000005c0,  // 2456  r1 = move constant[23]
    56'h240a2820000000,  // 2457  r5 = multiply_short r5, r1
    56'h08820024000000,  // 2458  r1 = move f2 ? r1 : r0
    56'h4004000005c180,  // 2459  f2 = test_bit operand5, 6
    56'h098a0000000601,  // 2460  r5 = move constant[24]  +1
    56'h088000a4000008,  // 2461  r0 = move f2 ? r5 : r0  +8
    56'h240a2840000000,  // 2462  r5 = multiply_short r5, r2
    56'h50000000002e00,  // 2463  loaded = load operand5
    56'h098400000002c1,  // 2464  r2 = move #66  +1
    56'h16841000000009,  // 2465  r2 = subtract r2, loaded  +9
    56'h24042860000000,  // 2466  r2 = multiply_short r5, r3
    56'h3404004000000c,  // 2467  f2 = test_negative r2  +12
    56'h2404108000000d,  // 2468  r2 = multiply_short r2, r4  +13
    56'h2402102000000d,  // 2469  r1 = multiply_short r2, r1  +13
    56'h24000800000000,  // 2470  r0 = multiply_short r1, r0
    56'h500000000029d0,  // 2471  loaded = load operand4  +16
    56'h00000000000000,  // 2472  nop
    56'h0a820000000001,  // 2473  r1 = move loaded  +1
    56'h14000800000001,  // 2474  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2475  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2476  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2477  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2478  return  +1
    // _draw_nonce
    56'h50000000012010,  // 2479  loaded = load n  +16
    56'h00000000000000,  // 2480  nop
    56'h0a800000000001,  // 2481  r0 = move loaded  +1
    56'h54000000009990,  // 2482  hedged_n = store r0  +16
    56'h00000000000001,  // 2483  nop  +1
    56'h50000000012010,  // 2484  loaded = load n  +16
    56'h00000000000000,  // 2485  nop
    56'h0a800000000000,  // 2486  r0 = move loaded
    56'h50000000009990,  // 2487  loaded = load hedged_n  +16
    56'h00000000000000,  // 2488  nop
    56'h16800000000001,  // 2489  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2490  f1 = test_zero r0  +2
    56'h44020820000300,  // 2491  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2492  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2493  report f1, 15
    56'h50000000015010,  // 2494  loaded = load gx  +16
    56'h00000000000000   // 2495  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h0a800000000001,  // 2496  r0 = move loaded  +1
    56'h54000000009dd0,  // 2497  hedged_gx = store r0  +16
    56'h00000000000001,  // 2498  nop  +1
    56'h50000000015010,  // 2499  loaded = load gx  +16
    56'h00000000000000,  // 2500  nop
    56'h0a800000000000,  // 2501  r0 = move loaded
    56'h50000000009dd0,  // 2502  loaded = load hedged_gx  +16
    56'h00000000000000,  // 2503  nop
    56'h16800000000001,  // 2504  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2505  f1 = test_zero r0  +2
    56'h44020820000300,  // 2506  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2507  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2508  report f1, 15
    56'h58020000000800,  // 2509  c1 = count 32
    56'h78000a00028802,  // 2510  noise = entropy c1  +2
    56'h58020000001100,  // 2511  c1 = count 68
    56'h78000b00038002,  // 2512  key = refresh c1  +2
    56'h58020000001000,  // 2513  c1 = count 64
    56'h78000c00000002,  // 2514  sha2_begin c1  +2
    56'h58020000000800,  // 2515  c1 = count 32
    56'h78000c20028802,  // 2516  sha2_absorb c1, noise  +2
    56'h58020000001080,  // 2517  c1 = count 66
    56'h78000c20038002,  // 2518  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2519  c1 = count 64
    56'h78000ca0029002,  // 2520  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2521  c1 = count 64
    56'h78000c00000002,  // 2522  sha2_begin c1  +2
    56'h58020000001000,  // 2523  c1 = count 64
    56'h78000c20029002,  // 2524  sha2_absorb c1, hedge  +2
    56'h58020000001080,  // 2525  c1 = count 66
    56'h78000c20039102,  // 2526  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2527  c1 = count 4
    56'h78000c2000b802,  // 2528  sha2_absorb c1, operand5  +2
    56'h58020000001080,  // 2529  c1 = count 66
    56'h78000c2000a702,  // 2530  sha2_absorb c1, operand4  +2
    56'h58020000001080,  // 2531  c1 = count 66
    56'h78000c20026602,  // 2532  sha2_absorb c1, hedged_n  +2
    56'h58020000001080,  // 2533  c1 = count 66
    56'h78000c20027702,  // 2534  sha2_absorb c1, hedged_gx  +2
    56'h58020000001000,  // 2535  c1 = count 64
    56'h78000ca0029002,  // 2536  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2537  c1 = count 64
    56'h78000c00000002,  // 2538  sha2_begin c1  +2
    56'h58020000001000,  // 2539  c1 = count 64
    56'h78000c20029002,  // 2540  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2541  c1 = count 64
    56'h78000ca000e502,  // 2542  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2543  c1 = count 64
    56'h78000c00000002,  // 2544  sha2_begin c1  +2
    56'h58020000001000,  // 2545  c1 = count 64
    56'h78000c20029002,  // 2546  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2547  c1 = count 64
    56'h78000c20029002,  // 2548  sha2_absorb c1, hedge  +2
    56'h58020000000a00,  // 2549  c1 = count 40
    56'h78000ca000f502,  // 2550  blinded = sha2_finish c1, 64  +2
    56'h58020000001000,  // 2551  c1 = count 64
    56'h78000c00000002,  // 2552  sha2_begin c1  +2
    56'h780004a0000002,  // 2553  sha2_finish  +2
    56'h6c00180000f381,  // 2554  call scrub  +1
    56'h70000800000001,  // 2555  return  +1
    // multiple_of_n
    56'h50000000012006,  // 2556  loaded = load n  +6
    56'h09800000000000,  // 2557  r0 = move #0
    56'h0a820000000000,  // 2558  r1 = move loaded
    56'h500000000121c6   // 2559  loaded = load n, 7  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h09840000000340,  // 2560  r2 = move constant[13]
    56'h0a860000000000,  // 2561  r3 = move loaded
    56'h50000000012382,  // 2562  loaded = load n, 14  +2
    56'h00000000000000,  // 2563  nop
    56'h0a880000000000,  // 2564  r4 = move loaded
    56'h50000000003706,  // 2565  loaded = load factor  +6
    56'h00000000000000,  // 2566  nop
    56'h0a8a0000000000,  // 2567  r5 = move loaded
    56'h500000000038c1,  // 2568  loaded = load factor, 7  +1
    56'h00000000000000,  // 2569  nop
    56'h0a8c0000000001,  // 2570  r6 = move loaded  +1
    56'h2c001040000000,  // 2571  set_modulus r2, r2
    56'h240208a0000000,  // 2572  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2573  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2574  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2575  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 2576  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2577  r1 = add_modular r0, r1  +1
    56'h54000020005b8e,  // 2578  blinded_key = store r1  +14
    56'h00000000000001,  // 2579  nop  +1
    56'h50000000005d47,  // 2580  loaded = load blinded_key, 7  +7
    56'h240220c0000000,  // 2581  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 2582  r1 = move loaded  +1
    56'h18000800000001,  // 2583  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2584  r0 = add_modular r0, r2  +1
    56'h54000000005d4e,  // 2585  blinded_key = store r0, 7  +14
    56'h00000000000001,  // 2586  nop  +1
    56'h50000000005f07,  // 2587  loaded = load blinded_key, 14  +7
    56'h00000000000000,  // 2588  nop
    56'h0a800000000001,  // 2589  r0 = move loaded  +1
    56'h18000060000001,  // 2590  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2591  r0 = add_modular r0, r5  +1
    56'h54000000005f0a,  // 2592  blinded_key = store r0, 14  +10
    56'h00000000000001,  // 2593  nop  +1
    56'h500000000060c3,  // 2594  loaded = load blinded_key, 21  +3
    56'h00000000000000,  // 2595  nop
    56'h0a800000000001,  // 2596  r0 = move loaded  +1
    56'h18000020000001,  // 2597  r0 = add_modular r0, r1  +1
    56'h540000000060c4,  // 2598  blinded_key = store r0, 21  +4
    56'h00000000000001,  // 2599  nop  +1
    56'h70001000000001,  // 2600  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 2601  r0 = move r0
    56'h08020020000000,  // 2602  r1 = move r1
    56'h08040040000001,  // 2603  r2 = move r2  +1
    56'h6c002000033c81,  // 2604  call store_point  +1
    56'h50000000002e90,  // 2605  loaded = load result0  +16
    56'h00000000000000,  // 2606  nop
    56'h0a800000000001,  // 2607  r0 = move loaded  +1
    56'h5400000000a810,  // 2608  nonce_x = store r0  +16
    56'h00000000000001,  // 2609  nop  +1
    56'h50000000002e90,  // 2610  loaded = load result0  +16
    56'h00000000000000,  // 2611  nop
    56'h0a800000000000,  // 2612  r0 = move loaded
    56'h5000000000a810,  // 2613  loaded = load nonce_x  +16
    56'h00000000000000,  // 2614  nop
    56'h16800000000001,  // 2615  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2616  f1 = test_zero r0  +2
    56'h44020820000300,  // 2617  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2618  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2619  report f1, 15
    56'h6c001800034d81,  // 2620  call _respond  +1
    56'h50000000002e8f,  // 2621  loaded = load result0  +15
    56'h00000000000000,  // 2622  nop
    56'h0a800000000000   // 2623  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h50000000003280,  // 2624  loaded = load result0, 16
    56'h54000000003fcf,  // 2625  witness = store r0  +15
    56'h0a800000000001,  // 2626  r0 = move loaded  +1
    56'h540000000043c0,  // 2627  witness = store r0, 16
    56'h500000000032cf,  // 2628  loaded = load result1  +15
    56'h00000000000000,  // 2629  nop
    56'h0a800000000000,  // 2630  r0 = move loaded
    56'h500000000036c0,  // 2631  loaded = load result1, 16
    56'h5400000000440f,  // 2632  witness = store r0, 17  +15
    56'h0a800000000001,  // 2633  r0 = move loaded  +1
    56'h54000000004800,  // 2634  witness = store r0, 33
    56'h00000000000001,  // 2635  nop  +1
    56'h6c001800034d81,  // 2636  call _respond  +1
    56'h50000000002e8f,  // 2637  loaded = load result0  +15
    56'h00000000000000,  // 2638  nop
    56'h0a800000000000,  // 2639  r0 = move loaded
    56'h50000000003fcf,  // 2640  loaded = load witness  +15
    56'h00000000000000,  // 2641  nop
    56'h16800000000001,  // 2642  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2643  f1 = test_zero r0  +2
    56'h44020820000300,  // 2644  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2645  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2646  report f1, 15
    56'h50000000003280,  // 2647  loaded = load result0, 16
    56'h00000000000000,  // 2648  nop
    56'h0a800000000000,  // 2649  r0 = move loaded
    56'h500000000043c0,  // 2650  loaded = load witness, 16
    56'h00000000000000,  // 2651  nop
    56'h16800000000001,  // 2652  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2653  f1 = test_zero r0  +2
    56'h44020820000300,  // 2654  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2655  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2656  report f1, 15
    56'h500000000032cf,  // 2657  loaded = load result1  +15
    56'h00000000000000,  // 2658  nop
    56'h0a800000000000,  // 2659  r0 = move loaded
    56'h5000000000440f,  // 2660  loaded = load witness, 17  +15
    56'h00000000000000,  // 2661  nop
    56'h16800000000001,  // 2662  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2663  f1 = test_zero r0  +2
    56'h44020820000300,  // 2664  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2665  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2666  report f1, 15
    56'h500000000036c0,  // 2667  loaded = load result1, 16
    56'h00000000000000,  // 2668  nop
    56'h0a800000000000,  // 2669  r0 = move loaded
    56'h50000000004800,  // 2670  loaded = load witness, 33
    56'h00000000000000,  // 2671  nop
    56'h16800000000001,  // 2672  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2673  f1 = test_zero r0  +2
    56'h44020820000300,  // 2674  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2675  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2676  report f1, 15
    56'h50000000002e90,  // 2677  loaded = load result0  +16
    56'h00000000000000,  // 2678  nop
    56'h0a800000000001,  // 2679  r0 = move loaded  +1
    56'h38020000000000,  // 2680  f1 = test_zero r0
    56'h500000000032d0,  // 2681  loaded = load result1  +16
    56'h00000000000000,  // 2682  nop
    56'h0a800000000001,  // 2683  r0 = move loaded  +1
    56'h38040000000002,  // 2684  f2 = test_zero r0  +2
    56'h44020840000380,  // 2685  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2686  f1 = logic f1, f1, 3
    56'h50000000002e90   // 2687  loaded = load result0  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h00000000000000,  // 2688  nop
    56'h0a800000000001,  // 2689  r0 = move loaded  +1
    56'h38040000000000,  // 2690  f2 = test_zero r0
    56'h500000000032d0,  // 2691  loaded = load result1  +16
    56'h00000000000000,  // 2692  nop
    56'h0a800000000001,  // 2693  r0 = move loaded  +1
    56'h38060000000002,  // 2694  f3 = test_zero r0  +2
    56'h44041060000380,  // 2695  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2696  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2697  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2698  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2699  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2700  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2701  report f2, 15
    56'h74000062000040,  // 2702  report f1, 1
    56'h44040800000300,  // 2703  f2 = logic f1, 12
    56'h70001000000001,  // 2704  return  +1
    // _require_scalar
    56'h50000000012010,  // 2705  loaded = load n  +16
    56'h38040020000000,  // 2706  f2 = test_zero r1
    56'h16820800000001,  // 2707  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2708  f2 = test_negative r1
    56'h440610400000c1,  // 2709  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2710  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2711  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2712  f2 = logic f2, f2, 3
    56'h6800000402a701,  // 2713  skip to 2716 unless f2  +1
    56'h740000000001c0,  // 2714  report 7
    56'h7c000000000000,  // 2715  halt
    56'h70000800000001,  // 2716  return  +1
    // modulo_n
    56'h50000000012010,  // 2717  loaded = load n  +16
    56'h00000000000000,  // 2718  nop
    56'h0a820000000000,  // 2719  r1 = move loaded
    56'h50000000012810,  // 2720  loaded = load n_inverse  +16
    56'h00000000000000,  // 2721  nop
    56'h0a840000000001,  // 2722  r2 = move loaded  +1
    56'h2c000840000000,  // 2723  set_modulus r1, r2
    56'h50000000013010,  // 2724  loaded = load n_r_squared  +16
    56'h00000000000000,  // 2725  nop
    56'h0a820000000000,  // 2726  r1 = move loaded
    56'h50000000013800,  // 2727  loaded = load n_top_bit
    56'h00000000000000,  // 2728  nop
    56'h0a840000000001,  // 2729  r2 = move loaded  +1
    56'h70002000000001,  // 2730  return  +1
    // cut_digest
    56'h50000000002e00,  // 2731  loaded = load operand5
    56'h09880000000000,  // 2732  r4 = move #0
    56'h0a860000000000,  // 2733  r3 = move loaded
    56'h09860000000300,  // 2734  r3 = move #1
    56'h10061860000000,  // 2735  r3 = add r3, r3
    56'h240a19c0000000,  // 2736  r5 = multiply_short r3, r14
    56'h10061860000000,  // 2737  r3 = add r3, r3
    56'h080c0080000000,  // 2738  r6 = move r4
    56'h10061860000001,  // 2739  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2740  r3 = subtract r3, r5  +1
    56'h15861800000481,  // 2741  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2742  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2743  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2744  r7 = move r5  +1
    56'h6800000402b141,  // 2745  skip to 2757 unless f2  +1
    56'h5c0400600083c0,  // 2746  c2 = count_from r3, 527
    56'h080600c0000000,  // 2747  r3 = move r6
    56'h081000e0000001,  // 2748  r8 = move r7  +1
    56'h40041000053800,  // 2749  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2750  r9 = add_modular r3, r3  +1
    56'h089420a4000000   // 2751  r10 = move f2 ? r5 : r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h18104100000000,  // 2752  r8 = add_modular r8, r8
    56'h18064940000000,  // 2753  r3 = add_modular r9, r10
    56'h6000102002af41,  // 2754  loop c2 to 2749  +1
    56'h080c0060000000,  // 2755  r6 = move r3
    56'h080e0100000001,  // 2756  r7 = move r8  +1
    56'h500000000029d0,  // 2757  loaded = load operand4  +16
    56'h080800e0000000,  // 2758  r4 = move r7
    56'h0a860000000001,  // 2759  r3 = move loaded  +1
    56'h240619c000000d,  // 2760  r3 = multiply_short r3, r14  +13
    56'h1c0618c0000001,  // 2761  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2762  return  +1
    // given_point
    56'h50000000010010,  // 2763  loaded = load p  +16
    56'h00000000000000,  // 2764  nop
    56'h0a860000000000,  // 2765  r3 = move loaded
    56'h500000000018d0,  // 2766  loaded = load operand0  +16
    56'h00000000000000,  // 2767  nop
    56'h0a880000000000,  // 2768  r4 = move loaded
    56'h50000000001d10,  // 2769  loaded = load operand1  +16
    56'h240c2180000000,  // 2770  r6 = multiply_short r4, r12
    56'h0a880000000000,  // 2771  r4 = move loaded
    56'h14162060000000,  // 2772  r11 = subtract r4, r3
    56'h240e2180000000,  // 2773  r7 = multiply_short r4, r12
    56'h50000000014010,  // 2774  loaded = load a  +16
    56'h281230c0000000,  // 2775  r9 = square r6
    56'h0a900000000000,  // 2776  r8 = move loaded
    56'h281438e0000000,  // 2777  r10 = square r7
    56'h24104180000000,  // 2778  r8 = multiply_short r8, r12
    56'h50000000014810,  // 2779  loaded = load b  +16
    56'h18124900000000,  // 2780  r9 = add_modular r9, r8
    56'h0a920000000000,  // 2781  r9 = move loaded
    56'h240848c0000000,  // 2782  r4 = multiply_short r9, r6
    56'h24064980000000,  // 2783  r3 = multiply_short r9, r12
    56'h34080160000000,  // 2784  f4 = test_negative r11
    56'h14062060000001,  // 2785  r3 = subtract r4, r3  +1
    56'h34040060000009,  // 2786  f2 = test_negative r3  +9
    56'h18062060000001,  // 2787  r3 = add_modular r4, r3  +1
    56'h1c061940000001,  // 2788  r3 = subtract_modular r3, r10  +1
    56'h38060060000002,  // 2789  f3 = test_zero r3  +2
    56'h44061880000200,  // 2790  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2791  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2792  f2 = logic f2, f2, 3
    56'h6800000402bb01,  // 2793  skip to 2796 unless f2  +1
    56'h740000000001c0,  // 2794  report 7
    56'h7c000000000000,  // 2795  halt
    56'h50000000016800,  // 2796  loaded = load checks_subgroup
    56'h00000000000000,  // 2797  nop
    56'h0a860000000001,  // 2798  r3 = move loaded  +1
    56'h38040060000002,  // 2799  f2 = test_zero r3  +2
    56'h440410400000c0,  // 2800  f2 = logic f2, f2, 3
    56'h6800000402c1c1,  // 2801  skip to 2823 unless f2  +1
    56'h50000000012010,  // 2802  loaded = load n  +16
    56'h080800c0000000,  // 2803  r4 = move r6
    56'h0a860000000000,  // 2804  r3 = move loaded
    56'h50000000013800,  // 2805  loaded = load n_top_bit
    56'h54000060006210,  // 2806  bits0 = store r3  +16
    56'h0a860000000000,  // 2807  r3 = move loaded
    56'h080c00e0000000,  // 2808  r6 = move r7
    56'h15861800000480,  // 2809  r3 = subtract r3, #2
    56'h080e0100000001,  // 2810  r7 = move r8  +1
    56'h6c001800032b41,  // 2811  call _ladder  +1
    56'h08060100000000,  // 2812  r3 = move r8
    56'h38040140000000,  // 2813  f2 = test_zero r10
    56'h1c061920000001,  // 2814  r3 = subtract_modular r3, r9  +1
    56'h38040060000000   // 2815  f2 = test_zero r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h440610400000c1,  // 2816  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2817  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2818  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2819  f2 = logic f2, f2, 3
    56'h6800000402c1c1,  // 2820  skip to 2823 unless f2  +1
    56'h740000000001c0,  // 2821  report 7
    56'h7c000000000000,  // 2822  halt
    56'h70000800000001,  // 2823  return  +1
    // _recode_first
    56'h50000000012010,  // 2824  loaded = load n  +16
    56'h00000000000000,  // 2825  nop
    56'h0a860000000001,  // 2826  r3 = move loaded  +1
    56'h2c001860000000,  // 2827  set_modulus r3, r3
    56'h940600c0000001,  // 2828  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2829  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2830  f3 = test_negative r4  +2
    56'h08863066000000,  // 2831  r3 = move f3 ? r3 : r6
    56'h50000000016010,  // 2832  loaded = load n_shortfall  +16
    56'h15861800000300,  // 2833  r3 = subtract r3, #1
    56'h1e861800000000,  // 2834  r3 = subtract_modular r3, loaded
    56'h38080060000000,  // 2835  f4 = test_zero r3
    56'h10061860000001,  // 2836  r3 = add r3, r3  +1
    56'h54000060006210,  // 2837  bits0 = store r3  +16
    56'h00000000000001,  // 2838  nop  +1
    56'h70000800000001,  // 2839  return  +1
    // _recode_second
    56'h50000000012010,  // 2840  loaded = load n  +16
    56'h00000000000000,  // 2841  nop
    56'h0a860000000001,  // 2842  r3 = move loaded  +1
    56'h2c001860000000,  // 2843  set_modulus r3, r3
    56'h940600c0000001,  // 2844  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2845  r4 = subtract r3, r6  +1
    56'h340a0080000002,  // 2846  f5 = test_negative r4  +2
    56'h0886306a000000,  // 2847  r3 = move f5 ? r3 : r6
    56'h50000000016010,  // 2848  loaded = load n_shortfall  +16
    56'h15861800000300,  // 2849  r3 = subtract r3, #1
    56'h1e861800000000,  // 2850  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2851  f6 = test_zero r3
    56'h10061860000001,  // 2852  r3 = add r3, r3  +1
    56'h54000060006650,  // 2853  bits1 = store r3  +16
    56'h00000000000001,  // 2854  nop  +1
    56'h70000800000001,  // 2855  return  +1
    // ladder_start
    56'h18005960000000,  // 2856  r0 = add_modular r11, r11
    56'h28065140000000,  // 2857  r3 = square r10
    56'h280a0000000000,  // 2858  r5 = square r0
    56'h098c000000000b,  // 2859  r6 = move #0  +11
    56'h18081860000000,  // 2860  r4 = add_modular r3, r3
    56'h240650a0000000,  // 2861  r3 = multiply_short r10, r5
    56'h18062060000000,  // 2862  r3 = add_modular r4, r3
    56'h280828a0000000,  // 2863  r4 = square r5
    56'h18061920000001,  // 2864  r3 = add_modular r3, r9  +1
    56'h280a1860000000,  // 2865  r5 = square r3
    56'h180e186000000c,  // 2866  r7 = add_modular r3, r3  +12
    56'h1c0a2860000001,  // 2867  r5 = subtract_modular r5, r3  +1
    56'h1c0a2860000001,  // 2868  r5 = subtract_modular r5, r3  +1
    56'h1c062860000001,  // 2869  r3 = subtract_modular r5, r3  +1
    56'h240a3860000000,  // 2870  r5 = multiply_short r7, r3
    56'h280e186000000c,  // 2871  r7 = square r3  +12
    56'h180a2880000001,  // 2872  r5 = add_modular r5, r4  +1
    56'h70000800000001,  // 2873  return  +1
    // _affine
    56'h180069a0000000,  // 2874  r0 = add_modular r13, r13
    56'h5c020180008340,  // 2875  c1 = count_from r12, 525
    56'h30002000000001,  // 2876  divider = divide r4, r0  +1
    56'h00000000000004,  // 2877  nop  +4
    56'h6000086002cf41,  // 2878  loop c1 to 2877  +1
    56'h00000000000000   // 2879  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h04000000000001,  // 2880  r0 = quotient divider  +1
    56'h18000000000000,  // 2881  r0 = add_modular r0, r0
    56'h24064800000000,  // 2882  r3 = multiply_short r9, r0
    56'h2800000000000d,  // 2883  r0 = square r0  +13
    56'h24004000000000,  // 2884  r0 = multiply_short r8, r0
    56'h2400180000000c,  // 2885  r0 = multiply_short r3, r0  +12
    56'h180001c0000000,  // 2886  r0 = add_modular r0, r14
    56'h088601e8000000,  // 2887  r3 = move f4 ? r15 : r0
    56'h088001c8000000,  // 2888  r0 = move f4 ? r14 : r0
    56'h94080060000001,  // 2889  r4 = negate_modular r3  +1
    56'h08861886000001,  // 2890  r3 = move f3 ? r4 : r3  +1
    56'h70000800000001,  // 2891  return  +1
    // begin_chosen
    56'h50000000002e40,  // 2892  loaded = load operand6
    56'h00000000000000,  // 2893  nop
    56'h0a800000000001,  // 2894  r0 = move loaded  +1
    56'h15820000000640,  // 2895  r1 = subtract r0, #32
    56'h15820000000680,  // 2896  r1 = subtract r0, #48
    56'h38020020000000,  // 2897  f1 = test_zero r1
    56'h38040020000000,  // 2898  f2 = test_zero r1
    56'h158000000006c1,  // 2899  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2900  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2901  f2 = test_zero r0  +2
    56'h44020840000380,  // 2902  f1 = logic f1, f2, 14
    56'h50000000002e40,  // 2903  loaded = load operand6
    56'h00000000000000,  // 2904  nop
    56'h0a800000000001,  // 2905  r0 = move loaded  +1
    56'h15820000000640,  // 2906  r1 = subtract r0, #32
    56'h15820000000680,  // 2907  r1 = subtract r0, #48
    56'h38040020000000,  // 2908  f2 = test_zero r1
    56'h38060020000000,  // 2909  f3 = test_zero r1
    56'h158000000006c1,  // 2910  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2911  f2 = logic f2, f3, 14
    56'h38060000000002,  // 2912  f3 = test_zero r0  +2
    56'h44041060000380,  // 2913  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2914  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2915  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2916  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2917  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2918  report f2, 15
    56'h440208200000c0,  // 2919  f1 = logic f1, f1, 3
    56'h6800000202dac1,  // 2920  skip to 2923 unless f1  +1
    56'h74000000000200,  // 2921  report 8
    56'h7c000000000000,  // 2922  halt
    56'h50000000002e40,  // 2923  loaded = load operand6
    56'h00000000000000,  // 2924  nop
    56'h5e820000001002,  // 2925  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 2926  sha2_begin c1  +2
    56'h70000800000001,  // 2927  return  +1
    // shifted_right
    56'h15800000000300,  // 2928  r0 = subtract r0, #1
    56'h08060060000000,  // 2929  r3 = move r3
    56'h34020000000002,  // 2930  f1 = test_negative r0  +2
    56'h440208200000c0,  // 2931  f1 = logic f1, f1, 3
    56'h6800000202e0c1,  // 2932  skip to 2947 unless f1  +1
    56'h09880000000341,  // 2933  r4 = move constant[13]  +1
    56'h2c002080000000,  // 2934  set_modulus r4, r4
    56'h5c0400000083c0,  // 2935  c2 = count_from r0, 527
    56'h08000060000001,  // 2936  r0 = move r3  +1
    56'h00000000000000,  // 2937  nop
    56'h098a0000000000,  // 2938  r5 = move #0
    56'h3c020000000000,  // 2939  f1 = test_odd r0
    56'h09880000000301,  // 2940  r4 = move #1  +1
    56'h08882882000001,  // 2941  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 2942  r4 = subtract_modular r0, r4  +1
    56'h25802000000709   // 2943  r0 = multiply_short r4, constant[28]  +9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h6000102002de41,  // 2944  loop c2 to 2937  +1
    56'h00000000000001,  // 2945  nop  +1
    56'h08060000000001,  // 2946  r3 = move r0  +1
    56'h08080060000001,  // 2947  r4 = move r3  +1
    56'h70000800000001,  // 2948  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000000,  // 2949  r0 = move #0
    56'h09820000000000,  // 2950  r1 = move #0
    56'h5400000000ac4f,  // 2951  whole_key = store r0  +15
    56'h00000000000000,  // 2952  nop
    56'h5400002000b040,  // 2953  whole_key = store r1, 16
    56'h00000000000001,  // 2954  nop  +1
    56'h5000000000ac4f,  // 2955  loaded = load whole_key  +15
    56'h00000000000000,  // 2956  nop
    56'h0a800000000001,  // 2957  r0 = move loaded  +1
    56'h15800000000001,  // 2958  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2959  f1 = test_zero r0  +2
    56'h44020820000300,  // 2960  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2961  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2962  report f1, 15
    56'h5000000000b040,  // 2963  loaded = load whole_key, 16
    56'h00000000000000,  // 2964  nop
    56'h0a800000000001,  // 2965  r0 = move loaded  +1
    56'h15800000000001,  // 2966  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2967  f1 = test_zero r0  +2
    56'h44020820000300,  // 2968  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2969  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2970  report f1, 15
    56'h58020000001100,  // 2971  c1 = count 68
    56'h78000b4002b102,  // 2972  whole_key = add_shares c1  +2
    56'h09800000000001,  // 2973  r0 = move #0  +1
    56'h5400000000b08f,  // 2974  mac_key = store r0  +15
    56'h00000000000001,  // 2975  nop  +1
    56'h5000000000b08f,  // 2976  loaded = load mac_key  +15
    56'h00000000000000,  // 2977  nop
    56'h0a800000000001,  // 2978  r0 = move loaded  +1
    56'h15800000000001,  // 2979  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2980  f1 = test_zero r0  +2
    56'h44020820000300,  // 2981  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2982  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2983  report f1, 15
    56'h09800000000741,  // 2984  r0 = move constant[29]  +1
    56'h5400000000b48f,  // 2985  mac_value = store r0  +15
    56'h00000000000001,  // 2986  nop  +1
    56'h5000000000b48f,  // 2987  loaded = load mac_value  +15
    56'h00000000000000,  // 2988  nop
    56'h0a800000000001,  // 2989  r0 = move loaded  +1
    56'h15800000000741,  // 2990  r0 = subtract r0, constant[29]  +1
    56'h38020000000002,  // 2991  f1 = test_zero r0  +2
    56'h44020820000300,  // 2992  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2993  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2994  report f1, 15
    56'h6c000800035c01,  // 2995  call _begin_mac  +1
    56'h58020000000040,  // 2996  c1 = count 1
    56'h78000c2001cc02,  // 2997  sha2_absorb c1, separators  +2
    56'h50000000006a80,  // 2998  loaded = load candidate_bytes0
    56'h00000000000000,  // 2999  nop
    56'h5e820000001082,  // 3000  c1 = count_from loaded, 66  +2
    56'h78000c4002b102,  // 3001  sha2_absorb_integer c1, whole_key  +2
    56'h50000000006a80,  // 3002  loaded = load candidate_bytes0
    56'h00000000000000,  // 3003  nop
    56'h5e820000001082,  // 3004  c1 = count_from loaded, 66  +2
    56'h78000c4001bb02,  // 3005  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800035dc1,  // 3006  call _update_key  +1
    56'h6c000800035c01   // 3007  call _begin_mac  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h58020000000040,  // 3008  c1 = count 1
    56'h78000c2001cc42,  // 3009  sha2_absorb c1, separators, 1  +2
    56'h50000000006a80,  // 3010  loaded = load candidate_bytes0
    56'h00000000000000,  // 3011  nop
    56'h5e820000001082,  // 3012  c1 = count_from loaded, 66  +2
    56'h78000c4002b102,  // 3013  sha2_absorb_integer c1, whole_key  +2
    56'h50000000006a80,  // 3014  loaded = load candidate_bytes0
    56'h00000000000000,  // 3015  nop
    56'h5e820000001082,  // 3016  c1 = count_from loaded, 66  +2
    56'h78000c4001bb02,  // 3017  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800035dc1,  // 3018  call _update_key  +1
    56'h09800000000001,  // 3019  r0 = move #0  +1
    56'h5400000000ac50,  // 3020  whole_key = store r0  +16
    56'h00000000000001,  // 3021  nop  +1
    56'h6c00180000f381,  // 3022  call scrub  +1
    56'h70002000000001,  // 3023  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000000,  // 3024  r0 = move #0
    56'h09820000000000,  // 3025  r1 = move #0
    56'h5400000000b88f,  // 3026  candidate = store r0  +15
    56'h00000000000000,  // 3027  nop
    56'h5400002000bc80,  // 3028  candidate = store r1, 16
    56'h00000000000001,  // 3029  nop  +1
    56'h5000000000b88f,  // 3030  loaded = load candidate  +15
    56'h00000000000000,  // 3031  nop
    56'h0a800000000001,  // 3032  r0 = move loaded  +1
    56'h15800000000001,  // 3033  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3034  f1 = test_zero r0  +2
    56'h44020820000300,  // 3035  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3036  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3037  report f1, 15
    56'h5000000000bc80,  // 3038  loaded = load candidate, 16
    56'h00000000000000,  // 3039  nop
    56'h0a800000000001,  // 3040  r0 = move loaded  +1
    56'h15800000000001,  // 3041  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3042  f1 = test_zero r0  +2
    56'h44020820000300,  // 3043  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3044  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3045  report f1, 15
    56'h6c0010000360c1,  // 3046  call _update_value  +1
    56'h50000000006a80,  // 3047  loaded = load candidate_bytes0
    56'h00000000000000,  // 3048  nop
    56'h5e840000001082,  // 3049  c2 = count_from loaded, 66  +2
    56'h780014c002e202,  // 3050  candidate = sha2_finish_integer c2  +2
    56'h50000000002e40,  // 3051  loaded = load operand6
    56'h00000000000000,  // 3052  nop
    56'h0a800000000000,  // 3053  r0 = move loaded
    56'h50000000006a90,  // 3054  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3055  nop
    56'h16800000000001,  // 3056  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3057  f1 = test_negative r0  +2
    56'h50000000002e40,  // 3058  loaded = load operand6
    56'h00000000000000,  // 3059  nop
    56'h0a800000000000,  // 3060  r0 = move loaded
    56'h50000000006a90,  // 3061  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3062  nop
    56'h16800000000001,  // 3063  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3064  f2 = test_negative r0  +2
    56'h44040840000180,  // 3065  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3066  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3067  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3068  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3069  report f2, 15
    56'h680000020312c1,  // 3070  skip to 3147 unless f1  +1
    56'h09800000000341   // 3071  r0 = move constant[13]  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h2c000000000000,  // 3072  set_modulus r0, r0
    56'h50000000006a90,  // 3073  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3074  nop
    56'h0a800000000000,  // 3075  r0 = move loaded
    56'h50000000002e40,  // 3076  loaded = load operand6
    56'h00000000000000,  // 3077  nop
    56'h1e800000000001,  // 3078  r0 = subtract_modular r0, loaded  +1
    56'h5400000000bcd0,  // 3079  candidate_bytes1 = store r0  +16
    56'h00000000000001,  // 3080  nop  +1
    56'h50000000006a90,  // 3081  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3082  nop
    56'h0a800000000000,  // 3083  r0 = move loaded
    56'h50000000002e40,  // 3084  loaded = load operand6
    56'h00000000000000,  // 3085  nop
    56'h1e800000000000,  // 3086  r0 = subtract_modular r0, loaded
    56'h5000000000bcd0,  // 3087  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3088  nop
    56'h16800000000001,  // 3089  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3090  f1 = test_zero r0  +2
    56'h44020820000300,  // 3091  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3092  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3093  report f1, 15
    56'h6c0010000360c1,  // 3094  call _update_value  +1
    56'h5000000000bcc0,  // 3095  loaded = load candidate_bytes1
    56'h00000000000000,  // 3096  nop
    56'h5e840000001082,  // 3097  c2 = count_from loaded, 66  +2
    56'h780014c002e202,  // 3098  candidate = sha2_finish_integer c2  +2
    56'h50000000002e40,  // 3099  loaded = load operand6
    56'h00000000000000,  // 3100  nop
    56'h0a800000000000,  // 3101  r0 = move loaded
    56'h5000000000bcd0,  // 3102  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3103  nop
    56'h16800000000001,  // 3104  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3105  f1 = test_negative r0  +2
    56'h50000000002e40,  // 3106  loaded = load operand6
    56'h00000000000000,  // 3107  nop
    56'h0a800000000000,  // 3108  r0 = move loaded
    56'h5000000000bcd0,  // 3109  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3110  nop
    56'h16800000000001,  // 3111  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3112  f2 = test_negative r0  +2
    56'h44040840000180,  // 3113  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3114  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3115  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3116  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3117  report f2, 15
    56'h680000020312c1,  // 3118  skip to 3147 unless f1  +1
    56'h09800000000341,  // 3119  r0 = move constant[13]  +1
    56'h2c000000000000,  // 3120  set_modulus r0, r0
    56'h5000000000bcd0,  // 3121  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3122  nop
    56'h0a800000000000,  // 3123  r0 = move loaded
    56'h50000000002e40,  // 3124  loaded = load operand6
    56'h00000000000000,  // 3125  nop
    56'h1e800000000001,  // 3126  r0 = subtract_modular r0, loaded  +1
    56'h5400000000c110,  // 3127  candidate_bytes2 = store r0  +16
    56'h00000000000001,  // 3128  nop  +1
    56'h5000000000bcd0,  // 3129  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3130  nop
    56'h0a800000000000,  // 3131  r0 = move loaded
    56'h50000000002e40,  // 3132  loaded = load operand6
    56'h00000000000000,  // 3133  nop
    56'h1e800000000000,  // 3134  r0 = subtract_modular r0, loaded
    56'h5000000000c110   // 3135  loaded = load candidate_bytes2  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h00000000000000,  // 3136  nop
    56'h16800000000001,  // 3137  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3138  f1 = test_zero r0  +2
    56'h44020820000300,  // 3139  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3140  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3141  report f1, 15
    56'h6c0010000360c1,  // 3142  call _update_value  +1
    56'h5000000000c100,  // 3143  loaded = load candidate_bytes2
    56'h00000000000000,  // 3144  nop
    56'h5e840000001082,  // 3145  c2 = count_from loaded, 66  +2
    56'h780014c002e202,  // 3146  candidate = sha2_finish_integer c2  +2
    56'h50000000006a80,  // 3147  loaded = load candidate_bytes0
    56'h00000000000000,  // 3148  nop
    56'h0a800000000000,  // 3149  r0 = move loaded
    56'h50000000013800,  // 3150  loaded = load n_top_bit
    56'h10000000000001,  // 3151  r0 = add r0, r0  +1
    56'h10000000000001,  // 3152  r0 = add r0, r0  +1
    56'h10000000000001,  // 3153  r0 = add r0, r0  +1
    56'h16800000000001,  // 3154  r0 = subtract r0, loaded  +1
    56'h15800000000300,  // 3155  r0 = subtract r0, #1
    56'h5000000000b890,  // 3156  loaded = load candidate  +16
    56'h00000000000000,  // 3157  nop
    56'h0a860000000001,  // 3158  r3 = move loaded  +1
    56'h6c00080002dc01,  // 3159  call shifted_right  +1
    56'h5400008000c550,  // 3160  derived_nonce = store r4  +16
    56'h00000000000001,  // 3161  nop  +1
    56'h50000000006a80,  // 3162  loaded = load candidate_bytes0
    56'h00000000000000,  // 3163  nop
    56'h0a820000000000,  // 3164  r1 = move loaded
    56'h50000000013800,  // 3165  loaded = load n_top_bit
    56'h10020820000001,  // 3166  r1 = add r1, r1  +1
    56'h10020820000001,  // 3167  r1 = add r1, r1  +1
    56'h10020820000001,  // 3168  r1 = add r1, r1  +1
    56'h16820800000001,  // 3169  r1 = subtract r1, loaded  +1
    56'h15800800000300,  // 3170  r0 = subtract r1, #1
    56'h5000000000b890,  // 3171  loaded = load candidate  +16
    56'h00000000000000,  // 3172  nop
    56'h0a860000000001,  // 3173  r3 = move loaded  +1
    56'h6c00080002dc01,  // 3174  call shifted_right  +1
    56'h08000080000000,  // 3175  r0 = move r4
    56'h5000000000c550,  // 3176  loaded = load derived_nonce  +16
    56'h00000000000000,  // 3177  nop
    56'h16800000000001,  // 3178  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3179  f1 = test_zero r0  +2
    56'h44020820000300,  // 3180  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3181  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3182  report f1, 15
    56'h58040000001100,  // 3183  c2 = count 68
    56'h78001320031502,  // 3184  derived_nonce = split c2  +2
    56'h58040000001000,  // 3185  c2 = count 64
    56'h78001400000002,  // 3186  sha2_begin c2  +2
    56'h780004a0000002,  // 3187  sha2_finish  +2
    56'h6c00180000f381,  // 3188  call scrub  +1
    56'h70002000000001,  // 3189  return  +1
    // multiple_of_n
    56'h50000000012006,  // 3190  loaded = load n  +6
    56'h09800000000000,  // 3191  r0 = move #0
    56'h0a820000000000,  // 3192  r1 = move loaded
    56'h500000000121c6,  // 3193  loaded = load n, 7  +6
    56'h09840000000340,  // 3194  r2 = move constant[13]
    56'h0a860000000000,  // 3195  r3 = move loaded
    56'h50000000012382,  // 3196  loaded = load n, 14  +2
    56'h00000000000000,  // 3197  nop
    56'h0a880000000000,  // 3198  r4 = move loaded
    56'h50000000003706   // 3199  loaded = load factor  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h00000000000000,  // 3200  nop
    56'h0a8a0000000000,  // 3201  r5 = move loaded
    56'h500000000038c1,  // 3202  loaded = load factor, 7  +1
    56'h00000000000000,  // 3203  nop
    56'h0a8c0000000001,  // 3204  r6 = move loaded  +1
    56'h2c001040000000,  // 3205  set_modulus r2, r2
    56'h240208a0000000,  // 3206  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 3207  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 3208  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 3209  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 3210  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 3211  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 3212  blinded = store r1  +14
    56'h00000000000001,  // 3213  nop  +1
    56'h50000000003b07,  // 3214  loaded = load blinded, 7  +7
    56'h240220c0000000,  // 3215  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 3216  r1 = move loaded  +1
    56'h18000800000001,  // 3217  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 3218  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 3219  blinded = store r0, 7  +14
    56'h00000000000001,  // 3220  nop  +1
    56'h50000000003cc7,  // 3221  loaded = load blinded, 14  +7
    56'h00000000000000,  // 3222  nop
    56'h0a800000000001,  // 3223  r0 = move loaded  +1
    56'h18000060000001,  // 3224  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 3225  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 3226  blinded = store r0, 14  +10
    56'h00000000000001,  // 3227  nop  +1
    56'h50000000003e83,  // 3228  loaded = load blinded, 21  +3
    56'h00000000000000,  // 3229  nop
    56'h0a800000000001,  // 3230  r0 = move loaded  +1
    56'h18000020000001,  // 3231  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 3232  blinded = store r0, 21  +4
    56'h00000000000001,  // 3233  nop  +1
    56'h70000800000001,  // 3234  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002e40,  // 3235  loaded = load operand6
    56'h00000000000000,  // 3236  nop
    56'h5e840000001002,  // 3237  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3238  sha2_begin c2  +2
    56'h6c000800035c01,  // 3239  call _begin_mac  +1
    56'h58040000000040,  // 3240  c2 = count 1
    56'h7800142001cc02,  // 3241  sha2_absorb c2, separators  +2
    56'h6c001800035dc1,  // 3242  call _update_key  +1
    56'h6c00180000f381,  // 3243  call scrub  +1
    56'h70002000000001,  // 3244  return  +1
    // _ladder
    56'h34040060000000,  // 3245  f2 = test_negative r3
    56'h180c30c0000000,  // 3246  r6 = add_modular r6, r6
    56'h28102080000000,  // 3247  r8 = square r4
    56'h440410400000c0,  // 3248  f2 = logic f2, f2, 3
    56'h09940000000000,  // 3249  r10 = move #0
    56'h281030c000000a,  // 3250  r8 = square r6  +10
    56'h18124100000001,  // 3251  r9 = add_modular r8, r8  +1
    56'h18084900000000,  // 3252  r4 = add_modular r9, r8
    56'h24082100000000,  // 3253  r4 = multiply_short r4, r8
    56'h180820e0000000,  // 3254  r4 = add_modular r4, r7
    56'h280e4100000000,  // 3255  r7 = square r8
    56'h28102080000000,  // 3256  r8 = square r4
    56'h1812208000000c,  // 3257  r9 = add_modular r4, r4  +12
    56'h1c104080000001,  // 3258  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001,  // 3259  r8 = subtract_modular r8, r4  +1
    56'h1c084080000001,  // 3260  r4 = subtract_modular r8, r4  +1
    56'h24104880000000,  // 3261  r8 = multiply_short r9, r4
    56'h2812208000000c,  // 3262  r9 = square r4  +12
    56'h181040e0000001   // 3263  r8 = add_modular r8, r7  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h68000004033b81,  // 3264  skip to 3310 unless f2  +1
    56'h440400000003c0,  // 3265  f2 = logic 15
    56'h5c0400600083c0,  // 3266  c2 = count_from r3, 527
    56'h08060140000000,  // 3267  r3 = move r10
    56'h08160080000000,  // 3268  r11 = move r4
    56'h081800e0000000,  // 3269  r12 = move r7
    56'h081a0100000000,  // 3270  r13 = move r8
    56'h081c0120000000,  // 3271  r14 = move r9
    56'h081e00c0000001,  // 3272  r15 = move r6  +1
    56'h400610000c4042,  // 3273  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3274  f4 = logic f3, f2, 6
    56'h08a061a8000000,  // 3275  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 3276  r18 = move f4 ? r12 : r13
    56'h08a01968000000,  // 3277  r16 = move f4 ? r11 : r3
    56'h24268240000000,  // 3278  r19 = multiply_short r16, r18
    56'h08a25868000000,  // 3279  r17 = move f4 ? r3 : r11
    56'h242081c0000000,  // 3280  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 3281  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 3282  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 3283  r18 = square r18
    56'h44041800000307,  // 3284  f2 = logic f3, 12  +7
    56'h24207a40000001,  // 3285  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 3286  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 3287  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 3288  r16 = multiply_short r18, r20
    56'h24228280000000,  // 3289  r17 = multiply_short r16, r20
    56'h2422a260000000,  // 3290  r17 = multiply_short r20, r19
    56'h1820a200000001,  // 3291  r16 = add_modular r20, r16  +1
    56'h1c288240000001,  // 3292  r20 = subtract_modular r16, r18  +1
    56'h24069260000004,  // 3293  r3 = multiply_short r18, r19  +4
    56'h241e8220000002,  // 3294  r15 = multiply_short r16, r17  +2
    56'h18208a00000000,  // 3295  r16 = add_modular r17, r16
    56'h18228a00000000,  // 3296  r17 = add_modular r17, r16
    56'h2420a200000000,  // 3297  r16 = multiply_short r20, r16
    56'h24188a40000000,  // 3298  r12 = multiply_short r17, r18
    56'h281c8200000001,  // 3299  r14 = square r16  +1
    56'h18161a0000000a,  // 3300  r11 = add_modular r3, r16  +10
    56'h181a8180000000,  // 3301  r13 = add_modular r16, r12
    56'h60001020033241,  // 3302  loop c2 to 3273  +1
    56'h440410400000c0,  // 3303  f2 = logic f2, f2, 3
    56'h08941964000000,  // 3304  r10 = move f2 ? r11 : r3
    56'h08885864000000,  // 3305  r4 = move f2 ? r3 : r11
    56'h088e61a4000000,  // 3306  r7 = move f2 ? r13 : r12
    56'h08906984000000,  // 3307  r8 = move f2 ? r12 : r13
    56'h081201c0000000,  // 3308  r9 = move r14
    56'h080c01e0000001,  // 3309  r6 = move r15  +1
    56'h08100140000000,  // 3310  r8 = move r10
    56'h08120080000000,  // 3311  r9 = move r4
    56'h081400c0000001,  // 3312  r10 = move r6  +1
    56'h70001800000001,  // 3313  return  +1
    // store_point
    56'h2406004000000d,  // 3314  r3 = multiply_short r0, r2  +13
    56'h2586180000030d,  // 3315  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 3316  r3 = move r3  +1
    56'h54000060002e90,  // 3317  result0 = store r3  +16
    56'h00000000000001,  // 3318  nop  +1
    56'h2400004000000d,  // 3319  r0 = multiply_short r0, r2  +13
    56'h2580000000030d,  // 3320  r0 = multiply_short r0, #1  +13
    56'h08000000000000,  // 3321  r0 = move r0
    56'h50000000002e90,  // 3322  loaded = load result0  +16
    56'h00000000000000,  // 3323  nop
    56'h16800000000001,  // 3324  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3325  f2 = test_zero r0  +2
    56'h44041040000300,  // 3326  f2 = logic f2, f2, 12
    56'h440410400000c0   // 3327  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [3583:0] Instructions52 = {
    56'h740000040003c0,  // 3328  report f2, 15
    56'h2400084000000d,  // 3329  r0 = multiply_short r1, r2  +13
    56'h2580000000030d,  // 3330  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 3331  r0 = move r0  +1
    56'h540000000032d0,  // 3332  result1 = store r0  +16
    56'h00000000000001,  // 3333  nop  +1
    56'h2400084000000d,  // 3334  r0 = multiply_short r1, r2  +13
    56'h2580000000030d,  // 3335  r0 = multiply_short r0, #1  +13
    56'h08000000000000,  // 3336  r0 = move r0
    56'h500000000032d0,  // 3337  loaded = load result1  +16
    56'h00000000000000,  // 3338  nop
    56'h16800000000001,  // 3339  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3340  f2 = test_zero r0  +2
    56'h44041040000300,  // 3341  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3342  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3343  report f2, 15
    56'h6c001800021641,  // 3344  call _modulo_p  +1
    56'h080000a0000000,  // 3345  r0 = move r5
    56'h50000000010010,  // 3346  loaded = load p  +16
    56'h00000000000000,  // 3347  nop
    56'h0a820000000000,  // 3348  r1 = move loaded
    56'h50000000002e90,  // 3349  loaded = load result0  +16
    56'h00000000000000,  // 3350  nop
    56'h0a840000000000,  // 3351  r2 = move loaded
    56'h500000000032d0,  // 3352  loaded = load result1  +16
    56'h24081000000000,  // 3353  r4 = multiply_short r2, r0
    56'h0a840000000000,  // 3354  r2 = move loaded
    56'h14061020000000,  // 3355  r3 = subtract r2, r1
    56'h240a1000000000,  // 3356  r5 = multiply_short r2, r0
    56'h50000000014010,  // 3357  loaded = load a  +16
    56'h280c2080000000,  // 3358  r6 = square r4
    56'h0a8c0000000000,  // 3359  r6 = move loaded
    56'h280e28a0000000,  // 3360  r7 = square r5
    56'h24103000000000,  // 3361  r8 = multiply_short r6, r0
    56'h50000000014810,  // 3362  loaded = load b  +16
    56'h180c3100000000,  // 3363  r6 = add_modular r6, r8
    56'h0a880000000000,  // 3364  r4 = move loaded
    56'h24003080000000,  // 3365  r0 = multiply_short r6, r4
    56'h24022000000000,  // 3366  r1 = multiply_short r4, r0
    56'h34060060000000,  // 3367  f3 = test_negative r3
    56'h14001020000000,  // 3368  r0 = subtract r2, r1
    56'h380400a0000000,  // 3369  f2 = test_zero r5
    56'h34080000000001,  // 3370  f4 = test_negative r0  +1
    56'h440410400000c7,  // 3371  f2 = logic f2, f2, 3  +7
    56'h18000020000001,  // 3372  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 3373  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 3374  f5 = test_zero r0  +2
    56'h44062860000200,  // 3375  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3376  f3 = logic f3, f4, 8
    56'h44041840000200,  // 3377  f2 = logic f3, f2, 8
    56'h44041040000300,  // 3378  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3379  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3380  report f2, 15
    56'h70002000000001,  // 3381  return  +1
    // _respond
    56'h6c00200002a741,  // 3382  call modulo_n  +1
    56'h08000020000000,  // 3383  r0 = move r1
    56'h08020040000000,  // 3384  r1 = move r2
    56'h081c0000000000,  // 3385  r14 = move r0
    56'h080a0020000001,  // 3386  r5 = move r1  +1
    56'h6c00200002aac1,  // 3387  call cut_digest  +1
    56'h08040080000000,  // 3388  r2 = move r4
    56'h0b080000000000,  // 3389  r4 = move random
    56'h09880000000780,  // 3390  r4 = move constant[30]
    56'h24082000000000   // 3391  r4 = multiply_short r4, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
  );

  localparam logic [3583:0] Instructions53 = {
    56'h240a200000000c,  // 3392  r5 = multiply_short r4, r0  +12
    56'h38020080000002,  // 3393  f1 = test_zero r4  +2
    56'h08882002000000,  // 3394  r4 = move f1 ? r0 : r4
    56'h5000000000a810,  // 3395  loaded = load nonce_x  +16
    56'h24082060000000,  // 3396  r4 = multiply_short r4, r3
    56'h0a860000000000,  // 3397  r3 = move loaded
    56'h240c2040000000,  // 3398  r6 = multiply_short r4, r2
    56'h240e1800000000,  // 3399  r7 = multiply_short r3, r0
    56'h09840000000000,  // 3400  r2 = move #0
    56'h24062040000000,  // 3401  r3 = multiply_short r4, r2
    56'h0986000000078a,  // 3402  r3 = move constant[30]  +10
    56'h240630e0000000,  // 3403  r3 = multiply_short r6, r7
    56'h24061800000000,  // 3404  r3 = multiply_short r3, r0
    56'h240c180000000b,  // 3405  r6 = multiply_short r3, r0  +11
    56'h24101800000000,  // 3406  r8 = multiply_short r3, r0
    56'h50000000005b8e,  // 3407  loaded = load blinded_key  +14
    56'h240a40a0000000,  // 3408  r5 = multiply_short r8, r5
    56'h0a8a0000000000,  // 3409  r5 = move loaded
    56'h50000000005f4a,  // 3410  loaded = load blinded_key, 15  +10
    56'h24062900000000,  // 3411  r3 = multiply_short r5, r8
    56'h0a900000000001,  // 3412  r8 = move loaded  +1
    56'h240840a0000002,  // 3413  r4 = multiply_short r8, r5  +2
    56'h24083060000007,  // 3414  r4 = multiply_short r6, r3  +7
    56'h18062060000002,  // 3415  r3 = add_modular r4, r3  +2
    56'h18061880000000,  // 3416  r3 = add_modular r3, r4
    56'h5000000000394e,  // 3417  loaded = load blinded  +14
    56'h5c040020008340,  // 3418  c2 = count_from r1, 525
    56'h0a820000000000,  // 3419  r1 = move loaded
    56'h50000000003d0a,  // 3420  loaded = load blinded, 15  +10
    56'h240208c0000000,  // 3421  r1 = multiply_short r1, r6
    56'h0a820000000001,  // 3422  r1 = move loaded  +1
    56'h2404088000000a,  // 3423  r2 = multiply_short r1, r4  +10
    56'h18021020000002,  // 3424  r1 = add_modular r2, r1  +2
    56'h18020840000001,  // 3425  r1 = add_modular r1, r2  +1
    56'h30000020000000,  // 3426  divider = divide r0, r1
    56'h00000000000004,  // 3427  nop  +4
    56'h600010600358c1,  // 3428  loop c2 to 3427  +1
    56'h00000000000000,  // 3429  nop
    56'h04000000000000,  // 3430  r0 = quotient divider
    56'h25803800000300,  // 3431  r0 = multiply_short r7, #1
    56'h2400180000000c,  // 3432  r0 = multiply_short r3, r0  +12
    56'h08000000000000,  // 3433  r0 = move r0
    56'h25820000000300,  // 3434  r1 = multiply_short r0, #1
    56'h54000000002e90,  // 3435  result0 = store r0  +16
    56'h08000020000001,  // 3436  r0 = move r1  +1
    56'h540000000032d0,  // 3437  result1 = store r0  +16
    56'h00000000000001,  // 3438  nop  +1
    56'h70001800000001,  // 3439  return  +1
    // _begin_mac
    56'h58040000001000,  // 3440  c2 = count 64
    56'h7800146002c202,  // 3441  sha2_inner_key c2, mac_key  +2
    56'h50000000002e40,  // 3442  loaded = load operand6
    56'h00000000000000,  // 3443  nop
    56'h5e840000001002,  // 3444  c2 = count_from loaded, 64  +2
    56'h7800142002d202,  // 3445  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3446  return  +1
    // _update_key
    56'h58040000001000,  // 3447  c2 = count 64
    56'h780014a0033702,  // 3448  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3449  c2 = count 64
    56'h7800148002c202,  // 3450  sha2_outer_key c2, mac_key  +2
    56'h50000000002e40,  // 3451  loaded = load operand6
    56'h00000000000000,  // 3452  nop
    56'h5e840000001002,  // 3453  c2 = count_from loaded, 64  +2
    56'h78001420033702,  // 3454  sha2_absorb c2, mac_inner  +2
    56'h58040000001000   // 3455  c2 = count 64
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions53)) u_instructions53 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[53])
  );

  localparam logic [839:0] Instructions54 = {
    56'h780014a002c202,  // 3456  mac_key = sha2_finish c2  +2
    56'h6c0010000360c1,  // 3457  call _update_value  +1
    56'h70001800000001,  // 3458  return  +1
    // _update_value
    56'h6c000800035c01,  // 3459  call _begin_mac  +1
    56'h58040000001000,  // 3460  c2 = count 64
    56'h780014a0033702,  // 3461  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3462  c2 = count 64
    56'h7800148002c202,  // 3463  sha2_outer_key c2, mac_key  +2
    56'h50000000002e40,  // 3464  loaded = load operand6
    56'h00000000000000,  // 3465  nop
    56'h5e840000001002,  // 3466  c2 = count_from loaded, 64  +2
    56'h78001420033702,  // 3467  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3468  c2 = count 64
    56'h780014a002d202,  // 3469  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3470  return  +1
  };
  karat_rom_page #(.Width(56), .Words(15), .AddressBits(6), .Contents(Instructions54)) u_instructions54 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[54])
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
