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
    56'h6c000000012181,  //   28  call keygen  +1
    56'h7c000000000001,  //   29  halt  +1
    // ed25519_sign
    56'h58020000000500,  //   30  c1 = count 20
    56'h78000a2000002c,  //   31  random = seed c1  +44
    56'h6c000800013381,  //   32  call scrub  +1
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
    56'h6c000000014d81,  //   44  call _sign  +1
    56'h7c000000000001,  //   45  halt  +1
    // ed25519_verify
    56'h740000000001c0,  //   46  report 7
    56'h6c000800019601,  //   47  call prepare  +1
    56'h6c00080001ac01,  //   48  call begin_hash  +1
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
    56'h6c00000001afc1,  //   86  call decide  +1
    56'h44021000000300,  //   87  f1 = logic f2, 12
    56'h6c00000001afc1,  //   88  call decide  +1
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
    56'h6c000800013381,  //   99  call scrub  +1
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
    56'h6c000000014d81,  //  131  call _sign  +1
    56'h7c000000000001,  //  132  halt  +1
    // point_mul
    56'h6c001000025601,  //  133  call point_mul  +1
    56'h7c000000000001,  //  134  halt  +1
    // ecdsa_sign
    56'h6c000000028081,  //  135  call given_digest  +1
    56'h6c000000028801,  //  136  call sign  +1
    56'h7c000000000001,  //  137  halt  +1
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //  138  c1 = count 20
    56'h78000a2000002c,  //  139  random = seed c1  +44
    56'h6c000800013381,  //  140  call scrub  +1
    56'h6c000000028a41,  //  141  call _split_nonce  +1
    56'h6c001800028b41,  //  142  call selected_is_scalar  +1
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
    56'h6c000000029041,  //  156  call multiple_of_n  +1
    56'h50000000004407,  //  157  loaded = load blinded  +7
    56'h00000000000000,  //  158  nop
    56'h0a800000000001,  //  159  r0 = move loaded  +1
    56'h54000000004747,  //  160  witness = store r0  +7
    56'h50000000004604,  //  161  loaded = load blinded, 8  +4
    56'h00000000000000,  //  162  nop
    56'h0a800000000001,  //  163  r0 = move loaded  +1
    56'h54000000004944,  //  164  witness = store r0, 8  +4
    56'h00000000000001,  //  165  nop  +1
    56'h6c000000029041,  //  166  call multiple_of_n  +1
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
    56'h6c000800013381,  //  187  call scrub  +1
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
    56'h6c000000028081,  //  195  call given_digest  +1
    56'h6c001000029c01,  //  196  call _sign  +1
    56'h44020800000300,  //  197  f1 = logic f1, 12
    56'h440208200000c0,  //  198  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  199  report f1, 7
    56'h7c000000000001,  //  200  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //  201  report 7
    56'h6c000000028081,  //  202  call given_digest  +1
    56'h6c00000002bbc1,  //  203  call _decide  +1
    56'h44021000000300,  //  204  f1 = logic f2, 12
    56'h6c00000002bbc1,  //  205  call _decide  +1
    56'h44041000000300,  //  206  f2 = logic f2, 12
    56'h44040840000180,  //  207  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  208  f2 = logic f2, f2, 3
    56'h44041040000300,  //  209  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  210  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  211  report f2, 15
    56'h74000022000040,  //  212  report f1, 1
    56'h7c000000000001,  //  213  halt  +1
    // hash
    56'h6c0000000383c1,  //  214  call absorb_message  +1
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
    56'h6c000000028081,  //  271  call given_digest  +1
    56'h6c000000038a41,  //  272  call sign_deterministically  +1
    56'h7c000000000001,  //  273  halt  +1
    // ecdsa_sign_message
    56'h6c00100003aac1,  //  274  call hashed_message  +1
    56'h6c000000028801,  //  275  call sign  +1
    56'h7c000000000001,  //  276  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  277  c1 = count 20
    56'h78000a2000002c,  //  278  random = seed c1  +44
    56'h6c000800013381,  //  279  call scrub  +1
    56'h6c000000028a41,  //  280  call _split_nonce  +1
    56'h6c001800028b41,  //  281  call selected_is_scalar  +1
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
    56'h6c00000003b781,  //  295  call multiple_of_n  +1
    56'h50000000004407,  //  296  loaded = load blinded  +7
    56'h00000000000000,  //  297  nop
    56'h0a800000000001,  //  298  r0 = move loaded  +1
    56'h54000000004747,  //  299  witness = store r0  +7
    56'h50000000004604,  //  300  loaded = load blinded, 8  +4
    56'h00000000000000,  //  301  nop
    56'h0a800000000001,  //  302  r0 = move loaded  +1
    56'h54000000004944,  //  303  witness = store r0, 8  +4
    56'h00000000000001,  //  304  nop  +1
    56'h6c00000003b781,  //  305  call multiple_of_n  +1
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
    56'h6c000800013381,  //  326  call scrub  +1
    56'h58020000000d00,  //  327  c1 = count 52
    56'h78000b40011002,  //  328  blinded = add_shares c1  +2
    56'h098000000021c0,  //  329  r0 = move #0
    56'h098200000021c0,  //  330  r1 = move #0
    56'h54000000000007,  //  331  nonce = store r0  +7
    56'h54000020000207,  //  332  nonce_share = store r1  +7
    56'h00000000000001,  //  333  nop  +1
    56'h6c00100003aac1,  //  334  call hashed_message  +1
    56'h6c001000029c01,  //  335  call _sign  +1
    56'h44020800000300,  //  336  f1 = logic f1, 12
    56'h440208200000c0,  //  337  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  338  report f1, 7
    56'h7c000000000001,  //  339  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c00100003aac1,  //  340  call hashed_message  +1
    56'h6c000000038a41,  //  341  call sign_deterministically  +1
    56'h7c000000000001,  //  342  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  343  report 7
    56'h6c00100003aac1,  //  344  call hashed_message  +1
    56'h6c00000002bbc1,  //  345  call _decide  +1
    56'h44021000000300,  //  346  f1 = logic f2, 12
    56'h6c00000002bbc1,  //  347  call _decide  +1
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
    56'h6c00180003c341,  //  723  call _multiply_generator  +1
    56'h7c000000000001,  //  724  halt  +1
    // ecdsa_public
    56'h6c00180003c341,  //  725  call _multiply_generator  +1
    56'h7c000000000001,  //  726  halt  +1
    // ecdh_generate
    56'h6c00000003cb41,  //  727  call _generate_on_curve  +1
    56'h7c000000000001,  //  728  halt  +1
    // ecdsa_generate
    56'h6c00000003cb41,  //  729  call _generate_on_curve  +1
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
    56'h6c000000012181,  //  783  call keygen  +1
    56'h50000000002c87,  //  784  loaded = load result0  +7
    56'h00000000000000,  //  785  nop
    56'h0a800000000001,  //  786  r0 = move loaded  +1
    56'h54000000005807,  //  787  first_result0 = store r0  +7
    56'h00000000000001,  //  788  nop  +1
    56'h6c000000012181,  //  789  call keygen  +1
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
    56'h6c00000003ee81,  //  812  call clear_working_values  +1
    56'h74000000000140,  //  813  report 5
    56'h7c000000000001,  //  814  halt  +1
    // zeroize
    56'h6c00000003ee81,  //  815  call clear_working_values  +1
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
    56'h6c000800013381,  //  859  call scrub  +1
    56'h09800000002541,  //  860  r0 = move constant[149]  +1
    56'h2c000000000000,  //  861  set_modulus r0, r0
    56'h6c000800042441,  //  862  call has_small_order  +1
    56'h44021000000300,  //  863  f1 = logic f2, 12
    56'h6c000800042441,  //  864  call has_small_order  +1
    56'h44041000000300,  //  865  f2 = logic f2, 12
    56'h44040840000180,  //  866  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  867  f2 = logic f2, f2, 3
    56'h44041040000300,  //  868  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  869  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  870  report f2, 15
    56'h09800000002500,  //  871  r0 = move #9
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
    56'h50000000001447,  //  882  loaded = load operand0  +7
    56'h00000000000000,  //  883  nop
    56'h0a820000000001,  //  884  r1 = move loaded  +1
    56'h15840800002001,  //  885  r2 = subtract r1, constant[128]  +1
    56'h34040040000002,  //  886  f2 = test_negative r2  +2
    56'h08821024000001,  //  887  r1 = move f2 ? r1 : r2  +1
    56'h8d820800002346,  //  888  r1 = multiply_folded r1, #1  +6
    56'h08800802000000,  //  889  r0 = move f1 ? r0 : r1
    56'h50000000005a07,  //  890  loaded = load ladder_u  +7
    56'h00000000000000,  //  891  nop
    56'h16800000000001,  //  892  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  893  f2 = test_zero r0  +2
    56'h44041040000300,  //  894  f2 = logic f2, f2, 12
    56'h440410400000c0   //  895  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h740000040003c0,  //  896  report f2, 15
    56'h50000000005a07,  //  897  loaded = load ladder_u  +7
    56'h00000000000000,  //  898  nop
    56'h0a800000000001,  //  899  r0 = move loaded  +1
    56'h8d800000002346,  //  900  r0 = multiply_folded r0, #1  +6
    56'h19820000002581,  //  901  r1 = add_modular r0, #486662  +1
    56'h8c020800000006,  //  902  r1 = multiply_folded r1, r0  +6
    56'h19820800002341,  //  903  r1 = add_modular r1, #1  +1
    56'h8c000800000006,  //  904  r0 = multiply_folded r1, r0  +6
    56'h6c000800042841,  //  905  call root_power  +1
    56'h08000020000000,  //  906  r0 = move r1
    56'h50000000005a07,  //  907  loaded = load ladder_u  +7
    56'h90020000000000,  //  908  r1 = square_folded r0
    56'h0a820000000001,  //  909  r1 = move loaded  +1
    56'h8d840800002346,  //  910  r2 = multiply_folded r1, #1  +6
    56'h19861000002581,  //  911  r3 = add_modular r2, #486662  +1
    56'h8c061840000006,  //  912  r3 = multiply_folded r3, r2  +6
    56'h19861800002341,  //  913  r3 = add_modular r3, #1  +1
    56'h8c041840000006,  //  914  r2 = multiply_folded r3, r2  +6
    56'h8c020840000006,  //  915  r1 = multiply_folded r1, r2  +6
    56'h90020820000006,  //  916  r1 = square_folded r1  +6
    56'h19820800002340,  //  917  r1 = add_modular r1, #1
    56'h1d820800002340,  //  918  r1 = subtract_modular r1, #1
    56'h38040020000000,  //  919  f2 = test_zero r1
    56'h38060020000002,  //  920  f3 = test_zero r1  +2
    56'h44061060000180,  //  921  f3 = logic f2, f3, 6
    56'h44061860000300,  //  922  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  923  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  924  report f3, 15
    56'h50000000005a07,  //  925  loaded = load ladder_u  +7
    56'h90000000000000,  //  926  r0 = square_folded r0
    56'h0a800000000001,  //  927  r0 = move loaded  +1
    56'h8d820000002346,  //  928  r1 = multiply_folded r0, #1  +6
    56'h19840800002581,  //  929  r2 = add_modular r1, #486662  +1
    56'h8c041020000006,  //  930  r2 = multiply_folded r2, r1  +6
    56'h19841000002341,  //  931  r2 = add_modular r2, #1  +1
    56'h8c021020000006,  //  932  r1 = multiply_folded r2, r1  +6
    56'h8c000020000006,  //  933  r0 = multiply_folded r0, r1  +6
    56'h90000000000006,  //  934  r0 = square_folded r0  +6
    56'h19800000002340,  //  935  r0 = add_modular r0, #1
    56'h1d800000002340,  //  936  r0 = subtract_modular r0, #1
    56'h38060000000000,  //  937  f3 = test_zero r0
    56'h38080000000002,  //  938  f4 = test_zero r0  +2
    56'h44081880000180,  //  939  f4 = logic f3, f4, 6
    56'h44082080000300,  //  940  f4 = logic f4, f4, 12
    56'h440820800000c0,  //  941  f4 = logic f4, f4, 3
    56'h740000080003c0,  //  942  report f4, 15
    56'h44061060000180,  //  943  f3 = logic f2, f3, 6
    56'h440618600000c0,  //  944  f3 = logic f3, f3, 3
    56'h44061860000300,  //  945  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  946  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  947  report f3, 15
    56'h58020000000500,  //  948  c1 = count 20
    56'h78000a00017002,  //  949  factor = entropy c1  +2
    56'h44061000000300,  //  950  f3 = logic f2, 12
    56'h6c0008000434c1,  //  951  call _multiple_of_order  +1
    56'h50000000005d47,  //  952  loaded = load blinded  +7
    56'h00000000000000,  //  953  nop
    56'h0a800000000001,  //  954  r0 = move loaded  +1
    56'h54000000004747,  //  955  witness = store r0  +7
    56'h50000000005f45,  //  956  loaded = load blinded, 8  +5
    56'h00000000000000,  //  957  nop
    56'h0a800000000001,  //  958  r0 = move loaded  +1
    56'h54000000004945   //  959  witness = store r0, 8  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h00000000000001,  //  960  nop  +1
    56'h44061000000300,  //  961  f3 = logic f2, 12
    56'h6c0008000434c1,  //  962  call _multiple_of_order  +1
    56'h50000000005d47,  //  963  loaded = load blinded  +7
    56'h00000000000000,  //  964  nop
    56'h0a800000000000,  //  965  r0 = move loaded
    56'h50000000004747,  //  966  loaded = load witness  +7
    56'h00000000000000,  //  967  nop
    56'h16800000000001,  //  968  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  969  f2 = test_zero r0  +2
    56'h44041040000300,  //  970  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  971  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  972  report f2, 15
    56'h50000000005f45,  //  973  loaded = load blinded, 8  +5
    56'h00000000000000,  //  974  nop
    56'h0a800000000000,  //  975  r0 = move loaded
    56'h50000000004945,  //  976  loaded = load witness, 8  +5
    56'h00000000000000,  //  977  nop
    56'h16800000000001,  //  978  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  979  f2 = test_zero r0  +2
    56'h44041040000300,  //  980  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  981  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  982  report f2, 15
    56'h58020000000800,  //  983  c1 = count 32
    56'h78000b00034002,  //  984  key = refresh c1  +2
    56'h58020000000e00,  //  985  c1 = count 56
    56'h78000ba0017502,  //  986  blinded = add_clamped_255 c1  +2
    56'h09800000002541,  //  987  r0 = move constant[149]  +1
    56'h2c000000000000,  //  988  set_modulus r0, r0
    56'h0b000000000001,  //  989  r0 = move random  +1
    56'h11880000002341,  //  990  r4 = add r0, #1  +1
    56'h18002080000001,  //  991  r0 = add_modular r4, r4  +1
    56'h18000080000001,  //  992  r0 = add_modular r0, r4  +1
    56'h18000000000001,  //  993  r0 = add_modular r0, r0  +1
    56'h18000080000001,  //  994  r0 = add_modular r0, r4  +1
    56'h18000000000001,  //  995  r0 = add_modular r0, r0  +1
    56'h18000000000001,  //  996  r0 = add_modular r0, r0  +1
    56'h18000080000001,  //  997  r0 = add_modular r0, r4  +1
    56'h18000000000001,  //  998  r0 = add_modular r0, r0  +1
    56'h18000080000001,  //  999  r0 = add_modular r0, r4  +1
    56'h18000000000001,  // 1000  r0 = add_modular r0, r0  +1
    56'h18000000000001,  // 1001  r0 = add_modular r0, r0  +1
    56'h18000080000001,  // 1002  r0 = add_modular r0, r4  +1
    56'h18000000000000,  // 1003  r0 = add_modular r0, r0
    56'h0b000000000000,  // 1004  r0 = move random
    56'h18000080000000,  // 1005  r0 = add_modular r0, r4
    56'h11800000002340,  // 1006  r0 = add r0, #1
    56'h18020000000001,  // 1007  r1 = add_modular r0, r0  +1
    56'h18020820000000,  // 1008  r1 = add_modular r1, r1
    56'h0b020000000000,  // 1009  r1 = move random
    56'h18020880000000,  // 1010  r1 = add_modular r1, r4
    56'h11820800002340,  // 1011  r1 = add r1, #1
    56'h18040820000001,  // 1012  r2 = add_modular r1, r1  +1
    56'h18041040000000,  // 1013  r2 = add_modular r2, r2
    56'h0b040000000000,  // 1014  r2 = move random
    56'h18041040000000,  // 1015  r2 = add_modular r2, r2
    56'h11841000002340,  // 1016  r2 = add r2, #1
    56'h18061040000001,  // 1017  r3 = add_modular r2, r2  +1
    56'h18001860000000,  // 1018  r0 = add_modular r3, r3
    56'h8c020020000000,  // 1019  r1 = multiply_folded r0, r1
    56'h18000000000000,  // 1020  r0 = add_modular r0, r0
    56'h0b000000000000,  // 1021  r0 = move random
    56'h180a0080000000,  // 1022  r5 = add_modular r0, r4
    56'h50000000005a07   // 1023  loaded = load ladder_u  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h8c0c0840000000,  // 1024  r6 = multiply_folded r1, r2
    56'h0a800000000000,  // 1025  r0 = move loaded
    56'h11800000002340,  // 1026  r0 = add r0, #1
    56'h8d800000002340,  // 1027  r0 = multiply_folded r0, #1
    56'h0b020000000001,  // 1028  r1 = move random  +1
    56'h11820800002341,  // 1029  r1 = add r1, #1  +1
    56'h8c000020000001,  // 1030  r0 = multiply_folded r0, r1  +1
    56'h8c100080000000,  // 1031  r8 = multiply_folded r0, r4
    56'h0b000000000000,  // 1032  r0 = move random
    56'h098e00000021c0,  // 1033  r7 = move #0
    56'h90002080000000,  // 1034  r0 = square_folded r4
    56'h11820000002340,  // 1035  r1 = add r0, #1
    56'h58020000006700,  // 1036  c1 = count 412
    56'h8c020020000000,  // 1037  r1 = multiply_folded r0, r1
    56'h90004100000001,  // 1038  r0 = square_folded r8  +1
    56'h081200e0000003,  // 1039  r9 = move r7  +3
    56'h8c140020000000,  // 1040  r10 = multiply_folded r0, r1
    56'h8c160020000006,  // 1041  r11 = multiply_folded r0, r1  +6
    56'h8c184140000000,  // 1042  r12 = multiply_folded r8, r10
    56'h8c003920000000,  // 1043  r0 = multiply_folded r7, r9
    56'h800008000ba901,  // 1044  choice = start_shuffle c1, blinded, 4  +1
    56'h8c1a5880000000,  // 1045  r13 = multiply_folded r11, r4
    56'h880008000ba8c2,  // 1046  choice = flip_shuffle c1, blinded, 3  +2
    56'h1c043000400001,  // 1047  ~r2 = subtract_modular r6, r0  +1
    56'h18003000400000,  // 1048  ~r0 = add_modular r6, r0
    56'h18026980400000,  // 1049  ~r1 = add_modular r13, r12
    56'h1c066980400002,  // 1050  ~r3 = subtract_modular r13, r12  +2
    56'h90000001800000,  // 1051  r0 = square_folded ~r0
    56'h90021041800000,  // 1052  r1 = square_folded ~r2
    56'h8c041801800001,  // 1053  r2 = multiply_folded ~r3, ~r0  +1
    56'h8c000841800003,  // 1054  r0 = multiply_folded ~r1, ~r2  +3
    56'h1c0e0020000000,  // 1055  r7 = subtract_modular r0, r1
    56'h8c000080000000,  // 1056  r0 = multiply_folded r0, r4
    56'h8c0238a0000000,  // 1057  r1 = multiply_folded r7, r5
    56'h1c001000000000,  // 1058  r0 = subtract_modular r2, r0
    56'h18001000000000,  // 1059  r0 = add_modular r2, r0
    56'h90140000000001,  // 1060  r10 = square_folded r0  +1
    56'h90160000000000,  // 1061  r11 = square_folded r0
    56'h8c0c0020000000,  // 1062  r6 = multiply_folded r0, r1
    56'h18120020000000,  // 1063  r9 = add_modular r0, r1
    56'h60000820010481,  // 1064  loop c1 to 1042  +1
    56'h00000000000002,  // 1065  nop  +2
    56'h8c023920000000,  // 1066  r1 = multiply_folded r7, r9
    56'h8c045880000000,  // 1067  r2 = multiply_folded r11, r4
    56'h8c004140000000,  // 1068  r0 = multiply_folded r8, r10
    56'h800000000ba8c0,  // 1069  choice = start_shuffle blinded, 3
    56'h0b000000000003,  // 1070  r0 = move random  +3
    56'h11860000002341,  // 1071  r3 = add r0, #1  +1
    56'h8c003060400000,  // 1072  ~r0 = multiply_folded r6, r3
    56'h8c021060400000,  // 1073  ~r1 = multiply_folded r2, r3
    56'h8c040860400000,  // 1074  ~r2 = multiply_folded r1, r3
    56'h8c060060400000,  // 1075  ~r3 = multiply_folded r0, r3
    56'h0b0c0000000004,  // 1076  r6 = move random  +4
    56'h118c3000002341,  // 1077  r6 = add r6, #1  +1
    56'h8c0600c0800000,  // 1078  r3 = multiply_folded ~r0, r6
    56'h8c0c10c0800000,  // 1079  r6 = multiply_folded ~r2, r6
    56'h8c0e08c0800000,  // 1080  r7 = multiply_folded ~r1, r6
    56'h8c1218c0800005,  // 1081  r9 = multiply_folded ~r3, r6  +5
    56'h08040060000000,  // 1082  r2 = move r3
    56'h081400c0000001,  // 1083  r10 = move r6  +1
    56'h6c0008000440c1,  // 1084  call times_cofactor  +1
    56'h08160020000000,  // 1085  r11 = move r1
    56'h08180000000000,  // 1086  r12 = move r0
    56'h099a00000021c0   // 1087  r13 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h099c0000002340,  // 1088  r14 = move #1
    56'h58020000003f00,  // 1089  c1 = count 252
    56'h30007180000000,  // 1090  divider = divide r14, r12
    56'h00000000000004,  // 1091  nop  +4
    56'h600008600110c1,  // 1092  loop c1 to 1091  +1
    56'h00000000000001,  // 1093  nop  +1
    56'h04060000000000,  // 1094  r3 = quotient divider
    56'h8d861800002340,  // 1095  r3 = multiply_folded r3, #1
    56'h900c1860000000,  // 1096  r6 = square_folded r3
    56'h8d8c3000002344,  // 1097  r6 = multiply_folded r6, #1  +4
    56'h8c1818e0000000,  // 1098  r12 = multiply_folded r3, r7
    56'h8c1c3180000000,  // 1099  r14 = multiply_folded r6, r12
    56'h8c1a3120000001,  // 1100  r13 = multiply_folded r6, r9  +1
    56'h8c1e1920000000,  // 1101  r15 = multiply_folded r3, r9
    56'h8c2030e0000002,  // 1102  r16 = multiply_folded r6, r7  +2
    56'h089c71a2000000,  // 1103  r14 = move f1 ? r13 : r14
    56'h50000000005a07,  // 1104  loaded = load ladder_u  +7
    56'h182261a0000000,  // 1105  r17 = add_modular r12, r13
    56'h0aa40000000000,  // 1106  r18 = move loaded
    56'h18247a00000000,  // 1107  r18 = add_modular r15, r16
    56'h8d989000002340,  // 1108  r12 = multiply_folded r18, #1
    56'h8c1a8a40000000,  // 1109  r13 = multiply_folded r17, r18
    56'h8c1e61a0000000,  // 1110  r15 = multiply_folded r12, r13
    56'h1c187a00000000,  // 1111  r12 = subtract_modular r15, r16
    56'h1c1861a0000000,  // 1112  r12 = subtract_modular r12, r13
    56'h901e6180000000,  // 1113  r15 = square_folded r12
    56'h901e6180000000,  // 1114  r15 = square_folded r12
    56'h38040060000000,  // 1115  f2 = test_zero r3
    56'h380600c0000000,  // 1116  f3 = test_zero r6
    56'h8da078000025c1,  // 1117  r16 = multiply_folded r15, #973324  +1
    56'h44041060000200,  // 1118  f2 = logic f2, f3, 8
    56'h8c127980000000,  // 1119  r9 = multiply_folded r15, r12
    56'h440410400000c2,  // 1120  f2 = logic f2, f2, 3  +2
    56'h180e6a00000000,  // 1121  r7 = add_modular r13, r16
    56'h380600e0000000,  // 1122  f3 = test_zero r7
    56'h38080120000000,  // 1123  f4 = test_zero r9
    56'h1c1248e0000001,  // 1124  r9 = subtract_modular r9, r7  +1
    56'h1c0e48e0000000,  // 1125  r7 = subtract_modular r9, r7
    56'h44061880000200,  // 1126  f3 = logic f3, f4, 8
    56'h8c0e3980000000,  // 1127  r7 = multiply_folded r7, r12
    56'h440618600000c5,  // 1128  f3 = logic f3, f3, 3  +5
    56'h180e39e0000001,  // 1129  r7 = add_modular r7, r15  +1
    56'h380800e0000000,  // 1130  f4 = test_zero r7
    56'h8d8e2000002601,  // 1131  r7 = multiply_folded r4, #121665  +1
    56'h44042040000200,  // 1132  f2 = logic f4, f2, 8
    56'h44041060000200,  // 1133  f2 = logic f2, f3, 8
    56'h50000000005a07,  // 1134  loaded = load ladder_u  +7
    56'h1c0a38a0000000,  // 1135  r5 = subtract_modular r7, r5
    56'h0a8a0000000000,  // 1136  r5 = move loaded
    56'h380600a0000000,  // 1137  f3 = test_zero r5
    56'h8d8a2800002346,  // 1138  r5 = multiply_folded r5, #1  +6
    56'h8c082880000006,  // 1139  r4 = multiply_folded r5, r4  +6
    56'h1c082100000001,  // 1140  r4 = subtract_modular r4, r8  +1
    56'h38080080000002,  // 1141  f4 = test_zero r4  +2
    56'h44062060000200,  // 1142  f3 = logic f4, f3, 8
    56'h44041060000200,  // 1143  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1144  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1145  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1146  report f2, 15
    56'h08040060000000,  // 1147  r2 = move r3
    56'h081400c0000001,  // 1148  r10 = move r6  +1
    56'h6c0008000440c1,  // 1149  call times_cofactor  +1
    56'h08000020000000,  // 1150  r0 = move r1
    56'h08020000000000   // 1151  r1 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h098400000021c0,  // 1152  r2 = move #0
    56'h08020160000000,  // 1153  r1 = move r11
    56'h08840842000000,  // 1154  r2 = move f1 ? r2 : r1
    56'h080601c0000001,  // 1155  r3 = move r14  +1
    56'h6c001000044881,  // 1156  call _release  +1
    56'h70000000000001,  // 1157  return  +1
    // keygen
    56'h58020000000500,  // 1158  c1 = count 20
    56'h78000a2000002c,  // 1159  random = seed c1  +44
    56'h6c000800013381,  // 1160  call scrub  +1
    56'h58020000000800,  // 1161  c1 = count 32
    56'h78000b00034002,  // 1162  key = refresh c1  +2
    56'h6c001000044e41,  // 1163  call _expand  +1
    56'h6c001000045981,  // 1164  call _share_key  +1
    56'h58020000000500,  // 1165  c1 = count 20
    56'h78000a00017002,  // 1166  factor = entropy c1  +2
    56'h500000000060c7,  // 1167  loaded = load key0  +7
    56'h00000000000000,  // 1168  nop
    56'h0ac00000000001,  // 1169  r32 = move loaded  +1
    56'h6c000800046241,  // 1170  call bounded  +1
    56'h08040420000001,  // 1171  r2 = move r33  +1
    56'h6c000800046581,  // 1172  call _multiple_of_order  +1
    56'h50000000005d47,  // 1173  loaded = load blinded  +7
    56'h00000000000000,  // 1174  nop
    56'h0a800000000001,  // 1175  r0 = move loaded  +1
    56'h54000000004747,  // 1176  witness = store r0  +7
    56'h50000000005f45,  // 1177  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1178  nop
    56'h0a800000000001,  // 1179  r0 = move loaded  +1
    56'h54000000004945,  // 1180  witness = store r0, 8  +5
    56'h00000000000001,  // 1181  nop  +1
    56'h500000000060c7,  // 1182  loaded = load key0  +7
    56'h00000000000000,  // 1183  nop
    56'h0ac00000000001,  // 1184  r32 = move loaded  +1
    56'h6c000800046241,  // 1185  call bounded  +1
    56'h08040420000001,  // 1186  r2 = move r33  +1
    56'h6c000800046581,  // 1187  call _multiple_of_order  +1
    56'h50000000005d47,  // 1188  loaded = load blinded  +7
    56'h00000000000000,  // 1189  nop
    56'h0a800000000000,  // 1190  r0 = move loaded
    56'h50000000004747,  // 1191  loaded = load witness  +7
    56'h00000000000000,  // 1192  nop
    56'h16800000000001,  // 1193  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1194  f1 = test_zero r0  +2
    56'h44020820000300,  // 1195  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1196  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1197  report f1, 15
    56'h50000000005f45,  // 1198  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1199  nop
    56'h0a800000000000,  // 1200  r0 = move loaded
    56'h50000000004945,  // 1201  loaded = load witness, 8  +5
    56'h00000000000000,  // 1202  nop
    56'h16800000000001,  // 1203  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1204  f1 = test_zero r0  +2
    56'h44020820000300,  // 1205  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1206  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1207  report f1, 15
    56'h6c000800013381,  // 1208  call scrub  +1
    56'h500000000062c7,  // 1209  loaded = load key1  +7
    56'h00000000000000,  // 1210  nop
    56'h0a800000000001,  // 1211  r0 = move loaded  +1
    56'h540000000064c7,  // 1212  addend = store r0  +7
    56'h00000000000001,  // 1213  nop  +1
    56'h500000000062c7,  // 1214  loaded = load key1  +7
    56'h00000000000000   // 1215  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h0a800000000000,  // 1216  r0 = move loaded
    56'h500000000064c7,  // 1217  loaded = load addend  +7
    56'h00000000000000,  // 1218  nop
    56'h16800000000001,  // 1219  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1220  f1 = test_zero r0  +2
    56'h44020820000300,  // 1221  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1222  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1223  report f1, 15
    56'h6c001000047001,  // 1224  call _finish_multiple  +1
    56'h08000000000000,  // 1225  r0 = move r0
    56'h08020020000000,  // 1226  r1 = move r1
    56'h08040040000001,  // 1227  r2 = move r2  +1
    56'h6c00180004c741,  // 1228  call _release_key  +1
    56'h70000000000001,  // 1229  return  +1
    // scrub
    56'h098000000021c0,  // 1230  r0 = move #0
    56'h098200000021c0,  // 1231  r1 = move #0
    56'h098400000021c0,  // 1232  r2 = move #0
    56'h098600000021c0,  // 1233  r3 = move #0
    56'h098800000021c0,  // 1234  r4 = move #0
    56'h098a00000021c0,  // 1235  r5 = move #0
    56'h098c00000021c0,  // 1236  r6 = move #0
    56'h098e00000021c0,  // 1237  r7 = move #0
    56'h099000000021c0,  // 1238  r8 = move #0
    56'h099200000021c0,  // 1239  r9 = move #0
    56'h099400000021c0,  // 1240  r10 = move #0
    56'h099600000021c0,  // 1241  r11 = move #0
    56'h099800000021c0,  // 1242  r12 = move #0
    56'h099a00000021c0,  // 1243  r13 = move #0
    56'h099c00000021c0,  // 1244  r14 = move #0
    56'h099e00000021c0,  // 1245  r15 = move #0
    56'h09a000000021c0,  // 1246  r16 = move #0
    56'h09a200000021c0,  // 1247  r17 = move #0
    56'h09a400000021c0,  // 1248  r18 = move #0
    56'h09a600000021c0,  // 1249  r19 = move #0
    56'h09a800000021c0,  // 1250  r20 = move #0
    56'h09aa00000021c0,  // 1251  r21 = move #0
    56'h09ac00000021c0,  // 1252  r22 = move #0
    56'h09ae00000021c0,  // 1253  r23 = move #0
    56'h09b000000021c0,  // 1254  r24 = move #0
    56'h09b200000021c0,  // 1255  r25 = move #0
    56'h09b400000021c0,  // 1256  r26 = move #0
    56'h09b600000021c0,  // 1257  r27 = move #0
    56'h09b800000021c0,  // 1258  r28 = move #0
    56'h09ba00000021c0,  // 1259  r29 = move #0
    56'h09bc00000021c0,  // 1260  r30 = move #0
    56'h09be00000021c0,  // 1261  r31 = move #0
    56'h09c000000021c0,  // 1262  r32 = move #0
    56'h09c200000021c0,  // 1263  r33 = move #0
    56'h09c400000021c0,  // 1264  r34 = move #0
    56'h09c600000021c0,  // 1265  r35 = move #0
    56'h09c800000021c0,  // 1266  r36 = move #0
    56'h09ca00000021c0,  // 1267  r37 = move #0
    56'h09cc00000021c0,  // 1268  r38 = move #0
    56'h09ce00000021c0,  // 1269  r39 = move #0
    56'h09d000000021c0,  // 1270  r40 = move #0
    56'h09d200000021c0,  // 1271  r41 = move #0
    56'h09d400000021c0,  // 1272  r42 = move #0
    56'h09d600000021c0,  // 1273  r43 = move #0
    56'h09d800000021c0,  // 1274  r44 = move #0
    56'h09da00000021c0,  // 1275  r45 = move #0
    56'h09dc00000021c0,  // 1276  r46 = move #0
    56'h09de00000021c0,  // 1277  r47 = move #0
    56'h09e000000021c0,  // 1278  r48 = move #0
    56'h09e200000021c0   // 1279  r49 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h09e400000021c0,  // 1280  r50 = move #0
    56'h09e600000021c0,  // 1281  r51 = move #0
    56'h09e800000021c0,  // 1282  r52 = move #0
    56'h09ea00000021c0,  // 1283  r53 = move #0
    56'h09ec00000021c0,  // 1284  r54 = move #0
    56'h09ee00000021c0,  // 1285  r55 = move #0
    56'h09f000000021c0,  // 1286  r56 = move #0
    56'h09f200000021c0,  // 1287  r57 = move #0
    56'h09f400000021c0,  // 1288  r58 = move #0
    56'h09f600000021c0,  // 1289  r59 = move #0
    56'h09f800000021c0,  // 1290  r60 = move #0
    56'h09fa00000021c0,  // 1291  r61 = move #0
    56'h09fc00000021c0,  // 1292  r62 = move #0
    56'h09fe00000021c0,  // 1293  r63 = move #0
    56'h44020000000000,  // 1294  f1 = logic
    56'h44040000000000,  // 1295  f2 = logic
    56'h44060000000000,  // 1296  f3 = logic
    56'h44080000000000,  // 1297  f4 = logic
    56'h440a0000000000,  // 1298  f5 = logic
    56'h440c0000000000,  // 1299  f6 = logic
    56'h440e0000000000,  // 1300  f7 = logic
    56'h44100000000000,  // 1301  f8 = logic
    56'h44120000000000,  // 1302  f9 = logic
    56'h44140000000000,  // 1303  f10 = logic
    56'h44160000000000,  // 1304  f11 = logic
    56'h44180000000000,  // 1305  f12 = logic
    56'h441a0000000000,  // 1306  f13 = logic
    56'h441c0000000000,  // 1307  f14 = logic
    56'h441e0000000000,  // 1308  f15 = logic
    56'h48000000000000,  // 1309  index = start_index
    56'h54000000004748,  // 1310  witness = store r0  +8
    56'h2c000000000000,  // 1311  set_modulus r0, r0
    56'h54000000004988,  // 1312  witness = store r0, 9  +8
    56'h00000000000000,  // 1313  nop
    56'h54000000004bc8,  // 1314  witness = store r0, 18  +8
    56'h00000000000000,  // 1315  nop
    56'h54000000004e06,  // 1316  witness = store r0, 27  +6
    56'h54000000007bc8,  // 1317  wide = store r0  +8
    56'h50000000004740,  // 1318  loaded = load witness
    56'h54000000007e06,  // 1319  wide = store r0, 9  +6
    56'h5400000000a308,  // 1320  folded = store r0  +8
    56'h00000000000000,  // 1321  nop
    56'h5400000000a548,  // 1322  folded = store r0, 9  +8
    56'h00000000000000,  // 1323  nop
    56'h5400000000a780,  // 1324  folded = store r0, 18
    56'h00000000000001,  // 1325  nop  +1
    56'h30000000000000,  // 1326  divider = divide r0, r0
    56'h04020000000000,  // 1327  r1 = quotient divider
    56'h20020000000000,  // 1328  r1 = multiply r0, r0
    56'h28020000000008,  // 1329  r1 = square r0  +8
    56'h8c020000000000,  // 1330  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 1331  r1 = square_folded r0  +5
    56'h098200000021cf,  // 1332  r1 = move #0  +15
    56'h70000800000001,  // 1333  return  +1
    // _sign
    56'h6c000800019601,  // 1334  call prepare  +1
    56'h6c00100004cf41,  // 1335  call _hash_nonce  +1
    56'h6c00080004dd01,  // 1336  call _draw_mask  +1
    56'h6c00080004e041,  // 1337  call _masked_residue  +1
    56'h09800000002641,  // 1338  r0 = move constant[153]  +1
    56'h14000440000001,  // 1339  r0 = subtract r0, r34  +1
    56'h540000000068c7,  // 1340  nonce0 = store r0  +7
    56'h00000000000001,  // 1341  nop  +1
    56'h6c00080004e041,  // 1342  call _masked_residue  +1
    56'h09800000002641   // 1343  r0 = move constant[153]  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h14000440000000,  // 1344  r0 = subtract r0, r34
    56'h500000000068c7,  // 1345  loaded = load nonce0  +7
    56'h00000000000000,  // 1346  nop
    56'h16800000000001,  // 1347  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1348  f1 = test_zero r0  +2
    56'h44020820000300,  // 1349  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1350  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1351  report f1, 15
    56'h6c000800013381,  // 1352  call scrub  +1
    56'h58020000001300,  // 1353  c1 = count 76
    56'h78000b4001ab02,  // 1354  masked = add_shares c1  +2
    56'h6c00080004e041,  // 1355  call _masked_residue  +1
    56'h54000440006f87,  // 1356  nonce1 = store r34  +7
    56'h00000000000001,  // 1357  nop  +1
    56'h6c00080004e041,  // 1358  call _masked_residue  +1
    56'h08000440000000,  // 1359  r0 = move r34
    56'h50000000006f87,  // 1360  loaded = load nonce1  +7
    56'h00000000000000,  // 1361  nop
    56'h16800000000001,  // 1362  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1363  f1 = test_zero r0  +2
    56'h44020820000300,  // 1364  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1365  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1366  report f1, 15
    56'h6c000800013381,  // 1367  call scrub  +1
    56'h58020000000500,  // 1368  c1 = count 20
    56'h78000a00017002,  // 1369  factor = entropy c1  +2
    56'h500000000068c7,  // 1370  loaded = load nonce0  +7
    56'h00000000000000,  // 1371  nop
    56'h0ac00000000001,  // 1372  r32 = move loaded  +1
    56'h6c000800046241,  // 1373  call bounded  +1
    56'h08040420000001,  // 1374  r2 = move r33  +1
    56'h6c000800046581,  // 1375  call _multiple_of_order  +1
    56'h50000000005d47,  // 1376  loaded = load blinded  +7
    56'h00000000000000,  // 1377  nop
    56'h0a800000000001,  // 1378  r0 = move loaded  +1
    56'h54000000004747,  // 1379  witness = store r0  +7
    56'h50000000005f45,  // 1380  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1381  nop
    56'h0a800000000001,  // 1382  r0 = move loaded  +1
    56'h54000000004945,  // 1383  witness = store r0, 8  +5
    56'h00000000000001,  // 1384  nop  +1
    56'h500000000068c7,  // 1385  loaded = load nonce0  +7
    56'h00000000000000,  // 1386  nop
    56'h0ac00000000001,  // 1387  r32 = move loaded  +1
    56'h6c000800046241,  // 1388  call bounded  +1
    56'h08040420000001,  // 1389  r2 = move r33  +1
    56'h6c000800046581,  // 1390  call _multiple_of_order  +1
    56'h50000000005d47,  // 1391  loaded = load blinded  +7
    56'h00000000000000,  // 1392  nop
    56'h0a800000000000,  // 1393  r0 = move loaded
    56'h50000000004747,  // 1394  loaded = load witness  +7
    56'h00000000000000,  // 1395  nop
    56'h16800000000001,  // 1396  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1397  f1 = test_zero r0  +2
    56'h44020820000300,  // 1398  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1399  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1400  report f1, 15
    56'h50000000005f45,  // 1401  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1402  nop
    56'h0a800000000000,  // 1403  r0 = move loaded
    56'h50000000004945,  // 1404  loaded = load witness, 8  +5
    56'h00000000000000,  // 1405  nop
    56'h16800000000001,  // 1406  r0 = subtract r0, loaded  +1
    56'h38020000000002   // 1407  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h44020820000300,  // 1408  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1409  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1410  report f1, 15
    56'h6c000800013381,  // 1411  call scrub  +1
    56'h50000000006f87,  // 1412  loaded = load nonce1  +7
    56'h00000000000000,  // 1413  nop
    56'h0a800000000001,  // 1414  r0 = move loaded  +1
    56'h540000000064c7,  // 1415  addend = store r0  +7
    56'h00000000000001,  // 1416  nop  +1
    56'h50000000006f87,  // 1417  loaded = load nonce1  +7
    56'h00000000000000,  // 1418  nop
    56'h0a800000000000,  // 1419  r0 = move loaded
    56'h500000000064c7,  // 1420  loaded = load addend  +7
    56'h00000000000000,  // 1421  nop
    56'h16800000000001,  // 1422  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1423  f1 = test_zero r0  +2
    56'h44020820000300,  // 1424  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1425  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1426  report f1, 15
    56'h6c001000047001,  // 1427  call _finish_multiple  +1
    56'h08000000000000,  // 1428  r0 = move r0
    56'h08020020000000,  // 1429  r1 = move r1
    56'h08040040000001,  // 1430  r2 = move r2  +1
    56'h6c00100004e7c1,  // 1431  call _publish  +1
    56'h6c00100004f901,  // 1432  call _hash_challenge  +1
    56'h6c00080004dd01,  // 1433  call _draw_mask  +1
    56'h6c00080004e041,  // 1434  call _masked_residue  +1
    56'h09800000002641,  // 1435  r0 = move constant[153]  +1
    56'h14000440000001,  // 1436  r0 = subtract r0, r34  +1
    56'h54000000007187,  // 1437  challenge0 = store r0  +7
    56'h00000000000001,  // 1438  nop  +1
    56'h6c00080004e041,  // 1439  call _masked_residue  +1
    56'h09800000002641,  // 1440  r0 = move constant[153]  +1
    56'h14000440000000,  // 1441  r0 = subtract r0, r34
    56'h50000000007187,  // 1442  loaded = load challenge0  +7
    56'h00000000000000,  // 1443  nop
    56'h16800000000001,  // 1444  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1445  f1 = test_zero r0  +2
    56'h44020820000300,  // 1446  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1447  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1448  report f1, 15
    56'h6c000800013381,  // 1449  call scrub  +1
    56'h58020000001300,  // 1450  c1 = count 76
    56'h78000b4001ab02,  // 1451  masked = add_shares c1  +2
    56'h6c00080004e041,  // 1452  call _masked_residue  +1
    56'h54000440007387,  // 1453  challenge1 = store r34  +7
    56'h00000000000001,  // 1454  nop  +1
    56'h6c00080004e041,  // 1455  call _masked_residue  +1
    56'h08000440000000,  // 1456  r0 = move r34
    56'h50000000007387,  // 1457  loaded = load challenge1  +7
    56'h00000000000000,  // 1458  nop
    56'h16800000000001,  // 1459  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1460  f1 = test_zero r0  +2
    56'h44020820000300,  // 1461  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1462  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1463  report f1, 15
    56'h6c000800013381,  // 1464  call scrub  +1
    56'h6c001000045981,  // 1465  call _share_key  +1
    56'h50000000007187,  // 1466  loaded = load challenge0  +7
    56'h00000000000000,  // 1467  nop
    56'h0a840000000000,  // 1468  r2 = move loaded
    56'h500000000060c7,  // 1469  loaded = load key0  +7
    56'h00000000000000,  // 1470  nop
    56'h0a860000000000   // 1471  r3 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h500000000068c7,  // 1472  loaded = load nonce0  +7
    56'h00000000000000,  // 1473  nop
    56'h0ac00000000001,  // 1474  r32 = move loaded  +1
    56'h6c000800046241,  // 1475  call bounded  +1
    56'h08080420000000,  // 1476  r4 = move r33
    56'h08060040000000,  // 1477  r3 = move r2
    56'h080a0060000001,  // 1478  r5 = move r3  +1
    56'h6c000800051181,  // 1479  call multiply_add  +1
    56'h54000040007587,  // 1480  sum0 = store r2  +7
    56'h00000000000001,  // 1481  nop  +1
    56'h50000000007187,  // 1482  loaded = load challenge0  +7
    56'h00000000000000,  // 1483  nop
    56'h0a8c0000000000,  // 1484  r6 = move loaded
    56'h500000000060c7,  // 1485  loaded = load key0  +7
    56'h00000000000000,  // 1486  nop
    56'h0a8e0000000000,  // 1487  r7 = move loaded
    56'h500000000068c7,  // 1488  loaded = load nonce0  +7
    56'h00000000000000,  // 1489  nop
    56'h0ac00000000001,  // 1490  r32 = move loaded  +1
    56'h6c000800046241,  // 1491  call bounded  +1
    56'h08080420000000,  // 1492  r4 = move r33
    56'h080600c0000000,  // 1493  r3 = move r6
    56'h080a00e0000001,  // 1494  r5 = move r7  +1
    56'h6c000800051181,  // 1495  call multiply_add  +1
    56'h08000040000000,  // 1496  r0 = move r2
    56'h50000000007587,  // 1497  loaded = load sum0  +7
    56'h00000000000000,  // 1498  nop
    56'h16800000000001,  // 1499  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1500  f1 = test_zero r0  +2
    56'h44020820000300,  // 1501  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1502  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1503  report f1, 15
    56'h6c000800013381,  // 1504  call scrub  +1
    56'h50000000007187,  // 1505  loaded = load challenge0  +7
    56'h00000000000000,  // 1506  nop
    56'h0a8c0000000000,  // 1507  r6 = move loaded
    56'h500000000062c7,  // 1508  loaded = load key1  +7
    56'h00000000000000,  // 1509  nop
    56'h0a8e0000000000,  // 1510  r7 = move loaded
    56'h50000000007587,  // 1511  loaded = load sum0  +7
    56'h00000000000000,  // 1512  nop
    56'h0ac00000000001,  // 1513  r32 = move loaded  +1
    56'h6c000800046241,  // 1514  call bounded  +1
    56'h08080420000000,  // 1515  r4 = move r33
    56'h080600c0000000,  // 1516  r3 = move r6
    56'h080a00e0000001,  // 1517  r5 = move r7  +1
    56'h6c000800051181,  // 1518  call multiply_add  +1
    56'h54000040007787,  // 1519  sum1 = store r2  +7
    56'h00000000000001,  // 1520  nop  +1
    56'h50000000007187,  // 1521  loaded = load challenge0  +7
    56'h00000000000000,  // 1522  nop
    56'h0a8c0000000000,  // 1523  r6 = move loaded
    56'h500000000062c7,  // 1524  loaded = load key1  +7
    56'h00000000000000,  // 1525  nop
    56'h0a8e0000000000,  // 1526  r7 = move loaded
    56'h50000000007587,  // 1527  loaded = load sum0  +7
    56'h00000000000000,  // 1528  nop
    56'h0ac00000000001,  // 1529  r32 = move loaded  +1
    56'h6c000800046241,  // 1530  call bounded  +1
    56'h08080420000000,  // 1531  r4 = move r33
    56'h080600c0000000,  // 1532  r3 = move r6
    56'h080a00e0000001,  // 1533  r5 = move r7  +1
    56'h6c000800051181,  // 1534  call multiply_add  +1
    56'h08000040000000   // 1535  r0 = move r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h50000000007787,  // 1536  loaded = load sum1  +7
    56'h00000000000000,  // 1537  nop
    56'h16800000000001,  // 1538  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1539  f1 = test_zero r0  +2
    56'h44020820000300,  // 1540  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1541  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1542  report f1, 15
    56'h6c000800013381,  // 1543  call scrub  +1
    56'h50000000007387,  // 1544  loaded = load challenge1  +7
    56'h00000000000000,  // 1545  nop
    56'h0a8c0000000000,  // 1546  r6 = move loaded
    56'h500000000060c7,  // 1547  loaded = load key0  +7
    56'h00000000000000,  // 1548  nop
    56'h0a8e0000000000,  // 1549  r7 = move loaded
    56'h50000000007787,  // 1550  loaded = load sum1  +7
    56'h00000000000000,  // 1551  nop
    56'h0ac00000000001,  // 1552  r32 = move loaded  +1
    56'h6c000800046241,  // 1553  call bounded  +1
    56'h08080420000000,  // 1554  r4 = move r33
    56'h080600c0000000,  // 1555  r3 = move r6
    56'h080a00e0000001,  // 1556  r5 = move r7  +1
    56'h6c000800051181,  // 1557  call multiply_add  +1
    56'h54000040007587,  // 1558  sum0 = store r2  +7
    56'h00000000000001,  // 1559  nop  +1
    56'h50000000007387,  // 1560  loaded = load challenge1  +7
    56'h00000000000000,  // 1561  nop
    56'h0a8c0000000000,  // 1562  r6 = move loaded
    56'h500000000060c7,  // 1563  loaded = load key0  +7
    56'h00000000000000,  // 1564  nop
    56'h0a8e0000000000,  // 1565  r7 = move loaded
    56'h50000000007787,  // 1566  loaded = load sum1  +7
    56'h00000000000000,  // 1567  nop
    56'h0ac00000000001,  // 1568  r32 = move loaded  +1
    56'h6c000800046241,  // 1569  call bounded  +1
    56'h08080420000000,  // 1570  r4 = move r33
    56'h080600c0000000,  // 1571  r3 = move r6
    56'h080a00e0000001,  // 1572  r5 = move r7  +1
    56'h6c000800051181,  // 1573  call multiply_add  +1
    56'h08000040000000,  // 1574  r0 = move r2
    56'h50000000007587,  // 1575  loaded = load sum0  +7
    56'h00000000000000,  // 1576  nop
    56'h16800000000001,  // 1577  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1578  f1 = test_zero r0  +2
    56'h44020820000300,  // 1579  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1580  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1581  report f1, 15
    56'h6c000800013381,  // 1582  call scrub  +1
    56'h50000000007387,  // 1583  loaded = load challenge1  +7
    56'h00000000000000,  // 1584  nop
    56'h0a8c0000000000,  // 1585  r6 = move loaded
    56'h500000000062c7,  // 1586  loaded = load key1  +7
    56'h00000000000000,  // 1587  nop
    56'h0a8e0000000000,  // 1588  r7 = move loaded
    56'h50000000007587,  // 1589  loaded = load sum0  +7
    56'h00000000000000,  // 1590  nop
    56'h0ac00000000001,  // 1591  r32 = move loaded  +1
    56'h6c000800046241,  // 1592  call bounded  +1
    56'h08080420000000,  // 1593  r4 = move r33
    56'h080600c0000000,  // 1594  r3 = move r6
    56'h080a00e0000001,  // 1595  r5 = move r7  +1
    56'h6c000800051181,  // 1596  call multiply_add  +1
    56'h54000040007787,  // 1597  sum1 = store r2  +7
    56'h00000000000001,  // 1598  nop  +1
    56'h50000000007387   // 1599  loaded = load challenge1  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h00000000000000,  // 1600  nop
    56'h0a8c0000000000,  // 1601  r6 = move loaded
    56'h500000000062c7,  // 1602  loaded = load key1  +7
    56'h00000000000000,  // 1603  nop
    56'h0a8e0000000000,  // 1604  r7 = move loaded
    56'h50000000007587,  // 1605  loaded = load sum0  +7
    56'h00000000000000,  // 1606  nop
    56'h0ac00000000001,  // 1607  r32 = move loaded  +1
    56'h6c000800046241,  // 1608  call bounded  +1
    56'h08080420000000,  // 1609  r4 = move r33
    56'h080600c0000000,  // 1610  r3 = move r6
    56'h080a00e0000001,  // 1611  r5 = move r7  +1
    56'h6c000800051181,  // 1612  call multiply_add  +1
    56'h08000040000000,  // 1613  r0 = move r2
    56'h50000000007787,  // 1614  loaded = load sum1  +7
    56'h00000000000000,  // 1615  nop
    56'h16800000000001,  // 1616  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1617  f1 = test_zero r0  +2
    56'h44020820000300,  // 1618  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1619  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1620  report f1, 15
    56'h6c000800013381,  // 1621  call scrub  +1
    56'h6c001000051341,  // 1622  call _release_signature  +1
    56'h70000000000001,  // 1623  return  +1
    // prepare
    56'h50000000001a40,  // 1624  loaded = load operand3
    56'h09800000002680,  // 1625  r0 = move #255
    56'h09800000002340,  // 1626  r0 = move #1
    56'h16820000000000,  // 1627  r1 = subtract r0, loaded
    56'h50000000001a80,  // 1628  loaded = load operand3, 1
    56'h34020020000000,  // 1629  f1 = test_negative r1
    56'h16800000000001,  // 1630  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1631  f2 = test_negative r0  +2
    56'h44020840000380,  // 1632  f1 = logic f1, f2, 14
    56'h50000000001a40,  // 1633  loaded = load operand3
    56'h09800000002680,  // 1634  r0 = move #255
    56'h09800000002340,  // 1635  r0 = move #1
    56'h16820000000000,  // 1636  r1 = subtract r0, loaded
    56'h50000000001a80,  // 1637  loaded = load operand3, 1
    56'h34040020000000,  // 1638  f2 = test_negative r1
    56'h16800000000001,  // 1639  r0 = subtract r0, loaded  +1
    56'h34060000000002,  // 1640  f3 = test_negative r0  +2
    56'h44041060000380,  // 1641  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1642  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1643  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1644  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1645  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1646  report f2, 15
    56'h68000002019c81,  // 1647  skip to 1650 unless f1  +1
    56'h74000000000200,  // 1648  report 8
    56'h7c000000000001,  // 1649  halt  +1
    56'h098000000026c1,  // 1650  r0 = move constant[155]  +1
    56'h54000000007987,  // 1651  label = store r0  +7
    56'h00000000000001,  // 1652  nop  +1
    56'h098000000026c0,  // 1653  r0 = move constant[155]
    56'h50000000007987,  // 1654  loaded = load label  +7
    56'h00000000000000,  // 1655  nop
    56'h16800000000001,  // 1656  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1657  f1 = test_zero r0  +2
    56'h44020820000300,  // 1658  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1659  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1660  report f1, 15
    56'h50000000001a41,  // 1661  loaded = load operand3  +1
    56'h098000000021c0,  // 1662  r0 = move #0
    56'h0a820000000000   // 1663  r1 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h09820000002340,  // 1664  r1 = move #1
    56'h38020020000002,  // 1665  f1 = test_zero r1  +2
    56'h54800802007b80,  // 1666  has_prefix = store f1 ? r0 : r1
    56'h00000000000001,  // 1667  nop  +1
    56'h50000000001a41,  // 1668  loaded = load operand3  +1
    56'h098000000021c0,  // 1669  r0 = move #0
    56'h0a820000000000,  // 1670  r1 = move loaded
    56'h09820000002340,  // 1671  r1 = move #1
    56'h38020020000000,  // 1672  f1 = test_zero r1
    56'h50000000007b80,  // 1673  loaded = load has_prefix
    56'h00000000000000,  // 1674  nop
    56'h08800802000001,  // 1675  r0 = move f1 ? r0 : r1  +1
    56'h16800000000001,  // 1676  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1677  f1 = test_zero r0  +2
    56'h44020820000300,  // 1678  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1679  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1680  report f1, 15
    56'h40020000035002,  // 1681  f1 = test_bit operand3, 32  +2
    56'h6800000201abc1,  // 1682  skip to 1711 unless f1  +1
    56'h58020000001000,  // 1683  c1 = count 64
    56'h78000c00000002,  // 1684  sha2_begin c1  +2
    56'h78000000000002,  // 1685  receive  +2
    56'h50000000000400,  // 1686  loaded = load chunk_length
    56'h09800000002301,  // 1687  r0 = move #256  +1
    56'h16800000000001,  // 1688  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1689  f1 = test_negative r0  +2
    56'h50000000000400,  // 1690  loaded = load chunk_length
    56'h09800000002301,  // 1691  r0 = move #256  +1
    56'h16800000000001,  // 1692  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1693  f2 = test_negative r0  +2
    56'h44040840000180,  // 1694  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1695  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1696  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1697  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1698  report f2, 15
    56'h6800000201a981,  // 1699  skip to 1702 unless f1  +1
    56'h74000000000200,  // 1700  report 8
    56'h7c000000000001,  // 1701  halt  +1
    56'h40020000008200,  // 1702  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 1703  loaded = load chunk_length
    56'h00000000000000,  // 1704  nop
    56'h440208200000c0,  // 1705  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1706  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1707  sha2_absorb c1, chunk0  +2
    56'h6800000201a541,  // 1708  skip to 1685 unless f1  +1
    56'h58020000001000,  // 1709  c1 = count 64
    56'h78000ca000c302,  // 1710  prehash = sha2_finish c1  +2
    56'h70000800000001,  // 1711  return  +1
    // begin_hash
    56'h58020000001000,  // 1712  c1 = count 64
    56'h78000c00000002,  // 1713  sha2_begin c1  +2
    56'h400200000f7002,  // 1714  f1 = test_bit has_prefix  +2
    56'h6800000201af81,  // 1715  skip to 1726 unless f1  +1
    56'h58020000000800,  // 1716  c1 = count 32
    56'h78000c2001e602,  // 1717  sha2_absorb c1, label  +2
    56'h58020000000040,  // 1718  c1 = count 1
    56'h78000c20006a02,  // 1719  sha2_absorb c1, operand3, 4  +2
    56'h58020000000040,  // 1720  c1 = count 1
    56'h78000c20006902,  // 1721  sha2_absorb c1, operand3  +2
    56'h50000000001a40,  // 1722  loaded = load operand3
    56'h00000000000000,  // 1723  nop
    56'h5e820000003fc2,  // 1724  c1 = count_from loaded, 255  +2
    56'h78000c20007102,  // 1725  sha2_absorb c1, operand4  +2
    56'h70000800000001,  // 1726  return  +1
    // decide
    56'h500000000034c7   // 1727  loaded = load digest  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h00000000000000,  // 1728  nop
    56'h0a800000000001,  // 1729  r0 = move loaded  +1
    56'h54000000007bc7,  // 1730  wide = store r0  +7
    56'h500000000036c7,  // 1731  loaded = load digest, 8  +7
    56'h00000000000000,  // 1732  nop
    56'h0a800000000001,  // 1733  r0 = move loaded  +1
    56'h54000000007dc7,  // 1734  wide = store r0, 8  +7
    56'h00000000000001,  // 1735  nop  +1
    56'h6c000800051f41,  // 1736  call reduce_wide  +1
    56'h08000000000000,  // 1737  r0 = move r0
    56'h50000000001847,  // 1738  loaded = load operand2  +7
    56'h00000000000000,  // 1739  nop
    56'h0a820000000001,  // 1740  r1 = move loaded  +1
    56'h15840800002641,  // 1741  r2 = subtract r1, constant[153]  +1
    56'h34040040000002,  // 1742  f2 = test_negative r2  +2
    56'h440410400000c0,  // 1743  f2 = logic f2, f2, 3
    56'h6800000401b4c1,  // 1744  skip to 1747 unless f2  +1
    56'h740000000001c0,  // 1745  report 7
    56'h7c000000000001,  // 1746  halt  +1
    56'h09840000002541,  // 1747  r2 = move constant[149]  +1
    56'h2c001040000000,  // 1748  set_modulus r2, r2
    56'h50000000001447,  // 1749  loaded = load operand0  +7
    56'h400a000002c7c0,  // 1750  f5 = test_bit operand0, 255
    56'h0a840000000000,  // 1751  r2 = move loaded
    56'h400600000307c0,  // 1752  f3 = test_bit operand1, 255
    56'h15861000002001,  // 1753  r3 = subtract r2, constant[128]  +1
    56'h34040060000000,  // 1754  f2 = test_negative r3
    56'h09880000002341,  // 1755  r4 = move #1  +1
    56'h08841844000001,  // 1756  r2 = move f2 ? r2 : r3  +1
    56'h8d841000002340,  // 1757  r2 = multiply_folded r2, #1
    56'h15841000002541,  // 1758  r2 = subtract r2, constant[149]  +1
    56'h34080040000000,  // 1759  f4 = test_negative r2
    56'h50000000001647,  // 1760  loaded = load operand1  +7
    56'h900e1040000000,  // 1761  r7 = square_folded r2
    56'h0a860000000000,  // 1762  r3 = move loaded
    56'h098a0000002340,  // 1763  r5 = move #1
    56'h158c1800002001,  // 1764  r6 = subtract r3, constant[128]  +1
    56'h340400c0000001,  // 1765  f2 = test_negative r6  +1
    56'h1c0620e0000000,  // 1766  r3 = subtract_modular r4, r7
    56'h08883064000000,  // 1767  r4 = move f2 ? r3 : r6
    56'h8d883800002700,  // 1768  r4 = multiply_folded r7, constant[156]
    56'h8dc02000002340,  // 1769  r32 = multiply_folded r4, #1
    56'h15882000002541,  // 1770  r4 = subtract r4, constant[149]  +1
    56'h34040080000002,  // 1771  f2 = test_negative r4  +2
    56'h19882000002340,  // 1772  r4 = add_modular r4, #1
    56'h900d0400000000,  // 1773  r6 = square_folded r32
    56'h8c0a1880000000,  // 1774  r5 = multiply_folded r3, r4
    56'h58020000000004,  // 1775  c1 = count  +4
    56'h1c0c28c0000000,  // 1776  r6 = subtract_modular r5, r6
    56'h8d8e3000002700,  // 1777  r7 = multiply_folded r6, constant[156]
    56'h900e28a0000005,  // 1778  r7 = square_folded r5  +5
    56'h198e3800002340,  // 1779  r7 = add_modular r7, #1
    56'h8c1038a0000000,  // 1780  r8 = multiply_folded r7, r5
    56'h8c1230e0000005,  // 1781  r9 = multiply_folded r6, r7  +5
    56'h90144100000000,  // 1782  r10 = square_folded r8
    56'h90164920000006,  // 1783  r11 = square_folded r9  +6
    56'h8c165920000006,  // 1784  r11 = multiply_folded r11, r9  +6
    56'h90185960000006,  // 1785  r12 = square_folded r11  +6
    56'h90145140000000,  // 1786  r10 = square_folded r10
    56'h90186180000003,  // 1787  r12 = square_folded r12  +3
    56'h6000082001be81,  // 1788  loop c1 to 1786  +1
    56'h00000000000000,  // 1789  nop
    56'h8c105100000000,  // 1790  r8 = multiply_folded r10, r8
    56'h8c106160000000   // 1791  r8 = multiply_folded r12, r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h580200000000c4,  // 1792  c1 = count 3  +4
    56'h90104100000000,  // 1793  r8 = square_folded r8
    56'h90104100000005,  // 1794  r8 = square_folded r8  +5
    56'h8c1040a0000000,  // 1795  r8 = multiply_folded r8, r5
    56'h8c144120000005,  // 1796  r10 = multiply_folded r8, r9  +5
    56'h90164100000000,  // 1797  r11 = square_folded r8
    56'h90185140000006,  // 1798  r12 = square_folded r10  +6
    56'h90165960000000,  // 1799  r11 = square_folded r11
    56'h90186180000003,  // 1800  r12 = square_folded r12  +3
    56'h6000082001c1c1,  // 1801  loop c1 to 1799  +1
    56'h00000000000000,  // 1802  nop
    56'h8c165900000000,  // 1803  r11 = multiply_folded r11, r8
    56'h8c166140000000,  // 1804  r11 = multiply_folded r12, r10
    56'h580200000000c4,  // 1805  c1 = count 3  +4
    56'h90165960000000,  // 1806  r11 = square_folded r11
    56'h90185960000006,  // 1807  r12 = square_folded r11  +6
    56'h90165960000000,  // 1808  r11 = square_folded r11
    56'h90186180000003,  // 1809  r12 = square_folded r12  +3
    56'h6000082001c401,  // 1810  loop c1 to 1808  +1
    56'h00000000000000,  // 1811  nop
    56'h8c165900000000,  // 1812  r11 = multiply_folded r11, r8
    56'h8c186140000000,  // 1813  r12 = multiply_folded r12, r10
    56'h58020000000344,  // 1814  c1 = count 13  +4
    56'h901a5960000000,  // 1815  r13 = square_folded r11
    56'h901c6180000006,  // 1816  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1817  r13 = square_folded r13
    56'h901c71c0000003,  // 1818  r14 = square_folded r14  +3
    56'h6000082001c641,  // 1819  loop c1 to 1817  +1
    56'h00000000000000,  // 1820  nop
    56'h8c166960000000,  // 1821  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 1822  r12 = multiply_folded r14, r12
    56'h58020000000704,  // 1823  c1 = count 28  +4
    56'h901a5960000000,  // 1824  r13 = square_folded r11
    56'h901c6180000006,  // 1825  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1826  r13 = square_folded r13
    56'h901c71c0000003,  // 1827  r14 = square_folded r14  +3
    56'h6000082001c881,  // 1828  loop c1 to 1826  +1
    56'h00000000000000,  // 1829  nop
    56'h8c166960000000,  // 1830  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 1831  r12 = multiply_folded r14, r12
    56'h58020000000e84,  // 1832  c1 = count 58  +4
    56'h901a5960000000,  // 1833  r13 = square_folded r11
    56'h901c6180000006,  // 1834  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1835  r13 = square_folded r13
    56'h901c71c0000003,  // 1836  r14 = square_folded r14  +3
    56'h6000082001cac1,  // 1837  loop c1 to 1835  +1
    56'h00000000000000,  // 1838  nop
    56'h8c166960000000,  // 1839  r11 = multiply_folded r13, r11
    56'h8c167180000000,  // 1840  r11 = multiply_folded r14, r12
    56'h580200000000c4,  // 1841  c1 = count 3  +4
    56'h90165960000000,  // 1842  r11 = square_folded r11
    56'h90185960000006,  // 1843  r12 = square_folded r11  +6
    56'h90165960000000,  // 1844  r11 = square_folded r11
    56'h90186180000003,  // 1845  r12 = square_folded r12  +3
    56'h6000082001cd01,  // 1846  loop c1 to 1844  +1
    56'h00000000000000,  // 1847  nop
    56'h8c105900000000,  // 1848  r8 = multiply_folded r11, r8
    56'h8c146140000000,  // 1849  r10 = multiply_folded r12, r10
    56'h58020000001ec4,  // 1850  c1 = count 123  +4
    56'h90164100000000,  // 1851  r11 = square_folded r8
    56'h90185140000006,  // 1852  r12 = square_folded r10  +6
    56'h90165960000000,  // 1853  r11 = square_folded r11
    56'h90186180000003,  // 1854  r12 = square_folded r12  +3
    56'h6000082001cf41   // 1855  loop c1 to 1853  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h00000000000000,  // 1856  nop
    56'h8c105900000000,  // 1857  r8 = multiply_folded r11, r8
    56'h8c106140000000,  // 1858  r8 = multiply_folded r12, r10
    56'h58020000000004,  // 1859  c1 = count  +4
    56'h90104100000000,  // 1860  r8 = square_folded r8
    56'h90144100000006,  // 1861  r10 = square_folded r8  +6
    56'h90104100000000,  // 1862  r8 = square_folded r8
    56'h90145140000003,  // 1863  r10 = square_folded r10  +3
    56'h6000082001d181,  // 1864  loop c1 to 1862  +1
    56'h00000000000000,  // 1865  nop
    56'h8c0a40a0000000,  // 1866  r5 = multiply_folded r8, r5
    56'h8c0a5120000005,  // 1867  r5 = multiply_folded r10, r9  +5
    56'h8c1018a0000006,  // 1868  r8 = multiply_folded r3, r5  +6
    56'h90124100000000,  // 1869  r9 = square_folded r8
    56'h8d924000002745,  // 1870  r9 = multiply_folded r8, constant[157]  +5
    56'h8c144880000006,  // 1871  r10 = multiply_folded r9, r4  +6
    56'h1c145060000001,  // 1872  r10 = subtract_modular r10, r3  +1
    56'h380c0140000000,  // 1873  f6 = test_zero r10
    56'h8c1030a0000001,  // 1874  r8 = multiply_folded r6, r5  +1
    56'h088a490c000001,  // 1875  r5 = move f6 ? r8 : r9  +1
    56'h8d942800002740,  // 1876  r10 = multiply_folded r5, constant[157]
    56'h901628a0000000,  // 1877  r11 = square_folded r5
    56'h941200a0000000,  // 1878  r9 = negate_modular r5
    56'h90084100000003,  // 1879  r4 = square_folded r8  +3
    56'h3c0c0140000000,  // 1880  f6 = test_odd r10
    56'h8c085880000000,  // 1881  r4 = multiply_folded r11, r4
    56'h380c0140000000,  // 1882  f6 = test_zero r10
    56'h440c30a0000180,  // 1883  f6 = logic f6, f5, 6
    56'h088a292c000000,  // 1884  r5 = move f6 ? r9 : r5
    56'h440a30a0000200,  // 1885  f5 = logic f6, f5, 8
    56'h440a28a00000c0,  // 1886  f5 = logic f5, f5, 3
    56'h8c0620e0000000,  // 1887  r3 = multiply_folded r4, r7
    56'h1c062060000000,  // 1888  r3 = subtract_modular r4, r3
    56'h8d864000002740,  // 1889  r3 = multiply_folded r8, constant[157]
    56'h380c0060000002,  // 1890  f6 = test_zero r3  +2
    56'h440820c0000200,  // 1891  f4 = logic f4, f6, 8
    56'h440820a0000200,  // 1892  f4 = logic f4, f5, 8
    56'h1c0818c0000001,  // 1893  r4 = subtract_modular r3, r6  +1
    56'h380a0080000002,  // 1894  f5 = test_zero r4  +2
    56'h0886190a000001,  // 1895  r3 = move f5 ? r8 : r3  +1
    56'h8d901800002740,  // 1896  r8 = multiply_folded r3, constant[157]
    56'h90121860000000,  // 1897  r9 = square_folded r3
    56'h94080060000004,  // 1898  r4 = negate_modular r3  +4
    56'h3c0a0100000000,  // 1899  f5 = test_odd r8
    56'h8c0648e0000000,  // 1900  r3 = multiply_folded r9, r7
    56'h380a0100000000,  // 1901  f5 = test_zero r8
    56'h440a2860000180,  // 1902  f5 = logic f5, f3, 6
    56'h08cc188a000000,  // 1903  r38 = move f5 ? r4 : r3
    56'h44062860000200,  // 1904  f3 = logic f5, f3, 8
    56'h440618600000c1,  // 1905  f3 = logic f3, f3, 3  +1
    56'h1c0618c0000001,  // 1906  r3 = subtract_modular r3, r6  +1
    56'h380a0060000002,  // 1907  f5 = test_zero r3  +2
    56'h440410a0000200,  // 1908  f2 = logic f2, f5, 8
    56'h44041060000200,  // 1909  f2 = logic f2, f3, 8
    56'h44042040000200,  // 1910  f2 = logic f4, f2, 8
    56'h440410400000c0,  // 1911  f2 = logic f2, f2, 3
    56'h6800000401dec1,  // 1912  skip to 1915 unless f2  +1
    56'h740000000001c0,  // 1913  report 7
    56'h7c000000000001,  // 1914  halt  +1
    56'h11800800002780,  // 1915  r0 = add r1, constant[158]
    56'h11820000002780,  // 1916  r1 = add r0, constant[158]
    56'h15860000002640,  // 1917  r3 = subtract r0, constant[153]
    56'h15880800002640,  // 1918  r4 = subtract r1, constant[153]
    56'h34040060000000   // 1919  f2 = test_negative r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h34060080000000,  // 1920  f3 = test_negative r4
    56'h944e00a0000000,  // 1921  r39 = negate_modular r5
    56'h54801804007fc8,  // 1922  digits = store f2 ? r0 : r3  +8
    56'h54802026008208,  // 1923  other_digits = store f3 ? r1 : r4  +8
    56'h09d00000002340,  // 1924  r40 = move #1
    56'h08520040000001,  // 1925  r41 = move r2  +1
    56'h6c000800052281,  // 1926  call doubled  +1
    56'h084e0420000000,  // 1927  r39 = move r33
    56'h08520440000000,  // 1928  r41 = move r34
    56'h08500460000001,  // 1929  r40 = move r35  +1
    56'h6c000800052281,  // 1930  call doubled  +1
    56'h084e0420000000,  // 1931  r39 = move r33
    56'h08520440000000,  // 1932  r41 = move r34
    56'h08500460000001,  // 1933  r40 = move r35  +1
    56'h6c000800052281,  // 1934  call doubled  +1
    56'h08000420000000,  // 1935  r0 = move r33
    56'h08100440000000,  // 1936  r8 = move r34
    56'h08300460000000,  // 1937  r24 = move r35
    56'h08540480000000,  // 1938  r42 = move r36
    56'h084e0000000000,  // 1939  r39 = move r0
    56'h08520100000000,  // 1940  r41 = move r8
    56'h08500300000001,  // 1941  r40 = move r24  +1
    56'h6c000800052281,  // 1942  call doubled  +1
    56'h082c0420000000,  // 1943  r22 = move r33
    56'h08560440000000,  // 1944  r43 = move r34
    56'h08580460000000,  // 1945  r44 = move r35
    56'h085a0480000000,  // 1946  r45 = move r36
    56'h8da15000002700,  // 1947  r16 = multiply_folded r42, constant[156]
    56'h084a0000000000,  // 1948  r37 = move r0
    56'h085c0100000000,  // 1949  r46 = move r8
    56'h085e0300000000,  // 1950  r47 = move r24
    56'h08600540000001,  // 1951  r48 = move r42  +1
    56'h086202c0000000,  // 1952  r49 = move r22
    56'h08640560000000,  // 1953  r50 = move r43
    56'h08660580000000,  // 1954  r51 = move r44
    56'h086805a0000001,  // 1955  r52 = move r45  +1
    56'h6c000800052601,  // 1956  call _sum  +1
    56'h080200e0000000,  // 1957  r1 = move r7
    56'h081201e0000000,  // 1958  r9 = move r15
    56'h083202e0000000,  // 1959  r25 = move r23
    56'h086003e0000000,  // 1960  r48 = move r31
    56'h084a0020000000,  // 1961  r37 = move r1
    56'h8da38000002700,  // 1962  r17 = multiply_folded r48, constant[156]
    56'h085c0120000000,  // 1963  r46 = move r9
    56'h085e0320000000,  // 1964  r47 = move r25
    56'h086202c0000000,  // 1965  r49 = move r22
    56'h08640560000001,  // 1966  r50 = move r43  +1
    56'h08660580000000,  // 1967  r51 = move r44
    56'h086805a0000001,  // 1968  r52 = move r45  +1
    56'h6c000800052601,  // 1969  call _sum  +1
    56'h080400e0000000,  // 1970  r2 = move r7
    56'h081401e0000000,  // 1971  r10 = move r15
    56'h083402e0000000,  // 1972  r26 = move r23
    56'h086003e0000000,  // 1973  r48 = move r31
    56'h084a0040000000,  // 1974  r37 = move r2
    56'h8da58000002700,  // 1975  r18 = multiply_folded r48, constant[156]
    56'h085c0140000000,  // 1976  r46 = move r10
    56'h085e0340000000,  // 1977  r47 = move r26
    56'h086202c0000000,  // 1978  r49 = move r22
    56'h08640560000001,  // 1979  r50 = move r43  +1
    56'h08660580000000,  // 1980  r51 = move r44
    56'h086805a0000001,  // 1981  r52 = move r45  +1
    56'h6c000800052601,  // 1982  call _sum  +1
    56'h080600e0000000   // 1983  r3 = move r7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h081601e0000000,  // 1984  r11 = move r15
    56'h083602e0000000,  // 1985  r27 = move r23
    56'h086003e0000000,  // 1986  r48 = move r31
    56'h084a0060000000,  // 1987  r37 = move r3
    56'h8da78000002700,  // 1988  r19 = multiply_folded r48, constant[156]
    56'h085c0160000000,  // 1989  r46 = move r11
    56'h085e0360000000,  // 1990  r47 = move r27
    56'h086202c0000000,  // 1991  r49 = move r22
    56'h08640560000001,  // 1992  r50 = move r43  +1
    56'h08660580000000,  // 1993  r51 = move r44
    56'h086805a0000001,  // 1994  r52 = move r45  +1
    56'h6c000800052601,  // 1995  call _sum  +1
    56'h080800e0000000,  // 1996  r4 = move r7
    56'h081801e0000000,  // 1997  r12 = move r15
    56'h083802e0000000,  // 1998  r28 = move r23
    56'h086003e0000000,  // 1999  r48 = move r31
    56'h084a0080000000,  // 2000  r37 = move r4
    56'h8da98000002700,  // 2001  r20 = multiply_folded r48, constant[156]
    56'h085c0180000000,  // 2002  r46 = move r12
    56'h085e0380000000,  // 2003  r47 = move r28
    56'h086202c0000000,  // 2004  r49 = move r22
    56'h08640560000001,  // 2005  r50 = move r43  +1
    56'h08660580000000,  // 2006  r51 = move r44
    56'h086805a0000001,  // 2007  r52 = move r45  +1
    56'h6c000800052601,  // 2008  call _sum  +1
    56'h080a00e0000000,  // 2009  r5 = move r7
    56'h081a01e0000000,  // 2010  r13 = move r15
    56'h083a02e0000000,  // 2011  r29 = move r23
    56'h086003e0000000,  // 2012  r48 = move r31
    56'h084a00a0000000,  // 2013  r37 = move r5
    56'h8dab8000002700,  // 2014  r21 = multiply_folded r48, constant[156]
    56'h085c01a0000000,  // 2015  r46 = move r13
    56'h085e03a0000000,  // 2016  r47 = move r29
    56'h086202c0000000,  // 2017  r49 = move r22
    56'h08640560000001,  // 2018  r50 = move r43  +1
    56'h08660580000000,  // 2019  r51 = move r44
    56'h086805a0000001,  // 2020  r52 = move r45  +1
    56'h6c000800052601,  // 2021  call _sum  +1
    56'h080c00e0000000,  // 2022  r6 = move r7
    56'h081c01e0000000,  // 2023  r14 = move r15
    56'h083c02e0000000,  // 2024  r30 = move r23
    56'h086003e0000000,  // 2025  r48 = move r31
    56'h084a00c0000000,  // 2026  r37 = move r6
    56'h8dad8000002700,  // 2027  r22 = multiply_folded r48, constant[156]
    56'h085c01c0000000,  // 2028  r46 = move r14
    56'h085e03c0000000,  // 2029  r47 = move r30
    56'h086202c0000000,  // 2030  r49 = move r22
    56'h08640560000001,  // 2031  r50 = move r43  +1
    56'h08660580000000,  // 2032  r51 = move r44
    56'h086805a0000001,  // 2033  r52 = move r45  +1
    56'h6c000800052601,  // 2034  call _sum  +1
    56'h080e00e0000000,  // 2035  r7 = move r7
    56'h081e01e0000000,  // 2036  r15 = move r15
    56'h083e02e0000000,  // 2037  r31 = move r23
    56'h082e03e0000000,  // 2038  r23 = move r31
    56'h09ca0000000000,  // 2039  r37 = move constant[0]
    56'h8daeb800002700,  // 2040  r23 = multiply_folded r23, constant[156]
    56'h09d60000000800,  // 2041  r43 = move constant[32]
    56'h09d80000001000,  // 2042  r44 = move constant[64]
    56'h40040000107f00,  // 2043  f2 = test_bit other_digits, 252
    56'h942e0000000000,  // 2044  r23 = negate_modular r0
    56'h40060000103700,  // 2045  f3 = test_bit digits, 252
    56'h08dab804000000,  // 2046  r45 = move f2 ? r0 : r23
    56'h945c0540000000   // 2047  r46 = negate_modular r42
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h945404a0000000,  // 2048  r42 = negate_modular r37
    56'h08cb7544000000,  // 2049  r37 = move f2 ? r42 : r46
    56'h08d554a6000000,  // 2050  r42 = move f3 ? r37 : r42
    56'h945c0580000000,  // 2051  r46 = negate_modular r44
    56'h8c4b6d40000000,  // 2052  r37 = multiply_folded r45, r42
    56'h08d97586000000,  // 2053  r44 = move f3 ? r44 : r46
    56'h8c544560000000,  // 2054  r42 = multiply_folded r8, r43
    56'h8c576d60000000,  // 2055  r43 = multiply_folded r45, r43
    56'h8c584540000000,  // 2056  r44 = multiply_folded r8, r42
    56'h8c572d80000000,  // 2057  r43 = multiply_folded r37, r44
    56'h58020000003c04,  // 2058  c1 = count 240  +4
    56'h18595d80000000,  // 2059  r44 = add_modular r43, r44
    56'h1856c560000000,  // 2060  r43 = add_modular r24, r43
    56'h1c4ac560000000,  // 2061  r37 = subtract_modular r24, r43
    56'h1c5554a0000000,  // 2062  r42 = subtract_modular r42, r37
    56'h8c4b6560000000,  // 2063  r37 = multiply_folded r44, r43
    56'h8c552d40000000,  // 2064  r42 = multiply_folded r37, r42
    56'h8c575ca0000006,  // 2065  r43 = multiply_folded r43, r37  +6
    56'h90592ca0000000,  // 2066  r44 = square_folded r37
    56'h905b5540000000,  // 2067  r45 = square_folded r42
    56'h905d5d60000000,  // 2068  r46 = square_folded r43
    56'h18592ca0000001,  // 2069  r44 = add_modular r37, r37  +1
    56'h8c5f6540000002,  // 2070  r47 = multiply_folded r44, r42  +2
    56'h185d65a0000000,  // 2071  r46 = add_modular r44, r45
    56'h185f75c0000001,  // 2072  r47 = add_modular r46, r46  +1
    56'h1c5975e0000000,  // 2073  r44 = subtract_modular r46, r47
    56'h1c5b65a0000000,  // 2074  r45 = subtract_modular r44, r45
    56'h8c5965c0000000,  // 2075  r44 = multiply_folded r44, r46
    56'h8c597d80000000,  // 2076  r44 = multiply_folded r47, r44
    56'h8c5b75a0000001,  // 2077  r45 = multiply_folded r46, r45  +1
    56'h400408001042c0,  // 2078  f2 = test_bit c1, other_digits, 11
    56'h40080800104280,  // 2079  f4 = test_bit c1, other_digits, 10
    56'h40060800104240,  // 2080  f3 = test_bit c1, other_digits, 9
    56'h90596580000000,  // 2081  r44 = square_folded r44
    56'h905b6580000000,  // 2082  r45 = square_folded r44
    56'h90596da0000000,  // 2083  r44 = square_folded r45
    56'h18596580000000,  // 2084  r44 = add_modular r44, r44
    56'h40080800104200,  // 2085  f4 = test_bit c1, other_digits, 8
    56'h8c5965a0000000,  // 2086  r44 = multiply_folded r44, r45
    56'h48002040000240,  // 2087  index = start_index f4, f2, 9
    56'h4c001840000240,  // 2088  index = extend_index f3, f2, 9
    56'h185d6580000000,  // 2089  r46 = add_modular r44, r44
    56'h185f6d80000000,  // 2090  r47 = add_modular r45, r44
    56'h4c002040000240,  // 2091  index = extend_index f4, f2, 9
    56'h1c5b6d80000000,  // 2092  r45 = subtract_modular r45, r44
    56'h1c5b7dc0000000,  // 2093  r45 = subtract_modular r47, r46
    56'h8c5d7da0000000,  // 2094  r46 = multiply_folded r47, r45
    56'h8c5f65a0000000,  // 2095  r47 = multiply_folded r44, r45
    56'h8c616de0000000,  // 2096  r48 = multiply_folded r45, r47
    56'h09580000000000,  // 2097  r44 = move r[0 + index]
    56'h095a0200000002,  // 2098  r45 = move r[16 + index]  +2
    56'h905f75c0000000,  // 2099  r47 = square_folded r46
    56'h90617de0000000,  // 2100  r48 = square_folded r47
    56'h90638600000000,  // 2101  r49 = square_folded r48
    56'h185f7de0000000,  // 2102  r47 = add_modular r47, r47
    56'h945c0580000000,  // 2103  r46 = negate_modular r44
    56'h8c5f7dc0000002,  // 2104  r47 = multiply_folded r47, r46  +2
    56'h186385e0000000,  // 2105  r49 = add_modular r48, r47
    56'h18658e20000001,  // 2106  r50 = add_modular r49, r49  +1
    56'h1c6185e0000000,  // 2107  r48 = subtract_modular r48, r47
    56'h1c618e40000000,  // 2108  r48 = subtract_modular r49, r50
    56'h8c5f8e00000000,  // 2109  r47 = multiply_folded r49, r48
    56'h8c618620000000,  // 2110  r48 = multiply_folded r48, r49
    56'h8c617e00000000   // 2111  r48 = multiply_folded r47, r48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h08d97584000000,  // 2112  r44 = move f2 ? r44 : r46
    56'h095c0100000002,  // 2113  r46 = move r[8 + index]  +2
    56'h90617de0000000,  // 2114  r48 = square_folded r47
    56'h90638600000000,  // 2115  r49 = square_folded r48
    56'h90638600000000,  // 2116  r49 = square_folded r48
    56'h18618600000000,  // 2117  r48 = add_modular r48, r48
    56'h945e05a0000000,  // 2118  r47 = negate_modular r45
    56'h8c6185e0000002,  // 2119  r48 = multiply_folded r48, r47  +2
    56'h18658e20000000,  // 2120  r50 = add_modular r49, r49
    56'h18678e00000001,  // 2121  r51 = add_modular r49, r48  +1
    56'h1c638e00000000,  // 2122  r49 = subtract_modular r49, r48
    56'h1c659e40000000,  // 2123  r50 = subtract_modular r51, r50
    56'h8c5f9e20000000,  // 2124  r47 = multiply_folded r51, r49
    56'h8c619660000000,  // 2125  r48 = multiply_folded r50, r51
    56'h8c618620000000,  // 2126  r48 = multiply_folded r48, r49
    56'h08db7da4000000,  // 2127  r45 = move f2 ? r45 : r47
    56'h8c5b8640000000,  // 2128  r45 = multiply_folded r48, r50
    56'h400a08000ffa80,  // 2129  f5 = test_bit c1, digits, 10
    56'h400608000ffa40,  // 2130  f3 = test_bit c1, digits, 9
    56'h8c597dc0000000,  // 2131  r44 = multiply_folded r47, r46
    56'h8d5b8300000000,  // 2132  r45 = multiply_folded r48, r[24 + index]
    56'h8c5d85a0000000,  // 2133  r46 = multiply_folded r48, r45
    56'h8c5f7d80000000,  // 2134  r47 = multiply_folded r47, r44
    56'h8c616d80000000,  // 2135  r48 = multiply_folded r45, r44
    56'h8c636dc0000000,  // 2136  r49 = multiply_folded r45, r46
    56'h400408000ffac0,  // 2137  f2 = test_bit c1, digits, 11
    56'h400808000ffa00,  // 2138  f4 = test_bit c1, digits, 8
    56'h400a08000ff9c0,  // 2139  f5 = test_bit c1, digits, 7
    56'h400c08000ff980,  // 2140  f6 = test_bit c1, digits, 6
    56'h48002840000240,  // 2141  index = start_index f5, f2, 9
    56'h185b6dc0000000,  // 2142  r45 = add_modular r45, r46
    56'h1c596dc0000000,  // 2143  r44 = subtract_modular r45, r46
    56'h1c5d6600000000,  // 2144  r46 = subtract_modular r44, r48
    56'h185d8de0000000,  // 2145  r46 = add_modular r49, r47
    56'h8c5965c0000000,  // 2146  r44 = multiply_folded r44, r46
    56'h8c5b75a0000000,  // 2147  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2148  r46 = multiply_folded r45, r44
    56'h4c001840000240,  // 2149  index = extend_index f3, f2, 9
    56'h4c002040000240,  // 2150  index = extend_index f4, f2, 9
    56'h4c002840000240,  // 2151  index = extend_index f5, f2, 9
    56'h4c003040000240,  // 2152  index = extend_index f6, f2, 9
    56'h905b6580000000,  // 2153  r45 = square_folded r44
    56'h905d6da0000000,  // 2154  r46 = square_folded r45
    56'h905f75c0000000,  // 2155  r47 = square_folded r46
    56'h185b6da0000000,  // 2156  r45 = add_modular r45, r45
    56'h0a580000001000,  // 2157  r44 = move constant[64 + index]
    56'h8c616d80000002,  // 2158  r48 = multiply_folded r45, r44  +2
    56'h185f75a0000000,  // 2159  r47 = add_modular r46, r45
    56'h18617de0000001,  // 2160  r48 = add_modular r47, r47  +1
    56'h1c5b7e00000000,  // 2161  r45 = subtract_modular r47, r48
    56'h1c5d75a0000000,  // 2162  r46 = subtract_modular r46, r45
    56'h8c5f85a0000000,  // 2163  r47 = multiply_folded r48, r45
    56'h8c617dc0000000,  // 2164  r48 = multiply_folded r47, r46
    56'h8c636de0000000,  // 2165  r49 = multiply_folded r45, r47
    56'h0a5a0000000000,  // 2166  r45 = move constant[0 + index]
    56'h945c0580000002,  // 2167  r46 = negate_modular r44  +2
    56'h90657de0000000,  // 2168  r50 = square_folded r47
    56'h90618600000000,  // 2169  r48 = square_folded r48
    56'h90638e20000000,  // 2170  r49 = square_folded r49
    56'h945e05a0000000,  // 2171  r47 = negate_modular r45
    56'h18637de0000000,  // 2172  r49 = add_modular r47, r47
    56'h400608001041c0,  // 2173  f3 = test_bit c1, other_digits, 7
    56'h40080800104180,  // 2174  f4 = test_bit c1, other_digits, 6
    56'h8c638e00000000   // 2175  r49 = multiply_folded r49, r48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h1c619600000000,  // 2176  r48 = subtract_modular r50, r48
    56'h18599600000000,  // 2177  r44 = add_modular r50, r48
    56'h08dd7584000000,  // 2178  r46 = move f2 ? r44 : r46
    56'h18638e20000000,  // 2179  r49 = add_modular r49, r49
    56'h8c5b6600000000,  // 2180  r45 = multiply_folded r44, r48
    56'h1c616620000000,  // 2181  r48 = subtract_modular r44, r49
    56'h8c5b8e00000000,  // 2182  r45 = multiply_folded r49, r48
    56'h8c5b8e00000000,  // 2183  r45 = multiply_folded r49, r48
    56'h08d97da4000000,  // 2184  r44 = move f2 ? r45 : r47
    56'h8c598580000000,  // 2185  r44 = multiply_folded r48, r44
    56'h0a5e0000000800,  // 2186  r47 = move constant[32 + index]
    56'h8c5b6d80000000,  // 2187  r45 = multiply_folded r45, r44
    56'h8c5d6de0000000,  // 2188  r46 = multiply_folded r45, r47
    56'h8c5f6dc0000000,  // 2189  r47 = multiply_folded r45, r46
    56'h8c616de0000000,  // 2190  r48 = multiply_folded r45, r47
    56'h8c636d80000000,  // 2191  r49 = multiply_folded r45, r44
    56'h40040800104140,  // 2192  f2 = test_bit c1, other_digits, 5
    56'h40040800104100,  // 2193  f2 = test_bit c1, other_digits, 4
    56'h48002060000240,  // 2194  index = start_index f4, f3, 9
    56'h4c001060000240,  // 2195  index = extend_index f2, f3, 9
    56'h4c001060000240,  // 2196  index = extend_index f2, f3, 9
    56'h185965e0000000,  // 2197  r44 = add_modular r44, r47
    56'h1c5d65e0000000,  // 2198  r46 = subtract_modular r44, r47
    56'h1c5b7620000000,  // 2199  r45 = subtract_modular r46, r49
    56'h185f85a0000000,  // 2200  r47 = add_modular r48, r45
    56'h8c5d65c0000000,  // 2201  r46 = multiply_folded r44, r46
    56'h8c5d7d80000000,  // 2202  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  // 2203  r47 = multiply_folded r46, r45
    56'h09580000000000,  // 2204  r44 = move r[0 + index]
    56'h095a0200000002,  // 2205  r45 = move r[16 + index]  +2
    56'h905d75c0000000,  // 2206  r46 = square_folded r46
    56'h905d75c0000000,  // 2207  r46 = square_folded r46
    56'h185d75c0000000,  // 2208  r46 = add_modular r46, r46
    56'h90617de0000000,  // 2209  r48 = square_folded r47
    56'h8c6375e0000002,  // 2210  r49 = multiply_folded r46, r47  +2
    56'h185f75c0000002,  // 2211  r47 = add_modular r46, r46  +2
    56'h185d7600000000,  // 2212  r46 = add_modular r46, r48
    56'h1c5f7600000000,  // 2213  r47 = subtract_modular r46, r48
    56'h1c5f75e0000000,  // 2214  r47 = subtract_modular r46, r47
    56'h8c6175e0000000,  // 2215  r48 = multiply_folded r46, r47
    56'h8c638de0000000,  // 2216  r49 = multiply_folded r49, r47
    56'h8c657dc0000000,  // 2217  r50 = multiply_folded r47, r46
    56'h945c05a0000000,  // 2218  r46 = negate_modular r45
    56'h095e0100000002,  // 2219  r47 = move r[8 + index]  +2
    56'h90618600000000,  // 2220  r48 = square_folded r48
    56'h90658e20000000,  // 2221  r50 = square_folded r49
    56'h90679640000000,  // 2222  r51 = square_folded r50
    56'h94620580000000,  // 2223  r49 = negate_modular r44
    56'h18658e20000001,  // 2224  r50 = add_modular r49, r49  +1
    56'h8c679600000001,  // 2225  r51 = multiply_folded r50, r48  +1
    56'h1c619600000000,  // 2226  r48 = subtract_modular r50, r48
    56'h18659600000000,  // 2227  r50 = add_modular r50, r48
    56'h18679e60000000,  // 2228  r51 = add_modular r51, r51
    56'h8c5b9600000000,  // 2229  r45 = multiply_folded r50, r48
    56'h1c619660000000,  // 2230  r48 = subtract_modular r50, r51
    56'h8c5b9e00000000,  // 2231  r45 = multiply_folded r51, r48
    56'h8c5b9e00000000,  // 2232  r45 = multiply_folded r51, r48
    56'h08d98d86000000,  // 2233  r44 = move f3 ? r44 : r49
    56'h8c598640000000,  // 2234  r44 = multiply_folded r48, r50
    56'h08dd75a6000000,  // 2235  r46 = move f3 ? r45 : r46
    56'h8c596de0000000,  // 2236  r44 = multiply_folded r45, r47
    56'h8c5b6d80000000,  // 2237  r45 = multiply_folded r45, r44
    56'h8c5d6dc0000000,  // 2238  r46 = multiply_folded r45, r46
    56'h8c5f6de0000000   // 2239  r47 = multiply_folded r45, r47
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h8c616d80000000,  // 2240  r48 = multiply_folded r45, r44
    56'h8d596300000002,  // 2241  r44 = multiply_folded r44, r[24 + index]  +2
    56'h400408000ff940,  // 2242  f2 = test_bit c1, digits, 5
    56'h400608000ff8c0,  // 2243  f3 = test_bit c1, digits, 3
    56'h400808000ff880,  // 2244  f4 = test_bit c1, digits, 2
    56'h1c616600000000,  // 2245  r48 = subtract_modular r44, r48
    56'h1c5965c0000000,  // 2246  r44 = subtract_modular r44, r46
    56'h185b65c0000000,  // 2247  r45 = add_modular r44, r46
    56'h185d7da0000000,  // 2248  r46 = add_modular r47, r45
    56'h8c596600000000,  // 2249  r44 = multiply_folded r44, r48
    56'h8c5b75a0000000,  // 2250  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2251  r46 = multiply_folded r45, r44
    56'h400a08000ff900,  // 2252  f5 = test_bit c1, digits, 4
    56'h400a08000ff840,  // 2253  f5 = test_bit c1, digits, 1
    56'h400c08000ff800,  // 2254  f6 = test_bit c1, digits
    56'h48002840000240,  // 2255  index = start_index f5, f2, 9
    56'h90596580000000,  // 2256  r44 = square_folded r44
    56'h905b6da0000000,  // 2257  r45 = square_folded r45
    56'h905d75c0000000,  // 2258  r46 = square_folded r46
    56'h185b6da0000000,  // 2259  r45 = add_modular r45, r45
    56'h4c001840000240,  // 2260  index = extend_index f3, f2, 9
    56'h8c5f6d80000000,  // 2261  r47 = multiply_folded r45, r44
    56'h4c002040000240,  // 2262  index = extend_index f4, f2, 9
    56'h4c002840000240,  // 2263  index = extend_index f5, f2, 9
    56'h185d6d80000000,  // 2264  r46 = add_modular r45, r44
    56'h185f75c0000000,  // 2265  r47 = add_modular r46, r46
    56'h4c003040000240,  // 2266  index = extend_index f6, f2, 9
    56'h1c5975e0000000,  // 2267  r44 = subtract_modular r46, r47
    56'h1c5b6d80000000,  // 2268  r45 = subtract_modular r45, r44
    56'h8c5d7d80000000,  // 2269  r46 = multiply_folded r47, r44
    56'h8c5f65c0000000,  // 2270  r47 = multiply_folded r44, r46
    56'h8c5f75a0000000,  // 2271  r47 = multiply_folded r46, r45
    56'h0a580000000000,  // 2272  r44 = move constant[0 + index]
    56'h0a5a0000001002,  // 2273  r45 = move constant[64 + index]  +2
    56'h905f75c0000000,  // 2274  r47 = square_folded r46
    56'h90617de0000000,  // 2275  r48 = square_folded r47
    56'h90617de0000000,  // 2276  r48 = square_folded r47
    56'h185d75c0000000,  // 2277  r46 = add_modular r46, r46
    56'h945c05a0000000,  // 2278  r46 = negate_modular r45
    56'h8c6375e0000001,  // 2279  r49 = multiply_folded r46, r47  +1
    56'h400608001040c0,  // 2280  f3 = test_bit c1, other_digits, 3
    56'h18638600000000,  // 2281  r49 = add_modular r48, r48
    56'h18657e00000000,  // 2282  r50 = add_modular r47, r48
    56'h40080800104080,  // 2283  f4 = test_bit c1, other_digits, 2
    56'h1c5f9620000000,  // 2284  r47 = subtract_modular r50, r49
    56'h1c617e00000000,  // 2285  r48 = subtract_modular r47, r48
    56'h8c5f8de0000000,  // 2286  r47 = multiply_folded r49, r47
    56'h8c619600000000,  // 2287  r48 = multiply_folded r50, r48
    56'h8c637e40000000,  // 2288  r49 = multiply_folded r47, r50
    56'h08db75a4000000,  // 2289  r45 = move f2 ? r45 : r46
    56'h945c0580000000,  // 2290  r46 = negate_modular r44
    56'h400a0800104040,  // 2291  f5 = test_bit c1, other_digits, 1
    56'h400c0800104000,  // 2292  f6 = test_bit c1, other_digits
    56'h90617de0000000,  // 2293  r48 = square_folded r47
    56'h90638600000000,  // 2294  r49 = square_folded r48
    56'h90598e20000000,  // 2295  r44 = square_folded r49
    56'h185f7de0000000,  // 2296  r47 = add_modular r47, r47
    56'h0a5e0000000800,  // 2297  r47 = move constant[32 + index]
    56'h8c597e00000000,  // 2298  r44 = multiply_folded r47, r48
    56'h48002060000240,  // 2299  index = start_index f4, f3, 9
    56'h4c002860000240,  // 2300  index = extend_index f5, f3, 9
    56'h08dd7584000000,  // 2301  r46 = move f2 ? r44 : r46
    56'h18658620000000,  // 2302  r50 = add_modular r48, r49
    56'h4c003060000240   // 2303  index = extend_index f6, f3, 9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h18616580000000,  // 2304  r48 = add_modular r44, r44
    56'h1c618620000000,  // 2305  r48 = subtract_modular r48, r49
    56'h1c619600000000,  // 2306  r48 = subtract_modular r50, r48
    56'h8c639600000000,  // 2307  r49 = multiply_folded r50, r48
    56'h8c658640000000,  // 2308  r50 = multiply_folded r48, r50
    56'h8c656600000000,  // 2309  r50 = multiply_folded r44, r48
    56'h09580000000000,  // 2310  r44 = move r[0 + index]
    56'h09600200000002,  // 2311  r48 = move r[16 + index]  +2
    56'h90638e20000000,  // 2312  r49 = square_folded r49
    56'h90679640000000,  // 2313  r51 = square_folded r50
    56'h90679640000000,  // 2314  r51 = square_folded r50
    56'h94640600000000,  // 2315  r50 = negate_modular r48
    56'h18679640000001,  // 2316  r51 = add_modular r50, r50  +1
    56'h8c699e20000001,  // 2317  r52 = multiply_folded r51, r49  +1
    56'h18699e60000000,  // 2318  r52 = add_modular r51, r51
    56'h18639e20000000,  // 2319  r49 = add_modular r51, r49
    56'h1c679e20000001,  // 2320  r51 = subtract_modular r51, r49  +1
    56'h1c6b8e80000000,  // 2321  r53 = subtract_modular r49, r52
    56'h8c638e60000000,  // 2322  r49 = multiply_folded r49, r51
    56'h946c0580000000,  // 2323  r54 = negate_modular r44
    56'h8c63a6a0000000,  // 2324  r49 = multiply_folded r52, r53
    56'h08e19606000000,  // 2325  r48 = move f3 ? r48 : r50
    56'h8c5da660000001,  // 2326  r46 = multiply_folded r52, r51  +1
    56'h8c5bae20000000,  // 2327  r45 = multiply_folded r53, r49
    56'h8c5d8dc0000000,  // 2328  r46 = multiply_folded r49, r46
    56'h8c5f8de0000000,  // 2329  r47 = multiply_folded r49, r47
    56'h8c638dc0000000,  // 2330  r49 = multiply_folded r49, r46
    56'h8c658de0000000,  // 2331  r50 = multiply_folded r49, r47
    56'h8c5f75a0000005,  // 2332  r47 = multiply_folded r46, r45  +5
    56'h1c637e20000000,  // 2333  r49 = subtract_modular r47, r49
    56'h1c5b6de0000000,  // 2334  r45 = subtract_modular r45, r47
    56'h185f6de0000000,  // 2335  r47 = add_modular r45, r47
    56'h8c596e20000000,  // 2336  r44 = multiply_folded r45, r49
    56'h185b95c0000000,  // 2337  r45 = add_modular r50, r46
    56'h8c597da0000000,  // 2338  r44 = multiply_folded r47, r45
    56'h8c596de0000000,  // 2339  r44 = multiply_folded r45, r47
    56'h095a0100000000,  // 2340  r45 = move r[8 + index]
    56'h8c596e20000000,  // 2341  r44 = multiply_folded r45, r49
    56'h08ddb586000000,  // 2342  r46 = move f3 ? r44 : r54
    56'h8c5965a0000000,  // 2343  r44 = multiply_folded r44, r45
    56'h8c5b65c0000000,  // 2344  r45 = multiply_folded r44, r46
    56'h8d5d6300000000,  // 2345  r46 = multiply_folded r44, r[24 + index]
    56'h8c5f65c0000000,  // 2346  r47 = multiply_folded r44, r46
    56'h8c6165a0000000,  // 2347  r48 = multiply_folded r44, r45
    56'h8c596600000005,  // 2348  r44 = multiply_folded r44, r48  +5
    56'h1c5b65e0000000,  // 2349  r45 = subtract_modular r44, r47
    56'h185f85a0000000,  // 2350  r47 = add_modular r48, r45
    56'h18597580000000,  // 2351  r44 = add_modular r46, r44
    56'h1c5d7580000000,  // 2352  r46 = subtract_modular r46, r44
    56'h8c4b7d80000000,  // 2353  r37 = multiply_folded r47, r44
    56'h8c5575a0000000,  // 2354  r42 = multiply_folded r46, r45
    56'h8c5765c0000002,  // 2355  r43 = multiply_folded r44, r46  +2
    56'h60000980020481,  // 2356  loop c1 to 2066  +1
    56'h00000000000001,  // 2357  nop  +1
    56'h09d00000002340,  // 2358  r40 = move #1
    56'h084e04c0000000,  // 2359  r39 = move r38
    56'h08520400000001,  // 2360  r41 = move r32  +1
    56'h6c000800052281,  // 2361  call doubled  +1
    56'h084e0420000000,  // 2362  r39 = move r33
    56'h08520440000000,  // 2363  r41 = move r34
    56'h08500460000001,  // 2364  r40 = move r35  +1
    56'h6c000800052281,  // 2365  call doubled  +1
    56'h084e0420000000,  // 2366  r39 = move r33
    56'h08520440000000   // 2367  r41 = move r34
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h08500460000001,  // 2368  r40 = move r35  +1
    56'h6c000800052281,  // 2369  call doubled  +1
    56'h084e0420000000,  // 2370  r39 = move r33
    56'h08520440000000,  // 2371  r41 = move r34
    56'h08500460000001,  // 2372  r40 = move r35  +1
    56'h6c000800052281,  // 2373  call doubled  +1
    56'h08000420000000,  // 2374  r0 = move r33
    56'h08020440000000,  // 2375  r1 = move r34
    56'h08000460000000,  // 2376  r0 = move r35
    56'h8c000560000000,  // 2377  r0 = multiply_folded r0, r43
    56'h8c032800000000,  // 2378  r1 = multiply_folded r37, r0
    56'h8c015000000001,  // 2379  r0 = multiply_folded r42, r0  +1
    56'h8c020d60000000,  // 2380  r1 = multiply_folded r1, r43
    56'h8c015800000002,  // 2381  r0 = multiply_folded r43, r0  +2
    56'h1c020800000001,  // 2382  r1 = subtract_modular r1, r0  +1
    56'h38040020000000,  // 2383  f2 = test_zero r1
    56'h1c000020000000,  // 2384  r0 = subtract_modular r0, r1
    56'h38060000000000,  // 2385  f3 = test_zero r0
    56'h38080000000001,  // 2386  f4 = test_zero r0  +1
    56'h440618600000c0,  // 2387  f3 = logic f3, f3, 3
    56'h44041080000200,  // 2388  f2 = logic f2, f4, 8
    56'h44041060000200,  // 2389  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2390  f2 = logic f2, f2, 12
    56'h70000000000001,  // 2391  return  +1
    // point_mul
    56'h58040000000500,  // 2392  c2 = count 20
    56'h7800122000002c,  // 2393  random = seed c2  +44
    56'h6c000800013381,  // 2394  call scrub  +1
    56'h58040000000800,  // 2395  c2 = count 32
    56'h78001300034002,  // 2396  key = refresh c2  +2
    56'h6c000800052a01,  // 2397  call _selected_reaches_n  +1
    56'h44021000000300,  // 2398  f1 = logic f2, 12
    56'h68000002025881,  // 2399  skip to 2402 unless f1  +1
    56'h740000000001c0,  // 2400  report 7
    56'h7c000000000001,  // 2401  halt  +1
    56'h6c002000052f01,  // 2402  call _is_on_curve  +1
    56'h44021000000300,  // 2403  f1 = logic f2, 12
    56'h6c002000052f01,  // 2404  call _is_on_curve  +1
    56'h44041000000300,  // 2405  f2 = logic f2, 12
    56'h44040840000180,  // 2406  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2407  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2408  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2409  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2410  report f2, 15
    56'h440208200000c0,  // 2411  f1 = logic f1, f1, 3
    56'h68000002025bc1,  // 2412  skip to 2415 unless f1  +1
    56'h740000000001c0,  // 2413  report 7
    56'h7c000000000001,  // 2414  halt  +1
    56'h50000000026800,  // 2415  loaded = load checks_subgroup
    56'h00000000000000,  // 2416  nop
    56'h0a800000000001,  // 2417  r0 = move loaded  +1
    56'h38020000000002,  // 2418  f1 = test_zero r0  +2
    56'h440208200000c0,  // 2419  f1 = logic f1, f1, 3
    56'h50000000026800,  // 2420  loaded = load checks_subgroup
    56'h00000000000000,  // 2421  nop
    56'h0a800000000001,  // 2422  r0 = move loaded  +1
    56'h38040000000002,  // 2423  f2 = test_zero r0  +2
    56'h440410400000c0,  // 2424  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2425  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2426  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2427  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2428  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2429  report f2, 15
    56'h68000002026301,  // 2430  skip to 2444 unless f1  +1
    56'h6c002000053701   // 2431  call _has_order_n  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h44021000000300,  // 2432  f1 = logic f2, 12
    56'h6c002000053701,  // 2433  call _has_order_n  +1
    56'h44041000000300,  // 2434  f2 = logic f2, 12
    56'h44040840000180,  // 2435  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2436  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2437  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2438  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2439  report f2, 15
    56'h440208200000c0,  // 2440  f1 = logic f1, f1, 3
    56'h68000002026301,  // 2441  skip to 2444 unless f1  +1
    56'h740000000001c0,  // 2442  report 7
    56'h7c000000000001,  // 2443  halt  +1
    56'h58040000000500,  // 2444  c2 = count 20
    56'h78001200010b02,  // 2445  factor = entropy c2  +2
    56'h6c000800053fc1,  // 2446  call multiple_of_n  +1
    56'h50000000004407,  // 2447  loaded = load blinded  +7
    56'h00000000000000,  // 2448  nop
    56'h0a800000000001,  // 2449  r0 = move loaded  +1
    56'h54000000004747,  // 2450  witness = store r0  +7
    56'h50000000004604,  // 2451  loaded = load blinded, 8  +4
    56'h00000000000000,  // 2452  nop
    56'h0a800000000001,  // 2453  r0 = move loaded  +1
    56'h54000000004944,  // 2454  witness = store r0, 8  +4
    56'h00000000000001,  // 2455  nop  +1
    56'h6c000800053fc1,  // 2456  call multiple_of_n  +1
    56'h50000000004407,  // 2457  loaded = load blinded  +7
    56'h00000000000000,  // 2458  nop
    56'h0a800000000000,  // 2459  r0 = move loaded
    56'h50000000004747,  // 2460  loaded = load witness  +7
    56'h00000000000000,  // 2461  nop
    56'h16800000000001,  // 2462  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2463  f1 = test_zero r0  +2
    56'h44020820000300,  // 2464  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2465  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2466  report f1, 15
    56'h50000000004604,  // 2467  loaded = load blinded, 8  +4
    56'h00000000000000,  // 2468  nop
    56'h0a800000000000,  // 2469  r0 = move loaded
    56'h50000000004944,  // 2470  loaded = load witness, 8  +4
    56'h00000000000000,  // 2471  nop
    56'h16800000000001,  // 2472  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2473  f1 = test_zero r0  +2
    56'h44020820000300,  // 2474  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2475  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2476  report f1, 15
    56'h6c000800013381,  // 2477  call scrub  +1
    56'h58040000000d00,  // 2478  c2 = count 52
    56'h78001340011002,  // 2479  blinded = add_shares c2  +2
    56'h6c000800054b81,  // 2480  call _one_if_p_folds  +1
    56'h54000000008440,  // 2481  folds = store r0
    56'h00000000000001,  // 2482  nop  +1
    56'h6c000800054b81,  // 2483  call _one_if_p_folds  +1
    56'h08000000000000,  // 2484  r0 = move r0
    56'h50000000008440,  // 2485  loaded = load folds
    56'h00000000000000,  // 2486  nop
    56'h16800000000001,  // 2487  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2488  f1 = test_zero r0  +2
    56'h44020820000300,  // 2489  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2490  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2491  report f1, 15
    56'h40020000108802,  // 2492  f1 = test_bit folds  +2
    56'h68000002027781,  // 2493  skip to 2526 unless f1  +1
    56'h6c000800054f01,  // 2494  call _modulo_p  +1
    56'h08040220000000   // 2495  r2 = move r17
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h0b000000000001,  // 2496  r0 = move random  +1
    56'h8c000040000006,  // 2497  r0 = multiply_folded r0, r2  +6
    56'h38020000000002,  // 2498  f1 = test_zero r0  +2
    56'h54800042008487,  // 2499  model_factor = store f1 ? r2 : r0  +7
    56'h50000000001447,  // 2500  loaded = load operand0  +7
    56'h00000000000000,  // 2501  nop
    56'h0a800000000001,  // 2502  r0 = move loaded  +1
    56'h8c080040000000,  // 2503  r4 = multiply_folded r0, r2
    56'h50000000001647,  // 2504  loaded = load operand1  +7
    56'h00000000000000,  // 2505  nop
    56'h0a800000000001,  // 2506  r0 = move loaded  +1
    56'h8c0a0040000006,  // 2507  r5 = multiply_folded r0, r2  +6
    56'h6c0008000550c1,  // 2508  call _store  +1
    56'h6c000800054f01,  // 2509  call _modulo_p  +1
    56'h08000220000000,  // 2510  r0 = move r17
    56'h50000000001447,  // 2511  loaded = load operand0  +7
    56'h00000000000000,  // 2512  nop
    56'h0a820000000001,  // 2513  r1 = move loaded  +1
    56'h8c020800000000,  // 2514  r1 = multiply_folded r1, r0
    56'h50000000001647,  // 2515  loaded = load operand1  +7
    56'h00000000000000,  // 2516  nop
    56'h0a840000000001,  // 2517  r2 = move loaded  +1
    56'h8c041000000006,  // 2518  r2 = multiply_folded r2, r0  +6
    56'h6c000800055741,  // 2519  call _check  +1
    56'h6c002000056481,  // 2520  call _ladder  +1
    56'h08000000000000,  // 2521  r0 = move r0
    56'h08020020000000,  // 2522  r1 = move r1
    56'h08040040000000,  // 2523  r2 = move r2
    56'h44020800000300,  // 2524  f1 = logic f1, 12
    56'h6c002800059641,  // 2525  call _release  +1
    56'h40020000108802,  // 2526  f1 = test_bit folds  +2
    56'h440208200000c0,  // 2527  f1 = logic f1, f1, 3
    56'h68000002028041,  // 2528  skip to 2561 unless f1  +1
    56'h6c0008000598c1,  // 2529  call _modulo_p  +1
    56'h080400a0000000,  // 2530  r2 = move r5
    56'h0b020000000001,  // 2531  r1 = move random  +1
    56'h20020840000000,  // 2532  r1 = multiply r1, r2
    56'h50000000001447,  // 2533  loaded = load operand0  +7
    56'h00000000000000,  // 2534  nop
    56'h0a820000000001,  // 2535  r1 = move loaded  +1
    56'h200c0840000001,  // 2536  r6 = multiply r1, r2  +1
    56'h38020020000002,  // 2537  f1 = test_zero r1  +2
    56'h54800842008487,  // 2538  model_factor = store f1 ? r2 : r1  +7
    56'h50000000001647,  // 2539  loaded = load operand1  +7
    56'h00000000000000,  // 2540  nop
    56'h0a820000000001,  // 2541  r1 = move loaded  +1
    56'h200e084000000d,  // 2542  r7 = multiply r1, r2  +13
    56'h6c000800059c41,  // 2543  call _store  +1
    56'h6c0008000598c1,  // 2544  call _modulo_p  +1
    56'h080000a0000000,  // 2545  r0 = move r5
    56'h50000000001447,  // 2546  loaded = load operand0  +7
    56'h00000000000000,  // 2547  nop
    56'h0a820000000001,  // 2548  r1 = move loaded  +1
    56'h20020800000000,  // 2549  r1 = multiply r1, r0
    56'h50000000001647,  // 2550  loaded = load operand1  +7
    56'h00000000000000,  // 2551  nop
    56'h0a820000000001,  // 2552  r1 = move loaded  +1
    56'h2004080000000d,  // 2553  r2 = multiply r1, r0  +13
    56'h6c00080005a341,  // 2554  call _check  +1
    56'h6c00200005b0c1,  // 2555  call _ladder  +1
    56'h08000000000000,  // 2556  r0 = move r0
    56'h08020020000000,  // 2557  r1 = move r1
    56'h08040040000000,  // 2558  r2 = move r2
    56'h44020800000300   // 2559  f1 = logic f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h6c00280005e301,  // 2560  call _release  +1
    56'h70001000000001,  // 2561  return  +1
    // given_digest
    56'h50000000002440,  // 2562  loaded = load operand5
    56'h00000000000000,  // 2563  nop
    56'h0a800000000001,  // 2564  r0 = move loaded  +1
    56'h158000000027c1,  // 2565  r0 = subtract r0, #32  +1
    56'h38020000000002,  // 2566  f1 = test_zero r0  +2
    56'h50000000002440,  // 2567  loaded = load operand5
    56'h00000000000000,  // 2568  nop
    56'h0a800000000001,  // 2569  r0 = move loaded  +1
    56'h158000000027c1,  // 2570  r0 = subtract r0, #32  +1
    56'h38040000000002,  // 2571  f2 = test_zero r0  +2
    56'h44040840000180,  // 2572  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2573  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2574  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2575  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2576  report f2, 15
    56'h440208200000c0,  // 2577  f1 = logic f1, f1, 3
    56'h680000020287c1,  // 2578  skip to 2591 unless f1  +1
    56'h6c00080005e581,  // 2579  call _digest_misfits  +1
    56'h44021000000300,  // 2580  f1 = logic f2, 12
    56'h6c00080005e581,  // 2581  call _digest_misfits  +1
    56'h44041000000300,  // 2582  f2 = logic f2, 12
    56'h44040840000180,  // 2583  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2584  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2585  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2586  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2587  report f2, 15
    56'h680000020287c1,  // 2588  skip to 2591 unless f1  +1
    56'h74000000000200,  // 2589  report 8
    56'h7c000000000001,  // 2590  halt  +1
    56'h70000000000001,  // 2591  return  +1
    // sign
    56'h58020000000500,  // 2592  c1 = count 20
    56'h78000a2000002c,  // 2593  random = seed c1  +44
    56'h6c000800013381,  // 2594  call scrub  +1
    56'h6c00100005ee41,  // 2595  call _draw_nonce  +1
    56'h6c001000029c01,  // 2596  call _sign  +1
    56'h44020800000300,  // 2597  f1 = logic f1, 12
    56'h440208200000c0,  // 2598  f1 = logic f1, f1, 3
    56'h74000002000380,  // 2599  report f1, 14
    56'h70000000000001,  // 2600  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000800,  // 2601  c1 = count 32
    56'h78000b20000002,  // 2602  nonce = split c1  +2
    56'h6c000800013381,  // 2603  call scrub  +1
    56'h70000000000001,  // 2604  return  +1
    // selected_is_scalar
    56'h09800000002341,  // 2605  r0 = move #1  +1
    56'h54000000008687,  // 2606  bound = store r0  +7
    56'h00000000000001,  // 2607  nop  +1
    56'h09800000002340,  // 2608  r0 = move #1
    56'h50000000008687,  // 2609  loaded = load bound  +7
    56'h00000000000000,  // 2610  nop
    56'h16800000000001,  // 2611  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2612  f1 = test_zero r0  +2
    56'h44020820000300,  // 2613  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2614  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2615  report f1, 15
    56'h58040000000900,  // 2616  c2 = count 36
    56'h78001380021a02,  // 2617  bound = compare_shares c2  +2
    56'h40020000111002,  // 2618  f1 = test_bit verdict  +2
    56'h44020820000300,  // 2619  f1 = logic f1, f1, 12
    56'h6c000800052a01,  // 2620  call _selected_reaches_n  +1
    56'h44041000000300,  // 2621  f2 = logic f2, 12
    56'h440410400000c0,  // 2622  f2 = logic f2, f2, 3
    56'h44020840000200   // 2623  f1 = logic f1, f2, 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h70001800000001,  // 2624  return  +1
    // multiple_of_n
    56'h50000000022002,  // 2625  loaded = load n  +2
    56'h098000000021c0,  // 2626  r0 = move #0
    56'h0a820000000000,  // 2627  r1 = move loaded
    56'h500000000220c2,  // 2628  loaded = load n, 3  +2
    56'h09840000002800,  // 2629  r2 = move constant[160]
    56'h0a860000000000,  // 2630  r3 = move loaded
    56'h50000000022181,  // 2631  loaded = load n, 6  +1
    56'h00000000000000,  // 2632  nop
    56'h0a880000000000,  // 2633  r4 = move loaded
    56'h500000000042c2,  // 2634  loaded = load factor  +2
    56'h00000000000000,  // 2635  nop
    56'h0a8a0000000000,  // 2636  r5 = move loaded
    56'h50000000004381,  // 2637  loaded = load factor, 3  +1
    56'h00000000000000,  // 2638  nop
    56'h0a8c0000000001,  // 2639  r6 = move loaded  +1
    56'h2c001040000000,  // 2640  set_modulus r2, r2
    56'h200208a0000000,  // 2641  r1 = multiply r1, r5
    56'h200008c0000001,  // 2642  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2643  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2644  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 2645  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 2646  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 2647  blinded = store r1  +6
    56'h00000000000001,  // 2648  nop  +1
    56'h500000000044c3,  // 2649  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 2650  r0 = multiply r4, r6
    56'h0a880000000001,  // 2651  r4 = move loaded  +1
    56'h18002000000001,  // 2652  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2653  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 2654  blinded = store r0, 3  +6
    56'h00000000000001,  // 2655  nop  +1
    56'h50000000004583,  // 2656  loaded = load blinded, 6  +3
    56'h00000000000000,  // 2657  nop
    56'h0a840000000001,  // 2658  r2 = move loaded  +1
    56'h18041060000001,  // 2659  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2660  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 2661  blinded = store r1, 6  +5
    56'h00000000000001,  // 2662  nop  +1
    56'h50000000004642,  // 2663  loaded = load blinded, 9  +2
    56'h00000000000000,  // 2664  nop
    56'h0a820000000001,  // 2665  r1 = move loaded  +1
    56'h18000800000001,  // 2666  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 2667  blinded = store r0, 9  +3
    56'h00000000000001,  // 2668  nop  +1
    56'h50000000004700,  // 2669  loaded = load blinded, 12
    56'h00000000000000,  // 2670  nop
    56'h70000000000001,  // 2671  return  +1
    // _sign
    56'h58040000000800,  // 2672  c2 = count 32
    56'h78001300034002,  // 2673  key = refresh c2  +2
    56'h6c001800028b41,  // 2674  call selected_is_scalar  +1
    56'h44020800000300,  // 2675  f1 = logic f1, 12
    56'h440208200000c0,  // 2676  f1 = logic f1, f1, 3
    56'h68000002029e01,  // 2677  skip to 2680 unless f1  +1
    56'h740000000001c0,  // 2678  report 7
    56'h7c000000000001,  // 2679  halt  +1
    56'h58040000000500,  // 2680  c2 = count 20
    56'h78001200010b02,  // 2681  factor = entropy c2  +2
    56'h6c00080005fe01,  // 2682  call multiple_of_n  +1
    56'h500000000088c7,  // 2683  loaded = load blinded_key  +7
    56'h00000000000000,  // 2684  nop
    56'h0a800000000001,  // 2685  r0 = move loaded  +1
    56'h54000000004747,  // 2686  witness = store r0  +7
    56'h50000000008ac4   // 2687  loaded = load blinded_key, 8  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h00000000000000,  // 2688  nop
    56'h0a800000000001,  // 2689  r0 = move loaded  +1
    56'h54000000004944,  // 2690  witness = store r0, 8  +4
    56'h00000000000001,  // 2691  nop  +1
    56'h6c00080005fe01,  // 2692  call multiple_of_n  +1
    56'h500000000088c7,  // 2693  loaded = load blinded_key  +7
    56'h00000000000000,  // 2694  nop
    56'h0a800000000000,  // 2695  r0 = move loaded
    56'h50000000004747,  // 2696  loaded = load witness  +7
    56'h00000000000000,  // 2697  nop
    56'h16800000000001,  // 2698  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2699  f1 = test_zero r0  +2
    56'h44020820000300,  // 2700  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2701  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2702  report f1, 15
    56'h50000000008ac4,  // 2703  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 2704  nop
    56'h0a800000000000,  // 2705  r0 = move loaded
    56'h50000000004944,  // 2706  loaded = load witness, 8  +4
    56'h00000000000000,  // 2707  nop
    56'h16800000000001,  // 2708  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2709  f1 = test_zero r0  +2
    56'h44020820000300,  // 2710  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2711  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2712  report f1, 15
    56'h6c000800013381,  // 2713  call scrub  +1
    56'h58040000000d00,  // 2714  c2 = count 52
    56'h78001340022302,  // 2715  blinded_key = add_shares c2  +2
    56'h6c000800054b81,  // 2716  call _one_if_p_folds  +1
    56'h54000000008440,  // 2717  folds = store r0
    56'h00000000000001,  // 2718  nop  +1
    56'h6c000800054b81,  // 2719  call _one_if_p_folds  +1
    56'h08000000000000,  // 2720  r0 = move r0
    56'h50000000008440,  // 2721  loaded = load folds
    56'h00000000000000,  // 2722  nop
    56'h16800000000001,  // 2723  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2724  f1 = test_zero r0  +2
    56'h44020820000300,  // 2725  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2726  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2727  report f1, 15
    56'h40020000108802,  // 2728  f1 = test_bit folds  +2
    56'h6800000202b241,  // 2729  skip to 2761 unless f1  +1
    56'h6c000800054f01,  // 2730  call _modulo_p  +1
    56'h08040220000000,  // 2731  r2 = move r17
    56'h0b000000000001,  // 2732  r0 = move random  +1
    56'h8c000040000006,  // 2733  r0 = multiply_folded r0, r2  +6
    56'h38020000000002,  // 2734  f1 = test_zero r0  +2
    56'h54800042008487,  // 2735  model_factor = store f1 ? r2 : r0  +7
    56'h50000000025007,  // 2736  loaded = load gx  +7
    56'h00000000000000,  // 2737  nop
    56'h0a800000000001,  // 2738  r0 = move loaded  +1
    56'h8c080040000000,  // 2739  r4 = multiply_folded r0, r2
    56'h50000000025807,  // 2740  loaded = load gy  +7
    56'h00000000000000,  // 2741  nop
    56'h0a800000000001,  // 2742  r0 = move loaded  +1
    56'h8c0a0040000006,  // 2743  r5 = multiply_folded r0, r2  +6
    56'h6c0008000550c1,  // 2744  call _store  +1
    56'h6c000800054f01,  // 2745  call _modulo_p  +1
    56'h08000220000000,  // 2746  r0 = move r17
    56'h50000000025007,  // 2747  loaded = load gx  +7
    56'h00000000000000,  // 2748  nop
    56'h0a820000000001,  // 2749  r1 = move loaded  +1
    56'h8c020800000000,  // 2750  r1 = multiply_folded r1, r0
    56'h50000000025807   // 2751  loaded = load gy  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h00000000000000,  // 2752  nop
    56'h0a840000000001,  // 2753  r2 = move loaded  +1
    56'h8c041000000006,  // 2754  r2 = multiply_folded r2, r0  +6
    56'h6c000800055741,  // 2755  call _check  +1
    56'h6c002000056481,  // 2756  call _ladder  +1
    56'h08000000000000,  // 2757  r0 = move r0
    56'h08020020000000,  // 2758  r1 = move r1
    56'h08040040000001,  // 2759  r2 = move r2  +1
    56'h6c0018000609c1,  // 2760  call _finish  +1
    56'h40020000108802,  // 2761  f1 = test_bit folds  +2
    56'h440208200000c0,  // 2762  f1 = logic f1, f1, 3
    56'h6800000202bac1,  // 2763  skip to 2795 unless f1  +1
    56'h6c0008000598c1,  // 2764  call _modulo_p  +1
    56'h080400a0000000,  // 2765  r2 = move r5
    56'h0b020000000001,  // 2766  r1 = move random  +1
    56'h20020840000000,  // 2767  r1 = multiply r1, r2
    56'h50000000025007,  // 2768  loaded = load gx  +7
    56'h00000000000000,  // 2769  nop
    56'h0a820000000001,  // 2770  r1 = move loaded  +1
    56'h200c0840000001,  // 2771  r6 = multiply r1, r2  +1
    56'h38020020000002,  // 2772  f1 = test_zero r1  +2
    56'h54800842008487,  // 2773  model_factor = store f1 ? r2 : r1  +7
    56'h50000000025807,  // 2774  loaded = load gy  +7
    56'h00000000000000,  // 2775  nop
    56'h0a820000000001,  // 2776  r1 = move loaded  +1
    56'h200e084000000d,  // 2777  r7 = multiply r1, r2  +13
    56'h6c000800059c41,  // 2778  call _store  +1
    56'h6c0008000598c1,  // 2779  call _modulo_p  +1
    56'h080000a0000000,  // 2780  r0 = move r5
    56'h50000000025007,  // 2781  loaded = load gx  +7
    56'h00000000000000,  // 2782  nop
    56'h0a820000000001,  // 2783  r1 = move loaded  +1
    56'h20020800000000,  // 2784  r1 = multiply r1, r0
    56'h50000000025807,  // 2785  loaded = load gy  +7
    56'h00000000000000,  // 2786  nop
    56'h0a820000000001,  // 2787  r1 = move loaded  +1
    56'h2004080000000d,  // 2788  r2 = multiply r1, r0  +13
    56'h6c00080005a341,  // 2789  call _check  +1
    56'h6c00200005b0c1,  // 2790  call _ladder  +1
    56'h08000000000000,  // 2791  r0 = move r0
    56'h08020020000000,  // 2792  r1 = move r1
    56'h08040040000001,  // 2793  r2 = move r2  +1
    56'h6c001800061e01,  // 2794  call _finish  +1
    56'h40020000118002,  // 2795  f1 = test_bit usable  +2
    56'h74000062000040,  // 2796  report f1, 1
    56'h44020800000300,  // 2797  f1 = logic f1, 12
    56'h70001000000001,  // 2798  return  +1
    // _decide
    56'h50000000001847,  // 2799  loaded = load operand2  +7
    56'h00000000000000,  // 2800  nop
    56'h0a800000000000,  // 2801  r0 = move loaded
    56'h50000000001a47,  // 2802  loaded = load operand3  +7
    56'h08020000000000,  // 2803  r1 = move r0
    56'h0a920000000001,  // 2804  r9 = move loaded  +1
    56'h6c000800063241,  // 2805  call _require_scalar  +1
    56'h08020120000001,  // 2806  r1 = move r9  +1
    56'h6c000800063241,  // 2807  call _require_scalar  +1
    56'h6c002000063541,  // 2808  call modulo_n  +1
    56'h08140240000000,  // 2809  r10 = move r18
    56'h08160260000000,  // 2810  r11 = move r19
    56'h08180140000000,  // 2811  r12 = move r10
    56'h08060160000001,  // 2812  r3 = move r11  +1
    56'h6c0020000638c1,  // 2813  call cut_digest  +1
    56'h08020020000000,  // 2814  r1 = move r1
    56'h08040040000000   // 2815  r2 = move r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h20064940000000,  // 2816  r3 = multiply r9, r10
    56'h5c020160003fcc,  // 2817  c1 = count_from r11, 255  +12
    56'h2006106000000d,  // 2818  r3 = multiply r2, r3  +13
    56'h30005060000000,  // 2819  divider = divide r10, r3
    56'h00000000000004,  // 2820  nop  +4
    56'h6000086002c101,  // 2821  loop c1 to 2820  +1
    56'h00000000000001,  // 2822  nop  +1
    56'h04080000000000,  // 2823  r4 = quotient divider
    56'h20080140000000,  // 2824  r4 = multiply r0, r10
    56'h2804208000000c,  // 2825  r2 = square r4  +12
    56'h20041080000000,  // 2826  r2 = multiply r2, r4
    56'h2006106000000d,  // 2827  r3 = multiply r2, r3  +13
    56'h20020860000000,  // 2828  r1 = multiply r1, r3
    56'h2002106000000c,  // 2829  r1 = multiply r2, r3  +12
    56'h21ac0800002340,  // 2830  r22 = multiply r1, #1
    56'h21ae080000234d,  // 2831  r23 = multiply r1, #1  +13
    56'h6c0008000640c1,  // 2832  call identify  +1
    56'h44081000000300,  // 2833  f4 = logic f2, 12
    56'h44041800000300,  // 2834  f2 = logic f3, 12
    56'h440600000003c0,  // 2835  f3 = logic 15
    56'h08300000000001,  // 2836  r24 = move r0  +1
    56'h68000008031dc1,  // 2837  skip to 3191 unless f4  +1
    56'h48001000000300,  // 2838  index = start_index f2, 12
    56'h0a000000002000,  // 2839  r0 = move constant[128 + index]
    56'h48001000000300,  // 2840  index = start_index f2, 12
    56'h2000b000000000,  // 2841  r0 = multiply r22, r0
    56'h2000b80000000c,  // 2842  r0 = multiply r23, r0  +12
    56'h1a020000002080,  // 2843  r1 = add_modular r0, constant[130 + index]
    56'h48001000000300,  // 2844  index = start_index f2, 12
    56'h54000020008c47,  // 2845  joint_digits0 = store r1  +7
    56'h1a000000002101,  // 2846  r0 = add_modular r0, constant[132 + index]  +1
    56'h54000000008e47,  // 2847  joint_digits1 = store r0  +7
    56'h00000000000001,  // 2848  nop  +1
    56'h6c000800054f01,  // 2849  call _modulo_p  +1
    56'h08320220000000,  // 2850  r25 = move r17
    56'h08340200000000,  // 2851  r26 = move r16
    56'h08360320000001,  // 2852  r27 = move r25  +1
    56'h6c000800064d01,  // 2853  call given_point  +1
    56'h08000280000000,  // 2854  r0 = move r20
    56'h080202a0000000,  // 2855  r1 = move r21
    56'h48001000000300,  // 2856  index = start_index f2, 12
    56'h0a3a0000002180,  // 2857  r29 = move constant[134 + index]
    56'h18020820000000,  // 2858  r1 = add_modular r1, r1
    56'h90080000000000,  // 2859  r4 = square_folded r0
    56'h900a0820000000,  // 2860  r5 = square_folded r1
    56'h18040000000001,  // 2861  r2 = add_modular r0, r0  +1
    56'h18061000000001,  // 2862  r3 = add_modular r2, r0  +1
    56'h8c0a0b20000000,  // 2863  r5 = multiply_folded r1, r25
    56'h18082080000000,  // 2864  r4 = add_modular r4, r4
    56'h180423a0000000,  // 2865  r2 = add_modular r4, r29
    56'h8c0410a0000000,  // 2866  r2 = multiply_folded r2, r5
    56'h18042040000000,  // 2867  r2 = add_modular r4, r2
    56'h8c0818a0000000,  // 2868  r4 = multiply_folded r3, r5
    56'h900c28a0000000,  // 2869  r6 = square_folded r5
    56'h900e1040000000,  // 2870  r7 = square_folded r2
    56'h900428a0000000,  // 2871  r2 = square_folded r5
    56'h18061040000004,  // 2872  r3 = add_modular r2, r2  +4
    56'h1c0e3840000000,  // 2873  r7 = subtract_modular r7, r2
    56'h1c0820e0000000,  // 2874  r4 = subtract_modular r4, r7
    56'h8c0010a0000000,  // 2875  r0 = multiply_folded r2, r5
    56'h8c001880000000,  // 2876  r0 = multiply_folded r3, r4
    56'h8c0c0040000000,  // 2877  r6 = multiply_folded r0, r2
    56'h081000e0000000,  // 2878  r8 = move r7
    56'h08120320000002   // 2879  r9 = move r25  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h8c1a0800000000,  // 2880  r13 = multiply_folded r1, r0
    56'h1c1400c0000000,  // 2881  r10 = subtract_modular r0, r6
    56'h081600c0000000,  // 2882  r11 = move r6
    56'h08180140000003,  // 2883  r12 = move r10  +3
    56'h081c01a0000001,  // 2884  r14 = move r13  +1
    56'h6c000800065dc1,  // 2885  call _next_multiple  +1
    56'h081e0020000000,  // 2886  r15 = move r1
    56'h083c0000000000,  // 2887  r30 = move r0
    56'h083e0060000000,  // 2888  r31 = move r3
    56'h080c0040000000,  // 2889  r6 = move r2
    56'h8c0a33e0000000,  // 2890  r5 = multiply_folded r6, r31
    56'h8c0c68c0000000,  // 2891  r6 = multiply_folded r13, r6
    56'h8c0e3be0000000,  // 2892  r7 = multiply_folded r7, r31
    56'h8c1450c0000000,  // 2893  r10 = multiply_folded r10, r6
    56'h8c1a2880000005,  // 2894  r13 = multiply_folded r5, r4  +5
    56'h081601e0000000,  // 2895  r11 = move r15
    56'h081c03c0000000,  // 2896  r14 = move r30
    56'h081000e0000000,  // 2897  r8 = move r7
    56'h08180140000000,  // 2898  r12 = move r10
    56'h08120320000001,  // 2899  r9 = move r25  +1
    56'h6c000800065dc1,  // 2900  call _next_multiple  +1
    56'h083e0020000000,  // 2901  r31 = move r1
    56'h08400000000000,  // 2902  r32 = move r0
    56'h08420060000000,  // 2903  r33 = move r3
    56'h080a0040000000,  // 2904  r5 = move r2
    56'h8c0a2c20000000,  // 2905  r5 = multiply_folded r5, r33
    56'h8c0c30a0000000,  // 2906  r6 = multiply_folded r6, r5
    56'h8c0e7c20000000,  // 2907  r7 = multiply_folded r15, r33
    56'h8c14f0a0000000,  // 2908  r10 = multiply_folded r30, r5
    56'h8c1a3c20000000,  // 2909  r13 = multiply_folded r7, r33
    56'h8c1e50a0000000,  // 2910  r15 = multiply_folded r10, r5
    56'h8c3c6880000005,  // 2911  r30 = multiply_folded r13, r4  +5
    56'h081603e0000000,  // 2912  r11 = move r31
    56'h081c0400000000,  // 2913  r14 = move r32
    56'h081001a0000000,  // 2914  r8 = move r13
    56'h081801e0000000,  // 2915  r12 = move r15
    56'h08120320000001,  // 2916  r9 = move r25  +1
    56'h6c000800065dc1,  // 2917  call _next_multiple  +1
    56'h08420020000000,  // 2918  r33 = move r1
    56'h08440000000000,  // 2919  r34 = move r0
    56'h08460060000000,  // 2920  r35 = move r3
    56'h080a0040000000,  // 2921  r5 = move r2
    56'h8c0c2c60000000,  // 2922  r6 = multiply_folded r5, r35
    56'h8c0a30a0000000,  // 2923  r5 = multiply_folded r6, r5
    56'h8c0e3c60000000,  // 2924  r7 = multiply_folded r7, r35
    56'h8c1450a0000000,  // 2925  r10 = multiply_folded r10, r5
    56'h8c1afc60000000,  // 2926  r13 = multiply_folded r31, r35
    56'h8c1f00a0000000,  // 2927  r15 = multiply_folded r32, r5
    56'h8c3c6c60000000,  // 2928  r30 = multiply_folded r13, r35
    56'h8c3e78a0000000,  // 2929  r31 = multiply_folded r15, r5
    56'h8c40f080000005,  // 2930  r32 = multiply_folded r30, r4  +5
    56'h08160420000000,  // 2931  r11 = move r33
    56'h081c0440000000,  // 2932  r14 = move r34
    56'h081003c0000000,  // 2933  r8 = move r30
    56'h081803e0000000,  // 2934  r12 = move r31
    56'h08120320000001,  // 2935  r9 = move r25  +1
    56'h6c000800065dc1,  // 2936  call _next_multiple  +1
    56'h08460020000000,  // 2937  r35 = move r1
    56'h08480000000000,  // 2938  r36 = move r0
    56'h084a0060000000,  // 2939  r37 = move r3
    56'h080c0040000000,  // 2940  r6 = move r2
    56'h8c0a34a0000000,  // 2941  r5 = multiply_folded r6, r37
    56'h8c0e28c0000000,  // 2942  r7 = multiply_folded r5, r6
    56'h8c143ca0000000   // 2943  r10 = multiply_folded r7, r37
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h8c0c50c0000000,  // 2944  r6 = multiply_folded r10, r6
    56'h8c1a6ca0000000,  // 2945  r13 = multiply_folded r13, r37
    56'h8c1e78c0000000,  // 2946  r15 = multiply_folded r15, r6
    56'h8c3d0ca0000000,  // 2947  r30 = multiply_folded r33, r37
    56'h8c3f10c0000000,  // 2948  r31 = multiply_folded r34, r6
    56'h8c40f4a0000000,  // 2949  r32 = multiply_folded r30, r37
    56'h8c42f8c0000000,  // 2950  r33 = multiply_folded r31, r6
    56'h8c450080000005,  // 2951  r34 = multiply_folded r32, r4  +5
    56'h08160460000000,  // 2952  r11 = move r35
    56'h081c0480000000,  // 2953  r14 = move r36
    56'h08100400000000,  // 2954  r8 = move r32
    56'h08180420000000,  // 2955  r12 = move r33
    56'h08120320000001,  // 2956  r9 = move r25  +1
    56'h6c000800065dc1,  // 2957  call _next_multiple  +1
    56'h084a0020000000,  // 2958  r37 = move r1
    56'h084c0000000000,  // 2959  r38 = move r0
    56'h084e0060000000,  // 2960  r39 = move r3
    56'h080a0040000000,  // 2961  r5 = move r2
    56'h8c0c2ce0000000,  // 2962  r6 = multiply_folded r5, r39
    56'h8c0e38a0000000,  // 2963  r7 = multiply_folded r7, r5
    56'h8c1454e0000000,  // 2964  r10 = multiply_folded r10, r39
    56'h8c1a30a0000000,  // 2965  r13 = multiply_folded r6, r5
    56'h8c1e6ce0000000,  // 2966  r15 = multiply_folded r13, r39
    56'h8c0a78a0000000,  // 2967  r5 = multiply_folded r15, r5
    56'h8c3cf4e0000000,  // 2968  r30 = multiply_folded r30, r39
    56'h8c3ef8a0000000,  // 2969  r31 = multiply_folded r31, r5
    56'h8c411ce0000000,  // 2970  r32 = multiply_folded r35, r39
    56'h8c4320a0000000,  // 2971  r33 = multiply_folded r36, r5
    56'h8c4504e0000000,  // 2972  r34 = multiply_folded r32, r39
    56'h8c4708a0000000,  // 2973  r35 = multiply_folded r33, r5
    56'h8c491080000005,  // 2974  r36 = multiply_folded r34, r4  +5
    56'h081604a0000000,  // 2975  r11 = move r37
    56'h081c04c0000000,  // 2976  r14 = move r38
    56'h08100440000000,  // 2977  r8 = move r34
    56'h08180460000000,  // 2978  r12 = move r35
    56'h08120320000001,  // 2979  r9 = move r25  +1
    56'h6c000800065dc1,  // 2980  call _next_multiple  +1
    56'h084e0020000000,  // 2981  r39 = move r1
    56'h08500000000000,  // 2982  r40 = move r0
    56'h08520060000000,  // 2983  r41 = move r3
    56'h080c0040000000,  // 2984  r6 = move r2
    56'h8c0a3520000000,  // 2985  r5 = multiply_folded r6, r41
    56'h8c1438c0000000,  // 2986  r10 = multiply_folded r7, r6
    56'h8c1a5520000000,  // 2987  r13 = multiply_folded r10, r41
    56'h8c3c68c0000000,  // 2988  r30 = multiply_folded r13, r6
    56'h8c3e7d20000000,  // 2989  r31 = multiply_folded r15, r41
    56'h8c4028c0000000,  // 2990  r32 = multiply_folded r5, r6
    56'h8c42f520000000,  // 2991  r33 = multiply_folded r30, r41
    56'h8c0cf8c0000000,  // 2992  r6 = multiply_folded r31, r6
    56'h8c450520000000,  // 2993  r34 = multiply_folded r32, r41
    56'h8c4708c0000000,  // 2994  r35 = multiply_folded r33, r6
    56'h8c492d20000000,  // 2995  r36 = multiply_folded r37, r41
    56'h8c4b30c0000000,  // 2996  r37 = multiply_folded r38, r6
    56'h8c111520000000,  // 2997  r8 = multiply_folded r34, r41
    56'h8c1918c0000000,  // 2998  r12 = multiply_folded r35, r6
    56'h8c4d2080000005,  // 2999  r38 = multiply_folded r36, r4  +5
    56'h081604e0000000,  // 3000  r11 = move r39
    56'h081c0500000000,  // 3001  r14 = move r40
    56'h08120320000001,  // 3002  r9 = move r25  +1
    56'h6c000800065dc1,  // 3003  call _next_multiple  +1
    56'h080e0020000000,  // 3004  r7 = move r1
    56'h081e0000000000,  // 3005  r15 = move r0
    56'h08060060000000,  // 3006  r3 = move r3
    56'h080a0040000000   // 3007  r5 = move r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h8c002860000000,  // 3008  r0 = multiply_folded r5, r3
    56'h8c1050a0000000,  // 3009  r8 = multiply_folded r10, r5
    56'h8c026860000000,  // 3010  r1 = multiply_folded r13, r3
    56'h8c12f0a0000000,  // 3011  r9 = multiply_folded r30, r5
    56'h8c04f860000000,  // 3012  r2 = multiply_folded r31, r3
    56'h8c1500a0000000,  // 3013  r10 = multiply_folded r32, r5
    56'h8c070860000000,  // 3014  r3 = multiply_folded r33, r3
    56'h8c1630a0000000,  // 3015  r11 = multiply_folded r6, r5
    56'h8c091060000000,  // 3016  r4 = multiply_folded r34, r3
    56'h8c1918a0000000,  // 3017  r12 = multiply_folded r35, r5
    56'h8c0b2060000000,  // 3018  r5 = multiply_folded r36, r3
    56'h8c1b28a0000000,  // 3019  r13 = multiply_folded r37, r5
    56'h8c0d3860000000,  // 3020  r6 = multiply_folded r39, r3
    56'h8c1d40a0000000,  // 3021  r14 = multiply_folded r40, r5
    56'h8c3d3080000000,  // 3022  r30 = multiply_folded r38, r4
    56'h48001000000300,  // 3023  index = start_index f2, 12
    56'h58020000003f03,  // 3024  c1 = count 252  +3
    56'h0a3e0000002200,  // 3025  r31 = move constant[136 + index]
    56'h9044f3c0000000,  // 3026  r34 = square_folded r30
    56'h0a400000002280,  // 3027  r32 = move constant[138 + index]
    56'h08420320000004,  // 3028  r33 = move r25  +4
    56'h8c3f13c0000000,  // 3029  r31 = multiply_folded r34, r30
    56'h8c40fc40000000,  // 3030  r32 = multiply_folded r31, r34
    56'h90471440000004,  // 3031  r35 = square_folded r34  +4
    56'h8c3b03e0000001,  // 3032  r29 = multiply_folded r32, r31  +1
    56'h8c46ec60000006,  // 3033  r35 = multiply_folded r29, r35  +6
    56'h904b0400000000,  // 3034  r37 = square_folded r32
    56'h904ceba0000002,  // 3035  r38 = square_folded r29  +2
    56'h18490400000002,  // 3036  r36 = add_modular r32, r32  +2
    56'h184b2ca0000000,  // 3037  r37 = add_modular r37, r37
    56'h184f2c60000000,  // 3038  r39 = add_modular r37, r35
    56'h184b2400000000,  // 3039  r37 = add_modular r36, r32
    56'h184b2ce0000000,  // 3040  r37 = add_modular r37, r39
    56'h8c4b2cc0000000,  // 3041  r37 = multiply_folded r37, r38
    56'h904d2ca0000000,  // 3042  r38 = square_folded r37
    56'h8c4b24c0000001,  // 3043  r37 = multiply_folded r36, r38  +1
    56'h18492ca0000000,  // 3044  r36 = add_modular r37, r37
    56'h400c0800118840,  // 3045  f6 = test_bit c1, joint_digits0, 1
    56'h8c4aec20000000,  // 3046  r37 = multiply_folded r29, r33
    56'h904d34c0000000,  // 3047  r38 = square_folded r38
    56'h1c4b2cc0000000,  // 3048  r37 = subtract_modular r37, r38
    56'h1c4934a0000000,  // 3049  r36 = subtract_modular r38, r37
    56'h8c4f24a0000000,  // 3050  r39 = multiply_folded r36, r37
    56'h904d2480000000,  // 3051  r38 = square_folded r36
    56'h400a0800118880,  // 3052  f5 = test_bit c1, joint_digits0, 2
    56'h400808001188c0,  // 3053  f4 = test_bit c1, joint_digits0, 3
    56'h8c531cc0000000,  // 3054  r41 = multiply_folded r35, r38
    56'h48001000000300,  // 3055  index = start_index f2, 12
    56'h400e0800118800,  // 3056  f7 = test_bit c1, joint_digits0
    56'h1c4f3cc0000000,  // 3057  r39 = subtract_modular r39, r38
    56'h18512480000000,  // 3058  r40 = add_modular r36, r36
    56'h90553ce0000000,  // 3059  r42 = square_folded r39
    56'h184d34c0000000,  // 3060  r38 = add_modular r38, r38
    56'h18493520000000,  // 3061  r36 = add_modular r38, r41
    56'h18494480000000,  // 3062  r36 = add_modular r40, r36
    56'h184d3480000000,  // 3063  r38 = add_modular r38, r36
    56'h4c002880000240,  // 3064  index = extend_index f5, f4, 9
    56'h904d34c0000000,  // 3065  r38 = square_folded r38
    56'h8c512540000000,  // 3066  r40 = multiply_folded r36, r42
    56'h4c003080000240,  // 3067  index = extend_index f6, f4, 9
    56'h184934c0000000,  // 3068  r36 = add_modular r38, r38
    56'h4c003880000240,  // 3069  index = extend_index f7, f4, 9
    56'h400a080011c8c0,  // 3070  f5 = test_bit c1, joint_digits1, 3
    56'h8c4b4540000000   // 3071  r37 = multiply_folded r40, r42
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h904b5540000000,  // 3072  r37 = square_folded r42
    56'h1c5144c0000000,  // 3073  r40 = subtract_modular r40, r38
    56'h0a480000001800,  // 3074  r36 = move constant[96 + index]
    56'h8c4f2500000000,  // 3075  r39 = multiply_folded r36, r40
    56'h8c4b3ca0000000,  // 3076  r37 = multiply_folded r39, r37
    56'h400c080011c880,  // 3077  f6 = test_bit c1, joint_digits1, 2
    56'h1c4d34a0000000,  // 3078  r38 = subtract_modular r38, r37
    56'h8c534ca0000000,  // 3079  r41 = multiply_folded r41, r37
    56'h904d34c0000000,  // 3080  r38 = square_folded r38
    56'h400e080011c840,  // 3081  f7 = test_bit c1, joint_digits1, 1
    56'h1c4f3ca0000000,  // 3082  r39 = subtract_modular r39, r37
    56'h185134c0000000,  // 3083  r40 = add_modular r38, r38
    56'h904b3ce0000000,  // 3084  r37 = square_folded r39
    56'h4010080011c800,  // 3085  f8 = test_bit c1, joint_digits1
    56'h185544c0000000,  // 3086  r42 = add_modular r40, r38
    56'h184d34c0000000,  // 3087  r38 = add_modular r38, r38
    56'h184b3520000000,  // 3088  r37 = add_modular r38, r41
    56'h8c553ca0000000,  // 3089  r42 = multiply_folded r39, r37
    56'h184d34a0000000,  // 3090  r38 = add_modular r38, r37
    56'h8c4b54a0000000,  // 3091  r37 = multiply_folded r42, r37
    56'h904d34c0000000,  // 3092  r38 = square_folded r38
    56'h0a4e0000001c00,  // 3093  r39 = move constant[112 + index]
    56'h904b2ca0000000,  // 3094  r37 = square_folded r37
    56'h480030a0000240,  // 3095  index = start_index f6, f5, 9
    56'h4c0038a0000240,  // 3096  index = extend_index f7, f5, 9
    56'h8c5744a0000000,  // 3097  r43 = multiply_folded r40, r37
    56'h185134c0000000,  // 3098  r40 = add_modular r38, r38
    56'h4c0040a0000240,  // 3099  index = extend_index f8, f5, 9
    56'h1c572cc0000000,  // 3100  r43 = subtract_modular r37, r38
    56'h09500000000000,  // 3101  r40 = move r[0 + index]
    56'h8c594560000000,  // 3102  r44 = multiply_folded r40, r43
    56'h094c0100000000,  // 3103  r38 = move r[8 + index]
    56'h1c573560000000,  // 3104  r43 = subtract_modular r38, r43
    56'h945204c0000000,  // 3105  r41 = negate_modular r38
    56'h8c4d4ca0000000,  // 3106  r38 = multiply_folded r41, r37
    56'h90555d60000000,  // 3107  r42 = square_folded r43
    56'h184b5d60000000,  // 3108  r37 = add_modular r43, r43
    56'h1c4d64a0000000,  // 3109  r38 = subtract_modular r44, r37
    56'h08d34cca000000,  // 3110  r41 = move f5 ? r38 : r41
    56'h8c5b3540000000,  // 3111  r45 = multiply_folded r38, r42
    56'h905d34c0000000,  // 3112  r46 = square_folded r38
    56'h18572d60000000,  // 3113  r43 = add_modular r37, r43
    56'h185554c0000000,  // 3114  r42 = add_modular r42, r38
    56'h18595540000002,  // 3115  r44 = add_modular r42, r42  +2
    56'h945e04e0000000,  // 3116  r47 = negate_modular r39
    56'h90536da0000000,  // 3117  r41 = square_folded r45
    56'h8c514da0000000,  // 3118  r40 = multiply_folded r41, r45
    56'h184f6540000000,  // 3119  r39 = add_modular r44, r42
    56'h08cb7ce8000000,  // 3120  r37 = move f4 ? r39 : r47
    56'h8c512dc0000000,  // 3121  r40 = multiply_folded r37, r46
    56'h90533ce0000000,  // 3122  r41 = square_folded r39
    56'h8c555dc0000000,  // 3123  r42 = multiply_folded r43, r46
    56'h8c514520000000,  // 3124  r40 = multiply_folded r40, r41
    56'h184f3ce0000000,  // 3125  r39 = add_modular r39, r39
    56'h8c594520000003,  // 3126  r44 = multiply_folded r40, r41  +3
    56'h1c574d00000000,  // 3127  r43 = subtract_modular r41, r40
    56'h905175c0000000,  // 3128  r40 = square_folded r46
    56'h1c534560000000,  // 3129  r41 = subtract_modular r40, r43
    56'h1c535520000000,  // 3130  r41 = subtract_modular r42, r41
    56'h184f4d20000000,  // 3131  r39 = add_modular r41, r41
    56'h8c4b3d20000000,  // 3132  r37 = multiply_folded r39, r41
    56'h8c4b6ce0000000,  // 3133  r37 = multiply_folded r45, r39
    56'h18534560000000,  // 3134  r41 = add_modular r40, r43
    56'h90573ce0000000   // 3135  r43 = square_folded r39
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h18494d60000000,  // 3136  r36 = add_modular r41, r43
    56'h8c4f2440000000,  // 3137  r39 = multiply_folded r36, r34
    56'h8c552be0000000,  // 3138  r42 = multiply_folded r37, r31
    56'h1c552d00000000,  // 3139  r42 = subtract_modular r37, r40
    56'h90492ca0000000,  // 3140  r36 = square_folded r37
    56'h1c536540000000,  // 3141  r41 = subtract_modular r44, r42
    56'h8c534d60000000,  // 3142  r41 = multiply_folded r41, r43
    56'h8c5554e0000000,  // 3143  r42 = multiply_folded r42, r39
    56'h90594d20000000,  // 3144  r44 = square_folded r41
    56'h8c532560000000,  // 3145  r41 = multiply_folded r36, r43
    56'h184f4d20000000,  // 3146  r39 = add_modular r41, r41
    56'h8c5b3c80000000,  // 3147  r45 = multiply_folded r39, r36
    56'h8c5354a0000002,  // 3148  r41 = multiply_folded r42, r37  +2
    56'h1c556520000000,  // 3149  r42 = subtract_modular r44, r41
    56'h8c495560000001,  // 3150  r36 = multiply_folded r42, r43  +1
    56'h1c494d80000000,  // 3151  r36 = subtract_modular r41, r44
    56'h8c534c80000000,  // 3152  r41 = multiply_folded r41, r36
    56'h1c496d40000000,  // 3153  r36 = subtract_modular r45, r42
    56'h8c513c80000000,  // 3154  r40 = multiply_folded r39, r36
    56'h184f2480000001,  // 3155  r39 = add_modular r36, r36  +1
    56'h90533ce0000000,  // 3156  r41 = square_folded r39
    56'h184d6d40000000,  // 3157  r38 = add_modular r45, r42
    56'h8c553500000000,  // 3158  r42 = multiply_folded r38, r40
    56'h18493540000000,  // 3159  r36 = add_modular r38, r42
    56'h1c514480000000,  // 3160  r40 = subtract_modular r40, r36
    56'h90495d60000000,  // 3161  r36 = square_folded r43
    56'h1c494d00000000,  // 3162  r36 = subtract_modular r41, r40
    56'h8c4d2520000000,  // 3163  r38 = multiply_folded r36, r41
    56'h90512480000000,  // 3164  r40 = square_folded r36
    56'h8c4d44e0000001,  // 3165  r38 = multiply_folded r40, r39  +1
    56'h18492480000000,  // 3166  r36 = add_modular r36, r36
    56'h8c495480000000,  // 3167  r36 = multiply_folded r42, r36
    56'h8c4d3520000000,  // 3168  r38 = multiply_folded r38, r41
    56'h904d4d20000000,  // 3169  r38 = square_folded r41
    56'h1c4d3500000000,  // 3170  r38 = subtract_modular r38, r40
    56'h8c4b3520000000,  // 3171  r37 = multiply_folded r38, r41
    56'h8c4924c0000002,  // 3172  r36 = multiply_folded r36, r38  +2
    56'h1c4144c0000001,  // 3173  r32 = subtract_modular r40, r38  +1
    56'h8c432ce0000000,  // 3174  r33 = multiply_folded r37, r39
    56'h8c4724c0000000,  // 3175  r35 = multiply_folded r36, r38
    56'h1c3b24a0000000,  // 3176  r29 = subtract_modular r36, r37
    56'h6000088002f681,  // 3177  loop c1 to 3034  +1
    56'h00000000000002,  // 3178  nop  +2
    56'h8c010bc0000000,  // 3179  r0 = multiply_folded r33, r30
    56'h5c020340003fc5,  // 3180  c1 = count_from r26, 255  +5
    56'h90020000000006,  // 3181  r1 = square_folded r0  +6
    56'h3000c820000000,  // 3182  divider = divide r25, r1
    56'h00000000000004,  // 3183  nop  +4
    56'h60000860031bc1,  // 3184  loop c1 to 3183  +1
    56'h00000000000001,  // 3185  nop  +1
    56'h04000000000000,  // 3186  r0 = quotient divider
    56'h38060000000000,  // 3187  f3 = test_zero r0
    56'h90000000000006,  // 3188  r0 = square_folded r0  +6
    56'h8c000020000006,  // 3189  r0 = multiply_folded r0, r1  +6
    56'h8c310000000006,  // 3190  r24 = multiply_folded r32, r0  +6
    56'h08300300000001,  // 3191  r24 = move r24  +1
    56'h68000006038041,  // 3192  skip to 3585 unless f3  +1
    56'h6c000800054b81,  // 3193  call _one_if_p_folds  +1
    56'h54000000008440,  // 3194  folds = store r0
    56'h00000000000001,  // 3195  nop  +1
    56'h6c000800054b81,  // 3196  call _one_if_p_folds  +1
    56'h08000000000000,  // 3197  r0 = move r0
    56'h50000000008440,  // 3198  loaded = load folds
    56'h00000000000000   // 3199  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h16800000000001,  // 3200  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3201  f2 = test_zero r0  +2
    56'h44041040000300,  // 3202  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3203  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3204  report f2, 15
    56'h40040000108800,  // 3205  f2 = test_bit folds
    56'h08320300000001,  // 3206  r25 = move r24  +1
    56'h68000004035001,  // 3207  skip to 3392 unless f2  +1
    56'h6c000800054f01,  // 3208  call _modulo_p  +1
    56'h08360220000001,  // 3209  r27 = move r17  +1
    56'h6c000800064d01,  // 3210  call given_point  +1
    56'h380c02c0000000,  // 3211  f6 = test_zero r22
    56'h082802c0000001,  // 3212  r20 = move r22  +1
    56'h6c0008000663c1,  // 3213  call _recode_first  +1
    56'h44142800000300,  // 3214  f10 = logic f5, 12
    56'h44122000000300,  // 3215  f9 = logic f4, 12
    56'h082a02e0000001,  // 3216  r21 = move r23  +1
    56'h6c0008000667c1,  // 3217  call _recode_second  +1
    56'h440e1800000300,  // 3218  f7 = logic f3, 12
    56'h44101000000300,  // 3219  f8 = logic f2, 12
    56'h6c000800054f01,  // 3220  call _modulo_p  +1
    56'h08000220000000,  // 3221  r0 = move r17
    56'h50000000024007,  // 3222  loaded = load a  +7
    56'h00000000000000,  // 3223  nop
    56'h0a820000000001,  // 3224  r1 = move loaded  +1
    56'h8c0c0800000000,  // 3225  r6 = multiply_folded r1, r0
    56'h50000000025007,  // 3226  loaded = load gx  +7
    56'h080e00c0000000,  // 3227  r7 = move r6
    56'h0a820000000001,  // 3228  r1 = move loaded  +1
    56'h8c100800000000,  // 3229  r8 = multiply_folded r1, r0
    56'h50000000025807,  // 3230  loaded = load gy  +7
    56'h00000000000000,  // 3231  nop
    56'h0a820000000001,  // 3232  r1 = move loaded  +1
    56'h8c120800000000,  // 3233  r9 = multiply_folded r1, r0
    56'h50000000001447,  // 3234  loaded = load operand0  +7
    56'h00000000000000,  // 3235  nop
    56'h0a820000000001,  // 3236  r1 = move loaded  +1
    56'h8c140800000000,  // 3237  r10 = multiply_folded r1, r0
    56'h50000000001647,  // 3238  loaded = load operand1  +7
    56'h00000000000000,  // 3239  nop
    56'h0a820000000001,  // 3240  r1 = move loaded  +1
    56'h8c160800000006,  // 3241  r11 = multiply_folded r1, r0  +6
    56'h6c000800066bc1,  // 3242  call ladder_start  +1
    56'h08180080000000,  // 3243  r12 = move r4
    56'h081a0000000000,  // 3244  r13 = move r0
    56'h081c0020000000,  // 3245  r14 = move r1
    56'h081e0040000000,  // 3246  r15 = move r2
    56'h08200060000000,  // 3247  r16 = move r3
    56'h081400a0000000,  // 3248  r10 = move r5
    56'h08100140000000,  // 3249  r8 = move r10
    56'h08120160000000,  // 3250  r9 = move r11
    56'h080e00c0000001,  // 3251  r7 = move r6  +1
    56'h6c000800066bc1,  // 3252  call ladder_start  +1
    56'h08000080000000,  // 3253  r0 = move r4
    56'h08020000000000,  // 3254  r1 = move r0
    56'h08040020000000,  // 3255  r2 = move r1
    56'h080c0040000000,  // 3256  r6 = move r2
    56'h08060060000000,  // 3257  r3 = move r3
    56'h080800a0000000,  // 3258  r4 = move r5
    56'h50000000023800,  // 3259  loaded = load n_top_bit
    56'h441800000003c0,  // 3260  f12 = logic 15
    56'h0a8a0000000000,  // 3261  r5 = move loaded
    56'h441600000003c0,  // 3262  f11 = logic 15
    56'h5c0200a0003fc0   // 3263  c1 = count_from r5, 255
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h080a0180000000,  // 3264  r5 = move r12
    56'h080e01a0000000,  // 3265  r7 = move r13
    56'h081001c0000000,  // 3266  r8 = move r14
    56'h081201e0000000,  // 3267  r9 = move r15
    56'h08140200000000,  // 3268  r10 = move r16
    56'h08160140000001,  // 3269  r11 = move r10  +1
    56'h401a0800120840,  // 3270  f13 = test_bit c1, bits0, 1
    56'h18184160000000,  // 3271  r12 = add_modular r8, r11
    56'h401c0800125040,  // 3272  f14 = test_bit c1, bits1, 1
    56'h441e6980000180,  // 3273  f15 = logic f13, f12, 6
    56'h8c1a4180000000,  // 3274  r13 = multiply_folded r8, r12
    56'h18181080000000,  // 3275  r12 = add_modular r2, r4
    56'h909c611e000000,  // 3276  r14 = square_folded f15 ? r8 : r12
    56'h089a38be000000,  // 3277  r13 = move f15 ? r5 : r7
    56'h8c181180000000,  // 3278  r12 = multiply_folded r2, r12
    56'h8c1e6940000000,  // 3279  r15 = multiply_folded r13, r10
    56'h089c28fe000000,  // 3280  r14 = move f15 ? r7 : r5
    56'h441e7160000180,  // 3281  f15 = logic f14, f11, 6
    56'h8c227140000000,  // 3282  r17 = multiply_folded r14, r10
    56'h8c0a71a0000000,  // 3283  r5 = multiply_folded r14, r13
    56'h90b4605e000000,  // 3284  r26 = square_folded f15 ? r2 : r12
    56'h08a0081e000000,  // 3285  r16 = move f15 ? r0 : r1
    56'h1c2079a0000000,  // 3286  r16 = subtract_modular r15, r13
    56'h8c228060000000,  // 3287  r17 = multiply_folded r16, r3
    56'h8c1a7a00000000,  // 3288  r13 = multiply_folded r15, r16
    56'h8c3681a0000000,  // 3289  r27 = multiply_folded r16, r13
    56'h089a003e000000,  // 3290  r13 = move f15 ? r1 : r0
    56'h1c1a89a0000000,  // 3291  r13 = subtract_modular r17, r13
    56'h8c3a6860000000,  // 3292  r29 = multiply_folded r13, r3
    56'h8c00d180000000,  // 3293  r0 = multiply_folded r26, r12
    56'h8c1e71a0000000,  // 3294  r15 = multiply_folded r14, r13
    56'h44167000000300,  // 3295  f11 = logic f14, 12
    56'h1c388980000000,  // 3296  r28 = subtract_modular r17, r12
    56'h44186800000300,  // 3297  f12 = logic f13, 12
    56'h8c20e180000000,  // 3298  r16 = multiply_folded r28, r12
    56'h8c1e8b80000000,  // 3299  r15 = multiply_folded r17, r28
    56'h181881e0000000,  // 3300  r12 = add_modular r16, r15
    56'h1c1ae980000000,  // 3301  r13 = subtract_modular r29, r12
    56'h181a69e0000000,  // 3302  r13 = add_modular r13, r15
    56'h8c1cd1a0000000,  // 3303  r14 = multiply_folded r26, r13
    56'h901469a0000000,  // 3304  r10 = square_folded r13
    56'h1822d9e0000000,  // 3305  r17 = add_modular r27, r15
    56'h1818e220000000,  // 3306  r12 = add_modular r28, r17
    56'h1c1261c0000000,  // 3307  r9 = subtract_modular r12, r14
    56'h8c1089c0000000,  // 3308  r8 = multiply_folded r17, r14
    56'h8c1649a0000000,  // 3309  r11 = multiply_folded r9, r13
    56'h181c81c0000000,  // 3310  r14 = add_modular r16, r14
    56'h181879c0000000,  // 3311  r12 = add_modular r15, r14
    56'h1c0c6340000000,  // 3312  r6 = subtract_modular r12, r26
    56'h8c047340000000,  // 3313  r2 = multiply_folded r14, r26
    56'h8c083180000000,  // 3314  r4 = multiply_folded r6, r12
    56'h180e29a0000000,  // 3315  r7 = add_modular r5, r13
    56'h18020180000000,  // 3316  r1 = add_modular r0, r12
    56'h90066180000000,  // 3317  r3 = square_folded r12
    56'h60000820033181,  // 3318  loop c1 to 3270  +1
    56'h00000000000003,  // 3319  nop  +3
    56'h441861800000c0,  // 3320  f12 = logic f12, f12, 3
    56'h088a28f8000000,  // 3321  r5 = move f12 ? r7 : r5
    56'h088638b8000000,  // 3322  r3 = move f12 ? r5 : r7
    56'h180e4160000000,  // 3323  r7 = add_modular r8, r11
    56'h441659600000c0,  // 3324  f11 = logic f11, f11, 3
    56'h088e40f8000000,  // 3325  r7 = move f12 ? r7 : r8
    56'h08900036000000,  // 3326  r8 = move f11 ? r1 : r0
    56'h08940816000000   // 3327  r10 = move f11 ? r0 : r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [3583:0] Instructions52 = {
    56'h18001080000000,  // 3328  r0 = add_modular r2, r4
    56'h09960000002340,  // 3329  r11 = move #1
    56'h08981016000000,  // 3330  r12 = move f11 ? r0 : r2
    56'h099a0000002680,  // 3331  r13 = move #255
    56'h50000000024007,  // 3332  loaded = load a  +7
    56'h08080120000000,  // 3333  r4 = move r9
    56'h0a800000000000,  // 3334  r0 = move loaded
    56'h44145000000300,  // 3335  f10 = logic f10, 12
    56'h8c120160000000,  // 3336  r9 = multiply_folded r0, r11
    56'h50000000025007,  // 3337  loaded = load gx  +7
    56'h081c0120000000,  // 3338  r14 = move r9
    56'h0a800000000000,  // 3339  r0 = move loaded
    56'h44124800000300,  // 3340  f9 = logic f9, 12
    56'h8c1e0160000000,  // 3341  r15 = multiply_folded r0, r11
    56'h50000000025807,  // 3342  loaded = load gy  +7
    56'h00000000000000,  // 3343  nop
    56'h0a800000000001,  // 3344  r0 = move loaded  +1
    56'h8c200160000006,  // 3345  r16 = multiply_folded r0, r11  +6
    56'h6c000800067001,  // 3346  call _ladder_end  +1
    56'h08220040000000,  // 3347  r17 = move r2
    56'h08340020000000,  // 3348  r26 = move r1
    56'h08360000000000,  // 3349  r27 = move r0
    56'h50000000001447,  // 3350  loaded = load operand0  +7
    56'h080a0100000000,  // 3351  r5 = move r8
    56'h0a900000000000,  // 3352  r8 = move loaded
    56'h08060140000000,  // 3353  r3 = move r10
    56'h8c1e4160000000,  // 3354  r15 = multiply_folded r8, r11
    56'h50000000001647,  // 3355  loaded = load operand1  +7
    56'h080e0180000000,  // 3356  r7 = move r12
    56'h0a8c0000000000,  // 3357  r6 = move loaded
    56'h080800c0000000,  // 3358  r4 = move r6
    56'h8c203160000000,  // 3359  r16 = multiply_folded r6, r11
    56'h081c0120000000,  // 3360  r14 = move r9
    56'h44143800000300,  // 3361  f10 = logic f7, 12
    56'h44124000000303,  // 3362  f9 = logic f8, 12  +3
    56'h6c000800067001,  // 3363  call _ladder_end  +1
    56'h08100040000000,  // 3364  r8 = move r2
    56'h08060020000000,  // 3365  r3 = move r1
    56'h08120000000000,  // 3366  r9 = move r0
    56'h08040160000001,  // 3367  r2 = move r11  +1
    56'h6c0008000679c1,  // 3368  call law  +1
    56'h080e0000000000,  // 3369  r7 = move r0
    56'h08140020000000,  // 3370  r10 = move r1
    56'h08040220000000,  // 3371  r2 = move r17
    56'h080c0340000000,  // 3372  r6 = move r26
    56'h08180360000000,  // 3373  r12 = move r27
    56'h08080100000000,  // 3374  r4 = move r8
    56'h081c0060000000,  // 3375  r14 = move r3
    56'h081e0120000001,  // 3376  r15 = move r9  +1
    56'h6c000800067c81,  // 3377  call added  +1
    56'h08000020000000,  // 3378  r0 = move r1
    56'h08000000000000,  // 3379  r0 = move r0
    56'h0880010c000000,  // 3380  r0 = move f6 ? r8 : r0
    56'h0882012c000000,  // 3381  r1 = move f6 ? r9 : r0
    56'h50000000001847,  // 3382  loaded = load operand2  +7
    56'h30005820000000,  // 3383  divider = divide r11, r1
    56'h5c0201a0003fc2,  // 3384  c1 = count_from r13, 255  +2
    56'h00000000000004,  // 3385  nop  +4
    56'h60000860034e41,  // 3386  loop c1 to 3385  +1
    56'h00000000000001,  // 3387  nop  +1
    56'h04040000000001,  // 3388  r2 = quotient divider  +1
    56'h90041040000006,  // 3389  r2 = square_folded r2  +6
    56'h8c021020000006,  // 3390  r1 = multiply_folded r2, r1  +6
    56'h8c320020000006   // 3391  r25 = multiply_folded r0, r1  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
  );

  localparam logic [3583:0] Instructions53 = {
    56'h400c0000108800,  // 3392  f6 = test_bit folds
    56'h08200320000001,  // 3393  r16 = move r25  +1
    56'h440c30c00000c0,  // 3394  f6 = logic f6, f6, 3
    56'h6800000c038001,  // 3395  skip to 3584 unless f6  +1
    56'h6c0008000598c1,  // 3396  call _modulo_p  +1
    56'h080e00a0000001,  // 3397  r7 = move r5  +1
    56'h6c001000068601,  // 3398  call given_point  +1
    56'h380c02c0000000,  // 3399  f6 = test_zero r22
    56'h082802c0000001,  // 3400  r20 = move r22  +1
    56'h6c0008000663c1,  // 3401  call _recode_first  +1
    56'h440a2800000300,  // 3402  f5 = logic f5, 12
    56'h44082000000300,  // 3403  f4 = logic f4, 12
    56'h082a02e0000001,  // 3404  r21 = move r23  +1
    56'h6c0008000667c1,  // 3405  call _recode_second  +1
    56'h44061800000300,  // 3406  f3 = logic f3, 12
    56'h44041000000300,  // 3407  f2 = logic f2, 12
    56'h6c0008000598c1,  // 3408  call _modulo_p  +1
    56'h080000a0000000,  // 3409  r0 = move r5
    56'h50000000024007,  // 3410  loaded = load a  +7
    56'h00000000000000,  // 3411  nop
    56'h0a820000000001,  // 3412  r1 = move loaded  +1
    56'h200c0800000000,  // 3413  r6 = multiply r1, r0
    56'h50000000025007,  // 3414  loaded = load gx  +7
    56'h00000000000000,  // 3415  nop
    56'h0a820000000001,  // 3416  r1 = move loaded  +1
    56'h20100800000000,  // 3417  r8 = multiply r1, r0
    56'h50000000025807,  // 3418  loaded = load gy  +7
    56'h080e00c0000000,  // 3419  r7 = move r6
    56'h0a820000000001,  // 3420  r1 = move loaded  +1
    56'h20120800000000,  // 3421  r9 = multiply r1, r0
    56'h50000000001447,  // 3422  loaded = load operand0  +7
    56'h00000000000000,  // 3423  nop
    56'h0a820000000001,  // 3424  r1 = move loaded  +1
    56'h20140800000000,  // 3425  r10 = multiply r1, r0
    56'h50000000001647,  // 3426  loaded = load operand1  +7
    56'h00000000000000,  // 3427  nop
    56'h0a820000000001,  // 3428  r1 = move loaded  +1
    56'h2016080000000d,  // 3429  r11 = multiply r1, r0  +13
    56'h6c000800069641,  // 3430  call ladder_start  +1
    56'h08180080000000,  // 3431  r12 = move r4
    56'h081a0000000000,  // 3432  r13 = move r0
    56'h081c0020000000,  // 3433  r14 = move r1
    56'h081e0040000000,  // 3434  r15 = move r2
    56'h08220060000000,  // 3435  r17 = move r3
    56'h081400a0000000,  // 3436  r10 = move r5
    56'h08100140000000,  // 3437  r8 = move r10
    56'h08120160000000,  // 3438  r9 = move r11
    56'h080e00c0000001,  // 3439  r7 = move r6  +1
    56'h6c000800069641,  // 3440  call ladder_start  +1
    56'h08000080000000,  // 3441  r0 = move r4
    56'h08020000000000,  // 3442  r1 = move r0
    56'h08040020000000,  // 3443  r2 = move r1
    56'h080c0040000000,  // 3444  r6 = move r2
    56'h08060060000000,  // 3445  r3 = move r3
    56'h080800a0000000,  // 3446  r4 = move r5
    56'h50000000023800,  // 3447  loaded = load n_top_bit
    56'h441000000003c0,  // 3448  f8 = logic 15
    56'h0a8a0000000000,  // 3449  r5 = move loaded
    56'h440e00000003c0,  // 3450  f7 = logic 15
    56'h5c0200a0003fc0,  // 3451  c1 = count_from r5, 255
    56'h080a0180000000,  // 3452  r5 = move r12
    56'h080e01a0000000,  // 3453  r7 = move r13
    56'h081001c0000000,  // 3454  r8 = move r14
    56'h081201e0000000   // 3455  r9 = move r15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions53)) u_instructions53 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[53])
  );

  localparam logic [3583:0] Instructions54 = {
    56'h08140220000000,  // 3456  r10 = move r17
    56'h08160140000001,  // 3457  r11 = move r10  +1
    56'h40120800120840,  // 3458  f9 = test_bit c1, bits0, 1
    56'h18184160000000,  // 3459  r12 = add_modular r8, r11
    56'h40140800125040,  // 3460  f10 = test_bit c1, bits1, 1
    56'h20184180000000,  // 3461  r12 = multiply r8, r12
    56'h44164900000180,  // 3462  f11 = logic f9, f8, 6
    56'h089838b6000000,  // 3463  r12 = move f11 ? r5 : r7
    56'h289e6116000000,  // 3464  r15 = square f11 ? r8 : r12
    56'h089828f6000000,  // 3465  r12 = move f11 ? r7 : r5
    56'h201a6140000000,  // 3466  r13 = multiply r12, r10
    56'h201c6140000002,  // 3467  r14 = multiply r12, r10  +2
    56'h441650e0000180,  // 3468  f11 = logic f10, f7, 6
    56'h08980036000001,  // 3469  r12 = move f11 ? r1 : r0  +1
    56'h201c6060000000,  // 3470  r14 = multiply r12, r3
    56'h181a1080000000,  // 3471  r13 = add_modular r2, r4
    56'h089c0816000000,  // 3472  r14 = move f11 ? r0 : r1
    56'h202811a0000001,  // 3473  r20 = multiply r2, r13  +1
    56'h20187060000000,  // 3474  r12 = multiply r14, r3
    56'h28aa6856000003,  // 3475  r21 = square f11 ? r2 : r13  +3
    56'h1c1c7180000001,  // 3476  r14 = subtract_modular r14, r12  +1
    56'h202c79c0000001,  // 3477  r22 = multiply r15, r14  +1
    56'h1c226980000000,  // 3478  r17 = subtract_modular r13, r12
    56'h200a7980000001,  // 3479  r5 = multiply r15, r12  +1
    56'h20286a20000000,  // 3480  r20 = multiply r13, r17
    56'h202e8980000005,  // 3481  r23 = multiply r17, r12  +5
    56'h2000aa80000000,  // 3482  r0 = multiply r21, r20
    56'h1c1c6280000000,  // 3483  r14 = subtract_modular r12, r20
    56'h1c287280000000,  // 3484  r20 = subtract_modular r14, r20
    56'h20187280000001,  // 3485  r12 = multiply r14, r20  +1
    56'h201eaa80000000,  // 3486  r15 = multiply r21, r20
    56'h201c61c0000002,  // 3487  r14 = multiply r12, r14  +2
    56'h181a89a0000000,  // 3488  r13 = add_modular r17, r13
    56'h181abac0000000,  // 3489  r13 = add_modular r23, r22
    56'h1c1269e0000000,  // 3490  r9 = subtract_modular r13, r15
    56'h201069e0000000,  // 3491  r8 = multiply r13, r15
    56'h181aa2c0000001,  // 3492  r13 = add_modular r20, r22  +1
    56'h201649a0000000,  // 3493  r11 = multiply r9, r13
    56'h181c7180000000,  // 3494  r14 = add_modular r14, r12
    56'h281469a0000000,  // 3495  r10 = square r13
    56'h440e5000000300,  // 3496  f7 = logic f10, 12
    56'h1c0c72a0000000,  // 3497  r6 = subtract_modular r14, r21
    56'h181861e0000000,  // 3498  r12 = add_modular r12, r15
    56'h181871e0000000,  // 3499  r12 = add_modular r14, r15
    56'h200462a0000000,  // 3500  r2 = multiply r12, r21
    56'h44104800000300,  // 3501  f8 = logic f9, 12
    56'h20083180000000,  // 3502  r4 = multiply r6, r12
    56'h180e29a0000000,  // 3503  r7 = add_modular r5, r13
    56'h18020180000000,  // 3504  r1 = add_modular r0, r12
    56'h28066180000000,  // 3505  r3 = square r12
    56'h60000820036081,  // 3506  loop c1 to 3458  +1
    56'h0000000000000a,  // 3507  nop  +10
    56'h441041000000c0,  // 3508  f8 = logic f8, f8, 3
    56'h088a28f0000000,  // 3509  r5 = move f8 ? r7 : r5
    56'h088638b0000000,  // 3510  r3 = move f8 ? r5 : r7
    56'h180e4160000000,  // 3511  r7 = add_modular r8, r11
    56'h440e38e00000c0,  // 3512  f7 = logic f7, f7, 3
    56'h088e40f0000000,  // 3513  r7 = move f8 ? r7 : r8
    56'h0890002e000000,  // 3514  r8 = move f7 ? r1 : r0
    56'h0894080e000000,  // 3515  r10 = move f7 ? r0 : r1
    56'h18001080000000,  // 3516  r0 = add_modular r2, r4
    56'h08080120000000,  // 3517  r4 = move r9
    56'h0892100e000000,  // 3518  r9 = move f7 ? r0 : r2
    56'h50000000021007   // 3519  loaded = load p_r_squared  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions54)) u_instructions54 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[54])
  );

  localparam logic [3583:0] Instructions55 = {
    56'h440a2800000300,  // 3520  f5 = logic f5, 12
    56'h0a960000000000,  // 3521  r11 = move loaded
    56'h50000000021800,  // 3522  loaded = load p_top_bit
    56'h44082000000300,  // 3523  f4 = logic f4, 12
    56'h0a980000000000,  // 3524  r12 = move loaded
    56'h50000000024007,  // 3525  loaded = load a  +7
    56'h00000000000000,  // 3526  nop
    56'h0a800000000001,  // 3527  r0 = move loaded  +1
    56'h201a0160000000,  // 3528  r13 = multiply r0, r11
    56'h50000000025007,  // 3529  loaded = load gx  +7
    56'h00000000000000,  // 3530  nop
    56'h0a800000000001,  // 3531  r0 = move loaded  +1
    56'h201e0160000000,  // 3532  r15 = multiply r0, r11
    56'h50000000025807,  // 3533  loaded = load gy  +7
    56'h081c01a0000000,  // 3534  r14 = move r13
    56'h0a800000000001,  // 3535  r0 = move loaded  +1
    56'h2022016000000d,  // 3536  r17 = multiply r0, r11  +13
    56'h6c000800069a81,  // 3537  call _ladder_end  +1
    56'h08280040000000,  // 3538  r20 = move r2
    56'h082a0020000000,  // 3539  r21 = move r1
    56'h082c0000000000,  // 3540  r22 = move r0
    56'h50000000001447,  // 3541  loaded = load operand0  +7
    56'h080a0100000000,  // 3542  r5 = move r8
    56'h0a900000000000,  // 3543  r8 = move loaded
    56'h08060140000000,  // 3544  r3 = move r10
    56'h201e4160000000,  // 3545  r15 = multiply r8, r11
    56'h50000000001647,  // 3546  loaded = load operand1  +7
    56'h080e0120000000,  // 3547  r7 = move r9
    56'h0a8c0000000000,  // 3548  r6 = move loaded
    56'h080800c0000000,  // 3549  r4 = move r6
    56'h20223160000000,  // 3550  r17 = multiply r6, r11
    56'h081c01a0000000,  // 3551  r14 = move r13
    56'h440a1800000300,  // 3552  f5 = logic f3, 12
    56'h4408100000030a,  // 3553  f4 = logic f2, 12  +10
    56'h6c000800069a81,  // 3554  call _ladder_end  +1
    56'h080c0040000000,  // 3555  r6 = move r2
    56'h08060020000000,  // 3556  r3 = move r1
    56'h080e0000000000,  // 3557  r7 = move r0
    56'h08040160000001,  // 3558  r2 = move r11  +1
    56'h6c00080006a441,  // 3559  call law  +1
    56'h08100000000000,  // 3560  r8 = move r0
    56'h08120020000000,  // 3561  r9 = move r1
    56'h08040280000000,  // 3562  r2 = move r20
    56'h080802a0000000,  // 3563  r4 = move r21
    56'h080a02c0000000,  // 3564  r5 = move r22
    56'h080600c0000000,  // 3565  r3 = move r6
    56'h08140060000000,  // 3566  r10 = move r3
    56'h081a00e0000001,  // 3567  r13 = move r7  +1
    56'h6c00080006a701,  // 3568  call added  +1
    56'h08000020000000,  // 3569  r0 = move r1
    56'h08000000000000,  // 3570  r0 = move r0
    56'h088000cc000000,  // 3571  r0 = move f6 ? r6 : r0
    56'h088200ec000000,  // 3572  r1 = move f6 ? r7 : r0
    56'h50000000001847,  // 3573  loaded = load operand2  +7
    56'h30005820000000,  // 3574  divider = divide r11, r1
    56'h5c020180003fc2,  // 3575  c1 = count_from r12, 255  +2
    56'h00000000000004,  // 3576  nop  +4
    56'h60000860037e01,  // 3577  loop c1 to 3576  +1
    56'h00000000000001,  // 3578  nop  +1
    56'h04040000000001,  // 3579  r2 = quotient divider  +1
    56'h2804104000000d,  // 3580  r2 = square r2  +13
    56'h2002102000000d,  // 3581  r1 = multiply r2, r1  +13
    56'h2000002000000d,  // 3582  r0 = multiply r0, r1  +13
    56'h21a0000000234d   // 3583  r16 = multiply r0, #1  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions55)) u_instructions55 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[55])
  );

  localparam logic [3583:0] Instructions56 = {
    56'h08300200000001,  // 3584  r24 = move r16  +1
    56'h6c002000063541,  // 3585  call modulo_n  +1
    56'h2000c24000000d,  // 3586  r0 = multiply r24, r18  +13
    56'h2180000000234d,  // 3587  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3588  r0 = move r0  +1
    56'h54000000002c87,  // 3589  result0 = store r0  +7
    56'h00000000000001,  // 3590  nop  +1
    56'h50000000002c87,  // 3591  loaded = load result0  +7
    56'h00000000000000,  // 3592  nop
    56'h0a800000000000,  // 3593  r0 = move loaded
    56'h50000000001847,  // 3594  loaded = load operand2  +7
    56'h00000000000000,  // 3595  nop
    56'h16800000000001,  // 3596  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3597  f2 = test_zero r0  +2
    56'h70000000000001,  // 3598  return  +1
    // absorb_message
    56'h6c00080006b081,  // 3599  call begin_chosen  +1
    56'h78000000000002,  // 3600  receive  +2
    56'h50000000000400,  // 3601  loaded = load chunk_length
    56'h09800000002301,  // 3602  r0 = move #256  +1
    56'h16800000000001,  // 3603  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3604  f1 = test_negative r0  +2
    56'h50000000000400,  // 3605  loaded = load chunk_length
    56'h09800000002301,  // 3606  r0 = move #256  +1
    56'h16800000000001,  // 3607  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3608  f2 = test_negative r0  +2
    56'h44040840000180,  // 3609  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3610  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3611  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3612  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3613  report f2, 15
    56'h68000002038841,  // 3614  skip to 3617 unless f1  +1
    56'h74000000000200,  // 3615  report 8
    56'h7c000000000001,  // 3616  halt  +1
    56'h40020000008200,  // 3617  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 3618  loaded = load chunk_length
    56'h00000000000000,  // 3619  nop
    56'h440208200000c0,  // 3620  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 3621  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 3622  sha2_absorb c1, chunk0  +2
    56'h68000002038401,  // 3623  skip to 3600 unless f1  +1
    56'h70000000000001,  // 3624  return  +1
    // sign_deterministically
    56'h6c00080006b081,  // 3625  call begin_chosen  +1
    56'h50000000023800,  // 3626  loaded = load n_top_bit
    56'h09800000002840,  // 3627  r0 = move #3
    56'h0a820000000001,  // 3628  r1 = move loaded  +1
    56'h11860800002881,  // 3629  r3 = add r1, #8  +1
    56'h6c00080006b981,  // 3630  call shifted_right  +1
    56'h540000800094c7,  // 3631  candidate_bytes0 = store r4  +7
    56'h00000000000001,  // 3632  nop  +1
    56'h50000000023800,  // 3633  loaded = load n_top_bit
    56'h09800000002840,  // 3634  r0 = move #3
    56'h0a820000000001,  // 3635  r1 = move loaded  +1
    56'h11860800002881,  // 3636  r3 = add r1, #8  +1
    56'h6c00080006b981,  // 3637  call shifted_right  +1
    56'h08020080000000,  // 3638  r1 = move r4
    56'h500000000094c7,  // 3639  loaded = load candidate_bytes0  +7
    56'h00000000000000,  // 3640  nop
    56'h16820800000001,  // 3641  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 3642  f1 = test_zero r1  +2
    56'h44020820000300,  // 3643  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3644  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3645  report f1, 15
    56'h50000000002440,  // 3646  loaded = load operand5
    56'h00000000000000   // 3647  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions56)) u_instructions56 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[56])
  );

  localparam logic [3583:0] Instructions57 = {
    56'h0a820000000000,  // 3648  r1 = move loaded
    56'h50000000023800,  // 3649  loaded = load n_top_bit
    56'h10020820000001,  // 3650  r1 = add r1, r1  +1
    56'h10020820000001,  // 3651  r1 = add r1, r1  +1
    56'h10020820000001,  // 3652  r1 = add r1, r1  +1
    56'h16820800000001,  // 3653  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 3654  r0 = subtract r1, #1
    56'h50000000001c47,  // 3655  loaded = load operand4  +7
    56'h00000000000000,  // 3656  nop
    56'h0a860000000001,  // 3657  r3 = move loaded  +1
    56'h6c00080006b981,  // 3658  call shifted_right  +1
    56'h080a0080000001,  // 3659  r5 = move r4  +1
    56'h6c002000063541,  // 3660  call modulo_n  +1
    56'h20022a4000000d,  // 3661  r1 = multiply r5, r18  +13
    56'h2182080000234d,  // 3662  r1 = multiply r1, #1  +13
    56'h540000200096c7,  // 3663  reduced_digest = store r1  +7
    56'h00000000000001,  // 3664  nop  +1
    56'h50000000002440,  // 3665  loaded = load operand5
    56'h00000000000000,  // 3666  nop
    56'h0a820000000000,  // 3667  r1 = move loaded
    56'h50000000023800,  // 3668  loaded = load n_top_bit
    56'h10020820000001,  // 3669  r1 = add r1, r1  +1
    56'h10020820000001,  // 3670  r1 = add r1, r1  +1
    56'h10020820000001,  // 3671  r1 = add r1, r1  +1
    56'h16820800000001,  // 3672  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 3673  r0 = subtract r1, #1
    56'h50000000001c47,  // 3674  loaded = load operand4  +7
    56'h00000000000000,  // 3675  nop
    56'h0a860000000001,  // 3676  r3 = move loaded  +1
    56'h6c00080006b981,  // 3677  call shifted_right  +1
    56'h08000080000001,  // 3678  r0 = move r4  +1
    56'h6c002000063541,  // 3679  call modulo_n  +1
    56'h20000240000000,  // 3680  r0 = multiply r0, r18
    56'h500000000096c7,  // 3681  loaded = load reduced_digest  +7
    56'h00000000000004,  // 3682  nop  +4
    56'h2180000000234d,  // 3683  r0 = multiply r0, #1  +13
    56'h16800000000001,  // 3684  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3685  f1 = test_zero r0  +2
    56'h44020820000300,  // 3686  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3687  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3688  report f1, 15
    56'h09800000002301,  // 3689  r0 = move #256  +1
    56'h540000000098c0,  // 3690  separators = store r0
    56'h00000000000001,  // 3691  nop  +1
    56'h09800000002300,  // 3692  r0 = move #256
    56'h500000000098c0,  // 3693  loaded = load separators
    56'h00000000000000,  // 3694  nop
    56'h16800000000001,  // 3695  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3696  f1 = test_zero r0  +2
    56'h44020820000300,  // 3697  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3698  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3699  report f1, 15
    56'h58020000000500,  // 3700  c1 = count 20
    56'h78000a2000002c,  // 3701  random = seed c1  +44
    56'h6c000800013381,  // 3702  call scrub  +1
    56'h58020000000800,  // 3703  c1 = count 32
    56'h78000b00034002,  // 3704  key = refresh c1  +2
    56'h6c00180006bec1,  // 3705  call _seed_nonces  +1
    56'h58020000003fc0,  // 3706  c1 = count 255
    56'h6c00180006d441,  // 3707  call _derive_nonce  +1
    56'h6c001800028b41,  // 3708  call selected_is_scalar  +1
    56'h44020800000300,  // 3709  f1 = logic f1, 12
    56'h6800000203a9c1,  // 3710  skip to 3751 unless f1  +1
    56'h58040000000500   // 3711  c2 = count 20
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions57)) u_instructions57 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[57])
  );

  localparam logic [3583:0] Instructions58 = {
    56'h78001200010b02,  // 3712  factor = entropy c2  +2
    56'h6c00080006e301,  // 3713  call multiple_of_n  +1
    56'h50000000004407,  // 3714  loaded = load blinded  +7
    56'h00000000000000,  // 3715  nop
    56'h0a800000000001,  // 3716  r0 = move loaded  +1
    56'h54000000004747,  // 3717  witness = store r0  +7
    56'h50000000004604,  // 3718  loaded = load blinded, 8  +4
    56'h00000000000000,  // 3719  nop
    56'h0a800000000001,  // 3720  r0 = move loaded  +1
    56'h54000000004944,  // 3721  witness = store r0, 8  +4
    56'h00000000000001,  // 3722  nop  +1
    56'h6c00080006e301,  // 3723  call multiple_of_n  +1
    56'h50000000004407,  // 3724  loaded = load blinded  +7
    56'h00000000000000,  // 3725  nop
    56'h0a800000000000,  // 3726  r0 = move loaded
    56'h50000000004747,  // 3727  loaded = load witness  +7
    56'h00000000000000,  // 3728  nop
    56'h16800000000001,  // 3729  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3730  f1 = test_zero r0  +2
    56'h44020820000300,  // 3731  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3732  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3733  report f1, 15
    56'h50000000004604,  // 3734  loaded = load blinded, 8  +4
    56'h00000000000000,  // 3735  nop
    56'h0a800000000000,  // 3736  r0 = move loaded
    56'h50000000004944,  // 3737  loaded = load witness, 8  +4
    56'h00000000000000,  // 3738  nop
    56'h16800000000001,  // 3739  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3740  f1 = test_zero r0  +2
    56'h44020820000300,  // 3741  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3742  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3743  report f1, 15
    56'h6c000800013381,  // 3744  call scrub  +1
    56'h58040000000d00,  // 3745  c2 = count 52
    56'h78001340011002,  // 3746  blinded = add_shares c2  +2
    56'h6c001000029c01,  // 3747  call _sign  +1
    56'h44020800000300,  // 3748  f1 = logic f1, 12
    56'h6800000203a9c1,  // 3749  skip to 3751 unless f1  +1
    56'h7c000000000001,  // 3750  halt  +1
    56'h6c00180006eec1,  // 3751  call _reject_nonce  +1
    56'h60000820039ec1,  // 3752  loop c1 to 3707  +1
    56'h74000000000380,  // 3753  report 14
    56'h70000000000001,  // 3754  return  +1
    // hashed_message
    56'h6c0000000383c1,  // 3755  call absorb_message  +1
    56'h50000000002c40,  // 3756  loaded = load operand6
    56'h098000000027c0,  // 3757  r0 = move #32
    56'h0a820000000001,  // 3758  r1 = move loaded  +1
    56'h158408000027c1,  // 3759  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 3760  f1 = test_negative r2  +2
    56'h54800022002440,  // 3761  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 3762  nop  +1
    56'h50000000002c40,  // 3763  loaded = load operand6
    56'h098000000027c0,  // 3764  r0 = move #32
    56'h0a820000000000,  // 3765  r1 = move loaded
    56'h50000000002440,  // 3766  loaded = load operand5
    56'h158408000027c1,  // 3767  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 3768  f1 = test_negative r2  +2
    56'h08800022000001,  // 3769  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 3770  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3771  f1 = test_zero r0  +2
    56'h44020820000300,  // 3772  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3773  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3774  report f1, 15
    56'h098000000021c1   // 3775  r0 = move #0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions58)) u_instructions58 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[58])
  );

  localparam logic [3583:0] Instructions59 = {
    56'h54000000009907,  // 3776  digest_integer = store r0  +7
    56'h00000000000001,  // 3777  nop  +1
    56'h50000000009907,  // 3778  loaded = load digest_integer  +7
    56'h00000000000000,  // 3779  nop
    56'h0a800000000001,  // 3780  r0 = move loaded  +1
    56'h158000000021c1,  // 3781  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3782  f1 = test_zero r0  +2
    56'h44020820000300,  // 3783  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3784  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3785  report f1, 15
    56'h50000000002440,  // 3786  loaded = load operand5
    56'h00000000000000,  // 3787  nop
    56'h5e820000000802,  // 3788  c1 = count_from loaded, 32  +2
    56'h78000cc0026402,  // 3789  digest_integer = sha2_finish_integer c1  +2
    56'h50000000009907,  // 3790  loaded = load digest_integer  +7
    56'h00000000000000,  // 3791  nop
    56'h0a800000000001,  // 3792  r0 = move loaded  +1
    56'h54000000001c47,  // 3793  operand4 = store r0  +7
    56'h00000000000001,  // 3794  nop  +1
    56'h50000000009907,  // 3795  loaded = load digest_integer  +7
    56'h00000000000000,  // 3796  nop
    56'h0a800000000000,  // 3797  r0 = move loaded
    56'h50000000001c47,  // 3798  loaded = load operand4  +7
    56'h00000000000000,  // 3799  nop
    56'h16800000000001,  // 3800  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3801  f1 = test_zero r0  +2
    56'h44020820000300,  // 3802  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3803  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3804  report f1, 15
    56'h70001000000001,  // 3805  return  +1
    // multiple_of_n
    56'h50000000022002,  // 3806  loaded = load n  +2
    56'h098000000021c0,  // 3807  r0 = move #0
    56'h0a820000000000,  // 3808  r1 = move loaded
    56'h500000000220c2,  // 3809  loaded = load n, 3  +2
    56'h09840000002800,  // 3810  r2 = move constant[160]
    56'h0a860000000000,  // 3811  r3 = move loaded
    56'h50000000022181,  // 3812  loaded = load n, 6  +1
    56'h00000000000000,  // 3813  nop
    56'h0a880000000000,  // 3814  r4 = move loaded
    56'h500000000042c2,  // 3815  loaded = load factor  +2
    56'h00000000000000,  // 3816  nop
    56'h0a8a0000000000,  // 3817  r5 = move loaded
    56'h50000000004381,  // 3818  loaded = load factor, 3  +1
    56'h00000000000000,  // 3819  nop
    56'h0a8c0000000001,  // 3820  r6 = move loaded  +1
    56'h2c001040000000,  // 3821  set_modulus r2, r2
    56'h200208a0000000,  // 3822  r1 = multiply r1, r5
    56'h200008c0000001,  // 3823  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 3824  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 3825  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 3826  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 3827  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 3828  blinded = store r1  +6
    56'h00000000000001,  // 3829  nop  +1
    56'h500000000044c3,  // 3830  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 3831  r0 = multiply r4, r6
    56'h0a880000000001,  // 3832  r4 = move loaded  +1
    56'h18002000000001,  // 3833  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 3834  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 3835  blinded = store r0, 3  +6
    56'h00000000000001,  // 3836  nop  +1
    56'h50000000004583,  // 3837  loaded = load blinded, 6  +3
    56'h00000000000000,  // 3838  nop
    56'h0a840000000001   // 3839  r2 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions59)) u_instructions59 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[59])
  );

  localparam logic [3583:0] Instructions60 = {
    56'h18041060000001,  // 3840  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 3841  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 3842  blinded = store r1, 6  +5
    56'h00000000000001,  // 3843  nop  +1
    56'h50000000004642,  // 3844  loaded = load blinded, 9  +2
    56'h00000000000000,  // 3845  nop
    56'h0a820000000001,  // 3846  r1 = move loaded  +1
    56'h18000800000001,  // 3847  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 3848  blinded = store r0, 9  +3
    56'h00000000000001,  // 3849  nop  +1
    56'h50000000004700,  // 3850  loaded = load blinded, 12
    56'h00000000000000,  // 3851  nop
    56'h70000000000001,  // 3852  return  +1
    // _multiply_generator
    56'h50000000025007,  // 3853  loaded = load gx  +7
    56'h00000000000000,  // 3854  nop
    56'h0a800000000001,  // 3855  r0 = move loaded  +1
    56'h54000000001447,  // 3856  operand0 = store r0  +7
    56'h00000000000001,  // 3857  nop  +1
    56'h50000000025007,  // 3858  loaded = load gx  +7
    56'h00000000000000,  // 3859  nop
    56'h0a800000000000,  // 3860  r0 = move loaded
    56'h50000000001447,  // 3861  loaded = load operand0  +7
    56'h00000000000000,  // 3862  nop
    56'h16800000000001,  // 3863  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3864  f1 = test_zero r0  +2
    56'h44020820000300,  // 3865  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3866  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3867  report f1, 15
    56'h50000000025807,  // 3868  loaded = load gy  +7
    56'h00000000000000,  // 3869  nop
    56'h0a800000000001,  // 3870  r0 = move loaded  +1
    56'h54000000001647,  // 3871  operand1 = store r0  +7
    56'h00000000000001,  // 3872  nop  +1
    56'h50000000025807,  // 3873  loaded = load gy  +7
    56'h00000000000000,  // 3874  nop
    56'h0a800000000000,  // 3875  r0 = move loaded
    56'h50000000001647,  // 3876  loaded = load operand1  +7
    56'h00000000000000,  // 3877  nop
    56'h16800000000001,  // 3878  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3879  f1 = test_zero r0  +2
    56'h44020820000300,  // 3880  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3881  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3882  report f1, 15
    56'h6c001000025601,  // 3883  call point_mul  +1
    56'h70001800000001,  // 3884  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 3885  c1 = count 4
    56'h78000a40015f02,  // 3886  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 3887  c1 = count 20
    56'h78000a2000002c,  // 3888  random = seed c1  +44
    56'h6c000800013381,  // 3889  call scrub  +1
    56'h58020000001fc0,  // 3890  c1 = count 127
    56'h58040000000800,  // 3891  c2 = count 32
    56'h78001200026c02,  // 3892  drawn_key = entropy c2  +2
    56'h50000000023800,  // 3893  loaded = load n_top_bit
    56'h09800000002681,  // 3894  r0 = move #255  +1
    56'h16800000000000,  // 3895  r0 = subtract r0, loaded
    56'h50000000009b07,  // 3896  loaded = load drawn_key  +7
    56'h00000000000000,  // 3897  nop
    56'h0a860000000001,  // 3898  r3 = move loaded  +1
    56'h6c00080006b981,  // 3899  call shifted_right  +1
    56'h5400008000d007,  // 3900  key = store r4  +7
    56'h00000000000001,  // 3901  nop  +1
    56'h50000000023800,  // 3902  loaded = load n_top_bit
    56'h09820000002681   // 3903  r1 = move #255  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions60)) u_instructions60 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[60])
  );

  localparam logic [3583:0] Instructions61 = {
    56'h16800800000000,  // 3904  r0 = subtract r1, loaded
    56'h50000000009b07,  // 3905  loaded = load drawn_key  +7
    56'h00000000000000,  // 3906  nop
    56'h0a860000000001,  // 3907  r3 = move loaded  +1
    56'h6c00080006b981,  // 3908  call shifted_right  +1
    56'h08020080000000,  // 3909  r1 = move r4
    56'h5000000000d007,  // 3910  loaded = load key  +7
    56'h00000000000000,  // 3911  nop
    56'h16820800000001,  // 3912  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 3913  f1 = test_zero r1  +2
    56'h44020820000300,  // 3914  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3915  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3916  report f1, 15
    56'h098200000021c1,  // 3917  r1 = move #0  +1
    56'h54000020009b07,  // 3918  drawn_key = store r1  +7
    56'h00000000000001,  // 3919  nop  +1
    56'h50000000009b07,  // 3920  loaded = load drawn_key  +7
    56'h00000000000000,  // 3921  nop
    56'h0a820000000001,  // 3922  r1 = move loaded  +1
    56'h158208000021c1,  // 3923  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 3924  f1 = test_zero r1  +2
    56'h44020820000300,  // 3925  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3926  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3927  report f1, 15
    56'h6c000800013381,  // 3928  call scrub  +1
    56'h58040000000800,  // 3929  c2 = count 32
    56'h78001200026c02,  // 3930  drawn_key = entropy c2  +2
    56'h50000000023800,  // 3931  loaded = load n_top_bit
    56'h09820000002681,  // 3932  r1 = move #255  +1
    56'h16800800000000,  // 3933  r0 = subtract r1, loaded
    56'h50000000009b07,  // 3934  loaded = load drawn_key  +7
    56'h00000000000000,  // 3935  nop
    56'h0a860000000001,  // 3936  r3 = move loaded  +1
    56'h6c00080006b981,  // 3937  call shifted_right  +1
    56'h5400008000d207,  // 3938  key_share = store r4  +7
    56'h00000000000001,  // 3939  nop  +1
    56'h50000000023800,  // 3940  loaded = load n_top_bit
    56'h09820000002681,  // 3941  r1 = move #255  +1
    56'h16800800000000,  // 3942  r0 = subtract r1, loaded
    56'h50000000009b07,  // 3943  loaded = load drawn_key  +7
    56'h00000000000000,  // 3944  nop
    56'h0a860000000001,  // 3945  r3 = move loaded  +1
    56'h6c00080006b981,  // 3946  call shifted_right  +1
    56'h08000080000000,  // 3947  r0 = move r4
    56'h5000000000d207,  // 3948  loaded = load key_share  +7
    56'h00000000000000,  // 3949  nop
    56'h16800000000001,  // 3950  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3951  f1 = test_zero r0  +2
    56'h44020820000300,  // 3952  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3953  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3954  report f1, 15
    56'h098000000021c1,  // 3955  r0 = move #0  +1
    56'h54000000009b07,  // 3956  drawn_key = store r0  +7
    56'h00000000000001,  // 3957  nop  +1
    56'h50000000009b07,  // 3958  loaded = load drawn_key  +7
    56'h00000000000000,  // 3959  nop
    56'h0a800000000001,  // 3960  r0 = move loaded  +1
    56'h158000000021c1,  // 3961  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3962  f1 = test_zero r0  +2
    56'h44020820000300,  // 3963  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3964  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3965  report f1, 15
    56'h6c000800013381,  // 3966  call scrub  +1
    56'h58040000000800   // 3967  c2 = count 32
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions61)) u_instructions61 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[61])
  );

  localparam logic [3583:0] Instructions62 = {
    56'h78001300034002,  // 3968  key = refresh c2  +2
    56'h6c001800028b41,  // 3969  call selected_is_scalar  +1
    56'h44020800000300,  // 3970  f1 = logic f1, 12
    56'h6800000203edc1,  // 3971  skip to 4023 unless f1  +1
    56'h6c00180003c341,  // 3972  call _multiply_generator  +1
    56'h50000000002c87,  // 3973  loaded = load result0  +7
    56'h00000000000000,  // 3974  nop
    56'h0a800000000001,  // 3975  r0 = move loaded  +1
    56'h54000000005807,  // 3976  first_result0 = store r0  +7
    56'h50000000002e87,  // 3977  loaded = load result1  +7
    56'h00000000000000,  // 3978  nop
    56'h0a800000000001,  // 3979  r0 = move loaded  +1
    56'h54000000009d07,  // 3980  first_result1 = store r0  +7
    56'h00000000000001,  // 3981  nop  +1
    56'h6c00180003c341,  // 3982  call _multiply_generator  +1
    56'h50000000002c87,  // 3983  loaded = load result0  +7
    56'h00000000000000,  // 3984  nop
    56'h0a800000000000,  // 3985  r0 = move loaded
    56'h50000000005807,  // 3986  loaded = load first_result0  +7
    56'h00000000000000,  // 3987  nop
    56'h16800000000001,  // 3988  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 3989  f1 = test_zero r0
    56'h50000000002e87,  // 3990  loaded = load result1  +7
    56'h00000000000000,  // 3991  nop
    56'h0a800000000000,  // 3992  r0 = move loaded
    56'h50000000009d07,  // 3993  loaded = load first_result1  +7
    56'h00000000000000,  // 3994  nop
    56'h16800000000001,  // 3995  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3996  f2 = test_zero r0  +2
    56'h44020840000200,  // 3997  f1 = logic f1, f2, 8
    56'h50000000002c87,  // 3998  loaded = load result0  +7
    56'h00000000000000,  // 3999  nop
    56'h0a800000000000,  // 4000  r0 = move loaded
    56'h50000000005807,  // 4001  loaded = load first_result0  +7
    56'h00000000000000,  // 4002  nop
    56'h16800000000001,  // 4003  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 4004  f2 = test_zero r0
    56'h50000000002e87,  // 4005  loaded = load result1  +7
    56'h00000000000000,  // 4006  nop
    56'h0a800000000000,  // 4007  r0 = move loaded
    56'h50000000009d07,  // 4008  loaded = load first_result1  +7
    56'h00000000000000,  // 4009  nop
    56'h16800000000001,  // 4010  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 4011  f3 = test_zero r0  +2
    56'h44041060000200,  // 4012  f2 = logic f2, f3, 8
    56'h44040840000180,  // 4013  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 4014  f2 = logic f2, f2, 3
    56'h44041040000300,  // 4015  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4016  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4017  report f2, 15
    56'h440208200000c0,  // 4018  f1 = logic f1, f1, 3
    56'h74000002000540,  // 4019  report f1, 21
    56'h440200000003c0,  // 4020  f1 = logic 15
    56'h6800000203edc1,  // 4021  skip to 4023 unless f1  +1
    56'h7c000000000001,  // 4022  halt  +1
    56'h6000082003ccc1,  // 4023  loop c1 to 3891  +1
    56'h74000000000340,  // 4024  report 13
    56'h70000000000001,  // 4025  return  +1
    // clear_working_values
    56'h0000000000000d,  // 4026  nop  +13
    56'h098000000021c0,  // 4027  r0 = move #0
    56'h098200000021c0,  // 4028  r1 = move #0
    56'h098400000021c0,  // 4029  r2 = move #0
    56'h098600000021c0,  // 4030  r3 = move #0
    56'h098800000021c0   // 4031  r4 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions62)) u_instructions62 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[62])
  );

  localparam logic [3583:0] Instructions63 = {
    56'h098a00000021c0,  // 4032  r5 = move #0
    56'h098c00000021c0,  // 4033  r6 = move #0
    56'h098e00000021c0,  // 4034  r7 = move #0
    56'h099000000021c0,  // 4035  r8 = move #0
    56'h099200000021c0,  // 4036  r9 = move #0
    56'h099400000021c0,  // 4037  r10 = move #0
    56'h099600000021c0,  // 4038  r11 = move #0
    56'h099800000021c0,  // 4039  r12 = move #0
    56'h099a00000021c0,  // 4040  r13 = move #0
    56'h099c00000021c0,  // 4041  r14 = move #0
    56'h099e00000021c0,  // 4042  r15 = move #0
    56'h09a000000021c0,  // 4043  r16 = move #0
    56'h09a200000021c0,  // 4044  r17 = move #0
    56'h09a400000021c0,  // 4045  r18 = move #0
    56'h09a600000021c0,  // 4046  r19 = move #0
    56'h09a800000021c0,  // 4047  r20 = move #0
    56'h09aa00000021c0,  // 4048  r21 = move #0
    56'h09ac00000021c0,  // 4049  r22 = move #0
    56'h09ae00000021c0,  // 4050  r23 = move #0
    56'h09b000000021c0,  // 4051  r24 = move #0
    56'h09b200000021c0,  // 4052  r25 = move #0
    56'h09b400000021c0,  // 4053  r26 = move #0
    56'h09b600000021c0,  // 4054  r27 = move #0
    56'h09b800000021c0,  // 4055  r28 = move #0
    56'h09ba00000021c0,  // 4056  r29 = move #0
    56'h09bc00000021c0,  // 4057  r30 = move #0
    56'h09be00000021c0,  // 4058  r31 = move #0
    56'h09c000000021c0,  // 4059  r32 = move #0
    56'h09c200000021c0,  // 4060  r33 = move #0
    56'h09c400000021c0,  // 4061  r34 = move #0
    56'h09c600000021c0,  // 4062  r35 = move #0
    56'h09c800000021c0,  // 4063  r36 = move #0
    56'h09ca00000021c0,  // 4064  r37 = move #0
    56'h09cc00000021c0,  // 4065  r38 = move #0
    56'h09ce00000021c0,  // 4066  r39 = move #0
    56'h09d000000021c0,  // 4067  r40 = move #0
    56'h09d200000021c0,  // 4068  r41 = move #0
    56'h09d400000021c0,  // 4069  r42 = move #0
    56'h09d600000021c0,  // 4070  r43 = move #0
    56'h09d800000021c0,  // 4071  r44 = move #0
    56'h09da00000021c0,  // 4072  r45 = move #0
    56'h09dc00000021c0,  // 4073  r46 = move #0
    56'h09de00000021c0,  // 4074  r47 = move #0
    56'h09e000000021c0,  // 4075  r48 = move #0
    56'h09e200000021c0,  // 4076  r49 = move #0
    56'h09e400000021c0,  // 4077  r50 = move #0
    56'h09e600000021c0,  // 4078  r51 = move #0
    56'h09e800000021c0,  // 4079  r52 = move #0
    56'h09ea00000021c0,  // 4080  r53 = move #0
    56'h09ec00000021c0,  // 4081  r54 = move #0
    56'h09ee00000021c0,  // 4082  r55 = move #0
    56'h09f000000021c0,  // 4083  r56 = move #0
    56'h09f200000021c0,  // 4084  r57 = move #0
    56'h09f400000021c0,  // 4085  r58 = move #0
    56'h09f600000021c0,  // 4086  r59 = move #0
    56'h09f800000021c0,  // 4087  r60 = move #0
    56'h09fa00000021c0,  // 4088  r61 = move #0
    56'h09fc00000021c0,  // 4089  r62 = move #0
    56'h09fe00000021c0,  // 4090  r63 = move #0
    56'h44020000000000,  // 4091  f1 = logic
    56'h44040000000000,  // 4092  f2 = logic
    56'h44060000000000,  // 4093  f3 = logic
    56'h44080000000000,  // 4094  f4 = logic
    56'h440a0000000000   // 4095  f5 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions63)) u_instructions63 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[63])
  );

  localparam logic [3583:0] Instructions64 = {
    56'h440c0000000000,  // 4096  f6 = logic
    56'h440e0000000000,  // 4097  f7 = logic
    56'h44100000000000,  // 4098  f8 = logic
    56'h44120000000000,  // 4099  f9 = logic
    56'h44140000000000,  // 4100  f10 = logic
    56'h44160000000000,  // 4101  f11 = logic
    56'h44180000000000,  // 4102  f12 = logic
    56'h441a0000000000,  // 4103  f13 = logic
    56'h441c0000000000,  // 4104  f14 = logic
    56'h441e0000000000,  // 4105  f15 = logic
    56'h48000000000000,  // 4106  index = start_index
    56'h54000000000007,  // 4107  nonce = store r0  +7
    56'h54000000000207,  // 4108  nonce_share = store r0  +7
    56'h54000000000400,  // 4109  chunk_length = store r0
    56'h54000000000448,  // 4110  chunk0 = store r0  +8
    56'h54000000003080,  // 4111  is_hedged = store r0
    56'h54000000000688,  // 4112  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 4113  nop
    56'h540000000008c8,  // 4114  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 4115  nop
    56'h54000000000b08,  // 4116  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 4117  nop
    56'h54000000000d48,  // 4118  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 4119  nop
    56'h54000000000f88,  // 4120  chunk0 = store r0, 45  +8
    56'h00000000000000,  // 4121  nop
    56'h540000000011c8,  // 4122  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 4123  nop
    56'h54000000001400,  // 4124  chunk0 = store r0, 63
    56'h54000000002c87,  // 4125  result0 = store r0  +7
    56'h54000000002e87,  // 4126  result1 = store r0  +7
    56'h540000000030c8,  // 4127  prehash = store r0  +8
    56'h00000000000000,  // 4128  nop
    56'h54000000003306,  // 4129  prehash = store r0, 9  +6
    56'h540000000034c8,  // 4130  digest = store r0  +8
    56'h00000000000000,  // 4131  nop
    56'h54000000003706,  // 4132  digest = store r0, 9  +6
    56'h540000000038c8,  // 4133  digest_share = store r0  +8
    56'h540000000057c0,  // 4134  tested_entropy = store r0
    56'h54000000003b06,  // 4135  digest_share = store r0, 9  +6
    56'h54000000003cc7,  // 4136  noise = store r0  +7
    56'h54000000003ec8,  // 4137  hedge = store r0  +8
    56'h00000000000000,  // 4138  nop
    56'h54000000004106,  // 4139  hedge = store r0, 9  +6
    56'h540000000042c4,  // 4140  factor = store r0  +4
    56'h54000000004408,  // 4141  blinded = store r0  +8
    56'h00000000000000,  // 4142  nop
    56'h54000000004643,  // 4143  blinded = store r0, 9  +3
    56'h54000000004748,  // 4144  witness = store r0  +8
    56'h00000000000000,  // 4145  nop
    56'h54000000004988,  // 4146  witness = store r0, 9  +8
    56'h00000000000000,  // 4147  nop
    56'h54000000004bc8,  // 4148  witness = store r0, 18  +8
    56'h00000000000000,  // 4149  nop
    56'h54000000004e06,  // 4150  witness = store r0, 27  +6
    56'h54000000004fc8,  // 4151  whole_digest = store r0  +8
    56'h00000000000000,  // 4152  nop
    56'h54000000005206,  // 4153  whole_digest = store r0, 9  +6
    56'h540000000053c7,  // 4154  curve_value = store r0  +7
    56'h540000000055c7,  // 4155  curve_digest = store r0  +7
    56'h54000000005807,  // 4156  first_result0 = store r0  +7
    56'h54000000005a07,  // 4157  ladder_u = store r0  +7
    56'h54000000005c04,  // 4158  factor = store r0  +4
    56'h54000000005d48   // 4159  blinded = store r0  +8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions64)) u_instructions64 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[64])
  );

  localparam logic [3583:0] Instructions65 = {
    56'h54000000007b80,  // 4160  has_prefix = store r0
    56'h54000000005f84,  // 4161  blinded = store r0, 9  +4
    56'h540000000060c7,  // 4162  key0 = store r0  +7
    56'h540000000062c7,  // 4163  key1 = store r0  +7
    56'h540000000064c7,  // 4164  addend = store r0  +7
    56'h540000000066c7,  // 4165  addend_share = store r0  +7
    56'h540000000068c7,  // 4166  nonce0 = store r0  +7
    56'h54000000006ac8,  // 4167  masked = store r0  +8
    56'h54000000008440,  // 4168  folds = store r0
    56'h54000000006d08,  // 4169  masked = store r0, 9  +8
    56'h54000000008880,  // 4170  verdict = store r0
    56'h54000000006f40,  // 4171  masked = store r0, 18
    56'h54000000006f87,  // 4172  nonce1 = store r0  +7
    56'h54000000007187,  // 4173  challenge0 = store r0  +7
    56'h54000000007387,  // 4174  challenge1 = store r0  +7
    56'h54000000007587,  // 4175  sum0 = store r0  +7
    56'h54000000007787,  // 4176  sum1 = store r0  +7
    56'h54000000007987,  // 4177  label = store r0  +7
    56'h54000000007bc8,  // 4178  wide = store r0  +8
    56'h54000000008c00,  // 4179  usable = store r0
    56'h54000000007e06,  // 4180  wide = store r0, 9  +6
    56'h54000000007fc8,  // 4181  digits = store r0  +8
    56'h54000000008208,  // 4182  other_digits = store r0  +8
    56'h54000000008487,  // 4183  model_factor = store r0  +7
    56'h54000000008687,  // 4184  bound = store r0  +7
    56'h540000000088c8,  // 4185  blinded_key = store r0  +8
    56'h540000000098c0,  // 4186  separators = store r0
    56'h54000000008b03,  // 4187  blinded_key = store r0, 9  +3
    56'h54000000008c47,  // 4188  joint_digits0 = store r0  +7
    56'h54000000008e47,  // 4189  joint_digits1 = store r0  +7
    56'h54000000009048,  // 4190  bits0 = store r0  +8
    56'h54000000009288,  // 4191  bits1 = store r0  +8
    56'h540000000094c7,  // 4192  candidate_bytes0 = store r0  +7
    56'h540000000096c7,  // 4193  reduced_digest = store r0  +7
    56'h54000000009907,  // 4194  digest_integer = store r0  +7
    56'h54000000009b07,  // 4195  drawn_key = store r0  +7
    56'h54000000009d07,  // 4196  first_result1 = store r0  +7
    56'h54000000009f07,  // 4197  seed = store r0  +7
    56'h5400000000a107,  // 4198  tag0 = store r0  +7
    56'h5400000000a308,  // 4199  folded = store r0  +8
    56'h00000000000000,  // 4200  nop
    56'h5400000000a548,  // 4201  folded = store r0, 9  +8
    56'h00000000000000,  // 4202  nop
    56'h5400000000a780,  // 4203  folded = store r0, 18
    56'h5400000000a7c7,  // 4204  affine0 = store r0  +7
    56'h5400000000a9c7,  // 4205  affine1 = store r0  +7
    56'h5400000000abc7,  // 4206  tag1 = store r0  +7
    56'h5400000000adc7,  // 4207  model_x = store r0  +7
    56'h5400000000afc7,  // 4208  model_y = store r0  +7
    56'h5400000000b1c7,  // 4209  model_a = store r0  +7
    56'h5400000000b3c7,  // 4210  model_four_b = store r0  +7
    56'h5400000000b5c7,  // 4211  nonce_x = store r0  +7
    56'h5400000000b7c7,  // 4212  whole_key = store r0  +7
    56'h5400000000b9c8,  // 4213  mac_key = store r0  +8
    56'h50000000000000,  // 4214  loaded = load nonce
    56'h5400000000bc06,  // 4215  mac_key = store r0, 9  +6
    56'h5400000000bdc8,  // 4216  mac_value = store r0  +8
    56'h2c000000000000,  // 4217  set_modulus r0, r0
    56'h5400000000c006,  // 4218  mac_value = store r0, 9  +6
    56'h5400000000c1c7,  // 4219  candidate = store r0  +7
    56'h5400000000c3c7,  // 4220  derived_nonce = store r0  +7
    56'h5400000000c5c7,  // 4221  derived_nonce_share = store r0  +7
    56'h5400000000c7c8,  // 4222  mac_inner = store r0  +8
    56'h00000000000000   // 4223  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions65)) u_instructions65 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[65])
  );

  localparam logic [3583:0] Instructions66 = {
    56'h5400000000ca06,  // 4224  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 4225  nop  +1
    56'h30000000000000,  // 4226  divider = divide r0, r0
    56'h04020000000000,  // 4227  r1 = quotient divider
    56'h20020000000000,  // 4228  r1 = multiply r0, r0
    56'h28020000000008,  // 4229  r1 = square r0  +8
    56'h8c020000000000,  // 4230  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 4231  r1 = square_folded r0  +5
    56'h098200000021cf,  // 4232  r1 = move #0  +15
    56'h58020000001000,  // 4233  c1 = count 64
    56'h78000c00000002,  // 4234  sha2_begin c1  +2
    56'h780004a0000002,  // 4235  sha2_finish  +2
    56'h780004e0000002,  // 4236  sha2_swap  +2
    56'h58020000001000,  // 4237  c1 = count 64
    56'h78000c00000002,  // 4238  sha2_begin c1  +2
    56'h780004a0000002,  // 4239  sha2_finish  +2
    56'h70000000000001,  // 4240  return  +1
    // has_small_order
    56'h50000000001447,  // 4241  loaded = load operand0  +7
    56'h00000000000000,  // 4242  nop
    56'h0a800000000001,  // 4243  r0 = move loaded  +1
    56'h15820000002001,  // 4244  r1 = subtract r0, constant[128]  +1
    56'h34040020000002,  // 4245  f2 = test_negative r1  +2
    56'h08800804000001,  // 4246  r0 = move f2 ? r0 : r1  +1
    56'h8d800000002346,  // 4247  r0 = multiply_folded r0, #1  +6
    56'h90060000000000,  // 4248  r3 = square_folded r0
    56'h1d8200000028c0,  // 4249  r1 = subtract_modular r0, constant[163]
    56'h1d840000002904,  // 4250  r2 = subtract_modular r0, constant[164]  +4
    56'h1d861800002341,  // 4251  r3 = subtract_modular r3, #1  +1
    56'h8c001800000006,  // 4252  r0 = multiply_folded r3, r0  +6
    56'h8c000020000006,  // 4253  r0 = multiply_folded r0, r1  +6
    56'h8c000040000006,  // 4254  r0 = multiply_folded r0, r2  +6
    56'h38040000000002,  // 4255  f2 = test_zero r0  +2
    56'h70000800000001,  // 4256  return  +1
    // root_power
    56'h90020000000000,  // 4257  r1 = square_folded r0
    56'h58020000000005,  // 4258  c1 = count  +5
    56'h8c020800000006,  // 4259  r1 = multiply_folded r1, r0  +6
    56'h90040820000006,  // 4260  r2 = square_folded r1  +6
    56'h90041040000004,  // 4261  r2 = square_folded r2  +4
    56'h60000820042941,  // 4262  loop c1 to 4261  +1
    56'h8c021020000000,  // 4263  r1 = multiply_folded r2, r1
    56'h580200000000c5,  // 4264  c1 = count 3  +5
    56'h90020820000006,  // 4265  r1 = square_folded r1  +6
    56'h8c020800000006,  // 4266  r1 = multiply_folded r1, r0  +6
    56'h90040820000006,  // 4267  r2 = square_folded r1  +6
    56'h90041040000004,  // 4268  r2 = square_folded r2  +4
    56'h60000820042b01,  // 4269  loop c1 to 4268  +1
    56'h8c041020000000,  // 4270  r2 = multiply_folded r2, r1
    56'h580200000000c5,  // 4271  c1 = count 3  +5
    56'h90041040000006,  // 4272  r2 = square_folded r2  +6
    56'h90041040000004,  // 4273  r2 = square_folded r2  +4
    56'h60000820042c41,  // 4274  loop c1 to 4273  +1
    56'h8c041020000000,  // 4275  r2 = multiply_folded r2, r1
    56'h58020000000345,  // 4276  c1 = count 13  +5
    56'h90061040000006,  // 4277  r3 = square_folded r2  +6
    56'h90061860000004,  // 4278  r3 = square_folded r3  +4
    56'h60000820042d81,  // 4279  loop c1 to 4278  +1
    56'h8c041840000000,  // 4280  r2 = multiply_folded r3, r2
    56'h58020000000705,  // 4281  c1 = count 28  +5
    56'h90061040000006,  // 4282  r3 = square_folded r2  +6
    56'h90061860000004,  // 4283  r3 = square_folded r3  +4
    56'h60000820042ec1,  // 4284  loop c1 to 4283  +1
    56'h8c041840000000,  // 4285  r2 = multiply_folded r3, r2
    56'h58020000000e85,  // 4286  c1 = count 58  +5
    56'h90061040000006   // 4287  r3 = square_folded r2  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions66)) u_instructions66 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[66])
  );

  localparam logic [3583:0] Instructions67 = {
    56'h90061860000004,  // 4288  r3 = square_folded r3  +4
    56'h60000820043001,  // 4289  loop c1 to 4288  +1
    56'h8c041840000000,  // 4290  r2 = multiply_folded r3, r2
    56'h580200000000c5,  // 4291  c1 = count 3  +5
    56'h90041040000006,  // 4292  r2 = square_folded r2  +6
    56'h90041040000004,  // 4293  r2 = square_folded r2  +4
    56'h60000820043141,  // 4294  loop c1 to 4293  +1
    56'h8c021020000000,  // 4295  r1 = multiply_folded r2, r1
    56'h58020000001ec5,  // 4296  c1 = count 123  +5
    56'h90040820000006,  // 4297  r2 = square_folded r1  +6
    56'h90041040000004,  // 4298  r2 = square_folded r2  +4
    56'h60000820043281,  // 4299  loop c1 to 4298  +1
    56'h8c021020000000,  // 4300  r1 = multiply_folded r2, r1
    56'h58020000000005,  // 4301  c1 = count  +5
    56'h90020820000006,  // 4302  r1 = square_folded r1  +6
    56'h90020820000004,  // 4303  r1 = square_folded r1  +4
    56'h600008200433c1,  // 4304  loop c1 to 4303  +1
    56'h8c020800000006,  // 4305  r1 = multiply_folded r1, r0  +6
    56'h70000800000001,  // 4306  return  +1
    // _multiple_of_order
    56'h09800000002940,  // 4307  r0 = move constant[165]
    56'h09820000002980,  // 4308  r1 = move constant[166]
    56'h098400000029c0,  // 4309  r2 = move constant[167]
    56'h09860000002a00,  // 4310  r3 = move constant[168]
    56'h09880000002a40,  // 4311  r4 = move constant[169]
    56'h09800000002a80,  // 4312  r0 = move constant[170]
    56'h08821806000000,  // 4313  r1 = move f3 ? r0 : r3
    56'h08802026000000,  // 4314  r0 = move f3 ? r1 : r4
    56'h08840046000000,  // 4315  r2 = move f3 ? r2 : r0
    56'h098600000021c0,  // 4316  r3 = move #0
    56'h50000000005c02,  // 4317  loaded = load factor  +2
    56'h09880000002800,  // 4318  r4 = move constant[160]
    56'h0a8a0000000000,  // 4319  r5 = move loaded
    56'h50000000005cc1,  // 4320  loaded = load factor, 3  +1
    56'h00000000000000,  // 4321  nop
    56'h0a8c0000000001,  // 4322  r6 = move loaded  +1
    56'h2c002080000000,  // 4323  set_modulus r4, r4
    56'h200008a0000000,  // 4324  r0 = multiply r1, r5
    56'h200008c0000001,  // 4325  r0 = multiply r1, r6  +1
    56'h200600a0000002,  // 4326  r3 = multiply r0, r5  +2
    56'h200800c0000005,  // 4327  r4 = multiply r0, r6  +5
    56'h200210a0000001,  // 4328  r1 = multiply r2, r5  +1
    56'h18021800000001,  // 4329  r1 = add_modular r3, r0  +1
    56'h54000020005d47,  // 4330  blinded = store r1  +7
    56'h00000000000001,  // 4331  nop  +1
    56'h50000000005e04,  // 4332  loaded = load blinded, 3  +4
    56'h200010c0000000,  // 4333  r0 = multiply r2, r6
    56'h0a840000000001,  // 4334  r2 = move loaded  +1
    56'h18001000000001,  // 4335  r0 = add_modular r2, r0  +1
    56'h18000060000001,  // 4336  r0 = add_modular r0, r3  +1
    56'h54000000005e06,  // 4337  blinded = store r0, 3  +6
    56'h00000000000001,  // 4338  nop  +1
    56'h50000000005ec3,  // 4339  loaded = load blinded, 6  +3
    56'h00000000000000,  // 4340  nop
    56'h0a840000000001,  // 4341  r2 = move loaded  +1
    56'h18041080000001,  // 4342  r2 = add_modular r2, r4  +1
    56'h18021020000001,  // 4343  r1 = add_modular r2, r1  +1
    56'h54000020005ec6,  // 4344  blinded = store r1, 6  +6
    56'h00000000000001,  // 4345  nop  +1
    56'h50000000005f83,  // 4346  loaded = load blinded, 9  +3
    56'h00000000000000,  // 4347  nop
    56'h0a820000000001,  // 4348  r1 = move loaded  +1
    56'h18000800000001,  // 4349  r0 = add_modular r1, r0  +1
    56'h54000000005f84,  // 4350  blinded = store r0, 9  +4
    56'h00000000000001   // 4351  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions67)) u_instructions67 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[67])
  );

  localparam logic [3583:0] Instructions68 = {
    56'h50000000006041,  // 4352  loaded = load blinded, 12  +1
    56'h00000000000000,  // 4353  nop
    56'h70000800000001,  // 4354  return  +1
    // times_cofactor
    56'h18001140000000,  // 4355  r0 = add_modular r2, r10
    56'h1c001140000000,  // 4356  r0 = subtract_modular r2, r10
    56'h90000000000000,  // 4357  r0 = square_folded r0
    56'h90020000000005,  // 4358  r1 = square_folded r0  +5
    56'h8d800000002ac0,  // 4359  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4360  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4361  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4362  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4363  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4364  r0 = multiply_folded r2, r0  +6
    56'h18000800000000,  // 4365  r0 = add_modular r1, r0
    56'h1c000800000000,  // 4366  r0 = subtract_modular r1, r0
    56'h90000000000000,  // 4367  r0 = square_folded r0
    56'h90020000000005,  // 4368  r1 = square_folded r0  +5
    56'h8d800000002ac0,  // 4369  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4370  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4371  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4372  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4373  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4374  r0 = multiply_folded r2, r0  +6
    56'h18000800000000,  // 4375  r0 = add_modular r1, r0
    56'h1c000800000000,  // 4376  r0 = subtract_modular r1, r0
    56'h90000000000000,  // 4377  r0 = square_folded r0
    56'h90020000000005,  // 4378  r1 = square_folded r0  +5
    56'h8d800000002ac0,  // 4379  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4380  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4381  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4382  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4383  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4384  r0 = multiply_folded r2, r0  +6
    56'h70000800000001,  // 4385  return  +1
    // _release, exposed: unmasking
    56'h8c020860000000,  // 4386  r1 = multiply_folded r1, r3
    56'h38020040000005,  // 4387  f1 = test_zero r2  +5
    56'h08020020000001,  // 4388  r1 = move r1  +1
    56'h54000020002c87,  // 4389  result0 = store r1  +7
    56'h00000000000001,  // 4390  nop  +1
    56'h50000000002c87,  // 4391  loaded = load result0  +7
    56'h00000000000000,  // 4392  nop
    56'h0a820000000001,  // 4393  r1 = move loaded  +1
    56'h8d820800002340,  // 4394  r1 = multiply_folded r1, #1
    56'h15820800002541,  // 4395  r1 = subtract r1, constant[149]  +1
    56'h34040020000003,  // 4396  f2 = test_negative r1  +3
    56'h8c040840000006,  // 4397  r2 = multiply_folded r1, r2  +6
    56'h1c001000000001,  // 4398  r0 = subtract_modular r2, r0  +1
    56'h38860022000002,  // 4399  f3 = test_zero f1 ? r1 : r0  +2
    56'h44041840000200,  // 4400  f2 = logic f3, f2, 8
    56'h44041040000300,  // 4401  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4402  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4403  report f2, 15
    56'h74000020000040,  // 4404  report 1
    56'h44020820000300,  // 4405  f1 = logic f1, f1, 12
    56'h74000022000080,  // 4406  report f1, 2
    56'h6c000800013381,  // 4407  call scrub  +1
    56'h70001000000001,  // 4408  return  +1
    // _expand, exposed: hash
    56'h098000000021c1,  // 4409  r0 = move #0  +1
    56'h54000000009f07,  // 4410  seed = store r0  +7
    56'h00000000000001,  // 4411  nop  +1
    56'h50000000009f07,  // 4412  loaded = load seed  +7
    56'h00000000000000,  // 4413  nop
    56'h0a800000000001,  // 4414  r0 = move loaded  +1
    56'h158000000021c1   // 4415  r0 = subtract r0, #0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions68)) u_instructions68 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[68])
  );

  localparam logic [3583:0] Instructions69 = {
    56'h38020000000002,  // 4416  f1 = test_zero r0  +2
    56'h44020820000300,  // 4417  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4418  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4419  report f1, 15
    56'h58020000000800,  // 4420  c1 = count 32
    56'h78000b40027c02,  // 4421  seed = add_shares c1  +2
    56'h58020000001000,  // 4422  c1 = count 64
    56'h78000c00000002,  // 4423  sha2_begin c1  +2
    56'h58020000000800,  // 4424  c1 = count 32
    56'h78000c20027c02,  // 4425  sha2_absorb c1, seed  +2
    56'h58020000001000,  // 4426  c1 = count 64
    56'h78000ca0035002,  // 4427  expanded = sha2_finish c1  +2
    56'h5000000000d407,  // 4428  loaded = load expanded  +7
    56'h00000000000000,  // 4429  nop
    56'h0a800000000001,  // 4430  r0 = move loaded  +1
    56'h5400000000d807,  // 4431  scalar = store r0  +7
    56'h00000000000001,  // 4432  nop  +1
    56'h5000000000d407,  // 4433  loaded = load expanded  +7
    56'h00000000000000,  // 4434  nop
    56'h0a800000000000,  // 4435  r0 = move loaded
    56'h5000000000d807,  // 4436  loaded = load scalar  +7
    56'h00000000000000,  // 4437  nop
    56'h16800000000001,  // 4438  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4439  f1 = test_zero r0  +2
    56'h44020820000300,  // 4440  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4441  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4442  report f1, 15
    56'h58020000000800,  // 4443  c1 = count 32
    56'h78000b20036002,  // 4444  scalar = split c1  +2
    56'h098000000021c0,  // 4445  r0 = move #0
    56'h098200000021c0,  // 4446  r1 = move #0
    56'h5400000000d407,  // 4447  expanded = store r0  +7
    56'h54000020009f07,  // 4448  seed = store r1  +7
    56'h58020000001001,  // 4449  c1 = count 64  +1
    56'h78000c00000002,  // 4450  sha2_begin c1  +2
    56'h780004a0000002,  // 4451  sha2_finish  +2
    56'h6c000800013381,  // 4452  call scrub  +1
    56'h70001000000001,  // 4453  return  +1
    // _share_key
    56'h58020000000800,  // 4454  c1 = count 32
    56'h78000b00036002,  // 4455  scalar = refresh c1  +2
    56'h6c00080004dd01,  // 4456  call _draw_mask  +1
    56'h6c00080004e041,  // 4457  call _masked_residue  +1
    56'h09800000002641,  // 4458  r0 = move constant[153]  +1
    56'h14000440000001,  // 4459  r0 = subtract r0, r34  +1
    56'h540000000060c7,  // 4460  key0 = store r0  +7
    56'h00000000000001,  // 4461  nop  +1
    56'h6c00080004e041,  // 4462  call _masked_residue  +1
    56'h09800000002641,  // 4463  r0 = move constant[153]  +1
    56'h14000440000000,  // 4464  r0 = subtract r0, r34
    56'h500000000060c7,  // 4465  loaded = load key0  +7
    56'h00000000000000,  // 4466  nop
    56'h16800000000001,  // 4467  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4468  f1 = test_zero r0  +2
    56'h44020820000300,  // 4469  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4470  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4471  report f1, 15
    56'h6c000800013381,  // 4472  call scrub  +1
    56'h58020000001300,  // 4473  c1 = count 76
    56'h78000ba001ab02,  // 4474  masked = add_clamped_255 c1  +2
    56'h6c00080004e041,  // 4475  call _masked_residue  +1
    56'h540004400062c7,  // 4476  key1 = store r34  +7
    56'h00000000000001,  // 4477  nop  +1
    56'h6c00080004e041,  // 4478  call _masked_residue  +1
    56'h08000440000000   // 4479  r0 = move r34
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions69)) u_instructions69 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[69])
  );

  localparam logic [3583:0] Instructions70 = {
    56'h500000000062c7,  // 4480  loaded = load key1  +7
    56'h00000000000000,  // 4481  nop
    56'h16800000000001,  // 4482  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4483  f1 = test_zero r0  +2
    56'h44020820000300,  // 4484  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4485  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4486  report f1, 15
    56'h6c000800013381,  // 4487  call scrub  +1
    56'h70001000000001,  // 4488  return  +1
    // bounded
    56'h15810000002b01,  // 4489  r0 = subtract r32, constant[172]  +1
    56'h34020000000002,  // 4490  f1 = test_negative r0  +2
    56'h08800402000001,  // 4491  r0 = move f1 ? r32 : r0  +1
    56'h15820000002b41,  // 4492  r1 = subtract r0, constant[173]  +1
    56'h34020020000002,  // 4493  f1 = test_negative r1  +2
    56'h08800802000001,  // 4494  r0 = move f1 ? r0 : r1  +1
    56'h15820000002b81,  // 4495  r1 = subtract r0, constant[174]  +1
    56'h34020020000002,  // 4496  f1 = test_negative r1  +2
    56'h08800802000001,  // 4497  r0 = move f1 ? r0 : r1  +1
    56'h15820000002641,  // 4498  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 4499  f1 = test_negative r1  +2
    56'h08c20802000001,  // 4500  r33 = move f1 ? r0 : r1  +1
    56'h70000800000001,  // 4501  return  +1
    // _multiple_of_order
    56'h09800000002bc0,  // 4502  r0 = move constant[175]
    56'h09820000002c00,  // 4503  r1 = move constant[176]
    56'h09840000002c40,  // 4504  r2 = move constant[177]
    56'h11861000002c80,  // 4505  r3 = add r2, constant[178]
    56'h50000000005c02,  // 4506  loaded = load factor  +2
    56'h098c0000002800,  // 4507  r6 = move constant[160]
    56'h0a880000000000,  // 4508  r4 = move loaded
    56'h50000000005cc1,  // 4509  loaded = load factor, 3  +1
    56'h00000000000000,  // 4510  nop
    56'h0a8a0000000001,  // 4511  r5 = move loaded  +1
    56'h2c0030c0000000,  // 4512  set_modulus r6, r6
    56'h20000080000000,  // 4513  r0 = multiply r0, r4
    56'h200200a0000001,  // 4514  r1 = multiply r0, r5  +1
    56'h20060880000002,  // 4515  r3 = multiply r1, r4  +2
    56'h200808a0000005,  // 4516  r4 = multiply r1, r5  +5
    56'h200c1080000001,  // 4517  r6 = multiply r2, r4  +1
    56'h18001800000001,  // 4518  r0 = add_modular r3, r0  +1
    56'h54000000005d47,  // 4519  blinded = store r0  +7
    56'h00000000000001,  // 4520  nop  +1
    56'h50000000005e04,  // 4521  loaded = load blinded, 3  +4
    56'h200210a0000000,  // 4522  r1 = multiply r2, r5
    56'h0a800000000001,  // 4523  r0 = move loaded  +1
    56'h18000020000001,  // 4524  r0 = add_modular r0, r1  +1
    56'h18000060000001,  // 4525  r0 = add_modular r0, r3  +1
    56'h54000000005e06,  // 4526  blinded = store r0, 3  +6
    56'h00000000000001,  // 4527  nop  +1
    56'h50000000005ec3,  // 4528  loaded = load blinded, 6  +3
    56'h00000000000000,  // 4529  nop
    56'h0a800000000001,  // 4530  r0 = move loaded  +1
    56'h18000080000001,  // 4531  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  // 4532  r0 = add_modular r0, r6  +1
    56'h54000000005ec6,  // 4533  blinded = store r0, 6  +6
    56'h00000000000001,  // 4534  nop  +1
    56'h50000000005f83,  // 4535  loaded = load blinded, 9  +3
    56'h00000000000000,  // 4536  nop
    56'h0a800000000001,  // 4537  r0 = move loaded  +1
    56'h18000020000001,  // 4538  r0 = add_modular r0, r1  +1
    56'h54000000005f84,  // 4539  blinded = store r0, 9  +4
    56'h00000000000001,  // 4540  nop  +1
    56'h50000000006041,  // 4541  loaded = load blinded, 12  +1
    56'h00000000000000,  // 4542  nop
    56'h70000800000001   // 4543  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions70)) u_instructions70 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[70])
  );

  localparam logic [3583:0] Instructions71 = {
    // _finish_multiple
    56'h58020000000800,  // 4544  c1 = count 32
    56'h78000b20019302,  // 4545  addend = split c1  +2
    56'h6c000800013381,  // 4546  call scrub  +1
    56'h58020000000e00,  // 4547  c1 = count 56
    56'h78000b40017502,  // 4548  blinded = add_shares c1  +2
    56'h09800000002541,  // 4549  r0 = move constant[149]  +1
    56'h2c000000000000,  // 4550  set_modulus r0, r0
    56'h09c600000021c0,  // 4551  r35 = move #0
    56'h09c80000002340,  // 4552  r36 = move #1
    56'h09ca0000002340,  // 4553  r37 = move #1
    56'h0b000000000000,  // 4554  r0 = move random
    56'h58020000000640,  // 4555  c1 = count 25
    56'h11800000002343,  // 4556  r0 = add r0, #1  +3
    56'h0b020000000001,  // 4557  r1 = move random  +1
    56'h11820800002341,  // 4558  r1 = add r1, #1  +1
    56'h8c000020000001,  // 4559  r0 = multiply_folded r0, r1  +1
    56'h0b000000000001,  // 4560  r0 = move random  +1
    56'h11820000002342,  // 4561  r1 = add r0, #1  +2
    56'h8c4c0020000006,  // 4562  r38 = multiply_folded r0, r1  +6
    56'h90011c60000000,  // 4563  r0 = square_folded r35
    56'h90032480000000,  // 4564  r1 = square_folded r36
    56'h90052ca0000000,  // 4565  r2 = square_folded r37
    56'h18011c60000000,  // 4566  r0 = add_modular r35, r35
    56'h800008000bbb80,  // 4567  choice = start_shuffle c1, blinded, 78
    56'h8c040480000001,  // 4568  r2 = multiply_folded r0, r36  +1
    56'h840008000bb500,  // 4569  choice = extend_shuffle c1, blinded, 52
    56'h18000020000000,  // 4570  r0 = add_modular r0, r1
    56'h1c020020000000,  // 4571  r1 = subtract_modular r0, r1
    56'h840008000bae80,  // 4572  choice = extend_shuffle c1, blinded, 26
    56'h18061040000000,  // 4573  r3 = add_modular r2, r2
    56'h8c500020000000,  // 4574  r40 = multiply_folded r0, r1
    56'h1c020060000000,  // 4575  r1 = subtract_modular r0, r3
    56'h8c541020000000,  // 4576  r42 = multiply_folded r2, r1
    56'h8c4e1020000000,  // 4577  r39 = multiply_folded r2, r1
    56'h8c520800000000,  // 4578  r41 = multiply_folded r1, r0
    56'h840008000ba800,  // 4579  choice = extend_shuffle c1, blinded
    56'h0b000000000003,  // 4580  r0 = move random  +3
    56'h11d60000002340,  // 4581  r43 = add r0, #1
    56'h19db30000021c0,  // 4582  r45 = add_modular r38, #0
    56'h8c593560000000,  // 4583  r44 = multiply_folded r38, r43
    56'h1d816800402cc0,  // 4584  ~r0 = subtract_modular r45, constant[179]
    56'h1d836800402d00,  // 4585  ~r1 = subtract_modular r45, constant[180]
    56'h1d856800402d40,  // 4586  ~r2 = subtract_modular r45, constant[181]
    56'h1d876800402d81,  // 4587  ~r3 = subtract_modular r45, constant[182]  +1
    56'h1d896800402dc0,  // 4588  ~r4 = subtract_modular r45, constant[183]
    56'h1d8b6800402e00,  // 4589  ~r5 = subtract_modular r45, constant[184]
    56'h1d8d6800402e40,  // 4590  ~r6 = subtract_modular r45, constant[185]
    56'h1d8f6800402e80,  // 4591  ~r7 = subtract_modular r45, constant[186]
    56'h19913000402e80,  // 4592  ~r8 = add_modular r38, constant[186]
    56'h19933000402e40,  // 4593  ~r9 = add_modular r38, constant[185]
    56'h19953000402e00,  // 4594  ~r10 = add_modular r38, constant[184]
    56'h19973000402dc0,  // 4595  ~r11 = add_modular r38, constant[183]
    56'h19993000402d80,  // 4596  ~r12 = add_modular r38, constant[182]
    56'h199b3000402d40,  // 4597  ~r13 = add_modular r38, constant[181]
    56'h199d3000402d00,  // 4598  ~r14 = add_modular r38, constant[180]
    56'h199f3000402cc0,  // 4599  ~r15 = add_modular r38, constant[179]
    56'h19a13000402ec0,  // 4600  ~r16 = add_modular r38, constant[187]
    56'h19a33000402f00,  // 4601  ~r17 = add_modular r38, constant[188]
    56'h19a53000402f40,  // 4602  ~r18 = add_modular r38, constant[189]
    56'h8c015801000000,  // 4603  r0 = multiply_folded r43, ~r0
    56'h19a73000402f80,  // 4604  ~r19 = add_modular r38, constant[190]
    56'h19a93000402fc0,  // 4605  ~r20 = add_modular r38, constant[191]
    56'h19ab3000403000,  // 4606  ~r21 = add_modular r38, constant[192]
    56'h19ad3000403041   // 4607  ~r22 = add_modular r38, constant[193]  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions71)) u_instructions71 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[71])
  );

  localparam logic [3583:0] Instructions72 = {
    56'h19af3000403080,  // 4608  ~r23 = add_modular r38, constant[194]
    56'h1c5c0580000000,  // 4609  r46 = subtract_modular r0, r44
    56'h19b13000403080,  // 4610  ~r24 = add_modular r38, constant[194]
    56'h19b33000403040,  // 4611  ~r25 = add_modular r38, constant[193]
    56'h19b53000403000,  // 4612  ~r26 = add_modular r38, constant[192]
    56'h19b73000402fc0,  // 4613  ~r27 = add_modular r38, constant[191]
    56'h19b93000402f80,  // 4614  ~r28 = add_modular r38, constant[190]
    56'h19bb3000402f40,  // 4615  ~r29 = add_modular r38, constant[189]
    56'h19bd3000402f00,  // 4616  ~r30 = add_modular r38, constant[188]
    56'h19bf3000402ec0,  // 4617  ~r31 = add_modular r38, constant[187]
    56'h1d8168004030c0,  // 4618  ~r0 = subtract_modular r45, constant[195]
    56'h1d836800403100,  // 4619  ~r1 = subtract_modular r45, constant[196]
    56'h1d856800403140,  // 4620  ~r2 = subtract_modular r45, constant[197]
    56'h8c215a01000000,  // 4621  r16 = multiply_folded r43, ~r16
    56'h1d876800403180,  // 4622  ~r3 = subtract_modular r45, constant[198]
    56'h1d8968004031c0,  // 4623  ~r4 = subtract_modular r45, constant[199]
    56'h1d8b6800403200,  // 4624  ~r5 = subtract_modular r45, constant[200]
    56'h1d8d6800403241,  // 4625  ~r6 = subtract_modular r45, constant[201]  +1
    56'h1d8f6800403280,  // 4626  ~r7 = subtract_modular r45, constant[202]
    56'h1c208580000000,  // 4627  r16 = subtract_modular r16, r44
    56'h19913000403280,  // 4628  ~r8 = add_modular r38, constant[202]
    56'h19933000403240,  // 4629  ~r9 = add_modular r38, constant[201]
    56'h19953000403200,  // 4630  ~r10 = add_modular r38, constant[200]
    56'h199730004031c0,  // 4631  ~r11 = add_modular r38, constant[199]
    56'h19993000403180,  // 4632  ~r12 = add_modular r38, constant[198]
    56'h199b3000403140,  // 4633  ~r13 = add_modular r38, constant[197]
    56'h199d3000403100,  // 4634  ~r14 = add_modular r38, constant[196]
    56'h199f30004030c0,  // 4635  ~r15 = add_modular r38, constant[195]
    56'h8c033dc0000000,  // 4636  r1 = multiply_folded r39, r46
    56'h8c054200000000,  // 4637  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4638  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4639  r0 = multiply_folded r43, ~r0
    56'h8c0145c0000000,  // 4640  r0 = multiply_folded r40, r46
    56'h800008000bd581,  // 4641  choice = start_shuffle c1, blinded, 182  +1
    56'h8c034d60000002,  // 4642  r1 = multiply_folded r41, r43  +2
    56'h1c000580000000,  // 4643  r0 = subtract_modular r0, r44
    56'h18001800000000,  // 4644  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4645  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4646  r3 = subtract_modular r2, r1
    56'h840008000bcf00,  // 4647  choice = extend_shuffle c1, blinded, 156
    56'h0b040000000000,  // 4648  r2 = move random
    56'h8c540060000000,  // 4649  r42 = multiply_folded r0, r3
    56'h840008000bc880,  // 4650  choice = extend_shuffle c1, blinded, 130
    56'h11d61000002340,  // 4651  r43 = add r2, #1
    56'h18020840000000,  // 4652  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4653  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4654  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4655  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4656  r41 = multiply_folded r1, r0
    56'h840008000bc200,  // 4657  choice = extend_shuffle c1, blinded, 104
    56'h8c5b6560000003,  // 4658  r45 = multiply_folded r44, r43  +3
    56'h19dd60000021c1,  // 4659  r46 = add_modular r44, #0  +1
    56'h1d8170004032c0,  // 4660  ~r0 = subtract_modular r46, constant[203]
    56'h1d837000403300,  // 4661  ~r1 = subtract_modular r46, constant[204]
    56'h1d857000403340,  // 4662  ~r2 = subtract_modular r46, constant[205]
    56'h1d877000403380,  // 4663  ~r3 = subtract_modular r46, constant[206]
    56'h1d8970004033c0,  // 4664  ~r4 = subtract_modular r46, constant[207]
    56'h1d8b7000403400,  // 4665  ~r5 = subtract_modular r46, constant[208]
    56'h1d8d7000403440,  // 4666  ~r6 = subtract_modular r46, constant[209]
    56'h1d8f7000403480,  // 4667  ~r7 = subtract_modular r46, constant[210]
    56'h19916000403480,  // 4668  ~r8 = add_modular r44, constant[210]
    56'h19936000403440,  // 4669  ~r9 = add_modular r44, constant[209]
    56'h19956000403400,  // 4670  ~r10 = add_modular r44, constant[208]
    56'h199760004033c0   // 4671  ~r11 = add_modular r44, constant[207]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions72)) u_instructions72 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[72])
  );

  localparam logic [3583:0] Instructions73 = {
    56'h19996000403380,  // 4672  ~r12 = add_modular r44, constant[206]
    56'h199b6000403340,  // 4673  ~r13 = add_modular r44, constant[205]
    56'h199d6000403300,  // 4674  ~r14 = add_modular r44, constant[204]
    56'h199f60004032c0,  // 4675  ~r15 = add_modular r44, constant[203]
    56'h19a160004034c0,  // 4676  ~r16 = add_modular r44, constant[211]
    56'h19a36000403500,  // 4677  ~r17 = add_modular r44, constant[212]
    56'h19a56000403540,  // 4678  ~r18 = add_modular r44, constant[213]
    56'h8c015801000000,  // 4679  r0 = multiply_folded r43, ~r0
    56'h19a76000403580,  // 4680  ~r19 = add_modular r44, constant[214]
    56'h19a960004035c0,  // 4681  ~r20 = add_modular r44, constant[215]
    56'h19ab6000403600,  // 4682  ~r21 = add_modular r44, constant[216]
    56'h19ad6000403641,  // 4683  ~r22 = add_modular r44, constant[217]  +1
    56'h19af6000403680,  // 4684  ~r23 = add_modular r44, constant[218]
    56'h1c5e05a0000000,  // 4685  r47 = subtract_modular r0, r45
    56'h19b16000403680,  // 4686  ~r24 = add_modular r44, constant[218]
    56'h19b36000403640,  // 4687  ~r25 = add_modular r44, constant[217]
    56'h19b56000403600,  // 4688  ~r26 = add_modular r44, constant[216]
    56'h19b760004035c0,  // 4689  ~r27 = add_modular r44, constant[215]
    56'h19b96000403580,  // 4690  ~r28 = add_modular r44, constant[214]
    56'h19bb6000403540,  // 4691  ~r29 = add_modular r44, constant[213]
    56'h19bd6000403500,  // 4692  ~r30 = add_modular r44, constant[212]
    56'h19bf60004034c0,  // 4693  ~r31 = add_modular r44, constant[211]
    56'h1d8170004036c0,  // 4694  ~r0 = subtract_modular r46, constant[219]
    56'h1d837000403700,  // 4695  ~r1 = subtract_modular r46, constant[220]
    56'h1d857000403740,  // 4696  ~r2 = subtract_modular r46, constant[221]
    56'h8c215a01000000,  // 4697  r16 = multiply_folded r43, ~r16
    56'h1d877000403780,  // 4698  ~r3 = subtract_modular r46, constant[222]
    56'h1d8970004037c0,  // 4699  ~r4 = subtract_modular r46, constant[223]
    56'h1d8b7000403800,  // 4700  ~r5 = subtract_modular r46, constant[224]
    56'h1d8d7000403841,  // 4701  ~r6 = subtract_modular r46, constant[225]  +1
    56'h1d8f7000403880,  // 4702  ~r7 = subtract_modular r46, constant[226]
    56'h1c2085a0000000,  // 4703  r16 = subtract_modular r16, r45
    56'h19916000403880,  // 4704  ~r8 = add_modular r44, constant[226]
    56'h19936000403840,  // 4705  ~r9 = add_modular r44, constant[225]
    56'h19956000403800,  // 4706  ~r10 = add_modular r44, constant[224]
    56'h199760004037c0,  // 4707  ~r11 = add_modular r44, constant[223]
    56'h19996000403780,  // 4708  ~r12 = add_modular r44, constant[222]
    56'h199b6000403740,  // 4709  ~r13 = add_modular r44, constant[221]
    56'h199d6000403700,  // 4710  ~r14 = add_modular r44, constant[220]
    56'h199f60004036c0,  // 4711  ~r15 = add_modular r44, constant[219]
    56'h8c033de0000000,  // 4712  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 4713  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4714  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4715  r0 = multiply_folded r43, ~r0
    56'h8c0145e0000000,  // 4716  r0 = multiply_folded r40, r47
    56'h800008000bef81,  // 4717  choice = start_shuffle c1, blinded, 286  +1
    56'h8c034d60000002,  // 4718  r1 = multiply_folded r41, r43  +2
    56'h1c0005a0000000,  // 4719  r0 = subtract_modular r0, r45
    56'h18001800000000,  // 4720  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4721  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4722  r3 = subtract_modular r2, r1
    56'h840008000be900,  // 4723  choice = extend_shuffle c1, blinded, 260
    56'h0b040000000000,  // 4724  r2 = move random
    56'h8c540060000000,  // 4725  r42 = multiply_folded r0, r3
    56'h840008000be280,  // 4726  choice = extend_shuffle c1, blinded, 234
    56'h11d61000002340,  // 4727  r43 = add r2, #1
    56'h18020840000000,  // 4728  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4729  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4730  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4731  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4732  r41 = multiply_folded r1, r0
    56'h840008000bdc00,  // 4733  choice = extend_shuffle c1, blinded, 208
    56'h8c596d60000003,  // 4734  r44 = multiply_folded r45, r43  +3
    56'h19dd68000021c1   // 4735  r46 = add_modular r45, #0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions73)) u_instructions73 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[73])
  );

  localparam logic [3583:0] Instructions74 = {
    56'h1d8170004038c0,  // 4736  ~r0 = subtract_modular r46, constant[227]
    56'h1d837000403900,  // 4737  ~r1 = subtract_modular r46, constant[228]
    56'h1d857000403940,  // 4738  ~r2 = subtract_modular r46, constant[229]
    56'h1d877000403980,  // 4739  ~r3 = subtract_modular r46, constant[230]
    56'h1d8970004039c0,  // 4740  ~r4 = subtract_modular r46, constant[231]
    56'h1d8b7000403a00,  // 4741  ~r5 = subtract_modular r46, constant[232]
    56'h1d8d7000403a40,  // 4742  ~r6 = subtract_modular r46, constant[233]
    56'h1d8f7000403a80,  // 4743  ~r7 = subtract_modular r46, constant[234]
    56'h19916800403a80,  // 4744  ~r8 = add_modular r45, constant[234]
    56'h19936800403a40,  // 4745  ~r9 = add_modular r45, constant[233]
    56'h19956800403a00,  // 4746  ~r10 = add_modular r45, constant[232]
    56'h199768004039c0,  // 4747  ~r11 = add_modular r45, constant[231]
    56'h19996800403980,  // 4748  ~r12 = add_modular r45, constant[230]
    56'h199b6800403940,  // 4749  ~r13 = add_modular r45, constant[229]
    56'h199d6800403900,  // 4750  ~r14 = add_modular r45, constant[228]
    56'h199f68004038c0,  // 4751  ~r15 = add_modular r45, constant[227]
    56'h19a16800403ac0,  // 4752  ~r16 = add_modular r45, constant[235]
    56'h19a36800403b00,  // 4753  ~r17 = add_modular r45, constant[236]
    56'h19a56800403b40,  // 4754  ~r18 = add_modular r45, constant[237]
    56'h8c015801000000,  // 4755  r0 = multiply_folded r43, ~r0
    56'h19a76800403b80,  // 4756  ~r19 = add_modular r45, constant[238]
    56'h19a96800403bc0,  // 4757  ~r20 = add_modular r45, constant[239]
    56'h19ab6800403c00,  // 4758  ~r21 = add_modular r45, constant[240]
    56'h19ad6800403c41,  // 4759  ~r22 = add_modular r45, constant[241]  +1
    56'h19af6800403c80,  // 4760  ~r23 = add_modular r45, constant[242]
    56'h1c5e0580000000,  // 4761  r47 = subtract_modular r0, r44
    56'h19b16800403c80,  // 4762  ~r24 = add_modular r45, constant[242]
    56'h19b36800403c40,  // 4763  ~r25 = add_modular r45, constant[241]
    56'h19b56800403c00,  // 4764  ~r26 = add_modular r45, constant[240]
    56'h19b76800403bc0,  // 4765  ~r27 = add_modular r45, constant[239]
    56'h19b96800403b80,  // 4766  ~r28 = add_modular r45, constant[238]
    56'h19bb6800403b40,  // 4767  ~r29 = add_modular r45, constant[237]
    56'h19bd6800403b00,  // 4768  ~r30 = add_modular r45, constant[236]
    56'h19bf6800403ac0,  // 4769  ~r31 = add_modular r45, constant[235]
    56'h1d817000403cc0,  // 4770  ~r0 = subtract_modular r46, constant[243]
    56'h1d837000403d00,  // 4771  ~r1 = subtract_modular r46, constant[244]
    56'h1d857000403d40,  // 4772  ~r2 = subtract_modular r46, constant[245]
    56'h8c215a01000000,  // 4773  r16 = multiply_folded r43, ~r16
    56'h1d877000403d80,  // 4774  ~r3 = subtract_modular r46, constant[246]
    56'h1d897000403dc0,  // 4775  ~r4 = subtract_modular r46, constant[247]
    56'h1d8b7000403e00,  // 4776  ~r5 = subtract_modular r46, constant[248]
    56'h1d8d7000403e41,  // 4777  ~r6 = subtract_modular r46, constant[249]  +1
    56'h1d8f7000403e80,  // 4778  ~r7 = subtract_modular r46, constant[250]
    56'h1c208580000000,  // 4779  r16 = subtract_modular r16, r44
    56'h19916800403e80,  // 4780  ~r8 = add_modular r45, constant[250]
    56'h19936800403e40,  // 4781  ~r9 = add_modular r45, constant[249]
    56'h19956800403e00,  // 4782  ~r10 = add_modular r45, constant[248]
    56'h19976800403dc0,  // 4783  ~r11 = add_modular r45, constant[247]
    56'h19996800403d80,  // 4784  ~r12 = add_modular r45, constant[246]
    56'h199b6800403d40,  // 4785  ~r13 = add_modular r45, constant[245]
    56'h199d6800403d00,  // 4786  ~r14 = add_modular r45, constant[244]
    56'h199f6800403cc0,  // 4787  ~r15 = add_modular r45, constant[243]
    56'h8c033de0000000,  // 4788  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 4789  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4790  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4791  r0 = multiply_folded r43, ~r0
    56'h8c0145e0000000,  // 4792  r0 = multiply_folded r40, r47
    56'h800008000c0981,  // 4793  choice = start_shuffle c1, blinded, 390  +1
    56'h8c034d60000002,  // 4794  r1 = multiply_folded r41, r43  +2
    56'h1c000580000000,  // 4795  r0 = subtract_modular r0, r44
    56'h18001800000000,  // 4796  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4797  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4798  r3 = subtract_modular r2, r1
    56'h840008000c0300   // 4799  choice = extend_shuffle c1, blinded, 364
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions74)) u_instructions74 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[74])
  );

  localparam logic [3583:0] Instructions75 = {
    56'h0b040000000000,  // 4800  r2 = move random
    56'h8c540060000000,  // 4801  r42 = multiply_folded r0, r3
    56'h840008000bfc80,  // 4802  choice = extend_shuffle c1, blinded, 338
    56'h11d61000002340,  // 4803  r43 = add r2, #1
    56'h18020840000000,  // 4804  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4805  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4806  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4807  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4808  r41 = multiply_folded r1, r0
    56'h840008000bf600,  // 4809  choice = extend_shuffle c1, blinded, 312
    56'h8c4d6560000003,  // 4810  r38 = multiply_folded r44, r43  +3
    56'h19db60000021c1,  // 4811  r45 = add_modular r44, #0  +1
    56'h1d816800403ec0,  // 4812  ~r0 = subtract_modular r45, constant[251]
    56'h1d836800403f00,  // 4813  ~r1 = subtract_modular r45, constant[252]
    56'h1d856800403f40,  // 4814  ~r2 = subtract_modular r45, constant[253]
    56'h1d876800403f80,  // 4815  ~r3 = subtract_modular r45, constant[254]
    56'h1d896800403fc0,  // 4816  ~r4 = subtract_modular r45, constant[255]
    56'h1d8b6800404000,  // 4817  ~r5 = subtract_modular r45, constant[256]
    56'h1d8d6800404040,  // 4818  ~r6 = subtract_modular r45, constant[257]
    56'h1d8f6800404080,  // 4819  ~r7 = subtract_modular r45, constant[258]
    56'h19916000404080,  // 4820  ~r8 = add_modular r44, constant[258]
    56'h19936000404040,  // 4821  ~r9 = add_modular r44, constant[257]
    56'h19956000404000,  // 4822  ~r10 = add_modular r44, constant[256]
    56'h19976000403fc0,  // 4823  ~r11 = add_modular r44, constant[255]
    56'h19996000403f80,  // 4824  ~r12 = add_modular r44, constant[254]
    56'h199b6000403f40,  // 4825  ~r13 = add_modular r44, constant[253]
    56'h199d6000403f00,  // 4826  ~r14 = add_modular r44, constant[252]
    56'h199f6000403ec0,  // 4827  ~r15 = add_modular r44, constant[251]
    56'h19a160004040c0,  // 4828  ~r16 = add_modular r44, constant[259]
    56'h19a36000404100,  // 4829  ~r17 = add_modular r44, constant[260]
    56'h19a56000404140,  // 4830  ~r18 = add_modular r44, constant[261]
    56'h8c015801000000,  // 4831  r0 = multiply_folded r43, ~r0
    56'h19a76000404180,  // 4832  ~r19 = add_modular r44, constant[262]
    56'h19a960004041c0,  // 4833  ~r20 = add_modular r44, constant[263]
    56'h19ab6000404200,  // 4834  ~r21 = add_modular r44, constant[264]
    56'h19ad6000404241,  // 4835  ~r22 = add_modular r44, constant[265]  +1
    56'h19af6000404280,  // 4836  ~r23 = add_modular r44, constant[266]
    56'h1c5c04c0000000,  // 4837  r46 = subtract_modular r0, r38
    56'h19b16000404280,  // 4838  ~r24 = add_modular r44, constant[266]
    56'h19b36000404240,  // 4839  ~r25 = add_modular r44, constant[265]
    56'h19b56000404200,  // 4840  ~r26 = add_modular r44, constant[264]
    56'h19b760004041c0,  // 4841  ~r27 = add_modular r44, constant[263]
    56'h19b96000404180,  // 4842  ~r28 = add_modular r44, constant[262]
    56'h19bb6000404140,  // 4843  ~r29 = add_modular r44, constant[261]
    56'h19bd6000404100,  // 4844  ~r30 = add_modular r44, constant[260]
    56'h19bf60004040c0,  // 4845  ~r31 = add_modular r44, constant[259]
    56'h1d8168004042c0,  // 4846  ~r0 = subtract_modular r45, constant[267]
    56'h1d836800404300,  // 4847  ~r1 = subtract_modular r45, constant[268]
    56'h1d856800404340,  // 4848  ~r2 = subtract_modular r45, constant[269]
    56'h8c215a01000000,  // 4849  r16 = multiply_folded r43, ~r16
    56'h1d876800404380,  // 4850  ~r3 = subtract_modular r45, constant[270]
    56'h1d8968004043c0,  // 4851  ~r4 = subtract_modular r45, constant[271]
    56'h1d8b6800404400,  // 4852  ~r5 = subtract_modular r45, constant[272]
    56'h1d8d6800404441,  // 4853  ~r6 = subtract_modular r45, constant[273]  +1
    56'h1d8f6800404480,  // 4854  ~r7 = subtract_modular r45, constant[274]
    56'h1c2084c0000000,  // 4855  r16 = subtract_modular r16, r38
    56'h19916000404480,  // 4856  ~r8 = add_modular r44, constant[274]
    56'h19936000404440,  // 4857  ~r9 = add_modular r44, constant[273]
    56'h19956000404400,  // 4858  ~r10 = add_modular r44, constant[272]
    56'h199760004043c0,  // 4859  ~r11 = add_modular r44, constant[271]
    56'h19996000404380,  // 4860  ~r12 = add_modular r44, constant[270]
    56'h199b6000404340,  // 4861  ~r13 = add_modular r44, constant[269]
    56'h199d6000404300,  // 4862  ~r14 = add_modular r44, constant[268]
    56'h199f60004042c0   // 4863  ~r15 = add_modular r44, constant[267]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions75)) u_instructions75 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[75])
  );

  localparam logic [3583:0] Instructions76 = {
    56'h8c033dc0000000,  // 4864  r1 = multiply_folded r39, r46
    56'h8c054200000000,  // 4865  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4866  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4867  r0 = multiply_folded r43, ~r0
    56'h8c0145c0000002,  // 4868  r0 = multiply_folded r40, r46  +2
    56'h8c034d60000002,  // 4869  r1 = multiply_folded r41, r43  +2
    56'h1c0004c0000000,  // 4870  r0 = subtract_modular r0, r38
    56'h18001800000000,  // 4871  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4872  r2 = multiply_folded r42, r0
    56'h1c061020000005,  // 4873  r3 = subtract_modular r2, r1  +5
    56'h18020840000000,  // 4874  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4875  r0 = subtract_modular r1, r2
    56'h8c460020000000,  // 4876  r35 = multiply_folded r0, r1
    56'h8c480060000000,  // 4877  r36 = multiply_folded r0, r3
    56'h8c4a0800000002,  // 4878  r37 = multiply_folded r1, r0  +2
    56'h600008200474c1,  // 4879  loop c1 to 4563  +1
    56'h00000000000001,  // 4880  nop  +1
    56'h09800000002340,  // 4881  r0 = move #1
    56'h58020000003f00,  // 4882  c1 = count 252
    56'h300004a0000000,  // 4883  divider = divide r0, r37
    56'h00000000000004,  // 4884  nop  +4
    56'h6000086004c501,  // 4885  loop c1 to 4884  +1
    56'h00000000000001,  // 4886  nop  +1
    56'h04000000000000,  // 4887  r0 = quotient divider
    56'h08000460000000,  // 4888  r0 = move r35
    56'h90040000000000,  // 4889  r2 = square_folded r0
    56'h08020480000005,  // 4890  r1 = move r36  +5
    56'h8c0414a0000006,  // 4891  r2 = multiply_folded r2, r37  +6
    56'h70001000000001,  // 4892  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 4893  r0 = move r0
    56'h08020020000000,  // 4894  r1 = move r1
    56'h08040040000001,  // 4895  r2 = move r2  +1
    56'h6c00100004e7c1,  // 4896  call _publish  +1
    56'h50000000002c87,  // 4897  loaded = load result0  +7
    56'h00000000000000,  // 4898  nop
    56'h0a800000000001,  // 4899  r0 = move loaded  +1
    56'h5400000000dc07,  // 4900  own_public = store r0  +7
    56'h00000000000001,  // 4901  nop  +1
    56'h5000000000dc07,  // 4902  loaded = load own_public  +7
    56'h00000000000000,  // 4903  nop
    56'h0a800000000001,  // 4904  r0 = move loaded  +1
    56'h54000000004747,  // 4905  witness = store r0  +7
    56'h00000000000001,  // 4906  nop  +1
    56'h50000000002c87,  // 4907  loaded = load result0  +7
    56'h00000000000000,  // 4908  nop
    56'h0a800000000001,  // 4909  r0 = move loaded  +1
    56'h5400000000dc07,  // 4910  own_public = store r0  +7
    56'h00000000000001,  // 4911  nop  +1
    56'h5000000000dc07,  // 4912  loaded = load own_public  +7
    56'h00000000000000,  // 4913  nop
    56'h0a800000000000,  // 4914  r0 = move loaded
    56'h50000000004747,  // 4915  loaded = load witness  +7
    56'h00000000000000,  // 4916  nop
    56'h16800000000001,  // 4917  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4918  f1 = test_zero r0  +2
    56'h44020820000300,  // 4919  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4920  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4921  report f1, 15
    56'h74000220000040,  // 4922  report 1
    56'h6c000800013381,  // 4923  call scrub  +1
    56'h70001800000001,  // 4924  return  +1
    // _hash_nonce, exposed: hash
    56'h6c00080001ac01,  // 4925  call begin_hash  +1
    56'h40020000061002,  // 4926  f1 = test_bit is_hedged  +2
    56'h6800000204d081   // 4927  skip to 4930 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions76)) u_instructions76 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[76])
  );

  localparam logic [3583:0] Instructions77 = {
    56'h58020000000800,  // 4928  c1 = count 32
    56'h78000c2000fb02,  // 4929  sha2_absorb c1, hedge  +2
    56'h440208200000c0,  // 4930  f1 = logic f1, f1, 3
    56'h6800000204d181,  // 4931  skip to 4934 unless f1  +1
    56'h58020000000800,  // 4932  c1 = count 32
    56'h78000c20035802,  // 4933  sha2_absorb c1, expanded, 32  +2
    56'h40020000035002,  // 4934  f1 = test_bit operand3, 32  +2
    56'h6800000204d281,  // 4935  skip to 4938 unless f1  +1
    56'h58020000001000,  // 4936  c1 = count 64
    56'h78000c2000c302,  // 4937  sha2_absorb c1, prehash  +2
    56'h40020000035002,  // 4938  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 4939  f1 = logic f1, f1, 3
    56'h6800000204d941,  // 4940  skip to 4965 unless f1  +1
    56'h78000000000002,  // 4941  receive  +2
    56'h50000000000400,  // 4942  loaded = load chunk_length
    56'h09800000002301,  // 4943  r0 = move #256  +1
    56'h16800000000001,  // 4944  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 4945  f1 = test_negative r0  +2
    56'h50000000000400,  // 4946  loaded = load chunk_length
    56'h09800000002301,  // 4947  r0 = move #256  +1
    56'h16800000000001,  // 4948  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 4949  f2 = test_negative r0  +2
    56'h44040840000180,  // 4950  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 4951  f2 = logic f2, f2, 3
    56'h44041040000300,  // 4952  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4953  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4954  report f2, 15
    56'h6800000204d781,  // 4955  skip to 4958 unless f1  +1
    56'h74000000000200,  // 4956  report 8
    56'h7c000000000001,  // 4957  halt  +1
    56'h40020000008200,  // 4958  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 4959  loaded = load chunk_length
    56'h00000000000000,  // 4960  nop
    56'h440208200000c0,  // 4961  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 4962  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 4963  sha2_absorb c1, chunk0  +2
    56'h6800000204d341,  // 4964  skip to 4941 unless f1  +1
    56'h58020000001000,  // 4965  c1 = count 64
    56'h78000ca000d302,  // 4966  digest = sha2_finish c1  +2
    56'h58020000001000,  // 4967  c1 = count 64
    56'h78000c00000002,  // 4968  sha2_begin c1  +2
    56'h58020000001000,  // 4969  c1 = count 64
    56'h78000c2000d302,  // 4970  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 4971  c1 = count 32
    56'h78000ca0028402,  // 4972  tag0 = sha2_finish c1  +2
    56'h58020000001000,  // 4973  c1 = count 64
    56'h78000c00000002,  // 4974  sha2_begin c1  +2
    56'h780004a0000002,  // 4975  sha2_finish  +2
    56'h58020000001000,  // 4976  c1 = count 64
    56'h78000b2000d302,  // 4977  digest = split c1  +2
    56'h6c000800013381,  // 4978  call scrub  +1
    56'h70001000000001,  // 4979  return  +1
    // _draw_mask
    56'h0b000000000001,  // 4980  r0 = move random  +1
    56'h54000000006ac5,  // 4981  masked = store r0  +5
    56'h00000000000001,  // 4982  nop  +1
    56'h0b000000000001,  // 4983  r0 = move random  +1
    56'h54000000006c45,  // 4984  masked = store r0, 6  +5
    56'h00000000000001,  // 4985  nop  +1
    56'h0b000000000001,  // 4986  r0 = move random  +1
    56'h54000000006dc5,  // 4987  masked = store r0, 12  +5
    56'h00000000000001,  // 4988  nop  +1
    56'h0b000000000001,  // 4989  r0 = move random  +1
    56'h54000000006f40,  // 4990  masked = store r0, 18
    56'h00000000000001   // 4991  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions77)) u_instructions77 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[77])
  );

  localparam logic [3583:0] Instructions78 = {
    56'h70000800000001,  // 4992  return  +1
    // _masked_residue
    56'h50000000006ac7,  // 4993  loaded = load masked  +7
    56'h09820000002640,  // 4994  r1 = move constant[153]
    56'h0a800000000000,  // 4995  r0 = move loaded
    56'h098400000044c0,  // 4996  r2 = move constant[275]
    56'h5400000000a307,  // 4997  folded = store r0  +7
    56'h50000000006cc7,  // 4998  loaded = load masked, 8  +7
    56'h00000000000000,  // 4999  nop
    56'h0a800000000001,  // 5000  r0 = move loaded  +1
    56'h5400000000a507,  // 5001  folded = store r0, 8  +7
    56'h50000000006ec2,  // 5002  loaded = load masked, 16  +2
    56'h00000000000000,  // 5003  nop
    56'h0a800000000001,  // 5004  r0 = move loaded  +1
    56'h5400000000a702,  // 5005  folded = store r0, 16  +2
    56'h00000000000001,  // 5006  nop  +1
    56'h2c000840000000,  // 5007  set_modulus r1, r2
    56'h5000000000a307,  // 5008  loaded = load folded  +7
    56'h00000000000000,  // 5009  nop
    56'h0a800000000001,  // 5010  r0 = move loaded  +1
    56'h21800000004500,  // 5011  r0 = multiply r0, constant[276]
    56'h5000000000a507,  // 5012  loaded = load folded, 8  +7
    56'h00000000000000,  // 5013  nop
    56'h0a800000000001,  // 5014  r0 = move loaded  +1
    56'h21820000004540,  // 5015  r1 = multiply r0, constant[277]
    56'h5000000000a702,  // 5016  loaded = load folded, 16  +2
    56'h00000000000000,  // 5017  nop
    56'h0a820000000001,  // 5018  r1 = move loaded  +1
    56'h21800800004586,  // 5019  r0 = multiply r1, constant[278]  +6
    56'h18020020000006,  // 5020  r1 = add_modular r0, r1  +6
    56'h18440800000001,  // 5021  r34 = add_modular r1, r0  +1
    56'h70000800000001,  // 5022  return  +1
    // _publish, exposed: unmasking
    56'h8c000040000000,  // 5023  r0 = multiply_folded r0, r2
    56'h8c020840000005,  // 5024  r1 = multiply_folded r1, r2  +5
    56'h5400000000a7c7,  // 5025  affine0 = store r0  +7
    56'h5400002000a9c7,  // 5026  affine1 = store r1  +7
    56'h5000000000a7c7,  // 5027  loaded = load affine0  +7
    56'h00000000000000,  // 5028  nop
    56'h0a800000000001,  // 5029  r0 = move loaded  +1
    56'h8d800000002340,  // 5030  r0 = multiply_folded r0, #1
    56'h5000000000a9c7,  // 5031  loaded = load affine1  +7
    56'h90020000000000,  // 5032  r1 = square_folded r0
    56'h0a800000000001,  // 5033  r0 = move loaded  +1
    56'h8d800000002346,  // 5034  r0 = multiply_folded r0, #1  +6
    56'h90000000000006,  // 5035  r0 = square_folded r0  +6
    56'h18000800000000,  // 5036  r0 = add_modular r1, r0
    56'h8c020800000006,  // 5037  r1 = multiply_folded r1, r0  +6
    56'h8d820800002706,  // 5038  r1 = multiply_folded r1, constant[156]  +6
    56'h18000020000001,  // 5039  r0 = add_modular r0, r1  +1
    56'h1d800000002341,  // 5040  r0 = subtract_modular r0, #1  +1
    56'h38020000000002,  // 5041  f1 = test_zero r0  +2
    56'h44020820000300,  // 5042  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5043  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5044  report f1, 15
    56'h5000000000a7c7,  // 5045  loaded = load affine0  +7
    56'h09820000002000,  // 5046  r1 = move constant[128]
    56'h0a800000000000,  // 5047  r0 = move loaded
    56'h098400000021c0,  // 5048  r2 = move #0
    56'h8d800000002340,  // 5049  r0 = multiply_folded r0, #1
    56'h5000000000a9c7,  // 5050  loaded = load affine1  +7
    56'h8d800000002740,  // 5051  r0 = multiply_folded r0, constant[157]
    56'h0a800000000001,  // 5052  r0 = move loaded  +1
    56'h8d800000002343,  // 5053  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002,  // 5054  f1 = test_odd r0  +2
    56'h08821022000001   // 5055  r1 = move f1 ? r1 : r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions78)) u_instructions78 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[78])
  );

  localparam logic [3583:0] Instructions79 = {
    56'h10000020000001,  // 5056  r0 = add r0, r1  +1
    56'h08000000000001,  // 5057  r0 = move r0  +1
    56'h54000000002c87,  // 5058  result0 = store r0  +7
    56'h00000000000001,  // 5059  nop  +1
    56'h50000000002c87,  // 5060  loaded = load result0  +7
    56'h00000000000000,  // 5061  nop
    56'h0a800000000001,  // 5062  r0 = move loaded  +1
    56'h54000000004747,  // 5063  witness = store r0  +7
    56'h00000000000001,  // 5064  nop  +1
    56'h5000000000a7c7,  // 5065  loaded = load affine0  +7
    56'h09820000002000,  // 5066  r1 = move constant[128]
    56'h0a800000000000,  // 5067  r0 = move loaded
    56'h098400000021c0,  // 5068  r2 = move #0
    56'h8d800000002340,  // 5069  r0 = multiply_folded r0, #1
    56'h5000000000a9c7,  // 5070  loaded = load affine1  +7
    56'h8d800000002740,  // 5071  r0 = multiply_folded r0, constant[157]
    56'h0a800000000001,  // 5072  r0 = move loaded  +1
    56'h8d800000002343,  // 5073  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002,  // 5074  f1 = test_odd r0  +2
    56'h08821022000001,  // 5075  r1 = move f1 ? r1 : r2  +1
    56'h10000020000001,  // 5076  r0 = add r0, r1  +1
    56'h08000000000001,  // 5077  r0 = move r0  +1
    56'h54000000002c87,  // 5078  result0 = store r0  +7
    56'h00000000000001,  // 5079  nop  +1
    56'h50000000002c87,  // 5080  loaded = load result0  +7
    56'h00000000000000,  // 5081  nop
    56'h0a800000000000,  // 5082  r0 = move loaded
    56'h50000000004747,  // 5083  loaded = load witness  +7
    56'h00000000000000,  // 5084  nop
    56'h16800000000001,  // 5085  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5086  f1 = test_zero r0  +2
    56'h44020820000300,  // 5087  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5088  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5089  report f1, 15
    56'h6c000800013381,  // 5090  call scrub  +1
    56'h70001000000001,  // 5091  return  +1
    // _hash_challenge, exposed: hash
    56'h6c00080001ac01,  // 5092  call begin_hash  +1
    56'h40020000061002,  // 5093  f1 = test_bit is_hedged  +2
    56'h6800000204fa41,  // 5094  skip to 5097 unless f1  +1
    56'h58020000000800,  // 5095  c1 = count 32
    56'h78000c2000fb02,  // 5096  sha2_absorb c1, hedge  +2
    56'h440208200000c0,  // 5097  f1 = logic f1, f1, 3
    56'h6800000204fb41,  // 5098  skip to 5101 unless f1  +1
    56'h58020000000800,  // 5099  c1 = count 32
    56'h78000c20035802,  // 5100  sha2_absorb c1, expanded, 32  +2
    56'h780004e0000002,  // 5101  sha2_swap  +2
    56'h6c00180006f141,  // 5102  call _begin_challenge  +1
    56'h40020000035002,  // 5103  f1 = test_bit operand3, 32  +2
    56'h6800000204fdc1,  // 5104  skip to 5111 unless f1  +1
    56'h58020000001000,  // 5105  c1 = count 64
    56'h78000c2000c302,  // 5106  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 5107  sha2_swap  +2
    56'h58020000001000,  // 5108  c1 = count 64
    56'h78000c2000c302,  // 5109  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 5110  sha2_swap  +2
    56'h40020000035002,  // 5111  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 5112  f1 = logic f1, f1, 3
    56'h68000002050601,  // 5113  skip to 5144 unless f1  +1
    56'h78000000000002,  // 5114  receive  +2
    56'h50000000000400,  // 5115  loaded = load chunk_length
    56'h09800000002301,  // 5116  r0 = move #256  +1
    56'h16800000000001,  // 5117  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 5118  f1 = test_negative r0  +2
    56'h50000000000400   // 5119  loaded = load chunk_length
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions79)) u_instructions79 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[79])
  );

  localparam logic [3583:0] Instructions80 = {
    56'h09800000002301,  // 5120  r0 = move #256  +1
    56'h16800000000001,  // 5121  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 5122  f2 = test_negative r0  +2
    56'h44040840000180,  // 5123  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 5124  f2 = logic f2, f2, 3
    56'h44041040000300,  // 5125  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5126  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5127  report f2, 15
    56'h680000020502c1,  // 5128  skip to 5131 unless f1  +1
    56'h74000000000200,  // 5129  report 8
    56'h7c000000000001,  // 5130  halt  +1
    56'h40020000008200,  // 5131  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 5132  loaded = load chunk_length
    56'h00000000000000,  // 5133  nop
    56'h440208200000c0,  // 5134  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 5135  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 5136  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 5137  sha2_swap  +2
    56'h50000000000400,  // 5138  loaded = load chunk_length
    56'h00000000000000,  // 5139  nop
    56'h5e820000004002,  // 5140  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 5141  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 5142  sha2_swap  +2
    56'h6800000204fe81,  // 5143  skip to 5114 unless f1  +1
    56'h780004e0000002,  // 5144  sha2_swap  +2
    56'h58020000001000,  // 5145  c1 = count 64
    56'h78000ca000d302,  // 5146  digest = sha2_finish c1  +2
    56'h58020000001000,  // 5147  c1 = count 64
    56'h78000c00000002,  // 5148  sha2_begin c1  +2
    56'h58020000001000,  // 5149  c1 = count 64
    56'h78000c2000d302,  // 5150  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 5151  c1 = count 32
    56'h78000ca002af02,  // 5152  tag1 = sha2_finish c1  +2
    56'h58020000001000,  // 5153  c1 = count 64
    56'h78000c00000002,  // 5154  sha2_begin c1  +2
    56'h780004a0000002,  // 5155  sha2_finish  +2
    56'h780004e0000002,  // 5156  sha2_swap  +2
    56'h58020000001000,  // 5157  c1 = count 64
    56'h78000ca000d302,  // 5158  digest = sha2_finish c1  +2
    56'h58020000001000,  // 5159  c1 = count 64
    56'h78000c00000002,  // 5160  sha2_begin c1  +2
    56'h780004a0000002,  // 5161  sha2_finish  +2
    56'h5000000000a107,  // 5162  loaded = load tag0  +7
    56'h00000000000000,  // 5163  nop
    56'h0a800000000000,  // 5164  r0 = move loaded
    56'h5000000000abc7,  // 5165  loaded = load tag1  +7
    56'h00000000000000,  // 5166  nop
    56'h16800000000001,  // 5167  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5168  f1 = test_zero r0  +2
    56'h5000000000a107,  // 5169  loaded = load tag0  +7
    56'h00000000000000,  // 5170  nop
    56'h0a800000000000,  // 5171  r0 = move loaded
    56'h5000000000abc7,  // 5172  loaded = load tag1  +7
    56'h00000000000000,  // 5173  nop
    56'h16800000000001,  // 5174  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5175  f2 = test_zero r0  +2
    56'h44040840000180,  // 5176  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 5177  f2 = logic f2, f2, 3
    56'h44041040000300,  // 5178  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5179  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5180  report f2, 15
    56'h44020820000300,  // 5181  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5182  f1 = logic f1, f1, 3
    56'h68000002051081   // 5183  skip to 5186 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions80)) u_instructions80 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[80])
  );

  localparam logic [3583:0] Instructions81 = {
    56'h74000000000240,  // 5184  report 9
    56'h7c000000000001,  // 5185  halt  +1
    56'h58020000001000,  // 5186  c1 = count 64
    56'h78000b2000d302,  // 5187  digest = split c1  +2
    56'h6c000800013381,  // 5188  call scrub  +1
    56'h70001000000001,  // 5189  return  +1
    // multiply_add
    56'h09800000002640,  // 5190  r0 = move constant[153]
    56'h098200000044c1,  // 5191  r1 = move constant[275]  +1
    56'h2c000020000000,  // 5192  set_modulus r0, r1
    56'h2180180000454d,  // 5193  r0 = multiply r3, constant[277]  +13
    56'h2000280000000d,  // 5194  r0 = multiply r5, r0  +13
    56'h18040080000001,  // 5195  r2 = add_modular r0, r4  +1
    56'h70000800000001,  // 5196  return  +1
    // _release_signature, exposed: unmasking
    56'h50000000007787,  // 5197  loaded = load sum1  +7
    56'h00000000000000,  // 5198  nop
    56'h0ac00000000001,  // 5199  r32 = move loaded  +1
    56'h6c000800046241,  // 5200  call bounded  +1
    56'h08040420000000,  // 5201  r2 = move r33
    56'h50000000006f87,  // 5202  loaded = load nonce1  +7
    56'h00000000000000,  // 5203  nop
    56'h0ac00000000001,  // 5204  r32 = move loaded  +1
    56'h6c000800046241,  // 5205  call bounded  +1
    56'h10001420000001,  // 5206  r0 = add r2, r33  +1
    56'h15820000002641,  // 5207  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 5208  f1 = test_negative r1  +2
    56'h08800802000001,  // 5209  r0 = move f1 ? r0 : r1  +1
    56'h54000000002e87,  // 5210  result1 = store r0  +7
    56'h00000000000001,  // 5211  nop  +1
    56'h50000000002e87,  // 5212  loaded = load result1  +7
    56'h00000000000000,  // 5213  nop
    56'h0a800000000001,  // 5214  r0 = move loaded  +1
    56'h54000000004747,  // 5215  witness = store r0  +7
    56'h00000000000001,  // 5216  nop  +1
    56'h50000000007787,  // 5217  loaded = load sum1  +7
    56'h00000000000000,  // 5218  nop
    56'h0ac00000000001,  // 5219  r32 = move loaded  +1
    56'h6c000800046241,  // 5220  call bounded  +1
    56'h08040420000000,  // 5221  r2 = move r33
    56'h50000000006f87,  // 5222  loaded = load nonce1  +7
    56'h00000000000000,  // 5223  nop
    56'h0ac00000000001,  // 5224  r32 = move loaded  +1
    56'h6c000800046241,  // 5225  call bounded  +1
    56'h10001420000001,  // 5226  r0 = add r2, r33  +1
    56'h15820000002641,  // 5227  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 5228  f1 = test_negative r1  +2
    56'h08800802000001,  // 5229  r0 = move f1 ? r0 : r1  +1
    56'h54000000002e87,  // 5230  result1 = store r0  +7
    56'h00000000000001,  // 5231  nop  +1
    56'h50000000002e87,  // 5232  loaded = load result1  +7
    56'h00000000000000,  // 5233  nop
    56'h0a800000000000,  // 5234  r0 = move loaded
    56'h50000000004747,  // 5235  loaded = load witness  +7
    56'h00000000000000,  // 5236  nop
    56'h16800000000001,  // 5237  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5238  f1 = test_zero r0  +2
    56'h44020820000300,  // 5239  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5240  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5241  report f1, 15
    56'h74000060000040,  // 5242  report 1
    56'h6c000800013381,  // 5243  call scrub  +1
    56'h70001000000001,  // 5244  return  +1
    // reduce_wide
    56'h09800000002640,  // 5245  r0 = move constant[153]
    56'h098200000044c1,  // 5246  r1 = move constant[275]  +1
    56'h2c000020000000   // 5247  set_modulus r0, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions81)) u_instructions81 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[81])
  );

  localparam logic [3583:0] Instructions82 = {
    56'h50000000007bc7,  // 5248  loaded = load wide  +7
    56'h00000000000000,  // 5249  nop
    56'h0a800000000001,  // 5250  r0 = move loaded  +1
    56'h21800000004500,  // 5251  r0 = multiply r0, constant[276]
    56'h50000000007dc7,  // 5252  loaded = load wide, 8  +7
    56'h00000000000000,  // 5253  nop
    56'h0a800000000001,  // 5254  r0 = move loaded  +1
    56'h2182000000454d,  // 5255  r1 = multiply r0, constant[277]  +13
    56'h18000020000001,  // 5256  r0 = add_modular r0, r1  +1
    56'h70000800000001,  // 5257  return  +1
    // doubled
    56'h90033ce0000000,  // 5258  r1 = square_folded r39
    56'h90054d20000000,  // 5259  r2 = square_folded r41
    56'h90074500000000,  // 5260  r3 = square_folded r40
    56'h18033ce0000001,  // 5261  r1 = add_modular r39, r39  +1
    56'h8c060d20000002,  // 5262  r3 = multiply_folded r1, r41  +2
    56'h18020840000000,  // 5263  r1 = add_modular r1, r2
    56'h1c040840000001,  // 5264  r2 = subtract_modular r1, r2  +1
    56'h18081860000000,  // 5265  r4 = add_modular r3, r3
    56'h8c440840000000,  // 5266  r34 = multiply_folded r1, r2
    56'h1c040880000000,  // 5267  r2 = subtract_modular r1, r4
    56'h8c481840000000,  // 5268  r36 = multiply_folded r3, r2
    56'h8c421840000000,  // 5269  r33 = multiply_folded r3, r2
    56'h8c461020000006,  // 5270  r35 = multiply_folded r2, r1  +6
    56'h70000800000001,  // 5271  return  +1
    // _sum
    56'h8d8fa000002700,  // 5272  r7 = multiply_folded r52, constant[156]
    56'h8c0f2e20000000,  // 5273  r7 = multiply_folded r37, r49
    56'h8c1f7640000000,  // 5274  r15 = multiply_folded r46, r50
    56'h8c2f2e40000000,  // 5275  r23 = multiply_folded r37, r50
    56'h8c3f7620000000,  // 5276  r31 = multiply_folded r46, r49
    56'h8c3f7e60000001,  // 5277  r31 = multiply_folded r47, r51  +1
    56'h8c0f80e0000003,  // 5278  r7 = multiply_folded r48, r7  +3
    56'h182ebbe0000001,  // 5279  r23 = add_modular r23, r31  +1
    56'h1c4a78e0000000,  // 5280  r37 = subtract_modular r15, r7
    56'h180ef8e0000000,  // 5281  r7 = add_modular r31, r7
    56'h1c1ef8e0000000,  // 5282  r15 = subtract_modular r31, r7
    56'h8c0eb8e0000000,  // 5283  r7 = multiply_folded r23, r7
    56'h8c1e7ca0000000,  // 5284  r15 = multiply_folded r15, r37
    56'h8c2e39e0000000,  // 5285  r23 = multiply_folded r7, r15
    56'h8c3ebca0000006,  // 5286  r31 = multiply_folded r23, r37  +6
    56'h70000800000001,  // 5287  return  +1
    // _selected_reaches_n
    56'h50000000022007,  // 5288  loaded = load n  +7
    56'h00000000000000,  // 5289  nop
    56'h0a800000000001,  // 5290  r0 = move loaded  +1
    56'h54000000008687,  // 5291  bound = store r0  +7
    56'h00000000000001,  // 5292  nop  +1
    56'h50000000022007,  // 5293  loaded = load n  +7
    56'h00000000000000,  // 5294  nop
    56'h0a800000000000,  // 5295  r0 = move loaded
    56'h50000000008687,  // 5296  loaded = load bound  +7
    56'h00000000000000,  // 5297  nop
    56'h16800000000001,  // 5298  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5299  f2 = test_zero r0  +2
    56'h44041040000300,  // 5300  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5301  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5302  report f2, 15
    56'h58040000000900,  // 5303  c2 = count 36
    56'h78001380021a02,  // 5304  bound = compare_shares c2  +2
    56'h40040000111002,  // 5305  f2 = test_bit verdict  +2
    56'h44041040000300,  // 5306  f2 = logic f2, f2, 12
    56'h70000800000001,  // 5307  return  +1
    // _is_on_curve
    56'h6c0008000598c1,  // 5308  call _modulo_p  +1
    56'h080000a0000000,  // 5309  r0 = move r5
    56'h50000000020007,  // 5310  loaded = load p  +7
    56'h00000000000000   // 5311  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions82)) u_instructions82 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[82])
  );

  localparam logic [3583:0] Instructions83 = {
    56'h0a820000000000,  // 5312  r1 = move loaded
    56'h50000000001447,  // 5313  loaded = load operand0  +7
    56'h00000000000000,  // 5314  nop
    56'h0a840000000000,  // 5315  r2 = move loaded
    56'h50000000001647,  // 5316  loaded = load operand1  +7
    56'h20061000000000,  // 5317  r3 = multiply r2, r0
    56'h0a840000000000,  // 5318  r2 = move loaded
    56'h14061020000000,  // 5319  r3 = subtract r2, r1
    56'h20081000000000,  // 5320  r4 = multiply r2, r0
    56'h50000000024007,  // 5321  loaded = load a  +7
    56'h34080060000000,  // 5322  f4 = test_negative r3
    56'h0a880000000000,  // 5323  r4 = move loaded
    56'h28001860000000,  // 5324  r0 = square r3
    56'h20022000000000,  // 5325  r1 = multiply r4, r0
    56'h50000000024807,  // 5326  loaded = load b  +7
    56'h14021020000000,  // 5327  r1 = subtract r2, r1
    56'h0a840000000000,  // 5328  r2 = move loaded
    56'h28002080000000,  // 5329  r0 = square r4
    56'h20021000000000,  // 5330  r1 = multiply r2, r0
    56'h34040020000000,  // 5331  f2 = test_negative r1
    56'h18000020000002,  // 5332  r0 = add_modular r0, r1  +2
    56'h2004006000000d,  // 5333  r2 = multiply r0, r3  +13
    56'h18021020000001,  // 5334  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 5335  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 5336  f3 = test_zero r0  +2
    56'h44061880000200,  // 5337  f3 = logic f3, f4, 8
    56'h44041840000200,  // 5338  f2 = logic f3, f2, 8
    56'h70002000000001,  // 5339  return  +1
    // _has_order_n
    56'h6c0008000598c1,  // 5340  call _modulo_p  +1
    56'h080000a0000000,  // 5341  r0 = move r5
    56'h50000000020007,  // 5342  loaded = load p  +7
    56'h50000000001447,  // 5343  loaded = load operand0  +7
    56'h00000000000000,  // 5344  nop
    56'h0a820000000000,  // 5345  r1 = move loaded
    56'h50000000001647,  // 5346  loaded = load operand1  +7
    56'h20060800000000,  // 5347  r3 = multiply r1, r0
    56'h0a820000000001,  // 5348  r1 = move loaded  +1
    56'h20040800000000,  // 5349  r2 = multiply r1, r0
    56'h50000000024007,  // 5350  loaded = load a  +7
    56'h00000000000000,  // 5351  nop
    56'h0a820000000001,  // 5352  r1 = move loaded  +1
    56'h20080800000000,  // 5353  r4 = multiply r1, r0
    56'h50000000024807,  // 5354  loaded = load b  +7
    56'h50000000022007,  // 5355  loaded = load n  +7
    56'h00000000000000,  // 5356  nop
    56'h0a800000000000,  // 5357  r0 = move loaded
    56'h50000000023800,  // 5358  loaded = load n_top_bit
    56'h54000000009048,  // 5359  bits0 = store r0  +8
    56'h0a800000000001,  // 5360  r0 = move loaded  +1
    56'h158200000045c1,  // 5361  r1 = subtract r0, #2  +1
    56'h6c00080006f2c1,  // 5362  call _ladder  +1
    56'h080000c0000000,  // 5363  r0 = move r6
    56'h08020100000000,  // 5364  r1 = move r8
    56'h08040120000000,  // 5365  r2 = move r9
    56'h1c0000e0000000,  // 5366  r0 = subtract_modular r0, r7
    56'h20001000000000,  // 5367  r0 = multiply r2, r0
    56'h3804000000000c,  // 5368  f2 = test_zero r0  +12
    56'h1c000800000001,  // 5369  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 5370  f3 = test_zero r0  +2
    56'h440618600000c0,  // 5371  f3 = logic f3, f3, 3
    56'h44041060000200,  // 5372  f2 = logic f2, f3, 8
    56'h44041040000300,  // 5373  f2 = logic f2, f2, 12
    56'h70002000000001,  // 5374  return  +1
    // multiple_of_n
    56'h50000000022002   // 5375  loaded = load n  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions83)) u_instructions83 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[83])
  );

  localparam logic [3583:0] Instructions84 = {
    56'h098000000021c0,  // 5376  r0 = move #0
    56'h0a820000000000,  // 5377  r1 = move loaded
    56'h500000000220c2,  // 5378  loaded = load n, 3  +2
    56'h09840000002800,  // 5379  r2 = move constant[160]
    56'h0a860000000000,  // 5380  r3 = move loaded
    56'h50000000022181,  // 5381  loaded = load n, 6  +1
    56'h00000000000000,  // 5382  nop
    56'h0a880000000000,  // 5383  r4 = move loaded
    56'h500000000042c2,  // 5384  loaded = load factor  +2
    56'h00000000000000,  // 5385  nop
    56'h0a8a0000000000,  // 5386  r5 = move loaded
    56'h50000000004381,  // 5387  loaded = load factor, 3  +1
    56'h00000000000000,  // 5388  nop
    56'h0a8c0000000001,  // 5389  r6 = move loaded  +1
    56'h2c001040000000,  // 5390  set_modulus r2, r2
    56'h200208a0000000,  // 5391  r1 = multiply r1, r5
    56'h200008c0000001,  // 5392  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 5393  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 5394  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 5395  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 5396  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 5397  blinded = store r1  +6
    56'h00000000000001,  // 5398  nop  +1
    56'h500000000044c3,  // 5399  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 5400  r0 = multiply r4, r6
    56'h0a880000000001,  // 5401  r4 = move loaded  +1
    56'h18002000000001,  // 5402  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 5403  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 5404  blinded = store r0, 3  +6
    56'h00000000000001,  // 5405  nop  +1
    56'h50000000004583,  // 5406  loaded = load blinded, 6  +3
    56'h00000000000000,  // 5407  nop
    56'h0a840000000001,  // 5408  r2 = move loaded  +1
    56'h18041060000001,  // 5409  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 5410  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 5411  blinded = store r1, 6  +5
    56'h00000000000001,  // 5412  nop  +1
    56'h50000000004642,  // 5413  loaded = load blinded, 9  +2
    56'h00000000000000,  // 5414  nop
    56'h0a820000000001,  // 5415  r1 = move loaded  +1
    56'h18000800000001,  // 5416  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 5417  blinded = store r0, 9  +3
    56'h00000000000001,  // 5418  nop  +1
    56'h50000000004700,  // 5419  loaded = load blinded, 12
    56'h00000000000000,  // 5420  nop
    56'h70000800000001,  // 5421  return  +1
    // _one_if_p_folds
    56'h50000000020007,  // 5422  loaded = load p  +7
    56'h09840000002340,  // 5423  r2 = move #1
    56'h0a800000000000,  // 5424  r0 = move loaded
    56'h098600000021c0,  // 5425  r3 = move #0
    56'h15820000002540,  // 5426  r1 = subtract r0, constant[149]
    56'h15820000004600,  // 5427  r1 = subtract r0, constant[280]
    56'h38040020000000,  // 5428  f2 = test_zero r1
    56'h38060020000000,  // 5429  f3 = test_zero r1
    56'h15800000004641,  // 5430  r0 = subtract r0, constant[281]  +1
    56'h44041060000380,  // 5431  f2 = logic f2, f3, 14
    56'h38060000000002,  // 5432  f3 = test_zero r0  +2
    56'h44041060000380,  // 5433  f2 = logic f2, f3, 14
    56'h08801844000001,  // 5434  r0 = move f2 ? r2 : r3  +1
    56'h70000800000001,  // 5435  return  +1
    // _modulo_p
    56'h50000000020007,  // 5436  loaded = load p  +7
    56'h00000000000000,  // 5437  nop
    56'h0a800000000001,  // 5438  r0 = move loaded  +1
    56'h2c000000000000   // 5439  set_modulus r0, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions84)) u_instructions84 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[84])
  );

  localparam logic [3583:0] Instructions85 = {
    56'h09a20000002340,  // 5440  r17 = move #1
    56'h09a00000002681,  // 5441  r16 = move #255  +1
    56'h70000800000001,  // 5442  return  +1
    // _store
    56'h50000000024007,  // 5443  loaded = load a  +7
    56'h00000000000000,  // 5444  nop
    56'h0a800000000001,  // 5445  r0 = move loaded  +1
    56'h8c000040000000,  // 5446  r0 = multiply_folded r0, r2
    56'h50000000024807,  // 5447  loaded = load b  +7
    56'h00000000000000,  // 5448  nop
    56'h0a820000000001,  // 5449  r1 = move loaded  +1
    56'h8c020840000000,  // 5450  r1 = multiply_folded r1, r2
    56'h50000000008487,  // 5451  loaded = load model_factor  +7
    56'h18020820000000,  // 5452  r1 = add_modular r1, r1
    56'h0a820000000000,  // 5453  r1 = move loaded
    56'h18060820000000,  // 5454  r3 = add_modular r1, r1
    56'h90040820000006,  // 5455  r2 = square_folded r1  +6
    56'h8c021020000000,  // 5456  r1 = multiply_folded r2, r1
    56'h8c042040000000,  // 5457  r2 = multiply_folded r4, r2
    56'h90021040000004,  // 5458  r1 = square_folded r2  +4
    56'h8c002820000000,  // 5459  r0 = multiply_folded r5, r1
    56'h90020820000000,  // 5460  r1 = square_folded r1
    56'h8c020020000005,  // 5461  r1 = multiply_folded r0, r1  +5
    56'h8c061820000000,  // 5462  r3 = multiply_folded r3, r1
    56'h5400004000adc7,  // 5463  model_x = store r2  +7
    56'h5400000000afc7,  // 5464  model_y = store r0  +7
    56'h5400002000b1c7,  // 5465  model_a = store r1  +7
    56'h5400006000b3c7,  // 5466  model_four_b = store r3  +7
    56'h00000000000001,  // 5467  nop  +1
    56'h70000800000001,  // 5468  return  +1
    // _check
    56'h5000000000adc7,  // 5469  loaded = load model_x  +7
    56'h00000000000000,  // 5470  nop
    56'h0a860000000000,  // 5471  r3 = move loaded
    56'h5000000000afc7,  // 5472  loaded = load model_y  +7
    56'h00000000000000,  // 5473  nop
    56'h0a880000000000,  // 5474  r4 = move loaded
    56'h5000000000b1c7,  // 5475  loaded = load model_a  +7
    56'h00000000000000,  // 5476  nop
    56'h0a8a0000000000,  // 5477  r5 = move loaded
    56'h5000000000b3c7,  // 5478  loaded = load model_four_b  +7
    56'h00000000000000,  // 5479  nop
    56'h0a8c0000000000,  // 5480  r6 = move loaded
    56'h50000000024007,  // 5481  loaded = load a  +7
    56'h00000000000000,  // 5482  nop
    56'h0a8e0000000001,  // 5483  r7 = move loaded  +1
    56'h8c0e3800000000,  // 5484  r7 = multiply_folded r7, r0
    56'h50000000024807,  // 5485  loaded = load b  +7
    56'h00000000000000,  // 5486  nop
    56'h0a900000000001,  // 5487  r8 = move loaded  +1
    56'h8c004000000000,  // 5488  r0 = multiply_folded r8, r0
    56'h50000000008487,  // 5489  loaded = load model_factor  +7
    56'h18000000000000,  // 5490  r0 = add_modular r0, r0
    56'h0a800000000000,  // 5491  r0 = move loaded
    56'h18100000000000,  // 5492  r8 = add_modular r0, r0
    56'h90120000000006,  // 5493  r9 = square_folded r0  +6
    56'h8c004800000000,  // 5494  r0 = multiply_folded r9, r0
    56'h8c020920000000,  // 5495  r1 = multiply_folded r1, r9
    56'h90004920000004,  // 5496  r0 = square_folded r9  +4
    56'h8c001000000000,  // 5497  r0 = multiply_folded r2, r0
    56'h90020000000000,  // 5498  r1 = square_folded r0
    56'h8c023800000000,  // 5499  r1 = multiply_folded r7, r0
    56'h14001820000001,  // 5500  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 5501  f1 = test_zero r0  +2
    56'h8c044020000000,  // 5502  r2 = multiply_folded r8, r1
    56'h44020820000300   // 5503  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions85)) u_instructions85 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[85])
  );

  localparam logic [3583:0] Instructions86 = {
    56'h440208200000c4,  // 5504  f1 = logic f1, f1, 3  +4
    56'h740000020003c0,  // 5505  report f1, 15
    56'h14002000000001,  // 5506  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 5507  f1 = test_zero r0  +2
    56'h44020820000300,  // 5508  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5509  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5510  report f1, 15
    56'h14002820000001,  // 5511  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 5512  f1 = test_zero r0  +2
    56'h44020820000300,  // 5513  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5514  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5515  report f1, 15
    56'h14003040000001,  // 5516  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 5517  f1 = test_zero r0  +2
    56'h44020820000300,  // 5518  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5519  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5520  report f1, 15
    56'h70000800000001,  // 5521  return  +1
    // _ladder
    56'h6c000800054f01,  // 5522  call _modulo_p  +1
    56'h08080220000000,  // 5523  r4 = move r17
    56'h080a0200000000,  // 5524  r5 = move r16
    56'h5000000000adc7,  // 5525  loaded = load model_x  +7
    56'h0b000000000000,  // 5526  r0 = move random
    56'h0a8c0000000000,  // 5527  r6 = move loaded
    56'h5000000000afc7,  // 5528  loaded = load model_y  +7
    56'h5000000000b1c7,  // 5529  loaded = load model_a  +7
    56'h8c000080000000,  // 5530  r0 = multiply_folded r0, r4
    56'h0a8e0000000000,  // 5531  r7 = move loaded
    56'h5000000000b3c7,  // 5532  loaded = load model_four_b  +7
    56'h38020000000000,  // 5533  f1 = test_zero r0
    56'h0a900000000000,  // 5534  r8 = move loaded
    56'h4002000008e7c0,  // 5535  f1 = test_bit blinded, 415
    56'h08920082000001,  // 5536  r9 = move f1 ? r4 : r0  +1
    56'h8c143120000000,  // 5537  r10 = multiply_folded r6, r9
    56'h90024920000000,  // 5538  r1 = square_folded r9
    56'h098000000021c4,  // 5539  r0 = move #0  +4
    56'h90045140000000,  // 5540  r2 = square_folded r10
    56'h8c065120000000,  // 5541  r3 = multiply_folded r10, r9
    56'h8c063820000000,  // 5542  r3 = multiply_folded r7, r1
    56'h58040000006780,  // 5543  c2 = count 414
    56'h8c184020000003,  // 5544  r12 = multiply_folded r8, r1  +3
    56'h18161860000001,  // 5545  r11 = add_modular r3, r3  +1
    56'h1c1a1060000000,  // 5546  r13 = subtract_modular r2, r3
    56'h8c026160000000,  // 5547  r1 = multiply_folded r12, r11
    56'h900469a0000000,  // 5548  r2 = square_folded r13
    56'h18045960000000,  // 5549  r2 = add_modular r11, r11
    56'h18021060000000,  // 5550  r1 = add_modular r2, r3
    56'h8c046020000000,  // 5551  r2 = multiply_folded r12, r1
    56'h8c021020000002,  // 5552  r1 = multiply_folded r2, r1  +2
    56'h1c021020000002,  // 5553  r1 = subtract_modular r2, r1  +2
    56'h08964822000000,  // 5554  r11 = move f1 ? r1 : r9
    56'h18020840000001,  // 5555  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 5556  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 5557  r0 = move random
    56'h80001000088040,  // 5558  choice = start_shuffle c2, blinded, 1
    56'h8c000080000002,  // 5559  r0 = multiply_folded r0, r4  +2
    56'h88001000088003,  // 5560  choice = flip_shuffle c2, blinded  +3
    56'h38020000000002,  // 5561  f1 = test_zero r0  +2
    56'h08800082000001,  // 5562  r0 = move f1 ? r4 : r0  +1
    56'h8c064800400000,  // 5563  ~r3 = multiply_folded r9, r0
    56'h8c046000400000,  // 5564  ~r2 = multiply_folded r12, r0
    56'h8c025000400000,  // 5565  ~r1 = multiply_folded r10, r0
    56'h8c005800400006,  // 5566  ~r0 = multiply_folded r11, r0  +6
    56'h901a1041800000   // 5567  r13 = square_folded ~r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions86)) u_instructions86 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[86])
  );

  localparam logic [3583:0] Instructions87 = {
    56'h8c1c1061800000,  // 5568  r14 = multiply_folded ~r2, ~r3
    56'h8c1e0061800000,  // 5569  r15 = multiply_folded ~r0, ~r3
    56'h8c201021800000,  // 5570  r16 = multiply_folded ~r2, ~r1
    56'h90220001800002,  // 5571  r17 = square_folded ~r0  +2
    56'h8c2441a0000000,  // 5572  r18 = multiply_folded r8, r13
    56'h8c0039a0000000,  // 5573  r0 = multiply_folded r7, r13
    56'h8c0239c0000000,  // 5574  r1 = multiply_folded r7, r14
    56'h181e7a00000000,  // 5575  r15 = add_modular r15, r16
    56'h1c207a00000000,  // 5576  r16 = subtract_modular r15, r16
    56'h8c0441c0000000,  // 5577  r2 = multiply_folded r8, r14
    56'h8c040021800000,  // 5578  r2 = multiply_folded ~r0, ~r1
    56'h8c020041800000,  // 5579  r1 = multiply_folded ~r0, ~r2
    56'h1c048800000000,  // 5580  r2 = subtract_modular r17, r0
    56'h180679e0000000,  // 5581  r3 = add_modular r15, r15
    56'h90128200000000,  // 5582  r9 = square_folded r16
    56'h90041040000000,  // 5583  r2 = square_folded r2
    56'h8c0011c0000000,  // 5584  r0 = multiply_folded r2, r14
    56'h18021020000000,  // 5585  r1 = add_modular r2, r1
    56'h18020820000000,  // 5586  r1 = add_modular r1, r1
    56'h8c021820000000,  // 5587  r1 = multiply_folded r3, r1
    56'h8c069020000000,  // 5588  r3 = multiply_folded r18, r1
    56'h8c003120000000,  // 5589  r0 = multiply_folded r6, r9
    56'h18028800000000,  // 5590  r1 = add_modular r17, r0
    56'h18060820000000,  // 5591  r3 = add_modular r1, r1
    56'h8c0491a0000000,  // 5592  r2 = multiply_folded r18, r13
    56'h8c001820000001,  // 5593  r0 = multiply_folded r3, r1  +1
    56'h18020800000000,  // 5594  r1 = add_modular r1, r0
    56'h1c161060000002,  // 5595  r11 = subtract_modular r2, r3  +2
    56'h1c140800000000,  // 5596  r10 = subtract_modular r1, r0
    56'h18180040000000,  // 5597  r12 = add_modular r0, r2
    56'h60001020056d41,  // 5598  loop c2 to 5557  +1
    56'h80000000088000,  // 5599  choice = start_shuffle blinded
    56'h0b000000000001,  // 5600  r0 = move random  +1
    56'h8c000080000003,  // 5601  r0 = multiply_folded r0, r4  +3
    56'h0b000000000001,  // 5602  r0 = move random  +1
    56'h8c0c0080000000,  // 5603  r6 = multiply_folded r0, r4
    56'h38020000000002,  // 5604  f1 = test_zero r0  +2
    56'h08800082000001,  // 5605  r0 = move f1 ? r4 : r0  +1
    56'h8c005800400000,  // 5606  ~r0 = multiply_folded r11, r0
    56'h8c025000400000,  // 5607  ~r1 = multiply_folded r10, r0
    56'h8c046000400000,  // 5608  ~r2 = multiply_folded r12, r0
    56'h8c064800400000,  // 5609  ~r3 = multiply_folded r9, r0
    56'h380200c0000004,  // 5610  f1 = test_zero r6  +4
    56'h088c3082000001,  // 5611  r6 = move f1 ? r4 : r6  +1
    56'h8c0000c0800000,  // 5612  r0 = multiply_folded ~r0, r6
    56'h8c0210c0800000,  // 5613  r1 = multiply_folded ~r2, r6
    56'h8c0408c0800000,  // 5614  r2 = multiply_folded ~r1, r6
    56'h8c0618c0800000,  // 5615  r3 = multiply_folded ~r3, r6
    56'h5000000000adc7,  // 5616  loaded = load model_x  +7
    56'h8c0e0860000000,  // 5617  r7 = multiply_folded r1, r3
    56'h0a8c0000000000,  // 5618  r6 = move loaded
    56'h5000000000afc7,  // 5619  loaded = load model_y  +7
    56'h8c123020000000,  // 5620  r9 = multiply_folded r6, r1
    56'h0a900000000000,  // 5621  r8 = move loaded
    56'h5000000000b1c7,  // 5622  loaded = load model_a  +7
    56'h90160820000000,  // 5623  r11 = square_folded r1
    56'h0a940000000000,  // 5624  r10 = move loaded
    56'h5000000000b3c7,  // 5625  loaded = load model_four_b  +7
    56'h8c185020000000,  // 5626  r12 = multiply_folded r10, r1
    56'h0a940000000000,  // 5627  r10 = move loaded
    56'h50000000008487,  // 5628  loaded = load model_factor  +7
    56'h8c125160000000,  // 5629  r9 = multiply_folded r10, r11
    56'h0a940000000000,  // 5630  r10 = move loaded
    56'h8c1c3000000000   // 5631  r14 = multiply_folded r6, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions87)) u_instructions87 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[87])
  );

  localparam logic [3583:0] Instructions88 = {
    56'h18164800000000,  // 5632  r11 = add_modular r9, r0
    56'h181a1040000001,  // 5633  r13 = add_modular r2, r2  +1
    56'h1c1c4800000001,  // 5634  r14 = subtract_modular r9, r0  +1
    56'h901671c0000000,  // 5635  r11 = square_folded r14
    56'h181861c0000000,  // 5636  r12 = add_modular r12, r14
    56'h18184100000000,  // 5637  r12 = add_modular r8, r8
    56'h18186180000000,  // 5638  r12 = add_modular r12, r12
    56'h18166180000000,  // 5639  r11 = add_modular r12, r12
    56'h8c0e6160000000,  // 5640  r7 = multiply_folded r12, r11
    56'h8c0e58e0000000,  // 5641  r7 = multiply_folded r11, r7
    56'h380400e0000000,  // 5642  f2 = test_zero r7
    56'h8c126960000000,  // 5643  r9 = multiply_folded r13, r11
    56'h38020020000000,  // 5644  f1 = test_zero r1
    56'h38060060000001,  // 5645  f3 = test_zero r3  +1
    56'h181248e0000000,  // 5646  r9 = add_modular r9, r7
    56'h8c0e00e0000000,  // 5647  r7 = multiply_folded r0, r7
    56'h8c164860000000,  // 5648  r11 = multiply_folded r9, r3
    56'h8c1208e0000000,  // 5649  r9 = multiply_folded r1, r7
    56'h44060860000380,  // 5650  f3 = logic f1, f3, 14
    56'h44061060000180,  // 5651  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 5652  f3 = logic f3, f3, 3
    56'h44061860000300,  // 5653  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 5654  f3 = logic f3, f3, 3
    56'h1c165920000001,  // 5655  r11 = subtract_modular r11, r9  +1
    56'h740000060003c0,  // 5656  report f3, 15
    56'h088c38c4000000,  // 5657  r6 = move f2 ? r6 : r7
    56'h940e0100000000,  // 5658  r7 = negate_modular r8
    56'h8c0c4940000000,  // 5659  r6 = multiply_folded r9, r10
    56'h088a58e4000000,  // 5660  r5 = move f2 ? r7 : r11
    56'h5c0400a0003fc0,  // 5661  c2 = count_from r5, 255
    56'h8c0e3140000000,  // 5662  r7 = multiply_folded r6, r10
    56'h90105140000002,  // 5663  r8 = square_folded r10  +2
    56'h088c3144000003,  // 5664  r6 = move f2 ? r10 : r6  +3
    56'h8c0c3100000006,  // 5665  r6 = multiply_folded r6, r8  +6
    56'h300020c0000000,  // 5666  divider = divide r4, r6
    56'h00000000000004,  // 5667  nop  +4
    56'h600010600588c1,  // 5668  loop c2 to 5667  +1
    56'h00000000000001,  // 5669  nop  +1
    56'h04080000000000,  // 5670  r4 = quotient divider
    56'h8c080860000000,  // 5671  r4 = multiply_folded r1, r3
    56'h90102080000000,  // 5672  r8 = square_folded r4
    56'h8c0c0060000000,  // 5673  r6 = multiply_folded r0, r3
    56'h8c100840000000,  // 5674  r8 = multiply_folded r1, r2
    56'h8c120040000003,  // 5675  r9 = multiply_folded r0, r2  +3
    56'h8c1440c0000000,  // 5676  r10 = multiply_folded r8, r6
    56'h5000000000adc7,  // 5677  loaded = load model_x  +7
    56'h18163100000000,  // 5678  r11 = add_modular r6, r8
    56'h0a980000000000,  // 5679  r12 = move loaded
    56'h5000000000afc7,  // 5680  loaded = load model_y  +7
    56'h5000000000b1c7,  // 5681  loaded = load model_a  +7
    56'h181a5960000000,  // 5682  r13 = add_modular r11, r11
    56'h0a9c0000000000,  // 5683  r14 = move loaded
    56'h5000000000b3c7,  // 5684  loaded = load model_four_b  +7
    56'h8c007080000000,  // 5685  r0 = multiply_folded r14, r4
    56'h0a8c0000000000,  // 5686  r6 = move loaded
    56'h1c0c3100000000,  // 5687  r6 = subtract_modular r6, r8
    56'h8c023080000000,  // 5688  r1 = multiply_folded r6, r4
    56'h900830c0000000,  // 5689  r4 = square_folded r6
    56'h38040000000001,  // 5690  f2 = test_zero r0  +1
    56'h18024800000000,  // 5691  r1 = add_modular r9, r0
    56'h38060020000000,  // 5692  f3 = test_zero r1
    56'h8c006820000000,  // 5693  r0 = multiply_folded r13, r1
    56'h8c020880000000,  // 5694  r1 = multiply_folded r1, r4
    56'h8c002180000000   // 5695  r0 = multiply_folded r4, r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions88)) u_instructions88 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[88])
  );

  localparam logic [3583:0] Instructions89 = {
    56'h1c004800000000,  // 5696  r0 = subtract_modular r9, r0
    56'h8c000960000000,  // 5697  r0 = multiply_folded r1, r11
    56'h44041060000200,  // 5698  f2 = logic f2, f3, 8
    56'h90020000000000,  // 5699  r1 = square_folded r0
    56'h440410400000c0,  // 5700  f2 = logic f2, f2, 3
    56'h18020020000000,  // 5701  r1 = add_modular r0, r1
    56'h38060040000000,  // 5702  f3 = test_zero r2
    56'h1c020020000000,  // 5703  r1 = subtract_modular r0, r1
    56'h38080060000000,  // 5704  f4 = test_zero r3
    56'h8c040980000001,  // 5705  r2 = multiply_folded r1, r12  +1
    56'h44061880000200,  // 5706  f3 = logic f3, f4, 8
    56'h440618600000c3,  // 5707  f3 = logic f3, f3, 3  +3
    56'h18021020000001,  // 5708  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 5709  r0 = subtract_modular r1, r0  +1
    56'h38080000000002,  // 5710  f4 = test_zero r0  +2
    56'h44042040000200,  // 5711  f2 = logic f4, f2, 8
    56'h44041060000200,  // 5712  f2 = logic f2, f3, 8
    56'h44041040000300,  // 5713  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5714  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5715  report f2, 15
    56'h080000e0000000,  // 5716  r0 = move r7
    56'h080200a0000000,  // 5717  r1 = move r5
    56'h08040140000000,  // 5718  r2 = move r10
    56'h44020800000300,  // 5719  f1 = logic f1, 12
    56'h70002000000001,  // 5720  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 5721  f1 = logic f1, f1, 12
    56'h08000000000000,  // 5722  r0 = move r0
    56'h08020020000000,  // 5723  r1 = move r1
    56'h08040040000001,  // 5724  r2 = move r2  +1
    56'h6c0020000703c1,  // 5725  call store_point  +1
    56'h440408200000c0,  // 5726  f2 = logic f1, f1, 3
    56'h74000064000040,  // 5727  report f2, 1
    56'h74000002000280,  // 5728  report f1, 10
    56'h6c000800013381,  // 5729  call scrub  +1
    56'h70002800000001,  // 5730  return  +1
    // _modulo_p
    56'h50000000020007,  // 5731  loaded = load p  +7
    56'h00000000000000,  // 5732  nop
    56'h0a800000000000,  // 5733  r0 = move loaded
    56'h50000000020807,  // 5734  loaded = load p_inverse  +7
    56'h00000000000000,  // 5735  nop
    56'h0a820000000001,  // 5736  r1 = move loaded  +1
    56'h2c000020000000,  // 5737  set_modulus r0, r1
    56'h50000000021007,  // 5738  loaded = load p_r_squared  +7
    56'h00000000000000,  // 5739  nop
    56'h0a8a0000000000,  // 5740  r5 = move loaded
    56'h50000000021800,  // 5741  loaded = load p_top_bit
    56'h00000000000000,  // 5742  nop
    56'h0a800000000001,  // 5743  r0 = move loaded  +1
    56'h70000800000001,  // 5744  return  +1
    // _store
    56'h50000000024007,  // 5745  loaded = load a  +7
    56'h00000000000000,  // 5746  nop
    56'h0a820000000001,  // 5747  r1 = move loaded  +1
    56'h20020840000000,  // 5748  r1 = multiply r1, r2
    56'h50000000024807,  // 5749  loaded = load b  +7
    56'h00000000000000,  // 5750  nop
    56'h0a820000000001,  // 5751  r1 = move loaded  +1
    56'h20040840000000,  // 5752  r2 = multiply r1, r2
    56'h50000000008487,  // 5753  loaded = load model_factor  +7
    56'h00000000000000,  // 5754  nop
    56'h0a860000000001,  // 5755  r3 = move loaded  +1
    56'h28041860000001,  // 5756  r2 = square r3  +1
    56'h18041040000001,  // 5757  r2 = add_modular r2, r2  +1
    56'h18081040000009,  // 5758  r4 = add_modular r2, r2  +9
    56'h20041060000000   // 5759  r2 = multiply r2, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions89)) u_instructions89 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[89])
  );

  localparam logic [3583:0] Instructions90 = {
    56'h20063040000000,  // 5760  r3 = multiply r6, r2
    56'h2804104000000b,  // 5761  r2 = square r2  +11
    56'h20023840000000,  // 5762  r1 = multiply r7, r2
    56'h28041040000000,  // 5763  r2 = square r2
    56'h20040840000000,  // 5764  r2 = multiply r1, r2
    56'h5400006000adc7,  // 5765  model_x = store r3  +7
    56'h00000000000003,  // 5766  nop  +3
    56'h20022040000000,  // 5767  r1 = multiply r4, r2
    56'h5400002000afc7,  // 5768  model_y = store r1  +7
    56'h5400004000b1c7,  // 5769  model_a = store r2  +7
    56'h5400002000b3c7,  // 5770  model_four_b = store r1  +7
    56'h00000000000001,  // 5771  nop  +1
    56'h70000800000001,  // 5772  return  +1
    // _check
    56'h5000000000adc7,  // 5773  loaded = load model_x  +7
    56'h00000000000000,  // 5774  nop
    56'h0a860000000000,  // 5775  r3 = move loaded
    56'h5000000000afc7,  // 5776  loaded = load model_y  +7
    56'h00000000000000,  // 5777  nop
    56'h0a880000000000,  // 5778  r4 = move loaded
    56'h5000000000b1c7,  // 5779  loaded = load model_a  +7
    56'h00000000000000,  // 5780  nop
    56'h0a8a0000000000,  // 5781  r5 = move loaded
    56'h5000000000b3c7,  // 5782  loaded = load model_four_b  +7
    56'h00000000000000,  // 5783  nop
    56'h0a8c0000000000,  // 5784  r6 = move loaded
    56'h50000000024007,  // 5785  loaded = load a  +7
    56'h00000000000000,  // 5786  nop
    56'h0a8e0000000001,  // 5787  r7 = move loaded  +1
    56'h20003800000000,  // 5788  r0 = multiply r7, r0
    56'h50000000024807,  // 5789  loaded = load b  +7
    56'h00000000000000,  // 5790  nop
    56'h0a8e0000000001,  // 5791  r7 = move loaded  +1
    56'h20103800000000,  // 5792  r8 = multiply r7, r0
    56'h50000000008487,  // 5793  loaded = load model_factor  +7
    56'h00000000000000,  // 5794  nop
    56'h0a8e0000000001,  // 5795  r7 = move loaded  +1
    56'h281238e0000001,  // 5796  r9 = square r7  +1
    56'h18104100000001,  // 5797  r8 = add_modular r8, r8  +1
    56'h18104100000009,  // 5798  r8 = add_modular r8, r8  +9
    56'h200248e0000000,  // 5799  r1 = multiply r9, r7
    56'h20040920000000,  // 5800  r2 = multiply r1, r9
    56'h2802492000000b,  // 5801  r1 = square r9  +11
    56'h20001020000000,  // 5802  r0 = multiply r2, r1
    56'h28020820000000,  // 5803  r1 = square r1
    56'h20020020000000,  // 5804  r1 = multiply r0, r1
    56'h14001840000001,  // 5805  r0 = subtract r3, r2  +1
    56'h38020000000002,  // 5806  f1 = test_zero r0  +2
    56'h44020820000300,  // 5807  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 5808  f1 = logic f1, f1, 3  +5
    56'h2004402000000d,  // 5809  r2 = multiply r8, r1  +13
    56'h740000020003c0,  // 5810  report f1, 15
    56'h14002000000001,  // 5811  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 5812  f1 = test_zero r0  +2
    56'h44020820000300,  // 5813  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5814  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5815  report f1, 15
    56'h14002820000001,  // 5816  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 5817  f1 = test_zero r0  +2
    56'h44020820000300,  // 5818  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5819  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5820  report f1, 15
    56'h14003040000001,  // 5821  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 5822  f1 = test_zero r0  +2
    56'h44020820000300   // 5823  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions90)) u_instructions90 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[90])
  );

  localparam logic [3583:0] Instructions91 = {
    56'h440208200000c0,  // 5824  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5825  report f1, 15
    56'h70000800000001,  // 5826  return  +1
    // _ladder
    56'h6c0008000598c1,  // 5827  call _modulo_p  +1
    56'h080800a0000000,  // 5828  r4 = move r5
    56'h080a0000000000,  // 5829  r5 = move r0
    56'h5000000000adc7,  // 5830  loaded = load model_x  +7
    56'h0b000000000000,  // 5831  r0 = move random
    56'h0a8c0000000000,  // 5832  r6 = move loaded
    56'h5000000000afc7,  // 5833  loaded = load model_y  +7
    56'h5000000000b1c7,  // 5834  loaded = load model_a  +7
    56'h20000080000000,  // 5835  r0 = multiply r0, r4
    56'h0a8e0000000000,  // 5836  r7 = move loaded
    56'h5000000000b3c7,  // 5837  loaded = load model_four_b  +7
    56'h4002000008e7c0,  // 5838  f1 = test_bit blinded, 415
    56'h0a900000000002,  // 5839  r8 = move loaded  +2
    56'h38040000000002,  // 5840  f2 = test_zero r0  +2
    56'h08920084000001,  // 5841  r9 = move f2 ? r4 : r0  +1
    56'h20143120000000,  // 5842  r10 = multiply r6, r9
    56'h28024920000000,  // 5843  r1 = square r9
    56'h098000000021cb,  // 5844  r0 = move #0  +11
    56'h28045140000000,  // 5845  r2 = square r10
    56'h20065120000000,  // 5846  r3 = multiply r10, r9
    56'h20063820000000,  // 5847  r3 = multiply r7, r1
    56'h58040000006783,  // 5848  c2 = count 414  +3
    56'h20044020000007,  // 5849  r2 = multiply r8, r1  +7
    56'h18161860000000,  // 5850  r11 = add_modular r3, r3
    56'h1c181060000000,  // 5851  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 5852  r12 = add_modular r11, r11
    56'h28026180000001,  // 5853  r1 = square r12  +1
    56'h18061060000000,  // 5854  r3 = add_modular r2, r3
    56'h20041160000002,  // 5855  r2 = multiply r2, r11  +2
    56'h20026060000002,  // 5856  r1 = multiply r12, r3  +2
    56'h20041020000007,  // 5857  r2 = multiply r2, r1  +7
    56'h1c020840000001,  // 5858  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 5859  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 5860  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 5861  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 5862  r0 = move random
    56'h80001000088040,  // 5863  choice = start_shuffle c2, blinded, 1
    56'h20000080000001,  // 5864  r0 = multiply r0, r4  +1
    56'h8800100008800b,  // 5865  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 5866  f1 = test_zero r0  +2
    56'h08800082000001,  // 5867  r0 = move f1 ? r4 : r0  +1
    56'h20046000400000,  // 5868  ~r2 = multiply r12, r0
    56'h20064800400000,  // 5869  ~r3 = multiply r9, r0
    56'h20025000400000,  // 5870  ~r1 = multiply r10, r0
    56'h2000580040000d,  // 5871  ~r0 = multiply r11, r0  +13
    56'h201a1061800000,  // 5872  r13 = multiply ~r2, ~r3
    56'h281c1041800000,  // 5873  r14 = square ~r2
    56'h201e0061800000,  // 5874  r15 = multiply ~r0, ~r3
    56'h20201021800008,  // 5875  r16 = multiply ~r2, ~r1  +8
    56'h28000001800000,  // 5876  r0 = square ~r0
    56'h20020021800000,  // 5877  r1 = multiply ~r0, ~r1
    56'h200441a0000000,  // 5878  r2 = multiply r8, r13
    56'h200639a0000001,  // 5879  r3 = multiply r7, r13  +1
    56'h1c1e7a00000000,  // 5880  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 5881  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 5882  r16 = add_modular r16, r16  +3
    56'h200241c0000000,  // 5883  r1 = multiply r8, r14
    56'h20040041800000,  // 5884  r2 = multiply ~r0, ~r2
    56'h200439c0000002,  // 5885  r2 = multiply r7, r14  +2
    56'h18020860000001,  // 5886  r1 = add_modular r1, r3  +1
    56'h20048020000004   // 5887  r2 = multiply r16, r1  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions91)) u_instructions91 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[91])
  );

  localparam logic [3583:0] Instructions92 = {
    56'h281279e0000000,  // 5888  r9 = square r15
    56'h200011a0000000,  // 5889  r0 = multiply r2, r13
    56'h200009c0000000,  // 5890  r0 = multiply r1, r14
    56'h18061040000000,  // 5891  r3 = add_modular r2, r2
    56'h181a0040000000,  // 5892  r13 = add_modular r0, r2
    56'h18001860000000,  // 5893  r0 = add_modular r3, r3
    56'h1c000040000000,  // 5894  r0 = subtract_modular r0, r2
    56'h200401a0000004,  // 5895  r2 = multiply r0, r13  +4
    56'h20000860000000,  // 5896  r0 = multiply r1, r3
    56'h28040000000000,  // 5897  r2 = square r0
    56'h20003120000000,  // 5898  r0 = multiply r6, r9
    56'h18021000000005,  // 5899  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 5900  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 5901  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 5902  r10 = subtract_modular r1, r0
    56'h6000102005b981,  // 5903  loop c2 to 5862  +1
    56'h80000000088000,  // 5904  choice = start_shuffle blinded
    56'h0b000000000001,  // 5905  r0 = move random  +1
    56'h20000080000003,  // 5906  r0 = multiply r0, r4  +3
    56'h0b000000000001,  // 5907  r0 = move random  +1
    56'h20020080000007,  // 5908  r1 = multiply r0, r4  +7
    56'h38020000000002,  // 5909  f1 = test_zero r0  +2
    56'h08800082000001,  // 5910  r0 = move f1 ? r4 : r0  +1
    56'h20005800400000,  // 5911  ~r0 = multiply r11, r0
    56'h20025000400000,  // 5912  ~r1 = multiply r10, r0
    56'h20046000400000,  // 5913  ~r2 = multiply r12, r0
    56'h20064800400000,  // 5914  ~r3 = multiply r9, r0
    56'h38020020000002,  // 5915  f1 = test_zero r1  +2
    56'h088c0882000000,  // 5916  r6 = move f1 ? r4 : r1
    56'h5000000000adc7,  // 5917  loaded = load model_x  +7
    56'h00000000000000,  // 5918  nop
    56'h200200c0800000,  // 5919  r1 = multiply ~r0, r6
    56'h200408c0800000,  // 5920  r2 = multiply ~r1, r6
    56'h200610c0800000,  // 5921  r3 = multiply ~r2, r6
    56'h200c18c0800000,  // 5922  r6 = multiply ~r3, r6
    56'h0a800000000000,  // 5923  r0 = move loaded
    56'h5000000000afc7,  // 5924  loaded = load model_y  +7
    56'h00000000000001,  // 5925  nop  +1
    56'h20120020000000,  // 5926  r9 = multiply r0, r1
    56'h0a8e0000000000,  // 5927  r7 = move loaded
    56'h5000000000b1c7,  // 5928  loaded = load model_a  +7
    56'h20160060000000,  // 5929  r11 = multiply r0, r3
    56'h0a900000000000,  // 5930  r8 = move loaded
    56'h5000000000b3c7,  // 5931  loaded = load model_four_b  +7
    56'h201818c0000000,  // 5932  r12 = multiply r3, r6
    56'h0a940000000000,  // 5933  r10 = move loaded
    56'h50000000008487,  // 5934  loaded = load model_factor  +7
    56'h281e1860000000,  // 5935  r15 = square r3
    56'h0a900000000000,  // 5936  r8 = move loaded
    56'h20144060000000,  // 5937  r10 = multiply r8, r3
    56'h181a5820000000,  // 5938  r13 = add_modular r11, r1
    56'h18161040000000,  // 5939  r11 = add_modular r2, r2
    56'h1c1c5820000000,  // 5940  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  // 5941  r14 = add_modular r7, r7
    56'h281271c0000000,  // 5942  r9 = square r14
    56'h181c71c0000005,  // 5943  r14 = add_modular r14, r14  +5
    56'h201251e0000001,  // 5944  r9 = multiply r10, r15  +1
    56'h18125120000000,  // 5945  r9 = add_modular r10, r9
    56'h38040180000000,  // 5946  f2 = test_zero r12
    56'h18124920000000,  // 5947  r9 = add_modular r9, r9
    56'h20147180000000,  // 5948  r10 = multiply r14, r12
    56'h201649a0000000,  // 5949  r11 = multiply r9, r13
    56'h20125920000000,  // 5950  r9 = multiply r11, r9
    56'h38020060000000   // 5951  f1 = test_zero r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions92)) u_instructions92 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[92])
  );

  localparam logic [3583:0] Instructions93 = {
    56'h380600c0000002,  // 5952  f3 = test_zero r6  +2
    56'h44060860000386,  // 5953  f3 = logic f1, f3, 14  +6
    56'h20140940000000,  // 5954  r10 = multiply r1, r10
    56'h18144960000000,  // 5955  r10 = add_modular r9, r11
    56'h20161940000000,  // 5956  r11 = multiply r3, r10
    56'h201850c0000000,  // 5957  r12 = multiply r10, r6
    56'h44061060000180,  // 5958  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 5959  f3 = logic f3, f3, 3
    56'h44061860000300,  // 5960  f3 = logic f3, f3, 12
    56'h440618600000c9,  // 5961  f3 = logic f3, f3, 3  +9
    56'h1c126120000001,  // 5962  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  // 5963  report f3, 15
    56'h08805004000000,  // 5964  r0 = move f2 ? r0 : r10
    56'h940e00e0000000,  // 5965  r7 = negate_modular r7
    56'h20005900000000,  // 5966  r0 = multiply r11, r8
    56'h088a48e4000000,  // 5967  r5 = move f2 ? r7 : r9
    56'h5c0400a0003fc0,  // 5968  c2 = count_from r5, 255
    56'h200e0100000001,  // 5969  r7 = multiply r0, r8  +1
    56'h28104100000008,  // 5970  r8 = square r8  +8
    56'h08800104000004,  // 5971  r0 = move f2 ? r8 : r0  +4
    56'h2000010000000d,  // 5972  r0 = multiply r0, r8  +13
    56'h30002000000000,  // 5973  divider = divide r4, r0
    56'h00000000000004,  // 5974  nop  +4
    56'h6000106005d581,  // 5975  loop c2 to 5974  +1
    56'h00000000000001,  // 5976  nop  +1
    56'h04080000000000,  // 5977  r4 = quotient divider
    56'h201018c0000000,  // 5978  r8 = multiply r3, r6
    56'h28122080000000,  // 5979  r9 = square r4
    56'h5000000000adc7,  // 5980  loaded = load model_x  +7
    56'h200008c0000000,  // 5981  r0 = multiply r1, r6
    56'h0a880000000000,  // 5982  r4 = move loaded
    56'h20121840000000,  // 5983  r9 = multiply r3, r2
    56'h20140840000001,  // 5984  r10 = multiply r1, r2  +1
    56'h20164800000000,  // 5985  r11 = multiply r9, r0
    56'h5000000000afc7,  // 5986  loaded = load model_y  +7
    56'h5000000000b1c7,  // 5987  loaded = load model_a  +7
    56'h18180120000000,  // 5988  r12 = add_modular r0, r9
    56'h0a9a0000000000,  // 5989  r13 = move loaded
    56'h5000000000b3c7,  // 5990  loaded = load model_four_b  +7
    56'h20006900000000,  // 5991  r0 = multiply r13, r8
    56'h0a9a0000000000,  // 5992  r13 = move loaded
    56'h181a6180000000,  // 5993  r13 = add_modular r12, r12
    56'h20026900000000,  // 5994  r1 = multiply r13, r8
    56'h1c000120000000,  // 5995  r0 = subtract_modular r0, r9
    56'h38040020000000,  // 5996  f2 = test_zero r1
    56'h28000000000007,  // 5997  r0 = square r0  +7
    56'h18025000000000,  // 5998  r1 = add_modular r10, r0
    56'h38060060000000,  // 5999  f3 = test_zero r3
    56'h20006820000000,  // 6000  r0 = multiply r13, r1
    56'h20020900000000,  // 6001  r1 = multiply r1, r8
    56'h44041060000200,  // 6002  f2 = logic f2, f3, 8
    56'h1c065000000000,  // 6003  r3 = subtract_modular r10, r0
    56'h440410400000c1,  // 6004  f2 = logic f2, f2, 3  +1
    56'h20020080000000,  // 6005  r1 = multiply r0, r4
    56'h28001860000004,  // 6006  r0 = square r3  +4
    56'h20020980000002,  // 6007  r1 = multiply r1, r12  +2
    56'h18000020000000,  // 6008  r0 = add_modular r0, r1
    56'h38060040000000,  // 6009  f3 = test_zero r2
    56'h380800c0000002,  // 6010  f4 = test_zero r6  +2
    56'h1c020800000000,  // 6011  r1 = subtract_modular r1, r0
    56'h44061880000200,  // 6012  f3 = logic f3, f4, 8
    56'h20040880000000,  // 6013  r2 = multiply r1, r4
    56'h440618600000cc,  // 6014  f3 = logic f3, f3, 3  +12
    56'h18001000000001   // 6015  r0 = add_modular r2, r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions93)) u_instructions93 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[93])
  );

  localparam logic [3583:0] Instructions94 = {
    56'h1c000020000001,  // 6016  r0 = subtract_modular r0, r1  +1
    56'h38080000000002,  // 6017  f4 = test_zero r0  +2
    56'h44042040000200,  // 6018  f2 = logic f4, f2, 8
    56'h44041060000200,  // 6019  f2 = logic f2, f3, 8
    56'h44041040000300,  // 6020  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6021  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6022  report f2, 15
    56'h080000e0000000,  // 6023  r0 = move r7
    56'h080200a0000000,  // 6024  r1 = move r5
    56'h08040160000000,  // 6025  r2 = move r11
    56'h44020800000300,  // 6026  f1 = logic f1, 12
    56'h70002000000001,  // 6027  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 6028  f1 = logic f1, f1, 12
    56'h08000000000000,  // 6029  r0 = move r0
    56'h08020020000000,  // 6030  r1 = move r1
    56'h08040040000001,  // 6031  r2 = move r2  +1
    56'h6c0020000713c1,  // 6032  call store_point  +1
    56'h440408200000c0,  // 6033  f2 = logic f1, f1, 3
    56'h74000064000040,  // 6034  report f2, 1
    56'h74000002000280,  // 6035  report f1, 10
    56'h6c000800013381,  // 6036  call scrub  +1
    56'h70002800000001,  // 6037  return  +1
    // _digest_misfits
    56'h09800000002801,  // 6038  r0 = move constant[160]  +1
    56'h2c000000000000,  // 6039  set_modulus r0, r0
    56'h09800000002340,  // 6040  r0 = move #1
    56'h40040000048800,  // 6041  f2 = test_bit operand5
    56'h09820000002300,  // 6042  r1 = move #256
    56'h40040000048840,  // 6043  f2 = test_bit operand5, 1
    56'h08820024000000,  // 6044  r1 = move f2 ? r1 : r0
    56'h09820000004680,  // 6045  r1 = move #65536
    56'h20080020000000,  // 6046  r4 = multiply r0, r1
    56'h08820024000000,  // 6047  r1 = move f2 ? r1 : r0
    56'h40040000048880,  // 6048  f2 = test_bit operand5, 2
    56'h098400000046c0,  // 6049  r2 = move constant[283]
    56'h400400000488c0,  // 6050  f2 = test_bit operand5, 3
    56'h08840044000000,  // 6051  r2 = move f2 ? r2 : r0
    56'h09860000004700,  // 6052  r3 = move constant[284]
    56'h40040000048900,  // 6053  f2 = test_bit operand5, 4
    56'h08860064000000,  // 6054  r3 = move f2 ? r3 : r0
    56'h09880000004740,  // 6055  r4 = move constant[285]
    56'h50000000002440,  // 6056  loaded = load operand5
    56'h08800084000001,  // 6057  r0 = move f2 ? r4 : r0  +1
    56'h098200000027c0,  // 6058  r1 = move #32
    56'h20022020000000,  // 6059  r1 = multiply r4, r1
    56'h16820800000001,  // 6060  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 6061  f2 = test_negative r1
    56'h50000000001c47,  // 6062  loaded = load operand4  +7
    56'h00000000000000,  // 6063  nop
    56'h0a820000000000,  // 6064  r1 = move loaded
    56'h2004084000000d,  // 6065  r2 = multiply r1, r2  +13
    56'h2004106000000d,  // 6066  r2 = multiply r2, r3  +13
    56'h2000100000000d,  // 6067  r0 = multiply r2, r0  +13
    56'h14000800000001,  // 6068  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 6069  f3 = test_negative r0  +2
    56'h440618600000c0,  // 6070  f3 = logic f3, f3, 3
    56'h44041060000380,  // 6071  f2 = logic f2, f3, 14
    56'h70000800000001,  // 6072  return  +1
    // _draw_nonce
    56'h58020000000800,  // 6073  c1 = count 32
    56'h78000a0000f302,  // 6074  noise = entropy c1  +2
    56'h58020000000800,  // 6075  c1 = count 32
    56'h78000b00034002,  // 6076  key = refresh c1  +2
    56'h58020000001000,  // 6077  c1 = count 64
    56'h78000c00000002,  // 6078  sha2_begin c1  +2
    56'h58020000000800   // 6079  c1 = count 32
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions94)) u_instructions94 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[94])
  );

  localparam logic [3583:0] Instructions95 = {
    56'h78000c2000f302,  // 6080  sha2_absorb c1, noise  +2
    56'h58020000000800,  // 6081  c1 = count 32
    56'h78000c20034002,  // 6082  sha2_absorb c1, key  +2
    56'h58020000001000,  // 6083  c1 = count 64
    56'h78000ca000fb02,  // 6084  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 6085  c1 = count 64
    56'h78000c00000002,  // 6086  sha2_begin c1  +2
    56'h58020000001000,  // 6087  c1 = count 64
    56'h78000c2000fb02,  // 6088  sha2_absorb c1, hedge  +2
    56'h58020000000800,  // 6089  c1 = count 32
    56'h78000c20034802,  // 6090  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 6091  c1 = count 4
    56'h78000c20009102,  // 6092  sha2_absorb c1, operand5  +2
    56'h58020000000800,  // 6093  c1 = count 32
    56'h78000c20007102,  // 6094  sha2_absorb c1, operand4  +2
    56'h50000000022007,  // 6095  loaded = load n  +7
    56'h00000000000000,  // 6096  nop
    56'h0a800000000001,  // 6097  r0 = move loaded  +1
    56'h540000000053c7,  // 6098  curve_value = store r0  +7
    56'h00000000000001,  // 6099  nop  +1
    56'h50000000022007,  // 6100  loaded = load n  +7
    56'h00000000000000,  // 6101  nop
    56'h0a800000000000,  // 6102  r0 = move loaded
    56'h500000000053c7,  // 6103  loaded = load curve_value  +7
    56'h00000000000000,  // 6104  nop
    56'h16800000000001,  // 6105  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6106  f1 = test_zero r0  +2
    56'h44020820000300,  // 6107  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6108  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6109  report f1, 15
    56'h58020000000800,  // 6110  c1 = count 32
    56'h78000c20014f02,  // 6111  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  // 6112  loaded = load gx  +7
    56'h00000000000000,  // 6113  nop
    56'h0a800000000001,  // 6114  r0 = move loaded  +1
    56'h540000000053c7,  // 6115  curve_value = store r0  +7
    56'h00000000000001,  // 6116  nop  +1
    56'h50000000025007,  // 6117  loaded = load gx  +7
    56'h00000000000000,  // 6118  nop
    56'h0a800000000000,  // 6119  r0 = move loaded
    56'h500000000053c7,  // 6120  loaded = load curve_value  +7
    56'h00000000000000,  // 6121  nop
    56'h16800000000001,  // 6122  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6123  f1 = test_zero r0  +2
    56'h44020820000300,  // 6124  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6125  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6126  report f1, 15
    56'h58020000000800,  // 6127  c1 = count 32
    56'h78000c20014f02,  // 6128  sha2_absorb c1, curve_value  +2
    56'h58020000000d00,  // 6129  c1 = count 52
    56'h78000ca0011002,  // 6130  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 6131  c1 = count 64
    56'h78000c00000002,  // 6132  sha2_begin c1  +2
    56'h780004a0000002,  // 6133  sha2_finish  +2
    56'h6c000800013381,  // 6134  call scrub  +1
    56'h70001000000001,  // 6135  return  +1
    // multiple_of_n
    56'h50000000022002,  // 6136  loaded = load n  +2
    56'h098000000021c0,  // 6137  r0 = move #0
    56'h0a820000000000,  // 6138  r1 = move loaded
    56'h500000000220c2,  // 6139  loaded = load n, 3  +2
    56'h09840000002800,  // 6140  r2 = move constant[160]
    56'h0a860000000000,  // 6141  r3 = move loaded
    56'h50000000022181,  // 6142  loaded = load n, 6  +1
    56'h00000000000000   // 6143  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions95)) u_instructions95 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[95])
  );

  localparam logic [3583:0] Instructions96 = {
    56'h0a880000000000,  // 6144  r4 = move loaded
    56'h500000000042c2,  // 6145  loaded = load factor  +2
    56'h00000000000000,  // 6146  nop
    56'h0a8a0000000000,  // 6147  r5 = move loaded
    56'h50000000004381,  // 6148  loaded = load factor, 3  +1
    56'h00000000000000,  // 6149  nop
    56'h0a8c0000000001,  // 6150  r6 = move loaded  +1
    56'h2c001040000000,  // 6151  set_modulus r2, r2
    56'h200208a0000000,  // 6152  r1 = multiply r1, r5
    56'h200008c0000001,  // 6153  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 6154  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 6155  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 6156  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 6157  r1 = add_modular r0, r1  +1
    56'h540000200088c6,  // 6158  blinded_key = store r1  +6
    56'h00000000000001,  // 6159  nop  +1
    56'h50000000008983,  // 6160  loaded = load blinded_key, 3  +3
    56'h200020c0000000,  // 6161  r0 = multiply r4, r6
    56'h0a880000000001,  // 6162  r4 = move loaded  +1
    56'h18002000000001,  // 6163  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 6164  r0 = add_modular r0, r2  +1
    56'h54000000008986,  // 6165  blinded_key = store r0, 3  +6
    56'h00000000000001,  // 6166  nop  +1
    56'h50000000008a43,  // 6167  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 6168  nop
    56'h0a840000000001,  // 6169  r2 = move loaded  +1
    56'h18041060000001,  // 6170  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 6171  r1 = add_modular r2, r1  +1
    56'h54000020008a45,  // 6172  blinded_key = store r1, 6  +5
    56'h00000000000001,  // 6173  nop  +1
    56'h50000000008b02,  // 6174  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 6175  nop
    56'h0a820000000001,  // 6176  r1 = move loaded  +1
    56'h18000800000001,  // 6177  r0 = add_modular r1, r0  +1
    56'h54000000008b03,  // 6178  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 6179  nop  +1
    56'h50000000008bc0,  // 6180  loaded = load blinded_key, 12
    56'h00000000000000,  // 6181  nop
    56'h70000800000001,  // 6182  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 6183  r0 = move r0
    56'h08020020000000,  // 6184  r1 = move r1
    56'h08040040000001,  // 6185  r2 = move r2  +1
    56'h6c0020000703c1,  // 6186  call store_point  +1
    56'h50000000002c87,  // 6187  loaded = load result0  +7
    56'h00000000000000,  // 6188  nop
    56'h0a800000000001,  // 6189  r0 = move loaded  +1
    56'h5400000000b5c7,  // 6190  nonce_x = store r0  +7
    56'h00000000000001,  // 6191  nop  +1
    56'h50000000002c87,  // 6192  loaded = load result0  +7
    56'h00000000000000,  // 6193  nop
    56'h0a800000000000,  // 6194  r0 = move loaded
    56'h5000000000b5c7,  // 6195  loaded = load nonce_x  +7
    56'h00000000000000,  // 6196  nop
    56'h16800000000001,  // 6197  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6198  f1 = test_zero r0  +2
    56'h44020820000300,  // 6199  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6200  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6201  report f1, 15
    56'h6c0008000724c1,  // 6202  call _respond  +1
    56'h50000000002c87,  // 6203  loaded = load result0  +7
    56'h00000000000000,  // 6204  nop
    56'h0a800000000001,  // 6205  r0 = move loaded  +1
    56'h54000000004747,  // 6206  witness = store r0  +7
    56'h50000000002e87   // 6207  loaded = load result1  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions96)) u_instructions96 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[96])
  );

  localparam logic [3583:0] Instructions97 = {
    56'h00000000000000,  // 6208  nop
    56'h0a800000000001,  // 6209  r0 = move loaded  +1
    56'h54000000004947,  // 6210  witness = store r0, 8  +7
    56'h00000000000001,  // 6211  nop  +1
    56'h6c0008000724c1,  // 6212  call _respond  +1
    56'h50000000002c87,  // 6213  loaded = load result0  +7
    56'h00000000000000,  // 6214  nop
    56'h0a800000000000,  // 6215  r0 = move loaded
    56'h50000000004747,  // 6216  loaded = load witness  +7
    56'h00000000000000,  // 6217  nop
    56'h16800000000001,  // 6218  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6219  f1 = test_zero r0  +2
    56'h44020820000300,  // 6220  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6221  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6222  report f1, 15
    56'h50000000002e87,  // 6223  loaded = load result1  +7
    56'h00000000000000,  // 6224  nop
    56'h0a800000000000,  // 6225  r0 = move loaded
    56'h50000000004947,  // 6226  loaded = load witness, 8  +7
    56'h00000000000000,  // 6227  nop
    56'h16800000000001,  // 6228  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6229  f1 = test_zero r0  +2
    56'h44020820000300,  // 6230  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6231  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6232  report f1, 15
    56'h50000000002c87,  // 6233  loaded = load result0  +7
    56'h098000000021c0,  // 6234  r0 = move #0
    56'h0a820000000000,  // 6235  r1 = move loaded
    56'h09820000002340,  // 6236  r1 = move #1
    56'h38020020000000,  // 6237  f1 = test_zero r1
    56'h50000000002e87,  // 6238  loaded = load result1  +7
    56'h00000000000000,  // 6239  nop
    56'h0a840000000001,  // 6240  r2 = move loaded  +1
    56'h38040040000002,  // 6241  f2 = test_zero r2  +2
    56'h44020840000380,  // 6242  f1 = logic f1, f2, 14
    56'h54800802008c00,  // 6243  usable = store f1 ? r0 : r1
    56'h00000000000001,  // 6244  nop  +1
    56'h50000000002c87,  // 6245  loaded = load result0  +7
    56'h098000000021c0,  // 6246  r0 = move #0
    56'h0a820000000000,  // 6247  r1 = move loaded
    56'h09820000002340,  // 6248  r1 = move #1
    56'h38020020000000,  // 6249  f1 = test_zero r1
    56'h50000000002e87,  // 6250  loaded = load result1  +7
    56'h00000000000000,  // 6251  nop
    56'h0a840000000000,  // 6252  r2 = move loaded
    56'h50000000008c00,  // 6253  loaded = load usable
    56'h38040040000002,  // 6254  f2 = test_zero r2  +2
    56'h44020840000380,  // 6255  f1 = logic f1, f2, 14
    56'h08800802000001,  // 6256  r0 = move f1 ? r0 : r1  +1
    56'h16800000000001,  // 6257  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6258  f1 = test_zero r0  +2
    56'h44020820000300,  // 6259  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6260  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6261  report f1, 15
    56'h6c000800013381,  // 6262  call scrub  +1
    56'h70001800000001,  // 6263  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 6264  r0 = move r0
    56'h08020020000000,  // 6265  r1 = move r1
    56'h08040040000001,  // 6266  r2 = move r2  +1
    56'h6c0020000713c1,  // 6267  call store_point  +1
    56'h50000000002c87,  // 6268  loaded = load result0  +7
    56'h00000000000000,  // 6269  nop
    56'h0a800000000001,  // 6270  r0 = move loaded  +1
    56'h5400000000b5c7   // 6271  nonce_x = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions97)) u_instructions97 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[97])
  );

  localparam logic [3583:0] Instructions98 = {
    56'h00000000000001,  // 6272  nop  +1
    56'h50000000002c87,  // 6273  loaded = load result0  +7
    56'h00000000000000,  // 6274  nop
    56'h0a800000000000,  // 6275  r0 = move loaded
    56'h5000000000b5c7,  // 6276  loaded = load nonce_x  +7
    56'h00000000000000,  // 6277  nop
    56'h16800000000001,  // 6278  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6279  f1 = test_zero r0  +2
    56'h44020820000300,  // 6280  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6281  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6282  report f1, 15
    56'h6c0008000724c1,  // 6283  call _respond  +1
    56'h50000000002c87,  // 6284  loaded = load result0  +7
    56'h00000000000000,  // 6285  nop
    56'h0a800000000001,  // 6286  r0 = move loaded  +1
    56'h54000000004747,  // 6287  witness = store r0  +7
    56'h50000000002e87,  // 6288  loaded = load result1  +7
    56'h00000000000000,  // 6289  nop
    56'h0a800000000001,  // 6290  r0 = move loaded  +1
    56'h54000000004947,  // 6291  witness = store r0, 8  +7
    56'h00000000000001,  // 6292  nop  +1
    56'h6c0008000724c1,  // 6293  call _respond  +1
    56'h50000000002c87,  // 6294  loaded = load result0  +7
    56'h00000000000000,  // 6295  nop
    56'h0a800000000000,  // 6296  r0 = move loaded
    56'h50000000004747,  // 6297  loaded = load witness  +7
    56'h00000000000000,  // 6298  nop
    56'h16800000000001,  // 6299  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6300  f1 = test_zero r0  +2
    56'h44020820000300,  // 6301  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6302  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6303  report f1, 15
    56'h50000000002e87,  // 6304  loaded = load result1  +7
    56'h00000000000000,  // 6305  nop
    56'h0a800000000000,  // 6306  r0 = move loaded
    56'h50000000004947,  // 6307  loaded = load witness, 8  +7
    56'h00000000000000,  // 6308  nop
    56'h16800000000001,  // 6309  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6310  f1 = test_zero r0  +2
    56'h44020820000300,  // 6311  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6312  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6313  report f1, 15
    56'h50000000002c87,  // 6314  loaded = load result0  +7
    56'h098000000021c0,  // 6315  r0 = move #0
    56'h0a820000000000,  // 6316  r1 = move loaded
    56'h09820000002340,  // 6317  r1 = move #1
    56'h38020020000000,  // 6318  f1 = test_zero r1
    56'h50000000002e87,  // 6319  loaded = load result1  +7
    56'h00000000000000,  // 6320  nop
    56'h0a840000000001,  // 6321  r2 = move loaded  +1
    56'h38040040000002,  // 6322  f2 = test_zero r2  +2
    56'h44020840000380,  // 6323  f1 = logic f1, f2, 14
    56'h54800802008c00,  // 6324  usable = store f1 ? r0 : r1
    56'h00000000000001,  // 6325  nop  +1
    56'h50000000002c87,  // 6326  loaded = load result0  +7
    56'h098000000021c0,  // 6327  r0 = move #0
    56'h0a820000000000,  // 6328  r1 = move loaded
    56'h09820000002340,  // 6329  r1 = move #1
    56'h38020020000000,  // 6330  f1 = test_zero r1
    56'h50000000002e87,  // 6331  loaded = load result1  +7
    56'h00000000000000,  // 6332  nop
    56'h0a840000000000,  // 6333  r2 = move loaded
    56'h50000000008c00,  // 6334  loaded = load usable
    56'h38040040000002   // 6335  f2 = test_zero r2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions98)) u_instructions98 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[98])
  );

  localparam logic [3583:0] Instructions99 = {
    56'h44020840000380,  // 6336  f1 = logic f1, f2, 14
    56'h08800802000001,  // 6337  r0 = move f1 ? r0 : r1  +1
    56'h16800000000001,  // 6338  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6339  f1 = test_zero r0  +2
    56'h44020820000300,  // 6340  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6341  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6342  report f1, 15
    56'h6c000800013381,  // 6343  call scrub  +1
    56'h70001800000001,  // 6344  return  +1
    // _require_scalar
    56'h50000000022007,  // 6345  loaded = load n  +7
    56'h38040020000000,  // 6346  f2 = test_zero r1
    56'h16820800000001,  // 6347  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 6348  f2 = test_negative r1
    56'h440610400000c1,  // 6349  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 6350  f2 = logic f2, f3, 8
    56'h44041040000300,  // 6351  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6352  f2 = logic f2, f2, 3
    56'h68000004063501,  // 6353  skip to 6356 unless f2  +1
    56'h740000000001c0,  // 6354  report 7
    56'h7c000000000001,  // 6355  halt  +1
    56'h70000800000001,  // 6356  return  +1
    // modulo_n
    56'h50000000022007,  // 6357  loaded = load n  +7
    56'h00000000000000,  // 6358  nop
    56'h0a820000000000,  // 6359  r1 = move loaded
    56'h50000000022807,  // 6360  loaded = load n_inverse  +7
    56'h00000000000000,  // 6361  nop
    56'h0a840000000001,  // 6362  r2 = move loaded  +1
    56'h2c000840000000,  // 6363  set_modulus r1, r2
    56'h50000000023007,  // 6364  loaded = load n_r_squared  +7
    56'h00000000000000,  // 6365  nop
    56'h0aa40000000000,  // 6366  r18 = move loaded
    56'h50000000023800,  // 6367  loaded = load n_top_bit
    56'h00000000000000,  // 6368  nop
    56'h0aa60000000001,  // 6369  r19 = move loaded  +1
    56'h70002000000001,  // 6370  return  +1
    // cut_digest
    56'h50000000002440,  // 6371  loaded = load operand5
    56'h098400000021c0,  // 6372  r2 = move #0
    56'h0a820000000000,  // 6373  r1 = move loaded
    56'h09820000002340,  // 6374  r1 = move #1
    56'h10020820000000,  // 6375  r1 = add r1, r1
    56'h20060980000000,  // 6376  r3 = multiply r1, r12
    56'h10020820000000,  // 6377  r1 = add r1, r1
    56'h08080040000000,  // 6378  r4 = move r2
    56'h10020820000001,  // 6379  r1 = add r1, r1  +1
    56'h14020860000001,  // 6380  r1 = subtract r1, r3  +1
    56'h158208000045c1,  // 6381  r1 = subtract r1, #2  +1
    56'h34040020000002,  // 6382  f2 = test_negative r1  +2
    56'h440410400000c1,  // 6383  f2 = logic f2, f2, 3  +1
    56'h080a0060000001,  // 6384  r5 = move r3  +1
    56'h68000004063f41,  // 6385  skip to 6397 unless f2  +1
    56'h5c040020003fc0,  // 6386  c2 = count_from r1, 255
    56'h08020080000000,  // 6387  r1 = move r4
    56'h080c00a0000001,  // 6388  r6 = move r5  +1
    56'h40041000038800,  // 6389  f2 = test_bit c2, operand4
    56'h180e0820000001,  // 6390  r7 = add_modular r1, r1  +1
    56'h08901064000000,  // 6391  r8 = move f2 ? r3 : r2
    56'h180c30c0000000,  // 6392  r6 = add_modular r6, r6
    56'h18023900000000,  // 6393  r1 = add_modular r7, r8
    56'h60001020063d41,  // 6394  loop c2 to 6389  +1
    56'h08080020000000,  // 6395  r4 = move r1
    56'h080a00c0000001,  // 6396  r5 = move r6  +1
    56'h50000000001c47,  // 6397  loaded = load operand4  +7
    56'h080400a0000000,  // 6398  r2 = move r5
    56'h0a820000000001   // 6399  r1 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions99)) u_instructions99 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[99])
  );

  localparam logic [3583:0] Instructions100 = {
    56'h2002098000000d,  // 6400  r1 = multiply r1, r12  +13
    56'h1c020880000001,  // 6401  r1 = subtract_modular r1, r4  +1
    56'h70002000000001,  // 6402  return  +1
    // identify
    56'h50000000020007,  // 6403  loaded = load p  +7
    56'h00000000000000,  // 6404  nop
    56'h0a820000000000,  // 6405  r1 = move loaded
    56'h50000000024007,  // 6406  loaded = load a  +7
    56'h15860800004600,  // 6407  r3 = subtract r1, constant[280]
    56'h0a840000000000,  // 6408  r2 = move loaded
    56'h50000000024807,  // 6409  loaded = load b  +7
    56'h38040060000000,  // 6410  f2 = test_zero r3
    56'h0a860000000000,  // 6411  r3 = move loaded
    56'h50000000022007,  // 6412  loaded = load n  +7
    56'h158a1000002180,  // 6413  r5 = subtract r2, constant[134]
    56'h0a880000000000,  // 6414  r4 = move loaded
    56'h50000000025007,  // 6415  loaded = load gx  +7
    56'h380600a0000000,  // 6416  f3 = test_zero r5
    56'h0a8a0000000000,  // 6417  r5 = move loaded
    56'h50000000025807,  // 6418  loaded = load gy  +7
    56'h44041060000200,  // 6419  f2 = logic f2, f3, 8
    56'h0a8c0000000000,  // 6420  r6 = move loaded
    56'h158e1800004780,  // 6421  r7 = subtract r3, constant[286]
    56'h158e20000047c0,  // 6422  r7 = subtract r4, constant[287]
    56'h380600e0000000,  // 6423  f3 = test_zero r7
    56'h380600e0000000,  // 6424  f3 = test_zero r7
    56'h158e2800001800,  // 6425  r7 = subtract r5, constant[96]
    56'h44041060000200,  // 6426  f2 = logic f2, f3, 8
    56'h44041060000200,  // 6427  f2 = logic f2, f3, 8
    56'h380600e0000000,  // 6428  f3 = test_zero r7
    56'h15823000004800,  // 6429  r1 = subtract r6, constant[288]
    56'h158e0800004640,  // 6430  r7 = subtract r1, constant[281]
    56'h44041060000200,  // 6431  f2 = logic f2, f3, 8
    56'h38060020000000,  // 6432  f3 = test_zero r1
    56'h380600e0000000,  // 6433  f3 = test_zero r7
    56'h158210000021c0,  // 6434  r1 = subtract r2, #0
    56'h44041060000200,  // 6435  f2 = logic f2, f3, 8
    56'h38080020000000,  // 6436  f4 = test_zero r1
    56'h15821800004840,  // 6437  r1 = subtract r3, #7
    56'h15842000004880,  // 6438  r2 = subtract r4, constant[290]
    56'h44061880000200,  // 6439  f3 = logic f3, f4, 8
    56'h38080020000000,  // 6440  f4 = test_zero r1
    56'h38080040000000,  // 6441  f4 = test_zero r2
    56'h15822800001a00,  // 6442  r1 = subtract r5, constant[104]
    56'h44061880000200,  // 6443  f3 = logic f3, f4, 8
    56'h44061880000200,  // 6444  f3 = logic f3, f4, 8
    56'h38080020000000,  // 6445  f4 = test_zero r1
    56'h158230000048c1,  // 6446  r1 = subtract r6, constant[291]  +1
    56'h44061880000200,  // 6447  f3 = logic f3, f4, 8
    56'h38080020000002,  // 6448  f4 = test_zero r1  +2
    56'h44061880000200,  // 6449  f3 = logic f3, f4, 8
    56'h44041060000380,  // 6450  f2 = logic f2, f3, 14
    56'h70000800000001,  // 6451  return  +1
    // given_point
    56'h50000000020007,  // 6452  loaded = load p  +7
    56'h00000000000000,  // 6453  nop
    56'h0a800000000000,  // 6454  r0 = move loaded
    56'h50000000001447,  // 6455  loaded = load operand0  +7
    56'h00000000000000,  // 6456  nop
    56'h0a820000000000,  // 6457  r1 = move loaded
    56'h50000000001647,  // 6458  loaded = load operand1  +7
    56'h8c040b60000000,  // 6459  r2 = multiply_folded r1, r27
    56'h0a820000000000,  // 6460  r1 = move loaded
    56'h140e0800000000,  // 6461  r7 = subtract r1, r0
    56'h8c060b60000000,  // 6462  r3 = multiply_folded r1, r27
    56'h50000000024007   // 6463  loaded = load a  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions100)) u_instructions100 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[100])
  );

  localparam logic [3583:0] Instructions101 = {
    56'h900a1040000000,  // 6464  r5 = square_folded r2
    56'h0a880000000000,  // 6465  r4 = move loaded
    56'h900c1860000000,  // 6466  r6 = square_folded r3
    56'h8c082360000000,  // 6467  r4 = multiply_folded r4, r27
    56'h50000000024807,  // 6468  loaded = load b  +7
    56'h180a2880000000,  // 6469  r5 = add_modular r5, r4
    56'h0a8a0000000000,  // 6470  r5 = move loaded
    56'h8c022840000000,  // 6471  r1 = multiply_folded r5, r2
    56'h8c002b60000000,  // 6472  r0 = multiply_folded r5, r27
    56'h340c00e0000000,  // 6473  f6 = test_negative r7
    56'h14000800000001,  // 6474  r0 = subtract r1, r0  +1
    56'h34080000000002,  // 6475  f4 = test_negative r0  +2
    56'h18000800000001,  // 6476  r0 = add_modular r1, r0  +1
    56'h1c0000c0000001,  // 6477  r0 = subtract_modular r0, r6  +1
    56'h380a0000000002,  // 6478  f5 = test_zero r0  +2
    56'h440a28c0000200,  // 6479  f5 = logic f5, f6, 8
    56'h44082880000200,  // 6480  f4 = logic f5, f4, 8
    56'h440820800000c0,  // 6481  f4 = logic f4, f4, 3
    56'h68000008065541,  // 6482  skip to 6485 unless f4  +1
    56'h740000000001c0,  // 6483  report 7
    56'h7c000000000001,  // 6484  halt  +1
    56'h50000000026800,  // 6485  loaded = load checks_subgroup
    56'h00000000000000,  // 6486  nop
    56'h0a800000000001,  // 6487  r0 = move loaded  +1
    56'h38080000000002,  // 6488  f4 = test_zero r0  +2
    56'h440820800000c0,  // 6489  f4 = logic f4, f4, 3
    56'h68000008065d01,  // 6490  skip to 6516 unless f4  +1
    56'h50000000022007,  // 6491  loaded = load n  +7
    56'h08020040000000,  // 6492  r1 = move r2
    56'h0a800000000000,  // 6493  r0 = move loaded
    56'h50000000023800,  // 6494  loaded = load n_top_bit
    56'h54000000009048,  // 6495  bits0 = store r0  +8
    56'h0a800000000000,  // 6496  r0 = move loaded
    56'h080a0060000000,  // 6497  r5 = move r3
    56'h158000000045c0,  // 6498  r0 = subtract r0, #2
    56'h08080080000001,  // 6499  r4 = move r4  +1
    56'h6c001000073481,  // 6500  call _ladder  +1
    56'h080000c0000000,  // 6501  r0 = move r6
    56'h08020100000000,  // 6502  r1 = move r8
    56'h08080120000000,  // 6503  r4 = move r9
    56'h1c0000e0000000,  // 6504  r0 = subtract_modular r0, r7
    56'h8c002000000000,  // 6505  r0 = multiply_folded r4, r0
    56'h38080000000005,  // 6506  f4 = test_zero r0  +5
    56'h1c000800000001,  // 6507  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 6508  f5 = test_zero r0  +2
    56'h440a28a00000c0,  // 6509  f5 = logic f5, f5, 3
    56'h440820a0000200,  // 6510  f4 = logic f4, f5, 8
    56'h44082080000300,  // 6511  f4 = logic f4, f4, 12
    56'h440820800000c0,  // 6512  f4 = logic f4, f4, 3
    56'h68000008065d01,  // 6513  skip to 6516 unless f4  +1
    56'h740000000001c0,  // 6514  report 7
    56'h7c000000000001,  // 6515  halt  +1
    56'h08280040000000,  // 6516  r20 = move r2
    56'h082a0060000001,  // 6517  r21 = move r3  +1
    56'h70000800000001,  // 6518  return  +1
    // _next_multiple
    56'h90004920000000,  // 6519  r0 = square_folded r9
    56'h8c026120000005,  // 6520  r1 = multiply_folded r12, r9  +5
    56'h8c004000000000,  // 6521  r0 = multiply_folded r8, r0
    56'h8c020800000005,  // 6522  r1 = multiply_folded r1, r0  +5
    56'h1c000160000000,  // 6523  r0 = subtract_modular r0, r11
    56'h18040160000000,  // 6524  r2 = add_modular r0, r11
    56'h18000000000000,  // 6525  r0 = add_modular r0, r0
    56'h1c0209c0000000,  // 6526  r1 = subtract_modular r1, r14
    56'h90000000000000   // 6527  r0 = square_folded r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions101)) u_instructions101 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[101])
  );

  localparam logic [3583:0] Instructions102 = {
    56'h8c084800000000,  // 6528  r4 = multiply_folded r9, r0
    56'h90020820000000,  // 6529  r1 = square_folded r1
    56'h18021160000000,  // 6530  r1 = add_modular r2, r11
    56'h18060820000000,  // 6531  r3 = add_modular r1, r1
    56'h8c047000000001,  // 6532  r2 = multiply_folded r14, r0  +1
    56'h8c001000000000,  // 6533  r0 = multiply_folded r2, r0
    56'h8c000800000002,  // 6534  r0 = multiply_folded r1, r0  +2
    56'h90062080000000,  // 6535  r3 = square_folded r4
    56'h8c041000000001,  // 6536  r2 = multiply_folded r2, r0  +1
    56'h1c020800000000,  // 6537  r1 = subtract_modular r1, r0
    56'h1c000020000001,  // 6538  r0 = subtract_modular r0, r1  +1
    56'h8c001800000000,  // 6539  r0 = multiply_folded r3, r0
    56'h8c041880000005,  // 6540  r2 = multiply_folded r3, r4  +5
    56'h1c000040000001,  // 6541  r0 = subtract_modular r0, r2  +1
    56'h70000800000001,  // 6542  return  +1
    // _recode_first
    56'h50000000022007,  // 6543  loaded = load n  +7
    56'h00000000000000,  // 6544  nop
    56'h0a820000000001,  // 6545  r1 = move loaded  +1
    56'h2c000820000000,  // 6546  set_modulus r1, r1
    56'h94020280000001,  // 6547  r1 = negate_modular r20  +1
    56'h14040a80000001,  // 6548  r2 = subtract r1, r20  +1
    56'h340a0040000002,  // 6549  f5 = test_negative r2  +2
    56'h0882a02a000000,  // 6550  r1 = move f5 ? r1 : r20
    56'h50000000026007,  // 6551  loaded = load n_shortfall  +7
    56'h15820800002340,  // 6552  r1 = subtract r1, #1
    56'h1e820800000000,  // 6553  r1 = subtract_modular r1, loaded
    56'h38080020000000,  // 6554  f4 = test_zero r1
    56'h10020820000001,  // 6555  r1 = add r1, r1  +1
    56'h54000020009048,  // 6556  bits0 = store r1  +8
    56'h00000000000001,  // 6557  nop  +1
    56'h70000800000001,  // 6558  return  +1
    // _recode_second
    56'h50000000022007,  // 6559  loaded = load n  +7
    56'h00000000000000,  // 6560  nop
    56'h0a820000000001,  // 6561  r1 = move loaded  +1
    56'h2c000820000000,  // 6562  set_modulus r1, r1
    56'h940202a0000001,  // 6563  r1 = negate_modular r21  +1
    56'h14040aa0000001,  // 6564  r2 = subtract r1, r21  +1
    56'h34060040000002,  // 6565  f3 = test_negative r2  +2
    56'h0882a826000000,  // 6566  r1 = move f3 ? r1 : r21
    56'h50000000026007,  // 6567  loaded = load n_shortfall  +7
    56'h15820800002340,  // 6568  r1 = subtract r1, #1
    56'h1e820800000000,  // 6569  r1 = subtract_modular r1, loaded
    56'h38040020000000,  // 6570  f2 = test_zero r1
    56'h10020820000001,  // 6571  r1 = add r1, r1  +1
    56'h54000020009288,  // 6572  bits1 = store r1  +8
    56'h00000000000001,  // 6573  nop  +1
    56'h70000800000001,  // 6574  return  +1
    // ladder_start
    56'h18004920000000,  // 6575  r0 = add_modular r9, r9
    56'h90024100000000,  // 6576  r1 = square_folded r8
    56'h90000000000000,  // 6577  r0 = square_folded r0
    56'h098800000021c4,  // 6578  r4 = move #0  +4
    56'h18040820000000,  // 6579  r2 = add_modular r1, r1
    56'h8c004000000000,  // 6580  r0 = multiply_folded r8, r0
    56'h18001020000000,  // 6581  r0 = add_modular r2, r1
    56'h90020000000000,  // 6582  r1 = square_folded r0
    56'h180000e0000001,  // 6583  r0 = add_modular r0, r7  +1
    56'h90060000000000,  // 6584  r3 = square_folded r0
    56'h18040000000005,  // 6585  r2 = add_modular r0, r0  +5
    56'h1c061800000001,  // 6586  r3 = subtract_modular r3, r0  +1
    56'h1c061800000001,  // 6587  r3 = subtract_modular r3, r0  +1
    56'h1c001800000001,  // 6588  r0 = subtract_modular r3, r0  +1
    56'h90060000000000,  // 6589  r3 = square_folded r0
    56'h8c0a1000000006,  // 6590  r5 = multiply_folded r2, r0  +6
    56'h70000800000001   // 6591  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions102)) u_instructions102 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[102])
  );

  localparam logic [3583:0] Instructions103 = {
    // _ladder_end
    56'h8c0020a0000000,  // 6592  r0 = multiply_folded r4, r5
    56'h381601e0000000,  // 6593  f11 = test_zero r15
    56'h18002860000000,  // 6594  r0 = add_modular r5, r3
    56'h90022080000000,  // 6595  r1 = square_folded r4
    56'h18000000000001,  // 6596  r0 = add_modular r0, r0  +1
    56'h18040000000000,  // 6597  r2 = add_modular r0, r0
    56'h1c003800000000,  // 6598  r0 = subtract_modular r7, r0
    56'h8c022860000000,  // 6599  r1 = multiply_folded r5, r3
    56'h8c042000000000,  // 6600  r2 = multiply_folded r4, r0
    56'h1c020840000000,  // 6601  r1 = subtract_modular r1, r2
    56'h180679e0000000,  // 6602  r3 = add_modular r15, r15
    56'h08880816000002,  // 6603  r4 = move f11 ? r0 : r1  +2
    56'h18020820000000,  // 6604  r1 = add_modular r1, r1
    56'h18021860000000,  // 6605  r1 = add_modular r3, r3
    56'h18020840000000,  // 6606  r1 = add_modular r1, r2
    56'h18000860000000,  // 6607  r0 = add_modular r1, r3
    56'h08800036000000,  // 6608  r0 = move f11 ? r1 : r0
    56'h08820216000000,  // 6609  r1 = move f11 ? r16 : r0
    56'h088081d6000000,  // 6610  r0 = move f11 ? r14 : r16
    56'h8c000020000000,  // 6611  r0 = multiply_folded r0, r1
    56'h8c002000000000,  // 6612  r0 = multiply_folded r4, r0
    56'h098200000021c4,  // 6613  r1 = move #0  +4
    56'h08800212000000,  // 6614  r0 = move f9 ? r16 : r0
    56'h08820032000000,  // 6615  r1 = move f9 ? r1 : r0
    56'h18040000000000,  // 6616  r2 = add_modular r0, r0
    56'h90000820000000,  // 6617  r0 = square_folded r1
    56'h90020000000000,  // 6618  r1 = square_folded r0
    56'h8c023820000000,  // 6619  r1 = multiply_folded r7, r1
    56'h8c0210a0000004,  // 6620  r1 = multiply_folded r2, r5  +4
    56'h8c001020000000,  // 6621  r0 = multiply_folded r2, r1
    56'h8c040800000000,  // 6622  r2 = multiply_folded r1, r0
    56'h8c060800000004,  // 6623  r3 = multiply_folded r1, r0  +4
    56'h8c028000000000,  // 6624  r1 = multiply_folded r16, r0
    56'h8c027800000005,  // 6625  r1 = multiply_folded r15, r0  +5
    56'h08821032000000,  // 6626  r1 = move f9 ? r1 : r2
    56'h18040860000000,  // 6627  r2 = add_modular r1, r3
    56'h94060020000001,  // 6628  r3 = negate_modular r1  +1
    56'h08820874000001,  // 6629  r1 = move f10 ? r3 : r1  +1
    56'h70000800000001,  // 6630  return  +1
    // law
    56'h50000000024007,  // 6631  loaded = load a  +7
    56'h00000000000000,  // 6632  nop
    56'h0a800000000001,  // 6633  r0 = move loaded  +1
    56'h8c000040000000,  // 6634  r0 = multiply_folded r0, r2
    56'h50000000024807,  // 6635  loaded = load b  +7
    56'h00000000000000,  // 6636  nop
    56'h0a820000000001,  // 6637  r1 = move loaded  +1
    56'h8c020840000006,  // 6638  r1 = multiply_folded r1, r2  +6
    56'h18040820000001,  // 6639  r2 = add_modular r1, r1  +1
    56'h18021020000001,  // 6640  r1 = add_modular r2, r1  +1
    56'h70000800000001,  // 6641  return  +1
    // added
    56'h8c001080000000,  // 6642  r0 = multiply_folded r2, r4
    56'h8c0231c0000000,  // 6643  r1 = multiply_folded r6, r14
    56'h8c0461e0000000,  // 6644  r2 = multiply_folded r12, r15
    56'h18001180000000,  // 6645  r0 = add_modular r2, r12
    56'h180221e0000001,  // 6646  r1 = add_modular r4, r15  +1
    56'h8c060020000001,  // 6647  r3 = multiply_folded r0, r1  +1
    56'h180610c0000000,  // 6648  r3 = add_modular r2, r6
    56'h18080040000000,  // 6649  r4 = add_modular r0, r2
    56'h180a21c0000001,  // 6650  r5 = add_modular r4, r14  +1
    56'h8c0818a0000000,  // 6651  r4 = multiply_folded r3, r5
    56'h1c061880000000,  // 6652  r3 = subtract_modular r3, r4
    56'h180a0020000000,  // 6653  r5 = add_modular r0, r1
    56'h18083180000000,  // 6654  r4 = add_modular r6, r12
    56'h180c71e0000000   // 6655  r6 = add_modular r14, r15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions103)) u_instructions103 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[103])
  );

  localparam logic [3583:0] Instructions104 = {
    56'h8c063840000000,  // 6656  r3 = multiply_folded r7, r2
    56'h8c0420c0000000,  // 6657  r2 = multiply_folded r4, r6
    56'h1c0820a0000000,  // 6658  r4 = subtract_modular r4, r5
    56'h180a0840000000,  // 6659  r5 = add_modular r1, r2
    56'h8c0a5040000000,  // 6660  r5 = multiply_folded r10, r2
    56'h8c0c3860000000,  // 6661  r6 = multiply_folded r7, r3
    56'h8c0c5060000000,  // 6662  r6 = multiply_folded r10, r3
    56'h1c040060000000,  // 6663  r2 = subtract_modular r0, r3
    56'h1c0410a0000000,  // 6664  r2 = subtract_modular r2, r5
    56'h8c003840000002,  // 6665  r0 = multiply_folded r7, r2  +2
    56'h180a28c0000000,  // 6666  r5 = add_modular r5, r6
    56'h180e0000000001,  // 6667  r7 = add_modular r0, r0  +1
    56'h18003800000000,  // 6668  r0 = add_modular r7, r0
    56'h18003000000000,  // 6669  r0 = add_modular r6, r0
    56'h18060060000000,  // 6670  r3 = add_modular r0, r3
    56'h1c0208a0000000,  // 6671  r1 = subtract_modular r1, r5
    56'h180608a0000000,  // 6672  r3 = add_modular r1, r5
    56'h8c022060000000,  // 6673  r1 = multiply_folded r4, r3
    56'h8c001060000000,  // 6674  r0 = multiply_folded r2, r3
    56'h8c022020000001,  // 6675  r1 = multiply_folded r4, r1  +1
    56'h8c041000000003,  // 6676  r2 = multiply_folded r2, r0  +3
    56'h18000020000002,  // 6677  r0 = add_modular r0, r1  +2
    56'h1c020840000001,  // 6678  r1 = subtract_modular r1, r2  +1
    56'h70000800000001,  // 6679  return  +1
    // given_point
    56'h50000000020007,  // 6680  loaded = load p  +7
    56'h00000000000000,  // 6681  nop
    56'h0a820000000000,  // 6682  r1 = move loaded
    56'h50000000001447,  // 6683  loaded = load operand0  +7
    56'h00000000000000,  // 6684  nop
    56'h0a840000000000,  // 6685  r2 = move loaded
    56'h50000000001647,  // 6686  loaded = load operand1  +7
    56'h200610e0000000,  // 6687  r3 = multiply r2, r7
    56'h0a840000000000,  // 6688  r2 = move loaded
    56'h14061020000000,  // 6689  r3 = subtract r2, r1
    56'h200810e0000000,  // 6690  r4 = multiply r2, r7
    56'h50000000024007,  // 6691  loaded = load a  +7
    56'h34100060000000,  // 6692  f8 = test_negative r3
    56'h0a880000000000,  // 6693  r4 = move loaded
    56'h28041860000000,  // 6694  r2 = square r3
    56'h200220e0000000,  // 6695  r1 = multiply r4, r7
    56'h50000000024807,  // 6696  loaded = load b  +7
    56'h140c1020000000,  // 6697  r6 = subtract r2, r1
    56'h0a820000000000,  // 6698  r1 = move loaded
    56'h280e2080000000,  // 6699  r7 = square r4
    56'h200408e0000000,  // 6700  r2 = multiply r1, r7
    56'h340c00c0000000,  // 6701  f6 = test_negative r6
    56'h18041020000002,  // 6702  r2 = add_modular r2, r1  +2
    56'h200c106000000d,  // 6703  r6 = multiply r2, r3  +13
    56'h18043040000001,  // 6704  r2 = add_modular r6, r2  +1
    56'h1c0410e0000001,  // 6705  r2 = subtract_modular r2, r7  +1
    56'h380e0040000002,  // 6706  f7 = test_zero r2  +2
    56'h440e3900000200,  // 6707  f7 = logic f7, f8, 8
    56'h440c38c0000200,  // 6708  f6 = logic f7, f6, 8
    56'h440c30c00000c0,  // 6709  f6 = logic f6, f6, 3
    56'h6800000c068e41,  // 6710  skip to 6713 unless f6  +1
    56'h740000000001c0,  // 6711  report 7
    56'h7c000000000001,  // 6712  halt  +1
    56'h50000000026800,  // 6713  loaded = load checks_subgroup
    56'h00000000000000,  // 6714  nop
    56'h0a840000000001,  // 6715  r2 = move loaded  +1
    56'h380c0040000002,  // 6716  f6 = test_zero r2  +2
    56'h440c30c00000c0,  // 6717  f6 = logic f6, f6, 3
    56'h6800000c069601,  // 6718  skip to 6744 unless f6  +1
    56'h50000000022007   // 6719  loaded = load n  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions104)) u_instructions104 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[104])
  );

  localparam logic [3583:0] Instructions105 = {
    56'h08060060000000,  // 6720  r3 = move r3
    56'h0a840000000000,  // 6721  r2 = move loaded
    56'h50000000023800,  // 6722  loaded = load n_top_bit
    56'h54000040009048,  // 6723  bits0 = store r2  +8
    56'h0a840000000000,  // 6724  r2 = move loaded
    56'h08040080000000,  // 6725  r2 = move r4
    56'h158210000045c0,  // 6726  r1 = subtract r2, #2
    56'h08080020000001,  // 6727  r4 = move r1  +1
    56'h6c00080006f2c1,  // 6728  call _ladder  +1
    56'h080200c0000000,  // 6729  r1 = move r6
    56'h08040100000000,  // 6730  r2 = move r8
    56'h08060120000000,  // 6731  r3 = move r9
    56'h1c0208e0000000,  // 6732  r1 = subtract_modular r1, r7
    56'h20021820000000,  // 6733  r1 = multiply r3, r1
    56'h380c002000000c,  // 6734  f6 = test_zero r1  +12
    56'h1c021020000001,  // 6735  r1 = subtract_modular r2, r1  +1
    56'h380e0020000002,  // 6736  f7 = test_zero r1  +2
    56'h440e38e00000c0,  // 6737  f7 = logic f7, f7, 3
    56'h440c30e0000200,  // 6738  f6 = logic f6, f7, 8
    56'h440c30c0000300,  // 6739  f6 = logic f6, f6, 12
    56'h440c30c00000c0,  // 6740  f6 = logic f6, f6, 3
    56'h6800000c069601,  // 6741  skip to 6744 unless f6  +1
    56'h740000000001c0,  // 6742  report 7
    56'h7c000000000001,  // 6743  halt  +1
    56'h70001000000001,  // 6744  return  +1
    // ladder_start
    56'h18004920000000,  // 6745  r0 = add_modular r9, r9
    56'h28024100000000,  // 6746  r1 = square r8
    56'h28000000000000,  // 6747  r0 = square r0
    56'h098800000021cb,  // 6748  r4 = move #0  +11
    56'h18040820000000,  // 6749  r2 = add_modular r1, r1
    56'h20004000000000,  // 6750  r0 = multiply r8, r0
    56'h18001020000000,  // 6751  r0 = add_modular r2, r1
    56'h28020000000000,  // 6752  r1 = square r0
    56'h180000e0000001,  // 6753  r0 = add_modular r0, r7  +1
    56'h18040000000001,  // 6754  r2 = add_modular r0, r0  +1
    56'h2806000000000d,  // 6755  r3 = square r0  +13
    56'h1c061800000001,  // 6756  r3 = subtract_modular r3, r0  +1
    56'h1c061800000001,  // 6757  r3 = subtract_modular r3, r0  +1
    56'h1c001800000001,  // 6758  r0 = subtract_modular r3, r0  +1
    56'h28060000000000,  // 6759  r3 = square r0
    56'h200a100000000d,  // 6760  r5 = multiply r2, r0  +13
    56'h70000800000001,  // 6761  return  +1
    // _ladder_end
    56'h200020a0000000,  // 6762  r0 = multiply r4, r5
    56'h380e01e0000000,  // 6763  f7 = test_zero r15
    56'h18002860000000,  // 6764  r0 = add_modular r5, r3
    56'h28022080000000,  // 6765  r1 = square r4
    56'h18000000000000,  // 6766  r0 = add_modular r0, r0
    56'h180079e0000000,  // 6767  r0 = add_modular r15, r15
    56'h18040000000000,  // 6768  r2 = add_modular r0, r0
    56'h18020000000001,  // 6769  r1 = add_modular r0, r0  +1
    56'h20022860000000,  // 6770  r1 = multiply r5, r3
    56'h18000800000002,  // 6771  r0 = add_modular r1, r0  +2
    56'h0886022e000000,  // 6772  r3 = move f7 ? r17 : r0
    56'h1c003800000001,  // 6773  r0 = subtract_modular r7, r0  +1
    56'h20042000000000,  // 6774  r2 = multiply r4, r0
    56'h1c020840000000,  // 6775  r1 = subtract_modular r1, r2
    56'h088489ce000000,  // 6776  r2 = move f7 ? r14 : r17
    56'h0882080e000000,  // 6777  r1 = move f7 ? r0 : r1
    56'h098800000021c0,  // 6778  r4 = move #0
    56'h20000840000001,  // 6779  r0 = multiply r1, r2  +1
    56'h18020820000006,  // 6780  r1 = add_modular r1, r1  +6
    56'h18020840000001,  // 6781  r1 = add_modular r1, r2  +1
    56'h0880002e000001,  // 6782  r0 = move f7 ? r1 : r0  +1
    56'h20000060000000   // 6783  r0 = multiply r0, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions105)) u_instructions105 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[105])
  );

  localparam logic [3583:0] Instructions106 = {
    56'h08800088000001,  // 6784  r0 = move f4 ? r4 : r0  +1
    56'h28020000000001,  // 6785  r1 = square r0  +1
    56'h20043800000008,  // 6786  r2 = multiply r7, r0  +8
    56'h08800228000001,  // 6787  r0 = move f4 ? r17 : r0  +1
    56'h18000000000000,  // 6788  r0 = add_modular r0, r0
    56'h28040000000000,  // 6789  r2 = square r0
    56'h200000a0000000,  // 6790  r0 = multiply r0, r5
    56'h2004102000000b,  // 6791  r2 = multiply r2, r1  +11
    56'h20000040000000,  // 6792  r0 = multiply r0, r2
    56'h2006002000000c,  // 6793  r3 = multiply r0, r1  +12
    56'h20028800000000,  // 6794  r1 = multiply r17, r0
    56'h2002780000000c,  // 6795  r1 = multiply r15, r0  +12
    56'h08821028000000,  // 6796  r1 = move f4 ? r1 : r2
    56'h18040860000000,  // 6797  r2 = add_modular r1, r3
    56'h94060020000001,  // 6798  r3 = negate_modular r1  +1
    56'h0882086a000001,  // 6799  r1 = move f5 ? r3 : r1  +1
    56'h70000800000001,  // 6800  return  +1
    // law
    56'h50000000024007,  // 6801  loaded = load a  +7
    56'h00000000000000,  // 6802  nop
    56'h0a800000000001,  // 6803  r0 = move loaded  +1
    56'h20000040000000,  // 6804  r0 = multiply r0, r2
    56'h50000000024807,  // 6805  loaded = load b  +7
    56'h00000000000000,  // 6806  nop
    56'h0a800000000001,  // 6807  r0 = move loaded  +1
    56'h2002004000000d,  // 6808  r1 = multiply r0, r2  +13
    56'h18040820000001,  // 6809  r2 = add_modular r1, r1  +1
    56'h18021020000001,  // 6810  r1 = add_modular r2, r1  +1
    56'h70000800000001,  // 6811  return  +1
    // added
    56'h20001060000000,  // 6812  r0 = multiply r2, r3
    56'h20022140000000,  // 6813  r1 = multiply r4, r10
    56'h200429a0000000,  // 6814  r2 = multiply r5, r13
    56'h180010a0000000,  // 6815  r0 = add_modular r2, r5
    56'h180219a0000000,  // 6816  r1 = add_modular r3, r13
    56'h18041080000000,  // 6817  r2 = add_modular r2, r4
    56'h18001940000000,  // 6818  r0 = add_modular r3, r10
    56'h20040020000000,  // 6819  r2 = multiply r0, r1
    56'h180220a0000000,  // 6820  r1 = add_modular r4, r5
    56'h180651a0000002,  // 6821  r3 = add_modular r10, r13  +2
    56'h20041000000000,  // 6822  r2 = multiply r2, r0
    56'h20040860000001,  // 6823  r2 = multiply r1, r3  +1
    56'h18080020000000,  // 6824  r4 = add_modular r0, r1
    56'h18060040000000,  // 6825  r3 = add_modular r0, r2
    56'h180a0840000000,  // 6826  r5 = add_modular r1, r2
    56'h20084040000000,  // 6827  r4 = multiply r8, r2
    56'h20004840000001,  // 6828  r0 = multiply r9, r2  +1
    56'h1c041060000000,  // 6829  r2 = subtract_modular r2, r3
    56'h18060000000001,  // 6830  r3 = add_modular r0, r0  +1
    56'h20084040000000,  // 6831  r4 = multiply r8, r2
    56'h20084840000000,  // 6832  r4 = multiply r9, r2
    56'h1c041080000000,  // 6833  r2 = subtract_modular r2, r4
    56'h1c0610a0000000,  // 6834  r3 = subtract_modular r2, r5
    56'h180a1800000003,  // 6835  r5 = add_modular r3, r0  +3
    56'h1c080080000000,  // 6836  r4 = subtract_modular r0, r4
    56'h18082880000000,  // 6837  r4 = add_modular r5, r4
    56'h20004080000002,  // 6838  r0 = multiply r8, r4  +2
    56'h20021080000000,  // 6839  r1 = multiply r2, r4
    56'h18000080000001,  // 6840  r0 = add_modular r0, r4  +1
    56'h1c000800000000,  // 6841  r0 = subtract_modular r1, r0
    56'h18020800000001,  // 6842  r1 = add_modular r1, r0  +1
    56'h20001820000000,  // 6843  r0 = multiply r3, r1
    56'h20021000000003,  // 6844  r1 = multiply r2, r0  +3
    56'h18002000000001,  // 6845  r0 = add_modular r4, r0  +1
    56'h20041800000006,  // 6846  r2 = multiply r3, r0  +6
    56'h18000020000006   // 6847  r0 = add_modular r0, r1  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions106)) u_instructions106 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[106])
  );

  localparam logic [3583:0] Instructions107 = {
    56'h1c020840000001,  // 6848  r1 = subtract_modular r1, r2  +1
    56'h70000800000001,  // 6849  return  +1
    // begin_chosen
    56'h50000000002c40,  // 6850  loaded = load operand6
    56'h00000000000000,  // 6851  nop
    56'h0a800000000001,  // 6852  r0 = move loaded  +1
    56'h158200000027c0,  // 6853  r1 = subtract r0, #32
    56'h15820000004900,  // 6854  r1 = subtract r0, #48
    56'h38020020000000,  // 6855  f1 = test_zero r1
    56'h38040020000000,  // 6856  f2 = test_zero r1
    56'h15800000004941,  // 6857  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 6858  f1 = logic f1, f2, 14
    56'h38040000000002,  // 6859  f2 = test_zero r0  +2
    56'h44020840000380,  // 6860  f1 = logic f1, f2, 14
    56'h50000000002c40,  // 6861  loaded = load operand6
    56'h00000000000000,  // 6862  nop
    56'h0a800000000001,  // 6863  r0 = move loaded  +1
    56'h158200000027c0,  // 6864  r1 = subtract r0, #32
    56'h15820000004900,  // 6865  r1 = subtract r0, #48
    56'h38040020000000,  // 6866  f2 = test_zero r1
    56'h38060020000000,  // 6867  f3 = test_zero r1
    56'h15800000004941,  // 6868  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 6869  f2 = logic f2, f3, 14
    56'h38060000000002,  // 6870  f3 = test_zero r0  +2
    56'h44041060000380,  // 6871  f2 = logic f2, f3, 14
    56'h44040840000180,  // 6872  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 6873  f2 = logic f2, f2, 3
    56'h44041040000300,  // 6874  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6875  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6876  report f2, 15
    56'h440208200000c0,  // 6877  f1 = logic f1, f1, 3
    56'h6800000206b841,  // 6878  skip to 6881 unless f1  +1
    56'h74000000000200,  // 6879  report 8
    56'h7c000000000001,  // 6880  halt  +1
    56'h50000000002c40,  // 6881  loaded = load operand6
    56'h00000000000000,  // 6882  nop
    56'h5e820000001002,  // 6883  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 6884  sha2_begin c1  +2
    56'h70000800000001,  // 6885  return  +1
    // shifted_right
    56'h15800000002340,  // 6886  r0 = subtract r0, #1
    56'h08020060000000,  // 6887  r1 = move r3
    56'h34020000000002,  // 6888  f1 = test_negative r0  +2
    56'h440208200000c0,  // 6889  f1 = logic f1, f1, 3
    56'h6800000206be41,  // 6890  skip to 6905 unless f1  +1
    56'h09840000002801,  // 6891  r2 = move constant[160]  +1
    56'h2c001040000000,  // 6892  set_modulus r2, r2
    56'h5c040000003fc0,  // 6893  c2 = count_from r0, 255
    56'h08000020000001,  // 6894  r0 = move r1  +1
    56'h00000000000000,  // 6895  nop
    56'h098600000021c0,  // 6896  r3 = move #0
    56'h3c020000000000,  // 6897  f1 = test_odd r0
    56'h09840000002341,  // 6898  r2 = move #1  +1
    56'h08841842000001,  // 6899  r2 = move f1 ? r2 : r3  +1
    56'h1c040040000001,  // 6900  r2 = subtract_modular r0, r2  +1
    56'h21801000002009,  // 6901  r0 = multiply r2, constant[128]  +9
    56'h6000102006bbc1,  // 6902  loop c2 to 6895  +1
    56'h00000000000001,  // 6903  nop  +1
    56'h08020000000001,  // 6904  r1 = move r0  +1
    56'h08080020000001,  // 6905  r4 = move r1  +1
    56'h70000800000001,  // 6906  return  +1
    // _seed_nonces, exposed: hash
    56'h098000000021c1,  // 6907  r0 = move #0  +1
    56'h5400000000b7c7,  // 6908  whole_key = store r0  +7
    56'h00000000000001,  // 6909  nop  +1
    56'h5000000000b7c7,  // 6910  loaded = load whole_key  +7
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
    56'h58020000000800,  // 6918  c1 = count 32
    56'h78000b4002df02,  // 6919  whole_key = add_shares c1  +2
    56'h098000000021c0,  // 6920  r0 = move #0
    56'h098200000021c0,  // 6921  r1 = move #0
    56'h5400000000b9c7,  // 6922  mac_key = store r0  +7
    56'h00000000000000,  // 6923  nop
    56'h5400002000bbc7,  // 6924  mac_key = store r1, 8  +7
    56'h00000000000001,  // 6925  nop  +1
    56'h5000000000b9c7,  // 6926  loaded = load mac_key  +7
    56'h00000000000000,  // 6927  nop
    56'h0a800000000001,  // 6928  r0 = move loaded  +1
    56'h158000000021c1,  // 6929  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6930  f1 = test_zero r0  +2
    56'h44020820000300,  // 6931  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6932  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6933  report f1, 15
    56'h5000000000bbc7,  // 6934  loaded = load mac_key, 8  +7
    56'h00000000000000,  // 6935  nop
    56'h0a800000000001,  // 6936  r0 = move loaded  +1
    56'h158000000021c1,  // 6937  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6938  f1 = test_zero r0  +2
    56'h44020820000300,  // 6939  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6940  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6941  report f1, 15
    56'h09800000004980,  // 6942  r0 = move constant[294]
    56'h09820000004980,  // 6943  r1 = move constant[294]
    56'h5400000000bdc7,  // 6944  mac_value = store r0  +7
    56'h00000000000000,  // 6945  nop
    56'h5400002000bfc7,  // 6946  mac_value = store r1, 8  +7
    56'h00000000000001,  // 6947  nop  +1
    56'h5000000000bdc7,  // 6948  loaded = load mac_value  +7
    56'h00000000000000,  // 6949  nop
    56'h0a800000000001,  // 6950  r0 = move loaded  +1
    56'h15800000004981,  // 6951  r0 = subtract r0, constant[294]  +1
    56'h38020000000002,  // 6952  f1 = test_zero r0  +2
    56'h44020820000300,  // 6953  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6954  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6955  report f1, 15
    56'h5000000000bfc7,  // 6956  loaded = load mac_value, 8  +7
    56'h00000000000000,  // 6957  nop
    56'h0a800000000001,  // 6958  r0 = move loaded  +1
    56'h15800000004981,  // 6959  r0 = subtract r0, constant[294]  +1
    56'h38020000000002,  // 6960  f1 = test_zero r0  +2
    56'h44020820000300,  // 6961  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6962  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6963  report f1, 15
    56'h6c000800074581,  // 6964  call _begin_mac  +1
    56'h58020000000040,  // 6965  c1 = count 1
    56'h78000c20026302,  // 6966  sha2_absorb c1, separators  +2
    56'h500000000094c0,  // 6967  loaded = load candidate_bytes0
    56'h00000000000000,  // 6968  nop
    56'h5e820000000802,  // 6969  c1 = count_from loaded, 32  +2
    56'h78000c4002df02,  // 6970  sha2_absorb_integer c1, whole_key  +2
    56'h500000000094c0,  // 6971  loaded = load candidate_bytes0
    56'h00000000000000,  // 6972  nop
    56'h5e820000000802,  // 6973  c1 = count_from loaded, 32  +2
    56'h78000c40025b02,  // 6974  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000074741   // 6975  call _update_key  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions108)) u_instructions108 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[108])
  );

  localparam logic [3583:0] Instructions109 = {
    56'h6c000800074581,  // 6976  call _begin_mac  +1
    56'h58020000000040,  // 6977  c1 = count 1
    56'h78000c20026342,  // 6978  sha2_absorb c1, separators, 1  +2
    56'h500000000094c0,  // 6979  loaded = load candidate_bytes0
    56'h00000000000000,  // 6980  nop
    56'h5e820000000802,  // 6981  c1 = count_from loaded, 32  +2
    56'h78000c4002df02,  // 6982  sha2_absorb_integer c1, whole_key  +2
    56'h500000000094c0,  // 6983  loaded = load candidate_bytes0
    56'h00000000000000,  // 6984  nop
    56'h5e820000000802,  // 6985  c1 = count_from loaded, 32  +2
    56'h78000c40025b02,  // 6986  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000074741,  // 6987  call _update_key  +1
    56'h098000000021c1,  // 6988  r0 = move #0  +1
    56'h5400000000b7c7,  // 6989  whole_key = store r0  +7
    56'h00000000000001,  // 6990  nop  +1
    56'h6c000800013381,  // 6991  call scrub  +1
    56'h70001800000001,  // 6992  return  +1
    // _derive_nonce, exposed: hash
    56'h098000000021c1,  // 6993  r0 = move #0  +1
    56'h5400000000c1c7,  // 6994  candidate = store r0  +7
    56'h00000000000001,  // 6995  nop  +1
    56'h5000000000c1c7,  // 6996  loaded = load candidate  +7
    56'h00000000000000,  // 6997  nop
    56'h0a800000000001,  // 6998  r0 = move loaded  +1
    56'h158000000021c1,  // 6999  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 7000  f1 = test_zero r0  +2
    56'h44020820000300,  // 7001  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 7002  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 7003  report f1, 15
    56'h6c001000074a41,  // 7004  call _update_value  +1
    56'h500000000094c0,  // 7005  loaded = load candidate_bytes0
    56'h00000000000000,  // 7006  nop
    56'h5e840000000802,  // 7007  c2 = count_from loaded, 32  +2
    56'h780014c0030702,  // 7008  candidate = sha2_finish_integer c2  +2
    56'h500000000094c0,  // 7009  loaded = load candidate_bytes0
    56'h00000000000000,  // 7010  nop
    56'h0a800000000000,  // 7011  r0 = move loaded
    56'h50000000023800,  // 7012  loaded = load n_top_bit
    56'h10000000000001,  // 7013  r0 = add r0, r0  +1
    56'h10000000000001,  // 7014  r0 = add r0, r0  +1
    56'h10000000000001,  // 7015  r0 = add r0, r0  +1
    56'h16800000000001,  // 7016  r0 = subtract r0, loaded  +1
    56'h15800000002340,  // 7017  r0 = subtract r0, #1
    56'h5000000000c1c7,  // 7018  loaded = load candidate  +7
    56'h00000000000000,  // 7019  nop
    56'h0a860000000001,  // 7020  r3 = move loaded  +1
    56'h6c00080006b981,  // 7021  call shifted_right  +1
    56'h5400008000c3c7,  // 7022  derived_nonce = store r4  +7
    56'h00000000000001,  // 7023  nop  +1
    56'h500000000094c0,  // 7024  loaded = load candidate_bytes0
    56'h00000000000000,  // 7025  nop
    56'h0a820000000000,  // 7026  r1 = move loaded
    56'h50000000023800,  // 7027  loaded = load n_top_bit
    56'h10020820000001,  // 7028  r1 = add r1, r1  +1
    56'h10020820000001,  // 7029  r1 = add r1, r1  +1
    56'h10020820000001,  // 7030  r1 = add r1, r1  +1
    56'h16820800000001,  // 7031  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 7032  r0 = subtract r1, #1
    56'h5000000000c1c7,  // 7033  loaded = load candidate  +7
    56'h00000000000000,  // 7034  nop
    56'h0a860000000001,  // 7035  r3 = move loaded  +1
    56'h6c00080006b981,  // 7036  call shifted_right  +1
    56'h08000080000000,  // 7037  r0 = move r4
    56'h5000000000c3c7,  // 7038  loaded = load derived_nonce  +7
    56'h00000000000000   // 7039  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions109)) u_instructions109 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[109])
  );

  localparam logic [3583:0] Instructions110 = {
    56'h16800000000001,  // 7040  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 7041  f1 = test_zero r0  +2
    56'h44020820000300,  // 7042  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 7043  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 7044  report f1, 15
    56'h58040000000800,  // 7045  c2 = count 32
    56'h78001320030f02,  // 7046  derived_nonce = split c2  +2
    56'h58040000001000,  // 7047  c2 = count 64
    56'h78001400000002,  // 7048  sha2_begin c2  +2
    56'h780004a0000002,  // 7049  sha2_finish  +2
    56'h6c000800013381,  // 7050  call scrub  +1
    56'h70001800000001,  // 7051  return  +1
    // multiple_of_n
    56'h50000000022002,  // 7052  loaded = load n  +2
    56'h098000000021c0,  // 7053  r0 = move #0
    56'h0a820000000000,  // 7054  r1 = move loaded
    56'h500000000220c2,  // 7055  loaded = load n, 3  +2
    56'h09840000002800,  // 7056  r2 = move constant[160]
    56'h0a860000000000,  // 7057  r3 = move loaded
    56'h50000000022181,  // 7058  loaded = load n, 6  +1
    56'h00000000000000,  // 7059  nop
    56'h0a880000000000,  // 7060  r4 = move loaded
    56'h500000000042c2,  // 7061  loaded = load factor  +2
    56'h00000000000000,  // 7062  nop
    56'h0a8a0000000000,  // 7063  r5 = move loaded
    56'h50000000004381,  // 7064  loaded = load factor, 3  +1
    56'h00000000000000,  // 7065  nop
    56'h0a8c0000000001,  // 7066  r6 = move loaded  +1
    56'h2c001040000000,  // 7067  set_modulus r2, r2
    56'h200208a0000000,  // 7068  r1 = multiply r1, r5
    56'h200008c0000001,  // 7069  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 7070  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 7071  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 7072  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 7073  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 7074  blinded = store r1  +6
    56'h00000000000001,  // 7075  nop  +1
    56'h500000000044c3,  // 7076  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 7077  r0 = multiply r4, r6
    56'h0a880000000001,  // 7078  r4 = move loaded  +1
    56'h18002000000001,  // 7079  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 7080  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 7081  blinded = store r0, 3  +6
    56'h00000000000001,  // 7082  nop  +1
    56'h50000000004583,  // 7083  loaded = load blinded, 6  +3
    56'h00000000000000,  // 7084  nop
    56'h0a840000000001,  // 7085  r2 = move loaded  +1
    56'h18041060000001,  // 7086  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 7087  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 7088  blinded = store r1, 6  +5
    56'h00000000000001,  // 7089  nop  +1
    56'h50000000004642,  // 7090  loaded = load blinded, 9  +2
    56'h00000000000000,  // 7091  nop
    56'h0a820000000001,  // 7092  r1 = move loaded  +1
    56'h18000800000001,  // 7093  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 7094  blinded = store r0, 9  +3
    56'h00000000000001,  // 7095  nop  +1
    56'h50000000004700,  // 7096  loaded = load blinded, 12
    56'h00000000000000,  // 7097  nop
    56'h70000800000001,  // 7098  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002c40,  // 7099  loaded = load operand6
    56'h00000000000000,  // 7100  nop
    56'h5e840000001002,  // 7101  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 7102  sha2_begin c2  +2
    56'h6c000800074581   // 7103  call _begin_mac  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions110)) u_instructions110 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[110])
  );

  localparam logic [3583:0] Instructions111 = {
    56'h58040000000040,  // 7104  c2 = count 1
    56'h78001420026302,  // 7105  sha2_absorb c2, separators  +2
    56'h6c002000074741,  // 7106  call _update_key  +1
    56'h6c000800013381,  // 7107  call scrub  +1
    56'h70001800000001,  // 7108  return  +1
    // _begin_challenge
    56'h6c00080001ac01,  // 7109  call begin_hash  +1
    56'h58020000000800,  // 7110  c1 = count 32
    56'h78000c2000b202,  // 7111  sha2_absorb c1, result0  +2
    56'h58020000000800,  // 7112  c1 = count 32
    56'h78000c20037002,  // 7113  sha2_absorb c1, own_public  +2
    56'h70001800000001,  // 7114  return  +1
    // _ladder
    56'h18041040000000,  // 7115  r2 = add_modular r2, r2
    56'h280c1860000000,  // 7116  r6 = square r3
    56'h28041040000000,  // 7117  r2 = square r2
    56'h098e00000021c0,  // 7118  r7 = move #0
    56'h340c0020000000,  // 7119  f6 = test_negative r1
    56'h081200e0000001,  // 7120  r9 = move r7  +1
    56'h440c30c00000c7,  // 7121  f6 = logic f6, f6, 3  +7
    56'h180630c0000000,  // 7122  r3 = add_modular r6, r6
    56'h20041840000000,  // 7123  r2 = multiply r3, r2
    56'h180418c0000000,  // 7124  r2 = add_modular r3, r6
    56'h28061040000000,  // 7125  r3 = square r2
    56'h18041080000001,  // 7126  r2 = add_modular r2, r4  +1
    56'h18081040000001,  // 7127  r4 = add_modular r2, r2  +1
    56'h280c1040000000,  // 7128  r6 = square r2
    56'h08180080000007,  // 7129  r12 = move r4  +7
    56'h08160060000004,  // 7130  r11 = move r3  +4
    56'h1c0c3040000001,  // 7131  r6 = subtract_modular r6, r2  +1
    56'h1c0c3040000001,  // 7132  r6 = subtract_modular r6, r2  +1
    56'h1c043040000001,  // 7133  r2 = subtract_modular r6, r2  +1
    56'h280c1040000000,  // 7134  r6 = square r2
    56'h20102040000000,  // 7135  r8 = multiply r4, r2
    56'h0814004000000c,  // 7136  r10 = move r2  +12
    56'h6800000c070281,  // 7137  skip to 7178 unless f6  +1
    56'h440c00000003c0,  // 7138  f6 = logic 15
    56'h5c040020003fc0,  // 7139  c2 = count_from r1, 255
    56'h080200e0000000,  // 7140  r1 = move r7
    56'h08040040000000,  // 7141  r2 = move r2
    56'h08060060000000,  // 7142  r3 = move r3
    56'h08080080000000,  // 7143  r4 = move r4
    56'h080c00c0000000,  // 7144  r6 = move r6
    56'h080e0100000001,  // 7145  r7 = move r8  +1
    56'h400e1000120842,  // 7146  f7 = test_bit c2, bits0, 1  +2
    56'h441038c0000180,  // 7147  f8 = logic f7, f6, 6
    56'h08901030000003,  // 7148  r8 = move f8 ? r1 : r2  +3
    56'h089a0850000000,  // 7149  r13 = move f8 ? r2 : r1
    56'h181a18e0000000,  // 7150  r13 = add_modular r3, r7
    56'h201a68c0000000,  // 7151  r13 = multiply r13, r6
    56'h201040c0000000,  // 7152  r8 = multiply r8, r6
    56'h201c19a0000000,  // 7153  r14 = multiply r3, r13
    56'h289a687000000c,  // 7154  r13 = square f8 ? r3 : r13  +12
    56'h1c1e69c0000000,  // 7155  r15 = subtract_modular r13, r14
    56'h1c1e41c0000000,  // 7156  r15 = subtract_modular r8, r14
    56'h201069e0000000,  // 7157  r8 = multiply r13, r15
    56'h201c41e0000000,  // 7158  r14 = multiply r8, r15
    56'h201c79c0000004,  // 7159  r14 = multiply r15, r14  +4
    56'h200269c0000001,  // 7160  r1 = multiply r13, r14  +1
    56'h18107900000001,  // 7161  r8 = add_modular r15, r8  +1
    56'h1c0841a0000003,  // 7162  r4 = subtract_modular r8, r13  +3
    56'h18107100000000,  // 7163  r8 = add_modular r14, r8
    56'h181c7100000000,  // 7164  r14 = add_modular r14, r8
    56'h280c4100000000,  // 7165  r6 = square r8
    56'h200e2100000000,  // 7166  r7 = multiply r4, r8
    56'h200671a0000000   // 7167  r3 = multiply r14, r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions111)) u_instructions111 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[111])
  );

  localparam logic [3583:0] Instructions112 = {
    56'h440c3800000300,  // 7168  f6 = logic f7, 12
    56'h18040900000000,  // 7169  r2 = add_modular r1, r8
    56'h6000102006fa81,  // 7170  loop c2 to 7146  +1
    56'h00000000000008,  // 7171  nop  +8
    56'h440c30c00000c0,  // 7172  f6 = logic f6, f6, 3
    56'h0892084c000000,  // 7173  r9 = move f6 ? r2 : r1
    56'h0894102c000000,  // 7174  r10 = move f6 ? r1 : r2
    56'h180218e0000000,  // 7175  r1 = add_modular r3, r7
    56'h08180080000000,  // 7176  r12 = move r4
    56'h0896182c000001,  // 7177  r11 = move f6 ? r1 : r3  +1
    56'h080c0120000000,  // 7178  r6 = move r9
    56'h080e0140000000,  // 7179  r7 = move r10
    56'h08100160000000,  // 7180  r8 = move r11
    56'h08120180000001,  // 7181  r9 = move r12  +1
    56'h70000800000001,  // 7182  return  +1
    // store_point
    56'h8c060040000006,  // 7183  r3 = multiply_folded r0, r2  +6
    56'h08060060000001,  // 7184  r3 = move r3  +1
    56'h54000060002c87,  // 7185  result0 = store r3  +7
    56'h00000000000001,  // 7186  nop  +1
    56'h8c000040000006,  // 7187  r0 = multiply_folded r0, r2  +6
    56'h08000000000000,  // 7188  r0 = move r0
    56'h50000000002c87,  // 7189  loaded = load result0  +7
    56'h00000000000000,  // 7190  nop
    56'h16800000000001,  // 7191  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7192  f2 = test_zero r0  +2
    56'h44041040000300,  // 7193  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7194  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7195  report f2, 15
    56'h8c000840000006,  // 7196  r0 = multiply_folded r1, r2  +6
    56'h08000000000001,  // 7197  r0 = move r0  +1
    56'h54000000002e87,  // 7198  result1 = store r0  +7
    56'h00000000000001,  // 7199  nop  +1
    56'h8c000840000006,  // 7200  r0 = multiply_folded r1, r2  +6
    56'h08000000000000,  // 7201  r0 = move r0
    56'h50000000002e87,  // 7202  loaded = load result1  +7
    56'h00000000000000,  // 7203  nop
    56'h16800000000001,  // 7204  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7205  f2 = test_zero r0  +2
    56'h44041040000300,  // 7206  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7207  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7208  report f2, 15
    56'h6c000800054f01,  // 7209  call _modulo_p  +1
    56'h08000220000000,  // 7210  r0 = move r17
    56'h50000000020007,  // 7211  loaded = load p  +7
    56'h00000000000000,  // 7212  nop
    56'h0a820000000000,  // 7213  r1 = move loaded
    56'h50000000002c87,  // 7214  loaded = load result0  +7
    56'h00000000000000,  // 7215  nop
    56'h0a840000000000,  // 7216  r2 = move loaded
    56'h50000000002e87,  // 7217  loaded = load result1  +7
    56'h8c081000000000,  // 7218  r4 = multiply_folded r2, r0
    56'h0a840000000000,  // 7219  r2 = move loaded
    56'h14061020000000,  // 7220  r3 = subtract r2, r1
    56'h8c0a1000000000,  // 7221  r5 = multiply_folded r2, r0
    56'h50000000024007,  // 7222  loaded = load a  +7
    56'h900c2080000000,  // 7223  r6 = square_folded r4
    56'h0a8c0000000000,  // 7224  r6 = move loaded
    56'h900e28a0000000,  // 7225  r7 = square_folded r5
    56'h8c103000000000,  // 7226  r8 = multiply_folded r6, r0
    56'h50000000024807,  // 7227  loaded = load b  +7
    56'h180c3100000000,  // 7228  r6 = add_modular r6, r8
    56'h0a880000000000,  // 7229  r4 = move loaded
    56'h8c003080000000,  // 7230  r0 = multiply_folded r6, r4
    56'h8c022000000000   // 7231  r1 = multiply_folded r4, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions112)) u_instructions112 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[112])
  );

  localparam logic [3583:0] Instructions113 = {
    56'h34060060000000,  // 7232  f3 = test_negative r3
    56'h14001020000000,  // 7233  r0 = subtract r2, r1
    56'h380400a0000000,  // 7234  f2 = test_zero r5
    56'h34080000000001,  // 7235  f4 = test_negative r0  +1
    56'h440410400000c0,  // 7236  f2 = logic f2, f2, 3
    56'h18000020000001,  // 7237  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 7238  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 7239  f5 = test_zero r0  +2
    56'h44062860000200,  // 7240  f3 = logic f5, f3, 8
    56'h44061880000200,  // 7241  f3 = logic f3, f4, 8
    56'h44041840000200,  // 7242  f2 = logic f3, f2, 8
    56'h44041040000300,  // 7243  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7244  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7245  report f2, 15
    56'h70002000000001,  // 7246  return  +1
    // store_point
    56'h2006004000000d,  // 7247  r3 = multiply r0, r2  +13
    56'h2186180000234d,  // 7248  r3 = multiply r3, #1  +13
    56'h08060060000001,  // 7249  r3 = move r3  +1
    56'h54000060002c87,  // 7250  result0 = store r3  +7
    56'h00000000000001,  // 7251  nop  +1
    56'h20000040000000,  // 7252  r0 = multiply r0, r2
    56'h50000000002c87,  // 7253  loaded = load result0  +7
    56'h00000000000004,  // 7254  nop  +4
    56'h2180000000234d,  // 7255  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7256  r0 = move r0  +1
    56'h16800000000001,  // 7257  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7258  f2 = test_zero r0  +2
    56'h44041040000300,  // 7259  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7260  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7261  report f2, 15
    56'h2000084000000d,  // 7262  r0 = multiply r1, r2  +13
    56'h2180000000234d,  // 7263  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7264  r0 = move r0  +1
    56'h54000000002e87,  // 7265  result1 = store r0  +7
    56'h00000000000001,  // 7266  nop  +1
    56'h20000840000000,  // 7267  r0 = multiply r1, r2
    56'h50000000002e87,  // 7268  loaded = load result1  +7
    56'h00000000000004,  // 7269  nop  +4
    56'h2180000000234d,  // 7270  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7271  r0 = move r0  +1
    56'h16800000000001,  // 7272  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7273  f2 = test_zero r0  +2
    56'h44041040000300,  // 7274  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7275  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7276  report f2, 15
    56'h6c0008000598c1,  // 7277  call _modulo_p  +1
    56'h080000a0000000,  // 7278  r0 = move r5
    56'h50000000020007,  // 7279  loaded = load p  +7
    56'h00000000000000,  // 7280  nop
    56'h0a820000000000,  // 7281  r1 = move loaded
    56'h50000000002c87,  // 7282  loaded = load result0  +7
    56'h00000000000000,  // 7283  nop
    56'h0a840000000000,  // 7284  r2 = move loaded
    56'h50000000002e87,  // 7285  loaded = load result1  +7
    56'h20061000000000,  // 7286  r3 = multiply r2, r0
    56'h0a840000000000,  // 7287  r2 = move loaded
    56'h14061020000000,  // 7288  r3 = subtract r2, r1
    56'h20081000000000,  // 7289  r4 = multiply r2, r0
    56'h50000000024007,  // 7290  loaded = load a  +7
    56'h34080060000000,  // 7291  f4 = test_negative r3
    56'h0a880000000000,  // 7292  r4 = move loaded
    56'h28001860000000,  // 7293  r0 = square r3
    56'h20022000000000,  // 7294  r1 = multiply r4, r0
    56'h50000000024807   // 7295  loaded = load b  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions113)) u_instructions113 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[113])
  );

  localparam logic [3583:0] Instructions114 = {
    56'h14021020000000,  // 7296  r1 = subtract r2, r1
    56'h0a840000000000,  // 7297  r2 = move loaded
    56'h28002080000000,  // 7298  r0 = square r4
    56'h20021000000000,  // 7299  r1 = multiply r2, r0
    56'h34040020000000,  // 7300  f2 = test_negative r1
    56'h18000020000000,  // 7301  r0 = add_modular r0, r1
    56'h38060080000001,  // 7302  f3 = test_zero r4  +1
    56'h20040060000000,  // 7303  r2 = multiply r0, r3
    56'h440618600000cc,  // 7304  f3 = logic f3, f3, 3  +12
    56'h18021020000001,  // 7305  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 7306  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 7307  f5 = test_zero r0  +2
    56'h44082880000200,  // 7308  f4 = logic f5, f4, 8
    56'h44042040000200,  // 7309  f2 = logic f4, f2, 8
    56'h44041060000200,  // 7310  f2 = logic f2, f3, 8
    56'h44041040000300,  // 7311  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7312  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7313  report f2, 15
    56'h70002000000001,  // 7314  return  +1
    // _respond
    56'h6c002000063541,  // 7315  call modulo_n  +1
    56'h08000240000000,  // 7316  r0 = move r18
    56'h08120260000000,  // 7317  r9 = move r19
    56'h08180000000000,  // 7318  r12 = move r0
    56'h08060120000001,  // 7319  r3 = move r9  +1
    56'h6c0020000638c1,  // 7320  call cut_digest  +1
    56'h08040040000000,  // 7321  r2 = move r2
    56'h0b060000000000,  // 7322  r3 = move random
    56'h098600000049c0,  // 7323  r3 = move constant[295]
    56'h20061800000000,  // 7324  r3 = multiply r3, r0
    56'h5000000000b5c7,  // 7325  loaded = load nonce_x  +7
    56'h20081800000000,  // 7326  r4 = multiply r3, r0
    56'h0a860000000001,  // 7327  r3 = move loaded  +1
    56'h200a1800000001,  // 7328  r5 = multiply r3, r0  +1
    56'h38020060000002,  // 7329  f1 = test_zero r3  +2
    56'h08861802000000,  // 7330  r3 = move f1 ? r0 : r3
    56'h098200000021c0,  // 7331  r1 = move #0
    56'h20041820000001,  // 7332  r2 = multiply r3, r1  +1
    56'h20061840000000,  // 7333  r3 = multiply r3, r2
    56'h500000000088c6,  // 7334  loaded = load blinded_key  +6
    56'h098c00000049c0,  // 7335  r6 = move constant[295]
    56'h0a8e0000000001,  // 7336  r7 = move loaded  +1
    56'h200c1840000002,  // 7337  r6 = multiply r3, r2  +2
    56'h200c18a0000000,  // 7338  r6 = multiply r3, r5
    56'h50000000008a85,  // 7339  loaded = load blinded_key, 7  +5
    56'h200c3000000000,  // 7340  r6 = multiply r6, r0
    56'h0a860000000003,  // 7341  r3 = move loaded  +3
    56'h20143000000001,  // 7342  r10 = multiply r6, r0  +1
    56'h20103000000000,  // 7343  r8 = multiply r6, r0
    56'h50000000004406,  // 7344  loaded = load blinded  +6
    56'h00000000000000,  // 7345  nop
    56'h0a900000000002,  // 7346  r8 = move loaded  +2
    56'h200c4140000001,  // 7347  r6 = multiply r8, r10  +1
    56'h200e3900000000,  // 7348  r7 = multiply r7, r8
    56'h20044080000000,  // 7349  r2 = multiply r8, r4
    56'h500000000045c5,  // 7350  loaded = load blinded, 7  +5
    56'h00000000000000,  // 7351  nop
    56'h0a880000000000,  // 7352  r4 = move loaded
    56'h200650c0000003,  // 7353  r3 = multiply r10, r6  +3
    56'h180410e0000000,  // 7354  r2 = add_modular r2, r7
    56'h20061840000000,  // 7355  r3 = multiply r3, r2
    56'h180208c0000007,  // 7356  r1 = add_modular r1, r6  +7
    56'h20062060000004,  // 7357  r3 = multiply r4, r3  +4
    56'h18041060000000,  // 7358  r2 = add_modular r2, r3
    56'h5c040120003fc7   // 7359  c2 = count_from r9, 255  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions114)) u_instructions114 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[114])
  );

  localparam logic [3583:0] Instructions115 = {
    56'h18020860000001,  // 7360  r1 = add_modular r1, r3  +1
    56'h30000020000000,  // 7361  divider = divide r0, r1
    56'h00000000000004,  // 7362  nop  +4
    56'h60001060073081,  // 7363  loop c2 to 7362  +1
    56'h00000000000001,  // 7364  nop  +1
    56'h04000000000000,  // 7365  r0 = quotient divider
    56'h21802800002340,  // 7366  r0 = multiply r5, #1
    56'h2800000000000c,  // 7367  r0 = square r0  +12
    56'h08000000000000,  // 7368  r0 = move r0
    56'h20000020000000,  // 7369  r0 = multiply r0, r1
    56'h54000000002c87,  // 7370  result0 = store r0  +7
    56'h00000000000004,  // 7371  nop  +4
    56'h2000100000000d,  // 7372  r0 = multiply r2, r0  +13
    56'h2180000000234d,  // 7373  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7374  r0 = move r0  +1
    56'h54000000002e87,  // 7375  result1 = store r0  +7
    56'h00000000000001,  // 7376  nop  +1
    56'h70000800000001,  // 7377  return  +1
    // _ladder
    56'h180a28a0000000,  // 7378  r5 = add_modular r5, r5
    56'h900c0820000000,  // 7379  r6 = square_folded r1
    56'h900a28a0000000,  // 7380  r5 = square_folded r5
    56'h098e00000021c0,  // 7381  r7 = move #0
    56'h34080000000000,  // 7382  f4 = test_negative r0
    56'h081200e0000001,  // 7383  r9 = move r7  +1
    56'h440820800000c0,  // 7384  f4 = logic f4, f4, 3
    56'h180230c0000000,  // 7385  r1 = add_modular r6, r6
    56'h8c0208a0000000,  // 7386  r1 = multiply_folded r1, r5
    56'h180208c0000000,  // 7387  r1 = add_modular r1, r6
    56'h900828a0000000,  // 7388  r4 = square_folded r5
    56'h18020880000001,  // 7389  r1 = add_modular r1, r4  +1
    56'h900c0820000000,  // 7390  r6 = square_folded r1
    56'h180a0820000001,  // 7391  r5 = add_modular r1, r1  +1
    56'h081800a0000000,  // 7392  r12 = move r5
    56'h08160080000002,  // 7393  r11 = move r4  +2
    56'h1c0c3020000001,  // 7394  r6 = subtract_modular r6, r1  +1
    56'h1c0c3020000001,  // 7395  r6 = subtract_modular r6, r1  +1
    56'h1c023020000001,  // 7396  r1 = subtract_modular r6, r1  +1
    56'h900c0820000000,  // 7397  r6 = square_folded r1
    56'h8c102820000000,  // 7398  r8 = multiply_folded r5, r1
    56'h08140020000005,  // 7399  r10 = move r1  +5
    56'h68000008074441,  // 7400  skip to 7441 unless f4  +1
    56'h440800000003c0,  // 7401  f4 = logic 15
    56'h5c020000003fc0,  // 7402  c1 = count_from r0, 255
    56'h080000e0000000,  // 7403  r0 = move r7
    56'h08020020000000,  // 7404  r1 = move r1
    56'h08080080000000,  // 7405  r4 = move r4
    56'h080a00a0000000,  // 7406  r5 = move r5
    56'h080c00c0000000,  // 7407  r6 = move r6
    56'h080e0100000001,  // 7408  r7 = move r8  +1
    56'h400a0800120841,  // 7409  f5 = test_bit c1, bits0, 1  +1
    56'h181a20e0000000,  // 7410  r13 = add_modular r4, r7
    56'h440c2880000180,  // 7411  f6 = logic f5, f4, 6
    56'h0890080c000000,  // 7412  r8 = move f6 ? r0 : r1
    56'h8c1c21a0000000,  // 7413  r14 = multiply_folded r4, r13
    56'h8c1040c0000000,  // 7414  r8 = multiply_folded r8, r6
    56'h0890002c000001,  // 7415  r8 = move f6 ? r1 : r0  +1
    56'h8c1a40c0000000,  // 7416  r13 = multiply_folded r8, r6
    56'h909a688c000002,  // 7417  r13 = square_folded f6 ? r4 : r13  +2
    56'h1c1e41c0000001,  // 7418  r15 = subtract_modular r8, r14  +1
    56'h8c1e79c0000000,  // 7419  r15 = multiply_folded r15, r14
    56'h1c2869c0000000,  // 7420  r20 = subtract_modular r13, r14
    56'h8c1c41e0000000,  // 7421  r14 = multiply_folded r8, r15
    56'h8c106a80000002,  // 7422  r8 = multiply_folded r13, r20  +2
    56'h18107900000000   // 7423  r8 = add_modular r15, r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions115)) u_instructions115 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[115])
  );

  localparam logic [2967:0] Instructions116 = {
    56'h44082800000300,  // 7424  f4 = logic f5, 12
    56'h8c0069c0000000,  // 7425  r0 = multiply_folded r13, r14
    56'h1c0a41a0000000,  // 7426  r5 = subtract_modular r8, r13
    56'h18107100000000,  // 7427  r8 = add_modular r14, r8
    56'h181c7900000000,  // 7428  r14 = add_modular r15, r8
    56'h8c0e2900000000,  // 7429  r7 = multiply_folded r5, r8
    56'h8c0871a0000000,  // 7430  r4 = multiply_folded r14, r13
    56'h900c4100000000,  // 7431  r6 = square_folded r8
    56'h18020100000000,  // 7432  r1 = add_modular r0, r8
    56'h60000820073c41,  // 7433  loop c1 to 7409  +1
    56'h00000000000002,  // 7434  nop  +2
    56'h440820800000c0,  // 7435  f4 = logic f4, f4, 3
    56'h08920028000000,  // 7436  r9 = move f4 ? r1 : r0
    56'h08940808000000,  // 7437  r10 = move f4 ? r0 : r1
    56'h180020e0000000,  // 7438  r0 = add_modular r4, r7
    56'h081800a0000000,  // 7439  r12 = move r5
    56'h08962008000001,  // 7440  r11 = move f4 ? r0 : r4  +1
    56'h080c0120000000,  // 7441  r6 = move r9
    56'h080e0140000000,  // 7442  r7 = move r10
    56'h08100160000000,  // 7443  r8 = move r11
    56'h08120180000001,  // 7444  r9 = move r12  +1
    56'h70001000000001,  // 7445  return  +1
    // _begin_mac
    56'h58040000001000,  // 7446  c2 = count 64
    56'h7800146002e702,  // 7447  sha2_inner_key c2, mac_key  +2
    56'h50000000002c40,  // 7448  loaded = load operand6
    56'h00000000000000,  // 7449  nop
    56'h5e840000001002,  // 7450  c2 = count_from loaded, 64  +2
    56'h7800142002f702,  // 7451  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 7452  return  +1
    // _update_key
    56'h58040000001000,  // 7453  c2 = count 64
    56'h780014a0031f02,  // 7454  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 7455  c2 = count 64
    56'h7800148002e702,  // 7456  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 7457  loaded = load operand6
    56'h00000000000000,  // 7458  nop
    56'h5e840000001002,  // 7459  c2 = count_from loaded, 64  +2
    56'h78001420031f02,  // 7460  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 7461  c2 = count 64
    56'h780014a002e702,  // 7462  mac_key = sha2_finish c2  +2
    56'h6c001000074a41,  // 7463  call _update_value  +1
    56'h70002000000001,  // 7464  return  +1
    // _update_value
    56'h6c000800074581,  // 7465  call _begin_mac  +1
    56'h58040000001000,  // 7466  c2 = count 64
    56'h780014a0031f02,  // 7467  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 7468  c2 = count 64
    56'h7800148002e702,  // 7469  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 7470  loaded = load operand6
    56'h00000000000000,  // 7471  nop
    56'h5e840000001002,  // 7472  c2 = count_from loaded, 64  +2
    56'h78001420031f02,  // 7473  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 7474  c2 = count 64
    56'h780014a002f702,  // 7475  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 7476  return  +1
  };
  karat_rom_page #(.Width(56), .Words(53), .AddressBits(6), .Contents(Instructions116)) u_instructions116 (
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
