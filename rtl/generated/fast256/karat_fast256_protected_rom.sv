// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected fast256 core, in pages of 64 words. "+n" marks n more cycles.
module karat_fast256_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 13 bits count
    input  logic [11:0] constant_address_i,  // only its low 9 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [257:0] constant_o  // in the same cycle
);
  logic [116:0][55:0] instruction_pages;
  karat_select #(.Width(56), .Count(117), .SelectBits(7)) u_instruction_page (
      .select_i(address_i[12:6]), .values_i(instruction_pages), .value_o(instruction_o));

  logic [4:0][257:0] constant_pages;
  karat_select #(.Width(258), .Count(5), .SelectBits(3)) u_constant_page (
      .select_i(constant_address_i[8:6]), .values_i(constant_pages), .value_o(constant_o));

  localparam logic [3583:0] Instructions0 = {
    56'h6400000000cac1,  //    0  jump zeroize  +1
    56'h6400000000ca01,  //    1  jump abort  +1
    56'h6400000000d281,  //    2  jump erase  +1
    56'h64000000000681,  //    3  jump x25519  +1
    56'h64000000000701,  //    4  jump ed25519_keygen  +1
    56'h64000000000781,  //    5  jump ed25519_sign  +1
    56'h64000000000b81,  //    6  jump ed25519_verify  +1
    56'h64000000001841,  //    7  jump ed25519_sign_hedged  +1
    56'h64000000002141,  //    8  jump point_mul  +1
    56'h640000000021c1,  //    9  jump ecdsa_sign  +1
    56'h64000000002281,  //   10  jump ecdsa_sign_with_nonce  +1
    56'h640000000031c1,  //   11  jump ecdsa_verify  +1
    56'h64000000003501,  //   12  jump hash  +1
    56'h64000000004341,  //   13  jump ecdsa_sign_deterministic  +1
    56'h64000000004401,  //   14  jump ecdsa_sign_message  +1
    56'h640000000044c1,  //   15  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000005401,  //   16  jump ecdsa_sign_message_deterministic  +1
    56'h640000000054c1,  //   17  jump ecdsa_verify_message  +1
    56'h64000000005801,  //   18  jump curve_identify  +1
    56'h6400000000b2c1,  //   19  jump entropy_test  +1
    56'h6400000000b3c1,  //   20  jump ecdh_public  +1
    56'h6400000000b441,  //   21  jump ecdsa_public  +1
    56'h6400000000b4c1,  //   22  jump ecdh_generate  +1
    56'h6400000000b541,  //   23  jump ecdsa_generate  +1
    56'h6400000000b5c1,  //   24  jump x25519_generate  +1
    56'h6400000000c141,  //   25  jump ed25519_generate  +1
    // x25519
    56'h6c00000000d541,  //   26  call exchange  +1
    56'h7c000000000001,  //   27  halt  +1
    // ed25519_keygen
    56'h6c000000012001,  //   28  call keygen  +1
    56'h7c000000000001,  //   29  halt  +1
    // ed25519_sign
    56'h58020000000500,  //   30  c1 = count 20
    56'h78000a2000002c,  //   31  random = seed c1  +44
    56'h6c000800013201,  //   32  call scrub  +1
    56'h098000000021c1,  //   33  r0 = move #0  +1
    56'h54000000003080,  //   34  is_hedged = store r0
    56'h00000000000001,  //   35  nop  +1
    56'h098000000021c0,  //   36  r0 = move #0
    56'h50000000003080,  //   37  loaded = load is_hedged
    56'h00000000000000,  //   38  nop
    56'h16800000000001,  //   39  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   40  f1 = test_zero r0  +2
    56'h44020820000300,  //   41  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   42  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   43  report f1, 15
    56'h6c000000014c01,  //   44  call _sign  +1
    56'h7c000000000001,  //   45  halt  +1
    // ed25519_verify
    56'h740000000001c0,  //   46  report 7
    56'h6c000800019481,  //   47  call prepare  +1
    56'h6c00080001aa81,  //   48  call begin_hash  +1
    56'h58020000000800,  //   49  c1 = count 32
    56'h78000c20005902,  //   50  sha2_absorb c1, operand1  +2
    56'h58020000000800,  //   51  c1 = count 32
    56'h78000c20005102,  //   52  sha2_absorb c1, operand0  +2
    56'h40020000035002,  //   53  f1 = test_bit operand3, 32  +2
    56'h68000002000e41,  //   54  skip to 57 unless f1  +1
    56'h58020000001000,  //   55  c1 = count 64
    56'h78000c2000c302,  //   56  sha2_absorb c1, prehash  +2
    56'h40020000035002,  //   57  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  //   58  f1 = logic f1, f1, 3
    56'h68000002001501,  //   59  skip to 84 unless f1  +1
    56'h78000000000002,  //   60  receive  +2
    56'h50000000000400,  //   61  loaded = load chunk_length
    56'h09800000002301,  //   62  r0 = move #256  +1
    56'h16800000000001   //   63  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h34020000000002,  //   64  f1 = test_negative r0  +2
    56'h50000000000400,  //   65  loaded = load chunk_length
    56'h09800000002301,  //   66  r0 = move #256  +1
    56'h16800000000001,  //   67  r0 = subtract r0, loaded  +1
    56'h34040000000002,  //   68  f2 = test_negative r0  +2
    56'h44040840000180,  //   69  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   70  f2 = logic f2, f2, 3
    56'h44041040000300,  //   71  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   72  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   73  report f2, 15
    56'h68000002001341,  //   74  skip to 77 unless f1  +1
    56'h74000000000200,  //   75  report 8
    56'h7c000000000001,  //   76  halt  +1
    56'h40020000008200,  //   77  f1 = test_bit chunk_length, 8
    56'h50000000000400,  //   78  loaded = load chunk_length
    56'h00000000000000,  //   79  nop
    56'h440208200000c0,  //   80  f1 = logic f1, f1, 3
    56'h5e820000004002,  //   81  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  //   82  sha2_absorb c1, chunk0  +2
    56'h68000002000f01,  //   83  skip to 60 unless f1  +1
    56'h58020000001000,  //   84  c1 = count 64
    56'h78000ca000d302,  //   85  digest = sha2_finish c1  +2
    56'h6c00000001ae41,  //   86  call decide  +1
    56'h44021000000300,  //   87  f1 = logic f2, 12
    56'h6c00000001ae41,  //   88  call decide  +1
    56'h44041000000300,  //   89  f2 = logic f2, 12
    56'h44040840000180,  //   90  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   91  f2 = logic f2, f2, 3
    56'h44041040000300,  //   92  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   93  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   94  report f2, 15
    56'h74000002000040,  //   95  report f1, 1
    56'h7c000000000001,  //   96  halt  +1
    // ed25519_sign_hedged
    56'h58020000000500,  //   97  c1 = count 20
    56'h78000a2000002c,  //   98  random = seed c1  +44
    56'h6c000800013201,  //   99  call scrub  +1
    56'h09800000002341,  //  100  r0 = move #1  +1
    56'h54000000003080,  //  101  is_hedged = store r0
    56'h00000000000001,  //  102  nop  +1
    56'h09800000002340,  //  103  r0 = move #1
    56'h50000000003080,  //  104  loaded = load is_hedged
    56'h00000000000000,  //  105  nop
    56'h16800000000001,  //  106  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  107  f1 = test_zero r0  +2
    56'h44020820000300,  //  108  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  109  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  110  report f1, 15
    56'h58020000000800,  //  111  c1 = count 32
    56'h78000a0000f302,  //  112  noise = entropy c1  +2
    56'h58020000000800,  //  113  c1 = count 32
    56'h78000b00034002,  //  114  key = refresh c1  +2
    56'h58020000001000,  //  115  c1 = count 64
    56'h78000c00000002,  //  116  sha2_begin c1  +2
    56'h58020000000800,  //  117  c1 = count 32
    56'h78000c2000f302,  //  118  sha2_absorb c1, noise  +2
    56'h58020000000800,  //  119  c1 = count 32
    56'h78000c20034002,  //  120  sha2_absorb c1, key  +2
    56'h58020000001000,  //  121  c1 = count 64
    56'h78000ca000fb02,  //  122  hedge = sha2_finish c1  +2
    56'h58020000001000,  //  123  c1 = count 64
    56'h78000c00000002,  //  124  sha2_begin c1  +2
    56'h58020000001000,  //  125  c1 = count 64
    56'h78000c2000fb02,  //  126  sha2_absorb c1, hedge  +2
    56'h58020000000800   //  127  c1 = count 32
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h78000c20034802,  //  128  sha2_absorb c1, key_share  +2
    56'h58020000001000,  //  129  c1 = count 64
    56'h78000ca000fb02,  //  130  hedge = sha2_finish c1  +2
    56'h6c000000014c01,  //  131  call _sign  +1
    56'h7c000000000001,  //  132  halt  +1
    // point_mul
    56'h6c001000025481,  //  133  call point_mul  +1
    56'h7c000000000001,  //  134  halt  +1
    // ecdsa_sign
    56'h6c000000027f01,  //  135  call given_digest  +1
    56'h6c000000028681,  //  136  call sign  +1
    56'h7c000000000001,  //  137  halt  +1
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //  138  c1 = count 20
    56'h78000a2000002c,  //  139  random = seed c1  +44
    56'h6c000800013201,  //  140  call scrub  +1
    56'h6c000000028841,  //  141  call _split_nonce  +1
    56'h6c001800028941,  //  142  call selected_is_scalar  +1
    56'h44020800000300,  //  143  f1 = logic f1, 12
    56'h440208200000c0,  //  144  f1 = logic f1, f1, 3
    56'h680000020025c1,  //  145  skip to 151 unless f1  +1
    56'h098000000021c0,  //  146  r0 = move #0
    56'h098200000021c0,  //  147  r1 = move #0
    56'h54000000000007,  //  148  nonce = store r0  +7
    56'h54000020000207,  //  149  nonce_share = store r1  +7
    56'h00000000000001,  //  150  nop  +1
    56'h68000002002681,  //  151  skip to 154 unless f1  +1
    56'h740000000001c0,  //  152  report 7
    56'h7c000000000001,  //  153  halt  +1
    56'h58020000000500,  //  154  c1 = count 20
    56'h78000a00010b02,  //  155  factor = entropy c1  +2
    56'h6c000000028e41,  //  156  call multiple_of_n  +1
    56'h50000000004407,  //  157  loaded = load blinded  +7
    56'h00000000000000,  //  158  nop
    56'h0a800000000001,  //  159  r0 = move loaded  +1
    56'h54000000004747,  //  160  witness = store r0  +7
    56'h50000000004604,  //  161  loaded = load blinded, 8  +4
    56'h00000000000000,  //  162  nop
    56'h0a800000000001,  //  163  r0 = move loaded  +1
    56'h54000000004944,  //  164  witness = store r0, 8  +4
    56'h00000000000001,  //  165  nop  +1
    56'h6c000000028e41,  //  166  call multiple_of_n  +1
    56'h50000000004407,  //  167  loaded = load blinded  +7
    56'h00000000000000,  //  168  nop
    56'h0a800000000000,  //  169  r0 = move loaded
    56'h50000000004747,  //  170  loaded = load witness  +7
    56'h00000000000000,  //  171  nop
    56'h16800000000001,  //  172  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  173  f1 = test_zero r0  +2
    56'h44020820000300,  //  174  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  175  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  176  report f1, 15
    56'h50000000004604,  //  177  loaded = load blinded, 8  +4
    56'h00000000000000,  //  178  nop
    56'h0a800000000000,  //  179  r0 = move loaded
    56'h50000000004944,  //  180  loaded = load witness, 8  +4
    56'h00000000000000,  //  181  nop
    56'h16800000000001,  //  182  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  183  f1 = test_zero r0  +2
    56'h44020820000300,  //  184  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  185  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  186  report f1, 15
    56'h6c000800013201,  //  187  call scrub  +1
    56'h58020000000d00,  //  188  c1 = count 52
    56'h78000b40011002,  //  189  blinded = add_shares c1  +2
    56'h098000000021c0,  //  190  r0 = move #0
    56'h098200000021c0   //  191  r1 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h54000000000007,  //  192  nonce = store r0  +7
    56'h54000020000207,  //  193  nonce_share = store r1  +7
    56'h00000000000001,  //  194  nop  +1
    56'h6c000000027f01,  //  195  call given_digest  +1
    56'h6c001000029a01,  //  196  call _sign  +1
    56'h740000000001c0,  //  197  report 7
    56'h7c000000000001,  //  198  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //  199  report 7
    56'h6c000000027f01,  //  200  call given_digest  +1
    56'h6c00000002b901,  //  201  call _decide  +1
    56'h44021000000300,  //  202  f1 = logic f2, 12
    56'h6c00000002b901,  //  203  call _decide  +1
    56'h44041000000300,  //  204  f2 = logic f2, 12
    56'h44040840000180,  //  205  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  206  f2 = logic f2, f2, 3
    56'h44041040000300,  //  207  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  208  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  209  report f2, 15
    56'h74000022000040,  //  210  report f1, 1
    56'h7c000000000001,  //  211  halt  +1
    // hash
    56'h6c000000038101,  //  212  call absorb_message  +1
    56'h098000000021c0,  //  213  r0 = move #0
    56'h098200000021c0,  //  214  r1 = move #0
    56'h54000000004fc7,  //  215  whole_digest = store r0  +7
    56'h00000000000000,  //  216  nop
    56'h540000200051c7,  //  217  whole_digest = store r1, 8  +7
    56'h00000000000001,  //  218  nop  +1
    56'h50000000004fc7,  //  219  loaded = load whole_digest  +7
    56'h00000000000000,  //  220  nop
    56'h0a800000000001,  //  221  r0 = move loaded  +1
    56'h158000000021c1,  //  222  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  223  f1 = test_zero r0  +2
    56'h44020820000300,  //  224  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  225  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  226  report f1, 15
    56'h500000000051c7,  //  227  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  228  nop
    56'h0a800000000001,  //  229  r0 = move loaded  +1
    56'h158000000021c1,  //  230  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  231  f1 = test_zero r0  +2
    56'h44020820000300,  //  232  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  233  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  234  report f1, 15
    56'h58020000001000,  //  235  c1 = count 64
    56'h78000ca0013f02,  //  236  whole_digest = sha2_finish c1  +2
    56'h50000000004fc7,  //  237  loaded = load whole_digest  +7
    56'h00000000000000,  //  238  nop
    56'h0a800000000001,  //  239  r0 = move loaded  +1
    56'h54000000002c87,  //  240  result0 = store r0  +7
    56'h00000000000001,  //  241  nop  +1
    56'h50000000004fc7,  //  242  loaded = load whole_digest  +7
    56'h00000000000000,  //  243  nop
    56'h0a800000000000,  //  244  r0 = move loaded
    56'h50000000002c87,  //  245  loaded = load result0  +7
    56'h00000000000000,  //  246  nop
    56'h16800000000001,  //  247  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  248  f1 = test_zero r0  +2
    56'h44020820000300,  //  249  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  250  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  251  report f1, 15
    56'h500000000051c7,  //  252  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  253  nop
    56'h0a800000000001,  //  254  r0 = move loaded  +1
    56'h54000000002e87   //  255  result1 = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h00000000000001,  //  256  nop  +1
    56'h500000000051c7,  //  257  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  258  nop
    56'h0a800000000000,  //  259  r0 = move loaded
    56'h50000000002e87,  //  260  loaded = load result1  +7
    56'h00000000000000,  //  261  nop
    56'h16800000000001,  //  262  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  263  f1 = test_zero r0  +2
    56'h44020820000300,  //  264  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  265  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  266  report f1, 15
    56'h74000060000040,  //  267  report 1
    56'h7c000000000001,  //  268  halt  +1
    // ecdsa_sign_deterministic
    56'h6c000000027f01,  //  269  call given_digest  +1
    56'h6c000000038781,  //  270  call sign_deterministically  +1
    56'h7c000000000001,  //  271  halt  +1
    // ecdsa_sign_message
    56'h6c00100003a741,  //  272  call hashed_message  +1
    56'h6c000000028681,  //  273  call sign  +1
    56'h7c000000000001,  //  274  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  275  c1 = count 20
    56'h78000a2000002c,  //  276  random = seed c1  +44
    56'h6c000800013201,  //  277  call scrub  +1
    56'h6c000000028841,  //  278  call _split_nonce  +1
    56'h6c001800028941,  //  279  call selected_is_scalar  +1
    56'h44020800000300,  //  280  f1 = logic f1, 12
    56'h440208200000c0,  //  281  f1 = logic f1, f1, 3
    56'h68000002004801,  //  282  skip to 288 unless f1  +1
    56'h098000000021c0,  //  283  r0 = move #0
    56'h098200000021c0,  //  284  r1 = move #0
    56'h54000000000007,  //  285  nonce = store r0  +7
    56'h54000020000207,  //  286  nonce_share = store r1  +7
    56'h00000000000001,  //  287  nop  +1
    56'h680000020048c1,  //  288  skip to 291 unless f1  +1
    56'h740000000001c0,  //  289  report 7
    56'h7c000000000001,  //  290  halt  +1
    56'h58020000000500,  //  291  c1 = count 20
    56'h78000a00010b02,  //  292  factor = entropy c1  +2
    56'h6c00000003b401,  //  293  call multiple_of_n  +1
    56'h50000000004407,  //  294  loaded = load blinded  +7
    56'h00000000000000,  //  295  nop
    56'h0a800000000001,  //  296  r0 = move loaded  +1
    56'h54000000004747,  //  297  witness = store r0  +7
    56'h50000000004604,  //  298  loaded = load blinded, 8  +4
    56'h00000000000000,  //  299  nop
    56'h0a800000000001,  //  300  r0 = move loaded  +1
    56'h54000000004944,  //  301  witness = store r0, 8  +4
    56'h00000000000001,  //  302  nop  +1
    56'h6c00000003b401,  //  303  call multiple_of_n  +1
    56'h50000000004407,  //  304  loaded = load blinded  +7
    56'h00000000000000,  //  305  nop
    56'h0a800000000000,  //  306  r0 = move loaded
    56'h50000000004747,  //  307  loaded = load witness  +7
    56'h00000000000000,  //  308  nop
    56'h16800000000001,  //  309  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  310  f1 = test_zero r0  +2
    56'h44020820000300,  //  311  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  312  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  313  report f1, 15
    56'h50000000004604,  //  314  loaded = load blinded, 8  +4
    56'h00000000000000,  //  315  nop
    56'h0a800000000000,  //  316  r0 = move loaded
    56'h50000000004944,  //  317  loaded = load witness, 8  +4
    56'h00000000000000,  //  318  nop
    56'h16800000000001   //  319  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h38020000000002,  //  320  f1 = test_zero r0  +2
    56'h44020820000300,  //  321  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  322  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  323  report f1, 15
    56'h6c000800013201,  //  324  call scrub  +1
    56'h58020000000d00,  //  325  c1 = count 52
    56'h78000b40011002,  //  326  blinded = add_shares c1  +2
    56'h098000000021c0,  //  327  r0 = move #0
    56'h098200000021c0,  //  328  r1 = move #0
    56'h54000000000007,  //  329  nonce = store r0  +7
    56'h54000020000207,  //  330  nonce_share = store r1  +7
    56'h00000000000001,  //  331  nop  +1
    56'h6c00100003a741,  //  332  call hashed_message  +1
    56'h6c001000029a01,  //  333  call _sign  +1
    56'h740000000001c0,  //  334  report 7
    56'h7c000000000001,  //  335  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c00100003a741,  //  336  call hashed_message  +1
    56'h6c000000038781,  //  337  call sign_deterministically  +1
    56'h7c000000000001,  //  338  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  339  report 7
    56'h6c00100003a741,  //  340  call hashed_message  +1
    56'h6c00000002b901,  //  341  call _decide  +1
    56'h44021000000300,  //  342  f1 = logic f2, 12
    56'h6c00000002b901,  //  343  call _decide  +1
    56'h44041000000300,  //  344  f2 = logic f2, 12
    56'h44040840000180,  //  345  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  346  f2 = logic f2, f2, 3
    56'h44041040000300,  //  347  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  348  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  349  report f2, 15
    56'h74000022000040,  //  350  report f1, 1
    56'h7c000000000001,  //  351  halt  +1
    // curve_identify
    56'h58020000000800,  //  352  c1 = count 32
    56'h78000c00000002,  //  353  sha2_begin c1  +2
    56'h50000000020007,  //  354  loaded = load p  +7
    56'h00000000000000,  //  355  nop
    56'h0a800000000001,  //  356  r0 = move loaded  +1
    56'h540000000053c7,  //  357  curve_value = store r0  +7
    56'h00000000000001,  //  358  nop  +1
    56'h50000000020007,  //  359  loaded = load p  +7
    56'h00000000000000,  //  360  nop
    56'h0a800000000000,  //  361  r0 = move loaded
    56'h500000000053c7,  //  362  loaded = load curve_value  +7
    56'h00000000000000,  //  363  nop
    56'h16800000000001,  //  364  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  365  f1 = test_zero r0  +2
    56'h44020820000300,  //  366  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  367  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  368  report f1, 15
    56'h58020000000800,  //  369  c1 = count 32
    56'h78000c20014f02,  //  370  sha2_absorb c1, curve_value  +2
    56'h50000000020807,  //  371  loaded = load p_inverse  +7
    56'h00000000000000,  //  372  nop
    56'h0a800000000001,  //  373  r0 = move loaded  +1
    56'h540000000053c7,  //  374  curve_value = store r0  +7
    56'h00000000000001,  //  375  nop  +1
    56'h50000000020807,  //  376  loaded = load p_inverse  +7
    56'h00000000000000,  //  377  nop
    56'h0a800000000000,  //  378  r0 = move loaded
    56'h500000000053c7,  //  379  loaded = load curve_value  +7
    56'h00000000000000,  //  380  nop
    56'h16800000000001,  //  381  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  382  f1 = test_zero r0  +2
    56'h44020820000300   //  383  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h440208200000c0,  //  384  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  385  report f1, 15
    56'h58020000000800,  //  386  c1 = count 32
    56'h78000c20014f02,  //  387  sha2_absorb c1, curve_value  +2
    56'h50000000021007,  //  388  loaded = load p_r_squared  +7
    56'h00000000000000,  //  389  nop
    56'h0a800000000001,  //  390  r0 = move loaded  +1
    56'h540000000053c7,  //  391  curve_value = store r0  +7
    56'h00000000000001,  //  392  nop  +1
    56'h50000000021007,  //  393  loaded = load p_r_squared  +7
    56'h00000000000000,  //  394  nop
    56'h0a800000000000,  //  395  r0 = move loaded
    56'h500000000053c7,  //  396  loaded = load curve_value  +7
    56'h00000000000000,  //  397  nop
    56'h16800000000001,  //  398  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  399  f1 = test_zero r0  +2
    56'h44020820000300,  //  400  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  401  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  402  report f1, 15
    56'h58020000000800,  //  403  c1 = count 32
    56'h78000c20014f02,  //  404  sha2_absorb c1, curve_value  +2
    56'h50000000021800,  //  405  loaded = load p_top_bit
    56'h00000000000000,  //  406  nop
    56'h0a800000000001,  //  407  r0 = move loaded  +1
    56'h540000000053c7,  //  408  curve_value = store r0  +7
    56'h00000000000001,  //  409  nop  +1
    56'h50000000021800,  //  410  loaded = load p_top_bit
    56'h00000000000000,  //  411  nop
    56'h0a800000000000,  //  412  r0 = move loaded
    56'h500000000053c7,  //  413  loaded = load curve_value  +7
    56'h00000000000000,  //  414  nop
    56'h16800000000001,  //  415  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  416  f1 = test_zero r0  +2
    56'h44020820000300,  //  417  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  418  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  419  report f1, 15
    56'h58020000000800,  //  420  c1 = count 32
    56'h78000c20014f02,  //  421  sha2_absorb c1, curve_value  +2
    56'h50000000022007,  //  422  loaded = load n  +7
    56'h00000000000000,  //  423  nop
    56'h0a800000000001,  //  424  r0 = move loaded  +1
    56'h540000000053c7,  //  425  curve_value = store r0  +7
    56'h00000000000001,  //  426  nop  +1
    56'h50000000022007,  //  427  loaded = load n  +7
    56'h00000000000000,  //  428  nop
    56'h0a800000000000,  //  429  r0 = move loaded
    56'h500000000053c7,  //  430  loaded = load curve_value  +7
    56'h00000000000000,  //  431  nop
    56'h16800000000001,  //  432  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  433  f1 = test_zero r0  +2
    56'h44020820000300,  //  434  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  435  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  436  report f1, 15
    56'h58020000000800,  //  437  c1 = count 32
    56'h78000c20014f02,  //  438  sha2_absorb c1, curve_value  +2
    56'h50000000022807,  //  439  loaded = load n_inverse  +7
    56'h00000000000000,  //  440  nop
    56'h0a800000000001,  //  441  r0 = move loaded  +1
    56'h540000000053c7,  //  442  curve_value = store r0  +7
    56'h00000000000001,  //  443  nop  +1
    56'h50000000022807,  //  444  loaded = load n_inverse  +7
    56'h00000000000000,  //  445  nop
    56'h0a800000000000,  //  446  r0 = move loaded
    56'h500000000053c7   //  447  loaded = load curve_value  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h00000000000000,  //  448  nop
    56'h16800000000001,  //  449  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  450  f1 = test_zero r0  +2
    56'h44020820000300,  //  451  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  452  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  453  report f1, 15
    56'h58020000000800,  //  454  c1 = count 32
    56'h78000c20014f02,  //  455  sha2_absorb c1, curve_value  +2
    56'h50000000023007,  //  456  loaded = load n_r_squared  +7
    56'h00000000000000,  //  457  nop
    56'h0a800000000001,  //  458  r0 = move loaded  +1
    56'h540000000053c7,  //  459  curve_value = store r0  +7
    56'h00000000000001,  //  460  nop  +1
    56'h50000000023007,  //  461  loaded = load n_r_squared  +7
    56'h00000000000000,  //  462  nop
    56'h0a800000000000,  //  463  r0 = move loaded
    56'h500000000053c7,  //  464  loaded = load curve_value  +7
    56'h00000000000000,  //  465  nop
    56'h16800000000001,  //  466  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  467  f1 = test_zero r0  +2
    56'h44020820000300,  //  468  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  469  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  470  report f1, 15
    56'h58020000000800,  //  471  c1 = count 32
    56'h78000c20014f02,  //  472  sha2_absorb c1, curve_value  +2
    56'h50000000023800,  //  473  loaded = load n_top_bit
    56'h00000000000000,  //  474  nop
    56'h0a800000000001,  //  475  r0 = move loaded  +1
    56'h540000000053c7,  //  476  curve_value = store r0  +7
    56'h00000000000001,  //  477  nop  +1
    56'h50000000023800,  //  478  loaded = load n_top_bit
    56'h00000000000000,  //  479  nop
    56'h0a800000000000,  //  480  r0 = move loaded
    56'h500000000053c7,  //  481  loaded = load curve_value  +7
    56'h00000000000000,  //  482  nop
    56'h16800000000001,  //  483  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  484  f1 = test_zero r0  +2
    56'h44020820000300,  //  485  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  486  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  487  report f1, 15
    56'h58020000000800,  //  488  c1 = count 32
    56'h78000c20014f02,  //  489  sha2_absorb c1, curve_value  +2
    56'h50000000024007,  //  490  loaded = load a  +7
    56'h00000000000000,  //  491  nop
    56'h0a800000000001,  //  492  r0 = move loaded  +1
    56'h540000000053c7,  //  493  curve_value = store r0  +7
    56'h00000000000001,  //  494  nop  +1
    56'h50000000024007,  //  495  loaded = load a  +7
    56'h00000000000000,  //  496  nop
    56'h0a800000000000,  //  497  r0 = move loaded
    56'h500000000053c7,  //  498  loaded = load curve_value  +7
    56'h00000000000000,  //  499  nop
    56'h16800000000001,  //  500  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  501  f1 = test_zero r0  +2
    56'h44020820000300,  //  502  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  503  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  504  report f1, 15
    56'h58020000000800,  //  505  c1 = count 32
    56'h78000c20014f02,  //  506  sha2_absorb c1, curve_value  +2
    56'h50000000024807,  //  507  loaded = load b  +7
    56'h00000000000000,  //  508  nop
    56'h0a800000000001,  //  509  r0 = move loaded  +1
    56'h540000000053c7,  //  510  curve_value = store r0  +7
    56'h00000000000001   //  511  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h50000000024807,  //  512  loaded = load b  +7
    56'h00000000000000,  //  513  nop
    56'h0a800000000000,  //  514  r0 = move loaded
    56'h500000000053c7,  //  515  loaded = load curve_value  +7
    56'h00000000000000,  //  516  nop
    56'h16800000000001,  //  517  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  518  f1 = test_zero r0  +2
    56'h44020820000300,  //  519  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  520  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  521  report f1, 15
    56'h58020000000800,  //  522  c1 = count 32
    56'h78000c20014f02,  //  523  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  //  524  loaded = load gx  +7
    56'h00000000000000,  //  525  nop
    56'h0a800000000001,  //  526  r0 = move loaded  +1
    56'h540000000053c7,  //  527  curve_value = store r0  +7
    56'h00000000000001,  //  528  nop  +1
    56'h50000000025007,  //  529  loaded = load gx  +7
    56'h00000000000000,  //  530  nop
    56'h0a800000000000,  //  531  r0 = move loaded
    56'h500000000053c7,  //  532  loaded = load curve_value  +7
    56'h00000000000000,  //  533  nop
    56'h16800000000001,  //  534  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  535  f1 = test_zero r0  +2
    56'h44020820000300,  //  536  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  537  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  538  report f1, 15
    56'h58020000000800,  //  539  c1 = count 32
    56'h78000c20014f02,  //  540  sha2_absorb c1, curve_value  +2
    56'h50000000025807,  //  541  loaded = load gy  +7
    56'h00000000000000,  //  542  nop
    56'h0a800000000001,  //  543  r0 = move loaded  +1
    56'h540000000053c7,  //  544  curve_value = store r0  +7
    56'h00000000000001,  //  545  nop  +1
    56'h50000000025807,  //  546  loaded = load gy  +7
    56'h00000000000000,  //  547  nop
    56'h0a800000000000,  //  548  r0 = move loaded
    56'h500000000053c7,  //  549  loaded = load curve_value  +7
    56'h00000000000000,  //  550  nop
    56'h16800000000001,  //  551  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  552  f1 = test_zero r0  +2
    56'h44020820000300,  //  553  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  554  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  555  report f1, 15
    56'h58020000000800,  //  556  c1 = count 32
    56'h78000c20014f02,  //  557  sha2_absorb c1, curve_value  +2
    56'h50000000026007,  //  558  loaded = load n_shortfall  +7
    56'h00000000000000,  //  559  nop
    56'h0a800000000001,  //  560  r0 = move loaded  +1
    56'h540000000053c7,  //  561  curve_value = store r0  +7
    56'h00000000000001,  //  562  nop  +1
    56'h50000000026007,  //  563  loaded = load n_shortfall  +7
    56'h00000000000000,  //  564  nop
    56'h0a800000000000,  //  565  r0 = move loaded
    56'h500000000053c7,  //  566  loaded = load curve_value  +7
    56'h00000000000000,  //  567  nop
    56'h16800000000001,  //  568  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  569  f1 = test_zero r0  +2
    56'h44020820000300,  //  570  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  571  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  572  report f1, 15
    56'h58020000000800,  //  573  c1 = count 32
    56'h78000c20014f02,  //  574  sha2_absorb c1, curve_value  +2
    56'h50000000026800   //  575  loaded = load checks_subgroup
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h00000000000000,  //  576  nop
    56'h0a800000000001,  //  577  r0 = move loaded  +1
    56'h540000000053c7,  //  578  curve_value = store r0  +7
    56'h00000000000001,  //  579  nop  +1
    56'h50000000026800,  //  580  loaded = load checks_subgroup
    56'h00000000000000,  //  581  nop
    56'h0a800000000000,  //  582  r0 = move loaded
    56'h500000000053c7,  //  583  loaded = load curve_value  +7
    56'h00000000000000,  //  584  nop
    56'h16800000000001,  //  585  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  586  f1 = test_zero r0  +2
    56'h44020820000300,  //  587  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  588  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  589  report f1, 15
    56'h58020000000800,  //  590  c1 = count 32
    56'h78000c20014f02,  //  591  sha2_absorb c1, curve_value  +2
    56'h098000000021c1,  //  592  r0 = move #0  +1
    56'h540000000055c7,  //  593  curve_digest = store r0  +7
    56'h00000000000001,  //  594  nop  +1
    56'h500000000055c7,  //  595  loaded = load curve_digest  +7
    56'h00000000000000,  //  596  nop
    56'h0a800000000001,  //  597  r0 = move loaded  +1
    56'h158000000021c1,  //  598  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  599  f1 = test_zero r0  +2
    56'h44020820000300,  //  600  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  601  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  602  report f1, 15
    56'h58020000000800,  //  603  c1 = count 32
    56'h78000ca0015702,  //  604  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  605  report 20
    56'h500000000055c7,  //  606  loaded = load curve_digest  +7
    56'h00000000000000,  //  607  nop
    56'h0a800000000001,  //  608  r0 = move loaded  +1
    56'h15800000002381,  //  609  r0 = subtract r0, constant[142]  +1
    56'h38020000000002,  //  610  f1 = test_zero r0  +2
    56'h44020820000300,  //  611  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  612  loaded = load curve_digest  +7
    56'h00000000000000,  //  613  nop
    56'h0a800000000001,  //  614  r0 = move loaded  +1
    56'h15800000002381,  //  615  r0 = subtract r0, constant[142]  +1
    56'h38040000000002,  //  616  f2 = test_zero r0  +2
    56'h44041040000300,  //  617  f2 = logic f2, f2, 12
    56'h44040840000180,  //  618  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  619  f2 = logic f2, f2, 3
    56'h44041040000300,  //  620  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  621  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  622  report f2, 15
    56'h74000002004040,  //  623  report f1, 257
    56'h500000000055c7,  //  624  loaded = load curve_digest  +7
    56'h00000000000000,  //  625  nop
    56'h0a800000000001,  //  626  r0 = move loaded  +1
    56'h158000000023c1,  //  627  r0 = subtract r0, constant[143]  +1
    56'h38020000000002,  //  628  f1 = test_zero r0  +2
    56'h44020820000300,  //  629  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  630  loaded = load curve_digest  +7
    56'h00000000000000,  //  631  nop
    56'h0a800000000001,  //  632  r0 = move loaded  +1
    56'h158000000023c1,  //  633  r0 = subtract r0, constant[143]  +1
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
    56'h74000002008040,  //  641  report f1, 513
    56'h500000000055c7,  //  642  loaded = load curve_digest  +7
    56'h00000000000000,  //  643  nop
    56'h0a800000000001,  //  644  r0 = move loaded  +1
    56'h15800000002401,  //  645  r0 = subtract r0, constant[144]  +1
    56'h38020000000002,  //  646  f1 = test_zero r0  +2
    56'h44020820000300,  //  647  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  648  loaded = load curve_digest  +7
    56'h00000000000000,  //  649  nop
    56'h0a800000000001,  //  650  r0 = move loaded  +1
    56'h15800000002401,  //  651  r0 = subtract r0, constant[144]  +1
    56'h38040000000002,  //  652  f2 = test_zero r0  +2
    56'h44041040000300,  //  653  f2 = logic f2, f2, 12
    56'h44040840000180,  //  654  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  655  f2 = logic f2, f2, 3
    56'h44041040000300,  //  656  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  657  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  658  report f2, 15
    56'h7400000200c040,  //  659  report f1, 769
    56'h500000000055c7,  //  660  loaded = load curve_digest  +7
    56'h00000000000000,  //  661  nop
    56'h0a800000000001,  //  662  r0 = move loaded  +1
    56'h15800000002441,  //  663  r0 = subtract r0, constant[145]  +1
    56'h38020000000002,  //  664  f1 = test_zero r0  +2
    56'h44020820000300,  //  665  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  666  loaded = load curve_digest  +7
    56'h00000000000000,  //  667  nop
    56'h0a800000000001,  //  668  r0 = move loaded  +1
    56'h15800000002441,  //  669  r0 = subtract r0, constant[145]  +1
    56'h38040000000002,  //  670  f2 = test_zero r0  +2
    56'h44041040000300,  //  671  f2 = logic f2, f2, 12
    56'h44040840000180,  //  672  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  673  f2 = logic f2, f2, 3
    56'h44041040000300,  //  674  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  675  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  676  report f2, 15
    56'h74000002018040,  //  677  report f1, 1537
    56'h500000000055c7,  //  678  loaded = load curve_digest  +7
    56'h00000000000000,  //  679  nop
    56'h0a800000000001,  //  680  r0 = move loaded  +1
    56'h15800000002481,  //  681  r0 = subtract r0, constant[146]  +1
    56'h38020000000002,  //  682  f1 = test_zero r0  +2
    56'h44020820000300,  //  683  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  684  loaded = load curve_digest  +7
    56'h00000000000000,  //  685  nop
    56'h0a800000000001,  //  686  r0 = move loaded  +1
    56'h15800000002481,  //  687  r0 = subtract r0, constant[146]  +1
    56'h38040000000002,  //  688  f2 = test_zero r0  +2
    56'h44041040000300,  //  689  f2 = logic f2, f2, 12
    56'h44040840000180,  //  690  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  691  f2 = logic f2, f2, 3
    56'h44041040000300,  //  692  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  693  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  694  report f2, 15
    56'h7400000201c040,  //  695  report f1, 1793
    56'h500000000055c7,  //  696  loaded = load curve_digest  +7
    56'h00000000000000,  //  697  nop
    56'h0a800000000001,  //  698  r0 = move loaded  +1
    56'h158000000024c1,  //  699  r0 = subtract r0, constant[147]  +1
    56'h38020000000002,  //  700  f1 = test_zero r0  +2
    56'h44020820000300,  //  701  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  702  loaded = load curve_digest  +7
    56'h00000000000000   //  703  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h0a800000000001,  //  704  r0 = move loaded  +1
    56'h158000000024c1,  //  705  r0 = subtract r0, constant[147]  +1
    56'h38040000000002,  //  706  f2 = test_zero r0  +2
    56'h44041040000300,  //  707  f2 = logic f2, f2, 12
    56'h44040840000180,  //  708  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  709  f2 = logic f2, f2, 3
    56'h44041040000300,  //  710  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  711  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  712  report f2, 15
    56'h74000002020040,  //  713  report f1, 2049
    56'h7c000000000001,  //  714  halt  +1
    // entropy_test
    56'h58020000000100,  //  715  c1 = count 4
    56'h78000a40015f02,  //  716  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  717  report 1
    56'h7c000000000001,  //  718  halt  +1
    // ecdh_public
    56'h6c00180003bfc1,  //  719  call _multiply_generator  +1
    56'h7c000000000001,  //  720  halt  +1
    // ecdsa_public
    56'h6c00180003bfc1,  //  721  call _multiply_generator  +1
    56'h7c000000000001,  //  722  halt  +1
    // ecdh_generate
    56'h6c00000003c7c1,  //  723  call _generate_on_curve  +1
    56'h7c000000000001,  //  724  halt  +1
    // ecdsa_generate
    56'h6c00000003c7c1,  //  725  call _generate_on_curve  +1
    56'h7c000000000001,  //  726  halt  +1
    // x25519_generate
    56'h09800000002501,  //  727  r0 = move #9  +1
    56'h54000000001447,  //  728  operand0 = store r0  +7
    56'h00000000000001,  //  729  nop  +1
    56'h09800000002500,  //  730  r0 = move #9
    56'h50000000001447,  //  731  loaded = load operand0  +7
    56'h00000000000000,  //  732  nop
    56'h16800000000001,  //  733  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  734  f1 = test_zero r0  +2
    56'h44020820000300,  //  735  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  736  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  737  report f1, 15
    56'h58020000000100,  //  738  c1 = count 4
    56'h78000a40015f02,  //  739  tested_entropy = tested_entropy c1  +2
    56'h58020000000800,  //  740  c1 = count 32
    56'h78000a00034002,  //  741  key = entropy c1  +2
    56'h58020000000800,  //  742  c1 = count 32
    56'h78000a00034802,  //  743  key_share = entropy c1  +2
    56'h6c00000000d541,  //  744  call exchange  +1
    56'h50000000002c87,  //  745  loaded = load result0  +7
    56'h00000000000000,  //  746  nop
    56'h0a800000000001,  //  747  r0 = move loaded  +1
    56'h54000000005807,  //  748  first_result0 = store r0  +7
    56'h00000000000001,  //  749  nop  +1
    56'h6c00000000d541,  //  750  call exchange  +1
    56'h50000000002c87,  //  751  loaded = load result0  +7
    56'h00000000000000,  //  752  nop
    56'h0a800000000000,  //  753  r0 = move loaded
    56'h50000000005807,  //  754  loaded = load first_result0  +7
    56'h00000000000000,  //  755  nop
    56'h16800000000001,  //  756  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  757  f1 = test_zero r0  +2
    56'h50000000002c87,  //  758  loaded = load result0  +7
    56'h00000000000000,  //  759  nop
    56'h0a800000000000,  //  760  r0 = move loaded
    56'h50000000005807,  //  761  loaded = load first_result0  +7
    56'h00000000000000,  //  762  nop
    56'h16800000000001,  //  763  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  764  f2 = test_zero r0  +2
    56'h44040840000180,  //  765  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  766  f2 = logic f2, f2, 3
    56'h44041040000300   //  767  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h440410400000c0,  //  768  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  769  report f2, 15
    56'h440208200000c0,  //  770  f1 = logic f1, f1, 3
    56'h74000002000540,  //  771  report f1, 21
    56'h7c000000000001,  //  772  halt  +1
    // ed25519_generate
    56'h58020000000100,  //  773  c1 = count 4
    56'h78000a40015f02,  //  774  tested_entropy = tested_entropy c1  +2
    56'h58020000000800,  //  775  c1 = count 32
    56'h78000a00034002,  //  776  key = entropy c1  +2
    56'h58020000000800,  //  777  c1 = count 32
    56'h78000a00034802,  //  778  key_share = entropy c1  +2
    56'h6c000000012001,  //  779  call keygen  +1
    56'h50000000002c87,  //  780  loaded = load result0  +7
    56'h00000000000000,  //  781  nop
    56'h0a800000000001,  //  782  r0 = move loaded  +1
    56'h54000000005807,  //  783  first_result0 = store r0  +7
    56'h00000000000001,  //  784  nop  +1
    56'h6c000000012001,  //  785  call keygen  +1
    56'h50000000002c87,  //  786  loaded = load result0  +7
    56'h00000000000000,  //  787  nop
    56'h0a800000000000,  //  788  r0 = move loaded
    56'h50000000005807,  //  789  loaded = load first_result0  +7
    56'h00000000000000,  //  790  nop
    56'h16800000000001,  //  791  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  792  f1 = test_zero r0  +2
    56'h50000000002c87,  //  793  loaded = load result0  +7
    56'h00000000000000,  //  794  nop
    56'h0a800000000000,  //  795  r0 = move loaded
    56'h50000000005807,  //  796  loaded = load first_result0  +7
    56'h00000000000000,  //  797  nop
    56'h16800000000001,  //  798  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  799  f2 = test_zero r0  +2
    56'h44040840000180,  //  800  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  801  f2 = logic f2, f2, 3
    56'h44041040000300,  //  802  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  803  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  804  report f2, 15
    56'h440208200000c0,  //  805  f1 = logic f1, f1, 3
    56'h74000002000540,  //  806  report f1, 21
    56'h7c000000000001,  //  807  halt  +1
    // abort
    56'h6c00000003eb01,  //  808  call clear_working_values  +1
    56'h74000000000140,  //  809  report 5
    56'h7c000000000001,  //  810  halt  +1
    // zeroize
    56'h6c00000003eb01,  //  811  call clear_working_values  +1
    56'h54000000001447,  //  812  operand0 = store r0  +7
    56'h54000000001647,  //  813  operand1 = store r0  +7
    56'h54000000001847,  //  814  operand2 = store r0  +7
    56'h54000000001a47,  //  815  operand3 = store r0  +7
    56'h54000000001c48,  //  816  operand4 = store r0  +8
    56'h54000000002c40,  //  817  operand6 = store r0
    56'h54000000001e88,  //  818  operand4 = store r0, 9  +8
    56'h00000000000000,  //  819  nop
    56'h540000000020c8,  //  820  operand4 = store r0, 18  +8
    56'h00000000000000,  //  821  nop
    56'h54000000002308,  //  822  operand4 = store r0, 27  +8
    56'h00000000000000,  //  823  nop
    56'h54000000002548,  //  824  operand4 = store r0, 36  +8
    56'h00000000000000,  //  825  nop
    56'h54000000002788,  //  826  operand4 = store r0, 45  +8
    56'h00000000000000,  //  827  nop
    56'h540000000029c8,  //  828  operand4 = store r0, 54  +8
    56'h00000000000000,  //  829  nop
    56'h54000000002c00,  //  830  operand4 = store r0, 63
    56'h5400000000d007   //  831  key = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h5400000000d207,  //  832  key_share = store r0  +7
    56'h5400000000d408,  //  833  expanded = store r0  +8
    56'h00000000000000,  //  834  nop
    56'h5400000000d646,  //  835  expanded = store r0, 9  +6
    56'h5400000000d807,  //  836  scalar = store r0  +7
    56'h5400000000da07,  //  837  scalar_share = store r0  +7
    56'h5400000000dc07,  //  838  own_public = store r0  +7
    56'h00000000000001,  //  839  nop  +1
    56'h74000000000180,  //  840  report 6
    56'h7c000000000001,  //  841  halt  +1
    // erase
    56'h098000000021c1,  //  842  r0 = move #0  +1
    56'h5400000000d007,  //  843  key = store r0  +7
    56'h5400000000d207,  //  844  key_share = store r0  +7
    56'h5400000000d408,  //  845  expanded = store r0  +8
    56'h00000000000000,  //  846  nop
    56'h5400000000d646,  //  847  expanded = store r0, 9  +6
    56'h5400000000d807,  //  848  scalar = store r0  +7
    56'h5400000000da07,  //  849  scalar_share = store r0  +7
    56'h5400000000dc07,  //  850  own_public = store r0  +7
    56'h00000000000001,  //  851  nop  +1
    56'h7c000000000001,  //  852  halt  +1
    // exchange
    56'h58020000000500,  //  853  c1 = count 20
    56'h78000a2000002c,  //  854  random = seed c1  +44
    56'h6c000800013201,  //  855  call scrub  +1
    56'h09800000002541,  //  856  r0 = move constant[149]  +1
    56'h2c000000000000,  //  857  set_modulus r0, r0
    56'h6c0008000420c1,  //  858  call has_small_order  +1
    56'h44021000000300,  //  859  f1 = logic f2, 12
    56'h6c0008000420c1,  //  860  call has_small_order  +1
    56'h44041000000300,  //  861  f2 = logic f2, 12
    56'h44040840000180,  //  862  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  863  f2 = logic f2, f2, 3
    56'h44041040000300,  //  864  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  865  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  866  report f2, 15
    56'h09800000002500,  //  867  r0 = move #9
    56'h50000000001447,  //  868  loaded = load operand0  +7
    56'h00000000000000,  //  869  nop
    56'h0a820000000001,  //  870  r1 = move loaded  +1
    56'h15840800002001,  //  871  r2 = subtract r1, constant[128]  +1
    56'h34040040000002,  //  872  f2 = test_negative r2  +2
    56'h08821024000001,  //  873  r1 = move f2 ? r1 : r2  +1
    56'h8d820800002346,  //  874  r1 = multiply_folded r1, #1  +6
    56'h54800802005a07,  //  875  ladder_u = store f1 ? r0 : r1  +7
    56'h00000000000001,  //  876  nop  +1
    56'h09800000002500,  //  877  r0 = move #9
    56'h50000000001447,  //  878  loaded = load operand0  +7
    56'h00000000000000,  //  879  nop
    56'h0a820000000001,  //  880  r1 = move loaded  +1
    56'h15840800002001,  //  881  r2 = subtract r1, constant[128]  +1
    56'h34040040000002,  //  882  f2 = test_negative r2  +2
    56'h08821024000001,  //  883  r1 = move f2 ? r1 : r2  +1
    56'h8d820800002346,  //  884  r1 = multiply_folded r1, #1  +6
    56'h08800802000000,  //  885  r0 = move f1 ? r0 : r1
    56'h50000000005a07,  //  886  loaded = load ladder_u  +7
    56'h00000000000000,  //  887  nop
    56'h16800000000001,  //  888  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  889  f2 = test_zero r0  +2
    56'h44041040000300,  //  890  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  891  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  892  report f2, 15
    56'h50000000005a07,  //  893  loaded = load ladder_u  +7
    56'h00000000000000,  //  894  nop
    56'h0a800000000001   //  895  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h8d800000002346,  //  896  r0 = multiply_folded r0, #1  +6
    56'h19820000002581,  //  897  r1 = add_modular r0, #486662  +1
    56'h8c020800000006,  //  898  r1 = multiply_folded r1, r0  +6
    56'h19820800002341,  //  899  r1 = add_modular r1, #1  +1
    56'h8c000800000006,  //  900  r0 = multiply_folded r1, r0  +6
    56'h6c0008000424c1,  //  901  call root_power  +1
    56'h08000020000000,  //  902  r0 = move r1
    56'h50000000005a07,  //  903  loaded = load ladder_u  +7
    56'h90020000000000,  //  904  r1 = square_folded r0
    56'h0a820000000001,  //  905  r1 = move loaded  +1
    56'h8d840800002346,  //  906  r2 = multiply_folded r1, #1  +6
    56'h19861000002581,  //  907  r3 = add_modular r2, #486662  +1
    56'h8c061840000006,  //  908  r3 = multiply_folded r3, r2  +6
    56'h19861800002341,  //  909  r3 = add_modular r3, #1  +1
    56'h8c041840000006,  //  910  r2 = multiply_folded r3, r2  +6
    56'h8c020840000006,  //  911  r1 = multiply_folded r1, r2  +6
    56'h90020820000006,  //  912  r1 = square_folded r1  +6
    56'h19820800002340,  //  913  r1 = add_modular r1, #1
    56'h1d820800002340,  //  914  r1 = subtract_modular r1, #1
    56'h38040020000000,  //  915  f2 = test_zero r1
    56'h38060020000002,  //  916  f3 = test_zero r1  +2
    56'h44061060000180,  //  917  f3 = logic f2, f3, 6
    56'h44061860000300,  //  918  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  919  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  920  report f3, 15
    56'h50000000005a07,  //  921  loaded = load ladder_u  +7
    56'h90000000000000,  //  922  r0 = square_folded r0
    56'h0a800000000001,  //  923  r0 = move loaded  +1
    56'h8d820000002346,  //  924  r1 = multiply_folded r0, #1  +6
    56'h19840800002581,  //  925  r2 = add_modular r1, #486662  +1
    56'h8c041020000006,  //  926  r2 = multiply_folded r2, r1  +6
    56'h19841000002341,  //  927  r2 = add_modular r2, #1  +1
    56'h8c021020000006,  //  928  r1 = multiply_folded r2, r1  +6
    56'h8c000020000006,  //  929  r0 = multiply_folded r0, r1  +6
    56'h90000000000006,  //  930  r0 = square_folded r0  +6
    56'h19800000002340,  //  931  r0 = add_modular r0, #1
    56'h1d800000002340,  //  932  r0 = subtract_modular r0, #1
    56'h38060000000000,  //  933  f3 = test_zero r0
    56'h38080000000002,  //  934  f4 = test_zero r0  +2
    56'h44081880000180,  //  935  f4 = logic f3, f4, 6
    56'h44082080000300,  //  936  f4 = logic f4, f4, 12
    56'h440820800000c0,  //  937  f4 = logic f4, f4, 3
    56'h740000080003c0,  //  938  report f4, 15
    56'h44061060000180,  //  939  f3 = logic f2, f3, 6
    56'h440618600000c0,  //  940  f3 = logic f3, f3, 3
    56'h44061860000300,  //  941  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  942  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  943  report f3, 15
    56'h58020000000500,  //  944  c1 = count 20
    56'h78000a00017002,  //  945  factor = entropy c1  +2
    56'h44061000000300,  //  946  f3 = logic f2, 12
    56'h6c000800043141,  //  947  call _multiple_of_order  +1
    56'h50000000005d47,  //  948  loaded = load blinded  +7
    56'h00000000000000,  //  949  nop
    56'h0a800000000001,  //  950  r0 = move loaded  +1
    56'h54000000004747,  //  951  witness = store r0  +7
    56'h50000000005f45,  //  952  loaded = load blinded, 8  +5
    56'h00000000000000,  //  953  nop
    56'h0a800000000001,  //  954  r0 = move loaded  +1
    56'h54000000004945,  //  955  witness = store r0, 8  +5
    56'h00000000000001,  //  956  nop  +1
    56'h44061000000300,  //  957  f3 = logic f2, 12
    56'h6c000800043141,  //  958  call _multiple_of_order  +1
    56'h50000000005d47   //  959  loaded = load blinded  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h00000000000000,  //  960  nop
    56'h0a800000000000,  //  961  r0 = move loaded
    56'h50000000004747,  //  962  loaded = load witness  +7
    56'h00000000000000,  //  963  nop
    56'h16800000000001,  //  964  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  965  f2 = test_zero r0  +2
    56'h44041040000300,  //  966  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  967  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  968  report f2, 15
    56'h50000000005f45,  //  969  loaded = load blinded, 8  +5
    56'h00000000000000,  //  970  nop
    56'h0a800000000000,  //  971  r0 = move loaded
    56'h50000000004945,  //  972  loaded = load witness, 8  +5
    56'h00000000000000,  //  973  nop
    56'h16800000000001,  //  974  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  975  f2 = test_zero r0  +2
    56'h44041040000300,  //  976  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  977  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  978  report f2, 15
    56'h58020000000800,  //  979  c1 = count 32
    56'h78000b00034002,  //  980  key = refresh c1  +2
    56'h58020000000e00,  //  981  c1 = count 56
    56'h78000ba0017502,  //  982  blinded = add_clamped_255 c1  +2
    56'h09800000002541,  //  983  r0 = move constant[149]  +1
    56'h2c000000000000,  //  984  set_modulus r0, r0
    56'h0b000000000001,  //  985  r0 = move random  +1
    56'h11880000002341,  //  986  r4 = add r0, #1  +1
    56'h18002080000001,  //  987  r0 = add_modular r4, r4  +1
    56'h18000080000001,  //  988  r0 = add_modular r0, r4  +1
    56'h18000000000001,  //  989  r0 = add_modular r0, r0  +1
    56'h18000080000001,  //  990  r0 = add_modular r0, r4  +1
    56'h18000000000001,  //  991  r0 = add_modular r0, r0  +1
    56'h18000000000001,  //  992  r0 = add_modular r0, r0  +1
    56'h18000080000001,  //  993  r0 = add_modular r0, r4  +1
    56'h18000000000001,  //  994  r0 = add_modular r0, r0  +1
    56'h18000080000001,  //  995  r0 = add_modular r0, r4  +1
    56'h18000000000001,  //  996  r0 = add_modular r0, r0  +1
    56'h18000000000001,  //  997  r0 = add_modular r0, r0  +1
    56'h18000080000001,  //  998  r0 = add_modular r0, r4  +1
    56'h18000000000000,  //  999  r0 = add_modular r0, r0
    56'h0b000000000000,  // 1000  r0 = move random
    56'h18000080000000,  // 1001  r0 = add_modular r0, r4
    56'h11800000002340,  // 1002  r0 = add r0, #1
    56'h18020000000001,  // 1003  r1 = add_modular r0, r0  +1
    56'h18020820000000,  // 1004  r1 = add_modular r1, r1
    56'h0b020000000000,  // 1005  r1 = move random
    56'h18020880000000,  // 1006  r1 = add_modular r1, r4
    56'h11820800002340,  // 1007  r1 = add r1, #1
    56'h18040820000001,  // 1008  r2 = add_modular r1, r1  +1
    56'h18041040000000,  // 1009  r2 = add_modular r2, r2
    56'h0b040000000000,  // 1010  r2 = move random
    56'h18041040000000,  // 1011  r2 = add_modular r2, r2
    56'h11841000002340,  // 1012  r2 = add r2, #1
    56'h18061040000001,  // 1013  r3 = add_modular r2, r2  +1
    56'h18001860000000,  // 1014  r0 = add_modular r3, r3
    56'h8c020020000000,  // 1015  r1 = multiply_folded r0, r1
    56'h18000000000000,  // 1016  r0 = add_modular r0, r0
    56'h0b000000000000,  // 1017  r0 = move random
    56'h180a0080000000,  // 1018  r5 = add_modular r0, r4
    56'h50000000005a07,  // 1019  loaded = load ladder_u  +7
    56'h8c0c0840000000,  // 1020  r6 = multiply_folded r1, r2
    56'h0a800000000000,  // 1021  r0 = move loaded
    56'h11800000002340,  // 1022  r0 = add r0, #1
    56'h8d800000002340   // 1023  r0 = multiply_folded r0, #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h0b020000000001,  // 1024  r1 = move random  +1
    56'h11820800002341,  // 1025  r1 = add r1, #1  +1
    56'h8c000020000001,  // 1026  r0 = multiply_folded r0, r1  +1
    56'h8c100080000000,  // 1027  r8 = multiply_folded r0, r4
    56'h0b000000000000,  // 1028  r0 = move random
    56'h098e00000021c0,  // 1029  r7 = move #0
    56'h90002080000000,  // 1030  r0 = square_folded r4
    56'h11820000002340,  // 1031  r1 = add r0, #1
    56'h58020000006700,  // 1032  c1 = count 412
    56'h8c020020000000,  // 1033  r1 = multiply_folded r0, r1
    56'h90004100000001,  // 1034  r0 = square_folded r8  +1
    56'h081200e0000003,  // 1035  r9 = move r7  +3
    56'h8c140020000000,  // 1036  r10 = multiply_folded r0, r1
    56'h8c160020000006,  // 1037  r11 = multiply_folded r0, r1  +6
    56'h8c184140000000,  // 1038  r12 = multiply_folded r8, r10
    56'h8c003920000000,  // 1039  r0 = multiply_folded r7, r9
    56'h800008000ba901,  // 1040  choice = start_shuffle c1, blinded, 4  +1
    56'h8c1a5880000000,  // 1041  r13 = multiply_folded r11, r4
    56'h880008000ba8c2,  // 1042  choice = flip_shuffle c1, blinded, 3  +2
    56'h1c043000400001,  // 1043  ~r2 = subtract_modular r6, r0  +1
    56'h18003000400000,  // 1044  ~r0 = add_modular r6, r0
    56'h18026980400000,  // 1045  ~r1 = add_modular r13, r12
    56'h1c066980400002,  // 1046  ~r3 = subtract_modular r13, r12  +2
    56'h90000001800000,  // 1047  r0 = square_folded ~r0
    56'h90021041800000,  // 1048  r1 = square_folded ~r2
    56'h8c041801800001,  // 1049  r2 = multiply_folded ~r3, ~r0  +1
    56'h8c000841800003,  // 1050  r0 = multiply_folded ~r1, ~r2  +3
    56'h1c0e0020000000,  // 1051  r7 = subtract_modular r0, r1
    56'h8c000080000000,  // 1052  r0 = multiply_folded r0, r4
    56'h8c0238a0000000,  // 1053  r1 = multiply_folded r7, r5
    56'h1c001000000000,  // 1054  r0 = subtract_modular r2, r0
    56'h18001000000000,  // 1055  r0 = add_modular r2, r0
    56'h90140000000001,  // 1056  r10 = square_folded r0  +1
    56'h90160000000000,  // 1057  r11 = square_folded r0
    56'h8c0c0020000000,  // 1058  r6 = multiply_folded r0, r1
    56'h18120020000000,  // 1059  r9 = add_modular r0, r1
    56'h60000820010381,  // 1060  loop c1 to 1038  +1
    56'h00000000000002,  // 1061  nop  +2
    56'h8c023920000000,  // 1062  r1 = multiply_folded r7, r9
    56'h8c045880000000,  // 1063  r2 = multiply_folded r11, r4
    56'h8c004140000000,  // 1064  r0 = multiply_folded r8, r10
    56'h800000000ba8c0,  // 1065  choice = start_shuffle blinded, 3
    56'h0b000000000003,  // 1066  r0 = move random  +3
    56'h11860000002341,  // 1067  r3 = add r0, #1  +1
    56'h8c003060400000,  // 1068  ~r0 = multiply_folded r6, r3
    56'h8c021060400000,  // 1069  ~r1 = multiply_folded r2, r3
    56'h8c040860400000,  // 1070  ~r2 = multiply_folded r1, r3
    56'h8c060060400000,  // 1071  ~r3 = multiply_folded r0, r3
    56'h0b0c0000000004,  // 1072  r6 = move random  +4
    56'h118c3000002341,  // 1073  r6 = add r6, #1  +1
    56'h8c0600c0800000,  // 1074  r3 = multiply_folded ~r0, r6
    56'h8c0c10c0800000,  // 1075  r6 = multiply_folded ~r2, r6
    56'h8c0e08c0800000,  // 1076  r7 = multiply_folded ~r1, r6
    56'h8c1218c0800005,  // 1077  r9 = multiply_folded ~r3, r6  +5
    56'h08040060000000,  // 1078  r2 = move r3
    56'h081400c0000001,  // 1079  r10 = move r6  +1
    56'h6c000800043d41,  // 1080  call times_cofactor  +1
    56'h08160020000000,  // 1081  r11 = move r1
    56'h08180000000000,  // 1082  r12 = move r0
    56'h099a00000021c0,  // 1083  r13 = move #0
    56'h099c0000002340,  // 1084  r14 = move #1
    56'h58020000003f00,  // 1085  c1 = count 252
    56'h30007180000000,  // 1086  divider = divide r14, r12
    56'h00000000000004   // 1087  nop  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h60000860010fc1,  // 1088  loop c1 to 1087  +1
    56'h00000000000001,  // 1089  nop  +1
    56'h041c0000000000,  // 1090  r14 = quotient divider
    56'h8c1c18e0000000,  // 1091  r14 = multiply_folded r3, r7
    56'h901e71c0000000,  // 1092  r15 = square_folded r14
    56'h8c183120000000,  // 1093  r12 = multiply_folded r6, r9
    56'h8c1e1920000000,  // 1094  r15 = multiply_folded r3, r9
    56'h8c2030e0000003,  // 1095  r16 = multiply_folded r6, r7  +3
    56'h8c1e7980000000,  // 1096  r15 = multiply_folded r15, r12
    56'h8c1a7180000000,  // 1097  r13 = multiply_folded r14, r12
    56'h18227180000000,  // 1098  r17 = add_modular r14, r12
    56'h181e7a00000000,  // 1099  r15 = add_modular r15, r16
    56'h1c1e7a00000000,  // 1100  r15 = subtract_modular r15, r16
    56'h8c2089e0000000,  // 1101  r16 = multiply_folded r17, r15
    56'h902279e0000000,  // 1102  r17 = square_folded r15
    56'h089e79a2000000,  // 1103  r15 = move f1 ? r13 : r15
    56'h50000000005a07,  // 1104  loaded = load ladder_u  +7
    56'h8d9868000025c0,  // 1105  r12 = multiply_folded r13, #973324
    56'h0a9a0000000001,  // 1106  r13 = move loaded  +1
    56'h8d8e6800002340,  // 1107  r7 = multiply_folded r13, #1
    56'h1c187180000000,  // 1108  r12 = subtract_modular r14, r12
    56'h38040060000000,  // 1109  f2 = test_zero r3
    56'h901a6180000000,  // 1110  r13 = square_folded r12
    56'h18188180000000,  // 1111  r12 = add_modular r16, r12
    56'h380600c0000000,  // 1112  f3 = test_zero r6
    56'h380600e0000000,  // 1113  f3 = test_zero r7
    56'h8c1288e0000000,  // 1114  r9 = multiply_folded r17, r7
    56'h44041060000200,  // 1115  f2 = logic f2, f3, 8
    56'h440410400000c0,  // 1116  f2 = logic f2, f2, 3
    56'h38080120000002,  // 1117  f4 = test_zero r9  +2
    56'h44061880000200,  // 1118  f3 = logic f3, f4, 8
    56'h1c124980000000,  // 1119  r9 = subtract_modular r9, r12
    56'h440618600000c0,  // 1120  f3 = logic f3, f3, 3
    56'h1c124980000001,  // 1121  r9 = subtract_modular r9, r12  +1
    56'h8c0e48e0000006,  // 1122  r7 = multiply_folded r9, r7  +6
    56'h180e39a0000001,  // 1123  r7 = add_modular r7, r13  +1
    56'h380800e0000000,  // 1124  f4 = test_zero r7
    56'h8d8e2000002601,  // 1125  r7 = multiply_folded r4, #121665  +1
    56'h44042040000200,  // 1126  f2 = logic f4, f2, 8
    56'h44041060000200,  // 1127  f2 = logic f2, f3, 8
    56'h50000000005a07,  // 1128  loaded = load ladder_u  +7
    56'h1c0a38a0000000,  // 1129  r5 = subtract_modular r7, r5
    56'h0a8a0000000000,  // 1130  r5 = move loaded
    56'h380600a0000000,  // 1131  f3 = test_zero r5
    56'h8d8a2800002346,  // 1132  r5 = multiply_folded r5, #1  +6
    56'h8c082880000006,  // 1133  r4 = multiply_folded r5, r4  +6
    56'h1c082100000001,  // 1134  r4 = subtract_modular r4, r8  +1
    56'h38080080000002,  // 1135  f4 = test_zero r4  +2
    56'h44062060000200,  // 1136  f3 = logic f4, f3, 8
    56'h44041060000200,  // 1137  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1138  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1139  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1140  report f2, 15
    56'h08040060000000,  // 1141  r2 = move r3
    56'h081400c0000001,  // 1142  r10 = move r6  +1
    56'h6c000800043d41,  // 1143  call times_cofactor  +1
    56'h08000020000000,  // 1144  r0 = move r1
    56'h08020000000000,  // 1145  r1 = move r0
    56'h098400000021c0,  // 1146  r2 = move #0
    56'h08020160000000,  // 1147  r1 = move r11
    56'h08840842000000,  // 1148  r2 = move f1 ? r2 : r1
    56'h080601e0000001,  // 1149  r3 = move r15  +1
    56'h6c001000044501,  // 1150  call _release  +1
    56'h70000000000001   // 1151  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    // keygen
    56'h58020000000500,  // 1152  c1 = count 20
    56'h78000a2000002c,  // 1153  random = seed c1  +44
    56'h6c000800013201,  // 1154  call scrub  +1
    56'h58020000000800,  // 1155  c1 = count 32
    56'h78000b00034002,  // 1156  key = refresh c1  +2
    56'h6c001000044ac1,  // 1157  call _expand  +1
    56'h6c001000045601,  // 1158  call _share_key  +1
    56'h58020000000500,  // 1159  c1 = count 20
    56'h78000a00017002,  // 1160  factor = entropy c1  +2
    56'h500000000060c7,  // 1161  loaded = load key0  +7
    56'h00000000000000,  // 1162  nop
    56'h0ac00000000001,  // 1163  r32 = move loaded  +1
    56'h6c000800045ec1,  // 1164  call bounded  +1
    56'h08040420000001,  // 1165  r2 = move r33  +1
    56'h6c000800046201,  // 1166  call _multiple_of_order  +1
    56'h50000000005d47,  // 1167  loaded = load blinded  +7
    56'h00000000000000,  // 1168  nop
    56'h0a800000000001,  // 1169  r0 = move loaded  +1
    56'h54000000004747,  // 1170  witness = store r0  +7
    56'h50000000005f45,  // 1171  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1172  nop
    56'h0a800000000001,  // 1173  r0 = move loaded  +1
    56'h54000000004945,  // 1174  witness = store r0, 8  +5
    56'h00000000000001,  // 1175  nop  +1
    56'h500000000060c7,  // 1176  loaded = load key0  +7
    56'h00000000000000,  // 1177  nop
    56'h0ac00000000001,  // 1178  r32 = move loaded  +1
    56'h6c000800045ec1,  // 1179  call bounded  +1
    56'h08040420000001,  // 1180  r2 = move r33  +1
    56'h6c000800046201,  // 1181  call _multiple_of_order  +1
    56'h50000000005d47,  // 1182  loaded = load blinded  +7
    56'h00000000000000,  // 1183  nop
    56'h0a800000000000,  // 1184  r0 = move loaded
    56'h50000000004747,  // 1185  loaded = load witness  +7
    56'h00000000000000,  // 1186  nop
    56'h16800000000001,  // 1187  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1188  f1 = test_zero r0  +2
    56'h44020820000300,  // 1189  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1190  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1191  report f1, 15
    56'h50000000005f45,  // 1192  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1193  nop
    56'h0a800000000000,  // 1194  r0 = move loaded
    56'h50000000004945,  // 1195  loaded = load witness, 8  +5
    56'h00000000000000,  // 1196  nop
    56'h16800000000001,  // 1197  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1198  f1 = test_zero r0  +2
    56'h44020820000300,  // 1199  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1200  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1201  report f1, 15
    56'h6c000800013201,  // 1202  call scrub  +1
    56'h500000000062c7,  // 1203  loaded = load key1  +7
    56'h00000000000000,  // 1204  nop
    56'h0a800000000001,  // 1205  r0 = move loaded  +1
    56'h540000000064c7,  // 1206  addend = store r0  +7
    56'h00000000000001,  // 1207  nop  +1
    56'h500000000062c7,  // 1208  loaded = load key1  +7
    56'h00000000000000,  // 1209  nop
    56'h0a800000000000,  // 1210  r0 = move loaded
    56'h500000000064c7,  // 1211  loaded = load addend  +7
    56'h00000000000000,  // 1212  nop
    56'h16800000000001,  // 1213  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1214  f1 = test_zero r0  +2
    56'h44020820000300   // 1215  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h440208200000c0,  // 1216  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1217  report f1, 15
    56'h6c001000046c81,  // 1218  call _finish_multiple  +1
    56'h08000000000000,  // 1219  r0 = move r0
    56'h08020020000000,  // 1220  r1 = move r1
    56'h08040040000001,  // 1221  r2 = move r2  +1
    56'h6c00180004c3c1,  // 1222  call _release_key  +1
    56'h70000000000001,  // 1223  return  +1
    // scrub
    56'h098000000021c0,  // 1224  r0 = move #0
    56'h098200000021c0,  // 1225  r1 = move #0
    56'h098400000021c0,  // 1226  r2 = move #0
    56'h098600000021c0,  // 1227  r3 = move #0
    56'h098800000021c0,  // 1228  r4 = move #0
    56'h098a00000021c0,  // 1229  r5 = move #0
    56'h098c00000021c0,  // 1230  r6 = move #0
    56'h098e00000021c0,  // 1231  r7 = move #0
    56'h099000000021c0,  // 1232  r8 = move #0
    56'h099200000021c0,  // 1233  r9 = move #0
    56'h099400000021c0,  // 1234  r10 = move #0
    56'h099600000021c0,  // 1235  r11 = move #0
    56'h099800000021c0,  // 1236  r12 = move #0
    56'h099a00000021c0,  // 1237  r13 = move #0
    56'h099c00000021c0,  // 1238  r14 = move #0
    56'h099e00000021c0,  // 1239  r15 = move #0
    56'h09a000000021c0,  // 1240  r16 = move #0
    56'h09a200000021c0,  // 1241  r17 = move #0
    56'h09a400000021c0,  // 1242  r18 = move #0
    56'h09a600000021c0,  // 1243  r19 = move #0
    56'h09a800000021c0,  // 1244  r20 = move #0
    56'h09aa00000021c0,  // 1245  r21 = move #0
    56'h09ac00000021c0,  // 1246  r22 = move #0
    56'h09ae00000021c0,  // 1247  r23 = move #0
    56'h09b000000021c0,  // 1248  r24 = move #0
    56'h09b200000021c0,  // 1249  r25 = move #0
    56'h09b400000021c0,  // 1250  r26 = move #0
    56'h09b600000021c0,  // 1251  r27 = move #0
    56'h09b800000021c0,  // 1252  r28 = move #0
    56'h09ba00000021c0,  // 1253  r29 = move #0
    56'h09bc00000021c0,  // 1254  r30 = move #0
    56'h09be00000021c0,  // 1255  r31 = move #0
    56'h09c000000021c0,  // 1256  r32 = move #0
    56'h09c200000021c0,  // 1257  r33 = move #0
    56'h09c400000021c0,  // 1258  r34 = move #0
    56'h09c600000021c0,  // 1259  r35 = move #0
    56'h09c800000021c0,  // 1260  r36 = move #0
    56'h09ca00000021c0,  // 1261  r37 = move #0
    56'h09cc00000021c0,  // 1262  r38 = move #0
    56'h09ce00000021c0,  // 1263  r39 = move #0
    56'h09d000000021c0,  // 1264  r40 = move #0
    56'h09d200000021c0,  // 1265  r41 = move #0
    56'h09d400000021c0,  // 1266  r42 = move #0
    56'h09d600000021c0,  // 1267  r43 = move #0
    56'h09d800000021c0,  // 1268  r44 = move #0
    56'h09da00000021c0,  // 1269  r45 = move #0
    56'h09dc00000021c0,  // 1270  r46 = move #0
    56'h09de00000021c0,  // 1271  r47 = move #0
    56'h09e000000021c0,  // 1272  r48 = move #0
    56'h09e200000021c0,  // 1273  r49 = move #0
    56'h09e400000021c0,  // 1274  r50 = move #0
    56'h09e600000021c0,  // 1275  r51 = move #0
    56'h09e800000021c0,  // 1276  r52 = move #0
    56'h09ea00000021c0,  // 1277  r53 = move #0
    56'h09ec00000021c0,  // 1278  r54 = move #0
    56'h09ee00000021c0   // 1279  r55 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h09f000000021c0,  // 1280  r56 = move #0
    56'h09f200000021c0,  // 1281  r57 = move #0
    56'h09f400000021c0,  // 1282  r58 = move #0
    56'h09f600000021c0,  // 1283  r59 = move #0
    56'h09f800000021c0,  // 1284  r60 = move #0
    56'h09fa00000021c0,  // 1285  r61 = move #0
    56'h09fc00000021c0,  // 1286  r62 = move #0
    56'h09fe00000021c0,  // 1287  r63 = move #0
    56'h44020000000000,  // 1288  f1 = logic
    56'h44040000000000,  // 1289  f2 = logic
    56'h44060000000000,  // 1290  f3 = logic
    56'h44080000000000,  // 1291  f4 = logic
    56'h440a0000000000,  // 1292  f5 = logic
    56'h440c0000000000,  // 1293  f6 = logic
    56'h440e0000000000,  // 1294  f7 = logic
    56'h44100000000000,  // 1295  f8 = logic
    56'h44120000000000,  // 1296  f9 = logic
    56'h44140000000000,  // 1297  f10 = logic
    56'h44160000000000,  // 1298  f11 = logic
    56'h44180000000000,  // 1299  f12 = logic
    56'h441a0000000000,  // 1300  f13 = logic
    56'h441c0000000000,  // 1301  f14 = logic
    56'h441e0000000000,  // 1302  f15 = logic
    56'h48000000000000,  // 1303  index = start_index
    56'h54000000004748,  // 1304  witness = store r0  +8
    56'h2c000000000000,  // 1305  set_modulus r0, r0
    56'h54000000004988,  // 1306  witness = store r0, 9  +8
    56'h00000000000000,  // 1307  nop
    56'h54000000004bc8,  // 1308  witness = store r0, 18  +8
    56'h00000000000000,  // 1309  nop
    56'h54000000004e06,  // 1310  witness = store r0, 27  +6
    56'h54000000007bc8,  // 1311  wide = store r0  +8
    56'h50000000004740,  // 1312  loaded = load witness
    56'h54000000007e06,  // 1313  wide = store r0, 9  +6
    56'h5400000000a2c8,  // 1314  folded = store r0  +8
    56'h00000000000000,  // 1315  nop
    56'h5400000000a508,  // 1316  folded = store r0, 9  +8
    56'h00000000000000,  // 1317  nop
    56'h5400000000a740,  // 1318  folded = store r0, 18
    56'h00000000000001,  // 1319  nop  +1
    56'h30000000000000,  // 1320  divider = divide r0, r0
    56'h04020000000000,  // 1321  r1 = quotient divider
    56'h20020000000000,  // 1322  r1 = multiply r0, r0
    56'h28020000000008,  // 1323  r1 = square r0  +8
    56'h8c020000000000,  // 1324  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 1325  r1 = square_folded r0  +5
    56'h098200000021cf,  // 1326  r1 = move #0  +15
    56'h70000800000001,  // 1327  return  +1
    // _sign
    56'h6c000800019481,  // 1328  call prepare  +1
    56'h6c00100004cbc1,  // 1329  call _hash_nonce  +1
    56'h6c00080004d981,  // 1330  call _draw_mask  +1
    56'h6c00080004dcc1,  // 1331  call _masked_residue  +1
    56'h09800000002641,  // 1332  r0 = move constant[153]  +1
    56'h14000440000001,  // 1333  r0 = subtract r0, r34  +1
    56'h540000000068c7,  // 1334  nonce0 = store r0  +7
    56'h00000000000001,  // 1335  nop  +1
    56'h6c00080004dcc1,  // 1336  call _masked_residue  +1
    56'h09800000002641,  // 1337  r0 = move constant[153]  +1
    56'h14000440000000,  // 1338  r0 = subtract r0, r34
    56'h500000000068c7,  // 1339  loaded = load nonce0  +7
    56'h00000000000000,  // 1340  nop
    56'h16800000000001,  // 1341  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1342  f1 = test_zero r0  +2
    56'h44020820000300   // 1343  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h440208200000c0,  // 1344  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1345  report f1, 15
    56'h6c000800013201,  // 1346  call scrub  +1
    56'h58020000001300,  // 1347  c1 = count 76
    56'h78000b4001ab02,  // 1348  masked = add_shares c1  +2
    56'h6c00080004dcc1,  // 1349  call _masked_residue  +1
    56'h54000440006f87,  // 1350  nonce1 = store r34  +7
    56'h00000000000001,  // 1351  nop  +1
    56'h6c00080004dcc1,  // 1352  call _masked_residue  +1
    56'h08000440000000,  // 1353  r0 = move r34
    56'h50000000006f87,  // 1354  loaded = load nonce1  +7
    56'h00000000000000,  // 1355  nop
    56'h16800000000001,  // 1356  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1357  f1 = test_zero r0  +2
    56'h44020820000300,  // 1358  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1359  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1360  report f1, 15
    56'h6c000800013201,  // 1361  call scrub  +1
    56'h58020000000500,  // 1362  c1 = count 20
    56'h78000a00017002,  // 1363  factor = entropy c1  +2
    56'h500000000068c7,  // 1364  loaded = load nonce0  +7
    56'h00000000000000,  // 1365  nop
    56'h0ac00000000001,  // 1366  r32 = move loaded  +1
    56'h6c000800045ec1,  // 1367  call bounded  +1
    56'h08040420000001,  // 1368  r2 = move r33  +1
    56'h6c000800046201,  // 1369  call _multiple_of_order  +1
    56'h50000000005d47,  // 1370  loaded = load blinded  +7
    56'h00000000000000,  // 1371  nop
    56'h0a800000000001,  // 1372  r0 = move loaded  +1
    56'h54000000004747,  // 1373  witness = store r0  +7
    56'h50000000005f45,  // 1374  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1375  nop
    56'h0a800000000001,  // 1376  r0 = move loaded  +1
    56'h54000000004945,  // 1377  witness = store r0, 8  +5
    56'h00000000000001,  // 1378  nop  +1
    56'h500000000068c7,  // 1379  loaded = load nonce0  +7
    56'h00000000000000,  // 1380  nop
    56'h0ac00000000001,  // 1381  r32 = move loaded  +1
    56'h6c000800045ec1,  // 1382  call bounded  +1
    56'h08040420000001,  // 1383  r2 = move r33  +1
    56'h6c000800046201,  // 1384  call _multiple_of_order  +1
    56'h50000000005d47,  // 1385  loaded = load blinded  +7
    56'h00000000000000,  // 1386  nop
    56'h0a800000000000,  // 1387  r0 = move loaded
    56'h50000000004747,  // 1388  loaded = load witness  +7
    56'h00000000000000,  // 1389  nop
    56'h16800000000001,  // 1390  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1391  f1 = test_zero r0  +2
    56'h44020820000300,  // 1392  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1393  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1394  report f1, 15
    56'h50000000005f45,  // 1395  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1396  nop
    56'h0a800000000000,  // 1397  r0 = move loaded
    56'h50000000004945,  // 1398  loaded = load witness, 8  +5
    56'h00000000000000,  // 1399  nop
    56'h16800000000001,  // 1400  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1401  f1 = test_zero r0  +2
    56'h44020820000300,  // 1402  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1403  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1404  report f1, 15
    56'h6c000800013201,  // 1405  call scrub  +1
    56'h50000000006f87,  // 1406  loaded = load nonce1  +7
    56'h00000000000000   // 1407  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h0a800000000001,  // 1408  r0 = move loaded  +1
    56'h540000000064c7,  // 1409  addend = store r0  +7
    56'h00000000000001,  // 1410  nop  +1
    56'h50000000006f87,  // 1411  loaded = load nonce1  +7
    56'h00000000000000,  // 1412  nop
    56'h0a800000000000,  // 1413  r0 = move loaded
    56'h500000000064c7,  // 1414  loaded = load addend  +7
    56'h00000000000000,  // 1415  nop
    56'h16800000000001,  // 1416  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1417  f1 = test_zero r0  +2
    56'h44020820000300,  // 1418  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1419  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1420  report f1, 15
    56'h6c001000046c81,  // 1421  call _finish_multiple  +1
    56'h08000000000000,  // 1422  r0 = move r0
    56'h08020020000000,  // 1423  r1 = move r1
    56'h08040040000001,  // 1424  r2 = move r2  +1
    56'h6c00100004e441,  // 1425  call _publish  +1
    56'h6c00100004f581,  // 1426  call _hash_challenge  +1
    56'h6c00080004d981,  // 1427  call _draw_mask  +1
    56'h6c00080004dcc1,  // 1428  call _masked_residue  +1
    56'h09800000002641,  // 1429  r0 = move constant[153]  +1
    56'h14000440000001,  // 1430  r0 = subtract r0, r34  +1
    56'h54000000007187,  // 1431  challenge0 = store r0  +7
    56'h00000000000001,  // 1432  nop  +1
    56'h6c00080004dcc1,  // 1433  call _masked_residue  +1
    56'h09800000002641,  // 1434  r0 = move constant[153]  +1
    56'h14000440000000,  // 1435  r0 = subtract r0, r34
    56'h50000000007187,  // 1436  loaded = load challenge0  +7
    56'h00000000000000,  // 1437  nop
    56'h16800000000001,  // 1438  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1439  f1 = test_zero r0  +2
    56'h44020820000300,  // 1440  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1441  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1442  report f1, 15
    56'h6c000800013201,  // 1443  call scrub  +1
    56'h58020000001300,  // 1444  c1 = count 76
    56'h78000b4001ab02,  // 1445  masked = add_shares c1  +2
    56'h6c00080004dcc1,  // 1446  call _masked_residue  +1
    56'h54000440007387,  // 1447  challenge1 = store r34  +7
    56'h00000000000001,  // 1448  nop  +1
    56'h6c00080004dcc1,  // 1449  call _masked_residue  +1
    56'h08000440000000,  // 1450  r0 = move r34
    56'h50000000007387,  // 1451  loaded = load challenge1  +7
    56'h00000000000000,  // 1452  nop
    56'h16800000000001,  // 1453  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1454  f1 = test_zero r0  +2
    56'h44020820000300,  // 1455  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1456  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1457  report f1, 15
    56'h6c000800013201,  // 1458  call scrub  +1
    56'h6c001000045601,  // 1459  call _share_key  +1
    56'h50000000007187,  // 1460  loaded = load challenge0  +7
    56'h00000000000000,  // 1461  nop
    56'h0a840000000000,  // 1462  r2 = move loaded
    56'h500000000060c7,  // 1463  loaded = load key0  +7
    56'h00000000000000,  // 1464  nop
    56'h0a860000000000,  // 1465  r3 = move loaded
    56'h500000000068c7,  // 1466  loaded = load nonce0  +7
    56'h00000000000000,  // 1467  nop
    56'h0ac00000000001,  // 1468  r32 = move loaded  +1
    56'h6c000800045ec1,  // 1469  call bounded  +1
    56'h08080420000000,  // 1470  r4 = move r33
    56'h08060040000000   // 1471  r3 = move r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h080a0060000001,  // 1472  r5 = move r3  +1
    56'h6c000800050e01,  // 1473  call multiply_add  +1
    56'h54000040007587,  // 1474  sum0 = store r2  +7
    56'h00000000000001,  // 1475  nop  +1
    56'h50000000007187,  // 1476  loaded = load challenge0  +7
    56'h00000000000000,  // 1477  nop
    56'h0a8c0000000000,  // 1478  r6 = move loaded
    56'h500000000060c7,  // 1479  loaded = load key0  +7
    56'h00000000000000,  // 1480  nop
    56'h0a8e0000000000,  // 1481  r7 = move loaded
    56'h500000000068c7,  // 1482  loaded = load nonce0  +7
    56'h00000000000000,  // 1483  nop
    56'h0ac00000000001,  // 1484  r32 = move loaded  +1
    56'h6c000800045ec1,  // 1485  call bounded  +1
    56'h08080420000000,  // 1486  r4 = move r33
    56'h080600c0000000,  // 1487  r3 = move r6
    56'h080a00e0000001,  // 1488  r5 = move r7  +1
    56'h6c000800050e01,  // 1489  call multiply_add  +1
    56'h08000040000000,  // 1490  r0 = move r2
    56'h50000000007587,  // 1491  loaded = load sum0  +7
    56'h00000000000000,  // 1492  nop
    56'h16800000000001,  // 1493  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1494  f1 = test_zero r0  +2
    56'h44020820000300,  // 1495  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1496  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1497  report f1, 15
    56'h6c000800013201,  // 1498  call scrub  +1
    56'h50000000007187,  // 1499  loaded = load challenge0  +7
    56'h00000000000000,  // 1500  nop
    56'h0a8c0000000000,  // 1501  r6 = move loaded
    56'h500000000062c7,  // 1502  loaded = load key1  +7
    56'h00000000000000,  // 1503  nop
    56'h0a8e0000000000,  // 1504  r7 = move loaded
    56'h50000000007587,  // 1505  loaded = load sum0  +7
    56'h00000000000000,  // 1506  nop
    56'h0ac00000000001,  // 1507  r32 = move loaded  +1
    56'h6c000800045ec1,  // 1508  call bounded  +1
    56'h08080420000000,  // 1509  r4 = move r33
    56'h080600c0000000,  // 1510  r3 = move r6
    56'h080a00e0000001,  // 1511  r5 = move r7  +1
    56'h6c000800050e01,  // 1512  call multiply_add  +1
    56'h54000040007787,  // 1513  sum1 = store r2  +7
    56'h00000000000001,  // 1514  nop  +1
    56'h50000000007187,  // 1515  loaded = load challenge0  +7
    56'h00000000000000,  // 1516  nop
    56'h0a8c0000000000,  // 1517  r6 = move loaded
    56'h500000000062c7,  // 1518  loaded = load key1  +7
    56'h00000000000000,  // 1519  nop
    56'h0a8e0000000000,  // 1520  r7 = move loaded
    56'h50000000007587,  // 1521  loaded = load sum0  +7
    56'h00000000000000,  // 1522  nop
    56'h0ac00000000001,  // 1523  r32 = move loaded  +1
    56'h6c000800045ec1,  // 1524  call bounded  +1
    56'h08080420000000,  // 1525  r4 = move r33
    56'h080600c0000000,  // 1526  r3 = move r6
    56'h080a00e0000001,  // 1527  r5 = move r7  +1
    56'h6c000800050e01,  // 1528  call multiply_add  +1
    56'h08000040000000,  // 1529  r0 = move r2
    56'h50000000007787,  // 1530  loaded = load sum1  +7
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
    56'h6c000800013201,  // 1537  call scrub  +1
    56'h50000000007387,  // 1538  loaded = load challenge1  +7
    56'h00000000000000,  // 1539  nop
    56'h0a8c0000000000,  // 1540  r6 = move loaded
    56'h500000000060c7,  // 1541  loaded = load key0  +7
    56'h00000000000000,  // 1542  nop
    56'h0a8e0000000000,  // 1543  r7 = move loaded
    56'h50000000007787,  // 1544  loaded = load sum1  +7
    56'h00000000000000,  // 1545  nop
    56'h0ac00000000001,  // 1546  r32 = move loaded  +1
    56'h6c000800045ec1,  // 1547  call bounded  +1
    56'h08080420000000,  // 1548  r4 = move r33
    56'h080600c0000000,  // 1549  r3 = move r6
    56'h080a00e0000001,  // 1550  r5 = move r7  +1
    56'h6c000800050e01,  // 1551  call multiply_add  +1
    56'h54000040007587,  // 1552  sum0 = store r2  +7
    56'h00000000000001,  // 1553  nop  +1
    56'h50000000007387,  // 1554  loaded = load challenge1  +7
    56'h00000000000000,  // 1555  nop
    56'h0a8c0000000000,  // 1556  r6 = move loaded
    56'h500000000060c7,  // 1557  loaded = load key0  +7
    56'h00000000000000,  // 1558  nop
    56'h0a8e0000000000,  // 1559  r7 = move loaded
    56'h50000000007787,  // 1560  loaded = load sum1  +7
    56'h00000000000000,  // 1561  nop
    56'h0ac00000000001,  // 1562  r32 = move loaded  +1
    56'h6c000800045ec1,  // 1563  call bounded  +1
    56'h08080420000000,  // 1564  r4 = move r33
    56'h080600c0000000,  // 1565  r3 = move r6
    56'h080a00e0000001,  // 1566  r5 = move r7  +1
    56'h6c000800050e01,  // 1567  call multiply_add  +1
    56'h08000040000000,  // 1568  r0 = move r2
    56'h50000000007587,  // 1569  loaded = load sum0  +7
    56'h00000000000000,  // 1570  nop
    56'h16800000000001,  // 1571  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1572  f1 = test_zero r0  +2
    56'h44020820000300,  // 1573  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1574  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1575  report f1, 15
    56'h6c000800013201,  // 1576  call scrub  +1
    56'h50000000007387,  // 1577  loaded = load challenge1  +7
    56'h00000000000000,  // 1578  nop
    56'h0a8c0000000000,  // 1579  r6 = move loaded
    56'h500000000062c7,  // 1580  loaded = load key1  +7
    56'h00000000000000,  // 1581  nop
    56'h0a8e0000000000,  // 1582  r7 = move loaded
    56'h50000000007587,  // 1583  loaded = load sum0  +7
    56'h00000000000000,  // 1584  nop
    56'h0ac00000000001,  // 1585  r32 = move loaded  +1
    56'h6c000800045ec1,  // 1586  call bounded  +1
    56'h08080420000000,  // 1587  r4 = move r33
    56'h080600c0000000,  // 1588  r3 = move r6
    56'h080a00e0000001,  // 1589  r5 = move r7  +1
    56'h6c000800050e01,  // 1590  call multiply_add  +1
    56'h54000040007787,  // 1591  sum1 = store r2  +7
    56'h00000000000001,  // 1592  nop  +1
    56'h50000000007387,  // 1593  loaded = load challenge1  +7
    56'h00000000000000,  // 1594  nop
    56'h0a8c0000000000,  // 1595  r6 = move loaded
    56'h500000000062c7,  // 1596  loaded = load key1  +7
    56'h00000000000000,  // 1597  nop
    56'h0a8e0000000000,  // 1598  r7 = move loaded
    56'h50000000007587   // 1599  loaded = load sum0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h00000000000000,  // 1600  nop
    56'h0ac00000000001,  // 1601  r32 = move loaded  +1
    56'h6c000800045ec1,  // 1602  call bounded  +1
    56'h08080420000000,  // 1603  r4 = move r33
    56'h080600c0000000,  // 1604  r3 = move r6
    56'h080a00e0000001,  // 1605  r5 = move r7  +1
    56'h6c000800050e01,  // 1606  call multiply_add  +1
    56'h08000040000000,  // 1607  r0 = move r2
    56'h50000000007787,  // 1608  loaded = load sum1  +7
    56'h00000000000000,  // 1609  nop
    56'h16800000000001,  // 1610  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1611  f1 = test_zero r0  +2
    56'h44020820000300,  // 1612  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1613  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1614  report f1, 15
    56'h6c000800013201,  // 1615  call scrub  +1
    56'h6c001000050fc1,  // 1616  call _release_signature  +1
    56'h70000000000001,  // 1617  return  +1
    // prepare
    56'h50000000001a40,  // 1618  loaded = load operand3
    56'h09800000002680,  // 1619  r0 = move #255
    56'h09800000002340,  // 1620  r0 = move #1
    56'h16820000000000,  // 1621  r1 = subtract r0, loaded
    56'h50000000001a80,  // 1622  loaded = load operand3, 1
    56'h34020020000000,  // 1623  f1 = test_negative r1
    56'h16800000000001,  // 1624  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1625  f2 = test_negative r0  +2
    56'h44020840000380,  // 1626  f1 = logic f1, f2, 14
    56'h50000000001a40,  // 1627  loaded = load operand3
    56'h09800000002680,  // 1628  r0 = move #255
    56'h09800000002340,  // 1629  r0 = move #1
    56'h16820000000000,  // 1630  r1 = subtract r0, loaded
    56'h50000000001a80,  // 1631  loaded = load operand3, 1
    56'h34040020000000,  // 1632  f2 = test_negative r1
    56'h16800000000001,  // 1633  r0 = subtract r0, loaded  +1
    56'h34060000000002,  // 1634  f3 = test_negative r0  +2
    56'h44041060000380,  // 1635  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1636  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1637  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1638  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1639  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1640  report f2, 15
    56'h68000002019b01,  // 1641  skip to 1644 unless f1  +1
    56'h74000000000200,  // 1642  report 8
    56'h7c000000000001,  // 1643  halt  +1
    56'h098000000026c1,  // 1644  r0 = move constant[155]  +1
    56'h54000000007987,  // 1645  label = store r0  +7
    56'h00000000000001,  // 1646  nop  +1
    56'h098000000026c0,  // 1647  r0 = move constant[155]
    56'h50000000007987,  // 1648  loaded = load label  +7
    56'h00000000000000,  // 1649  nop
    56'h16800000000001,  // 1650  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1651  f1 = test_zero r0  +2
    56'h44020820000300,  // 1652  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1653  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1654  report f1, 15
    56'h50000000001a41,  // 1655  loaded = load operand3  +1
    56'h098000000021c0,  // 1656  r0 = move #0
    56'h0a820000000000,  // 1657  r1 = move loaded
    56'h09820000002340,  // 1658  r1 = move #1
    56'h38020020000002,  // 1659  f1 = test_zero r1  +2
    56'h54800802007b80,  // 1660  has_prefix = store f1 ? r0 : r1
    56'h00000000000001,  // 1661  nop  +1
    56'h50000000001a41,  // 1662  loaded = load operand3  +1
    56'h098000000021c0   // 1663  r0 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h0a820000000000,  // 1664  r1 = move loaded
    56'h09820000002340,  // 1665  r1 = move #1
    56'h38020020000000,  // 1666  f1 = test_zero r1
    56'h50000000007b80,  // 1667  loaded = load has_prefix
    56'h00000000000000,  // 1668  nop
    56'h08800802000001,  // 1669  r0 = move f1 ? r0 : r1  +1
    56'h16800000000001,  // 1670  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1671  f1 = test_zero r0  +2
    56'h44020820000300,  // 1672  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1673  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1674  report f1, 15
    56'h40020000035002,  // 1675  f1 = test_bit operand3, 32  +2
    56'h6800000201aa41,  // 1676  skip to 1705 unless f1  +1
    56'h58020000001000,  // 1677  c1 = count 64
    56'h78000c00000002,  // 1678  sha2_begin c1  +2
    56'h78000000000002,  // 1679  receive  +2
    56'h50000000000400,  // 1680  loaded = load chunk_length
    56'h09800000002301,  // 1681  r0 = move #256  +1
    56'h16800000000001,  // 1682  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1683  f1 = test_negative r0  +2
    56'h50000000000400,  // 1684  loaded = load chunk_length
    56'h09800000002301,  // 1685  r0 = move #256  +1
    56'h16800000000001,  // 1686  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1687  f2 = test_negative r0  +2
    56'h44040840000180,  // 1688  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1689  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1690  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1691  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1692  report f2, 15
    56'h6800000201a801,  // 1693  skip to 1696 unless f1  +1
    56'h74000000000200,  // 1694  report 8
    56'h7c000000000001,  // 1695  halt  +1
    56'h40020000008200,  // 1696  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 1697  loaded = load chunk_length
    56'h00000000000000,  // 1698  nop
    56'h440208200000c0,  // 1699  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1700  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1701  sha2_absorb c1, chunk0  +2
    56'h6800000201a3c1,  // 1702  skip to 1679 unless f1  +1
    56'h58020000001000,  // 1703  c1 = count 64
    56'h78000ca000c302,  // 1704  prehash = sha2_finish c1  +2
    56'h70000800000001,  // 1705  return  +1
    // begin_hash
    56'h58020000001000,  // 1706  c1 = count 64
    56'h78000c00000002,  // 1707  sha2_begin c1  +2
    56'h400200000f7002,  // 1708  f1 = test_bit has_prefix  +2
    56'h6800000201ae01,  // 1709  skip to 1720 unless f1  +1
    56'h58020000000800,  // 1710  c1 = count 32
    56'h78000c2001e602,  // 1711  sha2_absorb c1, label  +2
    56'h58020000000040,  // 1712  c1 = count 1
    56'h78000c20006a02,  // 1713  sha2_absorb c1, operand3, 4  +2
    56'h58020000000040,  // 1714  c1 = count 1
    56'h78000c20006902,  // 1715  sha2_absorb c1, operand3  +2
    56'h50000000001a40,  // 1716  loaded = load operand3
    56'h00000000000000,  // 1717  nop
    56'h5e820000003fc2,  // 1718  c1 = count_from loaded, 255  +2
    56'h78000c20007102,  // 1719  sha2_absorb c1, operand4  +2
    56'h70000800000001,  // 1720  return  +1
    // decide
    56'h500000000034c7,  // 1721  loaded = load digest  +7
    56'h00000000000000,  // 1722  nop
    56'h0a800000000001,  // 1723  r0 = move loaded  +1
    56'h54000000007bc7,  // 1724  wide = store r0  +7
    56'h500000000036c7,  // 1725  loaded = load digest, 8  +7
    56'h00000000000000,  // 1726  nop
    56'h0a800000000001   // 1727  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h54000000007dc7,  // 1728  wide = store r0, 8  +7
    56'h00000000000001,  // 1729  nop  +1
    56'h6c000800051bc1,  // 1730  call reduce_wide  +1
    56'h08000000000000,  // 1731  r0 = move r0
    56'h50000000001847,  // 1732  loaded = load operand2  +7
    56'h00000000000000,  // 1733  nop
    56'h0a820000000001,  // 1734  r1 = move loaded  +1
    56'h15840800002641,  // 1735  r2 = subtract r1, constant[153]  +1
    56'h34040040000002,  // 1736  f2 = test_negative r2  +2
    56'h440410400000c0,  // 1737  f2 = logic f2, f2, 3
    56'h6800000401b341,  // 1738  skip to 1741 unless f2  +1
    56'h740000000001c0,  // 1739  report 7
    56'h7c000000000001,  // 1740  halt  +1
    56'h09840000002541,  // 1741  r2 = move constant[149]  +1
    56'h2c001040000000,  // 1742  set_modulus r2, r2
    56'h50000000001447,  // 1743  loaded = load operand0  +7
    56'h400a000002c7c0,  // 1744  f5 = test_bit operand0, 255
    56'h0a840000000000,  // 1745  r2 = move loaded
    56'h400600000307c0,  // 1746  f3 = test_bit operand1, 255
    56'h15861000002001,  // 1747  r3 = subtract r2, constant[128]  +1
    56'h34040060000000,  // 1748  f2 = test_negative r3
    56'h09880000002341,  // 1749  r4 = move #1  +1
    56'h08841844000001,  // 1750  r2 = move f2 ? r2 : r3  +1
    56'h8d841000002340,  // 1751  r2 = multiply_folded r2, #1
    56'h15841000002541,  // 1752  r2 = subtract r2, constant[149]  +1
    56'h34080040000000,  // 1753  f4 = test_negative r2
    56'h50000000001647,  // 1754  loaded = load operand1  +7
    56'h900e1040000000,  // 1755  r7 = square_folded r2
    56'h0a860000000000,  // 1756  r3 = move loaded
    56'h098a0000002340,  // 1757  r5 = move #1
    56'h158c1800002001,  // 1758  r6 = subtract r3, constant[128]  +1
    56'h340400c0000001,  // 1759  f2 = test_negative r6  +1
    56'h1c0620e0000000,  // 1760  r3 = subtract_modular r4, r7
    56'h08883064000000,  // 1761  r4 = move f2 ? r3 : r6
    56'h8d883800002700,  // 1762  r4 = multiply_folded r7, constant[156]
    56'h8dc02000002340,  // 1763  r32 = multiply_folded r4, #1
    56'h15882000002541,  // 1764  r4 = subtract r4, constant[149]  +1
    56'h34040080000002,  // 1765  f2 = test_negative r4  +2
    56'h19882000002340,  // 1766  r4 = add_modular r4, #1
    56'h900d0400000000,  // 1767  r6 = square_folded r32
    56'h8c0a1880000000,  // 1768  r5 = multiply_folded r3, r4
    56'h58020000000004,  // 1769  c1 = count  +4
    56'h1c0c28c0000000,  // 1770  r6 = subtract_modular r5, r6
    56'h8d8e3000002700,  // 1771  r7 = multiply_folded r6, constant[156]
    56'h900e28a0000005,  // 1772  r7 = square_folded r5  +5
    56'h198e3800002340,  // 1773  r7 = add_modular r7, #1
    56'h8c1038a0000000,  // 1774  r8 = multiply_folded r7, r5
    56'h8c1230e0000005,  // 1775  r9 = multiply_folded r6, r7  +5
    56'h90144100000000,  // 1776  r10 = square_folded r8
    56'h90164920000006,  // 1777  r11 = square_folded r9  +6
    56'h8c165920000006,  // 1778  r11 = multiply_folded r11, r9  +6
    56'h90185960000006,  // 1779  r12 = square_folded r11  +6
    56'h90145140000000,  // 1780  r10 = square_folded r10
    56'h90186180000003,  // 1781  r12 = square_folded r12  +3
    56'h6000082001bd01,  // 1782  loop c1 to 1780  +1
    56'h00000000000000,  // 1783  nop
    56'h8c105100000000,  // 1784  r8 = multiply_folded r10, r8
    56'h8c106160000000,  // 1785  r8 = multiply_folded r12, r11
    56'h580200000000c4,  // 1786  c1 = count 3  +4
    56'h90104100000000,  // 1787  r8 = square_folded r8
    56'h90104100000005,  // 1788  r8 = square_folded r8  +5
    56'h8c1040a0000000,  // 1789  r8 = multiply_folded r8, r5
    56'h8c144120000005,  // 1790  r10 = multiply_folded r8, r9  +5
    56'h90164100000000   // 1791  r11 = square_folded r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h90185140000006,  // 1792  r12 = square_folded r10  +6
    56'h90165960000000,  // 1793  r11 = square_folded r11
    56'h90186180000003,  // 1794  r12 = square_folded r12  +3
    56'h6000082001c041,  // 1795  loop c1 to 1793  +1
    56'h00000000000000,  // 1796  nop
    56'h8c165900000000,  // 1797  r11 = multiply_folded r11, r8
    56'h8c166140000000,  // 1798  r11 = multiply_folded r12, r10
    56'h580200000000c4,  // 1799  c1 = count 3  +4
    56'h90165960000000,  // 1800  r11 = square_folded r11
    56'h90185960000006,  // 1801  r12 = square_folded r11  +6
    56'h90165960000000,  // 1802  r11 = square_folded r11
    56'h90186180000003,  // 1803  r12 = square_folded r12  +3
    56'h6000082001c281,  // 1804  loop c1 to 1802  +1
    56'h00000000000000,  // 1805  nop
    56'h8c165900000000,  // 1806  r11 = multiply_folded r11, r8
    56'h8c186140000000,  // 1807  r12 = multiply_folded r12, r10
    56'h58020000000344,  // 1808  c1 = count 13  +4
    56'h901a5960000000,  // 1809  r13 = square_folded r11
    56'h901c6180000006,  // 1810  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1811  r13 = square_folded r13
    56'h901c71c0000003,  // 1812  r14 = square_folded r14  +3
    56'h6000082001c4c1,  // 1813  loop c1 to 1811  +1
    56'h00000000000000,  // 1814  nop
    56'h8c166960000000,  // 1815  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 1816  r12 = multiply_folded r14, r12
    56'h58020000000704,  // 1817  c1 = count 28  +4
    56'h901a5960000000,  // 1818  r13 = square_folded r11
    56'h901c6180000006,  // 1819  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1820  r13 = square_folded r13
    56'h901c71c0000003,  // 1821  r14 = square_folded r14  +3
    56'h6000082001c701,  // 1822  loop c1 to 1820  +1
    56'h00000000000000,  // 1823  nop
    56'h8c166960000000,  // 1824  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 1825  r12 = multiply_folded r14, r12
    56'h58020000000e84,  // 1826  c1 = count 58  +4
    56'h901a5960000000,  // 1827  r13 = square_folded r11
    56'h901c6180000006,  // 1828  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1829  r13 = square_folded r13
    56'h901c71c0000003,  // 1830  r14 = square_folded r14  +3
    56'h6000082001c941,  // 1831  loop c1 to 1829  +1
    56'h00000000000000,  // 1832  nop
    56'h8c166960000000,  // 1833  r11 = multiply_folded r13, r11
    56'h8c167180000000,  // 1834  r11 = multiply_folded r14, r12
    56'h580200000000c4,  // 1835  c1 = count 3  +4
    56'h90165960000000,  // 1836  r11 = square_folded r11
    56'h90185960000006,  // 1837  r12 = square_folded r11  +6
    56'h90165960000000,  // 1838  r11 = square_folded r11
    56'h90186180000003,  // 1839  r12 = square_folded r12  +3
    56'h6000082001cb81,  // 1840  loop c1 to 1838  +1
    56'h00000000000000,  // 1841  nop
    56'h8c105900000000,  // 1842  r8 = multiply_folded r11, r8
    56'h8c146140000000,  // 1843  r10 = multiply_folded r12, r10
    56'h58020000001ec4,  // 1844  c1 = count 123  +4
    56'h90164100000000,  // 1845  r11 = square_folded r8
    56'h90185140000006,  // 1846  r12 = square_folded r10  +6
    56'h90165960000000,  // 1847  r11 = square_folded r11
    56'h90186180000003,  // 1848  r12 = square_folded r12  +3
    56'h6000082001cdc1,  // 1849  loop c1 to 1847  +1
    56'h00000000000000,  // 1850  nop
    56'h8c105900000000,  // 1851  r8 = multiply_folded r11, r8
    56'h8c106140000000,  // 1852  r8 = multiply_folded r12, r10
    56'h58020000000004,  // 1853  c1 = count  +4
    56'h90104100000000,  // 1854  r8 = square_folded r8
    56'h90144100000006   // 1855  r10 = square_folded r8  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h90104100000000,  // 1856  r8 = square_folded r8
    56'h90145140000003,  // 1857  r10 = square_folded r10  +3
    56'h6000082001d001,  // 1858  loop c1 to 1856  +1
    56'h00000000000000,  // 1859  nop
    56'h8c0a40a0000000,  // 1860  r5 = multiply_folded r8, r5
    56'h8c0a5120000005,  // 1861  r5 = multiply_folded r10, r9  +5
    56'h8c1018a0000006,  // 1862  r8 = multiply_folded r3, r5  +6
    56'h90124100000000,  // 1863  r9 = square_folded r8
    56'h8d924000002745,  // 1864  r9 = multiply_folded r8, constant[157]  +5
    56'h8c144880000006,  // 1865  r10 = multiply_folded r9, r4  +6
    56'h1c145060000001,  // 1866  r10 = subtract_modular r10, r3  +1
    56'h380c0140000000,  // 1867  f6 = test_zero r10
    56'h8c1030a0000001,  // 1868  r8 = multiply_folded r6, r5  +1
    56'h088a490c000001,  // 1869  r5 = move f6 ? r8 : r9  +1
    56'h8d942800002740,  // 1870  r10 = multiply_folded r5, constant[157]
    56'h901628a0000000,  // 1871  r11 = square_folded r5
    56'h941200a0000000,  // 1872  r9 = negate_modular r5
    56'h90084100000003,  // 1873  r4 = square_folded r8  +3
    56'h3c0c0140000000,  // 1874  f6 = test_odd r10
    56'h8c085880000000,  // 1875  r4 = multiply_folded r11, r4
    56'h380c0140000000,  // 1876  f6 = test_zero r10
    56'h440c30a0000180,  // 1877  f6 = logic f6, f5, 6
    56'h088a292c000000,  // 1878  r5 = move f6 ? r9 : r5
    56'h440a30a0000200,  // 1879  f5 = logic f6, f5, 8
    56'h440a28a00000c0,  // 1880  f5 = logic f5, f5, 3
    56'h8c0620e0000000,  // 1881  r3 = multiply_folded r4, r7
    56'h1c062060000000,  // 1882  r3 = subtract_modular r4, r3
    56'h8d864000002740,  // 1883  r3 = multiply_folded r8, constant[157]
    56'h380c0060000002,  // 1884  f6 = test_zero r3  +2
    56'h440820c0000200,  // 1885  f4 = logic f4, f6, 8
    56'h440820a0000200,  // 1886  f4 = logic f4, f5, 8
    56'h1c0818c0000001,  // 1887  r4 = subtract_modular r3, r6  +1
    56'h380a0080000002,  // 1888  f5 = test_zero r4  +2
    56'h0886190a000001,  // 1889  r3 = move f5 ? r8 : r3  +1
    56'h8d901800002740,  // 1890  r8 = multiply_folded r3, constant[157]
    56'h90121860000000,  // 1891  r9 = square_folded r3
    56'h94080060000004,  // 1892  r4 = negate_modular r3  +4
    56'h3c0a0100000000,  // 1893  f5 = test_odd r8
    56'h8c0648e0000000,  // 1894  r3 = multiply_folded r9, r7
    56'h380a0100000000,  // 1895  f5 = test_zero r8
    56'h440a2860000180,  // 1896  f5 = logic f5, f3, 6
    56'h08cc188a000000,  // 1897  r38 = move f5 ? r4 : r3
    56'h44062860000200,  // 1898  f3 = logic f5, f3, 8
    56'h440618600000c1,  // 1899  f3 = logic f3, f3, 3  +1
    56'h1c0618c0000001,  // 1900  r3 = subtract_modular r3, r6  +1
    56'h380a0060000002,  // 1901  f5 = test_zero r3  +2
    56'h440410a0000200,  // 1902  f2 = logic f2, f5, 8
    56'h44041060000200,  // 1903  f2 = logic f2, f3, 8
    56'h44042040000200,  // 1904  f2 = logic f4, f2, 8
    56'h440410400000c0,  // 1905  f2 = logic f2, f2, 3
    56'h6800000401dd41,  // 1906  skip to 1909 unless f2  +1
    56'h740000000001c0,  // 1907  report 7
    56'h7c000000000001,  // 1908  halt  +1
    56'h11800800002780,  // 1909  r0 = add r1, constant[158]
    56'h11820000002780,  // 1910  r1 = add r0, constant[158]
    56'h15860000002640,  // 1911  r3 = subtract r0, constant[153]
    56'h15880800002640,  // 1912  r4 = subtract r1, constant[153]
    56'h34040060000000,  // 1913  f2 = test_negative r3
    56'h34060080000000,  // 1914  f3 = test_negative r4
    56'h944e00a0000000,  // 1915  r39 = negate_modular r5
    56'h54801804007fc8,  // 1916  digits = store f2 ? r0 : r3  +8
    56'h54802026008208,  // 1917  other_digits = store f3 ? r1 : r4  +8
    56'h09d00000002340,  // 1918  r40 = move #1
    56'h08520040000001   // 1919  r41 = move r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h6c000800051f01,  // 1920  call doubled  +1
    56'h084e0420000000,  // 1921  r39 = move r33
    56'h08520440000000,  // 1922  r41 = move r34
    56'h08500460000001,  // 1923  r40 = move r35  +1
    56'h6c000800051f01,  // 1924  call doubled  +1
    56'h084e0420000000,  // 1925  r39 = move r33
    56'h08520440000000,  // 1926  r41 = move r34
    56'h08500460000001,  // 1927  r40 = move r35  +1
    56'h6c000800051f01,  // 1928  call doubled  +1
    56'h08000420000000,  // 1929  r0 = move r33
    56'h08100440000000,  // 1930  r8 = move r34
    56'h08300460000000,  // 1931  r24 = move r35
    56'h08540480000000,  // 1932  r42 = move r36
    56'h084e0000000000,  // 1933  r39 = move r0
    56'h08520100000000,  // 1934  r41 = move r8
    56'h08500300000001,  // 1935  r40 = move r24  +1
    56'h6c000800051f01,  // 1936  call doubled  +1
    56'h082c0420000000,  // 1937  r22 = move r33
    56'h08560440000000,  // 1938  r43 = move r34
    56'h08580460000000,  // 1939  r44 = move r35
    56'h085a0480000000,  // 1940  r45 = move r36
    56'h8da15000002700,  // 1941  r16 = multiply_folded r42, constant[156]
    56'h084a0000000000,  // 1942  r37 = move r0
    56'h085c0100000000,  // 1943  r46 = move r8
    56'h085e0300000000,  // 1944  r47 = move r24
    56'h08600540000001,  // 1945  r48 = move r42  +1
    56'h086202c0000000,  // 1946  r49 = move r22
    56'h08640560000000,  // 1947  r50 = move r43
    56'h08660580000000,  // 1948  r51 = move r44
    56'h086805a0000001,  // 1949  r52 = move r45  +1
    56'h6c000800052281,  // 1950  call _sum  +1
    56'h080200e0000000,  // 1951  r1 = move r7
    56'h081201e0000000,  // 1952  r9 = move r15
    56'h083202e0000000,  // 1953  r25 = move r23
    56'h086003e0000000,  // 1954  r48 = move r31
    56'h084a0020000000,  // 1955  r37 = move r1
    56'h8da38000002700,  // 1956  r17 = multiply_folded r48, constant[156]
    56'h085c0120000000,  // 1957  r46 = move r9
    56'h085e0320000000,  // 1958  r47 = move r25
    56'h086202c0000000,  // 1959  r49 = move r22
    56'h08640560000001,  // 1960  r50 = move r43  +1
    56'h08660580000000,  // 1961  r51 = move r44
    56'h086805a0000001,  // 1962  r52 = move r45  +1
    56'h6c000800052281,  // 1963  call _sum  +1
    56'h080400e0000000,  // 1964  r2 = move r7
    56'h081401e0000000,  // 1965  r10 = move r15
    56'h083402e0000000,  // 1966  r26 = move r23
    56'h086003e0000000,  // 1967  r48 = move r31
    56'h084a0040000000,  // 1968  r37 = move r2
    56'h8da58000002700,  // 1969  r18 = multiply_folded r48, constant[156]
    56'h085c0140000000,  // 1970  r46 = move r10
    56'h085e0340000000,  // 1971  r47 = move r26
    56'h086202c0000000,  // 1972  r49 = move r22
    56'h08640560000001,  // 1973  r50 = move r43  +1
    56'h08660580000000,  // 1974  r51 = move r44
    56'h086805a0000001,  // 1975  r52 = move r45  +1
    56'h6c000800052281,  // 1976  call _sum  +1
    56'h080600e0000000,  // 1977  r3 = move r7
    56'h081601e0000000,  // 1978  r11 = move r15
    56'h083602e0000000,  // 1979  r27 = move r23
    56'h086003e0000000,  // 1980  r48 = move r31
    56'h084a0060000000,  // 1981  r37 = move r3
    56'h8da78000002700,  // 1982  r19 = multiply_folded r48, constant[156]
    56'h085c0160000000   // 1983  r46 = move r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h085e0360000000,  // 1984  r47 = move r27
    56'h086202c0000000,  // 1985  r49 = move r22
    56'h08640560000001,  // 1986  r50 = move r43  +1
    56'h08660580000000,  // 1987  r51 = move r44
    56'h086805a0000001,  // 1988  r52 = move r45  +1
    56'h6c000800052281,  // 1989  call _sum  +1
    56'h080800e0000000,  // 1990  r4 = move r7
    56'h081801e0000000,  // 1991  r12 = move r15
    56'h083802e0000000,  // 1992  r28 = move r23
    56'h086003e0000000,  // 1993  r48 = move r31
    56'h084a0080000000,  // 1994  r37 = move r4
    56'h8da98000002700,  // 1995  r20 = multiply_folded r48, constant[156]
    56'h085c0180000000,  // 1996  r46 = move r12
    56'h085e0380000000,  // 1997  r47 = move r28
    56'h086202c0000000,  // 1998  r49 = move r22
    56'h08640560000001,  // 1999  r50 = move r43  +1
    56'h08660580000000,  // 2000  r51 = move r44
    56'h086805a0000001,  // 2001  r52 = move r45  +1
    56'h6c000800052281,  // 2002  call _sum  +1
    56'h080a00e0000000,  // 2003  r5 = move r7
    56'h081a01e0000000,  // 2004  r13 = move r15
    56'h083a02e0000000,  // 2005  r29 = move r23
    56'h086003e0000000,  // 2006  r48 = move r31
    56'h084a00a0000000,  // 2007  r37 = move r5
    56'h8dab8000002700,  // 2008  r21 = multiply_folded r48, constant[156]
    56'h085c01a0000000,  // 2009  r46 = move r13
    56'h085e03a0000000,  // 2010  r47 = move r29
    56'h086202c0000000,  // 2011  r49 = move r22
    56'h08640560000001,  // 2012  r50 = move r43  +1
    56'h08660580000000,  // 2013  r51 = move r44
    56'h086805a0000001,  // 2014  r52 = move r45  +1
    56'h6c000800052281,  // 2015  call _sum  +1
    56'h080c00e0000000,  // 2016  r6 = move r7
    56'h081c01e0000000,  // 2017  r14 = move r15
    56'h083c02e0000000,  // 2018  r30 = move r23
    56'h086003e0000000,  // 2019  r48 = move r31
    56'h084a00c0000000,  // 2020  r37 = move r6
    56'h8dad8000002700,  // 2021  r22 = multiply_folded r48, constant[156]
    56'h085c01c0000000,  // 2022  r46 = move r14
    56'h085e03c0000000,  // 2023  r47 = move r30
    56'h086202c0000000,  // 2024  r49 = move r22
    56'h08640560000001,  // 2025  r50 = move r43  +1
    56'h08660580000000,  // 2026  r51 = move r44
    56'h086805a0000001,  // 2027  r52 = move r45  +1
    56'h6c000800052281,  // 2028  call _sum  +1
    56'h080e00e0000000,  // 2029  r7 = move r7
    56'h081e01e0000000,  // 2030  r15 = move r15
    56'h083e02e0000000,  // 2031  r31 = move r23
    56'h082e03e0000000,  // 2032  r23 = move r31
    56'h09ca0000000000,  // 2033  r37 = move constant[0]
    56'h8daeb800002700,  // 2034  r23 = multiply_folded r23, constant[156]
    56'h09d60000000800,  // 2035  r43 = move constant[32]
    56'h09d80000001000,  // 2036  r44 = move constant[64]
    56'h40040000107f00,  // 2037  f2 = test_bit other_digits, 252
    56'h942e0000000000,  // 2038  r23 = negate_modular r0
    56'h40060000103700,  // 2039  f3 = test_bit digits, 252
    56'h08dab804000000,  // 2040  r45 = move f2 ? r0 : r23
    56'h945c0540000000,  // 2041  r46 = negate_modular r42
    56'h945404a0000000,  // 2042  r42 = negate_modular r37
    56'h08cb7544000000,  // 2043  r37 = move f2 ? r42 : r46
    56'h08d554a6000000,  // 2044  r42 = move f3 ? r37 : r42
    56'h945c0580000000,  // 2045  r46 = negate_modular r44
    56'h8c4b6d40000000,  // 2046  r37 = multiply_folded r45, r42
    56'h08d97586000000   // 2047  r44 = move f3 ? r44 : r46
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h8c544560000000,  // 2048  r42 = multiply_folded r8, r43
    56'h8c576d60000000,  // 2049  r43 = multiply_folded r45, r43
    56'h8c584540000000,  // 2050  r44 = multiply_folded r8, r42
    56'h8c572d80000000,  // 2051  r43 = multiply_folded r37, r44
    56'h58020000003c04,  // 2052  c1 = count 240  +4
    56'h18595d80000000,  // 2053  r44 = add_modular r43, r44
    56'h1856c560000000,  // 2054  r43 = add_modular r24, r43
    56'h1c4ac560000000,  // 2055  r37 = subtract_modular r24, r43
    56'h1c5554a0000000,  // 2056  r42 = subtract_modular r42, r37
    56'h8c4b6560000000,  // 2057  r37 = multiply_folded r44, r43
    56'h8c552d40000000,  // 2058  r42 = multiply_folded r37, r42
    56'h8c575ca0000006,  // 2059  r43 = multiply_folded r43, r37  +6
    56'h90592ca0000000,  // 2060  r44 = square_folded r37
    56'h905b5540000000,  // 2061  r45 = square_folded r42
    56'h905d5d60000000,  // 2062  r46 = square_folded r43
    56'h18592ca0000001,  // 2063  r44 = add_modular r37, r37  +1
    56'h8c5f6540000002,  // 2064  r47 = multiply_folded r44, r42  +2
    56'h185d65a0000000,  // 2065  r46 = add_modular r44, r45
    56'h185f75c0000001,  // 2066  r47 = add_modular r46, r46  +1
    56'h1c5975e0000000,  // 2067  r44 = subtract_modular r46, r47
    56'h1c5b65a0000000,  // 2068  r45 = subtract_modular r44, r45
    56'h8c5965c0000000,  // 2069  r44 = multiply_folded r44, r46
    56'h8c597d80000000,  // 2070  r44 = multiply_folded r47, r44
    56'h8c5b75a0000001,  // 2071  r45 = multiply_folded r46, r45  +1
    56'h400408001042c0,  // 2072  f2 = test_bit c1, other_digits, 11
    56'h40080800104280,  // 2073  f4 = test_bit c1, other_digits, 10
    56'h40060800104240,  // 2074  f3 = test_bit c1, other_digits, 9
    56'h90596580000000,  // 2075  r44 = square_folded r44
    56'h905b6580000000,  // 2076  r45 = square_folded r44
    56'h90596da0000000,  // 2077  r44 = square_folded r45
    56'h18596580000000,  // 2078  r44 = add_modular r44, r44
    56'h40080800104200,  // 2079  f4 = test_bit c1, other_digits, 8
    56'h8c5965a0000000,  // 2080  r44 = multiply_folded r44, r45
    56'h48002040000240,  // 2081  index = start_index f4, f2, 9
    56'h4c001840000240,  // 2082  index = extend_index f3, f2, 9
    56'h185d6580000000,  // 2083  r46 = add_modular r44, r44
    56'h185f6d80000000,  // 2084  r47 = add_modular r45, r44
    56'h4c002040000240,  // 2085  index = extend_index f4, f2, 9
    56'h1c5b6d80000000,  // 2086  r45 = subtract_modular r45, r44
    56'h1c5b7dc0000000,  // 2087  r45 = subtract_modular r47, r46
    56'h8c5d7da0000000,  // 2088  r46 = multiply_folded r47, r45
    56'h8c5f65a0000000,  // 2089  r47 = multiply_folded r44, r45
    56'h8c616de0000000,  // 2090  r48 = multiply_folded r45, r47
    56'h09580000000000,  // 2091  r44 = move r[0 + index]
    56'h095a0200000002,  // 2092  r45 = move r[16 + index]  +2
    56'h905f75c0000000,  // 2093  r47 = square_folded r46
    56'h90617de0000000,  // 2094  r48 = square_folded r47
    56'h90638600000000,  // 2095  r49 = square_folded r48
    56'h185f7de0000000,  // 2096  r47 = add_modular r47, r47
    56'h945c0580000000,  // 2097  r46 = negate_modular r44
    56'h8c5f7dc0000002,  // 2098  r47 = multiply_folded r47, r46  +2
    56'h186385e0000000,  // 2099  r49 = add_modular r48, r47
    56'h18658e20000001,  // 2100  r50 = add_modular r49, r49  +1
    56'h1c6185e0000000,  // 2101  r48 = subtract_modular r48, r47
    56'h1c618e40000000,  // 2102  r48 = subtract_modular r49, r50
    56'h8c5f8e00000000,  // 2103  r47 = multiply_folded r49, r48
    56'h8c618620000000,  // 2104  r48 = multiply_folded r48, r49
    56'h8c617e00000000,  // 2105  r48 = multiply_folded r47, r48
    56'h08d97584000000,  // 2106  r44 = move f2 ? r44 : r46
    56'h095c0100000002,  // 2107  r46 = move r[8 + index]  +2
    56'h90617de0000000,  // 2108  r48 = square_folded r47
    56'h90638600000000,  // 2109  r49 = square_folded r48
    56'h90638600000000,  // 2110  r49 = square_folded r48
    56'h18618600000000   // 2111  r48 = add_modular r48, r48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h945e05a0000000,  // 2112  r47 = negate_modular r45
    56'h8c6185e0000002,  // 2113  r48 = multiply_folded r48, r47  +2
    56'h18658e20000000,  // 2114  r50 = add_modular r49, r49
    56'h18678e00000001,  // 2115  r51 = add_modular r49, r48  +1
    56'h1c638e00000000,  // 2116  r49 = subtract_modular r49, r48
    56'h1c659e40000000,  // 2117  r50 = subtract_modular r51, r50
    56'h8c5f9e20000000,  // 2118  r47 = multiply_folded r51, r49
    56'h8c619660000000,  // 2119  r48 = multiply_folded r50, r51
    56'h8c618620000000,  // 2120  r48 = multiply_folded r48, r49
    56'h08db7da4000000,  // 2121  r45 = move f2 ? r45 : r47
    56'h8c5b8640000000,  // 2122  r45 = multiply_folded r48, r50
    56'h400a08000ffa80,  // 2123  f5 = test_bit c1, digits, 10
    56'h400608000ffa40,  // 2124  f3 = test_bit c1, digits, 9
    56'h8c597dc0000000,  // 2125  r44 = multiply_folded r47, r46
    56'h8d5b8300000000,  // 2126  r45 = multiply_folded r48, r[24 + index]
    56'h8c5d85a0000000,  // 2127  r46 = multiply_folded r48, r45
    56'h8c5f7d80000000,  // 2128  r47 = multiply_folded r47, r44
    56'h8c616d80000000,  // 2129  r48 = multiply_folded r45, r44
    56'h8c636dc0000000,  // 2130  r49 = multiply_folded r45, r46
    56'h400408000ffac0,  // 2131  f2 = test_bit c1, digits, 11
    56'h400808000ffa00,  // 2132  f4 = test_bit c1, digits, 8
    56'h400a08000ff9c0,  // 2133  f5 = test_bit c1, digits, 7
    56'h400c08000ff980,  // 2134  f6 = test_bit c1, digits, 6
    56'h48002840000240,  // 2135  index = start_index f5, f2, 9
    56'h185b6dc0000000,  // 2136  r45 = add_modular r45, r46
    56'h1c596dc0000000,  // 2137  r44 = subtract_modular r45, r46
    56'h1c5d6600000000,  // 2138  r46 = subtract_modular r44, r48
    56'h185d8de0000000,  // 2139  r46 = add_modular r49, r47
    56'h8c5965c0000000,  // 2140  r44 = multiply_folded r44, r46
    56'h8c5b75a0000000,  // 2141  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2142  r46 = multiply_folded r45, r44
    56'h4c001840000240,  // 2143  index = extend_index f3, f2, 9
    56'h4c002040000240,  // 2144  index = extend_index f4, f2, 9
    56'h4c002840000240,  // 2145  index = extend_index f5, f2, 9
    56'h4c003040000240,  // 2146  index = extend_index f6, f2, 9
    56'h905b6580000000,  // 2147  r45 = square_folded r44
    56'h905d6da0000000,  // 2148  r46 = square_folded r45
    56'h905f75c0000000,  // 2149  r47 = square_folded r46
    56'h185b6da0000000,  // 2150  r45 = add_modular r45, r45
    56'h0a580000001000,  // 2151  r44 = move constant[64 + index]
    56'h8c616d80000002,  // 2152  r48 = multiply_folded r45, r44  +2
    56'h185f75a0000000,  // 2153  r47 = add_modular r46, r45
    56'h18617de0000001,  // 2154  r48 = add_modular r47, r47  +1
    56'h1c5b7e00000000,  // 2155  r45 = subtract_modular r47, r48
    56'h1c5d75a0000000,  // 2156  r46 = subtract_modular r46, r45
    56'h8c5f85a0000000,  // 2157  r47 = multiply_folded r48, r45
    56'h8c617dc0000000,  // 2158  r48 = multiply_folded r47, r46
    56'h8c636de0000000,  // 2159  r49 = multiply_folded r45, r47
    56'h0a5a0000000000,  // 2160  r45 = move constant[0 + index]
    56'h945c0580000002,  // 2161  r46 = negate_modular r44  +2
    56'h90657de0000000,  // 2162  r50 = square_folded r47
    56'h90618600000000,  // 2163  r48 = square_folded r48
    56'h90638e20000000,  // 2164  r49 = square_folded r49
    56'h945e05a0000000,  // 2165  r47 = negate_modular r45
    56'h18637de0000000,  // 2166  r49 = add_modular r47, r47
    56'h400608001041c0,  // 2167  f3 = test_bit c1, other_digits, 7
    56'h40080800104180,  // 2168  f4 = test_bit c1, other_digits, 6
    56'h8c638e00000000,  // 2169  r49 = multiply_folded r49, r48
    56'h1c619600000000,  // 2170  r48 = subtract_modular r50, r48
    56'h18599600000000,  // 2171  r44 = add_modular r50, r48
    56'h08dd7584000000,  // 2172  r46 = move f2 ? r44 : r46
    56'h18638e20000000,  // 2173  r49 = add_modular r49, r49
    56'h8c5b6600000000,  // 2174  r45 = multiply_folded r44, r48
    56'h1c616620000000   // 2175  r48 = subtract_modular r44, r49
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h8c5b8e00000000,  // 2176  r45 = multiply_folded r49, r48
    56'h8c5b8e00000000,  // 2177  r45 = multiply_folded r49, r48
    56'h08d97da4000000,  // 2178  r44 = move f2 ? r45 : r47
    56'h8c598580000000,  // 2179  r44 = multiply_folded r48, r44
    56'h0a5e0000000800,  // 2180  r47 = move constant[32 + index]
    56'h8c5b6d80000000,  // 2181  r45 = multiply_folded r45, r44
    56'h8c5d6de0000000,  // 2182  r46 = multiply_folded r45, r47
    56'h8c5f6dc0000000,  // 2183  r47 = multiply_folded r45, r46
    56'h8c616de0000000,  // 2184  r48 = multiply_folded r45, r47
    56'h8c636d80000000,  // 2185  r49 = multiply_folded r45, r44
    56'h40040800104140,  // 2186  f2 = test_bit c1, other_digits, 5
    56'h40040800104100,  // 2187  f2 = test_bit c1, other_digits, 4
    56'h48002060000240,  // 2188  index = start_index f4, f3, 9
    56'h4c001060000240,  // 2189  index = extend_index f2, f3, 9
    56'h4c001060000240,  // 2190  index = extend_index f2, f3, 9
    56'h185965e0000000,  // 2191  r44 = add_modular r44, r47
    56'h1c5d65e0000000,  // 2192  r46 = subtract_modular r44, r47
    56'h1c5b7620000000,  // 2193  r45 = subtract_modular r46, r49
    56'h185f85a0000000,  // 2194  r47 = add_modular r48, r45
    56'h8c5d65c0000000,  // 2195  r46 = multiply_folded r44, r46
    56'h8c5d7d80000000,  // 2196  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  // 2197  r47 = multiply_folded r46, r45
    56'h09580000000000,  // 2198  r44 = move r[0 + index]
    56'h095a0200000002,  // 2199  r45 = move r[16 + index]  +2
    56'h905d75c0000000,  // 2200  r46 = square_folded r46
    56'h905d75c0000000,  // 2201  r46 = square_folded r46
    56'h185d75c0000000,  // 2202  r46 = add_modular r46, r46
    56'h90617de0000000,  // 2203  r48 = square_folded r47
    56'h8c6375e0000002,  // 2204  r49 = multiply_folded r46, r47  +2
    56'h185f75c0000002,  // 2205  r47 = add_modular r46, r46  +2
    56'h185d7600000000,  // 2206  r46 = add_modular r46, r48
    56'h1c5f7600000000,  // 2207  r47 = subtract_modular r46, r48
    56'h1c5f75e0000000,  // 2208  r47 = subtract_modular r46, r47
    56'h8c6175e0000000,  // 2209  r48 = multiply_folded r46, r47
    56'h8c638de0000000,  // 2210  r49 = multiply_folded r49, r47
    56'h8c657dc0000000,  // 2211  r50 = multiply_folded r47, r46
    56'h945c05a0000000,  // 2212  r46 = negate_modular r45
    56'h095e0100000002,  // 2213  r47 = move r[8 + index]  +2
    56'h90618600000000,  // 2214  r48 = square_folded r48
    56'h90658e20000000,  // 2215  r50 = square_folded r49
    56'h90679640000000,  // 2216  r51 = square_folded r50
    56'h94620580000000,  // 2217  r49 = negate_modular r44
    56'h18658e20000001,  // 2218  r50 = add_modular r49, r49  +1
    56'h8c679600000001,  // 2219  r51 = multiply_folded r50, r48  +1
    56'h1c619600000000,  // 2220  r48 = subtract_modular r50, r48
    56'h18659600000000,  // 2221  r50 = add_modular r50, r48
    56'h18679e60000000,  // 2222  r51 = add_modular r51, r51
    56'h8c5b9600000000,  // 2223  r45 = multiply_folded r50, r48
    56'h1c619660000000,  // 2224  r48 = subtract_modular r50, r51
    56'h8c5b9e00000000,  // 2225  r45 = multiply_folded r51, r48
    56'h8c5b9e00000000,  // 2226  r45 = multiply_folded r51, r48
    56'h08d98d86000000,  // 2227  r44 = move f3 ? r44 : r49
    56'h8c598640000000,  // 2228  r44 = multiply_folded r48, r50
    56'h08dd75a6000000,  // 2229  r46 = move f3 ? r45 : r46
    56'h8c596de0000000,  // 2230  r44 = multiply_folded r45, r47
    56'h8c5b6d80000000,  // 2231  r45 = multiply_folded r45, r44
    56'h8c5d6dc0000000,  // 2232  r46 = multiply_folded r45, r46
    56'h8c5f6de0000000,  // 2233  r47 = multiply_folded r45, r47
    56'h8c616d80000000,  // 2234  r48 = multiply_folded r45, r44
    56'h8d596300000002,  // 2235  r44 = multiply_folded r44, r[24 + index]  +2
    56'h400408000ff940,  // 2236  f2 = test_bit c1, digits, 5
    56'h400608000ff8c0,  // 2237  f3 = test_bit c1, digits, 3
    56'h400808000ff880,  // 2238  f4 = test_bit c1, digits, 2
    56'h1c616600000000   // 2239  r48 = subtract_modular r44, r48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h1c5965c0000000,  // 2240  r44 = subtract_modular r44, r46
    56'h185b65c0000000,  // 2241  r45 = add_modular r44, r46
    56'h185d7da0000000,  // 2242  r46 = add_modular r47, r45
    56'h8c596600000000,  // 2243  r44 = multiply_folded r44, r48
    56'h8c5b75a0000000,  // 2244  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2245  r46 = multiply_folded r45, r44
    56'h400a08000ff900,  // 2246  f5 = test_bit c1, digits, 4
    56'h400a08000ff840,  // 2247  f5 = test_bit c1, digits, 1
    56'h400c08000ff800,  // 2248  f6 = test_bit c1, digits
    56'h48002840000240,  // 2249  index = start_index f5, f2, 9
    56'h90596580000000,  // 2250  r44 = square_folded r44
    56'h905b6da0000000,  // 2251  r45 = square_folded r45
    56'h905d75c0000000,  // 2252  r46 = square_folded r46
    56'h185b6da0000000,  // 2253  r45 = add_modular r45, r45
    56'h4c001840000240,  // 2254  index = extend_index f3, f2, 9
    56'h8c5f6d80000000,  // 2255  r47 = multiply_folded r45, r44
    56'h4c002040000240,  // 2256  index = extend_index f4, f2, 9
    56'h4c002840000240,  // 2257  index = extend_index f5, f2, 9
    56'h185d6d80000000,  // 2258  r46 = add_modular r45, r44
    56'h185f75c0000000,  // 2259  r47 = add_modular r46, r46
    56'h4c003040000240,  // 2260  index = extend_index f6, f2, 9
    56'h1c5975e0000000,  // 2261  r44 = subtract_modular r46, r47
    56'h1c5b6d80000000,  // 2262  r45 = subtract_modular r45, r44
    56'h8c5d7d80000000,  // 2263  r46 = multiply_folded r47, r44
    56'h8c5f65c0000000,  // 2264  r47 = multiply_folded r44, r46
    56'h8c5f75a0000000,  // 2265  r47 = multiply_folded r46, r45
    56'h0a580000000000,  // 2266  r44 = move constant[0 + index]
    56'h0a5a0000001002,  // 2267  r45 = move constant[64 + index]  +2
    56'h905f75c0000000,  // 2268  r47 = square_folded r46
    56'h90617de0000000,  // 2269  r48 = square_folded r47
    56'h90617de0000000,  // 2270  r48 = square_folded r47
    56'h185d75c0000000,  // 2271  r46 = add_modular r46, r46
    56'h945c05a0000000,  // 2272  r46 = negate_modular r45
    56'h8c6375e0000001,  // 2273  r49 = multiply_folded r46, r47  +1
    56'h400608001040c0,  // 2274  f3 = test_bit c1, other_digits, 3
    56'h18638600000000,  // 2275  r49 = add_modular r48, r48
    56'h18657e00000000,  // 2276  r50 = add_modular r47, r48
    56'h40080800104080,  // 2277  f4 = test_bit c1, other_digits, 2
    56'h1c5f9620000000,  // 2278  r47 = subtract_modular r50, r49
    56'h1c617e00000000,  // 2279  r48 = subtract_modular r47, r48
    56'h8c5f8de0000000,  // 2280  r47 = multiply_folded r49, r47
    56'h8c619600000000,  // 2281  r48 = multiply_folded r50, r48
    56'h8c637e40000000,  // 2282  r49 = multiply_folded r47, r50
    56'h08db75a4000000,  // 2283  r45 = move f2 ? r45 : r46
    56'h945c0580000000,  // 2284  r46 = negate_modular r44
    56'h400a0800104040,  // 2285  f5 = test_bit c1, other_digits, 1
    56'h400c0800104000,  // 2286  f6 = test_bit c1, other_digits
    56'h90617de0000000,  // 2287  r48 = square_folded r47
    56'h90638600000000,  // 2288  r49 = square_folded r48
    56'h90598e20000000,  // 2289  r44 = square_folded r49
    56'h185f7de0000000,  // 2290  r47 = add_modular r47, r47
    56'h0a5e0000000800,  // 2291  r47 = move constant[32 + index]
    56'h8c597e00000000,  // 2292  r44 = multiply_folded r47, r48
    56'h48002060000240,  // 2293  index = start_index f4, f3, 9
    56'h4c002860000240,  // 2294  index = extend_index f5, f3, 9
    56'h08dd7584000000,  // 2295  r46 = move f2 ? r44 : r46
    56'h18658620000000,  // 2296  r50 = add_modular r48, r49
    56'h4c003060000240,  // 2297  index = extend_index f6, f3, 9
    56'h18616580000000,  // 2298  r48 = add_modular r44, r44
    56'h1c618620000000,  // 2299  r48 = subtract_modular r48, r49
    56'h1c619600000000,  // 2300  r48 = subtract_modular r50, r48
    56'h8c639600000000,  // 2301  r49 = multiply_folded r50, r48
    56'h8c658640000000,  // 2302  r50 = multiply_folded r48, r50
    56'h8c656600000000   // 2303  r50 = multiply_folded r44, r48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h09580000000000,  // 2304  r44 = move r[0 + index]
    56'h09600200000002,  // 2305  r48 = move r[16 + index]  +2
    56'h90638e20000000,  // 2306  r49 = square_folded r49
    56'h90679640000000,  // 2307  r51 = square_folded r50
    56'h90679640000000,  // 2308  r51 = square_folded r50
    56'h94640600000000,  // 2309  r50 = negate_modular r48
    56'h18679640000001,  // 2310  r51 = add_modular r50, r50  +1
    56'h8c699e20000001,  // 2311  r52 = multiply_folded r51, r49  +1
    56'h18699e60000000,  // 2312  r52 = add_modular r51, r51
    56'h18639e20000000,  // 2313  r49 = add_modular r51, r49
    56'h1c679e20000001,  // 2314  r51 = subtract_modular r51, r49  +1
    56'h1c6b8e80000000,  // 2315  r53 = subtract_modular r49, r52
    56'h8c638e60000000,  // 2316  r49 = multiply_folded r49, r51
    56'h946c0580000000,  // 2317  r54 = negate_modular r44
    56'h8c63a6a0000000,  // 2318  r49 = multiply_folded r52, r53
    56'h08e19606000000,  // 2319  r48 = move f3 ? r48 : r50
    56'h8c5da660000001,  // 2320  r46 = multiply_folded r52, r51  +1
    56'h8c5bae20000000,  // 2321  r45 = multiply_folded r53, r49
    56'h8c5d8dc0000000,  // 2322  r46 = multiply_folded r49, r46
    56'h8c5f8de0000000,  // 2323  r47 = multiply_folded r49, r47
    56'h8c638dc0000000,  // 2324  r49 = multiply_folded r49, r46
    56'h8c658de0000000,  // 2325  r50 = multiply_folded r49, r47
    56'h8c5f75a0000005,  // 2326  r47 = multiply_folded r46, r45  +5
    56'h1c637e20000000,  // 2327  r49 = subtract_modular r47, r49
    56'h1c5b6de0000000,  // 2328  r45 = subtract_modular r45, r47
    56'h185f6de0000000,  // 2329  r47 = add_modular r45, r47
    56'h8c596e20000000,  // 2330  r44 = multiply_folded r45, r49
    56'h185b95c0000000,  // 2331  r45 = add_modular r50, r46
    56'h8c597da0000000,  // 2332  r44 = multiply_folded r47, r45
    56'h8c596de0000000,  // 2333  r44 = multiply_folded r45, r47
    56'h095a0100000000,  // 2334  r45 = move r[8 + index]
    56'h8c596e20000000,  // 2335  r44 = multiply_folded r45, r49
    56'h08ddb586000000,  // 2336  r46 = move f3 ? r44 : r54
    56'h8c5965a0000000,  // 2337  r44 = multiply_folded r44, r45
    56'h8c5b65c0000000,  // 2338  r45 = multiply_folded r44, r46
    56'h8d5d6300000000,  // 2339  r46 = multiply_folded r44, r[24 + index]
    56'h8c5f65c0000000,  // 2340  r47 = multiply_folded r44, r46
    56'h8c6165a0000000,  // 2341  r48 = multiply_folded r44, r45
    56'h8c596600000005,  // 2342  r44 = multiply_folded r44, r48  +5
    56'h1c5b65e0000000,  // 2343  r45 = subtract_modular r44, r47
    56'h185f85a0000000,  // 2344  r47 = add_modular r48, r45
    56'h18597580000000,  // 2345  r44 = add_modular r46, r44
    56'h1c5d7580000000,  // 2346  r46 = subtract_modular r46, r44
    56'h8c4b7d80000000,  // 2347  r37 = multiply_folded r47, r44
    56'h8c5575a0000000,  // 2348  r42 = multiply_folded r46, r45
    56'h8c5765c0000002,  // 2349  r43 = multiply_folded r44, r46  +2
    56'h60000980020301,  // 2350  loop c1 to 2060  +1
    56'h00000000000001,  // 2351  nop  +1
    56'h09d00000002340,  // 2352  r40 = move #1
    56'h084e04c0000000,  // 2353  r39 = move r38
    56'h08520400000001,  // 2354  r41 = move r32  +1
    56'h6c000800051f01,  // 2355  call doubled  +1
    56'h084e0420000000,  // 2356  r39 = move r33
    56'h08520440000000,  // 2357  r41 = move r34
    56'h08500460000001,  // 2358  r40 = move r35  +1
    56'h6c000800051f01,  // 2359  call doubled  +1
    56'h084e0420000000,  // 2360  r39 = move r33
    56'h08520440000000,  // 2361  r41 = move r34
    56'h08500460000001,  // 2362  r40 = move r35  +1
    56'h6c000800051f01,  // 2363  call doubled  +1
    56'h084e0420000000,  // 2364  r39 = move r33
    56'h08520440000000,  // 2365  r41 = move r34
    56'h08500460000001,  // 2366  r40 = move r35  +1
    56'h6c000800051f01   // 2367  call doubled  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h08000420000000,  // 2368  r0 = move r33
    56'h08020440000000,  // 2369  r1 = move r34
    56'h08000460000000,  // 2370  r0 = move r35
    56'h8c000560000000,  // 2371  r0 = multiply_folded r0, r43
    56'h8c032800000000,  // 2372  r1 = multiply_folded r37, r0
    56'h8c015000000001,  // 2373  r0 = multiply_folded r42, r0  +1
    56'h8c020d60000000,  // 2374  r1 = multiply_folded r1, r43
    56'h8c015800000002,  // 2375  r0 = multiply_folded r43, r0  +2
    56'h1c020800000001,  // 2376  r1 = subtract_modular r1, r0  +1
    56'h38040020000000,  // 2377  f2 = test_zero r1
    56'h1c000020000000,  // 2378  r0 = subtract_modular r0, r1
    56'h38060000000000,  // 2379  f3 = test_zero r0
    56'h38080000000001,  // 2380  f4 = test_zero r0  +1
    56'h440618600000c0,  // 2381  f3 = logic f3, f3, 3
    56'h44041080000200,  // 2382  f2 = logic f2, f4, 8
    56'h44041060000200,  // 2383  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2384  f2 = logic f2, f2, 12
    56'h70000000000001,  // 2385  return  +1
    // point_mul
    56'h58040000000500,  // 2386  c2 = count 20
    56'h7800122000002c,  // 2387  random = seed c2  +44
    56'h6c000800013201,  // 2388  call scrub  +1
    56'h58040000000800,  // 2389  c2 = count 32
    56'h78001300034002,  // 2390  key = refresh c2  +2
    56'h6c000800052681,  // 2391  call _selected_reaches_n  +1
    56'h44021000000300,  // 2392  f1 = logic f2, 12
    56'h68000002025701,  // 2393  skip to 2396 unless f1  +1
    56'h740000000001c0,  // 2394  report 7
    56'h7c000000000001,  // 2395  halt  +1
    56'h6c002000052b81,  // 2396  call _is_on_curve  +1
    56'h44021000000300,  // 2397  f1 = logic f2, 12
    56'h6c002000052b81,  // 2398  call _is_on_curve  +1
    56'h44041000000300,  // 2399  f2 = logic f2, 12
    56'h44040840000180,  // 2400  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2401  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2402  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2403  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2404  report f2, 15
    56'h440208200000c0,  // 2405  f1 = logic f1, f1, 3
    56'h68000002025a41,  // 2406  skip to 2409 unless f1  +1
    56'h740000000001c0,  // 2407  report 7
    56'h7c000000000001,  // 2408  halt  +1
    56'h50000000026800,  // 2409  loaded = load checks_subgroup
    56'h00000000000000,  // 2410  nop
    56'h0a800000000001,  // 2411  r0 = move loaded  +1
    56'h38020000000002,  // 2412  f1 = test_zero r0  +2
    56'h440208200000c0,  // 2413  f1 = logic f1, f1, 3
    56'h50000000026800,  // 2414  loaded = load checks_subgroup
    56'h00000000000000,  // 2415  nop
    56'h0a800000000001,  // 2416  r0 = move loaded  +1
    56'h38040000000002,  // 2417  f2 = test_zero r0  +2
    56'h440410400000c0,  // 2418  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2419  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2420  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2421  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2422  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2423  report f2, 15
    56'h68000002026181,  // 2424  skip to 2438 unless f1  +1
    56'h6c002000053381,  // 2425  call _has_order_n  +1
    56'h44021000000300,  // 2426  f1 = logic f2, 12
    56'h6c002000053381,  // 2427  call _has_order_n  +1
    56'h44041000000300,  // 2428  f2 = logic f2, 12
    56'h44040840000180,  // 2429  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2430  f2 = logic f2, f2, 3
    56'h44041040000300   // 2431  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h440410400000c0,  // 2432  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2433  report f2, 15
    56'h440208200000c0,  // 2434  f1 = logic f1, f1, 3
    56'h68000002026181,  // 2435  skip to 2438 unless f1  +1
    56'h740000000001c0,  // 2436  report 7
    56'h7c000000000001,  // 2437  halt  +1
    56'h58040000000500,  // 2438  c2 = count 20
    56'h78001200010b02,  // 2439  factor = entropy c2  +2
    56'h6c000800053c41,  // 2440  call multiple_of_n  +1
    56'h50000000004407,  // 2441  loaded = load blinded  +7
    56'h00000000000000,  // 2442  nop
    56'h0a800000000001,  // 2443  r0 = move loaded  +1
    56'h54000000004747,  // 2444  witness = store r0  +7
    56'h50000000004604,  // 2445  loaded = load blinded, 8  +4
    56'h00000000000000,  // 2446  nop
    56'h0a800000000001,  // 2447  r0 = move loaded  +1
    56'h54000000004944,  // 2448  witness = store r0, 8  +4
    56'h00000000000001,  // 2449  nop  +1
    56'h6c000800053c41,  // 2450  call multiple_of_n  +1
    56'h50000000004407,  // 2451  loaded = load blinded  +7
    56'h00000000000000,  // 2452  nop
    56'h0a800000000000,  // 2453  r0 = move loaded
    56'h50000000004747,  // 2454  loaded = load witness  +7
    56'h00000000000000,  // 2455  nop
    56'h16800000000001,  // 2456  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2457  f1 = test_zero r0  +2
    56'h44020820000300,  // 2458  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2459  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2460  report f1, 15
    56'h50000000004604,  // 2461  loaded = load blinded, 8  +4
    56'h00000000000000,  // 2462  nop
    56'h0a800000000000,  // 2463  r0 = move loaded
    56'h50000000004944,  // 2464  loaded = load witness, 8  +4
    56'h00000000000000,  // 2465  nop
    56'h16800000000001,  // 2466  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2467  f1 = test_zero r0  +2
    56'h44020820000300,  // 2468  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2469  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2470  report f1, 15
    56'h6c000800013201,  // 2471  call scrub  +1
    56'h58040000000d00,  // 2472  c2 = count 52
    56'h78001340011002,  // 2473  blinded = add_shares c2  +2
    56'h6c000800054801,  // 2474  call _one_if_p_folds  +1
    56'h54000000008440,  // 2475  folds = store r0
    56'h00000000000001,  // 2476  nop  +1
    56'h6c000800054801,  // 2477  call _one_if_p_folds  +1
    56'h08000000000000,  // 2478  r0 = move r0
    56'h50000000008440,  // 2479  loaded = load folds
    56'h00000000000000,  // 2480  nop
    56'h16800000000001,  // 2481  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2482  f1 = test_zero r0  +2
    56'h44020820000300,  // 2483  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2484  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2485  report f1, 15
    56'h40020000108802,  // 2486  f1 = test_bit folds  +2
    56'h68000002027601,  // 2487  skip to 2520 unless f1  +1
    56'h6c000800054b81,  // 2488  call _modulo_p  +1
    56'h08040220000000,  // 2489  r2 = move r17
    56'h0b000000000001,  // 2490  r0 = move random  +1
    56'h8c000040000006,  // 2491  r0 = multiply_folded r0, r2  +6
    56'h38020000000002,  // 2492  f1 = test_zero r0  +2
    56'h54800042008487,  // 2493  model_factor = store f1 ? r2 : r0  +7
    56'h50000000001447,  // 2494  loaded = load operand0  +7
    56'h00000000000000   // 2495  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h0a800000000001,  // 2496  r0 = move loaded  +1
    56'h8c080040000000,  // 2497  r4 = multiply_folded r0, r2
    56'h50000000001647,  // 2498  loaded = load operand1  +7
    56'h00000000000000,  // 2499  nop
    56'h0a800000000001,  // 2500  r0 = move loaded  +1
    56'h8c0a0040000006,  // 2501  r5 = multiply_folded r0, r2  +6
    56'h6c000800054d41,  // 2502  call _store  +1
    56'h6c000800054b81,  // 2503  call _modulo_p  +1
    56'h08000220000000,  // 2504  r0 = move r17
    56'h50000000001447,  // 2505  loaded = load operand0  +7
    56'h00000000000000,  // 2506  nop
    56'h0a820000000001,  // 2507  r1 = move loaded  +1
    56'h8c020800000000,  // 2508  r1 = multiply_folded r1, r0
    56'h50000000001647,  // 2509  loaded = load operand1  +7
    56'h00000000000000,  // 2510  nop
    56'h0a840000000001,  // 2511  r2 = move loaded  +1
    56'h8c041000000006,  // 2512  r2 = multiply_folded r2, r0  +6
    56'h6c0008000553c1,  // 2513  call _check  +1
    56'h6c002000056101,  // 2514  call _ladder  +1
    56'h08000000000000,  // 2515  r0 = move r0
    56'h08020020000000,  // 2516  r1 = move r1
    56'h08040040000000,  // 2517  r2 = move r2
    56'h44020800000300,  // 2518  f1 = logic f1, 12
    56'h6c0028000592c1,  // 2519  call _release  +1
    56'h40020000108802,  // 2520  f1 = test_bit folds  +2
    56'h440208200000c0,  // 2521  f1 = logic f1, f1, 3
    56'h68000002027ec1,  // 2522  skip to 2555 unless f1  +1
    56'h6c000800059541,  // 2523  call _modulo_p  +1
    56'h080400a0000000,  // 2524  r2 = move r5
    56'h0b020000000001,  // 2525  r1 = move random  +1
    56'h20020840000000,  // 2526  r1 = multiply r1, r2
    56'h50000000001447,  // 2527  loaded = load operand0  +7
    56'h00000000000000,  // 2528  nop
    56'h0a820000000001,  // 2529  r1 = move loaded  +1
    56'h200c0840000001,  // 2530  r6 = multiply r1, r2  +1
    56'h38020020000002,  // 2531  f1 = test_zero r1  +2
    56'h54800842008487,  // 2532  model_factor = store f1 ? r2 : r1  +7
    56'h50000000001647,  // 2533  loaded = load operand1  +7
    56'h00000000000000,  // 2534  nop
    56'h0a820000000001,  // 2535  r1 = move loaded  +1
    56'h200e084000000d,  // 2536  r7 = multiply r1, r2  +13
    56'h6c0008000598c1,  // 2537  call _store  +1
    56'h6c000800059541,  // 2538  call _modulo_p  +1
    56'h080000a0000000,  // 2539  r0 = move r5
    56'h50000000001447,  // 2540  loaded = load operand0  +7
    56'h00000000000000,  // 2541  nop
    56'h0a820000000001,  // 2542  r1 = move loaded  +1
    56'h20020800000000,  // 2543  r1 = multiply r1, r0
    56'h50000000001647,  // 2544  loaded = load operand1  +7
    56'h00000000000000,  // 2545  nop
    56'h0a820000000001,  // 2546  r1 = move loaded  +1
    56'h2004080000000d,  // 2547  r2 = multiply r1, r0  +13
    56'h6c000800059fc1,  // 2548  call _check  +1
    56'h6c00200005ad41,  // 2549  call _ladder  +1
    56'h08000000000000,  // 2550  r0 = move r0
    56'h08020020000000,  // 2551  r1 = move r1
    56'h08040040000000,  // 2552  r2 = move r2
    56'h44020800000300,  // 2553  f1 = logic f1, 12
    56'h6c00280005df81,  // 2554  call _release  +1
    56'h70001000000001,  // 2555  return  +1
    // given_digest
    56'h50000000002440,  // 2556  loaded = load operand5
    56'h00000000000000,  // 2557  nop
    56'h0a800000000001,  // 2558  r0 = move loaded  +1
    56'h158000000027c1   // 2559  r0 = subtract r0, #32  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h38020000000002,  // 2560  f1 = test_zero r0  +2
    56'h50000000002440,  // 2561  loaded = load operand5
    56'h00000000000000,  // 2562  nop
    56'h0a800000000001,  // 2563  r0 = move loaded  +1
    56'h158000000027c1,  // 2564  r0 = subtract r0, #32  +1
    56'h38040000000002,  // 2565  f2 = test_zero r0  +2
    56'h44040840000180,  // 2566  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2567  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2568  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2569  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2570  report f2, 15
    56'h440208200000c0,  // 2571  f1 = logic f1, f1, 3
    56'h68000002028641,  // 2572  skip to 2585 unless f1  +1
    56'h6c00080005e201,  // 2573  call _digest_misfits  +1
    56'h44021000000300,  // 2574  f1 = logic f2, 12
    56'h6c00080005e201,  // 2575  call _digest_misfits  +1
    56'h44041000000300,  // 2576  f2 = logic f2, 12
    56'h44040840000180,  // 2577  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2578  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2579  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2580  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2581  report f2, 15
    56'h68000002028641,  // 2582  skip to 2585 unless f1  +1
    56'h74000000000200,  // 2583  report 8
    56'h7c000000000001,  // 2584  halt  +1
    56'h70000000000001,  // 2585  return  +1
    // sign
    56'h58020000000500,  // 2586  c1 = count 20
    56'h78000a2000002c,  // 2587  random = seed c1  +44
    56'h6c000800013201,  // 2588  call scrub  +1
    56'h6c00100005eac1,  // 2589  call _draw_nonce  +1
    56'h6c001000029a01,  // 2590  call _sign  +1
    56'h74000000000380,  // 2591  report 14
    56'h70000000000001,  // 2592  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000800,  // 2593  c1 = count 32
    56'h78000b20000002,  // 2594  nonce = split c1  +2
    56'h6c000800013201,  // 2595  call scrub  +1
    56'h70000000000001,  // 2596  return  +1
    // selected_is_scalar
    56'h09800000002341,  // 2597  r0 = move #1  +1
    56'h54000000008687,  // 2598  bound = store r0  +7
    56'h00000000000001,  // 2599  nop  +1
    56'h09800000002340,  // 2600  r0 = move #1
    56'h50000000008687,  // 2601  loaded = load bound  +7
    56'h00000000000000,  // 2602  nop
    56'h16800000000001,  // 2603  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2604  f1 = test_zero r0  +2
    56'h44020820000300,  // 2605  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2606  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2607  report f1, 15
    56'h58040000000900,  // 2608  c2 = count 36
    56'h78001380021a02,  // 2609  bound = compare_shares c2  +2
    56'h40020000111002,  // 2610  f1 = test_bit verdict  +2
    56'h44020820000300,  // 2611  f1 = logic f1, f1, 12
    56'h6c000800052681,  // 2612  call _selected_reaches_n  +1
    56'h44041000000300,  // 2613  f2 = logic f2, 12
    56'h440410400000c0,  // 2614  f2 = logic f2, f2, 3
    56'h44020840000200,  // 2615  f1 = logic f1, f2, 8
    56'h70001800000001,  // 2616  return  +1
    // multiple_of_n
    56'h50000000022002,  // 2617  loaded = load n  +2
    56'h098000000021c0,  // 2618  r0 = move #0
    56'h0a820000000000,  // 2619  r1 = move loaded
    56'h500000000220c2,  // 2620  loaded = load n, 3  +2
    56'h09840000002800,  // 2621  r2 = move constant[160]
    56'h0a860000000000,  // 2622  r3 = move loaded
    56'h50000000022181   // 2623  loaded = load n, 6  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h00000000000000,  // 2624  nop
    56'h0a880000000000,  // 2625  r4 = move loaded
    56'h500000000042c2,  // 2626  loaded = load factor  +2
    56'h00000000000000,  // 2627  nop
    56'h0a8a0000000000,  // 2628  r5 = move loaded
    56'h50000000004381,  // 2629  loaded = load factor, 3  +1
    56'h00000000000000,  // 2630  nop
    56'h0a8c0000000001,  // 2631  r6 = move loaded  +1
    56'h2c001040000000,  // 2632  set_modulus r2, r2
    56'h200208a0000000,  // 2633  r1 = multiply r1, r5
    56'h200008c0000001,  // 2634  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2635  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2636  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 2637  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 2638  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 2639  blinded = store r1  +6
    56'h00000000000001,  // 2640  nop  +1
    56'h500000000044c3,  // 2641  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 2642  r0 = multiply r4, r6
    56'h0a880000000001,  // 2643  r4 = move loaded  +1
    56'h18002000000001,  // 2644  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2645  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 2646  blinded = store r0, 3  +6
    56'h00000000000001,  // 2647  nop  +1
    56'h50000000004583,  // 2648  loaded = load blinded, 6  +3
    56'h00000000000000,  // 2649  nop
    56'h0a840000000001,  // 2650  r2 = move loaded  +1
    56'h18041060000001,  // 2651  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2652  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 2653  blinded = store r1, 6  +5
    56'h00000000000001,  // 2654  nop  +1
    56'h50000000004642,  // 2655  loaded = load blinded, 9  +2
    56'h00000000000000,  // 2656  nop
    56'h0a820000000001,  // 2657  r1 = move loaded  +1
    56'h18000800000001,  // 2658  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 2659  blinded = store r0, 9  +3
    56'h00000000000001,  // 2660  nop  +1
    56'h50000000004700,  // 2661  loaded = load blinded, 12
    56'h00000000000000,  // 2662  nop
    56'h70000000000001,  // 2663  return  +1
    // _sign
    56'h58040000000800,  // 2664  c2 = count 32
    56'h78001300034002,  // 2665  key = refresh c2  +2
    56'h6c001800028941,  // 2666  call selected_is_scalar  +1
    56'h44020800000300,  // 2667  f1 = logic f1, 12
    56'h440208200000c0,  // 2668  f1 = logic f1, f1, 3
    56'h68000002029c01,  // 2669  skip to 2672 unless f1  +1
    56'h740000000001c0,  // 2670  report 7
    56'h7c000000000001,  // 2671  halt  +1
    56'h58040000000500,  // 2672  c2 = count 20
    56'h78001200010b02,  // 2673  factor = entropy c2  +2
    56'h6c00080005fa81,  // 2674  call multiple_of_n  +1
    56'h500000000088c7,  // 2675  loaded = load blinded_key  +7
    56'h00000000000000,  // 2676  nop
    56'h0a800000000001,  // 2677  r0 = move loaded  +1
    56'h54000000004747,  // 2678  witness = store r0  +7
    56'h50000000008ac4,  // 2679  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 2680  nop
    56'h0a800000000001,  // 2681  r0 = move loaded  +1
    56'h54000000004944,  // 2682  witness = store r0, 8  +4
    56'h00000000000001,  // 2683  nop  +1
    56'h6c00080005fa81,  // 2684  call multiple_of_n  +1
    56'h500000000088c7,  // 2685  loaded = load blinded_key  +7
    56'h00000000000000,  // 2686  nop
    56'h0a800000000000   // 2687  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h50000000004747,  // 2688  loaded = load witness  +7
    56'h00000000000000,  // 2689  nop
    56'h16800000000001,  // 2690  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2691  f1 = test_zero r0  +2
    56'h44020820000300,  // 2692  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2693  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2694  report f1, 15
    56'h50000000008ac4,  // 2695  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 2696  nop
    56'h0a800000000000,  // 2697  r0 = move loaded
    56'h50000000004944,  // 2698  loaded = load witness, 8  +4
    56'h00000000000000,  // 2699  nop
    56'h16800000000001,  // 2700  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2701  f1 = test_zero r0  +2
    56'h44020820000300,  // 2702  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2703  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2704  report f1, 15
    56'h6c000800013201,  // 2705  call scrub  +1
    56'h58040000000d00,  // 2706  c2 = count 52
    56'h78001340022302,  // 2707  blinded_key = add_shares c2  +2
    56'h6c000800054801,  // 2708  call _one_if_p_folds  +1
    56'h54000000008440,  // 2709  folds = store r0
    56'h00000000000001,  // 2710  nop  +1
    56'h6c000800054801,  // 2711  call _one_if_p_folds  +1
    56'h08000000000000,  // 2712  r0 = move r0
    56'h50000000008440,  // 2713  loaded = load folds
    56'h00000000000000,  // 2714  nop
    56'h16800000000001,  // 2715  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2716  f1 = test_zero r0  +2
    56'h44020820000300,  // 2717  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2718  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2719  report f1, 15
    56'h40020000108802,  // 2720  f1 = test_bit folds  +2
    56'h6800000202b041,  // 2721  skip to 2753 unless f1  +1
    56'h6c000800054b81,  // 2722  call _modulo_p  +1
    56'h08040220000000,  // 2723  r2 = move r17
    56'h0b000000000001,  // 2724  r0 = move random  +1
    56'h8c000040000006,  // 2725  r0 = multiply_folded r0, r2  +6
    56'h38020000000002,  // 2726  f1 = test_zero r0  +2
    56'h54800042008487,  // 2727  model_factor = store f1 ? r2 : r0  +7
    56'h50000000025007,  // 2728  loaded = load gx  +7
    56'h00000000000000,  // 2729  nop
    56'h0a800000000001,  // 2730  r0 = move loaded  +1
    56'h8c080040000000,  // 2731  r4 = multiply_folded r0, r2
    56'h50000000025807,  // 2732  loaded = load gy  +7
    56'h00000000000000,  // 2733  nop
    56'h0a800000000001,  // 2734  r0 = move loaded  +1
    56'h8c0a0040000006,  // 2735  r5 = multiply_folded r0, r2  +6
    56'h6c000800054d41,  // 2736  call _store  +1
    56'h6c000800054b81,  // 2737  call _modulo_p  +1
    56'h08000220000000,  // 2738  r0 = move r17
    56'h50000000025007,  // 2739  loaded = load gx  +7
    56'h00000000000000,  // 2740  nop
    56'h0a820000000001,  // 2741  r1 = move loaded  +1
    56'h8c020800000000,  // 2742  r1 = multiply_folded r1, r0
    56'h50000000025807,  // 2743  loaded = load gy  +7
    56'h00000000000000,  // 2744  nop
    56'h0a840000000001,  // 2745  r2 = move loaded  +1
    56'h8c041000000006,  // 2746  r2 = multiply_folded r2, r0  +6
    56'h6c0008000553c1,  // 2747  call _check  +1
    56'h6c002000056101,  // 2748  call _ladder  +1
    56'h08000000000000,  // 2749  r0 = move r0
    56'h08020020000000,  // 2750  r1 = move r1
    56'h08040040000001   // 2751  r2 = move r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h6c001800060641,  // 2752  call _finish  +1
    56'h40020000108802,  // 2753  f1 = test_bit folds  +2
    56'h440208200000c0,  // 2754  f1 = logic f1, f1, 3
    56'h6800000202b8c1,  // 2755  skip to 2787 unless f1  +1
    56'h6c000800059541,  // 2756  call _modulo_p  +1
    56'h080400a0000000,  // 2757  r2 = move r5
    56'h0b020000000001,  // 2758  r1 = move random  +1
    56'h20020840000000,  // 2759  r1 = multiply r1, r2
    56'h50000000025007,  // 2760  loaded = load gx  +7
    56'h00000000000000,  // 2761  nop
    56'h0a820000000001,  // 2762  r1 = move loaded  +1
    56'h200c0840000001,  // 2763  r6 = multiply r1, r2  +1
    56'h38020020000002,  // 2764  f1 = test_zero r1  +2
    56'h54800842008487,  // 2765  model_factor = store f1 ? r2 : r1  +7
    56'h50000000025807,  // 2766  loaded = load gy  +7
    56'h00000000000000,  // 2767  nop
    56'h0a820000000001,  // 2768  r1 = move loaded  +1
    56'h200e084000000d,  // 2769  r7 = multiply r1, r2  +13
    56'h6c0008000598c1,  // 2770  call _store  +1
    56'h6c000800059541,  // 2771  call _modulo_p  +1
    56'h080000a0000000,  // 2772  r0 = move r5
    56'h50000000025007,  // 2773  loaded = load gx  +7
    56'h00000000000000,  // 2774  nop
    56'h0a820000000001,  // 2775  r1 = move loaded  +1
    56'h20020800000000,  // 2776  r1 = multiply r1, r0
    56'h50000000025807,  // 2777  loaded = load gy  +7
    56'h00000000000000,  // 2778  nop
    56'h0a820000000001,  // 2779  r1 = move loaded  +1
    56'h2004080000000d,  // 2780  r2 = multiply r1, r0  +13
    56'h6c000800059fc1,  // 2781  call _check  +1
    56'h6c00200005ad41,  // 2782  call _ladder  +1
    56'h08000000000000,  // 2783  r0 = move r0
    56'h08020020000000,  // 2784  r1 = move r1
    56'h08040040000001,  // 2785  r2 = move r2  +1
    56'h6c001800061a41,  // 2786  call _finish  +1
    56'h70001000000001,  // 2787  return  +1
    // _decide
    56'h50000000001847,  // 2788  loaded = load operand2  +7
    56'h00000000000000,  // 2789  nop
    56'h0a800000000000,  // 2790  r0 = move loaded
    56'h50000000001a47,  // 2791  loaded = load operand3  +7
    56'h08020000000000,  // 2792  r1 = move r0
    56'h0a920000000001,  // 2793  r9 = move loaded  +1
    56'h6c000800062e41,  // 2794  call _require_scalar  +1
    56'h08020120000001,  // 2795  r1 = move r9  +1
    56'h6c000800062e41,  // 2796  call _require_scalar  +1
    56'h6c002000063141,  // 2797  call modulo_n  +1
    56'h08140240000000,  // 2798  r10 = move r18
    56'h08160260000000,  // 2799  r11 = move r19
    56'h08180140000000,  // 2800  r12 = move r10
    56'h08060160000001,  // 2801  r3 = move r11  +1
    56'h6c0020000634c1,  // 2802  call cut_digest  +1
    56'h08020020000000,  // 2803  r1 = move r1
    56'h08040040000000,  // 2804  r2 = move r2
    56'h20064940000000,  // 2805  r3 = multiply r9, r10
    56'h5c020160003fcc,  // 2806  c1 = count_from r11, 255  +12
    56'h2006106000000d,  // 2807  r3 = multiply r2, r3  +13
    56'h30005060000000,  // 2808  divider = divide r10, r3
    56'h00000000000004,  // 2809  nop  +4
    56'h6000086002be41,  // 2810  loop c1 to 2809  +1
    56'h00000000000001,  // 2811  nop  +1
    56'h04080000000000,  // 2812  r4 = quotient divider
    56'h20080140000000,  // 2813  r4 = multiply r0, r10
    56'h2804208000000c,  // 2814  r2 = square r4  +12
    56'h20041080000000   // 2815  r2 = multiply r2, r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h2006106000000d,  // 2816  r3 = multiply r2, r3  +13
    56'h20020860000000,  // 2817  r1 = multiply r1, r3
    56'h2002106000000c,  // 2818  r1 = multiply r2, r3  +12
    56'h21ac0800002340,  // 2819  r22 = multiply r1, #1
    56'h21ae080000234d,  // 2820  r23 = multiply r1, #1  +13
    56'h6c000800063cc1,  // 2821  call identify  +1
    56'h44081000000300,  // 2822  f4 = logic f2, 12
    56'h44041800000300,  // 2823  f2 = logic f3, 12
    56'h440600000003c0,  // 2824  f3 = logic 15
    56'h08300000000001,  // 2825  r24 = move r0  +1
    56'h68000008031b01,  // 2826  skip to 3180 unless f4  +1
    56'h48001000000300,  // 2827  index = start_index f2, 12
    56'h0a000000002000,  // 2828  r0 = move constant[128 + index]
    56'h48001000000300,  // 2829  index = start_index f2, 12
    56'h2000b000000000,  // 2830  r0 = multiply r22, r0
    56'h2000b80000000c,  // 2831  r0 = multiply r23, r0  +12
    56'h1a020000002080,  // 2832  r1 = add_modular r0, constant[130 + index]
    56'h48001000000300,  // 2833  index = start_index f2, 12
    56'h54000020008c07,  // 2834  joint_digits0 = store r1  +7
    56'h1a000000002101,  // 2835  r0 = add_modular r0, constant[132 + index]  +1
    56'h54000000008e07,  // 2836  joint_digits1 = store r0  +7
    56'h00000000000001,  // 2837  nop  +1
    56'h6c000800054b81,  // 2838  call _modulo_p  +1
    56'h08320220000000,  // 2839  r25 = move r17
    56'h08340200000000,  // 2840  r26 = move r16
    56'h08360320000001,  // 2841  r27 = move r25  +1
    56'h6c000800064901,  // 2842  call given_point  +1
    56'h08000280000000,  // 2843  r0 = move r20
    56'h080202a0000000,  // 2844  r1 = move r21
    56'h48001000000300,  // 2845  index = start_index f2, 12
    56'h0a3a0000002180,  // 2846  r29 = move constant[134 + index]
    56'h18020820000000,  // 2847  r1 = add_modular r1, r1
    56'h90080000000000,  // 2848  r4 = square_folded r0
    56'h900a0820000000,  // 2849  r5 = square_folded r1
    56'h18040000000001,  // 2850  r2 = add_modular r0, r0  +1
    56'h18061000000001,  // 2851  r3 = add_modular r2, r0  +1
    56'h8c0a0b20000000,  // 2852  r5 = multiply_folded r1, r25
    56'h18082080000000,  // 2853  r4 = add_modular r4, r4
    56'h180423a0000000,  // 2854  r2 = add_modular r4, r29
    56'h8c0410a0000000,  // 2855  r2 = multiply_folded r2, r5
    56'h18042040000000,  // 2856  r2 = add_modular r4, r2
    56'h8c0818a0000000,  // 2857  r4 = multiply_folded r3, r5
    56'h900c28a0000000,  // 2858  r6 = square_folded r5
    56'h900e1040000000,  // 2859  r7 = square_folded r2
    56'h900428a0000000,  // 2860  r2 = square_folded r5
    56'h18061040000004,  // 2861  r3 = add_modular r2, r2  +4
    56'h1c0e3840000000,  // 2862  r7 = subtract_modular r7, r2
    56'h1c0820e0000000,  // 2863  r4 = subtract_modular r4, r7
    56'h8c0010a0000000,  // 2864  r0 = multiply_folded r2, r5
    56'h8c001880000000,  // 2865  r0 = multiply_folded r3, r4
    56'h8c0c0040000000,  // 2866  r6 = multiply_folded r0, r2
    56'h081000e0000000,  // 2867  r8 = move r7
    56'h08120320000002,  // 2868  r9 = move r25  +2
    56'h8c1a0800000000,  // 2869  r13 = multiply_folded r1, r0
    56'h1c1400c0000000,  // 2870  r10 = subtract_modular r0, r6
    56'h081600c0000000,  // 2871  r11 = move r6
    56'h08180140000003,  // 2872  r12 = move r10  +3
    56'h081c01a0000001,  // 2873  r14 = move r13  +1
    56'h6c0008000659c1,  // 2874  call _next_multiple  +1
    56'h081e0020000000,  // 2875  r15 = move r1
    56'h083c0000000000,  // 2876  r30 = move r0
    56'h083e0060000000,  // 2877  r31 = move r3
    56'h080c0040000000,  // 2878  r6 = move r2
    56'h8c0a33e0000000   // 2879  r5 = multiply_folded r6, r31
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h8c0c68c0000000,  // 2880  r6 = multiply_folded r13, r6
    56'h8c0e3be0000000,  // 2881  r7 = multiply_folded r7, r31
    56'h8c1450c0000000,  // 2882  r10 = multiply_folded r10, r6
    56'h8c1a2880000005,  // 2883  r13 = multiply_folded r5, r4  +5
    56'h081601e0000000,  // 2884  r11 = move r15
    56'h081c03c0000000,  // 2885  r14 = move r30
    56'h081000e0000000,  // 2886  r8 = move r7
    56'h08180140000000,  // 2887  r12 = move r10
    56'h08120320000001,  // 2888  r9 = move r25  +1
    56'h6c0008000659c1,  // 2889  call _next_multiple  +1
    56'h083e0020000000,  // 2890  r31 = move r1
    56'h08400000000000,  // 2891  r32 = move r0
    56'h08420060000000,  // 2892  r33 = move r3
    56'h080a0040000000,  // 2893  r5 = move r2
    56'h8c0a2c20000000,  // 2894  r5 = multiply_folded r5, r33
    56'h8c0c30a0000000,  // 2895  r6 = multiply_folded r6, r5
    56'h8c0e7c20000000,  // 2896  r7 = multiply_folded r15, r33
    56'h8c14f0a0000000,  // 2897  r10 = multiply_folded r30, r5
    56'h8c1a3c20000000,  // 2898  r13 = multiply_folded r7, r33
    56'h8c1e50a0000000,  // 2899  r15 = multiply_folded r10, r5
    56'h8c3c6880000005,  // 2900  r30 = multiply_folded r13, r4  +5
    56'h081603e0000000,  // 2901  r11 = move r31
    56'h081c0400000000,  // 2902  r14 = move r32
    56'h081001a0000000,  // 2903  r8 = move r13
    56'h081801e0000000,  // 2904  r12 = move r15
    56'h08120320000001,  // 2905  r9 = move r25  +1
    56'h6c0008000659c1,  // 2906  call _next_multiple  +1
    56'h08420020000000,  // 2907  r33 = move r1
    56'h08440000000000,  // 2908  r34 = move r0
    56'h08460060000000,  // 2909  r35 = move r3
    56'h080a0040000000,  // 2910  r5 = move r2
    56'h8c0c2c60000000,  // 2911  r6 = multiply_folded r5, r35
    56'h8c0a30a0000000,  // 2912  r5 = multiply_folded r6, r5
    56'h8c0e3c60000000,  // 2913  r7 = multiply_folded r7, r35
    56'h8c1450a0000000,  // 2914  r10 = multiply_folded r10, r5
    56'h8c1afc60000000,  // 2915  r13 = multiply_folded r31, r35
    56'h8c1f00a0000000,  // 2916  r15 = multiply_folded r32, r5
    56'h8c3c6c60000000,  // 2917  r30 = multiply_folded r13, r35
    56'h8c3e78a0000000,  // 2918  r31 = multiply_folded r15, r5
    56'h8c40f080000005,  // 2919  r32 = multiply_folded r30, r4  +5
    56'h08160420000000,  // 2920  r11 = move r33
    56'h081c0440000000,  // 2921  r14 = move r34
    56'h081003c0000000,  // 2922  r8 = move r30
    56'h081803e0000000,  // 2923  r12 = move r31
    56'h08120320000001,  // 2924  r9 = move r25  +1
    56'h6c0008000659c1,  // 2925  call _next_multiple  +1
    56'h08460020000000,  // 2926  r35 = move r1
    56'h08480000000000,  // 2927  r36 = move r0
    56'h084a0060000000,  // 2928  r37 = move r3
    56'h080c0040000000,  // 2929  r6 = move r2
    56'h8c0a34a0000000,  // 2930  r5 = multiply_folded r6, r37
    56'h8c0e28c0000000,  // 2931  r7 = multiply_folded r5, r6
    56'h8c143ca0000000,  // 2932  r10 = multiply_folded r7, r37
    56'h8c0c50c0000000,  // 2933  r6 = multiply_folded r10, r6
    56'h8c1a6ca0000000,  // 2934  r13 = multiply_folded r13, r37
    56'h8c1e78c0000000,  // 2935  r15 = multiply_folded r15, r6
    56'h8c3d0ca0000000,  // 2936  r30 = multiply_folded r33, r37
    56'h8c3f10c0000000,  // 2937  r31 = multiply_folded r34, r6
    56'h8c40f4a0000000,  // 2938  r32 = multiply_folded r30, r37
    56'h8c42f8c0000000,  // 2939  r33 = multiply_folded r31, r6
    56'h8c450080000005,  // 2940  r34 = multiply_folded r32, r4  +5
    56'h08160460000000,  // 2941  r11 = move r35
    56'h081c0480000000,  // 2942  r14 = move r36
    56'h08100400000000   // 2943  r8 = move r32
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h08180420000000,  // 2944  r12 = move r33
    56'h08120320000001,  // 2945  r9 = move r25  +1
    56'h6c0008000659c1,  // 2946  call _next_multiple  +1
    56'h084a0020000000,  // 2947  r37 = move r1
    56'h084c0000000000,  // 2948  r38 = move r0
    56'h084e0060000000,  // 2949  r39 = move r3
    56'h080a0040000000,  // 2950  r5 = move r2
    56'h8c0c2ce0000000,  // 2951  r6 = multiply_folded r5, r39
    56'h8c0e38a0000000,  // 2952  r7 = multiply_folded r7, r5
    56'h8c1454e0000000,  // 2953  r10 = multiply_folded r10, r39
    56'h8c1a30a0000000,  // 2954  r13 = multiply_folded r6, r5
    56'h8c1e6ce0000000,  // 2955  r15 = multiply_folded r13, r39
    56'h8c0a78a0000000,  // 2956  r5 = multiply_folded r15, r5
    56'h8c3cf4e0000000,  // 2957  r30 = multiply_folded r30, r39
    56'h8c3ef8a0000000,  // 2958  r31 = multiply_folded r31, r5
    56'h8c411ce0000000,  // 2959  r32 = multiply_folded r35, r39
    56'h8c4320a0000000,  // 2960  r33 = multiply_folded r36, r5
    56'h8c4504e0000000,  // 2961  r34 = multiply_folded r32, r39
    56'h8c4708a0000000,  // 2962  r35 = multiply_folded r33, r5
    56'h8c491080000005,  // 2963  r36 = multiply_folded r34, r4  +5
    56'h081604a0000000,  // 2964  r11 = move r37
    56'h081c04c0000000,  // 2965  r14 = move r38
    56'h08100440000000,  // 2966  r8 = move r34
    56'h08180460000000,  // 2967  r12 = move r35
    56'h08120320000001,  // 2968  r9 = move r25  +1
    56'h6c0008000659c1,  // 2969  call _next_multiple  +1
    56'h084e0020000000,  // 2970  r39 = move r1
    56'h08500000000000,  // 2971  r40 = move r0
    56'h08520060000000,  // 2972  r41 = move r3
    56'h080c0040000000,  // 2973  r6 = move r2
    56'h8c0a3520000000,  // 2974  r5 = multiply_folded r6, r41
    56'h8c1438c0000000,  // 2975  r10 = multiply_folded r7, r6
    56'h8c1a5520000000,  // 2976  r13 = multiply_folded r10, r41
    56'h8c3c68c0000000,  // 2977  r30 = multiply_folded r13, r6
    56'h8c3e7d20000000,  // 2978  r31 = multiply_folded r15, r41
    56'h8c4028c0000000,  // 2979  r32 = multiply_folded r5, r6
    56'h8c42f520000000,  // 2980  r33 = multiply_folded r30, r41
    56'h8c0cf8c0000000,  // 2981  r6 = multiply_folded r31, r6
    56'h8c450520000000,  // 2982  r34 = multiply_folded r32, r41
    56'h8c4708c0000000,  // 2983  r35 = multiply_folded r33, r6
    56'h8c492d20000000,  // 2984  r36 = multiply_folded r37, r41
    56'h8c4b30c0000000,  // 2985  r37 = multiply_folded r38, r6
    56'h8c111520000000,  // 2986  r8 = multiply_folded r34, r41
    56'h8c1918c0000000,  // 2987  r12 = multiply_folded r35, r6
    56'h8c4d2080000005,  // 2988  r38 = multiply_folded r36, r4  +5
    56'h081604e0000000,  // 2989  r11 = move r39
    56'h081c0500000000,  // 2990  r14 = move r40
    56'h08120320000001,  // 2991  r9 = move r25  +1
    56'h6c0008000659c1,  // 2992  call _next_multiple  +1
    56'h080e0020000000,  // 2993  r7 = move r1
    56'h081e0000000000,  // 2994  r15 = move r0
    56'h08060060000000,  // 2995  r3 = move r3
    56'h080a0040000000,  // 2996  r5 = move r2
    56'h8c002860000000,  // 2997  r0 = multiply_folded r5, r3
    56'h8c1050a0000000,  // 2998  r8 = multiply_folded r10, r5
    56'h8c026860000000,  // 2999  r1 = multiply_folded r13, r3
    56'h8c12f0a0000000,  // 3000  r9 = multiply_folded r30, r5
    56'h8c04f860000000,  // 3001  r2 = multiply_folded r31, r3
    56'h8c1500a0000000,  // 3002  r10 = multiply_folded r32, r5
    56'h8c070860000000,  // 3003  r3 = multiply_folded r33, r3
    56'h8c1630a0000000,  // 3004  r11 = multiply_folded r6, r5
    56'h8c091060000000,  // 3005  r4 = multiply_folded r34, r3
    56'h8c1918a0000000,  // 3006  r12 = multiply_folded r35, r5
    56'h8c0b2060000000   // 3007  r5 = multiply_folded r36, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h8c1b28a0000000,  // 3008  r13 = multiply_folded r37, r5
    56'h8c0d3860000000,  // 3009  r6 = multiply_folded r39, r3
    56'h8c1d40a0000000,  // 3010  r14 = multiply_folded r40, r5
    56'h8c3d3080000000,  // 3011  r30 = multiply_folded r38, r4
    56'h48001000000300,  // 3012  index = start_index f2, 12
    56'h58020000003f03,  // 3013  c1 = count 252  +3
    56'h0a3e0000002200,  // 3014  r31 = move constant[136 + index]
    56'h9044f3c0000000,  // 3015  r34 = square_folded r30
    56'h0a400000002280,  // 3016  r32 = move constant[138 + index]
    56'h08420320000004,  // 3017  r33 = move r25  +4
    56'h8c3f13c0000000,  // 3018  r31 = multiply_folded r34, r30
    56'h8c40fc40000000,  // 3019  r32 = multiply_folded r31, r34
    56'h90471440000004,  // 3020  r35 = square_folded r34  +4
    56'h8c3b03e0000001,  // 3021  r29 = multiply_folded r32, r31  +1
    56'h8c46ec60000006,  // 3022  r35 = multiply_folded r29, r35  +6
    56'h904b0400000000,  // 3023  r37 = square_folded r32
    56'h904ceba0000002,  // 3024  r38 = square_folded r29  +2
    56'h18490400000002,  // 3025  r36 = add_modular r32, r32  +2
    56'h184b2ca0000000,  // 3026  r37 = add_modular r37, r37
    56'h184f2c60000000,  // 3027  r39 = add_modular r37, r35
    56'h184b2400000000,  // 3028  r37 = add_modular r36, r32
    56'h184b2ce0000000,  // 3029  r37 = add_modular r37, r39
    56'h8c4b2cc0000000,  // 3030  r37 = multiply_folded r37, r38
    56'h904d2ca0000000,  // 3031  r38 = square_folded r37
    56'h8c4b24c0000001,  // 3032  r37 = multiply_folded r36, r38  +1
    56'h18492ca0000000,  // 3033  r36 = add_modular r37, r37
    56'h400c0800118040,  // 3034  f6 = test_bit c1, joint_digits0, 1
    56'h8c4aec20000000,  // 3035  r37 = multiply_folded r29, r33
    56'h904d34c0000000,  // 3036  r38 = square_folded r38
    56'h1c4b2cc0000000,  // 3037  r37 = subtract_modular r37, r38
    56'h1c4934a0000000,  // 3038  r36 = subtract_modular r38, r37
    56'h8c4f24a0000000,  // 3039  r39 = multiply_folded r36, r37
    56'h904d2480000000,  // 3040  r38 = square_folded r36
    56'h400a0800118080,  // 3041  f5 = test_bit c1, joint_digits0, 2
    56'h400808001180c0,  // 3042  f4 = test_bit c1, joint_digits0, 3
    56'h8c531cc0000000,  // 3043  r41 = multiply_folded r35, r38
    56'h48001000000300,  // 3044  index = start_index f2, 12
    56'h400e0800118000,  // 3045  f7 = test_bit c1, joint_digits0
    56'h1c4f3cc0000000,  // 3046  r39 = subtract_modular r39, r38
    56'h18512480000000,  // 3047  r40 = add_modular r36, r36
    56'h90553ce0000000,  // 3048  r42 = square_folded r39
    56'h184d34c0000000,  // 3049  r38 = add_modular r38, r38
    56'h18493520000000,  // 3050  r36 = add_modular r38, r41
    56'h18494480000000,  // 3051  r36 = add_modular r40, r36
    56'h184d3480000000,  // 3052  r38 = add_modular r38, r36
    56'h4c002880000240,  // 3053  index = extend_index f5, f4, 9
    56'h904d34c0000000,  // 3054  r38 = square_folded r38
    56'h8c512540000000,  // 3055  r40 = multiply_folded r36, r42
    56'h4c003080000240,  // 3056  index = extend_index f6, f4, 9
    56'h184934c0000000,  // 3057  r36 = add_modular r38, r38
    56'h4c003880000240,  // 3058  index = extend_index f7, f4, 9
    56'h400a080011c0c0,  // 3059  f5 = test_bit c1, joint_digits1, 3
    56'h8c4b4540000000,  // 3060  r37 = multiply_folded r40, r42
    56'h904b5540000000,  // 3061  r37 = square_folded r42
    56'h1c5144c0000000,  // 3062  r40 = subtract_modular r40, r38
    56'h0a480000001800,  // 3063  r36 = move constant[96 + index]
    56'h8c4f2500000000,  // 3064  r39 = multiply_folded r36, r40
    56'h8c4b3ca0000000,  // 3065  r37 = multiply_folded r39, r37
    56'h400c080011c080,  // 3066  f6 = test_bit c1, joint_digits1, 2
    56'h1c4d34a0000000,  // 3067  r38 = subtract_modular r38, r37
    56'h8c534ca0000000,  // 3068  r41 = multiply_folded r41, r37
    56'h904d34c0000000,  // 3069  r38 = square_folded r38
    56'h400e080011c040,  // 3070  f7 = test_bit c1, joint_digits1, 1
    56'h1c4f3ca0000000   // 3071  r39 = subtract_modular r39, r37
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h185134c0000000,  // 3072  r40 = add_modular r38, r38
    56'h904b3ce0000000,  // 3073  r37 = square_folded r39
    56'h4010080011c000,  // 3074  f8 = test_bit c1, joint_digits1
    56'h185544c0000000,  // 3075  r42 = add_modular r40, r38
    56'h184d34c0000000,  // 3076  r38 = add_modular r38, r38
    56'h184b3520000000,  // 3077  r37 = add_modular r38, r41
    56'h8c553ca0000000,  // 3078  r42 = multiply_folded r39, r37
    56'h184d34a0000000,  // 3079  r38 = add_modular r38, r37
    56'h8c4b54a0000000,  // 3080  r37 = multiply_folded r42, r37
    56'h904d34c0000000,  // 3081  r38 = square_folded r38
    56'h0a4e0000001c00,  // 3082  r39 = move constant[112 + index]
    56'h904b2ca0000000,  // 3083  r37 = square_folded r37
    56'h480030a0000240,  // 3084  index = start_index f6, f5, 9
    56'h4c0038a0000240,  // 3085  index = extend_index f7, f5, 9
    56'h8c5744a0000000,  // 3086  r43 = multiply_folded r40, r37
    56'h185134c0000000,  // 3087  r40 = add_modular r38, r38
    56'h4c0040a0000240,  // 3088  index = extend_index f8, f5, 9
    56'h1c572cc0000000,  // 3089  r43 = subtract_modular r37, r38
    56'h09500000000000,  // 3090  r40 = move r[0 + index]
    56'h8c594560000000,  // 3091  r44 = multiply_folded r40, r43
    56'h094c0100000000,  // 3092  r38 = move r[8 + index]
    56'h1c573560000000,  // 3093  r43 = subtract_modular r38, r43
    56'h945204c0000000,  // 3094  r41 = negate_modular r38
    56'h8c4d4ca0000000,  // 3095  r38 = multiply_folded r41, r37
    56'h90555d60000000,  // 3096  r42 = square_folded r43
    56'h184b5d60000000,  // 3097  r37 = add_modular r43, r43
    56'h1c4d64a0000000,  // 3098  r38 = subtract_modular r44, r37
    56'h08d34cca000000,  // 3099  r41 = move f5 ? r38 : r41
    56'h8c5b3540000000,  // 3100  r45 = multiply_folded r38, r42
    56'h905d34c0000000,  // 3101  r46 = square_folded r38
    56'h18572d60000000,  // 3102  r43 = add_modular r37, r43
    56'h185554c0000000,  // 3103  r42 = add_modular r42, r38
    56'h18595540000002,  // 3104  r44 = add_modular r42, r42  +2
    56'h945e04e0000000,  // 3105  r47 = negate_modular r39
    56'h90536da0000000,  // 3106  r41 = square_folded r45
    56'h8c514da0000000,  // 3107  r40 = multiply_folded r41, r45
    56'h184f6540000000,  // 3108  r39 = add_modular r44, r42
    56'h08cb7ce8000000,  // 3109  r37 = move f4 ? r39 : r47
    56'h8c512dc0000000,  // 3110  r40 = multiply_folded r37, r46
    56'h90533ce0000000,  // 3111  r41 = square_folded r39
    56'h8c555dc0000000,  // 3112  r42 = multiply_folded r43, r46
    56'h8c514520000000,  // 3113  r40 = multiply_folded r40, r41
    56'h184f3ce0000000,  // 3114  r39 = add_modular r39, r39
    56'h8c594520000003,  // 3115  r44 = multiply_folded r40, r41  +3
    56'h1c574d00000000,  // 3116  r43 = subtract_modular r41, r40
    56'h905175c0000000,  // 3117  r40 = square_folded r46
    56'h1c534560000000,  // 3118  r41 = subtract_modular r40, r43
    56'h1c535520000000,  // 3119  r41 = subtract_modular r42, r41
    56'h184f4d20000000,  // 3120  r39 = add_modular r41, r41
    56'h8c4b3d20000000,  // 3121  r37 = multiply_folded r39, r41
    56'h8c4b6ce0000000,  // 3122  r37 = multiply_folded r45, r39
    56'h18534560000000,  // 3123  r41 = add_modular r40, r43
    56'h90573ce0000000,  // 3124  r43 = square_folded r39
    56'h18494d60000000,  // 3125  r36 = add_modular r41, r43
    56'h8c4f2440000000,  // 3126  r39 = multiply_folded r36, r34
    56'h8c552be0000000,  // 3127  r42 = multiply_folded r37, r31
    56'h1c552d00000000,  // 3128  r42 = subtract_modular r37, r40
    56'h90492ca0000000,  // 3129  r36 = square_folded r37
    56'h1c536540000000,  // 3130  r41 = subtract_modular r44, r42
    56'h8c534d60000000,  // 3131  r41 = multiply_folded r41, r43
    56'h8c5554e0000000,  // 3132  r42 = multiply_folded r42, r39
    56'h90594d20000000,  // 3133  r44 = square_folded r41
    56'h8c532560000000,  // 3134  r41 = multiply_folded r36, r43
    56'h184f4d20000000   // 3135  r39 = add_modular r41, r41
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h8c5b3c80000000,  // 3136  r45 = multiply_folded r39, r36
    56'h8c5354a0000002,  // 3137  r41 = multiply_folded r42, r37  +2
    56'h1c556520000000,  // 3138  r42 = subtract_modular r44, r41
    56'h8c495560000001,  // 3139  r36 = multiply_folded r42, r43  +1
    56'h1c494d80000000,  // 3140  r36 = subtract_modular r41, r44
    56'h8c534c80000000,  // 3141  r41 = multiply_folded r41, r36
    56'h1c496d40000000,  // 3142  r36 = subtract_modular r45, r42
    56'h8c513c80000000,  // 3143  r40 = multiply_folded r39, r36
    56'h184f2480000001,  // 3144  r39 = add_modular r36, r36  +1
    56'h90533ce0000000,  // 3145  r41 = square_folded r39
    56'h184d6d40000000,  // 3146  r38 = add_modular r45, r42
    56'h8c553500000000,  // 3147  r42 = multiply_folded r38, r40
    56'h18493540000000,  // 3148  r36 = add_modular r38, r42
    56'h1c514480000000,  // 3149  r40 = subtract_modular r40, r36
    56'h90495d60000000,  // 3150  r36 = square_folded r43
    56'h1c494d00000000,  // 3151  r36 = subtract_modular r41, r40
    56'h8c4d2520000000,  // 3152  r38 = multiply_folded r36, r41
    56'h90512480000000,  // 3153  r40 = square_folded r36
    56'h8c4d44e0000001,  // 3154  r38 = multiply_folded r40, r39  +1
    56'h18492480000000,  // 3155  r36 = add_modular r36, r36
    56'h8c495480000000,  // 3156  r36 = multiply_folded r42, r36
    56'h8c4d3520000000,  // 3157  r38 = multiply_folded r38, r41
    56'h904d4d20000000,  // 3158  r38 = square_folded r41
    56'h1c4d3500000000,  // 3159  r38 = subtract_modular r38, r40
    56'h8c4b3520000000,  // 3160  r37 = multiply_folded r38, r41
    56'h8c4924c0000002,  // 3161  r36 = multiply_folded r36, r38  +2
    56'h1c4144c0000001,  // 3162  r32 = subtract_modular r40, r38  +1
    56'h8c432ce0000000,  // 3163  r33 = multiply_folded r37, r39
    56'h8c4724c0000000,  // 3164  r35 = multiply_folded r36, r38
    56'h1c3b24a0000000,  // 3165  r29 = subtract_modular r36, r37
    56'h6000088002f3c1,  // 3166  loop c1 to 3023  +1
    56'h00000000000002,  // 3167  nop  +2
    56'h8c010bc0000000,  // 3168  r0 = multiply_folded r33, r30
    56'h5c020340003fc5,  // 3169  c1 = count_from r26, 255  +5
    56'h90020000000006,  // 3170  r1 = square_folded r0  +6
    56'h3000c820000000,  // 3171  divider = divide r25, r1
    56'h00000000000004,  // 3172  nop  +4
    56'h60000860031901,  // 3173  loop c1 to 3172  +1
    56'h00000000000001,  // 3174  nop  +1
    56'h04000000000000,  // 3175  r0 = quotient divider
    56'h38060000000000,  // 3176  f3 = test_zero r0
    56'h90000000000006,  // 3177  r0 = square_folded r0  +6
    56'h8c000020000006,  // 3178  r0 = multiply_folded r0, r1  +6
    56'h8c310000000006,  // 3179  r24 = multiply_folded r32, r0  +6
    56'h08300300000001,  // 3180  r24 = move r24  +1
    56'h68000006037d81,  // 3181  skip to 3574 unless f3  +1
    56'h6c000800054801,  // 3182  call _one_if_p_folds  +1
    56'h54000000008440,  // 3183  folds = store r0
    56'h00000000000001,  // 3184  nop  +1
    56'h6c000800054801,  // 3185  call _one_if_p_folds  +1
    56'h08000000000000,  // 3186  r0 = move r0
    56'h50000000008440,  // 3187  loaded = load folds
    56'h00000000000000,  // 3188  nop
    56'h16800000000001,  // 3189  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3190  f2 = test_zero r0  +2
    56'h44041040000300,  // 3191  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3192  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3193  report f2, 15
    56'h40040000108800,  // 3194  f2 = test_bit folds
    56'h08320300000001,  // 3195  r25 = move r24  +1
    56'h68000004034d41,  // 3196  skip to 3381 unless f2  +1
    56'h6c000800054b81,  // 3197  call _modulo_p  +1
    56'h08360220000001,  // 3198  r27 = move r17  +1
    56'h6c000800064901   // 3199  call given_point  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h380c02c0000000,  // 3200  f6 = test_zero r22
    56'h082802c0000001,  // 3201  r20 = move r22  +1
    56'h6c000800065fc1,  // 3202  call _recode_first  +1
    56'h44142800000300,  // 3203  f10 = logic f5, 12
    56'h44122000000300,  // 3204  f9 = logic f4, 12
    56'h082a02e0000001,  // 3205  r21 = move r23  +1
    56'h6c0008000663c1,  // 3206  call _recode_second  +1
    56'h440e1800000300,  // 3207  f7 = logic f3, 12
    56'h44101000000300,  // 3208  f8 = logic f2, 12
    56'h6c000800054b81,  // 3209  call _modulo_p  +1
    56'h08000220000000,  // 3210  r0 = move r17
    56'h50000000024007,  // 3211  loaded = load a  +7
    56'h00000000000000,  // 3212  nop
    56'h0a820000000001,  // 3213  r1 = move loaded  +1
    56'h8c0c0800000000,  // 3214  r6 = multiply_folded r1, r0
    56'h50000000025007,  // 3215  loaded = load gx  +7
    56'h080e00c0000000,  // 3216  r7 = move r6
    56'h0a820000000001,  // 3217  r1 = move loaded  +1
    56'h8c100800000000,  // 3218  r8 = multiply_folded r1, r0
    56'h50000000025807,  // 3219  loaded = load gy  +7
    56'h00000000000000,  // 3220  nop
    56'h0a820000000001,  // 3221  r1 = move loaded  +1
    56'h8c120800000000,  // 3222  r9 = multiply_folded r1, r0
    56'h50000000001447,  // 3223  loaded = load operand0  +7
    56'h00000000000000,  // 3224  nop
    56'h0a820000000001,  // 3225  r1 = move loaded  +1
    56'h8c140800000000,  // 3226  r10 = multiply_folded r1, r0
    56'h50000000001647,  // 3227  loaded = load operand1  +7
    56'h00000000000000,  // 3228  nop
    56'h0a820000000001,  // 3229  r1 = move loaded  +1
    56'h8c160800000006,  // 3230  r11 = multiply_folded r1, r0  +6
    56'h6c0008000667c1,  // 3231  call ladder_start  +1
    56'h08180080000000,  // 3232  r12 = move r4
    56'h081a0000000000,  // 3233  r13 = move r0
    56'h081c0020000000,  // 3234  r14 = move r1
    56'h081e0040000000,  // 3235  r15 = move r2
    56'h08200060000000,  // 3236  r16 = move r3
    56'h081400a0000000,  // 3237  r10 = move r5
    56'h08100140000000,  // 3238  r8 = move r10
    56'h08120160000000,  // 3239  r9 = move r11
    56'h080e00c0000001,  // 3240  r7 = move r6  +1
    56'h6c0008000667c1,  // 3241  call ladder_start  +1
    56'h08000080000000,  // 3242  r0 = move r4
    56'h08020000000000,  // 3243  r1 = move r0
    56'h08040020000000,  // 3244  r2 = move r1
    56'h080c0040000000,  // 3245  r6 = move r2
    56'h08060060000000,  // 3246  r3 = move r3
    56'h080800a0000000,  // 3247  r4 = move r5
    56'h50000000023800,  // 3248  loaded = load n_top_bit
    56'h441800000003c0,  // 3249  f12 = logic 15
    56'h0a8a0000000000,  // 3250  r5 = move loaded
    56'h441600000003c0,  // 3251  f11 = logic 15
    56'h5c0200a0003fc0,  // 3252  c1 = count_from r5, 255
    56'h080a0180000000,  // 3253  r5 = move r12
    56'h080e01a0000000,  // 3254  r7 = move r13
    56'h081001c0000000,  // 3255  r8 = move r14
    56'h081201e0000000,  // 3256  r9 = move r15
    56'h08140200000000,  // 3257  r10 = move r16
    56'h08160140000001,  // 3258  r11 = move r10  +1
    56'h401a0800120040,  // 3259  f13 = test_bit c1, bits0, 1
    56'h18184160000000,  // 3260  r12 = add_modular r8, r11
    56'h401c0800124840,  // 3261  f14 = test_bit c1, bits1, 1
    56'h441e6980000180,  // 3262  f15 = logic f13, f12, 6
    56'h8c1a4180000000   // 3263  r13 = multiply_folded r8, r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h18181080000000,  // 3264  r12 = add_modular r2, r4
    56'h909c611e000000,  // 3265  r14 = square_folded f15 ? r8 : r12
    56'h089a38be000000,  // 3266  r13 = move f15 ? r5 : r7
    56'h8c181180000000,  // 3267  r12 = multiply_folded r2, r12
    56'h8c1e6940000000,  // 3268  r15 = multiply_folded r13, r10
    56'h089c28fe000000,  // 3269  r14 = move f15 ? r7 : r5
    56'h441e7160000180,  // 3270  f15 = logic f14, f11, 6
    56'h8c227140000000,  // 3271  r17 = multiply_folded r14, r10
    56'h8c0a71a0000000,  // 3272  r5 = multiply_folded r14, r13
    56'h90b4605e000000,  // 3273  r26 = square_folded f15 ? r2 : r12
    56'h08a0081e000000,  // 3274  r16 = move f15 ? r0 : r1
    56'h1c2079a0000000,  // 3275  r16 = subtract_modular r15, r13
    56'h8c228060000000,  // 3276  r17 = multiply_folded r16, r3
    56'h8c1a7a00000000,  // 3277  r13 = multiply_folded r15, r16
    56'h8c3681a0000000,  // 3278  r27 = multiply_folded r16, r13
    56'h089a003e000000,  // 3279  r13 = move f15 ? r1 : r0
    56'h1c1a89a0000000,  // 3280  r13 = subtract_modular r17, r13
    56'h8c3a6860000000,  // 3281  r29 = multiply_folded r13, r3
    56'h8c00d180000000,  // 3282  r0 = multiply_folded r26, r12
    56'h8c1e71a0000000,  // 3283  r15 = multiply_folded r14, r13
    56'h44167000000300,  // 3284  f11 = logic f14, 12
    56'h1c388980000000,  // 3285  r28 = subtract_modular r17, r12
    56'h44186800000300,  // 3286  f12 = logic f13, 12
    56'h8c20e180000000,  // 3287  r16 = multiply_folded r28, r12
    56'h8c1e8b80000000,  // 3288  r15 = multiply_folded r17, r28
    56'h181881e0000000,  // 3289  r12 = add_modular r16, r15
    56'h1c1ae980000000,  // 3290  r13 = subtract_modular r29, r12
    56'h181a69e0000000,  // 3291  r13 = add_modular r13, r15
    56'h8c1cd1a0000000,  // 3292  r14 = multiply_folded r26, r13
    56'h901469a0000000,  // 3293  r10 = square_folded r13
    56'h1822d9e0000000,  // 3294  r17 = add_modular r27, r15
    56'h1818e220000000,  // 3295  r12 = add_modular r28, r17
    56'h1c1261c0000000,  // 3296  r9 = subtract_modular r12, r14
    56'h8c1089c0000000,  // 3297  r8 = multiply_folded r17, r14
    56'h8c1649a0000000,  // 3298  r11 = multiply_folded r9, r13
    56'h181c81c0000000,  // 3299  r14 = add_modular r16, r14
    56'h181879c0000000,  // 3300  r12 = add_modular r15, r14
    56'h1c0c6340000000,  // 3301  r6 = subtract_modular r12, r26
    56'h8c047340000000,  // 3302  r2 = multiply_folded r14, r26
    56'h8c083180000000,  // 3303  r4 = multiply_folded r6, r12
    56'h180e29a0000000,  // 3304  r7 = add_modular r5, r13
    56'h18020180000000,  // 3305  r1 = add_modular r0, r12
    56'h90066180000000,  // 3306  r3 = square_folded r12
    56'h60000820032ec1,  // 3307  loop c1 to 3259  +1
    56'h00000000000003,  // 3308  nop  +3
    56'h441861800000c0,  // 3309  f12 = logic f12, f12, 3
    56'h088a28f8000000,  // 3310  r5 = move f12 ? r7 : r5
    56'h088638b8000000,  // 3311  r3 = move f12 ? r5 : r7
    56'h180e4160000000,  // 3312  r7 = add_modular r8, r11
    56'h441659600000c0,  // 3313  f11 = logic f11, f11, 3
    56'h088e40f8000000,  // 3314  r7 = move f12 ? r7 : r8
    56'h08900036000000,  // 3315  r8 = move f11 ? r1 : r0
    56'h08940816000000,  // 3316  r10 = move f11 ? r0 : r1
    56'h18001080000000,  // 3317  r0 = add_modular r2, r4
    56'h09960000002340,  // 3318  r11 = move #1
    56'h08981016000000,  // 3319  r12 = move f11 ? r0 : r2
    56'h099a0000002680,  // 3320  r13 = move #255
    56'h50000000024007,  // 3321  loaded = load a  +7
    56'h08080120000000,  // 3322  r4 = move r9
    56'h0a800000000000,  // 3323  r0 = move loaded
    56'h44145000000300,  // 3324  f10 = logic f10, 12
    56'h8c120160000000,  // 3325  r9 = multiply_folded r0, r11
    56'h50000000025007,  // 3326  loaded = load gx  +7
    56'h081c0120000000   // 3327  r14 = move r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [3583:0] Instructions52 = {
    56'h0a800000000000,  // 3328  r0 = move loaded
    56'h44124800000300,  // 3329  f9 = logic f9, 12
    56'h8c1e0160000000,  // 3330  r15 = multiply_folded r0, r11
    56'h50000000025807,  // 3331  loaded = load gy  +7
    56'h00000000000000,  // 3332  nop
    56'h0a800000000001,  // 3333  r0 = move loaded  +1
    56'h8c200160000006,  // 3334  r16 = multiply_folded r0, r11  +6
    56'h6c000800066c01,  // 3335  call _ladder_end  +1
    56'h08220040000000,  // 3336  r17 = move r2
    56'h08340020000000,  // 3337  r26 = move r1
    56'h08360000000000,  // 3338  r27 = move r0
    56'h50000000001447,  // 3339  loaded = load operand0  +7
    56'h080a0100000000,  // 3340  r5 = move r8
    56'h0a900000000000,  // 3341  r8 = move loaded
    56'h08060140000000,  // 3342  r3 = move r10
    56'h8c1e4160000000,  // 3343  r15 = multiply_folded r8, r11
    56'h50000000001647,  // 3344  loaded = load operand1  +7
    56'h080e0180000000,  // 3345  r7 = move r12
    56'h0a8c0000000000,  // 3346  r6 = move loaded
    56'h080800c0000000,  // 3347  r4 = move r6
    56'h8c203160000000,  // 3348  r16 = multiply_folded r6, r11
    56'h081c0120000000,  // 3349  r14 = move r9
    56'h44143800000300,  // 3350  f10 = logic f7, 12
    56'h44124000000303,  // 3351  f9 = logic f8, 12  +3
    56'h6c000800066c01,  // 3352  call _ladder_end  +1
    56'h08100040000000,  // 3353  r8 = move r2
    56'h08060020000000,  // 3354  r3 = move r1
    56'h08120000000000,  // 3355  r9 = move r0
    56'h08040160000001,  // 3356  r2 = move r11  +1
    56'h6c0008000675c1,  // 3357  call law  +1
    56'h080e0000000000,  // 3358  r7 = move r0
    56'h08140020000000,  // 3359  r10 = move r1
    56'h08040220000000,  // 3360  r2 = move r17
    56'h080c0340000000,  // 3361  r6 = move r26
    56'h08180360000000,  // 3362  r12 = move r27
    56'h08080100000000,  // 3363  r4 = move r8
    56'h081c0060000000,  // 3364  r14 = move r3
    56'h081e0120000001,  // 3365  r15 = move r9  +1
    56'h6c000800067881,  // 3366  call added  +1
    56'h08000020000000,  // 3367  r0 = move r1
    56'h08000000000000,  // 3368  r0 = move r0
    56'h0880010c000000,  // 3369  r0 = move f6 ? r8 : r0
    56'h0882012c000000,  // 3370  r1 = move f6 ? r9 : r0
    56'h50000000001847,  // 3371  loaded = load operand2  +7
    56'h30005820000000,  // 3372  divider = divide r11, r1
    56'h5c0201a0003fc2,  // 3373  c1 = count_from r13, 255  +2
    56'h00000000000004,  // 3374  nop  +4
    56'h60000860034b81,  // 3375  loop c1 to 3374  +1
    56'h00000000000001,  // 3376  nop  +1
    56'h04040000000001,  // 3377  r2 = quotient divider  +1
    56'h90041040000006,  // 3378  r2 = square_folded r2  +6
    56'h8c021020000006,  // 3379  r1 = multiply_folded r2, r1  +6
    56'h8c320020000006,  // 3380  r25 = multiply_folded r0, r1  +6
    56'h400c0000108800,  // 3381  f6 = test_bit folds
    56'h08200320000001,  // 3382  r16 = move r25  +1
    56'h440c30c00000c0,  // 3383  f6 = logic f6, f6, 3
    56'h6800000c037d41,  // 3384  skip to 3573 unless f6  +1
    56'h6c000800059541,  // 3385  call _modulo_p  +1
    56'h080e00a0000001,  // 3386  r7 = move r5  +1
    56'h6c001000068201,  // 3387  call given_point  +1
    56'h380c02c0000000,  // 3388  f6 = test_zero r22
    56'h082802c0000001,  // 3389  r20 = move r22  +1
    56'h6c000800065fc1,  // 3390  call _recode_first  +1
    56'h440a2800000300   // 3391  f5 = logic f5, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
  );

  localparam logic [3583:0] Instructions53 = {
    56'h44082000000300,  // 3392  f4 = logic f4, 12
    56'h082a02e0000001,  // 3393  r21 = move r23  +1
    56'h6c0008000663c1,  // 3394  call _recode_second  +1
    56'h44061800000300,  // 3395  f3 = logic f3, 12
    56'h44041000000300,  // 3396  f2 = logic f2, 12
    56'h6c000800059541,  // 3397  call _modulo_p  +1
    56'h080000a0000000,  // 3398  r0 = move r5
    56'h50000000024007,  // 3399  loaded = load a  +7
    56'h00000000000000,  // 3400  nop
    56'h0a820000000001,  // 3401  r1 = move loaded  +1
    56'h200c0800000000,  // 3402  r6 = multiply r1, r0
    56'h50000000025007,  // 3403  loaded = load gx  +7
    56'h00000000000000,  // 3404  nop
    56'h0a820000000001,  // 3405  r1 = move loaded  +1
    56'h20100800000000,  // 3406  r8 = multiply r1, r0
    56'h50000000025807,  // 3407  loaded = load gy  +7
    56'h080e00c0000000,  // 3408  r7 = move r6
    56'h0a820000000001,  // 3409  r1 = move loaded  +1
    56'h20120800000000,  // 3410  r9 = multiply r1, r0
    56'h50000000001447,  // 3411  loaded = load operand0  +7
    56'h00000000000000,  // 3412  nop
    56'h0a820000000001,  // 3413  r1 = move loaded  +1
    56'h20140800000000,  // 3414  r10 = multiply r1, r0
    56'h50000000001647,  // 3415  loaded = load operand1  +7
    56'h00000000000000,  // 3416  nop
    56'h0a820000000001,  // 3417  r1 = move loaded  +1
    56'h2016080000000d,  // 3418  r11 = multiply r1, r0  +13
    56'h6c000800069241,  // 3419  call ladder_start  +1
    56'h08180080000000,  // 3420  r12 = move r4
    56'h081a0000000000,  // 3421  r13 = move r0
    56'h081c0020000000,  // 3422  r14 = move r1
    56'h081e0040000000,  // 3423  r15 = move r2
    56'h08220060000000,  // 3424  r17 = move r3
    56'h081400a0000000,  // 3425  r10 = move r5
    56'h08100140000000,  // 3426  r8 = move r10
    56'h08120160000000,  // 3427  r9 = move r11
    56'h080e00c0000001,  // 3428  r7 = move r6  +1
    56'h6c000800069241,  // 3429  call ladder_start  +1
    56'h08000080000000,  // 3430  r0 = move r4
    56'h08020000000000,  // 3431  r1 = move r0
    56'h08040020000000,  // 3432  r2 = move r1
    56'h080c0040000000,  // 3433  r6 = move r2
    56'h08060060000000,  // 3434  r3 = move r3
    56'h080800a0000000,  // 3435  r4 = move r5
    56'h50000000023800,  // 3436  loaded = load n_top_bit
    56'h441000000003c0,  // 3437  f8 = logic 15
    56'h0a8a0000000000,  // 3438  r5 = move loaded
    56'h440e00000003c0,  // 3439  f7 = logic 15
    56'h5c0200a0003fc0,  // 3440  c1 = count_from r5, 255
    56'h080a0180000000,  // 3441  r5 = move r12
    56'h080e01a0000000,  // 3442  r7 = move r13
    56'h081001c0000000,  // 3443  r8 = move r14
    56'h081201e0000000,  // 3444  r9 = move r15
    56'h08140220000000,  // 3445  r10 = move r17
    56'h08160140000001,  // 3446  r11 = move r10  +1
    56'h40120800120040,  // 3447  f9 = test_bit c1, bits0, 1
    56'h18184160000000,  // 3448  r12 = add_modular r8, r11
    56'h40140800124840,  // 3449  f10 = test_bit c1, bits1, 1
    56'h20184180000000,  // 3450  r12 = multiply r8, r12
    56'h44164900000180,  // 3451  f11 = logic f9, f8, 6
    56'h089838b6000000,  // 3452  r12 = move f11 ? r5 : r7
    56'h289e6116000000,  // 3453  r15 = square f11 ? r8 : r12
    56'h089828f6000000,  // 3454  r12 = move f11 ? r7 : r5
    56'h201a6140000000   // 3455  r13 = multiply r12, r10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions53)) u_instructions53 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[53])
  );

  localparam logic [3583:0] Instructions54 = {
    56'h201c6140000002,  // 3456  r14 = multiply r12, r10  +2
    56'h441650e0000180,  // 3457  f11 = logic f10, f7, 6
    56'h08980036000001,  // 3458  r12 = move f11 ? r1 : r0  +1
    56'h201c6060000000,  // 3459  r14 = multiply r12, r3
    56'h181a1080000000,  // 3460  r13 = add_modular r2, r4
    56'h089c0816000000,  // 3461  r14 = move f11 ? r0 : r1
    56'h202811a0000001,  // 3462  r20 = multiply r2, r13  +1
    56'h20187060000000,  // 3463  r12 = multiply r14, r3
    56'h28aa6856000003,  // 3464  r21 = square f11 ? r2 : r13  +3
    56'h1c1c7180000001,  // 3465  r14 = subtract_modular r14, r12  +1
    56'h202c79c0000001,  // 3466  r22 = multiply r15, r14  +1
    56'h1c226980000000,  // 3467  r17 = subtract_modular r13, r12
    56'h200a7980000001,  // 3468  r5 = multiply r15, r12  +1
    56'h20286a20000000,  // 3469  r20 = multiply r13, r17
    56'h202e8980000005,  // 3470  r23 = multiply r17, r12  +5
    56'h2000aa80000000,  // 3471  r0 = multiply r21, r20
    56'h1c1c6280000000,  // 3472  r14 = subtract_modular r12, r20
    56'h1c287280000000,  // 3473  r20 = subtract_modular r14, r20
    56'h20187280000001,  // 3474  r12 = multiply r14, r20  +1
    56'h201eaa80000000,  // 3475  r15 = multiply r21, r20
    56'h201c61c0000002,  // 3476  r14 = multiply r12, r14  +2
    56'h181a89a0000000,  // 3477  r13 = add_modular r17, r13
    56'h181abac0000000,  // 3478  r13 = add_modular r23, r22
    56'h1c1269e0000000,  // 3479  r9 = subtract_modular r13, r15
    56'h201069e0000000,  // 3480  r8 = multiply r13, r15
    56'h181aa2c0000001,  // 3481  r13 = add_modular r20, r22  +1
    56'h201649a0000000,  // 3482  r11 = multiply r9, r13
    56'h181c7180000000,  // 3483  r14 = add_modular r14, r12
    56'h281469a0000000,  // 3484  r10 = square r13
    56'h440e5000000300,  // 3485  f7 = logic f10, 12
    56'h1c0c72a0000000,  // 3486  r6 = subtract_modular r14, r21
    56'h181861e0000000,  // 3487  r12 = add_modular r12, r15
    56'h181871e0000000,  // 3488  r12 = add_modular r14, r15
    56'h200462a0000000,  // 3489  r2 = multiply r12, r21
    56'h44104800000300,  // 3490  f8 = logic f9, 12
    56'h20083180000000,  // 3491  r4 = multiply r6, r12
    56'h180e29a0000000,  // 3492  r7 = add_modular r5, r13
    56'h18020180000000,  // 3493  r1 = add_modular r0, r12
    56'h28066180000000,  // 3494  r3 = square r12
    56'h60000820035dc1,  // 3495  loop c1 to 3447  +1
    56'h0000000000000a,  // 3496  nop  +10
    56'h441041000000c0,  // 3497  f8 = logic f8, f8, 3
    56'h088a28f0000000,  // 3498  r5 = move f8 ? r7 : r5
    56'h088638b0000000,  // 3499  r3 = move f8 ? r5 : r7
    56'h180e4160000000,  // 3500  r7 = add_modular r8, r11
    56'h440e38e00000c0,  // 3501  f7 = logic f7, f7, 3
    56'h088e40f0000000,  // 3502  r7 = move f8 ? r7 : r8
    56'h0890002e000000,  // 3503  r8 = move f7 ? r1 : r0
    56'h0894080e000000,  // 3504  r10 = move f7 ? r0 : r1
    56'h18001080000000,  // 3505  r0 = add_modular r2, r4
    56'h08080120000000,  // 3506  r4 = move r9
    56'h0892100e000000,  // 3507  r9 = move f7 ? r0 : r2
    56'h50000000021007,  // 3508  loaded = load p_r_squared  +7
    56'h440a2800000300,  // 3509  f5 = logic f5, 12
    56'h0a960000000000,  // 3510  r11 = move loaded
    56'h50000000021800,  // 3511  loaded = load p_top_bit
    56'h44082000000300,  // 3512  f4 = logic f4, 12
    56'h0a980000000000,  // 3513  r12 = move loaded
    56'h50000000024007,  // 3514  loaded = load a  +7
    56'h00000000000000,  // 3515  nop
    56'h0a800000000001,  // 3516  r0 = move loaded  +1
    56'h201a0160000000,  // 3517  r13 = multiply r0, r11
    56'h50000000025007,  // 3518  loaded = load gx  +7
    56'h00000000000000   // 3519  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions54)) u_instructions54 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[54])
  );

  localparam logic [3583:0] Instructions55 = {
    56'h0a800000000001,  // 3520  r0 = move loaded  +1
    56'h201e0160000000,  // 3521  r15 = multiply r0, r11
    56'h50000000025807,  // 3522  loaded = load gy  +7
    56'h081c01a0000000,  // 3523  r14 = move r13
    56'h0a800000000001,  // 3524  r0 = move loaded  +1
    56'h2022016000000d,  // 3525  r17 = multiply r0, r11  +13
    56'h6c000800069681,  // 3526  call _ladder_end  +1
    56'h08280040000000,  // 3527  r20 = move r2
    56'h082a0020000000,  // 3528  r21 = move r1
    56'h082c0000000000,  // 3529  r22 = move r0
    56'h50000000001447,  // 3530  loaded = load operand0  +7
    56'h080a0100000000,  // 3531  r5 = move r8
    56'h0a900000000000,  // 3532  r8 = move loaded
    56'h08060140000000,  // 3533  r3 = move r10
    56'h201e4160000000,  // 3534  r15 = multiply r8, r11
    56'h50000000001647,  // 3535  loaded = load operand1  +7
    56'h080e0120000000,  // 3536  r7 = move r9
    56'h0a8c0000000000,  // 3537  r6 = move loaded
    56'h080800c0000000,  // 3538  r4 = move r6
    56'h20223160000000,  // 3539  r17 = multiply r6, r11
    56'h081c01a0000000,  // 3540  r14 = move r13
    56'h440a1800000300,  // 3541  f5 = logic f3, 12
    56'h4408100000030a,  // 3542  f4 = logic f2, 12  +10
    56'h6c000800069681,  // 3543  call _ladder_end  +1
    56'h080c0040000000,  // 3544  r6 = move r2
    56'h08060020000000,  // 3545  r3 = move r1
    56'h080e0000000000,  // 3546  r7 = move r0
    56'h08040160000001,  // 3547  r2 = move r11  +1
    56'h6c00080006a041,  // 3548  call law  +1
    56'h08100000000000,  // 3549  r8 = move r0
    56'h08120020000000,  // 3550  r9 = move r1
    56'h08040280000000,  // 3551  r2 = move r20
    56'h080802a0000000,  // 3552  r4 = move r21
    56'h080a02c0000000,  // 3553  r5 = move r22
    56'h080600c0000000,  // 3554  r3 = move r6
    56'h08140060000000,  // 3555  r10 = move r3
    56'h081a00e0000001,  // 3556  r13 = move r7  +1
    56'h6c00080006a301,  // 3557  call added  +1
    56'h08000020000000,  // 3558  r0 = move r1
    56'h08000000000000,  // 3559  r0 = move r0
    56'h088000cc000000,  // 3560  r0 = move f6 ? r6 : r0
    56'h088200ec000000,  // 3561  r1 = move f6 ? r7 : r0
    56'h50000000001847,  // 3562  loaded = load operand2  +7
    56'h30005820000000,  // 3563  divider = divide r11, r1
    56'h5c020180003fc2,  // 3564  c1 = count_from r12, 255  +2
    56'h00000000000004,  // 3565  nop  +4
    56'h60000860037b41,  // 3566  loop c1 to 3565  +1
    56'h00000000000001,  // 3567  nop  +1
    56'h04040000000001,  // 3568  r2 = quotient divider  +1
    56'h2804104000000d,  // 3569  r2 = square r2  +13
    56'h2002102000000d,  // 3570  r1 = multiply r2, r1  +13
    56'h2000002000000d,  // 3571  r0 = multiply r0, r1  +13
    56'h21a0000000234d,  // 3572  r16 = multiply r0, #1  +13
    56'h08300200000001,  // 3573  r24 = move r16  +1
    56'h6c002000063141,  // 3574  call modulo_n  +1
    56'h2000c24000000d,  // 3575  r0 = multiply r24, r18  +13
    56'h2180000000234d,  // 3576  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3577  r0 = move r0  +1
    56'h54000000002c87,  // 3578  result0 = store r0  +7
    56'h00000000000001,  // 3579  nop  +1
    56'h50000000002c87,  // 3580  loaded = load result0  +7
    56'h00000000000000,  // 3581  nop
    56'h0a800000000000,  // 3582  r0 = move loaded
    56'h50000000001847   // 3583  loaded = load operand2  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions55)) u_instructions55 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[55])
  );

  localparam logic [3583:0] Instructions56 = {
    56'h00000000000000,  // 3584  nop
    56'h16800000000001,  // 3585  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3586  f2 = test_zero r0  +2
    56'h70000000000001,  // 3587  return  +1
    // absorb_message
    56'h6c00080006ac81,  // 3588  call begin_chosen  +1
    56'h78000000000002,  // 3589  receive  +2
    56'h50000000000400,  // 3590  loaded = load chunk_length
    56'h09800000002301,  // 3591  r0 = move #256  +1
    56'h16800000000001,  // 3592  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3593  f1 = test_negative r0  +2
    56'h50000000000400,  // 3594  loaded = load chunk_length
    56'h09800000002301,  // 3595  r0 = move #256  +1
    56'h16800000000001,  // 3596  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3597  f2 = test_negative r0  +2
    56'h44040840000180,  // 3598  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3599  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3600  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3601  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3602  report f2, 15
    56'h68000002038581,  // 3603  skip to 3606 unless f1  +1
    56'h74000000000200,  // 3604  report 8
    56'h7c000000000001,  // 3605  halt  +1
    56'h40020000008200,  // 3606  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 3607  loaded = load chunk_length
    56'h00000000000000,  // 3608  nop
    56'h440208200000c0,  // 3609  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 3610  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 3611  sha2_absorb c1, chunk0  +2
    56'h68000002038141,  // 3612  skip to 3589 unless f1  +1
    56'h70000000000001,  // 3613  return  +1
    // sign_deterministically
    56'h6c00080006ac81,  // 3614  call begin_chosen  +1
    56'h50000000023800,  // 3615  loaded = load n_top_bit
    56'h09800000002840,  // 3616  r0 = move #3
    56'h0a820000000001,  // 3617  r1 = move loaded  +1
    56'h11860800002881,  // 3618  r3 = add r1, #8  +1
    56'h6c00080006b581,  // 3619  call shifted_right  +1
    56'h54000080009487,  // 3620  candidate_bytes0 = store r4  +7
    56'h00000000000001,  // 3621  nop  +1
    56'h50000000023800,  // 3622  loaded = load n_top_bit
    56'h09800000002840,  // 3623  r0 = move #3
    56'h0a820000000001,  // 3624  r1 = move loaded  +1
    56'h11860800002881,  // 3625  r3 = add r1, #8  +1
    56'h6c00080006b581,  // 3626  call shifted_right  +1
    56'h08020080000000,  // 3627  r1 = move r4
    56'h50000000009487,  // 3628  loaded = load candidate_bytes0  +7
    56'h00000000000000,  // 3629  nop
    56'h16820800000001,  // 3630  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 3631  f1 = test_zero r1  +2
    56'h44020820000300,  // 3632  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3633  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3634  report f1, 15
    56'h50000000002440,  // 3635  loaded = load operand5
    56'h00000000000000,  // 3636  nop
    56'h0a820000000000,  // 3637  r1 = move loaded
    56'h50000000023800,  // 3638  loaded = load n_top_bit
    56'h10020820000001,  // 3639  r1 = add r1, r1  +1
    56'h10020820000001,  // 3640  r1 = add r1, r1  +1
    56'h10020820000001,  // 3641  r1 = add r1, r1  +1
    56'h16820800000001,  // 3642  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 3643  r0 = subtract r1, #1
    56'h50000000001c47,  // 3644  loaded = load operand4  +7
    56'h00000000000000,  // 3645  nop
    56'h0a860000000001,  // 3646  r3 = move loaded  +1
    56'h6c00080006b581   // 3647  call shifted_right  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions56)) u_instructions56 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[56])
  );

  localparam logic [3583:0] Instructions57 = {
    56'h080a0080000001,  // 3648  r5 = move r4  +1
    56'h6c002000063141,  // 3649  call modulo_n  +1
    56'h20022a4000000d,  // 3650  r1 = multiply r5, r18  +13
    56'h2182080000234d,  // 3651  r1 = multiply r1, #1  +13
    56'h54000020009687,  // 3652  reduced_digest = store r1  +7
    56'h00000000000001,  // 3653  nop  +1
    56'h50000000002440,  // 3654  loaded = load operand5
    56'h00000000000000,  // 3655  nop
    56'h0a820000000000,  // 3656  r1 = move loaded
    56'h50000000023800,  // 3657  loaded = load n_top_bit
    56'h10020820000001,  // 3658  r1 = add r1, r1  +1
    56'h10020820000001,  // 3659  r1 = add r1, r1  +1
    56'h10020820000001,  // 3660  r1 = add r1, r1  +1
    56'h16820800000001,  // 3661  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 3662  r0 = subtract r1, #1
    56'h50000000001c47,  // 3663  loaded = load operand4  +7
    56'h00000000000000,  // 3664  nop
    56'h0a860000000001,  // 3665  r3 = move loaded  +1
    56'h6c00080006b581,  // 3666  call shifted_right  +1
    56'h08000080000001,  // 3667  r0 = move r4  +1
    56'h6c002000063141,  // 3668  call modulo_n  +1
    56'h20000240000000,  // 3669  r0 = multiply r0, r18
    56'h50000000009687,  // 3670  loaded = load reduced_digest  +7
    56'h00000000000004,  // 3671  nop  +4
    56'h2180000000234d,  // 3672  r0 = multiply r0, #1  +13
    56'h16800000000001,  // 3673  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3674  f1 = test_zero r0  +2
    56'h44020820000300,  // 3675  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3676  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3677  report f1, 15
    56'h09800000002301,  // 3678  r0 = move #256  +1
    56'h54000000009880,  // 3679  separators = store r0
    56'h00000000000001,  // 3680  nop  +1
    56'h09800000002300,  // 3681  r0 = move #256
    56'h50000000009880,  // 3682  loaded = load separators
    56'h00000000000000,  // 3683  nop
    56'h16800000000001,  // 3684  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3685  f1 = test_zero r0  +2
    56'h44020820000300,  // 3686  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3687  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3688  report f1, 15
    56'h58020000000500,  // 3689  c1 = count 20
    56'h78000a2000002c,  // 3690  random = seed c1  +44
    56'h6c000800013201,  // 3691  call scrub  +1
    56'h58020000000800,  // 3692  c1 = count 32
    56'h78000b00034002,  // 3693  key = refresh c1  +2
    56'h6c00180006bac1,  // 3694  call _seed_nonces  +1
    56'h58020000003fc0,  // 3695  c1 = count 255
    56'h6c00180006d041,  // 3696  call _derive_nonce  +1
    56'h6c001800028941,  // 3697  call selected_is_scalar  +1
    56'h44020800000300,  // 3698  f1 = logic f1, 12
    56'h6800000203a641,  // 3699  skip to 3737 unless f1  +1
    56'h58040000000500,  // 3700  c2 = count 20
    56'h78001200010b02,  // 3701  factor = entropy c2  +2
    56'h6c00080006df01,  // 3702  call multiple_of_n  +1
    56'h50000000004407,  // 3703  loaded = load blinded  +7
    56'h00000000000000,  // 3704  nop
    56'h0a800000000001,  // 3705  r0 = move loaded  +1
    56'h54000000004747,  // 3706  witness = store r0  +7
    56'h50000000004604,  // 3707  loaded = load blinded, 8  +4
    56'h00000000000000,  // 3708  nop
    56'h0a800000000001,  // 3709  r0 = move loaded  +1
    56'h54000000004944,  // 3710  witness = store r0, 8  +4
    56'h00000000000001   // 3711  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions57)) u_instructions57 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[57])
  );

  localparam logic [3583:0] Instructions58 = {
    56'h6c00080006df01,  // 3712  call multiple_of_n  +1
    56'h50000000004407,  // 3713  loaded = load blinded  +7
    56'h00000000000000,  // 3714  nop
    56'h0a800000000000,  // 3715  r0 = move loaded
    56'h50000000004747,  // 3716  loaded = load witness  +7
    56'h00000000000000,  // 3717  nop
    56'h16800000000001,  // 3718  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3719  f1 = test_zero r0  +2
    56'h44020820000300,  // 3720  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3721  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3722  report f1, 15
    56'h50000000004604,  // 3723  loaded = load blinded, 8  +4
    56'h00000000000000,  // 3724  nop
    56'h0a800000000000,  // 3725  r0 = move loaded
    56'h50000000004944,  // 3726  loaded = load witness, 8  +4
    56'h00000000000000,  // 3727  nop
    56'h16800000000001,  // 3728  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3729  f1 = test_zero r0  +2
    56'h44020820000300,  // 3730  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3731  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3732  report f1, 15
    56'h6c000800013201,  // 3733  call scrub  +1
    56'h58040000000d00,  // 3734  c2 = count 52
    56'h78001340011002,  // 3735  blinded = add_shares c2  +2
    56'h6c001000029a01,  // 3736  call _sign  +1
    56'h6c00180006eac1,  // 3737  call _reject_nonce  +1
    56'h60000820039c01,  // 3738  loop c1 to 3696  +1
    56'h74000000000380,  // 3739  report 14
    56'h70000000000001,  // 3740  return  +1
    // hashed_message
    56'h6c000000038101,  // 3741  call absorb_message  +1
    56'h50000000002c40,  // 3742  loaded = load operand6
    56'h098000000027c0,  // 3743  r0 = move #32
    56'h0a820000000001,  // 3744  r1 = move loaded  +1
    56'h158408000027c1,  // 3745  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 3746  f1 = test_negative r2  +2
    56'h54800022002440,  // 3747  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 3748  nop  +1
    56'h50000000002c40,  // 3749  loaded = load operand6
    56'h098000000027c0,  // 3750  r0 = move #32
    56'h0a820000000000,  // 3751  r1 = move loaded
    56'h50000000002440,  // 3752  loaded = load operand5
    56'h158408000027c1,  // 3753  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 3754  f1 = test_negative r2  +2
    56'h08800022000001,  // 3755  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 3756  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3757  f1 = test_zero r0  +2
    56'h44020820000300,  // 3758  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3759  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3760  report f1, 15
    56'h098000000021c1,  // 3761  r0 = move #0  +1
    56'h540000000098c7,  // 3762  digest_integer = store r0  +7
    56'h00000000000001,  // 3763  nop  +1
    56'h500000000098c7,  // 3764  loaded = load digest_integer  +7
    56'h00000000000000,  // 3765  nop
    56'h0a800000000001,  // 3766  r0 = move loaded  +1
    56'h158000000021c1,  // 3767  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3768  f1 = test_zero r0  +2
    56'h44020820000300,  // 3769  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3770  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3771  report f1, 15
    56'h50000000002440,  // 3772  loaded = load operand5
    56'h00000000000000,  // 3773  nop
    56'h5e820000000802,  // 3774  c1 = count_from loaded, 32  +2
    56'h78000cc0026302   // 3775  digest_integer = sha2_finish_integer c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions58)) u_instructions58 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[58])
  );

  localparam logic [3583:0] Instructions59 = {
    56'h500000000098c7,  // 3776  loaded = load digest_integer  +7
    56'h00000000000000,  // 3777  nop
    56'h0a800000000001,  // 3778  r0 = move loaded  +1
    56'h54000000001c47,  // 3779  operand4 = store r0  +7
    56'h00000000000001,  // 3780  nop  +1
    56'h500000000098c7,  // 3781  loaded = load digest_integer  +7
    56'h00000000000000,  // 3782  nop
    56'h0a800000000000,  // 3783  r0 = move loaded
    56'h50000000001c47,  // 3784  loaded = load operand4  +7
    56'h00000000000000,  // 3785  nop
    56'h16800000000001,  // 3786  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3787  f1 = test_zero r0  +2
    56'h44020820000300,  // 3788  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3789  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3790  report f1, 15
    56'h70001000000001,  // 3791  return  +1
    // multiple_of_n
    56'h50000000022002,  // 3792  loaded = load n  +2
    56'h098000000021c0,  // 3793  r0 = move #0
    56'h0a820000000000,  // 3794  r1 = move loaded
    56'h500000000220c2,  // 3795  loaded = load n, 3  +2
    56'h09840000002800,  // 3796  r2 = move constant[160]
    56'h0a860000000000,  // 3797  r3 = move loaded
    56'h50000000022181,  // 3798  loaded = load n, 6  +1
    56'h00000000000000,  // 3799  nop
    56'h0a880000000000,  // 3800  r4 = move loaded
    56'h500000000042c2,  // 3801  loaded = load factor  +2
    56'h00000000000000,  // 3802  nop
    56'h0a8a0000000000,  // 3803  r5 = move loaded
    56'h50000000004381,  // 3804  loaded = load factor, 3  +1
    56'h00000000000000,  // 3805  nop
    56'h0a8c0000000001,  // 3806  r6 = move loaded  +1
    56'h2c001040000000,  // 3807  set_modulus r2, r2
    56'h200208a0000000,  // 3808  r1 = multiply r1, r5
    56'h200008c0000001,  // 3809  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 3810  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 3811  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 3812  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 3813  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 3814  blinded = store r1  +6
    56'h00000000000001,  // 3815  nop  +1
    56'h500000000044c3,  // 3816  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 3817  r0 = multiply r4, r6
    56'h0a880000000001,  // 3818  r4 = move loaded  +1
    56'h18002000000001,  // 3819  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 3820  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 3821  blinded = store r0, 3  +6
    56'h00000000000001,  // 3822  nop  +1
    56'h50000000004583,  // 3823  loaded = load blinded, 6  +3
    56'h00000000000000,  // 3824  nop
    56'h0a840000000001,  // 3825  r2 = move loaded  +1
    56'h18041060000001,  // 3826  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 3827  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 3828  blinded = store r1, 6  +5
    56'h00000000000001,  // 3829  nop  +1
    56'h50000000004642,  // 3830  loaded = load blinded, 9  +2
    56'h00000000000000,  // 3831  nop
    56'h0a820000000001,  // 3832  r1 = move loaded  +1
    56'h18000800000001,  // 3833  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 3834  blinded = store r0, 9  +3
    56'h00000000000001,  // 3835  nop  +1
    56'h50000000004700,  // 3836  loaded = load blinded, 12
    56'h00000000000000,  // 3837  nop
    56'h70000000000001,  // 3838  return  +1
    // _multiply_generator
    56'h50000000025007   // 3839  loaded = load gx  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions59)) u_instructions59 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[59])
  );

  localparam logic [3583:0] Instructions60 = {
    56'h00000000000000,  // 3840  nop
    56'h0a800000000001,  // 3841  r0 = move loaded  +1
    56'h54000000001447,  // 3842  operand0 = store r0  +7
    56'h00000000000001,  // 3843  nop  +1
    56'h50000000025007,  // 3844  loaded = load gx  +7
    56'h00000000000000,  // 3845  nop
    56'h0a800000000000,  // 3846  r0 = move loaded
    56'h50000000001447,  // 3847  loaded = load operand0  +7
    56'h00000000000000,  // 3848  nop
    56'h16800000000001,  // 3849  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3850  f1 = test_zero r0  +2
    56'h44020820000300,  // 3851  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3852  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3853  report f1, 15
    56'h50000000025807,  // 3854  loaded = load gy  +7
    56'h00000000000000,  // 3855  nop
    56'h0a800000000001,  // 3856  r0 = move loaded  +1
    56'h54000000001647,  // 3857  operand1 = store r0  +7
    56'h00000000000001,  // 3858  nop  +1
    56'h50000000025807,  // 3859  loaded = load gy  +7
    56'h00000000000000,  // 3860  nop
    56'h0a800000000000,  // 3861  r0 = move loaded
    56'h50000000001647,  // 3862  loaded = load operand1  +7
    56'h00000000000000,  // 3863  nop
    56'h16800000000001,  // 3864  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3865  f1 = test_zero r0  +2
    56'h44020820000300,  // 3866  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3867  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3868  report f1, 15
    56'h6c001000025481,  // 3869  call point_mul  +1
    56'h70001800000001,  // 3870  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 3871  c1 = count 4
    56'h78000a40015f02,  // 3872  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 3873  c1 = count 20
    56'h78000a2000002c,  // 3874  random = seed c1  +44
    56'h6c000800013201,  // 3875  call scrub  +1
    56'h58020000001fc0,  // 3876  c1 = count 127
    56'h58040000000800,  // 3877  c2 = count 32
    56'h78001200026b02,  // 3878  drawn_key = entropy c2  +2
    56'h50000000023800,  // 3879  loaded = load n_top_bit
    56'h09800000002681,  // 3880  r0 = move #255  +1
    56'h16800000000000,  // 3881  r0 = subtract r0, loaded
    56'h50000000009ac7,  // 3882  loaded = load drawn_key  +7
    56'h00000000000000,  // 3883  nop
    56'h0a860000000001,  // 3884  r3 = move loaded  +1
    56'h6c00080006b581,  // 3885  call shifted_right  +1
    56'h5400008000d007,  // 3886  key = store r4  +7
    56'h00000000000001,  // 3887  nop  +1
    56'h50000000023800,  // 3888  loaded = load n_top_bit
    56'h09820000002681,  // 3889  r1 = move #255  +1
    56'h16800800000000,  // 3890  r0 = subtract r1, loaded
    56'h50000000009ac7,  // 3891  loaded = load drawn_key  +7
    56'h00000000000000,  // 3892  nop
    56'h0a860000000001,  // 3893  r3 = move loaded  +1
    56'h6c00080006b581,  // 3894  call shifted_right  +1
    56'h08020080000000,  // 3895  r1 = move r4
    56'h5000000000d007,  // 3896  loaded = load key  +7
    56'h00000000000000,  // 3897  nop
    56'h16820800000001,  // 3898  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 3899  f1 = test_zero r1  +2
    56'h44020820000300,  // 3900  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3901  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3902  report f1, 15
    56'h098200000021c1   // 3903  r1 = move #0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions60)) u_instructions60 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[60])
  );

  localparam logic [3583:0] Instructions61 = {
    56'h54000020009ac7,  // 3904  drawn_key = store r1  +7
    56'h00000000000001,  // 3905  nop  +1
    56'h50000000009ac7,  // 3906  loaded = load drawn_key  +7
    56'h00000000000000,  // 3907  nop
    56'h0a820000000001,  // 3908  r1 = move loaded  +1
    56'h158208000021c1,  // 3909  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 3910  f1 = test_zero r1  +2
    56'h44020820000300,  // 3911  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3912  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3913  report f1, 15
    56'h6c000800013201,  // 3914  call scrub  +1
    56'h58040000000800,  // 3915  c2 = count 32
    56'h78001200026b02,  // 3916  drawn_key = entropy c2  +2
    56'h50000000023800,  // 3917  loaded = load n_top_bit
    56'h09820000002681,  // 3918  r1 = move #255  +1
    56'h16800800000000,  // 3919  r0 = subtract r1, loaded
    56'h50000000009ac7,  // 3920  loaded = load drawn_key  +7
    56'h00000000000000,  // 3921  nop
    56'h0a860000000001,  // 3922  r3 = move loaded  +1
    56'h6c00080006b581,  // 3923  call shifted_right  +1
    56'h5400008000d207,  // 3924  key_share = store r4  +7
    56'h00000000000001,  // 3925  nop  +1
    56'h50000000023800,  // 3926  loaded = load n_top_bit
    56'h09820000002681,  // 3927  r1 = move #255  +1
    56'h16800800000000,  // 3928  r0 = subtract r1, loaded
    56'h50000000009ac7,  // 3929  loaded = load drawn_key  +7
    56'h00000000000000,  // 3930  nop
    56'h0a860000000001,  // 3931  r3 = move loaded  +1
    56'h6c00080006b581,  // 3932  call shifted_right  +1
    56'h08000080000000,  // 3933  r0 = move r4
    56'h5000000000d207,  // 3934  loaded = load key_share  +7
    56'h00000000000000,  // 3935  nop
    56'h16800000000001,  // 3936  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3937  f1 = test_zero r0  +2
    56'h44020820000300,  // 3938  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3939  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3940  report f1, 15
    56'h098000000021c1,  // 3941  r0 = move #0  +1
    56'h54000000009ac7,  // 3942  drawn_key = store r0  +7
    56'h00000000000001,  // 3943  nop  +1
    56'h50000000009ac7,  // 3944  loaded = load drawn_key  +7
    56'h00000000000000,  // 3945  nop
    56'h0a800000000001,  // 3946  r0 = move loaded  +1
    56'h158000000021c1,  // 3947  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3948  f1 = test_zero r0  +2
    56'h44020820000300,  // 3949  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3950  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3951  report f1, 15
    56'h6c000800013201,  // 3952  call scrub  +1
    56'h58040000000800,  // 3953  c2 = count 32
    56'h78001300034002,  // 3954  key = refresh c2  +2
    56'h6c001800028941,  // 3955  call selected_is_scalar  +1
    56'h44020800000300,  // 3956  f1 = logic f1, 12
    56'h6800000203ea41,  // 3957  skip to 4009 unless f1  +1
    56'h6c00180003bfc1,  // 3958  call _multiply_generator  +1
    56'h50000000002c87,  // 3959  loaded = load result0  +7
    56'h00000000000000,  // 3960  nop
    56'h0a800000000001,  // 3961  r0 = move loaded  +1
    56'h54000000005807,  // 3962  first_result0 = store r0  +7
    56'h50000000002e87,  // 3963  loaded = load result1  +7
    56'h00000000000000,  // 3964  nop
    56'h0a800000000001,  // 3965  r0 = move loaded  +1
    56'h54000000009cc7,  // 3966  first_result1 = store r0  +7
    56'h00000000000001   // 3967  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions61)) u_instructions61 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[61])
  );

  localparam logic [3583:0] Instructions62 = {
    56'h6c00180003bfc1,  // 3968  call _multiply_generator  +1
    56'h50000000002c87,  // 3969  loaded = load result0  +7
    56'h00000000000000,  // 3970  nop
    56'h0a800000000000,  // 3971  r0 = move loaded
    56'h50000000005807,  // 3972  loaded = load first_result0  +7
    56'h00000000000000,  // 3973  nop
    56'h16800000000001,  // 3974  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 3975  f1 = test_zero r0
    56'h50000000002e87,  // 3976  loaded = load result1  +7
    56'h00000000000000,  // 3977  nop
    56'h0a800000000000,  // 3978  r0 = move loaded
    56'h50000000009cc7,  // 3979  loaded = load first_result1  +7
    56'h00000000000000,  // 3980  nop
    56'h16800000000001,  // 3981  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3982  f2 = test_zero r0  +2
    56'h44020840000200,  // 3983  f1 = logic f1, f2, 8
    56'h50000000002c87,  // 3984  loaded = load result0  +7
    56'h00000000000000,  // 3985  nop
    56'h0a800000000000,  // 3986  r0 = move loaded
    56'h50000000005807,  // 3987  loaded = load first_result0  +7
    56'h00000000000000,  // 3988  nop
    56'h16800000000001,  // 3989  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 3990  f2 = test_zero r0
    56'h50000000002e87,  // 3991  loaded = load result1  +7
    56'h00000000000000,  // 3992  nop
    56'h0a800000000000,  // 3993  r0 = move loaded
    56'h50000000009cc7,  // 3994  loaded = load first_result1  +7
    56'h00000000000000,  // 3995  nop
    56'h16800000000001,  // 3996  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 3997  f3 = test_zero r0  +2
    56'h44041060000200,  // 3998  f2 = logic f2, f3, 8
    56'h44040840000180,  // 3999  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 4000  f2 = logic f2, f2, 3
    56'h44041040000300,  // 4001  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4002  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4003  report f2, 15
    56'h440208200000c0,  // 4004  f1 = logic f1, f1, 3
    56'h74000002000540,  // 4005  report f1, 21
    56'h440200000003c0,  // 4006  f1 = logic 15
    56'h6800000203ea41,  // 4007  skip to 4009 unless f1  +1
    56'h7c000000000001,  // 4008  halt  +1
    56'h6000082003c941,  // 4009  loop c1 to 3877  +1
    56'h74000000000340,  // 4010  report 13
    56'h70000000000001,  // 4011  return  +1
    // clear_working_values
    56'h0000000000000d,  // 4012  nop  +13
    56'h098000000021c0,  // 4013  r0 = move #0
    56'h098200000021c0,  // 4014  r1 = move #0
    56'h098400000021c0,  // 4015  r2 = move #0
    56'h098600000021c0,  // 4016  r3 = move #0
    56'h098800000021c0,  // 4017  r4 = move #0
    56'h098a00000021c0,  // 4018  r5 = move #0
    56'h098c00000021c0,  // 4019  r6 = move #0
    56'h098e00000021c0,  // 4020  r7 = move #0
    56'h099000000021c0,  // 4021  r8 = move #0
    56'h099200000021c0,  // 4022  r9 = move #0
    56'h099400000021c0,  // 4023  r10 = move #0
    56'h099600000021c0,  // 4024  r11 = move #0
    56'h099800000021c0,  // 4025  r12 = move #0
    56'h099a00000021c0,  // 4026  r13 = move #0
    56'h099c00000021c0,  // 4027  r14 = move #0
    56'h099e00000021c0,  // 4028  r15 = move #0
    56'h09a000000021c0,  // 4029  r16 = move #0
    56'h09a200000021c0,  // 4030  r17 = move #0
    56'h09a400000021c0   // 4031  r18 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions62)) u_instructions62 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[62])
  );

  localparam logic [3583:0] Instructions63 = {
    56'h09a600000021c0,  // 4032  r19 = move #0
    56'h09a800000021c0,  // 4033  r20 = move #0
    56'h09aa00000021c0,  // 4034  r21 = move #0
    56'h09ac00000021c0,  // 4035  r22 = move #0
    56'h09ae00000021c0,  // 4036  r23 = move #0
    56'h09b000000021c0,  // 4037  r24 = move #0
    56'h09b200000021c0,  // 4038  r25 = move #0
    56'h09b400000021c0,  // 4039  r26 = move #0
    56'h09b600000021c0,  // 4040  r27 = move #0
    56'h09b800000021c0,  // 4041  r28 = move #0
    56'h09ba00000021c0,  // 4042  r29 = move #0
    56'h09bc00000021c0,  // 4043  r30 = move #0
    56'h09be00000021c0,  // 4044  r31 = move #0
    56'h09c000000021c0,  // 4045  r32 = move #0
    56'h09c200000021c0,  // 4046  r33 = move #0
    56'h09c400000021c0,  // 4047  r34 = move #0
    56'h09c600000021c0,  // 4048  r35 = move #0
    56'h09c800000021c0,  // 4049  r36 = move #0
    56'h09ca00000021c0,  // 4050  r37 = move #0
    56'h09cc00000021c0,  // 4051  r38 = move #0
    56'h09ce00000021c0,  // 4052  r39 = move #0
    56'h09d000000021c0,  // 4053  r40 = move #0
    56'h09d200000021c0,  // 4054  r41 = move #0
    56'h09d400000021c0,  // 4055  r42 = move #0
    56'h09d600000021c0,  // 4056  r43 = move #0
    56'h09d800000021c0,  // 4057  r44 = move #0
    56'h09da00000021c0,  // 4058  r45 = move #0
    56'h09dc00000021c0,  // 4059  r46 = move #0
    56'h09de00000021c0,  // 4060  r47 = move #0
    56'h09e000000021c0,  // 4061  r48 = move #0
    56'h09e200000021c0,  // 4062  r49 = move #0
    56'h09e400000021c0,  // 4063  r50 = move #0
    56'h09e600000021c0,  // 4064  r51 = move #0
    56'h09e800000021c0,  // 4065  r52 = move #0
    56'h09ea00000021c0,  // 4066  r53 = move #0
    56'h09ec00000021c0,  // 4067  r54 = move #0
    56'h09ee00000021c0,  // 4068  r55 = move #0
    56'h09f000000021c0,  // 4069  r56 = move #0
    56'h09f200000021c0,  // 4070  r57 = move #0
    56'h09f400000021c0,  // 4071  r58 = move #0
    56'h09f600000021c0,  // 4072  r59 = move #0
    56'h09f800000021c0,  // 4073  r60 = move #0
    56'h09fa00000021c0,  // 4074  r61 = move #0
    56'h09fc00000021c0,  // 4075  r62 = move #0
    56'h09fe00000021c0,  // 4076  r63 = move #0
    56'h44020000000000,  // 4077  f1 = logic
    56'h44040000000000,  // 4078  f2 = logic
    56'h44060000000000,  // 4079  f3 = logic
    56'h44080000000000,  // 4080  f4 = logic
    56'h440a0000000000,  // 4081  f5 = logic
    56'h440c0000000000,  // 4082  f6 = logic
    56'h440e0000000000,  // 4083  f7 = logic
    56'h44100000000000,  // 4084  f8 = logic
    56'h44120000000000,  // 4085  f9 = logic
    56'h44140000000000,  // 4086  f10 = logic
    56'h44160000000000,  // 4087  f11 = logic
    56'h44180000000000,  // 4088  f12 = logic
    56'h441a0000000000,  // 4089  f13 = logic
    56'h441c0000000000,  // 4090  f14 = logic
    56'h441e0000000000,  // 4091  f15 = logic
    56'h48000000000000,  // 4092  index = start_index
    56'h54000000000007,  // 4093  nonce = store r0  +7
    56'h54000000000207,  // 4094  nonce_share = store r0  +7
    56'h54000000000400   // 4095  chunk_length = store r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions63)) u_instructions63 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[63])
  );

  localparam logic [3583:0] Instructions64 = {
    56'h54000000000448,  // 4096  chunk0 = store r0  +8
    56'h54000000003080,  // 4097  is_hedged = store r0
    56'h54000000000688,  // 4098  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 4099  nop
    56'h540000000008c8,  // 4100  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 4101  nop
    56'h54000000000b08,  // 4102  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 4103  nop
    56'h54000000000d48,  // 4104  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 4105  nop
    56'h54000000000f88,  // 4106  chunk0 = store r0, 45  +8
    56'h00000000000000,  // 4107  nop
    56'h540000000011c8,  // 4108  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 4109  nop
    56'h54000000001400,  // 4110  chunk0 = store r0, 63
    56'h54000000002c87,  // 4111  result0 = store r0  +7
    56'h54000000002e87,  // 4112  result1 = store r0  +7
    56'h540000000030c8,  // 4113  prehash = store r0  +8
    56'h00000000000000,  // 4114  nop
    56'h54000000003306,  // 4115  prehash = store r0, 9  +6
    56'h540000000034c8,  // 4116  digest = store r0  +8
    56'h00000000000000,  // 4117  nop
    56'h54000000003706,  // 4118  digest = store r0, 9  +6
    56'h540000000038c8,  // 4119  digest_share = store r0  +8
    56'h540000000057c0,  // 4120  tested_entropy = store r0
    56'h54000000003b06,  // 4121  digest_share = store r0, 9  +6
    56'h54000000003cc7,  // 4122  noise = store r0  +7
    56'h54000000003ec8,  // 4123  hedge = store r0  +8
    56'h00000000000000,  // 4124  nop
    56'h54000000004106,  // 4125  hedge = store r0, 9  +6
    56'h540000000042c4,  // 4126  factor = store r0  +4
    56'h54000000004408,  // 4127  blinded = store r0  +8
    56'h00000000000000,  // 4128  nop
    56'h54000000004643,  // 4129  blinded = store r0, 9  +3
    56'h54000000004748,  // 4130  witness = store r0  +8
    56'h00000000000000,  // 4131  nop
    56'h54000000004988,  // 4132  witness = store r0, 9  +8
    56'h00000000000000,  // 4133  nop
    56'h54000000004bc8,  // 4134  witness = store r0, 18  +8
    56'h00000000000000,  // 4135  nop
    56'h54000000004e06,  // 4136  witness = store r0, 27  +6
    56'h54000000004fc8,  // 4137  whole_digest = store r0  +8
    56'h00000000000000,  // 4138  nop
    56'h54000000005206,  // 4139  whole_digest = store r0, 9  +6
    56'h540000000053c7,  // 4140  curve_value = store r0  +7
    56'h540000000055c7,  // 4141  curve_digest = store r0  +7
    56'h54000000005807,  // 4142  first_result0 = store r0  +7
    56'h54000000005a07,  // 4143  ladder_u = store r0  +7
    56'h54000000005c04,  // 4144  factor = store r0  +4
    56'h54000000005d48,  // 4145  blinded = store r0  +8
    56'h54000000007b80,  // 4146  has_prefix = store r0
    56'h54000000005f84,  // 4147  blinded = store r0, 9  +4
    56'h540000000060c7,  // 4148  key0 = store r0  +7
    56'h540000000062c7,  // 4149  key1 = store r0  +7
    56'h540000000064c7,  // 4150  addend = store r0  +7
    56'h540000000066c7,  // 4151  addend_share = store r0  +7
    56'h540000000068c7,  // 4152  nonce0 = store r0  +7
    56'h54000000006ac8,  // 4153  masked = store r0  +8
    56'h54000000008440,  // 4154  folds = store r0
    56'h54000000006d08,  // 4155  masked = store r0, 9  +8
    56'h54000000008880,  // 4156  verdict = store r0
    56'h54000000006f40,  // 4157  masked = store r0, 18
    56'h54000000006f87,  // 4158  nonce1 = store r0  +7
    56'h54000000007187   // 4159  challenge0 = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions64)) u_instructions64 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[64])
  );

  localparam logic [3583:0] Instructions65 = {
    56'h54000000007387,  // 4160  challenge1 = store r0  +7
    56'h54000000007587,  // 4161  sum0 = store r0  +7
    56'h54000000007787,  // 4162  sum1 = store r0  +7
    56'h54000000007987,  // 4163  label = store r0  +7
    56'h54000000007bc8,  // 4164  wide = store r0  +8
    56'h54000000009880,  // 4165  separators = store r0
    56'h54000000007e06,  // 4166  wide = store r0, 9  +6
    56'h54000000007fc8,  // 4167  digits = store r0  +8
    56'h54000000008208,  // 4168  other_digits = store r0  +8
    56'h54000000008487,  // 4169  model_factor = store r0  +7
    56'h54000000008687,  // 4170  bound = store r0  +7
    56'h540000000088c8,  // 4171  blinded_key = store r0  +8
    56'h00000000000000,  // 4172  nop
    56'h54000000008b03,  // 4173  blinded_key = store r0, 9  +3
    56'h54000000008c07,  // 4174  joint_digits0 = store r0  +7
    56'h54000000008e07,  // 4175  joint_digits1 = store r0  +7
    56'h54000000009008,  // 4176  bits0 = store r0  +8
    56'h54000000009248,  // 4177  bits1 = store r0  +8
    56'h54000000009487,  // 4178  candidate_bytes0 = store r0  +7
    56'h54000000009687,  // 4179  reduced_digest = store r0  +7
    56'h540000000098c7,  // 4180  digest_integer = store r0  +7
    56'h54000000009ac7,  // 4181  drawn_key = store r0  +7
    56'h54000000009cc7,  // 4182  first_result1 = store r0  +7
    56'h54000000009ec7,  // 4183  seed = store r0  +7
    56'h5400000000a0c7,  // 4184  tag0 = store r0  +7
    56'h5400000000a2c8,  // 4185  folded = store r0  +8
    56'h00000000000000,  // 4186  nop
    56'h5400000000a508,  // 4187  folded = store r0, 9  +8
    56'h00000000000000,  // 4188  nop
    56'h5400000000a740,  // 4189  folded = store r0, 18
    56'h5400000000a787,  // 4190  affine0 = store r0  +7
    56'h5400000000a987,  // 4191  affine1 = store r0  +7
    56'h5400000000ab87,  // 4192  tag1 = store r0  +7
    56'h5400000000ad87,  // 4193  model_x = store r0  +7
    56'h5400000000af87,  // 4194  model_y = store r0  +7
    56'h5400000000b187,  // 4195  model_a = store r0  +7
    56'h5400000000b387,  // 4196  model_four_b = store r0  +7
    56'h5400000000b587,  // 4197  nonce_x = store r0  +7
    56'h5400000000b787,  // 4198  whole_key = store r0  +7
    56'h5400000000b988,  // 4199  mac_key = store r0  +8
    56'h50000000000000,  // 4200  loaded = load nonce
    56'h5400000000bbc6,  // 4201  mac_key = store r0, 9  +6
    56'h5400000000bd88,  // 4202  mac_value = store r0  +8
    56'h2c000000000000,  // 4203  set_modulus r0, r0
    56'h5400000000bfc6,  // 4204  mac_value = store r0, 9  +6
    56'h5400000000c187,  // 4205  candidate = store r0  +7
    56'h5400000000c387,  // 4206  derived_nonce = store r0  +7
    56'h5400000000c587,  // 4207  derived_nonce_share = store r0  +7
    56'h5400000000c788,  // 4208  mac_inner = store r0  +8
    56'h00000000000000,  // 4209  nop
    56'h5400000000c9c6,  // 4210  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 4211  nop  +1
    56'h30000000000000,  // 4212  divider = divide r0, r0
    56'h04020000000000,  // 4213  r1 = quotient divider
    56'h20020000000000,  // 4214  r1 = multiply r0, r0
    56'h28020000000008,  // 4215  r1 = square r0  +8
    56'h8c020000000000,  // 4216  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 4217  r1 = square_folded r0  +5
    56'h098200000021cf,  // 4218  r1 = move #0  +15
    56'h58020000001000,  // 4219  c1 = count 64
    56'h78000c00000002,  // 4220  sha2_begin c1  +2
    56'h780004a0000002,  // 4221  sha2_finish  +2
    56'h780004e0000002,  // 4222  sha2_swap  +2
    56'h58020000001000   // 4223  c1 = count 64
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions65)) u_instructions65 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[65])
  );

  localparam logic [3583:0] Instructions66 = {
    56'h78000c00000002,  // 4224  sha2_begin c1  +2
    56'h780004a0000002,  // 4225  sha2_finish  +2
    56'h70000000000001,  // 4226  return  +1
    // has_small_order
    56'h50000000001447,  // 4227  loaded = load operand0  +7
    56'h00000000000000,  // 4228  nop
    56'h0a800000000001,  // 4229  r0 = move loaded  +1
    56'h15820000002001,  // 4230  r1 = subtract r0, constant[128]  +1
    56'h34040020000002,  // 4231  f2 = test_negative r1  +2
    56'h08800804000001,  // 4232  r0 = move f2 ? r0 : r1  +1
    56'h8d800000002346,  // 4233  r0 = multiply_folded r0, #1  +6
    56'h90060000000000,  // 4234  r3 = square_folded r0
    56'h1d8200000028c0,  // 4235  r1 = subtract_modular r0, constant[163]
    56'h1d840000002904,  // 4236  r2 = subtract_modular r0, constant[164]  +4
    56'h1d861800002341,  // 4237  r3 = subtract_modular r3, #1  +1
    56'h8c001800000006,  // 4238  r0 = multiply_folded r3, r0  +6
    56'h8c000020000006,  // 4239  r0 = multiply_folded r0, r1  +6
    56'h8c000040000006,  // 4240  r0 = multiply_folded r0, r2  +6
    56'h38040000000002,  // 4241  f2 = test_zero r0  +2
    56'h70000800000001,  // 4242  return  +1
    // root_power
    56'h90020000000000,  // 4243  r1 = square_folded r0
    56'h58020000000005,  // 4244  c1 = count  +5
    56'h8c020800000006,  // 4245  r1 = multiply_folded r1, r0  +6
    56'h90040820000006,  // 4246  r2 = square_folded r1  +6
    56'h90041040000004,  // 4247  r2 = square_folded r2  +4
    56'h600008200425c1,  // 4248  loop c1 to 4247  +1
    56'h8c021020000000,  // 4249  r1 = multiply_folded r2, r1
    56'h580200000000c5,  // 4250  c1 = count 3  +5
    56'h90020820000006,  // 4251  r1 = square_folded r1  +6
    56'h8c020800000006,  // 4252  r1 = multiply_folded r1, r0  +6
    56'h90040820000006,  // 4253  r2 = square_folded r1  +6
    56'h90041040000004,  // 4254  r2 = square_folded r2  +4
    56'h60000820042781,  // 4255  loop c1 to 4254  +1
    56'h8c041020000000,  // 4256  r2 = multiply_folded r2, r1
    56'h580200000000c5,  // 4257  c1 = count 3  +5
    56'h90041040000006,  // 4258  r2 = square_folded r2  +6
    56'h90041040000004,  // 4259  r2 = square_folded r2  +4
    56'h600008200428c1,  // 4260  loop c1 to 4259  +1
    56'h8c041020000000,  // 4261  r2 = multiply_folded r2, r1
    56'h58020000000345,  // 4262  c1 = count 13  +5
    56'h90061040000006,  // 4263  r3 = square_folded r2  +6
    56'h90061860000004,  // 4264  r3 = square_folded r3  +4
    56'h60000820042a01,  // 4265  loop c1 to 4264  +1
    56'h8c041840000000,  // 4266  r2 = multiply_folded r3, r2
    56'h58020000000705,  // 4267  c1 = count 28  +5
    56'h90061040000006,  // 4268  r3 = square_folded r2  +6
    56'h90061860000004,  // 4269  r3 = square_folded r3  +4
    56'h60000820042b41,  // 4270  loop c1 to 4269  +1
    56'h8c041840000000,  // 4271  r2 = multiply_folded r3, r2
    56'h58020000000e85,  // 4272  c1 = count 58  +5
    56'h90061040000006,  // 4273  r3 = square_folded r2  +6
    56'h90061860000004,  // 4274  r3 = square_folded r3  +4
    56'h60000820042c81,  // 4275  loop c1 to 4274  +1
    56'h8c041840000000,  // 4276  r2 = multiply_folded r3, r2
    56'h580200000000c5,  // 4277  c1 = count 3  +5
    56'h90041040000006,  // 4278  r2 = square_folded r2  +6
    56'h90041040000004,  // 4279  r2 = square_folded r2  +4
    56'h60000820042dc1,  // 4280  loop c1 to 4279  +1
    56'h8c021020000000,  // 4281  r1 = multiply_folded r2, r1
    56'h58020000001ec5,  // 4282  c1 = count 123  +5
    56'h90040820000006,  // 4283  r2 = square_folded r1  +6
    56'h90041040000004,  // 4284  r2 = square_folded r2  +4
    56'h60000820042f01,  // 4285  loop c1 to 4284  +1
    56'h8c021020000000,  // 4286  r1 = multiply_folded r2, r1
    56'h58020000000005   // 4287  c1 = count  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions66)) u_instructions66 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[66])
  );

  localparam logic [3583:0] Instructions67 = {
    56'h90020820000006,  // 4288  r1 = square_folded r1  +6
    56'h90020820000004,  // 4289  r1 = square_folded r1  +4
    56'h60000820043041,  // 4290  loop c1 to 4289  +1
    56'h8c020800000006,  // 4291  r1 = multiply_folded r1, r0  +6
    56'h70000800000001,  // 4292  return  +1
    // _multiple_of_order
    56'h09800000002940,  // 4293  r0 = move constant[165]
    56'h09820000002980,  // 4294  r1 = move constant[166]
    56'h098400000029c0,  // 4295  r2 = move constant[167]
    56'h09860000002a00,  // 4296  r3 = move constant[168]
    56'h09880000002a40,  // 4297  r4 = move constant[169]
    56'h09800000002a80,  // 4298  r0 = move constant[170]
    56'h08821806000000,  // 4299  r1 = move f3 ? r0 : r3
    56'h08802026000000,  // 4300  r0 = move f3 ? r1 : r4
    56'h08840046000000,  // 4301  r2 = move f3 ? r2 : r0
    56'h098600000021c0,  // 4302  r3 = move #0
    56'h50000000005c02,  // 4303  loaded = load factor  +2
    56'h09880000002800,  // 4304  r4 = move constant[160]
    56'h0a8a0000000000,  // 4305  r5 = move loaded
    56'h50000000005cc1,  // 4306  loaded = load factor, 3  +1
    56'h00000000000000,  // 4307  nop
    56'h0a8c0000000001,  // 4308  r6 = move loaded  +1
    56'h2c002080000000,  // 4309  set_modulus r4, r4
    56'h200008a0000000,  // 4310  r0 = multiply r1, r5
    56'h200008c0000001,  // 4311  r0 = multiply r1, r6  +1
    56'h200600a0000002,  // 4312  r3 = multiply r0, r5  +2
    56'h200800c0000005,  // 4313  r4 = multiply r0, r6  +5
    56'h200210a0000001,  // 4314  r1 = multiply r2, r5  +1
    56'h18021800000001,  // 4315  r1 = add_modular r3, r0  +1
    56'h54000020005d47,  // 4316  blinded = store r1  +7
    56'h00000000000001,  // 4317  nop  +1
    56'h50000000005e04,  // 4318  loaded = load blinded, 3  +4
    56'h200010c0000000,  // 4319  r0 = multiply r2, r6
    56'h0a840000000001,  // 4320  r2 = move loaded  +1
    56'h18001000000001,  // 4321  r0 = add_modular r2, r0  +1
    56'h18000060000001,  // 4322  r0 = add_modular r0, r3  +1
    56'h54000000005e06,  // 4323  blinded = store r0, 3  +6
    56'h00000000000001,  // 4324  nop  +1
    56'h50000000005ec3,  // 4325  loaded = load blinded, 6  +3
    56'h00000000000000,  // 4326  nop
    56'h0a840000000001,  // 4327  r2 = move loaded  +1
    56'h18041080000001,  // 4328  r2 = add_modular r2, r4  +1
    56'h18021020000001,  // 4329  r1 = add_modular r2, r1  +1
    56'h54000020005ec6,  // 4330  blinded = store r1, 6  +6
    56'h00000000000001,  // 4331  nop  +1
    56'h50000000005f83,  // 4332  loaded = load blinded, 9  +3
    56'h00000000000000,  // 4333  nop
    56'h0a820000000001,  // 4334  r1 = move loaded  +1
    56'h18000800000001,  // 4335  r0 = add_modular r1, r0  +1
    56'h54000000005f84,  // 4336  blinded = store r0, 9  +4
    56'h00000000000001,  // 4337  nop  +1
    56'h50000000006041,  // 4338  loaded = load blinded, 12  +1
    56'h00000000000000,  // 4339  nop
    56'h70000800000001,  // 4340  return  +1
    // times_cofactor
    56'h18001140000000,  // 4341  r0 = add_modular r2, r10
    56'h1c001140000000,  // 4342  r0 = subtract_modular r2, r10
    56'h90000000000000,  // 4343  r0 = square_folded r0
    56'h90020000000005,  // 4344  r1 = square_folded r0  +5
    56'h8d800000002ac0,  // 4345  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4346  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4347  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4348  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4349  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4350  r0 = multiply_folded r2, r0  +6
    56'h18000800000000   // 4351  r0 = add_modular r1, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions67)) u_instructions67 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[67])
  );

  localparam logic [3583:0] Instructions68 = {
    56'h1c000800000000,  // 4352  r0 = subtract_modular r1, r0
    56'h90000000000000,  // 4353  r0 = square_folded r0
    56'h90020000000005,  // 4354  r1 = square_folded r0  +5
    56'h8d800000002ac0,  // 4355  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4356  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4357  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4358  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4359  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4360  r0 = multiply_folded r2, r0  +6
    56'h18000800000000,  // 4361  r0 = add_modular r1, r0
    56'h1c000800000000,  // 4362  r0 = subtract_modular r1, r0
    56'h90000000000000,  // 4363  r0 = square_folded r0
    56'h90020000000005,  // 4364  r1 = square_folded r0  +5
    56'h8d800000002ac0,  // 4365  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4366  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4367  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4368  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4369  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4370  r0 = multiply_folded r2, r0  +6
    56'h70000800000001,  // 4371  return  +1
    // _release, exposed: unmasking
    56'h8c020860000000,  // 4372  r1 = multiply_folded r1, r3
    56'h38020040000005,  // 4373  f1 = test_zero r2  +5
    56'h08020020000001,  // 4374  r1 = move r1  +1
    56'h54000020002c87,  // 4375  result0 = store r1  +7
    56'h00000000000001,  // 4376  nop  +1
    56'h50000000002c87,  // 4377  loaded = load result0  +7
    56'h00000000000000,  // 4378  nop
    56'h0a820000000001,  // 4379  r1 = move loaded  +1
    56'h8d820800002340,  // 4380  r1 = multiply_folded r1, #1
    56'h15820800002541,  // 4381  r1 = subtract r1, constant[149]  +1
    56'h34040020000003,  // 4382  f2 = test_negative r1  +3
    56'h8c040840000006,  // 4383  r2 = multiply_folded r1, r2  +6
    56'h1c001000000001,  // 4384  r0 = subtract_modular r2, r0  +1
    56'h38860022000002,  // 4385  f3 = test_zero f1 ? r1 : r0  +2
    56'h44041840000200,  // 4386  f2 = logic f3, f2, 8
    56'h44041040000300,  // 4387  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4388  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4389  report f2, 15
    56'h74000020000040,  // 4390  report 1
    56'h44020820000300,  // 4391  f1 = logic f1, f1, 12
    56'h74000022000080,  // 4392  report f1, 2
    56'h6c000800013201,  // 4393  call scrub  +1
    56'h70001000000001,  // 4394  return  +1
    // _expand, exposed: hash
    56'h098000000021c1,  // 4395  r0 = move #0  +1
    56'h54000000009ec7,  // 4396  seed = store r0  +7
    56'h00000000000001,  // 4397  nop  +1
    56'h50000000009ec7,  // 4398  loaded = load seed  +7
    56'h00000000000000,  // 4399  nop
    56'h0a800000000001,  // 4400  r0 = move loaded  +1
    56'h158000000021c1,  // 4401  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 4402  f1 = test_zero r0  +2
    56'h44020820000300,  // 4403  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4404  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4405  report f1, 15
    56'h58020000000800,  // 4406  c1 = count 32
    56'h78000b40027b02,  // 4407  seed = add_shares c1  +2
    56'h58020000001000,  // 4408  c1 = count 64
    56'h78000c00000002,  // 4409  sha2_begin c1  +2
    56'h58020000000800,  // 4410  c1 = count 32
    56'h78000c20027b02,  // 4411  sha2_absorb c1, seed  +2
    56'h58020000001000,  // 4412  c1 = count 64
    56'h78000ca0035002,  // 4413  expanded = sha2_finish c1  +2
    56'h5000000000d407,  // 4414  loaded = load expanded  +7
    56'h00000000000000   // 4415  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions68)) u_instructions68 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[68])
  );

  localparam logic [3583:0] Instructions69 = {
    56'h0a800000000001,  // 4416  r0 = move loaded  +1
    56'h5400000000d807,  // 4417  scalar = store r0  +7
    56'h00000000000001,  // 4418  nop  +1
    56'h5000000000d407,  // 4419  loaded = load expanded  +7
    56'h00000000000000,  // 4420  nop
    56'h0a800000000000,  // 4421  r0 = move loaded
    56'h5000000000d807,  // 4422  loaded = load scalar  +7
    56'h00000000000000,  // 4423  nop
    56'h16800000000001,  // 4424  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4425  f1 = test_zero r0  +2
    56'h44020820000300,  // 4426  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4427  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4428  report f1, 15
    56'h58020000000800,  // 4429  c1 = count 32
    56'h78000b20036002,  // 4430  scalar = split c1  +2
    56'h098000000021c0,  // 4431  r0 = move #0
    56'h098200000021c0,  // 4432  r1 = move #0
    56'h5400000000d407,  // 4433  expanded = store r0  +7
    56'h54000020009ec7,  // 4434  seed = store r1  +7
    56'h58020000001001,  // 4435  c1 = count 64  +1
    56'h78000c00000002,  // 4436  sha2_begin c1  +2
    56'h780004a0000002,  // 4437  sha2_finish  +2
    56'h6c000800013201,  // 4438  call scrub  +1
    56'h70001000000001,  // 4439  return  +1
    // _share_key
    56'h58020000000800,  // 4440  c1 = count 32
    56'h78000b00036002,  // 4441  scalar = refresh c1  +2
    56'h6c00080004d981,  // 4442  call _draw_mask  +1
    56'h6c00080004dcc1,  // 4443  call _masked_residue  +1
    56'h09800000002641,  // 4444  r0 = move constant[153]  +1
    56'h14000440000001,  // 4445  r0 = subtract r0, r34  +1
    56'h540000000060c7,  // 4446  key0 = store r0  +7
    56'h00000000000001,  // 4447  nop  +1
    56'h6c00080004dcc1,  // 4448  call _masked_residue  +1
    56'h09800000002641,  // 4449  r0 = move constant[153]  +1
    56'h14000440000000,  // 4450  r0 = subtract r0, r34
    56'h500000000060c7,  // 4451  loaded = load key0  +7
    56'h00000000000000,  // 4452  nop
    56'h16800000000001,  // 4453  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4454  f1 = test_zero r0  +2
    56'h44020820000300,  // 4455  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4456  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4457  report f1, 15
    56'h6c000800013201,  // 4458  call scrub  +1
    56'h58020000001300,  // 4459  c1 = count 76
    56'h78000ba001ab02,  // 4460  masked = add_clamped_255 c1  +2
    56'h6c00080004dcc1,  // 4461  call _masked_residue  +1
    56'h540004400062c7,  // 4462  key1 = store r34  +7
    56'h00000000000001,  // 4463  nop  +1
    56'h6c00080004dcc1,  // 4464  call _masked_residue  +1
    56'h08000440000000,  // 4465  r0 = move r34
    56'h500000000062c7,  // 4466  loaded = load key1  +7
    56'h00000000000000,  // 4467  nop
    56'h16800000000001,  // 4468  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4469  f1 = test_zero r0  +2
    56'h44020820000300,  // 4470  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4471  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4472  report f1, 15
    56'h6c000800013201,  // 4473  call scrub  +1
    56'h70001000000001,  // 4474  return  +1
    // bounded
    56'h15810000002b01,  // 4475  r0 = subtract r32, constant[172]  +1
    56'h34020000000002,  // 4476  f1 = test_negative r0  +2
    56'h08800402000001,  // 4477  r0 = move f1 ? r32 : r0  +1
    56'h15820000002b41,  // 4478  r1 = subtract r0, constant[173]  +1
    56'h34020020000002   // 4479  f1 = test_negative r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions69)) u_instructions69 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[69])
  );

  localparam logic [3583:0] Instructions70 = {
    56'h08800802000001,  // 4480  r0 = move f1 ? r0 : r1  +1
    56'h15820000002b81,  // 4481  r1 = subtract r0, constant[174]  +1
    56'h34020020000002,  // 4482  f1 = test_negative r1  +2
    56'h08800802000001,  // 4483  r0 = move f1 ? r0 : r1  +1
    56'h15820000002641,  // 4484  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 4485  f1 = test_negative r1  +2
    56'h08c20802000001,  // 4486  r33 = move f1 ? r0 : r1  +1
    56'h70000800000001,  // 4487  return  +1
    // _multiple_of_order
    56'h09800000002bc0,  // 4488  r0 = move constant[175]
    56'h09820000002c00,  // 4489  r1 = move constant[176]
    56'h09840000002c40,  // 4490  r2 = move constant[177]
    56'h11861000002c80,  // 4491  r3 = add r2, constant[178]
    56'h50000000005c02,  // 4492  loaded = load factor  +2
    56'h098c0000002800,  // 4493  r6 = move constant[160]
    56'h0a880000000000,  // 4494  r4 = move loaded
    56'h50000000005cc1,  // 4495  loaded = load factor, 3  +1
    56'h00000000000000,  // 4496  nop
    56'h0a8a0000000001,  // 4497  r5 = move loaded  +1
    56'h2c0030c0000000,  // 4498  set_modulus r6, r6
    56'h20000080000000,  // 4499  r0 = multiply r0, r4
    56'h200200a0000001,  // 4500  r1 = multiply r0, r5  +1
    56'h20060880000002,  // 4501  r3 = multiply r1, r4  +2
    56'h200808a0000005,  // 4502  r4 = multiply r1, r5  +5
    56'h200c1080000001,  // 4503  r6 = multiply r2, r4  +1
    56'h18001800000001,  // 4504  r0 = add_modular r3, r0  +1
    56'h54000000005d47,  // 4505  blinded = store r0  +7
    56'h00000000000001,  // 4506  nop  +1
    56'h50000000005e04,  // 4507  loaded = load blinded, 3  +4
    56'h200210a0000000,  // 4508  r1 = multiply r2, r5
    56'h0a800000000001,  // 4509  r0 = move loaded  +1
    56'h18000020000001,  // 4510  r0 = add_modular r0, r1  +1
    56'h18000060000001,  // 4511  r0 = add_modular r0, r3  +1
    56'h54000000005e06,  // 4512  blinded = store r0, 3  +6
    56'h00000000000001,  // 4513  nop  +1
    56'h50000000005ec3,  // 4514  loaded = load blinded, 6  +3
    56'h00000000000000,  // 4515  nop
    56'h0a800000000001,  // 4516  r0 = move loaded  +1
    56'h18000080000001,  // 4517  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  // 4518  r0 = add_modular r0, r6  +1
    56'h54000000005ec6,  // 4519  blinded = store r0, 6  +6
    56'h00000000000001,  // 4520  nop  +1
    56'h50000000005f83,  // 4521  loaded = load blinded, 9  +3
    56'h00000000000000,  // 4522  nop
    56'h0a800000000001,  // 4523  r0 = move loaded  +1
    56'h18000020000001,  // 4524  r0 = add_modular r0, r1  +1
    56'h54000000005f84,  // 4525  blinded = store r0, 9  +4
    56'h00000000000001,  // 4526  nop  +1
    56'h50000000006041,  // 4527  loaded = load blinded, 12  +1
    56'h00000000000000,  // 4528  nop
    56'h70000800000001,  // 4529  return  +1
    // _finish_multiple
    56'h58020000000800,  // 4530  c1 = count 32
    56'h78000b20019302,  // 4531  addend = split c1  +2
    56'h6c000800013201,  // 4532  call scrub  +1
    56'h58020000000e00,  // 4533  c1 = count 56
    56'h78000b40017502,  // 4534  blinded = add_shares c1  +2
    56'h09800000002541,  // 4535  r0 = move constant[149]  +1
    56'h2c000000000000,  // 4536  set_modulus r0, r0
    56'h09c600000021c0,  // 4537  r35 = move #0
    56'h09c80000002340,  // 4538  r36 = move #1
    56'h09ca0000002340,  // 4539  r37 = move #1
    56'h0b000000000000,  // 4540  r0 = move random
    56'h58020000000640,  // 4541  c1 = count 25
    56'h11800000002343,  // 4542  r0 = add r0, #1  +3
    56'h0b020000000001   // 4543  r1 = move random  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions70)) u_instructions70 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[70])
  );

  localparam logic [3583:0] Instructions71 = {
    56'h11820800002341,  // 4544  r1 = add r1, #1  +1
    56'h8c000020000001,  // 4545  r0 = multiply_folded r0, r1  +1
    56'h0b000000000001,  // 4546  r0 = move random  +1
    56'h11820000002342,  // 4547  r1 = add r0, #1  +2
    56'h8c4c0020000006,  // 4548  r38 = multiply_folded r0, r1  +6
    56'h90011c60000000,  // 4549  r0 = square_folded r35
    56'h90032480000000,  // 4550  r1 = square_folded r36
    56'h90052ca0000000,  // 4551  r2 = square_folded r37
    56'h18011c60000000,  // 4552  r0 = add_modular r35, r35
    56'h800008000bbb80,  // 4553  choice = start_shuffle c1, blinded, 78
    56'h8c040480000001,  // 4554  r2 = multiply_folded r0, r36  +1
    56'h840008000bb500,  // 4555  choice = extend_shuffle c1, blinded, 52
    56'h18000020000000,  // 4556  r0 = add_modular r0, r1
    56'h1c020020000000,  // 4557  r1 = subtract_modular r0, r1
    56'h840008000bae80,  // 4558  choice = extend_shuffle c1, blinded, 26
    56'h18061040000000,  // 4559  r3 = add_modular r2, r2
    56'h8c500020000000,  // 4560  r40 = multiply_folded r0, r1
    56'h1c020060000000,  // 4561  r1 = subtract_modular r0, r3
    56'h8c541020000000,  // 4562  r42 = multiply_folded r2, r1
    56'h8c4e1020000000,  // 4563  r39 = multiply_folded r2, r1
    56'h8c520800000000,  // 4564  r41 = multiply_folded r1, r0
    56'h840008000ba800,  // 4565  choice = extend_shuffle c1, blinded
    56'h0b000000000003,  // 4566  r0 = move random  +3
    56'h11d60000002340,  // 4567  r43 = add r0, #1
    56'h19db30000021c0,  // 4568  r45 = add_modular r38, #0
    56'h8c593560000000,  // 4569  r44 = multiply_folded r38, r43
    56'h1d816800402cc0,  // 4570  ~r0 = subtract_modular r45, constant[179]
    56'h1d836800402d00,  // 4571  ~r1 = subtract_modular r45, constant[180]
    56'h1d856800402d40,  // 4572  ~r2 = subtract_modular r45, constant[181]
    56'h1d876800402d81,  // 4573  ~r3 = subtract_modular r45, constant[182]  +1
    56'h1d896800402dc0,  // 4574  ~r4 = subtract_modular r45, constant[183]
    56'h1d8b6800402e00,  // 4575  ~r5 = subtract_modular r45, constant[184]
    56'h1d8d6800402e40,  // 4576  ~r6 = subtract_modular r45, constant[185]
    56'h1d8f6800402e80,  // 4577  ~r7 = subtract_modular r45, constant[186]
    56'h19913000402e80,  // 4578  ~r8 = add_modular r38, constant[186]
    56'h19933000402e40,  // 4579  ~r9 = add_modular r38, constant[185]
    56'h19953000402e00,  // 4580  ~r10 = add_modular r38, constant[184]
    56'h19973000402dc0,  // 4581  ~r11 = add_modular r38, constant[183]
    56'h19993000402d80,  // 4582  ~r12 = add_modular r38, constant[182]
    56'h199b3000402d40,  // 4583  ~r13 = add_modular r38, constant[181]
    56'h199d3000402d00,  // 4584  ~r14 = add_modular r38, constant[180]
    56'h199f3000402cc0,  // 4585  ~r15 = add_modular r38, constant[179]
    56'h19a13000402ec0,  // 4586  ~r16 = add_modular r38, constant[187]
    56'h19a33000402f00,  // 4587  ~r17 = add_modular r38, constant[188]
    56'h19a53000402f40,  // 4588  ~r18 = add_modular r38, constant[189]
    56'h8c015801000000,  // 4589  r0 = multiply_folded r43, ~r0
    56'h19a73000402f80,  // 4590  ~r19 = add_modular r38, constant[190]
    56'h19a93000402fc0,  // 4591  ~r20 = add_modular r38, constant[191]
    56'h19ab3000403000,  // 4592  ~r21 = add_modular r38, constant[192]
    56'h19ad3000403041,  // 4593  ~r22 = add_modular r38, constant[193]  +1
    56'h19af3000403080,  // 4594  ~r23 = add_modular r38, constant[194]
    56'h1c5c0580000000,  // 4595  r46 = subtract_modular r0, r44
    56'h19b13000403080,  // 4596  ~r24 = add_modular r38, constant[194]
    56'h19b33000403040,  // 4597  ~r25 = add_modular r38, constant[193]
    56'h19b53000403000,  // 4598  ~r26 = add_modular r38, constant[192]
    56'h19b73000402fc0,  // 4599  ~r27 = add_modular r38, constant[191]
    56'h19b93000402f80,  // 4600  ~r28 = add_modular r38, constant[190]
    56'h19bb3000402f40,  // 4601  ~r29 = add_modular r38, constant[189]
    56'h19bd3000402f00,  // 4602  ~r30 = add_modular r38, constant[188]
    56'h19bf3000402ec0,  // 4603  ~r31 = add_modular r38, constant[187]
    56'h1d8168004030c0,  // 4604  ~r0 = subtract_modular r45, constant[195]
    56'h1d836800403100,  // 4605  ~r1 = subtract_modular r45, constant[196]
    56'h1d856800403140,  // 4606  ~r2 = subtract_modular r45, constant[197]
    56'h8c215a01000000   // 4607  r16 = multiply_folded r43, ~r16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions71)) u_instructions71 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[71])
  );

  localparam logic [3583:0] Instructions72 = {
    56'h1d876800403180,  // 4608  ~r3 = subtract_modular r45, constant[198]
    56'h1d8968004031c0,  // 4609  ~r4 = subtract_modular r45, constant[199]
    56'h1d8b6800403200,  // 4610  ~r5 = subtract_modular r45, constant[200]
    56'h1d8d6800403241,  // 4611  ~r6 = subtract_modular r45, constant[201]  +1
    56'h1d8f6800403280,  // 4612  ~r7 = subtract_modular r45, constant[202]
    56'h1c208580000000,  // 4613  r16 = subtract_modular r16, r44
    56'h19913000403280,  // 4614  ~r8 = add_modular r38, constant[202]
    56'h19933000403240,  // 4615  ~r9 = add_modular r38, constant[201]
    56'h19953000403200,  // 4616  ~r10 = add_modular r38, constant[200]
    56'h199730004031c0,  // 4617  ~r11 = add_modular r38, constant[199]
    56'h19993000403180,  // 4618  ~r12 = add_modular r38, constant[198]
    56'h199b3000403140,  // 4619  ~r13 = add_modular r38, constant[197]
    56'h199d3000403100,  // 4620  ~r14 = add_modular r38, constant[196]
    56'h199f30004030c0,  // 4621  ~r15 = add_modular r38, constant[195]
    56'h8c033dc0000000,  // 4622  r1 = multiply_folded r39, r46
    56'h8c054200000000,  // 4623  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4624  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4625  r0 = multiply_folded r43, ~r0
    56'h8c0145c0000000,  // 4626  r0 = multiply_folded r40, r46
    56'h800008000bd581,  // 4627  choice = start_shuffle c1, blinded, 182  +1
    56'h8c034d60000002,  // 4628  r1 = multiply_folded r41, r43  +2
    56'h1c000580000000,  // 4629  r0 = subtract_modular r0, r44
    56'h18001800000000,  // 4630  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4631  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4632  r3 = subtract_modular r2, r1
    56'h840008000bcf00,  // 4633  choice = extend_shuffle c1, blinded, 156
    56'h0b040000000000,  // 4634  r2 = move random
    56'h8c540060000000,  // 4635  r42 = multiply_folded r0, r3
    56'h840008000bc880,  // 4636  choice = extend_shuffle c1, blinded, 130
    56'h11d61000002340,  // 4637  r43 = add r2, #1
    56'h18020840000000,  // 4638  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4639  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4640  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4641  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4642  r41 = multiply_folded r1, r0
    56'h840008000bc200,  // 4643  choice = extend_shuffle c1, blinded, 104
    56'h8c5b6560000003,  // 4644  r45 = multiply_folded r44, r43  +3
    56'h19dd60000021c1,  // 4645  r46 = add_modular r44, #0  +1
    56'h1d8170004032c0,  // 4646  ~r0 = subtract_modular r46, constant[203]
    56'h1d837000403300,  // 4647  ~r1 = subtract_modular r46, constant[204]
    56'h1d857000403340,  // 4648  ~r2 = subtract_modular r46, constant[205]
    56'h1d877000403380,  // 4649  ~r3 = subtract_modular r46, constant[206]
    56'h1d8970004033c0,  // 4650  ~r4 = subtract_modular r46, constant[207]
    56'h1d8b7000403400,  // 4651  ~r5 = subtract_modular r46, constant[208]
    56'h1d8d7000403440,  // 4652  ~r6 = subtract_modular r46, constant[209]
    56'h1d8f7000403480,  // 4653  ~r7 = subtract_modular r46, constant[210]
    56'h19916000403480,  // 4654  ~r8 = add_modular r44, constant[210]
    56'h19936000403440,  // 4655  ~r9 = add_modular r44, constant[209]
    56'h19956000403400,  // 4656  ~r10 = add_modular r44, constant[208]
    56'h199760004033c0,  // 4657  ~r11 = add_modular r44, constant[207]
    56'h19996000403380,  // 4658  ~r12 = add_modular r44, constant[206]
    56'h199b6000403340,  // 4659  ~r13 = add_modular r44, constant[205]
    56'h199d6000403300,  // 4660  ~r14 = add_modular r44, constant[204]
    56'h199f60004032c0,  // 4661  ~r15 = add_modular r44, constant[203]
    56'h19a160004034c0,  // 4662  ~r16 = add_modular r44, constant[211]
    56'h19a36000403500,  // 4663  ~r17 = add_modular r44, constant[212]
    56'h19a56000403540,  // 4664  ~r18 = add_modular r44, constant[213]
    56'h8c015801000000,  // 4665  r0 = multiply_folded r43, ~r0
    56'h19a76000403580,  // 4666  ~r19 = add_modular r44, constant[214]
    56'h19a960004035c0,  // 4667  ~r20 = add_modular r44, constant[215]
    56'h19ab6000403600,  // 4668  ~r21 = add_modular r44, constant[216]
    56'h19ad6000403641,  // 4669  ~r22 = add_modular r44, constant[217]  +1
    56'h19af6000403680,  // 4670  ~r23 = add_modular r44, constant[218]
    56'h1c5e05a0000000   // 4671  r47 = subtract_modular r0, r45
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions72)) u_instructions72 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[72])
  );

  localparam logic [3583:0] Instructions73 = {
    56'h19b16000403680,  // 4672  ~r24 = add_modular r44, constant[218]
    56'h19b36000403640,  // 4673  ~r25 = add_modular r44, constant[217]
    56'h19b56000403600,  // 4674  ~r26 = add_modular r44, constant[216]
    56'h19b760004035c0,  // 4675  ~r27 = add_modular r44, constant[215]
    56'h19b96000403580,  // 4676  ~r28 = add_modular r44, constant[214]
    56'h19bb6000403540,  // 4677  ~r29 = add_modular r44, constant[213]
    56'h19bd6000403500,  // 4678  ~r30 = add_modular r44, constant[212]
    56'h19bf60004034c0,  // 4679  ~r31 = add_modular r44, constant[211]
    56'h1d8170004036c0,  // 4680  ~r0 = subtract_modular r46, constant[219]
    56'h1d837000403700,  // 4681  ~r1 = subtract_modular r46, constant[220]
    56'h1d857000403740,  // 4682  ~r2 = subtract_modular r46, constant[221]
    56'h8c215a01000000,  // 4683  r16 = multiply_folded r43, ~r16
    56'h1d877000403780,  // 4684  ~r3 = subtract_modular r46, constant[222]
    56'h1d8970004037c0,  // 4685  ~r4 = subtract_modular r46, constant[223]
    56'h1d8b7000403800,  // 4686  ~r5 = subtract_modular r46, constant[224]
    56'h1d8d7000403841,  // 4687  ~r6 = subtract_modular r46, constant[225]  +1
    56'h1d8f7000403880,  // 4688  ~r7 = subtract_modular r46, constant[226]
    56'h1c2085a0000000,  // 4689  r16 = subtract_modular r16, r45
    56'h19916000403880,  // 4690  ~r8 = add_modular r44, constant[226]
    56'h19936000403840,  // 4691  ~r9 = add_modular r44, constant[225]
    56'h19956000403800,  // 4692  ~r10 = add_modular r44, constant[224]
    56'h199760004037c0,  // 4693  ~r11 = add_modular r44, constant[223]
    56'h19996000403780,  // 4694  ~r12 = add_modular r44, constant[222]
    56'h199b6000403740,  // 4695  ~r13 = add_modular r44, constant[221]
    56'h199d6000403700,  // 4696  ~r14 = add_modular r44, constant[220]
    56'h199f60004036c0,  // 4697  ~r15 = add_modular r44, constant[219]
    56'h8c033de0000000,  // 4698  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 4699  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4700  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4701  r0 = multiply_folded r43, ~r0
    56'h8c0145e0000000,  // 4702  r0 = multiply_folded r40, r47
    56'h800008000bef81,  // 4703  choice = start_shuffle c1, blinded, 286  +1
    56'h8c034d60000002,  // 4704  r1 = multiply_folded r41, r43  +2
    56'h1c0005a0000000,  // 4705  r0 = subtract_modular r0, r45
    56'h18001800000000,  // 4706  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4707  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4708  r3 = subtract_modular r2, r1
    56'h840008000be900,  // 4709  choice = extend_shuffle c1, blinded, 260
    56'h0b040000000000,  // 4710  r2 = move random
    56'h8c540060000000,  // 4711  r42 = multiply_folded r0, r3
    56'h840008000be280,  // 4712  choice = extend_shuffle c1, blinded, 234
    56'h11d61000002340,  // 4713  r43 = add r2, #1
    56'h18020840000000,  // 4714  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4715  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4716  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4717  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4718  r41 = multiply_folded r1, r0
    56'h840008000bdc00,  // 4719  choice = extend_shuffle c1, blinded, 208
    56'h8c596d60000003,  // 4720  r44 = multiply_folded r45, r43  +3
    56'h19dd68000021c1,  // 4721  r46 = add_modular r45, #0  +1
    56'h1d8170004038c0,  // 4722  ~r0 = subtract_modular r46, constant[227]
    56'h1d837000403900,  // 4723  ~r1 = subtract_modular r46, constant[228]
    56'h1d857000403940,  // 4724  ~r2 = subtract_modular r46, constant[229]
    56'h1d877000403980,  // 4725  ~r3 = subtract_modular r46, constant[230]
    56'h1d8970004039c0,  // 4726  ~r4 = subtract_modular r46, constant[231]
    56'h1d8b7000403a00,  // 4727  ~r5 = subtract_modular r46, constant[232]
    56'h1d8d7000403a40,  // 4728  ~r6 = subtract_modular r46, constant[233]
    56'h1d8f7000403a80,  // 4729  ~r7 = subtract_modular r46, constant[234]
    56'h19916800403a80,  // 4730  ~r8 = add_modular r45, constant[234]
    56'h19936800403a40,  // 4731  ~r9 = add_modular r45, constant[233]
    56'h19956800403a00,  // 4732  ~r10 = add_modular r45, constant[232]
    56'h199768004039c0,  // 4733  ~r11 = add_modular r45, constant[231]
    56'h19996800403980,  // 4734  ~r12 = add_modular r45, constant[230]
    56'h199b6800403940   // 4735  ~r13 = add_modular r45, constant[229]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions73)) u_instructions73 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[73])
  );

  localparam logic [3583:0] Instructions74 = {
    56'h199d6800403900,  // 4736  ~r14 = add_modular r45, constant[228]
    56'h199f68004038c0,  // 4737  ~r15 = add_modular r45, constant[227]
    56'h19a16800403ac0,  // 4738  ~r16 = add_modular r45, constant[235]
    56'h19a36800403b00,  // 4739  ~r17 = add_modular r45, constant[236]
    56'h19a56800403b40,  // 4740  ~r18 = add_modular r45, constant[237]
    56'h8c015801000000,  // 4741  r0 = multiply_folded r43, ~r0
    56'h19a76800403b80,  // 4742  ~r19 = add_modular r45, constant[238]
    56'h19a96800403bc0,  // 4743  ~r20 = add_modular r45, constant[239]
    56'h19ab6800403c00,  // 4744  ~r21 = add_modular r45, constant[240]
    56'h19ad6800403c41,  // 4745  ~r22 = add_modular r45, constant[241]  +1
    56'h19af6800403c80,  // 4746  ~r23 = add_modular r45, constant[242]
    56'h1c5e0580000000,  // 4747  r47 = subtract_modular r0, r44
    56'h19b16800403c80,  // 4748  ~r24 = add_modular r45, constant[242]
    56'h19b36800403c40,  // 4749  ~r25 = add_modular r45, constant[241]
    56'h19b56800403c00,  // 4750  ~r26 = add_modular r45, constant[240]
    56'h19b76800403bc0,  // 4751  ~r27 = add_modular r45, constant[239]
    56'h19b96800403b80,  // 4752  ~r28 = add_modular r45, constant[238]
    56'h19bb6800403b40,  // 4753  ~r29 = add_modular r45, constant[237]
    56'h19bd6800403b00,  // 4754  ~r30 = add_modular r45, constant[236]
    56'h19bf6800403ac0,  // 4755  ~r31 = add_modular r45, constant[235]
    56'h1d817000403cc0,  // 4756  ~r0 = subtract_modular r46, constant[243]
    56'h1d837000403d00,  // 4757  ~r1 = subtract_modular r46, constant[244]
    56'h1d857000403d40,  // 4758  ~r2 = subtract_modular r46, constant[245]
    56'h8c215a01000000,  // 4759  r16 = multiply_folded r43, ~r16
    56'h1d877000403d80,  // 4760  ~r3 = subtract_modular r46, constant[246]
    56'h1d897000403dc0,  // 4761  ~r4 = subtract_modular r46, constant[247]
    56'h1d8b7000403e00,  // 4762  ~r5 = subtract_modular r46, constant[248]
    56'h1d8d7000403e41,  // 4763  ~r6 = subtract_modular r46, constant[249]  +1
    56'h1d8f7000403e80,  // 4764  ~r7 = subtract_modular r46, constant[250]
    56'h1c208580000000,  // 4765  r16 = subtract_modular r16, r44
    56'h19916800403e80,  // 4766  ~r8 = add_modular r45, constant[250]
    56'h19936800403e40,  // 4767  ~r9 = add_modular r45, constant[249]
    56'h19956800403e00,  // 4768  ~r10 = add_modular r45, constant[248]
    56'h19976800403dc0,  // 4769  ~r11 = add_modular r45, constant[247]
    56'h19996800403d80,  // 4770  ~r12 = add_modular r45, constant[246]
    56'h199b6800403d40,  // 4771  ~r13 = add_modular r45, constant[245]
    56'h199d6800403d00,  // 4772  ~r14 = add_modular r45, constant[244]
    56'h199f6800403cc0,  // 4773  ~r15 = add_modular r45, constant[243]
    56'h8c033de0000000,  // 4774  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 4775  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4776  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4777  r0 = multiply_folded r43, ~r0
    56'h8c0145e0000000,  // 4778  r0 = multiply_folded r40, r47
    56'h800008000c0981,  // 4779  choice = start_shuffle c1, blinded, 390  +1
    56'h8c034d60000002,  // 4780  r1 = multiply_folded r41, r43  +2
    56'h1c000580000000,  // 4781  r0 = subtract_modular r0, r44
    56'h18001800000000,  // 4782  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4783  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4784  r3 = subtract_modular r2, r1
    56'h840008000c0300,  // 4785  choice = extend_shuffle c1, blinded, 364
    56'h0b040000000000,  // 4786  r2 = move random
    56'h8c540060000000,  // 4787  r42 = multiply_folded r0, r3
    56'h840008000bfc80,  // 4788  choice = extend_shuffle c1, blinded, 338
    56'h11d61000002340,  // 4789  r43 = add r2, #1
    56'h18020840000000,  // 4790  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4791  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4792  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4793  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4794  r41 = multiply_folded r1, r0
    56'h840008000bf600,  // 4795  choice = extend_shuffle c1, blinded, 312
    56'h8c4d6560000003,  // 4796  r38 = multiply_folded r44, r43  +3
    56'h19db60000021c1,  // 4797  r45 = add_modular r44, #0  +1
    56'h1d816800403ec0,  // 4798  ~r0 = subtract_modular r45, constant[251]
    56'h1d836800403f00   // 4799  ~r1 = subtract_modular r45, constant[252]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions74)) u_instructions74 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[74])
  );

  localparam logic [3583:0] Instructions75 = {
    56'h1d856800403f40,  // 4800  ~r2 = subtract_modular r45, constant[253]
    56'h1d876800403f80,  // 4801  ~r3 = subtract_modular r45, constant[254]
    56'h1d896800403fc0,  // 4802  ~r4 = subtract_modular r45, constant[255]
    56'h1d8b6800404000,  // 4803  ~r5 = subtract_modular r45, constant[256]
    56'h1d8d6800404040,  // 4804  ~r6 = subtract_modular r45, constant[257]
    56'h1d8f6800404080,  // 4805  ~r7 = subtract_modular r45, constant[258]
    56'h19916000404080,  // 4806  ~r8 = add_modular r44, constant[258]
    56'h19936000404040,  // 4807  ~r9 = add_modular r44, constant[257]
    56'h19956000404000,  // 4808  ~r10 = add_modular r44, constant[256]
    56'h19976000403fc0,  // 4809  ~r11 = add_modular r44, constant[255]
    56'h19996000403f80,  // 4810  ~r12 = add_modular r44, constant[254]
    56'h199b6000403f40,  // 4811  ~r13 = add_modular r44, constant[253]
    56'h199d6000403f00,  // 4812  ~r14 = add_modular r44, constant[252]
    56'h199f6000403ec0,  // 4813  ~r15 = add_modular r44, constant[251]
    56'h19a160004040c0,  // 4814  ~r16 = add_modular r44, constant[259]
    56'h19a36000404100,  // 4815  ~r17 = add_modular r44, constant[260]
    56'h19a56000404140,  // 4816  ~r18 = add_modular r44, constant[261]
    56'h8c015801000000,  // 4817  r0 = multiply_folded r43, ~r0
    56'h19a76000404180,  // 4818  ~r19 = add_modular r44, constant[262]
    56'h19a960004041c0,  // 4819  ~r20 = add_modular r44, constant[263]
    56'h19ab6000404200,  // 4820  ~r21 = add_modular r44, constant[264]
    56'h19ad6000404241,  // 4821  ~r22 = add_modular r44, constant[265]  +1
    56'h19af6000404280,  // 4822  ~r23 = add_modular r44, constant[266]
    56'h1c5c04c0000000,  // 4823  r46 = subtract_modular r0, r38
    56'h19b16000404280,  // 4824  ~r24 = add_modular r44, constant[266]
    56'h19b36000404240,  // 4825  ~r25 = add_modular r44, constant[265]
    56'h19b56000404200,  // 4826  ~r26 = add_modular r44, constant[264]
    56'h19b760004041c0,  // 4827  ~r27 = add_modular r44, constant[263]
    56'h19b96000404180,  // 4828  ~r28 = add_modular r44, constant[262]
    56'h19bb6000404140,  // 4829  ~r29 = add_modular r44, constant[261]
    56'h19bd6000404100,  // 4830  ~r30 = add_modular r44, constant[260]
    56'h19bf60004040c0,  // 4831  ~r31 = add_modular r44, constant[259]
    56'h1d8168004042c0,  // 4832  ~r0 = subtract_modular r45, constant[267]
    56'h1d836800404300,  // 4833  ~r1 = subtract_modular r45, constant[268]
    56'h1d856800404340,  // 4834  ~r2 = subtract_modular r45, constant[269]
    56'h8c215a01000000,  // 4835  r16 = multiply_folded r43, ~r16
    56'h1d876800404380,  // 4836  ~r3 = subtract_modular r45, constant[270]
    56'h1d8968004043c0,  // 4837  ~r4 = subtract_modular r45, constant[271]
    56'h1d8b6800404400,  // 4838  ~r5 = subtract_modular r45, constant[272]
    56'h1d8d6800404441,  // 4839  ~r6 = subtract_modular r45, constant[273]  +1
    56'h1d8f6800404480,  // 4840  ~r7 = subtract_modular r45, constant[274]
    56'h1c2084c0000000,  // 4841  r16 = subtract_modular r16, r38
    56'h19916000404480,  // 4842  ~r8 = add_modular r44, constant[274]
    56'h19936000404440,  // 4843  ~r9 = add_modular r44, constant[273]
    56'h19956000404400,  // 4844  ~r10 = add_modular r44, constant[272]
    56'h199760004043c0,  // 4845  ~r11 = add_modular r44, constant[271]
    56'h19996000404380,  // 4846  ~r12 = add_modular r44, constant[270]
    56'h199b6000404340,  // 4847  ~r13 = add_modular r44, constant[269]
    56'h199d6000404300,  // 4848  ~r14 = add_modular r44, constant[268]
    56'h199f60004042c0,  // 4849  ~r15 = add_modular r44, constant[267]
    56'h8c033dc0000000,  // 4850  r1 = multiply_folded r39, r46
    56'h8c054200000000,  // 4851  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4852  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4853  r0 = multiply_folded r43, ~r0
    56'h8c0145c0000002,  // 4854  r0 = multiply_folded r40, r46  +2
    56'h8c034d60000002,  // 4855  r1 = multiply_folded r41, r43  +2
    56'h1c0004c0000000,  // 4856  r0 = subtract_modular r0, r38
    56'h18001800000000,  // 4857  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4858  r2 = multiply_folded r42, r0
    56'h1c061020000005,  // 4859  r3 = subtract_modular r2, r1  +5
    56'h18020840000000,  // 4860  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4861  r0 = subtract_modular r1, r2
    56'h8c460020000000,  // 4862  r35 = multiply_folded r0, r1
    56'h8c480060000000   // 4863  r36 = multiply_folded r0, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions75)) u_instructions75 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[75])
  );

  localparam logic [3583:0] Instructions76 = {
    56'h8c4a0800000002,  // 4864  r37 = multiply_folded r1, r0  +2
    56'h60000820047141,  // 4865  loop c1 to 4549  +1
    56'h00000000000001,  // 4866  nop  +1
    56'h09800000002340,  // 4867  r0 = move #1
    56'h58020000003f00,  // 4868  c1 = count 252
    56'h300004a0000000,  // 4869  divider = divide r0, r37
    56'h00000000000004,  // 4870  nop  +4
    56'h6000086004c181,  // 4871  loop c1 to 4870  +1
    56'h00000000000001,  // 4872  nop  +1
    56'h04000000000000,  // 4873  r0 = quotient divider
    56'h08000460000000,  // 4874  r0 = move r35
    56'h90040000000000,  // 4875  r2 = square_folded r0
    56'h08020480000005,  // 4876  r1 = move r36  +5
    56'h8c0414a0000006,  // 4877  r2 = multiply_folded r2, r37  +6
    56'h70001000000001,  // 4878  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 4879  r0 = move r0
    56'h08020020000000,  // 4880  r1 = move r1
    56'h08040040000001,  // 4881  r2 = move r2  +1
    56'h6c00100004e441,  // 4882  call _publish  +1
    56'h50000000002c87,  // 4883  loaded = load result0  +7
    56'h00000000000000,  // 4884  nop
    56'h0a800000000001,  // 4885  r0 = move loaded  +1
    56'h5400000000dc07,  // 4886  own_public = store r0  +7
    56'h00000000000001,  // 4887  nop  +1
    56'h5000000000dc07,  // 4888  loaded = load own_public  +7
    56'h00000000000000,  // 4889  nop
    56'h0a800000000001,  // 4890  r0 = move loaded  +1
    56'h54000000004747,  // 4891  witness = store r0  +7
    56'h00000000000001,  // 4892  nop  +1
    56'h50000000002c87,  // 4893  loaded = load result0  +7
    56'h00000000000000,  // 4894  nop
    56'h0a800000000001,  // 4895  r0 = move loaded  +1
    56'h5400000000dc07,  // 4896  own_public = store r0  +7
    56'h00000000000001,  // 4897  nop  +1
    56'h5000000000dc07,  // 4898  loaded = load own_public  +7
    56'h00000000000000,  // 4899  nop
    56'h0a800000000000,  // 4900  r0 = move loaded
    56'h50000000004747,  // 4901  loaded = load witness  +7
    56'h00000000000000,  // 4902  nop
    56'h16800000000001,  // 4903  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4904  f1 = test_zero r0  +2
    56'h44020820000300,  // 4905  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4906  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4907  report f1, 15
    56'h74000220000040,  // 4908  report 1
    56'h6c000800013201,  // 4909  call scrub  +1
    56'h70001800000001,  // 4910  return  +1
    // _hash_nonce, exposed: hash
    56'h6c00080001aa81,  // 4911  call begin_hash  +1
    56'h40020000061002,  // 4912  f1 = test_bit is_hedged  +2
    56'h6800000204cd01,  // 4913  skip to 4916 unless f1  +1
    56'h58020000000800,  // 4914  c1 = count 32
    56'h78000c2000fb02,  // 4915  sha2_absorb c1, hedge  +2
    56'h440208200000c0,  // 4916  f1 = logic f1, f1, 3
    56'h6800000204ce01,  // 4917  skip to 4920 unless f1  +1
    56'h58020000000800,  // 4918  c1 = count 32
    56'h78000c20035802,  // 4919  sha2_absorb c1, expanded, 32  +2
    56'h40020000035002,  // 4920  f1 = test_bit operand3, 32  +2
    56'h6800000204cf01,  // 4921  skip to 4924 unless f1  +1
    56'h58020000001000,  // 4922  c1 = count 64
    56'h78000c2000c302,  // 4923  sha2_absorb c1, prehash  +2
    56'h40020000035002,  // 4924  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 4925  f1 = logic f1, f1, 3
    56'h6800000204d5c1,  // 4926  skip to 4951 unless f1  +1
    56'h78000000000002   // 4927  receive  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions76)) u_instructions76 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[76])
  );

  localparam logic [3583:0] Instructions77 = {
    56'h50000000000400,  // 4928  loaded = load chunk_length
    56'h09800000002301,  // 4929  r0 = move #256  +1
    56'h16800000000001,  // 4930  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 4931  f1 = test_negative r0  +2
    56'h50000000000400,  // 4932  loaded = load chunk_length
    56'h09800000002301,  // 4933  r0 = move #256  +1
    56'h16800000000001,  // 4934  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 4935  f2 = test_negative r0  +2
    56'h44040840000180,  // 4936  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 4937  f2 = logic f2, f2, 3
    56'h44041040000300,  // 4938  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4939  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4940  report f2, 15
    56'h6800000204d401,  // 4941  skip to 4944 unless f1  +1
    56'h74000000000200,  // 4942  report 8
    56'h7c000000000001,  // 4943  halt  +1
    56'h40020000008200,  // 4944  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 4945  loaded = load chunk_length
    56'h00000000000000,  // 4946  nop
    56'h440208200000c0,  // 4947  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 4948  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 4949  sha2_absorb c1, chunk0  +2
    56'h6800000204cfc1,  // 4950  skip to 4927 unless f1  +1
    56'h58020000001000,  // 4951  c1 = count 64
    56'h78000ca000d302,  // 4952  digest = sha2_finish c1  +2
    56'h58020000001000,  // 4953  c1 = count 64
    56'h78000c00000002,  // 4954  sha2_begin c1  +2
    56'h58020000001000,  // 4955  c1 = count 64
    56'h78000c2000d302,  // 4956  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 4957  c1 = count 32
    56'h78000ca0028302,  // 4958  tag0 = sha2_finish c1  +2
    56'h58020000001000,  // 4959  c1 = count 64
    56'h78000c00000002,  // 4960  sha2_begin c1  +2
    56'h780004a0000002,  // 4961  sha2_finish  +2
    56'h58020000001000,  // 4962  c1 = count 64
    56'h78000b2000d302,  // 4963  digest = split c1  +2
    56'h6c000800013201,  // 4964  call scrub  +1
    56'h70001000000001,  // 4965  return  +1
    // _draw_mask
    56'h0b000000000001,  // 4966  r0 = move random  +1
    56'h54000000006ac5,  // 4967  masked = store r0  +5
    56'h00000000000001,  // 4968  nop  +1
    56'h0b000000000001,  // 4969  r0 = move random  +1
    56'h54000000006c45,  // 4970  masked = store r0, 6  +5
    56'h00000000000001,  // 4971  nop  +1
    56'h0b000000000001,  // 4972  r0 = move random  +1
    56'h54000000006dc5,  // 4973  masked = store r0, 12  +5
    56'h00000000000001,  // 4974  nop  +1
    56'h0b000000000001,  // 4975  r0 = move random  +1
    56'h54000000006f40,  // 4976  masked = store r0, 18
    56'h00000000000001,  // 4977  nop  +1
    56'h70000800000001,  // 4978  return  +1
    // _masked_residue
    56'h50000000006ac7,  // 4979  loaded = load masked  +7
    56'h09820000002640,  // 4980  r1 = move constant[153]
    56'h0a800000000000,  // 4981  r0 = move loaded
    56'h098400000044c0,  // 4982  r2 = move constant[275]
    56'h5400000000a2c7,  // 4983  folded = store r0  +7
    56'h50000000006cc7,  // 4984  loaded = load masked, 8  +7
    56'h00000000000000,  // 4985  nop
    56'h0a800000000001,  // 4986  r0 = move loaded  +1
    56'h5400000000a4c7,  // 4987  folded = store r0, 8  +7
    56'h50000000006ec2,  // 4988  loaded = load masked, 16  +2
    56'h00000000000000,  // 4989  nop
    56'h0a800000000001,  // 4990  r0 = move loaded  +1
    56'h5400000000a6c2   // 4991  folded = store r0, 16  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions77)) u_instructions77 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[77])
  );

  localparam logic [3583:0] Instructions78 = {
    56'h00000000000001,  // 4992  nop  +1
    56'h2c000840000000,  // 4993  set_modulus r1, r2
    56'h5000000000a2c7,  // 4994  loaded = load folded  +7
    56'h00000000000000,  // 4995  nop
    56'h0a800000000001,  // 4996  r0 = move loaded  +1
    56'h21800000004500,  // 4997  r0 = multiply r0, constant[276]
    56'h5000000000a4c7,  // 4998  loaded = load folded, 8  +7
    56'h00000000000000,  // 4999  nop
    56'h0a800000000001,  // 5000  r0 = move loaded  +1
    56'h21820000004540,  // 5001  r1 = multiply r0, constant[277]
    56'h5000000000a6c2,  // 5002  loaded = load folded, 16  +2
    56'h00000000000000,  // 5003  nop
    56'h0a820000000001,  // 5004  r1 = move loaded  +1
    56'h21800800004586,  // 5005  r0 = multiply r1, constant[278]  +6
    56'h18020020000006,  // 5006  r1 = add_modular r0, r1  +6
    56'h18440800000001,  // 5007  r34 = add_modular r1, r0  +1
    56'h70000800000001,  // 5008  return  +1
    // _publish, exposed: unmasking
    56'h8c000040000000,  // 5009  r0 = multiply_folded r0, r2
    56'h8c020840000005,  // 5010  r1 = multiply_folded r1, r2  +5
    56'h5400000000a787,  // 5011  affine0 = store r0  +7
    56'h5400002000a987,  // 5012  affine1 = store r1  +7
    56'h5000000000a787,  // 5013  loaded = load affine0  +7
    56'h00000000000000,  // 5014  nop
    56'h0a800000000001,  // 5015  r0 = move loaded  +1
    56'h8d800000002340,  // 5016  r0 = multiply_folded r0, #1
    56'h5000000000a987,  // 5017  loaded = load affine1  +7
    56'h90020000000000,  // 5018  r1 = square_folded r0
    56'h0a800000000001,  // 5019  r0 = move loaded  +1
    56'h8d800000002346,  // 5020  r0 = multiply_folded r0, #1  +6
    56'h90000000000006,  // 5021  r0 = square_folded r0  +6
    56'h18000800000000,  // 5022  r0 = add_modular r1, r0
    56'h8c020800000006,  // 5023  r1 = multiply_folded r1, r0  +6
    56'h8d820800002706,  // 5024  r1 = multiply_folded r1, constant[156]  +6
    56'h18000020000001,  // 5025  r0 = add_modular r0, r1  +1
    56'h1d800000002341,  // 5026  r0 = subtract_modular r0, #1  +1
    56'h38020000000002,  // 5027  f1 = test_zero r0  +2
    56'h44020820000300,  // 5028  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5029  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5030  report f1, 15
    56'h5000000000a787,  // 5031  loaded = load affine0  +7
    56'h09820000002000,  // 5032  r1 = move constant[128]
    56'h0a800000000000,  // 5033  r0 = move loaded
    56'h098400000021c0,  // 5034  r2 = move #0
    56'h8d800000002340,  // 5035  r0 = multiply_folded r0, #1
    56'h5000000000a987,  // 5036  loaded = load affine1  +7
    56'h8d800000002740,  // 5037  r0 = multiply_folded r0, constant[157]
    56'h0a800000000001,  // 5038  r0 = move loaded  +1
    56'h8d800000002343,  // 5039  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002,  // 5040  f1 = test_odd r0  +2
    56'h08821022000001,  // 5041  r1 = move f1 ? r1 : r2  +1
    56'h10000020000001,  // 5042  r0 = add r0, r1  +1
    56'h08000000000001,  // 5043  r0 = move r0  +1
    56'h54000000002c87,  // 5044  result0 = store r0  +7
    56'h00000000000001,  // 5045  nop  +1
    56'h50000000002c87,  // 5046  loaded = load result0  +7
    56'h00000000000000,  // 5047  nop
    56'h0a800000000001,  // 5048  r0 = move loaded  +1
    56'h54000000004747,  // 5049  witness = store r0  +7
    56'h00000000000001,  // 5050  nop  +1
    56'h5000000000a787,  // 5051  loaded = load affine0  +7
    56'h09820000002000,  // 5052  r1 = move constant[128]
    56'h0a800000000000,  // 5053  r0 = move loaded
    56'h098400000021c0,  // 5054  r2 = move #0
    56'h8d800000002340   // 5055  r0 = multiply_folded r0, #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions78)) u_instructions78 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[78])
  );

  localparam logic [3583:0] Instructions79 = {
    56'h5000000000a987,  // 5056  loaded = load affine1  +7
    56'h8d800000002740,  // 5057  r0 = multiply_folded r0, constant[157]
    56'h0a800000000001,  // 5058  r0 = move loaded  +1
    56'h8d800000002343,  // 5059  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002,  // 5060  f1 = test_odd r0  +2
    56'h08821022000001,  // 5061  r1 = move f1 ? r1 : r2  +1
    56'h10000020000001,  // 5062  r0 = add r0, r1  +1
    56'h08000000000001,  // 5063  r0 = move r0  +1
    56'h54000000002c87,  // 5064  result0 = store r0  +7
    56'h00000000000001,  // 5065  nop  +1
    56'h50000000002c87,  // 5066  loaded = load result0  +7
    56'h00000000000000,  // 5067  nop
    56'h0a800000000000,  // 5068  r0 = move loaded
    56'h50000000004747,  // 5069  loaded = load witness  +7
    56'h00000000000000,  // 5070  nop
    56'h16800000000001,  // 5071  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5072  f1 = test_zero r0  +2
    56'h44020820000300,  // 5073  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5074  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5075  report f1, 15
    56'h6c000800013201,  // 5076  call scrub  +1
    56'h70001000000001,  // 5077  return  +1
    // _hash_challenge, exposed: hash
    56'h6c00080001aa81,  // 5078  call begin_hash  +1
    56'h40020000061002,  // 5079  f1 = test_bit is_hedged  +2
    56'h6800000204f6c1,  // 5080  skip to 5083 unless f1  +1
    56'h58020000000800,  // 5081  c1 = count 32
    56'h78000c2000fb02,  // 5082  sha2_absorb c1, hedge  +2
    56'h440208200000c0,  // 5083  f1 = logic f1, f1, 3
    56'h6800000204f7c1,  // 5084  skip to 5087 unless f1  +1
    56'h58020000000800,  // 5085  c1 = count 32
    56'h78000c20035802,  // 5086  sha2_absorb c1, expanded, 32  +2
    56'h780004e0000002,  // 5087  sha2_swap  +2
    56'h6c00180006ed41,  // 5088  call _begin_challenge  +1
    56'h40020000035002,  // 5089  f1 = test_bit operand3, 32  +2
    56'h6800000204fa41,  // 5090  skip to 5097 unless f1  +1
    56'h58020000001000,  // 5091  c1 = count 64
    56'h78000c2000c302,  // 5092  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 5093  sha2_swap  +2
    56'h58020000001000,  // 5094  c1 = count 64
    56'h78000c2000c302,  // 5095  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 5096  sha2_swap  +2
    56'h40020000035002,  // 5097  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 5098  f1 = logic f1, f1, 3
    56'h68000002050281,  // 5099  skip to 5130 unless f1  +1
    56'h78000000000002,  // 5100  receive  +2
    56'h50000000000400,  // 5101  loaded = load chunk_length
    56'h09800000002301,  // 5102  r0 = move #256  +1
    56'h16800000000001,  // 5103  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 5104  f1 = test_negative r0  +2
    56'h50000000000400,  // 5105  loaded = load chunk_length
    56'h09800000002301,  // 5106  r0 = move #256  +1
    56'h16800000000001,  // 5107  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 5108  f2 = test_negative r0  +2
    56'h44040840000180,  // 5109  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 5110  f2 = logic f2, f2, 3
    56'h44041040000300,  // 5111  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5112  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5113  report f2, 15
    56'h6800000204ff41,  // 5114  skip to 5117 unless f1  +1
    56'h74000000000200,  // 5115  report 8
    56'h7c000000000001,  // 5116  halt  +1
    56'h40020000008200,  // 5117  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 5118  loaded = load chunk_length
    56'h00000000000000   // 5119  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions79)) u_instructions79 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[79])
  );

  localparam logic [3583:0] Instructions80 = {
    56'h440208200000c0,  // 5120  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 5121  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 5122  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 5123  sha2_swap  +2
    56'h50000000000400,  // 5124  loaded = load chunk_length
    56'h00000000000000,  // 5125  nop
    56'h5e820000004002,  // 5126  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 5127  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 5128  sha2_swap  +2
    56'h6800000204fb01,  // 5129  skip to 5100 unless f1  +1
    56'h780004e0000002,  // 5130  sha2_swap  +2
    56'h58020000001000,  // 5131  c1 = count 64
    56'h78000ca000d302,  // 5132  digest = sha2_finish c1  +2
    56'h58020000001000,  // 5133  c1 = count 64
    56'h78000c00000002,  // 5134  sha2_begin c1  +2
    56'h58020000001000,  // 5135  c1 = count 64
    56'h78000c2000d302,  // 5136  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 5137  c1 = count 32
    56'h78000ca002ae02,  // 5138  tag1 = sha2_finish c1  +2
    56'h58020000001000,  // 5139  c1 = count 64
    56'h78000c00000002,  // 5140  sha2_begin c1  +2
    56'h780004a0000002,  // 5141  sha2_finish  +2
    56'h780004e0000002,  // 5142  sha2_swap  +2
    56'h58020000001000,  // 5143  c1 = count 64
    56'h78000ca000d302,  // 5144  digest = sha2_finish c1  +2
    56'h58020000001000,  // 5145  c1 = count 64
    56'h78000c00000002,  // 5146  sha2_begin c1  +2
    56'h780004a0000002,  // 5147  sha2_finish  +2
    56'h5000000000a0c7,  // 5148  loaded = load tag0  +7
    56'h00000000000000,  // 5149  nop
    56'h0a800000000000,  // 5150  r0 = move loaded
    56'h5000000000ab87,  // 5151  loaded = load tag1  +7
    56'h00000000000000,  // 5152  nop
    56'h16800000000001,  // 5153  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5154  f1 = test_zero r0  +2
    56'h5000000000a0c7,  // 5155  loaded = load tag0  +7
    56'h00000000000000,  // 5156  nop
    56'h0a800000000000,  // 5157  r0 = move loaded
    56'h5000000000ab87,  // 5158  loaded = load tag1  +7
    56'h00000000000000,  // 5159  nop
    56'h16800000000001,  // 5160  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5161  f2 = test_zero r0  +2
    56'h44040840000180,  // 5162  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 5163  f2 = logic f2, f2, 3
    56'h44041040000300,  // 5164  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5165  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5166  report f2, 15
    56'h44020820000300,  // 5167  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5168  f1 = logic f1, f1, 3
    56'h68000002050d01,  // 5169  skip to 5172 unless f1  +1
    56'h74000000000240,  // 5170  report 9
    56'h7c000000000001,  // 5171  halt  +1
    56'h58020000001000,  // 5172  c1 = count 64
    56'h78000b2000d302,  // 5173  digest = split c1  +2
    56'h6c000800013201,  // 5174  call scrub  +1
    56'h70001000000001,  // 5175  return  +1
    // multiply_add
    56'h09800000002640,  // 5176  r0 = move constant[153]
    56'h098200000044c1,  // 5177  r1 = move constant[275]  +1
    56'h2c000020000000,  // 5178  set_modulus r0, r1
    56'h2180180000454d,  // 5179  r0 = multiply r3, constant[277]  +13
    56'h2000280000000d,  // 5180  r0 = multiply r5, r0  +13
    56'h18040080000001,  // 5181  r2 = add_modular r0, r4  +1
    56'h70000800000001,  // 5182  return  +1
    // _release_signature, exposed: unmasking
    56'h50000000007787   // 5183  loaded = load sum1  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions80)) u_instructions80 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[80])
  );

  localparam logic [3583:0] Instructions81 = {
    56'h00000000000000,  // 5184  nop
    56'h0ac00000000001,  // 5185  r32 = move loaded  +1
    56'h6c000800045ec1,  // 5186  call bounded  +1
    56'h08040420000000,  // 5187  r2 = move r33
    56'h50000000006f87,  // 5188  loaded = load nonce1  +7
    56'h00000000000000,  // 5189  nop
    56'h0ac00000000001,  // 5190  r32 = move loaded  +1
    56'h6c000800045ec1,  // 5191  call bounded  +1
    56'h10001420000001,  // 5192  r0 = add r2, r33  +1
    56'h15820000002641,  // 5193  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 5194  f1 = test_negative r1  +2
    56'h08800802000001,  // 5195  r0 = move f1 ? r0 : r1  +1
    56'h54000000002e87,  // 5196  result1 = store r0  +7
    56'h00000000000001,  // 5197  nop  +1
    56'h50000000002e87,  // 5198  loaded = load result1  +7
    56'h00000000000000,  // 5199  nop
    56'h0a800000000001,  // 5200  r0 = move loaded  +1
    56'h54000000004747,  // 5201  witness = store r0  +7
    56'h00000000000001,  // 5202  nop  +1
    56'h50000000007787,  // 5203  loaded = load sum1  +7
    56'h00000000000000,  // 5204  nop
    56'h0ac00000000001,  // 5205  r32 = move loaded  +1
    56'h6c000800045ec1,  // 5206  call bounded  +1
    56'h08040420000000,  // 5207  r2 = move r33
    56'h50000000006f87,  // 5208  loaded = load nonce1  +7
    56'h00000000000000,  // 5209  nop
    56'h0ac00000000001,  // 5210  r32 = move loaded  +1
    56'h6c000800045ec1,  // 5211  call bounded  +1
    56'h10001420000001,  // 5212  r0 = add r2, r33  +1
    56'h15820000002641,  // 5213  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 5214  f1 = test_negative r1  +2
    56'h08800802000001,  // 5215  r0 = move f1 ? r0 : r1  +1
    56'h54000000002e87,  // 5216  result1 = store r0  +7
    56'h00000000000001,  // 5217  nop  +1
    56'h50000000002e87,  // 5218  loaded = load result1  +7
    56'h00000000000000,  // 5219  nop
    56'h0a800000000000,  // 5220  r0 = move loaded
    56'h50000000004747,  // 5221  loaded = load witness  +7
    56'h00000000000000,  // 5222  nop
    56'h16800000000001,  // 5223  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5224  f1 = test_zero r0  +2
    56'h44020820000300,  // 5225  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5226  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5227  report f1, 15
    56'h74000060000040,  // 5228  report 1
    56'h6c000800013201,  // 5229  call scrub  +1
    56'h70001000000001,  // 5230  return  +1
    // reduce_wide
    56'h09800000002640,  // 5231  r0 = move constant[153]
    56'h098200000044c1,  // 5232  r1 = move constant[275]  +1
    56'h2c000020000000,  // 5233  set_modulus r0, r1
    56'h50000000007bc7,  // 5234  loaded = load wide  +7
    56'h00000000000000,  // 5235  nop
    56'h0a800000000001,  // 5236  r0 = move loaded  +1
    56'h21800000004500,  // 5237  r0 = multiply r0, constant[276]
    56'h50000000007dc7,  // 5238  loaded = load wide, 8  +7
    56'h00000000000000,  // 5239  nop
    56'h0a800000000001,  // 5240  r0 = move loaded  +1
    56'h2182000000454d,  // 5241  r1 = multiply r0, constant[277]  +13
    56'h18000020000001,  // 5242  r0 = add_modular r0, r1  +1
    56'h70000800000001,  // 5243  return  +1
    // doubled
    56'h90033ce0000000,  // 5244  r1 = square_folded r39
    56'h90054d20000000,  // 5245  r2 = square_folded r41
    56'h90074500000000,  // 5246  r3 = square_folded r40
    56'h18033ce0000001   // 5247  r1 = add_modular r39, r39  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions81)) u_instructions81 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[81])
  );

  localparam logic [3583:0] Instructions82 = {
    56'h8c060d20000002,  // 5248  r3 = multiply_folded r1, r41  +2
    56'h18020840000000,  // 5249  r1 = add_modular r1, r2
    56'h1c040840000001,  // 5250  r2 = subtract_modular r1, r2  +1
    56'h18081860000000,  // 5251  r4 = add_modular r3, r3
    56'h8c440840000000,  // 5252  r34 = multiply_folded r1, r2
    56'h1c040880000000,  // 5253  r2 = subtract_modular r1, r4
    56'h8c481840000000,  // 5254  r36 = multiply_folded r3, r2
    56'h8c421840000000,  // 5255  r33 = multiply_folded r3, r2
    56'h8c461020000006,  // 5256  r35 = multiply_folded r2, r1  +6
    56'h70000800000001,  // 5257  return  +1
    // _sum
    56'h8d8fa000002700,  // 5258  r7 = multiply_folded r52, constant[156]
    56'h8c0f2e20000000,  // 5259  r7 = multiply_folded r37, r49
    56'h8c1f7640000000,  // 5260  r15 = multiply_folded r46, r50
    56'h8c2f2e40000000,  // 5261  r23 = multiply_folded r37, r50
    56'h8c3f7620000000,  // 5262  r31 = multiply_folded r46, r49
    56'h8c3f7e60000001,  // 5263  r31 = multiply_folded r47, r51  +1
    56'h8c0f80e0000003,  // 5264  r7 = multiply_folded r48, r7  +3
    56'h182ebbe0000001,  // 5265  r23 = add_modular r23, r31  +1
    56'h1c4a78e0000000,  // 5266  r37 = subtract_modular r15, r7
    56'h180ef8e0000000,  // 5267  r7 = add_modular r31, r7
    56'h1c1ef8e0000000,  // 5268  r15 = subtract_modular r31, r7
    56'h8c0eb8e0000000,  // 5269  r7 = multiply_folded r23, r7
    56'h8c1e7ca0000000,  // 5270  r15 = multiply_folded r15, r37
    56'h8c2e39e0000000,  // 5271  r23 = multiply_folded r7, r15
    56'h8c3ebca0000006,  // 5272  r31 = multiply_folded r23, r37  +6
    56'h70000800000001,  // 5273  return  +1
    // _selected_reaches_n
    56'h50000000022007,  // 5274  loaded = load n  +7
    56'h00000000000000,  // 5275  nop
    56'h0a800000000001,  // 5276  r0 = move loaded  +1
    56'h54000000008687,  // 5277  bound = store r0  +7
    56'h00000000000001,  // 5278  nop  +1
    56'h50000000022007,  // 5279  loaded = load n  +7
    56'h00000000000000,  // 5280  nop
    56'h0a800000000000,  // 5281  r0 = move loaded
    56'h50000000008687,  // 5282  loaded = load bound  +7
    56'h00000000000000,  // 5283  nop
    56'h16800000000001,  // 5284  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5285  f2 = test_zero r0  +2
    56'h44041040000300,  // 5286  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5287  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5288  report f2, 15
    56'h58040000000900,  // 5289  c2 = count 36
    56'h78001380021a02,  // 5290  bound = compare_shares c2  +2
    56'h40040000111002,  // 5291  f2 = test_bit verdict  +2
    56'h44041040000300,  // 5292  f2 = logic f2, f2, 12
    56'h70000800000001,  // 5293  return  +1
    // _is_on_curve
    56'h6c000800059541,  // 5294  call _modulo_p  +1
    56'h080000a0000000,  // 5295  r0 = move r5
    56'h50000000020007,  // 5296  loaded = load p  +7
    56'h00000000000000,  // 5297  nop
    56'h0a820000000000,  // 5298  r1 = move loaded
    56'h50000000001447,  // 5299  loaded = load operand0  +7
    56'h00000000000000,  // 5300  nop
    56'h0a840000000000,  // 5301  r2 = move loaded
    56'h50000000001647,  // 5302  loaded = load operand1  +7
    56'h20061000000000,  // 5303  r3 = multiply r2, r0
    56'h0a840000000000,  // 5304  r2 = move loaded
    56'h14061020000000,  // 5305  r3 = subtract r2, r1
    56'h20081000000000,  // 5306  r4 = multiply r2, r0
    56'h50000000024007,  // 5307  loaded = load a  +7
    56'h34080060000000,  // 5308  f4 = test_negative r3
    56'h0a880000000000,  // 5309  r4 = move loaded
    56'h28001860000000,  // 5310  r0 = square r3
    56'h20022000000000   // 5311  r1 = multiply r4, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions82)) u_instructions82 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[82])
  );

  localparam logic [3583:0] Instructions83 = {
    56'h50000000024807,  // 5312  loaded = load b  +7
    56'h14021020000000,  // 5313  r1 = subtract r2, r1
    56'h0a840000000000,  // 5314  r2 = move loaded
    56'h28002080000000,  // 5315  r0 = square r4
    56'h20021000000000,  // 5316  r1 = multiply r2, r0
    56'h34040020000000,  // 5317  f2 = test_negative r1
    56'h18000020000002,  // 5318  r0 = add_modular r0, r1  +2
    56'h2004006000000d,  // 5319  r2 = multiply r0, r3  +13
    56'h18021020000001,  // 5320  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 5321  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 5322  f3 = test_zero r0  +2
    56'h44061880000200,  // 5323  f3 = logic f3, f4, 8
    56'h44041840000200,  // 5324  f2 = logic f3, f2, 8
    56'h70002000000001,  // 5325  return  +1
    // _has_order_n
    56'h6c000800059541,  // 5326  call _modulo_p  +1
    56'h080000a0000000,  // 5327  r0 = move r5
    56'h50000000020007,  // 5328  loaded = load p  +7
    56'h50000000001447,  // 5329  loaded = load operand0  +7
    56'h00000000000000,  // 5330  nop
    56'h0a820000000000,  // 5331  r1 = move loaded
    56'h50000000001647,  // 5332  loaded = load operand1  +7
    56'h20060800000000,  // 5333  r3 = multiply r1, r0
    56'h0a820000000001,  // 5334  r1 = move loaded  +1
    56'h20040800000000,  // 5335  r2 = multiply r1, r0
    56'h50000000024007,  // 5336  loaded = load a  +7
    56'h00000000000000,  // 5337  nop
    56'h0a820000000001,  // 5338  r1 = move loaded  +1
    56'h20080800000000,  // 5339  r4 = multiply r1, r0
    56'h50000000024807,  // 5340  loaded = load b  +7
    56'h50000000022007,  // 5341  loaded = load n  +7
    56'h00000000000000,  // 5342  nop
    56'h0a800000000000,  // 5343  r0 = move loaded
    56'h50000000023800,  // 5344  loaded = load n_top_bit
    56'h54000000009008,  // 5345  bits0 = store r0  +8
    56'h0a800000000001,  // 5346  r0 = move loaded  +1
    56'h158200000045c1,  // 5347  r1 = subtract r0, #2  +1
    56'h6c00080006eec1,  // 5348  call _ladder  +1
    56'h080000c0000000,  // 5349  r0 = move r6
    56'h08020100000000,  // 5350  r1 = move r8
    56'h08040120000000,  // 5351  r2 = move r9
    56'h1c0000e0000000,  // 5352  r0 = subtract_modular r0, r7
    56'h20001000000000,  // 5353  r0 = multiply r2, r0
    56'h3804000000000c,  // 5354  f2 = test_zero r0  +12
    56'h1c000800000001,  // 5355  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 5356  f3 = test_zero r0  +2
    56'h440618600000c0,  // 5357  f3 = logic f3, f3, 3
    56'h44041060000200,  // 5358  f2 = logic f2, f3, 8
    56'h44041040000300,  // 5359  f2 = logic f2, f2, 12
    56'h70002000000001,  // 5360  return  +1
    // multiple_of_n
    56'h50000000022002,  // 5361  loaded = load n  +2
    56'h098000000021c0,  // 5362  r0 = move #0
    56'h0a820000000000,  // 5363  r1 = move loaded
    56'h500000000220c2,  // 5364  loaded = load n, 3  +2
    56'h09840000002800,  // 5365  r2 = move constant[160]
    56'h0a860000000000,  // 5366  r3 = move loaded
    56'h50000000022181,  // 5367  loaded = load n, 6  +1
    56'h00000000000000,  // 5368  nop
    56'h0a880000000000,  // 5369  r4 = move loaded
    56'h500000000042c2,  // 5370  loaded = load factor  +2
    56'h00000000000000,  // 5371  nop
    56'h0a8a0000000000,  // 5372  r5 = move loaded
    56'h50000000004381,  // 5373  loaded = load factor, 3  +1
    56'h00000000000000,  // 5374  nop
    56'h0a8c0000000001   // 5375  r6 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions83)) u_instructions83 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[83])
  );

  localparam logic [3583:0] Instructions84 = {
    56'h2c001040000000,  // 5376  set_modulus r2, r2
    56'h200208a0000000,  // 5377  r1 = multiply r1, r5
    56'h200008c0000001,  // 5378  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 5379  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 5380  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 5381  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 5382  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 5383  blinded = store r1  +6
    56'h00000000000001,  // 5384  nop  +1
    56'h500000000044c3,  // 5385  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 5386  r0 = multiply r4, r6
    56'h0a880000000001,  // 5387  r4 = move loaded  +1
    56'h18002000000001,  // 5388  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 5389  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 5390  blinded = store r0, 3  +6
    56'h00000000000001,  // 5391  nop  +1
    56'h50000000004583,  // 5392  loaded = load blinded, 6  +3
    56'h00000000000000,  // 5393  nop
    56'h0a840000000001,  // 5394  r2 = move loaded  +1
    56'h18041060000001,  // 5395  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 5396  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 5397  blinded = store r1, 6  +5
    56'h00000000000001,  // 5398  nop  +1
    56'h50000000004642,  // 5399  loaded = load blinded, 9  +2
    56'h00000000000000,  // 5400  nop
    56'h0a820000000001,  // 5401  r1 = move loaded  +1
    56'h18000800000001,  // 5402  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 5403  blinded = store r0, 9  +3
    56'h00000000000001,  // 5404  nop  +1
    56'h50000000004700,  // 5405  loaded = load blinded, 12
    56'h00000000000000,  // 5406  nop
    56'h70000800000001,  // 5407  return  +1
    // _one_if_p_folds
    56'h50000000020007,  // 5408  loaded = load p  +7
    56'h09840000002340,  // 5409  r2 = move #1
    56'h0a800000000000,  // 5410  r0 = move loaded
    56'h098600000021c0,  // 5411  r3 = move #0
    56'h15820000002540,  // 5412  r1 = subtract r0, constant[149]
    56'h15820000004600,  // 5413  r1 = subtract r0, constant[280]
    56'h38040020000000,  // 5414  f2 = test_zero r1
    56'h38060020000000,  // 5415  f3 = test_zero r1
    56'h15800000004641,  // 5416  r0 = subtract r0, constant[281]  +1
    56'h44041060000380,  // 5417  f2 = logic f2, f3, 14
    56'h38060000000002,  // 5418  f3 = test_zero r0  +2
    56'h44041060000380,  // 5419  f2 = logic f2, f3, 14
    56'h08801844000001,  // 5420  r0 = move f2 ? r2 : r3  +1
    56'h70000800000001,  // 5421  return  +1
    // _modulo_p
    56'h50000000020007,  // 5422  loaded = load p  +7
    56'h00000000000000,  // 5423  nop
    56'h0a800000000001,  // 5424  r0 = move loaded  +1
    56'h2c000000000000,  // 5425  set_modulus r0, r0
    56'h09a20000002340,  // 5426  r17 = move #1
    56'h09a00000002681,  // 5427  r16 = move #255  +1
    56'h70000800000001,  // 5428  return  +1
    // _store
    56'h50000000024007,  // 5429  loaded = load a  +7
    56'h00000000000000,  // 5430  nop
    56'h0a800000000001,  // 5431  r0 = move loaded  +1
    56'h8c000040000000,  // 5432  r0 = multiply_folded r0, r2
    56'h50000000024807,  // 5433  loaded = load b  +7
    56'h00000000000000,  // 5434  nop
    56'h0a820000000001,  // 5435  r1 = move loaded  +1
    56'h8c020840000000,  // 5436  r1 = multiply_folded r1, r2
    56'h50000000008487,  // 5437  loaded = load model_factor  +7
    56'h18020820000000,  // 5438  r1 = add_modular r1, r1
    56'h0a820000000000   // 5439  r1 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions84)) u_instructions84 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[84])
  );

  localparam logic [3583:0] Instructions85 = {
    56'h18060820000000,  // 5440  r3 = add_modular r1, r1
    56'h90040820000006,  // 5441  r2 = square_folded r1  +6
    56'h8c021020000000,  // 5442  r1 = multiply_folded r2, r1
    56'h8c042040000000,  // 5443  r2 = multiply_folded r4, r2
    56'h90021040000004,  // 5444  r1 = square_folded r2  +4
    56'h8c002820000000,  // 5445  r0 = multiply_folded r5, r1
    56'h90020820000000,  // 5446  r1 = square_folded r1
    56'h8c020020000005,  // 5447  r1 = multiply_folded r0, r1  +5
    56'h8c061820000000,  // 5448  r3 = multiply_folded r3, r1
    56'h5400004000ad87,  // 5449  model_x = store r2  +7
    56'h5400000000af87,  // 5450  model_y = store r0  +7
    56'h5400002000b187,  // 5451  model_a = store r1  +7
    56'h5400006000b387,  // 5452  model_four_b = store r3  +7
    56'h00000000000001,  // 5453  nop  +1
    56'h70000800000001,  // 5454  return  +1
    // _check
    56'h5000000000ad87,  // 5455  loaded = load model_x  +7
    56'h00000000000000,  // 5456  nop
    56'h0a860000000000,  // 5457  r3 = move loaded
    56'h5000000000af87,  // 5458  loaded = load model_y  +7
    56'h00000000000000,  // 5459  nop
    56'h0a880000000000,  // 5460  r4 = move loaded
    56'h5000000000b187,  // 5461  loaded = load model_a  +7
    56'h00000000000000,  // 5462  nop
    56'h0a8a0000000000,  // 5463  r5 = move loaded
    56'h5000000000b387,  // 5464  loaded = load model_four_b  +7
    56'h00000000000000,  // 5465  nop
    56'h0a8c0000000000,  // 5466  r6 = move loaded
    56'h50000000024007,  // 5467  loaded = load a  +7
    56'h00000000000000,  // 5468  nop
    56'h0a8e0000000001,  // 5469  r7 = move loaded  +1
    56'h8c0e3800000000,  // 5470  r7 = multiply_folded r7, r0
    56'h50000000024807,  // 5471  loaded = load b  +7
    56'h00000000000000,  // 5472  nop
    56'h0a900000000001,  // 5473  r8 = move loaded  +1
    56'h8c004000000000,  // 5474  r0 = multiply_folded r8, r0
    56'h50000000008487,  // 5475  loaded = load model_factor  +7
    56'h18000000000000,  // 5476  r0 = add_modular r0, r0
    56'h0a800000000000,  // 5477  r0 = move loaded
    56'h18100000000000,  // 5478  r8 = add_modular r0, r0
    56'h90120000000006,  // 5479  r9 = square_folded r0  +6
    56'h8c004800000000,  // 5480  r0 = multiply_folded r9, r0
    56'h8c020920000000,  // 5481  r1 = multiply_folded r1, r9
    56'h90004920000004,  // 5482  r0 = square_folded r9  +4
    56'h8c001000000000,  // 5483  r0 = multiply_folded r2, r0
    56'h90020000000000,  // 5484  r1 = square_folded r0
    56'h8c023800000000,  // 5485  r1 = multiply_folded r7, r0
    56'h14001820000001,  // 5486  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 5487  f1 = test_zero r0  +2
    56'h8c044020000000,  // 5488  r2 = multiply_folded r8, r1
    56'h44020820000300,  // 5489  f1 = logic f1, f1, 12
    56'h440208200000c4,  // 5490  f1 = logic f1, f1, 3  +4
    56'h740000020003c0,  // 5491  report f1, 15
    56'h14002000000001,  // 5492  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 5493  f1 = test_zero r0  +2
    56'h44020820000300,  // 5494  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5495  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5496  report f1, 15
    56'h14002820000001,  // 5497  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 5498  f1 = test_zero r0  +2
    56'h44020820000300,  // 5499  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5500  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5501  report f1, 15
    56'h14003040000001,  // 5502  r0 = subtract r6, r2  +1
    56'h38020000000002   // 5503  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions85)) u_instructions85 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[85])
  );

  localparam logic [3583:0] Instructions86 = {
    56'h44020820000300,  // 5504  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5505  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5506  report f1, 15
    56'h70000800000001,  // 5507  return  +1
    // _ladder
    56'h6c000800054b81,  // 5508  call _modulo_p  +1
    56'h08080220000000,  // 5509  r4 = move r17
    56'h080a0200000000,  // 5510  r5 = move r16
    56'h5000000000ad87,  // 5511  loaded = load model_x  +7
    56'h0b000000000000,  // 5512  r0 = move random
    56'h0a8c0000000000,  // 5513  r6 = move loaded
    56'h5000000000af87,  // 5514  loaded = load model_y  +7
    56'h5000000000b187,  // 5515  loaded = load model_a  +7
    56'h8c000080000000,  // 5516  r0 = multiply_folded r0, r4
    56'h0a8e0000000000,  // 5517  r7 = move loaded
    56'h5000000000b387,  // 5518  loaded = load model_four_b  +7
    56'h38020000000000,  // 5519  f1 = test_zero r0
    56'h0a900000000000,  // 5520  r8 = move loaded
    56'h4002000008e7c0,  // 5521  f1 = test_bit blinded, 415
    56'h08920082000001,  // 5522  r9 = move f1 ? r4 : r0  +1
    56'h8c143120000000,  // 5523  r10 = multiply_folded r6, r9
    56'h90024920000000,  // 5524  r1 = square_folded r9
    56'h098000000021c4,  // 5525  r0 = move #0  +4
    56'h90045140000000,  // 5526  r2 = square_folded r10
    56'h8c065120000000,  // 5527  r3 = multiply_folded r10, r9
    56'h8c063820000000,  // 5528  r3 = multiply_folded r7, r1
    56'h58040000006780,  // 5529  c2 = count 414
    56'h8c184020000003,  // 5530  r12 = multiply_folded r8, r1  +3
    56'h18161860000001,  // 5531  r11 = add_modular r3, r3  +1
    56'h1c1a1060000000,  // 5532  r13 = subtract_modular r2, r3
    56'h8c026160000000,  // 5533  r1 = multiply_folded r12, r11
    56'h900469a0000000,  // 5534  r2 = square_folded r13
    56'h18045960000000,  // 5535  r2 = add_modular r11, r11
    56'h18021060000000,  // 5536  r1 = add_modular r2, r3
    56'h8c046020000000,  // 5537  r2 = multiply_folded r12, r1
    56'h8c021020000002,  // 5538  r1 = multiply_folded r2, r1  +2
    56'h1c021020000002,  // 5539  r1 = subtract_modular r2, r1  +2
    56'h08964822000000,  // 5540  r11 = move f1 ? r1 : r9
    56'h18020840000001,  // 5541  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 5542  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 5543  r0 = move random
    56'h80001000088040,  // 5544  choice = start_shuffle c2, blinded, 1
    56'h8c000080000002,  // 5545  r0 = multiply_folded r0, r4  +2
    56'h88001000088003,  // 5546  choice = flip_shuffle c2, blinded  +3
    56'h38020000000002,  // 5547  f1 = test_zero r0  +2
    56'h08800082000001,  // 5548  r0 = move f1 ? r4 : r0  +1
    56'h8c064800400000,  // 5549  ~r3 = multiply_folded r9, r0
    56'h8c046000400000,  // 5550  ~r2 = multiply_folded r12, r0
    56'h8c025000400000,  // 5551  ~r1 = multiply_folded r10, r0
    56'h8c005800400006,  // 5552  ~r0 = multiply_folded r11, r0  +6
    56'h901a1041800000,  // 5553  r13 = square_folded ~r2
    56'h8c1c1061800000,  // 5554  r14 = multiply_folded ~r2, ~r3
    56'h8c1e0061800000,  // 5555  r15 = multiply_folded ~r0, ~r3
    56'h8c201021800000,  // 5556  r16 = multiply_folded ~r2, ~r1
    56'h90220001800002,  // 5557  r17 = square_folded ~r0  +2
    56'h8c2441a0000000,  // 5558  r18 = multiply_folded r8, r13
    56'h8c0039a0000000,  // 5559  r0 = multiply_folded r7, r13
    56'h8c0239c0000000,  // 5560  r1 = multiply_folded r7, r14
    56'h181e7a00000000,  // 5561  r15 = add_modular r15, r16
    56'h1c207a00000000,  // 5562  r16 = subtract_modular r15, r16
    56'h8c0441c0000000,  // 5563  r2 = multiply_folded r8, r14
    56'h8c040021800000,  // 5564  r2 = multiply_folded ~r0, ~r1
    56'h8c020041800000,  // 5565  r1 = multiply_folded ~r0, ~r2
    56'h1c048800000000,  // 5566  r2 = subtract_modular r17, r0
    56'h180679e0000000   // 5567  r3 = add_modular r15, r15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions86)) u_instructions86 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[86])
  );

  localparam logic [3583:0] Instructions87 = {
    56'h90128200000000,  // 5568  r9 = square_folded r16
    56'h90041040000000,  // 5569  r2 = square_folded r2
    56'h8c0011c0000000,  // 5570  r0 = multiply_folded r2, r14
    56'h18021020000000,  // 5571  r1 = add_modular r2, r1
    56'h18020820000000,  // 5572  r1 = add_modular r1, r1
    56'h8c021820000000,  // 5573  r1 = multiply_folded r3, r1
    56'h8c069020000000,  // 5574  r3 = multiply_folded r18, r1
    56'h8c003120000000,  // 5575  r0 = multiply_folded r6, r9
    56'h18028800000000,  // 5576  r1 = add_modular r17, r0
    56'h18060820000000,  // 5577  r3 = add_modular r1, r1
    56'h8c0491a0000000,  // 5578  r2 = multiply_folded r18, r13
    56'h8c001820000001,  // 5579  r0 = multiply_folded r3, r1  +1
    56'h18020800000000,  // 5580  r1 = add_modular r1, r0
    56'h1c161060000002,  // 5581  r11 = subtract_modular r2, r3  +2
    56'h1c140800000000,  // 5582  r10 = subtract_modular r1, r0
    56'h18180040000000,  // 5583  r12 = add_modular r0, r2
    56'h600010200569c1,  // 5584  loop c2 to 5543  +1
    56'h80000000088000,  // 5585  choice = start_shuffle blinded
    56'h0b000000000001,  // 5586  r0 = move random  +1
    56'h8c000080000003,  // 5587  r0 = multiply_folded r0, r4  +3
    56'h0b000000000001,  // 5588  r0 = move random  +1
    56'h8c0c0080000000,  // 5589  r6 = multiply_folded r0, r4
    56'h38020000000002,  // 5590  f1 = test_zero r0  +2
    56'h08800082000001,  // 5591  r0 = move f1 ? r4 : r0  +1
    56'h8c005800400000,  // 5592  ~r0 = multiply_folded r11, r0
    56'h8c025000400000,  // 5593  ~r1 = multiply_folded r10, r0
    56'h8c046000400000,  // 5594  ~r2 = multiply_folded r12, r0
    56'h8c064800400000,  // 5595  ~r3 = multiply_folded r9, r0
    56'h380200c0000004,  // 5596  f1 = test_zero r6  +4
    56'h088c3082000001,  // 5597  r6 = move f1 ? r4 : r6  +1
    56'h8c0000c0800000,  // 5598  r0 = multiply_folded ~r0, r6
    56'h8c0210c0800000,  // 5599  r1 = multiply_folded ~r2, r6
    56'h8c0408c0800000,  // 5600  r2 = multiply_folded ~r1, r6
    56'h8c0618c0800000,  // 5601  r3 = multiply_folded ~r3, r6
    56'h5000000000ad87,  // 5602  loaded = load model_x  +7
    56'h8c0e0860000000,  // 5603  r7 = multiply_folded r1, r3
    56'h0a8c0000000000,  // 5604  r6 = move loaded
    56'h5000000000af87,  // 5605  loaded = load model_y  +7
    56'h8c123020000000,  // 5606  r9 = multiply_folded r6, r1
    56'h0a900000000000,  // 5607  r8 = move loaded
    56'h5000000000b187,  // 5608  loaded = load model_a  +7
    56'h90160820000000,  // 5609  r11 = square_folded r1
    56'h0a940000000000,  // 5610  r10 = move loaded
    56'h5000000000b387,  // 5611  loaded = load model_four_b  +7
    56'h8c185020000000,  // 5612  r12 = multiply_folded r10, r1
    56'h0a940000000000,  // 5613  r10 = move loaded
    56'h50000000008487,  // 5614  loaded = load model_factor  +7
    56'h8c125160000000,  // 5615  r9 = multiply_folded r10, r11
    56'h0a940000000000,  // 5616  r10 = move loaded
    56'h8c1c3000000000,  // 5617  r14 = multiply_folded r6, r0
    56'h18164800000000,  // 5618  r11 = add_modular r9, r0
    56'h181a1040000001,  // 5619  r13 = add_modular r2, r2  +1
    56'h1c1c4800000001,  // 5620  r14 = subtract_modular r9, r0  +1
    56'h901671c0000000,  // 5621  r11 = square_folded r14
    56'h181861c0000000,  // 5622  r12 = add_modular r12, r14
    56'h18184100000000,  // 5623  r12 = add_modular r8, r8
    56'h18186180000000,  // 5624  r12 = add_modular r12, r12
    56'h18166180000000,  // 5625  r11 = add_modular r12, r12
    56'h8c0e6160000000,  // 5626  r7 = multiply_folded r12, r11
    56'h8c0e58e0000000,  // 5627  r7 = multiply_folded r11, r7
    56'h380400e0000000,  // 5628  f2 = test_zero r7
    56'h8c126960000000,  // 5629  r9 = multiply_folded r13, r11
    56'h38020020000000,  // 5630  f1 = test_zero r1
    56'h38060060000001   // 5631  f3 = test_zero r3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions87)) u_instructions87 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[87])
  );

  localparam logic [3583:0] Instructions88 = {
    56'h181248e0000000,  // 5632  r9 = add_modular r9, r7
    56'h8c0e00e0000000,  // 5633  r7 = multiply_folded r0, r7
    56'h8c164860000000,  // 5634  r11 = multiply_folded r9, r3
    56'h8c1208e0000000,  // 5635  r9 = multiply_folded r1, r7
    56'h44060860000380,  // 5636  f3 = logic f1, f3, 14
    56'h44061060000180,  // 5637  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 5638  f3 = logic f3, f3, 3
    56'h44061860000300,  // 5639  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 5640  f3 = logic f3, f3, 3
    56'h1c165920000001,  // 5641  r11 = subtract_modular r11, r9  +1
    56'h740000060003c0,  // 5642  report f3, 15
    56'h088c38c4000000,  // 5643  r6 = move f2 ? r6 : r7
    56'h940e0100000000,  // 5644  r7 = negate_modular r8
    56'h8c0c4940000000,  // 5645  r6 = multiply_folded r9, r10
    56'h088a58e4000000,  // 5646  r5 = move f2 ? r7 : r11
    56'h5c0400a0003fc0,  // 5647  c2 = count_from r5, 255
    56'h8c0e3140000000,  // 5648  r7 = multiply_folded r6, r10
    56'h90105140000002,  // 5649  r8 = square_folded r10  +2
    56'h088c3144000003,  // 5650  r6 = move f2 ? r10 : r6  +3
    56'h8c0c3100000006,  // 5651  r6 = multiply_folded r6, r8  +6
    56'h300020c0000000,  // 5652  divider = divide r4, r6
    56'h00000000000004,  // 5653  nop  +4
    56'h60001060058541,  // 5654  loop c2 to 5653  +1
    56'h00000000000001,  // 5655  nop  +1
    56'h04080000000000,  // 5656  r4 = quotient divider
    56'h8c080860000000,  // 5657  r4 = multiply_folded r1, r3
    56'h90102080000000,  // 5658  r8 = square_folded r4
    56'h8c0c0060000000,  // 5659  r6 = multiply_folded r0, r3
    56'h8c100840000000,  // 5660  r8 = multiply_folded r1, r2
    56'h8c120040000003,  // 5661  r9 = multiply_folded r0, r2  +3
    56'h8c1440c0000000,  // 5662  r10 = multiply_folded r8, r6
    56'h5000000000ad87,  // 5663  loaded = load model_x  +7
    56'h18163100000000,  // 5664  r11 = add_modular r6, r8
    56'h0a980000000000,  // 5665  r12 = move loaded
    56'h5000000000af87,  // 5666  loaded = load model_y  +7
    56'h5000000000b187,  // 5667  loaded = load model_a  +7
    56'h181a5960000000,  // 5668  r13 = add_modular r11, r11
    56'h0a9c0000000000,  // 5669  r14 = move loaded
    56'h5000000000b387,  // 5670  loaded = load model_four_b  +7
    56'h8c007080000000,  // 5671  r0 = multiply_folded r14, r4
    56'h0a8c0000000000,  // 5672  r6 = move loaded
    56'h1c0c3100000000,  // 5673  r6 = subtract_modular r6, r8
    56'h8c023080000000,  // 5674  r1 = multiply_folded r6, r4
    56'h900830c0000000,  // 5675  r4 = square_folded r6
    56'h38040000000001,  // 5676  f2 = test_zero r0  +1
    56'h18024800000000,  // 5677  r1 = add_modular r9, r0
    56'h38060020000000,  // 5678  f3 = test_zero r1
    56'h8c006820000000,  // 5679  r0 = multiply_folded r13, r1
    56'h8c020880000000,  // 5680  r1 = multiply_folded r1, r4
    56'h8c002180000000,  // 5681  r0 = multiply_folded r4, r12
    56'h1c004800000000,  // 5682  r0 = subtract_modular r9, r0
    56'h8c000960000000,  // 5683  r0 = multiply_folded r1, r11
    56'h44041060000200,  // 5684  f2 = logic f2, f3, 8
    56'h90020000000000,  // 5685  r1 = square_folded r0
    56'h440410400000c0,  // 5686  f2 = logic f2, f2, 3
    56'h18020020000000,  // 5687  r1 = add_modular r0, r1
    56'h38060040000000,  // 5688  f3 = test_zero r2
    56'h1c020020000000,  // 5689  r1 = subtract_modular r0, r1
    56'h38080060000000,  // 5690  f4 = test_zero r3
    56'h8c040980000001,  // 5691  r2 = multiply_folded r1, r12  +1
    56'h44061880000200,  // 5692  f3 = logic f3, f4, 8
    56'h440618600000c3,  // 5693  f3 = logic f3, f3, 3  +3
    56'h18021020000001,  // 5694  r1 = add_modular r2, r1  +1
    56'h1c000800000001   // 5695  r0 = subtract_modular r1, r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions88)) u_instructions88 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[88])
  );

  localparam logic [3583:0] Instructions89 = {
    56'h38080000000002,  // 5696  f4 = test_zero r0  +2
    56'h44042040000200,  // 5697  f2 = logic f4, f2, 8
    56'h44041060000200,  // 5698  f2 = logic f2, f3, 8
    56'h44041040000300,  // 5699  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5700  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5701  report f2, 15
    56'h080000e0000000,  // 5702  r0 = move r7
    56'h080200a0000000,  // 5703  r1 = move r5
    56'h08040140000000,  // 5704  r2 = move r10
    56'h44020800000300,  // 5705  f1 = logic f1, 12
    56'h70002000000001,  // 5706  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 5707  f1 = logic f1, f1, 12
    56'h08000000000000,  // 5708  r0 = move r0
    56'h08020020000000,  // 5709  r1 = move r1
    56'h08040040000001,  // 5710  r2 = move r2  +1
    56'h6c00200006ffc1,  // 5711  call store_point  +1
    56'h440408200000c0,  // 5712  f2 = logic f1, f1, 3
    56'h74000064000040,  // 5713  report f2, 1
    56'h74000002000280,  // 5714  report f1, 10
    56'h6c000800013201,  // 5715  call scrub  +1
    56'h70002800000001,  // 5716  return  +1
    // _modulo_p
    56'h50000000020007,  // 5717  loaded = load p  +7
    56'h00000000000000,  // 5718  nop
    56'h0a800000000000,  // 5719  r0 = move loaded
    56'h50000000020807,  // 5720  loaded = load p_inverse  +7
    56'h00000000000000,  // 5721  nop
    56'h0a820000000001,  // 5722  r1 = move loaded  +1
    56'h2c000020000000,  // 5723  set_modulus r0, r1
    56'h50000000021007,  // 5724  loaded = load p_r_squared  +7
    56'h00000000000000,  // 5725  nop
    56'h0a8a0000000000,  // 5726  r5 = move loaded
    56'h50000000021800,  // 5727  loaded = load p_top_bit
    56'h00000000000000,  // 5728  nop
    56'h0a800000000001,  // 5729  r0 = move loaded  +1
    56'h70000800000001,  // 5730  return  +1
    // _store
    56'h50000000024007,  // 5731  loaded = load a  +7
    56'h00000000000000,  // 5732  nop
    56'h0a820000000001,  // 5733  r1 = move loaded  +1
    56'h20020840000000,  // 5734  r1 = multiply r1, r2
    56'h50000000024807,  // 5735  loaded = load b  +7
    56'h00000000000000,  // 5736  nop
    56'h0a820000000001,  // 5737  r1 = move loaded  +1
    56'h20040840000000,  // 5738  r2 = multiply r1, r2
    56'h50000000008487,  // 5739  loaded = load model_factor  +7
    56'h00000000000000,  // 5740  nop
    56'h0a860000000001,  // 5741  r3 = move loaded  +1
    56'h28041860000001,  // 5742  r2 = square r3  +1
    56'h18041040000001,  // 5743  r2 = add_modular r2, r2  +1
    56'h18081040000009,  // 5744  r4 = add_modular r2, r2  +9
    56'h20041060000000,  // 5745  r2 = multiply r2, r3
    56'h20063040000000,  // 5746  r3 = multiply r6, r2
    56'h2804104000000b,  // 5747  r2 = square r2  +11
    56'h20023840000000,  // 5748  r1 = multiply r7, r2
    56'h28041040000000,  // 5749  r2 = square r2
    56'h20040840000000,  // 5750  r2 = multiply r1, r2
    56'h5400006000ad87,  // 5751  model_x = store r3  +7
    56'h00000000000003,  // 5752  nop  +3
    56'h20022040000000,  // 5753  r1 = multiply r4, r2
    56'h5400002000af87,  // 5754  model_y = store r1  +7
    56'h5400004000b187,  // 5755  model_a = store r2  +7
    56'h5400002000b387,  // 5756  model_four_b = store r1  +7
    56'h00000000000001,  // 5757  nop  +1
    56'h70000800000001,  // 5758  return  +1
    // _check
    56'h5000000000ad87   // 5759  loaded = load model_x  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions89)) u_instructions89 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[89])
  );

  localparam logic [3583:0] Instructions90 = {
    56'h00000000000000,  // 5760  nop
    56'h0a860000000000,  // 5761  r3 = move loaded
    56'h5000000000af87,  // 5762  loaded = load model_y  +7
    56'h00000000000000,  // 5763  nop
    56'h0a880000000000,  // 5764  r4 = move loaded
    56'h5000000000b187,  // 5765  loaded = load model_a  +7
    56'h00000000000000,  // 5766  nop
    56'h0a8a0000000000,  // 5767  r5 = move loaded
    56'h5000000000b387,  // 5768  loaded = load model_four_b  +7
    56'h00000000000000,  // 5769  nop
    56'h0a8c0000000000,  // 5770  r6 = move loaded
    56'h50000000024007,  // 5771  loaded = load a  +7
    56'h00000000000000,  // 5772  nop
    56'h0a8e0000000001,  // 5773  r7 = move loaded  +1
    56'h20003800000000,  // 5774  r0 = multiply r7, r0
    56'h50000000024807,  // 5775  loaded = load b  +7
    56'h00000000000000,  // 5776  nop
    56'h0a8e0000000001,  // 5777  r7 = move loaded  +1
    56'h20103800000000,  // 5778  r8 = multiply r7, r0
    56'h50000000008487,  // 5779  loaded = load model_factor  +7
    56'h00000000000000,  // 5780  nop
    56'h0a8e0000000001,  // 5781  r7 = move loaded  +1
    56'h281238e0000001,  // 5782  r9 = square r7  +1
    56'h18104100000001,  // 5783  r8 = add_modular r8, r8  +1
    56'h18104100000009,  // 5784  r8 = add_modular r8, r8  +9
    56'h200248e0000000,  // 5785  r1 = multiply r9, r7
    56'h20040920000000,  // 5786  r2 = multiply r1, r9
    56'h2802492000000b,  // 5787  r1 = square r9  +11
    56'h20001020000000,  // 5788  r0 = multiply r2, r1
    56'h28020820000000,  // 5789  r1 = square r1
    56'h20020020000000,  // 5790  r1 = multiply r0, r1
    56'h14001840000001,  // 5791  r0 = subtract r3, r2  +1
    56'h38020000000002,  // 5792  f1 = test_zero r0  +2
    56'h44020820000300,  // 5793  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 5794  f1 = logic f1, f1, 3  +5
    56'h2004402000000d,  // 5795  r2 = multiply r8, r1  +13
    56'h740000020003c0,  // 5796  report f1, 15
    56'h14002000000001,  // 5797  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 5798  f1 = test_zero r0  +2
    56'h44020820000300,  // 5799  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5800  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5801  report f1, 15
    56'h14002820000001,  // 5802  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 5803  f1 = test_zero r0  +2
    56'h44020820000300,  // 5804  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5805  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5806  report f1, 15
    56'h14003040000001,  // 5807  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 5808  f1 = test_zero r0  +2
    56'h44020820000300,  // 5809  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5810  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5811  report f1, 15
    56'h70000800000001,  // 5812  return  +1
    // _ladder
    56'h6c000800059541,  // 5813  call _modulo_p  +1
    56'h080800a0000000,  // 5814  r4 = move r5
    56'h080a0000000000,  // 5815  r5 = move r0
    56'h5000000000ad87,  // 5816  loaded = load model_x  +7
    56'h0b000000000000,  // 5817  r0 = move random
    56'h0a8c0000000000,  // 5818  r6 = move loaded
    56'h5000000000af87,  // 5819  loaded = load model_y  +7
    56'h5000000000b187,  // 5820  loaded = load model_a  +7
    56'h20000080000000,  // 5821  r0 = multiply r0, r4
    56'h0a8e0000000000,  // 5822  r7 = move loaded
    56'h5000000000b387   // 5823  loaded = load model_four_b  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions90)) u_instructions90 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[90])
  );

  localparam logic [3583:0] Instructions91 = {
    56'h4002000008e7c0,  // 5824  f1 = test_bit blinded, 415
    56'h0a900000000002,  // 5825  r8 = move loaded  +2
    56'h38040000000002,  // 5826  f2 = test_zero r0  +2
    56'h08920084000001,  // 5827  r9 = move f2 ? r4 : r0  +1
    56'h20143120000000,  // 5828  r10 = multiply r6, r9
    56'h28024920000000,  // 5829  r1 = square r9
    56'h098000000021cb,  // 5830  r0 = move #0  +11
    56'h28045140000000,  // 5831  r2 = square r10
    56'h20065120000000,  // 5832  r3 = multiply r10, r9
    56'h20063820000000,  // 5833  r3 = multiply r7, r1
    56'h58040000006783,  // 5834  c2 = count 414  +3
    56'h20044020000007,  // 5835  r2 = multiply r8, r1  +7
    56'h18161860000000,  // 5836  r11 = add_modular r3, r3
    56'h1c181060000000,  // 5837  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 5838  r12 = add_modular r11, r11
    56'h28026180000001,  // 5839  r1 = square r12  +1
    56'h18061060000000,  // 5840  r3 = add_modular r2, r3
    56'h20041160000002,  // 5841  r2 = multiply r2, r11  +2
    56'h20026060000002,  // 5842  r1 = multiply r12, r3  +2
    56'h20041020000007,  // 5843  r2 = multiply r2, r1  +7
    56'h1c020840000001,  // 5844  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 5845  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 5846  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 5847  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 5848  r0 = move random
    56'h80001000088040,  // 5849  choice = start_shuffle c2, blinded, 1
    56'h20000080000001,  // 5850  r0 = multiply r0, r4  +1
    56'h8800100008800b,  // 5851  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 5852  f1 = test_zero r0  +2
    56'h08800082000001,  // 5853  r0 = move f1 ? r4 : r0  +1
    56'h20046000400000,  // 5854  ~r2 = multiply r12, r0
    56'h20064800400000,  // 5855  ~r3 = multiply r9, r0
    56'h20025000400000,  // 5856  ~r1 = multiply r10, r0
    56'h2000580040000d,  // 5857  ~r0 = multiply r11, r0  +13
    56'h201a1061800000,  // 5858  r13 = multiply ~r2, ~r3
    56'h281c1041800000,  // 5859  r14 = square ~r2
    56'h201e0061800000,  // 5860  r15 = multiply ~r0, ~r3
    56'h20201021800008,  // 5861  r16 = multiply ~r2, ~r1  +8
    56'h28000001800000,  // 5862  r0 = square ~r0
    56'h20020021800000,  // 5863  r1 = multiply ~r0, ~r1
    56'h200441a0000000,  // 5864  r2 = multiply r8, r13
    56'h200639a0000001,  // 5865  r3 = multiply r7, r13  +1
    56'h1c1e7a00000000,  // 5866  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 5867  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 5868  r16 = add_modular r16, r16  +3
    56'h200241c0000000,  // 5869  r1 = multiply r8, r14
    56'h20040041800000,  // 5870  r2 = multiply ~r0, ~r2
    56'h200439c0000002,  // 5871  r2 = multiply r7, r14  +2
    56'h18020860000001,  // 5872  r1 = add_modular r1, r3  +1
    56'h20048020000004,  // 5873  r2 = multiply r16, r1  +4
    56'h281279e0000000,  // 5874  r9 = square r15
    56'h200011a0000000,  // 5875  r0 = multiply r2, r13
    56'h200009c0000000,  // 5876  r0 = multiply r1, r14
    56'h18061040000000,  // 5877  r3 = add_modular r2, r2
    56'h181a0040000000,  // 5878  r13 = add_modular r0, r2
    56'h18001860000000,  // 5879  r0 = add_modular r3, r3
    56'h1c000040000000,  // 5880  r0 = subtract_modular r0, r2
    56'h200401a0000004,  // 5881  r2 = multiply r0, r13  +4
    56'h20000860000000,  // 5882  r0 = multiply r1, r3
    56'h28040000000000,  // 5883  r2 = square r0
    56'h20003120000000,  // 5884  r0 = multiply r6, r9
    56'h18021000000005,  // 5885  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 5886  r12 = add_modular r2, r0  +5
    56'h1c161000000000   // 5887  r11 = subtract_modular r2, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions91)) u_instructions91 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[91])
  );

  localparam logic [3583:0] Instructions92 = {
    56'h1c140800000000,  // 5888  r10 = subtract_modular r1, r0
    56'h6000102005b601,  // 5889  loop c2 to 5848  +1
    56'h80000000088000,  // 5890  choice = start_shuffle blinded
    56'h0b000000000001,  // 5891  r0 = move random  +1
    56'h20000080000003,  // 5892  r0 = multiply r0, r4  +3
    56'h0b000000000001,  // 5893  r0 = move random  +1
    56'h20020080000007,  // 5894  r1 = multiply r0, r4  +7
    56'h38020000000002,  // 5895  f1 = test_zero r0  +2
    56'h08800082000001,  // 5896  r0 = move f1 ? r4 : r0  +1
    56'h20005800400000,  // 5897  ~r0 = multiply r11, r0
    56'h20025000400000,  // 5898  ~r1 = multiply r10, r0
    56'h20046000400000,  // 5899  ~r2 = multiply r12, r0
    56'h20064800400000,  // 5900  ~r3 = multiply r9, r0
    56'h38020020000002,  // 5901  f1 = test_zero r1  +2
    56'h088c0882000000,  // 5902  r6 = move f1 ? r4 : r1
    56'h5000000000ad87,  // 5903  loaded = load model_x  +7
    56'h00000000000000,  // 5904  nop
    56'h200200c0800000,  // 5905  r1 = multiply ~r0, r6
    56'h200408c0800000,  // 5906  r2 = multiply ~r1, r6
    56'h200610c0800000,  // 5907  r3 = multiply ~r2, r6
    56'h200c18c0800000,  // 5908  r6 = multiply ~r3, r6
    56'h0a800000000000,  // 5909  r0 = move loaded
    56'h5000000000af87,  // 5910  loaded = load model_y  +7
    56'h00000000000001,  // 5911  nop  +1
    56'h20120020000000,  // 5912  r9 = multiply r0, r1
    56'h0a8e0000000000,  // 5913  r7 = move loaded
    56'h5000000000b187,  // 5914  loaded = load model_a  +7
    56'h20160060000000,  // 5915  r11 = multiply r0, r3
    56'h0a900000000000,  // 5916  r8 = move loaded
    56'h5000000000b387,  // 5917  loaded = load model_four_b  +7
    56'h201818c0000000,  // 5918  r12 = multiply r3, r6
    56'h0a940000000000,  // 5919  r10 = move loaded
    56'h50000000008487,  // 5920  loaded = load model_factor  +7
    56'h281e1860000000,  // 5921  r15 = square r3
    56'h0a900000000000,  // 5922  r8 = move loaded
    56'h20144060000000,  // 5923  r10 = multiply r8, r3
    56'h181a5820000000,  // 5924  r13 = add_modular r11, r1
    56'h18161040000000,  // 5925  r11 = add_modular r2, r2
    56'h1c1c5820000000,  // 5926  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  // 5927  r14 = add_modular r7, r7
    56'h281271c0000000,  // 5928  r9 = square r14
    56'h181c71c0000005,  // 5929  r14 = add_modular r14, r14  +5
    56'h201251e0000001,  // 5930  r9 = multiply r10, r15  +1
    56'h18125120000000,  // 5931  r9 = add_modular r10, r9
    56'h38040180000000,  // 5932  f2 = test_zero r12
    56'h18124920000000,  // 5933  r9 = add_modular r9, r9
    56'h20147180000000,  // 5934  r10 = multiply r14, r12
    56'h201649a0000000,  // 5935  r11 = multiply r9, r13
    56'h20125920000000,  // 5936  r9 = multiply r11, r9
    56'h38020060000000,  // 5937  f1 = test_zero r3
    56'h380600c0000002,  // 5938  f3 = test_zero r6  +2
    56'h44060860000386,  // 5939  f3 = logic f1, f3, 14  +6
    56'h20140940000000,  // 5940  r10 = multiply r1, r10
    56'h18144960000000,  // 5941  r10 = add_modular r9, r11
    56'h20161940000000,  // 5942  r11 = multiply r3, r10
    56'h201850c0000000,  // 5943  r12 = multiply r10, r6
    56'h44061060000180,  // 5944  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 5945  f3 = logic f3, f3, 3
    56'h44061860000300,  // 5946  f3 = logic f3, f3, 12
    56'h440618600000c9,  // 5947  f3 = logic f3, f3, 3  +9
    56'h1c126120000001,  // 5948  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  // 5949  report f3, 15
    56'h08805004000000,  // 5950  r0 = move f2 ? r0 : r10
    56'h940e00e0000000   // 5951  r7 = negate_modular r7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions92)) u_instructions92 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[92])
  );

  localparam logic [3583:0] Instructions93 = {
    56'h20005900000000,  // 5952  r0 = multiply r11, r8
    56'h088a48e4000000,  // 5953  r5 = move f2 ? r7 : r9
    56'h5c0400a0003fc0,  // 5954  c2 = count_from r5, 255
    56'h200e0100000001,  // 5955  r7 = multiply r0, r8  +1
    56'h28104100000008,  // 5956  r8 = square r8  +8
    56'h08800104000004,  // 5957  r0 = move f2 ? r8 : r0  +4
    56'h2000010000000d,  // 5958  r0 = multiply r0, r8  +13
    56'h30002000000000,  // 5959  divider = divide r4, r0
    56'h00000000000004,  // 5960  nop  +4
    56'h6000106005d201,  // 5961  loop c2 to 5960  +1
    56'h00000000000001,  // 5962  nop  +1
    56'h04080000000000,  // 5963  r4 = quotient divider
    56'h201018c0000000,  // 5964  r8 = multiply r3, r6
    56'h28122080000000,  // 5965  r9 = square r4
    56'h5000000000ad87,  // 5966  loaded = load model_x  +7
    56'h200008c0000000,  // 5967  r0 = multiply r1, r6
    56'h0a880000000000,  // 5968  r4 = move loaded
    56'h20121840000000,  // 5969  r9 = multiply r3, r2
    56'h20140840000001,  // 5970  r10 = multiply r1, r2  +1
    56'h20164800000000,  // 5971  r11 = multiply r9, r0
    56'h5000000000af87,  // 5972  loaded = load model_y  +7
    56'h5000000000b187,  // 5973  loaded = load model_a  +7
    56'h18180120000000,  // 5974  r12 = add_modular r0, r9
    56'h0a9a0000000000,  // 5975  r13 = move loaded
    56'h5000000000b387,  // 5976  loaded = load model_four_b  +7
    56'h20006900000000,  // 5977  r0 = multiply r13, r8
    56'h0a9a0000000000,  // 5978  r13 = move loaded
    56'h181a6180000000,  // 5979  r13 = add_modular r12, r12
    56'h20026900000000,  // 5980  r1 = multiply r13, r8
    56'h1c000120000000,  // 5981  r0 = subtract_modular r0, r9
    56'h38040020000000,  // 5982  f2 = test_zero r1
    56'h28000000000007,  // 5983  r0 = square r0  +7
    56'h18025000000000,  // 5984  r1 = add_modular r10, r0
    56'h38060060000000,  // 5985  f3 = test_zero r3
    56'h20006820000000,  // 5986  r0 = multiply r13, r1
    56'h20020900000000,  // 5987  r1 = multiply r1, r8
    56'h44041060000200,  // 5988  f2 = logic f2, f3, 8
    56'h1c065000000000,  // 5989  r3 = subtract_modular r10, r0
    56'h440410400000c1,  // 5990  f2 = logic f2, f2, 3  +1
    56'h20020080000000,  // 5991  r1 = multiply r0, r4
    56'h28001860000004,  // 5992  r0 = square r3  +4
    56'h20020980000002,  // 5993  r1 = multiply r1, r12  +2
    56'h18000020000000,  // 5994  r0 = add_modular r0, r1
    56'h38060040000000,  // 5995  f3 = test_zero r2
    56'h380800c0000002,  // 5996  f4 = test_zero r6  +2
    56'h1c020800000000,  // 5997  r1 = subtract_modular r1, r0
    56'h44061880000200,  // 5998  f3 = logic f3, f4, 8
    56'h20040880000000,  // 5999  r2 = multiply r1, r4
    56'h440618600000cc,  // 6000  f3 = logic f3, f3, 3  +12
    56'h18001000000001,  // 6001  r0 = add_modular r2, r0  +1
    56'h1c000020000001,  // 6002  r0 = subtract_modular r0, r1  +1
    56'h38080000000002,  // 6003  f4 = test_zero r0  +2
    56'h44042040000200,  // 6004  f2 = logic f4, f2, 8
    56'h44041060000200,  // 6005  f2 = logic f2, f3, 8
    56'h44041040000300,  // 6006  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6007  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6008  report f2, 15
    56'h080000e0000000,  // 6009  r0 = move r7
    56'h080200a0000000,  // 6010  r1 = move r5
    56'h08040160000000,  // 6011  r2 = move r11
    56'h44020800000300,  // 6012  f1 = logic f1, 12
    56'h70002000000001,  // 6013  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 6014  f1 = logic f1, f1, 12
    56'h08000000000000   // 6015  r0 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions93)) u_instructions93 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[93])
  );

  localparam logic [3583:0] Instructions94 = {
    56'h08020020000000,  // 6016  r1 = move r1
    56'h08040040000001,  // 6017  r2 = move r2  +1
    56'h6c002000070fc1,  // 6018  call store_point  +1
    56'h440408200000c0,  // 6019  f2 = logic f1, f1, 3
    56'h74000064000040,  // 6020  report f2, 1
    56'h74000002000280,  // 6021  report f1, 10
    56'h6c000800013201,  // 6022  call scrub  +1
    56'h70002800000001,  // 6023  return  +1
    // _digest_misfits
    56'h09800000002801,  // 6024  r0 = move constant[160]  +1
    56'h2c000000000000,  // 6025  set_modulus r0, r0
    56'h09800000002340,  // 6026  r0 = move #1
    56'h40040000048800,  // 6027  f2 = test_bit operand5
    56'h09820000002300,  // 6028  r1 = move #256
    56'h40040000048840,  // 6029  f2 = test_bit operand5, 1
    56'h08820024000000,  // 6030  r1 = move f2 ? r1 : r0
    56'h09820000004680,  // 6031  r1 = move #65536
    56'h20080020000000,  // 6032  r4 = multiply r0, r1
    56'h08820024000000,  // 6033  r1 = move f2 ? r1 : r0
    56'h40040000048880,  // 6034  f2 = test_bit operand5, 2
    56'h098400000046c0,  // 6035  r2 = move constant[283]
    56'h400400000488c0,  // 6036  f2 = test_bit operand5, 3
    56'h08840044000000,  // 6037  r2 = move f2 ? r2 : r0
    56'h09860000004700,  // 6038  r3 = move constant[284]
    56'h40040000048900,  // 6039  f2 = test_bit operand5, 4
    56'h08860064000000,  // 6040  r3 = move f2 ? r3 : r0
    56'h09880000004740,  // 6041  r4 = move constant[285]
    56'h50000000002440,  // 6042  loaded = load operand5
    56'h08800084000001,  // 6043  r0 = move f2 ? r4 : r0  +1
    56'h098200000027c0,  // 6044  r1 = move #32
    56'h20022020000000,  // 6045  r1 = multiply r4, r1
    56'h16820800000001,  // 6046  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 6047  f2 = test_negative r1
    56'h50000000001c47,  // 6048  loaded = load operand4  +7
    56'h00000000000000,  // 6049  nop
    56'h0a820000000000,  // 6050  r1 = move loaded
    56'h2004084000000d,  // 6051  r2 = multiply r1, r2  +13
    56'h2004106000000d,  // 6052  r2 = multiply r2, r3  +13
    56'h2000100000000d,  // 6053  r0 = multiply r2, r0  +13
    56'h14000800000001,  // 6054  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 6055  f3 = test_negative r0  +2
    56'h440618600000c0,  // 6056  f3 = logic f3, f3, 3
    56'h44041060000380,  // 6057  f2 = logic f2, f3, 14
    56'h70000800000001,  // 6058  return  +1
    // _draw_nonce
    56'h58020000000800,  // 6059  c1 = count 32
    56'h78000a0000f302,  // 6060  noise = entropy c1  +2
    56'h58020000000800,  // 6061  c1 = count 32
    56'h78000b00034002,  // 6062  key = refresh c1  +2
    56'h58020000001000,  // 6063  c1 = count 64
    56'h78000c00000002,  // 6064  sha2_begin c1  +2
    56'h58020000000800,  // 6065  c1 = count 32
    56'h78000c2000f302,  // 6066  sha2_absorb c1, noise  +2
    56'h58020000000800,  // 6067  c1 = count 32
    56'h78000c20034002,  // 6068  sha2_absorb c1, key  +2
    56'h58020000001000,  // 6069  c1 = count 64
    56'h78000ca000fb02,  // 6070  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 6071  c1 = count 64
    56'h78000c00000002,  // 6072  sha2_begin c1  +2
    56'h58020000001000,  // 6073  c1 = count 64
    56'h78000c2000fb02,  // 6074  sha2_absorb c1, hedge  +2
    56'h58020000000800,  // 6075  c1 = count 32
    56'h78000c20034802,  // 6076  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 6077  c1 = count 4
    56'h78000c20009102,  // 6078  sha2_absorb c1, operand5  +2
    56'h58020000000800   // 6079  c1 = count 32
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions94)) u_instructions94 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[94])
  );

  localparam logic [3583:0] Instructions95 = {
    56'h78000c20007102,  // 6080  sha2_absorb c1, operand4  +2
    56'h50000000022007,  // 6081  loaded = load n  +7
    56'h00000000000000,  // 6082  nop
    56'h0a800000000001,  // 6083  r0 = move loaded  +1
    56'h540000000053c7,  // 6084  curve_value = store r0  +7
    56'h00000000000001,  // 6085  nop  +1
    56'h50000000022007,  // 6086  loaded = load n  +7
    56'h00000000000000,  // 6087  nop
    56'h0a800000000000,  // 6088  r0 = move loaded
    56'h500000000053c7,  // 6089  loaded = load curve_value  +7
    56'h00000000000000,  // 6090  nop
    56'h16800000000001,  // 6091  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6092  f1 = test_zero r0  +2
    56'h44020820000300,  // 6093  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6094  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6095  report f1, 15
    56'h58020000000800,  // 6096  c1 = count 32
    56'h78000c20014f02,  // 6097  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  // 6098  loaded = load gx  +7
    56'h00000000000000,  // 6099  nop
    56'h0a800000000001,  // 6100  r0 = move loaded  +1
    56'h540000000053c7,  // 6101  curve_value = store r0  +7
    56'h00000000000001,  // 6102  nop  +1
    56'h50000000025007,  // 6103  loaded = load gx  +7
    56'h00000000000000,  // 6104  nop
    56'h0a800000000000,  // 6105  r0 = move loaded
    56'h500000000053c7,  // 6106  loaded = load curve_value  +7
    56'h00000000000000,  // 6107  nop
    56'h16800000000001,  // 6108  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6109  f1 = test_zero r0  +2
    56'h44020820000300,  // 6110  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6111  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6112  report f1, 15
    56'h58020000000800,  // 6113  c1 = count 32
    56'h78000c20014f02,  // 6114  sha2_absorb c1, curve_value  +2
    56'h58020000000d00,  // 6115  c1 = count 52
    56'h78000ca0011002,  // 6116  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 6117  c1 = count 64
    56'h78000c00000002,  // 6118  sha2_begin c1  +2
    56'h780004a0000002,  // 6119  sha2_finish  +2
    56'h6c000800013201,  // 6120  call scrub  +1
    56'h70001000000001,  // 6121  return  +1
    // multiple_of_n
    56'h50000000022002,  // 6122  loaded = load n  +2
    56'h098000000021c0,  // 6123  r0 = move #0
    56'h0a820000000000,  // 6124  r1 = move loaded
    56'h500000000220c2,  // 6125  loaded = load n, 3  +2
    56'h09840000002800,  // 6126  r2 = move constant[160]
    56'h0a860000000000,  // 6127  r3 = move loaded
    56'h50000000022181,  // 6128  loaded = load n, 6  +1
    56'h00000000000000,  // 6129  nop
    56'h0a880000000000,  // 6130  r4 = move loaded
    56'h500000000042c2,  // 6131  loaded = load factor  +2
    56'h00000000000000,  // 6132  nop
    56'h0a8a0000000000,  // 6133  r5 = move loaded
    56'h50000000004381,  // 6134  loaded = load factor, 3  +1
    56'h00000000000000,  // 6135  nop
    56'h0a8c0000000001,  // 6136  r6 = move loaded  +1
    56'h2c001040000000,  // 6137  set_modulus r2, r2
    56'h200208a0000000,  // 6138  r1 = multiply r1, r5
    56'h200008c0000001,  // 6139  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 6140  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 6141  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 6142  r1 = multiply r4, r5  +1
    56'h18020020000001   // 6143  r1 = add_modular r0, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions95)) u_instructions95 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[95])
  );

  localparam logic [3583:0] Instructions96 = {
    56'h540000200088c6,  // 6144  blinded_key = store r1  +6
    56'h00000000000001,  // 6145  nop  +1
    56'h50000000008983,  // 6146  loaded = load blinded_key, 3  +3
    56'h200020c0000000,  // 6147  r0 = multiply r4, r6
    56'h0a880000000001,  // 6148  r4 = move loaded  +1
    56'h18002000000001,  // 6149  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 6150  r0 = add_modular r0, r2  +1
    56'h54000000008986,  // 6151  blinded_key = store r0, 3  +6
    56'h00000000000001,  // 6152  nop  +1
    56'h50000000008a43,  // 6153  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 6154  nop
    56'h0a840000000001,  // 6155  r2 = move loaded  +1
    56'h18041060000001,  // 6156  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 6157  r1 = add_modular r2, r1  +1
    56'h54000020008a45,  // 6158  blinded_key = store r1, 6  +5
    56'h00000000000001,  // 6159  nop  +1
    56'h50000000008b02,  // 6160  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 6161  nop
    56'h0a820000000001,  // 6162  r1 = move loaded  +1
    56'h18000800000001,  // 6163  r0 = add_modular r1, r0  +1
    56'h54000000008b03,  // 6164  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 6165  nop  +1
    56'h50000000008bc0,  // 6166  loaded = load blinded_key, 12
    56'h00000000000000,  // 6167  nop
    56'h70000800000001,  // 6168  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 6169  r0 = move r0
    56'h08020020000000,  // 6170  r1 = move r1
    56'h08040040000001,  // 6171  r2 = move r2  +1
    56'h6c00200006ffc1,  // 6172  call store_point  +1
    56'h50000000002c87,  // 6173  loaded = load result0  +7
    56'h00000000000000,  // 6174  nop
    56'h0a800000000001,  // 6175  r0 = move loaded  +1
    56'h5400000000b587,  // 6176  nonce_x = store r0  +7
    56'h00000000000001,  // 6177  nop  +1
    56'h50000000002c87,  // 6178  loaded = load result0  +7
    56'h00000000000000,  // 6179  nop
    56'h0a800000000000,  // 6180  r0 = move loaded
    56'h5000000000b587,  // 6181  loaded = load nonce_x  +7
    56'h00000000000000,  // 6182  nop
    56'h16800000000001,  // 6183  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6184  f1 = test_zero r0  +2
    56'h44020820000300,  // 6185  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6186  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6187  report f1, 15
    56'h6c0008000720c1,  // 6188  call _respond  +1
    56'h50000000002c87,  // 6189  loaded = load result0  +7
    56'h00000000000000,  // 6190  nop
    56'h0a800000000001,  // 6191  r0 = move loaded  +1
    56'h54000000004747,  // 6192  witness = store r0  +7
    56'h50000000002e87,  // 6193  loaded = load result1  +7
    56'h00000000000000,  // 6194  nop
    56'h0a800000000001,  // 6195  r0 = move loaded  +1
    56'h54000000004947,  // 6196  witness = store r0, 8  +7
    56'h00000000000001,  // 6197  nop  +1
    56'h6c0008000720c1,  // 6198  call _respond  +1
    56'h50000000002c87,  // 6199  loaded = load result0  +7
    56'h00000000000000,  // 6200  nop
    56'h0a800000000000,  // 6201  r0 = move loaded
    56'h50000000004747,  // 6202  loaded = load witness  +7
    56'h00000000000000,  // 6203  nop
    56'h16800000000001,  // 6204  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6205  f1 = test_zero r0  +2
    56'h44020820000300,  // 6206  f1 = logic f1, f1, 12
    56'h440208200000c0   // 6207  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions96)) u_instructions96 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[96])
  );

  localparam logic [3583:0] Instructions97 = {
    56'h740000020003c0,  // 6208  report f1, 15
    56'h50000000002e87,  // 6209  loaded = load result1  +7
    56'h00000000000000,  // 6210  nop
    56'h0a800000000000,  // 6211  r0 = move loaded
    56'h50000000004947,  // 6212  loaded = load witness, 8  +7
    56'h00000000000000,  // 6213  nop
    56'h16800000000001,  // 6214  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6215  f1 = test_zero r0  +2
    56'h44020820000300,  // 6216  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6217  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6218  report f1, 15
    56'h50000000002c87,  // 6219  loaded = load result0  +7
    56'h00000000000000,  // 6220  nop
    56'h0a800000000001,  // 6221  r0 = move loaded  +1
    56'h38020000000000,  // 6222  f1 = test_zero r0
    56'h50000000002e87,  // 6223  loaded = load result1  +7
    56'h00000000000000,  // 6224  nop
    56'h0a800000000001,  // 6225  r0 = move loaded  +1
    56'h38040000000002,  // 6226  f2 = test_zero r0  +2
    56'h44020840000380,  // 6227  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 6228  f1 = logic f1, f1, 3
    56'h50000000002c87,  // 6229  loaded = load result0  +7
    56'h00000000000000,  // 6230  nop
    56'h0a800000000001,  // 6231  r0 = move loaded  +1
    56'h38040000000000,  // 6232  f2 = test_zero r0
    56'h50000000002e87,  // 6233  loaded = load result1  +7
    56'h00000000000000,  // 6234  nop
    56'h0a800000000001,  // 6235  r0 = move loaded  +1
    56'h38060000000002,  // 6236  f3 = test_zero r0  +2
    56'h44041060000380,  // 6237  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 6238  f2 = logic f2, f2, 3
    56'h44040840000180,  // 6239  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 6240  f2 = logic f2, f2, 3
    56'h44041040000300,  // 6241  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6242  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6243  report f2, 15
    56'h74000062000040,  // 6244  report f1, 1
    56'h680000020619c1,  // 6245  skip to 6247 unless f1  +1
    56'h7c000000000001,  // 6246  halt  +1
    56'h6c000800013201,  // 6247  call scrub  +1
    56'h70001800000001,  // 6248  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 6249  r0 = move r0
    56'h08020020000000,  // 6250  r1 = move r1
    56'h08040040000001,  // 6251  r2 = move r2  +1
    56'h6c002000070fc1,  // 6252  call store_point  +1
    56'h50000000002c87,  // 6253  loaded = load result0  +7
    56'h00000000000000,  // 6254  nop
    56'h0a800000000001,  // 6255  r0 = move loaded  +1
    56'h5400000000b587,  // 6256  nonce_x = store r0  +7
    56'h00000000000001,  // 6257  nop  +1
    56'h50000000002c87,  // 6258  loaded = load result0  +7
    56'h00000000000000,  // 6259  nop
    56'h0a800000000000,  // 6260  r0 = move loaded
    56'h5000000000b587,  // 6261  loaded = load nonce_x  +7
    56'h00000000000000,  // 6262  nop
    56'h16800000000001,  // 6263  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6264  f1 = test_zero r0  +2
    56'h44020820000300,  // 6265  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6266  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6267  report f1, 15
    56'h6c0008000720c1,  // 6268  call _respond  +1
    56'h50000000002c87,  // 6269  loaded = load result0  +7
    56'h00000000000000,  // 6270  nop
    56'h0a800000000001   // 6271  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions97)) u_instructions97 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[97])
  );

  localparam logic [3583:0] Instructions98 = {
    56'h54000000004747,  // 6272  witness = store r0  +7
    56'h50000000002e87,  // 6273  loaded = load result1  +7
    56'h00000000000000,  // 6274  nop
    56'h0a800000000001,  // 6275  r0 = move loaded  +1
    56'h54000000004947,  // 6276  witness = store r0, 8  +7
    56'h00000000000001,  // 6277  nop  +1
    56'h6c0008000720c1,  // 6278  call _respond  +1
    56'h50000000002c87,  // 6279  loaded = load result0  +7
    56'h00000000000000,  // 6280  nop
    56'h0a800000000000,  // 6281  r0 = move loaded
    56'h50000000004747,  // 6282  loaded = load witness  +7
    56'h00000000000000,  // 6283  nop
    56'h16800000000001,  // 6284  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6285  f1 = test_zero r0  +2
    56'h44020820000300,  // 6286  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6287  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6288  report f1, 15
    56'h50000000002e87,  // 6289  loaded = load result1  +7
    56'h00000000000000,  // 6290  nop
    56'h0a800000000000,  // 6291  r0 = move loaded
    56'h50000000004947,  // 6292  loaded = load witness, 8  +7
    56'h00000000000000,  // 6293  nop
    56'h16800000000001,  // 6294  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6295  f1 = test_zero r0  +2
    56'h44020820000300,  // 6296  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6297  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6298  report f1, 15
    56'h50000000002c87,  // 6299  loaded = load result0  +7
    56'h00000000000000,  // 6300  nop
    56'h0a800000000001,  // 6301  r0 = move loaded  +1
    56'h38020000000000,  // 6302  f1 = test_zero r0
    56'h50000000002e87,  // 6303  loaded = load result1  +7
    56'h00000000000000,  // 6304  nop
    56'h0a800000000001,  // 6305  r0 = move loaded  +1
    56'h38040000000002,  // 6306  f2 = test_zero r0  +2
    56'h44020840000380,  // 6307  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 6308  f1 = logic f1, f1, 3
    56'h50000000002c87,  // 6309  loaded = load result0  +7
    56'h00000000000000,  // 6310  nop
    56'h0a800000000001,  // 6311  r0 = move loaded  +1
    56'h38040000000000,  // 6312  f2 = test_zero r0
    56'h50000000002e87,  // 6313  loaded = load result1  +7
    56'h00000000000000,  // 6314  nop
    56'h0a800000000001,  // 6315  r0 = move loaded  +1
    56'h38060000000002,  // 6316  f3 = test_zero r0  +2
    56'h44041060000380,  // 6317  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 6318  f2 = logic f2, f2, 3
    56'h44040840000180,  // 6319  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 6320  f2 = logic f2, f2, 3
    56'h44041040000300,  // 6321  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6322  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6323  report f2, 15
    56'h74000062000040,  // 6324  report f1, 1
    56'h68000002062dc1,  // 6325  skip to 6327 unless f1  +1
    56'h7c000000000001,  // 6326  halt  +1
    56'h6c000800013201,  // 6327  call scrub  +1
    56'h70001800000001,  // 6328  return  +1
    // _require_scalar
    56'h50000000022007,  // 6329  loaded = load n  +7
    56'h38040020000000,  // 6330  f2 = test_zero r1
    56'h16820800000001,  // 6331  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 6332  f2 = test_negative r1
    56'h440610400000c1,  // 6333  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 6334  f2 = logic f2, f3, 8
    56'h44041040000300   // 6335  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions98)) u_instructions98 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[98])
  );

  localparam logic [3583:0] Instructions99 = {
    56'h440410400000c0,  // 6336  f2 = logic f2, f2, 3
    56'h68000004063101,  // 6337  skip to 6340 unless f2  +1
    56'h740000000001c0,  // 6338  report 7
    56'h7c000000000001,  // 6339  halt  +1
    56'h70000800000001,  // 6340  return  +1
    // modulo_n
    56'h50000000022007,  // 6341  loaded = load n  +7
    56'h00000000000000,  // 6342  nop
    56'h0a820000000000,  // 6343  r1 = move loaded
    56'h50000000022807,  // 6344  loaded = load n_inverse  +7
    56'h00000000000000,  // 6345  nop
    56'h0a840000000001,  // 6346  r2 = move loaded  +1
    56'h2c000840000000,  // 6347  set_modulus r1, r2
    56'h50000000023007,  // 6348  loaded = load n_r_squared  +7
    56'h00000000000000,  // 6349  nop
    56'h0aa40000000000,  // 6350  r18 = move loaded
    56'h50000000023800,  // 6351  loaded = load n_top_bit
    56'h00000000000000,  // 6352  nop
    56'h0aa60000000001,  // 6353  r19 = move loaded  +1
    56'h70002000000001,  // 6354  return  +1
    // cut_digest
    56'h50000000002440,  // 6355  loaded = load operand5
    56'h098400000021c0,  // 6356  r2 = move #0
    56'h0a820000000000,  // 6357  r1 = move loaded
    56'h09820000002340,  // 6358  r1 = move #1
    56'h10020820000000,  // 6359  r1 = add r1, r1
    56'h20060980000000,  // 6360  r3 = multiply r1, r12
    56'h10020820000000,  // 6361  r1 = add r1, r1
    56'h08080040000000,  // 6362  r4 = move r2
    56'h10020820000001,  // 6363  r1 = add r1, r1  +1
    56'h14020860000001,  // 6364  r1 = subtract r1, r3  +1
    56'h158208000045c1,  // 6365  r1 = subtract r1, #2  +1
    56'h34040020000002,  // 6366  f2 = test_negative r1  +2
    56'h440410400000c1,  // 6367  f2 = logic f2, f2, 3  +1
    56'h080a0060000001,  // 6368  r5 = move r3  +1
    56'h68000004063b41,  // 6369  skip to 6381 unless f2  +1
    56'h5c040020003fc0,  // 6370  c2 = count_from r1, 255
    56'h08020080000000,  // 6371  r1 = move r4
    56'h080c00a0000001,  // 6372  r6 = move r5  +1
    56'h40041000038800,  // 6373  f2 = test_bit c2, operand4
    56'h180e0820000001,  // 6374  r7 = add_modular r1, r1  +1
    56'h08901064000000,  // 6375  r8 = move f2 ? r3 : r2
    56'h180c30c0000000,  // 6376  r6 = add_modular r6, r6
    56'h18023900000000,  // 6377  r1 = add_modular r7, r8
    56'h60001020063941,  // 6378  loop c2 to 6373  +1
    56'h08080020000000,  // 6379  r4 = move r1
    56'h080a00c0000001,  // 6380  r5 = move r6  +1
    56'h50000000001c47,  // 6381  loaded = load operand4  +7
    56'h080400a0000000,  // 6382  r2 = move r5
    56'h0a820000000001,  // 6383  r1 = move loaded  +1
    56'h2002098000000d,  // 6384  r1 = multiply r1, r12  +13
    56'h1c020880000001,  // 6385  r1 = subtract_modular r1, r4  +1
    56'h70002000000001,  // 6386  return  +1
    // identify
    56'h50000000020007,  // 6387  loaded = load p  +7
    56'h00000000000000,  // 6388  nop
    56'h0a820000000000,  // 6389  r1 = move loaded
    56'h50000000024007,  // 6390  loaded = load a  +7
    56'h15860800004600,  // 6391  r3 = subtract r1, constant[280]
    56'h0a840000000000,  // 6392  r2 = move loaded
    56'h50000000024807,  // 6393  loaded = load b  +7
    56'h38040060000000,  // 6394  f2 = test_zero r3
    56'h0a860000000000,  // 6395  r3 = move loaded
    56'h50000000022007,  // 6396  loaded = load n  +7
    56'h158a1000002180,  // 6397  r5 = subtract r2, constant[134]
    56'h0a880000000000,  // 6398  r4 = move loaded
    56'h50000000025007   // 6399  loaded = load gx  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions99)) u_instructions99 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[99])
  );

  localparam logic [3583:0] Instructions100 = {
    56'h380600a0000000,  // 6400  f3 = test_zero r5
    56'h0a8a0000000000,  // 6401  r5 = move loaded
    56'h50000000025807,  // 6402  loaded = load gy  +7
    56'h44041060000200,  // 6403  f2 = logic f2, f3, 8
    56'h0a8c0000000000,  // 6404  r6 = move loaded
    56'h158e1800004780,  // 6405  r7 = subtract r3, constant[286]
    56'h158e20000047c0,  // 6406  r7 = subtract r4, constant[287]
    56'h380600e0000000,  // 6407  f3 = test_zero r7
    56'h380600e0000000,  // 6408  f3 = test_zero r7
    56'h158e2800001800,  // 6409  r7 = subtract r5, constant[96]
    56'h44041060000200,  // 6410  f2 = logic f2, f3, 8
    56'h44041060000200,  // 6411  f2 = logic f2, f3, 8
    56'h380600e0000000,  // 6412  f3 = test_zero r7
    56'h15823000004800,  // 6413  r1 = subtract r6, constant[288]
    56'h158e0800004640,  // 6414  r7 = subtract r1, constant[281]
    56'h44041060000200,  // 6415  f2 = logic f2, f3, 8
    56'h38060020000000,  // 6416  f3 = test_zero r1
    56'h380600e0000000,  // 6417  f3 = test_zero r7
    56'h158210000021c0,  // 6418  r1 = subtract r2, #0
    56'h44041060000200,  // 6419  f2 = logic f2, f3, 8
    56'h38080020000000,  // 6420  f4 = test_zero r1
    56'h15821800004840,  // 6421  r1 = subtract r3, #7
    56'h15842000004880,  // 6422  r2 = subtract r4, constant[290]
    56'h44061880000200,  // 6423  f3 = logic f3, f4, 8
    56'h38080020000000,  // 6424  f4 = test_zero r1
    56'h38080040000000,  // 6425  f4 = test_zero r2
    56'h15822800001a00,  // 6426  r1 = subtract r5, constant[104]
    56'h44061880000200,  // 6427  f3 = logic f3, f4, 8
    56'h44061880000200,  // 6428  f3 = logic f3, f4, 8
    56'h38080020000000,  // 6429  f4 = test_zero r1
    56'h158230000048c1,  // 6430  r1 = subtract r6, constant[291]  +1
    56'h44061880000200,  // 6431  f3 = logic f3, f4, 8
    56'h38080020000002,  // 6432  f4 = test_zero r1  +2
    56'h44061880000200,  // 6433  f3 = logic f3, f4, 8
    56'h44041060000380,  // 6434  f2 = logic f2, f3, 14
    56'h70000800000001,  // 6435  return  +1
    // given_point
    56'h50000000020007,  // 6436  loaded = load p  +7
    56'h00000000000000,  // 6437  nop
    56'h0a800000000000,  // 6438  r0 = move loaded
    56'h50000000001447,  // 6439  loaded = load operand0  +7
    56'h00000000000000,  // 6440  nop
    56'h0a820000000000,  // 6441  r1 = move loaded
    56'h50000000001647,  // 6442  loaded = load operand1  +7
    56'h8c040b60000000,  // 6443  r2 = multiply_folded r1, r27
    56'h0a820000000000,  // 6444  r1 = move loaded
    56'h140e0800000000,  // 6445  r7 = subtract r1, r0
    56'h8c060b60000000,  // 6446  r3 = multiply_folded r1, r27
    56'h50000000024007,  // 6447  loaded = load a  +7
    56'h900a1040000000,  // 6448  r5 = square_folded r2
    56'h0a880000000000,  // 6449  r4 = move loaded
    56'h900c1860000000,  // 6450  r6 = square_folded r3
    56'h8c082360000000,  // 6451  r4 = multiply_folded r4, r27
    56'h50000000024807,  // 6452  loaded = load b  +7
    56'h180a2880000000,  // 6453  r5 = add_modular r5, r4
    56'h0a8a0000000000,  // 6454  r5 = move loaded
    56'h8c022840000000,  // 6455  r1 = multiply_folded r5, r2
    56'h8c002b60000000,  // 6456  r0 = multiply_folded r5, r27
    56'h340c00e0000000,  // 6457  f6 = test_negative r7
    56'h14000800000001,  // 6458  r0 = subtract r1, r0  +1
    56'h34080000000002,  // 6459  f4 = test_negative r0  +2
    56'h18000800000001,  // 6460  r0 = add_modular r1, r0  +1
    56'h1c0000c0000001,  // 6461  r0 = subtract_modular r0, r6  +1
    56'h380a0000000002,  // 6462  f5 = test_zero r0  +2
    56'h440a28c0000200   // 6463  f5 = logic f5, f6, 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions100)) u_instructions100 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[100])
  );

  localparam logic [3583:0] Instructions101 = {
    56'h44082880000200,  // 6464  f4 = logic f5, f4, 8
    56'h440820800000c0,  // 6465  f4 = logic f4, f4, 3
    56'h68000008065141,  // 6466  skip to 6469 unless f4  +1
    56'h740000000001c0,  // 6467  report 7
    56'h7c000000000001,  // 6468  halt  +1
    56'h50000000026800,  // 6469  loaded = load checks_subgroup
    56'h00000000000000,  // 6470  nop
    56'h0a800000000001,  // 6471  r0 = move loaded  +1
    56'h38080000000002,  // 6472  f4 = test_zero r0  +2
    56'h440820800000c0,  // 6473  f4 = logic f4, f4, 3
    56'h68000008065901,  // 6474  skip to 6500 unless f4  +1
    56'h50000000022007,  // 6475  loaded = load n  +7
    56'h08020040000000,  // 6476  r1 = move r2
    56'h0a800000000000,  // 6477  r0 = move loaded
    56'h50000000023800,  // 6478  loaded = load n_top_bit
    56'h54000000009008,  // 6479  bits0 = store r0  +8
    56'h0a800000000000,  // 6480  r0 = move loaded
    56'h080a0060000000,  // 6481  r5 = move r3
    56'h158000000045c0,  // 6482  r0 = subtract r0, #2
    56'h08080080000001,  // 6483  r4 = move r4  +1
    56'h6c001000073081,  // 6484  call _ladder  +1
    56'h080000c0000000,  // 6485  r0 = move r6
    56'h08020100000000,  // 6486  r1 = move r8
    56'h08080120000000,  // 6487  r4 = move r9
    56'h1c0000e0000000,  // 6488  r0 = subtract_modular r0, r7
    56'h8c002000000000,  // 6489  r0 = multiply_folded r4, r0
    56'h38080000000005,  // 6490  f4 = test_zero r0  +5
    56'h1c000800000001,  // 6491  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 6492  f5 = test_zero r0  +2
    56'h440a28a00000c0,  // 6493  f5 = logic f5, f5, 3
    56'h440820a0000200,  // 6494  f4 = logic f4, f5, 8
    56'h44082080000300,  // 6495  f4 = logic f4, f4, 12
    56'h440820800000c0,  // 6496  f4 = logic f4, f4, 3
    56'h68000008065901,  // 6497  skip to 6500 unless f4  +1
    56'h740000000001c0,  // 6498  report 7
    56'h7c000000000001,  // 6499  halt  +1
    56'h08280040000000,  // 6500  r20 = move r2
    56'h082a0060000001,  // 6501  r21 = move r3  +1
    56'h70000800000001,  // 6502  return  +1
    // _next_multiple
    56'h90004920000000,  // 6503  r0 = square_folded r9
    56'h8c026120000005,  // 6504  r1 = multiply_folded r12, r9  +5
    56'h8c004000000000,  // 6505  r0 = multiply_folded r8, r0
    56'h8c020800000005,  // 6506  r1 = multiply_folded r1, r0  +5
    56'h1c000160000000,  // 6507  r0 = subtract_modular r0, r11
    56'h18040160000000,  // 6508  r2 = add_modular r0, r11
    56'h18000000000000,  // 6509  r0 = add_modular r0, r0
    56'h1c0209c0000000,  // 6510  r1 = subtract_modular r1, r14
    56'h90000000000000,  // 6511  r0 = square_folded r0
    56'h8c084800000000,  // 6512  r4 = multiply_folded r9, r0
    56'h90020820000000,  // 6513  r1 = square_folded r1
    56'h18021160000000,  // 6514  r1 = add_modular r2, r11
    56'h18060820000000,  // 6515  r3 = add_modular r1, r1
    56'h8c047000000001,  // 6516  r2 = multiply_folded r14, r0  +1
    56'h8c001000000000,  // 6517  r0 = multiply_folded r2, r0
    56'h8c000800000002,  // 6518  r0 = multiply_folded r1, r0  +2
    56'h90062080000000,  // 6519  r3 = square_folded r4
    56'h8c041000000001,  // 6520  r2 = multiply_folded r2, r0  +1
    56'h1c020800000000,  // 6521  r1 = subtract_modular r1, r0
    56'h1c000020000001,  // 6522  r0 = subtract_modular r0, r1  +1
    56'h8c001800000000,  // 6523  r0 = multiply_folded r3, r0
    56'h8c041880000005,  // 6524  r2 = multiply_folded r3, r4  +5
    56'h1c000040000001,  // 6525  r0 = subtract_modular r0, r2  +1
    56'h70000800000001,  // 6526  return  +1
    // _recode_first
    56'h50000000022007   // 6527  loaded = load n  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions101)) u_instructions101 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[101])
  );

  localparam logic [3583:0] Instructions102 = {
    56'h00000000000000,  // 6528  nop
    56'h0a820000000001,  // 6529  r1 = move loaded  +1
    56'h2c000820000000,  // 6530  set_modulus r1, r1
    56'h94020280000001,  // 6531  r1 = negate_modular r20  +1
    56'h14040a80000001,  // 6532  r2 = subtract r1, r20  +1
    56'h340a0040000002,  // 6533  f5 = test_negative r2  +2
    56'h0882a02a000000,  // 6534  r1 = move f5 ? r1 : r20
    56'h50000000026007,  // 6535  loaded = load n_shortfall  +7
    56'h15820800002340,  // 6536  r1 = subtract r1, #1
    56'h1e820800000000,  // 6537  r1 = subtract_modular r1, loaded
    56'h38080020000000,  // 6538  f4 = test_zero r1
    56'h10020820000001,  // 6539  r1 = add r1, r1  +1
    56'h54000020009008,  // 6540  bits0 = store r1  +8
    56'h00000000000001,  // 6541  nop  +1
    56'h70000800000001,  // 6542  return  +1
    // _recode_second
    56'h50000000022007,  // 6543  loaded = load n  +7
    56'h00000000000000,  // 6544  nop
    56'h0a820000000001,  // 6545  r1 = move loaded  +1
    56'h2c000820000000,  // 6546  set_modulus r1, r1
    56'h940202a0000001,  // 6547  r1 = negate_modular r21  +1
    56'h14040aa0000001,  // 6548  r2 = subtract r1, r21  +1
    56'h34060040000002,  // 6549  f3 = test_negative r2  +2
    56'h0882a826000000,  // 6550  r1 = move f3 ? r1 : r21
    56'h50000000026007,  // 6551  loaded = load n_shortfall  +7
    56'h15820800002340,  // 6552  r1 = subtract r1, #1
    56'h1e820800000000,  // 6553  r1 = subtract_modular r1, loaded
    56'h38040020000000,  // 6554  f2 = test_zero r1
    56'h10020820000001,  // 6555  r1 = add r1, r1  +1
    56'h54000020009248,  // 6556  bits1 = store r1  +8
    56'h00000000000001,  // 6557  nop  +1
    56'h70000800000001,  // 6558  return  +1
    // ladder_start
    56'h18004920000000,  // 6559  r0 = add_modular r9, r9
    56'h90024100000000,  // 6560  r1 = square_folded r8
    56'h90000000000000,  // 6561  r0 = square_folded r0
    56'h098800000021c4,  // 6562  r4 = move #0  +4
    56'h18040820000000,  // 6563  r2 = add_modular r1, r1
    56'h8c004000000000,  // 6564  r0 = multiply_folded r8, r0
    56'h18001020000000,  // 6565  r0 = add_modular r2, r1
    56'h90020000000000,  // 6566  r1 = square_folded r0
    56'h180000e0000001,  // 6567  r0 = add_modular r0, r7  +1
    56'h90060000000000,  // 6568  r3 = square_folded r0
    56'h18040000000005,  // 6569  r2 = add_modular r0, r0  +5
    56'h1c061800000001,  // 6570  r3 = subtract_modular r3, r0  +1
    56'h1c061800000001,  // 6571  r3 = subtract_modular r3, r0  +1
    56'h1c001800000001,  // 6572  r0 = subtract_modular r3, r0  +1
    56'h90060000000000,  // 6573  r3 = square_folded r0
    56'h8c0a1000000006,  // 6574  r5 = multiply_folded r2, r0  +6
    56'h70000800000001,  // 6575  return  +1
    // _ladder_end
    56'h8c0020a0000000,  // 6576  r0 = multiply_folded r4, r5
    56'h381601e0000000,  // 6577  f11 = test_zero r15
    56'h18002860000000,  // 6578  r0 = add_modular r5, r3
    56'h90022080000000,  // 6579  r1 = square_folded r4
    56'h18000000000001,  // 6580  r0 = add_modular r0, r0  +1
    56'h18040000000000,  // 6581  r2 = add_modular r0, r0
    56'h1c003800000000,  // 6582  r0 = subtract_modular r7, r0
    56'h8c022860000000,  // 6583  r1 = multiply_folded r5, r3
    56'h8c042000000000,  // 6584  r2 = multiply_folded r4, r0
    56'h1c020840000000,  // 6585  r1 = subtract_modular r1, r2
    56'h180679e0000000,  // 6586  r3 = add_modular r15, r15
    56'h08880816000002,  // 6587  r4 = move f11 ? r0 : r1  +2
    56'h18020820000000,  // 6588  r1 = add_modular r1, r1
    56'h18021860000000,  // 6589  r1 = add_modular r3, r3
    56'h18020840000000,  // 6590  r1 = add_modular r1, r2
    56'h18000860000000   // 6591  r0 = add_modular r1, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions102)) u_instructions102 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[102])
  );

  localparam logic [3583:0] Instructions103 = {
    56'h08800036000000,  // 6592  r0 = move f11 ? r1 : r0
    56'h08820216000000,  // 6593  r1 = move f11 ? r16 : r0
    56'h088081d6000000,  // 6594  r0 = move f11 ? r14 : r16
    56'h8c000020000000,  // 6595  r0 = multiply_folded r0, r1
    56'h8c002000000000,  // 6596  r0 = multiply_folded r4, r0
    56'h098200000021c4,  // 6597  r1 = move #0  +4
    56'h08800212000000,  // 6598  r0 = move f9 ? r16 : r0
    56'h08820032000000,  // 6599  r1 = move f9 ? r1 : r0
    56'h18040000000000,  // 6600  r2 = add_modular r0, r0
    56'h90000820000000,  // 6601  r0 = square_folded r1
    56'h90020000000000,  // 6602  r1 = square_folded r0
    56'h8c023820000000,  // 6603  r1 = multiply_folded r7, r1
    56'h8c0210a0000004,  // 6604  r1 = multiply_folded r2, r5  +4
    56'h8c001020000000,  // 6605  r0 = multiply_folded r2, r1
    56'h8c040800000000,  // 6606  r2 = multiply_folded r1, r0
    56'h8c060800000004,  // 6607  r3 = multiply_folded r1, r0  +4
    56'h8c028000000000,  // 6608  r1 = multiply_folded r16, r0
    56'h8c027800000005,  // 6609  r1 = multiply_folded r15, r0  +5
    56'h08821032000000,  // 6610  r1 = move f9 ? r1 : r2
    56'h18040860000000,  // 6611  r2 = add_modular r1, r3
    56'h94060020000001,  // 6612  r3 = negate_modular r1  +1
    56'h08820874000001,  // 6613  r1 = move f10 ? r3 : r1  +1
    56'h70000800000001,  // 6614  return  +1
    // law
    56'h50000000024007,  // 6615  loaded = load a  +7
    56'h00000000000000,  // 6616  nop
    56'h0a800000000001,  // 6617  r0 = move loaded  +1
    56'h8c000040000000,  // 6618  r0 = multiply_folded r0, r2
    56'h50000000024807,  // 6619  loaded = load b  +7
    56'h00000000000000,  // 6620  nop
    56'h0a820000000001,  // 6621  r1 = move loaded  +1
    56'h8c020840000006,  // 6622  r1 = multiply_folded r1, r2  +6
    56'h18040820000001,  // 6623  r2 = add_modular r1, r1  +1
    56'h18021020000001,  // 6624  r1 = add_modular r2, r1  +1
    56'h70000800000001,  // 6625  return  +1
    // added
    56'h8c001080000000,  // 6626  r0 = multiply_folded r2, r4
    56'h8c0231c0000000,  // 6627  r1 = multiply_folded r6, r14
    56'h8c0461e0000000,  // 6628  r2 = multiply_folded r12, r15
    56'h18001180000000,  // 6629  r0 = add_modular r2, r12
    56'h180221e0000001,  // 6630  r1 = add_modular r4, r15  +1
    56'h8c060020000001,  // 6631  r3 = multiply_folded r0, r1  +1
    56'h180610c0000000,  // 6632  r3 = add_modular r2, r6
    56'h18080040000000,  // 6633  r4 = add_modular r0, r2
    56'h180a21c0000001,  // 6634  r5 = add_modular r4, r14  +1
    56'h8c0818a0000000,  // 6635  r4 = multiply_folded r3, r5
    56'h1c061880000000,  // 6636  r3 = subtract_modular r3, r4
    56'h180a0020000000,  // 6637  r5 = add_modular r0, r1
    56'h18083180000000,  // 6638  r4 = add_modular r6, r12
    56'h180c71e0000000,  // 6639  r6 = add_modular r14, r15
    56'h8c063840000000,  // 6640  r3 = multiply_folded r7, r2
    56'h8c0420c0000000,  // 6641  r2 = multiply_folded r4, r6
    56'h1c0820a0000000,  // 6642  r4 = subtract_modular r4, r5
    56'h180a0840000000,  // 6643  r5 = add_modular r1, r2
    56'h8c0a5040000000,  // 6644  r5 = multiply_folded r10, r2
    56'h8c0c3860000000,  // 6645  r6 = multiply_folded r7, r3
    56'h8c0c5060000000,  // 6646  r6 = multiply_folded r10, r3
    56'h1c040060000000,  // 6647  r2 = subtract_modular r0, r3
    56'h1c0410a0000000,  // 6648  r2 = subtract_modular r2, r5
    56'h8c003840000002,  // 6649  r0 = multiply_folded r7, r2  +2
    56'h180a28c0000000,  // 6650  r5 = add_modular r5, r6
    56'h180e0000000001,  // 6651  r7 = add_modular r0, r0  +1
    56'h18003800000000,  // 6652  r0 = add_modular r7, r0
    56'h18003000000000,  // 6653  r0 = add_modular r6, r0
    56'h18060060000000,  // 6654  r3 = add_modular r0, r3
    56'h1c0208a0000000   // 6655  r1 = subtract_modular r1, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions103)) u_instructions103 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[103])
  );

  localparam logic [3583:0] Instructions104 = {
    56'h180608a0000000,  // 6656  r3 = add_modular r1, r5
    56'h8c022060000000,  // 6657  r1 = multiply_folded r4, r3
    56'h8c001060000000,  // 6658  r0 = multiply_folded r2, r3
    56'h8c022020000001,  // 6659  r1 = multiply_folded r4, r1  +1
    56'h8c041000000003,  // 6660  r2 = multiply_folded r2, r0  +3
    56'h18000020000002,  // 6661  r0 = add_modular r0, r1  +2
    56'h1c020840000001,  // 6662  r1 = subtract_modular r1, r2  +1
    56'h70000800000001,  // 6663  return  +1
    // given_point
    56'h50000000020007,  // 6664  loaded = load p  +7
    56'h00000000000000,  // 6665  nop
    56'h0a820000000000,  // 6666  r1 = move loaded
    56'h50000000001447,  // 6667  loaded = load operand0  +7
    56'h00000000000000,  // 6668  nop
    56'h0a840000000000,  // 6669  r2 = move loaded
    56'h50000000001647,  // 6670  loaded = load operand1  +7
    56'h200610e0000000,  // 6671  r3 = multiply r2, r7
    56'h0a840000000000,  // 6672  r2 = move loaded
    56'h14061020000000,  // 6673  r3 = subtract r2, r1
    56'h200810e0000000,  // 6674  r4 = multiply r2, r7
    56'h50000000024007,  // 6675  loaded = load a  +7
    56'h34100060000000,  // 6676  f8 = test_negative r3
    56'h0a880000000000,  // 6677  r4 = move loaded
    56'h28041860000000,  // 6678  r2 = square r3
    56'h200220e0000000,  // 6679  r1 = multiply r4, r7
    56'h50000000024807,  // 6680  loaded = load b  +7
    56'h140c1020000000,  // 6681  r6 = subtract r2, r1
    56'h0a820000000000,  // 6682  r1 = move loaded
    56'h280e2080000000,  // 6683  r7 = square r4
    56'h200408e0000000,  // 6684  r2 = multiply r1, r7
    56'h340c00c0000000,  // 6685  f6 = test_negative r6
    56'h18041020000002,  // 6686  r2 = add_modular r2, r1  +2
    56'h200c106000000d,  // 6687  r6 = multiply r2, r3  +13
    56'h18043040000001,  // 6688  r2 = add_modular r6, r2  +1
    56'h1c0410e0000001,  // 6689  r2 = subtract_modular r2, r7  +1
    56'h380e0040000002,  // 6690  f7 = test_zero r2  +2
    56'h440e3900000200,  // 6691  f7 = logic f7, f8, 8
    56'h440c38c0000200,  // 6692  f6 = logic f7, f6, 8
    56'h440c30c00000c0,  // 6693  f6 = logic f6, f6, 3
    56'h6800000c068a41,  // 6694  skip to 6697 unless f6  +1
    56'h740000000001c0,  // 6695  report 7
    56'h7c000000000001,  // 6696  halt  +1
    56'h50000000026800,  // 6697  loaded = load checks_subgroup
    56'h00000000000000,  // 6698  nop
    56'h0a840000000001,  // 6699  r2 = move loaded  +1
    56'h380c0040000002,  // 6700  f6 = test_zero r2  +2
    56'h440c30c00000c0,  // 6701  f6 = logic f6, f6, 3
    56'h6800000c069201,  // 6702  skip to 6728 unless f6  +1
    56'h50000000022007,  // 6703  loaded = load n  +7
    56'h08060060000000,  // 6704  r3 = move r3
    56'h0a840000000000,  // 6705  r2 = move loaded
    56'h50000000023800,  // 6706  loaded = load n_top_bit
    56'h54000040009008,  // 6707  bits0 = store r2  +8
    56'h0a840000000000,  // 6708  r2 = move loaded
    56'h08040080000000,  // 6709  r2 = move r4
    56'h158210000045c0,  // 6710  r1 = subtract r2, #2
    56'h08080020000001,  // 6711  r4 = move r1  +1
    56'h6c00080006eec1,  // 6712  call _ladder  +1
    56'h080200c0000000,  // 6713  r1 = move r6
    56'h08040100000000,  // 6714  r2 = move r8
    56'h08060120000000,  // 6715  r3 = move r9
    56'h1c0208e0000000,  // 6716  r1 = subtract_modular r1, r7
    56'h20021820000000,  // 6717  r1 = multiply r3, r1
    56'h380c002000000c,  // 6718  f6 = test_zero r1  +12
    56'h1c021020000001   // 6719  r1 = subtract_modular r2, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions104)) u_instructions104 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[104])
  );

  localparam logic [3583:0] Instructions105 = {
    56'h380e0020000002,  // 6720  f7 = test_zero r1  +2
    56'h440e38e00000c0,  // 6721  f7 = logic f7, f7, 3
    56'h440c30e0000200,  // 6722  f6 = logic f6, f7, 8
    56'h440c30c0000300,  // 6723  f6 = logic f6, f6, 12
    56'h440c30c00000c0,  // 6724  f6 = logic f6, f6, 3
    56'h6800000c069201,  // 6725  skip to 6728 unless f6  +1
    56'h740000000001c0,  // 6726  report 7
    56'h7c000000000001,  // 6727  halt  +1
    56'h70001000000001,  // 6728  return  +1
    // ladder_start
    56'h18004920000000,  // 6729  r0 = add_modular r9, r9
    56'h28024100000000,  // 6730  r1 = square r8
    56'h28000000000000,  // 6731  r0 = square r0
    56'h098800000021cb,  // 6732  r4 = move #0  +11
    56'h18040820000000,  // 6733  r2 = add_modular r1, r1
    56'h20004000000000,  // 6734  r0 = multiply r8, r0
    56'h18001020000000,  // 6735  r0 = add_modular r2, r1
    56'h28020000000000,  // 6736  r1 = square r0
    56'h180000e0000001,  // 6737  r0 = add_modular r0, r7  +1
    56'h18040000000001,  // 6738  r2 = add_modular r0, r0  +1
    56'h2806000000000d,  // 6739  r3 = square r0  +13
    56'h1c061800000001,  // 6740  r3 = subtract_modular r3, r0  +1
    56'h1c061800000001,  // 6741  r3 = subtract_modular r3, r0  +1
    56'h1c001800000001,  // 6742  r0 = subtract_modular r3, r0  +1
    56'h28060000000000,  // 6743  r3 = square r0
    56'h200a100000000d,  // 6744  r5 = multiply r2, r0  +13
    56'h70000800000001,  // 6745  return  +1
    // _ladder_end
    56'h200020a0000000,  // 6746  r0 = multiply r4, r5
    56'h380e01e0000000,  // 6747  f7 = test_zero r15
    56'h18002860000000,  // 6748  r0 = add_modular r5, r3
    56'h28022080000000,  // 6749  r1 = square r4
    56'h18000000000000,  // 6750  r0 = add_modular r0, r0
    56'h180079e0000000,  // 6751  r0 = add_modular r15, r15
    56'h18040000000000,  // 6752  r2 = add_modular r0, r0
    56'h18020000000001,  // 6753  r1 = add_modular r0, r0  +1
    56'h20022860000000,  // 6754  r1 = multiply r5, r3
    56'h18000800000002,  // 6755  r0 = add_modular r1, r0  +2
    56'h0886022e000000,  // 6756  r3 = move f7 ? r17 : r0
    56'h1c003800000001,  // 6757  r0 = subtract_modular r7, r0  +1
    56'h20042000000000,  // 6758  r2 = multiply r4, r0
    56'h1c020840000000,  // 6759  r1 = subtract_modular r1, r2
    56'h088489ce000000,  // 6760  r2 = move f7 ? r14 : r17
    56'h0882080e000000,  // 6761  r1 = move f7 ? r0 : r1
    56'h098800000021c0,  // 6762  r4 = move #0
    56'h20000840000001,  // 6763  r0 = multiply r1, r2  +1
    56'h18020820000006,  // 6764  r1 = add_modular r1, r1  +6
    56'h18020840000001,  // 6765  r1 = add_modular r1, r2  +1
    56'h0880002e000001,  // 6766  r0 = move f7 ? r1 : r0  +1
    56'h20000060000000,  // 6767  r0 = multiply r0, r3
    56'h08800088000001,  // 6768  r0 = move f4 ? r4 : r0  +1
    56'h28020000000001,  // 6769  r1 = square r0  +1
    56'h20043800000008,  // 6770  r2 = multiply r7, r0  +8
    56'h08800228000001,  // 6771  r0 = move f4 ? r17 : r0  +1
    56'h18000000000000,  // 6772  r0 = add_modular r0, r0
    56'h28040000000000,  // 6773  r2 = square r0
    56'h200000a0000000,  // 6774  r0 = multiply r0, r5
    56'h2004102000000b,  // 6775  r2 = multiply r2, r1  +11
    56'h20000040000000,  // 6776  r0 = multiply r0, r2
    56'h2006002000000c,  // 6777  r3 = multiply r0, r1  +12
    56'h20028800000000,  // 6778  r1 = multiply r17, r0
    56'h2002780000000c,  // 6779  r1 = multiply r15, r0  +12
    56'h08821028000000,  // 6780  r1 = move f4 ? r1 : r2
    56'h18040860000000,  // 6781  r2 = add_modular r1, r3
    56'h94060020000001,  // 6782  r3 = negate_modular r1  +1
    56'h0882086a000001   // 6783  r1 = move f5 ? r3 : r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions105)) u_instructions105 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[105])
  );

  localparam logic [3583:0] Instructions106 = {
    56'h70000800000001,  // 6784  return  +1
    // law
    56'h50000000024007,  // 6785  loaded = load a  +7
    56'h00000000000000,  // 6786  nop
    56'h0a800000000001,  // 6787  r0 = move loaded  +1
    56'h20000040000000,  // 6788  r0 = multiply r0, r2
    56'h50000000024807,  // 6789  loaded = load b  +7
    56'h00000000000000,  // 6790  nop
    56'h0a800000000001,  // 6791  r0 = move loaded  +1
    56'h2002004000000d,  // 6792  r1 = multiply r0, r2  +13
    56'h18040820000001,  // 6793  r2 = add_modular r1, r1  +1
    56'h18021020000001,  // 6794  r1 = add_modular r2, r1  +1
    56'h70000800000001,  // 6795  return  +1
    // added
    56'h20001060000000,  // 6796  r0 = multiply r2, r3
    56'h20022140000000,  // 6797  r1 = multiply r4, r10
    56'h200429a0000000,  // 6798  r2 = multiply r5, r13
    56'h180010a0000000,  // 6799  r0 = add_modular r2, r5
    56'h180219a0000000,  // 6800  r1 = add_modular r3, r13
    56'h18041080000000,  // 6801  r2 = add_modular r2, r4
    56'h18001940000000,  // 6802  r0 = add_modular r3, r10
    56'h20040020000000,  // 6803  r2 = multiply r0, r1
    56'h180220a0000000,  // 6804  r1 = add_modular r4, r5
    56'h180651a0000002,  // 6805  r3 = add_modular r10, r13  +2
    56'h20041000000000,  // 6806  r2 = multiply r2, r0
    56'h20040860000001,  // 6807  r2 = multiply r1, r3  +1
    56'h18080020000000,  // 6808  r4 = add_modular r0, r1
    56'h18060040000000,  // 6809  r3 = add_modular r0, r2
    56'h180a0840000000,  // 6810  r5 = add_modular r1, r2
    56'h20084040000000,  // 6811  r4 = multiply r8, r2
    56'h20004840000001,  // 6812  r0 = multiply r9, r2  +1
    56'h1c041060000000,  // 6813  r2 = subtract_modular r2, r3
    56'h18060000000001,  // 6814  r3 = add_modular r0, r0  +1
    56'h20084040000000,  // 6815  r4 = multiply r8, r2
    56'h20084840000000,  // 6816  r4 = multiply r9, r2
    56'h1c041080000000,  // 6817  r2 = subtract_modular r2, r4
    56'h1c0610a0000000,  // 6818  r3 = subtract_modular r2, r5
    56'h180a1800000003,  // 6819  r5 = add_modular r3, r0  +3
    56'h1c080080000000,  // 6820  r4 = subtract_modular r0, r4
    56'h18082880000000,  // 6821  r4 = add_modular r5, r4
    56'h20004080000002,  // 6822  r0 = multiply r8, r4  +2
    56'h20021080000000,  // 6823  r1 = multiply r2, r4
    56'h18000080000001,  // 6824  r0 = add_modular r0, r4  +1
    56'h1c000800000000,  // 6825  r0 = subtract_modular r1, r0
    56'h18020800000001,  // 6826  r1 = add_modular r1, r0  +1
    56'h20001820000000,  // 6827  r0 = multiply r3, r1
    56'h20021000000003,  // 6828  r1 = multiply r2, r0  +3
    56'h18002000000001,  // 6829  r0 = add_modular r4, r0  +1
    56'h20041800000006,  // 6830  r2 = multiply r3, r0  +6
    56'h18000020000006,  // 6831  r0 = add_modular r0, r1  +6
    56'h1c020840000001,  // 6832  r1 = subtract_modular r1, r2  +1
    56'h70000800000001,  // 6833  return  +1
    // begin_chosen
    56'h50000000002c40,  // 6834  loaded = load operand6
    56'h00000000000000,  // 6835  nop
    56'h0a800000000001,  // 6836  r0 = move loaded  +1
    56'h158200000027c0,  // 6837  r1 = subtract r0, #32
    56'h15820000004900,  // 6838  r1 = subtract r0, #48
    56'h38020020000000,  // 6839  f1 = test_zero r1
    56'h38040020000000,  // 6840  f2 = test_zero r1
    56'h15800000004941,  // 6841  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 6842  f1 = logic f1, f2, 14
    56'h38040000000002,  // 6843  f2 = test_zero r0  +2
    56'h44020840000380,  // 6844  f1 = logic f1, f2, 14
    56'h50000000002c40,  // 6845  loaded = load operand6
    56'h00000000000000,  // 6846  nop
    56'h0a800000000001   // 6847  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions106)) u_instructions106 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[106])
  );

  localparam logic [3583:0] Instructions107 = {
    56'h158200000027c0,  // 6848  r1 = subtract r0, #32
    56'h15820000004900,  // 6849  r1 = subtract r0, #48
    56'h38040020000000,  // 6850  f2 = test_zero r1
    56'h38060020000000,  // 6851  f3 = test_zero r1
    56'h15800000004941,  // 6852  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 6853  f2 = logic f2, f3, 14
    56'h38060000000002,  // 6854  f3 = test_zero r0  +2
    56'h44041060000380,  // 6855  f2 = logic f2, f3, 14
    56'h44040840000180,  // 6856  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 6857  f2 = logic f2, f2, 3
    56'h44041040000300,  // 6858  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6859  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6860  report f2, 15
    56'h440208200000c0,  // 6861  f1 = logic f1, f1, 3
    56'h6800000206b441,  // 6862  skip to 6865 unless f1  +1
    56'h74000000000200,  // 6863  report 8
    56'h7c000000000001,  // 6864  halt  +1
    56'h50000000002c40,  // 6865  loaded = load operand6
    56'h00000000000000,  // 6866  nop
    56'h5e820000001002,  // 6867  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 6868  sha2_begin c1  +2
    56'h70000800000001,  // 6869  return  +1
    // shifted_right
    56'h15800000002340,  // 6870  r0 = subtract r0, #1
    56'h08020060000000,  // 6871  r1 = move r3
    56'h34020000000002,  // 6872  f1 = test_negative r0  +2
    56'h440208200000c0,  // 6873  f1 = logic f1, f1, 3
    56'h6800000206ba41,  // 6874  skip to 6889 unless f1  +1
    56'h09840000002801,  // 6875  r2 = move constant[160]  +1
    56'h2c001040000000,  // 6876  set_modulus r2, r2
    56'h5c040000003fc0,  // 6877  c2 = count_from r0, 255
    56'h08000020000001,  // 6878  r0 = move r1  +1
    56'h00000000000000,  // 6879  nop
    56'h098600000021c0,  // 6880  r3 = move #0
    56'h3c020000000000,  // 6881  f1 = test_odd r0
    56'h09840000002341,  // 6882  r2 = move #1  +1
    56'h08841842000001,  // 6883  r2 = move f1 ? r2 : r3  +1
    56'h1c040040000001,  // 6884  r2 = subtract_modular r0, r2  +1
    56'h21801000002009,  // 6885  r0 = multiply r2, constant[128]  +9
    56'h6000102006b7c1,  // 6886  loop c2 to 6879  +1
    56'h00000000000001,  // 6887  nop  +1
    56'h08020000000001,  // 6888  r1 = move r0  +1
    56'h08080020000001,  // 6889  r4 = move r1  +1
    56'h70000800000001,  // 6890  return  +1
    // _seed_nonces, exposed: hash
    56'h098000000021c1,  // 6891  r0 = move #0  +1
    56'h5400000000b787,  // 6892  whole_key = store r0  +7
    56'h00000000000001,  // 6893  nop  +1
    56'h5000000000b787,  // 6894  loaded = load whole_key  +7
    56'h00000000000000,  // 6895  nop
    56'h0a800000000001,  // 6896  r0 = move loaded  +1
    56'h158000000021c1,  // 6897  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6898  f1 = test_zero r0  +2
    56'h44020820000300,  // 6899  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6900  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6901  report f1, 15
    56'h58020000000800,  // 6902  c1 = count 32
    56'h78000b4002de02,  // 6903  whole_key = add_shares c1  +2
    56'h098000000021c0,  // 6904  r0 = move #0
    56'h098200000021c0,  // 6905  r1 = move #0
    56'h5400000000b987,  // 6906  mac_key = store r0  +7
    56'h00000000000000,  // 6907  nop
    56'h5400002000bb87,  // 6908  mac_key = store r1, 8  +7
    56'h00000000000001,  // 6909  nop  +1
    56'h5000000000b987,  // 6910  loaded = load mac_key  +7
    56'h00000000000000   // 6911  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions107)) u_instructions107 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[107])
  );

  localparam logic [3583:0] Instructions108 = {
    56'h0a800000000001,  // 6912  r0 = move loaded  +1
    56'h158000000021c1,  // 6913  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6914  f1 = test_zero r0  +2
    56'h44020820000300,  // 6915  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6916  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6917  report f1, 15
    56'h5000000000bb87,  // 6918  loaded = load mac_key, 8  +7
    56'h00000000000000,  // 6919  nop
    56'h0a800000000001,  // 6920  r0 = move loaded  +1
    56'h158000000021c1,  // 6921  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6922  f1 = test_zero r0  +2
    56'h44020820000300,  // 6923  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6924  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6925  report f1, 15
    56'h09800000004980,  // 6926  r0 = move constant[294]
    56'h09820000004980,  // 6927  r1 = move constant[294]
    56'h5400000000bd87,  // 6928  mac_value = store r0  +7
    56'h00000000000000,  // 6929  nop
    56'h5400002000bf87,  // 6930  mac_value = store r1, 8  +7
    56'h00000000000001,  // 6931  nop  +1
    56'h5000000000bd87,  // 6932  loaded = load mac_value  +7
    56'h00000000000000,  // 6933  nop
    56'h0a800000000001,  // 6934  r0 = move loaded  +1
    56'h15800000004981,  // 6935  r0 = subtract r0, constant[294]  +1
    56'h38020000000002,  // 6936  f1 = test_zero r0  +2
    56'h44020820000300,  // 6937  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6938  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6939  report f1, 15
    56'h5000000000bf87,  // 6940  loaded = load mac_value, 8  +7
    56'h00000000000000,  // 6941  nop
    56'h0a800000000001,  // 6942  r0 = move loaded  +1
    56'h15800000004981,  // 6943  r0 = subtract r0, constant[294]  +1
    56'h38020000000002,  // 6944  f1 = test_zero r0  +2
    56'h44020820000300,  // 6945  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6946  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6947  report f1, 15
    56'h6c000800074181,  // 6948  call _begin_mac  +1
    56'h58020000000040,  // 6949  c1 = count 1
    56'h78000c20026202,  // 6950  sha2_absorb c1, separators  +2
    56'h50000000009480,  // 6951  loaded = load candidate_bytes0
    56'h00000000000000,  // 6952  nop
    56'h5e820000000802,  // 6953  c1 = count_from loaded, 32  +2
    56'h78000c4002de02,  // 6954  sha2_absorb_integer c1, whole_key  +2
    56'h50000000009480,  // 6955  loaded = load candidate_bytes0
    56'h00000000000000,  // 6956  nop
    56'h5e820000000802,  // 6957  c1 = count_from loaded, 32  +2
    56'h78000c40025a02,  // 6958  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000074341,  // 6959  call _update_key  +1
    56'h6c000800074181,  // 6960  call _begin_mac  +1
    56'h58020000000040,  // 6961  c1 = count 1
    56'h78000c20026242,  // 6962  sha2_absorb c1, separators, 1  +2
    56'h50000000009480,  // 6963  loaded = load candidate_bytes0
    56'h00000000000000,  // 6964  nop
    56'h5e820000000802,  // 6965  c1 = count_from loaded, 32  +2
    56'h78000c4002de02,  // 6966  sha2_absorb_integer c1, whole_key  +2
    56'h50000000009480,  // 6967  loaded = load candidate_bytes0
    56'h00000000000000,  // 6968  nop
    56'h5e820000000802,  // 6969  c1 = count_from loaded, 32  +2
    56'h78000c40025a02,  // 6970  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000074341,  // 6971  call _update_key  +1
    56'h098000000021c1,  // 6972  r0 = move #0  +1
    56'h5400000000b787,  // 6973  whole_key = store r0  +7
    56'h00000000000001,  // 6974  nop  +1
    56'h6c000800013201   // 6975  call scrub  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions108)) u_instructions108 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[108])
  );

  localparam logic [3583:0] Instructions109 = {
    56'h70001800000001,  // 6976  return  +1
    // _derive_nonce, exposed: hash
    56'h098000000021c1,  // 6977  r0 = move #0  +1
    56'h5400000000c187,  // 6978  candidate = store r0  +7
    56'h00000000000001,  // 6979  nop  +1
    56'h5000000000c187,  // 6980  loaded = load candidate  +7
    56'h00000000000000,  // 6981  nop
    56'h0a800000000001,  // 6982  r0 = move loaded  +1
    56'h158000000021c1,  // 6983  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6984  f1 = test_zero r0  +2
    56'h44020820000300,  // 6985  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6986  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6987  report f1, 15
    56'h6c001000074641,  // 6988  call _update_value  +1
    56'h50000000009480,  // 6989  loaded = load candidate_bytes0
    56'h00000000000000,  // 6990  nop
    56'h5e840000000802,  // 6991  c2 = count_from loaded, 32  +2
    56'h780014c0030602,  // 6992  candidate = sha2_finish_integer c2  +2
    56'h50000000009480,  // 6993  loaded = load candidate_bytes0
    56'h00000000000000,  // 6994  nop
    56'h0a800000000000,  // 6995  r0 = move loaded
    56'h50000000023800,  // 6996  loaded = load n_top_bit
    56'h10000000000001,  // 6997  r0 = add r0, r0  +1
    56'h10000000000001,  // 6998  r0 = add r0, r0  +1
    56'h10000000000001,  // 6999  r0 = add r0, r0  +1
    56'h16800000000001,  // 7000  r0 = subtract r0, loaded  +1
    56'h15800000002340,  // 7001  r0 = subtract r0, #1
    56'h5000000000c187,  // 7002  loaded = load candidate  +7
    56'h00000000000000,  // 7003  nop
    56'h0a860000000001,  // 7004  r3 = move loaded  +1
    56'h6c00080006b581,  // 7005  call shifted_right  +1
    56'h5400008000c387,  // 7006  derived_nonce = store r4  +7
    56'h00000000000001,  // 7007  nop  +1
    56'h50000000009480,  // 7008  loaded = load candidate_bytes0
    56'h00000000000000,  // 7009  nop
    56'h0a820000000000,  // 7010  r1 = move loaded
    56'h50000000023800,  // 7011  loaded = load n_top_bit
    56'h10020820000001,  // 7012  r1 = add r1, r1  +1
    56'h10020820000001,  // 7013  r1 = add r1, r1  +1
    56'h10020820000001,  // 7014  r1 = add r1, r1  +1
    56'h16820800000001,  // 7015  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 7016  r0 = subtract r1, #1
    56'h5000000000c187,  // 7017  loaded = load candidate  +7
    56'h00000000000000,  // 7018  nop
    56'h0a860000000001,  // 7019  r3 = move loaded  +1
    56'h6c00080006b581,  // 7020  call shifted_right  +1
    56'h08000080000000,  // 7021  r0 = move r4
    56'h5000000000c387,  // 7022  loaded = load derived_nonce  +7
    56'h00000000000000,  // 7023  nop
    56'h16800000000001,  // 7024  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 7025  f1 = test_zero r0  +2
    56'h44020820000300,  // 7026  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 7027  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 7028  report f1, 15
    56'h58040000000800,  // 7029  c2 = count 32
    56'h78001320030e02,  // 7030  derived_nonce = split c2  +2
    56'h58040000001000,  // 7031  c2 = count 64
    56'h78001400000002,  // 7032  sha2_begin c2  +2
    56'h780004a0000002,  // 7033  sha2_finish  +2
    56'h6c000800013201,  // 7034  call scrub  +1
    56'h70001800000001,  // 7035  return  +1
    // multiple_of_n
    56'h50000000022002,  // 7036  loaded = load n  +2
    56'h098000000021c0,  // 7037  r0 = move #0
    56'h0a820000000000,  // 7038  r1 = move loaded
    56'h500000000220c2   // 7039  loaded = load n, 3  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions109)) u_instructions109 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[109])
  );

  localparam logic [3583:0] Instructions110 = {
    56'h09840000002800,  // 7040  r2 = move constant[160]
    56'h0a860000000000,  // 7041  r3 = move loaded
    56'h50000000022181,  // 7042  loaded = load n, 6  +1
    56'h00000000000000,  // 7043  nop
    56'h0a880000000000,  // 7044  r4 = move loaded
    56'h500000000042c2,  // 7045  loaded = load factor  +2
    56'h00000000000000,  // 7046  nop
    56'h0a8a0000000000,  // 7047  r5 = move loaded
    56'h50000000004381,  // 7048  loaded = load factor, 3  +1
    56'h00000000000000,  // 7049  nop
    56'h0a8c0000000001,  // 7050  r6 = move loaded  +1
    56'h2c001040000000,  // 7051  set_modulus r2, r2
    56'h200208a0000000,  // 7052  r1 = multiply r1, r5
    56'h200008c0000001,  // 7053  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 7054  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 7055  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 7056  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 7057  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 7058  blinded = store r1  +6
    56'h00000000000001,  // 7059  nop  +1
    56'h500000000044c3,  // 7060  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 7061  r0 = multiply r4, r6
    56'h0a880000000001,  // 7062  r4 = move loaded  +1
    56'h18002000000001,  // 7063  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 7064  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 7065  blinded = store r0, 3  +6
    56'h00000000000001,  // 7066  nop  +1
    56'h50000000004583,  // 7067  loaded = load blinded, 6  +3
    56'h00000000000000,  // 7068  nop
    56'h0a840000000001,  // 7069  r2 = move loaded  +1
    56'h18041060000001,  // 7070  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 7071  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 7072  blinded = store r1, 6  +5
    56'h00000000000001,  // 7073  nop  +1
    56'h50000000004642,  // 7074  loaded = load blinded, 9  +2
    56'h00000000000000,  // 7075  nop
    56'h0a820000000001,  // 7076  r1 = move loaded  +1
    56'h18000800000001,  // 7077  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 7078  blinded = store r0, 9  +3
    56'h00000000000001,  // 7079  nop  +1
    56'h50000000004700,  // 7080  loaded = load blinded, 12
    56'h00000000000000,  // 7081  nop
    56'h70000800000001,  // 7082  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002c40,  // 7083  loaded = load operand6
    56'h00000000000000,  // 7084  nop
    56'h5e840000001002,  // 7085  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 7086  sha2_begin c2  +2
    56'h6c000800074181,  // 7087  call _begin_mac  +1
    56'h58040000000040,  // 7088  c2 = count 1
    56'h78001420026202,  // 7089  sha2_absorb c2, separators  +2
    56'h6c002000074341,  // 7090  call _update_key  +1
    56'h6c000800013201,  // 7091  call scrub  +1
    56'h70001800000001,  // 7092  return  +1
    // _begin_challenge
    56'h6c00080001aa81,  // 7093  call begin_hash  +1
    56'h58020000000800,  // 7094  c1 = count 32
    56'h78000c2000b202,  // 7095  sha2_absorb c1, result0  +2
    56'h58020000000800,  // 7096  c1 = count 32
    56'h78000c20037002,  // 7097  sha2_absorb c1, own_public  +2
    56'h70001800000001,  // 7098  return  +1
    // _ladder
    56'h18041040000000,  // 7099  r2 = add_modular r2, r2
    56'h280c1860000000,  // 7100  r6 = square r3
    56'h28041040000000,  // 7101  r2 = square r2
    56'h098e00000021c0,  // 7102  r7 = move #0
    56'h340c0020000000   // 7103  f6 = test_negative r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions110)) u_instructions110 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[110])
  );

  localparam logic [3583:0] Instructions111 = {
    56'h081200e0000001,  // 7104  r9 = move r7  +1
    56'h440c30c00000c7,  // 7105  f6 = logic f6, f6, 3  +7
    56'h180630c0000000,  // 7106  r3 = add_modular r6, r6
    56'h20041840000000,  // 7107  r2 = multiply r3, r2
    56'h180418c0000000,  // 7108  r2 = add_modular r3, r6
    56'h28061040000000,  // 7109  r3 = square r2
    56'h18041080000001,  // 7110  r2 = add_modular r2, r4  +1
    56'h18081040000001,  // 7111  r4 = add_modular r2, r2  +1
    56'h280c1040000000,  // 7112  r6 = square r2
    56'h08180080000007,  // 7113  r12 = move r4  +7
    56'h08160060000004,  // 7114  r11 = move r3  +4
    56'h1c0c3040000001,  // 7115  r6 = subtract_modular r6, r2  +1
    56'h1c0c3040000001,  // 7116  r6 = subtract_modular r6, r2  +1
    56'h1c043040000001,  // 7117  r2 = subtract_modular r6, r2  +1
    56'h280c1040000000,  // 7118  r6 = square r2
    56'h20102040000000,  // 7119  r8 = multiply r4, r2
    56'h0814004000000c,  // 7120  r10 = move r2  +12
    56'h6800000c06fe81,  // 7121  skip to 7162 unless f6  +1
    56'h440c00000003c0,  // 7122  f6 = logic 15
    56'h5c040020003fc0,  // 7123  c2 = count_from r1, 255
    56'h080200e0000000,  // 7124  r1 = move r7
    56'h08040040000000,  // 7125  r2 = move r2
    56'h08060060000000,  // 7126  r3 = move r3
    56'h08080080000000,  // 7127  r4 = move r4
    56'h080c00c0000000,  // 7128  r6 = move r6
    56'h080e0100000001,  // 7129  r7 = move r8  +1
    56'h400e1000120042,  // 7130  f7 = test_bit c2, bits0, 1  +2
    56'h441038c0000180,  // 7131  f8 = logic f7, f6, 6
    56'h08901030000003,  // 7132  r8 = move f8 ? r1 : r2  +3
    56'h089a0850000000,  // 7133  r13 = move f8 ? r2 : r1
    56'h181a18e0000000,  // 7134  r13 = add_modular r3, r7
    56'h201a68c0000000,  // 7135  r13 = multiply r13, r6
    56'h201040c0000000,  // 7136  r8 = multiply r8, r6
    56'h201c19a0000000,  // 7137  r14 = multiply r3, r13
    56'h289a687000000c,  // 7138  r13 = square f8 ? r3 : r13  +12
    56'h1c1e69c0000000,  // 7139  r15 = subtract_modular r13, r14
    56'h1c1e41c0000000,  // 7140  r15 = subtract_modular r8, r14
    56'h201069e0000000,  // 7141  r8 = multiply r13, r15
    56'h201c41e0000000,  // 7142  r14 = multiply r8, r15
    56'h201c79c0000004,  // 7143  r14 = multiply r15, r14  +4
    56'h200269c0000001,  // 7144  r1 = multiply r13, r14  +1
    56'h18107900000001,  // 7145  r8 = add_modular r15, r8  +1
    56'h1c0841a0000003,  // 7146  r4 = subtract_modular r8, r13  +3
    56'h18107100000000,  // 7147  r8 = add_modular r14, r8
    56'h181c7100000000,  // 7148  r14 = add_modular r14, r8
    56'h280c4100000000,  // 7149  r6 = square r8
    56'h200e2100000000,  // 7150  r7 = multiply r4, r8
    56'h200671a0000000,  // 7151  r3 = multiply r14, r13
    56'h440c3800000300,  // 7152  f6 = logic f7, 12
    56'h18040900000000,  // 7153  r2 = add_modular r1, r8
    56'h6000102006f681,  // 7154  loop c2 to 7130  +1
    56'h00000000000008,  // 7155  nop  +8
    56'h440c30c00000c0,  // 7156  f6 = logic f6, f6, 3
    56'h0892084c000000,  // 7157  r9 = move f6 ? r2 : r1
    56'h0894102c000000,  // 7158  r10 = move f6 ? r1 : r2
    56'h180218e0000000,  // 7159  r1 = add_modular r3, r7
    56'h08180080000000,  // 7160  r12 = move r4
    56'h0896182c000001,  // 7161  r11 = move f6 ? r1 : r3  +1
    56'h080c0120000000,  // 7162  r6 = move r9
    56'h080e0140000000,  // 7163  r7 = move r10
    56'h08100160000000,  // 7164  r8 = move r11
    56'h08120180000001,  // 7165  r9 = move r12  +1
    56'h70000800000001,  // 7166  return  +1
    // store_point
    56'h8c060040000006   // 7167  r3 = multiply_folded r0, r2  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions111)) u_instructions111 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[111])
  );

  localparam logic [3583:0] Instructions112 = {
    56'h08060060000001,  // 7168  r3 = move r3  +1
    56'h54000060002c87,  // 7169  result0 = store r3  +7
    56'h00000000000001,  // 7170  nop  +1
    56'h8c000040000006,  // 7171  r0 = multiply_folded r0, r2  +6
    56'h08000000000000,  // 7172  r0 = move r0
    56'h50000000002c87,  // 7173  loaded = load result0  +7
    56'h00000000000000,  // 7174  nop
    56'h16800000000001,  // 7175  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7176  f2 = test_zero r0  +2
    56'h44041040000300,  // 7177  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7178  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7179  report f2, 15
    56'h8c000840000006,  // 7180  r0 = multiply_folded r1, r2  +6
    56'h08000000000001,  // 7181  r0 = move r0  +1
    56'h54000000002e87,  // 7182  result1 = store r0  +7
    56'h00000000000001,  // 7183  nop  +1
    56'h8c000840000006,  // 7184  r0 = multiply_folded r1, r2  +6
    56'h08000000000000,  // 7185  r0 = move r0
    56'h50000000002e87,  // 7186  loaded = load result1  +7
    56'h00000000000000,  // 7187  nop
    56'h16800000000001,  // 7188  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7189  f2 = test_zero r0  +2
    56'h44041040000300,  // 7190  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7191  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7192  report f2, 15
    56'h6c000800054b81,  // 7193  call _modulo_p  +1
    56'h08000220000000,  // 7194  r0 = move r17
    56'h50000000020007,  // 7195  loaded = load p  +7
    56'h00000000000000,  // 7196  nop
    56'h0a820000000000,  // 7197  r1 = move loaded
    56'h50000000002c87,  // 7198  loaded = load result0  +7
    56'h00000000000000,  // 7199  nop
    56'h0a840000000000,  // 7200  r2 = move loaded
    56'h50000000002e87,  // 7201  loaded = load result1  +7
    56'h8c081000000000,  // 7202  r4 = multiply_folded r2, r0
    56'h0a840000000000,  // 7203  r2 = move loaded
    56'h14061020000000,  // 7204  r3 = subtract r2, r1
    56'h8c0a1000000000,  // 7205  r5 = multiply_folded r2, r0
    56'h50000000024007,  // 7206  loaded = load a  +7
    56'h900c2080000000,  // 7207  r6 = square_folded r4
    56'h0a8c0000000000,  // 7208  r6 = move loaded
    56'h900e28a0000000,  // 7209  r7 = square_folded r5
    56'h8c103000000000,  // 7210  r8 = multiply_folded r6, r0
    56'h50000000024807,  // 7211  loaded = load b  +7
    56'h180c3100000000,  // 7212  r6 = add_modular r6, r8
    56'h0a880000000000,  // 7213  r4 = move loaded
    56'h8c003080000000,  // 7214  r0 = multiply_folded r6, r4
    56'h8c022000000000,  // 7215  r1 = multiply_folded r4, r0
    56'h34060060000000,  // 7216  f3 = test_negative r3
    56'h14001020000000,  // 7217  r0 = subtract r2, r1
    56'h380400a0000000,  // 7218  f2 = test_zero r5
    56'h34080000000001,  // 7219  f4 = test_negative r0  +1
    56'h440410400000c0,  // 7220  f2 = logic f2, f2, 3
    56'h18000020000001,  // 7221  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 7222  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 7223  f5 = test_zero r0  +2
    56'h44062860000200,  // 7224  f3 = logic f5, f3, 8
    56'h44061880000200,  // 7225  f3 = logic f3, f4, 8
    56'h44041840000200,  // 7226  f2 = logic f3, f2, 8
    56'h44041040000300,  // 7227  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7228  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7229  report f2, 15
    56'h70002000000001,  // 7230  return  +1
    // store_point
    56'h2006004000000d   // 7231  r3 = multiply r0, r2  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions112)) u_instructions112 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[112])
  );

  localparam logic [3583:0] Instructions113 = {
    56'h2186180000234d,  // 7232  r3 = multiply r3, #1  +13
    56'h08060060000001,  // 7233  r3 = move r3  +1
    56'h54000060002c87,  // 7234  result0 = store r3  +7
    56'h00000000000001,  // 7235  nop  +1
    56'h20000040000000,  // 7236  r0 = multiply r0, r2
    56'h50000000002c87,  // 7237  loaded = load result0  +7
    56'h00000000000004,  // 7238  nop  +4
    56'h2180000000234d,  // 7239  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7240  r0 = move r0  +1
    56'h16800000000001,  // 7241  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7242  f2 = test_zero r0  +2
    56'h44041040000300,  // 7243  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7244  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7245  report f2, 15
    56'h2000084000000d,  // 7246  r0 = multiply r1, r2  +13
    56'h2180000000234d,  // 7247  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7248  r0 = move r0  +1
    56'h54000000002e87,  // 7249  result1 = store r0  +7
    56'h00000000000001,  // 7250  nop  +1
    56'h20000840000000,  // 7251  r0 = multiply r1, r2
    56'h50000000002e87,  // 7252  loaded = load result1  +7
    56'h00000000000004,  // 7253  nop  +4
    56'h2180000000234d,  // 7254  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7255  r0 = move r0  +1
    56'h16800000000001,  // 7256  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7257  f2 = test_zero r0  +2
    56'h44041040000300,  // 7258  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7259  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7260  report f2, 15
    56'h6c000800059541,  // 7261  call _modulo_p  +1
    56'h080000a0000000,  // 7262  r0 = move r5
    56'h50000000020007,  // 7263  loaded = load p  +7
    56'h00000000000000,  // 7264  nop
    56'h0a820000000000,  // 7265  r1 = move loaded
    56'h50000000002c87,  // 7266  loaded = load result0  +7
    56'h00000000000000,  // 7267  nop
    56'h0a840000000000,  // 7268  r2 = move loaded
    56'h50000000002e87,  // 7269  loaded = load result1  +7
    56'h20061000000000,  // 7270  r3 = multiply r2, r0
    56'h0a840000000000,  // 7271  r2 = move loaded
    56'h14061020000000,  // 7272  r3 = subtract r2, r1
    56'h20081000000000,  // 7273  r4 = multiply r2, r0
    56'h50000000024007,  // 7274  loaded = load a  +7
    56'h34080060000000,  // 7275  f4 = test_negative r3
    56'h0a880000000000,  // 7276  r4 = move loaded
    56'h28001860000000,  // 7277  r0 = square r3
    56'h20022000000000,  // 7278  r1 = multiply r4, r0
    56'h50000000024807,  // 7279  loaded = load b  +7
    56'h14021020000000,  // 7280  r1 = subtract r2, r1
    56'h0a840000000000,  // 7281  r2 = move loaded
    56'h28002080000000,  // 7282  r0 = square r4
    56'h20021000000000,  // 7283  r1 = multiply r2, r0
    56'h34040020000000,  // 7284  f2 = test_negative r1
    56'h18000020000000,  // 7285  r0 = add_modular r0, r1
    56'h38060080000001,  // 7286  f3 = test_zero r4  +1
    56'h20040060000000,  // 7287  r2 = multiply r0, r3
    56'h440618600000cc,  // 7288  f3 = logic f3, f3, 3  +12
    56'h18021020000001,  // 7289  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 7290  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 7291  f5 = test_zero r0  +2
    56'h44082880000200,  // 7292  f4 = logic f5, f4, 8
    56'h44042040000200,  // 7293  f2 = logic f4, f2, 8
    56'h44041060000200,  // 7294  f2 = logic f2, f3, 8
    56'h44041040000300   // 7295  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions113)) u_instructions113 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[113])
  );

  localparam logic [3583:0] Instructions114 = {
    56'h440410400000c0,  // 7296  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7297  report f2, 15
    56'h70002000000001,  // 7298  return  +1
    // _respond
    56'h6c002000063141,  // 7299  call modulo_n  +1
    56'h08000240000000,  // 7300  r0 = move r18
    56'h08120260000000,  // 7301  r9 = move r19
    56'h08180000000000,  // 7302  r12 = move r0
    56'h08060120000001,  // 7303  r3 = move r9  +1
    56'h6c0020000634c1,  // 7304  call cut_digest  +1
    56'h08040040000000,  // 7305  r2 = move r2
    56'h0b060000000000,  // 7306  r3 = move random
    56'h098600000049c0,  // 7307  r3 = move constant[295]
    56'h20061800000000,  // 7308  r3 = multiply r3, r0
    56'h5000000000b587,  // 7309  loaded = load nonce_x  +7
    56'h20081800000000,  // 7310  r4 = multiply r3, r0
    56'h0a860000000001,  // 7311  r3 = move loaded  +1
    56'h200a1800000001,  // 7312  r5 = multiply r3, r0  +1
    56'h38020060000002,  // 7313  f1 = test_zero r3  +2
    56'h08861802000000,  // 7314  r3 = move f1 ? r0 : r3
    56'h098200000021c0,  // 7315  r1 = move #0
    56'h20041820000001,  // 7316  r2 = multiply r3, r1  +1
    56'h20061840000000,  // 7317  r3 = multiply r3, r2
    56'h500000000088c6,  // 7318  loaded = load blinded_key  +6
    56'h098c00000049c0,  // 7319  r6 = move constant[295]
    56'h0a8e0000000001,  // 7320  r7 = move loaded  +1
    56'h200c1840000002,  // 7321  r6 = multiply r3, r2  +2
    56'h200c18a0000000,  // 7322  r6 = multiply r3, r5
    56'h50000000008a85,  // 7323  loaded = load blinded_key, 7  +5
    56'h200c3000000000,  // 7324  r6 = multiply r6, r0
    56'h0a860000000003,  // 7325  r3 = move loaded  +3
    56'h20143000000001,  // 7326  r10 = multiply r6, r0  +1
    56'h20103000000000,  // 7327  r8 = multiply r6, r0
    56'h50000000004406,  // 7328  loaded = load blinded  +6
    56'h00000000000000,  // 7329  nop
    56'h0a900000000002,  // 7330  r8 = move loaded  +2
    56'h200c4140000001,  // 7331  r6 = multiply r8, r10  +1
    56'h200e3900000000,  // 7332  r7 = multiply r7, r8
    56'h20044080000000,  // 7333  r2 = multiply r8, r4
    56'h500000000045c5,  // 7334  loaded = load blinded, 7  +5
    56'h00000000000000,  // 7335  nop
    56'h0a880000000000,  // 7336  r4 = move loaded
    56'h200650c0000003,  // 7337  r3 = multiply r10, r6  +3
    56'h180410e0000000,  // 7338  r2 = add_modular r2, r7
    56'h20061840000000,  // 7339  r3 = multiply r3, r2
    56'h180208c0000007,  // 7340  r1 = add_modular r1, r6  +7
    56'h20062060000004,  // 7341  r3 = multiply r4, r3  +4
    56'h18041060000000,  // 7342  r2 = add_modular r2, r3
    56'h5c040120003fc7,  // 7343  c2 = count_from r9, 255  +7
    56'h18020860000001,  // 7344  r1 = add_modular r1, r3  +1
    56'h30000020000000,  // 7345  divider = divide r0, r1
    56'h00000000000004,  // 7346  nop  +4
    56'h60001060072c81,  // 7347  loop c2 to 7346  +1
    56'h00000000000001,  // 7348  nop  +1
    56'h04000000000000,  // 7349  r0 = quotient divider
    56'h21802800002340,  // 7350  r0 = multiply r5, #1
    56'h2800000000000c,  // 7351  r0 = square r0  +12
    56'h08000000000000,  // 7352  r0 = move r0
    56'h20000020000000,  // 7353  r0 = multiply r0, r1
    56'h54000000002c87,  // 7354  result0 = store r0  +7
    56'h00000000000004,  // 7355  nop  +4
    56'h2000100000000d,  // 7356  r0 = multiply r2, r0  +13
    56'h2180000000234d,  // 7357  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7358  r0 = move r0  +1
    56'h54000000002e87   // 7359  result1 = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions114)) u_instructions114 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[114])
  );

  localparam logic [3583:0] Instructions115 = {
    56'h00000000000001,  // 7360  nop  +1
    56'h70000800000001,  // 7361  return  +1
    // _ladder
    56'h180a28a0000000,  // 7362  r5 = add_modular r5, r5
    56'h900c0820000000,  // 7363  r6 = square_folded r1
    56'h900a28a0000000,  // 7364  r5 = square_folded r5
    56'h098e00000021c0,  // 7365  r7 = move #0
    56'h34080000000000,  // 7366  f4 = test_negative r0
    56'h081200e0000001,  // 7367  r9 = move r7  +1
    56'h440820800000c0,  // 7368  f4 = logic f4, f4, 3
    56'h180230c0000000,  // 7369  r1 = add_modular r6, r6
    56'h8c0208a0000000,  // 7370  r1 = multiply_folded r1, r5
    56'h180208c0000000,  // 7371  r1 = add_modular r1, r6
    56'h900828a0000000,  // 7372  r4 = square_folded r5
    56'h18020880000001,  // 7373  r1 = add_modular r1, r4  +1
    56'h900c0820000000,  // 7374  r6 = square_folded r1
    56'h180a0820000001,  // 7375  r5 = add_modular r1, r1  +1
    56'h081800a0000000,  // 7376  r12 = move r5
    56'h08160080000002,  // 7377  r11 = move r4  +2
    56'h1c0c3020000001,  // 7378  r6 = subtract_modular r6, r1  +1
    56'h1c0c3020000001,  // 7379  r6 = subtract_modular r6, r1  +1
    56'h1c023020000001,  // 7380  r1 = subtract_modular r6, r1  +1
    56'h900c0820000000,  // 7381  r6 = square_folded r1
    56'h8c102820000000,  // 7382  r8 = multiply_folded r5, r1
    56'h08140020000005,  // 7383  r10 = move r1  +5
    56'h68000008074041,  // 7384  skip to 7425 unless f4  +1
    56'h440800000003c0,  // 7385  f4 = logic 15
    56'h5c020000003fc0,  // 7386  c1 = count_from r0, 255
    56'h080000e0000000,  // 7387  r0 = move r7
    56'h08020020000000,  // 7388  r1 = move r1
    56'h08080080000000,  // 7389  r4 = move r4
    56'h080a00a0000000,  // 7390  r5 = move r5
    56'h080c00c0000000,  // 7391  r6 = move r6
    56'h080e0100000001,  // 7392  r7 = move r8  +1
    56'h400a0800120041,  // 7393  f5 = test_bit c1, bits0, 1  +1
    56'h181a20e0000000,  // 7394  r13 = add_modular r4, r7
    56'h440c2880000180,  // 7395  f6 = logic f5, f4, 6
    56'h0890080c000000,  // 7396  r8 = move f6 ? r0 : r1
    56'h8c1c21a0000000,  // 7397  r14 = multiply_folded r4, r13
    56'h8c1040c0000000,  // 7398  r8 = multiply_folded r8, r6
    56'h0890002c000001,  // 7399  r8 = move f6 ? r1 : r0  +1
    56'h8c1a40c0000000,  // 7400  r13 = multiply_folded r8, r6
    56'h909a688c000002,  // 7401  r13 = square_folded f6 ? r4 : r13  +2
    56'h1c1e41c0000001,  // 7402  r15 = subtract_modular r8, r14  +1
    56'h8c1e79c0000000,  // 7403  r15 = multiply_folded r15, r14
    56'h1c2869c0000000,  // 7404  r20 = subtract_modular r13, r14
    56'h8c1c41e0000000,  // 7405  r14 = multiply_folded r8, r15
    56'h8c106a80000002,  // 7406  r8 = multiply_folded r13, r20  +2
    56'h18107900000000,  // 7407  r8 = add_modular r15, r8
    56'h44082800000300,  // 7408  f4 = logic f5, 12
    56'h8c0069c0000000,  // 7409  r0 = multiply_folded r13, r14
    56'h1c0a41a0000000,  // 7410  r5 = subtract_modular r8, r13
    56'h18107100000000,  // 7411  r8 = add_modular r14, r8
    56'h181c7900000000,  // 7412  r14 = add_modular r15, r8
    56'h8c0e2900000000,  // 7413  r7 = multiply_folded r5, r8
    56'h8c0871a0000000,  // 7414  r4 = multiply_folded r14, r13
    56'h900c4100000000,  // 7415  r6 = square_folded r8
    56'h18020100000000,  // 7416  r1 = add_modular r0, r8
    56'h60000820073841,  // 7417  loop c1 to 7393  +1
    56'h00000000000002,  // 7418  nop  +2
    56'h440820800000c0,  // 7419  f4 = logic f4, f4, 3
    56'h08920028000000,  // 7420  r9 = move f4 ? r1 : r0
    56'h08940808000000,  // 7421  r10 = move f4 ? r0 : r1
    56'h180020e0000000,  // 7422  r0 = add_modular r4, r7
    56'h081800a0000000   // 7423  r12 = move r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions115)) u_instructions115 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[115])
  );

  localparam logic [2071:0] Instructions116 = {
    56'h08962008000001,  // 7424  r11 = move f4 ? r0 : r4  +1
    56'h080c0120000000,  // 7425  r6 = move r9
    56'h080e0140000000,  // 7426  r7 = move r10
    56'h08100160000000,  // 7427  r8 = move r11
    56'h08120180000001,  // 7428  r9 = move r12  +1
    56'h70001000000001,  // 7429  return  +1
    // _begin_mac
    56'h58040000001000,  // 7430  c2 = count 64
    56'h7800146002e602,  // 7431  sha2_inner_key c2, mac_key  +2
    56'h50000000002c40,  // 7432  loaded = load operand6
    56'h00000000000000,  // 7433  nop
    56'h5e840000001002,  // 7434  c2 = count_from loaded, 64  +2
    56'h7800142002f602,  // 7435  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 7436  return  +1
    // _update_key
    56'h58040000001000,  // 7437  c2 = count 64
    56'h780014a0031e02,  // 7438  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 7439  c2 = count 64
    56'h7800148002e602,  // 7440  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 7441  loaded = load operand6
    56'h00000000000000,  // 7442  nop
    56'h5e840000001002,  // 7443  c2 = count_from loaded, 64  +2
    56'h78001420031e02,  // 7444  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 7445  c2 = count 64
    56'h780014a002e602,  // 7446  mac_key = sha2_finish c2  +2
    56'h6c001000074641,  // 7447  call _update_value  +1
    56'h70002000000001,  // 7448  return  +1
    // _update_value
    56'h6c000800074181,  // 7449  call _begin_mac  +1
    56'h58040000001000,  // 7450  c2 = count 64
    56'h780014a0031e02,  // 7451  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 7452  c2 = count 64
    56'h7800148002e602,  // 7453  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 7454  loaded = load operand6
    56'h00000000000000,  // 7455  nop
    56'h5e840000001002,  // 7456  c2 = count_from loaded, 64  +2
    56'h78001420031e02,  // 7457  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 7458  c2 = count 64
    56'h780014a002f602,  // 7459  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 7460  return  +1
  };
  karat_rom_page #(.Width(56), .Words(37), .AddressBits(6), .Contents(Instructions116)) u_instructions116 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[116])
  );

  localparam logic [16511:0] Constants0 = {
    258'h338f5881b81357dae13f39dafdc9f112e7a34bff642a7b0fdecdfeeedc09a27c,  // 0
    258'h3e636b16d89939b18ef1ecceac76e2ad45db1f311d5b425f539bfd90281cd579,  // 1
    258'h3c03c04430980f488043bfc4c83d19fd61d1f3ef713f2ac103e9d9de421d228f,  // 2
    258'h3000a1e0b86ec6a3e5e126108368c7064dd23c52f2226be4d15470234d84d738,  // 3
    258'h34dd8fa8ed0498d79f002381b425417ac4a154ede83d59d74570cf0085c1658b,  // 4
    258'h28155e5fb5aadea270e412963228571910885366ef504a4aff60bb1de2f5bead,  // 5
    258'h5dfb80578d382458820f6dc5b3cf0d50cbdd0f5f4cf1a203f3f744024122f193,  // 6
    258'h7c6ec18ae67c2df7ab7349896a9b519bb2289926ea411a399d242b5e348fefd1,  // 7
    258'h6c5be6f074c66081aaf9a8bc9170515850844ca0780ecb0d81fa35fd30ce1595,  // 8
    258'h726e2b4a26e18ccc201376f3fde09962c258a09e7149e10043a27f9ca7a6c2f6,  // 9
    258'h248c62363e3a00b4b6ef0927c9844cbd75cba735b41f26c880283324f21e5963,  // 10
    258'h50eacbb8ffc7457e48c2f89eee09f0535c9cc6db8586cbda1824137686c5986,  // 11
    258'h168ad3c95d6f0d3afeb5256fbf0c337595973a6e1e936d49f6709035efac32f5,  // 12
    258'h6ee13a87657bb5d72b3ed048a3f769c6587eec0033185fcbf99c334c3ae6edbe,  // 13
    258'h4d39030e500f9f7591c7968ae1d5f7b5d4c52e546c2ebaebf9a89af13aced6eb,  // 14
    258'h7df8f502d1511464b87356701c0f17b3f0f5f0af71e217af56f4910df97992fb,  // 15
    258'h70acce8d4a5267786323b95aabbce8a66f20778cfada7b66b721cd38620a852d,  // 16
    258'h281766d6c7f5e019e537107e853b16c0a0c51cb6875564d6e195f7e1636f7c71,  // 17
    258'he7bf4c146180dd32d72531ea813d0a5caa3da8dcbc6a55b81a2a9c0e89c6b70,  // 18
    258'h437942181e2b5182a0192a0e5f0354df28975c2b242b2199b9d56c2b65188f54,  // 19
    258'h601340ca5d01fd828a2209dad135f02eb1ad403a6cc37f279a3944a1351f63b5,  // 20
    258'h4aac43872404b3c45aca246cc0a1c211e54802e5b72ebf4ec208d3982d264410,  // 21
    258'hc891e5da938d3727c92337b490181159f5c707ff622e1c6ea40a8437c0ad829,  // 22
    258'h43e600e5bc11045fd9beb47f41668f2e017be75a9f918a2bde6012f00af96dc5,  // 23
    258'h12cc87376df8a163acc137dbe29052a76a480c2600fa0371a98b84a1d72b24ec,  // 24
    258'h7d4c5abdff5389d5819bfb7e8c79835f310049b8aaea06de856fcb5e1cb2f6df,  // 25
    258'h66ca5ad8e077bab29b20593412f113d5acc2693c06103a704ec1650bd845ff8b,  // 26
    258'h5cd7a31a4bd5c65a143215a63390fcbc328014c72140177123d320f6b74bd223,  // 27
    258'h4a987ea7918dca9d2b44221461a19ea69cc53fb04ebd40f372d01c0cc47b405f,  // 28
    258'h255e425b3246c401544fe4a2d63a6d572bd40548de0732b9fe89dafc77154a23,  // 29
    258'h2f5b1827aa9c574aa28d022150de1f10ef898ac8cbdec5892bb5fc7ed08b3bcb,  // 30
    258'h49ce0c100a25596cef0272a017bc69bb49f425823e2ed92e91c4ba0fd6fa16b6,  // 31
    258'h21d30600c9e573796ead6f09668af38f81783cfc621ee4931e2f5ba9fc37b9b4,  // 32
    258'h604e1b93c877b9896dca33cf8a2093cddf9fd21208c20d08e7b2444fed7b79f1,  // 33
    258'h420b63b5cdc6728636a318389c11922b01a670472881f3ca229fbeebcb67b394,  // 34
    258'h5735b59efa95e6e5bff6aad65a79d699864425f58cc156e990c24d898cb44944,  // 35
    258'h595c1621e0dea885f83c8956598b5e682fdac02cc4d8a29cd189b860590e8ce1,  // 36
    258'h6b93b7d2913fa2fdbeb5b29a89438de10e1cee4baea6899f8ed384560b86c193,  // 37
    258'h6f6f7a0615101550f58464a6b909f8e1f9cfc87253e1306843285f0dbc3618c7,  // 38
    258'h80771a0502de87ba5b3a23a789699fcaeb5238bbd08a290e01c2af1e565143b,  // 39
    258'h73e23ee1ea3cfbc7686129ee96d71d94e796bc81b0e2e34cae26caabf1544254,  // 40
    258'h1265ab3fa3f2cdec2c2d81aadfdc0dca60d0a0e47224c540756eb1b6b7b91ffd,  // 41
    258'h563f54c78348807999c9c615992a20319fcfeab4cd700b588446b2e2d8a91c22,  // 42
    258'h407cbf13df9983c5a0be9e73c4d8c4233e3f7fa28b40e44c3b267830e89b4f96,  // 43
    258'h6ea3bca5ab51f6f1cbd5bad1dbac5e23a0c7b875324a50bf9ba57f07d1f9dd17,  // 44
    258'h1e40e86e8d49cfc48c62ec03acaf979ce99980d6f51bab1554d2c273a91b7128,  // 45
    258'h600362f487c4e9967f1607190a7fb39223c9456a5747ccdfc308a1a8e3ae255f,  // 46
    258'h7eeabf46a8d6de7f81fdabde46d601b866374e9e15300654a743f1b06a9a4434,  // 47
    258'h3a70c3608016b61487e195e2ff485ebb7a304deea58626714328fb0ea105b89e,  // 48
    258'h40c9be77d9274163626a555361a9fa91873319ab093d0992f3e272a949fde275,  // 49
    258'h40566fb1a2c005f164dfe8a6eaacc78468021a9e4217a27864b277ebb74b8628,  // 50
    258'h1f834662fd741ffcba3c8ae3d36b2ae299b1e76ec78f2d7acb61ec4434acdbcb,  // 51
    258'h7106e9854ed4690f9a0d5777491479c102e13d94d350f2c76e49e2d5708b4d6f,  // 52
    258'h7d9ca40a593c80c400fb12d8c98ed9289c692f276e0b311f999ae0a460c20827,  // 53
    258'h75723432704103f07cf8ad4830771d426cd64baaa2b967a28b761ec6d3f37192,  // 54
    258'h5f4f68e1483cb74de81ed1e9a222d7952b9cb7425c18c0e39fc86ad6ac3b0c17,  // 55
    258'h7f10c6f9a6e039165704ede4c10b4a6a41244dc4f248cdc26acd875755d3f780,  // 56
    258'h360ede5c237891bbdb4ef3eed7ceb783756e0325dc6ae48ef0377a2b0dd01816,  // 57
    258'h1c53719477d85e4bcd4d0ce248f29eb1e8d0f065e0e64e2464e1b6856f0cf3b9,  // 58
    258'h6e99d51173ffb8b2b9f67c00c4575a1de2916f3938369300b2d925c0cbb228f4,  // 59
    258'h5fd8feb49162ffbea01b39dc81c4ef745a2c45215f810d22cbce8e2ae18b5eb1,  // 60
    258'h45940fb72441e0af9144157bbd02ed84fb7c2e93fba9d264f3d5f8adaac896df,  // 61
    258'h74eab5201ada2579e637ad04fd4ec12510ae4a6726d573f8f37d1740e6d5c3aa,  // 62
    258'h7040f5a8b6596e6d6c72ca49b5fd47c012bd9707bd79bb1b623c0e981145a813   // 63
  };
  karat_rom_page #(.Width(258), .Words(64), .AddressBits(6), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[0])
  );

  localparam logic [16511:0] Constants1 = {
    258'h11b645b8a3eb4e8b410a57843d5e3d1c0c6fec27f7d5acef395cebb1c51fd349,  // 64
    258'h788078224f06216514f781cd23b1a88b9304bbcb70e3f9571c7835dd671085a5,  // 65
    258'hd404d4ac9bc04393a5dde98ada9c931a02ae9e2c4e62e91ca70fbec63eb3c86,  // 66
    258'h2dd435704076eebba58885a7935761133260093c36a6e9983a715786834e3a6e,  // 67
    258'h3db654f7a0e0ed6abecf3e8205139a92a390188e66fae561c428d40defea6bd7,  // 68
    258'h7ffe6b9fff9f13f3c98eb2392b417fcda8bfcdc3cf730ba2ee632fb7c6368a59,  // 69
    258'hdd7d275b2d33ac2995e80f9ddc1e0257e2964fa57a83c87f3356741ef8593c8,  // 70
    258'h22ffb2f7085bff7a6dbf1c04bd1e58acb7f7a2c65182cfef88daf796d5afae22,  // 71
    258'hc10f8ff636f391d1800f18dc4f9873bcd27ad3731a9e89bb3d0c95c76a6dec,  // 72
    258'h4ab02eeb248e52b3aa17f321df39da478e8c327156959f2c693f096e5396e367,  // 73
    258'h232ee66d982b02d08bf116206ae1ca312ede79af1c17c91d99ca2aae14d76e83,  // 74
    258'h6dd91438d0089be6bd7f29e2f30a403dfa1ef28b3d7c5e799eabcd5dd1a912e3,  // 75
    258'h141509bcd860d7a3af7dfab825eff9e6ff320d3985191b2e0e873febebd71b66,  // 76
    258'h45b29669378166f29340672518e9ef9507f320cf57e13ee82ff5d3d23d1bf9ce,  // 77
    258'ha8da8f35234feab208b6e54f325a15f54be4c3d09f03d92f37a4331952072f0,  // 78
    258'h21d50c060e0c711995c89d8cd129cd741621b30c71f40fa70bf87c193a5507a8,  // 79
    258'h2038721d62ceecb44c6deb62ab90dfbd5bcfe82aa1f67370d87e026afb9957c6,  // 80
    258'h4965ea19c6ea65487b765a2e85dd956a4d05f79c1ebbf977ced0ef1f938a983d,  // 81
    258'h16542db02c87b29fe3ab3c0446cbc8584dc7e4ac07cf75d31e77140a7ee558f5,  // 82
    258'h18db879b4ce00a14f8bb01d437426f5988b4119868aad5539b77fcedd6b0312b,  // 83
    258'h4174e78b118b947d35151a651ba4c687aa254d322abe0d3b0e4b9a7b608cb8,  // 84
    258'h371adbafc43f28617f5e10ad705285e07bc1d89e6fbc270fd1df34b700b09b95,  // 85
    258'h30de92ebcc1fe043622320e3bd7fc99660df110b49f05f4096de0bb676239ceb,  // 86
    258'h3e4eea1e08785440f2aad99affae47688c1aea749da6af292601507c0795fa4a,  // 87
    258'h150a915dc5df5c4c1d335463f1d5ab812121cc4165fe529cbecb07c061da209d,  // 88
    258'h6d9f39cc70e31d1ccdd3546fda2550480eaeb302bfd6f4fccd18f3d5156cd91,  // 89
    258'h6ff4d7368df14744bb360385bbb7a88c7b5431a7f71e589f544e5624a06f172f,  // 90
    258'h3b480d41f9ad016a3df77df4a3e914318e69f6c881ddaec586271330c1b95c0c,  // 91
    258'h7789474e91ad543edb13375119dd0beba9609191e0d2c1b8ca9d06e94f125d3c,  // 92
    258'h18ee90d8a0ed81646955a77b8e86c250baa7b0564c5e2e4ae174c8eda2d912e9,  // 93
    258'h1688326317c088f1963576c76054758cccec8e81f2bc75d19abaff122ce6fb18,  // 94
    258'h7a45b4c0823f359e4ca1e16a88ec13e799c2b95d90e71a92f8077f89833cbc8c,  // 95
    258'h6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296,  // 96
    258'h5ecbe4d1a6330a44c8f7ef951d4bf165e6c6b721efada985fb41661bc6e7fd6c,  // 97
    258'h51590b7a515140d2d784c85608668fdfef8c82fd1f5be52421554a0dc3d033ed,  // 98
    258'h8e533b6fa0bf7b4625bb30667c01fb607ef9f8b8a80fef5b300628703187b2a3,  // 99
    258'hea68d7b6fedf0b71878938d51d71f8729e0acb8c2c6df8b3d79e8a4b90949ee0,  // 100
    258'h3ed113b7883b4c590638379db0c21cda16742ed0255048bf433391d374bc21d1,  // 101
    258'h177c837ae0ac495a61805df2d85ee2fc792e284b65ead58a98e15d9d46072c01,  // 102
    258'hf0454dc6971abae7adfb378999888265ae03af92de3a0ef163668c63e59b9d5f,  // 103
    258'h79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798,  // 104
    258'hf9308a019258c31049344f85f89d5229b531c845836f99b08601f113bce036f9,  // 105
    258'h2f8bde4d1a07209355b4a7250a5c5128e88b84bddc619ab7cba8d569b240efe4,  // 106
    258'h5cbdf0646e5db4eaa398f365f2ea7a0e3d419b7e0330e39ce92bddedcac4f9bc,  // 107
    258'hacd484e2f0c7f65309ad178a9f559abde09796974c57e714c35f110dfc27ccbe,  // 108
    258'h774ae7f858a9411e5ef4246b70c65aac5649980be5c17891bbec17895da008cb,  // 109
    258'hf28773c2d975288bc7d1d205c3748651b075fbc6610e58cddeeddf8f19405aa8,  // 110
    258'hd7924d4f7d43ea965a465ae3095ff41131e5946f3c85f79e44adbcf8e27e080e,  // 111
    258'h9fc685c5fc34ff371dcfd694f81f3c2c579c66aed662bd9d976c80d06f7ea3ea,  // 112
    258'he68c8199331fefb6e960d9c34c945d9b055606b709f707b34f3624f44faa065,  // 113
    258'hc182fb522094e4fa15c37e6d7f14f24c1a025e00a9b01111a3a17689fb42db49,  // 114
    258'he7d63b7bc066306cda0d3f074deb2000a78e6c67960836438abc350d83e80168,  // 115
    258'h544e8992e593f9cf0e02952c951d41909ae29fd549bd047fd0b444949ba091f4,  // 116
    258'h21324136998991434990875f49e98d14121a09b3bd3113b5c5f1ddf9d0546e81,  // 117
    258'hc776b19a9d7d4ab14481235b681e9ce44ddc298743f69be7388777c5df8f7fb0,  // 118
    258'h6b727dc7b25c5a3d9ccb29ca3f2c87cc5476439beb6bf47e8fcb39bc1a069e6d,  // 119
    258'h9075b4ee4d4788cabb49f7f81c221151fa2f68914d0aa833388fa11ff621a970,  // 120
    258'h711ef61ec65bd0281fc66fcc546fe6acca01533269844636d973faeb0971cce4,  // 121
    258'hb158444c6dcbc7ada9b753bb4d93884def104e37561ad081b950fa764d58c97d,  // 122
    258'hd5d79481744ab2c1462f1adb0c34a9b75027a17027fbcf6b4a104c5010e4c9b4,  // 123
    258'h98671243614fb3fac87012e2ec76c3d35bb111486ebf1c1e0b984c568c9f3c3f,  // 124
    258'hb3094065d6d6bc320487baadaf6f66ca6e5b63c5bff3ad50603ae99492a79007,  // 125
    258'h1561205d1b101512eb0425d6cb9b5e8e74340db4a43f523e536b96a5b607db02,  // 126
    258'hb03c50e550d8e54d07085d845198dbdfd4815e57b12da74b8a09b93fed44d6b0   // 127
  };
  karat_rom_page #(.Width(258), .Words(64), .AddressBits(6), .Contents(Constants1)) u_constants1 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[1])
  );

  localparam logic [16511:0] Constants2 = {
    258'h8000000000000000000000000000000000000000000000000000000000000000,  // 128
    258'h8000000000000000000000000000000000000000000000000000000000000000,  // 129
    258'h793dd6547500e83cf2e8401e3fcf375c9ad2bfe878a12dc6877cafd3bf79f43f,  // 130
    258'hf9a20d31b50a8d43f225f6eb2d5533844bd926da3407789f19a33fedb051abea,  // 131
    258'h7fffffff8000000000000000218c82a92c7430bd86231a9e81ce6d57,  // 132
    258'ha2a8918ca85bafe22016d0b997e4df5f,  // 133
    258'hffffffff00000001000000000000000000000000fffffffffffffffffffffffc,  // 134
    258'h0,  // 135
    258'h299db07a577013cf148c4541fed7fff7aa5da29ace778cc70a3b6d30317f8a74,  // 136
    258'h78c18ff786965b67c5a1a37d36ca0ba4ef03fc0a255b500d7b1c1810fa2b0bf5,  // 137
    258'h5f9f962ca1e0cad92eeedc6411d9d0e87de9ae5b6ee6946613f635940c1898f6,  // 138
    258'h4b2eb1fc348507aff95d28622e831ac9a6bec3ce2b950a72a62b8f4823bb51f8,  // 139
    258'h100,  // 140
    258'h1,  // 141
    258'h7c37114c4eb10fd749de9cd22a93bf928f234ab0816d0e2700aad5bb6d4d366b,  // 142
    258'hdb5d4b0b2805cb0d2756c83c8cbe5295bb9f3366152d71669fea941e46ed4a49,  // 143
    258'h21577dab3b29a4c9f8215a6d7982ff8e5e92f59ca3ebe7bb63874f9e1a864380,  // 144
    258'h6bbad00007bb6be053004aa646e1c8e67203599c88d9d568ccfc859bb7c8c45b,  // 145
    258'hf6ec6b7aae7d6897a8167db48cd772a98b3e3e5a66e7a051186e4dd462f6b7c5,  // 146
    258'h2be7b977b4313677ab4c650902ce512938b6b05b32b0f1234a20ae03c1ac315d,  // 147
    258'h9,  // 148
    258'h7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed,  // 149
    258'h76d06,  // 150
    258'heda0c,  // 151
    258'h1db41,  // 152
    258'h1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed,  // 153
    258'hff,  // 154
    258'h736e6f6973696c6c6f632039313535326445206f6e2039313535326445676953,  // 155
    258'h52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3,  // 156
    258'h2b8324804fc1df0b2b4d00993dfbd7a72f431806ad2fe478c4ee1b274a0ea0b0,  // 157
    258'h7fffffffffffffffffffffffffffffff5908310ae843194d3f6ce72d1851609,  // 158
    258'h20,  // 159
    258'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 160
    258'h3,  // 161
    258'h8,  // 162
    258'hb8495f16056286fdb1329ceb8d09da6ac49ff1fae35616aeb8413b7c7aebe0,  // 163
    258'h57119fd0dd4e22d8868e1c58c45c44045bef839c55b1d0b1248c50a3bc959c5f,  // 164
    258'hd086329a7ed9ce5a30a2c0e8,  // 165
    258'hfffffffffffffffeb2106215,  // 166
    258'hffffffffffffffff,  // 167
    258'h17bce6b2c09318d2e7ae9f68,  // 168
    258'ha6f7cef5,  // 169
    258'h8000000000000000,  // 170
    258'h1db42,  // 171
    258'h80000000000000000000000000000000a6f7cef517bce6b2c09318d2e7ae9f68,  // 172
    258'h40000000000000000000000000000000537be77a8bde735960498c6973d74fb4,  // 173
    258'h2000000000000000000000000000000029bdf3bd45ef39acb024c634b9eba7da,  // 174
    258'ha2f79cd65812631a5cf5d3ed,  // 175
    258'h14def9de,  // 176
    258'h1000000000000000,  // 177
    258'h43194d3f6ce72d18516098d9cca08dbe6fd3d665fb0b5e450e0ee682e93af3,  // 178
    258'h3d37d7fde6e80e4f4c48b5b2990fb7e570f2f7dd7c9366cb539d3fc962a02445,  // 179
    258'h6d9997e635454dbcdbbb8d5f9d28d688b5187a8cae7bfafeddc13d01481ba515,  // 180
    258'h6f7cb652481bc34a2eec99fe591a6626d890b7ce7fd73934441a49f9166d80a2,  // 181
    258'h136a3996a509702353a6f879dd2cc5fd628e13f7e76e8ed0dcefe2488af98d88,  // 182
    258'h5526fbacf0811c57eb4941577941ea08b0fbef30b7b22a6ba03bb964ba3dcd85,  // 183
    258'h7e7f813ce1645d8c9a53bf9f81698a25eef8c38c61a2a781afda71b9c7c3f097,  // 184
    258'h7df5c9133617a154a9add1b9dd642d72ff1230a5b3ff670c4a6212959e202d6,  // 185
    258'h2def86a51da2bdc0f23148c1d9f7547c3f99b9378a51254499fab33714d58cf2,  // 186
    258'h472c881a09797e32ddd7c9687be864ddadd453440236ab8edffdd5f1e4cf73e5,  // 187
    258'h3eda1c132902657ac2267a072e130d3a01029fb38072066b992b436d0205ab2b,  // 188
    258'h255997e2e3c2704ad2258d0e4a43904695253703d42ea466a9983959ba3888f9,  // 189
    258'h1af51d2c5a9bd5597081bdaef9fbe134b33febc41501ae9e3df4e8ff829c4dce,  // 190
    258'h60ed495bdd5855df65fcdc14236804ac2c733b77f9dccddb0d41ae631e189548   // 191
  };
  karat_rom_page #(.Width(258), .Words(64), .AddressBits(6), .Contents(Constants2)) u_constants2 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[2])
  );

  localparam logic [16511:0] Constants3 = {
    258'h53e12b098682db40726257d37140335575d5e6cf031f4f83c4058035f6557341,  // 192
    258'h158118457f58d535742b5bbc3b8a7874f3f0646532be6dad13950a5178d63639,  // 193
    258'h4388c6543961a0796d0319afa8f1cf61768bf9e05fc40e7826e15271b81acb7a,  // 194
    258'hcc4a97179fcb81c1bd4485feb96cff9b6e0b372923012296185d60996700568,  // 195
    258'h267cb08da50e7c01e83c499c5a34444fff15a3a776fb40df266739f035c3f4a2,  // 196
    258'h262ea8641df13071a65cb26f16ec1da9f960bbd3103314468fa899a931b1684e,  // 197
    258'h1ed3e5d38c79877929e9139edfa841cda65bf0719a0b4a351b3271757037ce81,  // 198
    258'h3e668df1225c9b86e42f78778c8266777e140eca713ffaf5e54ae3fda282c846,  // 199
    258'h7a6ec0622c329d2538f0f5979fdc496152a6304d21c1971ce7e5252c77fb95d2,  // 200
    258'h6640dc98fdff826be3a59e001525d70373014d1afafef0da2204670459f2c2a3,  // 201
    258'h7de3aff5b6dbd28eefac0e3d4deef874b4a7b0075feebd8c2d13fd5a1f823523,  // 202
    258'h3f6e5d35e83f4f8d030770a418250fc2a3c02c6551f32493f1302d04b5f767b6,  // 203
    258'h2b581666cb39c9be3d022f6da19cc65ba4bc7ef139999be8665eaaa853615d1c,  // 204
    258'h4f690db656d793712bf67265f95ff48bd820480a0b2e9f538806550566b8a46,  // 205
    258'h7e77e1b9a9ce01239ae1d100b46abfcd2565e21624a6c2f0fd2d02ed433b8d17,  // 206
    258'h435474db10a1de6694197f6a3c72e832f780178139ed385b478995ecc09c0fd4,  // 207
    258'h40e82d790251d990498560bec2f62097b6caf8364b0dfa5bbb32f8fd5b690392,  // 208
    258'h89adaeae336854fe49c934f665f0f754d2cbe300f27fb28e32d795d81e79969,  // 209
    258'h26eca50fa3e0a55192f646fcb98156c5cde47a36f47baaa0f75a2180d1b8ab09,  // 210
    258'h51ac9710f7e15afce38884d592dad392d2877ea28e860a59c752191fc195bd49,  // 211
    258'h6133d5064a4a581c4707a5b6c5f0c8e746577d22a1f7f7a2caca8bfba5cacd5c,  // 212
    258'h49bfee40f9da30fd932cfc1b0a99280565376e7ff49dd62342f41b3adeee16fa,  // 213
    258'h3af2000647759c3079a32df3feb373a80a31c6323cc5c2b20f213cd9658d3b4b,  // 214
    258'h4b40d7a14fd2fd0799e631572b8bc6c45d9c6eefcdfd97a7e570c4d66341da6d,  // 215
    258'ha2a312db8bb57aee8e1b0677433bfc120ecb5816f08a275562d989c4a88d8a0,  // 216
    258'h27a6f256638625f74be2872dae332d746c41bf3cd973b3951347f4aeddf5db10,  // 217
    258'h3d59e7cda351dfa8c2bd6c8f083ceeb8abf725a0f6c67af68b63d524ea982489,  // 218
    258'h26aa1621877d5b4fc7a50bd8da158a9027f69dd8ac85c23fe157ad69a9e671f1,  // 219
    258'h4fd28595ba79aa8229c27f0a474e496a57d68298aef86f9a9fb4c73a7f63ba36,  // 220
    258'h3bf724bddabe734545ffa4668ca576c655a7c484966cbb7d695e42dd6458851c,  // 221
    258'h4cd09e3a974b3aee705c00979771616c87396d21c6e07b2529e8a3837a39ca36,  // 222
    258'h68f07a70fafeb2b9d5c6abb497ce5c93521bb698b402cb6ec571fd6302353c3e,  // 223
    258'h5c8746b6e7f00013b40e9cdf4dd5af8108962bd6883cd07917d907faeca382bb,  // 224
    258'h7756f0e987087ebc8a3683f53d5da6bb4213f2ba0c502cca4197b3bf12134b38,  // 225
    258'h66bc704d4245378382ad2b0742284f2426f8878f1df2ccedc7833143f19ef225,  // 226
    258'h11da71a6858c6e0b6e3759724c6f6041e8ace725f7283a69861d123e4c7dd7ac,  // 227
    258'h4e36faf898686d72ffd73d4a8f081b15a64ef53f0468f0c3cc164c622bcb899d,  // 228
    258'h7213c0685f1102b1cc7fd4754fc2cf8beeefe9aa30cfe6ba1dd41d5174360031,  // 229
    258'hcfb0960384a746594e177afd6f49b85e06f3e8df000d467d00538c0f52e5229,  // 230
    258'h40fc9a6f4d9a4e35e46b8fe46d92c6cd3bdc5c8427da70fc78990afb8d05bc59,  // 231
    258'h5d8761b0afbabb0c409cab5e4fa669b5b552f2e37810566cf036864eaea103b6,  // 232
    258'h581c0f2168d668c1becaf9749057885e1e3b70105c384ac37c87eda051d944c8,  // 233
    258'h4dd83f0526205c4e754466b47cbf83fcb6703480bacff013692bd1ca4ee9c5af,  // 234
    258'h152d5f48516b6ecaad442da462abb4b91609b906d77840bbdc6987c6cb1fb3cf,  // 235
    258'h36f97927d3e0dce5680fbe0755e2d6bdbda40b3a043bbd2a000ad0eb9f9bdd7d,  // 236
    258'h498657896d9ad086f070ce4d88ac4e2592bd216ec3f81c266c263159c791b157,  // 237
    258'h1589c0dac81b3fdab5ed745d80af947e85a869d943450b4caefa827408b2fa51,  // 238
    258'h72e5ca87ce3199d79f1ca5c9861dcbcebf8a286b8d29151e224782100450a995,  // 239
    258'h7e16707f7049fd5aacfe94d7947bc22ad39489189cc65aa2ed39b9e7beb2a904,  // 240
    258'h3a46a0162b92ccc4076844dfac6054b0c94ab9ff53faa177925a5e4e15fd5c2d,  // 241
    258'h143b6a255de6acd8e7caa92ed13e9718ecc5eaf3de38160253603ebc09d1c9bf,  // 242
    258'h3bdd5dd2d513df21c6f63e63b3388972e9baa30f83d793286c7259922e02d8f7,  // 243
    258'h73ff92bc311a8b55164d5e244b30068eeba4251054d00b0f5be4c66e2390a6df,  // 244
    258'h793e117dec043b44e194789cf0ce8a55b054b113169dedf54218afde5e7ea8f6,  // 245
    258'h844d3fe1ef0f1babc727b98a136a2bc9ae5222ec8e9145588ac0e4a984c944a,  // 246
    258'h4c59c3e651e2c4cab098a8c42d01af04a1dc6506361e7f32ca070addca441216,  // 247
    258'h4ff66bac196ad47357e58d9c0a9c068d9c3ab44e6578c489878e55800e3d8d68,  // 248
    258'h4ca84083f6db99a92b8a11af5cf3cdb0c69ec804b17a0a3048360e2ad349607a,  // 249
    258'h25a85ee35b66684d6fa0999b0e454484e471d02d3f705fc35c9df7880462302f,  // 250
    258'h72475fb60da9553f276b46cddd7e6acad463c16224e6e35b225783982b84c6a4,  // 251
    258'h133504ae36e920571696ea537db7be43ff309fedd3bc03979ceed85f44a1b8fe,  // 252
    258'h7e7e85e78cfadcc56d97f8ea09ed0bba8b66c4c107be3b2f2c3d1517567192ba,  // 253
    258'h69e6ff1a5a7ef1644bdde82dd91779bd5dd1b6295281ceaab61991904b94f282,  // 254
    258'h4591abad7ac7988cf495a89b3af80036c840e79aa1887bf45d3b3a12e77557e6   // 255
  };
  karat_rom_page #(.Width(258), .Words(64), .AddressBits(6), .Contents(Constants3)) u_constants3 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[3])
  );

  localparam logic [10319:0] Constants4 = {
    258'h22d6bbabcf21738df011e3c2b58108552d993f167c4172a4a0e2e19a7904bfd9,  // 256
    258'h703e0c0ebb3e23bdcad67d12968e451c51f183f3007ee52d0a4b901354a71d41,  // 257
    258'h17b490392dd0dd73774df39a6447514980f5566275a79db3cd690e59816db78f,  // 258
    258'h16c6911e19a6cc2b7879ad8ccff9f1421b7e07c8de3720ec5c23b2697bb5b7d5,  // 259
    258'h469ec735ff440bd344eac96dfc4c667a58ef95a7318e2694e62d78b5ae84ba15,  // 260
    258'h6ff794fe4712615a44725be7419e542b10f759883e138a9616156f5db258eb82,  // 261
    258'h2a89688810aac55104ec4f43b8581f0abfbbaacf6202e70dcbf054d476ad4900,  // 262
    258'h27bab3f594e89c133081965c747096245fa995a50ed9734b34ba15bfb32910c2,  // 263
    258'h1409986ccaeb53349e8f4aae15227d62b076c08bb0d455b9634db5aba264f644,  // 264
    258'h35e2eb7cdf48ff6d708979f848949dbda78e28e0bf8e6464031025df0415c8b4,  // 265
    258'h225bac8dc227d40e5f5088d9605c4306b7c9867d5132022da6015951084c85b2,  // 266
    258'h5eb4b9017dc80e6ccc9980e0cdb2016aefc1194cf5608c9c471543e06c41c8a0,  // 267
    258'h3ac2fe8336066400cdf2539593bccfe95ed87cb51384021f3041abb234246d62,  // 268
    258'h4e920bbb2f050a1fca3d02bcfd315a81fc08d13d2579ed298123db5dc1ca5f37,  // 269
    258'h3793e3da93b7d4851ab2f34c11f79a80756670970b69cf702617d334fd9ffcd9,  // 270
    258'hc0e23652fdb3124a85331e2f431ed874e220a69f41be94cbe6d1567926de6c,  // 271
    258'h5d45248712e21777a457bf99ab4064a5d5d0fc227002961bef41eefd8ee4c930,  // 272
    258'h78fdbbf9dae14103bcefe389ae7368d9878d77e9e6d094bbe7a9d9ebb297751d,  // 273
    258'h7c5c6244317c158d79d8052f1c90ea2db859168c34cd650eb0d5087c702536de,  // 274
    258'h6249390d9016e7c9eb18abc7005c94154e5df90d02457b002d4ae25cedab81e5,  // 275
    258'hffffffffffffffffffffffffffffffec6ef5bf4737dcf70d6ec31748d98951d,  // 276
    258'h399411b7c309a3dceec73d217f5be65d00e1ba768859347a40611e3449c0f01,  // 277
    258'he530b773599cec78065dc6c04ec5b65278324e6aef7f3ec2a9e49687b83a2db,  // 278
    258'h2,  // 279
    258'hffffffff00000001000000000000000000000000ffffffffffffffffffffffff,  // 280
    258'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f,  // 281
    258'h10000,  // 282
    258'h100000000,  // 283
    258'h10000000000000000,  // 284
    258'h100000000000000000000000000000000,  // 285
    258'h5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b,  // 286
    258'hffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551,  // 287
    258'h4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5,  // 288
    258'h7,  // 289
    258'hfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141,  // 290
    258'h483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8,  // 291
    258'h30,  // 292
    258'h40,  // 293
    258'h101010101010101010101010101010101010101010101010101010101010101,  // 294
    258'h100000000000000000000000000000000000000000000000000000000   // 295
  };
  karat_rom_page #(.Width(258), .Words(40), .AddressBits(6), .Contents(Constants4)) u_constants4 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[4])
  );
endmodule
