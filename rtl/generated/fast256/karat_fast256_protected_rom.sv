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
  logic [117:0][55:0] instruction_pages;
  karat_select #(.Width(56), .Count(118), .SelectBits(7)) u_instruction_page (
      .select_i(address_i[12:6]), .values_i(instruction_pages), .value_o(instruction_o));

  logic [4:0][257:0] constant_pages;
  karat_select #(.Width(258), .Count(5), .SelectBits(3)) u_constant_page (
      .select_i(constant_address_i[8:6]), .values_i(constant_pages), .value_o(constant_o));

  localparam logic [3583:0] Instructions0 = {
    56'h6400000000cbc1,  //    0  jump zeroize  +1
    56'h6400000000cb01,  //    1  jump abort  +1
    56'h6400000000d381,  //    2  jump erase  +1
    56'h64000000000681,  //    3  jump x25519  +1
    56'h64000000000701,  //    4  jump ed25519_keygen  +1
    56'h64000000000781,  //    5  jump ed25519_sign  +1
    56'h64000000000b81,  //    6  jump ed25519_verify  +1
    56'h64000000001841,  //    7  jump ed25519_sign_hedged  +1
    56'h64000000002141,  //    8  jump point_mul  +1
    56'h640000000021c1,  //    9  jump ecdsa_sign  +1
    56'h64000000002281,  //   10  jump ecdsa_sign_with_nonce  +1
    56'h64000000003241,  //   11  jump ecdsa_verify  +1
    56'h64000000003581,  //   12  jump hash  +1
    56'h640000000043c1,  //   13  jump ecdsa_sign_deterministic  +1
    56'h64000000004481,  //   14  jump ecdsa_sign_message  +1
    56'h64000000004541,  //   15  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000005501,  //   16  jump ecdsa_sign_message_deterministic  +1
    56'h640000000055c1,  //   17  jump ecdsa_verify_message  +1
    56'h64000000005901,  //   18  jump curve_identify  +1
    56'h6400000000b3c1,  //   19  jump entropy_test  +1
    56'h6400000000b4c1,  //   20  jump ecdh_public  +1
    56'h6400000000b541,  //   21  jump ecdsa_public  +1
    56'h6400000000b5c1,  //   22  jump ecdh_generate  +1
    56'h6400000000b641,  //   23  jump ecdsa_generate  +1
    56'h6400000000b6c1,  //   24  jump x25519_generate  +1
    56'h6400000000c241,  //   25  jump ed25519_generate  +1
    // x25519
    56'h6c00000000d641,  //   26  call exchange  +1
    56'h7c000000000001,  //   27  halt  +1
    // ed25519_keygen
    56'h6c000000012501,  //   28  call keygen  +1
    56'h7c000000000001,  //   29  halt  +1
    // ed25519_sign
    56'h58020000000500,  //   30  c1 = count 20
    56'h78000a2000002c,  //   31  random = seed c1  +44
    56'h6c000800013701,  //   32  call scrub  +1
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
    56'h6c000000015101,  //   44  call _sign  +1
    56'h7c000000000001,  //   45  halt  +1
    // ed25519_verify
    56'h740000000001c0,  //   46  report 7
    56'h6c000800019981,  //   47  call prepare  +1
    56'h6c00080001af81,  //   48  call begin_hash  +1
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
    56'h6c00000001b341,  //   86  call decide  +1
    56'h44021000000300,  //   87  f1 = logic f2, 12
    56'h6c00000001b341,  //   88  call decide  +1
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
    56'h6c000800013701,  //   99  call scrub  +1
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
    56'h6c000000015101,  //  131  call _sign  +1
    56'h7c000000000001,  //  132  halt  +1
    // point_mul
    56'h6c001000025981,  //  133  call point_mul  +1
    56'h7c000000000001,  //  134  halt  +1
    // ecdsa_sign
    56'h6c000000028401,  //  135  call given_digest  +1
    56'h6c000000028b81,  //  136  call sign  +1
    56'h7c000000000001,  //  137  halt  +1
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //  138  c1 = count 20
    56'h78000a2000002c,  //  139  random = seed c1  +44
    56'h6c000800013701,  //  140  call scrub  +1
    56'h6c000000028dc1,  //  141  call _split_nonce  +1
    56'h6c001800028ec1,  //  142  call selected_is_scalar  +1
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
    56'h6c0000000293c1,  //  156  call multiple_of_n  +1
    56'h50000000004407,  //  157  loaded = load blinded  +7
    56'h00000000000000,  //  158  nop
    56'h0a800000000001,  //  159  r0 = move loaded  +1
    56'h54000000004747,  //  160  witness = store r0  +7
    56'h50000000004604,  //  161  loaded = load blinded, 8  +4
    56'h00000000000000,  //  162  nop
    56'h0a800000000001,  //  163  r0 = move loaded  +1
    56'h54000000004944,  //  164  witness = store r0, 8  +4
    56'h00000000000001,  //  165  nop  +1
    56'h6c0000000293c1,  //  166  call multiple_of_n  +1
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
    56'h6c000800013701,  //  187  call scrub  +1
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
    56'h6c000000028401,  //  195  call given_digest  +1
    56'h6c001000029f81,  //  196  call _sign  +1
    56'h44020800000300,  //  197  f1 = logic f1, 12
    56'h440208200000c0,  //  198  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  199  report f1, 7
    56'h7c000000000001,  //  200  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //  201  report 7
    56'h6c000000028401,  //  202  call given_digest  +1
    56'h6c00000002bf41,  //  203  call _decide  +1
    56'h44021000000300,  //  204  f1 = logic f2, 12
    56'h6c00000002bf41,  //  205  call _decide  +1
    56'h44041000000300,  //  206  f2 = logic f2, 12
    56'h44040840000180,  //  207  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  208  f2 = logic f2, f2, 3
    56'h44041040000300,  //  209  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  210  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  211  report f2, 15
    56'h74000022000040,  //  212  report f1, 1
    56'h7c000000000001,  //  213  halt  +1
    // hash
    56'h6c000000038741,  //  214  call absorb_message  +1
    56'h098000000021c0,  //  215  r0 = move #0
    56'h098200000021c0,  //  216  r1 = move #0
    56'h54000000004fc7,  //  217  whole_digest = store r0  +7
    56'h00000000000000,  //  218  nop
    56'h540000200051c7,  //  219  whole_digest = store r1, 8  +7
    56'h00000000000001,  //  220  nop  +1
    56'h50000000004fc7,  //  221  loaded = load whole_digest  +7
    56'h00000000000000,  //  222  nop
    56'h0a800000000001,  //  223  r0 = move loaded  +1
    56'h158000000021c1,  //  224  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  225  f1 = test_zero r0  +2
    56'h44020820000300,  //  226  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  227  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  228  report f1, 15
    56'h500000000051c7,  //  229  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  230  nop
    56'h0a800000000001,  //  231  r0 = move loaded  +1
    56'h158000000021c1,  //  232  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  233  f1 = test_zero r0  +2
    56'h44020820000300,  //  234  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  235  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  236  report f1, 15
    56'h58020000001000,  //  237  c1 = count 64
    56'h78000ca0013f02,  //  238  whole_digest = sha2_finish c1  +2
    56'h50000000004fc7,  //  239  loaded = load whole_digest  +7
    56'h00000000000000,  //  240  nop
    56'h0a800000000001,  //  241  r0 = move loaded  +1
    56'h54000000002c87,  //  242  result0 = store r0  +7
    56'h00000000000001,  //  243  nop  +1
    56'h50000000004fc7,  //  244  loaded = load whole_digest  +7
    56'h00000000000000,  //  245  nop
    56'h0a800000000000,  //  246  r0 = move loaded
    56'h50000000002c87,  //  247  loaded = load result0  +7
    56'h00000000000000,  //  248  nop
    56'h16800000000001,  //  249  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  250  f1 = test_zero r0  +2
    56'h44020820000300,  //  251  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  252  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  253  report f1, 15
    56'h500000000051c7,  //  254  loaded = load whole_digest, 8  +7
    56'h00000000000000   //  255  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h0a800000000001,  //  256  r0 = move loaded  +1
    56'h54000000002e87,  //  257  result1 = store r0  +7
    56'h00000000000001,  //  258  nop  +1
    56'h500000000051c7,  //  259  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  260  nop
    56'h0a800000000000,  //  261  r0 = move loaded
    56'h50000000002e87,  //  262  loaded = load result1  +7
    56'h00000000000000,  //  263  nop
    56'h16800000000001,  //  264  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  265  f1 = test_zero r0  +2
    56'h44020820000300,  //  266  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  267  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  268  report f1, 15
    56'h74000060000040,  //  269  report 1
    56'h7c000000000001,  //  270  halt  +1
    // ecdsa_sign_deterministic
    56'h6c000000028401,  //  271  call given_digest  +1
    56'h6c000000038dc1,  //  272  call sign_deterministically  +1
    56'h7c000000000001,  //  273  halt  +1
    // ecdsa_sign_message
    56'h6c00100003ae41,  //  274  call hashed_message  +1
    56'h6c000000028b81,  //  275  call sign  +1
    56'h7c000000000001,  //  276  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  277  c1 = count 20
    56'h78000a2000002c,  //  278  random = seed c1  +44
    56'h6c000800013701,  //  279  call scrub  +1
    56'h6c000000028dc1,  //  280  call _split_nonce  +1
    56'h6c001800028ec1,  //  281  call selected_is_scalar  +1
    56'h44020800000300,  //  282  f1 = logic f1, 12
    56'h440208200000c0,  //  283  f1 = logic f1, f1, 3
    56'h68000002004881,  //  284  skip to 290 unless f1  +1
    56'h098000000021c0,  //  285  r0 = move #0
    56'h098200000021c0,  //  286  r1 = move #0
    56'h54000000000007,  //  287  nonce = store r0  +7
    56'h54000020000207,  //  288  nonce_share = store r1  +7
    56'h00000000000001,  //  289  nop  +1
    56'h68000002004941,  //  290  skip to 293 unless f1  +1
    56'h740000000001c0,  //  291  report 7
    56'h7c000000000001,  //  292  halt  +1
    56'h58020000000500,  //  293  c1 = count 20
    56'h78000a00010b02,  //  294  factor = entropy c1  +2
    56'h6c00000003bb01,  //  295  call multiple_of_n  +1
    56'h50000000004407,  //  296  loaded = load blinded  +7
    56'h00000000000000,  //  297  nop
    56'h0a800000000001,  //  298  r0 = move loaded  +1
    56'h54000000004747,  //  299  witness = store r0  +7
    56'h50000000004604,  //  300  loaded = load blinded, 8  +4
    56'h00000000000000,  //  301  nop
    56'h0a800000000001,  //  302  r0 = move loaded  +1
    56'h54000000004944,  //  303  witness = store r0, 8  +4
    56'h00000000000001,  //  304  nop  +1
    56'h6c00000003bb01,  //  305  call multiple_of_n  +1
    56'h50000000004407,  //  306  loaded = load blinded  +7
    56'h00000000000000,  //  307  nop
    56'h0a800000000000,  //  308  r0 = move loaded
    56'h50000000004747,  //  309  loaded = load witness  +7
    56'h00000000000000,  //  310  nop
    56'h16800000000001,  //  311  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  312  f1 = test_zero r0  +2
    56'h44020820000300,  //  313  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  314  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  315  report f1, 15
    56'h50000000004604,  //  316  loaded = load blinded, 8  +4
    56'h00000000000000,  //  317  nop
    56'h0a800000000000,  //  318  r0 = move loaded
    56'h50000000004944   //  319  loaded = load witness, 8  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h00000000000000,  //  320  nop
    56'h16800000000001,  //  321  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  322  f1 = test_zero r0  +2
    56'h44020820000300,  //  323  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  324  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  325  report f1, 15
    56'h6c000800013701,  //  326  call scrub  +1
    56'h58020000000d00,  //  327  c1 = count 52
    56'h78000b40011002,  //  328  blinded = add_shares c1  +2
    56'h098000000021c0,  //  329  r0 = move #0
    56'h098200000021c0,  //  330  r1 = move #0
    56'h54000000000007,  //  331  nonce = store r0  +7
    56'h54000020000207,  //  332  nonce_share = store r1  +7
    56'h00000000000001,  //  333  nop  +1
    56'h6c00100003ae41,  //  334  call hashed_message  +1
    56'h6c001000029f81,  //  335  call _sign  +1
    56'h44020800000300,  //  336  f1 = logic f1, 12
    56'h440208200000c0,  //  337  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  338  report f1, 7
    56'h7c000000000001,  //  339  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c00100003ae41,  //  340  call hashed_message  +1
    56'h6c000000038dc1,  //  341  call sign_deterministically  +1
    56'h7c000000000001,  //  342  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  343  report 7
    56'h6c00100003ae41,  //  344  call hashed_message  +1
    56'h6c00000002bf41,  //  345  call _decide  +1
    56'h44021000000300,  //  346  f1 = logic f2, 12
    56'h6c00000002bf41,  //  347  call _decide  +1
    56'h44041000000300,  //  348  f2 = logic f2, 12
    56'h44040840000180,  //  349  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  350  f2 = logic f2, f2, 3
    56'h44041040000300,  //  351  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  352  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  353  report f2, 15
    56'h74000022000040,  //  354  report f1, 1
    56'h7c000000000001,  //  355  halt  +1
    // curve_identify
    56'h58020000000800,  //  356  c1 = count 32
    56'h78000c00000002,  //  357  sha2_begin c1  +2
    56'h50000000020007,  //  358  loaded = load p  +7
    56'h00000000000000,  //  359  nop
    56'h0a800000000001,  //  360  r0 = move loaded  +1
    56'h540000000053c7,  //  361  curve_value = store r0  +7
    56'h00000000000001,  //  362  nop  +1
    56'h50000000020007,  //  363  loaded = load p  +7
    56'h00000000000000,  //  364  nop
    56'h0a800000000000,  //  365  r0 = move loaded
    56'h500000000053c7,  //  366  loaded = load curve_value  +7
    56'h00000000000000,  //  367  nop
    56'h16800000000001,  //  368  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  369  f1 = test_zero r0  +2
    56'h44020820000300,  //  370  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  371  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  372  report f1, 15
    56'h58020000000800,  //  373  c1 = count 32
    56'h78000c20014f02,  //  374  sha2_absorb c1, curve_value  +2
    56'h50000000020807,  //  375  loaded = load p_inverse  +7
    56'h00000000000000,  //  376  nop
    56'h0a800000000001,  //  377  r0 = move loaded  +1
    56'h540000000053c7,  //  378  curve_value = store r0  +7
    56'h00000000000001,  //  379  nop  +1
    56'h50000000020807,  //  380  loaded = load p_inverse  +7
    56'h00000000000000,  //  381  nop
    56'h0a800000000000,  //  382  r0 = move loaded
    56'h500000000053c7   //  383  loaded = load curve_value  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h00000000000000,  //  384  nop
    56'h16800000000001,  //  385  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  386  f1 = test_zero r0  +2
    56'h44020820000300,  //  387  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  388  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  389  report f1, 15
    56'h58020000000800,  //  390  c1 = count 32
    56'h78000c20014f02,  //  391  sha2_absorb c1, curve_value  +2
    56'h50000000021007,  //  392  loaded = load p_r_squared  +7
    56'h00000000000000,  //  393  nop
    56'h0a800000000001,  //  394  r0 = move loaded  +1
    56'h540000000053c7,  //  395  curve_value = store r0  +7
    56'h00000000000001,  //  396  nop  +1
    56'h50000000021007,  //  397  loaded = load p_r_squared  +7
    56'h00000000000000,  //  398  nop
    56'h0a800000000000,  //  399  r0 = move loaded
    56'h500000000053c7,  //  400  loaded = load curve_value  +7
    56'h00000000000000,  //  401  nop
    56'h16800000000001,  //  402  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  403  f1 = test_zero r0  +2
    56'h44020820000300,  //  404  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  405  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  406  report f1, 15
    56'h58020000000800,  //  407  c1 = count 32
    56'h78000c20014f02,  //  408  sha2_absorb c1, curve_value  +2
    56'h50000000021800,  //  409  loaded = load p_top_bit
    56'h00000000000000,  //  410  nop
    56'h0a800000000001,  //  411  r0 = move loaded  +1
    56'h540000000053c7,  //  412  curve_value = store r0  +7
    56'h00000000000001,  //  413  nop  +1
    56'h50000000021800,  //  414  loaded = load p_top_bit
    56'h00000000000000,  //  415  nop
    56'h0a800000000000,  //  416  r0 = move loaded
    56'h500000000053c7,  //  417  loaded = load curve_value  +7
    56'h00000000000000,  //  418  nop
    56'h16800000000001,  //  419  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  420  f1 = test_zero r0  +2
    56'h44020820000300,  //  421  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  422  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  423  report f1, 15
    56'h58020000000800,  //  424  c1 = count 32
    56'h78000c20014f02,  //  425  sha2_absorb c1, curve_value  +2
    56'h50000000022007,  //  426  loaded = load n  +7
    56'h00000000000000,  //  427  nop
    56'h0a800000000001,  //  428  r0 = move loaded  +1
    56'h540000000053c7,  //  429  curve_value = store r0  +7
    56'h00000000000001,  //  430  nop  +1
    56'h50000000022007,  //  431  loaded = load n  +7
    56'h00000000000000,  //  432  nop
    56'h0a800000000000,  //  433  r0 = move loaded
    56'h500000000053c7,  //  434  loaded = load curve_value  +7
    56'h00000000000000,  //  435  nop
    56'h16800000000001,  //  436  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  437  f1 = test_zero r0  +2
    56'h44020820000300,  //  438  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  439  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  440  report f1, 15
    56'h58020000000800,  //  441  c1 = count 32
    56'h78000c20014f02,  //  442  sha2_absorb c1, curve_value  +2
    56'h50000000022807,  //  443  loaded = load n_inverse  +7
    56'h00000000000000,  //  444  nop
    56'h0a800000000001,  //  445  r0 = move loaded  +1
    56'h540000000053c7,  //  446  curve_value = store r0  +7
    56'h00000000000001   //  447  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h50000000022807,  //  448  loaded = load n_inverse  +7
    56'h00000000000000,  //  449  nop
    56'h0a800000000000,  //  450  r0 = move loaded
    56'h500000000053c7,  //  451  loaded = load curve_value  +7
    56'h00000000000000,  //  452  nop
    56'h16800000000001,  //  453  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  454  f1 = test_zero r0  +2
    56'h44020820000300,  //  455  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  456  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  457  report f1, 15
    56'h58020000000800,  //  458  c1 = count 32
    56'h78000c20014f02,  //  459  sha2_absorb c1, curve_value  +2
    56'h50000000023007,  //  460  loaded = load n_r_squared  +7
    56'h00000000000000,  //  461  nop
    56'h0a800000000001,  //  462  r0 = move loaded  +1
    56'h540000000053c7,  //  463  curve_value = store r0  +7
    56'h00000000000001,  //  464  nop  +1
    56'h50000000023007,  //  465  loaded = load n_r_squared  +7
    56'h00000000000000,  //  466  nop
    56'h0a800000000000,  //  467  r0 = move loaded
    56'h500000000053c7,  //  468  loaded = load curve_value  +7
    56'h00000000000000,  //  469  nop
    56'h16800000000001,  //  470  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  471  f1 = test_zero r0  +2
    56'h44020820000300,  //  472  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  473  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  474  report f1, 15
    56'h58020000000800,  //  475  c1 = count 32
    56'h78000c20014f02,  //  476  sha2_absorb c1, curve_value  +2
    56'h50000000023800,  //  477  loaded = load n_top_bit
    56'h00000000000000,  //  478  nop
    56'h0a800000000001,  //  479  r0 = move loaded  +1
    56'h540000000053c7,  //  480  curve_value = store r0  +7
    56'h00000000000001,  //  481  nop  +1
    56'h50000000023800,  //  482  loaded = load n_top_bit
    56'h00000000000000,  //  483  nop
    56'h0a800000000000,  //  484  r0 = move loaded
    56'h500000000053c7,  //  485  loaded = load curve_value  +7
    56'h00000000000000,  //  486  nop
    56'h16800000000001,  //  487  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  488  f1 = test_zero r0  +2
    56'h44020820000300,  //  489  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  490  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  491  report f1, 15
    56'h58020000000800,  //  492  c1 = count 32
    56'h78000c20014f02,  //  493  sha2_absorb c1, curve_value  +2
    56'h50000000024007,  //  494  loaded = load a  +7
    56'h00000000000000,  //  495  nop
    56'h0a800000000001,  //  496  r0 = move loaded  +1
    56'h540000000053c7,  //  497  curve_value = store r0  +7
    56'h00000000000001,  //  498  nop  +1
    56'h50000000024007,  //  499  loaded = load a  +7
    56'h00000000000000,  //  500  nop
    56'h0a800000000000,  //  501  r0 = move loaded
    56'h500000000053c7,  //  502  loaded = load curve_value  +7
    56'h00000000000000,  //  503  nop
    56'h16800000000001,  //  504  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  505  f1 = test_zero r0  +2
    56'h44020820000300,  //  506  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  507  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  508  report f1, 15
    56'h58020000000800,  //  509  c1 = count 32
    56'h78000c20014f02,  //  510  sha2_absorb c1, curve_value  +2
    56'h50000000024807   //  511  loaded = load b  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h00000000000000,  //  512  nop
    56'h0a800000000001,  //  513  r0 = move loaded  +1
    56'h540000000053c7,  //  514  curve_value = store r0  +7
    56'h00000000000001,  //  515  nop  +1
    56'h50000000024807,  //  516  loaded = load b  +7
    56'h00000000000000,  //  517  nop
    56'h0a800000000000,  //  518  r0 = move loaded
    56'h500000000053c7,  //  519  loaded = load curve_value  +7
    56'h00000000000000,  //  520  nop
    56'h16800000000001,  //  521  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  522  f1 = test_zero r0  +2
    56'h44020820000300,  //  523  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  524  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  525  report f1, 15
    56'h58020000000800,  //  526  c1 = count 32
    56'h78000c20014f02,  //  527  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  //  528  loaded = load gx  +7
    56'h00000000000000,  //  529  nop
    56'h0a800000000001,  //  530  r0 = move loaded  +1
    56'h540000000053c7,  //  531  curve_value = store r0  +7
    56'h00000000000001,  //  532  nop  +1
    56'h50000000025007,  //  533  loaded = load gx  +7
    56'h00000000000000,  //  534  nop
    56'h0a800000000000,  //  535  r0 = move loaded
    56'h500000000053c7,  //  536  loaded = load curve_value  +7
    56'h00000000000000,  //  537  nop
    56'h16800000000001,  //  538  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  539  f1 = test_zero r0  +2
    56'h44020820000300,  //  540  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  541  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  542  report f1, 15
    56'h58020000000800,  //  543  c1 = count 32
    56'h78000c20014f02,  //  544  sha2_absorb c1, curve_value  +2
    56'h50000000025807,  //  545  loaded = load gy  +7
    56'h00000000000000,  //  546  nop
    56'h0a800000000001,  //  547  r0 = move loaded  +1
    56'h540000000053c7,  //  548  curve_value = store r0  +7
    56'h00000000000001,  //  549  nop  +1
    56'h50000000025807,  //  550  loaded = load gy  +7
    56'h00000000000000,  //  551  nop
    56'h0a800000000000,  //  552  r0 = move loaded
    56'h500000000053c7,  //  553  loaded = load curve_value  +7
    56'h00000000000000,  //  554  nop
    56'h16800000000001,  //  555  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  556  f1 = test_zero r0  +2
    56'h44020820000300,  //  557  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  558  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  559  report f1, 15
    56'h58020000000800,  //  560  c1 = count 32
    56'h78000c20014f02,  //  561  sha2_absorb c1, curve_value  +2
    56'h50000000026007,  //  562  loaded = load n_shortfall  +7
    56'h00000000000000,  //  563  nop
    56'h0a800000000001,  //  564  r0 = move loaded  +1
    56'h540000000053c7,  //  565  curve_value = store r0  +7
    56'h00000000000001,  //  566  nop  +1
    56'h50000000026007,  //  567  loaded = load n_shortfall  +7
    56'h00000000000000,  //  568  nop
    56'h0a800000000000,  //  569  r0 = move loaded
    56'h500000000053c7,  //  570  loaded = load curve_value  +7
    56'h00000000000000,  //  571  nop
    56'h16800000000001,  //  572  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  573  f1 = test_zero r0  +2
    56'h44020820000300,  //  574  f1 = logic f1, f1, 12
    56'h440208200000c0   //  575  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h740000020003c0,  //  576  report f1, 15
    56'h58020000000800,  //  577  c1 = count 32
    56'h78000c20014f02,  //  578  sha2_absorb c1, curve_value  +2
    56'h50000000026800,  //  579  loaded = load checks_subgroup
    56'h00000000000000,  //  580  nop
    56'h0a800000000001,  //  581  r0 = move loaded  +1
    56'h540000000053c7,  //  582  curve_value = store r0  +7
    56'h00000000000001,  //  583  nop  +1
    56'h50000000026800,  //  584  loaded = load checks_subgroup
    56'h00000000000000,  //  585  nop
    56'h0a800000000000,  //  586  r0 = move loaded
    56'h500000000053c7,  //  587  loaded = load curve_value  +7
    56'h00000000000000,  //  588  nop
    56'h16800000000001,  //  589  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  590  f1 = test_zero r0  +2
    56'h44020820000300,  //  591  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  592  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  593  report f1, 15
    56'h58020000000800,  //  594  c1 = count 32
    56'h78000c20014f02,  //  595  sha2_absorb c1, curve_value  +2
    56'h098000000021c1,  //  596  r0 = move #0  +1
    56'h540000000055c7,  //  597  curve_digest = store r0  +7
    56'h00000000000001,  //  598  nop  +1
    56'h500000000055c7,  //  599  loaded = load curve_digest  +7
    56'h00000000000000,  //  600  nop
    56'h0a800000000001,  //  601  r0 = move loaded  +1
    56'h158000000021c1,  //  602  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  603  f1 = test_zero r0  +2
    56'h44020820000300,  //  604  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  605  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  606  report f1, 15
    56'h58020000000800,  //  607  c1 = count 32
    56'h78000ca0015702,  //  608  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  609  report 20
    56'h500000000055c7,  //  610  loaded = load curve_digest  +7
    56'h00000000000000,  //  611  nop
    56'h0a800000000001,  //  612  r0 = move loaded  +1
    56'h15800000002381,  //  613  r0 = subtract r0, constant[142]  +1
    56'h38020000000002,  //  614  f1 = test_zero r0  +2
    56'h44020820000300,  //  615  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  616  loaded = load curve_digest  +7
    56'h00000000000000,  //  617  nop
    56'h0a800000000001,  //  618  r0 = move loaded  +1
    56'h15800000002381,  //  619  r0 = subtract r0, constant[142]  +1
    56'h38040000000002,  //  620  f2 = test_zero r0  +2
    56'h44041040000300,  //  621  f2 = logic f2, f2, 12
    56'h44040840000180,  //  622  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  623  f2 = logic f2, f2, 3
    56'h44041040000300,  //  624  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  625  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  626  report f2, 15
    56'h74000002004040,  //  627  report f1, 257
    56'h500000000055c7,  //  628  loaded = load curve_digest  +7
    56'h00000000000000,  //  629  nop
    56'h0a800000000001,  //  630  r0 = move loaded  +1
    56'h158000000023c1,  //  631  r0 = subtract r0, constant[143]  +1
    56'h38020000000002,  //  632  f1 = test_zero r0  +2
    56'h44020820000300,  //  633  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  634  loaded = load curve_digest  +7
    56'h00000000000000,  //  635  nop
    56'h0a800000000001,  //  636  r0 = move loaded  +1
    56'h158000000023c1,  //  637  r0 = subtract r0, constant[143]  +1
    56'h38040000000002,  //  638  f2 = test_zero r0  +2
    56'h44041040000300   //  639  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h44040840000180,  //  640  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  641  f2 = logic f2, f2, 3
    56'h44041040000300,  //  642  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  643  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  644  report f2, 15
    56'h74000002008040,  //  645  report f1, 513
    56'h500000000055c7,  //  646  loaded = load curve_digest  +7
    56'h00000000000000,  //  647  nop
    56'h0a800000000001,  //  648  r0 = move loaded  +1
    56'h15800000002401,  //  649  r0 = subtract r0, constant[144]  +1
    56'h38020000000002,  //  650  f1 = test_zero r0  +2
    56'h44020820000300,  //  651  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  652  loaded = load curve_digest  +7
    56'h00000000000000,  //  653  nop
    56'h0a800000000001,  //  654  r0 = move loaded  +1
    56'h15800000002401,  //  655  r0 = subtract r0, constant[144]  +1
    56'h38040000000002,  //  656  f2 = test_zero r0  +2
    56'h44041040000300,  //  657  f2 = logic f2, f2, 12
    56'h44040840000180,  //  658  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  659  f2 = logic f2, f2, 3
    56'h44041040000300,  //  660  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  661  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  662  report f2, 15
    56'h7400000200c040,  //  663  report f1, 769
    56'h500000000055c7,  //  664  loaded = load curve_digest  +7
    56'h00000000000000,  //  665  nop
    56'h0a800000000001,  //  666  r0 = move loaded  +1
    56'h15800000002441,  //  667  r0 = subtract r0, constant[145]  +1
    56'h38020000000002,  //  668  f1 = test_zero r0  +2
    56'h44020820000300,  //  669  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  670  loaded = load curve_digest  +7
    56'h00000000000000,  //  671  nop
    56'h0a800000000001,  //  672  r0 = move loaded  +1
    56'h15800000002441,  //  673  r0 = subtract r0, constant[145]  +1
    56'h38040000000002,  //  674  f2 = test_zero r0  +2
    56'h44041040000300,  //  675  f2 = logic f2, f2, 12
    56'h44040840000180,  //  676  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  677  f2 = logic f2, f2, 3
    56'h44041040000300,  //  678  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  679  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  680  report f2, 15
    56'h74000002018040,  //  681  report f1, 1537
    56'h500000000055c7,  //  682  loaded = load curve_digest  +7
    56'h00000000000000,  //  683  nop
    56'h0a800000000001,  //  684  r0 = move loaded  +1
    56'h15800000002481,  //  685  r0 = subtract r0, constant[146]  +1
    56'h38020000000002,  //  686  f1 = test_zero r0  +2
    56'h44020820000300,  //  687  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  688  loaded = load curve_digest  +7
    56'h00000000000000,  //  689  nop
    56'h0a800000000001,  //  690  r0 = move loaded  +1
    56'h15800000002481,  //  691  r0 = subtract r0, constant[146]  +1
    56'h38040000000002,  //  692  f2 = test_zero r0  +2
    56'h44041040000300,  //  693  f2 = logic f2, f2, 12
    56'h44040840000180,  //  694  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  695  f2 = logic f2, f2, 3
    56'h44041040000300,  //  696  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  697  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  698  report f2, 15
    56'h7400000201c040,  //  699  report f1, 1793
    56'h500000000055c7,  //  700  loaded = load curve_digest  +7
    56'h00000000000000,  //  701  nop
    56'h0a800000000001,  //  702  r0 = move loaded  +1
    56'h158000000024c1   //  703  r0 = subtract r0, constant[147]  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h38020000000002,  //  704  f1 = test_zero r0  +2
    56'h44020820000300,  //  705  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  706  loaded = load curve_digest  +7
    56'h00000000000000,  //  707  nop
    56'h0a800000000001,  //  708  r0 = move loaded  +1
    56'h158000000024c1,  //  709  r0 = subtract r0, constant[147]  +1
    56'h38040000000002,  //  710  f2 = test_zero r0  +2
    56'h44041040000300,  //  711  f2 = logic f2, f2, 12
    56'h44040840000180,  //  712  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  713  f2 = logic f2, f2, 3
    56'h44041040000300,  //  714  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  715  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  716  report f2, 15
    56'h74000002020040,  //  717  report f1, 2049
    56'h7c000000000001,  //  718  halt  +1
    // entropy_test
    56'h58020000000100,  //  719  c1 = count 4
    56'h78000a40015f02,  //  720  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  721  report 1
    56'h7c000000000001,  //  722  halt  +1
    // ecdh_public
    56'h6c00180003c6c1,  //  723  call _multiply_generator  +1
    56'h7c000000000001,  //  724  halt  +1
    // ecdsa_public
    56'h6c00180003c6c1,  //  725  call _multiply_generator  +1
    56'h7c000000000001,  //  726  halt  +1
    // ecdh_generate
    56'h6c00000003cec1,  //  727  call _generate_on_curve  +1
    56'h7c000000000001,  //  728  halt  +1
    // ecdsa_generate
    56'h6c00000003cec1,  //  729  call _generate_on_curve  +1
    56'h7c000000000001,  //  730  halt  +1
    // x25519_generate
    56'h09800000002501,  //  731  r0 = move #9  +1
    56'h54000000001447,  //  732  operand0 = store r0  +7
    56'h00000000000001,  //  733  nop  +1
    56'h09800000002500,  //  734  r0 = move #9
    56'h50000000001447,  //  735  loaded = load operand0  +7
    56'h00000000000000,  //  736  nop
    56'h16800000000001,  //  737  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  738  f1 = test_zero r0  +2
    56'h44020820000300,  //  739  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  740  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  741  report f1, 15
    56'h58020000000100,  //  742  c1 = count 4
    56'h78000a40015f02,  //  743  tested_entropy = tested_entropy c1  +2
    56'h58020000000800,  //  744  c1 = count 32
    56'h78000a00034002,  //  745  key = entropy c1  +2
    56'h58020000000800,  //  746  c1 = count 32
    56'h78000a00034802,  //  747  key_share = entropy c1  +2
    56'h6c00000000d641,  //  748  call exchange  +1
    56'h50000000002c87,  //  749  loaded = load result0  +7
    56'h00000000000000,  //  750  nop
    56'h0a800000000001,  //  751  r0 = move loaded  +1
    56'h54000000005807,  //  752  first_result0 = store r0  +7
    56'h00000000000001,  //  753  nop  +1
    56'h6c00000000d641,  //  754  call exchange  +1
    56'h50000000002c87,  //  755  loaded = load result0  +7
    56'h00000000000000,  //  756  nop
    56'h0a800000000000,  //  757  r0 = move loaded
    56'h50000000005807,  //  758  loaded = load first_result0  +7
    56'h00000000000000,  //  759  nop
    56'h16800000000001,  //  760  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  761  f1 = test_zero r0  +2
    56'h50000000002c87,  //  762  loaded = load result0  +7
    56'h00000000000000,  //  763  nop
    56'h0a800000000000,  //  764  r0 = move loaded
    56'h50000000005807,  //  765  loaded = load first_result0  +7
    56'h00000000000000,  //  766  nop
    56'h16800000000001   //  767  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h38040000000002,  //  768  f2 = test_zero r0  +2
    56'h44040840000180,  //  769  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  770  f2 = logic f2, f2, 3
    56'h44041040000300,  //  771  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  772  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  773  report f2, 15
    56'h440208200000c0,  //  774  f1 = logic f1, f1, 3
    56'h74000002000540,  //  775  report f1, 21
    56'h7c000000000001,  //  776  halt  +1
    // ed25519_generate
    56'h58020000000100,  //  777  c1 = count 4
    56'h78000a40015f02,  //  778  tested_entropy = tested_entropy c1  +2
    56'h58020000000800,  //  779  c1 = count 32
    56'h78000a00034002,  //  780  key = entropy c1  +2
    56'h58020000000800,  //  781  c1 = count 32
    56'h78000a00034802,  //  782  key_share = entropy c1  +2
    56'h6c000000012501,  //  783  call keygen  +1
    56'h50000000002c87,  //  784  loaded = load result0  +7
    56'h00000000000000,  //  785  nop
    56'h0a800000000001,  //  786  r0 = move loaded  +1
    56'h54000000005807,  //  787  first_result0 = store r0  +7
    56'h00000000000001,  //  788  nop  +1
    56'h6c000000012501,  //  789  call keygen  +1
    56'h50000000002c87,  //  790  loaded = load result0  +7
    56'h00000000000000,  //  791  nop
    56'h0a800000000000,  //  792  r0 = move loaded
    56'h50000000005807,  //  793  loaded = load first_result0  +7
    56'h00000000000000,  //  794  nop
    56'h16800000000001,  //  795  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  796  f1 = test_zero r0  +2
    56'h50000000002c87,  //  797  loaded = load result0  +7
    56'h00000000000000,  //  798  nop
    56'h0a800000000000,  //  799  r0 = move loaded
    56'h50000000005807,  //  800  loaded = load first_result0  +7
    56'h00000000000000,  //  801  nop
    56'h16800000000001,  //  802  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  803  f2 = test_zero r0  +2
    56'h44040840000180,  //  804  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  805  f2 = logic f2, f2, 3
    56'h44041040000300,  //  806  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  807  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  808  report f2, 15
    56'h440208200000c0,  //  809  f1 = logic f1, f1, 3
    56'h74000002000540,  //  810  report f1, 21
    56'h7c000000000001,  //  811  halt  +1
    // abort
    56'h6c00000003f201,  //  812  call clear_working_values  +1
    56'h74000000000140,  //  813  report 5
    56'h7c000000000001,  //  814  halt  +1
    // zeroize
    56'h6c00000003f201,  //  815  call clear_working_values  +1
    56'h54000000001447,  //  816  operand0 = store r0  +7
    56'h54000000001647,  //  817  operand1 = store r0  +7
    56'h54000000001847,  //  818  operand2 = store r0  +7
    56'h54000000001a47,  //  819  operand3 = store r0  +7
    56'h54000000001c48,  //  820  operand4 = store r0  +8
    56'h54000000002c40,  //  821  operand6 = store r0
    56'h54000000001e88,  //  822  operand4 = store r0, 9  +8
    56'h00000000000000,  //  823  nop
    56'h540000000020c8,  //  824  operand4 = store r0, 18  +8
    56'h00000000000000,  //  825  nop
    56'h54000000002308,  //  826  operand4 = store r0, 27  +8
    56'h00000000000000,  //  827  nop
    56'h54000000002548,  //  828  operand4 = store r0, 36  +8
    56'h00000000000000,  //  829  nop
    56'h54000000002788,  //  830  operand4 = store r0, 45  +8
    56'h00000000000000   //  831  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h540000000029c8,  //  832  operand4 = store r0, 54  +8
    56'h00000000000000,  //  833  nop
    56'h54000000002c00,  //  834  operand4 = store r0, 63
    56'h5400000000d007,  //  835  key = store r0  +7
    56'h5400000000d207,  //  836  key_share = store r0  +7
    56'h5400000000d408,  //  837  expanded = store r0  +8
    56'h00000000000000,  //  838  nop
    56'h5400000000d646,  //  839  expanded = store r0, 9  +6
    56'h5400000000d807,  //  840  scalar = store r0  +7
    56'h5400000000da07,  //  841  scalar_share = store r0  +7
    56'h5400000000dc07,  //  842  own_public = store r0  +7
    56'h00000000000001,  //  843  nop  +1
    56'h74000000000180,  //  844  report 6
    56'h7c000000000001,  //  845  halt  +1
    // erase
    56'h098000000021c1,  //  846  r0 = move #0  +1
    56'h5400000000d007,  //  847  key = store r0  +7
    56'h5400000000d207,  //  848  key_share = store r0  +7
    56'h5400000000d408,  //  849  expanded = store r0  +8
    56'h00000000000000,  //  850  nop
    56'h5400000000d646,  //  851  expanded = store r0, 9  +6
    56'h5400000000d807,  //  852  scalar = store r0  +7
    56'h5400000000da07,  //  853  scalar_share = store r0  +7
    56'h5400000000dc07,  //  854  own_public = store r0  +7
    56'h00000000000001,  //  855  nop  +1
    56'h7c000000000001,  //  856  halt  +1
    // exchange
    56'h58020000000500,  //  857  c1 = count 20
    56'h78000a2000002c,  //  858  random = seed c1  +44
    56'h6c000800013701,  //  859  call scrub  +1
    56'h6c0008000427c1,  //  860  call has_small_order  +1
    56'h44021000000300,  //  861  f1 = logic f2, 12
    56'h6c0008000427c1,  //  862  call has_small_order  +1
    56'h44041000000300,  //  863  f2 = logic f2, 12
    56'h44040840000180,  //  864  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  865  f2 = logic f2, f2, 3
    56'h44041040000300,  //  866  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  867  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  868  report f2, 15
    56'h09800000002500,  //  869  r0 = move #9
    56'h09820000002541,  //  870  r1 = move constant[149]  +1
    56'h2c000820000000,  //  871  set_modulus r1, r1
    56'h50000000001447,  //  872  loaded = load operand0  +7
    56'h00000000000000,  //  873  nop
    56'h0a820000000001,  //  874  r1 = move loaded  +1
    56'h15840800002001,  //  875  r2 = subtract r1, constant[128]  +1
    56'h34040040000002,  //  876  f2 = test_negative r2  +2
    56'h08821024000001,  //  877  r1 = move f2 ? r1 : r2  +1
    56'h8d820800002346,  //  878  r1 = multiply_folded r1, #1  +6
    56'h54800802005a07,  //  879  ladder_u = store f1 ? r0 : r1  +7
    56'h00000000000001,  //  880  nop  +1
    56'h09800000002500,  //  881  r0 = move #9
    56'h09820000002541,  //  882  r1 = move constant[149]  +1
    56'h2c000820000000,  //  883  set_modulus r1, r1
    56'h50000000001447,  //  884  loaded = load operand0  +7
    56'h00000000000000,  //  885  nop
    56'h0a820000000001,  //  886  r1 = move loaded  +1
    56'h15840800002001,  //  887  r2 = subtract r1, constant[128]  +1
    56'h34040040000002,  //  888  f2 = test_negative r2  +2
    56'h08821024000001,  //  889  r1 = move f2 ? r1 : r2  +1
    56'h8d820800002346,  //  890  r1 = multiply_folded r1, #1  +6
    56'h08800802000000,  //  891  r0 = move f1 ? r0 : r1
    56'h50000000005a07,  //  892  loaded = load ladder_u  +7
    56'h00000000000000,  //  893  nop
    56'h16800000000001,  //  894  r0 = subtract r0, loaded  +1
    56'h38040000000002   //  895  f2 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h44041040000300,  //  896  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  897  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  898  report f2, 15
    56'h09800000002541,  //  899  r0 = move constant[149]  +1
    56'h2c000000000000,  //  900  set_modulus r0, r0
    56'h50000000005a07,  //  901  loaded = load ladder_u  +7
    56'h00000000000000,  //  902  nop
    56'h0a800000000001,  //  903  r0 = move loaded  +1
    56'h8d800000002346,  //  904  r0 = multiply_folded r0, #1  +6
    56'h19820000002581,  //  905  r1 = add_modular r0, #486662  +1
    56'h8c020800000006,  //  906  r1 = multiply_folded r1, r0  +6
    56'h19820800002341,  //  907  r1 = add_modular r1, #1  +1
    56'h8c000800000006,  //  908  r0 = multiply_folded r1, r0  +6
    56'h6c000800042c41,  //  909  call root_power  +1
    56'h08000020000000,  //  910  r0 = move r1
    56'h09820000002541,  //  911  r1 = move constant[149]  +1
    56'h2c000820000000,  //  912  set_modulus r1, r1
    56'h50000000005a07,  //  913  loaded = load ladder_u  +7
    56'h90020000000000,  //  914  r1 = square_folded r0
    56'h0a820000000001,  //  915  r1 = move loaded  +1
    56'h8d840800002346,  //  916  r2 = multiply_folded r1, #1  +6
    56'h19861000002581,  //  917  r3 = add_modular r2, #486662  +1
    56'h8c061840000006,  //  918  r3 = multiply_folded r3, r2  +6
    56'h19861800002341,  //  919  r3 = add_modular r3, #1  +1
    56'h8c041840000006,  //  920  r2 = multiply_folded r3, r2  +6
    56'h8c020840000006,  //  921  r1 = multiply_folded r1, r2  +6
    56'h90020820000006,  //  922  r1 = square_folded r1  +6
    56'h19820800002340,  //  923  r1 = add_modular r1, #1
    56'h1d820800002340,  //  924  r1 = subtract_modular r1, #1
    56'h38040020000000,  //  925  f2 = test_zero r1
    56'h38060020000002,  //  926  f3 = test_zero r1  +2
    56'h44061060000180,  //  927  f3 = logic f2, f3, 6
    56'h44061860000300,  //  928  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  929  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  930  report f3, 15
    56'h09820000002541,  //  931  r1 = move constant[149]  +1
    56'h2c000820000000,  //  932  set_modulus r1, r1
    56'h50000000005a07,  //  933  loaded = load ladder_u  +7
    56'h90000000000000,  //  934  r0 = square_folded r0
    56'h0a800000000001,  //  935  r0 = move loaded  +1
    56'h8d820000002346,  //  936  r1 = multiply_folded r0, #1  +6
    56'h19840800002581,  //  937  r2 = add_modular r1, #486662  +1
    56'h8c041020000006,  //  938  r2 = multiply_folded r2, r1  +6
    56'h19841000002341,  //  939  r2 = add_modular r2, #1  +1
    56'h8c021020000006,  //  940  r1 = multiply_folded r2, r1  +6
    56'h8c000020000006,  //  941  r0 = multiply_folded r0, r1  +6
    56'h90000000000006,  //  942  r0 = square_folded r0  +6
    56'h19800000002340,  //  943  r0 = add_modular r0, #1
    56'h1d800000002340,  //  944  r0 = subtract_modular r0, #1
    56'h38060000000000,  //  945  f3 = test_zero r0
    56'h38080000000002,  //  946  f4 = test_zero r0  +2
    56'h44081880000180,  //  947  f4 = logic f3, f4, 6
    56'h44082080000300,  //  948  f4 = logic f4, f4, 12
    56'h440820800000c0,  //  949  f4 = logic f4, f4, 3
    56'h740000080003c0,  //  950  report f4, 15
    56'h44061060000180,  //  951  f3 = logic f2, f3, 6
    56'h440618600000c0,  //  952  f3 = logic f3, f3, 3
    56'h44061860000300,  //  953  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  954  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  955  report f3, 15
    56'h58020000000500,  //  956  c1 = count 20
    56'h78000a00017002,  //  957  factor = entropy c1  +2
    56'h44061000000300,  //  958  f3 = logic f2, 12
    56'h6c0008000438c1   //  959  call _multiple_of_order  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h50000000005d47,  //  960  loaded = load blinded  +7
    56'h00000000000000,  //  961  nop
    56'h0a800000000001,  //  962  r0 = move loaded  +1
    56'h54000000004747,  //  963  witness = store r0  +7
    56'h50000000005f45,  //  964  loaded = load blinded, 8  +5
    56'h00000000000000,  //  965  nop
    56'h0a800000000001,  //  966  r0 = move loaded  +1
    56'h54000000004945,  //  967  witness = store r0, 8  +5
    56'h00000000000001,  //  968  nop  +1
    56'h44061000000300,  //  969  f3 = logic f2, 12
    56'h6c0008000438c1,  //  970  call _multiple_of_order  +1
    56'h50000000005d47,  //  971  loaded = load blinded  +7
    56'h00000000000000,  //  972  nop
    56'h0a800000000000,  //  973  r0 = move loaded
    56'h50000000004747,  //  974  loaded = load witness  +7
    56'h00000000000000,  //  975  nop
    56'h16800000000001,  //  976  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  977  f2 = test_zero r0  +2
    56'h44041040000300,  //  978  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  979  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  980  report f2, 15
    56'h50000000005f45,  //  981  loaded = load blinded, 8  +5
    56'h00000000000000,  //  982  nop
    56'h0a800000000000,  //  983  r0 = move loaded
    56'h50000000004945,  //  984  loaded = load witness, 8  +5
    56'h00000000000000,  //  985  nop
    56'h16800000000001,  //  986  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  987  f2 = test_zero r0  +2
    56'h44041040000300,  //  988  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  989  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  990  report f2, 15
    56'h58020000000800,  //  991  c1 = count 32
    56'h78000b00034002,  //  992  key = refresh c1  +2
    56'h58020000000e00,  //  993  c1 = count 56
    56'h78000ba0017502,  //  994  blinded = add_clamped_255 c1  +2
    56'h09800000002541,  //  995  r0 = move constant[149]  +1
    56'h2c000000000000,  //  996  set_modulus r0, r0
    56'h0b000000000001,  //  997  r0 = move random  +1
    56'h11880000002341,  //  998  r4 = add r0, #1  +1
    56'h18002080000001,  //  999  r0 = add_modular r4, r4  +1
    56'h18000080000001,  // 1000  r0 = add_modular r0, r4  +1
    56'h18000000000001,  // 1001  r0 = add_modular r0, r0  +1
    56'h18000080000001,  // 1002  r0 = add_modular r0, r4  +1
    56'h18000000000001,  // 1003  r0 = add_modular r0, r0  +1
    56'h18000000000001,  // 1004  r0 = add_modular r0, r0  +1
    56'h18000080000001,  // 1005  r0 = add_modular r0, r4  +1
    56'h18000000000001,  // 1006  r0 = add_modular r0, r0  +1
    56'h18000080000000,  // 1007  r0 = add_modular r0, r4
    56'h09800000002540,  // 1008  r0 = move constant[149]
    56'h18020000000001,  // 1009  r1 = add_modular r0, r0  +1
    56'h18020820000001,  // 1010  r1 = add_modular r1, r1  +1
    56'h18020880000001,  // 1011  r1 = add_modular r1, r4  +1
    56'h18020820000001,  // 1012  r1 = add_modular r1, r1  +1
    56'h18020880000001,  // 1013  r1 = add_modular r1, r4  +1
    56'h18020820000001,  // 1014  r1 = add_modular r1, r1  +1
    56'h18020820000001,  // 1015  r1 = add_modular r1, r1  +1
    56'h18020880000001,  // 1016  r1 = add_modular r1, r4  +1
    56'h18020820000001,  // 1017  r1 = add_modular r1, r1  +1
    56'h18020820000001,  // 1018  r1 = add_modular r1, r1  +1
    56'h18020820000001,  // 1019  r1 = add_modular r1, r1  +1
    56'h18020820000001,  // 1020  r1 = add_modular r1, r1  +1
    56'h18020820000001,  // 1021  r1 = add_modular r1, r1  +1
    56'h18020820000001,  // 1022  r1 = add_modular r1, r1  +1
    56'h180a0880000001   // 1023  r5 = add_modular r1, r4  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h2c000000000000,  // 1024  set_modulus r0, r0
    56'h50000000005a07,  // 1025  loaded = load ladder_u  +7
    56'h0b000000000000,  // 1026  r0 = move random
    56'h0a800000000000,  // 1027  r0 = move loaded
    56'h11800000002340,  // 1028  r0 = add r0, #1
    56'h8d820000002342,  // 1029  r1 = multiply_folded r0, #1  +2
    56'h0b020000000002,  // 1030  r1 = move random  +2
    56'h11820800002340,  // 1031  r1 = add r1, #1
    56'h8c0e0880000000,  // 1032  r7 = multiply_folded r1, r4
    56'h8c020020000000,  // 1033  r1 = multiply_folded r0, r1
    56'h0b000000000000,  // 1034  r0 = move random
    56'h098c00000021c0,  // 1035  r6 = move #0
    56'h11800000002340,  // 1036  r0 = add r0, #1
    56'h90002080000000,  // 1037  r0 = square_folded r4
    56'h58020000006700,  // 1038  c1 = count 412
    56'h900438e0000000,  // 1039  r2 = square_folded r7
    56'h8c100800000000,  // 1040  r8 = multiply_folded r1, r0
    56'h0b000000000001,  // 1041  r0 = move random  +1
    56'h11820000002342,  // 1042  r1 = add r0, #1  +2
    56'h081200c0000000,  // 1043  r9 = move r6
    56'h0b060000000001,  // 1044  r3 = move random  +1
    56'h11861800002341,  // 1045  r3 = add r3, #1  +1
    56'h8c060860000001,  // 1046  r3 = multiply_folded r1, r3  +1
    56'h0b020000000001,  // 1047  r1 = move random  +1
    56'h11820800002342,  // 1048  r1 = add r1, #1  +2
    56'h8c021820000006,  // 1049  r1 = multiply_folded r3, r1  +6
    56'h8c141020000000,  // 1050  r10 = multiply_folded r2, r1
    56'h8c160020000006,  // 1051  r11 = multiply_folded r0, r1  +6
    56'h8c183960000000,  // 1052  r12 = multiply_folded r7, r11
    56'h8c003120000000,  // 1053  r0 = multiply_folded r6, r9
    56'h800008000ba901,  // 1054  choice = start_shuffle c1, blinded, 4  +1
    56'h8c1a5080000000,  // 1055  r13 = multiply_folded r10, r4
    56'h880008000ba8c2,  // 1056  choice = flip_shuffle c1, blinded, 3  +2
    56'h1c044000400001,  // 1057  ~r2 = subtract_modular r8, r0  +1
    56'h18004000400000,  // 1058  ~r0 = add_modular r8, r0
    56'h18026980400000,  // 1059  ~r1 = add_modular r13, r12
    56'h1c066980400002,  // 1060  ~r3 = subtract_modular r13, r12  +2
    56'h90000001800000,  // 1061  r0 = square_folded ~r0
    56'h90021041800000,  // 1062  r1 = square_folded ~r2
    56'h8c041801800001,  // 1063  r2 = multiply_folded ~r3, ~r0  +1
    56'h8c000841800003,  // 1064  r0 = multiply_folded ~r1, ~r2  +3
    56'h1c0c0020000000,  // 1065  r6 = subtract_modular r0, r1
    56'h8c000080000000,  // 1066  r0 = multiply_folded r0, r4
    56'h8c0230a0000000,  // 1067  r1 = multiply_folded r6, r5
    56'h1c001000000000,  // 1068  r0 = subtract_modular r2, r0
    56'h18001000000000,  // 1069  r0 = add_modular r2, r0
    56'h90160000000001,  // 1070  r11 = square_folded r0  +1
    56'h90140000000000,  // 1071  r10 = square_folded r0
    56'h8c100020000000,  // 1072  r8 = multiply_folded r0, r1
    56'h18120020000000,  // 1073  r9 = add_modular r0, r1
    56'h60000820010701,  // 1074  loop c1 to 1052  +1
    56'h00000000000002,  // 1075  nop  +2
    56'h8c023120000000,  // 1076  r1 = multiply_folded r6, r9
    56'h8c045080000000,  // 1077  r2 = multiply_folded r10, r4
    56'h8c003960000000,  // 1078  r0 = multiply_folded r7, r11
    56'h800000000ba8c0,  // 1079  choice = start_shuffle blinded, 3
    56'h0b000000000003,  // 1080  r0 = move random  +3
    56'h11860000002341,  // 1081  r3 = add r0, #1  +1
    56'h8c004060400000,  // 1082  ~r0 = multiply_folded r8, r3
    56'h8c021060400000,  // 1083  ~r1 = multiply_folded r2, r3
    56'h8c040860400000,  // 1084  ~r2 = multiply_folded r1, r3
    56'h8c060060400000,  // 1085  ~r3 = multiply_folded r0, r3
    56'h0b0c0000000004,  // 1086  r6 = move random  +4
    56'h118c3000002341   // 1087  r6 = add r6, #1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h8c0600c0800000,  // 1088  r3 = multiply_folded ~r0, r6
    56'h8c0c10c0800000,  // 1089  r6 = multiply_folded ~r2, r6
    56'h8c1008c0800000,  // 1090  r8 = multiply_folded ~r1, r6
    56'h8c1218c0800005,  // 1091  r9 = multiply_folded ~r3, r6  +5
    56'h08040060000000,  // 1092  r2 = move r3
    56'h081400c0000001,  // 1093  r10 = move r6  +1
    56'h6c0008000444c1,  // 1094  call times_cofactor  +1
    56'h08160020000000,  // 1095  r11 = move r1
    56'h08180000000000,  // 1096  r12 = move r0
    56'h099a00000021c0,  // 1097  r13 = move #0
    56'h099c0000002340,  // 1098  r14 = move #1
    56'h58020000003f00,  // 1099  c1 = count 252
    56'h30007180000000,  // 1100  divider = divide r14, r12
    56'h00000000000004,  // 1101  nop  +4
    56'h60000860011341,  // 1102  loop c1 to 1101  +1
    56'h00000000000001,  // 1103  nop  +1
    56'h04060000000000,  // 1104  r3 = quotient divider
    56'h8d8c1800002340,  // 1105  r6 = multiply_folded r3, #1
    56'h901c1860000000,  // 1106  r14 = square_folded r3
    56'h8d983000002340,  // 1107  r12 = multiply_folded r6, #1
    56'h09860000002544,  // 1108  r3 = move constant[149]  +4
    56'h8c1c7180000006,  // 1109  r14 = multiply_folded r14, r12  +6
    56'h089a71a2000001,  // 1110  r13 = move f1 ? r13 : r14  +1
    56'h2c001860000000,  // 1111  set_modulus r3, r3
    56'h50000000005a07,  // 1112  loaded = load ladder_u  +7
    56'h8c063100000000,  // 1113  r3 = multiply_folded r6, r8
    56'h0a860000000000,  // 1114  r3 = move loaded
    56'h8c1c6120000000,  // 1115  r14 = multiply_folded r12, r9
    56'h8d9e1800002340,  // 1116  r15 = multiply_folded r3, #1
    56'h8c203120000000,  // 1117  r16 = multiply_folded r6, r9
    56'h8c226100000003,  // 1118  r17 = multiply_folded r12, r8  +3
    56'h8c2019c0000001,  // 1119  r16 = multiply_folded r3, r14  +1
    56'h182419c0000000,  // 1120  r18 = add_modular r3, r14
    56'h18208220000000,  // 1121  r16 = add_modular r16, r17
    56'h1c208220000000,  // 1122  r16 = subtract_modular r16, r17
    56'h8c069200000000,  // 1123  r3 = multiply_folded r18, r16
    56'h901c8200000000,  // 1124  r14 = square_folded r16
    56'h8d9c80000025c0,  // 1125  r14 = multiply_folded r16, #973324
    56'h1c0619c0000000,  // 1126  r3 = subtract_modular r3, r14
    56'h380400c0000000,  // 1127  f2 = test_zero r6
    56'h901c1860000000,  // 1128  r14 = square_folded r3
    56'h38060180000001,  // 1129  f3 = test_zero r12  +1
    56'h8c1071e0000000,  // 1130  r8 = multiply_folded r14, r15
    56'h180619c0000000,  // 1131  r3 = add_modular r3, r14
    56'h44041060000200,  // 1132  f2 = logic f2, f3, 8
    56'h440410400000c0,  // 1133  f2 = logic f2, f2, 3
    56'h38060100000000,  // 1134  f3 = test_zero r8
    56'h38080120000001,  // 1135  f4 = test_zero r9  +1
    56'h1c104060000000,  // 1136  r8 = subtract_modular r8, r3
    56'h44061880000200,  // 1137  f3 = logic f3, f4, 8
    56'h1c064060000000,  // 1138  r3 = subtract_modular r8, r3
    56'h440618600000c0,  // 1139  f3 = logic f3, f3, 3
    56'h8c1019e0000000,  // 1140  r8 = multiply_folded r3, r15
    56'h09860000002545,  // 1141  r3 = move constant[149]  +5
    56'h181041c0000001,  // 1142  r8 = add_modular r8, r14  +1
    56'h38080100000002,  // 1143  f4 = test_zero r8  +2
    56'h44042040000200,  // 1144  f2 = logic f4, f2, 8
    56'h44041060000200,  // 1145  f2 = logic f2, f3, 8
    56'h2c001860000000,  // 1146  set_modulus r3, r3
    56'h50000000005a07,  // 1147  loaded = load ladder_u  +7
    56'h8d862000002600,  // 1148  r3 = multiply_folded r4, #121665
    56'h0a860000000001,  // 1149  r3 = move loaded  +1
    56'h8d861800002343,  // 1150  r3 = multiply_folded r3, #1  +3
    56'h1c0618a0000001   // 1151  r3 = subtract_modular r3, r5  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h38060060000000,  // 1152  f3 = test_zero r3
    56'h8c061880000006,  // 1153  r3 = multiply_folded r3, r4  +6
    56'h1c0618e0000001,  // 1154  r3 = subtract_modular r3, r7  +1
    56'h38080060000002,  // 1155  f4 = test_zero r3  +2
    56'h44062060000200,  // 1156  f3 = logic f4, f3, 8
    56'h44041060000200,  // 1157  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1158  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1159  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1160  report f2, 15
    56'h080400c0000000,  // 1161  r2 = move r6
    56'h08140180000001,  // 1162  r10 = move r12  +1
    56'h6c0008000444c1,  // 1163  call times_cofactor  +1
    56'h08000020000000,  // 1164  r0 = move r1
    56'h08020000000000,  // 1165  r1 = move r0
    56'h098400000021c0,  // 1166  r2 = move #0
    56'h08020160000000,  // 1167  r1 = move r11
    56'h08840842000000,  // 1168  r2 = move f1 ? r2 : r1
    56'h080601a0000001,  // 1169  r3 = move r13  +1
    56'h6c001000044c81,  // 1170  call _release  +1
    56'h70000000000001,  // 1171  return  +1
    // keygen
    56'h58020000000500,  // 1172  c1 = count 20
    56'h78000a2000002c,  // 1173  random = seed c1  +44
    56'h6c000800013701,  // 1174  call scrub  +1
    56'h58020000000800,  // 1175  c1 = count 32
    56'h78000b00034002,  // 1176  key = refresh c1  +2
    56'h6c001000045241,  // 1177  call _expand  +1
    56'h6c001000045d81,  // 1178  call _share_key  +1
    56'h58020000000500,  // 1179  c1 = count 20
    56'h78000a00017002,  // 1180  factor = entropy c1  +2
    56'h500000000060c7,  // 1181  loaded = load key0  +7
    56'h00000000000000,  // 1182  nop
    56'h0ac00000000001,  // 1183  r32 = move loaded  +1
    56'h6c000800046641,  // 1184  call bounded  +1
    56'h08040420000001,  // 1185  r2 = move r33  +1
    56'h6c000800046981,  // 1186  call _multiple_of_order  +1
    56'h50000000005d47,  // 1187  loaded = load blinded  +7
    56'h00000000000000,  // 1188  nop
    56'h0a800000000001,  // 1189  r0 = move loaded  +1
    56'h54000000004747,  // 1190  witness = store r0  +7
    56'h50000000005f45,  // 1191  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1192  nop
    56'h0a800000000001,  // 1193  r0 = move loaded  +1
    56'h54000000004945,  // 1194  witness = store r0, 8  +5
    56'h00000000000001,  // 1195  nop  +1
    56'h500000000060c7,  // 1196  loaded = load key0  +7
    56'h00000000000000,  // 1197  nop
    56'h0ac00000000001,  // 1198  r32 = move loaded  +1
    56'h6c000800046641,  // 1199  call bounded  +1
    56'h08040420000001,  // 1200  r2 = move r33  +1
    56'h6c000800046981,  // 1201  call _multiple_of_order  +1
    56'h50000000005d47,  // 1202  loaded = load blinded  +7
    56'h00000000000000,  // 1203  nop
    56'h0a800000000000,  // 1204  r0 = move loaded
    56'h50000000004747,  // 1205  loaded = load witness  +7
    56'h00000000000000,  // 1206  nop
    56'h16800000000001,  // 1207  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1208  f1 = test_zero r0  +2
    56'h44020820000300,  // 1209  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1210  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1211  report f1, 15
    56'h50000000005f45,  // 1212  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1213  nop
    56'h0a800000000000,  // 1214  r0 = move loaded
    56'h50000000004945   // 1215  loaded = load witness, 8  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h00000000000000,  // 1216  nop
    56'h16800000000001,  // 1217  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1218  f1 = test_zero r0  +2
    56'h44020820000300,  // 1219  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1220  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1221  report f1, 15
    56'h6c000800013701,  // 1222  call scrub  +1
    56'h500000000062c7,  // 1223  loaded = load key1  +7
    56'h00000000000000,  // 1224  nop
    56'h0a800000000001,  // 1225  r0 = move loaded  +1
    56'h540000000064c7,  // 1226  addend = store r0  +7
    56'h00000000000001,  // 1227  nop  +1
    56'h500000000062c7,  // 1228  loaded = load key1  +7
    56'h00000000000000,  // 1229  nop
    56'h0a800000000000,  // 1230  r0 = move loaded
    56'h500000000064c7,  // 1231  loaded = load addend  +7
    56'h00000000000000,  // 1232  nop
    56'h16800000000001,  // 1233  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1234  f1 = test_zero r0  +2
    56'h44020820000300,  // 1235  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1236  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1237  report f1, 15
    56'h6c001000047401,  // 1238  call _finish_multiple  +1
    56'h08000000000000,  // 1239  r0 = move r0
    56'h08020020000000,  // 1240  r1 = move r1
    56'h08040040000001,  // 1241  r2 = move r2  +1
    56'h6c00180004cb41,  // 1242  call _release_key  +1
    56'h70000000000001,  // 1243  return  +1
    // scrub
    56'h098000000021c0,  // 1244  r0 = move #0
    56'h098200000021c0,  // 1245  r1 = move #0
    56'h098400000021c0,  // 1246  r2 = move #0
    56'h098600000021c0,  // 1247  r3 = move #0
    56'h098800000021c0,  // 1248  r4 = move #0
    56'h098a00000021c0,  // 1249  r5 = move #0
    56'h098c00000021c0,  // 1250  r6 = move #0
    56'h098e00000021c0,  // 1251  r7 = move #0
    56'h099000000021c0,  // 1252  r8 = move #0
    56'h099200000021c0,  // 1253  r9 = move #0
    56'h099400000021c0,  // 1254  r10 = move #0
    56'h099600000021c0,  // 1255  r11 = move #0
    56'h099800000021c0,  // 1256  r12 = move #0
    56'h099a00000021c0,  // 1257  r13 = move #0
    56'h099c00000021c0,  // 1258  r14 = move #0
    56'h099e00000021c0,  // 1259  r15 = move #0
    56'h09a000000021c0,  // 1260  r16 = move #0
    56'h09a200000021c0,  // 1261  r17 = move #0
    56'h09a400000021c0,  // 1262  r18 = move #0
    56'h09a600000021c0,  // 1263  r19 = move #0
    56'h09a800000021c0,  // 1264  r20 = move #0
    56'h09aa00000021c0,  // 1265  r21 = move #0
    56'h09ac00000021c0,  // 1266  r22 = move #0
    56'h09ae00000021c0,  // 1267  r23 = move #0
    56'h09b000000021c0,  // 1268  r24 = move #0
    56'h09b200000021c0,  // 1269  r25 = move #0
    56'h09b400000021c0,  // 1270  r26 = move #0
    56'h09b600000021c0,  // 1271  r27 = move #0
    56'h09b800000021c0,  // 1272  r28 = move #0
    56'h09ba00000021c0,  // 1273  r29 = move #0
    56'h09bc00000021c0,  // 1274  r30 = move #0
    56'h09be00000021c0,  // 1275  r31 = move #0
    56'h09c000000021c0,  // 1276  r32 = move #0
    56'h09c200000021c0,  // 1277  r33 = move #0
    56'h09c400000021c0,  // 1278  r34 = move #0
    56'h09c600000021c0   // 1279  r35 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h09c800000021c0,  // 1280  r36 = move #0
    56'h09ca00000021c0,  // 1281  r37 = move #0
    56'h09cc00000021c0,  // 1282  r38 = move #0
    56'h09ce00000021c0,  // 1283  r39 = move #0
    56'h09d000000021c0,  // 1284  r40 = move #0
    56'h09d200000021c0,  // 1285  r41 = move #0
    56'h09d400000021c0,  // 1286  r42 = move #0
    56'h09d600000021c0,  // 1287  r43 = move #0
    56'h09d800000021c0,  // 1288  r44 = move #0
    56'h09da00000021c0,  // 1289  r45 = move #0
    56'h09dc00000021c0,  // 1290  r46 = move #0
    56'h09de00000021c0,  // 1291  r47 = move #0
    56'h09e000000021c0,  // 1292  r48 = move #0
    56'h09e200000021c0,  // 1293  r49 = move #0
    56'h09e400000021c0,  // 1294  r50 = move #0
    56'h09e600000021c0,  // 1295  r51 = move #0
    56'h09e800000021c0,  // 1296  r52 = move #0
    56'h09ea00000021c0,  // 1297  r53 = move #0
    56'h09ec00000021c0,  // 1298  r54 = move #0
    56'h09ee00000021c0,  // 1299  r55 = move #0
    56'h09f000000021c0,  // 1300  r56 = move #0
    56'h09f200000021c0,  // 1301  r57 = move #0
    56'h09f400000021c0,  // 1302  r58 = move #0
    56'h09f600000021c0,  // 1303  r59 = move #0
    56'h09f800000021c0,  // 1304  r60 = move #0
    56'h09fa00000021c0,  // 1305  r61 = move #0
    56'h09fc00000021c0,  // 1306  r62 = move #0
    56'h09fe00000021c0,  // 1307  r63 = move #0
    56'h44020000000000,  // 1308  f1 = logic
    56'h44040000000000,  // 1309  f2 = logic
    56'h44060000000000,  // 1310  f3 = logic
    56'h44080000000000,  // 1311  f4 = logic
    56'h440a0000000000,  // 1312  f5 = logic
    56'h440c0000000000,  // 1313  f6 = logic
    56'h440e0000000000,  // 1314  f7 = logic
    56'h44100000000000,  // 1315  f8 = logic
    56'h44120000000000,  // 1316  f9 = logic
    56'h44140000000000,  // 1317  f10 = logic
    56'h44160000000000,  // 1318  f11 = logic
    56'h44180000000000,  // 1319  f12 = logic
    56'h441a0000000000,  // 1320  f13 = logic
    56'h441c0000000000,  // 1321  f14 = logic
    56'h441e0000000000,  // 1322  f15 = logic
    56'h48000000000000,  // 1323  index = start_index
    56'h54000000004748,  // 1324  witness = store r0  +8
    56'h2c000000000000,  // 1325  set_modulus r0, r0
    56'h54000000004988,  // 1326  witness = store r0, 9  +8
    56'h00000000000000,  // 1327  nop
    56'h54000000004bc8,  // 1328  witness = store r0, 18  +8
    56'h00000000000000,  // 1329  nop
    56'h54000000004e06,  // 1330  witness = store r0, 27  +6
    56'h54000000007bc8,  // 1331  wide = store r0  +8
    56'h50000000004740,  // 1332  loaded = load witness
    56'h54000000007e06,  // 1333  wide = store r0, 9  +6
    56'h5400000000a308,  // 1334  folded = store r0  +8
    56'h00000000000000,  // 1335  nop
    56'h5400000000a548,  // 1336  folded = store r0, 9  +8
    56'h00000000000000,  // 1337  nop
    56'h5400000000a780,  // 1338  folded = store r0, 18
    56'h00000000000001,  // 1339  nop  +1
    56'h30000000000000,  // 1340  divider = divide r0, r0
    56'h04020000000000,  // 1341  r1 = quotient divider
    56'h20020000000000,  // 1342  r1 = multiply r0, r0
    56'h28020000000008   // 1343  r1 = square r0  +8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h8c020000000000,  // 1344  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 1345  r1 = square_folded r0  +5
    56'h098200000021cf,  // 1346  r1 = move #0  +15
    56'h70000800000001,  // 1347  return  +1
    // _sign
    56'h6c000800019981,  // 1348  call prepare  +1
    56'h6c00100004d341,  // 1349  call _hash_nonce  +1
    56'h6c00080004e101,  // 1350  call _draw_mask  +1
    56'h6c00080004e441,  // 1351  call _masked_residue  +1
    56'h09800000002641,  // 1352  r0 = move constant[153]  +1
    56'h14000440000001,  // 1353  r0 = subtract r0, r34  +1
    56'h540000000068c7,  // 1354  nonce0 = store r0  +7
    56'h00000000000001,  // 1355  nop  +1
    56'h6c00080004e441,  // 1356  call _masked_residue  +1
    56'h09800000002641,  // 1357  r0 = move constant[153]  +1
    56'h14000440000000,  // 1358  r0 = subtract r0, r34
    56'h500000000068c7,  // 1359  loaded = load nonce0  +7
    56'h00000000000000,  // 1360  nop
    56'h16800000000001,  // 1361  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1362  f1 = test_zero r0  +2
    56'h44020820000300,  // 1363  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1364  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1365  report f1, 15
    56'h6c000800013701,  // 1366  call scrub  +1
    56'h58020000001300,  // 1367  c1 = count 76
    56'h78000b4001ab02,  // 1368  masked = add_shares c1  +2
    56'h6c00080004e441,  // 1369  call _masked_residue  +1
    56'h54000440006f87,  // 1370  nonce1 = store r34  +7
    56'h00000000000001,  // 1371  nop  +1
    56'h6c00080004e441,  // 1372  call _masked_residue  +1
    56'h08000440000000,  // 1373  r0 = move r34
    56'h50000000006f87,  // 1374  loaded = load nonce1  +7
    56'h00000000000000,  // 1375  nop
    56'h16800000000001,  // 1376  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1377  f1 = test_zero r0  +2
    56'h44020820000300,  // 1378  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1379  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1380  report f1, 15
    56'h6c000800013701,  // 1381  call scrub  +1
    56'h58020000000500,  // 1382  c1 = count 20
    56'h78000a00017002,  // 1383  factor = entropy c1  +2
    56'h500000000068c7,  // 1384  loaded = load nonce0  +7
    56'h00000000000000,  // 1385  nop
    56'h0ac00000000001,  // 1386  r32 = move loaded  +1
    56'h6c000800046641,  // 1387  call bounded  +1
    56'h08040420000001,  // 1388  r2 = move r33  +1
    56'h6c000800046981,  // 1389  call _multiple_of_order  +1
    56'h50000000005d47,  // 1390  loaded = load blinded  +7
    56'h00000000000000,  // 1391  nop
    56'h0a800000000001,  // 1392  r0 = move loaded  +1
    56'h54000000004747,  // 1393  witness = store r0  +7
    56'h50000000005f45,  // 1394  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1395  nop
    56'h0a800000000001,  // 1396  r0 = move loaded  +1
    56'h54000000004945,  // 1397  witness = store r0, 8  +5
    56'h00000000000001,  // 1398  nop  +1
    56'h500000000068c7,  // 1399  loaded = load nonce0  +7
    56'h00000000000000,  // 1400  nop
    56'h0ac00000000001,  // 1401  r32 = move loaded  +1
    56'h6c000800046641,  // 1402  call bounded  +1
    56'h08040420000001,  // 1403  r2 = move r33  +1
    56'h6c000800046981,  // 1404  call _multiple_of_order  +1
    56'h50000000005d47,  // 1405  loaded = load blinded  +7
    56'h00000000000000,  // 1406  nop
    56'h0a800000000000   // 1407  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h50000000004747,  // 1408  loaded = load witness  +7
    56'h00000000000000,  // 1409  nop
    56'h16800000000001,  // 1410  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1411  f1 = test_zero r0  +2
    56'h44020820000300,  // 1412  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1413  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1414  report f1, 15
    56'h50000000005f45,  // 1415  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1416  nop
    56'h0a800000000000,  // 1417  r0 = move loaded
    56'h50000000004945,  // 1418  loaded = load witness, 8  +5
    56'h00000000000000,  // 1419  nop
    56'h16800000000001,  // 1420  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1421  f1 = test_zero r0  +2
    56'h44020820000300,  // 1422  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1423  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1424  report f1, 15
    56'h6c000800013701,  // 1425  call scrub  +1
    56'h50000000006f87,  // 1426  loaded = load nonce1  +7
    56'h00000000000000,  // 1427  nop
    56'h0a800000000001,  // 1428  r0 = move loaded  +1
    56'h540000000064c7,  // 1429  addend = store r0  +7
    56'h00000000000001,  // 1430  nop  +1
    56'h50000000006f87,  // 1431  loaded = load nonce1  +7
    56'h00000000000000,  // 1432  nop
    56'h0a800000000000,  // 1433  r0 = move loaded
    56'h500000000064c7,  // 1434  loaded = load addend  +7
    56'h00000000000000,  // 1435  nop
    56'h16800000000001,  // 1436  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1437  f1 = test_zero r0  +2
    56'h44020820000300,  // 1438  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1439  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1440  report f1, 15
    56'h6c001000047401,  // 1441  call _finish_multiple  +1
    56'h08000000000000,  // 1442  r0 = move r0
    56'h08020020000000,  // 1443  r1 = move r1
    56'h08040040000001,  // 1444  r2 = move r2  +1
    56'h6c00100004ebc1,  // 1445  call _publish  +1
    56'h6c00100004fec1,  // 1446  call _hash_challenge  +1
    56'h6c00080004e101,  // 1447  call _draw_mask  +1
    56'h6c00080004e441,  // 1448  call _masked_residue  +1
    56'h09800000002641,  // 1449  r0 = move constant[153]  +1
    56'h14000440000001,  // 1450  r0 = subtract r0, r34  +1
    56'h54000000007187,  // 1451  challenge0 = store r0  +7
    56'h00000000000001,  // 1452  nop  +1
    56'h6c00080004e441,  // 1453  call _masked_residue  +1
    56'h09800000002641,  // 1454  r0 = move constant[153]  +1
    56'h14000440000000,  // 1455  r0 = subtract r0, r34
    56'h50000000007187,  // 1456  loaded = load challenge0  +7
    56'h00000000000000,  // 1457  nop
    56'h16800000000001,  // 1458  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1459  f1 = test_zero r0  +2
    56'h44020820000300,  // 1460  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1461  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1462  report f1, 15
    56'h6c000800013701,  // 1463  call scrub  +1
    56'h58020000001300,  // 1464  c1 = count 76
    56'h78000b4001ab02,  // 1465  masked = add_shares c1  +2
    56'h6c00080004e441,  // 1466  call _masked_residue  +1
    56'h54000440007387,  // 1467  challenge1 = store r34  +7
    56'h00000000000001,  // 1468  nop  +1
    56'h6c00080004e441,  // 1469  call _masked_residue  +1
    56'h08000440000000,  // 1470  r0 = move r34
    56'h50000000007387   // 1471  loaded = load challenge1  +7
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
    56'h6c000800013701,  // 1478  call scrub  +1
    56'h6c001000045d81,  // 1479  call _share_key  +1
    56'h50000000007187,  // 1480  loaded = load challenge0  +7
    56'h00000000000000,  // 1481  nop
    56'h0a840000000000,  // 1482  r2 = move loaded
    56'h500000000060c7,  // 1483  loaded = load key0  +7
    56'h00000000000000,  // 1484  nop
    56'h0a860000000000,  // 1485  r3 = move loaded
    56'h500000000068c7,  // 1486  loaded = load nonce0  +7
    56'h00000000000000,  // 1487  nop
    56'h0ac00000000001,  // 1488  r32 = move loaded  +1
    56'h6c000800046641,  // 1489  call bounded  +1
    56'h08080420000000,  // 1490  r4 = move r33
    56'h08060040000000,  // 1491  r3 = move r2
    56'h080a0060000001,  // 1492  r5 = move r3  +1
    56'h6c000800051741,  // 1493  call multiply_add  +1
    56'h54000040007587,  // 1494  sum0 = store r2  +7
    56'h00000000000001,  // 1495  nop  +1
    56'h50000000007187,  // 1496  loaded = load challenge0  +7
    56'h00000000000000,  // 1497  nop
    56'h0a8c0000000000,  // 1498  r6 = move loaded
    56'h500000000060c7,  // 1499  loaded = load key0  +7
    56'h00000000000000,  // 1500  nop
    56'h0a8e0000000000,  // 1501  r7 = move loaded
    56'h500000000068c7,  // 1502  loaded = load nonce0  +7
    56'h00000000000000,  // 1503  nop
    56'h0ac00000000001,  // 1504  r32 = move loaded  +1
    56'h6c000800046641,  // 1505  call bounded  +1
    56'h08080420000000,  // 1506  r4 = move r33
    56'h080600c0000000,  // 1507  r3 = move r6
    56'h080a00e0000001,  // 1508  r5 = move r7  +1
    56'h6c000800051741,  // 1509  call multiply_add  +1
    56'h08000040000000,  // 1510  r0 = move r2
    56'h50000000007587,  // 1511  loaded = load sum0  +7
    56'h00000000000000,  // 1512  nop
    56'h16800000000001,  // 1513  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1514  f1 = test_zero r0  +2
    56'h44020820000300,  // 1515  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1516  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1517  report f1, 15
    56'h6c000800013701,  // 1518  call scrub  +1
    56'h50000000007187,  // 1519  loaded = load challenge0  +7
    56'h00000000000000,  // 1520  nop
    56'h0a8c0000000000,  // 1521  r6 = move loaded
    56'h500000000062c7,  // 1522  loaded = load key1  +7
    56'h00000000000000,  // 1523  nop
    56'h0a8e0000000000,  // 1524  r7 = move loaded
    56'h50000000007587,  // 1525  loaded = load sum0  +7
    56'h00000000000000,  // 1526  nop
    56'h0ac00000000001,  // 1527  r32 = move loaded  +1
    56'h6c000800046641,  // 1528  call bounded  +1
    56'h08080420000000,  // 1529  r4 = move r33
    56'h080600c0000000,  // 1530  r3 = move r6
    56'h080a00e0000001,  // 1531  r5 = move r7  +1
    56'h6c000800051741,  // 1532  call multiply_add  +1
    56'h54000040007787,  // 1533  sum1 = store r2  +7
    56'h00000000000001,  // 1534  nop  +1
    56'h50000000007187   // 1535  loaded = load challenge0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h00000000000000,  // 1536  nop
    56'h0a8c0000000000,  // 1537  r6 = move loaded
    56'h500000000062c7,  // 1538  loaded = load key1  +7
    56'h00000000000000,  // 1539  nop
    56'h0a8e0000000000,  // 1540  r7 = move loaded
    56'h50000000007587,  // 1541  loaded = load sum0  +7
    56'h00000000000000,  // 1542  nop
    56'h0ac00000000001,  // 1543  r32 = move loaded  +1
    56'h6c000800046641,  // 1544  call bounded  +1
    56'h08080420000000,  // 1545  r4 = move r33
    56'h080600c0000000,  // 1546  r3 = move r6
    56'h080a00e0000001,  // 1547  r5 = move r7  +1
    56'h6c000800051741,  // 1548  call multiply_add  +1
    56'h08000040000000,  // 1549  r0 = move r2
    56'h50000000007787,  // 1550  loaded = load sum1  +7
    56'h00000000000000,  // 1551  nop
    56'h16800000000001,  // 1552  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1553  f1 = test_zero r0  +2
    56'h44020820000300,  // 1554  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1555  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1556  report f1, 15
    56'h6c000800013701,  // 1557  call scrub  +1
    56'h50000000007387,  // 1558  loaded = load challenge1  +7
    56'h00000000000000,  // 1559  nop
    56'h0a8c0000000000,  // 1560  r6 = move loaded
    56'h500000000060c7,  // 1561  loaded = load key0  +7
    56'h00000000000000,  // 1562  nop
    56'h0a8e0000000000,  // 1563  r7 = move loaded
    56'h50000000007787,  // 1564  loaded = load sum1  +7
    56'h00000000000000,  // 1565  nop
    56'h0ac00000000001,  // 1566  r32 = move loaded  +1
    56'h6c000800046641,  // 1567  call bounded  +1
    56'h08080420000000,  // 1568  r4 = move r33
    56'h080600c0000000,  // 1569  r3 = move r6
    56'h080a00e0000001,  // 1570  r5 = move r7  +1
    56'h6c000800051741,  // 1571  call multiply_add  +1
    56'h54000040007587,  // 1572  sum0 = store r2  +7
    56'h00000000000001,  // 1573  nop  +1
    56'h50000000007387,  // 1574  loaded = load challenge1  +7
    56'h00000000000000,  // 1575  nop
    56'h0a8c0000000000,  // 1576  r6 = move loaded
    56'h500000000060c7,  // 1577  loaded = load key0  +7
    56'h00000000000000,  // 1578  nop
    56'h0a8e0000000000,  // 1579  r7 = move loaded
    56'h50000000007787,  // 1580  loaded = load sum1  +7
    56'h00000000000000,  // 1581  nop
    56'h0ac00000000001,  // 1582  r32 = move loaded  +1
    56'h6c000800046641,  // 1583  call bounded  +1
    56'h08080420000000,  // 1584  r4 = move r33
    56'h080600c0000000,  // 1585  r3 = move r6
    56'h080a00e0000001,  // 1586  r5 = move r7  +1
    56'h6c000800051741,  // 1587  call multiply_add  +1
    56'h08000040000000,  // 1588  r0 = move r2
    56'h50000000007587,  // 1589  loaded = load sum0  +7
    56'h00000000000000,  // 1590  nop
    56'h16800000000001,  // 1591  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1592  f1 = test_zero r0  +2
    56'h44020820000300,  // 1593  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1594  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1595  report f1, 15
    56'h6c000800013701,  // 1596  call scrub  +1
    56'h50000000007387,  // 1597  loaded = load challenge1  +7
    56'h00000000000000,  // 1598  nop
    56'h0a8c0000000000   // 1599  r6 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h500000000062c7,  // 1600  loaded = load key1  +7
    56'h00000000000000,  // 1601  nop
    56'h0a8e0000000000,  // 1602  r7 = move loaded
    56'h50000000007587,  // 1603  loaded = load sum0  +7
    56'h00000000000000,  // 1604  nop
    56'h0ac00000000001,  // 1605  r32 = move loaded  +1
    56'h6c000800046641,  // 1606  call bounded  +1
    56'h08080420000000,  // 1607  r4 = move r33
    56'h080600c0000000,  // 1608  r3 = move r6
    56'h080a00e0000001,  // 1609  r5 = move r7  +1
    56'h6c000800051741,  // 1610  call multiply_add  +1
    56'h54000040007787,  // 1611  sum1 = store r2  +7
    56'h00000000000001,  // 1612  nop  +1
    56'h50000000007387,  // 1613  loaded = load challenge1  +7
    56'h00000000000000,  // 1614  nop
    56'h0a8c0000000000,  // 1615  r6 = move loaded
    56'h500000000062c7,  // 1616  loaded = load key1  +7
    56'h00000000000000,  // 1617  nop
    56'h0a8e0000000000,  // 1618  r7 = move loaded
    56'h50000000007587,  // 1619  loaded = load sum0  +7
    56'h00000000000000,  // 1620  nop
    56'h0ac00000000001,  // 1621  r32 = move loaded  +1
    56'h6c000800046641,  // 1622  call bounded  +1
    56'h08080420000000,  // 1623  r4 = move r33
    56'h080600c0000000,  // 1624  r3 = move r6
    56'h080a00e0000001,  // 1625  r5 = move r7  +1
    56'h6c000800051741,  // 1626  call multiply_add  +1
    56'h08000040000000,  // 1627  r0 = move r2
    56'h50000000007787,  // 1628  loaded = load sum1  +7
    56'h00000000000000,  // 1629  nop
    56'h16800000000001,  // 1630  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1631  f1 = test_zero r0  +2
    56'h44020820000300,  // 1632  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1633  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1634  report f1, 15
    56'h6c000800013701,  // 1635  call scrub  +1
    56'h6c001000051901,  // 1636  call _release_signature  +1
    56'h70000000000001,  // 1637  return  +1
    // prepare
    56'h50000000001a40,  // 1638  loaded = load operand3
    56'h09800000002680,  // 1639  r0 = move #255
    56'h09800000002340,  // 1640  r0 = move #1
    56'h16820000000000,  // 1641  r1 = subtract r0, loaded
    56'h50000000001a80,  // 1642  loaded = load operand3, 1
    56'h34020020000000,  // 1643  f1 = test_negative r1
    56'h16800000000001,  // 1644  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1645  f2 = test_negative r0  +2
    56'h44020840000380,  // 1646  f1 = logic f1, f2, 14
    56'h50000000001a40,  // 1647  loaded = load operand3
    56'h09800000002680,  // 1648  r0 = move #255
    56'h09800000002340,  // 1649  r0 = move #1
    56'h16820000000000,  // 1650  r1 = subtract r0, loaded
    56'h50000000001a80,  // 1651  loaded = load operand3, 1
    56'h34040020000000,  // 1652  f2 = test_negative r1
    56'h16800000000001,  // 1653  r0 = subtract r0, loaded  +1
    56'h34060000000002,  // 1654  f3 = test_negative r0  +2
    56'h44041060000380,  // 1655  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1656  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1657  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1658  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1659  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1660  report f2, 15
    56'h6800000201a001,  // 1661  skip to 1664 unless f1  +1
    56'h74000000000200,  // 1662  report 8
    56'h7c000000000001   // 1663  halt  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h098000000026c1,  // 1664  r0 = move constant[155]  +1
    56'h54000000007987,  // 1665  label = store r0  +7
    56'h00000000000001,  // 1666  nop  +1
    56'h098000000026c0,  // 1667  r0 = move constant[155]
    56'h50000000007987,  // 1668  loaded = load label  +7
    56'h00000000000000,  // 1669  nop
    56'h16800000000001,  // 1670  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1671  f1 = test_zero r0  +2
    56'h44020820000300,  // 1672  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1673  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1674  report f1, 15
    56'h50000000001a41,  // 1675  loaded = load operand3  +1
    56'h098000000021c0,  // 1676  r0 = move #0
    56'h0a820000000000,  // 1677  r1 = move loaded
    56'h09820000002340,  // 1678  r1 = move #1
    56'h38020020000002,  // 1679  f1 = test_zero r1  +2
    56'h54800802007b80,  // 1680  has_prefix = store f1 ? r0 : r1
    56'h00000000000001,  // 1681  nop  +1
    56'h50000000001a41,  // 1682  loaded = load operand3  +1
    56'h098000000021c0,  // 1683  r0 = move #0
    56'h0a820000000000,  // 1684  r1 = move loaded
    56'h09820000002340,  // 1685  r1 = move #1
    56'h38020020000000,  // 1686  f1 = test_zero r1
    56'h50000000007b80,  // 1687  loaded = load has_prefix
    56'h00000000000000,  // 1688  nop
    56'h08800802000001,  // 1689  r0 = move f1 ? r0 : r1  +1
    56'h16800000000001,  // 1690  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1691  f1 = test_zero r0  +2
    56'h44020820000300,  // 1692  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1693  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1694  report f1, 15
    56'h40020000035002,  // 1695  f1 = test_bit operand3, 32  +2
    56'h6800000201af41,  // 1696  skip to 1725 unless f1  +1
    56'h58020000001000,  // 1697  c1 = count 64
    56'h78000c00000002,  // 1698  sha2_begin c1  +2
    56'h78000000000002,  // 1699  receive  +2
    56'h50000000000400,  // 1700  loaded = load chunk_length
    56'h09800000002301,  // 1701  r0 = move #256  +1
    56'h16800000000001,  // 1702  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1703  f1 = test_negative r0  +2
    56'h50000000000400,  // 1704  loaded = load chunk_length
    56'h09800000002301,  // 1705  r0 = move #256  +1
    56'h16800000000001,  // 1706  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1707  f2 = test_negative r0  +2
    56'h44040840000180,  // 1708  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1709  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1710  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1711  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1712  report f2, 15
    56'h6800000201ad01,  // 1713  skip to 1716 unless f1  +1
    56'h74000000000200,  // 1714  report 8
    56'h7c000000000001,  // 1715  halt  +1
    56'h40020000008200,  // 1716  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 1717  loaded = load chunk_length
    56'h00000000000000,  // 1718  nop
    56'h440208200000c0,  // 1719  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1720  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1721  sha2_absorb c1, chunk0  +2
    56'h6800000201a8c1,  // 1722  skip to 1699 unless f1  +1
    56'h58020000001000,  // 1723  c1 = count 64
    56'h78000ca000c302,  // 1724  prehash = sha2_finish c1  +2
    56'h70000800000001,  // 1725  return  +1
    // begin_hash
    56'h58020000001000,  // 1726  c1 = count 64
    56'h78000c00000002   // 1727  sha2_begin c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h400200000f7002,  // 1728  f1 = test_bit has_prefix  +2
    56'h6800000201b301,  // 1729  skip to 1740 unless f1  +1
    56'h58020000000800,  // 1730  c1 = count 32
    56'h78000c2001e602,  // 1731  sha2_absorb c1, label  +2
    56'h58020000000040,  // 1732  c1 = count 1
    56'h78000c20006a02,  // 1733  sha2_absorb c1, operand3, 4  +2
    56'h58020000000040,  // 1734  c1 = count 1
    56'h78000c20006902,  // 1735  sha2_absorb c1, operand3  +2
    56'h50000000001a40,  // 1736  loaded = load operand3
    56'h00000000000000,  // 1737  nop
    56'h5e820000003fc2,  // 1738  c1 = count_from loaded, 255  +2
    56'h78000c20007102,  // 1739  sha2_absorb c1, operand4  +2
    56'h70000800000001,  // 1740  return  +1
    // decide
    56'h500000000034c7,  // 1741  loaded = load digest  +7
    56'h00000000000000,  // 1742  nop
    56'h0a800000000001,  // 1743  r0 = move loaded  +1
    56'h54000000007bc7,  // 1744  wide = store r0  +7
    56'h500000000036c7,  // 1745  loaded = load digest, 8  +7
    56'h00000000000000,  // 1746  nop
    56'h0a800000000001,  // 1747  r0 = move loaded  +1
    56'h54000000007dc7,  // 1748  wide = store r0, 8  +7
    56'h00000000000001,  // 1749  nop  +1
    56'h6c000800052501,  // 1750  call reduce_wide  +1
    56'h08000000000000,  // 1751  r0 = move r0
    56'h50000000001847,  // 1752  loaded = load operand2  +7
    56'h00000000000000,  // 1753  nop
    56'h0a820000000001,  // 1754  r1 = move loaded  +1
    56'h15840800002641,  // 1755  r2 = subtract r1, constant[153]  +1
    56'h34040040000002,  // 1756  f2 = test_negative r2  +2
    56'h440410400000c0,  // 1757  f2 = logic f2, f2, 3
    56'h6800000401b841,  // 1758  skip to 1761 unless f2  +1
    56'h740000000001c0,  // 1759  report 7
    56'h7c000000000001,  // 1760  halt  +1
    56'h09840000002541,  // 1761  r2 = move constant[149]  +1
    56'h2c001040000000,  // 1762  set_modulus r2, r2
    56'h50000000001447,  // 1763  loaded = load operand0  +7
    56'h400a000002c7c0,  // 1764  f5 = test_bit operand0, 255
    56'h0a840000000000,  // 1765  r2 = move loaded
    56'h400600000307c0,  // 1766  f3 = test_bit operand1, 255
    56'h15861000002001,  // 1767  r3 = subtract r2, constant[128]  +1
    56'h34040060000000,  // 1768  f2 = test_negative r3
    56'h09880000002341,  // 1769  r4 = move #1  +1
    56'h08841844000001,  // 1770  r2 = move f2 ? r2 : r3  +1
    56'h8d841000002340,  // 1771  r2 = multiply_folded r2, #1
    56'h15841000002541,  // 1772  r2 = subtract r2, constant[149]  +1
    56'h34080040000000,  // 1773  f4 = test_negative r2
    56'h50000000001647,  // 1774  loaded = load operand1  +7
    56'h900e1040000000,  // 1775  r7 = square_folded r2
    56'h0a860000000000,  // 1776  r3 = move loaded
    56'h098a0000002340,  // 1777  r5 = move #1
    56'h158c1800002001,  // 1778  r6 = subtract r3, constant[128]  +1
    56'h340400c0000001,  // 1779  f2 = test_negative r6  +1
    56'h1c0620e0000000,  // 1780  r3 = subtract_modular r4, r7
    56'h08883064000000,  // 1781  r4 = move f2 ? r3 : r6
    56'h8d883800002700,  // 1782  r4 = multiply_folded r7, constant[156]
    56'h8dc02000002340,  // 1783  r32 = multiply_folded r4, #1
    56'h15882000002541,  // 1784  r4 = subtract r4, constant[149]  +1
    56'h34040080000002,  // 1785  f2 = test_negative r4  +2
    56'h19882000002340,  // 1786  r4 = add_modular r4, #1
    56'h900d0400000000,  // 1787  r6 = square_folded r32
    56'h8c0a1880000000,  // 1788  r5 = multiply_folded r3, r4
    56'h58020000000004,  // 1789  c1 = count  +4
    56'h1c0c28c0000000,  // 1790  r6 = subtract_modular r5, r6
    56'h8d8e3000002700   // 1791  r7 = multiply_folded r6, constant[156]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h900e28a0000005,  // 1792  r7 = square_folded r5  +5
    56'h198e3800002340,  // 1793  r7 = add_modular r7, #1
    56'h8c1038a0000000,  // 1794  r8 = multiply_folded r7, r5
    56'h8c1230e0000005,  // 1795  r9 = multiply_folded r6, r7  +5
    56'h90144100000000,  // 1796  r10 = square_folded r8
    56'h90164920000006,  // 1797  r11 = square_folded r9  +6
    56'h8c165920000006,  // 1798  r11 = multiply_folded r11, r9  +6
    56'h90185960000006,  // 1799  r12 = square_folded r11  +6
    56'h90145140000000,  // 1800  r10 = square_folded r10
    56'h90186180000003,  // 1801  r12 = square_folded r12  +3
    56'h6000082001c201,  // 1802  loop c1 to 1800  +1
    56'h00000000000000,  // 1803  nop
    56'h8c105100000000,  // 1804  r8 = multiply_folded r10, r8
    56'h8c106160000000,  // 1805  r8 = multiply_folded r12, r11
    56'h580200000000c4,  // 1806  c1 = count 3  +4
    56'h90104100000000,  // 1807  r8 = square_folded r8
    56'h90104100000005,  // 1808  r8 = square_folded r8  +5
    56'h8c1040a0000000,  // 1809  r8 = multiply_folded r8, r5
    56'h8c144120000005,  // 1810  r10 = multiply_folded r8, r9  +5
    56'h90164100000000,  // 1811  r11 = square_folded r8
    56'h90185140000006,  // 1812  r12 = square_folded r10  +6
    56'h90165960000000,  // 1813  r11 = square_folded r11
    56'h90186180000003,  // 1814  r12 = square_folded r12  +3
    56'h6000082001c541,  // 1815  loop c1 to 1813  +1
    56'h00000000000000,  // 1816  nop
    56'h8c165900000000,  // 1817  r11 = multiply_folded r11, r8
    56'h8c166140000000,  // 1818  r11 = multiply_folded r12, r10
    56'h580200000000c4,  // 1819  c1 = count 3  +4
    56'h90165960000000,  // 1820  r11 = square_folded r11
    56'h90185960000006,  // 1821  r12 = square_folded r11  +6
    56'h90165960000000,  // 1822  r11 = square_folded r11
    56'h90186180000003,  // 1823  r12 = square_folded r12  +3
    56'h6000082001c781,  // 1824  loop c1 to 1822  +1
    56'h00000000000000,  // 1825  nop
    56'h8c165900000000,  // 1826  r11 = multiply_folded r11, r8
    56'h8c186140000000,  // 1827  r12 = multiply_folded r12, r10
    56'h58020000000344,  // 1828  c1 = count 13  +4
    56'h901a5960000000,  // 1829  r13 = square_folded r11
    56'h901c6180000006,  // 1830  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1831  r13 = square_folded r13
    56'h901c71c0000003,  // 1832  r14 = square_folded r14  +3
    56'h6000082001c9c1,  // 1833  loop c1 to 1831  +1
    56'h00000000000000,  // 1834  nop
    56'h8c166960000000,  // 1835  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 1836  r12 = multiply_folded r14, r12
    56'h58020000000704,  // 1837  c1 = count 28  +4
    56'h901a5960000000,  // 1838  r13 = square_folded r11
    56'h901c6180000006,  // 1839  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1840  r13 = square_folded r13
    56'h901c71c0000003,  // 1841  r14 = square_folded r14  +3
    56'h6000082001cc01,  // 1842  loop c1 to 1840  +1
    56'h00000000000000,  // 1843  nop
    56'h8c166960000000,  // 1844  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 1845  r12 = multiply_folded r14, r12
    56'h58020000000e84,  // 1846  c1 = count 58  +4
    56'h901a5960000000,  // 1847  r13 = square_folded r11
    56'h901c6180000006,  // 1848  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1849  r13 = square_folded r13
    56'h901c71c0000003,  // 1850  r14 = square_folded r14  +3
    56'h6000082001ce41,  // 1851  loop c1 to 1849  +1
    56'h00000000000000,  // 1852  nop
    56'h8c166960000000,  // 1853  r11 = multiply_folded r13, r11
    56'h8c167180000000,  // 1854  r11 = multiply_folded r14, r12
    56'h580200000000c4   // 1855  c1 = count 3  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h90165960000000,  // 1856  r11 = square_folded r11
    56'h90185960000006,  // 1857  r12 = square_folded r11  +6
    56'h90165960000000,  // 1858  r11 = square_folded r11
    56'h90186180000003,  // 1859  r12 = square_folded r12  +3
    56'h6000082001d081,  // 1860  loop c1 to 1858  +1
    56'h00000000000000,  // 1861  nop
    56'h8c105900000000,  // 1862  r8 = multiply_folded r11, r8
    56'h8c146140000000,  // 1863  r10 = multiply_folded r12, r10
    56'h58020000001ec4,  // 1864  c1 = count 123  +4
    56'h90164100000000,  // 1865  r11 = square_folded r8
    56'h90185140000006,  // 1866  r12 = square_folded r10  +6
    56'h90165960000000,  // 1867  r11 = square_folded r11
    56'h90186180000003,  // 1868  r12 = square_folded r12  +3
    56'h6000082001d2c1,  // 1869  loop c1 to 1867  +1
    56'h00000000000000,  // 1870  nop
    56'h8c105900000000,  // 1871  r8 = multiply_folded r11, r8
    56'h8c106140000000,  // 1872  r8 = multiply_folded r12, r10
    56'h58020000000004,  // 1873  c1 = count  +4
    56'h90104100000000,  // 1874  r8 = square_folded r8
    56'h90144100000006,  // 1875  r10 = square_folded r8  +6
    56'h90104100000000,  // 1876  r8 = square_folded r8
    56'h90145140000003,  // 1877  r10 = square_folded r10  +3
    56'h6000082001d501,  // 1878  loop c1 to 1876  +1
    56'h00000000000000,  // 1879  nop
    56'h8c0a40a0000000,  // 1880  r5 = multiply_folded r8, r5
    56'h8c0a5120000005,  // 1881  r5 = multiply_folded r10, r9  +5
    56'h8c1018a0000006,  // 1882  r8 = multiply_folded r3, r5  +6
    56'h90124100000000,  // 1883  r9 = square_folded r8
    56'h8d924000002745,  // 1884  r9 = multiply_folded r8, constant[157]  +5
    56'h8c144880000006,  // 1885  r10 = multiply_folded r9, r4  +6
    56'h1c145060000001,  // 1886  r10 = subtract_modular r10, r3  +1
    56'h380c0140000000,  // 1887  f6 = test_zero r10
    56'h8c1030a0000001,  // 1888  r8 = multiply_folded r6, r5  +1
    56'h088a490c000001,  // 1889  r5 = move f6 ? r8 : r9  +1
    56'h8d942800002740,  // 1890  r10 = multiply_folded r5, constant[157]
    56'h901628a0000000,  // 1891  r11 = square_folded r5
    56'h941200a0000000,  // 1892  r9 = negate_modular r5
    56'h90084100000003,  // 1893  r4 = square_folded r8  +3
    56'h3c0c0140000000,  // 1894  f6 = test_odd r10
    56'h8c085880000000,  // 1895  r4 = multiply_folded r11, r4
    56'h380c0140000000,  // 1896  f6 = test_zero r10
    56'h440c30a0000180,  // 1897  f6 = logic f6, f5, 6
    56'h088a292c000000,  // 1898  r5 = move f6 ? r9 : r5
    56'h440a30a0000200,  // 1899  f5 = logic f6, f5, 8
    56'h440a28a00000c0,  // 1900  f5 = logic f5, f5, 3
    56'h8c0620e0000000,  // 1901  r3 = multiply_folded r4, r7
    56'h1c062060000000,  // 1902  r3 = subtract_modular r4, r3
    56'h8d864000002740,  // 1903  r3 = multiply_folded r8, constant[157]
    56'h380c0060000002,  // 1904  f6 = test_zero r3  +2
    56'h440820c0000200,  // 1905  f4 = logic f4, f6, 8
    56'h440820a0000200,  // 1906  f4 = logic f4, f5, 8
    56'h1c0818c0000001,  // 1907  r4 = subtract_modular r3, r6  +1
    56'h380a0080000002,  // 1908  f5 = test_zero r4  +2
    56'h0886190a000001,  // 1909  r3 = move f5 ? r8 : r3  +1
    56'h8d901800002740,  // 1910  r8 = multiply_folded r3, constant[157]
    56'h90121860000000,  // 1911  r9 = square_folded r3
    56'h94080060000004,  // 1912  r4 = negate_modular r3  +4
    56'h3c0a0100000000,  // 1913  f5 = test_odd r8
    56'h8c0648e0000000,  // 1914  r3 = multiply_folded r9, r7
    56'h380a0100000000,  // 1915  f5 = test_zero r8
    56'h440a2860000180,  // 1916  f5 = logic f5, f3, 6
    56'h08cc188a000000,  // 1917  r38 = move f5 ? r4 : r3
    56'h44062860000200,  // 1918  f3 = logic f5, f3, 8
    56'h440618600000c1   // 1919  f3 = logic f3, f3, 3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h1c0618c0000001,  // 1920  r3 = subtract_modular r3, r6  +1
    56'h380a0060000002,  // 1921  f5 = test_zero r3  +2
    56'h440410a0000200,  // 1922  f2 = logic f2, f5, 8
    56'h44041060000200,  // 1923  f2 = logic f2, f3, 8
    56'h44042040000200,  // 1924  f2 = logic f4, f2, 8
    56'h440410400000c0,  // 1925  f2 = logic f2, f2, 3
    56'h6800000401e241,  // 1926  skip to 1929 unless f2  +1
    56'h740000000001c0,  // 1927  report 7
    56'h7c000000000001,  // 1928  halt  +1
    56'h11800800002780,  // 1929  r0 = add r1, constant[158]
    56'h11820000002780,  // 1930  r1 = add r0, constant[158]
    56'h15860000002640,  // 1931  r3 = subtract r0, constant[153]
    56'h15880800002640,  // 1932  r4 = subtract r1, constant[153]
    56'h34040060000000,  // 1933  f2 = test_negative r3
    56'h34060080000000,  // 1934  f3 = test_negative r4
    56'h944e00a0000000,  // 1935  r39 = negate_modular r5
    56'h54801804007fc8,  // 1936  digits = store f2 ? r0 : r3  +8
    56'h54802026008208,  // 1937  other_digits = store f3 ? r1 : r4  +8
    56'h09d00000002340,  // 1938  r40 = move #1
    56'h08520040000001,  // 1939  r41 = move r2  +1
    56'h6c000800052841,  // 1940  call doubled  +1
    56'h084e0420000000,  // 1941  r39 = move r33
    56'h08520440000000,  // 1942  r41 = move r34
    56'h08500460000001,  // 1943  r40 = move r35  +1
    56'h6c000800052841,  // 1944  call doubled  +1
    56'h084e0420000000,  // 1945  r39 = move r33
    56'h08520440000000,  // 1946  r41 = move r34
    56'h08500460000001,  // 1947  r40 = move r35  +1
    56'h6c000800052841,  // 1948  call doubled  +1
    56'h08000420000000,  // 1949  r0 = move r33
    56'h08100440000000,  // 1950  r8 = move r34
    56'h08300460000000,  // 1951  r24 = move r35
    56'h08540480000000,  // 1952  r42 = move r36
    56'h084e0000000000,  // 1953  r39 = move r0
    56'h08520100000000,  // 1954  r41 = move r8
    56'h08500300000001,  // 1955  r40 = move r24  +1
    56'h6c000800052841,  // 1956  call doubled  +1
    56'h082c0420000000,  // 1957  r22 = move r33
    56'h08560440000000,  // 1958  r43 = move r34
    56'h08580460000000,  // 1959  r44 = move r35
    56'h085a0480000000,  // 1960  r45 = move r36
    56'h8da15000002700,  // 1961  r16 = multiply_folded r42, constant[156]
    56'h084a0000000000,  // 1962  r37 = move r0
    56'h085c0100000000,  // 1963  r46 = move r8
    56'h085e0300000000,  // 1964  r47 = move r24
    56'h08600540000001,  // 1965  r48 = move r42  +1
    56'h086202c0000000,  // 1966  r49 = move r22
    56'h08640560000000,  // 1967  r50 = move r43
    56'h08660580000000,  // 1968  r51 = move r44
    56'h086805a0000001,  // 1969  r52 = move r45  +1
    56'h6c000800052bc1,  // 1970  call _sum  +1
    56'h080200e0000000,  // 1971  r1 = move r7
    56'h081201e0000000,  // 1972  r9 = move r15
    56'h083202e0000000,  // 1973  r25 = move r23
    56'h086003e0000000,  // 1974  r48 = move r31
    56'h084a0020000000,  // 1975  r37 = move r1
    56'h8da38000002700,  // 1976  r17 = multiply_folded r48, constant[156]
    56'h085c0120000000,  // 1977  r46 = move r9
    56'h085e0320000000,  // 1978  r47 = move r25
    56'h086202c0000000,  // 1979  r49 = move r22
    56'h08640560000001,  // 1980  r50 = move r43  +1
    56'h08660580000000,  // 1981  r51 = move r44
    56'h086805a0000001,  // 1982  r52 = move r45  +1
    56'h6c000800052bc1   // 1983  call _sum  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h080400e0000000,  // 1984  r2 = move r7
    56'h081401e0000000,  // 1985  r10 = move r15
    56'h083402e0000000,  // 1986  r26 = move r23
    56'h086003e0000000,  // 1987  r48 = move r31
    56'h084a0040000000,  // 1988  r37 = move r2
    56'h8da58000002700,  // 1989  r18 = multiply_folded r48, constant[156]
    56'h085c0140000000,  // 1990  r46 = move r10
    56'h085e0340000000,  // 1991  r47 = move r26
    56'h086202c0000000,  // 1992  r49 = move r22
    56'h08640560000001,  // 1993  r50 = move r43  +1
    56'h08660580000000,  // 1994  r51 = move r44
    56'h086805a0000001,  // 1995  r52 = move r45  +1
    56'h6c000800052bc1,  // 1996  call _sum  +1
    56'h080600e0000000,  // 1997  r3 = move r7
    56'h081601e0000000,  // 1998  r11 = move r15
    56'h083602e0000000,  // 1999  r27 = move r23
    56'h086003e0000000,  // 2000  r48 = move r31
    56'h084a0060000000,  // 2001  r37 = move r3
    56'h8da78000002700,  // 2002  r19 = multiply_folded r48, constant[156]
    56'h085c0160000000,  // 2003  r46 = move r11
    56'h085e0360000000,  // 2004  r47 = move r27
    56'h086202c0000000,  // 2005  r49 = move r22
    56'h08640560000001,  // 2006  r50 = move r43  +1
    56'h08660580000000,  // 2007  r51 = move r44
    56'h086805a0000001,  // 2008  r52 = move r45  +1
    56'h6c000800052bc1,  // 2009  call _sum  +1
    56'h080800e0000000,  // 2010  r4 = move r7
    56'h081801e0000000,  // 2011  r12 = move r15
    56'h083802e0000000,  // 2012  r28 = move r23
    56'h086003e0000000,  // 2013  r48 = move r31
    56'h084a0080000000,  // 2014  r37 = move r4
    56'h8da98000002700,  // 2015  r20 = multiply_folded r48, constant[156]
    56'h085c0180000000,  // 2016  r46 = move r12
    56'h085e0380000000,  // 2017  r47 = move r28
    56'h086202c0000000,  // 2018  r49 = move r22
    56'h08640560000001,  // 2019  r50 = move r43  +1
    56'h08660580000000,  // 2020  r51 = move r44
    56'h086805a0000001,  // 2021  r52 = move r45  +1
    56'h6c000800052bc1,  // 2022  call _sum  +1
    56'h080a00e0000000,  // 2023  r5 = move r7
    56'h081a01e0000000,  // 2024  r13 = move r15
    56'h083a02e0000000,  // 2025  r29 = move r23
    56'h086003e0000000,  // 2026  r48 = move r31
    56'h084a00a0000000,  // 2027  r37 = move r5
    56'h8dab8000002700,  // 2028  r21 = multiply_folded r48, constant[156]
    56'h085c01a0000000,  // 2029  r46 = move r13
    56'h085e03a0000000,  // 2030  r47 = move r29
    56'h086202c0000000,  // 2031  r49 = move r22
    56'h08640560000001,  // 2032  r50 = move r43  +1
    56'h08660580000000,  // 2033  r51 = move r44
    56'h086805a0000001,  // 2034  r52 = move r45  +1
    56'h6c000800052bc1,  // 2035  call _sum  +1
    56'h080c00e0000000,  // 2036  r6 = move r7
    56'h081c01e0000000,  // 2037  r14 = move r15
    56'h083c02e0000000,  // 2038  r30 = move r23
    56'h086003e0000000,  // 2039  r48 = move r31
    56'h084a00c0000000,  // 2040  r37 = move r6
    56'h8dad8000002700,  // 2041  r22 = multiply_folded r48, constant[156]
    56'h085c01c0000000,  // 2042  r46 = move r14
    56'h085e03c0000000,  // 2043  r47 = move r30
    56'h086202c0000000,  // 2044  r49 = move r22
    56'h08640560000001,  // 2045  r50 = move r43  +1
    56'h08660580000000,  // 2046  r51 = move r44
    56'h086805a0000001   // 2047  r52 = move r45  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h6c000800052bc1,  // 2048  call _sum  +1
    56'h080e00e0000000,  // 2049  r7 = move r7
    56'h081e01e0000000,  // 2050  r15 = move r15
    56'h083e02e0000000,  // 2051  r31 = move r23
    56'h082e03e0000000,  // 2052  r23 = move r31
    56'h09ca0000000000,  // 2053  r37 = move constant[0]
    56'h8daeb800002700,  // 2054  r23 = multiply_folded r23, constant[156]
    56'h09d60000000800,  // 2055  r43 = move constant[32]
    56'h09d80000001000,  // 2056  r44 = move constant[64]
    56'h40040000107f00,  // 2057  f2 = test_bit other_digits, 252
    56'h942e0000000000,  // 2058  r23 = negate_modular r0
    56'h40060000103700,  // 2059  f3 = test_bit digits, 252
    56'h08dab804000000,  // 2060  r45 = move f2 ? r0 : r23
    56'h945c0540000000,  // 2061  r46 = negate_modular r42
    56'h945404a0000000,  // 2062  r42 = negate_modular r37
    56'h08cb7544000000,  // 2063  r37 = move f2 ? r42 : r46
    56'h08d554a6000000,  // 2064  r42 = move f3 ? r37 : r42
    56'h945c0580000000,  // 2065  r46 = negate_modular r44
    56'h8c4b6d40000000,  // 2066  r37 = multiply_folded r45, r42
    56'h08d97586000000,  // 2067  r44 = move f3 ? r44 : r46
    56'h8c544560000000,  // 2068  r42 = multiply_folded r8, r43
    56'h8c576d60000000,  // 2069  r43 = multiply_folded r45, r43
    56'h8c584540000000,  // 2070  r44 = multiply_folded r8, r42
    56'h8c572d80000000,  // 2071  r43 = multiply_folded r37, r44
    56'h58020000003c04,  // 2072  c1 = count 240  +4
    56'h18595d80000000,  // 2073  r44 = add_modular r43, r44
    56'h1856c560000000,  // 2074  r43 = add_modular r24, r43
    56'h1c4ac560000000,  // 2075  r37 = subtract_modular r24, r43
    56'h1c5554a0000000,  // 2076  r42 = subtract_modular r42, r37
    56'h8c4b6560000000,  // 2077  r37 = multiply_folded r44, r43
    56'h8c552d40000000,  // 2078  r42 = multiply_folded r37, r42
    56'h8c575ca0000006,  // 2079  r43 = multiply_folded r43, r37  +6
    56'h90592ca0000000,  // 2080  r44 = square_folded r37
    56'h905b5540000000,  // 2081  r45 = square_folded r42
    56'h905d5d60000000,  // 2082  r46 = square_folded r43
    56'h18592ca0000001,  // 2083  r44 = add_modular r37, r37  +1
    56'h8c5f6540000002,  // 2084  r47 = multiply_folded r44, r42  +2
    56'h185d65a0000000,  // 2085  r46 = add_modular r44, r45
    56'h185f75c0000001,  // 2086  r47 = add_modular r46, r46  +1
    56'h1c5975e0000000,  // 2087  r44 = subtract_modular r46, r47
    56'h1c5b65a0000000,  // 2088  r45 = subtract_modular r44, r45
    56'h8c5965c0000000,  // 2089  r44 = multiply_folded r44, r46
    56'h8c597d80000000,  // 2090  r44 = multiply_folded r47, r44
    56'h8c5b75a0000001,  // 2091  r45 = multiply_folded r46, r45  +1
    56'h400408001042c0,  // 2092  f2 = test_bit c1, other_digits, 11
    56'h40080800104280,  // 2093  f4 = test_bit c1, other_digits, 10
    56'h40060800104240,  // 2094  f3 = test_bit c1, other_digits, 9
    56'h90596580000000,  // 2095  r44 = square_folded r44
    56'h905b6580000000,  // 2096  r45 = square_folded r44
    56'h90596da0000000,  // 2097  r44 = square_folded r45
    56'h18596580000000,  // 2098  r44 = add_modular r44, r44
    56'h40080800104200,  // 2099  f4 = test_bit c1, other_digits, 8
    56'h8c5965a0000000,  // 2100  r44 = multiply_folded r44, r45
    56'h48002040000240,  // 2101  index = start_index f4, f2, 9
    56'h4c001840000240,  // 2102  index = extend_index f3, f2, 9
    56'h185d6580000000,  // 2103  r46 = add_modular r44, r44
    56'h185f6d80000000,  // 2104  r47 = add_modular r45, r44
    56'h4c002040000240,  // 2105  index = extend_index f4, f2, 9
    56'h1c5b6d80000000,  // 2106  r45 = subtract_modular r45, r44
    56'h1c5b7dc0000000,  // 2107  r45 = subtract_modular r47, r46
    56'h8c5d7da0000000,  // 2108  r46 = multiply_folded r47, r45
    56'h8c5f65a0000000,  // 2109  r47 = multiply_folded r44, r45
    56'h8c616de0000000,  // 2110  r48 = multiply_folded r45, r47
    56'h09580000000000   // 2111  r44 = move r[0 + index]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h095a0200000002,  // 2112  r45 = move r[16 + index]  +2
    56'h905f75c0000000,  // 2113  r47 = square_folded r46
    56'h90617de0000000,  // 2114  r48 = square_folded r47
    56'h90638600000000,  // 2115  r49 = square_folded r48
    56'h185f7de0000000,  // 2116  r47 = add_modular r47, r47
    56'h945c0580000000,  // 2117  r46 = negate_modular r44
    56'h8c5f7dc0000002,  // 2118  r47 = multiply_folded r47, r46  +2
    56'h186385e0000000,  // 2119  r49 = add_modular r48, r47
    56'h18658e20000001,  // 2120  r50 = add_modular r49, r49  +1
    56'h1c6185e0000000,  // 2121  r48 = subtract_modular r48, r47
    56'h1c618e40000000,  // 2122  r48 = subtract_modular r49, r50
    56'h8c5f8e00000000,  // 2123  r47 = multiply_folded r49, r48
    56'h8c618620000000,  // 2124  r48 = multiply_folded r48, r49
    56'h8c617e00000000,  // 2125  r48 = multiply_folded r47, r48
    56'h08d97584000000,  // 2126  r44 = move f2 ? r44 : r46
    56'h095c0100000002,  // 2127  r46 = move r[8 + index]  +2
    56'h90617de0000000,  // 2128  r48 = square_folded r47
    56'h90638600000000,  // 2129  r49 = square_folded r48
    56'h90638600000000,  // 2130  r49 = square_folded r48
    56'h18618600000000,  // 2131  r48 = add_modular r48, r48
    56'h945e05a0000000,  // 2132  r47 = negate_modular r45
    56'h8c6185e0000002,  // 2133  r48 = multiply_folded r48, r47  +2
    56'h18658e20000000,  // 2134  r50 = add_modular r49, r49
    56'h18678e00000001,  // 2135  r51 = add_modular r49, r48  +1
    56'h1c638e00000000,  // 2136  r49 = subtract_modular r49, r48
    56'h1c659e40000000,  // 2137  r50 = subtract_modular r51, r50
    56'h8c5f9e20000000,  // 2138  r47 = multiply_folded r51, r49
    56'h8c619660000000,  // 2139  r48 = multiply_folded r50, r51
    56'h8c618620000000,  // 2140  r48 = multiply_folded r48, r49
    56'h08db7da4000000,  // 2141  r45 = move f2 ? r45 : r47
    56'h8c5b8640000000,  // 2142  r45 = multiply_folded r48, r50
    56'h400a08000ffa80,  // 2143  f5 = test_bit c1, digits, 10
    56'h400608000ffa40,  // 2144  f3 = test_bit c1, digits, 9
    56'h8c597dc0000000,  // 2145  r44 = multiply_folded r47, r46
    56'h8d5b8300000000,  // 2146  r45 = multiply_folded r48, r[24 + index]
    56'h8c5d85a0000000,  // 2147  r46 = multiply_folded r48, r45
    56'h8c5f7d80000000,  // 2148  r47 = multiply_folded r47, r44
    56'h8c616d80000000,  // 2149  r48 = multiply_folded r45, r44
    56'h8c636dc0000000,  // 2150  r49 = multiply_folded r45, r46
    56'h400408000ffac0,  // 2151  f2 = test_bit c1, digits, 11
    56'h400808000ffa00,  // 2152  f4 = test_bit c1, digits, 8
    56'h400a08000ff9c0,  // 2153  f5 = test_bit c1, digits, 7
    56'h400c08000ff980,  // 2154  f6 = test_bit c1, digits, 6
    56'h48002840000240,  // 2155  index = start_index f5, f2, 9
    56'h185b6dc0000000,  // 2156  r45 = add_modular r45, r46
    56'h1c596dc0000000,  // 2157  r44 = subtract_modular r45, r46
    56'h1c5d6600000000,  // 2158  r46 = subtract_modular r44, r48
    56'h185d8de0000000,  // 2159  r46 = add_modular r49, r47
    56'h8c5965c0000000,  // 2160  r44 = multiply_folded r44, r46
    56'h8c5b75a0000000,  // 2161  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2162  r46 = multiply_folded r45, r44
    56'h4c001840000240,  // 2163  index = extend_index f3, f2, 9
    56'h4c002040000240,  // 2164  index = extend_index f4, f2, 9
    56'h4c002840000240,  // 2165  index = extend_index f5, f2, 9
    56'h4c003040000240,  // 2166  index = extend_index f6, f2, 9
    56'h905b6580000000,  // 2167  r45 = square_folded r44
    56'h905d6da0000000,  // 2168  r46 = square_folded r45
    56'h905f75c0000000,  // 2169  r47 = square_folded r46
    56'h185b6da0000000,  // 2170  r45 = add_modular r45, r45
    56'h0a580000001000,  // 2171  r44 = move constant[64 + index]
    56'h8c616d80000002,  // 2172  r48 = multiply_folded r45, r44  +2
    56'h185f75a0000000,  // 2173  r47 = add_modular r46, r45
    56'h18617de0000001,  // 2174  r48 = add_modular r47, r47  +1
    56'h1c5b7e00000000   // 2175  r45 = subtract_modular r47, r48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h1c5d75a0000000,  // 2176  r46 = subtract_modular r46, r45
    56'h8c5f85a0000000,  // 2177  r47 = multiply_folded r48, r45
    56'h8c617dc0000000,  // 2178  r48 = multiply_folded r47, r46
    56'h8c636de0000000,  // 2179  r49 = multiply_folded r45, r47
    56'h0a5a0000000000,  // 2180  r45 = move constant[0 + index]
    56'h945c0580000002,  // 2181  r46 = negate_modular r44  +2
    56'h90657de0000000,  // 2182  r50 = square_folded r47
    56'h90618600000000,  // 2183  r48 = square_folded r48
    56'h90638e20000000,  // 2184  r49 = square_folded r49
    56'h945e05a0000000,  // 2185  r47 = negate_modular r45
    56'h18637de0000000,  // 2186  r49 = add_modular r47, r47
    56'h400608001041c0,  // 2187  f3 = test_bit c1, other_digits, 7
    56'h40080800104180,  // 2188  f4 = test_bit c1, other_digits, 6
    56'h8c638e00000000,  // 2189  r49 = multiply_folded r49, r48
    56'h1c619600000000,  // 2190  r48 = subtract_modular r50, r48
    56'h18599600000000,  // 2191  r44 = add_modular r50, r48
    56'h08dd7584000000,  // 2192  r46 = move f2 ? r44 : r46
    56'h18638e20000000,  // 2193  r49 = add_modular r49, r49
    56'h8c5b6600000000,  // 2194  r45 = multiply_folded r44, r48
    56'h1c616620000000,  // 2195  r48 = subtract_modular r44, r49
    56'h8c5b8e00000000,  // 2196  r45 = multiply_folded r49, r48
    56'h8c5b8e00000000,  // 2197  r45 = multiply_folded r49, r48
    56'h08d97da4000000,  // 2198  r44 = move f2 ? r45 : r47
    56'h8c598580000000,  // 2199  r44 = multiply_folded r48, r44
    56'h0a5e0000000800,  // 2200  r47 = move constant[32 + index]
    56'h8c5b6d80000000,  // 2201  r45 = multiply_folded r45, r44
    56'h8c5d6de0000000,  // 2202  r46 = multiply_folded r45, r47
    56'h8c5f6dc0000000,  // 2203  r47 = multiply_folded r45, r46
    56'h8c616de0000000,  // 2204  r48 = multiply_folded r45, r47
    56'h8c636d80000000,  // 2205  r49 = multiply_folded r45, r44
    56'h40040800104140,  // 2206  f2 = test_bit c1, other_digits, 5
    56'h40040800104100,  // 2207  f2 = test_bit c1, other_digits, 4
    56'h48002060000240,  // 2208  index = start_index f4, f3, 9
    56'h4c001060000240,  // 2209  index = extend_index f2, f3, 9
    56'h4c001060000240,  // 2210  index = extend_index f2, f3, 9
    56'h185965e0000000,  // 2211  r44 = add_modular r44, r47
    56'h1c5d65e0000000,  // 2212  r46 = subtract_modular r44, r47
    56'h1c5b7620000000,  // 2213  r45 = subtract_modular r46, r49
    56'h185f85a0000000,  // 2214  r47 = add_modular r48, r45
    56'h8c5d65c0000000,  // 2215  r46 = multiply_folded r44, r46
    56'h8c5d7d80000000,  // 2216  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  // 2217  r47 = multiply_folded r46, r45
    56'h09580000000000,  // 2218  r44 = move r[0 + index]
    56'h095a0200000002,  // 2219  r45 = move r[16 + index]  +2
    56'h905d75c0000000,  // 2220  r46 = square_folded r46
    56'h905d75c0000000,  // 2221  r46 = square_folded r46
    56'h185d75c0000000,  // 2222  r46 = add_modular r46, r46
    56'h90617de0000000,  // 2223  r48 = square_folded r47
    56'h8c6375e0000002,  // 2224  r49 = multiply_folded r46, r47  +2
    56'h185f75c0000002,  // 2225  r47 = add_modular r46, r46  +2
    56'h185d7600000000,  // 2226  r46 = add_modular r46, r48
    56'h1c5f7600000000,  // 2227  r47 = subtract_modular r46, r48
    56'h1c5f75e0000000,  // 2228  r47 = subtract_modular r46, r47
    56'h8c6175e0000000,  // 2229  r48 = multiply_folded r46, r47
    56'h8c638de0000000,  // 2230  r49 = multiply_folded r49, r47
    56'h8c657dc0000000,  // 2231  r50 = multiply_folded r47, r46
    56'h945c05a0000000,  // 2232  r46 = negate_modular r45
    56'h095e0100000002,  // 2233  r47 = move r[8 + index]  +2
    56'h90618600000000,  // 2234  r48 = square_folded r48
    56'h90658e20000000,  // 2235  r50 = square_folded r49
    56'h90679640000000,  // 2236  r51 = square_folded r50
    56'h94620580000000,  // 2237  r49 = negate_modular r44
    56'h18658e20000001,  // 2238  r50 = add_modular r49, r49  +1
    56'h8c679600000001   // 2239  r51 = multiply_folded r50, r48  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h1c619600000000,  // 2240  r48 = subtract_modular r50, r48
    56'h18659600000000,  // 2241  r50 = add_modular r50, r48
    56'h18679e60000000,  // 2242  r51 = add_modular r51, r51
    56'h8c5b9600000000,  // 2243  r45 = multiply_folded r50, r48
    56'h1c619660000000,  // 2244  r48 = subtract_modular r50, r51
    56'h8c5b9e00000000,  // 2245  r45 = multiply_folded r51, r48
    56'h8c5b9e00000000,  // 2246  r45 = multiply_folded r51, r48
    56'h08d98d86000000,  // 2247  r44 = move f3 ? r44 : r49
    56'h8c598640000000,  // 2248  r44 = multiply_folded r48, r50
    56'h08dd75a6000000,  // 2249  r46 = move f3 ? r45 : r46
    56'h8c596de0000000,  // 2250  r44 = multiply_folded r45, r47
    56'h8c5b6d80000000,  // 2251  r45 = multiply_folded r45, r44
    56'h8c5d6dc0000000,  // 2252  r46 = multiply_folded r45, r46
    56'h8c5f6de0000000,  // 2253  r47 = multiply_folded r45, r47
    56'h8c616d80000000,  // 2254  r48 = multiply_folded r45, r44
    56'h8d596300000002,  // 2255  r44 = multiply_folded r44, r[24 + index]  +2
    56'h400408000ff940,  // 2256  f2 = test_bit c1, digits, 5
    56'h400608000ff8c0,  // 2257  f3 = test_bit c1, digits, 3
    56'h400808000ff880,  // 2258  f4 = test_bit c1, digits, 2
    56'h1c616600000000,  // 2259  r48 = subtract_modular r44, r48
    56'h1c5965c0000000,  // 2260  r44 = subtract_modular r44, r46
    56'h185b65c0000000,  // 2261  r45 = add_modular r44, r46
    56'h185d7da0000000,  // 2262  r46 = add_modular r47, r45
    56'h8c596600000000,  // 2263  r44 = multiply_folded r44, r48
    56'h8c5b75a0000000,  // 2264  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2265  r46 = multiply_folded r45, r44
    56'h400a08000ff900,  // 2266  f5 = test_bit c1, digits, 4
    56'h400a08000ff840,  // 2267  f5 = test_bit c1, digits, 1
    56'h400c08000ff800,  // 2268  f6 = test_bit c1, digits
    56'h48002840000240,  // 2269  index = start_index f5, f2, 9
    56'h90596580000000,  // 2270  r44 = square_folded r44
    56'h905b6da0000000,  // 2271  r45 = square_folded r45
    56'h905d75c0000000,  // 2272  r46 = square_folded r46
    56'h185b6da0000000,  // 2273  r45 = add_modular r45, r45
    56'h4c001840000240,  // 2274  index = extend_index f3, f2, 9
    56'h8c5f6d80000000,  // 2275  r47 = multiply_folded r45, r44
    56'h4c002040000240,  // 2276  index = extend_index f4, f2, 9
    56'h4c002840000240,  // 2277  index = extend_index f5, f2, 9
    56'h185d6d80000000,  // 2278  r46 = add_modular r45, r44
    56'h185f75c0000000,  // 2279  r47 = add_modular r46, r46
    56'h4c003040000240,  // 2280  index = extend_index f6, f2, 9
    56'h1c5975e0000000,  // 2281  r44 = subtract_modular r46, r47
    56'h1c5b6d80000000,  // 2282  r45 = subtract_modular r45, r44
    56'h8c5d7d80000000,  // 2283  r46 = multiply_folded r47, r44
    56'h8c5f65c0000000,  // 2284  r47 = multiply_folded r44, r46
    56'h8c5f75a0000000,  // 2285  r47 = multiply_folded r46, r45
    56'h0a580000000000,  // 2286  r44 = move constant[0 + index]
    56'h0a5a0000001002,  // 2287  r45 = move constant[64 + index]  +2
    56'h905f75c0000000,  // 2288  r47 = square_folded r46
    56'h90617de0000000,  // 2289  r48 = square_folded r47
    56'h90617de0000000,  // 2290  r48 = square_folded r47
    56'h185d75c0000000,  // 2291  r46 = add_modular r46, r46
    56'h945c05a0000000,  // 2292  r46 = negate_modular r45
    56'h8c6375e0000001,  // 2293  r49 = multiply_folded r46, r47  +1
    56'h400608001040c0,  // 2294  f3 = test_bit c1, other_digits, 3
    56'h18638600000000,  // 2295  r49 = add_modular r48, r48
    56'h18657e00000000,  // 2296  r50 = add_modular r47, r48
    56'h40080800104080,  // 2297  f4 = test_bit c1, other_digits, 2
    56'h1c5f9620000000,  // 2298  r47 = subtract_modular r50, r49
    56'h1c617e00000000,  // 2299  r48 = subtract_modular r47, r48
    56'h8c5f8de0000000,  // 2300  r47 = multiply_folded r49, r47
    56'h8c619600000000,  // 2301  r48 = multiply_folded r50, r48
    56'h8c637e40000000,  // 2302  r49 = multiply_folded r47, r50
    56'h08db75a4000000   // 2303  r45 = move f2 ? r45 : r46
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h945c0580000000,  // 2304  r46 = negate_modular r44
    56'h400a0800104040,  // 2305  f5 = test_bit c1, other_digits, 1
    56'h400c0800104000,  // 2306  f6 = test_bit c1, other_digits
    56'h90617de0000000,  // 2307  r48 = square_folded r47
    56'h90638600000000,  // 2308  r49 = square_folded r48
    56'h90598e20000000,  // 2309  r44 = square_folded r49
    56'h185f7de0000000,  // 2310  r47 = add_modular r47, r47
    56'h0a5e0000000800,  // 2311  r47 = move constant[32 + index]
    56'h8c597e00000000,  // 2312  r44 = multiply_folded r47, r48
    56'h48002060000240,  // 2313  index = start_index f4, f3, 9
    56'h4c002860000240,  // 2314  index = extend_index f5, f3, 9
    56'h08dd7584000000,  // 2315  r46 = move f2 ? r44 : r46
    56'h18658620000000,  // 2316  r50 = add_modular r48, r49
    56'h4c003060000240,  // 2317  index = extend_index f6, f3, 9
    56'h18616580000000,  // 2318  r48 = add_modular r44, r44
    56'h1c618620000000,  // 2319  r48 = subtract_modular r48, r49
    56'h1c619600000000,  // 2320  r48 = subtract_modular r50, r48
    56'h8c639600000000,  // 2321  r49 = multiply_folded r50, r48
    56'h8c658640000000,  // 2322  r50 = multiply_folded r48, r50
    56'h8c656600000000,  // 2323  r50 = multiply_folded r44, r48
    56'h09580000000000,  // 2324  r44 = move r[0 + index]
    56'h09600200000002,  // 2325  r48 = move r[16 + index]  +2
    56'h90638e20000000,  // 2326  r49 = square_folded r49
    56'h90679640000000,  // 2327  r51 = square_folded r50
    56'h90679640000000,  // 2328  r51 = square_folded r50
    56'h94640600000000,  // 2329  r50 = negate_modular r48
    56'h18679640000001,  // 2330  r51 = add_modular r50, r50  +1
    56'h8c699e20000001,  // 2331  r52 = multiply_folded r51, r49  +1
    56'h18699e60000000,  // 2332  r52 = add_modular r51, r51
    56'h18639e20000000,  // 2333  r49 = add_modular r51, r49
    56'h1c679e20000001,  // 2334  r51 = subtract_modular r51, r49  +1
    56'h1c6b8e80000000,  // 2335  r53 = subtract_modular r49, r52
    56'h8c638e60000000,  // 2336  r49 = multiply_folded r49, r51
    56'h946c0580000000,  // 2337  r54 = negate_modular r44
    56'h8c63a6a0000000,  // 2338  r49 = multiply_folded r52, r53
    56'h08e19606000000,  // 2339  r48 = move f3 ? r48 : r50
    56'h8c5da660000001,  // 2340  r46 = multiply_folded r52, r51  +1
    56'h8c5bae20000000,  // 2341  r45 = multiply_folded r53, r49
    56'h8c5d8dc0000000,  // 2342  r46 = multiply_folded r49, r46
    56'h8c5f8de0000000,  // 2343  r47 = multiply_folded r49, r47
    56'h8c638dc0000000,  // 2344  r49 = multiply_folded r49, r46
    56'h8c658de0000000,  // 2345  r50 = multiply_folded r49, r47
    56'h8c5f75a0000005,  // 2346  r47 = multiply_folded r46, r45  +5
    56'h1c637e20000000,  // 2347  r49 = subtract_modular r47, r49
    56'h1c5b6de0000000,  // 2348  r45 = subtract_modular r45, r47
    56'h185f6de0000000,  // 2349  r47 = add_modular r45, r47
    56'h8c596e20000000,  // 2350  r44 = multiply_folded r45, r49
    56'h185b95c0000000,  // 2351  r45 = add_modular r50, r46
    56'h8c597da0000000,  // 2352  r44 = multiply_folded r47, r45
    56'h8c596de0000000,  // 2353  r44 = multiply_folded r45, r47
    56'h095a0100000000,  // 2354  r45 = move r[8 + index]
    56'h8c596e20000000,  // 2355  r44 = multiply_folded r45, r49
    56'h08ddb586000000,  // 2356  r46 = move f3 ? r44 : r54
    56'h8c5965a0000000,  // 2357  r44 = multiply_folded r44, r45
    56'h8c5b65c0000000,  // 2358  r45 = multiply_folded r44, r46
    56'h8d5d6300000000,  // 2359  r46 = multiply_folded r44, r[24 + index]
    56'h8c5f65c0000000,  // 2360  r47 = multiply_folded r44, r46
    56'h8c6165a0000000,  // 2361  r48 = multiply_folded r44, r45
    56'h8c596600000005,  // 2362  r44 = multiply_folded r44, r48  +5
    56'h1c5b65e0000000,  // 2363  r45 = subtract_modular r44, r47
    56'h185f85a0000000,  // 2364  r47 = add_modular r48, r45
    56'h18597580000000,  // 2365  r44 = add_modular r46, r44
    56'h1c5d7580000000,  // 2366  r46 = subtract_modular r46, r44
    56'h8c4b7d80000000   // 2367  r37 = multiply_folded r47, r44
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h8c5575a0000000,  // 2368  r42 = multiply_folded r46, r45
    56'h8c5765c0000002,  // 2369  r43 = multiply_folded r44, r46  +2
    56'h60000980020801,  // 2370  loop c1 to 2080  +1
    56'h00000000000001,  // 2371  nop  +1
    56'h09d00000002340,  // 2372  r40 = move #1
    56'h084e04c0000000,  // 2373  r39 = move r38
    56'h08520400000001,  // 2374  r41 = move r32  +1
    56'h6c000800052841,  // 2375  call doubled  +1
    56'h084e0420000000,  // 2376  r39 = move r33
    56'h08520440000000,  // 2377  r41 = move r34
    56'h08500460000001,  // 2378  r40 = move r35  +1
    56'h6c000800052841,  // 2379  call doubled  +1
    56'h084e0420000000,  // 2380  r39 = move r33
    56'h08520440000000,  // 2381  r41 = move r34
    56'h08500460000001,  // 2382  r40 = move r35  +1
    56'h6c000800052841,  // 2383  call doubled  +1
    56'h084e0420000000,  // 2384  r39 = move r33
    56'h08520440000000,  // 2385  r41 = move r34
    56'h08500460000001,  // 2386  r40 = move r35  +1
    56'h6c000800052841,  // 2387  call doubled  +1
    56'h08000420000000,  // 2388  r0 = move r33
    56'h08020440000000,  // 2389  r1 = move r34
    56'h08000460000000,  // 2390  r0 = move r35
    56'h8c000560000000,  // 2391  r0 = multiply_folded r0, r43
    56'h8c032800000000,  // 2392  r1 = multiply_folded r37, r0
    56'h8c015000000001,  // 2393  r0 = multiply_folded r42, r0  +1
    56'h8c020d60000000,  // 2394  r1 = multiply_folded r1, r43
    56'h8c015800000002,  // 2395  r0 = multiply_folded r43, r0  +2
    56'h1c020800000001,  // 2396  r1 = subtract_modular r1, r0  +1
    56'h38040020000000,  // 2397  f2 = test_zero r1
    56'h1c000020000000,  // 2398  r0 = subtract_modular r0, r1
    56'h38060000000000,  // 2399  f3 = test_zero r0
    56'h38080000000001,  // 2400  f4 = test_zero r0  +1
    56'h440618600000c0,  // 2401  f3 = logic f3, f3, 3
    56'h44041080000200,  // 2402  f2 = logic f2, f4, 8
    56'h44041060000200,  // 2403  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2404  f2 = logic f2, f2, 12
    56'h70000000000001,  // 2405  return  +1
    // point_mul
    56'h58040000000500,  // 2406  c2 = count 20
    56'h7800122000002c,  // 2407  random = seed c2  +44
    56'h6c000800013701,  // 2408  call scrub  +1
    56'h58040000000800,  // 2409  c2 = count 32
    56'h78001300034002,  // 2410  key = refresh c2  +2
    56'h6c000800052fc1,  // 2411  call _selected_reaches_n  +1
    56'h44021000000300,  // 2412  f1 = logic f2, 12
    56'h68000002025c01,  // 2413  skip to 2416 unless f1  +1
    56'h740000000001c0,  // 2414  report 7
    56'h7c000000000001,  // 2415  halt  +1
    56'h6c0020000534c1,  // 2416  call _is_on_curve  +1
    56'h44021000000300,  // 2417  f1 = logic f2, 12
    56'h6c0020000534c1,  // 2418  call _is_on_curve  +1
    56'h44041000000300,  // 2419  f2 = logic f2, 12
    56'h44040840000180,  // 2420  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2421  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2422  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2423  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2424  report f2, 15
    56'h440208200000c0,  // 2425  f1 = logic f1, f1, 3
    56'h68000002025f41,  // 2426  skip to 2429 unless f1  +1
    56'h740000000001c0,  // 2427  report 7
    56'h7c000000000001,  // 2428  halt  +1
    56'h50000000026800,  // 2429  loaded = load checks_subgroup
    56'h00000000000000,  // 2430  nop
    56'h0a800000000001   // 2431  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h38020000000002,  // 2432  f1 = test_zero r0  +2
    56'h440208200000c0,  // 2433  f1 = logic f1, f1, 3
    56'h50000000026800,  // 2434  loaded = load checks_subgroup
    56'h00000000000000,  // 2435  nop
    56'h0a800000000001,  // 2436  r0 = move loaded  +1
    56'h38040000000002,  // 2437  f2 = test_zero r0  +2
    56'h440410400000c0,  // 2438  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2439  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2440  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2441  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2442  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2443  report f2, 15
    56'h68000002026681,  // 2444  skip to 2458 unless f1  +1
    56'h6c002000053cc1,  // 2445  call _has_order_n  +1
    56'h44021000000300,  // 2446  f1 = logic f2, 12
    56'h6c002000053cc1,  // 2447  call _has_order_n  +1
    56'h44041000000300,  // 2448  f2 = logic f2, 12
    56'h44040840000180,  // 2449  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2450  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2451  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2452  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2453  report f2, 15
    56'h440208200000c0,  // 2454  f1 = logic f1, f1, 3
    56'h68000002026681,  // 2455  skip to 2458 unless f1  +1
    56'h740000000001c0,  // 2456  report 7
    56'h7c000000000001,  // 2457  halt  +1
    56'h58040000000500,  // 2458  c2 = count 20
    56'h78001200010b02,  // 2459  factor = entropy c2  +2
    56'h6c000800054581,  // 2460  call multiple_of_n  +1
    56'h50000000004407,  // 2461  loaded = load blinded  +7
    56'h00000000000000,  // 2462  nop
    56'h0a800000000001,  // 2463  r0 = move loaded  +1
    56'h54000000004747,  // 2464  witness = store r0  +7
    56'h50000000004604,  // 2465  loaded = load blinded, 8  +4
    56'h00000000000000,  // 2466  nop
    56'h0a800000000001,  // 2467  r0 = move loaded  +1
    56'h54000000004944,  // 2468  witness = store r0, 8  +4
    56'h00000000000001,  // 2469  nop  +1
    56'h6c000800054581,  // 2470  call multiple_of_n  +1
    56'h50000000004407,  // 2471  loaded = load blinded  +7
    56'h00000000000000,  // 2472  nop
    56'h0a800000000000,  // 2473  r0 = move loaded
    56'h50000000004747,  // 2474  loaded = load witness  +7
    56'h00000000000000,  // 2475  nop
    56'h16800000000001,  // 2476  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2477  f1 = test_zero r0  +2
    56'h44020820000300,  // 2478  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2479  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2480  report f1, 15
    56'h50000000004604,  // 2481  loaded = load blinded, 8  +4
    56'h00000000000000,  // 2482  nop
    56'h0a800000000000,  // 2483  r0 = move loaded
    56'h50000000004944,  // 2484  loaded = load witness, 8  +4
    56'h00000000000000,  // 2485  nop
    56'h16800000000001,  // 2486  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2487  f1 = test_zero r0  +2
    56'h44020820000300,  // 2488  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2489  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2490  report f1, 15
    56'h6c000800013701,  // 2491  call scrub  +1
    56'h58040000000d00,  // 2492  c2 = count 52
    56'h78001340011002,  // 2493  blinded = add_shares c2  +2
    56'h6c000800055141,  // 2494  call _one_if_p_folds  +1
    56'h54000000008440   // 2495  folds = store r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h00000000000001,  // 2496  nop  +1
    56'h6c000800055141,  // 2497  call _one_if_p_folds  +1
    56'h08000000000000,  // 2498  r0 = move r0
    56'h50000000008440,  // 2499  loaded = load folds
    56'h00000000000000,  // 2500  nop
    56'h16800000000001,  // 2501  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2502  f1 = test_zero r0  +2
    56'h44020820000300,  // 2503  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2504  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2505  report f1, 15
    56'h40020000108802,  // 2506  f1 = test_bit folds  +2
    56'h68000002027b01,  // 2507  skip to 2540 unless f1  +1
    56'h6c0008000554c1,  // 2508  call _modulo_p  +1
    56'h08040220000000,  // 2509  r2 = move r17
    56'h0b000000000001,  // 2510  r0 = move random  +1
    56'h8c000040000006,  // 2511  r0 = multiply_folded r0, r2  +6
    56'h38020000000002,  // 2512  f1 = test_zero r0  +2
    56'h54800042008487,  // 2513  model_factor = store f1 ? r2 : r0  +7
    56'h50000000001447,  // 2514  loaded = load operand0  +7
    56'h00000000000000,  // 2515  nop
    56'h0a800000000001,  // 2516  r0 = move loaded  +1
    56'h8c080040000000,  // 2517  r4 = multiply_folded r0, r2
    56'h50000000001647,  // 2518  loaded = load operand1  +7
    56'h00000000000000,  // 2519  nop
    56'h0a800000000001,  // 2520  r0 = move loaded  +1
    56'h8c0a0040000006,  // 2521  r5 = multiply_folded r0, r2  +6
    56'h6c000800055681,  // 2522  call _store  +1
    56'h6c0008000554c1,  // 2523  call _modulo_p  +1
    56'h08000220000000,  // 2524  r0 = move r17
    56'h50000000001447,  // 2525  loaded = load operand0  +7
    56'h00000000000000,  // 2526  nop
    56'h0a820000000001,  // 2527  r1 = move loaded  +1
    56'h8c020800000000,  // 2528  r1 = multiply_folded r1, r0
    56'h50000000001647,  // 2529  loaded = load operand1  +7
    56'h00000000000000,  // 2530  nop
    56'h0a840000000001,  // 2531  r2 = move loaded  +1
    56'h8c041000000006,  // 2532  r2 = multiply_folded r2, r0  +6
    56'h6c000800055d01,  // 2533  call _check  +1
    56'h6c002000056a41,  // 2534  call _ladder  +1
    56'h08000000000000,  // 2535  r0 = move r0
    56'h08020020000000,  // 2536  r1 = move r1
    56'h08040040000000,  // 2537  r2 = move r2
    56'h44020800000300,  // 2538  f1 = logic f1, 12
    56'h6c002800059c01,  // 2539  call _release  +1
    56'h40020000108802,  // 2540  f1 = test_bit folds  +2
    56'h440208200000c0,  // 2541  f1 = logic f1, f1, 3
    56'h680000020283c1,  // 2542  skip to 2575 unless f1  +1
    56'h6c000800059e81,  // 2543  call _modulo_p  +1
    56'h080400a0000000,  // 2544  r2 = move r5
    56'h0b020000000001,  // 2545  r1 = move random  +1
    56'h20020840000000,  // 2546  r1 = multiply r1, r2
    56'h50000000001447,  // 2547  loaded = load operand0  +7
    56'h00000000000000,  // 2548  nop
    56'h0a820000000001,  // 2549  r1 = move loaded  +1
    56'h200c0840000001,  // 2550  r6 = multiply r1, r2  +1
    56'h38020020000002,  // 2551  f1 = test_zero r1  +2
    56'h54800842008487,  // 2552  model_factor = store f1 ? r2 : r1  +7
    56'h50000000001647,  // 2553  loaded = load operand1  +7
    56'h00000000000000,  // 2554  nop
    56'h0a820000000001,  // 2555  r1 = move loaded  +1
    56'h200e084000000d,  // 2556  r7 = multiply r1, r2  +13
    56'h6c00080005a201,  // 2557  call _store  +1
    56'h6c000800059e81,  // 2558  call _modulo_p  +1
    56'h080000a0000000   // 2559  r0 = move r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h50000000001447,  // 2560  loaded = load operand0  +7
    56'h00000000000000,  // 2561  nop
    56'h0a820000000001,  // 2562  r1 = move loaded  +1
    56'h20020800000000,  // 2563  r1 = multiply r1, r0
    56'h50000000001647,  // 2564  loaded = load operand1  +7
    56'h00000000000000,  // 2565  nop
    56'h0a820000000001,  // 2566  r1 = move loaded  +1
    56'h2004080000000d,  // 2567  r2 = multiply r1, r0  +13
    56'h6c00080005a901,  // 2568  call _check  +1
    56'h6c00200005b681,  // 2569  call _ladder  +1
    56'h08000000000000,  // 2570  r0 = move r0
    56'h08020020000000,  // 2571  r1 = move r1
    56'h08040040000000,  // 2572  r2 = move r2
    56'h44020800000300,  // 2573  f1 = logic f1, 12
    56'h6c00280005e8c1,  // 2574  call _release  +1
    56'h70001000000001,  // 2575  return  +1
    // given_digest
    56'h50000000002440,  // 2576  loaded = load operand5
    56'h00000000000000,  // 2577  nop
    56'h0a800000000001,  // 2578  r0 = move loaded  +1
    56'h158000000027c1,  // 2579  r0 = subtract r0, #32  +1
    56'h38020000000002,  // 2580  f1 = test_zero r0  +2
    56'h50000000002440,  // 2581  loaded = load operand5
    56'h00000000000000,  // 2582  nop
    56'h0a800000000001,  // 2583  r0 = move loaded  +1
    56'h158000000027c1,  // 2584  r0 = subtract r0, #32  +1
    56'h38040000000002,  // 2585  f2 = test_zero r0  +2
    56'h44040840000180,  // 2586  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2587  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2588  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2589  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2590  report f2, 15
    56'h440208200000c0,  // 2591  f1 = logic f1, f1, 3
    56'h68000002028b41,  // 2592  skip to 2605 unless f1  +1
    56'h6c00080005eb41,  // 2593  call _digest_misfits  +1
    56'h44021000000300,  // 2594  f1 = logic f2, 12
    56'h6c00080005eb41,  // 2595  call _digest_misfits  +1
    56'h44041000000300,  // 2596  f2 = logic f2, 12
    56'h44040840000180,  // 2597  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2598  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2599  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2600  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2601  report f2, 15
    56'h68000002028b41,  // 2602  skip to 2605 unless f1  +1
    56'h74000000000200,  // 2603  report 8
    56'h7c000000000001,  // 2604  halt  +1
    56'h70000000000001,  // 2605  return  +1
    // sign
    56'h58020000000500,  // 2606  c1 = count 20
    56'h78000a2000002c,  // 2607  random = seed c1  +44
    56'h6c000800013701,  // 2608  call scrub  +1
    56'h6c00100005f401,  // 2609  call _draw_nonce  +1
    56'h6c001000029f81,  // 2610  call _sign  +1
    56'h44020800000300,  // 2611  f1 = logic f1, 12
    56'h440208200000c0,  // 2612  f1 = logic f1, f1, 3
    56'h74000002000380,  // 2613  report f1, 14
    56'h70000000000001,  // 2614  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000800,  // 2615  c1 = count 32
    56'h78000b20000002,  // 2616  nonce = split c1  +2
    56'h6c000800013701,  // 2617  call scrub  +1
    56'h70000000000001,  // 2618  return  +1
    // selected_is_scalar
    56'h09800000002341,  // 2619  r0 = move #1  +1
    56'h54000000008687,  // 2620  bound = store r0  +7
    56'h00000000000001,  // 2621  nop  +1
    56'h09800000002340,  // 2622  r0 = move #1
    56'h50000000008687   // 2623  loaded = load bound  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h00000000000000,  // 2624  nop
    56'h16800000000001,  // 2625  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2626  f1 = test_zero r0  +2
    56'h44020820000300,  // 2627  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2628  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2629  report f1, 15
    56'h58040000000900,  // 2630  c2 = count 36
    56'h78001380021a02,  // 2631  bound = compare_shares c2  +2
    56'h40020000111002,  // 2632  f1 = test_bit verdict  +2
    56'h44020820000300,  // 2633  f1 = logic f1, f1, 12
    56'h6c000800052fc1,  // 2634  call _selected_reaches_n  +1
    56'h44041000000300,  // 2635  f2 = logic f2, 12
    56'h440410400000c0,  // 2636  f2 = logic f2, f2, 3
    56'h44020840000200,  // 2637  f1 = logic f1, f2, 8
    56'h70001800000001,  // 2638  return  +1
    // multiple_of_n
    56'h50000000022002,  // 2639  loaded = load n  +2
    56'h098000000021c0,  // 2640  r0 = move #0
    56'h0a820000000000,  // 2641  r1 = move loaded
    56'h500000000220c2,  // 2642  loaded = load n, 3  +2
    56'h09840000002800,  // 2643  r2 = move constant[160]
    56'h0a860000000000,  // 2644  r3 = move loaded
    56'h50000000022181,  // 2645  loaded = load n, 6  +1
    56'h00000000000000,  // 2646  nop
    56'h0a880000000000,  // 2647  r4 = move loaded
    56'h500000000042c2,  // 2648  loaded = load factor  +2
    56'h00000000000000,  // 2649  nop
    56'h0a8a0000000000,  // 2650  r5 = move loaded
    56'h50000000004381,  // 2651  loaded = load factor, 3  +1
    56'h00000000000000,  // 2652  nop
    56'h0a8c0000000001,  // 2653  r6 = move loaded  +1
    56'h2c001040000000,  // 2654  set_modulus r2, r2
    56'h200208a0000000,  // 2655  r1 = multiply r1, r5
    56'h200008c0000001,  // 2656  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2657  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2658  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 2659  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 2660  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 2661  blinded = store r1  +6
    56'h00000000000001,  // 2662  nop  +1
    56'h500000000044c3,  // 2663  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 2664  r0 = multiply r4, r6
    56'h0a880000000001,  // 2665  r4 = move loaded  +1
    56'h18002000000001,  // 2666  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2667  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 2668  blinded = store r0, 3  +6
    56'h00000000000001,  // 2669  nop  +1
    56'h50000000004583,  // 2670  loaded = load blinded, 6  +3
    56'h00000000000000,  // 2671  nop
    56'h0a840000000001,  // 2672  r2 = move loaded  +1
    56'h18041060000001,  // 2673  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2674  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 2675  blinded = store r1, 6  +5
    56'h00000000000001,  // 2676  nop  +1
    56'h50000000004642,  // 2677  loaded = load blinded, 9  +2
    56'h00000000000000,  // 2678  nop
    56'h0a820000000001,  // 2679  r1 = move loaded  +1
    56'h18000800000001,  // 2680  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 2681  blinded = store r0, 9  +3
    56'h00000000000001,  // 2682  nop  +1
    56'h50000000004700,  // 2683  loaded = load blinded, 12
    56'h00000000000000,  // 2684  nop
    56'h70000000000001,  // 2685  return  +1
    // _sign
    56'h58040000000800,  // 2686  c2 = count 32
    56'h78001300034002   // 2687  key = refresh c2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h6c001800028ec1,  // 2688  call selected_is_scalar  +1
    56'h44020800000300,  // 2689  f1 = logic f1, 12
    56'h440208200000c0,  // 2690  f1 = logic f1, f1, 3
    56'h6800000202a181,  // 2691  skip to 2694 unless f1  +1
    56'h740000000001c0,  // 2692  report 7
    56'h7c000000000001,  // 2693  halt  +1
    56'h58040000000500,  // 2694  c2 = count 20
    56'h78001200010b02,  // 2695  factor = entropy c2  +2
    56'h6c0008000603c1,  // 2696  call multiple_of_n  +1
    56'h500000000088c7,  // 2697  loaded = load blinded_key  +7
    56'h00000000000000,  // 2698  nop
    56'h0a800000000001,  // 2699  r0 = move loaded  +1
    56'h54000000004747,  // 2700  witness = store r0  +7
    56'h50000000008ac4,  // 2701  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 2702  nop
    56'h0a800000000001,  // 2703  r0 = move loaded  +1
    56'h54000000004944,  // 2704  witness = store r0, 8  +4
    56'h00000000000001,  // 2705  nop  +1
    56'h6c0008000603c1,  // 2706  call multiple_of_n  +1
    56'h500000000088c7,  // 2707  loaded = load blinded_key  +7
    56'h00000000000000,  // 2708  nop
    56'h0a800000000000,  // 2709  r0 = move loaded
    56'h50000000004747,  // 2710  loaded = load witness  +7
    56'h00000000000000,  // 2711  nop
    56'h16800000000001,  // 2712  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2713  f1 = test_zero r0  +2
    56'h44020820000300,  // 2714  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2715  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2716  report f1, 15
    56'h50000000008ac4,  // 2717  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 2718  nop
    56'h0a800000000000,  // 2719  r0 = move loaded
    56'h50000000004944,  // 2720  loaded = load witness, 8  +4
    56'h00000000000000,  // 2721  nop
    56'h16800000000001,  // 2722  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2723  f1 = test_zero r0  +2
    56'h44020820000300,  // 2724  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2725  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2726  report f1, 15
    56'h6c000800013701,  // 2727  call scrub  +1
    56'h58040000000d00,  // 2728  c2 = count 52
    56'h78001340022302,  // 2729  blinded_key = add_shares c2  +2
    56'h6c000800055141,  // 2730  call _one_if_p_folds  +1
    56'h54000000008440,  // 2731  folds = store r0
    56'h00000000000001,  // 2732  nop  +1
    56'h6c000800055141,  // 2733  call _one_if_p_folds  +1
    56'h08000000000000,  // 2734  r0 = move r0
    56'h50000000008440,  // 2735  loaded = load folds
    56'h00000000000000,  // 2736  nop
    56'h16800000000001,  // 2737  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2738  f1 = test_zero r0  +2
    56'h44020820000300,  // 2739  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2740  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2741  report f1, 15
    56'h40020000108802,  // 2742  f1 = test_bit folds  +2
    56'h6800000202b5c1,  // 2743  skip to 2775 unless f1  +1
    56'h6c0008000554c1,  // 2744  call _modulo_p  +1
    56'h08040220000000,  // 2745  r2 = move r17
    56'h0b000000000001,  // 2746  r0 = move random  +1
    56'h8c000040000006,  // 2747  r0 = multiply_folded r0, r2  +6
    56'h38020000000002,  // 2748  f1 = test_zero r0  +2
    56'h54800042008487,  // 2749  model_factor = store f1 ? r2 : r0  +7
    56'h50000000025007,  // 2750  loaded = load gx  +7
    56'h00000000000000   // 2751  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h0a800000000001,  // 2752  r0 = move loaded  +1
    56'h8c080040000000,  // 2753  r4 = multiply_folded r0, r2
    56'h50000000025807,  // 2754  loaded = load gy  +7
    56'h00000000000000,  // 2755  nop
    56'h0a800000000001,  // 2756  r0 = move loaded  +1
    56'h8c0a0040000006,  // 2757  r5 = multiply_folded r0, r2  +6
    56'h6c000800055681,  // 2758  call _store  +1
    56'h6c0008000554c1,  // 2759  call _modulo_p  +1
    56'h08000220000000,  // 2760  r0 = move r17
    56'h50000000025007,  // 2761  loaded = load gx  +7
    56'h00000000000000,  // 2762  nop
    56'h0a820000000001,  // 2763  r1 = move loaded  +1
    56'h8c020800000000,  // 2764  r1 = multiply_folded r1, r0
    56'h50000000025807,  // 2765  loaded = load gy  +7
    56'h00000000000000,  // 2766  nop
    56'h0a840000000001,  // 2767  r2 = move loaded  +1
    56'h8c041000000006,  // 2768  r2 = multiply_folded r2, r0  +6
    56'h6c000800055d01,  // 2769  call _check  +1
    56'h6c002000056a41,  // 2770  call _ladder  +1
    56'h08000000000000,  // 2771  r0 = move r0
    56'h08020020000000,  // 2772  r1 = move r1
    56'h08040040000001,  // 2773  r2 = move r2  +1
    56'h6c001800060f81,  // 2774  call _finish  +1
    56'h40020000108802,  // 2775  f1 = test_bit folds  +2
    56'h440208200000c0,  // 2776  f1 = logic f1, f1, 3
    56'h6800000202be41,  // 2777  skip to 2809 unless f1  +1
    56'h6c000800059e81,  // 2778  call _modulo_p  +1
    56'h080400a0000000,  // 2779  r2 = move r5
    56'h0b020000000001,  // 2780  r1 = move random  +1
    56'h20020840000000,  // 2781  r1 = multiply r1, r2
    56'h50000000025007,  // 2782  loaded = load gx  +7
    56'h00000000000000,  // 2783  nop
    56'h0a820000000001,  // 2784  r1 = move loaded  +1
    56'h200c0840000001,  // 2785  r6 = multiply r1, r2  +1
    56'h38020020000002,  // 2786  f1 = test_zero r1  +2
    56'h54800842008487,  // 2787  model_factor = store f1 ? r2 : r1  +7
    56'h50000000025807,  // 2788  loaded = load gy  +7
    56'h00000000000000,  // 2789  nop
    56'h0a820000000001,  // 2790  r1 = move loaded  +1
    56'h200e084000000d,  // 2791  r7 = multiply r1, r2  +13
    56'h6c00080005a201,  // 2792  call _store  +1
    56'h6c000800059e81,  // 2793  call _modulo_p  +1
    56'h080000a0000000,  // 2794  r0 = move r5
    56'h50000000025007,  // 2795  loaded = load gx  +7
    56'h00000000000000,  // 2796  nop
    56'h0a820000000001,  // 2797  r1 = move loaded  +1
    56'h20020800000000,  // 2798  r1 = multiply r1, r0
    56'h50000000025807,  // 2799  loaded = load gy  +7
    56'h00000000000000,  // 2800  nop
    56'h0a820000000001,  // 2801  r1 = move loaded  +1
    56'h2004080000000d,  // 2802  r2 = multiply r1, r0  +13
    56'h6c00080005a901,  // 2803  call _check  +1
    56'h6c00200005b681,  // 2804  call _ladder  +1
    56'h08000000000000,  // 2805  r0 = move r0
    56'h08020020000000,  // 2806  r1 = move r1
    56'h08040040000001,  // 2807  r2 = move r2  +1
    56'h6c0018000623c1,  // 2808  call _finish  +1
    56'h40020000118002,  // 2809  f1 = test_bit usable  +2
    56'h74000062000040,  // 2810  report f1, 1
    56'h44020800000300,  // 2811  f1 = logic f1, 12
    56'h70001000000001,  // 2812  return  +1
    // _decide
    56'h50000000001847,  // 2813  loaded = load operand2  +7
    56'h00000000000000,  // 2814  nop
    56'h0a800000000000   // 2815  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h50000000001a47,  // 2816  loaded = load operand3  +7
    56'h08020000000000,  // 2817  r1 = move r0
    56'h0a920000000001,  // 2818  r9 = move loaded  +1
    56'h6c000800063801,  // 2819  call _require_scalar  +1
    56'h08020120000001,  // 2820  r1 = move r9  +1
    56'h6c000800063801,  // 2821  call _require_scalar  +1
    56'h6c002000063b01,  // 2822  call modulo_n  +1
    56'h08140240000000,  // 2823  r10 = move r18
    56'h08160260000000,  // 2824  r11 = move r19
    56'h08180140000000,  // 2825  r12 = move r10
    56'h08060160000001,  // 2826  r3 = move r11  +1
    56'h6c002000063e81,  // 2827  call cut_digest  +1
    56'h08020020000000,  // 2828  r1 = move r1
    56'h08040040000000,  // 2829  r2 = move r2
    56'h20064940000000,  // 2830  r3 = multiply r9, r10
    56'h5c020160003fcc,  // 2831  c1 = count_from r11, 255  +12
    56'h2006106000000d,  // 2832  r3 = multiply r2, r3  +13
    56'h30005060000000,  // 2833  divider = divide r10, r3
    56'h00000000000004,  // 2834  nop  +4
    56'h6000086002c481,  // 2835  loop c1 to 2834  +1
    56'h00000000000001,  // 2836  nop  +1
    56'h04080000000000,  // 2837  r4 = quotient divider
    56'h20080140000000,  // 2838  r4 = multiply r0, r10
    56'h2804208000000c,  // 2839  r2 = square r4  +12
    56'h20041080000000,  // 2840  r2 = multiply r2, r4
    56'h2006106000000d,  // 2841  r3 = multiply r2, r3  +13
    56'h20020860000000,  // 2842  r1 = multiply r1, r3
    56'h2002106000000c,  // 2843  r1 = multiply r2, r3  +12
    56'h21ac0800002340,  // 2844  r22 = multiply r1, #1
    56'h21ae080000234d,  // 2845  r23 = multiply r1, #1  +13
    56'h6c000800064681,  // 2846  call identify  +1
    56'h44081000000300,  // 2847  f4 = logic f2, 12
    56'h44041800000300,  // 2848  f2 = logic f3, 12
    56'h440600000003c0,  // 2849  f3 = logic 15
    56'h08300000000001,  // 2850  r24 = move r0  +1
    56'h68000008032141,  // 2851  skip to 3205 unless f4  +1
    56'h48001000000300,  // 2852  index = start_index f2, 12
    56'h0a000000002000,  // 2853  r0 = move constant[128 + index]
    56'h48001000000300,  // 2854  index = start_index f2, 12
    56'h2000b000000000,  // 2855  r0 = multiply r22, r0
    56'h2000b80000000c,  // 2856  r0 = multiply r23, r0  +12
    56'h1a020000002080,  // 2857  r1 = add_modular r0, constant[130 + index]
    56'h48001000000300,  // 2858  index = start_index f2, 12
    56'h54000020008c47,  // 2859  joint_digits0 = store r1  +7
    56'h1a000000002101,  // 2860  r0 = add_modular r0, constant[132 + index]  +1
    56'h54000000008e47,  // 2861  joint_digits1 = store r0  +7
    56'h00000000000001,  // 2862  nop  +1
    56'h6c0008000554c1,  // 2863  call _modulo_p  +1
    56'h08320220000000,  // 2864  r25 = move r17
    56'h08340200000000,  // 2865  r26 = move r16
    56'h08360320000001,  // 2866  r27 = move r25  +1
    56'h6c0008000652c1,  // 2867  call given_point  +1
    56'h08000280000000,  // 2868  r0 = move r20
    56'h080202a0000000,  // 2869  r1 = move r21
    56'h48001000000300,  // 2870  index = start_index f2, 12
    56'h0a3a0000002180,  // 2871  r29 = move constant[134 + index]
    56'h18020820000000,  // 2872  r1 = add_modular r1, r1
    56'h90080000000000,  // 2873  r4 = square_folded r0
    56'h900a0820000000,  // 2874  r5 = square_folded r1
    56'h18040000000001,  // 2875  r2 = add_modular r0, r0  +1
    56'h18061000000001,  // 2876  r3 = add_modular r2, r0  +1
    56'h8c0a0b20000000,  // 2877  r5 = multiply_folded r1, r25
    56'h18082080000000,  // 2878  r4 = add_modular r4, r4
    56'h180423a0000000   // 2879  r2 = add_modular r4, r29
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h8c0410a0000000,  // 2880  r2 = multiply_folded r2, r5
    56'h18042040000000,  // 2881  r2 = add_modular r4, r2
    56'h8c0818a0000000,  // 2882  r4 = multiply_folded r3, r5
    56'h900c28a0000000,  // 2883  r6 = square_folded r5
    56'h900e1040000000,  // 2884  r7 = square_folded r2
    56'h900428a0000000,  // 2885  r2 = square_folded r5
    56'h18061040000004,  // 2886  r3 = add_modular r2, r2  +4
    56'h1c0e3840000000,  // 2887  r7 = subtract_modular r7, r2
    56'h1c0820e0000000,  // 2888  r4 = subtract_modular r4, r7
    56'h8c0010a0000000,  // 2889  r0 = multiply_folded r2, r5
    56'h8c001880000000,  // 2890  r0 = multiply_folded r3, r4
    56'h8c0c0040000000,  // 2891  r6 = multiply_folded r0, r2
    56'h081000e0000000,  // 2892  r8 = move r7
    56'h08120320000002,  // 2893  r9 = move r25  +2
    56'h8c1a0800000000,  // 2894  r13 = multiply_folded r1, r0
    56'h1c1400c0000000,  // 2895  r10 = subtract_modular r0, r6
    56'h081600c0000000,  // 2896  r11 = move r6
    56'h08180140000003,  // 2897  r12 = move r10  +3
    56'h081c01a0000001,  // 2898  r14 = move r13  +1
    56'h6c000800066381,  // 2899  call _next_multiple  +1
    56'h081e0020000000,  // 2900  r15 = move r1
    56'h083c0000000000,  // 2901  r30 = move r0
    56'h083e0060000000,  // 2902  r31 = move r3
    56'h080c0040000000,  // 2903  r6 = move r2
    56'h8c0a33e0000000,  // 2904  r5 = multiply_folded r6, r31
    56'h8c0c68c0000000,  // 2905  r6 = multiply_folded r13, r6
    56'h8c0e3be0000000,  // 2906  r7 = multiply_folded r7, r31
    56'h8c1450c0000000,  // 2907  r10 = multiply_folded r10, r6
    56'h8c1a2880000005,  // 2908  r13 = multiply_folded r5, r4  +5
    56'h081601e0000000,  // 2909  r11 = move r15
    56'h081c03c0000000,  // 2910  r14 = move r30
    56'h081000e0000000,  // 2911  r8 = move r7
    56'h08180140000000,  // 2912  r12 = move r10
    56'h08120320000001,  // 2913  r9 = move r25  +1
    56'h6c000800066381,  // 2914  call _next_multiple  +1
    56'h083e0020000000,  // 2915  r31 = move r1
    56'h08400000000000,  // 2916  r32 = move r0
    56'h08420060000000,  // 2917  r33 = move r3
    56'h080a0040000000,  // 2918  r5 = move r2
    56'h8c0a2c20000000,  // 2919  r5 = multiply_folded r5, r33
    56'h8c0c30a0000000,  // 2920  r6 = multiply_folded r6, r5
    56'h8c0e7c20000000,  // 2921  r7 = multiply_folded r15, r33
    56'h8c14f0a0000000,  // 2922  r10 = multiply_folded r30, r5
    56'h8c1a3c20000000,  // 2923  r13 = multiply_folded r7, r33
    56'h8c1e50a0000000,  // 2924  r15 = multiply_folded r10, r5
    56'h8c3c6880000005,  // 2925  r30 = multiply_folded r13, r4  +5
    56'h081603e0000000,  // 2926  r11 = move r31
    56'h081c0400000000,  // 2927  r14 = move r32
    56'h081001a0000000,  // 2928  r8 = move r13
    56'h081801e0000000,  // 2929  r12 = move r15
    56'h08120320000001,  // 2930  r9 = move r25  +1
    56'h6c000800066381,  // 2931  call _next_multiple  +1
    56'h08420020000000,  // 2932  r33 = move r1
    56'h08440000000000,  // 2933  r34 = move r0
    56'h08460060000000,  // 2934  r35 = move r3
    56'h080a0040000000,  // 2935  r5 = move r2
    56'h8c0c2c60000000,  // 2936  r6 = multiply_folded r5, r35
    56'h8c0a30a0000000,  // 2937  r5 = multiply_folded r6, r5
    56'h8c0e3c60000000,  // 2938  r7 = multiply_folded r7, r35
    56'h8c1450a0000000,  // 2939  r10 = multiply_folded r10, r5
    56'h8c1afc60000000,  // 2940  r13 = multiply_folded r31, r35
    56'h8c1f00a0000000,  // 2941  r15 = multiply_folded r32, r5
    56'h8c3c6c60000000,  // 2942  r30 = multiply_folded r13, r35
    56'h8c3e78a0000000   // 2943  r31 = multiply_folded r15, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h8c40f080000005,  // 2944  r32 = multiply_folded r30, r4  +5
    56'h08160420000000,  // 2945  r11 = move r33
    56'h081c0440000000,  // 2946  r14 = move r34
    56'h081003c0000000,  // 2947  r8 = move r30
    56'h081803e0000000,  // 2948  r12 = move r31
    56'h08120320000001,  // 2949  r9 = move r25  +1
    56'h6c000800066381,  // 2950  call _next_multiple  +1
    56'h08460020000000,  // 2951  r35 = move r1
    56'h08480000000000,  // 2952  r36 = move r0
    56'h084a0060000000,  // 2953  r37 = move r3
    56'h080c0040000000,  // 2954  r6 = move r2
    56'h8c0a34a0000000,  // 2955  r5 = multiply_folded r6, r37
    56'h8c0e28c0000000,  // 2956  r7 = multiply_folded r5, r6
    56'h8c143ca0000000,  // 2957  r10 = multiply_folded r7, r37
    56'h8c0c50c0000000,  // 2958  r6 = multiply_folded r10, r6
    56'h8c1a6ca0000000,  // 2959  r13 = multiply_folded r13, r37
    56'h8c1e78c0000000,  // 2960  r15 = multiply_folded r15, r6
    56'h8c3d0ca0000000,  // 2961  r30 = multiply_folded r33, r37
    56'h8c3f10c0000000,  // 2962  r31 = multiply_folded r34, r6
    56'h8c40f4a0000000,  // 2963  r32 = multiply_folded r30, r37
    56'h8c42f8c0000000,  // 2964  r33 = multiply_folded r31, r6
    56'h8c450080000005,  // 2965  r34 = multiply_folded r32, r4  +5
    56'h08160460000000,  // 2966  r11 = move r35
    56'h081c0480000000,  // 2967  r14 = move r36
    56'h08100400000000,  // 2968  r8 = move r32
    56'h08180420000000,  // 2969  r12 = move r33
    56'h08120320000001,  // 2970  r9 = move r25  +1
    56'h6c000800066381,  // 2971  call _next_multiple  +1
    56'h084a0020000000,  // 2972  r37 = move r1
    56'h084c0000000000,  // 2973  r38 = move r0
    56'h084e0060000000,  // 2974  r39 = move r3
    56'h080a0040000000,  // 2975  r5 = move r2
    56'h8c0c2ce0000000,  // 2976  r6 = multiply_folded r5, r39
    56'h8c0e38a0000000,  // 2977  r7 = multiply_folded r7, r5
    56'h8c1454e0000000,  // 2978  r10 = multiply_folded r10, r39
    56'h8c1a30a0000000,  // 2979  r13 = multiply_folded r6, r5
    56'h8c1e6ce0000000,  // 2980  r15 = multiply_folded r13, r39
    56'h8c0a78a0000000,  // 2981  r5 = multiply_folded r15, r5
    56'h8c3cf4e0000000,  // 2982  r30 = multiply_folded r30, r39
    56'h8c3ef8a0000000,  // 2983  r31 = multiply_folded r31, r5
    56'h8c411ce0000000,  // 2984  r32 = multiply_folded r35, r39
    56'h8c4320a0000000,  // 2985  r33 = multiply_folded r36, r5
    56'h8c4504e0000000,  // 2986  r34 = multiply_folded r32, r39
    56'h8c4708a0000000,  // 2987  r35 = multiply_folded r33, r5
    56'h8c491080000005,  // 2988  r36 = multiply_folded r34, r4  +5
    56'h081604a0000000,  // 2989  r11 = move r37
    56'h081c04c0000000,  // 2990  r14 = move r38
    56'h08100440000000,  // 2991  r8 = move r34
    56'h08180460000000,  // 2992  r12 = move r35
    56'h08120320000001,  // 2993  r9 = move r25  +1
    56'h6c000800066381,  // 2994  call _next_multiple  +1
    56'h084e0020000000,  // 2995  r39 = move r1
    56'h08500000000000,  // 2996  r40 = move r0
    56'h08520060000000,  // 2997  r41 = move r3
    56'h080c0040000000,  // 2998  r6 = move r2
    56'h8c0a3520000000,  // 2999  r5 = multiply_folded r6, r41
    56'h8c1438c0000000,  // 3000  r10 = multiply_folded r7, r6
    56'h8c1a5520000000,  // 3001  r13 = multiply_folded r10, r41
    56'h8c3c68c0000000,  // 3002  r30 = multiply_folded r13, r6
    56'h8c3e7d20000000,  // 3003  r31 = multiply_folded r15, r41
    56'h8c4028c0000000,  // 3004  r32 = multiply_folded r5, r6
    56'h8c42f520000000,  // 3005  r33 = multiply_folded r30, r41
    56'h8c0cf8c0000000,  // 3006  r6 = multiply_folded r31, r6
    56'h8c450520000000   // 3007  r34 = multiply_folded r32, r41
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h8c4708c0000000,  // 3008  r35 = multiply_folded r33, r6
    56'h8c492d20000000,  // 3009  r36 = multiply_folded r37, r41
    56'h8c4b30c0000000,  // 3010  r37 = multiply_folded r38, r6
    56'h8c111520000000,  // 3011  r8 = multiply_folded r34, r41
    56'h8c1918c0000000,  // 3012  r12 = multiply_folded r35, r6
    56'h8c4d2080000005,  // 3013  r38 = multiply_folded r36, r4  +5
    56'h081604e0000000,  // 3014  r11 = move r39
    56'h081c0500000000,  // 3015  r14 = move r40
    56'h08120320000001,  // 3016  r9 = move r25  +1
    56'h6c000800066381,  // 3017  call _next_multiple  +1
    56'h080e0020000000,  // 3018  r7 = move r1
    56'h081e0000000000,  // 3019  r15 = move r0
    56'h08060060000000,  // 3020  r3 = move r3
    56'h080a0040000000,  // 3021  r5 = move r2
    56'h8c002860000000,  // 3022  r0 = multiply_folded r5, r3
    56'h8c1050a0000000,  // 3023  r8 = multiply_folded r10, r5
    56'h8c026860000000,  // 3024  r1 = multiply_folded r13, r3
    56'h8c12f0a0000000,  // 3025  r9 = multiply_folded r30, r5
    56'h8c04f860000000,  // 3026  r2 = multiply_folded r31, r3
    56'h8c1500a0000000,  // 3027  r10 = multiply_folded r32, r5
    56'h8c070860000000,  // 3028  r3 = multiply_folded r33, r3
    56'h8c1630a0000000,  // 3029  r11 = multiply_folded r6, r5
    56'h8c091060000000,  // 3030  r4 = multiply_folded r34, r3
    56'h8c1918a0000000,  // 3031  r12 = multiply_folded r35, r5
    56'h8c0b2060000000,  // 3032  r5 = multiply_folded r36, r3
    56'h8c1b28a0000000,  // 3033  r13 = multiply_folded r37, r5
    56'h8c0d3860000000,  // 3034  r6 = multiply_folded r39, r3
    56'h8c1d40a0000000,  // 3035  r14 = multiply_folded r40, r5
    56'h8c3d3080000000,  // 3036  r30 = multiply_folded r38, r4
    56'h48001000000300,  // 3037  index = start_index f2, 12
    56'h58020000003f03,  // 3038  c1 = count 252  +3
    56'h0a3e0000002200,  // 3039  r31 = move constant[136 + index]
    56'h9044f3c0000000,  // 3040  r34 = square_folded r30
    56'h0a400000002280,  // 3041  r32 = move constant[138 + index]
    56'h08420320000004,  // 3042  r33 = move r25  +4
    56'h8c3f13c0000000,  // 3043  r31 = multiply_folded r34, r30
    56'h8c40fc40000000,  // 3044  r32 = multiply_folded r31, r34
    56'h90471440000004,  // 3045  r35 = square_folded r34  +4
    56'h8c3b03e0000001,  // 3046  r29 = multiply_folded r32, r31  +1
    56'h8c46ec60000006,  // 3047  r35 = multiply_folded r29, r35  +6
    56'h904b0400000000,  // 3048  r37 = square_folded r32
    56'h904ceba0000002,  // 3049  r38 = square_folded r29  +2
    56'h18490400000002,  // 3050  r36 = add_modular r32, r32  +2
    56'h184b2ca0000000,  // 3051  r37 = add_modular r37, r37
    56'h184f2c60000000,  // 3052  r39 = add_modular r37, r35
    56'h184b2400000000,  // 3053  r37 = add_modular r36, r32
    56'h184b2ce0000000,  // 3054  r37 = add_modular r37, r39
    56'h8c4b2cc0000000,  // 3055  r37 = multiply_folded r37, r38
    56'h904d2ca0000000,  // 3056  r38 = square_folded r37
    56'h8c4b24c0000001,  // 3057  r37 = multiply_folded r36, r38  +1
    56'h18492ca0000000,  // 3058  r36 = add_modular r37, r37
    56'h400c0800118840,  // 3059  f6 = test_bit c1, joint_digits0, 1
    56'h8c4aec20000000,  // 3060  r37 = multiply_folded r29, r33
    56'h904d34c0000000,  // 3061  r38 = square_folded r38
    56'h1c4b2cc0000000,  // 3062  r37 = subtract_modular r37, r38
    56'h1c4934a0000000,  // 3063  r36 = subtract_modular r38, r37
    56'h8c4f24a0000000,  // 3064  r39 = multiply_folded r36, r37
    56'h904d2480000000,  // 3065  r38 = square_folded r36
    56'h400a0800118880,  // 3066  f5 = test_bit c1, joint_digits0, 2
    56'h400808001188c0,  // 3067  f4 = test_bit c1, joint_digits0, 3
    56'h8c531cc0000000,  // 3068  r41 = multiply_folded r35, r38
    56'h48001000000300,  // 3069  index = start_index f2, 12
    56'h400e0800118800,  // 3070  f7 = test_bit c1, joint_digits0
    56'h1c4f3cc0000000   // 3071  r39 = subtract_modular r39, r38
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h18512480000000,  // 3072  r40 = add_modular r36, r36
    56'h90553ce0000000,  // 3073  r42 = square_folded r39
    56'h184d34c0000000,  // 3074  r38 = add_modular r38, r38
    56'h18493520000000,  // 3075  r36 = add_modular r38, r41
    56'h18494480000000,  // 3076  r36 = add_modular r40, r36
    56'h184d3480000000,  // 3077  r38 = add_modular r38, r36
    56'h4c002880000240,  // 3078  index = extend_index f5, f4, 9
    56'h904d34c0000000,  // 3079  r38 = square_folded r38
    56'h8c512540000000,  // 3080  r40 = multiply_folded r36, r42
    56'h4c003080000240,  // 3081  index = extend_index f6, f4, 9
    56'h184934c0000000,  // 3082  r36 = add_modular r38, r38
    56'h4c003880000240,  // 3083  index = extend_index f7, f4, 9
    56'h400a080011c8c0,  // 3084  f5 = test_bit c1, joint_digits1, 3
    56'h8c4b4540000000,  // 3085  r37 = multiply_folded r40, r42
    56'h904b5540000000,  // 3086  r37 = square_folded r42
    56'h1c5144c0000000,  // 3087  r40 = subtract_modular r40, r38
    56'h0a480000001800,  // 3088  r36 = move constant[96 + index]
    56'h8c4f2500000000,  // 3089  r39 = multiply_folded r36, r40
    56'h8c4b3ca0000000,  // 3090  r37 = multiply_folded r39, r37
    56'h400c080011c880,  // 3091  f6 = test_bit c1, joint_digits1, 2
    56'h1c4d34a0000000,  // 3092  r38 = subtract_modular r38, r37
    56'h8c534ca0000000,  // 3093  r41 = multiply_folded r41, r37
    56'h904d34c0000000,  // 3094  r38 = square_folded r38
    56'h400e080011c840,  // 3095  f7 = test_bit c1, joint_digits1, 1
    56'h1c4f3ca0000000,  // 3096  r39 = subtract_modular r39, r37
    56'h185134c0000000,  // 3097  r40 = add_modular r38, r38
    56'h904b3ce0000000,  // 3098  r37 = square_folded r39
    56'h4010080011c800,  // 3099  f8 = test_bit c1, joint_digits1
    56'h185544c0000000,  // 3100  r42 = add_modular r40, r38
    56'h184d34c0000000,  // 3101  r38 = add_modular r38, r38
    56'h184b3520000000,  // 3102  r37 = add_modular r38, r41
    56'h8c553ca0000000,  // 3103  r42 = multiply_folded r39, r37
    56'h184d34a0000000,  // 3104  r38 = add_modular r38, r37
    56'h8c4b54a0000000,  // 3105  r37 = multiply_folded r42, r37
    56'h904d34c0000000,  // 3106  r38 = square_folded r38
    56'h0a4e0000001c00,  // 3107  r39 = move constant[112 + index]
    56'h904b2ca0000000,  // 3108  r37 = square_folded r37
    56'h480030a0000240,  // 3109  index = start_index f6, f5, 9
    56'h4c0038a0000240,  // 3110  index = extend_index f7, f5, 9
    56'h8c5744a0000000,  // 3111  r43 = multiply_folded r40, r37
    56'h185134c0000000,  // 3112  r40 = add_modular r38, r38
    56'h4c0040a0000240,  // 3113  index = extend_index f8, f5, 9
    56'h1c572cc0000000,  // 3114  r43 = subtract_modular r37, r38
    56'h09500000000000,  // 3115  r40 = move r[0 + index]
    56'h8c594560000000,  // 3116  r44 = multiply_folded r40, r43
    56'h094c0100000000,  // 3117  r38 = move r[8 + index]
    56'h1c573560000000,  // 3118  r43 = subtract_modular r38, r43
    56'h945204c0000000,  // 3119  r41 = negate_modular r38
    56'h8c4d4ca0000000,  // 3120  r38 = multiply_folded r41, r37
    56'h90555d60000000,  // 3121  r42 = square_folded r43
    56'h184b5d60000000,  // 3122  r37 = add_modular r43, r43
    56'h1c4d64a0000000,  // 3123  r38 = subtract_modular r44, r37
    56'h08d34cca000000,  // 3124  r41 = move f5 ? r38 : r41
    56'h8c5b3540000000,  // 3125  r45 = multiply_folded r38, r42
    56'h905d34c0000000,  // 3126  r46 = square_folded r38
    56'h18572d60000000,  // 3127  r43 = add_modular r37, r43
    56'h185554c0000000,  // 3128  r42 = add_modular r42, r38
    56'h18595540000002,  // 3129  r44 = add_modular r42, r42  +2
    56'h945e04e0000000,  // 3130  r47 = negate_modular r39
    56'h90536da0000000,  // 3131  r41 = square_folded r45
    56'h8c514da0000000,  // 3132  r40 = multiply_folded r41, r45
    56'h184f6540000000,  // 3133  r39 = add_modular r44, r42
    56'h08cb7ce8000000,  // 3134  r37 = move f4 ? r39 : r47
    56'h8c512dc0000000   // 3135  r40 = multiply_folded r37, r46
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h90533ce0000000,  // 3136  r41 = square_folded r39
    56'h8c555dc0000000,  // 3137  r42 = multiply_folded r43, r46
    56'h8c514520000000,  // 3138  r40 = multiply_folded r40, r41
    56'h184f3ce0000000,  // 3139  r39 = add_modular r39, r39
    56'h8c594520000003,  // 3140  r44 = multiply_folded r40, r41  +3
    56'h1c574d00000000,  // 3141  r43 = subtract_modular r41, r40
    56'h905175c0000000,  // 3142  r40 = square_folded r46
    56'h1c534560000000,  // 3143  r41 = subtract_modular r40, r43
    56'h1c535520000000,  // 3144  r41 = subtract_modular r42, r41
    56'h184f4d20000000,  // 3145  r39 = add_modular r41, r41
    56'h8c4b3d20000000,  // 3146  r37 = multiply_folded r39, r41
    56'h8c4b6ce0000000,  // 3147  r37 = multiply_folded r45, r39
    56'h18534560000000,  // 3148  r41 = add_modular r40, r43
    56'h90573ce0000000,  // 3149  r43 = square_folded r39
    56'h18494d60000000,  // 3150  r36 = add_modular r41, r43
    56'h8c4f2440000000,  // 3151  r39 = multiply_folded r36, r34
    56'h8c552be0000000,  // 3152  r42 = multiply_folded r37, r31
    56'h1c552d00000000,  // 3153  r42 = subtract_modular r37, r40
    56'h90492ca0000000,  // 3154  r36 = square_folded r37
    56'h1c536540000000,  // 3155  r41 = subtract_modular r44, r42
    56'h8c534d60000000,  // 3156  r41 = multiply_folded r41, r43
    56'h8c5554e0000000,  // 3157  r42 = multiply_folded r42, r39
    56'h90594d20000000,  // 3158  r44 = square_folded r41
    56'h8c532560000000,  // 3159  r41 = multiply_folded r36, r43
    56'h184f4d20000000,  // 3160  r39 = add_modular r41, r41
    56'h8c5b3c80000000,  // 3161  r45 = multiply_folded r39, r36
    56'h8c5354a0000002,  // 3162  r41 = multiply_folded r42, r37  +2
    56'h1c556520000000,  // 3163  r42 = subtract_modular r44, r41
    56'h8c495560000001,  // 3164  r36 = multiply_folded r42, r43  +1
    56'h1c494d80000000,  // 3165  r36 = subtract_modular r41, r44
    56'h8c534c80000000,  // 3166  r41 = multiply_folded r41, r36
    56'h1c496d40000000,  // 3167  r36 = subtract_modular r45, r42
    56'h8c513c80000000,  // 3168  r40 = multiply_folded r39, r36
    56'h184f2480000001,  // 3169  r39 = add_modular r36, r36  +1
    56'h90533ce0000000,  // 3170  r41 = square_folded r39
    56'h184d6d40000000,  // 3171  r38 = add_modular r45, r42
    56'h8c553500000000,  // 3172  r42 = multiply_folded r38, r40
    56'h18493540000000,  // 3173  r36 = add_modular r38, r42
    56'h1c514480000000,  // 3174  r40 = subtract_modular r40, r36
    56'h90495d60000000,  // 3175  r36 = square_folded r43
    56'h1c494d00000000,  // 3176  r36 = subtract_modular r41, r40
    56'h8c4d2520000000,  // 3177  r38 = multiply_folded r36, r41
    56'h90512480000000,  // 3178  r40 = square_folded r36
    56'h8c4d44e0000001,  // 3179  r38 = multiply_folded r40, r39  +1
    56'h18492480000000,  // 3180  r36 = add_modular r36, r36
    56'h8c495480000000,  // 3181  r36 = multiply_folded r42, r36
    56'h8c4d3520000000,  // 3182  r38 = multiply_folded r38, r41
    56'h904d4d20000000,  // 3183  r38 = square_folded r41
    56'h1c4d3500000000,  // 3184  r38 = subtract_modular r38, r40
    56'h8c4b3520000000,  // 3185  r37 = multiply_folded r38, r41
    56'h8c4924c0000002,  // 3186  r36 = multiply_folded r36, r38  +2
    56'h1c4144c0000001,  // 3187  r32 = subtract_modular r40, r38  +1
    56'h8c432ce0000000,  // 3188  r33 = multiply_folded r37, r39
    56'h8c4724c0000000,  // 3189  r35 = multiply_folded r36, r38
    56'h1c3b24a0000000,  // 3190  r29 = subtract_modular r36, r37
    56'h6000088002fa01,  // 3191  loop c1 to 3048  +1
    56'h00000000000002,  // 3192  nop  +2
    56'h8c010bc0000000,  // 3193  r0 = multiply_folded r33, r30
    56'h5c020340003fc5,  // 3194  c1 = count_from r26, 255  +5
    56'h90020000000006,  // 3195  r1 = square_folded r0  +6
    56'h3000c820000000,  // 3196  divider = divide r25, r1
    56'h00000000000004,  // 3197  nop  +4
    56'h60000860031f41,  // 3198  loop c1 to 3197  +1
    56'h00000000000001   // 3199  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h04000000000000,  // 3200  r0 = quotient divider
    56'h38060000000000,  // 3201  f3 = test_zero r0
    56'h90000000000006,  // 3202  r0 = square_folded r0  +6
    56'h8c000020000006,  // 3203  r0 = multiply_folded r0, r1  +6
    56'h8c310000000006,  // 3204  r24 = multiply_folded r32, r0  +6
    56'h08300300000001,  // 3205  r24 = move r24  +1
    56'h680000060383c1,  // 3206  skip to 3599 unless f3  +1
    56'h6c000800055141,  // 3207  call _one_if_p_folds  +1
    56'h54000000008440,  // 3208  folds = store r0
    56'h00000000000001,  // 3209  nop  +1
    56'h6c000800055141,  // 3210  call _one_if_p_folds  +1
    56'h08000000000000,  // 3211  r0 = move r0
    56'h50000000008440,  // 3212  loaded = load folds
    56'h00000000000000,  // 3213  nop
    56'h16800000000001,  // 3214  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3215  f2 = test_zero r0  +2
    56'h44041040000300,  // 3216  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3217  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3218  report f2, 15
    56'h40040000108800,  // 3219  f2 = test_bit folds
    56'h08320300000001,  // 3220  r25 = move r24  +1
    56'h68000004035381,  // 3221  skip to 3406 unless f2  +1
    56'h6c0008000554c1,  // 3222  call _modulo_p  +1
    56'h08360220000001,  // 3223  r27 = move r17  +1
    56'h6c0008000652c1,  // 3224  call given_point  +1
    56'h380c02c0000000,  // 3225  f6 = test_zero r22
    56'h082802c0000001,  // 3226  r20 = move r22  +1
    56'h6c000800066981,  // 3227  call _recode_first  +1
    56'h44142800000300,  // 3228  f10 = logic f5, 12
    56'h44122000000300,  // 3229  f9 = logic f4, 12
    56'h082a02e0000001,  // 3230  r21 = move r23  +1
    56'h6c000800066d81,  // 3231  call _recode_second  +1
    56'h440e1800000300,  // 3232  f7 = logic f3, 12
    56'h44101000000300,  // 3233  f8 = logic f2, 12
    56'h6c0008000554c1,  // 3234  call _modulo_p  +1
    56'h08000220000000,  // 3235  r0 = move r17
    56'h50000000024007,  // 3236  loaded = load a  +7
    56'h00000000000000,  // 3237  nop
    56'h0a820000000001,  // 3238  r1 = move loaded  +1
    56'h8c0c0800000000,  // 3239  r6 = multiply_folded r1, r0
    56'h50000000025007,  // 3240  loaded = load gx  +7
    56'h080e00c0000000,  // 3241  r7 = move r6
    56'h0a820000000001,  // 3242  r1 = move loaded  +1
    56'h8c100800000000,  // 3243  r8 = multiply_folded r1, r0
    56'h50000000025807,  // 3244  loaded = load gy  +7
    56'h00000000000000,  // 3245  nop
    56'h0a820000000001,  // 3246  r1 = move loaded  +1
    56'h8c120800000000,  // 3247  r9 = multiply_folded r1, r0
    56'h50000000001447,  // 3248  loaded = load operand0  +7
    56'h00000000000000,  // 3249  nop
    56'h0a820000000001,  // 3250  r1 = move loaded  +1
    56'h8c140800000000,  // 3251  r10 = multiply_folded r1, r0
    56'h50000000001647,  // 3252  loaded = load operand1  +7
    56'h00000000000000,  // 3253  nop
    56'h0a820000000001,  // 3254  r1 = move loaded  +1
    56'h8c160800000006,  // 3255  r11 = multiply_folded r1, r0  +6
    56'h6c000800067181,  // 3256  call ladder_start  +1
    56'h08180080000000,  // 3257  r12 = move r4
    56'h081a0000000000,  // 3258  r13 = move r0
    56'h081c0020000000,  // 3259  r14 = move r1
    56'h081e0040000000,  // 3260  r15 = move r2
    56'h08200060000000,  // 3261  r16 = move r3
    56'h081400a0000000,  // 3262  r10 = move r5
    56'h08100140000000   // 3263  r8 = move r10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h08120160000000,  // 3264  r9 = move r11
    56'h080e00c0000001,  // 3265  r7 = move r6  +1
    56'h6c000800067181,  // 3266  call ladder_start  +1
    56'h08000080000000,  // 3267  r0 = move r4
    56'h08020000000000,  // 3268  r1 = move r0
    56'h08040020000000,  // 3269  r2 = move r1
    56'h080c0040000000,  // 3270  r6 = move r2
    56'h08060060000000,  // 3271  r3 = move r3
    56'h080800a0000000,  // 3272  r4 = move r5
    56'h50000000023800,  // 3273  loaded = load n_top_bit
    56'h441800000003c0,  // 3274  f12 = logic 15
    56'h0a8a0000000000,  // 3275  r5 = move loaded
    56'h441600000003c0,  // 3276  f11 = logic 15
    56'h5c0200a0003fc0,  // 3277  c1 = count_from r5, 255
    56'h080a0180000000,  // 3278  r5 = move r12
    56'h080e01a0000000,  // 3279  r7 = move r13
    56'h081001c0000000,  // 3280  r8 = move r14
    56'h081201e0000000,  // 3281  r9 = move r15
    56'h08140200000000,  // 3282  r10 = move r16
    56'h08160140000001,  // 3283  r11 = move r10  +1
    56'h401a0800120840,  // 3284  f13 = test_bit c1, bits0, 1
    56'h18184160000000,  // 3285  r12 = add_modular r8, r11
    56'h401c0800125040,  // 3286  f14 = test_bit c1, bits1, 1
    56'h441e6980000180,  // 3287  f15 = logic f13, f12, 6
    56'h8c1a4180000000,  // 3288  r13 = multiply_folded r8, r12
    56'h18181080000000,  // 3289  r12 = add_modular r2, r4
    56'h909c611e000000,  // 3290  r14 = square_folded f15 ? r8 : r12
    56'h089a38be000000,  // 3291  r13 = move f15 ? r5 : r7
    56'h8c181180000000,  // 3292  r12 = multiply_folded r2, r12
    56'h8c1e6940000000,  // 3293  r15 = multiply_folded r13, r10
    56'h089c28fe000000,  // 3294  r14 = move f15 ? r7 : r5
    56'h441e7160000180,  // 3295  f15 = logic f14, f11, 6
    56'h8c227140000000,  // 3296  r17 = multiply_folded r14, r10
    56'h8c0a71a0000000,  // 3297  r5 = multiply_folded r14, r13
    56'h90b4605e000000,  // 3298  r26 = square_folded f15 ? r2 : r12
    56'h08a0081e000000,  // 3299  r16 = move f15 ? r0 : r1
    56'h1c2079a0000000,  // 3300  r16 = subtract_modular r15, r13
    56'h8c228060000000,  // 3301  r17 = multiply_folded r16, r3
    56'h8c1a7a00000000,  // 3302  r13 = multiply_folded r15, r16
    56'h8c3681a0000000,  // 3303  r27 = multiply_folded r16, r13
    56'h089a003e000000,  // 3304  r13 = move f15 ? r1 : r0
    56'h1c1a89a0000000,  // 3305  r13 = subtract_modular r17, r13
    56'h8c3a6860000000,  // 3306  r29 = multiply_folded r13, r3
    56'h8c00d180000000,  // 3307  r0 = multiply_folded r26, r12
    56'h8c1e71a0000000,  // 3308  r15 = multiply_folded r14, r13
    56'h44167000000300,  // 3309  f11 = logic f14, 12
    56'h1c388980000000,  // 3310  r28 = subtract_modular r17, r12
    56'h44186800000300,  // 3311  f12 = logic f13, 12
    56'h8c20e180000000,  // 3312  r16 = multiply_folded r28, r12
    56'h8c1e8b80000000,  // 3313  r15 = multiply_folded r17, r28
    56'h181881e0000000,  // 3314  r12 = add_modular r16, r15
    56'h1c1ae980000000,  // 3315  r13 = subtract_modular r29, r12
    56'h181a69e0000000,  // 3316  r13 = add_modular r13, r15
    56'h8c1cd1a0000000,  // 3317  r14 = multiply_folded r26, r13
    56'h901469a0000000,  // 3318  r10 = square_folded r13
    56'h1822d9e0000000,  // 3319  r17 = add_modular r27, r15
    56'h1818e220000000,  // 3320  r12 = add_modular r28, r17
    56'h1c1261c0000000,  // 3321  r9 = subtract_modular r12, r14
    56'h8c1089c0000000,  // 3322  r8 = multiply_folded r17, r14
    56'h8c1649a0000000,  // 3323  r11 = multiply_folded r9, r13
    56'h181c81c0000000,  // 3324  r14 = add_modular r16, r14
    56'h181879c0000000,  // 3325  r12 = add_modular r15, r14
    56'h1c0c6340000000,  // 3326  r6 = subtract_modular r12, r26
    56'h8c047340000000   // 3327  r2 = multiply_folded r14, r26
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [3583:0] Instructions52 = {
    56'h8c083180000000,  // 3328  r4 = multiply_folded r6, r12
    56'h180e29a0000000,  // 3329  r7 = add_modular r5, r13
    56'h18020180000000,  // 3330  r1 = add_modular r0, r12
    56'h90066180000000,  // 3331  r3 = square_folded r12
    56'h60000820033501,  // 3332  loop c1 to 3284  +1
    56'h00000000000003,  // 3333  nop  +3
    56'h441861800000c0,  // 3334  f12 = logic f12, f12, 3
    56'h088a28f8000000,  // 3335  r5 = move f12 ? r7 : r5
    56'h088638b8000000,  // 3336  r3 = move f12 ? r5 : r7
    56'h180e4160000000,  // 3337  r7 = add_modular r8, r11
    56'h441659600000c0,  // 3338  f11 = logic f11, f11, 3
    56'h088e40f8000000,  // 3339  r7 = move f12 ? r7 : r8
    56'h08900036000000,  // 3340  r8 = move f11 ? r1 : r0
    56'h08940816000000,  // 3341  r10 = move f11 ? r0 : r1
    56'h18001080000000,  // 3342  r0 = add_modular r2, r4
    56'h09960000002340,  // 3343  r11 = move #1
    56'h08981016000000,  // 3344  r12 = move f11 ? r0 : r2
    56'h099a0000002680,  // 3345  r13 = move #255
    56'h50000000024007,  // 3346  loaded = load a  +7
    56'h08080120000000,  // 3347  r4 = move r9
    56'h0a800000000000,  // 3348  r0 = move loaded
    56'h44145000000300,  // 3349  f10 = logic f10, 12
    56'h8c120160000000,  // 3350  r9 = multiply_folded r0, r11
    56'h50000000025007,  // 3351  loaded = load gx  +7
    56'h081c0120000000,  // 3352  r14 = move r9
    56'h0a800000000000,  // 3353  r0 = move loaded
    56'h44124800000300,  // 3354  f9 = logic f9, 12
    56'h8c1e0160000000,  // 3355  r15 = multiply_folded r0, r11
    56'h50000000025807,  // 3356  loaded = load gy  +7
    56'h00000000000000,  // 3357  nop
    56'h0a800000000001,  // 3358  r0 = move loaded  +1
    56'h8c200160000006,  // 3359  r16 = multiply_folded r0, r11  +6
    56'h6c0008000675c1,  // 3360  call _ladder_end  +1
    56'h08220040000000,  // 3361  r17 = move r2
    56'h08340020000000,  // 3362  r26 = move r1
    56'h08360000000000,  // 3363  r27 = move r0
    56'h50000000001447,  // 3364  loaded = load operand0  +7
    56'h080a0100000000,  // 3365  r5 = move r8
    56'h0a900000000000,  // 3366  r8 = move loaded
    56'h08060140000000,  // 3367  r3 = move r10
    56'h8c1e4160000000,  // 3368  r15 = multiply_folded r8, r11
    56'h50000000001647,  // 3369  loaded = load operand1  +7
    56'h080e0180000000,  // 3370  r7 = move r12
    56'h0a8c0000000000,  // 3371  r6 = move loaded
    56'h080800c0000000,  // 3372  r4 = move r6
    56'h8c203160000000,  // 3373  r16 = multiply_folded r6, r11
    56'h081c0120000000,  // 3374  r14 = move r9
    56'h44143800000300,  // 3375  f10 = logic f7, 12
    56'h44124000000303,  // 3376  f9 = logic f8, 12  +3
    56'h6c0008000675c1,  // 3377  call _ladder_end  +1
    56'h08100040000000,  // 3378  r8 = move r2
    56'h08060020000000,  // 3379  r3 = move r1
    56'h08120000000000,  // 3380  r9 = move r0
    56'h08040160000001,  // 3381  r2 = move r11  +1
    56'h6c000800067f81,  // 3382  call law  +1
    56'h080e0000000000,  // 3383  r7 = move r0
    56'h08140020000000,  // 3384  r10 = move r1
    56'h08040220000000,  // 3385  r2 = move r17
    56'h080c0340000000,  // 3386  r6 = move r26
    56'h08180360000000,  // 3387  r12 = move r27
    56'h08080100000000,  // 3388  r4 = move r8
    56'h081c0060000000,  // 3389  r14 = move r3
    56'h081e0120000001,  // 3390  r15 = move r9  +1
    56'h6c000800068241   // 3391  call added  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
  );

  localparam logic [3583:0] Instructions53 = {
    56'h08000020000000,  // 3392  r0 = move r1
    56'h08000000000000,  // 3393  r0 = move r0
    56'h0880010c000000,  // 3394  r0 = move f6 ? r8 : r0
    56'h0882012c000000,  // 3395  r1 = move f6 ? r9 : r0
    56'h50000000001847,  // 3396  loaded = load operand2  +7
    56'h30005820000000,  // 3397  divider = divide r11, r1
    56'h5c0201a0003fc2,  // 3398  c1 = count_from r13, 255  +2
    56'h00000000000004,  // 3399  nop  +4
    56'h600008600351c1,  // 3400  loop c1 to 3399  +1
    56'h00000000000001,  // 3401  nop  +1
    56'h04040000000001,  // 3402  r2 = quotient divider  +1
    56'h90041040000006,  // 3403  r2 = square_folded r2  +6
    56'h8c021020000006,  // 3404  r1 = multiply_folded r2, r1  +6
    56'h8c320020000006,  // 3405  r25 = multiply_folded r0, r1  +6
    56'h400c0000108800,  // 3406  f6 = test_bit folds
    56'h08200320000001,  // 3407  r16 = move r25  +1
    56'h440c30c00000c0,  // 3408  f6 = logic f6, f6, 3
    56'h6800000c038381,  // 3409  skip to 3598 unless f6  +1
    56'h6c000800059e81,  // 3410  call _modulo_p  +1
    56'h080e00a0000001,  // 3411  r7 = move r5  +1
    56'h6c001000068bc1,  // 3412  call given_point  +1
    56'h380c02c0000000,  // 3413  f6 = test_zero r22
    56'h082802c0000001,  // 3414  r20 = move r22  +1
    56'h6c000800066981,  // 3415  call _recode_first  +1
    56'h440a2800000300,  // 3416  f5 = logic f5, 12
    56'h44082000000300,  // 3417  f4 = logic f4, 12
    56'h082a02e0000001,  // 3418  r21 = move r23  +1
    56'h6c000800066d81,  // 3419  call _recode_second  +1
    56'h44061800000300,  // 3420  f3 = logic f3, 12
    56'h44041000000300,  // 3421  f2 = logic f2, 12
    56'h6c000800059e81,  // 3422  call _modulo_p  +1
    56'h080000a0000000,  // 3423  r0 = move r5
    56'h50000000024007,  // 3424  loaded = load a  +7
    56'h00000000000000,  // 3425  nop
    56'h0a820000000001,  // 3426  r1 = move loaded  +1
    56'h200c0800000000,  // 3427  r6 = multiply r1, r0
    56'h50000000025007,  // 3428  loaded = load gx  +7
    56'h00000000000000,  // 3429  nop
    56'h0a820000000001,  // 3430  r1 = move loaded  +1
    56'h20100800000000,  // 3431  r8 = multiply r1, r0
    56'h50000000025807,  // 3432  loaded = load gy  +7
    56'h080e00c0000000,  // 3433  r7 = move r6
    56'h0a820000000001,  // 3434  r1 = move loaded  +1
    56'h20120800000000,  // 3435  r9 = multiply r1, r0
    56'h50000000001447,  // 3436  loaded = load operand0  +7
    56'h00000000000000,  // 3437  nop
    56'h0a820000000001,  // 3438  r1 = move loaded  +1
    56'h20140800000000,  // 3439  r10 = multiply r1, r0
    56'h50000000001647,  // 3440  loaded = load operand1  +7
    56'h00000000000000,  // 3441  nop
    56'h0a820000000001,  // 3442  r1 = move loaded  +1
    56'h2016080000000d,  // 3443  r11 = multiply r1, r0  +13
    56'h6c000800069c01,  // 3444  call ladder_start  +1
    56'h08180080000000,  // 3445  r12 = move r4
    56'h081a0000000000,  // 3446  r13 = move r0
    56'h081c0020000000,  // 3447  r14 = move r1
    56'h081e0040000000,  // 3448  r15 = move r2
    56'h08220060000000,  // 3449  r17 = move r3
    56'h081400a0000000,  // 3450  r10 = move r5
    56'h08100140000000,  // 3451  r8 = move r10
    56'h08120160000000,  // 3452  r9 = move r11
    56'h080e00c0000001,  // 3453  r7 = move r6  +1
    56'h6c000800069c01,  // 3454  call ladder_start  +1
    56'h08000080000000   // 3455  r0 = move r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions53)) u_instructions53 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[53])
  );

  localparam logic [3583:0] Instructions54 = {
    56'h08020000000000,  // 3456  r1 = move r0
    56'h08040020000000,  // 3457  r2 = move r1
    56'h080c0040000000,  // 3458  r6 = move r2
    56'h08060060000000,  // 3459  r3 = move r3
    56'h080800a0000000,  // 3460  r4 = move r5
    56'h50000000023800,  // 3461  loaded = load n_top_bit
    56'h441000000003c0,  // 3462  f8 = logic 15
    56'h0a8a0000000000,  // 3463  r5 = move loaded
    56'h440e00000003c0,  // 3464  f7 = logic 15
    56'h5c0200a0003fc0,  // 3465  c1 = count_from r5, 255
    56'h080a0180000000,  // 3466  r5 = move r12
    56'h080e01a0000000,  // 3467  r7 = move r13
    56'h081001c0000000,  // 3468  r8 = move r14
    56'h081201e0000000,  // 3469  r9 = move r15
    56'h08140220000000,  // 3470  r10 = move r17
    56'h08160140000001,  // 3471  r11 = move r10  +1
    56'h40120800120840,  // 3472  f9 = test_bit c1, bits0, 1
    56'h18184160000000,  // 3473  r12 = add_modular r8, r11
    56'h40140800125040,  // 3474  f10 = test_bit c1, bits1, 1
    56'h20184180000000,  // 3475  r12 = multiply r8, r12
    56'h44164900000180,  // 3476  f11 = logic f9, f8, 6
    56'h089838b6000000,  // 3477  r12 = move f11 ? r5 : r7
    56'h289e6116000000,  // 3478  r15 = square f11 ? r8 : r12
    56'h089828f6000000,  // 3479  r12 = move f11 ? r7 : r5
    56'h201a6140000000,  // 3480  r13 = multiply r12, r10
    56'h201c6140000002,  // 3481  r14 = multiply r12, r10  +2
    56'h441650e0000180,  // 3482  f11 = logic f10, f7, 6
    56'h08980036000001,  // 3483  r12 = move f11 ? r1 : r0  +1
    56'h201c6060000000,  // 3484  r14 = multiply r12, r3
    56'h181a1080000000,  // 3485  r13 = add_modular r2, r4
    56'h089c0816000000,  // 3486  r14 = move f11 ? r0 : r1
    56'h202811a0000001,  // 3487  r20 = multiply r2, r13  +1
    56'h20187060000000,  // 3488  r12 = multiply r14, r3
    56'h28aa6856000003,  // 3489  r21 = square f11 ? r2 : r13  +3
    56'h1c1c7180000001,  // 3490  r14 = subtract_modular r14, r12  +1
    56'h202c79c0000001,  // 3491  r22 = multiply r15, r14  +1
    56'h1c226980000000,  // 3492  r17 = subtract_modular r13, r12
    56'h200a7980000001,  // 3493  r5 = multiply r15, r12  +1
    56'h20286a20000000,  // 3494  r20 = multiply r13, r17
    56'h202e8980000005,  // 3495  r23 = multiply r17, r12  +5
    56'h2000aa80000000,  // 3496  r0 = multiply r21, r20
    56'h1c1c6280000000,  // 3497  r14 = subtract_modular r12, r20
    56'h1c287280000000,  // 3498  r20 = subtract_modular r14, r20
    56'h20187280000001,  // 3499  r12 = multiply r14, r20  +1
    56'h201eaa80000000,  // 3500  r15 = multiply r21, r20
    56'h201c61c0000002,  // 3501  r14 = multiply r12, r14  +2
    56'h181a89a0000000,  // 3502  r13 = add_modular r17, r13
    56'h181abac0000000,  // 3503  r13 = add_modular r23, r22
    56'h1c1269e0000000,  // 3504  r9 = subtract_modular r13, r15
    56'h201069e0000000,  // 3505  r8 = multiply r13, r15
    56'h181aa2c0000001,  // 3506  r13 = add_modular r20, r22  +1
    56'h201649a0000000,  // 3507  r11 = multiply r9, r13
    56'h181c7180000000,  // 3508  r14 = add_modular r14, r12
    56'h281469a0000000,  // 3509  r10 = square r13
    56'h440e5000000300,  // 3510  f7 = logic f10, 12
    56'h1c0c72a0000000,  // 3511  r6 = subtract_modular r14, r21
    56'h181861e0000000,  // 3512  r12 = add_modular r12, r15
    56'h181871e0000000,  // 3513  r12 = add_modular r14, r15
    56'h200462a0000000,  // 3514  r2 = multiply r12, r21
    56'h44104800000300,  // 3515  f8 = logic f9, 12
    56'h20083180000000,  // 3516  r4 = multiply r6, r12
    56'h180e29a0000000,  // 3517  r7 = add_modular r5, r13
    56'h18020180000000,  // 3518  r1 = add_modular r0, r12
    56'h28066180000000   // 3519  r3 = square r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions54)) u_instructions54 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[54])
  );

  localparam logic [3583:0] Instructions55 = {
    56'h60000820036401,  // 3520  loop c1 to 3472  +1
    56'h0000000000000a,  // 3521  nop  +10
    56'h441041000000c0,  // 3522  f8 = logic f8, f8, 3
    56'h088a28f0000000,  // 3523  r5 = move f8 ? r7 : r5
    56'h088638b0000000,  // 3524  r3 = move f8 ? r5 : r7
    56'h180e4160000000,  // 3525  r7 = add_modular r8, r11
    56'h440e38e00000c0,  // 3526  f7 = logic f7, f7, 3
    56'h088e40f0000000,  // 3527  r7 = move f8 ? r7 : r8
    56'h0890002e000000,  // 3528  r8 = move f7 ? r1 : r0
    56'h0894080e000000,  // 3529  r10 = move f7 ? r0 : r1
    56'h18001080000000,  // 3530  r0 = add_modular r2, r4
    56'h08080120000000,  // 3531  r4 = move r9
    56'h0892100e000000,  // 3532  r9 = move f7 ? r0 : r2
    56'h50000000021007,  // 3533  loaded = load p_r_squared  +7
    56'h440a2800000300,  // 3534  f5 = logic f5, 12
    56'h0a960000000000,  // 3535  r11 = move loaded
    56'h50000000021800,  // 3536  loaded = load p_top_bit
    56'h44082000000300,  // 3537  f4 = logic f4, 12
    56'h0a980000000000,  // 3538  r12 = move loaded
    56'h50000000024007,  // 3539  loaded = load a  +7
    56'h00000000000000,  // 3540  nop
    56'h0a800000000001,  // 3541  r0 = move loaded  +1
    56'h201a0160000000,  // 3542  r13 = multiply r0, r11
    56'h50000000025007,  // 3543  loaded = load gx  +7
    56'h00000000000000,  // 3544  nop
    56'h0a800000000001,  // 3545  r0 = move loaded  +1
    56'h201e0160000000,  // 3546  r15 = multiply r0, r11
    56'h50000000025807,  // 3547  loaded = load gy  +7
    56'h081c01a0000000,  // 3548  r14 = move r13
    56'h0a800000000001,  // 3549  r0 = move loaded  +1
    56'h2022016000000d,  // 3550  r17 = multiply r0, r11  +13
    56'h6c00080006a041,  // 3551  call _ladder_end  +1
    56'h08280040000000,  // 3552  r20 = move r2
    56'h082a0020000000,  // 3553  r21 = move r1
    56'h082c0000000000,  // 3554  r22 = move r0
    56'h50000000001447,  // 3555  loaded = load operand0  +7
    56'h080a0100000000,  // 3556  r5 = move r8
    56'h0a900000000000,  // 3557  r8 = move loaded
    56'h08060140000000,  // 3558  r3 = move r10
    56'h201e4160000000,  // 3559  r15 = multiply r8, r11
    56'h50000000001647,  // 3560  loaded = load operand1  +7
    56'h080e0120000000,  // 3561  r7 = move r9
    56'h0a8c0000000000,  // 3562  r6 = move loaded
    56'h080800c0000000,  // 3563  r4 = move r6
    56'h20223160000000,  // 3564  r17 = multiply r6, r11
    56'h081c01a0000000,  // 3565  r14 = move r13
    56'h440a1800000300,  // 3566  f5 = logic f3, 12
    56'h4408100000030a,  // 3567  f4 = logic f2, 12  +10
    56'h6c00080006a041,  // 3568  call _ladder_end  +1
    56'h080c0040000000,  // 3569  r6 = move r2
    56'h08060020000000,  // 3570  r3 = move r1
    56'h080e0000000000,  // 3571  r7 = move r0
    56'h08040160000001,  // 3572  r2 = move r11  +1
    56'h6c00080006aa01,  // 3573  call law  +1
    56'h08100000000000,  // 3574  r8 = move r0
    56'h08120020000000,  // 3575  r9 = move r1
    56'h08040280000000,  // 3576  r2 = move r20
    56'h080802a0000000,  // 3577  r4 = move r21
    56'h080a02c0000000,  // 3578  r5 = move r22
    56'h080600c0000000,  // 3579  r3 = move r6
    56'h08140060000000,  // 3580  r10 = move r3
    56'h081a00e0000001,  // 3581  r13 = move r7  +1
    56'h6c00080006acc1,  // 3582  call added  +1
    56'h08000020000000   // 3583  r0 = move r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions55)) u_instructions55 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[55])
  );

  localparam logic [3583:0] Instructions56 = {
    56'h08000000000000,  // 3584  r0 = move r0
    56'h088000cc000000,  // 3585  r0 = move f6 ? r6 : r0
    56'h088200ec000000,  // 3586  r1 = move f6 ? r7 : r0
    56'h50000000001847,  // 3587  loaded = load operand2  +7
    56'h30005820000000,  // 3588  divider = divide r11, r1
    56'h5c020180003fc2,  // 3589  c1 = count_from r12, 255  +2
    56'h00000000000004,  // 3590  nop  +4
    56'h60000860038181,  // 3591  loop c1 to 3590  +1
    56'h00000000000001,  // 3592  nop  +1
    56'h04040000000001,  // 3593  r2 = quotient divider  +1
    56'h2804104000000d,  // 3594  r2 = square r2  +13
    56'h2002102000000d,  // 3595  r1 = multiply r2, r1  +13
    56'h2000002000000d,  // 3596  r0 = multiply r0, r1  +13
    56'h21a0000000234d,  // 3597  r16 = multiply r0, #1  +13
    56'h08300200000001,  // 3598  r24 = move r16  +1
    56'h6c002000063b01,  // 3599  call modulo_n  +1
    56'h2000c24000000d,  // 3600  r0 = multiply r24, r18  +13
    56'h2180000000234d,  // 3601  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3602  r0 = move r0  +1
    56'h54000000002c87,  // 3603  result0 = store r0  +7
    56'h00000000000001,  // 3604  nop  +1
    56'h50000000002c87,  // 3605  loaded = load result0  +7
    56'h00000000000000,  // 3606  nop
    56'h0a800000000000,  // 3607  r0 = move loaded
    56'h50000000001847,  // 3608  loaded = load operand2  +7
    56'h00000000000000,  // 3609  nop
    56'h16800000000001,  // 3610  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3611  f2 = test_zero r0  +2
    56'h70000000000001,  // 3612  return  +1
    // absorb_message
    56'h6c00080006b641,  // 3613  call begin_chosen  +1
    56'h78000000000002,  // 3614  receive  +2
    56'h50000000000400,  // 3615  loaded = load chunk_length
    56'h09800000002301,  // 3616  r0 = move #256  +1
    56'h16800000000001,  // 3617  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3618  f1 = test_negative r0  +2
    56'h50000000000400,  // 3619  loaded = load chunk_length
    56'h09800000002301,  // 3620  r0 = move #256  +1
    56'h16800000000001,  // 3621  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3622  f2 = test_negative r0  +2
    56'h44040840000180,  // 3623  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3624  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3625  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3626  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3627  report f2, 15
    56'h68000002038bc1,  // 3628  skip to 3631 unless f1  +1
    56'h74000000000200,  // 3629  report 8
    56'h7c000000000001,  // 3630  halt  +1
    56'h40020000008200,  // 3631  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 3632  loaded = load chunk_length
    56'h00000000000000,  // 3633  nop
    56'h440208200000c0,  // 3634  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 3635  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 3636  sha2_absorb c1, chunk0  +2
    56'h68000002038781,  // 3637  skip to 3614 unless f1  +1
    56'h70000000000001,  // 3638  return  +1
    // sign_deterministically
    56'h6c00080006b641,  // 3639  call begin_chosen  +1
    56'h50000000023800,  // 3640  loaded = load n_top_bit
    56'h09800000002840,  // 3641  r0 = move #3
    56'h0a820000000001,  // 3642  r1 = move loaded  +1
    56'h11860800002881,  // 3643  r3 = add r1, #8  +1
    56'h6c00080006bf41,  // 3644  call shifted_right  +1
    56'h540000800094c7,  // 3645  candidate_bytes0 = store r4  +7
    56'h00000000000001,  // 3646  nop  +1
    56'h50000000023800   // 3647  loaded = load n_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions56)) u_instructions56 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[56])
  );

  localparam logic [3583:0] Instructions57 = {
    56'h09800000002840,  // 3648  r0 = move #3
    56'h0a820000000001,  // 3649  r1 = move loaded  +1
    56'h11860800002881,  // 3650  r3 = add r1, #8  +1
    56'h6c00080006bf41,  // 3651  call shifted_right  +1
    56'h08020080000000,  // 3652  r1 = move r4
    56'h500000000094c7,  // 3653  loaded = load candidate_bytes0  +7
    56'h00000000000000,  // 3654  nop
    56'h16820800000001,  // 3655  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 3656  f1 = test_zero r1  +2
    56'h44020820000300,  // 3657  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3658  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3659  report f1, 15
    56'h50000000002440,  // 3660  loaded = load operand5
    56'h00000000000000,  // 3661  nop
    56'h0a820000000000,  // 3662  r1 = move loaded
    56'h50000000023800,  // 3663  loaded = load n_top_bit
    56'h10020820000001,  // 3664  r1 = add r1, r1  +1
    56'h10020820000001,  // 3665  r1 = add r1, r1  +1
    56'h10020820000001,  // 3666  r1 = add r1, r1  +1
    56'h16820800000001,  // 3667  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 3668  r0 = subtract r1, #1
    56'h50000000001c47,  // 3669  loaded = load operand4  +7
    56'h00000000000000,  // 3670  nop
    56'h0a860000000001,  // 3671  r3 = move loaded  +1
    56'h6c00080006bf41,  // 3672  call shifted_right  +1
    56'h080a0080000001,  // 3673  r5 = move r4  +1
    56'h6c002000063b01,  // 3674  call modulo_n  +1
    56'h20022a4000000d,  // 3675  r1 = multiply r5, r18  +13
    56'h2182080000234d,  // 3676  r1 = multiply r1, #1  +13
    56'h540000200096c7,  // 3677  reduced_digest = store r1  +7
    56'h00000000000001,  // 3678  nop  +1
    56'h50000000002440,  // 3679  loaded = load operand5
    56'h00000000000000,  // 3680  nop
    56'h0a820000000000,  // 3681  r1 = move loaded
    56'h50000000023800,  // 3682  loaded = load n_top_bit
    56'h10020820000001,  // 3683  r1 = add r1, r1  +1
    56'h10020820000001,  // 3684  r1 = add r1, r1  +1
    56'h10020820000001,  // 3685  r1 = add r1, r1  +1
    56'h16820800000001,  // 3686  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 3687  r0 = subtract r1, #1
    56'h50000000001c47,  // 3688  loaded = load operand4  +7
    56'h00000000000000,  // 3689  nop
    56'h0a860000000001,  // 3690  r3 = move loaded  +1
    56'h6c00080006bf41,  // 3691  call shifted_right  +1
    56'h08000080000001,  // 3692  r0 = move r4  +1
    56'h6c002000063b01,  // 3693  call modulo_n  +1
    56'h20000240000000,  // 3694  r0 = multiply r0, r18
    56'h500000000096c7,  // 3695  loaded = load reduced_digest  +7
    56'h00000000000004,  // 3696  nop  +4
    56'h2180000000234d,  // 3697  r0 = multiply r0, #1  +13
    56'h16800000000001,  // 3698  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3699  f1 = test_zero r0  +2
    56'h44020820000300,  // 3700  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3701  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3702  report f1, 15
    56'h09800000002301,  // 3703  r0 = move #256  +1
    56'h540000000098c0,  // 3704  separators = store r0
    56'h00000000000001,  // 3705  nop  +1
    56'h09800000002300,  // 3706  r0 = move #256
    56'h500000000098c0,  // 3707  loaded = load separators
    56'h00000000000000,  // 3708  nop
    56'h16800000000001,  // 3709  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3710  f1 = test_zero r0  +2
    56'h44020820000300   // 3711  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions57)) u_instructions57 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[57])
  );

  localparam logic [3583:0] Instructions58 = {
    56'h440208200000c0,  // 3712  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3713  report f1, 15
    56'h58020000000500,  // 3714  c1 = count 20
    56'h78000a2000002c,  // 3715  random = seed c1  +44
    56'h6c000800013701,  // 3716  call scrub  +1
    56'h58020000000800,  // 3717  c1 = count 32
    56'h78000b00034002,  // 3718  key = refresh c1  +2
    56'h6c00180006c481,  // 3719  call _seed_nonces  +1
    56'h58020000003fc0,  // 3720  c1 = count 255
    56'h6c00180006da01,  // 3721  call _derive_nonce  +1
    56'h6c001800028ec1,  // 3722  call selected_is_scalar  +1
    56'h44020800000300,  // 3723  f1 = logic f1, 12
    56'h6800000203ad41,  // 3724  skip to 3765 unless f1  +1
    56'h58040000000500,  // 3725  c2 = count 20
    56'h78001200010b02,  // 3726  factor = entropy c2  +2
    56'h6c00080006e8c1,  // 3727  call multiple_of_n  +1
    56'h50000000004407,  // 3728  loaded = load blinded  +7
    56'h00000000000000,  // 3729  nop
    56'h0a800000000001,  // 3730  r0 = move loaded  +1
    56'h54000000004747,  // 3731  witness = store r0  +7
    56'h50000000004604,  // 3732  loaded = load blinded, 8  +4
    56'h00000000000000,  // 3733  nop
    56'h0a800000000001,  // 3734  r0 = move loaded  +1
    56'h54000000004944,  // 3735  witness = store r0, 8  +4
    56'h00000000000001,  // 3736  nop  +1
    56'h6c00080006e8c1,  // 3737  call multiple_of_n  +1
    56'h50000000004407,  // 3738  loaded = load blinded  +7
    56'h00000000000000,  // 3739  nop
    56'h0a800000000000,  // 3740  r0 = move loaded
    56'h50000000004747,  // 3741  loaded = load witness  +7
    56'h00000000000000,  // 3742  nop
    56'h16800000000001,  // 3743  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3744  f1 = test_zero r0  +2
    56'h44020820000300,  // 3745  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3746  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3747  report f1, 15
    56'h50000000004604,  // 3748  loaded = load blinded, 8  +4
    56'h00000000000000,  // 3749  nop
    56'h0a800000000000,  // 3750  r0 = move loaded
    56'h50000000004944,  // 3751  loaded = load witness, 8  +4
    56'h00000000000000,  // 3752  nop
    56'h16800000000001,  // 3753  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3754  f1 = test_zero r0  +2
    56'h44020820000300,  // 3755  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3756  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3757  report f1, 15
    56'h6c000800013701,  // 3758  call scrub  +1
    56'h58040000000d00,  // 3759  c2 = count 52
    56'h78001340011002,  // 3760  blinded = add_shares c2  +2
    56'h6c001000029f81,  // 3761  call _sign  +1
    56'h44020800000300,  // 3762  f1 = logic f1, 12
    56'h6800000203ad41,  // 3763  skip to 3765 unless f1  +1
    56'h7c000000000001,  // 3764  halt  +1
    56'h6c00180006f481,  // 3765  call _reject_nonce  +1
    56'h6000082003a241,  // 3766  loop c1 to 3721  +1
    56'h74000000000380,  // 3767  report 14
    56'h70000000000001,  // 3768  return  +1
    // hashed_message
    56'h6c000000038741,  // 3769  call absorb_message  +1
    56'h50000000002c40,  // 3770  loaded = load operand6
    56'h098000000027c0,  // 3771  r0 = move #32
    56'h0a820000000001,  // 3772  r1 = move loaded  +1
    56'h158408000027c1,  // 3773  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 3774  f1 = test_negative r2  +2
    56'h54800022002440   // 3775  operand5 = store f1 ? r1 : r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions58)) u_instructions58 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[58])
  );

  localparam logic [3583:0] Instructions59 = {
    56'h00000000000001,  // 3776  nop  +1
    56'h50000000002c40,  // 3777  loaded = load operand6
    56'h098000000027c0,  // 3778  r0 = move #32
    56'h0a820000000000,  // 3779  r1 = move loaded
    56'h50000000002440,  // 3780  loaded = load operand5
    56'h158408000027c1,  // 3781  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 3782  f1 = test_negative r2  +2
    56'h08800022000001,  // 3783  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 3784  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3785  f1 = test_zero r0  +2
    56'h44020820000300,  // 3786  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3787  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3788  report f1, 15
    56'h098000000021c1,  // 3789  r0 = move #0  +1
    56'h54000000009907,  // 3790  digest_integer = store r0  +7
    56'h00000000000001,  // 3791  nop  +1
    56'h50000000009907,  // 3792  loaded = load digest_integer  +7
    56'h00000000000000,  // 3793  nop
    56'h0a800000000001,  // 3794  r0 = move loaded  +1
    56'h158000000021c1,  // 3795  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3796  f1 = test_zero r0  +2
    56'h44020820000300,  // 3797  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3798  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3799  report f1, 15
    56'h50000000002440,  // 3800  loaded = load operand5
    56'h00000000000000,  // 3801  nop
    56'h5e820000000802,  // 3802  c1 = count_from loaded, 32  +2
    56'h78000cc0026402,  // 3803  digest_integer = sha2_finish_integer c1  +2
    56'h50000000009907,  // 3804  loaded = load digest_integer  +7
    56'h00000000000000,  // 3805  nop
    56'h0a800000000001,  // 3806  r0 = move loaded  +1
    56'h54000000001c47,  // 3807  operand4 = store r0  +7
    56'h00000000000001,  // 3808  nop  +1
    56'h50000000009907,  // 3809  loaded = load digest_integer  +7
    56'h00000000000000,  // 3810  nop
    56'h0a800000000000,  // 3811  r0 = move loaded
    56'h50000000001c47,  // 3812  loaded = load operand4  +7
    56'h00000000000000,  // 3813  nop
    56'h16800000000001,  // 3814  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3815  f1 = test_zero r0  +2
    56'h44020820000300,  // 3816  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3817  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3818  report f1, 15
    56'h70001000000001,  // 3819  return  +1
    // multiple_of_n
    56'h50000000022002,  // 3820  loaded = load n  +2
    56'h098000000021c0,  // 3821  r0 = move #0
    56'h0a820000000000,  // 3822  r1 = move loaded
    56'h500000000220c2,  // 3823  loaded = load n, 3  +2
    56'h09840000002800,  // 3824  r2 = move constant[160]
    56'h0a860000000000,  // 3825  r3 = move loaded
    56'h50000000022181,  // 3826  loaded = load n, 6  +1
    56'h00000000000000,  // 3827  nop
    56'h0a880000000000,  // 3828  r4 = move loaded
    56'h500000000042c2,  // 3829  loaded = load factor  +2
    56'h00000000000000,  // 3830  nop
    56'h0a8a0000000000,  // 3831  r5 = move loaded
    56'h50000000004381,  // 3832  loaded = load factor, 3  +1
    56'h00000000000000,  // 3833  nop
    56'h0a8c0000000001,  // 3834  r6 = move loaded  +1
    56'h2c001040000000,  // 3835  set_modulus r2, r2
    56'h200208a0000000,  // 3836  r1 = multiply r1, r5
    56'h200008c0000001,  // 3837  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 3838  r2 = multiply r3, r5  +2
    56'h200618c0000005   // 3839  r3 = multiply r3, r6  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions59)) u_instructions59 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[59])
  );

  localparam logic [3583:0] Instructions60 = {
    56'h200220a0000001,  // 3840  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 3841  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 3842  blinded = store r1  +6
    56'h00000000000001,  // 3843  nop  +1
    56'h500000000044c3,  // 3844  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 3845  r0 = multiply r4, r6
    56'h0a880000000001,  // 3846  r4 = move loaded  +1
    56'h18002000000001,  // 3847  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 3848  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 3849  blinded = store r0, 3  +6
    56'h00000000000001,  // 3850  nop  +1
    56'h50000000004583,  // 3851  loaded = load blinded, 6  +3
    56'h00000000000000,  // 3852  nop
    56'h0a840000000001,  // 3853  r2 = move loaded  +1
    56'h18041060000001,  // 3854  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 3855  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 3856  blinded = store r1, 6  +5
    56'h00000000000001,  // 3857  nop  +1
    56'h50000000004642,  // 3858  loaded = load blinded, 9  +2
    56'h00000000000000,  // 3859  nop
    56'h0a820000000001,  // 3860  r1 = move loaded  +1
    56'h18000800000001,  // 3861  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 3862  blinded = store r0, 9  +3
    56'h00000000000001,  // 3863  nop  +1
    56'h50000000004700,  // 3864  loaded = load blinded, 12
    56'h00000000000000,  // 3865  nop
    56'h70000000000001,  // 3866  return  +1
    // _multiply_generator
    56'h50000000025007,  // 3867  loaded = load gx  +7
    56'h00000000000000,  // 3868  nop
    56'h0a800000000001,  // 3869  r0 = move loaded  +1
    56'h54000000001447,  // 3870  operand0 = store r0  +7
    56'h00000000000001,  // 3871  nop  +1
    56'h50000000025007,  // 3872  loaded = load gx  +7
    56'h00000000000000,  // 3873  nop
    56'h0a800000000000,  // 3874  r0 = move loaded
    56'h50000000001447,  // 3875  loaded = load operand0  +7
    56'h00000000000000,  // 3876  nop
    56'h16800000000001,  // 3877  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3878  f1 = test_zero r0  +2
    56'h44020820000300,  // 3879  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3880  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3881  report f1, 15
    56'h50000000025807,  // 3882  loaded = load gy  +7
    56'h00000000000000,  // 3883  nop
    56'h0a800000000001,  // 3884  r0 = move loaded  +1
    56'h54000000001647,  // 3885  operand1 = store r0  +7
    56'h00000000000001,  // 3886  nop  +1
    56'h50000000025807,  // 3887  loaded = load gy  +7
    56'h00000000000000,  // 3888  nop
    56'h0a800000000000,  // 3889  r0 = move loaded
    56'h50000000001647,  // 3890  loaded = load operand1  +7
    56'h00000000000000,  // 3891  nop
    56'h16800000000001,  // 3892  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3893  f1 = test_zero r0  +2
    56'h44020820000300,  // 3894  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3895  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3896  report f1, 15
    56'h6c001000025981,  // 3897  call point_mul  +1
    56'h70001800000001,  // 3898  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 3899  c1 = count 4
    56'h78000a40015f02,  // 3900  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 3901  c1 = count 20
    56'h78000a2000002c,  // 3902  random = seed c1  +44
    56'h6c000800013701   // 3903  call scrub  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions60)) u_instructions60 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[60])
  );

  localparam logic [3583:0] Instructions61 = {
    56'h58020000001fc0,  // 3904  c1 = count 127
    56'h58040000000800,  // 3905  c2 = count 32
    56'h78001200026c02,  // 3906  drawn_key = entropy c2  +2
    56'h50000000023800,  // 3907  loaded = load n_top_bit
    56'h09800000002681,  // 3908  r0 = move #255  +1
    56'h16800000000000,  // 3909  r0 = subtract r0, loaded
    56'h50000000009b07,  // 3910  loaded = load drawn_key  +7
    56'h00000000000000,  // 3911  nop
    56'h0a860000000001,  // 3912  r3 = move loaded  +1
    56'h6c00080006bf41,  // 3913  call shifted_right  +1
    56'h5400008000d007,  // 3914  key = store r4  +7
    56'h00000000000001,  // 3915  nop  +1
    56'h50000000023800,  // 3916  loaded = load n_top_bit
    56'h09820000002681,  // 3917  r1 = move #255  +1
    56'h16800800000000,  // 3918  r0 = subtract r1, loaded
    56'h50000000009b07,  // 3919  loaded = load drawn_key  +7
    56'h00000000000000,  // 3920  nop
    56'h0a860000000001,  // 3921  r3 = move loaded  +1
    56'h6c00080006bf41,  // 3922  call shifted_right  +1
    56'h08020080000000,  // 3923  r1 = move r4
    56'h5000000000d007,  // 3924  loaded = load key  +7
    56'h00000000000000,  // 3925  nop
    56'h16820800000001,  // 3926  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 3927  f1 = test_zero r1  +2
    56'h44020820000300,  // 3928  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3929  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3930  report f1, 15
    56'h098200000021c1,  // 3931  r1 = move #0  +1
    56'h54000020009b07,  // 3932  drawn_key = store r1  +7
    56'h00000000000001,  // 3933  nop  +1
    56'h50000000009b07,  // 3934  loaded = load drawn_key  +7
    56'h00000000000000,  // 3935  nop
    56'h0a820000000001,  // 3936  r1 = move loaded  +1
    56'h158208000021c1,  // 3937  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 3938  f1 = test_zero r1  +2
    56'h44020820000300,  // 3939  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3940  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3941  report f1, 15
    56'h6c000800013701,  // 3942  call scrub  +1
    56'h58040000000800,  // 3943  c2 = count 32
    56'h78001200026c02,  // 3944  drawn_key = entropy c2  +2
    56'h50000000023800,  // 3945  loaded = load n_top_bit
    56'h09820000002681,  // 3946  r1 = move #255  +1
    56'h16800800000000,  // 3947  r0 = subtract r1, loaded
    56'h50000000009b07,  // 3948  loaded = load drawn_key  +7
    56'h00000000000000,  // 3949  nop
    56'h0a860000000001,  // 3950  r3 = move loaded  +1
    56'h6c00080006bf41,  // 3951  call shifted_right  +1
    56'h5400008000d207,  // 3952  key_share = store r4  +7
    56'h00000000000001,  // 3953  nop  +1
    56'h50000000023800,  // 3954  loaded = load n_top_bit
    56'h09820000002681,  // 3955  r1 = move #255  +1
    56'h16800800000000,  // 3956  r0 = subtract r1, loaded
    56'h50000000009b07,  // 3957  loaded = load drawn_key  +7
    56'h00000000000000,  // 3958  nop
    56'h0a860000000001,  // 3959  r3 = move loaded  +1
    56'h6c00080006bf41,  // 3960  call shifted_right  +1
    56'h08000080000000,  // 3961  r0 = move r4
    56'h5000000000d207,  // 3962  loaded = load key_share  +7
    56'h00000000000000,  // 3963  nop
    56'h16800000000001,  // 3964  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3965  f1 = test_zero r0  +2
    56'h44020820000300,  // 3966  f1 = logic f1, f1, 12
    56'h440208200000c0   // 3967  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions61)) u_instructions61 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[61])
  );

  localparam logic [3583:0] Instructions62 = {
    56'h740000020003c0,  // 3968  report f1, 15
    56'h098000000021c1,  // 3969  r0 = move #0  +1
    56'h54000000009b07,  // 3970  drawn_key = store r0  +7
    56'h00000000000001,  // 3971  nop  +1
    56'h50000000009b07,  // 3972  loaded = load drawn_key  +7
    56'h00000000000000,  // 3973  nop
    56'h0a800000000001,  // 3974  r0 = move loaded  +1
    56'h158000000021c1,  // 3975  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3976  f1 = test_zero r0  +2
    56'h44020820000300,  // 3977  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3978  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3979  report f1, 15
    56'h6c000800013701,  // 3980  call scrub  +1
    56'h58040000000800,  // 3981  c2 = count 32
    56'h78001300034002,  // 3982  key = refresh c2  +2
    56'h6c001800028ec1,  // 3983  call selected_is_scalar  +1
    56'h44020800000300,  // 3984  f1 = logic f1, 12
    56'h6800000203f141,  // 3985  skip to 4037 unless f1  +1
    56'h6c00180003c6c1,  // 3986  call _multiply_generator  +1
    56'h50000000002c87,  // 3987  loaded = load result0  +7
    56'h00000000000000,  // 3988  nop
    56'h0a800000000001,  // 3989  r0 = move loaded  +1
    56'h54000000005807,  // 3990  first_result0 = store r0  +7
    56'h50000000002e87,  // 3991  loaded = load result1  +7
    56'h00000000000000,  // 3992  nop
    56'h0a800000000001,  // 3993  r0 = move loaded  +1
    56'h54000000009d07,  // 3994  first_result1 = store r0  +7
    56'h00000000000001,  // 3995  nop  +1
    56'h6c00180003c6c1,  // 3996  call _multiply_generator  +1
    56'h50000000002c87,  // 3997  loaded = load result0  +7
    56'h00000000000000,  // 3998  nop
    56'h0a800000000000,  // 3999  r0 = move loaded
    56'h50000000005807,  // 4000  loaded = load first_result0  +7
    56'h00000000000000,  // 4001  nop
    56'h16800000000001,  // 4002  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 4003  f1 = test_zero r0
    56'h50000000002e87,  // 4004  loaded = load result1  +7
    56'h00000000000000,  // 4005  nop
    56'h0a800000000000,  // 4006  r0 = move loaded
    56'h50000000009d07,  // 4007  loaded = load first_result1  +7
    56'h00000000000000,  // 4008  nop
    56'h16800000000001,  // 4009  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 4010  f2 = test_zero r0  +2
    56'h44020840000200,  // 4011  f1 = logic f1, f2, 8
    56'h50000000002c87,  // 4012  loaded = load result0  +7
    56'h00000000000000,  // 4013  nop
    56'h0a800000000000,  // 4014  r0 = move loaded
    56'h50000000005807,  // 4015  loaded = load first_result0  +7
    56'h00000000000000,  // 4016  nop
    56'h16800000000001,  // 4017  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 4018  f2 = test_zero r0
    56'h50000000002e87,  // 4019  loaded = load result1  +7
    56'h00000000000000,  // 4020  nop
    56'h0a800000000000,  // 4021  r0 = move loaded
    56'h50000000009d07,  // 4022  loaded = load first_result1  +7
    56'h00000000000000,  // 4023  nop
    56'h16800000000001,  // 4024  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 4025  f3 = test_zero r0  +2
    56'h44041060000200,  // 4026  f2 = logic f2, f3, 8
    56'h44040840000180,  // 4027  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 4028  f2 = logic f2, f2, 3
    56'h44041040000300,  // 4029  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4030  f2 = logic f2, f2, 3
    56'h740000040003c0   // 4031  report f2, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions62)) u_instructions62 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[62])
  );

  localparam logic [3583:0] Instructions63 = {
    56'h440208200000c0,  // 4032  f1 = logic f1, f1, 3
    56'h74000002000540,  // 4033  report f1, 21
    56'h440200000003c0,  // 4034  f1 = logic 15
    56'h6800000203f141,  // 4035  skip to 4037 unless f1  +1
    56'h7c000000000001,  // 4036  halt  +1
    56'h6000082003d041,  // 4037  loop c1 to 3905  +1
    56'h74000000000340,  // 4038  report 13
    56'h70000000000001,  // 4039  return  +1
    // clear_working_values
    56'h0000000000000d,  // 4040  nop  +13
    56'h098000000021c0,  // 4041  r0 = move #0
    56'h098200000021c0,  // 4042  r1 = move #0
    56'h098400000021c0,  // 4043  r2 = move #0
    56'h098600000021c0,  // 4044  r3 = move #0
    56'h098800000021c0,  // 4045  r4 = move #0
    56'h098a00000021c0,  // 4046  r5 = move #0
    56'h098c00000021c0,  // 4047  r6 = move #0
    56'h098e00000021c0,  // 4048  r7 = move #0
    56'h099000000021c0,  // 4049  r8 = move #0
    56'h099200000021c0,  // 4050  r9 = move #0
    56'h099400000021c0,  // 4051  r10 = move #0
    56'h099600000021c0,  // 4052  r11 = move #0
    56'h099800000021c0,  // 4053  r12 = move #0
    56'h099a00000021c0,  // 4054  r13 = move #0
    56'h099c00000021c0,  // 4055  r14 = move #0
    56'h099e00000021c0,  // 4056  r15 = move #0
    56'h09a000000021c0,  // 4057  r16 = move #0
    56'h09a200000021c0,  // 4058  r17 = move #0
    56'h09a400000021c0,  // 4059  r18 = move #0
    56'h09a600000021c0,  // 4060  r19 = move #0
    56'h09a800000021c0,  // 4061  r20 = move #0
    56'h09aa00000021c0,  // 4062  r21 = move #0
    56'h09ac00000021c0,  // 4063  r22 = move #0
    56'h09ae00000021c0,  // 4064  r23 = move #0
    56'h09b000000021c0,  // 4065  r24 = move #0
    56'h09b200000021c0,  // 4066  r25 = move #0
    56'h09b400000021c0,  // 4067  r26 = move #0
    56'h09b600000021c0,  // 4068  r27 = move #0
    56'h09b800000021c0,  // 4069  r28 = move #0
    56'h09ba00000021c0,  // 4070  r29 = move #0
    56'h09bc00000021c0,  // 4071  r30 = move #0
    56'h09be00000021c0,  // 4072  r31 = move #0
    56'h09c000000021c0,  // 4073  r32 = move #0
    56'h09c200000021c0,  // 4074  r33 = move #0
    56'h09c400000021c0,  // 4075  r34 = move #0
    56'h09c600000021c0,  // 4076  r35 = move #0
    56'h09c800000021c0,  // 4077  r36 = move #0
    56'h09ca00000021c0,  // 4078  r37 = move #0
    56'h09cc00000021c0,  // 4079  r38 = move #0
    56'h09ce00000021c0,  // 4080  r39 = move #0
    56'h09d000000021c0,  // 4081  r40 = move #0
    56'h09d200000021c0,  // 4082  r41 = move #0
    56'h09d400000021c0,  // 4083  r42 = move #0
    56'h09d600000021c0,  // 4084  r43 = move #0
    56'h09d800000021c0,  // 4085  r44 = move #0
    56'h09da00000021c0,  // 4086  r45 = move #0
    56'h09dc00000021c0,  // 4087  r46 = move #0
    56'h09de00000021c0,  // 4088  r47 = move #0
    56'h09e000000021c0,  // 4089  r48 = move #0
    56'h09e200000021c0,  // 4090  r49 = move #0
    56'h09e400000021c0,  // 4091  r50 = move #0
    56'h09e600000021c0,  // 4092  r51 = move #0
    56'h09e800000021c0,  // 4093  r52 = move #0
    56'h09ea00000021c0,  // 4094  r53 = move #0
    56'h09ec00000021c0   // 4095  r54 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions63)) u_instructions63 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[63])
  );

  localparam logic [3583:0] Instructions64 = {
    56'h09ee00000021c0,  // 4096  r55 = move #0
    56'h09f000000021c0,  // 4097  r56 = move #0
    56'h09f200000021c0,  // 4098  r57 = move #0
    56'h09f400000021c0,  // 4099  r58 = move #0
    56'h09f600000021c0,  // 4100  r59 = move #0
    56'h09f800000021c0,  // 4101  r60 = move #0
    56'h09fa00000021c0,  // 4102  r61 = move #0
    56'h09fc00000021c0,  // 4103  r62 = move #0
    56'h09fe00000021c0,  // 4104  r63 = move #0
    56'h44020000000000,  // 4105  f1 = logic
    56'h44040000000000,  // 4106  f2 = logic
    56'h44060000000000,  // 4107  f3 = logic
    56'h44080000000000,  // 4108  f4 = logic
    56'h440a0000000000,  // 4109  f5 = logic
    56'h440c0000000000,  // 4110  f6 = logic
    56'h440e0000000000,  // 4111  f7 = logic
    56'h44100000000000,  // 4112  f8 = logic
    56'h44120000000000,  // 4113  f9 = logic
    56'h44140000000000,  // 4114  f10 = logic
    56'h44160000000000,  // 4115  f11 = logic
    56'h44180000000000,  // 4116  f12 = logic
    56'h441a0000000000,  // 4117  f13 = logic
    56'h441c0000000000,  // 4118  f14 = logic
    56'h441e0000000000,  // 4119  f15 = logic
    56'h48000000000000,  // 4120  index = start_index
    56'h54000000000007,  // 4121  nonce = store r0  +7
    56'h54000000000207,  // 4122  nonce_share = store r0  +7
    56'h54000000000400,  // 4123  chunk_length = store r0
    56'h54000000000448,  // 4124  chunk0 = store r0  +8
    56'h54000000003080,  // 4125  is_hedged = store r0
    56'h54000000000688,  // 4126  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 4127  nop
    56'h540000000008c8,  // 4128  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 4129  nop
    56'h54000000000b08,  // 4130  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 4131  nop
    56'h54000000000d48,  // 4132  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 4133  nop
    56'h54000000000f88,  // 4134  chunk0 = store r0, 45  +8
    56'h00000000000000,  // 4135  nop
    56'h540000000011c8,  // 4136  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 4137  nop
    56'h54000000001400,  // 4138  chunk0 = store r0, 63
    56'h54000000002c87,  // 4139  result0 = store r0  +7
    56'h54000000002e87,  // 4140  result1 = store r0  +7
    56'h540000000030c8,  // 4141  prehash = store r0  +8
    56'h00000000000000,  // 4142  nop
    56'h54000000003306,  // 4143  prehash = store r0, 9  +6
    56'h540000000034c8,  // 4144  digest = store r0  +8
    56'h00000000000000,  // 4145  nop
    56'h54000000003706,  // 4146  digest = store r0, 9  +6
    56'h540000000038c8,  // 4147  digest_share = store r0  +8
    56'h540000000057c0,  // 4148  tested_entropy = store r0
    56'h54000000003b06,  // 4149  digest_share = store r0, 9  +6
    56'h54000000003cc7,  // 4150  noise = store r0  +7
    56'h54000000003ec8,  // 4151  hedge = store r0  +8
    56'h00000000000000,  // 4152  nop
    56'h54000000004106,  // 4153  hedge = store r0, 9  +6
    56'h540000000042c4,  // 4154  factor = store r0  +4
    56'h54000000004408,  // 4155  blinded = store r0  +8
    56'h00000000000000,  // 4156  nop
    56'h54000000004643,  // 4157  blinded = store r0, 9  +3
    56'h54000000004748,  // 4158  witness = store r0  +8
    56'h00000000000000   // 4159  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions64)) u_instructions64 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[64])
  );

  localparam logic [3583:0] Instructions65 = {
    56'h54000000004988,  // 4160  witness = store r0, 9  +8
    56'h00000000000000,  // 4161  nop
    56'h54000000004bc8,  // 4162  witness = store r0, 18  +8
    56'h00000000000000,  // 4163  nop
    56'h54000000004e06,  // 4164  witness = store r0, 27  +6
    56'h54000000004fc8,  // 4165  whole_digest = store r0  +8
    56'h00000000000000,  // 4166  nop
    56'h54000000005206,  // 4167  whole_digest = store r0, 9  +6
    56'h540000000053c7,  // 4168  curve_value = store r0  +7
    56'h540000000055c7,  // 4169  curve_digest = store r0  +7
    56'h54000000005807,  // 4170  first_result0 = store r0  +7
    56'h54000000005a07,  // 4171  ladder_u = store r0  +7
    56'h54000000005c04,  // 4172  factor = store r0  +4
    56'h54000000005d48,  // 4173  blinded = store r0  +8
    56'h54000000007b80,  // 4174  has_prefix = store r0
    56'h54000000005f84,  // 4175  blinded = store r0, 9  +4
    56'h540000000060c7,  // 4176  key0 = store r0  +7
    56'h540000000062c7,  // 4177  key1 = store r0  +7
    56'h540000000064c7,  // 4178  addend = store r0  +7
    56'h540000000066c7,  // 4179  addend_share = store r0  +7
    56'h540000000068c7,  // 4180  nonce0 = store r0  +7
    56'h54000000006ac8,  // 4181  masked = store r0  +8
    56'h54000000008440,  // 4182  folds = store r0
    56'h54000000006d08,  // 4183  masked = store r0, 9  +8
    56'h54000000008880,  // 4184  verdict = store r0
    56'h54000000006f40,  // 4185  masked = store r0, 18
    56'h54000000006f87,  // 4186  nonce1 = store r0  +7
    56'h54000000007187,  // 4187  challenge0 = store r0  +7
    56'h54000000007387,  // 4188  challenge1 = store r0  +7
    56'h54000000007587,  // 4189  sum0 = store r0  +7
    56'h54000000007787,  // 4190  sum1 = store r0  +7
    56'h54000000007987,  // 4191  label = store r0  +7
    56'h54000000007bc8,  // 4192  wide = store r0  +8
    56'h54000000008c00,  // 4193  usable = store r0
    56'h54000000007e06,  // 4194  wide = store r0, 9  +6
    56'h54000000007fc8,  // 4195  digits = store r0  +8
    56'h54000000008208,  // 4196  other_digits = store r0  +8
    56'h54000000008487,  // 4197  model_factor = store r0  +7
    56'h54000000008687,  // 4198  bound = store r0  +7
    56'h540000000088c8,  // 4199  blinded_key = store r0  +8
    56'h540000000098c0,  // 4200  separators = store r0
    56'h54000000008b03,  // 4201  blinded_key = store r0, 9  +3
    56'h54000000008c47,  // 4202  joint_digits0 = store r0  +7
    56'h54000000008e47,  // 4203  joint_digits1 = store r0  +7
    56'h54000000009048,  // 4204  bits0 = store r0  +8
    56'h54000000009288,  // 4205  bits1 = store r0  +8
    56'h540000000094c7,  // 4206  candidate_bytes0 = store r0  +7
    56'h540000000096c7,  // 4207  reduced_digest = store r0  +7
    56'h54000000009907,  // 4208  digest_integer = store r0  +7
    56'h54000000009b07,  // 4209  drawn_key = store r0  +7
    56'h54000000009d07,  // 4210  first_result1 = store r0  +7
    56'h54000000009f07,  // 4211  seed = store r0  +7
    56'h5400000000a107,  // 4212  tag0 = store r0  +7
    56'h5400000000a308,  // 4213  folded = store r0  +8
    56'h00000000000000,  // 4214  nop
    56'h5400000000a548,  // 4215  folded = store r0, 9  +8
    56'h00000000000000,  // 4216  nop
    56'h5400000000a780,  // 4217  folded = store r0, 18
    56'h5400000000a7c7,  // 4218  affine0 = store r0  +7
    56'h5400000000a9c7,  // 4219  affine1 = store r0  +7
    56'h5400000000abc7,  // 4220  tag1 = store r0  +7
    56'h5400000000adc7,  // 4221  model_x = store r0  +7
    56'h5400000000afc7,  // 4222  model_y = store r0  +7
    56'h5400000000b1c7   // 4223  model_a = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions65)) u_instructions65 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[65])
  );

  localparam logic [3583:0] Instructions66 = {
    56'h5400000000b3c7,  // 4224  model_four_b = store r0  +7
    56'h5400000000b5c7,  // 4225  nonce_x = store r0  +7
    56'h5400000000b7c7,  // 4226  whole_key = store r0  +7
    56'h5400000000b9c8,  // 4227  mac_key = store r0  +8
    56'h50000000000000,  // 4228  loaded = load nonce
    56'h5400000000bc06,  // 4229  mac_key = store r0, 9  +6
    56'h5400000000bdc8,  // 4230  mac_value = store r0  +8
    56'h2c000000000000,  // 4231  set_modulus r0, r0
    56'h5400000000c006,  // 4232  mac_value = store r0, 9  +6
    56'h5400000000c1c7,  // 4233  candidate = store r0  +7
    56'h5400000000c3c7,  // 4234  derived_nonce = store r0  +7
    56'h5400000000c5c7,  // 4235  derived_nonce_share = store r0  +7
    56'h5400000000c7c8,  // 4236  mac_inner = store r0  +8
    56'h00000000000000,  // 4237  nop
    56'h5400000000ca06,  // 4238  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 4239  nop  +1
    56'h30000000000000,  // 4240  divider = divide r0, r0
    56'h04020000000000,  // 4241  r1 = quotient divider
    56'h20020000000000,  // 4242  r1 = multiply r0, r0
    56'h28020000000008,  // 4243  r1 = square r0  +8
    56'h8c020000000000,  // 4244  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 4245  r1 = square_folded r0  +5
    56'h098200000021cf,  // 4246  r1 = move #0  +15
    56'h58020000001000,  // 4247  c1 = count 64
    56'h78000c00000002,  // 4248  sha2_begin c1  +2
    56'h780004a0000002,  // 4249  sha2_finish  +2
    56'h780004e0000002,  // 4250  sha2_swap  +2
    56'h58020000001000,  // 4251  c1 = count 64
    56'h78000c00000002,  // 4252  sha2_begin c1  +2
    56'h780004a0000002,  // 4253  sha2_finish  +2
    56'h70000000000001,  // 4254  return  +1
    // has_small_order
    56'h09800000002541,  // 4255  r0 = move constant[149]  +1
    56'h2c000000000000,  // 4256  set_modulus r0, r0
    56'h50000000001447,  // 4257  loaded = load operand0  +7
    56'h00000000000000,  // 4258  nop
    56'h0a800000000001,  // 4259  r0 = move loaded  +1
    56'h15820000002001,  // 4260  r1 = subtract r0, constant[128]  +1
    56'h34040020000002,  // 4261  f2 = test_negative r1  +2
    56'h08800804000001,  // 4262  r0 = move f2 ? r0 : r1  +1
    56'h8d800000002346,  // 4263  r0 = multiply_folded r0, #1  +6
    56'h90060000000000,  // 4264  r3 = square_folded r0
    56'h1d8200000028c0,  // 4265  r1 = subtract_modular r0, constant[163]
    56'h1d840000002904,  // 4266  r2 = subtract_modular r0, constant[164]  +4
    56'h1d861800002341,  // 4267  r3 = subtract_modular r3, #1  +1
    56'h8c001800000006,  // 4268  r0 = multiply_folded r3, r0  +6
    56'h8c000020000006,  // 4269  r0 = multiply_folded r0, r1  +6
    56'h8c000040000006,  // 4270  r0 = multiply_folded r0, r2  +6
    56'h38040000000002,  // 4271  f2 = test_zero r0  +2
    56'h70000800000001,  // 4272  return  +1
    // root_power
    56'h90020000000000,  // 4273  r1 = square_folded r0
    56'h58020000000005,  // 4274  c1 = count  +5
    56'h8c020800000006,  // 4275  r1 = multiply_folded r1, r0  +6
    56'h90040820000006,  // 4276  r2 = square_folded r1  +6
    56'h90041040000004,  // 4277  r2 = square_folded r2  +4
    56'h60000820042d41,  // 4278  loop c1 to 4277  +1
    56'h8c021020000000,  // 4279  r1 = multiply_folded r2, r1
    56'h580200000000c5,  // 4280  c1 = count 3  +5
    56'h90020820000006,  // 4281  r1 = square_folded r1  +6
    56'h8c020800000006,  // 4282  r1 = multiply_folded r1, r0  +6
    56'h90040820000006,  // 4283  r2 = square_folded r1  +6
    56'h90041040000004,  // 4284  r2 = square_folded r2  +4
    56'h60000820042f01,  // 4285  loop c1 to 4284  +1
    56'h8c041020000000,  // 4286  r2 = multiply_folded r2, r1
    56'h580200000000c5   // 4287  c1 = count 3  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions66)) u_instructions66 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[66])
  );

  localparam logic [3583:0] Instructions67 = {
    56'h90041040000006,  // 4288  r2 = square_folded r2  +6
    56'h90041040000004,  // 4289  r2 = square_folded r2  +4
    56'h60000820043041,  // 4290  loop c1 to 4289  +1
    56'h8c041020000000,  // 4291  r2 = multiply_folded r2, r1
    56'h58020000000345,  // 4292  c1 = count 13  +5
    56'h90061040000006,  // 4293  r3 = square_folded r2  +6
    56'h90061860000004,  // 4294  r3 = square_folded r3  +4
    56'h60000820043181,  // 4295  loop c1 to 4294  +1
    56'h8c041840000000,  // 4296  r2 = multiply_folded r3, r2
    56'h58020000000705,  // 4297  c1 = count 28  +5
    56'h90061040000006,  // 4298  r3 = square_folded r2  +6
    56'h90061860000004,  // 4299  r3 = square_folded r3  +4
    56'h600008200432c1,  // 4300  loop c1 to 4299  +1
    56'h8c041840000000,  // 4301  r2 = multiply_folded r3, r2
    56'h58020000000e85,  // 4302  c1 = count 58  +5
    56'h90061040000006,  // 4303  r3 = square_folded r2  +6
    56'h90061860000004,  // 4304  r3 = square_folded r3  +4
    56'h60000820043401,  // 4305  loop c1 to 4304  +1
    56'h8c041840000000,  // 4306  r2 = multiply_folded r3, r2
    56'h580200000000c5,  // 4307  c1 = count 3  +5
    56'h90041040000006,  // 4308  r2 = square_folded r2  +6
    56'h90041040000004,  // 4309  r2 = square_folded r2  +4
    56'h60000820043541,  // 4310  loop c1 to 4309  +1
    56'h8c021020000000,  // 4311  r1 = multiply_folded r2, r1
    56'h58020000001ec5,  // 4312  c1 = count 123  +5
    56'h90040820000006,  // 4313  r2 = square_folded r1  +6
    56'h90041040000004,  // 4314  r2 = square_folded r2  +4
    56'h60000820043681,  // 4315  loop c1 to 4314  +1
    56'h8c021020000000,  // 4316  r1 = multiply_folded r2, r1
    56'h58020000000005,  // 4317  c1 = count  +5
    56'h90020820000006,  // 4318  r1 = square_folded r1  +6
    56'h90020820000004,  // 4319  r1 = square_folded r1  +4
    56'h600008200437c1,  // 4320  loop c1 to 4319  +1
    56'h8c020800000006,  // 4321  r1 = multiply_folded r1, r0  +6
    56'h70000800000001,  // 4322  return  +1
    // _multiple_of_order
    56'h09800000002940,  // 4323  r0 = move constant[165]
    56'h09820000002980,  // 4324  r1 = move constant[166]
    56'h098400000029c0,  // 4325  r2 = move constant[167]
    56'h09860000002a00,  // 4326  r3 = move constant[168]
    56'h09880000002a40,  // 4327  r4 = move constant[169]
    56'h09800000002a80,  // 4328  r0 = move constant[170]
    56'h08821806000000,  // 4329  r1 = move f3 ? r0 : r3
    56'h08802026000000,  // 4330  r0 = move f3 ? r1 : r4
    56'h08840046000000,  // 4331  r2 = move f3 ? r2 : r0
    56'h098600000021c0,  // 4332  r3 = move #0
    56'h50000000005c02,  // 4333  loaded = load factor  +2
    56'h09880000002800,  // 4334  r4 = move constant[160]
    56'h0a8a0000000000,  // 4335  r5 = move loaded
    56'h50000000005cc1,  // 4336  loaded = load factor, 3  +1
    56'h00000000000000,  // 4337  nop
    56'h0a8c0000000001,  // 4338  r6 = move loaded  +1
    56'h2c002080000000,  // 4339  set_modulus r4, r4
    56'h200008a0000000,  // 4340  r0 = multiply r1, r5
    56'h200008c0000001,  // 4341  r0 = multiply r1, r6  +1
    56'h200600a0000002,  // 4342  r3 = multiply r0, r5  +2
    56'h200800c0000005,  // 4343  r4 = multiply r0, r6  +5
    56'h200210a0000001,  // 4344  r1 = multiply r2, r5  +1
    56'h18021800000001,  // 4345  r1 = add_modular r3, r0  +1
    56'h54000020005d47,  // 4346  blinded = store r1  +7
    56'h00000000000001,  // 4347  nop  +1
    56'h50000000005e04,  // 4348  loaded = load blinded, 3  +4
    56'h200010c0000000,  // 4349  r0 = multiply r2, r6
    56'h0a840000000001,  // 4350  r2 = move loaded  +1
    56'h18001000000001   // 4351  r0 = add_modular r2, r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions67)) u_instructions67 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[67])
  );

  localparam logic [3583:0] Instructions68 = {
    56'h18000060000001,  // 4352  r0 = add_modular r0, r3  +1
    56'h54000000005e06,  // 4353  blinded = store r0, 3  +6
    56'h00000000000001,  // 4354  nop  +1
    56'h50000000005ec3,  // 4355  loaded = load blinded, 6  +3
    56'h00000000000000,  // 4356  nop
    56'h0a840000000001,  // 4357  r2 = move loaded  +1
    56'h18041080000001,  // 4358  r2 = add_modular r2, r4  +1
    56'h18021020000001,  // 4359  r1 = add_modular r2, r1  +1
    56'h54000020005ec6,  // 4360  blinded = store r1, 6  +6
    56'h00000000000001,  // 4361  nop  +1
    56'h50000000005f83,  // 4362  loaded = load blinded, 9  +3
    56'h00000000000000,  // 4363  nop
    56'h0a820000000001,  // 4364  r1 = move loaded  +1
    56'h18000800000001,  // 4365  r0 = add_modular r1, r0  +1
    56'h54000000005f84,  // 4366  blinded = store r0, 9  +4
    56'h00000000000001,  // 4367  nop  +1
    56'h50000000006041,  // 4368  loaded = load blinded, 12  +1
    56'h00000000000000,  // 4369  nop
    56'h70000800000001,  // 4370  return  +1
    // times_cofactor
    56'h18001140000000,  // 4371  r0 = add_modular r2, r10
    56'h1c001140000000,  // 4372  r0 = subtract_modular r2, r10
    56'h90000000000000,  // 4373  r0 = square_folded r0
    56'h90020000000005,  // 4374  r1 = square_folded r0  +5
    56'h8d800000002ac0,  // 4375  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4376  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4377  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4378  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4379  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4380  r0 = multiply_folded r2, r0  +6
    56'h18000800000000,  // 4381  r0 = add_modular r1, r0
    56'h1c000800000000,  // 4382  r0 = subtract_modular r1, r0
    56'h90000000000000,  // 4383  r0 = square_folded r0
    56'h90020000000005,  // 4384  r1 = square_folded r0  +5
    56'h8d800000002ac0,  // 4385  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4386  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4387  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4388  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4389  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4390  r0 = multiply_folded r2, r0  +6
    56'h18000800000000,  // 4391  r0 = add_modular r1, r0
    56'h1c000800000000,  // 4392  r0 = subtract_modular r1, r0
    56'h90000000000000,  // 4393  r0 = square_folded r0
    56'h90020000000005,  // 4394  r1 = square_folded r0  +5
    56'h8d800000002ac0,  // 4395  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4396  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4397  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4398  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4399  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4400  r0 = multiply_folded r2, r0  +6
    56'h70000800000001,  // 4401  return  +1
    // _release, exposed: unmasking
    56'h8c020860000000,  // 4402  r1 = multiply_folded r1, r3
    56'h38020040000005,  // 4403  f1 = test_zero r2  +5
    56'h08020020000001,  // 4404  r1 = move r1  +1
    56'h54000020002c87,  // 4405  result0 = store r1  +7
    56'h00000000000001,  // 4406  nop  +1
    56'h50000000002c87,  // 4407  loaded = load result0  +7
    56'h00000000000000,  // 4408  nop
    56'h0a820000000001,  // 4409  r1 = move loaded  +1
    56'h8d820800002340,  // 4410  r1 = multiply_folded r1, #1
    56'h15820800002541,  // 4411  r1 = subtract r1, constant[149]  +1
    56'h34040020000003,  // 4412  f2 = test_negative r1  +3
    56'h8c040840000006,  // 4413  r2 = multiply_folded r1, r2  +6
    56'h1c001000000001,  // 4414  r0 = subtract_modular r2, r0  +1
    56'h38860022000002   // 4415  f3 = test_zero f1 ? r1 : r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions68)) u_instructions68 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[68])
  );

  localparam logic [3583:0] Instructions69 = {
    56'h44041840000200,  // 4416  f2 = logic f3, f2, 8
    56'h44041040000300,  // 4417  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4418  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4419  report f2, 15
    56'h74000020000040,  // 4420  report 1
    56'h44020820000300,  // 4421  f1 = logic f1, f1, 12
    56'h74000022000080,  // 4422  report f1, 2
    56'h6c000800013701,  // 4423  call scrub  +1
    56'h70001000000001,  // 4424  return  +1
    // _expand, exposed: hash
    56'h098000000021c1,  // 4425  r0 = move #0  +1
    56'h54000000009f07,  // 4426  seed = store r0  +7
    56'h00000000000001,  // 4427  nop  +1
    56'h50000000009f07,  // 4428  loaded = load seed  +7
    56'h00000000000000,  // 4429  nop
    56'h0a800000000001,  // 4430  r0 = move loaded  +1
    56'h158000000021c1,  // 4431  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 4432  f1 = test_zero r0  +2
    56'h44020820000300,  // 4433  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4434  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4435  report f1, 15
    56'h58020000000800,  // 4436  c1 = count 32
    56'h78000b40027c02,  // 4437  seed = add_shares c1  +2
    56'h58020000001000,  // 4438  c1 = count 64
    56'h78000c00000002,  // 4439  sha2_begin c1  +2
    56'h58020000000800,  // 4440  c1 = count 32
    56'h78000c20027c02,  // 4441  sha2_absorb c1, seed  +2
    56'h58020000001000,  // 4442  c1 = count 64
    56'h78000ca0035002,  // 4443  expanded = sha2_finish c1  +2
    56'h5000000000d407,  // 4444  loaded = load expanded  +7
    56'h00000000000000,  // 4445  nop
    56'h0a800000000001,  // 4446  r0 = move loaded  +1
    56'h5400000000d807,  // 4447  scalar = store r0  +7
    56'h00000000000001,  // 4448  nop  +1
    56'h5000000000d407,  // 4449  loaded = load expanded  +7
    56'h00000000000000,  // 4450  nop
    56'h0a800000000000,  // 4451  r0 = move loaded
    56'h5000000000d807,  // 4452  loaded = load scalar  +7
    56'h00000000000000,  // 4453  nop
    56'h16800000000001,  // 4454  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4455  f1 = test_zero r0  +2
    56'h44020820000300,  // 4456  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4457  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4458  report f1, 15
    56'h58020000000800,  // 4459  c1 = count 32
    56'h78000b20036002,  // 4460  scalar = split c1  +2
    56'h098000000021c0,  // 4461  r0 = move #0
    56'h098200000021c0,  // 4462  r1 = move #0
    56'h5400000000d407,  // 4463  expanded = store r0  +7
    56'h54000020009f07,  // 4464  seed = store r1  +7
    56'h58020000001001,  // 4465  c1 = count 64  +1
    56'h78000c00000002,  // 4466  sha2_begin c1  +2
    56'h780004a0000002,  // 4467  sha2_finish  +2
    56'h6c000800013701,  // 4468  call scrub  +1
    56'h70001000000001,  // 4469  return  +1
    // _share_key
    56'h58020000000800,  // 4470  c1 = count 32
    56'h78000b00036002,  // 4471  scalar = refresh c1  +2
    56'h6c00080004e101,  // 4472  call _draw_mask  +1
    56'h6c00080004e441,  // 4473  call _masked_residue  +1
    56'h09800000002641,  // 4474  r0 = move constant[153]  +1
    56'h14000440000001,  // 4475  r0 = subtract r0, r34  +1
    56'h540000000060c7,  // 4476  key0 = store r0  +7
    56'h00000000000001,  // 4477  nop  +1
    56'h6c00080004e441,  // 4478  call _masked_residue  +1
    56'h09800000002641   // 4479  r0 = move constant[153]  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions69)) u_instructions69 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[69])
  );

  localparam logic [3583:0] Instructions70 = {
    56'h14000440000000,  // 4480  r0 = subtract r0, r34
    56'h500000000060c7,  // 4481  loaded = load key0  +7
    56'h00000000000000,  // 4482  nop
    56'h16800000000001,  // 4483  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4484  f1 = test_zero r0  +2
    56'h44020820000300,  // 4485  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4486  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4487  report f1, 15
    56'h6c000800013701,  // 4488  call scrub  +1
    56'h58020000001300,  // 4489  c1 = count 76
    56'h78000ba001ab02,  // 4490  masked = add_clamped_255 c1  +2
    56'h6c00080004e441,  // 4491  call _masked_residue  +1
    56'h540004400062c7,  // 4492  key1 = store r34  +7
    56'h00000000000001,  // 4493  nop  +1
    56'h6c00080004e441,  // 4494  call _masked_residue  +1
    56'h08000440000000,  // 4495  r0 = move r34
    56'h500000000062c7,  // 4496  loaded = load key1  +7
    56'h00000000000000,  // 4497  nop
    56'h16800000000001,  // 4498  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4499  f1 = test_zero r0  +2
    56'h44020820000300,  // 4500  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4501  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4502  report f1, 15
    56'h6c000800013701,  // 4503  call scrub  +1
    56'h70001000000001,  // 4504  return  +1
    // bounded
    56'h15810000002b01,  // 4505  r0 = subtract r32, constant[172]  +1
    56'h34020000000002,  // 4506  f1 = test_negative r0  +2
    56'h08800402000001,  // 4507  r0 = move f1 ? r32 : r0  +1
    56'h15820000002b41,  // 4508  r1 = subtract r0, constant[173]  +1
    56'h34020020000002,  // 4509  f1 = test_negative r1  +2
    56'h08800802000001,  // 4510  r0 = move f1 ? r0 : r1  +1
    56'h15820000002b81,  // 4511  r1 = subtract r0, constant[174]  +1
    56'h34020020000002,  // 4512  f1 = test_negative r1  +2
    56'h08800802000001,  // 4513  r0 = move f1 ? r0 : r1  +1
    56'h15820000002641,  // 4514  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 4515  f1 = test_negative r1  +2
    56'h08c20802000001,  // 4516  r33 = move f1 ? r0 : r1  +1
    56'h70000800000001,  // 4517  return  +1
    // _multiple_of_order
    56'h09800000002bc0,  // 4518  r0 = move constant[175]
    56'h09820000002c00,  // 4519  r1 = move constant[176]
    56'h09840000002c40,  // 4520  r2 = move constant[177]
    56'h11861000002c80,  // 4521  r3 = add r2, constant[178]
    56'h50000000005c02,  // 4522  loaded = load factor  +2
    56'h098c0000002800,  // 4523  r6 = move constant[160]
    56'h0a880000000000,  // 4524  r4 = move loaded
    56'h50000000005cc1,  // 4525  loaded = load factor, 3  +1
    56'h00000000000000,  // 4526  nop
    56'h0a8a0000000001,  // 4527  r5 = move loaded  +1
    56'h2c0030c0000000,  // 4528  set_modulus r6, r6
    56'h20000080000000,  // 4529  r0 = multiply r0, r4
    56'h200200a0000001,  // 4530  r1 = multiply r0, r5  +1
    56'h20060880000002,  // 4531  r3 = multiply r1, r4  +2
    56'h200808a0000005,  // 4532  r4 = multiply r1, r5  +5
    56'h200c1080000001,  // 4533  r6 = multiply r2, r4  +1
    56'h18001800000001,  // 4534  r0 = add_modular r3, r0  +1
    56'h54000000005d47,  // 4535  blinded = store r0  +7
    56'h00000000000001,  // 4536  nop  +1
    56'h50000000005e04,  // 4537  loaded = load blinded, 3  +4
    56'h200210a0000000,  // 4538  r1 = multiply r2, r5
    56'h0a800000000001,  // 4539  r0 = move loaded  +1
    56'h18000020000001,  // 4540  r0 = add_modular r0, r1  +1
    56'h18000060000001,  // 4541  r0 = add_modular r0, r3  +1
    56'h54000000005e06,  // 4542  blinded = store r0, 3  +6
    56'h00000000000001   // 4543  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions70)) u_instructions70 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[70])
  );

  localparam logic [3583:0] Instructions71 = {
    56'h50000000005ec3,  // 4544  loaded = load blinded, 6  +3
    56'h00000000000000,  // 4545  nop
    56'h0a800000000001,  // 4546  r0 = move loaded  +1
    56'h18000080000001,  // 4547  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  // 4548  r0 = add_modular r0, r6  +1
    56'h54000000005ec6,  // 4549  blinded = store r0, 6  +6
    56'h00000000000001,  // 4550  nop  +1
    56'h50000000005f83,  // 4551  loaded = load blinded, 9  +3
    56'h00000000000000,  // 4552  nop
    56'h0a800000000001,  // 4553  r0 = move loaded  +1
    56'h18000020000001,  // 4554  r0 = add_modular r0, r1  +1
    56'h54000000005f84,  // 4555  blinded = store r0, 9  +4
    56'h00000000000001,  // 4556  nop  +1
    56'h50000000006041,  // 4557  loaded = load blinded, 12  +1
    56'h00000000000000,  // 4558  nop
    56'h70000800000001,  // 4559  return  +1
    // _finish_multiple
    56'h58020000000800,  // 4560  c1 = count 32
    56'h78000b20019302,  // 4561  addend = split c1  +2
    56'h6c000800013701,  // 4562  call scrub  +1
    56'h58020000000e00,  // 4563  c1 = count 56
    56'h78000b40017502,  // 4564  blinded = add_shares c1  +2
    56'h09800000002541,  // 4565  r0 = move constant[149]  +1
    56'h2c000000000000,  // 4566  set_modulus r0, r0
    56'h09c600000021c0,  // 4567  r35 = move #0
    56'h09c80000002340,  // 4568  r36 = move #1
    56'h09ca0000002340,  // 4569  r37 = move #1
    56'h0b000000000000,  // 4570  r0 = move random
    56'h58020000000640,  // 4571  c1 = count 25
    56'h11800000002343,  // 4572  r0 = add r0, #1  +3
    56'h0b020000000001,  // 4573  r1 = move random  +1
    56'h11820800002341,  // 4574  r1 = add r1, #1  +1
    56'h8c000020000001,  // 4575  r0 = multiply_folded r0, r1  +1
    56'h0b000000000001,  // 4576  r0 = move random  +1
    56'h11820000002342,  // 4577  r1 = add r0, #1  +2
    56'h8c4c0020000006,  // 4578  r38 = multiply_folded r0, r1  +6
    56'h90011c60000000,  // 4579  r0 = square_folded r35
    56'h90032480000000,  // 4580  r1 = square_folded r36
    56'h90052ca0000000,  // 4581  r2 = square_folded r37
    56'h18011c60000000,  // 4582  r0 = add_modular r35, r35
    56'h800008000bbb80,  // 4583  choice = start_shuffle c1, blinded, 78
    56'h8c040480000001,  // 4584  r2 = multiply_folded r0, r36  +1
    56'h840008000bb500,  // 4585  choice = extend_shuffle c1, blinded, 52
    56'h18000020000000,  // 4586  r0 = add_modular r0, r1
    56'h1c020020000000,  // 4587  r1 = subtract_modular r0, r1
    56'h840008000bae80,  // 4588  choice = extend_shuffle c1, blinded, 26
    56'h18061040000000,  // 4589  r3 = add_modular r2, r2
    56'h8c500020000000,  // 4590  r40 = multiply_folded r0, r1
    56'h1c020060000000,  // 4591  r1 = subtract_modular r0, r3
    56'h8c541020000000,  // 4592  r42 = multiply_folded r2, r1
    56'h8c4e1020000000,  // 4593  r39 = multiply_folded r2, r1
    56'h8c520800000000,  // 4594  r41 = multiply_folded r1, r0
    56'h840008000ba800,  // 4595  choice = extend_shuffle c1, blinded
    56'h0b000000000003,  // 4596  r0 = move random  +3
    56'h11d60000002340,  // 4597  r43 = add r0, #1
    56'h19db30000021c0,  // 4598  r45 = add_modular r38, #0
    56'h8c593560000000,  // 4599  r44 = multiply_folded r38, r43
    56'h1d816800402cc0,  // 4600  ~r0 = subtract_modular r45, constant[179]
    56'h1d836800402d00,  // 4601  ~r1 = subtract_modular r45, constant[180]
    56'h1d856800402d40,  // 4602  ~r2 = subtract_modular r45, constant[181]
    56'h1d876800402d81,  // 4603  ~r3 = subtract_modular r45, constant[182]  +1
    56'h1d896800402dc0,  // 4604  ~r4 = subtract_modular r45, constant[183]
    56'h1d8b6800402e00,  // 4605  ~r5 = subtract_modular r45, constant[184]
    56'h1d8d6800402e40,  // 4606  ~r6 = subtract_modular r45, constant[185]
    56'h1d8f6800402e80   // 4607  ~r7 = subtract_modular r45, constant[186]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions71)) u_instructions71 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[71])
  );

  localparam logic [3583:0] Instructions72 = {
    56'h19913000402e80,  // 4608  ~r8 = add_modular r38, constant[186]
    56'h19933000402e40,  // 4609  ~r9 = add_modular r38, constant[185]
    56'h19953000402e00,  // 4610  ~r10 = add_modular r38, constant[184]
    56'h19973000402dc0,  // 4611  ~r11 = add_modular r38, constant[183]
    56'h19993000402d80,  // 4612  ~r12 = add_modular r38, constant[182]
    56'h199b3000402d40,  // 4613  ~r13 = add_modular r38, constant[181]
    56'h199d3000402d00,  // 4614  ~r14 = add_modular r38, constant[180]
    56'h199f3000402cc0,  // 4615  ~r15 = add_modular r38, constant[179]
    56'h19a13000402ec0,  // 4616  ~r16 = add_modular r38, constant[187]
    56'h19a33000402f00,  // 4617  ~r17 = add_modular r38, constant[188]
    56'h19a53000402f40,  // 4618  ~r18 = add_modular r38, constant[189]
    56'h8c015801000000,  // 4619  r0 = multiply_folded r43, ~r0
    56'h19a73000402f80,  // 4620  ~r19 = add_modular r38, constant[190]
    56'h19a93000402fc0,  // 4621  ~r20 = add_modular r38, constant[191]
    56'h19ab3000403000,  // 4622  ~r21 = add_modular r38, constant[192]
    56'h19ad3000403041,  // 4623  ~r22 = add_modular r38, constant[193]  +1
    56'h19af3000403080,  // 4624  ~r23 = add_modular r38, constant[194]
    56'h1c5c0580000000,  // 4625  r46 = subtract_modular r0, r44
    56'h19b13000403080,  // 4626  ~r24 = add_modular r38, constant[194]
    56'h19b33000403040,  // 4627  ~r25 = add_modular r38, constant[193]
    56'h19b53000403000,  // 4628  ~r26 = add_modular r38, constant[192]
    56'h19b73000402fc0,  // 4629  ~r27 = add_modular r38, constant[191]
    56'h19b93000402f80,  // 4630  ~r28 = add_modular r38, constant[190]
    56'h19bb3000402f40,  // 4631  ~r29 = add_modular r38, constant[189]
    56'h19bd3000402f00,  // 4632  ~r30 = add_modular r38, constant[188]
    56'h19bf3000402ec0,  // 4633  ~r31 = add_modular r38, constant[187]
    56'h1d8168004030c0,  // 4634  ~r0 = subtract_modular r45, constant[195]
    56'h1d836800403100,  // 4635  ~r1 = subtract_modular r45, constant[196]
    56'h1d856800403140,  // 4636  ~r2 = subtract_modular r45, constant[197]
    56'h8c215a01000000,  // 4637  r16 = multiply_folded r43, ~r16
    56'h1d876800403180,  // 4638  ~r3 = subtract_modular r45, constant[198]
    56'h1d8968004031c0,  // 4639  ~r4 = subtract_modular r45, constant[199]
    56'h1d8b6800403200,  // 4640  ~r5 = subtract_modular r45, constant[200]
    56'h1d8d6800403241,  // 4641  ~r6 = subtract_modular r45, constant[201]  +1
    56'h1d8f6800403280,  // 4642  ~r7 = subtract_modular r45, constant[202]
    56'h1c208580000000,  // 4643  r16 = subtract_modular r16, r44
    56'h19913000403280,  // 4644  ~r8 = add_modular r38, constant[202]
    56'h19933000403240,  // 4645  ~r9 = add_modular r38, constant[201]
    56'h19953000403200,  // 4646  ~r10 = add_modular r38, constant[200]
    56'h199730004031c0,  // 4647  ~r11 = add_modular r38, constant[199]
    56'h19993000403180,  // 4648  ~r12 = add_modular r38, constant[198]
    56'h199b3000403140,  // 4649  ~r13 = add_modular r38, constant[197]
    56'h199d3000403100,  // 4650  ~r14 = add_modular r38, constant[196]
    56'h199f30004030c0,  // 4651  ~r15 = add_modular r38, constant[195]
    56'h8c033dc0000000,  // 4652  r1 = multiply_folded r39, r46
    56'h8c054200000000,  // 4653  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4654  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4655  r0 = multiply_folded r43, ~r0
    56'h8c0145c0000000,  // 4656  r0 = multiply_folded r40, r46
    56'h800008000bd581,  // 4657  choice = start_shuffle c1, blinded, 182  +1
    56'h8c034d60000002,  // 4658  r1 = multiply_folded r41, r43  +2
    56'h1c000580000000,  // 4659  r0 = subtract_modular r0, r44
    56'h18001800000000,  // 4660  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4661  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4662  r3 = subtract_modular r2, r1
    56'h840008000bcf00,  // 4663  choice = extend_shuffle c1, blinded, 156
    56'h0b040000000000,  // 4664  r2 = move random
    56'h8c540060000000,  // 4665  r42 = multiply_folded r0, r3
    56'h840008000bc880,  // 4666  choice = extend_shuffle c1, blinded, 130
    56'h11d61000002340,  // 4667  r43 = add r2, #1
    56'h18020840000000,  // 4668  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4669  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4670  r39 = multiply_folded r0, r1
    56'h8c500060000000   // 4671  r40 = multiply_folded r0, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions72)) u_instructions72 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[72])
  );

  localparam logic [3583:0] Instructions73 = {
    56'h8c520800000000,  // 4672  r41 = multiply_folded r1, r0
    56'h840008000bc200,  // 4673  choice = extend_shuffle c1, blinded, 104
    56'h8c5b6560000003,  // 4674  r45 = multiply_folded r44, r43  +3
    56'h19dd60000021c1,  // 4675  r46 = add_modular r44, #0  +1
    56'h1d8170004032c0,  // 4676  ~r0 = subtract_modular r46, constant[203]
    56'h1d837000403300,  // 4677  ~r1 = subtract_modular r46, constant[204]
    56'h1d857000403340,  // 4678  ~r2 = subtract_modular r46, constant[205]
    56'h1d877000403380,  // 4679  ~r3 = subtract_modular r46, constant[206]
    56'h1d8970004033c0,  // 4680  ~r4 = subtract_modular r46, constant[207]
    56'h1d8b7000403400,  // 4681  ~r5 = subtract_modular r46, constant[208]
    56'h1d8d7000403440,  // 4682  ~r6 = subtract_modular r46, constant[209]
    56'h1d8f7000403480,  // 4683  ~r7 = subtract_modular r46, constant[210]
    56'h19916000403480,  // 4684  ~r8 = add_modular r44, constant[210]
    56'h19936000403440,  // 4685  ~r9 = add_modular r44, constant[209]
    56'h19956000403400,  // 4686  ~r10 = add_modular r44, constant[208]
    56'h199760004033c0,  // 4687  ~r11 = add_modular r44, constant[207]
    56'h19996000403380,  // 4688  ~r12 = add_modular r44, constant[206]
    56'h199b6000403340,  // 4689  ~r13 = add_modular r44, constant[205]
    56'h199d6000403300,  // 4690  ~r14 = add_modular r44, constant[204]
    56'h199f60004032c0,  // 4691  ~r15 = add_modular r44, constant[203]
    56'h19a160004034c0,  // 4692  ~r16 = add_modular r44, constant[211]
    56'h19a36000403500,  // 4693  ~r17 = add_modular r44, constant[212]
    56'h19a56000403540,  // 4694  ~r18 = add_modular r44, constant[213]
    56'h8c015801000000,  // 4695  r0 = multiply_folded r43, ~r0
    56'h19a76000403580,  // 4696  ~r19 = add_modular r44, constant[214]
    56'h19a960004035c0,  // 4697  ~r20 = add_modular r44, constant[215]
    56'h19ab6000403600,  // 4698  ~r21 = add_modular r44, constant[216]
    56'h19ad6000403641,  // 4699  ~r22 = add_modular r44, constant[217]  +1
    56'h19af6000403680,  // 4700  ~r23 = add_modular r44, constant[218]
    56'h1c5e05a0000000,  // 4701  r47 = subtract_modular r0, r45
    56'h19b16000403680,  // 4702  ~r24 = add_modular r44, constant[218]
    56'h19b36000403640,  // 4703  ~r25 = add_modular r44, constant[217]
    56'h19b56000403600,  // 4704  ~r26 = add_modular r44, constant[216]
    56'h19b760004035c0,  // 4705  ~r27 = add_modular r44, constant[215]
    56'h19b96000403580,  // 4706  ~r28 = add_modular r44, constant[214]
    56'h19bb6000403540,  // 4707  ~r29 = add_modular r44, constant[213]
    56'h19bd6000403500,  // 4708  ~r30 = add_modular r44, constant[212]
    56'h19bf60004034c0,  // 4709  ~r31 = add_modular r44, constant[211]
    56'h1d8170004036c0,  // 4710  ~r0 = subtract_modular r46, constant[219]
    56'h1d837000403700,  // 4711  ~r1 = subtract_modular r46, constant[220]
    56'h1d857000403740,  // 4712  ~r2 = subtract_modular r46, constant[221]
    56'h8c215a01000000,  // 4713  r16 = multiply_folded r43, ~r16
    56'h1d877000403780,  // 4714  ~r3 = subtract_modular r46, constant[222]
    56'h1d8970004037c0,  // 4715  ~r4 = subtract_modular r46, constant[223]
    56'h1d8b7000403800,  // 4716  ~r5 = subtract_modular r46, constant[224]
    56'h1d8d7000403841,  // 4717  ~r6 = subtract_modular r46, constant[225]  +1
    56'h1d8f7000403880,  // 4718  ~r7 = subtract_modular r46, constant[226]
    56'h1c2085a0000000,  // 4719  r16 = subtract_modular r16, r45
    56'h19916000403880,  // 4720  ~r8 = add_modular r44, constant[226]
    56'h19936000403840,  // 4721  ~r9 = add_modular r44, constant[225]
    56'h19956000403800,  // 4722  ~r10 = add_modular r44, constant[224]
    56'h199760004037c0,  // 4723  ~r11 = add_modular r44, constant[223]
    56'h19996000403780,  // 4724  ~r12 = add_modular r44, constant[222]
    56'h199b6000403740,  // 4725  ~r13 = add_modular r44, constant[221]
    56'h199d6000403700,  // 4726  ~r14 = add_modular r44, constant[220]
    56'h199f60004036c0,  // 4727  ~r15 = add_modular r44, constant[219]
    56'h8c033de0000000,  // 4728  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 4729  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4730  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4731  r0 = multiply_folded r43, ~r0
    56'h8c0145e0000000,  // 4732  r0 = multiply_folded r40, r47
    56'h800008000bef81,  // 4733  choice = start_shuffle c1, blinded, 286  +1
    56'h8c034d60000002,  // 4734  r1 = multiply_folded r41, r43  +2
    56'h1c0005a0000000   // 4735  r0 = subtract_modular r0, r45
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions73)) u_instructions73 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[73])
  );

  localparam logic [3583:0] Instructions74 = {
    56'h18001800000000,  // 4736  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4737  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4738  r3 = subtract_modular r2, r1
    56'h840008000be900,  // 4739  choice = extend_shuffle c1, blinded, 260
    56'h0b040000000000,  // 4740  r2 = move random
    56'h8c540060000000,  // 4741  r42 = multiply_folded r0, r3
    56'h840008000be280,  // 4742  choice = extend_shuffle c1, blinded, 234
    56'h11d61000002340,  // 4743  r43 = add r2, #1
    56'h18020840000000,  // 4744  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4745  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4746  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4747  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4748  r41 = multiply_folded r1, r0
    56'h840008000bdc00,  // 4749  choice = extend_shuffle c1, blinded, 208
    56'h8c596d60000003,  // 4750  r44 = multiply_folded r45, r43  +3
    56'h19dd68000021c1,  // 4751  r46 = add_modular r45, #0  +1
    56'h1d8170004038c0,  // 4752  ~r0 = subtract_modular r46, constant[227]
    56'h1d837000403900,  // 4753  ~r1 = subtract_modular r46, constant[228]
    56'h1d857000403940,  // 4754  ~r2 = subtract_modular r46, constant[229]
    56'h1d877000403980,  // 4755  ~r3 = subtract_modular r46, constant[230]
    56'h1d8970004039c0,  // 4756  ~r4 = subtract_modular r46, constant[231]
    56'h1d8b7000403a00,  // 4757  ~r5 = subtract_modular r46, constant[232]
    56'h1d8d7000403a40,  // 4758  ~r6 = subtract_modular r46, constant[233]
    56'h1d8f7000403a80,  // 4759  ~r7 = subtract_modular r46, constant[234]
    56'h19916800403a80,  // 4760  ~r8 = add_modular r45, constant[234]
    56'h19936800403a40,  // 4761  ~r9 = add_modular r45, constant[233]
    56'h19956800403a00,  // 4762  ~r10 = add_modular r45, constant[232]
    56'h199768004039c0,  // 4763  ~r11 = add_modular r45, constant[231]
    56'h19996800403980,  // 4764  ~r12 = add_modular r45, constant[230]
    56'h199b6800403940,  // 4765  ~r13 = add_modular r45, constant[229]
    56'h199d6800403900,  // 4766  ~r14 = add_modular r45, constant[228]
    56'h199f68004038c0,  // 4767  ~r15 = add_modular r45, constant[227]
    56'h19a16800403ac0,  // 4768  ~r16 = add_modular r45, constant[235]
    56'h19a36800403b00,  // 4769  ~r17 = add_modular r45, constant[236]
    56'h19a56800403b40,  // 4770  ~r18 = add_modular r45, constant[237]
    56'h8c015801000000,  // 4771  r0 = multiply_folded r43, ~r0
    56'h19a76800403b80,  // 4772  ~r19 = add_modular r45, constant[238]
    56'h19a96800403bc0,  // 4773  ~r20 = add_modular r45, constant[239]
    56'h19ab6800403c00,  // 4774  ~r21 = add_modular r45, constant[240]
    56'h19ad6800403c41,  // 4775  ~r22 = add_modular r45, constant[241]  +1
    56'h19af6800403c80,  // 4776  ~r23 = add_modular r45, constant[242]
    56'h1c5e0580000000,  // 4777  r47 = subtract_modular r0, r44
    56'h19b16800403c80,  // 4778  ~r24 = add_modular r45, constant[242]
    56'h19b36800403c40,  // 4779  ~r25 = add_modular r45, constant[241]
    56'h19b56800403c00,  // 4780  ~r26 = add_modular r45, constant[240]
    56'h19b76800403bc0,  // 4781  ~r27 = add_modular r45, constant[239]
    56'h19b96800403b80,  // 4782  ~r28 = add_modular r45, constant[238]
    56'h19bb6800403b40,  // 4783  ~r29 = add_modular r45, constant[237]
    56'h19bd6800403b00,  // 4784  ~r30 = add_modular r45, constant[236]
    56'h19bf6800403ac0,  // 4785  ~r31 = add_modular r45, constant[235]
    56'h1d817000403cc0,  // 4786  ~r0 = subtract_modular r46, constant[243]
    56'h1d837000403d00,  // 4787  ~r1 = subtract_modular r46, constant[244]
    56'h1d857000403d40,  // 4788  ~r2 = subtract_modular r46, constant[245]
    56'h8c215a01000000,  // 4789  r16 = multiply_folded r43, ~r16
    56'h1d877000403d80,  // 4790  ~r3 = subtract_modular r46, constant[246]
    56'h1d897000403dc0,  // 4791  ~r4 = subtract_modular r46, constant[247]
    56'h1d8b7000403e00,  // 4792  ~r5 = subtract_modular r46, constant[248]
    56'h1d8d7000403e41,  // 4793  ~r6 = subtract_modular r46, constant[249]  +1
    56'h1d8f7000403e80,  // 4794  ~r7 = subtract_modular r46, constant[250]
    56'h1c208580000000,  // 4795  r16 = subtract_modular r16, r44
    56'h19916800403e80,  // 4796  ~r8 = add_modular r45, constant[250]
    56'h19936800403e40,  // 4797  ~r9 = add_modular r45, constant[249]
    56'h19956800403e00,  // 4798  ~r10 = add_modular r45, constant[248]
    56'h19976800403dc0   // 4799  ~r11 = add_modular r45, constant[247]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions74)) u_instructions74 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[74])
  );

  localparam logic [3583:0] Instructions75 = {
    56'h19996800403d80,  // 4800  ~r12 = add_modular r45, constant[246]
    56'h199b6800403d40,  // 4801  ~r13 = add_modular r45, constant[245]
    56'h199d6800403d00,  // 4802  ~r14 = add_modular r45, constant[244]
    56'h199f6800403cc0,  // 4803  ~r15 = add_modular r45, constant[243]
    56'h8c033de0000000,  // 4804  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 4805  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4806  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4807  r0 = multiply_folded r43, ~r0
    56'h8c0145e0000000,  // 4808  r0 = multiply_folded r40, r47
    56'h800008000c0981,  // 4809  choice = start_shuffle c1, blinded, 390  +1
    56'h8c034d60000002,  // 4810  r1 = multiply_folded r41, r43  +2
    56'h1c000580000000,  // 4811  r0 = subtract_modular r0, r44
    56'h18001800000000,  // 4812  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4813  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4814  r3 = subtract_modular r2, r1
    56'h840008000c0300,  // 4815  choice = extend_shuffle c1, blinded, 364
    56'h0b040000000000,  // 4816  r2 = move random
    56'h8c540060000000,  // 4817  r42 = multiply_folded r0, r3
    56'h840008000bfc80,  // 4818  choice = extend_shuffle c1, blinded, 338
    56'h11d61000002340,  // 4819  r43 = add r2, #1
    56'h18020840000000,  // 4820  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4821  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4822  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4823  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4824  r41 = multiply_folded r1, r0
    56'h840008000bf600,  // 4825  choice = extend_shuffle c1, blinded, 312
    56'h8c4d6560000003,  // 4826  r38 = multiply_folded r44, r43  +3
    56'h19db60000021c1,  // 4827  r45 = add_modular r44, #0  +1
    56'h1d816800403ec0,  // 4828  ~r0 = subtract_modular r45, constant[251]
    56'h1d836800403f00,  // 4829  ~r1 = subtract_modular r45, constant[252]
    56'h1d856800403f40,  // 4830  ~r2 = subtract_modular r45, constant[253]
    56'h1d876800403f80,  // 4831  ~r3 = subtract_modular r45, constant[254]
    56'h1d896800403fc0,  // 4832  ~r4 = subtract_modular r45, constant[255]
    56'h1d8b6800404000,  // 4833  ~r5 = subtract_modular r45, constant[256]
    56'h1d8d6800404040,  // 4834  ~r6 = subtract_modular r45, constant[257]
    56'h1d8f6800404080,  // 4835  ~r7 = subtract_modular r45, constant[258]
    56'h19916000404080,  // 4836  ~r8 = add_modular r44, constant[258]
    56'h19936000404040,  // 4837  ~r9 = add_modular r44, constant[257]
    56'h19956000404000,  // 4838  ~r10 = add_modular r44, constant[256]
    56'h19976000403fc0,  // 4839  ~r11 = add_modular r44, constant[255]
    56'h19996000403f80,  // 4840  ~r12 = add_modular r44, constant[254]
    56'h199b6000403f40,  // 4841  ~r13 = add_modular r44, constant[253]
    56'h199d6000403f00,  // 4842  ~r14 = add_modular r44, constant[252]
    56'h199f6000403ec0,  // 4843  ~r15 = add_modular r44, constant[251]
    56'h19a160004040c0,  // 4844  ~r16 = add_modular r44, constant[259]
    56'h19a36000404100,  // 4845  ~r17 = add_modular r44, constant[260]
    56'h19a56000404140,  // 4846  ~r18 = add_modular r44, constant[261]
    56'h8c015801000000,  // 4847  r0 = multiply_folded r43, ~r0
    56'h19a76000404180,  // 4848  ~r19 = add_modular r44, constant[262]
    56'h19a960004041c0,  // 4849  ~r20 = add_modular r44, constant[263]
    56'h19ab6000404200,  // 4850  ~r21 = add_modular r44, constant[264]
    56'h19ad6000404241,  // 4851  ~r22 = add_modular r44, constant[265]  +1
    56'h19af6000404280,  // 4852  ~r23 = add_modular r44, constant[266]
    56'h1c5c04c0000000,  // 4853  r46 = subtract_modular r0, r38
    56'h19b16000404280,  // 4854  ~r24 = add_modular r44, constant[266]
    56'h19b36000404240,  // 4855  ~r25 = add_modular r44, constant[265]
    56'h19b56000404200,  // 4856  ~r26 = add_modular r44, constant[264]
    56'h19b760004041c0,  // 4857  ~r27 = add_modular r44, constant[263]
    56'h19b96000404180,  // 4858  ~r28 = add_modular r44, constant[262]
    56'h19bb6000404140,  // 4859  ~r29 = add_modular r44, constant[261]
    56'h19bd6000404100,  // 4860  ~r30 = add_modular r44, constant[260]
    56'h19bf60004040c0,  // 4861  ~r31 = add_modular r44, constant[259]
    56'h1d8168004042c0,  // 4862  ~r0 = subtract_modular r45, constant[267]
    56'h1d836800404300   // 4863  ~r1 = subtract_modular r45, constant[268]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions75)) u_instructions75 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[75])
  );

  localparam logic [3583:0] Instructions76 = {
    56'h1d856800404340,  // 4864  ~r2 = subtract_modular r45, constant[269]
    56'h8c215a01000000,  // 4865  r16 = multiply_folded r43, ~r16
    56'h1d876800404380,  // 4866  ~r3 = subtract_modular r45, constant[270]
    56'h1d8968004043c0,  // 4867  ~r4 = subtract_modular r45, constant[271]
    56'h1d8b6800404400,  // 4868  ~r5 = subtract_modular r45, constant[272]
    56'h1d8d6800404441,  // 4869  ~r6 = subtract_modular r45, constant[273]  +1
    56'h1d8f6800404480,  // 4870  ~r7 = subtract_modular r45, constant[274]
    56'h1c2084c0000000,  // 4871  r16 = subtract_modular r16, r38
    56'h19916000404480,  // 4872  ~r8 = add_modular r44, constant[274]
    56'h19936000404440,  // 4873  ~r9 = add_modular r44, constant[273]
    56'h19956000404400,  // 4874  ~r10 = add_modular r44, constant[272]
    56'h199760004043c0,  // 4875  ~r11 = add_modular r44, constant[271]
    56'h19996000404380,  // 4876  ~r12 = add_modular r44, constant[270]
    56'h199b6000404340,  // 4877  ~r13 = add_modular r44, constant[269]
    56'h199d6000404300,  // 4878  ~r14 = add_modular r44, constant[268]
    56'h199f60004042c0,  // 4879  ~r15 = add_modular r44, constant[267]
    56'h8c033dc0000000,  // 4880  r1 = multiply_folded r39, r46
    56'h8c054200000000,  // 4881  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4882  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4883  r0 = multiply_folded r43, ~r0
    56'h8c0145c0000002,  // 4884  r0 = multiply_folded r40, r46  +2
    56'h8c034d60000002,  // 4885  r1 = multiply_folded r41, r43  +2
    56'h1c0004c0000000,  // 4886  r0 = subtract_modular r0, r38
    56'h18001800000000,  // 4887  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4888  r2 = multiply_folded r42, r0
    56'h1c061020000005,  // 4889  r3 = subtract_modular r2, r1  +5
    56'h18020840000000,  // 4890  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4891  r0 = subtract_modular r1, r2
    56'h8c460020000000,  // 4892  r35 = multiply_folded r0, r1
    56'h8c480060000000,  // 4893  r36 = multiply_folded r0, r3
    56'h8c4a0800000002,  // 4894  r37 = multiply_folded r1, r0  +2
    56'h600008200478c1,  // 4895  loop c1 to 4579  +1
    56'h00000000000001,  // 4896  nop  +1
    56'h09800000002340,  // 4897  r0 = move #1
    56'h58020000003f00,  // 4898  c1 = count 252
    56'h300004a0000000,  // 4899  divider = divide r0, r37
    56'h00000000000004,  // 4900  nop  +4
    56'h6000086004c901,  // 4901  loop c1 to 4900  +1
    56'h00000000000001,  // 4902  nop  +1
    56'h04000000000000,  // 4903  r0 = quotient divider
    56'h08000460000000,  // 4904  r0 = move r35
    56'h90040000000000,  // 4905  r2 = square_folded r0
    56'h08020480000005,  // 4906  r1 = move r36  +5
    56'h8c0414a0000006,  // 4907  r2 = multiply_folded r2, r37  +6
    56'h70001000000001,  // 4908  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 4909  r0 = move r0
    56'h08020020000000,  // 4910  r1 = move r1
    56'h08040040000001,  // 4911  r2 = move r2  +1
    56'h6c00100004ebc1,  // 4912  call _publish  +1
    56'h50000000002c87,  // 4913  loaded = load result0  +7
    56'h00000000000000,  // 4914  nop
    56'h0a800000000001,  // 4915  r0 = move loaded  +1
    56'h5400000000dc07,  // 4916  own_public = store r0  +7
    56'h00000000000001,  // 4917  nop  +1
    56'h5000000000dc07,  // 4918  loaded = load own_public  +7
    56'h00000000000000,  // 4919  nop
    56'h0a800000000001,  // 4920  r0 = move loaded  +1
    56'h54000000004747,  // 4921  witness = store r0  +7
    56'h00000000000001,  // 4922  nop  +1
    56'h50000000002c87,  // 4923  loaded = load result0  +7
    56'h00000000000000,  // 4924  nop
    56'h0a800000000001,  // 4925  r0 = move loaded  +1
    56'h5400000000dc07,  // 4926  own_public = store r0  +7
    56'h00000000000001   // 4927  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions76)) u_instructions76 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[76])
  );

  localparam logic [3583:0] Instructions77 = {
    56'h5000000000dc07,  // 4928  loaded = load own_public  +7
    56'h00000000000000,  // 4929  nop
    56'h0a800000000000,  // 4930  r0 = move loaded
    56'h50000000004747,  // 4931  loaded = load witness  +7
    56'h00000000000000,  // 4932  nop
    56'h16800000000001,  // 4933  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4934  f1 = test_zero r0  +2
    56'h44020820000300,  // 4935  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4936  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4937  report f1, 15
    56'h74000220000040,  // 4938  report 1
    56'h6c000800013701,  // 4939  call scrub  +1
    56'h70001800000001,  // 4940  return  +1
    // _hash_nonce, exposed: hash
    56'h6c00080001af81,  // 4941  call begin_hash  +1
    56'h40020000061002,  // 4942  f1 = test_bit is_hedged  +2
    56'h6800000204d481,  // 4943  skip to 4946 unless f1  +1
    56'h58020000000800,  // 4944  c1 = count 32
    56'h78000c2000fb02,  // 4945  sha2_absorb c1, hedge  +2
    56'h440208200000c0,  // 4946  f1 = logic f1, f1, 3
    56'h6800000204d581,  // 4947  skip to 4950 unless f1  +1
    56'h58020000000800,  // 4948  c1 = count 32
    56'h78000c20035802,  // 4949  sha2_absorb c1, expanded, 32  +2
    56'h40020000035002,  // 4950  f1 = test_bit operand3, 32  +2
    56'h6800000204d681,  // 4951  skip to 4954 unless f1  +1
    56'h58020000001000,  // 4952  c1 = count 64
    56'h78000c2000c302,  // 4953  sha2_absorb c1, prehash  +2
    56'h40020000035002,  // 4954  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 4955  f1 = logic f1, f1, 3
    56'h6800000204dd41,  // 4956  skip to 4981 unless f1  +1
    56'h78000000000002,  // 4957  receive  +2
    56'h50000000000400,  // 4958  loaded = load chunk_length
    56'h09800000002301,  // 4959  r0 = move #256  +1
    56'h16800000000001,  // 4960  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 4961  f1 = test_negative r0  +2
    56'h50000000000400,  // 4962  loaded = load chunk_length
    56'h09800000002301,  // 4963  r0 = move #256  +1
    56'h16800000000001,  // 4964  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 4965  f2 = test_negative r0  +2
    56'h44040840000180,  // 4966  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 4967  f2 = logic f2, f2, 3
    56'h44041040000300,  // 4968  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4969  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4970  report f2, 15
    56'h6800000204db81,  // 4971  skip to 4974 unless f1  +1
    56'h74000000000200,  // 4972  report 8
    56'h7c000000000001,  // 4973  halt  +1
    56'h40020000008200,  // 4974  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 4975  loaded = load chunk_length
    56'h00000000000000,  // 4976  nop
    56'h440208200000c0,  // 4977  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 4978  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 4979  sha2_absorb c1, chunk0  +2
    56'h6800000204d741,  // 4980  skip to 4957 unless f1  +1
    56'h58020000001000,  // 4981  c1 = count 64
    56'h78000ca000d302,  // 4982  digest = sha2_finish c1  +2
    56'h58020000001000,  // 4983  c1 = count 64
    56'h78000c00000002,  // 4984  sha2_begin c1  +2
    56'h58020000001000,  // 4985  c1 = count 64
    56'h78000c2000d302,  // 4986  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 4987  c1 = count 32
    56'h78000ca0028402,  // 4988  tag0 = sha2_finish c1  +2
    56'h58020000001000,  // 4989  c1 = count 64
    56'h78000c00000002,  // 4990  sha2_begin c1  +2
    56'h780004a0000002   // 4991  sha2_finish  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions77)) u_instructions77 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[77])
  );

  localparam logic [3583:0] Instructions78 = {
    56'h58020000001000,  // 4992  c1 = count 64
    56'h78000b2000d302,  // 4993  digest = split c1  +2
    56'h6c000800013701,  // 4994  call scrub  +1
    56'h70001000000001,  // 4995  return  +1
    // _draw_mask
    56'h0b000000000001,  // 4996  r0 = move random  +1
    56'h54000000006ac5,  // 4997  masked = store r0  +5
    56'h00000000000001,  // 4998  nop  +1
    56'h0b000000000001,  // 4999  r0 = move random  +1
    56'h54000000006c45,  // 5000  masked = store r0, 6  +5
    56'h00000000000001,  // 5001  nop  +1
    56'h0b000000000001,  // 5002  r0 = move random  +1
    56'h54000000006dc5,  // 5003  masked = store r0, 12  +5
    56'h00000000000001,  // 5004  nop  +1
    56'h0b000000000001,  // 5005  r0 = move random  +1
    56'h54000000006f40,  // 5006  masked = store r0, 18
    56'h00000000000001,  // 5007  nop  +1
    56'h70000800000001,  // 5008  return  +1
    // _masked_residue
    56'h50000000006ac7,  // 5009  loaded = load masked  +7
    56'h09820000002640,  // 5010  r1 = move constant[153]
    56'h0a800000000000,  // 5011  r0 = move loaded
    56'h098400000044c0,  // 5012  r2 = move constant[275]
    56'h5400000000a307,  // 5013  folded = store r0  +7
    56'h50000000006cc7,  // 5014  loaded = load masked, 8  +7
    56'h00000000000000,  // 5015  nop
    56'h0a800000000001,  // 5016  r0 = move loaded  +1
    56'h5400000000a507,  // 5017  folded = store r0, 8  +7
    56'h50000000006ec2,  // 5018  loaded = load masked, 16  +2
    56'h00000000000000,  // 5019  nop
    56'h0a800000000001,  // 5020  r0 = move loaded  +1
    56'h5400000000a702,  // 5021  folded = store r0, 16  +2
    56'h00000000000001,  // 5022  nop  +1
    56'h2c000840000000,  // 5023  set_modulus r1, r2
    56'h5000000000a307,  // 5024  loaded = load folded  +7
    56'h00000000000000,  // 5025  nop
    56'h0a800000000001,  // 5026  r0 = move loaded  +1
    56'h21800000004500,  // 5027  r0 = multiply r0, constant[276]
    56'h5000000000a507,  // 5028  loaded = load folded, 8  +7
    56'h00000000000000,  // 5029  nop
    56'h0a800000000001,  // 5030  r0 = move loaded  +1
    56'h21820000004540,  // 5031  r1 = multiply r0, constant[277]
    56'h5000000000a702,  // 5032  loaded = load folded, 16  +2
    56'h00000000000000,  // 5033  nop
    56'h0a820000000001,  // 5034  r1 = move loaded  +1
    56'h21800800004586,  // 5035  r0 = multiply r1, constant[278]  +6
    56'h18020020000006,  // 5036  r1 = add_modular r0, r1  +6
    56'h18440800000001,  // 5037  r34 = add_modular r1, r0  +1
    56'h70000800000001,  // 5038  return  +1
    // _publish, exposed: unmasking
    56'h8c000040000000,  // 5039  r0 = multiply_folded r0, r2
    56'h8c020840000000,  // 5040  r1 = multiply_folded r1, r2
    56'h09840000002544,  // 5041  r2 = move constant[149]  +4
    56'h5400000000a7c7,  // 5042  affine0 = store r0  +7
    56'h5400002000a9c7,  // 5043  affine1 = store r1  +7
    56'h00000000000001,  // 5044  nop  +1
    56'h2c001040000000,  // 5045  set_modulus r2, r2
    56'h5000000000a7c7,  // 5046  loaded = load affine0  +7
    56'h00000000000000,  // 5047  nop
    56'h0a800000000001,  // 5048  r0 = move loaded  +1
    56'h8d800000002340,  // 5049  r0 = multiply_folded r0, #1
    56'h5000000000a9c7,  // 5050  loaded = load affine1  +7
    56'h90020000000000,  // 5051  r1 = square_folded r0
    56'h0a800000000001,  // 5052  r0 = move loaded  +1
    56'h8d800000002346,  // 5053  r0 = multiply_folded r0, #1  +6
    56'h90000000000006,  // 5054  r0 = square_folded r0  +6
    56'h18000800000000   // 5055  r0 = add_modular r1, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions78)) u_instructions78 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[78])
  );

  localparam logic [3583:0] Instructions79 = {
    56'h8c020800000006,  // 5056  r1 = multiply_folded r1, r0  +6
    56'h8d820800002706,  // 5057  r1 = multiply_folded r1, constant[156]  +6
    56'h18000020000001,  // 5058  r0 = add_modular r0, r1  +1
    56'h1d800000002341,  // 5059  r0 = subtract_modular r0, #1  +1
    56'h38020000000002,  // 5060  f1 = test_zero r0  +2
    56'h44020820000300,  // 5061  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5062  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5063  report f1, 15
    56'h09800000002541,  // 5064  r0 = move constant[149]  +1
    56'h2c000000000000,  // 5065  set_modulus r0, r0
    56'h5000000000a7c7,  // 5066  loaded = load affine0  +7
    56'h09820000002000,  // 5067  r1 = move constant[128]
    56'h0a800000000000,  // 5068  r0 = move loaded
    56'h098400000021c0,  // 5069  r2 = move #0
    56'h8d800000002340,  // 5070  r0 = multiply_folded r0, #1
    56'h5000000000a9c7,  // 5071  loaded = load affine1  +7
    56'h8d800000002740,  // 5072  r0 = multiply_folded r0, constant[157]
    56'h0a800000000001,  // 5073  r0 = move loaded  +1
    56'h8d800000002343,  // 5074  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002,  // 5075  f1 = test_odd r0  +2
    56'h08821022000001,  // 5076  r1 = move f1 ? r1 : r2  +1
    56'h10000020000001,  // 5077  r0 = add r0, r1  +1
    56'h08000000000001,  // 5078  r0 = move r0  +1
    56'h54000000002c87,  // 5079  result0 = store r0  +7
    56'h00000000000001,  // 5080  nop  +1
    56'h50000000002c87,  // 5081  loaded = load result0  +7
    56'h00000000000000,  // 5082  nop
    56'h0a800000000001,  // 5083  r0 = move loaded  +1
    56'h54000000004747,  // 5084  witness = store r0  +7
    56'h00000000000001,  // 5085  nop  +1
    56'h09800000002541,  // 5086  r0 = move constant[149]  +1
    56'h2c000000000000,  // 5087  set_modulus r0, r0
    56'h5000000000a7c7,  // 5088  loaded = load affine0  +7
    56'h09820000002000,  // 5089  r1 = move constant[128]
    56'h0a800000000000,  // 5090  r0 = move loaded
    56'h098400000021c0,  // 5091  r2 = move #0
    56'h8d800000002340,  // 5092  r0 = multiply_folded r0, #1
    56'h5000000000a9c7,  // 5093  loaded = load affine1  +7
    56'h8d800000002740,  // 5094  r0 = multiply_folded r0, constant[157]
    56'h0a800000000001,  // 5095  r0 = move loaded  +1
    56'h8d800000002343,  // 5096  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002,  // 5097  f1 = test_odd r0  +2
    56'h08821022000001,  // 5098  r1 = move f1 ? r1 : r2  +1
    56'h10000020000001,  // 5099  r0 = add r0, r1  +1
    56'h08000000000001,  // 5100  r0 = move r0  +1
    56'h54000000002c87,  // 5101  result0 = store r0  +7
    56'h00000000000001,  // 5102  nop  +1
    56'h50000000002c87,  // 5103  loaded = load result0  +7
    56'h00000000000000,  // 5104  nop
    56'h0a800000000000,  // 5105  r0 = move loaded
    56'h50000000004747,  // 5106  loaded = load witness  +7
    56'h00000000000000,  // 5107  nop
    56'h16800000000001,  // 5108  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5109  f1 = test_zero r0  +2
    56'h44020820000300,  // 5110  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5111  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5112  report f1, 15
    56'h6c000800013701,  // 5113  call scrub  +1
    56'h70001000000001,  // 5114  return  +1
    // _hash_challenge, exposed: hash
    56'h6c00080001af81,  // 5115  call begin_hash  +1
    56'h40020000061002,  // 5116  f1 = test_bit is_hedged  +2
    56'h68000002050001,  // 5117  skip to 5120 unless f1  +1
    56'h58020000000800,  // 5118  c1 = count 32
    56'h78000c2000fb02   // 5119  sha2_absorb c1, hedge  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions79)) u_instructions79 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[79])
  );

  localparam logic [3583:0] Instructions80 = {
    56'h440208200000c0,  // 5120  f1 = logic f1, f1, 3
    56'h68000002050101,  // 5121  skip to 5124 unless f1  +1
    56'h58020000000800,  // 5122  c1 = count 32
    56'h78000c20035802,  // 5123  sha2_absorb c1, expanded, 32  +2
    56'h780004e0000002,  // 5124  sha2_swap  +2
    56'h6c00180006f701,  // 5125  call _begin_challenge  +1
    56'h40020000035002,  // 5126  f1 = test_bit operand3, 32  +2
    56'h68000002050381,  // 5127  skip to 5134 unless f1  +1
    56'h58020000001000,  // 5128  c1 = count 64
    56'h78000c2000c302,  // 5129  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 5130  sha2_swap  +2
    56'h58020000001000,  // 5131  c1 = count 64
    56'h78000c2000c302,  // 5132  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 5133  sha2_swap  +2
    56'h40020000035002,  // 5134  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 5135  f1 = logic f1, f1, 3
    56'h68000002050bc1,  // 5136  skip to 5167 unless f1  +1
    56'h78000000000002,  // 5137  receive  +2
    56'h50000000000400,  // 5138  loaded = load chunk_length
    56'h09800000002301,  // 5139  r0 = move #256  +1
    56'h16800000000001,  // 5140  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 5141  f1 = test_negative r0  +2
    56'h50000000000400,  // 5142  loaded = load chunk_length
    56'h09800000002301,  // 5143  r0 = move #256  +1
    56'h16800000000001,  // 5144  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 5145  f2 = test_negative r0  +2
    56'h44040840000180,  // 5146  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 5147  f2 = logic f2, f2, 3
    56'h44041040000300,  // 5148  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5149  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5150  report f2, 15
    56'h68000002050881,  // 5151  skip to 5154 unless f1  +1
    56'h74000000000200,  // 5152  report 8
    56'h7c000000000001,  // 5153  halt  +1
    56'h40020000008200,  // 5154  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 5155  loaded = load chunk_length
    56'h00000000000000,  // 5156  nop
    56'h440208200000c0,  // 5157  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 5158  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 5159  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 5160  sha2_swap  +2
    56'h50000000000400,  // 5161  loaded = load chunk_length
    56'h00000000000000,  // 5162  nop
    56'h5e820000004002,  // 5163  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 5164  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 5165  sha2_swap  +2
    56'h68000002050441,  // 5166  skip to 5137 unless f1  +1
    56'h780004e0000002,  // 5167  sha2_swap  +2
    56'h58020000001000,  // 5168  c1 = count 64
    56'h78000ca000d302,  // 5169  digest = sha2_finish c1  +2
    56'h58020000001000,  // 5170  c1 = count 64
    56'h78000c00000002,  // 5171  sha2_begin c1  +2
    56'h58020000001000,  // 5172  c1 = count 64
    56'h78000c2000d302,  // 5173  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 5174  c1 = count 32
    56'h78000ca002af02,  // 5175  tag1 = sha2_finish c1  +2
    56'h58020000001000,  // 5176  c1 = count 64
    56'h78000c00000002,  // 5177  sha2_begin c1  +2
    56'h780004a0000002,  // 5178  sha2_finish  +2
    56'h780004e0000002,  // 5179  sha2_swap  +2
    56'h58020000001000,  // 5180  c1 = count 64
    56'h78000ca000d302,  // 5181  digest = sha2_finish c1  +2
    56'h58020000001000,  // 5182  c1 = count 64
    56'h78000c00000002   // 5183  sha2_begin c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions80)) u_instructions80 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[80])
  );

  localparam logic [3583:0] Instructions81 = {
    56'h780004a0000002,  // 5184  sha2_finish  +2
    56'h5000000000a107,  // 5185  loaded = load tag0  +7
    56'h00000000000000,  // 5186  nop
    56'h0a800000000000,  // 5187  r0 = move loaded
    56'h5000000000abc7,  // 5188  loaded = load tag1  +7
    56'h00000000000000,  // 5189  nop
    56'h16800000000001,  // 5190  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5191  f1 = test_zero r0  +2
    56'h5000000000a107,  // 5192  loaded = load tag0  +7
    56'h00000000000000,  // 5193  nop
    56'h0a800000000000,  // 5194  r0 = move loaded
    56'h5000000000abc7,  // 5195  loaded = load tag1  +7
    56'h00000000000000,  // 5196  nop
    56'h16800000000001,  // 5197  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5198  f2 = test_zero r0  +2
    56'h44040840000180,  // 5199  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 5200  f2 = logic f2, f2, 3
    56'h44041040000300,  // 5201  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5202  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5203  report f2, 15
    56'h44020820000300,  // 5204  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5205  f1 = logic f1, f1, 3
    56'h68000002051641,  // 5206  skip to 5209 unless f1  +1
    56'h74000000000240,  // 5207  report 9
    56'h7c000000000001,  // 5208  halt  +1
    56'h58020000001000,  // 5209  c1 = count 64
    56'h78000b2000d302,  // 5210  digest = split c1  +2
    56'h6c000800013701,  // 5211  call scrub  +1
    56'h70001000000001,  // 5212  return  +1
    // multiply_add
    56'h09800000002640,  // 5213  r0 = move constant[153]
    56'h098200000044c1,  // 5214  r1 = move constant[275]  +1
    56'h2c000020000000,  // 5215  set_modulus r0, r1
    56'h2180180000454d,  // 5216  r0 = multiply r3, constant[277]  +13
    56'h2000280000000d,  // 5217  r0 = multiply r5, r0  +13
    56'h18040080000001,  // 5218  r2 = add_modular r0, r4  +1
    56'h70000800000001,  // 5219  return  +1
    // _release_signature, exposed: unmasking
    56'h50000000007787,  // 5220  loaded = load sum1  +7
    56'h00000000000000,  // 5221  nop
    56'h0ac00000000001,  // 5222  r32 = move loaded  +1
    56'h6c000800046641,  // 5223  call bounded  +1
    56'h08040420000000,  // 5224  r2 = move r33
    56'h50000000006f87,  // 5225  loaded = load nonce1  +7
    56'h00000000000000,  // 5226  nop
    56'h0ac00000000001,  // 5227  r32 = move loaded  +1
    56'h6c000800046641,  // 5228  call bounded  +1
    56'h10001420000001,  // 5229  r0 = add r2, r33  +1
    56'h15820000002641,  // 5230  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 5231  f1 = test_negative r1  +2
    56'h08800802000001,  // 5232  r0 = move f1 ? r0 : r1  +1
    56'h54000000002e87,  // 5233  result1 = store r0  +7
    56'h00000000000001,  // 5234  nop  +1
    56'h50000000002e87,  // 5235  loaded = load result1  +7
    56'h00000000000000,  // 5236  nop
    56'h0a800000000001,  // 5237  r0 = move loaded  +1
    56'h54000000004747,  // 5238  witness = store r0  +7
    56'h00000000000001,  // 5239  nop  +1
    56'h50000000007787,  // 5240  loaded = load sum1  +7
    56'h00000000000000,  // 5241  nop
    56'h0ac00000000001,  // 5242  r32 = move loaded  +1
    56'h6c000800046641,  // 5243  call bounded  +1
    56'h08040420000000,  // 5244  r2 = move r33
    56'h50000000006f87,  // 5245  loaded = load nonce1  +7
    56'h00000000000000,  // 5246  nop
    56'h0ac00000000001   // 5247  r32 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions81)) u_instructions81 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[81])
  );

  localparam logic [3583:0] Instructions82 = {
    56'h6c000800046641,  // 5248  call bounded  +1
    56'h10001420000001,  // 5249  r0 = add r2, r33  +1
    56'h15820000002641,  // 5250  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 5251  f1 = test_negative r1  +2
    56'h08800802000001,  // 5252  r0 = move f1 ? r0 : r1  +1
    56'h54000000002e87,  // 5253  result1 = store r0  +7
    56'h00000000000001,  // 5254  nop  +1
    56'h50000000002e87,  // 5255  loaded = load result1  +7
    56'h00000000000000,  // 5256  nop
    56'h0a800000000000,  // 5257  r0 = move loaded
    56'h50000000004747,  // 5258  loaded = load witness  +7
    56'h00000000000000,  // 5259  nop
    56'h16800000000001,  // 5260  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5261  f1 = test_zero r0  +2
    56'h44020820000300,  // 5262  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5263  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5264  report f1, 15
    56'h74000060000040,  // 5265  report 1
    56'h6c000800013701,  // 5266  call scrub  +1
    56'h70001000000001,  // 5267  return  +1
    // reduce_wide
    56'h09800000002640,  // 5268  r0 = move constant[153]
    56'h098200000044c1,  // 5269  r1 = move constant[275]  +1
    56'h2c000020000000,  // 5270  set_modulus r0, r1
    56'h50000000007bc7,  // 5271  loaded = load wide  +7
    56'h00000000000000,  // 5272  nop
    56'h0a800000000001,  // 5273  r0 = move loaded  +1
    56'h21800000004500,  // 5274  r0 = multiply r0, constant[276]
    56'h50000000007dc7,  // 5275  loaded = load wide, 8  +7
    56'h00000000000000,  // 5276  nop
    56'h0a800000000001,  // 5277  r0 = move loaded  +1
    56'h2182000000454d,  // 5278  r1 = multiply r0, constant[277]  +13
    56'h18000020000001,  // 5279  r0 = add_modular r0, r1  +1
    56'h70000800000001,  // 5280  return  +1
    // doubled
    56'h90033ce0000000,  // 5281  r1 = square_folded r39
    56'h90054d20000000,  // 5282  r2 = square_folded r41
    56'h90074500000000,  // 5283  r3 = square_folded r40
    56'h18033ce0000001,  // 5284  r1 = add_modular r39, r39  +1
    56'h8c060d20000002,  // 5285  r3 = multiply_folded r1, r41  +2
    56'h18020840000000,  // 5286  r1 = add_modular r1, r2
    56'h1c040840000001,  // 5287  r2 = subtract_modular r1, r2  +1
    56'h18081860000000,  // 5288  r4 = add_modular r3, r3
    56'h8c440840000000,  // 5289  r34 = multiply_folded r1, r2
    56'h1c040880000000,  // 5290  r2 = subtract_modular r1, r4
    56'h8c481840000000,  // 5291  r36 = multiply_folded r3, r2
    56'h8c421840000000,  // 5292  r33 = multiply_folded r3, r2
    56'h8c461020000006,  // 5293  r35 = multiply_folded r2, r1  +6
    56'h70000800000001,  // 5294  return  +1
    // _sum
    56'h8d8fa000002700,  // 5295  r7 = multiply_folded r52, constant[156]
    56'h8c0f2e20000000,  // 5296  r7 = multiply_folded r37, r49
    56'h8c1f7640000000,  // 5297  r15 = multiply_folded r46, r50
    56'h8c2f2e40000000,  // 5298  r23 = multiply_folded r37, r50
    56'h8c3f7620000000,  // 5299  r31 = multiply_folded r46, r49
    56'h8c3f7e60000001,  // 5300  r31 = multiply_folded r47, r51  +1
    56'h8c0f80e0000003,  // 5301  r7 = multiply_folded r48, r7  +3
    56'h182ebbe0000001,  // 5302  r23 = add_modular r23, r31  +1
    56'h1c4a78e0000000,  // 5303  r37 = subtract_modular r15, r7
    56'h180ef8e0000000,  // 5304  r7 = add_modular r31, r7
    56'h1c1ef8e0000000,  // 5305  r15 = subtract_modular r31, r7
    56'h8c0eb8e0000000,  // 5306  r7 = multiply_folded r23, r7
    56'h8c1e7ca0000000,  // 5307  r15 = multiply_folded r15, r37
    56'h8c2e39e0000000,  // 5308  r23 = multiply_folded r7, r15
    56'h8c3ebca0000006,  // 5309  r31 = multiply_folded r23, r37  +6
    56'h70000800000001,  // 5310  return  +1
    // _selected_reaches_n
    56'h50000000022007   // 5311  loaded = load n  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions82)) u_instructions82 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[82])
  );

  localparam logic [3583:0] Instructions83 = {
    56'h00000000000000,  // 5312  nop
    56'h0a800000000001,  // 5313  r0 = move loaded  +1
    56'h54000000008687,  // 5314  bound = store r0  +7
    56'h00000000000001,  // 5315  nop  +1
    56'h50000000022007,  // 5316  loaded = load n  +7
    56'h00000000000000,  // 5317  nop
    56'h0a800000000000,  // 5318  r0 = move loaded
    56'h50000000008687,  // 5319  loaded = load bound  +7
    56'h00000000000000,  // 5320  nop
    56'h16800000000001,  // 5321  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5322  f2 = test_zero r0  +2
    56'h44041040000300,  // 5323  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5324  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5325  report f2, 15
    56'h58040000000900,  // 5326  c2 = count 36
    56'h78001380021a02,  // 5327  bound = compare_shares c2  +2
    56'h40040000111002,  // 5328  f2 = test_bit verdict  +2
    56'h44041040000300,  // 5329  f2 = logic f2, f2, 12
    56'h70000800000001,  // 5330  return  +1
    // _is_on_curve
    56'h6c000800059e81,  // 5331  call _modulo_p  +1
    56'h080000a0000000,  // 5332  r0 = move r5
    56'h50000000020007,  // 5333  loaded = load p  +7
    56'h00000000000000,  // 5334  nop
    56'h0a820000000000,  // 5335  r1 = move loaded
    56'h50000000001447,  // 5336  loaded = load operand0  +7
    56'h00000000000000,  // 5337  nop
    56'h0a840000000000,  // 5338  r2 = move loaded
    56'h50000000001647,  // 5339  loaded = load operand1  +7
    56'h20061000000000,  // 5340  r3 = multiply r2, r0
    56'h0a840000000000,  // 5341  r2 = move loaded
    56'h14061020000000,  // 5342  r3 = subtract r2, r1
    56'h20081000000000,  // 5343  r4 = multiply r2, r0
    56'h50000000024007,  // 5344  loaded = load a  +7
    56'h34080060000000,  // 5345  f4 = test_negative r3
    56'h0a880000000000,  // 5346  r4 = move loaded
    56'h28001860000000,  // 5347  r0 = square r3
    56'h20022000000000,  // 5348  r1 = multiply r4, r0
    56'h50000000024807,  // 5349  loaded = load b  +7
    56'h14021020000000,  // 5350  r1 = subtract r2, r1
    56'h0a840000000000,  // 5351  r2 = move loaded
    56'h28002080000000,  // 5352  r0 = square r4
    56'h20021000000000,  // 5353  r1 = multiply r2, r0
    56'h34040020000000,  // 5354  f2 = test_negative r1
    56'h18000020000002,  // 5355  r0 = add_modular r0, r1  +2
    56'h2004006000000d,  // 5356  r2 = multiply r0, r3  +13
    56'h18021020000001,  // 5357  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 5358  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 5359  f3 = test_zero r0  +2
    56'h44061880000200,  // 5360  f3 = logic f3, f4, 8
    56'h44041840000200,  // 5361  f2 = logic f3, f2, 8
    56'h70002000000001,  // 5362  return  +1
    // _has_order_n
    56'h6c000800059e81,  // 5363  call _modulo_p  +1
    56'h080000a0000000,  // 5364  r0 = move r5
    56'h50000000020007,  // 5365  loaded = load p  +7
    56'h50000000001447,  // 5366  loaded = load operand0  +7
    56'h00000000000000,  // 5367  nop
    56'h0a820000000000,  // 5368  r1 = move loaded
    56'h50000000001647,  // 5369  loaded = load operand1  +7
    56'h20060800000000,  // 5370  r3 = multiply r1, r0
    56'h0a820000000001,  // 5371  r1 = move loaded  +1
    56'h20040800000000,  // 5372  r2 = multiply r1, r0
    56'h50000000024007,  // 5373  loaded = load a  +7
    56'h00000000000000,  // 5374  nop
    56'h0a820000000001   // 5375  r1 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions83)) u_instructions83 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[83])
  );

  localparam logic [3583:0] Instructions84 = {
    56'h20080800000000,  // 5376  r4 = multiply r1, r0
    56'h50000000024807,  // 5377  loaded = load b  +7
    56'h50000000022007,  // 5378  loaded = load n  +7
    56'h00000000000000,  // 5379  nop
    56'h0a800000000000,  // 5380  r0 = move loaded
    56'h50000000023800,  // 5381  loaded = load n_top_bit
    56'h54000000009048,  // 5382  bits0 = store r0  +8
    56'h0a800000000001,  // 5383  r0 = move loaded  +1
    56'h158200000045c1,  // 5384  r1 = subtract r0, #2  +1
    56'h6c00080006f881,  // 5385  call _ladder  +1
    56'h080000c0000000,  // 5386  r0 = move r6
    56'h08020100000000,  // 5387  r1 = move r8
    56'h08040120000000,  // 5388  r2 = move r9
    56'h1c0000e0000000,  // 5389  r0 = subtract_modular r0, r7
    56'h20001000000000,  // 5390  r0 = multiply r2, r0
    56'h3804000000000c,  // 5391  f2 = test_zero r0  +12
    56'h1c000800000001,  // 5392  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 5393  f3 = test_zero r0  +2
    56'h440618600000c0,  // 5394  f3 = logic f3, f3, 3
    56'h44041060000200,  // 5395  f2 = logic f2, f3, 8
    56'h44041040000300,  // 5396  f2 = logic f2, f2, 12
    56'h70002000000001,  // 5397  return  +1
    // multiple_of_n
    56'h50000000022002,  // 5398  loaded = load n  +2
    56'h098000000021c0,  // 5399  r0 = move #0
    56'h0a820000000000,  // 5400  r1 = move loaded
    56'h500000000220c2,  // 5401  loaded = load n, 3  +2
    56'h09840000002800,  // 5402  r2 = move constant[160]
    56'h0a860000000000,  // 5403  r3 = move loaded
    56'h50000000022181,  // 5404  loaded = load n, 6  +1
    56'h00000000000000,  // 5405  nop
    56'h0a880000000000,  // 5406  r4 = move loaded
    56'h500000000042c2,  // 5407  loaded = load factor  +2
    56'h00000000000000,  // 5408  nop
    56'h0a8a0000000000,  // 5409  r5 = move loaded
    56'h50000000004381,  // 5410  loaded = load factor, 3  +1
    56'h00000000000000,  // 5411  nop
    56'h0a8c0000000001,  // 5412  r6 = move loaded  +1
    56'h2c001040000000,  // 5413  set_modulus r2, r2
    56'h200208a0000000,  // 5414  r1 = multiply r1, r5
    56'h200008c0000001,  // 5415  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 5416  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 5417  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 5418  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 5419  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 5420  blinded = store r1  +6
    56'h00000000000001,  // 5421  nop  +1
    56'h500000000044c3,  // 5422  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 5423  r0 = multiply r4, r6
    56'h0a880000000001,  // 5424  r4 = move loaded  +1
    56'h18002000000001,  // 5425  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 5426  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 5427  blinded = store r0, 3  +6
    56'h00000000000001,  // 5428  nop  +1
    56'h50000000004583,  // 5429  loaded = load blinded, 6  +3
    56'h00000000000000,  // 5430  nop
    56'h0a840000000001,  // 5431  r2 = move loaded  +1
    56'h18041060000001,  // 5432  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 5433  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 5434  blinded = store r1, 6  +5
    56'h00000000000001,  // 5435  nop  +1
    56'h50000000004642,  // 5436  loaded = load blinded, 9  +2
    56'h00000000000000,  // 5437  nop
    56'h0a820000000001,  // 5438  r1 = move loaded  +1
    56'h18000800000001   // 5439  r0 = add_modular r1, r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions84)) u_instructions84 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[84])
  );

  localparam logic [3583:0] Instructions85 = {
    56'h54000000004643,  // 5440  blinded = store r0, 9  +3
    56'h00000000000001,  // 5441  nop  +1
    56'h50000000004700,  // 5442  loaded = load blinded, 12
    56'h00000000000000,  // 5443  nop
    56'h70000800000001,  // 5444  return  +1
    // _one_if_p_folds
    56'h50000000020007,  // 5445  loaded = load p  +7
    56'h09840000002340,  // 5446  r2 = move #1
    56'h0a800000000000,  // 5447  r0 = move loaded
    56'h098600000021c0,  // 5448  r3 = move #0
    56'h15820000002540,  // 5449  r1 = subtract r0, constant[149]
    56'h15820000004600,  // 5450  r1 = subtract r0, constant[280]
    56'h38040020000000,  // 5451  f2 = test_zero r1
    56'h38060020000000,  // 5452  f3 = test_zero r1
    56'h15800000004641,  // 5453  r0 = subtract r0, constant[281]  +1
    56'h44041060000380,  // 5454  f2 = logic f2, f3, 14
    56'h38060000000002,  // 5455  f3 = test_zero r0  +2
    56'h44041060000380,  // 5456  f2 = logic f2, f3, 14
    56'h08801844000001,  // 5457  r0 = move f2 ? r2 : r3  +1
    56'h70000800000001,  // 5458  return  +1
    // _modulo_p
    56'h50000000020007,  // 5459  loaded = load p  +7
    56'h00000000000000,  // 5460  nop
    56'h0a800000000001,  // 5461  r0 = move loaded  +1
    56'h2c000000000000,  // 5462  set_modulus r0, r0
    56'h09a20000002340,  // 5463  r17 = move #1
    56'h09a00000002681,  // 5464  r16 = move #255  +1
    56'h70000800000001,  // 5465  return  +1
    // _store
    56'h50000000024007,  // 5466  loaded = load a  +7
    56'h00000000000000,  // 5467  nop
    56'h0a800000000001,  // 5468  r0 = move loaded  +1
    56'h8c000040000000,  // 5469  r0 = multiply_folded r0, r2
    56'h50000000024807,  // 5470  loaded = load b  +7
    56'h00000000000000,  // 5471  nop
    56'h0a820000000001,  // 5472  r1 = move loaded  +1
    56'h8c020840000000,  // 5473  r1 = multiply_folded r1, r2
    56'h50000000008487,  // 5474  loaded = load model_factor  +7
    56'h18020820000000,  // 5475  r1 = add_modular r1, r1
    56'h0a820000000000,  // 5476  r1 = move loaded
    56'h18060820000000,  // 5477  r3 = add_modular r1, r1
    56'h90040820000006,  // 5478  r2 = square_folded r1  +6
    56'h8c021020000000,  // 5479  r1 = multiply_folded r2, r1
    56'h8c042040000000,  // 5480  r2 = multiply_folded r4, r2
    56'h90021040000004,  // 5481  r1 = square_folded r2  +4
    56'h8c002820000000,  // 5482  r0 = multiply_folded r5, r1
    56'h90020820000000,  // 5483  r1 = square_folded r1
    56'h8c020020000005,  // 5484  r1 = multiply_folded r0, r1  +5
    56'h8c061820000000,  // 5485  r3 = multiply_folded r3, r1
    56'h5400004000adc7,  // 5486  model_x = store r2  +7
    56'h5400000000afc7,  // 5487  model_y = store r0  +7
    56'h5400002000b1c7,  // 5488  model_a = store r1  +7
    56'h5400006000b3c7,  // 5489  model_four_b = store r3  +7
    56'h00000000000001,  // 5490  nop  +1
    56'h70000800000001,  // 5491  return  +1
    // _check
    56'h5000000000adc7,  // 5492  loaded = load model_x  +7
    56'h00000000000000,  // 5493  nop
    56'h0a860000000000,  // 5494  r3 = move loaded
    56'h5000000000afc7,  // 5495  loaded = load model_y  +7
    56'h00000000000000,  // 5496  nop
    56'h0a880000000000,  // 5497  r4 = move loaded
    56'h5000000000b1c7,  // 5498  loaded = load model_a  +7
    56'h00000000000000,  // 5499  nop
    56'h0a8a0000000000,  // 5500  r5 = move loaded
    56'h5000000000b3c7,  // 5501  loaded = load model_four_b  +7
    56'h00000000000000,  // 5502  nop
    56'h0a8c0000000000   // 5503  r6 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions85)) u_instructions85 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[85])
  );

  localparam logic [3583:0] Instructions86 = {
    56'h50000000024007,  // 5504  loaded = load a  +7
    56'h00000000000000,  // 5505  nop
    56'h0a8e0000000001,  // 5506  r7 = move loaded  +1
    56'h8c0e3800000000,  // 5507  r7 = multiply_folded r7, r0
    56'h50000000024807,  // 5508  loaded = load b  +7
    56'h00000000000000,  // 5509  nop
    56'h0a900000000001,  // 5510  r8 = move loaded  +1
    56'h8c004000000000,  // 5511  r0 = multiply_folded r8, r0
    56'h50000000008487,  // 5512  loaded = load model_factor  +7
    56'h18000000000000,  // 5513  r0 = add_modular r0, r0
    56'h0a800000000000,  // 5514  r0 = move loaded
    56'h18100000000000,  // 5515  r8 = add_modular r0, r0
    56'h90120000000006,  // 5516  r9 = square_folded r0  +6
    56'h8c004800000000,  // 5517  r0 = multiply_folded r9, r0
    56'h8c020920000000,  // 5518  r1 = multiply_folded r1, r9
    56'h90004920000004,  // 5519  r0 = square_folded r9  +4
    56'h8c001000000000,  // 5520  r0 = multiply_folded r2, r0
    56'h90020000000000,  // 5521  r1 = square_folded r0
    56'h8c023800000000,  // 5522  r1 = multiply_folded r7, r0
    56'h14001820000001,  // 5523  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 5524  f1 = test_zero r0  +2
    56'h8c044020000000,  // 5525  r2 = multiply_folded r8, r1
    56'h44020820000300,  // 5526  f1 = logic f1, f1, 12
    56'h440208200000c4,  // 5527  f1 = logic f1, f1, 3  +4
    56'h740000020003c0,  // 5528  report f1, 15
    56'h14002000000001,  // 5529  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 5530  f1 = test_zero r0  +2
    56'h44020820000300,  // 5531  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5532  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5533  report f1, 15
    56'h14002820000001,  // 5534  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 5535  f1 = test_zero r0  +2
    56'h44020820000300,  // 5536  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5537  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5538  report f1, 15
    56'h14003040000001,  // 5539  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 5540  f1 = test_zero r0  +2
    56'h44020820000300,  // 5541  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5542  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5543  report f1, 15
    56'h70000800000001,  // 5544  return  +1
    // _ladder
    56'h6c0008000554c1,  // 5545  call _modulo_p  +1
    56'h08080220000000,  // 5546  r4 = move r17
    56'h080a0200000000,  // 5547  r5 = move r16
    56'h5000000000adc7,  // 5548  loaded = load model_x  +7
    56'h0b000000000000,  // 5549  r0 = move random
    56'h0a8c0000000000,  // 5550  r6 = move loaded
    56'h5000000000afc7,  // 5551  loaded = load model_y  +7
    56'h5000000000b1c7,  // 5552  loaded = load model_a  +7
    56'h8c000080000000,  // 5553  r0 = multiply_folded r0, r4
    56'h0a8e0000000000,  // 5554  r7 = move loaded
    56'h5000000000b3c7,  // 5555  loaded = load model_four_b  +7
    56'h38020000000000,  // 5556  f1 = test_zero r0
    56'h0a900000000000,  // 5557  r8 = move loaded
    56'h4002000008e7c0,  // 5558  f1 = test_bit blinded, 415
    56'h08920082000001,  // 5559  r9 = move f1 ? r4 : r0  +1
    56'h8c143120000000,  // 5560  r10 = multiply_folded r6, r9
    56'h90024920000000,  // 5561  r1 = square_folded r9
    56'h098000000021c4,  // 5562  r0 = move #0  +4
    56'h90045140000000,  // 5563  r2 = square_folded r10
    56'h8c065120000000,  // 5564  r3 = multiply_folded r10, r9
    56'h8c063820000000,  // 5565  r3 = multiply_folded r7, r1
    56'h58040000006780,  // 5566  c2 = count 414
    56'h8c184020000003   // 5567  r12 = multiply_folded r8, r1  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions86)) u_instructions86 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[86])
  );

  localparam logic [3583:0] Instructions87 = {
    56'h18161860000001,  // 5568  r11 = add_modular r3, r3  +1
    56'h1c1a1060000000,  // 5569  r13 = subtract_modular r2, r3
    56'h8c026160000000,  // 5570  r1 = multiply_folded r12, r11
    56'h900469a0000000,  // 5571  r2 = square_folded r13
    56'h18045960000000,  // 5572  r2 = add_modular r11, r11
    56'h18021060000000,  // 5573  r1 = add_modular r2, r3
    56'h8c046020000000,  // 5574  r2 = multiply_folded r12, r1
    56'h8c021020000002,  // 5575  r1 = multiply_folded r2, r1  +2
    56'h1c021020000002,  // 5576  r1 = subtract_modular r2, r1  +2
    56'h08964822000000,  // 5577  r11 = move f1 ? r1 : r9
    56'h18020840000001,  // 5578  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 5579  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 5580  r0 = move random
    56'h80001000088040,  // 5581  choice = start_shuffle c2, blinded, 1
    56'h8c000080000002,  // 5582  r0 = multiply_folded r0, r4  +2
    56'h88001000088003,  // 5583  choice = flip_shuffle c2, blinded  +3
    56'h38020000000002,  // 5584  f1 = test_zero r0  +2
    56'h08800082000001,  // 5585  r0 = move f1 ? r4 : r0  +1
    56'h8c064800400000,  // 5586  ~r3 = multiply_folded r9, r0
    56'h8c046000400000,  // 5587  ~r2 = multiply_folded r12, r0
    56'h8c025000400000,  // 5588  ~r1 = multiply_folded r10, r0
    56'h8c005800400006,  // 5589  ~r0 = multiply_folded r11, r0  +6
    56'h901a1041800000,  // 5590  r13 = square_folded ~r2
    56'h8c1c1061800000,  // 5591  r14 = multiply_folded ~r2, ~r3
    56'h8c1e0061800000,  // 5592  r15 = multiply_folded ~r0, ~r3
    56'h8c201021800000,  // 5593  r16 = multiply_folded ~r2, ~r1
    56'h90220001800002,  // 5594  r17 = square_folded ~r0  +2
    56'h8c2441a0000000,  // 5595  r18 = multiply_folded r8, r13
    56'h8c0039a0000000,  // 5596  r0 = multiply_folded r7, r13
    56'h8c0239c0000000,  // 5597  r1 = multiply_folded r7, r14
    56'h181e7a00000000,  // 5598  r15 = add_modular r15, r16
    56'h1c207a00000000,  // 5599  r16 = subtract_modular r15, r16
    56'h8c0441c0000000,  // 5600  r2 = multiply_folded r8, r14
    56'h8c040021800000,  // 5601  r2 = multiply_folded ~r0, ~r1
    56'h8c020041800000,  // 5602  r1 = multiply_folded ~r0, ~r2
    56'h1c048800000000,  // 5603  r2 = subtract_modular r17, r0
    56'h180679e0000000,  // 5604  r3 = add_modular r15, r15
    56'h90128200000000,  // 5605  r9 = square_folded r16
    56'h90041040000000,  // 5606  r2 = square_folded r2
    56'h8c0011c0000000,  // 5607  r0 = multiply_folded r2, r14
    56'h18021020000000,  // 5608  r1 = add_modular r2, r1
    56'h18020820000000,  // 5609  r1 = add_modular r1, r1
    56'h8c021820000000,  // 5610  r1 = multiply_folded r3, r1
    56'h8c069020000000,  // 5611  r3 = multiply_folded r18, r1
    56'h8c003120000000,  // 5612  r0 = multiply_folded r6, r9
    56'h18028800000000,  // 5613  r1 = add_modular r17, r0
    56'h18060820000000,  // 5614  r3 = add_modular r1, r1
    56'h8c0491a0000000,  // 5615  r2 = multiply_folded r18, r13
    56'h8c001820000001,  // 5616  r0 = multiply_folded r3, r1  +1
    56'h18020800000000,  // 5617  r1 = add_modular r1, r0
    56'h1c161060000002,  // 5618  r11 = subtract_modular r2, r3  +2
    56'h1c140800000000,  // 5619  r10 = subtract_modular r1, r0
    56'h18180040000000,  // 5620  r12 = add_modular r0, r2
    56'h60001020057301,  // 5621  loop c2 to 5580  +1
    56'h80000000088000,  // 5622  choice = start_shuffle blinded
    56'h0b000000000001,  // 5623  r0 = move random  +1
    56'h8c000080000003,  // 5624  r0 = multiply_folded r0, r4  +3
    56'h0b000000000001,  // 5625  r0 = move random  +1
    56'h8c0c0080000000,  // 5626  r6 = multiply_folded r0, r4
    56'h38020000000002,  // 5627  f1 = test_zero r0  +2
    56'h08800082000001,  // 5628  r0 = move f1 ? r4 : r0  +1
    56'h8c005800400000,  // 5629  ~r0 = multiply_folded r11, r0
    56'h8c025000400000,  // 5630  ~r1 = multiply_folded r10, r0
    56'h8c046000400000   // 5631  ~r2 = multiply_folded r12, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions87)) u_instructions87 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[87])
  );

  localparam logic [3583:0] Instructions88 = {
    56'h8c064800400000,  // 5632  ~r3 = multiply_folded r9, r0
    56'h380200c0000004,  // 5633  f1 = test_zero r6  +4
    56'h088c3082000001,  // 5634  r6 = move f1 ? r4 : r6  +1
    56'h8c0000c0800000,  // 5635  r0 = multiply_folded ~r0, r6
    56'h8c0210c0800000,  // 5636  r1 = multiply_folded ~r2, r6
    56'h8c0408c0800000,  // 5637  r2 = multiply_folded ~r1, r6
    56'h8c0618c0800000,  // 5638  r3 = multiply_folded ~r3, r6
    56'h5000000000adc7,  // 5639  loaded = load model_x  +7
    56'h8c0e0860000000,  // 5640  r7 = multiply_folded r1, r3
    56'h0a8c0000000000,  // 5641  r6 = move loaded
    56'h5000000000afc7,  // 5642  loaded = load model_y  +7
    56'h8c123020000000,  // 5643  r9 = multiply_folded r6, r1
    56'h0a900000000000,  // 5644  r8 = move loaded
    56'h5000000000b1c7,  // 5645  loaded = load model_a  +7
    56'h90160820000000,  // 5646  r11 = square_folded r1
    56'h0a940000000000,  // 5647  r10 = move loaded
    56'h5000000000b3c7,  // 5648  loaded = load model_four_b  +7
    56'h8c185020000000,  // 5649  r12 = multiply_folded r10, r1
    56'h0a940000000000,  // 5650  r10 = move loaded
    56'h50000000008487,  // 5651  loaded = load model_factor  +7
    56'h8c125160000000,  // 5652  r9 = multiply_folded r10, r11
    56'h0a940000000000,  // 5653  r10 = move loaded
    56'h8c1c3000000000,  // 5654  r14 = multiply_folded r6, r0
    56'h18164800000000,  // 5655  r11 = add_modular r9, r0
    56'h181a1040000001,  // 5656  r13 = add_modular r2, r2  +1
    56'h1c1c4800000001,  // 5657  r14 = subtract_modular r9, r0  +1
    56'h901671c0000000,  // 5658  r11 = square_folded r14
    56'h181861c0000000,  // 5659  r12 = add_modular r12, r14
    56'h18184100000000,  // 5660  r12 = add_modular r8, r8
    56'h18186180000000,  // 5661  r12 = add_modular r12, r12
    56'h18166180000000,  // 5662  r11 = add_modular r12, r12
    56'h8c0e6160000000,  // 5663  r7 = multiply_folded r12, r11
    56'h8c0e58e0000000,  // 5664  r7 = multiply_folded r11, r7
    56'h380400e0000000,  // 5665  f2 = test_zero r7
    56'h8c126960000000,  // 5666  r9 = multiply_folded r13, r11
    56'h38020020000000,  // 5667  f1 = test_zero r1
    56'h38060060000001,  // 5668  f3 = test_zero r3  +1
    56'h181248e0000000,  // 5669  r9 = add_modular r9, r7
    56'h8c0e00e0000000,  // 5670  r7 = multiply_folded r0, r7
    56'h8c164860000000,  // 5671  r11 = multiply_folded r9, r3
    56'h8c1208e0000000,  // 5672  r9 = multiply_folded r1, r7
    56'h44060860000380,  // 5673  f3 = logic f1, f3, 14
    56'h44061060000180,  // 5674  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 5675  f3 = logic f3, f3, 3
    56'h44061860000300,  // 5676  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 5677  f3 = logic f3, f3, 3
    56'h1c165920000001,  // 5678  r11 = subtract_modular r11, r9  +1
    56'h740000060003c0,  // 5679  report f3, 15
    56'h088c38c4000000,  // 5680  r6 = move f2 ? r6 : r7
    56'h940e0100000000,  // 5681  r7 = negate_modular r8
    56'h8c0c4940000000,  // 5682  r6 = multiply_folded r9, r10
    56'h088a58e4000000,  // 5683  r5 = move f2 ? r7 : r11
    56'h5c0400a0003fc0,  // 5684  c2 = count_from r5, 255
    56'h8c0e3140000000,  // 5685  r7 = multiply_folded r6, r10
    56'h90105140000002,  // 5686  r8 = square_folded r10  +2
    56'h088c3144000003,  // 5687  r6 = move f2 ? r10 : r6  +3
    56'h8c0c3100000006,  // 5688  r6 = multiply_folded r6, r8  +6
    56'h300020c0000000,  // 5689  divider = divide r4, r6
    56'h00000000000004,  // 5690  nop  +4
    56'h60001060058e81,  // 5691  loop c2 to 5690  +1
    56'h00000000000001,  // 5692  nop  +1
    56'h04080000000000,  // 5693  r4 = quotient divider
    56'h8c080860000000,  // 5694  r4 = multiply_folded r1, r3
    56'h90102080000000   // 5695  r8 = square_folded r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions88)) u_instructions88 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[88])
  );

  localparam logic [3583:0] Instructions89 = {
    56'h8c0c0060000000,  // 5696  r6 = multiply_folded r0, r3
    56'h8c100840000000,  // 5697  r8 = multiply_folded r1, r2
    56'h8c120040000003,  // 5698  r9 = multiply_folded r0, r2  +3
    56'h8c1440c0000000,  // 5699  r10 = multiply_folded r8, r6
    56'h5000000000adc7,  // 5700  loaded = load model_x  +7
    56'h18163100000000,  // 5701  r11 = add_modular r6, r8
    56'h0a980000000000,  // 5702  r12 = move loaded
    56'h5000000000afc7,  // 5703  loaded = load model_y  +7
    56'h5000000000b1c7,  // 5704  loaded = load model_a  +7
    56'h181a5960000000,  // 5705  r13 = add_modular r11, r11
    56'h0a9c0000000000,  // 5706  r14 = move loaded
    56'h5000000000b3c7,  // 5707  loaded = load model_four_b  +7
    56'h8c007080000000,  // 5708  r0 = multiply_folded r14, r4
    56'h0a8c0000000000,  // 5709  r6 = move loaded
    56'h1c0c3100000000,  // 5710  r6 = subtract_modular r6, r8
    56'h8c023080000000,  // 5711  r1 = multiply_folded r6, r4
    56'h900830c0000000,  // 5712  r4 = square_folded r6
    56'h38040000000001,  // 5713  f2 = test_zero r0  +1
    56'h18024800000000,  // 5714  r1 = add_modular r9, r0
    56'h38060020000000,  // 5715  f3 = test_zero r1
    56'h8c006820000000,  // 5716  r0 = multiply_folded r13, r1
    56'h8c020880000000,  // 5717  r1 = multiply_folded r1, r4
    56'h8c002180000000,  // 5718  r0 = multiply_folded r4, r12
    56'h1c004800000000,  // 5719  r0 = subtract_modular r9, r0
    56'h8c000960000000,  // 5720  r0 = multiply_folded r1, r11
    56'h44041060000200,  // 5721  f2 = logic f2, f3, 8
    56'h90020000000000,  // 5722  r1 = square_folded r0
    56'h440410400000c0,  // 5723  f2 = logic f2, f2, 3
    56'h18020020000000,  // 5724  r1 = add_modular r0, r1
    56'h38060040000000,  // 5725  f3 = test_zero r2
    56'h1c020020000000,  // 5726  r1 = subtract_modular r0, r1
    56'h38080060000000,  // 5727  f4 = test_zero r3
    56'h8c040980000001,  // 5728  r2 = multiply_folded r1, r12  +1
    56'h44061880000200,  // 5729  f3 = logic f3, f4, 8
    56'h440618600000c3,  // 5730  f3 = logic f3, f3, 3  +3
    56'h18021020000001,  // 5731  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 5732  r0 = subtract_modular r1, r0  +1
    56'h38080000000002,  // 5733  f4 = test_zero r0  +2
    56'h44042040000200,  // 5734  f2 = logic f4, f2, 8
    56'h44041060000200,  // 5735  f2 = logic f2, f3, 8
    56'h44041040000300,  // 5736  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5737  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5738  report f2, 15
    56'h080000e0000000,  // 5739  r0 = move r7
    56'h080200a0000000,  // 5740  r1 = move r5
    56'h08040140000000,  // 5741  r2 = move r10
    56'h44020800000300,  // 5742  f1 = logic f1, 12
    56'h70002000000001,  // 5743  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 5744  f1 = logic f1, f1, 12
    56'h08000000000000,  // 5745  r0 = move r0
    56'h08020020000000,  // 5746  r1 = move r1
    56'h08040040000001,  // 5747  r2 = move r2  +1
    56'h6c002000070981,  // 5748  call store_point  +1
    56'h440408200000c0,  // 5749  f2 = logic f1, f1, 3
    56'h74000064000040,  // 5750  report f2, 1
    56'h74000002000280,  // 5751  report f1, 10
    56'h6c000800013701,  // 5752  call scrub  +1
    56'h70002800000001,  // 5753  return  +1
    // _modulo_p
    56'h50000000020007,  // 5754  loaded = load p  +7
    56'h00000000000000,  // 5755  nop
    56'h0a800000000000,  // 5756  r0 = move loaded
    56'h50000000020807,  // 5757  loaded = load p_inverse  +7
    56'h00000000000000,  // 5758  nop
    56'h0a820000000001   // 5759  r1 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions89)) u_instructions89 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[89])
  );

  localparam logic [3583:0] Instructions90 = {
    56'h2c000020000000,  // 5760  set_modulus r0, r1
    56'h50000000021007,  // 5761  loaded = load p_r_squared  +7
    56'h00000000000000,  // 5762  nop
    56'h0a8a0000000000,  // 5763  r5 = move loaded
    56'h50000000021800,  // 5764  loaded = load p_top_bit
    56'h00000000000000,  // 5765  nop
    56'h0a800000000001,  // 5766  r0 = move loaded  +1
    56'h70000800000001,  // 5767  return  +1
    // _store
    56'h50000000024007,  // 5768  loaded = load a  +7
    56'h00000000000000,  // 5769  nop
    56'h0a820000000001,  // 5770  r1 = move loaded  +1
    56'h20020840000000,  // 5771  r1 = multiply r1, r2
    56'h50000000024807,  // 5772  loaded = load b  +7
    56'h00000000000000,  // 5773  nop
    56'h0a820000000001,  // 5774  r1 = move loaded  +1
    56'h20040840000000,  // 5775  r2 = multiply r1, r2
    56'h50000000008487,  // 5776  loaded = load model_factor  +7
    56'h00000000000000,  // 5777  nop
    56'h0a860000000001,  // 5778  r3 = move loaded  +1
    56'h28041860000001,  // 5779  r2 = square r3  +1
    56'h18041040000001,  // 5780  r2 = add_modular r2, r2  +1
    56'h18081040000009,  // 5781  r4 = add_modular r2, r2  +9
    56'h20041060000000,  // 5782  r2 = multiply r2, r3
    56'h20063040000000,  // 5783  r3 = multiply r6, r2
    56'h2804104000000b,  // 5784  r2 = square r2  +11
    56'h20023840000000,  // 5785  r1 = multiply r7, r2
    56'h28041040000000,  // 5786  r2 = square r2
    56'h20040840000000,  // 5787  r2 = multiply r1, r2
    56'h5400006000adc7,  // 5788  model_x = store r3  +7
    56'h00000000000003,  // 5789  nop  +3
    56'h20022040000000,  // 5790  r1 = multiply r4, r2
    56'h5400002000afc7,  // 5791  model_y = store r1  +7
    56'h5400004000b1c7,  // 5792  model_a = store r2  +7
    56'h5400002000b3c7,  // 5793  model_four_b = store r1  +7
    56'h00000000000001,  // 5794  nop  +1
    56'h70000800000001,  // 5795  return  +1
    // _check
    56'h5000000000adc7,  // 5796  loaded = load model_x  +7
    56'h00000000000000,  // 5797  nop
    56'h0a860000000000,  // 5798  r3 = move loaded
    56'h5000000000afc7,  // 5799  loaded = load model_y  +7
    56'h00000000000000,  // 5800  nop
    56'h0a880000000000,  // 5801  r4 = move loaded
    56'h5000000000b1c7,  // 5802  loaded = load model_a  +7
    56'h00000000000000,  // 5803  nop
    56'h0a8a0000000000,  // 5804  r5 = move loaded
    56'h5000000000b3c7,  // 5805  loaded = load model_four_b  +7
    56'h00000000000000,  // 5806  nop
    56'h0a8c0000000000,  // 5807  r6 = move loaded
    56'h50000000024007,  // 5808  loaded = load a  +7
    56'h00000000000000,  // 5809  nop
    56'h0a8e0000000001,  // 5810  r7 = move loaded  +1
    56'h20003800000000,  // 5811  r0 = multiply r7, r0
    56'h50000000024807,  // 5812  loaded = load b  +7
    56'h00000000000000,  // 5813  nop
    56'h0a8e0000000001,  // 5814  r7 = move loaded  +1
    56'h20103800000000,  // 5815  r8 = multiply r7, r0
    56'h50000000008487,  // 5816  loaded = load model_factor  +7
    56'h00000000000000,  // 5817  nop
    56'h0a8e0000000001,  // 5818  r7 = move loaded  +1
    56'h281238e0000001,  // 5819  r9 = square r7  +1
    56'h18104100000001,  // 5820  r8 = add_modular r8, r8  +1
    56'h18104100000009,  // 5821  r8 = add_modular r8, r8  +9
    56'h200248e0000000,  // 5822  r1 = multiply r9, r7
    56'h20040920000000   // 5823  r2 = multiply r1, r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions90)) u_instructions90 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[90])
  );

  localparam logic [3583:0] Instructions91 = {
    56'h2802492000000b,  // 5824  r1 = square r9  +11
    56'h20001020000000,  // 5825  r0 = multiply r2, r1
    56'h28020820000000,  // 5826  r1 = square r1
    56'h20020020000000,  // 5827  r1 = multiply r0, r1
    56'h14001840000001,  // 5828  r0 = subtract r3, r2  +1
    56'h38020000000002,  // 5829  f1 = test_zero r0  +2
    56'h44020820000300,  // 5830  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 5831  f1 = logic f1, f1, 3  +5
    56'h2004402000000d,  // 5832  r2 = multiply r8, r1  +13
    56'h740000020003c0,  // 5833  report f1, 15
    56'h14002000000001,  // 5834  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 5835  f1 = test_zero r0  +2
    56'h44020820000300,  // 5836  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5837  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5838  report f1, 15
    56'h14002820000001,  // 5839  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 5840  f1 = test_zero r0  +2
    56'h44020820000300,  // 5841  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5842  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5843  report f1, 15
    56'h14003040000001,  // 5844  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 5845  f1 = test_zero r0  +2
    56'h44020820000300,  // 5846  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5847  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5848  report f1, 15
    56'h70000800000001,  // 5849  return  +1
    // _ladder
    56'h6c000800059e81,  // 5850  call _modulo_p  +1
    56'h080800a0000000,  // 5851  r4 = move r5
    56'h080a0000000000,  // 5852  r5 = move r0
    56'h5000000000adc7,  // 5853  loaded = load model_x  +7
    56'h0b000000000000,  // 5854  r0 = move random
    56'h0a8c0000000000,  // 5855  r6 = move loaded
    56'h5000000000afc7,  // 5856  loaded = load model_y  +7
    56'h5000000000b1c7,  // 5857  loaded = load model_a  +7
    56'h20000080000000,  // 5858  r0 = multiply r0, r4
    56'h0a8e0000000000,  // 5859  r7 = move loaded
    56'h5000000000b3c7,  // 5860  loaded = load model_four_b  +7
    56'h4002000008e7c0,  // 5861  f1 = test_bit blinded, 415
    56'h0a900000000002,  // 5862  r8 = move loaded  +2
    56'h38040000000002,  // 5863  f2 = test_zero r0  +2
    56'h08920084000001,  // 5864  r9 = move f2 ? r4 : r0  +1
    56'h20143120000000,  // 5865  r10 = multiply r6, r9
    56'h28024920000000,  // 5866  r1 = square r9
    56'h098000000021cb,  // 5867  r0 = move #0  +11
    56'h28045140000000,  // 5868  r2 = square r10
    56'h20065120000000,  // 5869  r3 = multiply r10, r9
    56'h20063820000000,  // 5870  r3 = multiply r7, r1
    56'h58040000006783,  // 5871  c2 = count 414  +3
    56'h20044020000007,  // 5872  r2 = multiply r8, r1  +7
    56'h18161860000000,  // 5873  r11 = add_modular r3, r3
    56'h1c181060000000,  // 5874  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 5875  r12 = add_modular r11, r11
    56'h28026180000001,  // 5876  r1 = square r12  +1
    56'h18061060000000,  // 5877  r3 = add_modular r2, r3
    56'h20041160000002,  // 5878  r2 = multiply r2, r11  +2
    56'h20026060000002,  // 5879  r1 = multiply r12, r3  +2
    56'h20041020000007,  // 5880  r2 = multiply r2, r1  +7
    56'h1c020840000001,  // 5881  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 5882  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 5883  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 5884  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 5885  r0 = move random
    56'h80001000088040,  // 5886  choice = start_shuffle c2, blinded, 1
    56'h20000080000001   // 5887  r0 = multiply r0, r4  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions91)) u_instructions91 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[91])
  );

  localparam logic [3583:0] Instructions92 = {
    56'h8800100008800b,  // 5888  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 5889  f1 = test_zero r0  +2
    56'h08800082000001,  // 5890  r0 = move f1 ? r4 : r0  +1
    56'h20046000400000,  // 5891  ~r2 = multiply r12, r0
    56'h20064800400000,  // 5892  ~r3 = multiply r9, r0
    56'h20025000400000,  // 5893  ~r1 = multiply r10, r0
    56'h2000580040000d,  // 5894  ~r0 = multiply r11, r0  +13
    56'h201a1061800000,  // 5895  r13 = multiply ~r2, ~r3
    56'h281c1041800000,  // 5896  r14 = square ~r2
    56'h201e0061800000,  // 5897  r15 = multiply ~r0, ~r3
    56'h20201021800008,  // 5898  r16 = multiply ~r2, ~r1  +8
    56'h28000001800000,  // 5899  r0 = square ~r0
    56'h20020021800000,  // 5900  r1 = multiply ~r0, ~r1
    56'h200441a0000000,  // 5901  r2 = multiply r8, r13
    56'h200639a0000001,  // 5902  r3 = multiply r7, r13  +1
    56'h1c1e7a00000000,  // 5903  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 5904  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 5905  r16 = add_modular r16, r16  +3
    56'h200241c0000000,  // 5906  r1 = multiply r8, r14
    56'h20040041800000,  // 5907  r2 = multiply ~r0, ~r2
    56'h200439c0000002,  // 5908  r2 = multiply r7, r14  +2
    56'h18020860000001,  // 5909  r1 = add_modular r1, r3  +1
    56'h20048020000004,  // 5910  r2 = multiply r16, r1  +4
    56'h281279e0000000,  // 5911  r9 = square r15
    56'h200011a0000000,  // 5912  r0 = multiply r2, r13
    56'h200009c0000000,  // 5913  r0 = multiply r1, r14
    56'h18061040000000,  // 5914  r3 = add_modular r2, r2
    56'h181a0040000000,  // 5915  r13 = add_modular r0, r2
    56'h18001860000000,  // 5916  r0 = add_modular r3, r3
    56'h1c000040000000,  // 5917  r0 = subtract_modular r0, r2
    56'h200401a0000004,  // 5918  r2 = multiply r0, r13  +4
    56'h20000860000000,  // 5919  r0 = multiply r1, r3
    56'h28040000000000,  // 5920  r2 = square r0
    56'h20003120000000,  // 5921  r0 = multiply r6, r9
    56'h18021000000005,  // 5922  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 5923  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 5924  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 5925  r10 = subtract_modular r1, r0
    56'h6000102005bf41,  // 5926  loop c2 to 5885  +1
    56'h80000000088000,  // 5927  choice = start_shuffle blinded
    56'h0b000000000001,  // 5928  r0 = move random  +1
    56'h20000080000003,  // 5929  r0 = multiply r0, r4  +3
    56'h0b000000000001,  // 5930  r0 = move random  +1
    56'h20020080000007,  // 5931  r1 = multiply r0, r4  +7
    56'h38020000000002,  // 5932  f1 = test_zero r0  +2
    56'h08800082000001,  // 5933  r0 = move f1 ? r4 : r0  +1
    56'h20005800400000,  // 5934  ~r0 = multiply r11, r0
    56'h20025000400000,  // 5935  ~r1 = multiply r10, r0
    56'h20046000400000,  // 5936  ~r2 = multiply r12, r0
    56'h20064800400000,  // 5937  ~r3 = multiply r9, r0
    56'h38020020000002,  // 5938  f1 = test_zero r1  +2
    56'h088c0882000000,  // 5939  r6 = move f1 ? r4 : r1
    56'h5000000000adc7,  // 5940  loaded = load model_x  +7
    56'h00000000000000,  // 5941  nop
    56'h200200c0800000,  // 5942  r1 = multiply ~r0, r6
    56'h200408c0800000,  // 5943  r2 = multiply ~r1, r6
    56'h200610c0800000,  // 5944  r3 = multiply ~r2, r6
    56'h200c18c0800000,  // 5945  r6 = multiply ~r3, r6
    56'h0a800000000000,  // 5946  r0 = move loaded
    56'h5000000000afc7,  // 5947  loaded = load model_y  +7
    56'h00000000000001,  // 5948  nop  +1
    56'h20120020000000,  // 5949  r9 = multiply r0, r1
    56'h0a8e0000000000,  // 5950  r7 = move loaded
    56'h5000000000b1c7   // 5951  loaded = load model_a  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions92)) u_instructions92 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[92])
  );

  localparam logic [3583:0] Instructions93 = {
    56'h20160060000000,  // 5952  r11 = multiply r0, r3
    56'h0a900000000000,  // 5953  r8 = move loaded
    56'h5000000000b3c7,  // 5954  loaded = load model_four_b  +7
    56'h201818c0000000,  // 5955  r12 = multiply r3, r6
    56'h0a940000000000,  // 5956  r10 = move loaded
    56'h50000000008487,  // 5957  loaded = load model_factor  +7
    56'h281e1860000000,  // 5958  r15 = square r3
    56'h0a900000000000,  // 5959  r8 = move loaded
    56'h20144060000000,  // 5960  r10 = multiply r8, r3
    56'h181a5820000000,  // 5961  r13 = add_modular r11, r1
    56'h18161040000000,  // 5962  r11 = add_modular r2, r2
    56'h1c1c5820000000,  // 5963  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  // 5964  r14 = add_modular r7, r7
    56'h281271c0000000,  // 5965  r9 = square r14
    56'h181c71c0000005,  // 5966  r14 = add_modular r14, r14  +5
    56'h201251e0000001,  // 5967  r9 = multiply r10, r15  +1
    56'h18125120000000,  // 5968  r9 = add_modular r10, r9
    56'h38040180000000,  // 5969  f2 = test_zero r12
    56'h18124920000000,  // 5970  r9 = add_modular r9, r9
    56'h20147180000000,  // 5971  r10 = multiply r14, r12
    56'h201649a0000000,  // 5972  r11 = multiply r9, r13
    56'h20125920000000,  // 5973  r9 = multiply r11, r9
    56'h38020060000000,  // 5974  f1 = test_zero r3
    56'h380600c0000002,  // 5975  f3 = test_zero r6  +2
    56'h44060860000386,  // 5976  f3 = logic f1, f3, 14  +6
    56'h20140940000000,  // 5977  r10 = multiply r1, r10
    56'h18144960000000,  // 5978  r10 = add_modular r9, r11
    56'h20161940000000,  // 5979  r11 = multiply r3, r10
    56'h201850c0000000,  // 5980  r12 = multiply r10, r6
    56'h44061060000180,  // 5981  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 5982  f3 = logic f3, f3, 3
    56'h44061860000300,  // 5983  f3 = logic f3, f3, 12
    56'h440618600000c9,  // 5984  f3 = logic f3, f3, 3  +9
    56'h1c126120000001,  // 5985  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  // 5986  report f3, 15
    56'h08805004000000,  // 5987  r0 = move f2 ? r0 : r10
    56'h940e00e0000000,  // 5988  r7 = negate_modular r7
    56'h20005900000000,  // 5989  r0 = multiply r11, r8
    56'h088a48e4000000,  // 5990  r5 = move f2 ? r7 : r9
    56'h5c0400a0003fc0,  // 5991  c2 = count_from r5, 255
    56'h200e0100000001,  // 5992  r7 = multiply r0, r8  +1
    56'h28104100000008,  // 5993  r8 = square r8  +8
    56'h08800104000004,  // 5994  r0 = move f2 ? r8 : r0  +4
    56'h2000010000000d,  // 5995  r0 = multiply r0, r8  +13
    56'h30002000000000,  // 5996  divider = divide r4, r0
    56'h00000000000004,  // 5997  nop  +4
    56'h6000106005db41,  // 5998  loop c2 to 5997  +1
    56'h00000000000001,  // 5999  nop  +1
    56'h04080000000000,  // 6000  r4 = quotient divider
    56'h201018c0000000,  // 6001  r8 = multiply r3, r6
    56'h28122080000000,  // 6002  r9 = square r4
    56'h5000000000adc7,  // 6003  loaded = load model_x  +7
    56'h200008c0000000,  // 6004  r0 = multiply r1, r6
    56'h0a880000000000,  // 6005  r4 = move loaded
    56'h20121840000000,  // 6006  r9 = multiply r3, r2
    56'h20140840000001,  // 6007  r10 = multiply r1, r2  +1
    56'h20164800000000,  // 6008  r11 = multiply r9, r0
    56'h5000000000afc7,  // 6009  loaded = load model_y  +7
    56'h5000000000b1c7,  // 6010  loaded = load model_a  +7
    56'h18180120000000,  // 6011  r12 = add_modular r0, r9
    56'h0a9a0000000000,  // 6012  r13 = move loaded
    56'h5000000000b3c7,  // 6013  loaded = load model_four_b  +7
    56'h20006900000000,  // 6014  r0 = multiply r13, r8
    56'h0a9a0000000000   // 6015  r13 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions93)) u_instructions93 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[93])
  );

  localparam logic [3583:0] Instructions94 = {
    56'h181a6180000000,  // 6016  r13 = add_modular r12, r12
    56'h20026900000000,  // 6017  r1 = multiply r13, r8
    56'h1c000120000000,  // 6018  r0 = subtract_modular r0, r9
    56'h38040020000000,  // 6019  f2 = test_zero r1
    56'h28000000000007,  // 6020  r0 = square r0  +7
    56'h18025000000000,  // 6021  r1 = add_modular r10, r0
    56'h38060060000000,  // 6022  f3 = test_zero r3
    56'h20006820000000,  // 6023  r0 = multiply r13, r1
    56'h20020900000000,  // 6024  r1 = multiply r1, r8
    56'h44041060000200,  // 6025  f2 = logic f2, f3, 8
    56'h1c065000000000,  // 6026  r3 = subtract_modular r10, r0
    56'h440410400000c1,  // 6027  f2 = logic f2, f2, 3  +1
    56'h20020080000000,  // 6028  r1 = multiply r0, r4
    56'h28001860000004,  // 6029  r0 = square r3  +4
    56'h20020980000002,  // 6030  r1 = multiply r1, r12  +2
    56'h18000020000000,  // 6031  r0 = add_modular r0, r1
    56'h38060040000000,  // 6032  f3 = test_zero r2
    56'h380800c0000002,  // 6033  f4 = test_zero r6  +2
    56'h1c020800000000,  // 6034  r1 = subtract_modular r1, r0
    56'h44061880000200,  // 6035  f3 = logic f3, f4, 8
    56'h20040880000000,  // 6036  r2 = multiply r1, r4
    56'h440618600000cc,  // 6037  f3 = logic f3, f3, 3  +12
    56'h18001000000001,  // 6038  r0 = add_modular r2, r0  +1
    56'h1c000020000001,  // 6039  r0 = subtract_modular r0, r1  +1
    56'h38080000000002,  // 6040  f4 = test_zero r0  +2
    56'h44042040000200,  // 6041  f2 = logic f4, f2, 8
    56'h44041060000200,  // 6042  f2 = logic f2, f3, 8
    56'h44041040000300,  // 6043  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6044  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6045  report f2, 15
    56'h080000e0000000,  // 6046  r0 = move r7
    56'h080200a0000000,  // 6047  r1 = move r5
    56'h08040160000000,  // 6048  r2 = move r11
    56'h44020800000300,  // 6049  f1 = logic f1, 12
    56'h70002000000001,  // 6050  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 6051  f1 = logic f1, f1, 12
    56'h08000000000000,  // 6052  r0 = move r0
    56'h08020020000000,  // 6053  r1 = move r1
    56'h08040040000001,  // 6054  r2 = move r2  +1
    56'h6c002000071981,  // 6055  call store_point  +1
    56'h440408200000c0,  // 6056  f2 = logic f1, f1, 3
    56'h74000064000040,  // 6057  report f2, 1
    56'h74000002000280,  // 6058  report f1, 10
    56'h6c000800013701,  // 6059  call scrub  +1
    56'h70002800000001,  // 6060  return  +1
    // _digest_misfits
    56'h09800000002801,  // 6061  r0 = move constant[160]  +1
    56'h2c000000000000,  // 6062  set_modulus r0, r0
    56'h09800000002340,  // 6063  r0 = move #1
    56'h40040000048800,  // 6064  f2 = test_bit operand5
    56'h09820000002300,  // 6065  r1 = move #256
    56'h40040000048840,  // 6066  f2 = test_bit operand5, 1
    56'h08820024000000,  // 6067  r1 = move f2 ? r1 : r0
    56'h09820000004680,  // 6068  r1 = move #65536
    56'h20080020000000,  // 6069  r4 = multiply r0, r1
    56'h08820024000000,  // 6070  r1 = move f2 ? r1 : r0
    56'h40040000048880,  // 6071  f2 = test_bit operand5, 2
    56'h098400000046c0,  // 6072  r2 = move constant[283]
    56'h400400000488c0,  // 6073  f2 = test_bit operand5, 3
    56'h08840044000000,  // 6074  r2 = move f2 ? r2 : r0
    56'h09860000004700,  // 6075  r3 = move constant[284]
    56'h40040000048900,  // 6076  f2 = test_bit operand5, 4
    56'h08860064000000,  // 6077  r3 = move f2 ? r3 : r0
    56'h09880000004740,  // 6078  r4 = move constant[285]
    56'h50000000002440   // 6079  loaded = load operand5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions94)) u_instructions94 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[94])
  );

  localparam logic [3583:0] Instructions95 = {
    56'h08800084000001,  // 6080  r0 = move f2 ? r4 : r0  +1
    56'h098200000027c0,  // 6081  r1 = move #32
    56'h20022020000000,  // 6082  r1 = multiply r4, r1
    56'h16820800000001,  // 6083  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 6084  f2 = test_negative r1
    56'h50000000001c47,  // 6085  loaded = load operand4  +7
    56'h00000000000000,  // 6086  nop
    56'h0a820000000000,  // 6087  r1 = move loaded
    56'h2004084000000d,  // 6088  r2 = multiply r1, r2  +13
    56'h2004106000000d,  // 6089  r2 = multiply r2, r3  +13
    56'h2000100000000d,  // 6090  r0 = multiply r2, r0  +13
    56'h14000800000001,  // 6091  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 6092  f3 = test_negative r0  +2
    56'h440618600000c0,  // 6093  f3 = logic f3, f3, 3
    56'h44041060000380,  // 6094  f2 = logic f2, f3, 14
    56'h70000800000001,  // 6095  return  +1
    // _draw_nonce
    56'h58020000000800,  // 6096  c1 = count 32
    56'h78000a0000f302,  // 6097  noise = entropy c1  +2
    56'h58020000000800,  // 6098  c1 = count 32
    56'h78000b00034002,  // 6099  key = refresh c1  +2
    56'h58020000001000,  // 6100  c1 = count 64
    56'h78000c00000002,  // 6101  sha2_begin c1  +2
    56'h58020000000800,  // 6102  c1 = count 32
    56'h78000c2000f302,  // 6103  sha2_absorb c1, noise  +2
    56'h58020000000800,  // 6104  c1 = count 32
    56'h78000c20034002,  // 6105  sha2_absorb c1, key  +2
    56'h58020000001000,  // 6106  c1 = count 64
    56'h78000ca000fb02,  // 6107  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 6108  c1 = count 64
    56'h78000c00000002,  // 6109  sha2_begin c1  +2
    56'h58020000001000,  // 6110  c1 = count 64
    56'h78000c2000fb02,  // 6111  sha2_absorb c1, hedge  +2
    56'h58020000000800,  // 6112  c1 = count 32
    56'h78000c20034802,  // 6113  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 6114  c1 = count 4
    56'h78000c20009102,  // 6115  sha2_absorb c1, operand5  +2
    56'h58020000000800,  // 6116  c1 = count 32
    56'h78000c20007102,  // 6117  sha2_absorb c1, operand4  +2
    56'h50000000022007,  // 6118  loaded = load n  +7
    56'h00000000000000,  // 6119  nop
    56'h0a800000000001,  // 6120  r0 = move loaded  +1
    56'h540000000053c7,  // 6121  curve_value = store r0  +7
    56'h00000000000001,  // 6122  nop  +1
    56'h50000000022007,  // 6123  loaded = load n  +7
    56'h00000000000000,  // 6124  nop
    56'h0a800000000000,  // 6125  r0 = move loaded
    56'h500000000053c7,  // 6126  loaded = load curve_value  +7
    56'h00000000000000,  // 6127  nop
    56'h16800000000001,  // 6128  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6129  f1 = test_zero r0  +2
    56'h44020820000300,  // 6130  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6131  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6132  report f1, 15
    56'h58020000000800,  // 6133  c1 = count 32
    56'h78000c20014f02,  // 6134  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  // 6135  loaded = load gx  +7
    56'h00000000000000,  // 6136  nop
    56'h0a800000000001,  // 6137  r0 = move loaded  +1
    56'h540000000053c7,  // 6138  curve_value = store r0  +7
    56'h00000000000001,  // 6139  nop  +1
    56'h50000000025007,  // 6140  loaded = load gx  +7
    56'h00000000000000,  // 6141  nop
    56'h0a800000000000,  // 6142  r0 = move loaded
    56'h500000000053c7   // 6143  loaded = load curve_value  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions95)) u_instructions95 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[95])
  );

  localparam logic [3583:0] Instructions96 = {
    56'h00000000000000,  // 6144  nop
    56'h16800000000001,  // 6145  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6146  f1 = test_zero r0  +2
    56'h44020820000300,  // 6147  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6148  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6149  report f1, 15
    56'h58020000000800,  // 6150  c1 = count 32
    56'h78000c20014f02,  // 6151  sha2_absorb c1, curve_value  +2
    56'h58020000000d00,  // 6152  c1 = count 52
    56'h78000ca0011002,  // 6153  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 6154  c1 = count 64
    56'h78000c00000002,  // 6155  sha2_begin c1  +2
    56'h780004a0000002,  // 6156  sha2_finish  +2
    56'h6c000800013701,  // 6157  call scrub  +1
    56'h70001000000001,  // 6158  return  +1
    // multiple_of_n
    56'h50000000022002,  // 6159  loaded = load n  +2
    56'h098000000021c0,  // 6160  r0 = move #0
    56'h0a820000000000,  // 6161  r1 = move loaded
    56'h500000000220c2,  // 6162  loaded = load n, 3  +2
    56'h09840000002800,  // 6163  r2 = move constant[160]
    56'h0a860000000000,  // 6164  r3 = move loaded
    56'h50000000022181,  // 6165  loaded = load n, 6  +1
    56'h00000000000000,  // 6166  nop
    56'h0a880000000000,  // 6167  r4 = move loaded
    56'h500000000042c2,  // 6168  loaded = load factor  +2
    56'h00000000000000,  // 6169  nop
    56'h0a8a0000000000,  // 6170  r5 = move loaded
    56'h50000000004381,  // 6171  loaded = load factor, 3  +1
    56'h00000000000000,  // 6172  nop
    56'h0a8c0000000001,  // 6173  r6 = move loaded  +1
    56'h2c001040000000,  // 6174  set_modulus r2, r2
    56'h200208a0000000,  // 6175  r1 = multiply r1, r5
    56'h200008c0000001,  // 6176  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 6177  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 6178  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 6179  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 6180  r1 = add_modular r0, r1  +1
    56'h540000200088c6,  // 6181  blinded_key = store r1  +6
    56'h00000000000001,  // 6182  nop  +1
    56'h50000000008983,  // 6183  loaded = load blinded_key, 3  +3
    56'h200020c0000000,  // 6184  r0 = multiply r4, r6
    56'h0a880000000001,  // 6185  r4 = move loaded  +1
    56'h18002000000001,  // 6186  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 6187  r0 = add_modular r0, r2  +1
    56'h54000000008986,  // 6188  blinded_key = store r0, 3  +6
    56'h00000000000001,  // 6189  nop  +1
    56'h50000000008a43,  // 6190  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 6191  nop
    56'h0a840000000001,  // 6192  r2 = move loaded  +1
    56'h18041060000001,  // 6193  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 6194  r1 = add_modular r2, r1  +1
    56'h54000020008a45,  // 6195  blinded_key = store r1, 6  +5
    56'h00000000000001,  // 6196  nop  +1
    56'h50000000008b02,  // 6197  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 6198  nop
    56'h0a820000000001,  // 6199  r1 = move loaded  +1
    56'h18000800000001,  // 6200  r0 = add_modular r1, r0  +1
    56'h54000000008b03,  // 6201  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 6202  nop  +1
    56'h50000000008bc0,  // 6203  loaded = load blinded_key, 12
    56'h00000000000000,  // 6204  nop
    56'h70000800000001,  // 6205  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 6206  r0 = move r0
    56'h08020020000000   // 6207  r1 = move r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions96)) u_instructions96 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[96])
  );

  localparam logic [3583:0] Instructions97 = {
    56'h08040040000001,  // 6208  r2 = move r2  +1
    56'h6c002000070981,  // 6209  call store_point  +1
    56'h50000000002c87,  // 6210  loaded = load result0  +7
    56'h00000000000000,  // 6211  nop
    56'h0a800000000001,  // 6212  r0 = move loaded  +1
    56'h5400000000b5c7,  // 6213  nonce_x = store r0  +7
    56'h00000000000001,  // 6214  nop  +1
    56'h50000000002c87,  // 6215  loaded = load result0  +7
    56'h00000000000000,  // 6216  nop
    56'h0a800000000000,  // 6217  r0 = move loaded
    56'h5000000000b5c7,  // 6218  loaded = load nonce_x  +7
    56'h00000000000000,  // 6219  nop
    56'h16800000000001,  // 6220  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6221  f1 = test_zero r0  +2
    56'h44020820000300,  // 6222  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6223  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6224  report f1, 15
    56'h6c000800072a81,  // 6225  call _respond  +1
    56'h50000000002c87,  // 6226  loaded = load result0  +7
    56'h00000000000000,  // 6227  nop
    56'h0a800000000001,  // 6228  r0 = move loaded  +1
    56'h54000000004747,  // 6229  witness = store r0  +7
    56'h50000000002e87,  // 6230  loaded = load result1  +7
    56'h00000000000000,  // 6231  nop
    56'h0a800000000001,  // 6232  r0 = move loaded  +1
    56'h54000000004947,  // 6233  witness = store r0, 8  +7
    56'h00000000000001,  // 6234  nop  +1
    56'h6c000800072a81,  // 6235  call _respond  +1
    56'h50000000002c87,  // 6236  loaded = load result0  +7
    56'h00000000000000,  // 6237  nop
    56'h0a800000000000,  // 6238  r0 = move loaded
    56'h50000000004747,  // 6239  loaded = load witness  +7
    56'h00000000000000,  // 6240  nop
    56'h16800000000001,  // 6241  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6242  f1 = test_zero r0  +2
    56'h44020820000300,  // 6243  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6244  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6245  report f1, 15
    56'h50000000002e87,  // 6246  loaded = load result1  +7
    56'h00000000000000,  // 6247  nop
    56'h0a800000000000,  // 6248  r0 = move loaded
    56'h50000000004947,  // 6249  loaded = load witness, 8  +7
    56'h00000000000000,  // 6250  nop
    56'h16800000000001,  // 6251  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6252  f1 = test_zero r0  +2
    56'h44020820000300,  // 6253  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6254  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6255  report f1, 15
    56'h50000000002c87,  // 6256  loaded = load result0  +7
    56'h098000000021c0,  // 6257  r0 = move #0
    56'h0a820000000000,  // 6258  r1 = move loaded
    56'h09820000002340,  // 6259  r1 = move #1
    56'h38020020000000,  // 6260  f1 = test_zero r1
    56'h50000000002e87,  // 6261  loaded = load result1  +7
    56'h00000000000000,  // 6262  nop
    56'h0a840000000001,  // 6263  r2 = move loaded  +1
    56'h38040040000002,  // 6264  f2 = test_zero r2  +2
    56'h44020840000380,  // 6265  f1 = logic f1, f2, 14
    56'h54800802008c00,  // 6266  usable = store f1 ? r0 : r1
    56'h00000000000001,  // 6267  nop  +1
    56'h50000000002c87,  // 6268  loaded = load result0  +7
    56'h098000000021c0,  // 6269  r0 = move #0
    56'h0a820000000000,  // 6270  r1 = move loaded
    56'h09820000002340   // 6271  r1 = move #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions97)) u_instructions97 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[97])
  );

  localparam logic [3583:0] Instructions98 = {
    56'h38020020000000,  // 6272  f1 = test_zero r1
    56'h50000000002e87,  // 6273  loaded = load result1  +7
    56'h00000000000000,  // 6274  nop
    56'h0a840000000000,  // 6275  r2 = move loaded
    56'h50000000008c00,  // 6276  loaded = load usable
    56'h38040040000002,  // 6277  f2 = test_zero r2  +2
    56'h44020840000380,  // 6278  f1 = logic f1, f2, 14
    56'h08800802000001,  // 6279  r0 = move f1 ? r0 : r1  +1
    56'h16800000000001,  // 6280  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6281  f1 = test_zero r0  +2
    56'h44020820000300,  // 6282  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6283  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6284  report f1, 15
    56'h6c000800013701,  // 6285  call scrub  +1
    56'h70001800000001,  // 6286  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 6287  r0 = move r0
    56'h08020020000000,  // 6288  r1 = move r1
    56'h08040040000001,  // 6289  r2 = move r2  +1
    56'h6c002000071981,  // 6290  call store_point  +1
    56'h50000000002c87,  // 6291  loaded = load result0  +7
    56'h00000000000000,  // 6292  nop
    56'h0a800000000001,  // 6293  r0 = move loaded  +1
    56'h5400000000b5c7,  // 6294  nonce_x = store r0  +7
    56'h00000000000001,  // 6295  nop  +1
    56'h50000000002c87,  // 6296  loaded = load result0  +7
    56'h00000000000000,  // 6297  nop
    56'h0a800000000000,  // 6298  r0 = move loaded
    56'h5000000000b5c7,  // 6299  loaded = load nonce_x  +7
    56'h00000000000000,  // 6300  nop
    56'h16800000000001,  // 6301  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6302  f1 = test_zero r0  +2
    56'h44020820000300,  // 6303  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6304  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6305  report f1, 15
    56'h6c000800072a81,  // 6306  call _respond  +1
    56'h50000000002c87,  // 6307  loaded = load result0  +7
    56'h00000000000000,  // 6308  nop
    56'h0a800000000001,  // 6309  r0 = move loaded  +1
    56'h54000000004747,  // 6310  witness = store r0  +7
    56'h50000000002e87,  // 6311  loaded = load result1  +7
    56'h00000000000000,  // 6312  nop
    56'h0a800000000001,  // 6313  r0 = move loaded  +1
    56'h54000000004947,  // 6314  witness = store r0, 8  +7
    56'h00000000000001,  // 6315  nop  +1
    56'h6c000800072a81,  // 6316  call _respond  +1
    56'h50000000002c87,  // 6317  loaded = load result0  +7
    56'h00000000000000,  // 6318  nop
    56'h0a800000000000,  // 6319  r0 = move loaded
    56'h50000000004747,  // 6320  loaded = load witness  +7
    56'h00000000000000,  // 6321  nop
    56'h16800000000001,  // 6322  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6323  f1 = test_zero r0  +2
    56'h44020820000300,  // 6324  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6325  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6326  report f1, 15
    56'h50000000002e87,  // 6327  loaded = load result1  +7
    56'h00000000000000,  // 6328  nop
    56'h0a800000000000,  // 6329  r0 = move loaded
    56'h50000000004947,  // 6330  loaded = load witness, 8  +7
    56'h00000000000000,  // 6331  nop
    56'h16800000000001,  // 6332  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6333  f1 = test_zero r0  +2
    56'h44020820000300,  // 6334  f1 = logic f1, f1, 12
    56'h440208200000c0   // 6335  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions98)) u_instructions98 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[98])
  );

  localparam logic [3583:0] Instructions99 = {
    56'h740000020003c0,  // 6336  report f1, 15
    56'h50000000002c87,  // 6337  loaded = load result0  +7
    56'h098000000021c0,  // 6338  r0 = move #0
    56'h0a820000000000,  // 6339  r1 = move loaded
    56'h09820000002340,  // 6340  r1 = move #1
    56'h38020020000000,  // 6341  f1 = test_zero r1
    56'h50000000002e87,  // 6342  loaded = load result1  +7
    56'h00000000000000,  // 6343  nop
    56'h0a840000000001,  // 6344  r2 = move loaded  +1
    56'h38040040000002,  // 6345  f2 = test_zero r2  +2
    56'h44020840000380,  // 6346  f1 = logic f1, f2, 14
    56'h54800802008c00,  // 6347  usable = store f1 ? r0 : r1
    56'h00000000000001,  // 6348  nop  +1
    56'h50000000002c87,  // 6349  loaded = load result0  +7
    56'h098000000021c0,  // 6350  r0 = move #0
    56'h0a820000000000,  // 6351  r1 = move loaded
    56'h09820000002340,  // 6352  r1 = move #1
    56'h38020020000000,  // 6353  f1 = test_zero r1
    56'h50000000002e87,  // 6354  loaded = load result1  +7
    56'h00000000000000,  // 6355  nop
    56'h0a840000000000,  // 6356  r2 = move loaded
    56'h50000000008c00,  // 6357  loaded = load usable
    56'h38040040000002,  // 6358  f2 = test_zero r2  +2
    56'h44020840000380,  // 6359  f1 = logic f1, f2, 14
    56'h08800802000001,  // 6360  r0 = move f1 ? r0 : r1  +1
    56'h16800000000001,  // 6361  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6362  f1 = test_zero r0  +2
    56'h44020820000300,  // 6363  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6364  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6365  report f1, 15
    56'h6c000800013701,  // 6366  call scrub  +1
    56'h70001800000001,  // 6367  return  +1
    // _require_scalar
    56'h50000000022007,  // 6368  loaded = load n  +7
    56'h38040020000000,  // 6369  f2 = test_zero r1
    56'h16820800000001,  // 6370  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 6371  f2 = test_negative r1
    56'h440610400000c1,  // 6372  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 6373  f2 = logic f2, f3, 8
    56'h44041040000300,  // 6374  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6375  f2 = logic f2, f2, 3
    56'h68000004063ac1,  // 6376  skip to 6379 unless f2  +1
    56'h740000000001c0,  // 6377  report 7
    56'h7c000000000001,  // 6378  halt  +1
    56'h70000800000001,  // 6379  return  +1
    // modulo_n
    56'h50000000022007,  // 6380  loaded = load n  +7
    56'h00000000000000,  // 6381  nop
    56'h0a820000000000,  // 6382  r1 = move loaded
    56'h50000000022807,  // 6383  loaded = load n_inverse  +7
    56'h00000000000000,  // 6384  nop
    56'h0a840000000001,  // 6385  r2 = move loaded  +1
    56'h2c000840000000,  // 6386  set_modulus r1, r2
    56'h50000000023007,  // 6387  loaded = load n_r_squared  +7
    56'h00000000000000,  // 6388  nop
    56'h0aa40000000000,  // 6389  r18 = move loaded
    56'h50000000023800,  // 6390  loaded = load n_top_bit
    56'h00000000000000,  // 6391  nop
    56'h0aa60000000001,  // 6392  r19 = move loaded  +1
    56'h70002000000001,  // 6393  return  +1
    // cut_digest
    56'h50000000002440,  // 6394  loaded = load operand5
    56'h098400000021c0,  // 6395  r2 = move #0
    56'h0a820000000000,  // 6396  r1 = move loaded
    56'h09820000002340,  // 6397  r1 = move #1
    56'h10020820000000,  // 6398  r1 = add r1, r1
    56'h20060980000000   // 6399  r3 = multiply r1, r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions99)) u_instructions99 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[99])
  );

  localparam logic [3583:0] Instructions100 = {
    56'h10020820000000,  // 6400  r1 = add r1, r1
    56'h08080040000000,  // 6401  r4 = move r2
    56'h10020820000001,  // 6402  r1 = add r1, r1  +1
    56'h14020860000001,  // 6403  r1 = subtract r1, r3  +1
    56'h158208000045c1,  // 6404  r1 = subtract r1, #2  +1
    56'h34040020000002,  // 6405  f2 = test_negative r1  +2
    56'h440410400000c1,  // 6406  f2 = logic f2, f2, 3  +1
    56'h080a0060000001,  // 6407  r5 = move r3  +1
    56'h68000004064501,  // 6408  skip to 6420 unless f2  +1
    56'h5c040020003fc0,  // 6409  c2 = count_from r1, 255
    56'h08020080000000,  // 6410  r1 = move r4
    56'h080c00a0000001,  // 6411  r6 = move r5  +1
    56'h40041000038800,  // 6412  f2 = test_bit c2, operand4
    56'h180e0820000001,  // 6413  r7 = add_modular r1, r1  +1
    56'h08901064000000,  // 6414  r8 = move f2 ? r3 : r2
    56'h180c30c0000000,  // 6415  r6 = add_modular r6, r6
    56'h18023900000000,  // 6416  r1 = add_modular r7, r8
    56'h60001020064301,  // 6417  loop c2 to 6412  +1
    56'h08080020000000,  // 6418  r4 = move r1
    56'h080a00c0000001,  // 6419  r5 = move r6  +1
    56'h50000000001c47,  // 6420  loaded = load operand4  +7
    56'h080400a0000000,  // 6421  r2 = move r5
    56'h0a820000000001,  // 6422  r1 = move loaded  +1
    56'h2002098000000d,  // 6423  r1 = multiply r1, r12  +13
    56'h1c020880000001,  // 6424  r1 = subtract_modular r1, r4  +1
    56'h70002000000001,  // 6425  return  +1
    // identify
    56'h50000000020007,  // 6426  loaded = load p  +7
    56'h00000000000000,  // 6427  nop
    56'h0a820000000000,  // 6428  r1 = move loaded
    56'h50000000024007,  // 6429  loaded = load a  +7
    56'h15860800004600,  // 6430  r3 = subtract r1, constant[280]
    56'h0a840000000000,  // 6431  r2 = move loaded
    56'h50000000024807,  // 6432  loaded = load b  +7
    56'h38040060000000,  // 6433  f2 = test_zero r3
    56'h0a860000000000,  // 6434  r3 = move loaded
    56'h50000000022007,  // 6435  loaded = load n  +7
    56'h158a1000002180,  // 6436  r5 = subtract r2, constant[134]
    56'h0a880000000000,  // 6437  r4 = move loaded
    56'h50000000025007,  // 6438  loaded = load gx  +7
    56'h380600a0000000,  // 6439  f3 = test_zero r5
    56'h0a8a0000000000,  // 6440  r5 = move loaded
    56'h50000000025807,  // 6441  loaded = load gy  +7
    56'h44041060000200,  // 6442  f2 = logic f2, f3, 8
    56'h0a8c0000000000,  // 6443  r6 = move loaded
    56'h158e1800004780,  // 6444  r7 = subtract r3, constant[286]
    56'h158e20000047c0,  // 6445  r7 = subtract r4, constant[287]
    56'h380600e0000000,  // 6446  f3 = test_zero r7
    56'h380600e0000000,  // 6447  f3 = test_zero r7
    56'h158e2800001800,  // 6448  r7 = subtract r5, constant[96]
    56'h44041060000200,  // 6449  f2 = logic f2, f3, 8
    56'h44041060000200,  // 6450  f2 = logic f2, f3, 8
    56'h380600e0000000,  // 6451  f3 = test_zero r7
    56'h15823000004800,  // 6452  r1 = subtract r6, constant[288]
    56'h158e0800004640,  // 6453  r7 = subtract r1, constant[281]
    56'h44041060000200,  // 6454  f2 = logic f2, f3, 8
    56'h38060020000000,  // 6455  f3 = test_zero r1
    56'h380600e0000000,  // 6456  f3 = test_zero r7
    56'h158210000021c0,  // 6457  r1 = subtract r2, #0
    56'h44041060000200,  // 6458  f2 = logic f2, f3, 8
    56'h38080020000000,  // 6459  f4 = test_zero r1
    56'h15821800004840,  // 6460  r1 = subtract r3, #7
    56'h15842000004880,  // 6461  r2 = subtract r4, constant[290]
    56'h44061880000200,  // 6462  f3 = logic f3, f4, 8
    56'h38080020000000   // 6463  f4 = test_zero r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions100)) u_instructions100 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[100])
  );

  localparam logic [3583:0] Instructions101 = {
    56'h38080040000000,  // 6464  f4 = test_zero r2
    56'h15822800001a00,  // 6465  r1 = subtract r5, constant[104]
    56'h44061880000200,  // 6466  f3 = logic f3, f4, 8
    56'h44061880000200,  // 6467  f3 = logic f3, f4, 8
    56'h38080020000000,  // 6468  f4 = test_zero r1
    56'h158230000048c1,  // 6469  r1 = subtract r6, constant[291]  +1
    56'h44061880000200,  // 6470  f3 = logic f3, f4, 8
    56'h38080020000002,  // 6471  f4 = test_zero r1  +2
    56'h44061880000200,  // 6472  f3 = logic f3, f4, 8
    56'h44041060000380,  // 6473  f2 = logic f2, f3, 14
    56'h70000800000001,  // 6474  return  +1
    // given_point
    56'h50000000020007,  // 6475  loaded = load p  +7
    56'h00000000000000,  // 6476  nop
    56'h0a800000000000,  // 6477  r0 = move loaded
    56'h50000000001447,  // 6478  loaded = load operand0  +7
    56'h00000000000000,  // 6479  nop
    56'h0a820000000000,  // 6480  r1 = move loaded
    56'h50000000001647,  // 6481  loaded = load operand1  +7
    56'h8c040b60000000,  // 6482  r2 = multiply_folded r1, r27
    56'h0a820000000000,  // 6483  r1 = move loaded
    56'h140e0800000000,  // 6484  r7 = subtract r1, r0
    56'h8c060b60000000,  // 6485  r3 = multiply_folded r1, r27
    56'h50000000024007,  // 6486  loaded = load a  +7
    56'h900a1040000000,  // 6487  r5 = square_folded r2
    56'h0a880000000000,  // 6488  r4 = move loaded
    56'h900c1860000000,  // 6489  r6 = square_folded r3
    56'h8c082360000000,  // 6490  r4 = multiply_folded r4, r27
    56'h50000000024807,  // 6491  loaded = load b  +7
    56'h180a2880000000,  // 6492  r5 = add_modular r5, r4
    56'h0a8a0000000000,  // 6493  r5 = move loaded
    56'h8c022840000000,  // 6494  r1 = multiply_folded r5, r2
    56'h8c002b60000000,  // 6495  r0 = multiply_folded r5, r27
    56'h340c00e0000000,  // 6496  f6 = test_negative r7
    56'h14000800000001,  // 6497  r0 = subtract r1, r0  +1
    56'h34080000000002,  // 6498  f4 = test_negative r0  +2
    56'h18000800000001,  // 6499  r0 = add_modular r1, r0  +1
    56'h1c0000c0000001,  // 6500  r0 = subtract_modular r0, r6  +1
    56'h380a0000000002,  // 6501  f5 = test_zero r0  +2
    56'h440a28c0000200,  // 6502  f5 = logic f5, f6, 8
    56'h44082880000200,  // 6503  f4 = logic f5, f4, 8
    56'h440820800000c0,  // 6504  f4 = logic f4, f4, 3
    56'h68000008065b01,  // 6505  skip to 6508 unless f4  +1
    56'h740000000001c0,  // 6506  report 7
    56'h7c000000000001,  // 6507  halt  +1
    56'h50000000026800,  // 6508  loaded = load checks_subgroup
    56'h00000000000000,  // 6509  nop
    56'h0a800000000001,  // 6510  r0 = move loaded  +1
    56'h38080000000002,  // 6511  f4 = test_zero r0  +2
    56'h440820800000c0,  // 6512  f4 = logic f4, f4, 3
    56'h680000080662c1,  // 6513  skip to 6539 unless f4  +1
    56'h50000000022007,  // 6514  loaded = load n  +7
    56'h08020040000000,  // 6515  r1 = move r2
    56'h0a800000000000,  // 6516  r0 = move loaded
    56'h50000000023800,  // 6517  loaded = load n_top_bit
    56'h54000000009048,  // 6518  bits0 = store r0  +8
    56'h0a800000000000,  // 6519  r0 = move loaded
    56'h080a0060000000,  // 6520  r5 = move r3
    56'h158000000045c0,  // 6521  r0 = subtract r0, #2
    56'h08080080000001,  // 6522  r4 = move r4  +1
    56'h6c001000073a41,  // 6523  call _ladder  +1
    56'h080000c0000000,  // 6524  r0 = move r6
    56'h08020100000000,  // 6525  r1 = move r8
    56'h08080120000000,  // 6526  r4 = move r9
    56'h1c0000e0000000   // 6527  r0 = subtract_modular r0, r7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions101)) u_instructions101 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[101])
  );

  localparam logic [3583:0] Instructions102 = {
    56'h8c002000000000,  // 6528  r0 = multiply_folded r4, r0
    56'h38080000000005,  // 6529  f4 = test_zero r0  +5
    56'h1c000800000001,  // 6530  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 6531  f5 = test_zero r0  +2
    56'h440a28a00000c0,  // 6532  f5 = logic f5, f5, 3
    56'h440820a0000200,  // 6533  f4 = logic f4, f5, 8
    56'h44082080000300,  // 6534  f4 = logic f4, f4, 12
    56'h440820800000c0,  // 6535  f4 = logic f4, f4, 3
    56'h680000080662c1,  // 6536  skip to 6539 unless f4  +1
    56'h740000000001c0,  // 6537  report 7
    56'h7c000000000001,  // 6538  halt  +1
    56'h08280040000000,  // 6539  r20 = move r2
    56'h082a0060000001,  // 6540  r21 = move r3  +1
    56'h70000800000001,  // 6541  return  +1
    // _next_multiple
    56'h90004920000000,  // 6542  r0 = square_folded r9
    56'h8c026120000005,  // 6543  r1 = multiply_folded r12, r9  +5
    56'h8c004000000000,  // 6544  r0 = multiply_folded r8, r0
    56'h8c020800000005,  // 6545  r1 = multiply_folded r1, r0  +5
    56'h1c000160000000,  // 6546  r0 = subtract_modular r0, r11
    56'h18040160000000,  // 6547  r2 = add_modular r0, r11
    56'h18000000000000,  // 6548  r0 = add_modular r0, r0
    56'h1c0209c0000000,  // 6549  r1 = subtract_modular r1, r14
    56'h90000000000000,  // 6550  r0 = square_folded r0
    56'h8c084800000000,  // 6551  r4 = multiply_folded r9, r0
    56'h90020820000000,  // 6552  r1 = square_folded r1
    56'h18021160000000,  // 6553  r1 = add_modular r2, r11
    56'h18060820000000,  // 6554  r3 = add_modular r1, r1
    56'h8c047000000001,  // 6555  r2 = multiply_folded r14, r0  +1
    56'h8c001000000000,  // 6556  r0 = multiply_folded r2, r0
    56'h8c000800000002,  // 6557  r0 = multiply_folded r1, r0  +2
    56'h90062080000000,  // 6558  r3 = square_folded r4
    56'h8c041000000001,  // 6559  r2 = multiply_folded r2, r0  +1
    56'h1c020800000000,  // 6560  r1 = subtract_modular r1, r0
    56'h1c000020000001,  // 6561  r0 = subtract_modular r0, r1  +1
    56'h8c001800000000,  // 6562  r0 = multiply_folded r3, r0
    56'h8c041880000005,  // 6563  r2 = multiply_folded r3, r4  +5
    56'h1c000040000001,  // 6564  r0 = subtract_modular r0, r2  +1
    56'h70000800000001,  // 6565  return  +1
    // _recode_first
    56'h50000000022007,  // 6566  loaded = load n  +7
    56'h00000000000000,  // 6567  nop
    56'h0a820000000001,  // 6568  r1 = move loaded  +1
    56'h2c000820000000,  // 6569  set_modulus r1, r1
    56'h94020280000001,  // 6570  r1 = negate_modular r20  +1
    56'h14040a80000001,  // 6571  r2 = subtract r1, r20  +1
    56'h340a0040000002,  // 6572  f5 = test_negative r2  +2
    56'h0882a02a000000,  // 6573  r1 = move f5 ? r1 : r20
    56'h50000000026007,  // 6574  loaded = load n_shortfall  +7
    56'h15820800002340,  // 6575  r1 = subtract r1, #1
    56'h1e820800000000,  // 6576  r1 = subtract_modular r1, loaded
    56'h38080020000000,  // 6577  f4 = test_zero r1
    56'h10020820000001,  // 6578  r1 = add r1, r1  +1
    56'h54000020009048,  // 6579  bits0 = store r1  +8
    56'h00000000000001,  // 6580  nop  +1
    56'h70000800000001,  // 6581  return  +1
    // _recode_second
    56'h50000000022007,  // 6582  loaded = load n  +7
    56'h00000000000000,  // 6583  nop
    56'h0a820000000001,  // 6584  r1 = move loaded  +1
    56'h2c000820000000,  // 6585  set_modulus r1, r1
    56'h940202a0000001,  // 6586  r1 = negate_modular r21  +1
    56'h14040aa0000001,  // 6587  r2 = subtract r1, r21  +1
    56'h34060040000002,  // 6588  f3 = test_negative r2  +2
    56'h0882a826000000,  // 6589  r1 = move f3 ? r1 : r21
    56'h50000000026007,  // 6590  loaded = load n_shortfall  +7
    56'h15820800002340   // 6591  r1 = subtract r1, #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions102)) u_instructions102 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[102])
  );

  localparam logic [3583:0] Instructions103 = {
    56'h1e820800000000,  // 6592  r1 = subtract_modular r1, loaded
    56'h38040020000000,  // 6593  f2 = test_zero r1
    56'h10020820000001,  // 6594  r1 = add r1, r1  +1
    56'h54000020009288,  // 6595  bits1 = store r1  +8
    56'h00000000000001,  // 6596  nop  +1
    56'h70000800000001,  // 6597  return  +1
    // ladder_start
    56'h18004920000000,  // 6598  r0 = add_modular r9, r9
    56'h90024100000000,  // 6599  r1 = square_folded r8
    56'h90000000000000,  // 6600  r0 = square_folded r0
    56'h098800000021c4,  // 6601  r4 = move #0  +4
    56'h18040820000000,  // 6602  r2 = add_modular r1, r1
    56'h8c004000000000,  // 6603  r0 = multiply_folded r8, r0
    56'h18001020000000,  // 6604  r0 = add_modular r2, r1
    56'h90020000000000,  // 6605  r1 = square_folded r0
    56'h180000e0000001,  // 6606  r0 = add_modular r0, r7  +1
    56'h90060000000000,  // 6607  r3 = square_folded r0
    56'h18040000000005,  // 6608  r2 = add_modular r0, r0  +5
    56'h1c061800000001,  // 6609  r3 = subtract_modular r3, r0  +1
    56'h1c061800000001,  // 6610  r3 = subtract_modular r3, r0  +1
    56'h1c001800000001,  // 6611  r0 = subtract_modular r3, r0  +1
    56'h90060000000000,  // 6612  r3 = square_folded r0
    56'h8c0a1000000006,  // 6613  r5 = multiply_folded r2, r0  +6
    56'h70000800000001,  // 6614  return  +1
    // _ladder_end
    56'h8c0020a0000000,  // 6615  r0 = multiply_folded r4, r5
    56'h381601e0000000,  // 6616  f11 = test_zero r15
    56'h18002860000000,  // 6617  r0 = add_modular r5, r3
    56'h90022080000000,  // 6618  r1 = square_folded r4
    56'h18000000000001,  // 6619  r0 = add_modular r0, r0  +1
    56'h18040000000000,  // 6620  r2 = add_modular r0, r0
    56'h1c003800000000,  // 6621  r0 = subtract_modular r7, r0
    56'h8c022860000000,  // 6622  r1 = multiply_folded r5, r3
    56'h8c042000000000,  // 6623  r2 = multiply_folded r4, r0
    56'h1c020840000000,  // 6624  r1 = subtract_modular r1, r2
    56'h180679e0000000,  // 6625  r3 = add_modular r15, r15
    56'h08880816000002,  // 6626  r4 = move f11 ? r0 : r1  +2
    56'h18020820000000,  // 6627  r1 = add_modular r1, r1
    56'h18021860000000,  // 6628  r1 = add_modular r3, r3
    56'h18020840000000,  // 6629  r1 = add_modular r1, r2
    56'h18000860000000,  // 6630  r0 = add_modular r1, r3
    56'h08800036000000,  // 6631  r0 = move f11 ? r1 : r0
    56'h08820216000000,  // 6632  r1 = move f11 ? r16 : r0
    56'h088081d6000000,  // 6633  r0 = move f11 ? r14 : r16
    56'h8c000020000000,  // 6634  r0 = multiply_folded r0, r1
    56'h8c002000000000,  // 6635  r0 = multiply_folded r4, r0
    56'h098200000021c4,  // 6636  r1 = move #0  +4
    56'h08800212000000,  // 6637  r0 = move f9 ? r16 : r0
    56'h08820032000000,  // 6638  r1 = move f9 ? r1 : r0
    56'h18040000000000,  // 6639  r2 = add_modular r0, r0
    56'h90000820000000,  // 6640  r0 = square_folded r1
    56'h90020000000000,  // 6641  r1 = square_folded r0
    56'h8c023820000000,  // 6642  r1 = multiply_folded r7, r1
    56'h8c0210a0000004,  // 6643  r1 = multiply_folded r2, r5  +4
    56'h8c001020000000,  // 6644  r0 = multiply_folded r2, r1
    56'h8c040800000000,  // 6645  r2 = multiply_folded r1, r0
    56'h8c060800000004,  // 6646  r3 = multiply_folded r1, r0  +4
    56'h8c028000000000,  // 6647  r1 = multiply_folded r16, r0
    56'h8c027800000005,  // 6648  r1 = multiply_folded r15, r0  +5
    56'h08821032000000,  // 6649  r1 = move f9 ? r1 : r2
    56'h18040860000000,  // 6650  r2 = add_modular r1, r3
    56'h94060020000001,  // 6651  r3 = negate_modular r1  +1
    56'h08820874000001,  // 6652  r1 = move f10 ? r3 : r1  +1
    56'h70000800000001,  // 6653  return  +1
    // law
    56'h50000000024007,  // 6654  loaded = load a  +7
    56'h00000000000000   // 6655  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions103)) u_instructions103 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[103])
  );

  localparam logic [3583:0] Instructions104 = {
    56'h0a800000000001,  // 6656  r0 = move loaded  +1
    56'h8c000040000000,  // 6657  r0 = multiply_folded r0, r2
    56'h50000000024807,  // 6658  loaded = load b  +7
    56'h00000000000000,  // 6659  nop
    56'h0a820000000001,  // 6660  r1 = move loaded  +1
    56'h8c020840000006,  // 6661  r1 = multiply_folded r1, r2  +6
    56'h18040820000001,  // 6662  r2 = add_modular r1, r1  +1
    56'h18021020000001,  // 6663  r1 = add_modular r2, r1  +1
    56'h70000800000001,  // 6664  return  +1
    // added
    56'h8c001080000000,  // 6665  r0 = multiply_folded r2, r4
    56'h8c0231c0000000,  // 6666  r1 = multiply_folded r6, r14
    56'h8c0461e0000000,  // 6667  r2 = multiply_folded r12, r15
    56'h18001180000000,  // 6668  r0 = add_modular r2, r12
    56'h180221e0000001,  // 6669  r1 = add_modular r4, r15  +1
    56'h8c060020000001,  // 6670  r3 = multiply_folded r0, r1  +1
    56'h180610c0000000,  // 6671  r3 = add_modular r2, r6
    56'h18080040000000,  // 6672  r4 = add_modular r0, r2
    56'h180a21c0000001,  // 6673  r5 = add_modular r4, r14  +1
    56'h8c0818a0000000,  // 6674  r4 = multiply_folded r3, r5
    56'h1c061880000000,  // 6675  r3 = subtract_modular r3, r4
    56'h180a0020000000,  // 6676  r5 = add_modular r0, r1
    56'h18083180000000,  // 6677  r4 = add_modular r6, r12
    56'h180c71e0000000,  // 6678  r6 = add_modular r14, r15
    56'h8c063840000000,  // 6679  r3 = multiply_folded r7, r2
    56'h8c0420c0000000,  // 6680  r2 = multiply_folded r4, r6
    56'h1c0820a0000000,  // 6681  r4 = subtract_modular r4, r5
    56'h180a0840000000,  // 6682  r5 = add_modular r1, r2
    56'h8c0a5040000000,  // 6683  r5 = multiply_folded r10, r2
    56'h8c0c3860000000,  // 6684  r6 = multiply_folded r7, r3
    56'h8c0c5060000000,  // 6685  r6 = multiply_folded r10, r3
    56'h1c040060000000,  // 6686  r2 = subtract_modular r0, r3
    56'h1c0410a0000000,  // 6687  r2 = subtract_modular r2, r5
    56'h8c003840000002,  // 6688  r0 = multiply_folded r7, r2  +2
    56'h180a28c0000000,  // 6689  r5 = add_modular r5, r6
    56'h180e0000000001,  // 6690  r7 = add_modular r0, r0  +1
    56'h18003800000000,  // 6691  r0 = add_modular r7, r0
    56'h18003000000000,  // 6692  r0 = add_modular r6, r0
    56'h18060060000000,  // 6693  r3 = add_modular r0, r3
    56'h1c0208a0000000,  // 6694  r1 = subtract_modular r1, r5
    56'h180608a0000000,  // 6695  r3 = add_modular r1, r5
    56'h8c022060000000,  // 6696  r1 = multiply_folded r4, r3
    56'h8c001060000000,  // 6697  r0 = multiply_folded r2, r3
    56'h8c022020000001,  // 6698  r1 = multiply_folded r4, r1  +1
    56'h8c041000000003,  // 6699  r2 = multiply_folded r2, r0  +3
    56'h18000020000002,  // 6700  r0 = add_modular r0, r1  +2
    56'h1c020840000001,  // 6701  r1 = subtract_modular r1, r2  +1
    56'h70000800000001,  // 6702  return  +1
    // given_point
    56'h50000000020007,  // 6703  loaded = load p  +7
    56'h00000000000000,  // 6704  nop
    56'h0a820000000000,  // 6705  r1 = move loaded
    56'h50000000001447,  // 6706  loaded = load operand0  +7
    56'h00000000000000,  // 6707  nop
    56'h0a840000000000,  // 6708  r2 = move loaded
    56'h50000000001647,  // 6709  loaded = load operand1  +7
    56'h200610e0000000,  // 6710  r3 = multiply r2, r7
    56'h0a840000000000,  // 6711  r2 = move loaded
    56'h14061020000000,  // 6712  r3 = subtract r2, r1
    56'h200810e0000000,  // 6713  r4 = multiply r2, r7
    56'h50000000024007,  // 6714  loaded = load a  +7
    56'h34100060000000,  // 6715  f8 = test_negative r3
    56'h0a880000000000,  // 6716  r4 = move loaded
    56'h28041860000000,  // 6717  r2 = square r3
    56'h200220e0000000,  // 6718  r1 = multiply r4, r7
    56'h50000000024807   // 6719  loaded = load b  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions104)) u_instructions104 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[104])
  );

  localparam logic [3583:0] Instructions105 = {
    56'h140c1020000000,  // 6720  r6 = subtract r2, r1
    56'h0a820000000000,  // 6721  r1 = move loaded
    56'h280e2080000000,  // 6722  r7 = square r4
    56'h200408e0000000,  // 6723  r2 = multiply r1, r7
    56'h340c00c0000000,  // 6724  f6 = test_negative r6
    56'h18041020000002,  // 6725  r2 = add_modular r2, r1  +2
    56'h200c106000000d,  // 6726  r6 = multiply r2, r3  +13
    56'h18043040000001,  // 6727  r2 = add_modular r6, r2  +1
    56'h1c0410e0000001,  // 6728  r2 = subtract_modular r2, r7  +1
    56'h380e0040000002,  // 6729  f7 = test_zero r2  +2
    56'h440e3900000200,  // 6730  f7 = logic f7, f8, 8
    56'h440c38c0000200,  // 6731  f6 = logic f7, f6, 8
    56'h440c30c00000c0,  // 6732  f6 = logic f6, f6, 3
    56'h6800000c069401,  // 6733  skip to 6736 unless f6  +1
    56'h740000000001c0,  // 6734  report 7
    56'h7c000000000001,  // 6735  halt  +1
    56'h50000000026800,  // 6736  loaded = load checks_subgroup
    56'h00000000000000,  // 6737  nop
    56'h0a840000000001,  // 6738  r2 = move loaded  +1
    56'h380c0040000002,  // 6739  f6 = test_zero r2  +2
    56'h440c30c00000c0,  // 6740  f6 = logic f6, f6, 3
    56'h6800000c069bc1,  // 6741  skip to 6767 unless f6  +1
    56'h50000000022007,  // 6742  loaded = load n  +7
    56'h08060060000000,  // 6743  r3 = move r3
    56'h0a840000000000,  // 6744  r2 = move loaded
    56'h50000000023800,  // 6745  loaded = load n_top_bit
    56'h54000040009048,  // 6746  bits0 = store r2  +8
    56'h0a840000000000,  // 6747  r2 = move loaded
    56'h08040080000000,  // 6748  r2 = move r4
    56'h158210000045c0,  // 6749  r1 = subtract r2, #2
    56'h08080020000001,  // 6750  r4 = move r1  +1
    56'h6c00080006f881,  // 6751  call _ladder  +1
    56'h080200c0000000,  // 6752  r1 = move r6
    56'h08040100000000,  // 6753  r2 = move r8
    56'h08060120000000,  // 6754  r3 = move r9
    56'h1c0208e0000000,  // 6755  r1 = subtract_modular r1, r7
    56'h20021820000000,  // 6756  r1 = multiply r3, r1
    56'h380c002000000c,  // 6757  f6 = test_zero r1  +12
    56'h1c021020000001,  // 6758  r1 = subtract_modular r2, r1  +1
    56'h380e0020000002,  // 6759  f7 = test_zero r1  +2
    56'h440e38e00000c0,  // 6760  f7 = logic f7, f7, 3
    56'h440c30e0000200,  // 6761  f6 = logic f6, f7, 8
    56'h440c30c0000300,  // 6762  f6 = logic f6, f6, 12
    56'h440c30c00000c0,  // 6763  f6 = logic f6, f6, 3
    56'h6800000c069bc1,  // 6764  skip to 6767 unless f6  +1
    56'h740000000001c0,  // 6765  report 7
    56'h7c000000000001,  // 6766  halt  +1
    56'h70001000000001,  // 6767  return  +1
    // ladder_start
    56'h18004920000000,  // 6768  r0 = add_modular r9, r9
    56'h28024100000000,  // 6769  r1 = square r8
    56'h28000000000000,  // 6770  r0 = square r0
    56'h098800000021cb,  // 6771  r4 = move #0  +11
    56'h18040820000000,  // 6772  r2 = add_modular r1, r1
    56'h20004000000000,  // 6773  r0 = multiply r8, r0
    56'h18001020000000,  // 6774  r0 = add_modular r2, r1
    56'h28020000000000,  // 6775  r1 = square r0
    56'h180000e0000001,  // 6776  r0 = add_modular r0, r7  +1
    56'h18040000000001,  // 6777  r2 = add_modular r0, r0  +1
    56'h2806000000000d,  // 6778  r3 = square r0  +13
    56'h1c061800000001,  // 6779  r3 = subtract_modular r3, r0  +1
    56'h1c061800000001,  // 6780  r3 = subtract_modular r3, r0  +1
    56'h1c001800000001,  // 6781  r0 = subtract_modular r3, r0  +1
    56'h28060000000000,  // 6782  r3 = square r0
    56'h200a100000000d   // 6783  r5 = multiply r2, r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions105)) u_instructions105 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[105])
  );

  localparam logic [3583:0] Instructions106 = {
    56'h70000800000001,  // 6784  return  +1
    // _ladder_end
    56'h200020a0000000,  // 6785  r0 = multiply r4, r5
    56'h380e01e0000000,  // 6786  f7 = test_zero r15
    56'h18002860000000,  // 6787  r0 = add_modular r5, r3
    56'h28022080000000,  // 6788  r1 = square r4
    56'h18000000000000,  // 6789  r0 = add_modular r0, r0
    56'h180079e0000000,  // 6790  r0 = add_modular r15, r15
    56'h18040000000000,  // 6791  r2 = add_modular r0, r0
    56'h18020000000001,  // 6792  r1 = add_modular r0, r0  +1
    56'h20022860000000,  // 6793  r1 = multiply r5, r3
    56'h18000800000002,  // 6794  r0 = add_modular r1, r0  +2
    56'h0886022e000000,  // 6795  r3 = move f7 ? r17 : r0
    56'h1c003800000001,  // 6796  r0 = subtract_modular r7, r0  +1
    56'h20042000000000,  // 6797  r2 = multiply r4, r0
    56'h1c020840000000,  // 6798  r1 = subtract_modular r1, r2
    56'h088489ce000000,  // 6799  r2 = move f7 ? r14 : r17
    56'h0882080e000000,  // 6800  r1 = move f7 ? r0 : r1
    56'h098800000021c0,  // 6801  r4 = move #0
    56'h20000840000001,  // 6802  r0 = multiply r1, r2  +1
    56'h18020820000006,  // 6803  r1 = add_modular r1, r1  +6
    56'h18020840000001,  // 6804  r1 = add_modular r1, r2  +1
    56'h0880002e000001,  // 6805  r0 = move f7 ? r1 : r0  +1
    56'h20000060000000,  // 6806  r0 = multiply r0, r3
    56'h08800088000001,  // 6807  r0 = move f4 ? r4 : r0  +1
    56'h28020000000001,  // 6808  r1 = square r0  +1
    56'h20043800000008,  // 6809  r2 = multiply r7, r0  +8
    56'h08800228000001,  // 6810  r0 = move f4 ? r17 : r0  +1
    56'h18000000000000,  // 6811  r0 = add_modular r0, r0
    56'h28040000000000,  // 6812  r2 = square r0
    56'h200000a0000000,  // 6813  r0 = multiply r0, r5
    56'h2004102000000b,  // 6814  r2 = multiply r2, r1  +11
    56'h20000040000000,  // 6815  r0 = multiply r0, r2
    56'h2006002000000c,  // 6816  r3 = multiply r0, r1  +12
    56'h20028800000000,  // 6817  r1 = multiply r17, r0
    56'h2002780000000c,  // 6818  r1 = multiply r15, r0  +12
    56'h08821028000000,  // 6819  r1 = move f4 ? r1 : r2
    56'h18040860000000,  // 6820  r2 = add_modular r1, r3
    56'h94060020000001,  // 6821  r3 = negate_modular r1  +1
    56'h0882086a000001,  // 6822  r1 = move f5 ? r3 : r1  +1
    56'h70000800000001,  // 6823  return  +1
    // law
    56'h50000000024007,  // 6824  loaded = load a  +7
    56'h00000000000000,  // 6825  nop
    56'h0a800000000001,  // 6826  r0 = move loaded  +1
    56'h20000040000000,  // 6827  r0 = multiply r0, r2
    56'h50000000024807,  // 6828  loaded = load b  +7
    56'h00000000000000,  // 6829  nop
    56'h0a800000000001,  // 6830  r0 = move loaded  +1
    56'h2002004000000d,  // 6831  r1 = multiply r0, r2  +13
    56'h18040820000001,  // 6832  r2 = add_modular r1, r1  +1
    56'h18021020000001,  // 6833  r1 = add_modular r2, r1  +1
    56'h70000800000001,  // 6834  return  +1
    // added
    56'h20001060000000,  // 6835  r0 = multiply r2, r3
    56'h20022140000000,  // 6836  r1 = multiply r4, r10
    56'h200429a0000000,  // 6837  r2 = multiply r5, r13
    56'h180010a0000000,  // 6838  r0 = add_modular r2, r5
    56'h180219a0000000,  // 6839  r1 = add_modular r3, r13
    56'h18041080000000,  // 6840  r2 = add_modular r2, r4
    56'h18001940000000,  // 6841  r0 = add_modular r3, r10
    56'h20040020000000,  // 6842  r2 = multiply r0, r1
    56'h180220a0000000,  // 6843  r1 = add_modular r4, r5
    56'h180651a0000002,  // 6844  r3 = add_modular r10, r13  +2
    56'h20041000000000,  // 6845  r2 = multiply r2, r0
    56'h20040860000001,  // 6846  r2 = multiply r1, r3  +1
    56'h18080020000000   // 6847  r4 = add_modular r0, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions106)) u_instructions106 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[106])
  );

  localparam logic [3583:0] Instructions107 = {
    56'h18060040000000,  // 6848  r3 = add_modular r0, r2
    56'h180a0840000000,  // 6849  r5 = add_modular r1, r2
    56'h20084040000000,  // 6850  r4 = multiply r8, r2
    56'h20004840000001,  // 6851  r0 = multiply r9, r2  +1
    56'h1c041060000000,  // 6852  r2 = subtract_modular r2, r3
    56'h18060000000001,  // 6853  r3 = add_modular r0, r0  +1
    56'h20084040000000,  // 6854  r4 = multiply r8, r2
    56'h20084840000000,  // 6855  r4 = multiply r9, r2
    56'h1c041080000000,  // 6856  r2 = subtract_modular r2, r4
    56'h1c0610a0000000,  // 6857  r3 = subtract_modular r2, r5
    56'h180a1800000003,  // 6858  r5 = add_modular r3, r0  +3
    56'h1c080080000000,  // 6859  r4 = subtract_modular r0, r4
    56'h18082880000000,  // 6860  r4 = add_modular r5, r4
    56'h20004080000002,  // 6861  r0 = multiply r8, r4  +2
    56'h20021080000000,  // 6862  r1 = multiply r2, r4
    56'h18000080000001,  // 6863  r0 = add_modular r0, r4  +1
    56'h1c000800000000,  // 6864  r0 = subtract_modular r1, r0
    56'h18020800000001,  // 6865  r1 = add_modular r1, r0  +1
    56'h20001820000000,  // 6866  r0 = multiply r3, r1
    56'h20021000000003,  // 6867  r1 = multiply r2, r0  +3
    56'h18002000000001,  // 6868  r0 = add_modular r4, r0  +1
    56'h20041800000006,  // 6869  r2 = multiply r3, r0  +6
    56'h18000020000006,  // 6870  r0 = add_modular r0, r1  +6
    56'h1c020840000001,  // 6871  r1 = subtract_modular r1, r2  +1
    56'h70000800000001,  // 6872  return  +1
    // begin_chosen
    56'h50000000002c40,  // 6873  loaded = load operand6
    56'h00000000000000,  // 6874  nop
    56'h0a800000000001,  // 6875  r0 = move loaded  +1
    56'h158200000027c0,  // 6876  r1 = subtract r0, #32
    56'h15820000004900,  // 6877  r1 = subtract r0, #48
    56'h38020020000000,  // 6878  f1 = test_zero r1
    56'h38040020000000,  // 6879  f2 = test_zero r1
    56'h15800000004941,  // 6880  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 6881  f1 = logic f1, f2, 14
    56'h38040000000002,  // 6882  f2 = test_zero r0  +2
    56'h44020840000380,  // 6883  f1 = logic f1, f2, 14
    56'h50000000002c40,  // 6884  loaded = load operand6
    56'h00000000000000,  // 6885  nop
    56'h0a800000000001,  // 6886  r0 = move loaded  +1
    56'h158200000027c0,  // 6887  r1 = subtract r0, #32
    56'h15820000004900,  // 6888  r1 = subtract r0, #48
    56'h38040020000000,  // 6889  f2 = test_zero r1
    56'h38060020000000,  // 6890  f3 = test_zero r1
    56'h15800000004941,  // 6891  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 6892  f2 = logic f2, f3, 14
    56'h38060000000002,  // 6893  f3 = test_zero r0  +2
    56'h44041060000380,  // 6894  f2 = logic f2, f3, 14
    56'h44040840000180,  // 6895  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 6896  f2 = logic f2, f2, 3
    56'h44041040000300,  // 6897  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6898  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6899  report f2, 15
    56'h440208200000c0,  // 6900  f1 = logic f1, f1, 3
    56'h6800000206be01,  // 6901  skip to 6904 unless f1  +1
    56'h74000000000200,  // 6902  report 8
    56'h7c000000000001,  // 6903  halt  +1
    56'h50000000002c40,  // 6904  loaded = load operand6
    56'h00000000000000,  // 6905  nop
    56'h5e820000001002,  // 6906  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 6907  sha2_begin c1  +2
    56'h70000800000001,  // 6908  return  +1
    // shifted_right
    56'h15800000002340,  // 6909  r0 = subtract r0, #1
    56'h08020060000000,  // 6910  r1 = move r3
    56'h34020000000002   // 6911  f1 = test_negative r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions107)) u_instructions107 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[107])
  );

  localparam logic [3583:0] Instructions108 = {
    56'h440208200000c0,  // 6912  f1 = logic f1, f1, 3
    56'h6800000206c401,  // 6913  skip to 6928 unless f1  +1
    56'h09840000002801,  // 6914  r2 = move constant[160]  +1
    56'h2c001040000000,  // 6915  set_modulus r2, r2
    56'h5c040000003fc0,  // 6916  c2 = count_from r0, 255
    56'h08000020000001,  // 6917  r0 = move r1  +1
    56'h00000000000000,  // 6918  nop
    56'h098600000021c0,  // 6919  r3 = move #0
    56'h3c020000000000,  // 6920  f1 = test_odd r0
    56'h09840000002341,  // 6921  r2 = move #1  +1
    56'h08841842000001,  // 6922  r2 = move f1 ? r2 : r3  +1
    56'h1c040040000001,  // 6923  r2 = subtract_modular r0, r2  +1
    56'h21801000002009,  // 6924  r0 = multiply r2, constant[128]  +9
    56'h6000102006c181,  // 6925  loop c2 to 6918  +1
    56'h00000000000001,  // 6926  nop  +1
    56'h08020000000001,  // 6927  r1 = move r0  +1
    56'h08080020000001,  // 6928  r4 = move r1  +1
    56'h70000800000001,  // 6929  return  +1
    // _seed_nonces, exposed: hash
    56'h098000000021c1,  // 6930  r0 = move #0  +1
    56'h5400000000b7c7,  // 6931  whole_key = store r0  +7
    56'h00000000000001,  // 6932  nop  +1
    56'h5000000000b7c7,  // 6933  loaded = load whole_key  +7
    56'h00000000000000,  // 6934  nop
    56'h0a800000000001,  // 6935  r0 = move loaded  +1
    56'h158000000021c1,  // 6936  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6937  f1 = test_zero r0  +2
    56'h44020820000300,  // 6938  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6939  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6940  report f1, 15
    56'h58020000000800,  // 6941  c1 = count 32
    56'h78000b4002df02,  // 6942  whole_key = add_shares c1  +2
    56'h098000000021c0,  // 6943  r0 = move #0
    56'h098200000021c0,  // 6944  r1 = move #0
    56'h5400000000b9c7,  // 6945  mac_key = store r0  +7
    56'h00000000000000,  // 6946  nop
    56'h5400002000bbc7,  // 6947  mac_key = store r1, 8  +7
    56'h00000000000001,  // 6948  nop  +1
    56'h5000000000b9c7,  // 6949  loaded = load mac_key  +7
    56'h00000000000000,  // 6950  nop
    56'h0a800000000001,  // 6951  r0 = move loaded  +1
    56'h158000000021c1,  // 6952  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6953  f1 = test_zero r0  +2
    56'h44020820000300,  // 6954  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6955  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6956  report f1, 15
    56'h5000000000bbc7,  // 6957  loaded = load mac_key, 8  +7
    56'h00000000000000,  // 6958  nop
    56'h0a800000000001,  // 6959  r0 = move loaded  +1
    56'h158000000021c1,  // 6960  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6961  f1 = test_zero r0  +2
    56'h44020820000300,  // 6962  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6963  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6964  report f1, 15
    56'h09800000004980,  // 6965  r0 = move constant[294]
    56'h09820000004980,  // 6966  r1 = move constant[294]
    56'h5400000000bdc7,  // 6967  mac_value = store r0  +7
    56'h00000000000000,  // 6968  nop
    56'h5400002000bfc7,  // 6969  mac_value = store r1, 8  +7
    56'h00000000000001,  // 6970  nop  +1
    56'h5000000000bdc7,  // 6971  loaded = load mac_value  +7
    56'h00000000000000,  // 6972  nop
    56'h0a800000000001,  // 6973  r0 = move loaded  +1
    56'h15800000004981,  // 6974  r0 = subtract r0, constant[294]  +1
    56'h38020000000002   // 6975  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions108)) u_instructions108 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[108])
  );

  localparam logic [3583:0] Instructions109 = {
    56'h44020820000300,  // 6976  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6977  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6978  report f1, 15
    56'h5000000000bfc7,  // 6979  loaded = load mac_value, 8  +7
    56'h00000000000000,  // 6980  nop
    56'h0a800000000001,  // 6981  r0 = move loaded  +1
    56'h15800000004981,  // 6982  r0 = subtract r0, constant[294]  +1
    56'h38020000000002,  // 6983  f1 = test_zero r0  +2
    56'h44020820000300,  // 6984  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6985  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6986  report f1, 15
    56'h6c000800074b41,  // 6987  call _begin_mac  +1
    56'h58020000000040,  // 6988  c1 = count 1
    56'h78000c20026302,  // 6989  sha2_absorb c1, separators  +2
    56'h500000000094c0,  // 6990  loaded = load candidate_bytes0
    56'h00000000000000,  // 6991  nop
    56'h5e820000000802,  // 6992  c1 = count_from loaded, 32  +2
    56'h78000c4002df02,  // 6993  sha2_absorb_integer c1, whole_key  +2
    56'h500000000094c0,  // 6994  loaded = load candidate_bytes0
    56'h00000000000000,  // 6995  nop
    56'h5e820000000802,  // 6996  c1 = count_from loaded, 32  +2
    56'h78000c40025b02,  // 6997  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000074d01,  // 6998  call _update_key  +1
    56'h6c000800074b41,  // 6999  call _begin_mac  +1
    56'h58020000000040,  // 7000  c1 = count 1
    56'h78000c20026342,  // 7001  sha2_absorb c1, separators, 1  +2
    56'h500000000094c0,  // 7002  loaded = load candidate_bytes0
    56'h00000000000000,  // 7003  nop
    56'h5e820000000802,  // 7004  c1 = count_from loaded, 32  +2
    56'h78000c4002df02,  // 7005  sha2_absorb_integer c1, whole_key  +2
    56'h500000000094c0,  // 7006  loaded = load candidate_bytes0
    56'h00000000000000,  // 7007  nop
    56'h5e820000000802,  // 7008  c1 = count_from loaded, 32  +2
    56'h78000c40025b02,  // 7009  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000074d01,  // 7010  call _update_key  +1
    56'h098000000021c1,  // 7011  r0 = move #0  +1
    56'h5400000000b7c7,  // 7012  whole_key = store r0  +7
    56'h00000000000001,  // 7013  nop  +1
    56'h6c000800013701,  // 7014  call scrub  +1
    56'h70001800000001,  // 7015  return  +1
    // _derive_nonce, exposed: hash
    56'h098000000021c1,  // 7016  r0 = move #0  +1
    56'h5400000000c1c7,  // 7017  candidate = store r0  +7
    56'h00000000000001,  // 7018  nop  +1
    56'h5000000000c1c7,  // 7019  loaded = load candidate  +7
    56'h00000000000000,  // 7020  nop
    56'h0a800000000001,  // 7021  r0 = move loaded  +1
    56'h158000000021c1,  // 7022  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 7023  f1 = test_zero r0  +2
    56'h44020820000300,  // 7024  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 7025  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 7026  report f1, 15
    56'h6c001000075001,  // 7027  call _update_value  +1
    56'h500000000094c0,  // 7028  loaded = load candidate_bytes0
    56'h00000000000000,  // 7029  nop
    56'h5e840000000802,  // 7030  c2 = count_from loaded, 32  +2
    56'h780014c0030702,  // 7031  candidate = sha2_finish_integer c2  +2
    56'h500000000094c0,  // 7032  loaded = load candidate_bytes0
    56'h00000000000000,  // 7033  nop
    56'h0a800000000000,  // 7034  r0 = move loaded
    56'h50000000023800,  // 7035  loaded = load n_top_bit
    56'h10000000000001,  // 7036  r0 = add r0, r0  +1
    56'h10000000000001,  // 7037  r0 = add r0, r0  +1
    56'h10000000000001,  // 7038  r0 = add r0, r0  +1
    56'h16800000000001   // 7039  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions109)) u_instructions109 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[109])
  );

  localparam logic [3583:0] Instructions110 = {
    56'h15800000002340,  // 7040  r0 = subtract r0, #1
    56'h5000000000c1c7,  // 7041  loaded = load candidate  +7
    56'h00000000000000,  // 7042  nop
    56'h0a860000000001,  // 7043  r3 = move loaded  +1
    56'h6c00080006bf41,  // 7044  call shifted_right  +1
    56'h5400008000c3c7,  // 7045  derived_nonce = store r4  +7
    56'h00000000000001,  // 7046  nop  +1
    56'h500000000094c0,  // 7047  loaded = load candidate_bytes0
    56'h00000000000000,  // 7048  nop
    56'h0a820000000000,  // 7049  r1 = move loaded
    56'h50000000023800,  // 7050  loaded = load n_top_bit
    56'h10020820000001,  // 7051  r1 = add r1, r1  +1
    56'h10020820000001,  // 7052  r1 = add r1, r1  +1
    56'h10020820000001,  // 7053  r1 = add r1, r1  +1
    56'h16820800000001,  // 7054  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 7055  r0 = subtract r1, #1
    56'h5000000000c1c7,  // 7056  loaded = load candidate  +7
    56'h00000000000000,  // 7057  nop
    56'h0a860000000001,  // 7058  r3 = move loaded  +1
    56'h6c00080006bf41,  // 7059  call shifted_right  +1
    56'h08000080000000,  // 7060  r0 = move r4
    56'h5000000000c3c7,  // 7061  loaded = load derived_nonce  +7
    56'h00000000000000,  // 7062  nop
    56'h16800000000001,  // 7063  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 7064  f1 = test_zero r0  +2
    56'h44020820000300,  // 7065  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 7066  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 7067  report f1, 15
    56'h58040000000800,  // 7068  c2 = count 32
    56'h78001320030f02,  // 7069  derived_nonce = split c2  +2
    56'h58040000001000,  // 7070  c2 = count 64
    56'h78001400000002,  // 7071  sha2_begin c2  +2
    56'h780004a0000002,  // 7072  sha2_finish  +2
    56'h6c000800013701,  // 7073  call scrub  +1
    56'h70001800000001,  // 7074  return  +1
    // multiple_of_n
    56'h50000000022002,  // 7075  loaded = load n  +2
    56'h098000000021c0,  // 7076  r0 = move #0
    56'h0a820000000000,  // 7077  r1 = move loaded
    56'h500000000220c2,  // 7078  loaded = load n, 3  +2
    56'h09840000002800,  // 7079  r2 = move constant[160]
    56'h0a860000000000,  // 7080  r3 = move loaded
    56'h50000000022181,  // 7081  loaded = load n, 6  +1
    56'h00000000000000,  // 7082  nop
    56'h0a880000000000,  // 7083  r4 = move loaded
    56'h500000000042c2,  // 7084  loaded = load factor  +2
    56'h00000000000000,  // 7085  nop
    56'h0a8a0000000000,  // 7086  r5 = move loaded
    56'h50000000004381,  // 7087  loaded = load factor, 3  +1
    56'h00000000000000,  // 7088  nop
    56'h0a8c0000000001,  // 7089  r6 = move loaded  +1
    56'h2c001040000000,  // 7090  set_modulus r2, r2
    56'h200208a0000000,  // 7091  r1 = multiply r1, r5
    56'h200008c0000001,  // 7092  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 7093  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 7094  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 7095  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 7096  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 7097  blinded = store r1  +6
    56'h00000000000001,  // 7098  nop  +1
    56'h500000000044c3,  // 7099  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 7100  r0 = multiply r4, r6
    56'h0a880000000001,  // 7101  r4 = move loaded  +1
    56'h18002000000001,  // 7102  r0 = add_modular r4, r0  +1
    56'h18000040000001   // 7103  r0 = add_modular r0, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions110)) u_instructions110 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[110])
  );

  localparam logic [3583:0] Instructions111 = {
    56'h540000000044c6,  // 7104  blinded = store r0, 3  +6
    56'h00000000000001,  // 7105  nop  +1
    56'h50000000004583,  // 7106  loaded = load blinded, 6  +3
    56'h00000000000000,  // 7107  nop
    56'h0a840000000001,  // 7108  r2 = move loaded  +1
    56'h18041060000001,  // 7109  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 7110  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 7111  blinded = store r1, 6  +5
    56'h00000000000001,  // 7112  nop  +1
    56'h50000000004642,  // 7113  loaded = load blinded, 9  +2
    56'h00000000000000,  // 7114  nop
    56'h0a820000000001,  // 7115  r1 = move loaded  +1
    56'h18000800000001,  // 7116  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 7117  blinded = store r0, 9  +3
    56'h00000000000001,  // 7118  nop  +1
    56'h50000000004700,  // 7119  loaded = load blinded, 12
    56'h00000000000000,  // 7120  nop
    56'h70000800000001,  // 7121  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002c40,  // 7122  loaded = load operand6
    56'h00000000000000,  // 7123  nop
    56'h5e840000001002,  // 7124  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 7125  sha2_begin c2  +2
    56'h6c000800074b41,  // 7126  call _begin_mac  +1
    56'h58040000000040,  // 7127  c2 = count 1
    56'h78001420026302,  // 7128  sha2_absorb c2, separators  +2
    56'h6c002000074d01,  // 7129  call _update_key  +1
    56'h6c000800013701,  // 7130  call scrub  +1
    56'h70001800000001,  // 7131  return  +1
    // _begin_challenge
    56'h6c00080001af81,  // 7132  call begin_hash  +1
    56'h58020000000800,  // 7133  c1 = count 32
    56'h78000c2000b202,  // 7134  sha2_absorb c1, result0  +2
    56'h58020000000800,  // 7135  c1 = count 32
    56'h78000c20037002,  // 7136  sha2_absorb c1, own_public  +2
    56'h70001800000001,  // 7137  return  +1
    // _ladder
    56'h18041040000000,  // 7138  r2 = add_modular r2, r2
    56'h280c1860000000,  // 7139  r6 = square r3
    56'h28041040000000,  // 7140  r2 = square r2
    56'h098e00000021c0,  // 7141  r7 = move #0
    56'h340c0020000000,  // 7142  f6 = test_negative r1
    56'h081200e0000001,  // 7143  r9 = move r7  +1
    56'h440c30c00000c7,  // 7144  f6 = logic f6, f6, 3  +7
    56'h180630c0000000,  // 7145  r3 = add_modular r6, r6
    56'h20041840000000,  // 7146  r2 = multiply r3, r2
    56'h180418c0000000,  // 7147  r2 = add_modular r3, r6
    56'h28061040000000,  // 7148  r3 = square r2
    56'h18041080000001,  // 7149  r2 = add_modular r2, r4  +1
    56'h18081040000001,  // 7150  r4 = add_modular r2, r2  +1
    56'h280c1040000000,  // 7151  r6 = square r2
    56'h08180080000007,  // 7152  r12 = move r4  +7
    56'h08160060000004,  // 7153  r11 = move r3  +4
    56'h1c0c3040000001,  // 7154  r6 = subtract_modular r6, r2  +1
    56'h1c0c3040000001,  // 7155  r6 = subtract_modular r6, r2  +1
    56'h1c043040000001,  // 7156  r2 = subtract_modular r6, r2  +1
    56'h280c1040000000,  // 7157  r6 = square r2
    56'h20102040000000,  // 7158  r8 = multiply r4, r2
    56'h0814004000000c,  // 7159  r10 = move r2  +12
    56'h6800000c070841,  // 7160  skip to 7201 unless f6  +1
    56'h440c00000003c0,  // 7161  f6 = logic 15
    56'h5c040020003fc0,  // 7162  c2 = count_from r1, 255
    56'h080200e0000000,  // 7163  r1 = move r7
    56'h08040040000000,  // 7164  r2 = move r2
    56'h08060060000000,  // 7165  r3 = move r3
    56'h08080080000000,  // 7166  r4 = move r4
    56'h080c00c0000000   // 7167  r6 = move r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions111)) u_instructions111 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[111])
  );

  localparam logic [3583:0] Instructions112 = {
    56'h080e0100000001,  // 7168  r7 = move r8  +1
    56'h400e1000120842,  // 7169  f7 = test_bit c2, bits0, 1  +2
    56'h441038c0000180,  // 7170  f8 = logic f7, f6, 6
    56'h08901030000003,  // 7171  r8 = move f8 ? r1 : r2  +3
    56'h089a0850000000,  // 7172  r13 = move f8 ? r2 : r1
    56'h181a18e0000000,  // 7173  r13 = add_modular r3, r7
    56'h201a68c0000000,  // 7174  r13 = multiply r13, r6
    56'h201040c0000000,  // 7175  r8 = multiply r8, r6
    56'h201c19a0000000,  // 7176  r14 = multiply r3, r13
    56'h289a687000000c,  // 7177  r13 = square f8 ? r3 : r13  +12
    56'h1c1e69c0000000,  // 7178  r15 = subtract_modular r13, r14
    56'h1c1e41c0000000,  // 7179  r15 = subtract_modular r8, r14
    56'h201069e0000000,  // 7180  r8 = multiply r13, r15
    56'h201c41e0000000,  // 7181  r14 = multiply r8, r15
    56'h201c79c0000004,  // 7182  r14 = multiply r15, r14  +4
    56'h200269c0000001,  // 7183  r1 = multiply r13, r14  +1
    56'h18107900000001,  // 7184  r8 = add_modular r15, r8  +1
    56'h1c0841a0000003,  // 7185  r4 = subtract_modular r8, r13  +3
    56'h18107100000000,  // 7186  r8 = add_modular r14, r8
    56'h181c7100000000,  // 7187  r14 = add_modular r14, r8
    56'h280c4100000000,  // 7188  r6 = square r8
    56'h200e2100000000,  // 7189  r7 = multiply r4, r8
    56'h200671a0000000,  // 7190  r3 = multiply r14, r13
    56'h440c3800000300,  // 7191  f6 = logic f7, 12
    56'h18040900000000,  // 7192  r2 = add_modular r1, r8
    56'h60001020070041,  // 7193  loop c2 to 7169  +1
    56'h00000000000008,  // 7194  nop  +8
    56'h440c30c00000c0,  // 7195  f6 = logic f6, f6, 3
    56'h0892084c000000,  // 7196  r9 = move f6 ? r2 : r1
    56'h0894102c000000,  // 7197  r10 = move f6 ? r1 : r2
    56'h180218e0000000,  // 7198  r1 = add_modular r3, r7
    56'h08180080000000,  // 7199  r12 = move r4
    56'h0896182c000001,  // 7200  r11 = move f6 ? r1 : r3  +1
    56'h080c0120000000,  // 7201  r6 = move r9
    56'h080e0140000000,  // 7202  r7 = move r10
    56'h08100160000000,  // 7203  r8 = move r11
    56'h08120180000001,  // 7204  r9 = move r12  +1
    56'h70000800000001,  // 7205  return  +1
    // store_point
    56'h8c060040000006,  // 7206  r3 = multiply_folded r0, r2  +6
    56'h08060060000001,  // 7207  r3 = move r3  +1
    56'h54000060002c87,  // 7208  result0 = store r3  +7
    56'h00000000000001,  // 7209  nop  +1
    56'h8c000040000006,  // 7210  r0 = multiply_folded r0, r2  +6
    56'h08000000000000,  // 7211  r0 = move r0
    56'h50000000002c87,  // 7212  loaded = load result0  +7
    56'h00000000000000,  // 7213  nop
    56'h16800000000001,  // 7214  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7215  f2 = test_zero r0  +2
    56'h44041040000300,  // 7216  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7217  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7218  report f2, 15
    56'h8c000840000006,  // 7219  r0 = multiply_folded r1, r2  +6
    56'h08000000000001,  // 7220  r0 = move r0  +1
    56'h54000000002e87,  // 7221  result1 = store r0  +7
    56'h00000000000001,  // 7222  nop  +1
    56'h8c000840000006,  // 7223  r0 = multiply_folded r1, r2  +6
    56'h08000000000000,  // 7224  r0 = move r0
    56'h50000000002e87,  // 7225  loaded = load result1  +7
    56'h00000000000000,  // 7226  nop
    56'h16800000000001,  // 7227  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7228  f2 = test_zero r0  +2
    56'h44041040000300,  // 7229  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7230  f2 = logic f2, f2, 3
    56'h740000040003c0   // 7231  report f2, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions112)) u_instructions112 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[112])
  );

  localparam logic [3583:0] Instructions113 = {
    56'h6c0008000554c1,  // 7232  call _modulo_p  +1
    56'h08000220000000,  // 7233  r0 = move r17
    56'h50000000020007,  // 7234  loaded = load p  +7
    56'h00000000000000,  // 7235  nop
    56'h0a820000000000,  // 7236  r1 = move loaded
    56'h50000000002c87,  // 7237  loaded = load result0  +7
    56'h00000000000000,  // 7238  nop
    56'h0a840000000000,  // 7239  r2 = move loaded
    56'h50000000002e87,  // 7240  loaded = load result1  +7
    56'h8c081000000000,  // 7241  r4 = multiply_folded r2, r0
    56'h0a840000000000,  // 7242  r2 = move loaded
    56'h14061020000000,  // 7243  r3 = subtract r2, r1
    56'h8c0a1000000000,  // 7244  r5 = multiply_folded r2, r0
    56'h50000000024007,  // 7245  loaded = load a  +7
    56'h900c2080000000,  // 7246  r6 = square_folded r4
    56'h0a8c0000000000,  // 7247  r6 = move loaded
    56'h900e28a0000000,  // 7248  r7 = square_folded r5
    56'h8c103000000000,  // 7249  r8 = multiply_folded r6, r0
    56'h50000000024807,  // 7250  loaded = load b  +7
    56'h180c3100000000,  // 7251  r6 = add_modular r6, r8
    56'h0a880000000000,  // 7252  r4 = move loaded
    56'h8c003080000000,  // 7253  r0 = multiply_folded r6, r4
    56'h8c022000000000,  // 7254  r1 = multiply_folded r4, r0
    56'h34060060000000,  // 7255  f3 = test_negative r3
    56'h14001020000000,  // 7256  r0 = subtract r2, r1
    56'h380400a0000000,  // 7257  f2 = test_zero r5
    56'h34080000000001,  // 7258  f4 = test_negative r0  +1
    56'h440410400000c0,  // 7259  f2 = logic f2, f2, 3
    56'h18000020000001,  // 7260  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 7261  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 7262  f5 = test_zero r0  +2
    56'h44062860000200,  // 7263  f3 = logic f5, f3, 8
    56'h44061880000200,  // 7264  f3 = logic f3, f4, 8
    56'h44041840000200,  // 7265  f2 = logic f3, f2, 8
    56'h44041040000300,  // 7266  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7267  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7268  report f2, 15
    56'h70002000000001,  // 7269  return  +1
    // store_point
    56'h2006004000000d,  // 7270  r3 = multiply r0, r2  +13
    56'h2186180000234d,  // 7271  r3 = multiply r3, #1  +13
    56'h08060060000001,  // 7272  r3 = move r3  +1
    56'h54000060002c87,  // 7273  result0 = store r3  +7
    56'h00000000000001,  // 7274  nop  +1
    56'h20000040000000,  // 7275  r0 = multiply r0, r2
    56'h50000000002c87,  // 7276  loaded = load result0  +7
    56'h00000000000004,  // 7277  nop  +4
    56'h2180000000234d,  // 7278  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7279  r0 = move r0  +1
    56'h16800000000001,  // 7280  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7281  f2 = test_zero r0  +2
    56'h44041040000300,  // 7282  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7283  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7284  report f2, 15
    56'h2000084000000d,  // 7285  r0 = multiply r1, r2  +13
    56'h2180000000234d,  // 7286  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7287  r0 = move r0  +1
    56'h54000000002e87,  // 7288  result1 = store r0  +7
    56'h00000000000001,  // 7289  nop  +1
    56'h20000840000000,  // 7290  r0 = multiply r1, r2
    56'h50000000002e87,  // 7291  loaded = load result1  +7
    56'h00000000000004,  // 7292  nop  +4
    56'h2180000000234d,  // 7293  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7294  r0 = move r0  +1
    56'h16800000000001   // 7295  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions113)) u_instructions113 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[113])
  );

  localparam logic [3583:0] Instructions114 = {
    56'h38040000000002,  // 7296  f2 = test_zero r0  +2
    56'h44041040000300,  // 7297  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7298  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7299  report f2, 15
    56'h6c000800059e81,  // 7300  call _modulo_p  +1
    56'h080000a0000000,  // 7301  r0 = move r5
    56'h50000000020007,  // 7302  loaded = load p  +7
    56'h00000000000000,  // 7303  nop
    56'h0a820000000000,  // 7304  r1 = move loaded
    56'h50000000002c87,  // 7305  loaded = load result0  +7
    56'h00000000000000,  // 7306  nop
    56'h0a840000000000,  // 7307  r2 = move loaded
    56'h50000000002e87,  // 7308  loaded = load result1  +7
    56'h20061000000000,  // 7309  r3 = multiply r2, r0
    56'h0a840000000000,  // 7310  r2 = move loaded
    56'h14061020000000,  // 7311  r3 = subtract r2, r1
    56'h20081000000000,  // 7312  r4 = multiply r2, r0
    56'h50000000024007,  // 7313  loaded = load a  +7
    56'h34080060000000,  // 7314  f4 = test_negative r3
    56'h0a880000000000,  // 7315  r4 = move loaded
    56'h28001860000000,  // 7316  r0 = square r3
    56'h20022000000000,  // 7317  r1 = multiply r4, r0
    56'h50000000024807,  // 7318  loaded = load b  +7
    56'h14021020000000,  // 7319  r1 = subtract r2, r1
    56'h0a840000000000,  // 7320  r2 = move loaded
    56'h28002080000000,  // 7321  r0 = square r4
    56'h20021000000000,  // 7322  r1 = multiply r2, r0
    56'h34040020000000,  // 7323  f2 = test_negative r1
    56'h18000020000000,  // 7324  r0 = add_modular r0, r1
    56'h38060080000001,  // 7325  f3 = test_zero r4  +1
    56'h20040060000000,  // 7326  r2 = multiply r0, r3
    56'h440618600000cc,  // 7327  f3 = logic f3, f3, 3  +12
    56'h18021020000001,  // 7328  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 7329  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 7330  f5 = test_zero r0  +2
    56'h44082880000200,  // 7331  f4 = logic f5, f4, 8
    56'h44042040000200,  // 7332  f2 = logic f4, f2, 8
    56'h44041060000200,  // 7333  f2 = logic f2, f3, 8
    56'h44041040000300,  // 7334  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7335  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7336  report f2, 15
    56'h70002000000001,  // 7337  return  +1
    // _respond
    56'h6c002000063b01,  // 7338  call modulo_n  +1
    56'h08000240000000,  // 7339  r0 = move r18
    56'h08120260000000,  // 7340  r9 = move r19
    56'h08180000000000,  // 7341  r12 = move r0
    56'h08060120000001,  // 7342  r3 = move r9  +1
    56'h6c002000063e81,  // 7343  call cut_digest  +1
    56'h08040040000000,  // 7344  r2 = move r2
    56'h0b060000000000,  // 7345  r3 = move random
    56'h098600000049c0,  // 7346  r3 = move constant[295]
    56'h20061800000000,  // 7347  r3 = multiply r3, r0
    56'h5000000000b5c7,  // 7348  loaded = load nonce_x  +7
    56'h20081800000000,  // 7349  r4 = multiply r3, r0
    56'h0a860000000001,  // 7350  r3 = move loaded  +1
    56'h200a1800000001,  // 7351  r5 = multiply r3, r0  +1
    56'h38020060000002,  // 7352  f1 = test_zero r3  +2
    56'h08861802000000,  // 7353  r3 = move f1 ? r0 : r3
    56'h098200000021c0,  // 7354  r1 = move #0
    56'h20041820000001,  // 7355  r2 = multiply r3, r1  +1
    56'h20061840000000,  // 7356  r3 = multiply r3, r2
    56'h500000000088c6,  // 7357  loaded = load blinded_key  +6
    56'h098c00000049c0,  // 7358  r6 = move constant[295]
    56'h0a8e0000000001   // 7359  r7 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions114)) u_instructions114 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[114])
  );

  localparam logic [3583:0] Instructions115 = {
    56'h200c1840000002,  // 7360  r6 = multiply r3, r2  +2
    56'h200c18a0000000,  // 7361  r6 = multiply r3, r5
    56'h50000000008a85,  // 7362  loaded = load blinded_key, 7  +5
    56'h200c3000000000,  // 7363  r6 = multiply r6, r0
    56'h0a860000000003,  // 7364  r3 = move loaded  +3
    56'h20143000000001,  // 7365  r10 = multiply r6, r0  +1
    56'h20103000000000,  // 7366  r8 = multiply r6, r0
    56'h50000000004406,  // 7367  loaded = load blinded  +6
    56'h00000000000000,  // 7368  nop
    56'h0a900000000002,  // 7369  r8 = move loaded  +2
    56'h200c4140000001,  // 7370  r6 = multiply r8, r10  +1
    56'h200e3900000000,  // 7371  r7 = multiply r7, r8
    56'h20044080000000,  // 7372  r2 = multiply r8, r4
    56'h500000000045c5,  // 7373  loaded = load blinded, 7  +5
    56'h00000000000000,  // 7374  nop
    56'h0a880000000000,  // 7375  r4 = move loaded
    56'h200650c0000003,  // 7376  r3 = multiply r10, r6  +3
    56'h180410e0000000,  // 7377  r2 = add_modular r2, r7
    56'h20061840000000,  // 7378  r3 = multiply r3, r2
    56'h180208c0000007,  // 7379  r1 = add_modular r1, r6  +7
    56'h20062060000004,  // 7380  r3 = multiply r4, r3  +4
    56'h18041060000000,  // 7381  r2 = add_modular r2, r3
    56'h5c040120003fc7,  // 7382  c2 = count_from r9, 255  +7
    56'h18020860000001,  // 7383  r1 = add_modular r1, r3  +1
    56'h30000020000000,  // 7384  divider = divide r0, r1
    56'h00000000000004,  // 7385  nop  +4
    56'h60001060073641,  // 7386  loop c2 to 7385  +1
    56'h00000000000001,  // 7387  nop  +1
    56'h04000000000000,  // 7388  r0 = quotient divider
    56'h21802800002340,  // 7389  r0 = multiply r5, #1
    56'h2800000000000c,  // 7390  r0 = square r0  +12
    56'h08000000000000,  // 7391  r0 = move r0
    56'h20000020000000,  // 7392  r0 = multiply r0, r1
    56'h54000000002c87,  // 7393  result0 = store r0  +7
    56'h00000000000004,  // 7394  nop  +4
    56'h2000100000000d,  // 7395  r0 = multiply r2, r0  +13
    56'h2180000000234d,  // 7396  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7397  r0 = move r0  +1
    56'h54000000002e87,  // 7398  result1 = store r0  +7
    56'h00000000000001,  // 7399  nop  +1
    56'h70000800000001,  // 7400  return  +1
    // _ladder
    56'h180a28a0000000,  // 7401  r5 = add_modular r5, r5
    56'h900c0820000000,  // 7402  r6 = square_folded r1
    56'h900a28a0000000,  // 7403  r5 = square_folded r5
    56'h098e00000021c0,  // 7404  r7 = move #0
    56'h34080000000000,  // 7405  f4 = test_negative r0
    56'h081200e0000001,  // 7406  r9 = move r7  +1
    56'h440820800000c0,  // 7407  f4 = logic f4, f4, 3
    56'h180230c0000000,  // 7408  r1 = add_modular r6, r6
    56'h8c0208a0000000,  // 7409  r1 = multiply_folded r1, r5
    56'h180208c0000000,  // 7410  r1 = add_modular r1, r6
    56'h900828a0000000,  // 7411  r4 = square_folded r5
    56'h18020880000001,  // 7412  r1 = add_modular r1, r4  +1
    56'h900c0820000000,  // 7413  r6 = square_folded r1
    56'h180a0820000001,  // 7414  r5 = add_modular r1, r1  +1
    56'h081800a0000000,  // 7415  r12 = move r5
    56'h08160080000002,  // 7416  r11 = move r4  +2
    56'h1c0c3020000001,  // 7417  r6 = subtract_modular r6, r1  +1
    56'h1c0c3020000001,  // 7418  r6 = subtract_modular r6, r1  +1
    56'h1c023020000001,  // 7419  r1 = subtract_modular r6, r1  +1
    56'h900c0820000000,  // 7420  r6 = square_folded r1
    56'h8c102820000000,  // 7421  r8 = multiply_folded r5, r1
    56'h08140020000005,  // 7422  r10 = move r1  +5
    56'h68000008074a01   // 7423  skip to 7464 unless f4  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions115)) u_instructions115 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[115])
  );

  localparam logic [3583:0] Instructions116 = {
    56'h440800000003c0,  // 7424  f4 = logic 15
    56'h5c020000003fc0,  // 7425  c1 = count_from r0, 255
    56'h080000e0000000,  // 7426  r0 = move r7
    56'h08020020000000,  // 7427  r1 = move r1
    56'h08080080000000,  // 7428  r4 = move r4
    56'h080a00a0000000,  // 7429  r5 = move r5
    56'h080c00c0000000,  // 7430  r6 = move r6
    56'h080e0100000001,  // 7431  r7 = move r8  +1
    56'h400a0800120841,  // 7432  f5 = test_bit c1, bits0, 1  +1
    56'h181a20e0000000,  // 7433  r13 = add_modular r4, r7
    56'h440c2880000180,  // 7434  f6 = logic f5, f4, 6
    56'h0890080c000000,  // 7435  r8 = move f6 ? r0 : r1
    56'h8c1c21a0000000,  // 7436  r14 = multiply_folded r4, r13
    56'h8c1040c0000000,  // 7437  r8 = multiply_folded r8, r6
    56'h0890002c000001,  // 7438  r8 = move f6 ? r1 : r0  +1
    56'h8c1a40c0000000,  // 7439  r13 = multiply_folded r8, r6
    56'h909a688c000002,  // 7440  r13 = square_folded f6 ? r4 : r13  +2
    56'h1c1e41c0000001,  // 7441  r15 = subtract_modular r8, r14  +1
    56'h8c1e79c0000000,  // 7442  r15 = multiply_folded r15, r14
    56'h1c2869c0000000,  // 7443  r20 = subtract_modular r13, r14
    56'h8c1c41e0000000,  // 7444  r14 = multiply_folded r8, r15
    56'h8c106a80000002,  // 7445  r8 = multiply_folded r13, r20  +2
    56'h18107900000000,  // 7446  r8 = add_modular r15, r8
    56'h44082800000300,  // 7447  f4 = logic f5, 12
    56'h8c0069c0000000,  // 7448  r0 = multiply_folded r13, r14
    56'h1c0a41a0000000,  // 7449  r5 = subtract_modular r8, r13
    56'h18107100000000,  // 7450  r8 = add_modular r14, r8
    56'h181c7900000000,  // 7451  r14 = add_modular r15, r8
    56'h8c0e2900000000,  // 7452  r7 = multiply_folded r5, r8
    56'h8c0871a0000000,  // 7453  r4 = multiply_folded r14, r13
    56'h900c4100000000,  // 7454  r6 = square_folded r8
    56'h18020100000000,  // 7455  r1 = add_modular r0, r8
    56'h60000820074201,  // 7456  loop c1 to 7432  +1
    56'h00000000000002,  // 7457  nop  +2
    56'h440820800000c0,  // 7458  f4 = logic f4, f4, 3
    56'h08920028000000,  // 7459  r9 = move f4 ? r1 : r0
    56'h08940808000000,  // 7460  r10 = move f4 ? r0 : r1
    56'h180020e0000000,  // 7461  r0 = add_modular r4, r7
    56'h081800a0000000,  // 7462  r12 = move r5
    56'h08962008000001,  // 7463  r11 = move f4 ? r0 : r4  +1
    56'h080c0120000000,  // 7464  r6 = move r9
    56'h080e0140000000,  // 7465  r7 = move r10
    56'h08100160000000,  // 7466  r8 = move r11
    56'h08120180000001,  // 7467  r9 = move r12  +1
    56'h70001000000001,  // 7468  return  +1
    // _begin_mac
    56'h58040000001000,  // 7469  c2 = count 64
    56'h7800146002e702,  // 7470  sha2_inner_key c2, mac_key  +2
    56'h50000000002c40,  // 7471  loaded = load operand6
    56'h00000000000000,  // 7472  nop
    56'h5e840000001002,  // 7473  c2 = count_from loaded, 64  +2
    56'h7800142002f702,  // 7474  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 7475  return  +1
    // _update_key
    56'h58040000001000,  // 7476  c2 = count 64
    56'h780014a0031f02,  // 7477  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 7478  c2 = count 64
    56'h7800148002e702,  // 7479  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 7480  loaded = load operand6
    56'h00000000000000,  // 7481  nop
    56'h5e840000001002,  // 7482  c2 = count_from loaded, 64  +2
    56'h78001420031f02,  // 7483  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 7484  c2 = count 64
    56'h780014a002e702,  // 7485  mac_key = sha2_finish c2  +2
    56'h6c001000075001,  // 7486  call _update_value  +1
    56'h70002000000001   // 7487  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions116)) u_instructions116 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[116])
  );

  localparam logic [671:0] Instructions117 = {
    // _update_value
    56'h6c000800074b41,  // 7488  call _begin_mac  +1
    56'h58040000001000,  // 7489  c2 = count 64
    56'h780014a0031f02,  // 7490  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 7491  c2 = count 64
    56'h7800148002e702,  // 7492  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 7493  loaded = load operand6
    56'h00000000000000,  // 7494  nop
    56'h5e840000001002,  // 7495  c2 = count_from loaded, 64  +2
    56'h78001420031f02,  // 7496  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 7497  c2 = count 64
    56'h780014a002f702,  // 7498  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 7499  return  +1
  };
  karat_rom_page #(.Width(56), .Words(12), .AddressBits(6), .Contents(Instructions117)) u_instructions117 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[117])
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
