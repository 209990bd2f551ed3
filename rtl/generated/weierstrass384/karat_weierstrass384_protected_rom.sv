// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected weierstrass384 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass384_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 12 bits count
    input  logic [11:0] constant_address_i,  // only its low 5 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [385:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[64];
  assign instruction_o = instruction_pages[address_i[11:6]];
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
    56'h6400000000b201,  //    0  jump zeroize  +1
    56'h6400000000b141,  //    1  jump abort  +1
    56'h6400000000b541,  //    2  jump erase  +1
    56'h640000000004c1,  //    3  jump point_mul  +1
    56'h64000000000541,  //    4  jump ecdsa_sign  +1
    56'h64000000000601,  //    5  jump ecdsa_sign_with_nonce  +1
    56'h640000000015c1,  //    6  jump ecdsa_verify  +1
    56'h64000000001901,  //    7  jump hash  +1
    56'h64000000003541,  //    8  jump ecdsa_sign_deterministic  +1
    56'h64000000003601,  //    9  jump ecdsa_sign_message  +1
    56'h640000000036c1,  //   10  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000004681,  //   11  jump ecdsa_sign_message_deterministic  +1
    56'h64000000004741,  //   12  jump ecdsa_verify_message  +1
    56'h64000000004a81,  //   13  jump curve_identify  +1
    56'h6400000000ae41,  //   14  jump entropy_test  +1
    56'h6400000000af41,  //   15  jump ecdh_public  +1
    56'h6400000000afc1,  //   16  jump ecdsa_public  +1
    56'h6400000000b041,  //   17  jump ecdh_generate  +1
    56'h6400000000b0c1,  //   18  jump ecdsa_generate  +1
    // point_mul
    56'h6c00080000b681,  //   19  call point_mul  +1
    56'h7c000000000000,  //   20  halt
    // ecdsa_sign
    56'h6c00000000d4c1,  //   21  call given_digest  +1
    56'h6c00000000dc41,  //   22  call sign  +1
    56'h7c000000000000,  //   23  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //   24  c1 = count 20
    56'h78000a2000002c,  //   25  random = seed c1  +44
    56'h6c00180000de81,  //   26  call scrub  +1
    56'h6c00000000ee41,  //   27  call _split_nonce  +1
    56'h6c00100000ef41,  //   28  call selected_is_scalar  +1
    56'h44020800000300,  //   29  f1 = logic f1, 12
    56'h440208200000c0,  //   30  f1 = logic f1, f1, 3
    56'h68000002000941,  //   31  skip to 37 unless f1  +1
    56'h09800000000000,  //   32  r0 = move #0
    56'h09820000000000,  //   33  r1 = move #0
    56'h5400000000000b,  //   34  nonce = store r0  +11
    56'h5400002000030b,  //   35  nonce_share = store r1  +11
    56'h00000000000001,  //   36  nop  +1
    56'h68000002000a01,  //   37  skip to 40 unless f1  +1
    56'h740000000001c0,  //   38  report 7
    56'h7c000000000000,  //   39  halt
    56'h58020000000700,  //   40  c1 = count 28
    56'h78000a0000af02,  //   41  factor = entropy c1  +2
    56'h6c00000000f441,  //   42  call multiple_of_n  +1
    56'h50000000002d8b,  //   43  loaded = load blinded  +11
    56'h00000000000000,  //   44  nop
    56'h0a800000000001,  //   45  r0 = move loaded  +1
    56'h5400000000324b,  //   46  witness = store r0  +11
    56'h50000000003086,  //   47  loaded = load blinded, 12  +6
    56'h00000000000000,  //   48  nop
    56'h0a800000000001,  //   49  r0 = move loaded  +1
    56'h54000000003546,  //   50  witness = store r0, 12  +6
    56'h00000000000001,  //   51  nop  +1
    56'h6c00000000f441,  //   52  call multiple_of_n  +1
    56'h50000000002d8b,  //   53  loaded = load blinded  +11
    56'h00000000000000,  //   54  nop
    56'h0a800000000000,  //   55  r0 = move loaded
    56'h5000000000324b,  //   56  loaded = load witness  +11
    56'h00000000000000,  //   57  nop
    56'h16800000000001,  //   58  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   59  f1 = test_zero r0  +2
    56'h44020820000300,  //   60  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   61  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   62  report f1, 15
    56'h50000000003086   //   63  loaded = load blinded, 12  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h00000000000000,  //   64  nop
    56'h0a800000000000,  //   65  r0 = move loaded
    56'h50000000003546,  //   66  loaded = load witness, 12  +6
    56'h00000000000000,  //   67  nop
    56'h16800000000001,  //   68  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   69  f1 = test_zero r0  +2
    56'h44020820000300,  //   70  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   71  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   72  report f1, 15
    56'h6c00180000de81,  //   73  call scrub  +1
    56'h58020000001300,  //   74  c1 = count 76
    56'h78000b4000b602,  //   75  blinded = add_shares c1  +2
    56'h09800000000000,  //   76  r0 = move #0
    56'h09820000000000,  //   77  r1 = move #0
    56'h5400000000000b,  //   78  nonce = store r0  +11
    56'h5400002000030b,  //   79  nonce_share = store r1  +11
    56'h00000000000001,  //   80  nop  +1
    56'h6c00000000d4c1,  //   81  call given_digest  +1
    56'h6c00080000ff81,  //   82  call _sign  +1
    56'h44020800000300,  //   83  f1 = logic f1, 12
    56'h440208200000c0,  //   84  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   85  report f1, 7
    56'h7c000000000000,  //   86  halt
    // ecdsa_verify
    56'h740000000001c0,  //   87  report 7
    56'h6c00000000d4c1,  //   88  call given_digest  +1
    56'h6c0000000112c1,  //   89  call _decide  +1
    56'h44021000000300,  //   90  f1 = logic f2, 12
    56'h6c0000000112c1,  //   91  call _decide  +1
    56'h44041000000300,  //   92  f2 = logic f2, 12
    56'h44040840000180,  //   93  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   94  f2 = logic f2, f2, 3
    56'h44041040000300,  //   95  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   96  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   97  report f2, 15
    56'h74000022000040,  //   98  report f1, 1
    56'h7c000000000000,  //   99  halt
    // hash
    56'h6c000000014f81,  //  100  call absorb_message  +1
    56'h09800000000000,  //  101  r0 = move #0
    56'h09820000000000,  //  102  r1 = move #0
    56'h54000000003acb,  //  103  whole_digest = store r0  +11
    56'h00000000000000,  //  104  nop
    56'h54000020003dc3,  //  105  whole_digest = store r1, 12  +3
    56'h00000000000001,  //  106  nop  +1
    56'h50000000003acb,  //  107  loaded = load whole_digest  +11
    56'h00000000000000,  //  108  nop
    56'h0a800000000001,  //  109  r0 = move loaded  +1
    56'h15800000000001,  //  110  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  111  f1 = test_zero r0  +2
    56'h44020820000300,  //  112  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  113  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  114  report f1, 15
    56'h50000000003dc3,  //  115  loaded = load whole_digest, 12  +3
    56'h00000000000000,  //  116  nop
    56'h0a800000000001,  //  117  r0 = move loaded  +1
    56'h15800000000001,  //  118  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  119  f1 = test_zero r0  +2
    56'h44020820000300,  //  120  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  121  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  122  report f1, 15
    56'h58020000001000,  //  123  c1 = count 64
    56'h78000ca000eb02,  //  124  whole_digest = sha2_finish c1  +2
    56'h50000000003ac7,  //  125  loaded = load whole_digest  +7
    56'h00000000000000,  //  126  nop
    56'h0a800000000001   //  127  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h540000000025cb,  //  128  result0 = store r0  +11
    56'h00000000000001,  //  129  nop  +1
    56'h500000000027c0,  //  130  loaded = load result0, 8
    56'h00000000000000,  //  131  nop
    56'h0a800000000001,  //  132  r0 = move loaded  +1
    56'h38020000000002,  //  133  f1 = test_zero r0  +2
    56'h44020820000300,  //  134  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  135  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  136  report f1, 15
    56'h50000000002800,  //  137  loaded = load result0, 9
    56'h00000000000000,  //  138  nop
    56'h0a800000000001,  //  139  r0 = move loaded  +1
    56'h38020000000002,  //  140  f1 = test_zero r0  +2
    56'h44020820000300,  //  141  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  142  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  143  report f1, 15
    56'h50000000002840,  //  144  loaded = load result0, 10
    56'h00000000000000,  //  145  nop
    56'h0a800000000001,  //  146  r0 = move loaded  +1
    56'h38020000000002,  //  147  f1 = test_zero r0  +2
    56'h44020820000300,  //  148  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  149  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  150  report f1, 15
    56'h50000000002880,  //  151  loaded = load result0, 11
    56'h00000000000000,  //  152  nop
    56'h0a800000000001,  //  153  r0 = move loaded  +1
    56'h38020000000002,  //  154  f1 = test_zero r0  +2
    56'h44020820000300,  //  155  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  156  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  157  report f1, 15
    56'h50000000003ac7,  //  158  loaded = load whole_digest  +7
    56'h00000000000000,  //  159  nop
    56'h0a800000000000,  //  160  r0 = move loaded
    56'h500000000025c7,  //  161  loaded = load result0  +7
    56'h00000000000000,  //  162  nop
    56'h16800000000001,  //  163  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  164  f1 = test_zero r0  +2
    56'h44020820000300,  //  165  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  166  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  167  report f1, 15
    56'h50000000003cc7,  //  168  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  169  nop
    56'h0a800000000001,  //  170  r0 = move loaded  +1
    56'h540000000028cb,  //  171  result1 = store r0  +11
    56'h00000000000001,  //  172  nop  +1
    56'h50000000002ac0,  //  173  loaded = load result1, 8
    56'h00000000000000,  //  174  nop
    56'h0a800000000001,  //  175  r0 = move loaded  +1
    56'h38020000000002,  //  176  f1 = test_zero r0  +2
    56'h44020820000300,  //  177  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  178  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  179  report f1, 15
    56'h50000000002b00,  //  180  loaded = load result1, 9
    56'h00000000000000,  //  181  nop
    56'h0a800000000001,  //  182  r0 = move loaded  +1
    56'h38020000000002,  //  183  f1 = test_zero r0  +2
    56'h44020820000300,  //  184  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  185  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  186  report f1, 15
    56'h50000000002b40,  //  187  loaded = load result1, 10
    56'h00000000000000,  //  188  nop
    56'h0a800000000001,  //  189  r0 = move loaded  +1
    56'h38020000000002,  //  190  f1 = test_zero r0  +2
    56'h44020820000300   //  191  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h440208200000c0,  //  192  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  193  report f1, 15
    56'h50000000002b80,  //  194  loaded = load result1, 11
    56'h00000000000000,  //  195  nop
    56'h0a800000000001,  //  196  r0 = move loaded  +1
    56'h38020000000002,  //  197  f1 = test_zero r0  +2
    56'h44020820000300,  //  198  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  199  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  200  report f1, 15
    56'h50000000003cc7,  //  201  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  202  nop
    56'h0a800000000000,  //  203  r0 = move loaded
    56'h500000000028c7,  //  204  loaded = load result1  +7
    56'h00000000000000,  //  205  nop
    56'h16800000000001,  //  206  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  207  f1 = test_zero r0  +2
    56'h44020820000300,  //  208  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  209  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  210  report f1, 15
    56'h74000060000040,  //  211  report 1
    56'h7c000000000000,  //  212  halt
    // ecdsa_sign_deterministic
    56'h6c00000000d4c1,  //  213  call given_digest  +1
    56'h6c000000015601,  //  214  call sign_deterministically  +1
    56'h7c000000000000,  //  215  halt
    // ecdsa_sign_message
    56'h6c001000017681,  //  216  call hashed_message  +1
    56'h6c00000000dc41,  //  217  call sign  +1
    56'h7c000000000000,  //  218  halt
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  219  c1 = count 20
    56'h78000a2000002c,  //  220  random = seed c1  +44
    56'h6c00180000de81,  //  221  call scrub  +1
    56'h6c00000000ee41,  //  222  call _split_nonce  +1
    56'h6c00100000ef41,  //  223  call selected_is_scalar  +1
    56'h44020800000300,  //  224  f1 = logic f1, 12
    56'h440208200000c0,  //  225  f1 = logic f1, f1, 3
    56'h68000002003a01,  //  226  skip to 232 unless f1  +1
    56'h09800000000000,  //  227  r0 = move #0
    56'h09820000000000,  //  228  r1 = move #0
    56'h5400000000000b,  //  229  nonce = store r0  +11
    56'h5400002000030b,  //  230  nonce_share = store r1  +11
    56'h00000000000001,  //  231  nop  +1
    56'h68000002003ac1,  //  232  skip to 235 unless f1  +1
    56'h740000000001c0,  //  233  report 7
    56'h7c000000000000,  //  234  halt
    56'h58020000000700,  //  235  c1 = count 28
    56'h78000a0000af02,  //  236  factor = entropy c1  +2
    56'h6c000000018341,  //  237  call multiple_of_n  +1
    56'h50000000002d8b,  //  238  loaded = load blinded  +11
    56'h00000000000000,  //  239  nop
    56'h0a800000000001,  //  240  r0 = move loaded  +1
    56'h5400000000324b,  //  241  witness = store r0  +11
    56'h50000000003086,  //  242  loaded = load blinded, 12  +6
    56'h00000000000000,  //  243  nop
    56'h0a800000000001,  //  244  r0 = move loaded  +1
    56'h54000000003546,  //  245  witness = store r0, 12  +6
    56'h00000000000001,  //  246  nop  +1
    56'h6c000000018341,  //  247  call multiple_of_n  +1
    56'h50000000002d8b,  //  248  loaded = load blinded  +11
    56'h00000000000000,  //  249  nop
    56'h0a800000000000,  //  250  r0 = move loaded
    56'h5000000000324b,  //  251  loaded = load witness  +11
    56'h00000000000000,  //  252  nop
    56'h16800000000001,  //  253  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  254  f1 = test_zero r0  +2
    56'h44020820000300   //  255  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h440208200000c0,  //  256  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  257  report f1, 15
    56'h50000000003086,  //  258  loaded = load blinded, 12  +6
    56'h00000000000000,  //  259  nop
    56'h0a800000000000,  //  260  r0 = move loaded
    56'h50000000003546,  //  261  loaded = load witness, 12  +6
    56'h00000000000000,  //  262  nop
    56'h16800000000001,  //  263  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  264  f1 = test_zero r0  +2
    56'h44020820000300,  //  265  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  266  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  267  report f1, 15
    56'h6c00180000de81,  //  268  call scrub  +1
    56'h58020000001300,  //  269  c1 = count 76
    56'h78000b4000b602,  //  270  blinded = add_shares c1  +2
    56'h09800000000000,  //  271  r0 = move #0
    56'h09820000000000,  //  272  r1 = move #0
    56'h5400000000000b,  //  273  nonce = store r0  +11
    56'h5400002000030b,  //  274  nonce_share = store r1  +11
    56'h00000000000001,  //  275  nop  +1
    56'h6c001000017681,  //  276  call hashed_message  +1
    56'h6c00080000ff81,  //  277  call _sign  +1
    56'h44020800000300,  //  278  f1 = logic f1, 12
    56'h440208200000c0,  //  279  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  280  report f1, 7
    56'h7c000000000000,  //  281  halt
    // ecdsa_sign_message_deterministic
    56'h6c001000017681,  //  282  call hashed_message  +1
    56'h6c000000015601,  //  283  call sign_deterministically  +1
    56'h7c000000000000,  //  284  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  285  report 7
    56'h6c001000017681,  //  286  call hashed_message  +1
    56'h6c0000000112c1,  //  287  call _decide  +1
    56'h44021000000300,  //  288  f1 = logic f2, 12
    56'h6c0000000112c1,  //  289  call _decide  +1
    56'h44041000000300,  //  290  f2 = logic f2, 12
    56'h44040840000180,  //  291  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  292  f2 = logic f2, f2, 3
    56'h44041040000300,  //  293  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  294  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  295  report f2, 15
    56'h74000022000040,  //  296  report f1, 1
    56'h7c000000000000,  //  297  halt
    // curve_identify
    56'h58020000000800,  //  298  c1 = count 32
    56'h78000c00000002,  //  299  sha2_begin c1  +2
    56'h5000000002000b,  //  300  loaded = load p  +11
    56'h00000000000000,  //  301  nop
    56'h0a800000000001,  //  302  r0 = move loaded  +1
    56'h54000000003ecb,  //  303  curve_value = store r0  +11
    56'h00000000000001,  //  304  nop  +1
    56'h5000000002000b,  //  305  loaded = load p  +11
    56'h00000000000000,  //  306  nop
    56'h0a800000000000,  //  307  r0 = move loaded
    56'h50000000003ecb,  //  308  loaded = load curve_value  +11
    56'h00000000000000,  //  309  nop
    56'h16800000000001,  //  310  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  311  f1 = test_zero r0  +2
    56'h44020820000300,  //  312  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  313  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  314  report f1, 15
    56'h58020000000c00,  //  315  c1 = count 48
    56'h78000c2000fb02,  //  316  sha2_absorb c1, curve_value  +2
    56'h5000000002080b,  //  317  loaded = load p_inverse  +11
    56'h00000000000000,  //  318  nop
    56'h0a800000000001   //  319  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h54000000003ecb,  //  320  curve_value = store r0  +11
    56'h00000000000001,  //  321  nop  +1
    56'h5000000002080b,  //  322  loaded = load p_inverse  +11
    56'h00000000000000,  //  323  nop
    56'h0a800000000000,  //  324  r0 = move loaded
    56'h50000000003ecb,  //  325  loaded = load curve_value  +11
    56'h00000000000000,  //  326  nop
    56'h16800000000001,  //  327  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  328  f1 = test_zero r0  +2
    56'h44020820000300,  //  329  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  330  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  331  report f1, 15
    56'h58020000000c00,  //  332  c1 = count 48
    56'h78000c2000fb02,  //  333  sha2_absorb c1, curve_value  +2
    56'h5000000002100b,  //  334  loaded = load p_r_squared  +11
    56'h00000000000000,  //  335  nop
    56'h0a800000000001,  //  336  r0 = move loaded  +1
    56'h54000000003ecb,  //  337  curve_value = store r0  +11
    56'h00000000000001,  //  338  nop  +1
    56'h5000000002100b,  //  339  loaded = load p_r_squared  +11
    56'h00000000000000,  //  340  nop
    56'h0a800000000000,  //  341  r0 = move loaded
    56'h50000000003ecb,  //  342  loaded = load curve_value  +11
    56'h00000000000000,  //  343  nop
    56'h16800000000001,  //  344  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  345  f1 = test_zero r0  +2
    56'h44020820000300,  //  346  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  347  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  348  report f1, 15
    56'h58020000000c00,  //  349  c1 = count 48
    56'h78000c2000fb02,  //  350  sha2_absorb c1, curve_value  +2
    56'h50000000021800,  //  351  loaded = load p_top_bit
    56'h00000000000000,  //  352  nop
    56'h0a800000000001,  //  353  r0 = move loaded  +1
    56'h54000000003ecb,  //  354  curve_value = store r0  +11
    56'h00000000000001,  //  355  nop  +1
    56'h50000000021800,  //  356  loaded = load p_top_bit
    56'h00000000000000,  //  357  nop
    56'h0a800000000000,  //  358  r0 = move loaded
    56'h50000000003ecb,  //  359  loaded = load curve_value  +11
    56'h00000000000000,  //  360  nop
    56'h16800000000001,  //  361  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  362  f1 = test_zero r0  +2
    56'h44020820000300,  //  363  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  364  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  365  report f1, 15
    56'h58020000000c00,  //  366  c1 = count 48
    56'h78000c2000fb02,  //  367  sha2_absorb c1, curve_value  +2
    56'h5000000002200b,  //  368  loaded = load n  +11
    56'h00000000000000,  //  369  nop
    56'h0a800000000001,  //  370  r0 = move loaded  +1
    56'h54000000003ecb,  //  371  curve_value = store r0  +11
    56'h00000000000001,  //  372  nop  +1
    56'h5000000002200b,  //  373  loaded = load n  +11
    56'h00000000000000,  //  374  nop
    56'h0a800000000000,  //  375  r0 = move loaded
    56'h50000000003ecb,  //  376  loaded = load curve_value  +11
    56'h00000000000000,  //  377  nop
    56'h16800000000001,  //  378  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  379  f1 = test_zero r0  +2
    56'h44020820000300,  //  380  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  381  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  382  report f1, 15
    56'h58020000000c00   //  383  c1 = count 48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h78000c2000fb02,  //  384  sha2_absorb c1, curve_value  +2
    56'h5000000002280b,  //  385  loaded = load n_inverse  +11
    56'h00000000000000,  //  386  nop
    56'h0a800000000001,  //  387  r0 = move loaded  +1
    56'h54000000003ecb,  //  388  curve_value = store r0  +11
    56'h00000000000001,  //  389  nop  +1
    56'h5000000002280b,  //  390  loaded = load n_inverse  +11
    56'h00000000000000,  //  391  nop
    56'h0a800000000000,  //  392  r0 = move loaded
    56'h50000000003ecb,  //  393  loaded = load curve_value  +11
    56'h00000000000000,  //  394  nop
    56'h16800000000001,  //  395  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  396  f1 = test_zero r0  +2
    56'h44020820000300,  //  397  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  398  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  399  report f1, 15
    56'h58020000000c00,  //  400  c1 = count 48
    56'h78000c2000fb02,  //  401  sha2_absorb c1, curve_value  +2
    56'h5000000002300b,  //  402  loaded = load n_r_squared  +11
    56'h00000000000000,  //  403  nop
    56'h0a800000000001,  //  404  r0 = move loaded  +1
    56'h54000000003ecb,  //  405  curve_value = store r0  +11
    56'h00000000000001,  //  406  nop  +1
    56'h5000000002300b,  //  407  loaded = load n_r_squared  +11
    56'h00000000000000,  //  408  nop
    56'h0a800000000000,  //  409  r0 = move loaded
    56'h50000000003ecb,  //  410  loaded = load curve_value  +11
    56'h00000000000000,  //  411  nop
    56'h16800000000001,  //  412  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  413  f1 = test_zero r0  +2
    56'h44020820000300,  //  414  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  415  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  416  report f1, 15
    56'h58020000000c00,  //  417  c1 = count 48
    56'h78000c2000fb02,  //  418  sha2_absorb c1, curve_value  +2
    56'h50000000023800,  //  419  loaded = load n_top_bit
    56'h00000000000000,  //  420  nop
    56'h0a800000000001,  //  421  r0 = move loaded  +1
    56'h54000000003ecb,  //  422  curve_value = store r0  +11
    56'h00000000000001,  //  423  nop  +1
    56'h50000000023800,  //  424  loaded = load n_top_bit
    56'h00000000000000,  //  425  nop
    56'h0a800000000000,  //  426  r0 = move loaded
    56'h50000000003ecb,  //  427  loaded = load curve_value  +11
    56'h00000000000000,  //  428  nop
    56'h16800000000001,  //  429  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  430  f1 = test_zero r0  +2
    56'h44020820000300,  //  431  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  432  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  433  report f1, 15
    56'h58020000000c00,  //  434  c1 = count 48
    56'h78000c2000fb02,  //  435  sha2_absorb c1, curve_value  +2
    56'h5000000002400b,  //  436  loaded = load a  +11
    56'h00000000000000,  //  437  nop
    56'h0a800000000001,  //  438  r0 = move loaded  +1
    56'h54000000003ecb,  //  439  curve_value = store r0  +11
    56'h00000000000001,  //  440  nop  +1
    56'h5000000002400b,  //  441  loaded = load a  +11
    56'h00000000000000,  //  442  nop
    56'h0a800000000000,  //  443  r0 = move loaded
    56'h50000000003ecb,  //  444  loaded = load curve_value  +11
    56'h00000000000000,  //  445  nop
    56'h16800000000001,  //  446  r0 = subtract r0, loaded  +1
    56'h38020000000002   //  447  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h44020820000300,  //  448  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  449  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  450  report f1, 15
    56'h58020000000c00,  //  451  c1 = count 48
    56'h78000c2000fb02,  //  452  sha2_absorb c1, curve_value  +2
    56'h5000000002480b,  //  453  loaded = load b  +11
    56'h00000000000000,  //  454  nop
    56'h0a800000000001,  //  455  r0 = move loaded  +1
    56'h54000000003ecb,  //  456  curve_value = store r0  +11
    56'h00000000000001,  //  457  nop  +1
    56'h5000000002480b,  //  458  loaded = load b  +11
    56'h00000000000000,  //  459  nop
    56'h0a800000000000,  //  460  r0 = move loaded
    56'h50000000003ecb,  //  461  loaded = load curve_value  +11
    56'h00000000000000,  //  462  nop
    56'h16800000000001,  //  463  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  464  f1 = test_zero r0  +2
    56'h44020820000300,  //  465  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  466  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  467  report f1, 15
    56'h58020000000c00,  //  468  c1 = count 48
    56'h78000c2000fb02,  //  469  sha2_absorb c1, curve_value  +2
    56'h5000000002500b,  //  470  loaded = load gx  +11
    56'h00000000000000,  //  471  nop
    56'h0a800000000001,  //  472  r0 = move loaded  +1
    56'h54000000003ecb,  //  473  curve_value = store r0  +11
    56'h00000000000001,  //  474  nop  +1
    56'h5000000002500b,  //  475  loaded = load gx  +11
    56'h00000000000000,  //  476  nop
    56'h0a800000000000,  //  477  r0 = move loaded
    56'h50000000003ecb,  //  478  loaded = load curve_value  +11
    56'h00000000000000,  //  479  nop
    56'h16800000000001,  //  480  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  481  f1 = test_zero r0  +2
    56'h44020820000300,  //  482  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  483  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  484  report f1, 15
    56'h58020000000c00,  //  485  c1 = count 48
    56'h78000c2000fb02,  //  486  sha2_absorb c1, curve_value  +2
    56'h5000000002580b,  //  487  loaded = load gy  +11
    56'h00000000000000,  //  488  nop
    56'h0a800000000001,  //  489  r0 = move loaded  +1
    56'h54000000003ecb,  //  490  curve_value = store r0  +11
    56'h00000000000001,  //  491  nop  +1
    56'h5000000002580b,  //  492  loaded = load gy  +11
    56'h00000000000000,  //  493  nop
    56'h0a800000000000,  //  494  r0 = move loaded
    56'h50000000003ecb,  //  495  loaded = load curve_value  +11
    56'h00000000000000,  //  496  nop
    56'h16800000000001,  //  497  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  498  f1 = test_zero r0  +2
    56'h44020820000300,  //  499  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  500  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  501  report f1, 15
    56'h58020000000c00,  //  502  c1 = count 48
    56'h78000c2000fb02,  //  503  sha2_absorb c1, curve_value  +2
    56'h5000000002600b,  //  504  loaded = load n_shortfall  +11
    56'h00000000000000,  //  505  nop
    56'h0a800000000001,  //  506  r0 = move loaded  +1
    56'h54000000003ecb,  //  507  curve_value = store r0  +11
    56'h00000000000001,  //  508  nop  +1
    56'h5000000002600b,  //  509  loaded = load n_shortfall  +11
    56'h00000000000000,  //  510  nop
    56'h0a800000000000   //  511  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h50000000003ecb,  //  512  loaded = load curve_value  +11
    56'h00000000000000,  //  513  nop
    56'h16800000000001,  //  514  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  515  f1 = test_zero r0  +2
    56'h44020820000300,  //  516  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  517  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  518  report f1, 15
    56'h58020000000c00,  //  519  c1 = count 48
    56'h78000c2000fb02,  //  520  sha2_absorb c1, curve_value  +2
    56'h50000000026800,  //  521  loaded = load checks_subgroup
    56'h00000000000000,  //  522  nop
    56'h0a800000000001,  //  523  r0 = move loaded  +1
    56'h54000000003ecb,  //  524  curve_value = store r0  +11
    56'h00000000000001,  //  525  nop  +1
    56'h50000000026800,  //  526  loaded = load checks_subgroup
    56'h00000000000000,  //  527  nop
    56'h0a800000000000,  //  528  r0 = move loaded
    56'h50000000003ecb,  //  529  loaded = load curve_value  +11
    56'h00000000000000,  //  530  nop
    56'h16800000000001,  //  531  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  532  f1 = test_zero r0  +2
    56'h44020820000300,  //  533  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  534  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  535  report f1, 15
    56'h58020000000c00,  //  536  c1 = count 48
    56'h78000c2000fb02,  //  537  sha2_absorb c1, curve_value  +2
    56'h09800000000001,  //  538  r0 = move #0  +1
    56'h540000000041c7,  //  539  curve_digest = store r0  +7
    56'h00000000000001,  //  540  nop  +1
    56'h500000000041c7,  //  541  loaded = load curve_digest  +7
    56'h00000000000000,  //  542  nop
    56'h0a800000000001,  //  543  r0 = move loaded  +1
    56'h15800000000001,  //  544  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  545  f1 = test_zero r0  +2
    56'h44020820000300,  //  546  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  547  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  548  report f1, 15
    56'h58020000000800,  //  549  c1 = count 32
    56'h78000ca0010702,  //  550  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  551  report 20
    56'h500000000041c7,  //  552  loaded = load curve_digest  +7
    56'h00000000000000,  //  553  nop
    56'h0a800000000001,  //  554  r0 = move loaded  +1
    56'h15800000000041,  //  555  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  556  f1 = test_zero r0  +2
    56'h44020820000300,  //  557  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  558  loaded = load curve_digest  +7
    56'h00000000000000,  //  559  nop
    56'h0a800000000001,  //  560  r0 = move loaded  +1
    56'h15800000000041,  //  561  r0 = subtract r0, constant[1]  +1
    56'h38040000000002,  //  562  f2 = test_zero r0  +2
    56'h44041040000300,  //  563  f2 = logic f2, f2, 12
    56'h44040840000180,  //  564  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  565  f2 = logic f2, f2, 3
    56'h44041040000300,  //  566  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  567  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  568  report f2, 15
    56'h74000002004040,  //  569  report f1, 257
    56'h500000000041c7,  //  570  loaded = load curve_digest  +7
    56'h00000000000000,  //  571  nop
    56'h0a800000000001,  //  572  r0 = move loaded  +1
    56'h15800000000081,  //  573  r0 = subtract r0, constant[2]  +1
    56'h38020000000002,  //  574  f1 = test_zero r0  +2
    56'h44020820000300   //  575  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h500000000041c7,  //  576  loaded = load curve_digest  +7
    56'h00000000000000,  //  577  nop
    56'h0a800000000001,  //  578  r0 = move loaded  +1
    56'h15800000000081,  //  579  r0 = subtract r0, constant[2]  +1
    56'h38040000000002,  //  580  f2 = test_zero r0  +2
    56'h44041040000300,  //  581  f2 = logic f2, f2, 12
    56'h44040840000180,  //  582  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  583  f2 = logic f2, f2, 3
    56'h44041040000300,  //  584  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  585  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  586  report f2, 15
    56'h74000002008040,  //  587  report f1, 513
    56'h500000000041c7,  //  588  loaded = load curve_digest  +7
    56'h00000000000000,  //  589  nop
    56'h0a800000000001,  //  590  r0 = move loaded  +1
    56'h158000000000c1,  //  591  r0 = subtract r0, constant[3]  +1
    56'h38020000000002,  //  592  f1 = test_zero r0  +2
    56'h44020820000300,  //  593  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  594  loaded = load curve_digest  +7
    56'h00000000000000,  //  595  nop
    56'h0a800000000001,  //  596  r0 = move loaded  +1
    56'h158000000000c1,  //  597  r0 = subtract r0, constant[3]  +1
    56'h38040000000002,  //  598  f2 = test_zero r0  +2
    56'h44041040000300,  //  599  f2 = logic f2, f2, 12
    56'h44040840000180,  //  600  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  601  f2 = logic f2, f2, 3
    56'h44041040000300,  //  602  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  603  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  604  report f2, 15
    56'h7400000200c040,  //  605  report f1, 769
    56'h500000000041c7,  //  606  loaded = load curve_digest  +7
    56'h00000000000000,  //  607  nop
    56'h0a800000000001,  //  608  r0 = move loaded  +1
    56'h15800000000101,  //  609  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  610  f1 = test_zero r0  +2
    56'h44020820000300,  //  611  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  612  loaded = load curve_digest  +7
    56'h00000000000000,  //  613  nop
    56'h0a800000000001,  //  614  r0 = move loaded  +1
    56'h15800000000101,  //  615  r0 = subtract r0, constant[4]  +1
    56'h38040000000002,  //  616  f2 = test_zero r0  +2
    56'h44041040000300,  //  617  f2 = logic f2, f2, 12
    56'h44040840000180,  //  618  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  619  f2 = logic f2, f2, 3
    56'h44041040000300,  //  620  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  621  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  622  report f2, 15
    56'h74000002010040,  //  623  report f1, 1025
    56'h500000000041c7,  //  624  loaded = load curve_digest  +7
    56'h00000000000000,  //  625  nop
    56'h0a800000000001,  //  626  r0 = move loaded  +1
    56'h15800000000141,  //  627  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  628  f1 = test_zero r0  +2
    56'h44020820000300,  //  629  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  630  loaded = load curve_digest  +7
    56'h00000000000000,  //  631  nop
    56'h0a800000000001,  //  632  r0 = move loaded  +1
    56'h15800000000141,  //  633  r0 = subtract r0, constant[5]  +1
    56'h38040000000002,  //  634  f2 = test_zero r0  +2
    56'h44041040000300,  //  635  f2 = logic f2, f2, 12
    56'h44040840000180,  //  636  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  637  f2 = logic f2, f2, 3
    56'h44041040000300,  //  638  f2 = logic f2, f2, 12
    56'h440410400000c0   //  639  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h740000040003c0,  //  640  report f2, 15
    56'h74000002018040,  //  641  report f1, 1537
    56'h500000000041c7,  //  642  loaded = load curve_digest  +7
    56'h00000000000000,  //  643  nop
    56'h0a800000000001,  //  644  r0 = move loaded  +1
    56'h15800000000181,  //  645  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  646  f1 = test_zero r0  +2
    56'h44020820000300,  //  647  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  648  loaded = load curve_digest  +7
    56'h00000000000000,  //  649  nop
    56'h0a800000000001,  //  650  r0 = move loaded  +1
    56'h15800000000181,  //  651  r0 = subtract r0, constant[6]  +1
    56'h38040000000002,  //  652  f2 = test_zero r0  +2
    56'h44041040000300,  //  653  f2 = logic f2, f2, 12
    56'h44040840000180,  //  654  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  655  f2 = logic f2, f2, 3
    56'h44041040000300,  //  656  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  657  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  658  report f2, 15
    56'h7400000201c040,  //  659  report f1, 1793
    56'h500000000041c7,  //  660  loaded = load curve_digest  +7
    56'h00000000000000,  //  661  nop
    56'h0a800000000001,  //  662  r0 = move loaded  +1
    56'h158000000001c1,  //  663  r0 = subtract r0, constant[7]  +1
    56'h38020000000002,  //  664  f1 = test_zero r0  +2
    56'h44020820000300,  //  665  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  666  loaded = load curve_digest  +7
    56'h00000000000000,  //  667  nop
    56'h0a800000000001,  //  668  r0 = move loaded  +1
    56'h158000000001c1,  //  669  r0 = subtract r0, constant[7]  +1
    56'h38040000000002,  //  670  f2 = test_zero r0  +2
    56'h44041040000300,  //  671  f2 = logic f2, f2, 12
    56'h44040840000180,  //  672  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  673  f2 = logic f2, f2, 3
    56'h44041040000300,  //  674  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  675  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  676  report f2, 15
    56'h74000002020040,  //  677  report f1, 2049
    56'h500000000041c7,  //  678  loaded = load curve_digest  +7
    56'h00000000000000,  //  679  nop
    56'h0a800000000001,  //  680  r0 = move loaded  +1
    56'h15800000000201,  //  681  r0 = subtract r0, constant[8]  +1
    56'h38020000000002,  //  682  f1 = test_zero r0  +2
    56'h44020820000300,  //  683  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  684  loaded = load curve_digest  +7
    56'h00000000000000,  //  685  nop
    56'h0a800000000001,  //  686  r0 = move loaded  +1
    56'h15800000000201,  //  687  r0 = subtract r0, constant[8]  +1
    56'h38040000000002,  //  688  f2 = test_zero r0  +2
    56'h44041040000300,  //  689  f2 = logic f2, f2, 12
    56'h44040840000180,  //  690  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  691  f2 = logic f2, f2, 3
    56'h44041040000300,  //  692  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  693  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  694  report f2, 15
    56'h74000002024040,  //  695  report f1, 2305
    56'h7c000000000000,  //  696  halt
    // entropy_test
    56'h58020000000100,  //  697  c1 = count 4
    56'h78000a40010f02,  //  698  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  699  report 1
    56'h7c000000000000,  //  700  halt
    // ecdh_public
    56'h6c001000018e81,  //  701  call _multiply_generator  +1
    56'h7c000000000000,  //  702  halt
    // ecdsa_public
    56'h6c001000018e81   //  703  call _multiply_generator  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h7c000000000000,  //  704  halt
    // ecdh_generate
    56'h6c000000019681,  //  705  call _generate_on_curve  +1
    56'h7c000000000000,  //  706  halt
    // ecdsa_generate
    56'h6c000000019681,  //  707  call _generate_on_curve  +1
    56'h7c000000000000,  //  708  halt
    // abort
    56'h6c00000001b9c1,  //  709  call clear_working_values  +1
    56'h74000000000140,  //  710  report 5
    56'h7c000000000000,  //  711  halt
    // zeroize
    56'h6c00000001b9c1,  //  712  call clear_working_values  +1
    56'h5400000000164b,  //  713  operand0 = store r0  +11
    56'h5400000000194b,  //  714  operand1 = store r0  +11
    56'h54000000001c4b,  //  715  operand2 = store r0  +11
    56'h54000000001f4b,  //  716  operand3 = store r0  +11
    56'h5400000000224b,  //  717  operand4 = store r0  +11
    56'h54000000002540,  //  718  operand5 = store r0
    56'h54000000002580,  //  719  operand6 = store r0
    56'h5400000000980b,  //  720  key = store r0  +11
    56'h54000000009b0b,  //  721  key_share = store r0  +11
    56'h00000000000001,  //  722  nop  +1
    56'h74000000000180,  //  723  report 6
    56'h7c000000000000,  //  724  halt
    // erase
    56'h09800000000001,  //  725  r0 = move #0  +1
    56'h5400000000980b,  //  726  key = store r0  +11
    56'h54000000009b0b,  //  727  key_share = store r0  +11
    56'h00000000000001,  //  728  nop  +1
    56'h7c000000000000,  //  729  halt
    // point_mul
    56'h58040000000500,  //  730  c2 = count 20
    56'h7800122000002c,  //  731  random = seed c2  +44
    56'h6c00180000de81,  //  732  call scrub  +1
    56'h58040000000c00,  //  733  c2 = count 48
    56'h78001300026002,  //  734  key = refresh c2  +2
    56'h6c00180001d8c1,  //  735  call _selected_reaches_n  +1
    56'h44021000000300,  //  736  f1 = logic f2, 12
    56'h6800000200b901,  //  737  skip to 740 unless f1  +1
    56'h740000000001c0,  //  738  report 7
    56'h7c000000000000,  //  739  halt
    56'h6c00200001ddc1,  //  740  call _is_on_curve  +1
    56'h44021000000300,  //  741  f1 = logic f2, 12
    56'h6c00200001ddc1,  //  742  call _is_on_curve  +1
    56'h44041000000300,  //  743  f2 = logic f2, 12
    56'h44040840000180,  //  744  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  745  f2 = logic f2, f2, 3
    56'h44041040000300,  //  746  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  747  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  748  report f2, 15
    56'h440208200000c0,  //  749  f1 = logic f1, f1, 3
    56'h6800000200bc41,  //  750  skip to 753 unless f1  +1
    56'h740000000001c0,  //  751  report 7
    56'h7c000000000000,  //  752  halt
    56'h50000000026800,  //  753  loaded = load checks_subgroup
    56'h00000000000000,  //  754  nop
    56'h0a800000000001,  //  755  r0 = move loaded  +1
    56'h38020000000002,  //  756  f1 = test_zero r0  +2
    56'h440208200000c0,  //  757  f1 = logic f1, f1, 3
    56'h50000000026800,  //  758  loaded = load checks_subgroup
    56'h00000000000000,  //  759  nop
    56'h0a800000000001,  //  760  r0 = move loaded  +1
    56'h38040000000002,  //  761  f2 = test_zero r0  +2
    56'h440410400000c0,  //  762  f2 = logic f2, f2, 3
    56'h44040840000180,  //  763  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  764  f2 = logic f2, f2, 3
    56'h44041040000300,  //  765  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  766  f2 = logic f2, f2, 3
    56'h740000040003c0   //  767  report f2, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h6800000200c381,  //  768  skip to 782 unless f1  +1
    56'h6c00200001e5c1,  //  769  call _has_order_n  +1
    56'h44021000000300,  //  770  f1 = logic f2, 12
    56'h6c00200001e5c1,  //  771  call _has_order_n  +1
    56'h44041000000300,  //  772  f2 = logic f2, 12
    56'h44040840000180,  //  773  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  774  f2 = logic f2, f2, 3
    56'h44041040000300,  //  775  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  776  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  777  report f2, 15
    56'h440208200000c0,  //  778  f1 = logic f1, f1, 3
    56'h6800000200c381,  //  779  skip to 782 unless f1  +1
    56'h740000000001c0,  //  780  report 7
    56'h7c000000000000,  //  781  halt
    56'h58040000000700,  //  782  c2 = count 28
    56'h7800120000af02,  //  783  factor = entropy c2  +2
    56'h6c00180001ed81,  //  784  call multiple_of_n  +1
    56'h50000000002d8b,  //  785  loaded = load blinded  +11
    56'h00000000000000,  //  786  nop
    56'h0a800000000001,  //  787  r0 = move loaded  +1
    56'h5400000000324b,  //  788  witness = store r0  +11
    56'h50000000003086,  //  789  loaded = load blinded, 12  +6
    56'h00000000000000,  //  790  nop
    56'h0a800000000001,  //  791  r0 = move loaded  +1
    56'h54000000003546,  //  792  witness = store r0, 12  +6
    56'h00000000000001,  //  793  nop  +1
    56'h6c00180001ed81,  //  794  call multiple_of_n  +1
    56'h50000000002d8b,  //  795  loaded = load blinded  +11
    56'h00000000000000,  //  796  nop
    56'h0a800000000000,  //  797  r0 = move loaded
    56'h5000000000324b,  //  798  loaded = load witness  +11
    56'h00000000000000,  //  799  nop
    56'h16800000000001,  //  800  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  801  f1 = test_zero r0  +2
    56'h44020820000300,  //  802  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  803  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  804  report f1, 15
    56'h50000000003086,  //  805  loaded = load blinded, 12  +6
    56'h00000000000000,  //  806  nop
    56'h0a800000000000,  //  807  r0 = move loaded
    56'h50000000003546,  //  808  loaded = load witness, 12  +6
    56'h00000000000000,  //  809  nop
    56'h16800000000001,  //  810  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  811  f1 = test_zero r0  +2
    56'h44020820000300,  //  812  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  813  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  814  report f1, 15
    56'h6c00180000de81,  //  815  call scrub  +1
    56'h58040000001300,  //  816  c2 = count 76
    56'h7800134000b602,  //  817  blinded = add_shares c2  +2
    56'h6c00180001f8c1,  //  818  call _modulo_p  +1
    56'h080600a0000000,  //  819  r3 = move r5
    56'h0b020000000001,  //  820  r1 = move random  +1
    56'h24020860000000,  //  821  r1 = multiply_short r1, r3
    56'h5000000000164b,  //  822  loaded = load operand0  +11
    56'h00000000000000,  //  823  nop
    56'h38020020000000,  //  824  f1 = test_zero r1
    56'h0a840000000001,  //  825  r2 = move loaded  +1
    56'h5480086200440b,  //  826  model_factor = store f1 ? r3 : r1  +11
    56'h240c1060000000,  //  827  r6 = multiply_short r2, r3
    56'h5000000000194b,  //  828  loaded = load operand1  +11
    56'h00000000000000,  //  829  nop
    56'h0a820000000001,  //  830  r1 = move loaded  +1
    56'h240e086000000d   //  831  r7 = multiply_short r1, r3  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h6c00180001fc41,  //  832  call _store  +1
    56'h6c00180001f8c1,  //  833  call _modulo_p  +1
    56'h080000a0000000,  //  834  r0 = move r5
    56'h5000000000164b,  //  835  loaded = load operand0  +11
    56'h00000000000000,  //  836  nop
    56'h0a820000000001,  //  837  r1 = move loaded  +1
    56'h24020800000000,  //  838  r1 = multiply_short r1, r0
    56'h5000000000194b,  //  839  loaded = load operand1  +11
    56'h00000000000000,  //  840  nop
    56'h0a840000000001,  //  841  r2 = move loaded  +1
    56'h2404100000000d,  //  842  r2 = multiply_short r2, r0  +13
    56'h6c001800020301,  //  843  call _check  +1
    56'h6c002000021081,  //  844  call _ladder  +1
    56'h08000000000000,  //  845  r0 = move r0
    56'h08020020000000,  //  846  r1 = move r1
    56'h08040040000000,  //  847  r2 = move r2
    56'h44020800000300,  //  848  f1 = logic f1, 12
    56'h6c0028000241c1,  //  849  call _release  +1
    56'h70000800000001,  //  850  return  +1
    // given_digest
    56'h50000000002540,  //  851  loaded = load operand5
    56'h00000000000000,  //  852  nop
    56'h0a800000000001,  //  853  r0 = move loaded  +1
    56'h15800000000241,  //  854  r0 = subtract r0, #48  +1
    56'h38020000000002,  //  855  f1 = test_zero r0  +2
    56'h50000000002540,  //  856  loaded = load operand5
    56'h00000000000000,  //  857  nop
    56'h0a800000000001,  //  858  r0 = move loaded  +1
    56'h15800000000241,  //  859  r0 = subtract r0, #48  +1
    56'h38040000000002,  //  860  f2 = test_zero r0  +2
    56'h44040840000180,  //  861  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  862  f2 = logic f2, f2, 3
    56'h44041040000300,  //  863  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  864  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  865  report f2, 15
    56'h440208200000c0,  //  866  f1 = logic f1, f1, 3
    56'h6800000200dc01,  //  867  skip to 880 unless f1  +1
    56'h6c000800024401,  //  868  call _digest_misfits  +1
    56'h44021000000300,  //  869  f1 = logic f2, 12
    56'h6c000800024401,  //  870  call _digest_misfits  +1
    56'h44041000000300,  //  871  f2 = logic f2, 12
    56'h44040840000180,  //  872  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  873  f2 = logic f2, f2, 3
    56'h44041040000300,  //  874  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  875  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  876  report f2, 15
    56'h6800000200dc01,  //  877  skip to 880 unless f1  +1
    56'h74000000000200,  //  878  report 8
    56'h7c000000000000,  //  879  halt
    56'h70000000000001,  //  880  return  +1
    // sign
    56'h58020000000500,  //  881  c1 = count 20
    56'h78000a2000002c,  //  882  random = seed c1  +44
    56'h6c00180000de81,  //  883  call scrub  +1
    56'h6c000800024d81,  //  884  call _draw_nonce  +1
    56'h6c00080000ff81,  //  885  call _sign  +1
    56'h44020800000300,  //  886  f1 = logic f1, 12
    56'h440208200000c0,  //  887  f1 = logic f1, f1, 3
    56'h74000002000380,  //  888  report f1, 14
    56'h70000000000001,  //  889  return  +1
    // scrub
    56'h09800000000000,  //  890  r0 = move #0
    56'h09820000000000,  //  891  r1 = move #0
    56'h09840000000000,  //  892  r2 = move #0
    56'h09860000000000,  //  893  r3 = move #0
    56'h09880000000000,  //  894  r4 = move #0
    56'h098a0000000000   //  895  r5 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h098c0000000000,  //  896  r6 = move #0
    56'h098e0000000000,  //  897  r7 = move #0
    56'h09900000000000,  //  898  r8 = move #0
    56'h09920000000000,  //  899  r9 = move #0
    56'h09940000000000,  //  900  r10 = move #0
    56'h09960000000000,  //  901  r11 = move #0
    56'h09980000000000,  //  902  r12 = move #0
    56'h099a0000000000,  //  903  r13 = move #0
    56'h099c0000000000,  //  904  r14 = move #0
    56'h099e0000000000,  //  905  r15 = move #0
    56'h09a00000000000,  //  906  r16 = move #0
    56'h09a20000000000,  //  907  r17 = move #0
    56'h09a40000000000,  //  908  r18 = move #0
    56'h09a60000000000,  //  909  r19 = move #0
    56'h09a80000000000,  //  910  r20 = move #0
    56'h09aa0000000000,  //  911  r21 = move #0
    56'h09ac0000000000,  //  912  r22 = move #0
    56'h09ae0000000000,  //  913  r23 = move #0
    56'h09b00000000000,  //  914  r24 = move #0
    56'h09b20000000000,  //  915  r25 = move #0
    56'h09b40000000000,  //  916  r26 = move #0
    56'h09b60000000000,  //  917  r27 = move #0
    56'h09b80000000000,  //  918  r28 = move #0
    56'h09ba0000000000,  //  919  r29 = move #0
    56'h09bc0000000000,  //  920  r30 = move #0
    56'h09be0000000000,  //  921  r31 = move #0
    56'h44020000000000,  //  922  f1 = logic
    56'h44040000000000,  //  923  f2 = logic
    56'h44060000000000,  //  924  f3 = logic
    56'h44080000000000,  //  925  f4 = logic
    56'h440a0000000000,  //  926  f5 = logic
    56'h440c0000000000,  //  927  f6 = logic
    56'h440e0000000000,  //  928  f7 = logic
    56'h44100000000000,  //  929  f8 = logic
    56'h44120000000000,  //  930  f9 = logic
    56'h44140000000000,  //  931  f10 = logic
    56'h44160000000000,  //  932  f11 = logic
    56'h44180000000000,  //  933  f12 = logic
    56'h441a0000000000,  //  934  f13 = logic
    56'h441c0000000000,  //  935  f14 = logic
    56'h441e0000000000,  //  936  f15 = logic
    56'h48000000000000,  //  937  index = start_index
    56'h5400000000324c,  //  938  witness = store r0  +12
    56'h2c000000000000,  //  939  set_modulus r0, r0
    56'h5400000000358c,  //  940  witness = store r0, 13  +12
    56'h00000000000000,  //  941  nop
    56'h540000000038c7,  //  942  witness = store r0, 26  +7
    56'h00000000000001,  //  943  nop  +1
    56'h50000000003240,  //  944  loaded = load witness
    56'h00000000000000,  //  945  nop
    56'h30000000000000,  //  946  divider = divide r0, r0
    56'h04020000000000,  //  947  r1 = quotient divider
    56'h20020000000000,  //  948  r1 = multiply r0, r0
    56'h24020000000000,  //  949  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  950  r1 = square r0  +12
    56'h0982000000000f,  //  951  r1 = move #0  +15
    56'h70001800000001,  //  952  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000c00,  //  953  c1 = count 48
    56'h78000b20000002,  //  954  nonce = split c1  +2
    56'h6c00180000de81,  //  955  call scrub  +1
    56'h70000000000001,  //  956  return  +1
    // selected_is_scalar
    56'h09800000000281,  //  957  r0 = move #1  +1
    56'h5400000000470b,  //  958  bound = store r0  +11
    56'h00000000000001   //  959  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h09800000000280,  //  960  r0 = move #1
    56'h5000000000470b,  //  961  loaded = load bound  +11
    56'h00000000000000,  //  962  nop
    56'h16800000000001,  //  963  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  964  f1 = test_zero r0  +2
    56'h44020820000300,  //  965  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  966  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  967  report f1, 15
    56'h58040000000d00,  //  968  c2 = count 52
    56'h78001380011c02,  //  969  bound = compare_shares c2  +2
    56'h40020000094002,  //  970  f1 = test_bit verdict  +2
    56'h44020820000300,  //  971  f1 = logic f1, f1, 12
    56'h6c00180001d8c1,  //  972  call _selected_reaches_n  +1
    56'h44041000000300,  //  973  f2 = logic f2, 12
    56'h440410400000c0,  //  974  f2 = logic f2, f2, 3
    56'h44020840000200,  //  975  f1 = logic f1, f2, 8
    56'h70001000000001,  //  976  return  +1
    // multiple_of_n
    56'h50000000022004,  //  977  loaded = load n  +4
    56'h09800000000000,  //  978  r0 = move #0
    56'h0a820000000000,  //  979  r1 = move loaded
    56'h50000000022144,  //  980  loaded = load n, 5  +4
    56'h098400000002c0,  //  981  r2 = move constant[11]
    56'h0a860000000000,  //  982  r3 = move loaded
    56'h50000000022281,  //  983  loaded = load n, 10  +1
    56'h00000000000000,  //  984  nop
    56'h0a880000000000,  //  985  r4 = move loaded
    56'h50000000002bc4,  //  986  loaded = load factor  +4
    56'h00000000000000,  //  987  nop
    56'h0a8a0000000000,  //  988  r5 = move loaded
    56'h50000000002d01,  //  989  loaded = load factor, 5  +1
    56'h00000000000000,  //  990  nop
    56'h0a8c0000000001,  //  991  r6 = move loaded  +1
    56'h2c001040000000,  //  992  set_modulus r2, r2
    56'h240208a0000000,  //  993  r1 = multiply_short r1, r5
    56'h240008c0000001,  //  994  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  //  995  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  //  996  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  //  997  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  //  998  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  //  999  blinded = store r1  +10
    56'h00000000000001,  // 1000  nop  +1
    56'h50000000002ec5,  // 1001  loaded = load blinded, 5  +5
    56'h240220c0000000,  // 1002  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 1003  r1 = move loaded  +1
    56'h18000800000001,  // 1004  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1005  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 1006  blinded = store r0, 5  +10
    56'h00000000000001,  // 1007  nop  +1
    56'h50000000003005,  // 1008  loaded = load blinded, 10  +5
    56'h00000000000000,  // 1009  nop
    56'h0a800000000001,  // 1010  r0 = move loaded  +1
    56'h18000060000001,  // 1011  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1012  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 1013  blinded = store r0, 10  +7
    56'h00000000000001,  // 1014  nop  +1
    56'h50000000003142,  // 1015  loaded = load blinded, 15  +2
    56'h00000000000000,  // 1016  nop
    56'h0a800000000001,  // 1017  r0 = move loaded  +1
    56'h18000020000001,  // 1018  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 1019  blinded = store r0, 15  +3
    56'h00000000000001,  // 1020  nop  +1
    56'h70000000000001,  // 1021  return  +1
    // _sign
    56'h58040000000c00,  // 1022  c2 = count 48
    56'h78001300026002   // 1023  key = refresh c2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h6c00100000ef41,  // 1024  call selected_is_scalar  +1
    56'h44020800000300,  // 1025  f1 = logic f1, 12
    56'h440208200000c0,  // 1026  f1 = logic f1, f1, 3
    56'h68000002010181,  // 1027  skip to 1030 unless f1  +1
    56'h740000000001c0,  // 1028  report 7
    56'h7c000000000000,  // 1029  halt
    56'h58040000000700,  // 1030  c2 = count 28
    56'h7800120000af02,  // 1031  factor = entropy c2  +2
    56'h6c0010000260c1,  // 1032  call multiple_of_n  +1
    56'h50000000004a4b,  // 1033  loaded = load blinded_key  +11
    56'h00000000000000,  // 1034  nop
    56'h0a800000000001,  // 1035  r0 = move loaded  +1
    56'h5400000000324b,  // 1036  witness = store r0  +11
    56'h50000000004d46,  // 1037  loaded = load blinded_key, 12  +6
    56'h00000000000000,  // 1038  nop
    56'h0a800000000001,  // 1039  r0 = move loaded  +1
    56'h54000000003546,  // 1040  witness = store r0, 12  +6
    56'h00000000000001,  // 1041  nop  +1
    56'h6c0010000260c1,  // 1042  call multiple_of_n  +1
    56'h50000000004a4b,  // 1043  loaded = load blinded_key  +11
    56'h00000000000000,  // 1044  nop
    56'h0a800000000000,  // 1045  r0 = move loaded
    56'h5000000000324b,  // 1046  loaded = load witness  +11
    56'h00000000000000,  // 1047  nop
    56'h16800000000001,  // 1048  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1049  f1 = test_zero r0  +2
    56'h44020820000300,  // 1050  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1051  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1052  report f1, 15
    56'h50000000004d46,  // 1053  loaded = load blinded_key, 12  +6
    56'h00000000000000,  // 1054  nop
    56'h0a800000000000,  // 1055  r0 = move loaded
    56'h50000000003546,  // 1056  loaded = load witness, 12  +6
    56'h00000000000000,  // 1057  nop
    56'h16800000000001,  // 1058  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1059  f1 = test_zero r0  +2
    56'h44020820000300,  // 1060  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1061  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1062  report f1, 15
    56'h6c00180000de81,  // 1063  call scrub  +1
    56'h58040000001300,  // 1064  c2 = count 76
    56'h78001340012902,  // 1065  blinded_key = add_shares c2  +2
    56'h6c00180001f8c1,  // 1066  call _modulo_p  +1
    56'h080600a0000000,  // 1067  r3 = move r5
    56'h0b020000000001,  // 1068  r1 = move random  +1
    56'h24020860000000,  // 1069  r1 = multiply_short r1, r3
    56'h5000000002500b,  // 1070  loaded = load gx  +11
    56'h00000000000000,  // 1071  nop
    56'h38020020000000,  // 1072  f1 = test_zero r1
    56'h0a840000000001,  // 1073  r2 = move loaded  +1
    56'h5480086200440b,  // 1074  model_factor = store f1 ? r3 : r1  +11
    56'h240c1060000000,  // 1075  r6 = multiply_short r2, r3
    56'h5000000002580b,  // 1076  loaded = load gy  +11
    56'h00000000000000,  // 1077  nop
    56'h0a820000000001,  // 1078  r1 = move loaded  +1
    56'h240e086000000d,  // 1079  r7 = multiply_short r1, r3  +13
    56'h6c00180001fc41,  // 1080  call _store  +1
    56'h6c00180001f8c1,  // 1081  call _modulo_p  +1
    56'h080000a0000000,  // 1082  r0 = move r5
    56'h5000000002500b,  // 1083  loaded = load gx  +11
    56'h00000000000000,  // 1084  nop
    56'h0a820000000001,  // 1085  r1 = move loaded  +1
    56'h24020800000000,  // 1086  r1 = multiply_short r1, r0
    56'h5000000002580b   // 1087  loaded = load gy  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h00000000000000,  // 1088  nop
    56'h0a840000000001,  // 1089  r2 = move loaded  +1
    56'h2404100000000d,  // 1090  r2 = multiply_short r2, r0  +13
    56'h6c001800020301,  // 1091  call _check  +1
    56'h6c002000021081,  // 1092  call _ladder  +1
    56'h08000000000000,  // 1093  r0 = move r0
    56'h08020020000000,  // 1094  r1 = move r1
    56'h08040040000001,  // 1095  r2 = move r2  +1
    56'h6c001000026c01,  // 1096  call _finish  +1
    56'h44021000000300,  // 1097  f1 = logic f2, 12
    56'h70000800000001,  // 1098  return  +1
    // _decide
    56'h50000000001c4b,  // 1099  loaded = load operand2  +11
    56'h00000000000000,  // 1100  nop
    56'h0a800000000000,  // 1101  r0 = move loaded
    56'h50000000001f4b,  // 1102  loaded = load operand3  +11
    56'h08020000000000,  // 1103  r1 = move r0
    56'h0a960000000001,  // 1104  r11 = move loaded  +1
    56'h6c000800027f81,  // 1105  call _require_scalar  +1
    56'h08020160000001,  // 1106  r1 = move r11  +1
    56'h6c000800027f81,  // 1107  call _require_scalar  +1
    56'h6c002000028281,  // 1108  call modulo_n  +1
    56'h08180020000000,  // 1109  r12 = move r1
    56'h081a0040000000,  // 1110  r13 = move r2
    56'h081c0180000000,  // 1111  r14 = move r12
    56'h080a01a0000001,  // 1112  r5 = move r13  +1
    56'h6c002000028601,  // 1113  call cut_digest  +1
    56'h08060060000000,  // 1114  r3 = move r3
    56'h08080080000000,  // 1115  r4 = move r4
    56'h240a5980000000,  // 1116  r5 = multiply_short r11, r12
    56'h5c0201a0005f4c,  // 1117  c1 = count_from r13, 381  +12
    56'h240a20a000000d,  // 1118  r5 = multiply_short r4, r5  +13
    56'h300060a0000000,  // 1119  divider = divide r12, r5
    56'h00000000000004,  // 1120  nop  +4
    56'h60000860011801,  // 1121  loop c1 to 1120  +1
    56'h00000000000000,  // 1122  nop
    56'h04000000000000,  // 1123  r0 = quotient divider
    56'h24060180000000,  // 1124  r3 = multiply_short r0, r12
    56'h2406180000000c,  // 1125  r3 = multiply_short r3, r0  +12
    56'h24062060000000,  // 1126  r3 = multiply_short r4, r3
    56'h25aa180000028c,  // 1127  r21 = multiply_short r3, #1  +12
    56'h2400180000000d,  // 1128  r0 = multiply_short r3, r0  +13
    56'h25ac000000028d,  // 1129  r22 = multiply_short r0, #1  +13
    56'h6c00180001f8c1,  // 1130  call _modulo_p  +1
    56'h081800a0000001,  // 1131  r12 = move r5  +1
    56'h6c000800028e01,  // 1132  call given_point  +1
    56'h380402a0000000,  // 1133  f2 = test_zero r21
    56'h080c02a0000001,  // 1134  r6 = move r21  +1
    56'h6c000800029d41,  // 1135  call _recode_first  +1
    56'h44061800000300,  // 1136  f3 = logic f3, 12
    56'h44082000000300,  // 1137  f4 = logic f4, 12
    56'h080c02c0000001,  // 1138  r6 = move r22  +1
    56'h6c00080002a141,  // 1139  call _recode_second  +1
    56'h440a2800000300,  // 1140  f5 = logic f5, 12
    56'h440c3000000300,  // 1141  f6 = logic f6, 12
    56'h6c00180001f8c1,  // 1142  call _modulo_p  +1
    56'h080000a0000000,  // 1143  r0 = move r5
    56'h5000000002400b,  // 1144  loaded = load a  +11
    56'h00000000000000,  // 1145  nop
    56'h0a860000000001,  // 1146  r3 = move loaded  +1
    56'h24101800000000,  // 1147  r8 = multiply_short r3, r0
    56'h5000000002500b,  // 1148  loaded = load gx  +11
    56'h00000000000000,  // 1149  nop
    56'h0a860000000000,  // 1150  r3 = move loaded
    56'h08120100000000   // 1151  r9 = move r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h24141800000000,  // 1152  r10 = multiply_short r3, r0
    56'h5000000002580b,  // 1153  loaded = load gy  +11
    56'h00000000000000,  // 1154  nop
    56'h0a860000000001,  // 1155  r3 = move loaded  +1
    56'h24161800000000,  // 1156  r11 = multiply_short r3, r0
    56'h5000000000164b,  // 1157  loaded = load operand0  +11
    56'h00000000000000,  // 1158  nop
    56'h0a860000000001,  // 1159  r3 = move loaded  +1
    56'h24181800000000,  // 1160  r12 = multiply_short r3, r0
    56'h5000000000194b,  // 1161  loaded = load operand1  +11
    56'h00000000000000,  // 1162  nop
    56'h0a860000000001,  // 1163  r3 = move loaded  +1
    56'h241a180000000d,  // 1164  r13 = multiply_short r3, r0  +13
    56'h6c00080002a541,  // 1165  call ladder_start  +1
    56'h081c00c0000000,  // 1166  r14 = move r6
    56'h081e0060000000,  // 1167  r15 = move r3
    56'h08200080000000,  // 1168  r16 = move r4
    56'h082200a0000000,  // 1169  r17 = move r5
    56'h082400e0000000,  // 1170  r18 = move r7
    56'h08180000000000,  // 1171  r12 = move r0
    56'h08140180000000,  // 1172  r10 = move r12
    56'h081601a0000000,  // 1173  r11 = move r13
    56'h08120100000001,  // 1174  r9 = move r8  +1
    56'h6c00080002a541,  // 1175  call ladder_start  +1
    56'h080600c0000000,  // 1176  r3 = move r6
    56'h08080060000000,  // 1177  r4 = move r3
    56'h080a0080000000,  // 1178  r5 = move r4
    56'h080c00a0000000,  // 1179  r6 = move r5
    56'h080000e0000000,  // 1180  r0 = move r7
    56'h080e0000000000,  // 1181  r7 = move r0
    56'h50000000023800,  // 1182  loaded = load n_top_bit
    56'h441000000003c0,  // 1183  f8 = logic 15
    56'h0a900000000000,  // 1184  r8 = move loaded
    56'h440e00000003c0,  // 1185  f7 = logic 15
    56'h5c020100005fc0,  // 1186  c1 = count_from r8, 383
    56'h081001c0000000,  // 1187  r8 = move r14
    56'h081201e0000000,  // 1188  r9 = move r15
    56'h08140200000000,  // 1189  r10 = move r16
    56'h08160220000000,  // 1190  r11 = move r17
    56'h08180240000000,  // 1191  r12 = move r18
    56'h081a0180000001,  // 1192  r13 = move r12  +1
    56'h4012080009e040,  // 1193  f9 = test_bit c1, bits0, 1
    56'h401608000a4841,  // 1194  f11 = test_bit c1, bits1, 1  +1
    56'h44144900000180,  // 1195  f10 = logic f9, f8, 6
    56'h089c4914000000,  // 1196  r14 = move f10 ? r8 : r9
    56'h089e5954000000,  // 1197  r15 = move f10 ? r10 : r11
    56'h24227180000000,  // 1198  r17 = multiply_short r14, r12
    56'h08a05174000000,  // 1199  r16 = move f10 ? r11 : r10
    56'h441858e0000180,  // 1200  f12 = logic f11, f7, 6
    56'h241c81e0000000,  // 1201  r14 = multiply_short r16, r15
    56'h08a028d8000000,  // 1202  r16 = move f12 ? r6 : r5
    56'h440e5800000300,  // 1203  f7 = logic f11, 12
    56'h282a79e0000000,  // 1204  r21 = square r15
    56'h08a22078000000,  // 1205  r17 = move f12 ? r3 : r4
    56'h08a430b8000000,  // 1206  r18 = move f12 ? r5 : r6
    56'h242c8800000001,  // 1207  r22 = multiply_short r17, r0  +1
    56'h08a01898000000,  // 1208  r16 = move f12 ? r4 : r3
    56'h24208240000000,  // 1209  r16 = multiply_short r16, r18
    56'h1c268220000000,  // 1210  r19 = subtract_modular r16, r17
    56'h08a04134000000,  // 1211  r16 = move f10 ? r9 : r8
    56'h24308000000000,  // 1212  r24 = multiply_short r16, r0
    56'h1c2881c0000000,  // 1213  r20 = subtract_modular r16, r14
    56'h1c2089c0000000,  // 1214  r16 = subtract_modular r17, r14
    56'h24348180000000   // 1215  r26 = multiply_short r16, r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h182c8220000001,  // 1216  r22 = add_modular r16, r17  +1
    56'h243481c0000000,  // 1217  r26 = multiply_short r16, r14
    56'h1c2eb2a0000000,  // 1218  r23 = subtract_modular r22, r21
    56'h44104800000300,  // 1219  f8 = logic f9, 12
    56'h24248a00000001,  // 1220  r18 = multiply_short r17, r16  +1
    56'h1c22b200000000,  // 1221  r17 = subtract_modular r22, r16
    56'h281c9240000000,  // 1222  r14 = square r18
    56'h18308ac0000000,  // 1223  r24 = add_modular r17, r22
    56'h1c32c200000000,  // 1224  r25 = subtract_modular r24, r16
    56'h24328a00000001,  // 1225  r25 = multiply_short r17, r16  +1
    56'h1c24d1c0000000,  // 1226  r18 = subtract_modular r26, r14
    56'h24223a40000002,  // 1227  r17 = multiply_short r7, r18  +2
    56'h2420aa40000002,  // 1228  r16 = multiply_short r21, r18  +2
    56'h2410a9c0000001,  // 1229  r8 = multiply_short r21, r14  +1
    56'h1c30c1c0000000,  // 1230  r24 = subtract_modular r24, r14
    56'h24207320000002,  // 1231  r16 = multiply_short r14, r25  +2
    56'h242ab220000002,  // 1232  r21 = multiply_short r22, r17  +2
    56'h24067200000001,  // 1233  r3 = multiply_short r14, r16  +1
    56'h181e9200000000,  // 1234  r15 = add_modular r18, r16
    56'h242069e0000000,  // 1235  r16 = multiply_short r13, r15
    56'h1820d200000000,  // 1236  r16 = add_modular r26, r16
    56'h181241e0000000,  // 1237  r9 = add_modular r8, r15
    56'h241482a0000001,  // 1238  r10 = multiply_short r16, r21  +1
    56'h1824ca00000000,  // 1239  r18 = add_modular r25, r16
    56'h241cb9e0000001,  // 1240  r14 = multiply_short r23, r15  +1
    56'h181caa00000000,  // 1241  r14 = add_modular r21, r16
    56'h240a91c0000001,  // 1242  r5 = multiply_short r18, r14  +1
    56'h180819c0000000,  // 1243  r4 = add_modular r3, r14
    56'h241cc1c0000002,  // 1244  r14 = multiply_short r24, r14  +2
    56'h280071c0000002,  // 1245  r0 = square r14  +2
    56'h240e8a60000001,  // 1246  r7 = multiply_short r17, r19  +1
    56'h18167140000000,  // 1247  r11 = add_modular r14, r10
    56'h281879e0000004,  // 1248  r12 = square r15  +4
    56'h180c70a0000000,  // 1249  r6 = add_modular r14, r5
    56'h241a8280000000,  // 1250  r13 = multiply_short r16, r20
    56'h60000820012a41,  // 1251  loop c1 to 1193  +1
    56'h0000000000000a,  // 1252  nop  +10
    56'h441041000000c0,  // 1253  f8 = logic f8, f8, 3
    56'h08904130000000,  // 1254  r8 = move f8 ? r9 : r8
    56'h08925170000000,  // 1255  r9 = move f8 ? r11 : r10
    56'h440e38e00000c0,  // 1256  f7 = logic f7, f7, 3
    56'h088a188e000000,  // 1257  r5 = move f7 ? r4 : r3
    56'h088c28ce000000,  // 1258  r6 = move f7 ? r6 : r5
    56'h5000000002100b,  // 1259  loaded = load p_r_squared  +11
    56'h00000000000000,  // 1260  nop
    56'h0a940000000000,  // 1261  r10 = move loaded
    56'h50000000021800,  // 1262  loaded = load p_top_bit
    56'h08080140000000,  // 1263  r4 = move r10
    56'h0a960000000000,  // 1264  r11 = move loaded
    56'h5000000002500b,  // 1265  loaded = load gx  +11
    56'h08180160000000,  // 1266  r12 = move r11
    56'h0a800000000000,  // 1267  r0 = move loaded
    56'h081a01a0000000,  // 1268  r13 = move r13
    56'h241c0140000000,  // 1269  r14 = multiply_short r0, r10
    56'h5000000002580b,  // 1270  loaded = load gy  +11
    56'h44061800000300,  // 1271  f3 = logic f3, 12
    56'h0a800000000000,  // 1272  r0 = move loaded
    56'h44082000000300,  // 1273  f4 = logic f4, 12
    56'h241e0140000000,  // 1274  r15 = multiply_short r0, r10
    56'h5000000000164b,  // 1275  loaded = load operand0  +11
    56'h00000000000000,  // 1276  nop
    56'h0a800000000001,  // 1277  r0 = move loaded  +1
    56'h24200140000000,  // 1278  r16 = multiply_short r0, r10
    56'h5000000000194b   // 1279  loaded = load operand1  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h00000000000000,  // 1280  nop
    56'h0a800000000001,  // 1281  r0 = move loaded  +1
    56'h2422014000000d,  // 1282  r17 = multiply_short r0, r10  +13
    56'h6c00080002a9c1,  // 1283  call _affine  +1
    56'h082a0000000000,  // 1284  r21 = move r0
    56'h082c0060000000,  // 1285  r22 = move r3
    56'h08080140000000,  // 1286  r4 = move r10
    56'h08180160000000,  // 1287  r12 = move r11
    56'h081000a0000000,  // 1288  r8 = move r5
    56'h081200c0000000,  // 1289  r9 = move r6
    56'h081a00e0000000,  // 1290  r13 = move r7
    56'h081c0200000000,  // 1291  r14 = move r16
    56'h081e0220000000,  // 1292  r15 = move r17
    56'h44062800000300,  // 1293  f3 = logic f5, 12
    56'h44083000000300,  // 1294  f4 = logic f6, 12
    56'h6c00080002a9c1,  // 1295  call _affine  +1
    56'h08000000000000,  // 1296  r0 = move r0
    56'h08060060000000,  // 1297  r3 = move r3
    56'h1c0602a0000000,  // 1298  r3 = subtract_modular r0, r21
    56'h1c081ac0000000,  // 1299  r4 = subtract_modular r3, r22
    56'h38060060000000,  // 1300  f3 = test_zero r3
    56'h5000000002400b,  // 1301  loaded = load a  +11
    56'h2806aaa0000000,  // 1302  r3 = square r21
    56'h0a8a0000000000,  // 1303  r5 = move loaded
    56'h180ab2c0000000,  // 1304  r5 = add_modular r22, r22
    56'h24062940000000,  // 1305  r3 = multiply_short r5, r10
    56'h088618a6000000,  // 1306  r3 = move f3 ? r5 : r3
    56'h5c020160005f40,  // 1307  c1 = count_from r11, 381
    56'h30005060000007,  // 1308  divider = divide r10, r3  +7
    56'h180a1860000001,  // 1309  r5 = add_modular r3, r3  +1
    56'h180a2860000001,  // 1310  r5 = add_modular r5, r3  +1
    56'h18062860000001,  // 1311  r3 = add_modular r5, r3  +1
    56'h08862066000001,  // 1312  r3 = move f3 ? r3 : r4  +1
    56'h00000000000004,  // 1313  nop  +4
    56'h60000860014841,  // 1314  loop c1 to 1313  +1
    56'h00000000000000,  // 1315  nop
    56'h04080000000000,  // 1316  r4 = quotient divider
    56'h38080080000000,  // 1317  f4 = test_zero r4
    56'h24081880000000,  // 1318  r4 = multiply_short r3, r4
    56'h09860000000000,  // 1319  r3 = move #0
    56'h440820800000c0,  // 1320  f4 = logic f4, f4, 3
    56'h4406188000020a,  // 1321  f3 = logic f3, f4, 8  +10
    56'h2808208000000d,  // 1322  r4 = square r4  +13
    56'h1c0822a0000001,  // 1323  r4 = subtract_modular r4, r21  +1
    56'h1c082000000001,  // 1324  r4 = subtract_modular r4, r0  +1
    56'h08862066000001,  // 1325  r3 = move f3 ? r3 : r4  +1
    56'h08801804000001,  // 1326  r0 = move f2 ? r0 : r3  +1
    56'h2580000000028d,  // 1327  r0 = multiply_short r0, #1  +13
    56'h6c002000028281,  // 1328  call modulo_n  +1
    56'h2400002000000d,  // 1329  r0 = multiply_short r0, r1  +13
    56'h2580000000028d,  // 1330  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1331  r0 = move r0  +1
    56'h540000000025cb,  // 1332  result0 = store r0  +11
    56'h00000000000001,  // 1333  nop  +1
    56'h500000000025cb,  // 1334  loaded = load result0  +11
    56'h00000000000000,  // 1335  nop
    56'h0a800000000000,  // 1336  r0 = move loaded
    56'h50000000001c4b,  // 1337  loaded = load operand2  +11
    56'h00000000000000,  // 1338  nop
    56'h16800000000001,  // 1339  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1340  f2 = test_zero r0  +2
    56'h70000000000001,  // 1341  return  +1
    // absorb_message
    56'h6c00080002ae41,  // 1342  call begin_chosen  +1
    56'h78000000000002   // 1343  receive  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h50000000000600,  // 1344  loaded = load chunk_length
    56'h09800000000301,  // 1345  r0 = move #256  +1
    56'h16800000000001,  // 1346  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1347  f1 = test_negative r0  +2
    56'h50000000000600,  // 1348  loaded = load chunk_length
    56'h09800000000301,  // 1349  r0 = move #256  +1
    56'h16800000000001,  // 1350  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1351  f2 = test_negative r0  +2
    56'h44040840000180,  // 1352  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1353  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1354  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1355  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1356  report f2, 15
    56'h68000002015401,  // 1357  skip to 1360 unless f1  +1
    56'h74000000000200,  // 1358  report 8
    56'h7c000000000000,  // 1359  halt
    56'h4002000000c200,  // 1360  f1 = test_bit chunk_length, 8
    56'h50000000000600,  // 1361  loaded = load chunk_length
    56'h00000000000000,  // 1362  nop
    56'h440208200000c0,  // 1363  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1364  c1 = count_from loaded, 256  +2
    56'h78000c20001902,  // 1365  sha2_absorb c1, chunk0  +2
    56'h68000002014fc1,  // 1366  skip to 1343 unless f1  +1
    56'h70000000000001,  // 1367  return  +1
    // sign_deterministically
    56'h6c00080002ae41,  // 1368  call begin_chosen  +1
    56'h50000000023800,  // 1369  loaded = load n_top_bit
    56'h09800000000340,  // 1370  r0 = move #3
    56'h0a820000000001,  // 1371  r1 = move loaded  +1
    56'h11860800000381,  // 1372  r3 = add r1, #8  +1
    56'h6c00080002b741,  // 1373  call shifted_right  +1
    56'h5400008000558b,  // 1374  candidate_bytes0 = store r4  +11
    56'h00000000000001,  // 1375  nop  +1
    56'h50000000023800,  // 1376  loaded = load n_top_bit
    56'h09800000000340,  // 1377  r0 = move #3
    56'h0a820000000001,  // 1378  r1 = move loaded  +1
    56'h11860800000381,  // 1379  r3 = add r1, #8  +1
    56'h6c00080002b741,  // 1380  call shifted_right  +1
    56'h08020080000000,  // 1381  r1 = move r4
    56'h5000000000558b,  // 1382  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 1383  nop
    56'h16820800000001,  // 1384  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1385  f1 = test_zero r1  +2
    56'h44020820000300,  // 1386  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1387  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1388  report f1, 15
    56'h50000000002540,  // 1389  loaded = load operand5
    56'h00000000000000,  // 1390  nop
    56'h0a820000000000,  // 1391  r1 = move loaded
    56'h50000000023800,  // 1392  loaded = load n_top_bit
    56'h10020820000001,  // 1393  r1 = add r1, r1  +1
    56'h10020820000001,  // 1394  r1 = add r1, r1  +1
    56'h10020820000001,  // 1395  r1 = add r1, r1  +1
    56'h16820800000001,  // 1396  r1 = subtract r1, loaded  +1
    56'h15800800000280,  // 1397  r0 = subtract r1, #1
    56'h5000000000224b,  // 1398  loaded = load operand4  +11
    56'h00000000000000,  // 1399  nop
    56'h0a860000000001,  // 1400  r3 = move loaded  +1
    56'h6c00080002b741,  // 1401  call shifted_right  +1
    56'h080a0080000001,  // 1402  r5 = move r4  +1
    56'h6c002000028281,  // 1403  call modulo_n  +1
    56'h240a282000000d,  // 1404  r5 = multiply_short r5, r1  +13
    56'h258a280000028d,  // 1405  r5 = multiply_short r5, #1  +13
    56'h540000a000588b,  // 1406  reduced_digest = store r5  +11
    56'h00000000000001   // 1407  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h50000000002540,  // 1408  loaded = load operand5
    56'h00000000000000,  // 1409  nop
    56'h0a8a0000000000,  // 1410  r5 = move loaded
    56'h50000000023800,  // 1411  loaded = load n_top_bit
    56'h100a28a0000001,  // 1412  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1413  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1414  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1415  r5 = subtract r5, loaded  +1
    56'h15802800000280,  // 1416  r0 = subtract r5, #1
    56'h5000000000224b,  // 1417  loaded = load operand4  +11
    56'h00000000000000,  // 1418  nop
    56'h0a860000000001,  // 1419  r3 = move loaded  +1
    56'h6c00080002b741,  // 1420  call shifted_right  +1
    56'h08000080000001,  // 1421  r0 = move r4  +1
    56'h6c002000028281,  // 1422  call modulo_n  +1
    56'h24000020000000,  // 1423  r0 = multiply_short r0, r1
    56'h5000000000588b,  // 1424  loaded = load reduced_digest  +11
    56'h00000000000000,  // 1425  nop
    56'h2580000000028d,  // 1426  r0 = multiply_short r0, #1  +13
    56'h16800000000001,  // 1427  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1428  f1 = test_zero r0  +2
    56'h44020820000300,  // 1429  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1430  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1431  report f1, 15
    56'h09800000000301,  // 1432  r0 = move #256  +1
    56'h54000000005b80,  // 1433  separators = store r0
    56'h00000000000001,  // 1434  nop  +1
    56'h09800000000300,  // 1435  r0 = move #256
    56'h50000000005b80,  // 1436  loaded = load separators
    56'h00000000000000,  // 1437  nop
    56'h16800000000001,  // 1438  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1439  f1 = test_zero r0  +2
    56'h44020820000300,  // 1440  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1441  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1442  report f1, 15
    56'h58020000000500,  // 1443  c1 = count 20
    56'h78000a2000002c,  // 1444  random = seed c1  +44
    56'h6c00180000de81,  // 1445  call scrub  +1
    56'h58020000000c00,  // 1446  c1 = count 48
    56'h78000b00026002,  // 1447  key = refresh c1  +2
    56'h6c00200002bc81,  // 1448  call _seed_nonces  +1
    56'h58020000003fc0,  // 1449  c1 = count 255
    56'h6c00200002d201,  // 1450  call _derive_nonce  +1
    56'h6c00100000ef41,  // 1451  call selected_is_scalar  +1
    56'h44020800000300,  // 1452  f1 = logic f1, 12
    56'h68000002017581,  // 1453  skip to 1494 unless f1  +1
    56'h58040000000700,  // 1454  c2 = count 28
    56'h7800120000af02,  // 1455  factor = entropy c2  +2
    56'h6c00080002ecc1,  // 1456  call multiple_of_n  +1
    56'h50000000002d8b,  // 1457  loaded = load blinded  +11
    56'h00000000000000,  // 1458  nop
    56'h0a800000000001,  // 1459  r0 = move loaded  +1
    56'h5400000000324b,  // 1460  witness = store r0  +11
    56'h50000000003086,  // 1461  loaded = load blinded, 12  +6
    56'h00000000000000,  // 1462  nop
    56'h0a800000000001,  // 1463  r0 = move loaded  +1
    56'h54000000003546,  // 1464  witness = store r0, 12  +6
    56'h00000000000001,  // 1465  nop  +1
    56'h6c00080002ecc1,  // 1466  call multiple_of_n  +1
    56'h50000000002d8b,  // 1467  loaded = load blinded  +11
    56'h00000000000000,  // 1468  nop
    56'h0a800000000000,  // 1469  r0 = move loaded
    56'h5000000000324b,  // 1470  loaded = load witness  +11
    56'h00000000000000   // 1471  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h16800000000001,  // 1472  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1473  f1 = test_zero r0  +2
    56'h44020820000300,  // 1474  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1475  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1476  report f1, 15
    56'h50000000003086,  // 1477  loaded = load blinded, 12  +6
    56'h00000000000000,  // 1478  nop
    56'h0a800000000000,  // 1479  r0 = move loaded
    56'h50000000003546,  // 1480  loaded = load witness, 12  +6
    56'h00000000000000,  // 1481  nop
    56'h16800000000001,  // 1482  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1483  f1 = test_zero r0  +2
    56'h44020820000300,  // 1484  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1485  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1486  report f1, 15
    56'h6c00180000de81,  // 1487  call scrub  +1
    56'h58040000001300,  // 1488  c2 = count 76
    56'h7800134000b602,  // 1489  blinded = add_shares c2  +2
    56'h6c00080000ff81,  // 1490  call _sign  +1
    56'h44020800000300,  // 1491  f1 = logic f1, 12
    56'h68000002017581,  // 1492  skip to 1494 unless f1  +1
    56'h7c000000000000,  // 1493  halt
    56'h6c00200002f801,  // 1494  call _reject_nonce  +1
    56'h60000820016a81,  // 1495  loop c1 to 1450  +1
    56'h74000000000380,  // 1496  report 14
    56'h70000000000001,  // 1497  return  +1
    // hashed_message
    56'h6c000000014f81,  // 1498  call absorb_message  +1
    56'h50000000002580,  // 1499  loaded = load operand6
    56'h09800000000240,  // 1500  r0 = move #48
    56'h0a820000000001,  // 1501  r1 = move loaded  +1
    56'h15840800000241,  // 1502  r2 = subtract r1, #48  +1
    56'h34020040000002,  // 1503  f1 = test_negative r2  +2
    56'h54800022002540,  // 1504  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1505  nop  +1
    56'h50000000002580,  // 1506  loaded = load operand6
    56'h09800000000240,  // 1507  r0 = move #48
    56'h0a820000000000,  // 1508  r1 = move loaded
    56'h50000000002540,  // 1509  loaded = load operand5
    56'h15840800000241,  // 1510  r2 = subtract r1, #48  +1
    56'h34020040000002,  // 1511  f1 = test_negative r2  +2
    56'h08800022000001,  // 1512  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1513  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1514  f1 = test_zero r0  +2
    56'h44020820000300,  // 1515  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1516  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1517  report f1, 15
    56'h09800000000001,  // 1518  r0 = move #0  +1
    56'h54000000005bcb,  // 1519  digest_integer = store r0  +11
    56'h00000000000001,  // 1520  nop  +1
    56'h50000000005bcb,  // 1521  loaded = load digest_integer  +11
    56'h00000000000000,  // 1522  nop
    56'h0a800000000001,  // 1523  r0 = move loaded  +1
    56'h15800000000001,  // 1524  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1525  f1 = test_zero r0  +2
    56'h44020820000300,  // 1526  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1527  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1528  report f1, 15
    56'h50000000002540,  // 1529  loaded = load operand5
    56'h00000000000000,  // 1530  nop
    56'h5e820000000c02,  // 1531  c1 = count_from loaded, 48  +2
    56'h78000cc0016f02,  // 1532  digest_integer = sha2_finish_integer c1  +2
    56'h50000000005bcb,  // 1533  loaded = load digest_integer  +11
    56'h00000000000000,  // 1534  nop
    56'h0a800000000001   // 1535  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h5400000000224b,  // 1536  operand4 = store r0  +11
    56'h00000000000001,  // 1537  nop  +1
    56'h50000000005bcb,  // 1538  loaded = load digest_integer  +11
    56'h00000000000000,  // 1539  nop
    56'h0a800000000000,  // 1540  r0 = move loaded
    56'h5000000000224b,  // 1541  loaded = load operand4  +11
    56'h00000000000000,  // 1542  nop
    56'h16800000000001,  // 1543  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1544  f1 = test_zero r0  +2
    56'h44020820000300,  // 1545  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1546  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1547  report f1, 15
    56'h70001000000001,  // 1548  return  +1
    // multiple_of_n
    56'h50000000022004,  // 1549  loaded = load n  +4
    56'h09800000000000,  // 1550  r0 = move #0
    56'h0a820000000000,  // 1551  r1 = move loaded
    56'h50000000022144,  // 1552  loaded = load n, 5  +4
    56'h098400000002c0,  // 1553  r2 = move constant[11]
    56'h0a860000000000,  // 1554  r3 = move loaded
    56'h50000000022281,  // 1555  loaded = load n, 10  +1
    56'h00000000000000,  // 1556  nop
    56'h0a880000000000,  // 1557  r4 = move loaded
    56'h50000000002bc4,  // 1558  loaded = load factor  +4
    56'h00000000000000,  // 1559  nop
    56'h0a8a0000000000,  // 1560  r5 = move loaded
    56'h50000000002d01,  // 1561  loaded = load factor, 5  +1
    56'h00000000000000,  // 1562  nop
    56'h0a8c0000000001,  // 1563  r6 = move loaded  +1
    56'h2c001040000000,  // 1564  set_modulus r2, r2
    56'h240208a0000000,  // 1565  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1566  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1567  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1568  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 1569  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1570  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 1571  blinded = store r1  +10
    56'h00000000000001,  // 1572  nop  +1
    56'h50000000002ec5,  // 1573  loaded = load blinded, 5  +5
    56'h240220c0000000,  // 1574  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 1575  r1 = move loaded  +1
    56'h18000800000001,  // 1576  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1577  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 1578  blinded = store r0, 5  +10
    56'h00000000000001,  // 1579  nop  +1
    56'h50000000003005,  // 1580  loaded = load blinded, 10  +5
    56'h00000000000000,  // 1581  nop
    56'h0a800000000001,  // 1582  r0 = move loaded  +1
    56'h18000060000001,  // 1583  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1584  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 1585  blinded = store r0, 10  +7
    56'h00000000000001,  // 1586  nop  +1
    56'h50000000003142,  // 1587  loaded = load blinded, 15  +2
    56'h00000000000000,  // 1588  nop
    56'h0a800000000001,  // 1589  r0 = move loaded  +1
    56'h18000020000001,  // 1590  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 1591  blinded = store r0, 15  +3
    56'h00000000000001,  // 1592  nop  +1
    56'h70000000000001,  // 1593  return  +1
    // _multiply_generator
    56'h5000000002500b,  // 1594  loaded = load gx  +11
    56'h00000000000000,  // 1595  nop
    56'h0a800000000001,  // 1596  r0 = move loaded  +1
    56'h5400000000164b,  // 1597  operand0 = store r0  +11
    56'h00000000000001,  // 1598  nop  +1
    56'h5000000002500b   // 1599  loaded = load gx  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h00000000000000,  // 1600  nop
    56'h0a800000000000,  // 1601  r0 = move loaded
    56'h5000000000164b,  // 1602  loaded = load operand0  +11
    56'h00000000000000,  // 1603  nop
    56'h16800000000001,  // 1604  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1605  f1 = test_zero r0  +2
    56'h44020820000300,  // 1606  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1607  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1608  report f1, 15
    56'h5000000002580b,  // 1609  loaded = load gy  +11
    56'h00000000000000,  // 1610  nop
    56'h0a800000000001,  // 1611  r0 = move loaded  +1
    56'h5400000000194b,  // 1612  operand1 = store r0  +11
    56'h00000000000001,  // 1613  nop  +1
    56'h5000000002580b,  // 1614  loaded = load gy  +11
    56'h00000000000000,  // 1615  nop
    56'h0a800000000000,  // 1616  r0 = move loaded
    56'h5000000000194b,  // 1617  loaded = load operand1  +11
    56'h00000000000000,  // 1618  nop
    56'h16800000000001,  // 1619  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1620  f1 = test_zero r0  +2
    56'h44020820000300,  // 1621  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1622  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1623  report f1, 15
    56'h6c00080000b681,  // 1624  call point_mul  +1
    56'h70001000000001,  // 1625  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1626  c1 = count 4
    56'h78000a40010f02,  // 1627  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1628  c1 = count 20
    56'h78000a2000002c,  // 1629  random = seed c1  +44
    56'h6c00180000de81,  // 1630  call scrub  +1
    56'h58020000001fc0,  // 1631  c1 = count 127
    56'h58040000000c00,  // 1632  c2 = count 48
    56'h78001200017b02,  // 1633  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1634  loaded = load n_top_bit
    56'h098000000003c1,  // 1635  r0 = move #383  +1
    56'h16800000000000,  // 1636  r0 = subtract r0, loaded
    56'h50000000005ecb,  // 1637  loaded = load drawn_key  +11
    56'h00000000000000,  // 1638  nop
    56'h0a860000000001,  // 1639  r3 = move loaded  +1
    56'h6c00080002b741,  // 1640  call shifted_right  +1
    56'h5400008000980b,  // 1641  key = store r4  +11
    56'h00000000000001,  // 1642  nop  +1
    56'h50000000023800,  // 1643  loaded = load n_top_bit
    56'h098200000003c1,  // 1644  r1 = move #383  +1
    56'h16800800000000,  // 1645  r0 = subtract r1, loaded
    56'h50000000005ecb,  // 1646  loaded = load drawn_key  +11
    56'h00000000000000,  // 1647  nop
    56'h0a860000000001,  // 1648  r3 = move loaded  +1
    56'h6c00080002b741,  // 1649  call shifted_right  +1
    56'h08020080000000,  // 1650  r1 = move r4
    56'h5000000000980b,  // 1651  loaded = load key  +11
    56'h00000000000000,  // 1652  nop
    56'h16820800000001,  // 1653  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1654  f1 = test_zero r1  +2
    56'h44020820000300,  // 1655  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1656  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1657  report f1, 15
    56'h09820000000001,  // 1658  r1 = move #0  +1
    56'h54000020005ecb,  // 1659  drawn_key = store r1  +11
    56'h00000000000001,  // 1660  nop  +1
    56'h50000000005ecb,  // 1661  loaded = load drawn_key  +11
    56'h00000000000000,  // 1662  nop
    56'h0a820000000001   // 1663  r1 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h15820800000001,  // 1664  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1665  f1 = test_zero r1  +2
    56'h44020820000300,  // 1666  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1667  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1668  report f1, 15
    56'h6c00180000de81,  // 1669  call scrub  +1
    56'h58040000000c00,  // 1670  c2 = count 48
    56'h78001200017b02,  // 1671  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1672  loaded = load n_top_bit
    56'h098200000003c1,  // 1673  r1 = move #383  +1
    56'h16800800000000,  // 1674  r0 = subtract r1, loaded
    56'h50000000005ecb,  // 1675  loaded = load drawn_key  +11
    56'h00000000000000,  // 1676  nop
    56'h0a860000000001,  // 1677  r3 = move loaded  +1
    56'h6c00080002b741,  // 1678  call shifted_right  +1
    56'h54000080009b0b,  // 1679  key_share = store r4  +11
    56'h00000000000001,  // 1680  nop  +1
    56'h50000000023800,  // 1681  loaded = load n_top_bit
    56'h098200000003c1,  // 1682  r1 = move #383  +1
    56'h16800800000000,  // 1683  r0 = subtract r1, loaded
    56'h50000000005ecb,  // 1684  loaded = load drawn_key  +11
    56'h00000000000000,  // 1685  nop
    56'h0a860000000001,  // 1686  r3 = move loaded  +1
    56'h6c00080002b741,  // 1687  call shifted_right  +1
    56'h08000080000000,  // 1688  r0 = move r4
    56'h50000000009b0b,  // 1689  loaded = load key_share  +11
    56'h00000000000000,  // 1690  nop
    56'h16800000000001,  // 1691  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1692  f1 = test_zero r0  +2
    56'h44020820000300,  // 1693  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1694  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1695  report f1, 15
    56'h09800000000001,  // 1696  r0 = move #0  +1
    56'h54000000005ecb,  // 1697  drawn_key = store r0  +11
    56'h00000000000001,  // 1698  nop  +1
    56'h50000000005ecb,  // 1699  loaded = load drawn_key  +11
    56'h00000000000000,  // 1700  nop
    56'h0a800000000001,  // 1701  r0 = move loaded  +1
    56'h15800000000001,  // 1702  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1703  f1 = test_zero r0  +2
    56'h44020820000300,  // 1704  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1705  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1706  report f1, 15
    56'h6c00180000de81,  // 1707  call scrub  +1
    56'h58040000000c00,  // 1708  c2 = count 48
    56'h78001300026002,  // 1709  key = refresh c2  +2
    56'h6c00100000ef41,  // 1710  call selected_is_scalar  +1
    56'h44020800000300,  // 1711  f1 = logic f1, 12
    56'h6800000201b901,  // 1712  skip to 1764 unless f1  +1
    56'h6c001000018e81,  // 1713  call _multiply_generator  +1
    56'h500000000025cb,  // 1714  loaded = load result0  +11
    56'h00000000000000,  // 1715  nop
    56'h0a800000000001,  // 1716  r0 = move loaded  +1
    56'h540000000061cb,  // 1717  first_result0 = store r0  +11
    56'h500000000028cb,  // 1718  loaded = load result1  +11
    56'h00000000000000,  // 1719  nop
    56'h0a800000000001,  // 1720  r0 = move loaded  +1
    56'h540000000064cb,  // 1721  first_result1 = store r0  +11
    56'h00000000000001,  // 1722  nop  +1
    56'h6c001000018e81,  // 1723  call _multiply_generator  +1
    56'h500000000025cb,  // 1724  loaded = load result0  +11
    56'h00000000000000,  // 1725  nop
    56'h0a800000000000,  // 1726  r0 = move loaded
    56'h500000000061cb   // 1727  loaded = load first_result0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h00000000000000,  // 1728  nop
    56'h16800000000001,  // 1729  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1730  f1 = test_zero r0
    56'h500000000028cb,  // 1731  loaded = load result1  +11
    56'h00000000000000,  // 1732  nop
    56'h0a800000000000,  // 1733  r0 = move loaded
    56'h500000000064cb,  // 1734  loaded = load first_result1  +11
    56'h00000000000000,  // 1735  nop
    56'h16800000000001,  // 1736  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1737  f2 = test_zero r0  +2
    56'h44020840000200,  // 1738  f1 = logic f1, f2, 8
    56'h500000000025cb,  // 1739  loaded = load result0  +11
    56'h00000000000000,  // 1740  nop
    56'h0a800000000000,  // 1741  r0 = move loaded
    56'h500000000061cb,  // 1742  loaded = load first_result0  +11
    56'h00000000000000,  // 1743  nop
    56'h16800000000001,  // 1744  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 1745  f2 = test_zero r0
    56'h500000000028cb,  // 1746  loaded = load result1  +11
    56'h00000000000000,  // 1747  nop
    56'h0a800000000000,  // 1748  r0 = move loaded
    56'h500000000064cb,  // 1749  loaded = load first_result1  +11
    56'h00000000000000,  // 1750  nop
    56'h16800000000001,  // 1751  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1752  f3 = test_zero r0  +2
    56'h44041060000200,  // 1753  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1754  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1755  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1756  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1757  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1758  report f2, 15
    56'h440208200000c0,  // 1759  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1760  report f1, 21
    56'h440200000003c0,  // 1761  f1 = logic 15
    56'h6800000201b901,  // 1762  skip to 1764 unless f1  +1
    56'h7c000000000000,  // 1763  halt
    56'h60000820019801,  // 1764  loop c1 to 1632  +1
    56'h74000000000340,  // 1765  report 13
    56'h70000000000001,  // 1766  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1767  nop  +13
    56'h09800000000000,  // 1768  r0 = move #0
    56'h09820000000000,  // 1769  r1 = move #0
    56'h09840000000000,  // 1770  r2 = move #0
    56'h09860000000000,  // 1771  r3 = move #0
    56'h09880000000000,  // 1772  r4 = move #0
    56'h098a0000000000,  // 1773  r5 = move #0
    56'h098c0000000000,  // 1774  r6 = move #0
    56'h098e0000000000,  // 1775  r7 = move #0
    56'h09900000000000,  // 1776  r8 = move #0
    56'h09920000000000,  // 1777  r9 = move #0
    56'h09940000000000,  // 1778  r10 = move #0
    56'h09960000000000,  // 1779  r11 = move #0
    56'h09980000000000,  // 1780  r12 = move #0
    56'h099a0000000000,  // 1781  r13 = move #0
    56'h099c0000000000,  // 1782  r14 = move #0
    56'h099e0000000000,  // 1783  r15 = move #0
    56'h09a00000000000,  // 1784  r16 = move #0
    56'h09a20000000000,  // 1785  r17 = move #0
    56'h09a40000000000,  // 1786  r18 = move #0
    56'h09a60000000000,  // 1787  r19 = move #0
    56'h09a80000000000,  // 1788  r20 = move #0
    56'h09aa0000000000,  // 1789  r21 = move #0
    56'h09ac0000000000,  // 1790  r22 = move #0
    56'h09ae0000000000   // 1791  r23 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h09b00000000000,  // 1792  r24 = move #0
    56'h09b20000000000,  // 1793  r25 = move #0
    56'h09b40000000000,  // 1794  r26 = move #0
    56'h09b60000000000,  // 1795  r27 = move #0
    56'h09b80000000000,  // 1796  r28 = move #0
    56'h09ba0000000000,  // 1797  r29 = move #0
    56'h09bc0000000000,  // 1798  r30 = move #0
    56'h09be0000000000,  // 1799  r31 = move #0
    56'h44020000000000,  // 1800  f1 = logic
    56'h44040000000000,  // 1801  f2 = logic
    56'h44060000000000,  // 1802  f3 = logic
    56'h44080000000000,  // 1803  f4 = logic
    56'h440a0000000000,  // 1804  f5 = logic
    56'h440c0000000000,  // 1805  f6 = logic
    56'h440e0000000000,  // 1806  f7 = logic
    56'h44100000000000,  // 1807  f8 = logic
    56'h44120000000000,  // 1808  f9 = logic
    56'h44140000000000,  // 1809  f10 = logic
    56'h44160000000000,  // 1810  f11 = logic
    56'h44180000000000,  // 1811  f12 = logic
    56'h441a0000000000,  // 1812  f13 = logic
    56'h441c0000000000,  // 1813  f14 = logic
    56'h441e0000000000,  // 1814  f15 = logic
    56'h48000000000000,  // 1815  index = start_index
    56'h5400000000000b,  // 1816  nonce = store r0  +11
    56'h5400000000030b,  // 1817  nonce_share = store r0  +11
    56'h54000000000600,  // 1818  chunk_length = store r0
    56'h5400000000064c,  // 1819  chunk0 = store r0  +12
    56'h00000000000000,  // 1820  nop
    56'h5400000000098c,  // 1821  chunk0 = store r0, 13  +12
    56'h540000000043c0,  // 1822  tested_entropy = store r0
    56'h54000000000ccc,  // 1823  chunk0 = store r0, 26  +12
    56'h00000000000000,  // 1824  nop
    56'h5400000000100c,  // 1825  chunk0 = store r0, 39  +12
    56'h00000000000000,  // 1826  nop
    56'h5400000000134b,  // 1827  chunk0 = store r0, 52  +11
    56'h540000000025cb,  // 1828  result0 = store r0  +11
    56'h540000000028cb,  // 1829  result1 = store r0  +11
    56'h54000000002bc6,  // 1830  factor = store r0  +6
    56'h54000000002d8c,  // 1831  blinded = store r0  +12
    56'h54000000004a00,  // 1832  verdict = store r0
    56'h540000000030c5,  // 1833  blinded = store r0, 13  +5
    56'h5400000000324c,  // 1834  witness = store r0  +12
    56'h00000000000000,  // 1835  nop
    56'h5400000000358c,  // 1836  witness = store r0, 13  +12
    56'h54000000005b80,  // 1837  separators = store r0
    56'h540000000038c7,  // 1838  witness = store r0, 26  +7
    56'h54000000003acc,  // 1839  whole_digest = store r0  +12
    56'h00000000000000,  // 1840  nop
    56'h54000000003e02,  // 1841  whole_digest = store r0, 13  +2
    56'h54000000003ecb,  // 1842  curve_value = store r0  +11
    56'h540000000041c7,  // 1843  curve_digest = store r0  +7
    56'h5400000000440b,  // 1844  model_factor = store r0  +11
    56'h5400000000470b,  // 1845  bound = store r0  +11
    56'h54000000004a4c,  // 1846  blinded_key = store r0  +12
    56'h00000000000000,  // 1847  nop
    56'h54000000004d85,  // 1848  blinded_key = store r0, 13  +5
    56'h54000000004f0c,  // 1849  bits0 = store r0  +12
    56'h5400000000524c,  // 1850  bits1 = store r0  +12
    56'h5400000000558b,  // 1851  candidate_bytes0 = store r0  +11
    56'h5400000000588b,  // 1852  reduced_digest = store r0  +11
    56'h54000000005bcb,  // 1853  digest_integer = store r0  +11
    56'h54000000005ecb,  // 1854  drawn_key = store r0  +11
    56'h540000000061cb   // 1855  first_result0 = store r0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h540000000064cb,  // 1856  first_result1 = store r0  +11
    56'h540000000067cb,  // 1857  model_x = store r0  +11
    56'h54000000006acb,  // 1858  model_y = store r0  +11
    56'h54000000006dcb,  // 1859  model_a = store r0  +11
    56'h540000000070cb,  // 1860  model_four_b = store r0  +11
    56'h540000000073c7,  // 1861  noise = store r0  +7
    56'h540000000075cc,  // 1862  hedge = store r0  +12
    56'h50000000000000,  // 1863  loaded = load nonce
    56'h54000000007902,  // 1864  hedge = store r0, 13  +2
    56'h540000000079cb,  // 1865  nonce_x = store r0  +11
    56'h54000000007ccb,  // 1866  whole_key = store r0  +11
    56'h54000000007fcc,  // 1867  mac_key = store r0  +12
    56'h2c000000000000,  // 1868  set_modulus r0, r0
    56'h54000000008302,  // 1869  mac_key = store r0, 13  +2
    56'h540000000083cc,  // 1870  mac_value = store r0  +12
    56'h00000000000000,  // 1871  nop
    56'h54000000008702,  // 1872  mac_value = store r0, 13  +2
    56'h540000000087cb,  // 1873  candidate = store r0  +11
    56'h54000000008acb,  // 1874  candidate_bytes1 = store r0  +11
    56'h54000000008dcb,  // 1875  derived_nonce = store r0  +11
    56'h540000000090cb,  // 1876  derived_nonce_share = store r0  +11
    56'h540000000093cc,  // 1877  mac_inner = store r0  +12
    56'h00000000000000,  // 1878  nop
    56'h54000000009702,  // 1879  mac_inner = store r0, 13  +2
    56'h00000000000001,  // 1880  nop  +1
    56'h30000000000000,  // 1881  divider = divide r0, r0
    56'h04020000000000,  // 1882  r1 = quotient divider
    56'h20020000000000,  // 1883  r1 = multiply r0, r0
    56'h24020000000000,  // 1884  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1885  r1 = square r0  +12
    56'h0982000000000f,  // 1886  r1 = move #0  +15
    56'h58020000001000,  // 1887  c1 = count 64
    56'h78000c00000002,  // 1888  sha2_begin c1  +2
    56'h780004a0000002,  // 1889  sha2_finish  +2
    56'h70000000000001,  // 1890  return  +1
    // _selected_reaches_n
    56'h5000000002200b,  // 1891  loaded = load n  +11
    56'h00000000000000,  // 1892  nop
    56'h0a800000000001,  // 1893  r0 = move loaded  +1
    56'h5400000000470b,  // 1894  bound = store r0  +11
    56'h00000000000001,  // 1895  nop  +1
    56'h5000000002200b,  // 1896  loaded = load n  +11
    56'h00000000000000,  // 1897  nop
    56'h0a800000000000,  // 1898  r0 = move loaded
    56'h5000000000470b,  // 1899  loaded = load bound  +11
    56'h00000000000000,  // 1900  nop
    56'h16800000000001,  // 1901  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1902  f2 = test_zero r0  +2
    56'h44041040000300,  // 1903  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1904  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1905  report f2, 15
    56'h58040000000d00,  // 1906  c2 = count 52
    56'h78001380011c02,  // 1907  bound = compare_shares c2  +2
    56'h40040000094002,  // 1908  f2 = test_bit verdict  +2
    56'h44041040000300,  // 1909  f2 = logic f2, f2, 12
    56'h70001800000001,  // 1910  return  +1
    // _is_on_curve
    56'h6c00180001f8c1,  // 1911  call _modulo_p  +1
    56'h080000a0000000,  // 1912  r0 = move r5
    56'h5000000002000b,  // 1913  loaded = load p  +11
    56'h00000000000000,  // 1914  nop
    56'h0a820000000000,  // 1915  r1 = move loaded
    56'h5000000000164b,  // 1916  loaded = load operand0  +11
    56'h00000000000000,  // 1917  nop
    56'h0a840000000000,  // 1918  r2 = move loaded
    56'h5000000000194b   // 1919  loaded = load operand1  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h24081000000000,  // 1920  r4 = multiply_short r2, r0
    56'h0a840000000000,  // 1921  r2 = move loaded
    56'h14061020000000,  // 1922  r3 = subtract r2, r1
    56'h240a1000000000,  // 1923  r5 = multiply_short r2, r0
    56'h5000000002400b,  // 1924  loaded = load a  +11
    56'h280a2080000000,  // 1925  r5 = square r4
    56'h0a8a0000000000,  // 1926  r5 = move loaded
    56'h280c28a0000000,  // 1927  r6 = square r5
    56'h24062800000000,  // 1928  r3 = multiply_short r5, r0
    56'h5000000002480b,  // 1929  loaded = load b  +11
    56'h34080060000000,  // 1930  f4 = test_negative r3
    56'h0a860000000000,  // 1931  r3 = move loaded
    56'h18002860000000,  // 1932  r0 = add_modular r5, r3
    56'h24001800000000,  // 1933  r0 = multiply_short r3, r0
    56'h24020080000000,  // 1934  r1 = multiply_short r0, r4
    56'h14001020000001,  // 1935  r0 = subtract r2, r1  +1
    56'h3404000000000a,  // 1936  f2 = test_negative r0  +10
    56'h18000800000001,  // 1937  r0 = add_modular r1, r0  +1
    56'h1c0000c0000001,  // 1938  r0 = subtract_modular r0, r6  +1
    56'h38060000000002,  // 1939  f3 = test_zero r0  +2
    56'h44061880000200,  // 1940  f3 = logic f3, f4, 8
    56'h44041840000200,  // 1941  f2 = logic f3, f2, 8
    56'h70002000000001,  // 1942  return  +1
    // _has_order_n
    56'h6c00180001f8c1,  // 1943  call _modulo_p  +1
    56'h080000a0000000,  // 1944  r0 = move r5
    56'h5000000002000b,  // 1945  loaded = load p  +11
    56'h5000000000164b,  // 1946  loaded = load operand0  +11
    56'h00000000000000,  // 1947  nop
    56'h0a820000000000,  // 1948  r1 = move loaded
    56'h5000000000194b,  // 1949  loaded = load operand1  +11
    56'h24080800000000,  // 1950  r4 = multiply_short r1, r0
    56'h0a820000000001,  // 1951  r1 = move loaded  +1
    56'h240c0800000000,  // 1952  r6 = multiply_short r1, r0
    56'h5000000002400b,  // 1953  loaded = load a  +11
    56'h00000000000000,  // 1954  nop
    56'h0a820000000001,  // 1955  r1 = move loaded  +1
    56'h240e0800000000,  // 1956  r7 = multiply_short r1, r0
    56'h5000000002480b,  // 1957  loaded = load b  +11
    56'h5000000002200b,  // 1958  loaded = load n  +11
    56'h00000000000000,  // 1959  nop
    56'h0a800000000000,  // 1960  r0 = move loaded
    56'h50000000023800,  // 1961  loaded = load n_top_bit
    56'h54000000004f0c,  // 1962  bits0 = store r0  +12
    56'h0a800000000001,  // 1963  r0 = move loaded  +1
    56'h15860000000401,  // 1964  r3 = subtract r0, #2  +1
    56'h6c00180002fa81,  // 1965  call _ladder  +1
    56'h08000100000000,  // 1966  r0 = move r8
    56'h38040140000000,  // 1967  f2 = test_zero r10
    56'h1c000120000001,  // 1968  r0 = subtract_modular r0, r9  +1
    56'h38040000000000,  // 1969  f2 = test_zero r0
    56'h440610400000c1,  // 1970  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 1971  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1972  f2 = logic f2, f2, 12
    56'h70002000000001,  // 1973  return  +1
    // multiple_of_n
    56'h50000000022004,  // 1974  loaded = load n  +4
    56'h09800000000000,  // 1975  r0 = move #0
    56'h0a820000000000,  // 1976  r1 = move loaded
    56'h50000000022144,  // 1977  loaded = load n, 5  +4
    56'h098400000002c0,  // 1978  r2 = move constant[11]
    56'h0a860000000000,  // 1979  r3 = move loaded
    56'h50000000022281,  // 1980  loaded = load n, 10  +1
    56'h00000000000000,  // 1981  nop
    56'h0a880000000000,  // 1982  r4 = move loaded
    56'h50000000002bc4   // 1983  loaded = load factor  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h00000000000000,  // 1984  nop
    56'h0a8a0000000000,  // 1985  r5 = move loaded
    56'h50000000002d01,  // 1986  loaded = load factor, 5  +1
    56'h00000000000000,  // 1987  nop
    56'h0a8c0000000001,  // 1988  r6 = move loaded  +1
    56'h2c001040000000,  // 1989  set_modulus r2, r2
    56'h240208a0000000,  // 1990  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1991  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1992  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1993  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 1994  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1995  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 1996  blinded = store r1  +10
    56'h00000000000001,  // 1997  nop  +1
    56'h50000000002ec5,  // 1998  loaded = load blinded, 5  +5
    56'h240220c0000000,  // 1999  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 2000  r1 = move loaded  +1
    56'h18000800000001,  // 2001  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2002  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 2003  blinded = store r0, 5  +10
    56'h00000000000001,  // 2004  nop  +1
    56'h50000000003005,  // 2005  loaded = load blinded, 10  +5
    56'h00000000000000,  // 2006  nop
    56'h0a800000000001,  // 2007  r0 = move loaded  +1
    56'h18000060000001,  // 2008  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2009  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 2010  blinded = store r0, 10  +7
    56'h00000000000001,  // 2011  nop  +1
    56'h50000000003142,  // 2012  loaded = load blinded, 15  +2
    56'h00000000000000,  // 2013  nop
    56'h0a800000000001,  // 2014  r0 = move loaded  +1
    56'h18000020000001,  // 2015  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 2016  blinded = store r0, 15  +3
    56'h00000000000001,  // 2017  nop  +1
    56'h70001800000001,  // 2018  return  +1
    // _modulo_p
    56'h5000000002000b,  // 2019  loaded = load p  +11
    56'h00000000000000,  // 2020  nop
    56'h0a800000000000,  // 2021  r0 = move loaded
    56'h5000000002080b,  // 2022  loaded = load p_inverse  +11
    56'h00000000000000,  // 2023  nop
    56'h0a860000000001,  // 2024  r3 = move loaded  +1
    56'h2c000060000000,  // 2025  set_modulus r0, r3
    56'h5000000002100b,  // 2026  loaded = load p_r_squared  +11
    56'h00000000000000,  // 2027  nop
    56'h0a8a0000000000,  // 2028  r5 = move loaded
    56'h50000000021800,  // 2029  loaded = load p_top_bit
    56'h00000000000000,  // 2030  nop
    56'h0a800000000001,  // 2031  r0 = move loaded  +1
    56'h70001800000001,  // 2032  return  +1
    // _store
    56'h5000000002400b,  // 2033  loaded = load a  +11
    56'h00000000000000,  // 2034  nop
    56'h0a820000000001,  // 2035  r1 = move loaded  +1
    56'h24020860000000,  // 2036  r1 = multiply_short r1, r3
    56'h5000000002480b,  // 2037  loaded = load b  +11
    56'h00000000000000,  // 2038  nop
    56'h0a840000000001,  // 2039  r2 = move loaded  +1
    56'h24041060000000,  // 2040  r2 = multiply_short r2, r3
    56'h5000000000440b,  // 2041  loaded = load model_factor  +11
    56'h00000000000000,  // 2042  nop
    56'h0a840000000000,  // 2043  r2 = move loaded
    56'h18061040000000,  // 2044  r3 = add_modular r2, r2
    56'h28061040000000,  // 2045  r3 = square r2
    56'h1808186000000c,  // 2046  r4 = add_modular r3, r3  +12
    56'h24041840000000   // 2047  r2 = multiply_short r3, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h24063060000000,  // 2048  r3 = multiply_short r6, r3
    56'h2804186000000b,  // 2049  r2 = square r3  +11
    56'h24023840000000,  // 2050  r1 = multiply_short r7, r2
    56'h28041040000000,  // 2051  r2 = square r2
    56'h24040840000000,  // 2052  r2 = multiply_short r1, r2
    56'h540000600067cb,  // 2053  model_x = store r3  +11
    56'h24022040000000,  // 2054  r1 = multiply_short r4, r2
    56'h54000020006acb,  // 2055  model_y = store r1  +11
    56'h54000040006dcb,  // 2056  model_a = store r2  +11
    56'h540000200070cb,  // 2057  model_four_b = store r1  +11
    56'h00000000000001,  // 2058  nop  +1
    56'h70001800000001,  // 2059  return  +1
    // _check
    56'h500000000067cb,  // 2060  loaded = load model_x  +11
    56'h00000000000000,  // 2061  nop
    56'h0a860000000000,  // 2062  r3 = move loaded
    56'h50000000006acb,  // 2063  loaded = load model_y  +11
    56'h00000000000000,  // 2064  nop
    56'h0a880000000000,  // 2065  r4 = move loaded
    56'h50000000006dcb,  // 2066  loaded = load model_a  +11
    56'h00000000000000,  // 2067  nop
    56'h0a8a0000000000,  // 2068  r5 = move loaded
    56'h500000000070cb,  // 2069  loaded = load model_four_b  +11
    56'h00000000000000,  // 2070  nop
    56'h0a8c0000000000,  // 2071  r6 = move loaded
    56'h5000000002400b,  // 2072  loaded = load a  +11
    56'h00000000000000,  // 2073  nop
    56'h0a8e0000000001,  // 2074  r7 = move loaded  +1
    56'h240e3800000000,  // 2075  r7 = multiply_short r7, r0
    56'h5000000002480b,  // 2076  loaded = load b  +11
    56'h00000000000000,  // 2077  nop
    56'h0a900000000001,  // 2078  r8 = move loaded  +1
    56'h24004000000000,  // 2079  r0 = multiply_short r8, r0
    56'h5000000000440b,  // 2080  loaded = load model_factor  +11
    56'h00000000000000,  // 2081  nop
    56'h0a800000000000,  // 2082  r0 = move loaded
    56'h18100000000000,  // 2083  r8 = add_modular r0, r0
    56'h28120000000000,  // 2084  r9 = square r0
    56'h1810410000000c,  // 2085  r8 = add_modular r8, r8  +12
    56'h24004800000000,  // 2086  r0 = multiply_short r9, r0
    56'h24020920000000,  // 2087  r1 = multiply_short r1, r9
    56'h2800492000000b,  // 2088  r0 = square r9  +11
    56'h24001000000000,  // 2089  r0 = multiply_short r2, r0
    56'h28020000000000,  // 2090  r1 = square r0
    56'h24023800000000,  // 2091  r1 = multiply_short r7, r0
    56'h14001820000001,  // 2092  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 2093  f1 = test_zero r0  +2
    56'h44020820000300,  // 2094  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2095  f1 = logic f1, f1, 3  +5
    56'h2404402000000d,  // 2096  r2 = multiply_short r8, r1  +13
    56'h740000020003c0,  // 2097  report f1, 15
    56'h14002000000001,  // 2098  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2099  f1 = test_zero r0  +2
    56'h44020820000300,  // 2100  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2101  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2102  report f1, 15
    56'h14002820000001,  // 2103  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2104  f1 = test_zero r0  +2
    56'h44020820000300,  // 2105  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2106  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2107  report f1, 15
    56'h14003040000001,  // 2108  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2109  f1 = test_zero r0  +2
    56'h44020820000300,  // 2110  f1 = logic f1, f1, 12
    56'h440208200000c0   // 2111  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h740000020003c0,  // 2112  report f1, 15
    56'h70001800000001,  // 2113  return  +1
    // _ladder
    56'h6c00180001f8c1,  // 2114  call _modulo_p  +1
    56'h080800a0000000,  // 2115  r4 = move r5
    56'h080a0000000000,  // 2116  r5 = move r0
    56'h500000000067cb,  // 2117  loaded = load model_x  +11
    56'h0b000000000000,  // 2118  r0 = move random
    56'h0a8c0000000000,  // 2119  r6 = move loaded
    56'h50000000006acb,  // 2120  loaded = load model_y  +11
    56'h50000000006dcb,  // 2121  loaded = load model_a  +11
    56'h24000080000000,  // 2122  r0 = multiply_short r0, r4
    56'h0a8e0000000000,  // 2123  r7 = move loaded
    56'h500000000070cb,  // 2124  loaded = load model_four_b  +11
    56'h38020000000000,  // 2125  f1 = test_zero r0
    56'h0a900000000000,  // 2126  r8 = move loaded
    56'h400200000647c0,  // 2127  f1 = test_bit blinded, 607
    56'h08920082000001,  // 2128  r9 = move f1 ? r4 : r0  +1
    56'h24143120000000,  // 2129  r10 = multiply_short r6, r9
    56'h28024920000000,  // 2130  r1 = square r9
    56'h0980000000000b,  // 2131  r0 = move #0  +11
    56'h28045140000000,  // 2132  r2 = square r10
    56'h24065120000000,  // 2133  r3 = multiply_short r10, r9
    56'h24063820000000,  // 2134  r3 = multiply_short r7, r1
    56'h58040000009783,  // 2135  c2 = count 606  +3
    56'h24044020000007,  // 2136  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  // 2137  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2138  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2139  r12 = add_modular r11, r11
    56'h28026180000001,  // 2140  r1 = square r12  +1
    56'h18061060000000,  // 2141  r3 = add_modular r2, r3
    56'h24041160000002,  // 2142  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  // 2143  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  // 2144  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  // 2145  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2146  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2147  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2148  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2149  r0 = move random
    56'h8000100005b040,  // 2150  choice = start_shuffle c2, blinded, 1
    56'h24000080000001,  // 2151  r0 = multiply_short r0, r4  +1
    56'h8800100005b00b,  // 2152  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2153  f1 = test_zero r0  +2
    56'h08800082000001,  // 2154  r0 = move f1 ? r4 : r0  +1
    56'h24046000400000,  // 2155  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 2156  ~r3 = multiply_short r9, r0
    56'h24025000400000,  // 2157  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  // 2158  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  // 2159  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  // 2160  r14 = square ~r2
    56'h241e0061800000,  // 2161  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  // 2162  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  // 2163  r0 = square ~r0
    56'h24020021800000,  // 2164  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  // 2165  r2 = multiply_short r8, r13
    56'h240639a0000001,  // 2166  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  // 2167  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2168  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2169  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  // 2170  r1 = multiply_short r8, r14
    56'h24040041800000,  // 2171  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  // 2172  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  // 2173  r1 = add_modular r1, r3  +1
    56'h24048020000004,  // 2174  r2 = multiply_short r16, r1  +4
    56'h281279e0000000   // 2175  r9 = square r15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h240011a0000000,  // 2176  r0 = multiply_short r2, r13
    56'h240009c0000000,  // 2177  r0 = multiply_short r1, r14
    56'h18061040000000,  // 2178  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2179  r13 = add_modular r0, r2
    56'h18001860000000,  // 2180  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2181  r0 = subtract_modular r0, r2
    56'h240401a0000004,  // 2182  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  // 2183  r0 = multiply_short r1, r3
    56'h28040000000000,  // 2184  r2 = square r0
    56'h24003120000000,  // 2185  r0 = multiply_short r6, r9
    56'h18021000000005,  // 2186  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2187  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2188  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2189  r10 = subtract_modular r1, r0
    56'h60001020021941,  // 2190  loop c2 to 2149  +1
    56'h8000000005b000,  // 2191  choice = start_shuffle blinded
    56'h0b000000000001,  // 2192  r0 = move random  +1
    56'h24000080000003,  // 2193  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  // 2194  r0 = move random  +1
    56'h24020080000007,  // 2195  r1 = multiply_short r0, r4  +7
    56'h38020000000002,  // 2196  f1 = test_zero r0  +2
    56'h08800082000001,  // 2197  r0 = move f1 ? r4 : r0  +1
    56'h24005800400000,  // 2198  ~r0 = multiply_short r11, r0
    56'h24025000400000,  // 2199  ~r1 = multiply_short r10, r0
    56'h24046000400000,  // 2200  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 2201  ~r3 = multiply_short r9, r0
    56'h38020020000002,  // 2202  f1 = test_zero r1  +2
    56'h088c0882000009,  // 2203  r6 = move f1 ? r4 : r1  +9
    56'h240000c0800000,  // 2204  r0 = multiply_short ~r0, r6
    56'h240208c0800000,  // 2205  r1 = multiply_short ~r1, r6
    56'h240410c0800000,  // 2206  r2 = multiply_short ~r2, r6
    56'h240618c0800000,  // 2207  r3 = multiply_short ~r3, r6
    56'h500000000067cb,  // 2208  loaded = load model_x  +11
    56'h280e1040000000,  // 2209  r7 = square r2
    56'h0a8c0000000000,  // 2210  r6 = move loaded
    56'h50000000006acb,  // 2211  loaded = load model_y  +11
    56'h24123040000000,  // 2212  r9 = multiply_short r6, r2
    56'h0a900000000000,  // 2213  r8 = move loaded
    56'h50000000006dcb,  // 2214  loaded = load model_a  +11
    56'h24161060000000,  // 2215  r11 = multiply_short r2, r3
    56'h0a940000000000,  // 2216  r10 = move loaded
    56'h500000000070cb,  // 2217  loaded = load model_four_b  +11
    56'h24185040000000,  // 2218  r12 = multiply_short r10, r2
    56'h0a940000000000,  // 2219  r10 = move loaded
    56'h5000000000440b,  // 2220  loaded = load model_factor  +11
    56'h241c50e0000000,  // 2221  r14 = multiply_short r10, r7
    56'h0a8e0000000000,  // 2222  r7 = move loaded
    56'h241a3000000000,  // 2223  r13 = multiply_short r6, r0
    56'h18144800000000,  // 2224  r10 = add_modular r9, r0
    56'h18120820000000,  // 2225  r9 = add_modular r1, r1
    56'h1c1a4800000000,  // 2226  r13 = subtract_modular r9, r0
    56'h181a4100000000,  // 2227  r13 = add_modular r8, r8
    56'h281469a0000000,  // 2228  r10 = square r13
    56'h181a69a0000005,  // 2229  r13 = add_modular r13, r13  +5
    56'h24126960000001,  // 2230  r9 = multiply_short r13, r11  +1
    56'h181661a0000000,  // 2231  r11 = add_modular r12, r13
    56'h38040160000000,  // 2232  f2 = test_zero r11
    56'h18165960000000,  // 2233  r11 = add_modular r11, r11
    56'h38020040000000,  // 2234  f1 = test_zero r2
    56'h24125940000000,  // 2235  r9 = multiply_short r11, r10
    56'h24124940000000,  // 2236  r9 = multiply_short r9, r10
    56'h38060060000002,  // 2237  f3 = test_zero r3  +2
    56'h44060860000384,  // 2238  f3 = logic f1, f3, 14  +4
    56'h24140120000000   // 2239  r10 = multiply_short r0, r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h24161120000002,  // 2240  r11 = multiply_short r2, r9  +2
    56'h18147120000000,  // 2241  r10 = add_modular r14, r9
    56'h44061060000180,  // 2242  f3 = logic f2, f3, 6
    56'h24185060000000,  // 2243  r12 = multiply_short r10, r3
    56'h440618600000c0,  // 2244  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2245  f3 = logic f3, f3, 12
    56'h440618600000ca,  // 2246  f3 = logic f3, f3, 3  +10
    56'h1c126120000001,  // 2247  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  // 2248  report f3, 15
    56'h088c50c4000000,  // 2249  r6 = move f2 ? r6 : r10
    56'h94100100000000,  // 2250  r8 = negate_modular r8
    56'h240c58e0000000,  // 2251  r6 = multiply_short r11, r7
    56'h088a4904000000,  // 2252  r5 = move f2 ? r8 : r9
    56'h5c0400a0005f40,  // 2253  c2 = count_from r5, 381
    56'h240e30e0000001,  // 2254  r7 = multiply_short r6, r7  +1
    56'h281038e0000008,  // 2255  r8 = square r7  +8
    56'h088c30e4000004,  // 2256  r6 = move f2 ? r7 : r6  +4
    56'h240c310000000d,  // 2257  r6 = multiply_short r6, r8  +13
    56'h300020c0000000,  // 2258  divider = divide r4, r6
    56'h00000000000004,  // 2259  nop  +4
    56'h600010600234c1,  // 2260  loop c2 to 2259  +1
    56'h00000000000000,  // 2261  nop
    56'h04080000000000,  // 2262  r4 = quotient divider
    56'h500000000067cb,  // 2263  loaded = load model_x  +11
    56'h24101060000000,  // 2264  r8 = multiply_short r2, r3
    56'h0a8c0000000000,  // 2265  r6 = move loaded
    56'h50000000006acb,  // 2266  loaded = load model_y  +11
    56'h50000000006dcb,  // 2267  loaded = load model_a  +11
    56'h24140060000000,  // 2268  r10 = multiply_short r0, r3
    56'h0a920000000000,  // 2269  r9 = move loaded
    56'h500000000070cb,  // 2270  loaded = load model_four_b  +11
    56'h24121020000000,  // 2271  r9 = multiply_short r2, r1
    56'h0a960000000000,  // 2272  r11 = move loaded
    56'h24160020000000,  // 2273  r11 = multiply_short r0, r1
    56'h24184900000001,  // 2274  r12 = multiply_short r9, r8  +1
    56'h241c590000000a,  // 2275  r14 = multiply_short r11, r8  +10
    56'h181a5120000001,  // 2276  r13 = add_modular r10, r9  +1
    56'h181e69a0000000,  // 2277  r15 = add_modular r13, r13
    56'h18105980000000,  // 2278  r8 = add_modular r11, r12
    56'h24007100000000,  // 2279  r0 = multiply_short r14, r8
    56'h24047900000000,  // 2280  r2 = multiply_short r15, r8
    56'h1c105120000000,  // 2281  r8 = subtract_modular r10, r9
    56'h1c005980000000,  // 2282  r0 = subtract_modular r11, r12
    56'h38040000000000,  // 2283  f2 = test_zero r0
    56'h38060040000000,  // 2284  f3 = test_zero r2
    56'h28024100000000,  // 2285  r1 = square r8
    56'h28020000000000,  // 2286  r1 = square r0
    56'h44041060000200,  // 2287  f2 = logic f2, f3, 8
    56'h440410400000c3,  // 2288  f2 = logic f2, f2, 3  +3
    56'h240471a0000001,  // 2289  r2 = multiply_short r14, r13  +1
    56'h18001000000000,  // 2290  r0 = add_modular r2, r0
    56'h38060020000000,  // 2291  f3 = test_zero r1
    56'h38080060000002,  // 2292  f4 = test_zero r3  +2
    56'h240608c0000000,  // 2293  r3 = multiply_short r1, r6
    56'h4406188000020c,  // 2294  f3 = logic f3, f4, 8  +12
    56'h1c001800000000,  // 2295  r0 = subtract_modular r3, r0
    56'h440618600000c0,  // 2296  f3 = logic f3, f3, 3
    56'h240000c000000d,  // 2297  r0 = multiply_short r0, r6  +13
    56'h18000020000001,  // 2298  r0 = add_modular r0, r1  +1
    56'h1c000040000001,  // 2299  r0 = subtract_modular r0, r2  +1
    56'h38080000000002,  // 2300  f4 = test_zero r0  +2
    56'h44042040000200,  // 2301  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2302  f2 = logic f2, f3, 8
    56'h44041040000300   // 2303  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h440410400000c0,  // 2304  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2305  report f2, 15
    56'h080000e0000000,  // 2306  r0 = move r7
    56'h080200a0000000,  // 2307  r1 = move r5
    56'h08040080000000,  // 2308  r2 = move r4
    56'h44020800000300,  // 2309  f1 = logic f1, 12
    56'h70002000000001,  // 2310  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2311  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2312  r0 = move r0
    56'h08020020000000,  // 2313  r1 = move r1
    56'h08040040000001,  // 2314  r2 = move r2  +1
    56'h6c002000030bc1,  // 2315  call store_point  +1
    56'h440408200000c0,  // 2316  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2317  report f2, 1
    56'h74000002000280,  // 2318  report f1, 10
    56'h70002800000001,  // 2319  return  +1
    // _digest_misfits
    56'h098000000002c1,  // 2320  r0 = move constant[11]  +1
    56'h2c000000000000,  // 2321  set_modulus r0, r0
    56'h09800000000280,  // 2322  r0 = move #1
    56'h4004000004a800,  // 2323  f2 = test_bit operand5
    56'h09820000000300,  // 2324  r1 = move #256
    56'h4004000004a840,  // 2325  f2 = test_bit operand5, 1
    56'h08820024000000,  // 2326  r1 = move f2 ? r1 : r0
    56'h09820000000440,  // 2327  r1 = move #65536
    56'h240a0020000000,  // 2328  r5 = multiply_short r0, r1
    56'h08820024000000,  // 2329  r1 = move f2 ? r1 : r0
    56'h4004000004a880,  // 2330  f2 = test_bit operand5, 2
    56'h09840000000480,  // 2331  r2 = move constant[18]
    56'h4004000004a8c0,  // 2332  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2333  r2 = move f2 ? r2 : r0
    56'h098600000004c0,  // 2334  r3 = move constant[19]
    56'h4004000004a900,  // 2335  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2336  r3 = move f2 ? r3 : r0
    56'h09880000000500,  // 2337  r4 = move constant[20]
    56'h4004000004a940,  // 2338  f2 = test_bit operand5, 5
    56'h08880084000001,  // 2339  r4 = move f2 ? r4 : r0  +1
    56'h09820000000540,  // 2340  r1 = move constant[21]
    56'h240a2820000000,  // 2341  r5 = multiply_short r5, r1
    56'h08800024000000,  // 2342  r0 = move f2 ? r1 : r0
    56'h50000000002540,  // 2343  loaded = load operand5
    56'h09820000000241,  // 2344  r1 = move #48  +1
    56'h16820800000008,  // 2345  r1 = subtract r1, loaded  +8
    56'h24022840000000,  // 2346  r1 = multiply_short r5, r2
    56'h34040020000000,  // 2347  f2 = test_negative r1
    56'h5000000000224b,  // 2348  loaded = load operand4  +11
    56'h24040860000000,  // 2349  r2 = multiply_short r1, r3
    56'h0a82000000000c,  // 2350  r1 = move loaded  +12
    56'h2404108000000d,  // 2351  r2 = multiply_short r2, r4  +13
    56'h2400100000000d,  // 2352  r0 = multiply_short r2, r0  +13
    56'h14000800000001,  // 2353  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2354  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2355  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2356  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2357  return  +1
    // _draw_nonce
    56'h58020000000800,  // 2358  c1 = count 32
    56'h78000a0001cf02,  // 2359  noise = entropy c1  +2
    56'h58020000000c00,  // 2360  c1 = count 48
    56'h78000b00026002,  // 2361  key = refresh c1  +2
    56'h58020000001000,  // 2362  c1 = count 64
    56'h78000c00000002,  // 2363  sha2_begin c1  +2
    56'h58020000000800,  // 2364  c1 = count 32
    56'h78000c2001cf02,  // 2365  sha2_absorb c1, noise  +2
    56'h58020000000c00,  // 2366  c1 = count 48
    56'h78000c20026002   // 2367  sha2_absorb c1, key  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h58020000001000,  // 2368  c1 = count 64
    56'h78000ca001d702,  // 2369  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2370  c1 = count 64
    56'h78000c00000002,  // 2371  sha2_begin c1  +2
    56'h58020000001000,  // 2372  c1 = count 64
    56'h78000c2001d702,  // 2373  sha2_absorb c1, hedge  +2
    56'h58020000000c00,  // 2374  c1 = count 48
    56'h78000c20026c02,  // 2375  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2376  c1 = count 4
    56'h78000c20009502,  // 2377  sha2_absorb c1, operand5  +2
    56'h58020000000c00,  // 2378  c1 = count 48
    56'h78000c20008902,  // 2379  sha2_absorb c1, operand4  +2
    56'h5000000002200b,  // 2380  loaded = load n  +11
    56'h00000000000000,  // 2381  nop
    56'h0a800000000001,  // 2382  r0 = move loaded  +1
    56'h54000000003ecb,  // 2383  curve_value = store r0  +11
    56'h00000000000001,  // 2384  nop  +1
    56'h5000000002200b,  // 2385  loaded = load n  +11
    56'h00000000000000,  // 2386  nop
    56'h0a800000000000,  // 2387  r0 = move loaded
    56'h50000000003ecb,  // 2388  loaded = load curve_value  +11
    56'h00000000000000,  // 2389  nop
    56'h16800000000001,  // 2390  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2391  f1 = test_zero r0  +2
    56'h44020820000300,  // 2392  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2393  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2394  report f1, 15
    56'h58020000000c00,  // 2395  c1 = count 48
    56'h78000c2000fb02,  // 2396  sha2_absorb c1, curve_value  +2
    56'h5000000002500b,  // 2397  loaded = load gx  +11
    56'h00000000000000,  // 2398  nop
    56'h0a800000000001,  // 2399  r0 = move loaded  +1
    56'h54000000003ecb,  // 2400  curve_value = store r0  +11
    56'h00000000000001,  // 2401  nop  +1
    56'h5000000002500b,  // 2402  loaded = load gx  +11
    56'h00000000000000,  // 2403  nop
    56'h0a800000000000,  // 2404  r0 = move loaded
    56'h50000000003ecb,  // 2405  loaded = load curve_value  +11
    56'h00000000000000,  // 2406  nop
    56'h16800000000001,  // 2407  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2408  f1 = test_zero r0  +2
    56'h44020820000300,  // 2409  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2410  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2411  report f1, 15
    56'h58020000000c00,  // 2412  c1 = count 48
    56'h78000c2000fb02,  // 2413  sha2_absorb c1, curve_value  +2
    56'h58020000001000,  // 2414  c1 = count 64
    56'h78000ca001d702,  // 2415  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2416  c1 = count 64
    56'h78000c00000002,  // 2417  sha2_begin c1  +2
    56'h58020000001000,  // 2418  c1 = count 64
    56'h78000c2001d702,  // 2419  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2420  c1 = count 64
    56'h78000ca000b602,  // 2421  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2422  c1 = count 64
    56'h78000c00000002,  // 2423  sha2_begin c1  +2
    56'h58020000001000,  // 2424  c1 = count 64
    56'h78000c2001d702,  // 2425  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2426  c1 = count 64
    56'h78000c2001d702,  // 2427  sha2_absorb c1, hedge  +2
    56'h58020000000300,  // 2428  c1 = count 12
    56'h78000ca000c602,  // 2429  blinded = sha2_finish c1, 64  +2
    56'h58020000001000,  // 2430  c1 = count 64
    56'h78000c00000002   // 2431  sha2_begin c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h780004a0000002,  // 2432  sha2_finish  +2
    56'h6c00180000de81,  // 2433  call scrub  +1
    56'h70000800000001,  // 2434  return  +1
    // multiple_of_n
    56'h50000000022004,  // 2435  loaded = load n  +4
    56'h09800000000000,  // 2436  r0 = move #0
    56'h0a820000000000,  // 2437  r1 = move loaded
    56'h50000000022144,  // 2438  loaded = load n, 5  +4
    56'h098400000002c0,  // 2439  r2 = move constant[11]
    56'h0a860000000000,  // 2440  r3 = move loaded
    56'h50000000022281,  // 2441  loaded = load n, 10  +1
    56'h00000000000000,  // 2442  nop
    56'h0a880000000000,  // 2443  r4 = move loaded
    56'h50000000002bc4,  // 2444  loaded = load factor  +4
    56'h00000000000000,  // 2445  nop
    56'h0a8a0000000000,  // 2446  r5 = move loaded
    56'h50000000002d01,  // 2447  loaded = load factor, 5  +1
    56'h00000000000000,  // 2448  nop
    56'h0a8c0000000001,  // 2449  r6 = move loaded  +1
    56'h2c001040000000,  // 2450  set_modulus r2, r2
    56'h240208a0000000,  // 2451  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2452  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2453  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2454  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 2455  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2456  r1 = add_modular r0, r1  +1
    56'h54000020004a4a,  // 2457  blinded_key = store r1  +10
    56'h00000000000001,  // 2458  nop  +1
    56'h50000000004b85,  // 2459  loaded = load blinded_key, 5  +5
    56'h240220c0000000,  // 2460  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 2461  r1 = move loaded  +1
    56'h18000800000001,  // 2462  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2463  r0 = add_modular r0, r2  +1
    56'h54000000004b8a,  // 2464  blinded_key = store r0, 5  +10
    56'h00000000000001,  // 2465  nop  +1
    56'h50000000004cc5,  // 2466  loaded = load blinded_key, 10  +5
    56'h00000000000000,  // 2467  nop
    56'h0a800000000001,  // 2468  r0 = move loaded  +1
    56'h18000060000001,  // 2469  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2470  r0 = add_modular r0, r5  +1
    56'h54000000004cc7,  // 2471  blinded_key = store r0, 10  +7
    56'h00000000000001,  // 2472  nop  +1
    56'h50000000004e02,  // 2473  loaded = load blinded_key, 15  +2
    56'h00000000000000,  // 2474  nop
    56'h0a800000000001,  // 2475  r0 = move loaded  +1
    56'h18000020000001,  // 2476  r0 = add_modular r0, r1  +1
    56'h54000000004e03,  // 2477  blinded_key = store r0, 15  +3
    56'h00000000000001,  // 2478  nop  +1
    56'h70001000000001,  // 2479  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 2480  r0 = move r0
    56'h08020020000000,  // 2481  r1 = move r1
    56'h08040040000001,  // 2482  r2 = move r2  +1
    56'h6c002000030bc1,  // 2483  call store_point  +1
    56'h500000000025cb,  // 2484  loaded = load result0  +11
    56'h00000000000000,  // 2485  nop
    56'h0a800000000001,  // 2486  r0 = move loaded  +1
    56'h540000000079cb,  // 2487  nonce_x = store r0  +11
    56'h00000000000001,  // 2488  nop  +1
    56'h500000000025cb,  // 2489  loaded = load result0  +11
    56'h00000000000000,  // 2490  nop
    56'h0a800000000000,  // 2491  r0 = move loaded
    56'h500000000079cb,  // 2492  loaded = load nonce_x  +11
    56'h00000000000000,  // 2493  nop
    56'h16800000000001,  // 2494  r0 = subtract r0, loaded  +1
    56'h38020000000002   // 2495  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h44020820000300,  // 2496  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2497  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2498  report f1, 15
    56'h6c001800031cc1,  // 2499  call _respond  +1
    56'h500000000025cb,  // 2500  loaded = load result0  +11
    56'h00000000000000,  // 2501  nop
    56'h0a800000000001,  // 2502  r0 = move loaded  +1
    56'h5400000000324b,  // 2503  witness = store r0  +11
    56'h500000000028cb,  // 2504  loaded = load result1  +11
    56'h00000000000000,  // 2505  nop
    56'h0a800000000001,  // 2506  r0 = move loaded  +1
    56'h5400000000354b,  // 2507  witness = store r0, 12  +11
    56'h00000000000001,  // 2508  nop  +1
    56'h6c001800031cc1,  // 2509  call _respond  +1
    56'h500000000025cb,  // 2510  loaded = load result0  +11
    56'h00000000000000,  // 2511  nop
    56'h0a800000000000,  // 2512  r0 = move loaded
    56'h5000000000324b,  // 2513  loaded = load witness  +11
    56'h00000000000000,  // 2514  nop
    56'h16800000000001,  // 2515  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2516  f1 = test_zero r0  +2
    56'h44020820000300,  // 2517  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2518  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2519  report f1, 15
    56'h500000000028cb,  // 2520  loaded = load result1  +11
    56'h00000000000000,  // 2521  nop
    56'h0a800000000000,  // 2522  r0 = move loaded
    56'h5000000000354b,  // 2523  loaded = load witness, 12  +11
    56'h00000000000000,  // 2524  nop
    56'h16800000000001,  // 2525  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2526  f1 = test_zero r0  +2
    56'h44020820000300,  // 2527  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2528  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2529  report f1, 15
    56'h500000000025cb,  // 2530  loaded = load result0  +11
    56'h00000000000000,  // 2531  nop
    56'h0a800000000001,  // 2532  r0 = move loaded  +1
    56'h38020000000000,  // 2533  f1 = test_zero r0
    56'h500000000028cb,  // 2534  loaded = load result1  +11
    56'h00000000000000,  // 2535  nop
    56'h0a800000000001,  // 2536  r0 = move loaded  +1
    56'h38040000000002,  // 2537  f2 = test_zero r0  +2
    56'h44020840000380,  // 2538  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2539  f1 = logic f1, f1, 3
    56'h500000000025cb,  // 2540  loaded = load result0  +11
    56'h00000000000000,  // 2541  nop
    56'h0a800000000001,  // 2542  r0 = move loaded  +1
    56'h38040000000000,  // 2543  f2 = test_zero r0
    56'h500000000028cb,  // 2544  loaded = load result1  +11
    56'h00000000000000,  // 2545  nop
    56'h0a800000000001,  // 2546  r0 = move loaded  +1
    56'h38060000000002,  // 2547  f3 = test_zero r0  +2
    56'h44041060000380,  // 2548  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2549  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2550  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2551  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2552  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2553  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2554  report f2, 15
    56'h74000062000040,  // 2555  report f1, 1
    56'h44040800000300,  // 2556  f2 = logic f1, 12
    56'h70001000000001,  // 2557  return  +1
    // _require_scalar
    56'h5000000002200b,  // 2558  loaded = load n  +11
    56'h38040020000000   // 2559  f2 = test_zero r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h16820800000001,  // 2560  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2561  f2 = test_negative r1
    56'h440610400000c1,  // 2562  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2563  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2564  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2565  f2 = logic f2, f2, 3
    56'h68000004028241,  // 2566  skip to 2569 unless f2  +1
    56'h740000000001c0,  // 2567  report 7
    56'h7c000000000000,  // 2568  halt
    56'h70000800000001,  // 2569  return  +1
    // modulo_n
    56'h5000000002200b,  // 2570  loaded = load n  +11
    56'h00000000000000,  // 2571  nop
    56'h0a820000000000,  // 2572  r1 = move loaded
    56'h5000000002280b,  // 2573  loaded = load n_inverse  +11
    56'h00000000000000,  // 2574  nop
    56'h0a840000000001,  // 2575  r2 = move loaded  +1
    56'h2c000840000000,  // 2576  set_modulus r1, r2
    56'h5000000002300b,  // 2577  loaded = load n_r_squared  +11
    56'h00000000000000,  // 2578  nop
    56'h0a820000000000,  // 2579  r1 = move loaded
    56'h50000000023800,  // 2580  loaded = load n_top_bit
    56'h00000000000000,  // 2581  nop
    56'h0a840000000001,  // 2582  r2 = move loaded  +1
    56'h70002000000001,  // 2583  return  +1
    // cut_digest
    56'h50000000002540,  // 2584  loaded = load operand5
    56'h09880000000000,  // 2585  r4 = move #0
    56'h0a860000000000,  // 2586  r3 = move loaded
    56'h09860000000280,  // 2587  r3 = move #1
    56'h10061860000000,  // 2588  r3 = add r3, r3
    56'h240a19c0000000,  // 2589  r5 = multiply_short r3, r14
    56'h10061860000000,  // 2590  r3 = add r3, r3
    56'h080c0080000000,  // 2591  r6 = move r4
    56'h10061860000001,  // 2592  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2593  r3 = subtract r3, r5  +1
    56'h15861800000401,  // 2594  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2595  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2596  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2597  r7 = move r5  +1
    56'h68000004028c81,  // 2598  skip to 2610 unless f2  +1
    56'h5c040060005fc0,  // 2599  c2 = count_from r3, 383
    56'h080600c0000000,  // 2600  r3 = move r6
    56'h081000e0000001,  // 2601  r8 = move r7  +1
    56'h40041000044800,  // 2602  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2603  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2604  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2605  r8 = add_modular r8, r8
    56'h18064940000000,  // 2606  r3 = add_modular r9, r10
    56'h60001020028a81,  // 2607  loop c2 to 2602  +1
    56'h080c0060000000,  // 2608  r6 = move r3
    56'h080e0100000001,  // 2609  r7 = move r8  +1
    56'h5000000000224b,  // 2610  loaded = load operand4  +11
    56'h080800e0000000,  // 2611  r4 = move r7
    56'h0a860000000001,  // 2612  r3 = move loaded  +1
    56'h240619c000000d,  // 2613  r3 = multiply_short r3, r14  +13
    56'h1c0618c0000001,  // 2614  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2615  return  +1
    // given_point
    56'h5000000002000b,  // 2616  loaded = load p  +11
    56'h00000000000000,  // 2617  nop
    56'h0a860000000000,  // 2618  r3 = move loaded
    56'h5000000000164b,  // 2619  loaded = load operand0  +11
    56'h00000000000000,  // 2620  nop
    56'h0a880000000000,  // 2621  r4 = move loaded
    56'h5000000000194b,  // 2622  loaded = load operand1  +11
    56'h240c2180000000   // 2623  r6 = multiply_short r4, r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h0a880000000000,  // 2624  r4 = move loaded
    56'h14162060000000,  // 2625  r11 = subtract r4, r3
    56'h240e2180000000,  // 2626  r7 = multiply_short r4, r12
    56'h5000000002400b,  // 2627  loaded = load a  +11
    56'h281230c0000000,  // 2628  r9 = square r6
    56'h0a900000000000,  // 2629  r8 = move loaded
    56'h281438e0000000,  // 2630  r10 = square r7
    56'h24104180000000,  // 2631  r8 = multiply_short r8, r12
    56'h5000000002480b,  // 2632  loaded = load b  +11
    56'h34080160000000,  // 2633  f4 = test_negative r11
    56'h0a920000000000,  // 2634  r9 = move loaded
    56'h18124900000000,  // 2635  r9 = add_modular r9, r8
    56'h24064980000000,  // 2636  r3 = multiply_short r9, r12
    56'h240848c0000000,  // 2637  r4 = multiply_short r9, r6
    56'h14062060000001,  // 2638  r3 = subtract r4, r3  +1
    56'h3404006000000a,  // 2639  f2 = test_negative r3  +10
    56'h18062060000001,  // 2640  r3 = add_modular r4, r3  +1
    56'h1c061940000001,  // 2641  r3 = subtract_modular r3, r10  +1
    56'h38060060000002,  // 2642  f3 = test_zero r3  +2
    56'h44061880000200,  // 2643  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2644  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2645  f2 = logic f2, f2, 3
    56'h68000004029641,  // 2646  skip to 2649 unless f2  +1
    56'h740000000001c0,  // 2647  report 7
    56'h7c000000000000,  // 2648  halt
    56'h50000000026800,  // 2649  loaded = load checks_subgroup
    56'h00000000000000,  // 2650  nop
    56'h0a860000000001,  // 2651  r3 = move loaded  +1
    56'h38040060000002,  // 2652  f2 = test_zero r3  +2
    56'h440410400000c0,  // 2653  f2 = logic f2, f2, 3
    56'h68000004029d01,  // 2654  skip to 2676 unless f2  +1
    56'h5000000002200b,  // 2655  loaded = load n  +11
    56'h080800c0000000,  // 2656  r4 = move r6
    56'h0a860000000000,  // 2657  r3 = move loaded
    56'h50000000023800,  // 2658  loaded = load n_top_bit
    56'h54000060004f0c,  // 2659  bits0 = store r3  +12
    56'h0a860000000000,  // 2660  r3 = move loaded
    56'h080c00e0000000,  // 2661  r6 = move r7
    56'h15861800000400,  // 2662  r3 = subtract r3, #2
    56'h080e0100000001,  // 2663  r7 = move r8  +1
    56'h6c00180002fa81,  // 2664  call _ladder  +1
    56'h08060100000000,  // 2665  r3 = move r8
    56'h38040140000000,  // 2666  f2 = test_zero r10
    56'h1c061920000001,  // 2667  r3 = subtract_modular r3, r9  +1
    56'h38040060000000,  // 2668  f2 = test_zero r3
    56'h440610400000c1,  // 2669  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2670  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2671  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2672  f2 = logic f2, f2, 3
    56'h68000004029d01,  // 2673  skip to 2676 unless f2  +1
    56'h740000000001c0,  // 2674  report 7
    56'h7c000000000000,  // 2675  halt
    56'h70000800000001,  // 2676  return  +1
    // _recode_first
    56'h5000000002200b,  // 2677  loaded = load n  +11
    56'h00000000000000,  // 2678  nop
    56'h0a860000000001,  // 2679  r3 = move loaded  +1
    56'h2c001860000000,  // 2680  set_modulus r3, r3
    56'h940600c0000001,  // 2681  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2682  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2683  f3 = test_negative r4  +2
    56'h08863066000000,  // 2684  r3 = move f3 ? r3 : r6
    56'h5000000002600b,  // 2685  loaded = load n_shortfall  +11
    56'h15861800000280,  // 2686  r3 = subtract r3, #1
    56'h1e861800000000   // 2687  r3 = subtract_modular r3, loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h38080060000000,  // 2688  f4 = test_zero r3
    56'h10061860000001,  // 2689  r3 = add r3, r3  +1
    56'h54000060004f0c,  // 2690  bits0 = store r3  +12
    56'h00000000000001,  // 2691  nop  +1
    56'h70000800000001,  // 2692  return  +1
    // _recode_second
    56'h5000000002200b,  // 2693  loaded = load n  +11
    56'h00000000000000,  // 2694  nop
    56'h0a860000000001,  // 2695  r3 = move loaded  +1
    56'h2c001860000000,  // 2696  set_modulus r3, r3
    56'h940600c0000001,  // 2697  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2698  r4 = subtract r3, r6  +1
    56'h340a0080000002,  // 2699  f5 = test_negative r4  +2
    56'h0886306a000000,  // 2700  r3 = move f5 ? r3 : r6
    56'h5000000002600b,  // 2701  loaded = load n_shortfall  +11
    56'h15861800000280,  // 2702  r3 = subtract r3, #1
    56'h1e861800000000,  // 2703  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2704  f6 = test_zero r3
    56'h10061860000001,  // 2705  r3 = add r3, r3  +1
    56'h5400006000524c,  // 2706  bits1 = store r3  +12
    56'h00000000000001,  // 2707  nop  +1
    56'h70000800000001,  // 2708  return  +1
    // ladder_start
    56'h18005960000000,  // 2709  r0 = add_modular r11, r11
    56'h28065140000000,  // 2710  r3 = square r10
    56'h280a0000000000,  // 2711  r5 = square r0
    56'h098c000000000b,  // 2712  r6 = move #0  +11
    56'h18081860000000,  // 2713  r4 = add_modular r3, r3
    56'h240650a0000000,  // 2714  r3 = multiply_short r10, r5
    56'h18062060000000,  // 2715  r3 = add_modular r4, r3
    56'h280828a0000000,  // 2716  r4 = square r5
    56'h18061920000001,  // 2717  r3 = add_modular r3, r9  +1
    56'h280a1860000000,  // 2718  r5 = square r3
    56'h180e186000000c,  // 2719  r7 = add_modular r3, r3  +12
    56'h1c0a2860000001,  // 2720  r5 = subtract_modular r5, r3  +1
    56'h1c0a2860000001,  // 2721  r5 = subtract_modular r5, r3  +1
    56'h1c062860000001,  // 2722  r3 = subtract_modular r5, r3  +1
    56'h240a3860000000,  // 2723  r5 = multiply_short r7, r3
    56'h280e186000000c,  // 2724  r7 = square r3  +12
    56'h180a2880000001,  // 2725  r5 = add_modular r5, r4  +1
    56'h70000800000001,  // 2726  return  +1
    // _affine
    56'h180069a0000000,  // 2727  r0 = add_modular r13, r13
    56'h5c020180005f40,  // 2728  c1 = count_from r12, 381
    56'h30002000000001,  // 2729  divider = divide r4, r0  +1
    56'h00000000000004,  // 2730  nop  +4
    56'h6000086002aa81,  // 2731  loop c1 to 2730  +1
    56'h00000000000000,  // 2732  nop
    56'h04000000000001,  // 2733  r0 = quotient divider  +1
    56'h18000000000000,  // 2734  r0 = add_modular r0, r0
    56'h24064800000000,  // 2735  r3 = multiply_short r9, r0
    56'h2800000000000d,  // 2736  r0 = square r0  +13
    56'h24004000000000,  // 2737  r0 = multiply_short r8, r0
    56'h2400180000000c,  // 2738  r0 = multiply_short r3, r0  +12
    56'h180001c0000000,  // 2739  r0 = add_modular r0, r14
    56'h088601e8000000,  // 2740  r3 = move f4 ? r15 : r0
    56'h088001c8000000,  // 2741  r0 = move f4 ? r14 : r0
    56'h94080060000001,  // 2742  r4 = negate_modular r3  +1
    56'h08861886000001,  // 2743  r3 = move f3 ? r4 : r3  +1
    56'h70000800000001,  // 2744  return  +1
    // begin_chosen
    56'h50000000002580,  // 2745  loaded = load operand6
    56'h00000000000000,  // 2746  nop
    56'h0a800000000001,  // 2747  r0 = move loaded  +1
    56'h15820000000580,  // 2748  r1 = subtract r0, #32
    56'h15820000000240,  // 2749  r1 = subtract r0, #48
    56'h38020020000000,  // 2750  f1 = test_zero r1
    56'h38040020000000   // 2751  f2 = test_zero r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h158000000005c1,  // 2752  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2753  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2754  f2 = test_zero r0  +2
    56'h44020840000380,  // 2755  f1 = logic f1, f2, 14
    56'h50000000002580,  // 2756  loaded = load operand6
    56'h00000000000000,  // 2757  nop
    56'h0a800000000001,  // 2758  r0 = move loaded  +1
    56'h15820000000580,  // 2759  r1 = subtract r0, #32
    56'h15820000000240,  // 2760  r1 = subtract r0, #48
    56'h38040020000000,  // 2761  f2 = test_zero r1
    56'h38060020000000,  // 2762  f3 = test_zero r1
    56'h158000000005c1,  // 2763  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2764  f2 = logic f2, f3, 14
    56'h38060000000002,  // 2765  f3 = test_zero r0  +2
    56'h44041060000380,  // 2766  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2767  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2768  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2769  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2770  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2771  report f2, 15
    56'h440208200000c0,  // 2772  f1 = logic f1, f1, 3
    56'h6800000202b601,  // 2773  skip to 2776 unless f1  +1
    56'h74000000000200,  // 2774  report 8
    56'h7c000000000000,  // 2775  halt
    56'h50000000002580,  // 2776  loaded = load operand6
    56'h00000000000000,  // 2777  nop
    56'h5e820000001002,  // 2778  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 2779  sha2_begin c1  +2
    56'h70000800000001,  // 2780  return  +1
    // shifted_right
    56'h15800000000280,  // 2781  r0 = subtract r0, #1
    56'h08060060000000,  // 2782  r3 = move r3
    56'h34020000000002,  // 2783  f1 = test_negative r0  +2
    56'h440208200000c0,  // 2784  f1 = logic f1, f1, 3
    56'h6800000202bc01,  // 2785  skip to 2800 unless f1  +1
    56'h098800000002c1,  // 2786  r4 = move constant[11]  +1
    56'h2c002080000000,  // 2787  set_modulus r4, r4
    56'h5c040000005fc0,  // 2788  c2 = count_from r0, 383
    56'h08000060000001,  // 2789  r0 = move r3  +1
    56'h00000000000000,  // 2790  nop
    56'h098a0000000000,  // 2791  r5 = move #0
    56'h3c020000000000,  // 2792  f1 = test_odd r0
    56'h09880000000281,  // 2793  r4 = move #1  +1
    56'h08882882000001,  // 2794  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 2795  r4 = subtract_modular r0, r4  +1
    56'h25802000000609,  // 2796  r0 = multiply_short r4, constant[24]  +9
    56'h6000102002b981,  // 2797  loop c2 to 2790  +1
    56'h00000000000001,  // 2798  nop  +1
    56'h08060000000001,  // 2799  r3 = move r0  +1
    56'h08080060000001,  // 2800  r4 = move r3  +1
    56'h70000800000001,  // 2801  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000001,  // 2802  r0 = move #0  +1
    56'h54000000007ccb,  // 2803  whole_key = store r0  +11
    56'h00000000000001,  // 2804  nop  +1
    56'h50000000007ccb,  // 2805  loaded = load whole_key  +11
    56'h00000000000000,  // 2806  nop
    56'h0a800000000001,  // 2807  r0 = move loaded  +1
    56'h15800000000001,  // 2808  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2809  f1 = test_zero r0  +2
    56'h44020820000300,  // 2810  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2811  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2812  report f1, 15
    56'h58020000000c00,  // 2813  c1 = count 48
    56'h78000b4001f302,  // 2814  whole_key = add_shares c1  +2
    56'h09800000000000   // 2815  r0 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h09820000000000,  // 2816  r1 = move #0
    56'h54000000007fcb,  // 2817  mac_key = store r0  +11
    56'h00000000000000,  // 2818  nop
    56'h540000200082c3,  // 2819  mac_key = store r1, 12  +3
    56'h00000000000001,  // 2820  nop  +1
    56'h50000000007fcb,  // 2821  loaded = load mac_key  +11
    56'h00000000000000,  // 2822  nop
    56'h0a800000000001,  // 2823  r0 = move loaded  +1
    56'h15800000000001,  // 2824  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2825  f1 = test_zero r0  +2
    56'h44020820000300,  // 2826  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2827  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2828  report f1, 15
    56'h500000000082c3,  // 2829  loaded = load mac_key, 12  +3
    56'h00000000000000,  // 2830  nop
    56'h0a800000000001,  // 2831  r0 = move loaded  +1
    56'h15800000000001,  // 2832  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2833  f1 = test_zero r0  +2
    56'h44020820000300,  // 2834  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2835  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2836  report f1, 15
    56'h09800000000640,  // 2837  r0 = move constant[25]
    56'h09820000000680,  // 2838  r1 = move constant[26]
    56'h540000000083cb,  // 2839  mac_value = store r0  +11
    56'h00000000000000,  // 2840  nop
    56'h540000200086c3,  // 2841  mac_value = store r1, 12  +3
    56'h00000000000001,  // 2842  nop  +1
    56'h500000000083cb,  // 2843  loaded = load mac_value  +11
    56'h00000000000000,  // 2844  nop
    56'h0a800000000001,  // 2845  r0 = move loaded  +1
    56'h15800000000641,  // 2846  r0 = subtract r0, constant[25]  +1
    56'h38020000000002,  // 2847  f1 = test_zero r0  +2
    56'h44020820000300,  // 2848  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2849  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2850  report f1, 15
    56'h500000000086c3,  // 2851  loaded = load mac_value, 12  +3
    56'h00000000000000,  // 2852  nop
    56'h0a800000000001,  // 2853  r0 = move loaded  +1
    56'h15800000000681,  // 2854  r0 = subtract r0, constant[26]  +1
    56'h38020000000002,  // 2855  f1 = test_zero r0  +2
    56'h44020820000300,  // 2856  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2857  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2858  report f1, 15
    56'h6c000800032bc1,  // 2859  call _begin_mac  +1
    56'h58020000000040,  // 2860  c1 = count 1
    56'h78000c20016e02,  // 2861  sha2_absorb c1, separators  +2
    56'h50000000005580,  // 2862  loaded = load candidate_bytes0
    56'h00000000000000,  // 2863  nop
    56'h5e820000000c02,  // 2864  c1 = count_from loaded, 48  +2
    56'h78000c4001f302,  // 2865  sha2_absorb_integer c1, whole_key  +2
    56'h50000000005580,  // 2866  loaded = load candidate_bytes0
    56'h00000000000000,  // 2867  nop
    56'h5e820000000c02,  // 2868  c1 = count_from loaded, 48  +2
    56'h78000c40016202,  // 2869  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800032d81,  // 2870  call _update_key  +1
    56'h6c000800032bc1,  // 2871  call _begin_mac  +1
    56'h58020000000040,  // 2872  c1 = count 1
    56'h78000c20016e42,  // 2873  sha2_absorb c1, separators, 1  +2
    56'h50000000005580,  // 2874  loaded = load candidate_bytes0
    56'h00000000000000,  // 2875  nop
    56'h5e820000000c02,  // 2876  c1 = count_from loaded, 48  +2
    56'h78000c4001f302,  // 2877  sha2_absorb_integer c1, whole_key  +2
    56'h50000000005580,  // 2878  loaded = load candidate_bytes0
    56'h00000000000000   // 2879  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h5e820000000c02,  // 2880  c1 = count_from loaded, 48  +2
    56'h78000c40016202,  // 2881  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800032d81,  // 2882  call _update_key  +1
    56'h09800000000001,  // 2883  r0 = move #0  +1
    56'h54000000007ccb,  // 2884  whole_key = store r0  +11
    56'h00000000000001,  // 2885  nop  +1
    56'h6c00180000de81,  // 2886  call scrub  +1
    56'h70002000000001,  // 2887  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000001,  // 2888  r0 = move #0  +1
    56'h540000000087cb,  // 2889  candidate = store r0  +11
    56'h00000000000001,  // 2890  nop  +1
    56'h500000000087cb,  // 2891  loaded = load candidate  +11
    56'h00000000000000,  // 2892  nop
    56'h0a800000000001,  // 2893  r0 = move loaded  +1
    56'h15800000000001,  // 2894  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2895  f1 = test_zero r0  +2
    56'h44020820000300,  // 2896  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2897  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2898  report f1, 15
    56'h6c001000033081,  // 2899  call _update_value  +1
    56'h50000000005580,  // 2900  loaded = load candidate_bytes0
    56'h00000000000000,  // 2901  nop
    56'h5e840000000c02,  // 2902  c2 = count_from loaded, 48  +2
    56'h780014c0021f02,  // 2903  candidate = sha2_finish_integer c2  +2
    56'h50000000002580,  // 2904  loaded = load operand6
    56'h00000000000000,  // 2905  nop
    56'h0a800000000000,  // 2906  r0 = move loaded
    56'h5000000000558b,  // 2907  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2908  nop
    56'h16800000000001,  // 2909  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2910  f1 = test_negative r0  +2
    56'h50000000002580,  // 2911  loaded = load operand6
    56'h00000000000000,  // 2912  nop
    56'h0a800000000000,  // 2913  r0 = move loaded
    56'h5000000000558b,  // 2914  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2915  nop
    56'h16800000000001,  // 2916  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 2917  f2 = test_negative r0  +2
    56'h44040840000180,  // 2918  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2919  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2920  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2921  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2922  report f2, 15
    56'h6800000202e201,  // 2923  skip to 2952 unless f1  +1
    56'h098000000002c1,  // 2924  r0 = move constant[11]  +1
    56'h2c000000000000,  // 2925  set_modulus r0, r0
    56'h5000000000558b,  // 2926  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2927  nop
    56'h0a800000000000,  // 2928  r0 = move loaded
    56'h50000000002580,  // 2929  loaded = load operand6
    56'h00000000000000,  // 2930  nop
    56'h1e800000000001,  // 2931  r0 = subtract_modular r0, loaded  +1
    56'h54000000008acb,  // 2932  candidate_bytes1 = store r0  +11
    56'h00000000000001,  // 2933  nop  +1
    56'h5000000000558b,  // 2934  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2935  nop
    56'h0a800000000000,  // 2936  r0 = move loaded
    56'h50000000002580,  // 2937  loaded = load operand6
    56'h00000000000000,  // 2938  nop
    56'h1e800000000000,  // 2939  r0 = subtract_modular r0, loaded
    56'h50000000008acb,  // 2940  loaded = load candidate_bytes1  +11
    56'h00000000000000,  // 2941  nop
    56'h16800000000001,  // 2942  r0 = subtract r0, loaded  +1
    56'h38020000000002   // 2943  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h44020820000300,  // 2944  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2945  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2946  report f1, 15
    56'h6c001000033081,  // 2947  call _update_value  +1
    56'h50000000008ac0,  // 2948  loaded = load candidate_bytes1
    56'h00000000000000,  // 2949  nop
    56'h5e840000000c02,  // 2950  c2 = count_from loaded, 48  +2
    56'h780014c0021f02,  // 2951  candidate = sha2_finish_integer c2  +2
    56'h50000000005580,  // 2952  loaded = load candidate_bytes0
    56'h00000000000000,  // 2953  nop
    56'h0a800000000000,  // 2954  r0 = move loaded
    56'h50000000023800,  // 2955  loaded = load n_top_bit
    56'h10000000000001,  // 2956  r0 = add r0, r0  +1
    56'h10000000000001,  // 2957  r0 = add r0, r0  +1
    56'h10000000000001,  // 2958  r0 = add r0, r0  +1
    56'h16800000000001,  // 2959  r0 = subtract r0, loaded  +1
    56'h15800000000280,  // 2960  r0 = subtract r0, #1
    56'h500000000087cb,  // 2961  loaded = load candidate  +11
    56'h00000000000000,  // 2962  nop
    56'h0a860000000001,  // 2963  r3 = move loaded  +1
    56'h6c00080002b741,  // 2964  call shifted_right  +1
    56'h54000080008dcb,  // 2965  derived_nonce = store r4  +11
    56'h00000000000001,  // 2966  nop  +1
    56'h50000000005580,  // 2967  loaded = load candidate_bytes0
    56'h00000000000000,  // 2968  nop
    56'h0a820000000000,  // 2969  r1 = move loaded
    56'h50000000023800,  // 2970  loaded = load n_top_bit
    56'h10020820000001,  // 2971  r1 = add r1, r1  +1
    56'h10020820000001,  // 2972  r1 = add r1, r1  +1
    56'h10020820000001,  // 2973  r1 = add r1, r1  +1
    56'h16820800000001,  // 2974  r1 = subtract r1, loaded  +1
    56'h15800800000280,  // 2975  r0 = subtract r1, #1
    56'h500000000087cb,  // 2976  loaded = load candidate  +11
    56'h00000000000000,  // 2977  nop
    56'h0a860000000001,  // 2978  r3 = move loaded  +1
    56'h6c00080002b741,  // 2979  call shifted_right  +1
    56'h08000080000000,  // 2980  r0 = move r4
    56'h50000000008dcb,  // 2981  loaded = load derived_nonce  +11
    56'h00000000000000,  // 2982  nop
    56'h16800000000001,  // 2983  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2984  f1 = test_zero r0  +2
    56'h44020820000300,  // 2985  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2986  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2987  report f1, 15
    56'h58040000000c00,  // 2988  c2 = count 48
    56'h78001320023702,  // 2989  derived_nonce = split c2  +2
    56'h58040000001000,  // 2990  c2 = count 64
    56'h78001400000002,  // 2991  sha2_begin c2  +2
    56'h780004a0000002,  // 2992  sha2_finish  +2
    56'h6c00180000de81,  // 2993  call scrub  +1
    56'h70002000000001,  // 2994  return  +1
    // multiple_of_n
    56'h50000000022004,  // 2995  loaded = load n  +4
    56'h09800000000000,  // 2996  r0 = move #0
    56'h0a820000000000,  // 2997  r1 = move loaded
    56'h50000000022144,  // 2998  loaded = load n, 5  +4
    56'h098400000002c0,  // 2999  r2 = move constant[11]
    56'h0a860000000000,  // 3000  r3 = move loaded
    56'h50000000022281,  // 3001  loaded = load n, 10  +1
    56'h00000000000000,  // 3002  nop
    56'h0a880000000000,  // 3003  r4 = move loaded
    56'h50000000002bc4,  // 3004  loaded = load factor  +4
    56'h00000000000000,  // 3005  nop
    56'h0a8a0000000000,  // 3006  r5 = move loaded
    56'h50000000002d01   // 3007  loaded = load factor, 5  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h00000000000000,  // 3008  nop
    56'h0a8c0000000001,  // 3009  r6 = move loaded  +1
    56'h2c001040000000,  // 3010  set_modulus r2, r2
    56'h240208a0000000,  // 3011  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 3012  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 3013  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 3014  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 3015  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 3016  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 3017  blinded = store r1  +10
    56'h00000000000001,  // 3018  nop  +1
    56'h50000000002ec5,  // 3019  loaded = load blinded, 5  +5
    56'h240220c0000000,  // 3020  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 3021  r1 = move loaded  +1
    56'h18000800000001,  // 3022  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 3023  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 3024  blinded = store r0, 5  +10
    56'h00000000000001,  // 3025  nop  +1
    56'h50000000003005,  // 3026  loaded = load blinded, 10  +5
    56'h00000000000000,  // 3027  nop
    56'h0a800000000001,  // 3028  r0 = move loaded  +1
    56'h18000060000001,  // 3029  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 3030  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 3031  blinded = store r0, 10  +7
    56'h00000000000001,  // 3032  nop  +1
    56'h50000000003142,  // 3033  loaded = load blinded, 15  +2
    56'h00000000000000,  // 3034  nop
    56'h0a800000000001,  // 3035  r0 = move loaded  +1
    56'h18000020000001,  // 3036  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 3037  blinded = store r0, 15  +3
    56'h00000000000001,  // 3038  nop  +1
    56'h70000800000001,  // 3039  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002580,  // 3040  loaded = load operand6
    56'h00000000000000,  // 3041  nop
    56'h5e840000001002,  // 3042  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3043  sha2_begin c2  +2
    56'h6c000800032bc1,  // 3044  call _begin_mac  +1
    56'h58040000000040,  // 3045  c2 = count 1
    56'h78001420016e02,  // 3046  sha2_absorb c2, separators  +2
    56'h6c001800032d81,  // 3047  call _update_key  +1
    56'h6c00180000de81,  // 3048  call scrub  +1
    56'h70002000000001,  // 3049  return  +1
    // _ladder
    56'h34040060000000,  // 3050  f2 = test_negative r3
    56'h180c30c0000000,  // 3051  r6 = add_modular r6, r6
    56'h28102080000000,  // 3052  r8 = square r4
    56'h440410400000c0,  // 3053  f2 = logic f2, f2, 3
    56'h09940000000000,  // 3054  r10 = move #0
    56'h281030c000000a,  // 3055  r8 = square r6  +10
    56'h18124100000001,  // 3056  r9 = add_modular r8, r8  +1
    56'h18084900000000,  // 3057  r4 = add_modular r9, r8
    56'h24082100000000,  // 3058  r4 = multiply_short r4, r8
    56'h180820e0000000,  // 3059  r4 = add_modular r4, r7
    56'h280e4100000000,  // 3060  r7 = square r8
    56'h28102080000000,  // 3061  r8 = square r4
    56'h1812208000000c,  // 3062  r9 = add_modular r4, r4  +12
    56'h1c104080000001,  // 3063  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001,  // 3064  r8 = subtract_modular r8, r4  +1
    56'h1c084080000001,  // 3065  r4 = subtract_modular r8, r4  +1
    56'h24104880000000,  // 3066  r8 = multiply_short r9, r4
    56'h2812208000000c,  // 3067  r9 = square r4  +12
    56'h181040e0000001,  // 3068  r8 = add_modular r8, r7  +1
    56'h68000004030ac1,  // 3069  skip to 3115 unless f2  +1
    56'h440400000003c0,  // 3070  f2 = logic 15
    56'h5c040060005fc0   // 3071  c2 = count_from r3, 383
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h08060140000000,  // 3072  r3 = move r10
    56'h08160080000000,  // 3073  r11 = move r4
    56'h081800e0000000,  // 3074  r12 = move r7
    56'h081a0100000000,  // 3075  r13 = move r8
    56'h081c0120000000,  // 3076  r14 = move r9
    56'h081e00c0000001,  // 3077  r15 = move r6  +1
    56'h4006100009e042,  // 3078  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3079  f4 = logic f3, f2, 6
    56'h08a061a8000000,  // 3080  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 3081  r18 = move f4 ? r12 : r13
    56'h08a01968000000,  // 3082  r16 = move f4 ? r11 : r3
    56'h24268240000000,  // 3083  r19 = multiply_short r16, r18
    56'h08a25868000000,  // 3084  r17 = move f4 ? r3 : r11
    56'h242081c0000000,  // 3085  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 3086  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 3087  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 3088  r18 = square r18
    56'h44041800000307,  // 3089  f2 = logic f3, 12  +7
    56'h24207a40000001,  // 3090  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 3091  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 3092  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 3093  r16 = multiply_short r18, r20
    56'h24228280000000,  // 3094  r17 = multiply_short r16, r20
    56'h2422a260000000,  // 3095  r17 = multiply_short r20, r19
    56'h1820a200000001,  // 3096  r16 = add_modular r20, r16  +1
    56'h1c288240000001,  // 3097  r20 = subtract_modular r16, r18  +1
    56'h24069260000004,  // 3098  r3 = multiply_short r18, r19  +4
    56'h241e8220000002,  // 3099  r15 = multiply_short r16, r17  +2
    56'h18208a00000000,  // 3100  r16 = add_modular r17, r16
    56'h18228a00000000,  // 3101  r17 = add_modular r17, r16
    56'h2420a200000000,  // 3102  r16 = multiply_short r20, r16
    56'h24188a40000000,  // 3103  r12 = multiply_short r17, r18
    56'h281c8200000001,  // 3104  r14 = square r16  +1
    56'h18161a0000000a,  // 3105  r11 = add_modular r3, r16  +10
    56'h181a8180000000,  // 3106  r13 = add_modular r16, r12
    56'h60001020030181,  // 3107  loop c2 to 3078  +1
    56'h440410400000c0,  // 3108  f2 = logic f2, f2, 3
    56'h08941964000000,  // 3109  r10 = move f2 ? r11 : r3
    56'h08885864000000,  // 3110  r4 = move f2 ? r3 : r11
    56'h088e61a4000000,  // 3111  r7 = move f2 ? r13 : r12
    56'h08906984000000,  // 3112  r8 = move f2 ? r12 : r13
    56'h081201c0000000,  // 3113  r9 = move r14
    56'h080c01e0000001,  // 3114  r6 = move r15  +1
    56'h08100140000000,  // 3115  r8 = move r10
    56'h08120080000000,  // 3116  r9 = move r4
    56'h081400c0000001,  // 3117  r10 = move r6  +1
    56'h70001800000001,  // 3118  return  +1
    // store_point
    56'h2406004000000d,  // 3119  r3 = multiply_short r0, r2  +13
    56'h2586180000028d,  // 3120  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 3121  r3 = move r3  +1
    56'h540000600025cb,  // 3122  result0 = store r3  +11
    56'h00000000000001,  // 3123  nop  +1
    56'h24000040000000,  // 3124  r0 = multiply_short r0, r2
    56'h500000000025cb,  // 3125  loaded = load result0  +11
    56'h00000000000000,  // 3126  nop
    56'h2580000000028d,  // 3127  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 3128  r0 = move r0  +1
    56'h16800000000001,  // 3129  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3130  f2 = test_zero r0  +2
    56'h44041040000300,  // 3131  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3132  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3133  report f2, 15
    56'h2400084000000d,  // 3134  r0 = multiply_short r1, r2  +13
    56'h2580000000028d   // 3135  r0 = multiply_short r0, #1  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h08000000000001,  // 3136  r0 = move r0  +1
    56'h540000000028cb,  // 3137  result1 = store r0  +11
    56'h00000000000001,  // 3138  nop  +1
    56'h24000840000000,  // 3139  r0 = multiply_short r1, r2
    56'h500000000028cb,  // 3140  loaded = load result1  +11
    56'h00000000000000,  // 3141  nop
    56'h2580000000028d,  // 3142  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 3143  r0 = move r0  +1
    56'h16800000000001,  // 3144  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3145  f2 = test_zero r0  +2
    56'h44041040000300,  // 3146  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3147  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3148  report f2, 15
    56'h6c00180001f8c1,  // 3149  call _modulo_p  +1
    56'h080000a0000000,  // 3150  r0 = move r5
    56'h5000000002000b,  // 3151  loaded = load p  +11
    56'h00000000000000,  // 3152  nop
    56'h0a820000000000,  // 3153  r1 = move loaded
    56'h500000000025cb,  // 3154  loaded = load result0  +11
    56'h00000000000000,  // 3155  nop
    56'h0a840000000000,  // 3156  r2 = move loaded
    56'h500000000028cb,  // 3157  loaded = load result1  +11
    56'h24081000000000,  // 3158  r4 = multiply_short r2, r0
    56'h0a840000000000,  // 3159  r2 = move loaded
    56'h14061020000000,  // 3160  r3 = subtract r2, r1
    56'h240a1000000000,  // 3161  r5 = multiply_short r2, r0
    56'h5000000002400b,  // 3162  loaded = load a  +11
    56'h280c2080000000,  // 3163  r6 = square r4
    56'h0a8c0000000000,  // 3164  r6 = move loaded
    56'h280e28a0000000,  // 3165  r7 = square r5
    56'h24063000000000,  // 3166  r3 = multiply_short r6, r0
    56'h5000000002480b,  // 3167  loaded = load b  +11
    56'h34060060000000,  // 3168  f3 = test_negative r3
    56'h0a860000000000,  // 3169  r3 = move loaded
    56'h18003060000000,  // 3170  r0 = add_modular r6, r3
    56'h24001800000000,  // 3171  r0 = multiply_short r3, r0
    56'h24020080000000,  // 3172  r1 = multiply_short r0, r4
    56'h14001020000000,  // 3173  r0 = subtract r2, r1
    56'h380400a0000000,  // 3174  f2 = test_zero r5
    56'h34080000000001,  // 3175  f4 = test_negative r0  +1
    56'h440410400000c8,  // 3176  f2 = logic f2, f2, 3  +8
    56'h18000800000001,  // 3177  r0 = add_modular r1, r0  +1
    56'h1c0000e0000001,  // 3178  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 3179  f5 = test_zero r0  +2
    56'h44062860000200,  // 3180  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3181  f3 = logic f3, f4, 8
    56'h44041840000200,  // 3182  f2 = logic f3, f2, 8
    56'h44041040000300,  // 3183  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3184  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3185  report f2, 15
    56'h70002000000001,  // 3186  return  +1
    // _respond
    56'h6c002000028281,  // 3187  call modulo_n  +1
    56'h08000020000000,  // 3188  r0 = move r1
    56'h08020040000000,  // 3189  r1 = move r2
    56'h081c0000000000,  // 3190  r14 = move r0
    56'h080a0020000001,  // 3191  r5 = move r1  +1
    56'h6c002000028601,  // 3192  call cut_digest  +1
    56'h08040080000000,  // 3193  r2 = move r4
    56'h0b080000000000,  // 3194  r4 = move random
    56'h098800000006c0,  // 3195  r4 = move constant[27]
    56'h24082000000000,  // 3196  r4 = multiply_short r4, r0
    56'h500000000079cb,  // 3197  loaded = load nonce_x  +11
    56'h24062000000000,  // 3198  r3 = multiply_short r4, r0
    56'h38020080000000   // 3199  f1 = test_zero r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h0a8a0000000001,  // 3200  r5 = move loaded  +1
    56'h08882002000000,  // 3201  r4 = move f1 ? r0 : r4
    56'h240a2800000000,  // 3202  r5 = multiply_short r5, r0
    56'h240c2060000000,  // 3203  r6 = multiply_short r4, r3
    56'h240e2040000000,  // 3204  r7 = multiply_short r4, r2
    56'h50000000004a4a,  // 3205  loaded = load blinded_key  +10
    56'h00000000000000,  // 3206  nop
    56'h0a8e0000000000,  // 3207  r7 = move loaded
    56'h240838a0000000,  // 3208  r4 = multiply_short r7, r5
    56'h50000000004d07,  // 3209  loaded = load blinded_key, 11  +7
    56'h09900000000000,  // 3210  r8 = move #0
    56'h0a840000000000,  // 3211  r2 = move loaded
    56'h24082040000001,  // 3212  r4 = multiply_short r4, r2  +1
    56'h098800000006c0,  // 3213  r4 = move constant[27]
    56'h24082000000001,  // 3214  r4 = multiply_short r4, r0  +1
    56'h24062000000009,  // 3215  r3 = multiply_short r4, r0  +9
    56'h24082000000001,  // 3216  r4 = multiply_short r4, r0  +1
    56'h24063880000000,  // 3217  r3 = multiply_short r7, r4
    56'h24062060000000,  // 3218  r3 = multiply_short r4, r3
    56'h50000000002d8a,  // 3219  loaded = load blinded  +10
    56'h24062060000000,  // 3220  r3 = multiply_short r4, r3
    56'h18043060000000,  // 3221  r2 = add_modular r6, r3
    56'h24061060000000,  // 3222  r3 = multiply_short r2, r3
    56'h0a860000000000,  // 3223  r3 = move loaded
    56'h50000000003047,  // 3224  loaded = load blinded, 11  +7
    56'h24041880000000,  // 3225  r2 = multiply_short r3, r4
    56'h0a880000000001,  // 3226  r4 = move loaded  +1
    56'h24062060000000,  // 3227  r3 = multiply_short r4, r3
    56'h18021060000000,  // 3228  r1 = add_modular r2, r3
    56'h5c040020005f48,  // 3229  c2 = count_from r1, 381  +8
    56'h18044040000002,  // 3230  r2 = add_modular r8, r2  +2
    56'h18041060000001,  // 3231  r2 = add_modular r2, r3  +1
    56'h30000040000000,  // 3232  divider = divide r0, r2
    56'h00000000000004,  // 3233  nop  +4
    56'h60001060032841,  // 3234  loop c2 to 3233  +1
    56'h00000000000000,  // 3235  nop
    56'h04000000000000,  // 3236  r0 = quotient divider
    56'h25802800000280,  // 3237  r0 = multiply_short r5, #1
    56'h2400080000000c,  // 3238  r0 = multiply_short r1, r0  +12
    56'h08000000000000,  // 3239  r0 = move r0
    56'h25800000000280,  // 3240  r0 = multiply_short r0, #1
    56'h540000000025cb,  // 3241  result0 = store r0  +11
    56'h00000000000000,  // 3242  nop
    56'h08000000000001,  // 3243  r0 = move r0  +1
    56'h540000000028cb,  // 3244  result1 = store r0  +11
    56'h00000000000001,  // 3245  nop  +1
    56'h70001800000001,  // 3246  return  +1
    // _begin_mac
    56'h58040000001000,  // 3247  c2 = count 64
    56'h7800146001ff02,  // 3248  sha2_inner_key c2, mac_key  +2
    56'h50000000002580,  // 3249  loaded = load operand6
    56'h00000000000000,  // 3250  nop
    56'h5e840000001002,  // 3251  c2 = count_from loaded, 64  +2
    56'h78001420020f02,  // 3252  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3253  return  +1
    // _update_key
    56'h58040000001000,  // 3254  c2 = count 64
    56'h780014a0024f02,  // 3255  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3256  c2 = count 64
    56'h7800148001ff02,  // 3257  sha2_outer_key c2, mac_key  +2
    56'h50000000002580,  // 3258  loaded = load operand6
    56'h00000000000000,  // 3259  nop
    56'h5e840000001002,  // 3260  c2 = count_from loaded, 64  +2
    56'h78001420024f02,  // 3261  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3262  c2 = count 64
    56'h780014a001ff02   // 3263  mac_key = sha2_finish c2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [783:0] Instructions51 = {
    56'h6c001000033081,  // 3264  call _update_value  +1
    56'h70001800000001,  // 3265  return  +1
    // _update_value
    56'h6c000800032bc1,  // 3266  call _begin_mac  +1
    56'h58040000001000,  // 3267  c2 = count 64
    56'h780014a0024f02,  // 3268  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3269  c2 = count 64
    56'h7800148001ff02,  // 3270  sha2_outer_key c2, mac_key  +2
    56'h50000000002580,  // 3271  loaded = load operand6
    56'h00000000000000,  // 3272  nop
    56'h5e840000001002,  // 3273  c2 = count_from loaded, 64  +2
    56'h78001420024f02,  // 3274  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3275  c2 = count 64
    56'h780014a0020f02,  // 3276  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3277  return  +1
  };
  karat_rom_page #(.Width(56), .Words(14), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [10807:0] Constants0 = {
    386'h0,  // 0
    386'hd863224e5d837b188fe23a8217340d3d58dfe80cd1e68b843d8fc7f7c97568fd,  // 1
    386'h341eee534f238f0af5e74e094935c695c6375e97669e1bea7ae430cb7404fc28,  // 2
    386'h96a16b1c50026a550534d906e766178f299c32e3a66ee716333f897fcf48cb2e,  // 3
    386'hd7ca073f58415c3563a1208df3e422f6fb196c9d682278007f83454c3119e443,  // 4
    386'h67fb013544ebc52e122a6a8086bbb8e036c185393bdb7fadae2d8959d9bf99ab,  // 5
    386'h50137448a6b09e24b3e967e0d8037a3fa4170722bed4395c57b07e66400021a6,  // 6
    386'h8b7f6dcec475fc127b7d90da74dc430f9634be44fe3c2a4275f40929ac58fc22,  // 7
    386'hba41af43642229200f470cd6a27cc698c02940fb6f8bcf3a609014a2b845bd10,  // 8
    386'h30,  // 9
    386'h1,  // 10
    386'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 11
    386'h100,  // 12
    386'h3,  // 13
    386'h8,  // 14
    386'h17f,  // 15
    386'h2,  // 16
    386'h10000,  // 17
    386'h100000000,  // 18
    386'h10000000000000000,  // 19
    386'h100000000000000000000000000000000,  // 20
    386'h10000000000000000000000000000000000000000000000000000000000000000,  // 21
    386'h20,  // 22
    386'h40,  // 23
    386'h800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000,  // 24
    386'h10101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101,  // 25
    386'h1010101010101010101010101010101,  // 26
    386'h10000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 27
  };
  karat_rom_page #(.Width(386), .Words(28), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
