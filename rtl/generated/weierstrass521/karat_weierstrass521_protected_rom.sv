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
  logic [56:0][55:0] instruction_pages;
  karat_select #(.Width(56), .Count(57), .SelectBits(6)) u_instruction_page (
      .select_i(address_i[11:6]), .values_i(instruction_pages), .value_o(instruction_o));

  logic [0:0][529:0] constant_pages;
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h6400000000c8c1,  //    0  jump zeroize  +1
    56'h6400000000c801,  //    1  jump abort  +1
    56'h6400000000cc01,  //    2  jump erase  +1
    56'h640000000004c1,  //    3  jump point_mul  +1
    56'h64000000000541,  //    4  jump ecdsa_sign  +1
    56'h64000000000601,  //    5  jump ecdsa_sign_with_nonce  +1
    56'h64000000001541,  //    6  jump ecdsa_verify  +1
    56'h64000000001881,  //    7  jump hash  +1
    56'h64000000004381,  //    8  jump ecdsa_sign_deterministic  +1
    56'h64000000004441,  //    9  jump ecdsa_sign_message  +1
    56'h64000000004501,  //   10  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000005441,  //   11  jump ecdsa_sign_message_deterministic  +1
    56'h64000000005501,  //   12  jump ecdsa_verify_message  +1
    56'h64000000005841,  //   13  jump curve_identify  +1
    56'h6400000000c501,  //   14  jump entropy_test  +1
    56'h6400000000c601,  //   15  jump ecdh_public  +1
    56'h6400000000c681,  //   16  jump ecdsa_public  +1
    56'h6400000000c701,  //   17  jump ecdh_generate  +1
    56'h6400000000c781,  //   18  jump ecdsa_generate  +1
    // point_mul
    56'h6c00080000cd41,  //   19  call point_mul  +1
    56'h7c000000000001,  //   20  halt  +1
    // ecdsa_sign
    56'h6c00000000eb81,  //   21  call given_digest  +1
    56'h6c00000000f301,  //   22  call sign  +1
    56'h7c000000000001,  //   23  halt  +1
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //   24  c1 = count 20
    56'h78000a2000002c,  //   25  random = seed c1  +44
    56'h6c00180000f4c1,  //   26  call scrub  +1
    56'h6c0000000103c1,  //   27  call _split_nonce  +1
    56'h6c0010000104c1,  //   28  call selected_is_scalar  +1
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
    56'h7c000000000001,  //   39  halt  +1
    56'h58020000000900,  //   40  c1 = count 36
    56'h78000a0000dc02,  //   41  factor = entropy c1  +2
    56'h6c0000000109c1,  //   42  call multiple_of_n  +1
    56'h5000000000394f,  //   43  loaded = load blinded  +15
    56'h00000000000000,  //   44  nop
    56'h0a800000000001,  //   45  r0 = move loaded  +1
    56'h54000000003fcf,  //   46  witness = store r0  +15
    56'h50000000003d49,  //   47  loaded = load blinded, 16  +9
    56'h00000000000000,  //   48  nop
    56'h0a800000000001,  //   49  r0 = move loaded  +1
    56'h540000000043c9,  //   50  witness = store r0, 16  +9
    56'h00000000000001,  //   51  nop  +1
    56'h6c0000000109c1,  //   52  call multiple_of_n  +1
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
    56'h6c00180000f4c1,  //   73  call scrub  +1
    56'h58020000001a00,  //   74  c1 = count 104
    56'h78000b4000e502,  //   75  blinded = add_shares c1  +2
    56'h09800000000000,  //   76  r0 = move #0
    56'h09820000000000,  //   77  r1 = move #0
    56'h54000000000010,  //   78  nonce = store r0  +16
    56'h54000020000450,  //   79  nonce_share = store r1  +16
    56'h00000000000001,  //   80  nop  +1
    56'h6c00000000eb81,  //   81  call given_digest  +1
    56'h6c000800011501,  //   82  call _sign  +1
    56'h740000000001c0,  //   83  report 7
    56'h7c000000000001,  //   84  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //   85  report 7
    56'h6c00000000eb81,  //   86  call given_digest  +1
    56'h6c000000012801,  //   87  call _decide  +1
    56'h44021000000300,  //   88  f1 = logic f2, 12
    56'h6c000000012801,  //   89  call _decide  +1
    56'h44041000000300,  //   90  f2 = logic f2, 12
    56'h44040840000180,  //   91  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   92  f2 = logic f2, f2, 3
    56'h44041040000300,  //   93  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   94  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   95  report f2, 15
    56'h74000022000040,  //   96  report f1, 1
    56'h7c000000000001,  //   97  halt  +1
    // hash
    56'h6c0000000162c1,  //   98  call absorb_message  +1
    56'h09800000000001,  //   99  r0 = move #0  +1
    56'h5400000000484f,  //  100  whole_digest = store r0  +15
    56'h00000000000001,  //  101  nop  +1
    56'h5000000000484f,  //  102  loaded = load whole_digest  +15
    56'h00000000000000,  //  103  nop
    56'h0a800000000001,  //  104  r0 = move loaded  +1
    56'h15800000000001,  //  105  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  106  f1 = test_zero r0  +2
    56'h44020820000300,  //  107  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  108  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  109  report f1, 15
    56'h58020000001000,  //  110  c1 = count 64
    56'h78000ca0012102,  //  111  whole_digest = sha2_finish c1  +2
    56'h50000000004847,  //  112  loaded = load whole_digest  +7
    56'h00000000000000,  //  113  nop
    56'h0a800000000001,  //  114  r0 = move loaded  +1
    56'h54000000002e90,  //  115  result0 = store r0  +16
    56'h00000000000001,  //  116  nop  +1
    56'h50000000003080,  //  117  loaded = load result0, 8
    56'h00000000000000,  //  118  nop
    56'h0a800000000001,  //  119  r0 = move loaded  +1
    56'h38020000000002,  //  120  f1 = test_zero r0  +2
    56'h44020820000300,  //  121  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  122  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  123  report f1, 15
    56'h500000000030c0,  //  124  loaded = load result0, 9
    56'h00000000000000,  //  125  nop
    56'h0a800000000001,  //  126  r0 = move loaded  +1
    56'h38020000000002   //  127  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h44020820000300,  //  128  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  129  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  130  report f1, 15
    56'h50000000003100,  //  131  loaded = load result0, 10
    56'h00000000000000,  //  132  nop
    56'h0a800000000001,  //  133  r0 = move loaded  +1
    56'h38020000000002,  //  134  f1 = test_zero r0  +2
    56'h44020820000300,  //  135  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  136  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  137  report f1, 15
    56'h50000000003140,  //  138  loaded = load result0, 11
    56'h00000000000000,  //  139  nop
    56'h0a800000000001,  //  140  r0 = move loaded  +1
    56'h38020000000002,  //  141  f1 = test_zero r0  +2
    56'h44020820000300,  //  142  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  143  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  144  report f1, 15
    56'h50000000003180,  //  145  loaded = load result0, 12
    56'h00000000000000,  //  146  nop
    56'h0a800000000001,  //  147  r0 = move loaded  +1
    56'h38020000000002,  //  148  f1 = test_zero r0  +2
    56'h44020820000300,  //  149  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  150  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  151  report f1, 15
    56'h500000000031c0,  //  152  loaded = load result0, 13
    56'h00000000000000,  //  153  nop
    56'h0a800000000001,  //  154  r0 = move loaded  +1
    56'h38020000000002,  //  155  f1 = test_zero r0  +2
    56'h44020820000300,  //  156  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  157  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  158  report f1, 15
    56'h50000000003200,  //  159  loaded = load result0, 14
    56'h00000000000000,  //  160  nop
    56'h0a800000000001,  //  161  r0 = move loaded  +1
    56'h38020000000002,  //  162  f1 = test_zero r0  +2
    56'h44020820000300,  //  163  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  164  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  165  report f1, 15
    56'h50000000003240,  //  166  loaded = load result0, 15
    56'h00000000000000,  //  167  nop
    56'h0a800000000001,  //  168  r0 = move loaded  +1
    56'h38020000000002,  //  169  f1 = test_zero r0  +2
    56'h44020820000300,  //  170  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  171  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  172  report f1, 15
    56'h50000000003280,  //  173  loaded = load result0, 16
    56'h00000000000000,  //  174  nop
    56'h0a800000000001,  //  175  r0 = move loaded  +1
    56'h38020000000002,  //  176  f1 = test_zero r0  +2
    56'h44020820000300,  //  177  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  178  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  179  report f1, 15
    56'h50000000004847,  //  180  loaded = load whole_digest  +7
    56'h00000000000000,  //  181  nop
    56'h0a800000000000,  //  182  r0 = move loaded
    56'h50000000002e87,  //  183  loaded = load result0  +7
    56'h00000000000000,  //  184  nop
    56'h16800000000001,  //  185  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  186  f1 = test_zero r0  +2
    56'h44020820000300,  //  187  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  188  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  189  report f1, 15
    56'h50000000004a47,  //  190  loaded = load whole_digest, 8  +7
    56'h00000000000000   //  191  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h0a800000000001,  //  192  r0 = move loaded  +1
    56'h540000000032d0,  //  193  result1 = store r0  +16
    56'h00000000000001,  //  194  nop  +1
    56'h500000000034c0,  //  195  loaded = load result1, 8
    56'h00000000000000,  //  196  nop
    56'h0a800000000001,  //  197  r0 = move loaded  +1
    56'h38020000000002,  //  198  f1 = test_zero r0  +2
    56'h44020820000300,  //  199  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  200  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  201  report f1, 15
    56'h50000000003500,  //  202  loaded = load result1, 9
    56'h00000000000000,  //  203  nop
    56'h0a800000000001,  //  204  r0 = move loaded  +1
    56'h38020000000002,  //  205  f1 = test_zero r0  +2
    56'h44020820000300,  //  206  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  207  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  208  report f1, 15
    56'h50000000003540,  //  209  loaded = load result1, 10
    56'h00000000000000,  //  210  nop
    56'h0a800000000001,  //  211  r0 = move loaded  +1
    56'h38020000000002,  //  212  f1 = test_zero r0  +2
    56'h44020820000300,  //  213  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  214  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  215  report f1, 15
    56'h50000000003580,  //  216  loaded = load result1, 11
    56'h00000000000000,  //  217  nop
    56'h0a800000000001,  //  218  r0 = move loaded  +1
    56'h38020000000002,  //  219  f1 = test_zero r0  +2
    56'h44020820000300,  //  220  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  221  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  222  report f1, 15
    56'h500000000035c0,  //  223  loaded = load result1, 12
    56'h00000000000000,  //  224  nop
    56'h0a800000000001,  //  225  r0 = move loaded  +1
    56'h38020000000002,  //  226  f1 = test_zero r0  +2
    56'h44020820000300,  //  227  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  228  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  229  report f1, 15
    56'h50000000003600,  //  230  loaded = load result1, 13
    56'h00000000000000,  //  231  nop
    56'h0a800000000001,  //  232  r0 = move loaded  +1
    56'h38020000000002,  //  233  f1 = test_zero r0  +2
    56'h44020820000300,  //  234  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  235  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  236  report f1, 15
    56'h50000000003640,  //  237  loaded = load result1, 14
    56'h00000000000000,  //  238  nop
    56'h0a800000000001,  //  239  r0 = move loaded  +1
    56'h38020000000002,  //  240  f1 = test_zero r0  +2
    56'h44020820000300,  //  241  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  242  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  243  report f1, 15
    56'h50000000003680,  //  244  loaded = load result1, 15
    56'h00000000000000,  //  245  nop
    56'h0a800000000001,  //  246  r0 = move loaded  +1
    56'h38020000000002,  //  247  f1 = test_zero r0  +2
    56'h44020820000300,  //  248  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  249  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  250  report f1, 15
    56'h500000000036c0,  //  251  loaded = load result1, 16
    56'h00000000000000,  //  252  nop
    56'h0a800000000001,  //  253  r0 = move loaded  +1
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
    56'h50000000004a47,  //  258  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  259  nop
    56'h0a800000000000,  //  260  r0 = move loaded
    56'h500000000032c7,  //  261  loaded = load result1  +7
    56'h00000000000000,  //  262  nop
    56'h16800000000001,  //  263  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  264  f1 = test_zero r0  +2
    56'h44020820000300,  //  265  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  266  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  267  report f1, 15
    56'h74000060000040,  //  268  report 1
    56'h7c000000000001,  //  269  halt  +1
    // ecdsa_sign_deterministic
    56'h6c00000000eb81,  //  270  call given_digest  +1
    56'h6c000000016941,  //  271  call sign_deterministically  +1
    56'h7c000000000001,  //  272  halt  +1
    // ecdsa_sign_message
    56'h6c001000018901,  //  273  call hashed_message  +1
    56'h6c00000000f301,  //  274  call sign  +1
    56'h7c000000000001,  //  275  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  276  c1 = count 20
    56'h78000a2000002c,  //  277  random = seed c1  +44
    56'h6c00180000f4c1,  //  278  call scrub  +1
    56'h6c0000000103c1,  //  279  call _split_nonce  +1
    56'h6c0010000104c1,  //  280  call selected_is_scalar  +1
    56'h44020800000300,  //  281  f1 = logic f1, 12
    56'h440208200000c0,  //  282  f1 = logic f1, f1, 3
    56'h68000002004841,  //  283  skip to 289 unless f1  +1
    56'h09800000000000,  //  284  r0 = move #0
    56'h09820000000000,  //  285  r1 = move #0
    56'h54000000000010,  //  286  nonce = store r0  +16
    56'h54000020000450,  //  287  nonce_share = store r1  +16
    56'h00000000000001,  //  288  nop  +1
    56'h68000002004901,  //  289  skip to 292 unless f1  +1
    56'h740000000001c0,  //  290  report 7
    56'h7c000000000001,  //  291  halt  +1
    56'h58020000000900,  //  292  c1 = count 36
    56'h78000a0000dc02,  //  293  factor = entropy c1  +2
    56'h6c000000019881,  //  294  call multiple_of_n  +1
    56'h5000000000394f,  //  295  loaded = load blinded  +15
    56'h00000000000000,  //  296  nop
    56'h0a800000000001,  //  297  r0 = move loaded  +1
    56'h54000000003fcf,  //  298  witness = store r0  +15
    56'h50000000003d49,  //  299  loaded = load blinded, 16  +9
    56'h00000000000000,  //  300  nop
    56'h0a800000000001,  //  301  r0 = move loaded  +1
    56'h540000000043c9,  //  302  witness = store r0, 16  +9
    56'h00000000000001,  //  303  nop  +1
    56'h6c000000019881,  //  304  call multiple_of_n  +1
    56'h5000000000394f,  //  305  loaded = load blinded  +15
    56'h00000000000000,  //  306  nop
    56'h0a800000000000,  //  307  r0 = move loaded
    56'h50000000003fcf,  //  308  loaded = load witness  +15
    56'h00000000000000,  //  309  nop
    56'h16800000000001,  //  310  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  311  f1 = test_zero r0  +2
    56'h44020820000300,  //  312  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  313  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  314  report f1, 15
    56'h50000000003d49,  //  315  loaded = load blinded, 16  +9
    56'h00000000000000,  //  316  nop
    56'h0a800000000000,  //  317  r0 = move loaded
    56'h500000000043c9,  //  318  loaded = load witness, 16  +9
    56'h00000000000000   //  319  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h16800000000001,  //  320  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  321  f1 = test_zero r0  +2
    56'h44020820000300,  //  322  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  323  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  324  report f1, 15
    56'h6c00180000f4c1,  //  325  call scrub  +1
    56'h58020000001a00,  //  326  c1 = count 104
    56'h78000b4000e502,  //  327  blinded = add_shares c1  +2
    56'h09800000000000,  //  328  r0 = move #0
    56'h09820000000000,  //  329  r1 = move #0
    56'h54000000000010,  //  330  nonce = store r0  +16
    56'h54000020000450,  //  331  nonce_share = store r1  +16
    56'h00000000000001,  //  332  nop  +1
    56'h6c001000018901,  //  333  call hashed_message  +1
    56'h6c000800011501,  //  334  call _sign  +1
    56'h740000000001c0,  //  335  report 7
    56'h7c000000000001,  //  336  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000018901,  //  337  call hashed_message  +1
    56'h6c000000016941,  //  338  call sign_deterministically  +1
    56'h7c000000000001,  //  339  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  340  report 7
    56'h6c001000018901,  //  341  call hashed_message  +1
    56'h6c000000012801,  //  342  call _decide  +1
    56'h44021000000300,  //  343  f1 = logic f2, 12
    56'h6c000000012801,  //  344  call _decide  +1
    56'h44041000000300,  //  345  f2 = logic f2, 12
    56'h44040840000180,  //  346  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  347  f2 = logic f2, f2, 3
    56'h44041040000300,  //  348  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  349  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  350  report f2, 15
    56'h74000022000040,  //  351  report f1, 1
    56'h7c000000000001,  //  352  halt  +1
    // curve_identify
    56'h58020000000800,  //  353  c1 = count 32
    56'h78000c00000002,  //  354  sha2_begin c1  +2
    56'h50000000020010,  //  355  loaded = load p  +16
    56'h00000000000000,  //  356  nop
    56'h0a800000000001,  //  357  r0 = move loaded  +1
    56'h54000000004c50,  //  358  curve_value = store r0  +16
    56'h00000000000001,  //  359  nop  +1
    56'h50000000020010,  //  360  loaded = load p  +16
    56'h00000000000000,  //  361  nop
    56'h0a800000000000,  //  362  r0 = move loaded
    56'h50000000004c50,  //  363  loaded = load curve_value  +16
    56'h00000000000000,  //  364  nop
    56'h16800000000001,  //  365  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  366  f1 = test_zero r0  +2
    56'h44020820000300,  //  367  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  368  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  369  report f1, 15
    56'h58020000001080,  //  370  c1 = count 66
    56'h78000c20013102,  //  371  sha2_absorb c1, curve_value  +2
    56'h50000000020810,  //  372  loaded = load p_inverse  +16
    56'h00000000000000,  //  373  nop
    56'h0a800000000001,  //  374  r0 = move loaded  +1
    56'h54000000004c50,  //  375  curve_value = store r0  +16
    56'h00000000000001,  //  376  nop  +1
    56'h50000000020810,  //  377  loaded = load p_inverse  +16
    56'h00000000000000,  //  378  nop
    56'h0a800000000000,  //  379  r0 = move loaded
    56'h50000000004c50,  //  380  loaded = load curve_value  +16
    56'h00000000000000,  //  381  nop
    56'h16800000000001,  //  382  r0 = subtract r0, loaded  +1
    56'h38020000000002   //  383  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h44020820000300,  //  384  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  385  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  386  report f1, 15
    56'h58020000001080,  //  387  c1 = count 66
    56'h78000c20013102,  //  388  sha2_absorb c1, curve_value  +2
    56'h50000000021010,  //  389  loaded = load p_r_squared  +16
    56'h00000000000000,  //  390  nop
    56'h0a800000000001,  //  391  r0 = move loaded  +1
    56'h54000000004c50,  //  392  curve_value = store r0  +16
    56'h00000000000001,  //  393  nop  +1
    56'h50000000021010,  //  394  loaded = load p_r_squared  +16
    56'h00000000000000,  //  395  nop
    56'h0a800000000000,  //  396  r0 = move loaded
    56'h50000000004c50,  //  397  loaded = load curve_value  +16
    56'h00000000000000,  //  398  nop
    56'h16800000000001,  //  399  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  400  f1 = test_zero r0  +2
    56'h44020820000300,  //  401  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  402  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  403  report f1, 15
    56'h58020000001080,  //  404  c1 = count 66
    56'h78000c20013102,  //  405  sha2_absorb c1, curve_value  +2
    56'h50000000021800,  //  406  loaded = load p_top_bit
    56'h00000000000000,  //  407  nop
    56'h0a800000000001,  //  408  r0 = move loaded  +1
    56'h54000000004c50,  //  409  curve_value = store r0  +16
    56'h00000000000001,  //  410  nop  +1
    56'h50000000021800,  //  411  loaded = load p_top_bit
    56'h00000000000000,  //  412  nop
    56'h0a800000000000,  //  413  r0 = move loaded
    56'h50000000004c50,  //  414  loaded = load curve_value  +16
    56'h00000000000000,  //  415  nop
    56'h16800000000001,  //  416  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  417  f1 = test_zero r0  +2
    56'h44020820000300,  //  418  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  419  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  420  report f1, 15
    56'h58020000001080,  //  421  c1 = count 66
    56'h78000c20013102,  //  422  sha2_absorb c1, curve_value  +2
    56'h50000000022010,  //  423  loaded = load n  +16
    56'h00000000000000,  //  424  nop
    56'h0a800000000001,  //  425  r0 = move loaded  +1
    56'h54000000004c50,  //  426  curve_value = store r0  +16
    56'h00000000000001,  //  427  nop  +1
    56'h50000000022010,  //  428  loaded = load n  +16
    56'h00000000000000,  //  429  nop
    56'h0a800000000000,  //  430  r0 = move loaded
    56'h50000000004c50,  //  431  loaded = load curve_value  +16
    56'h00000000000000,  //  432  nop
    56'h16800000000001,  //  433  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  434  f1 = test_zero r0  +2
    56'h44020820000300,  //  435  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  436  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  437  report f1, 15
    56'h58020000001080,  //  438  c1 = count 66
    56'h78000c20013102,  //  439  sha2_absorb c1, curve_value  +2
    56'h50000000022810,  //  440  loaded = load n_inverse  +16
    56'h00000000000000,  //  441  nop
    56'h0a800000000001,  //  442  r0 = move loaded  +1
    56'h54000000004c50,  //  443  curve_value = store r0  +16
    56'h00000000000001,  //  444  nop  +1
    56'h50000000022810,  //  445  loaded = load n_inverse  +16
    56'h00000000000000,  //  446  nop
    56'h0a800000000000   //  447  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h50000000004c50,  //  448  loaded = load curve_value  +16
    56'h00000000000000,  //  449  nop
    56'h16800000000001,  //  450  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  451  f1 = test_zero r0  +2
    56'h44020820000300,  //  452  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  453  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  454  report f1, 15
    56'h58020000001080,  //  455  c1 = count 66
    56'h78000c20013102,  //  456  sha2_absorb c1, curve_value  +2
    56'h50000000023010,  //  457  loaded = load n_r_squared  +16
    56'h00000000000000,  //  458  nop
    56'h0a800000000001,  //  459  r0 = move loaded  +1
    56'h54000000004c50,  //  460  curve_value = store r0  +16
    56'h00000000000001,  //  461  nop  +1
    56'h50000000023010,  //  462  loaded = load n_r_squared  +16
    56'h00000000000000,  //  463  nop
    56'h0a800000000000,  //  464  r0 = move loaded
    56'h50000000004c50,  //  465  loaded = load curve_value  +16
    56'h00000000000000,  //  466  nop
    56'h16800000000001,  //  467  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  468  f1 = test_zero r0  +2
    56'h44020820000300,  //  469  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  470  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  471  report f1, 15
    56'h58020000001080,  //  472  c1 = count 66
    56'h78000c20013102,  //  473  sha2_absorb c1, curve_value  +2
    56'h50000000023800,  //  474  loaded = load n_top_bit
    56'h00000000000000,  //  475  nop
    56'h0a800000000001,  //  476  r0 = move loaded  +1
    56'h54000000004c50,  //  477  curve_value = store r0  +16
    56'h00000000000001,  //  478  nop  +1
    56'h50000000023800,  //  479  loaded = load n_top_bit
    56'h00000000000000,  //  480  nop
    56'h0a800000000000,  //  481  r0 = move loaded
    56'h50000000004c50,  //  482  loaded = load curve_value  +16
    56'h00000000000000,  //  483  nop
    56'h16800000000001,  //  484  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  485  f1 = test_zero r0  +2
    56'h44020820000300,  //  486  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  487  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  488  report f1, 15
    56'h58020000001080,  //  489  c1 = count 66
    56'h78000c20013102,  //  490  sha2_absorb c1, curve_value  +2
    56'h50000000024010,  //  491  loaded = load a  +16
    56'h00000000000000,  //  492  nop
    56'h0a800000000001,  //  493  r0 = move loaded  +1
    56'h54000000004c50,  //  494  curve_value = store r0  +16
    56'h00000000000001,  //  495  nop  +1
    56'h50000000024010,  //  496  loaded = load a  +16
    56'h00000000000000,  //  497  nop
    56'h0a800000000000,  //  498  r0 = move loaded
    56'h50000000004c50,  //  499  loaded = load curve_value  +16
    56'h00000000000000,  //  500  nop
    56'h16800000000001,  //  501  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  502  f1 = test_zero r0  +2
    56'h44020820000300,  //  503  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  504  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  505  report f1, 15
    56'h58020000001080,  //  506  c1 = count 66
    56'h78000c20013102,  //  507  sha2_absorb c1, curve_value  +2
    56'h50000000024810,  //  508  loaded = load b  +16
    56'h00000000000000,  //  509  nop
    56'h0a800000000001,  //  510  r0 = move loaded  +1
    56'h54000000004c50   //  511  curve_value = store r0  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h00000000000001,  //  512  nop  +1
    56'h50000000024810,  //  513  loaded = load b  +16
    56'h00000000000000,  //  514  nop
    56'h0a800000000000,  //  515  r0 = move loaded
    56'h50000000004c50,  //  516  loaded = load curve_value  +16
    56'h00000000000000,  //  517  nop
    56'h16800000000001,  //  518  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  519  f1 = test_zero r0  +2
    56'h44020820000300,  //  520  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  521  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  522  report f1, 15
    56'h58020000001080,  //  523  c1 = count 66
    56'h78000c20013102,  //  524  sha2_absorb c1, curve_value  +2
    56'h50000000025010,  //  525  loaded = load gx  +16
    56'h00000000000000,  //  526  nop
    56'h0a800000000001,  //  527  r0 = move loaded  +1
    56'h54000000004c50,  //  528  curve_value = store r0  +16
    56'h00000000000001,  //  529  nop  +1
    56'h50000000025010,  //  530  loaded = load gx  +16
    56'h00000000000000,  //  531  nop
    56'h0a800000000000,  //  532  r0 = move loaded
    56'h50000000004c50,  //  533  loaded = load curve_value  +16
    56'h00000000000000,  //  534  nop
    56'h16800000000001,  //  535  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  536  f1 = test_zero r0  +2
    56'h44020820000300,  //  537  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  538  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  539  report f1, 15
    56'h58020000001080,  //  540  c1 = count 66
    56'h78000c20013102,  //  541  sha2_absorb c1, curve_value  +2
    56'h50000000025810,  //  542  loaded = load gy  +16
    56'h00000000000000,  //  543  nop
    56'h0a800000000001,  //  544  r0 = move loaded  +1
    56'h54000000004c50,  //  545  curve_value = store r0  +16
    56'h00000000000001,  //  546  nop  +1
    56'h50000000025810,  //  547  loaded = load gy  +16
    56'h00000000000000,  //  548  nop
    56'h0a800000000000,  //  549  r0 = move loaded
    56'h50000000004c50,  //  550  loaded = load curve_value  +16
    56'h00000000000000,  //  551  nop
    56'h16800000000001,  //  552  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  553  f1 = test_zero r0  +2
    56'h44020820000300,  //  554  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  555  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  556  report f1, 15
    56'h58020000001080,  //  557  c1 = count 66
    56'h78000c20013102,  //  558  sha2_absorb c1, curve_value  +2
    56'h50000000026010,  //  559  loaded = load n_shortfall  +16
    56'h00000000000000,  //  560  nop
    56'h0a800000000001,  //  561  r0 = move loaded  +1
    56'h54000000004c50,  //  562  curve_value = store r0  +16
    56'h00000000000001,  //  563  nop  +1
    56'h50000000026010,  //  564  loaded = load n_shortfall  +16
    56'h00000000000000,  //  565  nop
    56'h0a800000000000,  //  566  r0 = move loaded
    56'h50000000004c50,  //  567  loaded = load curve_value  +16
    56'h00000000000000,  //  568  nop
    56'h16800000000001,  //  569  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  570  f1 = test_zero r0  +2
    56'h44020820000300,  //  571  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  572  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  573  report f1, 15
    56'h58020000001080,  //  574  c1 = count 66
    56'h78000c20013102   //  575  sha2_absorb c1, curve_value  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h50000000026800,  //  576  loaded = load checks_subgroup
    56'h00000000000000,  //  577  nop
    56'h0a800000000001,  //  578  r0 = move loaded  +1
    56'h54000000004c50,  //  579  curve_value = store r0  +16
    56'h00000000000001,  //  580  nop  +1
    56'h50000000026800,  //  581  loaded = load checks_subgroup
    56'h00000000000000,  //  582  nop
    56'h0a800000000000,  //  583  r0 = move loaded
    56'h50000000004c50,  //  584  loaded = load curve_value  +16
    56'h00000000000000,  //  585  nop
    56'h16800000000001,  //  586  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  587  f1 = test_zero r0  +2
    56'h44020820000300,  //  588  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  589  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  590  report f1, 15
    56'h58020000001080,  //  591  c1 = count 66
    56'h78000c20013102,  //  592  sha2_absorb c1, curve_value  +2
    56'h09800000000001,  //  593  r0 = move #0  +1
    56'h54000000005087,  //  594  curve_digest = store r0  +7
    56'h00000000000001,  //  595  nop  +1
    56'h50000000005087,  //  596  loaded = load curve_digest  +7
    56'h00000000000000,  //  597  nop
    56'h0a800000000001,  //  598  r0 = move loaded  +1
    56'h15800000000001,  //  599  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  600  f1 = test_zero r0  +2
    56'h44020820000300,  //  601  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  602  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  603  report f1, 15
    56'h58020000000800,  //  604  c1 = count 32
    56'h78000ca0014202,  //  605  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  606  report 20
    56'h50000000005087,  //  607  loaded = load curve_digest  +7
    56'h00000000000000,  //  608  nop
    56'h0a800000000001,  //  609  r0 = move loaded  +1
    56'h15800000000041,  //  610  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  611  f1 = test_zero r0  +2
    56'h44020820000300,  //  612  f1 = logic f1, f1, 12
    56'h50000000005087,  //  613  loaded = load curve_digest  +7
    56'h00000000000000,  //  614  nop
    56'h0a800000000001,  //  615  r0 = move loaded  +1
    56'h15800000000041,  //  616  r0 = subtract r0, constant[1]  +1
    56'h38040000000002,  //  617  f2 = test_zero r0  +2
    56'h44041040000300,  //  618  f2 = logic f2, f2, 12
    56'h44040840000180,  //  619  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  620  f2 = logic f2, f2, 3
    56'h44041040000300,  //  621  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  622  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  623  report f2, 15
    56'h74000002004040,  //  624  report f1, 257
    56'h50000000005087,  //  625  loaded = load curve_digest  +7
    56'h00000000000000,  //  626  nop
    56'h0a800000000001,  //  627  r0 = move loaded  +1
    56'h15800000000081,  //  628  r0 = subtract r0, constant[2]  +1
    56'h38020000000002,  //  629  f1 = test_zero r0  +2
    56'h44020820000300,  //  630  f1 = logic f1, f1, 12
    56'h50000000005087,  //  631  loaded = load curve_digest  +7
    56'h00000000000000,  //  632  nop
    56'h0a800000000001,  //  633  r0 = move loaded  +1
    56'h15800000000081,  //  634  r0 = subtract r0, constant[2]  +1
    56'h38040000000002,  //  635  f2 = test_zero r0  +2
    56'h44041040000300,  //  636  f2 = logic f2, f2, 12
    56'h44040840000180,  //  637  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  638  f2 = logic f2, f2, 3
    56'h44041040000300   //  639  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h440410400000c0,  //  640  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  641  report f2, 15
    56'h74000002008040,  //  642  report f1, 513
    56'h50000000005087,  //  643  loaded = load curve_digest  +7
    56'h00000000000000,  //  644  nop
    56'h0a800000000001,  //  645  r0 = move loaded  +1
    56'h158000000000c1,  //  646  r0 = subtract r0, constant[3]  +1
    56'h38020000000002,  //  647  f1 = test_zero r0  +2
    56'h44020820000300,  //  648  f1 = logic f1, f1, 12
    56'h50000000005087,  //  649  loaded = load curve_digest  +7
    56'h00000000000000,  //  650  nop
    56'h0a800000000001,  //  651  r0 = move loaded  +1
    56'h158000000000c1,  //  652  r0 = subtract r0, constant[3]  +1
    56'h38040000000002,  //  653  f2 = test_zero r0  +2
    56'h44041040000300,  //  654  f2 = logic f2, f2, 12
    56'h44040840000180,  //  655  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  656  f2 = logic f2, f2, 3
    56'h44041040000300,  //  657  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  658  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  659  report f2, 15
    56'h7400000200c040,  //  660  report f1, 769
    56'h50000000005087,  //  661  loaded = load curve_digest  +7
    56'h00000000000000,  //  662  nop
    56'h0a800000000001,  //  663  r0 = move loaded  +1
    56'h15800000000101,  //  664  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  665  f1 = test_zero r0  +2
    56'h44020820000300,  //  666  f1 = logic f1, f1, 12
    56'h50000000005087,  //  667  loaded = load curve_digest  +7
    56'h00000000000000,  //  668  nop
    56'h0a800000000001,  //  669  r0 = move loaded  +1
    56'h15800000000101,  //  670  r0 = subtract r0, constant[4]  +1
    56'h38040000000002,  //  671  f2 = test_zero r0  +2
    56'h44041040000300,  //  672  f2 = logic f2, f2, 12
    56'h44040840000180,  //  673  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  674  f2 = logic f2, f2, 3
    56'h44041040000300,  //  675  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  676  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  677  report f2, 15
    56'h74000002010040,  //  678  report f1, 1025
    56'h50000000005087,  //  679  loaded = load curve_digest  +7
    56'h00000000000000,  //  680  nop
    56'h0a800000000001,  //  681  r0 = move loaded  +1
    56'h15800000000141,  //  682  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  683  f1 = test_zero r0  +2
    56'h44020820000300,  //  684  f1 = logic f1, f1, 12
    56'h50000000005087,  //  685  loaded = load curve_digest  +7
    56'h00000000000000,  //  686  nop
    56'h0a800000000001,  //  687  r0 = move loaded  +1
    56'h15800000000141,  //  688  r0 = subtract r0, constant[5]  +1
    56'h38040000000002,  //  689  f2 = test_zero r0  +2
    56'h44041040000300,  //  690  f2 = logic f2, f2, 12
    56'h44040840000180,  //  691  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  692  f2 = logic f2, f2, 3
    56'h44041040000300,  //  693  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  694  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  695  report f2, 15
    56'h74000002014040,  //  696  report f1, 1281
    56'h50000000005087,  //  697  loaded = load curve_digest  +7
    56'h00000000000000,  //  698  nop
    56'h0a800000000001,  //  699  r0 = move loaded  +1
    56'h15800000000181,  //  700  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  701  f1 = test_zero r0  +2
    56'h44020820000300,  //  702  f1 = logic f1, f1, 12
    56'h50000000005087   //  703  loaded = load curve_digest  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h00000000000000,  //  704  nop
    56'h0a800000000001,  //  705  r0 = move loaded  +1
    56'h15800000000181,  //  706  r0 = subtract r0, constant[6]  +1
    56'h38040000000002,  //  707  f2 = test_zero r0  +2
    56'h44041040000300,  //  708  f2 = logic f2, f2, 12
    56'h44040840000180,  //  709  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  710  f2 = logic f2, f2, 3
    56'h44041040000300,  //  711  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  712  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  713  report f2, 15
    56'h74000002018040,  //  714  report f1, 1537
    56'h50000000005087,  //  715  loaded = load curve_digest  +7
    56'h00000000000000,  //  716  nop
    56'h0a800000000001,  //  717  r0 = move loaded  +1
    56'h158000000001c1,  //  718  r0 = subtract r0, constant[7]  +1
    56'h38020000000002,  //  719  f1 = test_zero r0  +2
    56'h44020820000300,  //  720  f1 = logic f1, f1, 12
    56'h50000000005087,  //  721  loaded = load curve_digest  +7
    56'h00000000000000,  //  722  nop
    56'h0a800000000001,  //  723  r0 = move loaded  +1
    56'h158000000001c1,  //  724  r0 = subtract r0, constant[7]  +1
    56'h38040000000002,  //  725  f2 = test_zero r0  +2
    56'h44041040000300,  //  726  f2 = logic f2, f2, 12
    56'h44040840000180,  //  727  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  728  f2 = logic f2, f2, 3
    56'h44041040000300,  //  729  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  730  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  731  report f2, 15
    56'h7400000201c040,  //  732  report f1, 1793
    56'h50000000005087,  //  733  loaded = load curve_digest  +7
    56'h00000000000000,  //  734  nop
    56'h0a800000000001,  //  735  r0 = move loaded  +1
    56'h15800000000201,  //  736  r0 = subtract r0, constant[8]  +1
    56'h38020000000002,  //  737  f1 = test_zero r0  +2
    56'h44020820000300,  //  738  f1 = logic f1, f1, 12
    56'h50000000005087,  //  739  loaded = load curve_digest  +7
    56'h00000000000000,  //  740  nop
    56'h0a800000000001,  //  741  r0 = move loaded  +1
    56'h15800000000201,  //  742  r0 = subtract r0, constant[8]  +1
    56'h38040000000002,  //  743  f2 = test_zero r0  +2
    56'h44041040000300,  //  744  f2 = logic f2, f2, 12
    56'h44040840000180,  //  745  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  746  f2 = logic f2, f2, 3
    56'h44041040000300,  //  747  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  748  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  749  report f2, 15
    56'h74000002020040,  //  750  report f1, 2049
    56'h50000000005087,  //  751  loaded = load curve_digest  +7
    56'h00000000000000,  //  752  nop
    56'h0a800000000001,  //  753  r0 = move loaded  +1
    56'h15800000000241,  //  754  r0 = subtract r0, constant[9]  +1
    56'h38020000000002,  //  755  f1 = test_zero r0  +2
    56'h44020820000300,  //  756  f1 = logic f1, f1, 12
    56'h50000000005087,  //  757  loaded = load curve_digest  +7
    56'h00000000000000,  //  758  nop
    56'h0a800000000001,  //  759  r0 = move loaded  +1
    56'h15800000000241,  //  760  r0 = subtract r0, constant[9]  +1
    56'h38040000000002,  //  761  f2 = test_zero r0  +2
    56'h44041040000300,  //  762  f2 = logic f2, f2, 12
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
    56'h74000002024040,  //  768  report f1, 2305
    56'h50000000005087,  //  769  loaded = load curve_digest  +7
    56'h00000000000000,  //  770  nop
    56'h0a800000000001,  //  771  r0 = move loaded  +1
    56'h15800000000281,  //  772  r0 = subtract r0, constant[10]  +1
    56'h38020000000002,  //  773  f1 = test_zero r0  +2
    56'h44020820000300,  //  774  f1 = logic f1, f1, 12
    56'h50000000005087,  //  775  loaded = load curve_digest  +7
    56'h00000000000000,  //  776  nop
    56'h0a800000000001,  //  777  r0 = move loaded  +1
    56'h15800000000281,  //  778  r0 = subtract r0, constant[10]  +1
    56'h38040000000002,  //  779  f2 = test_zero r0  +2
    56'h44041040000300,  //  780  f2 = logic f2, f2, 12
    56'h44040840000180,  //  781  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  782  f2 = logic f2, f2, 3
    56'h44041040000300,  //  783  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  784  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  785  report f2, 15
    56'h74000002028040,  //  786  report f1, 2561
    56'h7c000000000001,  //  787  halt  +1
    // entropy_test
    56'h58020000000100,  //  788  c1 = count 4
    56'h78000a40014a02,  //  789  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  790  report 1
    56'h7c000000000001,  //  791  halt  +1
    // ecdh_public
    56'h6c00100001a3c1,  //  792  call _multiply_generator  +1
    56'h7c000000000001,  //  793  halt  +1
    // ecdsa_public
    56'h6c00100001a3c1,  //  794  call _multiply_generator  +1
    56'h7c000000000001,  //  795  halt  +1
    // ecdh_generate
    56'h6c00000001abc1,  //  796  call _generate_on_curve  +1
    56'h7c000000000001,  //  797  halt  +1
    // ecdsa_generate
    56'h6c00000001abc1,  //  798  call _generate_on_curve  +1
    56'h7c000000000001,  //  799  halt  +1
    // abort
    56'h6c00000001ed81,  //  800  call clear_working_values  +1
    56'h74000000000140,  //  801  report 5
    56'h7c000000000001,  //  802  halt  +1
    // zeroize
    56'h6c00000001ed81,  //  803  call clear_working_values  +1
    56'h540000000018d0,  //  804  operand0 = store r0  +16
    56'h54000000001d10,  //  805  operand1 = store r0  +16
    56'h54000000002150,  //  806  operand2 = store r0  +16
    56'h54000000002590,  //  807  operand3 = store r0  +16
    56'h540000000029d0,  //  808  operand4 = store r0  +16
    56'h54000000002e00,  //  809  operand5 = store r0
    56'h54000000002e40,  //  810  operand6 = store r0
    56'h5400000000d010,  //  811  key = store r0  +16
    56'h5400000000d450,  //  812  key_share = store r0  +16
    56'h00000000000001,  //  813  nop  +1
    56'h74000000000180,  //  814  report 6
    56'h7c000000000001,  //  815  halt  +1
    // erase
    56'h09800000000001,  //  816  r0 = move #0  +1
    56'h5400000000d010,  //  817  key = store r0  +16
    56'h5400000000d450,  //  818  key_share = store r0  +16
    56'h00000000000001,  //  819  nop  +1
    56'h7c000000000001,  //  820  halt  +1
    // point_mul
    56'h58040000000500,  //  821  c2 = count 20
    56'h7800122000002c,  //  822  random = seed c2  +44
    56'h6c00180000f4c1,  //  823  call scrub  +1
    56'h58040000001100,  //  824  c2 = count 68
    56'h78001300034002,  //  825  key = refresh c2  +2
    56'h6c001800020981,  //  826  call _selected_reaches_n  +1
    56'h44021000000300,  //  827  f1 = logic f2, 12
    56'h6800000200cfc1,  //  828  skip to 831 unless f1  +1
    56'h740000000001c0,  //  829  report 7
    56'h7c000000000001,  //  830  halt  +1
    56'h6c002000020e81   //  831  call _is_on_curve  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h44021000000300,  //  832  f1 = logic f2, 12
    56'h6c002000020e81,  //  833  call _is_on_curve  +1
    56'h44041000000300,  //  834  f2 = logic f2, 12
    56'h44040840000180,  //  835  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  836  f2 = logic f2, f2, 3
    56'h44041040000300,  //  837  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  838  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  839  report f2, 15
    56'h440208200000c0,  //  840  f1 = logic f1, f1, 3
    56'h6800000200d301,  //  841  skip to 844 unless f1  +1
    56'h740000000001c0,  //  842  report 7
    56'h7c000000000001,  //  843  halt  +1
    56'h50000000026800,  //  844  loaded = load checks_subgroup
    56'h00000000000000,  //  845  nop
    56'h0a800000000001,  //  846  r0 = move loaded  +1
    56'h38020000000002,  //  847  f1 = test_zero r0  +2
    56'h440208200000c0,  //  848  f1 = logic f1, f1, 3
    56'h50000000026800,  //  849  loaded = load checks_subgroup
    56'h00000000000000,  //  850  nop
    56'h0a800000000001,  //  851  r0 = move loaded  +1
    56'h38040000000002,  //  852  f2 = test_zero r0  +2
    56'h440410400000c0,  //  853  f2 = logic f2, f2, 3
    56'h44040840000180,  //  854  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  855  f2 = logic f2, f2, 3
    56'h44041040000300,  //  856  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  857  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  858  report f2, 15
    56'h6800000200da41,  //  859  skip to 873 unless f1  +1
    56'h6c002000021681,  //  860  call _has_order_n  +1
    56'h44021000000300,  //  861  f1 = logic f2, 12
    56'h6c002000021681,  //  862  call _has_order_n  +1
    56'h44041000000300,  //  863  f2 = logic f2, 12
    56'h44040840000180,  //  864  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  865  f2 = logic f2, f2, 3
    56'h44041040000300,  //  866  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  867  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  868  report f2, 15
    56'h440208200000c0,  //  869  f1 = logic f1, f1, 3
    56'h6800000200da41,  //  870  skip to 873 unless f1  +1
    56'h740000000001c0,  //  871  report 7
    56'h7c000000000001,  //  872  halt  +1
    56'h58040000000900,  //  873  c2 = count 36
    56'h7800120000dc02,  //  874  factor = entropy c2  +2
    56'h6c001800021f41,  //  875  call multiple_of_n  +1
    56'h5000000000394f,  //  876  loaded = load blinded  +15
    56'h00000000000000,  //  877  nop
    56'h0a800000000001,  //  878  r0 = move loaded  +1
    56'h54000000003fcf,  //  879  witness = store r0  +15
    56'h50000000003d49,  //  880  loaded = load blinded, 16  +9
    56'h00000000000000,  //  881  nop
    56'h0a800000000001,  //  882  r0 = move loaded  +1
    56'h540000000043c9,  //  883  witness = store r0, 16  +9
    56'h00000000000001,  //  884  nop  +1
    56'h6c001800021f41,  //  885  call multiple_of_n  +1
    56'h5000000000394f,  //  886  loaded = load blinded  +15
    56'h00000000000000,  //  887  nop
    56'h0a800000000000,  //  888  r0 = move loaded
    56'h50000000003fcf,  //  889  loaded = load witness  +15
    56'h00000000000000,  //  890  nop
    56'h16800000000001,  //  891  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  892  f1 = test_zero r0  +2
    56'h44020820000300,  //  893  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  894  f1 = logic f1, f1, 3
    56'h740000020003c0   //  895  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h50000000003d49,  //  896  loaded = load blinded, 16  +9
    56'h00000000000000,  //  897  nop
    56'h0a800000000000,  //  898  r0 = move loaded
    56'h500000000043c9,  //  899  loaded = load witness, 16  +9
    56'h00000000000000,  //  900  nop
    56'h16800000000001,  //  901  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  902  f1 = test_zero r0  +2
    56'h44020820000300,  //  903  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  904  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  905  report f1, 15
    56'h6c00180000f4c1,  //  906  call scrub  +1
    56'h58040000001a00,  //  907  c2 = count 104
    56'h7800134000e502,  //  908  blinded = add_shares c2  +2
    56'h6c001800022a81,  //  909  call _modulo_p  +1
    56'h080600a0000000,  //  910  r3 = move r5
    56'h0b020000000001,  //  911  r1 = move random  +1
    56'h2002086000000d,  //  912  r1 = multiply r1, r3  +13
    56'h38020020000002,  //  913  f1 = test_zero r1  +2
    56'h548008620052d0,  //  914  model_factor = store f1 ? r3 : r1  +16
    56'h500000000018d0,  //  915  loaded = load operand0  +16
    56'h00000000000000,  //  916  nop
    56'h0a820000000001,  //  917  r1 = move loaded  +1
    56'h200c0860000000,  //  918  r6 = multiply r1, r3
    56'h50000000001d10,  //  919  loaded = load operand1  +16
    56'h00000000000000,  //  920  nop
    56'h0a820000000001,  //  921  r1 = move loaded  +1
    56'h200e086000000d,  //  922  r7 = multiply r1, r3  +13
    56'h6c001800022e01,  //  923  call _store  +1
    56'h6c001800022a81,  //  924  call _modulo_p  +1
    56'h080000a0000000,  //  925  r0 = move r5
    56'h500000000018d0,  //  926  loaded = load operand0  +16
    56'h00000000000000,  //  927  nop
    56'h0a820000000001,  //  928  r1 = move loaded  +1
    56'h20020800000000,  //  929  r1 = multiply r1, r0
    56'h50000000001d10,  //  930  loaded = load operand1  +16
    56'h00000000000000,  //  931  nop
    56'h0a840000000001,  //  932  r2 = move loaded  +1
    56'h2004100000000d,  //  933  r2 = multiply r2, r0  +13
    56'h6c001800023481,  //  934  call _check  +1
    56'h6c0020000241c1,  //  935  call _ladder  +1
    56'h08000000000000,  //  936  r0 = move r0
    56'h08020020000000,  //  937  r1 = move r1
    56'h08040040000000,  //  938  r2 = move r2
    56'h44020800000300,  //  939  f1 = logic f1, 12
    56'h6c002800027381,  //  940  call _release  +1
    56'h70000800000001,  //  941  return  +1
    // given_digest
    56'h50000000002e00,  //  942  loaded = load operand5
    56'h00000000000000,  //  943  nop
    56'h0a800000000001,  //  944  r0 = move loaded  +1
    56'h158000000002c1,  //  945  r0 = subtract r0, #66  +1
    56'h38020000000002,  //  946  f1 = test_zero r0  +2
    56'h50000000002e00,  //  947  loaded = load operand5
    56'h00000000000000,  //  948  nop
    56'h0a800000000001,  //  949  r0 = move loaded  +1
    56'h158000000002c1,  //  950  r0 = subtract r0, #66  +1
    56'h38040000000002,  //  951  f2 = test_zero r0  +2
    56'h44040840000180,  //  952  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  953  f2 = logic f2, f2, 3
    56'h44041040000300,  //  954  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  955  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  956  report f2, 15
    56'h440208200000c0,  //  957  f1 = logic f1, f1, 3
    56'h6800000200f2c1,  //  958  skip to 971 unless f1  +1
    56'h6c000800027601   //  959  call _digest_misfits  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h44021000000300,  //  960  f1 = logic f2, 12
    56'h6c000800027601,  //  961  call _digest_misfits  +1
    56'h44041000000300,  //  962  f2 = logic f2, 12
    56'h44040840000180,  //  963  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  964  f2 = logic f2, f2, 3
    56'h44041040000300,  //  965  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  966  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  967  report f2, 15
    56'h6800000200f2c1,  //  968  skip to 971 unless f1  +1
    56'h74000000000200,  //  969  report 8
    56'h7c000000000001,  //  970  halt  +1
    56'h70000000000001,  //  971  return  +1
    // sign
    56'h58020000000500,  //  972  c1 = count 20
    56'h78000a2000002c,  //  973  random = seed c1  +44
    56'h6c00180000f4c1,  //  974  call scrub  +1
    56'h6c0008000280c1,  //  975  call _draw_nonce  +1
    56'h6c000800011501,  //  976  call _sign  +1
    56'h74000000000380,  //  977  report 14
    56'h70000000000001,  //  978  return  +1
    // scrub
    56'h09800000000000,  //  979  r0 = move #0
    56'h09820000000000,  //  980  r1 = move #0
    56'h09840000000000,  //  981  r2 = move #0
    56'h09860000000000,  //  982  r3 = move #0
    56'h09880000000000,  //  983  r4 = move #0
    56'h098a0000000000,  //  984  r5 = move #0
    56'h098c0000000000,  //  985  r6 = move #0
    56'h098e0000000000,  //  986  r7 = move #0
    56'h09900000000000,  //  987  r8 = move #0
    56'h09920000000000,  //  988  r9 = move #0
    56'h09940000000000,  //  989  r10 = move #0
    56'h09960000000000,  //  990  r11 = move #0
    56'h09980000000000,  //  991  r12 = move #0
    56'h099a0000000000,  //  992  r13 = move #0
    56'h099c0000000000,  //  993  r14 = move #0
    56'h099e0000000000,  //  994  r15 = move #0
    56'h09a00000000000,  //  995  r16 = move #0
    56'h09a20000000000,  //  996  r17 = move #0
    56'h09a40000000000,  //  997  r18 = move #0
    56'h09a60000000000,  //  998  r19 = move #0
    56'h09a80000000000,  //  999  r20 = move #0
    56'h09aa0000000000,  // 1000  r21 = move #0
    56'h09ac0000000000,  // 1001  r22 = move #0
    56'h09ae0000000000,  // 1002  r23 = move #0
    56'h09b00000000000,  // 1003  r24 = move #0
    56'h09b20000000000,  // 1004  r25 = move #0
    56'h09b40000000000,  // 1005  r26 = move #0
    56'h09b60000000000,  // 1006  r27 = move #0
    56'h09b80000000000,  // 1007  r28 = move #0
    56'h09ba0000000000,  // 1008  r29 = move #0
    56'h09bc0000000000,  // 1009  r30 = move #0
    56'h09be0000000000,  // 1010  r31 = move #0
    56'h44020000000000,  // 1011  f1 = logic
    56'h44040000000000,  // 1012  f2 = logic
    56'h44060000000000,  // 1013  f3 = logic
    56'h44080000000000,  // 1014  f4 = logic
    56'h440a0000000000,  // 1015  f5 = logic
    56'h440c0000000000,  // 1016  f6 = logic
    56'h440e0000000000,  // 1017  f7 = logic
    56'h44100000000000,  // 1018  f8 = logic
    56'h44120000000000,  // 1019  f9 = logic
    56'h44140000000000,  // 1020  f10 = logic
    56'h44160000000000,  // 1021  f11 = logic
    56'h44180000000000,  // 1022  f12 = logic
    56'h441a0000000000   // 1023  f13 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h441c0000000000,  // 1024  f14 = logic
    56'h441e0000000000,  // 1025  f15 = logic
    56'h48000000000000,  // 1026  index = start_index
    56'h54000000003fd0,  // 1027  witness = store r0  +16
    56'h2c000000000000,  // 1028  set_modulus r0, r0
    56'h54000000004410,  // 1029  witness = store r0, 17  +16
    56'h00000000000001,  // 1030  nop  +1
    56'h50000000003fc0,  // 1031  loaded = load witness
    56'h00000000000000,  // 1032  nop
    56'h30000000000000,  // 1033  divider = divide r0, r0
    56'h04020000000000,  // 1034  r1 = quotient divider
    56'h20020000000000,  // 1035  r1 = multiply r0, r0
    56'h2802000000000c,  // 1036  r1 = square r0  +12
    56'h0982000000000f,  // 1037  r1 = move #0  +15
    56'h70001800000001,  // 1038  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000001100,  // 1039  c1 = count 68
    56'h78000b20000002,  // 1040  nonce = split c1  +2
    56'h6c00180000f4c1,  // 1041  call scrub  +1
    56'h70000000000001,  // 1042  return  +1
    // selected_is_scalar
    56'h09800000000301,  // 1043  r0 = move #1  +1
    56'h54000000005710,  // 1044  bound = store r0  +16
    56'h00000000000001,  // 1045  nop  +1
    56'h09800000000300,  // 1046  r0 = move #1
    56'h50000000005710,  // 1047  loaded = load bound  +16
    56'h00000000000000,  // 1048  nop
    56'h16800000000001,  // 1049  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1050  f1 = test_zero r0  +2
    56'h44020820000300,  // 1051  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1052  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1053  report f1, 15
    56'h58040000001200,  // 1054  c2 = count 72
    56'h78001380015c02,  // 1055  bound = compare_shares c2  +2
    56'h400200000b6802,  // 1056  f1 = test_bit verdict  +2
    56'h44020820000300,  // 1057  f1 = logic f1, f1, 12
    56'h6c001800020981,  // 1058  call _selected_reaches_n  +1
    56'h44041000000300,  // 1059  f2 = logic f2, 12
    56'h440410400000c0,  // 1060  f2 = logic f2, f2, 3
    56'h44020840000200,  // 1061  f1 = logic f1, f2, 8
    56'h70001000000001,  // 1062  return  +1
    // multiple_of_n
    56'h50000000022006,  // 1063  loaded = load n  +6
    56'h09800000000000,  // 1064  r0 = move #0
    56'h0a820000000000,  // 1065  r1 = move loaded
    56'h500000000221c6,  // 1066  loaded = load n, 7  +6
    56'h09840000000340,  // 1067  r2 = move constant[13]
    56'h0a860000000000,  // 1068  r3 = move loaded
    56'h50000000022382,  // 1069  loaded = load n, 14  +2
    56'h00000000000000,  // 1070  nop
    56'h0a880000000000,  // 1071  r4 = move loaded
    56'h50000000003706,  // 1072  loaded = load factor  +6
    56'h00000000000000,  // 1073  nop
    56'h0a8a0000000000,  // 1074  r5 = move loaded
    56'h500000000038c1,  // 1075  loaded = load factor, 7  +1
    56'h00000000000000,  // 1076  nop
    56'h0a8c0000000001,  // 1077  r6 = move loaded  +1
    56'h2c001040000000,  // 1078  set_modulus r2, r2
    56'h200208a0000000,  // 1079  r1 = multiply r1, r5
    56'h200008c0000001,  // 1080  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1081  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1082  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 1083  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 1084  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 1085  blinded = store r1  +14
    56'h00000000000001,  // 1086  nop  +1
    56'h50000000003b07   // 1087  loaded = load blinded, 7  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h200220c0000000,  // 1088  r1 = multiply r4, r6
    56'h0a820000000001,  // 1089  r1 = move loaded  +1
    56'h18000800000001,  // 1090  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1091  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 1092  blinded = store r0, 7  +14
    56'h00000000000001,  // 1093  nop  +1
    56'h50000000003cc7,  // 1094  loaded = load blinded, 14  +7
    56'h00000000000000,  // 1095  nop
    56'h0a800000000001,  // 1096  r0 = move loaded  +1
    56'h18000060000001,  // 1097  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1098  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 1099  blinded = store r0, 14  +10
    56'h00000000000001,  // 1100  nop  +1
    56'h50000000003e83,  // 1101  loaded = load blinded, 21  +3
    56'h00000000000000,  // 1102  nop
    56'h0a800000000001,  // 1103  r0 = move loaded  +1
    56'h18000020000001,  // 1104  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 1105  blinded = store r0, 21  +4
    56'h00000000000001,  // 1106  nop  +1
    56'h70000000000001,  // 1107  return  +1
    // _sign
    56'h58040000001100,  // 1108  c2 = count 68
    56'h78001300034002,  // 1109  key = refresh c2  +2
    56'h6c0010000104c1,  // 1110  call selected_is_scalar  +1
    56'h44020800000300,  // 1111  f1 = logic f1, 12
    56'h440208200000c0,  // 1112  f1 = logic f1, f1, 3
    56'h68000002011701,  // 1113  skip to 1116 unless f1  +1
    56'h740000000001c0,  // 1114  report 7
    56'h7c000000000001,  // 1115  halt  +1
    56'h58040000000900,  // 1116  c2 = count 36
    56'h7800120000dc02,  // 1117  factor = entropy c2  +2
    56'h6c001000029401,  // 1118  call multiple_of_n  +1
    56'h50000000005b8f,  // 1119  loaded = load blinded_key  +15
    56'h00000000000000,  // 1120  nop
    56'h0a800000000001,  // 1121  r0 = move loaded  +1
    56'h54000000003fcf,  // 1122  witness = store r0  +15
    56'h50000000005f89,  // 1123  loaded = load blinded_key, 16  +9
    56'h00000000000000,  // 1124  nop
    56'h0a800000000001,  // 1125  r0 = move loaded  +1
    56'h540000000043c9,  // 1126  witness = store r0, 16  +9
    56'h00000000000001,  // 1127  nop  +1
    56'h6c001000029401,  // 1128  call multiple_of_n  +1
    56'h50000000005b8f,  // 1129  loaded = load blinded_key  +15
    56'h00000000000000,  // 1130  nop
    56'h0a800000000000,  // 1131  r0 = move loaded
    56'h50000000003fcf,  // 1132  loaded = load witness  +15
    56'h00000000000000,  // 1133  nop
    56'h16800000000001,  // 1134  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1135  f1 = test_zero r0  +2
    56'h44020820000300,  // 1136  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1137  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1138  report f1, 15
    56'h50000000005f89,  // 1139  loaded = load blinded_key, 16  +9
    56'h00000000000000,  // 1140  nop
    56'h0a800000000000,  // 1141  r0 = move loaded
    56'h500000000043c9,  // 1142  loaded = load witness, 16  +9
    56'h00000000000000,  // 1143  nop
    56'h16800000000001,  // 1144  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1145  f1 = test_zero r0  +2
    56'h44020820000300,  // 1146  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1147  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1148  report f1, 15
    56'h6c00180000f4c1,  // 1149  call scrub  +1
    56'h58040000001a00,  // 1150  c2 = count 104
    56'h78001340016e02   // 1151  blinded_key = add_shares c2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h6c001800022a81,  // 1152  call _modulo_p  +1
    56'h080600a0000000,  // 1153  r3 = move r5
    56'h0b020000000001,  // 1154  r1 = move random  +1
    56'h2002086000000d,  // 1155  r1 = multiply r1, r3  +13
    56'h38020020000002,  // 1156  f1 = test_zero r1  +2
    56'h548008620052d0,  // 1157  model_factor = store f1 ? r3 : r1  +16
    56'h50000000025010,  // 1158  loaded = load gx  +16
    56'h00000000000000,  // 1159  nop
    56'h0a820000000001,  // 1160  r1 = move loaded  +1
    56'h200c0860000000,  // 1161  r6 = multiply r1, r3
    56'h50000000025810,  // 1162  loaded = load gy  +16
    56'h00000000000000,  // 1163  nop
    56'h0a820000000001,  // 1164  r1 = move loaded  +1
    56'h200e086000000d,  // 1165  r7 = multiply r1, r3  +13
    56'h6c001800022e01,  // 1166  call _store  +1
    56'h6c001800022a81,  // 1167  call _modulo_p  +1
    56'h080000a0000000,  // 1168  r0 = move r5
    56'h50000000025010,  // 1169  loaded = load gx  +16
    56'h00000000000000,  // 1170  nop
    56'h0a820000000001,  // 1171  r1 = move loaded  +1
    56'h20020800000000,  // 1172  r1 = multiply r1, r0
    56'h50000000025810,  // 1173  loaded = load gy  +16
    56'h00000000000000,  // 1174  nop
    56'h0a840000000001,  // 1175  r2 = move loaded  +1
    56'h2004100000000d,  // 1176  r2 = multiply r2, r0  +13
    56'h6c001800023481,  // 1177  call _check  +1
    56'h6c0020000241c1,  // 1178  call _ladder  +1
    56'h08000000000000,  // 1179  r0 = move r0
    56'h08020020000000,  // 1180  r1 = move r1
    56'h08040040000001,  // 1181  r2 = move r2  +1
    56'h6c001000029f41,  // 1182  call _finish  +1
    56'h70000800000001,  // 1183  return  +1
    // _decide
    56'h50000000002150,  // 1184  loaded = load operand2  +16
    56'h00000000000000,  // 1185  nop
    56'h0a800000000000,  // 1186  r0 = move loaded
    56'h50000000002590,  // 1187  loaded = load operand3  +16
    56'h08020000000000,  // 1188  r1 = move r0
    56'h0a960000000001,  // 1189  r11 = move loaded  +1
    56'h6c00080002b9c1,  // 1190  call _require_scalar  +1
    56'h08020160000001,  // 1191  r1 = move r11  +1
    56'h6c00080002b9c1,  // 1192  call _require_scalar  +1
    56'h6c00200002bcc1,  // 1193  call modulo_n  +1
    56'h08180020000000,  // 1194  r12 = move r1
    56'h081a0040000000,  // 1195  r13 = move r2
    56'h081c0180000000,  // 1196  r14 = move r12
    56'h080a01a0000001,  // 1197  r5 = move r13  +1
    56'h6c00200002c041,  // 1198  call cut_digest  +1
    56'h08060060000000,  // 1199  r3 = move r3
    56'h08080080000000,  // 1200  r4 = move r4
    56'h200a5980000000,  // 1201  r5 = multiply r11, r12
    56'h5c0201a000834c,  // 1202  c1 = count_from r13, 525  +12
    56'h200a20a000000d,  // 1203  r5 = multiply r4, r5  +13
    56'h300060a0000000,  // 1204  divider = divide r12, r5
    56'h00000000000004,  // 1205  nop  +4
    56'h60000860012d41,  // 1206  loop c1 to 1205  +1
    56'h00000000000001,  // 1207  nop  +1
    56'h04000000000000,  // 1208  r0 = quotient divider
    56'h20000180000000,  // 1209  r0 = multiply r0, r12
    56'h2800000000000c,  // 1210  r0 = square r0  +12
    56'h20002000000000,  // 1211  r0 = multiply r4, r0
    56'h200800a000000d,  // 1212  r4 = multiply r0, r5  +13
    56'h20001880000000,  // 1213  r0 = multiply r3, r4
    56'h2000008000000c,  // 1214  r0 = multiply r0, r4  +12
    56'h21a40000000300   // 1215  r18 = multiply r0, #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h21a6000000030d,  // 1216  r19 = multiply r0, #1  +13
    56'h6c001800022a81,  // 1217  call _modulo_p  +1
    56'h081800a0000001,  // 1218  r12 = move r5  +1
    56'h6c00080002c841,  // 1219  call given_point  +1
    56'h38040240000000,  // 1220  f2 = test_zero r18
    56'h080c0240000001,  // 1221  r6 = move r18  +1
    56'h6c00080002d881,  // 1222  call _recode_first  +1
    56'h44082000000300,  // 1223  f4 = logic f4, 12
    56'h440a1800000300,  // 1224  f5 = logic f3, 12
    56'h080c0260000001,  // 1225  r6 = move r19  +1
    56'h6c00080002dc81,  // 1226  call _recode_second  +1
    56'h44061800000300,  // 1227  f3 = logic f3, 12
    56'h440c3000000300,  // 1228  f6 = logic f6, 12
    56'h6c001800022a81,  // 1229  call _modulo_p  +1
    56'h080000a0000000,  // 1230  r0 = move r5
    56'h50000000024010,  // 1231  loaded = load a  +16
    56'h00000000000000,  // 1232  nop
    56'h0a860000000001,  // 1233  r3 = move loaded  +1
    56'h20101800000000,  // 1234  r8 = multiply r3, r0
    56'h50000000025010,  // 1235  loaded = load gx  +16
    56'h08120100000000,  // 1236  r9 = move r8
    56'h0a860000000001,  // 1237  r3 = move loaded  +1
    56'h20141800000000,  // 1238  r10 = multiply r3, r0
    56'h50000000025810,  // 1239  loaded = load gy  +16
    56'h00000000000000,  // 1240  nop
    56'h0a860000000001,  // 1241  r3 = move loaded  +1
    56'h20161800000000,  // 1242  r11 = multiply r3, r0
    56'h500000000018d0,  // 1243  loaded = load operand0  +16
    56'h00000000000000,  // 1244  nop
    56'h0a860000000001,  // 1245  r3 = move loaded  +1
    56'h20181800000000,  // 1246  r12 = multiply r3, r0
    56'h50000000001d10,  // 1247  loaded = load operand1  +16
    56'h00000000000000,  // 1248  nop
    56'h0a860000000001,  // 1249  r3 = move loaded  +1
    56'h201a180000000d,  // 1250  r13 = multiply r3, r0  +13
    56'h6c00080002e081,  // 1251  call ladder_start  +1
    56'h081c00c0000000,  // 1252  r14 = move r6
    56'h081e0000000000,  // 1253  r15 = move r0
    56'h08200060000000,  // 1254  r16 = move r3
    56'h08220080000000,  // 1255  r17 = move r4
    56'h082400a0000000,  // 1256  r18 = move r5
    56'h081800e0000000,  // 1257  r12 = move r7
    56'h08140180000000,  // 1258  r10 = move r12
    56'h081601a0000000,  // 1259  r11 = move r13
    56'h08120100000001,  // 1260  r9 = move r8  +1
    56'h6c00080002e081,  // 1261  call ladder_start  +1
    56'h080000c0000000,  // 1262  r0 = move r6
    56'h08060000000000,  // 1263  r3 = move r0
    56'h08080060000000,  // 1264  r4 = move r3
    56'h08100080000000,  // 1265  r8 = move r4
    56'h080a00a0000000,  // 1266  r5 = move r5
    56'h080c00e0000000,  // 1267  r6 = move r7
    56'h50000000023800,  // 1268  loaded = load n_top_bit
    56'h441000000003c0,  // 1269  f8 = logic 15
    56'h0a8e0000000000,  // 1270  r7 = move loaded
    56'h440e00000003c0,  // 1271  f7 = logic 15
    56'h5c0200e00083c0,  // 1272  c1 = count_from r7, 527
    56'h080e01c0000000,  // 1273  r7 = move r14
    56'h081201e0000000,  // 1274  r9 = move r15
    56'h08140200000000,  // 1275  r10 = move r16
    56'h08160220000000,  // 1276  r11 = move r17
    56'h08180240000000,  // 1277  r12 = move r18
    56'h081a0180000001,  // 1278  r13 = move r12  +1
    56'h401208000c4040   // 1279  f9 = test_bit c1, bits0, 1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h181c51a0000000,  // 1280  r14 = add_modular r10, r13
    56'h401408000cc840,  // 1281  f10 = test_bit c1, bits1, 1
    56'h201c51c0000000,  // 1282  r14 = multiply r10, r14
    56'h44164900000180,  // 1283  f11 = logic f9, f8, 6
    56'h089c48f6000000,  // 1284  r14 = move f11 ? r7 : r9
    56'h28a27156000000,  // 1285  r17 = square f11 ? r10 : r14
    56'h089c3936000000,  // 1286  r14 = move f11 ? r9 : r7
    56'h201e7180000000,  // 1287  r15 = multiply r14, r12
    56'h20207180000002,  // 1288  r16 = multiply r14, r12  +2
    56'h441650e0000180,  // 1289  f11 = logic f10, f7, 6
    56'h089c0076000001,  // 1290  r14 = move f11 ? r3 : r0  +1
    56'h202070a0000000,  // 1291  r16 = multiply r14, r5
    56'h181e20c0000000,  // 1292  r15 = add_modular r4, r6
    56'h08a01816000000,  // 1293  r16 = move f11 ? r0 : r3
    56'h202621e0000001,  // 1294  r19 = multiply r4, r15  +1
    56'h201c80a0000000,  // 1295  r14 = multiply r16, r5
    56'h28a87896000003,  // 1296  r20 = square f11 ? r4 : r15  +3
    56'h1c2081c0000001,  // 1297  r16 = subtract_modular r16, r14  +1
    56'h202a8a00000001,  // 1298  r21 = multiply r17, r16  +1
    56'h1c2479c0000000,  // 1299  r18 = subtract_modular r15, r14
    56'h200e89c0000001,  // 1300  r7 = multiply r17, r14  +1
    56'h20267a40000000,  // 1301  r19 = multiply r15, r18
    56'h202c91c0000005,  // 1302  r22 = multiply r18, r14  +5
    56'h2000a260000000,  // 1303  r0 = multiply r20, r19
    56'h1c207260000000,  // 1304  r16 = subtract_modular r14, r19
    56'h1c268260000000,  // 1305  r19 = subtract_modular r16, r19
    56'h201c8260000001,  // 1306  r14 = multiply r16, r19  +1
    56'h2022a260000000,  // 1307  r17 = multiply r20, r19
    56'h20207200000002,  // 1308  r16 = multiply r14, r16  +2
    56'h181e91e0000000,  // 1309  r15 = add_modular r18, r15
    56'h181eb2a0000000,  // 1310  r15 = add_modular r22, r21
    56'h1c167a20000000,  // 1311  r11 = subtract_modular r15, r17
    56'h20147a20000000,  // 1312  r10 = multiply r15, r17
    56'h181e9aa0000001,  // 1313  r15 = add_modular r19, r21  +1
    56'h201a59e0000000,  // 1314  r13 = multiply r11, r15
    56'h182081c0000000,  // 1315  r16 = add_modular r16, r14
    56'h281879e0000000,  // 1316  r12 = square r15
    56'h440e5000000300,  // 1317  f7 = logic f10, 12
    56'h1c108280000000,  // 1318  r8 = subtract_modular r16, r20
    56'h181c7220000000,  // 1319  r14 = add_modular r14, r17
    56'h181c8220000000,  // 1320  r14 = add_modular r16, r17
    56'h20087280000000,  // 1321  r4 = multiply r14, r20
    56'h44104800000300,  // 1322  f8 = logic f9, 12
    56'h200c41c0000000,  // 1323  r6 = multiply r8, r14
    56'h181239e0000000,  // 1324  r9 = add_modular r7, r15
    56'h180601c0000000,  // 1325  r3 = add_modular r0, r14
    56'h280a71c0000000,  // 1326  r5 = square r14
    56'h60000820013fc1,  // 1327  loop c1 to 1279  +1
    56'h0000000000000a,  // 1328  nop  +10
    56'h441041000000c0,  // 1329  f8 = logic f8, f8, 3
    56'h088e3930000000,  // 1330  r7 = move f8 ? r9 : r7
    56'h088a48f0000000,  // 1331  r5 = move f8 ? r7 : r9
    56'h181251a0000000,  // 1332  r9 = add_modular r10, r13
    56'h440e38e00000c0,  // 1333  f7 = logic f7, f7, 3
    56'h08925130000000,  // 1334  r9 = move f8 ? r9 : r10
    56'h0894006e000000,  // 1335  r10 = move f7 ? r3 : r0
    56'h0898180e000000,  // 1336  r12 = move f7 ? r0 : r3
    56'h180020c0000000,  // 1337  r0 = add_modular r4, r6
    56'h080c0160000000,  // 1338  r6 = move r11
    56'h0896200e000000,  // 1339  r11 = move f7 ? r0 : r4
    56'h50000000021010,  // 1340  loaded = load p_r_squared  +16
    56'h44082000000300,  // 1341  f4 = logic f4, 12
    56'h0a9a0000000000,  // 1342  r13 = move loaded
    56'h50000000021800   // 1343  loaded = load p_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h440a2800000300,  // 1344  f5 = logic f5, 12
    56'h0a9c0000000000,  // 1345  r14 = move loaded
    56'h50000000024010,  // 1346  loaded = load a  +16
    56'h00000000000000,  // 1347  nop
    56'h0a800000000001,  // 1348  r0 = move loaded  +1
    56'h201e01a0000000,  // 1349  r15 = multiply r0, r13
    56'h50000000025010,  // 1350  loaded = load gx  +16
    56'h082001e0000000,  // 1351  r16 = move r15
    56'h0a800000000001,  // 1352  r0 = move loaded  +1
    56'h202201a0000000,  // 1353  r17 = multiply r0, r13
    56'h50000000025810,  // 1354  loaded = load gy  +16
    56'h00000000000000,  // 1355  nop
    56'h0a800000000001,  // 1356  r0 = move loaded  +1
    56'h202401a000000d,  // 1357  r18 = multiply r0, r13  +13
    56'h6c00080002e4c1,  // 1358  call _ladder_end  +1
    56'h08260080000000,  // 1359  r19 = move r4
    56'h08280060000000,  // 1360  r20 = move r3
    56'h082a0000000000,  // 1361  r21 = move r0
    56'h500000000018d0,  // 1362  loaded = load operand0  +16
    56'h080e0140000000,  // 1363  r7 = move r10
    56'h0a940000000000,  // 1364  r10 = move loaded
    56'h080a0180000000,  // 1365  r5 = move r12
    56'h202251a0000000,  // 1366  r17 = multiply r10, r13
    56'h50000000001d10,  // 1367  loaded = load operand1  +16
    56'h08120160000000,  // 1368  r9 = move r11
    56'h0a900000000000,  // 1369  r8 = move loaded
    56'h080c0100000000,  // 1370  r6 = move r8
    56'h202441a0000000,  // 1371  r18 = multiply r8, r13
    56'h082001e0000000,  // 1372  r16 = move r15
    56'h44081800000300,  // 1373  f4 = logic f3, 12
    56'h440a300000030a,  // 1374  f5 = logic f6, 12  +10
    56'h6c00080002e4c1,  // 1375  call _ladder_end  +1
    56'h08100080000000,  // 1376  r8 = move r4
    56'h080a0060000000,  // 1377  r5 = move r3
    56'h08120000000000,  // 1378  r9 = move r0
    56'h080801a0000001,  // 1379  r4 = move r13  +1
    56'h6c00080002ee81,  // 1380  call law  +1
    56'h08140000000000,  // 1381  r10 = move r0
    56'h08160060000000,  // 1382  r11 = move r3
    56'h08080260000000,  // 1383  r4 = move r19
    56'h080c0280000000,  // 1384  r6 = move r20
    56'h080e02a0000000,  // 1385  r7 = move r21
    56'h080a0100000000,  // 1386  r5 = move r8
    56'h081800a0000000,  // 1387  r12 = move r5
    56'h081e0120000001,  // 1388  r15 = move r9  +1
    56'h6c00080002f141,  // 1389  call added  +1
    56'h08000060000000,  // 1390  r0 = move r3
    56'h08000000000000,  // 1391  r0 = move r0
    56'h08800104000000,  // 1392  r0 = move f2 ? r8 : r0
    56'h08860124000000,  // 1393  r3 = move f2 ? r9 : r0
    56'h50000000002150,  // 1394  loaded = load operand2  +16
    56'h30006860000000,  // 1395  divider = divide r13, r3
    56'h5c0201c0008342,  // 1396  c1 = count_from r14, 525  +2
    56'h00000000000004,  // 1397  nop  +4
    56'h60000860015d41,  // 1398  loop c1 to 1397  +1
    56'h00000000000001,  // 1399  nop  +1
    56'h04080000000001,  // 1400  r4 = quotient divider  +1
    56'h2808208000000d,  // 1401  r4 = square r4  +13
    56'h2006206000000d,  // 1402  r3 = multiply r4, r3  +13
    56'h2000006000000d,  // 1403  r0 = multiply r0, r3  +13
    56'h2180000000030d,  // 1404  r0 = multiply r0, #1  +13
    56'h6c00200002bcc1,  // 1405  call modulo_n  +1
    56'h2000002000000d,  // 1406  r0 = multiply r0, r1  +13
    56'h2180000000030d   // 1407  r0 = multiply r0, #1  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h08000000000001,  // 1408  r0 = move r0  +1
    56'h54000000002e90,  // 1409  result0 = store r0  +16
    56'h00000000000001,  // 1410  nop  +1
    56'h50000000002e90,  // 1411  loaded = load result0  +16
    56'h00000000000000,  // 1412  nop
    56'h0a800000000000,  // 1413  r0 = move loaded
    56'h50000000002150,  // 1414  loaded = load operand2  +16
    56'h00000000000000,  // 1415  nop
    56'h16800000000001,  // 1416  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1417  f2 = test_zero r0  +2
    56'h70000000000001,  // 1418  return  +1
    // absorb_message
    56'h6c00080002fac1,  // 1419  call begin_chosen  +1
    56'h78000000000002,  // 1420  receive  +2
    56'h50000000000880,  // 1421  loaded = load chunk_length
    56'h09800000000381,  // 1422  r0 = move #256  +1
    56'h16800000000001,  // 1423  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1424  f1 = test_negative r0  +2
    56'h50000000000880,  // 1425  loaded = load chunk_length
    56'h09800000000381,  // 1426  r0 = move #256  +1
    56'h16800000000001,  // 1427  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1428  f2 = test_negative r0  +2
    56'h44040840000180,  // 1429  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1430  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1431  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1432  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1433  report f2, 15
    56'h68000002016741,  // 1434  skip to 1437 unless f1  +1
    56'h74000000000200,  // 1435  report 8
    56'h7c000000000001,  // 1436  halt  +1
    56'h40020000011200,  // 1437  f1 = test_bit chunk_length, 8
    56'h50000000000880,  // 1438  loaded = load chunk_length
    56'h00000000000000,  // 1439  nop
    56'h440208200000c0,  // 1440  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1441  c1 = count_from loaded, 256  +2
    56'h78000c20002302,  // 1442  sha2_absorb c1, chunk0  +2
    56'h68000002016301,  // 1443  skip to 1420 unless f1  +1
    56'h70000000000001,  // 1444  return  +1
    // sign_deterministically
    56'h6c00080002fac1,  // 1445  call begin_chosen  +1
    56'h50000000023800,  // 1446  loaded = load n_top_bit
    56'h098000000003c0,  // 1447  r0 = move #3
    56'h0a820000000001,  // 1448  r1 = move loaded  +1
    56'h11860800000401,  // 1449  r3 = add r1, #8  +1
    56'h6c0008000303c1,  // 1450  call shifted_right  +1
    56'h54000080006a90,  // 1451  candidate_bytes0 = store r4  +16
    56'h00000000000001,  // 1452  nop  +1
    56'h50000000023800,  // 1453  loaded = load n_top_bit
    56'h098000000003c0,  // 1454  r0 = move #3
    56'h0a820000000001,  // 1455  r1 = move loaded  +1
    56'h11860800000401,  // 1456  r3 = add r1, #8  +1
    56'h6c0008000303c1,  // 1457  call shifted_right  +1
    56'h08020080000000,  // 1458  r1 = move r4
    56'h50000000006a90,  // 1459  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 1460  nop
    56'h16820800000001,  // 1461  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1462  f1 = test_zero r1  +2
    56'h44020820000300,  // 1463  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1464  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1465  report f1, 15
    56'h50000000002e00,  // 1466  loaded = load operand5
    56'h00000000000000,  // 1467  nop
    56'h0a820000000000,  // 1468  r1 = move loaded
    56'h50000000023800,  // 1469  loaded = load n_top_bit
    56'h10020820000001,  // 1470  r1 = add r1, r1  +1
    56'h10020820000001   // 1471  r1 = add r1, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h10020820000001,  // 1472  r1 = add r1, r1  +1
    56'h16820800000001,  // 1473  r1 = subtract r1, loaded  +1
    56'h15800800000300,  // 1474  r0 = subtract r1, #1
    56'h500000000029d0,  // 1475  loaded = load operand4  +16
    56'h00000000000000,  // 1476  nop
    56'h0a860000000001,  // 1477  r3 = move loaded  +1
    56'h6c0008000303c1,  // 1478  call shifted_right  +1
    56'h080a0080000001,  // 1479  r5 = move r4  +1
    56'h6c00200002bcc1,  // 1480  call modulo_n  +1
    56'h200a282000000d,  // 1481  r5 = multiply r5, r1  +13
    56'h218a280000030d,  // 1482  r5 = multiply r5, #1  +13
    56'h540000a0006ed0,  // 1483  reduced_digest = store r5  +16
    56'h00000000000001,  // 1484  nop  +1
    56'h50000000002e00,  // 1485  loaded = load operand5
    56'h00000000000000,  // 1486  nop
    56'h0a8a0000000000,  // 1487  r5 = move loaded
    56'h50000000023800,  // 1488  loaded = load n_top_bit
    56'h100a28a0000001,  // 1489  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1490  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1491  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1492  r5 = subtract r5, loaded  +1
    56'h15802800000300,  // 1493  r0 = subtract r5, #1
    56'h500000000029d0,  // 1494  loaded = load operand4  +16
    56'h00000000000000,  // 1495  nop
    56'h0a860000000001,  // 1496  r3 = move loaded  +1
    56'h6c0008000303c1,  // 1497  call shifted_right  +1
    56'h08000080000001,  // 1498  r0 = move r4  +1
    56'h6c00200002bcc1,  // 1499  call modulo_n  +1
    56'h2000002000000d,  // 1500  r0 = multiply r0, r1  +13
    56'h21800000000300,  // 1501  r0 = multiply r0, #1
    56'h50000000006ed0,  // 1502  loaded = load reduced_digest  +16
    56'h00000000000000,  // 1503  nop
    56'h16800000000001,  // 1504  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1505  f1 = test_zero r0  +2
    56'h44020820000300,  // 1506  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1507  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1508  report f1, 15
    56'h09800000000381,  // 1509  r0 = move #256  +1
    56'h54000000007300,  // 1510  separators = store r0
    56'h00000000000001,  // 1511  nop  +1
    56'h09800000000380,  // 1512  r0 = move #256
    56'h50000000007300,  // 1513  loaded = load separators
    56'h00000000000000,  // 1514  nop
    56'h16800000000001,  // 1515  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1516  f1 = test_zero r0  +2
    56'h44020820000300,  // 1517  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1518  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1519  report f1, 15
    56'h58020000000500,  // 1520  c1 = count 20
    56'h78000a2000002c,  // 1521  random = seed c1  +44
    56'h6c00180000f4c1,  // 1522  call scrub  +1
    56'h58020000001100,  // 1523  c1 = count 68
    56'h78000b00034002,  // 1524  key = refresh c1  +2
    56'h6c002000030901,  // 1525  call _seed_nonces  +1
    56'h58020000003fc0,  // 1526  c1 = count 255
    56'h6c002000031bc1,  // 1527  call _derive_nonce  +1
    56'h6c0010000104c1,  // 1528  call selected_is_scalar  +1
    56'h44020800000300,  // 1529  f1 = logic f1, 12
    56'h68000002018801,  // 1530  skip to 1568 unless f1  +1
    56'h58040000000900,  // 1531  c2 = count 36
    56'h7800120000dc02,  // 1532  factor = entropy c2  +2
    56'h6c000800034541,  // 1533  call multiple_of_n  +1
    56'h5000000000394f,  // 1534  loaded = load blinded  +15
    56'h00000000000000   // 1535  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h0a800000000001,  // 1536  r0 = move loaded  +1
    56'h54000000003fcf,  // 1537  witness = store r0  +15
    56'h50000000003d49,  // 1538  loaded = load blinded, 16  +9
    56'h00000000000000,  // 1539  nop
    56'h0a800000000001,  // 1540  r0 = move loaded  +1
    56'h540000000043c9,  // 1541  witness = store r0, 16  +9
    56'h00000000000001,  // 1542  nop  +1
    56'h6c000800034541,  // 1543  call multiple_of_n  +1
    56'h5000000000394f,  // 1544  loaded = load blinded  +15
    56'h00000000000000,  // 1545  nop
    56'h0a800000000000,  // 1546  r0 = move loaded
    56'h50000000003fcf,  // 1547  loaded = load witness  +15
    56'h00000000000000,  // 1548  nop
    56'h16800000000001,  // 1549  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1550  f1 = test_zero r0  +2
    56'h44020820000300,  // 1551  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1552  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1553  report f1, 15
    56'h50000000003d49,  // 1554  loaded = load blinded, 16  +9
    56'h00000000000000,  // 1555  nop
    56'h0a800000000000,  // 1556  r0 = move loaded
    56'h500000000043c9,  // 1557  loaded = load witness, 16  +9
    56'h00000000000000,  // 1558  nop
    56'h16800000000001,  // 1559  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1560  f1 = test_zero r0  +2
    56'h44020820000300,  // 1561  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1562  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1563  report f1, 15
    56'h6c00180000f4c1,  // 1564  call scrub  +1
    56'h58040000001a00,  // 1565  c2 = count 104
    56'h7800134000e502,  // 1566  blinded = add_shares c2  +2
    56'h6c000800011501,  // 1567  call _sign  +1
    56'h6c002000035081,  // 1568  call _reject_nonce  +1
    56'h60000820017dc1,  // 1569  loop c1 to 1527  +1
    56'h74000000000380,  // 1570  report 14
    56'h70000000000001,  // 1571  return  +1
    // hashed_message
    56'h6c0000000162c1,  // 1572  call absorb_message  +1
    56'h50000000002e40,  // 1573  loaded = load operand6
    56'h098000000002c0,  // 1574  r0 = move #66
    56'h0a820000000001,  // 1575  r1 = move loaded  +1
    56'h158408000002c1,  // 1576  r2 = subtract r1, #66  +1
    56'h34020040000002,  // 1577  f1 = test_negative r2  +2
    56'h54800022002e00,  // 1578  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1579  nop  +1
    56'h50000000002e40,  // 1580  loaded = load operand6
    56'h098000000002c0,  // 1581  r0 = move #66
    56'h0a820000000000,  // 1582  r1 = move loaded
    56'h50000000002e00,  // 1583  loaded = load operand5
    56'h158408000002c1,  // 1584  r2 = subtract r1, #66  +1
    56'h34020040000002,  // 1585  f1 = test_negative r2  +2
    56'h08800022000001,  // 1586  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1587  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1588  f1 = test_zero r0  +2
    56'h44020820000300,  // 1589  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1590  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1591  report f1, 15
    56'h09800000000000,  // 1592  r0 = move #0
    56'h09820000000000,  // 1593  r1 = move #0
    56'h5400000000734f,  // 1594  digest_integer = store r0  +15
    56'h00000000000000,  // 1595  nop
    56'h54000020007740,  // 1596  digest_integer = store r1, 16
    56'h00000000000001,  // 1597  nop  +1
    56'h5000000000734f,  // 1598  loaded = load digest_integer  +15
    56'h00000000000000   // 1599  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h0a800000000001,  // 1600  r0 = move loaded  +1
    56'h15800000000001,  // 1601  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1602  f1 = test_zero r0  +2
    56'h44020820000300,  // 1603  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1604  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1605  report f1, 15
    56'h50000000007740,  // 1606  loaded = load digest_integer, 16
    56'h00000000000000,  // 1607  nop
    56'h0a800000000001,  // 1608  r0 = move loaded  +1
    56'h15800000000001,  // 1609  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1610  f1 = test_zero r0  +2
    56'h44020820000300,  // 1611  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1612  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1613  report f1, 15
    56'h50000000002e00,  // 1614  loaded = load operand5
    56'h00000000000000,  // 1615  nop
    56'h5e820000001082,  // 1616  c1 = count_from loaded, 66  +2
    56'h78000cc001cd02,  // 1617  digest_integer = sha2_finish_integer c1  +2
    56'h50000000007350,  // 1618  loaded = load digest_integer  +16
    56'h00000000000000,  // 1619  nop
    56'h0a800000000001,  // 1620  r0 = move loaded  +1
    56'h540000000029d0,  // 1621  operand4 = store r0  +16
    56'h00000000000001,  // 1622  nop  +1
    56'h50000000007350,  // 1623  loaded = load digest_integer  +16
    56'h00000000000000,  // 1624  nop
    56'h0a800000000000,  // 1625  r0 = move loaded
    56'h500000000029d0,  // 1626  loaded = load operand4  +16
    56'h00000000000000,  // 1627  nop
    56'h16800000000001,  // 1628  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1629  f1 = test_zero r0  +2
    56'h44020820000300,  // 1630  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1631  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1632  report f1, 15
    56'h70001000000001,  // 1633  return  +1
    // multiple_of_n
    56'h50000000022006,  // 1634  loaded = load n  +6
    56'h09800000000000,  // 1635  r0 = move #0
    56'h0a820000000000,  // 1636  r1 = move loaded
    56'h500000000221c6,  // 1637  loaded = load n, 7  +6
    56'h09840000000340,  // 1638  r2 = move constant[13]
    56'h0a860000000000,  // 1639  r3 = move loaded
    56'h50000000022382,  // 1640  loaded = load n, 14  +2
    56'h00000000000000,  // 1641  nop
    56'h0a880000000000,  // 1642  r4 = move loaded
    56'h50000000003706,  // 1643  loaded = load factor  +6
    56'h00000000000000,  // 1644  nop
    56'h0a8a0000000000,  // 1645  r5 = move loaded
    56'h500000000038c1,  // 1646  loaded = load factor, 7  +1
    56'h00000000000000,  // 1647  nop
    56'h0a8c0000000001,  // 1648  r6 = move loaded  +1
    56'h2c001040000000,  // 1649  set_modulus r2, r2
    56'h200208a0000000,  // 1650  r1 = multiply r1, r5
    56'h200008c0000001,  // 1651  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1652  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1653  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 1654  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 1655  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 1656  blinded = store r1  +14
    56'h00000000000001,  // 1657  nop  +1
    56'h50000000003b07,  // 1658  loaded = load blinded, 7  +7
    56'h200220c0000000,  // 1659  r1 = multiply r4, r6
    56'h0a820000000001,  // 1660  r1 = move loaded  +1
    56'h18000800000001,  // 1661  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 1662  r0 = add_modular r0, r2  +1
    56'h54000000003b0e   // 1663  blinded = store r0, 7  +14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h00000000000001,  // 1664  nop  +1
    56'h50000000003cc7,  // 1665  loaded = load blinded, 14  +7
    56'h00000000000000,  // 1666  nop
    56'h0a800000000001,  // 1667  r0 = move loaded  +1
    56'h18000060000001,  // 1668  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 1669  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 1670  blinded = store r0, 14  +10
    56'h00000000000001,  // 1671  nop  +1
    56'h50000000003e83,  // 1672  loaded = load blinded, 21  +3
    56'h00000000000000,  // 1673  nop
    56'h0a800000000001,  // 1674  r0 = move loaded  +1
    56'h18000020000001,  // 1675  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 1676  blinded = store r0, 21  +4
    56'h00000000000001,  // 1677  nop  +1
    56'h70000000000001,  // 1678  return  +1
    // _multiply_generator
    56'h50000000025010,  // 1679  loaded = load gx  +16
    56'h00000000000000,  // 1680  nop
    56'h0a800000000001,  // 1681  r0 = move loaded  +1
    56'h540000000018d0,  // 1682  operand0 = store r0  +16
    56'h00000000000001,  // 1683  nop  +1
    56'h50000000025010,  // 1684  loaded = load gx  +16
    56'h00000000000000,  // 1685  nop
    56'h0a800000000000,  // 1686  r0 = move loaded
    56'h500000000018d0,  // 1687  loaded = load operand0  +16
    56'h00000000000000,  // 1688  nop
    56'h16800000000001,  // 1689  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1690  f1 = test_zero r0  +2
    56'h44020820000300,  // 1691  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1692  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1693  report f1, 15
    56'h50000000025810,  // 1694  loaded = load gy  +16
    56'h00000000000000,  // 1695  nop
    56'h0a800000000001,  // 1696  r0 = move loaded  +1
    56'h54000000001d10,  // 1697  operand1 = store r0  +16
    56'h00000000000001,  // 1698  nop  +1
    56'h50000000025810,  // 1699  loaded = load gy  +16
    56'h00000000000000,  // 1700  nop
    56'h0a800000000000,  // 1701  r0 = move loaded
    56'h50000000001d10,  // 1702  loaded = load operand1  +16
    56'h00000000000000,  // 1703  nop
    56'h16800000000001,  // 1704  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1705  f1 = test_zero r0  +2
    56'h44020820000300,  // 1706  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1707  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1708  report f1, 15
    56'h6c00080000cd41,  // 1709  call point_mul  +1
    56'h70001000000001,  // 1710  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1711  c1 = count 4
    56'h78000a40014a02,  // 1712  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1713  c1 = count 20
    56'h78000a2000002c,  // 1714  random = seed c1  +44
    56'h6c00180000f4c1,  // 1715  call scrub  +1
    56'h58020000001fc0,  // 1716  c1 = count 127
    56'h58040000001100,  // 1717  c2 = count 68
    56'h7800120001de02,  // 1718  drawn_key = entropy c2  +2
    56'h50000000007b80,  // 1719  loaded = load drawn_key, 16
    56'h09800000000440,  // 1720  r0 = move #16
    56'h0a860000000001,  // 1721  r3 = move loaded  +1
    56'h6c0008000303c1,  // 1722  call shifted_right  +1
    56'h54000080007b80,  // 1723  drawn_key = store r4, 16
    56'h09820000000481,  // 1724  r1 = move #527  +1
    56'h5000000000778f,  // 1725  loaded = load drawn_key  +15
    56'h00000000000000,  // 1726  nop
    56'h0a840000000000   // 1727  r2 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h50000000007b80,  // 1728  loaded = load drawn_key, 16
    56'h54000040007bcf,  // 1729  drawn_integer = store r2  +15
    56'h0a840000000000,  // 1730  r2 = move loaded
    56'h50000000023800,  // 1731  loaded = load n_top_bit
    56'h54000040007fc0,  // 1732  drawn_integer = store r2, 16
    56'h16800800000001,  // 1733  r0 = subtract r1, loaded  +1
    56'h50000000007bd0,  // 1734  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1735  nop
    56'h0a860000000001,  // 1736  r3 = move loaded  +1
    56'h6c0008000303c1,  // 1737  call shifted_right  +1
    56'h5400008000d010,  // 1738  key = store r4  +16
    56'h00000000000001,  // 1739  nop  +1
    56'h50000000023800,  // 1740  loaded = load n_top_bit
    56'h09820000000481,  // 1741  r1 = move #527  +1
    56'h16800800000000,  // 1742  r0 = subtract r1, loaded
    56'h50000000007bd0,  // 1743  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1744  nop
    56'h0a860000000001,  // 1745  r3 = move loaded  +1
    56'h6c0008000303c1,  // 1746  call shifted_right  +1
    56'h08020080000000,  // 1747  r1 = move r4
    56'h5000000000d010,  // 1748  loaded = load key  +16
    56'h00000000000000,  // 1749  nop
    56'h16820800000001,  // 1750  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1751  f1 = test_zero r1  +2
    56'h44020820000300,  // 1752  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1753  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1754  report f1, 15
    56'h09820000000000,  // 1755  r1 = move #0
    56'h09840000000000,  // 1756  r2 = move #0
    56'h5400002000778f,  // 1757  drawn_key = store r1  +15
    56'h00000000000000,  // 1758  nop
    56'h54000040007b80,  // 1759  drawn_key = store r2, 16
    56'h00000000000001,  // 1760  nop  +1
    56'h5000000000778f,  // 1761  loaded = load drawn_key  +15
    56'h00000000000000,  // 1762  nop
    56'h0a820000000001,  // 1763  r1 = move loaded  +1
    56'h15820800000001,  // 1764  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1765  f1 = test_zero r1  +2
    56'h44020820000300,  // 1766  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1767  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1768  report f1, 15
    56'h50000000007b80,  // 1769  loaded = load drawn_key, 16
    56'h00000000000000,  // 1770  nop
    56'h0a820000000001,  // 1771  r1 = move loaded  +1
    56'h15820800000001,  // 1772  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1773  f1 = test_zero r1  +2
    56'h44020820000300,  // 1774  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1775  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1776  report f1, 15
    56'h09820000000000,  // 1777  r1 = move #0
    56'h09840000000000,  // 1778  r2 = move #0
    56'h54000020007bcf,  // 1779  drawn_integer = store r1  +15
    56'h00000000000000,  // 1780  nop
    56'h54000040007fc0,  // 1781  drawn_integer = store r2, 16
    56'h00000000000001,  // 1782  nop  +1
    56'h50000000007bcf,  // 1783  loaded = load drawn_integer  +15
    56'h00000000000000,  // 1784  nop
    56'h0a820000000001,  // 1785  r1 = move loaded  +1
    56'h15820800000001,  // 1786  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1787  f1 = test_zero r1  +2
    56'h44020820000300,  // 1788  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1789  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1790  report f1, 15
    56'h50000000007fc0   // 1791  loaded = load drawn_integer, 16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h00000000000000,  // 1792  nop
    56'h0a820000000001,  // 1793  r1 = move loaded  +1
    56'h15820800000001,  // 1794  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1795  f1 = test_zero r1  +2
    56'h44020820000300,  // 1796  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1797  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1798  report f1, 15
    56'h6c00180000f4c1,  // 1799  call scrub  +1
    56'h58040000001100,  // 1800  c2 = count 68
    56'h7800120001de02,  // 1801  drawn_key = entropy c2  +2
    56'h50000000007b80,  // 1802  loaded = load drawn_key, 16
    56'h09800000000440,  // 1803  r0 = move #16
    56'h0a860000000001,  // 1804  r3 = move loaded  +1
    56'h6c0008000303c1,  // 1805  call shifted_right  +1
    56'h54000080007b80,  // 1806  drawn_key = store r4, 16
    56'h09820000000481,  // 1807  r1 = move #527  +1
    56'h5000000000778f,  // 1808  loaded = load drawn_key  +15
    56'h00000000000000,  // 1809  nop
    56'h0a840000000000,  // 1810  r2 = move loaded
    56'h50000000007b80,  // 1811  loaded = load drawn_key, 16
    56'h54000040007bcf,  // 1812  drawn_integer = store r2  +15
    56'h0a840000000000,  // 1813  r2 = move loaded
    56'h50000000023800,  // 1814  loaded = load n_top_bit
    56'h54000040007fc0,  // 1815  drawn_integer = store r2, 16
    56'h16800800000001,  // 1816  r0 = subtract r1, loaded  +1
    56'h50000000007bd0,  // 1817  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1818  nop
    56'h0a860000000001,  // 1819  r3 = move loaded  +1
    56'h6c0008000303c1,  // 1820  call shifted_right  +1
    56'h5400008000d450,  // 1821  key_share = store r4  +16
    56'h00000000000001,  // 1822  nop  +1
    56'h50000000023800,  // 1823  loaded = load n_top_bit
    56'h09820000000481,  // 1824  r1 = move #527  +1
    56'h16800800000000,  // 1825  r0 = subtract r1, loaded
    56'h50000000007bd0,  // 1826  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1827  nop
    56'h0a860000000001,  // 1828  r3 = move loaded  +1
    56'h6c0008000303c1,  // 1829  call shifted_right  +1
    56'h08000080000000,  // 1830  r0 = move r4
    56'h5000000000d450,  // 1831  loaded = load key_share  +16
    56'h00000000000000,  // 1832  nop
    56'h16800000000001,  // 1833  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1834  f1 = test_zero r0  +2
    56'h44020820000300,  // 1835  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1836  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1837  report f1, 15
    56'h09800000000000,  // 1838  r0 = move #0
    56'h09820000000000,  // 1839  r1 = move #0
    56'h5400000000778f,  // 1840  drawn_key = store r0  +15
    56'h00000000000000,  // 1841  nop
    56'h54000020007b80,  // 1842  drawn_key = store r1, 16
    56'h00000000000001,  // 1843  nop  +1
    56'h5000000000778f,  // 1844  loaded = load drawn_key  +15
    56'h00000000000000,  // 1845  nop
    56'h0a800000000001,  // 1846  r0 = move loaded  +1
    56'h15800000000001,  // 1847  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1848  f1 = test_zero r0  +2
    56'h44020820000300,  // 1849  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1850  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1851  report f1, 15
    56'h50000000007b80,  // 1852  loaded = load drawn_key, 16
    56'h00000000000000,  // 1853  nop
    56'h0a800000000001,  // 1854  r0 = move loaded  +1
    56'h15800000000001   // 1855  r0 = subtract r0, #0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h38020000000002,  // 1856  f1 = test_zero r0  +2
    56'h44020820000300,  // 1857  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1858  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1859  report f1, 15
    56'h09800000000000,  // 1860  r0 = move #0
    56'h09820000000000,  // 1861  r1 = move #0
    56'h54000000007bcf,  // 1862  drawn_integer = store r0  +15
    56'h00000000000000,  // 1863  nop
    56'h54000020007fc0,  // 1864  drawn_integer = store r1, 16
    56'h00000000000001,  // 1865  nop  +1
    56'h50000000007bcf,  // 1866  loaded = load drawn_integer  +15
    56'h00000000000000,  // 1867  nop
    56'h0a800000000001,  // 1868  r0 = move loaded  +1
    56'h15800000000001,  // 1869  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1870  f1 = test_zero r0  +2
    56'h44020820000300,  // 1871  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1872  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1873  report f1, 15
    56'h50000000007fc0,  // 1874  loaded = load drawn_integer, 16
    56'h00000000000000,  // 1875  nop
    56'h0a800000000001,  // 1876  r0 = move loaded  +1
    56'h15800000000001,  // 1877  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1878  f1 = test_zero r0  +2
    56'h44020820000300,  // 1879  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1880  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1881  report f1, 15
    56'h6c00180000f4c1,  // 1882  call scrub  +1
    56'h58040000001100,  // 1883  c2 = count 68
    56'h78001300034002,  // 1884  key = refresh c2  +2
    56'h6c0010000104c1,  // 1885  call selected_is_scalar  +1
    56'h44020800000300,  // 1886  f1 = logic f1, 12
    56'h6800000201ecc1,  // 1887  skip to 1971 unless f1  +1
    56'h6c00100001a3c1,  // 1888  call _multiply_generator  +1
    56'h50000000002e8f,  // 1889  loaded = load result0  +15
    56'h00000000000000,  // 1890  nop
    56'h0a800000000000,  // 1891  r0 = move loaded
    56'h50000000003280,  // 1892  loaded = load result0, 16
    56'h5400000000800f,  // 1893  first_result0 = store r0  +15
    56'h0a800000000001,  // 1894  r0 = move loaded  +1
    56'h54000000008400,  // 1895  first_result0 = store r0, 16
    56'h500000000032cf,  // 1896  loaded = load result1  +15
    56'h00000000000000,  // 1897  nop
    56'h0a800000000000,  // 1898  r0 = move loaded
    56'h500000000036c0,  // 1899  loaded = load result1, 16
    56'h5400000000844f,  // 1900  first_result1 = store r0  +15
    56'h0a800000000001,  // 1901  r0 = move loaded  +1
    56'h54000000008840,  // 1902  first_result1 = store r0, 16
    56'h00000000000001,  // 1903  nop  +1
    56'h6c00100001a3c1,  // 1904  call _multiply_generator  +1
    56'h50000000002e8f,  // 1905  loaded = load result0  +15
    56'h00000000000000,  // 1906  nop
    56'h0a800000000000,  // 1907  r0 = move loaded
    56'h5000000000800f,  // 1908  loaded = load first_result0  +15
    56'h00000000000000,  // 1909  nop
    56'h16800000000000,  // 1910  r0 = subtract r0, loaded
    56'h50000000003280,  // 1911  loaded = load result0, 16
    56'h38020000000000,  // 1912  f1 = test_zero r0
    56'h0a800000000000,  // 1913  r0 = move loaded
    56'h50000000008400,  // 1914  loaded = load first_result0, 16
    56'h00000000000000,  // 1915  nop
    56'h16800000000001,  // 1916  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1917  f2 = test_zero r0  +2
    56'h44020840000200,  // 1918  f1 = logic f1, f2, 8
    56'h500000000032cf   // 1919  loaded = load result1  +15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h00000000000000,  // 1920  nop
    56'h0a800000000000,  // 1921  r0 = move loaded
    56'h5000000000844f,  // 1922  loaded = load first_result1  +15
    56'h00000000000000,  // 1923  nop
    56'h16800000000000,  // 1924  r0 = subtract r0, loaded
    56'h500000000036c0,  // 1925  loaded = load result1, 16
    56'h38040000000000,  // 1926  f2 = test_zero r0
    56'h0a800000000000,  // 1927  r0 = move loaded
    56'h50000000008840,  // 1928  loaded = load first_result1, 16
    56'h44020840000200,  // 1929  f1 = logic f1, f2, 8
    56'h16800000000001,  // 1930  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1931  f2 = test_zero r0  +2
    56'h44020840000200,  // 1932  f1 = logic f1, f2, 8
    56'h50000000002e8f,  // 1933  loaded = load result0  +15
    56'h00000000000000,  // 1934  nop
    56'h0a800000000000,  // 1935  r0 = move loaded
    56'h5000000000800f,  // 1936  loaded = load first_result0  +15
    56'h00000000000000,  // 1937  nop
    56'h16800000000000,  // 1938  r0 = subtract r0, loaded
    56'h50000000003280,  // 1939  loaded = load result0, 16
    56'h38040000000000,  // 1940  f2 = test_zero r0
    56'h0a800000000000,  // 1941  r0 = move loaded
    56'h50000000008400,  // 1942  loaded = load first_result0, 16
    56'h00000000000000,  // 1943  nop
    56'h16800000000001,  // 1944  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1945  f3 = test_zero r0  +2
    56'h44041060000200,  // 1946  f2 = logic f2, f3, 8
    56'h500000000032cf,  // 1947  loaded = load result1  +15
    56'h00000000000000,  // 1948  nop
    56'h0a800000000000,  // 1949  r0 = move loaded
    56'h5000000000844f,  // 1950  loaded = load first_result1  +15
    56'h00000000000000,  // 1951  nop
    56'h16800000000000,  // 1952  r0 = subtract r0, loaded
    56'h500000000036c0,  // 1953  loaded = load result1, 16
    56'h38060000000000,  // 1954  f3 = test_zero r0
    56'h0a800000000000,  // 1955  r0 = move loaded
    56'h50000000008840,  // 1956  loaded = load first_result1, 16
    56'h44041060000200,  // 1957  f2 = logic f2, f3, 8
    56'h16800000000001,  // 1958  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1959  f3 = test_zero r0  +2
    56'h44041060000200,  // 1960  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1961  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1962  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1963  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1964  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1965  report f2, 15
    56'h440208200000c0,  // 1966  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1967  report f1, 21
    56'h440200000003c0,  // 1968  f1 = logic 15
    56'h6800000201ecc1,  // 1969  skip to 1971 unless f1  +1
    56'h7c000000000001,  // 1970  halt  +1
    56'h6000082001ad41,  // 1971  loop c1 to 1717  +1
    56'h74000000000340,  // 1972  report 13
    56'h70000000000001,  // 1973  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1974  nop  +13
    56'h09800000000000,  // 1975  r0 = move #0
    56'h09820000000000,  // 1976  r1 = move #0
    56'h09840000000000,  // 1977  r2 = move #0
    56'h09860000000000,  // 1978  r3 = move #0
    56'h09880000000000,  // 1979  r4 = move #0
    56'h098a0000000000,  // 1980  r5 = move #0
    56'h098c0000000000,  // 1981  r6 = move #0
    56'h098e0000000000,  // 1982  r7 = move #0
    56'h09900000000000   // 1983  r8 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h09920000000000,  // 1984  r9 = move #0
    56'h09940000000000,  // 1985  r10 = move #0
    56'h09960000000000,  // 1986  r11 = move #0
    56'h09980000000000,  // 1987  r12 = move #0
    56'h099a0000000000,  // 1988  r13 = move #0
    56'h099c0000000000,  // 1989  r14 = move #0
    56'h099e0000000000,  // 1990  r15 = move #0
    56'h09a00000000000,  // 1991  r16 = move #0
    56'h09a20000000000,  // 1992  r17 = move #0
    56'h09a40000000000,  // 1993  r18 = move #0
    56'h09a60000000000,  // 1994  r19 = move #0
    56'h09a80000000000,  // 1995  r20 = move #0
    56'h09aa0000000000,  // 1996  r21 = move #0
    56'h09ac0000000000,  // 1997  r22 = move #0
    56'h09ae0000000000,  // 1998  r23 = move #0
    56'h09b00000000000,  // 1999  r24 = move #0
    56'h09b20000000000,  // 2000  r25 = move #0
    56'h09b40000000000,  // 2001  r26 = move #0
    56'h09b60000000000,  // 2002  r27 = move #0
    56'h09b80000000000,  // 2003  r28 = move #0
    56'h09ba0000000000,  // 2004  r29 = move #0
    56'h09bc0000000000,  // 2005  r30 = move #0
    56'h09be0000000000,  // 2006  r31 = move #0
    56'h44020000000000,  // 2007  f1 = logic
    56'h44040000000000,  // 2008  f2 = logic
    56'h44060000000000,  // 2009  f3 = logic
    56'h44080000000000,  // 2010  f4 = logic
    56'h440a0000000000,  // 2011  f5 = logic
    56'h440c0000000000,  // 2012  f6 = logic
    56'h440e0000000000,  // 2013  f7 = logic
    56'h44100000000000,  // 2014  f8 = logic
    56'h44120000000000,  // 2015  f9 = logic
    56'h44140000000000,  // 2016  f10 = logic
    56'h44160000000000,  // 2017  f11 = logic
    56'h44180000000000,  // 2018  f12 = logic
    56'h441a0000000000,  // 2019  f13 = logic
    56'h441c0000000000,  // 2020  f14 = logic
    56'h441e0000000000,  // 2021  f15 = logic
    56'h48000000000000,  // 2022  index = start_index
    56'h54000000000010,  // 2023  nonce = store r0  +16
    56'h54000000000450,  // 2024  nonce_share = store r0  +16
    56'h54000000000880,  // 2025  chunk_length = store r0
    56'h540000000008d0,  // 2026  chunk0 = store r0  +16
    56'h54000000005280,  // 2027  tested_entropy = store r0
    56'h54000000000d10,  // 2028  chunk0 = store r0, 17  +16
    56'h54000000005b40,  // 2029  verdict = store r0
    56'h54000000001150,  // 2030  chunk0 = store r0, 34  +16
    56'h00000000000000,  // 2031  nop
    56'h5400000000158c,  // 2032  chunk0 = store r0, 51  +12
    56'h54000000002e90,  // 2033  result0 = store r0  +16
    56'h540000000032d0,  // 2034  result1 = store r0  +16
    56'h54000000003708,  // 2035  factor = store r0  +8
    56'h54000000003950,  // 2036  blinded = store r0  +16
    56'h00000000000000,  // 2037  nop
    56'h54000000003d88,  // 2038  blinded = store r0, 17  +8
    56'h54000000003fd0,  // 2039  witness = store r0  +16
    56'h54000000007300,  // 2040  separators = store r0
    56'h54000000004410,  // 2041  witness = store r0, 17  +16
    56'h5400000000484f,  // 2042  whole_digest = store r0  +15
    56'h54000000004c50,  // 2043  curve_value = store r0  +16
    56'h54000000005087,  // 2044  curve_digest = store r0  +7
    56'h540000000052d0,  // 2045  model_factor = store r0  +16
    56'h54000000005710,  // 2046  bound = store r0  +16
    56'h54000000005b90   // 2047  blinded_key = store r0  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h00000000000000,  // 2048  nop
    56'h54000000005fc8,  // 2049  blinded_key = store r0, 17  +8
    56'h54000000006210,  // 2050  bits0 = store r0  +16
    56'h54000000006650,  // 2051  bits1 = store r0  +16
    56'h54000000006a90,  // 2052  candidate_bytes0 = store r0  +16
    56'h54000000006ed0,  // 2053  reduced_digest = store r0  +16
    56'h54000000007350,  // 2054  digest_integer = store r0  +16
    56'h54000000007790,  // 2055  drawn_key = store r0  +16
    56'h54000000007bd0,  // 2056  drawn_integer = store r0  +16
    56'h54000000008010,  // 2057  first_result0 = store r0  +16
    56'h54000000008450,  // 2058  first_result1 = store r0  +16
    56'h54000000008890,  // 2059  model_x = store r0  +16
    56'h54000000008cd0,  // 2060  model_y = store r0  +16
    56'h54000000009110,  // 2061  model_a = store r0  +16
    56'h54000000009550,  // 2062  model_four_b = store r0  +16
    56'h54000000009987,  // 2063  noise = store r0  +7
    56'h54000000009b8f,  // 2064  hedge = store r0  +15
    56'h54000000009f90,  // 2065  nonce_x = store r0  +16
    56'h5400000000a3d0,  // 2066  whole_key = store r0  +16
    56'h5400000000a80f,  // 2067  mac_key = store r0  +15
    56'h5400000000ac0f,  // 2068  mac_value = store r0  +15
    56'h5400000000b010,  // 2069  candidate = store r0  +16
    56'h5400000000b450,  // 2070  candidate_bytes1 = store r0  +16
    56'h5400000000b890,  // 2071  candidate_bytes2 = store r0  +16
    56'h5400000000bcd0,  // 2072  derived_nonce = store r0  +16
    56'h5400000000c110,  // 2073  derived_nonce_share = store r0  +16
    56'h5400000000c54f,  // 2074  mac_inner = store r0  +15
    56'h50000000000000,  // 2075  loaded = load nonce
    56'h2c000000000000,  // 2076  set_modulus r0, r0
    56'h30000000000000,  // 2077  divider = divide r0, r0
    56'h04020000000000,  // 2078  r1 = quotient divider
    56'h20020000000000,  // 2079  r1 = multiply r0, r0
    56'h2802000000000c,  // 2080  r1 = square r0  +12
    56'h0982000000000f,  // 2081  r1 = move #0  +15
    56'h58020000001000,  // 2082  c1 = count 64
    56'h78000c00000002,  // 2083  sha2_begin c1  +2
    56'h780004a0000002,  // 2084  sha2_finish  +2
    56'h70000000000001,  // 2085  return  +1
    // _selected_reaches_n
    56'h50000000022010,  // 2086  loaded = load n  +16
    56'h00000000000000,  // 2087  nop
    56'h0a800000000001,  // 2088  r0 = move loaded  +1
    56'h54000000005710,  // 2089  bound = store r0  +16
    56'h00000000000001,  // 2090  nop  +1
    56'h50000000022010,  // 2091  loaded = load n  +16
    56'h00000000000000,  // 2092  nop
    56'h0a800000000000,  // 2093  r0 = move loaded
    56'h50000000005710,  // 2094  loaded = load bound  +16
    56'h00000000000000,  // 2095  nop
    56'h16800000000001,  // 2096  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2097  f2 = test_zero r0  +2
    56'h44041040000300,  // 2098  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2099  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2100  report f2, 15
    56'h58040000001200,  // 2101  c2 = count 72
    56'h78001380015c02,  // 2102  bound = compare_shares c2  +2
    56'h400400000b6802,  // 2103  f2 = test_bit verdict  +2
    56'h44041040000300,  // 2104  f2 = logic f2, f2, 12
    56'h70001800000001,  // 2105  return  +1
    // _is_on_curve
    56'h6c001800022a81,  // 2106  call _modulo_p  +1
    56'h080000a0000000,  // 2107  r0 = move r5
    56'h50000000020010,  // 2108  loaded = load p  +16
    56'h00000000000000,  // 2109  nop
    56'h0a820000000000,  // 2110  r1 = move loaded
    56'h500000000018d0   // 2111  loaded = load operand0  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h00000000000000,  // 2112  nop
    56'h0a840000000000,  // 2113  r2 = move loaded
    56'h50000000001d10,  // 2114  loaded = load operand1  +16
    56'h20081000000000,  // 2115  r4 = multiply r2, r0
    56'h0a840000000000,  // 2116  r2 = move loaded
    56'h14061020000000,  // 2117  r3 = subtract r2, r1
    56'h200a1000000000,  // 2118  r5 = multiply r2, r0
    56'h50000000024010,  // 2119  loaded = load a  +16
    56'h280a2080000000,  // 2120  r5 = square r4
    56'h0a8a0000000000,  // 2121  r5 = move loaded
    56'h280c28a0000000,  // 2122  r6 = square r5
    56'h200e2800000000,  // 2123  r7 = multiply r5, r0
    56'h50000000024810,  // 2124  loaded = load b  +16
    56'h180a28e0000000,  // 2125  r5 = add_modular r5, r7
    56'h0a880000000000,  // 2126  r4 = move loaded
    56'h20002880000000,  // 2127  r0 = multiply r5, r4
    56'h20022000000000,  // 2128  r1 = multiply r4, r0
    56'h34080060000000,  // 2129  f4 = test_negative r3
    56'h14001020000001,  // 2130  r0 = subtract r2, r1  +1
    56'h34040000000009,  // 2131  f2 = test_negative r0  +9
    56'h18000020000001,  // 2132  r0 = add_modular r0, r1  +1
    56'h1c0000c0000001,  // 2133  r0 = subtract_modular r0, r6  +1
    56'h38060000000002,  // 2134  f3 = test_zero r0  +2
    56'h44061880000200,  // 2135  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2136  f2 = logic f3, f2, 8
    56'h70002000000001,  // 2137  return  +1
    // _has_order_n
    56'h6c001800022a81,  // 2138  call _modulo_p  +1
    56'h080000a0000000,  // 2139  r0 = move r5
    56'h50000000020010,  // 2140  loaded = load p  +16
    56'h500000000018d0,  // 2141  loaded = load operand0  +16
    56'h00000000000000,  // 2142  nop
    56'h0a820000000000,  // 2143  r1 = move loaded
    56'h50000000001d10,  // 2144  loaded = load operand1  +16
    56'h20080800000000,  // 2145  r4 = multiply r1, r0
    56'h0a820000000001,  // 2146  r1 = move loaded  +1
    56'h200c0800000000,  // 2147  r6 = multiply r1, r0
    56'h50000000024010,  // 2148  loaded = load a  +16
    56'h00000000000000,  // 2149  nop
    56'h0a820000000001,  // 2150  r1 = move loaded  +1
    56'h200e0800000000,  // 2151  r7 = multiply r1, r0
    56'h50000000024810,  // 2152  loaded = load b  +16
    56'h50000000022010,  // 2153  loaded = load n  +16
    56'h00000000000000,  // 2154  nop
    56'h0a800000000000,  // 2155  r0 = move loaded
    56'h50000000023800,  // 2156  loaded = load n_top_bit
    56'h54000000006210,  // 2157  bits0 = store r0  +16
    56'h0a800000000001,  // 2158  r0 = move loaded  +1
    56'h158600000004c1,  // 2159  r3 = subtract r0, #2  +1
    56'h6c001800035301,  // 2160  call _ladder  +1
    56'h08000100000000,  // 2161  r0 = move r8
    56'h08020140000000,  // 2162  r1 = move r10
    56'h08040160000000,  // 2163  r2 = move r11
    56'h1c000120000000,  // 2164  r0 = subtract_modular r0, r9
    56'h20001000000000,  // 2165  r0 = multiply r2, r0
    56'h3804000000000c,  // 2166  f2 = test_zero r0  +12
    56'h1c000800000001,  // 2167  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 2168  f3 = test_zero r0  +2
    56'h440618600000c0,  // 2169  f3 = logic f3, f3, 3
    56'h44041060000200,  // 2170  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2171  f2 = logic f2, f2, 12
    56'h70002000000001,  // 2172  return  +1
    // multiple_of_n
    56'h50000000022006,  // 2173  loaded = load n  +6
    56'h09800000000000,  // 2174  r0 = move #0
    56'h0a820000000000   // 2175  r1 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h500000000221c6,  // 2176  loaded = load n, 7  +6
    56'h09840000000340,  // 2177  r2 = move constant[13]
    56'h0a860000000000,  // 2178  r3 = move loaded
    56'h50000000022382,  // 2179  loaded = load n, 14  +2
    56'h00000000000000,  // 2180  nop
    56'h0a880000000000,  // 2181  r4 = move loaded
    56'h50000000003706,  // 2182  loaded = load factor  +6
    56'h00000000000000,  // 2183  nop
    56'h0a8a0000000000,  // 2184  r5 = move loaded
    56'h500000000038c1,  // 2185  loaded = load factor, 7  +1
    56'h00000000000000,  // 2186  nop
    56'h0a8c0000000001,  // 2187  r6 = move loaded  +1
    56'h2c001040000000,  // 2188  set_modulus r2, r2
    56'h200208a0000000,  // 2189  r1 = multiply r1, r5
    56'h200008c0000001,  // 2190  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2191  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2192  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 2193  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 2194  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 2195  blinded = store r1  +14
    56'h00000000000001,  // 2196  nop  +1
    56'h50000000003b07,  // 2197  loaded = load blinded, 7  +7
    56'h200220c0000000,  // 2198  r1 = multiply r4, r6
    56'h0a820000000001,  // 2199  r1 = move loaded  +1
    56'h18000800000001,  // 2200  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2201  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 2202  blinded = store r0, 7  +14
    56'h00000000000001,  // 2203  nop  +1
    56'h50000000003cc7,  // 2204  loaded = load blinded, 14  +7
    56'h00000000000000,  // 2205  nop
    56'h0a800000000001,  // 2206  r0 = move loaded  +1
    56'h18000060000001,  // 2207  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2208  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 2209  blinded = store r0, 14  +10
    56'h00000000000001,  // 2210  nop  +1
    56'h50000000003e83,  // 2211  loaded = load blinded, 21  +3
    56'h00000000000000,  // 2212  nop
    56'h0a800000000001,  // 2213  r0 = move loaded  +1
    56'h18000020000001,  // 2214  r0 = add_modular r0, r1  +1
    56'h54000000003e84,  // 2215  blinded = store r0, 21  +4
    56'h00000000000001,  // 2216  nop  +1
    56'h70001800000001,  // 2217  return  +1
    // _modulo_p
    56'h50000000020010,  // 2218  loaded = load p  +16
    56'h00000000000000,  // 2219  nop
    56'h0a800000000000,  // 2220  r0 = move loaded
    56'h50000000020810,  // 2221  loaded = load p_inverse  +16
    56'h00000000000000,  // 2222  nop
    56'h0a860000000001,  // 2223  r3 = move loaded  +1
    56'h2c000060000000,  // 2224  set_modulus r0, r3
    56'h50000000021010,  // 2225  loaded = load p_r_squared  +16
    56'h00000000000000,  // 2226  nop
    56'h0a8a0000000000,  // 2227  r5 = move loaded
    56'h50000000021800,  // 2228  loaded = load p_top_bit
    56'h00000000000000,  // 2229  nop
    56'h0a800000000001,  // 2230  r0 = move loaded  +1
    56'h70001800000001,  // 2231  return  +1
    // _store
    56'h50000000024010,  // 2232  loaded = load a  +16
    56'h00000000000000,  // 2233  nop
    56'h0a820000000001,  // 2234  r1 = move loaded  +1
    56'h20020860000000,  // 2235  r1 = multiply r1, r3
    56'h50000000024810,  // 2236  loaded = load b  +16
    56'h00000000000000,  // 2237  nop
    56'h0a840000000001,  // 2238  r2 = move loaded  +1
    56'h20041060000000   // 2239  r2 = multiply r2, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h500000000052d0,  // 2240  loaded = load model_factor  +16
    56'h18041040000000,  // 2241  r2 = add_modular r2, r2
    56'h0a840000000000,  // 2242  r2 = move loaded
    56'h18081040000000,  // 2243  r4 = add_modular r2, r2
    56'h2806104000000d,  // 2244  r3 = square r2  +13
    56'h20041840000000,  // 2245  r2 = multiply r3, r2
    56'h20063060000000,  // 2246  r3 = multiply r6, r3
    56'h2804186000000b,  // 2247  r2 = square r3  +11
    56'h20023840000000,  // 2248  r1 = multiply r7, r2
    56'h28041040000000,  // 2249  r2 = square r2
    56'h2004084000000c,  // 2250  r2 = multiply r1, r2  +12
    56'h20082040000000,  // 2251  r4 = multiply r4, r2
    56'h54000060008890,  // 2252  model_x = store r3  +16
    56'h54000020008cd0,  // 2253  model_y = store r1  +16
    56'h54000040009110,  // 2254  model_a = store r2  +16
    56'h54000080009550,  // 2255  model_four_b = store r4  +16
    56'h00000000000001,  // 2256  nop  +1
    56'h70001800000001,  // 2257  return  +1
    // _check
    56'h50000000008890,  // 2258  loaded = load model_x  +16
    56'h00000000000000,  // 2259  nop
    56'h0a860000000000,  // 2260  r3 = move loaded
    56'h50000000008cd0,  // 2261  loaded = load model_y  +16
    56'h00000000000000,  // 2262  nop
    56'h0a880000000000,  // 2263  r4 = move loaded
    56'h50000000009110,  // 2264  loaded = load model_a  +16
    56'h00000000000000,  // 2265  nop
    56'h0a8a0000000000,  // 2266  r5 = move loaded
    56'h50000000009550,  // 2267  loaded = load model_four_b  +16
    56'h00000000000000,  // 2268  nop
    56'h0a8c0000000000,  // 2269  r6 = move loaded
    56'h50000000024010,  // 2270  loaded = load a  +16
    56'h00000000000000,  // 2271  nop
    56'h0a8e0000000001,  // 2272  r7 = move loaded  +1
    56'h200e3800000000,  // 2273  r7 = multiply r7, r0
    56'h50000000024810,  // 2274  loaded = load b  +16
    56'h00000000000000,  // 2275  nop
    56'h0a900000000001,  // 2276  r8 = move loaded  +1
    56'h20004000000000,  // 2277  r0 = multiply r8, r0
    56'h500000000052d0,  // 2278  loaded = load model_factor  +16
    56'h18000000000000,  // 2279  r0 = add_modular r0, r0
    56'h0a800000000000,  // 2280  r0 = move loaded
    56'h18100000000000,  // 2281  r8 = add_modular r0, r0
    56'h2812000000000d,  // 2282  r9 = square r0  +13
    56'h20004800000000,  // 2283  r0 = multiply r9, r0
    56'h20020920000000,  // 2284  r1 = multiply r1, r9
    56'h2800492000000b,  // 2285  r0 = square r9  +11
    56'h20001000000000,  // 2286  r0 = multiply r2, r0
    56'h28020000000000,  // 2287  r1 = square r0
    56'h20023800000000,  // 2288  r1 = multiply r7, r0
    56'h14001820000001,  // 2289  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 2290  f1 = test_zero r0  +2
    56'h44020820000300,  // 2291  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2292  f1 = logic f1, f1, 3  +5
    56'h2004402000000d,  // 2293  r2 = multiply r8, r1  +13
    56'h740000020003c0,  // 2294  report f1, 15
    56'h14002000000001,  // 2295  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2296  f1 = test_zero r0  +2
    56'h44020820000300,  // 2297  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2298  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2299  report f1, 15
    56'h14002820000001,  // 2300  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2301  f1 = test_zero r0  +2
    56'h44020820000300,  // 2302  f1 = logic f1, f1, 12
    56'h440208200000c0   // 2303  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h740000020003c0,  // 2304  report f1, 15
    56'h14003040000001,  // 2305  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2306  f1 = test_zero r0  +2
    56'h44020820000300,  // 2307  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2308  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2309  report f1, 15
    56'h70001800000001,  // 2310  return  +1
    // _ladder
    56'h6c001800022a81,  // 2311  call _modulo_p  +1
    56'h080800a0000000,  // 2312  r4 = move r5
    56'h080a0000000000,  // 2313  r5 = move r0
    56'h50000000008890,  // 2314  loaded = load model_x  +16
    56'h0b000000000000,  // 2315  r0 = move random
    56'h0a8c0000000000,  // 2316  r6 = move loaded
    56'h50000000008cd0,  // 2317  loaded = load model_y  +16
    56'h50000000009110,  // 2318  loaded = load model_a  +16
    56'h20000080000000,  // 2319  r0 = multiply r0, r4
    56'h0a8e0000000000,  // 2320  r7 = move loaded
    56'h50000000009550,  // 2321  loaded = load model_four_b  +16
    56'h38020000000000,  // 2322  f1 = test_zero r0
    56'h0a900000000000,  // 2323  r8 = move loaded
    56'h4002000007f7c0,  // 2324  f1 = test_bit blinded, 831
    56'h08920082000001,  // 2325  r9 = move f1 ? r4 : r0  +1
    56'h20143120000000,  // 2326  r10 = multiply r6, r9
    56'h28024920000000,  // 2327  r1 = square r9
    56'h0980000000000b,  // 2328  r0 = move #0  +11
    56'h28045140000000,  // 2329  r2 = square r10
    56'h20065120000000,  // 2330  r3 = multiply r10, r9
    56'h20063820000000,  // 2331  r3 = multiply r7, r1
    56'h5804000000cf83,  // 2332  c2 = count 830  +3
    56'h20044020000007,  // 2333  r2 = multiply r8, r1  +7
    56'h18161860000000,  // 2334  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2335  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2336  r12 = add_modular r11, r11
    56'h28026180000001,  // 2337  r1 = square r12  +1
    56'h18061060000000,  // 2338  r3 = add_modular r2, r3
    56'h20041160000002,  // 2339  r2 = multiply r2, r11  +2
    56'h20026060000002,  // 2340  r1 = multiply r12, r3  +2
    56'h20041020000007,  // 2341  r2 = multiply r2, r1  +7
    56'h1c020840000001,  // 2342  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2343  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2344  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2345  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2346  r0 = move random
    56'h80001000072840,  // 2347  choice = start_shuffle c2, blinded, 1
    56'h20000080000001,  // 2348  r0 = multiply r0, r4  +1
    56'h8800100007280b,  // 2349  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2350  f1 = test_zero r0  +2
    56'h08800082000001,  // 2351  r0 = move f1 ? r4 : r0  +1
    56'h20046000400000,  // 2352  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2353  ~r3 = multiply r9, r0
    56'h20025000400000,  // 2354  ~r1 = multiply r10, r0
    56'h2000580040000d,  // 2355  ~r0 = multiply r11, r0  +13
    56'h201a1061800000,  // 2356  r13 = multiply ~r2, ~r3
    56'h281c1041800000,  // 2357  r14 = square ~r2
    56'h201e0061800000,  // 2358  r15 = multiply ~r0, ~r3
    56'h20201021800008,  // 2359  r16 = multiply ~r2, ~r1  +8
    56'h28000001800000,  // 2360  r0 = square ~r0
    56'h20020021800000,  // 2361  r1 = multiply ~r0, ~r1
    56'h200441a0000000,  // 2362  r2 = multiply r8, r13
    56'h200639a0000001,  // 2363  r3 = multiply r7, r13  +1
    56'h1c1e7a00000000,  // 2364  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2365  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2366  r16 = add_modular r16, r16  +3
    56'h200241c0000000   // 2367  r1 = multiply r8, r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h20040041800000,  // 2368  r2 = multiply ~r0, ~r2
    56'h200439c0000002,  // 2369  r2 = multiply r7, r14  +2
    56'h18020860000001,  // 2370  r1 = add_modular r1, r3  +1
    56'h20048020000004,  // 2371  r2 = multiply r16, r1  +4
    56'h281279e0000000,  // 2372  r9 = square r15
    56'h200011a0000000,  // 2373  r0 = multiply r2, r13
    56'h200009c0000000,  // 2374  r0 = multiply r1, r14
    56'h18061040000000,  // 2375  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2376  r13 = add_modular r0, r2
    56'h18001860000000,  // 2377  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2378  r0 = subtract_modular r0, r2
    56'h200401a0000004,  // 2379  r2 = multiply r0, r13  +4
    56'h20000860000000,  // 2380  r0 = multiply r1, r3
    56'h28040000000000,  // 2381  r2 = square r0
    56'h20003120000000,  // 2382  r0 = multiply r6, r9
    56'h18021000000005,  // 2383  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2384  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2385  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2386  r10 = subtract_modular r1, r0
    56'h60001020024a81,  // 2387  loop c2 to 2346  +1
    56'h80000000072800,  // 2388  choice = start_shuffle blinded
    56'h0b000000000001,  // 2389  r0 = move random  +1
    56'h20000080000003,  // 2390  r0 = multiply r0, r4  +3
    56'h0b000000000001,  // 2391  r0 = move random  +1
    56'h20020080000007,  // 2392  r1 = multiply r0, r4  +7
    56'h38020000000002,  // 2393  f1 = test_zero r0  +2
    56'h08800082000001,  // 2394  r0 = move f1 ? r4 : r0  +1
    56'h20005800400000,  // 2395  ~r0 = multiply r11, r0
    56'h20025000400000,  // 2396  ~r1 = multiply r10, r0
    56'h20046000400000,  // 2397  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2398  ~r3 = multiply r9, r0
    56'h38020020000002,  // 2399  f1 = test_zero r1  +2
    56'h088c0882000009,  // 2400  r6 = move f1 ? r4 : r1  +9
    56'h200000c0800000,  // 2401  r0 = multiply ~r0, r6
    56'h200208c0800000,  // 2402  r1 = multiply ~r1, r6
    56'h200410c0800000,  // 2403  r2 = multiply ~r2, r6
    56'h200618c0800000,  // 2404  r3 = multiply ~r3, r6
    56'h50000000008890,  // 2405  loaded = load model_x  +16
    56'h200e1060000000,  // 2406  r7 = multiply r2, r3
    56'h0a8c0000000000,  // 2407  r6 = move loaded
    56'h50000000008cd0,  // 2408  loaded = load model_y  +16
    56'h20123040000000,  // 2409  r9 = multiply r6, r2
    56'h0a900000000000,  // 2410  r8 = move loaded
    56'h50000000009110,  // 2411  loaded = load model_a  +16
    56'h28161040000000,  // 2412  r11 = square r2
    56'h0a940000000000,  // 2413  r10 = move loaded
    56'h50000000009550,  // 2414  loaded = load model_four_b  +16
    56'h20185040000000,  // 2415  r12 = multiply r10, r2
    56'h0a940000000000,  // 2416  r10 = move loaded
    56'h500000000052d0,  // 2417  loaded = load model_factor  +16
    56'h201c5160000000,  // 2418  r14 = multiply r10, r11
    56'h0a940000000000,  // 2419  r10 = move loaded
    56'h201a3000000000,  // 2420  r13 = multiply r6, r0
    56'h18164800000000,  // 2421  r11 = add_modular r9, r0
    56'h18120820000000,  // 2422  r9 = add_modular r1, r1
    56'h1c1a4800000000,  // 2423  r13 = subtract_modular r9, r0
    56'h181a4100000000,  // 2424  r13 = add_modular r8, r8
    56'h280e69a0000000,  // 2425  r7 = square r13
    56'h181a69a0000005,  // 2426  r13 = add_modular r13, r13  +5
    56'h200e68e0000001,  // 2427  r7 = multiply r13, r7  +1
    56'h180e61a0000000,  // 2428  r7 = add_modular r12, r13
    56'h380400e0000000,  // 2429  f2 = test_zero r7
    56'h180e38e0000000,  // 2430  r7 = add_modular r7, r7
    56'h38020040000000   // 2431  f1 = test_zero r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h200e3960000000,  // 2432  r7 = multiply r7, r11
    56'h200e48e0000000,  // 2433  r7 = multiply r9, r7
    56'h38060060000002,  // 2434  f3 = test_zero r3  +2
    56'h44060860000384,  // 2435  f3 = logic f1, f3, 14  +4
    56'h201200e0000000,  // 2436  r9 = multiply r0, r7
    56'h201610e0000002,  // 2437  r11 = multiply r2, r7  +2
    56'h181270e0000000,  // 2438  r9 = add_modular r14, r7
    56'h44061060000180,  // 2439  f3 = logic f2, f3, 6
    56'h20184860000000,  // 2440  r12 = multiply r9, r3
    56'h440618600000c0,  // 2441  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2442  f3 = logic f3, f3, 12
    56'h440618600000ca,  // 2443  f3 = logic f3, f3, 3  +10
    56'h1c0e60e0000001,  // 2444  r7 = subtract_modular r12, r7  +1
    56'h740000060003c0,  // 2445  report f3, 15
    56'h088c48c4000000,  // 2446  r6 = move f2 ? r6 : r9
    56'h94100100000000,  // 2447  r8 = negate_modular r8
    56'h200c5940000000,  // 2448  r6 = multiply r11, r10
    56'h088a3904000000,  // 2449  r5 = move f2 ? r8 : r7
    56'h5c0400a0008340,  // 2450  c2 = count_from r5, 525
    56'h200e3140000001,  // 2451  r7 = multiply r6, r10  +1
    56'h28105140000008,  // 2452  r8 = square r10  +8
    56'h088c3144000004,  // 2453  r6 = move f2 ? r10 : r6  +4
    56'h200c310000000d,  // 2454  r6 = multiply r6, r8  +13
    56'h300020c0000000,  // 2455  divider = divide r4, r6
    56'h00000000000004,  // 2456  nop  +4
    56'h60001060026601,  // 2457  loop c2 to 2456  +1
    56'h00000000000001,  // 2458  nop  +1
    56'h04080000000000,  // 2459  r4 = quotient divider
    56'h20081060000000,  // 2460  r4 = multiply r2, r3
    56'h28102080000000,  // 2461  r8 = square r4
    56'h200c0060000000,  // 2462  r6 = multiply r0, r3
    56'h20101020000008,  // 2463  r8 = multiply r2, r1  +8
    56'h20120020000002,  // 2464  r9 = multiply r0, r1  +2
    56'h201440c0000000,  // 2465  r10 = multiply r8, r6
    56'h50000000008890,  // 2466  loaded = load model_x  +16
    56'h18163100000000,  // 2467  r11 = add_modular r6, r8
    56'h0a980000000000,  // 2468  r12 = move loaded
    56'h50000000008cd0,  // 2469  loaded = load model_y  +16
    56'h50000000009110,  // 2470  loaded = load model_a  +16
    56'h181a5960000000,  // 2471  r13 = add_modular r11, r11
    56'h0a9c0000000000,  // 2472  r14 = move loaded
    56'h50000000009550,  // 2473  loaded = load model_four_b  +16
    56'h20007080000000,  // 2474  r0 = multiply r14, r4
    56'h0a8c0000000000,  // 2475  r6 = move loaded
    56'h1c0c3100000000,  // 2476  r6 = subtract_modular r6, r8
    56'h20043080000000,  // 2477  r2 = multiply r6, r4
    56'h38040000000000,  // 2478  f2 = test_zero r0
    56'h280030c0000008,  // 2479  r0 = square r6  +8
    56'h18044800000000,  // 2480  r2 = add_modular r9, r0
    56'h38060040000000,  // 2481  f3 = test_zero r2
    56'h20006840000000,  // 2482  r0 = multiply r13, r2
    56'h20041080000000,  // 2483  r2 = multiply r2, r4
    56'h1c084800000000,  // 2484  r4 = subtract_modular r9, r0
    56'h44041060000200,  // 2485  f2 = logic f2, f3, 8
    56'h440410400000c1,  // 2486  f2 = logic f2, f2, 3  +1
    56'h20020180000000,  // 2487  r1 = multiply r0, r12
    56'h28002080000004,  // 2488  r0 = square r4  +4
    56'h20021160000002,  // 2489  r1 = multiply r2, r11  +2
    56'h18000040000000,  // 2490  r0 = add_modular r0, r2
    56'h38060020000000,  // 2491  f3 = test_zero r1
    56'h38080060000002,  // 2492  f4 = test_zero r3  +2
    56'h1c020800000000,  // 2493  r1 = subtract_modular r1, r0
    56'h44061880000200,  // 2494  f3 = logic f3, f4, 8
    56'h20040980000000   // 2495  r2 = multiply r1, r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h440618600000cc,  // 2496  f3 = logic f3, f3, 3  +12
    56'h18001000000001,  // 2497  r0 = add_modular r2, r0  +1
    56'h1c000020000001,  // 2498  r0 = subtract_modular r0, r1  +1
    56'h38080000000002,  // 2499  f4 = test_zero r0  +2
    56'h44042040000200,  // 2500  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2501  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2502  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2503  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2504  report f2, 15
    56'h080000e0000000,  // 2505  r0 = move r7
    56'h080200a0000000,  // 2506  r1 = move r5
    56'h08040140000000,  // 2507  r2 = move r10
    56'h44020800000300,  // 2508  f1 = logic f1, 12
    56'h70002000000001,  // 2509  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2510  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2511  r0 = move r0
    56'h08020020000000,  // 2512  r1 = move r1
    56'h08040040000001,  // 2513  r2 = move r2  +1
    56'h6c002000036401,  // 2514  call store_point  +1
    56'h440408200000c0,  // 2515  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2516  report f2, 1
    56'h74000002000280,  // 2517  report f1, 10
    56'h6c00180000f4c1,  // 2518  call scrub  +1
    56'h70002800000001,  // 2519  return  +1
    // _digest_misfits
    56'h09800000000341,  // 2520  r0 = move constant[13]  +1
    56'h2c000000000000,  // 2521  set_modulus r0, r0
    56'h09800000000300,  // 2522  r0 = move #1
    56'h4004000005c000,  // 2523  f2 = test_bit operand5
    56'h09820000000380,  // 2524  r1 = move #256
    56'h4004000005c040,  // 2525  f2 = test_bit operand5, 1
    56'h08820024000000,  // 2526  r1 = move f2 ? r1 : r0
    56'h09820000000500,  // 2527  r1 = move #65536
    56'h200a0020000000,  // 2528  r5 = multiply r0, r1
    56'h08820024000000,  // 2529  r1 = move f2 ? r1 : r0
    56'h4004000005c080,  // 2530  f2 = test_bit operand5, 2
    56'h09840000000540,  // 2531  r2 = move constant[21]
    56'h4004000005c0c0,  // 2532  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2533  r2 = move f2 ? r2 : r0
    56'h09860000000580,  // 2534  r3 = move constant[22]
    56'h4004000005c100,  // 2535  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2536  r3 = move f2 ? r3 : r0
    56'h098800000005c0,  // 2537  r4 = move constant[23]
    56'h4004000005c140,  // 2538  f2 = test_bit operand5, 5
    56'h08880084000001,  // 2539  r4 = move f2 ? r4 : r0  +1
    56'h09820000000600,  // 2540  r1 = move constant[24]
    56'h200a2820000000,  // 2541  r5 = multiply r5, r1
    56'h08820024000000,  // 2542  r1 = move f2 ? r1 : r0
    56'h4004000005c180,  // 2543  f2 = test_bit operand5, 6
    56'h098a0000000641,  // 2544  r5 = move constant[25]  +1
    56'h088000a4000008,  // 2545  r0 = move f2 ? r5 : r0  +8
    56'h200a2840000000,  // 2546  r5 = multiply r5, r2
    56'h50000000002e00,  // 2547  loaded = load operand5
    56'h098400000002c1,  // 2548  r2 = move #66  +1
    56'h16841000000009,  // 2549  r2 = subtract r2, loaded  +9
    56'h20042860000000,  // 2550  r2 = multiply r5, r3
    56'h3404004000000c,  // 2551  f2 = test_negative r2  +12
    56'h2004108000000d,  // 2552  r2 = multiply r2, r4  +13
    56'h2002102000000d,  // 2553  r1 = multiply r2, r1  +13
    56'h20000800000000,  // 2554  r0 = multiply r1, r0
    56'h500000000029d0,  // 2555  loaded = load operand4  +16
    56'h00000000000000,  // 2556  nop
    56'h0a820000000001,  // 2557  r1 = move loaded  +1
    56'h14000800000001,  // 2558  r0 = subtract r1, r0  +1
    56'h34060000000002   // 2559  f3 = test_negative r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h440618600000c0,  // 2560  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2561  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2562  return  +1
    // _draw_nonce
    56'h58020000000800,  // 2563  c1 = count 32
    56'h78000a00026602,  // 2564  noise = entropy c1  +2
    56'h58020000001100,  // 2565  c1 = count 68
    56'h78000b00034002,  // 2566  key = refresh c1  +2
    56'h58020000001000,  // 2567  c1 = count 64
    56'h78000c00000002,  // 2568  sha2_begin c1  +2
    56'h58020000000800,  // 2569  c1 = count 32
    56'h78000c20026602,  // 2570  sha2_absorb c1, noise  +2
    56'h58020000001080,  // 2571  c1 = count 66
    56'h78000c20034002,  // 2572  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2573  c1 = count 64
    56'h78000ca0026e02,  // 2574  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2575  c1 = count 64
    56'h78000c00000002,  // 2576  sha2_begin c1  +2
    56'h58020000001000,  // 2577  c1 = count 64
    56'h78000c20026e02,  // 2578  sha2_absorb c1, hedge  +2
    56'h58020000001080,  // 2579  c1 = count 66
    56'h78000c20035102,  // 2580  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2581  c1 = count 4
    56'h78000c2000b802,  // 2582  sha2_absorb c1, operand5  +2
    56'h58020000001080,  // 2583  c1 = count 66
    56'h78000c2000a702,  // 2584  sha2_absorb c1, operand4  +2
    56'h50000000022010,  // 2585  loaded = load n  +16
    56'h00000000000000,  // 2586  nop
    56'h0a800000000001,  // 2587  r0 = move loaded  +1
    56'h54000000004c50,  // 2588  curve_value = store r0  +16
    56'h00000000000001,  // 2589  nop  +1
    56'h50000000022010,  // 2590  loaded = load n  +16
    56'h00000000000000,  // 2591  nop
    56'h0a800000000000,  // 2592  r0 = move loaded
    56'h50000000004c50,  // 2593  loaded = load curve_value  +16
    56'h00000000000000,  // 2594  nop
    56'h16800000000001,  // 2595  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2596  f1 = test_zero r0  +2
    56'h44020820000300,  // 2597  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2598  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2599  report f1, 15
    56'h58020000001080,  // 2600  c1 = count 66
    56'h78000c20013102,  // 2601  sha2_absorb c1, curve_value  +2
    56'h50000000025010,  // 2602  loaded = load gx  +16
    56'h00000000000000,  // 2603  nop
    56'h0a800000000001,  // 2604  r0 = move loaded  +1
    56'h54000000004c50,  // 2605  curve_value = store r0  +16
    56'h00000000000001,  // 2606  nop  +1
    56'h50000000025010,  // 2607  loaded = load gx  +16
    56'h00000000000000,  // 2608  nop
    56'h0a800000000000,  // 2609  r0 = move loaded
    56'h50000000004c50,  // 2610  loaded = load curve_value  +16
    56'h00000000000000,  // 2611  nop
    56'h16800000000001,  // 2612  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2613  f1 = test_zero r0  +2
    56'h44020820000300,  // 2614  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2615  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2616  report f1, 15
    56'h58020000001080,  // 2617  c1 = count 66
    56'h78000c20013102,  // 2618  sha2_absorb c1, curve_value  +2
    56'h58020000001000,  // 2619  c1 = count 64
    56'h78000ca0026e02,  // 2620  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2621  c1 = count 64
    56'h78000c00000002,  // 2622  sha2_begin c1  +2
    56'h58020000001000   // 2623  c1 = count 64
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h78000c20026e02,  // 2624  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2625  c1 = count 64
    56'h78000ca000e502,  // 2626  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2627  c1 = count 64
    56'h78000c00000002,  // 2628  sha2_begin c1  +2
    56'h58020000001000,  // 2629  c1 = count 64
    56'h78000c20026e02,  // 2630  sha2_absorb c1, hedge  +2
    56'h58020000001000,  // 2631  c1 = count 64
    56'h78000c20026e02,  // 2632  sha2_absorb c1, hedge  +2
    56'h58020000000a00,  // 2633  c1 = count 40
    56'h78000ca000f502,  // 2634  blinded = sha2_finish c1, 64  +2
    56'h58020000001000,  // 2635  c1 = count 64
    56'h78000c00000002,  // 2636  sha2_begin c1  +2
    56'h780004a0000002,  // 2637  sha2_finish  +2
    56'h6c00180000f4c1,  // 2638  call scrub  +1
    56'h70000800000001,  // 2639  return  +1
    // multiple_of_n
    56'h50000000022006,  // 2640  loaded = load n  +6
    56'h09800000000000,  // 2641  r0 = move #0
    56'h0a820000000000,  // 2642  r1 = move loaded
    56'h500000000221c6,  // 2643  loaded = load n, 7  +6
    56'h09840000000340,  // 2644  r2 = move constant[13]
    56'h0a860000000000,  // 2645  r3 = move loaded
    56'h50000000022382,  // 2646  loaded = load n, 14  +2
    56'h00000000000000,  // 2647  nop
    56'h0a880000000000,  // 2648  r4 = move loaded
    56'h50000000003706,  // 2649  loaded = load factor  +6
    56'h00000000000000,  // 2650  nop
    56'h0a8a0000000000,  // 2651  r5 = move loaded
    56'h500000000038c1,  // 2652  loaded = load factor, 7  +1
    56'h00000000000000,  // 2653  nop
    56'h0a8c0000000001,  // 2654  r6 = move loaded  +1
    56'h2c001040000000,  // 2655  set_modulus r2, r2
    56'h200208a0000000,  // 2656  r1 = multiply r1, r5
    56'h200008c0000001,  // 2657  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2658  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2659  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 2660  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 2661  r1 = add_modular r0, r1  +1
    56'h54000020005b8e,  // 2662  blinded_key = store r1  +14
    56'h00000000000001,  // 2663  nop  +1
    56'h50000000005d47,  // 2664  loaded = load blinded_key, 7  +7
    56'h200220c0000000,  // 2665  r1 = multiply r4, r6
    56'h0a820000000001,  // 2666  r1 = move loaded  +1
    56'h18000800000001,  // 2667  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 2668  r0 = add_modular r0, r2  +1
    56'h54000000005d4e,  // 2669  blinded_key = store r0, 7  +14
    56'h00000000000001,  // 2670  nop  +1
    56'h50000000005f07,  // 2671  loaded = load blinded_key, 14  +7
    56'h00000000000000,  // 2672  nop
    56'h0a800000000001,  // 2673  r0 = move loaded  +1
    56'h18000060000001,  // 2674  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 2675  r0 = add_modular r0, r5  +1
    56'h54000000005f0a,  // 2676  blinded_key = store r0, 14  +10
    56'h00000000000001,  // 2677  nop  +1
    56'h500000000060c3,  // 2678  loaded = load blinded_key, 21  +3
    56'h00000000000000,  // 2679  nop
    56'h0a800000000001,  // 2680  r0 = move loaded  +1
    56'h18000020000001,  // 2681  r0 = add_modular r0, r1  +1
    56'h540000000060c4,  // 2682  blinded_key = store r0, 21  +4
    56'h00000000000001,  // 2683  nop  +1
    56'h70001000000001,  // 2684  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 2685  r0 = move r0
    56'h08020020000000,  // 2686  r1 = move r1
    56'h08040040000001   // 2687  r2 = move r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h6c002000036401,  // 2688  call store_point  +1
    56'h50000000002e90,  // 2689  loaded = load result0  +16
    56'h00000000000000,  // 2690  nop
    56'h0a800000000001,  // 2691  r0 = move loaded  +1
    56'h54000000009f90,  // 2692  nonce_x = store r0  +16
    56'h00000000000001,  // 2693  nop  +1
    56'h50000000002e90,  // 2694  loaded = load result0  +16
    56'h00000000000000,  // 2695  nop
    56'h0a800000000000,  // 2696  r0 = move loaded
    56'h50000000009f90,  // 2697  loaded = load nonce_x  +16
    56'h00000000000000,  // 2698  nop
    56'h16800000000001,  // 2699  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2700  f1 = test_zero r0  +2
    56'h44020820000300,  // 2701  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2702  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2703  report f1, 15
    56'h6c001800037501,  // 2704  call _respond  +1
    56'h50000000002e8f,  // 2705  loaded = load result0  +15
    56'h00000000000000,  // 2706  nop
    56'h0a800000000000,  // 2707  r0 = move loaded
    56'h50000000003280,  // 2708  loaded = load result0, 16
    56'h54000000003fcf,  // 2709  witness = store r0  +15
    56'h0a800000000001,  // 2710  r0 = move loaded  +1
    56'h540000000043c0,  // 2711  witness = store r0, 16
    56'h500000000032cf,  // 2712  loaded = load result1  +15
    56'h00000000000000,  // 2713  nop
    56'h0a800000000000,  // 2714  r0 = move loaded
    56'h500000000036c0,  // 2715  loaded = load result1, 16
    56'h5400000000440f,  // 2716  witness = store r0, 17  +15
    56'h0a800000000001,  // 2717  r0 = move loaded  +1
    56'h54000000004800,  // 2718  witness = store r0, 33
    56'h00000000000001,  // 2719  nop  +1
    56'h6c001800037501,  // 2720  call _respond  +1
    56'h50000000002e8f,  // 2721  loaded = load result0  +15
    56'h00000000000000,  // 2722  nop
    56'h0a800000000000,  // 2723  r0 = move loaded
    56'h50000000003fcf,  // 2724  loaded = load witness  +15
    56'h00000000000000,  // 2725  nop
    56'h16800000000001,  // 2726  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2727  f1 = test_zero r0  +2
    56'h44020820000300,  // 2728  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2729  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2730  report f1, 15
    56'h50000000003280,  // 2731  loaded = load result0, 16
    56'h00000000000000,  // 2732  nop
    56'h0a800000000000,  // 2733  r0 = move loaded
    56'h500000000043c0,  // 2734  loaded = load witness, 16
    56'h00000000000000,  // 2735  nop
    56'h16800000000001,  // 2736  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2737  f1 = test_zero r0  +2
    56'h44020820000300,  // 2738  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2739  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2740  report f1, 15
    56'h500000000032cf,  // 2741  loaded = load result1  +15
    56'h00000000000000,  // 2742  nop
    56'h0a800000000000,  // 2743  r0 = move loaded
    56'h5000000000440f,  // 2744  loaded = load witness, 17  +15
    56'h00000000000000,  // 2745  nop
    56'h16800000000001,  // 2746  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2747  f1 = test_zero r0  +2
    56'h44020820000300,  // 2748  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2749  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2750  report f1, 15
    56'h500000000036c0   // 2751  loaded = load result1, 16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h00000000000000,  // 2752  nop
    56'h0a800000000000,  // 2753  r0 = move loaded
    56'h50000000004800,  // 2754  loaded = load witness, 33
    56'h00000000000000,  // 2755  nop
    56'h16800000000001,  // 2756  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2757  f1 = test_zero r0  +2
    56'h44020820000300,  // 2758  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2759  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2760  report f1, 15
    56'h50000000002e90,  // 2761  loaded = load result0  +16
    56'h00000000000000,  // 2762  nop
    56'h0a800000000001,  // 2763  r0 = move loaded  +1
    56'h38020000000000,  // 2764  f1 = test_zero r0
    56'h500000000032d0,  // 2765  loaded = load result1  +16
    56'h00000000000000,  // 2766  nop
    56'h0a800000000001,  // 2767  r0 = move loaded  +1
    56'h38040000000002,  // 2768  f2 = test_zero r0  +2
    56'h44020840000380,  // 2769  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2770  f1 = logic f1, f1, 3
    56'h50000000002e90,  // 2771  loaded = load result0  +16
    56'h00000000000000,  // 2772  nop
    56'h0a800000000001,  // 2773  r0 = move loaded  +1
    56'h38040000000000,  // 2774  f2 = test_zero r0
    56'h500000000032d0,  // 2775  loaded = load result1  +16
    56'h00000000000000,  // 2776  nop
    56'h0a800000000001,  // 2777  r0 = move loaded  +1
    56'h38060000000002,  // 2778  f3 = test_zero r0  +2
    56'h44041060000380,  // 2779  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2780  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2781  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2782  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2783  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2784  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2785  report f2, 15
    56'h74000062000040,  // 2786  report f1, 1
    56'h6800000202b941,  // 2787  skip to 2789 unless f1  +1
    56'h7c000000000001,  // 2788  halt  +1
    56'h6c00180000f4c1,  // 2789  call scrub  +1
    56'h70001000000001,  // 2790  return  +1
    // _require_scalar
    56'h50000000022010,  // 2791  loaded = load n  +16
    56'h38040020000000,  // 2792  f2 = test_zero r1
    56'h16820800000001,  // 2793  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2794  f2 = test_negative r1
    56'h440610400000c1,  // 2795  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2796  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2797  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2798  f2 = logic f2, f2, 3
    56'h6800000402bc81,  // 2799  skip to 2802 unless f2  +1
    56'h740000000001c0,  // 2800  report 7
    56'h7c000000000001,  // 2801  halt  +1
    56'h70000800000001,  // 2802  return  +1
    // modulo_n
    56'h50000000022010,  // 2803  loaded = load n  +16
    56'h00000000000000,  // 2804  nop
    56'h0a820000000000,  // 2805  r1 = move loaded
    56'h50000000022810,  // 2806  loaded = load n_inverse  +16
    56'h00000000000000,  // 2807  nop
    56'h0a840000000001,  // 2808  r2 = move loaded  +1
    56'h2c000840000000,  // 2809  set_modulus r1, r2
    56'h50000000023010,  // 2810  loaded = load n_r_squared  +16
    56'h00000000000000,  // 2811  nop
    56'h0a820000000000,  // 2812  r1 = move loaded
    56'h50000000023800,  // 2813  loaded = load n_top_bit
    56'h00000000000000,  // 2814  nop
    56'h0a840000000001   // 2815  r2 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h70002000000001,  // 2816  return  +1
    // cut_digest
    56'h50000000002e00,  // 2817  loaded = load operand5
    56'h09880000000000,  // 2818  r4 = move #0
    56'h0a860000000000,  // 2819  r3 = move loaded
    56'h09860000000300,  // 2820  r3 = move #1
    56'h10061860000000,  // 2821  r3 = add r3, r3
    56'h200a19c0000000,  // 2822  r5 = multiply r3, r14
    56'h10061860000000,  // 2823  r3 = add r3, r3
    56'h080c0080000000,  // 2824  r6 = move r4
    56'h10061860000001,  // 2825  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2826  r3 = subtract r3, r5  +1
    56'h158618000004c1,  // 2827  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2828  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2829  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2830  r7 = move r5  +1
    56'h6800000402c6c1,  // 2831  skip to 2843 unless f2  +1
    56'h5c0400600083c0,  // 2832  c2 = count_from r3, 527
    56'h080600c0000000,  // 2833  r3 = move r6
    56'h081000e0000001,  // 2834  r8 = move r7  +1
    56'h40041000053800,  // 2835  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2836  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2837  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2838  r8 = add_modular r8, r8
    56'h18064940000000,  // 2839  r3 = add_modular r9, r10
    56'h6000102002c4c1,  // 2840  loop c2 to 2835  +1
    56'h080c0060000000,  // 2841  r6 = move r3
    56'h080e0100000001,  // 2842  r7 = move r8  +1
    56'h500000000029d0,  // 2843  loaded = load operand4  +16
    56'h080800e0000000,  // 2844  r4 = move r7
    56'h0a860000000001,  // 2845  r3 = move loaded  +1
    56'h200619c000000d,  // 2846  r3 = multiply r3, r14  +13
    56'h1c0618c0000001,  // 2847  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2848  return  +1
    // given_point
    56'h50000000020010,  // 2849  loaded = load p  +16
    56'h00000000000000,  // 2850  nop
    56'h0a860000000000,  // 2851  r3 = move loaded
    56'h500000000018d0,  // 2852  loaded = load operand0  +16
    56'h00000000000000,  // 2853  nop
    56'h0a880000000000,  // 2854  r4 = move loaded
    56'h50000000001d10,  // 2855  loaded = load operand1  +16
    56'h200c2180000000,  // 2856  r6 = multiply r4, r12
    56'h0a880000000000,  // 2857  r4 = move loaded
    56'h14162060000000,  // 2858  r11 = subtract r4, r3
    56'h200e2180000000,  // 2859  r7 = multiply r4, r12
    56'h50000000024010,  // 2860  loaded = load a  +16
    56'h281230c0000000,  // 2861  r9 = square r6
    56'h0a900000000000,  // 2862  r8 = move loaded
    56'h281438e0000000,  // 2863  r10 = square r7
    56'h20104180000000,  // 2864  r8 = multiply r8, r12
    56'h50000000024810,  // 2865  loaded = load b  +16
    56'h18124900000000,  // 2866  r9 = add_modular r9, r8
    56'h0a920000000000,  // 2867  r9 = move loaded
    56'h200848c0000000,  // 2868  r4 = multiply r9, r6
    56'h20064980000000,  // 2869  r3 = multiply r9, r12
    56'h34080160000000,  // 2870  f4 = test_negative r11
    56'h14062060000001,  // 2871  r3 = subtract r4, r3  +1
    56'h34040060000009,  // 2872  f2 = test_negative r3  +9
    56'h18062060000001,  // 2873  r3 = add_modular r4, r3  +1
    56'h1c061940000001,  // 2874  r3 = subtract_modular r3, r10  +1
    56'h38060060000002,  // 2875  f3 = test_zero r3  +2
    56'h44061880000200,  // 2876  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2877  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2878  f2 = logic f2, f2, 3
    56'h6800000402d081   // 2879  skip to 2882 unless f2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h740000000001c0,  // 2880  report 7
    56'h7c000000000001,  // 2881  halt  +1
    56'h50000000026800,  // 2882  loaded = load checks_subgroup
    56'h00000000000000,  // 2883  nop
    56'h0a860000000001,  // 2884  r3 = move loaded  +1
    56'h38040060000002,  // 2885  f2 = test_zero r3  +2
    56'h440410400000c0,  // 2886  f2 = logic f2, f2, 3
    56'h6800000402d841,  // 2887  skip to 2913 unless f2  +1
    56'h50000000022010,  // 2888  loaded = load n  +16
    56'h080800c0000000,  // 2889  r4 = move r6
    56'h0a860000000000,  // 2890  r3 = move loaded
    56'h50000000023800,  // 2891  loaded = load n_top_bit
    56'h54000060006210,  // 2892  bits0 = store r3  +16
    56'h0a860000000000,  // 2893  r3 = move loaded
    56'h080c00e0000000,  // 2894  r6 = move r7
    56'h158618000004c0,  // 2895  r3 = subtract r3, #2
    56'h080e0100000001,  // 2896  r7 = move r8  +1
    56'h6c001800035301,  // 2897  call _ladder  +1
    56'h08060100000000,  // 2898  r3 = move r8
    56'h08080140000000,  // 2899  r4 = move r10
    56'h080c0160000000,  // 2900  r6 = move r11
    56'h1c061920000000,  // 2901  r3 = subtract_modular r3, r9
    56'h20063060000000,  // 2902  r3 = multiply r6, r3
    56'h3804006000000c,  // 2903  f2 = test_zero r3  +12
    56'h1c062060000001,  // 2904  r3 = subtract_modular r4, r3  +1
    56'h38060060000002,  // 2905  f3 = test_zero r3  +2
    56'h440618600000c0,  // 2906  f3 = logic f3, f3, 3
    56'h44041060000200,  // 2907  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2908  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2909  f2 = logic f2, f2, 3
    56'h6800000402d841,  // 2910  skip to 2913 unless f2  +1
    56'h740000000001c0,  // 2911  report 7
    56'h7c000000000001,  // 2912  halt  +1
    56'h70000800000001,  // 2913  return  +1
    // _recode_first
    56'h50000000022010,  // 2914  loaded = load n  +16
    56'h00000000000000,  // 2915  nop
    56'h0a860000000001,  // 2916  r3 = move loaded  +1
    56'h2c001860000000,  // 2917  set_modulus r3, r3
    56'h940600c0000001,  // 2918  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2919  r4 = subtract r3, r6  +1
    56'h34080080000002,  // 2920  f4 = test_negative r4  +2
    56'h08863068000000,  // 2921  r3 = move f4 ? r3 : r6
    56'h50000000026010,  // 2922  loaded = load n_shortfall  +16
    56'h15861800000300,  // 2923  r3 = subtract r3, #1
    56'h1e861800000000,  // 2924  r3 = subtract_modular r3, loaded
    56'h38060060000000,  // 2925  f3 = test_zero r3
    56'h10061860000001,  // 2926  r3 = add r3, r3  +1
    56'h54000060006210,  // 2927  bits0 = store r3  +16
    56'h00000000000001,  // 2928  nop  +1
    56'h70000800000001,  // 2929  return  +1
    // _recode_second
    56'h50000000022010,  // 2930  loaded = load n  +16
    56'h00000000000000,  // 2931  nop
    56'h0a860000000001,  // 2932  r3 = move loaded  +1
    56'h2c001860000000,  // 2933  set_modulus r3, r3
    56'h940600c0000001,  // 2934  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2935  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2936  f3 = test_negative r4  +2
    56'h08863066000000,  // 2937  r3 = move f3 ? r3 : r6
    56'h50000000026010,  // 2938  loaded = load n_shortfall  +16
    56'h15861800000300,  // 2939  r3 = subtract r3, #1
    56'h1e861800000000,  // 2940  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2941  f6 = test_zero r3
    56'h10061860000001,  // 2942  r3 = add r3, r3  +1
    56'h54000060006650   // 2943  bits1 = store r3  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h00000000000001,  // 2944  nop  +1
    56'h70000800000001,  // 2945  return  +1
    // ladder_start
    56'h18005960000000,  // 2946  r0 = add_modular r11, r11
    56'h28065140000000,  // 2947  r3 = square r10
    56'h28000000000000,  // 2948  r0 = square r0
    56'h098c000000000b,  // 2949  r6 = move #0  +11
    56'h18081860000000,  // 2950  r4 = add_modular r3, r3
    56'h20005000000000,  // 2951  r0 = multiply r10, r0
    56'h18002060000000,  // 2952  r0 = add_modular r4, r3
    56'h28060000000000,  // 2953  r3 = square r0
    56'h18000120000001,  // 2954  r0 = add_modular r0, r9  +1
    56'h18080000000001,  // 2955  r4 = add_modular r0, r0  +1
    56'h280a000000000d,  // 2956  r5 = square r0  +13
    56'h1c0a2800000001,  // 2957  r5 = subtract_modular r5, r0  +1
    56'h1c0a2800000001,  // 2958  r5 = subtract_modular r5, r0  +1
    56'h1c002800000001,  // 2959  r0 = subtract_modular r5, r0  +1
    56'h280a0000000000,  // 2960  r5 = square r0
    56'h200e200000000d,  // 2961  r7 = multiply r4, r0  +13
    56'h70000800000001,  // 2962  return  +1
    // _ladder_end
    56'h200030e0000000,  // 2963  r0 = multiply r6, r7
    56'h380e0220000000,  // 2964  f7 = test_zero r17
    56'h180038a0000000,  // 2965  r0 = add_modular r7, r5
    56'h280630c0000000,  // 2966  r3 = square r6
    56'h18000000000000,  // 2967  r0 = add_modular r0, r0
    56'h18008a20000000,  // 2968  r0 = add_modular r17, r17
    56'h18080000000000,  // 2969  r4 = add_modular r0, r0
    56'h18060000000001,  // 2970  r3 = add_modular r0, r0  +1
    56'h200638a0000000,  // 2971  r3 = multiply r7, r5
    56'h18001800000002,  // 2972  r0 = add_modular r3, r0  +2
    56'h088a024e000000,  // 2973  r5 = move f7 ? r18 : r0
    56'h1c004800000001,  // 2974  r0 = subtract_modular r9, r0  +1
    56'h20083000000000,  // 2975  r4 = multiply r6, r0
    56'h1c061880000000,  // 2976  r3 = subtract_modular r3, r4
    56'h0888920e000000,  // 2977  r4 = move f7 ? r16 : r18
    56'h0886180e000000,  // 2978  r3 = move f7 ? r0 : r3
    56'h098c0000000000,  // 2979  r6 = move #0
    56'h20001880000001,  // 2980  r0 = multiply r3, r4  +1
    56'h18061860000006,  // 2981  r3 = add_modular r3, r3  +6
    56'h18061880000001,  // 2982  r3 = add_modular r3, r4  +1
    56'h0880006e000001,  // 2983  r0 = move f7 ? r3 : r0  +1
    56'h200000a0000000,  // 2984  r0 = multiply r0, r5
    56'h088000ca000001,  // 2985  r0 = move f5 ? r6 : r0  +1
    56'h28060000000001,  // 2986  r3 = square r0  +1
    56'h20084800000008,  // 2987  r4 = multiply r9, r0  +8
    56'h0880024a000001,  // 2988  r0 = move f5 ? r18 : r0  +1
    56'h18000000000000,  // 2989  r0 = add_modular r0, r0
    56'h28080000000000,  // 2990  r4 = square r0
    56'h200000e0000000,  // 2991  r0 = multiply r0, r7
    56'h2008206000000b,  // 2992  r4 = multiply r4, r3  +11
    56'h20000080000000,  // 2993  r0 = multiply r0, r4
    56'h200a006000000c,  // 2994  r5 = multiply r0, r3  +12
    56'h20069000000000,  // 2995  r3 = multiply r18, r0
    56'h2006880000000c,  // 2996  r3 = multiply r17, r0  +12
    56'h0886206a000000,  // 2997  r3 = move f5 ? r3 : r4
    56'h180818a0000000,  // 2998  r4 = add_modular r3, r5
    56'h940a0060000001,  // 2999  r5 = negate_modular r3  +1
    56'h088618a8000001,  // 3000  r3 = move f4 ? r5 : r3  +1
    56'h70000800000001,  // 3001  return  +1
    // law
    56'h50000000024010,  // 3002  loaded = load a  +16
    56'h00000000000000,  // 3003  nop
    56'h0a800000000001,  // 3004  r0 = move loaded  +1
    56'h20000080000000,  // 3005  r0 = multiply r0, r4
    56'h50000000024810,  // 3006  loaded = load b  +16
    56'h00000000000000   // 3007  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h0a860000000001,  // 3008  r3 = move loaded  +1
    56'h2006188000000d,  // 3009  r3 = multiply r3, r4  +13
    56'h18081860000001,  // 3010  r4 = add_modular r3, r3  +1
    56'h18062060000001,  // 3011  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 3012  return  +1
    // added
    56'h200020a0000000,  // 3013  r0 = multiply r4, r5
    56'h20063180000000,  // 3014  r3 = multiply r6, r12
    56'h200839e0000000,  // 3015  r4 = multiply r7, r15
    56'h180020e0000000,  // 3016  r0 = add_modular r4, r7
    56'h180629e0000000,  // 3017  r3 = add_modular r5, r15
    56'h180820c0000000,  // 3018  r4 = add_modular r4, r6
    56'h18002980000000,  // 3019  r0 = add_modular r5, r12
    56'h20080060000000,  // 3020  r4 = multiply r0, r3
    56'h180630e0000000,  // 3021  r3 = add_modular r6, r7
    56'h180a61e0000002,  // 3022  r5 = add_modular r12, r15  +2
    56'h20082000000000,  // 3023  r4 = multiply r4, r0
    56'h200818a0000001,  // 3024  r4 = multiply r3, r5  +1
    56'h180c0060000000,  // 3025  r6 = add_modular r0, r3
    56'h180a0080000000,  // 3026  r5 = add_modular r0, r4
    56'h180e1880000000,  // 3027  r7 = add_modular r3, r4
    56'h200c5080000000,  // 3028  r6 = multiply r10, r4
    56'h20005880000001,  // 3029  r0 = multiply r11, r4  +1
    56'h1c0820a0000000,  // 3030  r4 = subtract_modular r4, r5
    56'h180a0000000001,  // 3031  r5 = add_modular r0, r0  +1
    56'h200c5080000000,  // 3032  r6 = multiply r10, r4
    56'h200c5880000000,  // 3033  r6 = multiply r11, r4
    56'h1c0820c0000000,  // 3034  r4 = subtract_modular r4, r6
    56'h1c0a20e0000000,  // 3035  r5 = subtract_modular r4, r7
    56'h180e2800000003,  // 3036  r7 = add_modular r5, r0  +3
    56'h1c0c00c0000000,  // 3037  r6 = subtract_modular r0, r6
    56'h180c38c0000000,  // 3038  r6 = add_modular r7, r6
    56'h200050c0000002,  // 3039  r0 = multiply r10, r6  +2
    56'h200620c0000000,  // 3040  r3 = multiply r4, r6
    56'h180000c0000001,  // 3041  r0 = add_modular r0, r6  +1
    56'h1c001800000000,  // 3042  r0 = subtract_modular r3, r0
    56'h18061800000001,  // 3043  r3 = add_modular r3, r0  +1
    56'h20002860000000,  // 3044  r0 = multiply r5, r3
    56'h20062000000003,  // 3045  r3 = multiply r4, r0  +3
    56'h18003000000001,  // 3046  r0 = add_modular r6, r0  +1
    56'h20082800000006,  // 3047  r4 = multiply r5, r0  +6
    56'h18000060000006,  // 3048  r0 = add_modular r0, r3  +6
    56'h1c061880000001,  // 3049  r3 = subtract_modular r3, r4  +1
    56'h70000800000001,  // 3050  return  +1
    // begin_chosen
    56'h50000000002e40,  // 3051  loaded = load operand6
    56'h00000000000000,  // 3052  nop
    56'h0a800000000001,  // 3053  r0 = move loaded  +1
    56'h15820000000680,  // 3054  r1 = subtract r0, #32
    56'h158200000006c0,  // 3055  r1 = subtract r0, #48
    56'h38020020000000,  // 3056  f1 = test_zero r1
    56'h38040020000000,  // 3057  f2 = test_zero r1
    56'h15800000000701,  // 3058  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 3059  f1 = logic f1, f2, 14
    56'h38040000000002,  // 3060  f2 = test_zero r0  +2
    56'h44020840000380,  // 3061  f1 = logic f1, f2, 14
    56'h50000000002e40,  // 3062  loaded = load operand6
    56'h00000000000000,  // 3063  nop
    56'h0a800000000001,  // 3064  r0 = move loaded  +1
    56'h15820000000680,  // 3065  r1 = subtract r0, #32
    56'h158200000006c0,  // 3066  r1 = subtract r0, #48
    56'h38040020000000,  // 3067  f2 = test_zero r1
    56'h38060020000000,  // 3068  f3 = test_zero r1
    56'h15800000000701,  // 3069  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 3070  f2 = logic f2, f3, 14
    56'h38060000000002   // 3071  f3 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h44041060000380,  // 3072  f2 = logic f2, f3, 14
    56'h44040840000180,  // 3073  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3074  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3075  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3076  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3077  report f2, 15
    56'h440208200000c0,  // 3078  f1 = logic f1, f1, 3
    56'h68000002030281,  // 3079  skip to 3082 unless f1  +1
    56'h74000000000200,  // 3080  report 8
    56'h7c000000000001,  // 3081  halt  +1
    56'h50000000002e40,  // 3082  loaded = load operand6
    56'h00000000000000,  // 3083  nop
    56'h5e820000001002,  // 3084  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 3085  sha2_begin c1  +2
    56'h70000800000001,  // 3086  return  +1
    // shifted_right
    56'h15800000000300,  // 3087  r0 = subtract r0, #1
    56'h08060060000000,  // 3088  r3 = move r3
    56'h34020000000002,  // 3089  f1 = test_negative r0  +2
    56'h440208200000c0,  // 3090  f1 = logic f1, f1, 3
    56'h68000002030881,  // 3091  skip to 3106 unless f1  +1
    56'h09880000000341,  // 3092  r4 = move constant[13]  +1
    56'h2c002080000000,  // 3093  set_modulus r4, r4
    56'h5c0400000083c0,  // 3094  c2 = count_from r0, 527
    56'h08000060000001,  // 3095  r0 = move r3  +1
    56'h00000000000000,  // 3096  nop
    56'h098a0000000000,  // 3097  r5 = move #0
    56'h3c020000000000,  // 3098  f1 = test_odd r0
    56'h09880000000301,  // 3099  r4 = move #1  +1
    56'h08882882000001,  // 3100  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 3101  r4 = subtract_modular r0, r4  +1
    56'h21802000000749,  // 3102  r0 = multiply r4, constant[29]  +9
    56'h60001020030601,  // 3103  loop c2 to 3096  +1
    56'h00000000000001,  // 3104  nop  +1
    56'h08060000000001,  // 3105  r3 = move r0  +1
    56'h08080060000001,  // 3106  r4 = move r3  +1
    56'h70000800000001,  // 3107  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000000,  // 3108  r0 = move #0
    56'h09820000000000,  // 3109  r1 = move #0
    56'h5400000000a3cf,  // 3110  whole_key = store r0  +15
    56'h00000000000000,  // 3111  nop
    56'h5400002000a7c0,  // 3112  whole_key = store r1, 16
    56'h00000000000001,  // 3113  nop  +1
    56'h5000000000a3cf,  // 3114  loaded = load whole_key  +15
    56'h00000000000000,  // 3115  nop
    56'h0a800000000001,  // 3116  r0 = move loaded  +1
    56'h15800000000001,  // 3117  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3118  f1 = test_zero r0  +2
    56'h44020820000300,  // 3119  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3120  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3121  report f1, 15
    56'h5000000000a7c0,  // 3122  loaded = load whole_key, 16
    56'h00000000000000,  // 3123  nop
    56'h0a800000000001,  // 3124  r0 = move loaded  +1
    56'h15800000000001,  // 3125  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3126  f1 = test_zero r0  +2
    56'h44020820000300,  // 3127  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3128  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3129  report f1, 15
    56'h58020000001100,  // 3130  c1 = count 68
    56'h78000b40028f02,  // 3131  whole_key = add_shares c1  +2
    56'h09800000000001,  // 3132  r0 = move #0  +1
    56'h5400000000a80f,  // 3133  mac_key = store r0  +15
    56'h00000000000001,  // 3134  nop  +1
    56'h5000000000a80f   // 3135  loaded = load mac_key  +15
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
    56'h09800000000781,  // 3143  r0 = move constant[30]  +1
    56'h5400000000ac0f,  // 3144  mac_value = store r0  +15
    56'h00000000000001,  // 3145  nop  +1
    56'h5000000000ac0f,  // 3146  loaded = load mac_value  +15
    56'h00000000000000,  // 3147  nop
    56'h0a800000000001,  // 3148  r0 = move loaded  +1
    56'h15800000000781,  // 3149  r0 = subtract r0, constant[30]  +1
    56'h38020000000002,  // 3150  f1 = test_zero r0  +2
    56'h44020820000300,  // 3151  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3152  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3153  report f1, 15
    56'h6c000800038401,  // 3154  call _begin_mac  +1
    56'h58020000000040,  // 3155  c1 = count 1
    56'h78000c2001cc02,  // 3156  sha2_absorb c1, separators  +2
    56'h50000000006a80,  // 3157  loaded = load candidate_bytes0
    56'h00000000000000,  // 3158  nop
    56'h5e820000001082,  // 3159  c1 = count_from loaded, 66  +2
    56'h78000c40028f02,  // 3160  sha2_absorb_integer c1, whole_key  +2
    56'h50000000006a80,  // 3161  loaded = load candidate_bytes0
    56'h00000000000000,  // 3162  nop
    56'h5e820000001082,  // 3163  c1 = count_from loaded, 66  +2
    56'h78000c4001bb02,  // 3164  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c0018000385c1,  // 3165  call _update_key  +1
    56'h6c000800038401,  // 3166  call _begin_mac  +1
    56'h58020000000040,  // 3167  c1 = count 1
    56'h78000c2001cc42,  // 3168  sha2_absorb c1, separators, 1  +2
    56'h50000000006a80,  // 3169  loaded = load candidate_bytes0
    56'h00000000000000,  // 3170  nop
    56'h5e820000001082,  // 3171  c1 = count_from loaded, 66  +2
    56'h78000c40028f02,  // 3172  sha2_absorb_integer c1, whole_key  +2
    56'h50000000006a80,  // 3173  loaded = load candidate_bytes0
    56'h00000000000000,  // 3174  nop
    56'h5e820000001082,  // 3175  c1 = count_from loaded, 66  +2
    56'h78000c4001bb02,  // 3176  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c0018000385c1,  // 3177  call _update_key  +1
    56'h09800000000001,  // 3178  r0 = move #0  +1
    56'h5400000000a3d0,  // 3179  whole_key = store r0  +16
    56'h00000000000001,  // 3180  nop  +1
    56'h6c00180000f4c1,  // 3181  call scrub  +1
    56'h70002000000001,  // 3182  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000000,  // 3183  r0 = move #0
    56'h09820000000000,  // 3184  r1 = move #0
    56'h5400000000b00f,  // 3185  candidate = store r0  +15
    56'h00000000000000,  // 3186  nop
    56'h5400002000b400,  // 3187  candidate = store r1, 16
    56'h00000000000001,  // 3188  nop  +1
    56'h5000000000b00f,  // 3189  loaded = load candidate  +15
    56'h00000000000000,  // 3190  nop
    56'h0a800000000001,  // 3191  r0 = move loaded  +1
    56'h15800000000001,  // 3192  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3193  f1 = test_zero r0  +2
    56'h44020820000300,  // 3194  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3195  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3196  report f1, 15
    56'h5000000000b400,  // 3197  loaded = load candidate, 16
    56'h00000000000000,  // 3198  nop
    56'h0a800000000001   // 3199  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h15800000000001,  // 3200  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3201  f1 = test_zero r0  +2
    56'h44020820000300,  // 3202  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3203  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3204  report f1, 15
    56'h6c0010000388c1,  // 3205  call _update_value  +1
    56'h50000000006a80,  // 3206  loaded = load candidate_bytes0
    56'h00000000000000,  // 3207  nop
    56'h5e840000001082,  // 3208  c2 = count_from loaded, 66  +2
    56'h780014c002c002,  // 3209  candidate = sha2_finish_integer c2  +2
    56'h50000000002e40,  // 3210  loaded = load operand6
    56'h00000000000000,  // 3211  nop
    56'h0a800000000000,  // 3212  r0 = move loaded
    56'h50000000006a90,  // 3213  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3214  nop
    56'h16800000000001,  // 3215  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3216  f1 = test_negative r0  +2
    56'h50000000002e40,  // 3217  loaded = load operand6
    56'h00000000000000,  // 3218  nop
    56'h0a800000000000,  // 3219  r0 = move loaded
    56'h50000000006a90,  // 3220  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3221  nop
    56'h16800000000001,  // 3222  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3223  f2 = test_negative r0  +2
    56'h44040840000180,  // 3224  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3225  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3226  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3227  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3228  report f2, 15
    56'h68000002033a81,  // 3229  skip to 3306 unless f1  +1
    56'h09800000000341,  // 3230  r0 = move constant[13]  +1
    56'h2c000000000000,  // 3231  set_modulus r0, r0
    56'h50000000006a90,  // 3232  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3233  nop
    56'h0a800000000000,  // 3234  r0 = move loaded
    56'h50000000002e40,  // 3235  loaded = load operand6
    56'h00000000000000,  // 3236  nop
    56'h1e800000000001,  // 3237  r0 = subtract_modular r0, loaded  +1
    56'h5400000000b450,  // 3238  candidate_bytes1 = store r0  +16
    56'h00000000000001,  // 3239  nop  +1
    56'h50000000006a90,  // 3240  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 3241  nop
    56'h0a800000000000,  // 3242  r0 = move loaded
    56'h50000000002e40,  // 3243  loaded = load operand6
    56'h00000000000000,  // 3244  nop
    56'h1e800000000000,  // 3245  r0 = subtract_modular r0, loaded
    56'h5000000000b450,  // 3246  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3247  nop
    56'h16800000000001,  // 3248  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3249  f1 = test_zero r0  +2
    56'h44020820000300,  // 3250  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3251  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3252  report f1, 15
    56'h6c0010000388c1,  // 3253  call _update_value  +1
    56'h5000000000b440,  // 3254  loaded = load candidate_bytes1
    56'h00000000000000,  // 3255  nop
    56'h5e840000001082,  // 3256  c2 = count_from loaded, 66  +2
    56'h780014c002c002,  // 3257  candidate = sha2_finish_integer c2  +2
    56'h50000000002e40,  // 3258  loaded = load operand6
    56'h00000000000000,  // 3259  nop
    56'h0a800000000000,  // 3260  r0 = move loaded
    56'h5000000000b450,  // 3261  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3262  nop
    56'h16800000000001   // 3263  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h34020000000002,  // 3264  f1 = test_negative r0  +2
    56'h50000000002e40,  // 3265  loaded = load operand6
    56'h00000000000000,  // 3266  nop
    56'h0a800000000000,  // 3267  r0 = move loaded
    56'h5000000000b450,  // 3268  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3269  nop
    56'h16800000000001,  // 3270  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3271  f2 = test_negative r0  +2
    56'h44040840000180,  // 3272  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3273  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3274  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3275  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3276  report f2, 15
    56'h68000002033a81,  // 3277  skip to 3306 unless f1  +1
    56'h09800000000341,  // 3278  r0 = move constant[13]  +1
    56'h2c000000000000,  // 3279  set_modulus r0, r0
    56'h5000000000b450,  // 3280  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3281  nop
    56'h0a800000000000,  // 3282  r0 = move loaded
    56'h50000000002e40,  // 3283  loaded = load operand6
    56'h00000000000000,  // 3284  nop
    56'h1e800000000001,  // 3285  r0 = subtract_modular r0, loaded  +1
    56'h5400000000b890,  // 3286  candidate_bytes2 = store r0  +16
    56'h00000000000001,  // 3287  nop  +1
    56'h5000000000b450,  // 3288  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 3289  nop
    56'h0a800000000000,  // 3290  r0 = move loaded
    56'h50000000002e40,  // 3291  loaded = load operand6
    56'h00000000000000,  // 3292  nop
    56'h1e800000000000,  // 3293  r0 = subtract_modular r0, loaded
    56'h5000000000b890,  // 3294  loaded = load candidate_bytes2  +16
    56'h00000000000000,  // 3295  nop
    56'h16800000000001,  // 3296  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3297  f1 = test_zero r0  +2
    56'h44020820000300,  // 3298  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3299  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3300  report f1, 15
    56'h6c0010000388c1,  // 3301  call _update_value  +1
    56'h5000000000b880,  // 3302  loaded = load candidate_bytes2
    56'h00000000000000,  // 3303  nop
    56'h5e840000001082,  // 3304  c2 = count_from loaded, 66  +2
    56'h780014c002c002,  // 3305  candidate = sha2_finish_integer c2  +2
    56'h50000000006a80,  // 3306  loaded = load candidate_bytes0
    56'h00000000000000,  // 3307  nop
    56'h0a800000000000,  // 3308  r0 = move loaded
    56'h50000000023800,  // 3309  loaded = load n_top_bit
    56'h10000000000001,  // 3310  r0 = add r0, r0  +1
    56'h10000000000001,  // 3311  r0 = add r0, r0  +1
    56'h10000000000001,  // 3312  r0 = add r0, r0  +1
    56'h16800000000001,  // 3313  r0 = subtract r0, loaded  +1
    56'h15800000000300,  // 3314  r0 = subtract r0, #1
    56'h5000000000b010,  // 3315  loaded = load candidate  +16
    56'h00000000000000,  // 3316  nop
    56'h0a860000000001,  // 3317  r3 = move loaded  +1
    56'h6c0008000303c1,  // 3318  call shifted_right  +1
    56'h5400008000bcd0,  // 3319  derived_nonce = store r4  +16
    56'h00000000000001,  // 3320  nop  +1
    56'h50000000006a80,  // 3321  loaded = load candidate_bytes0
    56'h00000000000000,  // 3322  nop
    56'h0a820000000000,  // 3323  r1 = move loaded
    56'h50000000023800,  // 3324  loaded = load n_top_bit
    56'h10020820000001,  // 3325  r1 = add r1, r1  +1
    56'h10020820000001,  // 3326  r1 = add r1, r1  +1
    56'h10020820000001   // 3327  r1 = add r1, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [3583:0] Instructions52 = {
    56'h16820800000001,  // 3328  r1 = subtract r1, loaded  +1
    56'h15800800000300,  // 3329  r0 = subtract r1, #1
    56'h5000000000b010,  // 3330  loaded = load candidate  +16
    56'h00000000000000,  // 3331  nop
    56'h0a860000000001,  // 3332  r3 = move loaded  +1
    56'h6c0008000303c1,  // 3333  call shifted_right  +1
    56'h08000080000000,  // 3334  r0 = move r4
    56'h5000000000bcd0,  // 3335  loaded = load derived_nonce  +16
    56'h00000000000000,  // 3336  nop
    56'h16800000000001,  // 3337  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3338  f1 = test_zero r0  +2
    56'h44020820000300,  // 3339  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3340  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3341  report f1, 15
    56'h58040000001100,  // 3342  c2 = count 68
    56'h7800132002f302,  // 3343  derived_nonce = split c2  +2
    56'h58040000001000,  // 3344  c2 = count 64
    56'h78001400000002,  // 3345  sha2_begin c2  +2
    56'h780004a0000002,  // 3346  sha2_finish  +2
    56'h6c00180000f4c1,  // 3347  call scrub  +1
    56'h70002000000001,  // 3348  return  +1
    // multiple_of_n
    56'h50000000022006,  // 3349  loaded = load n  +6
    56'h09800000000000,  // 3350  r0 = move #0
    56'h0a820000000000,  // 3351  r1 = move loaded
    56'h500000000221c6,  // 3352  loaded = load n, 7  +6
    56'h09840000000340,  // 3353  r2 = move constant[13]
    56'h0a860000000000,  // 3354  r3 = move loaded
    56'h50000000022382,  // 3355  loaded = load n, 14  +2
    56'h00000000000000,  // 3356  nop
    56'h0a880000000000,  // 3357  r4 = move loaded
    56'h50000000003706,  // 3358  loaded = load factor  +6
    56'h00000000000000,  // 3359  nop
    56'h0a8a0000000000,  // 3360  r5 = move loaded
    56'h500000000038c1,  // 3361  loaded = load factor, 7  +1
    56'h00000000000000,  // 3362  nop
    56'h0a8c0000000001,  // 3363  r6 = move loaded  +1
    56'h2c001040000000,  // 3364  set_modulus r2, r2
    56'h200208a0000000,  // 3365  r1 = multiply r1, r5
    56'h200008c0000001,  // 3366  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 3367  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 3368  r3 = multiply r3, r6  +5
    56'h200a20a0000001,  // 3369  r5 = multiply r4, r5  +1
    56'h18020020000001,  // 3370  r1 = add_modular r0, r1  +1
    56'h5400002000394e,  // 3371  blinded = store r1  +14
    56'h00000000000001,  // 3372  nop  +1
    56'h50000000003b07,  // 3373  loaded = load blinded, 7  +7
    56'h200220c0000000,  // 3374  r1 = multiply r4, r6
    56'h0a820000000001,  // 3375  r1 = move loaded  +1
    56'h18000800000001,  // 3376  r0 = add_modular r1, r0  +1
    56'h18000040000001,  // 3377  r0 = add_modular r0, r2  +1
    56'h54000000003b0e,  // 3378  blinded = store r0, 7  +14
    56'h00000000000001,  // 3379  nop  +1
    56'h50000000003cc7,  // 3380  loaded = load blinded, 14  +7
    56'h00000000000000,  // 3381  nop
    56'h0a800000000001,  // 3382  r0 = move loaded  +1
    56'h18000060000001,  // 3383  r0 = add_modular r0, r3  +1
    56'h180000a0000001,  // 3384  r0 = add_modular r0, r5  +1
    56'h54000000003cca,  // 3385  blinded = store r0, 14  +10
    56'h00000000000001,  // 3386  nop  +1
    56'h50000000003e83,  // 3387  loaded = load blinded, 21  +3
    56'h00000000000000,  // 3388  nop
    56'h0a800000000001,  // 3389  r0 = move loaded  +1
    56'h18000020000001,  // 3390  r0 = add_modular r0, r1  +1
    56'h54000000003e84   // 3391  blinded = store r0, 21  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
  );

  localparam logic [3583:0] Instructions53 = {
    56'h00000000000001,  // 3392  nop  +1
    56'h70000800000001,  // 3393  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002e40,  // 3394  loaded = load operand6
    56'h00000000000000,  // 3395  nop
    56'h5e840000001002,  // 3396  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3397  sha2_begin c2  +2
    56'h6c000800038401,  // 3398  call _begin_mac  +1
    56'h58040000000040,  // 3399  c2 = count 1
    56'h7800142001cc02,  // 3400  sha2_absorb c2, separators  +2
    56'h6c0018000385c1,  // 3401  call _update_key  +1
    56'h6c00180000f4c1,  // 3402  call scrub  +1
    56'h70002000000001,  // 3403  return  +1
    // _ladder
    56'h180c30c0000000,  // 3404  r6 = add_modular r6, r6
    56'h28102080000000,  // 3405  r8 = square r4
    56'h280c30c0000000,  // 3406  r6 = square r6
    56'h09920000000000,  // 3407  r9 = move #0
    56'h34040060000000,  // 3408  f2 = test_negative r3
    56'h08160120000001,  // 3409  r11 = move r9  +1
    56'h440410400000c7,  // 3410  f2 = logic f2, f2, 3  +7
    56'h18084100000000,  // 3411  r4 = add_modular r8, r8
    56'h200820c0000000,  // 3412  r4 = multiply r4, r6
    56'h18082100000000,  // 3413  r4 = add_modular r4, r8
    56'h280c30c0000000,  // 3414  r6 = square r6
    56'h180820e0000001,  // 3415  r4 = add_modular r4, r7  +1
    56'h180e2080000001,  // 3416  r7 = add_modular r4, r4  +1
    56'h28102080000000,  // 3417  r8 = square r4
    56'h081c00e0000007,  // 3418  r14 = move r7  +7
    56'h081a00c0000004,  // 3419  r13 = move r6  +4
    56'h1c104080000001,  // 3420  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001,  // 3421  r8 = subtract_modular r8, r4  +1
    56'h1c084080000001,  // 3422  r4 = subtract_modular r8, r4  +1
    56'h28102080000000,  // 3423  r8 = square r4
    56'h20143880000000,  // 3424  r10 = multiply r7, r4
    56'h0818008000000c,  // 3425  r12 = move r4  +12
    56'h680000040362c1,  // 3426  skip to 3467 unless f2  +1
    56'h440400000003c0,  // 3427  f2 = logic 15
    56'h5c0400600083c0,  // 3428  c2 = count_from r3, 527
    56'h08060120000000,  // 3429  r3 = move r9
    56'h08080080000000,  // 3430  r4 = move r4
    56'h080c00c0000000,  // 3431  r6 = move r6
    56'h080e00e0000000,  // 3432  r7 = move r7
    56'h08100100000000,  // 3433  r8 = move r8
    56'h08120140000001,  // 3434  r9 = move r10  +1
    56'h400610000c4042,  // 3435  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3436  f4 = logic f3, f2, 6
    56'h08942068000003,  // 3437  r10 = move f4 ? r3 : r4  +3
    56'h089e1888000000,  // 3438  r15 = move f4 ? r4 : r3
    56'h181e3120000000,  // 3439  r15 = add_modular r6, r9
    56'h201e7900000000,  // 3440  r15 = multiply r15, r8
    56'h20145100000000,  // 3441  r10 = multiply r10, r8
    56'h202031e0000000,  // 3442  r16 = multiply r6, r15
    56'h289e78c800000c,  // 3443  r15 = square f4 ? r6 : r15  +12
    56'h1c227a00000000,  // 3444  r17 = subtract_modular r15, r16
    56'h1c225200000000,  // 3445  r17 = subtract_modular r10, r16
    56'h20147a20000000,  // 3446  r10 = multiply r15, r17
    56'h20205220000000,  // 3447  r16 = multiply r10, r17
    56'h20208a00000004,  // 3448  r16 = multiply r17, r16  +4
    56'h20067a00000001,  // 3449  r3 = multiply r15, r16  +1
    56'h18148940000001,  // 3450  r10 = add_modular r17, r10  +1
    56'h1c0e51e0000003,  // 3451  r7 = subtract_modular r10, r15  +3
    56'h18148140000000,  // 3452  r10 = add_modular r16, r10
    56'h18208140000000,  // 3453  r16 = add_modular r16, r10
    56'h28105140000000,  // 3454  r8 = square r10
    56'h20123940000000   // 3455  r9 = multiply r7, r10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions53)) u_instructions53 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[53])
  );

  localparam logic [3583:0] Instructions54 = {
    56'h200c81e0000000,  // 3456  r6 = multiply r16, r15
    56'h44041800000300,  // 3457  f2 = logic f3, 12
    56'h18081940000000,  // 3458  r4 = add_modular r3, r10
    56'h60001020035ac1,  // 3459  loop c2 to 3435  +1
    56'h00000000000008,  // 3460  nop  +8
    56'h440410400000c0,  // 3461  f2 = logic f2, f2, 3
    56'h08961884000000,  // 3462  r11 = move f2 ? r4 : r3
    56'h08982064000000,  // 3463  r12 = move f2 ? r3 : r4
    56'h18063120000000,  // 3464  r3 = add_modular r6, r9
    56'h081c00e0000000,  // 3465  r14 = move r7
    56'h089a3064000001,  // 3466  r13 = move f2 ? r3 : r6  +1
    56'h08100160000000,  // 3467  r8 = move r11
    56'h08120180000000,  // 3468  r9 = move r12
    56'h081401a0000000,  // 3469  r10 = move r13
    56'h081601c0000001,  // 3470  r11 = move r14  +1
    56'h70001800000001,  // 3471  return  +1
    // store_point
    56'h2006004000000d,  // 3472  r3 = multiply r0, r2  +13
    56'h2186180000030d,  // 3473  r3 = multiply r3, #1  +13
    56'h08060060000001,  // 3474  r3 = move r3  +1
    56'h54000060002e90,  // 3475  result0 = store r3  +16
    56'h00000000000001,  // 3476  nop  +1
    56'h2000004000000d,  // 3477  r0 = multiply r0, r2  +13
    56'h2180000000030d,  // 3478  r0 = multiply r0, #1  +13
    56'h08000000000000,  // 3479  r0 = move r0
    56'h50000000002e90,  // 3480  loaded = load result0  +16
    56'h00000000000000,  // 3481  nop
    56'h16800000000001,  // 3482  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3483  f2 = test_zero r0  +2
    56'h44041040000300,  // 3484  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3485  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3486  report f2, 15
    56'h2000084000000d,  // 3487  r0 = multiply r1, r2  +13
    56'h2180000000030d,  // 3488  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3489  r0 = move r0  +1
    56'h540000000032d0,  // 3490  result1 = store r0  +16
    56'h00000000000001,  // 3491  nop  +1
    56'h2000084000000d,  // 3492  r0 = multiply r1, r2  +13
    56'h2180000000030d,  // 3493  r0 = multiply r0, #1  +13
    56'h08000000000000,  // 3494  r0 = move r0
    56'h500000000032d0,  // 3495  loaded = load result1  +16
    56'h00000000000000,  // 3496  nop
    56'h16800000000001,  // 3497  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3498  f2 = test_zero r0  +2
    56'h44041040000300,  // 3499  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3500  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3501  report f2, 15
    56'h6c001800022a81,  // 3502  call _modulo_p  +1
    56'h080000a0000000,  // 3503  r0 = move r5
    56'h50000000020010,  // 3504  loaded = load p  +16
    56'h00000000000000,  // 3505  nop
    56'h0a820000000000,  // 3506  r1 = move loaded
    56'h50000000002e90,  // 3507  loaded = load result0  +16
    56'h00000000000000,  // 3508  nop
    56'h0a840000000000,  // 3509  r2 = move loaded
    56'h500000000032d0,  // 3510  loaded = load result1  +16
    56'h20081000000000,  // 3511  r4 = multiply r2, r0
    56'h0a840000000000,  // 3512  r2 = move loaded
    56'h14061020000000,  // 3513  r3 = subtract r2, r1
    56'h200a1000000000,  // 3514  r5 = multiply r2, r0
    56'h50000000024010,  // 3515  loaded = load a  +16
    56'h280c2080000000,  // 3516  r6 = square r4
    56'h0a8c0000000000,  // 3517  r6 = move loaded
    56'h280e28a0000000,  // 3518  r7 = square r5
    56'h20103000000000   // 3519  r8 = multiply r6, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions54)) u_instructions54 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[54])
  );

  localparam logic [3583:0] Instructions55 = {
    56'h50000000024810,  // 3520  loaded = load b  +16
    56'h180c3100000000,  // 3521  r6 = add_modular r6, r8
    56'h0a880000000000,  // 3522  r4 = move loaded
    56'h20003080000000,  // 3523  r0 = multiply r6, r4
    56'h20022000000000,  // 3524  r1 = multiply r4, r0
    56'h34060060000000,  // 3525  f3 = test_negative r3
    56'h14001020000000,  // 3526  r0 = subtract r2, r1
    56'h380400a0000000,  // 3527  f2 = test_zero r5
    56'h34080000000001,  // 3528  f4 = test_negative r0  +1
    56'h440410400000c7,  // 3529  f2 = logic f2, f2, 3  +7
    56'h18000020000001,  // 3530  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 3531  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 3532  f5 = test_zero r0  +2
    56'h44062860000200,  // 3533  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3534  f3 = logic f3, f4, 8
    56'h44041840000200,  // 3535  f2 = logic f3, f2, 8
    56'h44041040000300,  // 3536  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3537  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3538  report f2, 15
    56'h70002000000001,  // 3539  return  +1
    // _respond
    56'h6c00200002bcc1,  // 3540  call modulo_n  +1
    56'h08000020000000,  // 3541  r0 = move r1
    56'h08020040000000,  // 3542  r1 = move r2
    56'h081c0000000000,  // 3543  r14 = move r0
    56'h080a0020000001,  // 3544  r5 = move r1  +1
    56'h6c00200002c041,  // 3545  call cut_digest  +1
    56'h08040080000000,  // 3546  r2 = move r4
    56'h0b080000000000,  // 3547  r4 = move random
    56'h098800000007c0,  // 3548  r4 = move constant[31]
    56'h20082000000000,  // 3549  r4 = multiply r4, r0
    56'h200a200000000c,  // 3550  r5 = multiply r4, r0  +12
    56'h38020080000002,  // 3551  f1 = test_zero r4  +2
    56'h08882002000000,  // 3552  r4 = move f1 ? r0 : r4
    56'h50000000009f90,  // 3553  loaded = load nonce_x  +16
    56'h20082060000000,  // 3554  r4 = multiply r4, r3
    56'h0a860000000000,  // 3555  r3 = move loaded
    56'h200c2040000000,  // 3556  r6 = multiply r4, r2
    56'h200e1800000000,  // 3557  r7 = multiply r3, r0
    56'h09840000000000,  // 3558  r2 = move #0
    56'h20062040000000,  // 3559  r3 = multiply r4, r2
    56'h098600000007ca,  // 3560  r3 = move constant[31]  +10
    56'h200630e0000000,  // 3561  r3 = multiply r6, r7
    56'h20061800000000,  // 3562  r3 = multiply r3, r0
    56'h200c180000000b,  // 3563  r6 = multiply r3, r0  +11
    56'h20101800000000,  // 3564  r8 = multiply r3, r0
    56'h50000000005b8e,  // 3565  loaded = load blinded_key  +14
    56'h200a40a0000000,  // 3566  r5 = multiply r8, r5
    56'h0a8a0000000000,  // 3567  r5 = move loaded
    56'h50000000005f4a,  // 3568  loaded = load blinded_key, 15  +10
    56'h20062900000000,  // 3569  r3 = multiply r5, r8
    56'h0a900000000001,  // 3570  r8 = move loaded  +1
    56'h200840a0000002,  // 3571  r4 = multiply r8, r5  +2
    56'h20083060000007,  // 3572  r4 = multiply r6, r3  +7
    56'h18062060000002,  // 3573  r3 = add_modular r4, r3  +2
    56'h18061880000000,  // 3574  r3 = add_modular r3, r4
    56'h5000000000394e,  // 3575  loaded = load blinded  +14
    56'h5c040020008340,  // 3576  c2 = count_from r1, 525
    56'h0a820000000000,  // 3577  r1 = move loaded
    56'h50000000003d0a,  // 3578  loaded = load blinded, 15  +10
    56'h200208c0000000,  // 3579  r1 = multiply r1, r6
    56'h0a820000000001,  // 3580  r1 = move loaded  +1
    56'h2004088000000a,  // 3581  r2 = multiply r1, r4  +10
    56'h18021020000002,  // 3582  r1 = add_modular r2, r1  +2
    56'h18020840000001   // 3583  r1 = add_modular r1, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions55)) u_instructions55 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[55])
  );

  localparam logic [2631:0] Instructions56 = {
    56'h30000020000000,  // 3584  divider = divide r0, r1
    56'h00000000000004,  // 3585  nop  +4
    56'h60001060038041,  // 3586  loop c2 to 3585  +1
    56'h00000000000001,  // 3587  nop  +1
    56'h04000000000000,  // 3588  r0 = quotient divider
    56'h21803800000300,  // 3589  r0 = multiply r7, #1
    56'h2800000000000c,  // 3590  r0 = square r0  +12
    56'h08000000000000,  // 3591  r0 = move r0
    56'h2002002000000d,  // 3592  r1 = multiply r0, r1  +13
    56'h20021820000000,  // 3593  r1 = multiply r3, r1
    56'h54000000002e90,  // 3594  result0 = store r0  +16
    56'h2180080000030d,  // 3595  r0 = multiply r1, #1  +13
    56'h08000000000001,  // 3596  r0 = move r0  +1
    56'h540000000032d0,  // 3597  result1 = store r0  +16
    56'h00000000000001,  // 3598  nop  +1
    56'h70001800000001,  // 3599  return  +1
    // _begin_mac
    56'h58040000001000,  // 3600  c2 = count 64
    56'h7800146002a002,  // 3601  sha2_inner_key c2, mac_key  +2
    56'h50000000002e40,  // 3602  loaded = load operand6
    56'h00000000000000,  // 3603  nop
    56'h5e840000001002,  // 3604  c2 = count_from loaded, 64  +2
    56'h7800142002b002,  // 3605  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3606  return  +1
    // _update_key
    56'h58040000001000,  // 3607  c2 = count 64
    56'h780014a0031502,  // 3608  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3609  c2 = count 64
    56'h7800148002a002,  // 3610  sha2_outer_key c2, mac_key  +2
    56'h50000000002e40,  // 3611  loaded = load operand6
    56'h00000000000000,  // 3612  nop
    56'h5e840000001002,  // 3613  c2 = count_from loaded, 64  +2
    56'h78001420031502,  // 3614  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3615  c2 = count 64
    56'h780014a002a002,  // 3616  mac_key = sha2_finish c2  +2
    56'h6c0010000388c1,  // 3617  call _update_value  +1
    56'h70001800000001,  // 3618  return  +1
    // _update_value
    56'h6c000800038401,  // 3619  call _begin_mac  +1
    56'h58040000001000,  // 3620  c2 = count 64
    56'h780014a0031502,  // 3621  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3622  c2 = count 64
    56'h7800148002a002,  // 3623  sha2_outer_key c2, mac_key  +2
    56'h50000000002e40,  // 3624  loaded = load operand6
    56'h00000000000000,  // 3625  nop
    56'h5e840000001002,  // 3626  c2 = count_from loaded, 64  +2
    56'h78001420031502,  // 3627  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3628  c2 = count 64
    56'h780014a002b002,  // 3629  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3630  return  +1
  };
  karat_rom_page #(.Width(56), .Words(47), .AddressBits(6), .Contents(Instructions56)) u_instructions56 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[56])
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
