// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected weierstrass384 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass384_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 12 bits count
    input  logic [9:0] constant_address_i,  // only its low 5 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [385:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[64];
  assign instruction_o = instruction_pages[address_i[11:6]];
  assign instruction_pages[51] = '0;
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
    56'h6400000000af41,  //    0  jump zeroize  +1
    56'h6400000000ae81,  //    1  jump abort  +1
    56'h6400000000b281,  //    2  jump erase  +1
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
    56'h6400000000ab81,  //   14  jump entropy_test  +1
    56'h6400000000ac81,  //   15  jump ecdh_public  +1
    56'h6400000000ad01,  //   16  jump ecdsa_public  +1
    56'h6400000000ad81,  //   17  jump ecdh_generate  +1
    56'h6400000000ae01,  //   18  jump ecdsa_generate  +1
    // point_mul
    56'h6c00080000b3c1,  //   19  call point_mul  +1
    56'h7c000000000000,  //   20  halt
    // ecdsa_sign
    56'h6c00000000d201,  //   21  call given_digest  +1
    56'h6c00000000d981,  //   22  call sign  +1
    56'h7c000000000000,  //   23  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //   24  c1 = count 20
    56'h78000a2000002c,  //   25  random = seed c1  +44
    56'h6c00180000dbc1,  //   26  call scrub  +1
    56'h6c00000000eb81,  //   27  call _split_nonce  +1
    56'h6c00100000ec81,  //   28  call selected_is_scalar  +1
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
    56'h6c00000000f181,  //   42  call multiple_of_n  +1
    56'h50000000002d8b,  //   43  loaded = load blinded  +11
    56'h00000000000000,  //   44  nop
    56'h0a800000000001,  //   45  r0 = move loaded  +1
    56'h5400000000324b,  //   46  witness = store r0  +11
    56'h50000000003086,  //   47  loaded = load blinded, 12  +6
    56'h00000000000000,  //   48  nop
    56'h0a800000000001,  //   49  r0 = move loaded  +1
    56'h54000000003546,  //   50  witness = store r0, 12  +6
    56'h00000000000001,  //   51  nop  +1
    56'h6c00000000f181,  //   52  call multiple_of_n  +1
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
    56'h6c00180000dbc1,  //   73  call scrub  +1
    56'h58020000001300,  //   74  c1 = count 76
    56'h78000b4000b602,  //   75  blinded = add_shares c1  +2
    56'h09800000000000,  //   76  r0 = move #0
    56'h09820000000000,  //   77  r1 = move #0
    56'h5400000000000b,  //   78  nonce = store r0  +11
    56'h5400002000030b,  //   79  nonce_share = store r1  +11
    56'h00000000000001,  //   80  nop  +1
    56'h6c00000000d201,  //   81  call given_digest  +1
    56'h6c00080000fcc1,  //   82  call _sign  +1
    56'h44020800000300,  //   83  f1 = logic f1, 12
    56'h440208200000c0,  //   84  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   85  report f1, 7
    56'h7c000000000000,  //   86  halt
    // ecdsa_verify
    56'h740000000001c0,  //   87  report 7
    56'h6c00000000d201,  //   88  call given_digest  +1
    56'h6c000000011001,  //   89  call _decide  +1
    56'h44021000000300,  //   90  f1 = logic f2, 12
    56'h6c000000011001,  //   91  call _decide  +1
    56'h44041000000300,  //   92  f2 = logic f2, 12
    56'h44040840000180,  //   93  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   94  f2 = logic f2, f2, 3
    56'h44041040000300,  //   95  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   96  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   97  report f2, 15
    56'h74000022000040,  //   98  report f1, 1
    56'h7c000000000000,  //   99  halt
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
    56'h7c000000000000,  //  212  halt
    // ecdsa_sign_deterministic
    56'h6c00000000d201,  //  213  call given_digest  +1
    56'h6c000000015341,  //  214  call sign_deterministically  +1
    56'h7c000000000000,  //  215  halt
    // ecdsa_sign_message
    56'h6c001000017401,  //  216  call hashed_message  +1
    56'h6c00000000d981,  //  217  call sign  +1
    56'h7c000000000000,  //  218  halt
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  219  c1 = count 20
    56'h78000a2000002c,  //  220  random = seed c1  +44
    56'h6c00180000dbc1,  //  221  call scrub  +1
    56'h6c00000000eb81,  //  222  call _split_nonce  +1
    56'h6c00100000ec81,  //  223  call selected_is_scalar  +1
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
    56'h6c0000000180c1,  //  237  call multiple_of_n  +1
    56'h50000000002d8b,  //  238  loaded = load blinded  +11
    56'h00000000000000,  //  239  nop
    56'h0a800000000001,  //  240  r0 = move loaded  +1
    56'h5400000000324b,  //  241  witness = store r0  +11
    56'h50000000003086,  //  242  loaded = load blinded, 12  +6
    56'h00000000000000,  //  243  nop
    56'h0a800000000001,  //  244  r0 = move loaded  +1
    56'h54000000003546,  //  245  witness = store r0, 12  +6
    56'h00000000000001,  //  246  nop  +1
    56'h6c0000000180c1,  //  247  call multiple_of_n  +1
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
    56'h6c00180000dbc1,  //  268  call scrub  +1
    56'h58020000001300,  //  269  c1 = count 76
    56'h78000b4000b602,  //  270  blinded = add_shares c1  +2
    56'h09800000000000,  //  271  r0 = move #0
    56'h09820000000000,  //  272  r1 = move #0
    56'h5400000000000b,  //  273  nonce = store r0  +11
    56'h5400002000030b,  //  274  nonce_share = store r1  +11
    56'h00000000000001,  //  275  nop  +1
    56'h6c001000017401,  //  276  call hashed_message  +1
    56'h6c00080000fcc1,  //  277  call _sign  +1
    56'h44020800000300,  //  278  f1 = logic f1, 12
    56'h440208200000c0,  //  279  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  280  report f1, 7
    56'h7c000000000000,  //  281  halt
    // ecdsa_sign_message_deterministic
    56'h6c001000017401,  //  282  call hashed_message  +1
    56'h6c000000015341,  //  283  call sign_deterministically  +1
    56'h7c000000000000,  //  284  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  285  report 7
    56'h6c001000017401,  //  286  call hashed_message  +1
    56'h6c000000011001,  //  287  call _decide  +1
    56'h44021000000300,  //  288  f1 = logic f2, 12
    56'h6c000000011001,  //  289  call _decide  +1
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
    56'h5000000001000b,  //  300  loaded = load p  +11
    56'h00000000000000,  //  301  nop
    56'h0a800000000001,  //  302  r0 = move loaded  +1
    56'h54000000003ecb,  //  303  curve_value = store r0  +11
    56'h00000000000001,  //  304  nop  +1
    56'h5000000001000b,  //  305  loaded = load p  +11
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
    56'h5000000001080b,  //  317  loaded = load p_inverse  +11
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
    56'h5000000001080b,  //  322  loaded = load p_inverse  +11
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
    56'h5000000001100b,  //  334  loaded = load p_r_squared  +11
    56'h00000000000000,  //  335  nop
    56'h0a800000000001,  //  336  r0 = move loaded  +1
    56'h54000000003ecb,  //  337  curve_value = store r0  +11
    56'h00000000000001,  //  338  nop  +1
    56'h5000000001100b,  //  339  loaded = load p_r_squared  +11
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
    56'h50000000011800,  //  351  loaded = load p_top_bit
    56'h00000000000000,  //  352  nop
    56'h0a800000000001,  //  353  r0 = move loaded  +1
    56'h54000000003ecb,  //  354  curve_value = store r0  +11
    56'h00000000000001,  //  355  nop  +1
    56'h50000000011800,  //  356  loaded = load p_top_bit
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
    56'h5000000001200b,  //  368  loaded = load n  +11
    56'h00000000000000,  //  369  nop
    56'h0a800000000001,  //  370  r0 = move loaded  +1
    56'h54000000003ecb,  //  371  curve_value = store r0  +11
    56'h00000000000001,  //  372  nop  +1
    56'h5000000001200b,  //  373  loaded = load n  +11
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
    56'h5000000001280b,  //  385  loaded = load n_inverse  +11
    56'h00000000000000,  //  386  nop
    56'h0a800000000001,  //  387  r0 = move loaded  +1
    56'h54000000003ecb,  //  388  curve_value = store r0  +11
    56'h00000000000001,  //  389  nop  +1
    56'h5000000001280b,  //  390  loaded = load n_inverse  +11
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
    56'h5000000001300b,  //  402  loaded = load n_r_squared  +11
    56'h00000000000000,  //  403  nop
    56'h0a800000000001,  //  404  r0 = move loaded  +1
    56'h54000000003ecb,  //  405  curve_value = store r0  +11
    56'h00000000000001,  //  406  nop  +1
    56'h5000000001300b,  //  407  loaded = load n_r_squared  +11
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
    56'h50000000013800,  //  419  loaded = load n_top_bit
    56'h00000000000000,  //  420  nop
    56'h0a800000000001,  //  421  r0 = move loaded  +1
    56'h54000000003ecb,  //  422  curve_value = store r0  +11
    56'h00000000000001,  //  423  nop  +1
    56'h50000000013800,  //  424  loaded = load n_top_bit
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
    56'h5000000001400b,  //  436  loaded = load a  +11
    56'h00000000000000,  //  437  nop
    56'h0a800000000001,  //  438  r0 = move loaded  +1
    56'h54000000003ecb,  //  439  curve_value = store r0  +11
    56'h00000000000001,  //  440  nop  +1
    56'h5000000001400b,  //  441  loaded = load a  +11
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
    56'h5000000001480b,  //  453  loaded = load b  +11
    56'h00000000000000,  //  454  nop
    56'h0a800000000001,  //  455  r0 = move loaded  +1
    56'h54000000003ecb,  //  456  curve_value = store r0  +11
    56'h00000000000001,  //  457  nop  +1
    56'h5000000001480b,  //  458  loaded = load b  +11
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
    56'h5000000001500b,  //  470  loaded = load gx  +11
    56'h00000000000000,  //  471  nop
    56'h0a800000000001,  //  472  r0 = move loaded  +1
    56'h54000000003ecb,  //  473  curve_value = store r0  +11
    56'h00000000000001,  //  474  nop  +1
    56'h5000000001500b,  //  475  loaded = load gx  +11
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
    56'h5000000001580b,  //  487  loaded = load gy  +11
    56'h00000000000000,  //  488  nop
    56'h0a800000000001,  //  489  r0 = move loaded  +1
    56'h54000000003ecb,  //  490  curve_value = store r0  +11
    56'h00000000000001,  //  491  nop  +1
    56'h5000000001580b,  //  492  loaded = load gy  +11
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
    56'h5000000001600b,  //  504  loaded = load n_shortfall  +11
    56'h00000000000000,  //  505  nop
    56'h0a800000000001,  //  506  r0 = move loaded  +1
    56'h54000000003ecb,  //  507  curve_value = store r0  +11
    56'h00000000000001,  //  508  nop  +1
    56'h5000000001600b,  //  509  loaded = load n_shortfall  +11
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
    56'h50000000016800,  //  521  loaded = load checks_subgroup
    56'h00000000000000,  //  522  nop
    56'h0a800000000001,  //  523  r0 = move loaded  +1
    56'h54000000003ecb,  //  524  curve_value = store r0  +11
    56'h00000000000001,  //  525  nop  +1
    56'h50000000016800,  //  526  loaded = load checks_subgroup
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
    56'h58020000000800,  //  538  c1 = count 32
    56'h78000ca0010702,  //  539  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  540  report 20
    56'h500000000041c7,  //  541  loaded = load curve_digest  +7
    56'h00000000000000,  //  542  nop
    56'h0a800000000001,  //  543  r0 = move loaded  +1
    56'h15800000000041,  //  544  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  545  f1 = test_zero r0  +2
    56'h44020820000300,  //  546  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  547  loaded = load curve_digest  +7
    56'h00000000000000,  //  548  nop
    56'h0a800000000001,  //  549  r0 = move loaded  +1
    56'h15800000000041,  //  550  r0 = subtract r0, constant[1]  +1
    56'h38040000000002,  //  551  f2 = test_zero r0  +2
    56'h44041040000300,  //  552  f2 = logic f2, f2, 12
    56'h44040840000180,  //  553  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  554  f2 = logic f2, f2, 3
    56'h44041040000300,  //  555  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  556  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  557  report f2, 15
    56'h74000002004040,  //  558  report f1, 257
    56'h500000000041c7,  //  559  loaded = load curve_digest  +7
    56'h00000000000000,  //  560  nop
    56'h0a800000000001,  //  561  r0 = move loaded  +1
    56'h15800000000081,  //  562  r0 = subtract r0, constant[2]  +1
    56'h38020000000002,  //  563  f1 = test_zero r0  +2
    56'h44020820000300,  //  564  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  565  loaded = load curve_digest  +7
    56'h00000000000000,  //  566  nop
    56'h0a800000000001,  //  567  r0 = move loaded  +1
    56'h15800000000081,  //  568  r0 = subtract r0, constant[2]  +1
    56'h38040000000002,  //  569  f2 = test_zero r0  +2
    56'h44041040000300,  //  570  f2 = logic f2, f2, 12
    56'h44040840000180,  //  571  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  572  f2 = logic f2, f2, 3
    56'h44041040000300,  //  573  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  574  f2 = logic f2, f2, 3
    56'h740000040003c0   //  575  report f2, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h74000002008040,  //  576  report f1, 513
    56'h500000000041c7,  //  577  loaded = load curve_digest  +7
    56'h00000000000000,  //  578  nop
    56'h0a800000000001,  //  579  r0 = move loaded  +1
    56'h158000000000c1,  //  580  r0 = subtract r0, constant[3]  +1
    56'h38020000000002,  //  581  f1 = test_zero r0  +2
    56'h44020820000300,  //  582  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  583  loaded = load curve_digest  +7
    56'h00000000000000,  //  584  nop
    56'h0a800000000001,  //  585  r0 = move loaded  +1
    56'h158000000000c1,  //  586  r0 = subtract r0, constant[3]  +1
    56'h38040000000002,  //  587  f2 = test_zero r0  +2
    56'h44041040000300,  //  588  f2 = logic f2, f2, 12
    56'h44040840000180,  //  589  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  590  f2 = logic f2, f2, 3
    56'h44041040000300,  //  591  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  592  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  593  report f2, 15
    56'h7400000200c040,  //  594  report f1, 769
    56'h500000000041c7,  //  595  loaded = load curve_digest  +7
    56'h00000000000000,  //  596  nop
    56'h0a800000000001,  //  597  r0 = move loaded  +1
    56'h15800000000101,  //  598  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  599  f1 = test_zero r0  +2
    56'h44020820000300,  //  600  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  601  loaded = load curve_digest  +7
    56'h00000000000000,  //  602  nop
    56'h0a800000000001,  //  603  r0 = move loaded  +1
    56'h15800000000101,  //  604  r0 = subtract r0, constant[4]  +1
    56'h38040000000002,  //  605  f2 = test_zero r0  +2
    56'h44041040000300,  //  606  f2 = logic f2, f2, 12
    56'h44040840000180,  //  607  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  608  f2 = logic f2, f2, 3
    56'h44041040000300,  //  609  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  610  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  611  report f2, 15
    56'h74000002010040,  //  612  report f1, 1025
    56'h500000000041c7,  //  613  loaded = load curve_digest  +7
    56'h00000000000000,  //  614  nop
    56'h0a800000000001,  //  615  r0 = move loaded  +1
    56'h15800000000141,  //  616  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  617  f1 = test_zero r0  +2
    56'h44020820000300,  //  618  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  619  loaded = load curve_digest  +7
    56'h00000000000000,  //  620  nop
    56'h0a800000000001,  //  621  r0 = move loaded  +1
    56'h15800000000141,  //  622  r0 = subtract r0, constant[5]  +1
    56'h38040000000002,  //  623  f2 = test_zero r0  +2
    56'h44041040000300,  //  624  f2 = logic f2, f2, 12
    56'h44040840000180,  //  625  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  626  f2 = logic f2, f2, 3
    56'h44041040000300,  //  627  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  628  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  629  report f2, 15
    56'h74000002018040,  //  630  report f1, 1537
    56'h500000000041c7,  //  631  loaded = load curve_digest  +7
    56'h00000000000000,  //  632  nop
    56'h0a800000000001,  //  633  r0 = move loaded  +1
    56'h15800000000181,  //  634  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  635  f1 = test_zero r0  +2
    56'h44020820000300,  //  636  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  637  loaded = load curve_digest  +7
    56'h00000000000000,  //  638  nop
    56'h0a800000000001   //  639  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h15800000000181,  //  640  r0 = subtract r0, constant[6]  +1
    56'h38040000000002,  //  641  f2 = test_zero r0  +2
    56'h44041040000300,  //  642  f2 = logic f2, f2, 12
    56'h44040840000180,  //  643  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  644  f2 = logic f2, f2, 3
    56'h44041040000300,  //  645  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  646  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  647  report f2, 15
    56'h7400000201c040,  //  648  report f1, 1793
    56'h500000000041c7,  //  649  loaded = load curve_digest  +7
    56'h00000000000000,  //  650  nop
    56'h0a800000000001,  //  651  r0 = move loaded  +1
    56'h158000000001c1,  //  652  r0 = subtract r0, constant[7]  +1
    56'h38020000000002,  //  653  f1 = test_zero r0  +2
    56'h44020820000300,  //  654  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  655  loaded = load curve_digest  +7
    56'h00000000000000,  //  656  nop
    56'h0a800000000001,  //  657  r0 = move loaded  +1
    56'h158000000001c1,  //  658  r0 = subtract r0, constant[7]  +1
    56'h38040000000002,  //  659  f2 = test_zero r0  +2
    56'h44041040000300,  //  660  f2 = logic f2, f2, 12
    56'h44040840000180,  //  661  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  662  f2 = logic f2, f2, 3
    56'h44041040000300,  //  663  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  664  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  665  report f2, 15
    56'h74000002020040,  //  666  report f1, 2049
    56'h500000000041c7,  //  667  loaded = load curve_digest  +7
    56'h00000000000000,  //  668  nop
    56'h0a800000000001,  //  669  r0 = move loaded  +1
    56'h15800000000201,  //  670  r0 = subtract r0, constant[8]  +1
    56'h38020000000002,  //  671  f1 = test_zero r0  +2
    56'h44020820000300,  //  672  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  673  loaded = load curve_digest  +7
    56'h00000000000000,  //  674  nop
    56'h0a800000000001,  //  675  r0 = move loaded  +1
    56'h15800000000201,  //  676  r0 = subtract r0, constant[8]  +1
    56'h38040000000002,  //  677  f2 = test_zero r0  +2
    56'h44041040000300,  //  678  f2 = logic f2, f2, 12
    56'h44040840000180,  //  679  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  680  f2 = logic f2, f2, 3
    56'h44041040000300,  //  681  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  682  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  683  report f2, 15
    56'h74000002024040,  //  684  report f1, 2305
    56'h7c000000000000,  //  685  halt
    // entropy_test
    56'h58020000000100,  //  686  c1 = count 4
    56'h78000a40010f02,  //  687  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  688  report 1
    56'h7c000000000000,  //  689  halt
    // ecdh_public
    56'h6c001000018c01,  //  690  call _multiply_generator  +1
    56'h7c000000000000,  //  691  halt
    // ecdsa_public
    56'h6c001000018c01,  //  692  call _multiply_generator  +1
    56'h7c000000000000,  //  693  halt
    // ecdh_generate
    56'h6c000000019401,  //  694  call _generate_on_curve  +1
    56'h7c000000000000,  //  695  halt
    // ecdsa_generate
    56'h6c000000019401,  //  696  call _generate_on_curve  +1
    56'h7c000000000000,  //  697  halt
    // abort
    56'h6c00000001b341,  //  698  call clear_working_values  +1
    56'h74000000000140,  //  699  report 5
    56'h7c000000000000,  //  700  halt
    // zeroize
    56'h6c00000001b341,  //  701  call clear_working_values  +1
    56'h5400000000164b,  //  702  operand0 = store r0  +11
    56'h5400000000194b   //  703  operand1 = store r0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h54000000001c4b,  //  704  operand2 = store r0  +11
    56'h54000000001f4b,  //  705  operand3 = store r0  +11
    56'h5400000000224b,  //  706  operand4 = store r0  +11
    56'h54000000002540,  //  707  operand5 = store r0
    56'h54000000002580,  //  708  operand6 = store r0
    56'h5400000000a80b,  //  709  key = store r0  +11
    56'h5400000000ab0b,  //  710  key_share = store r0  +11
    56'h00000000000001,  //  711  nop  +1
    56'h74000000000180,  //  712  report 6
    56'h7c000000000000,  //  713  halt
    // erase
    56'h09800000000001,  //  714  r0 = move #0  +1
    56'h5400000000a80b,  //  715  key = store r0  +11
    56'h5400000000ab0b,  //  716  key_share = store r0  +11
    56'h00000000000001,  //  717  nop  +1
    56'h7c000000000000,  //  718  halt
    // point_mul
    56'h58040000000500,  //  719  c2 = count 20
    56'h7800122000002c,  //  720  random = seed c2  +44
    56'h6c00180000dbc1,  //  721  call scrub  +1
    56'h58040000000c00,  //  722  c2 = count 48
    56'h7800130002a002,  //  723  key = refresh c2  +2
    56'h6c00180001d301,  //  724  call _selected_reaches_n  +1
    56'h44021000000300,  //  725  f1 = logic f2, 12
    56'h6800000200b641,  //  726  skip to 729 unless f1  +1
    56'h740000000001c0,  //  727  report 7
    56'h7c000000000000,  //  728  halt
    56'h6c00200001d801,  //  729  call _is_on_curve  +1
    56'h44021000000300,  //  730  f1 = logic f2, 12
    56'h6c00200001d801,  //  731  call _is_on_curve  +1
    56'h44041000000300,  //  732  f2 = logic f2, 12
    56'h44040840000180,  //  733  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  734  f2 = logic f2, f2, 3
    56'h44041040000300,  //  735  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  736  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  737  report f2, 15
    56'h440208200000c0,  //  738  f1 = logic f1, f1, 3
    56'h6800000200b981,  //  739  skip to 742 unless f1  +1
    56'h740000000001c0,  //  740  report 7
    56'h7c000000000000,  //  741  halt
    56'h50000000016800,  //  742  loaded = load checks_subgroup
    56'h00000000000000,  //  743  nop
    56'h0a800000000001,  //  744  r0 = move loaded  +1
    56'h38020000000002,  //  745  f1 = test_zero r0  +2
    56'h440208200000c0,  //  746  f1 = logic f1, f1, 3
    56'h50000000016800,  //  747  loaded = load checks_subgroup
    56'h00000000000000,  //  748  nop
    56'h0a800000000001,  //  749  r0 = move loaded  +1
    56'h38040000000002,  //  750  f2 = test_zero r0  +2
    56'h440410400000c0,  //  751  f2 = logic f2, f2, 3
    56'h44040840000180,  //  752  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  753  f2 = logic f2, f2, 3
    56'h44041040000300,  //  754  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  755  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  756  report f2, 15
    56'h6800000200c0c1,  //  757  skip to 771 unless f1  +1
    56'h6c00200001e001,  //  758  call _has_order_n  +1
    56'h44021000000300,  //  759  f1 = logic f2, 12
    56'h6c00200001e001,  //  760  call _has_order_n  +1
    56'h44041000000300,  //  761  f2 = logic f2, 12
    56'h44040840000180,  //  762  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  763  f2 = logic f2, f2, 3
    56'h44041040000300,  //  764  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  765  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  766  report f2, 15
    56'h440208200000c0   //  767  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h6800000200c0c1,  //  768  skip to 771 unless f1  +1
    56'h740000000001c0,  //  769  report 7
    56'h7c000000000000,  //  770  halt
    56'h58040000000700,  //  771  c2 = count 28
    56'h7800120000af02,  //  772  factor = entropy c2  +2
    56'h6c00180001e7c1,  //  773  call multiple_of_n  +1
    56'h50000000002d8b,  //  774  loaded = load blinded  +11
    56'h00000000000000,  //  775  nop
    56'h0a800000000001,  //  776  r0 = move loaded  +1
    56'h5400000000324b,  //  777  witness = store r0  +11
    56'h50000000003086,  //  778  loaded = load blinded, 12  +6
    56'h00000000000000,  //  779  nop
    56'h0a800000000001,  //  780  r0 = move loaded  +1
    56'h54000000003546,  //  781  witness = store r0, 12  +6
    56'h00000000000001,  //  782  nop  +1
    56'h6c00180001e7c1,  //  783  call multiple_of_n  +1
    56'h50000000002d8b,  //  784  loaded = load blinded  +11
    56'h00000000000000,  //  785  nop
    56'h0a800000000000,  //  786  r0 = move loaded
    56'h5000000000324b,  //  787  loaded = load witness  +11
    56'h00000000000000,  //  788  nop
    56'h16800000000001,  //  789  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  790  f1 = test_zero r0  +2
    56'h44020820000300,  //  791  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  792  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  793  report f1, 15
    56'h50000000003086,  //  794  loaded = load blinded, 12  +6
    56'h00000000000000,  //  795  nop
    56'h0a800000000000,  //  796  r0 = move loaded
    56'h50000000003546,  //  797  loaded = load witness, 12  +6
    56'h00000000000000,  //  798  nop
    56'h16800000000001,  //  799  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  800  f1 = test_zero r0  +2
    56'h44020820000300,  //  801  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  802  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  803  report f1, 15
    56'h6c00180000dbc1,  //  804  call scrub  +1
    56'h58040000001300,  //  805  c2 = count 76
    56'h7800134000b602,  //  806  blinded = add_shares c2  +2
    56'h6c00180001f301,  //  807  call _modulo_p  +1
    56'h080600a0000000,  //  808  r3 = move r5
    56'h0b020000000001,  //  809  r1 = move random  +1
    56'h24020860000000,  //  810  r1 = multiply_short r1, r3
    56'h5000000000164b,  //  811  loaded = load operand0  +11
    56'h00000000000000,  //  812  nop
    56'h38020020000000,  //  813  f1 = test_zero r1
    56'h0a840000000001,  //  814  r2 = move loaded  +1
    56'h5480086200440b,  //  815  model_factor = store f1 ? r3 : r1  +11
    56'h240c1060000000,  //  816  r6 = multiply_short r2, r3
    56'h5000000000194b,  //  817  loaded = load operand1  +11
    56'h00000000000000,  //  818  nop
    56'h0a820000000001,  //  819  r1 = move loaded  +1
    56'h240e086000000d,  //  820  r7 = multiply_short r1, r3  +13
    56'h6c00180001f681,  //  821  call _store  +1
    56'h6c00180001f301,  //  822  call _modulo_p  +1
    56'h080000a0000000,  //  823  r0 = move r5
    56'h5000000000164b,  //  824  loaded = load operand0  +11
    56'h00000000000000,  //  825  nop
    56'h0a820000000001,  //  826  r1 = move loaded  +1
    56'h24020800000000,  //  827  r1 = multiply_short r1, r0
    56'h5000000000194b,  //  828  loaded = load operand1  +11
    56'h00000000000000,  //  829  nop
    56'h0a840000000001,  //  830  r2 = move loaded  +1
    56'h2404100000000d   //  831  r2 = multiply_short r2, r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h6c00180001fd41,  //  832  call _check  +1
    56'h6c002000020ac1,  //  833  call _ladder  +1
    56'h08000000000000,  //  834  r0 = move r0
    56'h08020020000000,  //  835  r1 = move r1
    56'h08040040000000,  //  836  r2 = move r2
    56'h44020800000300,  //  837  f1 = logic f1, 12
    56'h6c002800023c01,  //  838  call _release  +1
    56'h70000800000001,  //  839  return  +1
    // given_digest
    56'h50000000002540,  //  840  loaded = load operand5
    56'h00000000000000,  //  841  nop
    56'h0a800000000001,  //  842  r0 = move loaded  +1
    56'h15800000000241,  //  843  r0 = subtract r0, #48  +1
    56'h38020000000002,  //  844  f1 = test_zero r0  +2
    56'h50000000002540,  //  845  loaded = load operand5
    56'h00000000000000,  //  846  nop
    56'h0a800000000001,  //  847  r0 = move loaded  +1
    56'h15800000000241,  //  848  r0 = subtract r0, #48  +1
    56'h38040000000002,  //  849  f2 = test_zero r0  +2
    56'h44040840000180,  //  850  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  851  f2 = logic f2, f2, 3
    56'h44041040000300,  //  852  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  853  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  854  report f2, 15
    56'h440208200000c0,  //  855  f1 = logic f1, f1, 3
    56'h6800000200d941,  //  856  skip to 869 unless f1  +1
    56'h6c000800023e41,  //  857  call _digest_misfits  +1
    56'h44021000000300,  //  858  f1 = logic f2, 12
    56'h6c000800023e41,  //  859  call _digest_misfits  +1
    56'h44041000000300,  //  860  f2 = logic f2, 12
    56'h44040840000180,  //  861  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  862  f2 = logic f2, f2, 3
    56'h44041040000300,  //  863  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  864  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  865  report f2, 15
    56'h6800000200d941,  //  866  skip to 869 unless f1  +1
    56'h74000000000200,  //  867  report 8
    56'h7c000000000000,  //  868  halt
    56'h70000000000001,  //  869  return  +1
    // sign
    56'h58020000000500,  //  870  c1 = count 20
    56'h78000a2000002c,  //  871  random = seed c1  +44
    56'h6c00180000dbc1,  //  872  call scrub  +1
    56'h6c0008000247c1,  //  873  call _draw_nonce  +1
    56'h6c00080000fcc1,  //  874  call _sign  +1
    56'h44020800000300,  //  875  f1 = logic f1, 12
    56'h440208200000c0,  //  876  f1 = logic f1, f1, 3
    56'h74000002000380,  //  877  report f1, 14
    56'h70000000000001,  //  878  return  +1
    // scrub
    56'h09800000000000,  //  879  r0 = move #0
    56'h09820000000000,  //  880  r1 = move #0
    56'h09840000000000,  //  881  r2 = move #0
    56'h09860000000000,  //  882  r3 = move #0
    56'h09880000000000,  //  883  r4 = move #0
    56'h098a0000000000,  //  884  r5 = move #0
    56'h098c0000000000,  //  885  r6 = move #0
    56'h098e0000000000,  //  886  r7 = move #0
    56'h09900000000000,  //  887  r8 = move #0
    56'h09920000000000,  //  888  r9 = move #0
    56'h09940000000000,  //  889  r10 = move #0
    56'h09960000000000,  //  890  r11 = move #0
    56'h09980000000000,  //  891  r12 = move #0
    56'h099a0000000000,  //  892  r13 = move #0
    56'h099c0000000000,  //  893  r14 = move #0
    56'h099e0000000000,  //  894  r15 = move #0
    56'h09a00000000000   //  895  r16 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h09a20000000000,  //  896  r17 = move #0
    56'h09a40000000000,  //  897  r18 = move #0
    56'h09a60000000000,  //  898  r19 = move #0
    56'h09a80000000000,  //  899  r20 = move #0
    56'h09aa0000000000,  //  900  r21 = move #0
    56'h09ac0000000000,  //  901  r22 = move #0
    56'h09ae0000000000,  //  902  r23 = move #0
    56'h09b00000000000,  //  903  r24 = move #0
    56'h09b20000000000,  //  904  r25 = move #0
    56'h09b40000000000,  //  905  r26 = move #0
    56'h09b60000000000,  //  906  r27 = move #0
    56'h09b80000000000,  //  907  r28 = move #0
    56'h09ba0000000000,  //  908  r29 = move #0
    56'h09bc0000000000,  //  909  r30 = move #0
    56'h09be0000000000,  //  910  r31 = move #0
    56'h44020000000000,  //  911  f1 = logic
    56'h44040000000000,  //  912  f2 = logic
    56'h44060000000000,  //  913  f3 = logic
    56'h44080000000000,  //  914  f4 = logic
    56'h440a0000000000,  //  915  f5 = logic
    56'h440c0000000000,  //  916  f6 = logic
    56'h440e0000000000,  //  917  f7 = logic
    56'h44100000000000,  //  918  f8 = logic
    56'h44120000000000,  //  919  f9 = logic
    56'h44140000000000,  //  920  f10 = logic
    56'h44160000000000,  //  921  f11 = logic
    56'h44180000000000,  //  922  f12 = logic
    56'h441a0000000000,  //  923  f13 = logic
    56'h441c0000000000,  //  924  f14 = logic
    56'h441e0000000000,  //  925  f15 = logic
    56'h48000000000000,  //  926  index = start_index
    56'h5400000000324c,  //  927  witness = store r0  +12
    56'h2c000000000000,  //  928  set_modulus r0, r0
    56'h5400000000358c,  //  929  witness = store r0, 13  +12
    56'h00000000000000,  //  930  nop
    56'h540000000038c7,  //  931  witness = store r0, 26  +7
    56'h00000000000001,  //  932  nop  +1
    56'h50000000003240,  //  933  loaded = load witness
    56'h00000000000000,  //  934  nop
    56'h30000000000000,  //  935  divider = divide r0, r0
    56'h04020000000000,  //  936  r1 = quotient divider
    56'h20020000000000,  //  937  r1 = multiply r0, r0
    56'h24020000000000,  //  938  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  939  r1 = square r0  +12
    56'h0982000000000f,  //  940  r1 = move #0  +15
    56'h70001800000001,  //  941  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000c00,  //  942  c1 = count 48
    56'h78000b20000002,  //  943  nonce = split c1  +2
    56'h6c00180000dbc1,  //  944  call scrub  +1
    56'h70000000000001,  //  945  return  +1
    // selected_is_scalar
    56'h09800000000281,  //  946  r0 = move #1  +1
    56'h5400000000470b,  //  947  bound = store r0  +11
    56'h00000000000001,  //  948  nop  +1
    56'h09800000000280,  //  949  r0 = move #1
    56'h5000000000470b,  //  950  loaded = load bound  +11
    56'h00000000000000,  //  951  nop
    56'h16800000000001,  //  952  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  953  f1 = test_zero r0  +2
    56'h44020820000300,  //  954  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  955  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  956  report f1, 15
    56'h58040000000d00,  //  957  c2 = count 52
    56'h78001380011c02,  //  958  bound = compare_shares c2  +2
    56'h40020000094002   //  959  f1 = test_bit verdict  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h44020820000300,  //  960  f1 = logic f1, f1, 12
    56'h6c00180001d301,  //  961  call _selected_reaches_n  +1
    56'h44041000000300,  //  962  f2 = logic f2, 12
    56'h440410400000c0,  //  963  f2 = logic f2, f2, 3
    56'h44020840000200,  //  964  f1 = logic f1, f2, 8
    56'h70001000000001,  //  965  return  +1
    // multiple_of_n
    56'h50000000012004,  //  966  loaded = load n  +4
    56'h09800000000000,  //  967  r0 = move #0
    56'h0a820000000000,  //  968  r1 = move loaded
    56'h50000000012144,  //  969  loaded = load n, 5  +4
    56'h098400000002c0,  //  970  r2 = move constant[11]
    56'h0a860000000000,  //  971  r3 = move loaded
    56'h50000000012281,  //  972  loaded = load n, 10  +1
    56'h00000000000000,  //  973  nop
    56'h0a880000000000,  //  974  r4 = move loaded
    56'h50000000002bc4,  //  975  loaded = load factor  +4
    56'h00000000000000,  //  976  nop
    56'h0a8a0000000000,  //  977  r5 = move loaded
    56'h50000000002d01,  //  978  loaded = load factor, 5  +1
    56'h00000000000000,  //  979  nop
    56'h0a8c0000000001,  //  980  r6 = move loaded  +1
    56'h2c001040000000,  //  981  set_modulus r2, r2
    56'h240208a0000000,  //  982  r1 = multiply_short r1, r5
    56'h240008c0000001,  //  983  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  //  984  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  //  985  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  //  986  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  //  987  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  //  988  blinded = store r1  +10
    56'h00000000000001,  //  989  nop  +1
    56'h50000000002ec5,  //  990  loaded = load blinded, 5  +5
    56'h240220c0000000,  //  991  r1 = multiply_short r4, r6
    56'h0a820000000001,  //  992  r1 = move loaded  +1
    56'h18000800000001,  //  993  r0 = add_modular r1, r0  +1
    56'h18000040000001,  //  994  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  //  995  blinded = store r0, 5  +10
    56'h00000000000001,  //  996  nop  +1
    56'h50000000003005,  //  997  loaded = load blinded, 10  +5
    56'h00000000000000,  //  998  nop
    56'h0a800000000001,  //  999  r0 = move loaded  +1
    56'h18000060000001,  // 1000  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1001  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 1002  blinded = store r0, 10  +7
    56'h00000000000001,  // 1003  nop  +1
    56'h50000000003142,  // 1004  loaded = load blinded, 15  +2
    56'h00000000000000,  // 1005  nop
    56'h0a800000000001,  // 1006  r0 = move loaded  +1
    56'h18000020000001,  // 1007  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 1008  blinded = store r0, 15  +3
    56'h00000000000001,  // 1009  nop  +1
    56'h70000000000001,  // 1010  return  +1
    // _sign
    56'h58040000000c00,  // 1011  c2 = count 48
    56'h7800130002a002,  // 1012  key = refresh c2  +2
    56'h6c00100000ec81,  // 1013  call selected_is_scalar  +1
    56'h44020800000300,  // 1014  f1 = logic f1, 12
    56'h440208200000c0,  // 1015  f1 = logic f1, f1, 3
    56'h6800000200fec1,  // 1016  skip to 1019 unless f1  +1
    56'h740000000001c0,  // 1017  report 7
    56'h7c000000000000,  // 1018  halt
    56'h58040000000700,  // 1019  c2 = count 28
    56'h7800120000af02,  // 1020  factor = entropy c2  +2
    56'h6c001000025b01,  // 1021  call multiple_of_n  +1
    56'h50000000004a4b,  // 1022  loaded = load blinded_key  +11
    56'h00000000000000   // 1023  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h0a800000000001,  // 1024  r0 = move loaded  +1
    56'h5400000000324b,  // 1025  witness = store r0  +11
    56'h50000000004d46,  // 1026  loaded = load blinded_key, 12  +6
    56'h00000000000000,  // 1027  nop
    56'h0a800000000001,  // 1028  r0 = move loaded  +1
    56'h54000000003546,  // 1029  witness = store r0, 12  +6
    56'h00000000000001,  // 1030  nop  +1
    56'h6c001000025b01,  // 1031  call multiple_of_n  +1
    56'h50000000004a4b,  // 1032  loaded = load blinded_key  +11
    56'h00000000000000,  // 1033  nop
    56'h0a800000000000,  // 1034  r0 = move loaded
    56'h5000000000324b,  // 1035  loaded = load witness  +11
    56'h00000000000000,  // 1036  nop
    56'h16800000000001,  // 1037  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1038  f1 = test_zero r0  +2
    56'h44020820000300,  // 1039  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1040  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1041  report f1, 15
    56'h50000000004d46,  // 1042  loaded = load blinded_key, 12  +6
    56'h00000000000000,  // 1043  nop
    56'h0a800000000000,  // 1044  r0 = move loaded
    56'h50000000003546,  // 1045  loaded = load witness, 12  +6
    56'h00000000000000,  // 1046  nop
    56'h16800000000001,  // 1047  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1048  f1 = test_zero r0  +2
    56'h44020820000300,  // 1049  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1050  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1051  report f1, 15
    56'h6c00180000dbc1,  // 1052  call scrub  +1
    56'h58040000001300,  // 1053  c2 = count 76
    56'h78001340012902,  // 1054  blinded_key = add_shares c2  +2
    56'h6c00180001f301,  // 1055  call _modulo_p  +1
    56'h080600a0000000,  // 1056  r3 = move r5
    56'h0b020000000001,  // 1057  r1 = move random  +1
    56'h24020860000000,  // 1058  r1 = multiply_short r1, r3
    56'h5000000001500b,  // 1059  loaded = load gx  +11
    56'h00000000000000,  // 1060  nop
    56'h38020020000000,  // 1061  f1 = test_zero r1
    56'h0a840000000001,  // 1062  r2 = move loaded  +1
    56'h5480086200440b,  // 1063  model_factor = store f1 ? r3 : r1  +11
    56'h240c1060000000,  // 1064  r6 = multiply_short r2, r3
    56'h5000000001580b,  // 1065  loaded = load gy  +11
    56'h00000000000000,  // 1066  nop
    56'h0a820000000001,  // 1067  r1 = move loaded  +1
    56'h240e086000000d,  // 1068  r7 = multiply_short r1, r3  +13
    56'h6c00180001f681,  // 1069  call _store  +1
    56'h6c00180001f301,  // 1070  call _modulo_p  +1
    56'h080000a0000000,  // 1071  r0 = move r5
    56'h5000000001500b,  // 1072  loaded = load gx  +11
    56'h00000000000000,  // 1073  nop
    56'h0a820000000001,  // 1074  r1 = move loaded  +1
    56'h24020800000000,  // 1075  r1 = multiply_short r1, r0
    56'h5000000001580b,  // 1076  loaded = load gy  +11
    56'h00000000000000,  // 1077  nop
    56'h0a840000000001,  // 1078  r2 = move loaded  +1
    56'h2404100000000d,  // 1079  r2 = multiply_short r2, r0  +13
    56'h6c00180001fd41,  // 1080  call _check  +1
    56'h6c002000020ac1,  // 1081  call _ladder  +1
    56'h08000000000000,  // 1082  r0 = move r0
    56'h08020020000000,  // 1083  r1 = move r1
    56'h08040040000001,  // 1084  r2 = move r2  +1
    56'h6c001000026641,  // 1085  call _finish  +1
    56'h44021000000300,  // 1086  f1 = logic f2, 12
    56'h70000800000001   // 1087  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    // _decide
    56'h50000000001c4b,  // 1088  loaded = load operand2  +11
    56'h00000000000000,  // 1089  nop
    56'h0a800000000000,  // 1090  r0 = move loaded
    56'h50000000001f4b,  // 1091  loaded = load operand3  +11
    56'h08020000000000,  // 1092  r1 = move r0
    56'h0a960000000001,  // 1093  r11 = move loaded  +1
    56'h6c0008000279c1,  // 1094  call _require_scalar  +1
    56'h08020160000001,  // 1095  r1 = move r11  +1
    56'h6c0008000279c1,  // 1096  call _require_scalar  +1
    56'h6c002000027cc1,  // 1097  call modulo_n  +1
    56'h08180020000000,  // 1098  r12 = move r1
    56'h081a0040000000,  // 1099  r13 = move r2
    56'h081c0180000000,  // 1100  r14 = move r12
    56'h080a01a0000001,  // 1101  r5 = move r13  +1
    56'h6c002000028041,  // 1102  call cut_digest  +1
    56'h08060060000000,  // 1103  r3 = move r3
    56'h08080080000000,  // 1104  r4 = move r4
    56'h240a5980000000,  // 1105  r5 = multiply_short r11, r12
    56'h5c0201a0005f4c,  // 1106  c1 = count_from r13, 381  +12
    56'h240a20a000000d,  // 1107  r5 = multiply_short r4, r5  +13
    56'h300060a0000000,  // 1108  divider = divide r12, r5
    56'h00000000000004,  // 1109  nop  +4
    56'h60000860011541,  // 1110  loop c1 to 1109  +1
    56'h00000000000000,  // 1111  nop
    56'h04000000000000,  // 1112  r0 = quotient divider
    56'h24060180000000,  // 1113  r3 = multiply_short r0, r12
    56'h2406180000000c,  // 1114  r3 = multiply_short r3, r0  +12
    56'h24062060000000,  // 1115  r3 = multiply_short r4, r3
    56'h25aa180000028c,  // 1116  r21 = multiply_short r3, #1  +12
    56'h2400180000000d,  // 1117  r0 = multiply_short r3, r0  +13
    56'h25ac000000028d,  // 1118  r22 = multiply_short r0, #1  +13
    56'h6c00180001f301,  // 1119  call _modulo_p  +1
    56'h081800a0000001,  // 1120  r12 = move r5  +1
    56'h6c000800028841,  // 1121  call given_point  +1
    56'h380402a0000000,  // 1122  f2 = test_zero r21
    56'h080c02a0000001,  // 1123  r6 = move r21  +1
    56'h6c000800029781,  // 1124  call _recode_first  +1
    56'h44061800000300,  // 1125  f3 = logic f3, 12
    56'h44082000000300,  // 1126  f4 = logic f4, 12
    56'h080c02c0000001,  // 1127  r6 = move r22  +1
    56'h6c000800029b81,  // 1128  call _recode_second  +1
    56'h440a2800000300,  // 1129  f5 = logic f5, 12
    56'h440c3000000300,  // 1130  f6 = logic f6, 12
    56'h6c00180001f301,  // 1131  call _modulo_p  +1
    56'h080000a0000000,  // 1132  r0 = move r5
    56'h5000000001400b,  // 1133  loaded = load a  +11
    56'h00000000000000,  // 1134  nop
    56'h0a860000000001,  // 1135  r3 = move loaded  +1
    56'h24101800000000,  // 1136  r8 = multiply_short r3, r0
    56'h5000000001500b,  // 1137  loaded = load gx  +11
    56'h00000000000000,  // 1138  nop
    56'h0a860000000000,  // 1139  r3 = move loaded
    56'h08120100000000,  // 1140  r9 = move r8
    56'h24141800000000,  // 1141  r10 = multiply_short r3, r0
    56'h5000000001580b,  // 1142  loaded = load gy  +11
    56'h00000000000000,  // 1143  nop
    56'h0a860000000001,  // 1144  r3 = move loaded  +1
    56'h24161800000000,  // 1145  r11 = multiply_short r3, r0
    56'h5000000000164b,  // 1146  loaded = load operand0  +11
    56'h00000000000000,  // 1147  nop
    56'h0a860000000001,  // 1148  r3 = move loaded  +1
    56'h24181800000000,  // 1149  r12 = multiply_short r3, r0
    56'h5000000000194b,  // 1150  loaded = load operand1  +11
    56'h00000000000000   // 1151  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h0a860000000001,  // 1152  r3 = move loaded  +1
    56'h241a180000000d,  // 1153  r13 = multiply_short r3, r0  +13
    56'h6c000800029f81,  // 1154  call ladder_start  +1
    56'h081c00c0000000,  // 1155  r14 = move r6
    56'h081e0060000000,  // 1156  r15 = move r3
    56'h08200080000000,  // 1157  r16 = move r4
    56'h082200a0000000,  // 1158  r17 = move r5
    56'h082400e0000000,  // 1159  r18 = move r7
    56'h08180000000000,  // 1160  r12 = move r0
    56'h08140180000000,  // 1161  r10 = move r12
    56'h081601a0000000,  // 1162  r11 = move r13
    56'h08120100000001,  // 1163  r9 = move r8  +1
    56'h6c000800029f81,  // 1164  call ladder_start  +1
    56'h080600c0000000,  // 1165  r3 = move r6
    56'h08080060000000,  // 1166  r4 = move r3
    56'h080a0080000000,  // 1167  r5 = move r4
    56'h080c00a0000000,  // 1168  r6 = move r5
    56'h080000e0000000,  // 1169  r0 = move r7
    56'h080e0000000000,  // 1170  r7 = move r0
    56'h50000000013800,  // 1171  loaded = load n_top_bit
    56'h441000000003c0,  // 1172  f8 = logic 15
    56'h0a900000000000,  // 1173  r8 = move loaded
    56'h440e00000003c0,  // 1174  f7 = logic 15
    56'h5c020100005fc0,  // 1175  c1 = count_from r8, 383
    56'h081001c0000000,  // 1176  r8 = move r14
    56'h081201e0000000,  // 1177  r9 = move r15
    56'h08140200000000,  // 1178  r10 = move r16
    56'h08160220000000,  // 1179  r11 = move r17
    56'h08180240000000,  // 1180  r12 = move r18
    56'h081a0180000001,  // 1181  r13 = move r12  +1
    56'h4012080009e040,  // 1182  f9 = test_bit c1, bits0, 1
    56'h401608000a4841,  // 1183  f11 = test_bit c1, bits1, 1  +1
    56'h44144900000180,  // 1184  f10 = logic f9, f8, 6
    56'h089c4914000000,  // 1185  r14 = move f10 ? r8 : r9
    56'h089e5954000000,  // 1186  r15 = move f10 ? r10 : r11
    56'h24227180000000,  // 1187  r17 = multiply_short r14, r12
    56'h08a05174000000,  // 1188  r16 = move f10 ? r11 : r10
    56'h441858e0000180,  // 1189  f12 = logic f11, f7, 6
    56'h241c81e0000000,  // 1190  r14 = multiply_short r16, r15
    56'h08a028d8000000,  // 1191  r16 = move f12 ? r6 : r5
    56'h440e5800000300,  // 1192  f7 = logic f11, 12
    56'h282a79e0000000,  // 1193  r21 = square r15
    56'h08a22078000000,  // 1194  r17 = move f12 ? r3 : r4
    56'h08a430b8000000,  // 1195  r18 = move f12 ? r5 : r6
    56'h242c8800000001,  // 1196  r22 = multiply_short r17, r0  +1
    56'h08a01898000000,  // 1197  r16 = move f12 ? r4 : r3
    56'h24208240000000,  // 1198  r16 = multiply_short r16, r18
    56'h1c268220000000,  // 1199  r19 = subtract_modular r16, r17
    56'h08a04134000000,  // 1200  r16 = move f10 ? r9 : r8
    56'h24308000000000,  // 1201  r24 = multiply_short r16, r0
    56'h1c2881c0000000,  // 1202  r20 = subtract_modular r16, r14
    56'h1c2089c0000000,  // 1203  r16 = subtract_modular r17, r14
    56'h24348180000000,  // 1204  r26 = multiply_short r16, r12
    56'h182c8220000001,  // 1205  r22 = add_modular r16, r17  +1
    56'h243481c0000000,  // 1206  r26 = multiply_short r16, r14
    56'h1c2eb2a0000000,  // 1207  r23 = subtract_modular r22, r21
    56'h44104800000300,  // 1208  f8 = logic f9, 12
    56'h24248a00000001,  // 1209  r18 = multiply_short r17, r16  +1
    56'h1c22b200000000,  // 1210  r17 = subtract_modular r22, r16
    56'h281c9240000000,  // 1211  r14 = square r18
    56'h18308ac0000000,  // 1212  r24 = add_modular r17, r22
    56'h1c32c200000000,  // 1213  r25 = subtract_modular r24, r16
    56'h24328a00000001,  // 1214  r25 = multiply_short r17, r16  +1
    56'h1c24d1c0000000   // 1215  r18 = subtract_modular r26, r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h24223a40000002,  // 1216  r17 = multiply_short r7, r18  +2
    56'h2420aa40000002,  // 1217  r16 = multiply_short r21, r18  +2
    56'h2410a9c0000001,  // 1218  r8 = multiply_short r21, r14  +1
    56'h1c30c1c0000000,  // 1219  r24 = subtract_modular r24, r14
    56'h24207320000002,  // 1220  r16 = multiply_short r14, r25  +2
    56'h242ab220000002,  // 1221  r21 = multiply_short r22, r17  +2
    56'h24067200000001,  // 1222  r3 = multiply_short r14, r16  +1
    56'h181e9200000000,  // 1223  r15 = add_modular r18, r16
    56'h242069e0000000,  // 1224  r16 = multiply_short r13, r15
    56'h1820d200000000,  // 1225  r16 = add_modular r26, r16
    56'h181241e0000000,  // 1226  r9 = add_modular r8, r15
    56'h241482a0000001,  // 1227  r10 = multiply_short r16, r21  +1
    56'h1824ca00000000,  // 1228  r18 = add_modular r25, r16
    56'h241cb9e0000001,  // 1229  r14 = multiply_short r23, r15  +1
    56'h181caa00000000,  // 1230  r14 = add_modular r21, r16
    56'h240a91c0000001,  // 1231  r5 = multiply_short r18, r14  +1
    56'h180819c0000000,  // 1232  r4 = add_modular r3, r14
    56'h241cc1c0000002,  // 1233  r14 = multiply_short r24, r14  +2
    56'h280071c0000002,  // 1234  r0 = square r14  +2
    56'h240e8a60000001,  // 1235  r7 = multiply_short r17, r19  +1
    56'h18167140000000,  // 1236  r11 = add_modular r14, r10
    56'h281879e0000004,  // 1237  r12 = square r15  +4
    56'h180c70a0000000,  // 1238  r6 = add_modular r14, r5
    56'h241a8280000000,  // 1239  r13 = multiply_short r16, r20
    56'h60000820012781,  // 1240  loop c1 to 1182  +1
    56'h0000000000000a,  // 1241  nop  +10
    56'h441041000000c0,  // 1242  f8 = logic f8, f8, 3
    56'h08904130000000,  // 1243  r8 = move f8 ? r9 : r8
    56'h08925170000000,  // 1244  r9 = move f8 ? r11 : r10
    56'h440e38e00000c0,  // 1245  f7 = logic f7, f7, 3
    56'h088a188e000000,  // 1246  r5 = move f7 ? r4 : r3
    56'h088c28ce000000,  // 1247  r6 = move f7 ? r6 : r5
    56'h5000000001100b,  // 1248  loaded = load p_r_squared  +11
    56'h00000000000000,  // 1249  nop
    56'h0a940000000000,  // 1250  r10 = move loaded
    56'h50000000011800,  // 1251  loaded = load p_top_bit
    56'h08080140000000,  // 1252  r4 = move r10
    56'h0a960000000000,  // 1253  r11 = move loaded
    56'h5000000001500b,  // 1254  loaded = load gx  +11
    56'h08180160000000,  // 1255  r12 = move r11
    56'h0a800000000000,  // 1256  r0 = move loaded
    56'h081a01a0000000,  // 1257  r13 = move r13
    56'h241c0140000000,  // 1258  r14 = multiply_short r0, r10
    56'h5000000001580b,  // 1259  loaded = load gy  +11
    56'h44061800000300,  // 1260  f3 = logic f3, 12
    56'h0a800000000000,  // 1261  r0 = move loaded
    56'h44082000000300,  // 1262  f4 = logic f4, 12
    56'h241e0140000000,  // 1263  r15 = multiply_short r0, r10
    56'h5000000000164b,  // 1264  loaded = load operand0  +11
    56'h00000000000000,  // 1265  nop
    56'h0a800000000001,  // 1266  r0 = move loaded  +1
    56'h24200140000000,  // 1267  r16 = multiply_short r0, r10
    56'h5000000000194b,  // 1268  loaded = load operand1  +11
    56'h00000000000000,  // 1269  nop
    56'h0a800000000001,  // 1270  r0 = move loaded  +1
    56'h2422014000000d,  // 1271  r17 = multiply_short r0, r10  +13
    56'h6c00080002a401,  // 1272  call _affine  +1
    56'h082a0000000000,  // 1273  r21 = move r0
    56'h082c0060000000,  // 1274  r22 = move r3
    56'h08080140000000,  // 1275  r4 = move r10
    56'h08180160000000,  // 1276  r12 = move r11
    56'h081000a0000000,  // 1277  r8 = move r5
    56'h081200c0000000,  // 1278  r9 = move r6
    56'h081a00e0000000   // 1279  r13 = move r7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h081c0200000000,  // 1280  r14 = move r16
    56'h081e0220000000,  // 1281  r15 = move r17
    56'h44062800000300,  // 1282  f3 = logic f5, 12
    56'h44083000000300,  // 1283  f4 = logic f6, 12
    56'h6c00080002a401,  // 1284  call _affine  +1
    56'h08000000000000,  // 1285  r0 = move r0
    56'h08060060000000,  // 1286  r3 = move r3
    56'h1c0602a0000000,  // 1287  r3 = subtract_modular r0, r21
    56'h1c081ac0000000,  // 1288  r4 = subtract_modular r3, r22
    56'h38060060000000,  // 1289  f3 = test_zero r3
    56'h5000000001400b,  // 1290  loaded = load a  +11
    56'h2806aaa0000000,  // 1291  r3 = square r21
    56'h0a8a0000000000,  // 1292  r5 = move loaded
    56'h180ab2c0000000,  // 1293  r5 = add_modular r22, r22
    56'h24062940000000,  // 1294  r3 = multiply_short r5, r10
    56'h088618a6000000,  // 1295  r3 = move f3 ? r5 : r3
    56'h5c020160005f40,  // 1296  c1 = count_from r11, 381
    56'h30005060000007,  // 1297  divider = divide r10, r3  +7
    56'h180a1860000001,  // 1298  r5 = add_modular r3, r3  +1
    56'h180a2860000001,  // 1299  r5 = add_modular r5, r3  +1
    56'h18062860000001,  // 1300  r3 = add_modular r5, r3  +1
    56'h08862066000001,  // 1301  r3 = move f3 ? r3 : r4  +1
    56'h00000000000004,  // 1302  nop  +4
    56'h60000860014581,  // 1303  loop c1 to 1302  +1
    56'h00000000000000,  // 1304  nop
    56'h04080000000000,  // 1305  r4 = quotient divider
    56'h38080080000000,  // 1306  f4 = test_zero r4
    56'h24081880000000,  // 1307  r4 = multiply_short r3, r4
    56'h09860000000000,  // 1308  r3 = move #0
    56'h440820800000c0,  // 1309  f4 = logic f4, f4, 3
    56'h4406188000020a,  // 1310  f3 = logic f3, f4, 8  +10
    56'h2808208000000d,  // 1311  r4 = square r4  +13
    56'h1c0822a0000001,  // 1312  r4 = subtract_modular r4, r21  +1
    56'h1c082000000001,  // 1313  r4 = subtract_modular r4, r0  +1
    56'h08862066000001,  // 1314  r3 = move f3 ? r3 : r4  +1
    56'h08801804000001,  // 1315  r0 = move f2 ? r0 : r3  +1
    56'h2580000000028d,  // 1316  r0 = multiply_short r0, #1  +13
    56'h6c002000027cc1,  // 1317  call modulo_n  +1
    56'h2400002000000d,  // 1318  r0 = multiply_short r0, r1  +13
    56'h2580000000028d,  // 1319  r0 = multiply_short r0, #1  +13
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
    56'h6c00080002a881,  // 1331  call begin_chosen  +1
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
    56'h7c000000000000,  // 1348  halt
    56'h4002000000c200,  // 1349  f1 = test_bit chunk_length, 8
    56'h50000000000600,  // 1350  loaded = load chunk_length
    56'h00000000000000,  // 1351  nop
    56'h440208200000c0,  // 1352  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1353  c1 = count_from loaded, 256  +2
    56'h78000c20001902,  // 1354  sha2_absorb c1, chunk0  +2
    56'h68000002014d01,  // 1355  skip to 1332 unless f1  +1
    56'h70000000000001,  // 1356  return  +1
    // sign_deterministically
    56'h6c00080002a881,  // 1357  call begin_chosen  +1
    56'h50000000013800,  // 1358  loaded = load n_top_bit
    56'h09800000000340,  // 1359  r0 = move #3
    56'h0a860000000001,  // 1360  r3 = move loaded  +1
    56'h6c00080002b181,  // 1361  call shifted_right  +1
    56'h08020080000001,  // 1362  r1 = move r4  +1
    56'h11820800000281,  // 1363  r1 = add r1, #1  +1
    56'h5400002000558b,  // 1364  candidate_bytes0 = store r1  +11
    56'h00000000000001,  // 1365  nop  +1
    56'h50000000013800,  // 1366  loaded = load n_top_bit
    56'h09800000000340,  // 1367  r0 = move #3
    56'h0a860000000001,  // 1368  r3 = move loaded  +1
    56'h6c00080002b181,  // 1369  call shifted_right  +1
    56'h08020080000001,  // 1370  r1 = move r4  +1
    56'h11820800000280,  // 1371  r1 = add r1, #1
    56'h5000000000558b,  // 1372  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 1373  nop
    56'h16820800000001,  // 1374  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1375  f1 = test_zero r1  +2
    56'h44020820000300,  // 1376  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1377  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1378  report f1, 15
    56'h50000000002540,  // 1379  loaded = load operand5
    56'h00000000000000,  // 1380  nop
    56'h0a820000000000,  // 1381  r1 = move loaded
    56'h50000000013800,  // 1382  loaded = load n_top_bit
    56'h10020820000001,  // 1383  r1 = add r1, r1  +1
    56'h10020820000001,  // 1384  r1 = add r1, r1  +1
    56'h10020820000001,  // 1385  r1 = add r1, r1  +1
    56'h16820800000001,  // 1386  r1 = subtract r1, loaded  +1
    56'h15800800000280,  // 1387  r0 = subtract r1, #1
    56'h5000000000224b,  // 1388  loaded = load operand4  +11
    56'h00000000000000,  // 1389  nop
    56'h0a860000000001,  // 1390  r3 = move loaded  +1
    56'h6c00080002b181,  // 1391  call shifted_right  +1
    56'h080a0080000001,  // 1392  r5 = move r4  +1
    56'h6c002000027cc1,  // 1393  call modulo_n  +1
    56'h240a282000000d,  // 1394  r5 = multiply_short r5, r1  +13
    56'h258a280000028d,  // 1395  r5 = multiply_short r5, #1  +13
    56'h540000a000588b,  // 1396  reduced_digest = store r5  +11
    56'h00000000000001,  // 1397  nop  +1
    56'h50000000002540,  // 1398  loaded = load operand5
    56'h00000000000000,  // 1399  nop
    56'h0a8a0000000000,  // 1400  r5 = move loaded
    56'h50000000013800,  // 1401  loaded = load n_top_bit
    56'h100a28a0000001,  // 1402  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1403  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1404  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1405  r5 = subtract r5, loaded  +1
    56'h15802800000280,  // 1406  r0 = subtract r5, #1
    56'h5000000000224b   // 1407  loaded = load operand4  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h00000000000000,  // 1408  nop
    56'h0a860000000001,  // 1409  r3 = move loaded  +1
    56'h6c00080002b181,  // 1410  call shifted_right  +1
    56'h08000080000001,  // 1411  r0 = move r4  +1
    56'h6c002000027cc1,  // 1412  call modulo_n  +1
    56'h24000020000000,  // 1413  r0 = multiply_short r0, r1
    56'h5000000000588b,  // 1414  loaded = load reduced_digest  +11
    56'h00000000000000,  // 1415  nop
    56'h2580000000028d,  // 1416  r0 = multiply_short r0, #1  +13
    56'h16800000000001,  // 1417  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1418  f1 = test_zero r0  +2
    56'h44020820000300,  // 1419  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1420  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1421  report f1, 15
    56'h09800000000301,  // 1422  r0 = move #256  +1
    56'h54000000005b80,  // 1423  separators = store r0
    56'h00000000000001,  // 1424  nop  +1
    56'h09800000000300,  // 1425  r0 = move #256
    56'h50000000005b80,  // 1426  loaded = load separators
    56'h00000000000000,  // 1427  nop
    56'h16800000000001,  // 1428  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1429  f1 = test_zero r0  +2
    56'h44020820000300,  // 1430  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1431  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1432  report f1, 15
    56'h58020000000500,  // 1433  c1 = count 20
    56'h78000a2000002c,  // 1434  random = seed c1  +44
    56'h6c00180000dbc1,  // 1435  call scrub  +1
    56'h58020000000c00,  // 1436  c1 = count 48
    56'h78000b0002a002,  // 1437  key = refresh c1  +2
    56'h6c00200002b6c1,  // 1438  call _seed_nonces  +1
    56'h58020000003fc0,  // 1439  c1 = count 255
    56'h6c00200002cc41,  // 1440  call _derive_nonce  +1
    56'h6c00100000ec81,  // 1441  call selected_is_scalar  +1
    56'h44020800000300,  // 1442  f1 = logic f1, 12
    56'h68000002017301,  // 1443  skip to 1484 unless f1  +1
    56'h58040000000700,  // 1444  c2 = count 28
    56'h7800120000af02,  // 1445  factor = entropy c2  +2
    56'h6c00080002e701,  // 1446  call multiple_of_n  +1
    56'h50000000002d8b,  // 1447  loaded = load blinded  +11
    56'h00000000000000,  // 1448  nop
    56'h0a800000000001,  // 1449  r0 = move loaded  +1
    56'h5400000000324b,  // 1450  witness = store r0  +11
    56'h50000000003086,  // 1451  loaded = load blinded, 12  +6
    56'h00000000000000,  // 1452  nop
    56'h0a800000000001,  // 1453  r0 = move loaded  +1
    56'h54000000003546,  // 1454  witness = store r0, 12  +6
    56'h00000000000001,  // 1455  nop  +1
    56'h6c00080002e701,  // 1456  call multiple_of_n  +1
    56'h50000000002d8b,  // 1457  loaded = load blinded  +11
    56'h00000000000000,  // 1458  nop
    56'h0a800000000000,  // 1459  r0 = move loaded
    56'h5000000000324b,  // 1460  loaded = load witness  +11
    56'h00000000000000,  // 1461  nop
    56'h16800000000001,  // 1462  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1463  f1 = test_zero r0  +2
    56'h44020820000300,  // 1464  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1465  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1466  report f1, 15
    56'h50000000003086,  // 1467  loaded = load blinded, 12  +6
    56'h00000000000000,  // 1468  nop
    56'h0a800000000000,  // 1469  r0 = move loaded
    56'h50000000003546,  // 1470  loaded = load witness, 12  +6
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
    56'h6c00180000dbc1,  // 1477  call scrub  +1
    56'h58040000001300,  // 1478  c2 = count 76
    56'h7800134000b602,  // 1479  blinded = add_shares c2  +2
    56'h6c00080000fcc1,  // 1480  call _sign  +1
    56'h44020800000300,  // 1481  f1 = logic f1, 12
    56'h68000002017301,  // 1482  skip to 1484 unless f1  +1
    56'h7c000000000000,  // 1483  halt
    56'h6c00200002f241,  // 1484  call _reject_nonce  +1
    56'h60000820016801,  // 1485  loop c1 to 1440  +1
    56'h74000000000380,  // 1486  report 14
    56'h70000000000001,  // 1487  return  +1
    // hashed_message
    56'h6c000000014cc1,  // 1488  call absorb_message  +1
    56'h50000000002580,  // 1489  loaded = load operand6
    56'h09800000000240,  // 1490  r0 = move #48
    56'h0a820000000001,  // 1491  r1 = move loaded  +1
    56'h15840800000241,  // 1492  r2 = subtract r1, #48  +1
    56'h34020040000002,  // 1493  f1 = test_negative r2  +2
    56'h54800022002540,  // 1494  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1495  nop  +1
    56'h50000000002580,  // 1496  loaded = load operand6
    56'h09800000000240,  // 1497  r0 = move #48
    56'h0a820000000000,  // 1498  r1 = move loaded
    56'h50000000002540,  // 1499  loaded = load operand5
    56'h15840800000241,  // 1500  r2 = subtract r1, #48  +1
    56'h34020040000002,  // 1501  f1 = test_negative r2  +2
    56'h08800022000001,  // 1502  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1503  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1504  f1 = test_zero r0  +2
    56'h44020820000300,  // 1505  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1506  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1507  report f1, 15
    56'h09800000000001,  // 1508  r0 = move #0  +1
    56'h54000000005bcb,  // 1509  digest_integer = store r0  +11
    56'h00000000000001,  // 1510  nop  +1
    56'h50000000005bcb,  // 1511  loaded = load digest_integer  +11
    56'h00000000000000,  // 1512  nop
    56'h0a800000000001,  // 1513  r0 = move loaded  +1
    56'h15800000000001,  // 1514  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1515  f1 = test_zero r0  +2
    56'h44020820000300,  // 1516  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1517  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1518  report f1, 15
    56'h50000000002540,  // 1519  loaded = load operand5
    56'h00000000000000,  // 1520  nop
    56'h5e820000000c02,  // 1521  c1 = count_from loaded, 48  +2
    56'h78000cc0016f02,  // 1522  digest_integer = sha2_finish_integer c1  +2
    56'h50000000005bcb,  // 1523  loaded = load digest_integer  +11
    56'h00000000000000,  // 1524  nop
    56'h0a800000000001,  // 1525  r0 = move loaded  +1
    56'h5400000000224b,  // 1526  operand4 = store r0  +11
    56'h00000000000001,  // 1527  nop  +1
    56'h50000000005bcb,  // 1528  loaded = load digest_integer  +11
    56'h00000000000000,  // 1529  nop
    56'h0a800000000000,  // 1530  r0 = move loaded
    56'h5000000000224b,  // 1531  loaded = load operand4  +11
    56'h00000000000000,  // 1532  nop
    56'h16800000000001,  // 1533  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1534  f1 = test_zero r0  +2
    56'h44020820000300   // 1535  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h440208200000c0,  // 1536  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1537  report f1, 15
    56'h70001000000001,  // 1538  return  +1
    // multiple_of_n
    56'h50000000012004,  // 1539  loaded = load n  +4
    56'h09800000000000,  // 1540  r0 = move #0
    56'h0a820000000000,  // 1541  r1 = move loaded
    56'h50000000012144,  // 1542  loaded = load n, 5  +4
    56'h098400000002c0,  // 1543  r2 = move constant[11]
    56'h0a860000000000,  // 1544  r3 = move loaded
    56'h50000000012281,  // 1545  loaded = load n, 10  +1
    56'h00000000000000,  // 1546  nop
    56'h0a880000000000,  // 1547  r4 = move loaded
    56'h50000000002bc4,  // 1548  loaded = load factor  +4
    56'h00000000000000,  // 1549  nop
    56'h0a8a0000000000,  // 1550  r5 = move loaded
    56'h50000000002d01,  // 1551  loaded = load factor, 5  +1
    56'h00000000000000,  // 1552  nop
    56'h0a8c0000000001,  // 1553  r6 = move loaded  +1
    56'h2c001040000000,  // 1554  set_modulus r2, r2
    56'h240208a0000000,  // 1555  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1556  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1557  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1558  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 1559  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1560  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 1561  blinded = store r1  +10
    56'h00000000000001,  // 1562  nop  +1
    56'h50000000002ec5,  // 1563  loaded = load blinded, 5  +5
    56'h240220c0000000,  // 1564  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 1565  r1 = move loaded  +1
    56'h18000800000001,  // 1566  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1567  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 1568  blinded = store r0, 5  +10
    56'h00000000000001,  // 1569  nop  +1
    56'h50000000003005,  // 1570  loaded = load blinded, 10  +5
    56'h00000000000000,  // 1571  nop
    56'h0a800000000001,  // 1572  r0 = move loaded  +1
    56'h18000060000001,  // 1573  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1574  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 1575  blinded = store r0, 10  +7
    56'h00000000000001,  // 1576  nop  +1
    56'h50000000003142,  // 1577  loaded = load blinded, 15  +2
    56'h00000000000000,  // 1578  nop
    56'h0a800000000001,  // 1579  r0 = move loaded  +1
    56'h18000020000001,  // 1580  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 1581  blinded = store r0, 15  +3
    56'h00000000000001,  // 1582  nop  +1
    56'h70000000000001,  // 1583  return  +1
    // _multiply_generator
    56'h5000000001500b,  // 1584  loaded = load gx  +11
    56'h00000000000000,  // 1585  nop
    56'h0a800000000001,  // 1586  r0 = move loaded  +1
    56'h5400000000164b,  // 1587  operand0 = store r0  +11
    56'h00000000000001,  // 1588  nop  +1
    56'h5000000001500b,  // 1589  loaded = load gx  +11
    56'h00000000000000,  // 1590  nop
    56'h0a800000000000,  // 1591  r0 = move loaded
    56'h5000000000164b,  // 1592  loaded = load operand0  +11
    56'h00000000000000,  // 1593  nop
    56'h16800000000001,  // 1594  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1595  f1 = test_zero r0  +2
    56'h44020820000300,  // 1596  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1597  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1598  report f1, 15
    56'h5000000001580b   // 1599  loaded = load gy  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h00000000000000,  // 1600  nop
    56'h0a800000000001,  // 1601  r0 = move loaded  +1
    56'h5400000000194b,  // 1602  operand1 = store r0  +11
    56'h00000000000001,  // 1603  nop  +1
    56'h5000000001580b,  // 1604  loaded = load gy  +11
    56'h00000000000000,  // 1605  nop
    56'h0a800000000000,  // 1606  r0 = move loaded
    56'h5000000000194b,  // 1607  loaded = load operand1  +11
    56'h00000000000000,  // 1608  nop
    56'h16800000000001,  // 1609  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1610  f1 = test_zero r0  +2
    56'h44020820000300,  // 1611  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1612  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1613  report f1, 15
    56'h6c00080000b3c1,  // 1614  call point_mul  +1
    56'h70001000000001,  // 1615  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1616  c1 = count 4
    56'h78000a40010f02,  // 1617  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1618  c1 = count 20
    56'h78000a2000002c,  // 1619  random = seed c1  +44
    56'h6c00180000dbc1,  // 1620  call scrub  +1
    56'h58020000001fc0,  // 1621  c1 = count 127
    56'h58040000000c00,  // 1622  c2 = count 48
    56'h78001200017b02,  // 1623  drawn_key = entropy c2  +2
    56'h50000000005ecb,  // 1624  loaded = load drawn_key  +11
    56'h09800000000380,  // 1625  r0 = move #383
    56'h0a820000000000,  // 1626  r1 = move loaded
    56'h50000000013800,  // 1627  loaded = load n_top_bit
    56'h540000200061cb,  // 1628  drawn_integer = store r1  +11
    56'h16800000000001,  // 1629  r0 = subtract r0, loaded  +1
    56'h500000000061cb,  // 1630  loaded = load drawn_integer  +11
    56'h00000000000000,  // 1631  nop
    56'h0a860000000001,  // 1632  r3 = move loaded  +1
    56'h6c00080002b181,  // 1633  call shifted_right  +1
    56'h5400008000a80b,  // 1634  key = store r4  +11
    56'h00000000000001,  // 1635  nop  +1
    56'h50000000013800,  // 1636  loaded = load n_top_bit
    56'h09820000000381,  // 1637  r1 = move #383  +1
    56'h16800800000000,  // 1638  r0 = subtract r1, loaded
    56'h500000000061cb,  // 1639  loaded = load drawn_integer  +11
    56'h00000000000000,  // 1640  nop
    56'h0a860000000001,  // 1641  r3 = move loaded  +1
    56'h6c00080002b181,  // 1642  call shifted_right  +1
    56'h08020080000000,  // 1643  r1 = move r4
    56'h5000000000a80b,  // 1644  loaded = load key  +11
    56'h00000000000000,  // 1645  nop
    56'h16820800000001,  // 1646  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1647  f1 = test_zero r1  +2
    56'h44020820000300,  // 1648  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1649  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1650  report f1, 15
    56'h6c00180000dbc1,  // 1651  call scrub  +1
    56'h58040000000c00,  // 1652  c2 = count 48
    56'h78001200017b02,  // 1653  drawn_key = entropy c2  +2
    56'h50000000005ecb,  // 1654  loaded = load drawn_key  +11
    56'h09820000000380,  // 1655  r1 = move #383
    56'h0a840000000000,  // 1656  r2 = move loaded
    56'h50000000013800,  // 1657  loaded = load n_top_bit
    56'h540000400061cb,  // 1658  drawn_integer = store r2  +11
    56'h16800800000001,  // 1659  r0 = subtract r1, loaded  +1
    56'h500000000061cb,  // 1660  loaded = load drawn_integer  +11
    56'h00000000000000,  // 1661  nop
    56'h0a860000000001,  // 1662  r3 = move loaded  +1
    56'h6c00080002b181   // 1663  call shifted_right  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h5400008000ab0b,  // 1664  key_share = store r4  +11
    56'h00000000000001,  // 1665  nop  +1
    56'h50000000013800,  // 1666  loaded = load n_top_bit
    56'h09820000000381,  // 1667  r1 = move #383  +1
    56'h16800800000000,  // 1668  r0 = subtract r1, loaded
    56'h500000000061cb,  // 1669  loaded = load drawn_integer  +11
    56'h00000000000000,  // 1670  nop
    56'h0a860000000001,  // 1671  r3 = move loaded  +1
    56'h6c00080002b181,  // 1672  call shifted_right  +1
    56'h08000080000000,  // 1673  r0 = move r4
    56'h5000000000ab0b,  // 1674  loaded = load key_share  +11
    56'h00000000000000,  // 1675  nop
    56'h16800000000001,  // 1676  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1677  f1 = test_zero r0  +2
    56'h44020820000300,  // 1678  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1679  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1680  report f1, 15
    56'h6c00180000dbc1,  // 1681  call scrub  +1
    56'h58040000000c00,  // 1682  c2 = count 48
    56'h7800130002a002,  // 1683  key = refresh c2  +2
    56'h6c00100000ec81,  // 1684  call selected_is_scalar  +1
    56'h44020800000300,  // 1685  f1 = logic f1, 12
    56'h6800000201b281,  // 1686  skip to 1738 unless f1  +1
    56'h6c001000018c01,  // 1687  call _multiply_generator  +1
    56'h500000000025cb,  // 1688  loaded = load result0  +11
    56'h00000000000000,  // 1689  nop
    56'h0a800000000001,  // 1690  r0 = move loaded  +1
    56'h540000000064cb,  // 1691  first_result0 = store r0  +11
    56'h500000000028cb,  // 1692  loaded = load result1  +11
    56'h00000000000000,  // 1693  nop
    56'h0a800000000001,  // 1694  r0 = move loaded  +1
    56'h540000000067cb,  // 1695  first_result1 = store r0  +11
    56'h00000000000001,  // 1696  nop  +1
    56'h6c001000018c01,  // 1697  call _multiply_generator  +1
    56'h500000000025cb,  // 1698  loaded = load result0  +11
    56'h00000000000000,  // 1699  nop
    56'h0a800000000000,  // 1700  r0 = move loaded
    56'h500000000064cb,  // 1701  loaded = load first_result0  +11
    56'h00000000000000,  // 1702  nop
    56'h16800000000001,  // 1703  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1704  f1 = test_zero r0
    56'h500000000028cb,  // 1705  loaded = load result1  +11
    56'h00000000000000,  // 1706  nop
    56'h0a800000000000,  // 1707  r0 = move loaded
    56'h500000000067cb,  // 1708  loaded = load first_result1  +11
    56'h00000000000000,  // 1709  nop
    56'h16800000000001,  // 1710  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1711  f2 = test_zero r0  +2
    56'h44020840000200,  // 1712  f1 = logic f1, f2, 8
    56'h500000000025cb,  // 1713  loaded = load result0  +11
    56'h00000000000000,  // 1714  nop
    56'h0a800000000000,  // 1715  r0 = move loaded
    56'h500000000064cb,  // 1716  loaded = load first_result0  +11
    56'h00000000000000,  // 1717  nop
    56'h16800000000001,  // 1718  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 1719  f2 = test_zero r0
    56'h500000000028cb,  // 1720  loaded = load result1  +11
    56'h00000000000000,  // 1721  nop
    56'h0a800000000000,  // 1722  r0 = move loaded
    56'h500000000067cb,  // 1723  loaded = load first_result1  +11
    56'h00000000000000,  // 1724  nop
    56'h16800000000001,  // 1725  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1726  f3 = test_zero r0  +2
    56'h44041060000200   // 1727  f2 = logic f2, f3, 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h44040840000180,  // 1728  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1729  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1730  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1731  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1732  report f2, 15
    56'h440208200000c0,  // 1733  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1734  report f1, 21
    56'h440200000003c0,  // 1735  f1 = logic 15
    56'h6800000201b281,  // 1736  skip to 1738 unless f1  +1
    56'h7c000000000000,  // 1737  halt
    56'h60000820019581,  // 1738  loop c1 to 1622  +1
    56'h74000000000340,  // 1739  report 13
    56'h70000000000001,  // 1740  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1741  nop  +13
    56'h09800000000000,  // 1742  r0 = move #0
    56'h09820000000000,  // 1743  r1 = move #0
    56'h09840000000000,  // 1744  r2 = move #0
    56'h09860000000000,  // 1745  r3 = move #0
    56'h09880000000000,  // 1746  r4 = move #0
    56'h098a0000000000,  // 1747  r5 = move #0
    56'h098c0000000000,  // 1748  r6 = move #0
    56'h098e0000000000,  // 1749  r7 = move #0
    56'h09900000000000,  // 1750  r8 = move #0
    56'h09920000000000,  // 1751  r9 = move #0
    56'h09940000000000,  // 1752  r10 = move #0
    56'h09960000000000,  // 1753  r11 = move #0
    56'h09980000000000,  // 1754  r12 = move #0
    56'h099a0000000000,  // 1755  r13 = move #0
    56'h099c0000000000,  // 1756  r14 = move #0
    56'h099e0000000000,  // 1757  r15 = move #0
    56'h09a00000000000,  // 1758  r16 = move #0
    56'h09a20000000000,  // 1759  r17 = move #0
    56'h09a40000000000,  // 1760  r18 = move #0
    56'h09a60000000000,  // 1761  r19 = move #0
    56'h09a80000000000,  // 1762  r20 = move #0
    56'h09aa0000000000,  // 1763  r21 = move #0
    56'h09ac0000000000,  // 1764  r22 = move #0
    56'h09ae0000000000,  // 1765  r23 = move #0
    56'h09b00000000000,  // 1766  r24 = move #0
    56'h09b20000000000,  // 1767  r25 = move #0
    56'h09b40000000000,  // 1768  r26 = move #0
    56'h09b60000000000,  // 1769  r27 = move #0
    56'h09b80000000000,  // 1770  r28 = move #0
    56'h09ba0000000000,  // 1771  r29 = move #0
    56'h09bc0000000000,  // 1772  r30 = move #0
    56'h09be0000000000,  // 1773  r31 = move #0
    56'h44020000000000,  // 1774  f1 = logic
    56'h44040000000000,  // 1775  f2 = logic
    56'h44060000000000,  // 1776  f3 = logic
    56'h44080000000000,  // 1777  f4 = logic
    56'h440a0000000000,  // 1778  f5 = logic
    56'h440c0000000000,  // 1779  f6 = logic
    56'h440e0000000000,  // 1780  f7 = logic
    56'h44100000000000,  // 1781  f8 = logic
    56'h44120000000000,  // 1782  f9 = logic
    56'h44140000000000,  // 1783  f10 = logic
    56'h44160000000000,  // 1784  f11 = logic
    56'h44180000000000,  // 1785  f12 = logic
    56'h441a0000000000,  // 1786  f13 = logic
    56'h441c0000000000,  // 1787  f14 = logic
    56'h441e0000000000,  // 1788  f15 = logic
    56'h48000000000000,  // 1789  index = start_index
    56'h5400000000000b,  // 1790  nonce = store r0  +11
    56'h5400000000030b   // 1791  nonce_share = store r0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h54000000000600,  // 1792  chunk_length = store r0
    56'h5400000000064c,  // 1793  chunk0 = store r0  +12
    56'h00000000000000,  // 1794  nop
    56'h5400000000098c,  // 1795  chunk0 = store r0, 13  +12
    56'h540000000043c0,  // 1796  tested_entropy = store r0
    56'h54000000000ccc,  // 1797  chunk0 = store r0, 26  +12
    56'h00000000000000,  // 1798  nop
    56'h5400000000100c,  // 1799  chunk0 = store r0, 39  +12
    56'h00000000000000,  // 1800  nop
    56'h5400000000134b,  // 1801  chunk0 = store r0, 52  +11
    56'h540000000025cb,  // 1802  result0 = store r0  +11
    56'h540000000028cb,  // 1803  result1 = store r0  +11
    56'h54000000002bc6,  // 1804  factor = store r0  +6
    56'h54000000002d8c,  // 1805  blinded = store r0  +12
    56'h54000000004a00,  // 1806  verdict = store r0
    56'h540000000030c5,  // 1807  blinded = store r0, 13  +5
    56'h5400000000324c,  // 1808  witness = store r0  +12
    56'h00000000000000,  // 1809  nop
    56'h5400000000358c,  // 1810  witness = store r0, 13  +12
    56'h54000000005b80,  // 1811  separators = store r0
    56'h540000000038c7,  // 1812  witness = store r0, 26  +7
    56'h54000000003acc,  // 1813  whole_digest = store r0  +12
    56'h00000000000000,  // 1814  nop
    56'h54000000003e02,  // 1815  whole_digest = store r0, 13  +2
    56'h54000000003ecb,  // 1816  curve_value = store r0  +11
    56'h540000000041c7,  // 1817  curve_digest = store r0  +7
    56'h5400000000440b,  // 1818  model_factor = store r0  +11
    56'h5400000000470b,  // 1819  bound = store r0  +11
    56'h54000000004a4c,  // 1820  blinded_key = store r0  +12
    56'h00000000000000,  // 1821  nop
    56'h54000000004d85,  // 1822  blinded_key = store r0, 13  +5
    56'h54000000004f0c,  // 1823  bits0 = store r0  +12
    56'h5400000000524c,  // 1824  bits1 = store r0  +12
    56'h5400000000558b,  // 1825  candidate_bytes0 = store r0  +11
    56'h5400000000588b,  // 1826  reduced_digest = store r0  +11
    56'h54000000005bcb,  // 1827  digest_integer = store r0  +11
    56'h54000000005ecb,  // 1828  drawn_key = store r0  +11
    56'h540000000061cb,  // 1829  drawn_integer = store r0  +11
    56'h540000000064cb,  // 1830  first_result0 = store r0  +11
    56'h540000000067cb,  // 1831  first_result1 = store r0  +11
    56'h54000000006acb,  // 1832  model_x = store r0  +11
    56'h54000000006dcb,  // 1833  model_y = store r0  +11
    56'h540000000070cb,  // 1834  model_a = store r0  +11
    56'h540000000073cb,  // 1835  model_four_b = store r0  +11
    56'h540000000076cb,  // 1836  hedged_n = store r0  +11
    56'h540000000079cb,  // 1837  hedged_gx = store r0  +11
    56'h54000000007cc7,  // 1838  noise = store r0  +7
    56'h54000000007ecc,  // 1839  hedge = store r0  +12
    56'h50000000000000,  // 1840  loaded = load nonce
    56'h54000000008202,  // 1841  hedge = store r0, 13  +2
    56'h540000000082cb,  // 1842  nonce_x = store r0  +11
    56'h540000000085cb,  // 1843  whole_key = store r0  +11
    56'h540000000088cc,  // 1844  mac_key = store r0  +12
    56'h2c000000000000,  // 1845  set_modulus r0, r0
    56'h54000000008c02,  // 1846  mac_key = store r0, 13  +2
    56'h54000000008ccc,  // 1847  mac_value = store r0  +12
    56'h00000000000000,  // 1848  nop
    56'h54000000009002,  // 1849  mac_value = store r0, 13  +2
    56'h540000000090cb,  // 1850  candidate = store r0  +11
    56'h540000000093cb,  // 1851  candidate_bytes1 = store r0  +11
    56'h540000000096cb,  // 1852  derived_nonce = store r0  +11
    56'h540000000099cb,  // 1853  derived_nonce_share = store r0  +11
    56'h54000000009ccc,  // 1854  mac_inner = store r0  +12
    56'h00000000000000   // 1855  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h5400000000a002,  // 1856  mac_inner = store r0, 13  +2
    56'h00000000000001,  // 1857  nop  +1
    56'h30000000000000,  // 1858  divider = divide r0, r0
    56'h04020000000000,  // 1859  r1 = quotient divider
    56'h20020000000000,  // 1860  r1 = multiply r0, r0
    56'h24020000000000,  // 1861  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1862  r1 = square r0  +12
    56'h0982000000000f,  // 1863  r1 = move #0  +15
    56'h58020000001000,  // 1864  c1 = count 64
    56'h78000c00000002,  // 1865  sha2_begin c1  +2
    56'h780004a0000002,  // 1866  sha2_finish  +2
    56'h70000000000001,  // 1867  return  +1
    // _selected_reaches_n
    56'h5000000001200b,  // 1868  loaded = load n  +11
    56'h00000000000000,  // 1869  nop
    56'h0a800000000001,  // 1870  r0 = move loaded  +1
    56'h5400000000470b,  // 1871  bound = store r0  +11
    56'h00000000000001,  // 1872  nop  +1
    56'h5000000001200b,  // 1873  loaded = load n  +11
    56'h00000000000000,  // 1874  nop
    56'h0a800000000000,  // 1875  r0 = move loaded
    56'h5000000000470b,  // 1876  loaded = load bound  +11
    56'h00000000000000,  // 1877  nop
    56'h16800000000001,  // 1878  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1879  f2 = test_zero r0  +2
    56'h44041040000300,  // 1880  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1881  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1882  report f2, 15
    56'h58040000000d00,  // 1883  c2 = count 52
    56'h78001380011c02,  // 1884  bound = compare_shares c2  +2
    56'h40040000094002,  // 1885  f2 = test_bit verdict  +2
    56'h44041040000300,  // 1886  f2 = logic f2, f2, 12
    56'h70001800000001,  // 1887  return  +1
    // _is_on_curve
    56'h6c00180001f301,  // 1888  call _modulo_p  +1
    56'h080000a0000000,  // 1889  r0 = move r5
    56'h5000000001000b,  // 1890  loaded = load p  +11
    56'h00000000000000,  // 1891  nop
    56'h0a820000000000,  // 1892  r1 = move loaded
    56'h5000000000164b,  // 1893  loaded = load operand0  +11
    56'h00000000000000,  // 1894  nop
    56'h0a840000000000,  // 1895  r2 = move loaded
    56'h5000000000194b,  // 1896  loaded = load operand1  +11
    56'h24081000000000,  // 1897  r4 = multiply_short r2, r0
    56'h0a840000000000,  // 1898  r2 = move loaded
    56'h14061020000000,  // 1899  r3 = subtract r2, r1
    56'h240a1000000000,  // 1900  r5 = multiply_short r2, r0
    56'h5000000001400b,  // 1901  loaded = load a  +11
    56'h280a2080000000,  // 1902  r5 = square r4
    56'h0a8a0000000000,  // 1903  r5 = move loaded
    56'h280c28a0000000,  // 1904  r6 = square r5
    56'h24062800000000,  // 1905  r3 = multiply_short r5, r0
    56'h5000000001480b,  // 1906  loaded = load b  +11
    56'h34080060000000,  // 1907  f4 = test_negative r3
    56'h0a860000000000,  // 1908  r3 = move loaded
    56'h18002860000000,  // 1909  r0 = add_modular r5, r3
    56'h24001800000000,  // 1910  r0 = multiply_short r3, r0
    56'h24020080000000,  // 1911  r1 = multiply_short r0, r4
    56'h14001020000001,  // 1912  r0 = subtract r2, r1  +1
    56'h3404000000000a,  // 1913  f2 = test_negative r0  +10
    56'h18000800000001,  // 1914  r0 = add_modular r1, r0  +1
    56'h1c0000c0000001,  // 1915  r0 = subtract_modular r0, r6  +1
    56'h38060000000002,  // 1916  f3 = test_zero r0  +2
    56'h44061880000200,  // 1917  f3 = logic f3, f4, 8
    56'h44041840000200,  // 1918  f2 = logic f3, f2, 8
    56'h70002000000001   // 1919  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    // _has_order_n
    56'h6c00180001f301,  // 1920  call _modulo_p  +1
    56'h080000a0000000,  // 1921  r0 = move r5
    56'h5000000001000b,  // 1922  loaded = load p  +11
    56'h5000000000164b,  // 1923  loaded = load operand0  +11
    56'h00000000000000,  // 1924  nop
    56'h0a820000000000,  // 1925  r1 = move loaded
    56'h5000000000194b,  // 1926  loaded = load operand1  +11
    56'h24080800000000,  // 1927  r4 = multiply_short r1, r0
    56'h0a820000000001,  // 1928  r1 = move loaded  +1
    56'h240c0800000000,  // 1929  r6 = multiply_short r1, r0
    56'h5000000001400b,  // 1930  loaded = load a  +11
    56'h00000000000000,  // 1931  nop
    56'h0a820000000001,  // 1932  r1 = move loaded  +1
    56'h240e0800000000,  // 1933  r7 = multiply_short r1, r0
    56'h5000000001480b,  // 1934  loaded = load b  +11
    56'h5000000001200b,  // 1935  loaded = load n  +11
    56'h00000000000000,  // 1936  nop
    56'h0a800000000000,  // 1937  r0 = move loaded
    56'h50000000013800,  // 1938  loaded = load n_top_bit
    56'h54000000004f0c,  // 1939  bits0 = store r0  +12
    56'h0a800000000001,  // 1940  r0 = move loaded  +1
    56'h158600000003c1,  // 1941  r3 = subtract r0, #2  +1
    56'h6c00180002f4c1,  // 1942  call _ladder  +1
    56'h08000100000000,  // 1943  r0 = move r8
    56'h38040140000000,  // 1944  f2 = test_zero r10
    56'h1c000120000001,  // 1945  r0 = subtract_modular r0, r9  +1
    56'h38040000000000,  // 1946  f2 = test_zero r0
    56'h440610400000c1,  // 1947  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 1948  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1949  f2 = logic f2, f2, 12
    56'h70002000000001,  // 1950  return  +1
    // multiple_of_n
    56'h50000000012004,  // 1951  loaded = load n  +4
    56'h09800000000000,  // 1952  r0 = move #0
    56'h0a820000000000,  // 1953  r1 = move loaded
    56'h50000000012144,  // 1954  loaded = load n, 5  +4
    56'h098400000002c0,  // 1955  r2 = move constant[11]
    56'h0a860000000000,  // 1956  r3 = move loaded
    56'h50000000012281,  // 1957  loaded = load n, 10  +1
    56'h00000000000000,  // 1958  nop
    56'h0a880000000000,  // 1959  r4 = move loaded
    56'h50000000002bc4,  // 1960  loaded = load factor  +4
    56'h00000000000000,  // 1961  nop
    56'h0a8a0000000000,  // 1962  r5 = move loaded
    56'h50000000002d01,  // 1963  loaded = load factor, 5  +1
    56'h00000000000000,  // 1964  nop
    56'h0a8c0000000001,  // 1965  r6 = move loaded  +1
    56'h2c001040000000,  // 1966  set_modulus r2, r2
    56'h240208a0000000,  // 1967  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1968  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1969  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1970  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 1971  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1972  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 1973  blinded = store r1  +10
    56'h00000000000001,  // 1974  nop  +1
    56'h50000000002ec5,  // 1975  loaded = load blinded, 5  +5
    56'h240220c0000000,  // 1976  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 1977  r1 = move loaded  +1
    56'h18000800000001,  // 1978  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1979  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 1980  blinded = store r0, 5  +10
    56'h00000000000001,  // 1981  nop  +1
    56'h50000000003005,  // 1982  loaded = load blinded, 10  +5
    56'h00000000000000   // 1983  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h0a800000000001,  // 1984  r0 = move loaded  +1
    56'h18000060000001,  // 1985  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1986  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 1987  blinded = store r0, 10  +7
    56'h00000000000001,  // 1988  nop  +1
    56'h50000000003142,  // 1989  loaded = load blinded, 15  +2
    56'h00000000000000,  // 1990  nop
    56'h0a800000000001,  // 1991  r0 = move loaded  +1
    56'h18000020000001,  // 1992  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 1993  blinded = store r0, 15  +3
    56'h00000000000001,  // 1994  nop  +1
    56'h70001800000001,  // 1995  return  +1
    // _modulo_p
    56'h5000000001000b,  // 1996  loaded = load p  +11
    56'h00000000000000,  // 1997  nop
    56'h0a800000000000,  // 1998  r0 = move loaded
    56'h5000000001080b,  // 1999  loaded = load p_inverse  +11
    56'h00000000000000,  // 2000  nop
    56'h0a860000000001,  // 2001  r3 = move loaded  +1
    56'h2c000060000000,  // 2002  set_modulus r0, r3
    56'h5000000001100b,  // 2003  loaded = load p_r_squared  +11
    56'h00000000000000,  // 2004  nop
    56'h0a8a0000000000,  // 2005  r5 = move loaded
    56'h50000000011800,  // 2006  loaded = load p_top_bit
    56'h00000000000000,  // 2007  nop
    56'h0a800000000001,  // 2008  r0 = move loaded  +1
    56'h70001800000001,  // 2009  return  +1
    // _store
    56'h5000000001400b,  // 2010  loaded = load a  +11
    56'h00000000000000,  // 2011  nop
    56'h0a820000000001,  // 2012  r1 = move loaded  +1
    56'h24020860000000,  // 2013  r1 = multiply_short r1, r3
    56'h5000000001480b,  // 2014  loaded = load b  +11
    56'h00000000000000,  // 2015  nop
    56'h0a840000000001,  // 2016  r2 = move loaded  +1
    56'h24041060000000,  // 2017  r2 = multiply_short r2, r3
    56'h5000000000440b,  // 2018  loaded = load model_factor  +11
    56'h00000000000000,  // 2019  nop
    56'h0a840000000000,  // 2020  r2 = move loaded
    56'h18061040000000,  // 2021  r3 = add_modular r2, r2
    56'h28061040000000,  // 2022  r3 = square r2
    56'h1808186000000c,  // 2023  r4 = add_modular r3, r3  +12
    56'h24041840000000,  // 2024  r2 = multiply_short r3, r2
    56'h24063060000000,  // 2025  r3 = multiply_short r6, r3
    56'h2804186000000b,  // 2026  r2 = square r3  +11
    56'h24023840000000,  // 2027  r1 = multiply_short r7, r2
    56'h28041040000000,  // 2028  r2 = square r2
    56'h24040840000000,  // 2029  r2 = multiply_short r1, r2
    56'h54000060006acb,  // 2030  model_x = store r3  +11
    56'h24022040000000,  // 2031  r1 = multiply_short r4, r2
    56'h54000020006dcb,  // 2032  model_y = store r1  +11
    56'h540000400070cb,  // 2033  model_a = store r2  +11
    56'h540000200073cb,  // 2034  model_four_b = store r1  +11
    56'h00000000000001,  // 2035  nop  +1
    56'h70001800000001,  // 2036  return  +1
    // _check
    56'h50000000006acb,  // 2037  loaded = load model_x  +11
    56'h00000000000000,  // 2038  nop
    56'h0a860000000000,  // 2039  r3 = move loaded
    56'h50000000006dcb,  // 2040  loaded = load model_y  +11
    56'h00000000000000,  // 2041  nop
    56'h0a880000000000,  // 2042  r4 = move loaded
    56'h500000000070cb,  // 2043  loaded = load model_a  +11
    56'h00000000000000,  // 2044  nop
    56'h0a8a0000000000,  // 2045  r5 = move loaded
    56'h500000000073cb,  // 2046  loaded = load model_four_b  +11
    56'h00000000000000   // 2047  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h0a8c0000000000,  // 2048  r6 = move loaded
    56'h5000000001400b,  // 2049  loaded = load a  +11
    56'h00000000000000,  // 2050  nop
    56'h0a8e0000000001,  // 2051  r7 = move loaded  +1
    56'h240e3800000000,  // 2052  r7 = multiply_short r7, r0
    56'h5000000001480b,  // 2053  loaded = load b  +11
    56'h00000000000000,  // 2054  nop
    56'h0a900000000001,  // 2055  r8 = move loaded  +1
    56'h24004000000000,  // 2056  r0 = multiply_short r8, r0
    56'h5000000000440b,  // 2057  loaded = load model_factor  +11
    56'h00000000000000,  // 2058  nop
    56'h0a800000000000,  // 2059  r0 = move loaded
    56'h18100000000000,  // 2060  r8 = add_modular r0, r0
    56'h28120000000000,  // 2061  r9 = square r0
    56'h1810410000000c,  // 2062  r8 = add_modular r8, r8  +12
    56'h24004800000000,  // 2063  r0 = multiply_short r9, r0
    56'h24020920000000,  // 2064  r1 = multiply_short r1, r9
    56'h2800492000000b,  // 2065  r0 = square r9  +11
    56'h24001000000000,  // 2066  r0 = multiply_short r2, r0
    56'h28020000000000,  // 2067  r1 = square r0
    56'h24023800000000,  // 2068  r1 = multiply_short r7, r0
    56'h14001820000001,  // 2069  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 2070  f1 = test_zero r0  +2
    56'h44020820000300,  // 2071  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2072  f1 = logic f1, f1, 3  +5
    56'h2404402000000d,  // 2073  r2 = multiply_short r8, r1  +13
    56'h740000020003c0,  // 2074  report f1, 15
    56'h14002000000001,  // 2075  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2076  f1 = test_zero r0  +2
    56'h44020820000300,  // 2077  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2078  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2079  report f1, 15
    56'h14002820000001,  // 2080  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2081  f1 = test_zero r0  +2
    56'h44020820000300,  // 2082  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2083  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2084  report f1, 15
    56'h14003040000001,  // 2085  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2086  f1 = test_zero r0  +2
    56'h44020820000300,  // 2087  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2088  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2089  report f1, 15
    56'h70001800000001,  // 2090  return  +1
    // _ladder
    56'h6c00180001f301,  // 2091  call _modulo_p  +1
    56'h080800a0000000,  // 2092  r4 = move r5
    56'h080a0000000000,  // 2093  r5 = move r0
    56'h50000000006acb,  // 2094  loaded = load model_x  +11
    56'h0b000000000000,  // 2095  r0 = move random
    56'h0a8c0000000000,  // 2096  r6 = move loaded
    56'h50000000006dcb,  // 2097  loaded = load model_y  +11
    56'h500000000070cb,  // 2098  loaded = load model_a  +11
    56'h24000080000000,  // 2099  r0 = multiply_short r0, r4
    56'h0a8e0000000000,  // 2100  r7 = move loaded
    56'h500000000073cb,  // 2101  loaded = load model_four_b  +11
    56'h38020000000000,  // 2102  f1 = test_zero r0
    56'h0a900000000000,  // 2103  r8 = move loaded
    56'h400200000647c0,  // 2104  f1 = test_bit blinded, 607
    56'h08920082000001,  // 2105  r9 = move f1 ? r4 : r0  +1
    56'h24143120000000,  // 2106  r10 = multiply_short r6, r9
    56'h28024920000000,  // 2107  r1 = square r9
    56'h0980000000000b,  // 2108  r0 = move #0  +11
    56'h28045140000000,  // 2109  r2 = square r10
    56'h24065120000000,  // 2110  r3 = multiply_short r10, r9
    56'h24063820000000   // 2111  r3 = multiply_short r7, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h58040000009783,  // 2112  c2 = count 606  +3
    56'h24044020000007,  // 2113  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  // 2114  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2115  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2116  r12 = add_modular r11, r11
    56'h28026180000001,  // 2117  r1 = square r12  +1
    56'h18061060000000,  // 2118  r3 = add_modular r2, r3
    56'h24041160000002,  // 2119  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  // 2120  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  // 2121  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  // 2122  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2123  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2124  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2125  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2126  r0 = move random
    56'h8000100005b040,  // 2127  choice = start_shuffle c2, blinded, 1
    56'h24000080000001,  // 2128  r0 = multiply_short r0, r4  +1
    56'h8800100005b00b,  // 2129  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2130  f1 = test_zero r0  +2
    56'h08800082000001,  // 2131  r0 = move f1 ? r4 : r0  +1
    56'h24046000400000,  // 2132  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 2133  ~r3 = multiply_short r9, r0
    56'h24025000400000,  // 2134  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  // 2135  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  // 2136  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  // 2137  r14 = square ~r2
    56'h241e0061800000,  // 2138  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  // 2139  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  // 2140  r0 = square ~r0
    56'h24020021800000,  // 2141  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  // 2142  r2 = multiply_short r8, r13
    56'h240639a0000001,  // 2143  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  // 2144  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2145  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2146  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  // 2147  r1 = multiply_short r8, r14
    56'h24040041800000,  // 2148  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  // 2149  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  // 2150  r1 = add_modular r1, r3  +1
    56'h24048020000004,  // 2151  r2 = multiply_short r16, r1  +4
    56'h281279e0000000,  // 2152  r9 = square r15
    56'h240011a0000000,  // 2153  r0 = multiply_short r2, r13
    56'h240009c0000000,  // 2154  r0 = multiply_short r1, r14
    56'h18061040000000,  // 2155  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2156  r13 = add_modular r0, r2
    56'h18001860000000,  // 2157  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2158  r0 = subtract_modular r0, r2
    56'h240401a0000004,  // 2159  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  // 2160  r0 = multiply_short r1, r3
    56'h28040000000000,  // 2161  r2 = square r0
    56'h24003120000000,  // 2162  r0 = multiply_short r6, r9
    56'h18021000000005,  // 2163  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2164  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2165  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2166  r10 = subtract_modular r1, r0
    56'h60001020021381,  // 2167  loop c2 to 2126  +1
    56'h8000000005b000,  // 2168  choice = start_shuffle blinded
    56'h0b000000000001,  // 2169  r0 = move random  +1
    56'h24000080000003,  // 2170  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  // 2171  r0 = move random  +1
    56'h24020080000007,  // 2172  r1 = multiply_short r0, r4  +7
    56'h38020000000002,  // 2173  f1 = test_zero r0  +2
    56'h08800082000001,  // 2174  r0 = move f1 ? r4 : r0  +1
    56'h24005800400000   // 2175  ~r0 = multiply_short r11, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h24025000400000,  // 2176  ~r1 = multiply_short r10, r0
    56'h24046000400000,  // 2177  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 2178  ~r3 = multiply_short r9, r0
    56'h38020020000002,  // 2179  f1 = test_zero r1  +2
    56'h088c0882000009,  // 2180  r6 = move f1 ? r4 : r1  +9
    56'h240000c0800000,  // 2181  r0 = multiply_short ~r0, r6
    56'h240208c0800000,  // 2182  r1 = multiply_short ~r1, r6
    56'h240410c0800000,  // 2183  r2 = multiply_short ~r2, r6
    56'h240618c0800000,  // 2184  r3 = multiply_short ~r3, r6
    56'h50000000006acb,  // 2185  loaded = load model_x  +11
    56'h280e1040000000,  // 2186  r7 = square r2
    56'h0a8c0000000000,  // 2187  r6 = move loaded
    56'h50000000006dcb,  // 2188  loaded = load model_y  +11
    56'h24123040000000,  // 2189  r9 = multiply_short r6, r2
    56'h0a900000000000,  // 2190  r8 = move loaded
    56'h500000000070cb,  // 2191  loaded = load model_a  +11
    56'h24161060000000,  // 2192  r11 = multiply_short r2, r3
    56'h0a940000000000,  // 2193  r10 = move loaded
    56'h500000000073cb,  // 2194  loaded = load model_four_b  +11
    56'h24185040000000,  // 2195  r12 = multiply_short r10, r2
    56'h0a940000000000,  // 2196  r10 = move loaded
    56'h5000000000440b,  // 2197  loaded = load model_factor  +11
    56'h241c50e0000000,  // 2198  r14 = multiply_short r10, r7
    56'h0a8e0000000000,  // 2199  r7 = move loaded
    56'h241a3000000000,  // 2200  r13 = multiply_short r6, r0
    56'h18144800000000,  // 2201  r10 = add_modular r9, r0
    56'h18120820000000,  // 2202  r9 = add_modular r1, r1
    56'h1c1a4800000000,  // 2203  r13 = subtract_modular r9, r0
    56'h181a4100000000,  // 2204  r13 = add_modular r8, r8
    56'h281469a0000000,  // 2205  r10 = square r13
    56'h181a69a0000005,  // 2206  r13 = add_modular r13, r13  +5
    56'h24126960000001,  // 2207  r9 = multiply_short r13, r11  +1
    56'h181661a0000000,  // 2208  r11 = add_modular r12, r13
    56'h38040160000000,  // 2209  f2 = test_zero r11
    56'h18165960000000,  // 2210  r11 = add_modular r11, r11
    56'h38020040000000,  // 2211  f1 = test_zero r2
    56'h24125940000000,  // 2212  r9 = multiply_short r11, r10
    56'h24124940000000,  // 2213  r9 = multiply_short r9, r10
    56'h38060060000002,  // 2214  f3 = test_zero r3  +2
    56'h44060860000384,  // 2215  f3 = logic f1, f3, 14  +4
    56'h24140120000000,  // 2216  r10 = multiply_short r0, r9
    56'h24161120000002,  // 2217  r11 = multiply_short r2, r9  +2
    56'h18147120000000,  // 2218  r10 = add_modular r14, r9
    56'h44061060000180,  // 2219  f3 = logic f2, f3, 6
    56'h24185060000000,  // 2220  r12 = multiply_short r10, r3
    56'h440618600000c0,  // 2221  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2222  f3 = logic f3, f3, 12
    56'h440618600000ca,  // 2223  f3 = logic f3, f3, 3  +10
    56'h1c126120000001,  // 2224  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  // 2225  report f3, 15
    56'h088c50c4000000,  // 2226  r6 = move f2 ? r6 : r10
    56'h94100100000000,  // 2227  r8 = negate_modular r8
    56'h240c58e0000000,  // 2228  r6 = multiply_short r11, r7
    56'h088a4904000000,  // 2229  r5 = move f2 ? r8 : r9
    56'h5c0400a0005f40,  // 2230  c2 = count_from r5, 381
    56'h240e30e0000001,  // 2231  r7 = multiply_short r6, r7  +1
    56'h281038e0000008,  // 2232  r8 = square r7  +8
    56'h088c30e4000004,  // 2233  r6 = move f2 ? r7 : r6  +4
    56'h240c310000000d,  // 2234  r6 = multiply_short r6, r8  +13
    56'h300020c0000000,  // 2235  divider = divide r4, r6
    56'h00000000000004,  // 2236  nop  +4
    56'h60001060022f01,  // 2237  loop c2 to 2236  +1
    56'h00000000000000,  // 2238  nop
    56'h04080000000000   // 2239  r4 = quotient divider
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h50000000006acb,  // 2240  loaded = load model_x  +11
    56'h24101060000000,  // 2241  r8 = multiply_short r2, r3
    56'h0a8c0000000000,  // 2242  r6 = move loaded
    56'h50000000006dcb,  // 2243  loaded = load model_y  +11
    56'h500000000070cb,  // 2244  loaded = load model_a  +11
    56'h24140060000000,  // 2245  r10 = multiply_short r0, r3
    56'h0a920000000000,  // 2246  r9 = move loaded
    56'h500000000073cb,  // 2247  loaded = load model_four_b  +11
    56'h24121020000000,  // 2248  r9 = multiply_short r2, r1
    56'h0a960000000000,  // 2249  r11 = move loaded
    56'h24160020000000,  // 2250  r11 = multiply_short r0, r1
    56'h24184900000001,  // 2251  r12 = multiply_short r9, r8  +1
    56'h241c590000000a,  // 2252  r14 = multiply_short r11, r8  +10
    56'h181a5120000001,  // 2253  r13 = add_modular r10, r9  +1
    56'h181e69a0000000,  // 2254  r15 = add_modular r13, r13
    56'h18105980000000,  // 2255  r8 = add_modular r11, r12
    56'h24007100000000,  // 2256  r0 = multiply_short r14, r8
    56'h24047900000000,  // 2257  r2 = multiply_short r15, r8
    56'h1c105120000000,  // 2258  r8 = subtract_modular r10, r9
    56'h1c005980000000,  // 2259  r0 = subtract_modular r11, r12
    56'h38040000000000,  // 2260  f2 = test_zero r0
    56'h38060040000000,  // 2261  f3 = test_zero r2
    56'h28024100000000,  // 2262  r1 = square r8
    56'h28020000000000,  // 2263  r1 = square r0
    56'h44041060000200,  // 2264  f2 = logic f2, f3, 8
    56'h440410400000c3,  // 2265  f2 = logic f2, f2, 3  +3
    56'h240471a0000001,  // 2266  r2 = multiply_short r14, r13  +1
    56'h18001000000000,  // 2267  r0 = add_modular r2, r0
    56'h38060020000000,  // 2268  f3 = test_zero r1
    56'h38080060000002,  // 2269  f4 = test_zero r3  +2
    56'h240608c0000000,  // 2270  r3 = multiply_short r1, r6
    56'h4406188000020c,  // 2271  f3 = logic f3, f4, 8  +12
    56'h1c001800000000,  // 2272  r0 = subtract_modular r3, r0
    56'h440618600000c0,  // 2273  f3 = logic f3, f3, 3
    56'h240000c000000d,  // 2274  r0 = multiply_short r0, r6  +13
    56'h18000020000001,  // 2275  r0 = add_modular r0, r1  +1
    56'h1c000040000001,  // 2276  r0 = subtract_modular r0, r2  +1
    56'h38080000000002,  // 2277  f4 = test_zero r0  +2
    56'h44042040000200,  // 2278  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2279  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2280  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2281  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2282  report f2, 15
    56'h080000e0000000,  // 2283  r0 = move r7
    56'h080200a0000000,  // 2284  r1 = move r5
    56'h08040080000000,  // 2285  r2 = move r4
    56'h44020800000300,  // 2286  f1 = logic f1, 12
    56'h70002000000001,  // 2287  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2288  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2289  r0 = move r0
    56'h08020020000000,  // 2290  r1 = move r1
    56'h08040040000001,  // 2291  r2 = move r2  +1
    56'h6c002000030601,  // 2292  call store_point  +1
    56'h440408200000c0,  // 2293  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2294  report f2, 1
    56'h74000002000280,  // 2295  report f1, 10
    56'h70002800000001,  // 2296  return  +1
    // _digest_misfits
    56'h098000000002c1,  // 2297  r0 = move constant[11]  +1
    56'h2c000000000000,  // 2298  set_modulus r0, r0
    56'h09800000000280,  // 2299  r0 = move #1
    56'h4004000004a800,  // 2300  f2 = test_bit operand5
    56'h09820000000300,  // 2301  r1 = move #256
    56'h4004000004a840,  // 2302  f2 = test_bit operand5, 1
    56'h08820024000000   // 2303  r1 = move f2 ? r1 : r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h09820000000400,  // 2304  r1 = move #65536
    56'h240a0020000000,  // 2305  r5 = multiply_short r0, r1
    56'h08820024000000,  // 2306  r1 = move f2 ? r1 : r0
    56'h4004000004a880,  // 2307  f2 = test_bit operand5, 2
    56'h09840000000440,  // 2308  r2 = move constant[17]
    56'h4004000004a8c0,  // 2309  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2310  r2 = move f2 ? r2 : r0
    56'h09860000000480,  // 2311  r3 = move constant[18]
    56'h4004000004a900,  // 2312  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2313  r3 = move f2 ? r3 : r0
    56'h098800000004c0,  // 2314  r4 = move constant[19]
    56'h4004000004a940,  // 2315  f2 = test_bit operand5, 5
    56'h08880084000001,  // 2316  r4 = move f2 ? r4 : r0  +1
    56'h09820000000500,  // 2317  r1 = move constant[20]
    56'h240a2820000000,  // 2318  r5 = multiply_short r5, r1
    56'h08800024000000,  // 2319  r0 = move f2 ? r1 : r0
    56'h50000000002540,  // 2320  loaded = load operand5
    56'h09820000000241,  // 2321  r1 = move #48  +1
    56'h16820800000008,  // 2322  r1 = subtract r1, loaded  +8
    56'h24022840000000,  // 2323  r1 = multiply_short r5, r2
    56'h34040020000000,  // 2324  f2 = test_negative r1
    56'h5000000000224b,  // 2325  loaded = load operand4  +11
    56'h24040860000000,  // 2326  r2 = multiply_short r1, r3
    56'h0a82000000000c,  // 2327  r1 = move loaded  +12
    56'h2404108000000d,  // 2328  r2 = multiply_short r2, r4  +13
    56'h2400100000000d,  // 2329  r0 = multiply_short r2, r0  +13
    56'h14000800000001,  // 2330  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2331  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2332  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2333  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2334  return  +1
    // _draw_nonce
    56'h5000000001200b,  // 2335  loaded = load n  +11
    56'h00000000000000,  // 2336  nop
    56'h0a800000000001,  // 2337  r0 = move loaded  +1
    56'h540000000076cb,  // 2338  hedged_n = store r0  +11
    56'h00000000000001,  // 2339  nop  +1
    56'h5000000001200b,  // 2340  loaded = load n  +11
    56'h00000000000000,  // 2341  nop
    56'h0a800000000000,  // 2342  r0 = move loaded
    56'h500000000076cb,  // 2343  loaded = load hedged_n  +11
    56'h00000000000000,  // 2344  nop
    56'h16800000000001,  // 2345  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2346  f1 = test_zero r0  +2
    56'h44020820000300,  // 2347  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2348  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2349  report f1, 15
    56'h5000000001500b,  // 2350  loaded = load gx  +11
    56'h00000000000000,  // 2351  nop
    56'h0a800000000001,  // 2352  r0 = move loaded  +1
    56'h540000000079cb,  // 2353  hedged_gx = store r0  +11
    56'h00000000000001,  // 2354  nop  +1
    56'h5000000001500b,  // 2355  loaded = load gx  +11
    56'h00000000000000,  // 2356  nop
    56'h0a800000000000,  // 2357  r0 = move loaded
    56'h500000000079cb,  // 2358  loaded = load hedged_gx  +11
    56'h00000000000000,  // 2359  nop
    56'h16800000000001,  // 2360  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2361  f1 = test_zero r0  +2
    56'h44020820000300,  // 2362  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2363  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2364  report f1, 15
    56'h58020000000800,  // 2365  c1 = count 32
    56'h78000a0001f302,  // 2366  noise = entropy c1  +2
    56'h58020000000c00   // 2367  c1 = count 48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h78000b0002a002,  // 2368  key = refresh c1  +2
    56'h58020000001000,  // 2369  c1 = count 64
    56'h78000c00000002,  // 2370  sha2_begin c1  +2
    56'h58020000000800,  // 2371  c1 = count 32
    56'h78000c2001f302,  // 2372  sha2_absorb c1, noise  +2
    56'h58020000000c00,  // 2373  c1 = count 48
    56'h78000c2002a002,  // 2374  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2375  c1 = count 64
    56'h78000ca001fb02,  // 2376  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2377  c1 = count 64
    56'h78000c00000002,  // 2378  sha2_begin c1  +2
    56'h58020000001000,  // 2379  c1 = count 64
    56'h78000c2001fb02,  // 2380  sha2_absorb c1, hedge  +2
    56'h58020000000c00,  // 2381  c1 = count 48
    56'h78000c2002ac02,  // 2382  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2383  c1 = count 4
    56'h78000c20009502,  // 2384  sha2_absorb c1, operand5  +2
    56'h58020000000c00,  // 2385  c1 = count 48
    56'h78000c20008902,  // 2386  sha2_absorb c1, operand4  +2
    56'h58020000000c00,  // 2387  c1 = count 48
    56'h78000c2001db02,  // 2388  sha2_absorb c1, hedged_n  +2
    56'h58020000000c00,  // 2389  c1 = count 48
    56'h78000c2001e702,  // 2390  sha2_absorb c1, hedged_gx  +2
    56'h58020000001000,  // 2391  c1 = count 64
    56'h78000ca001fb02,  // 2392  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2393  c1 = count 64
    56'h78000c00000002,  // 2394  sha2_begin c1  +2
    56'h58020000001000,  // 2395  c1 = count 64
    56'h78000c2001fb02,  // 2396  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2397  c1 = count 64
    56'h78000ca000b602,  // 2398  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2399  c1 = count 64
    56'h78000c00000002,  // 2400  sha2_begin c1  +2
    56'h58020000001000,  // 2401  c1 = count 64
    56'h78000c2001fb02,  // 2402  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2403  c1 = count 64
    56'h78000c2001fb02,  // 2404  sha2_absorb c1, hedge  +2
    56'h58020000000300,  // 2405  c1 = count 12
    56'h78000ca000c602,  // 2406  blinded = sha2_finish c1, 64  +2
    56'h58020000001000,  // 2407  c1 = count 64
    56'h78000c00000002,  // 2408  sha2_begin c1  +2
    56'h780004a0000002,  // 2409  sha2_finish  +2
    56'h6c00180000dbc1,  // 2410  call scrub  +1
    56'h70000800000001,  // 2411  return  +1
    // multiple_of_n
    56'h50000000012004,  // 2412  loaded = load n  +4
    56'h09800000000000,  // 2413  r0 = move #0
    56'h0a820000000000,  // 2414  r1 = move loaded
    56'h50000000012144,  // 2415  loaded = load n, 5  +4
    56'h098400000002c0,  // 2416  r2 = move constant[11]
    56'h0a860000000000,  // 2417  r3 = move loaded
    56'h50000000012281,  // 2418  loaded = load n, 10  +1
    56'h00000000000000,  // 2419  nop
    56'h0a880000000000,  // 2420  r4 = move loaded
    56'h50000000002bc4,  // 2421  loaded = load factor  +4
    56'h00000000000000,  // 2422  nop
    56'h0a8a0000000000,  // 2423  r5 = move loaded
    56'h50000000002d01,  // 2424  loaded = load factor, 5  +1
    56'h00000000000000,  // 2425  nop
    56'h0a8c0000000001,  // 2426  r6 = move loaded  +1
    56'h2c001040000000,  // 2427  set_modulus r2, r2
    56'h240208a0000000,  // 2428  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2429  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2430  r2 = multiply_short r3, r5  +2
    56'h240618c0000005   // 2431  r3 = multiply_short r3, r6  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h240a20a0000001,  // 2432  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2433  r1 = add_modular r0, r1  +1
    56'h54000020004a4a,  // 2434  blinded_key = store r1  +10
    56'h00000000000001,  // 2435  nop  +1
    56'h50000000004b85,  // 2436  loaded = load blinded_key, 5  +5
    56'h240220c0000000,  // 2437  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 2438  r1 = move loaded  +1
    56'h18000800000001,  // 2439  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2440  r0 = add_modular r0, r2  +1
    56'h54000000004b8a,  // 2441  blinded_key = store r0, 5  +10
    56'h00000000000001,  // 2442  nop  +1
    56'h50000000004cc5,  // 2443  loaded = load blinded_key, 10  +5
    56'h00000000000000,  // 2444  nop
    56'h0a800000000001,  // 2445  r0 = move loaded  +1
    56'h18000060000001,  // 2446  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2447  r0 = add_modular r0, r5  +1
    56'h54000000004cc7,  // 2448  blinded_key = store r0, 10  +7
    56'h00000000000001,  // 2449  nop  +1
    56'h50000000004e02,  // 2450  loaded = load blinded_key, 15  +2
    56'h00000000000000,  // 2451  nop
    56'h0a800000000001,  // 2452  r0 = move loaded  +1
    56'h18000020000001,  // 2453  r0 = add_modular r0, r1  +1
    56'h54000000004e03,  // 2454  blinded_key = store r0, 15  +3
    56'h00000000000001,  // 2455  nop  +1
    56'h70001000000001,  // 2456  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 2457  r0 = move r0
    56'h08020020000000,  // 2458  r1 = move r1
    56'h08040040000001,  // 2459  r2 = move r2  +1
    56'h6c002000030601,  // 2460  call store_point  +1
    56'h500000000025cb,  // 2461  loaded = load result0  +11
    56'h00000000000000,  // 2462  nop
    56'h0a800000000001,  // 2463  r0 = move loaded  +1
    56'h540000000082cb,  // 2464  nonce_x = store r0  +11
    56'h00000000000001,  // 2465  nop  +1
    56'h500000000025cb,  // 2466  loaded = load result0  +11
    56'h00000000000000,  // 2467  nop
    56'h0a800000000000,  // 2468  r0 = move loaded
    56'h500000000082cb,  // 2469  loaded = load nonce_x  +11
    56'h00000000000000,  // 2470  nop
    56'h16800000000001,  // 2471  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2472  f1 = test_zero r0  +2
    56'h44020820000300,  // 2473  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2474  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2475  report f1, 15
    56'h6c001800031701,  // 2476  call _respond  +1
    56'h500000000025cb,  // 2477  loaded = load result0  +11
    56'h00000000000000,  // 2478  nop
    56'h0a800000000001,  // 2479  r0 = move loaded  +1
    56'h5400000000324b,  // 2480  witness = store r0  +11
    56'h500000000028cb,  // 2481  loaded = load result1  +11
    56'h00000000000000,  // 2482  nop
    56'h0a800000000001,  // 2483  r0 = move loaded  +1
    56'h5400000000354b,  // 2484  witness = store r0, 12  +11
    56'h00000000000001,  // 2485  nop  +1
    56'h6c001800031701,  // 2486  call _respond  +1
    56'h500000000025cb,  // 2487  loaded = load result0  +11
    56'h00000000000000,  // 2488  nop
    56'h0a800000000000,  // 2489  r0 = move loaded
    56'h5000000000324b,  // 2490  loaded = load witness  +11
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
    56'h500000000028cb,  // 2497  loaded = load result1  +11
    56'h00000000000000,  // 2498  nop
    56'h0a800000000000,  // 2499  r0 = move loaded
    56'h5000000000354b,  // 2500  loaded = load witness, 12  +11
    56'h00000000000000,  // 2501  nop
    56'h16800000000001,  // 2502  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2503  f1 = test_zero r0  +2
    56'h44020820000300,  // 2504  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2505  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2506  report f1, 15
    56'h500000000025cb,  // 2507  loaded = load result0  +11
    56'h00000000000000,  // 2508  nop
    56'h0a800000000001,  // 2509  r0 = move loaded  +1
    56'h38020000000000,  // 2510  f1 = test_zero r0
    56'h500000000028cb,  // 2511  loaded = load result1  +11
    56'h00000000000000,  // 2512  nop
    56'h0a800000000001,  // 2513  r0 = move loaded  +1
    56'h38040000000002,  // 2514  f2 = test_zero r0  +2
    56'h44020840000380,  // 2515  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2516  f1 = logic f1, f1, 3
    56'h500000000025cb,  // 2517  loaded = load result0  +11
    56'h00000000000000,  // 2518  nop
    56'h0a800000000001,  // 2519  r0 = move loaded  +1
    56'h38040000000000,  // 2520  f2 = test_zero r0
    56'h500000000028cb,  // 2521  loaded = load result1  +11
    56'h00000000000000,  // 2522  nop
    56'h0a800000000001,  // 2523  r0 = move loaded  +1
    56'h38060000000002,  // 2524  f3 = test_zero r0  +2
    56'h44041060000380,  // 2525  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2526  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2527  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2528  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2529  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2530  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2531  report f2, 15
    56'h74000062000040,  // 2532  report f1, 1
    56'h44040800000300,  // 2533  f2 = logic f1, 12
    56'h70001000000001,  // 2534  return  +1
    // _require_scalar
    56'h5000000001200b,  // 2535  loaded = load n  +11
    56'h38040020000000,  // 2536  f2 = test_zero r1
    56'h16820800000001,  // 2537  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2538  f2 = test_negative r1
    56'h440610400000c1,  // 2539  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2540  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2541  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2542  f2 = logic f2, f2, 3
    56'h68000004027c81,  // 2543  skip to 2546 unless f2  +1
    56'h740000000001c0,  // 2544  report 7
    56'h7c000000000000,  // 2545  halt
    56'h70000800000001,  // 2546  return  +1
    // modulo_n
    56'h5000000001200b,  // 2547  loaded = load n  +11
    56'h00000000000000,  // 2548  nop
    56'h0a820000000000,  // 2549  r1 = move loaded
    56'h5000000001280b,  // 2550  loaded = load n_inverse  +11
    56'h00000000000000,  // 2551  nop
    56'h0a840000000001,  // 2552  r2 = move loaded  +1
    56'h2c000840000000,  // 2553  set_modulus r1, r2
    56'h5000000001300b,  // 2554  loaded = load n_r_squared  +11
    56'h00000000000000,  // 2555  nop
    56'h0a820000000000,  // 2556  r1 = move loaded
    56'h50000000013800,  // 2557  loaded = load n_top_bit
    56'h00000000000000,  // 2558  nop
    56'h0a840000000001   // 2559  r2 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h70002000000001,  // 2560  return  +1
    // cut_digest
    56'h50000000002540,  // 2561  loaded = load operand5
    56'h09880000000000,  // 2562  r4 = move #0
    56'h0a860000000000,  // 2563  r3 = move loaded
    56'h09860000000280,  // 2564  r3 = move #1
    56'h10061860000000,  // 2565  r3 = add r3, r3
    56'h240a19c0000000,  // 2566  r5 = multiply_short r3, r14
    56'h10061860000000,  // 2567  r3 = add r3, r3
    56'h080c0080000000,  // 2568  r6 = move r4
    56'h10061860000001,  // 2569  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2570  r3 = subtract r3, r5  +1
    56'h158618000003c1,  // 2571  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2572  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2573  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2574  r7 = move r5  +1
    56'h680000040286c1,  // 2575  skip to 2587 unless f2  +1
    56'h5c040060005fc0,  // 2576  c2 = count_from r3, 383
    56'h080600c0000000,  // 2577  r3 = move r6
    56'h081000e0000001,  // 2578  r8 = move r7  +1
    56'h40041000044800,  // 2579  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2580  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2581  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2582  r8 = add_modular r8, r8
    56'h18064940000000,  // 2583  r3 = add_modular r9, r10
    56'h600010200284c1,  // 2584  loop c2 to 2579  +1
    56'h080c0060000000,  // 2585  r6 = move r3
    56'h080e0100000001,  // 2586  r7 = move r8  +1
    56'h5000000000224b,  // 2587  loaded = load operand4  +11
    56'h080800e0000000,  // 2588  r4 = move r7
    56'h0a860000000001,  // 2589  r3 = move loaded  +1
    56'h240619c000000d,  // 2590  r3 = multiply_short r3, r14  +13
    56'h1c0618c0000001,  // 2591  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2592  return  +1
    // given_point
    56'h5000000001000b,  // 2593  loaded = load p  +11
    56'h00000000000000,  // 2594  nop
    56'h0a860000000000,  // 2595  r3 = move loaded
    56'h5000000000164b,  // 2596  loaded = load operand0  +11
    56'h00000000000000,  // 2597  nop
    56'h0a880000000000,  // 2598  r4 = move loaded
    56'h5000000000194b,  // 2599  loaded = load operand1  +11
    56'h240c2180000000,  // 2600  r6 = multiply_short r4, r12
    56'h0a880000000000,  // 2601  r4 = move loaded
    56'h14162060000000,  // 2602  r11 = subtract r4, r3
    56'h240e2180000000,  // 2603  r7 = multiply_short r4, r12
    56'h5000000001400b,  // 2604  loaded = load a  +11
    56'h281230c0000000,  // 2605  r9 = square r6
    56'h0a900000000000,  // 2606  r8 = move loaded
    56'h281438e0000000,  // 2607  r10 = square r7
    56'h24104180000000,  // 2608  r8 = multiply_short r8, r12
    56'h5000000001480b,  // 2609  loaded = load b  +11
    56'h34080160000000,  // 2610  f4 = test_negative r11
    56'h0a920000000000,  // 2611  r9 = move loaded
    56'h18124900000000,  // 2612  r9 = add_modular r9, r8
    56'h24064980000000,  // 2613  r3 = multiply_short r9, r12
    56'h240848c0000000,  // 2614  r4 = multiply_short r9, r6
    56'h14062060000001,  // 2615  r3 = subtract r4, r3  +1
    56'h3404006000000a,  // 2616  f2 = test_negative r3  +10
    56'h18062060000001,  // 2617  r3 = add_modular r4, r3  +1
    56'h1c061940000001,  // 2618  r3 = subtract_modular r3, r10  +1
    56'h38060060000002,  // 2619  f3 = test_zero r3  +2
    56'h44061880000200,  // 2620  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2621  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2622  f2 = logic f2, f2, 3
    56'h68000004029081   // 2623  skip to 2626 unless f2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h740000000001c0,  // 2624  report 7
    56'h7c000000000000,  // 2625  halt
    56'h50000000016800,  // 2626  loaded = load checks_subgroup
    56'h00000000000000,  // 2627  nop
    56'h0a860000000001,  // 2628  r3 = move loaded  +1
    56'h38040060000002,  // 2629  f2 = test_zero r3  +2
    56'h440410400000c0,  // 2630  f2 = logic f2, f2, 3
    56'h68000004029741,  // 2631  skip to 2653 unless f2  +1
    56'h5000000001200b,  // 2632  loaded = load n  +11
    56'h080800c0000000,  // 2633  r4 = move r6
    56'h0a860000000000,  // 2634  r3 = move loaded
    56'h50000000013800,  // 2635  loaded = load n_top_bit
    56'h54000060004f0c,  // 2636  bits0 = store r3  +12
    56'h0a860000000000,  // 2637  r3 = move loaded
    56'h080c00e0000000,  // 2638  r6 = move r7
    56'h158618000003c0,  // 2639  r3 = subtract r3, #2
    56'h080e0100000001,  // 2640  r7 = move r8  +1
    56'h6c00180002f4c1,  // 2641  call _ladder  +1
    56'h08060100000000,  // 2642  r3 = move r8
    56'h38040140000000,  // 2643  f2 = test_zero r10
    56'h1c061920000001,  // 2644  r3 = subtract_modular r3, r9  +1
    56'h38040060000000,  // 2645  f2 = test_zero r3
    56'h440610400000c1,  // 2646  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2647  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2648  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2649  f2 = logic f2, f2, 3
    56'h68000004029741,  // 2650  skip to 2653 unless f2  +1
    56'h740000000001c0,  // 2651  report 7
    56'h7c000000000000,  // 2652  halt
    56'h70000800000001,  // 2653  return  +1
    // _recode_first
    56'h5000000001200b,  // 2654  loaded = load n  +11
    56'h00000000000000,  // 2655  nop
    56'h0a860000000001,  // 2656  r3 = move loaded  +1
    56'h2c001860000000,  // 2657  set_modulus r3, r3
    56'h940600c0000001,  // 2658  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2659  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2660  f3 = test_negative r4  +2
    56'h08863066000000,  // 2661  r3 = move f3 ? r3 : r6
    56'h5000000001600b,  // 2662  loaded = load n_shortfall  +11
    56'h15861800000280,  // 2663  r3 = subtract r3, #1
    56'h1e861800000000,  // 2664  r3 = subtract_modular r3, loaded
    56'h38080060000000,  // 2665  f4 = test_zero r3
    56'h10061860000001,  // 2666  r3 = add r3, r3  +1
    56'h54000060004f0c,  // 2667  bits0 = store r3  +12
    56'h00000000000001,  // 2668  nop  +1
    56'h70000800000001,  // 2669  return  +1
    // _recode_second
    56'h5000000001200b,  // 2670  loaded = load n  +11
    56'h00000000000000,  // 2671  nop
    56'h0a860000000001,  // 2672  r3 = move loaded  +1
    56'h2c001860000000,  // 2673  set_modulus r3, r3
    56'h940600c0000001,  // 2674  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2675  r4 = subtract r3, r6  +1
    56'h340a0080000002,  // 2676  f5 = test_negative r4  +2
    56'h0886306a000000,  // 2677  r3 = move f5 ? r3 : r6
    56'h5000000001600b,  // 2678  loaded = load n_shortfall  +11
    56'h15861800000280,  // 2679  r3 = subtract r3, #1
    56'h1e861800000000,  // 2680  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2681  f6 = test_zero r3
    56'h10061860000001,  // 2682  r3 = add r3, r3  +1
    56'h5400006000524c,  // 2683  bits1 = store r3  +12
    56'h00000000000001,  // 2684  nop  +1
    56'h70000800000001,  // 2685  return  +1
    // ladder_start
    56'h18005960000000,  // 2686  r0 = add_modular r11, r11
    56'h28065140000000   // 2687  r3 = square r10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h280a0000000000,  // 2688  r5 = square r0
    56'h098c000000000b,  // 2689  r6 = move #0  +11
    56'h18081860000000,  // 2690  r4 = add_modular r3, r3
    56'h240650a0000000,  // 2691  r3 = multiply_short r10, r5
    56'h18062060000000,  // 2692  r3 = add_modular r4, r3
    56'h280828a0000000,  // 2693  r4 = square r5
    56'h18061920000001,  // 2694  r3 = add_modular r3, r9  +1
    56'h280a1860000000,  // 2695  r5 = square r3
    56'h180e186000000c,  // 2696  r7 = add_modular r3, r3  +12
    56'h1c0a2860000001,  // 2697  r5 = subtract_modular r5, r3  +1
    56'h1c0a2860000001,  // 2698  r5 = subtract_modular r5, r3  +1
    56'h1c062860000001,  // 2699  r3 = subtract_modular r5, r3  +1
    56'h240a3860000000,  // 2700  r5 = multiply_short r7, r3
    56'h280e186000000c,  // 2701  r7 = square r3  +12
    56'h180a2880000001,  // 2702  r5 = add_modular r5, r4  +1
    56'h70000800000001,  // 2703  return  +1
    // _affine
    56'h180069a0000000,  // 2704  r0 = add_modular r13, r13
    56'h5c020180005f40,  // 2705  c1 = count_from r12, 381
    56'h30002000000001,  // 2706  divider = divide r4, r0  +1
    56'h00000000000004,  // 2707  nop  +4
    56'h6000086002a4c1,  // 2708  loop c1 to 2707  +1
    56'h00000000000000,  // 2709  nop
    56'h04000000000001,  // 2710  r0 = quotient divider  +1
    56'h18000000000000,  // 2711  r0 = add_modular r0, r0
    56'h24064800000000,  // 2712  r3 = multiply_short r9, r0
    56'h2800000000000d,  // 2713  r0 = square r0  +13
    56'h24004000000000,  // 2714  r0 = multiply_short r8, r0
    56'h2400180000000c,  // 2715  r0 = multiply_short r3, r0  +12
    56'h180001c0000000,  // 2716  r0 = add_modular r0, r14
    56'h088601e8000000,  // 2717  r3 = move f4 ? r15 : r0
    56'h088001c8000000,  // 2718  r0 = move f4 ? r14 : r0
    56'h94080060000001,  // 2719  r4 = negate_modular r3  +1
    56'h08861886000001,  // 2720  r3 = move f3 ? r4 : r3  +1
    56'h70000800000001,  // 2721  return  +1
    // begin_chosen
    56'h50000000002580,  // 2722  loaded = load operand6
    56'h00000000000000,  // 2723  nop
    56'h0a800000000001,  // 2724  r0 = move loaded  +1
    56'h15820000000540,  // 2725  r1 = subtract r0, #32
    56'h15820000000240,  // 2726  r1 = subtract r0, #48
    56'h38020020000000,  // 2727  f1 = test_zero r1
    56'h38040020000000,  // 2728  f2 = test_zero r1
    56'h15800000000581,  // 2729  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2730  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2731  f2 = test_zero r0  +2
    56'h44020840000380,  // 2732  f1 = logic f1, f2, 14
    56'h50000000002580,  // 2733  loaded = load operand6
    56'h00000000000000,  // 2734  nop
    56'h0a800000000001,  // 2735  r0 = move loaded  +1
    56'h15820000000540,  // 2736  r1 = subtract r0, #32
    56'h15820000000240,  // 2737  r1 = subtract r0, #48
    56'h38040020000000,  // 2738  f2 = test_zero r1
    56'h38060020000000,  // 2739  f3 = test_zero r1
    56'h15800000000581,  // 2740  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2741  f2 = logic f2, f3, 14
    56'h38060000000002,  // 2742  f3 = test_zero r0  +2
    56'h44041060000380,  // 2743  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2744  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2745  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2746  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2747  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2748  report f2, 15
    56'h440208200000c0,  // 2749  f1 = logic f1, f1, 3
    56'h6800000202b041,  // 2750  skip to 2753 unless f1  +1
    56'h74000000000200   // 2751  report 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h7c000000000000,  // 2752  halt
    56'h50000000002580,  // 2753  loaded = load operand6
    56'h00000000000000,  // 2754  nop
    56'h5e820000001002,  // 2755  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 2756  sha2_begin c1  +2
    56'h70000800000001,  // 2757  return  +1
    // shifted_right
    56'h15800000000280,  // 2758  r0 = subtract r0, #1
    56'h08060060000000,  // 2759  r3 = move r3
    56'h34020000000002,  // 2760  f1 = test_negative r0  +2
    56'h440208200000c0,  // 2761  f1 = logic f1, f1, 3
    56'h6800000202b641,  // 2762  skip to 2777 unless f1  +1
    56'h098800000002c1,  // 2763  r4 = move constant[11]  +1
    56'h2c002080000000,  // 2764  set_modulus r4, r4
    56'h5c040000005fc0,  // 2765  c2 = count_from r0, 383
    56'h08000060000001,  // 2766  r0 = move r3  +1
    56'h00000000000000,  // 2767  nop
    56'h098a0000000000,  // 2768  r5 = move #0
    56'h3c020000000000,  // 2769  f1 = test_odd r0
    56'h09880000000281,  // 2770  r4 = move #1  +1
    56'h08882882000001,  // 2771  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 2772  r4 = subtract_modular r0, r4  +1
    56'h258020000005c9,  // 2773  r0 = multiply_short r4, constant[23]  +9
    56'h6000102002b3c1,  // 2774  loop c2 to 2767  +1
    56'h00000000000001,  // 2775  nop  +1
    56'h08060000000001,  // 2776  r3 = move r0  +1
    56'h08080060000001,  // 2777  r4 = move r3  +1
    56'h70000800000001,  // 2778  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000001,  // 2779  r0 = move #0  +1
    56'h540000000085cb,  // 2780  whole_key = store r0  +11
    56'h00000000000001,  // 2781  nop  +1
    56'h500000000085cb,  // 2782  loaded = load whole_key  +11
    56'h00000000000000,  // 2783  nop
    56'h0a800000000001,  // 2784  r0 = move loaded  +1
    56'h15800000000001,  // 2785  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2786  f1 = test_zero r0  +2
    56'h44020820000300,  // 2787  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2788  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2789  report f1, 15
    56'h58020000000c00,  // 2790  c1 = count 48
    56'h78000b40021702,  // 2791  whole_key = add_shares c1  +2
    56'h09800000000000,  // 2792  r0 = move #0
    56'h09820000000000,  // 2793  r1 = move #0
    56'h540000000088cb,  // 2794  mac_key = store r0  +11
    56'h00000000000000,  // 2795  nop
    56'h54000020008bc3,  // 2796  mac_key = store r1, 12  +3
    56'h00000000000001,  // 2797  nop  +1
    56'h500000000088cb,  // 2798  loaded = load mac_key  +11
    56'h00000000000000,  // 2799  nop
    56'h0a800000000001,  // 2800  r0 = move loaded  +1
    56'h15800000000001,  // 2801  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2802  f1 = test_zero r0  +2
    56'h44020820000300,  // 2803  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2804  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2805  report f1, 15
    56'h50000000008bc3,  // 2806  loaded = load mac_key, 12  +3
    56'h00000000000000,  // 2807  nop
    56'h0a800000000001,  // 2808  r0 = move loaded  +1
    56'h15800000000001,  // 2809  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2810  f1 = test_zero r0  +2
    56'h44020820000300,  // 2811  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2812  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2813  report f1, 15
    56'h09800000000600,  // 2814  r0 = move constant[24]
    56'h09820000000640   // 2815  r1 = move constant[25]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h54000000008ccb,  // 2816  mac_value = store r0  +11
    56'h00000000000000,  // 2817  nop
    56'h54000020008fc3,  // 2818  mac_value = store r1, 12  +3
    56'h00000000000001,  // 2819  nop  +1
    56'h50000000008ccb,  // 2820  loaded = load mac_value  +11
    56'h00000000000000,  // 2821  nop
    56'h0a800000000001,  // 2822  r0 = move loaded  +1
    56'h15800000000601,  // 2823  r0 = subtract r0, constant[24]  +1
    56'h38020000000002,  // 2824  f1 = test_zero r0  +2
    56'h44020820000300,  // 2825  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2826  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2827  report f1, 15
    56'h50000000008fc3,  // 2828  loaded = load mac_value, 12  +3
    56'h00000000000000,  // 2829  nop
    56'h0a800000000001,  // 2830  r0 = move loaded  +1
    56'h15800000000641,  // 2831  r0 = subtract r0, constant[25]  +1
    56'h38020000000002,  // 2832  f1 = test_zero r0  +2
    56'h44020820000300,  // 2833  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2834  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2835  report f1, 15
    56'h6c000800032601,  // 2836  call _begin_mac  +1
    56'h58020000000040,  // 2837  c1 = count 1
    56'h78000c20016e02,  // 2838  sha2_absorb c1, separators  +2
    56'h50000000005580,  // 2839  loaded = load candidate_bytes0
    56'h00000000000000,  // 2840  nop
    56'h5e820000000c02,  // 2841  c1 = count_from loaded, 48  +2
    56'h78000c40021702,  // 2842  sha2_absorb_integer c1, whole_key  +2
    56'h50000000005580,  // 2843  loaded = load candidate_bytes0
    56'h00000000000000,  // 2844  nop
    56'h5e820000000c02,  // 2845  c1 = count_from loaded, 48  +2
    56'h78000c40016202,  // 2846  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c0018000327c1,  // 2847  call _update_key  +1
    56'h6c000800032601,  // 2848  call _begin_mac  +1
    56'h58020000000040,  // 2849  c1 = count 1
    56'h78000c20016e42,  // 2850  sha2_absorb c1, separators, 1  +2
    56'h50000000005580,  // 2851  loaded = load candidate_bytes0
    56'h00000000000000,  // 2852  nop
    56'h5e820000000c02,  // 2853  c1 = count_from loaded, 48  +2
    56'h78000c40021702,  // 2854  sha2_absorb_integer c1, whole_key  +2
    56'h50000000005580,  // 2855  loaded = load candidate_bytes0
    56'h00000000000000,  // 2856  nop
    56'h5e820000000c02,  // 2857  c1 = count_from loaded, 48  +2
    56'h78000c40016202,  // 2858  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c0018000327c1,  // 2859  call _update_key  +1
    56'h09800000000001,  // 2860  r0 = move #0  +1
    56'h540000000085cb,  // 2861  whole_key = store r0  +11
    56'h00000000000001,  // 2862  nop  +1
    56'h6c00180000dbc1,  // 2863  call scrub  +1
    56'h70002000000001,  // 2864  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000001,  // 2865  r0 = move #0  +1
    56'h540000000090cb,  // 2866  candidate = store r0  +11
    56'h00000000000001,  // 2867  nop  +1
    56'h500000000090cb,  // 2868  loaded = load candidate  +11
    56'h00000000000000,  // 2869  nop
    56'h0a800000000001,  // 2870  r0 = move loaded  +1
    56'h15800000000001,  // 2871  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2872  f1 = test_zero r0  +2
    56'h44020820000300,  // 2873  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2874  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2875  report f1, 15
    56'h6c001000032ac1,  // 2876  call _update_value  +1
    56'h50000000005580,  // 2877  loaded = load candidate_bytes0
    56'h00000000000000,  // 2878  nop
    56'h5e840000000c02   // 2879  c2 = count_from loaded, 48  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h780014c0024302,  // 2880  candidate = sha2_finish_integer c2  +2
    56'h50000000002580,  // 2881  loaded = load operand6
    56'h00000000000000,  // 2882  nop
    56'h0a800000000000,  // 2883  r0 = move loaded
    56'h5000000000558b,  // 2884  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2885  nop
    56'h16800000000001,  // 2886  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2887  f1 = test_negative r0  +2
    56'h50000000002580,  // 2888  loaded = load operand6
    56'h00000000000000,  // 2889  nop
    56'h0a800000000000,  // 2890  r0 = move loaded
    56'h5000000000558b,  // 2891  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2892  nop
    56'h16800000000001,  // 2893  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 2894  f2 = test_negative r0  +2
    56'h44040840000180,  // 2895  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2896  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2897  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2898  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2899  report f2, 15
    56'h6800000202dc41,  // 2900  skip to 2929 unless f1  +1
    56'h098000000002c1,  // 2901  r0 = move constant[11]  +1
    56'h2c000000000000,  // 2902  set_modulus r0, r0
    56'h5000000000558b,  // 2903  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2904  nop
    56'h0a800000000000,  // 2905  r0 = move loaded
    56'h50000000002580,  // 2906  loaded = load operand6
    56'h00000000000000,  // 2907  nop
    56'h1e800000000001,  // 2908  r0 = subtract_modular r0, loaded  +1
    56'h540000000093cb,  // 2909  candidate_bytes1 = store r0  +11
    56'h00000000000001,  // 2910  nop  +1
    56'h5000000000558b,  // 2911  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2912  nop
    56'h0a800000000000,  // 2913  r0 = move loaded
    56'h50000000002580,  // 2914  loaded = load operand6
    56'h00000000000000,  // 2915  nop
    56'h1e800000000000,  // 2916  r0 = subtract_modular r0, loaded
    56'h500000000093cb,  // 2917  loaded = load candidate_bytes1  +11
    56'h00000000000000,  // 2918  nop
    56'h16800000000001,  // 2919  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2920  f1 = test_zero r0  +2
    56'h44020820000300,  // 2921  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2922  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2923  report f1, 15
    56'h6c001000032ac1,  // 2924  call _update_value  +1
    56'h500000000093c0,  // 2925  loaded = load candidate_bytes1
    56'h00000000000000,  // 2926  nop
    56'h5e840000000c02,  // 2927  c2 = count_from loaded, 48  +2
    56'h780014c0024302,  // 2928  candidate = sha2_finish_integer c2  +2
    56'h50000000005580,  // 2929  loaded = load candidate_bytes0
    56'h00000000000000,  // 2930  nop
    56'h0a800000000000,  // 2931  r0 = move loaded
    56'h50000000013800,  // 2932  loaded = load n_top_bit
    56'h10000000000001,  // 2933  r0 = add r0, r0  +1
    56'h10000000000001,  // 2934  r0 = add r0, r0  +1
    56'h10000000000001,  // 2935  r0 = add r0, r0  +1
    56'h16800000000001,  // 2936  r0 = subtract r0, loaded  +1
    56'h15800000000280,  // 2937  r0 = subtract r0, #1
    56'h500000000090cb,  // 2938  loaded = load candidate  +11
    56'h00000000000000,  // 2939  nop
    56'h0a860000000001,  // 2940  r3 = move loaded  +1
    56'h6c00080002b181,  // 2941  call shifted_right  +1
    56'h540000800096cb,  // 2942  derived_nonce = store r4  +11
    56'h00000000000001   // 2943  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h50000000005580,  // 2944  loaded = load candidate_bytes0
    56'h00000000000000,  // 2945  nop
    56'h0a820000000000,  // 2946  r1 = move loaded
    56'h50000000013800,  // 2947  loaded = load n_top_bit
    56'h10020820000001,  // 2948  r1 = add r1, r1  +1
    56'h10020820000001,  // 2949  r1 = add r1, r1  +1
    56'h10020820000001,  // 2950  r1 = add r1, r1  +1
    56'h16820800000001,  // 2951  r1 = subtract r1, loaded  +1
    56'h15800800000280,  // 2952  r0 = subtract r1, #1
    56'h500000000090cb,  // 2953  loaded = load candidate  +11
    56'h00000000000000,  // 2954  nop
    56'h0a860000000001,  // 2955  r3 = move loaded  +1
    56'h6c00080002b181,  // 2956  call shifted_right  +1
    56'h08000080000000,  // 2957  r0 = move r4
    56'h500000000096cb,  // 2958  loaded = load derived_nonce  +11
    56'h00000000000000,  // 2959  nop
    56'h16800000000001,  // 2960  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2961  f1 = test_zero r0  +2
    56'h44020820000300,  // 2962  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2963  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2964  report f1, 15
    56'h58040000000c00,  // 2965  c2 = count 48
    56'h78001320025b02,  // 2966  derived_nonce = split c2  +2
    56'h58040000001000,  // 2967  c2 = count 64
    56'h78001400000002,  // 2968  sha2_begin c2  +2
    56'h780004a0000002,  // 2969  sha2_finish  +2
    56'h6c00180000dbc1,  // 2970  call scrub  +1
    56'h70002000000001,  // 2971  return  +1
    // multiple_of_n
    56'h50000000012004,  // 2972  loaded = load n  +4
    56'h09800000000000,  // 2973  r0 = move #0
    56'h0a820000000000,  // 2974  r1 = move loaded
    56'h50000000012144,  // 2975  loaded = load n, 5  +4
    56'h098400000002c0,  // 2976  r2 = move constant[11]
    56'h0a860000000000,  // 2977  r3 = move loaded
    56'h50000000012281,  // 2978  loaded = load n, 10  +1
    56'h00000000000000,  // 2979  nop
    56'h0a880000000000,  // 2980  r4 = move loaded
    56'h50000000002bc4,  // 2981  loaded = load factor  +4
    56'h00000000000000,  // 2982  nop
    56'h0a8a0000000000,  // 2983  r5 = move loaded
    56'h50000000002d01,  // 2984  loaded = load factor, 5  +1
    56'h00000000000000,  // 2985  nop
    56'h0a8c0000000001,  // 2986  r6 = move loaded  +1
    56'h2c001040000000,  // 2987  set_modulus r2, r2
    56'h240208a0000000,  // 2988  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2989  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2990  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2991  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 2992  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2993  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 2994  blinded = store r1  +10
    56'h00000000000001,  // 2995  nop  +1
    56'h50000000002ec5,  // 2996  loaded = load blinded, 5  +5
    56'h240220c0000000,  // 2997  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 2998  r1 = move loaded  +1
    56'h18000800000001,  // 2999  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 3000  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 3001  blinded = store r0, 5  +10
    56'h00000000000001,  // 3002  nop  +1
    56'h50000000003005,  // 3003  loaded = load blinded, 10  +5
    56'h00000000000000,  // 3004  nop
    56'h0a800000000001,  // 3005  r0 = move loaded  +1
    56'h18000060000001,  // 3006  r0 = add_modular r0, r3  +1
    56'h180000a0000001   // 3007  r0 = add_modular r0, r5  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h54000000003007,  // 3008  blinded = store r0, 10  +7
    56'h00000000000001,  // 3009  nop  +1
    56'h50000000003142,  // 3010  loaded = load blinded, 15  +2
    56'h00000000000000,  // 3011  nop
    56'h0a800000000001,  // 3012  r0 = move loaded  +1
    56'h18000020000001,  // 3013  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 3014  blinded = store r0, 15  +3
    56'h00000000000001,  // 3015  nop  +1
    56'h70000800000001,  // 3016  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002580,  // 3017  loaded = load operand6
    56'h00000000000000,  // 3018  nop
    56'h5e840000001002,  // 3019  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3020  sha2_begin c2  +2
    56'h6c000800032601,  // 3021  call _begin_mac  +1
    56'h58040000000040,  // 3022  c2 = count 1
    56'h78001420016e02,  // 3023  sha2_absorb c2, separators  +2
    56'h6c0018000327c1,  // 3024  call _update_key  +1
    56'h6c00180000dbc1,  // 3025  call scrub  +1
    56'h70002000000001,  // 3026  return  +1
    // _ladder
    56'h34040060000000,  // 3027  f2 = test_negative r3
    56'h180c30c0000000,  // 3028  r6 = add_modular r6, r6
    56'h28102080000000,  // 3029  r8 = square r4
    56'h440410400000c0,  // 3030  f2 = logic f2, f2, 3
    56'h09940000000000,  // 3031  r10 = move #0
    56'h281030c000000a,  // 3032  r8 = square r6  +10
    56'h18124100000001,  // 3033  r9 = add_modular r8, r8  +1
    56'h18084900000000,  // 3034  r4 = add_modular r9, r8
    56'h24082100000000,  // 3035  r4 = multiply_short r4, r8
    56'h180820e0000000,  // 3036  r4 = add_modular r4, r7
    56'h280e4100000000,  // 3037  r7 = square r8
    56'h28102080000000,  // 3038  r8 = square r4
    56'h1812208000000c,  // 3039  r9 = add_modular r4, r4  +12
    56'h1c104080000001,  // 3040  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001,  // 3041  r8 = subtract_modular r8, r4  +1
    56'h1c084080000001,  // 3042  r4 = subtract_modular r8, r4  +1
    56'h24104880000000,  // 3043  r8 = multiply_short r9, r4
    56'h2812208000000c,  // 3044  r9 = square r4  +12
    56'h181040e0000001,  // 3045  r8 = add_modular r8, r7  +1
    56'h68000004030501,  // 3046  skip to 3092 unless f2  +1
    56'h440400000003c0,  // 3047  f2 = logic 15
    56'h5c040060005fc0,  // 3048  c2 = count_from r3, 383
    56'h08060140000000,  // 3049  r3 = move r10
    56'h08160080000000,  // 3050  r11 = move r4
    56'h081800e0000000,  // 3051  r12 = move r7
    56'h081a0100000000,  // 3052  r13 = move r8
    56'h081c0120000000,  // 3053  r14 = move r9
    56'h081e00c0000001,  // 3054  r15 = move r6  +1
    56'h4006100009e042,  // 3055  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3056  f4 = logic f3, f2, 6
    56'h08a061a8000000,  // 3057  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 3058  r18 = move f4 ? r12 : r13
    56'h08a01968000000,  // 3059  r16 = move f4 ? r11 : r3
    56'h24268240000000,  // 3060  r19 = multiply_short r16, r18
    56'h08a25868000000,  // 3061  r17 = move f4 ? r3 : r11
    56'h242081c0000000,  // 3062  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 3063  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 3064  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 3065  r18 = square r18
    56'h44041800000307,  // 3066  f2 = logic f3, 12  +7
    56'h24207a40000001,  // 3067  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 3068  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 3069  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 3070  r16 = multiply_short r18, r20
    56'h24228280000000   // 3071  r17 = multiply_short r16, r20
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h2422a260000000,  // 3072  r17 = multiply_short r20, r19
    56'h1820a200000001,  // 3073  r16 = add_modular r20, r16  +1
    56'h1c288240000001,  // 3074  r20 = subtract_modular r16, r18  +1
    56'h24069260000004,  // 3075  r3 = multiply_short r18, r19  +4
    56'h241e8220000002,  // 3076  r15 = multiply_short r16, r17  +2
    56'h18208a00000000,  // 3077  r16 = add_modular r17, r16
    56'h18228a00000000,  // 3078  r17 = add_modular r17, r16
    56'h2420a200000000,  // 3079  r16 = multiply_short r20, r16
    56'h24188a40000000,  // 3080  r12 = multiply_short r17, r18
    56'h281c8200000001,  // 3081  r14 = square r16  +1
    56'h18161a0000000a,  // 3082  r11 = add_modular r3, r16  +10
    56'h181a8180000000,  // 3083  r13 = add_modular r16, r12
    56'h6000102002fbc1,  // 3084  loop c2 to 3055  +1
    56'h440410400000c0,  // 3085  f2 = logic f2, f2, 3
    56'h08941964000000,  // 3086  r10 = move f2 ? r11 : r3
    56'h08885864000000,  // 3087  r4 = move f2 ? r3 : r11
    56'h088e61a4000000,  // 3088  r7 = move f2 ? r13 : r12
    56'h08906984000000,  // 3089  r8 = move f2 ? r12 : r13
    56'h081201c0000000,  // 3090  r9 = move r14
    56'h080c01e0000001,  // 3091  r6 = move r15  +1
    56'h08100140000000,  // 3092  r8 = move r10
    56'h08120080000000,  // 3093  r9 = move r4
    56'h081400c0000001,  // 3094  r10 = move r6  +1
    56'h70001800000001,  // 3095  return  +1
    // store_point
    56'h2406004000000d,  // 3096  r3 = multiply_short r0, r2  +13
    56'h2586180000028d,  // 3097  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 3098  r3 = move r3  +1
    56'h540000600025cb,  // 3099  result0 = store r3  +11
    56'h00000000000001,  // 3100  nop  +1
    56'h24000040000000,  // 3101  r0 = multiply_short r0, r2
    56'h500000000025cb,  // 3102  loaded = load result0  +11
    56'h00000000000000,  // 3103  nop
    56'h2580000000028d,  // 3104  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 3105  r0 = move r0  +1
    56'h16800000000001,  // 3106  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3107  f2 = test_zero r0  +2
    56'h44041040000300,  // 3108  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3109  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3110  report f2, 15
    56'h2400084000000d,  // 3111  r0 = multiply_short r1, r2  +13
    56'h2580000000028d,  // 3112  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 3113  r0 = move r0  +1
    56'h540000000028cb,  // 3114  result1 = store r0  +11
    56'h00000000000001,  // 3115  nop  +1
    56'h24000840000000,  // 3116  r0 = multiply_short r1, r2
    56'h500000000028cb,  // 3117  loaded = load result1  +11
    56'h00000000000000,  // 3118  nop
    56'h2580000000028d,  // 3119  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 3120  r0 = move r0  +1
    56'h16800000000001,  // 3121  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3122  f2 = test_zero r0  +2
    56'h44041040000300,  // 3123  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3124  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3125  report f2, 15
    56'h6c00180001f301,  // 3126  call _modulo_p  +1
    56'h080000a0000000,  // 3127  r0 = move r5
    56'h5000000001000b,  // 3128  loaded = load p  +11
    56'h00000000000000,  // 3129  nop
    56'h0a820000000000,  // 3130  r1 = move loaded
    56'h500000000025cb,  // 3131  loaded = load result0  +11
    56'h00000000000000,  // 3132  nop
    56'h0a840000000000,  // 3133  r2 = move loaded
    56'h500000000028cb,  // 3134  loaded = load result1  +11
    56'h24081000000000   // 3135  r4 = multiply_short r2, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h0a840000000000,  // 3136  r2 = move loaded
    56'h14061020000000,  // 3137  r3 = subtract r2, r1
    56'h240a1000000000,  // 3138  r5 = multiply_short r2, r0
    56'h5000000001400b,  // 3139  loaded = load a  +11
    56'h280c2080000000,  // 3140  r6 = square r4
    56'h0a8c0000000000,  // 3141  r6 = move loaded
    56'h280e28a0000000,  // 3142  r7 = square r5
    56'h24063000000000,  // 3143  r3 = multiply_short r6, r0
    56'h5000000001480b,  // 3144  loaded = load b  +11
    56'h34060060000000,  // 3145  f3 = test_negative r3
    56'h0a860000000000,  // 3146  r3 = move loaded
    56'h18003060000000,  // 3147  r0 = add_modular r6, r3
    56'h24001800000000,  // 3148  r0 = multiply_short r3, r0
    56'h24020080000000,  // 3149  r1 = multiply_short r0, r4
    56'h14001020000000,  // 3150  r0 = subtract r2, r1
    56'h380400a0000000,  // 3151  f2 = test_zero r5
    56'h34080000000001,  // 3152  f4 = test_negative r0  +1
    56'h440410400000c8,  // 3153  f2 = logic f2, f2, 3  +8
    56'h18000800000001,  // 3154  r0 = add_modular r1, r0  +1
    56'h1c0000e0000001,  // 3155  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 3156  f5 = test_zero r0  +2
    56'h44062860000200,  // 3157  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3158  f3 = logic f3, f4, 8
    56'h44041840000200,  // 3159  f2 = logic f3, f2, 8
    56'h44041040000300,  // 3160  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3161  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3162  report f2, 15
    56'h70002000000001,  // 3163  return  +1
    // _respond
    56'h6c002000027cc1,  // 3164  call modulo_n  +1
    56'h08000020000000,  // 3165  r0 = move r1
    56'h08020040000000,  // 3166  r1 = move r2
    56'h081c0000000000,  // 3167  r14 = move r0
    56'h080a0020000001,  // 3168  r5 = move r1  +1
    56'h6c002000028041,  // 3169  call cut_digest  +1
    56'h08040080000000,  // 3170  r2 = move r4
    56'h0b080000000000,  // 3171  r4 = move random
    56'h09880000000680,  // 3172  r4 = move constant[26]
    56'h24082000000000,  // 3173  r4 = multiply_short r4, r0
    56'h500000000082cb,  // 3174  loaded = load nonce_x  +11
    56'h24062000000000,  // 3175  r3 = multiply_short r4, r0
    56'h38020080000000,  // 3176  f1 = test_zero r4
    56'h0a8a0000000001,  // 3177  r5 = move loaded  +1
    56'h08882002000000,  // 3178  r4 = move f1 ? r0 : r4
    56'h240a2800000000,  // 3179  r5 = multiply_short r5, r0
    56'h240c2060000000,  // 3180  r6 = multiply_short r4, r3
    56'h240e2040000000,  // 3181  r7 = multiply_short r4, r2
    56'h50000000004a4a,  // 3182  loaded = load blinded_key  +10
    56'h00000000000000,  // 3183  nop
    56'h0a8e0000000000,  // 3184  r7 = move loaded
    56'h240838a0000000,  // 3185  r4 = multiply_short r7, r5
    56'h50000000004d07,  // 3186  loaded = load blinded_key, 11  +7
    56'h09900000000000,  // 3187  r8 = move #0
    56'h0a840000000000,  // 3188  r2 = move loaded
    56'h24082040000001,  // 3189  r4 = multiply_short r4, r2  +1
    56'h09880000000680,  // 3190  r4 = move constant[26]
    56'h24082000000001,  // 3191  r4 = multiply_short r4, r0  +1
    56'h24062000000009,  // 3192  r3 = multiply_short r4, r0  +9
    56'h24082000000001,  // 3193  r4 = multiply_short r4, r0  +1
    56'h24063880000000,  // 3194  r3 = multiply_short r7, r4
    56'h24062060000000,  // 3195  r3 = multiply_short r4, r3
    56'h50000000002d8a,  // 3196  loaded = load blinded  +10
    56'h24062060000000,  // 3197  r3 = multiply_short r4, r3
    56'h18043060000000,  // 3198  r2 = add_modular r6, r3
    56'h24061060000000   // 3199  r3 = multiply_short r2, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3079:0] Instructions50 = {
    56'h0a860000000000,  // 3200  r3 = move loaded
    56'h50000000003047,  // 3201  loaded = load blinded, 11  +7
    56'h24041880000000,  // 3202  r2 = multiply_short r3, r4
    56'h0a880000000001,  // 3203  r4 = move loaded  +1
    56'h24062060000000,  // 3204  r3 = multiply_short r4, r3
    56'h18021060000000,  // 3205  r1 = add_modular r2, r3
    56'h5c040020005f48,  // 3206  c2 = count_from r1, 381  +8
    56'h18044040000002,  // 3207  r2 = add_modular r8, r2  +2
    56'h18041060000001,  // 3208  r2 = add_modular r2, r3  +1
    56'h30000040000000,  // 3209  divider = divide r0, r2
    56'h00000000000004,  // 3210  nop  +4
    56'h60001060032281,  // 3211  loop c2 to 3210  +1
    56'h00000000000000,  // 3212  nop
    56'h04000000000000,  // 3213  r0 = quotient divider
    56'h25802800000280,  // 3214  r0 = multiply_short r5, #1
    56'h2400080000000c,  // 3215  r0 = multiply_short r1, r0  +12
    56'h08000000000000,  // 3216  r0 = move r0
    56'h25800000000280,  // 3217  r0 = multiply_short r0, #1
    56'h540000000025cb,  // 3218  result0 = store r0  +11
    56'h00000000000000,  // 3219  nop
    56'h08000000000001,  // 3220  r0 = move r0  +1
    56'h540000000028cb,  // 3221  result1 = store r0  +11
    56'h00000000000001,  // 3222  nop  +1
    56'h70001800000001,  // 3223  return  +1
    // _begin_mac
    56'h58040000001000,  // 3224  c2 = count 64
    56'h78001460022302,  // 3225  sha2_inner_key c2, mac_key  +2
    56'h50000000002580,  // 3226  loaded = load operand6
    56'h00000000000000,  // 3227  nop
    56'h5e840000001002,  // 3228  c2 = count_from loaded, 64  +2
    56'h78001420023302,  // 3229  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3230  return  +1
    // _update_key
    56'h58040000001000,  // 3231  c2 = count 64
    56'h780014a0027302,  // 3232  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3233  c2 = count 64
    56'h78001480022302,  // 3234  sha2_outer_key c2, mac_key  +2
    56'h50000000002580,  // 3235  loaded = load operand6
    56'h00000000000000,  // 3236  nop
    56'h5e840000001002,  // 3237  c2 = count_from loaded, 64  +2
    56'h78001420027302,  // 3238  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3239  c2 = count 64
    56'h780014a0022302,  // 3240  mac_key = sha2_finish c2  +2
    56'h6c001000032ac1,  // 3241  call _update_value  +1
    56'h70001800000001,  // 3242  return  +1
    // _update_value
    56'h6c000800032601,  // 3243  call _begin_mac  +1
    56'h58040000001000,  // 3244  c2 = count 64
    56'h780014a0027302,  // 3245  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3246  c2 = count 64
    56'h78001480022302,  // 3247  sha2_outer_key c2, mac_key  +2
    56'h50000000002580,  // 3248  loaded = load operand6
    56'h00000000000000,  // 3249  nop
    56'h5e840000001002,  // 3250  c2 = count_from loaded, 64  +2
    56'h78001420027302,  // 3251  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3252  c2 = count 64
    56'h780014a0023302,  // 3253  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3254  return  +1
  };
  karat_rom_page #(.Width(56), .Words(55), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [10421:0] Constants0 = {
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
    386'h17f,  // 14
    386'h2,  // 15
    386'h10000,  // 16
    386'h100000000,  // 17
    386'h10000000000000000,  // 18
    386'h100000000000000000000000000000000,  // 19
    386'h10000000000000000000000000000000000000000000000000000000000000000,  // 20
    386'h20,  // 21
    386'h40,  // 22
    386'h800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000,  // 23
    386'h10101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101,  // 24
    386'h1010101010101010101010101010101,  // 25
    386'h10000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 26
  };
  karat_rom_page #(.Width(386), .Words(27), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
