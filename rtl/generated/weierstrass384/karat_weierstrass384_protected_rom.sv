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
    56'h6400000000b101,  //    0  jump zeroize  +1
    56'h6400000000b041,  //    1  jump abort  +1
    56'h6400000000b441,  //    2  jump erase  +1
    56'h640000000004c1,  //    3  jump point_mul  +1
    56'h64000000000541,  //    4  jump ecdsa_sign  +1
    56'h64000000000601,  //    5  jump ecdsa_sign_with_nonce  +1
    56'h64000000001541,  //    6  jump ecdsa_verify  +1
    56'h64000000001881,  //    7  jump hash  +1
    56'h640000000034c1,  //    8  jump ecdsa_sign_deterministic  +1
    56'h64000000003581,  //    9  jump ecdsa_sign_message  +1
    56'h64000000003641,  //   10  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000004581,  //   11  jump ecdsa_sign_message_deterministic  +1
    56'h64000000004641,  //   12  jump ecdsa_verify_message  +1
    56'h64000000004981,  //   13  jump curve_identify  +1
    56'h6400000000ad41,  //   14  jump entropy_test  +1
    56'h6400000000ae41,  //   15  jump ecdh_public  +1
    56'h6400000000aec1,  //   16  jump ecdsa_public  +1
    56'h6400000000af41,  //   17  jump ecdh_generate  +1
    56'h6400000000afc1,  //   18  jump ecdsa_generate  +1
    // point_mul
    56'h6c00080000b581,  //   19  call point_mul  +1
    56'h7c000000000001,  //   20  halt  +1
    // ecdsa_sign
    56'h6c00000000d3c1,  //   21  call given_digest  +1
    56'h6c00000000db41,  //   22  call sign  +1
    56'h7c000000000001,  //   23  halt  +1
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //   24  c1 = count 20
    56'h78000a2000002c,  //   25  random = seed c1  +44
    56'h6c00180000dd01,  //   26  call scrub  +1
    56'h6c00000000ec81,  //   27  call _split_nonce  +1
    56'h6c00100000ed81,  //   28  call selected_is_scalar  +1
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
    56'h6c00000000f281,  //   42  call multiple_of_n  +1
    56'h50000000002d8b,  //   43  loaded = load blinded  +11
    56'h00000000000000,  //   44  nop
    56'h0a800000000001,  //   45  r0 = move loaded  +1
    56'h5400000000324b,  //   46  witness = store r0  +11
    56'h50000000003086,  //   47  loaded = load blinded, 12  +6
    56'h00000000000000,  //   48  nop
    56'h0a800000000001,  //   49  r0 = move loaded  +1
    56'h54000000003546,  //   50  witness = store r0, 12  +6
    56'h00000000000001,  //   51  nop  +1
    56'h6c00000000f281,  //   52  call multiple_of_n  +1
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
    56'h6c00180000dd01,  //   73  call scrub  +1
    56'h58020000001300,  //   74  c1 = count 76
    56'h78000b4000b602,  //   75  blinded = add_shares c1  +2
    56'h09800000000000,  //   76  r0 = move #0
    56'h09820000000000,  //   77  r1 = move #0
    56'h5400000000000b,  //   78  nonce = store r0  +11
    56'h5400002000030b,  //   79  nonce_share = store r1  +11
    56'h00000000000001,  //   80  nop  +1
    56'h6c00000000d3c1,  //   81  call given_digest  +1
    56'h6c00080000fdc1,  //   82  call _sign  +1
    56'h740000000001c0,  //   83  report 7
    56'h7c000000000001,  //   84  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //   85  report 7
    56'h6c00000000d3c1,  //   86  call given_digest  +1
    56'h6c0000000110c1,  //   87  call _decide  +1
    56'h44021000000300,  //   88  f1 = logic f2, 12
    56'h6c0000000110c1,  //   89  call _decide  +1
    56'h44041000000300,  //   90  f2 = logic f2, 12
    56'h44040840000180,  //   91  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   92  f2 = logic f2, f2, 3
    56'h44041040000300,  //   93  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   94  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   95  report f2, 15
    56'h74000022000040,  //   96  report f1, 1
    56'h7c000000000001,  //   97  halt  +1
    // hash
    56'h6c000000014c01,  //   98  call absorb_message  +1
    56'h09800000000000,  //   99  r0 = move #0
    56'h09820000000000,  //  100  r1 = move #0
    56'h54000000003acb,  //  101  whole_digest = store r0  +11
    56'h00000000000000,  //  102  nop
    56'h54000020003dc3,  //  103  whole_digest = store r1, 12  +3
    56'h00000000000001,  //  104  nop  +1
    56'h50000000003acb,  //  105  loaded = load whole_digest  +11
    56'h00000000000000,  //  106  nop
    56'h0a800000000001,  //  107  r0 = move loaded  +1
    56'h15800000000001,  //  108  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  109  f1 = test_zero r0  +2
    56'h44020820000300,  //  110  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  111  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  112  report f1, 15
    56'h50000000003dc3,  //  113  loaded = load whole_digest, 12  +3
    56'h00000000000000,  //  114  nop
    56'h0a800000000001,  //  115  r0 = move loaded  +1
    56'h15800000000001,  //  116  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  117  f1 = test_zero r0  +2
    56'h44020820000300,  //  118  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  119  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  120  report f1, 15
    56'h58020000001000,  //  121  c1 = count 64
    56'h78000ca000eb02,  //  122  whole_digest = sha2_finish c1  +2
    56'h50000000003ac7,  //  123  loaded = load whole_digest  +7
    56'h00000000000000,  //  124  nop
    56'h0a800000000001,  //  125  r0 = move loaded  +1
    56'h540000000025cb,  //  126  result0 = store r0  +11
    56'h00000000000001   //  127  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h500000000027c0,  //  128  loaded = load result0, 8
    56'h00000000000000,  //  129  nop
    56'h0a800000000001,  //  130  r0 = move loaded  +1
    56'h38020000000002,  //  131  f1 = test_zero r0  +2
    56'h44020820000300,  //  132  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  133  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  134  report f1, 15
    56'h50000000002800,  //  135  loaded = load result0, 9
    56'h00000000000000,  //  136  nop
    56'h0a800000000001,  //  137  r0 = move loaded  +1
    56'h38020000000002,  //  138  f1 = test_zero r0  +2
    56'h44020820000300,  //  139  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  140  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  141  report f1, 15
    56'h50000000002840,  //  142  loaded = load result0, 10
    56'h00000000000000,  //  143  nop
    56'h0a800000000001,  //  144  r0 = move loaded  +1
    56'h38020000000002,  //  145  f1 = test_zero r0  +2
    56'h44020820000300,  //  146  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  147  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  148  report f1, 15
    56'h50000000002880,  //  149  loaded = load result0, 11
    56'h00000000000000,  //  150  nop
    56'h0a800000000001,  //  151  r0 = move loaded  +1
    56'h38020000000002,  //  152  f1 = test_zero r0  +2
    56'h44020820000300,  //  153  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  154  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  155  report f1, 15
    56'h50000000003ac7,  //  156  loaded = load whole_digest  +7
    56'h00000000000000,  //  157  nop
    56'h0a800000000000,  //  158  r0 = move loaded
    56'h500000000025c7,  //  159  loaded = load result0  +7
    56'h00000000000000,  //  160  nop
    56'h16800000000001,  //  161  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  162  f1 = test_zero r0  +2
    56'h44020820000300,  //  163  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  164  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  165  report f1, 15
    56'h50000000003cc7,  //  166  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  167  nop
    56'h0a800000000001,  //  168  r0 = move loaded  +1
    56'h540000000028cb,  //  169  result1 = store r0  +11
    56'h00000000000001,  //  170  nop  +1
    56'h50000000002ac0,  //  171  loaded = load result1, 8
    56'h00000000000000,  //  172  nop
    56'h0a800000000001,  //  173  r0 = move loaded  +1
    56'h38020000000002,  //  174  f1 = test_zero r0  +2
    56'h44020820000300,  //  175  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  176  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  177  report f1, 15
    56'h50000000002b00,  //  178  loaded = load result1, 9
    56'h00000000000000,  //  179  nop
    56'h0a800000000001,  //  180  r0 = move loaded  +1
    56'h38020000000002,  //  181  f1 = test_zero r0  +2
    56'h44020820000300,  //  182  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  183  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  184  report f1, 15
    56'h50000000002b40,  //  185  loaded = load result1, 10
    56'h00000000000000,  //  186  nop
    56'h0a800000000001,  //  187  r0 = move loaded  +1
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
    56'h50000000002b80,  //  192  loaded = load result1, 11
    56'h00000000000000,  //  193  nop
    56'h0a800000000001,  //  194  r0 = move loaded  +1
    56'h38020000000002,  //  195  f1 = test_zero r0  +2
    56'h44020820000300,  //  196  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  197  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  198  report f1, 15
    56'h50000000003cc7,  //  199  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  200  nop
    56'h0a800000000000,  //  201  r0 = move loaded
    56'h500000000028c7,  //  202  loaded = load result1  +7
    56'h00000000000000,  //  203  nop
    56'h16800000000001,  //  204  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  205  f1 = test_zero r0  +2
    56'h44020820000300,  //  206  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  207  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  208  report f1, 15
    56'h74000060000040,  //  209  report 1
    56'h7c000000000001,  //  210  halt  +1
    // ecdsa_sign_deterministic
    56'h6c00000000d3c1,  //  211  call given_digest  +1
    56'h6c000000015281,  //  212  call sign_deterministically  +1
    56'h7c000000000001,  //  213  halt  +1
    // ecdsa_sign_message
    56'h6c001000017241,  //  214  call hashed_message  +1
    56'h6c00000000db41,  //  215  call sign  +1
    56'h7c000000000001,  //  216  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  217  c1 = count 20
    56'h78000a2000002c,  //  218  random = seed c1  +44
    56'h6c00180000dd01,  //  219  call scrub  +1
    56'h6c00000000ec81,  //  220  call _split_nonce  +1
    56'h6c00100000ed81,  //  221  call selected_is_scalar  +1
    56'h44020800000300,  //  222  f1 = logic f1, 12
    56'h440208200000c0,  //  223  f1 = logic f1, f1, 3
    56'h68000002003981,  //  224  skip to 230 unless f1  +1
    56'h09800000000000,  //  225  r0 = move #0
    56'h09820000000000,  //  226  r1 = move #0
    56'h5400000000000b,  //  227  nonce = store r0  +11
    56'h5400002000030b,  //  228  nonce_share = store r1  +11
    56'h00000000000001,  //  229  nop  +1
    56'h68000002003a41,  //  230  skip to 233 unless f1  +1
    56'h740000000001c0,  //  231  report 7
    56'h7c000000000001,  //  232  halt  +1
    56'h58020000000700,  //  233  c1 = count 28
    56'h78000a0000af02,  //  234  factor = entropy c1  +2
    56'h6c000000017f01,  //  235  call multiple_of_n  +1
    56'h50000000002d8b,  //  236  loaded = load blinded  +11
    56'h00000000000000,  //  237  nop
    56'h0a800000000001,  //  238  r0 = move loaded  +1
    56'h5400000000324b,  //  239  witness = store r0  +11
    56'h50000000003086,  //  240  loaded = load blinded, 12  +6
    56'h00000000000000,  //  241  nop
    56'h0a800000000001,  //  242  r0 = move loaded  +1
    56'h54000000003546,  //  243  witness = store r0, 12  +6
    56'h00000000000001,  //  244  nop  +1
    56'h6c000000017f01,  //  245  call multiple_of_n  +1
    56'h50000000002d8b,  //  246  loaded = load blinded  +11
    56'h00000000000000,  //  247  nop
    56'h0a800000000000,  //  248  r0 = move loaded
    56'h5000000000324b,  //  249  loaded = load witness  +11
    56'h00000000000000,  //  250  nop
    56'h16800000000001,  //  251  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  252  f1 = test_zero r0  +2
    56'h44020820000300,  //  253  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  254  f1 = logic f1, f1, 3
    56'h740000020003c0   //  255  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h50000000003086,  //  256  loaded = load blinded, 12  +6
    56'h00000000000000,  //  257  nop
    56'h0a800000000000,  //  258  r0 = move loaded
    56'h50000000003546,  //  259  loaded = load witness, 12  +6
    56'h00000000000000,  //  260  nop
    56'h16800000000001,  //  261  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  262  f1 = test_zero r0  +2
    56'h44020820000300,  //  263  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  264  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  265  report f1, 15
    56'h6c00180000dd01,  //  266  call scrub  +1
    56'h58020000001300,  //  267  c1 = count 76
    56'h78000b4000b602,  //  268  blinded = add_shares c1  +2
    56'h09800000000000,  //  269  r0 = move #0
    56'h09820000000000,  //  270  r1 = move #0
    56'h5400000000000b,  //  271  nonce = store r0  +11
    56'h5400002000030b,  //  272  nonce_share = store r1  +11
    56'h00000000000001,  //  273  nop  +1
    56'h6c001000017241,  //  274  call hashed_message  +1
    56'h6c00080000fdc1,  //  275  call _sign  +1
    56'h740000000001c0,  //  276  report 7
    56'h7c000000000001,  //  277  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000017241,  //  278  call hashed_message  +1
    56'h6c000000015281,  //  279  call sign_deterministically  +1
    56'h7c000000000001,  //  280  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  281  report 7
    56'h6c001000017241,  //  282  call hashed_message  +1
    56'h6c0000000110c1,  //  283  call _decide  +1
    56'h44021000000300,  //  284  f1 = logic f2, 12
    56'h6c0000000110c1,  //  285  call _decide  +1
    56'h44041000000300,  //  286  f2 = logic f2, 12
    56'h44040840000180,  //  287  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  288  f2 = logic f2, f2, 3
    56'h44041040000300,  //  289  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  290  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  291  report f2, 15
    56'h74000022000040,  //  292  report f1, 1
    56'h7c000000000001,  //  293  halt  +1
    // curve_identify
    56'h58020000000800,  //  294  c1 = count 32
    56'h78000c00000002,  //  295  sha2_begin c1  +2
    56'h5000000002000b,  //  296  loaded = load p  +11
    56'h00000000000000,  //  297  nop
    56'h0a800000000001,  //  298  r0 = move loaded  +1
    56'h54000000003ecb,  //  299  curve_value = store r0  +11
    56'h00000000000001,  //  300  nop  +1
    56'h5000000002000b,  //  301  loaded = load p  +11
    56'h00000000000000,  //  302  nop
    56'h0a800000000000,  //  303  r0 = move loaded
    56'h50000000003ecb,  //  304  loaded = load curve_value  +11
    56'h00000000000000,  //  305  nop
    56'h16800000000001,  //  306  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  307  f1 = test_zero r0  +2
    56'h44020820000300,  //  308  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  309  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  310  report f1, 15
    56'h58020000000c00,  //  311  c1 = count 48
    56'h78000c2000fb02,  //  312  sha2_absorb c1, curve_value  +2
    56'h5000000002080b,  //  313  loaded = load p_inverse  +11
    56'h00000000000000,  //  314  nop
    56'h0a800000000001,  //  315  r0 = move loaded  +1
    56'h54000000003ecb,  //  316  curve_value = store r0  +11
    56'h00000000000001,  //  317  nop  +1
    56'h5000000002080b,  //  318  loaded = load p_inverse  +11
    56'h00000000000000   //  319  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h0a800000000000,  //  320  r0 = move loaded
    56'h50000000003ecb,  //  321  loaded = load curve_value  +11
    56'h00000000000000,  //  322  nop
    56'h16800000000001,  //  323  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  324  f1 = test_zero r0  +2
    56'h44020820000300,  //  325  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  326  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  327  report f1, 15
    56'h58020000000c00,  //  328  c1 = count 48
    56'h78000c2000fb02,  //  329  sha2_absorb c1, curve_value  +2
    56'h5000000002100b,  //  330  loaded = load p_r_squared  +11
    56'h00000000000000,  //  331  nop
    56'h0a800000000001,  //  332  r0 = move loaded  +1
    56'h54000000003ecb,  //  333  curve_value = store r0  +11
    56'h00000000000001,  //  334  nop  +1
    56'h5000000002100b,  //  335  loaded = load p_r_squared  +11
    56'h00000000000000,  //  336  nop
    56'h0a800000000000,  //  337  r0 = move loaded
    56'h50000000003ecb,  //  338  loaded = load curve_value  +11
    56'h00000000000000,  //  339  nop
    56'h16800000000001,  //  340  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  341  f1 = test_zero r0  +2
    56'h44020820000300,  //  342  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  343  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  344  report f1, 15
    56'h58020000000c00,  //  345  c1 = count 48
    56'h78000c2000fb02,  //  346  sha2_absorb c1, curve_value  +2
    56'h50000000021800,  //  347  loaded = load p_top_bit
    56'h00000000000000,  //  348  nop
    56'h0a800000000001,  //  349  r0 = move loaded  +1
    56'h54000000003ecb,  //  350  curve_value = store r0  +11
    56'h00000000000001,  //  351  nop  +1
    56'h50000000021800,  //  352  loaded = load p_top_bit
    56'h00000000000000,  //  353  nop
    56'h0a800000000000,  //  354  r0 = move loaded
    56'h50000000003ecb,  //  355  loaded = load curve_value  +11
    56'h00000000000000,  //  356  nop
    56'h16800000000001,  //  357  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  358  f1 = test_zero r0  +2
    56'h44020820000300,  //  359  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  360  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  361  report f1, 15
    56'h58020000000c00,  //  362  c1 = count 48
    56'h78000c2000fb02,  //  363  sha2_absorb c1, curve_value  +2
    56'h5000000002200b,  //  364  loaded = load n  +11
    56'h00000000000000,  //  365  nop
    56'h0a800000000001,  //  366  r0 = move loaded  +1
    56'h54000000003ecb,  //  367  curve_value = store r0  +11
    56'h00000000000001,  //  368  nop  +1
    56'h5000000002200b,  //  369  loaded = load n  +11
    56'h00000000000000,  //  370  nop
    56'h0a800000000000,  //  371  r0 = move loaded
    56'h50000000003ecb,  //  372  loaded = load curve_value  +11
    56'h00000000000000,  //  373  nop
    56'h16800000000001,  //  374  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  375  f1 = test_zero r0  +2
    56'h44020820000300,  //  376  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  377  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  378  report f1, 15
    56'h58020000000c00,  //  379  c1 = count 48
    56'h78000c2000fb02,  //  380  sha2_absorb c1, curve_value  +2
    56'h5000000002280b,  //  381  loaded = load n_inverse  +11
    56'h00000000000000,  //  382  nop
    56'h0a800000000001   //  383  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h54000000003ecb,  //  384  curve_value = store r0  +11
    56'h00000000000001,  //  385  nop  +1
    56'h5000000002280b,  //  386  loaded = load n_inverse  +11
    56'h00000000000000,  //  387  nop
    56'h0a800000000000,  //  388  r0 = move loaded
    56'h50000000003ecb,  //  389  loaded = load curve_value  +11
    56'h00000000000000,  //  390  nop
    56'h16800000000001,  //  391  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  392  f1 = test_zero r0  +2
    56'h44020820000300,  //  393  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  394  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  395  report f1, 15
    56'h58020000000c00,  //  396  c1 = count 48
    56'h78000c2000fb02,  //  397  sha2_absorb c1, curve_value  +2
    56'h5000000002300b,  //  398  loaded = load n_r_squared  +11
    56'h00000000000000,  //  399  nop
    56'h0a800000000001,  //  400  r0 = move loaded  +1
    56'h54000000003ecb,  //  401  curve_value = store r0  +11
    56'h00000000000001,  //  402  nop  +1
    56'h5000000002300b,  //  403  loaded = load n_r_squared  +11
    56'h00000000000000,  //  404  nop
    56'h0a800000000000,  //  405  r0 = move loaded
    56'h50000000003ecb,  //  406  loaded = load curve_value  +11
    56'h00000000000000,  //  407  nop
    56'h16800000000001,  //  408  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  409  f1 = test_zero r0  +2
    56'h44020820000300,  //  410  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  411  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  412  report f1, 15
    56'h58020000000c00,  //  413  c1 = count 48
    56'h78000c2000fb02,  //  414  sha2_absorb c1, curve_value  +2
    56'h50000000023800,  //  415  loaded = load n_top_bit
    56'h00000000000000,  //  416  nop
    56'h0a800000000001,  //  417  r0 = move loaded  +1
    56'h54000000003ecb,  //  418  curve_value = store r0  +11
    56'h00000000000001,  //  419  nop  +1
    56'h50000000023800,  //  420  loaded = load n_top_bit
    56'h00000000000000,  //  421  nop
    56'h0a800000000000,  //  422  r0 = move loaded
    56'h50000000003ecb,  //  423  loaded = load curve_value  +11
    56'h00000000000000,  //  424  nop
    56'h16800000000001,  //  425  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  426  f1 = test_zero r0  +2
    56'h44020820000300,  //  427  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  428  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  429  report f1, 15
    56'h58020000000c00,  //  430  c1 = count 48
    56'h78000c2000fb02,  //  431  sha2_absorb c1, curve_value  +2
    56'h5000000002400b,  //  432  loaded = load a  +11
    56'h00000000000000,  //  433  nop
    56'h0a800000000001,  //  434  r0 = move loaded  +1
    56'h54000000003ecb,  //  435  curve_value = store r0  +11
    56'h00000000000001,  //  436  nop  +1
    56'h5000000002400b,  //  437  loaded = load a  +11
    56'h00000000000000,  //  438  nop
    56'h0a800000000000,  //  439  r0 = move loaded
    56'h50000000003ecb,  //  440  loaded = load curve_value  +11
    56'h00000000000000,  //  441  nop
    56'h16800000000001,  //  442  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  443  f1 = test_zero r0  +2
    56'h44020820000300,  //  444  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  445  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  446  report f1, 15
    56'h58020000000c00   //  447  c1 = count 48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h78000c2000fb02,  //  448  sha2_absorb c1, curve_value  +2
    56'h5000000002480b,  //  449  loaded = load b  +11
    56'h00000000000000,  //  450  nop
    56'h0a800000000001,  //  451  r0 = move loaded  +1
    56'h54000000003ecb,  //  452  curve_value = store r0  +11
    56'h00000000000001,  //  453  nop  +1
    56'h5000000002480b,  //  454  loaded = load b  +11
    56'h00000000000000,  //  455  nop
    56'h0a800000000000,  //  456  r0 = move loaded
    56'h50000000003ecb,  //  457  loaded = load curve_value  +11
    56'h00000000000000,  //  458  nop
    56'h16800000000001,  //  459  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  460  f1 = test_zero r0  +2
    56'h44020820000300,  //  461  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  462  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  463  report f1, 15
    56'h58020000000c00,  //  464  c1 = count 48
    56'h78000c2000fb02,  //  465  sha2_absorb c1, curve_value  +2
    56'h5000000002500b,  //  466  loaded = load gx  +11
    56'h00000000000000,  //  467  nop
    56'h0a800000000001,  //  468  r0 = move loaded  +1
    56'h54000000003ecb,  //  469  curve_value = store r0  +11
    56'h00000000000001,  //  470  nop  +1
    56'h5000000002500b,  //  471  loaded = load gx  +11
    56'h00000000000000,  //  472  nop
    56'h0a800000000000,  //  473  r0 = move loaded
    56'h50000000003ecb,  //  474  loaded = load curve_value  +11
    56'h00000000000000,  //  475  nop
    56'h16800000000001,  //  476  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  477  f1 = test_zero r0  +2
    56'h44020820000300,  //  478  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  479  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  480  report f1, 15
    56'h58020000000c00,  //  481  c1 = count 48
    56'h78000c2000fb02,  //  482  sha2_absorb c1, curve_value  +2
    56'h5000000002580b,  //  483  loaded = load gy  +11
    56'h00000000000000,  //  484  nop
    56'h0a800000000001,  //  485  r0 = move loaded  +1
    56'h54000000003ecb,  //  486  curve_value = store r0  +11
    56'h00000000000001,  //  487  nop  +1
    56'h5000000002580b,  //  488  loaded = load gy  +11
    56'h00000000000000,  //  489  nop
    56'h0a800000000000,  //  490  r0 = move loaded
    56'h50000000003ecb,  //  491  loaded = load curve_value  +11
    56'h00000000000000,  //  492  nop
    56'h16800000000001,  //  493  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  494  f1 = test_zero r0  +2
    56'h44020820000300,  //  495  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  496  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  497  report f1, 15
    56'h58020000000c00,  //  498  c1 = count 48
    56'h78000c2000fb02,  //  499  sha2_absorb c1, curve_value  +2
    56'h5000000002600b,  //  500  loaded = load n_shortfall  +11
    56'h00000000000000,  //  501  nop
    56'h0a800000000001,  //  502  r0 = move loaded  +1
    56'h54000000003ecb,  //  503  curve_value = store r0  +11
    56'h00000000000001,  //  504  nop  +1
    56'h5000000002600b,  //  505  loaded = load n_shortfall  +11
    56'h00000000000000,  //  506  nop
    56'h0a800000000000,  //  507  r0 = move loaded
    56'h50000000003ecb,  //  508  loaded = load curve_value  +11
    56'h00000000000000,  //  509  nop
    56'h16800000000001,  //  510  r0 = subtract r0, loaded  +1
    56'h38020000000002   //  511  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h44020820000300,  //  512  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  513  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  514  report f1, 15
    56'h58020000000c00,  //  515  c1 = count 48
    56'h78000c2000fb02,  //  516  sha2_absorb c1, curve_value  +2
    56'h50000000026800,  //  517  loaded = load checks_subgroup
    56'h00000000000000,  //  518  nop
    56'h0a800000000001,  //  519  r0 = move loaded  +1
    56'h54000000003ecb,  //  520  curve_value = store r0  +11
    56'h00000000000001,  //  521  nop  +1
    56'h50000000026800,  //  522  loaded = load checks_subgroup
    56'h00000000000000,  //  523  nop
    56'h0a800000000000,  //  524  r0 = move loaded
    56'h50000000003ecb,  //  525  loaded = load curve_value  +11
    56'h00000000000000,  //  526  nop
    56'h16800000000001,  //  527  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  528  f1 = test_zero r0  +2
    56'h44020820000300,  //  529  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  530  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  531  report f1, 15
    56'h58020000000c00,  //  532  c1 = count 48
    56'h78000c2000fb02,  //  533  sha2_absorb c1, curve_value  +2
    56'h09800000000001,  //  534  r0 = move #0  +1
    56'h540000000041c7,  //  535  curve_digest = store r0  +7
    56'h00000000000001,  //  536  nop  +1
    56'h500000000041c7,  //  537  loaded = load curve_digest  +7
    56'h00000000000000,  //  538  nop
    56'h0a800000000001,  //  539  r0 = move loaded  +1
    56'h15800000000001,  //  540  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  541  f1 = test_zero r0  +2
    56'h44020820000300,  //  542  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  543  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  544  report f1, 15
    56'h58020000000800,  //  545  c1 = count 32
    56'h78000ca0010702,  //  546  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  547  report 20
    56'h500000000041c7,  //  548  loaded = load curve_digest  +7
    56'h00000000000000,  //  549  nop
    56'h0a800000000001,  //  550  r0 = move loaded  +1
    56'h15800000000041,  //  551  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  552  f1 = test_zero r0  +2
    56'h44020820000300,  //  553  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  554  loaded = load curve_digest  +7
    56'h00000000000000,  //  555  nop
    56'h0a800000000001,  //  556  r0 = move loaded  +1
    56'h15800000000041,  //  557  r0 = subtract r0, constant[1]  +1
    56'h38040000000002,  //  558  f2 = test_zero r0  +2
    56'h44041040000300,  //  559  f2 = logic f2, f2, 12
    56'h44040840000180,  //  560  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  561  f2 = logic f2, f2, 3
    56'h44041040000300,  //  562  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  563  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  564  report f2, 15
    56'h74000002004040,  //  565  report f1, 257
    56'h500000000041c7,  //  566  loaded = load curve_digest  +7
    56'h00000000000000,  //  567  nop
    56'h0a800000000001,  //  568  r0 = move loaded  +1
    56'h15800000000081,  //  569  r0 = subtract r0, constant[2]  +1
    56'h38020000000002,  //  570  f1 = test_zero r0  +2
    56'h44020820000300,  //  571  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  572  loaded = load curve_digest  +7
    56'h00000000000000,  //  573  nop
    56'h0a800000000001,  //  574  r0 = move loaded  +1
    56'h15800000000081   //  575  r0 = subtract r0, constant[2]  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h38040000000002,  //  576  f2 = test_zero r0  +2
    56'h44041040000300,  //  577  f2 = logic f2, f2, 12
    56'h44040840000180,  //  578  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  579  f2 = logic f2, f2, 3
    56'h44041040000300,  //  580  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  581  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  582  report f2, 15
    56'h74000002008040,  //  583  report f1, 513
    56'h500000000041c7,  //  584  loaded = load curve_digest  +7
    56'h00000000000000,  //  585  nop
    56'h0a800000000001,  //  586  r0 = move loaded  +1
    56'h158000000000c1,  //  587  r0 = subtract r0, constant[3]  +1
    56'h38020000000002,  //  588  f1 = test_zero r0  +2
    56'h44020820000300,  //  589  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  590  loaded = load curve_digest  +7
    56'h00000000000000,  //  591  nop
    56'h0a800000000001,  //  592  r0 = move loaded  +1
    56'h158000000000c1,  //  593  r0 = subtract r0, constant[3]  +1
    56'h38040000000002,  //  594  f2 = test_zero r0  +2
    56'h44041040000300,  //  595  f2 = logic f2, f2, 12
    56'h44040840000180,  //  596  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  597  f2 = logic f2, f2, 3
    56'h44041040000300,  //  598  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  599  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  600  report f2, 15
    56'h7400000200c040,  //  601  report f1, 769
    56'h500000000041c7,  //  602  loaded = load curve_digest  +7
    56'h00000000000000,  //  603  nop
    56'h0a800000000001,  //  604  r0 = move loaded  +1
    56'h15800000000101,  //  605  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  606  f1 = test_zero r0  +2
    56'h44020820000300,  //  607  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  608  loaded = load curve_digest  +7
    56'h00000000000000,  //  609  nop
    56'h0a800000000001,  //  610  r0 = move loaded  +1
    56'h15800000000101,  //  611  r0 = subtract r0, constant[4]  +1
    56'h38040000000002,  //  612  f2 = test_zero r0  +2
    56'h44041040000300,  //  613  f2 = logic f2, f2, 12
    56'h44040840000180,  //  614  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  615  f2 = logic f2, f2, 3
    56'h44041040000300,  //  616  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  617  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  618  report f2, 15
    56'h74000002010040,  //  619  report f1, 1025
    56'h500000000041c7,  //  620  loaded = load curve_digest  +7
    56'h00000000000000,  //  621  nop
    56'h0a800000000001,  //  622  r0 = move loaded  +1
    56'h15800000000141,  //  623  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  624  f1 = test_zero r0  +2
    56'h44020820000300,  //  625  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  626  loaded = load curve_digest  +7
    56'h00000000000000,  //  627  nop
    56'h0a800000000001,  //  628  r0 = move loaded  +1
    56'h15800000000141,  //  629  r0 = subtract r0, constant[5]  +1
    56'h38040000000002,  //  630  f2 = test_zero r0  +2
    56'h44041040000300,  //  631  f2 = logic f2, f2, 12
    56'h44040840000180,  //  632  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  633  f2 = logic f2, f2, 3
    56'h44041040000300,  //  634  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  635  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  636  report f2, 15
    56'h74000002018040,  //  637  report f1, 1537
    56'h500000000041c7,  //  638  loaded = load curve_digest  +7
    56'h00000000000000   //  639  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h0a800000000001,  //  640  r0 = move loaded  +1
    56'h15800000000181,  //  641  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  642  f1 = test_zero r0  +2
    56'h44020820000300,  //  643  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  644  loaded = load curve_digest  +7
    56'h00000000000000,  //  645  nop
    56'h0a800000000001,  //  646  r0 = move loaded  +1
    56'h15800000000181,  //  647  r0 = subtract r0, constant[6]  +1
    56'h38040000000002,  //  648  f2 = test_zero r0  +2
    56'h44041040000300,  //  649  f2 = logic f2, f2, 12
    56'h44040840000180,  //  650  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  651  f2 = logic f2, f2, 3
    56'h44041040000300,  //  652  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  653  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  654  report f2, 15
    56'h7400000201c040,  //  655  report f1, 1793
    56'h500000000041c7,  //  656  loaded = load curve_digest  +7
    56'h00000000000000,  //  657  nop
    56'h0a800000000001,  //  658  r0 = move loaded  +1
    56'h158000000001c1,  //  659  r0 = subtract r0, constant[7]  +1
    56'h38020000000002,  //  660  f1 = test_zero r0  +2
    56'h44020820000300,  //  661  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  662  loaded = load curve_digest  +7
    56'h00000000000000,  //  663  nop
    56'h0a800000000001,  //  664  r0 = move loaded  +1
    56'h158000000001c1,  //  665  r0 = subtract r0, constant[7]  +1
    56'h38040000000002,  //  666  f2 = test_zero r0  +2
    56'h44041040000300,  //  667  f2 = logic f2, f2, 12
    56'h44040840000180,  //  668  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  669  f2 = logic f2, f2, 3
    56'h44041040000300,  //  670  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  671  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  672  report f2, 15
    56'h74000002020040,  //  673  report f1, 2049
    56'h500000000041c7,  //  674  loaded = load curve_digest  +7
    56'h00000000000000,  //  675  nop
    56'h0a800000000001,  //  676  r0 = move loaded  +1
    56'h15800000000201,  //  677  r0 = subtract r0, constant[8]  +1
    56'h38020000000002,  //  678  f1 = test_zero r0  +2
    56'h44020820000300,  //  679  f1 = logic f1, f1, 12
    56'h500000000041c7,  //  680  loaded = load curve_digest  +7
    56'h00000000000000,  //  681  nop
    56'h0a800000000001,  //  682  r0 = move loaded  +1
    56'h15800000000201,  //  683  r0 = subtract r0, constant[8]  +1
    56'h38040000000002,  //  684  f2 = test_zero r0  +2
    56'h44041040000300,  //  685  f2 = logic f2, f2, 12
    56'h44040840000180,  //  686  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  687  f2 = logic f2, f2, 3
    56'h44041040000300,  //  688  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  689  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  690  report f2, 15
    56'h74000002024040,  //  691  report f1, 2305
    56'h7c000000000001,  //  692  halt  +1
    // entropy_test
    56'h58020000000100,  //  693  c1 = count 4
    56'h78000a40010f02,  //  694  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  695  report 1
    56'h7c000000000001,  //  696  halt  +1
    // ecdh_public
    56'h6c001000018a41,  //  697  call _multiply_generator  +1
    56'h7c000000000001,  //  698  halt  +1
    // ecdsa_public
    56'h6c001000018a41,  //  699  call _multiply_generator  +1
    56'h7c000000000001,  //  700  halt  +1
    // ecdh_generate
    56'h6c000000019241,  //  701  call _generate_on_curve  +1
    56'h7c000000000001,  //  702  halt  +1
    // ecdsa_generate
    56'h6c000000019241   //  703  call _generate_on_curve  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h7c000000000001,  //  704  halt  +1
    // abort
    56'h6c00000001b581,  //  705  call clear_working_values  +1
    56'h74000000000140,  //  706  report 5
    56'h7c000000000001,  //  707  halt  +1
    // zeroize
    56'h6c00000001b581,  //  708  call clear_working_values  +1
    56'h5400000000164b,  //  709  operand0 = store r0  +11
    56'h5400000000194b,  //  710  operand1 = store r0  +11
    56'h54000000001c4b,  //  711  operand2 = store r0  +11
    56'h54000000001f4b,  //  712  operand3 = store r0  +11
    56'h5400000000224b,  //  713  operand4 = store r0  +11
    56'h54000000002540,  //  714  operand5 = store r0
    56'h54000000002580,  //  715  operand6 = store r0
    56'h5400000000980b,  //  716  key = store r0  +11
    56'h54000000009b0b,  //  717  key_share = store r0  +11
    56'h00000000000001,  //  718  nop  +1
    56'h74000000000180,  //  719  report 6
    56'h7c000000000001,  //  720  halt  +1
    // erase
    56'h09800000000001,  //  721  r0 = move #0  +1
    56'h5400000000980b,  //  722  key = store r0  +11
    56'h54000000009b0b,  //  723  key_share = store r0  +11
    56'h00000000000001,  //  724  nop  +1
    56'h7c000000000001,  //  725  halt  +1
    // point_mul
    56'h58040000000500,  //  726  c2 = count 20
    56'h7800122000002c,  //  727  random = seed c2  +44
    56'h6c00180000dd01,  //  728  call scrub  +1
    56'h58040000000c00,  //  729  c2 = count 48
    56'h78001300026002,  //  730  key = refresh c2  +2
    56'h6c00180001d441,  //  731  call _selected_reaches_n  +1
    56'h44021000000300,  //  732  f1 = logic f2, 12
    56'h6800000200b801,  //  733  skip to 736 unless f1  +1
    56'h740000000001c0,  //  734  report 7
    56'h7c000000000001,  //  735  halt  +1
    56'h6c00200001d941,  //  736  call _is_on_curve  +1
    56'h44021000000300,  //  737  f1 = logic f2, 12
    56'h6c00200001d941,  //  738  call _is_on_curve  +1
    56'h44041000000300,  //  739  f2 = logic f2, 12
    56'h44040840000180,  //  740  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  741  f2 = logic f2, f2, 3
    56'h44041040000300,  //  742  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  743  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  744  report f2, 15
    56'h440208200000c0,  //  745  f1 = logic f1, f1, 3
    56'h6800000200bb41,  //  746  skip to 749 unless f1  +1
    56'h740000000001c0,  //  747  report 7
    56'h7c000000000001,  //  748  halt  +1
    56'h50000000026800,  //  749  loaded = load checks_subgroup
    56'h00000000000000,  //  750  nop
    56'h0a800000000001,  //  751  r0 = move loaded  +1
    56'h38020000000002,  //  752  f1 = test_zero r0  +2
    56'h440208200000c0,  //  753  f1 = logic f1, f1, 3
    56'h50000000026800,  //  754  loaded = load checks_subgroup
    56'h00000000000000,  //  755  nop
    56'h0a800000000001,  //  756  r0 = move loaded  +1
    56'h38040000000002,  //  757  f2 = test_zero r0  +2
    56'h440410400000c0,  //  758  f2 = logic f2, f2, 3
    56'h44040840000180,  //  759  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  760  f2 = logic f2, f2, 3
    56'h44041040000300,  //  761  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  762  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  763  report f2, 15
    56'h6800000200c281,  //  764  skip to 778 unless f1  +1
    56'h6c00200001e141,  //  765  call _has_order_n  +1
    56'h44021000000300,  //  766  f1 = logic f2, 12
    56'h6c00200001e141   //  767  call _has_order_n  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h44041000000300,  //  768  f2 = logic f2, 12
    56'h44040840000180,  //  769  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  770  f2 = logic f2, f2, 3
    56'h44041040000300,  //  771  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  772  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  773  report f2, 15
    56'h440208200000c0,  //  774  f1 = logic f1, f1, 3
    56'h6800000200c281,  //  775  skip to 778 unless f1  +1
    56'h740000000001c0,  //  776  report 7
    56'h7c000000000001,  //  777  halt  +1
    56'h58040000000700,  //  778  c2 = count 28
    56'h7800120000af02,  //  779  factor = entropy c2  +2
    56'h6c00180001ea01,  //  780  call multiple_of_n  +1
    56'h50000000002d8b,  //  781  loaded = load blinded  +11
    56'h00000000000000,  //  782  nop
    56'h0a800000000001,  //  783  r0 = move loaded  +1
    56'h5400000000324b,  //  784  witness = store r0  +11
    56'h50000000003086,  //  785  loaded = load blinded, 12  +6
    56'h00000000000000,  //  786  nop
    56'h0a800000000001,  //  787  r0 = move loaded  +1
    56'h54000000003546,  //  788  witness = store r0, 12  +6
    56'h00000000000001,  //  789  nop  +1
    56'h6c00180001ea01,  //  790  call multiple_of_n  +1
    56'h50000000002d8b,  //  791  loaded = load blinded  +11
    56'h00000000000000,  //  792  nop
    56'h0a800000000000,  //  793  r0 = move loaded
    56'h5000000000324b,  //  794  loaded = load witness  +11
    56'h00000000000000,  //  795  nop
    56'h16800000000001,  //  796  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  797  f1 = test_zero r0  +2
    56'h44020820000300,  //  798  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  799  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  800  report f1, 15
    56'h50000000003086,  //  801  loaded = load blinded, 12  +6
    56'h00000000000000,  //  802  nop
    56'h0a800000000000,  //  803  r0 = move loaded
    56'h50000000003546,  //  804  loaded = load witness, 12  +6
    56'h00000000000000,  //  805  nop
    56'h16800000000001,  //  806  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  807  f1 = test_zero r0  +2
    56'h44020820000300,  //  808  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  809  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  810  report f1, 15
    56'h6c00180000dd01,  //  811  call scrub  +1
    56'h58040000001300,  //  812  c2 = count 76
    56'h7800134000b602,  //  813  blinded = add_shares c2  +2
    56'h6c00180001f541,  //  814  call _modulo_p  +1
    56'h080600a0000000,  //  815  r3 = move r5
    56'h0b020000000001,  //  816  r1 = move random  +1
    56'h20020860000000,  //  817  r1 = multiply r1, r3
    56'h5000000000164b,  //  818  loaded = load operand0  +11
    56'h00000000000000,  //  819  nop
    56'h38020020000000,  //  820  f1 = test_zero r1
    56'h0a840000000001,  //  821  r2 = move loaded  +1
    56'h5480086200440b,  //  822  model_factor = store f1 ? r3 : r1  +11
    56'h200c1060000000,  //  823  r6 = multiply r2, r3
    56'h5000000000194b,  //  824  loaded = load operand1  +11
    56'h00000000000000,  //  825  nop
    56'h0a820000000001,  //  826  r1 = move loaded  +1
    56'h200e086000000d,  //  827  r7 = multiply r1, r3  +13
    56'h6c00180001f8c1,  //  828  call _store  +1
    56'h6c00180001f541,  //  829  call _modulo_p  +1
    56'h080000a0000000,  //  830  r0 = move r5
    56'h5000000000164b   //  831  loaded = load operand0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h00000000000000,  //  832  nop
    56'h0a820000000001,  //  833  r1 = move loaded  +1
    56'h20020800000000,  //  834  r1 = multiply r1, r0
    56'h5000000000194b,  //  835  loaded = load operand1  +11
    56'h00000000000000,  //  836  nop
    56'h0a840000000001,  //  837  r2 = move loaded  +1
    56'h2004100000000d,  //  838  r2 = multiply r2, r0  +13
    56'h6c00180001ff81,  //  839  call _check  +1
    56'h6c002000020d01,  //  840  call _ladder  +1
    56'h08000000000000,  //  841  r0 = move r0
    56'h08020020000000,  //  842  r1 = move r1
    56'h08040040000000,  //  843  r2 = move r2
    56'h44020800000300,  //  844  f1 = logic f1, 12
    56'h6c002800023ec1,  //  845  call _release  +1
    56'h70000800000001,  //  846  return  +1
    // given_digest
    56'h50000000002540,  //  847  loaded = load operand5
    56'h00000000000000,  //  848  nop
    56'h0a800000000001,  //  849  r0 = move loaded  +1
    56'h15800000000241,  //  850  r0 = subtract r0, #48  +1
    56'h38020000000002,  //  851  f1 = test_zero r0  +2
    56'h50000000002540,  //  852  loaded = load operand5
    56'h00000000000000,  //  853  nop
    56'h0a800000000001,  //  854  r0 = move loaded  +1
    56'h15800000000241,  //  855  r0 = subtract r0, #48  +1
    56'h38040000000002,  //  856  f2 = test_zero r0  +2
    56'h44040840000180,  //  857  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  858  f2 = logic f2, f2, 3
    56'h44041040000300,  //  859  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  860  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  861  report f2, 15
    56'h440208200000c0,  //  862  f1 = logic f1, f1, 3
    56'h6800000200db01,  //  863  skip to 876 unless f1  +1
    56'h6c000800024141,  //  864  call _digest_misfits  +1
    56'h44021000000300,  //  865  f1 = logic f2, 12
    56'h6c000800024141,  //  866  call _digest_misfits  +1
    56'h44041000000300,  //  867  f2 = logic f2, 12
    56'h44040840000180,  //  868  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  869  f2 = logic f2, f2, 3
    56'h44041040000300,  //  870  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  871  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  872  report f2, 15
    56'h6800000200db01,  //  873  skip to 876 unless f1  +1
    56'h74000000000200,  //  874  report 8
    56'h7c000000000001,  //  875  halt  +1
    56'h70000000000001,  //  876  return  +1
    // sign
    56'h58020000000500,  //  877  c1 = count 20
    56'h78000a2000002c,  //  878  random = seed c1  +44
    56'h6c00180000dd01,  //  879  call scrub  +1
    56'h6c000800024ac1,  //  880  call _draw_nonce  +1
    56'h6c00080000fdc1,  //  881  call _sign  +1
    56'h74000000000380,  //  882  report 14
    56'h70000000000001,  //  883  return  +1
    // scrub
    56'h09800000000000,  //  884  r0 = move #0
    56'h09820000000000,  //  885  r1 = move #0
    56'h09840000000000,  //  886  r2 = move #0
    56'h09860000000000,  //  887  r3 = move #0
    56'h09880000000000,  //  888  r4 = move #0
    56'h098a0000000000,  //  889  r5 = move #0
    56'h098c0000000000,  //  890  r6 = move #0
    56'h098e0000000000,  //  891  r7 = move #0
    56'h09900000000000,  //  892  r8 = move #0
    56'h09920000000000,  //  893  r9 = move #0
    56'h09940000000000,  //  894  r10 = move #0
    56'h09960000000000   //  895  r11 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h09980000000000,  //  896  r12 = move #0
    56'h099a0000000000,  //  897  r13 = move #0
    56'h099c0000000000,  //  898  r14 = move #0
    56'h099e0000000000,  //  899  r15 = move #0
    56'h09a00000000000,  //  900  r16 = move #0
    56'h09a20000000000,  //  901  r17 = move #0
    56'h09a40000000000,  //  902  r18 = move #0
    56'h09a60000000000,  //  903  r19 = move #0
    56'h09a80000000000,  //  904  r20 = move #0
    56'h09aa0000000000,  //  905  r21 = move #0
    56'h09ac0000000000,  //  906  r22 = move #0
    56'h09ae0000000000,  //  907  r23 = move #0
    56'h09b00000000000,  //  908  r24 = move #0
    56'h09b20000000000,  //  909  r25 = move #0
    56'h09b40000000000,  //  910  r26 = move #0
    56'h09b60000000000,  //  911  r27 = move #0
    56'h09b80000000000,  //  912  r28 = move #0
    56'h09ba0000000000,  //  913  r29 = move #0
    56'h09bc0000000000,  //  914  r30 = move #0
    56'h09be0000000000,  //  915  r31 = move #0
    56'h44020000000000,  //  916  f1 = logic
    56'h44040000000000,  //  917  f2 = logic
    56'h44060000000000,  //  918  f3 = logic
    56'h44080000000000,  //  919  f4 = logic
    56'h440a0000000000,  //  920  f5 = logic
    56'h440c0000000000,  //  921  f6 = logic
    56'h440e0000000000,  //  922  f7 = logic
    56'h44100000000000,  //  923  f8 = logic
    56'h44120000000000,  //  924  f9 = logic
    56'h44140000000000,  //  925  f10 = logic
    56'h44160000000000,  //  926  f11 = logic
    56'h44180000000000,  //  927  f12 = logic
    56'h441a0000000000,  //  928  f13 = logic
    56'h441c0000000000,  //  929  f14 = logic
    56'h441e0000000000,  //  930  f15 = logic
    56'h48000000000000,  //  931  index = start_index
    56'h5400000000324c,  //  932  witness = store r0  +12
    56'h2c000000000000,  //  933  set_modulus r0, r0
    56'h5400000000358c,  //  934  witness = store r0, 13  +12
    56'h00000000000000,  //  935  nop
    56'h540000000038c7,  //  936  witness = store r0, 26  +7
    56'h00000000000001,  //  937  nop  +1
    56'h50000000003240,  //  938  loaded = load witness
    56'h00000000000000,  //  939  nop
    56'h30000000000000,  //  940  divider = divide r0, r0
    56'h04020000000000,  //  941  r1 = quotient divider
    56'h20020000000000,  //  942  r1 = multiply r0, r0
    56'h2802000000000c,  //  943  r1 = square r0  +12
    56'h0982000000000f,  //  944  r1 = move #0  +15
    56'h70001800000001,  //  945  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000c00,  //  946  c1 = count 48
    56'h78000b20000002,  //  947  nonce = split c1  +2
    56'h6c00180000dd01,  //  948  call scrub  +1
    56'h70000000000001,  //  949  return  +1
    // selected_is_scalar
    56'h09800000000281,  //  950  r0 = move #1  +1
    56'h5400000000470b,  //  951  bound = store r0  +11
    56'h00000000000001,  //  952  nop  +1
    56'h09800000000280,  //  953  r0 = move #1
    56'h5000000000470b,  //  954  loaded = load bound  +11
    56'h00000000000000,  //  955  nop
    56'h16800000000001,  //  956  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  957  f1 = test_zero r0  +2
    56'h44020820000300,  //  958  f1 = logic f1, f1, 12
    56'h440208200000c0   //  959  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h740000020003c0,  //  960  report f1, 15
    56'h58040000000d00,  //  961  c2 = count 52
    56'h78001380011c02,  //  962  bound = compare_shares c2  +2
    56'h40020000094002,  //  963  f1 = test_bit verdict  +2
    56'h44020820000300,  //  964  f1 = logic f1, f1, 12
    56'h6c00180001d441,  //  965  call _selected_reaches_n  +1
    56'h44041000000300,  //  966  f2 = logic f2, 12
    56'h440410400000c0,  //  967  f2 = logic f2, f2, 3
    56'h44020840000200,  //  968  f1 = logic f1, f2, 8
    56'h70001000000001,  //  969  return  +1
    // multiple_of_n
    56'h50000000022004,  //  970  loaded = load n  +4
    56'h09800000000000,  //  971  r0 = move #0
    56'h0a820000000000,  //  972  r1 = move loaded
    56'h50000000022144,  //  973  loaded = load n, 5  +4
    56'h098400000002c0,  //  974  r2 = move constant[11]
    56'h0a860000000000,  //  975  r3 = move loaded
    56'h50000000022281,  //  976  loaded = load n, 10  +1
    56'h00000000000000,  //  977  nop
    56'h0a880000000000,  //  978  r4 = move loaded
    56'h50000000002bc4,  //  979  loaded = load factor  +4
    56'h00000000000000,  //  980  nop
    56'h0a8a0000000000,  //  981  r5 = move loaded
    56'h50000000002d01,  //  982  loaded = load factor, 5  +1
    56'h00000000000000,  //  983  nop
    56'h0a8c0000000001,  //  984  r6 = move loaded  +1
    56'h2c001040000000,  //  985  set_modulus r2, r2
    56'h200208a0000000,  //  986  r1 = multiply r1, r5
    56'h200008c0000001,  //  987  r0 = multiply r1, r6  +1
    56'h200418a0000002,  //  988  r2 = multiply r3, r5  +2
    56'h200618c0000005,  //  989  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  //  990  r5 = multiply r4, r5  +1
    56'h18020020000001,  //  991  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  //  992  blinded = store r1  +10
    56'h00000000000001,  //  993  nop  +1
    56'h50000000002ec5,  //  994  loaded = load blinded, 5  +5
    56'h200220c0000000,  //  995  r1 = multiply r4, r6
    56'h0a820000000001,  //  996  r1 = move loaded  +1
    56'h18000800000001,  //  997  r0 = add_modular r1, r0  +1
    56'h18000040000001,  //  998  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  //  999  blinded = store r0, 5  +10
    56'h00000000000001,  // 1000  nop  +1
    56'h50000000003005,  // 1001  loaded = load blinded, 10  +5
    56'h00000000000000,  // 1002  nop
    56'h0a800000000001,  // 1003  r0 = move loaded  +1
    56'h18000060000001,  // 1004  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1005  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 1006  blinded = store r0, 10  +7
    56'h00000000000001,  // 1007  nop  +1
    56'h50000000003142,  // 1008  loaded = load blinded, 15  +2
    56'h00000000000000,  // 1009  nop
    56'h0a800000000001,  // 1010  r0 = move loaded  +1
    56'h18000020000001,  // 1011  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 1012  blinded = store r0, 15  +3
    56'h00000000000001,  // 1013  nop  +1
    56'h70000000000001,  // 1014  return  +1
    // _sign
    56'h58040000000c00,  // 1015  c2 = count 48
    56'h78001300026002,  // 1016  key = refresh c2  +2
    56'h6c00100000ed81,  // 1017  call selected_is_scalar  +1
    56'h44020800000300,  // 1018  f1 = logic f1, 12
    56'h440208200000c0,  // 1019  f1 = logic f1, f1, 3
    56'h6800000200ffc1,  // 1020  skip to 1023 unless f1  +1
    56'h740000000001c0,  // 1021  report 7
    56'h7c000000000001,  // 1022  halt  +1
    56'h58040000000700   // 1023  c2 = count 28
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h7800120000af02,  // 1024  factor = entropy c2  +2
    56'h6c001000025e01,  // 1025  call multiple_of_n  +1
    56'h50000000004a4b,  // 1026  loaded = load blinded_key  +11
    56'h00000000000000,  // 1027  nop
    56'h0a800000000001,  // 1028  r0 = move loaded  +1
    56'h5400000000324b,  // 1029  witness = store r0  +11
    56'h50000000004d46,  // 1030  loaded = load blinded_key, 12  +6
    56'h00000000000000,  // 1031  nop
    56'h0a800000000001,  // 1032  r0 = move loaded  +1
    56'h54000000003546,  // 1033  witness = store r0, 12  +6
    56'h00000000000001,  // 1034  nop  +1
    56'h6c001000025e01,  // 1035  call multiple_of_n  +1
    56'h50000000004a4b,  // 1036  loaded = load blinded_key  +11
    56'h00000000000000,  // 1037  nop
    56'h0a800000000000,  // 1038  r0 = move loaded
    56'h5000000000324b,  // 1039  loaded = load witness  +11
    56'h00000000000000,  // 1040  nop
    56'h16800000000001,  // 1041  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1042  f1 = test_zero r0  +2
    56'h44020820000300,  // 1043  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1044  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1045  report f1, 15
    56'h50000000004d46,  // 1046  loaded = load blinded_key, 12  +6
    56'h00000000000000,  // 1047  nop
    56'h0a800000000000,  // 1048  r0 = move loaded
    56'h50000000003546,  // 1049  loaded = load witness, 12  +6
    56'h00000000000000,  // 1050  nop
    56'h16800000000001,  // 1051  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1052  f1 = test_zero r0  +2
    56'h44020820000300,  // 1053  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1054  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1055  report f1, 15
    56'h6c00180000dd01,  // 1056  call scrub  +1
    56'h58040000001300,  // 1057  c2 = count 76
    56'h78001340012902,  // 1058  blinded_key = add_shares c2  +2
    56'h6c00180001f541,  // 1059  call _modulo_p  +1
    56'h080600a0000000,  // 1060  r3 = move r5
    56'h0b020000000001,  // 1061  r1 = move random  +1
    56'h20020860000000,  // 1062  r1 = multiply r1, r3
    56'h5000000002500b,  // 1063  loaded = load gx  +11
    56'h00000000000000,  // 1064  nop
    56'h38020020000000,  // 1065  f1 = test_zero r1
    56'h0a840000000001,  // 1066  r2 = move loaded  +1
    56'h5480086200440b,  // 1067  model_factor = store f1 ? r3 : r1  +11
    56'h200c1060000000,  // 1068  r6 = multiply r2, r3
    56'h5000000002580b,  // 1069  loaded = load gy  +11
    56'h00000000000000,  // 1070  nop
    56'h0a820000000001,  // 1071  r1 = move loaded  +1
    56'h200e086000000d,  // 1072  r7 = multiply r1, r3  +13
    56'h6c00180001f8c1,  // 1073  call _store  +1
    56'h6c00180001f541,  // 1074  call _modulo_p  +1
    56'h080000a0000000,  // 1075  r0 = move r5
    56'h5000000002500b,  // 1076  loaded = load gx  +11
    56'h00000000000000,  // 1077  nop
    56'h0a820000000001,  // 1078  r1 = move loaded  +1
    56'h20020800000000,  // 1079  r1 = multiply r1, r0
    56'h5000000002580b,  // 1080  loaded = load gy  +11
    56'h00000000000000,  // 1081  nop
    56'h0a840000000001,  // 1082  r2 = move loaded  +1
    56'h2004100000000d,  // 1083  r2 = multiply r2, r0  +13
    56'h6c00180001ff81,  // 1084  call _check  +1
    56'h6c002000020d01,  // 1085  call _ladder  +1
    56'h08000000000000,  // 1086  r0 = move r0
    56'h08020020000000   // 1087  r1 = move r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h08040040000001,  // 1088  r2 = move r2  +1
    56'h6c001000026941,  // 1089  call _finish  +1
    56'h70000800000001,  // 1090  return  +1
    // _decide
    56'h50000000001c4b,  // 1091  loaded = load operand2  +11
    56'h00000000000000,  // 1092  nop
    56'h0a800000000000,  // 1093  r0 = move loaded
    56'h50000000001f4b,  // 1094  loaded = load operand3  +11
    56'h08020000000000,  // 1095  r1 = move r0
    56'h0a960000000001,  // 1096  r11 = move loaded  +1
    56'h6c000800027d41,  // 1097  call _require_scalar  +1
    56'h08020160000001,  // 1098  r1 = move r11  +1
    56'h6c000800027d41,  // 1099  call _require_scalar  +1
    56'h6c002000028041,  // 1100  call modulo_n  +1
    56'h08180020000000,  // 1101  r12 = move r1
    56'h081a0040000000,  // 1102  r13 = move r2
    56'h081c0180000000,  // 1103  r14 = move r12
    56'h080a01a0000001,  // 1104  r5 = move r13  +1
    56'h6c0020000283c1,  // 1105  call cut_digest  +1
    56'h08060060000000,  // 1106  r3 = move r3
    56'h08080080000000,  // 1107  r4 = move r4
    56'h200a5980000000,  // 1108  r5 = multiply r11, r12
    56'h5c0201a0005f4c,  // 1109  c1 = count_from r13, 381  +12
    56'h200a20a000000d,  // 1110  r5 = multiply r4, r5  +13
    56'h300060a0000000,  // 1111  divider = divide r12, r5
    56'h00000000000004,  // 1112  nop  +4
    56'h60000860011601,  // 1113  loop c1 to 1112  +1
    56'h00000000000001,  // 1114  nop  +1
    56'h04000000000000,  // 1115  r0 = quotient divider
    56'h20000180000000,  // 1116  r0 = multiply r0, r12
    56'h2800000000000c,  // 1117  r0 = square r0  +12
    56'h20002000000000,  // 1118  r0 = multiply r4, r0
    56'h200800a000000d,  // 1119  r4 = multiply r0, r5  +13
    56'h20001880000000,  // 1120  r0 = multiply r3, r4
    56'h2000008000000c,  // 1121  r0 = multiply r0, r4  +12
    56'h21a40000000280,  // 1122  r18 = multiply r0, #1
    56'h21a6000000028d,  // 1123  r19 = multiply r0, #1  +13
    56'h6c00180001f541,  // 1124  call _modulo_p  +1
    56'h081800a0000001,  // 1125  r12 = move r5  +1
    56'h6c000800028bc1,  // 1126  call given_point  +1
    56'h38040240000000,  // 1127  f2 = test_zero r18
    56'h080c0240000001,  // 1128  r6 = move r18  +1
    56'h6c000800029c01,  // 1129  call _recode_first  +1
    56'h44082000000300,  // 1130  f4 = logic f4, 12
    56'h440a1800000300,  // 1131  f5 = logic f3, 12
    56'h080c0260000001,  // 1132  r6 = move r19  +1
    56'h6c00080002a001,  // 1133  call _recode_second  +1
    56'h44061800000300,  // 1134  f3 = logic f3, 12
    56'h440c3000000300,  // 1135  f6 = logic f6, 12
    56'h6c00180001f541,  // 1136  call _modulo_p  +1
    56'h080000a0000000,  // 1137  r0 = move r5
    56'h5000000002400b,  // 1138  loaded = load a  +11
    56'h00000000000000,  // 1139  nop
    56'h0a860000000001,  // 1140  r3 = move loaded  +1
    56'h20101800000000,  // 1141  r8 = multiply r3, r0
    56'h5000000002500b,  // 1142  loaded = load gx  +11
    56'h00000000000000,  // 1143  nop
    56'h0a860000000000,  // 1144  r3 = move loaded
    56'h08120100000000,  // 1145  r9 = move r8
    56'h20141800000000,  // 1146  r10 = multiply r3, r0
    56'h5000000002580b,  // 1147  loaded = load gy  +11
    56'h00000000000000,  // 1148  nop
    56'h0a860000000001,  // 1149  r3 = move loaded  +1
    56'h20161800000000,  // 1150  r11 = multiply r3, r0
    56'h5000000000164b   // 1151  loaded = load operand0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h00000000000000,  // 1152  nop
    56'h0a860000000001,  // 1153  r3 = move loaded  +1
    56'h20181800000000,  // 1154  r12 = multiply r3, r0
    56'h5000000000194b,  // 1155  loaded = load operand1  +11
    56'h00000000000000,  // 1156  nop
    56'h0a860000000001,  // 1157  r3 = move loaded  +1
    56'h201a180000000d,  // 1158  r13 = multiply r3, r0  +13
    56'h6c00080002a401,  // 1159  call ladder_start  +1
    56'h081c00c0000000,  // 1160  r14 = move r6
    56'h081e0000000000,  // 1161  r15 = move r0
    56'h08200060000000,  // 1162  r16 = move r3
    56'h08220080000000,  // 1163  r17 = move r4
    56'h082400a0000000,  // 1164  r18 = move r5
    56'h081800e0000000,  // 1165  r12 = move r7
    56'h08140180000000,  // 1166  r10 = move r12
    56'h081601a0000000,  // 1167  r11 = move r13
    56'h08120100000001,  // 1168  r9 = move r8  +1
    56'h6c00080002a401,  // 1169  call ladder_start  +1
    56'h080000c0000000,  // 1170  r0 = move r6
    56'h08060000000000,  // 1171  r3 = move r0
    56'h08080060000000,  // 1172  r4 = move r3
    56'h08100080000000,  // 1173  r8 = move r4
    56'h080a00a0000000,  // 1174  r5 = move r5
    56'h080c00e0000000,  // 1175  r6 = move r7
    56'h50000000023800,  // 1176  loaded = load n_top_bit
    56'h441000000003c0,  // 1177  f8 = logic 15
    56'h0a8e0000000000,  // 1178  r7 = move loaded
    56'h440e00000003c0,  // 1179  f7 = logic 15
    56'h5c0200e0005fc0,  // 1180  c1 = count_from r7, 383
    56'h080e01c0000000,  // 1181  r7 = move r14
    56'h081201e0000000,  // 1182  r9 = move r15
    56'h08140200000000,  // 1183  r10 = move r16
    56'h08160220000000,  // 1184  r11 = move r17
    56'h08180240000000,  // 1185  r12 = move r18
    56'h081a0180000001,  // 1186  r13 = move r12  +1
    56'h4012080009e040,  // 1187  f9 = test_bit c1, bits0, 1
    56'h181c51a0000000,  // 1188  r14 = add_modular r10, r13
    56'h401408000a4840,  // 1189  f10 = test_bit c1, bits1, 1
    56'h201c51c0000000,  // 1190  r14 = multiply r10, r14
    56'h44164900000180,  // 1191  f11 = logic f9, f8, 6
    56'h089c48f6000000,  // 1192  r14 = move f11 ? r7 : r9
    56'h28a27156000000,  // 1193  r17 = square f11 ? r10 : r14
    56'h089c3936000000,  // 1194  r14 = move f11 ? r9 : r7
    56'h201e7180000000,  // 1195  r15 = multiply r14, r12
    56'h20207180000002,  // 1196  r16 = multiply r14, r12  +2
    56'h441650e0000180,  // 1197  f11 = logic f10, f7, 6
    56'h089c0076000001,  // 1198  r14 = move f11 ? r3 : r0  +1
    56'h202070a0000000,  // 1199  r16 = multiply r14, r5
    56'h181e20c0000000,  // 1200  r15 = add_modular r4, r6
    56'h08a01816000000,  // 1201  r16 = move f11 ? r0 : r3
    56'h202621e0000001,  // 1202  r19 = multiply r4, r15  +1
    56'h201c80a0000000,  // 1203  r14 = multiply r16, r5
    56'h28a87896000003,  // 1204  r20 = square f11 ? r4 : r15  +3
    56'h1c2081c0000001,  // 1205  r16 = subtract_modular r16, r14  +1
    56'h202a8a00000001,  // 1206  r21 = multiply r17, r16  +1
    56'h1c2479c0000000,  // 1207  r18 = subtract_modular r15, r14
    56'h200e89c0000001,  // 1208  r7 = multiply r17, r14  +1
    56'h20267a40000000,  // 1209  r19 = multiply r15, r18
    56'h202c91c0000005,  // 1210  r22 = multiply r18, r14  +5
    56'h2000a260000000,  // 1211  r0 = multiply r20, r19
    56'h1c207260000000,  // 1212  r16 = subtract_modular r14, r19
    56'h1c268260000000,  // 1213  r19 = subtract_modular r16, r19
    56'h201c8260000001,  // 1214  r14 = multiply r16, r19  +1
    56'h2022a260000000   // 1215  r17 = multiply r20, r19
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h20207200000002,  // 1216  r16 = multiply r14, r16  +2
    56'h181e91e0000000,  // 1217  r15 = add_modular r18, r15
    56'h181eb2a0000000,  // 1218  r15 = add_modular r22, r21
    56'h1c167a20000000,  // 1219  r11 = subtract_modular r15, r17
    56'h20147a20000000,  // 1220  r10 = multiply r15, r17
    56'h181e9aa0000001,  // 1221  r15 = add_modular r19, r21  +1
    56'h201a59e0000000,  // 1222  r13 = multiply r11, r15
    56'h182081c0000000,  // 1223  r16 = add_modular r16, r14
    56'h281879e0000000,  // 1224  r12 = square r15
    56'h440e5000000300,  // 1225  f7 = logic f10, 12
    56'h1c108280000000,  // 1226  r8 = subtract_modular r16, r20
    56'h181c7220000000,  // 1227  r14 = add_modular r14, r17
    56'h181c8220000000,  // 1228  r14 = add_modular r16, r17
    56'h20087280000000,  // 1229  r4 = multiply r14, r20
    56'h44104800000300,  // 1230  f8 = logic f9, 12
    56'h200c41c0000000,  // 1231  r6 = multiply r8, r14
    56'h181239e0000000,  // 1232  r9 = add_modular r7, r15
    56'h180601c0000000,  // 1233  r3 = add_modular r0, r14
    56'h280a71c0000000,  // 1234  r5 = square r14
    56'h600008200128c1,  // 1235  loop c1 to 1187  +1
    56'h0000000000000a,  // 1236  nop  +10
    56'h441041000000c0,  // 1237  f8 = logic f8, f8, 3
    56'h088e3930000000,  // 1238  r7 = move f8 ? r9 : r7
    56'h088a48f0000000,  // 1239  r5 = move f8 ? r7 : r9
    56'h181251a0000000,  // 1240  r9 = add_modular r10, r13
    56'h440e38e00000c0,  // 1241  f7 = logic f7, f7, 3
    56'h08925130000000,  // 1242  r9 = move f8 ? r9 : r10
    56'h0894006e000000,  // 1243  r10 = move f7 ? r3 : r0
    56'h0898180e000000,  // 1244  r12 = move f7 ? r0 : r3
    56'h180020c0000000,  // 1245  r0 = add_modular r4, r6
    56'h080c0160000000,  // 1246  r6 = move r11
    56'h0896200e000000,  // 1247  r11 = move f7 ? r0 : r4
    56'h5000000002100b,  // 1248  loaded = load p_r_squared  +11
    56'h44082000000300,  // 1249  f4 = logic f4, 12
    56'h0a9a0000000000,  // 1250  r13 = move loaded
    56'h50000000021800,  // 1251  loaded = load p_top_bit
    56'h440a2800000300,  // 1252  f5 = logic f5, 12
    56'h0a9c0000000000,  // 1253  r14 = move loaded
    56'h5000000002400b,  // 1254  loaded = load a  +11
    56'h00000000000000,  // 1255  nop
    56'h0a800000000001,  // 1256  r0 = move loaded  +1
    56'h201e01a0000000,  // 1257  r15 = multiply r0, r13
    56'h5000000002500b,  // 1258  loaded = load gx  +11
    56'h00000000000000,  // 1259  nop
    56'h0a800000000000,  // 1260  r0 = move loaded
    56'h082001e0000000,  // 1261  r16 = move r15
    56'h202201a0000000,  // 1262  r17 = multiply r0, r13
    56'h5000000002580b,  // 1263  loaded = load gy  +11
    56'h00000000000000,  // 1264  nop
    56'h0a800000000001,  // 1265  r0 = move loaded  +1
    56'h202401a000000d,  // 1266  r18 = multiply r0, r13  +13
    56'h6c00080002a841,  // 1267  call _ladder_end  +1
    56'h08260080000000,  // 1268  r19 = move r4
    56'h08280060000000,  // 1269  r20 = move r3
    56'h082a0000000000,  // 1270  r21 = move r0
    56'h5000000000164b,  // 1271  loaded = load operand0  +11
    56'h080e0140000000,  // 1272  r7 = move r10
    56'h0a940000000000,  // 1273  r10 = move loaded
    56'h080a0180000000,  // 1274  r5 = move r12
    56'h202251a0000000,  // 1275  r17 = multiply r10, r13
    56'h5000000000194b,  // 1276  loaded = load operand1  +11
    56'h08120160000000,  // 1277  r9 = move r11
    56'h0a900000000000,  // 1278  r8 = move loaded
    56'h080c0100000000   // 1279  r6 = move r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h202441a0000000,  // 1280  r18 = multiply r8, r13
    56'h082001e0000000,  // 1281  r16 = move r15
    56'h44081800000300,  // 1282  f4 = logic f3, 12
    56'h440a300000030a,  // 1283  f5 = logic f6, 12  +10
    56'h6c00080002a841,  // 1284  call _ladder_end  +1
    56'h08100080000000,  // 1285  r8 = move r4
    56'h080a0060000000,  // 1286  r5 = move r3
    56'h08120000000000,  // 1287  r9 = move r0
    56'h080801a0000001,  // 1288  r4 = move r13  +1
    56'h6c00080002b201,  // 1289  call law  +1
    56'h08140000000000,  // 1290  r10 = move r0
    56'h08160060000000,  // 1291  r11 = move r3
    56'h08080260000000,  // 1292  r4 = move r19
    56'h080c0280000000,  // 1293  r6 = move r20
    56'h080e02a0000000,  // 1294  r7 = move r21
    56'h080a0100000000,  // 1295  r5 = move r8
    56'h081800a0000000,  // 1296  r12 = move r5
    56'h081e0120000001,  // 1297  r15 = move r9  +1
    56'h6c00080002b4c1,  // 1298  call added  +1
    56'h08000060000000,  // 1299  r0 = move r3
    56'h08000000000000,  // 1300  r0 = move r0
    56'h08800104000000,  // 1301  r0 = move f2 ? r8 : r0
    56'h08860124000000,  // 1302  r3 = move f2 ? r9 : r0
    56'h50000000001c4b,  // 1303  loaded = load operand2  +11
    56'h30006860000000,  // 1304  divider = divide r13, r3
    56'h5c0201c0005f42,  // 1305  c1 = count_from r14, 381  +2
    56'h00000000000004,  // 1306  nop  +4
    56'h60000860014681,  // 1307  loop c1 to 1306  +1
    56'h00000000000001,  // 1308  nop  +1
    56'h04080000000001,  // 1309  r4 = quotient divider  +1
    56'h2808208000000d,  // 1310  r4 = square r4  +13
    56'h2006206000000d,  // 1311  r3 = multiply r4, r3  +13
    56'h2000006000000d,  // 1312  r0 = multiply r0, r3  +13
    56'h2180000000028d,  // 1313  r0 = multiply r0, #1  +13
    56'h6c002000028041,  // 1314  call modulo_n  +1
    56'h2000002000000d,  // 1315  r0 = multiply r0, r1  +13
    56'h2180000000028d,  // 1316  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 1317  r0 = move r0  +1
    56'h540000000025cb,  // 1318  result0 = store r0  +11
    56'h00000000000001,  // 1319  nop  +1
    56'h500000000025cb,  // 1320  loaded = load result0  +11
    56'h00000000000000,  // 1321  nop
    56'h0a800000000000,  // 1322  r0 = move loaded
    56'h50000000001c4b,  // 1323  loaded = load operand2  +11
    56'h00000000000000,  // 1324  nop
    56'h16800000000001,  // 1325  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1326  f2 = test_zero r0  +2
    56'h70000000000001,  // 1327  return  +1
    // absorb_message
    56'h6c00080002be41,  // 1328  call begin_chosen  +1
    56'h78000000000002,  // 1329  receive  +2
    56'h50000000000600,  // 1330  loaded = load chunk_length
    56'h09800000000301,  // 1331  r0 = move #256  +1
    56'h16800000000001,  // 1332  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1333  f1 = test_negative r0  +2
    56'h50000000000600,  // 1334  loaded = load chunk_length
    56'h09800000000301,  // 1335  r0 = move #256  +1
    56'h16800000000001,  // 1336  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1337  f2 = test_negative r0  +2
    56'h44040840000180,  // 1338  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1339  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1340  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1341  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1342  report f2, 15
    56'h68000002015081   // 1343  skip to 1346 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h74000000000200,  // 1344  report 8
    56'h7c000000000001,  // 1345  halt  +1
    56'h4002000000c200,  // 1346  f1 = test_bit chunk_length, 8
    56'h50000000000600,  // 1347  loaded = load chunk_length
    56'h00000000000000,  // 1348  nop
    56'h440208200000c0,  // 1349  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1350  c1 = count_from loaded, 256  +2
    56'h78000c20001902,  // 1351  sha2_absorb c1, chunk0  +2
    56'h68000002014c41,  // 1352  skip to 1329 unless f1  +1
    56'h70000000000001,  // 1353  return  +1
    // sign_deterministically
    56'h6c00080002be41,  // 1354  call begin_chosen  +1
    56'h50000000023800,  // 1355  loaded = load n_top_bit
    56'h09800000000340,  // 1356  r0 = move #3
    56'h0a820000000001,  // 1357  r1 = move loaded  +1
    56'h11860800000381,  // 1358  r3 = add r1, #8  +1
    56'h6c00080002c741,  // 1359  call shifted_right  +1
    56'h5400008000558b,  // 1360  candidate_bytes0 = store r4  +11
    56'h00000000000001,  // 1361  nop  +1
    56'h50000000023800,  // 1362  loaded = load n_top_bit
    56'h09800000000340,  // 1363  r0 = move #3
    56'h0a820000000001,  // 1364  r1 = move loaded  +1
    56'h11860800000381,  // 1365  r3 = add r1, #8  +1
    56'h6c00080002c741,  // 1366  call shifted_right  +1
    56'h08020080000000,  // 1367  r1 = move r4
    56'h5000000000558b,  // 1368  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 1369  nop
    56'h16820800000001,  // 1370  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1371  f1 = test_zero r1  +2
    56'h44020820000300,  // 1372  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1373  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1374  report f1, 15
    56'h50000000002540,  // 1375  loaded = load operand5
    56'h00000000000000,  // 1376  nop
    56'h0a820000000000,  // 1377  r1 = move loaded
    56'h50000000023800,  // 1378  loaded = load n_top_bit
    56'h10020820000001,  // 1379  r1 = add r1, r1  +1
    56'h10020820000001,  // 1380  r1 = add r1, r1  +1
    56'h10020820000001,  // 1381  r1 = add r1, r1  +1
    56'h16820800000001,  // 1382  r1 = subtract r1, loaded  +1
    56'h15800800000280,  // 1383  r0 = subtract r1, #1
    56'h5000000000224b,  // 1384  loaded = load operand4  +11
    56'h00000000000000,  // 1385  nop
    56'h0a860000000001,  // 1386  r3 = move loaded  +1
    56'h6c00080002c741,  // 1387  call shifted_right  +1
    56'h080a0080000001,  // 1388  r5 = move r4  +1
    56'h6c002000028041,  // 1389  call modulo_n  +1
    56'h200a282000000d,  // 1390  r5 = multiply r5, r1  +13
    56'h218a280000028d,  // 1391  r5 = multiply r5, #1  +13
    56'h540000a000588b,  // 1392  reduced_digest = store r5  +11
    56'h00000000000001,  // 1393  nop  +1
    56'h50000000002540,  // 1394  loaded = load operand5
    56'h00000000000000,  // 1395  nop
    56'h0a8a0000000000,  // 1396  r5 = move loaded
    56'h50000000023800,  // 1397  loaded = load n_top_bit
    56'h100a28a0000001,  // 1398  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1399  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1400  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1401  r5 = subtract r5, loaded  +1
    56'h15802800000280,  // 1402  r0 = subtract r5, #1
    56'h5000000000224b,  // 1403  loaded = load operand4  +11
    56'h00000000000000,  // 1404  nop
    56'h0a860000000001,  // 1405  r3 = move loaded  +1
    56'h6c00080002c741,  // 1406  call shifted_right  +1
    56'h08000080000001   // 1407  r0 = move r4  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h6c002000028041,  // 1408  call modulo_n  +1
    56'h20000020000000,  // 1409  r0 = multiply r0, r1
    56'h5000000000588b,  // 1410  loaded = load reduced_digest  +11
    56'h00000000000000,  // 1411  nop
    56'h2180000000028d,  // 1412  r0 = multiply r0, #1  +13
    56'h16800000000001,  // 1413  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1414  f1 = test_zero r0  +2
    56'h44020820000300,  // 1415  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1416  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1417  report f1, 15
    56'h09800000000301,  // 1418  r0 = move #256  +1
    56'h54000000005b80,  // 1419  separators = store r0
    56'h00000000000001,  // 1420  nop  +1
    56'h09800000000300,  // 1421  r0 = move #256
    56'h50000000005b80,  // 1422  loaded = load separators
    56'h00000000000000,  // 1423  nop
    56'h16800000000001,  // 1424  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1425  f1 = test_zero r0  +2
    56'h44020820000300,  // 1426  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1427  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1428  report f1, 15
    56'h58020000000500,  // 1429  c1 = count 20
    56'h78000a2000002c,  // 1430  random = seed c1  +44
    56'h6c00180000dd01,  // 1431  call scrub  +1
    56'h58020000000c00,  // 1432  c1 = count 48
    56'h78000b00026002,  // 1433  key = refresh c1  +2
    56'h6c00200002cc81,  // 1434  call _seed_nonces  +1
    56'h58020000003fc0,  // 1435  c1 = count 255
    56'h6c00200002e201,  // 1436  call _derive_nonce  +1
    56'h6c00100000ed81,  // 1437  call selected_is_scalar  +1
    56'h44020800000300,  // 1438  f1 = logic f1, 12
    56'h68000002017141,  // 1439  skip to 1477 unless f1  +1
    56'h58040000000700,  // 1440  c2 = count 28
    56'h7800120000af02,  // 1441  factor = entropy c2  +2
    56'h6c00080002fcc1,  // 1442  call multiple_of_n  +1
    56'h50000000002d8b,  // 1443  loaded = load blinded  +11
    56'h00000000000000,  // 1444  nop
    56'h0a800000000001,  // 1445  r0 = move loaded  +1
    56'h5400000000324b,  // 1446  witness = store r0  +11
    56'h50000000003086,  // 1447  loaded = load blinded, 12  +6
    56'h00000000000000,  // 1448  nop
    56'h0a800000000001,  // 1449  r0 = move loaded  +1
    56'h54000000003546,  // 1450  witness = store r0, 12  +6
    56'h00000000000001,  // 1451  nop  +1
    56'h6c00080002fcc1,  // 1452  call multiple_of_n  +1
    56'h50000000002d8b,  // 1453  loaded = load blinded  +11
    56'h00000000000000,  // 1454  nop
    56'h0a800000000000,  // 1455  r0 = move loaded
    56'h5000000000324b,  // 1456  loaded = load witness  +11
    56'h00000000000000,  // 1457  nop
    56'h16800000000001,  // 1458  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1459  f1 = test_zero r0  +2
    56'h44020820000300,  // 1460  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1461  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1462  report f1, 15
    56'h50000000003086,  // 1463  loaded = load blinded, 12  +6
    56'h00000000000000,  // 1464  nop
    56'h0a800000000000,  // 1465  r0 = move loaded
    56'h50000000003546,  // 1466  loaded = load witness, 12  +6
    56'h00000000000000,  // 1467  nop
    56'h16800000000001,  // 1468  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1469  f1 = test_zero r0  +2
    56'h44020820000300,  // 1470  f1 = logic f1, f1, 12
    56'h440208200000c0   // 1471  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h740000020003c0,  // 1472  report f1, 15
    56'h6c00180000dd01,  // 1473  call scrub  +1
    56'h58040000001300,  // 1474  c2 = count 76
    56'h7800134000b602,  // 1475  blinded = add_shares c2  +2
    56'h6c00080000fdc1,  // 1476  call _sign  +1
    56'h6c002000030801,  // 1477  call _reject_nonce  +1
    56'h60000820016701,  // 1478  loop c1 to 1436  +1
    56'h74000000000380,  // 1479  report 14
    56'h70000000000001,  // 1480  return  +1
    // hashed_message
    56'h6c000000014c01,  // 1481  call absorb_message  +1
    56'h50000000002580,  // 1482  loaded = load operand6
    56'h09800000000240,  // 1483  r0 = move #48
    56'h0a820000000001,  // 1484  r1 = move loaded  +1
    56'h15840800000241,  // 1485  r2 = subtract r1, #48  +1
    56'h34020040000002,  // 1486  f1 = test_negative r2  +2
    56'h54800022002540,  // 1487  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1488  nop  +1
    56'h50000000002580,  // 1489  loaded = load operand6
    56'h09800000000240,  // 1490  r0 = move #48
    56'h0a820000000000,  // 1491  r1 = move loaded
    56'h50000000002540,  // 1492  loaded = load operand5
    56'h15840800000241,  // 1493  r2 = subtract r1, #48  +1
    56'h34020040000002,  // 1494  f1 = test_negative r2  +2
    56'h08800022000001,  // 1495  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1496  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1497  f1 = test_zero r0  +2
    56'h44020820000300,  // 1498  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1499  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1500  report f1, 15
    56'h09800000000001,  // 1501  r0 = move #0  +1
    56'h54000000005bcb,  // 1502  digest_integer = store r0  +11
    56'h00000000000001,  // 1503  nop  +1
    56'h50000000005bcb,  // 1504  loaded = load digest_integer  +11
    56'h00000000000000,  // 1505  nop
    56'h0a800000000001,  // 1506  r0 = move loaded  +1
    56'h15800000000001,  // 1507  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1508  f1 = test_zero r0  +2
    56'h44020820000300,  // 1509  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1510  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1511  report f1, 15
    56'h50000000002540,  // 1512  loaded = load operand5
    56'h00000000000000,  // 1513  nop
    56'h5e820000000c02,  // 1514  c1 = count_from loaded, 48  +2
    56'h78000cc0016f02,  // 1515  digest_integer = sha2_finish_integer c1  +2
    56'h50000000005bcb,  // 1516  loaded = load digest_integer  +11
    56'h00000000000000,  // 1517  nop
    56'h0a800000000001,  // 1518  r0 = move loaded  +1
    56'h5400000000224b,  // 1519  operand4 = store r0  +11
    56'h00000000000001,  // 1520  nop  +1
    56'h50000000005bcb,  // 1521  loaded = load digest_integer  +11
    56'h00000000000000,  // 1522  nop
    56'h0a800000000000,  // 1523  r0 = move loaded
    56'h5000000000224b,  // 1524  loaded = load operand4  +11
    56'h00000000000000,  // 1525  nop
    56'h16800000000001,  // 1526  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1527  f1 = test_zero r0  +2
    56'h44020820000300,  // 1528  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1529  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1530  report f1, 15
    56'h70001000000001,  // 1531  return  +1
    // multiple_of_n
    56'h50000000022004,  // 1532  loaded = load n  +4
    56'h09800000000000,  // 1533  r0 = move #0
    56'h0a820000000000,  // 1534  r1 = move loaded
    56'h50000000022144   // 1535  loaded = load n, 5  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h098400000002c0,  // 1536  r2 = move constant[11]
    56'h0a860000000000,  // 1537  r3 = move loaded
    56'h50000000022281,  // 1538  loaded = load n, 10  +1
    56'h00000000000000,  // 1539  nop
    56'h0a880000000000,  // 1540  r4 = move loaded
    56'h50000000002bc4,  // 1541  loaded = load factor  +4
    56'h00000000000000,  // 1542  nop
    56'h0a8a0000000000,  // 1543  r5 = move loaded
    56'h50000000002d01,  // 1544  loaded = load factor, 5  +1
    56'h00000000000000,  // 1545  nop
    56'h0a8c0000000001,  // 1546  r6 = move loaded  +1
    56'h2c001040000000,  // 1547  set_modulus r2, r2
    56'h200208a0000000,  // 1548  r1 = multiply r1, r5
    56'h200008c0000001,  // 1549  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1550  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1551  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 1552  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 1553  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 1554  blinded = store r1  +10
    56'h00000000000001,  // 1555  nop  +1
    56'h50000000002ec5,  // 1556  loaded = load blinded, 5  +5
    56'h200220c0000000,  // 1557  r1 = multiply r4, r6
    56'h0a820000000001,  // 1558  r1 = move loaded  +1
    56'h18000800000001,  // 1559  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1560  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 1561  blinded = store r0, 5  +10
    56'h00000000000001,  // 1562  nop  +1
    56'h50000000003005,  // 1563  loaded = load blinded, 10  +5
    56'h00000000000000,  // 1564  nop
    56'h0a800000000001,  // 1565  r0 = move loaded  +1
    56'h18000060000001,  // 1566  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1567  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 1568  blinded = store r0, 10  +7
    56'h00000000000001,  // 1569  nop  +1
    56'h50000000003142,  // 1570  loaded = load blinded, 15  +2
    56'h00000000000000,  // 1571  nop
    56'h0a800000000001,  // 1572  r0 = move loaded  +1
    56'h18000020000001,  // 1573  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 1574  blinded = store r0, 15  +3
    56'h00000000000001,  // 1575  nop  +1
    56'h70000000000001,  // 1576  return  +1
    // _multiply_generator
    56'h5000000002500b,  // 1577  loaded = load gx  +11
    56'h00000000000000,  // 1578  nop
    56'h0a800000000001,  // 1579  r0 = move loaded  +1
    56'h5400000000164b,  // 1580  operand0 = store r0  +11
    56'h00000000000001,  // 1581  nop  +1
    56'h5000000002500b,  // 1582  loaded = load gx  +11
    56'h00000000000000,  // 1583  nop
    56'h0a800000000000,  // 1584  r0 = move loaded
    56'h5000000000164b,  // 1585  loaded = load operand0  +11
    56'h00000000000000,  // 1586  nop
    56'h16800000000001,  // 1587  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1588  f1 = test_zero r0  +2
    56'h44020820000300,  // 1589  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1590  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1591  report f1, 15
    56'h5000000002580b,  // 1592  loaded = load gy  +11
    56'h00000000000000,  // 1593  nop
    56'h0a800000000001,  // 1594  r0 = move loaded  +1
    56'h5400000000194b,  // 1595  operand1 = store r0  +11
    56'h00000000000001,  // 1596  nop  +1
    56'h5000000002580b,  // 1597  loaded = load gy  +11
    56'h00000000000000,  // 1598  nop
    56'h0a800000000000   // 1599  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h5000000000194b,  // 1600  loaded = load operand1  +11
    56'h00000000000000,  // 1601  nop
    56'h16800000000001,  // 1602  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1603  f1 = test_zero r0  +2
    56'h44020820000300,  // 1604  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1605  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1606  report f1, 15
    56'h6c00080000b581,  // 1607  call point_mul  +1
    56'h70001000000001,  // 1608  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1609  c1 = count 4
    56'h78000a40010f02,  // 1610  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1611  c1 = count 20
    56'h78000a2000002c,  // 1612  random = seed c1  +44
    56'h6c00180000dd01,  // 1613  call scrub  +1
    56'h58020000001fc0,  // 1614  c1 = count 127
    56'h58040000000c00,  // 1615  c2 = count 48
    56'h78001200017b02,  // 1616  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1617  loaded = load n_top_bit
    56'h098000000003c1,  // 1618  r0 = move #383  +1
    56'h16800000000000,  // 1619  r0 = subtract r0, loaded
    56'h50000000005ecb,  // 1620  loaded = load drawn_key  +11
    56'h00000000000000,  // 1621  nop
    56'h0a860000000001,  // 1622  r3 = move loaded  +1
    56'h6c00080002c741,  // 1623  call shifted_right  +1
    56'h5400008000980b,  // 1624  key = store r4  +11
    56'h00000000000001,  // 1625  nop  +1
    56'h50000000023800,  // 1626  loaded = load n_top_bit
    56'h098200000003c1,  // 1627  r1 = move #383  +1
    56'h16800800000000,  // 1628  r0 = subtract r1, loaded
    56'h50000000005ecb,  // 1629  loaded = load drawn_key  +11
    56'h00000000000000,  // 1630  nop
    56'h0a860000000001,  // 1631  r3 = move loaded  +1
    56'h6c00080002c741,  // 1632  call shifted_right  +1
    56'h08020080000000,  // 1633  r1 = move r4
    56'h5000000000980b,  // 1634  loaded = load key  +11
    56'h00000000000000,  // 1635  nop
    56'h16820800000001,  // 1636  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1637  f1 = test_zero r1  +2
    56'h44020820000300,  // 1638  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1639  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1640  report f1, 15
    56'h09820000000001,  // 1641  r1 = move #0  +1
    56'h54000020005ecb,  // 1642  drawn_key = store r1  +11
    56'h00000000000001,  // 1643  nop  +1
    56'h50000000005ecb,  // 1644  loaded = load drawn_key  +11
    56'h00000000000000,  // 1645  nop
    56'h0a820000000001,  // 1646  r1 = move loaded  +1
    56'h15820800000001,  // 1647  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1648  f1 = test_zero r1  +2
    56'h44020820000300,  // 1649  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1650  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1651  report f1, 15
    56'h6c00180000dd01,  // 1652  call scrub  +1
    56'h58040000000c00,  // 1653  c2 = count 48
    56'h78001200017b02,  // 1654  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1655  loaded = load n_top_bit
    56'h098200000003c1,  // 1656  r1 = move #383  +1
    56'h16800800000000,  // 1657  r0 = subtract r1, loaded
    56'h50000000005ecb,  // 1658  loaded = load drawn_key  +11
    56'h00000000000000,  // 1659  nop
    56'h0a860000000001,  // 1660  r3 = move loaded  +1
    56'h6c00080002c741,  // 1661  call shifted_right  +1
    56'h54000080009b0b,  // 1662  key_share = store r4  +11
    56'h00000000000001   // 1663  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h50000000023800,  // 1664  loaded = load n_top_bit
    56'h098200000003c1,  // 1665  r1 = move #383  +1
    56'h16800800000000,  // 1666  r0 = subtract r1, loaded
    56'h50000000005ecb,  // 1667  loaded = load drawn_key  +11
    56'h00000000000000,  // 1668  nop
    56'h0a860000000001,  // 1669  r3 = move loaded  +1
    56'h6c00080002c741,  // 1670  call shifted_right  +1
    56'h08000080000000,  // 1671  r0 = move r4
    56'h50000000009b0b,  // 1672  loaded = load key_share  +11
    56'h00000000000000,  // 1673  nop
    56'h16800000000001,  // 1674  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1675  f1 = test_zero r0  +2
    56'h44020820000300,  // 1676  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1677  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1678  report f1, 15
    56'h09800000000001,  // 1679  r0 = move #0  +1
    56'h54000000005ecb,  // 1680  drawn_key = store r0  +11
    56'h00000000000001,  // 1681  nop  +1
    56'h50000000005ecb,  // 1682  loaded = load drawn_key  +11
    56'h00000000000000,  // 1683  nop
    56'h0a800000000001,  // 1684  r0 = move loaded  +1
    56'h15800000000001,  // 1685  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1686  f1 = test_zero r0  +2
    56'h44020820000300,  // 1687  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1688  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1689  report f1, 15
    56'h6c00180000dd01,  // 1690  call scrub  +1
    56'h58040000000c00,  // 1691  c2 = count 48
    56'h78001300026002,  // 1692  key = refresh c2  +2
    56'h6c00100000ed81,  // 1693  call selected_is_scalar  +1
    56'h44020800000300,  // 1694  f1 = logic f1, 12
    56'h6800000201b4c1,  // 1695  skip to 1747 unless f1  +1
    56'h6c001000018a41,  // 1696  call _multiply_generator  +1
    56'h500000000025cb,  // 1697  loaded = load result0  +11
    56'h00000000000000,  // 1698  nop
    56'h0a800000000001,  // 1699  r0 = move loaded  +1
    56'h540000000061cb,  // 1700  first_result0 = store r0  +11
    56'h500000000028cb,  // 1701  loaded = load result1  +11
    56'h00000000000000,  // 1702  nop
    56'h0a800000000001,  // 1703  r0 = move loaded  +1
    56'h540000000064cb,  // 1704  first_result1 = store r0  +11
    56'h00000000000001,  // 1705  nop  +1
    56'h6c001000018a41,  // 1706  call _multiply_generator  +1
    56'h500000000025cb,  // 1707  loaded = load result0  +11
    56'h00000000000000,  // 1708  nop
    56'h0a800000000000,  // 1709  r0 = move loaded
    56'h500000000061cb,  // 1710  loaded = load first_result0  +11
    56'h00000000000000,  // 1711  nop
    56'h16800000000001,  // 1712  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1713  f1 = test_zero r0
    56'h500000000028cb,  // 1714  loaded = load result1  +11
    56'h00000000000000,  // 1715  nop
    56'h0a800000000000,  // 1716  r0 = move loaded
    56'h500000000064cb,  // 1717  loaded = load first_result1  +11
    56'h00000000000000,  // 1718  nop
    56'h16800000000001,  // 1719  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1720  f2 = test_zero r0  +2
    56'h44020840000200,  // 1721  f1 = logic f1, f2, 8
    56'h500000000025cb,  // 1722  loaded = load result0  +11
    56'h00000000000000,  // 1723  nop
    56'h0a800000000000,  // 1724  r0 = move loaded
    56'h500000000061cb,  // 1725  loaded = load first_result0  +11
    56'h00000000000000,  // 1726  nop
    56'h16800000000001   // 1727  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h38040000000000,  // 1728  f2 = test_zero r0
    56'h500000000028cb,  // 1729  loaded = load result1  +11
    56'h00000000000000,  // 1730  nop
    56'h0a800000000000,  // 1731  r0 = move loaded
    56'h500000000064cb,  // 1732  loaded = load first_result1  +11
    56'h00000000000000,  // 1733  nop
    56'h16800000000001,  // 1734  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1735  f3 = test_zero r0  +2
    56'h44041060000200,  // 1736  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1737  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1738  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1739  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1740  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1741  report f2, 15
    56'h440208200000c0,  // 1742  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1743  report f1, 21
    56'h440200000003c0,  // 1744  f1 = logic 15
    56'h6800000201b4c1,  // 1745  skip to 1747 unless f1  +1
    56'h7c000000000001,  // 1746  halt  +1
    56'h600008200193c1,  // 1747  loop c1 to 1615  +1
    56'h74000000000340,  // 1748  report 13
    56'h70000000000001,  // 1749  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1750  nop  +13
    56'h09800000000000,  // 1751  r0 = move #0
    56'h09820000000000,  // 1752  r1 = move #0
    56'h09840000000000,  // 1753  r2 = move #0
    56'h09860000000000,  // 1754  r3 = move #0
    56'h09880000000000,  // 1755  r4 = move #0
    56'h098a0000000000,  // 1756  r5 = move #0
    56'h098c0000000000,  // 1757  r6 = move #0
    56'h098e0000000000,  // 1758  r7 = move #0
    56'h09900000000000,  // 1759  r8 = move #0
    56'h09920000000000,  // 1760  r9 = move #0
    56'h09940000000000,  // 1761  r10 = move #0
    56'h09960000000000,  // 1762  r11 = move #0
    56'h09980000000000,  // 1763  r12 = move #0
    56'h099a0000000000,  // 1764  r13 = move #0
    56'h099c0000000000,  // 1765  r14 = move #0
    56'h099e0000000000,  // 1766  r15 = move #0
    56'h09a00000000000,  // 1767  r16 = move #0
    56'h09a20000000000,  // 1768  r17 = move #0
    56'h09a40000000000,  // 1769  r18 = move #0
    56'h09a60000000000,  // 1770  r19 = move #0
    56'h09a80000000000,  // 1771  r20 = move #0
    56'h09aa0000000000,  // 1772  r21 = move #0
    56'h09ac0000000000,  // 1773  r22 = move #0
    56'h09ae0000000000,  // 1774  r23 = move #0
    56'h09b00000000000,  // 1775  r24 = move #0
    56'h09b20000000000,  // 1776  r25 = move #0
    56'h09b40000000000,  // 1777  r26 = move #0
    56'h09b60000000000,  // 1778  r27 = move #0
    56'h09b80000000000,  // 1779  r28 = move #0
    56'h09ba0000000000,  // 1780  r29 = move #0
    56'h09bc0000000000,  // 1781  r30 = move #0
    56'h09be0000000000,  // 1782  r31 = move #0
    56'h44020000000000,  // 1783  f1 = logic
    56'h44040000000000,  // 1784  f2 = logic
    56'h44060000000000,  // 1785  f3 = logic
    56'h44080000000000,  // 1786  f4 = logic
    56'h440a0000000000,  // 1787  f5 = logic
    56'h440c0000000000,  // 1788  f6 = logic
    56'h440e0000000000,  // 1789  f7 = logic
    56'h44100000000000,  // 1790  f8 = logic
    56'h44120000000000   // 1791  f9 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h44140000000000,  // 1792  f10 = logic
    56'h44160000000000,  // 1793  f11 = logic
    56'h44180000000000,  // 1794  f12 = logic
    56'h441a0000000000,  // 1795  f13 = logic
    56'h441c0000000000,  // 1796  f14 = logic
    56'h441e0000000000,  // 1797  f15 = logic
    56'h48000000000000,  // 1798  index = start_index
    56'h5400000000000b,  // 1799  nonce = store r0  +11
    56'h5400000000030b,  // 1800  nonce_share = store r0  +11
    56'h54000000000600,  // 1801  chunk_length = store r0
    56'h5400000000064c,  // 1802  chunk0 = store r0  +12
    56'h00000000000000,  // 1803  nop
    56'h5400000000098c,  // 1804  chunk0 = store r0, 13  +12
    56'h540000000043c0,  // 1805  tested_entropy = store r0
    56'h54000000000ccc,  // 1806  chunk0 = store r0, 26  +12
    56'h00000000000000,  // 1807  nop
    56'h5400000000100c,  // 1808  chunk0 = store r0, 39  +12
    56'h00000000000000,  // 1809  nop
    56'h5400000000134b,  // 1810  chunk0 = store r0, 52  +11
    56'h540000000025cb,  // 1811  result0 = store r0  +11
    56'h540000000028cb,  // 1812  result1 = store r0  +11
    56'h54000000002bc6,  // 1813  factor = store r0  +6
    56'h54000000002d8c,  // 1814  blinded = store r0  +12
    56'h54000000004a00,  // 1815  verdict = store r0
    56'h540000000030c5,  // 1816  blinded = store r0, 13  +5
    56'h5400000000324c,  // 1817  witness = store r0  +12
    56'h00000000000000,  // 1818  nop
    56'h5400000000358c,  // 1819  witness = store r0, 13  +12
    56'h54000000005b80,  // 1820  separators = store r0
    56'h540000000038c7,  // 1821  witness = store r0, 26  +7
    56'h54000000003acc,  // 1822  whole_digest = store r0  +12
    56'h00000000000000,  // 1823  nop
    56'h54000000003e02,  // 1824  whole_digest = store r0, 13  +2
    56'h54000000003ecb,  // 1825  curve_value = store r0  +11
    56'h540000000041c7,  // 1826  curve_digest = store r0  +7
    56'h5400000000440b,  // 1827  model_factor = store r0  +11
    56'h5400000000470b,  // 1828  bound = store r0  +11
    56'h54000000004a4c,  // 1829  blinded_key = store r0  +12
    56'h00000000000000,  // 1830  nop
    56'h54000000004d85,  // 1831  blinded_key = store r0, 13  +5
    56'h54000000004f0c,  // 1832  bits0 = store r0  +12
    56'h5400000000524c,  // 1833  bits1 = store r0  +12
    56'h5400000000558b,  // 1834  candidate_bytes0 = store r0  +11
    56'h5400000000588b,  // 1835  reduced_digest = store r0  +11
    56'h54000000005bcb,  // 1836  digest_integer = store r0  +11
    56'h54000000005ecb,  // 1837  drawn_key = store r0  +11
    56'h540000000061cb,  // 1838  first_result0 = store r0  +11
    56'h540000000064cb,  // 1839  first_result1 = store r0  +11
    56'h540000000067cb,  // 1840  model_x = store r0  +11
    56'h54000000006acb,  // 1841  model_y = store r0  +11
    56'h54000000006dcb,  // 1842  model_a = store r0  +11
    56'h540000000070cb,  // 1843  model_four_b = store r0  +11
    56'h540000000073c7,  // 1844  noise = store r0  +7
    56'h540000000075cc,  // 1845  hedge = store r0  +12
    56'h50000000000000,  // 1846  loaded = load nonce
    56'h54000000007902,  // 1847  hedge = store r0, 13  +2
    56'h540000000079cb,  // 1848  nonce_x = store r0  +11
    56'h54000000007ccb,  // 1849  whole_key = store r0  +11
    56'h54000000007fcc,  // 1850  mac_key = store r0  +12
    56'h2c000000000000,  // 1851  set_modulus r0, r0
    56'h54000000008302,  // 1852  mac_key = store r0, 13  +2
    56'h540000000083cc,  // 1853  mac_value = store r0  +12
    56'h00000000000000,  // 1854  nop
    56'h54000000008702   // 1855  mac_value = store r0, 13  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h540000000087cb,  // 1856  candidate = store r0  +11
    56'h54000000008acb,  // 1857  candidate_bytes1 = store r0  +11
    56'h54000000008dcb,  // 1858  derived_nonce = store r0  +11
    56'h540000000090cb,  // 1859  derived_nonce_share = store r0  +11
    56'h540000000093cc,  // 1860  mac_inner = store r0  +12
    56'h00000000000000,  // 1861  nop
    56'h54000000009702,  // 1862  mac_inner = store r0, 13  +2
    56'h00000000000001,  // 1863  nop  +1
    56'h30000000000000,  // 1864  divider = divide r0, r0
    56'h04020000000000,  // 1865  r1 = quotient divider
    56'h20020000000000,  // 1866  r1 = multiply r0, r0
    56'h2802000000000c,  // 1867  r1 = square r0  +12
    56'h0982000000000f,  // 1868  r1 = move #0  +15
    56'h58020000001000,  // 1869  c1 = count 64
    56'h78000c00000002,  // 1870  sha2_begin c1  +2
    56'h780004a0000002,  // 1871  sha2_finish  +2
    56'h70000000000001,  // 1872  return  +1
    // _selected_reaches_n
    56'h5000000002200b,  // 1873  loaded = load n  +11
    56'h00000000000000,  // 1874  nop
    56'h0a800000000001,  // 1875  r0 = move loaded  +1
    56'h5400000000470b,  // 1876  bound = store r0  +11
    56'h00000000000001,  // 1877  nop  +1
    56'h5000000002200b,  // 1878  loaded = load n  +11
    56'h00000000000000,  // 1879  nop
    56'h0a800000000000,  // 1880  r0 = move loaded
    56'h5000000000470b,  // 1881  loaded = load bound  +11
    56'h00000000000000,  // 1882  nop
    56'h16800000000001,  // 1883  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1884  f2 = test_zero r0  +2
    56'h44041040000300,  // 1885  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1886  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1887  report f2, 15
    56'h58040000000d00,  // 1888  c2 = count 52
    56'h78001380011c02,  // 1889  bound = compare_shares c2  +2
    56'h40040000094002,  // 1890  f2 = test_bit verdict  +2
    56'h44041040000300,  // 1891  f2 = logic f2, f2, 12
    56'h70001800000001,  // 1892  return  +1
    // _is_on_curve
    56'h6c00180001f541,  // 1893  call _modulo_p  +1
    56'h080000a0000000,  // 1894  r0 = move r5
    56'h5000000002000b,  // 1895  loaded = load p  +11
    56'h00000000000000,  // 1896  nop
    56'h0a820000000000,  // 1897  r1 = move loaded
    56'h5000000000164b,  // 1898  loaded = load operand0  +11
    56'h00000000000000,  // 1899  nop
    56'h0a840000000000,  // 1900  r2 = move loaded
    56'h5000000000194b,  // 1901  loaded = load operand1  +11
    56'h20081000000000,  // 1902  r4 = multiply r2, r0
    56'h0a840000000000,  // 1903  r2 = move loaded
    56'h14061020000000,  // 1904  r3 = subtract r2, r1
    56'h200a1000000000,  // 1905  r5 = multiply r2, r0
    56'h5000000002400b,  // 1906  loaded = load a  +11
    56'h280a2080000000,  // 1907  r5 = square r4
    56'h0a8a0000000000,  // 1908  r5 = move loaded
    56'h280c28a0000000,  // 1909  r6 = square r5
    56'h20062800000000,  // 1910  r3 = multiply r5, r0
    56'h5000000002480b,  // 1911  loaded = load b  +11
    56'h34080060000000,  // 1912  f4 = test_negative r3
    56'h0a860000000000,  // 1913  r3 = move loaded
    56'h18002860000000,  // 1914  r0 = add_modular r5, r3
    56'h20001800000000,  // 1915  r0 = multiply r3, r0
    56'h20020080000000,  // 1916  r1 = multiply r0, r4
    56'h14001020000001,  // 1917  r0 = subtract r2, r1  +1
    56'h3404000000000a,  // 1918  f2 = test_negative r0  +10
    56'h18000800000001   // 1919  r0 = add_modular r1, r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h1c0000c0000001,  // 1920  r0 = subtract_modular r0, r6  +1
    56'h38060000000002,  // 1921  f3 = test_zero r0  +2
    56'h44061880000200,  // 1922  f3 = logic f3, f4, 8
    56'h44041840000200,  // 1923  f2 = logic f3, f2, 8
    56'h70002000000001,  // 1924  return  +1
    // _has_order_n
    56'h6c00180001f541,  // 1925  call _modulo_p  +1
    56'h080000a0000000,  // 1926  r0 = move r5
    56'h5000000002000b,  // 1927  loaded = load p  +11
    56'h5000000000164b,  // 1928  loaded = load operand0  +11
    56'h00000000000000,  // 1929  nop
    56'h0a820000000000,  // 1930  r1 = move loaded
    56'h5000000000194b,  // 1931  loaded = load operand1  +11
    56'h20080800000000,  // 1932  r4 = multiply r1, r0
    56'h0a820000000001,  // 1933  r1 = move loaded  +1
    56'h200c0800000000,  // 1934  r6 = multiply r1, r0
    56'h5000000002400b,  // 1935  loaded = load a  +11
    56'h00000000000000,  // 1936  nop
    56'h0a820000000001,  // 1937  r1 = move loaded  +1
    56'h200e0800000000,  // 1938  r7 = multiply r1, r0
    56'h5000000002480b,  // 1939  loaded = load b  +11
    56'h5000000002200b,  // 1940  loaded = load n  +11
    56'h00000000000000,  // 1941  nop
    56'h0a800000000000,  // 1942  r0 = move loaded
    56'h50000000023800,  // 1943  loaded = load n_top_bit
    56'h54000000004f0c,  // 1944  bits0 = store r0  +12
    56'h0a800000000001,  // 1945  r0 = move loaded  +1
    56'h15860000000401,  // 1946  r3 = subtract r0, #2  +1
    56'h6c001800030a81,  // 1947  call _ladder  +1
    56'h08000100000000,  // 1948  r0 = move r8
    56'h08020140000000,  // 1949  r1 = move r10
    56'h08040160000000,  // 1950  r2 = move r11
    56'h1c000120000000,  // 1951  r0 = subtract_modular r0, r9
    56'h20001000000000,  // 1952  r0 = multiply r2, r0
    56'h3804000000000c,  // 1953  f2 = test_zero r0  +12
    56'h1c000800000001,  // 1954  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 1955  f3 = test_zero r0  +2
    56'h440618600000c0,  // 1956  f3 = logic f3, f3, 3
    56'h44041060000200,  // 1957  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1958  f2 = logic f2, f2, 12
    56'h70002000000001,  // 1959  return  +1
    // multiple_of_n
    56'h50000000022004,  // 1960  loaded = load n  +4
    56'h09800000000000,  // 1961  r0 = move #0
    56'h0a820000000000,  // 1962  r1 = move loaded
    56'h50000000022144,  // 1963  loaded = load n, 5  +4
    56'h098400000002c0,  // 1964  r2 = move constant[11]
    56'h0a860000000000,  // 1965  r3 = move loaded
    56'h50000000022281,  // 1966  loaded = load n, 10  +1
    56'h00000000000000,  // 1967  nop
    56'h0a880000000000,  // 1968  r4 = move loaded
    56'h50000000002bc4,  // 1969  loaded = load factor  +4
    56'h00000000000000,  // 1970  nop
    56'h0a8a0000000000,  // 1971  r5 = move loaded
    56'h50000000002d01,  // 1972  loaded = load factor, 5  +1
    56'h00000000000000,  // 1973  nop
    56'h0a8c0000000001,  // 1974  r6 = move loaded  +1
    56'h2c001040000000,  // 1975  set_modulus r2, r2
    56'h200208a0000000,  // 1976  r1 = multiply r1, r5
    56'h200008c0000001,  // 1977  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1978  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1979  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 1980  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 1981  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 1982  blinded = store r1  +10
    56'h00000000000001   // 1983  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h50000000002ec5,  // 1984  loaded = load blinded, 5  +5
    56'h200220c0000000,  // 1985  r1 = multiply r4, r6
    56'h0a820000000001,  // 1986  r1 = move loaded  +1
    56'h18000800000001,  // 1987  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1988  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 1989  blinded = store r0, 5  +10
    56'h00000000000001,  // 1990  nop  +1
    56'h50000000003005,  // 1991  loaded = load blinded, 10  +5
    56'h00000000000000,  // 1992  nop
    56'h0a800000000001,  // 1993  r0 = move loaded  +1
    56'h18000060000001,  // 1994  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1995  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 1996  blinded = store r0, 10  +7
    56'h00000000000001,  // 1997  nop  +1
    56'h50000000003142,  // 1998  loaded = load blinded, 15  +2
    56'h00000000000000,  // 1999  nop
    56'h0a800000000001,  // 2000  r0 = move loaded  +1
    56'h18000020000001,  // 2001  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 2002  blinded = store r0, 15  +3
    56'h00000000000001,  // 2003  nop  +1
    56'h70001800000001,  // 2004  return  +1
    // _modulo_p
    56'h5000000002000b,  // 2005  loaded = load p  +11
    56'h00000000000000,  // 2006  nop
    56'h0a800000000000,  // 2007  r0 = move loaded
    56'h5000000002080b,  // 2008  loaded = load p_inverse  +11
    56'h00000000000000,  // 2009  nop
    56'h0a860000000001,  // 2010  r3 = move loaded  +1
    56'h2c000060000000,  // 2011  set_modulus r0, r3
    56'h5000000002100b,  // 2012  loaded = load p_r_squared  +11
    56'h00000000000000,  // 2013  nop
    56'h0a8a0000000000,  // 2014  r5 = move loaded
    56'h50000000021800,  // 2015  loaded = load p_top_bit
    56'h00000000000000,  // 2016  nop
    56'h0a800000000001,  // 2017  r0 = move loaded  +1
    56'h70001800000001,  // 2018  return  +1
    // _store
    56'h5000000002400b,  // 2019  loaded = load a  +11
    56'h00000000000000,  // 2020  nop
    56'h0a820000000001,  // 2021  r1 = move loaded  +1
    56'h20020860000000,  // 2022  r1 = multiply r1, r3
    56'h5000000002480b,  // 2023  loaded = load b  +11
    56'h00000000000000,  // 2024  nop
    56'h0a840000000001,  // 2025  r2 = move loaded  +1
    56'h20041060000000,  // 2026  r2 = multiply r2, r3
    56'h5000000000440b,  // 2027  loaded = load model_factor  +11
    56'h00000000000000,  // 2028  nop
    56'h0a840000000000,  // 2029  r2 = move loaded
    56'h18061040000000,  // 2030  r3 = add_modular r2, r2
    56'h28061040000000,  // 2031  r3 = square r2
    56'h1808186000000c,  // 2032  r4 = add_modular r3, r3  +12
    56'h20041840000000,  // 2033  r2 = multiply r3, r2
    56'h20063060000000,  // 2034  r3 = multiply r6, r3
    56'h2804186000000b,  // 2035  r2 = square r3  +11
    56'h20023840000000,  // 2036  r1 = multiply r7, r2
    56'h28041040000000,  // 2037  r2 = square r2
    56'h20040840000000,  // 2038  r2 = multiply r1, r2
    56'h540000600067cb,  // 2039  model_x = store r3  +11
    56'h20022040000000,  // 2040  r1 = multiply r4, r2
    56'h54000020006acb,  // 2041  model_y = store r1  +11
    56'h54000040006dcb,  // 2042  model_a = store r2  +11
    56'h540000200070cb,  // 2043  model_four_b = store r1  +11
    56'h00000000000001,  // 2044  nop  +1
    56'h70001800000001,  // 2045  return  +1
    // _check
    56'h500000000067cb,  // 2046  loaded = load model_x  +11
    56'h00000000000000   // 2047  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h0a860000000000,  // 2048  r3 = move loaded
    56'h50000000006acb,  // 2049  loaded = load model_y  +11
    56'h00000000000000,  // 2050  nop
    56'h0a880000000000,  // 2051  r4 = move loaded
    56'h50000000006dcb,  // 2052  loaded = load model_a  +11
    56'h00000000000000,  // 2053  nop
    56'h0a8a0000000000,  // 2054  r5 = move loaded
    56'h500000000070cb,  // 2055  loaded = load model_four_b  +11
    56'h00000000000000,  // 2056  nop
    56'h0a8c0000000000,  // 2057  r6 = move loaded
    56'h5000000002400b,  // 2058  loaded = load a  +11
    56'h00000000000000,  // 2059  nop
    56'h0a8e0000000001,  // 2060  r7 = move loaded  +1
    56'h200e3800000000,  // 2061  r7 = multiply r7, r0
    56'h5000000002480b,  // 2062  loaded = load b  +11
    56'h00000000000000,  // 2063  nop
    56'h0a900000000001,  // 2064  r8 = move loaded  +1
    56'h20004000000000,  // 2065  r0 = multiply r8, r0
    56'h5000000000440b,  // 2066  loaded = load model_factor  +11
    56'h00000000000000,  // 2067  nop
    56'h0a800000000000,  // 2068  r0 = move loaded
    56'h18100000000000,  // 2069  r8 = add_modular r0, r0
    56'h28120000000000,  // 2070  r9 = square r0
    56'h1810410000000c,  // 2071  r8 = add_modular r8, r8  +12
    56'h20004800000000,  // 2072  r0 = multiply r9, r0
    56'h20020920000000,  // 2073  r1 = multiply r1, r9
    56'h2800492000000b,  // 2074  r0 = square r9  +11
    56'h20001000000000,  // 2075  r0 = multiply r2, r0
    56'h28020000000000,  // 2076  r1 = square r0
    56'h20023800000000,  // 2077  r1 = multiply r7, r0
    56'h14001820000001,  // 2078  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 2079  f1 = test_zero r0  +2
    56'h44020820000300,  // 2080  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2081  f1 = logic f1, f1, 3  +5
    56'h2004402000000d,  // 2082  r2 = multiply r8, r1  +13
    56'h740000020003c0,  // 2083  report f1, 15
    56'h14002000000001,  // 2084  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2085  f1 = test_zero r0  +2
    56'h44020820000300,  // 2086  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2087  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2088  report f1, 15
    56'h14002820000001,  // 2089  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2090  f1 = test_zero r0  +2
    56'h44020820000300,  // 2091  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2092  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2093  report f1, 15
    56'h14003040000001,  // 2094  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2095  f1 = test_zero r0  +2
    56'h44020820000300,  // 2096  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2097  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2098  report f1, 15
    56'h70001800000001,  // 2099  return  +1
    // _ladder
    56'h6c00180001f541,  // 2100  call _modulo_p  +1
    56'h080800a0000000,  // 2101  r4 = move r5
    56'h080a0000000000,  // 2102  r5 = move r0
    56'h500000000067cb,  // 2103  loaded = load model_x  +11
    56'h0b000000000000,  // 2104  r0 = move random
    56'h0a8c0000000000,  // 2105  r6 = move loaded
    56'h50000000006acb,  // 2106  loaded = load model_y  +11
    56'h50000000006dcb,  // 2107  loaded = load model_a  +11
    56'h20000080000000,  // 2108  r0 = multiply r0, r4
    56'h0a8e0000000000,  // 2109  r7 = move loaded
    56'h500000000070cb,  // 2110  loaded = load model_four_b  +11
    56'h38020000000000   // 2111  f1 = test_zero r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h0a900000000000,  // 2112  r8 = move loaded
    56'h400200000647c0,  // 2113  f1 = test_bit blinded, 607
    56'h08920082000001,  // 2114  r9 = move f1 ? r4 : r0  +1
    56'h20143120000000,  // 2115  r10 = multiply r6, r9
    56'h28024920000000,  // 2116  r1 = square r9
    56'h0980000000000b,  // 2117  r0 = move #0  +11
    56'h28045140000000,  // 2118  r2 = square r10
    56'h20065120000000,  // 2119  r3 = multiply r10, r9
    56'h20063820000000,  // 2120  r3 = multiply r7, r1
    56'h58040000009783,  // 2121  c2 = count 606  +3
    56'h20044020000007,  // 2122  r2 = multiply r8, r1  +7
    56'h18161860000000,  // 2123  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2124  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2125  r12 = add_modular r11, r11
    56'h28026180000001,  // 2126  r1 = square r12  +1
    56'h18061060000000,  // 2127  r3 = add_modular r2, r3
    56'h20041160000002,  // 2128  r2 = multiply r2, r11  +2
    56'h20026060000002,  // 2129  r1 = multiply r12, r3  +2
    56'h20041020000007,  // 2130  r2 = multiply r2, r1  +7
    56'h1c020840000001,  // 2131  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2132  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2133  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2134  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2135  r0 = move random
    56'h8000100005b040,  // 2136  choice = start_shuffle c2, blinded, 1
    56'h20000080000001,  // 2137  r0 = multiply r0, r4  +1
    56'h8800100005b00b,  // 2138  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2139  f1 = test_zero r0  +2
    56'h08800082000001,  // 2140  r0 = move f1 ? r4 : r0  +1
    56'h20046000400000,  // 2141  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2142  ~r3 = multiply r9, r0
    56'h20025000400000,  // 2143  ~r1 = multiply r10, r0
    56'h2000580040000d,  // 2144  ~r0 = multiply r11, r0  +13
    56'h201a1061800000,  // 2145  r13 = multiply ~r2, ~r3
    56'h281c1041800000,  // 2146  r14 = square ~r2
    56'h201e0061800000,  // 2147  r15 = multiply ~r0, ~r3
    56'h20201021800008,  // 2148  r16 = multiply ~r2, ~r1  +8
    56'h28000001800000,  // 2149  r0 = square ~r0
    56'h20020021800000,  // 2150  r1 = multiply ~r0, ~r1
    56'h200441a0000000,  // 2151  r2 = multiply r8, r13
    56'h200639a0000001,  // 2152  r3 = multiply r7, r13  +1
    56'h1c1e7a00000000,  // 2153  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2154  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2155  r16 = add_modular r16, r16  +3
    56'h200241c0000000,  // 2156  r1 = multiply r8, r14
    56'h20040041800000,  // 2157  r2 = multiply ~r0, ~r2
    56'h200439c0000002,  // 2158  r2 = multiply r7, r14  +2
    56'h18020860000001,  // 2159  r1 = add_modular r1, r3  +1
    56'h20048020000004,  // 2160  r2 = multiply r16, r1  +4
    56'h281279e0000000,  // 2161  r9 = square r15
    56'h200011a0000000,  // 2162  r0 = multiply r2, r13
    56'h200009c0000000,  // 2163  r0 = multiply r1, r14
    56'h18061040000000,  // 2164  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2165  r13 = add_modular r0, r2
    56'h18001860000000,  // 2166  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2167  r0 = subtract_modular r0, r2
    56'h200401a0000004,  // 2168  r2 = multiply r0, r13  +4
    56'h20000860000000,  // 2169  r0 = multiply r1, r3
    56'h28040000000000,  // 2170  r2 = square r0
    56'h20003120000000,  // 2171  r0 = multiply r6, r9
    56'h18021000000005,  // 2172  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2173  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2174  r11 = subtract_modular r2, r0
    56'h1c140800000000   // 2175  r10 = subtract_modular r1, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h600010200215c1,  // 2176  loop c2 to 2135  +1
    56'h8000000005b000,  // 2177  choice = start_shuffle blinded
    56'h0b000000000001,  // 2178  r0 = move random  +1
    56'h20000080000003,  // 2179  r0 = multiply r0, r4  +3
    56'h0b000000000001,  // 2180  r0 = move random  +1
    56'h20020080000007,  // 2181  r1 = multiply r0, r4  +7
    56'h38020000000002,  // 2182  f1 = test_zero r0  +2
    56'h08800082000001,  // 2183  r0 = move f1 ? r4 : r0  +1
    56'h20005800400000,  // 2184  ~r0 = multiply r11, r0
    56'h20025000400000,  // 2185  ~r1 = multiply r10, r0
    56'h20046000400000,  // 2186  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2187  ~r3 = multiply r9, r0
    56'h38020020000002,  // 2188  f1 = test_zero r1  +2
    56'h088c0882000009,  // 2189  r6 = move f1 ? r4 : r1  +9
    56'h200000c0800000,  // 2190  r0 = multiply ~r0, r6
    56'h200208c0800000,  // 2191  r1 = multiply ~r1, r6
    56'h200410c0800000,  // 2192  r2 = multiply ~r2, r6
    56'h200618c0800000,  // 2193  r3 = multiply ~r3, r6
    56'h500000000067cb,  // 2194  loaded = load model_x  +11
    56'h280e1040000000,  // 2195  r7 = square r2
    56'h0a8c0000000000,  // 2196  r6 = move loaded
    56'h50000000006acb,  // 2197  loaded = load model_y  +11
    56'h20123040000000,  // 2198  r9 = multiply r6, r2
    56'h0a900000000000,  // 2199  r8 = move loaded
    56'h50000000006dcb,  // 2200  loaded = load model_a  +11
    56'h20161060000000,  // 2201  r11 = multiply r2, r3
    56'h0a940000000000,  // 2202  r10 = move loaded
    56'h500000000070cb,  // 2203  loaded = load model_four_b  +11
    56'h20185040000000,  // 2204  r12 = multiply r10, r2
    56'h0a940000000000,  // 2205  r10 = move loaded
    56'h5000000000440b,  // 2206  loaded = load model_factor  +11
    56'h201c50e0000000,  // 2207  r14 = multiply r10, r7
    56'h0a8e0000000000,  // 2208  r7 = move loaded
    56'h201a3000000000,  // 2209  r13 = multiply r6, r0
    56'h18144800000000,  // 2210  r10 = add_modular r9, r0
    56'h18120820000000,  // 2211  r9 = add_modular r1, r1
    56'h1c1a4800000000,  // 2212  r13 = subtract_modular r9, r0
    56'h181a4100000000,  // 2213  r13 = add_modular r8, r8
    56'h281469a0000000,  // 2214  r10 = square r13
    56'h181a69a0000005,  // 2215  r13 = add_modular r13, r13  +5
    56'h20126960000001,  // 2216  r9 = multiply r13, r11  +1
    56'h181661a0000000,  // 2217  r11 = add_modular r12, r13
    56'h38040160000000,  // 2218  f2 = test_zero r11
    56'h18165960000000,  // 2219  r11 = add_modular r11, r11
    56'h38020040000000,  // 2220  f1 = test_zero r2
    56'h20125940000000,  // 2221  r9 = multiply r11, r10
    56'h20124940000000,  // 2222  r9 = multiply r9, r10
    56'h38060060000002,  // 2223  f3 = test_zero r3  +2
    56'h44060860000384,  // 2224  f3 = logic f1, f3, 14  +4
    56'h20140120000000,  // 2225  r10 = multiply r0, r9
    56'h20161120000002,  // 2226  r11 = multiply r2, r9  +2
    56'h18147120000000,  // 2227  r10 = add_modular r14, r9
    56'h44061060000180,  // 2228  f3 = logic f2, f3, 6
    56'h20185060000000,  // 2229  r12 = multiply r10, r3
    56'h440618600000c0,  // 2230  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2231  f3 = logic f3, f3, 12
    56'h440618600000ca,  // 2232  f3 = logic f3, f3, 3  +10
    56'h1c126120000001,  // 2233  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  // 2234  report f3, 15
    56'h088c50c4000000,  // 2235  r6 = move f2 ? r6 : r10
    56'h94100100000000,  // 2236  r8 = negate_modular r8
    56'h200c58e0000000,  // 2237  r6 = multiply r11, r7
    56'h088a4904000000,  // 2238  r5 = move f2 ? r8 : r9
    56'h5c0400a0005f40   // 2239  c2 = count_from r5, 381
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h200e30e0000001,  // 2240  r7 = multiply r6, r7  +1
    56'h281038e0000008,  // 2241  r8 = square r7  +8
    56'h088c30e4000004,  // 2242  r6 = move f2 ? r7 : r6  +4
    56'h200c310000000d,  // 2243  r6 = multiply r6, r8  +13
    56'h300020c0000000,  // 2244  divider = divide r4, r6
    56'h00000000000004,  // 2245  nop  +4
    56'h60001060023141,  // 2246  loop c2 to 2245  +1
    56'h00000000000001,  // 2247  nop  +1
    56'h04080000000000,  // 2248  r4 = quotient divider
    56'h20081060000000,  // 2249  r4 = multiply r2, r3
    56'h28102080000000,  // 2250  r8 = square r4
    56'h500000000067cb,  // 2251  loaded = load model_x  +11
    56'h20100060000000,  // 2252  r8 = multiply r0, r3
    56'h201240c0000000,  // 2253  r9 = multiply r8, r6
    56'h0a8c0000000000,  // 2254  r6 = move loaded
    56'h50000000006acb,  // 2255  loaded = load model_y  +11
    56'h50000000006dcb,  // 2256  loaded = load model_a  +11
    56'h20161020000000,  // 2257  r11 = multiply r2, r1
    56'h0a940000000000,  // 2258  r10 = move loaded
    56'h500000000070cb,  // 2259  loaded = load model_four_b  +11
    56'h20140020000000,  // 2260  r10 = multiply r0, r1
    56'h0a940000000000,  // 2261  r10 = move loaded
    56'h20165080000000,  // 2262  r11 = multiply r10, r4
    56'h20185080000000,  // 2263  r12 = multiply r10, r4
    56'h18104160000000,  // 2264  r8 = add_modular r8, r11
    56'h1c144160000000,  // 2265  r10 = subtract_modular r8, r11
    56'h18004100000000,  // 2266  r0 = add_modular r8, r8
    56'h38040000000004,  // 2267  f2 = test_zero r0  +4
    56'h28005140000003,  // 2268  r0 = square r10  +3
    56'h18085160000000,  // 2269  r4 = add_modular r10, r11
    56'h20006080000000,  // 2270  r0 = multiply r12, r4
    56'h20040080000000,  // 2271  r2 = multiply r0, r4
    56'h1c005160000000,  // 2272  r0 = subtract_modular r10, r11
    56'h38060040000002,  // 2273  f3 = test_zero r2  +2
    56'h44041060000200,  // 2274  f2 = logic f2, f3, 8
    56'h28020000000000,  // 2275  r1 = square r0
    56'h440410400000c1,  // 2276  f2 = logic f2, f2, 3  +1
    56'h200400c0000002,  // 2277  r2 = multiply r0, r6  +2
    56'h20006100000001,  // 2278  r0 = multiply r12, r8  +1
    56'h18001000000000,  // 2279  r0 = add_modular r2, r0
    56'h38060020000000,  // 2280  f3 = test_zero r1
    56'h38080060000002,  // 2281  f4 = test_zero r3  +2
    56'h44061880000203,  // 2282  f3 = logic f3, f4, 8  +3
    56'h1c001000000000,  // 2283  r0 = subtract_modular r2, r0
    56'h440618600000c0,  // 2284  f3 = logic f3, f3, 3
    56'h200400c000000d,  // 2285  r2 = multiply r0, r6  +13
    56'h18021020000001,  // 2286  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 2287  r0 = subtract_modular r1, r0  +1
    56'h38080000000002,  // 2288  f4 = test_zero r0  +2
    56'h44042040000200,  // 2289  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2290  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2291  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2292  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2293  report f2, 15
    56'h080000e0000000,  // 2294  r0 = move r7
    56'h080200a0000000,  // 2295  r1 = move r5
    56'h08040120000000,  // 2296  r2 = move r9
    56'h44020800000300,  // 2297  f1 = logic f1, 12
    56'h70002000000001,  // 2298  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2299  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2300  r0 = move r0
    56'h08020020000000,  // 2301  r1 = move r1
    56'h08040040000001,  // 2302  r2 = move r2  +1
    56'h6c002000031b81   // 2303  call store_point  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h440408200000c0,  // 2304  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2305  report f2, 1
    56'h74000002000280,  // 2306  report f1, 10
    56'h6c00180000dd01,  // 2307  call scrub  +1
    56'h70002800000001,  // 2308  return  +1
    // _digest_misfits
    56'h098000000002c1,  // 2309  r0 = move constant[11]  +1
    56'h2c000000000000,  // 2310  set_modulus r0, r0
    56'h09800000000280,  // 2311  r0 = move #1
    56'h4004000004a800,  // 2312  f2 = test_bit operand5
    56'h09820000000300,  // 2313  r1 = move #256
    56'h4004000004a840,  // 2314  f2 = test_bit operand5, 1
    56'h08820024000000,  // 2315  r1 = move f2 ? r1 : r0
    56'h09820000000440,  // 2316  r1 = move #65536
    56'h200a0020000000,  // 2317  r5 = multiply r0, r1
    56'h08820024000000,  // 2318  r1 = move f2 ? r1 : r0
    56'h4004000004a880,  // 2319  f2 = test_bit operand5, 2
    56'h09840000000480,  // 2320  r2 = move constant[18]
    56'h4004000004a8c0,  // 2321  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2322  r2 = move f2 ? r2 : r0
    56'h098600000004c0,  // 2323  r3 = move constant[19]
    56'h4004000004a900,  // 2324  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2325  r3 = move f2 ? r3 : r0
    56'h09880000000500,  // 2326  r4 = move constant[20]
    56'h4004000004a940,  // 2327  f2 = test_bit operand5, 5
    56'h08880084000001,  // 2328  r4 = move f2 ? r4 : r0  +1
    56'h09820000000540,  // 2329  r1 = move constant[21]
    56'h200a2820000000,  // 2330  r5 = multiply r5, r1
    56'h08800024000000,  // 2331  r0 = move f2 ? r1 : r0
    56'h50000000002540,  // 2332  loaded = load operand5
    56'h09820000000241,  // 2333  r1 = move #48  +1
    56'h16820800000008,  // 2334  r1 = subtract r1, loaded  +8
    56'h20022840000000,  // 2335  r1 = multiply r5, r2
    56'h34040020000000,  // 2336  f2 = test_negative r1
    56'h5000000000224b,  // 2337  loaded = load operand4  +11
    56'h20040860000000,  // 2338  r2 = multiply r1, r3
    56'h0a82000000000c,  // 2339  r1 = move loaded  +12
    56'h2004108000000d,  // 2340  r2 = multiply r2, r4  +13
    56'h2000100000000d,  // 2341  r0 = multiply r2, r0  +13
    56'h14000800000001,  // 2342  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2343  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2344  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2345  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2346  return  +1
    // _draw_nonce
    56'h58020000000800,  // 2347  c1 = count 32
    56'h78000a0001cf02,  // 2348  noise = entropy c1  +2
    56'h58020000000c00,  // 2349  c1 = count 48
    56'h78000b00026002,  // 2350  key = refresh c1  +2
    56'h58020000001000,  // 2351  c1 = count 64
    56'h78000c00000002,  // 2352  sha2_begin c1  +2
    56'h58020000000800,  // 2353  c1 = count 32
    56'h78000c2001cf02,  // 2354  sha2_absorb c1, noise  +2
    56'h58020000000c00,  // 2355  c1 = count 48
    56'h78000c20026002,  // 2356  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2357  c1 = count 64
    56'h78000ca001d702,  // 2358  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2359  c1 = count 64
    56'h78000c00000002,  // 2360  sha2_begin c1  +2
    56'h58020000001000,  // 2361  c1 = count 64
    56'h78000c2001d702,  // 2362  sha2_absorb c1, hedge  +2
    56'h58020000000c00,  // 2363  c1 = count 48
    56'h78000c20026c02,  // 2364  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2365  c1 = count 4
    56'h78000c20009502,  // 2366  sha2_absorb c1, operand5  +2
    56'h58020000000c00   // 2367  c1 = count 48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h78000c20008902,  // 2368  sha2_absorb c1, operand4  +2
    56'h5000000002200b,  // 2369  loaded = load n  +11
    56'h00000000000000,  // 2370  nop
    56'h0a800000000001,  // 2371  r0 = move loaded  +1
    56'h54000000003ecb,  // 2372  curve_value = store r0  +11
    56'h00000000000001,  // 2373  nop  +1
    56'h5000000002200b,  // 2374  loaded = load n  +11
    56'h00000000000000,  // 2375  nop
    56'h0a800000000000,  // 2376  r0 = move loaded
    56'h50000000003ecb,  // 2377  loaded = load curve_value  +11
    56'h00000000000000,  // 2378  nop
    56'h16800000000001,  // 2379  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2380  f1 = test_zero r0  +2
    56'h44020820000300,  // 2381  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2382  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2383  report f1, 15
    56'h58020000000c00,  // 2384  c1 = count 48
    56'h78000c2000fb02,  // 2385  sha2_absorb c1, curve_value  +2
    56'h5000000002500b,  // 2386  loaded = load gx  +11
    56'h00000000000000,  // 2387  nop
    56'h0a800000000001,  // 2388  r0 = move loaded  +1
    56'h54000000003ecb,  // 2389  curve_value = store r0  +11
    56'h00000000000001,  // 2390  nop  +1
    56'h5000000002500b,  // 2391  loaded = load gx  +11
    56'h00000000000000,  // 2392  nop
    56'h0a800000000000,  // 2393  r0 = move loaded
    56'h50000000003ecb,  // 2394  loaded = load curve_value  +11
    56'h00000000000000,  // 2395  nop
    56'h16800000000001,  // 2396  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2397  f1 = test_zero r0  +2
    56'h44020820000300,  // 2398  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2399  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2400  report f1, 15
    56'h58020000000c00,  // 2401  c1 = count 48
    56'h78000c2000fb02,  // 2402  sha2_absorb c1, curve_value  +2
    56'h58020000001000,  // 2403  c1 = count 64
    56'h78000ca001d702,  // 2404  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2405  c1 = count 64
    56'h78000c00000002,  // 2406  sha2_begin c1  +2
    56'h58020000001000,  // 2407  c1 = count 64
    56'h78000c2001d702,  // 2408  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2409  c1 = count 64
    56'h78000ca000b602,  // 2410  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2411  c1 = count 64
    56'h78000c00000002,  // 2412  sha2_begin c1  +2
    56'h58020000001000,  // 2413  c1 = count 64
    56'h78000c2001d702,  // 2414  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2415  c1 = count 64
    56'h78000c2001d702,  // 2416  sha2_absorb c1, hedge  +2
    56'h58020000000300,  // 2417  c1 = count 12
    56'h78000ca000c602,  // 2418  blinded = sha2_finish c1, 64  +2
    56'h58020000001000,  // 2419  c1 = count 64
    56'h78000c00000002,  // 2420  sha2_begin c1  +2
    56'h780004a0000002,  // 2421  sha2_finish  +2
    56'h6c00180000dd01,  // 2422  call scrub  +1
    56'h70000800000001,  // 2423  return  +1
    // multiple_of_n
    56'h50000000022004,  // 2424  loaded = load n  +4
    56'h09800000000000,  // 2425  r0 = move #0
    56'h0a820000000000,  // 2426  r1 = move loaded
    56'h50000000022144,  // 2427  loaded = load n, 5  +4
    56'h098400000002c0,  // 2428  r2 = move constant[11]
    56'h0a860000000000,  // 2429  r3 = move loaded
    56'h50000000022281,  // 2430  loaded = load n, 10  +1
    56'h00000000000000   // 2431  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h0a880000000000,  // 2432  r4 = move loaded
    56'h50000000002bc4,  // 2433  loaded = load factor  +4
    56'h00000000000000,  // 2434  nop
    56'h0a8a0000000000,  // 2435  r5 = move loaded
    56'h50000000002d01,  // 2436  loaded = load factor, 5  +1
    56'h00000000000000,  // 2437  nop
    56'h0a8c0000000001,  // 2438  r6 = move loaded  +1
    56'h2c001040000000,  // 2439  set_modulus r2, r2
    56'h200208a0000000,  // 2440  r1 = multiply r1, r5
    56'h200008c0000001,  // 2441  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2442  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2443  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 2444  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 2445  r1 = add_modular r0, r1  +1
    56'h54000020004a4a,  // 2446  blinded_key = store r1  +10
    56'h00000000000001,  // 2447  nop  +1
    56'h50000000004b85,  // 2448  loaded = load blinded_key, 5  +5
    56'h200220c0000000,  // 2449  r1 = multiply r4, r6
    56'h0a820000000001,  // 2450  r1 = move loaded  +1
    56'h18000800000001,  // 2451  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2452  r0 = add_modular r0, r2  +1
    56'h54000000004b8a,  // 2453  blinded_key = store r0, 5  +10
    56'h00000000000001,  // 2454  nop  +1
    56'h50000000004cc5,  // 2455  loaded = load blinded_key, 10  +5
    56'h00000000000000,  // 2456  nop
    56'h0a800000000001,  // 2457  r0 = move loaded  +1
    56'h18000060000001,  // 2458  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2459  r0 = add_modular r0, r5  +1
    56'h54000000004cc7,  // 2460  blinded_key = store r0, 10  +7
    56'h00000000000001,  // 2461  nop  +1
    56'h50000000004e02,  // 2462  loaded = load blinded_key, 15  +2
    56'h00000000000000,  // 2463  nop
    56'h0a800000000001,  // 2464  r0 = move loaded  +1
    56'h18000020000001,  // 2465  r0 = add_modular r0, r1  +1
    56'h54000000004e03,  // 2466  blinded_key = store r0, 15  +3
    56'h00000000000001,  // 2467  nop  +1
    56'h70001000000001,  // 2468  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 2469  r0 = move r0
    56'h08020020000000,  // 2470  r1 = move r1
    56'h08040040000001,  // 2471  r2 = move r2  +1
    56'h6c002000031b81,  // 2472  call store_point  +1
    56'h500000000025cb,  // 2473  loaded = load result0  +11
    56'h00000000000000,  // 2474  nop
    56'h0a800000000001,  // 2475  r0 = move loaded  +1
    56'h540000000079cb,  // 2476  nonce_x = store r0  +11
    56'h00000000000001,  // 2477  nop  +1
    56'h500000000025cb,  // 2478  loaded = load result0  +11
    56'h00000000000000,  // 2479  nop
    56'h0a800000000000,  // 2480  r0 = move loaded
    56'h500000000079cb,  // 2481  loaded = load nonce_x  +11
    56'h00000000000000,  // 2482  nop
    56'h16800000000001,  // 2483  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2484  f1 = test_zero r0  +2
    56'h44020820000300,  // 2485  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2486  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2487  report f1, 15
    56'h6c001800032c81,  // 2488  call _respond  +1
    56'h500000000025cb,  // 2489  loaded = load result0  +11
    56'h00000000000000,  // 2490  nop
    56'h0a800000000001,  // 2491  r0 = move loaded  +1
    56'h5400000000324b,  // 2492  witness = store r0  +11
    56'h500000000028cb,  // 2493  loaded = load result1  +11
    56'h00000000000000,  // 2494  nop
    56'h0a800000000001   // 2495  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h5400000000354b,  // 2496  witness = store r0, 12  +11
    56'h00000000000001,  // 2497  nop  +1
    56'h6c001800032c81,  // 2498  call _respond  +1
    56'h500000000025cb,  // 2499  loaded = load result0  +11
    56'h00000000000000,  // 2500  nop
    56'h0a800000000000,  // 2501  r0 = move loaded
    56'h5000000000324b,  // 2502  loaded = load witness  +11
    56'h00000000000000,  // 2503  nop
    56'h16800000000001,  // 2504  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2505  f1 = test_zero r0  +2
    56'h44020820000300,  // 2506  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2507  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2508  report f1, 15
    56'h500000000028cb,  // 2509  loaded = load result1  +11
    56'h00000000000000,  // 2510  nop
    56'h0a800000000000,  // 2511  r0 = move loaded
    56'h5000000000354b,  // 2512  loaded = load witness, 12  +11
    56'h00000000000000,  // 2513  nop
    56'h16800000000001,  // 2514  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2515  f1 = test_zero r0  +2
    56'h44020820000300,  // 2516  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2517  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2518  report f1, 15
    56'h500000000025cb,  // 2519  loaded = load result0  +11
    56'h00000000000000,  // 2520  nop
    56'h0a800000000001,  // 2521  r0 = move loaded  +1
    56'h38020000000000,  // 2522  f1 = test_zero r0
    56'h500000000028cb,  // 2523  loaded = load result1  +11
    56'h00000000000000,  // 2524  nop
    56'h0a800000000001,  // 2525  r0 = move loaded  +1
    56'h38040000000002,  // 2526  f2 = test_zero r0  +2
    56'h44020840000380,  // 2527  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2528  f1 = logic f1, f1, 3
    56'h500000000025cb,  // 2529  loaded = load result0  +11
    56'h00000000000000,  // 2530  nop
    56'h0a800000000001,  // 2531  r0 = move loaded  +1
    56'h38040000000000,  // 2532  f2 = test_zero r0
    56'h500000000028cb,  // 2533  loaded = load result1  +11
    56'h00000000000000,  // 2534  nop
    56'h0a800000000001,  // 2535  r0 = move loaded  +1
    56'h38060000000002,  // 2536  f3 = test_zero r0  +2
    56'h44041060000380,  // 2537  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2538  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2539  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2540  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2541  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2542  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2543  report f2, 15
    56'h74000062000040,  // 2544  report f1, 1
    56'h68000002027cc1,  // 2545  skip to 2547 unless f1  +1
    56'h7c000000000001,  // 2546  halt  +1
    56'h6c00180000dd01,  // 2547  call scrub  +1
    56'h70001000000001,  // 2548  return  +1
    // _require_scalar
    56'h5000000002200b,  // 2549  loaded = load n  +11
    56'h38040020000000,  // 2550  f2 = test_zero r1
    56'h16820800000001,  // 2551  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2552  f2 = test_negative r1
    56'h440610400000c1,  // 2553  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2554  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2555  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2556  f2 = logic f2, f2, 3
    56'h68000004028001,  // 2557  skip to 2560 unless f2  +1
    56'h740000000001c0,  // 2558  report 7
    56'h7c000000000001   // 2559  halt  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h70000800000001,  // 2560  return  +1
    // modulo_n
    56'h5000000002200b,  // 2561  loaded = load n  +11
    56'h00000000000000,  // 2562  nop
    56'h0a820000000000,  // 2563  r1 = move loaded
    56'h5000000002280b,  // 2564  loaded = load n_inverse  +11
    56'h00000000000000,  // 2565  nop
    56'h0a840000000001,  // 2566  r2 = move loaded  +1
    56'h2c000840000000,  // 2567  set_modulus r1, r2
    56'h5000000002300b,  // 2568  loaded = load n_r_squared  +11
    56'h00000000000000,  // 2569  nop
    56'h0a820000000000,  // 2570  r1 = move loaded
    56'h50000000023800,  // 2571  loaded = load n_top_bit
    56'h00000000000000,  // 2572  nop
    56'h0a840000000001,  // 2573  r2 = move loaded  +1
    56'h70002000000001,  // 2574  return  +1
    // cut_digest
    56'h50000000002540,  // 2575  loaded = load operand5
    56'h09880000000000,  // 2576  r4 = move #0
    56'h0a860000000000,  // 2577  r3 = move loaded
    56'h09860000000280,  // 2578  r3 = move #1
    56'h10061860000000,  // 2579  r3 = add r3, r3
    56'h200a19c0000000,  // 2580  r5 = multiply r3, r14
    56'h10061860000000,  // 2581  r3 = add r3, r3
    56'h080c0080000000,  // 2582  r6 = move r4
    56'h10061860000001,  // 2583  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2584  r3 = subtract r3, r5  +1
    56'h15861800000401,  // 2585  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2586  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2587  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2588  r7 = move r5  +1
    56'h68000004028a41,  // 2589  skip to 2601 unless f2  +1
    56'h5c040060005fc0,  // 2590  c2 = count_from r3, 383
    56'h080600c0000000,  // 2591  r3 = move r6
    56'h081000e0000001,  // 2592  r8 = move r7  +1
    56'h40041000044800,  // 2593  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2594  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2595  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2596  r8 = add_modular r8, r8
    56'h18064940000000,  // 2597  r3 = add_modular r9, r10
    56'h60001020028841,  // 2598  loop c2 to 2593  +1
    56'h080c0060000000,  // 2599  r6 = move r3
    56'h080e0100000001,  // 2600  r7 = move r8  +1
    56'h5000000000224b,  // 2601  loaded = load operand4  +11
    56'h080800e0000000,  // 2602  r4 = move r7
    56'h0a860000000001,  // 2603  r3 = move loaded  +1
    56'h200619c000000d,  // 2604  r3 = multiply r3, r14  +13
    56'h1c0618c0000001,  // 2605  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2606  return  +1
    // given_point
    56'h5000000002000b,  // 2607  loaded = load p  +11
    56'h00000000000000,  // 2608  nop
    56'h0a860000000000,  // 2609  r3 = move loaded
    56'h5000000000164b,  // 2610  loaded = load operand0  +11
    56'h00000000000000,  // 2611  nop
    56'h0a880000000000,  // 2612  r4 = move loaded
    56'h5000000000194b,  // 2613  loaded = load operand1  +11
    56'h200c2180000000,  // 2614  r6 = multiply r4, r12
    56'h0a880000000000,  // 2615  r4 = move loaded
    56'h14162060000000,  // 2616  r11 = subtract r4, r3
    56'h200e2180000000,  // 2617  r7 = multiply r4, r12
    56'h5000000002400b,  // 2618  loaded = load a  +11
    56'h281230c0000000,  // 2619  r9 = square r6
    56'h0a900000000000,  // 2620  r8 = move loaded
    56'h281438e0000000,  // 2621  r10 = square r7
    56'h20104180000000,  // 2622  r8 = multiply r8, r12
    56'h5000000002480b   // 2623  loaded = load b  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h34080160000000,  // 2624  f4 = test_negative r11
    56'h0a920000000000,  // 2625  r9 = move loaded
    56'h18124900000000,  // 2626  r9 = add_modular r9, r8
    56'h20064980000000,  // 2627  r3 = multiply r9, r12
    56'h200848c0000000,  // 2628  r4 = multiply r9, r6
    56'h14062060000001,  // 2629  r3 = subtract r4, r3  +1
    56'h3404006000000a,  // 2630  f2 = test_negative r3  +10
    56'h18062060000001,  // 2631  r3 = add_modular r4, r3  +1
    56'h1c061940000001,  // 2632  r3 = subtract_modular r3, r10  +1
    56'h38060060000002,  // 2633  f3 = test_zero r3  +2
    56'h44061880000200,  // 2634  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2635  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2636  f2 = logic f2, f2, 3
    56'h68000004029401,  // 2637  skip to 2640 unless f2  +1
    56'h740000000001c0,  // 2638  report 7
    56'h7c000000000001,  // 2639  halt  +1
    56'h50000000026800,  // 2640  loaded = load checks_subgroup
    56'h00000000000000,  // 2641  nop
    56'h0a860000000001,  // 2642  r3 = move loaded  +1
    56'h38040060000002,  // 2643  f2 = test_zero r3  +2
    56'h440410400000c0,  // 2644  f2 = logic f2, f2, 3
    56'h68000004029bc1,  // 2645  skip to 2671 unless f2  +1
    56'h5000000002200b,  // 2646  loaded = load n  +11
    56'h080800c0000000,  // 2647  r4 = move r6
    56'h0a860000000000,  // 2648  r3 = move loaded
    56'h50000000023800,  // 2649  loaded = load n_top_bit
    56'h54000060004f0c,  // 2650  bits0 = store r3  +12
    56'h0a860000000000,  // 2651  r3 = move loaded
    56'h080c00e0000000,  // 2652  r6 = move r7
    56'h15861800000400,  // 2653  r3 = subtract r3, #2
    56'h080e0100000001,  // 2654  r7 = move r8  +1
    56'h6c001800030a81,  // 2655  call _ladder  +1
    56'h08060100000000,  // 2656  r3 = move r8
    56'h08080140000000,  // 2657  r4 = move r10
    56'h080c0160000000,  // 2658  r6 = move r11
    56'h1c061920000000,  // 2659  r3 = subtract_modular r3, r9
    56'h20063060000000,  // 2660  r3 = multiply r6, r3
    56'h3804006000000c,  // 2661  f2 = test_zero r3  +12
    56'h1c062060000001,  // 2662  r3 = subtract_modular r4, r3  +1
    56'h38060060000002,  // 2663  f3 = test_zero r3  +2
    56'h440618600000c0,  // 2664  f3 = logic f3, f3, 3
    56'h44041060000200,  // 2665  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2666  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2667  f2 = logic f2, f2, 3
    56'h68000004029bc1,  // 2668  skip to 2671 unless f2  +1
    56'h740000000001c0,  // 2669  report 7
    56'h7c000000000001,  // 2670  halt  +1
    56'h70000800000001,  // 2671  return  +1
    // _recode_first
    56'h5000000002200b,  // 2672  loaded = load n  +11
    56'h00000000000000,  // 2673  nop
    56'h0a860000000001,  // 2674  r3 = move loaded  +1
    56'h2c001860000000,  // 2675  set_modulus r3, r3
    56'h940600c0000001,  // 2676  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2677  r4 = subtract r3, r6  +1
    56'h34080080000002,  // 2678  f4 = test_negative r4  +2
    56'h08863068000000,  // 2679  r3 = move f4 ? r3 : r6
    56'h5000000002600b,  // 2680  loaded = load n_shortfall  +11
    56'h15861800000280,  // 2681  r3 = subtract r3, #1
    56'h1e861800000000,  // 2682  r3 = subtract_modular r3, loaded
    56'h38060060000000,  // 2683  f3 = test_zero r3
    56'h10061860000001,  // 2684  r3 = add r3, r3  +1
    56'h54000060004f0c,  // 2685  bits0 = store r3  +12
    56'h00000000000001,  // 2686  nop  +1
    56'h70000800000001   // 2687  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    // _recode_second
    56'h5000000002200b,  // 2688  loaded = load n  +11
    56'h00000000000000,  // 2689  nop
    56'h0a860000000001,  // 2690  r3 = move loaded  +1
    56'h2c001860000000,  // 2691  set_modulus r3, r3
    56'h940600c0000001,  // 2692  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2693  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2694  f3 = test_negative r4  +2
    56'h08863066000000,  // 2695  r3 = move f3 ? r3 : r6
    56'h5000000002600b,  // 2696  loaded = load n_shortfall  +11
    56'h15861800000280,  // 2697  r3 = subtract r3, #1
    56'h1e861800000000,  // 2698  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2699  f6 = test_zero r3
    56'h10061860000001,  // 2700  r3 = add r3, r3  +1
    56'h5400006000524c,  // 2701  bits1 = store r3  +12
    56'h00000000000001,  // 2702  nop  +1
    56'h70000800000001,  // 2703  return  +1
    // ladder_start
    56'h18005960000000,  // 2704  r0 = add_modular r11, r11
    56'h28065140000000,  // 2705  r3 = square r10
    56'h28000000000000,  // 2706  r0 = square r0
    56'h098c000000000b,  // 2707  r6 = move #0  +11
    56'h18081860000000,  // 2708  r4 = add_modular r3, r3
    56'h20005000000000,  // 2709  r0 = multiply r10, r0
    56'h18002060000000,  // 2710  r0 = add_modular r4, r3
    56'h28060000000000,  // 2711  r3 = square r0
    56'h18000120000001,  // 2712  r0 = add_modular r0, r9  +1
    56'h18080000000001,  // 2713  r4 = add_modular r0, r0  +1
    56'h280a000000000d,  // 2714  r5 = square r0  +13
    56'h1c0a2800000001,  // 2715  r5 = subtract_modular r5, r0  +1
    56'h1c0a2800000001,  // 2716  r5 = subtract_modular r5, r0  +1
    56'h1c002800000001,  // 2717  r0 = subtract_modular r5, r0  +1
    56'h280a0000000000,  // 2718  r5 = square r0
    56'h200e200000000d,  // 2719  r7 = multiply r4, r0  +13
    56'h70000800000001,  // 2720  return  +1
    // _ladder_end
    56'h200030e0000000,  // 2721  r0 = multiply r6, r7
    56'h380e0220000000,  // 2722  f7 = test_zero r17
    56'h180038a0000000,  // 2723  r0 = add_modular r7, r5
    56'h280630c0000000,  // 2724  r3 = square r6
    56'h18000000000000,  // 2725  r0 = add_modular r0, r0
    56'h18008a20000000,  // 2726  r0 = add_modular r17, r17
    56'h18080000000000,  // 2727  r4 = add_modular r0, r0
    56'h18060000000001,  // 2728  r3 = add_modular r0, r0  +1
    56'h200638a0000000,  // 2729  r3 = multiply r7, r5
    56'h18001800000002,  // 2730  r0 = add_modular r3, r0  +2
    56'h088a024e000000,  // 2731  r5 = move f7 ? r18 : r0
    56'h1c004800000001,  // 2732  r0 = subtract_modular r9, r0  +1
    56'h20083000000000,  // 2733  r4 = multiply r6, r0
    56'h1c061880000000,  // 2734  r3 = subtract_modular r3, r4
    56'h0888920e000000,  // 2735  r4 = move f7 ? r16 : r18
    56'h0886180e000000,  // 2736  r3 = move f7 ? r0 : r3
    56'h098c0000000000,  // 2737  r6 = move #0
    56'h20001880000001,  // 2738  r0 = multiply r3, r4  +1
    56'h18061860000006,  // 2739  r3 = add_modular r3, r3  +6
    56'h18061880000001,  // 2740  r3 = add_modular r3, r4  +1
    56'h0880006e000001,  // 2741  r0 = move f7 ? r3 : r0  +1
    56'h200000a0000000,  // 2742  r0 = multiply r0, r5
    56'h088000ca000001,  // 2743  r0 = move f5 ? r6 : r0  +1
    56'h28060000000001,  // 2744  r3 = square r0  +1
    56'h20084800000008,  // 2745  r4 = multiply r9, r0  +8
    56'h0880024a000001,  // 2746  r0 = move f5 ? r18 : r0  +1
    56'h18000000000000,  // 2747  r0 = add_modular r0, r0
    56'h28080000000000,  // 2748  r4 = square r0
    56'h200000e0000000,  // 2749  r0 = multiply r0, r7
    56'h2008206000000b,  // 2750  r4 = multiply r4, r3  +11
    56'h20000080000000   // 2751  r0 = multiply r0, r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h200a006000000c,  // 2752  r5 = multiply r0, r3  +12
    56'h20069000000000,  // 2753  r3 = multiply r18, r0
    56'h2006880000000c,  // 2754  r3 = multiply r17, r0  +12
    56'h0886206a000000,  // 2755  r3 = move f5 ? r3 : r4
    56'h180818a0000000,  // 2756  r4 = add_modular r3, r5
    56'h940a0060000001,  // 2757  r5 = negate_modular r3  +1
    56'h088618a8000001,  // 2758  r3 = move f4 ? r5 : r3  +1
    56'h70000800000001,  // 2759  return  +1
    // law
    56'h5000000002400b,  // 2760  loaded = load a  +11
    56'h00000000000000,  // 2761  nop
    56'h0a800000000001,  // 2762  r0 = move loaded  +1
    56'h20000080000000,  // 2763  r0 = multiply r0, r4
    56'h5000000002480b,  // 2764  loaded = load b  +11
    56'h00000000000000,  // 2765  nop
    56'h0a860000000001,  // 2766  r3 = move loaded  +1
    56'h2006188000000d,  // 2767  r3 = multiply r3, r4  +13
    56'h18081860000001,  // 2768  r4 = add_modular r3, r3  +1
    56'h18062060000001,  // 2769  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 2770  return  +1
    // added
    56'h200020a0000000,  // 2771  r0 = multiply r4, r5
    56'h20063180000000,  // 2772  r3 = multiply r6, r12
    56'h200839e0000000,  // 2773  r4 = multiply r7, r15
    56'h180020e0000000,  // 2774  r0 = add_modular r4, r7
    56'h180629e0000000,  // 2775  r3 = add_modular r5, r15
    56'h180820c0000000,  // 2776  r4 = add_modular r4, r6
    56'h18002980000000,  // 2777  r0 = add_modular r5, r12
    56'h20080060000000,  // 2778  r4 = multiply r0, r3
    56'h180630e0000000,  // 2779  r3 = add_modular r6, r7
    56'h180a61e0000002,  // 2780  r5 = add_modular r12, r15  +2
    56'h20082000000000,  // 2781  r4 = multiply r4, r0
    56'h200818a0000001,  // 2782  r4 = multiply r3, r5  +1
    56'h180c0060000000,  // 2783  r6 = add_modular r0, r3
    56'h180a0080000000,  // 2784  r5 = add_modular r0, r4
    56'h180e1880000000,  // 2785  r7 = add_modular r3, r4
    56'h200c5080000000,  // 2786  r6 = multiply r10, r4
    56'h20005880000001,  // 2787  r0 = multiply r11, r4  +1
    56'h1c0820a0000000,  // 2788  r4 = subtract_modular r4, r5
    56'h180a0000000001,  // 2789  r5 = add_modular r0, r0  +1
    56'h200c5080000000,  // 2790  r6 = multiply r10, r4
    56'h200c5880000000,  // 2791  r6 = multiply r11, r4
    56'h1c0820c0000000,  // 2792  r4 = subtract_modular r4, r6
    56'h1c0a20e0000000,  // 2793  r5 = subtract_modular r4, r7
    56'h180e2800000003,  // 2794  r7 = add_modular r5, r0  +3
    56'h1c0c00c0000000,  // 2795  r6 = subtract_modular r0, r6
    56'h180c38c0000000,  // 2796  r6 = add_modular r7, r6
    56'h200050c0000002,  // 2797  r0 = multiply r10, r6  +2
    56'h200620c0000000,  // 2798  r3 = multiply r4, r6
    56'h180000c0000001,  // 2799  r0 = add_modular r0, r6  +1
    56'h1c001800000000,  // 2800  r0 = subtract_modular r3, r0
    56'h18061800000001,  // 2801  r3 = add_modular r3, r0  +1
    56'h20002860000000,  // 2802  r0 = multiply r5, r3
    56'h20062000000003,  // 2803  r3 = multiply r4, r0  +3
    56'h18003000000001,  // 2804  r0 = add_modular r6, r0  +1
    56'h20082800000006,  // 2805  r4 = multiply r5, r0  +6
    56'h18000060000006,  // 2806  r0 = add_modular r0, r3  +6
    56'h1c061880000001,  // 2807  r3 = subtract_modular r3, r4  +1
    56'h70000800000001,  // 2808  return  +1
    // begin_chosen
    56'h50000000002580,  // 2809  loaded = load operand6
    56'h00000000000000,  // 2810  nop
    56'h0a800000000001,  // 2811  r0 = move loaded  +1
    56'h15820000000580,  // 2812  r1 = subtract r0, #32
    56'h15820000000240,  // 2813  r1 = subtract r0, #48
    56'h38020020000000,  // 2814  f1 = test_zero r1
    56'h38040020000000   // 2815  f2 = test_zero r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h158000000005c1,  // 2816  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2817  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2818  f2 = test_zero r0  +2
    56'h44020840000380,  // 2819  f1 = logic f1, f2, 14
    56'h50000000002580,  // 2820  loaded = load operand6
    56'h00000000000000,  // 2821  nop
    56'h0a800000000001,  // 2822  r0 = move loaded  +1
    56'h15820000000580,  // 2823  r1 = subtract r0, #32
    56'h15820000000240,  // 2824  r1 = subtract r0, #48
    56'h38040020000000,  // 2825  f2 = test_zero r1
    56'h38060020000000,  // 2826  f3 = test_zero r1
    56'h158000000005c1,  // 2827  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2828  f2 = logic f2, f3, 14
    56'h38060000000002,  // 2829  f3 = test_zero r0  +2
    56'h44041060000380,  // 2830  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2831  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2832  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2833  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2834  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2835  report f2, 15
    56'h440208200000c0,  // 2836  f1 = logic f1, f1, 3
    56'h6800000202c601,  // 2837  skip to 2840 unless f1  +1
    56'h74000000000200,  // 2838  report 8
    56'h7c000000000001,  // 2839  halt  +1
    56'h50000000002580,  // 2840  loaded = load operand6
    56'h00000000000000,  // 2841  nop
    56'h5e820000001002,  // 2842  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 2843  sha2_begin c1  +2
    56'h70000800000001,  // 2844  return  +1
    // shifted_right
    56'h15800000000280,  // 2845  r0 = subtract r0, #1
    56'h08060060000000,  // 2846  r3 = move r3
    56'h34020000000002,  // 2847  f1 = test_negative r0  +2
    56'h440208200000c0,  // 2848  f1 = logic f1, f1, 3
    56'h6800000202cc01,  // 2849  skip to 2864 unless f1  +1
    56'h098800000002c1,  // 2850  r4 = move constant[11]  +1
    56'h2c002080000000,  // 2851  set_modulus r4, r4
    56'h5c040000005fc0,  // 2852  c2 = count_from r0, 383
    56'h08000060000001,  // 2853  r0 = move r3  +1
    56'h00000000000000,  // 2854  nop
    56'h098a0000000000,  // 2855  r5 = move #0
    56'h3c020000000000,  // 2856  f1 = test_odd r0
    56'h09880000000281,  // 2857  r4 = move #1  +1
    56'h08882882000001,  // 2858  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 2859  r4 = subtract_modular r0, r4  +1
    56'h21802000000609,  // 2860  r0 = multiply r4, constant[24]  +9
    56'h6000102002c981,  // 2861  loop c2 to 2854  +1
    56'h00000000000001,  // 2862  nop  +1
    56'h08060000000001,  // 2863  r3 = move r0  +1
    56'h08080060000001,  // 2864  r4 = move r3  +1
    56'h70000800000001,  // 2865  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000001,  // 2866  r0 = move #0  +1
    56'h54000000007ccb,  // 2867  whole_key = store r0  +11
    56'h00000000000001,  // 2868  nop  +1
    56'h50000000007ccb,  // 2869  loaded = load whole_key  +11
    56'h00000000000000,  // 2870  nop
    56'h0a800000000001,  // 2871  r0 = move loaded  +1
    56'h15800000000001,  // 2872  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2873  f1 = test_zero r0  +2
    56'h44020820000300,  // 2874  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2875  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2876  report f1, 15
    56'h58020000000c00,  // 2877  c1 = count 48
    56'h78000b4001f302,  // 2878  whole_key = add_shares c1  +2
    56'h09800000000000   // 2879  r0 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h09820000000000,  // 2880  r1 = move #0
    56'h54000000007fcb,  // 2881  mac_key = store r0  +11
    56'h00000000000000,  // 2882  nop
    56'h540000200082c3,  // 2883  mac_key = store r1, 12  +3
    56'h00000000000001,  // 2884  nop  +1
    56'h50000000007fcb,  // 2885  loaded = load mac_key  +11
    56'h00000000000000,  // 2886  nop
    56'h0a800000000001,  // 2887  r0 = move loaded  +1
    56'h15800000000001,  // 2888  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2889  f1 = test_zero r0  +2
    56'h44020820000300,  // 2890  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2891  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2892  report f1, 15
    56'h500000000082c3,  // 2893  loaded = load mac_key, 12  +3
    56'h00000000000000,  // 2894  nop
    56'h0a800000000001,  // 2895  r0 = move loaded  +1
    56'h15800000000001,  // 2896  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2897  f1 = test_zero r0  +2
    56'h44020820000300,  // 2898  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2899  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2900  report f1, 15
    56'h09800000000640,  // 2901  r0 = move constant[25]
    56'h09820000000680,  // 2902  r1 = move constant[26]
    56'h540000000083cb,  // 2903  mac_value = store r0  +11
    56'h00000000000000,  // 2904  nop
    56'h540000200086c3,  // 2905  mac_value = store r1, 12  +3
    56'h00000000000001,  // 2906  nop  +1
    56'h500000000083cb,  // 2907  loaded = load mac_value  +11
    56'h00000000000000,  // 2908  nop
    56'h0a800000000001,  // 2909  r0 = move loaded  +1
    56'h15800000000641,  // 2910  r0 = subtract r0, constant[25]  +1
    56'h38020000000002,  // 2911  f1 = test_zero r0  +2
    56'h44020820000300,  // 2912  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2913  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2914  report f1, 15
    56'h500000000086c3,  // 2915  loaded = load mac_value, 12  +3
    56'h00000000000000,  // 2916  nop
    56'h0a800000000001,  // 2917  r0 = move loaded  +1
    56'h15800000000681,  // 2918  r0 = subtract r0, constant[26]  +1
    56'h38020000000002,  // 2919  f1 = test_zero r0  +2
    56'h44020820000300,  // 2920  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2921  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2922  report f1, 15
    56'h6c000800033c01,  // 2923  call _begin_mac  +1
    56'h58020000000040,  // 2924  c1 = count 1
    56'h78000c20016e02,  // 2925  sha2_absorb c1, separators  +2
    56'h50000000005580,  // 2926  loaded = load candidate_bytes0
    56'h00000000000000,  // 2927  nop
    56'h5e820000000c02,  // 2928  c1 = count_from loaded, 48  +2
    56'h78000c4001f302,  // 2929  sha2_absorb_integer c1, whole_key  +2
    56'h50000000005580,  // 2930  loaded = load candidate_bytes0
    56'h00000000000000,  // 2931  nop
    56'h5e820000000c02,  // 2932  c1 = count_from loaded, 48  +2
    56'h78000c40016202,  // 2933  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800033dc1,  // 2934  call _update_key  +1
    56'h6c000800033c01,  // 2935  call _begin_mac  +1
    56'h58020000000040,  // 2936  c1 = count 1
    56'h78000c20016e42,  // 2937  sha2_absorb c1, separators, 1  +2
    56'h50000000005580,  // 2938  loaded = load candidate_bytes0
    56'h00000000000000,  // 2939  nop
    56'h5e820000000c02,  // 2940  c1 = count_from loaded, 48  +2
    56'h78000c4001f302,  // 2941  sha2_absorb_integer c1, whole_key  +2
    56'h50000000005580,  // 2942  loaded = load candidate_bytes0
    56'h00000000000000   // 2943  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h5e820000000c02,  // 2944  c1 = count_from loaded, 48  +2
    56'h78000c40016202,  // 2945  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800033dc1,  // 2946  call _update_key  +1
    56'h09800000000001,  // 2947  r0 = move #0  +1
    56'h54000000007ccb,  // 2948  whole_key = store r0  +11
    56'h00000000000001,  // 2949  nop  +1
    56'h6c00180000dd01,  // 2950  call scrub  +1
    56'h70002000000001,  // 2951  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000001,  // 2952  r0 = move #0  +1
    56'h540000000087cb,  // 2953  candidate = store r0  +11
    56'h00000000000001,  // 2954  nop  +1
    56'h500000000087cb,  // 2955  loaded = load candidate  +11
    56'h00000000000000,  // 2956  nop
    56'h0a800000000001,  // 2957  r0 = move loaded  +1
    56'h15800000000001,  // 2958  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2959  f1 = test_zero r0  +2
    56'h44020820000300,  // 2960  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2961  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2962  report f1, 15
    56'h6c0010000340c1,  // 2963  call _update_value  +1
    56'h50000000005580,  // 2964  loaded = load candidate_bytes0
    56'h00000000000000,  // 2965  nop
    56'h5e840000000c02,  // 2966  c2 = count_from loaded, 48  +2
    56'h780014c0021f02,  // 2967  candidate = sha2_finish_integer c2  +2
    56'h50000000002580,  // 2968  loaded = load operand6
    56'h00000000000000,  // 2969  nop
    56'h0a800000000000,  // 2970  r0 = move loaded
    56'h5000000000558b,  // 2971  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2972  nop
    56'h16800000000001,  // 2973  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2974  f1 = test_negative r0  +2
    56'h50000000002580,  // 2975  loaded = load operand6
    56'h00000000000000,  // 2976  nop
    56'h0a800000000000,  // 2977  r0 = move loaded
    56'h5000000000558b,  // 2978  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2979  nop
    56'h16800000000001,  // 2980  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 2981  f2 = test_negative r0  +2
    56'h44040840000180,  // 2982  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2983  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2984  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2985  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2986  report f2, 15
    56'h6800000202f201,  // 2987  skip to 3016 unless f1  +1
    56'h098000000002c1,  // 2988  r0 = move constant[11]  +1
    56'h2c000000000000,  // 2989  set_modulus r0, r0
    56'h5000000000558b,  // 2990  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2991  nop
    56'h0a800000000000,  // 2992  r0 = move loaded
    56'h50000000002580,  // 2993  loaded = load operand6
    56'h00000000000000,  // 2994  nop
    56'h1e800000000001,  // 2995  r0 = subtract_modular r0, loaded  +1
    56'h54000000008acb,  // 2996  candidate_bytes1 = store r0  +11
    56'h00000000000001,  // 2997  nop  +1
    56'h5000000000558b,  // 2998  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 2999  nop
    56'h0a800000000000,  // 3000  r0 = move loaded
    56'h50000000002580,  // 3001  loaded = load operand6
    56'h00000000000000,  // 3002  nop
    56'h1e800000000000,  // 3003  r0 = subtract_modular r0, loaded
    56'h50000000008acb,  // 3004  loaded = load candidate_bytes1  +11
    56'h00000000000000,  // 3005  nop
    56'h16800000000001,  // 3006  r0 = subtract r0, loaded  +1
    56'h38020000000002   // 3007  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h44020820000300,  // 3008  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3009  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3010  report f1, 15
    56'h6c0010000340c1,  // 3011  call _update_value  +1
    56'h50000000008ac0,  // 3012  loaded = load candidate_bytes1
    56'h00000000000000,  // 3013  nop
    56'h5e840000000c02,  // 3014  c2 = count_from loaded, 48  +2
    56'h780014c0021f02,  // 3015  candidate = sha2_finish_integer c2  +2
    56'h50000000005580,  // 3016  loaded = load candidate_bytes0
    56'h00000000000000,  // 3017  nop
    56'h0a800000000000,  // 3018  r0 = move loaded
    56'h50000000023800,  // 3019  loaded = load n_top_bit
    56'h10000000000001,  // 3020  r0 = add r0, r0  +1
    56'h10000000000001,  // 3021  r0 = add r0, r0  +1
    56'h10000000000001,  // 3022  r0 = add r0, r0  +1
    56'h16800000000001,  // 3023  r0 = subtract r0, loaded  +1
    56'h15800000000280,  // 3024  r0 = subtract r0, #1
    56'h500000000087cb,  // 3025  loaded = load candidate  +11
    56'h00000000000000,  // 3026  nop
    56'h0a860000000001,  // 3027  r3 = move loaded  +1
    56'h6c00080002c741,  // 3028  call shifted_right  +1
    56'h54000080008dcb,  // 3029  derived_nonce = store r4  +11
    56'h00000000000001,  // 3030  nop  +1
    56'h50000000005580,  // 3031  loaded = load candidate_bytes0
    56'h00000000000000,  // 3032  nop
    56'h0a820000000000,  // 3033  r1 = move loaded
    56'h50000000023800,  // 3034  loaded = load n_top_bit
    56'h10020820000001,  // 3035  r1 = add r1, r1  +1
    56'h10020820000001,  // 3036  r1 = add r1, r1  +1
    56'h10020820000001,  // 3037  r1 = add r1, r1  +1
    56'h16820800000001,  // 3038  r1 = subtract r1, loaded  +1
    56'h15800800000280,  // 3039  r0 = subtract r1, #1
    56'h500000000087cb,  // 3040  loaded = load candidate  +11
    56'h00000000000000,  // 3041  nop
    56'h0a860000000001,  // 3042  r3 = move loaded  +1
    56'h6c00080002c741,  // 3043  call shifted_right  +1
    56'h08000080000000,  // 3044  r0 = move r4
    56'h50000000008dcb,  // 3045  loaded = load derived_nonce  +11
    56'h00000000000000,  // 3046  nop
    56'h16800000000001,  // 3047  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3048  f1 = test_zero r0  +2
    56'h44020820000300,  // 3049  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3050  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3051  report f1, 15
    56'h58040000000c00,  // 3052  c2 = count 48
    56'h78001320023702,  // 3053  derived_nonce = split c2  +2
    56'h58040000001000,  // 3054  c2 = count 64
    56'h78001400000002,  // 3055  sha2_begin c2  +2
    56'h780004a0000002,  // 3056  sha2_finish  +2
    56'h6c00180000dd01,  // 3057  call scrub  +1
    56'h70002000000001,  // 3058  return  +1
    // multiple_of_n
    56'h50000000022004,  // 3059  loaded = load n  +4
    56'h09800000000000,  // 3060  r0 = move #0
    56'h0a820000000000,  // 3061  r1 = move loaded
    56'h50000000022144,  // 3062  loaded = load n, 5  +4
    56'h098400000002c0,  // 3063  r2 = move constant[11]
    56'h0a860000000000,  // 3064  r3 = move loaded
    56'h50000000022281,  // 3065  loaded = load n, 10  +1
    56'h00000000000000,  // 3066  nop
    56'h0a880000000000,  // 3067  r4 = move loaded
    56'h50000000002bc4,  // 3068  loaded = load factor  +4
    56'h00000000000000,  // 3069  nop
    56'h0a8a0000000000,  // 3070  r5 = move loaded
    56'h50000000002d01   // 3071  loaded = load factor, 5  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h00000000000000,  // 3072  nop
    56'h0a8c0000000001,  // 3073  r6 = move loaded  +1
    56'h2c001040000000,  // 3074  set_modulus r2, r2
    56'h200208a0000000,  // 3075  r1 = multiply r1, r5
    56'h200008c0000001,  // 3076  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 3077  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 3078  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 3079  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 3080  r1 = add_modular r0, r1  +1
    56'h54000020002d8a,  // 3081  blinded = store r1  +10
    56'h00000000000001,  // 3082  nop  +1
    56'h50000000002ec5,  // 3083  loaded = load blinded, 5  +5
    56'h200220c0000000,  // 3084  r1 = multiply r4, r6
    56'h0a820000000001,  // 3085  r1 = move loaded  +1
    56'h18000800000001,  // 3086  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 3087  r0 = add_modular r0, r2  +1
    56'h54000000002eca,  // 3088  blinded = store r0, 5  +10
    56'h00000000000001,  // 3089  nop  +1
    56'h50000000003005,  // 3090  loaded = load blinded, 10  +5
    56'h00000000000000,  // 3091  nop
    56'h0a800000000001,  // 3092  r0 = move loaded  +1
    56'h18000060000001,  // 3093  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 3094  r0 = add_modular r0, r5  +1
    56'h54000000003007,  // 3095  blinded = store r0, 10  +7
    56'h00000000000001,  // 3096  nop  +1
    56'h50000000003142,  // 3097  loaded = load blinded, 15  +2
    56'h00000000000000,  // 3098  nop
    56'h0a800000000001,  // 3099  r0 = move loaded  +1
    56'h18000020000001,  // 3100  r0 = add_modular r0, r1  +1
    56'h54000000003143,  // 3101  blinded = store r0, 15  +3
    56'h00000000000001,  // 3102  nop  +1
    56'h70000800000001,  // 3103  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002580,  // 3104  loaded = load operand6
    56'h00000000000000,  // 3105  nop
    56'h5e840000001002,  // 3106  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3107  sha2_begin c2  +2
    56'h6c000800033c01,  // 3108  call _begin_mac  +1
    56'h58040000000040,  // 3109  c2 = count 1
    56'h78001420016e02,  // 3110  sha2_absorb c2, separators  +2
    56'h6c001800033dc1,  // 3111  call _update_key  +1
    56'h6c00180000dd01,  // 3112  call scrub  +1
    56'h70002000000001,  // 3113  return  +1
    // _ladder
    56'h180c30c0000000,  // 3114  r6 = add_modular r6, r6
    56'h28102080000000,  // 3115  r8 = square r4
    56'h280c30c0000000,  // 3116  r6 = square r6
    56'h09920000000000,  // 3117  r9 = move #0
    56'h34040060000000,  // 3118  f2 = test_negative r3
    56'h08160120000001,  // 3119  r11 = move r9  +1
    56'h440410400000c7,  // 3120  f2 = logic f2, f2, 3  +7
    56'h18084100000000,  // 3121  r4 = add_modular r8, r8
    56'h200820c0000000,  // 3122  r4 = multiply r4, r6
    56'h18082100000000,  // 3123  r4 = add_modular r4, r8
    56'h280c30c0000000,  // 3124  r6 = square r6
    56'h180820e0000001,  // 3125  r4 = add_modular r4, r7  +1
    56'h180e2080000001,  // 3126  r7 = add_modular r4, r4  +1
    56'h28102080000000,  // 3127  r8 = square r4
    56'h081c00e0000007,  // 3128  r14 = move r7  +7
    56'h081a00c0000004,  // 3129  r13 = move r6  +4
    56'h1c104080000001,  // 3130  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001,  // 3131  r8 = subtract_modular r8, r4  +1
    56'h1c084080000001,  // 3132  r4 = subtract_modular r8, r4  +1
    56'h28102080000000,  // 3133  r8 = square r4
    56'h20143880000000,  // 3134  r10 = multiply r7, r4
    56'h0818008000000c   // 3135  r12 = move r4  +12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h68000004031a41,  // 3136  skip to 3177 unless f2  +1
    56'h440400000003c0,  // 3137  f2 = logic 15
    56'h5c040060005fc0,  // 3138  c2 = count_from r3, 383
    56'h08060120000000,  // 3139  r3 = move r9
    56'h08080080000000,  // 3140  r4 = move r4
    56'h080c00c0000000,  // 3141  r6 = move r6
    56'h080e00e0000000,  // 3142  r7 = move r7
    56'h08100100000000,  // 3143  r8 = move r8
    56'h08120140000001,  // 3144  r9 = move r10  +1
    56'h4006100009e042,  // 3145  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3146  f4 = logic f3, f2, 6
    56'h08942068000003,  // 3147  r10 = move f4 ? r3 : r4  +3
    56'h089e1888000000,  // 3148  r15 = move f4 ? r4 : r3
    56'h181e3120000000,  // 3149  r15 = add_modular r6, r9
    56'h201e7900000000,  // 3150  r15 = multiply r15, r8
    56'h20145100000000,  // 3151  r10 = multiply r10, r8
    56'h202031e0000000,  // 3152  r16 = multiply r6, r15
    56'h289e78c800000c,  // 3153  r15 = square f4 ? r6 : r15  +12
    56'h1c227a00000000,  // 3154  r17 = subtract_modular r15, r16
    56'h1c225200000000,  // 3155  r17 = subtract_modular r10, r16
    56'h20147a20000000,  // 3156  r10 = multiply r15, r17
    56'h20205220000000,  // 3157  r16 = multiply r10, r17
    56'h20208a00000004,  // 3158  r16 = multiply r17, r16  +4
    56'h20067a00000001,  // 3159  r3 = multiply r15, r16  +1
    56'h18148940000001,  // 3160  r10 = add_modular r17, r10  +1
    56'h1c0e51e0000003,  // 3161  r7 = subtract_modular r10, r15  +3
    56'h18148140000000,  // 3162  r10 = add_modular r16, r10
    56'h18208140000000,  // 3163  r16 = add_modular r16, r10
    56'h28105140000000,  // 3164  r8 = square r10
    56'h20123940000000,  // 3165  r9 = multiply r7, r10
    56'h200c81e0000000,  // 3166  r6 = multiply r16, r15
    56'h44041800000300,  // 3167  f2 = logic f3, 12
    56'h18081940000000,  // 3168  r4 = add_modular r3, r10
    56'h60001020031241,  // 3169  loop c2 to 3145  +1
    56'h00000000000008,  // 3170  nop  +8
    56'h440410400000c0,  // 3171  f2 = logic f2, f2, 3
    56'h08961884000000,  // 3172  r11 = move f2 ? r4 : r3
    56'h08982064000000,  // 3173  r12 = move f2 ? r3 : r4
    56'h18063120000000,  // 3174  r3 = add_modular r6, r9
    56'h081c00e0000000,  // 3175  r14 = move r7
    56'h089a3064000001,  // 3176  r13 = move f2 ? r3 : r6  +1
    56'h08100160000000,  // 3177  r8 = move r11
    56'h08120180000000,  // 3178  r9 = move r12
    56'h081401a0000000,  // 3179  r10 = move r13
    56'h081601c0000001,  // 3180  r11 = move r14  +1
    56'h70001800000001,  // 3181  return  +1
    // store_point
    56'h2006004000000d,  // 3182  r3 = multiply r0, r2  +13
    56'h2186180000028d,  // 3183  r3 = multiply r3, #1  +13
    56'h08060060000001,  // 3184  r3 = move r3  +1
    56'h540000600025cb,  // 3185  result0 = store r3  +11
    56'h00000000000001,  // 3186  nop  +1
    56'h20000040000000,  // 3187  r0 = multiply r0, r2
    56'h500000000025cb,  // 3188  loaded = load result0  +11
    56'h00000000000000,  // 3189  nop
    56'h2180000000028d,  // 3190  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3191  r0 = move r0  +1
    56'h16800000000001,  // 3192  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3193  f2 = test_zero r0  +2
    56'h44041040000300,  // 3194  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3195  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3196  report f2, 15
    56'h2000084000000d,  // 3197  r0 = multiply r1, r2  +13
    56'h2180000000028d,  // 3198  r0 = multiply r0, #1  +13
    56'h08000000000001   // 3199  r0 = move r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h540000000028cb,  // 3200  result1 = store r0  +11
    56'h00000000000001,  // 3201  nop  +1
    56'h20000840000000,  // 3202  r0 = multiply r1, r2
    56'h500000000028cb,  // 3203  loaded = load result1  +11
    56'h00000000000000,  // 3204  nop
    56'h2180000000028d,  // 3205  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3206  r0 = move r0  +1
    56'h16800000000001,  // 3207  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3208  f2 = test_zero r0  +2
    56'h44041040000300,  // 3209  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3210  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3211  report f2, 15
    56'h6c00180001f541,  // 3212  call _modulo_p  +1
    56'h080000a0000000,  // 3213  r0 = move r5
    56'h5000000002000b,  // 3214  loaded = load p  +11
    56'h00000000000000,  // 3215  nop
    56'h0a820000000000,  // 3216  r1 = move loaded
    56'h500000000025cb,  // 3217  loaded = load result0  +11
    56'h00000000000000,  // 3218  nop
    56'h0a840000000000,  // 3219  r2 = move loaded
    56'h500000000028cb,  // 3220  loaded = load result1  +11
    56'h20081000000000,  // 3221  r4 = multiply r2, r0
    56'h0a840000000000,  // 3222  r2 = move loaded
    56'h14061020000000,  // 3223  r3 = subtract r2, r1
    56'h200a1000000000,  // 3224  r5 = multiply r2, r0
    56'h5000000002400b,  // 3225  loaded = load a  +11
    56'h280c2080000000,  // 3226  r6 = square r4
    56'h0a8c0000000000,  // 3227  r6 = move loaded
    56'h280e28a0000000,  // 3228  r7 = square r5
    56'h20063000000000,  // 3229  r3 = multiply r6, r0
    56'h5000000002480b,  // 3230  loaded = load b  +11
    56'h34060060000000,  // 3231  f3 = test_negative r3
    56'h0a860000000000,  // 3232  r3 = move loaded
    56'h18003060000000,  // 3233  r0 = add_modular r6, r3
    56'h20001800000000,  // 3234  r0 = multiply r3, r0
    56'h20020080000000,  // 3235  r1 = multiply r0, r4
    56'h14001020000000,  // 3236  r0 = subtract r2, r1
    56'h380400a0000000,  // 3237  f2 = test_zero r5
    56'h34080000000001,  // 3238  f4 = test_negative r0  +1
    56'h440410400000c8,  // 3239  f2 = logic f2, f2, 3  +8
    56'h18000800000001,  // 3240  r0 = add_modular r1, r0  +1
    56'h1c0000e0000001,  // 3241  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 3242  f5 = test_zero r0  +2
    56'h44062860000200,  // 3243  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3244  f3 = logic f3, f4, 8
    56'h44041840000200,  // 3245  f2 = logic f3, f2, 8
    56'h44041040000300,  // 3246  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3247  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3248  report f2, 15
    56'h70002000000001,  // 3249  return  +1
    // _respond
    56'h6c002000028041,  // 3250  call modulo_n  +1
    56'h08000020000000,  // 3251  r0 = move r1
    56'h08020040000000,  // 3252  r1 = move r2
    56'h081c0000000000,  // 3253  r14 = move r0
    56'h080a0020000001,  // 3254  r5 = move r1  +1
    56'h6c0020000283c1,  // 3255  call cut_digest  +1
    56'h08040080000000,  // 3256  r2 = move r4
    56'h0b080000000000,  // 3257  r4 = move random
    56'h098800000006c0,  // 3258  r4 = move constant[27]
    56'h20082000000000,  // 3259  r4 = multiply r4, r0
    56'h500000000079cb,  // 3260  loaded = load nonce_x  +11
    56'h20062000000000,  // 3261  r3 = multiply r4, r0
    56'h38020080000000,  // 3262  f1 = test_zero r4
    56'h0a8a0000000001   // 3263  r5 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h08882002000000,  // 3264  r4 = move f1 ? r0 : r4
    56'h200a2800000000,  // 3265  r5 = multiply r5, r0
    56'h200c2060000000,  // 3266  r6 = multiply r4, r3
    56'h200e2040000000,  // 3267  r7 = multiply r4, r2
    56'h50000000004a4a,  // 3268  loaded = load blinded_key  +10
    56'h00000000000000,  // 3269  nop
    56'h0a8e0000000000,  // 3270  r7 = move loaded
    56'h200838a0000000,  // 3271  r4 = multiply r7, r5
    56'h50000000004d07,  // 3272  loaded = load blinded_key, 11  +7
    56'h09900000000000,  // 3273  r8 = move #0
    56'h0a840000000000,  // 3274  r2 = move loaded
    56'h20082040000001,  // 3275  r4 = multiply r4, r2  +1
    56'h098800000006c0,  // 3276  r4 = move constant[27]
    56'h20082000000001,  // 3277  r4 = multiply r4, r0  +1
    56'h20062000000009,  // 3278  r3 = multiply r4, r0  +9
    56'h20082000000001,  // 3279  r4 = multiply r4, r0  +1
    56'h20063880000000,  // 3280  r3 = multiply r7, r4
    56'h20062060000000,  // 3281  r3 = multiply r4, r3
    56'h50000000002d8a,  // 3282  loaded = load blinded  +10
    56'h20062060000000,  // 3283  r3 = multiply r4, r3
    56'h18043060000000,  // 3284  r2 = add_modular r6, r3
    56'h20061060000000,  // 3285  r3 = multiply r2, r3
    56'h0a860000000000,  // 3286  r3 = move loaded
    56'h50000000003047,  // 3287  loaded = load blinded, 11  +7
    56'h20041880000000,  // 3288  r2 = multiply r3, r4
    56'h0a880000000001,  // 3289  r4 = move loaded  +1
    56'h20062060000000,  // 3290  r3 = multiply r4, r3
    56'h18021060000000,  // 3291  r1 = add_modular r2, r3
    56'h5c040020005f48,  // 3292  c2 = count_from r1, 381  +8
    56'h18044040000002,  // 3293  r2 = add_modular r8, r2  +2
    56'h18041060000001,  // 3294  r2 = add_modular r2, r3  +1
    56'h30000040000000,  // 3295  divider = divide r0, r2
    56'h00000000000004,  // 3296  nop  +4
    56'h60001060033801,  // 3297  loop c2 to 3296  +1
    56'h00000000000001,  // 3298  nop  +1
    56'h04000000000000,  // 3299  r0 = quotient divider
    56'h21802800000280,  // 3300  r0 = multiply r5, #1
    56'h2800000000000c,  // 3301  r0 = square r0  +12
    56'h08000000000000,  // 3302  r0 = move r0
    56'h20000040000000,  // 3303  r0 = multiply r0, r2
    56'h540000000025cb,  // 3304  result0 = store r0  +11
    56'h00000000000000,  // 3305  nop
    56'h2000080000000d,  // 3306  r0 = multiply r1, r0  +13
    56'h2180000000028d,  // 3307  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3308  r0 = move r0  +1
    56'h540000000028cb,  // 3309  result1 = store r0  +11
    56'h00000000000001,  // 3310  nop  +1
    56'h70001800000001,  // 3311  return  +1
    // _begin_mac
    56'h58040000001000,  // 3312  c2 = count 64
    56'h7800146001ff02,  // 3313  sha2_inner_key c2, mac_key  +2
    56'h50000000002580,  // 3314  loaded = load operand6
    56'h00000000000000,  // 3315  nop
    56'h5e840000001002,  // 3316  c2 = count_from loaded, 64  +2
    56'h78001420020f02,  // 3317  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3318  return  +1
    // _update_key
    56'h58040000001000,  // 3319  c2 = count 64
    56'h780014a0024f02,  // 3320  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3321  c2 = count 64
    56'h7800148001ff02,  // 3322  sha2_outer_key c2, mac_key  +2
    56'h50000000002580,  // 3323  loaded = load operand6
    56'h00000000000000,  // 3324  nop
    56'h5e840000001002,  // 3325  c2 = count_from loaded, 64  +2
    56'h78001420024f02,  // 3326  sha2_absorb c2, mac_inner  +2
    56'h58040000001000   // 3327  c2 = count 64
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [839:0] Instructions52 = {
    56'h780014a001ff02,  // 3328  mac_key = sha2_finish c2  +2
    56'h6c0010000340c1,  // 3329  call _update_value  +1
    56'h70001800000001,  // 3330  return  +1
    // _update_value
    56'h6c000800033c01,  // 3331  call _begin_mac  +1
    56'h58040000001000,  // 3332  c2 = count 64
    56'h780014a0024f02,  // 3333  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3334  c2 = count 64
    56'h7800148001ff02,  // 3335  sha2_outer_key c2, mac_key  +2
    56'h50000000002580,  // 3336  loaded = load operand6
    56'h00000000000000,  // 3337  nop
    56'h5e840000001002,  // 3338  c2 = count_from loaded, 64  +2
    56'h78001420024f02,  // 3339  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3340  c2 = count 64
    56'h780014a0020f02,  // 3341  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3342  return  +1
  };
  karat_rom_page #(.Width(56), .Words(15), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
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
