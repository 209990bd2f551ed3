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
    56'h6c0010000176c1,  //  216  call hashed_message  +1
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
    56'h6c000000018381,  //  237  call multiple_of_n  +1
    56'h50000000002d8b,  //  238  loaded = load blinded  +11
    56'h00000000000000,  //  239  nop
    56'h0a800000000001,  //  240  r0 = move loaded  +1
    56'h5400000000324b,  //  241  witness = store r0  +11
    56'h50000000003086,  //  242  loaded = load blinded, 12  +6
    56'h00000000000000,  //  243  nop
    56'h0a800000000001,  //  244  r0 = move loaded  +1
    56'h54000000003546,  //  245  witness = store r0, 12  +6
    56'h00000000000001,  //  246  nop  +1
    56'h6c000000018381,  //  247  call multiple_of_n  +1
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
    56'h6c0010000176c1,  //  276  call hashed_message  +1
    56'h6c00080000ff81,  //  277  call _sign  +1
    56'h44020800000300,  //  278  f1 = logic f1, 12
    56'h440208200000c0,  //  279  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  280  report f1, 7
    56'h7c000000000000,  //  281  halt
    // ecdsa_sign_message_deterministic
    56'h6c0010000176c1,  //  282  call hashed_message  +1
    56'h6c000000015601,  //  283  call sign_deterministically  +1
    56'h7c000000000000,  //  284  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  285  report 7
    56'h6c0010000176c1,  //  286  call hashed_message  +1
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
    56'h6c001000018ec1,  //  701  call _multiply_generator  +1
    56'h7c000000000000,  //  702  halt
    // ecdsa_public
    56'h6c001000018ec1   //  703  call _multiply_generator  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h7c000000000000,  //  704  halt
    // ecdh_generate
    56'h6c0000000196c1,  //  705  call _generate_on_curve  +1
    56'h7c000000000000,  //  706  halt
    // ecdsa_generate
    56'h6c0000000196c1,  //  707  call _generate_on_curve  +1
    56'h7c000000000000,  //  708  halt
    // abort
    56'h6c00000001ba01,  //  709  call clear_working_values  +1
    56'h74000000000140,  //  710  report 5
    56'h7c000000000000,  //  711  halt
    // zeroize
    56'h6c00000001ba01,  //  712  call clear_working_values  +1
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
    56'h6c00180001d901,  //  735  call _selected_reaches_n  +1
    56'h44021000000300,  //  736  f1 = logic f2, 12
    56'h6800000200b901,  //  737  skip to 740 unless f1  +1
    56'h740000000001c0,  //  738  report 7
    56'h7c000000000000,  //  739  halt
    56'h6c00200001de01,  //  740  call _is_on_curve  +1
    56'h44021000000300,  //  741  f1 = logic f2, 12
    56'h6c00200001de01,  //  742  call _is_on_curve  +1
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
    56'h50000000016800,  //  753  loaded = load checks_subgroup
    56'h00000000000000,  //  754  nop
    56'h0a800000000001,  //  755  r0 = move loaded  +1
    56'h38020000000002,  //  756  f1 = test_zero r0  +2
    56'h440208200000c0,  //  757  f1 = logic f1, f1, 3
    56'h50000000016800,  //  758  loaded = load checks_subgroup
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
    56'h6c00200001e601,  //  769  call _has_order_n  +1
    56'h44021000000300,  //  770  f1 = logic f2, 12
    56'h6c00200001e601,  //  771  call _has_order_n  +1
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
    56'h6c00180001edc1,  //  784  call multiple_of_n  +1
    56'h50000000002d8b,  //  785  loaded = load blinded  +11
    56'h00000000000000,  //  786  nop
    56'h0a800000000001,  //  787  r0 = move loaded  +1
    56'h5400000000324b,  //  788  witness = store r0  +11
    56'h50000000003086,  //  789  loaded = load blinded, 12  +6
    56'h00000000000000,  //  790  nop
    56'h0a800000000001,  //  791  r0 = move loaded  +1
    56'h54000000003546,  //  792  witness = store r0, 12  +6
    56'h00000000000001,  //  793  nop  +1
    56'h6c00180001edc1,  //  794  call multiple_of_n  +1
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
    56'h6c00180001f901,  //  818  call _modulo_p  +1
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
    56'h6c00180001fc81,  //  832  call _store  +1
    56'h6c00180001f901,  //  833  call _modulo_p  +1
    56'h080000a0000000,  //  834  r0 = move r5
    56'h5000000000164b,  //  835  loaded = load operand0  +11
    56'h00000000000000,  //  836  nop
    56'h0a820000000001,  //  837  r1 = move loaded  +1
    56'h24020800000000,  //  838  r1 = multiply_short r1, r0
    56'h5000000000194b,  //  839  loaded = load operand1  +11
    56'h00000000000000,  //  840  nop
    56'h0a840000000001,  //  841  r2 = move loaded  +1
    56'h2404100000000d,  //  842  r2 = multiply_short r2, r0  +13
    56'h6c001800020341,  //  843  call _check  +1
    56'h6c0020000210c1,  //  844  call _ladder  +1
    56'h08000000000000,  //  845  r0 = move r0
    56'h08020020000000,  //  846  r1 = move r1
    56'h08040040000000,  //  847  r2 = move r2
    56'h44020800000300,  //  848  f1 = logic f1, 12
    56'h6c002800024201,  //  849  call _release  +1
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
    56'h7c000000000000,  //  879  halt
    56'h70000000000001,  //  880  return  +1
    // sign
    56'h58020000000500,  //  881  c1 = count 20
    56'h78000a2000002c,  //  882  random = seed c1  +44
    56'h6c00180000de81,  //  883  call scrub  +1
    56'h6c000800024dc1,  //  884  call _draw_nonce  +1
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
    56'h6c00180001d901,  //  972  call _selected_reaches_n  +1
    56'h44041000000300,  //  973  f2 = logic f2, 12
    56'h440410400000c0,  //  974  f2 = logic f2, f2, 3
    56'h44020840000200,  //  975  f1 = logic f1, f2, 8
    56'h70001000000001,  //  976  return  +1
    // multiple_of_n
    56'h50000000012004,  //  977  loaded = load n  +4
    56'h09800000000000,  //  978  r0 = move #0
    56'h0a820000000000,  //  979  r1 = move loaded
    56'h50000000012144,  //  980  loaded = load n, 5  +4
    56'h098400000002c0,  //  981  r2 = move constant[11]
    56'h0a860000000000,  //  982  r3 = move loaded
    56'h50000000012281,  //  983  loaded = load n, 10  +1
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
    56'h6c001000026101,  // 1032  call multiple_of_n  +1
    56'h50000000004a4b,  // 1033  loaded = load blinded_key  +11
    56'h00000000000000,  // 1034  nop
    56'h0a800000000001,  // 1035  r0 = move loaded  +1
    56'h5400000000324b,  // 1036  witness = store r0  +11
    56'h50000000004d46,  // 1037  loaded = load blinded_key, 12  +6
    56'h00000000000000,  // 1038  nop
    56'h0a800000000001,  // 1039  r0 = move loaded  +1
    56'h54000000003546,  // 1040  witness = store r0, 12  +6
    56'h00000000000001,  // 1041  nop  +1
    56'h6c001000026101,  // 1042  call multiple_of_n  +1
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
    56'h6c00180001f901,  // 1066  call _modulo_p  +1
    56'h080600a0000000,  // 1067  r3 = move r5
    56'h0b020000000001,  // 1068  r1 = move random  +1
    56'h24020860000000,  // 1069  r1 = multiply_short r1, r3
    56'h5000000001500b,  // 1070  loaded = load gx  +11
    56'h00000000000000,  // 1071  nop
    56'h38020020000000,  // 1072  f1 = test_zero r1
    56'h0a840000000001,  // 1073  r2 = move loaded  +1
    56'h5480086200440b,  // 1074  model_factor = store f1 ? r3 : r1  +11
    56'h240c1060000000,  // 1075  r6 = multiply_short r2, r3
    56'h5000000001580b,  // 1076  loaded = load gy  +11
    56'h00000000000000,  // 1077  nop
    56'h0a820000000001,  // 1078  r1 = move loaded  +1
    56'h240e086000000d,  // 1079  r7 = multiply_short r1, r3  +13
    56'h6c00180001fc81,  // 1080  call _store  +1
    56'h6c00180001f901,  // 1081  call _modulo_p  +1
    56'h080000a0000000,  // 1082  r0 = move r5
    56'h5000000001500b,  // 1083  loaded = load gx  +11
    56'h00000000000000,  // 1084  nop
    56'h0a820000000001,  // 1085  r1 = move loaded  +1
    56'h24020800000000,  // 1086  r1 = multiply_short r1, r0
    56'h5000000001580b   // 1087  loaded = load gy  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h00000000000000,  // 1088  nop
    56'h0a840000000001,  // 1089  r2 = move loaded  +1
    56'h2404100000000d,  // 1090  r2 = multiply_short r2, r0  +13
    56'h6c001800020341,  // 1091  call _check  +1
    56'h6c0020000210c1,  // 1092  call _ladder  +1
    56'h08000000000000,  // 1093  r0 = move r0
    56'h08020020000000,  // 1094  r1 = move r1
    56'h08040040000001,  // 1095  r2 = move r2  +1
    56'h6c001000026c41,  // 1096  call _finish  +1
    56'h44021000000300,  // 1097  f1 = logic f2, 12
    56'h70000800000001,  // 1098  return  +1
    // _decide
    56'h50000000001c4b,  // 1099  loaded = load operand2  +11
    56'h00000000000000,  // 1100  nop
    56'h0a800000000000,  // 1101  r0 = move loaded
    56'h50000000001f4b,  // 1102  loaded = load operand3  +11
    56'h08020000000000,  // 1103  r1 = move r0
    56'h0a960000000001,  // 1104  r11 = move loaded  +1
    56'h6c000800027fc1,  // 1105  call _require_scalar  +1
    56'h08020160000001,  // 1106  r1 = move r11  +1
    56'h6c000800027fc1,  // 1107  call _require_scalar  +1
    56'h6c0020000282c1,  // 1108  call modulo_n  +1
    56'h08180020000000,  // 1109  r12 = move r1
    56'h081a0040000000,  // 1110  r13 = move r2
    56'h081c0180000000,  // 1111  r14 = move r12
    56'h080a01a0000001,  // 1112  r5 = move r13  +1
    56'h6c002000028641,  // 1113  call cut_digest  +1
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
    56'h6c00180001f901,  // 1130  call _modulo_p  +1
    56'h081800a0000001,  // 1131  r12 = move r5  +1
    56'h6c000800028e41,  // 1132  call given_point  +1
    56'h380402a0000000,  // 1133  f2 = test_zero r21
    56'h080c02a0000001,  // 1134  r6 = move r21  +1
    56'h6c000800029d81,  // 1135  call _recode_first  +1
    56'h44061800000300,  // 1136  f3 = logic f3, 12
    56'h44082000000300,  // 1137  f4 = logic f4, 12
    56'h080c02c0000001,  // 1138  r6 = move r22  +1
    56'h6c00080002a181,  // 1139  call _recode_second  +1
    56'h440a2800000300,  // 1140  f5 = logic f5, 12
    56'h440c3000000300,  // 1141  f6 = logic f6, 12
    56'h6c00180001f901,  // 1142  call _modulo_p  +1
    56'h080000a0000000,  // 1143  r0 = move r5
    56'h5000000001400b,  // 1144  loaded = load a  +11
    56'h00000000000000,  // 1145  nop
    56'h0a860000000001,  // 1146  r3 = move loaded  +1
    56'h24101800000000,  // 1147  r8 = multiply_short r3, r0
    56'h5000000001500b,  // 1148  loaded = load gx  +11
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
    56'h5000000001580b,  // 1153  loaded = load gy  +11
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
    56'h6c00080002a581,  // 1165  call ladder_start  +1
    56'h081c00c0000000,  // 1166  r14 = move r6
    56'h081e0060000000,  // 1167  r15 = move r3
    56'h08200080000000,  // 1168  r16 = move r4
    56'h082200a0000000,  // 1169  r17 = move r5
    56'h082400e0000000,  // 1170  r18 = move r7
    56'h08180000000000,  // 1171  r12 = move r0
    56'h08140180000000,  // 1172  r10 = move r12
    56'h081601a0000000,  // 1173  r11 = move r13
    56'h08120100000001,  // 1174  r9 = move r8  +1
    56'h6c00080002a581,  // 1175  call ladder_start  +1
    56'h080600c0000000,  // 1176  r3 = move r6
    56'h08080060000000,  // 1177  r4 = move r3
    56'h080a0080000000,  // 1178  r5 = move r4
    56'h080c00a0000000,  // 1179  r6 = move r5
    56'h080000e0000000,  // 1180  r0 = move r7
    56'h080e0000000000,  // 1181  r7 = move r0
    56'h50000000013800,  // 1182  loaded = load n_top_bit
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
    56'h5000000001100b,  // 1259  loaded = load p_r_squared  +11
    56'h00000000000000,  // 1260  nop
    56'h0a940000000000,  // 1261  r10 = move loaded
    56'h50000000011800,  // 1262  loaded = load p_top_bit
    56'h08080140000000,  // 1263  r4 = move r10
    56'h0a960000000000,  // 1264  r11 = move loaded
    56'h5000000001500b,  // 1265  loaded = load gx  +11
    56'h08180160000000,  // 1266  r12 = move r11
    56'h0a800000000000,  // 1267  r0 = move loaded
    56'h081a01a0000000,  // 1268  r13 = move r13
    56'h241c0140000000,  // 1269  r14 = multiply_short r0, r10
    56'h5000000001580b,  // 1270  loaded = load gy  +11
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
    56'h6c00080002aa01,  // 1283  call _affine  +1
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
    56'h6c00080002aa01,  // 1295  call _affine  +1
    56'h08000000000000,  // 1296  r0 = move r0
    56'h08060060000000,  // 1297  r3 = move r3
    56'h1c0602a0000000,  // 1298  r3 = subtract_modular r0, r21
    56'h1c081ac0000000,  // 1299  r4 = subtract_modular r3, r22
    56'h38060060000000,  // 1300  f3 = test_zero r3
    56'h5000000001400b,  // 1301  loaded = load a  +11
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
    56'h6c0020000282c1,  // 1328  call modulo_n  +1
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
    56'h6c00080002ae81,  // 1342  call begin_chosen  +1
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
    56'h6c00080002ae81,  // 1368  call begin_chosen  +1
    56'h50000000013800,  // 1369  loaded = load n_top_bit
    56'h09800000000340,  // 1370  r0 = move #3
    56'h0a860000000001,  // 1371  r3 = move loaded  +1
    56'h6c00080002b781,  // 1372  call shifted_right  +1
    56'h08020080000001,  // 1373  r1 = move r4  +1
    56'h11820800000281,  // 1374  r1 = add r1, #1  +1
    56'h5400002000558b,  // 1375  candidate_bytes0 = store r1  +11
    56'h00000000000001,  // 1376  nop  +1
    56'h50000000013800,  // 1377  loaded = load n_top_bit
    56'h09800000000340,  // 1378  r0 = move #3
    56'h0a860000000001,  // 1379  r3 = move loaded  +1
    56'h6c00080002b781,  // 1380  call shifted_right  +1
    56'h08020080000001,  // 1381  r1 = move r4  +1
    56'h11820800000280,  // 1382  r1 = add r1, #1
    56'h5000000000558b,  // 1383  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 1384  nop
    56'h16820800000001,  // 1385  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1386  f1 = test_zero r1  +2
    56'h44020820000300,  // 1387  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1388  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1389  report f1, 15
    56'h50000000002540,  // 1390  loaded = load operand5
    56'h00000000000000,  // 1391  nop
    56'h0a820000000000,  // 1392  r1 = move loaded
    56'h50000000013800,  // 1393  loaded = load n_top_bit
    56'h10020820000001,  // 1394  r1 = add r1, r1  +1
    56'h10020820000001,  // 1395  r1 = add r1, r1  +1
    56'h10020820000001,  // 1396  r1 = add r1, r1  +1
    56'h16820800000001,  // 1397  r1 = subtract r1, loaded  +1
    56'h15800800000280,  // 1398  r0 = subtract r1, #1
    56'h5000000000224b,  // 1399  loaded = load operand4  +11
    56'h00000000000000,  // 1400  nop
    56'h0a860000000001,  // 1401  r3 = move loaded  +1
    56'h6c00080002b781,  // 1402  call shifted_right  +1
    56'h080a0080000001,  // 1403  r5 = move r4  +1
    56'h6c0020000282c1,  // 1404  call modulo_n  +1
    56'h240a282000000d,  // 1405  r5 = multiply_short r5, r1  +13
    56'h258a280000028d,  // 1406  r5 = multiply_short r5, #1  +13
    56'h540000a000588b   // 1407  reduced_digest = store r5  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h00000000000001,  // 1408  nop  +1
    56'h50000000002540,  // 1409  loaded = load operand5
    56'h00000000000000,  // 1410  nop
    56'h0a8a0000000000,  // 1411  r5 = move loaded
    56'h50000000013800,  // 1412  loaded = load n_top_bit
    56'h100a28a0000001,  // 1413  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1414  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1415  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1416  r5 = subtract r5, loaded  +1
    56'h15802800000280,  // 1417  r0 = subtract r5, #1
    56'h5000000000224b,  // 1418  loaded = load operand4  +11
    56'h00000000000000,  // 1419  nop
    56'h0a860000000001,  // 1420  r3 = move loaded  +1
    56'h6c00080002b781,  // 1421  call shifted_right  +1
    56'h08000080000001,  // 1422  r0 = move r4  +1
    56'h6c0020000282c1,  // 1423  call modulo_n  +1
    56'h24000020000000,  // 1424  r0 = multiply_short r0, r1
    56'h5000000000588b,  // 1425  loaded = load reduced_digest  +11
    56'h00000000000000,  // 1426  nop
    56'h2580000000028d,  // 1427  r0 = multiply_short r0, #1  +13
    56'h16800000000001,  // 1428  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1429  f1 = test_zero r0  +2
    56'h44020820000300,  // 1430  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1431  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1432  report f1, 15
    56'h09800000000301,  // 1433  r0 = move #256  +1
    56'h54000000005b80,  // 1434  separators = store r0
    56'h00000000000001,  // 1435  nop  +1
    56'h09800000000300,  // 1436  r0 = move #256
    56'h50000000005b80,  // 1437  loaded = load separators
    56'h00000000000000,  // 1438  nop
    56'h16800000000001,  // 1439  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1440  f1 = test_zero r0  +2
    56'h44020820000300,  // 1441  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1442  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1443  report f1, 15
    56'h58020000000500,  // 1444  c1 = count 20
    56'h78000a2000002c,  // 1445  random = seed c1  +44
    56'h6c00180000de81,  // 1446  call scrub  +1
    56'h58020000000c00,  // 1447  c1 = count 48
    56'h78000b00026002,  // 1448  key = refresh c1  +2
    56'h6c00200002bcc1,  // 1449  call _seed_nonces  +1
    56'h58020000003fc0,  // 1450  c1 = count 255
    56'h6c00200002d241,  // 1451  call _derive_nonce  +1
    56'h6c00100000ef41,  // 1452  call selected_is_scalar  +1
    56'h44020800000300,  // 1453  f1 = logic f1, 12
    56'h680000020175c1,  // 1454  skip to 1495 unless f1  +1
    56'h58040000000700,  // 1455  c2 = count 28
    56'h7800120000af02,  // 1456  factor = entropy c2  +2
    56'h6c00080002ed01,  // 1457  call multiple_of_n  +1
    56'h50000000002d8b,  // 1458  loaded = load blinded  +11
    56'h00000000000000,  // 1459  nop
    56'h0a800000000001,  // 1460  r0 = move loaded  +1
    56'h5400000000324b,  // 1461  witness = store r0  +11
    56'h50000000003086,  // 1462  loaded = load blinded, 12  +6
    56'h00000000000000,  // 1463  nop
    56'h0a800000000001,  // 1464  r0 = move loaded  +1
    56'h54000000003546,  // 1465  witness = store r0, 12  +6
    56'h00000000000001,  // 1466  nop  +1
    56'h6c00080002ed01,  // 1467  call multiple_of_n  +1
    56'h50000000002d8b,  // 1468  loaded = load blinded  +11
    56'h00000000000000,  // 1469  nop
    56'h0a800000000000,  // 1470  r0 = move loaded
    56'h5000000000324b   // 1471  loaded = load witness  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h00000000000000,  // 1472  nop
    56'h16800000000001,  // 1473  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1474  f1 = test_zero r0  +2
    56'h44020820000300,  // 1475  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1476  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1477  report f1, 15
    56'h50000000003086,  // 1478  loaded = load blinded, 12  +6
    56'h00000000000000,  // 1479  nop
    56'h0a800000000000,  // 1480  r0 = move loaded
    56'h50000000003546,  // 1481  loaded = load witness, 12  +6
    56'h00000000000000,  // 1482  nop
    56'h16800000000001,  // 1483  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1484  f1 = test_zero r0  +2
    56'h44020820000300,  // 1485  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1486  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1487  report f1, 15
    56'h6c00180000de81,  // 1488  call scrub  +1
    56'h58040000001300,  // 1489  c2 = count 76
    56'h7800134000b602,  // 1490  blinded = add_shares c2  +2
    56'h6c00080000ff81,  // 1491  call _sign  +1
    56'h44020800000300,  // 1492  f1 = logic f1, 12
    56'h680000020175c1,  // 1493  skip to 1495 unless f1  +1
    56'h7c000000000000,  // 1494  halt
    56'h6c00200002f841,  // 1495  call _reject_nonce  +1
    56'h60000820016ac1,  // 1496  loop c1 to 1451  +1
    56'h74000000000380,  // 1497  report 14
    56'h70000000000001,  // 1498  return  +1
    // hashed_message
    56'h6c000000014f81,  // 1499  call absorb_message  +1
    56'h50000000002580,  // 1500  loaded = load operand6
    56'h09800000000240,  // 1501  r0 = move #48
    56'h0a820000000001,  // 1502  r1 = move loaded  +1
    56'h15840800000241,  // 1503  r2 = subtract r1, #48  +1
    56'h34020040000002,  // 1504  f1 = test_negative r2  +2
    56'h54800022002540,  // 1505  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1506  nop  +1
    56'h50000000002580,  // 1507  loaded = load operand6
    56'h09800000000240,  // 1508  r0 = move #48
    56'h0a820000000000,  // 1509  r1 = move loaded
    56'h50000000002540,  // 1510  loaded = load operand5
    56'h15840800000241,  // 1511  r2 = subtract r1, #48  +1
    56'h34020040000002,  // 1512  f1 = test_negative r2  +2
    56'h08800022000001,  // 1513  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1514  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1515  f1 = test_zero r0  +2
    56'h44020820000300,  // 1516  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1517  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1518  report f1, 15
    56'h09800000000001,  // 1519  r0 = move #0  +1
    56'h54000000005bcb,  // 1520  digest_integer = store r0  +11
    56'h00000000000001,  // 1521  nop  +1
    56'h50000000005bcb,  // 1522  loaded = load digest_integer  +11
    56'h00000000000000,  // 1523  nop
    56'h0a800000000001,  // 1524  r0 = move loaded  +1
    56'h15800000000001,  // 1525  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1526  f1 = test_zero r0  +2
    56'h44020820000300,  // 1527  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1528  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1529  report f1, 15
    56'h50000000002540,  // 1530  loaded = load operand5
    56'h00000000000000,  // 1531  nop
    56'h5e820000000c02,  // 1532  c1 = count_from loaded, 48  +2
    56'h78000cc0016f02,  // 1533  digest_integer = sha2_finish_integer c1  +2
    56'h50000000005bcb,  // 1534  loaded = load digest_integer  +11
    56'h00000000000000   // 1535  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h0a800000000001,  // 1536  r0 = move loaded  +1
    56'h5400000000224b,  // 1537  operand4 = store r0  +11
    56'h00000000000001,  // 1538  nop  +1
    56'h50000000005bcb,  // 1539  loaded = load digest_integer  +11
    56'h00000000000000,  // 1540  nop
    56'h0a800000000000,  // 1541  r0 = move loaded
    56'h5000000000224b,  // 1542  loaded = load operand4  +11
    56'h00000000000000,  // 1543  nop
    56'h16800000000001,  // 1544  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1545  f1 = test_zero r0  +2
    56'h44020820000300,  // 1546  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1547  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1548  report f1, 15
    56'h70001000000001,  // 1549  return  +1
    // multiple_of_n
    56'h50000000012004,  // 1550  loaded = load n  +4
    56'h09800000000000,  // 1551  r0 = move #0
    56'h0a820000000000,  // 1552  r1 = move loaded
    56'h50000000012144,  // 1553  loaded = load n, 5  +4
    56'h098400000002c0,  // 1554  r2 = move constant[11]
    56'h0a860000000000,  // 1555  r3 = move loaded
    56'h50000000012281,  // 1556  loaded = load n, 10  +1
    56'h00000000000000,  // 1557  nop
    56'h0a880000000000,  // 1558  r4 = move loaded
    56'h50000000002bc4,  // 1559  loaded = load factor  +4
    56'h00000000000000,  // 1560  nop
    56'h0a8a0000000000,  // 1561  r5 = move loaded
    56'h50000000002d01,  // 1562  loaded = load factor, 5  +1
    56'h00000000000000,  // 1563  nop
    56'h0a8c0000000001,  // 1564  r6 = move loaded  +1
    56'h2c001040000000,  // 1565  set_modulus r2, r2
    56'h240208a0000000,  // 1566  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1567  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1568  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1569  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 1570  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1571  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 1572  blinded = store r1  +10
    56'h00000000000001,  // 1573  nop  +1
    56'h50000000002ec5,  // 1574  loaded = load blinded, 5  +5
    56'h240220c0000000,  // 1575  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 1576  r1 = move loaded  +1
    56'h18000800000001,  // 1577  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1578  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 1579  blinded = store r0, 5  +10
    56'h00000000000001,  // 1580  nop  +1
    56'h50000000003005,  // 1581  loaded = load blinded, 10  +5
    56'h00000000000000,  // 1582  nop
    56'h0a800000000001,  // 1583  r0 = move loaded  +1
    56'h18000060000001,  // 1584  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1585  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 1586  blinded = store r0, 10  +7
    56'h00000000000001,  // 1587  nop  +1
    56'h50000000003142,  // 1588  loaded = load blinded, 15  +2
    56'h00000000000000,  // 1589  nop
    56'h0a800000000001,  // 1590  r0 = move loaded  +1
    56'h18000020000001,  // 1591  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 1592  blinded = store r0, 15  +3
    56'h00000000000001,  // 1593  nop  +1
    56'h70000000000001,  // 1594  return  +1
    // _multiply_generator
    56'h5000000001500b,  // 1595  loaded = load gx  +11
    56'h00000000000000,  // 1596  nop
    56'h0a800000000001,  // 1597  r0 = move loaded  +1
    56'h5400000000164b,  // 1598  operand0 = store r0  +11
    56'h00000000000001   // 1599  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h5000000001500b,  // 1600  loaded = load gx  +11
    56'h00000000000000,  // 1601  nop
    56'h0a800000000000,  // 1602  r0 = move loaded
    56'h5000000000164b,  // 1603  loaded = load operand0  +11
    56'h00000000000000,  // 1604  nop
    56'h16800000000001,  // 1605  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1606  f1 = test_zero r0  +2
    56'h44020820000300,  // 1607  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1608  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1609  report f1, 15
    56'h5000000001580b,  // 1610  loaded = load gy  +11
    56'h00000000000000,  // 1611  nop
    56'h0a800000000001,  // 1612  r0 = move loaded  +1
    56'h5400000000194b,  // 1613  operand1 = store r0  +11
    56'h00000000000001,  // 1614  nop  +1
    56'h5000000001580b,  // 1615  loaded = load gy  +11
    56'h00000000000000,  // 1616  nop
    56'h0a800000000000,  // 1617  r0 = move loaded
    56'h5000000000194b,  // 1618  loaded = load operand1  +11
    56'h00000000000000,  // 1619  nop
    56'h16800000000001,  // 1620  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1621  f1 = test_zero r0  +2
    56'h44020820000300,  // 1622  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1623  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1624  report f1, 15
    56'h6c00080000b681,  // 1625  call point_mul  +1
    56'h70001000000001,  // 1626  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1627  c1 = count 4
    56'h78000a40010f02,  // 1628  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1629  c1 = count 20
    56'h78000a2000002c,  // 1630  random = seed c1  +44
    56'h6c00180000de81,  // 1631  call scrub  +1
    56'h58020000001fc0,  // 1632  c1 = count 127
    56'h58040000000c00,  // 1633  c2 = count 48
    56'h78001200017b02,  // 1634  drawn_key = entropy c2  +2
    56'h50000000013800,  // 1635  loaded = load n_top_bit
    56'h09800000000381,  // 1636  r0 = move #383  +1
    56'h16800000000000,  // 1637  r0 = subtract r0, loaded
    56'h50000000005ecb,  // 1638  loaded = load drawn_key  +11
    56'h00000000000000,  // 1639  nop
    56'h0a860000000001,  // 1640  r3 = move loaded  +1
    56'h6c00080002b781,  // 1641  call shifted_right  +1
    56'h5400008000980b,  // 1642  key = store r4  +11
    56'h00000000000001,  // 1643  nop  +1
    56'h50000000013800,  // 1644  loaded = load n_top_bit
    56'h09820000000381,  // 1645  r1 = move #383  +1
    56'h16800800000000,  // 1646  r0 = subtract r1, loaded
    56'h50000000005ecb,  // 1647  loaded = load drawn_key  +11
    56'h00000000000000,  // 1648  nop
    56'h0a860000000001,  // 1649  r3 = move loaded  +1
    56'h6c00080002b781,  // 1650  call shifted_right  +1
    56'h08020080000000,  // 1651  r1 = move r4
    56'h5000000000980b,  // 1652  loaded = load key  +11
    56'h00000000000000,  // 1653  nop
    56'h16820800000001,  // 1654  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1655  f1 = test_zero r1  +2
    56'h44020820000300,  // 1656  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1657  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1658  report f1, 15
    56'h09820000000001,  // 1659  r1 = move #0  +1
    56'h54000020005ecb,  // 1660  drawn_key = store r1  +11
    56'h00000000000001,  // 1661  nop  +1
    56'h50000000005ecb,  // 1662  loaded = load drawn_key  +11
    56'h00000000000000   // 1663  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h0a820000000001,  // 1664  r1 = move loaded  +1
    56'h15820800000001,  // 1665  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1666  f1 = test_zero r1  +2
    56'h44020820000300,  // 1667  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1668  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1669  report f1, 15
    56'h6c00180000de81,  // 1670  call scrub  +1
    56'h58040000000c00,  // 1671  c2 = count 48
    56'h78001200017b02,  // 1672  drawn_key = entropy c2  +2
    56'h50000000013800,  // 1673  loaded = load n_top_bit
    56'h09820000000381,  // 1674  r1 = move #383  +1
    56'h16800800000000,  // 1675  r0 = subtract r1, loaded
    56'h50000000005ecb,  // 1676  loaded = load drawn_key  +11
    56'h00000000000000,  // 1677  nop
    56'h0a860000000001,  // 1678  r3 = move loaded  +1
    56'h6c00080002b781,  // 1679  call shifted_right  +1
    56'h54000080009b0b,  // 1680  key_share = store r4  +11
    56'h00000000000001,  // 1681  nop  +1
    56'h50000000013800,  // 1682  loaded = load n_top_bit
    56'h09820000000381,  // 1683  r1 = move #383  +1
    56'h16800800000000,  // 1684  r0 = subtract r1, loaded
    56'h50000000005ecb,  // 1685  loaded = load drawn_key  +11
    56'h00000000000000,  // 1686  nop
    56'h0a860000000001,  // 1687  r3 = move loaded  +1
    56'h6c00080002b781,  // 1688  call shifted_right  +1
    56'h08000080000000,  // 1689  r0 = move r4
    56'h50000000009b0b,  // 1690  loaded = load key_share  +11
    56'h00000000000000,  // 1691  nop
    56'h16800000000001,  // 1692  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1693  f1 = test_zero r0  +2
    56'h44020820000300,  // 1694  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1695  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1696  report f1, 15
    56'h09800000000001,  // 1697  r0 = move #0  +1
    56'h54000000005ecb,  // 1698  drawn_key = store r0  +11
    56'h00000000000001,  // 1699  nop  +1
    56'h50000000005ecb,  // 1700  loaded = load drawn_key  +11
    56'h00000000000000,  // 1701  nop
    56'h0a800000000001,  // 1702  r0 = move loaded  +1
    56'h15800000000001,  // 1703  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1704  f1 = test_zero r0  +2
    56'h44020820000300,  // 1705  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1706  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1707  report f1, 15
    56'h6c00180000de81,  // 1708  call scrub  +1
    56'h58040000000c00,  // 1709  c2 = count 48
    56'h78001300026002,  // 1710  key = refresh c2  +2
    56'h6c00100000ef41,  // 1711  call selected_is_scalar  +1
    56'h44020800000300,  // 1712  f1 = logic f1, 12
    56'h6800000201b941,  // 1713  skip to 1765 unless f1  +1
    56'h6c001000018ec1,  // 1714  call _multiply_generator  +1
    56'h500000000025cb,  // 1715  loaded = load result0  +11
    56'h00000000000000,  // 1716  nop
    56'h0a800000000001,  // 1717  r0 = move loaded  +1
    56'h540000000061cb,  // 1718  first_result0 = store r0  +11
    56'h500000000028cb,  // 1719  loaded = load result1  +11
    56'h00000000000000,  // 1720  nop
    56'h0a800000000001,  // 1721  r0 = move loaded  +1
    56'h540000000064cb,  // 1722  first_result1 = store r0  +11
    56'h00000000000001,  // 1723  nop  +1
    56'h6c001000018ec1,  // 1724  call _multiply_generator  +1
    56'h500000000025cb,  // 1725  loaded = load result0  +11
    56'h00000000000000,  // 1726  nop
    56'h0a800000000000   // 1727  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h500000000061cb,  // 1728  loaded = load first_result0  +11
    56'h00000000000000,  // 1729  nop
    56'h16800000000001,  // 1730  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1731  f1 = test_zero r0
    56'h500000000028cb,  // 1732  loaded = load result1  +11
    56'h00000000000000,  // 1733  nop
    56'h0a800000000000,  // 1734  r0 = move loaded
    56'h500000000064cb,  // 1735  loaded = load first_result1  +11
    56'h00000000000000,  // 1736  nop
    56'h16800000000001,  // 1737  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1738  f2 = test_zero r0  +2
    56'h44020840000200,  // 1739  f1 = logic f1, f2, 8
    56'h500000000025cb,  // 1740  loaded = load result0  +11
    56'h00000000000000,  // 1741  nop
    56'h0a800000000000,  // 1742  r0 = move loaded
    56'h500000000061cb,  // 1743  loaded = load first_result0  +11
    56'h00000000000000,  // 1744  nop
    56'h16800000000001,  // 1745  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 1746  f2 = test_zero r0
    56'h500000000028cb,  // 1747  loaded = load result1  +11
    56'h00000000000000,  // 1748  nop
    56'h0a800000000000,  // 1749  r0 = move loaded
    56'h500000000064cb,  // 1750  loaded = load first_result1  +11
    56'h00000000000000,  // 1751  nop
    56'h16800000000001,  // 1752  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1753  f3 = test_zero r0  +2
    56'h44041060000200,  // 1754  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1755  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1756  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1757  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1758  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1759  report f2, 15
    56'h440208200000c0,  // 1760  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1761  report f1, 21
    56'h440200000003c0,  // 1762  f1 = logic 15
    56'h6800000201b941,  // 1763  skip to 1765 unless f1  +1
    56'h7c000000000000,  // 1764  halt
    56'h60000820019841,  // 1765  loop c1 to 1633  +1
    56'h74000000000340,  // 1766  report 13
    56'h70000000000001,  // 1767  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1768  nop  +13
    56'h09800000000000,  // 1769  r0 = move #0
    56'h09820000000000,  // 1770  r1 = move #0
    56'h09840000000000,  // 1771  r2 = move #0
    56'h09860000000000,  // 1772  r3 = move #0
    56'h09880000000000,  // 1773  r4 = move #0
    56'h098a0000000000,  // 1774  r5 = move #0
    56'h098c0000000000,  // 1775  r6 = move #0
    56'h098e0000000000,  // 1776  r7 = move #0
    56'h09900000000000,  // 1777  r8 = move #0
    56'h09920000000000,  // 1778  r9 = move #0
    56'h09940000000000,  // 1779  r10 = move #0
    56'h09960000000000,  // 1780  r11 = move #0
    56'h09980000000000,  // 1781  r12 = move #0
    56'h099a0000000000,  // 1782  r13 = move #0
    56'h099c0000000000,  // 1783  r14 = move #0
    56'h099e0000000000,  // 1784  r15 = move #0
    56'h09a00000000000,  // 1785  r16 = move #0
    56'h09a20000000000,  // 1786  r17 = move #0
    56'h09a40000000000,  // 1787  r18 = move #0
    56'h09a60000000000,  // 1788  r19 = move #0
    56'h09a80000000000,  // 1789  r20 = move #0
    56'h09aa0000000000,  // 1790  r21 = move #0
    56'h09ac0000000000   // 1791  r22 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h09ae0000000000,  // 1792  r23 = move #0
    56'h09b00000000000,  // 1793  r24 = move #0
    56'h09b20000000000,  // 1794  r25 = move #0
    56'h09b40000000000,  // 1795  r26 = move #0
    56'h09b60000000000,  // 1796  r27 = move #0
    56'h09b80000000000,  // 1797  r28 = move #0
    56'h09ba0000000000,  // 1798  r29 = move #0
    56'h09bc0000000000,  // 1799  r30 = move #0
    56'h09be0000000000,  // 1800  r31 = move #0
    56'h44020000000000,  // 1801  f1 = logic
    56'h44040000000000,  // 1802  f2 = logic
    56'h44060000000000,  // 1803  f3 = logic
    56'h44080000000000,  // 1804  f4 = logic
    56'h440a0000000000,  // 1805  f5 = logic
    56'h440c0000000000,  // 1806  f6 = logic
    56'h440e0000000000,  // 1807  f7 = logic
    56'h44100000000000,  // 1808  f8 = logic
    56'h44120000000000,  // 1809  f9 = logic
    56'h44140000000000,  // 1810  f10 = logic
    56'h44160000000000,  // 1811  f11 = logic
    56'h44180000000000,  // 1812  f12 = logic
    56'h441a0000000000,  // 1813  f13 = logic
    56'h441c0000000000,  // 1814  f14 = logic
    56'h441e0000000000,  // 1815  f15 = logic
    56'h48000000000000,  // 1816  index = start_index
    56'h5400000000000b,  // 1817  nonce = store r0  +11
    56'h5400000000030b,  // 1818  nonce_share = store r0  +11
    56'h54000000000600,  // 1819  chunk_length = store r0
    56'h5400000000064c,  // 1820  chunk0 = store r0  +12
    56'h00000000000000,  // 1821  nop
    56'h5400000000098c,  // 1822  chunk0 = store r0, 13  +12
    56'h540000000043c0,  // 1823  tested_entropy = store r0
    56'h54000000000ccc,  // 1824  chunk0 = store r0, 26  +12
    56'h00000000000000,  // 1825  nop
    56'h5400000000100c,  // 1826  chunk0 = store r0, 39  +12
    56'h00000000000000,  // 1827  nop
    56'h5400000000134b,  // 1828  chunk0 = store r0, 52  +11
    56'h540000000025cb,  // 1829  result0 = store r0  +11
    56'h540000000028cb,  // 1830  result1 = store r0  +11
    56'h54000000002bc6,  // 1831  factor = store r0  +6
    56'h54000000002d8c,  // 1832  blinded = store r0  +12
    56'h54000000004a00,  // 1833  verdict = store r0
    56'h540000000030c5,  // 1834  blinded = store r0, 13  +5
    56'h5400000000324c,  // 1835  witness = store r0  +12
    56'h00000000000000,  // 1836  nop
    56'h5400000000358c,  // 1837  witness = store r0, 13  +12
    56'h54000000005b80,  // 1838  separators = store r0
    56'h540000000038c7,  // 1839  witness = store r0, 26  +7
    56'h54000000003acc,  // 1840  whole_digest = store r0  +12
    56'h00000000000000,  // 1841  nop
    56'h54000000003e02,  // 1842  whole_digest = store r0, 13  +2
    56'h54000000003ecb,  // 1843  curve_value = store r0  +11
    56'h540000000041c7,  // 1844  curve_digest = store r0  +7
    56'h5400000000440b,  // 1845  model_factor = store r0  +11
    56'h5400000000470b,  // 1846  bound = store r0  +11
    56'h54000000004a4c,  // 1847  blinded_key = store r0  +12
    56'h00000000000000,  // 1848  nop
    56'h54000000004d85,  // 1849  blinded_key = store r0, 13  +5
    56'h54000000004f0c,  // 1850  bits0 = store r0  +12
    56'h5400000000524c,  // 1851  bits1 = store r0  +12
    56'h5400000000558b,  // 1852  candidate_bytes0 = store r0  +11
    56'h5400000000588b,  // 1853  reduced_digest = store r0  +11
    56'h54000000005bcb,  // 1854  digest_integer = store r0  +11
    56'h54000000005ecb   // 1855  drawn_key = store r0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h540000000061cb,  // 1856  first_result0 = store r0  +11
    56'h540000000064cb,  // 1857  first_result1 = store r0  +11
    56'h540000000067cb,  // 1858  model_x = store r0  +11
    56'h54000000006acb,  // 1859  model_y = store r0  +11
    56'h54000000006dcb,  // 1860  model_a = store r0  +11
    56'h540000000070cb,  // 1861  model_four_b = store r0  +11
    56'h540000000073c7,  // 1862  noise = store r0  +7
    56'h540000000075cc,  // 1863  hedge = store r0  +12
    56'h50000000000000,  // 1864  loaded = load nonce
    56'h54000000007902,  // 1865  hedge = store r0, 13  +2
    56'h540000000079cb,  // 1866  nonce_x = store r0  +11
    56'h54000000007ccb,  // 1867  whole_key = store r0  +11
    56'h54000000007fcc,  // 1868  mac_key = store r0  +12
    56'h2c000000000000,  // 1869  set_modulus r0, r0
    56'h54000000008302,  // 1870  mac_key = store r0, 13  +2
    56'h540000000083cc,  // 1871  mac_value = store r0  +12
    56'h00000000000000,  // 1872  nop
    56'h54000000008702,  // 1873  mac_value = store r0, 13  +2
    56'h540000000087cb,  // 1874  candidate = store r0  +11
    56'h54000000008acb,  // 1875  candidate_bytes1 = store r0  +11
    56'h54000000008dcb,  // 1876  derived_nonce = store r0  +11
    56'h540000000090cb,  // 1877  derived_nonce_share = store r0  +11
    56'h540000000093cc,  // 1878  mac_inner = store r0  +12
    56'h00000000000000,  // 1879  nop
    56'h54000000009702,  // 1880  mac_inner = store r0, 13  +2
    56'h00000000000001,  // 1881  nop  +1
    56'h30000000000000,  // 1882  divider = divide r0, r0
    56'h04020000000000,  // 1883  r1 = quotient divider
    56'h20020000000000,  // 1884  r1 = multiply r0, r0
    56'h24020000000000,  // 1885  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1886  r1 = square r0  +12
    56'h0982000000000f,  // 1887  r1 = move #0  +15
    56'h58020000001000,  // 1888  c1 = count 64
    56'h78000c00000002,  // 1889  sha2_begin c1  +2
    56'h780004a0000002,  // 1890  sha2_finish  +2
    56'h70000000000001,  // 1891  return  +1
    // _selected_reaches_n
    56'h5000000001200b,  // 1892  loaded = load n  +11
    56'h00000000000000,  // 1893  nop
    56'h0a800000000001,  // 1894  r0 = move loaded  +1
    56'h5400000000470b,  // 1895  bound = store r0  +11
    56'h00000000000001,  // 1896  nop  +1
    56'h5000000001200b,  // 1897  loaded = load n  +11
    56'h00000000000000,  // 1898  nop
    56'h0a800000000000,  // 1899  r0 = move loaded
    56'h5000000000470b,  // 1900  loaded = load bound  +11
    56'h00000000000000,  // 1901  nop
    56'h16800000000001,  // 1902  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1903  f2 = test_zero r0  +2
    56'h44041040000300,  // 1904  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1905  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1906  report f2, 15
    56'h58040000000d00,  // 1907  c2 = count 52
    56'h78001380011c02,  // 1908  bound = compare_shares c2  +2
    56'h40040000094002,  // 1909  f2 = test_bit verdict  +2
    56'h44041040000300,  // 1910  f2 = logic f2, f2, 12
    56'h70001800000001,  // 1911  return  +1
    // _is_on_curve
    56'h6c00180001f901,  // 1912  call _modulo_p  +1
    56'h080000a0000000,  // 1913  r0 = move r5
    56'h5000000001000b,  // 1914  loaded = load p  +11
    56'h00000000000000,  // 1915  nop
    56'h0a820000000000,  // 1916  r1 = move loaded
    56'h5000000000164b,  // 1917  loaded = load operand0  +11
    56'h00000000000000,  // 1918  nop
    56'h0a840000000000   // 1919  r2 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h5000000000194b,  // 1920  loaded = load operand1  +11
    56'h24081000000000,  // 1921  r4 = multiply_short r2, r0
    56'h0a840000000000,  // 1922  r2 = move loaded
    56'h14061020000000,  // 1923  r3 = subtract r2, r1
    56'h240a1000000000,  // 1924  r5 = multiply_short r2, r0
    56'h5000000001400b,  // 1925  loaded = load a  +11
    56'h280a2080000000,  // 1926  r5 = square r4
    56'h0a8a0000000000,  // 1927  r5 = move loaded
    56'h280c28a0000000,  // 1928  r6 = square r5
    56'h24062800000000,  // 1929  r3 = multiply_short r5, r0
    56'h5000000001480b,  // 1930  loaded = load b  +11
    56'h34080060000000,  // 1931  f4 = test_negative r3
    56'h0a860000000000,  // 1932  r3 = move loaded
    56'h18002860000000,  // 1933  r0 = add_modular r5, r3
    56'h24001800000000,  // 1934  r0 = multiply_short r3, r0
    56'h24020080000000,  // 1935  r1 = multiply_short r0, r4
    56'h14001020000001,  // 1936  r0 = subtract r2, r1  +1
    56'h3404000000000a,  // 1937  f2 = test_negative r0  +10
    56'h18000800000001,  // 1938  r0 = add_modular r1, r0  +1
    56'h1c0000c0000001,  // 1939  r0 = subtract_modular r0, r6  +1
    56'h38060000000002,  // 1940  f3 = test_zero r0  +2
    56'h44061880000200,  // 1941  f3 = logic f3, f4, 8
    56'h44041840000200,  // 1942  f2 = logic f3, f2, 8
    56'h70002000000001,  // 1943  return  +1
    // _has_order_n
    56'h6c00180001f901,  // 1944  call _modulo_p  +1
    56'h080000a0000000,  // 1945  r0 = move r5
    56'h5000000001000b,  // 1946  loaded = load p  +11
    56'h5000000000164b,  // 1947  loaded = load operand0  +11
    56'h00000000000000,  // 1948  nop
    56'h0a820000000000,  // 1949  r1 = move loaded
    56'h5000000000194b,  // 1950  loaded = load operand1  +11
    56'h24080800000000,  // 1951  r4 = multiply_short r1, r0
    56'h0a820000000001,  // 1952  r1 = move loaded  +1
    56'h240c0800000000,  // 1953  r6 = multiply_short r1, r0
    56'h5000000001400b,  // 1954  loaded = load a  +11
    56'h00000000000000,  // 1955  nop
    56'h0a820000000001,  // 1956  r1 = move loaded  +1
    56'h240e0800000000,  // 1957  r7 = multiply_short r1, r0
    56'h5000000001480b,  // 1958  loaded = load b  +11
    56'h5000000001200b,  // 1959  loaded = load n  +11
    56'h00000000000000,  // 1960  nop
    56'h0a800000000000,  // 1961  r0 = move loaded
    56'h50000000013800,  // 1962  loaded = load n_top_bit
    56'h54000000004f0c,  // 1963  bits0 = store r0  +12
    56'h0a800000000001,  // 1964  r0 = move loaded  +1
    56'h158600000003c1,  // 1965  r3 = subtract r0, #2  +1
    56'h6c00180002fac1,  // 1966  call _ladder  +1
    56'h08000100000000,  // 1967  r0 = move r8
    56'h38040140000000,  // 1968  f2 = test_zero r10
    56'h1c000120000001,  // 1969  r0 = subtract_modular r0, r9  +1
    56'h38040000000000,  // 1970  f2 = test_zero r0
    56'h440610400000c1,  // 1971  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 1972  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1973  f2 = logic f2, f2, 12
    56'h70002000000001,  // 1974  return  +1
    // multiple_of_n
    56'h50000000012004,  // 1975  loaded = load n  +4
    56'h09800000000000,  // 1976  r0 = move #0
    56'h0a820000000000,  // 1977  r1 = move loaded
    56'h50000000012144,  // 1978  loaded = load n, 5  +4
    56'h098400000002c0,  // 1979  r2 = move constant[11]
    56'h0a860000000000,  // 1980  r3 = move loaded
    56'h50000000012281,  // 1981  loaded = load n, 10  +1
    56'h00000000000000,  // 1982  nop
    56'h0a880000000000   // 1983  r4 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h50000000002bc4,  // 1984  loaded = load factor  +4
    56'h00000000000000,  // 1985  nop
    56'h0a8a0000000000,  // 1986  r5 = move loaded
    56'h50000000002d01,  // 1987  loaded = load factor, 5  +1
    56'h00000000000000,  // 1988  nop
    56'h0a8c0000000001,  // 1989  r6 = move loaded  +1
    56'h2c001040000000,  // 1990  set_modulus r2, r2
    56'h240208a0000000,  // 1991  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1992  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1993  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1994  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 1995  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1996  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 1997  blinded = store r1  +10
    56'h00000000000001,  // 1998  nop  +1
    56'h50000000002ec5,  // 1999  loaded = load blinded, 5  +5
    56'h240220c0000000,  // 2000  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 2001  r1 = move loaded  +1
    56'h18000800000001,  // 2002  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2003  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 2004  blinded = store r0, 5  +10
    56'h00000000000001,  // 2005  nop  +1
    56'h50000000003005,  // 2006  loaded = load blinded, 10  +5
    56'h00000000000000,  // 2007  nop
    56'h0a800000000001,  // 2008  r0 = move loaded  +1
    56'h18000060000001,  // 2009  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2010  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 2011  blinded = store r0, 10  +7
    56'h00000000000001,  // 2012  nop  +1
    56'h50000000003142,  // 2013  loaded = load blinded, 15  +2
    56'h00000000000000,  // 2014  nop
    56'h0a800000000001,  // 2015  r0 = move loaded  +1
    56'h18000020000001,  // 2016  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 2017  blinded = store r0, 15  +3
    56'h00000000000001,  // 2018  nop  +1
    56'h70001800000001,  // 2019  return  +1
    // _modulo_p
    56'h5000000001000b,  // 2020  loaded = load p  +11
    56'h00000000000000,  // 2021  nop
    56'h0a800000000000,  // 2022  r0 = move loaded
    56'h5000000001080b,  // 2023  loaded = load p_inverse  +11
    56'h00000000000000,  // 2024  nop
    56'h0a860000000001,  // 2025  r3 = move loaded  +1
    56'h2c000060000000,  // 2026  set_modulus r0, r3
    56'h5000000001100b,  // 2027  loaded = load p_r_squared  +11
    56'h00000000000000,  // 2028  nop
    56'h0a8a0000000000,  // 2029  r5 = move loaded
    56'h50000000011800,  // 2030  loaded = load p_top_bit
    56'h00000000000000,  // 2031  nop
    56'h0a800000000001,  // 2032  r0 = move loaded  +1
    56'h70001800000001,  // 2033  return  +1
    // _store
    56'h5000000001400b,  // 2034  loaded = load a  +11
    56'h00000000000000,  // 2035  nop
    56'h0a820000000001,  // 2036  r1 = move loaded  +1
    56'h24020860000000,  // 2037  r1 = multiply_short r1, r3
    56'h5000000001480b,  // 2038  loaded = load b  +11
    56'h00000000000000,  // 2039  nop
    56'h0a840000000001,  // 2040  r2 = move loaded  +1
    56'h24041060000000,  // 2041  r2 = multiply_short r2, r3
    56'h5000000000440b,  // 2042  loaded = load model_factor  +11
    56'h00000000000000,  // 2043  nop
    56'h0a840000000000,  // 2044  r2 = move loaded
    56'h18061040000000,  // 2045  r3 = add_modular r2, r2
    56'h28061040000000,  // 2046  r3 = square r2
    56'h1808186000000c   // 2047  r4 = add_modular r3, r3  +12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h24041840000000,  // 2048  r2 = multiply_short r3, r2
    56'h24063060000000,  // 2049  r3 = multiply_short r6, r3
    56'h2804186000000b,  // 2050  r2 = square r3  +11
    56'h24023840000000,  // 2051  r1 = multiply_short r7, r2
    56'h28041040000000,  // 2052  r2 = square r2
    56'h24040840000000,  // 2053  r2 = multiply_short r1, r2
    56'h540000600067cb,  // 2054  model_x = store r3  +11
    56'h24022040000000,  // 2055  r1 = multiply_short r4, r2
    56'h54000020006acb,  // 2056  model_y = store r1  +11
    56'h54000040006dcb,  // 2057  model_a = store r2  +11
    56'h540000200070cb,  // 2058  model_four_b = store r1  +11
    56'h00000000000001,  // 2059  nop  +1
    56'h70001800000001,  // 2060  return  +1
    // _check
    56'h500000000067cb,  // 2061  loaded = load model_x  +11
    56'h00000000000000,  // 2062  nop
    56'h0a860000000000,  // 2063  r3 = move loaded
    56'h50000000006acb,  // 2064  loaded = load model_y  +11
    56'h00000000000000,  // 2065  nop
    56'h0a880000000000,  // 2066  r4 = move loaded
    56'h50000000006dcb,  // 2067  loaded = load model_a  +11
    56'h00000000000000,  // 2068  nop
    56'h0a8a0000000000,  // 2069  r5 = move loaded
    56'h500000000070cb,  // 2070  loaded = load model_four_b  +11
    56'h00000000000000,  // 2071  nop
    56'h0a8c0000000000,  // 2072  r6 = move loaded
    56'h5000000001400b,  // 2073  loaded = load a  +11
    56'h00000000000000,  // 2074  nop
    56'h0a8e0000000001,  // 2075  r7 = move loaded  +1
    56'h240e3800000000,  // 2076  r7 = multiply_short r7, r0
    56'h5000000001480b,  // 2077  loaded = load b  +11
    56'h00000000000000,  // 2078  nop
    56'h0a900000000001,  // 2079  r8 = move loaded  +1
    56'h24004000000000,  // 2080  r0 = multiply_short r8, r0
    56'h5000000000440b,  // 2081  loaded = load model_factor  +11
    56'h00000000000000,  // 2082  nop
    56'h0a800000000000,  // 2083  r0 = move loaded
    56'h18100000000000,  // 2084  r8 = add_modular r0, r0
    56'h28120000000000,  // 2085  r9 = square r0
    56'h1810410000000c,  // 2086  r8 = add_modular r8, r8  +12
    56'h24004800000000,  // 2087  r0 = multiply_short r9, r0
    56'h24020920000000,  // 2088  r1 = multiply_short r1, r9
    56'h2800492000000b,  // 2089  r0 = square r9  +11
    56'h24001000000000,  // 2090  r0 = multiply_short r2, r0
    56'h28020000000000,  // 2091  r1 = square r0
    56'h24023800000000,  // 2092  r1 = multiply_short r7, r0
    56'h14001820000001,  // 2093  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 2094  f1 = test_zero r0  +2
    56'h44020820000300,  // 2095  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2096  f1 = logic f1, f1, 3  +5
    56'h2404402000000d,  // 2097  r2 = multiply_short r8, r1  +13
    56'h740000020003c0,  // 2098  report f1, 15
    56'h14002000000001,  // 2099  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2100  f1 = test_zero r0  +2
    56'h44020820000300,  // 2101  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2102  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2103  report f1, 15
    56'h14002820000001,  // 2104  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2105  f1 = test_zero r0  +2
    56'h44020820000300,  // 2106  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2107  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2108  report f1, 15
    56'h14003040000001,  // 2109  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2110  f1 = test_zero r0  +2
    56'h44020820000300   // 2111  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h440208200000c0,  // 2112  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2113  report f1, 15
    56'h70001800000001,  // 2114  return  +1
    // _ladder
    56'h6c00180001f901,  // 2115  call _modulo_p  +1
    56'h080800a0000000,  // 2116  r4 = move r5
    56'h080a0000000000,  // 2117  r5 = move r0
    56'h500000000067cb,  // 2118  loaded = load model_x  +11
    56'h0b000000000000,  // 2119  r0 = move random
    56'h0a8c0000000000,  // 2120  r6 = move loaded
    56'h50000000006acb,  // 2121  loaded = load model_y  +11
    56'h50000000006dcb,  // 2122  loaded = load model_a  +11
    56'h24000080000000,  // 2123  r0 = multiply_short r0, r4
    56'h0a8e0000000000,  // 2124  r7 = move loaded
    56'h500000000070cb,  // 2125  loaded = load model_four_b  +11
    56'h38020000000000,  // 2126  f1 = test_zero r0
    56'h0a900000000000,  // 2127  r8 = move loaded
    56'h400200000647c0,  // 2128  f1 = test_bit blinded, 607
    56'h08920082000001,  // 2129  r9 = move f1 ? r4 : r0  +1
    56'h24143120000000,  // 2130  r10 = multiply_short r6, r9
    56'h28024920000000,  // 2131  r1 = square r9
    56'h0980000000000b,  // 2132  r0 = move #0  +11
    56'h28045140000000,  // 2133  r2 = square r10
    56'h24065120000000,  // 2134  r3 = multiply_short r10, r9
    56'h24063820000000,  // 2135  r3 = multiply_short r7, r1
    56'h58040000009783,  // 2136  c2 = count 606  +3
    56'h24044020000007,  // 2137  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  // 2138  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2139  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2140  r12 = add_modular r11, r11
    56'h28026180000001,  // 2141  r1 = square r12  +1
    56'h18061060000000,  // 2142  r3 = add_modular r2, r3
    56'h24041160000002,  // 2143  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  // 2144  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  // 2145  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  // 2146  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2147  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2148  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2149  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2150  r0 = move random
    56'h8000100005b040,  // 2151  choice = start_shuffle c2, blinded, 1
    56'h24000080000001,  // 2152  r0 = multiply_short r0, r4  +1
    56'h8800100005b00b,  // 2153  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2154  f1 = test_zero r0  +2
    56'h08800082000001,  // 2155  r0 = move f1 ? r4 : r0  +1
    56'h24046000400000,  // 2156  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 2157  ~r3 = multiply_short r9, r0
    56'h24025000400000,  // 2158  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  // 2159  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  // 2160  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  // 2161  r14 = square ~r2
    56'h241e0061800000,  // 2162  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  // 2163  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  // 2164  r0 = square ~r0
    56'h24020021800000,  // 2165  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  // 2166  r2 = multiply_short r8, r13
    56'h240639a0000001,  // 2167  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  // 2168  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2169  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2170  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  // 2171  r1 = multiply_short r8, r14
    56'h24040041800000,  // 2172  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  // 2173  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  // 2174  r1 = add_modular r1, r3  +1
    56'h24048020000004   // 2175  r2 = multiply_short r16, r1  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h281279e0000000,  // 2176  r9 = square r15
    56'h240011a0000000,  // 2177  r0 = multiply_short r2, r13
    56'h240009c0000000,  // 2178  r0 = multiply_short r1, r14
    56'h18061040000000,  // 2179  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2180  r13 = add_modular r0, r2
    56'h18001860000000,  // 2181  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2182  r0 = subtract_modular r0, r2
    56'h240401a0000004,  // 2183  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  // 2184  r0 = multiply_short r1, r3
    56'h28040000000000,  // 2185  r2 = square r0
    56'h24003120000000,  // 2186  r0 = multiply_short r6, r9
    56'h18021000000005,  // 2187  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2188  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2189  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2190  r10 = subtract_modular r1, r0
    56'h60001020021981,  // 2191  loop c2 to 2150  +1
    56'h8000000005b000,  // 2192  choice = start_shuffle blinded
    56'h0b000000000001,  // 2193  r0 = move random  +1
    56'h24000080000003,  // 2194  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  // 2195  r0 = move random  +1
    56'h24020080000007,  // 2196  r1 = multiply_short r0, r4  +7
    56'h38020000000002,  // 2197  f1 = test_zero r0  +2
    56'h08800082000001,  // 2198  r0 = move f1 ? r4 : r0  +1
    56'h24005800400000,  // 2199  ~r0 = multiply_short r11, r0
    56'h24025000400000,  // 2200  ~r1 = multiply_short r10, r0
    56'h24046000400000,  // 2201  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 2202  ~r3 = multiply_short r9, r0
    56'h38020020000002,  // 2203  f1 = test_zero r1  +2
    56'h088c0882000009,  // 2204  r6 = move f1 ? r4 : r1  +9
    56'h240000c0800000,  // 2205  r0 = multiply_short ~r0, r6
    56'h240208c0800000,  // 2206  r1 = multiply_short ~r1, r6
    56'h240410c0800000,  // 2207  r2 = multiply_short ~r2, r6
    56'h240618c0800000,  // 2208  r3 = multiply_short ~r3, r6
    56'h500000000067cb,  // 2209  loaded = load model_x  +11
    56'h280e1040000000,  // 2210  r7 = square r2
    56'h0a8c0000000000,  // 2211  r6 = move loaded
    56'h50000000006acb,  // 2212  loaded = load model_y  +11
    56'h24123040000000,  // 2213  r9 = multiply_short r6, r2
    56'h0a900000000000,  // 2214  r8 = move loaded
    56'h50000000006dcb,  // 2215  loaded = load model_a  +11
    56'h24161060000000,  // 2216  r11 = multiply_short r2, r3
    56'h0a940000000000,  // 2217  r10 = move loaded
    56'h500000000070cb,  // 2218  loaded = load model_four_b  +11
    56'h24185040000000,  // 2219  r12 = multiply_short r10, r2
    56'h0a940000000000,  // 2220  r10 = move loaded
    56'h5000000000440b,  // 2221  loaded = load model_factor  +11
    56'h241c50e0000000,  // 2222  r14 = multiply_short r10, r7
    56'h0a8e0000000000,  // 2223  r7 = move loaded
    56'h241a3000000000,  // 2224  r13 = multiply_short r6, r0
    56'h18144800000000,  // 2225  r10 = add_modular r9, r0
    56'h18120820000000,  // 2226  r9 = add_modular r1, r1
    56'h1c1a4800000000,  // 2227  r13 = subtract_modular r9, r0
    56'h181a4100000000,  // 2228  r13 = add_modular r8, r8
    56'h281469a0000000,  // 2229  r10 = square r13
    56'h181a69a0000005,  // 2230  r13 = add_modular r13, r13  +5
    56'h24126960000001,  // 2231  r9 = multiply_short r13, r11  +1
    56'h181661a0000000,  // 2232  r11 = add_modular r12, r13
    56'h38040160000000,  // 2233  f2 = test_zero r11
    56'h18165960000000,  // 2234  r11 = add_modular r11, r11
    56'h38020040000000,  // 2235  f1 = test_zero r2
    56'h24125940000000,  // 2236  r9 = multiply_short r11, r10
    56'h24124940000000,  // 2237  r9 = multiply_short r9, r10
    56'h38060060000002,  // 2238  f3 = test_zero r3  +2
    56'h44060860000384   // 2239  f3 = logic f1, f3, 14  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h24140120000000,  // 2240  r10 = multiply_short r0, r9
    56'h24161120000002,  // 2241  r11 = multiply_short r2, r9  +2
    56'h18147120000000,  // 2242  r10 = add_modular r14, r9
    56'h44061060000180,  // 2243  f3 = logic f2, f3, 6
    56'h24185060000000,  // 2244  r12 = multiply_short r10, r3
    56'h440618600000c0,  // 2245  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2246  f3 = logic f3, f3, 12
    56'h440618600000ca,  // 2247  f3 = logic f3, f3, 3  +10
    56'h1c126120000001,  // 2248  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  // 2249  report f3, 15
    56'h088c50c4000000,  // 2250  r6 = move f2 ? r6 : r10
    56'h94100100000000,  // 2251  r8 = negate_modular r8
    56'h240c58e0000000,  // 2252  r6 = multiply_short r11, r7
    56'h088a4904000000,  // 2253  r5 = move f2 ? r8 : r9
    56'h5c0400a0005f40,  // 2254  c2 = count_from r5, 381
    56'h240e30e0000001,  // 2255  r7 = multiply_short r6, r7  +1
    56'h281038e0000008,  // 2256  r8 = square r7  +8
    56'h088c30e4000004,  // 2257  r6 = move f2 ? r7 : r6  +4
    56'h240c310000000d,  // 2258  r6 = multiply_short r6, r8  +13
    56'h300020c0000000,  // 2259  divider = divide r4, r6
    56'h00000000000004,  // 2260  nop  +4
    56'h60001060023501,  // 2261  loop c2 to 2260  +1
    56'h00000000000000,  // 2262  nop
    56'h04080000000000,  // 2263  r4 = quotient divider
    56'h500000000067cb,  // 2264  loaded = load model_x  +11
    56'h24101060000000,  // 2265  r8 = multiply_short r2, r3
    56'h0a8c0000000000,  // 2266  r6 = move loaded
    56'h50000000006acb,  // 2267  loaded = load model_y  +11
    56'h50000000006dcb,  // 2268  loaded = load model_a  +11
    56'h24140060000000,  // 2269  r10 = multiply_short r0, r3
    56'h0a920000000000,  // 2270  r9 = move loaded
    56'h500000000070cb,  // 2271  loaded = load model_four_b  +11
    56'h24121020000000,  // 2272  r9 = multiply_short r2, r1
    56'h0a960000000000,  // 2273  r11 = move loaded
    56'h24160020000000,  // 2274  r11 = multiply_short r0, r1
    56'h24184900000001,  // 2275  r12 = multiply_short r9, r8  +1
    56'h241c590000000a,  // 2276  r14 = multiply_short r11, r8  +10
    56'h181a5120000001,  // 2277  r13 = add_modular r10, r9  +1
    56'h181e69a0000000,  // 2278  r15 = add_modular r13, r13
    56'h18105980000000,  // 2279  r8 = add_modular r11, r12
    56'h24007100000000,  // 2280  r0 = multiply_short r14, r8
    56'h24047900000000,  // 2281  r2 = multiply_short r15, r8
    56'h1c105120000000,  // 2282  r8 = subtract_modular r10, r9
    56'h1c005980000000,  // 2283  r0 = subtract_modular r11, r12
    56'h38040000000000,  // 2284  f2 = test_zero r0
    56'h38060040000000,  // 2285  f3 = test_zero r2
    56'h28024100000000,  // 2286  r1 = square r8
    56'h28020000000000,  // 2287  r1 = square r0
    56'h44041060000200,  // 2288  f2 = logic f2, f3, 8
    56'h440410400000c3,  // 2289  f2 = logic f2, f2, 3  +3
    56'h240471a0000001,  // 2290  r2 = multiply_short r14, r13  +1
    56'h18001000000000,  // 2291  r0 = add_modular r2, r0
    56'h38060020000000,  // 2292  f3 = test_zero r1
    56'h38080060000002,  // 2293  f4 = test_zero r3  +2
    56'h240608c0000000,  // 2294  r3 = multiply_short r1, r6
    56'h4406188000020c,  // 2295  f3 = logic f3, f4, 8  +12
    56'h1c001800000000,  // 2296  r0 = subtract_modular r3, r0
    56'h440618600000c0,  // 2297  f3 = logic f3, f3, 3
    56'h240000c000000d,  // 2298  r0 = multiply_short r0, r6  +13
    56'h18000020000001,  // 2299  r0 = add_modular r0, r1  +1
    56'h1c000040000001,  // 2300  r0 = subtract_modular r0, r2  +1
    56'h38080000000002,  // 2301  f4 = test_zero r0  +2
    56'h44042040000200,  // 2302  f2 = logic f4, f2, 8
    56'h44041060000200   // 2303  f2 = logic f2, f3, 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h44041040000300,  // 2304  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2305  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2306  report f2, 15
    56'h080000e0000000,  // 2307  r0 = move r7
    56'h080200a0000000,  // 2308  r1 = move r5
    56'h08040080000000,  // 2309  r2 = move r4
    56'h44020800000300,  // 2310  f1 = logic f1, 12
    56'h70002000000001,  // 2311  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2312  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2313  r0 = move r0
    56'h08020020000000,  // 2314  r1 = move r1
    56'h08040040000001,  // 2315  r2 = move r2  +1
    56'h6c002000030c01,  // 2316  call store_point  +1
    56'h440408200000c0,  // 2317  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2318  report f2, 1
    56'h74000002000280,  // 2319  report f1, 10
    56'h70002800000001,  // 2320  return  +1
    // _digest_misfits
    56'h098000000002c1,  // 2321  r0 = move constant[11]  +1
    56'h2c000000000000,  // 2322  set_modulus r0, r0
    56'h09800000000280,  // 2323  r0 = move #1
    56'h4004000004a800,  // 2324  f2 = test_bit operand5
    56'h09820000000300,  // 2325  r1 = move #256
    56'h4004000004a840,  // 2326  f2 = test_bit operand5, 1
    56'h08820024000000,  // 2327  r1 = move f2 ? r1 : r0
    56'h09820000000400,  // 2328  r1 = move #65536
    56'h240a0020000000,  // 2329  r5 = multiply_short r0, r1
    56'h08820024000000,  // 2330  r1 = move f2 ? r1 : r0
    56'h4004000004a880,  // 2331  f2 = test_bit operand5, 2
    56'h09840000000440,  // 2332  r2 = move constant[17]
    56'h4004000004a8c0,  // 2333  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2334  r2 = move f2 ? r2 : r0
    56'h09860000000480,  // 2335  r3 = move constant[18]
    56'h4004000004a900,  // 2336  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2337  r3 = move f2 ? r3 : r0
    56'h098800000004c0,  // 2338  r4 = move constant[19]
    56'h4004000004a940,  // 2339  f2 = test_bit operand5, 5
    56'h08880084000001,  // 2340  r4 = move f2 ? r4 : r0  +1
    56'h09820000000500,  // 2341  r1 = move constant[20]
    56'h240a2820000000,  // 2342  r5 = multiply_short r5, r1
    56'h08800024000000,  // 2343  r0 = move f2 ? r1 : r0
    56'h50000000002540,  // 2344  loaded = load operand5
    56'h09820000000241,  // 2345  r1 = move #48  +1
    56'h16820800000008,  // 2346  r1 = subtract r1, loaded  +8
    56'h24022840000000,  // 2347  r1 = multiply_short r5, r2
    56'h34040020000000,  // 2348  f2 = test_negative r1
    56'h5000000000224b,  // 2349  loaded = load operand4  +11
    56'h24040860000000,  // 2350  r2 = multiply_short r1, r3
    56'h0a82000000000c,  // 2351  r1 = move loaded  +12
    56'h2404108000000d,  // 2352  r2 = multiply_short r2, r4  +13
    56'h2400100000000d,  // 2353  r0 = multiply_short r2, r0  +13
    56'h14000800000001,  // 2354  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2355  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2356  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2357  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2358  return  +1
    // _draw_nonce
    56'h58020000000800,  // 2359  c1 = count 32
    56'h78000a0001cf02,  // 2360  noise = entropy c1  +2
    56'h58020000000c00,  // 2361  c1 = count 48
    56'h78000b00026002,  // 2362  key = refresh c1  +2
    56'h58020000001000,  // 2363  c1 = count 64
    56'h78000c00000002,  // 2364  sha2_begin c1  +2
    56'h58020000000800,  // 2365  c1 = count 32
    56'h78000c2001cf02,  // 2366  sha2_absorb c1, noise  +2
    56'h58020000000c00   // 2367  c1 = count 48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h78000c20026002,  // 2368  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2369  c1 = count 64
    56'h78000ca001d702,  // 2370  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2371  c1 = count 64
    56'h78000c00000002,  // 2372  sha2_begin c1  +2
    56'h58020000001000,  // 2373  c1 = count 64
    56'h78000c2001d702,  // 2374  sha2_absorb c1, hedge  +2
    56'h58020000000c00,  // 2375  c1 = count 48
    56'h78000c20026c02,  // 2376  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2377  c1 = count 4
    56'h78000c20009502,  // 2378  sha2_absorb c1, operand5  +2
    56'h58020000000c00,  // 2379  c1 = count 48
    56'h78000c20008902,  // 2380  sha2_absorb c1, operand4  +2
    56'h5000000001200b,  // 2381  loaded = load n  +11
    56'h00000000000000,  // 2382  nop
    56'h0a800000000001,  // 2383  r0 = move loaded  +1
    56'h54000000003ecb,  // 2384  curve_value = store r0  +11
    56'h00000000000001,  // 2385  nop  +1
    56'h5000000001200b,  // 2386  loaded = load n  +11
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
    56'h5000000001500b,  // 2398  loaded = load gx  +11
    56'h00000000000000,  // 2399  nop
    56'h0a800000000001,  // 2400  r0 = move loaded  +1
    56'h54000000003ecb,  // 2401  curve_value = store r0  +11
    56'h00000000000001,  // 2402  nop  +1
    56'h5000000001500b,  // 2403  loaded = load gx  +11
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
    56'h78000ca001d702,  // 2416  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2417  c1 = count 64
    56'h78000c00000002,  // 2418  sha2_begin c1  +2
    56'h58020000001000,  // 2419  c1 = count 64
    56'h78000c2001d702,  // 2420  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2421  c1 = count 64
    56'h78000ca000b602,  // 2422  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2423  c1 = count 64
    56'h78000c00000002,  // 2424  sha2_begin c1  +2
    56'h58020000001000,  // 2425  c1 = count 64
    56'h78000c2001d702,  // 2426  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2427  c1 = count 64
    56'h78000c2001d702,  // 2428  sha2_absorb c1, hedge  +2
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
    56'h50000000012004,  // 2436  loaded = load n  +4
    56'h09800000000000,  // 2437  r0 = move #0
    56'h0a820000000000,  // 2438  r1 = move loaded
    56'h50000000012144,  // 2439  loaded = load n, 5  +4
    56'h098400000002c0,  // 2440  r2 = move constant[11]
    56'h0a860000000000,  // 2441  r3 = move loaded
    56'h50000000012281,  // 2442  loaded = load n, 10  +1
    56'h00000000000000,  // 2443  nop
    56'h0a880000000000,  // 2444  r4 = move loaded
    56'h50000000002bc4,  // 2445  loaded = load factor  +4
    56'h00000000000000,  // 2446  nop
    56'h0a8a0000000000,  // 2447  r5 = move loaded
    56'h50000000002d01,  // 2448  loaded = load factor, 5  +1
    56'h00000000000000,  // 2449  nop
    56'h0a8c0000000001,  // 2450  r6 = move loaded  +1
    56'h2c001040000000,  // 2451  set_modulus r2, r2
    56'h240208a0000000,  // 2452  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2453  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2454  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2455  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 2456  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2457  r1 = add_modular r0, r1  +1
    56'h54000020004a4a,  // 2458  blinded_key = store r1  +10
    56'h00000000000001,  // 2459  nop  +1
    56'h50000000004b85,  // 2460  loaded = load blinded_key, 5  +5
    56'h240220c0000000,  // 2461  r1 = multiply_short r4, r6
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
    56'h6c002000030c01,  // 2484  call store_point  +1
    56'h500000000025cb,  // 2485  loaded = load result0  +11
    56'h00000000000000,  // 2486  nop
    56'h0a800000000001,  // 2487  r0 = move loaded  +1
    56'h540000000079cb,  // 2488  nonce_x = store r0  +11
    56'h00000000000001,  // 2489  nop  +1
    56'h500000000025cb,  // 2490  loaded = load result0  +11
    56'h00000000000000,  // 2491  nop
    56'h0a800000000000,  // 2492  r0 = move loaded
    56'h500000000079cb,  // 2493  loaded = load nonce_x  +11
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
    56'h6c001800031d01,  // 2500  call _respond  +1
    56'h500000000025cb,  // 2501  loaded = load result0  +11
    56'h00000000000000,  // 2502  nop
    56'h0a800000000001,  // 2503  r0 = move loaded  +1
    56'h5400000000324b,  // 2504  witness = store r0  +11
    56'h500000000028cb,  // 2505  loaded = load result1  +11
    56'h00000000000000,  // 2506  nop
    56'h0a800000000001,  // 2507  r0 = move loaded  +1
    56'h5400000000354b,  // 2508  witness = store r0, 12  +11
    56'h00000000000001,  // 2509  nop  +1
    56'h6c001800031d01,  // 2510  call _respond  +1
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
    56'h00000000000000,  // 2532  nop
    56'h0a800000000001,  // 2533  r0 = move loaded  +1
    56'h38020000000000,  // 2534  f1 = test_zero r0
    56'h500000000028cb,  // 2535  loaded = load result1  +11
    56'h00000000000000,  // 2536  nop
    56'h0a800000000001,  // 2537  r0 = move loaded  +1
    56'h38040000000002,  // 2538  f2 = test_zero r0  +2
    56'h44020840000380,  // 2539  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2540  f1 = logic f1, f1, 3
    56'h500000000025cb,  // 2541  loaded = load result0  +11
    56'h00000000000000,  // 2542  nop
    56'h0a800000000001,  // 2543  r0 = move loaded  +1
    56'h38040000000000,  // 2544  f2 = test_zero r0
    56'h500000000028cb,  // 2545  loaded = load result1  +11
    56'h00000000000000,  // 2546  nop
    56'h0a800000000001,  // 2547  r0 = move loaded  +1
    56'h38060000000002,  // 2548  f3 = test_zero r0  +2
    56'h44041060000380,  // 2549  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2550  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2551  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2552  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2553  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2554  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2555  report f2, 15
    56'h74000062000040,  // 2556  report f1, 1
    56'h44040800000300,  // 2557  f2 = logic f1, 12
    56'h70001000000001,  // 2558  return  +1
    // _require_scalar
    56'h5000000001200b   // 2559  loaded = load n  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h38040020000000,  // 2560  f2 = test_zero r1
    56'h16820800000001,  // 2561  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2562  f2 = test_negative r1
    56'h440610400000c1,  // 2563  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2564  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2565  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2566  f2 = logic f2, f2, 3
    56'h68000004028281,  // 2567  skip to 2570 unless f2  +1
    56'h740000000001c0,  // 2568  report 7
    56'h7c000000000000,  // 2569  halt
    56'h70000800000001,  // 2570  return  +1
    // modulo_n
    56'h5000000001200b,  // 2571  loaded = load n  +11
    56'h00000000000000,  // 2572  nop
    56'h0a820000000000,  // 2573  r1 = move loaded
    56'h5000000001280b,  // 2574  loaded = load n_inverse  +11
    56'h00000000000000,  // 2575  nop
    56'h0a840000000001,  // 2576  r2 = move loaded  +1
    56'h2c000840000000,  // 2577  set_modulus r1, r2
    56'h5000000001300b,  // 2578  loaded = load n_r_squared  +11
    56'h00000000000000,  // 2579  nop
    56'h0a820000000000,  // 2580  r1 = move loaded
    56'h50000000013800,  // 2581  loaded = load n_top_bit
    56'h00000000000000,  // 2582  nop
    56'h0a840000000001,  // 2583  r2 = move loaded  +1
    56'h70002000000001,  // 2584  return  +1
    // cut_digest
    56'h50000000002540,  // 2585  loaded = load operand5
    56'h09880000000000,  // 2586  r4 = move #0
    56'h0a860000000000,  // 2587  r3 = move loaded
    56'h09860000000280,  // 2588  r3 = move #1
    56'h10061860000000,  // 2589  r3 = add r3, r3
    56'h240a19c0000000,  // 2590  r5 = multiply_short r3, r14
    56'h10061860000000,  // 2591  r3 = add r3, r3
    56'h080c0080000000,  // 2592  r6 = move r4
    56'h10061860000001,  // 2593  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2594  r3 = subtract r3, r5  +1
    56'h158618000003c1,  // 2595  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2596  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2597  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2598  r7 = move r5  +1
    56'h68000004028cc1,  // 2599  skip to 2611 unless f2  +1
    56'h5c040060005fc0,  // 2600  c2 = count_from r3, 383
    56'h080600c0000000,  // 2601  r3 = move r6
    56'h081000e0000001,  // 2602  r8 = move r7  +1
    56'h40041000044800,  // 2603  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2604  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2605  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2606  r8 = add_modular r8, r8
    56'h18064940000000,  // 2607  r3 = add_modular r9, r10
    56'h60001020028ac1,  // 2608  loop c2 to 2603  +1
    56'h080c0060000000,  // 2609  r6 = move r3
    56'h080e0100000001,  // 2610  r7 = move r8  +1
    56'h5000000000224b,  // 2611  loaded = load operand4  +11
    56'h080800e0000000,  // 2612  r4 = move r7
    56'h0a860000000001,  // 2613  r3 = move loaded  +1
    56'h240619c000000d,  // 2614  r3 = multiply_short r3, r14  +13
    56'h1c0618c0000001,  // 2615  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2616  return  +1
    // given_point
    56'h5000000001000b,  // 2617  loaded = load p  +11
    56'h00000000000000,  // 2618  nop
    56'h0a860000000000,  // 2619  r3 = move loaded
    56'h5000000000164b,  // 2620  loaded = load operand0  +11
    56'h00000000000000,  // 2621  nop
    56'h0a880000000000,  // 2622  r4 = move loaded
    56'h5000000000194b   // 2623  loaded = load operand1  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h240c2180000000,  // 2624  r6 = multiply_short r4, r12
    56'h0a880000000000,  // 2625  r4 = move loaded
    56'h14162060000000,  // 2626  r11 = subtract r4, r3
    56'h240e2180000000,  // 2627  r7 = multiply_short r4, r12
    56'h5000000001400b,  // 2628  loaded = load a  +11
    56'h281230c0000000,  // 2629  r9 = square r6
    56'h0a900000000000,  // 2630  r8 = move loaded
    56'h281438e0000000,  // 2631  r10 = square r7
    56'h24104180000000,  // 2632  r8 = multiply_short r8, r12
    56'h5000000001480b,  // 2633  loaded = load b  +11
    56'h34080160000000,  // 2634  f4 = test_negative r11
    56'h0a920000000000,  // 2635  r9 = move loaded
    56'h18124900000000,  // 2636  r9 = add_modular r9, r8
    56'h24064980000000,  // 2637  r3 = multiply_short r9, r12
    56'h240848c0000000,  // 2638  r4 = multiply_short r9, r6
    56'h14062060000001,  // 2639  r3 = subtract r4, r3  +1
    56'h3404006000000a,  // 2640  f2 = test_negative r3  +10
    56'h18062060000001,  // 2641  r3 = add_modular r4, r3  +1
    56'h1c061940000001,  // 2642  r3 = subtract_modular r3, r10  +1
    56'h38060060000002,  // 2643  f3 = test_zero r3  +2
    56'h44061880000200,  // 2644  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2645  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2646  f2 = logic f2, f2, 3
    56'h68000004029681,  // 2647  skip to 2650 unless f2  +1
    56'h740000000001c0,  // 2648  report 7
    56'h7c000000000000,  // 2649  halt
    56'h50000000016800,  // 2650  loaded = load checks_subgroup
    56'h00000000000000,  // 2651  nop
    56'h0a860000000001,  // 2652  r3 = move loaded  +1
    56'h38040060000002,  // 2653  f2 = test_zero r3  +2
    56'h440410400000c0,  // 2654  f2 = logic f2, f2, 3
    56'h68000004029d41,  // 2655  skip to 2677 unless f2  +1
    56'h5000000001200b,  // 2656  loaded = load n  +11
    56'h080800c0000000,  // 2657  r4 = move r6
    56'h0a860000000000,  // 2658  r3 = move loaded
    56'h50000000013800,  // 2659  loaded = load n_top_bit
    56'h54000060004f0c,  // 2660  bits0 = store r3  +12
    56'h0a860000000000,  // 2661  r3 = move loaded
    56'h080c00e0000000,  // 2662  r6 = move r7
    56'h158618000003c0,  // 2663  r3 = subtract r3, #2
    56'h080e0100000001,  // 2664  r7 = move r8  +1
    56'h6c00180002fac1,  // 2665  call _ladder  +1
    56'h08060100000000,  // 2666  r3 = move r8
    56'h38040140000000,  // 2667  f2 = test_zero r10
    56'h1c061920000001,  // 2668  r3 = subtract_modular r3, r9  +1
    56'h38040060000000,  // 2669  f2 = test_zero r3
    56'h440610400000c1,  // 2670  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2671  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2672  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2673  f2 = logic f2, f2, 3
    56'h68000004029d41,  // 2674  skip to 2677 unless f2  +1
    56'h740000000001c0,  // 2675  report 7
    56'h7c000000000000,  // 2676  halt
    56'h70000800000001,  // 2677  return  +1
    // _recode_first
    56'h5000000001200b,  // 2678  loaded = load n  +11
    56'h00000000000000,  // 2679  nop
    56'h0a860000000001,  // 2680  r3 = move loaded  +1
    56'h2c001860000000,  // 2681  set_modulus r3, r3
    56'h940600c0000001,  // 2682  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2683  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2684  f3 = test_negative r4  +2
    56'h08863066000000,  // 2685  r3 = move f3 ? r3 : r6
    56'h5000000001600b,  // 2686  loaded = load n_shortfall  +11
    56'h15861800000280   // 2687  r3 = subtract r3, #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h1e861800000000,  // 2688  r3 = subtract_modular r3, loaded
    56'h38080060000000,  // 2689  f4 = test_zero r3
    56'h10061860000001,  // 2690  r3 = add r3, r3  +1
    56'h54000060004f0c,  // 2691  bits0 = store r3  +12
    56'h00000000000001,  // 2692  nop  +1
    56'h70000800000001,  // 2693  return  +1
    // _recode_second
    56'h5000000001200b,  // 2694  loaded = load n  +11
    56'h00000000000000,  // 2695  nop
    56'h0a860000000001,  // 2696  r3 = move loaded  +1
    56'h2c001860000000,  // 2697  set_modulus r3, r3
    56'h940600c0000001,  // 2698  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2699  r4 = subtract r3, r6  +1
    56'h340a0080000002,  // 2700  f5 = test_negative r4  +2
    56'h0886306a000000,  // 2701  r3 = move f5 ? r3 : r6
    56'h5000000001600b,  // 2702  loaded = load n_shortfall  +11
    56'h15861800000280,  // 2703  r3 = subtract r3, #1
    56'h1e861800000000,  // 2704  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2705  f6 = test_zero r3
    56'h10061860000001,  // 2706  r3 = add r3, r3  +1
    56'h5400006000524c,  // 2707  bits1 = store r3  +12
    56'h00000000000001,  // 2708  nop  +1
    56'h70000800000001,  // 2709  return  +1
    // ladder_start
    56'h18005960000000,  // 2710  r0 = add_modular r11, r11
    56'h28065140000000,  // 2711  r3 = square r10
    56'h280a0000000000,  // 2712  r5 = square r0
    56'h098c000000000b,  // 2713  r6 = move #0  +11
    56'h18081860000000,  // 2714  r4 = add_modular r3, r3
    56'h240650a0000000,  // 2715  r3 = multiply_short r10, r5
    56'h18062060000000,  // 2716  r3 = add_modular r4, r3
    56'h280828a0000000,  // 2717  r4 = square r5
    56'h18061920000001,  // 2718  r3 = add_modular r3, r9  +1
    56'h280a1860000000,  // 2719  r5 = square r3
    56'h180e186000000c,  // 2720  r7 = add_modular r3, r3  +12
    56'h1c0a2860000001,  // 2721  r5 = subtract_modular r5, r3  +1
    56'h1c0a2860000001,  // 2722  r5 = subtract_modular r5, r3  +1
    56'h1c062860000001,  // 2723  r3 = subtract_modular r5, r3  +1
    56'h240a3860000000,  // 2724  r5 = multiply_short r7, r3
    56'h280e186000000c,  // 2725  r7 = square r3  +12
    56'h180a2880000001,  // 2726  r5 = add_modular r5, r4  +1
    56'h70000800000001,  // 2727  return  +1
    // _affine
    56'h180069a0000000,  // 2728  r0 = add_modular r13, r13
    56'h5c020180005f40,  // 2729  c1 = count_from r12, 381
    56'h30002000000001,  // 2730  divider = divide r4, r0  +1
    56'h00000000000004,  // 2731  nop  +4
    56'h6000086002aac1,  // 2732  loop c1 to 2731  +1
    56'h00000000000000,  // 2733  nop
    56'h04000000000001,  // 2734  r0 = quotient divider  +1
    56'h18000000000000,  // 2735  r0 = add_modular r0, r0
    56'h24064800000000,  // 2736  r3 = multiply_short r9, r0
    56'h2800000000000d,  // 2737  r0 = square r0  +13
    56'h24004000000000,  // 2738  r0 = multiply_short r8, r0
    56'h2400180000000c,  // 2739  r0 = multiply_short r3, r0  +12
    56'h180001c0000000,  // 2740  r0 = add_modular r0, r14
    56'h088601e8000000,  // 2741  r3 = move f4 ? r15 : r0
    56'h088001c8000000,  // 2742  r0 = move f4 ? r14 : r0
    56'h94080060000001,  // 2743  r4 = negate_modular r3  +1
    56'h08861886000001,  // 2744  r3 = move f3 ? r4 : r3  +1
    56'h70000800000001,  // 2745  return  +1
    // begin_chosen
    56'h50000000002580,  // 2746  loaded = load operand6
    56'h00000000000000,  // 2747  nop
    56'h0a800000000001,  // 2748  r0 = move loaded  +1
    56'h15820000000540,  // 2749  r1 = subtract r0, #32
    56'h15820000000240,  // 2750  r1 = subtract r0, #48
    56'h38020020000000   // 2751  f1 = test_zero r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h38040020000000,  // 2752  f2 = test_zero r1
    56'h15800000000581,  // 2753  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2754  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2755  f2 = test_zero r0  +2
    56'h44020840000380,  // 2756  f1 = logic f1, f2, 14
    56'h50000000002580,  // 2757  loaded = load operand6
    56'h00000000000000,  // 2758  nop
    56'h0a800000000001,  // 2759  r0 = move loaded  +1
    56'h15820000000540,  // 2760  r1 = subtract r0, #32
    56'h15820000000240,  // 2761  r1 = subtract r0, #48
    56'h38040020000000,  // 2762  f2 = test_zero r1
    56'h38060020000000,  // 2763  f3 = test_zero r1
    56'h15800000000581,  // 2764  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2765  f2 = logic f2, f3, 14
    56'h38060000000002,  // 2766  f3 = test_zero r0  +2
    56'h44041060000380,  // 2767  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2768  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2769  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2770  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2771  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2772  report f2, 15
    56'h440208200000c0,  // 2773  f1 = logic f1, f1, 3
    56'h6800000202b641,  // 2774  skip to 2777 unless f1  +1
    56'h74000000000200,  // 2775  report 8
    56'h7c000000000000,  // 2776  halt
    56'h50000000002580,  // 2777  loaded = load operand6
    56'h00000000000000,  // 2778  nop
    56'h5e820000001002,  // 2779  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 2780  sha2_begin c1  +2
    56'h70000800000001,  // 2781  return  +1
    // shifted_right
    56'h15800000000280,  // 2782  r0 = subtract r0, #1
    56'h08060060000000,  // 2783  r3 = move r3
    56'h34020000000002,  // 2784  f1 = test_negative r0  +2
    56'h440208200000c0,  // 2785  f1 = logic f1, f1, 3
    56'h6800000202bc41,  // 2786  skip to 2801 unless f1  +1
    56'h098800000002c1,  // 2787  r4 = move constant[11]  +1
    56'h2c002080000000,  // 2788  set_modulus r4, r4
    56'h5c040000005fc0,  // 2789  c2 = count_from r0, 383
    56'h08000060000001,  // 2790  r0 = move r3  +1
    56'h00000000000000,  // 2791  nop
    56'h098a0000000000,  // 2792  r5 = move #0
    56'h3c020000000000,  // 2793  f1 = test_odd r0
    56'h09880000000281,  // 2794  r4 = move #1  +1
    56'h08882882000001,  // 2795  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 2796  r4 = subtract_modular r0, r4  +1
    56'h258020000005c9,  // 2797  r0 = multiply_short r4, constant[23]  +9
    56'h6000102002b9c1,  // 2798  loop c2 to 2791  +1
    56'h00000000000001,  // 2799  nop  +1
    56'h08060000000001,  // 2800  r3 = move r0  +1
    56'h08080060000001,  // 2801  r4 = move r3  +1
    56'h70000800000001,  // 2802  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000001,  // 2803  r0 = move #0  +1
    56'h54000000007ccb,  // 2804  whole_key = store r0  +11
    56'h00000000000001,  // 2805  nop  +1
    56'h50000000007ccb,  // 2806  loaded = load whole_key  +11
    56'h00000000000000,  // 2807  nop
    56'h0a800000000001,  // 2808  r0 = move loaded  +1
    56'h15800000000001,  // 2809  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2810  f1 = test_zero r0  +2
    56'h44020820000300,  // 2811  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2812  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2813  report f1, 15
    56'h58020000000c00,  // 2814  c1 = count 48
    56'h78000b4001f302   // 2815  whole_key = add_shares c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h09800000000000,  // 2816  r0 = move #0
    56'h09820000000000,  // 2817  r1 = move #0
    56'h54000000007fcb,  // 2818  mac_key = store r0  +11
    56'h00000000000000,  // 2819  nop
    56'h540000200082c3,  // 2820  mac_key = store r1, 12  +3
    56'h00000000000001,  // 2821  nop  +1
    56'h50000000007fcb,  // 2822  loaded = load mac_key  +11
    56'h00000000000000,  // 2823  nop
    56'h0a800000000001,  // 2824  r0 = move loaded  +1
    56'h15800000000001,  // 2825  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2826  f1 = test_zero r0  +2
    56'h44020820000300,  // 2827  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2828  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2829  report f1, 15
    56'h500000000082c3,  // 2830  loaded = load mac_key, 12  +3
    56'h00000000000000,  // 2831  nop
    56'h0a800000000001,  // 2832  r0 = move loaded  +1
    56'h15800000000001,  // 2833  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2834  f1 = test_zero r0  +2
    56'h44020820000300,  // 2835  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2836  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2837  report f1, 15
    56'h09800000000600,  // 2838  r0 = move constant[24]
    56'h09820000000640,  // 2839  r1 = move constant[25]
    56'h540000000083cb,  // 2840  mac_value = store r0  +11
    56'h00000000000000,  // 2841  nop
    56'h540000200086c3,  // 2842  mac_value = store r1, 12  +3
    56'h00000000000001,  // 2843  nop  +1
    56'h500000000083cb,  // 2844  loaded = load mac_value  +11
    56'h00000000000000,  // 2845  nop
    56'h0a800000000001,  // 2846  r0 = move loaded  +1
    56'h15800000000601,  // 2847  r0 = subtract r0, constant[24]  +1
    56'h38020000000002,  // 2848  f1 = test_zero r0  +2
    56'h44020820000300,  // 2849  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2850  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2851  report f1, 15
    56'h500000000086c3,  // 2852  loaded = load mac_value, 12  +3
    56'h00000000000000,  // 2853  nop
    56'h0a800000000001,  // 2854  r0 = move loaded  +1
    56'h15800000000641,  // 2855  r0 = subtract r0, constant[25]  +1
    56'h38020000000002,  // 2856  f1 = test_zero r0  +2
    56'h44020820000300,  // 2857  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2858  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2859  report f1, 15
    56'h6c000800032c01,  // 2860  call _begin_mac  +1
    56'h58020000000040,  // 2861  c1 = count 1
    56'h78000c20016e02,  // 2862  sha2_absorb c1, separators  +2
    56'h50000000005580,  // 2863  loaded = load candidate_bytes0
    56'h00000000000000,  // 2864  nop
    56'h5e820000000c02,  // 2865  c1 = count_from loaded, 48  +2
    56'h78000c4001f302,  // 2866  sha2_absorb_integer c1, whole_key  +2
    56'h50000000005580,  // 2867  loaded = load candidate_bytes0
    56'h00000000000000,  // 2868  nop
    56'h5e820000000c02,  // 2869  c1 = count_from loaded, 48  +2
    56'h78000c40016202,  // 2870  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800032dc1,  // 2871  call _update_key  +1
    56'h6c000800032c01,  // 2872  call _begin_mac  +1
    56'h58020000000040,  // 2873  c1 = count 1
    56'h78000c20016e42,  // 2874  sha2_absorb c1, separators, 1  +2
    56'h50000000005580,  // 2875  loaded = load candidate_bytes0
    56'h00000000000000,  // 2876  nop
    56'h5e820000000c02,  // 2877  c1 = count_from loaded, 48  +2
    56'h78000c4001f302,  // 2878  sha2_absorb_integer c1, whole_key  +2
    56'h50000000005580   // 2879  loaded = load candidate_bytes0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h00000000000000,  // 2880  nop
    56'h5e820000000c02,  // 2881  c1 = count_from loaded, 48  +2
    56'h78000c40016202,  // 2882  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800032dc1,  // 2883  call _update_key  +1
    56'h09800000000001,  // 2884  r0 = move #0  +1
    56'h54000000007ccb,  // 2885  whole_key = store r0  +11
    56'h00000000000001,  // 2886  nop  +1
    56'h6c00180000de81,  // 2887  call scrub  +1
    56'h70002000000001,  // 2888  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000001,  // 2889  r0 = move #0  +1
    56'h540000000087cb,  // 2890  candidate = store r0  +11
    56'h00000000000001,  // 2891  nop  +1
    56'h500000000087cb,  // 2892  loaded = load candidate  +11
    56'h00000000000000,  // 2893  nop
    56'h0a800000000001,  // 2894  r0 = move loaded  +1
    56'h15800000000001,  // 2895  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2896  f1 = test_zero r0  +2
    56'h44020820000300,  // 2897  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2898  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2899  report f1, 15
    56'h6c0010000330c1,  // 2900  call _update_value  +1
    56'h50000000005580,  // 2901  loaded = load candidate_bytes0
    56'h00000000000000,  // 2902  nop
    56'h5e840000000c02,  // 2903  c2 = count_from loaded, 48  +2
    56'h780014c0021f02,  // 2904  candidate = sha2_finish_integer c2  +2
    56'h50000000002580,  // 2905  loaded = load operand6
    56'h00000000000000,  // 2906  nop
    56'h0a800000000000,  // 2907  r0 = move loaded
    56'h5000000000558b,  // 2908  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2909  nop
    56'h16800000000001,  // 2910  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2911  f1 = test_negative r0  +2
    56'h50000000002580,  // 2912  loaded = load operand6
    56'h00000000000000,  // 2913  nop
    56'h0a800000000000,  // 2914  r0 = move loaded
    56'h5000000000558b,  // 2915  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2916  nop
    56'h16800000000001,  // 2917  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 2918  f2 = test_negative r0  +2
    56'h44040840000180,  // 2919  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2920  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2921  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2922  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2923  report f2, 15
    56'h6800000202e241,  // 2924  skip to 2953 unless f1  +1
    56'h098000000002c1,  // 2925  r0 = move constant[11]  +1
    56'h2c000000000000,  // 2926  set_modulus r0, r0
    56'h5000000000558b,  // 2927  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2928  nop
    56'h0a800000000000,  // 2929  r0 = move loaded
    56'h50000000002580,  // 2930  loaded = load operand6
    56'h00000000000000,  // 2931  nop
    56'h1e800000000001,  // 2932  r0 = subtract_modular r0, loaded  +1
    56'h54000000008acb,  // 2933  candidate_bytes1 = store r0  +11
    56'h00000000000001,  // 2934  nop  +1
    56'h5000000000558b,  // 2935  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2936  nop
    56'h0a800000000000,  // 2937  r0 = move loaded
    56'h50000000002580,  // 2938  loaded = load operand6
    56'h00000000000000,  // 2939  nop
    56'h1e800000000000,  // 2940  r0 = subtract_modular r0, loaded
    56'h50000000008acb,  // 2941  loaded = load candidate_bytes1  +11
    56'h00000000000000,  // 2942  nop
    56'h16800000000001   // 2943  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h38020000000002,  // 2944  f1 = test_zero r0  +2
    56'h44020820000300,  // 2945  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2946  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2947  report f1, 15
    56'h6c0010000330c1,  // 2948  call _update_value  +1
    56'h50000000008ac0,  // 2949  loaded = load candidate_bytes1
    56'h00000000000000,  // 2950  nop
    56'h5e840000000c02,  // 2951  c2 = count_from loaded, 48  +2
    56'h780014c0021f02,  // 2952  candidate = sha2_finish_integer c2  +2
    56'h50000000005580,  // 2953  loaded = load candidate_bytes0
    56'h00000000000000,  // 2954  nop
    56'h0a800000000000,  // 2955  r0 = move loaded
    56'h50000000013800,  // 2956  loaded = load n_top_bit
    56'h10000000000001,  // 2957  r0 = add r0, r0  +1
    56'h10000000000001,  // 2958  r0 = add r0, r0  +1
    56'h10000000000001,  // 2959  r0 = add r0, r0  +1
    56'h16800000000001,  // 2960  r0 = subtract r0, loaded  +1
    56'h15800000000280,  // 2961  r0 = subtract r0, #1
    56'h500000000087cb,  // 2962  loaded = load candidate  +11
    56'h00000000000000,  // 2963  nop
    56'h0a860000000001,  // 2964  r3 = move loaded  +1
    56'h6c00080002b781,  // 2965  call shifted_right  +1
    56'h54000080008dcb,  // 2966  derived_nonce = store r4  +11
    56'h00000000000001,  // 2967  nop  +1
    56'h50000000005580,  // 2968  loaded = load candidate_bytes0
    56'h00000000000000,  // 2969  nop
    56'h0a820000000000,  // 2970  r1 = move loaded
    56'h50000000013800,  // 2971  loaded = load n_top_bit
    56'h10020820000001,  // 2972  r1 = add r1, r1  +1
    56'h10020820000001,  // 2973  r1 = add r1, r1  +1
    56'h10020820000001,  // 2974  r1 = add r1, r1  +1
    56'h16820800000001,  // 2975  r1 = subtract r1, loaded  +1
    56'h15800800000280,  // 2976  r0 = subtract r1, #1
    56'h500000000087cb,  // 2977  loaded = load candidate  +11
    56'h00000000000000,  // 2978  nop
    56'h0a860000000001,  // 2979  r3 = move loaded  +1
    56'h6c00080002b781,  // 2980  call shifted_right  +1
    56'h08000080000000,  // 2981  r0 = move r4
    56'h50000000008dcb,  // 2982  loaded = load derived_nonce  +11
    56'h00000000000000,  // 2983  nop
    56'h16800000000001,  // 2984  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2985  f1 = test_zero r0  +2
    56'h44020820000300,  // 2986  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2987  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2988  report f1, 15
    56'h58040000000c00,  // 2989  c2 = count 48
    56'h78001320023702,  // 2990  derived_nonce = split c2  +2
    56'h58040000001000,  // 2991  c2 = count 64
    56'h78001400000002,  // 2992  sha2_begin c2  +2
    56'h780004a0000002,  // 2993  sha2_finish  +2
    56'h6c00180000de81,  // 2994  call scrub  +1
    56'h70002000000001,  // 2995  return  +1
    // multiple_of_n
    56'h50000000012004,  // 2996  loaded = load n  +4
    56'h09800000000000,  // 2997  r0 = move #0
    56'h0a820000000000,  // 2998  r1 = move loaded
    56'h50000000012144,  // 2999  loaded = load n, 5  +4
    56'h098400000002c0,  // 3000  r2 = move constant[11]
    56'h0a860000000000,  // 3001  r3 = move loaded
    56'h50000000012281,  // 3002  loaded = load n, 10  +1
    56'h00000000000000,  // 3003  nop
    56'h0a880000000000,  // 3004  r4 = move loaded
    56'h50000000002bc4,  // 3005  loaded = load factor  +4
    56'h00000000000000,  // 3006  nop
    56'h0a8a0000000000   // 3007  r5 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h50000000002d01,  // 3008  loaded = load factor, 5  +1
    56'h00000000000000,  // 3009  nop
    56'h0a8c0000000001,  // 3010  r6 = move loaded  +1
    56'h2c001040000000,  // 3011  set_modulus r2, r2
    56'h240208a0000000,  // 3012  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 3013  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 3014  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 3015  r3 = multiply_short r3, r6  +5
    56'h240a20a0000001,  // 3016  r5 = multiply_short r4, r5  +1
    56'h18020020000001,  // 3017  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 3018  blinded = store r1  +10
    56'h00000000000001,  // 3019  nop  +1
    56'h50000000002ec5,  // 3020  loaded = load blinded, 5  +5
    56'h240220c0000000,  // 3021  r1 = multiply_short r4, r6
    56'h0a820000000001,  // 3022  r1 = move loaded  +1
    56'h18000800000001,  // 3023  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 3024  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 3025  blinded = store r0, 5  +10
    56'h00000000000001,  // 3026  nop  +1
    56'h50000000003005,  // 3027  loaded = load blinded, 10  +5
    56'h00000000000000,  // 3028  nop
    56'h0a800000000001,  // 3029  r0 = move loaded  +1
    56'h18000060000001,  // 3030  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 3031  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 3032  blinded = store r0, 10  +7
    56'h00000000000001,  // 3033  nop  +1
    56'h50000000003142,  // 3034  loaded = load blinded, 15  +2
    56'h00000000000000,  // 3035  nop
    56'h0a800000000001,  // 3036  r0 = move loaded  +1
    56'h18000020000001,  // 3037  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 3038  blinded = store r0, 15  +3
    56'h00000000000001,  // 3039  nop  +1
    56'h70000800000001,  // 3040  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002580,  // 3041  loaded = load operand6
    56'h00000000000000,  // 3042  nop
    56'h5e840000001002,  // 3043  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3044  sha2_begin c2  +2
    56'h6c000800032c01,  // 3045  call _begin_mac  +1
    56'h58040000000040,  // 3046  c2 = count 1
    56'h78001420016e02,  // 3047  sha2_absorb c2, separators  +2
    56'h6c001800032dc1,  // 3048  call _update_key  +1
    56'h6c00180000de81,  // 3049  call scrub  +1
    56'h70002000000001,  // 3050  return  +1
    // _ladder
    56'h34040060000000,  // 3051  f2 = test_negative r3
    56'h180c30c0000000,  // 3052  r6 = add_modular r6, r6
    56'h28102080000000,  // 3053  r8 = square r4
    56'h440410400000c0,  // 3054  f2 = logic f2, f2, 3
    56'h09940000000000,  // 3055  r10 = move #0
    56'h281030c000000a,  // 3056  r8 = square r6  +10
    56'h18124100000001,  // 3057  r9 = add_modular r8, r8  +1
    56'h18084900000000,  // 3058  r4 = add_modular r9, r8
    56'h24082100000000,  // 3059  r4 = multiply_short r4, r8
    56'h180820e0000000,  // 3060  r4 = add_modular r4, r7
    56'h280e4100000000,  // 3061  r7 = square r8
    56'h28102080000000,  // 3062  r8 = square r4
    56'h1812208000000c,  // 3063  r9 = add_modular r4, r4  +12
    56'h1c104080000001,  // 3064  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001,  // 3065  r8 = subtract_modular r8, r4  +1
    56'h1c084080000001,  // 3066  r4 = subtract_modular r8, r4  +1
    56'h24104880000000,  // 3067  r8 = multiply_short r9, r4
    56'h2812208000000c,  // 3068  r9 = square r4  +12
    56'h181040e0000001,  // 3069  r8 = add_modular r8, r7  +1
    56'h68000004030b01,  // 3070  skip to 3116 unless f2  +1
    56'h440400000003c0   // 3071  f2 = logic 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h5c040060005fc0,  // 3072  c2 = count_from r3, 383
    56'h08060140000000,  // 3073  r3 = move r10
    56'h08160080000000,  // 3074  r11 = move r4
    56'h081800e0000000,  // 3075  r12 = move r7
    56'h081a0100000000,  // 3076  r13 = move r8
    56'h081c0120000000,  // 3077  r14 = move r9
    56'h081e00c0000001,  // 3078  r15 = move r6  +1
    56'h4006100009e042,  // 3079  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3080  f4 = logic f3, f2, 6
    56'h08a061a8000000,  // 3081  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 3082  r18 = move f4 ? r12 : r13
    56'h08a01968000000,  // 3083  r16 = move f4 ? r11 : r3
    56'h24268240000000,  // 3084  r19 = multiply_short r16, r18
    56'h08a25868000000,  // 3085  r17 = move f4 ? r3 : r11
    56'h242081c0000000,  // 3086  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 3087  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 3088  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 3089  r18 = square r18
    56'h44041800000307,  // 3090  f2 = logic f3, 12  +7
    56'h24207a40000001,  // 3091  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 3092  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 3093  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 3094  r16 = multiply_short r18, r20
    56'h24228280000000,  // 3095  r17 = multiply_short r16, r20
    56'h2422a260000000,  // 3096  r17 = multiply_short r20, r19
    56'h1820a200000001,  // 3097  r16 = add_modular r20, r16  +1
    56'h1c288240000001,  // 3098  r20 = subtract_modular r16, r18  +1
    56'h24069260000004,  // 3099  r3 = multiply_short r18, r19  +4
    56'h241e8220000002,  // 3100  r15 = multiply_short r16, r17  +2
    56'h18208a00000000,  // 3101  r16 = add_modular r17, r16
    56'h18228a00000000,  // 3102  r17 = add_modular r17, r16
    56'h2420a200000000,  // 3103  r16 = multiply_short r20, r16
    56'h24188a40000000,  // 3104  r12 = multiply_short r17, r18
    56'h281c8200000001,  // 3105  r14 = square r16  +1
    56'h18161a0000000a,  // 3106  r11 = add_modular r3, r16  +10
    56'h181a8180000000,  // 3107  r13 = add_modular r16, r12
    56'h600010200301c1,  // 3108  loop c2 to 3079  +1
    56'h440410400000c0,  // 3109  f2 = logic f2, f2, 3
    56'h08941964000000,  // 3110  r10 = move f2 ? r11 : r3
    56'h08885864000000,  // 3111  r4 = move f2 ? r3 : r11
    56'h088e61a4000000,  // 3112  r7 = move f2 ? r13 : r12
    56'h08906984000000,  // 3113  r8 = move f2 ? r12 : r13
    56'h081201c0000000,  // 3114  r9 = move r14
    56'h080c01e0000001,  // 3115  r6 = move r15  +1
    56'h08100140000000,  // 3116  r8 = move r10
    56'h08120080000000,  // 3117  r9 = move r4
    56'h081400c0000001,  // 3118  r10 = move r6  +1
    56'h70001800000001,  // 3119  return  +1
    // store_point
    56'h2406004000000d,  // 3120  r3 = multiply_short r0, r2  +13
    56'h2586180000028d,  // 3121  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 3122  r3 = move r3  +1
    56'h540000600025cb,  // 3123  result0 = store r3  +11
    56'h00000000000001,  // 3124  nop  +1
    56'h24000040000000,  // 3125  r0 = multiply_short r0, r2
    56'h500000000025cb,  // 3126  loaded = load result0  +11
    56'h00000000000000,  // 3127  nop
    56'h2580000000028d,  // 3128  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 3129  r0 = move r0  +1
    56'h16800000000001,  // 3130  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3131  f2 = test_zero r0  +2
    56'h44041040000300,  // 3132  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3133  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3134  report f2, 15
    56'h2400084000000d   // 3135  r0 = multiply_short r1, r2  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h2580000000028d,  // 3136  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 3137  r0 = move r0  +1
    56'h540000000028cb,  // 3138  result1 = store r0  +11
    56'h00000000000001,  // 3139  nop  +1
    56'h24000840000000,  // 3140  r0 = multiply_short r1, r2
    56'h500000000028cb,  // 3141  loaded = load result1  +11
    56'h00000000000000,  // 3142  nop
    56'h2580000000028d,  // 3143  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 3144  r0 = move r0  +1
    56'h16800000000001,  // 3145  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3146  f2 = test_zero r0  +2
    56'h44041040000300,  // 3147  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3148  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3149  report f2, 15
    56'h6c00180001f901,  // 3150  call _modulo_p  +1
    56'h080000a0000000,  // 3151  r0 = move r5
    56'h5000000001000b,  // 3152  loaded = load p  +11
    56'h00000000000000,  // 3153  nop
    56'h0a820000000000,  // 3154  r1 = move loaded
    56'h500000000025cb,  // 3155  loaded = load result0  +11
    56'h00000000000000,  // 3156  nop
    56'h0a840000000000,  // 3157  r2 = move loaded
    56'h500000000028cb,  // 3158  loaded = load result1  +11
    56'h24081000000000,  // 3159  r4 = multiply_short r2, r0
    56'h0a840000000000,  // 3160  r2 = move loaded
    56'h14061020000000,  // 3161  r3 = subtract r2, r1
    56'h240a1000000000,  // 3162  r5 = multiply_short r2, r0
    56'h5000000001400b,  // 3163  loaded = load a  +11
    56'h280c2080000000,  // 3164  r6 = square r4
    56'h0a8c0000000000,  // 3165  r6 = move loaded
    56'h280e28a0000000,  // 3166  r7 = square r5
    56'h24063000000000,  // 3167  r3 = multiply_short r6, r0
    56'h5000000001480b,  // 3168  loaded = load b  +11
    56'h34060060000000,  // 3169  f3 = test_negative r3
    56'h0a860000000000,  // 3170  r3 = move loaded
    56'h18003060000000,  // 3171  r0 = add_modular r6, r3
    56'h24001800000000,  // 3172  r0 = multiply_short r3, r0
    56'h24020080000000,  // 3173  r1 = multiply_short r0, r4
    56'h14001020000000,  // 3174  r0 = subtract r2, r1
    56'h380400a0000000,  // 3175  f2 = test_zero r5
    56'h34080000000001,  // 3176  f4 = test_negative r0  +1
    56'h440410400000c8,  // 3177  f2 = logic f2, f2, 3  +8
    56'h18000800000001,  // 3178  r0 = add_modular r1, r0  +1
    56'h1c0000e0000001,  // 3179  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 3180  f5 = test_zero r0  +2
    56'h44062860000200,  // 3181  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3182  f3 = logic f3, f4, 8
    56'h44041840000200,  // 3183  f2 = logic f3, f2, 8
    56'h44041040000300,  // 3184  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3185  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3186  report f2, 15
    56'h70002000000001,  // 3187  return  +1
    // _respond
    56'h6c0020000282c1,  // 3188  call modulo_n  +1
    56'h08000020000000,  // 3189  r0 = move r1
    56'h08020040000000,  // 3190  r1 = move r2
    56'h081c0000000000,  // 3191  r14 = move r0
    56'h080a0020000001,  // 3192  r5 = move r1  +1
    56'h6c002000028641,  // 3193  call cut_digest  +1
    56'h08040080000000,  // 3194  r2 = move r4
    56'h0b080000000000,  // 3195  r4 = move random
    56'h09880000000680,  // 3196  r4 = move constant[26]
    56'h24082000000000,  // 3197  r4 = multiply_short r4, r0
    56'h500000000079cb,  // 3198  loaded = load nonce_x  +11
    56'h24062000000000   // 3199  r3 = multiply_short r4, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h38020080000000,  // 3200  f1 = test_zero r4
    56'h0a8a0000000001,  // 3201  r5 = move loaded  +1
    56'h08882002000000,  // 3202  r4 = move f1 ? r0 : r4
    56'h240a2800000000,  // 3203  r5 = multiply_short r5, r0
    56'h240c2060000000,  // 3204  r6 = multiply_short r4, r3
    56'h240e2040000000,  // 3205  r7 = multiply_short r4, r2
    56'h50000000004a4a,  // 3206  loaded = load blinded_key  +10
    56'h00000000000000,  // 3207  nop
    56'h0a8e0000000000,  // 3208  r7 = move loaded
    56'h240838a0000000,  // 3209  r4 = multiply_short r7, r5
    56'h50000000004d07,  // 3210  loaded = load blinded_key, 11  +7
    56'h09900000000000,  // 3211  r8 = move #0
    56'h0a840000000000,  // 3212  r2 = move loaded
    56'h24082040000001,  // 3213  r4 = multiply_short r4, r2  +1
    56'h09880000000680,  // 3214  r4 = move constant[26]
    56'h24082000000001,  // 3215  r4 = multiply_short r4, r0  +1
    56'h24062000000009,  // 3216  r3 = multiply_short r4, r0  +9
    56'h24082000000001,  // 3217  r4 = multiply_short r4, r0  +1
    56'h24063880000000,  // 3218  r3 = multiply_short r7, r4
    56'h24062060000000,  // 3219  r3 = multiply_short r4, r3
    56'h50000000002d8a,  // 3220  loaded = load blinded  +10
    56'h24062060000000,  // 3221  r3 = multiply_short r4, r3
    56'h18043060000000,  // 3222  r2 = add_modular r6, r3
    56'h24061060000000,  // 3223  r3 = multiply_short r2, r3
    56'h0a860000000000,  // 3224  r3 = move loaded
    56'h50000000003047,  // 3225  loaded = load blinded, 11  +7
    56'h24041880000000,  // 3226  r2 = multiply_short r3, r4
    56'h0a880000000001,  // 3227  r4 = move loaded  +1
    56'h24062060000000,  // 3228  r3 = multiply_short r4, r3
    56'h18021060000000,  // 3229  r1 = add_modular r2, r3
    56'h5c040020005f48,  // 3230  c2 = count_from r1, 381  +8
    56'h18044040000002,  // 3231  r2 = add_modular r8, r2  +2
    56'h18041060000001,  // 3232  r2 = add_modular r2, r3  +1
    56'h30000040000000,  // 3233  divider = divide r0, r2
    56'h00000000000004,  // 3234  nop  +4
    56'h60001060032881,  // 3235  loop c2 to 3234  +1
    56'h00000000000000,  // 3236  nop
    56'h04000000000000,  // 3237  r0 = quotient divider
    56'h25802800000280,  // 3238  r0 = multiply_short r5, #1
    56'h2400080000000c,  // 3239  r0 = multiply_short r1, r0  +12
    56'h08000000000000,  // 3240  r0 = move r0
    56'h25800000000280,  // 3241  r0 = multiply_short r0, #1
    56'h540000000025cb,  // 3242  result0 = store r0  +11
    56'h00000000000000,  // 3243  nop
    56'h08000000000001,  // 3244  r0 = move r0  +1
    56'h540000000028cb,  // 3245  result1 = store r0  +11
    56'h00000000000001,  // 3246  nop  +1
    56'h70001800000001,  // 3247  return  +1
    // _begin_mac
    56'h58040000001000,  // 3248  c2 = count 64
    56'h7800146001ff02,  // 3249  sha2_inner_key c2, mac_key  +2
    56'h50000000002580,  // 3250  loaded = load operand6
    56'h00000000000000,  // 3251  nop
    56'h5e840000001002,  // 3252  c2 = count_from loaded, 64  +2
    56'h78001420020f02,  // 3253  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3254  return  +1
    // _update_key
    56'h58040000001000,  // 3255  c2 = count 64
    56'h780014a0024f02,  // 3256  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3257  c2 = count 64
    56'h7800148001ff02,  // 3258  sha2_outer_key c2, mac_key  +2
    56'h50000000002580,  // 3259  loaded = load operand6
    56'h00000000000000,  // 3260  nop
    56'h5e840000001002,  // 3261  c2 = count_from loaded, 64  +2
    56'h78001420024f02,  // 3262  sha2_absorb c2, mac_inner  +2
    56'h58040000001000   // 3263  c2 = count 64
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [839:0] Instructions51 = {
    56'h780014a001ff02,  // 3264  mac_key = sha2_finish c2  +2
    56'h6c0010000330c1,  // 3265  call _update_value  +1
    56'h70001800000001,  // 3266  return  +1
    // _update_value
    56'h6c000800032c01,  // 3267  call _begin_mac  +1
    56'h58040000001000,  // 3268  c2 = count 64
    56'h780014a0024f02,  // 3269  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3270  c2 = count 64
    56'h7800148001ff02,  // 3271  sha2_outer_key c2, mac_key  +2
    56'h50000000002580,  // 3272  loaded = load operand6
    56'h00000000000000,  // 3273  nop
    56'h5e840000001002,  // 3274  c2 = count_from loaded, 64  +2
    56'h78001420024f02,  // 3275  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3276  c2 = count 64
    56'h780014a0020f02,  // 3277  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3278  return  +1
  };
  karat_rom_page #(.Width(56), .Words(15), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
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
