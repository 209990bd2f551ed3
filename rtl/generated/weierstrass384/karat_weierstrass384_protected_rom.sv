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
    56'h6c000000011281,  //   89  call _decide  +1
    56'h44021000000300,  //   90  f1 = logic f2, 12
    56'h6c000000011281,  //   91  call _decide  +1
    56'h44041000000300,  //   92  f2 = logic f2, 12
    56'h44040840000180,  //   93  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   94  f2 = logic f2, f2, 3
    56'h44041040000300,  //   95  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   96  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   97  report f2, 15
    56'h74000022000040,  //   98  report f1, 1
    56'h7c000000000001,  //   99  halt  +1
    // hash
    56'h6c000000014cc1,  //  100  call absorb_message  +1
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
    56'h6c000000015341,  //  214  call sign_deterministically  +1
    56'h7c000000000001,  //  215  halt  +1
    // ecdsa_sign_message
    56'h6c0010000173c1,  //  216  call hashed_message  +1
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
    56'h6c000000018081,  //  237  call multiple_of_n  +1
    56'h50000000002d8b,  //  238  loaded = load blinded  +11
    56'h00000000000000,  //  239  nop
    56'h0a800000000001,  //  240  r0 = move loaded  +1
    56'h5400000000324b,  //  241  witness = store r0  +11
    56'h50000000003086,  //  242  loaded = load blinded, 12  +6
    56'h00000000000000,  //  243  nop
    56'h0a800000000001,  //  244  r0 = move loaded  +1
    56'h54000000003546,  //  245  witness = store r0, 12  +6
    56'h00000000000001,  //  246  nop  +1
    56'h6c000000018081,  //  247  call multiple_of_n  +1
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
    56'h6c0010000173c1,  //  276  call hashed_message  +1
    56'h6c00080000ff41,  //  277  call _sign  +1
    56'h44020800000300,  //  278  f1 = logic f1, 12
    56'h440208200000c0,  //  279  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  280  report f1, 7
    56'h7c000000000001,  //  281  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c0010000173c1,  //  282  call hashed_message  +1
    56'h6c000000015341,  //  283  call sign_deterministically  +1
    56'h7c000000000001,  //  284  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  285  report 7
    56'h6c0010000173c1,  //  286  call hashed_message  +1
    56'h6c000000011281,  //  287  call _decide  +1
    56'h44021000000300,  //  288  f1 = logic f2, 12
    56'h6c000000011281,  //  289  call _decide  +1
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
    56'h6c001000018bc1,  //  701  call _multiply_generator  +1
    56'h7c000000000001,  //  702  halt  +1
    // ecdsa_public
    56'h6c001000018bc1   //  703  call _multiply_generator  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h7c000000000001,  //  704  halt  +1
    // ecdh_generate
    56'h6c0000000193c1,  //  705  call _generate_on_curve  +1
    56'h7c000000000001,  //  706  halt  +1
    // ecdsa_generate
    56'h6c0000000193c1,  //  707  call _generate_on_curve  +1
    56'h7c000000000001,  //  708  halt  +1
    // abort
    56'h6c00000001b701,  //  709  call clear_working_values  +1
    56'h74000000000140,  //  710  report 5
    56'h7c000000000001,  //  711  halt  +1
    // zeroize
    56'h6c00000001b701,  //  712  call clear_working_values  +1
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
    56'h6c00180001d5c1,  //  735  call _selected_reaches_n  +1
    56'h44021000000300,  //  736  f1 = logic f2, 12
    56'h6800000200b901,  //  737  skip to 740 unless f1  +1
    56'h740000000001c0,  //  738  report 7
    56'h7c000000000001,  //  739  halt  +1
    56'h6c00200001dac1,  //  740  call _is_on_curve  +1
    56'h44021000000300,  //  741  f1 = logic f2, 12
    56'h6c00200001dac1,  //  742  call _is_on_curve  +1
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
    56'h6c00200001e2c1,  //  769  call _has_order_n  +1
    56'h44021000000300,  //  770  f1 = logic f2, 12
    56'h6c00200001e2c1,  //  771  call _has_order_n  +1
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
    56'h6c00180001eb81,  //  784  call multiple_of_n  +1
    56'h50000000002d8b,  //  785  loaded = load blinded  +11
    56'h00000000000000,  //  786  nop
    56'h0a800000000001,  //  787  r0 = move loaded  +1
    56'h5400000000324b,  //  788  witness = store r0  +11
    56'h50000000003086,  //  789  loaded = load blinded, 12  +6
    56'h00000000000000,  //  790  nop
    56'h0a800000000001,  //  791  r0 = move loaded  +1
    56'h54000000003546,  //  792  witness = store r0, 12  +6
    56'h00000000000001,  //  793  nop  +1
    56'h6c00180001eb81,  //  794  call multiple_of_n  +1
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
    56'h6c00180001f6c1,  //  818  call _modulo_p  +1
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
    56'h6c00180001fa41,  //  832  call _store  +1
    56'h6c00180001f6c1,  //  833  call _modulo_p  +1
    56'h080000a0000000,  //  834  r0 = move r5
    56'h5000000000164b,  //  835  loaded = load operand0  +11
    56'h00000000000000,  //  836  nop
    56'h0a820000000001,  //  837  r1 = move loaded  +1
    56'h20020800000000,  //  838  r1 = multiply r1, r0
    56'h5000000000194b,  //  839  loaded = load operand1  +11
    56'h00000000000000,  //  840  nop
    56'h0a840000000001,  //  841  r2 = move loaded  +1
    56'h2004100000000d,  //  842  r2 = multiply r2, r0  +13
    56'h6c001800020101,  //  843  call _check  +1
    56'h6c002000020e81,  //  844  call _ladder  +1
    56'h08000000000000,  //  845  r0 = move r0
    56'h08020020000000,  //  846  r1 = move r1
    56'h08040040000000,  //  847  r2 = move r2
    56'h44020800000300,  //  848  f1 = logic f1, 12
    56'h6c002800023fc1,  //  849  call _release  +1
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
    56'h6c000800024201,  //  868  call _digest_misfits  +1
    56'h44021000000300,  //  869  f1 = logic f2, 12
    56'h6c000800024201,  //  870  call _digest_misfits  +1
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
    56'h6c000800024b81,  //  884  call _draw_nonce  +1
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
    56'h6c00180001d5c1,  //  971  call _selected_reaches_n  +1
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
    56'h6c001000025ec1,  // 1031  call multiple_of_n  +1
    56'h50000000004a4b,  // 1032  loaded = load blinded_key  +11
    56'h00000000000000,  // 1033  nop
    56'h0a800000000001,  // 1034  r0 = move loaded  +1
    56'h5400000000324b,  // 1035  witness = store r0  +11
    56'h50000000004d46,  // 1036  loaded = load blinded_key, 12  +6
    56'h00000000000000,  // 1037  nop
    56'h0a800000000001,  // 1038  r0 = move loaded  +1
    56'h54000000003546,  // 1039  witness = store r0, 12  +6
    56'h00000000000001,  // 1040  nop  +1
    56'h6c001000025ec1,  // 1041  call multiple_of_n  +1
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
    56'h6c00180001f6c1,  // 1065  call _modulo_p  +1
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
    56'h6c00180001fa41,  // 1079  call _store  +1
    56'h6c00180001f6c1,  // 1080  call _modulo_p  +1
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
    56'h6c001800020101,  // 1090  call _check  +1
    56'h6c002000020e81,  // 1091  call _ladder  +1
    56'h08000000000000,  // 1092  r0 = move r0
    56'h08020020000000,  // 1093  r1 = move r1
    56'h08040040000001,  // 1094  r2 = move r2  +1
    56'h6c001000026a01,  // 1095  call _finish  +1
    56'h44021000000300,  // 1096  f1 = logic f2, 12
    56'h70000800000001,  // 1097  return  +1
    // _decide
    56'h50000000001c4b,  // 1098  loaded = load operand2  +11
    56'h00000000000000,  // 1099  nop
    56'h0a800000000000,  // 1100  r0 = move loaded
    56'h50000000001f4b,  // 1101  loaded = load operand3  +11
    56'h08020000000000,  // 1102  r1 = move r0
    56'h0a960000000001,  // 1103  r11 = move loaded  +1
    56'h6c000800027d81,  // 1104  call _require_scalar  +1
    56'h08020160000001,  // 1105  r1 = move r11  +1
    56'h6c000800027d81,  // 1106  call _require_scalar  +1
    56'h6c002000028081,  // 1107  call modulo_n  +1
    56'h08180020000000,  // 1108  r12 = move r1
    56'h081a0040000000,  // 1109  r13 = move r2
    56'h081c0180000000,  // 1110  r14 = move r12
    56'h080a01a0000001,  // 1111  r5 = move r13  +1
    56'h6c002000028401,  // 1112  call cut_digest  +1
    56'h08060060000000,  // 1113  r3 = move r3
    56'h08080080000000,  // 1114  r4 = move r4
    56'h200a5980000000,  // 1115  r5 = multiply r11, r12
    56'h5c0201a0005f4c,  // 1116  c1 = count_from r13, 381  +12
    56'h200a20a000000d,  // 1117  r5 = multiply r4, r5  +13
    56'h300060a0000000,  // 1118  divider = divide r12, r5
    56'h00000000000004,  // 1119  nop  +4
    56'h600008600117c1,  // 1120  loop c1 to 1119  +1
    56'h00000000000001,  // 1121  nop  +1
    56'h04000000000000,  // 1122  r0 = quotient divider
    56'h20060180000000,  // 1123  r3 = multiply r0, r12
    56'h2006180000000c,  // 1124  r3 = multiply r3, r0  +12
    56'h20062060000000,  // 1125  r3 = multiply r4, r3
    56'h21a4180000028c,  // 1126  r18 = multiply r3, #1  +12
    56'h2000180000000d,  // 1127  r0 = multiply r3, r0  +13
    56'h21a6000000028d,  // 1128  r19 = multiply r0, #1  +13
    56'h6c00180001f6c1,  // 1129  call _modulo_p  +1
    56'h081800a0000001,  // 1130  r12 = move r5  +1
    56'h6c000800028c01,  // 1131  call given_point  +1
    56'h38040240000000,  // 1132  f2 = test_zero r18
    56'h080c0240000001,  // 1133  r6 = move r18  +1
    56'h6c000800029c41,  // 1134  call _recode_first  +1
    56'h44082000000300,  // 1135  f4 = logic f4, 12
    56'h440a1800000300,  // 1136  f5 = logic f3, 12
    56'h080c0260000001,  // 1137  r6 = move r19  +1
    56'h6c00080002a041,  // 1138  call _recode_second  +1
    56'h44061800000300,  // 1139  f3 = logic f3, 12
    56'h440c3000000300,  // 1140  f6 = logic f6, 12
    56'h6c00180001f6c1,  // 1141  call _modulo_p  +1
    56'h080000a0000000,  // 1142  r0 = move r5
    56'h5000000002400b,  // 1143  loaded = load a  +11
    56'h00000000000000,  // 1144  nop
    56'h0a860000000001,  // 1145  r3 = move loaded  +1
    56'h20101800000000,  // 1146  r8 = multiply r3, r0
    56'h5000000002500b,  // 1147  loaded = load gx  +11
    56'h00000000000000,  // 1148  nop
    56'h0a860000000000,  // 1149  r3 = move loaded
    56'h08120100000000,  // 1150  r9 = move r8
    56'h20141800000000   // 1151  r10 = multiply r3, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h5000000002580b,  // 1152  loaded = load gy  +11
    56'h00000000000000,  // 1153  nop
    56'h0a860000000001,  // 1154  r3 = move loaded  +1
    56'h20161800000000,  // 1155  r11 = multiply r3, r0
    56'h5000000000164b,  // 1156  loaded = load operand0  +11
    56'h00000000000000,  // 1157  nop
    56'h0a860000000001,  // 1158  r3 = move loaded  +1
    56'h20181800000000,  // 1159  r12 = multiply r3, r0
    56'h5000000000194b,  // 1160  loaded = load operand1  +11
    56'h00000000000000,  // 1161  nop
    56'h0a860000000001,  // 1162  r3 = move loaded  +1
    56'h201a180000000d,  // 1163  r13 = multiply r3, r0  +13
    56'h6c00080002a441,  // 1164  call ladder_start  +1
    56'h081c00c0000000,  // 1165  r14 = move r6
    56'h081e0000000000,  // 1166  r15 = move r0
    56'h08200060000000,  // 1167  r16 = move r3
    56'h08220080000000,  // 1168  r17 = move r4
    56'h082400a0000000,  // 1169  r18 = move r5
    56'h081800e0000000,  // 1170  r12 = move r7
    56'h08140180000000,  // 1171  r10 = move r12
    56'h081601a0000000,  // 1172  r11 = move r13
    56'h08120100000001,  // 1173  r9 = move r8  +1
    56'h6c00080002a441,  // 1174  call ladder_start  +1
    56'h080000c0000000,  // 1175  r0 = move r6
    56'h08060000000000,  // 1176  r3 = move r0
    56'h08080060000000,  // 1177  r4 = move r3
    56'h08100080000000,  // 1178  r8 = move r4
    56'h080a00a0000000,  // 1179  r5 = move r5
    56'h080c00e0000000,  // 1180  r6 = move r7
    56'h50000000023800,  // 1181  loaded = load n_top_bit
    56'h441000000003c0,  // 1182  f8 = logic 15
    56'h0a8e0000000000,  // 1183  r7 = move loaded
    56'h440e00000003c0,  // 1184  f7 = logic 15
    56'h5c0200e0005fc0,  // 1185  c1 = count_from r7, 383
    56'h080e01c0000000,  // 1186  r7 = move r14
    56'h081201e0000000,  // 1187  r9 = move r15
    56'h08140200000000,  // 1188  r10 = move r16
    56'h08160220000000,  // 1189  r11 = move r17
    56'h08180240000000,  // 1190  r12 = move r18
    56'h081a0180000001,  // 1191  r13 = move r12  +1
    56'h4012080009e040,  // 1192  f9 = test_bit c1, bits0, 1
    56'h181c51a0000000,  // 1193  r14 = add_modular r10, r13
    56'h401408000a4840,  // 1194  f10 = test_bit c1, bits1, 1
    56'h201c51c0000000,  // 1195  r14 = multiply r10, r14
    56'h44164900000180,  // 1196  f11 = logic f9, f8, 6
    56'h089c48f6000000,  // 1197  r14 = move f11 ? r7 : r9
    56'h28a27156000000,  // 1198  r17 = square f11 ? r10 : r14
    56'h089c3936000000,  // 1199  r14 = move f11 ? r9 : r7
    56'h201e7180000000,  // 1200  r15 = multiply r14, r12
    56'h20207180000002,  // 1201  r16 = multiply r14, r12  +2
    56'h441650e0000180,  // 1202  f11 = logic f10, f7, 6
    56'h089c0076000001,  // 1203  r14 = move f11 ? r3 : r0  +1
    56'h202070a0000000,  // 1204  r16 = multiply r14, r5
    56'h181e20c0000000,  // 1205  r15 = add_modular r4, r6
    56'h08a01816000000,  // 1206  r16 = move f11 ? r0 : r3
    56'h202621e0000001,  // 1207  r19 = multiply r4, r15  +1
    56'h201c80a0000000,  // 1208  r14 = multiply r16, r5
    56'h28a87896000003,  // 1209  r20 = square f11 ? r4 : r15  +3
    56'h1c2081c0000001,  // 1210  r16 = subtract_modular r16, r14  +1
    56'h202a8a00000001,  // 1211  r21 = multiply r17, r16  +1
    56'h1c2479c0000000,  // 1212  r18 = subtract_modular r15, r14
    56'h200e89c0000001,  // 1213  r7 = multiply r17, r14  +1
    56'h20267a40000000,  // 1214  r19 = multiply r15, r18
    56'h202c91c0000005   // 1215  r22 = multiply r18, r14  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h2000a260000000,  // 1216  r0 = multiply r20, r19
    56'h1c207260000000,  // 1217  r16 = subtract_modular r14, r19
    56'h1c268260000000,  // 1218  r19 = subtract_modular r16, r19
    56'h201c8260000001,  // 1219  r14 = multiply r16, r19  +1
    56'h2022a260000000,  // 1220  r17 = multiply r20, r19
    56'h20207200000002,  // 1221  r16 = multiply r14, r16  +2
    56'h181e91e0000000,  // 1222  r15 = add_modular r18, r15
    56'h181eb2a0000000,  // 1223  r15 = add_modular r22, r21
    56'h1c167a20000000,  // 1224  r11 = subtract_modular r15, r17
    56'h20147a20000000,  // 1225  r10 = multiply r15, r17
    56'h181e9aa0000001,  // 1226  r15 = add_modular r19, r21  +1
    56'h201a59e0000000,  // 1227  r13 = multiply r11, r15
    56'h182081c0000000,  // 1228  r16 = add_modular r16, r14
    56'h281879e0000000,  // 1229  r12 = square r15
    56'h440e5000000300,  // 1230  f7 = logic f10, 12
    56'h1c108280000000,  // 1231  r8 = subtract_modular r16, r20
    56'h181c7220000000,  // 1232  r14 = add_modular r14, r17
    56'h181c8220000000,  // 1233  r14 = add_modular r16, r17
    56'h20087280000000,  // 1234  r4 = multiply r14, r20
    56'h44104800000300,  // 1235  f8 = logic f9, 12
    56'h200c41c0000000,  // 1236  r6 = multiply r8, r14
    56'h181239e0000000,  // 1237  r9 = add_modular r7, r15
    56'h180601c0000000,  // 1238  r3 = add_modular r0, r14
    56'h280a71c0000000,  // 1239  r5 = square r14
    56'h60000820012a01,  // 1240  loop c1 to 1192  +1
    56'h0000000000000a,  // 1241  nop  +10
    56'h441041000000c0,  // 1242  f8 = logic f8, f8, 3
    56'h088e3930000000,  // 1243  r7 = move f8 ? r9 : r7
    56'h088a48f0000000,  // 1244  r5 = move f8 ? r7 : r9
    56'h181251a0000000,  // 1245  r9 = add_modular r10, r13
    56'h440e38e00000c0,  // 1246  f7 = logic f7, f7, 3
    56'h08925130000000,  // 1247  r9 = move f8 ? r9 : r10
    56'h0894006e000000,  // 1248  r10 = move f7 ? r3 : r0
    56'h0898180e000000,  // 1249  r12 = move f7 ? r0 : r3
    56'h180020c0000000,  // 1250  r0 = add_modular r4, r6
    56'h080c0160000000,  // 1251  r6 = move r11
    56'h0896200e000000,  // 1252  r11 = move f7 ? r0 : r4
    56'h5000000002100b,  // 1253  loaded = load p_r_squared  +11
    56'h44082000000300,  // 1254  f4 = logic f4, 12
    56'h0a9a0000000000,  // 1255  r13 = move loaded
    56'h50000000021800,  // 1256  loaded = load p_top_bit
    56'h440a2800000300,  // 1257  f5 = logic f5, 12
    56'h0a9c0000000000,  // 1258  r14 = move loaded
    56'h5000000002400b,  // 1259  loaded = load a  +11
    56'h00000000000000,  // 1260  nop
    56'h0a800000000001,  // 1261  r0 = move loaded  +1
    56'h201e01a0000000,  // 1262  r15 = multiply r0, r13
    56'h5000000002500b,  // 1263  loaded = load gx  +11
    56'h00000000000000,  // 1264  nop
    56'h0a800000000000,  // 1265  r0 = move loaded
    56'h082001e0000000,  // 1266  r16 = move r15
    56'h202201a0000000,  // 1267  r17 = multiply r0, r13
    56'h5000000002580b,  // 1268  loaded = load gy  +11
    56'h00000000000000,  // 1269  nop
    56'h0a800000000001,  // 1270  r0 = move loaded  +1
    56'h202401a000000d,  // 1271  r18 = multiply r0, r13  +13
    56'h6c00080002a881,  // 1272  call _ladder_end  +1
    56'h08260080000000,  // 1273  r19 = move r4
    56'h08280060000000,  // 1274  r20 = move r3
    56'h082a0000000000,  // 1275  r21 = move r0
    56'h5000000000164b,  // 1276  loaded = load operand0  +11
    56'h080e0140000000,  // 1277  r7 = move r10
    56'h0a940000000000,  // 1278  r10 = move loaded
    56'h080a0180000000   // 1279  r5 = move r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h202251a0000000,  // 1280  r17 = multiply r10, r13
    56'h5000000000194b,  // 1281  loaded = load operand1  +11
    56'h08120160000000,  // 1282  r9 = move r11
    56'h0a900000000000,  // 1283  r8 = move loaded
    56'h080c0100000000,  // 1284  r6 = move r8
    56'h202441a0000000,  // 1285  r18 = multiply r8, r13
    56'h082001e0000000,  // 1286  r16 = move r15
    56'h44081800000300,  // 1287  f4 = logic f3, 12
    56'h440a300000030a,  // 1288  f5 = logic f6, 12  +10
    56'h6c00080002a881,  // 1289  call _ladder_end  +1
    56'h08100080000000,  // 1290  r8 = move r4
    56'h080a0060000000,  // 1291  r5 = move r3
    56'h08120000000000,  // 1292  r9 = move r0
    56'h080801a0000001,  // 1293  r4 = move r13  +1
    56'h6c00080002b241,  // 1294  call law  +1
    56'h08140000000000,  // 1295  r10 = move r0
    56'h08160060000000,  // 1296  r11 = move r3
    56'h08080260000000,  // 1297  r4 = move r19
    56'h080c0280000000,  // 1298  r6 = move r20
    56'h080e02a0000000,  // 1299  r7 = move r21
    56'h080a0100000000,  // 1300  r5 = move r8
    56'h081800a0000000,  // 1301  r12 = move r5
    56'h081e0120000001,  // 1302  r15 = move r9  +1
    56'h6c00080002b501,  // 1303  call added  +1
    56'h08000060000000,  // 1304  r0 = move r3
    56'h08000000000000,  // 1305  r0 = move r0
    56'h08800104000000,  // 1306  r0 = move f2 ? r8 : r0
    56'h08860124000000,  // 1307  r3 = move f2 ? r9 : r0
    56'h50000000001c4b,  // 1308  loaded = load operand2  +11
    56'h30006860000000,  // 1309  divider = divide r13, r3
    56'h5c0201c0005f42,  // 1310  c1 = count_from r14, 381  +2
    56'h00000000000004,  // 1311  nop  +4
    56'h600008600147c1,  // 1312  loop c1 to 1311  +1
    56'h00000000000001,  // 1313  nop  +1
    56'h04060000000001,  // 1314  r3 = quotient divider  +1
    56'h2000006000000d,  // 1315  r0 = multiply r0, r3  +13
    56'h2180000000028d,  // 1316  r0 = multiply r0, #1  +13
    56'h6c002000028081,  // 1317  call modulo_n  +1
    56'h2000002000000d,  // 1318  r0 = multiply r0, r1  +13
    56'h2180000000028d,  // 1319  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 1320  r0 = move r0  +1
    56'h540000000025cb,  // 1321  result0 = store r0  +11
    56'h00000000000001,  // 1322  nop  +1
    56'h500000000025cb,  // 1323  loaded = load result0  +11
    56'h00000000000000,  // 1324  nop
    56'h0a800000000000,  // 1325  r0 = move loaded
    56'h50000000001c4b,  // 1326  loaded = load operand2  +11
    56'h00000000000000,  // 1327  nop
    56'h16800000000001,  // 1328  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1329  f2 = test_zero r0  +2
    56'h70000000000001,  // 1330  return  +1
    // absorb_message
    56'h6c00080002be81,  // 1331  call begin_chosen  +1
    56'h78000000000002,  // 1332  receive  +2
    56'h50000000000600,  // 1333  loaded = load chunk_length
    56'h09800000000301,  // 1334  r0 = move #256  +1
    56'h16800000000001,  // 1335  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1336  f1 = test_negative r0  +2
    56'h50000000000600,  // 1337  loaded = load chunk_length
    56'h09800000000301,  // 1338  r0 = move #256  +1
    56'h16800000000001,  // 1339  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1340  f2 = test_negative r0  +2
    56'h44040840000180,  // 1341  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1342  f2 = logic f2, f2, 3
    56'h44041040000300   // 1343  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h440410400000c0,  // 1344  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1345  report f2, 15
    56'h68000002015141,  // 1346  skip to 1349 unless f1  +1
    56'h74000000000200,  // 1347  report 8
    56'h7c000000000001,  // 1348  halt  +1
    56'h4002000000c200,  // 1349  f1 = test_bit chunk_length, 8
    56'h50000000000600,  // 1350  loaded = load chunk_length
    56'h00000000000000,  // 1351  nop
    56'h440208200000c0,  // 1352  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1353  c1 = count_from loaded, 256  +2
    56'h78000c20001902,  // 1354  sha2_absorb c1, chunk0  +2
    56'h68000002014d01,  // 1355  skip to 1332 unless f1  +1
    56'h70000000000001,  // 1356  return  +1
    // sign_deterministically
    56'h6c00080002be81,  // 1357  call begin_chosen  +1
    56'h50000000023800,  // 1358  loaded = load n_top_bit
    56'h09800000000340,  // 1359  r0 = move #3
    56'h0a820000000001,  // 1360  r1 = move loaded  +1
    56'h11860800000381,  // 1361  r3 = add r1, #8  +1
    56'h6c00080002c781,  // 1362  call shifted_right  +1
    56'h5400008000558b,  // 1363  candidate_bytes0 = store r4  +11
    56'h00000000000001,  // 1364  nop  +1
    56'h50000000023800,  // 1365  loaded = load n_top_bit
    56'h09800000000340,  // 1366  r0 = move #3
    56'h0a820000000001,  // 1367  r1 = move loaded  +1
    56'h11860800000381,  // 1368  r3 = add r1, #8  +1
    56'h6c00080002c781,  // 1369  call shifted_right  +1
    56'h08020080000000,  // 1370  r1 = move r4
    56'h5000000000558b,  // 1371  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 1372  nop
    56'h16820800000001,  // 1373  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1374  f1 = test_zero r1  +2
    56'h44020820000300,  // 1375  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1376  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1377  report f1, 15
    56'h50000000002540,  // 1378  loaded = load operand5
    56'h00000000000000,  // 1379  nop
    56'h0a820000000000,  // 1380  r1 = move loaded
    56'h50000000023800,  // 1381  loaded = load n_top_bit
    56'h10020820000001,  // 1382  r1 = add r1, r1  +1
    56'h10020820000001,  // 1383  r1 = add r1, r1  +1
    56'h10020820000001,  // 1384  r1 = add r1, r1  +1
    56'h16820800000001,  // 1385  r1 = subtract r1, loaded  +1
    56'h15800800000280,  // 1386  r0 = subtract r1, #1
    56'h5000000000224b,  // 1387  loaded = load operand4  +11
    56'h00000000000000,  // 1388  nop
    56'h0a860000000001,  // 1389  r3 = move loaded  +1
    56'h6c00080002c781,  // 1390  call shifted_right  +1
    56'h080a0080000001,  // 1391  r5 = move r4  +1
    56'h6c002000028081,  // 1392  call modulo_n  +1
    56'h200a282000000d,  // 1393  r5 = multiply r5, r1  +13
    56'h218a280000028d,  // 1394  r5 = multiply r5, #1  +13
    56'h540000a000588b,  // 1395  reduced_digest = store r5  +11
    56'h00000000000001,  // 1396  nop  +1
    56'h50000000002540,  // 1397  loaded = load operand5
    56'h00000000000000,  // 1398  nop
    56'h0a8a0000000000,  // 1399  r5 = move loaded
    56'h50000000023800,  // 1400  loaded = load n_top_bit
    56'h100a28a0000001,  // 1401  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1402  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1403  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1404  r5 = subtract r5, loaded  +1
    56'h15802800000280,  // 1405  r0 = subtract r5, #1
    56'h5000000000224b,  // 1406  loaded = load operand4  +11
    56'h00000000000000   // 1407  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h0a860000000001,  // 1408  r3 = move loaded  +1
    56'h6c00080002c781,  // 1409  call shifted_right  +1
    56'h08000080000001,  // 1410  r0 = move r4  +1
    56'h6c002000028081,  // 1411  call modulo_n  +1
    56'h20000020000000,  // 1412  r0 = multiply r0, r1
    56'h5000000000588b,  // 1413  loaded = load reduced_digest  +11
    56'h00000000000000,  // 1414  nop
    56'h2180000000028d,  // 1415  r0 = multiply r0, #1  +13
    56'h16800000000001,  // 1416  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1417  f1 = test_zero r0  +2
    56'h44020820000300,  // 1418  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1419  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1420  report f1, 15
    56'h09800000000301,  // 1421  r0 = move #256  +1
    56'h54000000005b80,  // 1422  separators = store r0
    56'h00000000000001,  // 1423  nop  +1
    56'h09800000000300,  // 1424  r0 = move #256
    56'h50000000005b80,  // 1425  loaded = load separators
    56'h00000000000000,  // 1426  nop
    56'h16800000000001,  // 1427  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1428  f1 = test_zero r0  +2
    56'h44020820000300,  // 1429  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1430  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1431  report f1, 15
    56'h58020000000500,  // 1432  c1 = count 20
    56'h78000a2000002c,  // 1433  random = seed c1  +44
    56'h6c00180000de81,  // 1434  call scrub  +1
    56'h58020000000c00,  // 1435  c1 = count 48
    56'h78000b00026002,  // 1436  key = refresh c1  +2
    56'h6c00200002ccc1,  // 1437  call _seed_nonces  +1
    56'h58020000003fc0,  // 1438  c1 = count 255
    56'h6c00200002e241,  // 1439  call _derive_nonce  +1
    56'h6c00100000ef01,  // 1440  call selected_is_scalar  +1
    56'h44020800000300,  // 1441  f1 = logic f1, 12
    56'h680000020172c1,  // 1442  skip to 1483 unless f1  +1
    56'h58040000000700,  // 1443  c2 = count 28
    56'h7800120000af02,  // 1444  factor = entropy c2  +2
    56'h6c00080002fd01,  // 1445  call multiple_of_n  +1
    56'h50000000002d8b,  // 1446  loaded = load blinded  +11
    56'h00000000000000,  // 1447  nop
    56'h0a800000000001,  // 1448  r0 = move loaded  +1
    56'h5400000000324b,  // 1449  witness = store r0  +11
    56'h50000000003086,  // 1450  loaded = load blinded, 12  +6
    56'h00000000000000,  // 1451  nop
    56'h0a800000000001,  // 1452  r0 = move loaded  +1
    56'h54000000003546,  // 1453  witness = store r0, 12  +6
    56'h00000000000001,  // 1454  nop  +1
    56'h6c00080002fd01,  // 1455  call multiple_of_n  +1
    56'h50000000002d8b,  // 1456  loaded = load blinded  +11
    56'h00000000000000,  // 1457  nop
    56'h0a800000000000,  // 1458  r0 = move loaded
    56'h5000000000324b,  // 1459  loaded = load witness  +11
    56'h00000000000000,  // 1460  nop
    56'h16800000000001,  // 1461  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1462  f1 = test_zero r0  +2
    56'h44020820000300,  // 1463  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1464  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1465  report f1, 15
    56'h50000000003086,  // 1466  loaded = load blinded, 12  +6
    56'h00000000000000,  // 1467  nop
    56'h0a800000000000,  // 1468  r0 = move loaded
    56'h50000000003546,  // 1469  loaded = load witness, 12  +6
    56'h00000000000000,  // 1470  nop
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
    56'h6c00180000de81,  // 1476  call scrub  +1
    56'h58040000001300,  // 1477  c2 = count 76
    56'h7800134000b602,  // 1478  blinded = add_shares c2  +2
    56'h6c00080000ff41,  // 1479  call _sign  +1
    56'h44020800000300,  // 1480  f1 = logic f1, 12
    56'h680000020172c1,  // 1481  skip to 1483 unless f1  +1
    56'h7c000000000001,  // 1482  halt  +1
    56'h6c002000030841,  // 1483  call _reject_nonce  +1
    56'h600008200167c1,  // 1484  loop c1 to 1439  +1
    56'h74000000000380,  // 1485  report 14
    56'h70000000000001,  // 1486  return  +1
    // hashed_message
    56'h6c000000014cc1,  // 1487  call absorb_message  +1
    56'h50000000002580,  // 1488  loaded = load operand6
    56'h09800000000240,  // 1489  r0 = move #48
    56'h0a820000000001,  // 1490  r1 = move loaded  +1
    56'h15840800000241,  // 1491  r2 = subtract r1, #48  +1
    56'h34020040000002,  // 1492  f1 = test_negative r2  +2
    56'h54800022002540,  // 1493  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1494  nop  +1
    56'h50000000002580,  // 1495  loaded = load operand6
    56'h09800000000240,  // 1496  r0 = move #48
    56'h0a820000000000,  // 1497  r1 = move loaded
    56'h50000000002540,  // 1498  loaded = load operand5
    56'h15840800000241,  // 1499  r2 = subtract r1, #48  +1
    56'h34020040000002,  // 1500  f1 = test_negative r2  +2
    56'h08800022000001,  // 1501  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1502  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1503  f1 = test_zero r0  +2
    56'h44020820000300,  // 1504  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1505  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1506  report f1, 15
    56'h09800000000001,  // 1507  r0 = move #0  +1
    56'h54000000005bcb,  // 1508  digest_integer = store r0  +11
    56'h00000000000001,  // 1509  nop  +1
    56'h50000000005bcb,  // 1510  loaded = load digest_integer  +11
    56'h00000000000000,  // 1511  nop
    56'h0a800000000001,  // 1512  r0 = move loaded  +1
    56'h15800000000001,  // 1513  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1514  f1 = test_zero r0  +2
    56'h44020820000300,  // 1515  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1516  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1517  report f1, 15
    56'h50000000002540,  // 1518  loaded = load operand5
    56'h00000000000000,  // 1519  nop
    56'h5e820000000c02,  // 1520  c1 = count_from loaded, 48  +2
    56'h78000cc0016f02,  // 1521  digest_integer = sha2_finish_integer c1  +2
    56'h50000000005bcb,  // 1522  loaded = load digest_integer  +11
    56'h00000000000000,  // 1523  nop
    56'h0a800000000001,  // 1524  r0 = move loaded  +1
    56'h5400000000224b,  // 1525  operand4 = store r0  +11
    56'h00000000000001,  // 1526  nop  +1
    56'h50000000005bcb,  // 1527  loaded = load digest_integer  +11
    56'h00000000000000,  // 1528  nop
    56'h0a800000000000,  // 1529  r0 = move loaded
    56'h5000000000224b,  // 1530  loaded = load operand4  +11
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
    56'h70001000000001,  // 1537  return  +1
    // multiple_of_n
    56'h50000000022004,  // 1538  loaded = load n  +4
    56'h09800000000000,  // 1539  r0 = move #0
    56'h0a820000000000,  // 1540  r1 = move loaded
    56'h50000000022144,  // 1541  loaded = load n, 5  +4
    56'h098400000002c0,  // 1542  r2 = move constant[11]
    56'h0a860000000000,  // 1543  r3 = move loaded
    56'h50000000022281,  // 1544  loaded = load n, 10  +1
    56'h00000000000000,  // 1545  nop
    56'h0a880000000000,  // 1546  r4 = move loaded
    56'h50000000002bc4,  // 1547  loaded = load factor  +4
    56'h00000000000000,  // 1548  nop
    56'h0a8a0000000000,  // 1549  r5 = move loaded
    56'h50000000002d01,  // 1550  loaded = load factor, 5  +1
    56'h00000000000000,  // 1551  nop
    56'h0a8c0000000001,  // 1552  r6 = move loaded  +1
    56'h2c001040000000,  // 1553  set_modulus r2, r2
    56'h200208a0000000,  // 1554  r1 = multiply r1, r5
    56'h200008c0000001,  // 1555  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1556  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1557  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 1558  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 1559  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 1560  blinded = store r1  +10
    56'h00000000000001,  // 1561  nop  +1
    56'h50000000002ec5,  // 1562  loaded = load blinded, 5  +5
    56'h200220c0000000,  // 1563  r1 = multiply r4, r6
    56'h0a820000000001,  // 1564  r1 = move loaded  +1
    56'h18000800000001,  // 1565  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1566  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 1567  blinded = store r0, 5  +10
    56'h00000000000001,  // 1568  nop  +1
    56'h50000000003005,  // 1569  loaded = load blinded, 10  +5
    56'h00000000000000,  // 1570  nop
    56'h0a800000000001,  // 1571  r0 = move loaded  +1
    56'h18000060000001,  // 1572  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1573  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 1574  blinded = store r0, 10  +7
    56'h00000000000001,  // 1575  nop  +1
    56'h50000000003142,  // 1576  loaded = load blinded, 15  +2
    56'h00000000000000,  // 1577  nop
    56'h0a800000000001,  // 1578  r0 = move loaded  +1
    56'h18000020000001,  // 1579  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 1580  blinded = store r0, 15  +3
    56'h00000000000001,  // 1581  nop  +1
    56'h70000000000001,  // 1582  return  +1
    // _multiply_generator
    56'h5000000002500b,  // 1583  loaded = load gx  +11
    56'h00000000000000,  // 1584  nop
    56'h0a800000000001,  // 1585  r0 = move loaded  +1
    56'h5400000000164b,  // 1586  operand0 = store r0  +11
    56'h00000000000001,  // 1587  nop  +1
    56'h5000000002500b,  // 1588  loaded = load gx  +11
    56'h00000000000000,  // 1589  nop
    56'h0a800000000000,  // 1590  r0 = move loaded
    56'h5000000000164b,  // 1591  loaded = load operand0  +11
    56'h00000000000000,  // 1592  nop
    56'h16800000000001,  // 1593  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1594  f1 = test_zero r0  +2
    56'h44020820000300,  // 1595  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1596  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1597  report f1, 15
    56'h5000000002580b,  // 1598  loaded = load gy  +11
    56'h00000000000000   // 1599  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h0a800000000001,  // 1600  r0 = move loaded  +1
    56'h5400000000194b,  // 1601  operand1 = store r0  +11
    56'h00000000000001,  // 1602  nop  +1
    56'h5000000002580b,  // 1603  loaded = load gy  +11
    56'h00000000000000,  // 1604  nop
    56'h0a800000000000,  // 1605  r0 = move loaded
    56'h5000000000194b,  // 1606  loaded = load operand1  +11
    56'h00000000000000,  // 1607  nop
    56'h16800000000001,  // 1608  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1609  f1 = test_zero r0  +2
    56'h44020820000300,  // 1610  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1611  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1612  report f1, 15
    56'h6c00080000b681,  // 1613  call point_mul  +1
    56'h70001000000001,  // 1614  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1615  c1 = count 4
    56'h78000a40010f02,  // 1616  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1617  c1 = count 20
    56'h78000a2000002c,  // 1618  random = seed c1  +44
    56'h6c00180000de81,  // 1619  call scrub  +1
    56'h58020000001fc0,  // 1620  c1 = count 127
    56'h58040000000c00,  // 1621  c2 = count 48
    56'h78001200017b02,  // 1622  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1623  loaded = load n_top_bit
    56'h098000000003c1,  // 1624  r0 = move #383  +1
    56'h16800000000000,  // 1625  r0 = subtract r0, loaded
    56'h50000000005ecb,  // 1626  loaded = load drawn_key  +11
    56'h00000000000000,  // 1627  nop
    56'h0a860000000001,  // 1628  r3 = move loaded  +1
    56'h6c00080002c781,  // 1629  call shifted_right  +1
    56'h5400008000980b,  // 1630  key = store r4  +11
    56'h00000000000001,  // 1631  nop  +1
    56'h50000000023800,  // 1632  loaded = load n_top_bit
    56'h098200000003c1,  // 1633  r1 = move #383  +1
    56'h16800800000000,  // 1634  r0 = subtract r1, loaded
    56'h50000000005ecb,  // 1635  loaded = load drawn_key  +11
    56'h00000000000000,  // 1636  nop
    56'h0a860000000001,  // 1637  r3 = move loaded  +1
    56'h6c00080002c781,  // 1638  call shifted_right  +1
    56'h08020080000000,  // 1639  r1 = move r4
    56'h5000000000980b,  // 1640  loaded = load key  +11
    56'h00000000000000,  // 1641  nop
    56'h16820800000001,  // 1642  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1643  f1 = test_zero r1  +2
    56'h44020820000300,  // 1644  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1645  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1646  report f1, 15
    56'h09820000000001,  // 1647  r1 = move #0  +1
    56'h54000020005ecb,  // 1648  drawn_key = store r1  +11
    56'h00000000000001,  // 1649  nop  +1
    56'h50000000005ecb,  // 1650  loaded = load drawn_key  +11
    56'h00000000000000,  // 1651  nop
    56'h0a820000000001,  // 1652  r1 = move loaded  +1
    56'h15820800000001,  // 1653  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1654  f1 = test_zero r1  +2
    56'h44020820000300,  // 1655  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1656  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1657  report f1, 15
    56'h6c00180000de81,  // 1658  call scrub  +1
    56'h58040000000c00,  // 1659  c2 = count 48
    56'h78001200017b02,  // 1660  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1661  loaded = load n_top_bit
    56'h098200000003c1,  // 1662  r1 = move #383  +1
    56'h16800800000000   // 1663  r0 = subtract r1, loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h50000000005ecb,  // 1664  loaded = load drawn_key  +11
    56'h00000000000000,  // 1665  nop
    56'h0a860000000001,  // 1666  r3 = move loaded  +1
    56'h6c00080002c781,  // 1667  call shifted_right  +1
    56'h54000080009b0b,  // 1668  key_share = store r4  +11
    56'h00000000000001,  // 1669  nop  +1
    56'h50000000023800,  // 1670  loaded = load n_top_bit
    56'h098200000003c1,  // 1671  r1 = move #383  +1
    56'h16800800000000,  // 1672  r0 = subtract r1, loaded
    56'h50000000005ecb,  // 1673  loaded = load drawn_key  +11
    56'h00000000000000,  // 1674  nop
    56'h0a860000000001,  // 1675  r3 = move loaded  +1
    56'h6c00080002c781,  // 1676  call shifted_right  +1
    56'h08000080000000,  // 1677  r0 = move r4
    56'h50000000009b0b,  // 1678  loaded = load key_share  +11
    56'h00000000000000,  // 1679  nop
    56'h16800000000001,  // 1680  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1681  f1 = test_zero r0  +2
    56'h44020820000300,  // 1682  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1683  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1684  report f1, 15
    56'h09800000000001,  // 1685  r0 = move #0  +1
    56'h54000000005ecb,  // 1686  drawn_key = store r0  +11
    56'h00000000000001,  // 1687  nop  +1
    56'h50000000005ecb,  // 1688  loaded = load drawn_key  +11
    56'h00000000000000,  // 1689  nop
    56'h0a800000000001,  // 1690  r0 = move loaded  +1
    56'h15800000000001,  // 1691  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1692  f1 = test_zero r0  +2
    56'h44020820000300,  // 1693  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1694  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1695  report f1, 15
    56'h6c00180000de81,  // 1696  call scrub  +1
    56'h58040000000c00,  // 1697  c2 = count 48
    56'h78001300026002,  // 1698  key = refresh c2  +2
    56'h6c00100000ef01,  // 1699  call selected_is_scalar  +1
    56'h44020800000300,  // 1700  f1 = logic f1, 12
    56'h6800000201b641,  // 1701  skip to 1753 unless f1  +1
    56'h6c001000018bc1,  // 1702  call _multiply_generator  +1
    56'h500000000025cb,  // 1703  loaded = load result0  +11
    56'h00000000000000,  // 1704  nop
    56'h0a800000000001,  // 1705  r0 = move loaded  +1
    56'h540000000061cb,  // 1706  first_result0 = store r0  +11
    56'h500000000028cb,  // 1707  loaded = load result1  +11
    56'h00000000000000,  // 1708  nop
    56'h0a800000000001,  // 1709  r0 = move loaded  +1
    56'h540000000064cb,  // 1710  first_result1 = store r0  +11
    56'h00000000000001,  // 1711  nop  +1
    56'h6c001000018bc1,  // 1712  call _multiply_generator  +1
    56'h500000000025cb,  // 1713  loaded = load result0  +11
    56'h00000000000000,  // 1714  nop
    56'h0a800000000000,  // 1715  r0 = move loaded
    56'h500000000061cb,  // 1716  loaded = load first_result0  +11
    56'h00000000000000,  // 1717  nop
    56'h16800000000001,  // 1718  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1719  f1 = test_zero r0
    56'h500000000028cb,  // 1720  loaded = load result1  +11
    56'h00000000000000,  // 1721  nop
    56'h0a800000000000,  // 1722  r0 = move loaded
    56'h500000000064cb,  // 1723  loaded = load first_result1  +11
    56'h00000000000000,  // 1724  nop
    56'h16800000000001,  // 1725  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1726  f2 = test_zero r0  +2
    56'h44020840000200   // 1727  f1 = logic f1, f2, 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h500000000025cb,  // 1728  loaded = load result0  +11
    56'h00000000000000,  // 1729  nop
    56'h0a800000000000,  // 1730  r0 = move loaded
    56'h500000000061cb,  // 1731  loaded = load first_result0  +11
    56'h00000000000000,  // 1732  nop
    56'h16800000000001,  // 1733  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 1734  f2 = test_zero r0
    56'h500000000028cb,  // 1735  loaded = load result1  +11
    56'h00000000000000,  // 1736  nop
    56'h0a800000000000,  // 1737  r0 = move loaded
    56'h500000000064cb,  // 1738  loaded = load first_result1  +11
    56'h00000000000000,  // 1739  nop
    56'h16800000000001,  // 1740  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1741  f3 = test_zero r0  +2
    56'h44041060000200,  // 1742  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1743  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1744  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1745  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1746  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1747  report f2, 15
    56'h440208200000c0,  // 1748  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1749  report f1, 21
    56'h440200000003c0,  // 1750  f1 = logic 15
    56'h6800000201b641,  // 1751  skip to 1753 unless f1  +1
    56'h7c000000000001,  // 1752  halt  +1
    56'h60000820019541,  // 1753  loop c1 to 1621  +1
    56'h74000000000340,  // 1754  report 13
    56'h70000000000001,  // 1755  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1756  nop  +13
    56'h09800000000000,  // 1757  r0 = move #0
    56'h09820000000000,  // 1758  r1 = move #0
    56'h09840000000000,  // 1759  r2 = move #0
    56'h09860000000000,  // 1760  r3 = move #0
    56'h09880000000000,  // 1761  r4 = move #0
    56'h098a0000000000,  // 1762  r5 = move #0
    56'h098c0000000000,  // 1763  r6 = move #0
    56'h098e0000000000,  // 1764  r7 = move #0
    56'h09900000000000,  // 1765  r8 = move #0
    56'h09920000000000,  // 1766  r9 = move #0
    56'h09940000000000,  // 1767  r10 = move #0
    56'h09960000000000,  // 1768  r11 = move #0
    56'h09980000000000,  // 1769  r12 = move #0
    56'h099a0000000000,  // 1770  r13 = move #0
    56'h099c0000000000,  // 1771  r14 = move #0
    56'h099e0000000000,  // 1772  r15 = move #0
    56'h09a00000000000,  // 1773  r16 = move #0
    56'h09a20000000000,  // 1774  r17 = move #0
    56'h09a40000000000,  // 1775  r18 = move #0
    56'h09a60000000000,  // 1776  r19 = move #0
    56'h09a80000000000,  // 1777  r20 = move #0
    56'h09aa0000000000,  // 1778  r21 = move #0
    56'h09ac0000000000,  // 1779  r22 = move #0
    56'h09ae0000000000,  // 1780  r23 = move #0
    56'h09b00000000000,  // 1781  r24 = move #0
    56'h09b20000000000,  // 1782  r25 = move #0
    56'h09b40000000000,  // 1783  r26 = move #0
    56'h09b60000000000,  // 1784  r27 = move #0
    56'h09b80000000000,  // 1785  r28 = move #0
    56'h09ba0000000000,  // 1786  r29 = move #0
    56'h09bc0000000000,  // 1787  r30 = move #0
    56'h09be0000000000,  // 1788  r31 = move #0
    56'h44020000000000,  // 1789  f1 = logic
    56'h44040000000000,  // 1790  f2 = logic
    56'h44060000000000   // 1791  f3 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h44080000000000,  // 1792  f4 = logic
    56'h440a0000000000,  // 1793  f5 = logic
    56'h440c0000000000,  // 1794  f6 = logic
    56'h440e0000000000,  // 1795  f7 = logic
    56'h44100000000000,  // 1796  f8 = logic
    56'h44120000000000,  // 1797  f9 = logic
    56'h44140000000000,  // 1798  f10 = logic
    56'h44160000000000,  // 1799  f11 = logic
    56'h44180000000000,  // 1800  f12 = logic
    56'h441a0000000000,  // 1801  f13 = logic
    56'h441c0000000000,  // 1802  f14 = logic
    56'h441e0000000000,  // 1803  f15 = logic
    56'h48000000000000,  // 1804  index = start_index
    56'h5400000000000b,  // 1805  nonce = store r0  +11
    56'h5400000000030b,  // 1806  nonce_share = store r0  +11
    56'h54000000000600,  // 1807  chunk_length = store r0
    56'h5400000000064c,  // 1808  chunk0 = store r0  +12
    56'h00000000000000,  // 1809  nop
    56'h5400000000098c,  // 1810  chunk0 = store r0, 13  +12
    56'h540000000043c0,  // 1811  tested_entropy = store r0
    56'h54000000000ccc,  // 1812  chunk0 = store r0, 26  +12
    56'h00000000000000,  // 1813  nop
    56'h5400000000100c,  // 1814  chunk0 = store r0, 39  +12
    56'h00000000000000,  // 1815  nop
    56'h5400000000134b,  // 1816  chunk0 = store r0, 52  +11
    56'h540000000025cb,  // 1817  result0 = store r0  +11
    56'h540000000028cb,  // 1818  result1 = store r0  +11
    56'h54000000002bc6,  // 1819  factor = store r0  +6
    56'h54000000002d8c,  // 1820  blinded = store r0  +12
    56'h54000000004a00,  // 1821  verdict = store r0
    56'h540000000030c5,  // 1822  blinded = store r0, 13  +5
    56'h5400000000324c,  // 1823  witness = store r0  +12
    56'h00000000000000,  // 1824  nop
    56'h5400000000358c,  // 1825  witness = store r0, 13  +12
    56'h54000000005b80,  // 1826  separators = store r0
    56'h540000000038c7,  // 1827  witness = store r0, 26  +7
    56'h54000000003acc,  // 1828  whole_digest = store r0  +12
    56'h00000000000000,  // 1829  nop
    56'h54000000003e02,  // 1830  whole_digest = store r0, 13  +2
    56'h54000000003ecb,  // 1831  curve_value = store r0  +11
    56'h540000000041c7,  // 1832  curve_digest = store r0  +7
    56'h5400000000440b,  // 1833  model_factor = store r0  +11
    56'h5400000000470b,  // 1834  bound = store r0  +11
    56'h54000000004a4c,  // 1835  blinded_key = store r0  +12
    56'h00000000000000,  // 1836  nop
    56'h54000000004d85,  // 1837  blinded_key = store r0, 13  +5
    56'h54000000004f0c,  // 1838  bits0 = store r0  +12
    56'h5400000000524c,  // 1839  bits1 = store r0  +12
    56'h5400000000558b,  // 1840  candidate_bytes0 = store r0  +11
    56'h5400000000588b,  // 1841  reduced_digest = store r0  +11
    56'h54000000005bcb,  // 1842  digest_integer = store r0  +11
    56'h54000000005ecb,  // 1843  drawn_key = store r0  +11
    56'h540000000061cb,  // 1844  first_result0 = store r0  +11
    56'h540000000064cb,  // 1845  first_result1 = store r0  +11
    56'h540000000067cb,  // 1846  model_x = store r0  +11
    56'h54000000006acb,  // 1847  model_y = store r0  +11
    56'h54000000006dcb,  // 1848  model_a = store r0  +11
    56'h540000000070cb,  // 1849  model_four_b = store r0  +11
    56'h540000000073c7,  // 1850  noise = store r0  +7
    56'h540000000075cc,  // 1851  hedge = store r0  +12
    56'h50000000000000,  // 1852  loaded = load nonce
    56'h54000000007902,  // 1853  hedge = store r0, 13  +2
    56'h540000000079cb,  // 1854  nonce_x = store r0  +11
    56'h54000000007ccb   // 1855  whole_key = store r0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h54000000007fcc,  // 1856  mac_key = store r0  +12
    56'h2c000000000000,  // 1857  set_modulus r0, r0
    56'h54000000008302,  // 1858  mac_key = store r0, 13  +2
    56'h540000000083cc,  // 1859  mac_value = store r0  +12
    56'h00000000000000,  // 1860  nop
    56'h54000000008702,  // 1861  mac_value = store r0, 13  +2
    56'h540000000087cb,  // 1862  candidate = store r0  +11
    56'h54000000008acb,  // 1863  candidate_bytes1 = store r0  +11
    56'h54000000008dcb,  // 1864  derived_nonce = store r0  +11
    56'h540000000090cb,  // 1865  derived_nonce_share = store r0  +11
    56'h540000000093cc,  // 1866  mac_inner = store r0  +12
    56'h00000000000000,  // 1867  nop
    56'h54000000009702,  // 1868  mac_inner = store r0, 13  +2
    56'h00000000000001,  // 1869  nop  +1
    56'h30000000000000,  // 1870  divider = divide r0, r0
    56'h04020000000000,  // 1871  r1 = quotient divider
    56'h20020000000000,  // 1872  r1 = multiply r0, r0
    56'h2802000000000c,  // 1873  r1 = square r0  +12
    56'h0982000000000f,  // 1874  r1 = move #0  +15
    56'h58020000001000,  // 1875  c1 = count 64
    56'h78000c00000002,  // 1876  sha2_begin c1  +2
    56'h780004a0000002,  // 1877  sha2_finish  +2
    56'h70000000000001,  // 1878  return  +1
    // _selected_reaches_n
    56'h5000000002200b,  // 1879  loaded = load n  +11
    56'h00000000000000,  // 1880  nop
    56'h0a800000000001,  // 1881  r0 = move loaded  +1
    56'h5400000000470b,  // 1882  bound = store r0  +11
    56'h00000000000001,  // 1883  nop  +1
    56'h5000000002200b,  // 1884  loaded = load n  +11
    56'h00000000000000,  // 1885  nop
    56'h0a800000000000,  // 1886  r0 = move loaded
    56'h5000000000470b,  // 1887  loaded = load bound  +11
    56'h00000000000000,  // 1888  nop
    56'h16800000000001,  // 1889  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1890  f2 = test_zero r0  +2
    56'h44041040000300,  // 1891  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1892  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1893  report f2, 15
    56'h58040000000d00,  // 1894  c2 = count 52
    56'h78001380011c02,  // 1895  bound = compare_shares c2  +2
    56'h40040000094002,  // 1896  f2 = test_bit verdict  +2
    56'h44041040000300,  // 1897  f2 = logic f2, f2, 12
    56'h70001800000001,  // 1898  return  +1
    // _is_on_curve
    56'h6c00180001f6c1,  // 1899  call _modulo_p  +1
    56'h080000a0000000,  // 1900  r0 = move r5
    56'h5000000002000b,  // 1901  loaded = load p  +11
    56'h00000000000000,  // 1902  nop
    56'h0a820000000000,  // 1903  r1 = move loaded
    56'h5000000000164b,  // 1904  loaded = load operand0  +11
    56'h00000000000000,  // 1905  nop
    56'h0a840000000000,  // 1906  r2 = move loaded
    56'h5000000000194b,  // 1907  loaded = load operand1  +11
    56'h20081000000000,  // 1908  r4 = multiply r2, r0
    56'h0a840000000000,  // 1909  r2 = move loaded
    56'h14061020000000,  // 1910  r3 = subtract r2, r1
    56'h200a1000000000,  // 1911  r5 = multiply r2, r0
    56'h5000000002400b,  // 1912  loaded = load a  +11
    56'h280a2080000000,  // 1913  r5 = square r4
    56'h0a8a0000000000,  // 1914  r5 = move loaded
    56'h280c28a0000000,  // 1915  r6 = square r5
    56'h20062800000000,  // 1916  r3 = multiply r5, r0
    56'h5000000002480b,  // 1917  loaded = load b  +11
    56'h34080060000000,  // 1918  f4 = test_negative r3
    56'h0a860000000000   // 1919  r3 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h18002860000000,  // 1920  r0 = add_modular r5, r3
    56'h20001800000000,  // 1921  r0 = multiply r3, r0
    56'h20020080000000,  // 1922  r1 = multiply r0, r4
    56'h14001020000001,  // 1923  r0 = subtract r2, r1  +1
    56'h3404000000000a,  // 1924  f2 = test_negative r0  +10
    56'h18000800000001,  // 1925  r0 = add_modular r1, r0  +1
    56'h1c0000c0000001,  // 1926  r0 = subtract_modular r0, r6  +1
    56'h38060000000002,  // 1927  f3 = test_zero r0  +2
    56'h44061880000200,  // 1928  f3 = logic f3, f4, 8
    56'h44041840000200,  // 1929  f2 = logic f3, f2, 8
    56'h70002000000001,  // 1930  return  +1
    // _has_order_n
    56'h6c00180001f6c1,  // 1931  call _modulo_p  +1
    56'h080000a0000000,  // 1932  r0 = move r5
    56'h5000000002000b,  // 1933  loaded = load p  +11
    56'h5000000000164b,  // 1934  loaded = load operand0  +11
    56'h00000000000000,  // 1935  nop
    56'h0a820000000000,  // 1936  r1 = move loaded
    56'h5000000000194b,  // 1937  loaded = load operand1  +11
    56'h20080800000000,  // 1938  r4 = multiply r1, r0
    56'h0a820000000001,  // 1939  r1 = move loaded  +1
    56'h200c0800000000,  // 1940  r6 = multiply r1, r0
    56'h5000000002400b,  // 1941  loaded = load a  +11
    56'h00000000000000,  // 1942  nop
    56'h0a820000000001,  // 1943  r1 = move loaded  +1
    56'h200e0800000000,  // 1944  r7 = multiply r1, r0
    56'h5000000002480b,  // 1945  loaded = load b  +11
    56'h5000000002200b,  // 1946  loaded = load n  +11
    56'h00000000000000,  // 1947  nop
    56'h0a800000000000,  // 1948  r0 = move loaded
    56'h50000000023800,  // 1949  loaded = load n_top_bit
    56'h54000000004f0c,  // 1950  bits0 = store r0  +12
    56'h0a800000000001,  // 1951  r0 = move loaded  +1
    56'h15860000000401,  // 1952  r3 = subtract r0, #2  +1
    56'h6c001800030ac1,  // 1953  call _ladder  +1
    56'h08000100000000,  // 1954  r0 = move r8
    56'h08020140000000,  // 1955  r1 = move r10
    56'h08040160000000,  // 1956  r2 = move r11
    56'h1c000120000000,  // 1957  r0 = subtract_modular r0, r9
    56'h20001000000000,  // 1958  r0 = multiply r2, r0
    56'h3804000000000c,  // 1959  f2 = test_zero r0  +12
    56'h1c000800000001,  // 1960  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 1961  f3 = test_zero r0  +2
    56'h440618600000c0,  // 1962  f3 = logic f3, f3, 3
    56'h44041060000200,  // 1963  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1964  f2 = logic f2, f2, 12
    56'h70002000000001,  // 1965  return  +1
    // multiple_of_n
    56'h50000000022004,  // 1966  loaded = load n  +4
    56'h09800000000000,  // 1967  r0 = move #0
    56'h0a820000000000,  // 1968  r1 = move loaded
    56'h50000000022144,  // 1969  loaded = load n, 5  +4
    56'h098400000002c0,  // 1970  r2 = move constant[11]
    56'h0a860000000000,  // 1971  r3 = move loaded
    56'h50000000022281,  // 1972  loaded = load n, 10  +1
    56'h00000000000000,  // 1973  nop
    56'h0a880000000000,  // 1974  r4 = move loaded
    56'h50000000002bc4,  // 1975  loaded = load factor  +4
    56'h00000000000000,  // 1976  nop
    56'h0a8a0000000000,  // 1977  r5 = move loaded
    56'h50000000002d01,  // 1978  loaded = load factor, 5  +1
    56'h00000000000000,  // 1979  nop
    56'h0a8c0000000001,  // 1980  r6 = move loaded  +1
    56'h2c001040000000,  // 1981  set_modulus r2, r2
    56'h200208a0000000,  // 1982  r1 = multiply r1, r5
    56'h200008c0000001   // 1983  r0 = multiply r1, r6  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h200418a0000002,  // 1984  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1985  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 1986  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 1987  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 1988  blinded = store r1  +10
    56'h00000000000001,  // 1989  nop  +1
    56'h50000000002ec5,  // 1990  loaded = load blinded, 5  +5
    56'h200220c0000000,  // 1991  r1 = multiply r4, r6
    56'h0a820000000001,  // 1992  r1 = move loaded  +1
    56'h18000800000001,  // 1993  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1994  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 1995  blinded = store r0, 5  +10
    56'h00000000000001,  // 1996  nop  +1
    56'h50000000003005,  // 1997  loaded = load blinded, 10  +5
    56'h00000000000000,  // 1998  nop
    56'h0a800000000001,  // 1999  r0 = move loaded  +1
    56'h18000060000001,  // 2000  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2001  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 2002  blinded = store r0, 10  +7
    56'h00000000000001,  // 2003  nop  +1
    56'h50000000003142,  // 2004  loaded = load blinded, 15  +2
    56'h00000000000000,  // 2005  nop
    56'h0a800000000001,  // 2006  r0 = move loaded  +1
    56'h18000020000001,  // 2007  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 2008  blinded = store r0, 15  +3
    56'h00000000000001,  // 2009  nop  +1
    56'h70001800000001,  // 2010  return  +1
    // _modulo_p
    56'h5000000002000b,  // 2011  loaded = load p  +11
    56'h00000000000000,  // 2012  nop
    56'h0a800000000000,  // 2013  r0 = move loaded
    56'h5000000002080b,  // 2014  loaded = load p_inverse  +11
    56'h00000000000000,  // 2015  nop
    56'h0a860000000001,  // 2016  r3 = move loaded  +1
    56'h2c000060000000,  // 2017  set_modulus r0, r3
    56'h5000000002100b,  // 2018  loaded = load p_r_squared  +11
    56'h00000000000000,  // 2019  nop
    56'h0a8a0000000000,  // 2020  r5 = move loaded
    56'h50000000021800,  // 2021  loaded = load p_top_bit
    56'h00000000000000,  // 2022  nop
    56'h0a800000000001,  // 2023  r0 = move loaded  +1
    56'h70001800000001,  // 2024  return  +1
    // _store
    56'h5000000002400b,  // 2025  loaded = load a  +11
    56'h00000000000000,  // 2026  nop
    56'h0a820000000001,  // 2027  r1 = move loaded  +1
    56'h20020860000000,  // 2028  r1 = multiply r1, r3
    56'h5000000002480b,  // 2029  loaded = load b  +11
    56'h00000000000000,  // 2030  nop
    56'h0a840000000001,  // 2031  r2 = move loaded  +1
    56'h20041060000000,  // 2032  r2 = multiply r2, r3
    56'h5000000000440b,  // 2033  loaded = load model_factor  +11
    56'h00000000000000,  // 2034  nop
    56'h0a840000000000,  // 2035  r2 = move loaded
    56'h18061040000000,  // 2036  r3 = add_modular r2, r2
    56'h28061040000000,  // 2037  r3 = square r2
    56'h1808186000000c,  // 2038  r4 = add_modular r3, r3  +12
    56'h20041840000000,  // 2039  r2 = multiply r3, r2
    56'h20063060000000,  // 2040  r3 = multiply r6, r3
    56'h2804186000000b,  // 2041  r2 = square r3  +11
    56'h20023840000000,  // 2042  r1 = multiply r7, r2
    56'h28041040000000,  // 2043  r2 = square r2
    56'h20040840000000,  // 2044  r2 = multiply r1, r2
    56'h540000600067cb,  // 2045  model_x = store r3  +11
    56'h20022040000000,  // 2046  r1 = multiply r4, r2
    56'h54000020006acb   // 2047  model_y = store r1  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h54000040006dcb,  // 2048  model_a = store r2  +11
    56'h540000200070cb,  // 2049  model_four_b = store r1  +11
    56'h00000000000001,  // 2050  nop  +1
    56'h70001800000001,  // 2051  return  +1
    // _check
    56'h500000000067cb,  // 2052  loaded = load model_x  +11
    56'h00000000000000,  // 2053  nop
    56'h0a860000000000,  // 2054  r3 = move loaded
    56'h50000000006acb,  // 2055  loaded = load model_y  +11
    56'h00000000000000,  // 2056  nop
    56'h0a880000000000,  // 2057  r4 = move loaded
    56'h50000000006dcb,  // 2058  loaded = load model_a  +11
    56'h00000000000000,  // 2059  nop
    56'h0a8a0000000000,  // 2060  r5 = move loaded
    56'h500000000070cb,  // 2061  loaded = load model_four_b  +11
    56'h00000000000000,  // 2062  nop
    56'h0a8c0000000000,  // 2063  r6 = move loaded
    56'h5000000002400b,  // 2064  loaded = load a  +11
    56'h00000000000000,  // 2065  nop
    56'h0a8e0000000001,  // 2066  r7 = move loaded  +1
    56'h200e3800000000,  // 2067  r7 = multiply r7, r0
    56'h5000000002480b,  // 2068  loaded = load b  +11
    56'h00000000000000,  // 2069  nop
    56'h0a900000000001,  // 2070  r8 = move loaded  +1
    56'h20004000000000,  // 2071  r0 = multiply r8, r0
    56'h5000000000440b,  // 2072  loaded = load model_factor  +11
    56'h00000000000000,  // 2073  nop
    56'h0a800000000000,  // 2074  r0 = move loaded
    56'h18100000000000,  // 2075  r8 = add_modular r0, r0
    56'h28120000000000,  // 2076  r9 = square r0
    56'h1810410000000c,  // 2077  r8 = add_modular r8, r8  +12
    56'h20004800000000,  // 2078  r0 = multiply r9, r0
    56'h20020920000000,  // 2079  r1 = multiply r1, r9
    56'h2800492000000b,  // 2080  r0 = square r9  +11
    56'h20001000000000,  // 2081  r0 = multiply r2, r0
    56'h28020000000000,  // 2082  r1 = square r0
    56'h20023800000000,  // 2083  r1 = multiply r7, r0
    56'h14001820000001,  // 2084  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 2085  f1 = test_zero r0  +2
    56'h44020820000300,  // 2086  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2087  f1 = logic f1, f1, 3  +5
    56'h2004402000000d,  // 2088  r2 = multiply r8, r1  +13
    56'h740000020003c0,  // 2089  report f1, 15
    56'h14002000000001,  // 2090  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2091  f1 = test_zero r0  +2
    56'h44020820000300,  // 2092  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2093  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2094  report f1, 15
    56'h14002820000001,  // 2095  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2096  f1 = test_zero r0  +2
    56'h44020820000300,  // 2097  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2098  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2099  report f1, 15
    56'h14003040000001,  // 2100  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2101  f1 = test_zero r0  +2
    56'h44020820000300,  // 2102  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2103  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2104  report f1, 15
    56'h70001800000001,  // 2105  return  +1
    // _ladder
    56'h6c00180001f6c1,  // 2106  call _modulo_p  +1
    56'h080800a0000000,  // 2107  r4 = move r5
    56'h080a0000000000,  // 2108  r5 = move r0
    56'h500000000067cb,  // 2109  loaded = load model_x  +11
    56'h0b000000000000,  // 2110  r0 = move random
    56'h0a8c0000000000   // 2111  r6 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h50000000006acb,  // 2112  loaded = load model_y  +11
    56'h50000000006dcb,  // 2113  loaded = load model_a  +11
    56'h20000080000000,  // 2114  r0 = multiply r0, r4
    56'h0a8e0000000000,  // 2115  r7 = move loaded
    56'h500000000070cb,  // 2116  loaded = load model_four_b  +11
    56'h38020000000000,  // 2117  f1 = test_zero r0
    56'h0a900000000000,  // 2118  r8 = move loaded
    56'h400200000647c0,  // 2119  f1 = test_bit blinded, 607
    56'h08920082000001,  // 2120  r9 = move f1 ? r4 : r0  +1
    56'h20143120000000,  // 2121  r10 = multiply r6, r9
    56'h28024920000000,  // 2122  r1 = square r9
    56'h0980000000000b,  // 2123  r0 = move #0  +11
    56'h28045140000000,  // 2124  r2 = square r10
    56'h20065120000000,  // 2125  r3 = multiply r10, r9
    56'h20063820000000,  // 2126  r3 = multiply r7, r1
    56'h58040000009783,  // 2127  c2 = count 606  +3
    56'h20044020000007,  // 2128  r2 = multiply r8, r1  +7
    56'h18161860000000,  // 2129  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2130  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2131  r12 = add_modular r11, r11
    56'h28026180000001,  // 2132  r1 = square r12  +1
    56'h18061060000000,  // 2133  r3 = add_modular r2, r3
    56'h20041160000002,  // 2134  r2 = multiply r2, r11  +2
    56'h20026060000002,  // 2135  r1 = multiply r12, r3  +2
    56'h20041020000007,  // 2136  r2 = multiply r2, r1  +7
    56'h1c020840000001,  // 2137  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2138  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2139  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2140  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2141  r0 = move random
    56'h8000100005b040,  // 2142  choice = start_shuffle c2, blinded, 1
    56'h20000080000001,  // 2143  r0 = multiply r0, r4  +1
    56'h8800100005b00b,  // 2144  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2145  f1 = test_zero r0  +2
    56'h08800082000001,  // 2146  r0 = move f1 ? r4 : r0  +1
    56'h20046000400000,  // 2147  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2148  ~r3 = multiply r9, r0
    56'h20025000400000,  // 2149  ~r1 = multiply r10, r0
    56'h2000580040000d,  // 2150  ~r0 = multiply r11, r0  +13
    56'h201a1061800000,  // 2151  r13 = multiply ~r2, ~r3
    56'h281c1041800000,  // 2152  r14 = square ~r2
    56'h201e0061800000,  // 2153  r15 = multiply ~r0, ~r3
    56'h20201021800008,  // 2154  r16 = multiply ~r2, ~r1  +8
    56'h28000001800000,  // 2155  r0 = square ~r0
    56'h20020021800000,  // 2156  r1 = multiply ~r0, ~r1
    56'h200441a0000000,  // 2157  r2 = multiply r8, r13
    56'h200639a0000001,  // 2158  r3 = multiply r7, r13  +1
    56'h1c1e7a00000000,  // 2159  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2160  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2161  r16 = add_modular r16, r16  +3
    56'h200241c0000000,  // 2162  r1 = multiply r8, r14
    56'h20040041800000,  // 2163  r2 = multiply ~r0, ~r2
    56'h200439c0000002,  // 2164  r2 = multiply r7, r14  +2
    56'h18020860000001,  // 2165  r1 = add_modular r1, r3  +1
    56'h20048020000004,  // 2166  r2 = multiply r16, r1  +4
    56'h281279e0000000,  // 2167  r9 = square r15
    56'h200011a0000000,  // 2168  r0 = multiply r2, r13
    56'h200009c0000000,  // 2169  r0 = multiply r1, r14
    56'h18061040000000,  // 2170  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2171  r13 = add_modular r0, r2
    56'h18001860000000,  // 2172  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2173  r0 = subtract_modular r0, r2
    56'h200401a0000004,  // 2174  r2 = multiply r0, r13  +4
    56'h20000860000000   // 2175  r0 = multiply r1, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h28040000000000,  // 2176  r2 = square r0
    56'h20003120000000,  // 2177  r0 = multiply r6, r9
    56'h18021000000005,  // 2178  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2179  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2180  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2181  r10 = subtract_modular r1, r0
    56'h60001020021741,  // 2182  loop c2 to 2141  +1
    56'h8000000005b000,  // 2183  choice = start_shuffle blinded
    56'h0b000000000001,  // 2184  r0 = move random  +1
    56'h20000080000003,  // 2185  r0 = multiply r0, r4  +3
    56'h0b000000000001,  // 2186  r0 = move random  +1
    56'h20020080000007,  // 2187  r1 = multiply r0, r4  +7
    56'h38020000000002,  // 2188  f1 = test_zero r0  +2
    56'h08800082000001,  // 2189  r0 = move f1 ? r4 : r0  +1
    56'h20005800400000,  // 2190  ~r0 = multiply r11, r0
    56'h20025000400000,  // 2191  ~r1 = multiply r10, r0
    56'h20046000400000,  // 2192  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2193  ~r3 = multiply r9, r0
    56'h38020020000002,  // 2194  f1 = test_zero r1  +2
    56'h088c0882000009,  // 2195  r6 = move f1 ? r4 : r1  +9
    56'h200000c0800000,  // 2196  r0 = multiply ~r0, r6
    56'h200208c0800000,  // 2197  r1 = multiply ~r1, r6
    56'h200410c0800000,  // 2198  r2 = multiply ~r2, r6
    56'h200618c0800000,  // 2199  r3 = multiply ~r3, r6
    56'h500000000067cb,  // 2200  loaded = load model_x  +11
    56'h280e1040000000,  // 2201  r7 = square r2
    56'h0a8c0000000000,  // 2202  r6 = move loaded
    56'h50000000006acb,  // 2203  loaded = load model_y  +11
    56'h20123040000000,  // 2204  r9 = multiply r6, r2
    56'h0a900000000000,  // 2205  r8 = move loaded
    56'h50000000006dcb,  // 2206  loaded = load model_a  +11
    56'h20161060000000,  // 2207  r11 = multiply r2, r3
    56'h0a940000000000,  // 2208  r10 = move loaded
    56'h500000000070cb,  // 2209  loaded = load model_four_b  +11
    56'h20185040000000,  // 2210  r12 = multiply r10, r2
    56'h0a940000000000,  // 2211  r10 = move loaded
    56'h5000000000440b,  // 2212  loaded = load model_factor  +11
    56'h201c50e0000000,  // 2213  r14 = multiply r10, r7
    56'h0a8e0000000000,  // 2214  r7 = move loaded
    56'h201a3000000000,  // 2215  r13 = multiply r6, r0
    56'h18144800000000,  // 2216  r10 = add_modular r9, r0
    56'h18120820000000,  // 2217  r9 = add_modular r1, r1
    56'h1c1a4800000000,  // 2218  r13 = subtract_modular r9, r0
    56'h181a4100000000,  // 2219  r13 = add_modular r8, r8
    56'h281469a0000000,  // 2220  r10 = square r13
    56'h181a69a0000005,  // 2221  r13 = add_modular r13, r13  +5
    56'h20126960000001,  // 2222  r9 = multiply r13, r11  +1
    56'h181661a0000000,  // 2223  r11 = add_modular r12, r13
    56'h38040160000000,  // 2224  f2 = test_zero r11
    56'h18165960000000,  // 2225  r11 = add_modular r11, r11
    56'h38020040000000,  // 2226  f1 = test_zero r2
    56'h20125940000000,  // 2227  r9 = multiply r11, r10
    56'h20124940000000,  // 2228  r9 = multiply r9, r10
    56'h38060060000002,  // 2229  f3 = test_zero r3  +2
    56'h44060860000384,  // 2230  f3 = logic f1, f3, 14  +4
    56'h20140120000000,  // 2231  r10 = multiply r0, r9
    56'h20161120000002,  // 2232  r11 = multiply r2, r9  +2
    56'h18147120000000,  // 2233  r10 = add_modular r14, r9
    56'h44061060000180,  // 2234  f3 = logic f2, f3, 6
    56'h20185060000000,  // 2235  r12 = multiply r10, r3
    56'h440618600000c0,  // 2236  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2237  f3 = logic f3, f3, 12
    56'h440618600000ca,  // 2238  f3 = logic f3, f3, 3  +10
    56'h1c126120000001   // 2239  r9 = subtract_modular r12, r9  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h740000060003c0,  // 2240  report f3, 15
    56'h088c50c4000000,  // 2241  r6 = move f2 ? r6 : r10
    56'h94100100000000,  // 2242  r8 = negate_modular r8
    56'h200c58e0000000,  // 2243  r6 = multiply r11, r7
    56'h088a4904000000,  // 2244  r5 = move f2 ? r8 : r9
    56'h5c0400a0005f40,  // 2245  c2 = count_from r5, 381
    56'h200e30e0000001,  // 2246  r7 = multiply r6, r7  +1
    56'h281038e0000008,  // 2247  r8 = square r7  +8
    56'h088c30e4000004,  // 2248  r6 = move f2 ? r7 : r6  +4
    56'h200c310000000d,  // 2249  r6 = multiply r6, r8  +13
    56'h300020c0000000,  // 2250  divider = divide r4, r6
    56'h00000000000004,  // 2251  nop  +4
    56'h600010600232c1,  // 2252  loop c2 to 2251  +1
    56'h00000000000001,  // 2253  nop  +1
    56'h04080000000000,  // 2254  r4 = quotient divider
    56'h500000000067cb,  // 2255  loaded = load model_x  +11
    56'h20101060000000,  // 2256  r8 = multiply r2, r3
    56'h0a8c0000000000,  // 2257  r6 = move loaded
    56'h50000000006acb,  // 2258  loaded = load model_y  +11
    56'h50000000006dcb,  // 2259  loaded = load model_a  +11
    56'h20140060000000,  // 2260  r10 = multiply r0, r3
    56'h0a920000000000,  // 2261  r9 = move loaded
    56'h500000000070cb,  // 2262  loaded = load model_four_b  +11
    56'h20121020000000,  // 2263  r9 = multiply r2, r1
    56'h0a960000000000,  // 2264  r11 = move loaded
    56'h20160020000000,  // 2265  r11 = multiply r0, r1
    56'h20184900000001,  // 2266  r12 = multiply r9, r8  +1
    56'h201c590000000a,  // 2267  r14 = multiply r11, r8  +10
    56'h181a5120000001,  // 2268  r13 = add_modular r10, r9  +1
    56'h181e69a0000000,  // 2269  r15 = add_modular r13, r13
    56'h18105980000000,  // 2270  r8 = add_modular r11, r12
    56'h20007100000000,  // 2271  r0 = multiply r14, r8
    56'h20047900000000,  // 2272  r2 = multiply r15, r8
    56'h1c105120000000,  // 2273  r8 = subtract_modular r10, r9
    56'h1c005980000000,  // 2274  r0 = subtract_modular r11, r12
    56'h38040000000000,  // 2275  f2 = test_zero r0
    56'h38060040000000,  // 2276  f3 = test_zero r2
    56'h28024100000000,  // 2277  r1 = square r8
    56'h28020000000000,  // 2278  r1 = square r0
    56'h44041060000200,  // 2279  f2 = logic f2, f3, 8
    56'h440410400000c3,  // 2280  f2 = logic f2, f2, 3  +3
    56'h200471a0000001,  // 2281  r2 = multiply r14, r13  +1
    56'h18001000000000,  // 2282  r0 = add_modular r2, r0
    56'h38060020000000,  // 2283  f3 = test_zero r1
    56'h38080060000002,  // 2284  f4 = test_zero r3  +2
    56'h200608c0000000,  // 2285  r3 = multiply r1, r6
    56'h4406188000020c,  // 2286  f3 = logic f3, f4, 8  +12
    56'h1c001800000000,  // 2287  r0 = subtract_modular r3, r0
    56'h440618600000c0,  // 2288  f3 = logic f3, f3, 3
    56'h200000c000000d,  // 2289  r0 = multiply r0, r6  +13
    56'h18000020000001,  // 2290  r0 = add_modular r0, r1  +1
    56'h1c000040000001,  // 2291  r0 = subtract_modular r0, r2  +1
    56'h38080000000002,  // 2292  f4 = test_zero r0  +2
    56'h44042040000200,  // 2293  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2294  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2295  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2296  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2297  report f2, 15
    56'h080000e0000000,  // 2298  r0 = move r7
    56'h080200a0000000,  // 2299  r1 = move r5
    56'h08040080000000,  // 2300  r2 = move r4
    56'h44020800000300,  // 2301  f1 = logic f1, 12
    56'h70002000000001,  // 2302  return  +1
    // _release, exposed: unmasking
    56'h44020820000300   // 2303  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h08000000000000,  // 2304  r0 = move r0
    56'h08020020000000,  // 2305  r1 = move r1
    56'h08040040000001,  // 2306  r2 = move r2  +1
    56'h6c002000031bc1,  // 2307  call store_point  +1
    56'h440408200000c0,  // 2308  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2309  report f2, 1
    56'h74000002000280,  // 2310  report f1, 10
    56'h70002800000001,  // 2311  return  +1
    // _digest_misfits
    56'h098000000002c1,  // 2312  r0 = move constant[11]  +1
    56'h2c000000000000,  // 2313  set_modulus r0, r0
    56'h09800000000280,  // 2314  r0 = move #1
    56'h4004000004a800,  // 2315  f2 = test_bit operand5
    56'h09820000000300,  // 2316  r1 = move #256
    56'h4004000004a840,  // 2317  f2 = test_bit operand5, 1
    56'h08820024000000,  // 2318  r1 = move f2 ? r1 : r0
    56'h09820000000440,  // 2319  r1 = move #65536
    56'h200a0020000000,  // 2320  r5 = multiply r0, r1
    56'h08820024000000,  // 2321  r1 = move f2 ? r1 : r0
    56'h4004000004a880,  // 2322  f2 = test_bit operand5, 2
    56'h09840000000480,  // 2323  r2 = move constant[18]
    56'h4004000004a8c0,  // 2324  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2325  r2 = move f2 ? r2 : r0
    56'h098600000004c0,  // 2326  r3 = move constant[19]
    56'h4004000004a900,  // 2327  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2328  r3 = move f2 ? r3 : r0
    56'h09880000000500,  // 2329  r4 = move constant[20]
    56'h4004000004a940,  // 2330  f2 = test_bit operand5, 5
    56'h08880084000001,  // 2331  r4 = move f2 ? r4 : r0  +1
    56'h09820000000540,  // 2332  r1 = move constant[21]
    56'h200a2820000000,  // 2333  r5 = multiply r5, r1
    56'h08800024000000,  // 2334  r0 = move f2 ? r1 : r0
    56'h50000000002540,  // 2335  loaded = load operand5
    56'h09820000000241,  // 2336  r1 = move #48  +1
    56'h16820800000008,  // 2337  r1 = subtract r1, loaded  +8
    56'h20022840000000,  // 2338  r1 = multiply r5, r2
    56'h34040020000000,  // 2339  f2 = test_negative r1
    56'h5000000000224b,  // 2340  loaded = load operand4  +11
    56'h20040860000000,  // 2341  r2 = multiply r1, r3
    56'h0a82000000000c,  // 2342  r1 = move loaded  +12
    56'h2004108000000d,  // 2343  r2 = multiply r2, r4  +13
    56'h2000100000000d,  // 2344  r0 = multiply r2, r0  +13
    56'h14000800000001,  // 2345  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2346  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2347  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2348  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2349  return  +1
    // _draw_nonce
    56'h58020000000800,  // 2350  c1 = count 32
    56'h78000a0001cf02,  // 2351  noise = entropy c1  +2
    56'h58020000000c00,  // 2352  c1 = count 48
    56'h78000b00026002,  // 2353  key = refresh c1  +2
    56'h58020000001000,  // 2354  c1 = count 64
    56'h78000c00000002,  // 2355  sha2_begin c1  +2
    56'h58020000000800,  // 2356  c1 = count 32
    56'h78000c2001cf02,  // 2357  sha2_absorb c1, noise  +2
    56'h58020000000c00,  // 2358  c1 = count 48
    56'h78000c20026002,  // 2359  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2360  c1 = count 64
    56'h78000ca001d702,  // 2361  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2362  c1 = count 64
    56'h78000c00000002,  // 2363  sha2_begin c1  +2
    56'h58020000001000,  // 2364  c1 = count 64
    56'h78000c2001d702,  // 2365  sha2_absorb c1, hedge  +2
    56'h58020000000c00,  // 2366  c1 = count 48
    56'h78000c20026c02   // 2367  sha2_absorb c1, key_share  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h58020000000100,  // 2368  c1 = count 4
    56'h78000c20009502,  // 2369  sha2_absorb c1, operand5  +2
    56'h58020000000c00,  // 2370  c1 = count 48
    56'h78000c20008902,  // 2371  sha2_absorb c1, operand4  +2
    56'h5000000002200b,  // 2372  loaded = load n  +11
    56'h00000000000000,  // 2373  nop
    56'h0a800000000001,  // 2374  r0 = move loaded  +1
    56'h54000000003ecb,  // 2375  curve_value = store r0  +11
    56'h00000000000001,  // 2376  nop  +1
    56'h5000000002200b,  // 2377  loaded = load n  +11
    56'h00000000000000,  // 2378  nop
    56'h0a800000000000,  // 2379  r0 = move loaded
    56'h50000000003ecb,  // 2380  loaded = load curve_value  +11
    56'h00000000000000,  // 2381  nop
    56'h16800000000001,  // 2382  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2383  f1 = test_zero r0  +2
    56'h44020820000300,  // 2384  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2385  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2386  report f1, 15
    56'h58020000000c00,  // 2387  c1 = count 48
    56'h78000c2000fb02,  // 2388  sha2_absorb c1, curve_value  +2
    56'h5000000002500b,  // 2389  loaded = load gx  +11
    56'h00000000000000,  // 2390  nop
    56'h0a800000000001,  // 2391  r0 = move loaded  +1
    56'h54000000003ecb,  // 2392  curve_value = store r0  +11
    56'h00000000000001,  // 2393  nop  +1
    56'h5000000002500b,  // 2394  loaded = load gx  +11
    56'h00000000000000,  // 2395  nop
    56'h0a800000000000,  // 2396  r0 = move loaded
    56'h50000000003ecb,  // 2397  loaded = load curve_value  +11
    56'h00000000000000,  // 2398  nop
    56'h16800000000001,  // 2399  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2400  f1 = test_zero r0  +2
    56'h44020820000300,  // 2401  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2402  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2403  report f1, 15
    56'h58020000000c00,  // 2404  c1 = count 48
    56'h78000c2000fb02,  // 2405  sha2_absorb c1, curve_value  +2
    56'h58020000001000,  // 2406  c1 = count 64
    56'h78000ca001d702,  // 2407  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2408  c1 = count 64
    56'h78000c00000002,  // 2409  sha2_begin c1  +2
    56'h58020000001000,  // 2410  c1 = count 64
    56'h78000c2001d702,  // 2411  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2412  c1 = count 64
    56'h78000ca000b602,  // 2413  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2414  c1 = count 64
    56'h78000c00000002,  // 2415  sha2_begin c1  +2
    56'h58020000001000,  // 2416  c1 = count 64
    56'h78000c2001d702,  // 2417  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2418  c1 = count 64
    56'h78000c2001d702,  // 2419  sha2_absorb c1, hedge  +2
    56'h58020000000300,  // 2420  c1 = count 12
    56'h78000ca000c602,  // 2421  blinded = sha2_finish c1, 64  +2
    56'h58020000001000,  // 2422  c1 = count 64
    56'h78000c00000002,  // 2423  sha2_begin c1  +2
    56'h780004a0000002,  // 2424  sha2_finish  +2
    56'h6c00180000de81,  // 2425  call scrub  +1
    56'h70000800000001,  // 2426  return  +1
    // multiple_of_n
    56'h50000000022004,  // 2427  loaded = load n  +4
    56'h09800000000000,  // 2428  r0 = move #0
    56'h0a820000000000,  // 2429  r1 = move loaded
    56'h50000000022144,  // 2430  loaded = load n, 5  +4
    56'h098400000002c0   // 2431  r2 = move constant[11]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h0a860000000000,  // 2432  r3 = move loaded
    56'h50000000022281,  // 2433  loaded = load n, 10  +1
    56'h00000000000000,  // 2434  nop
    56'h0a880000000000,  // 2435  r4 = move loaded
    56'h50000000002bc4,  // 2436  loaded = load factor  +4
    56'h00000000000000,  // 2437  nop
    56'h0a8a0000000000,  // 2438  r5 = move loaded
    56'h50000000002d01,  // 2439  loaded = load factor, 5  +1
    56'h00000000000000,  // 2440  nop
    56'h0a8c0000000001,  // 2441  r6 = move loaded  +1
    56'h2c001040000000,  // 2442  set_modulus r2, r2
    56'h200208a0000000,  // 2443  r1 = multiply r1, r5
    56'h200008c0000001,  // 2444  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2445  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2446  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 2447  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 2448  r1 = add_modular r0, r1  +1
    56'h54000020004a4a,  // 2449  blinded_key = store r1  +10
    56'h00000000000001,  // 2450  nop  +1
    56'h50000000004b85,  // 2451  loaded = load blinded_key, 5  +5
    56'h200220c0000000,  // 2452  r1 = multiply r4, r6
    56'h0a820000000001,  // 2453  r1 = move loaded  +1
    56'h18000800000001,  // 2454  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2455  r0 = add_modular r0, r2  +1
    56'h54000000004b8a,  // 2456  blinded_key = store r0, 5  +10
    56'h00000000000001,  // 2457  nop  +1
    56'h50000000004cc5,  // 2458  loaded = load blinded_key, 10  +5
    56'h00000000000000,  // 2459  nop
    56'h0a800000000001,  // 2460  r0 = move loaded  +1
    56'h18000060000001,  // 2461  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2462  r0 = add_modular r0, r5  +1
    56'h54000000004cc7,  // 2463  blinded_key = store r0, 10  +7
    56'h00000000000001,  // 2464  nop  +1
    56'h50000000004e02,  // 2465  loaded = load blinded_key, 15  +2
    56'h00000000000000,  // 2466  nop
    56'h0a800000000001,  // 2467  r0 = move loaded  +1
    56'h18000020000001,  // 2468  r0 = add_modular r0, r1  +1
    56'h54000000004e03,  // 2469  blinded_key = store r0, 15  +3
    56'h00000000000001,  // 2470  nop  +1
    56'h70001000000001,  // 2471  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 2472  r0 = move r0
    56'h08020020000000,  // 2473  r1 = move r1
    56'h08040040000001,  // 2474  r2 = move r2  +1
    56'h6c002000031bc1,  // 2475  call store_point  +1
    56'h500000000025cb,  // 2476  loaded = load result0  +11
    56'h00000000000000,  // 2477  nop
    56'h0a800000000001,  // 2478  r0 = move loaded  +1
    56'h540000000079cb,  // 2479  nonce_x = store r0  +11
    56'h00000000000001,  // 2480  nop  +1
    56'h500000000025cb,  // 2481  loaded = load result0  +11
    56'h00000000000000,  // 2482  nop
    56'h0a800000000000,  // 2483  r0 = move loaded
    56'h500000000079cb,  // 2484  loaded = load nonce_x  +11
    56'h00000000000000,  // 2485  nop
    56'h16800000000001,  // 2486  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2487  f1 = test_zero r0  +2
    56'h44020820000300,  // 2488  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2489  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2490  report f1, 15
    56'h6c001800032cc1,  // 2491  call _respond  +1
    56'h500000000025cb,  // 2492  loaded = load result0  +11
    56'h00000000000000,  // 2493  nop
    56'h0a800000000001,  // 2494  r0 = move loaded  +1
    56'h5400000000324b   // 2495  witness = store r0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h500000000028cb,  // 2496  loaded = load result1  +11
    56'h00000000000000,  // 2497  nop
    56'h0a800000000001,  // 2498  r0 = move loaded  +1
    56'h5400000000354b,  // 2499  witness = store r0, 12  +11
    56'h00000000000001,  // 2500  nop  +1
    56'h6c001800032cc1,  // 2501  call _respond  +1
    56'h500000000025cb,  // 2502  loaded = load result0  +11
    56'h00000000000000,  // 2503  nop
    56'h0a800000000000,  // 2504  r0 = move loaded
    56'h5000000000324b,  // 2505  loaded = load witness  +11
    56'h00000000000000,  // 2506  nop
    56'h16800000000001,  // 2507  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2508  f1 = test_zero r0  +2
    56'h44020820000300,  // 2509  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2510  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2511  report f1, 15
    56'h500000000028cb,  // 2512  loaded = load result1  +11
    56'h00000000000000,  // 2513  nop
    56'h0a800000000000,  // 2514  r0 = move loaded
    56'h5000000000354b,  // 2515  loaded = load witness, 12  +11
    56'h00000000000000,  // 2516  nop
    56'h16800000000001,  // 2517  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2518  f1 = test_zero r0  +2
    56'h44020820000300,  // 2519  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2520  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2521  report f1, 15
    56'h500000000025cb,  // 2522  loaded = load result0  +11
    56'h00000000000000,  // 2523  nop
    56'h0a800000000001,  // 2524  r0 = move loaded  +1
    56'h38020000000000,  // 2525  f1 = test_zero r0
    56'h500000000028cb,  // 2526  loaded = load result1  +11
    56'h00000000000000,  // 2527  nop
    56'h0a800000000001,  // 2528  r0 = move loaded  +1
    56'h38040000000002,  // 2529  f2 = test_zero r0  +2
    56'h44020840000380,  // 2530  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2531  f1 = logic f1, f1, 3
    56'h500000000025cb,  // 2532  loaded = load result0  +11
    56'h00000000000000,  // 2533  nop
    56'h0a800000000001,  // 2534  r0 = move loaded  +1
    56'h38040000000000,  // 2535  f2 = test_zero r0
    56'h500000000028cb,  // 2536  loaded = load result1  +11
    56'h00000000000000,  // 2537  nop
    56'h0a800000000001,  // 2538  r0 = move loaded  +1
    56'h38060000000002,  // 2539  f3 = test_zero r0  +2
    56'h44041060000380,  // 2540  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2541  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2542  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2543  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2544  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2545  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2546  report f2, 15
    56'h74000062000040,  // 2547  report f1, 1
    56'h44040800000300,  // 2548  f2 = logic f1, 12
    56'h70001000000001,  // 2549  return  +1
    // _require_scalar
    56'h5000000002200b,  // 2550  loaded = load n  +11
    56'h38040020000000,  // 2551  f2 = test_zero r1
    56'h16820800000001,  // 2552  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2553  f2 = test_negative r1
    56'h440610400000c1,  // 2554  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2555  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2556  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2557  f2 = logic f2, f2, 3
    56'h68000004028041,  // 2558  skip to 2561 unless f2  +1
    56'h740000000001c0   // 2559  report 7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h7c000000000001,  // 2560  halt  +1
    56'h70000800000001,  // 2561  return  +1
    // modulo_n
    56'h5000000002200b,  // 2562  loaded = load n  +11
    56'h00000000000000,  // 2563  nop
    56'h0a820000000000,  // 2564  r1 = move loaded
    56'h5000000002280b,  // 2565  loaded = load n_inverse  +11
    56'h00000000000000,  // 2566  nop
    56'h0a840000000001,  // 2567  r2 = move loaded  +1
    56'h2c000840000000,  // 2568  set_modulus r1, r2
    56'h5000000002300b,  // 2569  loaded = load n_r_squared  +11
    56'h00000000000000,  // 2570  nop
    56'h0a820000000000,  // 2571  r1 = move loaded
    56'h50000000023800,  // 2572  loaded = load n_top_bit
    56'h00000000000000,  // 2573  nop
    56'h0a840000000001,  // 2574  r2 = move loaded  +1
    56'h70002000000001,  // 2575  return  +1
    // cut_digest
    56'h50000000002540,  // 2576  loaded = load operand5
    56'h09880000000000,  // 2577  r4 = move #0
    56'h0a860000000000,  // 2578  r3 = move loaded
    56'h09860000000280,  // 2579  r3 = move #1
    56'h10061860000000,  // 2580  r3 = add r3, r3
    56'h200a19c0000000,  // 2581  r5 = multiply r3, r14
    56'h10061860000000,  // 2582  r3 = add r3, r3
    56'h080c0080000000,  // 2583  r6 = move r4
    56'h10061860000001,  // 2584  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2585  r3 = subtract r3, r5  +1
    56'h15861800000401,  // 2586  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2587  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2588  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2589  r7 = move r5  +1
    56'h68000004028a81,  // 2590  skip to 2602 unless f2  +1
    56'h5c040060005fc0,  // 2591  c2 = count_from r3, 383
    56'h080600c0000000,  // 2592  r3 = move r6
    56'h081000e0000001,  // 2593  r8 = move r7  +1
    56'h40041000044800,  // 2594  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2595  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2596  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2597  r8 = add_modular r8, r8
    56'h18064940000000,  // 2598  r3 = add_modular r9, r10
    56'h60001020028881,  // 2599  loop c2 to 2594  +1
    56'h080c0060000000,  // 2600  r6 = move r3
    56'h080e0100000001,  // 2601  r7 = move r8  +1
    56'h5000000000224b,  // 2602  loaded = load operand4  +11
    56'h080800e0000000,  // 2603  r4 = move r7
    56'h0a860000000001,  // 2604  r3 = move loaded  +1
    56'h200619c000000d,  // 2605  r3 = multiply r3, r14  +13
    56'h1c0618c0000001,  // 2606  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2607  return  +1
    // given_point
    56'h5000000002000b,  // 2608  loaded = load p  +11
    56'h00000000000000,  // 2609  nop
    56'h0a860000000000,  // 2610  r3 = move loaded
    56'h5000000000164b,  // 2611  loaded = load operand0  +11
    56'h00000000000000,  // 2612  nop
    56'h0a880000000000,  // 2613  r4 = move loaded
    56'h5000000000194b,  // 2614  loaded = load operand1  +11
    56'h200c2180000000,  // 2615  r6 = multiply r4, r12
    56'h0a880000000000,  // 2616  r4 = move loaded
    56'h14162060000000,  // 2617  r11 = subtract r4, r3
    56'h200e2180000000,  // 2618  r7 = multiply r4, r12
    56'h5000000002400b,  // 2619  loaded = load a  +11
    56'h281230c0000000,  // 2620  r9 = square r6
    56'h0a900000000000,  // 2621  r8 = move loaded
    56'h281438e0000000,  // 2622  r10 = square r7
    56'h20104180000000   // 2623  r8 = multiply r8, r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h5000000002480b,  // 2624  loaded = load b  +11
    56'h34080160000000,  // 2625  f4 = test_negative r11
    56'h0a920000000000,  // 2626  r9 = move loaded
    56'h18124900000000,  // 2627  r9 = add_modular r9, r8
    56'h20064980000000,  // 2628  r3 = multiply r9, r12
    56'h200848c0000000,  // 2629  r4 = multiply r9, r6
    56'h14062060000001,  // 2630  r3 = subtract r4, r3  +1
    56'h3404006000000a,  // 2631  f2 = test_negative r3  +10
    56'h18062060000001,  // 2632  r3 = add_modular r4, r3  +1
    56'h1c061940000001,  // 2633  r3 = subtract_modular r3, r10  +1
    56'h38060060000002,  // 2634  f3 = test_zero r3  +2
    56'h44061880000200,  // 2635  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2636  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2637  f2 = logic f2, f2, 3
    56'h68000004029441,  // 2638  skip to 2641 unless f2  +1
    56'h740000000001c0,  // 2639  report 7
    56'h7c000000000001,  // 2640  halt  +1
    56'h50000000026800,  // 2641  loaded = load checks_subgroup
    56'h00000000000000,  // 2642  nop
    56'h0a860000000001,  // 2643  r3 = move loaded  +1
    56'h38040060000002,  // 2644  f2 = test_zero r3  +2
    56'h440410400000c0,  // 2645  f2 = logic f2, f2, 3
    56'h68000004029c01,  // 2646  skip to 2672 unless f2  +1
    56'h5000000002200b,  // 2647  loaded = load n  +11
    56'h080800c0000000,  // 2648  r4 = move r6
    56'h0a860000000000,  // 2649  r3 = move loaded
    56'h50000000023800,  // 2650  loaded = load n_top_bit
    56'h54000060004f0c,  // 2651  bits0 = store r3  +12
    56'h0a860000000000,  // 2652  r3 = move loaded
    56'h080c00e0000000,  // 2653  r6 = move r7
    56'h15861800000400,  // 2654  r3 = subtract r3, #2
    56'h080e0100000001,  // 2655  r7 = move r8  +1
    56'h6c001800030ac1,  // 2656  call _ladder  +1
    56'h08060100000000,  // 2657  r3 = move r8
    56'h08080140000000,  // 2658  r4 = move r10
    56'h080c0160000000,  // 2659  r6 = move r11
    56'h1c061920000000,  // 2660  r3 = subtract_modular r3, r9
    56'h20063060000000,  // 2661  r3 = multiply r6, r3
    56'h3804006000000c,  // 2662  f2 = test_zero r3  +12
    56'h1c062060000001,  // 2663  r3 = subtract_modular r4, r3  +1
    56'h38060060000002,  // 2664  f3 = test_zero r3  +2
    56'h440618600000c0,  // 2665  f3 = logic f3, f3, 3
    56'h44041060000200,  // 2666  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2667  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2668  f2 = logic f2, f2, 3
    56'h68000004029c01,  // 2669  skip to 2672 unless f2  +1
    56'h740000000001c0,  // 2670  report 7
    56'h7c000000000001,  // 2671  halt  +1
    56'h70000800000001,  // 2672  return  +1
    // _recode_first
    56'h5000000002200b,  // 2673  loaded = load n  +11
    56'h00000000000000,  // 2674  nop
    56'h0a860000000001,  // 2675  r3 = move loaded  +1
    56'h2c001860000000,  // 2676  set_modulus r3, r3
    56'h940600c0000001,  // 2677  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2678  r4 = subtract r3, r6  +1
    56'h34080080000002,  // 2679  f4 = test_negative r4  +2
    56'h08863068000000,  // 2680  r3 = move f4 ? r3 : r6
    56'h5000000002600b,  // 2681  loaded = load n_shortfall  +11
    56'h15861800000280,  // 2682  r3 = subtract r3, #1
    56'h1e861800000000,  // 2683  r3 = subtract_modular r3, loaded
    56'h38060060000000,  // 2684  f3 = test_zero r3
    56'h10061860000001,  // 2685  r3 = add r3, r3  +1
    56'h54000060004f0c,  // 2686  bits0 = store r3  +12
    56'h00000000000001   // 2687  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h70000800000001,  // 2688  return  +1
    // _recode_second
    56'h5000000002200b,  // 2689  loaded = load n  +11
    56'h00000000000000,  // 2690  nop
    56'h0a860000000001,  // 2691  r3 = move loaded  +1
    56'h2c001860000000,  // 2692  set_modulus r3, r3
    56'h940600c0000001,  // 2693  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2694  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2695  f3 = test_negative r4  +2
    56'h08863066000000,  // 2696  r3 = move f3 ? r3 : r6
    56'h5000000002600b,  // 2697  loaded = load n_shortfall  +11
    56'h15861800000280,  // 2698  r3 = subtract r3, #1
    56'h1e861800000000,  // 2699  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2700  f6 = test_zero r3
    56'h10061860000001,  // 2701  r3 = add r3, r3  +1
    56'h5400006000524c,  // 2702  bits1 = store r3  +12
    56'h00000000000001,  // 2703  nop  +1
    56'h70000800000001,  // 2704  return  +1
    // ladder_start
    56'h18005960000000,  // 2705  r0 = add_modular r11, r11
    56'h28065140000000,  // 2706  r3 = square r10
    56'h28000000000000,  // 2707  r0 = square r0
    56'h098c000000000b,  // 2708  r6 = move #0  +11
    56'h18081860000000,  // 2709  r4 = add_modular r3, r3
    56'h20005000000000,  // 2710  r0 = multiply r10, r0
    56'h18002060000000,  // 2711  r0 = add_modular r4, r3
    56'h28060000000000,  // 2712  r3 = square r0
    56'h18000120000001,  // 2713  r0 = add_modular r0, r9  +1
    56'h18080000000001,  // 2714  r4 = add_modular r0, r0  +1
    56'h280a000000000d,  // 2715  r5 = square r0  +13
    56'h1c0a2800000001,  // 2716  r5 = subtract_modular r5, r0  +1
    56'h1c0a2800000001,  // 2717  r5 = subtract_modular r5, r0  +1
    56'h1c002800000001,  // 2718  r0 = subtract_modular r5, r0  +1
    56'h280a0000000000,  // 2719  r5 = square r0
    56'h200e200000000d,  // 2720  r7 = multiply r4, r0  +13
    56'h70000800000001,  // 2721  return  +1
    // _ladder_end
    56'h200030e0000000,  // 2722  r0 = multiply r6, r7
    56'h380e0220000000,  // 2723  f7 = test_zero r17
    56'h180038a0000000,  // 2724  r0 = add_modular r7, r5
    56'h280630c0000000,  // 2725  r3 = square r6
    56'h18000000000000,  // 2726  r0 = add_modular r0, r0
    56'h18008a20000000,  // 2727  r0 = add_modular r17, r17
    56'h18080000000000,  // 2728  r4 = add_modular r0, r0
    56'h18060000000001,  // 2729  r3 = add_modular r0, r0  +1
    56'h200638a0000000,  // 2730  r3 = multiply r7, r5
    56'h18001800000002,  // 2731  r0 = add_modular r3, r0  +2
    56'h088a024e000000,  // 2732  r5 = move f7 ? r18 : r0
    56'h1c004800000001,  // 2733  r0 = subtract_modular r9, r0  +1
    56'h20083000000000,  // 2734  r4 = multiply r6, r0
    56'h1c061880000000,  // 2735  r3 = subtract_modular r3, r4
    56'h0888920e000000,  // 2736  r4 = move f7 ? r16 : r18
    56'h0886180e000000,  // 2737  r3 = move f7 ? r0 : r3
    56'h098c0000000000,  // 2738  r6 = move #0
    56'h20001880000001,  // 2739  r0 = multiply r3, r4  +1
    56'h18061860000006,  // 2740  r3 = add_modular r3, r3  +6
    56'h18061880000001,  // 2741  r3 = add_modular r3, r4  +1
    56'h0880006e000001,  // 2742  r0 = move f7 ? r3 : r0  +1
    56'h200000a0000000,  // 2743  r0 = multiply r0, r5
    56'h088000ca000001,  // 2744  r0 = move f5 ? r6 : r0  +1
    56'h28060000000001,  // 2745  r3 = square r0  +1
    56'h20084800000008,  // 2746  r4 = multiply r9, r0  +8
    56'h0880024a000001,  // 2747  r0 = move f5 ? r18 : r0  +1
    56'h18000000000000,  // 2748  r0 = add_modular r0, r0
    56'h28080000000000,  // 2749  r4 = square r0
    56'h200000e0000000,  // 2750  r0 = multiply r0, r7
    56'h2008206000000b   // 2751  r4 = multiply r4, r3  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h20000080000000,  // 2752  r0 = multiply r0, r4
    56'h200a006000000c,  // 2753  r5 = multiply r0, r3  +12
    56'h20069000000000,  // 2754  r3 = multiply r18, r0
    56'h2006880000000c,  // 2755  r3 = multiply r17, r0  +12
    56'h0886206a000000,  // 2756  r3 = move f5 ? r3 : r4
    56'h180818a0000000,  // 2757  r4 = add_modular r3, r5
    56'h940a0060000001,  // 2758  r5 = negate_modular r3  +1
    56'h088618a8000001,  // 2759  r3 = move f4 ? r5 : r3  +1
    56'h70000800000001,  // 2760  return  +1
    // law
    56'h5000000002400b,  // 2761  loaded = load a  +11
    56'h00000000000000,  // 2762  nop
    56'h0a800000000001,  // 2763  r0 = move loaded  +1
    56'h20000080000000,  // 2764  r0 = multiply r0, r4
    56'h5000000002480b,  // 2765  loaded = load b  +11
    56'h00000000000000,  // 2766  nop
    56'h0a860000000001,  // 2767  r3 = move loaded  +1
    56'h2006188000000d,  // 2768  r3 = multiply r3, r4  +13
    56'h18081860000001,  // 2769  r4 = add_modular r3, r3  +1
    56'h18062060000001,  // 2770  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 2771  return  +1
    // added
    56'h200020a0000000,  // 2772  r0 = multiply r4, r5
    56'h20063180000000,  // 2773  r3 = multiply r6, r12
    56'h200839e0000000,  // 2774  r4 = multiply r7, r15
    56'h180020e0000000,  // 2775  r0 = add_modular r4, r7
    56'h180629e0000000,  // 2776  r3 = add_modular r5, r15
    56'h180820c0000000,  // 2777  r4 = add_modular r4, r6
    56'h18002980000000,  // 2778  r0 = add_modular r5, r12
    56'h20080060000000,  // 2779  r4 = multiply r0, r3
    56'h180630e0000000,  // 2780  r3 = add_modular r6, r7
    56'h180a61e0000002,  // 2781  r5 = add_modular r12, r15  +2
    56'h20082000000000,  // 2782  r4 = multiply r4, r0
    56'h200818a0000001,  // 2783  r4 = multiply r3, r5  +1
    56'h180c0060000000,  // 2784  r6 = add_modular r0, r3
    56'h180a0080000000,  // 2785  r5 = add_modular r0, r4
    56'h180e1880000000,  // 2786  r7 = add_modular r3, r4
    56'h200c5080000000,  // 2787  r6 = multiply r10, r4
    56'h20005880000001,  // 2788  r0 = multiply r11, r4  +1
    56'h1c0820a0000000,  // 2789  r4 = subtract_modular r4, r5
    56'h180a0000000001,  // 2790  r5 = add_modular r0, r0  +1
    56'h200c5080000000,  // 2791  r6 = multiply r10, r4
    56'h200c5880000000,  // 2792  r6 = multiply r11, r4
    56'h1c0820c0000000,  // 2793  r4 = subtract_modular r4, r6
    56'h1c0a20e0000000,  // 2794  r5 = subtract_modular r4, r7
    56'h180e2800000003,  // 2795  r7 = add_modular r5, r0  +3
    56'h1c0c00c0000000,  // 2796  r6 = subtract_modular r0, r6
    56'h180c38c0000000,  // 2797  r6 = add_modular r7, r6
    56'h200050c0000002,  // 2798  r0 = multiply r10, r6  +2
    56'h200620c0000000,  // 2799  r3 = multiply r4, r6
    56'h180000c0000001,  // 2800  r0 = add_modular r0, r6  +1
    56'h1c001800000000,  // 2801  r0 = subtract_modular r3, r0
    56'h18061800000001,  // 2802  r3 = add_modular r3, r0  +1
    56'h20002860000000,  // 2803  r0 = multiply r5, r3
    56'h20062000000003,  // 2804  r3 = multiply r4, r0  +3
    56'h18003000000001,  // 2805  r0 = add_modular r6, r0  +1
    56'h20082800000006,  // 2806  r4 = multiply r5, r0  +6
    56'h18000060000006,  // 2807  r0 = add_modular r0, r3  +6
    56'h1c061880000001,  // 2808  r3 = subtract_modular r3, r4  +1
    56'h70000800000001,  // 2809  return  +1
    // begin_chosen
    56'h50000000002580,  // 2810  loaded = load operand6
    56'h00000000000000,  // 2811  nop
    56'h0a800000000001,  // 2812  r0 = move loaded  +1
    56'h15820000000580,  // 2813  r1 = subtract r0, #32
    56'h15820000000240,  // 2814  r1 = subtract r0, #48
    56'h38020020000000   // 2815  f1 = test_zero r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h38040020000000,  // 2816  f2 = test_zero r1
    56'h158000000005c1,  // 2817  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2818  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2819  f2 = test_zero r0  +2
    56'h44020840000380,  // 2820  f1 = logic f1, f2, 14
    56'h50000000002580,  // 2821  loaded = load operand6
    56'h00000000000000,  // 2822  nop
    56'h0a800000000001,  // 2823  r0 = move loaded  +1
    56'h15820000000580,  // 2824  r1 = subtract r0, #32
    56'h15820000000240,  // 2825  r1 = subtract r0, #48
    56'h38040020000000,  // 2826  f2 = test_zero r1
    56'h38060020000000,  // 2827  f3 = test_zero r1
    56'h158000000005c1,  // 2828  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2829  f2 = logic f2, f3, 14
    56'h38060000000002,  // 2830  f3 = test_zero r0  +2
    56'h44041060000380,  // 2831  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2832  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2833  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2834  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2835  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2836  report f2, 15
    56'h440208200000c0,  // 2837  f1 = logic f1, f1, 3
    56'h6800000202c641,  // 2838  skip to 2841 unless f1  +1
    56'h74000000000200,  // 2839  report 8
    56'h7c000000000001,  // 2840  halt  +1
    56'h50000000002580,  // 2841  loaded = load operand6
    56'h00000000000000,  // 2842  nop
    56'h5e820000001002,  // 2843  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 2844  sha2_begin c1  +2
    56'h70000800000001,  // 2845  return  +1
    // shifted_right
    56'h15800000000280,  // 2846  r0 = subtract r0, #1
    56'h08060060000000,  // 2847  r3 = move r3
    56'h34020000000002,  // 2848  f1 = test_negative r0  +2
    56'h440208200000c0,  // 2849  f1 = logic f1, f1, 3
    56'h6800000202cc41,  // 2850  skip to 2865 unless f1  +1
    56'h098800000002c1,  // 2851  r4 = move constant[11]  +1
    56'h2c002080000000,  // 2852  set_modulus r4, r4
    56'h5c040000005fc0,  // 2853  c2 = count_from r0, 383
    56'h08000060000001,  // 2854  r0 = move r3  +1
    56'h00000000000000,  // 2855  nop
    56'h098a0000000000,  // 2856  r5 = move #0
    56'h3c020000000000,  // 2857  f1 = test_odd r0
    56'h09880000000281,  // 2858  r4 = move #1  +1
    56'h08882882000001,  // 2859  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 2860  r4 = subtract_modular r0, r4  +1
    56'h21802000000609,  // 2861  r0 = multiply r4, constant[24]  +9
    56'h6000102002c9c1,  // 2862  loop c2 to 2855  +1
    56'h00000000000001,  // 2863  nop  +1
    56'h08060000000001,  // 2864  r3 = move r0  +1
    56'h08080060000001,  // 2865  r4 = move r3  +1
    56'h70000800000001,  // 2866  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000001,  // 2867  r0 = move #0  +1
    56'h54000000007ccb,  // 2868  whole_key = store r0  +11
    56'h00000000000001,  // 2869  nop  +1
    56'h50000000007ccb,  // 2870  loaded = load whole_key  +11
    56'h00000000000000,  // 2871  nop
    56'h0a800000000001,  // 2872  r0 = move loaded  +1
    56'h15800000000001,  // 2873  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2874  f1 = test_zero r0  +2
    56'h44020820000300,  // 2875  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2876  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2877  report f1, 15
    56'h58020000000c00,  // 2878  c1 = count 48
    56'h78000b4001f302   // 2879  whole_key = add_shares c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h09800000000000,  // 2880  r0 = move #0
    56'h09820000000000,  // 2881  r1 = move #0
    56'h54000000007fcb,  // 2882  mac_key = store r0  +11
    56'h00000000000000,  // 2883  nop
    56'h540000200082c3,  // 2884  mac_key = store r1, 12  +3
    56'h00000000000001,  // 2885  nop  +1
    56'h50000000007fcb,  // 2886  loaded = load mac_key  +11
    56'h00000000000000,  // 2887  nop
    56'h0a800000000001,  // 2888  r0 = move loaded  +1
    56'h15800000000001,  // 2889  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2890  f1 = test_zero r0  +2
    56'h44020820000300,  // 2891  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2892  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2893  report f1, 15
    56'h500000000082c3,  // 2894  loaded = load mac_key, 12  +3
    56'h00000000000000,  // 2895  nop
    56'h0a800000000001,  // 2896  r0 = move loaded  +1
    56'h15800000000001,  // 2897  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2898  f1 = test_zero r0  +2
    56'h44020820000300,  // 2899  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2900  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2901  report f1, 15
    56'h09800000000640,  // 2902  r0 = move constant[25]
    56'h09820000000680,  // 2903  r1 = move constant[26]
    56'h540000000083cb,  // 2904  mac_value = store r0  +11
    56'h00000000000000,  // 2905  nop
    56'h540000200086c3,  // 2906  mac_value = store r1, 12  +3
    56'h00000000000001,  // 2907  nop  +1
    56'h500000000083cb,  // 2908  loaded = load mac_value  +11
    56'h00000000000000,  // 2909  nop
    56'h0a800000000001,  // 2910  r0 = move loaded  +1
    56'h15800000000641,  // 2911  r0 = subtract r0, constant[25]  +1
    56'h38020000000002,  // 2912  f1 = test_zero r0  +2
    56'h44020820000300,  // 2913  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2914  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2915  report f1, 15
    56'h500000000086c3,  // 2916  loaded = load mac_value, 12  +3
    56'h00000000000000,  // 2917  nop
    56'h0a800000000001,  // 2918  r0 = move loaded  +1
    56'h15800000000681,  // 2919  r0 = subtract r0, constant[26]  +1
    56'h38020000000002,  // 2920  f1 = test_zero r0  +2
    56'h44020820000300,  // 2921  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2922  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2923  report f1, 15
    56'h6c000800033bc1,  // 2924  call _begin_mac  +1
    56'h58020000000040,  // 2925  c1 = count 1
    56'h78000c20016e02,  // 2926  sha2_absorb c1, separators  +2
    56'h50000000005580,  // 2927  loaded = load candidate_bytes0
    56'h00000000000000,  // 2928  nop
    56'h5e820000000c02,  // 2929  c1 = count_from loaded, 48  +2
    56'h78000c4001f302,  // 2930  sha2_absorb_integer c1, whole_key  +2
    56'h50000000005580,  // 2931  loaded = load candidate_bytes0
    56'h00000000000000,  // 2932  nop
    56'h5e820000000c02,  // 2933  c1 = count_from loaded, 48  +2
    56'h78000c40016202,  // 2934  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800033d81,  // 2935  call _update_key  +1
    56'h6c000800033bc1,  // 2936  call _begin_mac  +1
    56'h58020000000040,  // 2937  c1 = count 1
    56'h78000c20016e42,  // 2938  sha2_absorb c1, separators, 1  +2
    56'h50000000005580,  // 2939  loaded = load candidate_bytes0
    56'h00000000000000,  // 2940  nop
    56'h5e820000000c02,  // 2941  c1 = count_from loaded, 48  +2
    56'h78000c4001f302,  // 2942  sha2_absorb_integer c1, whole_key  +2
    56'h50000000005580   // 2943  loaded = load candidate_bytes0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h00000000000000,  // 2944  nop
    56'h5e820000000c02,  // 2945  c1 = count_from loaded, 48  +2
    56'h78000c40016202,  // 2946  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800033d81,  // 2947  call _update_key  +1
    56'h09800000000001,  // 2948  r0 = move #0  +1
    56'h54000000007ccb,  // 2949  whole_key = store r0  +11
    56'h00000000000001,  // 2950  nop  +1
    56'h6c00180000de81,  // 2951  call scrub  +1
    56'h70002000000001,  // 2952  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000001,  // 2953  r0 = move #0  +1
    56'h540000000087cb,  // 2954  candidate = store r0  +11
    56'h00000000000001,  // 2955  nop  +1
    56'h500000000087cb,  // 2956  loaded = load candidate  +11
    56'h00000000000000,  // 2957  nop
    56'h0a800000000001,  // 2958  r0 = move loaded  +1
    56'h15800000000001,  // 2959  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2960  f1 = test_zero r0  +2
    56'h44020820000300,  // 2961  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2962  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2963  report f1, 15
    56'h6c001000034081,  // 2964  call _update_value  +1
    56'h50000000005580,  // 2965  loaded = load candidate_bytes0
    56'h00000000000000,  // 2966  nop
    56'h5e840000000c02,  // 2967  c2 = count_from loaded, 48  +2
    56'h780014c0021f02,  // 2968  candidate = sha2_finish_integer c2  +2
    56'h50000000002580,  // 2969  loaded = load operand6
    56'h00000000000000,  // 2970  nop
    56'h0a800000000000,  // 2971  r0 = move loaded
    56'h5000000000558b,  // 2972  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2973  nop
    56'h16800000000001,  // 2974  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2975  f1 = test_negative r0  +2
    56'h50000000002580,  // 2976  loaded = load operand6
    56'h00000000000000,  // 2977  nop
    56'h0a800000000000,  // 2978  r0 = move loaded
    56'h5000000000558b,  // 2979  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2980  nop
    56'h16800000000001,  // 2981  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 2982  f2 = test_negative r0  +2
    56'h44040840000180,  // 2983  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2984  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2985  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2986  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2987  report f2, 15
    56'h6800000202f241,  // 2988  skip to 3017 unless f1  +1
    56'h098000000002c1,  // 2989  r0 = move constant[11]  +1
    56'h2c000000000000,  // 2990  set_modulus r0, r0
    56'h5000000000558b,  // 2991  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2992  nop
    56'h0a800000000000,  // 2993  r0 = move loaded
    56'h50000000002580,  // 2994  loaded = load operand6
    56'h00000000000000,  // 2995  nop
    56'h1e800000000001,  // 2996  r0 = subtract_modular r0, loaded  +1
    56'h54000000008acb,  // 2997  candidate_bytes1 = store r0  +11
    56'h00000000000001,  // 2998  nop  +1
    56'h5000000000558b,  // 2999  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 3000  nop
    56'h0a800000000000,  // 3001  r0 = move loaded
    56'h50000000002580,  // 3002  loaded = load operand6
    56'h00000000000000,  // 3003  nop
    56'h1e800000000000,  // 3004  r0 = subtract_modular r0, loaded
    56'h50000000008acb,  // 3005  loaded = load candidate_bytes1  +11
    56'h00000000000000,  // 3006  nop
    56'h16800000000001   // 3007  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h38020000000002,  // 3008  f1 = test_zero r0  +2
    56'h44020820000300,  // 3009  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3010  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3011  report f1, 15
    56'h6c001000034081,  // 3012  call _update_value  +1
    56'h50000000008ac0,  // 3013  loaded = load candidate_bytes1
    56'h00000000000000,  // 3014  nop
    56'h5e840000000c02,  // 3015  c2 = count_from loaded, 48  +2
    56'h780014c0021f02,  // 3016  candidate = sha2_finish_integer c2  +2
    56'h50000000005580,  // 3017  loaded = load candidate_bytes0
    56'h00000000000000,  // 3018  nop
    56'h0a800000000000,  // 3019  r0 = move loaded
    56'h50000000023800,  // 3020  loaded = load n_top_bit
    56'h10000000000001,  // 3021  r0 = add r0, r0  +1
    56'h10000000000001,  // 3022  r0 = add r0, r0  +1
    56'h10000000000001,  // 3023  r0 = add r0, r0  +1
    56'h16800000000001,  // 3024  r0 = subtract r0, loaded  +1
    56'h15800000000280,  // 3025  r0 = subtract r0, #1
    56'h500000000087cb,  // 3026  loaded = load candidate  +11
    56'h00000000000000,  // 3027  nop
    56'h0a860000000001,  // 3028  r3 = move loaded  +1
    56'h6c00080002c781,  // 3029  call shifted_right  +1
    56'h54000080008dcb,  // 3030  derived_nonce = store r4  +11
    56'h00000000000001,  // 3031  nop  +1
    56'h50000000005580,  // 3032  loaded = load candidate_bytes0
    56'h00000000000000,  // 3033  nop
    56'h0a820000000000,  // 3034  r1 = move loaded
    56'h50000000023800,  // 3035  loaded = load n_top_bit
    56'h10020820000001,  // 3036  r1 = add r1, r1  +1
    56'h10020820000001,  // 3037  r1 = add r1, r1  +1
    56'h10020820000001,  // 3038  r1 = add r1, r1  +1
    56'h16820800000001,  // 3039  r1 = subtract r1, loaded  +1
    56'h15800800000280,  // 3040  r0 = subtract r1, #1
    56'h500000000087cb,  // 3041  loaded = load candidate  +11
    56'h00000000000000,  // 3042  nop
    56'h0a860000000001,  // 3043  r3 = move loaded  +1
    56'h6c00080002c781,  // 3044  call shifted_right  +1
    56'h08000080000000,  // 3045  r0 = move r4
    56'h50000000008dcb,  // 3046  loaded = load derived_nonce  +11
    56'h00000000000000,  // 3047  nop
    56'h16800000000001,  // 3048  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3049  f1 = test_zero r0  +2
    56'h44020820000300,  // 3050  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3051  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3052  report f1, 15
    56'h58040000000c00,  // 3053  c2 = count 48
    56'h78001320023702,  // 3054  derived_nonce = split c2  +2
    56'h58040000001000,  // 3055  c2 = count 64
    56'h78001400000002,  // 3056  sha2_begin c2  +2
    56'h780004a0000002,  // 3057  sha2_finish  +2
    56'h6c00180000de81,  // 3058  call scrub  +1
    56'h70002000000001,  // 3059  return  +1
    // multiple_of_n
    56'h50000000022004,  // 3060  loaded = load n  +4
    56'h09800000000000,  // 3061  r0 = move #0
    56'h0a820000000000,  // 3062  r1 = move loaded
    56'h50000000022144,  // 3063  loaded = load n, 5  +4
    56'h098400000002c0,  // 3064  r2 = move constant[11]
    56'h0a860000000000,  // 3065  r3 = move loaded
    56'h50000000022281,  // 3066  loaded = load n, 10  +1
    56'h00000000000000,  // 3067  nop
    56'h0a880000000000,  // 3068  r4 = move loaded
    56'h50000000002bc4,  // 3069  loaded = load factor  +4
    56'h00000000000000,  // 3070  nop
    56'h0a8a0000000000   // 3071  r5 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h50000000002d01,  // 3072  loaded = load factor, 5  +1
    56'h00000000000000,  // 3073  nop
    56'h0a8c0000000001,  // 3074  r6 = move loaded  +1
    56'h2c001040000000,  // 3075  set_modulus r2, r2
    56'h200208a0000000,  // 3076  r1 = multiply r1, r5
    56'h200008c0000001,  // 3077  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 3078  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 3079  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 3080  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 3081  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 3082  blinded = store r1  +10
    56'h00000000000001,  // 3083  nop  +1
    56'h50000000002ec5,  // 3084  loaded = load blinded, 5  +5
    56'h200220c0000000,  // 3085  r1 = multiply r4, r6
    56'h0a820000000001,  // 3086  r1 = move loaded  +1
    56'h18000800000001,  // 3087  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 3088  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 3089  blinded = store r0, 5  +10
    56'h00000000000001,  // 3090  nop  +1
    56'h50000000003005,  // 3091  loaded = load blinded, 10  +5
    56'h00000000000000,  // 3092  nop
    56'h0a800000000001,  // 3093  r0 = move loaded  +1
    56'h18000060000001,  // 3094  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 3095  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 3096  blinded = store r0, 10  +7
    56'h00000000000001,  // 3097  nop  +1
    56'h50000000003142,  // 3098  loaded = load blinded, 15  +2
    56'h00000000000000,  // 3099  nop
    56'h0a800000000001,  // 3100  r0 = move loaded  +1
    56'h18000020000001,  // 3101  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 3102  blinded = store r0, 15  +3
    56'h00000000000001,  // 3103  nop  +1
    56'h70000800000001,  // 3104  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002580,  // 3105  loaded = load operand6
    56'h00000000000000,  // 3106  nop
    56'h5e840000001002,  // 3107  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3108  sha2_begin c2  +2
    56'h6c000800033bc1,  // 3109  call _begin_mac  +1
    56'h58040000000040,  // 3110  c2 = count 1
    56'h78001420016e02,  // 3111  sha2_absorb c2, separators  +2
    56'h6c001800033d81,  // 3112  call _update_key  +1
    56'h6c00180000de81,  // 3113  call scrub  +1
    56'h70002000000001,  // 3114  return  +1
    // _ladder
    56'h180c30c0000000,  // 3115  r6 = add_modular r6, r6
    56'h28102080000000,  // 3116  r8 = square r4
    56'h280c30c0000000,  // 3117  r6 = square r6
    56'h09920000000000,  // 3118  r9 = move #0
    56'h34040060000000,  // 3119  f2 = test_negative r3
    56'h08160120000001,  // 3120  r11 = move r9  +1
    56'h440410400000c7,  // 3121  f2 = logic f2, f2, 3  +7
    56'h18084100000000,  // 3122  r4 = add_modular r8, r8
    56'h200820c0000000,  // 3123  r4 = multiply r4, r6
    56'h18082100000000,  // 3124  r4 = add_modular r4, r8
    56'h280c30c0000000,  // 3125  r6 = square r6
    56'h180820e0000001,  // 3126  r4 = add_modular r4, r7  +1
    56'h180e2080000001,  // 3127  r7 = add_modular r4, r4  +1
    56'h28102080000000,  // 3128  r8 = square r4
    56'h081c00e0000007,  // 3129  r14 = move r7  +7
    56'h081a00c0000004,  // 3130  r13 = move r6  +4
    56'h1c104080000001,  // 3131  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001,  // 3132  r8 = subtract_modular r8, r4  +1
    56'h1c084080000001,  // 3133  r4 = subtract_modular r8, r4  +1
    56'h28102080000000,  // 3134  r8 = square r4
    56'h20143880000000   // 3135  r10 = multiply r7, r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h0818008000000c,  // 3136  r12 = move r4  +12
    56'h68000004031a81,  // 3137  skip to 3178 unless f2  +1
    56'h440400000003c0,  // 3138  f2 = logic 15
    56'h5c040060005fc0,  // 3139  c2 = count_from r3, 383
    56'h08060120000000,  // 3140  r3 = move r9
    56'h08080080000000,  // 3141  r4 = move r4
    56'h080c00c0000000,  // 3142  r6 = move r6
    56'h080e00e0000000,  // 3143  r7 = move r7
    56'h08100100000000,  // 3144  r8 = move r8
    56'h08120140000001,  // 3145  r9 = move r10  +1
    56'h4006100009e042,  // 3146  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3147  f4 = logic f3, f2, 6
    56'h08942068000003,  // 3148  r10 = move f4 ? r3 : r4  +3
    56'h089e1888000000,  // 3149  r15 = move f4 ? r4 : r3
    56'h181e3120000000,  // 3150  r15 = add_modular r6, r9
    56'h201e7900000000,  // 3151  r15 = multiply r15, r8
    56'h20145100000000,  // 3152  r10 = multiply r10, r8
    56'h202031e0000000,  // 3153  r16 = multiply r6, r15
    56'h289e78c800000c,  // 3154  r15 = square f4 ? r6 : r15  +12
    56'h1c227a00000000,  // 3155  r17 = subtract_modular r15, r16
    56'h1c225200000000,  // 3156  r17 = subtract_modular r10, r16
    56'h20147a20000000,  // 3157  r10 = multiply r15, r17
    56'h20205220000000,  // 3158  r16 = multiply r10, r17
    56'h20208a00000004,  // 3159  r16 = multiply r17, r16  +4
    56'h20067a00000001,  // 3160  r3 = multiply r15, r16  +1
    56'h18148940000001,  // 3161  r10 = add_modular r17, r10  +1
    56'h1c0e51e0000003,  // 3162  r7 = subtract_modular r10, r15  +3
    56'h18148140000000,  // 3163  r10 = add_modular r16, r10
    56'h18208140000000,  // 3164  r16 = add_modular r16, r10
    56'h28105140000000,  // 3165  r8 = square r10
    56'h20123940000000,  // 3166  r9 = multiply r7, r10
    56'h200c81e0000000,  // 3167  r6 = multiply r16, r15
    56'h44041800000300,  // 3168  f2 = logic f3, 12
    56'h18081940000000,  // 3169  r4 = add_modular r3, r10
    56'h60001020031281,  // 3170  loop c2 to 3146  +1
    56'h00000000000008,  // 3171  nop  +8
    56'h440410400000c0,  // 3172  f2 = logic f2, f2, 3
    56'h08961884000000,  // 3173  r11 = move f2 ? r4 : r3
    56'h08982064000000,  // 3174  r12 = move f2 ? r3 : r4
    56'h18063120000000,  // 3175  r3 = add_modular r6, r9
    56'h081c00e0000000,  // 3176  r14 = move r7
    56'h089a3064000001,  // 3177  r13 = move f2 ? r3 : r6  +1
    56'h08100160000000,  // 3178  r8 = move r11
    56'h08120180000000,  // 3179  r9 = move r12
    56'h081401a0000000,  // 3180  r10 = move r13
    56'h081601c0000001,  // 3181  r11 = move r14  +1
    56'h70001800000001,  // 3182  return  +1
    // store_point
    56'h2006004000000d,  // 3183  r3 = multiply r0, r2  +13
    56'h2186180000028d,  // 3184  r3 = multiply r3, #1  +13
    56'h08060060000001,  // 3185  r3 = move r3  +1
    56'h540000600025cb,  // 3186  result0 = store r3  +11
    56'h00000000000001,  // 3187  nop  +1
    56'h20000040000000,  // 3188  r0 = multiply r0, r2
    56'h500000000025cb,  // 3189  loaded = load result0  +11
    56'h00000000000000,  // 3190  nop
    56'h2180000000028d,  // 3191  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3192  r0 = move r0  +1
    56'h16800000000001,  // 3193  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3194  f2 = test_zero r0  +2
    56'h44041040000300,  // 3195  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3196  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3197  report f2, 15
    56'h2000084000000d,  // 3198  r0 = multiply r1, r2  +13
    56'h2180000000028d   // 3199  r0 = multiply r0, #1  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h08000000000001,  // 3200  r0 = move r0  +1
    56'h540000000028cb,  // 3201  result1 = store r0  +11
    56'h00000000000001,  // 3202  nop  +1
    56'h20000840000000,  // 3203  r0 = multiply r1, r2
    56'h500000000028cb,  // 3204  loaded = load result1  +11
    56'h00000000000000,  // 3205  nop
    56'h2180000000028d,  // 3206  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3207  r0 = move r0  +1
    56'h16800000000001,  // 3208  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3209  f2 = test_zero r0  +2
    56'h44041040000300,  // 3210  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3211  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3212  report f2, 15
    56'h6c00180001f6c1,  // 3213  call _modulo_p  +1
    56'h080000a0000000,  // 3214  r0 = move r5
    56'h5000000002000b,  // 3215  loaded = load p  +11
    56'h00000000000000,  // 3216  nop
    56'h0a820000000000,  // 3217  r1 = move loaded
    56'h500000000025cb,  // 3218  loaded = load result0  +11
    56'h00000000000000,  // 3219  nop
    56'h0a840000000000,  // 3220  r2 = move loaded
    56'h500000000028cb,  // 3221  loaded = load result1  +11
    56'h20081000000000,  // 3222  r4 = multiply r2, r0
    56'h0a840000000000,  // 3223  r2 = move loaded
    56'h14061020000000,  // 3224  r3 = subtract r2, r1
    56'h200a1000000000,  // 3225  r5 = multiply r2, r0
    56'h5000000002400b,  // 3226  loaded = load a  +11
    56'h280c2080000000,  // 3227  r6 = square r4
    56'h0a8c0000000000,  // 3228  r6 = move loaded
    56'h280e28a0000000,  // 3229  r7 = square r5
    56'h20063000000000,  // 3230  r3 = multiply r6, r0
    56'h5000000002480b,  // 3231  loaded = load b  +11
    56'h34060060000000,  // 3232  f3 = test_negative r3
    56'h0a860000000000,  // 3233  r3 = move loaded
    56'h18003060000000,  // 3234  r0 = add_modular r6, r3
    56'h20001800000000,  // 3235  r0 = multiply r3, r0
    56'h20020080000000,  // 3236  r1 = multiply r0, r4
    56'h14001020000000,  // 3237  r0 = subtract r2, r1
    56'h380400a0000000,  // 3238  f2 = test_zero r5
    56'h34080000000001,  // 3239  f4 = test_negative r0  +1
    56'h440410400000c8,  // 3240  f2 = logic f2, f2, 3  +8
    56'h18000800000001,  // 3241  r0 = add_modular r1, r0  +1
    56'h1c0000e0000001,  // 3242  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 3243  f5 = test_zero r0  +2
    56'h44062860000200,  // 3244  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3245  f3 = logic f3, f4, 8
    56'h44041840000200,  // 3246  f2 = logic f3, f2, 8
    56'h44041040000300,  // 3247  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3248  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3249  report f2, 15
    56'h70002000000001,  // 3250  return  +1
    // _respond
    56'h6c002000028081,  // 3251  call modulo_n  +1
    56'h08000020000000,  // 3252  r0 = move r1
    56'h08020040000000,  // 3253  r1 = move r2
    56'h081c0000000000,  // 3254  r14 = move r0
    56'h080a0020000001,  // 3255  r5 = move r1  +1
    56'h6c002000028401,  // 3256  call cut_digest  +1
    56'h08040080000000,  // 3257  r2 = move r4
    56'h0b080000000000,  // 3258  r4 = move random
    56'h098800000006c0,  // 3259  r4 = move constant[27]
    56'h20082000000000,  // 3260  r4 = multiply r4, r0
    56'h500000000079cb,  // 3261  loaded = load nonce_x  +11
    56'h20062000000000,  // 3262  r3 = multiply r4, r0
    56'h38020080000000   // 3263  f1 = test_zero r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h0a8a0000000001,  // 3264  r5 = move loaded  +1
    56'h08882002000000,  // 3265  r4 = move f1 ? r0 : r4
    56'h200a2800000000,  // 3266  r5 = multiply r5, r0
    56'h200c2060000000,  // 3267  r6 = multiply r4, r3
    56'h200e2040000000,  // 3268  r7 = multiply r4, r2
    56'h50000000004a4a,  // 3269  loaded = load blinded_key  +10
    56'h00000000000000,  // 3270  nop
    56'h0a8e0000000000,  // 3271  r7 = move loaded
    56'h200838a0000000,  // 3272  r4 = multiply r7, r5
    56'h50000000004d07,  // 3273  loaded = load blinded_key, 11  +7
    56'h09900000000000,  // 3274  r8 = move #0
    56'h0a840000000000,  // 3275  r2 = move loaded
    56'h20082040000001,  // 3276  r4 = multiply r4, r2  +1
    56'h098800000006c0,  // 3277  r4 = move constant[27]
    56'h20082000000001,  // 3278  r4 = multiply r4, r0  +1
    56'h20062000000009,  // 3279  r3 = multiply r4, r0  +9
    56'h20082000000001,  // 3280  r4 = multiply r4, r0  +1
    56'h20063880000000,  // 3281  r3 = multiply r7, r4
    56'h20062060000000,  // 3282  r3 = multiply r4, r3
    56'h50000000002d8a,  // 3283  loaded = load blinded  +10
    56'h20062060000000,  // 3284  r3 = multiply r4, r3
    56'h18043060000000,  // 3285  r2 = add_modular r6, r3
    56'h20061060000000,  // 3286  r3 = multiply r2, r3
    56'h0a860000000000,  // 3287  r3 = move loaded
    56'h50000000003047,  // 3288  loaded = load blinded, 11  +7
    56'h20041880000000,  // 3289  r2 = multiply r3, r4
    56'h0a880000000001,  // 3290  r4 = move loaded  +1
    56'h20062060000000,  // 3291  r3 = multiply r4, r3
    56'h18021060000000,  // 3292  r1 = add_modular r2, r3
    56'h5c040020005f48,  // 3293  c2 = count_from r1, 381  +8
    56'h18044040000002,  // 3294  r2 = add_modular r8, r2  +2
    56'h18041060000001,  // 3295  r2 = add_modular r2, r3  +1
    56'h30000040000000,  // 3296  divider = divide r0, r2
    56'h00000000000004,  // 3297  nop  +4
    56'h60001060033841,  // 3298  loop c2 to 3297  +1
    56'h00000000000001,  // 3299  nop  +1
    56'h04000000000000,  // 3300  r0 = quotient divider
    56'h21802800000280,  // 3301  r0 = multiply r5, #1
    56'h2000080000000c,  // 3302  r0 = multiply r1, r0  +12
    56'h08000000000000,  // 3303  r0 = move r0
    56'h21800000000280,  // 3304  r0 = multiply r0, #1
    56'h540000000025cb,  // 3305  result0 = store r0  +11
    56'h00000000000000,  // 3306  nop
    56'h08000000000001,  // 3307  r0 = move r0  +1
    56'h540000000028cb,  // 3308  result1 = store r0  +11
    56'h00000000000001,  // 3309  nop  +1
    56'h70001800000001,  // 3310  return  +1
    // _begin_mac
    56'h58040000001000,  // 3311  c2 = count 64
    56'h7800146001ff02,  // 3312  sha2_inner_key c2, mac_key  +2
    56'h50000000002580,  // 3313  loaded = load operand6
    56'h00000000000000,  // 3314  nop
    56'h5e840000001002,  // 3315  c2 = count_from loaded, 64  +2
    56'h78001420020f02,  // 3316  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3317  return  +1
    // _update_key
    56'h58040000001000,  // 3318  c2 = count 64
    56'h780014a0024f02,  // 3319  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3320  c2 = count 64
    56'h7800148001ff02,  // 3321  sha2_outer_key c2, mac_key  +2
    56'h50000000002580,  // 3322  loaded = load operand6
    56'h00000000000000,  // 3323  nop
    56'h5e840000001002,  // 3324  c2 = count_from loaded, 64  +2
    56'h78001420024f02,  // 3325  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3326  c2 = count 64
    56'h780014a001ff02   // 3327  mac_key = sha2_finish c2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [783:0] Instructions52 = {
    56'h6c001000034081,  // 3328  call _update_value  +1
    56'h70001800000001,  // 3329  return  +1
    // _update_value
    56'h6c000800033bc1,  // 3330  call _begin_mac  +1
    56'h58040000001000,  // 3331  c2 = count 64
    56'h780014a0024f02,  // 3332  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3333  c2 = count 64
    56'h7800148001ff02,  // 3334  sha2_outer_key c2, mac_key  +2
    56'h50000000002580,  // 3335  loaded = load operand6
    56'h00000000000000,  // 3336  nop
    56'h5e840000001002,  // 3337  c2 = count_from loaded, 64  +2
    56'h78001420024f02,  // 3338  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3339  c2 = count 64
    56'h780014a0020f02,  // 3340  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3341  return  +1
  };
  karat_rom_page #(.Width(56), .Words(14), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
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
