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
    56'h6c000000012041,  //   28  call keygen  +1
    56'h7c000000000001,  //   29  halt  +1
    // ed25519_sign
    56'h58020000000500,  //   30  c1 = count 20
    56'h78000a2000002c,  //   31  random = seed c1  +44
    56'h6c001000013241,  //   32  call scrub  +1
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
    56'h6c000000014c41,  //   44  call _sign  +1
    56'h7c000000000001,  //   45  halt  +1
    // ed25519_verify
    56'h740000000001c0,  //   46  report 7
    56'h6c0008000194c1,  //   47  call prepare  +1
    56'h6c00080001aac1,  //   48  call begin_hash  +1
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
    56'h6c00000001ae81,  //   86  call decide  +1
    56'h44021000000300,  //   87  f1 = logic f2, 12
    56'h6c00000001ae81,  //   88  call decide  +1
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
    56'h6c001000013241,  //   99  call scrub  +1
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
    56'h6c000000014c41,  //  131  call _sign  +1
    56'h7c000000000001,  //  132  halt  +1
    // point_mul
    56'h6c0008000254c1,  //  133  call point_mul  +1
    56'h7c000000000001,  //  134  halt  +1
    // ecdsa_sign
    56'h6c000000027f41,  //  135  call given_digest  +1
    56'h6c0000000286c1,  //  136  call sign  +1
    56'h7c000000000001,  //  137  halt  +1
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //  138  c1 = count 20
    56'h78000a2000002c,  //  139  random = seed c1  +44
    56'h6c001000013241,  //  140  call scrub  +1
    56'h6c000000028901,  //  141  call _split_nonce  +1
    56'h6c001800028a01,  //  142  call selected_is_scalar  +1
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
    56'h6c000000028f01,  //  156  call multiple_of_n  +1
    56'h50000000004407,  //  157  loaded = load blinded  +7
    56'h00000000000000,  //  158  nop
    56'h0a800000000001,  //  159  r0 = move loaded  +1
    56'h54000000004747,  //  160  witness = store r0  +7
    56'h50000000004604,  //  161  loaded = load blinded, 8  +4
    56'h00000000000000,  //  162  nop
    56'h0a800000000001,  //  163  r0 = move loaded  +1
    56'h54000000004944,  //  164  witness = store r0, 8  +4
    56'h00000000000001,  //  165  nop  +1
    56'h6c000000028f01,  //  166  call multiple_of_n  +1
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
    56'h6c001000013241,  //  187  call scrub  +1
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
    56'h6c000000027f41,  //  195  call given_digest  +1
    56'h6c000800029ac1,  //  196  call _sign  +1
    56'h44020800000300,  //  197  f1 = logic f1, 12
    56'h440208200000c0,  //  198  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  199  report f1, 7
    56'h7c000000000001,  //  200  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //  201  report 7
    56'h6c000000027f41,  //  202  call given_digest  +1
    56'h6c00000002bb41,  //  203  call _decide  +1
    56'h44021000000300,  //  204  f1 = logic f2, 12
    56'h6c00000002bb41,  //  205  call _decide  +1
    56'h44041000000300,  //  206  f2 = logic f2, 12
    56'h44040840000180,  //  207  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  208  f2 = logic f2, f2, 3
    56'h44041040000300,  //  209  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  210  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  211  report f2, 15
    56'h74000022000040,  //  212  report f1, 1
    56'h7c000000000001,  //  213  halt  +1
    // hash
    56'h6c000000038141,  //  214  call absorb_message  +1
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
    56'h6c000000027f41,  //  271  call given_digest  +1
    56'h6c0000000387c1,  //  272  call sign_deterministically  +1
    56'h7c000000000001,  //  273  halt  +1
    // ecdsa_sign_message
    56'h6c00100003a841,  //  274  call hashed_message  +1
    56'h6c0000000286c1,  //  275  call sign  +1
    56'h7c000000000001,  //  276  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  277  c1 = count 20
    56'h78000a2000002c,  //  278  random = seed c1  +44
    56'h6c001000013241,  //  279  call scrub  +1
    56'h6c000000028901,  //  280  call _split_nonce  +1
    56'h6c001800028a01,  //  281  call selected_is_scalar  +1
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
    56'h6c00000003b501,  //  295  call multiple_of_n  +1
    56'h50000000004407,  //  296  loaded = load blinded  +7
    56'h00000000000000,  //  297  nop
    56'h0a800000000001,  //  298  r0 = move loaded  +1
    56'h54000000004747,  //  299  witness = store r0  +7
    56'h50000000004604,  //  300  loaded = load blinded, 8  +4
    56'h00000000000000,  //  301  nop
    56'h0a800000000001,  //  302  r0 = move loaded  +1
    56'h54000000004944,  //  303  witness = store r0, 8  +4
    56'h00000000000001,  //  304  nop  +1
    56'h6c00000003b501,  //  305  call multiple_of_n  +1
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
    56'h6c001000013241,  //  326  call scrub  +1
    56'h58020000000d00,  //  327  c1 = count 52
    56'h78000b40011002,  //  328  blinded = add_shares c1  +2
    56'h098000000021c0,  //  329  r0 = move #0
    56'h098200000021c0,  //  330  r1 = move #0
    56'h54000000000007,  //  331  nonce = store r0  +7
    56'h54000020000207,  //  332  nonce_share = store r1  +7
    56'h00000000000001,  //  333  nop  +1
    56'h6c00100003a841,  //  334  call hashed_message  +1
    56'h6c000800029ac1,  //  335  call _sign  +1
    56'h44020800000300,  //  336  f1 = logic f1, 12
    56'h440208200000c0,  //  337  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  338  report f1, 7
    56'h7c000000000001,  //  339  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c00100003a841,  //  340  call hashed_message  +1
    56'h6c0000000387c1,  //  341  call sign_deterministically  +1
    56'h7c000000000001,  //  342  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  343  report 7
    56'h6c00100003a841,  //  344  call hashed_message  +1
    56'h6c00000002bb41,  //  345  call _decide  +1
    56'h44021000000300,  //  346  f1 = logic f2, 12
    56'h6c00000002bb41,  //  347  call _decide  +1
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
    56'h6c00180003c0c1,  //  723  call _multiply_generator  +1
    56'h7c000000000001,  //  724  halt  +1
    // ecdsa_public
    56'h6c00180003c0c1,  //  725  call _multiply_generator  +1
    56'h7c000000000001,  //  726  halt  +1
    // ecdh_generate
    56'h6c00000003c8c1,  //  727  call _generate_on_curve  +1
    56'h7c000000000001,  //  728  halt  +1
    // ecdsa_generate
    56'h6c00000003c8c1,  //  729  call _generate_on_curve  +1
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
    56'h6c000000012041,  //  783  call keygen  +1
    56'h50000000002c87,  //  784  loaded = load result0  +7
    56'h00000000000000,  //  785  nop
    56'h0a800000000001,  //  786  r0 = move loaded  +1
    56'h54000000005807,  //  787  first_result0 = store r0  +7
    56'h00000000000001,  //  788  nop  +1
    56'h6c000000012041,  //  789  call keygen  +1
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
    56'h6c00000003ec01,  //  812  call clear_working_values  +1
    56'h74000000000140,  //  813  report 5
    56'h7c000000000001,  //  814  halt  +1
    // zeroize
    56'h6c00000003ec01,  //  815  call clear_working_values  +1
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
    56'h6c001000013241,  //  859  call scrub  +1
    56'h09800000002541,  //  860  r0 = move constant[149]  +1
    56'h2c000000000000,  //  861  set_modulus r0, r0
    56'h6c0008000421c1,  //  862  call has_small_order  +1
    56'h44021000000300,  //  863  f1 = logic f2, 12
    56'h6c0008000421c1,  //  864  call has_small_order  +1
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
    56'h6c0008000425c1,  //  905  call root_power  +1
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
    56'h6c000800043241,  //  951  call _multiple_of_order  +1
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
    56'h6c000800043241,  //  962  call _multiple_of_order  +1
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
    56'h6c000800043e41,  // 1084  call times_cofactor  +1
    56'h08160020000000,  // 1085  r11 = move r1
    56'h099800000021c0,  // 1086  r12 = move #0
    56'h099a0000002340   // 1087  r13 = move #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h58020000003f00,  // 1088  c1 = count 252
    56'h30006800000000,  // 1089  divider = divide r13, r0
    56'h00000000000004,  // 1090  nop  +4
    56'h60000860011081,  // 1091  loop c1 to 1090  +1
    56'h00000000000001,  // 1092  nop  +1
    56'h041a0000000000,  // 1093  r13 = quotient divider
    56'h8c1a18e0000000,  // 1094  r13 = multiply_folded r3, r7
    56'h08986982000000,  // 1095  r12 = move f1 ? r12 : r13
    56'h50000000005a07,  // 1096  loaded = load ladder_u  +7
    56'h8c1c3120000000,  // 1097  r14 = multiply_folded r6, r9
    56'h0a9c0000000000,  // 1098  r14 = move loaded
    56'h8c1e1920000000,  // 1099  r15 = multiply_folded r3, r9
    56'h8da07000002340,  // 1100  r16 = multiply_folded r14, #1
    56'h8c2230e0000002,  // 1101  r17 = multiply_folded r6, r7  +2
    56'h8c2469c0000002,  // 1102  r18 = multiply_folded r13, r14  +2
    56'h182469c0000000,  // 1103  r18 = add_modular r13, r14
    56'h18267a20000000,  // 1104  r19 = add_modular r15, r17
    56'h38040060000000,  // 1105  f2 = test_zero r3
    56'h8c1a9260000000,  // 1106  r13 = multiply_folded r18, r19
    56'h8d9c90000025c0,  // 1107  r14 = multiply_folded r18, #973324
    56'h1c1a7a20000000,  // 1108  r13 = subtract_modular r15, r17
    56'h1c1a69c0000000,  // 1109  r13 = subtract_modular r13, r14
    56'h901c69a0000000,  // 1110  r14 = square_folded r13
    56'h901c69a0000000,  // 1111  r14 = square_folded r13
    56'h380600c0000001,  // 1112  f3 = test_zero r6  +1
    56'h181a69c0000000,  // 1113  r13 = add_modular r13, r14
    56'h44041060000200,  // 1114  f2 = logic f2, f3, 8
    56'h440410400000c0,  // 1115  f2 = logic f2, f2, 3
    56'h8c0e7200000000,  // 1116  r7 = multiply_folded r14, r16
    56'h380600e0000000,  // 1117  f3 = test_zero r7
    56'h38080120000002,  // 1118  f4 = test_zero r9  +2
    56'h44061880000200,  // 1119  f3 = logic f3, f4, 8
    56'h440618600000c0,  // 1120  f3 = logic f3, f3, 3
    56'h1c0e39a0000001,  // 1121  r7 = subtract_modular r7, r13  +1
    56'h1c0e39a0000001,  // 1122  r7 = subtract_modular r7, r13  +1
    56'h8c0e3a00000006,  // 1123  r7 = multiply_folded r7, r16  +6
    56'h180e39c0000001,  // 1124  r7 = add_modular r7, r14  +1
    56'h380800e0000000,  // 1125  f4 = test_zero r7
    56'h8d8e2000002601,  // 1126  r7 = multiply_folded r4, #121665  +1
    56'h44042040000200,  // 1127  f2 = logic f4, f2, 8
    56'h44041060000200,  // 1128  f2 = logic f2, f3, 8
    56'h50000000005a07,  // 1129  loaded = load ladder_u  +7
    56'h1c0a38a0000000,  // 1130  r5 = subtract_modular r7, r5
    56'h0a8a0000000000,  // 1131  r5 = move loaded
    56'h380600a0000000,  // 1132  f3 = test_zero r5
    56'h8d8a2800002346,  // 1133  r5 = multiply_folded r5, #1  +6
    56'h8c082880000006,  // 1134  r4 = multiply_folded r5, r4  +6
    56'h1c082100000001,  // 1135  r4 = subtract_modular r4, r8  +1
    56'h38080080000002,  // 1136  f4 = test_zero r4  +2
    56'h44062060000200,  // 1137  f3 = logic f4, f3, 8
    56'h44041060000200,  // 1138  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1139  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1140  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1141  report f2, 15
    56'h08040060000000,  // 1142  r2 = move r3
    56'h081400c0000001,  // 1143  r10 = move r6  +1
    56'h6c000800043e41,  // 1144  call times_cofactor  +1
    56'h08000020000000,  // 1145  r0 = move r1
    56'h08020000000000,  // 1146  r1 = move r0
    56'h098400000021c0,  // 1147  r2 = move #0
    56'h08020160000000,  // 1148  r1 = move r11
    56'h08840842000000,  // 1149  r2 = move f1 ? r2 : r1
    56'h08060180000001,  // 1150  r3 = move r12  +1
    56'h6c000800044601   // 1151  call _release  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h70000000000001,  // 1152  return  +1
    // keygen
    56'h58020000000500,  // 1153  c1 = count 20
    56'h78000a2000002c,  // 1154  random = seed c1  +44
    56'h6c001000013241,  // 1155  call scrub  +1
    56'h58020000000800,  // 1156  c1 = count 32
    56'h78000b00034002,  // 1157  key = refresh c1  +2
    56'h6c000800044b81,  // 1158  call _expand  +1
    56'h6c0008000456c1,  // 1159  call _share_key  +1
    56'h58020000000500,  // 1160  c1 = count 20
    56'h78000a00017002,  // 1161  factor = entropy c1  +2
    56'h500000000060c7,  // 1162  loaded = load key0  +7
    56'h00000000000000,  // 1163  nop
    56'h0ac00000000001,  // 1164  r32 = move loaded  +1
    56'h6c000800045f81,  // 1165  call bounded  +1
    56'h08040420000001,  // 1166  r2 = move r33  +1
    56'h6c0008000462c1,  // 1167  call _multiple_of_order  +1
    56'h50000000005d47,  // 1168  loaded = load blinded  +7
    56'h00000000000000,  // 1169  nop
    56'h0a800000000001,  // 1170  r0 = move loaded  +1
    56'h54000000004747,  // 1171  witness = store r0  +7
    56'h50000000005f45,  // 1172  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1173  nop
    56'h0a800000000001,  // 1174  r0 = move loaded  +1
    56'h54000000004945,  // 1175  witness = store r0, 8  +5
    56'h00000000000001,  // 1176  nop  +1
    56'h500000000060c7,  // 1177  loaded = load key0  +7
    56'h00000000000000,  // 1178  nop
    56'h0ac00000000001,  // 1179  r32 = move loaded  +1
    56'h6c000800045f81,  // 1180  call bounded  +1
    56'h08040420000001,  // 1181  r2 = move r33  +1
    56'h6c0008000462c1,  // 1182  call _multiple_of_order  +1
    56'h50000000005d47,  // 1183  loaded = load blinded  +7
    56'h00000000000000,  // 1184  nop
    56'h0a800000000000,  // 1185  r0 = move loaded
    56'h50000000004747,  // 1186  loaded = load witness  +7
    56'h00000000000000,  // 1187  nop
    56'h16800000000001,  // 1188  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1189  f1 = test_zero r0  +2
    56'h44020820000300,  // 1190  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1191  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1192  report f1, 15
    56'h50000000005f45,  // 1193  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1194  nop
    56'h0a800000000000,  // 1195  r0 = move loaded
    56'h50000000004945,  // 1196  loaded = load witness, 8  +5
    56'h00000000000000,  // 1197  nop
    56'h16800000000001,  // 1198  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1199  f1 = test_zero r0  +2
    56'h44020820000300,  // 1200  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1201  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1202  report f1, 15
    56'h6c001000013241,  // 1203  call scrub  +1
    56'h500000000062c7,  // 1204  loaded = load key1  +7
    56'h00000000000000,  // 1205  nop
    56'h0a800000000001,  // 1206  r0 = move loaded  +1
    56'h540000000064c7,  // 1207  addend = store r0  +7
    56'h00000000000001,  // 1208  nop  +1
    56'h500000000062c7,  // 1209  loaded = load key1  +7
    56'h00000000000000,  // 1210  nop
    56'h0a800000000000,  // 1211  r0 = move loaded
    56'h500000000064c7,  // 1212  loaded = load addend  +7
    56'h00000000000000,  // 1213  nop
    56'h16800000000001,  // 1214  r0 = subtract r0, loaded  +1
    56'h38020000000002   // 1215  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h44020820000300,  // 1216  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1217  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1218  report f1, 15
    56'h6c000800046d41,  // 1219  call _finish_multiple  +1
    56'h08000000000000,  // 1220  r0 = move r0
    56'h08020020000000,  // 1221  r1 = move r1
    56'h08040040000001,  // 1222  r2 = move r2  +1
    56'h6c00180004c401,  // 1223  call _release_key  +1
    56'h70000000000001,  // 1224  return  +1
    // scrub
    56'h098000000021c0,  // 1225  r0 = move #0
    56'h098200000021c0,  // 1226  r1 = move #0
    56'h098400000021c0,  // 1227  r2 = move #0
    56'h098600000021c0,  // 1228  r3 = move #0
    56'h098800000021c0,  // 1229  r4 = move #0
    56'h098a00000021c0,  // 1230  r5 = move #0
    56'h098c00000021c0,  // 1231  r6 = move #0
    56'h098e00000021c0,  // 1232  r7 = move #0
    56'h099000000021c0,  // 1233  r8 = move #0
    56'h099200000021c0,  // 1234  r9 = move #0
    56'h099400000021c0,  // 1235  r10 = move #0
    56'h099600000021c0,  // 1236  r11 = move #0
    56'h099800000021c0,  // 1237  r12 = move #0
    56'h099a00000021c0,  // 1238  r13 = move #0
    56'h099c00000021c0,  // 1239  r14 = move #0
    56'h099e00000021c0,  // 1240  r15 = move #0
    56'h09a000000021c0,  // 1241  r16 = move #0
    56'h09a200000021c0,  // 1242  r17 = move #0
    56'h09a400000021c0,  // 1243  r18 = move #0
    56'h09a600000021c0,  // 1244  r19 = move #0
    56'h09a800000021c0,  // 1245  r20 = move #0
    56'h09aa00000021c0,  // 1246  r21 = move #0
    56'h09ac00000021c0,  // 1247  r22 = move #0
    56'h09ae00000021c0,  // 1248  r23 = move #0
    56'h09b000000021c0,  // 1249  r24 = move #0
    56'h09b200000021c0,  // 1250  r25 = move #0
    56'h09b400000021c0,  // 1251  r26 = move #0
    56'h09b600000021c0,  // 1252  r27 = move #0
    56'h09b800000021c0,  // 1253  r28 = move #0
    56'h09ba00000021c0,  // 1254  r29 = move #0
    56'h09bc00000021c0,  // 1255  r30 = move #0
    56'h09be00000021c0,  // 1256  r31 = move #0
    56'h09c000000021c0,  // 1257  r32 = move #0
    56'h09c200000021c0,  // 1258  r33 = move #0
    56'h09c400000021c0,  // 1259  r34 = move #0
    56'h09c600000021c0,  // 1260  r35 = move #0
    56'h09c800000021c0,  // 1261  r36 = move #0
    56'h09ca00000021c0,  // 1262  r37 = move #0
    56'h09cc00000021c0,  // 1263  r38 = move #0
    56'h09ce00000021c0,  // 1264  r39 = move #0
    56'h09d000000021c0,  // 1265  r40 = move #0
    56'h09d200000021c0,  // 1266  r41 = move #0
    56'h09d400000021c0,  // 1267  r42 = move #0
    56'h09d600000021c0,  // 1268  r43 = move #0
    56'h09d800000021c0,  // 1269  r44 = move #0
    56'h09da00000021c0,  // 1270  r45 = move #0
    56'h09dc00000021c0,  // 1271  r46 = move #0
    56'h09de00000021c0,  // 1272  r47 = move #0
    56'h09e000000021c0,  // 1273  r48 = move #0
    56'h09e200000021c0,  // 1274  r49 = move #0
    56'h09e400000021c0,  // 1275  r50 = move #0
    56'h09e600000021c0,  // 1276  r51 = move #0
    56'h09e800000021c0,  // 1277  r52 = move #0
    56'h09ea00000021c0,  // 1278  r53 = move #0
    56'h09ec00000021c0   // 1279  r54 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h09ee00000021c0,  // 1280  r55 = move #0
    56'h09f000000021c0,  // 1281  r56 = move #0
    56'h09f200000021c0,  // 1282  r57 = move #0
    56'h09f400000021c0,  // 1283  r58 = move #0
    56'h09f600000021c0,  // 1284  r59 = move #0
    56'h09f800000021c0,  // 1285  r60 = move #0
    56'h09fa00000021c0,  // 1286  r61 = move #0
    56'h09fc00000021c0,  // 1287  r62 = move #0
    56'h09fe00000021c0,  // 1288  r63 = move #0
    56'h44020000000000,  // 1289  f1 = logic
    56'h44040000000000,  // 1290  f2 = logic
    56'h44060000000000,  // 1291  f3 = logic
    56'h44080000000000,  // 1292  f4 = logic
    56'h440a0000000000,  // 1293  f5 = logic
    56'h440c0000000000,  // 1294  f6 = logic
    56'h440e0000000000,  // 1295  f7 = logic
    56'h44100000000000,  // 1296  f8 = logic
    56'h44120000000000,  // 1297  f9 = logic
    56'h44140000000000,  // 1298  f10 = logic
    56'h44160000000000,  // 1299  f11 = logic
    56'h44180000000000,  // 1300  f12 = logic
    56'h441a0000000000,  // 1301  f13 = logic
    56'h441c0000000000,  // 1302  f14 = logic
    56'h441e0000000000,  // 1303  f15 = logic
    56'h48000000000000,  // 1304  index = start_index
    56'h54000000004748,  // 1305  witness = store r0  +8
    56'h2c000000000000,  // 1306  set_modulus r0, r0
    56'h54000000004988,  // 1307  witness = store r0, 9  +8
    56'h00000000000000,  // 1308  nop
    56'h54000000004bc8,  // 1309  witness = store r0, 18  +8
    56'h00000000000000,  // 1310  nop
    56'h54000000004e06,  // 1311  witness = store r0, 27  +6
    56'h54000000007bc8,  // 1312  wide = store r0  +8
    56'h50000000004740,  // 1313  loaded = load witness
    56'h54000000007e06,  // 1314  wide = store r0, 9  +6
    56'h5400000000a2c8,  // 1315  folded = store r0  +8
    56'h00000000000000,  // 1316  nop
    56'h5400000000a508,  // 1317  folded = store r0, 9  +8
    56'h00000000000000,  // 1318  nop
    56'h5400000000a740,  // 1319  folded = store r0, 18
    56'h00000000000001,  // 1320  nop  +1
    56'h30000000000000,  // 1321  divider = divide r0, r0
    56'h04020000000000,  // 1322  r1 = quotient divider
    56'h20020000000000,  // 1323  r1 = multiply r0, r0
    56'h28020000000008,  // 1324  r1 = square r0  +8
    56'h8c020000000000,  // 1325  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 1326  r1 = square_folded r0  +5
    56'h098200000021cf,  // 1327  r1 = move #0  +15
    56'h70001000000001,  // 1328  return  +1
    // _sign
    56'h6c0008000194c1,  // 1329  call prepare  +1
    56'h6c00180004cc01,  // 1330  call _hash_nonce  +1
    56'h6c00100004d9c1,  // 1331  call _draw_mask  +1
    56'h6c00100004dd01,  // 1332  call _masked_residue  +1
    56'h09800000002641,  // 1333  r0 = move constant[153]  +1
    56'h14000440000001,  // 1334  r0 = subtract r0, r34  +1
    56'h540000000068c7,  // 1335  nonce0 = store r0  +7
    56'h00000000000001,  // 1336  nop  +1
    56'h6c00100004dd01,  // 1337  call _masked_residue  +1
    56'h09800000002641,  // 1338  r0 = move constant[153]  +1
    56'h14000440000000,  // 1339  r0 = subtract r0, r34
    56'h500000000068c7,  // 1340  loaded = load nonce0  +7
    56'h00000000000000,  // 1341  nop
    56'h16800000000001,  // 1342  r0 = subtract r0, loaded  +1
    56'h38020000000002   // 1343  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h44020820000300,  // 1344  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1345  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1346  report f1, 15
    56'h6c001000013241,  // 1347  call scrub  +1
    56'h58020000001300,  // 1348  c1 = count 76
    56'h78000b4001ab02,  // 1349  masked = add_shares c1  +2
    56'h6c00100004dd01,  // 1350  call _masked_residue  +1
    56'h54000440006f87,  // 1351  nonce1 = store r34  +7
    56'h00000000000001,  // 1352  nop  +1
    56'h6c00100004dd01,  // 1353  call _masked_residue  +1
    56'h08000440000000,  // 1354  r0 = move r34
    56'h50000000006f87,  // 1355  loaded = load nonce1  +7
    56'h00000000000000,  // 1356  nop
    56'h16800000000001,  // 1357  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1358  f1 = test_zero r0  +2
    56'h44020820000300,  // 1359  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1360  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1361  report f1, 15
    56'h6c001000013241,  // 1362  call scrub  +1
    56'h58020000000500,  // 1363  c1 = count 20
    56'h78000a00017002,  // 1364  factor = entropy c1  +2
    56'h500000000068c7,  // 1365  loaded = load nonce0  +7
    56'h00000000000000,  // 1366  nop
    56'h0ac00000000001,  // 1367  r32 = move loaded  +1
    56'h6c000800045f81,  // 1368  call bounded  +1
    56'h08040420000001,  // 1369  r2 = move r33  +1
    56'h6c0008000462c1,  // 1370  call _multiple_of_order  +1
    56'h50000000005d47,  // 1371  loaded = load blinded  +7
    56'h00000000000000,  // 1372  nop
    56'h0a800000000001,  // 1373  r0 = move loaded  +1
    56'h54000000004747,  // 1374  witness = store r0  +7
    56'h50000000005f45,  // 1375  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1376  nop
    56'h0a800000000001,  // 1377  r0 = move loaded  +1
    56'h54000000004945,  // 1378  witness = store r0, 8  +5
    56'h00000000000001,  // 1379  nop  +1
    56'h500000000068c7,  // 1380  loaded = load nonce0  +7
    56'h00000000000000,  // 1381  nop
    56'h0ac00000000001,  // 1382  r32 = move loaded  +1
    56'h6c000800045f81,  // 1383  call bounded  +1
    56'h08040420000001,  // 1384  r2 = move r33  +1
    56'h6c0008000462c1,  // 1385  call _multiple_of_order  +1
    56'h50000000005d47,  // 1386  loaded = load blinded  +7
    56'h00000000000000,  // 1387  nop
    56'h0a800000000000,  // 1388  r0 = move loaded
    56'h50000000004747,  // 1389  loaded = load witness  +7
    56'h00000000000000,  // 1390  nop
    56'h16800000000001,  // 1391  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1392  f1 = test_zero r0  +2
    56'h44020820000300,  // 1393  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1394  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1395  report f1, 15
    56'h50000000005f45,  // 1396  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1397  nop
    56'h0a800000000000,  // 1398  r0 = move loaded
    56'h50000000004945,  // 1399  loaded = load witness, 8  +5
    56'h00000000000000,  // 1400  nop
    56'h16800000000001,  // 1401  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1402  f1 = test_zero r0  +2
    56'h44020820000300,  // 1403  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1404  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1405  report f1, 15
    56'h6c001000013241,  // 1406  call scrub  +1
    56'h50000000006f87   // 1407  loaded = load nonce1  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h00000000000000,  // 1408  nop
    56'h0a800000000001,  // 1409  r0 = move loaded  +1
    56'h540000000064c7,  // 1410  addend = store r0  +7
    56'h00000000000001,  // 1411  nop  +1
    56'h50000000006f87,  // 1412  loaded = load nonce1  +7
    56'h00000000000000,  // 1413  nop
    56'h0a800000000000,  // 1414  r0 = move loaded
    56'h500000000064c7,  // 1415  loaded = load addend  +7
    56'h00000000000000,  // 1416  nop
    56'h16800000000001,  // 1417  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1418  f1 = test_zero r0  +2
    56'h44020820000300,  // 1419  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1420  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1421  report f1, 15
    56'h6c000800046d41,  // 1422  call _finish_multiple  +1
    56'h08000000000000,  // 1423  r0 = move r0
    56'h08020020000000,  // 1424  r1 = move r1
    56'h08040040000001,  // 1425  r2 = move r2  +1
    56'h6c00080004e481,  // 1426  call _publish  +1
    56'h6c00180004f5c1,  // 1427  call _hash_challenge  +1
    56'h6c00100004d9c1,  // 1428  call _draw_mask  +1
    56'h6c00100004dd01,  // 1429  call _masked_residue  +1
    56'h09800000002641,  // 1430  r0 = move constant[153]  +1
    56'h14000440000001,  // 1431  r0 = subtract r0, r34  +1
    56'h54000000007187,  // 1432  challenge0 = store r0  +7
    56'h00000000000001,  // 1433  nop  +1
    56'h6c00100004dd01,  // 1434  call _masked_residue  +1
    56'h09800000002641,  // 1435  r0 = move constant[153]  +1
    56'h14000440000000,  // 1436  r0 = subtract r0, r34
    56'h50000000007187,  // 1437  loaded = load challenge0  +7
    56'h00000000000000,  // 1438  nop
    56'h16800000000001,  // 1439  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1440  f1 = test_zero r0  +2
    56'h44020820000300,  // 1441  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1442  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1443  report f1, 15
    56'h6c001000013241,  // 1444  call scrub  +1
    56'h58020000001300,  // 1445  c1 = count 76
    56'h78000b4001ab02,  // 1446  masked = add_shares c1  +2
    56'h6c00100004dd01,  // 1447  call _masked_residue  +1
    56'h54000440007387,  // 1448  challenge1 = store r34  +7
    56'h00000000000001,  // 1449  nop  +1
    56'h6c00100004dd01,  // 1450  call _masked_residue  +1
    56'h08000440000000,  // 1451  r0 = move r34
    56'h50000000007387,  // 1452  loaded = load challenge1  +7
    56'h00000000000000,  // 1453  nop
    56'h16800000000001,  // 1454  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1455  f1 = test_zero r0  +2
    56'h44020820000300,  // 1456  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1457  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1458  report f1, 15
    56'h6c001000013241,  // 1459  call scrub  +1
    56'h6c0008000456c1,  // 1460  call _share_key  +1
    56'h50000000007187,  // 1461  loaded = load challenge0  +7
    56'h00000000000000,  // 1462  nop
    56'h0a840000000000,  // 1463  r2 = move loaded
    56'h500000000060c7,  // 1464  loaded = load key0  +7
    56'h00000000000000,  // 1465  nop
    56'h0a860000000000,  // 1466  r3 = move loaded
    56'h500000000068c7,  // 1467  loaded = load nonce0  +7
    56'h00000000000000,  // 1468  nop
    56'h0ac00000000001,  // 1469  r32 = move loaded  +1
    56'h6c000800045f81,  // 1470  call bounded  +1
    56'h08080420000000   // 1471  r4 = move r33
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h08060040000000,  // 1472  r3 = move r2
    56'h080a0060000001,  // 1473  r5 = move r3  +1
    56'h6c000800050e41,  // 1474  call multiply_add  +1
    56'h54000040007587,  // 1475  sum0 = store r2  +7
    56'h00000000000001,  // 1476  nop  +1
    56'h50000000007187,  // 1477  loaded = load challenge0  +7
    56'h00000000000000,  // 1478  nop
    56'h0a8c0000000000,  // 1479  r6 = move loaded
    56'h500000000060c7,  // 1480  loaded = load key0  +7
    56'h00000000000000,  // 1481  nop
    56'h0a8e0000000000,  // 1482  r7 = move loaded
    56'h500000000068c7,  // 1483  loaded = load nonce0  +7
    56'h00000000000000,  // 1484  nop
    56'h0ac00000000001,  // 1485  r32 = move loaded  +1
    56'h6c000800045f81,  // 1486  call bounded  +1
    56'h08080420000000,  // 1487  r4 = move r33
    56'h080600c0000000,  // 1488  r3 = move r6
    56'h080a00e0000001,  // 1489  r5 = move r7  +1
    56'h6c000800050e41,  // 1490  call multiply_add  +1
    56'h08000040000000,  // 1491  r0 = move r2
    56'h50000000007587,  // 1492  loaded = load sum0  +7
    56'h00000000000000,  // 1493  nop
    56'h16800000000001,  // 1494  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1495  f1 = test_zero r0  +2
    56'h44020820000300,  // 1496  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1497  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1498  report f1, 15
    56'h6c001000013241,  // 1499  call scrub  +1
    56'h50000000007187,  // 1500  loaded = load challenge0  +7
    56'h00000000000000,  // 1501  nop
    56'h0a8c0000000000,  // 1502  r6 = move loaded
    56'h500000000062c7,  // 1503  loaded = load key1  +7
    56'h00000000000000,  // 1504  nop
    56'h0a8e0000000000,  // 1505  r7 = move loaded
    56'h50000000007587,  // 1506  loaded = load sum0  +7
    56'h00000000000000,  // 1507  nop
    56'h0ac00000000001,  // 1508  r32 = move loaded  +1
    56'h6c000800045f81,  // 1509  call bounded  +1
    56'h08080420000000,  // 1510  r4 = move r33
    56'h080600c0000000,  // 1511  r3 = move r6
    56'h080a00e0000001,  // 1512  r5 = move r7  +1
    56'h6c000800050e41,  // 1513  call multiply_add  +1
    56'h54000040007787,  // 1514  sum1 = store r2  +7
    56'h00000000000001,  // 1515  nop  +1
    56'h50000000007187,  // 1516  loaded = load challenge0  +7
    56'h00000000000000,  // 1517  nop
    56'h0a8c0000000000,  // 1518  r6 = move loaded
    56'h500000000062c7,  // 1519  loaded = load key1  +7
    56'h00000000000000,  // 1520  nop
    56'h0a8e0000000000,  // 1521  r7 = move loaded
    56'h50000000007587,  // 1522  loaded = load sum0  +7
    56'h00000000000000,  // 1523  nop
    56'h0ac00000000001,  // 1524  r32 = move loaded  +1
    56'h6c000800045f81,  // 1525  call bounded  +1
    56'h08080420000000,  // 1526  r4 = move r33
    56'h080600c0000000,  // 1527  r3 = move r6
    56'h080a00e0000001,  // 1528  r5 = move r7  +1
    56'h6c000800050e41,  // 1529  call multiply_add  +1
    56'h08000040000000,  // 1530  r0 = move r2
    56'h50000000007787,  // 1531  loaded = load sum1  +7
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
    56'h6c001000013241,  // 1538  call scrub  +1
    56'h50000000007387,  // 1539  loaded = load challenge1  +7
    56'h00000000000000,  // 1540  nop
    56'h0a8c0000000000,  // 1541  r6 = move loaded
    56'h500000000060c7,  // 1542  loaded = load key0  +7
    56'h00000000000000,  // 1543  nop
    56'h0a8e0000000000,  // 1544  r7 = move loaded
    56'h50000000007787,  // 1545  loaded = load sum1  +7
    56'h00000000000000,  // 1546  nop
    56'h0ac00000000001,  // 1547  r32 = move loaded  +1
    56'h6c000800045f81,  // 1548  call bounded  +1
    56'h08080420000000,  // 1549  r4 = move r33
    56'h080600c0000000,  // 1550  r3 = move r6
    56'h080a00e0000001,  // 1551  r5 = move r7  +1
    56'h6c000800050e41,  // 1552  call multiply_add  +1
    56'h54000040007587,  // 1553  sum0 = store r2  +7
    56'h00000000000001,  // 1554  nop  +1
    56'h50000000007387,  // 1555  loaded = load challenge1  +7
    56'h00000000000000,  // 1556  nop
    56'h0a8c0000000000,  // 1557  r6 = move loaded
    56'h500000000060c7,  // 1558  loaded = load key0  +7
    56'h00000000000000,  // 1559  nop
    56'h0a8e0000000000,  // 1560  r7 = move loaded
    56'h50000000007787,  // 1561  loaded = load sum1  +7
    56'h00000000000000,  // 1562  nop
    56'h0ac00000000001,  // 1563  r32 = move loaded  +1
    56'h6c000800045f81,  // 1564  call bounded  +1
    56'h08080420000000,  // 1565  r4 = move r33
    56'h080600c0000000,  // 1566  r3 = move r6
    56'h080a00e0000001,  // 1567  r5 = move r7  +1
    56'h6c000800050e41,  // 1568  call multiply_add  +1
    56'h08000040000000,  // 1569  r0 = move r2
    56'h50000000007587,  // 1570  loaded = load sum0  +7
    56'h00000000000000,  // 1571  nop
    56'h16800000000001,  // 1572  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1573  f1 = test_zero r0  +2
    56'h44020820000300,  // 1574  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1575  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1576  report f1, 15
    56'h6c001000013241,  // 1577  call scrub  +1
    56'h50000000007387,  // 1578  loaded = load challenge1  +7
    56'h00000000000000,  // 1579  nop
    56'h0a8c0000000000,  // 1580  r6 = move loaded
    56'h500000000062c7,  // 1581  loaded = load key1  +7
    56'h00000000000000,  // 1582  nop
    56'h0a8e0000000000,  // 1583  r7 = move loaded
    56'h50000000007587,  // 1584  loaded = load sum0  +7
    56'h00000000000000,  // 1585  nop
    56'h0ac00000000001,  // 1586  r32 = move loaded  +1
    56'h6c000800045f81,  // 1587  call bounded  +1
    56'h08080420000000,  // 1588  r4 = move r33
    56'h080600c0000000,  // 1589  r3 = move r6
    56'h080a00e0000001,  // 1590  r5 = move r7  +1
    56'h6c000800050e41,  // 1591  call multiply_add  +1
    56'h54000040007787,  // 1592  sum1 = store r2  +7
    56'h00000000000001,  // 1593  nop  +1
    56'h50000000007387,  // 1594  loaded = load challenge1  +7
    56'h00000000000000,  // 1595  nop
    56'h0a8c0000000000,  // 1596  r6 = move loaded
    56'h500000000062c7,  // 1597  loaded = load key1  +7
    56'h00000000000000,  // 1598  nop
    56'h0a8e0000000000   // 1599  r7 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h50000000007587,  // 1600  loaded = load sum0  +7
    56'h00000000000000,  // 1601  nop
    56'h0ac00000000001,  // 1602  r32 = move loaded  +1
    56'h6c000800045f81,  // 1603  call bounded  +1
    56'h08080420000000,  // 1604  r4 = move r33
    56'h080600c0000000,  // 1605  r3 = move r6
    56'h080a00e0000001,  // 1606  r5 = move r7  +1
    56'h6c000800050e41,  // 1607  call multiply_add  +1
    56'h08000040000000,  // 1608  r0 = move r2
    56'h50000000007787,  // 1609  loaded = load sum1  +7
    56'h00000000000000,  // 1610  nop
    56'h16800000000001,  // 1611  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1612  f1 = test_zero r0  +2
    56'h44020820000300,  // 1613  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1614  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1615  report f1, 15
    56'h6c001000013241,  // 1616  call scrub  +1
    56'h6c001000051001,  // 1617  call _release_signature  +1
    56'h70000000000001,  // 1618  return  +1
    // prepare
    56'h50000000001a40,  // 1619  loaded = load operand3
    56'h09800000002680,  // 1620  r0 = move #255
    56'h09800000002340,  // 1621  r0 = move #1
    56'h16820000000000,  // 1622  r1 = subtract r0, loaded
    56'h50000000001a80,  // 1623  loaded = load operand3, 1
    56'h34020020000000,  // 1624  f1 = test_negative r1
    56'h16800000000001,  // 1625  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1626  f2 = test_negative r0  +2
    56'h44020840000380,  // 1627  f1 = logic f1, f2, 14
    56'h50000000001a40,  // 1628  loaded = load operand3
    56'h09800000002680,  // 1629  r0 = move #255
    56'h09800000002340,  // 1630  r0 = move #1
    56'h16820000000000,  // 1631  r1 = subtract r0, loaded
    56'h50000000001a80,  // 1632  loaded = load operand3, 1
    56'h34040020000000,  // 1633  f2 = test_negative r1
    56'h16800000000001,  // 1634  r0 = subtract r0, loaded  +1
    56'h34060000000002,  // 1635  f3 = test_negative r0  +2
    56'h44041060000380,  // 1636  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1637  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1638  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1639  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1640  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1641  report f2, 15
    56'h68000002019b41,  // 1642  skip to 1645 unless f1  +1
    56'h74000000000200,  // 1643  report 8
    56'h7c000000000001,  // 1644  halt  +1
    56'h098000000026c1,  // 1645  r0 = move constant[155]  +1
    56'h54000000007987,  // 1646  label = store r0  +7
    56'h00000000000001,  // 1647  nop  +1
    56'h098000000026c0,  // 1648  r0 = move constant[155]
    56'h50000000007987,  // 1649  loaded = load label  +7
    56'h00000000000000,  // 1650  nop
    56'h16800000000001,  // 1651  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1652  f1 = test_zero r0  +2
    56'h44020820000300,  // 1653  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1654  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1655  report f1, 15
    56'h50000000001a41,  // 1656  loaded = load operand3  +1
    56'h098000000021c0,  // 1657  r0 = move #0
    56'h0a820000000000,  // 1658  r1 = move loaded
    56'h09820000002340,  // 1659  r1 = move #1
    56'h38020020000002,  // 1660  f1 = test_zero r1  +2
    56'h54800802007b80,  // 1661  has_prefix = store f1 ? r0 : r1
    56'h00000000000001,  // 1662  nop  +1
    56'h50000000001a41   // 1663  loaded = load operand3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h098000000021c0,  // 1664  r0 = move #0
    56'h0a820000000000,  // 1665  r1 = move loaded
    56'h09820000002340,  // 1666  r1 = move #1
    56'h38020020000000,  // 1667  f1 = test_zero r1
    56'h50000000007b80,  // 1668  loaded = load has_prefix
    56'h00000000000000,  // 1669  nop
    56'h08800802000001,  // 1670  r0 = move f1 ? r0 : r1  +1
    56'h16800000000001,  // 1671  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1672  f1 = test_zero r0  +2
    56'h44020820000300,  // 1673  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1674  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1675  report f1, 15
    56'h40020000035002,  // 1676  f1 = test_bit operand3, 32  +2
    56'h6800000201aa81,  // 1677  skip to 1706 unless f1  +1
    56'h58020000001000,  // 1678  c1 = count 64
    56'h78000c00000002,  // 1679  sha2_begin c1  +2
    56'h78000000000002,  // 1680  receive  +2
    56'h50000000000400,  // 1681  loaded = load chunk_length
    56'h09800000002301,  // 1682  r0 = move #256  +1
    56'h16800000000001,  // 1683  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1684  f1 = test_negative r0  +2
    56'h50000000000400,  // 1685  loaded = load chunk_length
    56'h09800000002301,  // 1686  r0 = move #256  +1
    56'h16800000000001,  // 1687  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1688  f2 = test_negative r0  +2
    56'h44040840000180,  // 1689  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1690  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1691  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1692  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1693  report f2, 15
    56'h6800000201a841,  // 1694  skip to 1697 unless f1  +1
    56'h74000000000200,  // 1695  report 8
    56'h7c000000000001,  // 1696  halt  +1
    56'h40020000008200,  // 1697  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 1698  loaded = load chunk_length
    56'h00000000000000,  // 1699  nop
    56'h440208200000c0,  // 1700  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1701  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1702  sha2_absorb c1, chunk0  +2
    56'h6800000201a401,  // 1703  skip to 1680 unless f1  +1
    56'h58020000001000,  // 1704  c1 = count 64
    56'h78000ca000c302,  // 1705  prehash = sha2_finish c1  +2
    56'h70000800000001,  // 1706  return  +1
    // begin_hash
    56'h58020000001000,  // 1707  c1 = count 64
    56'h78000c00000002,  // 1708  sha2_begin c1  +2
    56'h400200000f7002,  // 1709  f1 = test_bit has_prefix  +2
    56'h6800000201ae41,  // 1710  skip to 1721 unless f1  +1
    56'h58020000000800,  // 1711  c1 = count 32
    56'h78000c2001e602,  // 1712  sha2_absorb c1, label  +2
    56'h58020000000040,  // 1713  c1 = count 1
    56'h78000c20006a02,  // 1714  sha2_absorb c1, operand3, 4  +2
    56'h58020000000040,  // 1715  c1 = count 1
    56'h78000c20006902,  // 1716  sha2_absorb c1, operand3  +2
    56'h50000000001a40,  // 1717  loaded = load operand3
    56'h00000000000000,  // 1718  nop
    56'h5e820000003fc2,  // 1719  c1 = count_from loaded, 255  +2
    56'h78000c20007102,  // 1720  sha2_absorb c1, operand4  +2
    56'h70000800000001,  // 1721  return  +1
    // decide
    56'h500000000034c7,  // 1722  loaded = load digest  +7
    56'h00000000000000,  // 1723  nop
    56'h0a800000000001,  // 1724  r0 = move loaded  +1
    56'h54000000007bc7,  // 1725  wide = store r0  +7
    56'h500000000036c7,  // 1726  loaded = load digest, 8  +7
    56'h00000000000000   // 1727  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h0a800000000001,  // 1728  r0 = move loaded  +1
    56'h54000000007dc7,  // 1729  wide = store r0, 8  +7
    56'h00000000000001,  // 1730  nop  +1
    56'h6c000800051bc1,  // 1731  call reduce_wide  +1
    56'h08000000000000,  // 1732  r0 = move r0
    56'h50000000001847,  // 1733  loaded = load operand2  +7
    56'h00000000000000,  // 1734  nop
    56'h0a820000000001,  // 1735  r1 = move loaded  +1
    56'h15840800002641,  // 1736  r2 = subtract r1, constant[153]  +1
    56'h34040040000002,  // 1737  f2 = test_negative r2  +2
    56'h440410400000c0,  // 1738  f2 = logic f2, f2, 3
    56'h6800000401b381,  // 1739  skip to 1742 unless f2  +1
    56'h740000000001c0,  // 1740  report 7
    56'h7c000000000001,  // 1741  halt  +1
    56'h09840000002541,  // 1742  r2 = move constant[149]  +1
    56'h2c001040000000,  // 1743  set_modulus r2, r2
    56'h50000000001447,  // 1744  loaded = load operand0  +7
    56'h400a000002c7c0,  // 1745  f5 = test_bit operand0, 255
    56'h0a840000000000,  // 1746  r2 = move loaded
    56'h400600000307c0,  // 1747  f3 = test_bit operand1, 255
    56'h15861000002001,  // 1748  r3 = subtract r2, constant[128]  +1
    56'h34040060000000,  // 1749  f2 = test_negative r3
    56'h09880000002341,  // 1750  r4 = move #1  +1
    56'h08841844000001,  // 1751  r2 = move f2 ? r2 : r3  +1
    56'h8d841000002340,  // 1752  r2 = multiply_folded r2, #1
    56'h15841000002541,  // 1753  r2 = subtract r2, constant[149]  +1
    56'h34080040000000,  // 1754  f4 = test_negative r2
    56'h50000000001647,  // 1755  loaded = load operand1  +7
    56'h900e1040000000,  // 1756  r7 = square_folded r2
    56'h0a860000000000,  // 1757  r3 = move loaded
    56'h098a0000002340,  // 1758  r5 = move #1
    56'h158c1800002001,  // 1759  r6 = subtract r3, constant[128]  +1
    56'h340400c0000001,  // 1760  f2 = test_negative r6  +1
    56'h1c0620e0000000,  // 1761  r3 = subtract_modular r4, r7
    56'h08883064000000,  // 1762  r4 = move f2 ? r3 : r6
    56'h8d883800002700,  // 1763  r4 = multiply_folded r7, constant[156]
    56'h8dc02000002340,  // 1764  r32 = multiply_folded r4, #1
    56'h15882000002541,  // 1765  r4 = subtract r4, constant[149]  +1
    56'h34040080000002,  // 1766  f2 = test_negative r4  +2
    56'h19882000002340,  // 1767  r4 = add_modular r4, #1
    56'h900d0400000000,  // 1768  r6 = square_folded r32
    56'h8c0a1880000000,  // 1769  r5 = multiply_folded r3, r4
    56'h58020000000004,  // 1770  c1 = count  +4
    56'h1c0c28c0000000,  // 1771  r6 = subtract_modular r5, r6
    56'h8d8e3000002700,  // 1772  r7 = multiply_folded r6, constant[156]
    56'h900e28a0000005,  // 1773  r7 = square_folded r5  +5
    56'h198e3800002340,  // 1774  r7 = add_modular r7, #1
    56'h8c1038a0000000,  // 1775  r8 = multiply_folded r7, r5
    56'h8c1230e0000005,  // 1776  r9 = multiply_folded r6, r7  +5
    56'h90144100000000,  // 1777  r10 = square_folded r8
    56'h90164920000006,  // 1778  r11 = square_folded r9  +6
    56'h8c165920000006,  // 1779  r11 = multiply_folded r11, r9  +6
    56'h90185960000006,  // 1780  r12 = square_folded r11  +6
    56'h90145140000000,  // 1781  r10 = square_folded r10
    56'h90186180000003,  // 1782  r12 = square_folded r12  +3
    56'h6000082001bd41,  // 1783  loop c1 to 1781  +1
    56'h00000000000000,  // 1784  nop
    56'h8c105100000000,  // 1785  r8 = multiply_folded r10, r8
    56'h8c106160000000,  // 1786  r8 = multiply_folded r12, r11
    56'h580200000000c4,  // 1787  c1 = count 3  +4
    56'h90104100000000,  // 1788  r8 = square_folded r8
    56'h90104100000005,  // 1789  r8 = square_folded r8  +5
    56'h8c1040a0000000,  // 1790  r8 = multiply_folded r8, r5
    56'h8c144120000005   // 1791  r10 = multiply_folded r8, r9  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h90164100000000,  // 1792  r11 = square_folded r8
    56'h90185140000006,  // 1793  r12 = square_folded r10  +6
    56'h90165960000000,  // 1794  r11 = square_folded r11
    56'h90186180000003,  // 1795  r12 = square_folded r12  +3
    56'h6000082001c081,  // 1796  loop c1 to 1794  +1
    56'h00000000000000,  // 1797  nop
    56'h8c165900000000,  // 1798  r11 = multiply_folded r11, r8
    56'h8c166140000000,  // 1799  r11 = multiply_folded r12, r10
    56'h580200000000c4,  // 1800  c1 = count 3  +4
    56'h90165960000000,  // 1801  r11 = square_folded r11
    56'h90185960000006,  // 1802  r12 = square_folded r11  +6
    56'h90165960000000,  // 1803  r11 = square_folded r11
    56'h90186180000003,  // 1804  r12 = square_folded r12  +3
    56'h6000082001c2c1,  // 1805  loop c1 to 1803  +1
    56'h00000000000000,  // 1806  nop
    56'h8c165900000000,  // 1807  r11 = multiply_folded r11, r8
    56'h8c186140000000,  // 1808  r12 = multiply_folded r12, r10
    56'h58020000000344,  // 1809  c1 = count 13  +4
    56'h901a5960000000,  // 1810  r13 = square_folded r11
    56'h901c6180000006,  // 1811  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1812  r13 = square_folded r13
    56'h901c71c0000003,  // 1813  r14 = square_folded r14  +3
    56'h6000082001c501,  // 1814  loop c1 to 1812  +1
    56'h00000000000000,  // 1815  nop
    56'h8c166960000000,  // 1816  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 1817  r12 = multiply_folded r14, r12
    56'h58020000000704,  // 1818  c1 = count 28  +4
    56'h901a5960000000,  // 1819  r13 = square_folded r11
    56'h901c6180000006,  // 1820  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1821  r13 = square_folded r13
    56'h901c71c0000003,  // 1822  r14 = square_folded r14  +3
    56'h6000082001c741,  // 1823  loop c1 to 1821  +1
    56'h00000000000000,  // 1824  nop
    56'h8c166960000000,  // 1825  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 1826  r12 = multiply_folded r14, r12
    56'h58020000000e84,  // 1827  c1 = count 58  +4
    56'h901a5960000000,  // 1828  r13 = square_folded r11
    56'h901c6180000006,  // 1829  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1830  r13 = square_folded r13
    56'h901c71c0000003,  // 1831  r14 = square_folded r14  +3
    56'h6000082001c981,  // 1832  loop c1 to 1830  +1
    56'h00000000000000,  // 1833  nop
    56'h8c166960000000,  // 1834  r11 = multiply_folded r13, r11
    56'h8c167180000000,  // 1835  r11 = multiply_folded r14, r12
    56'h580200000000c4,  // 1836  c1 = count 3  +4
    56'h90165960000000,  // 1837  r11 = square_folded r11
    56'h90185960000006,  // 1838  r12 = square_folded r11  +6
    56'h90165960000000,  // 1839  r11 = square_folded r11
    56'h90186180000003,  // 1840  r12 = square_folded r12  +3
    56'h6000082001cbc1,  // 1841  loop c1 to 1839  +1
    56'h00000000000000,  // 1842  nop
    56'h8c105900000000,  // 1843  r8 = multiply_folded r11, r8
    56'h8c146140000000,  // 1844  r10 = multiply_folded r12, r10
    56'h58020000001ec4,  // 1845  c1 = count 123  +4
    56'h90164100000000,  // 1846  r11 = square_folded r8
    56'h90185140000006,  // 1847  r12 = square_folded r10  +6
    56'h90165960000000,  // 1848  r11 = square_folded r11
    56'h90186180000003,  // 1849  r12 = square_folded r12  +3
    56'h6000082001ce01,  // 1850  loop c1 to 1848  +1
    56'h00000000000000,  // 1851  nop
    56'h8c105900000000,  // 1852  r8 = multiply_folded r11, r8
    56'h8c106140000000,  // 1853  r8 = multiply_folded r12, r10
    56'h58020000000004,  // 1854  c1 = count  +4
    56'h90104100000000   // 1855  r8 = square_folded r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h90144100000006,  // 1856  r10 = square_folded r8  +6
    56'h90104100000000,  // 1857  r8 = square_folded r8
    56'h90145140000003,  // 1858  r10 = square_folded r10  +3
    56'h6000082001d041,  // 1859  loop c1 to 1857  +1
    56'h00000000000000,  // 1860  nop
    56'h8c0a40a0000000,  // 1861  r5 = multiply_folded r8, r5
    56'h8c0a5120000005,  // 1862  r5 = multiply_folded r10, r9  +5
    56'h8c1018a0000006,  // 1863  r8 = multiply_folded r3, r5  +6
    56'h90124100000000,  // 1864  r9 = square_folded r8
    56'h8d924000002745,  // 1865  r9 = multiply_folded r8, constant[157]  +5
    56'h8c144880000006,  // 1866  r10 = multiply_folded r9, r4  +6
    56'h1c145060000001,  // 1867  r10 = subtract_modular r10, r3  +1
    56'h380c0140000000,  // 1868  f6 = test_zero r10
    56'h8c1030a0000001,  // 1869  r8 = multiply_folded r6, r5  +1
    56'h088a490c000001,  // 1870  r5 = move f6 ? r8 : r9  +1
    56'h8d942800002740,  // 1871  r10 = multiply_folded r5, constant[157]
    56'h901628a0000000,  // 1872  r11 = square_folded r5
    56'h941200a0000000,  // 1873  r9 = negate_modular r5
    56'h90084100000003,  // 1874  r4 = square_folded r8  +3
    56'h3c0c0140000000,  // 1875  f6 = test_odd r10
    56'h8c085880000000,  // 1876  r4 = multiply_folded r11, r4
    56'h380c0140000000,  // 1877  f6 = test_zero r10
    56'h440c30a0000180,  // 1878  f6 = logic f6, f5, 6
    56'h088a292c000000,  // 1879  r5 = move f6 ? r9 : r5
    56'h440a30a0000200,  // 1880  f5 = logic f6, f5, 8
    56'h440a28a00000c0,  // 1881  f5 = logic f5, f5, 3
    56'h8c0620e0000000,  // 1882  r3 = multiply_folded r4, r7
    56'h1c062060000000,  // 1883  r3 = subtract_modular r4, r3
    56'h8d864000002740,  // 1884  r3 = multiply_folded r8, constant[157]
    56'h380c0060000002,  // 1885  f6 = test_zero r3  +2
    56'h440820c0000200,  // 1886  f4 = logic f4, f6, 8
    56'h440820a0000200,  // 1887  f4 = logic f4, f5, 8
    56'h1c0818c0000001,  // 1888  r4 = subtract_modular r3, r6  +1
    56'h380a0080000002,  // 1889  f5 = test_zero r4  +2
    56'h0886190a000001,  // 1890  r3 = move f5 ? r8 : r3  +1
    56'h8d901800002740,  // 1891  r8 = multiply_folded r3, constant[157]
    56'h90121860000000,  // 1892  r9 = square_folded r3
    56'h94080060000004,  // 1893  r4 = negate_modular r3  +4
    56'h3c0a0100000000,  // 1894  f5 = test_odd r8
    56'h8c0648e0000000,  // 1895  r3 = multiply_folded r9, r7
    56'h380a0100000000,  // 1896  f5 = test_zero r8
    56'h440a2860000180,  // 1897  f5 = logic f5, f3, 6
    56'h08cc188a000000,  // 1898  r38 = move f5 ? r4 : r3
    56'h44062860000200,  // 1899  f3 = logic f5, f3, 8
    56'h440618600000c1,  // 1900  f3 = logic f3, f3, 3  +1
    56'h1c0618c0000001,  // 1901  r3 = subtract_modular r3, r6  +1
    56'h380a0060000002,  // 1902  f5 = test_zero r3  +2
    56'h440410a0000200,  // 1903  f2 = logic f2, f5, 8
    56'h44041060000200,  // 1904  f2 = logic f2, f3, 8
    56'h44042040000200,  // 1905  f2 = logic f4, f2, 8
    56'h440410400000c0,  // 1906  f2 = logic f2, f2, 3
    56'h6800000401dd81,  // 1907  skip to 1910 unless f2  +1
    56'h740000000001c0,  // 1908  report 7
    56'h7c000000000001,  // 1909  halt  +1
    56'h11800800002780,  // 1910  r0 = add r1, constant[158]
    56'h11820000002780,  // 1911  r1 = add r0, constant[158]
    56'h15860000002640,  // 1912  r3 = subtract r0, constant[153]
    56'h15880800002640,  // 1913  r4 = subtract r1, constant[153]
    56'h34040060000000,  // 1914  f2 = test_negative r3
    56'h34060080000000,  // 1915  f3 = test_negative r4
    56'h944e00a0000000,  // 1916  r39 = negate_modular r5
    56'h54801804007fc8,  // 1917  digits = store f2 ? r0 : r3  +8
    56'h54802026008208,  // 1918  other_digits = store f3 ? r1 : r4  +8
    56'h09d00000002340   // 1919  r40 = move #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h08520040000001,  // 1920  r41 = move r2  +1
    56'h6c000800051f01,  // 1921  call doubled  +1
    56'h084e0420000000,  // 1922  r39 = move r33
    56'h08520440000000,  // 1923  r41 = move r34
    56'h08500460000001,  // 1924  r40 = move r35  +1
    56'h6c000800051f01,  // 1925  call doubled  +1
    56'h084e0420000000,  // 1926  r39 = move r33
    56'h08520440000000,  // 1927  r41 = move r34
    56'h08500460000001,  // 1928  r40 = move r35  +1
    56'h6c000800051f01,  // 1929  call doubled  +1
    56'h08000420000000,  // 1930  r0 = move r33
    56'h08100440000000,  // 1931  r8 = move r34
    56'h08300460000000,  // 1932  r24 = move r35
    56'h08540480000000,  // 1933  r42 = move r36
    56'h084e0000000000,  // 1934  r39 = move r0
    56'h08520100000000,  // 1935  r41 = move r8
    56'h08500300000001,  // 1936  r40 = move r24  +1
    56'h6c000800051f01,  // 1937  call doubled  +1
    56'h082c0420000000,  // 1938  r22 = move r33
    56'h08560440000000,  // 1939  r43 = move r34
    56'h08580460000000,  // 1940  r44 = move r35
    56'h085a0480000000,  // 1941  r45 = move r36
    56'h8da15000002700,  // 1942  r16 = multiply_folded r42, constant[156]
    56'h084a0000000000,  // 1943  r37 = move r0
    56'h085c0100000000,  // 1944  r46 = move r8
    56'h085e0300000000,  // 1945  r47 = move r24
    56'h08600540000001,  // 1946  r48 = move r42  +1
    56'h086202c0000000,  // 1947  r49 = move r22
    56'h08640560000000,  // 1948  r50 = move r43
    56'h08660580000000,  // 1949  r51 = move r44
    56'h086805a0000001,  // 1950  r52 = move r45  +1
    56'h6c000800052281,  // 1951  call _sum  +1
    56'h080200e0000000,  // 1952  r1 = move r7
    56'h081201e0000000,  // 1953  r9 = move r15
    56'h083202e0000000,  // 1954  r25 = move r23
    56'h086003e0000000,  // 1955  r48 = move r31
    56'h084a0020000000,  // 1956  r37 = move r1
    56'h8da38000002700,  // 1957  r17 = multiply_folded r48, constant[156]
    56'h085c0120000000,  // 1958  r46 = move r9
    56'h085e0320000000,  // 1959  r47 = move r25
    56'h086202c0000000,  // 1960  r49 = move r22
    56'h08640560000001,  // 1961  r50 = move r43  +1
    56'h08660580000000,  // 1962  r51 = move r44
    56'h086805a0000001,  // 1963  r52 = move r45  +1
    56'h6c000800052281,  // 1964  call _sum  +1
    56'h080400e0000000,  // 1965  r2 = move r7
    56'h081401e0000000,  // 1966  r10 = move r15
    56'h083402e0000000,  // 1967  r26 = move r23
    56'h086003e0000000,  // 1968  r48 = move r31
    56'h084a0040000000,  // 1969  r37 = move r2
    56'h8da58000002700,  // 1970  r18 = multiply_folded r48, constant[156]
    56'h085c0140000000,  // 1971  r46 = move r10
    56'h085e0340000000,  // 1972  r47 = move r26
    56'h086202c0000000,  // 1973  r49 = move r22
    56'h08640560000001,  // 1974  r50 = move r43  +1
    56'h08660580000000,  // 1975  r51 = move r44
    56'h086805a0000001,  // 1976  r52 = move r45  +1
    56'h6c000800052281,  // 1977  call _sum  +1
    56'h080600e0000000,  // 1978  r3 = move r7
    56'h081601e0000000,  // 1979  r11 = move r15
    56'h083602e0000000,  // 1980  r27 = move r23
    56'h086003e0000000,  // 1981  r48 = move r31
    56'h084a0060000000,  // 1982  r37 = move r3
    56'h8da78000002700   // 1983  r19 = multiply_folded r48, constant[156]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h085c0160000000,  // 1984  r46 = move r11
    56'h085e0360000000,  // 1985  r47 = move r27
    56'h086202c0000000,  // 1986  r49 = move r22
    56'h08640560000001,  // 1987  r50 = move r43  +1
    56'h08660580000000,  // 1988  r51 = move r44
    56'h086805a0000001,  // 1989  r52 = move r45  +1
    56'h6c000800052281,  // 1990  call _sum  +1
    56'h080800e0000000,  // 1991  r4 = move r7
    56'h081801e0000000,  // 1992  r12 = move r15
    56'h083802e0000000,  // 1993  r28 = move r23
    56'h086003e0000000,  // 1994  r48 = move r31
    56'h084a0080000000,  // 1995  r37 = move r4
    56'h8da98000002700,  // 1996  r20 = multiply_folded r48, constant[156]
    56'h085c0180000000,  // 1997  r46 = move r12
    56'h085e0380000000,  // 1998  r47 = move r28
    56'h086202c0000000,  // 1999  r49 = move r22
    56'h08640560000001,  // 2000  r50 = move r43  +1
    56'h08660580000000,  // 2001  r51 = move r44
    56'h086805a0000001,  // 2002  r52 = move r45  +1
    56'h6c000800052281,  // 2003  call _sum  +1
    56'h080a00e0000000,  // 2004  r5 = move r7
    56'h081a01e0000000,  // 2005  r13 = move r15
    56'h083a02e0000000,  // 2006  r29 = move r23
    56'h086003e0000000,  // 2007  r48 = move r31
    56'h084a00a0000000,  // 2008  r37 = move r5
    56'h8dab8000002700,  // 2009  r21 = multiply_folded r48, constant[156]
    56'h085c01a0000000,  // 2010  r46 = move r13
    56'h085e03a0000000,  // 2011  r47 = move r29
    56'h086202c0000000,  // 2012  r49 = move r22
    56'h08640560000001,  // 2013  r50 = move r43  +1
    56'h08660580000000,  // 2014  r51 = move r44
    56'h086805a0000001,  // 2015  r52 = move r45  +1
    56'h6c000800052281,  // 2016  call _sum  +1
    56'h080c00e0000000,  // 2017  r6 = move r7
    56'h081c01e0000000,  // 2018  r14 = move r15
    56'h083c02e0000000,  // 2019  r30 = move r23
    56'h086003e0000000,  // 2020  r48 = move r31
    56'h084a00c0000000,  // 2021  r37 = move r6
    56'h8dad8000002700,  // 2022  r22 = multiply_folded r48, constant[156]
    56'h085c01c0000000,  // 2023  r46 = move r14
    56'h085e03c0000000,  // 2024  r47 = move r30
    56'h086202c0000000,  // 2025  r49 = move r22
    56'h08640560000001,  // 2026  r50 = move r43  +1
    56'h08660580000000,  // 2027  r51 = move r44
    56'h086805a0000001,  // 2028  r52 = move r45  +1
    56'h6c000800052281,  // 2029  call _sum  +1
    56'h080e00e0000000,  // 2030  r7 = move r7
    56'h081e01e0000000,  // 2031  r15 = move r15
    56'h083e02e0000000,  // 2032  r31 = move r23
    56'h082e03e0000000,  // 2033  r23 = move r31
    56'h09ca0000000000,  // 2034  r37 = move constant[0]
    56'h8daeb800002700,  // 2035  r23 = multiply_folded r23, constant[156]
    56'h09d60000000800,  // 2036  r43 = move constant[32]
    56'h09d80000001000,  // 2037  r44 = move constant[64]
    56'h40040000107f00,  // 2038  f2 = test_bit other_digits, 252
    56'h942e0000000000,  // 2039  r23 = negate_modular r0
    56'h40060000103700,  // 2040  f3 = test_bit digits, 252
    56'h08dab804000000,  // 2041  r45 = move f2 ? r0 : r23
    56'h945c0540000000,  // 2042  r46 = negate_modular r42
    56'h945404a0000000,  // 2043  r42 = negate_modular r37
    56'h08cb7544000000,  // 2044  r37 = move f2 ? r42 : r46
    56'h08d554a6000000,  // 2045  r42 = move f3 ? r37 : r42
    56'h945c0580000000,  // 2046  r46 = negate_modular r44
    56'h8c4b6d40000000   // 2047  r37 = multiply_folded r45, r42
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h08d97586000000,  // 2048  r44 = move f3 ? r44 : r46
    56'h8c544560000000,  // 2049  r42 = multiply_folded r8, r43
    56'h8c576d60000000,  // 2050  r43 = multiply_folded r45, r43
    56'h8c584540000000,  // 2051  r44 = multiply_folded r8, r42
    56'h8c572d80000000,  // 2052  r43 = multiply_folded r37, r44
    56'h58020000003c04,  // 2053  c1 = count 240  +4
    56'h18595d80000000,  // 2054  r44 = add_modular r43, r44
    56'h1856c560000000,  // 2055  r43 = add_modular r24, r43
    56'h1c4ac560000000,  // 2056  r37 = subtract_modular r24, r43
    56'h1c5554a0000000,  // 2057  r42 = subtract_modular r42, r37
    56'h8c4b6560000000,  // 2058  r37 = multiply_folded r44, r43
    56'h8c552d40000000,  // 2059  r42 = multiply_folded r37, r42
    56'h8c575ca0000006,  // 2060  r43 = multiply_folded r43, r37  +6
    56'h90592ca0000000,  // 2061  r44 = square_folded r37
    56'h905b5540000000,  // 2062  r45 = square_folded r42
    56'h905d5d60000000,  // 2063  r46 = square_folded r43
    56'h18592ca0000001,  // 2064  r44 = add_modular r37, r37  +1
    56'h8c5f6540000002,  // 2065  r47 = multiply_folded r44, r42  +2
    56'h185d65a0000000,  // 2066  r46 = add_modular r44, r45
    56'h185f75c0000001,  // 2067  r47 = add_modular r46, r46  +1
    56'h1c5975e0000000,  // 2068  r44 = subtract_modular r46, r47
    56'h1c5b65a0000000,  // 2069  r45 = subtract_modular r44, r45
    56'h8c5965c0000000,  // 2070  r44 = multiply_folded r44, r46
    56'h8c597d80000000,  // 2071  r44 = multiply_folded r47, r44
    56'h8c5b75a0000001,  // 2072  r45 = multiply_folded r46, r45  +1
    56'h400408001042c0,  // 2073  f2 = test_bit c1, other_digits, 11
    56'h40080800104280,  // 2074  f4 = test_bit c1, other_digits, 10
    56'h40060800104240,  // 2075  f3 = test_bit c1, other_digits, 9
    56'h90596580000000,  // 2076  r44 = square_folded r44
    56'h905b6580000000,  // 2077  r45 = square_folded r44
    56'h90596da0000000,  // 2078  r44 = square_folded r45
    56'h18596580000000,  // 2079  r44 = add_modular r44, r44
    56'h40080800104200,  // 2080  f4 = test_bit c1, other_digits, 8
    56'h8c5965a0000000,  // 2081  r44 = multiply_folded r44, r45
    56'h48002040000240,  // 2082  index = start_index f4, f2, 9
    56'h4c001840000240,  // 2083  index = extend_index f3, f2, 9
    56'h185d6580000000,  // 2084  r46 = add_modular r44, r44
    56'h185f6d80000000,  // 2085  r47 = add_modular r45, r44
    56'h4c002040000240,  // 2086  index = extend_index f4, f2, 9
    56'h1c5b6d80000000,  // 2087  r45 = subtract_modular r45, r44
    56'h1c5b7dc0000000,  // 2088  r45 = subtract_modular r47, r46
    56'h8c5d7da0000000,  // 2089  r46 = multiply_folded r47, r45
    56'h8c5f65a0000000,  // 2090  r47 = multiply_folded r44, r45
    56'h8c616de0000000,  // 2091  r48 = multiply_folded r45, r47
    56'h09580000000000,  // 2092  r44 = move r[0 + index]
    56'h095a0200000002,  // 2093  r45 = move r[16 + index]  +2
    56'h905f75c0000000,  // 2094  r47 = square_folded r46
    56'h90617de0000000,  // 2095  r48 = square_folded r47
    56'h90638600000000,  // 2096  r49 = square_folded r48
    56'h185f7de0000000,  // 2097  r47 = add_modular r47, r47
    56'h945c0580000000,  // 2098  r46 = negate_modular r44
    56'h8c5f7dc0000002,  // 2099  r47 = multiply_folded r47, r46  +2
    56'h186385e0000000,  // 2100  r49 = add_modular r48, r47
    56'h18658e20000001,  // 2101  r50 = add_modular r49, r49  +1
    56'h1c6185e0000000,  // 2102  r48 = subtract_modular r48, r47
    56'h1c618e40000000,  // 2103  r48 = subtract_modular r49, r50
    56'h8c5f8e00000000,  // 2104  r47 = multiply_folded r49, r48
    56'h8c618620000000,  // 2105  r48 = multiply_folded r48, r49
    56'h8c617e00000000,  // 2106  r48 = multiply_folded r47, r48
    56'h08d97584000000,  // 2107  r44 = move f2 ? r44 : r46
    56'h095c0100000002,  // 2108  r46 = move r[8 + index]  +2
    56'h90617de0000000,  // 2109  r48 = square_folded r47
    56'h90638600000000,  // 2110  r49 = square_folded r48
    56'h90638600000000   // 2111  r49 = square_folded r48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h18618600000000,  // 2112  r48 = add_modular r48, r48
    56'h945e05a0000000,  // 2113  r47 = negate_modular r45
    56'h8c6185e0000002,  // 2114  r48 = multiply_folded r48, r47  +2
    56'h18658e20000000,  // 2115  r50 = add_modular r49, r49
    56'h18678e00000001,  // 2116  r51 = add_modular r49, r48  +1
    56'h1c638e00000000,  // 2117  r49 = subtract_modular r49, r48
    56'h1c659e40000000,  // 2118  r50 = subtract_modular r51, r50
    56'h8c5f9e20000000,  // 2119  r47 = multiply_folded r51, r49
    56'h8c619660000000,  // 2120  r48 = multiply_folded r50, r51
    56'h8c618620000000,  // 2121  r48 = multiply_folded r48, r49
    56'h08db7da4000000,  // 2122  r45 = move f2 ? r45 : r47
    56'h8c5b8640000000,  // 2123  r45 = multiply_folded r48, r50
    56'h400a08000ffa80,  // 2124  f5 = test_bit c1, digits, 10
    56'h400608000ffa40,  // 2125  f3 = test_bit c1, digits, 9
    56'h8c597dc0000000,  // 2126  r44 = multiply_folded r47, r46
    56'h8d5b8300000000,  // 2127  r45 = multiply_folded r48, r[24 + index]
    56'h8c5d85a0000000,  // 2128  r46 = multiply_folded r48, r45
    56'h8c5f7d80000000,  // 2129  r47 = multiply_folded r47, r44
    56'h8c616d80000000,  // 2130  r48 = multiply_folded r45, r44
    56'h8c636dc0000000,  // 2131  r49 = multiply_folded r45, r46
    56'h400408000ffac0,  // 2132  f2 = test_bit c1, digits, 11
    56'h400808000ffa00,  // 2133  f4 = test_bit c1, digits, 8
    56'h400a08000ff9c0,  // 2134  f5 = test_bit c1, digits, 7
    56'h400c08000ff980,  // 2135  f6 = test_bit c1, digits, 6
    56'h48002840000240,  // 2136  index = start_index f5, f2, 9
    56'h185b6dc0000000,  // 2137  r45 = add_modular r45, r46
    56'h1c596dc0000000,  // 2138  r44 = subtract_modular r45, r46
    56'h1c5d6600000000,  // 2139  r46 = subtract_modular r44, r48
    56'h185d8de0000000,  // 2140  r46 = add_modular r49, r47
    56'h8c5965c0000000,  // 2141  r44 = multiply_folded r44, r46
    56'h8c5b75a0000000,  // 2142  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2143  r46 = multiply_folded r45, r44
    56'h4c001840000240,  // 2144  index = extend_index f3, f2, 9
    56'h4c002040000240,  // 2145  index = extend_index f4, f2, 9
    56'h4c002840000240,  // 2146  index = extend_index f5, f2, 9
    56'h4c003040000240,  // 2147  index = extend_index f6, f2, 9
    56'h905b6580000000,  // 2148  r45 = square_folded r44
    56'h905d6da0000000,  // 2149  r46 = square_folded r45
    56'h905f75c0000000,  // 2150  r47 = square_folded r46
    56'h185b6da0000000,  // 2151  r45 = add_modular r45, r45
    56'h0a580000001000,  // 2152  r44 = move constant[64 + index]
    56'h8c616d80000002,  // 2153  r48 = multiply_folded r45, r44  +2
    56'h185f75a0000000,  // 2154  r47 = add_modular r46, r45
    56'h18617de0000001,  // 2155  r48 = add_modular r47, r47  +1
    56'h1c5b7e00000000,  // 2156  r45 = subtract_modular r47, r48
    56'h1c5d75a0000000,  // 2157  r46 = subtract_modular r46, r45
    56'h8c5f85a0000000,  // 2158  r47 = multiply_folded r48, r45
    56'h8c617dc0000000,  // 2159  r48 = multiply_folded r47, r46
    56'h8c636de0000000,  // 2160  r49 = multiply_folded r45, r47
    56'h0a5a0000000000,  // 2161  r45 = move constant[0 + index]
    56'h945c0580000002,  // 2162  r46 = negate_modular r44  +2
    56'h90657de0000000,  // 2163  r50 = square_folded r47
    56'h90618600000000,  // 2164  r48 = square_folded r48
    56'h90638e20000000,  // 2165  r49 = square_folded r49
    56'h945e05a0000000,  // 2166  r47 = negate_modular r45
    56'h18637de0000000,  // 2167  r49 = add_modular r47, r47
    56'h400608001041c0,  // 2168  f3 = test_bit c1, other_digits, 7
    56'h40080800104180,  // 2169  f4 = test_bit c1, other_digits, 6
    56'h8c638e00000000,  // 2170  r49 = multiply_folded r49, r48
    56'h1c619600000000,  // 2171  r48 = subtract_modular r50, r48
    56'h18599600000000,  // 2172  r44 = add_modular r50, r48
    56'h08dd7584000000,  // 2173  r46 = move f2 ? r44 : r46
    56'h18638e20000000,  // 2174  r49 = add_modular r49, r49
    56'h8c5b6600000000   // 2175  r45 = multiply_folded r44, r48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h1c616620000000,  // 2176  r48 = subtract_modular r44, r49
    56'h8c5b8e00000000,  // 2177  r45 = multiply_folded r49, r48
    56'h8c5b8e00000000,  // 2178  r45 = multiply_folded r49, r48
    56'h08d97da4000000,  // 2179  r44 = move f2 ? r45 : r47
    56'h8c598580000000,  // 2180  r44 = multiply_folded r48, r44
    56'h0a5e0000000800,  // 2181  r47 = move constant[32 + index]
    56'h8c5b6d80000000,  // 2182  r45 = multiply_folded r45, r44
    56'h8c5d6de0000000,  // 2183  r46 = multiply_folded r45, r47
    56'h8c5f6dc0000000,  // 2184  r47 = multiply_folded r45, r46
    56'h8c616de0000000,  // 2185  r48 = multiply_folded r45, r47
    56'h8c636d80000000,  // 2186  r49 = multiply_folded r45, r44
    56'h40040800104140,  // 2187  f2 = test_bit c1, other_digits, 5
    56'h40040800104100,  // 2188  f2 = test_bit c1, other_digits, 4
    56'h48002060000240,  // 2189  index = start_index f4, f3, 9
    56'h4c001060000240,  // 2190  index = extend_index f2, f3, 9
    56'h4c001060000240,  // 2191  index = extend_index f2, f3, 9
    56'h185965e0000000,  // 2192  r44 = add_modular r44, r47
    56'h1c5d65e0000000,  // 2193  r46 = subtract_modular r44, r47
    56'h1c5b7620000000,  // 2194  r45 = subtract_modular r46, r49
    56'h185f85a0000000,  // 2195  r47 = add_modular r48, r45
    56'h8c5d65c0000000,  // 2196  r46 = multiply_folded r44, r46
    56'h8c5d7d80000000,  // 2197  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  // 2198  r47 = multiply_folded r46, r45
    56'h09580000000000,  // 2199  r44 = move r[0 + index]
    56'h095a0200000002,  // 2200  r45 = move r[16 + index]  +2
    56'h905d75c0000000,  // 2201  r46 = square_folded r46
    56'h905d75c0000000,  // 2202  r46 = square_folded r46
    56'h185d75c0000000,  // 2203  r46 = add_modular r46, r46
    56'h90617de0000000,  // 2204  r48 = square_folded r47
    56'h8c6375e0000002,  // 2205  r49 = multiply_folded r46, r47  +2
    56'h185f75c0000002,  // 2206  r47 = add_modular r46, r46  +2
    56'h185d7600000000,  // 2207  r46 = add_modular r46, r48
    56'h1c5f7600000000,  // 2208  r47 = subtract_modular r46, r48
    56'h1c5f75e0000000,  // 2209  r47 = subtract_modular r46, r47
    56'h8c6175e0000000,  // 2210  r48 = multiply_folded r46, r47
    56'h8c638de0000000,  // 2211  r49 = multiply_folded r49, r47
    56'h8c657dc0000000,  // 2212  r50 = multiply_folded r47, r46
    56'h945c05a0000000,  // 2213  r46 = negate_modular r45
    56'h095e0100000002,  // 2214  r47 = move r[8 + index]  +2
    56'h90618600000000,  // 2215  r48 = square_folded r48
    56'h90658e20000000,  // 2216  r50 = square_folded r49
    56'h90679640000000,  // 2217  r51 = square_folded r50
    56'h94620580000000,  // 2218  r49 = negate_modular r44
    56'h18658e20000001,  // 2219  r50 = add_modular r49, r49  +1
    56'h8c679600000001,  // 2220  r51 = multiply_folded r50, r48  +1
    56'h1c619600000000,  // 2221  r48 = subtract_modular r50, r48
    56'h18659600000000,  // 2222  r50 = add_modular r50, r48
    56'h18679e60000000,  // 2223  r51 = add_modular r51, r51
    56'h8c5b9600000000,  // 2224  r45 = multiply_folded r50, r48
    56'h1c619660000000,  // 2225  r48 = subtract_modular r50, r51
    56'h8c5b9e00000000,  // 2226  r45 = multiply_folded r51, r48
    56'h8c5b9e00000000,  // 2227  r45 = multiply_folded r51, r48
    56'h08d98d86000000,  // 2228  r44 = move f3 ? r44 : r49
    56'h8c598640000000,  // 2229  r44 = multiply_folded r48, r50
    56'h08dd75a6000000,  // 2230  r46 = move f3 ? r45 : r46
    56'h8c596de0000000,  // 2231  r44 = multiply_folded r45, r47
    56'h8c5b6d80000000,  // 2232  r45 = multiply_folded r45, r44
    56'h8c5d6dc0000000,  // 2233  r46 = multiply_folded r45, r46
    56'h8c5f6de0000000,  // 2234  r47 = multiply_folded r45, r47
    56'h8c616d80000000,  // 2235  r48 = multiply_folded r45, r44
    56'h8d596300000002,  // 2236  r44 = multiply_folded r44, r[24 + index]  +2
    56'h400408000ff940,  // 2237  f2 = test_bit c1, digits, 5
    56'h400608000ff8c0,  // 2238  f3 = test_bit c1, digits, 3
    56'h400808000ff880   // 2239  f4 = test_bit c1, digits, 2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h1c616600000000,  // 2240  r48 = subtract_modular r44, r48
    56'h1c5965c0000000,  // 2241  r44 = subtract_modular r44, r46
    56'h185b65c0000000,  // 2242  r45 = add_modular r44, r46
    56'h185d7da0000000,  // 2243  r46 = add_modular r47, r45
    56'h8c596600000000,  // 2244  r44 = multiply_folded r44, r48
    56'h8c5b75a0000000,  // 2245  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2246  r46 = multiply_folded r45, r44
    56'h400a08000ff900,  // 2247  f5 = test_bit c1, digits, 4
    56'h400a08000ff840,  // 2248  f5 = test_bit c1, digits, 1
    56'h400c08000ff800,  // 2249  f6 = test_bit c1, digits
    56'h48002840000240,  // 2250  index = start_index f5, f2, 9
    56'h90596580000000,  // 2251  r44 = square_folded r44
    56'h905b6da0000000,  // 2252  r45 = square_folded r45
    56'h905d75c0000000,  // 2253  r46 = square_folded r46
    56'h185b6da0000000,  // 2254  r45 = add_modular r45, r45
    56'h4c001840000240,  // 2255  index = extend_index f3, f2, 9
    56'h8c5f6d80000000,  // 2256  r47 = multiply_folded r45, r44
    56'h4c002040000240,  // 2257  index = extend_index f4, f2, 9
    56'h4c002840000240,  // 2258  index = extend_index f5, f2, 9
    56'h185d6d80000000,  // 2259  r46 = add_modular r45, r44
    56'h185f75c0000000,  // 2260  r47 = add_modular r46, r46
    56'h4c003040000240,  // 2261  index = extend_index f6, f2, 9
    56'h1c5975e0000000,  // 2262  r44 = subtract_modular r46, r47
    56'h1c5b6d80000000,  // 2263  r45 = subtract_modular r45, r44
    56'h8c5d7d80000000,  // 2264  r46 = multiply_folded r47, r44
    56'h8c5f65c0000000,  // 2265  r47 = multiply_folded r44, r46
    56'h8c5f75a0000000,  // 2266  r47 = multiply_folded r46, r45
    56'h0a580000000000,  // 2267  r44 = move constant[0 + index]
    56'h0a5a0000001002,  // 2268  r45 = move constant[64 + index]  +2
    56'h905f75c0000000,  // 2269  r47 = square_folded r46
    56'h90617de0000000,  // 2270  r48 = square_folded r47
    56'h90617de0000000,  // 2271  r48 = square_folded r47
    56'h185d75c0000000,  // 2272  r46 = add_modular r46, r46
    56'h945c05a0000000,  // 2273  r46 = negate_modular r45
    56'h8c6375e0000001,  // 2274  r49 = multiply_folded r46, r47  +1
    56'h400608001040c0,  // 2275  f3 = test_bit c1, other_digits, 3
    56'h18638600000000,  // 2276  r49 = add_modular r48, r48
    56'h18657e00000000,  // 2277  r50 = add_modular r47, r48
    56'h40080800104080,  // 2278  f4 = test_bit c1, other_digits, 2
    56'h1c5f9620000000,  // 2279  r47 = subtract_modular r50, r49
    56'h1c617e00000000,  // 2280  r48 = subtract_modular r47, r48
    56'h8c5f8de0000000,  // 2281  r47 = multiply_folded r49, r47
    56'h8c619600000000,  // 2282  r48 = multiply_folded r50, r48
    56'h8c637e40000000,  // 2283  r49 = multiply_folded r47, r50
    56'h08db75a4000000,  // 2284  r45 = move f2 ? r45 : r46
    56'h945c0580000000,  // 2285  r46 = negate_modular r44
    56'h400a0800104040,  // 2286  f5 = test_bit c1, other_digits, 1
    56'h400c0800104000,  // 2287  f6 = test_bit c1, other_digits
    56'h90617de0000000,  // 2288  r48 = square_folded r47
    56'h90638600000000,  // 2289  r49 = square_folded r48
    56'h90598e20000000,  // 2290  r44 = square_folded r49
    56'h185f7de0000000,  // 2291  r47 = add_modular r47, r47
    56'h0a5e0000000800,  // 2292  r47 = move constant[32 + index]
    56'h8c597e00000000,  // 2293  r44 = multiply_folded r47, r48
    56'h48002060000240,  // 2294  index = start_index f4, f3, 9
    56'h4c002860000240,  // 2295  index = extend_index f5, f3, 9
    56'h08dd7584000000,  // 2296  r46 = move f2 ? r44 : r46
    56'h18658620000000,  // 2297  r50 = add_modular r48, r49
    56'h4c003060000240,  // 2298  index = extend_index f6, f3, 9
    56'h18616580000000,  // 2299  r48 = add_modular r44, r44
    56'h1c618620000000,  // 2300  r48 = subtract_modular r48, r49
    56'h1c619600000000,  // 2301  r48 = subtract_modular r50, r48
    56'h8c639600000000,  // 2302  r49 = multiply_folded r50, r48
    56'h8c658640000000   // 2303  r50 = multiply_folded r48, r50
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h8c656600000000,  // 2304  r50 = multiply_folded r44, r48
    56'h09580000000000,  // 2305  r44 = move r[0 + index]
    56'h09600200000002,  // 2306  r48 = move r[16 + index]  +2
    56'h90638e20000000,  // 2307  r49 = square_folded r49
    56'h90679640000000,  // 2308  r51 = square_folded r50
    56'h90679640000000,  // 2309  r51 = square_folded r50
    56'h94640600000000,  // 2310  r50 = negate_modular r48
    56'h18679640000001,  // 2311  r51 = add_modular r50, r50  +1
    56'h8c699e20000001,  // 2312  r52 = multiply_folded r51, r49  +1
    56'h18699e60000000,  // 2313  r52 = add_modular r51, r51
    56'h18639e20000000,  // 2314  r49 = add_modular r51, r49
    56'h1c679e20000001,  // 2315  r51 = subtract_modular r51, r49  +1
    56'h1c6b8e80000000,  // 2316  r53 = subtract_modular r49, r52
    56'h8c638e60000000,  // 2317  r49 = multiply_folded r49, r51
    56'h946c0580000000,  // 2318  r54 = negate_modular r44
    56'h8c63a6a0000000,  // 2319  r49 = multiply_folded r52, r53
    56'h08e19606000000,  // 2320  r48 = move f3 ? r48 : r50
    56'h8c5da660000001,  // 2321  r46 = multiply_folded r52, r51  +1
    56'h8c5bae20000000,  // 2322  r45 = multiply_folded r53, r49
    56'h8c5d8dc0000000,  // 2323  r46 = multiply_folded r49, r46
    56'h8c5f8de0000000,  // 2324  r47 = multiply_folded r49, r47
    56'h8c638dc0000000,  // 2325  r49 = multiply_folded r49, r46
    56'h8c658de0000000,  // 2326  r50 = multiply_folded r49, r47
    56'h8c5f75a0000005,  // 2327  r47 = multiply_folded r46, r45  +5
    56'h1c637e20000000,  // 2328  r49 = subtract_modular r47, r49
    56'h1c5b6de0000000,  // 2329  r45 = subtract_modular r45, r47
    56'h185f6de0000000,  // 2330  r47 = add_modular r45, r47
    56'h8c596e20000000,  // 2331  r44 = multiply_folded r45, r49
    56'h185b95c0000000,  // 2332  r45 = add_modular r50, r46
    56'h8c597da0000000,  // 2333  r44 = multiply_folded r47, r45
    56'h8c596de0000000,  // 2334  r44 = multiply_folded r45, r47
    56'h095a0100000000,  // 2335  r45 = move r[8 + index]
    56'h8c596e20000000,  // 2336  r44 = multiply_folded r45, r49
    56'h08ddb586000000,  // 2337  r46 = move f3 ? r44 : r54
    56'h8c5965a0000000,  // 2338  r44 = multiply_folded r44, r45
    56'h8c5b65c0000000,  // 2339  r45 = multiply_folded r44, r46
    56'h8d5d6300000000,  // 2340  r46 = multiply_folded r44, r[24 + index]
    56'h8c5f65c0000000,  // 2341  r47 = multiply_folded r44, r46
    56'h8c6165a0000000,  // 2342  r48 = multiply_folded r44, r45
    56'h8c596600000005,  // 2343  r44 = multiply_folded r44, r48  +5
    56'h1c5b65e0000000,  // 2344  r45 = subtract_modular r44, r47
    56'h185f85a0000000,  // 2345  r47 = add_modular r48, r45
    56'h18597580000000,  // 2346  r44 = add_modular r46, r44
    56'h1c5d7580000000,  // 2347  r46 = subtract_modular r46, r44
    56'h8c4b7d80000000,  // 2348  r37 = multiply_folded r47, r44
    56'h8c5575a0000000,  // 2349  r42 = multiply_folded r46, r45
    56'h8c5765c0000002,  // 2350  r43 = multiply_folded r44, r46  +2
    56'h60000980020341,  // 2351  loop c1 to 2061  +1
    56'h00000000000001,  // 2352  nop  +1
    56'h09d00000002340,  // 2353  r40 = move #1
    56'h084e04c0000000,  // 2354  r39 = move r38
    56'h08520400000001,  // 2355  r41 = move r32  +1
    56'h6c000800051f01,  // 2356  call doubled  +1
    56'h084e0420000000,  // 2357  r39 = move r33
    56'h08520440000000,  // 2358  r41 = move r34
    56'h08500460000001,  // 2359  r40 = move r35  +1
    56'h6c000800051f01,  // 2360  call doubled  +1
    56'h084e0420000000,  // 2361  r39 = move r33
    56'h08520440000000,  // 2362  r41 = move r34
    56'h08500460000001,  // 2363  r40 = move r35  +1
    56'h6c000800051f01,  // 2364  call doubled  +1
    56'h084e0420000000,  // 2365  r39 = move r33
    56'h08520440000000,  // 2366  r41 = move r34
    56'h08500460000001   // 2367  r40 = move r35  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h6c000800051f01,  // 2368  call doubled  +1
    56'h08000420000000,  // 2369  r0 = move r33
    56'h08020440000000,  // 2370  r1 = move r34
    56'h08000460000000,  // 2371  r0 = move r35
    56'h8c000560000000,  // 2372  r0 = multiply_folded r0, r43
    56'h8c032800000000,  // 2373  r1 = multiply_folded r37, r0
    56'h8c015000000001,  // 2374  r0 = multiply_folded r42, r0  +1
    56'h8c020d60000000,  // 2375  r1 = multiply_folded r1, r43
    56'h8c015800000002,  // 2376  r0 = multiply_folded r43, r0  +2
    56'h1c020800000001,  // 2377  r1 = subtract_modular r1, r0  +1
    56'h38040020000000,  // 2378  f2 = test_zero r1
    56'h1c000020000000,  // 2379  r0 = subtract_modular r0, r1
    56'h38060000000000,  // 2380  f3 = test_zero r0
    56'h38080000000001,  // 2381  f4 = test_zero r0  +1
    56'h440618600000c0,  // 2382  f3 = logic f3, f3, 3
    56'h44041080000200,  // 2383  f2 = logic f2, f4, 8
    56'h44041060000200,  // 2384  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2385  f2 = logic f2, f2, 12
    56'h70000000000001,  // 2386  return  +1
    // point_mul
    56'h58040000000500,  // 2387  c2 = count 20
    56'h7800122000002c,  // 2388  random = seed c2  +44
    56'h6c001000013241,  // 2389  call scrub  +1
    56'h58040000000800,  // 2390  c2 = count 32
    56'h78001300034002,  // 2391  key = refresh c2  +2
    56'h6c001000052681,  // 2392  call _selected_reaches_n  +1
    56'h44021000000300,  // 2393  f1 = logic f2, 12
    56'h68000002025741,  // 2394  skip to 2397 unless f1  +1
    56'h740000000001c0,  // 2395  report 7
    56'h7c000000000001,  // 2396  halt  +1
    56'h6c002000052b81,  // 2397  call _is_on_curve  +1
    56'h44021000000300,  // 2398  f1 = logic f2, 12
    56'h6c002000052b81,  // 2399  call _is_on_curve  +1
    56'h44041000000300,  // 2400  f2 = logic f2, 12
    56'h44040840000180,  // 2401  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2402  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2403  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2404  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2405  report f2, 15
    56'h440208200000c0,  // 2406  f1 = logic f1, f1, 3
    56'h68000002025a81,  // 2407  skip to 2410 unless f1  +1
    56'h740000000001c0,  // 2408  report 7
    56'h7c000000000001,  // 2409  halt  +1
    56'h50000000026800,  // 2410  loaded = load checks_subgroup
    56'h00000000000000,  // 2411  nop
    56'h0a800000000001,  // 2412  r0 = move loaded  +1
    56'h38020000000002,  // 2413  f1 = test_zero r0  +2
    56'h440208200000c0,  // 2414  f1 = logic f1, f1, 3
    56'h50000000026800,  // 2415  loaded = load checks_subgroup
    56'h00000000000000,  // 2416  nop
    56'h0a800000000001,  // 2417  r0 = move loaded  +1
    56'h38040000000002,  // 2418  f2 = test_zero r0  +2
    56'h440410400000c0,  // 2419  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2420  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2421  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2422  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2423  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2424  report f2, 15
    56'h680000020261c1,  // 2425  skip to 2439 unless f1  +1
    56'h6c002000053381,  // 2426  call _has_order_n  +1
    56'h44021000000300,  // 2427  f1 = logic f2, 12
    56'h6c002000053381,  // 2428  call _has_order_n  +1
    56'h44041000000300,  // 2429  f2 = logic f2, 12
    56'h44040840000180,  // 2430  f2 = logic f1, f2, 6
    56'h440410400000c0   // 2431  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h44041040000300,  // 2432  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2433  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2434  report f2, 15
    56'h440208200000c0,  // 2435  f1 = logic f1, f1, 3
    56'h680000020261c1,  // 2436  skip to 2439 unless f1  +1
    56'h740000000001c0,  // 2437  report 7
    56'h7c000000000001,  // 2438  halt  +1
    56'h58040000000500,  // 2439  c2 = count 20
    56'h78001200010b02,  // 2440  factor = entropy c2  +2
    56'h6c001000053c41,  // 2441  call multiple_of_n  +1
    56'h50000000004407,  // 2442  loaded = load blinded  +7
    56'h00000000000000,  // 2443  nop
    56'h0a800000000001,  // 2444  r0 = move loaded  +1
    56'h54000000004747,  // 2445  witness = store r0  +7
    56'h50000000004604,  // 2446  loaded = load blinded, 8  +4
    56'h00000000000000,  // 2447  nop
    56'h0a800000000001,  // 2448  r0 = move loaded  +1
    56'h54000000004944,  // 2449  witness = store r0, 8  +4
    56'h00000000000001,  // 2450  nop  +1
    56'h6c001000053c41,  // 2451  call multiple_of_n  +1
    56'h50000000004407,  // 2452  loaded = load blinded  +7
    56'h00000000000000,  // 2453  nop
    56'h0a800000000000,  // 2454  r0 = move loaded
    56'h50000000004747,  // 2455  loaded = load witness  +7
    56'h00000000000000,  // 2456  nop
    56'h16800000000001,  // 2457  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2458  f1 = test_zero r0  +2
    56'h44020820000300,  // 2459  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2460  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2461  report f1, 15
    56'h50000000004604,  // 2462  loaded = load blinded, 8  +4
    56'h00000000000000,  // 2463  nop
    56'h0a800000000000,  // 2464  r0 = move loaded
    56'h50000000004944,  // 2465  loaded = load witness, 8  +4
    56'h00000000000000,  // 2466  nop
    56'h16800000000001,  // 2467  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2468  f1 = test_zero r0  +2
    56'h44020820000300,  // 2469  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2470  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2471  report f1, 15
    56'h6c001000013241,  // 2472  call scrub  +1
    56'h58040000000d00,  // 2473  c2 = count 52
    56'h78001340011002,  // 2474  blinded = add_shares c2  +2
    56'h6c001000054801,  // 2475  call _one_if_p_folds  +1
    56'h54000000008440,  // 2476  folds = store r0
    56'h00000000000001,  // 2477  nop  +1
    56'h6c001000054801,  // 2478  call _one_if_p_folds  +1
    56'h08000000000000,  // 2479  r0 = move r0
    56'h50000000008440,  // 2480  loaded = load folds
    56'h00000000000000,  // 2481  nop
    56'h16800000000001,  // 2482  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2483  f1 = test_zero r0  +2
    56'h44020820000300,  // 2484  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2485  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2486  report f1, 15
    56'h40020000108802,  // 2487  f1 = test_bit folds  +2
    56'h68000002027641,  // 2488  skip to 2521 unless f1  +1
    56'h6c001000054b81,  // 2489  call _modulo_p  +1
    56'h08040220000000,  // 2490  r2 = move r17
    56'h0b000000000001,  // 2491  r0 = move random  +1
    56'h8c000040000006,  // 2492  r0 = multiply_folded r0, r2  +6
    56'h38020000000002,  // 2493  f1 = test_zero r0  +2
    56'h54800042008487,  // 2494  model_factor = store f1 ? r2 : r0  +7
    56'h50000000001447   // 2495  loaded = load operand0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h00000000000000,  // 2496  nop
    56'h0a800000000001,  // 2497  r0 = move loaded  +1
    56'h8c080040000000,  // 2498  r4 = multiply_folded r0, r2
    56'h50000000001647,  // 2499  loaded = load operand1  +7
    56'h00000000000000,  // 2500  nop
    56'h0a800000000001,  // 2501  r0 = move loaded  +1
    56'h8c0a0040000006,  // 2502  r5 = multiply_folded r0, r2  +6
    56'h6c001000054d41,  // 2503  call _store  +1
    56'h6c001000054b81,  // 2504  call _modulo_p  +1
    56'h08000220000000,  // 2505  r0 = move r17
    56'h50000000001447,  // 2506  loaded = load operand0  +7
    56'h00000000000000,  // 2507  nop
    56'h0a820000000001,  // 2508  r1 = move loaded  +1
    56'h8c020800000000,  // 2509  r1 = multiply_folded r1, r0
    56'h50000000001647,  // 2510  loaded = load operand1  +7
    56'h00000000000000,  // 2511  nop
    56'h0a840000000001,  // 2512  r2 = move loaded  +1
    56'h8c041000000006,  // 2513  r2 = multiply_folded r2, r0  +6
    56'h6c0010000553c1,  // 2514  call _check  +1
    56'h6c002000056101,  // 2515  call _ladder  +1
    56'h08000000000000,  // 2516  r0 = move r0
    56'h08020020000000,  // 2517  r1 = move r1
    56'h08040040000000,  // 2518  r2 = move r2
    56'h44021000000300,  // 2519  f1 = logic f2, 12
    56'h6c002800059241,  // 2520  call _release  +1
    56'h40020000108802,  // 2521  f1 = test_bit folds  +2
    56'h440208200000c0,  // 2522  f1 = logic f1, f1, 3
    56'h68000002027f01,  // 2523  skip to 2556 unless f1  +1
    56'h6c001000059481,  // 2524  call _modulo_p  +1
    56'h080400a0000000,  // 2525  r2 = move r5
    56'h0b020000000001,  // 2526  r1 = move random  +1
    56'h20020840000000,  // 2527  r1 = multiply r1, r2
    56'h50000000001447,  // 2528  loaded = load operand0  +7
    56'h00000000000000,  // 2529  nop
    56'h0a820000000001,  // 2530  r1 = move loaded  +1
    56'h200c0840000001,  // 2531  r6 = multiply r1, r2  +1
    56'h38020020000002,  // 2532  f1 = test_zero r1  +2
    56'h54800842008487,  // 2533  model_factor = store f1 ? r2 : r1  +7
    56'h50000000001647,  // 2534  loaded = load operand1  +7
    56'h00000000000000,  // 2535  nop
    56'h0a820000000001,  // 2536  r1 = move loaded  +1
    56'h200e084000000d,  // 2537  r7 = multiply r1, r2  +13
    56'h6c001000059801,  // 2538  call _store  +1
    56'h6c001000059481,  // 2539  call _modulo_p  +1
    56'h080000a0000000,  // 2540  r0 = move r5
    56'h50000000001447,  // 2541  loaded = load operand0  +7
    56'h00000000000000,  // 2542  nop
    56'h0a820000000001,  // 2543  r1 = move loaded  +1
    56'h20020800000000,  // 2544  r1 = multiply r1, r0
    56'h50000000001647,  // 2545  loaded = load operand1  +7
    56'h00000000000000,  // 2546  nop
    56'h0a820000000001,  // 2547  r1 = move loaded  +1
    56'h2004080000000d,  // 2548  r2 = multiply r1, r0  +13
    56'h6c001000059f01,  // 2549  call _check  +1
    56'h6c00200005ac81,  // 2550  call _ladder  +1
    56'h08000000000000,  // 2551  r0 = move r0
    56'h08020020000000,  // 2552  r1 = move r1
    56'h08040040000000,  // 2553  r2 = move r2
    56'h44021000000300,  // 2554  f1 = logic f2, 12
    56'h6c00280005de41,  // 2555  call _release  +1
    56'h70000800000001,  // 2556  return  +1
    // given_digest
    56'h50000000002440,  // 2557  loaded = load operand5
    56'h00000000000000,  // 2558  nop
    56'h0a800000000001   // 2559  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h158000000027c1,  // 2560  r0 = subtract r0, #32  +1
    56'h38020000000002,  // 2561  f1 = test_zero r0  +2
    56'h50000000002440,  // 2562  loaded = load operand5
    56'h00000000000000,  // 2563  nop
    56'h0a800000000001,  // 2564  r0 = move loaded  +1
    56'h158000000027c1,  // 2565  r0 = subtract r0, #32  +1
    56'h38040000000002,  // 2566  f2 = test_zero r0  +2
    56'h44040840000180,  // 2567  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2568  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2569  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2570  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2571  report f2, 15
    56'h440208200000c0,  // 2572  f1 = logic f1, f1, 3
    56'h68000002028681,  // 2573  skip to 2586 unless f1  +1
    56'h6c00080005e081,  // 2574  call _digest_misfits  +1
    56'h44021000000300,  // 2575  f1 = logic f2, 12
    56'h6c00080005e081,  // 2576  call _digest_misfits  +1
    56'h44041000000300,  // 2577  f2 = logic f2, 12
    56'h44040840000180,  // 2578  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2579  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2580  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2581  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2582  report f2, 15
    56'h68000002028681,  // 2583  skip to 2586 unless f1  +1
    56'h74000000000200,  // 2584  report 8
    56'h7c000000000001,  // 2585  halt  +1
    56'h70000000000001,  // 2586  return  +1
    // sign
    56'h58020000000500,  // 2587  c1 = count 20
    56'h78000a2000002c,  // 2588  random = seed c1  +44
    56'h6c001000013241,  // 2589  call scrub  +1
    56'h6c00080005e941,  // 2590  call _draw_nonce  +1
    56'h6c000800029ac1,  // 2591  call _sign  +1
    56'h44020800000300,  // 2592  f1 = logic f1, 12
    56'h440208200000c0,  // 2593  f1 = logic f1, f1, 3
    56'h74000002000380,  // 2594  report f1, 14
    56'h70000000000001,  // 2595  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000800,  // 2596  c1 = count 32
    56'h78000b20000002,  // 2597  nonce = split c1  +2
    56'h6c001000013241,  // 2598  call scrub  +1
    56'h70000000000001,  // 2599  return  +1
    // selected_is_scalar
    56'h09800000002341,  // 2600  r0 = move #1  +1
    56'h54000000008687,  // 2601  bound = store r0  +7
    56'h00000000000001,  // 2602  nop  +1
    56'h09800000002340,  // 2603  r0 = move #1
    56'h50000000008687,  // 2604  loaded = load bound  +7
    56'h00000000000000,  // 2605  nop
    56'h16800000000001,  // 2606  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2607  f1 = test_zero r0  +2
    56'h44020820000300,  // 2608  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2609  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2610  report f1, 15
    56'h58040000000900,  // 2611  c2 = count 36
    56'h78001380021a02,  // 2612  bound = compare_shares c2  +2
    56'h40020000111002,  // 2613  f1 = test_bit verdict  +2
    56'h44020820000300,  // 2614  f1 = logic f1, f1, 12
    56'h6c001000052681,  // 2615  call _selected_reaches_n  +1
    56'h44041000000300,  // 2616  f2 = logic f2, 12
    56'h440410400000c0,  // 2617  f2 = logic f2, f2, 3
    56'h44020840000200,  // 2618  f1 = logic f1, f2, 8
    56'h70001800000001,  // 2619  return  +1
    // multiple_of_n
    56'h50000000022002,  // 2620  loaded = load n  +2
    56'h098000000021c0,  // 2621  r0 = move #0
    56'h0a820000000000,  // 2622  r1 = move loaded
    56'h500000000220c2   // 2623  loaded = load n, 3  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h09840000002800,  // 2624  r2 = move constant[160]
    56'h0a860000000000,  // 2625  r3 = move loaded
    56'h50000000022181,  // 2626  loaded = load n, 6  +1
    56'h00000000000000,  // 2627  nop
    56'h0a880000000000,  // 2628  r4 = move loaded
    56'h500000000042c2,  // 2629  loaded = load factor  +2
    56'h00000000000000,  // 2630  nop
    56'h0a8a0000000000,  // 2631  r5 = move loaded
    56'h50000000004381,  // 2632  loaded = load factor, 3  +1
    56'h00000000000000,  // 2633  nop
    56'h0a8c0000000001,  // 2634  r6 = move loaded  +1
    56'h2c001040000000,  // 2635  set_modulus r2, r2
    56'h200208a0000000,  // 2636  r1 = multiply r1, r5
    56'h200008c0000001,  // 2637  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2638  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2639  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 2640  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 2641  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 2642  blinded = store r1  +6
    56'h00000000000001,  // 2643  nop  +1
    56'h500000000044c3,  // 2644  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 2645  r0 = multiply r4, r6
    56'h0a880000000001,  // 2646  r4 = move loaded  +1
    56'h18002000000001,  // 2647  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2648  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 2649  blinded = store r0, 3  +6
    56'h00000000000001,  // 2650  nop  +1
    56'h50000000004583,  // 2651  loaded = load blinded, 6  +3
    56'h00000000000000,  // 2652  nop
    56'h0a840000000001,  // 2653  r2 = move loaded  +1
    56'h18041060000001,  // 2654  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2655  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 2656  blinded = store r1, 6  +5
    56'h00000000000001,  // 2657  nop  +1
    56'h50000000004642,  // 2658  loaded = load blinded, 9  +2
    56'h00000000000000,  // 2659  nop
    56'h0a820000000001,  // 2660  r1 = move loaded  +1
    56'h18000800000001,  // 2661  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 2662  blinded = store r0, 9  +3
    56'h00000000000001,  // 2663  nop  +1
    56'h50000000004700,  // 2664  loaded = load blinded, 12
    56'h00000000000000,  // 2665  nop
    56'h70000000000001,  // 2666  return  +1
    // _sign
    56'h58040000000800,  // 2667  c2 = count 32
    56'h78001300034002,  // 2668  key = refresh c2  +2
    56'h6c001800028a01,  // 2669  call selected_is_scalar  +1
    56'h44020800000300,  // 2670  f1 = logic f1, 12
    56'h440208200000c0,  // 2671  f1 = logic f1, f1, 3
    56'h68000002029cc1,  // 2672  skip to 2675 unless f1  +1
    56'h740000000001c0,  // 2673  report 7
    56'h7c000000000001,  // 2674  halt  +1
    56'h58040000000500,  // 2675  c2 = count 20
    56'h78001200010b02,  // 2676  factor = entropy c2  +2
    56'h6c00100005f901,  // 2677  call multiple_of_n  +1
    56'h500000000088c7,  // 2678  loaded = load blinded_key  +7
    56'h00000000000000,  // 2679  nop
    56'h0a800000000001,  // 2680  r0 = move loaded  +1
    56'h54000000004747,  // 2681  witness = store r0  +7
    56'h50000000008ac4,  // 2682  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 2683  nop
    56'h0a800000000001,  // 2684  r0 = move loaded  +1
    56'h54000000004944,  // 2685  witness = store r0, 8  +4
    56'h00000000000001,  // 2686  nop  +1
    56'h6c00100005f901   // 2687  call multiple_of_n  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h500000000088c7,  // 2688  loaded = load blinded_key  +7
    56'h00000000000000,  // 2689  nop
    56'h0a800000000000,  // 2690  r0 = move loaded
    56'h50000000004747,  // 2691  loaded = load witness  +7
    56'h00000000000000,  // 2692  nop
    56'h16800000000001,  // 2693  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2694  f1 = test_zero r0  +2
    56'h44020820000300,  // 2695  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2696  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2697  report f1, 15
    56'h50000000008ac4,  // 2698  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 2699  nop
    56'h0a800000000000,  // 2700  r0 = move loaded
    56'h50000000004944,  // 2701  loaded = load witness, 8  +4
    56'h00000000000000,  // 2702  nop
    56'h16800000000001,  // 2703  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2704  f1 = test_zero r0  +2
    56'h44020820000300,  // 2705  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2706  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2707  report f1, 15
    56'h6c001000013241,  // 2708  call scrub  +1
    56'h58040000000d00,  // 2709  c2 = count 52
    56'h78001340022302,  // 2710  blinded_key = add_shares c2  +2
    56'h44020000000000,  // 2711  f1 = logic
    56'h6c001000054801,  // 2712  call _one_if_p_folds  +1
    56'h54000000008440,  // 2713  folds = store r0
    56'h00000000000001,  // 2714  nop  +1
    56'h6c001000054801,  // 2715  call _one_if_p_folds  +1
    56'h08000000000000,  // 2716  r0 = move r0
    56'h50000000008440,  // 2717  loaded = load folds
    56'h00000000000000,  // 2718  nop
    56'h16800000000001,  // 2719  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2720  f2 = test_zero r0  +2
    56'h44041040000300,  // 2721  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2722  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2723  report f2, 15
    56'h40040000108800,  // 2724  f2 = test_bit folds
    56'h44020800000301,  // 2725  f1 = logic f1, 12  +1
    56'h6800000402b1c1,  // 2726  skip to 2759 unless f2  +1
    56'h6c001000054b81,  // 2727  call _modulo_p  +1
    56'h08040220000000,  // 2728  r2 = move r17
    56'h0b000000000001,  // 2729  r0 = move random  +1
    56'h8c000040000006,  // 2730  r0 = multiply_folded r0, r2  +6
    56'h38040000000002,  // 2731  f2 = test_zero r0  +2
    56'h54800044008487,  // 2732  model_factor = store f2 ? r2 : r0  +7
    56'h50000000025007,  // 2733  loaded = load gx  +7
    56'h00000000000000,  // 2734  nop
    56'h0a800000000001,  // 2735  r0 = move loaded  +1
    56'h8c080040000000,  // 2736  r4 = multiply_folded r0, r2
    56'h50000000025807,  // 2737  loaded = load gy  +7
    56'h00000000000000,  // 2738  nop
    56'h0a800000000001,  // 2739  r0 = move loaded  +1
    56'h8c0a0040000006,  // 2740  r5 = multiply_folded r0, r2  +6
    56'h6c001000054d41,  // 2741  call _store  +1
    56'h6c001000054b81,  // 2742  call _modulo_p  +1
    56'h08000220000000,  // 2743  r0 = move r17
    56'h50000000025007,  // 2744  loaded = load gx  +7
    56'h00000000000000,  // 2745  nop
    56'h0a820000000001,  // 2746  r1 = move loaded  +1
    56'h8c020800000000,  // 2747  r1 = multiply_folded r1, r0
    56'h50000000025807,  // 2748  loaded = load gy  +7
    56'h00000000000000,  // 2749  nop
    56'h0a840000000001,  // 2750  r2 = move loaded  +1
    56'h8c041000000006   // 2751  r2 = multiply_folded r2, r0  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h6c0010000553c1,  // 2752  call _check  +1
    56'h6c002000056101,  // 2753  call _ladder  +1
    56'h08000000000000,  // 2754  r0 = move r0
    56'h08020020000000,  // 2755  r1 = move r1
    56'h08040040000001,  // 2756  r2 = move r2  +1
    56'h6c0018000604c1,  // 2757  call _finish  +1
    56'h44021000000300,  // 2758  f1 = logic f2, 12
    56'h40040000108800,  // 2759  f2 = test_bit folds
    56'h44020800000301,  // 2760  f1 = logic f1, 12  +1
    56'h440410400000c0,  // 2761  f2 = logic f2, f2, 3
    56'h6800000402bac1,  // 2762  skip to 2795 unless f2  +1
    56'h6c001000059481,  // 2763  call _modulo_p  +1
    56'h080400a0000000,  // 2764  r2 = move r5
    56'h0b020000000001,  // 2765  r1 = move random  +1
    56'h20020840000000,  // 2766  r1 = multiply r1, r2
    56'h50000000025007,  // 2767  loaded = load gx  +7
    56'h00000000000000,  // 2768  nop
    56'h0a820000000001,  // 2769  r1 = move loaded  +1
    56'h200c0840000001,  // 2770  r6 = multiply r1, r2  +1
    56'h38040020000002,  // 2771  f2 = test_zero r1  +2
    56'h54800844008487,  // 2772  model_factor = store f2 ? r2 : r1  +7
    56'h50000000025807,  // 2773  loaded = load gy  +7
    56'h00000000000000,  // 2774  nop
    56'h0a820000000001,  // 2775  r1 = move loaded  +1
    56'h200e084000000d,  // 2776  r7 = multiply r1, r2  +13
    56'h6c001000059801,  // 2777  call _store  +1
    56'h6c001000059481,  // 2778  call _modulo_p  +1
    56'h080000a0000000,  // 2779  r0 = move r5
    56'h50000000025007,  // 2780  loaded = load gx  +7
    56'h00000000000000,  // 2781  nop
    56'h0a820000000001,  // 2782  r1 = move loaded  +1
    56'h20020800000000,  // 2783  r1 = multiply r1, r0
    56'h50000000025807,  // 2784  loaded = load gy  +7
    56'h00000000000000,  // 2785  nop
    56'h0a820000000001,  // 2786  r1 = move loaded  +1
    56'h2004080000000d,  // 2787  r2 = multiply r1, r0  +13
    56'h6c001000059f01,  // 2788  call _check  +1
    56'h6c00200005ac81,  // 2789  call _ladder  +1
    56'h08000000000000,  // 2790  r0 = move r0
    56'h08020020000000,  // 2791  r1 = move r1
    56'h08040040000001,  // 2792  r2 = move r2  +1
    56'h6c001800061841,  // 2793  call _finish  +1
    56'h44021000000300,  // 2794  f1 = logic f2, 12
    56'h44020800000300,  // 2795  f1 = logic f1, 12
    56'h70000800000001,  // 2796  return  +1
    // _decide
    56'h50000000001847,  // 2797  loaded = load operand2  +7
    56'h00000000000000,  // 2798  nop
    56'h0a800000000000,  // 2799  r0 = move loaded
    56'h50000000001a47,  // 2800  loaded = load operand3  +7
    56'h08020000000000,  // 2801  r1 = move r0
    56'h0a920000000001,  // 2802  r9 = move loaded  +1
    56'h6c000800062bc1,  // 2803  call _require_scalar  +1
    56'h08020120000001,  // 2804  r1 = move r9  +1
    56'h6c000800062bc1,  // 2805  call _require_scalar  +1
    56'h6c002000062ec1,  // 2806  call modulo_n  +1
    56'h08140240000000,  // 2807  r10 = move r18
    56'h08160260000000,  // 2808  r11 = move r19
    56'h08180140000000,  // 2809  r12 = move r10
    56'h08060160000001,  // 2810  r3 = move r11  +1
    56'h6c002000063241,  // 2811  call cut_digest  +1
    56'h08020020000000,  // 2812  r1 = move r1
    56'h08040040000000,  // 2813  r2 = move r2
    56'h20064940000000,  // 2814  r3 = multiply r9, r10
    56'h5c020160003fcc   // 2815  c1 = count_from r11, 255  +12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h2006106000000d,  // 2816  r3 = multiply r2, r3  +13
    56'h30005060000000,  // 2817  divider = divide r10, r3
    56'h00000000000004,  // 2818  nop  +4
    56'h6000086002c081,  // 2819  loop c1 to 2818  +1
    56'h00000000000001,  // 2820  nop  +1
    56'h04060000000000,  // 2821  r3 = quotient divider
    56'h20020140000000,  // 2822  r1 = multiply r0, r10
    56'h2002086000000c,  // 2823  r1 = multiply r1, r3  +12
    56'h20021020000000,  // 2824  r1 = multiply r2, r1
    56'h21ac080000234c,  // 2825  r22 = multiply r1, #1  +12
    56'h2002086000000d,  // 2826  r1 = multiply r1, r3  +13
    56'h21ae080000234d,  // 2827  r23 = multiply r1, #1  +13
    56'h6c000800063a41,  // 2828  call identify  +1
    56'h44081000000300,  // 2829  f4 = logic f2, 12
    56'h44041800000300,  // 2830  f2 = logic f3, 12
    56'h440600000003c0,  // 2831  f3 = logic 15
    56'h08300000000001,  // 2832  r24 = move r0  +1
    56'h68000008031c41,  // 2833  skip to 3185 unless f4  +1
    56'h48001000000300,  // 2834  index = start_index f2, 12
    56'h0a000000002000,  // 2835  r0 = move constant[128 + index]
    56'h48001000000300,  // 2836  index = start_index f2, 12
    56'h2000b000000000,  // 2837  r0 = multiply r22, r0
    56'h2000b80000000c,  // 2838  r0 = multiply r23, r0  +12
    56'h1a020000002080,  // 2839  r1 = add_modular r0, constant[130 + index]
    56'h48001000000300,  // 2840  index = start_index f2, 12
    56'h54000020008c07,  // 2841  joint_digits0 = store r1  +7
    56'h1a000000002101,  // 2842  r0 = add_modular r0, constant[132 + index]  +1
    56'h54000000008e07,  // 2843  joint_digits1 = store r0  +7
    56'h00000000000001,  // 2844  nop  +1
    56'h6c001000054b81,  // 2845  call _modulo_p  +1
    56'h08320220000000,  // 2846  r25 = move r17
    56'h08340200000000,  // 2847  r26 = move r16
    56'h08360320000001,  // 2848  r27 = move r25  +1
    56'h6c000800064681,  // 2849  call given_point  +1
    56'h08000280000000,  // 2850  r0 = move r20
    56'h080202a0000000,  // 2851  r1 = move r21
    56'h48001000000300,  // 2852  index = start_index f2, 12
    56'h0a3a0000002180,  // 2853  r29 = move constant[134 + index]
    56'h18020820000000,  // 2854  r1 = add_modular r1, r1
    56'h90080000000000,  // 2855  r4 = square_folded r0
    56'h900a0820000000,  // 2856  r5 = square_folded r1
    56'h18040000000001,  // 2857  r2 = add_modular r0, r0  +1
    56'h18061000000001,  // 2858  r3 = add_modular r2, r0  +1
    56'h8c0a0b20000000,  // 2859  r5 = multiply_folded r1, r25
    56'h18082080000000,  // 2860  r4 = add_modular r4, r4
    56'h180423a0000000,  // 2861  r2 = add_modular r4, r29
    56'h8c0410a0000000,  // 2862  r2 = multiply_folded r2, r5
    56'h18042040000000,  // 2863  r2 = add_modular r4, r2
    56'h8c0818a0000000,  // 2864  r4 = multiply_folded r3, r5
    56'h900c28a0000000,  // 2865  r6 = square_folded r5
    56'h900e1040000000,  // 2866  r7 = square_folded r2
    56'h900428a0000000,  // 2867  r2 = square_folded r5
    56'h18061040000004,  // 2868  r3 = add_modular r2, r2  +4
    56'h1c0e3840000000,  // 2869  r7 = subtract_modular r7, r2
    56'h1c0820e0000000,  // 2870  r4 = subtract_modular r4, r7
    56'h8c0010a0000000,  // 2871  r0 = multiply_folded r2, r5
    56'h8c001880000000,  // 2872  r0 = multiply_folded r3, r4
    56'h8c0c0040000000,  // 2873  r6 = multiply_folded r0, r2
    56'h081000e0000000,  // 2874  r8 = move r7
    56'h08120320000002,  // 2875  r9 = move r25  +2
    56'h8c1a0800000000,  // 2876  r13 = multiply_folded r1, r0
    56'h1c1400c0000000,  // 2877  r10 = subtract_modular r0, r6
    56'h081600c0000000,  // 2878  r11 = move r6
    56'h08180140000003   // 2879  r12 = move r10  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h081c01a0000001,  // 2880  r14 = move r13  +1
    56'h6c000800065741,  // 2881  call _next_multiple  +1
    56'h081e0020000000,  // 2882  r15 = move r1
    56'h083c0000000000,  // 2883  r30 = move r0
    56'h083e0060000000,  // 2884  r31 = move r3
    56'h080c0040000000,  // 2885  r6 = move r2
    56'h8c0a33e0000000,  // 2886  r5 = multiply_folded r6, r31
    56'h8c0c68c0000000,  // 2887  r6 = multiply_folded r13, r6
    56'h8c0e3be0000000,  // 2888  r7 = multiply_folded r7, r31
    56'h8c1450c0000000,  // 2889  r10 = multiply_folded r10, r6
    56'h8c1a2880000005,  // 2890  r13 = multiply_folded r5, r4  +5
    56'h081601e0000000,  // 2891  r11 = move r15
    56'h081c03c0000000,  // 2892  r14 = move r30
    56'h081000e0000000,  // 2893  r8 = move r7
    56'h08180140000000,  // 2894  r12 = move r10
    56'h08120320000001,  // 2895  r9 = move r25  +1
    56'h6c000800065741,  // 2896  call _next_multiple  +1
    56'h083e0020000000,  // 2897  r31 = move r1
    56'h08400000000000,  // 2898  r32 = move r0
    56'h08420060000000,  // 2899  r33 = move r3
    56'h080a0040000000,  // 2900  r5 = move r2
    56'h8c0a2c20000000,  // 2901  r5 = multiply_folded r5, r33
    56'h8c0c30a0000000,  // 2902  r6 = multiply_folded r6, r5
    56'h8c0e7c20000000,  // 2903  r7 = multiply_folded r15, r33
    56'h8c14f0a0000000,  // 2904  r10 = multiply_folded r30, r5
    56'h8c1a3c20000000,  // 2905  r13 = multiply_folded r7, r33
    56'h8c1e50a0000000,  // 2906  r15 = multiply_folded r10, r5
    56'h8c3c6880000005,  // 2907  r30 = multiply_folded r13, r4  +5
    56'h081603e0000000,  // 2908  r11 = move r31
    56'h081c0400000000,  // 2909  r14 = move r32
    56'h081001a0000000,  // 2910  r8 = move r13
    56'h081801e0000000,  // 2911  r12 = move r15
    56'h08120320000001,  // 2912  r9 = move r25  +1
    56'h6c000800065741,  // 2913  call _next_multiple  +1
    56'h08420020000000,  // 2914  r33 = move r1
    56'h08440000000000,  // 2915  r34 = move r0
    56'h08460060000000,  // 2916  r35 = move r3
    56'h080a0040000000,  // 2917  r5 = move r2
    56'h8c0c2c60000000,  // 2918  r6 = multiply_folded r5, r35
    56'h8c0a30a0000000,  // 2919  r5 = multiply_folded r6, r5
    56'h8c0e3c60000000,  // 2920  r7 = multiply_folded r7, r35
    56'h8c1450a0000000,  // 2921  r10 = multiply_folded r10, r5
    56'h8c1afc60000000,  // 2922  r13 = multiply_folded r31, r35
    56'h8c1f00a0000000,  // 2923  r15 = multiply_folded r32, r5
    56'h8c3c6c60000000,  // 2924  r30 = multiply_folded r13, r35
    56'h8c3e78a0000000,  // 2925  r31 = multiply_folded r15, r5
    56'h8c40f080000005,  // 2926  r32 = multiply_folded r30, r4  +5
    56'h08160420000000,  // 2927  r11 = move r33
    56'h081c0440000000,  // 2928  r14 = move r34
    56'h081003c0000000,  // 2929  r8 = move r30
    56'h081803e0000000,  // 2930  r12 = move r31
    56'h08120320000001,  // 2931  r9 = move r25  +1
    56'h6c000800065741,  // 2932  call _next_multiple  +1
    56'h08460020000000,  // 2933  r35 = move r1
    56'h08480000000000,  // 2934  r36 = move r0
    56'h084a0060000000,  // 2935  r37 = move r3
    56'h080c0040000000,  // 2936  r6 = move r2
    56'h8c0a34a0000000,  // 2937  r5 = multiply_folded r6, r37
    56'h8c0e28c0000000,  // 2938  r7 = multiply_folded r5, r6
    56'h8c143ca0000000,  // 2939  r10 = multiply_folded r7, r37
    56'h8c0c50c0000000,  // 2940  r6 = multiply_folded r10, r6
    56'h8c1a6ca0000000,  // 2941  r13 = multiply_folded r13, r37
    56'h8c1e78c0000000,  // 2942  r15 = multiply_folded r15, r6
    56'h8c3d0ca0000000   // 2943  r30 = multiply_folded r33, r37
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h8c3f10c0000000,  // 2944  r31 = multiply_folded r34, r6
    56'h8c40f4a0000000,  // 2945  r32 = multiply_folded r30, r37
    56'h8c42f8c0000000,  // 2946  r33 = multiply_folded r31, r6
    56'h8c450080000005,  // 2947  r34 = multiply_folded r32, r4  +5
    56'h08160460000000,  // 2948  r11 = move r35
    56'h081c0480000000,  // 2949  r14 = move r36
    56'h08100400000000,  // 2950  r8 = move r32
    56'h08180420000000,  // 2951  r12 = move r33
    56'h08120320000001,  // 2952  r9 = move r25  +1
    56'h6c000800065741,  // 2953  call _next_multiple  +1
    56'h084a0020000000,  // 2954  r37 = move r1
    56'h084c0000000000,  // 2955  r38 = move r0
    56'h084e0060000000,  // 2956  r39 = move r3
    56'h080a0040000000,  // 2957  r5 = move r2
    56'h8c0c2ce0000000,  // 2958  r6 = multiply_folded r5, r39
    56'h8c0e38a0000000,  // 2959  r7 = multiply_folded r7, r5
    56'h8c1454e0000000,  // 2960  r10 = multiply_folded r10, r39
    56'h8c1a30a0000000,  // 2961  r13 = multiply_folded r6, r5
    56'h8c1e6ce0000000,  // 2962  r15 = multiply_folded r13, r39
    56'h8c0a78a0000000,  // 2963  r5 = multiply_folded r15, r5
    56'h8c3cf4e0000000,  // 2964  r30 = multiply_folded r30, r39
    56'h8c3ef8a0000000,  // 2965  r31 = multiply_folded r31, r5
    56'h8c411ce0000000,  // 2966  r32 = multiply_folded r35, r39
    56'h8c4320a0000000,  // 2967  r33 = multiply_folded r36, r5
    56'h8c4504e0000000,  // 2968  r34 = multiply_folded r32, r39
    56'h8c4708a0000000,  // 2969  r35 = multiply_folded r33, r5
    56'h8c491080000005,  // 2970  r36 = multiply_folded r34, r4  +5
    56'h081604a0000000,  // 2971  r11 = move r37
    56'h081c04c0000000,  // 2972  r14 = move r38
    56'h08100440000000,  // 2973  r8 = move r34
    56'h08180460000000,  // 2974  r12 = move r35
    56'h08120320000001,  // 2975  r9 = move r25  +1
    56'h6c000800065741,  // 2976  call _next_multiple  +1
    56'h084e0020000000,  // 2977  r39 = move r1
    56'h08500000000000,  // 2978  r40 = move r0
    56'h08520060000000,  // 2979  r41 = move r3
    56'h080c0040000000,  // 2980  r6 = move r2
    56'h8c0a3520000000,  // 2981  r5 = multiply_folded r6, r41
    56'h8c1438c0000000,  // 2982  r10 = multiply_folded r7, r6
    56'h8c1a5520000000,  // 2983  r13 = multiply_folded r10, r41
    56'h8c3c68c0000000,  // 2984  r30 = multiply_folded r13, r6
    56'h8c3e7d20000000,  // 2985  r31 = multiply_folded r15, r41
    56'h8c4028c0000000,  // 2986  r32 = multiply_folded r5, r6
    56'h8c42f520000000,  // 2987  r33 = multiply_folded r30, r41
    56'h8c0cf8c0000000,  // 2988  r6 = multiply_folded r31, r6
    56'h8c450520000000,  // 2989  r34 = multiply_folded r32, r41
    56'h8c4708c0000000,  // 2990  r35 = multiply_folded r33, r6
    56'h8c492d20000000,  // 2991  r36 = multiply_folded r37, r41
    56'h8c4b30c0000000,  // 2992  r37 = multiply_folded r38, r6
    56'h8c111520000000,  // 2993  r8 = multiply_folded r34, r41
    56'h8c1918c0000000,  // 2994  r12 = multiply_folded r35, r6
    56'h8c4d2080000005,  // 2995  r38 = multiply_folded r36, r4  +5
    56'h081604e0000000,  // 2996  r11 = move r39
    56'h081c0500000000,  // 2997  r14 = move r40
    56'h08120320000001,  // 2998  r9 = move r25  +1
    56'h6c000800065741,  // 2999  call _next_multiple  +1
    56'h080e0020000000,  // 3000  r7 = move r1
    56'h081e0000000000,  // 3001  r15 = move r0
    56'h08060060000000,  // 3002  r3 = move r3
    56'h080a0040000000,  // 3003  r5 = move r2
    56'h8c002860000000,  // 3004  r0 = multiply_folded r5, r3
    56'h8c1050a0000000,  // 3005  r8 = multiply_folded r10, r5
    56'h8c026860000000,  // 3006  r1 = multiply_folded r13, r3
    56'h8c12f0a0000000   // 3007  r9 = multiply_folded r30, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h8c04f860000000,  // 3008  r2 = multiply_folded r31, r3
    56'h8c1500a0000000,  // 3009  r10 = multiply_folded r32, r5
    56'h8c070860000000,  // 3010  r3 = multiply_folded r33, r3
    56'h8c1630a0000000,  // 3011  r11 = multiply_folded r6, r5
    56'h8c091060000000,  // 3012  r4 = multiply_folded r34, r3
    56'h8c1918a0000000,  // 3013  r12 = multiply_folded r35, r5
    56'h8c0b2060000000,  // 3014  r5 = multiply_folded r36, r3
    56'h8c1b28a0000000,  // 3015  r13 = multiply_folded r37, r5
    56'h8c0d3860000000,  // 3016  r6 = multiply_folded r39, r3
    56'h8c1d40a0000000,  // 3017  r14 = multiply_folded r40, r5
    56'h8c3d3080000000,  // 3018  r30 = multiply_folded r38, r4
    56'h48001000000300,  // 3019  index = start_index f2, 12
    56'h58020000003f03,  // 3020  c1 = count 252  +3
    56'h0a3e0000002200,  // 3021  r31 = move constant[136 + index]
    56'h9044f3c0000000,  // 3022  r34 = square_folded r30
    56'h0a400000002280,  // 3023  r32 = move constant[138 + index]
    56'h08420320000004,  // 3024  r33 = move r25  +4
    56'h8c3f13c0000000,  // 3025  r31 = multiply_folded r34, r30
    56'h8c40fc40000000,  // 3026  r32 = multiply_folded r31, r34
    56'h90471440000004,  // 3027  r35 = square_folded r34  +4
    56'h8c3b03e0000001,  // 3028  r29 = multiply_folded r32, r31  +1
    56'h8c46ec60000006,  // 3029  r35 = multiply_folded r29, r35  +6
    56'h904b0400000000,  // 3030  r37 = square_folded r32
    56'h904ceba0000002,  // 3031  r38 = square_folded r29  +2
    56'h18490400000002,  // 3032  r36 = add_modular r32, r32  +2
    56'h184b2ca0000000,  // 3033  r37 = add_modular r37, r37
    56'h184f2c60000000,  // 3034  r39 = add_modular r37, r35
    56'h184b2400000000,  // 3035  r37 = add_modular r36, r32
    56'h184b2ce0000000,  // 3036  r37 = add_modular r37, r39
    56'h8c4b2cc0000000,  // 3037  r37 = multiply_folded r37, r38
    56'h904d2ca0000000,  // 3038  r38 = square_folded r37
    56'h8c4b24c0000001,  // 3039  r37 = multiply_folded r36, r38  +1
    56'h18492ca0000000,  // 3040  r36 = add_modular r37, r37
    56'h400c0800118040,  // 3041  f6 = test_bit c1, joint_digits0, 1
    56'h8c4aec20000000,  // 3042  r37 = multiply_folded r29, r33
    56'h904d34c0000000,  // 3043  r38 = square_folded r38
    56'h1c4b2cc0000000,  // 3044  r37 = subtract_modular r37, r38
    56'h1c4934a0000000,  // 3045  r36 = subtract_modular r38, r37
    56'h8c4f24a0000000,  // 3046  r39 = multiply_folded r36, r37
    56'h904d2480000000,  // 3047  r38 = square_folded r36
    56'h400a0800118080,  // 3048  f5 = test_bit c1, joint_digits0, 2
    56'h400808001180c0,  // 3049  f4 = test_bit c1, joint_digits0, 3
    56'h8c531cc0000000,  // 3050  r41 = multiply_folded r35, r38
    56'h48001000000300,  // 3051  index = start_index f2, 12
    56'h400e0800118000,  // 3052  f7 = test_bit c1, joint_digits0
    56'h1c4f3cc0000000,  // 3053  r39 = subtract_modular r39, r38
    56'h18512480000000,  // 3054  r40 = add_modular r36, r36
    56'h90553ce0000000,  // 3055  r42 = square_folded r39
    56'h184d34c0000000,  // 3056  r38 = add_modular r38, r38
    56'h18493520000000,  // 3057  r36 = add_modular r38, r41
    56'h18494480000000,  // 3058  r36 = add_modular r40, r36
    56'h184d3480000000,  // 3059  r38 = add_modular r38, r36
    56'h4c002880000240,  // 3060  index = extend_index f5, f4, 9
    56'h904d34c0000000,  // 3061  r38 = square_folded r38
    56'h8c512540000000,  // 3062  r40 = multiply_folded r36, r42
    56'h4c003080000240,  // 3063  index = extend_index f6, f4, 9
    56'h184934c0000000,  // 3064  r36 = add_modular r38, r38
    56'h4c003880000240,  // 3065  index = extend_index f7, f4, 9
    56'h400a080011c0c0,  // 3066  f5 = test_bit c1, joint_digits1, 3
    56'h8c4b4540000000,  // 3067  r37 = multiply_folded r40, r42
    56'h904b5540000000,  // 3068  r37 = square_folded r42
    56'h1c5144c0000000,  // 3069  r40 = subtract_modular r40, r38
    56'h0a480000001800,  // 3070  r36 = move constant[96 + index]
    56'h8c4f2500000000   // 3071  r39 = multiply_folded r36, r40
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h8c4b3ca0000000,  // 3072  r37 = multiply_folded r39, r37
    56'h400c080011c080,  // 3073  f6 = test_bit c1, joint_digits1, 2
    56'h1c4d34a0000000,  // 3074  r38 = subtract_modular r38, r37
    56'h8c534ca0000000,  // 3075  r41 = multiply_folded r41, r37
    56'h904d34c0000000,  // 3076  r38 = square_folded r38
    56'h400e080011c040,  // 3077  f7 = test_bit c1, joint_digits1, 1
    56'h1c4f3ca0000000,  // 3078  r39 = subtract_modular r39, r37
    56'h185134c0000000,  // 3079  r40 = add_modular r38, r38
    56'h904b3ce0000000,  // 3080  r37 = square_folded r39
    56'h4010080011c000,  // 3081  f8 = test_bit c1, joint_digits1
    56'h185544c0000000,  // 3082  r42 = add_modular r40, r38
    56'h184d34c0000000,  // 3083  r38 = add_modular r38, r38
    56'h184b3520000000,  // 3084  r37 = add_modular r38, r41
    56'h8c553ca0000000,  // 3085  r42 = multiply_folded r39, r37
    56'h184d34a0000000,  // 3086  r38 = add_modular r38, r37
    56'h8c4b54a0000000,  // 3087  r37 = multiply_folded r42, r37
    56'h904d34c0000000,  // 3088  r38 = square_folded r38
    56'h0a4e0000001c00,  // 3089  r39 = move constant[112 + index]
    56'h904b2ca0000000,  // 3090  r37 = square_folded r37
    56'h480030a0000240,  // 3091  index = start_index f6, f5, 9
    56'h4c0038a0000240,  // 3092  index = extend_index f7, f5, 9
    56'h8c5744a0000000,  // 3093  r43 = multiply_folded r40, r37
    56'h185134c0000000,  // 3094  r40 = add_modular r38, r38
    56'h4c0040a0000240,  // 3095  index = extend_index f8, f5, 9
    56'h1c572cc0000000,  // 3096  r43 = subtract_modular r37, r38
    56'h09500000000000,  // 3097  r40 = move r[0 + index]
    56'h8c594560000000,  // 3098  r44 = multiply_folded r40, r43
    56'h094c0100000000,  // 3099  r38 = move r[8 + index]
    56'h1c573560000000,  // 3100  r43 = subtract_modular r38, r43
    56'h945204c0000000,  // 3101  r41 = negate_modular r38
    56'h8c4d4ca0000000,  // 3102  r38 = multiply_folded r41, r37
    56'h90555d60000000,  // 3103  r42 = square_folded r43
    56'h184b5d60000000,  // 3104  r37 = add_modular r43, r43
    56'h1c4d64a0000000,  // 3105  r38 = subtract_modular r44, r37
    56'h08d34cca000000,  // 3106  r41 = move f5 ? r38 : r41
    56'h8c5b3540000000,  // 3107  r45 = multiply_folded r38, r42
    56'h905d34c0000000,  // 3108  r46 = square_folded r38
    56'h18572d60000000,  // 3109  r43 = add_modular r37, r43
    56'h185554c0000000,  // 3110  r42 = add_modular r42, r38
    56'h18595540000002,  // 3111  r44 = add_modular r42, r42  +2
    56'h945e04e0000000,  // 3112  r47 = negate_modular r39
    56'h90536da0000000,  // 3113  r41 = square_folded r45
    56'h8c514da0000000,  // 3114  r40 = multiply_folded r41, r45
    56'h184f6540000000,  // 3115  r39 = add_modular r44, r42
    56'h08cb7ce8000000,  // 3116  r37 = move f4 ? r39 : r47
    56'h8c512dc0000000,  // 3117  r40 = multiply_folded r37, r46
    56'h90533ce0000000,  // 3118  r41 = square_folded r39
    56'h8c555dc0000000,  // 3119  r42 = multiply_folded r43, r46
    56'h8c514520000000,  // 3120  r40 = multiply_folded r40, r41
    56'h184f3ce0000000,  // 3121  r39 = add_modular r39, r39
    56'h8c594520000003,  // 3122  r44 = multiply_folded r40, r41  +3
    56'h1c574d00000000,  // 3123  r43 = subtract_modular r41, r40
    56'h905175c0000000,  // 3124  r40 = square_folded r46
    56'h1c534560000000,  // 3125  r41 = subtract_modular r40, r43
    56'h1c535520000000,  // 3126  r41 = subtract_modular r42, r41
    56'h184f4d20000000,  // 3127  r39 = add_modular r41, r41
    56'h8c4b3d20000000,  // 3128  r37 = multiply_folded r39, r41
    56'h8c4b6ce0000000,  // 3129  r37 = multiply_folded r45, r39
    56'h18534560000000,  // 3130  r41 = add_modular r40, r43
    56'h90573ce0000000,  // 3131  r43 = square_folded r39
    56'h18494d60000000,  // 3132  r36 = add_modular r41, r43
    56'h8c4f2440000000,  // 3133  r39 = multiply_folded r36, r34
    56'h8c552be0000000,  // 3134  r42 = multiply_folded r37, r31
    56'h1c552d00000000   // 3135  r42 = subtract_modular r37, r40
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h90492ca0000000,  // 3136  r36 = square_folded r37
    56'h1c536540000000,  // 3137  r41 = subtract_modular r44, r42
    56'h8c534d60000000,  // 3138  r41 = multiply_folded r41, r43
    56'h8c5554e0000000,  // 3139  r42 = multiply_folded r42, r39
    56'h90594d20000000,  // 3140  r44 = square_folded r41
    56'h8c532560000000,  // 3141  r41 = multiply_folded r36, r43
    56'h184f4d20000000,  // 3142  r39 = add_modular r41, r41
    56'h8c5b3c80000000,  // 3143  r45 = multiply_folded r39, r36
    56'h8c5354a0000002,  // 3144  r41 = multiply_folded r42, r37  +2
    56'h1c556520000000,  // 3145  r42 = subtract_modular r44, r41
    56'h8c495560000001,  // 3146  r36 = multiply_folded r42, r43  +1
    56'h1c494d80000000,  // 3147  r36 = subtract_modular r41, r44
    56'h8c534c80000000,  // 3148  r41 = multiply_folded r41, r36
    56'h1c496d40000000,  // 3149  r36 = subtract_modular r45, r42
    56'h8c513c80000000,  // 3150  r40 = multiply_folded r39, r36
    56'h184f2480000001,  // 3151  r39 = add_modular r36, r36  +1
    56'h90533ce0000000,  // 3152  r41 = square_folded r39
    56'h184d6d40000000,  // 3153  r38 = add_modular r45, r42
    56'h8c553500000000,  // 3154  r42 = multiply_folded r38, r40
    56'h18493540000000,  // 3155  r36 = add_modular r38, r42
    56'h1c514480000000,  // 3156  r40 = subtract_modular r40, r36
    56'h90495d60000000,  // 3157  r36 = square_folded r43
    56'h1c494d00000000,  // 3158  r36 = subtract_modular r41, r40
    56'h8c4d2520000000,  // 3159  r38 = multiply_folded r36, r41
    56'h90512480000000,  // 3160  r40 = square_folded r36
    56'h8c4d44e0000001,  // 3161  r38 = multiply_folded r40, r39  +1
    56'h18492480000000,  // 3162  r36 = add_modular r36, r36
    56'h8c495480000000,  // 3163  r36 = multiply_folded r42, r36
    56'h8c4d3520000000,  // 3164  r38 = multiply_folded r38, r41
    56'h904d4d20000000,  // 3165  r38 = square_folded r41
    56'h1c4d3500000000,  // 3166  r38 = subtract_modular r38, r40
    56'h8c4b3520000000,  // 3167  r37 = multiply_folded r38, r41
    56'h8c4924c0000002,  // 3168  r36 = multiply_folded r36, r38  +2
    56'h1c4144c0000001,  // 3169  r32 = subtract_modular r40, r38  +1
    56'h8c432ce0000000,  // 3170  r33 = multiply_folded r37, r39
    56'h8c4724c0000000,  // 3171  r35 = multiply_folded r36, r38
    56'h1c3b24a0000000,  // 3172  r29 = subtract_modular r36, r37
    56'h6000088002f581,  // 3173  loop c1 to 3030  +1
    56'h00000000000002,  // 3174  nop  +2
    56'h8c010bc0000000,  // 3175  r0 = multiply_folded r33, r30
    56'h5c020340003fc5,  // 3176  c1 = count_from r26, 255  +5
    56'h90020000000006,  // 3177  r1 = square_folded r0  +6
    56'h3000c820000000,  // 3178  divider = divide r25, r1
    56'h00000000000004,  // 3179  nop  +4
    56'h60000860031ac1,  // 3180  loop c1 to 3179  +1
    56'h00000000000001,  // 3181  nop  +1
    56'h04000000000000,  // 3182  r0 = quotient divider
    56'h38060000000000,  // 3183  f3 = test_zero r0
    56'h8c310000000006,  // 3184  r24 = multiply_folded r32, r0  +6
    56'h08300300000001,  // 3185  r24 = move r24  +1
    56'h68000006037dc1,  // 3186  skip to 3575 unless f3  +1
    56'h6c001000054801,  // 3187  call _one_if_p_folds  +1
    56'h54000000008440,  // 3188  folds = store r0
    56'h00000000000001,  // 3189  nop  +1
    56'h6c001000054801,  // 3190  call _one_if_p_folds  +1
    56'h08000000000000,  // 3191  r0 = move r0
    56'h50000000008440,  // 3192  loaded = load folds
    56'h00000000000000,  // 3193  nop
    56'h16800000000001,  // 3194  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3195  f2 = test_zero r0  +2
    56'h44041040000300,  // 3196  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3197  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3198  report f2, 15
    56'h40040000108800   // 3199  f2 = test_bit folds
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h08320300000001,  // 3200  r25 = move r24  +1
    56'h68000004034e01,  // 3201  skip to 3384 unless f2  +1
    56'h6c001000054b81,  // 3202  call _modulo_p  +1
    56'h08360220000001,  // 3203  r27 = move r17  +1
    56'h6c000800064681,  // 3204  call given_point  +1
    56'h380c02c0000000,  // 3205  f6 = test_zero r22
    56'h082802c0000001,  // 3206  r20 = move r22  +1
    56'h6c000800065d41,  // 3207  call _recode_first  +1
    56'h44142800000300,  // 3208  f10 = logic f5, 12
    56'h44122000000300,  // 3209  f9 = logic f4, 12
    56'h082a02e0000001,  // 3210  r21 = move r23  +1
    56'h6c000800066141,  // 3211  call _recode_second  +1
    56'h440e1800000300,  // 3212  f7 = logic f3, 12
    56'h44101000000300,  // 3213  f8 = logic f2, 12
    56'h6c001000054b81,  // 3214  call _modulo_p  +1
    56'h08000220000000,  // 3215  r0 = move r17
    56'h50000000024007,  // 3216  loaded = load a  +7
    56'h00000000000000,  // 3217  nop
    56'h0a820000000001,  // 3218  r1 = move loaded  +1
    56'h8c0c0800000000,  // 3219  r6 = multiply_folded r1, r0
    56'h50000000025007,  // 3220  loaded = load gx  +7
    56'h080e00c0000000,  // 3221  r7 = move r6
    56'h0a820000000001,  // 3222  r1 = move loaded  +1
    56'h8c100800000000,  // 3223  r8 = multiply_folded r1, r0
    56'h50000000025807,  // 3224  loaded = load gy  +7
    56'h00000000000000,  // 3225  nop
    56'h0a820000000001,  // 3226  r1 = move loaded  +1
    56'h8c120800000000,  // 3227  r9 = multiply_folded r1, r0
    56'h50000000001447,  // 3228  loaded = load operand0  +7
    56'h00000000000000,  // 3229  nop
    56'h0a820000000001,  // 3230  r1 = move loaded  +1
    56'h8c140800000000,  // 3231  r10 = multiply_folded r1, r0
    56'h50000000001647,  // 3232  loaded = load operand1  +7
    56'h00000000000000,  // 3233  nop
    56'h0a820000000001,  // 3234  r1 = move loaded  +1
    56'h8c160800000006,  // 3235  r11 = multiply_folded r1, r0  +6
    56'h6c000800066541,  // 3236  call ladder_start  +1
    56'h08180080000000,  // 3237  r12 = move r4
    56'h081a0000000000,  // 3238  r13 = move r0
    56'h081c0020000000,  // 3239  r14 = move r1
    56'h081e0040000000,  // 3240  r15 = move r2
    56'h08200060000000,  // 3241  r16 = move r3
    56'h081400a0000000,  // 3242  r10 = move r5
    56'h08100140000000,  // 3243  r8 = move r10
    56'h08120160000000,  // 3244  r9 = move r11
    56'h080e00c0000001,  // 3245  r7 = move r6  +1
    56'h6c000800066541,  // 3246  call ladder_start  +1
    56'h08000080000000,  // 3247  r0 = move r4
    56'h08020000000000,  // 3248  r1 = move r0
    56'h08040020000000,  // 3249  r2 = move r1
    56'h080c0040000000,  // 3250  r6 = move r2
    56'h08060060000000,  // 3251  r3 = move r3
    56'h080800a0000000,  // 3252  r4 = move r5
    56'h50000000023800,  // 3253  loaded = load n_top_bit
    56'h441800000003c0,  // 3254  f12 = logic 15
    56'h0a8a0000000000,  // 3255  r5 = move loaded
    56'h441600000003c0,  // 3256  f11 = logic 15
    56'h5c0200a0003fc0,  // 3257  c1 = count_from r5, 255
    56'h080a0180000000,  // 3258  r5 = move r12
    56'h080e01a0000000,  // 3259  r7 = move r13
    56'h081001c0000000,  // 3260  r8 = move r14
    56'h081201e0000000,  // 3261  r9 = move r15
    56'h08140200000000,  // 3262  r10 = move r16
    56'h08160140000001   // 3263  r11 = move r10  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h401a0800120040,  // 3264  f13 = test_bit c1, bits0, 1
    56'h18184160000000,  // 3265  r12 = add_modular r8, r11
    56'h401c0800124840,  // 3266  f14 = test_bit c1, bits1, 1
    56'h441e6980000180,  // 3267  f15 = logic f13, f12, 6
    56'h8c1a4180000000,  // 3268  r13 = multiply_folded r8, r12
    56'h18181080000000,  // 3269  r12 = add_modular r2, r4
    56'h909c611e000000,  // 3270  r14 = square_folded f15 ? r8 : r12
    56'h089a38be000000,  // 3271  r13 = move f15 ? r5 : r7
    56'h8c181180000000,  // 3272  r12 = multiply_folded r2, r12
    56'h8c1e6940000000,  // 3273  r15 = multiply_folded r13, r10
    56'h089c28fe000000,  // 3274  r14 = move f15 ? r7 : r5
    56'h441e7160000180,  // 3275  f15 = logic f14, f11, 6
    56'h8c227140000000,  // 3276  r17 = multiply_folded r14, r10
    56'h8c0a71a0000000,  // 3277  r5 = multiply_folded r14, r13
    56'h90b4605e000000,  // 3278  r26 = square_folded f15 ? r2 : r12
    56'h08a0081e000000,  // 3279  r16 = move f15 ? r0 : r1
    56'h1c2079a0000000,  // 3280  r16 = subtract_modular r15, r13
    56'h8c228060000000,  // 3281  r17 = multiply_folded r16, r3
    56'h8c1a7a00000000,  // 3282  r13 = multiply_folded r15, r16
    56'h8c3681a0000000,  // 3283  r27 = multiply_folded r16, r13
    56'h089a003e000000,  // 3284  r13 = move f15 ? r1 : r0
    56'h1c1a89a0000000,  // 3285  r13 = subtract_modular r17, r13
    56'h8c3a6860000000,  // 3286  r29 = multiply_folded r13, r3
    56'h8c00d180000000,  // 3287  r0 = multiply_folded r26, r12
    56'h8c1e71a0000000,  // 3288  r15 = multiply_folded r14, r13
    56'h44167000000300,  // 3289  f11 = logic f14, 12
    56'h1c388980000000,  // 3290  r28 = subtract_modular r17, r12
    56'h44186800000300,  // 3291  f12 = logic f13, 12
    56'h8c20e180000000,  // 3292  r16 = multiply_folded r28, r12
    56'h8c1e8b80000000,  // 3293  r15 = multiply_folded r17, r28
    56'h181881e0000000,  // 3294  r12 = add_modular r16, r15
    56'h1c1ae980000000,  // 3295  r13 = subtract_modular r29, r12
    56'h181a69e0000000,  // 3296  r13 = add_modular r13, r15
    56'h8c1cd1a0000000,  // 3297  r14 = multiply_folded r26, r13
    56'h901469a0000000,  // 3298  r10 = square_folded r13
    56'h1822d9e0000000,  // 3299  r17 = add_modular r27, r15
    56'h1818e220000000,  // 3300  r12 = add_modular r28, r17
    56'h1c1261c0000000,  // 3301  r9 = subtract_modular r12, r14
    56'h8c1089c0000000,  // 3302  r8 = multiply_folded r17, r14
    56'h8c1649a0000000,  // 3303  r11 = multiply_folded r9, r13
    56'h181c81c0000000,  // 3304  r14 = add_modular r16, r14
    56'h181879c0000000,  // 3305  r12 = add_modular r15, r14
    56'h1c0c6340000000,  // 3306  r6 = subtract_modular r12, r26
    56'h8c047340000000,  // 3307  r2 = multiply_folded r14, r26
    56'h8c083180000000,  // 3308  r4 = multiply_folded r6, r12
    56'h180e29a0000000,  // 3309  r7 = add_modular r5, r13
    56'h18020180000000,  // 3310  r1 = add_modular r0, r12
    56'h90066180000000,  // 3311  r3 = square_folded r12
    56'h60000820033001,  // 3312  loop c1 to 3264  +1
    56'h00000000000003,  // 3313  nop  +3
    56'h441861800000c0,  // 3314  f12 = logic f12, f12, 3
    56'h088a28f8000000,  // 3315  r5 = move f12 ? r7 : r5
    56'h088638b8000000,  // 3316  r3 = move f12 ? r5 : r7
    56'h180e4160000000,  // 3317  r7 = add_modular r8, r11
    56'h441659600000c0,  // 3318  f11 = logic f11, f11, 3
    56'h088e40f8000000,  // 3319  r7 = move f12 ? r7 : r8
    56'h08900036000000,  // 3320  r8 = move f11 ? r1 : r0
    56'h08940816000000,  // 3321  r10 = move f11 ? r0 : r1
    56'h18001080000000,  // 3322  r0 = add_modular r2, r4
    56'h09960000002340,  // 3323  r11 = move #1
    56'h08981016000000,  // 3324  r12 = move f11 ? r0 : r2
    56'h099a0000002680,  // 3325  r13 = move #255
    56'h50000000024007,  // 3326  loaded = load a  +7
    56'h08080120000000   // 3327  r4 = move r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [3583:0] Instructions52 = {
    56'h0a800000000000,  // 3328  r0 = move loaded
    56'h44145000000300,  // 3329  f10 = logic f10, 12
    56'h8c120160000000,  // 3330  r9 = multiply_folded r0, r11
    56'h50000000025007,  // 3331  loaded = load gx  +7
    56'h081c0120000000,  // 3332  r14 = move r9
    56'h0a800000000000,  // 3333  r0 = move loaded
    56'h44124800000300,  // 3334  f9 = logic f9, 12
    56'h8c1e0160000000,  // 3335  r15 = multiply_folded r0, r11
    56'h50000000025807,  // 3336  loaded = load gy  +7
    56'h00000000000000,  // 3337  nop
    56'h0a800000000001,  // 3338  r0 = move loaded  +1
    56'h8c200160000006,  // 3339  r16 = multiply_folded r0, r11  +6
    56'h6c000800066981,  // 3340  call _ladder_end  +1
    56'h08220040000000,  // 3341  r17 = move r2
    56'h08340020000000,  // 3342  r26 = move r1
    56'h08360000000000,  // 3343  r27 = move r0
    56'h50000000001447,  // 3344  loaded = load operand0  +7
    56'h080a0100000000,  // 3345  r5 = move r8
    56'h0a900000000000,  // 3346  r8 = move loaded
    56'h08060140000000,  // 3347  r3 = move r10
    56'h8c1e4160000000,  // 3348  r15 = multiply_folded r8, r11
    56'h50000000001647,  // 3349  loaded = load operand1  +7
    56'h080e0180000000,  // 3350  r7 = move r12
    56'h0a8c0000000000,  // 3351  r6 = move loaded
    56'h080800c0000000,  // 3352  r4 = move r6
    56'h8c203160000000,  // 3353  r16 = multiply_folded r6, r11
    56'h081c0120000000,  // 3354  r14 = move r9
    56'h44143800000300,  // 3355  f10 = logic f7, 12
    56'h44124000000303,  // 3356  f9 = logic f8, 12  +3
    56'h6c000800066981,  // 3357  call _ladder_end  +1
    56'h08100040000000,  // 3358  r8 = move r2
    56'h08060020000000,  // 3359  r3 = move r1
    56'h08120000000000,  // 3360  r9 = move r0
    56'h08040160000001,  // 3361  r2 = move r11  +1
    56'h6c000800067341,  // 3362  call law  +1
    56'h080e0000000000,  // 3363  r7 = move r0
    56'h08140020000000,  // 3364  r10 = move r1
    56'h08040220000000,  // 3365  r2 = move r17
    56'h080c0340000000,  // 3366  r6 = move r26
    56'h08180360000000,  // 3367  r12 = move r27
    56'h08080100000000,  // 3368  r4 = move r8
    56'h081c0060000000,  // 3369  r14 = move r3
    56'h081e0120000001,  // 3370  r15 = move r9  +1
    56'h6c000800067601,  // 3371  call added  +1
    56'h08000020000000,  // 3372  r0 = move r1
    56'h08000000000000,  // 3373  r0 = move r0
    56'h0880010c000000,  // 3374  r0 = move f6 ? r8 : r0
    56'h0882012c000000,  // 3375  r1 = move f6 ? r9 : r0
    56'h50000000001847,  // 3376  loaded = load operand2  +7
    56'h30005820000000,  // 3377  divider = divide r11, r1
    56'h5c0201a0003fc2,  // 3378  c1 = count_from r13, 255  +2
    56'h00000000000004,  // 3379  nop  +4
    56'h60000860034cc1,  // 3380  loop c1 to 3379  +1
    56'h00000000000001,  // 3381  nop  +1
    56'h04020000000001,  // 3382  r1 = quotient divider  +1
    56'h8c320020000006,  // 3383  r25 = multiply_folded r0, r1  +6
    56'h400c0000108800,  // 3384  f6 = test_bit folds
    56'h08200320000001,  // 3385  r16 = move r25  +1
    56'h440c30c00000c0,  // 3386  f6 = logic f6, f6, 3
    56'h6800000c037d81,  // 3387  skip to 3574 unless f6  +1
    56'h6c001000059481,  // 3388  call _modulo_p  +1
    56'h080e00a0000001,  // 3389  r7 = move r5  +1
    56'h6c000800067f81,  // 3390  call given_point  +1
    56'h380c02c0000000   // 3391  f6 = test_zero r22
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
  );

  localparam logic [3583:0] Instructions53 = {
    56'h082802c0000001,  // 3392  r20 = move r22  +1
    56'h6c000800065d41,  // 3393  call _recode_first  +1
    56'h440a2800000300,  // 3394  f5 = logic f5, 12
    56'h44082000000300,  // 3395  f4 = logic f4, 12
    56'h082a02e0000001,  // 3396  r21 = move r23  +1
    56'h6c000800066141,  // 3397  call _recode_second  +1
    56'h44061800000300,  // 3398  f3 = logic f3, 12
    56'h44041000000300,  // 3399  f2 = logic f2, 12
    56'h6c001000059481,  // 3400  call _modulo_p  +1
    56'h080000a0000000,  // 3401  r0 = move r5
    56'h50000000024007,  // 3402  loaded = load a  +7
    56'h00000000000000,  // 3403  nop
    56'h0a820000000001,  // 3404  r1 = move loaded  +1
    56'h200c0800000000,  // 3405  r6 = multiply r1, r0
    56'h50000000025007,  // 3406  loaded = load gx  +7
    56'h00000000000000,  // 3407  nop
    56'h0a820000000001,  // 3408  r1 = move loaded  +1
    56'h20100800000000,  // 3409  r8 = multiply r1, r0
    56'h50000000025807,  // 3410  loaded = load gy  +7
    56'h080e00c0000000,  // 3411  r7 = move r6
    56'h0a820000000001,  // 3412  r1 = move loaded  +1
    56'h20120800000000,  // 3413  r9 = multiply r1, r0
    56'h50000000001447,  // 3414  loaded = load operand0  +7
    56'h00000000000000,  // 3415  nop
    56'h0a820000000001,  // 3416  r1 = move loaded  +1
    56'h20140800000000,  // 3417  r10 = multiply r1, r0
    56'h50000000001647,  // 3418  loaded = load operand1  +7
    56'h00000000000000,  // 3419  nop
    56'h0a820000000001,  // 3420  r1 = move loaded  +1
    56'h2016080000000d,  // 3421  r11 = multiply r1, r0  +13
    56'h6c000800068fc1,  // 3422  call ladder_start  +1
    56'h08180080000000,  // 3423  r12 = move r4
    56'h081a0000000000,  // 3424  r13 = move r0
    56'h081c0020000000,  // 3425  r14 = move r1
    56'h081e0040000000,  // 3426  r15 = move r2
    56'h08220060000000,  // 3427  r17 = move r3
    56'h081400a0000000,  // 3428  r10 = move r5
    56'h08100140000000,  // 3429  r8 = move r10
    56'h08120160000000,  // 3430  r9 = move r11
    56'h080e00c0000001,  // 3431  r7 = move r6  +1
    56'h6c000800068fc1,  // 3432  call ladder_start  +1
    56'h08000080000000,  // 3433  r0 = move r4
    56'h08020000000000,  // 3434  r1 = move r0
    56'h08040020000000,  // 3435  r2 = move r1
    56'h080c0040000000,  // 3436  r6 = move r2
    56'h08060060000000,  // 3437  r3 = move r3
    56'h080800a0000000,  // 3438  r4 = move r5
    56'h50000000023800,  // 3439  loaded = load n_top_bit
    56'h441000000003c0,  // 3440  f8 = logic 15
    56'h0a8a0000000000,  // 3441  r5 = move loaded
    56'h440e00000003c0,  // 3442  f7 = logic 15
    56'h5c0200a0003fc0,  // 3443  c1 = count_from r5, 255
    56'h080a0180000000,  // 3444  r5 = move r12
    56'h080e01a0000000,  // 3445  r7 = move r13
    56'h081001c0000000,  // 3446  r8 = move r14
    56'h081201e0000000,  // 3447  r9 = move r15
    56'h08140220000000,  // 3448  r10 = move r17
    56'h08160140000001,  // 3449  r11 = move r10  +1
    56'h40120800120040,  // 3450  f9 = test_bit c1, bits0, 1
    56'h18184160000000,  // 3451  r12 = add_modular r8, r11
    56'h40140800124840,  // 3452  f10 = test_bit c1, bits1, 1
    56'h20184180000000,  // 3453  r12 = multiply r8, r12
    56'h44164900000180,  // 3454  f11 = logic f9, f8, 6
    56'h089838b6000000   // 3455  r12 = move f11 ? r5 : r7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions53)) u_instructions53 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[53])
  );

  localparam logic [3583:0] Instructions54 = {
    56'h289e6116000000,  // 3456  r15 = square f11 ? r8 : r12
    56'h089828f6000000,  // 3457  r12 = move f11 ? r7 : r5
    56'h201a6140000000,  // 3458  r13 = multiply r12, r10
    56'h201c6140000002,  // 3459  r14 = multiply r12, r10  +2
    56'h441650e0000180,  // 3460  f11 = logic f10, f7, 6
    56'h08980036000001,  // 3461  r12 = move f11 ? r1 : r0  +1
    56'h201c6060000000,  // 3462  r14 = multiply r12, r3
    56'h181a1080000000,  // 3463  r13 = add_modular r2, r4
    56'h089c0816000000,  // 3464  r14 = move f11 ? r0 : r1
    56'h202811a0000001,  // 3465  r20 = multiply r2, r13  +1
    56'h20187060000000,  // 3466  r12 = multiply r14, r3
    56'h28aa6856000003,  // 3467  r21 = square f11 ? r2 : r13  +3
    56'h1c1c7180000001,  // 3468  r14 = subtract_modular r14, r12  +1
    56'h202c79c0000001,  // 3469  r22 = multiply r15, r14  +1
    56'h1c226980000000,  // 3470  r17 = subtract_modular r13, r12
    56'h200a7980000001,  // 3471  r5 = multiply r15, r12  +1
    56'h20286a20000000,  // 3472  r20 = multiply r13, r17
    56'h202e8980000005,  // 3473  r23 = multiply r17, r12  +5
    56'h2000aa80000000,  // 3474  r0 = multiply r21, r20
    56'h1c1c6280000000,  // 3475  r14 = subtract_modular r12, r20
    56'h1c287280000000,  // 3476  r20 = subtract_modular r14, r20
    56'h20187280000001,  // 3477  r12 = multiply r14, r20  +1
    56'h201eaa80000000,  // 3478  r15 = multiply r21, r20
    56'h201c61c0000002,  // 3479  r14 = multiply r12, r14  +2
    56'h181a89a0000000,  // 3480  r13 = add_modular r17, r13
    56'h181abac0000000,  // 3481  r13 = add_modular r23, r22
    56'h1c1269e0000000,  // 3482  r9 = subtract_modular r13, r15
    56'h201069e0000000,  // 3483  r8 = multiply r13, r15
    56'h181aa2c0000001,  // 3484  r13 = add_modular r20, r22  +1
    56'h201649a0000000,  // 3485  r11 = multiply r9, r13
    56'h181c7180000000,  // 3486  r14 = add_modular r14, r12
    56'h281469a0000000,  // 3487  r10 = square r13
    56'h440e5000000300,  // 3488  f7 = logic f10, 12
    56'h1c0c72a0000000,  // 3489  r6 = subtract_modular r14, r21
    56'h181861e0000000,  // 3490  r12 = add_modular r12, r15
    56'h181871e0000000,  // 3491  r12 = add_modular r14, r15
    56'h200462a0000000,  // 3492  r2 = multiply r12, r21
    56'h44104800000300,  // 3493  f8 = logic f9, 12
    56'h20083180000000,  // 3494  r4 = multiply r6, r12
    56'h180e29a0000000,  // 3495  r7 = add_modular r5, r13
    56'h18020180000000,  // 3496  r1 = add_modular r0, r12
    56'h28066180000000,  // 3497  r3 = square r12
    56'h60000820035e81,  // 3498  loop c1 to 3450  +1
    56'h0000000000000a,  // 3499  nop  +10
    56'h441041000000c0,  // 3500  f8 = logic f8, f8, 3
    56'h088a28f0000000,  // 3501  r5 = move f8 ? r7 : r5
    56'h088638b0000000,  // 3502  r3 = move f8 ? r5 : r7
    56'h180e4160000000,  // 3503  r7 = add_modular r8, r11
    56'h440e38e00000c0,  // 3504  f7 = logic f7, f7, 3
    56'h088e40f0000000,  // 3505  r7 = move f8 ? r7 : r8
    56'h0890002e000000,  // 3506  r8 = move f7 ? r1 : r0
    56'h0894080e000000,  // 3507  r10 = move f7 ? r0 : r1
    56'h18001080000000,  // 3508  r0 = add_modular r2, r4
    56'h08080120000000,  // 3509  r4 = move r9
    56'h0892100e000000,  // 3510  r9 = move f7 ? r0 : r2
    56'h50000000021007,  // 3511  loaded = load p_r_squared  +7
    56'h440a2800000300,  // 3512  f5 = logic f5, 12
    56'h0a960000000000,  // 3513  r11 = move loaded
    56'h50000000021800,  // 3514  loaded = load p_top_bit
    56'h44082000000300,  // 3515  f4 = logic f4, 12
    56'h0a980000000000,  // 3516  r12 = move loaded
    56'h50000000024007,  // 3517  loaded = load a  +7
    56'h00000000000000,  // 3518  nop
    56'h0a800000000001   // 3519  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions54)) u_instructions54 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[54])
  );

  localparam logic [3583:0] Instructions55 = {
    56'h201a0160000000,  // 3520  r13 = multiply r0, r11
    56'h50000000025007,  // 3521  loaded = load gx  +7
    56'h00000000000000,  // 3522  nop
    56'h0a800000000001,  // 3523  r0 = move loaded  +1
    56'h201e0160000000,  // 3524  r15 = multiply r0, r11
    56'h50000000025807,  // 3525  loaded = load gy  +7
    56'h081c01a0000000,  // 3526  r14 = move r13
    56'h0a800000000001,  // 3527  r0 = move loaded  +1
    56'h2022016000000d,  // 3528  r17 = multiply r0, r11  +13
    56'h6c000800069401,  // 3529  call _ladder_end  +1
    56'h08280040000000,  // 3530  r20 = move r2
    56'h082a0020000000,  // 3531  r21 = move r1
    56'h082c0000000000,  // 3532  r22 = move r0
    56'h50000000001447,  // 3533  loaded = load operand0  +7
    56'h080a0100000000,  // 3534  r5 = move r8
    56'h0a900000000000,  // 3535  r8 = move loaded
    56'h08060140000000,  // 3536  r3 = move r10
    56'h201e4160000000,  // 3537  r15 = multiply r8, r11
    56'h50000000001647,  // 3538  loaded = load operand1  +7
    56'h080e0120000000,  // 3539  r7 = move r9
    56'h0a8c0000000000,  // 3540  r6 = move loaded
    56'h080800c0000000,  // 3541  r4 = move r6
    56'h20223160000000,  // 3542  r17 = multiply r6, r11
    56'h081c01a0000000,  // 3543  r14 = move r13
    56'h440a1800000300,  // 3544  f5 = logic f3, 12
    56'h4408100000030a,  // 3545  f4 = logic f2, 12  +10
    56'h6c000800069401,  // 3546  call _ladder_end  +1
    56'h080c0040000000,  // 3547  r6 = move r2
    56'h08060020000000,  // 3548  r3 = move r1
    56'h080e0000000000,  // 3549  r7 = move r0
    56'h08040160000001,  // 3550  r2 = move r11  +1
    56'h6c000800069dc1,  // 3551  call law  +1
    56'h08100000000000,  // 3552  r8 = move r0
    56'h08120020000000,  // 3553  r9 = move r1
    56'h08040280000000,  // 3554  r2 = move r20
    56'h080802a0000000,  // 3555  r4 = move r21
    56'h080a02c0000000,  // 3556  r5 = move r22
    56'h080600c0000000,  // 3557  r3 = move r6
    56'h08140060000000,  // 3558  r10 = move r3
    56'h081a00e0000001,  // 3559  r13 = move r7  +1
    56'h6c00080006a081,  // 3560  call added  +1
    56'h08000020000000,  // 3561  r0 = move r1
    56'h08000000000000,  // 3562  r0 = move r0
    56'h088000cc000000,  // 3563  r0 = move f6 ? r6 : r0
    56'h088200ec000000,  // 3564  r1 = move f6 ? r7 : r0
    56'h50000000001847,  // 3565  loaded = load operand2  +7
    56'h30005820000000,  // 3566  divider = divide r11, r1
    56'h5c020180003fc2,  // 3567  c1 = count_from r12, 255  +2
    56'h00000000000004,  // 3568  nop  +4
    56'h60000860037c01,  // 3569  loop c1 to 3568  +1
    56'h00000000000001,  // 3570  nop  +1
    56'h04020000000001,  // 3571  r1 = quotient divider  +1
    56'h2000002000000d,  // 3572  r0 = multiply r0, r1  +13
    56'h21a0000000234d,  // 3573  r16 = multiply r0, #1  +13
    56'h08300200000001,  // 3574  r24 = move r16  +1
    56'h6c002000062ec1,  // 3575  call modulo_n  +1
    56'h2000c24000000d,  // 3576  r0 = multiply r24, r18  +13
    56'h2180000000234d,  // 3577  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3578  r0 = move r0  +1
    56'h54000000002c87,  // 3579  result0 = store r0  +7
    56'h00000000000001,  // 3580  nop  +1
    56'h50000000002c87,  // 3581  loaded = load result0  +7
    56'h00000000000000,  // 3582  nop
    56'h0a800000000000   // 3583  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions55)) u_instructions55 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[55])
  );

  localparam logic [3583:0] Instructions56 = {
    56'h50000000001847,  // 3584  loaded = load operand2  +7
    56'h00000000000000,  // 3585  nop
    56'h16800000000001,  // 3586  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3587  f2 = test_zero r0  +2
    56'h70000000000001,  // 3588  return  +1
    // absorb_message
    56'h6c00080006aa01,  // 3589  call begin_chosen  +1
    56'h78000000000002,  // 3590  receive  +2
    56'h50000000000400,  // 3591  loaded = load chunk_length
    56'h09800000002301,  // 3592  r0 = move #256  +1
    56'h16800000000001,  // 3593  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3594  f1 = test_negative r0  +2
    56'h50000000000400,  // 3595  loaded = load chunk_length
    56'h09800000002301,  // 3596  r0 = move #256  +1
    56'h16800000000001,  // 3597  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3598  f2 = test_negative r0  +2
    56'h44040840000180,  // 3599  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3600  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3601  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3602  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3603  report f2, 15
    56'h680000020385c1,  // 3604  skip to 3607 unless f1  +1
    56'h74000000000200,  // 3605  report 8
    56'h7c000000000001,  // 3606  halt  +1
    56'h40020000008200,  // 3607  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 3608  loaded = load chunk_length
    56'h00000000000000,  // 3609  nop
    56'h440208200000c0,  // 3610  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 3611  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 3612  sha2_absorb c1, chunk0  +2
    56'h68000002038181,  // 3613  skip to 3590 unless f1  +1
    56'h70000000000001,  // 3614  return  +1
    // sign_deterministically
    56'h6c00080006aa01,  // 3615  call begin_chosen  +1
    56'h50000000023800,  // 3616  loaded = load n_top_bit
    56'h09800000002840,  // 3617  r0 = move #3
    56'h0a820000000001,  // 3618  r1 = move loaded  +1
    56'h11860800002881,  // 3619  r3 = add r1, #8  +1
    56'h6c00080006b301,  // 3620  call shifted_right  +1
    56'h54000080009487,  // 3621  candidate_bytes0 = store r4  +7
    56'h00000000000001,  // 3622  nop  +1
    56'h50000000023800,  // 3623  loaded = load n_top_bit
    56'h09800000002840,  // 3624  r0 = move #3
    56'h0a820000000001,  // 3625  r1 = move loaded  +1
    56'h11860800002881,  // 3626  r3 = add r1, #8  +1
    56'h6c00080006b301,  // 3627  call shifted_right  +1
    56'h08020080000000,  // 3628  r1 = move r4
    56'h50000000009487,  // 3629  loaded = load candidate_bytes0  +7
    56'h00000000000000,  // 3630  nop
    56'h16820800000001,  // 3631  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 3632  f1 = test_zero r1  +2
    56'h44020820000300,  // 3633  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3634  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3635  report f1, 15
    56'h50000000002440,  // 3636  loaded = load operand5
    56'h00000000000000,  // 3637  nop
    56'h0a820000000000,  // 3638  r1 = move loaded
    56'h50000000023800,  // 3639  loaded = load n_top_bit
    56'h10020820000001,  // 3640  r1 = add r1, r1  +1
    56'h10020820000001,  // 3641  r1 = add r1, r1  +1
    56'h10020820000001,  // 3642  r1 = add r1, r1  +1
    56'h16820800000001,  // 3643  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 3644  r0 = subtract r1, #1
    56'h50000000001c47,  // 3645  loaded = load operand4  +7
    56'h00000000000000,  // 3646  nop
    56'h0a860000000001   // 3647  r3 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions56)) u_instructions56 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[56])
  );

  localparam logic [3583:0] Instructions57 = {
    56'h6c00080006b301,  // 3648  call shifted_right  +1
    56'h080a0080000001,  // 3649  r5 = move r4  +1
    56'h6c002000062ec1,  // 3650  call modulo_n  +1
    56'h20022a4000000d,  // 3651  r1 = multiply r5, r18  +13
    56'h2182080000234d,  // 3652  r1 = multiply r1, #1  +13
    56'h54000020009687,  // 3653  reduced_digest = store r1  +7
    56'h00000000000001,  // 3654  nop  +1
    56'h50000000002440,  // 3655  loaded = load operand5
    56'h00000000000000,  // 3656  nop
    56'h0a820000000000,  // 3657  r1 = move loaded
    56'h50000000023800,  // 3658  loaded = load n_top_bit
    56'h10020820000001,  // 3659  r1 = add r1, r1  +1
    56'h10020820000001,  // 3660  r1 = add r1, r1  +1
    56'h10020820000001,  // 3661  r1 = add r1, r1  +1
    56'h16820800000001,  // 3662  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 3663  r0 = subtract r1, #1
    56'h50000000001c47,  // 3664  loaded = load operand4  +7
    56'h00000000000000,  // 3665  nop
    56'h0a860000000001,  // 3666  r3 = move loaded  +1
    56'h6c00080006b301,  // 3667  call shifted_right  +1
    56'h08000080000001,  // 3668  r0 = move r4  +1
    56'h6c002000062ec1,  // 3669  call modulo_n  +1
    56'h20000240000000,  // 3670  r0 = multiply r0, r18
    56'h50000000009687,  // 3671  loaded = load reduced_digest  +7
    56'h00000000000004,  // 3672  nop  +4
    56'h2180000000234d,  // 3673  r0 = multiply r0, #1  +13
    56'h16800000000001,  // 3674  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3675  f1 = test_zero r0  +2
    56'h44020820000300,  // 3676  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3677  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3678  report f1, 15
    56'h09800000002301,  // 3679  r0 = move #256  +1
    56'h54000000009880,  // 3680  separators = store r0
    56'h00000000000001,  // 3681  nop  +1
    56'h09800000002300,  // 3682  r0 = move #256
    56'h50000000009880,  // 3683  loaded = load separators
    56'h00000000000000,  // 3684  nop
    56'h16800000000001,  // 3685  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3686  f1 = test_zero r0  +2
    56'h44020820000300,  // 3687  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3688  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3689  report f1, 15
    56'h58020000000500,  // 3690  c1 = count 20
    56'h78000a2000002c,  // 3691  random = seed c1  +44
    56'h6c001000013241,  // 3692  call scrub  +1
    56'h58020000000800,  // 3693  c1 = count 32
    56'h78000b00034002,  // 3694  key = refresh c1  +2
    56'h6c00180006b841,  // 3695  call _seed_nonces  +1
    56'h58020000003fc0,  // 3696  c1 = count 255
    56'h6c00180006cdc1,  // 3697  call _derive_nonce  +1
    56'h6c001800028a01,  // 3698  call selected_is_scalar  +1
    56'h44020800000300,  // 3699  f1 = logic f1, 12
    56'h6800000203a741,  // 3700  skip to 3741 unless f1  +1
    56'h58040000000500,  // 3701  c2 = count 20
    56'h78001200010b02,  // 3702  factor = entropy c2  +2
    56'h6c00080006dc81,  // 3703  call multiple_of_n  +1
    56'h50000000004407,  // 3704  loaded = load blinded  +7
    56'h00000000000000,  // 3705  nop
    56'h0a800000000001,  // 3706  r0 = move loaded  +1
    56'h54000000004747,  // 3707  witness = store r0  +7
    56'h50000000004604,  // 3708  loaded = load blinded, 8  +4
    56'h00000000000000,  // 3709  nop
    56'h0a800000000001,  // 3710  r0 = move loaded  +1
    56'h54000000004944   // 3711  witness = store r0, 8  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions57)) u_instructions57 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[57])
  );

  localparam logic [3583:0] Instructions58 = {
    56'h00000000000001,  // 3712  nop  +1
    56'h6c00080006dc81,  // 3713  call multiple_of_n  +1
    56'h50000000004407,  // 3714  loaded = load blinded  +7
    56'h00000000000000,  // 3715  nop
    56'h0a800000000000,  // 3716  r0 = move loaded
    56'h50000000004747,  // 3717  loaded = load witness  +7
    56'h00000000000000,  // 3718  nop
    56'h16800000000001,  // 3719  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3720  f1 = test_zero r0  +2
    56'h44020820000300,  // 3721  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3722  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3723  report f1, 15
    56'h50000000004604,  // 3724  loaded = load blinded, 8  +4
    56'h00000000000000,  // 3725  nop
    56'h0a800000000000,  // 3726  r0 = move loaded
    56'h50000000004944,  // 3727  loaded = load witness, 8  +4
    56'h00000000000000,  // 3728  nop
    56'h16800000000001,  // 3729  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3730  f1 = test_zero r0  +2
    56'h44020820000300,  // 3731  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3732  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3733  report f1, 15
    56'h6c001000013241,  // 3734  call scrub  +1
    56'h58040000000d00,  // 3735  c2 = count 52
    56'h78001340011002,  // 3736  blinded = add_shares c2  +2
    56'h6c000800029ac1,  // 3737  call _sign  +1
    56'h44020800000300,  // 3738  f1 = logic f1, 12
    56'h6800000203a741,  // 3739  skip to 3741 unless f1  +1
    56'h7c000000000001,  // 3740  halt  +1
    56'h6c00180006e841,  // 3741  call _reject_nonce  +1
    56'h60000820039c41,  // 3742  loop c1 to 3697  +1
    56'h74000000000380,  // 3743  report 14
    56'h70000000000001,  // 3744  return  +1
    // hashed_message
    56'h6c000000038141,  // 3745  call absorb_message  +1
    56'h50000000002c40,  // 3746  loaded = load operand6
    56'h098000000027c0,  // 3747  r0 = move #32
    56'h0a820000000001,  // 3748  r1 = move loaded  +1
    56'h158408000027c1,  // 3749  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 3750  f1 = test_negative r2  +2
    56'h54800022002440,  // 3751  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 3752  nop  +1
    56'h50000000002c40,  // 3753  loaded = load operand6
    56'h098000000027c0,  // 3754  r0 = move #32
    56'h0a820000000000,  // 3755  r1 = move loaded
    56'h50000000002440,  // 3756  loaded = load operand5
    56'h158408000027c1,  // 3757  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 3758  f1 = test_negative r2  +2
    56'h08800022000001,  // 3759  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 3760  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3761  f1 = test_zero r0  +2
    56'h44020820000300,  // 3762  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3763  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3764  report f1, 15
    56'h098000000021c1,  // 3765  r0 = move #0  +1
    56'h540000000098c7,  // 3766  digest_integer = store r0  +7
    56'h00000000000001,  // 3767  nop  +1
    56'h500000000098c7,  // 3768  loaded = load digest_integer  +7
    56'h00000000000000,  // 3769  nop
    56'h0a800000000001,  // 3770  r0 = move loaded  +1
    56'h158000000021c1,  // 3771  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3772  f1 = test_zero r0  +2
    56'h44020820000300,  // 3773  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3774  f1 = logic f1, f1, 3
    56'h740000020003c0   // 3775  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions58)) u_instructions58 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[58])
  );

  localparam logic [3583:0] Instructions59 = {
    56'h50000000002440,  // 3776  loaded = load operand5
    56'h00000000000000,  // 3777  nop
    56'h5e820000000802,  // 3778  c1 = count_from loaded, 32  +2
    56'h78000cc0026302,  // 3779  digest_integer = sha2_finish_integer c1  +2
    56'h500000000098c7,  // 3780  loaded = load digest_integer  +7
    56'h00000000000000,  // 3781  nop
    56'h0a800000000001,  // 3782  r0 = move loaded  +1
    56'h54000000001c47,  // 3783  operand4 = store r0  +7
    56'h00000000000001,  // 3784  nop  +1
    56'h500000000098c7,  // 3785  loaded = load digest_integer  +7
    56'h00000000000000,  // 3786  nop
    56'h0a800000000000,  // 3787  r0 = move loaded
    56'h50000000001c47,  // 3788  loaded = load operand4  +7
    56'h00000000000000,  // 3789  nop
    56'h16800000000001,  // 3790  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3791  f1 = test_zero r0  +2
    56'h44020820000300,  // 3792  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3793  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3794  report f1, 15
    56'h70001000000001,  // 3795  return  +1
    // multiple_of_n
    56'h50000000022002,  // 3796  loaded = load n  +2
    56'h098000000021c0,  // 3797  r0 = move #0
    56'h0a820000000000,  // 3798  r1 = move loaded
    56'h500000000220c2,  // 3799  loaded = load n, 3  +2
    56'h09840000002800,  // 3800  r2 = move constant[160]
    56'h0a860000000000,  // 3801  r3 = move loaded
    56'h50000000022181,  // 3802  loaded = load n, 6  +1
    56'h00000000000000,  // 3803  nop
    56'h0a880000000000,  // 3804  r4 = move loaded
    56'h500000000042c2,  // 3805  loaded = load factor  +2
    56'h00000000000000,  // 3806  nop
    56'h0a8a0000000000,  // 3807  r5 = move loaded
    56'h50000000004381,  // 3808  loaded = load factor, 3  +1
    56'h00000000000000,  // 3809  nop
    56'h0a8c0000000001,  // 3810  r6 = move loaded  +1
    56'h2c001040000000,  // 3811  set_modulus r2, r2
    56'h200208a0000000,  // 3812  r1 = multiply r1, r5
    56'h200008c0000001,  // 3813  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 3814  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 3815  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 3816  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 3817  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 3818  blinded = store r1  +6
    56'h00000000000001,  // 3819  nop  +1
    56'h500000000044c3,  // 3820  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 3821  r0 = multiply r4, r6
    56'h0a880000000001,  // 3822  r4 = move loaded  +1
    56'h18002000000001,  // 3823  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 3824  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 3825  blinded = store r0, 3  +6
    56'h00000000000001,  // 3826  nop  +1
    56'h50000000004583,  // 3827  loaded = load blinded, 6  +3
    56'h00000000000000,  // 3828  nop
    56'h0a840000000001,  // 3829  r2 = move loaded  +1
    56'h18041060000001,  // 3830  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 3831  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 3832  blinded = store r1, 6  +5
    56'h00000000000001,  // 3833  nop  +1
    56'h50000000004642,  // 3834  loaded = load blinded, 9  +2
    56'h00000000000000,  // 3835  nop
    56'h0a820000000001,  // 3836  r1 = move loaded  +1
    56'h18000800000001,  // 3837  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 3838  blinded = store r0, 9  +3
    56'h00000000000001   // 3839  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions59)) u_instructions59 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[59])
  );

  localparam logic [3583:0] Instructions60 = {
    56'h50000000004700,  // 3840  loaded = load blinded, 12
    56'h00000000000000,  // 3841  nop
    56'h70000000000001,  // 3842  return  +1
    // _multiply_generator
    56'h50000000025007,  // 3843  loaded = load gx  +7
    56'h00000000000000,  // 3844  nop
    56'h0a800000000001,  // 3845  r0 = move loaded  +1
    56'h54000000001447,  // 3846  operand0 = store r0  +7
    56'h00000000000001,  // 3847  nop  +1
    56'h50000000025007,  // 3848  loaded = load gx  +7
    56'h00000000000000,  // 3849  nop
    56'h0a800000000000,  // 3850  r0 = move loaded
    56'h50000000001447,  // 3851  loaded = load operand0  +7
    56'h00000000000000,  // 3852  nop
    56'h16800000000001,  // 3853  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3854  f1 = test_zero r0  +2
    56'h44020820000300,  // 3855  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3856  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3857  report f1, 15
    56'h50000000025807,  // 3858  loaded = load gy  +7
    56'h00000000000000,  // 3859  nop
    56'h0a800000000001,  // 3860  r0 = move loaded  +1
    56'h54000000001647,  // 3861  operand1 = store r0  +7
    56'h00000000000001,  // 3862  nop  +1
    56'h50000000025807,  // 3863  loaded = load gy  +7
    56'h00000000000000,  // 3864  nop
    56'h0a800000000000,  // 3865  r0 = move loaded
    56'h50000000001647,  // 3866  loaded = load operand1  +7
    56'h00000000000000,  // 3867  nop
    56'h16800000000001,  // 3868  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3869  f1 = test_zero r0  +2
    56'h44020820000300,  // 3870  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3871  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3872  report f1, 15
    56'h6c0008000254c1,  // 3873  call point_mul  +1
    56'h70001800000001,  // 3874  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 3875  c1 = count 4
    56'h78000a40015f02,  // 3876  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 3877  c1 = count 20
    56'h78000a2000002c,  // 3878  random = seed c1  +44
    56'h6c001000013241,  // 3879  call scrub  +1
    56'h58020000001fc0,  // 3880  c1 = count 127
    56'h58040000000800,  // 3881  c2 = count 32
    56'h78001200026b02,  // 3882  drawn_key = entropy c2  +2
    56'h50000000023800,  // 3883  loaded = load n_top_bit
    56'h09800000002681,  // 3884  r0 = move #255  +1
    56'h16800000000000,  // 3885  r0 = subtract r0, loaded
    56'h50000000009ac7,  // 3886  loaded = load drawn_key  +7
    56'h00000000000000,  // 3887  nop
    56'h0a860000000001,  // 3888  r3 = move loaded  +1
    56'h6c00080006b301,  // 3889  call shifted_right  +1
    56'h5400008000d007,  // 3890  key = store r4  +7
    56'h00000000000001,  // 3891  nop  +1
    56'h50000000023800,  // 3892  loaded = load n_top_bit
    56'h09820000002681,  // 3893  r1 = move #255  +1
    56'h16800800000000,  // 3894  r0 = subtract r1, loaded
    56'h50000000009ac7,  // 3895  loaded = load drawn_key  +7
    56'h00000000000000,  // 3896  nop
    56'h0a860000000001,  // 3897  r3 = move loaded  +1
    56'h6c00080006b301,  // 3898  call shifted_right  +1
    56'h08020080000000,  // 3899  r1 = move r4
    56'h5000000000d007,  // 3900  loaded = load key  +7
    56'h00000000000000,  // 3901  nop
    56'h16820800000001,  // 3902  r1 = subtract r1, loaded  +1
    56'h38020020000002   // 3903  f1 = test_zero r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions60)) u_instructions60 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[60])
  );

  localparam logic [3583:0] Instructions61 = {
    56'h44020820000300,  // 3904  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3905  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3906  report f1, 15
    56'h098200000021c1,  // 3907  r1 = move #0  +1
    56'h54000020009ac7,  // 3908  drawn_key = store r1  +7
    56'h00000000000001,  // 3909  nop  +1
    56'h50000000009ac7,  // 3910  loaded = load drawn_key  +7
    56'h00000000000000,  // 3911  nop
    56'h0a820000000001,  // 3912  r1 = move loaded  +1
    56'h158208000021c1,  // 3913  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 3914  f1 = test_zero r1  +2
    56'h44020820000300,  // 3915  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3916  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3917  report f1, 15
    56'h6c001000013241,  // 3918  call scrub  +1
    56'h58040000000800,  // 3919  c2 = count 32
    56'h78001200026b02,  // 3920  drawn_key = entropy c2  +2
    56'h50000000023800,  // 3921  loaded = load n_top_bit
    56'h09820000002681,  // 3922  r1 = move #255  +1
    56'h16800800000000,  // 3923  r0 = subtract r1, loaded
    56'h50000000009ac7,  // 3924  loaded = load drawn_key  +7
    56'h00000000000000,  // 3925  nop
    56'h0a860000000001,  // 3926  r3 = move loaded  +1
    56'h6c00080006b301,  // 3927  call shifted_right  +1
    56'h5400008000d207,  // 3928  key_share = store r4  +7
    56'h00000000000001,  // 3929  nop  +1
    56'h50000000023800,  // 3930  loaded = load n_top_bit
    56'h09820000002681,  // 3931  r1 = move #255  +1
    56'h16800800000000,  // 3932  r0 = subtract r1, loaded
    56'h50000000009ac7,  // 3933  loaded = load drawn_key  +7
    56'h00000000000000,  // 3934  nop
    56'h0a860000000001,  // 3935  r3 = move loaded  +1
    56'h6c00080006b301,  // 3936  call shifted_right  +1
    56'h08000080000000,  // 3937  r0 = move r4
    56'h5000000000d207,  // 3938  loaded = load key_share  +7
    56'h00000000000000,  // 3939  nop
    56'h16800000000001,  // 3940  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3941  f1 = test_zero r0  +2
    56'h44020820000300,  // 3942  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3943  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3944  report f1, 15
    56'h098000000021c1,  // 3945  r0 = move #0  +1
    56'h54000000009ac7,  // 3946  drawn_key = store r0  +7
    56'h00000000000001,  // 3947  nop  +1
    56'h50000000009ac7,  // 3948  loaded = load drawn_key  +7
    56'h00000000000000,  // 3949  nop
    56'h0a800000000001,  // 3950  r0 = move loaded  +1
    56'h158000000021c1,  // 3951  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3952  f1 = test_zero r0  +2
    56'h44020820000300,  // 3953  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3954  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3955  report f1, 15
    56'h6c001000013241,  // 3956  call scrub  +1
    56'h58040000000800,  // 3957  c2 = count 32
    56'h78001300034002,  // 3958  key = refresh c2  +2
    56'h6c001800028a01,  // 3959  call selected_is_scalar  +1
    56'h44020800000300,  // 3960  f1 = logic f1, 12
    56'h6800000203eb41,  // 3961  skip to 4013 unless f1  +1
    56'h6c00180003c0c1,  // 3962  call _multiply_generator  +1
    56'h50000000002c87,  // 3963  loaded = load result0  +7
    56'h00000000000000,  // 3964  nop
    56'h0a800000000001,  // 3965  r0 = move loaded  +1
    56'h54000000005807,  // 3966  first_result0 = store r0  +7
    56'h50000000002e87   // 3967  loaded = load result1  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions61)) u_instructions61 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[61])
  );

  localparam logic [3583:0] Instructions62 = {
    56'h00000000000000,  // 3968  nop
    56'h0a800000000001,  // 3969  r0 = move loaded  +1
    56'h54000000009cc7,  // 3970  first_result1 = store r0  +7
    56'h00000000000001,  // 3971  nop  +1
    56'h6c00180003c0c1,  // 3972  call _multiply_generator  +1
    56'h50000000002c87,  // 3973  loaded = load result0  +7
    56'h00000000000000,  // 3974  nop
    56'h0a800000000000,  // 3975  r0 = move loaded
    56'h50000000005807,  // 3976  loaded = load first_result0  +7
    56'h00000000000000,  // 3977  nop
    56'h16800000000001,  // 3978  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 3979  f1 = test_zero r0
    56'h50000000002e87,  // 3980  loaded = load result1  +7
    56'h00000000000000,  // 3981  nop
    56'h0a800000000000,  // 3982  r0 = move loaded
    56'h50000000009cc7,  // 3983  loaded = load first_result1  +7
    56'h00000000000000,  // 3984  nop
    56'h16800000000001,  // 3985  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3986  f2 = test_zero r0  +2
    56'h44020840000200,  // 3987  f1 = logic f1, f2, 8
    56'h50000000002c87,  // 3988  loaded = load result0  +7
    56'h00000000000000,  // 3989  nop
    56'h0a800000000000,  // 3990  r0 = move loaded
    56'h50000000005807,  // 3991  loaded = load first_result0  +7
    56'h00000000000000,  // 3992  nop
    56'h16800000000001,  // 3993  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 3994  f2 = test_zero r0
    56'h50000000002e87,  // 3995  loaded = load result1  +7
    56'h00000000000000,  // 3996  nop
    56'h0a800000000000,  // 3997  r0 = move loaded
    56'h50000000009cc7,  // 3998  loaded = load first_result1  +7
    56'h00000000000000,  // 3999  nop
    56'h16800000000001,  // 4000  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 4001  f3 = test_zero r0  +2
    56'h44041060000200,  // 4002  f2 = logic f2, f3, 8
    56'h44040840000180,  // 4003  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 4004  f2 = logic f2, f2, 3
    56'h44041040000300,  // 4005  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4006  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4007  report f2, 15
    56'h440208200000c0,  // 4008  f1 = logic f1, f1, 3
    56'h74000002000540,  // 4009  report f1, 21
    56'h440200000003c0,  // 4010  f1 = logic 15
    56'h6800000203eb41,  // 4011  skip to 4013 unless f1  +1
    56'h7c000000000001,  // 4012  halt  +1
    56'h6000082003ca41,  // 4013  loop c1 to 3881  +1
    56'h74000000000340,  // 4014  report 13
    56'h70000000000001,  // 4015  return  +1
    // clear_working_values
    56'h0000000000000d,  // 4016  nop  +13
    56'h098000000021c0,  // 4017  r0 = move #0
    56'h098200000021c0,  // 4018  r1 = move #0
    56'h098400000021c0,  // 4019  r2 = move #0
    56'h098600000021c0,  // 4020  r3 = move #0
    56'h098800000021c0,  // 4021  r4 = move #0
    56'h098a00000021c0,  // 4022  r5 = move #0
    56'h098c00000021c0,  // 4023  r6 = move #0
    56'h098e00000021c0,  // 4024  r7 = move #0
    56'h099000000021c0,  // 4025  r8 = move #0
    56'h099200000021c0,  // 4026  r9 = move #0
    56'h099400000021c0,  // 4027  r10 = move #0
    56'h099600000021c0,  // 4028  r11 = move #0
    56'h099800000021c0,  // 4029  r12 = move #0
    56'h099a00000021c0,  // 4030  r13 = move #0
    56'h099c00000021c0   // 4031  r14 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions62)) u_instructions62 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[62])
  );

  localparam logic [3583:0] Instructions63 = {
    56'h099e00000021c0,  // 4032  r15 = move #0
    56'h09a000000021c0,  // 4033  r16 = move #0
    56'h09a200000021c0,  // 4034  r17 = move #0
    56'h09a400000021c0,  // 4035  r18 = move #0
    56'h09a600000021c0,  // 4036  r19 = move #0
    56'h09a800000021c0,  // 4037  r20 = move #0
    56'h09aa00000021c0,  // 4038  r21 = move #0
    56'h09ac00000021c0,  // 4039  r22 = move #0
    56'h09ae00000021c0,  // 4040  r23 = move #0
    56'h09b000000021c0,  // 4041  r24 = move #0
    56'h09b200000021c0,  // 4042  r25 = move #0
    56'h09b400000021c0,  // 4043  r26 = move #0
    56'h09b600000021c0,  // 4044  r27 = move #0
    56'h09b800000021c0,  // 4045  r28 = move #0
    56'h09ba00000021c0,  // 4046  r29 = move #0
    56'h09bc00000021c0,  // 4047  r30 = move #0
    56'h09be00000021c0,  // 4048  r31 = move #0
    56'h09c000000021c0,  // 4049  r32 = move #0
    56'h09c200000021c0,  // 4050  r33 = move #0
    56'h09c400000021c0,  // 4051  r34 = move #0
    56'h09c600000021c0,  // 4052  r35 = move #0
    56'h09c800000021c0,  // 4053  r36 = move #0
    56'h09ca00000021c0,  // 4054  r37 = move #0
    56'h09cc00000021c0,  // 4055  r38 = move #0
    56'h09ce00000021c0,  // 4056  r39 = move #0
    56'h09d000000021c0,  // 4057  r40 = move #0
    56'h09d200000021c0,  // 4058  r41 = move #0
    56'h09d400000021c0,  // 4059  r42 = move #0
    56'h09d600000021c0,  // 4060  r43 = move #0
    56'h09d800000021c0,  // 4061  r44 = move #0
    56'h09da00000021c0,  // 4062  r45 = move #0
    56'h09dc00000021c0,  // 4063  r46 = move #0
    56'h09de00000021c0,  // 4064  r47 = move #0
    56'h09e000000021c0,  // 4065  r48 = move #0
    56'h09e200000021c0,  // 4066  r49 = move #0
    56'h09e400000021c0,  // 4067  r50 = move #0
    56'h09e600000021c0,  // 4068  r51 = move #0
    56'h09e800000021c0,  // 4069  r52 = move #0
    56'h09ea00000021c0,  // 4070  r53 = move #0
    56'h09ec00000021c0,  // 4071  r54 = move #0
    56'h09ee00000021c0,  // 4072  r55 = move #0
    56'h09f000000021c0,  // 4073  r56 = move #0
    56'h09f200000021c0,  // 4074  r57 = move #0
    56'h09f400000021c0,  // 4075  r58 = move #0
    56'h09f600000021c0,  // 4076  r59 = move #0
    56'h09f800000021c0,  // 4077  r60 = move #0
    56'h09fa00000021c0,  // 4078  r61 = move #0
    56'h09fc00000021c0,  // 4079  r62 = move #0
    56'h09fe00000021c0,  // 4080  r63 = move #0
    56'h44020000000000,  // 4081  f1 = logic
    56'h44040000000000,  // 4082  f2 = logic
    56'h44060000000000,  // 4083  f3 = logic
    56'h44080000000000,  // 4084  f4 = logic
    56'h440a0000000000,  // 4085  f5 = logic
    56'h440c0000000000,  // 4086  f6 = logic
    56'h440e0000000000,  // 4087  f7 = logic
    56'h44100000000000,  // 4088  f8 = logic
    56'h44120000000000,  // 4089  f9 = logic
    56'h44140000000000,  // 4090  f10 = logic
    56'h44160000000000,  // 4091  f11 = logic
    56'h44180000000000,  // 4092  f12 = logic
    56'h441a0000000000,  // 4093  f13 = logic
    56'h441c0000000000,  // 4094  f14 = logic
    56'h441e0000000000   // 4095  f15 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions63)) u_instructions63 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[63])
  );

  localparam logic [3583:0] Instructions64 = {
    56'h48000000000000,  // 4096  index = start_index
    56'h54000000000007,  // 4097  nonce = store r0  +7
    56'h54000000000207,  // 4098  nonce_share = store r0  +7
    56'h54000000000400,  // 4099  chunk_length = store r0
    56'h54000000000448,  // 4100  chunk0 = store r0  +8
    56'h54000000003080,  // 4101  is_hedged = store r0
    56'h54000000000688,  // 4102  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 4103  nop
    56'h540000000008c8,  // 4104  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 4105  nop
    56'h54000000000b08,  // 4106  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 4107  nop
    56'h54000000000d48,  // 4108  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 4109  nop
    56'h54000000000f88,  // 4110  chunk0 = store r0, 45  +8
    56'h00000000000000,  // 4111  nop
    56'h540000000011c8,  // 4112  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 4113  nop
    56'h54000000001400,  // 4114  chunk0 = store r0, 63
    56'h54000000002c87,  // 4115  result0 = store r0  +7
    56'h54000000002e87,  // 4116  result1 = store r0  +7
    56'h540000000030c8,  // 4117  prehash = store r0  +8
    56'h00000000000000,  // 4118  nop
    56'h54000000003306,  // 4119  prehash = store r0, 9  +6
    56'h540000000034c8,  // 4120  digest = store r0  +8
    56'h00000000000000,  // 4121  nop
    56'h54000000003706,  // 4122  digest = store r0, 9  +6
    56'h540000000038c8,  // 4123  digest_share = store r0  +8
    56'h540000000057c0,  // 4124  tested_entropy = store r0
    56'h54000000003b06,  // 4125  digest_share = store r0, 9  +6
    56'h54000000003cc7,  // 4126  noise = store r0  +7
    56'h54000000003ec8,  // 4127  hedge = store r0  +8
    56'h00000000000000,  // 4128  nop
    56'h54000000004106,  // 4129  hedge = store r0, 9  +6
    56'h540000000042c4,  // 4130  factor = store r0  +4
    56'h54000000004408,  // 4131  blinded = store r0  +8
    56'h00000000000000,  // 4132  nop
    56'h54000000004643,  // 4133  blinded = store r0, 9  +3
    56'h54000000004748,  // 4134  witness = store r0  +8
    56'h00000000000000,  // 4135  nop
    56'h54000000004988,  // 4136  witness = store r0, 9  +8
    56'h00000000000000,  // 4137  nop
    56'h54000000004bc8,  // 4138  witness = store r0, 18  +8
    56'h00000000000000,  // 4139  nop
    56'h54000000004e06,  // 4140  witness = store r0, 27  +6
    56'h54000000004fc8,  // 4141  whole_digest = store r0  +8
    56'h00000000000000,  // 4142  nop
    56'h54000000005206,  // 4143  whole_digest = store r0, 9  +6
    56'h540000000053c7,  // 4144  curve_value = store r0  +7
    56'h540000000055c7,  // 4145  curve_digest = store r0  +7
    56'h54000000005807,  // 4146  first_result0 = store r0  +7
    56'h54000000005a07,  // 4147  ladder_u = store r0  +7
    56'h54000000005c04,  // 4148  factor = store r0  +4
    56'h54000000005d48,  // 4149  blinded = store r0  +8
    56'h54000000007b80,  // 4150  has_prefix = store r0
    56'h54000000005f84,  // 4151  blinded = store r0, 9  +4
    56'h540000000060c7,  // 4152  key0 = store r0  +7
    56'h540000000062c7,  // 4153  key1 = store r0  +7
    56'h540000000064c7,  // 4154  addend = store r0  +7
    56'h540000000066c7,  // 4155  addend_share = store r0  +7
    56'h540000000068c7,  // 4156  nonce0 = store r0  +7
    56'h54000000006ac8,  // 4157  masked = store r0  +8
    56'h54000000008440,  // 4158  folds = store r0
    56'h54000000006d08   // 4159  masked = store r0, 9  +8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions64)) u_instructions64 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[64])
  );

  localparam logic [3583:0] Instructions65 = {
    56'h54000000008880,  // 4160  verdict = store r0
    56'h54000000006f40,  // 4161  masked = store r0, 18
    56'h54000000006f87,  // 4162  nonce1 = store r0  +7
    56'h54000000007187,  // 4163  challenge0 = store r0  +7
    56'h54000000007387,  // 4164  challenge1 = store r0  +7
    56'h54000000007587,  // 4165  sum0 = store r0  +7
    56'h54000000007787,  // 4166  sum1 = store r0  +7
    56'h54000000007987,  // 4167  label = store r0  +7
    56'h54000000007bc8,  // 4168  wide = store r0  +8
    56'h54000000009880,  // 4169  separators = store r0
    56'h54000000007e06,  // 4170  wide = store r0, 9  +6
    56'h54000000007fc8,  // 4171  digits = store r0  +8
    56'h54000000008208,  // 4172  other_digits = store r0  +8
    56'h54000000008487,  // 4173  model_factor = store r0  +7
    56'h54000000008687,  // 4174  bound = store r0  +7
    56'h540000000088c8,  // 4175  blinded_key = store r0  +8
    56'h00000000000000,  // 4176  nop
    56'h54000000008b03,  // 4177  blinded_key = store r0, 9  +3
    56'h54000000008c07,  // 4178  joint_digits0 = store r0  +7
    56'h54000000008e07,  // 4179  joint_digits1 = store r0  +7
    56'h54000000009008,  // 4180  bits0 = store r0  +8
    56'h54000000009248,  // 4181  bits1 = store r0  +8
    56'h54000000009487,  // 4182  candidate_bytes0 = store r0  +7
    56'h54000000009687,  // 4183  reduced_digest = store r0  +7
    56'h540000000098c7,  // 4184  digest_integer = store r0  +7
    56'h54000000009ac7,  // 4185  drawn_key = store r0  +7
    56'h54000000009cc7,  // 4186  first_result1 = store r0  +7
    56'h54000000009ec7,  // 4187  seed = store r0  +7
    56'h5400000000a0c7,  // 4188  tag0 = store r0  +7
    56'h5400000000a2c8,  // 4189  folded = store r0  +8
    56'h00000000000000,  // 4190  nop
    56'h5400000000a508,  // 4191  folded = store r0, 9  +8
    56'h00000000000000,  // 4192  nop
    56'h5400000000a740,  // 4193  folded = store r0, 18
    56'h5400000000a787,  // 4194  affine0 = store r0  +7
    56'h5400000000a987,  // 4195  affine1 = store r0  +7
    56'h5400000000ab87,  // 4196  tag1 = store r0  +7
    56'h5400000000ad87,  // 4197  model_x = store r0  +7
    56'h5400000000af87,  // 4198  model_y = store r0  +7
    56'h5400000000b187,  // 4199  model_a = store r0  +7
    56'h5400000000b387,  // 4200  model_four_b = store r0  +7
    56'h5400000000b587,  // 4201  nonce_x = store r0  +7
    56'h5400000000b787,  // 4202  whole_key = store r0  +7
    56'h5400000000b988,  // 4203  mac_key = store r0  +8
    56'h50000000000000,  // 4204  loaded = load nonce
    56'h5400000000bbc6,  // 4205  mac_key = store r0, 9  +6
    56'h5400000000bd88,  // 4206  mac_value = store r0  +8
    56'h2c000000000000,  // 4207  set_modulus r0, r0
    56'h5400000000bfc6,  // 4208  mac_value = store r0, 9  +6
    56'h5400000000c187,  // 4209  candidate = store r0  +7
    56'h5400000000c387,  // 4210  derived_nonce = store r0  +7
    56'h5400000000c587,  // 4211  derived_nonce_share = store r0  +7
    56'h5400000000c788,  // 4212  mac_inner = store r0  +8
    56'h00000000000000,  // 4213  nop
    56'h5400000000c9c6,  // 4214  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 4215  nop  +1
    56'h30000000000000,  // 4216  divider = divide r0, r0
    56'h04020000000000,  // 4217  r1 = quotient divider
    56'h20020000000000,  // 4218  r1 = multiply r0, r0
    56'h28020000000008,  // 4219  r1 = square r0  +8
    56'h8c020000000000,  // 4220  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 4221  r1 = square_folded r0  +5
    56'h098200000021cf,  // 4222  r1 = move #0  +15
    56'h58020000001000   // 4223  c1 = count 64
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions65)) u_instructions65 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[65])
  );

  localparam logic [3583:0] Instructions66 = {
    56'h78000c00000002,  // 4224  sha2_begin c1  +2
    56'h780004a0000002,  // 4225  sha2_finish  +2
    56'h780004e0000002,  // 4226  sha2_swap  +2
    56'h58020000001000,  // 4227  c1 = count 64
    56'h78000c00000002,  // 4228  sha2_begin c1  +2
    56'h780004a0000002,  // 4229  sha2_finish  +2
    56'h70000000000001,  // 4230  return  +1
    // has_small_order
    56'h50000000001447,  // 4231  loaded = load operand0  +7
    56'h00000000000000,  // 4232  nop
    56'h0a800000000001,  // 4233  r0 = move loaded  +1
    56'h15820000002001,  // 4234  r1 = subtract r0, constant[128]  +1
    56'h34040020000002,  // 4235  f2 = test_negative r1  +2
    56'h08800804000001,  // 4236  r0 = move f2 ? r0 : r1  +1
    56'h8d800000002346,  // 4237  r0 = multiply_folded r0, #1  +6
    56'h90060000000000,  // 4238  r3 = square_folded r0
    56'h1d8200000028c0,  // 4239  r1 = subtract_modular r0, constant[163]
    56'h1d840000002904,  // 4240  r2 = subtract_modular r0, constant[164]  +4
    56'h1d861800002341,  // 4241  r3 = subtract_modular r3, #1  +1
    56'h8c001800000006,  // 4242  r0 = multiply_folded r3, r0  +6
    56'h8c000020000006,  // 4243  r0 = multiply_folded r0, r1  +6
    56'h8c000040000006,  // 4244  r0 = multiply_folded r0, r2  +6
    56'h38040000000002,  // 4245  f2 = test_zero r0  +2
    56'h70000800000001,  // 4246  return  +1
    // root_power
    56'h90020000000000,  // 4247  r1 = square_folded r0
    56'h58020000000005,  // 4248  c1 = count  +5
    56'h8c020800000006,  // 4249  r1 = multiply_folded r1, r0  +6
    56'h90040820000006,  // 4250  r2 = square_folded r1  +6
    56'h90041040000004,  // 4251  r2 = square_folded r2  +4
    56'h600008200426c1,  // 4252  loop c1 to 4251  +1
    56'h8c021020000000,  // 4253  r1 = multiply_folded r2, r1
    56'h580200000000c5,  // 4254  c1 = count 3  +5
    56'h90020820000006,  // 4255  r1 = square_folded r1  +6
    56'h8c020800000006,  // 4256  r1 = multiply_folded r1, r0  +6
    56'h90040820000006,  // 4257  r2 = square_folded r1  +6
    56'h90041040000004,  // 4258  r2 = square_folded r2  +4
    56'h60000820042881,  // 4259  loop c1 to 4258  +1
    56'h8c041020000000,  // 4260  r2 = multiply_folded r2, r1
    56'h580200000000c5,  // 4261  c1 = count 3  +5
    56'h90041040000006,  // 4262  r2 = square_folded r2  +6
    56'h90041040000004,  // 4263  r2 = square_folded r2  +4
    56'h600008200429c1,  // 4264  loop c1 to 4263  +1
    56'h8c041020000000,  // 4265  r2 = multiply_folded r2, r1
    56'h58020000000345,  // 4266  c1 = count 13  +5
    56'h90061040000006,  // 4267  r3 = square_folded r2  +6
    56'h90061860000004,  // 4268  r3 = square_folded r3  +4
    56'h60000820042b01,  // 4269  loop c1 to 4268  +1
    56'h8c041840000000,  // 4270  r2 = multiply_folded r3, r2
    56'h58020000000705,  // 4271  c1 = count 28  +5
    56'h90061040000006,  // 4272  r3 = square_folded r2  +6
    56'h90061860000004,  // 4273  r3 = square_folded r3  +4
    56'h60000820042c41,  // 4274  loop c1 to 4273  +1
    56'h8c041840000000,  // 4275  r2 = multiply_folded r3, r2
    56'h58020000000e85,  // 4276  c1 = count 58  +5
    56'h90061040000006,  // 4277  r3 = square_folded r2  +6
    56'h90061860000004,  // 4278  r3 = square_folded r3  +4
    56'h60000820042d81,  // 4279  loop c1 to 4278  +1
    56'h8c041840000000,  // 4280  r2 = multiply_folded r3, r2
    56'h580200000000c5,  // 4281  c1 = count 3  +5
    56'h90041040000006,  // 4282  r2 = square_folded r2  +6
    56'h90041040000004,  // 4283  r2 = square_folded r2  +4
    56'h60000820042ec1,  // 4284  loop c1 to 4283  +1
    56'h8c021020000000,  // 4285  r1 = multiply_folded r2, r1
    56'h58020000001ec5,  // 4286  c1 = count 123  +5
    56'h90040820000006   // 4287  r2 = square_folded r1  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions66)) u_instructions66 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[66])
  );

  localparam logic [3583:0] Instructions67 = {
    56'h90041040000004,  // 4288  r2 = square_folded r2  +4
    56'h60000820043001,  // 4289  loop c1 to 4288  +1
    56'h8c021020000000,  // 4290  r1 = multiply_folded r2, r1
    56'h58020000000005,  // 4291  c1 = count  +5
    56'h90020820000006,  // 4292  r1 = square_folded r1  +6
    56'h90020820000004,  // 4293  r1 = square_folded r1  +4
    56'h60000820043141,  // 4294  loop c1 to 4293  +1
    56'h8c020800000006,  // 4295  r1 = multiply_folded r1, r0  +6
    56'h70000800000001,  // 4296  return  +1
    // _multiple_of_order
    56'h09800000002940,  // 4297  r0 = move constant[165]
    56'h09820000002980,  // 4298  r1 = move constant[166]
    56'h098400000029c0,  // 4299  r2 = move constant[167]
    56'h09860000002a00,  // 4300  r3 = move constant[168]
    56'h09880000002a40,  // 4301  r4 = move constant[169]
    56'h09800000002a80,  // 4302  r0 = move constant[170]
    56'h08821806000000,  // 4303  r1 = move f3 ? r0 : r3
    56'h08802026000000,  // 4304  r0 = move f3 ? r1 : r4
    56'h08840046000000,  // 4305  r2 = move f3 ? r2 : r0
    56'h098600000021c0,  // 4306  r3 = move #0
    56'h50000000005c02,  // 4307  loaded = load factor  +2
    56'h09880000002800,  // 4308  r4 = move constant[160]
    56'h0a8a0000000000,  // 4309  r5 = move loaded
    56'h50000000005cc1,  // 4310  loaded = load factor, 3  +1
    56'h00000000000000,  // 4311  nop
    56'h0a8c0000000001,  // 4312  r6 = move loaded  +1
    56'h2c002080000000,  // 4313  set_modulus r4, r4
    56'h200008a0000000,  // 4314  r0 = multiply r1, r5
    56'h200008c0000001,  // 4315  r0 = multiply r1, r6  +1
    56'h200600a0000002,  // 4316  r3 = multiply r0, r5  +2
    56'h200800c0000005,  // 4317  r4 = multiply r0, r6  +5
    56'h200210a0000001,  // 4318  r1 = multiply r2, r5  +1
    56'h18021800000001,  // 4319  r1 = add_modular r3, r0  +1
    56'h54000020005d47,  // 4320  blinded = store r1  +7
    56'h00000000000001,  // 4321  nop  +1
    56'h50000000005e04,  // 4322  loaded = load blinded, 3  +4
    56'h200010c0000000,  // 4323  r0 = multiply r2, r6
    56'h0a840000000001,  // 4324  r2 = move loaded  +1
    56'h18001000000001,  // 4325  r0 = add_modular r2, r0  +1
    56'h18000060000001,  // 4326  r0 = add_modular r0, r3  +1
    56'h54000000005e06,  // 4327  blinded = store r0, 3  +6
    56'h00000000000001,  // 4328  nop  +1
    56'h50000000005ec3,  // 4329  loaded = load blinded, 6  +3
    56'h00000000000000,  // 4330  nop
    56'h0a840000000001,  // 4331  r2 = move loaded  +1
    56'h18041080000001,  // 4332  r2 = add_modular r2, r4  +1
    56'h18021020000001,  // 4333  r1 = add_modular r2, r1  +1
    56'h54000020005ec6,  // 4334  blinded = store r1, 6  +6
    56'h00000000000001,  // 4335  nop  +1
    56'h50000000005f83,  // 4336  loaded = load blinded, 9  +3
    56'h00000000000000,  // 4337  nop
    56'h0a820000000001,  // 4338  r1 = move loaded  +1
    56'h18000800000001,  // 4339  r0 = add_modular r1, r0  +1
    56'h54000000005f84,  // 4340  blinded = store r0, 9  +4
    56'h00000000000001,  // 4341  nop  +1
    56'h50000000006041,  // 4342  loaded = load blinded, 12  +1
    56'h00000000000000,  // 4343  nop
    56'h70000800000001,  // 4344  return  +1
    // times_cofactor
    56'h18001140000000,  // 4345  r0 = add_modular r2, r10
    56'h1c001140000000,  // 4346  r0 = subtract_modular r2, r10
    56'h90000000000000,  // 4347  r0 = square_folded r0
    56'h90020000000005,  // 4348  r1 = square_folded r0  +5
    56'h8d800000002ac0,  // 4349  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4350  r2 = subtract_modular r0, r1
    56'h8d820800002600   // 4351  r1 = multiply_folded r1, #121665
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions67)) u_instructions67 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[67])
  );

  localparam logic [3583:0] Instructions68 = {
    56'h8c020020000005,  // 4352  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4353  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4354  r0 = multiply_folded r2, r0  +6
    56'h18000800000000,  // 4355  r0 = add_modular r1, r0
    56'h1c000800000000,  // 4356  r0 = subtract_modular r1, r0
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
    56'h70000800000001,  // 4375  return  +1
    // _release, exposed: unmasking
    56'h8c020860000000,  // 4376  r1 = multiply_folded r1, r3
    56'h38020040000005,  // 4377  f1 = test_zero r2  +5
    56'h08020020000001,  // 4378  r1 = move r1  +1
    56'h54000020002c87,  // 4379  result0 = store r1  +7
    56'h00000000000001,  // 4380  nop  +1
    56'h50000000002c87,  // 4381  loaded = load result0  +7
    56'h00000000000000,  // 4382  nop
    56'h0a820000000001,  // 4383  r1 = move loaded  +1
    56'h8d820800002340,  // 4384  r1 = multiply_folded r1, #1
    56'h15820800002541,  // 4385  r1 = subtract r1, constant[149]  +1
    56'h34040020000003,  // 4386  f2 = test_negative r1  +3
    56'h8c040840000006,  // 4387  r2 = multiply_folded r1, r2  +6
    56'h1c001000000001,  // 4388  r0 = subtract_modular r2, r0  +1
    56'h38860022000002,  // 4389  f3 = test_zero f1 ? r1 : r0  +2
    56'h44041840000200,  // 4390  f2 = logic f3, f2, 8
    56'h44041040000300,  // 4391  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4392  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4393  report f2, 15
    56'h74000020000040,  // 4394  report 1
    56'h44020820000300,  // 4395  f1 = logic f1, f1, 12
    56'h74000022000080,  // 4396  report f1, 2
    56'h70000800000001,  // 4397  return  +1
    // _expand, exposed: hash
    56'h098000000021c1,  // 4398  r0 = move #0  +1
    56'h54000000009ec7,  // 4399  seed = store r0  +7
    56'h00000000000001,  // 4400  nop  +1
    56'h50000000009ec7,  // 4401  loaded = load seed  +7
    56'h00000000000000,  // 4402  nop
    56'h0a800000000001,  // 4403  r0 = move loaded  +1
    56'h158000000021c1,  // 4404  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 4405  f1 = test_zero r0  +2
    56'h44020820000300,  // 4406  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4407  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4408  report f1, 15
    56'h58020000000800,  // 4409  c1 = count 32
    56'h78000b40027b02,  // 4410  seed = add_shares c1  +2
    56'h58020000001000,  // 4411  c1 = count 64
    56'h78000c00000002,  // 4412  sha2_begin c1  +2
    56'h58020000000800,  // 4413  c1 = count 32
    56'h78000c20027b02,  // 4414  sha2_absorb c1, seed  +2
    56'h58020000001000   // 4415  c1 = count 64
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions68)) u_instructions68 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[68])
  );

  localparam logic [3583:0] Instructions69 = {
    56'h78000ca0035002,  // 4416  expanded = sha2_finish c1  +2
    56'h5000000000d407,  // 4417  loaded = load expanded  +7
    56'h00000000000000,  // 4418  nop
    56'h0a800000000001,  // 4419  r0 = move loaded  +1
    56'h5400000000d807,  // 4420  scalar = store r0  +7
    56'h00000000000001,  // 4421  nop  +1
    56'h5000000000d407,  // 4422  loaded = load expanded  +7
    56'h00000000000000,  // 4423  nop
    56'h0a800000000000,  // 4424  r0 = move loaded
    56'h5000000000d807,  // 4425  loaded = load scalar  +7
    56'h00000000000000,  // 4426  nop
    56'h16800000000001,  // 4427  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4428  f1 = test_zero r0  +2
    56'h44020820000300,  // 4429  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4430  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4431  report f1, 15
    56'h58020000000800,  // 4432  c1 = count 32
    56'h78000b20036002,  // 4433  scalar = split c1  +2
    56'h098000000021c0,  // 4434  r0 = move #0
    56'h098200000021c0,  // 4435  r1 = move #0
    56'h5400000000d407,  // 4436  expanded = store r0  +7
    56'h54000020009ec7,  // 4437  seed = store r1  +7
    56'h58020000001001,  // 4438  c1 = count 64  +1
    56'h78000c00000002,  // 4439  sha2_begin c1  +2
    56'h780004a0000002,  // 4440  sha2_finish  +2
    56'h6c001000013241,  // 4441  call scrub  +1
    56'h70000800000001,  // 4442  return  +1
    // _share_key
    56'h58020000000800,  // 4443  c1 = count 32
    56'h78000b00036002,  // 4444  scalar = refresh c1  +2
    56'h6c00100004d9c1,  // 4445  call _draw_mask  +1
    56'h6c00100004dd01,  // 4446  call _masked_residue  +1
    56'h09800000002641,  // 4447  r0 = move constant[153]  +1
    56'h14000440000001,  // 4448  r0 = subtract r0, r34  +1
    56'h540000000060c7,  // 4449  key0 = store r0  +7
    56'h00000000000001,  // 4450  nop  +1
    56'h6c00100004dd01,  // 4451  call _masked_residue  +1
    56'h09800000002641,  // 4452  r0 = move constant[153]  +1
    56'h14000440000000,  // 4453  r0 = subtract r0, r34
    56'h500000000060c7,  // 4454  loaded = load key0  +7
    56'h00000000000000,  // 4455  nop
    56'h16800000000001,  // 4456  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4457  f1 = test_zero r0  +2
    56'h44020820000300,  // 4458  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4459  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4460  report f1, 15
    56'h6c001000013241,  // 4461  call scrub  +1
    56'h58020000001300,  // 4462  c1 = count 76
    56'h78000ba001ab02,  // 4463  masked = add_clamped_255 c1  +2
    56'h6c00100004dd01,  // 4464  call _masked_residue  +1
    56'h540004400062c7,  // 4465  key1 = store r34  +7
    56'h00000000000001,  // 4466  nop  +1
    56'h6c00100004dd01,  // 4467  call _masked_residue  +1
    56'h08000440000000,  // 4468  r0 = move r34
    56'h500000000062c7,  // 4469  loaded = load key1  +7
    56'h00000000000000,  // 4470  nop
    56'h16800000000001,  // 4471  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4472  f1 = test_zero r0  +2
    56'h44020820000300,  // 4473  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4474  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4475  report f1, 15
    56'h6c001000013241,  // 4476  call scrub  +1
    56'h70000800000001,  // 4477  return  +1
    // bounded
    56'h15810000002b01,  // 4478  r0 = subtract r32, constant[172]  +1
    56'h34020000000002   // 4479  f1 = test_negative r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions69)) u_instructions69 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[69])
  );

  localparam logic [3583:0] Instructions70 = {
    56'h08800402000001,  // 4480  r0 = move f1 ? r32 : r0  +1
    56'h15820000002b41,  // 4481  r1 = subtract r0, constant[173]  +1
    56'h34020020000002,  // 4482  f1 = test_negative r1  +2
    56'h08800802000001,  // 4483  r0 = move f1 ? r0 : r1  +1
    56'h15820000002b81,  // 4484  r1 = subtract r0, constant[174]  +1
    56'h34020020000002,  // 4485  f1 = test_negative r1  +2
    56'h08800802000001,  // 4486  r0 = move f1 ? r0 : r1  +1
    56'h15820000002641,  // 4487  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 4488  f1 = test_negative r1  +2
    56'h08c20802000001,  // 4489  r33 = move f1 ? r0 : r1  +1
    56'h70000800000001,  // 4490  return  +1
    // _multiple_of_order
    56'h09800000002bc0,  // 4491  r0 = move constant[175]
    56'h09820000002c00,  // 4492  r1 = move constant[176]
    56'h09840000002c40,  // 4493  r2 = move constant[177]
    56'h11861000002c80,  // 4494  r3 = add r2, constant[178]
    56'h50000000005c02,  // 4495  loaded = load factor  +2
    56'h098c0000002800,  // 4496  r6 = move constant[160]
    56'h0a880000000000,  // 4497  r4 = move loaded
    56'h50000000005cc1,  // 4498  loaded = load factor, 3  +1
    56'h00000000000000,  // 4499  nop
    56'h0a8a0000000001,  // 4500  r5 = move loaded  +1
    56'h2c0030c0000000,  // 4501  set_modulus r6, r6
    56'h20000080000000,  // 4502  r0 = multiply r0, r4
    56'h200200a0000001,  // 4503  r1 = multiply r0, r5  +1
    56'h20060880000002,  // 4504  r3 = multiply r1, r4  +2
    56'h200808a0000005,  // 4505  r4 = multiply r1, r5  +5
    56'h200c1080000001,  // 4506  r6 = multiply r2, r4  +1
    56'h18001800000001,  // 4507  r0 = add_modular r3, r0  +1
    56'h54000000005d47,  // 4508  blinded = store r0  +7
    56'h00000000000001,  // 4509  nop  +1
    56'h50000000005e04,  // 4510  loaded = load blinded, 3  +4
    56'h200210a0000000,  // 4511  r1 = multiply r2, r5
    56'h0a800000000001,  // 4512  r0 = move loaded  +1
    56'h18000020000001,  // 4513  r0 = add_modular r0, r1  +1
    56'h18000060000001,  // 4514  r0 = add_modular r0, r3  +1
    56'h54000000005e06,  // 4515  blinded = store r0, 3  +6
    56'h00000000000001,  // 4516  nop  +1
    56'h50000000005ec3,  // 4517  loaded = load blinded, 6  +3
    56'h00000000000000,  // 4518  nop
    56'h0a800000000001,  // 4519  r0 = move loaded  +1
    56'h18000080000001,  // 4520  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  // 4521  r0 = add_modular r0, r6  +1
    56'h54000000005ec6,  // 4522  blinded = store r0, 6  +6
    56'h00000000000001,  // 4523  nop  +1
    56'h50000000005f83,  // 4524  loaded = load blinded, 9  +3
    56'h00000000000000,  // 4525  nop
    56'h0a800000000001,  // 4526  r0 = move loaded  +1
    56'h18000020000001,  // 4527  r0 = add_modular r0, r1  +1
    56'h54000000005f84,  // 4528  blinded = store r0, 9  +4
    56'h00000000000001,  // 4529  nop  +1
    56'h50000000006041,  // 4530  loaded = load blinded, 12  +1
    56'h00000000000000,  // 4531  nop
    56'h70000800000001,  // 4532  return  +1
    // _finish_multiple
    56'h58020000000800,  // 4533  c1 = count 32
    56'h78000b20019302,  // 4534  addend = split c1  +2
    56'h6c001000013241,  // 4535  call scrub  +1
    56'h58020000000e00,  // 4536  c1 = count 56
    56'h78000b40017502,  // 4537  blinded = add_shares c1  +2
    56'h09800000002541,  // 4538  r0 = move constant[149]  +1
    56'h2c000000000000,  // 4539  set_modulus r0, r0
    56'h09c600000021c0,  // 4540  r35 = move #0
    56'h09c80000002340,  // 4541  r36 = move #1
    56'h09ca0000002340,  // 4542  r37 = move #1
    56'h0b000000000000   // 4543  r0 = move random
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions70)) u_instructions70 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[70])
  );

  localparam logic [3583:0] Instructions71 = {
    56'h58020000000640,  // 4544  c1 = count 25
    56'h11800000002343,  // 4545  r0 = add r0, #1  +3
    56'h0b020000000001,  // 4546  r1 = move random  +1
    56'h11820800002341,  // 4547  r1 = add r1, #1  +1
    56'h8c000020000001,  // 4548  r0 = multiply_folded r0, r1  +1
    56'h0b000000000001,  // 4549  r0 = move random  +1
    56'h11820000002342,  // 4550  r1 = add r0, #1  +2
    56'h8c4c0020000006,  // 4551  r38 = multiply_folded r0, r1  +6
    56'h90011c60000000,  // 4552  r0 = square_folded r35
    56'h90032480000000,  // 4553  r1 = square_folded r36
    56'h90052ca0000000,  // 4554  r2 = square_folded r37
    56'h18011c60000000,  // 4555  r0 = add_modular r35, r35
    56'h800008000bbb80,  // 4556  choice = start_shuffle c1, blinded, 78
    56'h8c040480000001,  // 4557  r2 = multiply_folded r0, r36  +1
    56'h840008000bb500,  // 4558  choice = extend_shuffle c1, blinded, 52
    56'h18000020000000,  // 4559  r0 = add_modular r0, r1
    56'h1c020020000000,  // 4560  r1 = subtract_modular r0, r1
    56'h840008000bae80,  // 4561  choice = extend_shuffle c1, blinded, 26
    56'h18061040000000,  // 4562  r3 = add_modular r2, r2
    56'h8c500020000000,  // 4563  r40 = multiply_folded r0, r1
    56'h1c020060000000,  // 4564  r1 = subtract_modular r0, r3
    56'h8c541020000000,  // 4565  r42 = multiply_folded r2, r1
    56'h8c4e1020000000,  // 4566  r39 = multiply_folded r2, r1
    56'h8c520800000000,  // 4567  r41 = multiply_folded r1, r0
    56'h840008000ba800,  // 4568  choice = extend_shuffle c1, blinded
    56'h0b000000000003,  // 4569  r0 = move random  +3
    56'h11d60000002340,  // 4570  r43 = add r0, #1
    56'h19db30000021c0,  // 4571  r45 = add_modular r38, #0
    56'h8c593560000000,  // 4572  r44 = multiply_folded r38, r43
    56'h1d816800402cc0,  // 4573  ~r0 = subtract_modular r45, constant[179]
    56'h1d836800402d00,  // 4574  ~r1 = subtract_modular r45, constant[180]
    56'h1d856800402d40,  // 4575  ~r2 = subtract_modular r45, constant[181]
    56'h1d876800402d81,  // 4576  ~r3 = subtract_modular r45, constant[182]  +1
    56'h1d896800402dc0,  // 4577  ~r4 = subtract_modular r45, constant[183]
    56'h1d8b6800402e00,  // 4578  ~r5 = subtract_modular r45, constant[184]
    56'h1d8d6800402e40,  // 4579  ~r6 = subtract_modular r45, constant[185]
    56'h1d8f6800402e80,  // 4580  ~r7 = subtract_modular r45, constant[186]
    56'h19913000402e80,  // 4581  ~r8 = add_modular r38, constant[186]
    56'h19933000402e40,  // 4582  ~r9 = add_modular r38, constant[185]
    56'h19953000402e00,  // 4583  ~r10 = add_modular r38, constant[184]
    56'h19973000402dc0,  // 4584  ~r11 = add_modular r38, constant[183]
    56'h19993000402d80,  // 4585  ~r12 = add_modular r38, constant[182]
    56'h199b3000402d40,  // 4586  ~r13 = add_modular r38, constant[181]
    56'h199d3000402d00,  // 4587  ~r14 = add_modular r38, constant[180]
    56'h199f3000402cc0,  // 4588  ~r15 = add_modular r38, constant[179]
    56'h19a13000402ec0,  // 4589  ~r16 = add_modular r38, constant[187]
    56'h19a33000402f00,  // 4590  ~r17 = add_modular r38, constant[188]
    56'h19a53000402f40,  // 4591  ~r18 = add_modular r38, constant[189]
    56'h8c015801000000,  // 4592  r0 = multiply_folded r43, ~r0
    56'h19a73000402f80,  // 4593  ~r19 = add_modular r38, constant[190]
    56'h19a93000402fc0,  // 4594  ~r20 = add_modular r38, constant[191]
    56'h19ab3000403000,  // 4595  ~r21 = add_modular r38, constant[192]
    56'h19ad3000403041,  // 4596  ~r22 = add_modular r38, constant[193]  +1
    56'h19af3000403080,  // 4597  ~r23 = add_modular r38, constant[194]
    56'h1c5c0580000000,  // 4598  r46 = subtract_modular r0, r44
    56'h19b13000403080,  // 4599  ~r24 = add_modular r38, constant[194]
    56'h19b33000403040,  // 4600  ~r25 = add_modular r38, constant[193]
    56'h19b53000403000,  // 4601  ~r26 = add_modular r38, constant[192]
    56'h19b73000402fc0,  // 4602  ~r27 = add_modular r38, constant[191]
    56'h19b93000402f80,  // 4603  ~r28 = add_modular r38, constant[190]
    56'h19bb3000402f40,  // 4604  ~r29 = add_modular r38, constant[189]
    56'h19bd3000402f00,  // 4605  ~r30 = add_modular r38, constant[188]
    56'h19bf3000402ec0,  // 4606  ~r31 = add_modular r38, constant[187]
    56'h1d8168004030c0   // 4607  ~r0 = subtract_modular r45, constant[195]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions71)) u_instructions71 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[71])
  );

  localparam logic [3583:0] Instructions72 = {
    56'h1d836800403100,  // 4608  ~r1 = subtract_modular r45, constant[196]
    56'h1d856800403140,  // 4609  ~r2 = subtract_modular r45, constant[197]
    56'h8c215a01000000,  // 4610  r16 = multiply_folded r43, ~r16
    56'h1d876800403180,  // 4611  ~r3 = subtract_modular r45, constant[198]
    56'h1d8968004031c0,  // 4612  ~r4 = subtract_modular r45, constant[199]
    56'h1d8b6800403200,  // 4613  ~r5 = subtract_modular r45, constant[200]
    56'h1d8d6800403241,  // 4614  ~r6 = subtract_modular r45, constant[201]  +1
    56'h1d8f6800403280,  // 4615  ~r7 = subtract_modular r45, constant[202]
    56'h1c208580000000,  // 4616  r16 = subtract_modular r16, r44
    56'h19913000403280,  // 4617  ~r8 = add_modular r38, constant[202]
    56'h19933000403240,  // 4618  ~r9 = add_modular r38, constant[201]
    56'h19953000403200,  // 4619  ~r10 = add_modular r38, constant[200]
    56'h199730004031c0,  // 4620  ~r11 = add_modular r38, constant[199]
    56'h19993000403180,  // 4621  ~r12 = add_modular r38, constant[198]
    56'h199b3000403140,  // 4622  ~r13 = add_modular r38, constant[197]
    56'h199d3000403100,  // 4623  ~r14 = add_modular r38, constant[196]
    56'h199f30004030c0,  // 4624  ~r15 = add_modular r38, constant[195]
    56'h8c033dc0000000,  // 4625  r1 = multiply_folded r39, r46
    56'h8c054200000000,  // 4626  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4627  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4628  r0 = multiply_folded r43, ~r0
    56'h8c0145c0000000,  // 4629  r0 = multiply_folded r40, r46
    56'h800008000bd581,  // 4630  choice = start_shuffle c1, blinded, 182  +1
    56'h8c034d60000002,  // 4631  r1 = multiply_folded r41, r43  +2
    56'h1c000580000000,  // 4632  r0 = subtract_modular r0, r44
    56'h18001800000000,  // 4633  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4634  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4635  r3 = subtract_modular r2, r1
    56'h840008000bcf00,  // 4636  choice = extend_shuffle c1, blinded, 156
    56'h0b040000000000,  // 4637  r2 = move random
    56'h8c540060000000,  // 4638  r42 = multiply_folded r0, r3
    56'h840008000bc880,  // 4639  choice = extend_shuffle c1, blinded, 130
    56'h11d61000002340,  // 4640  r43 = add r2, #1
    56'h18020840000000,  // 4641  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4642  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4643  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4644  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4645  r41 = multiply_folded r1, r0
    56'h840008000bc200,  // 4646  choice = extend_shuffle c1, blinded, 104
    56'h8c5b6560000003,  // 4647  r45 = multiply_folded r44, r43  +3
    56'h19dd60000021c1,  // 4648  r46 = add_modular r44, #0  +1
    56'h1d8170004032c0,  // 4649  ~r0 = subtract_modular r46, constant[203]
    56'h1d837000403300,  // 4650  ~r1 = subtract_modular r46, constant[204]
    56'h1d857000403340,  // 4651  ~r2 = subtract_modular r46, constant[205]
    56'h1d877000403380,  // 4652  ~r3 = subtract_modular r46, constant[206]
    56'h1d8970004033c0,  // 4653  ~r4 = subtract_modular r46, constant[207]
    56'h1d8b7000403400,  // 4654  ~r5 = subtract_modular r46, constant[208]
    56'h1d8d7000403440,  // 4655  ~r6 = subtract_modular r46, constant[209]
    56'h1d8f7000403480,  // 4656  ~r7 = subtract_modular r46, constant[210]
    56'h19916000403480,  // 4657  ~r8 = add_modular r44, constant[210]
    56'h19936000403440,  // 4658  ~r9 = add_modular r44, constant[209]
    56'h19956000403400,  // 4659  ~r10 = add_modular r44, constant[208]
    56'h199760004033c0,  // 4660  ~r11 = add_modular r44, constant[207]
    56'h19996000403380,  // 4661  ~r12 = add_modular r44, constant[206]
    56'h199b6000403340,  // 4662  ~r13 = add_modular r44, constant[205]
    56'h199d6000403300,  // 4663  ~r14 = add_modular r44, constant[204]
    56'h199f60004032c0,  // 4664  ~r15 = add_modular r44, constant[203]
    56'h19a160004034c0,  // 4665  ~r16 = add_modular r44, constant[211]
    56'h19a36000403500,  // 4666  ~r17 = add_modular r44, constant[212]
    56'h19a56000403540,  // 4667  ~r18 = add_modular r44, constant[213]
    56'h8c015801000000,  // 4668  r0 = multiply_folded r43, ~r0
    56'h19a76000403580,  // 4669  ~r19 = add_modular r44, constant[214]
    56'h19a960004035c0,  // 4670  ~r20 = add_modular r44, constant[215]
    56'h19ab6000403600   // 4671  ~r21 = add_modular r44, constant[216]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions72)) u_instructions72 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[72])
  );

  localparam logic [3583:0] Instructions73 = {
    56'h19ad6000403641,  // 4672  ~r22 = add_modular r44, constant[217]  +1
    56'h19af6000403680,  // 4673  ~r23 = add_modular r44, constant[218]
    56'h1c5e05a0000000,  // 4674  r47 = subtract_modular r0, r45
    56'h19b16000403680,  // 4675  ~r24 = add_modular r44, constant[218]
    56'h19b36000403640,  // 4676  ~r25 = add_modular r44, constant[217]
    56'h19b56000403600,  // 4677  ~r26 = add_modular r44, constant[216]
    56'h19b760004035c0,  // 4678  ~r27 = add_modular r44, constant[215]
    56'h19b96000403580,  // 4679  ~r28 = add_modular r44, constant[214]
    56'h19bb6000403540,  // 4680  ~r29 = add_modular r44, constant[213]
    56'h19bd6000403500,  // 4681  ~r30 = add_modular r44, constant[212]
    56'h19bf60004034c0,  // 4682  ~r31 = add_modular r44, constant[211]
    56'h1d8170004036c0,  // 4683  ~r0 = subtract_modular r46, constant[219]
    56'h1d837000403700,  // 4684  ~r1 = subtract_modular r46, constant[220]
    56'h1d857000403740,  // 4685  ~r2 = subtract_modular r46, constant[221]
    56'h8c215a01000000,  // 4686  r16 = multiply_folded r43, ~r16
    56'h1d877000403780,  // 4687  ~r3 = subtract_modular r46, constant[222]
    56'h1d8970004037c0,  // 4688  ~r4 = subtract_modular r46, constant[223]
    56'h1d8b7000403800,  // 4689  ~r5 = subtract_modular r46, constant[224]
    56'h1d8d7000403841,  // 4690  ~r6 = subtract_modular r46, constant[225]  +1
    56'h1d8f7000403880,  // 4691  ~r7 = subtract_modular r46, constant[226]
    56'h1c2085a0000000,  // 4692  r16 = subtract_modular r16, r45
    56'h19916000403880,  // 4693  ~r8 = add_modular r44, constant[226]
    56'h19936000403840,  // 4694  ~r9 = add_modular r44, constant[225]
    56'h19956000403800,  // 4695  ~r10 = add_modular r44, constant[224]
    56'h199760004037c0,  // 4696  ~r11 = add_modular r44, constant[223]
    56'h19996000403780,  // 4697  ~r12 = add_modular r44, constant[222]
    56'h199b6000403740,  // 4698  ~r13 = add_modular r44, constant[221]
    56'h199d6000403700,  // 4699  ~r14 = add_modular r44, constant[220]
    56'h199f60004036c0,  // 4700  ~r15 = add_modular r44, constant[219]
    56'h8c033de0000000,  // 4701  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 4702  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4703  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4704  r0 = multiply_folded r43, ~r0
    56'h8c0145e0000000,  // 4705  r0 = multiply_folded r40, r47
    56'h800008000bef81,  // 4706  choice = start_shuffle c1, blinded, 286  +1
    56'h8c034d60000002,  // 4707  r1 = multiply_folded r41, r43  +2
    56'h1c0005a0000000,  // 4708  r0 = subtract_modular r0, r45
    56'h18001800000000,  // 4709  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4710  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4711  r3 = subtract_modular r2, r1
    56'h840008000be900,  // 4712  choice = extend_shuffle c1, blinded, 260
    56'h0b040000000000,  // 4713  r2 = move random
    56'h8c540060000000,  // 4714  r42 = multiply_folded r0, r3
    56'h840008000be280,  // 4715  choice = extend_shuffle c1, blinded, 234
    56'h11d61000002340,  // 4716  r43 = add r2, #1
    56'h18020840000000,  // 4717  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4718  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4719  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4720  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4721  r41 = multiply_folded r1, r0
    56'h840008000bdc00,  // 4722  choice = extend_shuffle c1, blinded, 208
    56'h8c596d60000003,  // 4723  r44 = multiply_folded r45, r43  +3
    56'h19dd68000021c1,  // 4724  r46 = add_modular r45, #0  +1
    56'h1d8170004038c0,  // 4725  ~r0 = subtract_modular r46, constant[227]
    56'h1d837000403900,  // 4726  ~r1 = subtract_modular r46, constant[228]
    56'h1d857000403940,  // 4727  ~r2 = subtract_modular r46, constant[229]
    56'h1d877000403980,  // 4728  ~r3 = subtract_modular r46, constant[230]
    56'h1d8970004039c0,  // 4729  ~r4 = subtract_modular r46, constant[231]
    56'h1d8b7000403a00,  // 4730  ~r5 = subtract_modular r46, constant[232]
    56'h1d8d7000403a40,  // 4731  ~r6 = subtract_modular r46, constant[233]
    56'h1d8f7000403a80,  // 4732  ~r7 = subtract_modular r46, constant[234]
    56'h19916800403a80,  // 4733  ~r8 = add_modular r45, constant[234]
    56'h19936800403a40,  // 4734  ~r9 = add_modular r45, constant[233]
    56'h19956800403a00   // 4735  ~r10 = add_modular r45, constant[232]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions73)) u_instructions73 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[73])
  );

  localparam logic [3583:0] Instructions74 = {
    56'h199768004039c0,  // 4736  ~r11 = add_modular r45, constant[231]
    56'h19996800403980,  // 4737  ~r12 = add_modular r45, constant[230]
    56'h199b6800403940,  // 4738  ~r13 = add_modular r45, constant[229]
    56'h199d6800403900,  // 4739  ~r14 = add_modular r45, constant[228]
    56'h199f68004038c0,  // 4740  ~r15 = add_modular r45, constant[227]
    56'h19a16800403ac0,  // 4741  ~r16 = add_modular r45, constant[235]
    56'h19a36800403b00,  // 4742  ~r17 = add_modular r45, constant[236]
    56'h19a56800403b40,  // 4743  ~r18 = add_modular r45, constant[237]
    56'h8c015801000000,  // 4744  r0 = multiply_folded r43, ~r0
    56'h19a76800403b80,  // 4745  ~r19 = add_modular r45, constant[238]
    56'h19a96800403bc0,  // 4746  ~r20 = add_modular r45, constant[239]
    56'h19ab6800403c00,  // 4747  ~r21 = add_modular r45, constant[240]
    56'h19ad6800403c41,  // 4748  ~r22 = add_modular r45, constant[241]  +1
    56'h19af6800403c80,  // 4749  ~r23 = add_modular r45, constant[242]
    56'h1c5e0580000000,  // 4750  r47 = subtract_modular r0, r44
    56'h19b16800403c80,  // 4751  ~r24 = add_modular r45, constant[242]
    56'h19b36800403c40,  // 4752  ~r25 = add_modular r45, constant[241]
    56'h19b56800403c00,  // 4753  ~r26 = add_modular r45, constant[240]
    56'h19b76800403bc0,  // 4754  ~r27 = add_modular r45, constant[239]
    56'h19b96800403b80,  // 4755  ~r28 = add_modular r45, constant[238]
    56'h19bb6800403b40,  // 4756  ~r29 = add_modular r45, constant[237]
    56'h19bd6800403b00,  // 4757  ~r30 = add_modular r45, constant[236]
    56'h19bf6800403ac0,  // 4758  ~r31 = add_modular r45, constant[235]
    56'h1d817000403cc0,  // 4759  ~r0 = subtract_modular r46, constant[243]
    56'h1d837000403d00,  // 4760  ~r1 = subtract_modular r46, constant[244]
    56'h1d857000403d40,  // 4761  ~r2 = subtract_modular r46, constant[245]
    56'h8c215a01000000,  // 4762  r16 = multiply_folded r43, ~r16
    56'h1d877000403d80,  // 4763  ~r3 = subtract_modular r46, constant[246]
    56'h1d897000403dc0,  // 4764  ~r4 = subtract_modular r46, constant[247]
    56'h1d8b7000403e00,  // 4765  ~r5 = subtract_modular r46, constant[248]
    56'h1d8d7000403e41,  // 4766  ~r6 = subtract_modular r46, constant[249]  +1
    56'h1d8f7000403e80,  // 4767  ~r7 = subtract_modular r46, constant[250]
    56'h1c208580000000,  // 4768  r16 = subtract_modular r16, r44
    56'h19916800403e80,  // 4769  ~r8 = add_modular r45, constant[250]
    56'h19936800403e40,  // 4770  ~r9 = add_modular r45, constant[249]
    56'h19956800403e00,  // 4771  ~r10 = add_modular r45, constant[248]
    56'h19976800403dc0,  // 4772  ~r11 = add_modular r45, constant[247]
    56'h19996800403d80,  // 4773  ~r12 = add_modular r45, constant[246]
    56'h199b6800403d40,  // 4774  ~r13 = add_modular r45, constant[245]
    56'h199d6800403d00,  // 4775  ~r14 = add_modular r45, constant[244]
    56'h199f6800403cc0,  // 4776  ~r15 = add_modular r45, constant[243]
    56'h8c033de0000000,  // 4777  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 4778  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4779  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4780  r0 = multiply_folded r43, ~r0
    56'h8c0145e0000000,  // 4781  r0 = multiply_folded r40, r47
    56'h800008000c0981,  // 4782  choice = start_shuffle c1, blinded, 390  +1
    56'h8c034d60000002,  // 4783  r1 = multiply_folded r41, r43  +2
    56'h1c000580000000,  // 4784  r0 = subtract_modular r0, r44
    56'h18001800000000,  // 4785  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4786  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4787  r3 = subtract_modular r2, r1
    56'h840008000c0300,  // 4788  choice = extend_shuffle c1, blinded, 364
    56'h0b040000000000,  // 4789  r2 = move random
    56'h8c540060000000,  // 4790  r42 = multiply_folded r0, r3
    56'h840008000bfc80,  // 4791  choice = extend_shuffle c1, blinded, 338
    56'h11d61000002340,  // 4792  r43 = add r2, #1
    56'h18020840000000,  // 4793  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4794  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4795  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4796  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4797  r41 = multiply_folded r1, r0
    56'h840008000bf600,  // 4798  choice = extend_shuffle c1, blinded, 312
    56'h8c4d6560000003   // 4799  r38 = multiply_folded r44, r43  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions74)) u_instructions74 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[74])
  );

  localparam logic [3583:0] Instructions75 = {
    56'h19db60000021c1,  // 4800  r45 = add_modular r44, #0  +1
    56'h1d816800403ec0,  // 4801  ~r0 = subtract_modular r45, constant[251]
    56'h1d836800403f00,  // 4802  ~r1 = subtract_modular r45, constant[252]
    56'h1d856800403f40,  // 4803  ~r2 = subtract_modular r45, constant[253]
    56'h1d876800403f80,  // 4804  ~r3 = subtract_modular r45, constant[254]
    56'h1d896800403fc0,  // 4805  ~r4 = subtract_modular r45, constant[255]
    56'h1d8b6800404000,  // 4806  ~r5 = subtract_modular r45, constant[256]
    56'h1d8d6800404040,  // 4807  ~r6 = subtract_modular r45, constant[257]
    56'h1d8f6800404080,  // 4808  ~r7 = subtract_modular r45, constant[258]
    56'h19916000404080,  // 4809  ~r8 = add_modular r44, constant[258]
    56'h19936000404040,  // 4810  ~r9 = add_modular r44, constant[257]
    56'h19956000404000,  // 4811  ~r10 = add_modular r44, constant[256]
    56'h19976000403fc0,  // 4812  ~r11 = add_modular r44, constant[255]
    56'h19996000403f80,  // 4813  ~r12 = add_modular r44, constant[254]
    56'h199b6000403f40,  // 4814  ~r13 = add_modular r44, constant[253]
    56'h199d6000403f00,  // 4815  ~r14 = add_modular r44, constant[252]
    56'h199f6000403ec0,  // 4816  ~r15 = add_modular r44, constant[251]
    56'h19a160004040c0,  // 4817  ~r16 = add_modular r44, constant[259]
    56'h19a36000404100,  // 4818  ~r17 = add_modular r44, constant[260]
    56'h19a56000404140,  // 4819  ~r18 = add_modular r44, constant[261]
    56'h8c015801000000,  // 4820  r0 = multiply_folded r43, ~r0
    56'h19a76000404180,  // 4821  ~r19 = add_modular r44, constant[262]
    56'h19a960004041c0,  // 4822  ~r20 = add_modular r44, constant[263]
    56'h19ab6000404200,  // 4823  ~r21 = add_modular r44, constant[264]
    56'h19ad6000404241,  // 4824  ~r22 = add_modular r44, constant[265]  +1
    56'h19af6000404280,  // 4825  ~r23 = add_modular r44, constant[266]
    56'h1c5c04c0000000,  // 4826  r46 = subtract_modular r0, r38
    56'h19b16000404280,  // 4827  ~r24 = add_modular r44, constant[266]
    56'h19b36000404240,  // 4828  ~r25 = add_modular r44, constant[265]
    56'h19b56000404200,  // 4829  ~r26 = add_modular r44, constant[264]
    56'h19b760004041c0,  // 4830  ~r27 = add_modular r44, constant[263]
    56'h19b96000404180,  // 4831  ~r28 = add_modular r44, constant[262]
    56'h19bb6000404140,  // 4832  ~r29 = add_modular r44, constant[261]
    56'h19bd6000404100,  // 4833  ~r30 = add_modular r44, constant[260]
    56'h19bf60004040c0,  // 4834  ~r31 = add_modular r44, constant[259]
    56'h1d8168004042c0,  // 4835  ~r0 = subtract_modular r45, constant[267]
    56'h1d836800404300,  // 4836  ~r1 = subtract_modular r45, constant[268]
    56'h1d856800404340,  // 4837  ~r2 = subtract_modular r45, constant[269]
    56'h8c215a01000000,  // 4838  r16 = multiply_folded r43, ~r16
    56'h1d876800404380,  // 4839  ~r3 = subtract_modular r45, constant[270]
    56'h1d8968004043c0,  // 4840  ~r4 = subtract_modular r45, constant[271]
    56'h1d8b6800404400,  // 4841  ~r5 = subtract_modular r45, constant[272]
    56'h1d8d6800404441,  // 4842  ~r6 = subtract_modular r45, constant[273]  +1
    56'h1d8f6800404480,  // 4843  ~r7 = subtract_modular r45, constant[274]
    56'h1c2084c0000000,  // 4844  r16 = subtract_modular r16, r38
    56'h19916000404480,  // 4845  ~r8 = add_modular r44, constant[274]
    56'h19936000404440,  // 4846  ~r9 = add_modular r44, constant[273]
    56'h19956000404400,  // 4847  ~r10 = add_modular r44, constant[272]
    56'h199760004043c0,  // 4848  ~r11 = add_modular r44, constant[271]
    56'h19996000404380,  // 4849  ~r12 = add_modular r44, constant[270]
    56'h199b6000404340,  // 4850  ~r13 = add_modular r44, constant[269]
    56'h199d6000404300,  // 4851  ~r14 = add_modular r44, constant[268]
    56'h199f60004042c0,  // 4852  ~r15 = add_modular r44, constant[267]
    56'h8c033dc0000000,  // 4853  r1 = multiply_folded r39, r46
    56'h8c054200000000,  // 4854  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4855  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4856  r0 = multiply_folded r43, ~r0
    56'h8c0145c0000002,  // 4857  r0 = multiply_folded r40, r46  +2
    56'h8c034d60000002,  // 4858  r1 = multiply_folded r41, r43  +2
    56'h1c0004c0000000,  // 4859  r0 = subtract_modular r0, r38
    56'h18001800000000,  // 4860  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4861  r2 = multiply_folded r42, r0
    56'h1c061020000005,  // 4862  r3 = subtract_modular r2, r1  +5
    56'h18020840000000   // 4863  r1 = add_modular r1, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions75)) u_instructions75 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[75])
  );

  localparam logic [3583:0] Instructions76 = {
    56'h1c000840000000,  // 4864  r0 = subtract_modular r1, r2
    56'h8c460020000000,  // 4865  r35 = multiply_folded r0, r1
    56'h8c480060000000,  // 4866  r36 = multiply_folded r0, r3
    56'h8c4a0800000002,  // 4867  r37 = multiply_folded r1, r0  +2
    56'h60000820047201,  // 4868  loop c1 to 4552  +1
    56'h00000000000001,  // 4869  nop  +1
    56'h09800000002340,  // 4870  r0 = move #1
    56'h58020000003f00,  // 4871  c1 = count 252
    56'h300004a0000000,  // 4872  divider = divide r0, r37
    56'h00000000000004,  // 4873  nop  +4
    56'h6000086004c241,  // 4874  loop c1 to 4873  +1
    56'h00000000000001,  // 4875  nop  +1
    56'h04040000000000,  // 4876  r2 = quotient divider
    56'h08000460000000,  // 4877  r0 = move r35
    56'h08020480000001,  // 4878  r1 = move r36  +1
    56'h70000800000001,  // 4879  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 4880  r0 = move r0
    56'h08020020000000,  // 4881  r1 = move r1
    56'h08040040000001,  // 4882  r2 = move r2  +1
    56'h6c00080004e481,  // 4883  call _publish  +1
    56'h50000000002c87,  // 4884  loaded = load result0  +7
    56'h00000000000000,  // 4885  nop
    56'h0a800000000001,  // 4886  r0 = move loaded  +1
    56'h5400000000dc07,  // 4887  own_public = store r0  +7
    56'h00000000000001,  // 4888  nop  +1
    56'h5000000000dc07,  // 4889  loaded = load own_public  +7
    56'h00000000000000,  // 4890  nop
    56'h0a800000000001,  // 4891  r0 = move loaded  +1
    56'h54000000004747,  // 4892  witness = store r0  +7
    56'h00000000000001,  // 4893  nop  +1
    56'h50000000002c87,  // 4894  loaded = load result0  +7
    56'h00000000000000,  // 4895  nop
    56'h0a800000000001,  // 4896  r0 = move loaded  +1
    56'h5400000000dc07,  // 4897  own_public = store r0  +7
    56'h00000000000001,  // 4898  nop  +1
    56'h5000000000dc07,  // 4899  loaded = load own_public  +7
    56'h00000000000000,  // 4900  nop
    56'h0a800000000000,  // 4901  r0 = move loaded
    56'h50000000004747,  // 4902  loaded = load witness  +7
    56'h00000000000000,  // 4903  nop
    56'h16800000000001,  // 4904  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4905  f1 = test_zero r0  +2
    56'h44020820000300,  // 4906  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4907  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4908  report f1, 15
    56'h6c001000013241,  // 4909  call scrub  +1
    56'h74000220000040,  // 4910  report 1
    56'h70001800000001,  // 4911  return  +1
    // _hash_nonce, exposed: hash
    56'h6c00080001aac1,  // 4912  call begin_hash  +1
    56'h40020000061002,  // 4913  f1 = test_bit is_hedged  +2
    56'h6800000204cd41,  // 4914  skip to 4917 unless f1  +1
    56'h58020000000800,  // 4915  c1 = count 32
    56'h78000c2000fb02,  // 4916  sha2_absorb c1, hedge  +2
    56'h440208200000c0,  // 4917  f1 = logic f1, f1, 3
    56'h6800000204ce41,  // 4918  skip to 4921 unless f1  +1
    56'h58020000000800,  // 4919  c1 = count 32
    56'h78000c20035802,  // 4920  sha2_absorb c1, expanded, 32  +2
    56'h40020000035002,  // 4921  f1 = test_bit operand3, 32  +2
    56'h6800000204cf41,  // 4922  skip to 4925 unless f1  +1
    56'h58020000001000,  // 4923  c1 = count 64
    56'h78000c2000c302,  // 4924  sha2_absorb c1, prehash  +2
    56'h40020000035002,  // 4925  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 4926  f1 = logic f1, f1, 3
    56'h6800000204d601   // 4927  skip to 4952 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions76)) u_instructions76 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[76])
  );

  localparam logic [3583:0] Instructions77 = {
    56'h78000000000002,  // 4928  receive  +2
    56'h50000000000400,  // 4929  loaded = load chunk_length
    56'h09800000002301,  // 4930  r0 = move #256  +1
    56'h16800000000001,  // 4931  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 4932  f1 = test_negative r0  +2
    56'h50000000000400,  // 4933  loaded = load chunk_length
    56'h09800000002301,  // 4934  r0 = move #256  +1
    56'h16800000000001,  // 4935  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 4936  f2 = test_negative r0  +2
    56'h44040840000180,  // 4937  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 4938  f2 = logic f2, f2, 3
    56'h44041040000300,  // 4939  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4940  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4941  report f2, 15
    56'h6800000204d441,  // 4942  skip to 4945 unless f1  +1
    56'h74000000000200,  // 4943  report 8
    56'h7c000000000001,  // 4944  halt  +1
    56'h40020000008200,  // 4945  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 4946  loaded = load chunk_length
    56'h00000000000000,  // 4947  nop
    56'h440208200000c0,  // 4948  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 4949  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 4950  sha2_absorb c1, chunk0  +2
    56'h6800000204d001,  // 4951  skip to 4928 unless f1  +1
    56'h58020000001000,  // 4952  c1 = count 64
    56'h78000ca000d302,  // 4953  digest = sha2_finish c1  +2
    56'h58020000001000,  // 4954  c1 = count 64
    56'h78000c00000002,  // 4955  sha2_begin c1  +2
    56'h58020000001000,  // 4956  c1 = count 64
    56'h78000c2000d302,  // 4957  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 4958  c1 = count 32
    56'h78000ca0028302,  // 4959  tag0 = sha2_finish c1  +2
    56'h58020000001000,  // 4960  c1 = count 64
    56'h78000c00000002,  // 4961  sha2_begin c1  +2
    56'h780004a0000002,  // 4962  sha2_finish  +2
    56'h58020000001000,  // 4963  c1 = count 64
    56'h78000b2000d302,  // 4964  digest = split c1  +2
    56'h6c001000013241,  // 4965  call scrub  +1
    56'h70001800000001,  // 4966  return  +1
    // _draw_mask
    56'h0b000000000001,  // 4967  r0 = move random  +1
    56'h54000000006ac5,  // 4968  masked = store r0  +5
    56'h00000000000001,  // 4969  nop  +1
    56'h0b000000000001,  // 4970  r0 = move random  +1
    56'h54000000006c45,  // 4971  masked = store r0, 6  +5
    56'h00000000000001,  // 4972  nop  +1
    56'h0b000000000001,  // 4973  r0 = move random  +1
    56'h54000000006dc5,  // 4974  masked = store r0, 12  +5
    56'h00000000000001,  // 4975  nop  +1
    56'h0b000000000001,  // 4976  r0 = move random  +1
    56'h54000000006f40,  // 4977  masked = store r0, 18
    56'h00000000000001,  // 4978  nop  +1
    56'h70001000000001,  // 4979  return  +1
    // _masked_residue
    56'h50000000006ac7,  // 4980  loaded = load masked  +7
    56'h09820000002640,  // 4981  r1 = move constant[153]
    56'h0a800000000000,  // 4982  r0 = move loaded
    56'h098400000044c0,  // 4983  r2 = move constant[275]
    56'h5400000000a2c7,  // 4984  folded = store r0  +7
    56'h50000000006cc7,  // 4985  loaded = load masked, 8  +7
    56'h00000000000000,  // 4986  nop
    56'h0a800000000001,  // 4987  r0 = move loaded  +1
    56'h5400000000a4c7,  // 4988  folded = store r0, 8  +7
    56'h50000000006ec2,  // 4989  loaded = load masked, 16  +2
    56'h00000000000000,  // 4990  nop
    56'h0a800000000001   // 4991  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions77)) u_instructions77 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[77])
  );

  localparam logic [3583:0] Instructions78 = {
    56'h5400000000a6c2,  // 4992  folded = store r0, 16  +2
    56'h00000000000001,  // 4993  nop  +1
    56'h2c000840000000,  // 4994  set_modulus r1, r2
    56'h5000000000a2c7,  // 4995  loaded = load folded  +7
    56'h00000000000000,  // 4996  nop
    56'h0a800000000001,  // 4997  r0 = move loaded  +1
    56'h21800000004500,  // 4998  r0 = multiply r0, constant[276]
    56'h5000000000a4c7,  // 4999  loaded = load folded, 8  +7
    56'h00000000000000,  // 5000  nop
    56'h0a800000000001,  // 5001  r0 = move loaded  +1
    56'h21820000004540,  // 5002  r1 = multiply r0, constant[277]
    56'h5000000000a6c2,  // 5003  loaded = load folded, 16  +2
    56'h00000000000000,  // 5004  nop
    56'h0a820000000001,  // 5005  r1 = move loaded  +1
    56'h21800800004586,  // 5006  r0 = multiply r1, constant[278]  +6
    56'h18020020000006,  // 5007  r1 = add_modular r0, r1  +6
    56'h18440800000001,  // 5008  r34 = add_modular r1, r0  +1
    56'h70001000000001,  // 5009  return  +1
    // _publish, exposed: unmasking
    56'h8c000040000000,  // 5010  r0 = multiply_folded r0, r2
    56'h8c020840000005,  // 5011  r1 = multiply_folded r1, r2  +5
    56'h5400000000a787,  // 5012  affine0 = store r0  +7
    56'h5400002000a987,  // 5013  affine1 = store r1  +7
    56'h5000000000a787,  // 5014  loaded = load affine0  +7
    56'h00000000000000,  // 5015  nop
    56'h0a800000000001,  // 5016  r0 = move loaded  +1
    56'h8d800000002340,  // 5017  r0 = multiply_folded r0, #1
    56'h5000000000a987,  // 5018  loaded = load affine1  +7
    56'h90020000000000,  // 5019  r1 = square_folded r0
    56'h0a800000000001,  // 5020  r0 = move loaded  +1
    56'h8d800000002346,  // 5021  r0 = multiply_folded r0, #1  +6
    56'h90000000000006,  // 5022  r0 = square_folded r0  +6
    56'h18000800000000,  // 5023  r0 = add_modular r1, r0
    56'h8c020800000006,  // 5024  r1 = multiply_folded r1, r0  +6
    56'h8d820800002706,  // 5025  r1 = multiply_folded r1, constant[156]  +6
    56'h18000020000001,  // 5026  r0 = add_modular r0, r1  +1
    56'h1d800000002341,  // 5027  r0 = subtract_modular r0, #1  +1
    56'h38020000000002,  // 5028  f1 = test_zero r0  +2
    56'h44020820000300,  // 5029  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5030  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5031  report f1, 15
    56'h5000000000a787,  // 5032  loaded = load affine0  +7
    56'h09820000002000,  // 5033  r1 = move constant[128]
    56'h0a800000000000,  // 5034  r0 = move loaded
    56'h098400000021c0,  // 5035  r2 = move #0
    56'h8d800000002340,  // 5036  r0 = multiply_folded r0, #1
    56'h5000000000a987,  // 5037  loaded = load affine1  +7
    56'h8d800000002740,  // 5038  r0 = multiply_folded r0, constant[157]
    56'h0a800000000001,  // 5039  r0 = move loaded  +1
    56'h8d800000002343,  // 5040  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002,  // 5041  f1 = test_odd r0  +2
    56'h08821022000001,  // 5042  r1 = move f1 ? r1 : r2  +1
    56'h10000020000001,  // 5043  r0 = add r0, r1  +1
    56'h08000000000001,  // 5044  r0 = move r0  +1
    56'h54000000002c87,  // 5045  result0 = store r0  +7
    56'h00000000000001,  // 5046  nop  +1
    56'h50000000002c87,  // 5047  loaded = load result0  +7
    56'h00000000000000,  // 5048  nop
    56'h0a800000000001,  // 5049  r0 = move loaded  +1
    56'h54000000004747,  // 5050  witness = store r0  +7
    56'h00000000000001,  // 5051  nop  +1
    56'h5000000000a787,  // 5052  loaded = load affine0  +7
    56'h09820000002000,  // 5053  r1 = move constant[128]
    56'h0a800000000000,  // 5054  r0 = move loaded
    56'h098400000021c0   // 5055  r2 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions78)) u_instructions78 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[78])
  );

  localparam logic [3583:0] Instructions79 = {
    56'h8d800000002340,  // 5056  r0 = multiply_folded r0, #1
    56'h5000000000a987,  // 5057  loaded = load affine1  +7
    56'h8d800000002740,  // 5058  r0 = multiply_folded r0, constant[157]
    56'h0a800000000001,  // 5059  r0 = move loaded  +1
    56'h8d800000002343,  // 5060  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002,  // 5061  f1 = test_odd r0  +2
    56'h08821022000001,  // 5062  r1 = move f1 ? r1 : r2  +1
    56'h10000020000001,  // 5063  r0 = add r0, r1  +1
    56'h08000000000001,  // 5064  r0 = move r0  +1
    56'h54000000002c87,  // 5065  result0 = store r0  +7
    56'h00000000000001,  // 5066  nop  +1
    56'h50000000002c87,  // 5067  loaded = load result0  +7
    56'h00000000000000,  // 5068  nop
    56'h0a800000000000,  // 5069  r0 = move loaded
    56'h50000000004747,  // 5070  loaded = load witness  +7
    56'h00000000000000,  // 5071  nop
    56'h16800000000001,  // 5072  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5073  f1 = test_zero r0  +2
    56'h44020820000300,  // 5074  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5075  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5076  report f1, 15
    56'h6c001000013241,  // 5077  call scrub  +1
    56'h70000800000001,  // 5078  return  +1
    // _hash_challenge, exposed: hash
    56'h6c00080001aac1,  // 5079  call begin_hash  +1
    56'h40020000061002,  // 5080  f1 = test_bit is_hedged  +2
    56'h6800000204f701,  // 5081  skip to 5084 unless f1  +1
    56'h58020000000800,  // 5082  c1 = count 32
    56'h78000c2000fb02,  // 5083  sha2_absorb c1, hedge  +2
    56'h440208200000c0,  // 5084  f1 = logic f1, f1, 3
    56'h6800000204f801,  // 5085  skip to 5088 unless f1  +1
    56'h58020000000800,  // 5086  c1 = count 32
    56'h78000c20035802,  // 5087  sha2_absorb c1, expanded, 32  +2
    56'h780004e0000002,  // 5088  sha2_swap  +2
    56'h6c00100006eac1,  // 5089  call _begin_challenge  +1
    56'h40020000035002,  // 5090  f1 = test_bit operand3, 32  +2
    56'h6800000204fa81,  // 5091  skip to 5098 unless f1  +1
    56'h58020000001000,  // 5092  c1 = count 64
    56'h78000c2000c302,  // 5093  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 5094  sha2_swap  +2
    56'h58020000001000,  // 5095  c1 = count 64
    56'h78000c2000c302,  // 5096  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 5097  sha2_swap  +2
    56'h40020000035002,  // 5098  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 5099  f1 = logic f1, f1, 3
    56'h680000020502c1,  // 5100  skip to 5131 unless f1  +1
    56'h78000000000002,  // 5101  receive  +2
    56'h50000000000400,  // 5102  loaded = load chunk_length
    56'h09800000002301,  // 5103  r0 = move #256  +1
    56'h16800000000001,  // 5104  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 5105  f1 = test_negative r0  +2
    56'h50000000000400,  // 5106  loaded = load chunk_length
    56'h09800000002301,  // 5107  r0 = move #256  +1
    56'h16800000000001,  // 5108  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 5109  f2 = test_negative r0  +2
    56'h44040840000180,  // 5110  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 5111  f2 = logic f2, f2, 3
    56'h44041040000300,  // 5112  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5113  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5114  report f2, 15
    56'h6800000204ff81,  // 5115  skip to 5118 unless f1  +1
    56'h74000000000200,  // 5116  report 8
    56'h7c000000000001,  // 5117  halt  +1
    56'h40020000008200,  // 5118  f1 = test_bit chunk_length, 8
    56'h50000000000400   // 5119  loaded = load chunk_length
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions79)) u_instructions79 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[79])
  );

  localparam logic [3583:0] Instructions80 = {
    56'h00000000000000,  // 5120  nop
    56'h440208200000c0,  // 5121  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 5122  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 5123  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 5124  sha2_swap  +2
    56'h50000000000400,  // 5125  loaded = load chunk_length
    56'h00000000000000,  // 5126  nop
    56'h5e820000004002,  // 5127  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 5128  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 5129  sha2_swap  +2
    56'h6800000204fb41,  // 5130  skip to 5101 unless f1  +1
    56'h780004e0000002,  // 5131  sha2_swap  +2
    56'h58020000001000,  // 5132  c1 = count 64
    56'h78000ca000d302,  // 5133  digest = sha2_finish c1  +2
    56'h58020000001000,  // 5134  c1 = count 64
    56'h78000c00000002,  // 5135  sha2_begin c1  +2
    56'h58020000001000,  // 5136  c1 = count 64
    56'h78000c2000d302,  // 5137  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 5138  c1 = count 32
    56'h78000ca002ae02,  // 5139  tag1 = sha2_finish c1  +2
    56'h58020000001000,  // 5140  c1 = count 64
    56'h78000c00000002,  // 5141  sha2_begin c1  +2
    56'h780004a0000002,  // 5142  sha2_finish  +2
    56'h780004e0000002,  // 5143  sha2_swap  +2
    56'h58020000001000,  // 5144  c1 = count 64
    56'h78000ca000d302,  // 5145  digest = sha2_finish c1  +2
    56'h58020000001000,  // 5146  c1 = count 64
    56'h78000c00000002,  // 5147  sha2_begin c1  +2
    56'h780004a0000002,  // 5148  sha2_finish  +2
    56'h5000000000a0c7,  // 5149  loaded = load tag0  +7
    56'h00000000000000,  // 5150  nop
    56'h0a800000000000,  // 5151  r0 = move loaded
    56'h5000000000ab87,  // 5152  loaded = load tag1  +7
    56'h00000000000000,  // 5153  nop
    56'h16800000000001,  // 5154  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5155  f1 = test_zero r0  +2
    56'h5000000000a0c7,  // 5156  loaded = load tag0  +7
    56'h00000000000000,  // 5157  nop
    56'h0a800000000000,  // 5158  r0 = move loaded
    56'h5000000000ab87,  // 5159  loaded = load tag1  +7
    56'h00000000000000,  // 5160  nop
    56'h16800000000001,  // 5161  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5162  f2 = test_zero r0  +2
    56'h44040840000180,  // 5163  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 5164  f2 = logic f2, f2, 3
    56'h44041040000300,  // 5165  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5166  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5167  report f2, 15
    56'h44020820000300,  // 5168  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5169  f1 = logic f1, f1, 3
    56'h68000002050d41,  // 5170  skip to 5173 unless f1  +1
    56'h74000000000240,  // 5171  report 9
    56'h7c000000000001,  // 5172  halt  +1
    56'h58020000001000,  // 5173  c1 = count 64
    56'h78000b2000d302,  // 5174  digest = split c1  +2
    56'h6c001000013241,  // 5175  call scrub  +1
    56'h70001800000001,  // 5176  return  +1
    // multiply_add
    56'h09800000002640,  // 5177  r0 = move constant[153]
    56'h098200000044c1,  // 5178  r1 = move constant[275]  +1
    56'h2c000020000000,  // 5179  set_modulus r0, r1
    56'h2180180000454d,  // 5180  r0 = multiply r3, constant[277]  +13
    56'h2000280000000d,  // 5181  r0 = multiply r5, r0  +13
    56'h18040080000001,  // 5182  r2 = add_modular r0, r4  +1
    56'h70000800000001   // 5183  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions80)) u_instructions80 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[80])
  );

  localparam logic [3583:0] Instructions81 = {
    // _release_signature, exposed: unmasking
    56'h50000000007787,  // 5184  loaded = load sum1  +7
    56'h00000000000000,  // 5185  nop
    56'h0ac00000000001,  // 5186  r32 = move loaded  +1
    56'h6c000800045f81,  // 5187  call bounded  +1
    56'h08040420000000,  // 5188  r2 = move r33
    56'h50000000006f87,  // 5189  loaded = load nonce1  +7
    56'h00000000000000,  // 5190  nop
    56'h0ac00000000001,  // 5191  r32 = move loaded  +1
    56'h6c000800045f81,  // 5192  call bounded  +1
    56'h10001420000001,  // 5193  r0 = add r2, r33  +1
    56'h15820000002641,  // 5194  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 5195  f1 = test_negative r1  +2
    56'h08800802000001,  // 5196  r0 = move f1 ? r0 : r1  +1
    56'h54000000002e87,  // 5197  result1 = store r0  +7
    56'h00000000000001,  // 5198  nop  +1
    56'h50000000002e87,  // 5199  loaded = load result1  +7
    56'h00000000000000,  // 5200  nop
    56'h0a800000000001,  // 5201  r0 = move loaded  +1
    56'h54000000004747,  // 5202  witness = store r0  +7
    56'h00000000000001,  // 5203  nop  +1
    56'h50000000007787,  // 5204  loaded = load sum1  +7
    56'h00000000000000,  // 5205  nop
    56'h0ac00000000001,  // 5206  r32 = move loaded  +1
    56'h6c000800045f81,  // 5207  call bounded  +1
    56'h08040420000000,  // 5208  r2 = move r33
    56'h50000000006f87,  // 5209  loaded = load nonce1  +7
    56'h00000000000000,  // 5210  nop
    56'h0ac00000000001,  // 5211  r32 = move loaded  +1
    56'h6c000800045f81,  // 5212  call bounded  +1
    56'h10001420000001,  // 5213  r0 = add r2, r33  +1
    56'h15820000002641,  // 5214  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 5215  f1 = test_negative r1  +2
    56'h08800802000001,  // 5216  r0 = move f1 ? r0 : r1  +1
    56'h54000000002e87,  // 5217  result1 = store r0  +7
    56'h00000000000001,  // 5218  nop  +1
    56'h50000000002e87,  // 5219  loaded = load result1  +7
    56'h00000000000000,  // 5220  nop
    56'h0a800000000000,  // 5221  r0 = move loaded
    56'h50000000004747,  // 5222  loaded = load witness  +7
    56'h00000000000000,  // 5223  nop
    56'h16800000000001,  // 5224  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5225  f1 = test_zero r0  +2
    56'h44020820000300,  // 5226  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5227  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5228  report f1, 15
    56'h74000060000040,  // 5229  report 1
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
    56'h70001000000001,  // 5293  return  +1
    // _is_on_curve
    56'h6c001000059481,  // 5294  call _modulo_p  +1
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
    56'h6c001000059481,  // 5326  call _modulo_p  +1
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
    56'h6c00100006ec41,  // 5348  call _ladder  +1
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
    56'h70001000000001,  // 5407  return  +1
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
    56'h70001000000001,  // 5421  return  +1
    // _modulo_p
    56'h50000000020007,  // 5422  loaded = load p  +7
    56'h00000000000000,  // 5423  nop
    56'h0a800000000001,  // 5424  r0 = move loaded  +1
    56'h2c000000000000,  // 5425  set_modulus r0, r0
    56'h09a20000002340,  // 5426  r17 = move #1
    56'h09a00000002681,  // 5427  r16 = move #255  +1
    56'h70001000000001,  // 5428  return  +1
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
    56'h70001000000001,  // 5454  return  +1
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
    56'h38040000000002,  // 5487  f2 = test_zero r0  +2
    56'h8c044020000000,  // 5488  r2 = multiply_folded r8, r1
    56'h44041040000300,  // 5489  f2 = logic f2, f2, 12
    56'h440410400000c4,  // 5490  f2 = logic f2, f2, 3  +4
    56'h740000040003c0,  // 5491  report f2, 15
    56'h14002000000001,  // 5492  r0 = subtract r4, r0  +1
    56'h38040000000002,  // 5493  f2 = test_zero r0  +2
    56'h44041040000300,  // 5494  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5495  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5496  report f2, 15
    56'h14002820000001,  // 5497  r0 = subtract r5, r1  +1
    56'h38040000000002,  // 5498  f2 = test_zero r0  +2
    56'h44041040000300,  // 5499  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5500  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5501  report f2, 15
    56'h14003040000001,  // 5502  r0 = subtract r6, r2  +1
    56'h38040000000002   // 5503  f2 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions85)) u_instructions85 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[85])
  );

  localparam logic [3583:0] Instructions86 = {
    56'h44041040000300,  // 5504  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5505  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5506  report f2, 15
    56'h70001000000001,  // 5507  return  +1
    // _ladder
    56'h6c001000054b81,  // 5508  call _modulo_p  +1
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
    56'h38040000000000,  // 5519  f2 = test_zero r0
    56'h0a900000000000,  // 5520  r8 = move loaded
    56'h4004000008e7c0,  // 5521  f2 = test_bit blinded, 415
    56'h08920084000001,  // 5522  r9 = move f2 ? r4 : r0  +1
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
    56'h08964824000000,  // 5540  r11 = move f2 ? r1 : r9
    56'h18020840000001,  // 5541  r1 = add_modular r1, r2  +1
    56'h08980024000001,  // 5542  r12 = move f2 ? r1 : r0  +1
    56'h0b000000000000,  // 5543  r0 = move random
    56'h80001000088040,  // 5544  choice = start_shuffle c2, blinded, 1
    56'h8c000080000002,  // 5545  r0 = multiply_folded r0, r4  +2
    56'h88001000088003,  // 5546  choice = flip_shuffle c2, blinded  +3
    56'h38040000000002,  // 5547  f2 = test_zero r0  +2
    56'h08800084000001,  // 5548  r0 = move f2 ? r4 : r0  +1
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
    56'h38040000000002,  // 5590  f2 = test_zero r0  +2
    56'h08800084000001,  // 5591  r0 = move f2 ? r4 : r0  +1
    56'h8c005800400000,  // 5592  ~r0 = multiply_folded r11, r0
    56'h8c025000400000,  // 5593  ~r1 = multiply_folded r10, r0
    56'h8c046000400000,  // 5594  ~r2 = multiply_folded r12, r0
    56'h8c064800400000,  // 5595  ~r3 = multiply_folded r9, r0
    56'h380400c0000004,  // 5596  f2 = test_zero r6  +4
    56'h088c3084000001,  // 5597  r6 = move f2 ? r4 : r6  +1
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
    56'h380600e0000000,  // 5628  f3 = test_zero r7
    56'h8c126960000000,  // 5629  r9 = multiply_folded r13, r11
    56'h38040020000000,  // 5630  f2 = test_zero r1
    56'h38080060000001   // 5631  f4 = test_zero r3  +1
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
    56'h44081080000380,  // 5636  f4 = logic f2, f4, 14
    56'h44081880000180,  // 5637  f4 = logic f3, f4, 6
    56'h440820800000c0,  // 5638  f4 = logic f4, f4, 3
    56'h44082080000300,  // 5639  f4 = logic f4, f4, 12
    56'h440820800000c0,  // 5640  f4 = logic f4, f4, 3
    56'h1c165920000001,  // 5641  r11 = subtract_modular r11, r9  +1
    56'h740000080003c0,  // 5642  report f4, 15
    56'h088c38c6000000,  // 5643  r6 = move f3 ? r6 : r7
    56'h940e0100000000,  // 5644  r7 = negate_modular r8
    56'h8c0c4940000000,  // 5645  r6 = multiply_folded r9, r10
    56'h088a58e6000000,  // 5646  r5 = move f3 ? r7 : r11
    56'h5c0400a0003fc0,  // 5647  c2 = count_from r5, 255
    56'h8c0e3140000000,  // 5648  r7 = multiply_folded r6, r10
    56'h90105140000002,  // 5649  r8 = square_folded r10  +2
    56'h088c3146000003,  // 5650  r6 = move f3 ? r10 : r6  +3
    56'h8c0c3100000006,  // 5651  r6 = multiply_folded r6, r8  +6
    56'h300020c0000000,  // 5652  divider = divide r4, r6
    56'h00000000000004,  // 5653  nop  +4
    56'h60001060058541,  // 5654  loop c2 to 5653  +1
    56'h00000000000001,  // 5655  nop  +1
    56'h04080000000000,  // 5656  r4 = quotient divider
    56'h5000000000ad87,  // 5657  loaded = load model_x  +7
    56'h8c100860000000,  // 5658  r8 = multiply_folded r1, r3
    56'h0a8c0000000000,  // 5659  r6 = move loaded
    56'h5000000000af87,  // 5660  loaded = load model_y  +7
    56'h5000000000b187,  // 5661  loaded = load model_a  +7
    56'h8c140060000000,  // 5662  r10 = multiply_folded r0, r3
    56'h0a920000000000,  // 5663  r9 = move loaded
    56'h5000000000b387,  // 5664  loaded = load model_four_b  +7
    56'h8c120840000000,  // 5665  r9 = multiply_folded r1, r2
    56'h0a960000000000,  // 5666  r11 = move loaded
    56'h8c160040000000,  // 5667  r11 = multiply_folded r0, r2
    56'h8c184900000000,  // 5668  r12 = multiply_folded r9, r8
    56'h8c1a5900000005,  // 5669  r13 = multiply_folded r11, r8  +5
    56'h181c5120000000,  // 5670  r14 = add_modular r10, r9
    56'h181e5980000000,  // 5671  r15 = add_modular r11, r12
    56'h181071c0000000,  // 5672  r8 = add_modular r14, r14
    56'h8c106900000000,  // 5673  r8 = multiply_folded r13, r8
    56'h8c0041e0000000,  // 5674  r0 = multiply_folded r8, r15
    56'h1c105120000000,  // 5675  r8 = subtract_modular r10, r9
    56'h1c105980000000,  // 5676  r8 = subtract_modular r11, r12
    56'h90024100000000,  // 5677  r1 = square_folded r8
    56'h90024100000000,  // 5678  r1 = square_folded r8
    56'h8c0469c0000000,  // 5679  r2 = multiply_folded r13, r14
    56'h38060000000000,  // 5680  f3 = test_zero r0
    56'h18000100000000,  // 5681  r0 = add_modular r0, r8
    56'h38080020000000,  // 5682  f4 = test_zero r1
    56'h38080040000000,  // 5683  f4 = test_zero r2
    56'h8c0608c0000000,  // 5684  r3 = multiply_folded r1, r6
    56'h44061880000200,  // 5685  f3 = logic f3, f4, 8
    56'h440618600000c0,  // 5686  f3 = logic f3, f3, 3
    56'h380a0060000002,  // 5687  f5 = test_zero r3  +2
    56'h440820a0000200,  // 5688  f4 = logic f4, f5, 8
    56'h1c001800000000,  // 5689  r0 = subtract_modular r3, r0
    56'h440820800000c0,  // 5690  f4 = logic f4, f4, 3
    56'h8c0000c0000006,  // 5691  r0 = multiply_folded r0, r6  +6
    56'h18000020000001,  // 5692  r0 = add_modular r0, r1  +1
    56'h1c000040000001,  // 5693  r0 = subtract_modular r0, r2  +1
    56'h380a0000000002,  // 5694  f5 = test_zero r0  +2
    56'h44062860000200   // 5695  f3 = logic f5, f3, 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions88)) u_instructions88 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[88])
  );

  localparam logic [3583:0] Instructions89 = {
    56'h44061880000200,  // 5696  f3 = logic f3, f4, 8
    56'h44061860000300,  // 5697  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 5698  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 5699  report f3, 15
    56'h080000e0000000,  // 5700  r0 = move r7
    56'h080200a0000000,  // 5701  r1 = move r5
    56'h08040080000000,  // 5702  r2 = move r4
    56'h44041000000300,  // 5703  f2 = logic f2, 12
    56'h70002000000001,  // 5704  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 5705  f1 = logic f1, f1, 12
    56'h08000000000000,  // 5706  r0 = move r0
    56'h08020020000000,  // 5707  r1 = move r1
    56'h08040040000001,  // 5708  r2 = move r2  +1
    56'h6c00200006fd41,  // 5709  call store_point  +1
    56'h440408200000c0,  // 5710  f2 = logic f1, f1, 3
    56'h74000064000040,  // 5711  report f2, 1
    56'h74000002000280,  // 5712  report f1, 10
    56'h70002800000001,  // 5713  return  +1
    // _modulo_p
    56'h50000000020007,  // 5714  loaded = load p  +7
    56'h00000000000000,  // 5715  nop
    56'h0a800000000000,  // 5716  r0 = move loaded
    56'h50000000020807,  // 5717  loaded = load p_inverse  +7
    56'h00000000000000,  // 5718  nop
    56'h0a820000000001,  // 5719  r1 = move loaded  +1
    56'h2c000020000000,  // 5720  set_modulus r0, r1
    56'h50000000021007,  // 5721  loaded = load p_r_squared  +7
    56'h00000000000000,  // 5722  nop
    56'h0a8a0000000000,  // 5723  r5 = move loaded
    56'h50000000021800,  // 5724  loaded = load p_top_bit
    56'h00000000000000,  // 5725  nop
    56'h0a800000000001,  // 5726  r0 = move loaded  +1
    56'h70001000000001,  // 5727  return  +1
    // _store
    56'h50000000024007,  // 5728  loaded = load a  +7
    56'h00000000000000,  // 5729  nop
    56'h0a820000000001,  // 5730  r1 = move loaded  +1
    56'h20020840000000,  // 5731  r1 = multiply r1, r2
    56'h50000000024807,  // 5732  loaded = load b  +7
    56'h00000000000000,  // 5733  nop
    56'h0a820000000001,  // 5734  r1 = move loaded  +1
    56'h20040840000000,  // 5735  r2 = multiply r1, r2
    56'h50000000008487,  // 5736  loaded = load model_factor  +7
    56'h00000000000000,  // 5737  nop
    56'h0a860000000001,  // 5738  r3 = move loaded  +1
    56'h28041860000001,  // 5739  r2 = square r3  +1
    56'h18041040000001,  // 5740  r2 = add_modular r2, r2  +1
    56'h18081040000009,  // 5741  r4 = add_modular r2, r2  +9
    56'h20041060000000,  // 5742  r2 = multiply r2, r3
    56'h20063040000000,  // 5743  r3 = multiply r6, r2
    56'h2804104000000b,  // 5744  r2 = square r2  +11
    56'h20023840000000,  // 5745  r1 = multiply r7, r2
    56'h28041040000000,  // 5746  r2 = square r2
    56'h20040840000000,  // 5747  r2 = multiply r1, r2
    56'h5400006000ad87,  // 5748  model_x = store r3  +7
    56'h00000000000003,  // 5749  nop  +3
    56'h20022040000000,  // 5750  r1 = multiply r4, r2
    56'h5400002000af87,  // 5751  model_y = store r1  +7
    56'h5400004000b187,  // 5752  model_a = store r2  +7
    56'h5400002000b387,  // 5753  model_four_b = store r1  +7
    56'h00000000000001,  // 5754  nop  +1
    56'h70001000000001,  // 5755  return  +1
    // _check
    56'h5000000000ad87,  // 5756  loaded = load model_x  +7
    56'h00000000000000,  // 5757  nop
    56'h0a860000000000,  // 5758  r3 = move loaded
    56'h5000000000af87   // 5759  loaded = load model_y  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions89)) u_instructions89 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[89])
  );

  localparam logic [3583:0] Instructions90 = {
    56'h00000000000000,  // 5760  nop
    56'h0a880000000000,  // 5761  r4 = move loaded
    56'h5000000000b187,  // 5762  loaded = load model_a  +7
    56'h00000000000000,  // 5763  nop
    56'h0a8a0000000000,  // 5764  r5 = move loaded
    56'h5000000000b387,  // 5765  loaded = load model_four_b  +7
    56'h00000000000000,  // 5766  nop
    56'h0a8c0000000000,  // 5767  r6 = move loaded
    56'h50000000024007,  // 5768  loaded = load a  +7
    56'h00000000000000,  // 5769  nop
    56'h0a8e0000000001,  // 5770  r7 = move loaded  +1
    56'h20003800000000,  // 5771  r0 = multiply r7, r0
    56'h50000000024807,  // 5772  loaded = load b  +7
    56'h00000000000000,  // 5773  nop
    56'h0a8e0000000001,  // 5774  r7 = move loaded  +1
    56'h20103800000000,  // 5775  r8 = multiply r7, r0
    56'h50000000008487,  // 5776  loaded = load model_factor  +7
    56'h00000000000000,  // 5777  nop
    56'h0a8e0000000001,  // 5778  r7 = move loaded  +1
    56'h281238e0000001,  // 5779  r9 = square r7  +1
    56'h18104100000001,  // 5780  r8 = add_modular r8, r8  +1
    56'h18104100000009,  // 5781  r8 = add_modular r8, r8  +9
    56'h200248e0000000,  // 5782  r1 = multiply r9, r7
    56'h20040920000000,  // 5783  r2 = multiply r1, r9
    56'h2802492000000b,  // 5784  r1 = square r9  +11
    56'h20001020000000,  // 5785  r0 = multiply r2, r1
    56'h28020820000000,  // 5786  r1 = square r1
    56'h20020020000000,  // 5787  r1 = multiply r0, r1
    56'h14001840000001,  // 5788  r0 = subtract r3, r2  +1
    56'h38040000000002,  // 5789  f2 = test_zero r0  +2
    56'h44041040000300,  // 5790  f2 = logic f2, f2, 12
    56'h440410400000c5,  // 5791  f2 = logic f2, f2, 3  +5
    56'h2004402000000d,  // 5792  r2 = multiply r8, r1  +13
    56'h740000040003c0,  // 5793  report f2, 15
    56'h14002000000001,  // 5794  r0 = subtract r4, r0  +1
    56'h38040000000002,  // 5795  f2 = test_zero r0  +2
    56'h44041040000300,  // 5796  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5797  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5798  report f2, 15
    56'h14002820000001,  // 5799  r0 = subtract r5, r1  +1
    56'h38040000000002,  // 5800  f2 = test_zero r0  +2
    56'h44041040000300,  // 5801  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5802  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5803  report f2, 15
    56'h14003040000001,  // 5804  r0 = subtract r6, r2  +1
    56'h38040000000002,  // 5805  f2 = test_zero r0  +2
    56'h44041040000300,  // 5806  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5807  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5808  report f2, 15
    56'h70001000000001,  // 5809  return  +1
    // _ladder
    56'h6c001000059481,  // 5810  call _modulo_p  +1
    56'h080800a0000000,  // 5811  r4 = move r5
    56'h080a0000000000,  // 5812  r5 = move r0
    56'h5000000000ad87,  // 5813  loaded = load model_x  +7
    56'h0b000000000000,  // 5814  r0 = move random
    56'h0a8c0000000000,  // 5815  r6 = move loaded
    56'h5000000000af87,  // 5816  loaded = load model_y  +7
    56'h5000000000b187,  // 5817  loaded = load model_a  +7
    56'h20000080000000,  // 5818  r0 = multiply r0, r4
    56'h0a8e0000000000,  // 5819  r7 = move loaded
    56'h5000000000b387,  // 5820  loaded = load model_four_b  +7
    56'h4006000008e7c0,  // 5821  f3 = test_bit blinded, 415
    56'h0a900000000002,  // 5822  r8 = move loaded  +2
    56'h38040000000002   // 5823  f2 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions90)) u_instructions90 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[90])
  );

  localparam logic [3583:0] Instructions91 = {
    56'h08920084000001,  // 5824  r9 = move f2 ? r4 : r0  +1
    56'h20143120000000,  // 5825  r10 = multiply r6, r9
    56'h28024920000000,  // 5826  r1 = square r9
    56'h098000000021cb,  // 5827  r0 = move #0  +11
    56'h28045140000000,  // 5828  r2 = square r10
    56'h20065120000000,  // 5829  r3 = multiply r10, r9
    56'h20063820000000,  // 5830  r3 = multiply r7, r1
    56'h58040000006783,  // 5831  c2 = count 414  +3
    56'h20044020000007,  // 5832  r2 = multiply r8, r1  +7
    56'h18161860000000,  // 5833  r11 = add_modular r3, r3
    56'h1c181060000000,  // 5834  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 5835  r12 = add_modular r11, r11
    56'h28026180000001,  // 5836  r1 = square r12  +1
    56'h18061060000000,  // 5837  r3 = add_modular r2, r3
    56'h20041160000002,  // 5838  r2 = multiply r2, r11  +2
    56'h20026060000002,  // 5839  r1 = multiply r12, r3  +2
    56'h20041020000007,  // 5840  r2 = multiply r2, r1  +7
    56'h1c020840000001,  // 5841  r1 = subtract_modular r1, r2  +1
    56'h08964826000003,  // 5842  r11 = move f3 ? r1 : r9  +3
    56'h18020840000001,  // 5843  r1 = add_modular r1, r2  +1
    56'h08980026000001,  // 5844  r12 = move f3 ? r1 : r0  +1
    56'h0b000000000000,  // 5845  r0 = move random
    56'h80001000088040,  // 5846  choice = start_shuffle c2, blinded, 1
    56'h20000080000001,  // 5847  r0 = multiply r0, r4  +1
    56'h8800100008800b,  // 5848  choice = flip_shuffle c2, blinded  +11
    56'h38040000000002,  // 5849  f2 = test_zero r0  +2
    56'h08800084000001,  // 5850  r0 = move f2 ? r4 : r0  +1
    56'h20046000400000,  // 5851  ~r2 = multiply r12, r0
    56'h20064800400000,  // 5852  ~r3 = multiply r9, r0
    56'h20025000400000,  // 5853  ~r1 = multiply r10, r0
    56'h2000580040000d,  // 5854  ~r0 = multiply r11, r0  +13
    56'h201a1061800000,  // 5855  r13 = multiply ~r2, ~r3
    56'h281c1041800000,  // 5856  r14 = square ~r2
    56'h201e0061800000,  // 5857  r15 = multiply ~r0, ~r3
    56'h20201021800008,  // 5858  r16 = multiply ~r2, ~r1  +8
    56'h28000001800000,  // 5859  r0 = square ~r0
    56'h20020021800000,  // 5860  r1 = multiply ~r0, ~r1
    56'h200441a0000000,  // 5861  r2 = multiply r8, r13
    56'h200639a0000001,  // 5862  r3 = multiply r7, r13  +1
    56'h1c1e7a00000000,  // 5863  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 5864  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 5865  r16 = add_modular r16, r16  +3
    56'h200241c0000000,  // 5866  r1 = multiply r8, r14
    56'h20040041800000,  // 5867  r2 = multiply ~r0, ~r2
    56'h200439c0000002,  // 5868  r2 = multiply r7, r14  +2
    56'h18020860000001,  // 5869  r1 = add_modular r1, r3  +1
    56'h20048020000004,  // 5870  r2 = multiply r16, r1  +4
    56'h281279e0000000,  // 5871  r9 = square r15
    56'h200011a0000000,  // 5872  r0 = multiply r2, r13
    56'h200009c0000000,  // 5873  r0 = multiply r1, r14
    56'h18061040000000,  // 5874  r3 = add_modular r2, r2
    56'h181a0040000000,  // 5875  r13 = add_modular r0, r2
    56'h18001860000000,  // 5876  r0 = add_modular r3, r3
    56'h1c000040000000,  // 5877  r0 = subtract_modular r0, r2
    56'h200401a0000004,  // 5878  r2 = multiply r0, r13  +4
    56'h20000860000000,  // 5879  r0 = multiply r1, r3
    56'h28040000000000,  // 5880  r2 = square r0
    56'h20003120000000,  // 5881  r0 = multiply r6, r9
    56'h18021000000005,  // 5882  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 5883  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 5884  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 5885  r10 = subtract_modular r1, r0
    56'h6000102005b541,  // 5886  loop c2 to 5845  +1
    56'h80000000088000   // 5887  choice = start_shuffle blinded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions91)) u_instructions91 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[91])
  );

  localparam logic [3583:0] Instructions92 = {
    56'h0b000000000001,  // 5888  r0 = move random  +1
    56'h20000080000003,  // 5889  r0 = multiply r0, r4  +3
    56'h0b000000000001,  // 5890  r0 = move random  +1
    56'h20020080000007,  // 5891  r1 = multiply r0, r4  +7
    56'h38040000000002,  // 5892  f2 = test_zero r0  +2
    56'h08800084000001,  // 5893  r0 = move f2 ? r4 : r0  +1
    56'h20005800400000,  // 5894  ~r0 = multiply r11, r0
    56'h20025000400000,  // 5895  ~r1 = multiply r10, r0
    56'h20046000400000,  // 5896  ~r2 = multiply r12, r0
    56'h20064800400000,  // 5897  ~r3 = multiply r9, r0
    56'h38040020000002,  // 5898  f2 = test_zero r1  +2
    56'h088c0884000000,  // 5899  r6 = move f2 ? r4 : r1
    56'h5000000000ad87,  // 5900  loaded = load model_x  +7
    56'h00000000000000,  // 5901  nop
    56'h200200c0800000,  // 5902  r1 = multiply ~r0, r6
    56'h200408c0800000,  // 5903  r2 = multiply ~r1, r6
    56'h200610c0800000,  // 5904  r3 = multiply ~r2, r6
    56'h200c18c0800000,  // 5905  r6 = multiply ~r3, r6
    56'h0a800000000000,  // 5906  r0 = move loaded
    56'h5000000000af87,  // 5907  loaded = load model_y  +7
    56'h00000000000001,  // 5908  nop  +1
    56'h20120020000000,  // 5909  r9 = multiply r0, r1
    56'h0a8e0000000000,  // 5910  r7 = move loaded
    56'h5000000000b187,  // 5911  loaded = load model_a  +7
    56'h20160060000000,  // 5912  r11 = multiply r0, r3
    56'h0a900000000000,  // 5913  r8 = move loaded
    56'h5000000000b387,  // 5914  loaded = load model_four_b  +7
    56'h201818c0000000,  // 5915  r12 = multiply r3, r6
    56'h0a940000000000,  // 5916  r10 = move loaded
    56'h50000000008487,  // 5917  loaded = load model_factor  +7
    56'h281e1860000000,  // 5918  r15 = square r3
    56'h0a900000000000,  // 5919  r8 = move loaded
    56'h20144060000000,  // 5920  r10 = multiply r8, r3
    56'h181a5820000000,  // 5921  r13 = add_modular r11, r1
    56'h18161040000000,  // 5922  r11 = add_modular r2, r2
    56'h1c1c5820000000,  // 5923  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  // 5924  r14 = add_modular r7, r7
    56'h281271c0000000,  // 5925  r9 = square r14
    56'h181c71c0000005,  // 5926  r14 = add_modular r14, r14  +5
    56'h201251e0000001,  // 5927  r9 = multiply r10, r15  +1
    56'h18125120000000,  // 5928  r9 = add_modular r10, r9
    56'h38060180000000,  // 5929  f3 = test_zero r12
    56'h18124920000000,  // 5930  r9 = add_modular r9, r9
    56'h20147180000000,  // 5931  r10 = multiply r14, r12
    56'h201649a0000000,  // 5932  r11 = multiply r9, r13
    56'h20125920000000,  // 5933  r9 = multiply r11, r9
    56'h38040060000000,  // 5934  f2 = test_zero r3
    56'h380800c0000002,  // 5935  f4 = test_zero r6  +2
    56'h44081080000386,  // 5936  f4 = logic f2, f4, 14  +6
    56'h20140940000000,  // 5937  r10 = multiply r1, r10
    56'h18144960000000,  // 5938  r10 = add_modular r9, r11
    56'h20161940000000,  // 5939  r11 = multiply r3, r10
    56'h201850c0000000,  // 5940  r12 = multiply r10, r6
    56'h44081880000180,  // 5941  f4 = logic f3, f4, 6
    56'h440820800000c0,  // 5942  f4 = logic f4, f4, 3
    56'h44082080000300,  // 5943  f4 = logic f4, f4, 12
    56'h440820800000c9,  // 5944  f4 = logic f4, f4, 3  +9
    56'h1c126120000001,  // 5945  r9 = subtract_modular r12, r9  +1
    56'h740000080003c0,  // 5946  report f4, 15
    56'h08805006000000,  // 5947  r0 = move f3 ? r0 : r10
    56'h940e00e0000000,  // 5948  r7 = negate_modular r7
    56'h20005900000000,  // 5949  r0 = multiply r11, r8
    56'h088a48e6000000,  // 5950  r5 = move f3 ? r7 : r9
    56'h5c0400a0003fc0   // 5951  c2 = count_from r5, 255
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions92)) u_instructions92 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[92])
  );

  localparam logic [3583:0] Instructions93 = {
    56'h200e0100000001,  // 5952  r7 = multiply r0, r8  +1
    56'h28104100000008,  // 5953  r8 = square r8  +8
    56'h08800106000004,  // 5954  r0 = move f3 ? r8 : r0  +4
    56'h2000010000000d,  // 5955  r0 = multiply r0, r8  +13
    56'h30002000000000,  // 5956  divider = divide r4, r0
    56'h00000000000004,  // 5957  nop  +4
    56'h6000106005d141,  // 5958  loop c2 to 5957  +1
    56'h00000000000001,  // 5959  nop  +1
    56'h04080000000000,  // 5960  r4 = quotient divider
    56'h5000000000ad87,  // 5961  loaded = load model_x  +7
    56'h201018c0000000,  // 5962  r8 = multiply r3, r6
    56'h0a800000000000,  // 5963  r0 = move loaded
    56'h5000000000af87,  // 5964  loaded = load model_y  +7
    56'h5000000000b187,  // 5965  loaded = load model_a  +7
    56'h201208c0000000,  // 5966  r9 = multiply r1, r6
    56'h0a920000000000,  // 5967  r9 = move loaded
    56'h5000000000b387,  // 5968  loaded = load model_four_b  +7
    56'h20141840000000,  // 5969  r10 = multiply r3, r2
    56'h0a940000000000,  // 5970  r10 = move loaded
    56'h20160840000000,  // 5971  r11 = multiply r1, r2
    56'h20184900000001,  // 5972  r12 = multiply r9, r8  +1
    56'h201c510000000a,  // 5973  r14 = multiply r10, r8  +10
    56'h181a4940000001,  // 5974  r13 = add_modular r9, r10  +1
    56'h181e69a0000000,  // 5975  r15 = add_modular r13, r13
    56'h18105980000000,  // 5976  r8 = add_modular r11, r12
    56'h20027100000000,  // 5977  r1 = multiply r14, r8
    56'h20067900000000,  // 5978  r3 = multiply r15, r8
    56'h1c104940000000,  // 5979  r8 = subtract_modular r9, r10
    56'h1c025980000000,  // 5980  r1 = subtract_modular r11, r12
    56'h38060020000000,  // 5981  f3 = test_zero r1
    56'h38080060000000,  // 5982  f4 = test_zero r3
    56'h28044100000000,  // 5983  r2 = square r8
    56'h28040820000000,  // 5984  r2 = square r1
    56'h44061880000200,  // 5985  f3 = logic f3, f4, 8
    56'h440618600000c3,  // 5986  f3 = logic f3, f3, 3  +3
    56'h200671a0000001,  // 5987  r3 = multiply r14, r13  +1
    56'h18021820000000,  // 5988  r1 = add_modular r3, r1
    56'h38080040000000,  // 5989  f4 = test_zero r2
    56'h380a00c0000002,  // 5990  f5 = test_zero r6  +2
    56'h200c1000000000,  // 5991  r6 = multiply r2, r0
    56'h440820a000020c,  // 5992  f4 = logic f4, f5, 8  +12
    56'h1c023020000000,  // 5993  r1 = subtract_modular r6, r1
    56'h440820800000c0,  // 5994  f4 = logic f4, f4, 3
    56'h2000080000000d,  // 5995  r0 = multiply r1, r0  +13
    56'h18000040000001,  // 5996  r0 = add_modular r0, r2  +1
    56'h1c000060000001,  // 5997  r0 = subtract_modular r0, r3  +1
    56'h380a0000000002,  // 5998  f5 = test_zero r0  +2
    56'h44062860000200,  // 5999  f3 = logic f5, f3, 8
    56'h44061880000200,  // 6000  f3 = logic f3, f4, 8
    56'h44061860000300,  // 6001  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 6002  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 6003  report f3, 15
    56'h080000e0000000,  // 6004  r0 = move r7
    56'h080200a0000000,  // 6005  r1 = move r5
    56'h08040080000000,  // 6006  r2 = move r4
    56'h44041000000300,  // 6007  f2 = logic f2, 12
    56'h70002000000001,  // 6008  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 6009  f1 = logic f1, f1, 12
    56'h08000000000000,  // 6010  r0 = move r0
    56'h08020020000000,  // 6011  r1 = move r1
    56'h08040040000001,  // 6012  r2 = move r2  +1
    56'h6c002000070d41,  // 6013  call store_point  +1
    56'h440408200000c0,  // 6014  f2 = logic f1, f1, 3
    56'h74000064000040   // 6015  report f2, 1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions93)) u_instructions93 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[93])
  );

  localparam logic [3583:0] Instructions94 = {
    56'h74000002000280,  // 6016  report f1, 10
    56'h70002800000001,  // 6017  return  +1
    // _digest_misfits
    56'h09800000002801,  // 6018  r0 = move constant[160]  +1
    56'h2c000000000000,  // 6019  set_modulus r0, r0
    56'h09800000002340,  // 6020  r0 = move #1
    56'h40040000048800,  // 6021  f2 = test_bit operand5
    56'h09820000002300,  // 6022  r1 = move #256
    56'h40040000048840,  // 6023  f2 = test_bit operand5, 1
    56'h08820024000000,  // 6024  r1 = move f2 ? r1 : r0
    56'h09820000004680,  // 6025  r1 = move #65536
    56'h20080020000000,  // 6026  r4 = multiply r0, r1
    56'h08820024000000,  // 6027  r1 = move f2 ? r1 : r0
    56'h40040000048880,  // 6028  f2 = test_bit operand5, 2
    56'h098400000046c0,  // 6029  r2 = move constant[283]
    56'h400400000488c0,  // 6030  f2 = test_bit operand5, 3
    56'h08840044000000,  // 6031  r2 = move f2 ? r2 : r0
    56'h09860000004700,  // 6032  r3 = move constant[284]
    56'h40040000048900,  // 6033  f2 = test_bit operand5, 4
    56'h08860064000000,  // 6034  r3 = move f2 ? r3 : r0
    56'h09880000004740,  // 6035  r4 = move constant[285]
    56'h50000000002440,  // 6036  loaded = load operand5
    56'h08800084000001,  // 6037  r0 = move f2 ? r4 : r0  +1
    56'h098200000027c0,  // 6038  r1 = move #32
    56'h20022020000000,  // 6039  r1 = multiply r4, r1
    56'h16820800000001,  // 6040  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 6041  f2 = test_negative r1
    56'h50000000001c47,  // 6042  loaded = load operand4  +7
    56'h00000000000000,  // 6043  nop
    56'h0a820000000000,  // 6044  r1 = move loaded
    56'h2004084000000d,  // 6045  r2 = multiply r1, r2  +13
    56'h2004106000000d,  // 6046  r2 = multiply r2, r3  +13
    56'h2000100000000d,  // 6047  r0 = multiply r2, r0  +13
    56'h14000800000001,  // 6048  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 6049  f3 = test_negative r0  +2
    56'h440618600000c0,  // 6050  f3 = logic f3, f3, 3
    56'h44041060000380,  // 6051  f2 = logic f2, f3, 14
    56'h70000800000001,  // 6052  return  +1
    // _draw_nonce
    56'h58020000000800,  // 6053  c1 = count 32
    56'h78000a0000f302,  // 6054  noise = entropy c1  +2
    56'h58020000000800,  // 6055  c1 = count 32
    56'h78000b00034002,  // 6056  key = refresh c1  +2
    56'h58020000001000,  // 6057  c1 = count 64
    56'h78000c00000002,  // 6058  sha2_begin c1  +2
    56'h58020000000800,  // 6059  c1 = count 32
    56'h78000c2000f302,  // 6060  sha2_absorb c1, noise  +2
    56'h58020000000800,  // 6061  c1 = count 32
    56'h78000c20034002,  // 6062  sha2_absorb c1, key  +2
    56'h58020000001000,  // 6063  c1 = count 64
    56'h78000ca000fb02,  // 6064  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 6065  c1 = count 64
    56'h78000c00000002,  // 6066  sha2_begin c1  +2
    56'h58020000001000,  // 6067  c1 = count 64
    56'h78000c2000fb02,  // 6068  sha2_absorb c1, hedge  +2
    56'h58020000000800,  // 6069  c1 = count 32
    56'h78000c20034802,  // 6070  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 6071  c1 = count 4
    56'h78000c20009102,  // 6072  sha2_absorb c1, operand5  +2
    56'h58020000000800,  // 6073  c1 = count 32
    56'h78000c20007102,  // 6074  sha2_absorb c1, operand4  +2
    56'h50000000022007,  // 6075  loaded = load n  +7
    56'h00000000000000,  // 6076  nop
    56'h0a800000000001,  // 6077  r0 = move loaded  +1
    56'h540000000053c7,  // 6078  curve_value = store r0  +7
    56'h00000000000001   // 6079  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions94)) u_instructions94 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[94])
  );

  localparam logic [3583:0] Instructions95 = {
    56'h50000000022007,  // 6080  loaded = load n  +7
    56'h00000000000000,  // 6081  nop
    56'h0a800000000000,  // 6082  r0 = move loaded
    56'h500000000053c7,  // 6083  loaded = load curve_value  +7
    56'h00000000000000,  // 6084  nop
    56'h16800000000001,  // 6085  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6086  f1 = test_zero r0  +2
    56'h44020820000300,  // 6087  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6088  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6089  report f1, 15
    56'h58020000000800,  // 6090  c1 = count 32
    56'h78000c20014f02,  // 6091  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  // 6092  loaded = load gx  +7
    56'h00000000000000,  // 6093  nop
    56'h0a800000000001,  // 6094  r0 = move loaded  +1
    56'h540000000053c7,  // 6095  curve_value = store r0  +7
    56'h00000000000001,  // 6096  nop  +1
    56'h50000000025007,  // 6097  loaded = load gx  +7
    56'h00000000000000,  // 6098  nop
    56'h0a800000000000,  // 6099  r0 = move loaded
    56'h500000000053c7,  // 6100  loaded = load curve_value  +7
    56'h00000000000000,  // 6101  nop
    56'h16800000000001,  // 6102  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6103  f1 = test_zero r0  +2
    56'h44020820000300,  // 6104  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6105  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6106  report f1, 15
    56'h58020000000800,  // 6107  c1 = count 32
    56'h78000c20014f02,  // 6108  sha2_absorb c1, curve_value  +2
    56'h58020000000d00,  // 6109  c1 = count 52
    56'h78000ca0011002,  // 6110  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 6111  c1 = count 64
    56'h78000c00000002,  // 6112  sha2_begin c1  +2
    56'h780004a0000002,  // 6113  sha2_finish  +2
    56'h6c001000013241,  // 6114  call scrub  +1
    56'h70000800000001,  // 6115  return  +1
    // multiple_of_n
    56'h50000000022002,  // 6116  loaded = load n  +2
    56'h098000000021c0,  // 6117  r0 = move #0
    56'h0a820000000000,  // 6118  r1 = move loaded
    56'h500000000220c2,  // 6119  loaded = load n, 3  +2
    56'h09840000002800,  // 6120  r2 = move constant[160]
    56'h0a860000000000,  // 6121  r3 = move loaded
    56'h50000000022181,  // 6122  loaded = load n, 6  +1
    56'h00000000000000,  // 6123  nop
    56'h0a880000000000,  // 6124  r4 = move loaded
    56'h500000000042c2,  // 6125  loaded = load factor  +2
    56'h00000000000000,  // 6126  nop
    56'h0a8a0000000000,  // 6127  r5 = move loaded
    56'h50000000004381,  // 6128  loaded = load factor, 3  +1
    56'h00000000000000,  // 6129  nop
    56'h0a8c0000000001,  // 6130  r6 = move loaded  +1
    56'h2c001040000000,  // 6131  set_modulus r2, r2
    56'h200208a0000000,  // 6132  r1 = multiply r1, r5
    56'h200008c0000001,  // 6133  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 6134  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 6135  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 6136  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 6137  r1 = add_modular r0, r1  +1
    56'h540000200088c6,  // 6138  blinded_key = store r1  +6
    56'h00000000000001,  // 6139  nop  +1
    56'h50000000008983,  // 6140  loaded = load blinded_key, 3  +3
    56'h200020c0000000,  // 6141  r0 = multiply r4, r6
    56'h0a880000000001,  // 6142  r4 = move loaded  +1
    56'h18002000000001   // 6143  r0 = add_modular r4, r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions95)) u_instructions95 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[95])
  );

  localparam logic [3583:0] Instructions96 = {
    56'h18000040000001,  // 6144  r0 = add_modular r0, r2  +1
    56'h54000000008986,  // 6145  blinded_key = store r0, 3  +6
    56'h00000000000001,  // 6146  nop  +1
    56'h50000000008a43,  // 6147  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 6148  nop
    56'h0a840000000001,  // 6149  r2 = move loaded  +1
    56'h18041060000001,  // 6150  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 6151  r1 = add_modular r2, r1  +1
    56'h54000020008a45,  // 6152  blinded_key = store r1, 6  +5
    56'h00000000000001,  // 6153  nop  +1
    56'h50000000008b02,  // 6154  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 6155  nop
    56'h0a820000000001,  // 6156  r1 = move loaded  +1
    56'h18000800000001,  // 6157  r0 = add_modular r1, r0  +1
    56'h54000000008b03,  // 6158  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 6159  nop  +1
    56'h50000000008bc0,  // 6160  loaded = load blinded_key, 12
    56'h00000000000000,  // 6161  nop
    56'h70001000000001,  // 6162  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 6163  r0 = move r0
    56'h08020020000000,  // 6164  r1 = move r1
    56'h08040040000001,  // 6165  r2 = move r2  +1
    56'h6c00200006fd41,  // 6166  call store_point  +1
    56'h50000000002c87,  // 6167  loaded = load result0  +7
    56'h00000000000000,  // 6168  nop
    56'h0a800000000001,  // 6169  r0 = move loaded  +1
    56'h5400000000b587,  // 6170  nonce_x = store r0  +7
    56'h00000000000001,  // 6171  nop  +1
    56'h50000000002c87,  // 6172  loaded = load result0  +7
    56'h00000000000000,  // 6173  nop
    56'h0a800000000000,  // 6174  r0 = move loaded
    56'h5000000000b587,  // 6175  loaded = load nonce_x  +7
    56'h00000000000000,  // 6176  nop
    56'h16800000000001,  // 6177  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6178  f2 = test_zero r0  +2
    56'h44041040000300,  // 6179  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6180  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6181  report f2, 15
    56'h6c001000071e41,  // 6182  call _respond  +1
    56'h50000000002c87,  // 6183  loaded = load result0  +7
    56'h00000000000000,  // 6184  nop
    56'h0a800000000001,  // 6185  r0 = move loaded  +1
    56'h54000000004747,  // 6186  witness = store r0  +7
    56'h50000000002e87,  // 6187  loaded = load result1  +7
    56'h00000000000000,  // 6188  nop
    56'h0a800000000001,  // 6189  r0 = move loaded  +1
    56'h54000000004947,  // 6190  witness = store r0, 8  +7
    56'h00000000000001,  // 6191  nop  +1
    56'h6c001000071e41,  // 6192  call _respond  +1
    56'h50000000002c87,  // 6193  loaded = load result0  +7
    56'h00000000000000,  // 6194  nop
    56'h0a800000000000,  // 6195  r0 = move loaded
    56'h50000000004747,  // 6196  loaded = load witness  +7
    56'h00000000000000,  // 6197  nop
    56'h16800000000001,  // 6198  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6199  f2 = test_zero r0  +2
    56'h44041040000300,  // 6200  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6201  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6202  report f2, 15
    56'h50000000002e87,  // 6203  loaded = load result1  +7
    56'h00000000000000,  // 6204  nop
    56'h0a800000000000,  // 6205  r0 = move loaded
    56'h50000000004947,  // 6206  loaded = load witness, 8  +7
    56'h00000000000000   // 6207  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions96)) u_instructions96 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[96])
  );

  localparam logic [3583:0] Instructions97 = {
    56'h16800000000001,  // 6208  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6209  f2 = test_zero r0  +2
    56'h44041040000300,  // 6210  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6211  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6212  report f2, 15
    56'h50000000002c87,  // 6213  loaded = load result0  +7
    56'h00000000000000,  // 6214  nop
    56'h0a800000000001,  // 6215  r0 = move loaded  +1
    56'h38040000000000,  // 6216  f2 = test_zero r0
    56'h50000000002e87,  // 6217  loaded = load result1  +7
    56'h00000000000000,  // 6218  nop
    56'h0a800000000001,  // 6219  r0 = move loaded  +1
    56'h38060000000002,  // 6220  f3 = test_zero r0  +2
    56'h44041060000380,  // 6221  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 6222  f2 = logic f2, f2, 3
    56'h50000000002c87,  // 6223  loaded = load result0  +7
    56'h00000000000000,  // 6224  nop
    56'h0a800000000001,  // 6225  r0 = move loaded  +1
    56'h38060000000000,  // 6226  f3 = test_zero r0
    56'h50000000002e87,  // 6227  loaded = load result1  +7
    56'h00000000000000,  // 6228  nop
    56'h0a800000000001,  // 6229  r0 = move loaded  +1
    56'h38080000000002,  // 6230  f4 = test_zero r0  +2
    56'h44061880000380,  // 6231  f3 = logic f3, f4, 14
    56'h440618600000c0,  // 6232  f3 = logic f3, f3, 3
    56'h44061060000180,  // 6233  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 6234  f3 = logic f3, f3, 3
    56'h44061860000300,  // 6235  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 6236  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 6237  report f3, 15
    56'h74000064000040,  // 6238  report f2, 1
    56'h44041000000300,  // 6239  f2 = logic f2, 12
    56'h70001800000001,  // 6240  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 6241  r0 = move r0
    56'h08020020000000,  // 6242  r1 = move r1
    56'h08040040000001,  // 6243  r2 = move r2  +1
    56'h6c002000070d41,  // 6244  call store_point  +1
    56'h50000000002c87,  // 6245  loaded = load result0  +7
    56'h00000000000000,  // 6246  nop
    56'h0a800000000001,  // 6247  r0 = move loaded  +1
    56'h5400000000b587,  // 6248  nonce_x = store r0  +7
    56'h00000000000001,  // 6249  nop  +1
    56'h50000000002c87,  // 6250  loaded = load result0  +7
    56'h00000000000000,  // 6251  nop
    56'h0a800000000000,  // 6252  r0 = move loaded
    56'h5000000000b587,  // 6253  loaded = load nonce_x  +7
    56'h00000000000000,  // 6254  nop
    56'h16800000000001,  // 6255  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6256  f2 = test_zero r0  +2
    56'h44041040000300,  // 6257  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6258  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6259  report f2, 15
    56'h6c001000071e41,  // 6260  call _respond  +1
    56'h50000000002c87,  // 6261  loaded = load result0  +7
    56'h00000000000000,  // 6262  nop
    56'h0a800000000001,  // 6263  r0 = move loaded  +1
    56'h54000000004747,  // 6264  witness = store r0  +7
    56'h50000000002e87,  // 6265  loaded = load result1  +7
    56'h00000000000000,  // 6266  nop
    56'h0a800000000001,  // 6267  r0 = move loaded  +1
    56'h54000000004947,  // 6268  witness = store r0, 8  +7
    56'h00000000000001,  // 6269  nop  +1
    56'h6c001000071e41,  // 6270  call _respond  +1
    56'h50000000002c87   // 6271  loaded = load result0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions97)) u_instructions97 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[97])
  );

  localparam logic [3583:0] Instructions98 = {
    56'h00000000000000,  // 6272  nop
    56'h0a800000000000,  // 6273  r0 = move loaded
    56'h50000000004747,  // 6274  loaded = load witness  +7
    56'h00000000000000,  // 6275  nop
    56'h16800000000001,  // 6276  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6277  f2 = test_zero r0  +2
    56'h44041040000300,  // 6278  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6279  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6280  report f2, 15
    56'h50000000002e87,  // 6281  loaded = load result1  +7
    56'h00000000000000,  // 6282  nop
    56'h0a800000000000,  // 6283  r0 = move loaded
    56'h50000000004947,  // 6284  loaded = load witness, 8  +7
    56'h00000000000000,  // 6285  nop
    56'h16800000000001,  // 6286  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6287  f2 = test_zero r0  +2
    56'h44041040000300,  // 6288  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6289  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6290  report f2, 15
    56'h50000000002c87,  // 6291  loaded = load result0  +7
    56'h00000000000000,  // 6292  nop
    56'h0a800000000001,  // 6293  r0 = move loaded  +1
    56'h38040000000000,  // 6294  f2 = test_zero r0
    56'h50000000002e87,  // 6295  loaded = load result1  +7
    56'h00000000000000,  // 6296  nop
    56'h0a800000000001,  // 6297  r0 = move loaded  +1
    56'h38060000000002,  // 6298  f3 = test_zero r0  +2
    56'h44041060000380,  // 6299  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 6300  f2 = logic f2, f2, 3
    56'h50000000002c87,  // 6301  loaded = load result0  +7
    56'h00000000000000,  // 6302  nop
    56'h0a800000000001,  // 6303  r0 = move loaded  +1
    56'h38060000000000,  // 6304  f3 = test_zero r0
    56'h50000000002e87,  // 6305  loaded = load result1  +7
    56'h00000000000000,  // 6306  nop
    56'h0a800000000001,  // 6307  r0 = move loaded  +1
    56'h38080000000002,  // 6308  f4 = test_zero r0  +2
    56'h44061880000380,  // 6309  f3 = logic f3, f4, 14
    56'h440618600000c0,  // 6310  f3 = logic f3, f3, 3
    56'h44061060000180,  // 6311  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 6312  f3 = logic f3, f3, 3
    56'h44061860000300,  // 6313  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 6314  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 6315  report f3, 15
    56'h74000064000040,  // 6316  report f2, 1
    56'h44041000000300,  // 6317  f2 = logic f2, 12
    56'h70001800000001,  // 6318  return  +1
    // _require_scalar
    56'h50000000022007,  // 6319  loaded = load n  +7
    56'h38040020000000,  // 6320  f2 = test_zero r1
    56'h16820800000001,  // 6321  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 6322  f2 = test_negative r1
    56'h440610400000c1,  // 6323  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 6324  f2 = logic f2, f3, 8
    56'h44041040000300,  // 6325  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6326  f2 = logic f2, f2, 3
    56'h68000004062e81,  // 6327  skip to 6330 unless f2  +1
    56'h740000000001c0,  // 6328  report 7
    56'h7c000000000001,  // 6329  halt  +1
    56'h70000800000001,  // 6330  return  +1
    // modulo_n
    56'h50000000022007,  // 6331  loaded = load n  +7
    56'h00000000000000,  // 6332  nop
    56'h0a820000000000,  // 6333  r1 = move loaded
    56'h50000000022807,  // 6334  loaded = load n_inverse  +7
    56'h00000000000000   // 6335  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions98)) u_instructions98 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[98])
  );

  localparam logic [3583:0] Instructions99 = {
    56'h0a840000000001,  // 6336  r2 = move loaded  +1
    56'h2c000840000000,  // 6337  set_modulus r1, r2
    56'h50000000023007,  // 6338  loaded = load n_r_squared  +7
    56'h00000000000000,  // 6339  nop
    56'h0aa40000000000,  // 6340  r18 = move loaded
    56'h50000000023800,  // 6341  loaded = load n_top_bit
    56'h00000000000000,  // 6342  nop
    56'h0aa60000000001,  // 6343  r19 = move loaded  +1
    56'h70002000000001,  // 6344  return  +1
    // cut_digest
    56'h50000000002440,  // 6345  loaded = load operand5
    56'h098400000021c0,  // 6346  r2 = move #0
    56'h0a820000000000,  // 6347  r1 = move loaded
    56'h09820000002340,  // 6348  r1 = move #1
    56'h10020820000000,  // 6349  r1 = add r1, r1
    56'h20060980000000,  // 6350  r3 = multiply r1, r12
    56'h10020820000000,  // 6351  r1 = add r1, r1
    56'h08080040000000,  // 6352  r4 = move r2
    56'h10020820000001,  // 6353  r1 = add r1, r1  +1
    56'h14020860000001,  // 6354  r1 = subtract r1, r3  +1
    56'h158208000045c1,  // 6355  r1 = subtract r1, #2  +1
    56'h34040020000002,  // 6356  f2 = test_negative r1  +2
    56'h440410400000c1,  // 6357  f2 = logic f2, f2, 3  +1
    56'h080a0060000001,  // 6358  r5 = move r3  +1
    56'h680000040638c1,  // 6359  skip to 6371 unless f2  +1
    56'h5c040020003fc0,  // 6360  c2 = count_from r1, 255
    56'h08020080000000,  // 6361  r1 = move r4
    56'h080c00a0000001,  // 6362  r6 = move r5  +1
    56'h40041000038800,  // 6363  f2 = test_bit c2, operand4
    56'h180e0820000001,  // 6364  r7 = add_modular r1, r1  +1
    56'h08901064000000,  // 6365  r8 = move f2 ? r3 : r2
    56'h180c30c0000000,  // 6366  r6 = add_modular r6, r6
    56'h18023900000000,  // 6367  r1 = add_modular r7, r8
    56'h600010200636c1,  // 6368  loop c2 to 6363  +1
    56'h08080020000000,  // 6369  r4 = move r1
    56'h080a00c0000001,  // 6370  r5 = move r6  +1
    56'h50000000001c47,  // 6371  loaded = load operand4  +7
    56'h080400a0000000,  // 6372  r2 = move r5
    56'h0a820000000001,  // 6373  r1 = move loaded  +1
    56'h2002098000000d,  // 6374  r1 = multiply r1, r12  +13
    56'h1c020880000001,  // 6375  r1 = subtract_modular r1, r4  +1
    56'h70002000000001,  // 6376  return  +1
    // identify
    56'h50000000020007,  // 6377  loaded = load p  +7
    56'h00000000000000,  // 6378  nop
    56'h0a820000000000,  // 6379  r1 = move loaded
    56'h50000000024007,  // 6380  loaded = load a  +7
    56'h15860800004600,  // 6381  r3 = subtract r1, constant[280]
    56'h0a840000000000,  // 6382  r2 = move loaded
    56'h50000000024807,  // 6383  loaded = load b  +7
    56'h38040060000000,  // 6384  f2 = test_zero r3
    56'h0a860000000000,  // 6385  r3 = move loaded
    56'h50000000022007,  // 6386  loaded = load n  +7
    56'h158a1000002180,  // 6387  r5 = subtract r2, constant[134]
    56'h0a880000000000,  // 6388  r4 = move loaded
    56'h50000000025007,  // 6389  loaded = load gx  +7
    56'h380600a0000000,  // 6390  f3 = test_zero r5
    56'h0a8a0000000000,  // 6391  r5 = move loaded
    56'h50000000025807,  // 6392  loaded = load gy  +7
    56'h44041060000200,  // 6393  f2 = logic f2, f3, 8
    56'h0a8c0000000000,  // 6394  r6 = move loaded
    56'h158e1800004780,  // 6395  r7 = subtract r3, constant[286]
    56'h158e20000047c0,  // 6396  r7 = subtract r4, constant[287]
    56'h380600e0000000,  // 6397  f3 = test_zero r7
    56'h380600e0000000,  // 6398  f3 = test_zero r7
    56'h158e2800001800   // 6399  r7 = subtract r5, constant[96]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions99)) u_instructions99 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[99])
  );

  localparam logic [3583:0] Instructions100 = {
    56'h44041060000200,  // 6400  f2 = logic f2, f3, 8
    56'h44041060000200,  // 6401  f2 = logic f2, f3, 8
    56'h380600e0000000,  // 6402  f3 = test_zero r7
    56'h15823000004800,  // 6403  r1 = subtract r6, constant[288]
    56'h158e0800004640,  // 6404  r7 = subtract r1, constant[281]
    56'h44041060000200,  // 6405  f2 = logic f2, f3, 8
    56'h38060020000000,  // 6406  f3 = test_zero r1
    56'h380600e0000000,  // 6407  f3 = test_zero r7
    56'h158210000021c0,  // 6408  r1 = subtract r2, #0
    56'h44041060000200,  // 6409  f2 = logic f2, f3, 8
    56'h38080020000000,  // 6410  f4 = test_zero r1
    56'h15821800004840,  // 6411  r1 = subtract r3, #7
    56'h15842000004880,  // 6412  r2 = subtract r4, constant[290]
    56'h44061880000200,  // 6413  f3 = logic f3, f4, 8
    56'h38080020000000,  // 6414  f4 = test_zero r1
    56'h38080040000000,  // 6415  f4 = test_zero r2
    56'h15822800001a00,  // 6416  r1 = subtract r5, constant[104]
    56'h44061880000200,  // 6417  f3 = logic f3, f4, 8
    56'h44061880000200,  // 6418  f3 = logic f3, f4, 8
    56'h38080020000000,  // 6419  f4 = test_zero r1
    56'h158230000048c1,  // 6420  r1 = subtract r6, constant[291]  +1
    56'h44061880000200,  // 6421  f3 = logic f3, f4, 8
    56'h38080020000002,  // 6422  f4 = test_zero r1  +2
    56'h44061880000200,  // 6423  f3 = logic f3, f4, 8
    56'h44041060000380,  // 6424  f2 = logic f2, f3, 14
    56'h70000800000001,  // 6425  return  +1
    // given_point
    56'h50000000020007,  // 6426  loaded = load p  +7
    56'h00000000000000,  // 6427  nop
    56'h0a800000000000,  // 6428  r0 = move loaded
    56'h50000000001447,  // 6429  loaded = load operand0  +7
    56'h00000000000000,  // 6430  nop
    56'h0a820000000000,  // 6431  r1 = move loaded
    56'h50000000001647,  // 6432  loaded = load operand1  +7
    56'h8c040b60000000,  // 6433  r2 = multiply_folded r1, r27
    56'h0a820000000000,  // 6434  r1 = move loaded
    56'h140e0800000000,  // 6435  r7 = subtract r1, r0
    56'h8c060b60000000,  // 6436  r3 = multiply_folded r1, r27
    56'h50000000024007,  // 6437  loaded = load a  +7
    56'h900a1040000000,  // 6438  r5 = square_folded r2
    56'h0a880000000000,  // 6439  r4 = move loaded
    56'h900c1860000000,  // 6440  r6 = square_folded r3
    56'h8c082360000000,  // 6441  r4 = multiply_folded r4, r27
    56'h50000000024807,  // 6442  loaded = load b  +7
    56'h180a2880000000,  // 6443  r5 = add_modular r5, r4
    56'h0a8a0000000000,  // 6444  r5 = move loaded
    56'h8c022840000000,  // 6445  r1 = multiply_folded r5, r2
    56'h8c002b60000000,  // 6446  r0 = multiply_folded r5, r27
    56'h340c00e0000000,  // 6447  f6 = test_negative r7
    56'h14000800000001,  // 6448  r0 = subtract r1, r0  +1
    56'h34080000000002,  // 6449  f4 = test_negative r0  +2
    56'h18000800000001,  // 6450  r0 = add_modular r1, r0  +1
    56'h1c0000c0000001,  // 6451  r0 = subtract_modular r0, r6  +1
    56'h380a0000000002,  // 6452  f5 = test_zero r0  +2
    56'h440a28c0000200,  // 6453  f5 = logic f5, f6, 8
    56'h44082880000200,  // 6454  f4 = logic f5, f4, 8
    56'h440820800000c0,  // 6455  f4 = logic f4, f4, 3
    56'h68000008064ec1,  // 6456  skip to 6459 unless f4  +1
    56'h740000000001c0,  // 6457  report 7
    56'h7c000000000001,  // 6458  halt  +1
    56'h50000000026800,  // 6459  loaded = load checks_subgroup
    56'h00000000000000,  // 6460  nop
    56'h0a800000000001,  // 6461  r0 = move loaded  +1
    56'h38080000000002,  // 6462  f4 = test_zero r0  +2
    56'h440820800000c0   // 6463  f4 = logic f4, f4, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions100)) u_instructions100 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[100])
  );

  localparam logic [3583:0] Instructions101 = {
    56'h68000008065681,  // 6464  skip to 6490 unless f4  +1
    56'h50000000022007,  // 6465  loaded = load n  +7
    56'h08020040000000,  // 6466  r1 = move r2
    56'h0a800000000000,  // 6467  r0 = move loaded
    56'h50000000023800,  // 6468  loaded = load n_top_bit
    56'h54000000009008,  // 6469  bits0 = store r0  +8
    56'h0a800000000000,  // 6470  r0 = move loaded
    56'h080a0060000000,  // 6471  r5 = move r3
    56'h158000000045c0,  // 6472  r0 = subtract r0, #2
    56'h08080080000001,  // 6473  r4 = move r4  +1
    56'h6c001000072d81,  // 6474  call _ladder  +1
    56'h080000c0000000,  // 6475  r0 = move r6
    56'h08020100000000,  // 6476  r1 = move r8
    56'h08080120000000,  // 6477  r4 = move r9
    56'h1c0000e0000000,  // 6478  r0 = subtract_modular r0, r7
    56'h8c002000000000,  // 6479  r0 = multiply_folded r4, r0
    56'h38080000000005,  // 6480  f4 = test_zero r0  +5
    56'h1c000800000001,  // 6481  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 6482  f5 = test_zero r0  +2
    56'h440a28a00000c0,  // 6483  f5 = logic f5, f5, 3
    56'h440820a0000200,  // 6484  f4 = logic f4, f5, 8
    56'h44082080000300,  // 6485  f4 = logic f4, f4, 12
    56'h440820800000c0,  // 6486  f4 = logic f4, f4, 3
    56'h68000008065681,  // 6487  skip to 6490 unless f4  +1
    56'h740000000001c0,  // 6488  report 7
    56'h7c000000000001,  // 6489  halt  +1
    56'h08280040000000,  // 6490  r20 = move r2
    56'h082a0060000001,  // 6491  r21 = move r3  +1
    56'h70000800000001,  // 6492  return  +1
    // _next_multiple
    56'h90004920000000,  // 6493  r0 = square_folded r9
    56'h8c026120000005,  // 6494  r1 = multiply_folded r12, r9  +5
    56'h8c004000000000,  // 6495  r0 = multiply_folded r8, r0
    56'h8c020800000005,  // 6496  r1 = multiply_folded r1, r0  +5
    56'h1c000160000000,  // 6497  r0 = subtract_modular r0, r11
    56'h18040160000000,  // 6498  r2 = add_modular r0, r11
    56'h18000000000000,  // 6499  r0 = add_modular r0, r0
    56'h1c0209c0000000,  // 6500  r1 = subtract_modular r1, r14
    56'h90000000000000,  // 6501  r0 = square_folded r0
    56'h8c084800000000,  // 6502  r4 = multiply_folded r9, r0
    56'h90020820000000,  // 6503  r1 = square_folded r1
    56'h18021160000000,  // 6504  r1 = add_modular r2, r11
    56'h18060820000000,  // 6505  r3 = add_modular r1, r1
    56'h8c047000000001,  // 6506  r2 = multiply_folded r14, r0  +1
    56'h8c001000000000,  // 6507  r0 = multiply_folded r2, r0
    56'h8c000800000002,  // 6508  r0 = multiply_folded r1, r0  +2
    56'h90062080000000,  // 6509  r3 = square_folded r4
    56'h8c041000000001,  // 6510  r2 = multiply_folded r2, r0  +1
    56'h1c020800000000,  // 6511  r1 = subtract_modular r1, r0
    56'h1c000020000001,  // 6512  r0 = subtract_modular r0, r1  +1
    56'h8c001800000000,  // 6513  r0 = multiply_folded r3, r0
    56'h8c041880000005,  // 6514  r2 = multiply_folded r3, r4  +5
    56'h1c000040000001,  // 6515  r0 = subtract_modular r0, r2  +1
    56'h70000800000001,  // 6516  return  +1
    // _recode_first
    56'h50000000022007,  // 6517  loaded = load n  +7
    56'h00000000000000,  // 6518  nop
    56'h0a820000000001,  // 6519  r1 = move loaded  +1
    56'h2c000820000000,  // 6520  set_modulus r1, r1
    56'h94020280000001,  // 6521  r1 = negate_modular r20  +1
    56'h14040a80000001,  // 6522  r2 = subtract r1, r20  +1
    56'h340a0040000002,  // 6523  f5 = test_negative r2  +2
    56'h0882a02a000000,  // 6524  r1 = move f5 ? r1 : r20
    56'h50000000026007,  // 6525  loaded = load n_shortfall  +7
    56'h15820800002340,  // 6526  r1 = subtract r1, #1
    56'h1e820800000000   // 6527  r1 = subtract_modular r1, loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions101)) u_instructions101 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[101])
  );

  localparam logic [3583:0] Instructions102 = {
    56'h38080020000000,  // 6528  f4 = test_zero r1
    56'h10020820000001,  // 6529  r1 = add r1, r1  +1
    56'h54000020009008,  // 6530  bits0 = store r1  +8
    56'h00000000000001,  // 6531  nop  +1
    56'h70000800000001,  // 6532  return  +1
    // _recode_second
    56'h50000000022007,  // 6533  loaded = load n  +7
    56'h00000000000000,  // 6534  nop
    56'h0a820000000001,  // 6535  r1 = move loaded  +1
    56'h2c000820000000,  // 6536  set_modulus r1, r1
    56'h940202a0000001,  // 6537  r1 = negate_modular r21  +1
    56'h14040aa0000001,  // 6538  r2 = subtract r1, r21  +1
    56'h34060040000002,  // 6539  f3 = test_negative r2  +2
    56'h0882a826000000,  // 6540  r1 = move f3 ? r1 : r21
    56'h50000000026007,  // 6541  loaded = load n_shortfall  +7
    56'h15820800002340,  // 6542  r1 = subtract r1, #1
    56'h1e820800000000,  // 6543  r1 = subtract_modular r1, loaded
    56'h38040020000000,  // 6544  f2 = test_zero r1
    56'h10020820000001,  // 6545  r1 = add r1, r1  +1
    56'h54000020009248,  // 6546  bits1 = store r1  +8
    56'h00000000000001,  // 6547  nop  +1
    56'h70000800000001,  // 6548  return  +1
    // ladder_start
    56'h18004920000000,  // 6549  r0 = add_modular r9, r9
    56'h90024100000000,  // 6550  r1 = square_folded r8
    56'h90000000000000,  // 6551  r0 = square_folded r0
    56'h098800000021c4,  // 6552  r4 = move #0  +4
    56'h18040820000000,  // 6553  r2 = add_modular r1, r1
    56'h8c004000000000,  // 6554  r0 = multiply_folded r8, r0
    56'h18001020000000,  // 6555  r0 = add_modular r2, r1
    56'h90020000000000,  // 6556  r1 = square_folded r0
    56'h180000e0000001,  // 6557  r0 = add_modular r0, r7  +1
    56'h90060000000000,  // 6558  r3 = square_folded r0
    56'h18040000000005,  // 6559  r2 = add_modular r0, r0  +5
    56'h1c061800000001,  // 6560  r3 = subtract_modular r3, r0  +1
    56'h1c061800000001,  // 6561  r3 = subtract_modular r3, r0  +1
    56'h1c001800000001,  // 6562  r0 = subtract_modular r3, r0  +1
    56'h90060000000000,  // 6563  r3 = square_folded r0
    56'h8c0a1000000006,  // 6564  r5 = multiply_folded r2, r0  +6
    56'h70000800000001,  // 6565  return  +1
    // _ladder_end
    56'h8c0020a0000000,  // 6566  r0 = multiply_folded r4, r5
    56'h381601e0000000,  // 6567  f11 = test_zero r15
    56'h18002860000000,  // 6568  r0 = add_modular r5, r3
    56'h90022080000000,  // 6569  r1 = square_folded r4
    56'h18000000000001,  // 6570  r0 = add_modular r0, r0  +1
    56'h18040000000000,  // 6571  r2 = add_modular r0, r0
    56'h1c003800000000,  // 6572  r0 = subtract_modular r7, r0
    56'h8c022860000000,  // 6573  r1 = multiply_folded r5, r3
    56'h8c042000000000,  // 6574  r2 = multiply_folded r4, r0
    56'h1c020840000000,  // 6575  r1 = subtract_modular r1, r2
    56'h180679e0000000,  // 6576  r3 = add_modular r15, r15
    56'h08880816000002,  // 6577  r4 = move f11 ? r0 : r1  +2
    56'h18020820000000,  // 6578  r1 = add_modular r1, r1
    56'h18021860000000,  // 6579  r1 = add_modular r3, r3
    56'h18020840000000,  // 6580  r1 = add_modular r1, r2
    56'h18000860000000,  // 6581  r0 = add_modular r1, r3
    56'h08800036000000,  // 6582  r0 = move f11 ? r1 : r0
    56'h08820216000000,  // 6583  r1 = move f11 ? r16 : r0
    56'h088081d6000000,  // 6584  r0 = move f11 ? r14 : r16
    56'h8c000020000000,  // 6585  r0 = multiply_folded r0, r1
    56'h8c002000000000,  // 6586  r0 = multiply_folded r4, r0
    56'h098200000021c4,  // 6587  r1 = move #0  +4
    56'h08800212000000,  // 6588  r0 = move f9 ? r16 : r0
    56'h08820032000000,  // 6589  r1 = move f9 ? r1 : r0
    56'h18040000000000,  // 6590  r2 = add_modular r0, r0
    56'h90000820000000   // 6591  r0 = square_folded r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions102)) u_instructions102 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[102])
  );

  localparam logic [3583:0] Instructions103 = {
    56'h90020000000000,  // 6592  r1 = square_folded r0
    56'h8c023820000000,  // 6593  r1 = multiply_folded r7, r1
    56'h8c0210a0000004,  // 6594  r1 = multiply_folded r2, r5  +4
    56'h8c001020000000,  // 6595  r0 = multiply_folded r2, r1
    56'h8c040800000000,  // 6596  r2 = multiply_folded r1, r0
    56'h8c060800000004,  // 6597  r3 = multiply_folded r1, r0  +4
    56'h8c028000000000,  // 6598  r1 = multiply_folded r16, r0
    56'h8c027800000005,  // 6599  r1 = multiply_folded r15, r0  +5
    56'h08821032000000,  // 6600  r1 = move f9 ? r1 : r2
    56'h18040860000000,  // 6601  r2 = add_modular r1, r3
    56'h94060020000001,  // 6602  r3 = negate_modular r1  +1
    56'h08820874000001,  // 6603  r1 = move f10 ? r3 : r1  +1
    56'h70000800000001,  // 6604  return  +1
    // law
    56'h50000000024007,  // 6605  loaded = load a  +7
    56'h00000000000000,  // 6606  nop
    56'h0a800000000001,  // 6607  r0 = move loaded  +1
    56'h8c000040000000,  // 6608  r0 = multiply_folded r0, r2
    56'h50000000024807,  // 6609  loaded = load b  +7
    56'h00000000000000,  // 6610  nop
    56'h0a820000000001,  // 6611  r1 = move loaded  +1
    56'h8c020840000006,  // 6612  r1 = multiply_folded r1, r2  +6
    56'h18040820000001,  // 6613  r2 = add_modular r1, r1  +1
    56'h18021020000001,  // 6614  r1 = add_modular r2, r1  +1
    56'h70000800000001,  // 6615  return  +1
    // added
    56'h8c001080000000,  // 6616  r0 = multiply_folded r2, r4
    56'h8c0231c0000000,  // 6617  r1 = multiply_folded r6, r14
    56'h8c0461e0000000,  // 6618  r2 = multiply_folded r12, r15
    56'h18001180000000,  // 6619  r0 = add_modular r2, r12
    56'h180221e0000001,  // 6620  r1 = add_modular r4, r15  +1
    56'h8c060020000001,  // 6621  r3 = multiply_folded r0, r1  +1
    56'h180610c0000000,  // 6622  r3 = add_modular r2, r6
    56'h18080040000000,  // 6623  r4 = add_modular r0, r2
    56'h180a21c0000001,  // 6624  r5 = add_modular r4, r14  +1
    56'h8c0818a0000000,  // 6625  r4 = multiply_folded r3, r5
    56'h1c061880000000,  // 6626  r3 = subtract_modular r3, r4
    56'h180a0020000000,  // 6627  r5 = add_modular r0, r1
    56'h18083180000000,  // 6628  r4 = add_modular r6, r12
    56'h180c71e0000000,  // 6629  r6 = add_modular r14, r15
    56'h8c063840000000,  // 6630  r3 = multiply_folded r7, r2
    56'h8c0420c0000000,  // 6631  r2 = multiply_folded r4, r6
    56'h1c0820a0000000,  // 6632  r4 = subtract_modular r4, r5
    56'h180a0840000000,  // 6633  r5 = add_modular r1, r2
    56'h8c0a5040000000,  // 6634  r5 = multiply_folded r10, r2
    56'h8c0c3860000000,  // 6635  r6 = multiply_folded r7, r3
    56'h8c0c5060000000,  // 6636  r6 = multiply_folded r10, r3
    56'h1c040060000000,  // 6637  r2 = subtract_modular r0, r3
    56'h1c0410a0000000,  // 6638  r2 = subtract_modular r2, r5
    56'h8c003840000002,  // 6639  r0 = multiply_folded r7, r2  +2
    56'h180a28c0000000,  // 6640  r5 = add_modular r5, r6
    56'h180e0000000001,  // 6641  r7 = add_modular r0, r0  +1
    56'h18003800000000,  // 6642  r0 = add_modular r7, r0
    56'h18003000000000,  // 6643  r0 = add_modular r6, r0
    56'h18060060000000,  // 6644  r3 = add_modular r0, r3
    56'h1c0208a0000000,  // 6645  r1 = subtract_modular r1, r5
    56'h180608a0000000,  // 6646  r3 = add_modular r1, r5
    56'h8c022060000000,  // 6647  r1 = multiply_folded r4, r3
    56'h8c001060000000,  // 6648  r0 = multiply_folded r2, r3
    56'h8c022020000001,  // 6649  r1 = multiply_folded r4, r1  +1
    56'h8c041000000003,  // 6650  r2 = multiply_folded r2, r0  +3
    56'h18000020000002,  // 6651  r0 = add_modular r0, r1  +2
    56'h1c020840000001,  // 6652  r1 = subtract_modular r1, r2  +1
    56'h70000800000001,  // 6653  return  +1
    // given_point
    56'h50000000020007,  // 6654  loaded = load p  +7
    56'h00000000000000   // 6655  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions103)) u_instructions103 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[103])
  );

  localparam logic [3583:0] Instructions104 = {
    56'h0a820000000000,  // 6656  r1 = move loaded
    56'h50000000001447,  // 6657  loaded = load operand0  +7
    56'h00000000000000,  // 6658  nop
    56'h0a840000000000,  // 6659  r2 = move loaded
    56'h50000000001647,  // 6660  loaded = load operand1  +7
    56'h200610e0000000,  // 6661  r3 = multiply r2, r7
    56'h0a840000000000,  // 6662  r2 = move loaded
    56'h14061020000000,  // 6663  r3 = subtract r2, r1
    56'h200810e0000000,  // 6664  r4 = multiply r2, r7
    56'h50000000024007,  // 6665  loaded = load a  +7
    56'h34100060000000,  // 6666  f8 = test_negative r3
    56'h0a880000000000,  // 6667  r4 = move loaded
    56'h28041860000000,  // 6668  r2 = square r3
    56'h200220e0000000,  // 6669  r1 = multiply r4, r7
    56'h50000000024807,  // 6670  loaded = load b  +7
    56'h140c1020000000,  // 6671  r6 = subtract r2, r1
    56'h0a820000000000,  // 6672  r1 = move loaded
    56'h280e2080000000,  // 6673  r7 = square r4
    56'h200408e0000000,  // 6674  r2 = multiply r1, r7
    56'h340c00c0000000,  // 6675  f6 = test_negative r6
    56'h18041020000002,  // 6676  r2 = add_modular r2, r1  +2
    56'h200c106000000d,  // 6677  r6 = multiply r2, r3  +13
    56'h18043040000001,  // 6678  r2 = add_modular r6, r2  +1
    56'h1c0410e0000001,  // 6679  r2 = subtract_modular r2, r7  +1
    56'h380e0040000002,  // 6680  f7 = test_zero r2  +2
    56'h440e3900000200,  // 6681  f7 = logic f7, f8, 8
    56'h440c38c0000200,  // 6682  f6 = logic f7, f6, 8
    56'h440c30c00000c0,  // 6683  f6 = logic f6, f6, 3
    56'h6800000c0687c1,  // 6684  skip to 6687 unless f6  +1
    56'h740000000001c0,  // 6685  report 7
    56'h7c000000000001,  // 6686  halt  +1
    56'h50000000026800,  // 6687  loaded = load checks_subgroup
    56'h00000000000000,  // 6688  nop
    56'h0a840000000001,  // 6689  r2 = move loaded  +1
    56'h380c0040000002,  // 6690  f6 = test_zero r2  +2
    56'h440c30c00000c0,  // 6691  f6 = logic f6, f6, 3
    56'h6800000c068f81,  // 6692  skip to 6718 unless f6  +1
    56'h50000000022007,  // 6693  loaded = load n  +7
    56'h08060060000000,  // 6694  r3 = move r3
    56'h0a840000000000,  // 6695  r2 = move loaded
    56'h50000000023800,  // 6696  loaded = load n_top_bit
    56'h54000040009008,  // 6697  bits0 = store r2  +8
    56'h0a840000000000,  // 6698  r2 = move loaded
    56'h08040080000000,  // 6699  r2 = move r4
    56'h158210000045c0,  // 6700  r1 = subtract r2, #2
    56'h08080020000001,  // 6701  r4 = move r1  +1
    56'h6c00100006ec41,  // 6702  call _ladder  +1
    56'h080200c0000000,  // 6703  r1 = move r6
    56'h08040100000000,  // 6704  r2 = move r8
    56'h08060120000000,  // 6705  r3 = move r9
    56'h1c0208e0000000,  // 6706  r1 = subtract_modular r1, r7
    56'h20021820000000,  // 6707  r1 = multiply r3, r1
    56'h380c002000000c,  // 6708  f6 = test_zero r1  +12
    56'h1c021020000001,  // 6709  r1 = subtract_modular r2, r1  +1
    56'h380e0020000002,  // 6710  f7 = test_zero r1  +2
    56'h440e38e00000c0,  // 6711  f7 = logic f7, f7, 3
    56'h440c30e0000200,  // 6712  f6 = logic f6, f7, 8
    56'h440c30c0000300,  // 6713  f6 = logic f6, f6, 12
    56'h440c30c00000c0,  // 6714  f6 = logic f6, f6, 3
    56'h6800000c068f81,  // 6715  skip to 6718 unless f6  +1
    56'h740000000001c0,  // 6716  report 7
    56'h7c000000000001,  // 6717  halt  +1
    56'h70000800000001,  // 6718  return  +1
    // ladder_start
    56'h18004920000000   // 6719  r0 = add_modular r9, r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions104)) u_instructions104 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[104])
  );

  localparam logic [3583:0] Instructions105 = {
    56'h28024100000000,  // 6720  r1 = square r8
    56'h28000000000000,  // 6721  r0 = square r0
    56'h098800000021cb,  // 6722  r4 = move #0  +11
    56'h18040820000000,  // 6723  r2 = add_modular r1, r1
    56'h20004000000000,  // 6724  r0 = multiply r8, r0
    56'h18001020000000,  // 6725  r0 = add_modular r2, r1
    56'h28020000000000,  // 6726  r1 = square r0
    56'h180000e0000001,  // 6727  r0 = add_modular r0, r7  +1
    56'h18040000000001,  // 6728  r2 = add_modular r0, r0  +1
    56'h2806000000000d,  // 6729  r3 = square r0  +13
    56'h1c061800000001,  // 6730  r3 = subtract_modular r3, r0  +1
    56'h1c061800000001,  // 6731  r3 = subtract_modular r3, r0  +1
    56'h1c001800000001,  // 6732  r0 = subtract_modular r3, r0  +1
    56'h28060000000000,  // 6733  r3 = square r0
    56'h200a100000000d,  // 6734  r5 = multiply r2, r0  +13
    56'h70000800000001,  // 6735  return  +1
    // _ladder_end
    56'h200020a0000000,  // 6736  r0 = multiply r4, r5
    56'h380e01e0000000,  // 6737  f7 = test_zero r15
    56'h18002860000000,  // 6738  r0 = add_modular r5, r3
    56'h28022080000000,  // 6739  r1 = square r4
    56'h18000000000000,  // 6740  r0 = add_modular r0, r0
    56'h180079e0000000,  // 6741  r0 = add_modular r15, r15
    56'h18040000000000,  // 6742  r2 = add_modular r0, r0
    56'h18020000000001,  // 6743  r1 = add_modular r0, r0  +1
    56'h20022860000000,  // 6744  r1 = multiply r5, r3
    56'h18000800000002,  // 6745  r0 = add_modular r1, r0  +2
    56'h0886022e000000,  // 6746  r3 = move f7 ? r17 : r0
    56'h1c003800000001,  // 6747  r0 = subtract_modular r7, r0  +1
    56'h20042000000000,  // 6748  r2 = multiply r4, r0
    56'h1c020840000000,  // 6749  r1 = subtract_modular r1, r2
    56'h088489ce000000,  // 6750  r2 = move f7 ? r14 : r17
    56'h0882080e000000,  // 6751  r1 = move f7 ? r0 : r1
    56'h098800000021c0,  // 6752  r4 = move #0
    56'h20000840000001,  // 6753  r0 = multiply r1, r2  +1
    56'h18020820000006,  // 6754  r1 = add_modular r1, r1  +6
    56'h18020840000001,  // 6755  r1 = add_modular r1, r2  +1
    56'h0880002e000001,  // 6756  r0 = move f7 ? r1 : r0  +1
    56'h20000060000000,  // 6757  r0 = multiply r0, r3
    56'h08800088000001,  // 6758  r0 = move f4 ? r4 : r0  +1
    56'h28020000000001,  // 6759  r1 = square r0  +1
    56'h20043800000008,  // 6760  r2 = multiply r7, r0  +8
    56'h08800228000001,  // 6761  r0 = move f4 ? r17 : r0  +1
    56'h18000000000000,  // 6762  r0 = add_modular r0, r0
    56'h28040000000000,  // 6763  r2 = square r0
    56'h200000a0000000,  // 6764  r0 = multiply r0, r5
    56'h2004102000000b,  // 6765  r2 = multiply r2, r1  +11
    56'h20000040000000,  // 6766  r0 = multiply r0, r2
    56'h2006002000000c,  // 6767  r3 = multiply r0, r1  +12
    56'h20028800000000,  // 6768  r1 = multiply r17, r0
    56'h2002780000000c,  // 6769  r1 = multiply r15, r0  +12
    56'h08821028000000,  // 6770  r1 = move f4 ? r1 : r2
    56'h18040860000000,  // 6771  r2 = add_modular r1, r3
    56'h94060020000001,  // 6772  r3 = negate_modular r1  +1
    56'h0882086a000001,  // 6773  r1 = move f5 ? r3 : r1  +1
    56'h70000800000001,  // 6774  return  +1
    // law
    56'h50000000024007,  // 6775  loaded = load a  +7
    56'h00000000000000,  // 6776  nop
    56'h0a800000000001,  // 6777  r0 = move loaded  +1
    56'h20000040000000,  // 6778  r0 = multiply r0, r2
    56'h50000000024807,  // 6779  loaded = load b  +7
    56'h00000000000000,  // 6780  nop
    56'h0a800000000001,  // 6781  r0 = move loaded  +1
    56'h2002004000000d,  // 6782  r1 = multiply r0, r2  +13
    56'h18040820000001   // 6783  r2 = add_modular r1, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions105)) u_instructions105 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[105])
  );

  localparam logic [3583:0] Instructions106 = {
    56'h18021020000001,  // 6784  r1 = add_modular r2, r1  +1
    56'h70000800000001,  // 6785  return  +1
    // added
    56'h20001060000000,  // 6786  r0 = multiply r2, r3
    56'h20022140000000,  // 6787  r1 = multiply r4, r10
    56'h200429a0000000,  // 6788  r2 = multiply r5, r13
    56'h180010a0000000,  // 6789  r0 = add_modular r2, r5
    56'h180219a0000000,  // 6790  r1 = add_modular r3, r13
    56'h18041080000000,  // 6791  r2 = add_modular r2, r4
    56'h18001940000000,  // 6792  r0 = add_modular r3, r10
    56'h20040020000000,  // 6793  r2 = multiply r0, r1
    56'h180220a0000000,  // 6794  r1 = add_modular r4, r5
    56'h180651a0000002,  // 6795  r3 = add_modular r10, r13  +2
    56'h20041000000000,  // 6796  r2 = multiply r2, r0
    56'h20040860000001,  // 6797  r2 = multiply r1, r3  +1
    56'h18080020000000,  // 6798  r4 = add_modular r0, r1
    56'h18060040000000,  // 6799  r3 = add_modular r0, r2
    56'h180a0840000000,  // 6800  r5 = add_modular r1, r2
    56'h20084040000000,  // 6801  r4 = multiply r8, r2
    56'h20004840000001,  // 6802  r0 = multiply r9, r2  +1
    56'h1c041060000000,  // 6803  r2 = subtract_modular r2, r3
    56'h18060000000001,  // 6804  r3 = add_modular r0, r0  +1
    56'h20084040000000,  // 6805  r4 = multiply r8, r2
    56'h20084840000000,  // 6806  r4 = multiply r9, r2
    56'h1c041080000000,  // 6807  r2 = subtract_modular r2, r4
    56'h1c0610a0000000,  // 6808  r3 = subtract_modular r2, r5
    56'h180a1800000003,  // 6809  r5 = add_modular r3, r0  +3
    56'h1c080080000000,  // 6810  r4 = subtract_modular r0, r4
    56'h18082880000000,  // 6811  r4 = add_modular r5, r4
    56'h20004080000002,  // 6812  r0 = multiply r8, r4  +2
    56'h20021080000000,  // 6813  r1 = multiply r2, r4
    56'h18000080000001,  // 6814  r0 = add_modular r0, r4  +1
    56'h1c000800000000,  // 6815  r0 = subtract_modular r1, r0
    56'h18020800000001,  // 6816  r1 = add_modular r1, r0  +1
    56'h20001820000000,  // 6817  r0 = multiply r3, r1
    56'h20021000000003,  // 6818  r1 = multiply r2, r0  +3
    56'h18002000000001,  // 6819  r0 = add_modular r4, r0  +1
    56'h20041800000006,  // 6820  r2 = multiply r3, r0  +6
    56'h18000020000006,  // 6821  r0 = add_modular r0, r1  +6
    56'h1c020840000001,  // 6822  r1 = subtract_modular r1, r2  +1
    56'h70000800000001,  // 6823  return  +1
    // begin_chosen
    56'h50000000002c40,  // 6824  loaded = load operand6
    56'h00000000000000,  // 6825  nop
    56'h0a800000000001,  // 6826  r0 = move loaded  +1
    56'h158200000027c0,  // 6827  r1 = subtract r0, #32
    56'h15820000004900,  // 6828  r1 = subtract r0, #48
    56'h38020020000000,  // 6829  f1 = test_zero r1
    56'h38040020000000,  // 6830  f2 = test_zero r1
    56'h15800000004941,  // 6831  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 6832  f1 = logic f1, f2, 14
    56'h38040000000002,  // 6833  f2 = test_zero r0  +2
    56'h44020840000380,  // 6834  f1 = logic f1, f2, 14
    56'h50000000002c40,  // 6835  loaded = load operand6
    56'h00000000000000,  // 6836  nop
    56'h0a800000000001,  // 6837  r0 = move loaded  +1
    56'h158200000027c0,  // 6838  r1 = subtract r0, #32
    56'h15820000004900,  // 6839  r1 = subtract r0, #48
    56'h38040020000000,  // 6840  f2 = test_zero r1
    56'h38060020000000,  // 6841  f3 = test_zero r1
    56'h15800000004941,  // 6842  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 6843  f2 = logic f2, f3, 14
    56'h38060000000002,  // 6844  f3 = test_zero r0  +2
    56'h44041060000380,  // 6845  f2 = logic f2, f3, 14
    56'h44040840000180,  // 6846  f2 = logic f1, f2, 6
    56'h440410400000c0   // 6847  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions106)) u_instructions106 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[106])
  );

  localparam logic [3583:0] Instructions107 = {
    56'h44041040000300,  // 6848  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6849  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6850  report f2, 15
    56'h440208200000c0,  // 6851  f1 = logic f1, f1, 3
    56'h6800000206b1c1,  // 6852  skip to 6855 unless f1  +1
    56'h74000000000200,  // 6853  report 8
    56'h7c000000000001,  // 6854  halt  +1
    56'h50000000002c40,  // 6855  loaded = load operand6
    56'h00000000000000,  // 6856  nop
    56'h5e820000001002,  // 6857  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 6858  sha2_begin c1  +2
    56'h70000800000001,  // 6859  return  +1
    // shifted_right
    56'h15800000002340,  // 6860  r0 = subtract r0, #1
    56'h08020060000000,  // 6861  r1 = move r3
    56'h34020000000002,  // 6862  f1 = test_negative r0  +2
    56'h440208200000c0,  // 6863  f1 = logic f1, f1, 3
    56'h6800000206b7c1,  // 6864  skip to 6879 unless f1  +1
    56'h09840000002801,  // 6865  r2 = move constant[160]  +1
    56'h2c001040000000,  // 6866  set_modulus r2, r2
    56'h5c040000003fc0,  // 6867  c2 = count_from r0, 255
    56'h08000020000001,  // 6868  r0 = move r1  +1
    56'h00000000000000,  // 6869  nop
    56'h098600000021c0,  // 6870  r3 = move #0
    56'h3c020000000000,  // 6871  f1 = test_odd r0
    56'h09840000002341,  // 6872  r2 = move #1  +1
    56'h08841842000001,  // 6873  r2 = move f1 ? r2 : r3  +1
    56'h1c040040000001,  // 6874  r2 = subtract_modular r0, r2  +1
    56'h21801000002009,  // 6875  r0 = multiply r2, constant[128]  +9
    56'h6000102006b541,  // 6876  loop c2 to 6869  +1
    56'h00000000000001,  // 6877  nop  +1
    56'h08020000000001,  // 6878  r1 = move r0  +1
    56'h08080020000001,  // 6879  r4 = move r1  +1
    56'h70000800000001,  // 6880  return  +1
    // _seed_nonces, exposed: hash
    56'h098000000021c1,  // 6881  r0 = move #0  +1
    56'h5400000000b787,  // 6882  whole_key = store r0  +7
    56'h00000000000001,  // 6883  nop  +1
    56'h5000000000b787,  // 6884  loaded = load whole_key  +7
    56'h00000000000000,  // 6885  nop
    56'h0a800000000001,  // 6886  r0 = move loaded  +1
    56'h158000000021c1,  // 6887  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6888  f1 = test_zero r0  +2
    56'h44020820000300,  // 6889  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6890  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6891  report f1, 15
    56'h58020000000800,  // 6892  c1 = count 32
    56'h78000b4002de02,  // 6893  whole_key = add_shares c1  +2
    56'h098000000021c0,  // 6894  r0 = move #0
    56'h098200000021c0,  // 6895  r1 = move #0
    56'h5400000000b987,  // 6896  mac_key = store r0  +7
    56'h00000000000000,  // 6897  nop
    56'h5400002000bb87,  // 6898  mac_key = store r1, 8  +7
    56'h00000000000001,  // 6899  nop  +1
    56'h5000000000b987,  // 6900  loaded = load mac_key  +7
    56'h00000000000000,  // 6901  nop
    56'h0a800000000001,  // 6902  r0 = move loaded  +1
    56'h158000000021c1,  // 6903  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6904  f1 = test_zero r0  +2
    56'h44020820000300,  // 6905  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6906  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6907  report f1, 15
    56'h5000000000bb87,  // 6908  loaded = load mac_key, 8  +7
    56'h00000000000000,  // 6909  nop
    56'h0a800000000001,  // 6910  r0 = move loaded  +1
    56'h158000000021c1   // 6911  r0 = subtract r0, #0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions107)) u_instructions107 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[107])
  );

  localparam logic [3583:0] Instructions108 = {
    56'h38020000000002,  // 6912  f1 = test_zero r0  +2
    56'h44020820000300,  // 6913  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6914  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6915  report f1, 15
    56'h09800000004980,  // 6916  r0 = move constant[294]
    56'h09820000004980,  // 6917  r1 = move constant[294]
    56'h5400000000bd87,  // 6918  mac_value = store r0  +7
    56'h00000000000000,  // 6919  nop
    56'h5400002000bf87,  // 6920  mac_value = store r1, 8  +7
    56'h00000000000001,  // 6921  nop  +1
    56'h5000000000bd87,  // 6922  loaded = load mac_value  +7
    56'h00000000000000,  // 6923  nop
    56'h0a800000000001,  // 6924  r0 = move loaded  +1
    56'h15800000004981,  // 6925  r0 = subtract r0, constant[294]  +1
    56'h38020000000002,  // 6926  f1 = test_zero r0  +2
    56'h44020820000300,  // 6927  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6928  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6929  report f1, 15
    56'h5000000000bf87,  // 6930  loaded = load mac_value, 8  +7
    56'h00000000000000,  // 6931  nop
    56'h0a800000000001,  // 6932  r0 = move loaded  +1
    56'h15800000004981,  // 6933  r0 = subtract r0, constant[294]  +1
    56'h38020000000002,  // 6934  f1 = test_zero r0  +2
    56'h44020820000300,  // 6935  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6936  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6937  report f1, 15
    56'h6c000800073e81,  // 6938  call _begin_mac  +1
    56'h58020000000040,  // 6939  c1 = count 1
    56'h78000c20026202,  // 6940  sha2_absorb c1, separators  +2
    56'h50000000009480,  // 6941  loaded = load candidate_bytes0
    56'h00000000000000,  // 6942  nop
    56'h5e820000000802,  // 6943  c1 = count_from loaded, 32  +2
    56'h78000c4002de02,  // 6944  sha2_absorb_integer c1, whole_key  +2
    56'h50000000009480,  // 6945  loaded = load candidate_bytes0
    56'h00000000000000,  // 6946  nop
    56'h5e820000000802,  // 6947  c1 = count_from loaded, 32  +2
    56'h78000c40025a02,  // 6948  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000074041,  // 6949  call _update_key  +1
    56'h6c000800073e81,  // 6950  call _begin_mac  +1
    56'h58020000000040,  // 6951  c1 = count 1
    56'h78000c20026242,  // 6952  sha2_absorb c1, separators, 1  +2
    56'h50000000009480,  // 6953  loaded = load candidate_bytes0
    56'h00000000000000,  // 6954  nop
    56'h5e820000000802,  // 6955  c1 = count_from loaded, 32  +2
    56'h78000c4002de02,  // 6956  sha2_absorb_integer c1, whole_key  +2
    56'h50000000009480,  // 6957  loaded = load candidate_bytes0
    56'h00000000000000,  // 6958  nop
    56'h5e820000000802,  // 6959  c1 = count_from loaded, 32  +2
    56'h78000c40025a02,  // 6960  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000074041,  // 6961  call _update_key  +1
    56'h098000000021c1,  // 6962  r0 = move #0  +1
    56'h5400000000b787,  // 6963  whole_key = store r0  +7
    56'h00000000000001,  // 6964  nop  +1
    56'h6c001000013241,  // 6965  call scrub  +1
    56'h70001800000001,  // 6966  return  +1
    // _derive_nonce, exposed: hash
    56'h098000000021c1,  // 6967  r0 = move #0  +1
    56'h5400000000c187,  // 6968  candidate = store r0  +7
    56'h00000000000001,  // 6969  nop  +1
    56'h5000000000c187,  // 6970  loaded = load candidate  +7
    56'h00000000000000,  // 6971  nop
    56'h0a800000000001,  // 6972  r0 = move loaded  +1
    56'h158000000021c1,  // 6973  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6974  f1 = test_zero r0  +2
    56'h44020820000300   // 6975  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions108)) u_instructions108 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[108])
  );

  localparam logic [3583:0] Instructions109 = {
    56'h440208200000c0,  // 6976  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6977  report f1, 15
    56'h6c001000074341,  // 6978  call _update_value  +1
    56'h50000000009480,  // 6979  loaded = load candidate_bytes0
    56'h00000000000000,  // 6980  nop
    56'h5e840000000802,  // 6981  c2 = count_from loaded, 32  +2
    56'h780014c0030602,  // 6982  candidate = sha2_finish_integer c2  +2
    56'h50000000009480,  // 6983  loaded = load candidate_bytes0
    56'h00000000000000,  // 6984  nop
    56'h0a800000000000,  // 6985  r0 = move loaded
    56'h50000000023800,  // 6986  loaded = load n_top_bit
    56'h10000000000001,  // 6987  r0 = add r0, r0  +1
    56'h10000000000001,  // 6988  r0 = add r0, r0  +1
    56'h10000000000001,  // 6989  r0 = add r0, r0  +1
    56'h16800000000001,  // 6990  r0 = subtract r0, loaded  +1
    56'h15800000002340,  // 6991  r0 = subtract r0, #1
    56'h5000000000c187,  // 6992  loaded = load candidate  +7
    56'h00000000000000,  // 6993  nop
    56'h0a860000000001,  // 6994  r3 = move loaded  +1
    56'h6c00080006b301,  // 6995  call shifted_right  +1
    56'h5400008000c387,  // 6996  derived_nonce = store r4  +7
    56'h00000000000001,  // 6997  nop  +1
    56'h50000000009480,  // 6998  loaded = load candidate_bytes0
    56'h00000000000000,  // 6999  nop
    56'h0a820000000000,  // 7000  r1 = move loaded
    56'h50000000023800,  // 7001  loaded = load n_top_bit
    56'h10020820000001,  // 7002  r1 = add r1, r1  +1
    56'h10020820000001,  // 7003  r1 = add r1, r1  +1
    56'h10020820000001,  // 7004  r1 = add r1, r1  +1
    56'h16820800000001,  // 7005  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 7006  r0 = subtract r1, #1
    56'h5000000000c187,  // 7007  loaded = load candidate  +7
    56'h00000000000000,  // 7008  nop
    56'h0a860000000001,  // 7009  r3 = move loaded  +1
    56'h6c00080006b301,  // 7010  call shifted_right  +1
    56'h08000080000000,  // 7011  r0 = move r4
    56'h5000000000c387,  // 7012  loaded = load derived_nonce  +7
    56'h00000000000000,  // 7013  nop
    56'h16800000000001,  // 7014  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 7015  f1 = test_zero r0  +2
    56'h44020820000300,  // 7016  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 7017  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 7018  report f1, 15
    56'h58040000000800,  // 7019  c2 = count 32
    56'h78001320030e02,  // 7020  derived_nonce = split c2  +2
    56'h58040000001000,  // 7021  c2 = count 64
    56'h78001400000002,  // 7022  sha2_begin c2  +2
    56'h780004a0000002,  // 7023  sha2_finish  +2
    56'h6c001000013241,  // 7024  call scrub  +1
    56'h70001800000001,  // 7025  return  +1
    // multiple_of_n
    56'h50000000022002,  // 7026  loaded = load n  +2
    56'h098000000021c0,  // 7027  r0 = move #0
    56'h0a820000000000,  // 7028  r1 = move loaded
    56'h500000000220c2,  // 7029  loaded = load n, 3  +2
    56'h09840000002800,  // 7030  r2 = move constant[160]
    56'h0a860000000000,  // 7031  r3 = move loaded
    56'h50000000022181,  // 7032  loaded = load n, 6  +1
    56'h00000000000000,  // 7033  nop
    56'h0a880000000000,  // 7034  r4 = move loaded
    56'h500000000042c2,  // 7035  loaded = load factor  +2
    56'h00000000000000,  // 7036  nop
    56'h0a8a0000000000,  // 7037  r5 = move loaded
    56'h50000000004381,  // 7038  loaded = load factor, 3  +1
    56'h00000000000000   // 7039  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions109)) u_instructions109 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[109])
  );

  localparam logic [3583:0] Instructions110 = {
    56'h0a8c0000000001,  // 7040  r6 = move loaded  +1
    56'h2c001040000000,  // 7041  set_modulus r2, r2
    56'h200208a0000000,  // 7042  r1 = multiply r1, r5
    56'h200008c0000001,  // 7043  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 7044  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 7045  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 7046  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 7047  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 7048  blinded = store r1  +6
    56'h00000000000001,  // 7049  nop  +1
    56'h500000000044c3,  // 7050  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 7051  r0 = multiply r4, r6
    56'h0a880000000001,  // 7052  r4 = move loaded  +1
    56'h18002000000001,  // 7053  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 7054  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 7055  blinded = store r0, 3  +6
    56'h00000000000001,  // 7056  nop  +1
    56'h50000000004583,  // 7057  loaded = load blinded, 6  +3
    56'h00000000000000,  // 7058  nop
    56'h0a840000000001,  // 7059  r2 = move loaded  +1
    56'h18041060000001,  // 7060  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 7061  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 7062  blinded = store r1, 6  +5
    56'h00000000000001,  // 7063  nop  +1
    56'h50000000004642,  // 7064  loaded = load blinded, 9  +2
    56'h00000000000000,  // 7065  nop
    56'h0a820000000001,  // 7066  r1 = move loaded  +1
    56'h18000800000001,  // 7067  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 7068  blinded = store r0, 9  +3
    56'h00000000000001,  // 7069  nop  +1
    56'h50000000004700,  // 7070  loaded = load blinded, 12
    56'h00000000000000,  // 7071  nop
    56'h70000800000001,  // 7072  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002c40,  // 7073  loaded = load operand6
    56'h00000000000000,  // 7074  nop
    56'h5e840000001002,  // 7075  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 7076  sha2_begin c2  +2
    56'h6c000800073e81,  // 7077  call _begin_mac  +1
    56'h58040000000040,  // 7078  c2 = count 1
    56'h78001420026202,  // 7079  sha2_absorb c2, separators  +2
    56'h6c002000074041,  // 7080  call _update_key  +1
    56'h6c001000013241,  // 7081  call scrub  +1
    56'h70001800000001,  // 7082  return  +1
    // _begin_challenge
    56'h6c00080001aac1,  // 7083  call begin_hash  +1
    56'h58020000000800,  // 7084  c1 = count 32
    56'h78000c2000b202,  // 7085  sha2_absorb c1, result0  +2
    56'h58020000000800,  // 7086  c1 = count 32
    56'h78000c20037002,  // 7087  sha2_absorb c1, own_public  +2
    56'h70001000000001,  // 7088  return  +1
    // _ladder
    56'h18041040000000,  // 7089  r2 = add_modular r2, r2
    56'h280c1860000000,  // 7090  r6 = square r3
    56'h28041040000000,  // 7091  r2 = square r2
    56'h098e00000021c0,  // 7092  r7 = move #0
    56'h340c0020000000,  // 7093  f6 = test_negative r1
    56'h081200e0000001,  // 7094  r9 = move r7  +1
    56'h440c30c00000c7,  // 7095  f6 = logic f6, f6, 3  +7
    56'h180630c0000000,  // 7096  r3 = add_modular r6, r6
    56'h20041840000000,  // 7097  r2 = multiply r3, r2
    56'h180418c0000000,  // 7098  r2 = add_modular r3, r6
    56'h28061040000000,  // 7099  r3 = square r2
    56'h18041080000001,  // 7100  r2 = add_modular r2, r4  +1
    56'h18081040000001,  // 7101  r4 = add_modular r2, r2  +1
    56'h280c1040000000,  // 7102  r6 = square r2
    56'h08180080000007   // 7103  r12 = move r4  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions110)) u_instructions110 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[110])
  );

  localparam logic [3583:0] Instructions111 = {
    56'h08160060000004,  // 7104  r11 = move r3  +4
    56'h1c0c3040000001,  // 7105  r6 = subtract_modular r6, r2  +1
    56'h1c0c3040000001,  // 7106  r6 = subtract_modular r6, r2  +1
    56'h1c043040000001,  // 7107  r2 = subtract_modular r6, r2  +1
    56'h280c1040000000,  // 7108  r6 = square r2
    56'h20102040000000,  // 7109  r8 = multiply r4, r2
    56'h0814004000000c,  // 7110  r10 = move r2  +12
    56'h6800000c06fc01,  // 7111  skip to 7152 unless f6  +1
    56'h440c00000003c0,  // 7112  f6 = logic 15
    56'h5c040020003fc0,  // 7113  c2 = count_from r1, 255
    56'h080200e0000000,  // 7114  r1 = move r7
    56'h08040040000000,  // 7115  r2 = move r2
    56'h08060060000000,  // 7116  r3 = move r3
    56'h08080080000000,  // 7117  r4 = move r4
    56'h080c00c0000000,  // 7118  r6 = move r6
    56'h080e0100000001,  // 7119  r7 = move r8  +1
    56'h400e1000120042,  // 7120  f7 = test_bit c2, bits0, 1  +2
    56'h441038c0000180,  // 7121  f8 = logic f7, f6, 6
    56'h08901030000003,  // 7122  r8 = move f8 ? r1 : r2  +3
    56'h089a0850000000,  // 7123  r13 = move f8 ? r2 : r1
    56'h181a18e0000000,  // 7124  r13 = add_modular r3, r7
    56'h201a68c0000000,  // 7125  r13 = multiply r13, r6
    56'h201040c0000000,  // 7126  r8 = multiply r8, r6
    56'h201c19a0000000,  // 7127  r14 = multiply r3, r13
    56'h289a687000000c,  // 7128  r13 = square f8 ? r3 : r13  +12
    56'h1c1e69c0000000,  // 7129  r15 = subtract_modular r13, r14
    56'h1c1e41c0000000,  // 7130  r15 = subtract_modular r8, r14
    56'h201069e0000000,  // 7131  r8 = multiply r13, r15
    56'h201c41e0000000,  // 7132  r14 = multiply r8, r15
    56'h201c79c0000004,  // 7133  r14 = multiply r15, r14  +4
    56'h200269c0000001,  // 7134  r1 = multiply r13, r14  +1
    56'h18107900000001,  // 7135  r8 = add_modular r15, r8  +1
    56'h1c0841a0000003,  // 7136  r4 = subtract_modular r8, r13  +3
    56'h18107100000000,  // 7137  r8 = add_modular r14, r8
    56'h181c7100000000,  // 7138  r14 = add_modular r14, r8
    56'h280c4100000000,  // 7139  r6 = square r8
    56'h200e2100000000,  // 7140  r7 = multiply r4, r8
    56'h200671a0000000,  // 7141  r3 = multiply r14, r13
    56'h440c3800000300,  // 7142  f6 = logic f7, 12
    56'h18040900000000,  // 7143  r2 = add_modular r1, r8
    56'h6000102006f401,  // 7144  loop c2 to 7120  +1
    56'h00000000000008,  // 7145  nop  +8
    56'h440c30c00000c0,  // 7146  f6 = logic f6, f6, 3
    56'h0892084c000000,  // 7147  r9 = move f6 ? r2 : r1
    56'h0894102c000000,  // 7148  r10 = move f6 ? r1 : r2
    56'h180218e0000000,  // 7149  r1 = add_modular r3, r7
    56'h08180080000000,  // 7150  r12 = move r4
    56'h0896182c000001,  // 7151  r11 = move f6 ? r1 : r3  +1
    56'h080c0120000000,  // 7152  r6 = move r9
    56'h080e0140000000,  // 7153  r7 = move r10
    56'h08100160000000,  // 7154  r8 = move r11
    56'h08120180000001,  // 7155  r9 = move r12  +1
    56'h70001000000001,  // 7156  return  +1
    // store_point
    56'h8c060040000006,  // 7157  r3 = multiply_folded r0, r2  +6
    56'h08060060000001,  // 7158  r3 = move r3  +1
    56'h54000060002c87,  // 7159  result0 = store r3  +7
    56'h00000000000001,  // 7160  nop  +1
    56'h8c000040000006,  // 7161  r0 = multiply_folded r0, r2  +6
    56'h08000000000000,  // 7162  r0 = move r0
    56'h50000000002c87,  // 7163  loaded = load result0  +7
    56'h00000000000000,  // 7164  nop
    56'h16800000000001,  // 7165  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7166  f2 = test_zero r0  +2
    56'h44041040000300   // 7167  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions111)) u_instructions111 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[111])
  );

  localparam logic [3583:0] Instructions112 = {
    56'h440410400000c0,  // 7168  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7169  report f2, 15
    56'h8c000840000006,  // 7170  r0 = multiply_folded r1, r2  +6
    56'h08000000000001,  // 7171  r0 = move r0  +1
    56'h54000000002e87,  // 7172  result1 = store r0  +7
    56'h00000000000001,  // 7173  nop  +1
    56'h8c000840000006,  // 7174  r0 = multiply_folded r1, r2  +6
    56'h08000000000000,  // 7175  r0 = move r0
    56'h50000000002e87,  // 7176  loaded = load result1  +7
    56'h00000000000000,  // 7177  nop
    56'h16800000000001,  // 7178  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7179  f2 = test_zero r0  +2
    56'h44041040000300,  // 7180  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7181  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7182  report f2, 15
    56'h6c001000054b81,  // 7183  call _modulo_p  +1
    56'h08000220000000,  // 7184  r0 = move r17
    56'h50000000020007,  // 7185  loaded = load p  +7
    56'h00000000000000,  // 7186  nop
    56'h0a820000000000,  // 7187  r1 = move loaded
    56'h50000000002c87,  // 7188  loaded = load result0  +7
    56'h00000000000000,  // 7189  nop
    56'h0a840000000000,  // 7190  r2 = move loaded
    56'h50000000002e87,  // 7191  loaded = load result1  +7
    56'h8c081000000000,  // 7192  r4 = multiply_folded r2, r0
    56'h0a840000000000,  // 7193  r2 = move loaded
    56'h14061020000000,  // 7194  r3 = subtract r2, r1
    56'h8c0a1000000000,  // 7195  r5 = multiply_folded r2, r0
    56'h50000000024007,  // 7196  loaded = load a  +7
    56'h900c2080000000,  // 7197  r6 = square_folded r4
    56'h0a8c0000000000,  // 7198  r6 = move loaded
    56'h900e28a0000000,  // 7199  r7 = square_folded r5
    56'h8c103000000000,  // 7200  r8 = multiply_folded r6, r0
    56'h50000000024807,  // 7201  loaded = load b  +7
    56'h180c3100000000,  // 7202  r6 = add_modular r6, r8
    56'h0a880000000000,  // 7203  r4 = move loaded
    56'h8c003080000000,  // 7204  r0 = multiply_folded r6, r4
    56'h8c022000000000,  // 7205  r1 = multiply_folded r4, r0
    56'h34060060000000,  // 7206  f3 = test_negative r3
    56'h14001020000000,  // 7207  r0 = subtract r2, r1
    56'h380400a0000000,  // 7208  f2 = test_zero r5
    56'h34080000000001,  // 7209  f4 = test_negative r0  +1
    56'h440410400000c0,  // 7210  f2 = logic f2, f2, 3
    56'h18000020000001,  // 7211  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 7212  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 7213  f5 = test_zero r0  +2
    56'h44062860000200,  // 7214  f3 = logic f5, f3, 8
    56'h44061880000200,  // 7215  f3 = logic f3, f4, 8
    56'h44041840000200,  // 7216  f2 = logic f3, f2, 8
    56'h44041040000300,  // 7217  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7218  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7219  report f2, 15
    56'h70002000000001,  // 7220  return  +1
    // store_point
    56'h2006004000000d,  // 7221  r3 = multiply r0, r2  +13
    56'h2186180000234d,  // 7222  r3 = multiply r3, #1  +13
    56'h08060060000001,  // 7223  r3 = move r3  +1
    56'h54000060002c87,  // 7224  result0 = store r3  +7
    56'h00000000000001,  // 7225  nop  +1
    56'h20000040000000,  // 7226  r0 = multiply r0, r2
    56'h50000000002c87,  // 7227  loaded = load result0  +7
    56'h00000000000004,  // 7228  nop  +4
    56'h2180000000234d,  // 7229  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7230  r0 = move r0  +1
    56'h16800000000001   // 7231  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions112)) u_instructions112 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[112])
  );

  localparam logic [3583:0] Instructions113 = {
    56'h38040000000002,  // 7232  f2 = test_zero r0  +2
    56'h44041040000300,  // 7233  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7234  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7235  report f2, 15
    56'h2000084000000d,  // 7236  r0 = multiply r1, r2  +13
    56'h2180000000234d,  // 7237  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7238  r0 = move r0  +1
    56'h54000000002e87,  // 7239  result1 = store r0  +7
    56'h00000000000001,  // 7240  nop  +1
    56'h20000840000000,  // 7241  r0 = multiply r1, r2
    56'h50000000002e87,  // 7242  loaded = load result1  +7
    56'h00000000000004,  // 7243  nop  +4
    56'h2180000000234d,  // 7244  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7245  r0 = move r0  +1
    56'h16800000000001,  // 7246  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7247  f2 = test_zero r0  +2
    56'h44041040000300,  // 7248  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7249  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7250  report f2, 15
    56'h6c001000059481,  // 7251  call _modulo_p  +1
    56'h080000a0000000,  // 7252  r0 = move r5
    56'h50000000020007,  // 7253  loaded = load p  +7
    56'h00000000000000,  // 7254  nop
    56'h0a820000000000,  // 7255  r1 = move loaded
    56'h50000000002c87,  // 7256  loaded = load result0  +7
    56'h00000000000000,  // 7257  nop
    56'h0a840000000000,  // 7258  r2 = move loaded
    56'h50000000002e87,  // 7259  loaded = load result1  +7
    56'h20061000000000,  // 7260  r3 = multiply r2, r0
    56'h0a840000000000,  // 7261  r2 = move loaded
    56'h14061020000000,  // 7262  r3 = subtract r2, r1
    56'h20081000000000,  // 7263  r4 = multiply r2, r0
    56'h50000000024007,  // 7264  loaded = load a  +7
    56'h34080060000000,  // 7265  f4 = test_negative r3
    56'h0a880000000000,  // 7266  r4 = move loaded
    56'h28001860000000,  // 7267  r0 = square r3
    56'h20022000000000,  // 7268  r1 = multiply r4, r0
    56'h50000000024807,  // 7269  loaded = load b  +7
    56'h14021020000000,  // 7270  r1 = subtract r2, r1
    56'h0a840000000000,  // 7271  r2 = move loaded
    56'h28002080000000,  // 7272  r0 = square r4
    56'h20021000000000,  // 7273  r1 = multiply r2, r0
    56'h34040020000000,  // 7274  f2 = test_negative r1
    56'h18000020000000,  // 7275  r0 = add_modular r0, r1
    56'h38060080000001,  // 7276  f3 = test_zero r4  +1
    56'h20040060000000,  // 7277  r2 = multiply r0, r3
    56'h440618600000cc,  // 7278  f3 = logic f3, f3, 3  +12
    56'h18021020000001,  // 7279  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 7280  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 7281  f5 = test_zero r0  +2
    56'h44082880000200,  // 7282  f4 = logic f5, f4, 8
    56'h44042040000200,  // 7283  f2 = logic f4, f2, 8
    56'h44041060000200,  // 7284  f2 = logic f2, f3, 8
    56'h44041040000300,  // 7285  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7286  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7287  report f2, 15
    56'h70002000000001,  // 7288  return  +1
    // _respond
    56'h6c002000062ec1,  // 7289  call modulo_n  +1
    56'h08000240000000,  // 7290  r0 = move r18
    56'h08120260000000,  // 7291  r9 = move r19
    56'h08180000000000,  // 7292  r12 = move r0
    56'h08060120000001,  // 7293  r3 = move r9  +1
    56'h6c002000063241,  // 7294  call cut_digest  +1
    56'h08040040000000   // 7295  r2 = move r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions113)) u_instructions113 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[113])
  );

  localparam logic [3583:0] Instructions114 = {
    56'h0b060000000000,  // 7296  r3 = move random
    56'h098600000049c0,  // 7297  r3 = move constant[295]
    56'h20061800000000,  // 7298  r3 = multiply r3, r0
    56'h5000000000b587,  // 7299  loaded = load nonce_x  +7
    56'h20081800000000,  // 7300  r4 = multiply r3, r0
    56'h0a860000000001,  // 7301  r3 = move loaded  +1
    56'h200a1800000001,  // 7302  r5 = multiply r3, r0  +1
    56'h38040060000002,  // 7303  f2 = test_zero r3  +2
    56'h08861804000000,  // 7304  r3 = move f2 ? r0 : r3
    56'h098200000021c0,  // 7305  r1 = move #0
    56'h20041820000001,  // 7306  r2 = multiply r3, r1  +1
    56'h20061840000000,  // 7307  r3 = multiply r3, r2
    56'h500000000088c6,  // 7308  loaded = load blinded_key  +6
    56'h098c00000049c0,  // 7309  r6 = move constant[295]
    56'h0a8e0000000001,  // 7310  r7 = move loaded  +1
    56'h200c1840000002,  // 7311  r6 = multiply r3, r2  +2
    56'h200c18a0000000,  // 7312  r6 = multiply r3, r5
    56'h50000000008a85,  // 7313  loaded = load blinded_key, 7  +5
    56'h200c3000000000,  // 7314  r6 = multiply r6, r0
    56'h0a860000000003,  // 7315  r3 = move loaded  +3
    56'h20143000000001,  // 7316  r10 = multiply r6, r0  +1
    56'h20103000000000,  // 7317  r8 = multiply r6, r0
    56'h50000000004406,  // 7318  loaded = load blinded  +6
    56'h00000000000000,  // 7319  nop
    56'h0a900000000002,  // 7320  r8 = move loaded  +2
    56'h200c4140000001,  // 7321  r6 = multiply r8, r10  +1
    56'h200e3900000000,  // 7322  r7 = multiply r7, r8
    56'h20044080000000,  // 7323  r2 = multiply r8, r4
    56'h500000000045c5,  // 7324  loaded = load blinded, 7  +5
    56'h00000000000000,  // 7325  nop
    56'h0a880000000000,  // 7326  r4 = move loaded
    56'h200650c0000003,  // 7327  r3 = multiply r10, r6  +3
    56'h180410e0000000,  // 7328  r2 = add_modular r2, r7
    56'h20061840000000,  // 7329  r3 = multiply r3, r2
    56'h180208c0000007,  // 7330  r1 = add_modular r1, r6  +7
    56'h20062060000004,  // 7331  r3 = multiply r4, r3  +4
    56'h18041060000000,  // 7332  r2 = add_modular r2, r3
    56'h5c040120003fc7,  // 7333  c2 = count_from r9, 255  +7
    56'h18020860000001,  // 7334  r1 = add_modular r1, r3  +1
    56'h30000020000000,  // 7335  divider = divide r0, r1
    56'h00000000000004,  // 7336  nop  +4
    56'h60001060072a01,  // 7337  loop c2 to 7336  +1
    56'h00000000000001,  // 7338  nop  +1
    56'h04000000000000,  // 7339  r0 = quotient divider
    56'h21802800002340,  // 7340  r0 = multiply r5, #1
    56'h2000100000000c,  // 7341  r0 = multiply r2, r0  +12
    56'h08000000000000,  // 7342  r0 = move r0
    56'h21800000002340,  // 7343  r0 = multiply r0, #1
    56'h54000000002c87,  // 7344  result0 = store r0  +7
    56'h00000000000004,  // 7345  nop  +4
    56'h08000000000001,  // 7346  r0 = move r0  +1
    56'h54000000002e87,  // 7347  result1 = store r0  +7
    56'h00000000000001,  // 7348  nop  +1
    56'h70001000000001,  // 7349  return  +1
    // _ladder
    56'h180a28a0000000,  // 7350  r5 = add_modular r5, r5
    56'h900c0820000000,  // 7351  r6 = square_folded r1
    56'h900a28a0000000,  // 7352  r5 = square_folded r5
    56'h098e00000021c0,  // 7353  r7 = move #0
    56'h34080000000000,  // 7354  f4 = test_negative r0
    56'h081200e0000001,  // 7355  r9 = move r7  +1
    56'h440820800000c0,  // 7356  f4 = logic f4, f4, 3
    56'h180230c0000000,  // 7357  r1 = add_modular r6, r6
    56'h8c0208a0000000,  // 7358  r1 = multiply_folded r1, r5
    56'h180208c0000000   // 7359  r1 = add_modular r1, r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions114)) u_instructions114 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[114])
  );

  localparam logic [3583:0] Instructions115 = {
    56'h900828a0000000,  // 7360  r4 = square_folded r5
    56'h18020880000001,  // 7361  r1 = add_modular r1, r4  +1
    56'h900c0820000000,  // 7362  r6 = square_folded r1
    56'h180a0820000001,  // 7363  r5 = add_modular r1, r1  +1
    56'h081800a0000000,  // 7364  r12 = move r5
    56'h08160080000002,  // 7365  r11 = move r4  +2
    56'h1c0c3020000001,  // 7366  r6 = subtract_modular r6, r1  +1
    56'h1c0c3020000001,  // 7367  r6 = subtract_modular r6, r1  +1
    56'h1c023020000001,  // 7368  r1 = subtract_modular r6, r1  +1
    56'h900c0820000000,  // 7369  r6 = square_folded r1
    56'h8c102820000000,  // 7370  r8 = multiply_folded r5, r1
    56'h08140020000005,  // 7371  r10 = move r1  +5
    56'h68000008073d41,  // 7372  skip to 7413 unless f4  +1
    56'h440800000003c0,  // 7373  f4 = logic 15
    56'h5c020000003fc0,  // 7374  c1 = count_from r0, 255
    56'h080000e0000000,  // 7375  r0 = move r7
    56'h08020020000000,  // 7376  r1 = move r1
    56'h08080080000000,  // 7377  r4 = move r4
    56'h080a00a0000000,  // 7378  r5 = move r5
    56'h080c00c0000000,  // 7379  r6 = move r6
    56'h080e0100000001,  // 7380  r7 = move r8  +1
    56'h400a0800120041,  // 7381  f5 = test_bit c1, bits0, 1  +1
    56'h181a20e0000000,  // 7382  r13 = add_modular r4, r7
    56'h440c2880000180,  // 7383  f6 = logic f5, f4, 6
    56'h0890080c000000,  // 7384  r8 = move f6 ? r0 : r1
    56'h8c1c21a0000000,  // 7385  r14 = multiply_folded r4, r13
    56'h8c1040c0000000,  // 7386  r8 = multiply_folded r8, r6
    56'h0890002c000001,  // 7387  r8 = move f6 ? r1 : r0  +1
    56'h8c1a40c0000000,  // 7388  r13 = multiply_folded r8, r6
    56'h909a688c000002,  // 7389  r13 = square_folded f6 ? r4 : r13  +2
    56'h1c1e41c0000001,  // 7390  r15 = subtract_modular r8, r14  +1
    56'h8c1e79c0000000,  // 7391  r15 = multiply_folded r15, r14
    56'h1c2869c0000000,  // 7392  r20 = subtract_modular r13, r14
    56'h8c1c41e0000000,  // 7393  r14 = multiply_folded r8, r15
    56'h8c106a80000002,  // 7394  r8 = multiply_folded r13, r20  +2
    56'h18107900000000,  // 7395  r8 = add_modular r15, r8
    56'h44082800000300,  // 7396  f4 = logic f5, 12
    56'h8c0069c0000000,  // 7397  r0 = multiply_folded r13, r14
    56'h1c0a41a0000000,  // 7398  r5 = subtract_modular r8, r13
    56'h18107100000000,  // 7399  r8 = add_modular r14, r8
    56'h181c7900000000,  // 7400  r14 = add_modular r15, r8
    56'h8c0e2900000000,  // 7401  r7 = multiply_folded r5, r8
    56'h8c0871a0000000,  // 7402  r4 = multiply_folded r14, r13
    56'h900c4100000000,  // 7403  r6 = square_folded r8
    56'h18020100000000,  // 7404  r1 = add_modular r0, r8
    56'h60000820073541,  // 7405  loop c1 to 7381  +1
    56'h00000000000002,  // 7406  nop  +2
    56'h440820800000c0,  // 7407  f4 = logic f4, f4, 3
    56'h08920028000000,  // 7408  r9 = move f4 ? r1 : r0
    56'h08940808000000,  // 7409  r10 = move f4 ? r0 : r1
    56'h180020e0000000,  // 7410  r0 = add_modular r4, r7
    56'h081800a0000000,  // 7411  r12 = move r5
    56'h08962008000001,  // 7412  r11 = move f4 ? r0 : r4  +1
    56'h080c0120000000,  // 7413  r6 = move r9
    56'h080e0140000000,  // 7414  r7 = move r10
    56'h08100160000000,  // 7415  r8 = move r11
    56'h08120180000001,  // 7416  r9 = move r12  +1
    56'h70001000000001,  // 7417  return  +1
    // _begin_mac
    56'h58040000001000,  // 7418  c2 = count 64
    56'h7800146002e602,  // 7419  sha2_inner_key c2, mac_key  +2
    56'h50000000002c40,  // 7420  loaded = load operand6
    56'h00000000000000,  // 7421  nop
    56'h5e840000001002,  // 7422  c2 = count_from loaded, 64  +2
    56'h7800142002f602   // 7423  sha2_absorb c2, mac_value  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions115)) u_instructions115 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[115])
  );

  localparam logic [1399:0] Instructions116 = {
    56'h70000800000001,  // 7424  return  +1
    // _update_key
    56'h58040000001000,  // 7425  c2 = count 64
    56'h780014a0031e02,  // 7426  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 7427  c2 = count 64
    56'h7800148002e602,  // 7428  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 7429  loaded = load operand6
    56'h00000000000000,  // 7430  nop
    56'h5e840000001002,  // 7431  c2 = count_from loaded, 64  +2
    56'h78001420031e02,  // 7432  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 7433  c2 = count 64
    56'h780014a002e602,  // 7434  mac_key = sha2_finish c2  +2
    56'h6c001000074341,  // 7435  call _update_value  +1
    56'h70002000000001,  // 7436  return  +1
    // _update_value
    56'h6c000800073e81,  // 7437  call _begin_mac  +1
    56'h58040000001000,  // 7438  c2 = count 64
    56'h780014a0031e02,  // 7439  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 7440  c2 = count 64
    56'h7800148002e602,  // 7441  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 7442  loaded = load operand6
    56'h00000000000000,  // 7443  nop
    56'h5e840000001002,  // 7444  c2 = count_from loaded, 64  +2
    56'h78001420031e02,  // 7445  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 7446  c2 = count 64
    56'h780014a002f602,  // 7447  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 7448  return  +1
  };
  karat_rom_page #(.Width(56), .Words(25), .AddressBits(6), .Contents(Instructions116)) u_instructions116 (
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
