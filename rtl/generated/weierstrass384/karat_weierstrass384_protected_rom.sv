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
  logic [52:0][55:0] instruction_pages;
  karat_select #(.Width(56), .Count(53), .SelectBits(6)) u_instruction_page (
      .select_i(address_i[11:6]), .values_i(instruction_pages), .value_o(instruction_o));

  logic [0:0][385:0] constant_pages;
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
    56'h7c000000000001,  //   20  halt  +1
    // ecdsa_sign
    56'h6c00000000d4c1,  //   21  call given_digest  +1
    56'h6c00000000dc41,  //   22  call sign  +1
    56'h7c000000000001,  //   23  halt  +1
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //   24  c1 = count 20
    56'h78000a2000002c,  //   25  random = seed c1  +44
    56'h6c00180000de81,  //   26  call scrub  +1
    56'h6c00000000ee01,  //   27  call _split_nonce  +1
    56'h6c00100000ef01,  //   28  call selected_is_scalar  +1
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
    56'h7c000000000001,  //   39  halt  +1
    56'h58020000000700,  //   40  c1 = count 28
    56'h78000a0000af02,  //   41  factor = entropy c1  +2
    56'h6c00000000f401,  //   42  call multiple_of_n  +1
    56'h50000000002d8b,  //   43  loaded = load blinded  +11
    56'h00000000000000,  //   44  nop
    56'h0a800000000001,  //   45  r0 = move loaded  +1
    56'h5400000000324b,  //   46  witness = store r0  +11
    56'h50000000003086,  //   47  loaded = load blinded, 12  +6
    56'h00000000000000,  //   48  nop
    56'h0a800000000001,  //   49  r0 = move loaded  +1
    56'h54000000003546,  //   50  witness = store r0, 12  +6
    56'h00000000000001,  //   51  nop  +1
    56'h6c00000000f401,  //   52  call multiple_of_n  +1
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
    56'h6c00080000ff41,  //   82  call _sign  +1
    56'h44020800000300,  //   83  f1 = logic f1, 12
    56'h440208200000c0,  //   84  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   85  report f1, 7
    56'h7c000000000001,  //   86  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //   87  report 7
    56'h6c00000000d4c1,  //   88  call given_digest  +1
    56'h6c000000011301,  //   89  call _decide  +1
    56'h44021000000300,  //   90  f1 = logic f2, 12
    56'h6c000000011301,  //   91  call _decide  +1
    56'h44041000000300,  //   92  f2 = logic f2, 12
    56'h44040840000180,  //   93  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   94  f2 = logic f2, f2, 3
    56'h44041040000300,  //   95  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   96  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   97  report f2, 15
    56'h74000022000040,  //   98  report f1, 1
    56'h7c000000000001,  //   99  halt  +1
    // hash
    56'h6c000000014e41,  //  100  call absorb_message  +1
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
    56'h7c000000000001,  //  212  halt  +1
    // ecdsa_sign_deterministic
    56'h6c00000000d4c1,  //  213  call given_digest  +1
    56'h6c0000000154c1,  //  214  call sign_deterministically  +1
    56'h7c000000000001,  //  215  halt  +1
    // ecdsa_sign_message
    56'h6c001000017541,  //  216  call hashed_message  +1
    56'h6c00000000dc41,  //  217  call sign  +1
    56'h7c000000000001,  //  218  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  219  c1 = count 20
    56'h78000a2000002c,  //  220  random = seed c1  +44
    56'h6c00180000de81,  //  221  call scrub  +1
    56'h6c00000000ee01,  //  222  call _split_nonce  +1
    56'h6c00100000ef01,  //  223  call selected_is_scalar  +1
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
    56'h7c000000000001,  //  234  halt  +1
    56'h58020000000700,  //  235  c1 = count 28
    56'h78000a0000af02,  //  236  factor = entropy c1  +2
    56'h6c000000018201,  //  237  call multiple_of_n  +1
    56'h50000000002d8b,  //  238  loaded = load blinded  +11
    56'h00000000000000,  //  239  nop
    56'h0a800000000001,  //  240  r0 = move loaded  +1
    56'h5400000000324b,  //  241  witness = store r0  +11
    56'h50000000003086,  //  242  loaded = load blinded, 12  +6
    56'h00000000000000,  //  243  nop
    56'h0a800000000001,  //  244  r0 = move loaded  +1
    56'h54000000003546,  //  245  witness = store r0, 12  +6
    56'h00000000000001,  //  246  nop  +1
    56'h6c000000018201,  //  247  call multiple_of_n  +1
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
    56'h6c001000017541,  //  276  call hashed_message  +1
    56'h6c00080000ff41,  //  277  call _sign  +1
    56'h44020800000300,  //  278  f1 = logic f1, 12
    56'h440208200000c0,  //  279  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  280  report f1, 7
    56'h7c000000000001,  //  281  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000017541,  //  282  call hashed_message  +1
    56'h6c0000000154c1,  //  283  call sign_deterministically  +1
    56'h7c000000000001,  //  284  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  285  report 7
    56'h6c001000017541,  //  286  call hashed_message  +1
    56'h6c000000011301,  //  287  call _decide  +1
    56'h44021000000300,  //  288  f1 = logic f2, 12
    56'h6c000000011301,  //  289  call _decide  +1
    56'h44041000000300,  //  290  f2 = logic f2, 12
    56'h44040840000180,  //  291  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  292  f2 = logic f2, f2, 3
    56'h44041040000300,  //  293  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  294  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  295  report f2, 15
    56'h74000022000040,  //  296  report f1, 1
    56'h7c000000000001,  //  297  halt  +1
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
    56'h7c000000000001,  //  696  halt  +1
    // entropy_test
    56'h58020000000100,  //  697  c1 = count 4
    56'h78000a40010f02,  //  698  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  699  report 1
    56'h7c000000000001,  //  700  halt  +1
    // ecdh_public
    56'h6c001000018d41,  //  701  call _multiply_generator  +1
    56'h7c000000000001,  //  702  halt  +1
    // ecdsa_public
    56'h6c001000018d41   //  703  call _multiply_generator  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h7c000000000001,  //  704  halt  +1
    // ecdh_generate
    56'h6c000000019541,  //  705  call _generate_on_curve  +1
    56'h7c000000000001,  //  706  halt  +1
    // ecdsa_generate
    56'h6c000000019541,  //  707  call _generate_on_curve  +1
    56'h7c000000000001,  //  708  halt  +1
    // abort
    56'h6c00000001b881,  //  709  call clear_working_values  +1
    56'h74000000000140,  //  710  report 5
    56'h7c000000000001,  //  711  halt  +1
    // zeroize
    56'h6c00000001b881,  //  712  call clear_working_values  +1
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
    56'h7c000000000001,  //  724  halt  +1
    // erase
    56'h09800000000001,  //  725  r0 = move #0  +1
    56'h5400000000980b,  //  726  key = store r0  +11
    56'h54000000009b0b,  //  727  key_share = store r0  +11
    56'h00000000000001,  //  728  nop  +1
    56'h7c000000000001,  //  729  halt  +1
    // point_mul
    56'h58040000000500,  //  730  c2 = count 20
    56'h7800122000002c,  //  731  random = seed c2  +44
    56'h6c00180000de81,  //  732  call scrub  +1
    56'h58040000000c00,  //  733  c2 = count 48
    56'h78001300026002,  //  734  key = refresh c2  +2
    56'h6c00180001d741,  //  735  call _selected_reaches_n  +1
    56'h44021000000300,  //  736  f1 = logic f2, 12
    56'h6800000200b901,  //  737  skip to 740 unless f1  +1
    56'h740000000001c0,  //  738  report 7
    56'h7c000000000001,  //  739  halt  +1
    56'h6c00200001dc41,  //  740  call _is_on_curve  +1
    56'h44021000000300,  //  741  f1 = logic f2, 12
    56'h6c00200001dc41,  //  742  call _is_on_curve  +1
    56'h44041000000300,  //  743  f2 = logic f2, 12
    56'h44040840000180,  //  744  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  745  f2 = logic f2, f2, 3
    56'h44041040000300,  //  746  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  747  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  748  report f2, 15
    56'h440208200000c0,  //  749  f1 = logic f1, f1, 3
    56'h6800000200bc41,  //  750  skip to 753 unless f1  +1
    56'h740000000001c0,  //  751  report 7
    56'h7c000000000001,  //  752  halt  +1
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
    56'h6c00200001e441,  //  769  call _has_order_n  +1
    56'h44021000000300,  //  770  f1 = logic f2, 12
    56'h6c00200001e441,  //  771  call _has_order_n  +1
    56'h44041000000300,  //  772  f2 = logic f2, 12
    56'h44040840000180,  //  773  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  774  f2 = logic f2, f2, 3
    56'h44041040000300,  //  775  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  776  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  777  report f2, 15
    56'h440208200000c0,  //  778  f1 = logic f1, f1, 3
    56'h6800000200c381,  //  779  skip to 782 unless f1  +1
    56'h740000000001c0,  //  780  report 7
    56'h7c000000000001,  //  781  halt  +1
    56'h58040000000700,  //  782  c2 = count 28
    56'h7800120000af02,  //  783  factor = entropy c2  +2
    56'h6c00180001ed01,  //  784  call multiple_of_n  +1
    56'h50000000002d8b,  //  785  loaded = load blinded  +11
    56'h00000000000000,  //  786  nop
    56'h0a800000000001,  //  787  r0 = move loaded  +1
    56'h5400000000324b,  //  788  witness = store r0  +11
    56'h50000000003086,  //  789  loaded = load blinded, 12  +6
    56'h00000000000000,  //  790  nop
    56'h0a800000000001,  //  791  r0 = move loaded  +1
    56'h54000000003546,  //  792  witness = store r0, 12  +6
    56'h00000000000001,  //  793  nop  +1
    56'h6c00180001ed01,  //  794  call multiple_of_n  +1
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
    56'h6c00180001f841,  //  818  call _modulo_p  +1
    56'h080600a0000000,  //  819  r3 = move r5
    56'h0b020000000001,  //  820  r1 = move random  +1
    56'h20020860000000,  //  821  r1 = multiply r1, r3
    56'h5000000000164b,  //  822  loaded = load operand0  +11
    56'h00000000000000,  //  823  nop
    56'h38020020000000,  //  824  f1 = test_zero r1
    56'h0a840000000001,  //  825  r2 = move loaded  +1
    56'h5480086200440b,  //  826  model_factor = store f1 ? r3 : r1  +11
    56'h200c1060000000,  //  827  r6 = multiply r2, r3
    56'h5000000000194b,  //  828  loaded = load operand1  +11
    56'h00000000000000,  //  829  nop
    56'h0a820000000001,  //  830  r1 = move loaded  +1
    56'h200e086000000d   //  831  r7 = multiply r1, r3  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h6c00180001fbc1,  //  832  call _store  +1
    56'h6c00180001f841,  //  833  call _modulo_p  +1
    56'h080000a0000000,  //  834  r0 = move r5
    56'h5000000000164b,  //  835  loaded = load operand0  +11
    56'h00000000000000,  //  836  nop
    56'h0a820000000001,  //  837  r1 = move loaded  +1
    56'h20020800000000,  //  838  r1 = multiply r1, r0
    56'h5000000000194b,  //  839  loaded = load operand1  +11
    56'h00000000000000,  //  840  nop
    56'h0a840000000001,  //  841  r2 = move loaded  +1
    56'h2004100000000d,  //  842  r2 = multiply r2, r0  +13
    56'h6c001800020281,  //  843  call _check  +1
    56'h6c002000021001,  //  844  call _ladder  +1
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
    56'h6c000800024441,  //  868  call _digest_misfits  +1
    56'h44021000000300,  //  869  f1 = logic f2, 12
    56'h6c000800024441,  //  870  call _digest_misfits  +1
    56'h44041000000300,  //  871  f2 = logic f2, 12
    56'h44040840000180,  //  872  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  873  f2 = logic f2, f2, 3
    56'h44041040000300,  //  874  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  875  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  876  report f2, 15
    56'h6800000200dc01,  //  877  skip to 880 unless f1  +1
    56'h74000000000200,  //  878  report 8
    56'h7c000000000001,  //  879  halt  +1
    56'h70000000000001,  //  880  return  +1
    // sign
    56'h58020000000500,  //  881  c1 = count 20
    56'h78000a2000002c,  //  882  random = seed c1  +44
    56'h6c00180000de81,  //  883  call scrub  +1
    56'h6c000800024dc1,  //  884  call _draw_nonce  +1
    56'h6c00080000ff41,  //  885  call _sign  +1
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
    56'h2802000000000c,  //  949  r1 = square r0  +12
    56'h0982000000000f,  //  950  r1 = move #0  +15
    56'h70001800000001,  //  951  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000c00,  //  952  c1 = count 48
    56'h78000b20000002,  //  953  nonce = split c1  +2
    56'h6c00180000de81,  //  954  call scrub  +1
    56'h70000000000001,  //  955  return  +1
    // selected_is_scalar
    56'h09800000000281,  //  956  r0 = move #1  +1
    56'h5400000000470b,  //  957  bound = store r0  +11
    56'h00000000000001,  //  958  nop  +1
    56'h09800000000280   //  959  r0 = move #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h5000000000470b,  //  960  loaded = load bound  +11
    56'h00000000000000,  //  961  nop
    56'h16800000000001,  //  962  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  963  f1 = test_zero r0  +2
    56'h44020820000300,  //  964  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  965  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  966  report f1, 15
    56'h58040000000d00,  //  967  c2 = count 52
    56'h78001380011c02,  //  968  bound = compare_shares c2  +2
    56'h40020000094002,  //  969  f1 = test_bit verdict  +2
    56'h44020820000300,  //  970  f1 = logic f1, f1, 12
    56'h6c00180001d741,  //  971  call _selected_reaches_n  +1
    56'h44041000000300,  //  972  f2 = logic f2, 12
    56'h440410400000c0,  //  973  f2 = logic f2, f2, 3
    56'h44020840000200,  //  974  f1 = logic f1, f2, 8
    56'h70001000000001,  //  975  return  +1
    // multiple_of_n
    56'h50000000022004,  //  976  loaded = load n  +4
    56'h09800000000000,  //  977  r0 = move #0
    56'h0a820000000000,  //  978  r1 = move loaded
    56'h50000000022144,  //  979  loaded = load n, 5  +4
    56'h098400000002c0,  //  980  r2 = move constant[11]
    56'h0a860000000000,  //  981  r3 = move loaded
    56'h50000000022281,  //  982  loaded = load n, 10  +1
    56'h00000000000000,  //  983  nop
    56'h0a880000000000,  //  984  r4 = move loaded
    56'h50000000002bc4,  //  985  loaded = load factor  +4
    56'h00000000000000,  //  986  nop
    56'h0a8a0000000000,  //  987  r5 = move loaded
    56'h50000000002d01,  //  988  loaded = load factor, 5  +1
    56'h00000000000000,  //  989  nop
    56'h0a8c0000000001,  //  990  r6 = move loaded  +1
    56'h2c001040000000,  //  991  set_modulus r2, r2
    56'h200208a0000000,  //  992  r1 = multiply r1, r5
    56'h200008c0000001,  //  993  r0 = multiply r1, r6  +1
    56'h200418a0000002,  //  994  r2 = multiply r3, r5  +2
    56'h200618c0000005,  //  995  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  //  996  r5 = multiply r4, r5  +1
    56'h18020020000001,  //  997  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  //  998  blinded = store r1  +10
    56'h00000000000001,  //  999  nop  +1
    56'h50000000002ec5,  // 1000  loaded = load blinded, 5  +5
    56'h200220c0000000,  // 1001  r1 = multiply r4, r6
    56'h0a820000000001,  // 1002  r1 = move loaded  +1
    56'h18000800000001,  // 1003  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1004  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 1005  blinded = store r0, 5  +10
    56'h00000000000001,  // 1006  nop  +1
    56'h50000000003005,  // 1007  loaded = load blinded, 10  +5
    56'h00000000000000,  // 1008  nop
    56'h0a800000000001,  // 1009  r0 = move loaded  +1
    56'h18000060000001,  // 1010  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1011  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 1012  blinded = store r0, 10  +7
    56'h00000000000001,  // 1013  nop  +1
    56'h50000000003142,  // 1014  loaded = load blinded, 15  +2
    56'h00000000000000,  // 1015  nop
    56'h0a800000000001,  // 1016  r0 = move loaded  +1
    56'h18000020000001,  // 1017  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 1018  blinded = store r0, 15  +3
    56'h00000000000001,  // 1019  nop  +1
    56'h70000000000001,  // 1020  return  +1
    // _sign
    56'h58040000000c00,  // 1021  c2 = count 48
    56'h78001300026002,  // 1022  key = refresh c2  +2
    56'h6c00100000ef01   // 1023  call selected_is_scalar  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h44020800000300,  // 1024  f1 = logic f1, 12
    56'h440208200000c0,  // 1025  f1 = logic f1, f1, 3
    56'h68000002010141,  // 1026  skip to 1029 unless f1  +1
    56'h740000000001c0,  // 1027  report 7
    56'h7c000000000001,  // 1028  halt  +1
    56'h58040000000700,  // 1029  c2 = count 28
    56'h7800120000af02,  // 1030  factor = entropy c2  +2
    56'h6c001000026101,  // 1031  call multiple_of_n  +1
    56'h50000000004a4b,  // 1032  loaded = load blinded_key  +11
    56'h00000000000000,  // 1033  nop
    56'h0a800000000001,  // 1034  r0 = move loaded  +1
    56'h5400000000324b,  // 1035  witness = store r0  +11
    56'h50000000004d46,  // 1036  loaded = load blinded_key, 12  +6
    56'h00000000000000,  // 1037  nop
    56'h0a800000000001,  // 1038  r0 = move loaded  +1
    56'h54000000003546,  // 1039  witness = store r0, 12  +6
    56'h00000000000001,  // 1040  nop  +1
    56'h6c001000026101,  // 1041  call multiple_of_n  +1
    56'h50000000004a4b,  // 1042  loaded = load blinded_key  +11
    56'h00000000000000,  // 1043  nop
    56'h0a800000000000,  // 1044  r0 = move loaded
    56'h5000000000324b,  // 1045  loaded = load witness  +11
    56'h00000000000000,  // 1046  nop
    56'h16800000000001,  // 1047  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1048  f1 = test_zero r0  +2
    56'h44020820000300,  // 1049  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1050  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1051  report f1, 15
    56'h50000000004d46,  // 1052  loaded = load blinded_key, 12  +6
    56'h00000000000000,  // 1053  nop
    56'h0a800000000000,  // 1054  r0 = move loaded
    56'h50000000003546,  // 1055  loaded = load witness, 12  +6
    56'h00000000000000,  // 1056  nop
    56'h16800000000001,  // 1057  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1058  f1 = test_zero r0  +2
    56'h44020820000300,  // 1059  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1060  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1061  report f1, 15
    56'h6c00180000de81,  // 1062  call scrub  +1
    56'h58040000001300,  // 1063  c2 = count 76
    56'h78001340012902,  // 1064  blinded_key = add_shares c2  +2
    56'h6c00180001f841,  // 1065  call _modulo_p  +1
    56'h080600a0000000,  // 1066  r3 = move r5
    56'h0b020000000001,  // 1067  r1 = move random  +1
    56'h20020860000000,  // 1068  r1 = multiply r1, r3
    56'h5000000002500b,  // 1069  loaded = load gx  +11
    56'h00000000000000,  // 1070  nop
    56'h38020020000000,  // 1071  f1 = test_zero r1
    56'h0a840000000001,  // 1072  r2 = move loaded  +1
    56'h5480086200440b,  // 1073  model_factor = store f1 ? r3 : r1  +11
    56'h200c1060000000,  // 1074  r6 = multiply r2, r3
    56'h5000000002580b,  // 1075  loaded = load gy  +11
    56'h00000000000000,  // 1076  nop
    56'h0a820000000001,  // 1077  r1 = move loaded  +1
    56'h200e086000000d,  // 1078  r7 = multiply r1, r3  +13
    56'h6c00180001fbc1,  // 1079  call _store  +1
    56'h6c00180001f841,  // 1080  call _modulo_p  +1
    56'h080000a0000000,  // 1081  r0 = move r5
    56'h5000000002500b,  // 1082  loaded = load gx  +11
    56'h00000000000000,  // 1083  nop
    56'h0a820000000001,  // 1084  r1 = move loaded  +1
    56'h20020800000000,  // 1085  r1 = multiply r1, r0
    56'h5000000002580b,  // 1086  loaded = load gy  +11
    56'h00000000000000   // 1087  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h0a840000000001,  // 1088  r2 = move loaded  +1
    56'h2004100000000d,  // 1089  r2 = multiply r2, r0  +13
    56'h6c001800020281,  // 1090  call _check  +1
    56'h6c002000021001,  // 1091  call _ladder  +1
    56'h08000000000000,  // 1092  r0 = move r0
    56'h08020020000000,  // 1093  r1 = move r1
    56'h08040040000001,  // 1094  r2 = move r2  +1
    56'h6c001000026c41,  // 1095  call _finish  +1
    56'h4002000009e002,  // 1096  f1 = test_bit usable  +2
    56'h74000062000040,  // 1097  report f1, 1
    56'h44020800000300,  // 1098  f1 = logic f1, 12
    56'h70000800000001,  // 1099  return  +1
    // _decide
    56'h50000000001c4b,  // 1100  loaded = load operand2  +11
    56'h00000000000000,  // 1101  nop
    56'h0a800000000000,  // 1102  r0 = move loaded
    56'h50000000001f4b,  // 1103  loaded = load operand3  +11
    56'h08020000000000,  // 1104  r1 = move r0
    56'h0a960000000001,  // 1105  r11 = move loaded  +1
    56'h6c000800028081,  // 1106  call _require_scalar  +1
    56'h08020160000001,  // 1107  r1 = move r11  +1
    56'h6c000800028081,  // 1108  call _require_scalar  +1
    56'h6c002000028381,  // 1109  call modulo_n  +1
    56'h08180020000000,  // 1110  r12 = move r1
    56'h081a0040000000,  // 1111  r13 = move r2
    56'h081c0180000000,  // 1112  r14 = move r12
    56'h080a01a0000001,  // 1113  r5 = move r13  +1
    56'h6c002000028701,  // 1114  call cut_digest  +1
    56'h08060060000000,  // 1115  r3 = move r3
    56'h08080080000000,  // 1116  r4 = move r4
    56'h200a5980000000,  // 1117  r5 = multiply r11, r12
    56'h5c0201a0005f4c,  // 1118  c1 = count_from r13, 381  +12
    56'h200a20a000000d,  // 1119  r5 = multiply r4, r5  +13
    56'h300060a0000000,  // 1120  divider = divide r12, r5
    56'h00000000000004,  // 1121  nop  +4
    56'h60000860011841,  // 1122  loop c1 to 1121  +1
    56'h00000000000001,  // 1123  nop  +1
    56'h04000000000000,  // 1124  r0 = quotient divider
    56'h20000180000000,  // 1125  r0 = multiply r0, r12
    56'h2800000000000c,  // 1126  r0 = square r0  +12
    56'h20002000000000,  // 1127  r0 = multiply r4, r0
    56'h200800a000000d,  // 1128  r4 = multiply r0, r5  +13
    56'h20001880000000,  // 1129  r0 = multiply r3, r4
    56'h2000008000000c,  // 1130  r0 = multiply r0, r4  +12
    56'h21a40000000280,  // 1131  r18 = multiply r0, #1
    56'h21a6000000028d,  // 1132  r19 = multiply r0, #1  +13
    56'h6c00180001f841,  // 1133  call _modulo_p  +1
    56'h081800a0000001,  // 1134  r12 = move r5  +1
    56'h6c000800028f01,  // 1135  call given_point  +1
    56'h38040240000000,  // 1136  f2 = test_zero r18
    56'h080c0240000001,  // 1137  r6 = move r18  +1
    56'h6c000800029f41,  // 1138  call _recode_first  +1
    56'h44082000000300,  // 1139  f4 = logic f4, 12
    56'h440a1800000300,  // 1140  f5 = logic f3, 12
    56'h080c0260000001,  // 1141  r6 = move r19  +1
    56'h6c00080002a341,  // 1142  call _recode_second  +1
    56'h44061800000300,  // 1143  f3 = logic f3, 12
    56'h440c3000000300,  // 1144  f6 = logic f6, 12
    56'h6c00180001f841,  // 1145  call _modulo_p  +1
    56'h080000a0000000,  // 1146  r0 = move r5
    56'h5000000002400b,  // 1147  loaded = load a  +11
    56'h00000000000000,  // 1148  nop
    56'h0a860000000001,  // 1149  r3 = move loaded  +1
    56'h20101800000000,  // 1150  r8 = multiply r3, r0
    56'h5000000002500b   // 1151  loaded = load gx  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h00000000000000,  // 1152  nop
    56'h0a860000000000,  // 1153  r3 = move loaded
    56'h08120100000000,  // 1154  r9 = move r8
    56'h20141800000000,  // 1155  r10 = multiply r3, r0
    56'h5000000002580b,  // 1156  loaded = load gy  +11
    56'h00000000000000,  // 1157  nop
    56'h0a860000000001,  // 1158  r3 = move loaded  +1
    56'h20161800000000,  // 1159  r11 = multiply r3, r0
    56'h5000000000164b,  // 1160  loaded = load operand0  +11
    56'h00000000000000,  // 1161  nop
    56'h0a860000000001,  // 1162  r3 = move loaded  +1
    56'h20181800000000,  // 1163  r12 = multiply r3, r0
    56'h5000000000194b,  // 1164  loaded = load operand1  +11
    56'h00000000000000,  // 1165  nop
    56'h0a860000000001,  // 1166  r3 = move loaded  +1
    56'h201a180000000d,  // 1167  r13 = multiply r3, r0  +13
    56'h6c00080002a741,  // 1168  call ladder_start  +1
    56'h081c00c0000000,  // 1169  r14 = move r6
    56'h081e0000000000,  // 1170  r15 = move r0
    56'h08200060000000,  // 1171  r16 = move r3
    56'h08220080000000,  // 1172  r17 = move r4
    56'h082400a0000000,  // 1173  r18 = move r5
    56'h081800e0000000,  // 1174  r12 = move r7
    56'h08140180000000,  // 1175  r10 = move r12
    56'h081601a0000000,  // 1176  r11 = move r13
    56'h08120100000001,  // 1177  r9 = move r8  +1
    56'h6c00080002a741,  // 1178  call ladder_start  +1
    56'h080000c0000000,  // 1179  r0 = move r6
    56'h08060000000000,  // 1180  r3 = move r0
    56'h08080060000000,  // 1181  r4 = move r3
    56'h08100080000000,  // 1182  r8 = move r4
    56'h080a00a0000000,  // 1183  r5 = move r5
    56'h080c00e0000000,  // 1184  r6 = move r7
    56'h50000000023800,  // 1185  loaded = load n_top_bit
    56'h441000000003c0,  // 1186  f8 = logic 15
    56'h0a8e0000000000,  // 1187  r7 = move loaded
    56'h440e00000003c0,  // 1188  f7 = logic 15
    56'h5c0200e0005fc0,  // 1189  c1 = count_from r7, 383
    56'h080e01c0000000,  // 1190  r7 = move r14
    56'h081201e0000000,  // 1191  r9 = move r15
    56'h08140200000000,  // 1192  r10 = move r16
    56'h08160220000000,  // 1193  r11 = move r17
    56'h08180240000000,  // 1194  r12 = move r18
    56'h081a0180000001,  // 1195  r13 = move r12  +1
    56'h4012080009e840,  // 1196  f9 = test_bit c1, bits0, 1
    56'h181c51a0000000,  // 1197  r14 = add_modular r10, r13
    56'h401408000a5040,  // 1198  f10 = test_bit c1, bits1, 1
    56'h201c51c0000000,  // 1199  r14 = multiply r10, r14
    56'h44164900000180,  // 1200  f11 = logic f9, f8, 6
    56'h089c48f6000000,  // 1201  r14 = move f11 ? r7 : r9
    56'h28a27156000000,  // 1202  r17 = square f11 ? r10 : r14
    56'h089c3936000000,  // 1203  r14 = move f11 ? r9 : r7
    56'h201e7180000000,  // 1204  r15 = multiply r14, r12
    56'h20207180000002,  // 1205  r16 = multiply r14, r12  +2
    56'h441650e0000180,  // 1206  f11 = logic f10, f7, 6
    56'h089c0076000001,  // 1207  r14 = move f11 ? r3 : r0  +1
    56'h202070a0000000,  // 1208  r16 = multiply r14, r5
    56'h181e20c0000000,  // 1209  r15 = add_modular r4, r6
    56'h08a01816000000,  // 1210  r16 = move f11 ? r0 : r3
    56'h202621e0000001,  // 1211  r19 = multiply r4, r15  +1
    56'h201c80a0000000,  // 1212  r14 = multiply r16, r5
    56'h28a87896000003,  // 1213  r20 = square f11 ? r4 : r15  +3
    56'h1c2081c0000001,  // 1214  r16 = subtract_modular r16, r14  +1
    56'h202a8a00000001   // 1215  r21 = multiply r17, r16  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h1c2479c0000000,  // 1216  r18 = subtract_modular r15, r14
    56'h200e89c0000001,  // 1217  r7 = multiply r17, r14  +1
    56'h20267a40000000,  // 1218  r19 = multiply r15, r18
    56'h202c91c0000005,  // 1219  r22 = multiply r18, r14  +5
    56'h2000a260000000,  // 1220  r0 = multiply r20, r19
    56'h1c207260000000,  // 1221  r16 = subtract_modular r14, r19
    56'h1c268260000000,  // 1222  r19 = subtract_modular r16, r19
    56'h201c8260000001,  // 1223  r14 = multiply r16, r19  +1
    56'h2022a260000000,  // 1224  r17 = multiply r20, r19
    56'h20207200000002,  // 1225  r16 = multiply r14, r16  +2
    56'h181e91e0000000,  // 1226  r15 = add_modular r18, r15
    56'h181eb2a0000000,  // 1227  r15 = add_modular r22, r21
    56'h1c167a20000000,  // 1228  r11 = subtract_modular r15, r17
    56'h20147a20000000,  // 1229  r10 = multiply r15, r17
    56'h181e9aa0000001,  // 1230  r15 = add_modular r19, r21  +1
    56'h201a59e0000000,  // 1231  r13 = multiply r11, r15
    56'h182081c0000000,  // 1232  r16 = add_modular r16, r14
    56'h281879e0000000,  // 1233  r12 = square r15
    56'h440e5000000300,  // 1234  f7 = logic f10, 12
    56'h1c108280000000,  // 1235  r8 = subtract_modular r16, r20
    56'h181c7220000000,  // 1236  r14 = add_modular r14, r17
    56'h181c8220000000,  // 1237  r14 = add_modular r16, r17
    56'h20087280000000,  // 1238  r4 = multiply r14, r20
    56'h44104800000300,  // 1239  f8 = logic f9, 12
    56'h200c41c0000000,  // 1240  r6 = multiply r8, r14
    56'h181239e0000000,  // 1241  r9 = add_modular r7, r15
    56'h180601c0000000,  // 1242  r3 = add_modular r0, r14
    56'h280a71c0000000,  // 1243  r5 = square r14
    56'h60000820012b01,  // 1244  loop c1 to 1196  +1
    56'h0000000000000a,  // 1245  nop  +10
    56'h441041000000c0,  // 1246  f8 = logic f8, f8, 3
    56'h088e3930000000,  // 1247  r7 = move f8 ? r9 : r7
    56'h088a48f0000000,  // 1248  r5 = move f8 ? r7 : r9
    56'h181251a0000000,  // 1249  r9 = add_modular r10, r13
    56'h440e38e00000c0,  // 1250  f7 = logic f7, f7, 3
    56'h08925130000000,  // 1251  r9 = move f8 ? r9 : r10
    56'h0894006e000000,  // 1252  r10 = move f7 ? r3 : r0
    56'h0898180e000000,  // 1253  r12 = move f7 ? r0 : r3
    56'h180020c0000000,  // 1254  r0 = add_modular r4, r6
    56'h080c0160000000,  // 1255  r6 = move r11
    56'h0896200e000000,  // 1256  r11 = move f7 ? r0 : r4
    56'h5000000002100b,  // 1257  loaded = load p_r_squared  +11
    56'h44082000000300,  // 1258  f4 = logic f4, 12
    56'h0a9a0000000000,  // 1259  r13 = move loaded
    56'h50000000021800,  // 1260  loaded = load p_top_bit
    56'h440a2800000300,  // 1261  f5 = logic f5, 12
    56'h0a9c0000000000,  // 1262  r14 = move loaded
    56'h5000000002400b,  // 1263  loaded = load a  +11
    56'h00000000000000,  // 1264  nop
    56'h0a800000000001,  // 1265  r0 = move loaded  +1
    56'h201e01a0000000,  // 1266  r15 = multiply r0, r13
    56'h5000000002500b,  // 1267  loaded = load gx  +11
    56'h00000000000000,  // 1268  nop
    56'h0a800000000000,  // 1269  r0 = move loaded
    56'h082001e0000000,  // 1270  r16 = move r15
    56'h202201a0000000,  // 1271  r17 = multiply r0, r13
    56'h5000000002580b,  // 1272  loaded = load gy  +11
    56'h00000000000000,  // 1273  nop
    56'h0a800000000001,  // 1274  r0 = move loaded  +1
    56'h202401a000000d,  // 1275  r18 = multiply r0, r13  +13
    56'h6c00080002ab81,  // 1276  call _ladder_end  +1
    56'h08260080000000,  // 1277  r19 = move r4
    56'h08280060000000,  // 1278  r20 = move r3
    56'h082a0000000000   // 1279  r21 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h5000000000164b,  // 1280  loaded = load operand0  +11
    56'h080e0140000000,  // 1281  r7 = move r10
    56'h0a940000000000,  // 1282  r10 = move loaded
    56'h080a0180000000,  // 1283  r5 = move r12
    56'h202251a0000000,  // 1284  r17 = multiply r10, r13
    56'h5000000000194b,  // 1285  loaded = load operand1  +11
    56'h08120160000000,  // 1286  r9 = move r11
    56'h0a900000000000,  // 1287  r8 = move loaded
    56'h080c0100000000,  // 1288  r6 = move r8
    56'h202441a0000000,  // 1289  r18 = multiply r8, r13
    56'h082001e0000000,  // 1290  r16 = move r15
    56'h44081800000300,  // 1291  f4 = logic f3, 12
    56'h440a300000030a,  // 1292  f5 = logic f6, 12  +10
    56'h6c00080002ab81,  // 1293  call _ladder_end  +1
    56'h08100080000000,  // 1294  r8 = move r4
    56'h080a0060000000,  // 1295  r5 = move r3
    56'h08120000000000,  // 1296  r9 = move r0
    56'h080801a0000001,  // 1297  r4 = move r13  +1
    56'h6c00080002b541,  // 1298  call law  +1
    56'h08140000000000,  // 1299  r10 = move r0
    56'h08160060000000,  // 1300  r11 = move r3
    56'h08080260000000,  // 1301  r4 = move r19
    56'h080c0280000000,  // 1302  r6 = move r20
    56'h080e02a0000000,  // 1303  r7 = move r21
    56'h080a0100000000,  // 1304  r5 = move r8
    56'h081800a0000000,  // 1305  r12 = move r5
    56'h081e0120000001,  // 1306  r15 = move r9  +1
    56'h6c00080002b801,  // 1307  call added  +1
    56'h08000060000000,  // 1308  r0 = move r3
    56'h08000000000000,  // 1309  r0 = move r0
    56'h08800104000000,  // 1310  r0 = move f2 ? r8 : r0
    56'h08860124000000,  // 1311  r3 = move f2 ? r9 : r0
    56'h50000000001c4b,  // 1312  loaded = load operand2  +11
    56'h30006860000000,  // 1313  divider = divide r13, r3
    56'h5c0201c0005f42,  // 1314  c1 = count_from r14, 381  +2
    56'h00000000000004,  // 1315  nop  +4
    56'h600008600148c1,  // 1316  loop c1 to 1315  +1
    56'h00000000000001,  // 1317  nop  +1
    56'h04080000000001,  // 1318  r4 = quotient divider  +1
    56'h2808208000000d,  // 1319  r4 = square r4  +13
    56'h2006206000000d,  // 1320  r3 = multiply r4, r3  +13
    56'h2000006000000d,  // 1321  r0 = multiply r0, r3  +13
    56'h2180000000028d,  // 1322  r0 = multiply r0, #1  +13
    56'h6c002000028381,  // 1323  call modulo_n  +1
    56'h2000002000000d,  // 1324  r0 = multiply r0, r1  +13
    56'h2180000000028d,  // 1325  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 1326  r0 = move r0  +1
    56'h540000000025cb,  // 1327  result0 = store r0  +11
    56'h00000000000001,  // 1328  nop  +1
    56'h500000000025cb,  // 1329  loaded = load result0  +11
    56'h00000000000000,  // 1330  nop
    56'h0a800000000000,  // 1331  r0 = move loaded
    56'h50000000001c4b,  // 1332  loaded = load operand2  +11
    56'h00000000000000,  // 1333  nop
    56'h16800000000001,  // 1334  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1335  f2 = test_zero r0  +2
    56'h70000000000001,  // 1336  return  +1
    // absorb_message
    56'h6c00080002c181,  // 1337  call begin_chosen  +1
    56'h78000000000002,  // 1338  receive  +2
    56'h50000000000600,  // 1339  loaded = load chunk_length
    56'h09800000000301,  // 1340  r0 = move #256  +1
    56'h16800000000001,  // 1341  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1342  f1 = test_negative r0  +2
    56'h50000000000600   // 1343  loaded = load chunk_length
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h09800000000301,  // 1344  r0 = move #256  +1
    56'h16800000000001,  // 1345  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1346  f2 = test_negative r0  +2
    56'h44040840000180,  // 1347  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1348  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1349  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1350  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1351  report f2, 15
    56'h680000020152c1,  // 1352  skip to 1355 unless f1  +1
    56'h74000000000200,  // 1353  report 8
    56'h7c000000000001,  // 1354  halt  +1
    56'h4002000000c200,  // 1355  f1 = test_bit chunk_length, 8
    56'h50000000000600,  // 1356  loaded = load chunk_length
    56'h00000000000000,  // 1357  nop
    56'h440208200000c0,  // 1358  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1359  c1 = count_from loaded, 256  +2
    56'h78000c20001902,  // 1360  sha2_absorb c1, chunk0  +2
    56'h68000002014e81,  // 1361  skip to 1338 unless f1  +1
    56'h70000000000001,  // 1362  return  +1
    // sign_deterministically
    56'h6c00080002c181,  // 1363  call begin_chosen  +1
    56'h50000000023800,  // 1364  loaded = load n_top_bit
    56'h09800000000340,  // 1365  r0 = move #3
    56'h0a820000000001,  // 1366  r1 = move loaded  +1
    56'h11860800000381,  // 1367  r3 = add r1, #8  +1
    56'h6c00080002ca81,  // 1368  call shifted_right  +1
    56'h540000800055cb,  // 1369  candidate_bytes0 = store r4  +11
    56'h00000000000001,  // 1370  nop  +1
    56'h50000000023800,  // 1371  loaded = load n_top_bit
    56'h09800000000340,  // 1372  r0 = move #3
    56'h0a820000000001,  // 1373  r1 = move loaded  +1
    56'h11860800000381,  // 1374  r3 = add r1, #8  +1
    56'h6c00080002ca81,  // 1375  call shifted_right  +1
    56'h08020080000000,  // 1376  r1 = move r4
    56'h500000000055cb,  // 1377  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 1378  nop
    56'h16820800000001,  // 1379  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1380  f1 = test_zero r1  +2
    56'h44020820000300,  // 1381  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1382  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1383  report f1, 15
    56'h50000000002540,  // 1384  loaded = load operand5
    56'h00000000000000,  // 1385  nop
    56'h0a820000000000,  // 1386  r1 = move loaded
    56'h50000000023800,  // 1387  loaded = load n_top_bit
    56'h10020820000001,  // 1388  r1 = add r1, r1  +1
    56'h10020820000001,  // 1389  r1 = add r1, r1  +1
    56'h10020820000001,  // 1390  r1 = add r1, r1  +1
    56'h16820800000001,  // 1391  r1 = subtract r1, loaded  +1
    56'h15800800000280,  // 1392  r0 = subtract r1, #1
    56'h5000000000224b,  // 1393  loaded = load operand4  +11
    56'h00000000000000,  // 1394  nop
    56'h0a860000000001,  // 1395  r3 = move loaded  +1
    56'h6c00080002ca81,  // 1396  call shifted_right  +1
    56'h080a0080000001,  // 1397  r5 = move r4  +1
    56'h6c002000028381,  // 1398  call modulo_n  +1
    56'h200a282000000d,  // 1399  r5 = multiply r5, r1  +13
    56'h218a280000028d,  // 1400  r5 = multiply r5, #1  +13
    56'h540000a00058cb,  // 1401  reduced_digest = store r5  +11
    56'h00000000000001,  // 1402  nop  +1
    56'h50000000002540,  // 1403  loaded = load operand5
    56'h00000000000000,  // 1404  nop
    56'h0a8a0000000000,  // 1405  r5 = move loaded
    56'h50000000023800,  // 1406  loaded = load n_top_bit
    56'h100a28a0000001   // 1407  r5 = add r5, r5  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h100a28a0000001,  // 1408  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1409  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1410  r5 = subtract r5, loaded  +1
    56'h15802800000280,  // 1411  r0 = subtract r5, #1
    56'h5000000000224b,  // 1412  loaded = load operand4  +11
    56'h00000000000000,  // 1413  nop
    56'h0a860000000001,  // 1414  r3 = move loaded  +1
    56'h6c00080002ca81,  // 1415  call shifted_right  +1
    56'h08000080000001,  // 1416  r0 = move r4  +1
    56'h6c002000028381,  // 1417  call modulo_n  +1
    56'h20000020000000,  // 1418  r0 = multiply r0, r1
    56'h500000000058cb,  // 1419  loaded = load reduced_digest  +11
    56'h00000000000000,  // 1420  nop
    56'h2180000000028d,  // 1421  r0 = multiply r0, #1  +13
    56'h16800000000001,  // 1422  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1423  f1 = test_zero r0  +2
    56'h44020820000300,  // 1424  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1425  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1426  report f1, 15
    56'h09800000000301,  // 1427  r0 = move #256  +1
    56'h54000000005bc0,  // 1428  separators = store r0
    56'h00000000000001,  // 1429  nop  +1
    56'h09800000000300,  // 1430  r0 = move #256
    56'h50000000005bc0,  // 1431  loaded = load separators
    56'h00000000000000,  // 1432  nop
    56'h16800000000001,  // 1433  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1434  f1 = test_zero r0  +2
    56'h44020820000300,  // 1435  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1436  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1437  report f1, 15
    56'h58020000000500,  // 1438  c1 = count 20
    56'h78000a2000002c,  // 1439  random = seed c1  +44
    56'h6c00180000de81,  // 1440  call scrub  +1
    56'h58020000000c00,  // 1441  c1 = count 48
    56'h78000b00026002,  // 1442  key = refresh c1  +2
    56'h6c00200002cfc1,  // 1443  call _seed_nonces  +1
    56'h58020000003fc0,  // 1444  c1 = count 255
    56'h6c00200002e541,  // 1445  call _derive_nonce  +1
    56'h6c00100000ef01,  // 1446  call selected_is_scalar  +1
    56'h44020800000300,  // 1447  f1 = logic f1, 12
    56'h68000002017441,  // 1448  skip to 1489 unless f1  +1
    56'h58040000000700,  // 1449  c2 = count 28
    56'h7800120000af02,  // 1450  factor = entropy c2  +2
    56'h6c000800030001,  // 1451  call multiple_of_n  +1
    56'h50000000002d8b,  // 1452  loaded = load blinded  +11
    56'h00000000000000,  // 1453  nop
    56'h0a800000000001,  // 1454  r0 = move loaded  +1
    56'h5400000000324b,  // 1455  witness = store r0  +11
    56'h50000000003086,  // 1456  loaded = load blinded, 12  +6
    56'h00000000000000,  // 1457  nop
    56'h0a800000000001,  // 1458  r0 = move loaded  +1
    56'h54000000003546,  // 1459  witness = store r0, 12  +6
    56'h00000000000001,  // 1460  nop  +1
    56'h6c000800030001,  // 1461  call multiple_of_n  +1
    56'h50000000002d8b,  // 1462  loaded = load blinded  +11
    56'h00000000000000,  // 1463  nop
    56'h0a800000000000,  // 1464  r0 = move loaded
    56'h5000000000324b,  // 1465  loaded = load witness  +11
    56'h00000000000000,  // 1466  nop
    56'h16800000000001,  // 1467  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1468  f1 = test_zero r0  +2
    56'h44020820000300,  // 1469  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1470  f1 = logic f1, f1, 3
    56'h740000020003c0   // 1471  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h50000000003086,  // 1472  loaded = load blinded, 12  +6
    56'h00000000000000,  // 1473  nop
    56'h0a800000000000,  // 1474  r0 = move loaded
    56'h50000000003546,  // 1475  loaded = load witness, 12  +6
    56'h00000000000000,  // 1476  nop
    56'h16800000000001,  // 1477  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1478  f1 = test_zero r0  +2
    56'h44020820000300,  // 1479  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1480  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1481  report f1, 15
    56'h6c00180000de81,  // 1482  call scrub  +1
    56'h58040000001300,  // 1483  c2 = count 76
    56'h7800134000b602,  // 1484  blinded = add_shares c2  +2
    56'h6c00080000ff41,  // 1485  call _sign  +1
    56'h44020800000300,  // 1486  f1 = logic f1, 12
    56'h68000002017441,  // 1487  skip to 1489 unless f1  +1
    56'h7c000000000001,  // 1488  halt  +1
    56'h6c002000030b41,  // 1489  call _reject_nonce  +1
    56'h60000820016941,  // 1490  loop c1 to 1445  +1
    56'h74000000000380,  // 1491  report 14
    56'h70000000000001,  // 1492  return  +1
    // hashed_message
    56'h6c000000014e41,  // 1493  call absorb_message  +1
    56'h50000000002580,  // 1494  loaded = load operand6
    56'h09800000000240,  // 1495  r0 = move #48
    56'h0a820000000001,  // 1496  r1 = move loaded  +1
    56'h15840800000241,  // 1497  r2 = subtract r1, #48  +1
    56'h34020040000002,  // 1498  f1 = test_negative r2  +2
    56'h54800022002540,  // 1499  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1500  nop  +1
    56'h50000000002580,  // 1501  loaded = load operand6
    56'h09800000000240,  // 1502  r0 = move #48
    56'h0a820000000000,  // 1503  r1 = move loaded
    56'h50000000002540,  // 1504  loaded = load operand5
    56'h15840800000241,  // 1505  r2 = subtract r1, #48  +1
    56'h34020040000002,  // 1506  f1 = test_negative r2  +2
    56'h08800022000001,  // 1507  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1508  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1509  f1 = test_zero r0  +2
    56'h44020820000300,  // 1510  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1511  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1512  report f1, 15
    56'h09800000000001,  // 1513  r0 = move #0  +1
    56'h54000000005c0b,  // 1514  digest_integer = store r0  +11
    56'h00000000000001,  // 1515  nop  +1
    56'h50000000005c0b,  // 1516  loaded = load digest_integer  +11
    56'h00000000000000,  // 1517  nop
    56'h0a800000000001,  // 1518  r0 = move loaded  +1
    56'h15800000000001,  // 1519  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1520  f1 = test_zero r0  +2
    56'h44020820000300,  // 1521  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1522  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1523  report f1, 15
    56'h50000000002540,  // 1524  loaded = load operand5
    56'h00000000000000,  // 1525  nop
    56'h5e820000000c02,  // 1526  c1 = count_from loaded, 48  +2
    56'h78000cc0017002,  // 1527  digest_integer = sha2_finish_integer c1  +2
    56'h50000000005c0b,  // 1528  loaded = load digest_integer  +11
    56'h00000000000000,  // 1529  nop
    56'h0a800000000001,  // 1530  r0 = move loaded  +1
    56'h5400000000224b,  // 1531  operand4 = store r0  +11
    56'h00000000000001,  // 1532  nop  +1
    56'h50000000005c0b,  // 1533  loaded = load digest_integer  +11
    56'h00000000000000,  // 1534  nop
    56'h0a800000000000   // 1535  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h5000000000224b,  // 1536  loaded = load operand4  +11
    56'h00000000000000,  // 1537  nop
    56'h16800000000001,  // 1538  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1539  f1 = test_zero r0  +2
    56'h44020820000300,  // 1540  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1541  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1542  report f1, 15
    56'h70001000000001,  // 1543  return  +1
    // multiple_of_n
    56'h50000000022004,  // 1544  loaded = load n  +4
    56'h09800000000000,  // 1545  r0 = move #0
    56'h0a820000000000,  // 1546  r1 = move loaded
    56'h50000000022144,  // 1547  loaded = load n, 5  +4
    56'h098400000002c0,  // 1548  r2 = move constant[11]
    56'h0a860000000000,  // 1549  r3 = move loaded
    56'h50000000022281,  // 1550  loaded = load n, 10  +1
    56'h00000000000000,  // 1551  nop
    56'h0a880000000000,  // 1552  r4 = move loaded
    56'h50000000002bc4,  // 1553  loaded = load factor  +4
    56'h00000000000000,  // 1554  nop
    56'h0a8a0000000000,  // 1555  r5 = move loaded
    56'h50000000002d01,  // 1556  loaded = load factor, 5  +1
    56'h00000000000000,  // 1557  nop
    56'h0a8c0000000001,  // 1558  r6 = move loaded  +1
    56'h2c001040000000,  // 1559  set_modulus r2, r2
    56'h200208a0000000,  // 1560  r1 = multiply r1, r5
    56'h200008c0000001,  // 1561  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1562  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1563  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 1564  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 1565  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 1566  blinded = store r1  +10
    56'h00000000000001,  // 1567  nop  +1
    56'h50000000002ec5,  // 1568  loaded = load blinded, 5  +5
    56'h200220c0000000,  // 1569  r1 = multiply r4, r6
    56'h0a820000000001,  // 1570  r1 = move loaded  +1
    56'h18000800000001,  // 1571  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1572  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 1573  blinded = store r0, 5  +10
    56'h00000000000001,  // 1574  nop  +1
    56'h50000000003005,  // 1575  loaded = load blinded, 10  +5
    56'h00000000000000,  // 1576  nop
    56'h0a800000000001,  // 1577  r0 = move loaded  +1
    56'h18000060000001,  // 1578  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1579  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 1580  blinded = store r0, 10  +7
    56'h00000000000001,  // 1581  nop  +1
    56'h50000000003142,  // 1582  loaded = load blinded, 15  +2
    56'h00000000000000,  // 1583  nop
    56'h0a800000000001,  // 1584  r0 = move loaded  +1
    56'h18000020000001,  // 1585  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 1586  blinded = store r0, 15  +3
    56'h00000000000001,  // 1587  nop  +1
    56'h70000000000001,  // 1588  return  +1
    // _multiply_generator
    56'h5000000002500b,  // 1589  loaded = load gx  +11
    56'h00000000000000,  // 1590  nop
    56'h0a800000000001,  // 1591  r0 = move loaded  +1
    56'h5400000000164b,  // 1592  operand0 = store r0  +11
    56'h00000000000001,  // 1593  nop  +1
    56'h5000000002500b,  // 1594  loaded = load gx  +11
    56'h00000000000000,  // 1595  nop
    56'h0a800000000000,  // 1596  r0 = move loaded
    56'h5000000000164b,  // 1597  loaded = load operand0  +11
    56'h00000000000000,  // 1598  nop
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
    56'h5000000002580b,  // 1604  loaded = load gy  +11
    56'h00000000000000,  // 1605  nop
    56'h0a800000000001,  // 1606  r0 = move loaded  +1
    56'h5400000000194b,  // 1607  operand1 = store r0  +11
    56'h00000000000001,  // 1608  nop  +1
    56'h5000000002580b,  // 1609  loaded = load gy  +11
    56'h00000000000000,  // 1610  nop
    56'h0a800000000000,  // 1611  r0 = move loaded
    56'h5000000000194b,  // 1612  loaded = load operand1  +11
    56'h00000000000000,  // 1613  nop
    56'h16800000000001,  // 1614  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1615  f1 = test_zero r0  +2
    56'h44020820000300,  // 1616  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1617  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1618  report f1, 15
    56'h6c00080000b681,  // 1619  call point_mul  +1
    56'h70001000000001,  // 1620  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1621  c1 = count 4
    56'h78000a40010f02,  // 1622  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1623  c1 = count 20
    56'h78000a2000002c,  // 1624  random = seed c1  +44
    56'h6c00180000de81,  // 1625  call scrub  +1
    56'h58020000001fc0,  // 1626  c1 = count 127
    56'h58040000000c00,  // 1627  c2 = count 48
    56'h78001200017c02,  // 1628  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1629  loaded = load n_top_bit
    56'h098000000003c1,  // 1630  r0 = move #383  +1
    56'h16800000000000,  // 1631  r0 = subtract r0, loaded
    56'h50000000005f0b,  // 1632  loaded = load drawn_key  +11
    56'h00000000000000,  // 1633  nop
    56'h0a860000000001,  // 1634  r3 = move loaded  +1
    56'h6c00080002ca81,  // 1635  call shifted_right  +1
    56'h5400008000980b,  // 1636  key = store r4  +11
    56'h00000000000001,  // 1637  nop  +1
    56'h50000000023800,  // 1638  loaded = load n_top_bit
    56'h098200000003c1,  // 1639  r1 = move #383  +1
    56'h16800800000000,  // 1640  r0 = subtract r1, loaded
    56'h50000000005f0b,  // 1641  loaded = load drawn_key  +11
    56'h00000000000000,  // 1642  nop
    56'h0a860000000001,  // 1643  r3 = move loaded  +1
    56'h6c00080002ca81,  // 1644  call shifted_right  +1
    56'h08020080000000,  // 1645  r1 = move r4
    56'h5000000000980b,  // 1646  loaded = load key  +11
    56'h00000000000000,  // 1647  nop
    56'h16820800000001,  // 1648  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1649  f1 = test_zero r1  +2
    56'h44020820000300,  // 1650  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1651  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1652  report f1, 15
    56'h09820000000001,  // 1653  r1 = move #0  +1
    56'h54000020005f0b,  // 1654  drawn_key = store r1  +11
    56'h00000000000001,  // 1655  nop  +1
    56'h50000000005f0b,  // 1656  loaded = load drawn_key  +11
    56'h00000000000000,  // 1657  nop
    56'h0a820000000001,  // 1658  r1 = move loaded  +1
    56'h15820800000001,  // 1659  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1660  f1 = test_zero r1  +2
    56'h44020820000300,  // 1661  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1662  f1 = logic f1, f1, 3
    56'h740000020003c0   // 1663  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h6c00180000de81,  // 1664  call scrub  +1
    56'h58040000000c00,  // 1665  c2 = count 48
    56'h78001200017c02,  // 1666  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1667  loaded = load n_top_bit
    56'h098200000003c1,  // 1668  r1 = move #383  +1
    56'h16800800000000,  // 1669  r0 = subtract r1, loaded
    56'h50000000005f0b,  // 1670  loaded = load drawn_key  +11
    56'h00000000000000,  // 1671  nop
    56'h0a860000000001,  // 1672  r3 = move loaded  +1
    56'h6c00080002ca81,  // 1673  call shifted_right  +1
    56'h54000080009b0b,  // 1674  key_share = store r4  +11
    56'h00000000000001,  // 1675  nop  +1
    56'h50000000023800,  // 1676  loaded = load n_top_bit
    56'h098200000003c1,  // 1677  r1 = move #383  +1
    56'h16800800000000,  // 1678  r0 = subtract r1, loaded
    56'h50000000005f0b,  // 1679  loaded = load drawn_key  +11
    56'h00000000000000,  // 1680  nop
    56'h0a860000000001,  // 1681  r3 = move loaded  +1
    56'h6c00080002ca81,  // 1682  call shifted_right  +1
    56'h08000080000000,  // 1683  r0 = move r4
    56'h50000000009b0b,  // 1684  loaded = load key_share  +11
    56'h00000000000000,  // 1685  nop
    56'h16800000000001,  // 1686  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1687  f1 = test_zero r0  +2
    56'h44020820000300,  // 1688  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1689  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1690  report f1, 15
    56'h09800000000001,  // 1691  r0 = move #0  +1
    56'h54000000005f0b,  // 1692  drawn_key = store r0  +11
    56'h00000000000001,  // 1693  nop  +1
    56'h50000000005f0b,  // 1694  loaded = load drawn_key  +11
    56'h00000000000000,  // 1695  nop
    56'h0a800000000001,  // 1696  r0 = move loaded  +1
    56'h15800000000001,  // 1697  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1698  f1 = test_zero r0  +2
    56'h44020820000300,  // 1699  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1700  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1701  report f1, 15
    56'h6c00180000de81,  // 1702  call scrub  +1
    56'h58040000000c00,  // 1703  c2 = count 48
    56'h78001300026002,  // 1704  key = refresh c2  +2
    56'h6c00100000ef01,  // 1705  call selected_is_scalar  +1
    56'h44020800000300,  // 1706  f1 = logic f1, 12
    56'h6800000201b7c1,  // 1707  skip to 1759 unless f1  +1
    56'h6c001000018d41,  // 1708  call _multiply_generator  +1
    56'h500000000025cb,  // 1709  loaded = load result0  +11
    56'h00000000000000,  // 1710  nop
    56'h0a800000000001,  // 1711  r0 = move loaded  +1
    56'h5400000000620b,  // 1712  first_result0 = store r0  +11
    56'h500000000028cb,  // 1713  loaded = load result1  +11
    56'h00000000000000,  // 1714  nop
    56'h0a800000000001,  // 1715  r0 = move loaded  +1
    56'h5400000000650b,  // 1716  first_result1 = store r0  +11
    56'h00000000000001,  // 1717  nop  +1
    56'h6c001000018d41,  // 1718  call _multiply_generator  +1
    56'h500000000025cb,  // 1719  loaded = load result0  +11
    56'h00000000000000,  // 1720  nop
    56'h0a800000000000,  // 1721  r0 = move loaded
    56'h5000000000620b,  // 1722  loaded = load first_result0  +11
    56'h00000000000000,  // 1723  nop
    56'h16800000000001,  // 1724  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1725  f1 = test_zero r0
    56'h500000000028cb,  // 1726  loaded = load result1  +11
    56'h00000000000000   // 1727  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h0a800000000000,  // 1728  r0 = move loaded
    56'h5000000000650b,  // 1729  loaded = load first_result1  +11
    56'h00000000000000,  // 1730  nop
    56'h16800000000001,  // 1731  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1732  f2 = test_zero r0  +2
    56'h44020840000200,  // 1733  f1 = logic f1, f2, 8
    56'h500000000025cb,  // 1734  loaded = load result0  +11
    56'h00000000000000,  // 1735  nop
    56'h0a800000000000,  // 1736  r0 = move loaded
    56'h5000000000620b,  // 1737  loaded = load first_result0  +11
    56'h00000000000000,  // 1738  nop
    56'h16800000000001,  // 1739  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 1740  f2 = test_zero r0
    56'h500000000028cb,  // 1741  loaded = load result1  +11
    56'h00000000000000,  // 1742  nop
    56'h0a800000000000,  // 1743  r0 = move loaded
    56'h5000000000650b,  // 1744  loaded = load first_result1  +11
    56'h00000000000000,  // 1745  nop
    56'h16800000000001,  // 1746  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1747  f3 = test_zero r0  +2
    56'h44041060000200,  // 1748  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1749  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1750  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1751  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1752  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1753  report f2, 15
    56'h440208200000c0,  // 1754  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1755  report f1, 21
    56'h440200000003c0,  // 1756  f1 = logic 15
    56'h6800000201b7c1,  // 1757  skip to 1759 unless f1  +1
    56'h7c000000000001,  // 1758  halt  +1
    56'h600008200196c1,  // 1759  loop c1 to 1627  +1
    56'h74000000000340,  // 1760  report 13
    56'h70000000000001,  // 1761  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1762  nop  +13
    56'h09800000000000,  // 1763  r0 = move #0
    56'h09820000000000,  // 1764  r1 = move #0
    56'h09840000000000,  // 1765  r2 = move #0
    56'h09860000000000,  // 1766  r3 = move #0
    56'h09880000000000,  // 1767  r4 = move #0
    56'h098a0000000000,  // 1768  r5 = move #0
    56'h098c0000000000,  // 1769  r6 = move #0
    56'h098e0000000000,  // 1770  r7 = move #0
    56'h09900000000000,  // 1771  r8 = move #0
    56'h09920000000000,  // 1772  r9 = move #0
    56'h09940000000000,  // 1773  r10 = move #0
    56'h09960000000000,  // 1774  r11 = move #0
    56'h09980000000000,  // 1775  r12 = move #0
    56'h099a0000000000,  // 1776  r13 = move #0
    56'h099c0000000000,  // 1777  r14 = move #0
    56'h099e0000000000,  // 1778  r15 = move #0
    56'h09a00000000000,  // 1779  r16 = move #0
    56'h09a20000000000,  // 1780  r17 = move #0
    56'h09a40000000000,  // 1781  r18 = move #0
    56'h09a60000000000,  // 1782  r19 = move #0
    56'h09a80000000000,  // 1783  r20 = move #0
    56'h09aa0000000000,  // 1784  r21 = move #0
    56'h09ac0000000000,  // 1785  r22 = move #0
    56'h09ae0000000000,  // 1786  r23 = move #0
    56'h09b00000000000,  // 1787  r24 = move #0
    56'h09b20000000000,  // 1788  r25 = move #0
    56'h09b40000000000,  // 1789  r26 = move #0
    56'h09b60000000000,  // 1790  r27 = move #0
    56'h09b80000000000   // 1791  r28 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h09ba0000000000,  // 1792  r29 = move #0
    56'h09bc0000000000,  // 1793  r30 = move #0
    56'h09be0000000000,  // 1794  r31 = move #0
    56'h44020000000000,  // 1795  f1 = logic
    56'h44040000000000,  // 1796  f2 = logic
    56'h44060000000000,  // 1797  f3 = logic
    56'h44080000000000,  // 1798  f4 = logic
    56'h440a0000000000,  // 1799  f5 = logic
    56'h440c0000000000,  // 1800  f6 = logic
    56'h440e0000000000,  // 1801  f7 = logic
    56'h44100000000000,  // 1802  f8 = logic
    56'h44120000000000,  // 1803  f9 = logic
    56'h44140000000000,  // 1804  f10 = logic
    56'h44160000000000,  // 1805  f11 = logic
    56'h44180000000000,  // 1806  f12 = logic
    56'h441a0000000000,  // 1807  f13 = logic
    56'h441c0000000000,  // 1808  f14 = logic
    56'h441e0000000000,  // 1809  f15 = logic
    56'h48000000000000,  // 1810  index = start_index
    56'h5400000000000b,  // 1811  nonce = store r0  +11
    56'h5400000000030b,  // 1812  nonce_share = store r0  +11
    56'h54000000000600,  // 1813  chunk_length = store r0
    56'h5400000000064c,  // 1814  chunk0 = store r0  +12
    56'h00000000000000,  // 1815  nop
    56'h5400000000098c,  // 1816  chunk0 = store r0, 13  +12
    56'h540000000043c0,  // 1817  tested_entropy = store r0
    56'h54000000000ccc,  // 1818  chunk0 = store r0, 26  +12
    56'h00000000000000,  // 1819  nop
    56'h5400000000100c,  // 1820  chunk0 = store r0, 39  +12
    56'h00000000000000,  // 1821  nop
    56'h5400000000134b,  // 1822  chunk0 = store r0, 52  +11
    56'h540000000025cb,  // 1823  result0 = store r0  +11
    56'h540000000028cb,  // 1824  result1 = store r0  +11
    56'h54000000002bc6,  // 1825  factor = store r0  +6
    56'h54000000002d8c,  // 1826  blinded = store r0  +12
    56'h54000000004a00,  // 1827  verdict = store r0
    56'h540000000030c5,  // 1828  blinded = store r0, 13  +5
    56'h5400000000324c,  // 1829  witness = store r0  +12
    56'h54000000004f00,  // 1830  usable = store r0
    56'h5400000000358c,  // 1831  witness = store r0, 13  +12
    56'h00000000000000,  // 1832  nop
    56'h540000000038c7,  // 1833  witness = store r0, 26  +7
    56'h54000000003acc,  // 1834  whole_digest = store r0  +12
    56'h54000000005bc0,  // 1835  separators = store r0
    56'h54000000003e02,  // 1836  whole_digest = store r0, 13  +2
    56'h54000000003ecb,  // 1837  curve_value = store r0  +11
    56'h540000000041c7,  // 1838  curve_digest = store r0  +7
    56'h5400000000440b,  // 1839  model_factor = store r0  +11
    56'h5400000000470b,  // 1840  bound = store r0  +11
    56'h54000000004a4c,  // 1841  blinded_key = store r0  +12
    56'h00000000000000,  // 1842  nop
    56'h54000000004d85,  // 1843  blinded_key = store r0, 13  +5
    56'h54000000004f4c,  // 1844  bits0 = store r0  +12
    56'h5400000000528c,  // 1845  bits1 = store r0  +12
    56'h540000000055cb,  // 1846  candidate_bytes0 = store r0  +11
    56'h540000000058cb,  // 1847  reduced_digest = store r0  +11
    56'h54000000005c0b,  // 1848  digest_integer = store r0  +11
    56'h54000000005f0b,  // 1849  drawn_key = store r0  +11
    56'h5400000000620b,  // 1850  first_result0 = store r0  +11
    56'h5400000000650b,  // 1851  first_result1 = store r0  +11
    56'h5400000000680b,  // 1852  model_x = store r0  +11
    56'h54000000006b0b,  // 1853  model_y = store r0  +11
    56'h54000000006e0b,  // 1854  model_a = store r0  +11
    56'h5400000000710b   // 1855  model_four_b = store r0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h54000000007407,  // 1856  noise = store r0  +7
    56'h5400000000760c,  // 1857  hedge = store r0  +12
    56'h50000000000000,  // 1858  loaded = load nonce
    56'h54000000007942,  // 1859  hedge = store r0, 13  +2
    56'h54000000007a0b,  // 1860  nonce_x = store r0  +11
    56'h54000000007d0b,  // 1861  whole_key = store r0  +11
    56'h5400000000800c,  // 1862  mac_key = store r0  +12
    56'h2c000000000000,  // 1863  set_modulus r0, r0
    56'h54000000008342,  // 1864  mac_key = store r0, 13  +2
    56'h5400000000840c,  // 1865  mac_value = store r0  +12
    56'h00000000000000,  // 1866  nop
    56'h54000000008742,  // 1867  mac_value = store r0, 13  +2
    56'h5400000000880b,  // 1868  candidate = store r0  +11
    56'h54000000008b0b,  // 1869  candidate_bytes1 = store r0  +11
    56'h54000000008e0b,  // 1870  derived_nonce = store r0  +11
    56'h5400000000910b,  // 1871  derived_nonce_share = store r0  +11
    56'h5400000000940c,  // 1872  mac_inner = store r0  +12
    56'h00000000000000,  // 1873  nop
    56'h54000000009742,  // 1874  mac_inner = store r0, 13  +2
    56'h00000000000001,  // 1875  nop  +1
    56'h30000000000000,  // 1876  divider = divide r0, r0
    56'h04020000000000,  // 1877  r1 = quotient divider
    56'h20020000000000,  // 1878  r1 = multiply r0, r0
    56'h2802000000000c,  // 1879  r1 = square r0  +12
    56'h0982000000000f,  // 1880  r1 = move #0  +15
    56'h58020000001000,  // 1881  c1 = count 64
    56'h78000c00000002,  // 1882  sha2_begin c1  +2
    56'h780004a0000002,  // 1883  sha2_finish  +2
    56'h70000000000001,  // 1884  return  +1
    // _selected_reaches_n
    56'h5000000002200b,  // 1885  loaded = load n  +11
    56'h00000000000000,  // 1886  nop
    56'h0a800000000001,  // 1887  r0 = move loaded  +1
    56'h5400000000470b,  // 1888  bound = store r0  +11
    56'h00000000000001,  // 1889  nop  +1
    56'h5000000002200b,  // 1890  loaded = load n  +11
    56'h00000000000000,  // 1891  nop
    56'h0a800000000000,  // 1892  r0 = move loaded
    56'h5000000000470b,  // 1893  loaded = load bound  +11
    56'h00000000000000,  // 1894  nop
    56'h16800000000001,  // 1895  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1896  f2 = test_zero r0  +2
    56'h44041040000300,  // 1897  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1898  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1899  report f2, 15
    56'h58040000000d00,  // 1900  c2 = count 52
    56'h78001380011c02,  // 1901  bound = compare_shares c2  +2
    56'h40040000094002,  // 1902  f2 = test_bit verdict  +2
    56'h44041040000300,  // 1903  f2 = logic f2, f2, 12
    56'h70001800000001,  // 1904  return  +1
    // _is_on_curve
    56'h6c00180001f841,  // 1905  call _modulo_p  +1
    56'h080000a0000000,  // 1906  r0 = move r5
    56'h5000000002000b,  // 1907  loaded = load p  +11
    56'h00000000000000,  // 1908  nop
    56'h0a820000000000,  // 1909  r1 = move loaded
    56'h5000000000164b,  // 1910  loaded = load operand0  +11
    56'h00000000000000,  // 1911  nop
    56'h0a840000000000,  // 1912  r2 = move loaded
    56'h5000000000194b,  // 1913  loaded = load operand1  +11
    56'h20081000000000,  // 1914  r4 = multiply r2, r0
    56'h0a840000000000,  // 1915  r2 = move loaded
    56'h14061020000000,  // 1916  r3 = subtract r2, r1
    56'h200a1000000000,  // 1917  r5 = multiply r2, r0
    56'h5000000002400b,  // 1918  loaded = load a  +11
    56'h280a2080000000   // 1919  r5 = square r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h0a8a0000000000,  // 1920  r5 = move loaded
    56'h280c28a0000000,  // 1921  r6 = square r5
    56'h20062800000000,  // 1922  r3 = multiply r5, r0
    56'h5000000002480b,  // 1923  loaded = load b  +11
    56'h34080060000000,  // 1924  f4 = test_negative r3
    56'h0a860000000000,  // 1925  r3 = move loaded
    56'h18002860000000,  // 1926  r0 = add_modular r5, r3
    56'h20001800000000,  // 1927  r0 = multiply r3, r0
    56'h20020080000000,  // 1928  r1 = multiply r0, r4
    56'h14001020000001,  // 1929  r0 = subtract r2, r1  +1
    56'h3404000000000a,  // 1930  f2 = test_negative r0  +10
    56'h18000800000001,  // 1931  r0 = add_modular r1, r0  +1
    56'h1c0000c0000001,  // 1932  r0 = subtract_modular r0, r6  +1
    56'h38060000000002,  // 1933  f3 = test_zero r0  +2
    56'h44061880000200,  // 1934  f3 = logic f3, f4, 8
    56'h44041840000200,  // 1935  f2 = logic f3, f2, 8
    56'h70002000000001,  // 1936  return  +1
    // _has_order_n
    56'h6c00180001f841,  // 1937  call _modulo_p  +1
    56'h080000a0000000,  // 1938  r0 = move r5
    56'h5000000002000b,  // 1939  loaded = load p  +11
    56'h5000000000164b,  // 1940  loaded = load operand0  +11
    56'h00000000000000,  // 1941  nop
    56'h0a820000000000,  // 1942  r1 = move loaded
    56'h5000000000194b,  // 1943  loaded = load operand1  +11
    56'h20080800000000,  // 1944  r4 = multiply r1, r0
    56'h0a820000000001,  // 1945  r1 = move loaded  +1
    56'h200c0800000000,  // 1946  r6 = multiply r1, r0
    56'h5000000002400b,  // 1947  loaded = load a  +11
    56'h00000000000000,  // 1948  nop
    56'h0a820000000001,  // 1949  r1 = move loaded  +1
    56'h200e0800000000,  // 1950  r7 = multiply r1, r0
    56'h5000000002480b,  // 1951  loaded = load b  +11
    56'h5000000002200b,  // 1952  loaded = load n  +11
    56'h00000000000000,  // 1953  nop
    56'h0a800000000000,  // 1954  r0 = move loaded
    56'h50000000023800,  // 1955  loaded = load n_top_bit
    56'h54000000004f4c,  // 1956  bits0 = store r0  +12
    56'h0a800000000001,  // 1957  r0 = move loaded  +1
    56'h15860000000401,  // 1958  r3 = subtract r0, #2  +1
    56'h6c001800030dc1,  // 1959  call _ladder  +1
    56'h08000100000000,  // 1960  r0 = move r8
    56'h08020140000000,  // 1961  r1 = move r10
    56'h08040160000000,  // 1962  r2 = move r11
    56'h1c000120000000,  // 1963  r0 = subtract_modular r0, r9
    56'h20001000000000,  // 1964  r0 = multiply r2, r0
    56'h3804000000000c,  // 1965  f2 = test_zero r0  +12
    56'h1c000800000001,  // 1966  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 1967  f3 = test_zero r0  +2
    56'h440618600000c0,  // 1968  f3 = logic f3, f3, 3
    56'h44041060000200,  // 1969  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1970  f2 = logic f2, f2, 12
    56'h70002000000001,  // 1971  return  +1
    // multiple_of_n
    56'h50000000022004,  // 1972  loaded = load n  +4
    56'h09800000000000,  // 1973  r0 = move #0
    56'h0a820000000000,  // 1974  r1 = move loaded
    56'h50000000022144,  // 1975  loaded = load n, 5  +4
    56'h098400000002c0,  // 1976  r2 = move constant[11]
    56'h0a860000000000,  // 1977  r3 = move loaded
    56'h50000000022281,  // 1978  loaded = load n, 10  +1
    56'h00000000000000,  // 1979  nop
    56'h0a880000000000,  // 1980  r4 = move loaded
    56'h50000000002bc4,  // 1981  loaded = load factor  +4
    56'h00000000000000,  // 1982  nop
    56'h0a8a0000000000   // 1983  r5 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h50000000002d01,  // 1984  loaded = load factor, 5  +1
    56'h00000000000000,  // 1985  nop
    56'h0a8c0000000001,  // 1986  r6 = move loaded  +1
    56'h2c001040000000,  // 1987  set_modulus r2, r2
    56'h200208a0000000,  // 1988  r1 = multiply r1, r5
    56'h200008c0000001,  // 1989  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1990  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1991  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 1992  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 1993  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 1994  blinded = store r1  +10
    56'h00000000000001,  // 1995  nop  +1
    56'h50000000002ec5,  // 1996  loaded = load blinded, 5  +5
    56'h200220c0000000,  // 1997  r1 = multiply r4, r6
    56'h0a820000000001,  // 1998  r1 = move loaded  +1
    56'h18000800000001,  // 1999  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2000  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 2001  blinded = store r0, 5  +10
    56'h00000000000001,  // 2002  nop  +1
    56'h50000000003005,  // 2003  loaded = load blinded, 10  +5
    56'h00000000000000,  // 2004  nop
    56'h0a800000000001,  // 2005  r0 = move loaded  +1
    56'h18000060000001,  // 2006  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2007  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 2008  blinded = store r0, 10  +7
    56'h00000000000001,  // 2009  nop  +1
    56'h50000000003142,  // 2010  loaded = load blinded, 15  +2
    56'h00000000000000,  // 2011  nop
    56'h0a800000000001,  // 2012  r0 = move loaded  +1
    56'h18000020000001,  // 2013  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 2014  blinded = store r0, 15  +3
    56'h00000000000001,  // 2015  nop  +1
    56'h70001800000001,  // 2016  return  +1
    // _modulo_p
    56'h5000000002000b,  // 2017  loaded = load p  +11
    56'h00000000000000,  // 2018  nop
    56'h0a800000000000,  // 2019  r0 = move loaded
    56'h5000000002080b,  // 2020  loaded = load p_inverse  +11
    56'h00000000000000,  // 2021  nop
    56'h0a860000000001,  // 2022  r3 = move loaded  +1
    56'h2c000060000000,  // 2023  set_modulus r0, r3
    56'h5000000002100b,  // 2024  loaded = load p_r_squared  +11
    56'h00000000000000,  // 2025  nop
    56'h0a8a0000000000,  // 2026  r5 = move loaded
    56'h50000000021800,  // 2027  loaded = load p_top_bit
    56'h00000000000000,  // 2028  nop
    56'h0a800000000001,  // 2029  r0 = move loaded  +1
    56'h70001800000001,  // 2030  return  +1
    // _store
    56'h5000000002400b,  // 2031  loaded = load a  +11
    56'h00000000000000,  // 2032  nop
    56'h0a820000000001,  // 2033  r1 = move loaded  +1
    56'h20020860000000,  // 2034  r1 = multiply r1, r3
    56'h5000000002480b,  // 2035  loaded = load b  +11
    56'h00000000000000,  // 2036  nop
    56'h0a840000000001,  // 2037  r2 = move loaded  +1
    56'h20041060000000,  // 2038  r2 = multiply r2, r3
    56'h5000000000440b,  // 2039  loaded = load model_factor  +11
    56'h00000000000000,  // 2040  nop
    56'h0a840000000000,  // 2041  r2 = move loaded
    56'h18061040000000,  // 2042  r3 = add_modular r2, r2
    56'h28061040000000,  // 2043  r3 = square r2
    56'h1808186000000c,  // 2044  r4 = add_modular r3, r3  +12
    56'h20041840000000,  // 2045  r2 = multiply r3, r2
    56'h20063060000000,  // 2046  r3 = multiply r6, r3
    56'h2804186000000b   // 2047  r2 = square r3  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h20023840000000,  // 2048  r1 = multiply r7, r2
    56'h28041040000000,  // 2049  r2 = square r2
    56'h20040840000000,  // 2050  r2 = multiply r1, r2
    56'h5400006000680b,  // 2051  model_x = store r3  +11
    56'h20022040000000,  // 2052  r1 = multiply r4, r2
    56'h54000020006b0b,  // 2053  model_y = store r1  +11
    56'h54000040006e0b,  // 2054  model_a = store r2  +11
    56'h5400002000710b,  // 2055  model_four_b = store r1  +11
    56'h00000000000001,  // 2056  nop  +1
    56'h70001800000001,  // 2057  return  +1
    // _check
    56'h5000000000680b,  // 2058  loaded = load model_x  +11
    56'h00000000000000,  // 2059  nop
    56'h0a860000000000,  // 2060  r3 = move loaded
    56'h50000000006b0b,  // 2061  loaded = load model_y  +11
    56'h00000000000000,  // 2062  nop
    56'h0a880000000000,  // 2063  r4 = move loaded
    56'h50000000006e0b,  // 2064  loaded = load model_a  +11
    56'h00000000000000,  // 2065  nop
    56'h0a8a0000000000,  // 2066  r5 = move loaded
    56'h5000000000710b,  // 2067  loaded = load model_four_b  +11
    56'h00000000000000,  // 2068  nop
    56'h0a8c0000000000,  // 2069  r6 = move loaded
    56'h5000000002400b,  // 2070  loaded = load a  +11
    56'h00000000000000,  // 2071  nop
    56'h0a8e0000000001,  // 2072  r7 = move loaded  +1
    56'h200e3800000000,  // 2073  r7 = multiply r7, r0
    56'h5000000002480b,  // 2074  loaded = load b  +11
    56'h00000000000000,  // 2075  nop
    56'h0a900000000001,  // 2076  r8 = move loaded  +1
    56'h20004000000000,  // 2077  r0 = multiply r8, r0
    56'h5000000000440b,  // 2078  loaded = load model_factor  +11
    56'h00000000000000,  // 2079  nop
    56'h0a800000000000,  // 2080  r0 = move loaded
    56'h18100000000000,  // 2081  r8 = add_modular r0, r0
    56'h28120000000000,  // 2082  r9 = square r0
    56'h1810410000000c,  // 2083  r8 = add_modular r8, r8  +12
    56'h20004800000000,  // 2084  r0 = multiply r9, r0
    56'h20020920000000,  // 2085  r1 = multiply r1, r9
    56'h2800492000000b,  // 2086  r0 = square r9  +11
    56'h20001000000000,  // 2087  r0 = multiply r2, r0
    56'h28020000000000,  // 2088  r1 = square r0
    56'h20023800000000,  // 2089  r1 = multiply r7, r0
    56'h14001820000001,  // 2090  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 2091  f1 = test_zero r0  +2
    56'h44020820000300,  // 2092  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2093  f1 = logic f1, f1, 3  +5
    56'h2004402000000d,  // 2094  r2 = multiply r8, r1  +13
    56'h740000020003c0,  // 2095  report f1, 15
    56'h14002000000001,  // 2096  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2097  f1 = test_zero r0  +2
    56'h44020820000300,  // 2098  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2099  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2100  report f1, 15
    56'h14002820000001,  // 2101  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2102  f1 = test_zero r0  +2
    56'h44020820000300,  // 2103  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2104  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2105  report f1, 15
    56'h14003040000001,  // 2106  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2107  f1 = test_zero r0  +2
    56'h44020820000300,  // 2108  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2109  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2110  report f1, 15
    56'h70001800000001   // 2111  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    // _ladder
    56'h6c00180001f841,  // 2112  call _modulo_p  +1
    56'h080800a0000000,  // 2113  r4 = move r5
    56'h080a0000000000,  // 2114  r5 = move r0
    56'h5000000000680b,  // 2115  loaded = load model_x  +11
    56'h0b000000000000,  // 2116  r0 = move random
    56'h0a8c0000000000,  // 2117  r6 = move loaded
    56'h50000000006b0b,  // 2118  loaded = load model_y  +11
    56'h50000000006e0b,  // 2119  loaded = load model_a  +11
    56'h20000080000000,  // 2120  r0 = multiply r0, r4
    56'h0a8e0000000000,  // 2121  r7 = move loaded
    56'h5000000000710b,  // 2122  loaded = load model_four_b  +11
    56'h38020000000000,  // 2123  f1 = test_zero r0
    56'h0a900000000000,  // 2124  r8 = move loaded
    56'h400200000647c0,  // 2125  f1 = test_bit blinded, 607
    56'h08920082000001,  // 2126  r9 = move f1 ? r4 : r0  +1
    56'h20143120000000,  // 2127  r10 = multiply r6, r9
    56'h28024920000000,  // 2128  r1 = square r9
    56'h0980000000000b,  // 2129  r0 = move #0  +11
    56'h28045140000000,  // 2130  r2 = square r10
    56'h20065120000000,  // 2131  r3 = multiply r10, r9
    56'h20063820000000,  // 2132  r3 = multiply r7, r1
    56'h58040000009783,  // 2133  c2 = count 606  +3
    56'h20044020000007,  // 2134  r2 = multiply r8, r1  +7
    56'h18161860000000,  // 2135  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2136  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2137  r12 = add_modular r11, r11
    56'h28026180000001,  // 2138  r1 = square r12  +1
    56'h18061060000000,  // 2139  r3 = add_modular r2, r3
    56'h20041160000002,  // 2140  r2 = multiply r2, r11  +2
    56'h20026060000002,  // 2141  r1 = multiply r12, r3  +2
    56'h20041020000007,  // 2142  r2 = multiply r2, r1  +7
    56'h1c020840000001,  // 2143  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2144  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2145  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2146  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2147  r0 = move random
    56'h8000100005b040,  // 2148  choice = start_shuffle c2, blinded, 1
    56'h20000080000001,  // 2149  r0 = multiply r0, r4  +1
    56'h8800100005b00b,  // 2150  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2151  f1 = test_zero r0  +2
    56'h08800082000001,  // 2152  r0 = move f1 ? r4 : r0  +1
    56'h20046000400000,  // 2153  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2154  ~r3 = multiply r9, r0
    56'h20025000400000,  // 2155  ~r1 = multiply r10, r0
    56'h2000580040000d,  // 2156  ~r0 = multiply r11, r0  +13
    56'h201a1061800000,  // 2157  r13 = multiply ~r2, ~r3
    56'h281c1041800000,  // 2158  r14 = square ~r2
    56'h201e0061800000,  // 2159  r15 = multiply ~r0, ~r3
    56'h20201021800008,  // 2160  r16 = multiply ~r2, ~r1  +8
    56'h28000001800000,  // 2161  r0 = square ~r0
    56'h20020021800000,  // 2162  r1 = multiply ~r0, ~r1
    56'h200441a0000000,  // 2163  r2 = multiply r8, r13
    56'h200639a0000001,  // 2164  r3 = multiply r7, r13  +1
    56'h1c1e7a00000000,  // 2165  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2166  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2167  r16 = add_modular r16, r16  +3
    56'h200241c0000000,  // 2168  r1 = multiply r8, r14
    56'h20040041800000,  // 2169  r2 = multiply ~r0, ~r2
    56'h200439c0000002,  // 2170  r2 = multiply r7, r14  +2
    56'h18020860000001,  // 2171  r1 = add_modular r1, r3  +1
    56'h20048020000004,  // 2172  r2 = multiply r16, r1  +4
    56'h281279e0000000,  // 2173  r9 = square r15
    56'h200011a0000000,  // 2174  r0 = multiply r2, r13
    56'h200009c0000000   // 2175  r0 = multiply r1, r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h18061040000000,  // 2176  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2177  r13 = add_modular r0, r2
    56'h18001860000000,  // 2178  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2179  r0 = subtract_modular r0, r2
    56'h200401a0000004,  // 2180  r2 = multiply r0, r13  +4
    56'h20000860000000,  // 2181  r0 = multiply r1, r3
    56'h28040000000000,  // 2182  r2 = square r0
    56'h20003120000000,  // 2183  r0 = multiply r6, r9
    56'h18021000000005,  // 2184  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2185  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2186  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2187  r10 = subtract_modular r1, r0
    56'h600010200218c1,  // 2188  loop c2 to 2147  +1
    56'h8000000005b000,  // 2189  choice = start_shuffle blinded
    56'h0b000000000001,  // 2190  r0 = move random  +1
    56'h20000080000003,  // 2191  r0 = multiply r0, r4  +3
    56'h0b000000000001,  // 2192  r0 = move random  +1
    56'h20020080000007,  // 2193  r1 = multiply r0, r4  +7
    56'h38020000000002,  // 2194  f1 = test_zero r0  +2
    56'h08800082000001,  // 2195  r0 = move f1 ? r4 : r0  +1
    56'h20005800400000,  // 2196  ~r0 = multiply r11, r0
    56'h20025000400000,  // 2197  ~r1 = multiply r10, r0
    56'h20046000400000,  // 2198  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2199  ~r3 = multiply r9, r0
    56'h38020020000002,  // 2200  f1 = test_zero r1  +2
    56'h088c0882000009,  // 2201  r6 = move f1 ? r4 : r1  +9
    56'h200000c0800000,  // 2202  r0 = multiply ~r0, r6
    56'h200208c0800000,  // 2203  r1 = multiply ~r1, r6
    56'h200410c0800000,  // 2204  r2 = multiply ~r2, r6
    56'h200618c0800000,  // 2205  r3 = multiply ~r3, r6
    56'h5000000000680b,  // 2206  loaded = load model_x  +11
    56'h280e1040000000,  // 2207  r7 = square r2
    56'h0a8c0000000000,  // 2208  r6 = move loaded
    56'h50000000006b0b,  // 2209  loaded = load model_y  +11
    56'h20123040000000,  // 2210  r9 = multiply r6, r2
    56'h0a900000000000,  // 2211  r8 = move loaded
    56'h50000000006e0b,  // 2212  loaded = load model_a  +11
    56'h20161060000000,  // 2213  r11 = multiply r2, r3
    56'h0a940000000000,  // 2214  r10 = move loaded
    56'h5000000000710b,  // 2215  loaded = load model_four_b  +11
    56'h20185040000000,  // 2216  r12 = multiply r10, r2
    56'h0a940000000000,  // 2217  r10 = move loaded
    56'h5000000000440b,  // 2218  loaded = load model_factor  +11
    56'h201c50e0000000,  // 2219  r14 = multiply r10, r7
    56'h0a8e0000000000,  // 2220  r7 = move loaded
    56'h201a3000000000,  // 2221  r13 = multiply r6, r0
    56'h18144800000000,  // 2222  r10 = add_modular r9, r0
    56'h18120820000000,  // 2223  r9 = add_modular r1, r1
    56'h1c1a4800000000,  // 2224  r13 = subtract_modular r9, r0
    56'h181a4100000000,  // 2225  r13 = add_modular r8, r8
    56'h281469a0000000,  // 2226  r10 = square r13
    56'h181a69a0000005,  // 2227  r13 = add_modular r13, r13  +5
    56'h20126960000001,  // 2228  r9 = multiply r13, r11  +1
    56'h181661a0000000,  // 2229  r11 = add_modular r12, r13
    56'h38040160000000,  // 2230  f2 = test_zero r11
    56'h18165960000000,  // 2231  r11 = add_modular r11, r11
    56'h38020040000000,  // 2232  f1 = test_zero r2
    56'h20125940000000,  // 2233  r9 = multiply r11, r10
    56'h20124940000000,  // 2234  r9 = multiply r9, r10
    56'h38060060000002,  // 2235  f3 = test_zero r3  +2
    56'h44060860000384,  // 2236  f3 = logic f1, f3, 14  +4
    56'h20140120000000,  // 2237  r10 = multiply r0, r9
    56'h20161120000002,  // 2238  r11 = multiply r2, r9  +2
    56'h18147120000000   // 2239  r10 = add_modular r14, r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h44061060000180,  // 2240  f3 = logic f2, f3, 6
    56'h20185060000000,  // 2241  r12 = multiply r10, r3
    56'h440618600000c0,  // 2242  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2243  f3 = logic f3, f3, 12
    56'h440618600000ca,  // 2244  f3 = logic f3, f3, 3  +10
    56'h1c126120000001,  // 2245  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  // 2246  report f3, 15
    56'h088c50c4000000,  // 2247  r6 = move f2 ? r6 : r10
    56'h94100100000000,  // 2248  r8 = negate_modular r8
    56'h200c58e0000000,  // 2249  r6 = multiply r11, r7
    56'h088a4904000000,  // 2250  r5 = move f2 ? r8 : r9
    56'h5c0400a0005f40,  // 2251  c2 = count_from r5, 381
    56'h200e30e0000001,  // 2252  r7 = multiply r6, r7  +1
    56'h281038e0000008,  // 2253  r8 = square r7  +8
    56'h088c30e4000004,  // 2254  r6 = move f2 ? r7 : r6  +4
    56'h200c310000000d,  // 2255  r6 = multiply r6, r8  +13
    56'h300020c0000000,  // 2256  divider = divide r4, r6
    56'h00000000000004,  // 2257  nop  +4
    56'h60001060023441,  // 2258  loop c2 to 2257  +1
    56'h00000000000001,  // 2259  nop  +1
    56'h04080000000000,  // 2260  r4 = quotient divider
    56'h20081060000000,  // 2261  r4 = multiply r2, r3
    56'h28102080000000,  // 2262  r8 = square r4
    56'h5000000000680b,  // 2263  loaded = load model_x  +11
    56'h20100060000000,  // 2264  r8 = multiply r0, r3
    56'h201240c0000000,  // 2265  r9 = multiply r8, r6
    56'h0a8c0000000000,  // 2266  r6 = move loaded
    56'h50000000006b0b,  // 2267  loaded = load model_y  +11
    56'h50000000006e0b,  // 2268  loaded = load model_a  +11
    56'h20161020000000,  // 2269  r11 = multiply r2, r1
    56'h0a940000000000,  // 2270  r10 = move loaded
    56'h5000000000710b,  // 2271  loaded = load model_four_b  +11
    56'h20140020000000,  // 2272  r10 = multiply r0, r1
    56'h0a940000000000,  // 2273  r10 = move loaded
    56'h20165080000000,  // 2274  r11 = multiply r10, r4
    56'h20185080000000,  // 2275  r12 = multiply r10, r4
    56'h18104160000000,  // 2276  r8 = add_modular r8, r11
    56'h1c144160000000,  // 2277  r10 = subtract_modular r8, r11
    56'h18004100000000,  // 2278  r0 = add_modular r8, r8
    56'h38040000000004,  // 2279  f2 = test_zero r0  +4
    56'h28005140000003,  // 2280  r0 = square r10  +3
    56'h18085160000000,  // 2281  r4 = add_modular r10, r11
    56'h20006080000000,  // 2282  r0 = multiply r12, r4
    56'h20040080000000,  // 2283  r2 = multiply r0, r4
    56'h1c005160000000,  // 2284  r0 = subtract_modular r10, r11
    56'h38060040000002,  // 2285  f3 = test_zero r2  +2
    56'h44041060000200,  // 2286  f2 = logic f2, f3, 8
    56'h28020000000000,  // 2287  r1 = square r0
    56'h440410400000c1,  // 2288  f2 = logic f2, f2, 3  +1
    56'h200400c0000002,  // 2289  r2 = multiply r0, r6  +2
    56'h20006100000001,  // 2290  r0 = multiply r12, r8  +1
    56'h18001000000000,  // 2291  r0 = add_modular r2, r0
    56'h38060020000000,  // 2292  f3 = test_zero r1
    56'h38080060000002,  // 2293  f4 = test_zero r3  +2
    56'h44061880000203,  // 2294  f3 = logic f3, f4, 8  +3
    56'h1c001000000000,  // 2295  r0 = subtract_modular r2, r0
    56'h440618600000c0,  // 2296  f3 = logic f3, f3, 3
    56'h200400c000000d,  // 2297  r2 = multiply r0, r6  +13
    56'h18021020000001,  // 2298  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 2299  r0 = subtract_modular r1, r0  +1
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
    56'h08040120000000,  // 2308  r2 = move r9
    56'h44020800000300,  // 2309  f1 = logic f1, 12
    56'h70002000000001,  // 2310  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2311  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2312  r0 = move r0
    56'h08020020000000,  // 2313  r1 = move r1
    56'h08040040000001,  // 2314  r2 = move r2  +1
    56'h6c002000031ec1,  // 2315  call store_point  +1
    56'h440408200000c0,  // 2316  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2317  report f2, 1
    56'h74000002000280,  // 2318  report f1, 10
    56'h6c00180000de81,  // 2319  call scrub  +1
    56'h70002800000001,  // 2320  return  +1
    // _digest_misfits
    56'h098000000002c1,  // 2321  r0 = move constant[11]  +1
    56'h2c000000000000,  // 2322  set_modulus r0, r0
    56'h09800000000280,  // 2323  r0 = move #1
    56'h4004000004a800,  // 2324  f2 = test_bit operand5
    56'h09820000000300,  // 2325  r1 = move #256
    56'h4004000004a840,  // 2326  f2 = test_bit operand5, 1
    56'h08820024000000,  // 2327  r1 = move f2 ? r1 : r0
    56'h09820000000440,  // 2328  r1 = move #65536
    56'h200a0020000000,  // 2329  r5 = multiply r0, r1
    56'h08820024000000,  // 2330  r1 = move f2 ? r1 : r0
    56'h4004000004a880,  // 2331  f2 = test_bit operand5, 2
    56'h09840000000480,  // 2332  r2 = move constant[18]
    56'h4004000004a8c0,  // 2333  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2334  r2 = move f2 ? r2 : r0
    56'h098600000004c0,  // 2335  r3 = move constant[19]
    56'h4004000004a900,  // 2336  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2337  r3 = move f2 ? r3 : r0
    56'h09880000000500,  // 2338  r4 = move constant[20]
    56'h4004000004a940,  // 2339  f2 = test_bit operand5, 5
    56'h08880084000001,  // 2340  r4 = move f2 ? r4 : r0  +1
    56'h09820000000540,  // 2341  r1 = move constant[21]
    56'h200a2820000000,  // 2342  r5 = multiply r5, r1
    56'h08800024000000,  // 2343  r0 = move f2 ? r1 : r0
    56'h50000000002540,  // 2344  loaded = load operand5
    56'h09820000000241,  // 2345  r1 = move #48  +1
    56'h16820800000008,  // 2346  r1 = subtract r1, loaded  +8
    56'h20022840000000,  // 2347  r1 = multiply r5, r2
    56'h34040020000000,  // 2348  f2 = test_negative r1
    56'h5000000000224b,  // 2349  loaded = load operand4  +11
    56'h20040860000000,  // 2350  r2 = multiply r1, r3
    56'h0a82000000000c,  // 2351  r1 = move loaded  +12
    56'h2004108000000d,  // 2352  r2 = multiply r2, r4  +13
    56'h2000100000000d,  // 2353  r0 = multiply r2, r0  +13
    56'h14000800000001,  // 2354  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2355  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2356  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2357  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2358  return  +1
    // _draw_nonce
    56'h58020000000800,  // 2359  c1 = count 32
    56'h78000a0001d002,  // 2360  noise = entropy c1  +2
    56'h58020000000c00,  // 2361  c1 = count 48
    56'h78000b00026002,  // 2362  key = refresh c1  +2
    56'h58020000001000,  // 2363  c1 = count 64
    56'h78000c00000002,  // 2364  sha2_begin c1  +2
    56'h58020000000800,  // 2365  c1 = count 32
    56'h78000c2001d002,  // 2366  sha2_absorb c1, noise  +2
    56'h58020000000c00   // 2367  c1 = count 48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h78000c20026002,  // 2368  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2369  c1 = count 64
    56'h78000ca001d802,  // 2370  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2371  c1 = count 64
    56'h78000c00000002,  // 2372  sha2_begin c1  +2
    56'h58020000001000,  // 2373  c1 = count 64
    56'h78000c2001d802,  // 2374  sha2_absorb c1, hedge  +2
    56'h58020000000c00,  // 2375  c1 = count 48
    56'h78000c20026c02,  // 2376  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2377  c1 = count 4
    56'h78000c20009502,  // 2378  sha2_absorb c1, operand5  +2
    56'h58020000000c00,  // 2379  c1 = count 48
    56'h78000c20008902,  // 2380  sha2_absorb c1, operand4  +2
    56'h5000000002200b,  // 2381  loaded = load n  +11
    56'h00000000000000,  // 2382  nop
    56'h0a800000000001,  // 2383  r0 = move loaded  +1
    56'h54000000003ecb,  // 2384  curve_value = store r0  +11
    56'h00000000000001,  // 2385  nop  +1
    56'h5000000002200b,  // 2386  loaded = load n  +11
    56'h00000000000000,  // 2387  nop
    56'h0a800000000000,  // 2388  r0 = move loaded
    56'h50000000003ecb,  // 2389  loaded = load curve_value  +11
    56'h00000000000000,  // 2390  nop
    56'h16800000000001,  // 2391  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2392  f1 = test_zero r0  +2
    56'h44020820000300,  // 2393  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2394  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2395  report f1, 15
    56'h58020000000c00,  // 2396  c1 = count 48
    56'h78000c2000fb02,  // 2397  sha2_absorb c1, curve_value  +2
    56'h5000000002500b,  // 2398  loaded = load gx  +11
    56'h00000000000000,  // 2399  nop
    56'h0a800000000001,  // 2400  r0 = move loaded  +1
    56'h54000000003ecb,  // 2401  curve_value = store r0  +11
    56'h00000000000001,  // 2402  nop  +1
    56'h5000000002500b,  // 2403  loaded = load gx  +11
    56'h00000000000000,  // 2404  nop
    56'h0a800000000000,  // 2405  r0 = move loaded
    56'h50000000003ecb,  // 2406  loaded = load curve_value  +11
    56'h00000000000000,  // 2407  nop
    56'h16800000000001,  // 2408  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2409  f1 = test_zero r0  +2
    56'h44020820000300,  // 2410  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2411  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2412  report f1, 15
    56'h58020000000c00,  // 2413  c1 = count 48
    56'h78000c2000fb02,  // 2414  sha2_absorb c1, curve_value  +2
    56'h58020000001000,  // 2415  c1 = count 64
    56'h78000ca001d802,  // 2416  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2417  c1 = count 64
    56'h78000c00000002,  // 2418  sha2_begin c1  +2
    56'h58020000001000,  // 2419  c1 = count 64
    56'h78000c2001d802,  // 2420  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2421  c1 = count 64
    56'h78000ca000b602,  // 2422  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2423  c1 = count 64
    56'h78000c00000002,  // 2424  sha2_begin c1  +2
    56'h58020000001000,  // 2425  c1 = count 64
    56'h78000c2001d802,  // 2426  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2427  c1 = count 64
    56'h78000c2001d802,  // 2428  sha2_absorb c1, hedge  +2
    56'h58020000000300,  // 2429  c1 = count 12
    56'h78000ca000c602,  // 2430  blinded = sha2_finish c1, 64  +2
    56'h58020000001000   // 2431  c1 = count 64
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h78000c00000002,  // 2432  sha2_begin c1  +2
    56'h780004a0000002,  // 2433  sha2_finish  +2
    56'h6c00180000de81,  // 2434  call scrub  +1
    56'h70000800000001,  // 2435  return  +1
    // multiple_of_n
    56'h50000000022004,  // 2436  loaded = load n  +4
    56'h09800000000000,  // 2437  r0 = move #0
    56'h0a820000000000,  // 2438  r1 = move loaded
    56'h50000000022144,  // 2439  loaded = load n, 5  +4
    56'h098400000002c0,  // 2440  r2 = move constant[11]
    56'h0a860000000000,  // 2441  r3 = move loaded
    56'h50000000022281,  // 2442  loaded = load n, 10  +1
    56'h00000000000000,  // 2443  nop
    56'h0a880000000000,  // 2444  r4 = move loaded
    56'h50000000002bc4,  // 2445  loaded = load factor  +4
    56'h00000000000000,  // 2446  nop
    56'h0a8a0000000000,  // 2447  r5 = move loaded
    56'h50000000002d01,  // 2448  loaded = load factor, 5  +1
    56'h00000000000000,  // 2449  nop
    56'h0a8c0000000001,  // 2450  r6 = move loaded  +1
    56'h2c001040000000,  // 2451  set_modulus r2, r2
    56'h200208a0000000,  // 2452  r1 = multiply r1, r5
    56'h200008c0000001,  // 2453  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2454  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2455  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 2456  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 2457  r1 = add_modular r0, r1  +1
    56'h54000020004a4a,  // 2458  blinded_key = store r1  +10
    56'h00000000000001,  // 2459  nop  +1
    56'h50000000004b85,  // 2460  loaded = load blinded_key, 5  +5
    56'h200220c0000000,  // 2461  r1 = multiply r4, r6
    56'h0a820000000001,  // 2462  r1 = move loaded  +1
    56'h18000800000001,  // 2463  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2464  r0 = add_modular r0, r2  +1
    56'h54000000004b8a,  // 2465  blinded_key = store r0, 5  +10
    56'h00000000000001,  // 2466  nop  +1
    56'h50000000004cc5,  // 2467  loaded = load blinded_key, 10  +5
    56'h00000000000000,  // 2468  nop
    56'h0a800000000001,  // 2469  r0 = move loaded  +1
    56'h18000060000001,  // 2470  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2471  r0 = add_modular r0, r5  +1
    56'h54000000004cc7,  // 2472  blinded_key = store r0, 10  +7
    56'h00000000000001,  // 2473  nop  +1
    56'h50000000004e02,  // 2474  loaded = load blinded_key, 15  +2
    56'h00000000000000,  // 2475  nop
    56'h0a800000000001,  // 2476  r0 = move loaded  +1
    56'h18000020000001,  // 2477  r0 = add_modular r0, r1  +1
    56'h54000000004e03,  // 2478  blinded_key = store r0, 15  +3
    56'h00000000000001,  // 2479  nop  +1
    56'h70001000000001,  // 2480  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 2481  r0 = move r0
    56'h08020020000000,  // 2482  r1 = move r1
    56'h08040040000001,  // 2483  r2 = move r2  +1
    56'h6c002000031ec1,  // 2484  call store_point  +1
    56'h500000000025cb,  // 2485  loaded = load result0  +11
    56'h00000000000000,  // 2486  nop
    56'h0a800000000001,  // 2487  r0 = move loaded  +1
    56'h54000000007a0b,  // 2488  nonce_x = store r0  +11
    56'h00000000000001,  // 2489  nop  +1
    56'h500000000025cb,  // 2490  loaded = load result0  +11
    56'h00000000000000,  // 2491  nop
    56'h0a800000000000,  // 2492  r0 = move loaded
    56'h50000000007a0b,  // 2493  loaded = load nonce_x  +11
    56'h00000000000000,  // 2494  nop
    56'h16800000000001   // 2495  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h38020000000002,  // 2496  f1 = test_zero r0  +2
    56'h44020820000300,  // 2497  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2498  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2499  report f1, 15
    56'h6c001800032fc1,  // 2500  call _respond  +1
    56'h500000000025cb,  // 2501  loaded = load result0  +11
    56'h00000000000000,  // 2502  nop
    56'h0a800000000001,  // 2503  r0 = move loaded  +1
    56'h5400000000324b,  // 2504  witness = store r0  +11
    56'h500000000028cb,  // 2505  loaded = load result1  +11
    56'h00000000000000,  // 2506  nop
    56'h0a800000000001,  // 2507  r0 = move loaded  +1
    56'h5400000000354b,  // 2508  witness = store r0, 12  +11
    56'h00000000000001,  // 2509  nop  +1
    56'h6c001800032fc1,  // 2510  call _respond  +1
    56'h500000000025cb,  // 2511  loaded = load result0  +11
    56'h00000000000000,  // 2512  nop
    56'h0a800000000000,  // 2513  r0 = move loaded
    56'h5000000000324b,  // 2514  loaded = load witness  +11
    56'h00000000000000,  // 2515  nop
    56'h16800000000001,  // 2516  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2517  f1 = test_zero r0  +2
    56'h44020820000300,  // 2518  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2519  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2520  report f1, 15
    56'h500000000028cb,  // 2521  loaded = load result1  +11
    56'h00000000000000,  // 2522  nop
    56'h0a800000000000,  // 2523  r0 = move loaded
    56'h5000000000354b,  // 2524  loaded = load witness, 12  +11
    56'h00000000000000,  // 2525  nop
    56'h16800000000001,  // 2526  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2527  f1 = test_zero r0  +2
    56'h44020820000300,  // 2528  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2529  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2530  report f1, 15
    56'h500000000025cb,  // 2531  loaded = load result0  +11
    56'h09800000000000,  // 2532  r0 = move #0
    56'h0a820000000000,  // 2533  r1 = move loaded
    56'h09820000000280,  // 2534  r1 = move #1
    56'h38020020000000,  // 2535  f1 = test_zero r1
    56'h500000000028cb,  // 2536  loaded = load result1  +11
    56'h00000000000000,  // 2537  nop
    56'h0a840000000001,  // 2538  r2 = move loaded  +1
    56'h38040040000002,  // 2539  f2 = test_zero r2  +2
    56'h44020840000380,  // 2540  f1 = logic f1, f2, 14
    56'h54800802004f00,  // 2541  usable = store f1 ? r0 : r1
    56'h00000000000001,  // 2542  nop  +1
    56'h500000000025cb,  // 2543  loaded = load result0  +11
    56'h09800000000000,  // 2544  r0 = move #0
    56'h0a820000000000,  // 2545  r1 = move loaded
    56'h09820000000280,  // 2546  r1 = move #1
    56'h38020020000000,  // 2547  f1 = test_zero r1
    56'h500000000028cb,  // 2548  loaded = load result1  +11
    56'h00000000000000,  // 2549  nop
    56'h0a840000000000,  // 2550  r2 = move loaded
    56'h50000000004f00,  // 2551  loaded = load usable
    56'h38040040000002,  // 2552  f2 = test_zero r2  +2
    56'h44020840000380,  // 2553  f1 = logic f1, f2, 14
    56'h08800802000001,  // 2554  r0 = move f1 ? r0 : r1  +1
    56'h16800000000001,  // 2555  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2556  f1 = test_zero r0  +2
    56'h44020820000300,  // 2557  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2558  f1 = logic f1, f1, 3
    56'h740000020003c0   // 2559  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h6c00180000de81,  // 2560  call scrub  +1
    56'h70001000000001,  // 2561  return  +1
    // _require_scalar
    56'h5000000002200b,  // 2562  loaded = load n  +11
    56'h38040020000000,  // 2563  f2 = test_zero r1
    56'h16820800000001,  // 2564  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2565  f2 = test_negative r1
    56'h440610400000c1,  // 2566  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2567  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2568  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2569  f2 = logic f2, f2, 3
    56'h68000004028341,  // 2570  skip to 2573 unless f2  +1
    56'h740000000001c0,  // 2571  report 7
    56'h7c000000000001,  // 2572  halt  +1
    56'h70000800000001,  // 2573  return  +1
    // modulo_n
    56'h5000000002200b,  // 2574  loaded = load n  +11
    56'h00000000000000,  // 2575  nop
    56'h0a820000000000,  // 2576  r1 = move loaded
    56'h5000000002280b,  // 2577  loaded = load n_inverse  +11
    56'h00000000000000,  // 2578  nop
    56'h0a840000000001,  // 2579  r2 = move loaded  +1
    56'h2c000840000000,  // 2580  set_modulus r1, r2
    56'h5000000002300b,  // 2581  loaded = load n_r_squared  +11
    56'h00000000000000,  // 2582  nop
    56'h0a820000000000,  // 2583  r1 = move loaded
    56'h50000000023800,  // 2584  loaded = load n_top_bit
    56'h00000000000000,  // 2585  nop
    56'h0a840000000001,  // 2586  r2 = move loaded  +1
    56'h70002000000001,  // 2587  return  +1
    // cut_digest
    56'h50000000002540,  // 2588  loaded = load operand5
    56'h09880000000000,  // 2589  r4 = move #0
    56'h0a860000000000,  // 2590  r3 = move loaded
    56'h09860000000280,  // 2591  r3 = move #1
    56'h10061860000000,  // 2592  r3 = add r3, r3
    56'h200a19c0000000,  // 2593  r5 = multiply r3, r14
    56'h10061860000000,  // 2594  r3 = add r3, r3
    56'h080c0080000000,  // 2595  r6 = move r4
    56'h10061860000001,  // 2596  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2597  r3 = subtract r3, r5  +1
    56'h15861800000401,  // 2598  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2599  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2600  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2601  r7 = move r5  +1
    56'h68000004028d81,  // 2602  skip to 2614 unless f2  +1
    56'h5c040060005fc0,  // 2603  c2 = count_from r3, 383
    56'h080600c0000000,  // 2604  r3 = move r6
    56'h081000e0000001,  // 2605  r8 = move r7  +1
    56'h40041000044800,  // 2606  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2607  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2608  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2609  r8 = add_modular r8, r8
    56'h18064940000000,  // 2610  r3 = add_modular r9, r10
    56'h60001020028b81,  // 2611  loop c2 to 2606  +1
    56'h080c0060000000,  // 2612  r6 = move r3
    56'h080e0100000001,  // 2613  r7 = move r8  +1
    56'h5000000000224b,  // 2614  loaded = load operand4  +11
    56'h080800e0000000,  // 2615  r4 = move r7
    56'h0a860000000001,  // 2616  r3 = move loaded  +1
    56'h200619c000000d,  // 2617  r3 = multiply r3, r14  +13
    56'h1c0618c0000001,  // 2618  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2619  return  +1
    // given_point
    56'h5000000002000b,  // 2620  loaded = load p  +11
    56'h00000000000000,  // 2621  nop
    56'h0a860000000000,  // 2622  r3 = move loaded
    56'h5000000000164b   // 2623  loaded = load operand0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h00000000000000,  // 2624  nop
    56'h0a880000000000,  // 2625  r4 = move loaded
    56'h5000000000194b,  // 2626  loaded = load operand1  +11
    56'h200c2180000000,  // 2627  r6 = multiply r4, r12
    56'h0a880000000000,  // 2628  r4 = move loaded
    56'h14162060000000,  // 2629  r11 = subtract r4, r3
    56'h200e2180000000,  // 2630  r7 = multiply r4, r12
    56'h5000000002400b,  // 2631  loaded = load a  +11
    56'h281230c0000000,  // 2632  r9 = square r6
    56'h0a900000000000,  // 2633  r8 = move loaded
    56'h281438e0000000,  // 2634  r10 = square r7
    56'h20104180000000,  // 2635  r8 = multiply r8, r12
    56'h5000000002480b,  // 2636  loaded = load b  +11
    56'h34080160000000,  // 2637  f4 = test_negative r11
    56'h0a920000000000,  // 2638  r9 = move loaded
    56'h18124900000000,  // 2639  r9 = add_modular r9, r8
    56'h20064980000000,  // 2640  r3 = multiply r9, r12
    56'h200848c0000000,  // 2641  r4 = multiply r9, r6
    56'h14062060000001,  // 2642  r3 = subtract r4, r3  +1
    56'h3404006000000a,  // 2643  f2 = test_negative r3  +10
    56'h18062060000001,  // 2644  r3 = add_modular r4, r3  +1
    56'h1c061940000001,  // 2645  r3 = subtract_modular r3, r10  +1
    56'h38060060000002,  // 2646  f3 = test_zero r3  +2
    56'h44061880000200,  // 2647  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2648  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2649  f2 = logic f2, f2, 3
    56'h68000004029741,  // 2650  skip to 2653 unless f2  +1
    56'h740000000001c0,  // 2651  report 7
    56'h7c000000000001,  // 2652  halt  +1
    56'h50000000026800,  // 2653  loaded = load checks_subgroup
    56'h00000000000000,  // 2654  nop
    56'h0a860000000001,  // 2655  r3 = move loaded  +1
    56'h38040060000002,  // 2656  f2 = test_zero r3  +2
    56'h440410400000c0,  // 2657  f2 = logic f2, f2, 3
    56'h68000004029f01,  // 2658  skip to 2684 unless f2  +1
    56'h5000000002200b,  // 2659  loaded = load n  +11
    56'h080800c0000000,  // 2660  r4 = move r6
    56'h0a860000000000,  // 2661  r3 = move loaded
    56'h50000000023800,  // 2662  loaded = load n_top_bit
    56'h54000060004f4c,  // 2663  bits0 = store r3  +12
    56'h0a860000000000,  // 2664  r3 = move loaded
    56'h080c00e0000000,  // 2665  r6 = move r7
    56'h15861800000400,  // 2666  r3 = subtract r3, #2
    56'h080e0100000001,  // 2667  r7 = move r8  +1
    56'h6c001800030dc1,  // 2668  call _ladder  +1
    56'h08060100000000,  // 2669  r3 = move r8
    56'h08080140000000,  // 2670  r4 = move r10
    56'h080c0160000000,  // 2671  r6 = move r11
    56'h1c061920000000,  // 2672  r3 = subtract_modular r3, r9
    56'h20063060000000,  // 2673  r3 = multiply r6, r3
    56'h3804006000000c,  // 2674  f2 = test_zero r3  +12
    56'h1c062060000001,  // 2675  r3 = subtract_modular r4, r3  +1
    56'h38060060000002,  // 2676  f3 = test_zero r3  +2
    56'h440618600000c0,  // 2677  f3 = logic f3, f3, 3
    56'h44041060000200,  // 2678  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2679  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2680  f2 = logic f2, f2, 3
    56'h68000004029f01,  // 2681  skip to 2684 unless f2  +1
    56'h740000000001c0,  // 2682  report 7
    56'h7c000000000001,  // 2683  halt  +1
    56'h70000800000001,  // 2684  return  +1
    // _recode_first
    56'h5000000002200b,  // 2685  loaded = load n  +11
    56'h00000000000000,  // 2686  nop
    56'h0a860000000001   // 2687  r3 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h2c001860000000,  // 2688  set_modulus r3, r3
    56'h940600c0000001,  // 2689  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2690  r4 = subtract r3, r6  +1
    56'h34080080000002,  // 2691  f4 = test_negative r4  +2
    56'h08863068000000,  // 2692  r3 = move f4 ? r3 : r6
    56'h5000000002600b,  // 2693  loaded = load n_shortfall  +11
    56'h15861800000280,  // 2694  r3 = subtract r3, #1
    56'h1e861800000000,  // 2695  r3 = subtract_modular r3, loaded
    56'h38060060000000,  // 2696  f3 = test_zero r3
    56'h10061860000001,  // 2697  r3 = add r3, r3  +1
    56'h54000060004f4c,  // 2698  bits0 = store r3  +12
    56'h00000000000001,  // 2699  nop  +1
    56'h70000800000001,  // 2700  return  +1
    // _recode_second
    56'h5000000002200b,  // 2701  loaded = load n  +11
    56'h00000000000000,  // 2702  nop
    56'h0a860000000001,  // 2703  r3 = move loaded  +1
    56'h2c001860000000,  // 2704  set_modulus r3, r3
    56'h940600c0000001,  // 2705  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2706  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2707  f3 = test_negative r4  +2
    56'h08863066000000,  // 2708  r3 = move f3 ? r3 : r6
    56'h5000000002600b,  // 2709  loaded = load n_shortfall  +11
    56'h15861800000280,  // 2710  r3 = subtract r3, #1
    56'h1e861800000000,  // 2711  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2712  f6 = test_zero r3
    56'h10061860000001,  // 2713  r3 = add r3, r3  +1
    56'h5400006000528c,  // 2714  bits1 = store r3  +12
    56'h00000000000001,  // 2715  nop  +1
    56'h70000800000001,  // 2716  return  +1
    // ladder_start
    56'h18005960000000,  // 2717  r0 = add_modular r11, r11
    56'h28065140000000,  // 2718  r3 = square r10
    56'h28000000000000,  // 2719  r0 = square r0
    56'h098c000000000b,  // 2720  r6 = move #0  +11
    56'h18081860000000,  // 2721  r4 = add_modular r3, r3
    56'h20005000000000,  // 2722  r0 = multiply r10, r0
    56'h18002060000000,  // 2723  r0 = add_modular r4, r3
    56'h28060000000000,  // 2724  r3 = square r0
    56'h18000120000001,  // 2725  r0 = add_modular r0, r9  +1
    56'h18080000000001,  // 2726  r4 = add_modular r0, r0  +1
    56'h280a000000000d,  // 2727  r5 = square r0  +13
    56'h1c0a2800000001,  // 2728  r5 = subtract_modular r5, r0  +1
    56'h1c0a2800000001,  // 2729  r5 = subtract_modular r5, r0  +1
    56'h1c002800000001,  // 2730  r0 = subtract_modular r5, r0  +1
    56'h280a0000000000,  // 2731  r5 = square r0
    56'h200e200000000d,  // 2732  r7 = multiply r4, r0  +13
    56'h70000800000001,  // 2733  return  +1
    // _ladder_end
    56'h200030e0000000,  // 2734  r0 = multiply r6, r7
    56'h380e0220000000,  // 2735  f7 = test_zero r17
    56'h180038a0000000,  // 2736  r0 = add_modular r7, r5
    56'h280630c0000000,  // 2737  r3 = square r6
    56'h18000000000000,  // 2738  r0 = add_modular r0, r0
    56'h18008a20000000,  // 2739  r0 = add_modular r17, r17
    56'h18080000000000,  // 2740  r4 = add_modular r0, r0
    56'h18060000000001,  // 2741  r3 = add_modular r0, r0  +1
    56'h200638a0000000,  // 2742  r3 = multiply r7, r5
    56'h18001800000002,  // 2743  r0 = add_modular r3, r0  +2
    56'h088a024e000000,  // 2744  r5 = move f7 ? r18 : r0
    56'h1c004800000001,  // 2745  r0 = subtract_modular r9, r0  +1
    56'h20083000000000,  // 2746  r4 = multiply r6, r0
    56'h1c061880000000,  // 2747  r3 = subtract_modular r3, r4
    56'h0888920e000000,  // 2748  r4 = move f7 ? r16 : r18
    56'h0886180e000000,  // 2749  r3 = move f7 ? r0 : r3
    56'h098c0000000000,  // 2750  r6 = move #0
    56'h20001880000001   // 2751  r0 = multiply r3, r4  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h18061860000006,  // 2752  r3 = add_modular r3, r3  +6
    56'h18061880000001,  // 2753  r3 = add_modular r3, r4  +1
    56'h0880006e000001,  // 2754  r0 = move f7 ? r3 : r0  +1
    56'h200000a0000000,  // 2755  r0 = multiply r0, r5
    56'h088000ca000001,  // 2756  r0 = move f5 ? r6 : r0  +1
    56'h28060000000001,  // 2757  r3 = square r0  +1
    56'h20084800000008,  // 2758  r4 = multiply r9, r0  +8
    56'h0880024a000001,  // 2759  r0 = move f5 ? r18 : r0  +1
    56'h18000000000000,  // 2760  r0 = add_modular r0, r0
    56'h28080000000000,  // 2761  r4 = square r0
    56'h200000e0000000,  // 2762  r0 = multiply r0, r7
    56'h2008206000000b,  // 2763  r4 = multiply r4, r3  +11
    56'h20000080000000,  // 2764  r0 = multiply r0, r4
    56'h200a006000000c,  // 2765  r5 = multiply r0, r3  +12
    56'h20069000000000,  // 2766  r3 = multiply r18, r0
    56'h2006880000000c,  // 2767  r3 = multiply r17, r0  +12
    56'h0886206a000000,  // 2768  r3 = move f5 ? r3 : r4
    56'h180818a0000000,  // 2769  r4 = add_modular r3, r5
    56'h940a0060000001,  // 2770  r5 = negate_modular r3  +1
    56'h088618a8000001,  // 2771  r3 = move f4 ? r5 : r3  +1
    56'h70000800000001,  // 2772  return  +1
    // law
    56'h5000000002400b,  // 2773  loaded = load a  +11
    56'h00000000000000,  // 2774  nop
    56'h0a800000000001,  // 2775  r0 = move loaded  +1
    56'h20000080000000,  // 2776  r0 = multiply r0, r4
    56'h5000000002480b,  // 2777  loaded = load b  +11
    56'h00000000000000,  // 2778  nop
    56'h0a860000000001,  // 2779  r3 = move loaded  +1
    56'h2006188000000d,  // 2780  r3 = multiply r3, r4  +13
    56'h18081860000001,  // 2781  r4 = add_modular r3, r3  +1
    56'h18062060000001,  // 2782  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 2783  return  +1
    // added
    56'h200020a0000000,  // 2784  r0 = multiply r4, r5
    56'h20063180000000,  // 2785  r3 = multiply r6, r12
    56'h200839e0000000,  // 2786  r4 = multiply r7, r15
    56'h180020e0000000,  // 2787  r0 = add_modular r4, r7
    56'h180629e0000000,  // 2788  r3 = add_modular r5, r15
    56'h180820c0000000,  // 2789  r4 = add_modular r4, r6
    56'h18002980000000,  // 2790  r0 = add_modular r5, r12
    56'h20080060000000,  // 2791  r4 = multiply r0, r3
    56'h180630e0000000,  // 2792  r3 = add_modular r6, r7
    56'h180a61e0000002,  // 2793  r5 = add_modular r12, r15  +2
    56'h20082000000000,  // 2794  r4 = multiply r4, r0
    56'h200818a0000001,  // 2795  r4 = multiply r3, r5  +1
    56'h180c0060000000,  // 2796  r6 = add_modular r0, r3
    56'h180a0080000000,  // 2797  r5 = add_modular r0, r4
    56'h180e1880000000,  // 2798  r7 = add_modular r3, r4
    56'h200c5080000000,  // 2799  r6 = multiply r10, r4
    56'h20005880000001,  // 2800  r0 = multiply r11, r4  +1
    56'h1c0820a0000000,  // 2801  r4 = subtract_modular r4, r5
    56'h180a0000000001,  // 2802  r5 = add_modular r0, r0  +1
    56'h200c5080000000,  // 2803  r6 = multiply r10, r4
    56'h200c5880000000,  // 2804  r6 = multiply r11, r4
    56'h1c0820c0000000,  // 2805  r4 = subtract_modular r4, r6
    56'h1c0a20e0000000,  // 2806  r5 = subtract_modular r4, r7
    56'h180e2800000003,  // 2807  r7 = add_modular r5, r0  +3
    56'h1c0c00c0000000,  // 2808  r6 = subtract_modular r0, r6
    56'h180c38c0000000,  // 2809  r6 = add_modular r7, r6
    56'h200050c0000002,  // 2810  r0 = multiply r10, r6  +2
    56'h200620c0000000,  // 2811  r3 = multiply r4, r6
    56'h180000c0000001,  // 2812  r0 = add_modular r0, r6  +1
    56'h1c001800000000,  // 2813  r0 = subtract_modular r3, r0
    56'h18061800000001,  // 2814  r3 = add_modular r3, r0  +1
    56'h20002860000000   // 2815  r0 = multiply r5, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h20062000000003,  // 2816  r3 = multiply r4, r0  +3
    56'h18003000000001,  // 2817  r0 = add_modular r6, r0  +1
    56'h20082800000006,  // 2818  r4 = multiply r5, r0  +6
    56'h18000060000006,  // 2819  r0 = add_modular r0, r3  +6
    56'h1c061880000001,  // 2820  r3 = subtract_modular r3, r4  +1
    56'h70000800000001,  // 2821  return  +1
    // begin_chosen
    56'h50000000002580,  // 2822  loaded = load operand6
    56'h00000000000000,  // 2823  nop
    56'h0a800000000001,  // 2824  r0 = move loaded  +1
    56'h15820000000580,  // 2825  r1 = subtract r0, #32
    56'h15820000000240,  // 2826  r1 = subtract r0, #48
    56'h38020020000000,  // 2827  f1 = test_zero r1
    56'h38040020000000,  // 2828  f2 = test_zero r1
    56'h158000000005c1,  // 2829  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2830  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2831  f2 = test_zero r0  +2
    56'h44020840000380,  // 2832  f1 = logic f1, f2, 14
    56'h50000000002580,  // 2833  loaded = load operand6
    56'h00000000000000,  // 2834  nop
    56'h0a800000000001,  // 2835  r0 = move loaded  +1
    56'h15820000000580,  // 2836  r1 = subtract r0, #32
    56'h15820000000240,  // 2837  r1 = subtract r0, #48
    56'h38040020000000,  // 2838  f2 = test_zero r1
    56'h38060020000000,  // 2839  f3 = test_zero r1
    56'h158000000005c1,  // 2840  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2841  f2 = logic f2, f3, 14
    56'h38060000000002,  // 2842  f3 = test_zero r0  +2
    56'h44041060000380,  // 2843  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2844  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2845  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2846  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2847  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2848  report f2, 15
    56'h440208200000c0,  // 2849  f1 = logic f1, f1, 3
    56'h6800000202c941,  // 2850  skip to 2853 unless f1  +1
    56'h74000000000200,  // 2851  report 8
    56'h7c000000000001,  // 2852  halt  +1
    56'h50000000002580,  // 2853  loaded = load operand6
    56'h00000000000000,  // 2854  nop
    56'h5e820000001002,  // 2855  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 2856  sha2_begin c1  +2
    56'h70000800000001,  // 2857  return  +1
    // shifted_right
    56'h15800000000280,  // 2858  r0 = subtract r0, #1
    56'h08060060000000,  // 2859  r3 = move r3
    56'h34020000000002,  // 2860  f1 = test_negative r0  +2
    56'h440208200000c0,  // 2861  f1 = logic f1, f1, 3
    56'h6800000202cf41,  // 2862  skip to 2877 unless f1  +1
    56'h098800000002c1,  // 2863  r4 = move constant[11]  +1
    56'h2c002080000000,  // 2864  set_modulus r4, r4
    56'h5c040000005fc0,  // 2865  c2 = count_from r0, 383
    56'h08000060000001,  // 2866  r0 = move r3  +1
    56'h00000000000000,  // 2867  nop
    56'h098a0000000000,  // 2868  r5 = move #0
    56'h3c020000000000,  // 2869  f1 = test_odd r0
    56'h09880000000281,  // 2870  r4 = move #1  +1
    56'h08882882000001,  // 2871  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 2872  r4 = subtract_modular r0, r4  +1
    56'h21802000000609,  // 2873  r0 = multiply r4, constant[24]  +9
    56'h6000102002ccc1,  // 2874  loop c2 to 2867  +1
    56'h00000000000001,  // 2875  nop  +1
    56'h08060000000001,  // 2876  r3 = move r0  +1
    56'h08080060000001,  // 2877  r4 = move r3  +1
    56'h70000800000001,  // 2878  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000001   // 2879  r0 = move #0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h54000000007d0b,  // 2880  whole_key = store r0  +11
    56'h00000000000001,  // 2881  nop  +1
    56'h50000000007d0b,  // 2882  loaded = load whole_key  +11
    56'h00000000000000,  // 2883  nop
    56'h0a800000000001,  // 2884  r0 = move loaded  +1
    56'h15800000000001,  // 2885  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2886  f1 = test_zero r0  +2
    56'h44020820000300,  // 2887  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2888  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2889  report f1, 15
    56'h58020000000c00,  // 2890  c1 = count 48
    56'h78000b4001f402,  // 2891  whole_key = add_shares c1  +2
    56'h09800000000000,  // 2892  r0 = move #0
    56'h09820000000000,  // 2893  r1 = move #0
    56'h5400000000800b,  // 2894  mac_key = store r0  +11
    56'h00000000000000,  // 2895  nop
    56'h54000020008303,  // 2896  mac_key = store r1, 12  +3
    56'h00000000000001,  // 2897  nop  +1
    56'h5000000000800b,  // 2898  loaded = load mac_key  +11
    56'h00000000000000,  // 2899  nop
    56'h0a800000000001,  // 2900  r0 = move loaded  +1
    56'h15800000000001,  // 2901  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2902  f1 = test_zero r0  +2
    56'h44020820000300,  // 2903  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2904  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2905  report f1, 15
    56'h50000000008303,  // 2906  loaded = load mac_key, 12  +3
    56'h00000000000000,  // 2907  nop
    56'h0a800000000001,  // 2908  r0 = move loaded  +1
    56'h15800000000001,  // 2909  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2910  f1 = test_zero r0  +2
    56'h44020820000300,  // 2911  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2912  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2913  report f1, 15
    56'h09800000000640,  // 2914  r0 = move constant[25]
    56'h09820000000680,  // 2915  r1 = move constant[26]
    56'h5400000000840b,  // 2916  mac_value = store r0  +11
    56'h00000000000000,  // 2917  nop
    56'h54000020008703,  // 2918  mac_value = store r1, 12  +3
    56'h00000000000001,  // 2919  nop  +1
    56'h5000000000840b,  // 2920  loaded = load mac_value  +11
    56'h00000000000000,  // 2921  nop
    56'h0a800000000001,  // 2922  r0 = move loaded  +1
    56'h15800000000641,  // 2923  r0 = subtract r0, constant[25]  +1
    56'h38020000000002,  // 2924  f1 = test_zero r0  +2
    56'h44020820000300,  // 2925  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2926  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2927  report f1, 15
    56'h50000000008703,  // 2928  loaded = load mac_value, 12  +3
    56'h00000000000000,  // 2929  nop
    56'h0a800000000001,  // 2930  r0 = move loaded  +1
    56'h15800000000681,  // 2931  r0 = subtract r0, constant[26]  +1
    56'h38020000000002,  // 2932  f1 = test_zero r0  +2
    56'h44020820000300,  // 2933  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2934  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2935  report f1, 15
    56'h6c000800033f41,  // 2936  call _begin_mac  +1
    56'h58020000000040,  // 2937  c1 = count 1
    56'h78000c20016f02,  // 2938  sha2_absorb c1, separators  +2
    56'h500000000055c0,  // 2939  loaded = load candidate_bytes0
    56'h00000000000000,  // 2940  nop
    56'h5e820000000c02,  // 2941  c1 = count_from loaded, 48  +2
    56'h78000c4001f402,  // 2942  sha2_absorb_integer c1, whole_key  +2
    56'h500000000055c0   // 2943  loaded = load candidate_bytes0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h00000000000000,  // 2944  nop
    56'h5e820000000c02,  // 2945  c1 = count_from loaded, 48  +2
    56'h78000c40016302,  // 2946  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800034101,  // 2947  call _update_key  +1
    56'h6c000800033f41,  // 2948  call _begin_mac  +1
    56'h58020000000040,  // 2949  c1 = count 1
    56'h78000c20016f42,  // 2950  sha2_absorb c1, separators, 1  +2
    56'h500000000055c0,  // 2951  loaded = load candidate_bytes0
    56'h00000000000000,  // 2952  nop
    56'h5e820000000c02,  // 2953  c1 = count_from loaded, 48  +2
    56'h78000c4001f402,  // 2954  sha2_absorb_integer c1, whole_key  +2
    56'h500000000055c0,  // 2955  loaded = load candidate_bytes0
    56'h00000000000000,  // 2956  nop
    56'h5e820000000c02,  // 2957  c1 = count_from loaded, 48  +2
    56'h78000c40016302,  // 2958  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800034101,  // 2959  call _update_key  +1
    56'h09800000000001,  // 2960  r0 = move #0  +1
    56'h54000000007d0b,  // 2961  whole_key = store r0  +11
    56'h00000000000001,  // 2962  nop  +1
    56'h6c00180000de81,  // 2963  call scrub  +1
    56'h70002000000001,  // 2964  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000001,  // 2965  r0 = move #0  +1
    56'h5400000000880b,  // 2966  candidate = store r0  +11
    56'h00000000000001,  // 2967  nop  +1
    56'h5000000000880b,  // 2968  loaded = load candidate  +11
    56'h00000000000000,  // 2969  nop
    56'h0a800000000001,  // 2970  r0 = move loaded  +1
    56'h15800000000001,  // 2971  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2972  f1 = test_zero r0  +2
    56'h44020820000300,  // 2973  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2974  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2975  report f1, 15
    56'h6c001000034401,  // 2976  call _update_value  +1
    56'h500000000055c0,  // 2977  loaded = load candidate_bytes0
    56'h00000000000000,  // 2978  nop
    56'h5e840000000c02,  // 2979  c2 = count_from loaded, 48  +2
    56'h780014c0022002,  // 2980  candidate = sha2_finish_integer c2  +2
    56'h50000000002580,  // 2981  loaded = load operand6
    56'h00000000000000,  // 2982  nop
    56'h0a800000000000,  // 2983  r0 = move loaded
    56'h500000000055cb,  // 2984  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2985  nop
    56'h16800000000001,  // 2986  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2987  f1 = test_negative r0  +2
    56'h50000000002580,  // 2988  loaded = load operand6
    56'h00000000000000,  // 2989  nop
    56'h0a800000000000,  // 2990  r0 = move loaded
    56'h500000000055cb,  // 2991  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2992  nop
    56'h16800000000001,  // 2993  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 2994  f2 = test_negative r0  +2
    56'h44040840000180,  // 2995  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2996  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2997  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2998  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2999  report f2, 15
    56'h6800000202f541,  // 3000  skip to 3029 unless f1  +1
    56'h098000000002c1,  // 3001  r0 = move constant[11]  +1
    56'h2c000000000000,  // 3002  set_modulus r0, r0
    56'h500000000055cb,  // 3003  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 3004  nop
    56'h0a800000000000,  // 3005  r0 = move loaded
    56'h50000000002580,  // 3006  loaded = load operand6
    56'h00000000000000   // 3007  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h1e800000000001,  // 3008  r0 = subtract_modular r0, loaded  +1
    56'h54000000008b0b,  // 3009  candidate_bytes1 = store r0  +11
    56'h00000000000001,  // 3010  nop  +1
    56'h500000000055cb,  // 3011  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 3012  nop
    56'h0a800000000000,  // 3013  r0 = move loaded
    56'h50000000002580,  // 3014  loaded = load operand6
    56'h00000000000000,  // 3015  nop
    56'h1e800000000000,  // 3016  r0 = subtract_modular r0, loaded
    56'h50000000008b0b,  // 3017  loaded = load candidate_bytes1  +11
    56'h00000000000000,  // 3018  nop
    56'h16800000000001,  // 3019  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3020  f1 = test_zero r0  +2
    56'h44020820000300,  // 3021  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3022  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3023  report f1, 15
    56'h6c001000034401,  // 3024  call _update_value  +1
    56'h50000000008b00,  // 3025  loaded = load candidate_bytes1
    56'h00000000000000,  // 3026  nop
    56'h5e840000000c02,  // 3027  c2 = count_from loaded, 48  +2
    56'h780014c0022002,  // 3028  candidate = sha2_finish_integer c2  +2
    56'h500000000055c0,  // 3029  loaded = load candidate_bytes0
    56'h00000000000000,  // 3030  nop
    56'h0a800000000000,  // 3031  r0 = move loaded
    56'h50000000023800,  // 3032  loaded = load n_top_bit
    56'h10000000000001,  // 3033  r0 = add r0, r0  +1
    56'h10000000000001,  // 3034  r0 = add r0, r0  +1
    56'h10000000000001,  // 3035  r0 = add r0, r0  +1
    56'h16800000000001,  // 3036  r0 = subtract r0, loaded  +1
    56'h15800000000280,  // 3037  r0 = subtract r0, #1
    56'h5000000000880b,  // 3038  loaded = load candidate  +11
    56'h00000000000000,  // 3039  nop
    56'h0a860000000001,  // 3040  r3 = move loaded  +1
    56'h6c00080002ca81,  // 3041  call shifted_right  +1
    56'h54000080008e0b,  // 3042  derived_nonce = store r4  +11
    56'h00000000000001,  // 3043  nop  +1
    56'h500000000055c0,  // 3044  loaded = load candidate_bytes0
    56'h00000000000000,  // 3045  nop
    56'h0a820000000000,  // 3046  r1 = move loaded
    56'h50000000023800,  // 3047  loaded = load n_top_bit
    56'h10020820000001,  // 3048  r1 = add r1, r1  +1
    56'h10020820000001,  // 3049  r1 = add r1, r1  +1
    56'h10020820000001,  // 3050  r1 = add r1, r1  +1
    56'h16820800000001,  // 3051  r1 = subtract r1, loaded  +1
    56'h15800800000280,  // 3052  r0 = subtract r1, #1
    56'h5000000000880b,  // 3053  loaded = load candidate  +11
    56'h00000000000000,  // 3054  nop
    56'h0a860000000001,  // 3055  r3 = move loaded  +1
    56'h6c00080002ca81,  // 3056  call shifted_right  +1
    56'h08000080000000,  // 3057  r0 = move r4
    56'h50000000008e0b,  // 3058  loaded = load derived_nonce  +11
    56'h00000000000000,  // 3059  nop
    56'h16800000000001,  // 3060  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3061  f1 = test_zero r0  +2
    56'h44020820000300,  // 3062  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3063  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3064  report f1, 15
    56'h58040000000c00,  // 3065  c2 = count 48
    56'h78001320023802,  // 3066  derived_nonce = split c2  +2
    56'h58040000001000,  // 3067  c2 = count 64
    56'h78001400000002,  // 3068  sha2_begin c2  +2
    56'h780004a0000002,  // 3069  sha2_finish  +2
    56'h6c00180000de81,  // 3070  call scrub  +1
    56'h70002000000001   // 3071  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    // multiple_of_n
    56'h50000000022004,  // 3072  loaded = load n  +4
    56'h09800000000000,  // 3073  r0 = move #0
    56'h0a820000000000,  // 3074  r1 = move loaded
    56'h50000000022144,  // 3075  loaded = load n, 5  +4
    56'h098400000002c0,  // 3076  r2 = move constant[11]
    56'h0a860000000000,  // 3077  r3 = move loaded
    56'h50000000022281,  // 3078  loaded = load n, 10  +1
    56'h00000000000000,  // 3079  nop
    56'h0a880000000000,  // 3080  r4 = move loaded
    56'h50000000002bc4,  // 3081  loaded = load factor  +4
    56'h00000000000000,  // 3082  nop
    56'h0a8a0000000000,  // 3083  r5 = move loaded
    56'h50000000002d01,  // 3084  loaded = load factor, 5  +1
    56'h00000000000000,  // 3085  nop
    56'h0a8c0000000001,  // 3086  r6 = move loaded  +1
    56'h2c001040000000,  // 3087  set_modulus r2, r2
    56'h200208a0000000,  // 3088  r1 = multiply r1, r5
    56'h200008c0000001,  // 3089  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 3090  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 3091  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 3092  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 3093  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 3094  blinded = store r1  +10
    56'h00000000000001,  // 3095  nop  +1
    56'h50000000002ec5,  // 3096  loaded = load blinded, 5  +5
    56'h200220c0000000,  // 3097  r1 = multiply r4, r6
    56'h0a820000000001,  // 3098  r1 = move loaded  +1
    56'h18000800000001,  // 3099  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 3100  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 3101  blinded = store r0, 5  +10
    56'h00000000000001,  // 3102  nop  +1
    56'h50000000003005,  // 3103  loaded = load blinded, 10  +5
    56'h00000000000000,  // 3104  nop
    56'h0a800000000001,  // 3105  r0 = move loaded  +1
    56'h18000060000001,  // 3106  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 3107  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 3108  blinded = store r0, 10  +7
    56'h00000000000001,  // 3109  nop  +1
    56'h50000000003142,  // 3110  loaded = load blinded, 15  +2
    56'h00000000000000,  // 3111  nop
    56'h0a800000000001,  // 3112  r0 = move loaded  +1
    56'h18000020000001,  // 3113  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 3114  blinded = store r0, 15  +3
    56'h00000000000001,  // 3115  nop  +1
    56'h70000800000001,  // 3116  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002580,  // 3117  loaded = load operand6
    56'h00000000000000,  // 3118  nop
    56'h5e840000001002,  // 3119  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3120  sha2_begin c2  +2
    56'h6c000800033f41,  // 3121  call _begin_mac  +1
    56'h58040000000040,  // 3122  c2 = count 1
    56'h78001420016f02,  // 3123  sha2_absorb c2, separators  +2
    56'h6c001800034101,  // 3124  call _update_key  +1
    56'h6c00180000de81,  // 3125  call scrub  +1
    56'h70002000000001,  // 3126  return  +1
    // _ladder
    56'h180c30c0000000,  // 3127  r6 = add_modular r6, r6
    56'h28102080000000,  // 3128  r8 = square r4
    56'h280c30c0000000,  // 3129  r6 = square r6
    56'h09920000000000,  // 3130  r9 = move #0
    56'h34040060000000,  // 3131  f2 = test_negative r3
    56'h08160120000001,  // 3132  r11 = move r9  +1
    56'h440410400000c7,  // 3133  f2 = logic f2, f2, 3  +7
    56'h18084100000000,  // 3134  r4 = add_modular r8, r8
    56'h200820c0000000   // 3135  r4 = multiply r4, r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h18082100000000,  // 3136  r4 = add_modular r4, r8
    56'h280c30c0000000,  // 3137  r6 = square r6
    56'h180820e0000001,  // 3138  r4 = add_modular r4, r7  +1
    56'h180e2080000001,  // 3139  r7 = add_modular r4, r4  +1
    56'h28102080000000,  // 3140  r8 = square r4
    56'h081c00e0000007,  // 3141  r14 = move r7  +7
    56'h081a00c0000004,  // 3142  r13 = move r6  +4
    56'h1c104080000001,  // 3143  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001,  // 3144  r8 = subtract_modular r8, r4  +1
    56'h1c084080000001,  // 3145  r4 = subtract_modular r8, r4  +1
    56'h28102080000000,  // 3146  r8 = square r4
    56'h20143880000000,  // 3147  r10 = multiply r7, r4
    56'h0818008000000c,  // 3148  r12 = move r4  +12
    56'h68000004031d81,  // 3149  skip to 3190 unless f2  +1
    56'h440400000003c0,  // 3150  f2 = logic 15
    56'h5c040060005fc0,  // 3151  c2 = count_from r3, 383
    56'h08060120000000,  // 3152  r3 = move r9
    56'h08080080000000,  // 3153  r4 = move r4
    56'h080c00c0000000,  // 3154  r6 = move r6
    56'h080e00e0000000,  // 3155  r7 = move r7
    56'h08100100000000,  // 3156  r8 = move r8
    56'h08120140000001,  // 3157  r9 = move r10  +1
    56'h4006100009e842,  // 3158  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3159  f4 = logic f3, f2, 6
    56'h08942068000003,  // 3160  r10 = move f4 ? r3 : r4  +3
    56'h089e1888000000,  // 3161  r15 = move f4 ? r4 : r3
    56'h181e3120000000,  // 3162  r15 = add_modular r6, r9
    56'h201e7900000000,  // 3163  r15 = multiply r15, r8
    56'h20145100000000,  // 3164  r10 = multiply r10, r8
    56'h202031e0000000,  // 3165  r16 = multiply r6, r15
    56'h289e78c800000c,  // 3166  r15 = square f4 ? r6 : r15  +12
    56'h1c227a00000000,  // 3167  r17 = subtract_modular r15, r16
    56'h1c225200000000,  // 3168  r17 = subtract_modular r10, r16
    56'h20147a20000000,  // 3169  r10 = multiply r15, r17
    56'h20205220000000,  // 3170  r16 = multiply r10, r17
    56'h20208a00000004,  // 3171  r16 = multiply r17, r16  +4
    56'h20067a00000001,  // 3172  r3 = multiply r15, r16  +1
    56'h18148940000001,  // 3173  r10 = add_modular r17, r10  +1
    56'h1c0e51e0000003,  // 3174  r7 = subtract_modular r10, r15  +3
    56'h18148140000000,  // 3175  r10 = add_modular r16, r10
    56'h18208140000000,  // 3176  r16 = add_modular r16, r10
    56'h28105140000000,  // 3177  r8 = square r10
    56'h20123940000000,  // 3178  r9 = multiply r7, r10
    56'h200c81e0000000,  // 3179  r6 = multiply r16, r15
    56'h44041800000300,  // 3180  f2 = logic f3, 12
    56'h18081940000000,  // 3181  r4 = add_modular r3, r10
    56'h60001020031581,  // 3182  loop c2 to 3158  +1
    56'h00000000000008,  // 3183  nop  +8
    56'h440410400000c0,  // 3184  f2 = logic f2, f2, 3
    56'h08961884000000,  // 3185  r11 = move f2 ? r4 : r3
    56'h08982064000000,  // 3186  r12 = move f2 ? r3 : r4
    56'h18063120000000,  // 3187  r3 = add_modular r6, r9
    56'h081c00e0000000,  // 3188  r14 = move r7
    56'h089a3064000001,  // 3189  r13 = move f2 ? r3 : r6  +1
    56'h08100160000000,  // 3190  r8 = move r11
    56'h08120180000000,  // 3191  r9 = move r12
    56'h081401a0000000,  // 3192  r10 = move r13
    56'h081601c0000001,  // 3193  r11 = move r14  +1
    56'h70001800000001,  // 3194  return  +1
    // store_point
    56'h2006004000000d,  // 3195  r3 = multiply r0, r2  +13
    56'h2186180000028d,  // 3196  r3 = multiply r3, #1  +13
    56'h08060060000001,  // 3197  r3 = move r3  +1
    56'h540000600025cb,  // 3198  result0 = store r3  +11
    56'h00000000000001   // 3199  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h20000040000000,  // 3200  r0 = multiply r0, r2
    56'h500000000025cb,  // 3201  loaded = load result0  +11
    56'h00000000000000,  // 3202  nop
    56'h2180000000028d,  // 3203  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3204  r0 = move r0  +1
    56'h16800000000001,  // 3205  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3206  f2 = test_zero r0  +2
    56'h44041040000300,  // 3207  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3208  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3209  report f2, 15
    56'h2000084000000d,  // 3210  r0 = multiply r1, r2  +13
    56'h2180000000028d,  // 3211  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3212  r0 = move r0  +1
    56'h540000000028cb,  // 3213  result1 = store r0  +11
    56'h00000000000001,  // 3214  nop  +1
    56'h20000840000000,  // 3215  r0 = multiply r1, r2
    56'h500000000028cb,  // 3216  loaded = load result1  +11
    56'h00000000000000,  // 3217  nop
    56'h2180000000028d,  // 3218  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3219  r0 = move r0  +1
    56'h16800000000001,  // 3220  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3221  f2 = test_zero r0  +2
    56'h44041040000300,  // 3222  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3223  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3224  report f2, 15
    56'h6c00180001f841,  // 3225  call _modulo_p  +1
    56'h080000a0000000,  // 3226  r0 = move r5
    56'h5000000002000b,  // 3227  loaded = load p  +11
    56'h00000000000000,  // 3228  nop
    56'h0a820000000000,  // 3229  r1 = move loaded
    56'h500000000025cb,  // 3230  loaded = load result0  +11
    56'h00000000000000,  // 3231  nop
    56'h0a840000000000,  // 3232  r2 = move loaded
    56'h500000000028cb,  // 3233  loaded = load result1  +11
    56'h20081000000000,  // 3234  r4 = multiply r2, r0
    56'h0a840000000000,  // 3235  r2 = move loaded
    56'h14061020000000,  // 3236  r3 = subtract r2, r1
    56'h200a1000000000,  // 3237  r5 = multiply r2, r0
    56'h5000000002400b,  // 3238  loaded = load a  +11
    56'h280c2080000000,  // 3239  r6 = square r4
    56'h0a8c0000000000,  // 3240  r6 = move loaded
    56'h280e28a0000000,  // 3241  r7 = square r5
    56'h20063000000000,  // 3242  r3 = multiply r6, r0
    56'h5000000002480b,  // 3243  loaded = load b  +11
    56'h34060060000000,  // 3244  f3 = test_negative r3
    56'h0a860000000000,  // 3245  r3 = move loaded
    56'h18003060000000,  // 3246  r0 = add_modular r6, r3
    56'h20001800000000,  // 3247  r0 = multiply r3, r0
    56'h20020080000000,  // 3248  r1 = multiply r0, r4
    56'h14001020000000,  // 3249  r0 = subtract r2, r1
    56'h380400a0000000,  // 3250  f2 = test_zero r5
    56'h34080000000001,  // 3251  f4 = test_negative r0  +1
    56'h440410400000c8,  // 3252  f2 = logic f2, f2, 3  +8
    56'h18000800000001,  // 3253  r0 = add_modular r1, r0  +1
    56'h1c0000e0000001,  // 3254  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 3255  f5 = test_zero r0  +2
    56'h44062860000200,  // 3256  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3257  f3 = logic f3, f4, 8
    56'h44041840000200,  // 3258  f2 = logic f3, f2, 8
    56'h44041040000300,  // 3259  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3260  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3261  report f2, 15
    56'h70002000000001,  // 3262  return  +1
    // _respond
    56'h6c002000028381   // 3263  call modulo_n  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h08000020000000,  // 3264  r0 = move r1
    56'h08020040000000,  // 3265  r1 = move r2
    56'h081c0000000000,  // 3266  r14 = move r0
    56'h080a0020000001,  // 3267  r5 = move r1  +1
    56'h6c002000028701,  // 3268  call cut_digest  +1
    56'h08040080000000,  // 3269  r2 = move r4
    56'h0b080000000000,  // 3270  r4 = move random
    56'h098800000006c0,  // 3271  r4 = move constant[27]
    56'h20082000000000,  // 3272  r4 = multiply r4, r0
    56'h50000000007a0b,  // 3273  loaded = load nonce_x  +11
    56'h20062000000000,  // 3274  r3 = multiply r4, r0
    56'h38020080000000,  // 3275  f1 = test_zero r4
    56'h0a8a0000000001,  // 3276  r5 = move loaded  +1
    56'h08882002000000,  // 3277  r4 = move f1 ? r0 : r4
    56'h200a2800000000,  // 3278  r5 = multiply r5, r0
    56'h200c2060000000,  // 3279  r6 = multiply r4, r3
    56'h200e2040000000,  // 3280  r7 = multiply r4, r2
    56'h50000000004a4a,  // 3281  loaded = load blinded_key  +10
    56'h00000000000000,  // 3282  nop
    56'h0a8e0000000000,  // 3283  r7 = move loaded
    56'h200838a0000000,  // 3284  r4 = multiply r7, r5
    56'h50000000004d07,  // 3285  loaded = load blinded_key, 11  +7
    56'h09900000000000,  // 3286  r8 = move #0
    56'h0a840000000000,  // 3287  r2 = move loaded
    56'h20082040000001,  // 3288  r4 = multiply r4, r2  +1
    56'h098800000006c0,  // 3289  r4 = move constant[27]
    56'h20082000000001,  // 3290  r4 = multiply r4, r0  +1
    56'h20062000000009,  // 3291  r3 = multiply r4, r0  +9
    56'h20082000000001,  // 3292  r4 = multiply r4, r0  +1
    56'h20063880000000,  // 3293  r3 = multiply r7, r4
    56'h20062060000000,  // 3294  r3 = multiply r4, r3
    56'h50000000002d8a,  // 3295  loaded = load blinded  +10
    56'h20062060000000,  // 3296  r3 = multiply r4, r3
    56'h18043060000000,  // 3297  r2 = add_modular r6, r3
    56'h20061060000000,  // 3298  r3 = multiply r2, r3
    56'h0a860000000000,  // 3299  r3 = move loaded
    56'h50000000003047,  // 3300  loaded = load blinded, 11  +7
    56'h20041880000000,  // 3301  r2 = multiply r3, r4
    56'h0a880000000001,  // 3302  r4 = move loaded  +1
    56'h20062060000000,  // 3303  r3 = multiply r4, r3
    56'h18021060000000,  // 3304  r1 = add_modular r2, r3
    56'h5c040020005f48,  // 3305  c2 = count_from r1, 381  +8
    56'h18044040000002,  // 3306  r2 = add_modular r8, r2  +2
    56'h18041060000001,  // 3307  r2 = add_modular r2, r3  +1
    56'h30000040000000,  // 3308  divider = divide r0, r2
    56'h00000000000004,  // 3309  nop  +4
    56'h60001060033b41,  // 3310  loop c2 to 3309  +1
    56'h00000000000001,  // 3311  nop  +1
    56'h04000000000000,  // 3312  r0 = quotient divider
    56'h21802800000280,  // 3313  r0 = multiply r5, #1
    56'h2800000000000c,  // 3314  r0 = square r0  +12
    56'h08000000000000,  // 3315  r0 = move r0
    56'h20000040000000,  // 3316  r0 = multiply r0, r2
    56'h540000000025cb,  // 3317  result0 = store r0  +11
    56'h00000000000000,  // 3318  nop
    56'h2000080000000d,  // 3319  r0 = multiply r1, r0  +13
    56'h2180000000028d,  // 3320  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3321  r0 = move r0  +1
    56'h540000000028cb,  // 3322  result1 = store r0  +11
    56'h00000000000001,  // 3323  nop  +1
    56'h70001800000001,  // 3324  return  +1
    // _begin_mac
    56'h58040000001000,  // 3325  c2 = count 64
    56'h78001460020002,  // 3326  sha2_inner_key c2, mac_key  +2
    56'h50000000002580   // 3327  loaded = load operand6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [1567:0] Instructions52 = {
    56'h00000000000000,  // 3328  nop
    56'h5e840000001002,  // 3329  c2 = count_from loaded, 64  +2
    56'h78001420021002,  // 3330  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3331  return  +1
    // _update_key
    56'h58040000001000,  // 3332  c2 = count 64
    56'h780014a0025002,  // 3333  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3334  c2 = count 64
    56'h78001480020002,  // 3335  sha2_outer_key c2, mac_key  +2
    56'h50000000002580,  // 3336  loaded = load operand6
    56'h00000000000000,  // 3337  nop
    56'h5e840000001002,  // 3338  c2 = count_from loaded, 64  +2
    56'h78001420025002,  // 3339  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3340  c2 = count 64
    56'h780014a0020002,  // 3341  mac_key = sha2_finish c2  +2
    56'h6c001000034401,  // 3342  call _update_value  +1
    56'h70001800000001,  // 3343  return  +1
    // _update_value
    56'h6c000800033f41,  // 3344  call _begin_mac  +1
    56'h58040000001000,  // 3345  c2 = count 64
    56'h780014a0025002,  // 3346  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3347  c2 = count 64
    56'h78001480020002,  // 3348  sha2_outer_key c2, mac_key  +2
    56'h50000000002580,  // 3349  loaded = load operand6
    56'h00000000000000,  // 3350  nop
    56'h5e840000001002,  // 3351  c2 = count_from loaded, 64  +2
    56'h78001420025002,  // 3352  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3353  c2 = count 64
    56'h780014a0021002,  // 3354  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3355  return  +1
  };
  karat_rom_page #(.Width(56), .Words(28), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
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
