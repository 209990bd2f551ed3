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
    56'h6c000000014dc1,  //  100  call absorb_message  +1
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
    56'h6c000000015441,  //  214  call sign_deterministically  +1
    56'h7c000000000001,  //  215  halt  +1
    // ecdsa_sign_message
    56'h6c0010000174c1,  //  216  call hashed_message  +1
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
    56'h6c000000018181,  //  237  call multiple_of_n  +1
    56'h50000000002d8b,  //  238  loaded = load blinded  +11
    56'h00000000000000,  //  239  nop
    56'h0a800000000001,  //  240  r0 = move loaded  +1
    56'h5400000000324b,  //  241  witness = store r0  +11
    56'h50000000003086,  //  242  loaded = load blinded, 12  +6
    56'h00000000000000,  //  243  nop
    56'h0a800000000001,  //  244  r0 = move loaded  +1
    56'h54000000003546,  //  245  witness = store r0, 12  +6
    56'h00000000000001,  //  246  nop  +1
    56'h6c000000018181,  //  247  call multiple_of_n  +1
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
    56'h6c0010000174c1,  //  276  call hashed_message  +1
    56'h6c00080000ff41,  //  277  call _sign  +1
    56'h44020800000300,  //  278  f1 = logic f1, 12
    56'h440208200000c0,  //  279  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  280  report f1, 7
    56'h7c000000000001,  //  281  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c0010000174c1,  //  282  call hashed_message  +1
    56'h6c000000015441,  //  283  call sign_deterministically  +1
    56'h7c000000000001,  //  284  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  285  report 7
    56'h6c0010000174c1,  //  286  call hashed_message  +1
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
    56'h6c001000018cc1,  //  701  call _multiply_generator  +1
    56'h7c000000000001,  //  702  halt  +1
    // ecdsa_public
    56'h6c001000018cc1   //  703  call _multiply_generator  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h7c000000000001,  //  704  halt  +1
    // ecdh_generate
    56'h6c0000000194c1,  //  705  call _generate_on_curve  +1
    56'h7c000000000001,  //  706  halt  +1
    // ecdsa_generate
    56'h6c0000000194c1,  //  707  call _generate_on_curve  +1
    56'h7c000000000001,  //  708  halt  +1
    // abort
    56'h6c00000001b801,  //  709  call clear_working_values  +1
    56'h74000000000140,  //  710  report 5
    56'h7c000000000001,  //  711  halt  +1
    // zeroize
    56'h6c00000001b801,  //  712  call clear_working_values  +1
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
    56'h6c00180001d6c1,  //  735  call _selected_reaches_n  +1
    56'h44021000000300,  //  736  f1 = logic f2, 12
    56'h6800000200b901,  //  737  skip to 740 unless f1  +1
    56'h740000000001c0,  //  738  report 7
    56'h7c000000000001,  //  739  halt  +1
    56'h6c00200001dbc1,  //  740  call _is_on_curve  +1
    56'h44021000000300,  //  741  f1 = logic f2, 12
    56'h6c00200001dbc1,  //  742  call _is_on_curve  +1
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
    56'h6c00200001e3c1,  //  769  call _has_order_n  +1
    56'h44021000000300,  //  770  f1 = logic f2, 12
    56'h6c00200001e3c1,  //  771  call _has_order_n  +1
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
    56'h6c00180001ec81,  //  784  call multiple_of_n  +1
    56'h50000000002d8b,  //  785  loaded = load blinded  +11
    56'h00000000000000,  //  786  nop
    56'h0a800000000001,  //  787  r0 = move loaded  +1
    56'h5400000000324b,  //  788  witness = store r0  +11
    56'h50000000003086,  //  789  loaded = load blinded, 12  +6
    56'h00000000000000,  //  790  nop
    56'h0a800000000001,  //  791  r0 = move loaded  +1
    56'h54000000003546,  //  792  witness = store r0, 12  +6
    56'h00000000000001,  //  793  nop  +1
    56'h6c00180001ec81,  //  794  call multiple_of_n  +1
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
    56'h6c00180001f7c1,  //  818  call _modulo_p  +1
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
    56'h6c00180001fb41,  //  832  call _store  +1
    56'h6c00180001f7c1,  //  833  call _modulo_p  +1
    56'h080000a0000000,  //  834  r0 = move r5
    56'h5000000000164b,  //  835  loaded = load operand0  +11
    56'h00000000000000,  //  836  nop
    56'h0a820000000001,  //  837  r1 = move loaded  +1
    56'h20020800000000,  //  838  r1 = multiply r1, r0
    56'h5000000000194b,  //  839  loaded = load operand1  +11
    56'h00000000000000,  //  840  nop
    56'h0a840000000001,  //  841  r2 = move loaded  +1
    56'h2004100000000d,  //  842  r2 = multiply r2, r0  +13
    56'h6c001800020201,  //  843  call _check  +1
    56'h6c002000020f81,  //  844  call _ladder  +1
    56'h08000000000000,  //  845  r0 = move r0
    56'h08020020000000,  //  846  r1 = move r1
    56'h08040040000000,  //  847  r2 = move r2
    56'h44020800000300,  //  848  f1 = logic f1, 12
    56'h6c002800024141,  //  849  call _release  +1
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
    56'h6c000800024381,  //  868  call _digest_misfits  +1
    56'h44021000000300,  //  869  f1 = logic f2, 12
    56'h6c000800024381,  //  870  call _digest_misfits  +1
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
    56'h6c000800024d01,  //  884  call _draw_nonce  +1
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
    56'h6c00180001d6c1,  //  971  call _selected_reaches_n  +1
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
    56'h6c001000026041,  // 1031  call multiple_of_n  +1
    56'h50000000004a4b,  // 1032  loaded = load blinded_key  +11
    56'h00000000000000,  // 1033  nop
    56'h0a800000000001,  // 1034  r0 = move loaded  +1
    56'h5400000000324b,  // 1035  witness = store r0  +11
    56'h50000000004d46,  // 1036  loaded = load blinded_key, 12  +6
    56'h00000000000000,  // 1037  nop
    56'h0a800000000001,  // 1038  r0 = move loaded  +1
    56'h54000000003546,  // 1039  witness = store r0, 12  +6
    56'h00000000000001,  // 1040  nop  +1
    56'h6c001000026041,  // 1041  call multiple_of_n  +1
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
    56'h6c00180001f7c1,  // 1065  call _modulo_p  +1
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
    56'h6c00180001fb41,  // 1079  call _store  +1
    56'h6c00180001f7c1,  // 1080  call _modulo_p  +1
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
    56'h6c001800020201,  // 1090  call _check  +1
    56'h6c002000020f81,  // 1091  call _ladder  +1
    56'h08000000000000,  // 1092  r0 = move r0
    56'h08020020000000,  // 1093  r1 = move r1
    56'h08040040000001,  // 1094  r2 = move r2  +1
    56'h6c001000026b81,  // 1095  call _finish  +1
    56'h44021000000300,  // 1096  f1 = logic f2, 12
    56'h70000800000001,  // 1097  return  +1
    // _decide
    56'h50000000001c4b,  // 1098  loaded = load operand2  +11
    56'h00000000000000,  // 1099  nop
    56'h0a800000000000,  // 1100  r0 = move loaded
    56'h50000000001f4b,  // 1101  loaded = load operand3  +11
    56'h08020000000000,  // 1102  r1 = move r0
    56'h0a960000000001,  // 1103  r11 = move loaded  +1
    56'h6c000800027f01,  // 1104  call _require_scalar  +1
    56'h08020160000001,  // 1105  r1 = move r11  +1
    56'h6c000800027f01,  // 1106  call _require_scalar  +1
    56'h6c002000028201,  // 1107  call modulo_n  +1
    56'h08180020000000,  // 1108  r12 = move r1
    56'h081a0040000000,  // 1109  r13 = move r2
    56'h081c0180000000,  // 1110  r14 = move r12
    56'h080a01a0000001,  // 1111  r5 = move r13  +1
    56'h6c002000028581,  // 1112  call cut_digest  +1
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
    56'h20000180000000,  // 1123  r0 = multiply r0, r12
    56'h2800000000000c,  // 1124  r0 = square r0  +12
    56'h20002000000000,  // 1125  r0 = multiply r4, r0
    56'h200800a000000d,  // 1126  r4 = multiply r0, r5  +13
    56'h20001880000000,  // 1127  r0 = multiply r3, r4
    56'h2000008000000c,  // 1128  r0 = multiply r0, r4  +12
    56'h21a40000000280,  // 1129  r18 = multiply r0, #1
    56'h21a6000000028d,  // 1130  r19 = multiply r0, #1  +13
    56'h6c00180001f7c1,  // 1131  call _modulo_p  +1
    56'h081800a0000001,  // 1132  r12 = move r5  +1
    56'h6c000800028d81,  // 1133  call given_point  +1
    56'h38040240000000,  // 1134  f2 = test_zero r18
    56'h080c0240000001,  // 1135  r6 = move r18  +1
    56'h6c000800029dc1,  // 1136  call _recode_first  +1
    56'h44082000000300,  // 1137  f4 = logic f4, 12
    56'h440a1800000300,  // 1138  f5 = logic f3, 12
    56'h080c0260000001,  // 1139  r6 = move r19  +1
    56'h6c00080002a1c1,  // 1140  call _recode_second  +1
    56'h44061800000300,  // 1141  f3 = logic f3, 12
    56'h440c3000000300,  // 1142  f6 = logic f6, 12
    56'h6c00180001f7c1,  // 1143  call _modulo_p  +1
    56'h080000a0000000,  // 1144  r0 = move r5
    56'h5000000002400b,  // 1145  loaded = load a  +11
    56'h00000000000000,  // 1146  nop
    56'h0a860000000001,  // 1147  r3 = move loaded  +1
    56'h20101800000000,  // 1148  r8 = multiply r3, r0
    56'h5000000002500b,  // 1149  loaded = load gx  +11
    56'h00000000000000,  // 1150  nop
    56'h0a860000000000   // 1151  r3 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h08120100000000,  // 1152  r9 = move r8
    56'h20141800000000,  // 1153  r10 = multiply r3, r0
    56'h5000000002580b,  // 1154  loaded = load gy  +11
    56'h00000000000000,  // 1155  nop
    56'h0a860000000001,  // 1156  r3 = move loaded  +1
    56'h20161800000000,  // 1157  r11 = multiply r3, r0
    56'h5000000000164b,  // 1158  loaded = load operand0  +11
    56'h00000000000000,  // 1159  nop
    56'h0a860000000001,  // 1160  r3 = move loaded  +1
    56'h20181800000000,  // 1161  r12 = multiply r3, r0
    56'h5000000000194b,  // 1162  loaded = load operand1  +11
    56'h00000000000000,  // 1163  nop
    56'h0a860000000001,  // 1164  r3 = move loaded  +1
    56'h201a180000000d,  // 1165  r13 = multiply r3, r0  +13
    56'h6c00080002a5c1,  // 1166  call ladder_start  +1
    56'h081c00c0000000,  // 1167  r14 = move r6
    56'h081e0000000000,  // 1168  r15 = move r0
    56'h08200060000000,  // 1169  r16 = move r3
    56'h08220080000000,  // 1170  r17 = move r4
    56'h082400a0000000,  // 1171  r18 = move r5
    56'h081800e0000000,  // 1172  r12 = move r7
    56'h08140180000000,  // 1173  r10 = move r12
    56'h081601a0000000,  // 1174  r11 = move r13
    56'h08120100000001,  // 1175  r9 = move r8  +1
    56'h6c00080002a5c1,  // 1176  call ladder_start  +1
    56'h080000c0000000,  // 1177  r0 = move r6
    56'h08060000000000,  // 1178  r3 = move r0
    56'h08080060000000,  // 1179  r4 = move r3
    56'h08100080000000,  // 1180  r8 = move r4
    56'h080a00a0000000,  // 1181  r5 = move r5
    56'h080c00e0000000,  // 1182  r6 = move r7
    56'h50000000023800,  // 1183  loaded = load n_top_bit
    56'h441000000003c0,  // 1184  f8 = logic 15
    56'h0a8e0000000000,  // 1185  r7 = move loaded
    56'h440e00000003c0,  // 1186  f7 = logic 15
    56'h5c0200e0005fc0,  // 1187  c1 = count_from r7, 383
    56'h080e01c0000000,  // 1188  r7 = move r14
    56'h081201e0000000,  // 1189  r9 = move r15
    56'h08140200000000,  // 1190  r10 = move r16
    56'h08160220000000,  // 1191  r11 = move r17
    56'h08180240000000,  // 1192  r12 = move r18
    56'h081a0180000001,  // 1193  r13 = move r12  +1
    56'h4012080009e040,  // 1194  f9 = test_bit c1, bits0, 1
    56'h181c51a0000000,  // 1195  r14 = add_modular r10, r13
    56'h401408000a4840,  // 1196  f10 = test_bit c1, bits1, 1
    56'h201c51c0000000,  // 1197  r14 = multiply r10, r14
    56'h44164900000180,  // 1198  f11 = logic f9, f8, 6
    56'h089c48f6000000,  // 1199  r14 = move f11 ? r7 : r9
    56'h28a27156000000,  // 1200  r17 = square f11 ? r10 : r14
    56'h089c3936000000,  // 1201  r14 = move f11 ? r9 : r7
    56'h201e7180000000,  // 1202  r15 = multiply r14, r12
    56'h20207180000002,  // 1203  r16 = multiply r14, r12  +2
    56'h441650e0000180,  // 1204  f11 = logic f10, f7, 6
    56'h089c0076000001,  // 1205  r14 = move f11 ? r3 : r0  +1
    56'h202070a0000000,  // 1206  r16 = multiply r14, r5
    56'h181e20c0000000,  // 1207  r15 = add_modular r4, r6
    56'h08a01816000000,  // 1208  r16 = move f11 ? r0 : r3
    56'h202621e0000001,  // 1209  r19 = multiply r4, r15  +1
    56'h201c80a0000000,  // 1210  r14 = multiply r16, r5
    56'h28a87896000003,  // 1211  r20 = square f11 ? r4 : r15  +3
    56'h1c2081c0000001,  // 1212  r16 = subtract_modular r16, r14  +1
    56'h202a8a00000001,  // 1213  r21 = multiply r17, r16  +1
    56'h1c2479c0000000,  // 1214  r18 = subtract_modular r15, r14
    56'h200e89c0000001   // 1215  r7 = multiply r17, r14  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h20267a40000000,  // 1216  r19 = multiply r15, r18
    56'h202c91c0000005,  // 1217  r22 = multiply r18, r14  +5
    56'h2000a260000000,  // 1218  r0 = multiply r20, r19
    56'h1c207260000000,  // 1219  r16 = subtract_modular r14, r19
    56'h1c268260000000,  // 1220  r19 = subtract_modular r16, r19
    56'h201c8260000001,  // 1221  r14 = multiply r16, r19  +1
    56'h2022a260000000,  // 1222  r17 = multiply r20, r19
    56'h20207200000002,  // 1223  r16 = multiply r14, r16  +2
    56'h181e91e0000000,  // 1224  r15 = add_modular r18, r15
    56'h181eb2a0000000,  // 1225  r15 = add_modular r22, r21
    56'h1c167a20000000,  // 1226  r11 = subtract_modular r15, r17
    56'h20147a20000000,  // 1227  r10 = multiply r15, r17
    56'h181e9aa0000001,  // 1228  r15 = add_modular r19, r21  +1
    56'h201a59e0000000,  // 1229  r13 = multiply r11, r15
    56'h182081c0000000,  // 1230  r16 = add_modular r16, r14
    56'h281879e0000000,  // 1231  r12 = square r15
    56'h440e5000000300,  // 1232  f7 = logic f10, 12
    56'h1c108280000000,  // 1233  r8 = subtract_modular r16, r20
    56'h181c7220000000,  // 1234  r14 = add_modular r14, r17
    56'h181c8220000000,  // 1235  r14 = add_modular r16, r17
    56'h20087280000000,  // 1236  r4 = multiply r14, r20
    56'h44104800000300,  // 1237  f8 = logic f9, 12
    56'h200c41c0000000,  // 1238  r6 = multiply r8, r14
    56'h181239e0000000,  // 1239  r9 = add_modular r7, r15
    56'h180601c0000000,  // 1240  r3 = add_modular r0, r14
    56'h280a71c0000000,  // 1241  r5 = square r14
    56'h60000820012a81,  // 1242  loop c1 to 1194  +1
    56'h0000000000000a,  // 1243  nop  +10
    56'h441041000000c0,  // 1244  f8 = logic f8, f8, 3
    56'h088e3930000000,  // 1245  r7 = move f8 ? r9 : r7
    56'h088a48f0000000,  // 1246  r5 = move f8 ? r7 : r9
    56'h181251a0000000,  // 1247  r9 = add_modular r10, r13
    56'h440e38e00000c0,  // 1248  f7 = logic f7, f7, 3
    56'h08925130000000,  // 1249  r9 = move f8 ? r9 : r10
    56'h0894006e000000,  // 1250  r10 = move f7 ? r3 : r0
    56'h0898180e000000,  // 1251  r12 = move f7 ? r0 : r3
    56'h180020c0000000,  // 1252  r0 = add_modular r4, r6
    56'h080c0160000000,  // 1253  r6 = move r11
    56'h0896200e000000,  // 1254  r11 = move f7 ? r0 : r4
    56'h5000000002100b,  // 1255  loaded = load p_r_squared  +11
    56'h44082000000300,  // 1256  f4 = logic f4, 12
    56'h0a9a0000000000,  // 1257  r13 = move loaded
    56'h50000000021800,  // 1258  loaded = load p_top_bit
    56'h440a2800000300,  // 1259  f5 = logic f5, 12
    56'h0a9c0000000000,  // 1260  r14 = move loaded
    56'h5000000002400b,  // 1261  loaded = load a  +11
    56'h00000000000000,  // 1262  nop
    56'h0a800000000001,  // 1263  r0 = move loaded  +1
    56'h201e01a0000000,  // 1264  r15 = multiply r0, r13
    56'h5000000002500b,  // 1265  loaded = load gx  +11
    56'h00000000000000,  // 1266  nop
    56'h0a800000000000,  // 1267  r0 = move loaded
    56'h082001e0000000,  // 1268  r16 = move r15
    56'h202201a0000000,  // 1269  r17 = multiply r0, r13
    56'h5000000002580b,  // 1270  loaded = load gy  +11
    56'h00000000000000,  // 1271  nop
    56'h0a800000000001,  // 1272  r0 = move loaded  +1
    56'h202401a000000d,  // 1273  r18 = multiply r0, r13  +13
    56'h6c00080002aa01,  // 1274  call _ladder_end  +1
    56'h08260080000000,  // 1275  r19 = move r4
    56'h08280060000000,  // 1276  r20 = move r3
    56'h082a0000000000,  // 1277  r21 = move r0
    56'h5000000000164b,  // 1278  loaded = load operand0  +11
    56'h080e0140000000   // 1279  r7 = move r10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h0a940000000000,  // 1280  r10 = move loaded
    56'h080a0180000000,  // 1281  r5 = move r12
    56'h202251a0000000,  // 1282  r17 = multiply r10, r13
    56'h5000000000194b,  // 1283  loaded = load operand1  +11
    56'h08120160000000,  // 1284  r9 = move r11
    56'h0a900000000000,  // 1285  r8 = move loaded
    56'h080c0100000000,  // 1286  r6 = move r8
    56'h202441a0000000,  // 1287  r18 = multiply r8, r13
    56'h082001e0000000,  // 1288  r16 = move r15
    56'h44081800000300,  // 1289  f4 = logic f3, 12
    56'h440a300000030a,  // 1290  f5 = logic f6, 12  +10
    56'h6c00080002aa01,  // 1291  call _ladder_end  +1
    56'h08100080000000,  // 1292  r8 = move r4
    56'h080a0060000000,  // 1293  r5 = move r3
    56'h08120000000000,  // 1294  r9 = move r0
    56'h080801a0000001,  // 1295  r4 = move r13  +1
    56'h6c00080002b3c1,  // 1296  call law  +1
    56'h08140000000000,  // 1297  r10 = move r0
    56'h08160060000000,  // 1298  r11 = move r3
    56'h08080260000000,  // 1299  r4 = move r19
    56'h080c0280000000,  // 1300  r6 = move r20
    56'h080e02a0000000,  // 1301  r7 = move r21
    56'h080a0100000000,  // 1302  r5 = move r8
    56'h081800a0000000,  // 1303  r12 = move r5
    56'h081e0120000001,  // 1304  r15 = move r9  +1
    56'h6c00080002b681,  // 1305  call added  +1
    56'h08000060000000,  // 1306  r0 = move r3
    56'h08000000000000,  // 1307  r0 = move r0
    56'h08800104000000,  // 1308  r0 = move f2 ? r8 : r0
    56'h08860124000000,  // 1309  r3 = move f2 ? r9 : r0
    56'h50000000001c4b,  // 1310  loaded = load operand2  +11
    56'h30006860000000,  // 1311  divider = divide r13, r3
    56'h5c0201c0005f42,  // 1312  c1 = count_from r14, 381  +2
    56'h00000000000004,  // 1313  nop  +4
    56'h60000860014841,  // 1314  loop c1 to 1313  +1
    56'h00000000000001,  // 1315  nop  +1
    56'h04080000000001,  // 1316  r4 = quotient divider  +1
    56'h2808208000000d,  // 1317  r4 = square r4  +13
    56'h2006206000000d,  // 1318  r3 = multiply r4, r3  +13
    56'h2000006000000d,  // 1319  r0 = multiply r0, r3  +13
    56'h2180000000028d,  // 1320  r0 = multiply r0, #1  +13
    56'h6c002000028201,  // 1321  call modulo_n  +1
    56'h2000002000000d,  // 1322  r0 = multiply r0, r1  +13
    56'h2180000000028d,  // 1323  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 1324  r0 = move r0  +1
    56'h540000000025cb,  // 1325  result0 = store r0  +11
    56'h00000000000001,  // 1326  nop  +1
    56'h500000000025cb,  // 1327  loaded = load result0  +11
    56'h00000000000000,  // 1328  nop
    56'h0a800000000000,  // 1329  r0 = move loaded
    56'h50000000001c4b,  // 1330  loaded = load operand2  +11
    56'h00000000000000,  // 1331  nop
    56'h16800000000001,  // 1332  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1333  f2 = test_zero r0  +2
    56'h70000000000001,  // 1334  return  +1
    // absorb_message
    56'h6c00080002c001,  // 1335  call begin_chosen  +1
    56'h78000000000002,  // 1336  receive  +2
    56'h50000000000600,  // 1337  loaded = load chunk_length
    56'h09800000000301,  // 1338  r0 = move #256  +1
    56'h16800000000001,  // 1339  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1340  f1 = test_negative r0  +2
    56'h50000000000600,  // 1341  loaded = load chunk_length
    56'h09800000000301,  // 1342  r0 = move #256  +1
    56'h16800000000001   // 1343  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h34040000000002,  // 1344  f2 = test_negative r0  +2
    56'h44040840000180,  // 1345  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1346  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1347  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1348  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1349  report f2, 15
    56'h68000002015241,  // 1350  skip to 1353 unless f1  +1
    56'h74000000000200,  // 1351  report 8
    56'h7c000000000001,  // 1352  halt  +1
    56'h4002000000c200,  // 1353  f1 = test_bit chunk_length, 8
    56'h50000000000600,  // 1354  loaded = load chunk_length
    56'h00000000000000,  // 1355  nop
    56'h440208200000c0,  // 1356  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1357  c1 = count_from loaded, 256  +2
    56'h78000c20001902,  // 1358  sha2_absorb c1, chunk0  +2
    56'h68000002014e01,  // 1359  skip to 1336 unless f1  +1
    56'h70000000000001,  // 1360  return  +1
    // sign_deterministically
    56'h6c00080002c001,  // 1361  call begin_chosen  +1
    56'h50000000023800,  // 1362  loaded = load n_top_bit
    56'h09800000000340,  // 1363  r0 = move #3
    56'h0a820000000001,  // 1364  r1 = move loaded  +1
    56'h11860800000381,  // 1365  r3 = add r1, #8  +1
    56'h6c00080002c901,  // 1366  call shifted_right  +1
    56'h5400008000558b,  // 1367  candidate_bytes0 = store r4  +11
    56'h00000000000001,  // 1368  nop  +1
    56'h50000000023800,  // 1369  loaded = load n_top_bit
    56'h09800000000340,  // 1370  r0 = move #3
    56'h0a820000000001,  // 1371  r1 = move loaded  +1
    56'h11860800000381,  // 1372  r3 = add r1, #8  +1
    56'h6c00080002c901,  // 1373  call shifted_right  +1
    56'h08020080000000,  // 1374  r1 = move r4
    56'h5000000000558b,  // 1375  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 1376  nop
    56'h16820800000001,  // 1377  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1378  f1 = test_zero r1  +2
    56'h44020820000300,  // 1379  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1380  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1381  report f1, 15
    56'h50000000002540,  // 1382  loaded = load operand5
    56'h00000000000000,  // 1383  nop
    56'h0a820000000000,  // 1384  r1 = move loaded
    56'h50000000023800,  // 1385  loaded = load n_top_bit
    56'h10020820000001,  // 1386  r1 = add r1, r1  +1
    56'h10020820000001,  // 1387  r1 = add r1, r1  +1
    56'h10020820000001,  // 1388  r1 = add r1, r1  +1
    56'h16820800000001,  // 1389  r1 = subtract r1, loaded  +1
    56'h15800800000280,  // 1390  r0 = subtract r1, #1
    56'h5000000000224b,  // 1391  loaded = load operand4  +11
    56'h00000000000000,  // 1392  nop
    56'h0a860000000001,  // 1393  r3 = move loaded  +1
    56'h6c00080002c901,  // 1394  call shifted_right  +1
    56'h080a0080000001,  // 1395  r5 = move r4  +1
    56'h6c002000028201,  // 1396  call modulo_n  +1
    56'h200a282000000d,  // 1397  r5 = multiply r5, r1  +13
    56'h218a280000028d,  // 1398  r5 = multiply r5, #1  +13
    56'h540000a000588b,  // 1399  reduced_digest = store r5  +11
    56'h00000000000001,  // 1400  nop  +1
    56'h50000000002540,  // 1401  loaded = load operand5
    56'h00000000000000,  // 1402  nop
    56'h0a8a0000000000,  // 1403  r5 = move loaded
    56'h50000000023800,  // 1404  loaded = load n_top_bit
    56'h100a28a0000001,  // 1405  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1406  r5 = add r5, r5  +1
    56'h100a28a0000001   // 1407  r5 = add r5, r5  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h168a2800000001,  // 1408  r5 = subtract r5, loaded  +1
    56'h15802800000280,  // 1409  r0 = subtract r5, #1
    56'h5000000000224b,  // 1410  loaded = load operand4  +11
    56'h00000000000000,  // 1411  nop
    56'h0a860000000001,  // 1412  r3 = move loaded  +1
    56'h6c00080002c901,  // 1413  call shifted_right  +1
    56'h08000080000001,  // 1414  r0 = move r4  +1
    56'h6c002000028201,  // 1415  call modulo_n  +1
    56'h20000020000000,  // 1416  r0 = multiply r0, r1
    56'h5000000000588b,  // 1417  loaded = load reduced_digest  +11
    56'h00000000000000,  // 1418  nop
    56'h2180000000028d,  // 1419  r0 = multiply r0, #1  +13
    56'h16800000000001,  // 1420  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1421  f1 = test_zero r0  +2
    56'h44020820000300,  // 1422  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1423  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1424  report f1, 15
    56'h09800000000301,  // 1425  r0 = move #256  +1
    56'h54000000005b80,  // 1426  separators = store r0
    56'h00000000000001,  // 1427  nop  +1
    56'h09800000000300,  // 1428  r0 = move #256
    56'h50000000005b80,  // 1429  loaded = load separators
    56'h00000000000000,  // 1430  nop
    56'h16800000000001,  // 1431  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1432  f1 = test_zero r0  +2
    56'h44020820000300,  // 1433  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1434  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1435  report f1, 15
    56'h58020000000500,  // 1436  c1 = count 20
    56'h78000a2000002c,  // 1437  random = seed c1  +44
    56'h6c00180000de81,  // 1438  call scrub  +1
    56'h58020000000c00,  // 1439  c1 = count 48
    56'h78000b00026002,  // 1440  key = refresh c1  +2
    56'h6c00200002ce41,  // 1441  call _seed_nonces  +1
    56'h58020000003fc0,  // 1442  c1 = count 255
    56'h6c00200002e3c1,  // 1443  call _derive_nonce  +1
    56'h6c00100000ef01,  // 1444  call selected_is_scalar  +1
    56'h44020800000300,  // 1445  f1 = logic f1, 12
    56'h680000020173c1,  // 1446  skip to 1487 unless f1  +1
    56'h58040000000700,  // 1447  c2 = count 28
    56'h7800120000af02,  // 1448  factor = entropy c2  +2
    56'h6c00080002fe81,  // 1449  call multiple_of_n  +1
    56'h50000000002d8b,  // 1450  loaded = load blinded  +11
    56'h00000000000000,  // 1451  nop
    56'h0a800000000001,  // 1452  r0 = move loaded  +1
    56'h5400000000324b,  // 1453  witness = store r0  +11
    56'h50000000003086,  // 1454  loaded = load blinded, 12  +6
    56'h00000000000000,  // 1455  nop
    56'h0a800000000001,  // 1456  r0 = move loaded  +1
    56'h54000000003546,  // 1457  witness = store r0, 12  +6
    56'h00000000000001,  // 1458  nop  +1
    56'h6c00080002fe81,  // 1459  call multiple_of_n  +1
    56'h50000000002d8b,  // 1460  loaded = load blinded  +11
    56'h00000000000000,  // 1461  nop
    56'h0a800000000000,  // 1462  r0 = move loaded
    56'h5000000000324b,  // 1463  loaded = load witness  +11
    56'h00000000000000,  // 1464  nop
    56'h16800000000001,  // 1465  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1466  f1 = test_zero r0  +2
    56'h44020820000300,  // 1467  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1468  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1469  report f1, 15
    56'h50000000003086,  // 1470  loaded = load blinded, 12  +6
    56'h00000000000000   // 1471  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h0a800000000000,  // 1472  r0 = move loaded
    56'h50000000003546,  // 1473  loaded = load witness, 12  +6
    56'h00000000000000,  // 1474  nop
    56'h16800000000001,  // 1475  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1476  f1 = test_zero r0  +2
    56'h44020820000300,  // 1477  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1478  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1479  report f1, 15
    56'h6c00180000de81,  // 1480  call scrub  +1
    56'h58040000001300,  // 1481  c2 = count 76
    56'h7800134000b602,  // 1482  blinded = add_shares c2  +2
    56'h6c00080000ff41,  // 1483  call _sign  +1
    56'h44020800000300,  // 1484  f1 = logic f1, 12
    56'h680000020173c1,  // 1485  skip to 1487 unless f1  +1
    56'h7c000000000001,  // 1486  halt  +1
    56'h6c0020000309c1,  // 1487  call _reject_nonce  +1
    56'h600008200168c1,  // 1488  loop c1 to 1443  +1
    56'h74000000000380,  // 1489  report 14
    56'h70000000000001,  // 1490  return  +1
    // hashed_message
    56'h6c000000014dc1,  // 1491  call absorb_message  +1
    56'h50000000002580,  // 1492  loaded = load operand6
    56'h09800000000240,  // 1493  r0 = move #48
    56'h0a820000000001,  // 1494  r1 = move loaded  +1
    56'h15840800000241,  // 1495  r2 = subtract r1, #48  +1
    56'h34020040000002,  // 1496  f1 = test_negative r2  +2
    56'h54800022002540,  // 1497  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1498  nop  +1
    56'h50000000002580,  // 1499  loaded = load operand6
    56'h09800000000240,  // 1500  r0 = move #48
    56'h0a820000000000,  // 1501  r1 = move loaded
    56'h50000000002540,  // 1502  loaded = load operand5
    56'h15840800000241,  // 1503  r2 = subtract r1, #48  +1
    56'h34020040000002,  // 1504  f1 = test_negative r2  +2
    56'h08800022000001,  // 1505  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1506  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1507  f1 = test_zero r0  +2
    56'h44020820000300,  // 1508  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1509  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1510  report f1, 15
    56'h09800000000001,  // 1511  r0 = move #0  +1
    56'h54000000005bcb,  // 1512  digest_integer = store r0  +11
    56'h00000000000001,  // 1513  nop  +1
    56'h50000000005bcb,  // 1514  loaded = load digest_integer  +11
    56'h00000000000000,  // 1515  nop
    56'h0a800000000001,  // 1516  r0 = move loaded  +1
    56'h15800000000001,  // 1517  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1518  f1 = test_zero r0  +2
    56'h44020820000300,  // 1519  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1520  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1521  report f1, 15
    56'h50000000002540,  // 1522  loaded = load operand5
    56'h00000000000000,  // 1523  nop
    56'h5e820000000c02,  // 1524  c1 = count_from loaded, 48  +2
    56'h78000cc0016f02,  // 1525  digest_integer = sha2_finish_integer c1  +2
    56'h50000000005bcb,  // 1526  loaded = load digest_integer  +11
    56'h00000000000000,  // 1527  nop
    56'h0a800000000001,  // 1528  r0 = move loaded  +1
    56'h5400000000224b,  // 1529  operand4 = store r0  +11
    56'h00000000000001,  // 1530  nop  +1
    56'h50000000005bcb,  // 1531  loaded = load digest_integer  +11
    56'h00000000000000,  // 1532  nop
    56'h0a800000000000,  // 1533  r0 = move loaded
    56'h5000000000224b,  // 1534  loaded = load operand4  +11
    56'h00000000000000   // 1535  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h16800000000001,  // 1536  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1537  f1 = test_zero r0  +2
    56'h44020820000300,  // 1538  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1539  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1540  report f1, 15
    56'h70001000000001,  // 1541  return  +1
    // multiple_of_n
    56'h50000000022004,  // 1542  loaded = load n  +4
    56'h09800000000000,  // 1543  r0 = move #0
    56'h0a820000000000,  // 1544  r1 = move loaded
    56'h50000000022144,  // 1545  loaded = load n, 5  +4
    56'h098400000002c0,  // 1546  r2 = move constant[11]
    56'h0a860000000000,  // 1547  r3 = move loaded
    56'h50000000022281,  // 1548  loaded = load n, 10  +1
    56'h00000000000000,  // 1549  nop
    56'h0a880000000000,  // 1550  r4 = move loaded
    56'h50000000002bc4,  // 1551  loaded = load factor  +4
    56'h00000000000000,  // 1552  nop
    56'h0a8a0000000000,  // 1553  r5 = move loaded
    56'h50000000002d01,  // 1554  loaded = load factor, 5  +1
    56'h00000000000000,  // 1555  nop
    56'h0a8c0000000001,  // 1556  r6 = move loaded  +1
    56'h2c001040000000,  // 1557  set_modulus r2, r2
    56'h200208a0000000,  // 1558  r1 = multiply r1, r5
    56'h200008c0000001,  // 1559  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1560  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1561  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 1562  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 1563  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 1564  blinded = store r1  +10
    56'h00000000000001,  // 1565  nop  +1
    56'h50000000002ec5,  // 1566  loaded = load blinded, 5  +5
    56'h200220c0000000,  // 1567  r1 = multiply r4, r6
    56'h0a820000000001,  // 1568  r1 = move loaded  +1
    56'h18000800000001,  // 1569  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1570  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 1571  blinded = store r0, 5  +10
    56'h00000000000001,  // 1572  nop  +1
    56'h50000000003005,  // 1573  loaded = load blinded, 10  +5
    56'h00000000000000,  // 1574  nop
    56'h0a800000000001,  // 1575  r0 = move loaded  +1
    56'h18000060000001,  // 1576  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1577  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 1578  blinded = store r0, 10  +7
    56'h00000000000001,  // 1579  nop  +1
    56'h50000000003142,  // 1580  loaded = load blinded, 15  +2
    56'h00000000000000,  // 1581  nop
    56'h0a800000000001,  // 1582  r0 = move loaded  +1
    56'h18000020000001,  // 1583  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 1584  blinded = store r0, 15  +3
    56'h00000000000001,  // 1585  nop  +1
    56'h70000000000001,  // 1586  return  +1
    // _multiply_generator
    56'h5000000002500b,  // 1587  loaded = load gx  +11
    56'h00000000000000,  // 1588  nop
    56'h0a800000000001,  // 1589  r0 = move loaded  +1
    56'h5400000000164b,  // 1590  operand0 = store r0  +11
    56'h00000000000001,  // 1591  nop  +1
    56'h5000000002500b,  // 1592  loaded = load gx  +11
    56'h00000000000000,  // 1593  nop
    56'h0a800000000000,  // 1594  r0 = move loaded
    56'h5000000000164b,  // 1595  loaded = load operand0  +11
    56'h00000000000000,  // 1596  nop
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
    56'h5000000002580b,  // 1602  loaded = load gy  +11
    56'h00000000000000,  // 1603  nop
    56'h0a800000000001,  // 1604  r0 = move loaded  +1
    56'h5400000000194b,  // 1605  operand1 = store r0  +11
    56'h00000000000001,  // 1606  nop  +1
    56'h5000000002580b,  // 1607  loaded = load gy  +11
    56'h00000000000000,  // 1608  nop
    56'h0a800000000000,  // 1609  r0 = move loaded
    56'h5000000000194b,  // 1610  loaded = load operand1  +11
    56'h00000000000000,  // 1611  nop
    56'h16800000000001,  // 1612  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1613  f1 = test_zero r0  +2
    56'h44020820000300,  // 1614  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1615  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1616  report f1, 15
    56'h6c00080000b681,  // 1617  call point_mul  +1
    56'h70001000000001,  // 1618  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1619  c1 = count 4
    56'h78000a40010f02,  // 1620  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1621  c1 = count 20
    56'h78000a2000002c,  // 1622  random = seed c1  +44
    56'h6c00180000de81,  // 1623  call scrub  +1
    56'h58020000001fc0,  // 1624  c1 = count 127
    56'h58040000000c00,  // 1625  c2 = count 48
    56'h78001200017b02,  // 1626  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1627  loaded = load n_top_bit
    56'h098000000003c1,  // 1628  r0 = move #383  +1
    56'h16800000000000,  // 1629  r0 = subtract r0, loaded
    56'h50000000005ecb,  // 1630  loaded = load drawn_key  +11
    56'h00000000000000,  // 1631  nop
    56'h0a860000000001,  // 1632  r3 = move loaded  +1
    56'h6c00080002c901,  // 1633  call shifted_right  +1
    56'h5400008000980b,  // 1634  key = store r4  +11
    56'h00000000000001,  // 1635  nop  +1
    56'h50000000023800,  // 1636  loaded = load n_top_bit
    56'h098200000003c1,  // 1637  r1 = move #383  +1
    56'h16800800000000,  // 1638  r0 = subtract r1, loaded
    56'h50000000005ecb,  // 1639  loaded = load drawn_key  +11
    56'h00000000000000,  // 1640  nop
    56'h0a860000000001,  // 1641  r3 = move loaded  +1
    56'h6c00080002c901,  // 1642  call shifted_right  +1
    56'h08020080000000,  // 1643  r1 = move r4
    56'h5000000000980b,  // 1644  loaded = load key  +11
    56'h00000000000000,  // 1645  nop
    56'h16820800000001,  // 1646  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1647  f1 = test_zero r1  +2
    56'h44020820000300,  // 1648  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1649  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1650  report f1, 15
    56'h09820000000001,  // 1651  r1 = move #0  +1
    56'h54000020005ecb,  // 1652  drawn_key = store r1  +11
    56'h00000000000001,  // 1653  nop  +1
    56'h50000000005ecb,  // 1654  loaded = load drawn_key  +11
    56'h00000000000000,  // 1655  nop
    56'h0a820000000001,  // 1656  r1 = move loaded  +1
    56'h15820800000001,  // 1657  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1658  f1 = test_zero r1  +2
    56'h44020820000300,  // 1659  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1660  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1661  report f1, 15
    56'h6c00180000de81,  // 1662  call scrub  +1
    56'h58040000000c00   // 1663  c2 = count 48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h78001200017b02,  // 1664  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1665  loaded = load n_top_bit
    56'h098200000003c1,  // 1666  r1 = move #383  +1
    56'h16800800000000,  // 1667  r0 = subtract r1, loaded
    56'h50000000005ecb,  // 1668  loaded = load drawn_key  +11
    56'h00000000000000,  // 1669  nop
    56'h0a860000000001,  // 1670  r3 = move loaded  +1
    56'h6c00080002c901,  // 1671  call shifted_right  +1
    56'h54000080009b0b,  // 1672  key_share = store r4  +11
    56'h00000000000001,  // 1673  nop  +1
    56'h50000000023800,  // 1674  loaded = load n_top_bit
    56'h098200000003c1,  // 1675  r1 = move #383  +1
    56'h16800800000000,  // 1676  r0 = subtract r1, loaded
    56'h50000000005ecb,  // 1677  loaded = load drawn_key  +11
    56'h00000000000000,  // 1678  nop
    56'h0a860000000001,  // 1679  r3 = move loaded  +1
    56'h6c00080002c901,  // 1680  call shifted_right  +1
    56'h08000080000000,  // 1681  r0 = move r4
    56'h50000000009b0b,  // 1682  loaded = load key_share  +11
    56'h00000000000000,  // 1683  nop
    56'h16800000000001,  // 1684  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1685  f1 = test_zero r0  +2
    56'h44020820000300,  // 1686  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1687  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1688  report f1, 15
    56'h09800000000001,  // 1689  r0 = move #0  +1
    56'h54000000005ecb,  // 1690  drawn_key = store r0  +11
    56'h00000000000001,  // 1691  nop  +1
    56'h50000000005ecb,  // 1692  loaded = load drawn_key  +11
    56'h00000000000000,  // 1693  nop
    56'h0a800000000001,  // 1694  r0 = move loaded  +1
    56'h15800000000001,  // 1695  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1696  f1 = test_zero r0  +2
    56'h44020820000300,  // 1697  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1698  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1699  report f1, 15
    56'h6c00180000de81,  // 1700  call scrub  +1
    56'h58040000000c00,  // 1701  c2 = count 48
    56'h78001300026002,  // 1702  key = refresh c2  +2
    56'h6c00100000ef01,  // 1703  call selected_is_scalar  +1
    56'h44020800000300,  // 1704  f1 = logic f1, 12
    56'h6800000201b741,  // 1705  skip to 1757 unless f1  +1
    56'h6c001000018cc1,  // 1706  call _multiply_generator  +1
    56'h500000000025cb,  // 1707  loaded = load result0  +11
    56'h00000000000000,  // 1708  nop
    56'h0a800000000001,  // 1709  r0 = move loaded  +1
    56'h540000000061cb,  // 1710  first_result0 = store r0  +11
    56'h500000000028cb,  // 1711  loaded = load result1  +11
    56'h00000000000000,  // 1712  nop
    56'h0a800000000001,  // 1713  r0 = move loaded  +1
    56'h540000000064cb,  // 1714  first_result1 = store r0  +11
    56'h00000000000001,  // 1715  nop  +1
    56'h6c001000018cc1,  // 1716  call _multiply_generator  +1
    56'h500000000025cb,  // 1717  loaded = load result0  +11
    56'h00000000000000,  // 1718  nop
    56'h0a800000000000,  // 1719  r0 = move loaded
    56'h500000000061cb,  // 1720  loaded = load first_result0  +11
    56'h00000000000000,  // 1721  nop
    56'h16800000000001,  // 1722  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1723  f1 = test_zero r0
    56'h500000000028cb,  // 1724  loaded = load result1  +11
    56'h00000000000000,  // 1725  nop
    56'h0a800000000000,  // 1726  r0 = move loaded
    56'h500000000064cb   // 1727  loaded = load first_result1  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h00000000000000,  // 1728  nop
    56'h16800000000001,  // 1729  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1730  f2 = test_zero r0  +2
    56'h44020840000200,  // 1731  f1 = logic f1, f2, 8
    56'h500000000025cb,  // 1732  loaded = load result0  +11
    56'h00000000000000,  // 1733  nop
    56'h0a800000000000,  // 1734  r0 = move loaded
    56'h500000000061cb,  // 1735  loaded = load first_result0  +11
    56'h00000000000000,  // 1736  nop
    56'h16800000000001,  // 1737  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 1738  f2 = test_zero r0
    56'h500000000028cb,  // 1739  loaded = load result1  +11
    56'h00000000000000,  // 1740  nop
    56'h0a800000000000,  // 1741  r0 = move loaded
    56'h500000000064cb,  // 1742  loaded = load first_result1  +11
    56'h00000000000000,  // 1743  nop
    56'h16800000000001,  // 1744  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1745  f3 = test_zero r0  +2
    56'h44041060000200,  // 1746  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1747  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1748  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1749  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1750  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1751  report f2, 15
    56'h440208200000c0,  // 1752  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1753  report f1, 21
    56'h440200000003c0,  // 1754  f1 = logic 15
    56'h6800000201b741,  // 1755  skip to 1757 unless f1  +1
    56'h7c000000000001,  // 1756  halt  +1
    56'h60000820019641,  // 1757  loop c1 to 1625  +1
    56'h74000000000340,  // 1758  report 13
    56'h70000000000001,  // 1759  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1760  nop  +13
    56'h09800000000000,  // 1761  r0 = move #0
    56'h09820000000000,  // 1762  r1 = move #0
    56'h09840000000000,  // 1763  r2 = move #0
    56'h09860000000000,  // 1764  r3 = move #0
    56'h09880000000000,  // 1765  r4 = move #0
    56'h098a0000000000,  // 1766  r5 = move #0
    56'h098c0000000000,  // 1767  r6 = move #0
    56'h098e0000000000,  // 1768  r7 = move #0
    56'h09900000000000,  // 1769  r8 = move #0
    56'h09920000000000,  // 1770  r9 = move #0
    56'h09940000000000,  // 1771  r10 = move #0
    56'h09960000000000,  // 1772  r11 = move #0
    56'h09980000000000,  // 1773  r12 = move #0
    56'h099a0000000000,  // 1774  r13 = move #0
    56'h099c0000000000,  // 1775  r14 = move #0
    56'h099e0000000000,  // 1776  r15 = move #0
    56'h09a00000000000,  // 1777  r16 = move #0
    56'h09a20000000000,  // 1778  r17 = move #0
    56'h09a40000000000,  // 1779  r18 = move #0
    56'h09a60000000000,  // 1780  r19 = move #0
    56'h09a80000000000,  // 1781  r20 = move #0
    56'h09aa0000000000,  // 1782  r21 = move #0
    56'h09ac0000000000,  // 1783  r22 = move #0
    56'h09ae0000000000,  // 1784  r23 = move #0
    56'h09b00000000000,  // 1785  r24 = move #0
    56'h09b20000000000,  // 1786  r25 = move #0
    56'h09b40000000000,  // 1787  r26 = move #0
    56'h09b60000000000,  // 1788  r27 = move #0
    56'h09b80000000000,  // 1789  r28 = move #0
    56'h09ba0000000000,  // 1790  r29 = move #0
    56'h09bc0000000000   // 1791  r30 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h09be0000000000,  // 1792  r31 = move #0
    56'h44020000000000,  // 1793  f1 = logic
    56'h44040000000000,  // 1794  f2 = logic
    56'h44060000000000,  // 1795  f3 = logic
    56'h44080000000000,  // 1796  f4 = logic
    56'h440a0000000000,  // 1797  f5 = logic
    56'h440c0000000000,  // 1798  f6 = logic
    56'h440e0000000000,  // 1799  f7 = logic
    56'h44100000000000,  // 1800  f8 = logic
    56'h44120000000000,  // 1801  f9 = logic
    56'h44140000000000,  // 1802  f10 = logic
    56'h44160000000000,  // 1803  f11 = logic
    56'h44180000000000,  // 1804  f12 = logic
    56'h441a0000000000,  // 1805  f13 = logic
    56'h441c0000000000,  // 1806  f14 = logic
    56'h441e0000000000,  // 1807  f15 = logic
    56'h48000000000000,  // 1808  index = start_index
    56'h5400000000000b,  // 1809  nonce = store r0  +11
    56'h5400000000030b,  // 1810  nonce_share = store r0  +11
    56'h54000000000600,  // 1811  chunk_length = store r0
    56'h5400000000064c,  // 1812  chunk0 = store r0  +12
    56'h00000000000000,  // 1813  nop
    56'h5400000000098c,  // 1814  chunk0 = store r0, 13  +12
    56'h540000000043c0,  // 1815  tested_entropy = store r0
    56'h54000000000ccc,  // 1816  chunk0 = store r0, 26  +12
    56'h00000000000000,  // 1817  nop
    56'h5400000000100c,  // 1818  chunk0 = store r0, 39  +12
    56'h00000000000000,  // 1819  nop
    56'h5400000000134b,  // 1820  chunk0 = store r0, 52  +11
    56'h540000000025cb,  // 1821  result0 = store r0  +11
    56'h540000000028cb,  // 1822  result1 = store r0  +11
    56'h54000000002bc6,  // 1823  factor = store r0  +6
    56'h54000000002d8c,  // 1824  blinded = store r0  +12
    56'h54000000004a00,  // 1825  verdict = store r0
    56'h540000000030c5,  // 1826  blinded = store r0, 13  +5
    56'h5400000000324c,  // 1827  witness = store r0  +12
    56'h00000000000000,  // 1828  nop
    56'h5400000000358c,  // 1829  witness = store r0, 13  +12
    56'h54000000005b80,  // 1830  separators = store r0
    56'h540000000038c7,  // 1831  witness = store r0, 26  +7
    56'h54000000003acc,  // 1832  whole_digest = store r0  +12
    56'h00000000000000,  // 1833  nop
    56'h54000000003e02,  // 1834  whole_digest = store r0, 13  +2
    56'h54000000003ecb,  // 1835  curve_value = store r0  +11
    56'h540000000041c7,  // 1836  curve_digest = store r0  +7
    56'h5400000000440b,  // 1837  model_factor = store r0  +11
    56'h5400000000470b,  // 1838  bound = store r0  +11
    56'h54000000004a4c,  // 1839  blinded_key = store r0  +12
    56'h00000000000000,  // 1840  nop
    56'h54000000004d85,  // 1841  blinded_key = store r0, 13  +5
    56'h54000000004f0c,  // 1842  bits0 = store r0  +12
    56'h5400000000524c,  // 1843  bits1 = store r0  +12
    56'h5400000000558b,  // 1844  candidate_bytes0 = store r0  +11
    56'h5400000000588b,  // 1845  reduced_digest = store r0  +11
    56'h54000000005bcb,  // 1846  digest_integer = store r0  +11
    56'h54000000005ecb,  // 1847  drawn_key = store r0  +11
    56'h540000000061cb,  // 1848  first_result0 = store r0  +11
    56'h540000000064cb,  // 1849  first_result1 = store r0  +11
    56'h540000000067cb,  // 1850  model_x = store r0  +11
    56'h54000000006acb,  // 1851  model_y = store r0  +11
    56'h54000000006dcb,  // 1852  model_a = store r0  +11
    56'h540000000070cb,  // 1853  model_four_b = store r0  +11
    56'h540000000073c7,  // 1854  noise = store r0  +7
    56'h540000000075cc   // 1855  hedge = store r0  +12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h50000000000000,  // 1856  loaded = load nonce
    56'h54000000007902,  // 1857  hedge = store r0, 13  +2
    56'h540000000079cb,  // 1858  nonce_x = store r0  +11
    56'h54000000007ccb,  // 1859  whole_key = store r0  +11
    56'h54000000007fcc,  // 1860  mac_key = store r0  +12
    56'h2c000000000000,  // 1861  set_modulus r0, r0
    56'h54000000008302,  // 1862  mac_key = store r0, 13  +2
    56'h540000000083cc,  // 1863  mac_value = store r0  +12
    56'h00000000000000,  // 1864  nop
    56'h54000000008702,  // 1865  mac_value = store r0, 13  +2
    56'h540000000087cb,  // 1866  candidate = store r0  +11
    56'h54000000008acb,  // 1867  candidate_bytes1 = store r0  +11
    56'h54000000008dcb,  // 1868  derived_nonce = store r0  +11
    56'h540000000090cb,  // 1869  derived_nonce_share = store r0  +11
    56'h540000000093cc,  // 1870  mac_inner = store r0  +12
    56'h00000000000000,  // 1871  nop
    56'h54000000009702,  // 1872  mac_inner = store r0, 13  +2
    56'h00000000000001,  // 1873  nop  +1
    56'h30000000000000,  // 1874  divider = divide r0, r0
    56'h04020000000000,  // 1875  r1 = quotient divider
    56'h20020000000000,  // 1876  r1 = multiply r0, r0
    56'h2802000000000c,  // 1877  r1 = square r0  +12
    56'h0982000000000f,  // 1878  r1 = move #0  +15
    56'h58020000001000,  // 1879  c1 = count 64
    56'h78000c00000002,  // 1880  sha2_begin c1  +2
    56'h780004a0000002,  // 1881  sha2_finish  +2
    56'h70000000000001,  // 1882  return  +1
    // _selected_reaches_n
    56'h5000000002200b,  // 1883  loaded = load n  +11
    56'h00000000000000,  // 1884  nop
    56'h0a800000000001,  // 1885  r0 = move loaded  +1
    56'h5400000000470b,  // 1886  bound = store r0  +11
    56'h00000000000001,  // 1887  nop  +1
    56'h5000000002200b,  // 1888  loaded = load n  +11
    56'h00000000000000,  // 1889  nop
    56'h0a800000000000,  // 1890  r0 = move loaded
    56'h5000000000470b,  // 1891  loaded = load bound  +11
    56'h00000000000000,  // 1892  nop
    56'h16800000000001,  // 1893  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1894  f2 = test_zero r0  +2
    56'h44041040000300,  // 1895  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1896  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1897  report f2, 15
    56'h58040000000d00,  // 1898  c2 = count 52
    56'h78001380011c02,  // 1899  bound = compare_shares c2  +2
    56'h40040000094002,  // 1900  f2 = test_bit verdict  +2
    56'h44041040000300,  // 1901  f2 = logic f2, f2, 12
    56'h70001800000001,  // 1902  return  +1
    // _is_on_curve
    56'h6c00180001f7c1,  // 1903  call _modulo_p  +1
    56'h080000a0000000,  // 1904  r0 = move r5
    56'h5000000002000b,  // 1905  loaded = load p  +11
    56'h00000000000000,  // 1906  nop
    56'h0a820000000000,  // 1907  r1 = move loaded
    56'h5000000000164b,  // 1908  loaded = load operand0  +11
    56'h00000000000000,  // 1909  nop
    56'h0a840000000000,  // 1910  r2 = move loaded
    56'h5000000000194b,  // 1911  loaded = load operand1  +11
    56'h20081000000000,  // 1912  r4 = multiply r2, r0
    56'h0a840000000000,  // 1913  r2 = move loaded
    56'h14061020000000,  // 1914  r3 = subtract r2, r1
    56'h200a1000000000,  // 1915  r5 = multiply r2, r0
    56'h5000000002400b,  // 1916  loaded = load a  +11
    56'h280a2080000000,  // 1917  r5 = square r4
    56'h0a8a0000000000,  // 1918  r5 = move loaded
    56'h280c28a0000000   // 1919  r6 = square r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h20062800000000,  // 1920  r3 = multiply r5, r0
    56'h5000000002480b,  // 1921  loaded = load b  +11
    56'h34080060000000,  // 1922  f4 = test_negative r3
    56'h0a860000000000,  // 1923  r3 = move loaded
    56'h18002860000000,  // 1924  r0 = add_modular r5, r3
    56'h20001800000000,  // 1925  r0 = multiply r3, r0
    56'h20020080000000,  // 1926  r1 = multiply r0, r4
    56'h14001020000001,  // 1927  r0 = subtract r2, r1  +1
    56'h3404000000000a,  // 1928  f2 = test_negative r0  +10
    56'h18000800000001,  // 1929  r0 = add_modular r1, r0  +1
    56'h1c0000c0000001,  // 1930  r0 = subtract_modular r0, r6  +1
    56'h38060000000002,  // 1931  f3 = test_zero r0  +2
    56'h44061880000200,  // 1932  f3 = logic f3, f4, 8
    56'h44041840000200,  // 1933  f2 = logic f3, f2, 8
    56'h70002000000001,  // 1934  return  +1
    // _has_order_n
    56'h6c00180001f7c1,  // 1935  call _modulo_p  +1
    56'h080000a0000000,  // 1936  r0 = move r5
    56'h5000000002000b,  // 1937  loaded = load p  +11
    56'h5000000000164b,  // 1938  loaded = load operand0  +11
    56'h00000000000000,  // 1939  nop
    56'h0a820000000000,  // 1940  r1 = move loaded
    56'h5000000000194b,  // 1941  loaded = load operand1  +11
    56'h20080800000000,  // 1942  r4 = multiply r1, r0
    56'h0a820000000001,  // 1943  r1 = move loaded  +1
    56'h200c0800000000,  // 1944  r6 = multiply r1, r0
    56'h5000000002400b,  // 1945  loaded = load a  +11
    56'h00000000000000,  // 1946  nop
    56'h0a820000000001,  // 1947  r1 = move loaded  +1
    56'h200e0800000000,  // 1948  r7 = multiply r1, r0
    56'h5000000002480b,  // 1949  loaded = load b  +11
    56'h5000000002200b,  // 1950  loaded = load n  +11
    56'h00000000000000,  // 1951  nop
    56'h0a800000000000,  // 1952  r0 = move loaded
    56'h50000000023800,  // 1953  loaded = load n_top_bit
    56'h54000000004f0c,  // 1954  bits0 = store r0  +12
    56'h0a800000000001,  // 1955  r0 = move loaded  +1
    56'h15860000000401,  // 1956  r3 = subtract r0, #2  +1
    56'h6c001800030c41,  // 1957  call _ladder  +1
    56'h08000100000000,  // 1958  r0 = move r8
    56'h08020140000000,  // 1959  r1 = move r10
    56'h08040160000000,  // 1960  r2 = move r11
    56'h1c000120000000,  // 1961  r0 = subtract_modular r0, r9
    56'h20001000000000,  // 1962  r0 = multiply r2, r0
    56'h3804000000000c,  // 1963  f2 = test_zero r0  +12
    56'h1c000800000001,  // 1964  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 1965  f3 = test_zero r0  +2
    56'h440618600000c0,  // 1966  f3 = logic f3, f3, 3
    56'h44041060000200,  // 1967  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1968  f2 = logic f2, f2, 12
    56'h70002000000001,  // 1969  return  +1
    // multiple_of_n
    56'h50000000022004,  // 1970  loaded = load n  +4
    56'h09800000000000,  // 1971  r0 = move #0
    56'h0a820000000000,  // 1972  r1 = move loaded
    56'h50000000022144,  // 1973  loaded = load n, 5  +4
    56'h098400000002c0,  // 1974  r2 = move constant[11]
    56'h0a860000000000,  // 1975  r3 = move loaded
    56'h50000000022281,  // 1976  loaded = load n, 10  +1
    56'h00000000000000,  // 1977  nop
    56'h0a880000000000,  // 1978  r4 = move loaded
    56'h50000000002bc4,  // 1979  loaded = load factor  +4
    56'h00000000000000,  // 1980  nop
    56'h0a8a0000000000,  // 1981  r5 = move loaded
    56'h50000000002d01,  // 1982  loaded = load factor, 5  +1
    56'h00000000000000   // 1983  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h0a8c0000000001,  // 1984  r6 = move loaded  +1
    56'h2c001040000000,  // 1985  set_modulus r2, r2
    56'h200208a0000000,  // 1986  r1 = multiply r1, r5
    56'h200008c0000001,  // 1987  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1988  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1989  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 1990  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 1991  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 1992  blinded = store r1  +10
    56'h00000000000001,  // 1993  nop  +1
    56'h50000000002ec5,  // 1994  loaded = load blinded, 5  +5
    56'h200220c0000000,  // 1995  r1 = multiply r4, r6
    56'h0a820000000001,  // 1996  r1 = move loaded  +1
    56'h18000800000001,  // 1997  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1998  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 1999  blinded = store r0, 5  +10
    56'h00000000000001,  // 2000  nop  +1
    56'h50000000003005,  // 2001  loaded = load blinded, 10  +5
    56'h00000000000000,  // 2002  nop
    56'h0a800000000001,  // 2003  r0 = move loaded  +1
    56'h18000060000001,  // 2004  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2005  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 2006  blinded = store r0, 10  +7
    56'h00000000000001,  // 2007  nop  +1
    56'h50000000003142,  // 2008  loaded = load blinded, 15  +2
    56'h00000000000000,  // 2009  nop
    56'h0a800000000001,  // 2010  r0 = move loaded  +1
    56'h18000020000001,  // 2011  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 2012  blinded = store r0, 15  +3
    56'h00000000000001,  // 2013  nop  +1
    56'h70001800000001,  // 2014  return  +1
    // _modulo_p
    56'h5000000002000b,  // 2015  loaded = load p  +11
    56'h00000000000000,  // 2016  nop
    56'h0a800000000000,  // 2017  r0 = move loaded
    56'h5000000002080b,  // 2018  loaded = load p_inverse  +11
    56'h00000000000000,  // 2019  nop
    56'h0a860000000001,  // 2020  r3 = move loaded  +1
    56'h2c000060000000,  // 2021  set_modulus r0, r3
    56'h5000000002100b,  // 2022  loaded = load p_r_squared  +11
    56'h00000000000000,  // 2023  nop
    56'h0a8a0000000000,  // 2024  r5 = move loaded
    56'h50000000021800,  // 2025  loaded = load p_top_bit
    56'h00000000000000,  // 2026  nop
    56'h0a800000000001,  // 2027  r0 = move loaded  +1
    56'h70001800000001,  // 2028  return  +1
    // _store
    56'h5000000002400b,  // 2029  loaded = load a  +11
    56'h00000000000000,  // 2030  nop
    56'h0a820000000001,  // 2031  r1 = move loaded  +1
    56'h20020860000000,  // 2032  r1 = multiply r1, r3
    56'h5000000002480b,  // 2033  loaded = load b  +11
    56'h00000000000000,  // 2034  nop
    56'h0a840000000001,  // 2035  r2 = move loaded  +1
    56'h20041060000000,  // 2036  r2 = multiply r2, r3
    56'h5000000000440b,  // 2037  loaded = load model_factor  +11
    56'h00000000000000,  // 2038  nop
    56'h0a840000000000,  // 2039  r2 = move loaded
    56'h18061040000000,  // 2040  r3 = add_modular r2, r2
    56'h28061040000000,  // 2041  r3 = square r2
    56'h1808186000000c,  // 2042  r4 = add_modular r3, r3  +12
    56'h20041840000000,  // 2043  r2 = multiply r3, r2
    56'h20063060000000,  // 2044  r3 = multiply r6, r3
    56'h2804186000000b,  // 2045  r2 = square r3  +11
    56'h20023840000000,  // 2046  r1 = multiply r7, r2
    56'h28041040000000   // 2047  r2 = square r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h20040840000000,  // 2048  r2 = multiply r1, r2
    56'h540000600067cb,  // 2049  model_x = store r3  +11
    56'h20022040000000,  // 2050  r1 = multiply r4, r2
    56'h54000020006acb,  // 2051  model_y = store r1  +11
    56'h54000040006dcb,  // 2052  model_a = store r2  +11
    56'h540000200070cb,  // 2053  model_four_b = store r1  +11
    56'h00000000000001,  // 2054  nop  +1
    56'h70001800000001,  // 2055  return  +1
    // _check
    56'h500000000067cb,  // 2056  loaded = load model_x  +11
    56'h00000000000000,  // 2057  nop
    56'h0a860000000000,  // 2058  r3 = move loaded
    56'h50000000006acb,  // 2059  loaded = load model_y  +11
    56'h00000000000000,  // 2060  nop
    56'h0a880000000000,  // 2061  r4 = move loaded
    56'h50000000006dcb,  // 2062  loaded = load model_a  +11
    56'h00000000000000,  // 2063  nop
    56'h0a8a0000000000,  // 2064  r5 = move loaded
    56'h500000000070cb,  // 2065  loaded = load model_four_b  +11
    56'h00000000000000,  // 2066  nop
    56'h0a8c0000000000,  // 2067  r6 = move loaded
    56'h5000000002400b,  // 2068  loaded = load a  +11
    56'h00000000000000,  // 2069  nop
    56'h0a8e0000000001,  // 2070  r7 = move loaded  +1
    56'h200e3800000000,  // 2071  r7 = multiply r7, r0
    56'h5000000002480b,  // 2072  loaded = load b  +11
    56'h00000000000000,  // 2073  nop
    56'h0a900000000001,  // 2074  r8 = move loaded  +1
    56'h20004000000000,  // 2075  r0 = multiply r8, r0
    56'h5000000000440b,  // 2076  loaded = load model_factor  +11
    56'h00000000000000,  // 2077  nop
    56'h0a800000000000,  // 2078  r0 = move loaded
    56'h18100000000000,  // 2079  r8 = add_modular r0, r0
    56'h28120000000000,  // 2080  r9 = square r0
    56'h1810410000000c,  // 2081  r8 = add_modular r8, r8  +12
    56'h20004800000000,  // 2082  r0 = multiply r9, r0
    56'h20020920000000,  // 2083  r1 = multiply r1, r9
    56'h2800492000000b,  // 2084  r0 = square r9  +11
    56'h20001000000000,  // 2085  r0 = multiply r2, r0
    56'h28020000000000,  // 2086  r1 = square r0
    56'h20023800000000,  // 2087  r1 = multiply r7, r0
    56'h14001820000001,  // 2088  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 2089  f1 = test_zero r0  +2
    56'h44020820000300,  // 2090  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2091  f1 = logic f1, f1, 3  +5
    56'h2004402000000d,  // 2092  r2 = multiply r8, r1  +13
    56'h740000020003c0,  // 2093  report f1, 15
    56'h14002000000001,  // 2094  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2095  f1 = test_zero r0  +2
    56'h44020820000300,  // 2096  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2097  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2098  report f1, 15
    56'h14002820000001,  // 2099  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2100  f1 = test_zero r0  +2
    56'h44020820000300,  // 2101  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2102  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2103  report f1, 15
    56'h14003040000001,  // 2104  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2105  f1 = test_zero r0  +2
    56'h44020820000300,  // 2106  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2107  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2108  report f1, 15
    56'h70001800000001,  // 2109  return  +1
    // _ladder
    56'h6c00180001f7c1,  // 2110  call _modulo_p  +1
    56'h080800a0000000   // 2111  r4 = move r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h080a0000000000,  // 2112  r5 = move r0
    56'h500000000067cb,  // 2113  loaded = load model_x  +11
    56'h0b000000000000,  // 2114  r0 = move random
    56'h0a8c0000000000,  // 2115  r6 = move loaded
    56'h50000000006acb,  // 2116  loaded = load model_y  +11
    56'h50000000006dcb,  // 2117  loaded = load model_a  +11
    56'h20000080000000,  // 2118  r0 = multiply r0, r4
    56'h0a8e0000000000,  // 2119  r7 = move loaded
    56'h500000000070cb,  // 2120  loaded = load model_four_b  +11
    56'h38020000000000,  // 2121  f1 = test_zero r0
    56'h0a900000000000,  // 2122  r8 = move loaded
    56'h400200000647c0,  // 2123  f1 = test_bit blinded, 607
    56'h08920082000001,  // 2124  r9 = move f1 ? r4 : r0  +1
    56'h20143120000000,  // 2125  r10 = multiply r6, r9
    56'h28024920000000,  // 2126  r1 = square r9
    56'h0980000000000b,  // 2127  r0 = move #0  +11
    56'h28045140000000,  // 2128  r2 = square r10
    56'h20065120000000,  // 2129  r3 = multiply r10, r9
    56'h20063820000000,  // 2130  r3 = multiply r7, r1
    56'h58040000009783,  // 2131  c2 = count 606  +3
    56'h20044020000007,  // 2132  r2 = multiply r8, r1  +7
    56'h18161860000000,  // 2133  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2134  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2135  r12 = add_modular r11, r11
    56'h28026180000001,  // 2136  r1 = square r12  +1
    56'h18061060000000,  // 2137  r3 = add_modular r2, r3
    56'h20041160000002,  // 2138  r2 = multiply r2, r11  +2
    56'h20026060000002,  // 2139  r1 = multiply r12, r3  +2
    56'h20041020000007,  // 2140  r2 = multiply r2, r1  +7
    56'h1c020840000001,  // 2141  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2142  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2143  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2144  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2145  r0 = move random
    56'h8000100005b040,  // 2146  choice = start_shuffle c2, blinded, 1
    56'h20000080000001,  // 2147  r0 = multiply r0, r4  +1
    56'h8800100005b00b,  // 2148  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2149  f1 = test_zero r0  +2
    56'h08800082000001,  // 2150  r0 = move f1 ? r4 : r0  +1
    56'h20046000400000,  // 2151  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2152  ~r3 = multiply r9, r0
    56'h20025000400000,  // 2153  ~r1 = multiply r10, r0
    56'h2000580040000d,  // 2154  ~r0 = multiply r11, r0  +13
    56'h201a1061800000,  // 2155  r13 = multiply ~r2, ~r3
    56'h281c1041800000,  // 2156  r14 = square ~r2
    56'h201e0061800000,  // 2157  r15 = multiply ~r0, ~r3
    56'h20201021800008,  // 2158  r16 = multiply ~r2, ~r1  +8
    56'h28000001800000,  // 2159  r0 = square ~r0
    56'h20020021800000,  // 2160  r1 = multiply ~r0, ~r1
    56'h200441a0000000,  // 2161  r2 = multiply r8, r13
    56'h200639a0000001,  // 2162  r3 = multiply r7, r13  +1
    56'h1c1e7a00000000,  // 2163  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2164  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2165  r16 = add_modular r16, r16  +3
    56'h200241c0000000,  // 2166  r1 = multiply r8, r14
    56'h20040041800000,  // 2167  r2 = multiply ~r0, ~r2
    56'h200439c0000002,  // 2168  r2 = multiply r7, r14  +2
    56'h18020860000001,  // 2169  r1 = add_modular r1, r3  +1
    56'h20048020000004,  // 2170  r2 = multiply r16, r1  +4
    56'h281279e0000000,  // 2171  r9 = square r15
    56'h200011a0000000,  // 2172  r0 = multiply r2, r13
    56'h200009c0000000,  // 2173  r0 = multiply r1, r14
    56'h18061040000000,  // 2174  r3 = add_modular r2, r2
    56'h181a0040000000   // 2175  r13 = add_modular r0, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h18001860000000,  // 2176  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2177  r0 = subtract_modular r0, r2
    56'h200401a0000004,  // 2178  r2 = multiply r0, r13  +4
    56'h20000860000000,  // 2179  r0 = multiply r1, r3
    56'h28040000000000,  // 2180  r2 = square r0
    56'h20003120000000,  // 2181  r0 = multiply r6, r9
    56'h18021000000005,  // 2182  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2183  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2184  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2185  r10 = subtract_modular r1, r0
    56'h60001020021841,  // 2186  loop c2 to 2145  +1
    56'h8000000005b000,  // 2187  choice = start_shuffle blinded
    56'h0b000000000001,  // 2188  r0 = move random  +1
    56'h20000080000003,  // 2189  r0 = multiply r0, r4  +3
    56'h0b000000000001,  // 2190  r0 = move random  +1
    56'h20020080000007,  // 2191  r1 = multiply r0, r4  +7
    56'h38020000000002,  // 2192  f1 = test_zero r0  +2
    56'h08800082000001,  // 2193  r0 = move f1 ? r4 : r0  +1
    56'h20005800400000,  // 2194  ~r0 = multiply r11, r0
    56'h20025000400000,  // 2195  ~r1 = multiply r10, r0
    56'h20046000400000,  // 2196  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2197  ~r3 = multiply r9, r0
    56'h38020020000002,  // 2198  f1 = test_zero r1  +2
    56'h088c0882000009,  // 2199  r6 = move f1 ? r4 : r1  +9
    56'h200000c0800000,  // 2200  r0 = multiply ~r0, r6
    56'h200208c0800000,  // 2201  r1 = multiply ~r1, r6
    56'h200410c0800000,  // 2202  r2 = multiply ~r2, r6
    56'h200618c0800000,  // 2203  r3 = multiply ~r3, r6
    56'h500000000067cb,  // 2204  loaded = load model_x  +11
    56'h280e1040000000,  // 2205  r7 = square r2
    56'h0a8c0000000000,  // 2206  r6 = move loaded
    56'h50000000006acb,  // 2207  loaded = load model_y  +11
    56'h20123040000000,  // 2208  r9 = multiply r6, r2
    56'h0a900000000000,  // 2209  r8 = move loaded
    56'h50000000006dcb,  // 2210  loaded = load model_a  +11
    56'h20161060000000,  // 2211  r11 = multiply r2, r3
    56'h0a940000000000,  // 2212  r10 = move loaded
    56'h500000000070cb,  // 2213  loaded = load model_four_b  +11
    56'h20185040000000,  // 2214  r12 = multiply r10, r2
    56'h0a940000000000,  // 2215  r10 = move loaded
    56'h5000000000440b,  // 2216  loaded = load model_factor  +11
    56'h201c50e0000000,  // 2217  r14 = multiply r10, r7
    56'h0a8e0000000000,  // 2218  r7 = move loaded
    56'h201a3000000000,  // 2219  r13 = multiply r6, r0
    56'h18144800000000,  // 2220  r10 = add_modular r9, r0
    56'h18120820000000,  // 2221  r9 = add_modular r1, r1
    56'h1c1a4800000000,  // 2222  r13 = subtract_modular r9, r0
    56'h181a4100000000,  // 2223  r13 = add_modular r8, r8
    56'h281469a0000000,  // 2224  r10 = square r13
    56'h181a69a0000005,  // 2225  r13 = add_modular r13, r13  +5
    56'h20126960000001,  // 2226  r9 = multiply r13, r11  +1
    56'h181661a0000000,  // 2227  r11 = add_modular r12, r13
    56'h38040160000000,  // 2228  f2 = test_zero r11
    56'h18165960000000,  // 2229  r11 = add_modular r11, r11
    56'h38020040000000,  // 2230  f1 = test_zero r2
    56'h20125940000000,  // 2231  r9 = multiply r11, r10
    56'h20124940000000,  // 2232  r9 = multiply r9, r10
    56'h38060060000002,  // 2233  f3 = test_zero r3  +2
    56'h44060860000384,  // 2234  f3 = logic f1, f3, 14  +4
    56'h20140120000000,  // 2235  r10 = multiply r0, r9
    56'h20161120000002,  // 2236  r11 = multiply r2, r9  +2
    56'h18147120000000,  // 2237  r10 = add_modular r14, r9
    56'h44061060000180,  // 2238  f3 = logic f2, f3, 6
    56'h20185060000000   // 2239  r12 = multiply r10, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h440618600000c0,  // 2240  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2241  f3 = logic f3, f3, 12
    56'h440618600000ca,  // 2242  f3 = logic f3, f3, 3  +10
    56'h1c126120000001,  // 2243  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  // 2244  report f3, 15
    56'h088c50c4000000,  // 2245  r6 = move f2 ? r6 : r10
    56'h94100100000000,  // 2246  r8 = negate_modular r8
    56'h200c58e0000000,  // 2247  r6 = multiply r11, r7
    56'h088a4904000000,  // 2248  r5 = move f2 ? r8 : r9
    56'h5c0400a0005f40,  // 2249  c2 = count_from r5, 381
    56'h200e30e0000001,  // 2250  r7 = multiply r6, r7  +1
    56'h281038e0000008,  // 2251  r8 = square r7  +8
    56'h088c30e4000004,  // 2252  r6 = move f2 ? r7 : r6  +4
    56'h200c310000000d,  // 2253  r6 = multiply r6, r8  +13
    56'h300020c0000000,  // 2254  divider = divide r4, r6
    56'h00000000000004,  // 2255  nop  +4
    56'h600010600233c1,  // 2256  loop c2 to 2255  +1
    56'h00000000000001,  // 2257  nop  +1
    56'h04080000000000,  // 2258  r4 = quotient divider
    56'h20081060000000,  // 2259  r4 = multiply r2, r3
    56'h28102080000000,  // 2260  r8 = square r4
    56'h500000000067cb,  // 2261  loaded = load model_x  +11
    56'h20100060000000,  // 2262  r8 = multiply r0, r3
    56'h201240c0000000,  // 2263  r9 = multiply r8, r6
    56'h0a8c0000000000,  // 2264  r6 = move loaded
    56'h50000000006acb,  // 2265  loaded = load model_y  +11
    56'h50000000006dcb,  // 2266  loaded = load model_a  +11
    56'h20161020000000,  // 2267  r11 = multiply r2, r1
    56'h0a940000000000,  // 2268  r10 = move loaded
    56'h500000000070cb,  // 2269  loaded = load model_four_b  +11
    56'h20140020000000,  // 2270  r10 = multiply r0, r1
    56'h0a940000000000,  // 2271  r10 = move loaded
    56'h20165080000000,  // 2272  r11 = multiply r10, r4
    56'h20185080000000,  // 2273  r12 = multiply r10, r4
    56'h18104160000000,  // 2274  r8 = add_modular r8, r11
    56'h1c144160000000,  // 2275  r10 = subtract_modular r8, r11
    56'h18004100000000,  // 2276  r0 = add_modular r8, r8
    56'h38040000000004,  // 2277  f2 = test_zero r0  +4
    56'h28005140000003,  // 2278  r0 = square r10  +3
    56'h18085160000000,  // 2279  r4 = add_modular r10, r11
    56'h20006080000000,  // 2280  r0 = multiply r12, r4
    56'h20040080000000,  // 2281  r2 = multiply r0, r4
    56'h1c005160000000,  // 2282  r0 = subtract_modular r10, r11
    56'h38060040000002,  // 2283  f3 = test_zero r2  +2
    56'h44041060000200,  // 2284  f2 = logic f2, f3, 8
    56'h28020000000000,  // 2285  r1 = square r0
    56'h440410400000c1,  // 2286  f2 = logic f2, f2, 3  +1
    56'h200400c0000002,  // 2287  r2 = multiply r0, r6  +2
    56'h20006100000001,  // 2288  r0 = multiply r12, r8  +1
    56'h18001000000000,  // 2289  r0 = add_modular r2, r0
    56'h38060020000000,  // 2290  f3 = test_zero r1
    56'h38080060000002,  // 2291  f4 = test_zero r3  +2
    56'h44061880000203,  // 2292  f3 = logic f3, f4, 8  +3
    56'h1c001000000000,  // 2293  r0 = subtract_modular r2, r0
    56'h440618600000c0,  // 2294  f3 = logic f3, f3, 3
    56'h200400c000000d,  // 2295  r2 = multiply r0, r6  +13
    56'h18021020000001,  // 2296  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 2297  r0 = subtract_modular r1, r0  +1
    56'h38080000000002,  // 2298  f4 = test_zero r0  +2
    56'h44042040000200,  // 2299  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2300  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2301  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2302  f2 = logic f2, f2, 3
    56'h740000040003c0   // 2303  report f2, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h080000e0000000,  // 2304  r0 = move r7
    56'h080200a0000000,  // 2305  r1 = move r5
    56'h08040120000000,  // 2306  r2 = move r9
    56'h44020800000300,  // 2307  f1 = logic f1, 12
    56'h70002000000001,  // 2308  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2309  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2310  r0 = move r0
    56'h08020020000000,  // 2311  r1 = move r1
    56'h08040040000001,  // 2312  r2 = move r2  +1
    56'h6c002000031d41,  // 2313  call store_point  +1
    56'h440408200000c0,  // 2314  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2315  report f2, 1
    56'h74000002000280,  // 2316  report f1, 10
    56'h70002800000001,  // 2317  return  +1
    // _digest_misfits
    56'h098000000002c1,  // 2318  r0 = move constant[11]  +1
    56'h2c000000000000,  // 2319  set_modulus r0, r0
    56'h09800000000280,  // 2320  r0 = move #1
    56'h4004000004a800,  // 2321  f2 = test_bit operand5
    56'h09820000000300,  // 2322  r1 = move #256
    56'h4004000004a840,  // 2323  f2 = test_bit operand5, 1
    56'h08820024000000,  // 2324  r1 = move f2 ? r1 : r0
    56'h09820000000440,  // 2325  r1 = move #65536
    56'h200a0020000000,  // 2326  r5 = multiply r0, r1
    56'h08820024000000,  // 2327  r1 = move f2 ? r1 : r0
    56'h4004000004a880,  // 2328  f2 = test_bit operand5, 2
    56'h09840000000480,  // 2329  r2 = move constant[18]
    56'h4004000004a8c0,  // 2330  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2331  r2 = move f2 ? r2 : r0
    56'h098600000004c0,  // 2332  r3 = move constant[19]
    56'h4004000004a900,  // 2333  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2334  r3 = move f2 ? r3 : r0
    56'h09880000000500,  // 2335  r4 = move constant[20]
    56'h4004000004a940,  // 2336  f2 = test_bit operand5, 5
    56'h08880084000001,  // 2337  r4 = move f2 ? r4 : r0  +1
    56'h09820000000540,  // 2338  r1 = move constant[21]
    56'h200a2820000000,  // 2339  r5 = multiply r5, r1
    56'h08800024000000,  // 2340  r0 = move f2 ? r1 : r0
    56'h50000000002540,  // 2341  loaded = load operand5
    56'h09820000000241,  // 2342  r1 = move #48  +1
    56'h16820800000008,  // 2343  r1 = subtract r1, loaded  +8
    56'h20022840000000,  // 2344  r1 = multiply r5, r2
    56'h34040020000000,  // 2345  f2 = test_negative r1
    56'h5000000000224b,  // 2346  loaded = load operand4  +11
    56'h20040860000000,  // 2347  r2 = multiply r1, r3
    56'h0a82000000000c,  // 2348  r1 = move loaded  +12
    56'h2004108000000d,  // 2349  r2 = multiply r2, r4  +13
    56'h2000100000000d,  // 2350  r0 = multiply r2, r0  +13
    56'h14000800000001,  // 2351  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2352  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2353  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2354  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2355  return  +1
    // _draw_nonce
    56'h58020000000800,  // 2356  c1 = count 32
    56'h78000a0001cf02,  // 2357  noise = entropy c1  +2
    56'h58020000000c00,  // 2358  c1 = count 48
    56'h78000b00026002,  // 2359  key = refresh c1  +2
    56'h58020000001000,  // 2360  c1 = count 64
    56'h78000c00000002,  // 2361  sha2_begin c1  +2
    56'h58020000000800,  // 2362  c1 = count 32
    56'h78000c2001cf02,  // 2363  sha2_absorb c1, noise  +2
    56'h58020000000c00,  // 2364  c1 = count 48
    56'h78000c20026002,  // 2365  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2366  c1 = count 64
    56'h78000ca001d702   // 2367  hedge = sha2_finish c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h58020000001000,  // 2368  c1 = count 64
    56'h78000c00000002,  // 2369  sha2_begin c1  +2
    56'h58020000001000,  // 2370  c1 = count 64
    56'h78000c2001d702,  // 2371  sha2_absorb c1, hedge  +2
    56'h58020000000c00,  // 2372  c1 = count 48
    56'h78000c20026c02,  // 2373  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2374  c1 = count 4
    56'h78000c20009502,  // 2375  sha2_absorb c1, operand5  +2
    56'h58020000000c00,  // 2376  c1 = count 48
    56'h78000c20008902,  // 2377  sha2_absorb c1, operand4  +2
    56'h5000000002200b,  // 2378  loaded = load n  +11
    56'h00000000000000,  // 2379  nop
    56'h0a800000000001,  // 2380  r0 = move loaded  +1
    56'h54000000003ecb,  // 2381  curve_value = store r0  +11
    56'h00000000000001,  // 2382  nop  +1
    56'h5000000002200b,  // 2383  loaded = load n  +11
    56'h00000000000000,  // 2384  nop
    56'h0a800000000000,  // 2385  r0 = move loaded
    56'h50000000003ecb,  // 2386  loaded = load curve_value  +11
    56'h00000000000000,  // 2387  nop
    56'h16800000000001,  // 2388  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2389  f1 = test_zero r0  +2
    56'h44020820000300,  // 2390  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2391  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2392  report f1, 15
    56'h58020000000c00,  // 2393  c1 = count 48
    56'h78000c2000fb02,  // 2394  sha2_absorb c1, curve_value  +2
    56'h5000000002500b,  // 2395  loaded = load gx  +11
    56'h00000000000000,  // 2396  nop
    56'h0a800000000001,  // 2397  r0 = move loaded  +1
    56'h54000000003ecb,  // 2398  curve_value = store r0  +11
    56'h00000000000001,  // 2399  nop  +1
    56'h5000000002500b,  // 2400  loaded = load gx  +11
    56'h00000000000000,  // 2401  nop
    56'h0a800000000000,  // 2402  r0 = move loaded
    56'h50000000003ecb,  // 2403  loaded = load curve_value  +11
    56'h00000000000000,  // 2404  nop
    56'h16800000000001,  // 2405  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2406  f1 = test_zero r0  +2
    56'h44020820000300,  // 2407  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2408  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2409  report f1, 15
    56'h58020000000c00,  // 2410  c1 = count 48
    56'h78000c2000fb02,  // 2411  sha2_absorb c1, curve_value  +2
    56'h58020000001000,  // 2412  c1 = count 64
    56'h78000ca001d702,  // 2413  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2414  c1 = count 64
    56'h78000c00000002,  // 2415  sha2_begin c1  +2
    56'h58020000001000,  // 2416  c1 = count 64
    56'h78000c2001d702,  // 2417  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2418  c1 = count 64
    56'h78000ca000b602,  // 2419  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2420  c1 = count 64
    56'h78000c00000002,  // 2421  sha2_begin c1  +2
    56'h58020000001000,  // 2422  c1 = count 64
    56'h78000c2001d702,  // 2423  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2424  c1 = count 64
    56'h78000c2001d702,  // 2425  sha2_absorb c1, hedge  +2
    56'h58020000000300,  // 2426  c1 = count 12
    56'h78000ca000c602,  // 2427  blinded = sha2_finish c1, 64  +2
    56'h58020000001000,  // 2428  c1 = count 64
    56'h78000c00000002,  // 2429  sha2_begin c1  +2
    56'h780004a0000002,  // 2430  sha2_finish  +2
    56'h6c00180000de81   // 2431  call scrub  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h70000800000001,  // 2432  return  +1
    // multiple_of_n
    56'h50000000022004,  // 2433  loaded = load n  +4
    56'h09800000000000,  // 2434  r0 = move #0
    56'h0a820000000000,  // 2435  r1 = move loaded
    56'h50000000022144,  // 2436  loaded = load n, 5  +4
    56'h098400000002c0,  // 2437  r2 = move constant[11]
    56'h0a860000000000,  // 2438  r3 = move loaded
    56'h50000000022281,  // 2439  loaded = load n, 10  +1
    56'h00000000000000,  // 2440  nop
    56'h0a880000000000,  // 2441  r4 = move loaded
    56'h50000000002bc4,  // 2442  loaded = load factor  +4
    56'h00000000000000,  // 2443  nop
    56'h0a8a0000000000,  // 2444  r5 = move loaded
    56'h50000000002d01,  // 2445  loaded = load factor, 5  +1
    56'h00000000000000,  // 2446  nop
    56'h0a8c0000000001,  // 2447  r6 = move loaded  +1
    56'h2c001040000000,  // 2448  set_modulus r2, r2
    56'h200208a0000000,  // 2449  r1 = multiply r1, r5
    56'h200008c0000001,  // 2450  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2451  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2452  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 2453  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 2454  r1 = add_modular r0, r1  +1
    56'h54000020004a4a,  // 2455  blinded_key = store r1  +10
    56'h00000000000001,  // 2456  nop  +1
    56'h50000000004b85,  // 2457  loaded = load blinded_key, 5  +5
    56'h200220c0000000,  // 2458  r1 = multiply r4, r6
    56'h0a820000000001,  // 2459  r1 = move loaded  +1
    56'h18000800000001,  // 2460  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2461  r0 = add_modular r0, r2  +1
    56'h54000000004b8a,  // 2462  blinded_key = store r0, 5  +10
    56'h00000000000001,  // 2463  nop  +1
    56'h50000000004cc5,  // 2464  loaded = load blinded_key, 10  +5
    56'h00000000000000,  // 2465  nop
    56'h0a800000000001,  // 2466  r0 = move loaded  +1
    56'h18000060000001,  // 2467  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2468  r0 = add_modular r0, r5  +1
    56'h54000000004cc7,  // 2469  blinded_key = store r0, 10  +7
    56'h00000000000001,  // 2470  nop  +1
    56'h50000000004e02,  // 2471  loaded = load blinded_key, 15  +2
    56'h00000000000000,  // 2472  nop
    56'h0a800000000001,  // 2473  r0 = move loaded  +1
    56'h18000020000001,  // 2474  r0 = add_modular r0, r1  +1
    56'h54000000004e03,  // 2475  blinded_key = store r0, 15  +3
    56'h00000000000001,  // 2476  nop  +1
    56'h70001000000001,  // 2477  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 2478  r0 = move r0
    56'h08020020000000,  // 2479  r1 = move r1
    56'h08040040000001,  // 2480  r2 = move r2  +1
    56'h6c002000031d41,  // 2481  call store_point  +1
    56'h500000000025cb,  // 2482  loaded = load result0  +11
    56'h00000000000000,  // 2483  nop
    56'h0a800000000001,  // 2484  r0 = move loaded  +1
    56'h540000000079cb,  // 2485  nonce_x = store r0  +11
    56'h00000000000001,  // 2486  nop  +1
    56'h500000000025cb,  // 2487  loaded = load result0  +11
    56'h00000000000000,  // 2488  nop
    56'h0a800000000000,  // 2489  r0 = move loaded
    56'h500000000079cb,  // 2490  loaded = load nonce_x  +11
    56'h00000000000000,  // 2491  nop
    56'h16800000000001,  // 2492  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2493  f1 = test_zero r0  +2
    56'h44020820000300,  // 2494  f1 = logic f1, f1, 12
    56'h440208200000c0   // 2495  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h740000020003c0,  // 2496  report f1, 15
    56'h6c001800032e41,  // 2497  call _respond  +1
    56'h500000000025cb,  // 2498  loaded = load result0  +11
    56'h00000000000000,  // 2499  nop
    56'h0a800000000001,  // 2500  r0 = move loaded  +1
    56'h5400000000324b,  // 2501  witness = store r0  +11
    56'h500000000028cb,  // 2502  loaded = load result1  +11
    56'h00000000000000,  // 2503  nop
    56'h0a800000000001,  // 2504  r0 = move loaded  +1
    56'h5400000000354b,  // 2505  witness = store r0, 12  +11
    56'h00000000000001,  // 2506  nop  +1
    56'h6c001800032e41,  // 2507  call _respond  +1
    56'h500000000025cb,  // 2508  loaded = load result0  +11
    56'h00000000000000,  // 2509  nop
    56'h0a800000000000,  // 2510  r0 = move loaded
    56'h5000000000324b,  // 2511  loaded = load witness  +11
    56'h00000000000000,  // 2512  nop
    56'h16800000000001,  // 2513  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2514  f1 = test_zero r0  +2
    56'h44020820000300,  // 2515  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2516  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2517  report f1, 15
    56'h500000000028cb,  // 2518  loaded = load result1  +11
    56'h00000000000000,  // 2519  nop
    56'h0a800000000000,  // 2520  r0 = move loaded
    56'h5000000000354b,  // 2521  loaded = load witness, 12  +11
    56'h00000000000000,  // 2522  nop
    56'h16800000000001,  // 2523  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2524  f1 = test_zero r0  +2
    56'h44020820000300,  // 2525  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2526  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2527  report f1, 15
    56'h500000000025cb,  // 2528  loaded = load result0  +11
    56'h00000000000000,  // 2529  nop
    56'h0a800000000001,  // 2530  r0 = move loaded  +1
    56'h38020000000000,  // 2531  f1 = test_zero r0
    56'h500000000028cb,  // 2532  loaded = load result1  +11
    56'h00000000000000,  // 2533  nop
    56'h0a800000000001,  // 2534  r0 = move loaded  +1
    56'h38040000000002,  // 2535  f2 = test_zero r0  +2
    56'h44020840000380,  // 2536  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2537  f1 = logic f1, f1, 3
    56'h500000000025cb,  // 2538  loaded = load result0  +11
    56'h00000000000000,  // 2539  nop
    56'h0a800000000001,  // 2540  r0 = move loaded  +1
    56'h38040000000000,  // 2541  f2 = test_zero r0
    56'h500000000028cb,  // 2542  loaded = load result1  +11
    56'h00000000000000,  // 2543  nop
    56'h0a800000000001,  // 2544  r0 = move loaded  +1
    56'h38060000000002,  // 2545  f3 = test_zero r0  +2
    56'h44041060000380,  // 2546  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2547  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2548  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2549  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2550  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2551  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2552  report f2, 15
    56'h74000062000040,  // 2553  report f1, 1
    56'h44040800000300,  // 2554  f2 = logic f1, 12
    56'h70001000000001,  // 2555  return  +1
    // _require_scalar
    56'h5000000002200b,  // 2556  loaded = load n  +11
    56'h38040020000000,  // 2557  f2 = test_zero r1
    56'h16820800000001,  // 2558  r1 = subtract r1, loaded  +1
    56'h34040020000000   // 2559  f2 = test_negative r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h440610400000c1,  // 2560  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2561  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2562  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2563  f2 = logic f2, f2, 3
    56'h680000040281c1,  // 2564  skip to 2567 unless f2  +1
    56'h740000000001c0,  // 2565  report 7
    56'h7c000000000001,  // 2566  halt  +1
    56'h70000800000001,  // 2567  return  +1
    // modulo_n
    56'h5000000002200b,  // 2568  loaded = load n  +11
    56'h00000000000000,  // 2569  nop
    56'h0a820000000000,  // 2570  r1 = move loaded
    56'h5000000002280b,  // 2571  loaded = load n_inverse  +11
    56'h00000000000000,  // 2572  nop
    56'h0a840000000001,  // 2573  r2 = move loaded  +1
    56'h2c000840000000,  // 2574  set_modulus r1, r2
    56'h5000000002300b,  // 2575  loaded = load n_r_squared  +11
    56'h00000000000000,  // 2576  nop
    56'h0a820000000000,  // 2577  r1 = move loaded
    56'h50000000023800,  // 2578  loaded = load n_top_bit
    56'h00000000000000,  // 2579  nop
    56'h0a840000000001,  // 2580  r2 = move loaded  +1
    56'h70002000000001,  // 2581  return  +1
    // cut_digest
    56'h50000000002540,  // 2582  loaded = load operand5
    56'h09880000000000,  // 2583  r4 = move #0
    56'h0a860000000000,  // 2584  r3 = move loaded
    56'h09860000000280,  // 2585  r3 = move #1
    56'h10061860000000,  // 2586  r3 = add r3, r3
    56'h200a19c0000000,  // 2587  r5 = multiply r3, r14
    56'h10061860000000,  // 2588  r3 = add r3, r3
    56'h080c0080000000,  // 2589  r6 = move r4
    56'h10061860000001,  // 2590  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2591  r3 = subtract r3, r5  +1
    56'h15861800000401,  // 2592  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2593  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2594  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2595  r7 = move r5  +1
    56'h68000004028c01,  // 2596  skip to 2608 unless f2  +1
    56'h5c040060005fc0,  // 2597  c2 = count_from r3, 383
    56'h080600c0000000,  // 2598  r3 = move r6
    56'h081000e0000001,  // 2599  r8 = move r7  +1
    56'h40041000044800,  // 2600  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2601  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2602  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2603  r8 = add_modular r8, r8
    56'h18064940000000,  // 2604  r3 = add_modular r9, r10
    56'h60001020028a01,  // 2605  loop c2 to 2600  +1
    56'h080c0060000000,  // 2606  r6 = move r3
    56'h080e0100000001,  // 2607  r7 = move r8  +1
    56'h5000000000224b,  // 2608  loaded = load operand4  +11
    56'h080800e0000000,  // 2609  r4 = move r7
    56'h0a860000000001,  // 2610  r3 = move loaded  +1
    56'h200619c000000d,  // 2611  r3 = multiply r3, r14  +13
    56'h1c0618c0000001,  // 2612  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2613  return  +1
    // given_point
    56'h5000000002000b,  // 2614  loaded = load p  +11
    56'h00000000000000,  // 2615  nop
    56'h0a860000000000,  // 2616  r3 = move loaded
    56'h5000000000164b,  // 2617  loaded = load operand0  +11
    56'h00000000000000,  // 2618  nop
    56'h0a880000000000,  // 2619  r4 = move loaded
    56'h5000000000194b,  // 2620  loaded = load operand1  +11
    56'h200c2180000000,  // 2621  r6 = multiply r4, r12
    56'h0a880000000000,  // 2622  r4 = move loaded
    56'h14162060000000   // 2623  r11 = subtract r4, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h200e2180000000,  // 2624  r7 = multiply r4, r12
    56'h5000000002400b,  // 2625  loaded = load a  +11
    56'h281230c0000000,  // 2626  r9 = square r6
    56'h0a900000000000,  // 2627  r8 = move loaded
    56'h281438e0000000,  // 2628  r10 = square r7
    56'h20104180000000,  // 2629  r8 = multiply r8, r12
    56'h5000000002480b,  // 2630  loaded = load b  +11
    56'h34080160000000,  // 2631  f4 = test_negative r11
    56'h0a920000000000,  // 2632  r9 = move loaded
    56'h18124900000000,  // 2633  r9 = add_modular r9, r8
    56'h20064980000000,  // 2634  r3 = multiply r9, r12
    56'h200848c0000000,  // 2635  r4 = multiply r9, r6
    56'h14062060000001,  // 2636  r3 = subtract r4, r3  +1
    56'h3404006000000a,  // 2637  f2 = test_negative r3  +10
    56'h18062060000001,  // 2638  r3 = add_modular r4, r3  +1
    56'h1c061940000001,  // 2639  r3 = subtract_modular r3, r10  +1
    56'h38060060000002,  // 2640  f3 = test_zero r3  +2
    56'h44061880000200,  // 2641  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2642  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2643  f2 = logic f2, f2, 3
    56'h680000040295c1,  // 2644  skip to 2647 unless f2  +1
    56'h740000000001c0,  // 2645  report 7
    56'h7c000000000001,  // 2646  halt  +1
    56'h50000000026800,  // 2647  loaded = load checks_subgroup
    56'h00000000000000,  // 2648  nop
    56'h0a860000000001,  // 2649  r3 = move loaded  +1
    56'h38040060000002,  // 2650  f2 = test_zero r3  +2
    56'h440410400000c0,  // 2651  f2 = logic f2, f2, 3
    56'h68000004029d81,  // 2652  skip to 2678 unless f2  +1
    56'h5000000002200b,  // 2653  loaded = load n  +11
    56'h080800c0000000,  // 2654  r4 = move r6
    56'h0a860000000000,  // 2655  r3 = move loaded
    56'h50000000023800,  // 2656  loaded = load n_top_bit
    56'h54000060004f0c,  // 2657  bits0 = store r3  +12
    56'h0a860000000000,  // 2658  r3 = move loaded
    56'h080c00e0000000,  // 2659  r6 = move r7
    56'h15861800000400,  // 2660  r3 = subtract r3, #2
    56'h080e0100000001,  // 2661  r7 = move r8  +1
    56'h6c001800030c41,  // 2662  call _ladder  +1
    56'h08060100000000,  // 2663  r3 = move r8
    56'h08080140000000,  // 2664  r4 = move r10
    56'h080c0160000000,  // 2665  r6 = move r11
    56'h1c061920000000,  // 2666  r3 = subtract_modular r3, r9
    56'h20063060000000,  // 2667  r3 = multiply r6, r3
    56'h3804006000000c,  // 2668  f2 = test_zero r3  +12
    56'h1c062060000001,  // 2669  r3 = subtract_modular r4, r3  +1
    56'h38060060000002,  // 2670  f3 = test_zero r3  +2
    56'h440618600000c0,  // 2671  f3 = logic f3, f3, 3
    56'h44041060000200,  // 2672  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2673  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2674  f2 = logic f2, f2, 3
    56'h68000004029d81,  // 2675  skip to 2678 unless f2  +1
    56'h740000000001c0,  // 2676  report 7
    56'h7c000000000001,  // 2677  halt  +1
    56'h70000800000001,  // 2678  return  +1
    // _recode_first
    56'h5000000002200b,  // 2679  loaded = load n  +11
    56'h00000000000000,  // 2680  nop
    56'h0a860000000001,  // 2681  r3 = move loaded  +1
    56'h2c001860000000,  // 2682  set_modulus r3, r3
    56'h940600c0000001,  // 2683  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2684  r4 = subtract r3, r6  +1
    56'h34080080000002,  // 2685  f4 = test_negative r4  +2
    56'h08863068000000,  // 2686  r3 = move f4 ? r3 : r6
    56'h5000000002600b   // 2687  loaded = load n_shortfall  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h15861800000280,  // 2688  r3 = subtract r3, #1
    56'h1e861800000000,  // 2689  r3 = subtract_modular r3, loaded
    56'h38060060000000,  // 2690  f3 = test_zero r3
    56'h10061860000001,  // 2691  r3 = add r3, r3  +1
    56'h54000060004f0c,  // 2692  bits0 = store r3  +12
    56'h00000000000001,  // 2693  nop  +1
    56'h70000800000001,  // 2694  return  +1
    // _recode_second
    56'h5000000002200b,  // 2695  loaded = load n  +11
    56'h00000000000000,  // 2696  nop
    56'h0a860000000001,  // 2697  r3 = move loaded  +1
    56'h2c001860000000,  // 2698  set_modulus r3, r3
    56'h940600c0000001,  // 2699  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2700  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2701  f3 = test_negative r4  +2
    56'h08863066000000,  // 2702  r3 = move f3 ? r3 : r6
    56'h5000000002600b,  // 2703  loaded = load n_shortfall  +11
    56'h15861800000280,  // 2704  r3 = subtract r3, #1
    56'h1e861800000000,  // 2705  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2706  f6 = test_zero r3
    56'h10061860000001,  // 2707  r3 = add r3, r3  +1
    56'h5400006000524c,  // 2708  bits1 = store r3  +12
    56'h00000000000001,  // 2709  nop  +1
    56'h70000800000001,  // 2710  return  +1
    // ladder_start
    56'h18005960000000,  // 2711  r0 = add_modular r11, r11
    56'h28065140000000,  // 2712  r3 = square r10
    56'h28000000000000,  // 2713  r0 = square r0
    56'h098c000000000b,  // 2714  r6 = move #0  +11
    56'h18081860000000,  // 2715  r4 = add_modular r3, r3
    56'h20005000000000,  // 2716  r0 = multiply r10, r0
    56'h18002060000000,  // 2717  r0 = add_modular r4, r3
    56'h28060000000000,  // 2718  r3 = square r0
    56'h18000120000001,  // 2719  r0 = add_modular r0, r9  +1
    56'h18080000000001,  // 2720  r4 = add_modular r0, r0  +1
    56'h280a000000000d,  // 2721  r5 = square r0  +13
    56'h1c0a2800000001,  // 2722  r5 = subtract_modular r5, r0  +1
    56'h1c0a2800000001,  // 2723  r5 = subtract_modular r5, r0  +1
    56'h1c002800000001,  // 2724  r0 = subtract_modular r5, r0  +1
    56'h280a0000000000,  // 2725  r5 = square r0
    56'h200e200000000d,  // 2726  r7 = multiply r4, r0  +13
    56'h70000800000001,  // 2727  return  +1
    // _ladder_end
    56'h200030e0000000,  // 2728  r0 = multiply r6, r7
    56'h380e0220000000,  // 2729  f7 = test_zero r17
    56'h180038a0000000,  // 2730  r0 = add_modular r7, r5
    56'h280630c0000000,  // 2731  r3 = square r6
    56'h18000000000000,  // 2732  r0 = add_modular r0, r0
    56'h18008a20000000,  // 2733  r0 = add_modular r17, r17
    56'h18080000000000,  // 2734  r4 = add_modular r0, r0
    56'h18060000000001,  // 2735  r3 = add_modular r0, r0  +1
    56'h200638a0000000,  // 2736  r3 = multiply r7, r5
    56'h18001800000002,  // 2737  r0 = add_modular r3, r0  +2
    56'h088a024e000000,  // 2738  r5 = move f7 ? r18 : r0
    56'h1c004800000001,  // 2739  r0 = subtract_modular r9, r0  +1
    56'h20083000000000,  // 2740  r4 = multiply r6, r0
    56'h1c061880000000,  // 2741  r3 = subtract_modular r3, r4
    56'h0888920e000000,  // 2742  r4 = move f7 ? r16 : r18
    56'h0886180e000000,  // 2743  r3 = move f7 ? r0 : r3
    56'h098c0000000000,  // 2744  r6 = move #0
    56'h20001880000001,  // 2745  r0 = multiply r3, r4  +1
    56'h18061860000006,  // 2746  r3 = add_modular r3, r3  +6
    56'h18061880000001,  // 2747  r3 = add_modular r3, r4  +1
    56'h0880006e000001,  // 2748  r0 = move f7 ? r3 : r0  +1
    56'h200000a0000000,  // 2749  r0 = multiply r0, r5
    56'h088000ca000001,  // 2750  r0 = move f5 ? r6 : r0  +1
    56'h28060000000001   // 2751  r3 = square r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h20084800000008,  // 2752  r4 = multiply r9, r0  +8
    56'h0880024a000001,  // 2753  r0 = move f5 ? r18 : r0  +1
    56'h18000000000000,  // 2754  r0 = add_modular r0, r0
    56'h28080000000000,  // 2755  r4 = square r0
    56'h200000e0000000,  // 2756  r0 = multiply r0, r7
    56'h2008206000000b,  // 2757  r4 = multiply r4, r3  +11
    56'h20000080000000,  // 2758  r0 = multiply r0, r4
    56'h200a006000000c,  // 2759  r5 = multiply r0, r3  +12
    56'h20069000000000,  // 2760  r3 = multiply r18, r0
    56'h2006880000000c,  // 2761  r3 = multiply r17, r0  +12
    56'h0886206a000000,  // 2762  r3 = move f5 ? r3 : r4
    56'h180818a0000000,  // 2763  r4 = add_modular r3, r5
    56'h940a0060000001,  // 2764  r5 = negate_modular r3  +1
    56'h088618a8000001,  // 2765  r3 = move f4 ? r5 : r3  +1
    56'h70000800000001,  // 2766  return  +1
    // law
    56'h5000000002400b,  // 2767  loaded = load a  +11
    56'h00000000000000,  // 2768  nop
    56'h0a800000000001,  // 2769  r0 = move loaded  +1
    56'h20000080000000,  // 2770  r0 = multiply r0, r4
    56'h5000000002480b,  // 2771  loaded = load b  +11
    56'h00000000000000,  // 2772  nop
    56'h0a860000000001,  // 2773  r3 = move loaded  +1
    56'h2006188000000d,  // 2774  r3 = multiply r3, r4  +13
    56'h18081860000001,  // 2775  r4 = add_modular r3, r3  +1
    56'h18062060000001,  // 2776  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 2777  return  +1
    // added
    56'h200020a0000000,  // 2778  r0 = multiply r4, r5
    56'h20063180000000,  // 2779  r3 = multiply r6, r12
    56'h200839e0000000,  // 2780  r4 = multiply r7, r15
    56'h180020e0000000,  // 2781  r0 = add_modular r4, r7
    56'h180629e0000000,  // 2782  r3 = add_modular r5, r15
    56'h180820c0000000,  // 2783  r4 = add_modular r4, r6
    56'h18002980000000,  // 2784  r0 = add_modular r5, r12
    56'h20080060000000,  // 2785  r4 = multiply r0, r3
    56'h180630e0000000,  // 2786  r3 = add_modular r6, r7
    56'h180a61e0000002,  // 2787  r5 = add_modular r12, r15  +2
    56'h20082000000000,  // 2788  r4 = multiply r4, r0
    56'h200818a0000001,  // 2789  r4 = multiply r3, r5  +1
    56'h180c0060000000,  // 2790  r6 = add_modular r0, r3
    56'h180a0080000000,  // 2791  r5 = add_modular r0, r4
    56'h180e1880000000,  // 2792  r7 = add_modular r3, r4
    56'h200c5080000000,  // 2793  r6 = multiply r10, r4
    56'h20005880000001,  // 2794  r0 = multiply r11, r4  +1
    56'h1c0820a0000000,  // 2795  r4 = subtract_modular r4, r5
    56'h180a0000000001,  // 2796  r5 = add_modular r0, r0  +1
    56'h200c5080000000,  // 2797  r6 = multiply r10, r4
    56'h200c5880000000,  // 2798  r6 = multiply r11, r4
    56'h1c0820c0000000,  // 2799  r4 = subtract_modular r4, r6
    56'h1c0a20e0000000,  // 2800  r5 = subtract_modular r4, r7
    56'h180e2800000003,  // 2801  r7 = add_modular r5, r0  +3
    56'h1c0c00c0000000,  // 2802  r6 = subtract_modular r0, r6
    56'h180c38c0000000,  // 2803  r6 = add_modular r7, r6
    56'h200050c0000002,  // 2804  r0 = multiply r10, r6  +2
    56'h200620c0000000,  // 2805  r3 = multiply r4, r6
    56'h180000c0000001,  // 2806  r0 = add_modular r0, r6  +1
    56'h1c001800000000,  // 2807  r0 = subtract_modular r3, r0
    56'h18061800000001,  // 2808  r3 = add_modular r3, r0  +1
    56'h20002860000000,  // 2809  r0 = multiply r5, r3
    56'h20062000000003,  // 2810  r3 = multiply r4, r0  +3
    56'h18003000000001,  // 2811  r0 = add_modular r6, r0  +1
    56'h20082800000006,  // 2812  r4 = multiply r5, r0  +6
    56'h18000060000006,  // 2813  r0 = add_modular r0, r3  +6
    56'h1c061880000001,  // 2814  r3 = subtract_modular r3, r4  +1
    56'h70000800000001   // 2815  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    // begin_chosen
    56'h50000000002580,  // 2816  loaded = load operand6
    56'h00000000000000,  // 2817  nop
    56'h0a800000000001,  // 2818  r0 = move loaded  +1
    56'h15820000000580,  // 2819  r1 = subtract r0, #32
    56'h15820000000240,  // 2820  r1 = subtract r0, #48
    56'h38020020000000,  // 2821  f1 = test_zero r1
    56'h38040020000000,  // 2822  f2 = test_zero r1
    56'h158000000005c1,  // 2823  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2824  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2825  f2 = test_zero r0  +2
    56'h44020840000380,  // 2826  f1 = logic f1, f2, 14
    56'h50000000002580,  // 2827  loaded = load operand6
    56'h00000000000000,  // 2828  nop
    56'h0a800000000001,  // 2829  r0 = move loaded  +1
    56'h15820000000580,  // 2830  r1 = subtract r0, #32
    56'h15820000000240,  // 2831  r1 = subtract r0, #48
    56'h38040020000000,  // 2832  f2 = test_zero r1
    56'h38060020000000,  // 2833  f3 = test_zero r1
    56'h158000000005c1,  // 2834  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2835  f2 = logic f2, f3, 14
    56'h38060000000002,  // 2836  f3 = test_zero r0  +2
    56'h44041060000380,  // 2837  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2838  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2839  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2840  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2841  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2842  report f2, 15
    56'h440208200000c0,  // 2843  f1 = logic f1, f1, 3
    56'h6800000202c7c1,  // 2844  skip to 2847 unless f1  +1
    56'h74000000000200,  // 2845  report 8
    56'h7c000000000001,  // 2846  halt  +1
    56'h50000000002580,  // 2847  loaded = load operand6
    56'h00000000000000,  // 2848  nop
    56'h5e820000001002,  // 2849  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 2850  sha2_begin c1  +2
    56'h70000800000001,  // 2851  return  +1
    // shifted_right
    56'h15800000000280,  // 2852  r0 = subtract r0, #1
    56'h08060060000000,  // 2853  r3 = move r3
    56'h34020000000002,  // 2854  f1 = test_negative r0  +2
    56'h440208200000c0,  // 2855  f1 = logic f1, f1, 3
    56'h6800000202cdc1,  // 2856  skip to 2871 unless f1  +1
    56'h098800000002c1,  // 2857  r4 = move constant[11]  +1
    56'h2c002080000000,  // 2858  set_modulus r4, r4
    56'h5c040000005fc0,  // 2859  c2 = count_from r0, 383
    56'h08000060000001,  // 2860  r0 = move r3  +1
    56'h00000000000000,  // 2861  nop
    56'h098a0000000000,  // 2862  r5 = move #0
    56'h3c020000000000,  // 2863  f1 = test_odd r0
    56'h09880000000281,  // 2864  r4 = move #1  +1
    56'h08882882000001,  // 2865  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 2866  r4 = subtract_modular r0, r4  +1
    56'h21802000000609,  // 2867  r0 = multiply r4, constant[24]  +9
    56'h6000102002cb41,  // 2868  loop c2 to 2861  +1
    56'h00000000000001,  // 2869  nop  +1
    56'h08060000000001,  // 2870  r3 = move r0  +1
    56'h08080060000001,  // 2871  r4 = move r3  +1
    56'h70000800000001,  // 2872  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000001,  // 2873  r0 = move #0  +1
    56'h54000000007ccb,  // 2874  whole_key = store r0  +11
    56'h00000000000001,  // 2875  nop  +1
    56'h50000000007ccb,  // 2876  loaded = load whole_key  +11
    56'h00000000000000,  // 2877  nop
    56'h0a800000000001,  // 2878  r0 = move loaded  +1
    56'h15800000000001   // 2879  r0 = subtract r0, #0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h38020000000002,  // 2880  f1 = test_zero r0  +2
    56'h44020820000300,  // 2881  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2882  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2883  report f1, 15
    56'h58020000000c00,  // 2884  c1 = count 48
    56'h78000b4001f302,  // 2885  whole_key = add_shares c1  +2
    56'h09800000000000,  // 2886  r0 = move #0
    56'h09820000000000,  // 2887  r1 = move #0
    56'h54000000007fcb,  // 2888  mac_key = store r0  +11
    56'h00000000000000,  // 2889  nop
    56'h540000200082c3,  // 2890  mac_key = store r1, 12  +3
    56'h00000000000001,  // 2891  nop  +1
    56'h50000000007fcb,  // 2892  loaded = load mac_key  +11
    56'h00000000000000,  // 2893  nop
    56'h0a800000000001,  // 2894  r0 = move loaded  +1
    56'h15800000000001,  // 2895  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2896  f1 = test_zero r0  +2
    56'h44020820000300,  // 2897  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2898  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2899  report f1, 15
    56'h500000000082c3,  // 2900  loaded = load mac_key, 12  +3
    56'h00000000000000,  // 2901  nop
    56'h0a800000000001,  // 2902  r0 = move loaded  +1
    56'h15800000000001,  // 2903  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2904  f1 = test_zero r0  +2
    56'h44020820000300,  // 2905  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2906  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2907  report f1, 15
    56'h09800000000640,  // 2908  r0 = move constant[25]
    56'h09820000000680,  // 2909  r1 = move constant[26]
    56'h540000000083cb,  // 2910  mac_value = store r0  +11
    56'h00000000000000,  // 2911  nop
    56'h540000200086c3,  // 2912  mac_value = store r1, 12  +3
    56'h00000000000001,  // 2913  nop  +1
    56'h500000000083cb,  // 2914  loaded = load mac_value  +11
    56'h00000000000000,  // 2915  nop
    56'h0a800000000001,  // 2916  r0 = move loaded  +1
    56'h15800000000641,  // 2917  r0 = subtract r0, constant[25]  +1
    56'h38020000000002,  // 2918  f1 = test_zero r0  +2
    56'h44020820000300,  // 2919  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2920  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2921  report f1, 15
    56'h500000000086c3,  // 2922  loaded = load mac_value, 12  +3
    56'h00000000000000,  // 2923  nop
    56'h0a800000000001,  // 2924  r0 = move loaded  +1
    56'h15800000000681,  // 2925  r0 = subtract r0, constant[26]  +1
    56'h38020000000002,  // 2926  f1 = test_zero r0  +2
    56'h44020820000300,  // 2927  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2928  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2929  report f1, 15
    56'h6c000800033dc1,  // 2930  call _begin_mac  +1
    56'h58020000000040,  // 2931  c1 = count 1
    56'h78000c20016e02,  // 2932  sha2_absorb c1, separators  +2
    56'h50000000005580,  // 2933  loaded = load candidate_bytes0
    56'h00000000000000,  // 2934  nop
    56'h5e820000000c02,  // 2935  c1 = count_from loaded, 48  +2
    56'h78000c4001f302,  // 2936  sha2_absorb_integer c1, whole_key  +2
    56'h50000000005580,  // 2937  loaded = load candidate_bytes0
    56'h00000000000000,  // 2938  nop
    56'h5e820000000c02,  // 2939  c1 = count_from loaded, 48  +2
    56'h78000c40016202,  // 2940  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800033f81,  // 2941  call _update_key  +1
    56'h6c000800033dc1,  // 2942  call _begin_mac  +1
    56'h58020000000040   // 2943  c1 = count 1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h78000c20016e42,  // 2944  sha2_absorb c1, separators, 1  +2
    56'h50000000005580,  // 2945  loaded = load candidate_bytes0
    56'h00000000000000,  // 2946  nop
    56'h5e820000000c02,  // 2947  c1 = count_from loaded, 48  +2
    56'h78000c4001f302,  // 2948  sha2_absorb_integer c1, whole_key  +2
    56'h50000000005580,  // 2949  loaded = load candidate_bytes0
    56'h00000000000000,  // 2950  nop
    56'h5e820000000c02,  // 2951  c1 = count_from loaded, 48  +2
    56'h78000c40016202,  // 2952  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800033f81,  // 2953  call _update_key  +1
    56'h09800000000001,  // 2954  r0 = move #0  +1
    56'h54000000007ccb,  // 2955  whole_key = store r0  +11
    56'h00000000000001,  // 2956  nop  +1
    56'h6c00180000de81,  // 2957  call scrub  +1
    56'h70002000000001,  // 2958  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000001,  // 2959  r0 = move #0  +1
    56'h540000000087cb,  // 2960  candidate = store r0  +11
    56'h00000000000001,  // 2961  nop  +1
    56'h500000000087cb,  // 2962  loaded = load candidate  +11
    56'h00000000000000,  // 2963  nop
    56'h0a800000000001,  // 2964  r0 = move loaded  +1
    56'h15800000000001,  // 2965  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2966  f1 = test_zero r0  +2
    56'h44020820000300,  // 2967  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2968  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2969  report f1, 15
    56'h6c001000034281,  // 2970  call _update_value  +1
    56'h50000000005580,  // 2971  loaded = load candidate_bytes0
    56'h00000000000000,  // 2972  nop
    56'h5e840000000c02,  // 2973  c2 = count_from loaded, 48  +2
    56'h780014c0021f02,  // 2974  candidate = sha2_finish_integer c2  +2
    56'h50000000002580,  // 2975  loaded = load operand6
    56'h00000000000000,  // 2976  nop
    56'h0a800000000000,  // 2977  r0 = move loaded
    56'h5000000000558b,  // 2978  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2979  nop
    56'h16800000000001,  // 2980  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2981  f1 = test_negative r0  +2
    56'h50000000002580,  // 2982  loaded = load operand6
    56'h00000000000000,  // 2983  nop
    56'h0a800000000000,  // 2984  r0 = move loaded
    56'h5000000000558b,  // 2985  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2986  nop
    56'h16800000000001,  // 2987  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 2988  f2 = test_negative r0  +2
    56'h44040840000180,  // 2989  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2990  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2991  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2992  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2993  report f2, 15
    56'h6800000202f3c1,  // 2994  skip to 3023 unless f1  +1
    56'h098000000002c1,  // 2995  r0 = move constant[11]  +1
    56'h2c000000000000,  // 2996  set_modulus r0, r0
    56'h5000000000558b,  // 2997  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2998  nop
    56'h0a800000000000,  // 2999  r0 = move loaded
    56'h50000000002580,  // 3000  loaded = load operand6
    56'h00000000000000,  // 3001  nop
    56'h1e800000000001,  // 3002  r0 = subtract_modular r0, loaded  +1
    56'h54000000008acb,  // 3003  candidate_bytes1 = store r0  +11
    56'h00000000000001,  // 3004  nop  +1
    56'h5000000000558b,  // 3005  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 3006  nop
    56'h0a800000000000   // 3007  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h50000000002580,  // 3008  loaded = load operand6
    56'h00000000000000,  // 3009  nop
    56'h1e800000000000,  // 3010  r0 = subtract_modular r0, loaded
    56'h50000000008acb,  // 3011  loaded = load candidate_bytes1  +11
    56'h00000000000000,  // 3012  nop
    56'h16800000000001,  // 3013  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3014  f1 = test_zero r0  +2
    56'h44020820000300,  // 3015  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3016  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3017  report f1, 15
    56'h6c001000034281,  // 3018  call _update_value  +1
    56'h50000000008ac0,  // 3019  loaded = load candidate_bytes1
    56'h00000000000000,  // 3020  nop
    56'h5e840000000c02,  // 3021  c2 = count_from loaded, 48  +2
    56'h780014c0021f02,  // 3022  candidate = sha2_finish_integer c2  +2
    56'h50000000005580,  // 3023  loaded = load candidate_bytes0
    56'h00000000000000,  // 3024  nop
    56'h0a800000000000,  // 3025  r0 = move loaded
    56'h50000000023800,  // 3026  loaded = load n_top_bit
    56'h10000000000001,  // 3027  r0 = add r0, r0  +1
    56'h10000000000001,  // 3028  r0 = add r0, r0  +1
    56'h10000000000001,  // 3029  r0 = add r0, r0  +1
    56'h16800000000001,  // 3030  r0 = subtract r0, loaded  +1
    56'h15800000000280,  // 3031  r0 = subtract r0, #1
    56'h500000000087cb,  // 3032  loaded = load candidate  +11
    56'h00000000000000,  // 3033  nop
    56'h0a860000000001,  // 3034  r3 = move loaded  +1
    56'h6c00080002c901,  // 3035  call shifted_right  +1
    56'h54000080008dcb,  // 3036  derived_nonce = store r4  +11
    56'h00000000000001,  // 3037  nop  +1
    56'h50000000005580,  // 3038  loaded = load candidate_bytes0
    56'h00000000000000,  // 3039  nop
    56'h0a820000000000,  // 3040  r1 = move loaded
    56'h50000000023800,  // 3041  loaded = load n_top_bit
    56'h10020820000001,  // 3042  r1 = add r1, r1  +1
    56'h10020820000001,  // 3043  r1 = add r1, r1  +1
    56'h10020820000001,  // 3044  r1 = add r1, r1  +1
    56'h16820800000001,  // 3045  r1 = subtract r1, loaded  +1
    56'h15800800000280,  // 3046  r0 = subtract r1, #1
    56'h500000000087cb,  // 3047  loaded = load candidate  +11
    56'h00000000000000,  // 3048  nop
    56'h0a860000000001,  // 3049  r3 = move loaded  +1
    56'h6c00080002c901,  // 3050  call shifted_right  +1
    56'h08000080000000,  // 3051  r0 = move r4
    56'h50000000008dcb,  // 3052  loaded = load derived_nonce  +11
    56'h00000000000000,  // 3053  nop
    56'h16800000000001,  // 3054  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3055  f1 = test_zero r0  +2
    56'h44020820000300,  // 3056  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3057  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3058  report f1, 15
    56'h58040000000c00,  // 3059  c2 = count 48
    56'h78001320023702,  // 3060  derived_nonce = split c2  +2
    56'h58040000001000,  // 3061  c2 = count 64
    56'h78001400000002,  // 3062  sha2_begin c2  +2
    56'h780004a0000002,  // 3063  sha2_finish  +2
    56'h6c00180000de81,  // 3064  call scrub  +1
    56'h70002000000001,  // 3065  return  +1
    // multiple_of_n
    56'h50000000022004,  // 3066  loaded = load n  +4
    56'h09800000000000,  // 3067  r0 = move #0
    56'h0a820000000000,  // 3068  r1 = move loaded
    56'h50000000022144,  // 3069  loaded = load n, 5  +4
    56'h098400000002c0,  // 3070  r2 = move constant[11]
    56'h0a860000000000   // 3071  r3 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h50000000022281,  // 3072  loaded = load n, 10  +1
    56'h00000000000000,  // 3073  nop
    56'h0a880000000000,  // 3074  r4 = move loaded
    56'h50000000002bc4,  // 3075  loaded = load factor  +4
    56'h00000000000000,  // 3076  nop
    56'h0a8a0000000000,  // 3077  r5 = move loaded
    56'h50000000002d01,  // 3078  loaded = load factor, 5  +1
    56'h00000000000000,  // 3079  nop
    56'h0a8c0000000001,  // 3080  r6 = move loaded  +1
    56'h2c001040000000,  // 3081  set_modulus r2, r2
    56'h200208a0000000,  // 3082  r1 = multiply r1, r5
    56'h200008c0000001,  // 3083  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 3084  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 3085  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 3086  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 3087  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 3088  blinded = store r1  +10
    56'h00000000000001,  // 3089  nop  +1
    56'h50000000002ec5,  // 3090  loaded = load blinded, 5  +5
    56'h200220c0000000,  // 3091  r1 = multiply r4, r6
    56'h0a820000000001,  // 3092  r1 = move loaded  +1
    56'h18000800000001,  // 3093  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 3094  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 3095  blinded = store r0, 5  +10
    56'h00000000000001,  // 3096  nop  +1
    56'h50000000003005,  // 3097  loaded = load blinded, 10  +5
    56'h00000000000000,  // 3098  nop
    56'h0a800000000001,  // 3099  r0 = move loaded  +1
    56'h18000060000001,  // 3100  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 3101  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 3102  blinded = store r0, 10  +7
    56'h00000000000001,  // 3103  nop  +1
    56'h50000000003142,  // 3104  loaded = load blinded, 15  +2
    56'h00000000000000,  // 3105  nop
    56'h0a800000000001,  // 3106  r0 = move loaded  +1
    56'h18000020000001,  // 3107  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 3108  blinded = store r0, 15  +3
    56'h00000000000001,  // 3109  nop  +1
    56'h70000800000001,  // 3110  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002580,  // 3111  loaded = load operand6
    56'h00000000000000,  // 3112  nop
    56'h5e840000001002,  // 3113  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3114  sha2_begin c2  +2
    56'h6c000800033dc1,  // 3115  call _begin_mac  +1
    56'h58040000000040,  // 3116  c2 = count 1
    56'h78001420016e02,  // 3117  sha2_absorb c2, separators  +2
    56'h6c001800033f81,  // 3118  call _update_key  +1
    56'h6c00180000de81,  // 3119  call scrub  +1
    56'h70002000000001,  // 3120  return  +1
    // _ladder
    56'h180c30c0000000,  // 3121  r6 = add_modular r6, r6
    56'h28102080000000,  // 3122  r8 = square r4
    56'h280c30c0000000,  // 3123  r6 = square r6
    56'h09920000000000,  // 3124  r9 = move #0
    56'h34040060000000,  // 3125  f2 = test_negative r3
    56'h08160120000001,  // 3126  r11 = move r9  +1
    56'h440410400000c7,  // 3127  f2 = logic f2, f2, 3  +7
    56'h18084100000000,  // 3128  r4 = add_modular r8, r8
    56'h200820c0000000,  // 3129  r4 = multiply r4, r6
    56'h18082100000000,  // 3130  r4 = add_modular r4, r8
    56'h280c30c0000000,  // 3131  r6 = square r6
    56'h180820e0000001,  // 3132  r4 = add_modular r4, r7  +1
    56'h180e2080000001,  // 3133  r7 = add_modular r4, r4  +1
    56'h28102080000000,  // 3134  r8 = square r4
    56'h081c00e0000007   // 3135  r14 = move r7  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h081a00c0000004,  // 3136  r13 = move r6  +4
    56'h1c104080000001,  // 3137  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001,  // 3138  r8 = subtract_modular r8, r4  +1
    56'h1c084080000001,  // 3139  r4 = subtract_modular r8, r4  +1
    56'h28102080000000,  // 3140  r8 = square r4
    56'h20143880000000,  // 3141  r10 = multiply r7, r4
    56'h0818008000000c,  // 3142  r12 = move r4  +12
    56'h68000004031c01,  // 3143  skip to 3184 unless f2  +1
    56'h440400000003c0,  // 3144  f2 = logic 15
    56'h5c040060005fc0,  // 3145  c2 = count_from r3, 383
    56'h08060120000000,  // 3146  r3 = move r9
    56'h08080080000000,  // 3147  r4 = move r4
    56'h080c00c0000000,  // 3148  r6 = move r6
    56'h080e00e0000000,  // 3149  r7 = move r7
    56'h08100100000000,  // 3150  r8 = move r8
    56'h08120140000001,  // 3151  r9 = move r10  +1
    56'h4006100009e042,  // 3152  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3153  f4 = logic f3, f2, 6
    56'h08942068000003,  // 3154  r10 = move f4 ? r3 : r4  +3
    56'h089e1888000000,  // 3155  r15 = move f4 ? r4 : r3
    56'h181e3120000000,  // 3156  r15 = add_modular r6, r9
    56'h201e7900000000,  // 3157  r15 = multiply r15, r8
    56'h20145100000000,  // 3158  r10 = multiply r10, r8
    56'h202031e0000000,  // 3159  r16 = multiply r6, r15
    56'h289e78c800000c,  // 3160  r15 = square f4 ? r6 : r15  +12
    56'h1c227a00000000,  // 3161  r17 = subtract_modular r15, r16
    56'h1c225200000000,  // 3162  r17 = subtract_modular r10, r16
    56'h20147a20000000,  // 3163  r10 = multiply r15, r17
    56'h20205220000000,  // 3164  r16 = multiply r10, r17
    56'h20208a00000004,  // 3165  r16 = multiply r17, r16  +4
    56'h20067a00000001,  // 3166  r3 = multiply r15, r16  +1
    56'h18148940000001,  // 3167  r10 = add_modular r17, r10  +1
    56'h1c0e51e0000003,  // 3168  r7 = subtract_modular r10, r15  +3
    56'h18148140000000,  // 3169  r10 = add_modular r16, r10
    56'h18208140000000,  // 3170  r16 = add_modular r16, r10
    56'h28105140000000,  // 3171  r8 = square r10
    56'h20123940000000,  // 3172  r9 = multiply r7, r10
    56'h200c81e0000000,  // 3173  r6 = multiply r16, r15
    56'h44041800000300,  // 3174  f2 = logic f3, 12
    56'h18081940000000,  // 3175  r4 = add_modular r3, r10
    56'h60001020031401,  // 3176  loop c2 to 3152  +1
    56'h00000000000008,  // 3177  nop  +8
    56'h440410400000c0,  // 3178  f2 = logic f2, f2, 3
    56'h08961884000000,  // 3179  r11 = move f2 ? r4 : r3
    56'h08982064000000,  // 3180  r12 = move f2 ? r3 : r4
    56'h18063120000000,  // 3181  r3 = add_modular r6, r9
    56'h081c00e0000000,  // 3182  r14 = move r7
    56'h089a3064000001,  // 3183  r13 = move f2 ? r3 : r6  +1
    56'h08100160000000,  // 3184  r8 = move r11
    56'h08120180000000,  // 3185  r9 = move r12
    56'h081401a0000000,  // 3186  r10 = move r13
    56'h081601c0000001,  // 3187  r11 = move r14  +1
    56'h70001800000001,  // 3188  return  +1
    // store_point
    56'h2006004000000d,  // 3189  r3 = multiply r0, r2  +13
    56'h2186180000028d,  // 3190  r3 = multiply r3, #1  +13
    56'h08060060000001,  // 3191  r3 = move r3  +1
    56'h540000600025cb,  // 3192  result0 = store r3  +11
    56'h00000000000001,  // 3193  nop  +1
    56'h20000040000000,  // 3194  r0 = multiply r0, r2
    56'h500000000025cb,  // 3195  loaded = load result0  +11
    56'h00000000000000,  // 3196  nop
    56'h2180000000028d,  // 3197  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3198  r0 = move r0  +1
    56'h16800000000001   // 3199  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h38040000000002,  // 3200  f2 = test_zero r0  +2
    56'h44041040000300,  // 3201  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3202  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3203  report f2, 15
    56'h2000084000000d,  // 3204  r0 = multiply r1, r2  +13
    56'h2180000000028d,  // 3205  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3206  r0 = move r0  +1
    56'h540000000028cb,  // 3207  result1 = store r0  +11
    56'h00000000000001,  // 3208  nop  +1
    56'h20000840000000,  // 3209  r0 = multiply r1, r2
    56'h500000000028cb,  // 3210  loaded = load result1  +11
    56'h00000000000000,  // 3211  nop
    56'h2180000000028d,  // 3212  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3213  r0 = move r0  +1
    56'h16800000000001,  // 3214  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3215  f2 = test_zero r0  +2
    56'h44041040000300,  // 3216  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3217  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3218  report f2, 15
    56'h6c00180001f7c1,  // 3219  call _modulo_p  +1
    56'h080000a0000000,  // 3220  r0 = move r5
    56'h5000000002000b,  // 3221  loaded = load p  +11
    56'h00000000000000,  // 3222  nop
    56'h0a820000000000,  // 3223  r1 = move loaded
    56'h500000000025cb,  // 3224  loaded = load result0  +11
    56'h00000000000000,  // 3225  nop
    56'h0a840000000000,  // 3226  r2 = move loaded
    56'h500000000028cb,  // 3227  loaded = load result1  +11
    56'h20081000000000,  // 3228  r4 = multiply r2, r0
    56'h0a840000000000,  // 3229  r2 = move loaded
    56'h14061020000000,  // 3230  r3 = subtract r2, r1
    56'h200a1000000000,  // 3231  r5 = multiply r2, r0
    56'h5000000002400b,  // 3232  loaded = load a  +11
    56'h280c2080000000,  // 3233  r6 = square r4
    56'h0a8c0000000000,  // 3234  r6 = move loaded
    56'h280e28a0000000,  // 3235  r7 = square r5
    56'h20063000000000,  // 3236  r3 = multiply r6, r0
    56'h5000000002480b,  // 3237  loaded = load b  +11
    56'h34060060000000,  // 3238  f3 = test_negative r3
    56'h0a860000000000,  // 3239  r3 = move loaded
    56'h18003060000000,  // 3240  r0 = add_modular r6, r3
    56'h20001800000000,  // 3241  r0 = multiply r3, r0
    56'h20020080000000,  // 3242  r1 = multiply r0, r4
    56'h14001020000000,  // 3243  r0 = subtract r2, r1
    56'h380400a0000000,  // 3244  f2 = test_zero r5
    56'h34080000000001,  // 3245  f4 = test_negative r0  +1
    56'h440410400000c8,  // 3246  f2 = logic f2, f2, 3  +8
    56'h18000800000001,  // 3247  r0 = add_modular r1, r0  +1
    56'h1c0000e0000001,  // 3248  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 3249  f5 = test_zero r0  +2
    56'h44062860000200,  // 3250  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3251  f3 = logic f3, f4, 8
    56'h44041840000200,  // 3252  f2 = logic f3, f2, 8
    56'h44041040000300,  // 3253  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3254  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3255  report f2, 15
    56'h70002000000001,  // 3256  return  +1
    // _respond
    56'h6c002000028201,  // 3257  call modulo_n  +1
    56'h08000020000000,  // 3258  r0 = move r1
    56'h08020040000000,  // 3259  r1 = move r2
    56'h081c0000000000,  // 3260  r14 = move r0
    56'h080a0020000001,  // 3261  r5 = move r1  +1
    56'h6c002000028581,  // 3262  call cut_digest  +1
    56'h08040080000000   // 3263  r2 = move r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h0b080000000000,  // 3264  r4 = move random
    56'h098800000006c0,  // 3265  r4 = move constant[27]
    56'h20082000000000,  // 3266  r4 = multiply r4, r0
    56'h500000000079cb,  // 3267  loaded = load nonce_x  +11
    56'h20062000000000,  // 3268  r3 = multiply r4, r0
    56'h38020080000000,  // 3269  f1 = test_zero r4
    56'h0a8a0000000001,  // 3270  r5 = move loaded  +1
    56'h08882002000000,  // 3271  r4 = move f1 ? r0 : r4
    56'h200a2800000000,  // 3272  r5 = multiply r5, r0
    56'h200c2060000000,  // 3273  r6 = multiply r4, r3
    56'h200e2040000000,  // 3274  r7 = multiply r4, r2
    56'h50000000004a4a,  // 3275  loaded = load blinded_key  +10
    56'h00000000000000,  // 3276  nop
    56'h0a8e0000000000,  // 3277  r7 = move loaded
    56'h200838a0000000,  // 3278  r4 = multiply r7, r5
    56'h50000000004d07,  // 3279  loaded = load blinded_key, 11  +7
    56'h09900000000000,  // 3280  r8 = move #0
    56'h0a840000000000,  // 3281  r2 = move loaded
    56'h20082040000001,  // 3282  r4 = multiply r4, r2  +1
    56'h098800000006c0,  // 3283  r4 = move constant[27]
    56'h20082000000001,  // 3284  r4 = multiply r4, r0  +1
    56'h20062000000009,  // 3285  r3 = multiply r4, r0  +9
    56'h20082000000001,  // 3286  r4 = multiply r4, r0  +1
    56'h20063880000000,  // 3287  r3 = multiply r7, r4
    56'h20062060000000,  // 3288  r3 = multiply r4, r3
    56'h50000000002d8a,  // 3289  loaded = load blinded  +10
    56'h20062060000000,  // 3290  r3 = multiply r4, r3
    56'h18043060000000,  // 3291  r2 = add_modular r6, r3
    56'h20061060000000,  // 3292  r3 = multiply r2, r3
    56'h0a860000000000,  // 3293  r3 = move loaded
    56'h50000000003047,  // 3294  loaded = load blinded, 11  +7
    56'h20041880000000,  // 3295  r2 = multiply r3, r4
    56'h0a880000000001,  // 3296  r4 = move loaded  +1
    56'h20062060000000,  // 3297  r3 = multiply r4, r3
    56'h18021060000000,  // 3298  r1 = add_modular r2, r3
    56'h5c040020005f48,  // 3299  c2 = count_from r1, 381  +8
    56'h18044040000002,  // 3300  r2 = add_modular r8, r2  +2
    56'h18041060000001,  // 3301  r2 = add_modular r2, r3  +1
    56'h30000040000000,  // 3302  divider = divide r0, r2
    56'h00000000000004,  // 3303  nop  +4
    56'h600010600339c1,  // 3304  loop c2 to 3303  +1
    56'h00000000000001,  // 3305  nop  +1
    56'h04000000000000,  // 3306  r0 = quotient divider
    56'h21802800000280,  // 3307  r0 = multiply r5, #1
    56'h2800000000000c,  // 3308  r0 = square r0  +12
    56'h08000000000000,  // 3309  r0 = move r0
    56'h20000040000000,  // 3310  r0 = multiply r0, r2
    56'h540000000025cb,  // 3311  result0 = store r0  +11
    56'h00000000000000,  // 3312  nop
    56'h2000080000000d,  // 3313  r0 = multiply r1, r0  +13
    56'h2180000000028d,  // 3314  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3315  r0 = move r0  +1
    56'h540000000028cb,  // 3316  result1 = store r0  +11
    56'h00000000000001,  // 3317  nop  +1
    56'h70001800000001,  // 3318  return  +1
    // _begin_mac
    56'h58040000001000,  // 3319  c2 = count 64
    56'h7800146001ff02,  // 3320  sha2_inner_key c2, mac_key  +2
    56'h50000000002580,  // 3321  loaded = load operand6
    56'h00000000000000,  // 3322  nop
    56'h5e840000001002,  // 3323  c2 = count_from loaded, 64  +2
    56'h78001420020f02,  // 3324  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3325  return  +1
    // _update_key
    56'h58040000001000,  // 3326  c2 = count 64
    56'h780014a0024f02   // 3327  mac_inner = sha2_finish c2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [1231:0] Instructions52 = {
    56'h58040000001000,  // 3328  c2 = count 64
    56'h7800148001ff02,  // 3329  sha2_outer_key c2, mac_key  +2
    56'h50000000002580,  // 3330  loaded = load operand6
    56'h00000000000000,  // 3331  nop
    56'h5e840000001002,  // 3332  c2 = count_from loaded, 64  +2
    56'h78001420024f02,  // 3333  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3334  c2 = count 64
    56'h780014a001ff02,  // 3335  mac_key = sha2_finish c2  +2
    56'h6c001000034281,  // 3336  call _update_value  +1
    56'h70001800000001,  // 3337  return  +1
    // _update_value
    56'h6c000800033dc1,  // 3338  call _begin_mac  +1
    56'h58040000001000,  // 3339  c2 = count 64
    56'h780014a0024f02,  // 3340  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3341  c2 = count 64
    56'h7800148001ff02,  // 3342  sha2_outer_key c2, mac_key  +2
    56'h50000000002580,  // 3343  loaded = load operand6
    56'h00000000000000,  // 3344  nop
    56'h5e840000001002,  // 3345  c2 = count_from loaded, 64  +2
    56'h78001420024f02,  // 3346  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3347  c2 = count 64
    56'h780014a0020f02,  // 3348  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3349  return  +1
  };
  karat_rom_page #(.Width(56), .Words(22), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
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
