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
    56'h6c000000012101,  //   28  call keygen  +1
    56'h7c000000000001,  //   29  halt  +1
    // ed25519_sign
    56'h58020000000500,  //   30  c1 = count 20
    56'h78000a2000002c,  //   31  random = seed c1  +44
    56'h6c000800013301,  //   32  call scrub  +1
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
    56'h6c000000014d01,  //   44  call _sign  +1
    56'h7c000000000001,  //   45  halt  +1
    // ed25519_verify
    56'h740000000001c0,  //   46  report 7
    56'h6c000800019581,  //   47  call prepare  +1
    56'h6c00080001ab81,  //   48  call begin_hash  +1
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
    56'h6c00000001af41,  //   86  call decide  +1
    56'h44021000000300,  //   87  f1 = logic f2, 12
    56'h6c00000001af41,  //   88  call decide  +1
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
    56'h6c000800013301,  //   99  call scrub  +1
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
    56'h6c000000014d01,  //  131  call _sign  +1
    56'h7c000000000001,  //  132  halt  +1
    // point_mul
    56'h6c001000025581,  //  133  call point_mul  +1
    56'h7c000000000001,  //  134  halt  +1
    // ecdsa_sign
    56'h6c000000028001,  //  135  call given_digest  +1
    56'h6c000000028781,  //  136  call sign  +1
    56'h7c000000000001,  //  137  halt  +1
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //  138  c1 = count 20
    56'h78000a2000002c,  //  139  random = seed c1  +44
    56'h6c000800013301,  //  140  call scrub  +1
    56'h6c0000000289c1,  //  141  call _split_nonce  +1
    56'h6c001800028ac1,  //  142  call selected_is_scalar  +1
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
    56'h6c000000028fc1,  //  156  call multiple_of_n  +1
    56'h50000000004407,  //  157  loaded = load blinded  +7
    56'h00000000000000,  //  158  nop
    56'h0a800000000001,  //  159  r0 = move loaded  +1
    56'h54000000004747,  //  160  witness = store r0  +7
    56'h50000000004604,  //  161  loaded = load blinded, 8  +4
    56'h00000000000000,  //  162  nop
    56'h0a800000000001,  //  163  r0 = move loaded  +1
    56'h54000000004944,  //  164  witness = store r0, 8  +4
    56'h00000000000001,  //  165  nop  +1
    56'h6c000000028fc1,  //  166  call multiple_of_n  +1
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
    56'h6c000800013301,  //  187  call scrub  +1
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
    56'h6c000000028001,  //  195  call given_digest  +1
    56'h6c001000029b81,  //  196  call _sign  +1
    56'h44020800000300,  //  197  f1 = logic f1, 12
    56'h440208200000c0,  //  198  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  199  report f1, 7
    56'h7c000000000001,  //  200  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //  201  report 7
    56'h6c000000028001,  //  202  call given_digest  +1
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
    56'h6c000000038341,  //  214  call absorb_message  +1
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
    56'h6c000000028001,  //  271  call given_digest  +1
    56'h6c0000000389c1,  //  272  call sign_deterministically  +1
    56'h7c000000000001,  //  273  halt  +1
    // ecdsa_sign_message
    56'h6c00100003aa41,  //  274  call hashed_message  +1
    56'h6c000000028781,  //  275  call sign  +1
    56'h7c000000000001,  //  276  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  277  c1 = count 20
    56'h78000a2000002c,  //  278  random = seed c1  +44
    56'h6c000800013301,  //  279  call scrub  +1
    56'h6c0000000289c1,  //  280  call _split_nonce  +1
    56'h6c001800028ac1,  //  281  call selected_is_scalar  +1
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
    56'h6c00000003b701,  //  295  call multiple_of_n  +1
    56'h50000000004407,  //  296  loaded = load blinded  +7
    56'h00000000000000,  //  297  nop
    56'h0a800000000001,  //  298  r0 = move loaded  +1
    56'h54000000004747,  //  299  witness = store r0  +7
    56'h50000000004604,  //  300  loaded = load blinded, 8  +4
    56'h00000000000000,  //  301  nop
    56'h0a800000000001,  //  302  r0 = move loaded  +1
    56'h54000000004944,  //  303  witness = store r0, 8  +4
    56'h00000000000001,  //  304  nop  +1
    56'h6c00000003b701,  //  305  call multiple_of_n  +1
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
    56'h6c000800013301,  //  326  call scrub  +1
    56'h58020000000d00,  //  327  c1 = count 52
    56'h78000b40011002,  //  328  blinded = add_shares c1  +2
    56'h098000000021c0,  //  329  r0 = move #0
    56'h098200000021c0,  //  330  r1 = move #0
    56'h54000000000007,  //  331  nonce = store r0  +7
    56'h54000020000207,  //  332  nonce_share = store r1  +7
    56'h00000000000001,  //  333  nop  +1
    56'h6c00100003aa41,  //  334  call hashed_message  +1
    56'h6c001000029b81,  //  335  call _sign  +1
    56'h44020800000300,  //  336  f1 = logic f1, 12
    56'h440208200000c0,  //  337  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  338  report f1, 7
    56'h7c000000000001,  //  339  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c00100003aa41,  //  340  call hashed_message  +1
    56'h6c0000000389c1,  //  341  call sign_deterministically  +1
    56'h7c000000000001,  //  342  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  343  report 7
    56'h6c00100003aa41,  //  344  call hashed_message  +1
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
    56'h6c00180003c2c1,  //  723  call _multiply_generator  +1
    56'h7c000000000001,  //  724  halt  +1
    // ecdsa_public
    56'h6c00180003c2c1,  //  725  call _multiply_generator  +1
    56'h7c000000000001,  //  726  halt  +1
    // ecdh_generate
    56'h6c00000003cac1,  //  727  call _generate_on_curve  +1
    56'h7c000000000001,  //  728  halt  +1
    // ecdsa_generate
    56'h6c00000003cac1,  //  729  call _generate_on_curve  +1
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
    56'h6c000000012101,  //  783  call keygen  +1
    56'h50000000002c87,  //  784  loaded = load result0  +7
    56'h00000000000000,  //  785  nop
    56'h0a800000000001,  //  786  r0 = move loaded  +1
    56'h54000000005807,  //  787  first_result0 = store r0  +7
    56'h00000000000001,  //  788  nop  +1
    56'h6c000000012101,  //  789  call keygen  +1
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
    56'h6c00000003ee01,  //  812  call clear_working_values  +1
    56'h74000000000140,  //  813  report 5
    56'h7c000000000001,  //  814  halt  +1
    // zeroize
    56'h6c00000003ee01,  //  815  call clear_working_values  +1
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
    56'h6c000800013301,  //  859  call scrub  +1
    56'h09800000002541,  //  860  r0 = move constant[149]  +1
    56'h2c000000000000,  //  861  set_modulus r0, r0
    56'h6c0008000423c1,  //  862  call has_small_order  +1
    56'h44021000000300,  //  863  f1 = logic f2, 12
    56'h6c0008000423c1,  //  864  call has_small_order  +1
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
    56'h6c0008000427c1,  //  905  call root_power  +1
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
    56'h6c000800043441,  //  951  call _multiple_of_order  +1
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
    56'h6c000800043441,  //  962  call _multiple_of_order  +1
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
    56'h6c000800044041,  // 1084  call times_cofactor  +1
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
    56'h041c0000000000,  // 1094  r14 = quotient divider
    56'h8c1c18e0000000,  // 1095  r14 = multiply_folded r3, r7
    56'h901e71c0000000,  // 1096  r15 = square_folded r14
    56'h8c183120000000,  // 1097  r12 = multiply_folded r6, r9
    56'h8c1e1920000000,  // 1098  r15 = multiply_folded r3, r9
    56'h8c2030e0000003,  // 1099  r16 = multiply_folded r6, r7  +3
    56'h8c1e7980000000,  // 1100  r15 = multiply_folded r15, r12
    56'h8c1a7180000000,  // 1101  r13 = multiply_folded r14, r12
    56'h18227180000000,  // 1102  r17 = add_modular r14, r12
    56'h181e7a00000000,  // 1103  r15 = add_modular r15, r16
    56'h1c1e7a00000000,  // 1104  r15 = subtract_modular r15, r16
    56'h8c2089e0000000,  // 1105  r16 = multiply_folded r17, r15
    56'h902279e0000000,  // 1106  r17 = square_folded r15
    56'h089e79a2000000,  // 1107  r15 = move f1 ? r13 : r15
    56'h50000000005a07,  // 1108  loaded = load ladder_u  +7
    56'h8d9868000025c0,  // 1109  r12 = multiply_folded r13, #973324
    56'h0a9a0000000001,  // 1110  r13 = move loaded  +1
    56'h8d8e6800002340,  // 1111  r7 = multiply_folded r13, #1
    56'h1c187180000000,  // 1112  r12 = subtract_modular r14, r12
    56'h38040060000000,  // 1113  f2 = test_zero r3
    56'h901a6180000000,  // 1114  r13 = square_folded r12
    56'h18188180000000,  // 1115  r12 = add_modular r16, r12
    56'h380600c0000000,  // 1116  f3 = test_zero r6
    56'h380600e0000000,  // 1117  f3 = test_zero r7
    56'h8c1288e0000000,  // 1118  r9 = multiply_folded r17, r7
    56'h44041060000200,  // 1119  f2 = logic f2, f3, 8
    56'h440410400000c0,  // 1120  f2 = logic f2, f2, 3
    56'h38080120000002,  // 1121  f4 = test_zero r9  +2
    56'h44061880000200,  // 1122  f3 = logic f3, f4, 8
    56'h1c124980000000,  // 1123  r9 = subtract_modular r9, r12
    56'h440618600000c0,  // 1124  f3 = logic f3, f3, 3
    56'h1c124980000001,  // 1125  r9 = subtract_modular r9, r12  +1
    56'h8c0e48e0000006,  // 1126  r7 = multiply_folded r9, r7  +6
    56'h180e39a0000001,  // 1127  r7 = add_modular r7, r13  +1
    56'h380800e0000000,  // 1128  f4 = test_zero r7
    56'h8d8e2000002601,  // 1129  r7 = multiply_folded r4, #121665  +1
    56'h44042040000200,  // 1130  f2 = logic f4, f2, 8
    56'h44041060000200,  // 1131  f2 = logic f2, f3, 8
    56'h50000000005a07,  // 1132  loaded = load ladder_u  +7
    56'h1c0a38a0000000,  // 1133  r5 = subtract_modular r7, r5
    56'h0a8a0000000000,  // 1134  r5 = move loaded
    56'h380600a0000000,  // 1135  f3 = test_zero r5
    56'h8d8a2800002346,  // 1136  r5 = multiply_folded r5, #1  +6
    56'h8c082880000006,  // 1137  r4 = multiply_folded r5, r4  +6
    56'h1c082100000001,  // 1138  r4 = subtract_modular r4, r8  +1
    56'h38080080000002,  // 1139  f4 = test_zero r4  +2
    56'h44062060000200,  // 1140  f3 = logic f4, f3, 8
    56'h44041060000200,  // 1141  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1142  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1143  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1144  report f2, 15
    56'h08040060000000,  // 1145  r2 = move r3
    56'h081400c0000001,  // 1146  r10 = move r6  +1
    56'h6c000800044041,  // 1147  call times_cofactor  +1
    56'h08000020000000,  // 1148  r0 = move r1
    56'h08020000000000,  // 1149  r1 = move r0
    56'h098400000021c0,  // 1150  r2 = move #0
    56'h08020160000000   // 1151  r1 = move r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h08840842000000,  // 1152  r2 = move f1 ? r2 : r1
    56'h080601e0000001,  // 1153  r3 = move r15  +1
    56'h6c001000044801,  // 1154  call _release  +1
    56'h70000000000001,  // 1155  return  +1
    // keygen
    56'h58020000000500,  // 1156  c1 = count 20
    56'h78000a2000002c,  // 1157  random = seed c1  +44
    56'h6c000800013301,  // 1158  call scrub  +1
    56'h58020000000800,  // 1159  c1 = count 32
    56'h78000b00034002,  // 1160  key = refresh c1  +2
    56'h6c001000044dc1,  // 1161  call _expand  +1
    56'h6c001000045901,  // 1162  call _share_key  +1
    56'h58020000000500,  // 1163  c1 = count 20
    56'h78000a00017002,  // 1164  factor = entropy c1  +2
    56'h500000000060c7,  // 1165  loaded = load key0  +7
    56'h00000000000000,  // 1166  nop
    56'h0ac00000000001,  // 1167  r32 = move loaded  +1
    56'h6c0008000461c1,  // 1168  call bounded  +1
    56'h08040420000001,  // 1169  r2 = move r33  +1
    56'h6c000800046501,  // 1170  call _multiple_of_order  +1
    56'h50000000005d47,  // 1171  loaded = load blinded  +7
    56'h00000000000000,  // 1172  nop
    56'h0a800000000001,  // 1173  r0 = move loaded  +1
    56'h54000000004747,  // 1174  witness = store r0  +7
    56'h50000000005f45,  // 1175  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1176  nop
    56'h0a800000000001,  // 1177  r0 = move loaded  +1
    56'h54000000004945,  // 1178  witness = store r0, 8  +5
    56'h00000000000001,  // 1179  nop  +1
    56'h500000000060c7,  // 1180  loaded = load key0  +7
    56'h00000000000000,  // 1181  nop
    56'h0ac00000000001,  // 1182  r32 = move loaded  +1
    56'h6c0008000461c1,  // 1183  call bounded  +1
    56'h08040420000001,  // 1184  r2 = move r33  +1
    56'h6c000800046501,  // 1185  call _multiple_of_order  +1
    56'h50000000005d47,  // 1186  loaded = load blinded  +7
    56'h00000000000000,  // 1187  nop
    56'h0a800000000000,  // 1188  r0 = move loaded
    56'h50000000004747,  // 1189  loaded = load witness  +7
    56'h00000000000000,  // 1190  nop
    56'h16800000000001,  // 1191  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1192  f1 = test_zero r0  +2
    56'h44020820000300,  // 1193  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1194  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1195  report f1, 15
    56'h50000000005f45,  // 1196  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1197  nop
    56'h0a800000000000,  // 1198  r0 = move loaded
    56'h50000000004945,  // 1199  loaded = load witness, 8  +5
    56'h00000000000000,  // 1200  nop
    56'h16800000000001,  // 1201  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1202  f1 = test_zero r0  +2
    56'h44020820000300,  // 1203  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1204  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1205  report f1, 15
    56'h6c000800013301,  // 1206  call scrub  +1
    56'h500000000062c7,  // 1207  loaded = load key1  +7
    56'h00000000000000,  // 1208  nop
    56'h0a800000000001,  // 1209  r0 = move loaded  +1
    56'h540000000064c7,  // 1210  addend = store r0  +7
    56'h00000000000001,  // 1211  nop  +1
    56'h500000000062c7,  // 1212  loaded = load key1  +7
    56'h00000000000000,  // 1213  nop
    56'h0a800000000000,  // 1214  r0 = move loaded
    56'h500000000064c7   // 1215  loaded = load addend  +7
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
    56'h6c001000046f81,  // 1222  call _finish_multiple  +1
    56'h08000000000000,  // 1223  r0 = move r0
    56'h08020020000000,  // 1224  r1 = move r1
    56'h08040040000001,  // 1225  r2 = move r2  +1
    56'h6c00180004c6c1,  // 1226  call _release_key  +1
    56'h70000000000001,  // 1227  return  +1
    // scrub
    56'h098000000021c0,  // 1228  r0 = move #0
    56'h098200000021c0,  // 1229  r1 = move #0
    56'h098400000021c0,  // 1230  r2 = move #0
    56'h098600000021c0,  // 1231  r3 = move #0
    56'h098800000021c0,  // 1232  r4 = move #0
    56'h098a00000021c0,  // 1233  r5 = move #0
    56'h098c00000021c0,  // 1234  r6 = move #0
    56'h098e00000021c0,  // 1235  r7 = move #0
    56'h099000000021c0,  // 1236  r8 = move #0
    56'h099200000021c0,  // 1237  r9 = move #0
    56'h099400000021c0,  // 1238  r10 = move #0
    56'h099600000021c0,  // 1239  r11 = move #0
    56'h099800000021c0,  // 1240  r12 = move #0
    56'h099a00000021c0,  // 1241  r13 = move #0
    56'h099c00000021c0,  // 1242  r14 = move #0
    56'h099e00000021c0,  // 1243  r15 = move #0
    56'h09a000000021c0,  // 1244  r16 = move #0
    56'h09a200000021c0,  // 1245  r17 = move #0
    56'h09a400000021c0,  // 1246  r18 = move #0
    56'h09a600000021c0,  // 1247  r19 = move #0
    56'h09a800000021c0,  // 1248  r20 = move #0
    56'h09aa00000021c0,  // 1249  r21 = move #0
    56'h09ac00000021c0,  // 1250  r22 = move #0
    56'h09ae00000021c0,  // 1251  r23 = move #0
    56'h09b000000021c0,  // 1252  r24 = move #0
    56'h09b200000021c0,  // 1253  r25 = move #0
    56'h09b400000021c0,  // 1254  r26 = move #0
    56'h09b600000021c0,  // 1255  r27 = move #0
    56'h09b800000021c0,  // 1256  r28 = move #0
    56'h09ba00000021c0,  // 1257  r29 = move #0
    56'h09bc00000021c0,  // 1258  r30 = move #0
    56'h09be00000021c0,  // 1259  r31 = move #0
    56'h09c000000021c0,  // 1260  r32 = move #0
    56'h09c200000021c0,  // 1261  r33 = move #0
    56'h09c400000021c0,  // 1262  r34 = move #0
    56'h09c600000021c0,  // 1263  r35 = move #0
    56'h09c800000021c0,  // 1264  r36 = move #0
    56'h09ca00000021c0,  // 1265  r37 = move #0
    56'h09cc00000021c0,  // 1266  r38 = move #0
    56'h09ce00000021c0,  // 1267  r39 = move #0
    56'h09d000000021c0,  // 1268  r40 = move #0
    56'h09d200000021c0,  // 1269  r41 = move #0
    56'h09d400000021c0,  // 1270  r42 = move #0
    56'h09d600000021c0,  // 1271  r43 = move #0
    56'h09d800000021c0,  // 1272  r44 = move #0
    56'h09da00000021c0,  // 1273  r45 = move #0
    56'h09dc00000021c0,  // 1274  r46 = move #0
    56'h09de00000021c0,  // 1275  r47 = move #0
    56'h09e000000021c0,  // 1276  r48 = move #0
    56'h09e200000021c0,  // 1277  r49 = move #0
    56'h09e400000021c0,  // 1278  r50 = move #0
    56'h09e600000021c0   // 1279  r51 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h09e800000021c0,  // 1280  r52 = move #0
    56'h09ea00000021c0,  // 1281  r53 = move #0
    56'h09ec00000021c0,  // 1282  r54 = move #0
    56'h09ee00000021c0,  // 1283  r55 = move #0
    56'h09f000000021c0,  // 1284  r56 = move #0
    56'h09f200000021c0,  // 1285  r57 = move #0
    56'h09f400000021c0,  // 1286  r58 = move #0
    56'h09f600000021c0,  // 1287  r59 = move #0
    56'h09f800000021c0,  // 1288  r60 = move #0
    56'h09fa00000021c0,  // 1289  r61 = move #0
    56'h09fc00000021c0,  // 1290  r62 = move #0
    56'h09fe00000021c0,  // 1291  r63 = move #0
    56'h44020000000000,  // 1292  f1 = logic
    56'h44040000000000,  // 1293  f2 = logic
    56'h44060000000000,  // 1294  f3 = logic
    56'h44080000000000,  // 1295  f4 = logic
    56'h440a0000000000,  // 1296  f5 = logic
    56'h440c0000000000,  // 1297  f6 = logic
    56'h440e0000000000,  // 1298  f7 = logic
    56'h44100000000000,  // 1299  f8 = logic
    56'h44120000000000,  // 1300  f9 = logic
    56'h44140000000000,  // 1301  f10 = logic
    56'h44160000000000,  // 1302  f11 = logic
    56'h44180000000000,  // 1303  f12 = logic
    56'h441a0000000000,  // 1304  f13 = logic
    56'h441c0000000000,  // 1305  f14 = logic
    56'h441e0000000000,  // 1306  f15 = logic
    56'h48000000000000,  // 1307  index = start_index
    56'h54000000004748,  // 1308  witness = store r0  +8
    56'h2c000000000000,  // 1309  set_modulus r0, r0
    56'h54000000004988,  // 1310  witness = store r0, 9  +8
    56'h00000000000000,  // 1311  nop
    56'h54000000004bc8,  // 1312  witness = store r0, 18  +8
    56'h00000000000000,  // 1313  nop
    56'h54000000004e06,  // 1314  witness = store r0, 27  +6
    56'h54000000007bc8,  // 1315  wide = store r0  +8
    56'h50000000004740,  // 1316  loaded = load witness
    56'h54000000007e06,  // 1317  wide = store r0, 9  +6
    56'h5400000000a308,  // 1318  folded = store r0  +8
    56'h00000000000000,  // 1319  nop
    56'h5400000000a548,  // 1320  folded = store r0, 9  +8
    56'h00000000000000,  // 1321  nop
    56'h5400000000a780,  // 1322  folded = store r0, 18
    56'h00000000000001,  // 1323  nop  +1
    56'h30000000000000,  // 1324  divider = divide r0, r0
    56'h04020000000000,  // 1325  r1 = quotient divider
    56'h20020000000000,  // 1326  r1 = multiply r0, r0
    56'h28020000000008,  // 1327  r1 = square r0  +8
    56'h8c020000000000,  // 1328  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 1329  r1 = square_folded r0  +5
    56'h098200000021cf,  // 1330  r1 = move #0  +15
    56'h70000800000001,  // 1331  return  +1
    // _sign
    56'h6c000800019581,  // 1332  call prepare  +1
    56'h6c00100004cec1,  // 1333  call _hash_nonce  +1
    56'h6c00080004dc81,  // 1334  call _draw_mask  +1
    56'h6c00080004dfc1,  // 1335  call _masked_residue  +1
    56'h09800000002641,  // 1336  r0 = move constant[153]  +1
    56'h14000440000001,  // 1337  r0 = subtract r0, r34  +1
    56'h540000000068c7,  // 1338  nonce0 = store r0  +7
    56'h00000000000001,  // 1339  nop  +1
    56'h6c00080004dfc1,  // 1340  call _masked_residue  +1
    56'h09800000002641,  // 1341  r0 = move constant[153]  +1
    56'h14000440000000,  // 1342  r0 = subtract r0, r34
    56'h500000000068c7   // 1343  loaded = load nonce0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h00000000000000,  // 1344  nop
    56'h16800000000001,  // 1345  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1346  f1 = test_zero r0  +2
    56'h44020820000300,  // 1347  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1348  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1349  report f1, 15
    56'h6c000800013301,  // 1350  call scrub  +1
    56'h58020000001300,  // 1351  c1 = count 76
    56'h78000b4001ab02,  // 1352  masked = add_shares c1  +2
    56'h6c00080004dfc1,  // 1353  call _masked_residue  +1
    56'h54000440006f87,  // 1354  nonce1 = store r34  +7
    56'h00000000000001,  // 1355  nop  +1
    56'h6c00080004dfc1,  // 1356  call _masked_residue  +1
    56'h08000440000000,  // 1357  r0 = move r34
    56'h50000000006f87,  // 1358  loaded = load nonce1  +7
    56'h00000000000000,  // 1359  nop
    56'h16800000000001,  // 1360  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1361  f1 = test_zero r0  +2
    56'h44020820000300,  // 1362  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1363  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1364  report f1, 15
    56'h6c000800013301,  // 1365  call scrub  +1
    56'h58020000000500,  // 1366  c1 = count 20
    56'h78000a00017002,  // 1367  factor = entropy c1  +2
    56'h500000000068c7,  // 1368  loaded = load nonce0  +7
    56'h00000000000000,  // 1369  nop
    56'h0ac00000000001,  // 1370  r32 = move loaded  +1
    56'h6c0008000461c1,  // 1371  call bounded  +1
    56'h08040420000001,  // 1372  r2 = move r33  +1
    56'h6c000800046501,  // 1373  call _multiple_of_order  +1
    56'h50000000005d47,  // 1374  loaded = load blinded  +7
    56'h00000000000000,  // 1375  nop
    56'h0a800000000001,  // 1376  r0 = move loaded  +1
    56'h54000000004747,  // 1377  witness = store r0  +7
    56'h50000000005f45,  // 1378  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1379  nop
    56'h0a800000000001,  // 1380  r0 = move loaded  +1
    56'h54000000004945,  // 1381  witness = store r0, 8  +5
    56'h00000000000001,  // 1382  nop  +1
    56'h500000000068c7,  // 1383  loaded = load nonce0  +7
    56'h00000000000000,  // 1384  nop
    56'h0ac00000000001,  // 1385  r32 = move loaded  +1
    56'h6c0008000461c1,  // 1386  call bounded  +1
    56'h08040420000001,  // 1387  r2 = move r33  +1
    56'h6c000800046501,  // 1388  call _multiple_of_order  +1
    56'h50000000005d47,  // 1389  loaded = load blinded  +7
    56'h00000000000000,  // 1390  nop
    56'h0a800000000000,  // 1391  r0 = move loaded
    56'h50000000004747,  // 1392  loaded = load witness  +7
    56'h00000000000000,  // 1393  nop
    56'h16800000000001,  // 1394  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1395  f1 = test_zero r0  +2
    56'h44020820000300,  // 1396  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1397  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1398  report f1, 15
    56'h50000000005f45,  // 1399  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1400  nop
    56'h0a800000000000,  // 1401  r0 = move loaded
    56'h50000000004945,  // 1402  loaded = load witness, 8  +5
    56'h00000000000000,  // 1403  nop
    56'h16800000000001,  // 1404  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1405  f1 = test_zero r0  +2
    56'h44020820000300,  // 1406  f1 = logic f1, f1, 12
    56'h440208200000c0   // 1407  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h740000020003c0,  // 1408  report f1, 15
    56'h6c000800013301,  // 1409  call scrub  +1
    56'h50000000006f87,  // 1410  loaded = load nonce1  +7
    56'h00000000000000,  // 1411  nop
    56'h0a800000000001,  // 1412  r0 = move loaded  +1
    56'h540000000064c7,  // 1413  addend = store r0  +7
    56'h00000000000001,  // 1414  nop  +1
    56'h50000000006f87,  // 1415  loaded = load nonce1  +7
    56'h00000000000000,  // 1416  nop
    56'h0a800000000000,  // 1417  r0 = move loaded
    56'h500000000064c7,  // 1418  loaded = load addend  +7
    56'h00000000000000,  // 1419  nop
    56'h16800000000001,  // 1420  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1421  f1 = test_zero r0  +2
    56'h44020820000300,  // 1422  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1423  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1424  report f1, 15
    56'h6c001000046f81,  // 1425  call _finish_multiple  +1
    56'h08000000000000,  // 1426  r0 = move r0
    56'h08020020000000,  // 1427  r1 = move r1
    56'h08040040000001,  // 1428  r2 = move r2  +1
    56'h6c00100004e741,  // 1429  call _publish  +1
    56'h6c00100004f881,  // 1430  call _hash_challenge  +1
    56'h6c00080004dc81,  // 1431  call _draw_mask  +1
    56'h6c00080004dfc1,  // 1432  call _masked_residue  +1
    56'h09800000002641,  // 1433  r0 = move constant[153]  +1
    56'h14000440000001,  // 1434  r0 = subtract r0, r34  +1
    56'h54000000007187,  // 1435  challenge0 = store r0  +7
    56'h00000000000001,  // 1436  nop  +1
    56'h6c00080004dfc1,  // 1437  call _masked_residue  +1
    56'h09800000002641,  // 1438  r0 = move constant[153]  +1
    56'h14000440000000,  // 1439  r0 = subtract r0, r34
    56'h50000000007187,  // 1440  loaded = load challenge0  +7
    56'h00000000000000,  // 1441  nop
    56'h16800000000001,  // 1442  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1443  f1 = test_zero r0  +2
    56'h44020820000300,  // 1444  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1445  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1446  report f1, 15
    56'h6c000800013301,  // 1447  call scrub  +1
    56'h58020000001300,  // 1448  c1 = count 76
    56'h78000b4001ab02,  // 1449  masked = add_shares c1  +2
    56'h6c00080004dfc1,  // 1450  call _masked_residue  +1
    56'h54000440007387,  // 1451  challenge1 = store r34  +7
    56'h00000000000001,  // 1452  nop  +1
    56'h6c00080004dfc1,  // 1453  call _masked_residue  +1
    56'h08000440000000,  // 1454  r0 = move r34
    56'h50000000007387,  // 1455  loaded = load challenge1  +7
    56'h00000000000000,  // 1456  nop
    56'h16800000000001,  // 1457  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1458  f1 = test_zero r0  +2
    56'h44020820000300,  // 1459  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1460  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1461  report f1, 15
    56'h6c000800013301,  // 1462  call scrub  +1
    56'h6c001000045901,  // 1463  call _share_key  +1
    56'h50000000007187,  // 1464  loaded = load challenge0  +7
    56'h00000000000000,  // 1465  nop
    56'h0a840000000000,  // 1466  r2 = move loaded
    56'h500000000060c7,  // 1467  loaded = load key0  +7
    56'h00000000000000,  // 1468  nop
    56'h0a860000000000,  // 1469  r3 = move loaded
    56'h500000000068c7,  // 1470  loaded = load nonce0  +7
    56'h00000000000000   // 1471  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h0ac00000000001,  // 1472  r32 = move loaded  +1
    56'h6c0008000461c1,  // 1473  call bounded  +1
    56'h08080420000000,  // 1474  r4 = move r33
    56'h08060040000000,  // 1475  r3 = move r2
    56'h080a0060000001,  // 1476  r5 = move r3  +1
    56'h6c000800051101,  // 1477  call multiply_add  +1
    56'h54000040007587,  // 1478  sum0 = store r2  +7
    56'h00000000000001,  // 1479  nop  +1
    56'h50000000007187,  // 1480  loaded = load challenge0  +7
    56'h00000000000000,  // 1481  nop
    56'h0a8c0000000000,  // 1482  r6 = move loaded
    56'h500000000060c7,  // 1483  loaded = load key0  +7
    56'h00000000000000,  // 1484  nop
    56'h0a8e0000000000,  // 1485  r7 = move loaded
    56'h500000000068c7,  // 1486  loaded = load nonce0  +7
    56'h00000000000000,  // 1487  nop
    56'h0ac00000000001,  // 1488  r32 = move loaded  +1
    56'h6c0008000461c1,  // 1489  call bounded  +1
    56'h08080420000000,  // 1490  r4 = move r33
    56'h080600c0000000,  // 1491  r3 = move r6
    56'h080a00e0000001,  // 1492  r5 = move r7  +1
    56'h6c000800051101,  // 1493  call multiply_add  +1
    56'h08000040000000,  // 1494  r0 = move r2
    56'h50000000007587,  // 1495  loaded = load sum0  +7
    56'h00000000000000,  // 1496  nop
    56'h16800000000001,  // 1497  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1498  f1 = test_zero r0  +2
    56'h44020820000300,  // 1499  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1500  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1501  report f1, 15
    56'h6c000800013301,  // 1502  call scrub  +1
    56'h50000000007187,  // 1503  loaded = load challenge0  +7
    56'h00000000000000,  // 1504  nop
    56'h0a8c0000000000,  // 1505  r6 = move loaded
    56'h500000000062c7,  // 1506  loaded = load key1  +7
    56'h00000000000000,  // 1507  nop
    56'h0a8e0000000000,  // 1508  r7 = move loaded
    56'h50000000007587,  // 1509  loaded = load sum0  +7
    56'h00000000000000,  // 1510  nop
    56'h0ac00000000001,  // 1511  r32 = move loaded  +1
    56'h6c0008000461c1,  // 1512  call bounded  +1
    56'h08080420000000,  // 1513  r4 = move r33
    56'h080600c0000000,  // 1514  r3 = move r6
    56'h080a00e0000001,  // 1515  r5 = move r7  +1
    56'h6c000800051101,  // 1516  call multiply_add  +1
    56'h54000040007787,  // 1517  sum1 = store r2  +7
    56'h00000000000001,  // 1518  nop  +1
    56'h50000000007187,  // 1519  loaded = load challenge0  +7
    56'h00000000000000,  // 1520  nop
    56'h0a8c0000000000,  // 1521  r6 = move loaded
    56'h500000000062c7,  // 1522  loaded = load key1  +7
    56'h00000000000000,  // 1523  nop
    56'h0a8e0000000000,  // 1524  r7 = move loaded
    56'h50000000007587,  // 1525  loaded = load sum0  +7
    56'h00000000000000,  // 1526  nop
    56'h0ac00000000001,  // 1527  r32 = move loaded  +1
    56'h6c0008000461c1,  // 1528  call bounded  +1
    56'h08080420000000,  // 1529  r4 = move r33
    56'h080600c0000000,  // 1530  r3 = move r6
    56'h080a00e0000001,  // 1531  r5 = move r7  +1
    56'h6c000800051101,  // 1532  call multiply_add  +1
    56'h08000040000000,  // 1533  r0 = move r2
    56'h50000000007787,  // 1534  loaded = load sum1  +7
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
    56'h6c000800013301,  // 1541  call scrub  +1
    56'h50000000007387,  // 1542  loaded = load challenge1  +7
    56'h00000000000000,  // 1543  nop
    56'h0a8c0000000000,  // 1544  r6 = move loaded
    56'h500000000060c7,  // 1545  loaded = load key0  +7
    56'h00000000000000,  // 1546  nop
    56'h0a8e0000000000,  // 1547  r7 = move loaded
    56'h50000000007787,  // 1548  loaded = load sum1  +7
    56'h00000000000000,  // 1549  nop
    56'h0ac00000000001,  // 1550  r32 = move loaded  +1
    56'h6c0008000461c1,  // 1551  call bounded  +1
    56'h08080420000000,  // 1552  r4 = move r33
    56'h080600c0000000,  // 1553  r3 = move r6
    56'h080a00e0000001,  // 1554  r5 = move r7  +1
    56'h6c000800051101,  // 1555  call multiply_add  +1
    56'h54000040007587,  // 1556  sum0 = store r2  +7
    56'h00000000000001,  // 1557  nop  +1
    56'h50000000007387,  // 1558  loaded = load challenge1  +7
    56'h00000000000000,  // 1559  nop
    56'h0a8c0000000000,  // 1560  r6 = move loaded
    56'h500000000060c7,  // 1561  loaded = load key0  +7
    56'h00000000000000,  // 1562  nop
    56'h0a8e0000000000,  // 1563  r7 = move loaded
    56'h50000000007787,  // 1564  loaded = load sum1  +7
    56'h00000000000000,  // 1565  nop
    56'h0ac00000000001,  // 1566  r32 = move loaded  +1
    56'h6c0008000461c1,  // 1567  call bounded  +1
    56'h08080420000000,  // 1568  r4 = move r33
    56'h080600c0000000,  // 1569  r3 = move r6
    56'h080a00e0000001,  // 1570  r5 = move r7  +1
    56'h6c000800051101,  // 1571  call multiply_add  +1
    56'h08000040000000,  // 1572  r0 = move r2
    56'h50000000007587,  // 1573  loaded = load sum0  +7
    56'h00000000000000,  // 1574  nop
    56'h16800000000001,  // 1575  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1576  f1 = test_zero r0  +2
    56'h44020820000300,  // 1577  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1578  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1579  report f1, 15
    56'h6c000800013301,  // 1580  call scrub  +1
    56'h50000000007387,  // 1581  loaded = load challenge1  +7
    56'h00000000000000,  // 1582  nop
    56'h0a8c0000000000,  // 1583  r6 = move loaded
    56'h500000000062c7,  // 1584  loaded = load key1  +7
    56'h00000000000000,  // 1585  nop
    56'h0a8e0000000000,  // 1586  r7 = move loaded
    56'h50000000007587,  // 1587  loaded = load sum0  +7
    56'h00000000000000,  // 1588  nop
    56'h0ac00000000001,  // 1589  r32 = move loaded  +1
    56'h6c0008000461c1,  // 1590  call bounded  +1
    56'h08080420000000,  // 1591  r4 = move r33
    56'h080600c0000000,  // 1592  r3 = move r6
    56'h080a00e0000001,  // 1593  r5 = move r7  +1
    56'h6c000800051101,  // 1594  call multiply_add  +1
    56'h54000040007787,  // 1595  sum1 = store r2  +7
    56'h00000000000001,  // 1596  nop  +1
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
    56'h6c0008000461c1,  // 1606  call bounded  +1
    56'h08080420000000,  // 1607  r4 = move r33
    56'h080600c0000000,  // 1608  r3 = move r6
    56'h080a00e0000001,  // 1609  r5 = move r7  +1
    56'h6c000800051101,  // 1610  call multiply_add  +1
    56'h08000040000000,  // 1611  r0 = move r2
    56'h50000000007787,  // 1612  loaded = load sum1  +7
    56'h00000000000000,  // 1613  nop
    56'h16800000000001,  // 1614  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1615  f1 = test_zero r0  +2
    56'h44020820000300,  // 1616  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1617  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1618  report f1, 15
    56'h6c000800013301,  // 1619  call scrub  +1
    56'h6c0010000512c1,  // 1620  call _release_signature  +1
    56'h70000000000001,  // 1621  return  +1
    // prepare
    56'h50000000001a40,  // 1622  loaded = load operand3
    56'h09800000002680,  // 1623  r0 = move #255
    56'h09800000002340,  // 1624  r0 = move #1
    56'h16820000000000,  // 1625  r1 = subtract r0, loaded
    56'h50000000001a80,  // 1626  loaded = load operand3, 1
    56'h34020020000000,  // 1627  f1 = test_negative r1
    56'h16800000000001,  // 1628  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1629  f2 = test_negative r0  +2
    56'h44020840000380,  // 1630  f1 = logic f1, f2, 14
    56'h50000000001a40,  // 1631  loaded = load operand3
    56'h09800000002680,  // 1632  r0 = move #255
    56'h09800000002340,  // 1633  r0 = move #1
    56'h16820000000000,  // 1634  r1 = subtract r0, loaded
    56'h50000000001a80,  // 1635  loaded = load operand3, 1
    56'h34040020000000,  // 1636  f2 = test_negative r1
    56'h16800000000001,  // 1637  r0 = subtract r0, loaded  +1
    56'h34060000000002,  // 1638  f3 = test_negative r0  +2
    56'h44041060000380,  // 1639  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1640  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1641  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1642  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1643  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1644  report f2, 15
    56'h68000002019c01,  // 1645  skip to 1648 unless f1  +1
    56'h74000000000200,  // 1646  report 8
    56'h7c000000000001,  // 1647  halt  +1
    56'h098000000026c1,  // 1648  r0 = move constant[155]  +1
    56'h54000000007987,  // 1649  label = store r0  +7
    56'h00000000000001,  // 1650  nop  +1
    56'h098000000026c0,  // 1651  r0 = move constant[155]
    56'h50000000007987,  // 1652  loaded = load label  +7
    56'h00000000000000,  // 1653  nop
    56'h16800000000001,  // 1654  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1655  f1 = test_zero r0  +2
    56'h44020820000300,  // 1656  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1657  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1658  report f1, 15
    56'h50000000001a41,  // 1659  loaded = load operand3  +1
    56'h098000000021c0,  // 1660  r0 = move #0
    56'h0a820000000000,  // 1661  r1 = move loaded
    56'h09820000002340,  // 1662  r1 = move #1
    56'h38020020000002   // 1663  f1 = test_zero r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h54800802007b80,  // 1664  has_prefix = store f1 ? r0 : r1
    56'h00000000000001,  // 1665  nop  +1
    56'h50000000001a41,  // 1666  loaded = load operand3  +1
    56'h098000000021c0,  // 1667  r0 = move #0
    56'h0a820000000000,  // 1668  r1 = move loaded
    56'h09820000002340,  // 1669  r1 = move #1
    56'h38020020000000,  // 1670  f1 = test_zero r1
    56'h50000000007b80,  // 1671  loaded = load has_prefix
    56'h00000000000000,  // 1672  nop
    56'h08800802000001,  // 1673  r0 = move f1 ? r0 : r1  +1
    56'h16800000000001,  // 1674  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1675  f1 = test_zero r0  +2
    56'h44020820000300,  // 1676  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1677  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1678  report f1, 15
    56'h40020000035002,  // 1679  f1 = test_bit operand3, 32  +2
    56'h6800000201ab41,  // 1680  skip to 1709 unless f1  +1
    56'h58020000001000,  // 1681  c1 = count 64
    56'h78000c00000002,  // 1682  sha2_begin c1  +2
    56'h78000000000002,  // 1683  receive  +2
    56'h50000000000400,  // 1684  loaded = load chunk_length
    56'h09800000002301,  // 1685  r0 = move #256  +1
    56'h16800000000001,  // 1686  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1687  f1 = test_negative r0  +2
    56'h50000000000400,  // 1688  loaded = load chunk_length
    56'h09800000002301,  // 1689  r0 = move #256  +1
    56'h16800000000001,  // 1690  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1691  f2 = test_negative r0  +2
    56'h44040840000180,  // 1692  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1693  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1694  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1695  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1696  report f2, 15
    56'h6800000201a901,  // 1697  skip to 1700 unless f1  +1
    56'h74000000000200,  // 1698  report 8
    56'h7c000000000001,  // 1699  halt  +1
    56'h40020000008200,  // 1700  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 1701  loaded = load chunk_length
    56'h00000000000000,  // 1702  nop
    56'h440208200000c0,  // 1703  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1704  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1705  sha2_absorb c1, chunk0  +2
    56'h6800000201a4c1,  // 1706  skip to 1683 unless f1  +1
    56'h58020000001000,  // 1707  c1 = count 64
    56'h78000ca000c302,  // 1708  prehash = sha2_finish c1  +2
    56'h70000800000001,  // 1709  return  +1
    // begin_hash
    56'h58020000001000,  // 1710  c1 = count 64
    56'h78000c00000002,  // 1711  sha2_begin c1  +2
    56'h400200000f7002,  // 1712  f1 = test_bit has_prefix  +2
    56'h6800000201af01,  // 1713  skip to 1724 unless f1  +1
    56'h58020000000800,  // 1714  c1 = count 32
    56'h78000c2001e602,  // 1715  sha2_absorb c1, label  +2
    56'h58020000000040,  // 1716  c1 = count 1
    56'h78000c20006a02,  // 1717  sha2_absorb c1, operand3, 4  +2
    56'h58020000000040,  // 1718  c1 = count 1
    56'h78000c20006902,  // 1719  sha2_absorb c1, operand3  +2
    56'h50000000001a40,  // 1720  loaded = load operand3
    56'h00000000000000,  // 1721  nop
    56'h5e820000003fc2,  // 1722  c1 = count_from loaded, 255  +2
    56'h78000c20007102,  // 1723  sha2_absorb c1, operand4  +2
    56'h70000800000001,  // 1724  return  +1
    // decide
    56'h500000000034c7,  // 1725  loaded = load digest  +7
    56'h00000000000000,  // 1726  nop
    56'h0a800000000001   // 1727  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h54000000007bc7,  // 1728  wide = store r0  +7
    56'h500000000036c7,  // 1729  loaded = load digest, 8  +7
    56'h00000000000000,  // 1730  nop
    56'h0a800000000001,  // 1731  r0 = move loaded  +1
    56'h54000000007dc7,  // 1732  wide = store r0, 8  +7
    56'h00000000000001,  // 1733  nop  +1
    56'h6c000800051ec1,  // 1734  call reduce_wide  +1
    56'h08000000000000,  // 1735  r0 = move r0
    56'h50000000001847,  // 1736  loaded = load operand2  +7
    56'h00000000000000,  // 1737  nop
    56'h0a820000000001,  // 1738  r1 = move loaded  +1
    56'h15840800002641,  // 1739  r2 = subtract r1, constant[153]  +1
    56'h34040040000002,  // 1740  f2 = test_negative r2  +2
    56'h440410400000c0,  // 1741  f2 = logic f2, f2, 3
    56'h6800000401b441,  // 1742  skip to 1745 unless f2  +1
    56'h740000000001c0,  // 1743  report 7
    56'h7c000000000001,  // 1744  halt  +1
    56'h09840000002541,  // 1745  r2 = move constant[149]  +1
    56'h2c001040000000,  // 1746  set_modulus r2, r2
    56'h50000000001447,  // 1747  loaded = load operand0  +7
    56'h400a000002c7c0,  // 1748  f5 = test_bit operand0, 255
    56'h0a840000000000,  // 1749  r2 = move loaded
    56'h400600000307c0,  // 1750  f3 = test_bit operand1, 255
    56'h15861000002001,  // 1751  r3 = subtract r2, constant[128]  +1
    56'h34040060000000,  // 1752  f2 = test_negative r3
    56'h09880000002341,  // 1753  r4 = move #1  +1
    56'h08841844000001,  // 1754  r2 = move f2 ? r2 : r3  +1
    56'h8d841000002340,  // 1755  r2 = multiply_folded r2, #1
    56'h15841000002541,  // 1756  r2 = subtract r2, constant[149]  +1
    56'h34080040000000,  // 1757  f4 = test_negative r2
    56'h50000000001647,  // 1758  loaded = load operand1  +7
    56'h900e1040000000,  // 1759  r7 = square_folded r2
    56'h0a860000000000,  // 1760  r3 = move loaded
    56'h098a0000002340,  // 1761  r5 = move #1
    56'h158c1800002001,  // 1762  r6 = subtract r3, constant[128]  +1
    56'h340400c0000001,  // 1763  f2 = test_negative r6  +1
    56'h1c0620e0000000,  // 1764  r3 = subtract_modular r4, r7
    56'h08883064000000,  // 1765  r4 = move f2 ? r3 : r6
    56'h8d883800002700,  // 1766  r4 = multiply_folded r7, constant[156]
    56'h8dc02000002340,  // 1767  r32 = multiply_folded r4, #1
    56'h15882000002541,  // 1768  r4 = subtract r4, constant[149]  +1
    56'h34040080000002,  // 1769  f2 = test_negative r4  +2
    56'h19882000002340,  // 1770  r4 = add_modular r4, #1
    56'h900d0400000000,  // 1771  r6 = square_folded r32
    56'h8c0a1880000000,  // 1772  r5 = multiply_folded r3, r4
    56'h58020000000004,  // 1773  c1 = count  +4
    56'h1c0c28c0000000,  // 1774  r6 = subtract_modular r5, r6
    56'h8d8e3000002700,  // 1775  r7 = multiply_folded r6, constant[156]
    56'h900e28a0000005,  // 1776  r7 = square_folded r5  +5
    56'h198e3800002340,  // 1777  r7 = add_modular r7, #1
    56'h8c1038a0000000,  // 1778  r8 = multiply_folded r7, r5
    56'h8c1230e0000005,  // 1779  r9 = multiply_folded r6, r7  +5
    56'h90144100000000,  // 1780  r10 = square_folded r8
    56'h90164920000006,  // 1781  r11 = square_folded r9  +6
    56'h8c165920000006,  // 1782  r11 = multiply_folded r11, r9  +6
    56'h90185960000006,  // 1783  r12 = square_folded r11  +6
    56'h90145140000000,  // 1784  r10 = square_folded r10
    56'h90186180000003,  // 1785  r12 = square_folded r12  +3
    56'h6000082001be01,  // 1786  loop c1 to 1784  +1
    56'h00000000000000,  // 1787  nop
    56'h8c105100000000,  // 1788  r8 = multiply_folded r10, r8
    56'h8c106160000000,  // 1789  r8 = multiply_folded r12, r11
    56'h580200000000c4,  // 1790  c1 = count 3  +4
    56'h90104100000000   // 1791  r8 = square_folded r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h90104100000005,  // 1792  r8 = square_folded r8  +5
    56'h8c1040a0000000,  // 1793  r8 = multiply_folded r8, r5
    56'h8c144120000005,  // 1794  r10 = multiply_folded r8, r9  +5
    56'h90164100000000,  // 1795  r11 = square_folded r8
    56'h90185140000006,  // 1796  r12 = square_folded r10  +6
    56'h90165960000000,  // 1797  r11 = square_folded r11
    56'h90186180000003,  // 1798  r12 = square_folded r12  +3
    56'h6000082001c141,  // 1799  loop c1 to 1797  +1
    56'h00000000000000,  // 1800  nop
    56'h8c165900000000,  // 1801  r11 = multiply_folded r11, r8
    56'h8c166140000000,  // 1802  r11 = multiply_folded r12, r10
    56'h580200000000c4,  // 1803  c1 = count 3  +4
    56'h90165960000000,  // 1804  r11 = square_folded r11
    56'h90185960000006,  // 1805  r12 = square_folded r11  +6
    56'h90165960000000,  // 1806  r11 = square_folded r11
    56'h90186180000003,  // 1807  r12 = square_folded r12  +3
    56'h6000082001c381,  // 1808  loop c1 to 1806  +1
    56'h00000000000000,  // 1809  nop
    56'h8c165900000000,  // 1810  r11 = multiply_folded r11, r8
    56'h8c186140000000,  // 1811  r12 = multiply_folded r12, r10
    56'h58020000000344,  // 1812  c1 = count 13  +4
    56'h901a5960000000,  // 1813  r13 = square_folded r11
    56'h901c6180000006,  // 1814  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1815  r13 = square_folded r13
    56'h901c71c0000003,  // 1816  r14 = square_folded r14  +3
    56'h6000082001c5c1,  // 1817  loop c1 to 1815  +1
    56'h00000000000000,  // 1818  nop
    56'h8c166960000000,  // 1819  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 1820  r12 = multiply_folded r14, r12
    56'h58020000000704,  // 1821  c1 = count 28  +4
    56'h901a5960000000,  // 1822  r13 = square_folded r11
    56'h901c6180000006,  // 1823  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1824  r13 = square_folded r13
    56'h901c71c0000003,  // 1825  r14 = square_folded r14  +3
    56'h6000082001c801,  // 1826  loop c1 to 1824  +1
    56'h00000000000000,  // 1827  nop
    56'h8c166960000000,  // 1828  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 1829  r12 = multiply_folded r14, r12
    56'h58020000000e84,  // 1830  c1 = count 58  +4
    56'h901a5960000000,  // 1831  r13 = square_folded r11
    56'h901c6180000006,  // 1832  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1833  r13 = square_folded r13
    56'h901c71c0000003,  // 1834  r14 = square_folded r14  +3
    56'h6000082001ca41,  // 1835  loop c1 to 1833  +1
    56'h00000000000000,  // 1836  nop
    56'h8c166960000000,  // 1837  r11 = multiply_folded r13, r11
    56'h8c167180000000,  // 1838  r11 = multiply_folded r14, r12
    56'h580200000000c4,  // 1839  c1 = count 3  +4
    56'h90165960000000,  // 1840  r11 = square_folded r11
    56'h90185960000006,  // 1841  r12 = square_folded r11  +6
    56'h90165960000000,  // 1842  r11 = square_folded r11
    56'h90186180000003,  // 1843  r12 = square_folded r12  +3
    56'h6000082001cc81,  // 1844  loop c1 to 1842  +1
    56'h00000000000000,  // 1845  nop
    56'h8c105900000000,  // 1846  r8 = multiply_folded r11, r8
    56'h8c146140000000,  // 1847  r10 = multiply_folded r12, r10
    56'h58020000001ec4,  // 1848  c1 = count 123  +4
    56'h90164100000000,  // 1849  r11 = square_folded r8
    56'h90185140000006,  // 1850  r12 = square_folded r10  +6
    56'h90165960000000,  // 1851  r11 = square_folded r11
    56'h90186180000003,  // 1852  r12 = square_folded r12  +3
    56'h6000082001cec1,  // 1853  loop c1 to 1851  +1
    56'h00000000000000,  // 1854  nop
    56'h8c105900000000   // 1855  r8 = multiply_folded r11, r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h8c106140000000,  // 1856  r8 = multiply_folded r12, r10
    56'h58020000000004,  // 1857  c1 = count  +4
    56'h90104100000000,  // 1858  r8 = square_folded r8
    56'h90144100000006,  // 1859  r10 = square_folded r8  +6
    56'h90104100000000,  // 1860  r8 = square_folded r8
    56'h90145140000003,  // 1861  r10 = square_folded r10  +3
    56'h6000082001d101,  // 1862  loop c1 to 1860  +1
    56'h00000000000000,  // 1863  nop
    56'h8c0a40a0000000,  // 1864  r5 = multiply_folded r8, r5
    56'h8c0a5120000005,  // 1865  r5 = multiply_folded r10, r9  +5
    56'h8c1018a0000006,  // 1866  r8 = multiply_folded r3, r5  +6
    56'h90124100000000,  // 1867  r9 = square_folded r8
    56'h8d924000002745,  // 1868  r9 = multiply_folded r8, constant[157]  +5
    56'h8c144880000006,  // 1869  r10 = multiply_folded r9, r4  +6
    56'h1c145060000001,  // 1870  r10 = subtract_modular r10, r3  +1
    56'h380c0140000000,  // 1871  f6 = test_zero r10
    56'h8c1030a0000001,  // 1872  r8 = multiply_folded r6, r5  +1
    56'h088a490c000001,  // 1873  r5 = move f6 ? r8 : r9  +1
    56'h8d942800002740,  // 1874  r10 = multiply_folded r5, constant[157]
    56'h901628a0000000,  // 1875  r11 = square_folded r5
    56'h941200a0000000,  // 1876  r9 = negate_modular r5
    56'h90084100000003,  // 1877  r4 = square_folded r8  +3
    56'h3c0c0140000000,  // 1878  f6 = test_odd r10
    56'h8c085880000000,  // 1879  r4 = multiply_folded r11, r4
    56'h380c0140000000,  // 1880  f6 = test_zero r10
    56'h440c30a0000180,  // 1881  f6 = logic f6, f5, 6
    56'h088a292c000000,  // 1882  r5 = move f6 ? r9 : r5
    56'h440a30a0000200,  // 1883  f5 = logic f6, f5, 8
    56'h440a28a00000c0,  // 1884  f5 = logic f5, f5, 3
    56'h8c0620e0000000,  // 1885  r3 = multiply_folded r4, r7
    56'h1c062060000000,  // 1886  r3 = subtract_modular r4, r3
    56'h8d864000002740,  // 1887  r3 = multiply_folded r8, constant[157]
    56'h380c0060000002,  // 1888  f6 = test_zero r3  +2
    56'h440820c0000200,  // 1889  f4 = logic f4, f6, 8
    56'h440820a0000200,  // 1890  f4 = logic f4, f5, 8
    56'h1c0818c0000001,  // 1891  r4 = subtract_modular r3, r6  +1
    56'h380a0080000002,  // 1892  f5 = test_zero r4  +2
    56'h0886190a000001,  // 1893  r3 = move f5 ? r8 : r3  +1
    56'h8d901800002740,  // 1894  r8 = multiply_folded r3, constant[157]
    56'h90121860000000,  // 1895  r9 = square_folded r3
    56'h94080060000004,  // 1896  r4 = negate_modular r3  +4
    56'h3c0a0100000000,  // 1897  f5 = test_odd r8
    56'h8c0648e0000000,  // 1898  r3 = multiply_folded r9, r7
    56'h380a0100000000,  // 1899  f5 = test_zero r8
    56'h440a2860000180,  // 1900  f5 = logic f5, f3, 6
    56'h08cc188a000000,  // 1901  r38 = move f5 ? r4 : r3
    56'h44062860000200,  // 1902  f3 = logic f5, f3, 8
    56'h440618600000c1,  // 1903  f3 = logic f3, f3, 3  +1
    56'h1c0618c0000001,  // 1904  r3 = subtract_modular r3, r6  +1
    56'h380a0060000002,  // 1905  f5 = test_zero r3  +2
    56'h440410a0000200,  // 1906  f2 = logic f2, f5, 8
    56'h44041060000200,  // 1907  f2 = logic f2, f3, 8
    56'h44042040000200,  // 1908  f2 = logic f4, f2, 8
    56'h440410400000c0,  // 1909  f2 = logic f2, f2, 3
    56'h6800000401de41,  // 1910  skip to 1913 unless f2  +1
    56'h740000000001c0,  // 1911  report 7
    56'h7c000000000001,  // 1912  halt  +1
    56'h11800800002780,  // 1913  r0 = add r1, constant[158]
    56'h11820000002780,  // 1914  r1 = add r0, constant[158]
    56'h15860000002640,  // 1915  r3 = subtract r0, constant[153]
    56'h15880800002640,  // 1916  r4 = subtract r1, constant[153]
    56'h34040060000000,  // 1917  f2 = test_negative r3
    56'h34060080000000,  // 1918  f3 = test_negative r4
    56'h944e00a0000000   // 1919  r39 = negate_modular r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h54801804007fc8,  // 1920  digits = store f2 ? r0 : r3  +8
    56'h54802026008208,  // 1921  other_digits = store f3 ? r1 : r4  +8
    56'h09d00000002340,  // 1922  r40 = move #1
    56'h08520040000001,  // 1923  r41 = move r2  +1
    56'h6c000800052201,  // 1924  call doubled  +1
    56'h084e0420000000,  // 1925  r39 = move r33
    56'h08520440000000,  // 1926  r41 = move r34
    56'h08500460000001,  // 1927  r40 = move r35  +1
    56'h6c000800052201,  // 1928  call doubled  +1
    56'h084e0420000000,  // 1929  r39 = move r33
    56'h08520440000000,  // 1930  r41 = move r34
    56'h08500460000001,  // 1931  r40 = move r35  +1
    56'h6c000800052201,  // 1932  call doubled  +1
    56'h08000420000000,  // 1933  r0 = move r33
    56'h08100440000000,  // 1934  r8 = move r34
    56'h08300460000000,  // 1935  r24 = move r35
    56'h08540480000000,  // 1936  r42 = move r36
    56'h084e0000000000,  // 1937  r39 = move r0
    56'h08520100000000,  // 1938  r41 = move r8
    56'h08500300000001,  // 1939  r40 = move r24  +1
    56'h6c000800052201,  // 1940  call doubled  +1
    56'h082c0420000000,  // 1941  r22 = move r33
    56'h08560440000000,  // 1942  r43 = move r34
    56'h08580460000000,  // 1943  r44 = move r35
    56'h085a0480000000,  // 1944  r45 = move r36
    56'h8da15000002700,  // 1945  r16 = multiply_folded r42, constant[156]
    56'h084a0000000000,  // 1946  r37 = move r0
    56'h085c0100000000,  // 1947  r46 = move r8
    56'h085e0300000000,  // 1948  r47 = move r24
    56'h08600540000001,  // 1949  r48 = move r42  +1
    56'h086202c0000000,  // 1950  r49 = move r22
    56'h08640560000000,  // 1951  r50 = move r43
    56'h08660580000000,  // 1952  r51 = move r44
    56'h086805a0000001,  // 1953  r52 = move r45  +1
    56'h6c000800052581,  // 1954  call _sum  +1
    56'h080200e0000000,  // 1955  r1 = move r7
    56'h081201e0000000,  // 1956  r9 = move r15
    56'h083202e0000000,  // 1957  r25 = move r23
    56'h086003e0000000,  // 1958  r48 = move r31
    56'h084a0020000000,  // 1959  r37 = move r1
    56'h8da38000002700,  // 1960  r17 = multiply_folded r48, constant[156]
    56'h085c0120000000,  // 1961  r46 = move r9
    56'h085e0320000000,  // 1962  r47 = move r25
    56'h086202c0000000,  // 1963  r49 = move r22
    56'h08640560000001,  // 1964  r50 = move r43  +1
    56'h08660580000000,  // 1965  r51 = move r44
    56'h086805a0000001,  // 1966  r52 = move r45  +1
    56'h6c000800052581,  // 1967  call _sum  +1
    56'h080400e0000000,  // 1968  r2 = move r7
    56'h081401e0000000,  // 1969  r10 = move r15
    56'h083402e0000000,  // 1970  r26 = move r23
    56'h086003e0000000,  // 1971  r48 = move r31
    56'h084a0040000000,  // 1972  r37 = move r2
    56'h8da58000002700,  // 1973  r18 = multiply_folded r48, constant[156]
    56'h085c0140000000,  // 1974  r46 = move r10
    56'h085e0340000000,  // 1975  r47 = move r26
    56'h086202c0000000,  // 1976  r49 = move r22
    56'h08640560000001,  // 1977  r50 = move r43  +1
    56'h08660580000000,  // 1978  r51 = move r44
    56'h086805a0000001,  // 1979  r52 = move r45  +1
    56'h6c000800052581,  // 1980  call _sum  +1
    56'h080600e0000000,  // 1981  r3 = move r7
    56'h081601e0000000,  // 1982  r11 = move r15
    56'h083602e0000000   // 1983  r27 = move r23
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h086003e0000000,  // 1984  r48 = move r31
    56'h084a0060000000,  // 1985  r37 = move r3
    56'h8da78000002700,  // 1986  r19 = multiply_folded r48, constant[156]
    56'h085c0160000000,  // 1987  r46 = move r11
    56'h085e0360000000,  // 1988  r47 = move r27
    56'h086202c0000000,  // 1989  r49 = move r22
    56'h08640560000001,  // 1990  r50 = move r43  +1
    56'h08660580000000,  // 1991  r51 = move r44
    56'h086805a0000001,  // 1992  r52 = move r45  +1
    56'h6c000800052581,  // 1993  call _sum  +1
    56'h080800e0000000,  // 1994  r4 = move r7
    56'h081801e0000000,  // 1995  r12 = move r15
    56'h083802e0000000,  // 1996  r28 = move r23
    56'h086003e0000000,  // 1997  r48 = move r31
    56'h084a0080000000,  // 1998  r37 = move r4
    56'h8da98000002700,  // 1999  r20 = multiply_folded r48, constant[156]
    56'h085c0180000000,  // 2000  r46 = move r12
    56'h085e0380000000,  // 2001  r47 = move r28
    56'h086202c0000000,  // 2002  r49 = move r22
    56'h08640560000001,  // 2003  r50 = move r43  +1
    56'h08660580000000,  // 2004  r51 = move r44
    56'h086805a0000001,  // 2005  r52 = move r45  +1
    56'h6c000800052581,  // 2006  call _sum  +1
    56'h080a00e0000000,  // 2007  r5 = move r7
    56'h081a01e0000000,  // 2008  r13 = move r15
    56'h083a02e0000000,  // 2009  r29 = move r23
    56'h086003e0000000,  // 2010  r48 = move r31
    56'h084a00a0000000,  // 2011  r37 = move r5
    56'h8dab8000002700,  // 2012  r21 = multiply_folded r48, constant[156]
    56'h085c01a0000000,  // 2013  r46 = move r13
    56'h085e03a0000000,  // 2014  r47 = move r29
    56'h086202c0000000,  // 2015  r49 = move r22
    56'h08640560000001,  // 2016  r50 = move r43  +1
    56'h08660580000000,  // 2017  r51 = move r44
    56'h086805a0000001,  // 2018  r52 = move r45  +1
    56'h6c000800052581,  // 2019  call _sum  +1
    56'h080c00e0000000,  // 2020  r6 = move r7
    56'h081c01e0000000,  // 2021  r14 = move r15
    56'h083c02e0000000,  // 2022  r30 = move r23
    56'h086003e0000000,  // 2023  r48 = move r31
    56'h084a00c0000000,  // 2024  r37 = move r6
    56'h8dad8000002700,  // 2025  r22 = multiply_folded r48, constant[156]
    56'h085c01c0000000,  // 2026  r46 = move r14
    56'h085e03c0000000,  // 2027  r47 = move r30
    56'h086202c0000000,  // 2028  r49 = move r22
    56'h08640560000001,  // 2029  r50 = move r43  +1
    56'h08660580000000,  // 2030  r51 = move r44
    56'h086805a0000001,  // 2031  r52 = move r45  +1
    56'h6c000800052581,  // 2032  call _sum  +1
    56'h080e00e0000000,  // 2033  r7 = move r7
    56'h081e01e0000000,  // 2034  r15 = move r15
    56'h083e02e0000000,  // 2035  r31 = move r23
    56'h082e03e0000000,  // 2036  r23 = move r31
    56'h09ca0000000000,  // 2037  r37 = move constant[0]
    56'h8daeb800002700,  // 2038  r23 = multiply_folded r23, constant[156]
    56'h09d60000000800,  // 2039  r43 = move constant[32]
    56'h09d80000001000,  // 2040  r44 = move constant[64]
    56'h40040000107f00,  // 2041  f2 = test_bit other_digits, 252
    56'h942e0000000000,  // 2042  r23 = negate_modular r0
    56'h40060000103700,  // 2043  f3 = test_bit digits, 252
    56'h08dab804000000,  // 2044  r45 = move f2 ? r0 : r23
    56'h945c0540000000,  // 2045  r46 = negate_modular r42
    56'h945404a0000000,  // 2046  r42 = negate_modular r37
    56'h08cb7544000000   // 2047  r37 = move f2 ? r42 : r46
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h08d554a6000000,  // 2048  r42 = move f3 ? r37 : r42
    56'h945c0580000000,  // 2049  r46 = negate_modular r44
    56'h8c4b6d40000000,  // 2050  r37 = multiply_folded r45, r42
    56'h08d97586000000,  // 2051  r44 = move f3 ? r44 : r46
    56'h8c544560000000,  // 2052  r42 = multiply_folded r8, r43
    56'h8c576d60000000,  // 2053  r43 = multiply_folded r45, r43
    56'h8c584540000000,  // 2054  r44 = multiply_folded r8, r42
    56'h8c572d80000000,  // 2055  r43 = multiply_folded r37, r44
    56'h58020000003c04,  // 2056  c1 = count 240  +4
    56'h18595d80000000,  // 2057  r44 = add_modular r43, r44
    56'h1856c560000000,  // 2058  r43 = add_modular r24, r43
    56'h1c4ac560000000,  // 2059  r37 = subtract_modular r24, r43
    56'h1c5554a0000000,  // 2060  r42 = subtract_modular r42, r37
    56'h8c4b6560000000,  // 2061  r37 = multiply_folded r44, r43
    56'h8c552d40000000,  // 2062  r42 = multiply_folded r37, r42
    56'h8c575ca0000006,  // 2063  r43 = multiply_folded r43, r37  +6
    56'h90592ca0000000,  // 2064  r44 = square_folded r37
    56'h905b5540000000,  // 2065  r45 = square_folded r42
    56'h905d5d60000000,  // 2066  r46 = square_folded r43
    56'h18592ca0000001,  // 2067  r44 = add_modular r37, r37  +1
    56'h8c5f6540000002,  // 2068  r47 = multiply_folded r44, r42  +2
    56'h185d65a0000000,  // 2069  r46 = add_modular r44, r45
    56'h185f75c0000001,  // 2070  r47 = add_modular r46, r46  +1
    56'h1c5975e0000000,  // 2071  r44 = subtract_modular r46, r47
    56'h1c5b65a0000000,  // 2072  r45 = subtract_modular r44, r45
    56'h8c5965c0000000,  // 2073  r44 = multiply_folded r44, r46
    56'h8c597d80000000,  // 2074  r44 = multiply_folded r47, r44
    56'h8c5b75a0000001,  // 2075  r45 = multiply_folded r46, r45  +1
    56'h400408001042c0,  // 2076  f2 = test_bit c1, other_digits, 11
    56'h40080800104280,  // 2077  f4 = test_bit c1, other_digits, 10
    56'h40060800104240,  // 2078  f3 = test_bit c1, other_digits, 9
    56'h90596580000000,  // 2079  r44 = square_folded r44
    56'h905b6580000000,  // 2080  r45 = square_folded r44
    56'h90596da0000000,  // 2081  r44 = square_folded r45
    56'h18596580000000,  // 2082  r44 = add_modular r44, r44
    56'h40080800104200,  // 2083  f4 = test_bit c1, other_digits, 8
    56'h8c5965a0000000,  // 2084  r44 = multiply_folded r44, r45
    56'h48002040000240,  // 2085  index = start_index f4, f2, 9
    56'h4c001840000240,  // 2086  index = extend_index f3, f2, 9
    56'h185d6580000000,  // 2087  r46 = add_modular r44, r44
    56'h185f6d80000000,  // 2088  r47 = add_modular r45, r44
    56'h4c002040000240,  // 2089  index = extend_index f4, f2, 9
    56'h1c5b6d80000000,  // 2090  r45 = subtract_modular r45, r44
    56'h1c5b7dc0000000,  // 2091  r45 = subtract_modular r47, r46
    56'h8c5d7da0000000,  // 2092  r46 = multiply_folded r47, r45
    56'h8c5f65a0000000,  // 2093  r47 = multiply_folded r44, r45
    56'h8c616de0000000,  // 2094  r48 = multiply_folded r45, r47
    56'h09580000000000,  // 2095  r44 = move r[0 + index]
    56'h095a0200000002,  // 2096  r45 = move r[16 + index]  +2
    56'h905f75c0000000,  // 2097  r47 = square_folded r46
    56'h90617de0000000,  // 2098  r48 = square_folded r47
    56'h90638600000000,  // 2099  r49 = square_folded r48
    56'h185f7de0000000,  // 2100  r47 = add_modular r47, r47
    56'h945c0580000000,  // 2101  r46 = negate_modular r44
    56'h8c5f7dc0000002,  // 2102  r47 = multiply_folded r47, r46  +2
    56'h186385e0000000,  // 2103  r49 = add_modular r48, r47
    56'h18658e20000001,  // 2104  r50 = add_modular r49, r49  +1
    56'h1c6185e0000000,  // 2105  r48 = subtract_modular r48, r47
    56'h1c618e40000000,  // 2106  r48 = subtract_modular r49, r50
    56'h8c5f8e00000000,  // 2107  r47 = multiply_folded r49, r48
    56'h8c618620000000,  // 2108  r48 = multiply_folded r48, r49
    56'h8c617e00000000,  // 2109  r48 = multiply_folded r47, r48
    56'h08d97584000000,  // 2110  r44 = move f2 ? r44 : r46
    56'h095c0100000002   // 2111  r46 = move r[8 + index]  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h90617de0000000,  // 2112  r48 = square_folded r47
    56'h90638600000000,  // 2113  r49 = square_folded r48
    56'h90638600000000,  // 2114  r49 = square_folded r48
    56'h18618600000000,  // 2115  r48 = add_modular r48, r48
    56'h945e05a0000000,  // 2116  r47 = negate_modular r45
    56'h8c6185e0000002,  // 2117  r48 = multiply_folded r48, r47  +2
    56'h18658e20000000,  // 2118  r50 = add_modular r49, r49
    56'h18678e00000001,  // 2119  r51 = add_modular r49, r48  +1
    56'h1c638e00000000,  // 2120  r49 = subtract_modular r49, r48
    56'h1c659e40000000,  // 2121  r50 = subtract_modular r51, r50
    56'h8c5f9e20000000,  // 2122  r47 = multiply_folded r51, r49
    56'h8c619660000000,  // 2123  r48 = multiply_folded r50, r51
    56'h8c618620000000,  // 2124  r48 = multiply_folded r48, r49
    56'h08db7da4000000,  // 2125  r45 = move f2 ? r45 : r47
    56'h8c5b8640000000,  // 2126  r45 = multiply_folded r48, r50
    56'h400a08000ffa80,  // 2127  f5 = test_bit c1, digits, 10
    56'h400608000ffa40,  // 2128  f3 = test_bit c1, digits, 9
    56'h8c597dc0000000,  // 2129  r44 = multiply_folded r47, r46
    56'h8d5b8300000000,  // 2130  r45 = multiply_folded r48, r[24 + index]
    56'h8c5d85a0000000,  // 2131  r46 = multiply_folded r48, r45
    56'h8c5f7d80000000,  // 2132  r47 = multiply_folded r47, r44
    56'h8c616d80000000,  // 2133  r48 = multiply_folded r45, r44
    56'h8c636dc0000000,  // 2134  r49 = multiply_folded r45, r46
    56'h400408000ffac0,  // 2135  f2 = test_bit c1, digits, 11
    56'h400808000ffa00,  // 2136  f4 = test_bit c1, digits, 8
    56'h400a08000ff9c0,  // 2137  f5 = test_bit c1, digits, 7
    56'h400c08000ff980,  // 2138  f6 = test_bit c1, digits, 6
    56'h48002840000240,  // 2139  index = start_index f5, f2, 9
    56'h185b6dc0000000,  // 2140  r45 = add_modular r45, r46
    56'h1c596dc0000000,  // 2141  r44 = subtract_modular r45, r46
    56'h1c5d6600000000,  // 2142  r46 = subtract_modular r44, r48
    56'h185d8de0000000,  // 2143  r46 = add_modular r49, r47
    56'h8c5965c0000000,  // 2144  r44 = multiply_folded r44, r46
    56'h8c5b75a0000000,  // 2145  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2146  r46 = multiply_folded r45, r44
    56'h4c001840000240,  // 2147  index = extend_index f3, f2, 9
    56'h4c002040000240,  // 2148  index = extend_index f4, f2, 9
    56'h4c002840000240,  // 2149  index = extend_index f5, f2, 9
    56'h4c003040000240,  // 2150  index = extend_index f6, f2, 9
    56'h905b6580000000,  // 2151  r45 = square_folded r44
    56'h905d6da0000000,  // 2152  r46 = square_folded r45
    56'h905f75c0000000,  // 2153  r47 = square_folded r46
    56'h185b6da0000000,  // 2154  r45 = add_modular r45, r45
    56'h0a580000001000,  // 2155  r44 = move constant[64 + index]
    56'h8c616d80000002,  // 2156  r48 = multiply_folded r45, r44  +2
    56'h185f75a0000000,  // 2157  r47 = add_modular r46, r45
    56'h18617de0000001,  // 2158  r48 = add_modular r47, r47  +1
    56'h1c5b7e00000000,  // 2159  r45 = subtract_modular r47, r48
    56'h1c5d75a0000000,  // 2160  r46 = subtract_modular r46, r45
    56'h8c5f85a0000000,  // 2161  r47 = multiply_folded r48, r45
    56'h8c617dc0000000,  // 2162  r48 = multiply_folded r47, r46
    56'h8c636de0000000,  // 2163  r49 = multiply_folded r45, r47
    56'h0a5a0000000000,  // 2164  r45 = move constant[0 + index]
    56'h945c0580000002,  // 2165  r46 = negate_modular r44  +2
    56'h90657de0000000,  // 2166  r50 = square_folded r47
    56'h90618600000000,  // 2167  r48 = square_folded r48
    56'h90638e20000000,  // 2168  r49 = square_folded r49
    56'h945e05a0000000,  // 2169  r47 = negate_modular r45
    56'h18637de0000000,  // 2170  r49 = add_modular r47, r47
    56'h400608001041c0,  // 2171  f3 = test_bit c1, other_digits, 7
    56'h40080800104180,  // 2172  f4 = test_bit c1, other_digits, 6
    56'h8c638e00000000,  // 2173  r49 = multiply_folded r49, r48
    56'h1c619600000000,  // 2174  r48 = subtract_modular r50, r48
    56'h18599600000000   // 2175  r44 = add_modular r50, r48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h08dd7584000000,  // 2176  r46 = move f2 ? r44 : r46
    56'h18638e20000000,  // 2177  r49 = add_modular r49, r49
    56'h8c5b6600000000,  // 2178  r45 = multiply_folded r44, r48
    56'h1c616620000000,  // 2179  r48 = subtract_modular r44, r49
    56'h8c5b8e00000000,  // 2180  r45 = multiply_folded r49, r48
    56'h8c5b8e00000000,  // 2181  r45 = multiply_folded r49, r48
    56'h08d97da4000000,  // 2182  r44 = move f2 ? r45 : r47
    56'h8c598580000000,  // 2183  r44 = multiply_folded r48, r44
    56'h0a5e0000000800,  // 2184  r47 = move constant[32 + index]
    56'h8c5b6d80000000,  // 2185  r45 = multiply_folded r45, r44
    56'h8c5d6de0000000,  // 2186  r46 = multiply_folded r45, r47
    56'h8c5f6dc0000000,  // 2187  r47 = multiply_folded r45, r46
    56'h8c616de0000000,  // 2188  r48 = multiply_folded r45, r47
    56'h8c636d80000000,  // 2189  r49 = multiply_folded r45, r44
    56'h40040800104140,  // 2190  f2 = test_bit c1, other_digits, 5
    56'h40040800104100,  // 2191  f2 = test_bit c1, other_digits, 4
    56'h48002060000240,  // 2192  index = start_index f4, f3, 9
    56'h4c001060000240,  // 2193  index = extend_index f2, f3, 9
    56'h4c001060000240,  // 2194  index = extend_index f2, f3, 9
    56'h185965e0000000,  // 2195  r44 = add_modular r44, r47
    56'h1c5d65e0000000,  // 2196  r46 = subtract_modular r44, r47
    56'h1c5b7620000000,  // 2197  r45 = subtract_modular r46, r49
    56'h185f85a0000000,  // 2198  r47 = add_modular r48, r45
    56'h8c5d65c0000000,  // 2199  r46 = multiply_folded r44, r46
    56'h8c5d7d80000000,  // 2200  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  // 2201  r47 = multiply_folded r46, r45
    56'h09580000000000,  // 2202  r44 = move r[0 + index]
    56'h095a0200000002,  // 2203  r45 = move r[16 + index]  +2
    56'h905d75c0000000,  // 2204  r46 = square_folded r46
    56'h905d75c0000000,  // 2205  r46 = square_folded r46
    56'h185d75c0000000,  // 2206  r46 = add_modular r46, r46
    56'h90617de0000000,  // 2207  r48 = square_folded r47
    56'h8c6375e0000002,  // 2208  r49 = multiply_folded r46, r47  +2
    56'h185f75c0000002,  // 2209  r47 = add_modular r46, r46  +2
    56'h185d7600000000,  // 2210  r46 = add_modular r46, r48
    56'h1c5f7600000000,  // 2211  r47 = subtract_modular r46, r48
    56'h1c5f75e0000000,  // 2212  r47 = subtract_modular r46, r47
    56'h8c6175e0000000,  // 2213  r48 = multiply_folded r46, r47
    56'h8c638de0000000,  // 2214  r49 = multiply_folded r49, r47
    56'h8c657dc0000000,  // 2215  r50 = multiply_folded r47, r46
    56'h945c05a0000000,  // 2216  r46 = negate_modular r45
    56'h095e0100000002,  // 2217  r47 = move r[8 + index]  +2
    56'h90618600000000,  // 2218  r48 = square_folded r48
    56'h90658e20000000,  // 2219  r50 = square_folded r49
    56'h90679640000000,  // 2220  r51 = square_folded r50
    56'h94620580000000,  // 2221  r49 = negate_modular r44
    56'h18658e20000001,  // 2222  r50 = add_modular r49, r49  +1
    56'h8c679600000001,  // 2223  r51 = multiply_folded r50, r48  +1
    56'h1c619600000000,  // 2224  r48 = subtract_modular r50, r48
    56'h18659600000000,  // 2225  r50 = add_modular r50, r48
    56'h18679e60000000,  // 2226  r51 = add_modular r51, r51
    56'h8c5b9600000000,  // 2227  r45 = multiply_folded r50, r48
    56'h1c619660000000,  // 2228  r48 = subtract_modular r50, r51
    56'h8c5b9e00000000,  // 2229  r45 = multiply_folded r51, r48
    56'h8c5b9e00000000,  // 2230  r45 = multiply_folded r51, r48
    56'h08d98d86000000,  // 2231  r44 = move f3 ? r44 : r49
    56'h8c598640000000,  // 2232  r44 = multiply_folded r48, r50
    56'h08dd75a6000000,  // 2233  r46 = move f3 ? r45 : r46
    56'h8c596de0000000,  // 2234  r44 = multiply_folded r45, r47
    56'h8c5b6d80000000,  // 2235  r45 = multiply_folded r45, r44
    56'h8c5d6dc0000000,  // 2236  r46 = multiply_folded r45, r46
    56'h8c5f6de0000000,  // 2237  r47 = multiply_folded r45, r47
    56'h8c616d80000000,  // 2238  r48 = multiply_folded r45, r44
    56'h8d596300000002   // 2239  r44 = multiply_folded r44, r[24 + index]  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h400408000ff940,  // 2240  f2 = test_bit c1, digits, 5
    56'h400608000ff8c0,  // 2241  f3 = test_bit c1, digits, 3
    56'h400808000ff880,  // 2242  f4 = test_bit c1, digits, 2
    56'h1c616600000000,  // 2243  r48 = subtract_modular r44, r48
    56'h1c5965c0000000,  // 2244  r44 = subtract_modular r44, r46
    56'h185b65c0000000,  // 2245  r45 = add_modular r44, r46
    56'h185d7da0000000,  // 2246  r46 = add_modular r47, r45
    56'h8c596600000000,  // 2247  r44 = multiply_folded r44, r48
    56'h8c5b75a0000000,  // 2248  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2249  r46 = multiply_folded r45, r44
    56'h400a08000ff900,  // 2250  f5 = test_bit c1, digits, 4
    56'h400a08000ff840,  // 2251  f5 = test_bit c1, digits, 1
    56'h400c08000ff800,  // 2252  f6 = test_bit c1, digits
    56'h48002840000240,  // 2253  index = start_index f5, f2, 9
    56'h90596580000000,  // 2254  r44 = square_folded r44
    56'h905b6da0000000,  // 2255  r45 = square_folded r45
    56'h905d75c0000000,  // 2256  r46 = square_folded r46
    56'h185b6da0000000,  // 2257  r45 = add_modular r45, r45
    56'h4c001840000240,  // 2258  index = extend_index f3, f2, 9
    56'h8c5f6d80000000,  // 2259  r47 = multiply_folded r45, r44
    56'h4c002040000240,  // 2260  index = extend_index f4, f2, 9
    56'h4c002840000240,  // 2261  index = extend_index f5, f2, 9
    56'h185d6d80000000,  // 2262  r46 = add_modular r45, r44
    56'h185f75c0000000,  // 2263  r47 = add_modular r46, r46
    56'h4c003040000240,  // 2264  index = extend_index f6, f2, 9
    56'h1c5975e0000000,  // 2265  r44 = subtract_modular r46, r47
    56'h1c5b6d80000000,  // 2266  r45 = subtract_modular r45, r44
    56'h8c5d7d80000000,  // 2267  r46 = multiply_folded r47, r44
    56'h8c5f65c0000000,  // 2268  r47 = multiply_folded r44, r46
    56'h8c5f75a0000000,  // 2269  r47 = multiply_folded r46, r45
    56'h0a580000000000,  // 2270  r44 = move constant[0 + index]
    56'h0a5a0000001002,  // 2271  r45 = move constant[64 + index]  +2
    56'h905f75c0000000,  // 2272  r47 = square_folded r46
    56'h90617de0000000,  // 2273  r48 = square_folded r47
    56'h90617de0000000,  // 2274  r48 = square_folded r47
    56'h185d75c0000000,  // 2275  r46 = add_modular r46, r46
    56'h945c05a0000000,  // 2276  r46 = negate_modular r45
    56'h8c6375e0000001,  // 2277  r49 = multiply_folded r46, r47  +1
    56'h400608001040c0,  // 2278  f3 = test_bit c1, other_digits, 3
    56'h18638600000000,  // 2279  r49 = add_modular r48, r48
    56'h18657e00000000,  // 2280  r50 = add_modular r47, r48
    56'h40080800104080,  // 2281  f4 = test_bit c1, other_digits, 2
    56'h1c5f9620000000,  // 2282  r47 = subtract_modular r50, r49
    56'h1c617e00000000,  // 2283  r48 = subtract_modular r47, r48
    56'h8c5f8de0000000,  // 2284  r47 = multiply_folded r49, r47
    56'h8c619600000000,  // 2285  r48 = multiply_folded r50, r48
    56'h8c637e40000000,  // 2286  r49 = multiply_folded r47, r50
    56'h08db75a4000000,  // 2287  r45 = move f2 ? r45 : r46
    56'h945c0580000000,  // 2288  r46 = negate_modular r44
    56'h400a0800104040,  // 2289  f5 = test_bit c1, other_digits, 1
    56'h400c0800104000,  // 2290  f6 = test_bit c1, other_digits
    56'h90617de0000000,  // 2291  r48 = square_folded r47
    56'h90638600000000,  // 2292  r49 = square_folded r48
    56'h90598e20000000,  // 2293  r44 = square_folded r49
    56'h185f7de0000000,  // 2294  r47 = add_modular r47, r47
    56'h0a5e0000000800,  // 2295  r47 = move constant[32 + index]
    56'h8c597e00000000,  // 2296  r44 = multiply_folded r47, r48
    56'h48002060000240,  // 2297  index = start_index f4, f3, 9
    56'h4c002860000240,  // 2298  index = extend_index f5, f3, 9
    56'h08dd7584000000,  // 2299  r46 = move f2 ? r44 : r46
    56'h18658620000000,  // 2300  r50 = add_modular r48, r49
    56'h4c003060000240,  // 2301  index = extend_index f6, f3, 9
    56'h18616580000000,  // 2302  r48 = add_modular r44, r44
    56'h1c618620000000   // 2303  r48 = subtract_modular r48, r49
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h1c619600000000,  // 2304  r48 = subtract_modular r50, r48
    56'h8c639600000000,  // 2305  r49 = multiply_folded r50, r48
    56'h8c658640000000,  // 2306  r50 = multiply_folded r48, r50
    56'h8c656600000000,  // 2307  r50 = multiply_folded r44, r48
    56'h09580000000000,  // 2308  r44 = move r[0 + index]
    56'h09600200000002,  // 2309  r48 = move r[16 + index]  +2
    56'h90638e20000000,  // 2310  r49 = square_folded r49
    56'h90679640000000,  // 2311  r51 = square_folded r50
    56'h90679640000000,  // 2312  r51 = square_folded r50
    56'h94640600000000,  // 2313  r50 = negate_modular r48
    56'h18679640000001,  // 2314  r51 = add_modular r50, r50  +1
    56'h8c699e20000001,  // 2315  r52 = multiply_folded r51, r49  +1
    56'h18699e60000000,  // 2316  r52 = add_modular r51, r51
    56'h18639e20000000,  // 2317  r49 = add_modular r51, r49
    56'h1c679e20000001,  // 2318  r51 = subtract_modular r51, r49  +1
    56'h1c6b8e80000000,  // 2319  r53 = subtract_modular r49, r52
    56'h8c638e60000000,  // 2320  r49 = multiply_folded r49, r51
    56'h946c0580000000,  // 2321  r54 = negate_modular r44
    56'h8c63a6a0000000,  // 2322  r49 = multiply_folded r52, r53
    56'h08e19606000000,  // 2323  r48 = move f3 ? r48 : r50
    56'h8c5da660000001,  // 2324  r46 = multiply_folded r52, r51  +1
    56'h8c5bae20000000,  // 2325  r45 = multiply_folded r53, r49
    56'h8c5d8dc0000000,  // 2326  r46 = multiply_folded r49, r46
    56'h8c5f8de0000000,  // 2327  r47 = multiply_folded r49, r47
    56'h8c638dc0000000,  // 2328  r49 = multiply_folded r49, r46
    56'h8c658de0000000,  // 2329  r50 = multiply_folded r49, r47
    56'h8c5f75a0000005,  // 2330  r47 = multiply_folded r46, r45  +5
    56'h1c637e20000000,  // 2331  r49 = subtract_modular r47, r49
    56'h1c5b6de0000000,  // 2332  r45 = subtract_modular r45, r47
    56'h185f6de0000000,  // 2333  r47 = add_modular r45, r47
    56'h8c596e20000000,  // 2334  r44 = multiply_folded r45, r49
    56'h185b95c0000000,  // 2335  r45 = add_modular r50, r46
    56'h8c597da0000000,  // 2336  r44 = multiply_folded r47, r45
    56'h8c596de0000000,  // 2337  r44 = multiply_folded r45, r47
    56'h095a0100000000,  // 2338  r45 = move r[8 + index]
    56'h8c596e20000000,  // 2339  r44 = multiply_folded r45, r49
    56'h08ddb586000000,  // 2340  r46 = move f3 ? r44 : r54
    56'h8c5965a0000000,  // 2341  r44 = multiply_folded r44, r45
    56'h8c5b65c0000000,  // 2342  r45 = multiply_folded r44, r46
    56'h8d5d6300000000,  // 2343  r46 = multiply_folded r44, r[24 + index]
    56'h8c5f65c0000000,  // 2344  r47 = multiply_folded r44, r46
    56'h8c6165a0000000,  // 2345  r48 = multiply_folded r44, r45
    56'h8c596600000005,  // 2346  r44 = multiply_folded r44, r48  +5
    56'h1c5b65e0000000,  // 2347  r45 = subtract_modular r44, r47
    56'h185f85a0000000,  // 2348  r47 = add_modular r48, r45
    56'h18597580000000,  // 2349  r44 = add_modular r46, r44
    56'h1c5d7580000000,  // 2350  r46 = subtract_modular r46, r44
    56'h8c4b7d80000000,  // 2351  r37 = multiply_folded r47, r44
    56'h8c5575a0000000,  // 2352  r42 = multiply_folded r46, r45
    56'h8c5765c0000002,  // 2353  r43 = multiply_folded r44, r46  +2
    56'h60000980020401,  // 2354  loop c1 to 2064  +1
    56'h00000000000001,  // 2355  nop  +1
    56'h09d00000002340,  // 2356  r40 = move #1
    56'h084e04c0000000,  // 2357  r39 = move r38
    56'h08520400000001,  // 2358  r41 = move r32  +1
    56'h6c000800052201,  // 2359  call doubled  +1
    56'h084e0420000000,  // 2360  r39 = move r33
    56'h08520440000000,  // 2361  r41 = move r34
    56'h08500460000001,  // 2362  r40 = move r35  +1
    56'h6c000800052201,  // 2363  call doubled  +1
    56'h084e0420000000,  // 2364  r39 = move r33
    56'h08520440000000,  // 2365  r41 = move r34
    56'h08500460000001,  // 2366  r40 = move r35  +1
    56'h6c000800052201   // 2367  call doubled  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h084e0420000000,  // 2368  r39 = move r33
    56'h08520440000000,  // 2369  r41 = move r34
    56'h08500460000001,  // 2370  r40 = move r35  +1
    56'h6c000800052201,  // 2371  call doubled  +1
    56'h08000420000000,  // 2372  r0 = move r33
    56'h08020440000000,  // 2373  r1 = move r34
    56'h08000460000000,  // 2374  r0 = move r35
    56'h8c000560000000,  // 2375  r0 = multiply_folded r0, r43
    56'h8c032800000000,  // 2376  r1 = multiply_folded r37, r0
    56'h8c015000000001,  // 2377  r0 = multiply_folded r42, r0  +1
    56'h8c020d60000000,  // 2378  r1 = multiply_folded r1, r43
    56'h8c015800000002,  // 2379  r0 = multiply_folded r43, r0  +2
    56'h1c020800000001,  // 2380  r1 = subtract_modular r1, r0  +1
    56'h38040020000000,  // 2381  f2 = test_zero r1
    56'h1c000020000000,  // 2382  r0 = subtract_modular r0, r1
    56'h38060000000000,  // 2383  f3 = test_zero r0
    56'h38080000000001,  // 2384  f4 = test_zero r0  +1
    56'h440618600000c0,  // 2385  f3 = logic f3, f3, 3
    56'h44041080000200,  // 2386  f2 = logic f2, f4, 8
    56'h44041060000200,  // 2387  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2388  f2 = logic f2, f2, 12
    56'h70000000000001,  // 2389  return  +1
    // point_mul
    56'h58040000000500,  // 2390  c2 = count 20
    56'h7800122000002c,  // 2391  random = seed c2  +44
    56'h6c000800013301,  // 2392  call scrub  +1
    56'h58040000000800,  // 2393  c2 = count 32
    56'h78001300034002,  // 2394  key = refresh c2  +2
    56'h6c000800052981,  // 2395  call _selected_reaches_n  +1
    56'h44021000000300,  // 2396  f1 = logic f2, 12
    56'h68000002025801,  // 2397  skip to 2400 unless f1  +1
    56'h740000000001c0,  // 2398  report 7
    56'h7c000000000001,  // 2399  halt  +1
    56'h6c002000052e81,  // 2400  call _is_on_curve  +1
    56'h44021000000300,  // 2401  f1 = logic f2, 12
    56'h6c002000052e81,  // 2402  call _is_on_curve  +1
    56'h44041000000300,  // 2403  f2 = logic f2, 12
    56'h44040840000180,  // 2404  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2405  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2406  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2407  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2408  report f2, 15
    56'h440208200000c0,  // 2409  f1 = logic f1, f1, 3
    56'h68000002025b41,  // 2410  skip to 2413 unless f1  +1
    56'h740000000001c0,  // 2411  report 7
    56'h7c000000000001,  // 2412  halt  +1
    56'h50000000026800,  // 2413  loaded = load checks_subgroup
    56'h00000000000000,  // 2414  nop
    56'h0a800000000001,  // 2415  r0 = move loaded  +1
    56'h38020000000002,  // 2416  f1 = test_zero r0  +2
    56'h440208200000c0,  // 2417  f1 = logic f1, f1, 3
    56'h50000000026800,  // 2418  loaded = load checks_subgroup
    56'h00000000000000,  // 2419  nop
    56'h0a800000000001,  // 2420  r0 = move loaded  +1
    56'h38040000000002,  // 2421  f2 = test_zero r0  +2
    56'h440410400000c0,  // 2422  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2423  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2424  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2425  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2426  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2427  report f2, 15
    56'h68000002026281,  // 2428  skip to 2442 unless f1  +1
    56'h6c002000053681,  // 2429  call _has_order_n  +1
    56'h44021000000300,  // 2430  f1 = logic f2, 12
    56'h6c002000053681   // 2431  call _has_order_n  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h44041000000300,  // 2432  f2 = logic f2, 12
    56'h44040840000180,  // 2433  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2434  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2435  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2436  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2437  report f2, 15
    56'h440208200000c0,  // 2438  f1 = logic f1, f1, 3
    56'h68000002026281,  // 2439  skip to 2442 unless f1  +1
    56'h740000000001c0,  // 2440  report 7
    56'h7c000000000001,  // 2441  halt  +1
    56'h58040000000500,  // 2442  c2 = count 20
    56'h78001200010b02,  // 2443  factor = entropy c2  +2
    56'h6c000800053f41,  // 2444  call multiple_of_n  +1
    56'h50000000004407,  // 2445  loaded = load blinded  +7
    56'h00000000000000,  // 2446  nop
    56'h0a800000000001,  // 2447  r0 = move loaded  +1
    56'h54000000004747,  // 2448  witness = store r0  +7
    56'h50000000004604,  // 2449  loaded = load blinded, 8  +4
    56'h00000000000000,  // 2450  nop
    56'h0a800000000001,  // 2451  r0 = move loaded  +1
    56'h54000000004944,  // 2452  witness = store r0, 8  +4
    56'h00000000000001,  // 2453  nop  +1
    56'h6c000800053f41,  // 2454  call multiple_of_n  +1
    56'h50000000004407,  // 2455  loaded = load blinded  +7
    56'h00000000000000,  // 2456  nop
    56'h0a800000000000,  // 2457  r0 = move loaded
    56'h50000000004747,  // 2458  loaded = load witness  +7
    56'h00000000000000,  // 2459  nop
    56'h16800000000001,  // 2460  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2461  f1 = test_zero r0  +2
    56'h44020820000300,  // 2462  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2463  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2464  report f1, 15
    56'h50000000004604,  // 2465  loaded = load blinded, 8  +4
    56'h00000000000000,  // 2466  nop
    56'h0a800000000000,  // 2467  r0 = move loaded
    56'h50000000004944,  // 2468  loaded = load witness, 8  +4
    56'h00000000000000,  // 2469  nop
    56'h16800000000001,  // 2470  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2471  f1 = test_zero r0  +2
    56'h44020820000300,  // 2472  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2473  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2474  report f1, 15
    56'h6c000800013301,  // 2475  call scrub  +1
    56'h58040000000d00,  // 2476  c2 = count 52
    56'h78001340011002,  // 2477  blinded = add_shares c2  +2
    56'h6c000800054b01,  // 2478  call _one_if_p_folds  +1
    56'h54000000008440,  // 2479  folds = store r0
    56'h00000000000001,  // 2480  nop  +1
    56'h6c000800054b01,  // 2481  call _one_if_p_folds  +1
    56'h08000000000000,  // 2482  r0 = move r0
    56'h50000000008440,  // 2483  loaded = load folds
    56'h00000000000000,  // 2484  nop
    56'h16800000000001,  // 2485  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2486  f1 = test_zero r0  +2
    56'h44020820000300,  // 2487  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2488  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2489  report f1, 15
    56'h40020000108802,  // 2490  f1 = test_bit folds  +2
    56'h68000002027701,  // 2491  skip to 2524 unless f1  +1
    56'h6c000800054e81,  // 2492  call _modulo_p  +1
    56'h08040220000000,  // 2493  r2 = move r17
    56'h0b000000000001,  // 2494  r0 = move random  +1
    56'h8c000040000006   // 2495  r0 = multiply_folded r0, r2  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h38020000000002,  // 2496  f1 = test_zero r0  +2
    56'h54800042008487,  // 2497  model_factor = store f1 ? r2 : r0  +7
    56'h50000000001447,  // 2498  loaded = load operand0  +7
    56'h00000000000000,  // 2499  nop
    56'h0a800000000001,  // 2500  r0 = move loaded  +1
    56'h8c080040000000,  // 2501  r4 = multiply_folded r0, r2
    56'h50000000001647,  // 2502  loaded = load operand1  +7
    56'h00000000000000,  // 2503  nop
    56'h0a800000000001,  // 2504  r0 = move loaded  +1
    56'h8c0a0040000006,  // 2505  r5 = multiply_folded r0, r2  +6
    56'h6c000800055041,  // 2506  call _store  +1
    56'h6c000800054e81,  // 2507  call _modulo_p  +1
    56'h08000220000000,  // 2508  r0 = move r17
    56'h50000000001447,  // 2509  loaded = load operand0  +7
    56'h00000000000000,  // 2510  nop
    56'h0a820000000001,  // 2511  r1 = move loaded  +1
    56'h8c020800000000,  // 2512  r1 = multiply_folded r1, r0
    56'h50000000001647,  // 2513  loaded = load operand1  +7
    56'h00000000000000,  // 2514  nop
    56'h0a840000000001,  // 2515  r2 = move loaded  +1
    56'h8c041000000006,  // 2516  r2 = multiply_folded r2, r0  +6
    56'h6c0008000556c1,  // 2517  call _check  +1
    56'h6c002000056401,  // 2518  call _ladder  +1
    56'h08000000000000,  // 2519  r0 = move r0
    56'h08020020000000,  // 2520  r1 = move r1
    56'h08040040000000,  // 2521  r2 = move r2
    56'h44020800000300,  // 2522  f1 = logic f1, 12
    56'h6c0028000595c1,  // 2523  call _release  +1
    56'h40020000108802,  // 2524  f1 = test_bit folds  +2
    56'h440208200000c0,  // 2525  f1 = logic f1, f1, 3
    56'h68000002027fc1,  // 2526  skip to 2559 unless f1  +1
    56'h6c000800059841,  // 2527  call _modulo_p  +1
    56'h080400a0000000,  // 2528  r2 = move r5
    56'h0b020000000001,  // 2529  r1 = move random  +1
    56'h20020840000000,  // 2530  r1 = multiply r1, r2
    56'h50000000001447,  // 2531  loaded = load operand0  +7
    56'h00000000000000,  // 2532  nop
    56'h0a820000000001,  // 2533  r1 = move loaded  +1
    56'h200c0840000001,  // 2534  r6 = multiply r1, r2  +1
    56'h38020020000002,  // 2535  f1 = test_zero r1  +2
    56'h54800842008487,  // 2536  model_factor = store f1 ? r2 : r1  +7
    56'h50000000001647,  // 2537  loaded = load operand1  +7
    56'h00000000000000,  // 2538  nop
    56'h0a820000000001,  // 2539  r1 = move loaded  +1
    56'h200e084000000d,  // 2540  r7 = multiply r1, r2  +13
    56'h6c000800059bc1,  // 2541  call _store  +1
    56'h6c000800059841,  // 2542  call _modulo_p  +1
    56'h080000a0000000,  // 2543  r0 = move r5
    56'h50000000001447,  // 2544  loaded = load operand0  +7
    56'h00000000000000,  // 2545  nop
    56'h0a820000000001,  // 2546  r1 = move loaded  +1
    56'h20020800000000,  // 2547  r1 = multiply r1, r0
    56'h50000000001647,  // 2548  loaded = load operand1  +7
    56'h00000000000000,  // 2549  nop
    56'h0a820000000001,  // 2550  r1 = move loaded  +1
    56'h2004080000000d,  // 2551  r2 = multiply r1, r0  +13
    56'h6c00080005a2c1,  // 2552  call _check  +1
    56'h6c00200005b041,  // 2553  call _ladder  +1
    56'h08000000000000,  // 2554  r0 = move r0
    56'h08020020000000,  // 2555  r1 = move r1
    56'h08040040000000,  // 2556  r2 = move r2
    56'h44020800000300,  // 2557  f1 = logic f1, 12
    56'h6c00280005e281,  // 2558  call _release  +1
    56'h70001000000001   // 2559  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    // given_digest
    56'h50000000002440,  // 2560  loaded = load operand5
    56'h00000000000000,  // 2561  nop
    56'h0a800000000001,  // 2562  r0 = move loaded  +1
    56'h158000000027c1,  // 2563  r0 = subtract r0, #32  +1
    56'h38020000000002,  // 2564  f1 = test_zero r0  +2
    56'h50000000002440,  // 2565  loaded = load operand5
    56'h00000000000000,  // 2566  nop
    56'h0a800000000001,  // 2567  r0 = move loaded  +1
    56'h158000000027c1,  // 2568  r0 = subtract r0, #32  +1
    56'h38040000000002,  // 2569  f2 = test_zero r0  +2
    56'h44040840000180,  // 2570  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2571  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2572  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2573  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2574  report f2, 15
    56'h440208200000c0,  // 2575  f1 = logic f1, f1, 3
    56'h68000002028741,  // 2576  skip to 2589 unless f1  +1
    56'h6c00080005e501,  // 2577  call _digest_misfits  +1
    56'h44021000000300,  // 2578  f1 = logic f2, 12
    56'h6c00080005e501,  // 2579  call _digest_misfits  +1
    56'h44041000000300,  // 2580  f2 = logic f2, 12
    56'h44040840000180,  // 2581  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2582  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2583  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2584  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2585  report f2, 15
    56'h68000002028741,  // 2586  skip to 2589 unless f1  +1
    56'h74000000000200,  // 2587  report 8
    56'h7c000000000001,  // 2588  halt  +1
    56'h70000000000001,  // 2589  return  +1
    // sign
    56'h58020000000500,  // 2590  c1 = count 20
    56'h78000a2000002c,  // 2591  random = seed c1  +44
    56'h6c000800013301,  // 2592  call scrub  +1
    56'h6c00100005edc1,  // 2593  call _draw_nonce  +1
    56'h6c001000029b81,  // 2594  call _sign  +1
    56'h44020800000300,  // 2595  f1 = logic f1, 12
    56'h440208200000c0,  // 2596  f1 = logic f1, f1, 3
    56'h74000002000380,  // 2597  report f1, 14
    56'h70000000000001,  // 2598  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000800,  // 2599  c1 = count 32
    56'h78000b20000002,  // 2600  nonce = split c1  +2
    56'h6c000800013301,  // 2601  call scrub  +1
    56'h70000000000001,  // 2602  return  +1
    // selected_is_scalar
    56'h09800000002341,  // 2603  r0 = move #1  +1
    56'h54000000008687,  // 2604  bound = store r0  +7
    56'h00000000000001,  // 2605  nop  +1
    56'h09800000002340,  // 2606  r0 = move #1
    56'h50000000008687,  // 2607  loaded = load bound  +7
    56'h00000000000000,  // 2608  nop
    56'h16800000000001,  // 2609  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2610  f1 = test_zero r0  +2
    56'h44020820000300,  // 2611  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2612  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2613  report f1, 15
    56'h58040000000900,  // 2614  c2 = count 36
    56'h78001380021a02,  // 2615  bound = compare_shares c2  +2
    56'h40020000111002,  // 2616  f1 = test_bit verdict  +2
    56'h44020820000300,  // 2617  f1 = logic f1, f1, 12
    56'h6c000800052981,  // 2618  call _selected_reaches_n  +1
    56'h44041000000300,  // 2619  f2 = logic f2, 12
    56'h440410400000c0,  // 2620  f2 = logic f2, f2, 3
    56'h44020840000200,  // 2621  f1 = logic f1, f2, 8
    56'h70001800000001,  // 2622  return  +1
    // multiple_of_n
    56'h50000000022002   // 2623  loaded = load n  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h098000000021c0,  // 2624  r0 = move #0
    56'h0a820000000000,  // 2625  r1 = move loaded
    56'h500000000220c2,  // 2626  loaded = load n, 3  +2
    56'h09840000002800,  // 2627  r2 = move constant[160]
    56'h0a860000000000,  // 2628  r3 = move loaded
    56'h50000000022181,  // 2629  loaded = load n, 6  +1
    56'h00000000000000,  // 2630  nop
    56'h0a880000000000,  // 2631  r4 = move loaded
    56'h500000000042c2,  // 2632  loaded = load factor  +2
    56'h00000000000000,  // 2633  nop
    56'h0a8a0000000000,  // 2634  r5 = move loaded
    56'h50000000004381,  // 2635  loaded = load factor, 3  +1
    56'h00000000000000,  // 2636  nop
    56'h0a8c0000000001,  // 2637  r6 = move loaded  +1
    56'h2c001040000000,  // 2638  set_modulus r2, r2
    56'h200208a0000000,  // 2639  r1 = multiply r1, r5
    56'h200008c0000001,  // 2640  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2641  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2642  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 2643  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 2644  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 2645  blinded = store r1  +6
    56'h00000000000001,  // 2646  nop  +1
    56'h500000000044c3,  // 2647  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 2648  r0 = multiply r4, r6
    56'h0a880000000001,  // 2649  r4 = move loaded  +1
    56'h18002000000001,  // 2650  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2651  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 2652  blinded = store r0, 3  +6
    56'h00000000000001,  // 2653  nop  +1
    56'h50000000004583,  // 2654  loaded = load blinded, 6  +3
    56'h00000000000000,  // 2655  nop
    56'h0a840000000001,  // 2656  r2 = move loaded  +1
    56'h18041060000001,  // 2657  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2658  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 2659  blinded = store r1, 6  +5
    56'h00000000000001,  // 2660  nop  +1
    56'h50000000004642,  // 2661  loaded = load blinded, 9  +2
    56'h00000000000000,  // 2662  nop
    56'h0a820000000001,  // 2663  r1 = move loaded  +1
    56'h18000800000001,  // 2664  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 2665  blinded = store r0, 9  +3
    56'h00000000000001,  // 2666  nop  +1
    56'h50000000004700,  // 2667  loaded = load blinded, 12
    56'h00000000000000,  // 2668  nop
    56'h70000000000001,  // 2669  return  +1
    // _sign
    56'h58040000000800,  // 2670  c2 = count 32
    56'h78001300034002,  // 2671  key = refresh c2  +2
    56'h6c001800028ac1,  // 2672  call selected_is_scalar  +1
    56'h44020800000300,  // 2673  f1 = logic f1, 12
    56'h440208200000c0,  // 2674  f1 = logic f1, f1, 3
    56'h68000002029d81,  // 2675  skip to 2678 unless f1  +1
    56'h740000000001c0,  // 2676  report 7
    56'h7c000000000001,  // 2677  halt  +1
    56'h58040000000500,  // 2678  c2 = count 20
    56'h78001200010b02,  // 2679  factor = entropy c2  +2
    56'h6c00080005fd81,  // 2680  call multiple_of_n  +1
    56'h500000000088c7,  // 2681  loaded = load blinded_key  +7
    56'h00000000000000,  // 2682  nop
    56'h0a800000000001,  // 2683  r0 = move loaded  +1
    56'h54000000004747,  // 2684  witness = store r0  +7
    56'h50000000008ac4,  // 2685  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 2686  nop
    56'h0a800000000001   // 2687  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h54000000004944,  // 2688  witness = store r0, 8  +4
    56'h00000000000001,  // 2689  nop  +1
    56'h6c00080005fd81,  // 2690  call multiple_of_n  +1
    56'h500000000088c7,  // 2691  loaded = load blinded_key  +7
    56'h00000000000000,  // 2692  nop
    56'h0a800000000000,  // 2693  r0 = move loaded
    56'h50000000004747,  // 2694  loaded = load witness  +7
    56'h00000000000000,  // 2695  nop
    56'h16800000000001,  // 2696  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2697  f1 = test_zero r0  +2
    56'h44020820000300,  // 2698  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2699  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2700  report f1, 15
    56'h50000000008ac4,  // 2701  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 2702  nop
    56'h0a800000000000,  // 2703  r0 = move loaded
    56'h50000000004944,  // 2704  loaded = load witness, 8  +4
    56'h00000000000000,  // 2705  nop
    56'h16800000000001,  // 2706  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2707  f1 = test_zero r0  +2
    56'h44020820000300,  // 2708  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2709  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2710  report f1, 15
    56'h6c000800013301,  // 2711  call scrub  +1
    56'h58040000000d00,  // 2712  c2 = count 52
    56'h78001340022302,  // 2713  blinded_key = add_shares c2  +2
    56'h6c000800054b01,  // 2714  call _one_if_p_folds  +1
    56'h54000000008440,  // 2715  folds = store r0
    56'h00000000000001,  // 2716  nop  +1
    56'h6c000800054b01,  // 2717  call _one_if_p_folds  +1
    56'h08000000000000,  // 2718  r0 = move r0
    56'h50000000008440,  // 2719  loaded = load folds
    56'h00000000000000,  // 2720  nop
    56'h16800000000001,  // 2721  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2722  f1 = test_zero r0  +2
    56'h44020820000300,  // 2723  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2724  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2725  report f1, 15
    56'h40020000108802,  // 2726  f1 = test_bit folds  +2
    56'h6800000202b1c1,  // 2727  skip to 2759 unless f1  +1
    56'h6c000800054e81,  // 2728  call _modulo_p  +1
    56'h08040220000000,  // 2729  r2 = move r17
    56'h0b000000000001,  // 2730  r0 = move random  +1
    56'h8c000040000006,  // 2731  r0 = multiply_folded r0, r2  +6
    56'h38020000000002,  // 2732  f1 = test_zero r0  +2
    56'h54800042008487,  // 2733  model_factor = store f1 ? r2 : r0  +7
    56'h50000000025007,  // 2734  loaded = load gx  +7
    56'h00000000000000,  // 2735  nop
    56'h0a800000000001,  // 2736  r0 = move loaded  +1
    56'h8c080040000000,  // 2737  r4 = multiply_folded r0, r2
    56'h50000000025807,  // 2738  loaded = load gy  +7
    56'h00000000000000,  // 2739  nop
    56'h0a800000000001,  // 2740  r0 = move loaded  +1
    56'h8c0a0040000006,  // 2741  r5 = multiply_folded r0, r2  +6
    56'h6c000800055041,  // 2742  call _store  +1
    56'h6c000800054e81,  // 2743  call _modulo_p  +1
    56'h08000220000000,  // 2744  r0 = move r17
    56'h50000000025007,  // 2745  loaded = load gx  +7
    56'h00000000000000,  // 2746  nop
    56'h0a820000000001,  // 2747  r1 = move loaded  +1
    56'h8c020800000000,  // 2748  r1 = multiply_folded r1, r0
    56'h50000000025807,  // 2749  loaded = load gy  +7
    56'h00000000000000,  // 2750  nop
    56'h0a840000000001   // 2751  r2 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h8c041000000006,  // 2752  r2 = multiply_folded r2, r0  +6
    56'h6c0008000556c1,  // 2753  call _check  +1
    56'h6c002000056401,  // 2754  call _ladder  +1
    56'h08000000000000,  // 2755  r0 = move r0
    56'h08020020000000,  // 2756  r1 = move r1
    56'h08040040000001,  // 2757  r2 = move r2  +1
    56'h6c001800060941,  // 2758  call _finish  +1
    56'h40020000108802,  // 2759  f1 = test_bit folds  +2
    56'h440208200000c0,  // 2760  f1 = logic f1, f1, 3
    56'h6800000202ba41,  // 2761  skip to 2793 unless f1  +1
    56'h6c000800059841,  // 2762  call _modulo_p  +1
    56'h080400a0000000,  // 2763  r2 = move r5
    56'h0b020000000001,  // 2764  r1 = move random  +1
    56'h20020840000000,  // 2765  r1 = multiply r1, r2
    56'h50000000025007,  // 2766  loaded = load gx  +7
    56'h00000000000000,  // 2767  nop
    56'h0a820000000001,  // 2768  r1 = move loaded  +1
    56'h200c0840000001,  // 2769  r6 = multiply r1, r2  +1
    56'h38020020000002,  // 2770  f1 = test_zero r1  +2
    56'h54800842008487,  // 2771  model_factor = store f1 ? r2 : r1  +7
    56'h50000000025807,  // 2772  loaded = load gy  +7
    56'h00000000000000,  // 2773  nop
    56'h0a820000000001,  // 2774  r1 = move loaded  +1
    56'h200e084000000d,  // 2775  r7 = multiply r1, r2  +13
    56'h6c000800059bc1,  // 2776  call _store  +1
    56'h6c000800059841,  // 2777  call _modulo_p  +1
    56'h080000a0000000,  // 2778  r0 = move r5
    56'h50000000025007,  // 2779  loaded = load gx  +7
    56'h00000000000000,  // 2780  nop
    56'h0a820000000001,  // 2781  r1 = move loaded  +1
    56'h20020800000000,  // 2782  r1 = multiply r1, r0
    56'h50000000025807,  // 2783  loaded = load gy  +7
    56'h00000000000000,  // 2784  nop
    56'h0a820000000001,  // 2785  r1 = move loaded  +1
    56'h2004080000000d,  // 2786  r2 = multiply r1, r0  +13
    56'h6c00080005a2c1,  // 2787  call _check  +1
    56'h6c00200005b041,  // 2788  call _ladder  +1
    56'h08000000000000,  // 2789  r0 = move r0
    56'h08020020000000,  // 2790  r1 = move r1
    56'h08040040000001,  // 2791  r2 = move r2  +1
    56'h6c001800061d81,  // 2792  call _finish  +1
    56'h40020000118002,  // 2793  f1 = test_bit usable  +2
    56'h74000062000040,  // 2794  report f1, 1
    56'h44020800000300,  // 2795  f1 = logic f1, 12
    56'h70001000000001,  // 2796  return  +1
    // _decide
    56'h50000000001847,  // 2797  loaded = load operand2  +7
    56'h00000000000000,  // 2798  nop
    56'h0a800000000000,  // 2799  r0 = move loaded
    56'h50000000001a47,  // 2800  loaded = load operand3  +7
    56'h08020000000000,  // 2801  r1 = move r0
    56'h0a920000000001,  // 2802  r9 = move loaded  +1
    56'h6c0008000631c1,  // 2803  call _require_scalar  +1
    56'h08020120000001,  // 2804  r1 = move r9  +1
    56'h6c0008000631c1,  // 2805  call _require_scalar  +1
    56'h6c0020000634c1,  // 2806  call modulo_n  +1
    56'h08140240000000,  // 2807  r10 = move r18
    56'h08160260000000,  // 2808  r11 = move r19
    56'h08180140000000,  // 2809  r12 = move r10
    56'h08060160000001,  // 2810  r3 = move r11  +1
    56'h6c002000063841,  // 2811  call cut_digest  +1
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
    56'h04080000000000,  // 2821  r4 = quotient divider
    56'h20080140000000,  // 2822  r4 = multiply r0, r10
    56'h2804208000000c,  // 2823  r2 = square r4  +12
    56'h20041080000000,  // 2824  r2 = multiply r2, r4
    56'h2006106000000d,  // 2825  r3 = multiply r2, r3  +13
    56'h20020860000000,  // 2826  r1 = multiply r1, r3
    56'h2002106000000c,  // 2827  r1 = multiply r2, r3  +12
    56'h21ac0800002340,  // 2828  r22 = multiply r1, #1
    56'h21ae080000234d,  // 2829  r23 = multiply r1, #1  +13
    56'h6c000800064041,  // 2830  call identify  +1
    56'h44081000000300,  // 2831  f4 = logic f2, 12
    56'h44041800000300,  // 2832  f2 = logic f3, 12
    56'h440600000003c0,  // 2833  f3 = logic 15
    56'h08300000000001,  // 2834  r24 = move r0  +1
    56'h68000008031d41,  // 2835  skip to 3189 unless f4  +1
    56'h48001000000300,  // 2836  index = start_index f2, 12
    56'h0a000000002000,  // 2837  r0 = move constant[128 + index]
    56'h48001000000300,  // 2838  index = start_index f2, 12
    56'h2000b000000000,  // 2839  r0 = multiply r22, r0
    56'h2000b80000000c,  // 2840  r0 = multiply r23, r0  +12
    56'h1a020000002080,  // 2841  r1 = add_modular r0, constant[130 + index]
    56'h48001000000300,  // 2842  index = start_index f2, 12
    56'h54000020008c47,  // 2843  joint_digits0 = store r1  +7
    56'h1a000000002101,  // 2844  r0 = add_modular r0, constant[132 + index]  +1
    56'h54000000008e47,  // 2845  joint_digits1 = store r0  +7
    56'h00000000000001,  // 2846  nop  +1
    56'h6c000800054e81,  // 2847  call _modulo_p  +1
    56'h08320220000000,  // 2848  r25 = move r17
    56'h08340200000000,  // 2849  r26 = move r16
    56'h08360320000001,  // 2850  r27 = move r25  +1
    56'h6c000800064c81,  // 2851  call given_point  +1
    56'h08000280000000,  // 2852  r0 = move r20
    56'h080202a0000000,  // 2853  r1 = move r21
    56'h48001000000300,  // 2854  index = start_index f2, 12
    56'h0a3a0000002180,  // 2855  r29 = move constant[134 + index]
    56'h18020820000000,  // 2856  r1 = add_modular r1, r1
    56'h90080000000000,  // 2857  r4 = square_folded r0
    56'h900a0820000000,  // 2858  r5 = square_folded r1
    56'h18040000000001,  // 2859  r2 = add_modular r0, r0  +1
    56'h18061000000001,  // 2860  r3 = add_modular r2, r0  +1
    56'h8c0a0b20000000,  // 2861  r5 = multiply_folded r1, r25
    56'h18082080000000,  // 2862  r4 = add_modular r4, r4
    56'h180423a0000000,  // 2863  r2 = add_modular r4, r29
    56'h8c0410a0000000,  // 2864  r2 = multiply_folded r2, r5
    56'h18042040000000,  // 2865  r2 = add_modular r4, r2
    56'h8c0818a0000000,  // 2866  r4 = multiply_folded r3, r5
    56'h900c28a0000000,  // 2867  r6 = square_folded r5
    56'h900e1040000000,  // 2868  r7 = square_folded r2
    56'h900428a0000000,  // 2869  r2 = square_folded r5
    56'h18061040000004,  // 2870  r3 = add_modular r2, r2  +4
    56'h1c0e3840000000,  // 2871  r7 = subtract_modular r7, r2
    56'h1c0820e0000000,  // 2872  r4 = subtract_modular r4, r7
    56'h8c0010a0000000,  // 2873  r0 = multiply_folded r2, r5
    56'h8c001880000000,  // 2874  r0 = multiply_folded r3, r4
    56'h8c0c0040000000,  // 2875  r6 = multiply_folded r0, r2
    56'h081000e0000000,  // 2876  r8 = move r7
    56'h08120320000002,  // 2877  r9 = move r25  +2
    56'h8c1a0800000000,  // 2878  r13 = multiply_folded r1, r0
    56'h1c1400c0000000   // 2879  r10 = subtract_modular r0, r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h081600c0000000,  // 2880  r11 = move r6
    56'h08180140000003,  // 2881  r12 = move r10  +3
    56'h081c01a0000001,  // 2882  r14 = move r13  +1
    56'h6c000800065d41,  // 2883  call _next_multiple  +1
    56'h081e0020000000,  // 2884  r15 = move r1
    56'h083c0000000000,  // 2885  r30 = move r0
    56'h083e0060000000,  // 2886  r31 = move r3
    56'h080c0040000000,  // 2887  r6 = move r2
    56'h8c0a33e0000000,  // 2888  r5 = multiply_folded r6, r31
    56'h8c0c68c0000000,  // 2889  r6 = multiply_folded r13, r6
    56'h8c0e3be0000000,  // 2890  r7 = multiply_folded r7, r31
    56'h8c1450c0000000,  // 2891  r10 = multiply_folded r10, r6
    56'h8c1a2880000005,  // 2892  r13 = multiply_folded r5, r4  +5
    56'h081601e0000000,  // 2893  r11 = move r15
    56'h081c03c0000000,  // 2894  r14 = move r30
    56'h081000e0000000,  // 2895  r8 = move r7
    56'h08180140000000,  // 2896  r12 = move r10
    56'h08120320000001,  // 2897  r9 = move r25  +1
    56'h6c000800065d41,  // 2898  call _next_multiple  +1
    56'h083e0020000000,  // 2899  r31 = move r1
    56'h08400000000000,  // 2900  r32 = move r0
    56'h08420060000000,  // 2901  r33 = move r3
    56'h080a0040000000,  // 2902  r5 = move r2
    56'h8c0a2c20000000,  // 2903  r5 = multiply_folded r5, r33
    56'h8c0c30a0000000,  // 2904  r6 = multiply_folded r6, r5
    56'h8c0e7c20000000,  // 2905  r7 = multiply_folded r15, r33
    56'h8c14f0a0000000,  // 2906  r10 = multiply_folded r30, r5
    56'h8c1a3c20000000,  // 2907  r13 = multiply_folded r7, r33
    56'h8c1e50a0000000,  // 2908  r15 = multiply_folded r10, r5
    56'h8c3c6880000005,  // 2909  r30 = multiply_folded r13, r4  +5
    56'h081603e0000000,  // 2910  r11 = move r31
    56'h081c0400000000,  // 2911  r14 = move r32
    56'h081001a0000000,  // 2912  r8 = move r13
    56'h081801e0000000,  // 2913  r12 = move r15
    56'h08120320000001,  // 2914  r9 = move r25  +1
    56'h6c000800065d41,  // 2915  call _next_multiple  +1
    56'h08420020000000,  // 2916  r33 = move r1
    56'h08440000000000,  // 2917  r34 = move r0
    56'h08460060000000,  // 2918  r35 = move r3
    56'h080a0040000000,  // 2919  r5 = move r2
    56'h8c0c2c60000000,  // 2920  r6 = multiply_folded r5, r35
    56'h8c0a30a0000000,  // 2921  r5 = multiply_folded r6, r5
    56'h8c0e3c60000000,  // 2922  r7 = multiply_folded r7, r35
    56'h8c1450a0000000,  // 2923  r10 = multiply_folded r10, r5
    56'h8c1afc60000000,  // 2924  r13 = multiply_folded r31, r35
    56'h8c1f00a0000000,  // 2925  r15 = multiply_folded r32, r5
    56'h8c3c6c60000000,  // 2926  r30 = multiply_folded r13, r35
    56'h8c3e78a0000000,  // 2927  r31 = multiply_folded r15, r5
    56'h8c40f080000005,  // 2928  r32 = multiply_folded r30, r4  +5
    56'h08160420000000,  // 2929  r11 = move r33
    56'h081c0440000000,  // 2930  r14 = move r34
    56'h081003c0000000,  // 2931  r8 = move r30
    56'h081803e0000000,  // 2932  r12 = move r31
    56'h08120320000001,  // 2933  r9 = move r25  +1
    56'h6c000800065d41,  // 2934  call _next_multiple  +1
    56'h08460020000000,  // 2935  r35 = move r1
    56'h08480000000000,  // 2936  r36 = move r0
    56'h084a0060000000,  // 2937  r37 = move r3
    56'h080c0040000000,  // 2938  r6 = move r2
    56'h8c0a34a0000000,  // 2939  r5 = multiply_folded r6, r37
    56'h8c0e28c0000000,  // 2940  r7 = multiply_folded r5, r6
    56'h8c143ca0000000,  // 2941  r10 = multiply_folded r7, r37
    56'h8c0c50c0000000,  // 2942  r6 = multiply_folded r10, r6
    56'h8c1a6ca0000000   // 2943  r13 = multiply_folded r13, r37
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h8c1e78c0000000,  // 2944  r15 = multiply_folded r15, r6
    56'h8c3d0ca0000000,  // 2945  r30 = multiply_folded r33, r37
    56'h8c3f10c0000000,  // 2946  r31 = multiply_folded r34, r6
    56'h8c40f4a0000000,  // 2947  r32 = multiply_folded r30, r37
    56'h8c42f8c0000000,  // 2948  r33 = multiply_folded r31, r6
    56'h8c450080000005,  // 2949  r34 = multiply_folded r32, r4  +5
    56'h08160460000000,  // 2950  r11 = move r35
    56'h081c0480000000,  // 2951  r14 = move r36
    56'h08100400000000,  // 2952  r8 = move r32
    56'h08180420000000,  // 2953  r12 = move r33
    56'h08120320000001,  // 2954  r9 = move r25  +1
    56'h6c000800065d41,  // 2955  call _next_multiple  +1
    56'h084a0020000000,  // 2956  r37 = move r1
    56'h084c0000000000,  // 2957  r38 = move r0
    56'h084e0060000000,  // 2958  r39 = move r3
    56'h080a0040000000,  // 2959  r5 = move r2
    56'h8c0c2ce0000000,  // 2960  r6 = multiply_folded r5, r39
    56'h8c0e38a0000000,  // 2961  r7 = multiply_folded r7, r5
    56'h8c1454e0000000,  // 2962  r10 = multiply_folded r10, r39
    56'h8c1a30a0000000,  // 2963  r13 = multiply_folded r6, r5
    56'h8c1e6ce0000000,  // 2964  r15 = multiply_folded r13, r39
    56'h8c0a78a0000000,  // 2965  r5 = multiply_folded r15, r5
    56'h8c3cf4e0000000,  // 2966  r30 = multiply_folded r30, r39
    56'h8c3ef8a0000000,  // 2967  r31 = multiply_folded r31, r5
    56'h8c411ce0000000,  // 2968  r32 = multiply_folded r35, r39
    56'h8c4320a0000000,  // 2969  r33 = multiply_folded r36, r5
    56'h8c4504e0000000,  // 2970  r34 = multiply_folded r32, r39
    56'h8c4708a0000000,  // 2971  r35 = multiply_folded r33, r5
    56'h8c491080000005,  // 2972  r36 = multiply_folded r34, r4  +5
    56'h081604a0000000,  // 2973  r11 = move r37
    56'h081c04c0000000,  // 2974  r14 = move r38
    56'h08100440000000,  // 2975  r8 = move r34
    56'h08180460000000,  // 2976  r12 = move r35
    56'h08120320000001,  // 2977  r9 = move r25  +1
    56'h6c000800065d41,  // 2978  call _next_multiple  +1
    56'h084e0020000000,  // 2979  r39 = move r1
    56'h08500000000000,  // 2980  r40 = move r0
    56'h08520060000000,  // 2981  r41 = move r3
    56'h080c0040000000,  // 2982  r6 = move r2
    56'h8c0a3520000000,  // 2983  r5 = multiply_folded r6, r41
    56'h8c1438c0000000,  // 2984  r10 = multiply_folded r7, r6
    56'h8c1a5520000000,  // 2985  r13 = multiply_folded r10, r41
    56'h8c3c68c0000000,  // 2986  r30 = multiply_folded r13, r6
    56'h8c3e7d20000000,  // 2987  r31 = multiply_folded r15, r41
    56'h8c4028c0000000,  // 2988  r32 = multiply_folded r5, r6
    56'h8c42f520000000,  // 2989  r33 = multiply_folded r30, r41
    56'h8c0cf8c0000000,  // 2990  r6 = multiply_folded r31, r6
    56'h8c450520000000,  // 2991  r34 = multiply_folded r32, r41
    56'h8c4708c0000000,  // 2992  r35 = multiply_folded r33, r6
    56'h8c492d20000000,  // 2993  r36 = multiply_folded r37, r41
    56'h8c4b30c0000000,  // 2994  r37 = multiply_folded r38, r6
    56'h8c111520000000,  // 2995  r8 = multiply_folded r34, r41
    56'h8c1918c0000000,  // 2996  r12 = multiply_folded r35, r6
    56'h8c4d2080000005,  // 2997  r38 = multiply_folded r36, r4  +5
    56'h081604e0000000,  // 2998  r11 = move r39
    56'h081c0500000000,  // 2999  r14 = move r40
    56'h08120320000001,  // 3000  r9 = move r25  +1
    56'h6c000800065d41,  // 3001  call _next_multiple  +1
    56'h080e0020000000,  // 3002  r7 = move r1
    56'h081e0000000000,  // 3003  r15 = move r0
    56'h08060060000000,  // 3004  r3 = move r3
    56'h080a0040000000,  // 3005  r5 = move r2
    56'h8c002860000000,  // 3006  r0 = multiply_folded r5, r3
    56'h8c1050a0000000   // 3007  r8 = multiply_folded r10, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h8c026860000000,  // 3008  r1 = multiply_folded r13, r3
    56'h8c12f0a0000000,  // 3009  r9 = multiply_folded r30, r5
    56'h8c04f860000000,  // 3010  r2 = multiply_folded r31, r3
    56'h8c1500a0000000,  // 3011  r10 = multiply_folded r32, r5
    56'h8c070860000000,  // 3012  r3 = multiply_folded r33, r3
    56'h8c1630a0000000,  // 3013  r11 = multiply_folded r6, r5
    56'h8c091060000000,  // 3014  r4 = multiply_folded r34, r3
    56'h8c1918a0000000,  // 3015  r12 = multiply_folded r35, r5
    56'h8c0b2060000000,  // 3016  r5 = multiply_folded r36, r3
    56'h8c1b28a0000000,  // 3017  r13 = multiply_folded r37, r5
    56'h8c0d3860000000,  // 3018  r6 = multiply_folded r39, r3
    56'h8c1d40a0000000,  // 3019  r14 = multiply_folded r40, r5
    56'h8c3d3080000000,  // 3020  r30 = multiply_folded r38, r4
    56'h48001000000300,  // 3021  index = start_index f2, 12
    56'h58020000003f03,  // 3022  c1 = count 252  +3
    56'h0a3e0000002200,  // 3023  r31 = move constant[136 + index]
    56'h9044f3c0000000,  // 3024  r34 = square_folded r30
    56'h0a400000002280,  // 3025  r32 = move constant[138 + index]
    56'h08420320000004,  // 3026  r33 = move r25  +4
    56'h8c3f13c0000000,  // 3027  r31 = multiply_folded r34, r30
    56'h8c40fc40000000,  // 3028  r32 = multiply_folded r31, r34
    56'h90471440000004,  // 3029  r35 = square_folded r34  +4
    56'h8c3b03e0000001,  // 3030  r29 = multiply_folded r32, r31  +1
    56'h8c46ec60000006,  // 3031  r35 = multiply_folded r29, r35  +6
    56'h904b0400000000,  // 3032  r37 = square_folded r32
    56'h904ceba0000002,  // 3033  r38 = square_folded r29  +2
    56'h18490400000002,  // 3034  r36 = add_modular r32, r32  +2
    56'h184b2ca0000000,  // 3035  r37 = add_modular r37, r37
    56'h184f2c60000000,  // 3036  r39 = add_modular r37, r35
    56'h184b2400000000,  // 3037  r37 = add_modular r36, r32
    56'h184b2ce0000000,  // 3038  r37 = add_modular r37, r39
    56'h8c4b2cc0000000,  // 3039  r37 = multiply_folded r37, r38
    56'h904d2ca0000000,  // 3040  r38 = square_folded r37
    56'h8c4b24c0000001,  // 3041  r37 = multiply_folded r36, r38  +1
    56'h18492ca0000000,  // 3042  r36 = add_modular r37, r37
    56'h400c0800118840,  // 3043  f6 = test_bit c1, joint_digits0, 1
    56'h8c4aec20000000,  // 3044  r37 = multiply_folded r29, r33
    56'h904d34c0000000,  // 3045  r38 = square_folded r38
    56'h1c4b2cc0000000,  // 3046  r37 = subtract_modular r37, r38
    56'h1c4934a0000000,  // 3047  r36 = subtract_modular r38, r37
    56'h8c4f24a0000000,  // 3048  r39 = multiply_folded r36, r37
    56'h904d2480000000,  // 3049  r38 = square_folded r36
    56'h400a0800118880,  // 3050  f5 = test_bit c1, joint_digits0, 2
    56'h400808001188c0,  // 3051  f4 = test_bit c1, joint_digits0, 3
    56'h8c531cc0000000,  // 3052  r41 = multiply_folded r35, r38
    56'h48001000000300,  // 3053  index = start_index f2, 12
    56'h400e0800118800,  // 3054  f7 = test_bit c1, joint_digits0
    56'h1c4f3cc0000000,  // 3055  r39 = subtract_modular r39, r38
    56'h18512480000000,  // 3056  r40 = add_modular r36, r36
    56'h90553ce0000000,  // 3057  r42 = square_folded r39
    56'h184d34c0000000,  // 3058  r38 = add_modular r38, r38
    56'h18493520000000,  // 3059  r36 = add_modular r38, r41
    56'h18494480000000,  // 3060  r36 = add_modular r40, r36
    56'h184d3480000000,  // 3061  r38 = add_modular r38, r36
    56'h4c002880000240,  // 3062  index = extend_index f5, f4, 9
    56'h904d34c0000000,  // 3063  r38 = square_folded r38
    56'h8c512540000000,  // 3064  r40 = multiply_folded r36, r42
    56'h4c003080000240,  // 3065  index = extend_index f6, f4, 9
    56'h184934c0000000,  // 3066  r36 = add_modular r38, r38
    56'h4c003880000240,  // 3067  index = extend_index f7, f4, 9
    56'h400a080011c8c0,  // 3068  f5 = test_bit c1, joint_digits1, 3
    56'h8c4b4540000000,  // 3069  r37 = multiply_folded r40, r42
    56'h904b5540000000,  // 3070  r37 = square_folded r42
    56'h1c5144c0000000   // 3071  r40 = subtract_modular r40, r38
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h0a480000001800,  // 3072  r36 = move constant[96 + index]
    56'h8c4f2500000000,  // 3073  r39 = multiply_folded r36, r40
    56'h8c4b3ca0000000,  // 3074  r37 = multiply_folded r39, r37
    56'h400c080011c880,  // 3075  f6 = test_bit c1, joint_digits1, 2
    56'h1c4d34a0000000,  // 3076  r38 = subtract_modular r38, r37
    56'h8c534ca0000000,  // 3077  r41 = multiply_folded r41, r37
    56'h904d34c0000000,  // 3078  r38 = square_folded r38
    56'h400e080011c840,  // 3079  f7 = test_bit c1, joint_digits1, 1
    56'h1c4f3ca0000000,  // 3080  r39 = subtract_modular r39, r37
    56'h185134c0000000,  // 3081  r40 = add_modular r38, r38
    56'h904b3ce0000000,  // 3082  r37 = square_folded r39
    56'h4010080011c800,  // 3083  f8 = test_bit c1, joint_digits1
    56'h185544c0000000,  // 3084  r42 = add_modular r40, r38
    56'h184d34c0000000,  // 3085  r38 = add_modular r38, r38
    56'h184b3520000000,  // 3086  r37 = add_modular r38, r41
    56'h8c553ca0000000,  // 3087  r42 = multiply_folded r39, r37
    56'h184d34a0000000,  // 3088  r38 = add_modular r38, r37
    56'h8c4b54a0000000,  // 3089  r37 = multiply_folded r42, r37
    56'h904d34c0000000,  // 3090  r38 = square_folded r38
    56'h0a4e0000001c00,  // 3091  r39 = move constant[112 + index]
    56'h904b2ca0000000,  // 3092  r37 = square_folded r37
    56'h480030a0000240,  // 3093  index = start_index f6, f5, 9
    56'h4c0038a0000240,  // 3094  index = extend_index f7, f5, 9
    56'h8c5744a0000000,  // 3095  r43 = multiply_folded r40, r37
    56'h185134c0000000,  // 3096  r40 = add_modular r38, r38
    56'h4c0040a0000240,  // 3097  index = extend_index f8, f5, 9
    56'h1c572cc0000000,  // 3098  r43 = subtract_modular r37, r38
    56'h09500000000000,  // 3099  r40 = move r[0 + index]
    56'h8c594560000000,  // 3100  r44 = multiply_folded r40, r43
    56'h094c0100000000,  // 3101  r38 = move r[8 + index]
    56'h1c573560000000,  // 3102  r43 = subtract_modular r38, r43
    56'h945204c0000000,  // 3103  r41 = negate_modular r38
    56'h8c4d4ca0000000,  // 3104  r38 = multiply_folded r41, r37
    56'h90555d60000000,  // 3105  r42 = square_folded r43
    56'h184b5d60000000,  // 3106  r37 = add_modular r43, r43
    56'h1c4d64a0000000,  // 3107  r38 = subtract_modular r44, r37
    56'h08d34cca000000,  // 3108  r41 = move f5 ? r38 : r41
    56'h8c5b3540000000,  // 3109  r45 = multiply_folded r38, r42
    56'h905d34c0000000,  // 3110  r46 = square_folded r38
    56'h18572d60000000,  // 3111  r43 = add_modular r37, r43
    56'h185554c0000000,  // 3112  r42 = add_modular r42, r38
    56'h18595540000002,  // 3113  r44 = add_modular r42, r42  +2
    56'h945e04e0000000,  // 3114  r47 = negate_modular r39
    56'h90536da0000000,  // 3115  r41 = square_folded r45
    56'h8c514da0000000,  // 3116  r40 = multiply_folded r41, r45
    56'h184f6540000000,  // 3117  r39 = add_modular r44, r42
    56'h08cb7ce8000000,  // 3118  r37 = move f4 ? r39 : r47
    56'h8c512dc0000000,  // 3119  r40 = multiply_folded r37, r46
    56'h90533ce0000000,  // 3120  r41 = square_folded r39
    56'h8c555dc0000000,  // 3121  r42 = multiply_folded r43, r46
    56'h8c514520000000,  // 3122  r40 = multiply_folded r40, r41
    56'h184f3ce0000000,  // 3123  r39 = add_modular r39, r39
    56'h8c594520000003,  // 3124  r44 = multiply_folded r40, r41  +3
    56'h1c574d00000000,  // 3125  r43 = subtract_modular r41, r40
    56'h905175c0000000,  // 3126  r40 = square_folded r46
    56'h1c534560000000,  // 3127  r41 = subtract_modular r40, r43
    56'h1c535520000000,  // 3128  r41 = subtract_modular r42, r41
    56'h184f4d20000000,  // 3129  r39 = add_modular r41, r41
    56'h8c4b3d20000000,  // 3130  r37 = multiply_folded r39, r41
    56'h8c4b6ce0000000,  // 3131  r37 = multiply_folded r45, r39
    56'h18534560000000,  // 3132  r41 = add_modular r40, r43
    56'h90573ce0000000,  // 3133  r43 = square_folded r39
    56'h18494d60000000,  // 3134  r36 = add_modular r41, r43
    56'h8c4f2440000000   // 3135  r39 = multiply_folded r36, r34
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h8c552be0000000,  // 3136  r42 = multiply_folded r37, r31
    56'h1c552d00000000,  // 3137  r42 = subtract_modular r37, r40
    56'h90492ca0000000,  // 3138  r36 = square_folded r37
    56'h1c536540000000,  // 3139  r41 = subtract_modular r44, r42
    56'h8c534d60000000,  // 3140  r41 = multiply_folded r41, r43
    56'h8c5554e0000000,  // 3141  r42 = multiply_folded r42, r39
    56'h90594d20000000,  // 3142  r44 = square_folded r41
    56'h8c532560000000,  // 3143  r41 = multiply_folded r36, r43
    56'h184f4d20000000,  // 3144  r39 = add_modular r41, r41
    56'h8c5b3c80000000,  // 3145  r45 = multiply_folded r39, r36
    56'h8c5354a0000002,  // 3146  r41 = multiply_folded r42, r37  +2
    56'h1c556520000000,  // 3147  r42 = subtract_modular r44, r41
    56'h8c495560000001,  // 3148  r36 = multiply_folded r42, r43  +1
    56'h1c494d80000000,  // 3149  r36 = subtract_modular r41, r44
    56'h8c534c80000000,  // 3150  r41 = multiply_folded r41, r36
    56'h1c496d40000000,  // 3151  r36 = subtract_modular r45, r42
    56'h8c513c80000000,  // 3152  r40 = multiply_folded r39, r36
    56'h184f2480000001,  // 3153  r39 = add_modular r36, r36  +1
    56'h90533ce0000000,  // 3154  r41 = square_folded r39
    56'h184d6d40000000,  // 3155  r38 = add_modular r45, r42
    56'h8c553500000000,  // 3156  r42 = multiply_folded r38, r40
    56'h18493540000000,  // 3157  r36 = add_modular r38, r42
    56'h1c514480000000,  // 3158  r40 = subtract_modular r40, r36
    56'h90495d60000000,  // 3159  r36 = square_folded r43
    56'h1c494d00000000,  // 3160  r36 = subtract_modular r41, r40
    56'h8c4d2520000000,  // 3161  r38 = multiply_folded r36, r41
    56'h90512480000000,  // 3162  r40 = square_folded r36
    56'h8c4d44e0000001,  // 3163  r38 = multiply_folded r40, r39  +1
    56'h18492480000000,  // 3164  r36 = add_modular r36, r36
    56'h8c495480000000,  // 3165  r36 = multiply_folded r42, r36
    56'h8c4d3520000000,  // 3166  r38 = multiply_folded r38, r41
    56'h904d4d20000000,  // 3167  r38 = square_folded r41
    56'h1c4d3500000000,  // 3168  r38 = subtract_modular r38, r40
    56'h8c4b3520000000,  // 3169  r37 = multiply_folded r38, r41
    56'h8c4924c0000002,  // 3170  r36 = multiply_folded r36, r38  +2
    56'h1c4144c0000001,  // 3171  r32 = subtract_modular r40, r38  +1
    56'h8c432ce0000000,  // 3172  r33 = multiply_folded r37, r39
    56'h8c4724c0000000,  // 3173  r35 = multiply_folded r36, r38
    56'h1c3b24a0000000,  // 3174  r29 = subtract_modular r36, r37
    56'h6000088002f601,  // 3175  loop c1 to 3032  +1
    56'h00000000000002,  // 3176  nop  +2
    56'h8c010bc0000000,  // 3177  r0 = multiply_folded r33, r30
    56'h5c020340003fc5,  // 3178  c1 = count_from r26, 255  +5
    56'h90020000000006,  // 3179  r1 = square_folded r0  +6
    56'h3000c820000000,  // 3180  divider = divide r25, r1
    56'h00000000000004,  // 3181  nop  +4
    56'h60000860031b41,  // 3182  loop c1 to 3181  +1
    56'h00000000000001,  // 3183  nop  +1
    56'h04000000000000,  // 3184  r0 = quotient divider
    56'h38060000000000,  // 3185  f3 = test_zero r0
    56'h90000000000006,  // 3186  r0 = square_folded r0  +6
    56'h8c000020000006,  // 3187  r0 = multiply_folded r0, r1  +6
    56'h8c310000000006,  // 3188  r24 = multiply_folded r32, r0  +6
    56'h08300300000001,  // 3189  r24 = move r24  +1
    56'h68000006037fc1,  // 3190  skip to 3583 unless f3  +1
    56'h6c000800054b01,  // 3191  call _one_if_p_folds  +1
    56'h54000000008440,  // 3192  folds = store r0
    56'h00000000000001,  // 3193  nop  +1
    56'h6c000800054b01,  // 3194  call _one_if_p_folds  +1
    56'h08000000000000,  // 3195  r0 = move r0
    56'h50000000008440,  // 3196  loaded = load folds
    56'h00000000000000,  // 3197  nop
    56'h16800000000001,  // 3198  r0 = subtract r0, loaded  +1
    56'h38040000000002   // 3199  f2 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h44041040000300,  // 3200  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3201  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3202  report f2, 15
    56'h40040000108800,  // 3203  f2 = test_bit folds
    56'h08320300000001,  // 3204  r25 = move r24  +1
    56'h68000004034f81,  // 3205  skip to 3390 unless f2  +1
    56'h6c000800054e81,  // 3206  call _modulo_p  +1
    56'h08360220000001,  // 3207  r27 = move r17  +1
    56'h6c000800064c81,  // 3208  call given_point  +1
    56'h380c02c0000000,  // 3209  f6 = test_zero r22
    56'h082802c0000001,  // 3210  r20 = move r22  +1
    56'h6c000800066341,  // 3211  call _recode_first  +1
    56'h44142800000300,  // 3212  f10 = logic f5, 12
    56'h44122000000300,  // 3213  f9 = logic f4, 12
    56'h082a02e0000001,  // 3214  r21 = move r23  +1
    56'h6c000800066741,  // 3215  call _recode_second  +1
    56'h440e1800000300,  // 3216  f7 = logic f3, 12
    56'h44101000000300,  // 3217  f8 = logic f2, 12
    56'h6c000800054e81,  // 3218  call _modulo_p  +1
    56'h08000220000000,  // 3219  r0 = move r17
    56'h50000000024007,  // 3220  loaded = load a  +7
    56'h00000000000000,  // 3221  nop
    56'h0a820000000001,  // 3222  r1 = move loaded  +1
    56'h8c0c0800000000,  // 3223  r6 = multiply_folded r1, r0
    56'h50000000025007,  // 3224  loaded = load gx  +7
    56'h080e00c0000000,  // 3225  r7 = move r6
    56'h0a820000000001,  // 3226  r1 = move loaded  +1
    56'h8c100800000000,  // 3227  r8 = multiply_folded r1, r0
    56'h50000000025807,  // 3228  loaded = load gy  +7
    56'h00000000000000,  // 3229  nop
    56'h0a820000000001,  // 3230  r1 = move loaded  +1
    56'h8c120800000000,  // 3231  r9 = multiply_folded r1, r0
    56'h50000000001447,  // 3232  loaded = load operand0  +7
    56'h00000000000000,  // 3233  nop
    56'h0a820000000001,  // 3234  r1 = move loaded  +1
    56'h8c140800000000,  // 3235  r10 = multiply_folded r1, r0
    56'h50000000001647,  // 3236  loaded = load operand1  +7
    56'h00000000000000,  // 3237  nop
    56'h0a820000000001,  // 3238  r1 = move loaded  +1
    56'h8c160800000006,  // 3239  r11 = multiply_folded r1, r0  +6
    56'h6c000800066b41,  // 3240  call ladder_start  +1
    56'h08180080000000,  // 3241  r12 = move r4
    56'h081a0000000000,  // 3242  r13 = move r0
    56'h081c0020000000,  // 3243  r14 = move r1
    56'h081e0040000000,  // 3244  r15 = move r2
    56'h08200060000000,  // 3245  r16 = move r3
    56'h081400a0000000,  // 3246  r10 = move r5
    56'h08100140000000,  // 3247  r8 = move r10
    56'h08120160000000,  // 3248  r9 = move r11
    56'h080e00c0000001,  // 3249  r7 = move r6  +1
    56'h6c000800066b41,  // 3250  call ladder_start  +1
    56'h08000080000000,  // 3251  r0 = move r4
    56'h08020000000000,  // 3252  r1 = move r0
    56'h08040020000000,  // 3253  r2 = move r1
    56'h080c0040000000,  // 3254  r6 = move r2
    56'h08060060000000,  // 3255  r3 = move r3
    56'h080800a0000000,  // 3256  r4 = move r5
    56'h50000000023800,  // 3257  loaded = load n_top_bit
    56'h441800000003c0,  // 3258  f12 = logic 15
    56'h0a8a0000000000,  // 3259  r5 = move loaded
    56'h441600000003c0,  // 3260  f11 = logic 15
    56'h5c0200a0003fc0,  // 3261  c1 = count_from r5, 255
    56'h080a0180000000,  // 3262  r5 = move r12
    56'h080e01a0000000   // 3263  r7 = move r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h081001c0000000,  // 3264  r8 = move r14
    56'h081201e0000000,  // 3265  r9 = move r15
    56'h08140200000000,  // 3266  r10 = move r16
    56'h08160140000001,  // 3267  r11 = move r10  +1
    56'h401a0800120840,  // 3268  f13 = test_bit c1, bits0, 1
    56'h18184160000000,  // 3269  r12 = add_modular r8, r11
    56'h401c0800125040,  // 3270  f14 = test_bit c1, bits1, 1
    56'h441e6980000180,  // 3271  f15 = logic f13, f12, 6
    56'h8c1a4180000000,  // 3272  r13 = multiply_folded r8, r12
    56'h18181080000000,  // 3273  r12 = add_modular r2, r4
    56'h909c611e000000,  // 3274  r14 = square_folded f15 ? r8 : r12
    56'h089a38be000000,  // 3275  r13 = move f15 ? r5 : r7
    56'h8c181180000000,  // 3276  r12 = multiply_folded r2, r12
    56'h8c1e6940000000,  // 3277  r15 = multiply_folded r13, r10
    56'h089c28fe000000,  // 3278  r14 = move f15 ? r7 : r5
    56'h441e7160000180,  // 3279  f15 = logic f14, f11, 6
    56'h8c227140000000,  // 3280  r17 = multiply_folded r14, r10
    56'h8c0a71a0000000,  // 3281  r5 = multiply_folded r14, r13
    56'h90b4605e000000,  // 3282  r26 = square_folded f15 ? r2 : r12
    56'h08a0081e000000,  // 3283  r16 = move f15 ? r0 : r1
    56'h1c2079a0000000,  // 3284  r16 = subtract_modular r15, r13
    56'h8c228060000000,  // 3285  r17 = multiply_folded r16, r3
    56'h8c1a7a00000000,  // 3286  r13 = multiply_folded r15, r16
    56'h8c3681a0000000,  // 3287  r27 = multiply_folded r16, r13
    56'h089a003e000000,  // 3288  r13 = move f15 ? r1 : r0
    56'h1c1a89a0000000,  // 3289  r13 = subtract_modular r17, r13
    56'h8c3a6860000000,  // 3290  r29 = multiply_folded r13, r3
    56'h8c00d180000000,  // 3291  r0 = multiply_folded r26, r12
    56'h8c1e71a0000000,  // 3292  r15 = multiply_folded r14, r13
    56'h44167000000300,  // 3293  f11 = logic f14, 12
    56'h1c388980000000,  // 3294  r28 = subtract_modular r17, r12
    56'h44186800000300,  // 3295  f12 = logic f13, 12
    56'h8c20e180000000,  // 3296  r16 = multiply_folded r28, r12
    56'h8c1e8b80000000,  // 3297  r15 = multiply_folded r17, r28
    56'h181881e0000000,  // 3298  r12 = add_modular r16, r15
    56'h1c1ae980000000,  // 3299  r13 = subtract_modular r29, r12
    56'h181a69e0000000,  // 3300  r13 = add_modular r13, r15
    56'h8c1cd1a0000000,  // 3301  r14 = multiply_folded r26, r13
    56'h901469a0000000,  // 3302  r10 = square_folded r13
    56'h1822d9e0000000,  // 3303  r17 = add_modular r27, r15
    56'h1818e220000000,  // 3304  r12 = add_modular r28, r17
    56'h1c1261c0000000,  // 3305  r9 = subtract_modular r12, r14
    56'h8c1089c0000000,  // 3306  r8 = multiply_folded r17, r14
    56'h8c1649a0000000,  // 3307  r11 = multiply_folded r9, r13
    56'h181c81c0000000,  // 3308  r14 = add_modular r16, r14
    56'h181879c0000000,  // 3309  r12 = add_modular r15, r14
    56'h1c0c6340000000,  // 3310  r6 = subtract_modular r12, r26
    56'h8c047340000000,  // 3311  r2 = multiply_folded r14, r26
    56'h8c083180000000,  // 3312  r4 = multiply_folded r6, r12
    56'h180e29a0000000,  // 3313  r7 = add_modular r5, r13
    56'h18020180000000,  // 3314  r1 = add_modular r0, r12
    56'h90066180000000,  // 3315  r3 = square_folded r12
    56'h60000820033101,  // 3316  loop c1 to 3268  +1
    56'h00000000000003,  // 3317  nop  +3
    56'h441861800000c0,  // 3318  f12 = logic f12, f12, 3
    56'h088a28f8000000,  // 3319  r5 = move f12 ? r7 : r5
    56'h088638b8000000,  // 3320  r3 = move f12 ? r5 : r7
    56'h180e4160000000,  // 3321  r7 = add_modular r8, r11
    56'h441659600000c0,  // 3322  f11 = logic f11, f11, 3
    56'h088e40f8000000,  // 3323  r7 = move f12 ? r7 : r8
    56'h08900036000000,  // 3324  r8 = move f11 ? r1 : r0
    56'h08940816000000,  // 3325  r10 = move f11 ? r0 : r1
    56'h18001080000000,  // 3326  r0 = add_modular r2, r4
    56'h09960000002340   // 3327  r11 = move #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [3583:0] Instructions52 = {
    56'h08981016000000,  // 3328  r12 = move f11 ? r0 : r2
    56'h099a0000002680,  // 3329  r13 = move #255
    56'h50000000024007,  // 3330  loaded = load a  +7
    56'h08080120000000,  // 3331  r4 = move r9
    56'h0a800000000000,  // 3332  r0 = move loaded
    56'h44145000000300,  // 3333  f10 = logic f10, 12
    56'h8c120160000000,  // 3334  r9 = multiply_folded r0, r11
    56'h50000000025007,  // 3335  loaded = load gx  +7
    56'h081c0120000000,  // 3336  r14 = move r9
    56'h0a800000000000,  // 3337  r0 = move loaded
    56'h44124800000300,  // 3338  f9 = logic f9, 12
    56'h8c1e0160000000,  // 3339  r15 = multiply_folded r0, r11
    56'h50000000025807,  // 3340  loaded = load gy  +7
    56'h00000000000000,  // 3341  nop
    56'h0a800000000001,  // 3342  r0 = move loaded  +1
    56'h8c200160000006,  // 3343  r16 = multiply_folded r0, r11  +6
    56'h6c000800066f81,  // 3344  call _ladder_end  +1
    56'h08220040000000,  // 3345  r17 = move r2
    56'h08340020000000,  // 3346  r26 = move r1
    56'h08360000000000,  // 3347  r27 = move r0
    56'h50000000001447,  // 3348  loaded = load operand0  +7
    56'h080a0100000000,  // 3349  r5 = move r8
    56'h0a900000000000,  // 3350  r8 = move loaded
    56'h08060140000000,  // 3351  r3 = move r10
    56'h8c1e4160000000,  // 3352  r15 = multiply_folded r8, r11
    56'h50000000001647,  // 3353  loaded = load operand1  +7
    56'h080e0180000000,  // 3354  r7 = move r12
    56'h0a8c0000000000,  // 3355  r6 = move loaded
    56'h080800c0000000,  // 3356  r4 = move r6
    56'h8c203160000000,  // 3357  r16 = multiply_folded r6, r11
    56'h081c0120000000,  // 3358  r14 = move r9
    56'h44143800000300,  // 3359  f10 = logic f7, 12
    56'h44124000000303,  // 3360  f9 = logic f8, 12  +3
    56'h6c000800066f81,  // 3361  call _ladder_end  +1
    56'h08100040000000,  // 3362  r8 = move r2
    56'h08060020000000,  // 3363  r3 = move r1
    56'h08120000000000,  // 3364  r9 = move r0
    56'h08040160000001,  // 3365  r2 = move r11  +1
    56'h6c000800067941,  // 3366  call law  +1
    56'h080e0000000000,  // 3367  r7 = move r0
    56'h08140020000000,  // 3368  r10 = move r1
    56'h08040220000000,  // 3369  r2 = move r17
    56'h080c0340000000,  // 3370  r6 = move r26
    56'h08180360000000,  // 3371  r12 = move r27
    56'h08080100000000,  // 3372  r4 = move r8
    56'h081c0060000000,  // 3373  r14 = move r3
    56'h081e0120000001,  // 3374  r15 = move r9  +1
    56'h6c000800067c01,  // 3375  call added  +1
    56'h08000020000000,  // 3376  r0 = move r1
    56'h08000000000000,  // 3377  r0 = move r0
    56'h0880010c000000,  // 3378  r0 = move f6 ? r8 : r0
    56'h0882012c000000,  // 3379  r1 = move f6 ? r9 : r0
    56'h50000000001847,  // 3380  loaded = load operand2  +7
    56'h30005820000000,  // 3381  divider = divide r11, r1
    56'h5c0201a0003fc2,  // 3382  c1 = count_from r13, 255  +2
    56'h00000000000004,  // 3383  nop  +4
    56'h60000860034dc1,  // 3384  loop c1 to 3383  +1
    56'h00000000000001,  // 3385  nop  +1
    56'h04040000000001,  // 3386  r2 = quotient divider  +1
    56'h90041040000006,  // 3387  r2 = square_folded r2  +6
    56'h8c021020000006,  // 3388  r1 = multiply_folded r2, r1  +6
    56'h8c320020000006,  // 3389  r25 = multiply_folded r0, r1  +6
    56'h400c0000108800,  // 3390  f6 = test_bit folds
    56'h08200320000001   // 3391  r16 = move r25  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
  );

  localparam logic [3583:0] Instructions53 = {
    56'h440c30c00000c0,  // 3392  f6 = logic f6, f6, 3
    56'h6800000c037f81,  // 3393  skip to 3582 unless f6  +1
    56'h6c000800059841,  // 3394  call _modulo_p  +1
    56'h080e00a0000001,  // 3395  r7 = move r5  +1
    56'h6c001000068581,  // 3396  call given_point  +1
    56'h380c02c0000000,  // 3397  f6 = test_zero r22
    56'h082802c0000001,  // 3398  r20 = move r22  +1
    56'h6c000800066341,  // 3399  call _recode_first  +1
    56'h440a2800000300,  // 3400  f5 = logic f5, 12
    56'h44082000000300,  // 3401  f4 = logic f4, 12
    56'h082a02e0000001,  // 3402  r21 = move r23  +1
    56'h6c000800066741,  // 3403  call _recode_second  +1
    56'h44061800000300,  // 3404  f3 = logic f3, 12
    56'h44041000000300,  // 3405  f2 = logic f2, 12
    56'h6c000800059841,  // 3406  call _modulo_p  +1
    56'h080000a0000000,  // 3407  r0 = move r5
    56'h50000000024007,  // 3408  loaded = load a  +7
    56'h00000000000000,  // 3409  nop
    56'h0a820000000001,  // 3410  r1 = move loaded  +1
    56'h200c0800000000,  // 3411  r6 = multiply r1, r0
    56'h50000000025007,  // 3412  loaded = load gx  +7
    56'h00000000000000,  // 3413  nop
    56'h0a820000000001,  // 3414  r1 = move loaded  +1
    56'h20100800000000,  // 3415  r8 = multiply r1, r0
    56'h50000000025807,  // 3416  loaded = load gy  +7
    56'h080e00c0000000,  // 3417  r7 = move r6
    56'h0a820000000001,  // 3418  r1 = move loaded  +1
    56'h20120800000000,  // 3419  r9 = multiply r1, r0
    56'h50000000001447,  // 3420  loaded = load operand0  +7
    56'h00000000000000,  // 3421  nop
    56'h0a820000000001,  // 3422  r1 = move loaded  +1
    56'h20140800000000,  // 3423  r10 = multiply r1, r0
    56'h50000000001647,  // 3424  loaded = load operand1  +7
    56'h00000000000000,  // 3425  nop
    56'h0a820000000001,  // 3426  r1 = move loaded  +1
    56'h2016080000000d,  // 3427  r11 = multiply r1, r0  +13
    56'h6c0008000695c1,  // 3428  call ladder_start  +1
    56'h08180080000000,  // 3429  r12 = move r4
    56'h081a0000000000,  // 3430  r13 = move r0
    56'h081c0020000000,  // 3431  r14 = move r1
    56'h081e0040000000,  // 3432  r15 = move r2
    56'h08220060000000,  // 3433  r17 = move r3
    56'h081400a0000000,  // 3434  r10 = move r5
    56'h08100140000000,  // 3435  r8 = move r10
    56'h08120160000000,  // 3436  r9 = move r11
    56'h080e00c0000001,  // 3437  r7 = move r6  +1
    56'h6c0008000695c1,  // 3438  call ladder_start  +1
    56'h08000080000000,  // 3439  r0 = move r4
    56'h08020000000000,  // 3440  r1 = move r0
    56'h08040020000000,  // 3441  r2 = move r1
    56'h080c0040000000,  // 3442  r6 = move r2
    56'h08060060000000,  // 3443  r3 = move r3
    56'h080800a0000000,  // 3444  r4 = move r5
    56'h50000000023800,  // 3445  loaded = load n_top_bit
    56'h441000000003c0,  // 3446  f8 = logic 15
    56'h0a8a0000000000,  // 3447  r5 = move loaded
    56'h440e00000003c0,  // 3448  f7 = logic 15
    56'h5c0200a0003fc0,  // 3449  c1 = count_from r5, 255
    56'h080a0180000000,  // 3450  r5 = move r12
    56'h080e01a0000000,  // 3451  r7 = move r13
    56'h081001c0000000,  // 3452  r8 = move r14
    56'h081201e0000000,  // 3453  r9 = move r15
    56'h08140220000000,  // 3454  r10 = move r17
    56'h08160140000001   // 3455  r11 = move r10  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions53)) u_instructions53 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[53])
  );

  localparam logic [3583:0] Instructions54 = {
    56'h40120800120840,  // 3456  f9 = test_bit c1, bits0, 1
    56'h18184160000000,  // 3457  r12 = add_modular r8, r11
    56'h40140800125040,  // 3458  f10 = test_bit c1, bits1, 1
    56'h20184180000000,  // 3459  r12 = multiply r8, r12
    56'h44164900000180,  // 3460  f11 = logic f9, f8, 6
    56'h089838b6000000,  // 3461  r12 = move f11 ? r5 : r7
    56'h289e6116000000,  // 3462  r15 = square f11 ? r8 : r12
    56'h089828f6000000,  // 3463  r12 = move f11 ? r7 : r5
    56'h201a6140000000,  // 3464  r13 = multiply r12, r10
    56'h201c6140000002,  // 3465  r14 = multiply r12, r10  +2
    56'h441650e0000180,  // 3466  f11 = logic f10, f7, 6
    56'h08980036000001,  // 3467  r12 = move f11 ? r1 : r0  +1
    56'h201c6060000000,  // 3468  r14 = multiply r12, r3
    56'h181a1080000000,  // 3469  r13 = add_modular r2, r4
    56'h089c0816000000,  // 3470  r14 = move f11 ? r0 : r1
    56'h202811a0000001,  // 3471  r20 = multiply r2, r13  +1
    56'h20187060000000,  // 3472  r12 = multiply r14, r3
    56'h28aa6856000003,  // 3473  r21 = square f11 ? r2 : r13  +3
    56'h1c1c7180000001,  // 3474  r14 = subtract_modular r14, r12  +1
    56'h202c79c0000001,  // 3475  r22 = multiply r15, r14  +1
    56'h1c226980000000,  // 3476  r17 = subtract_modular r13, r12
    56'h200a7980000001,  // 3477  r5 = multiply r15, r12  +1
    56'h20286a20000000,  // 3478  r20 = multiply r13, r17
    56'h202e8980000005,  // 3479  r23 = multiply r17, r12  +5
    56'h2000aa80000000,  // 3480  r0 = multiply r21, r20
    56'h1c1c6280000000,  // 3481  r14 = subtract_modular r12, r20
    56'h1c287280000000,  // 3482  r20 = subtract_modular r14, r20
    56'h20187280000001,  // 3483  r12 = multiply r14, r20  +1
    56'h201eaa80000000,  // 3484  r15 = multiply r21, r20
    56'h201c61c0000002,  // 3485  r14 = multiply r12, r14  +2
    56'h181a89a0000000,  // 3486  r13 = add_modular r17, r13
    56'h181abac0000000,  // 3487  r13 = add_modular r23, r22
    56'h1c1269e0000000,  // 3488  r9 = subtract_modular r13, r15
    56'h201069e0000000,  // 3489  r8 = multiply r13, r15
    56'h181aa2c0000001,  // 3490  r13 = add_modular r20, r22  +1
    56'h201649a0000000,  // 3491  r11 = multiply r9, r13
    56'h181c7180000000,  // 3492  r14 = add_modular r14, r12
    56'h281469a0000000,  // 3493  r10 = square r13
    56'h440e5000000300,  // 3494  f7 = logic f10, 12
    56'h1c0c72a0000000,  // 3495  r6 = subtract_modular r14, r21
    56'h181861e0000000,  // 3496  r12 = add_modular r12, r15
    56'h181871e0000000,  // 3497  r12 = add_modular r14, r15
    56'h200462a0000000,  // 3498  r2 = multiply r12, r21
    56'h44104800000300,  // 3499  f8 = logic f9, 12
    56'h20083180000000,  // 3500  r4 = multiply r6, r12
    56'h180e29a0000000,  // 3501  r7 = add_modular r5, r13
    56'h18020180000000,  // 3502  r1 = add_modular r0, r12
    56'h28066180000000,  // 3503  r3 = square r12
    56'h60000820036001,  // 3504  loop c1 to 3456  +1
    56'h0000000000000a,  // 3505  nop  +10
    56'h441041000000c0,  // 3506  f8 = logic f8, f8, 3
    56'h088a28f0000000,  // 3507  r5 = move f8 ? r7 : r5
    56'h088638b0000000,  // 3508  r3 = move f8 ? r5 : r7
    56'h180e4160000000,  // 3509  r7 = add_modular r8, r11
    56'h440e38e00000c0,  // 3510  f7 = logic f7, f7, 3
    56'h088e40f0000000,  // 3511  r7 = move f8 ? r7 : r8
    56'h0890002e000000,  // 3512  r8 = move f7 ? r1 : r0
    56'h0894080e000000,  // 3513  r10 = move f7 ? r0 : r1
    56'h18001080000000,  // 3514  r0 = add_modular r2, r4
    56'h08080120000000,  // 3515  r4 = move r9
    56'h0892100e000000,  // 3516  r9 = move f7 ? r0 : r2
    56'h50000000021007,  // 3517  loaded = load p_r_squared  +7
    56'h440a2800000300,  // 3518  f5 = logic f5, 12
    56'h0a960000000000   // 3519  r11 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions54)) u_instructions54 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[54])
  );

  localparam logic [3583:0] Instructions55 = {
    56'h50000000021800,  // 3520  loaded = load p_top_bit
    56'h44082000000300,  // 3521  f4 = logic f4, 12
    56'h0a980000000000,  // 3522  r12 = move loaded
    56'h50000000024007,  // 3523  loaded = load a  +7
    56'h00000000000000,  // 3524  nop
    56'h0a800000000001,  // 3525  r0 = move loaded  +1
    56'h201a0160000000,  // 3526  r13 = multiply r0, r11
    56'h50000000025007,  // 3527  loaded = load gx  +7
    56'h00000000000000,  // 3528  nop
    56'h0a800000000001,  // 3529  r0 = move loaded  +1
    56'h201e0160000000,  // 3530  r15 = multiply r0, r11
    56'h50000000025807,  // 3531  loaded = load gy  +7
    56'h081c01a0000000,  // 3532  r14 = move r13
    56'h0a800000000001,  // 3533  r0 = move loaded  +1
    56'h2022016000000d,  // 3534  r17 = multiply r0, r11  +13
    56'h6c000800069a01,  // 3535  call _ladder_end  +1
    56'h08280040000000,  // 3536  r20 = move r2
    56'h082a0020000000,  // 3537  r21 = move r1
    56'h082c0000000000,  // 3538  r22 = move r0
    56'h50000000001447,  // 3539  loaded = load operand0  +7
    56'h080a0100000000,  // 3540  r5 = move r8
    56'h0a900000000000,  // 3541  r8 = move loaded
    56'h08060140000000,  // 3542  r3 = move r10
    56'h201e4160000000,  // 3543  r15 = multiply r8, r11
    56'h50000000001647,  // 3544  loaded = load operand1  +7
    56'h080e0120000000,  // 3545  r7 = move r9
    56'h0a8c0000000000,  // 3546  r6 = move loaded
    56'h080800c0000000,  // 3547  r4 = move r6
    56'h20223160000000,  // 3548  r17 = multiply r6, r11
    56'h081c01a0000000,  // 3549  r14 = move r13
    56'h440a1800000300,  // 3550  f5 = logic f3, 12
    56'h4408100000030a,  // 3551  f4 = logic f2, 12  +10
    56'h6c000800069a01,  // 3552  call _ladder_end  +1
    56'h080c0040000000,  // 3553  r6 = move r2
    56'h08060020000000,  // 3554  r3 = move r1
    56'h080e0000000000,  // 3555  r7 = move r0
    56'h08040160000001,  // 3556  r2 = move r11  +1
    56'h6c00080006a3c1,  // 3557  call law  +1
    56'h08100000000000,  // 3558  r8 = move r0
    56'h08120020000000,  // 3559  r9 = move r1
    56'h08040280000000,  // 3560  r2 = move r20
    56'h080802a0000000,  // 3561  r4 = move r21
    56'h080a02c0000000,  // 3562  r5 = move r22
    56'h080600c0000000,  // 3563  r3 = move r6
    56'h08140060000000,  // 3564  r10 = move r3
    56'h081a00e0000001,  // 3565  r13 = move r7  +1
    56'h6c00080006a681,  // 3566  call added  +1
    56'h08000020000000,  // 3567  r0 = move r1
    56'h08000000000000,  // 3568  r0 = move r0
    56'h088000cc000000,  // 3569  r0 = move f6 ? r6 : r0
    56'h088200ec000000,  // 3570  r1 = move f6 ? r7 : r0
    56'h50000000001847,  // 3571  loaded = load operand2  +7
    56'h30005820000000,  // 3572  divider = divide r11, r1
    56'h5c020180003fc2,  // 3573  c1 = count_from r12, 255  +2
    56'h00000000000004,  // 3574  nop  +4
    56'h60000860037d81,  // 3575  loop c1 to 3574  +1
    56'h00000000000001,  // 3576  nop  +1
    56'h04040000000001,  // 3577  r2 = quotient divider  +1
    56'h2804104000000d,  // 3578  r2 = square r2  +13
    56'h2002102000000d,  // 3579  r1 = multiply r2, r1  +13
    56'h2000002000000d,  // 3580  r0 = multiply r0, r1  +13
    56'h21a0000000234d,  // 3581  r16 = multiply r0, #1  +13
    56'h08300200000001,  // 3582  r24 = move r16  +1
    56'h6c0020000634c1   // 3583  call modulo_n  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions55)) u_instructions55 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[55])
  );

  localparam logic [3583:0] Instructions56 = {
    56'h2000c24000000d,  // 3584  r0 = multiply r24, r18  +13
    56'h2180000000234d,  // 3585  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3586  r0 = move r0  +1
    56'h54000000002c87,  // 3587  result0 = store r0  +7
    56'h00000000000001,  // 3588  nop  +1
    56'h50000000002c87,  // 3589  loaded = load result0  +7
    56'h00000000000000,  // 3590  nop
    56'h0a800000000000,  // 3591  r0 = move loaded
    56'h50000000001847,  // 3592  loaded = load operand2  +7
    56'h00000000000000,  // 3593  nop
    56'h16800000000001,  // 3594  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3595  f2 = test_zero r0  +2
    56'h70000000000001,  // 3596  return  +1
    // absorb_message
    56'h6c00080006b001,  // 3597  call begin_chosen  +1
    56'h78000000000002,  // 3598  receive  +2
    56'h50000000000400,  // 3599  loaded = load chunk_length
    56'h09800000002301,  // 3600  r0 = move #256  +1
    56'h16800000000001,  // 3601  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3602  f1 = test_negative r0  +2
    56'h50000000000400,  // 3603  loaded = load chunk_length
    56'h09800000002301,  // 3604  r0 = move #256  +1
    56'h16800000000001,  // 3605  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3606  f2 = test_negative r0  +2
    56'h44040840000180,  // 3607  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3608  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3609  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3610  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3611  report f2, 15
    56'h680000020387c1,  // 3612  skip to 3615 unless f1  +1
    56'h74000000000200,  // 3613  report 8
    56'h7c000000000001,  // 3614  halt  +1
    56'h40020000008200,  // 3615  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 3616  loaded = load chunk_length
    56'h00000000000000,  // 3617  nop
    56'h440208200000c0,  // 3618  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 3619  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 3620  sha2_absorb c1, chunk0  +2
    56'h68000002038381,  // 3621  skip to 3598 unless f1  +1
    56'h70000000000001,  // 3622  return  +1
    // sign_deterministically
    56'h6c00080006b001,  // 3623  call begin_chosen  +1
    56'h50000000023800,  // 3624  loaded = load n_top_bit
    56'h09800000002840,  // 3625  r0 = move #3
    56'h0a820000000001,  // 3626  r1 = move loaded  +1
    56'h11860800002881,  // 3627  r3 = add r1, #8  +1
    56'h6c00080006b901,  // 3628  call shifted_right  +1
    56'h540000800094c7,  // 3629  candidate_bytes0 = store r4  +7
    56'h00000000000001,  // 3630  nop  +1
    56'h50000000023800,  // 3631  loaded = load n_top_bit
    56'h09800000002840,  // 3632  r0 = move #3
    56'h0a820000000001,  // 3633  r1 = move loaded  +1
    56'h11860800002881,  // 3634  r3 = add r1, #8  +1
    56'h6c00080006b901,  // 3635  call shifted_right  +1
    56'h08020080000000,  // 3636  r1 = move r4
    56'h500000000094c7,  // 3637  loaded = load candidate_bytes0  +7
    56'h00000000000000,  // 3638  nop
    56'h16820800000001,  // 3639  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 3640  f1 = test_zero r1  +2
    56'h44020820000300,  // 3641  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3642  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3643  report f1, 15
    56'h50000000002440,  // 3644  loaded = load operand5
    56'h00000000000000,  // 3645  nop
    56'h0a820000000000,  // 3646  r1 = move loaded
    56'h50000000023800   // 3647  loaded = load n_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions56)) u_instructions56 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[56])
  );

  localparam logic [3583:0] Instructions57 = {
    56'h10020820000001,  // 3648  r1 = add r1, r1  +1
    56'h10020820000001,  // 3649  r1 = add r1, r1  +1
    56'h10020820000001,  // 3650  r1 = add r1, r1  +1
    56'h16820800000001,  // 3651  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 3652  r0 = subtract r1, #1
    56'h50000000001c47,  // 3653  loaded = load operand4  +7
    56'h00000000000000,  // 3654  nop
    56'h0a860000000001,  // 3655  r3 = move loaded  +1
    56'h6c00080006b901,  // 3656  call shifted_right  +1
    56'h080a0080000001,  // 3657  r5 = move r4  +1
    56'h6c0020000634c1,  // 3658  call modulo_n  +1
    56'h20022a4000000d,  // 3659  r1 = multiply r5, r18  +13
    56'h2182080000234d,  // 3660  r1 = multiply r1, #1  +13
    56'h540000200096c7,  // 3661  reduced_digest = store r1  +7
    56'h00000000000001,  // 3662  nop  +1
    56'h50000000002440,  // 3663  loaded = load operand5
    56'h00000000000000,  // 3664  nop
    56'h0a820000000000,  // 3665  r1 = move loaded
    56'h50000000023800,  // 3666  loaded = load n_top_bit
    56'h10020820000001,  // 3667  r1 = add r1, r1  +1
    56'h10020820000001,  // 3668  r1 = add r1, r1  +1
    56'h10020820000001,  // 3669  r1 = add r1, r1  +1
    56'h16820800000001,  // 3670  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 3671  r0 = subtract r1, #1
    56'h50000000001c47,  // 3672  loaded = load operand4  +7
    56'h00000000000000,  // 3673  nop
    56'h0a860000000001,  // 3674  r3 = move loaded  +1
    56'h6c00080006b901,  // 3675  call shifted_right  +1
    56'h08000080000001,  // 3676  r0 = move r4  +1
    56'h6c0020000634c1,  // 3677  call modulo_n  +1
    56'h20000240000000,  // 3678  r0 = multiply r0, r18
    56'h500000000096c7,  // 3679  loaded = load reduced_digest  +7
    56'h00000000000004,  // 3680  nop  +4
    56'h2180000000234d,  // 3681  r0 = multiply r0, #1  +13
    56'h16800000000001,  // 3682  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3683  f1 = test_zero r0  +2
    56'h44020820000300,  // 3684  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3685  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3686  report f1, 15
    56'h09800000002301,  // 3687  r0 = move #256  +1
    56'h540000000098c0,  // 3688  separators = store r0
    56'h00000000000001,  // 3689  nop  +1
    56'h09800000002300,  // 3690  r0 = move #256
    56'h500000000098c0,  // 3691  loaded = load separators
    56'h00000000000000,  // 3692  nop
    56'h16800000000001,  // 3693  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3694  f1 = test_zero r0  +2
    56'h44020820000300,  // 3695  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3696  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3697  report f1, 15
    56'h58020000000500,  // 3698  c1 = count 20
    56'h78000a2000002c,  // 3699  random = seed c1  +44
    56'h6c000800013301,  // 3700  call scrub  +1
    56'h58020000000800,  // 3701  c1 = count 32
    56'h78000b00034002,  // 3702  key = refresh c1  +2
    56'h6c00180006be41,  // 3703  call _seed_nonces  +1
    56'h58020000003fc0,  // 3704  c1 = count 255
    56'h6c00180006d3c1,  // 3705  call _derive_nonce  +1
    56'h6c001800028ac1,  // 3706  call selected_is_scalar  +1
    56'h44020800000300,  // 3707  f1 = logic f1, 12
    56'h6800000203a941,  // 3708  skip to 3749 unless f1  +1
    56'h58040000000500,  // 3709  c2 = count 20
    56'h78001200010b02,  // 3710  factor = entropy c2  +2
    56'h6c00080006e281   // 3711  call multiple_of_n  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions57)) u_instructions57 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[57])
  );

  localparam logic [3583:0] Instructions58 = {
    56'h50000000004407,  // 3712  loaded = load blinded  +7
    56'h00000000000000,  // 3713  nop
    56'h0a800000000001,  // 3714  r0 = move loaded  +1
    56'h54000000004747,  // 3715  witness = store r0  +7
    56'h50000000004604,  // 3716  loaded = load blinded, 8  +4
    56'h00000000000000,  // 3717  nop
    56'h0a800000000001,  // 3718  r0 = move loaded  +1
    56'h54000000004944,  // 3719  witness = store r0, 8  +4
    56'h00000000000001,  // 3720  nop  +1
    56'h6c00080006e281,  // 3721  call multiple_of_n  +1
    56'h50000000004407,  // 3722  loaded = load blinded  +7
    56'h00000000000000,  // 3723  nop
    56'h0a800000000000,  // 3724  r0 = move loaded
    56'h50000000004747,  // 3725  loaded = load witness  +7
    56'h00000000000000,  // 3726  nop
    56'h16800000000001,  // 3727  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3728  f1 = test_zero r0  +2
    56'h44020820000300,  // 3729  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3730  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3731  report f1, 15
    56'h50000000004604,  // 3732  loaded = load blinded, 8  +4
    56'h00000000000000,  // 3733  nop
    56'h0a800000000000,  // 3734  r0 = move loaded
    56'h50000000004944,  // 3735  loaded = load witness, 8  +4
    56'h00000000000000,  // 3736  nop
    56'h16800000000001,  // 3737  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3738  f1 = test_zero r0  +2
    56'h44020820000300,  // 3739  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3740  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3741  report f1, 15
    56'h6c000800013301,  // 3742  call scrub  +1
    56'h58040000000d00,  // 3743  c2 = count 52
    56'h78001340011002,  // 3744  blinded = add_shares c2  +2
    56'h6c001000029b81,  // 3745  call _sign  +1
    56'h44020800000300,  // 3746  f1 = logic f1, 12
    56'h6800000203a941,  // 3747  skip to 3749 unless f1  +1
    56'h7c000000000001,  // 3748  halt  +1
    56'h6c00180006ee41,  // 3749  call _reject_nonce  +1
    56'h60000820039e41,  // 3750  loop c1 to 3705  +1
    56'h74000000000380,  // 3751  report 14
    56'h70000000000001,  // 3752  return  +1
    // hashed_message
    56'h6c000000038341,  // 3753  call absorb_message  +1
    56'h50000000002c40,  // 3754  loaded = load operand6
    56'h098000000027c0,  // 3755  r0 = move #32
    56'h0a820000000001,  // 3756  r1 = move loaded  +1
    56'h158408000027c1,  // 3757  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 3758  f1 = test_negative r2  +2
    56'h54800022002440,  // 3759  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 3760  nop  +1
    56'h50000000002c40,  // 3761  loaded = load operand6
    56'h098000000027c0,  // 3762  r0 = move #32
    56'h0a820000000000,  // 3763  r1 = move loaded
    56'h50000000002440,  // 3764  loaded = load operand5
    56'h158408000027c1,  // 3765  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 3766  f1 = test_negative r2  +2
    56'h08800022000001,  // 3767  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 3768  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3769  f1 = test_zero r0  +2
    56'h44020820000300,  // 3770  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3771  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3772  report f1, 15
    56'h098000000021c1,  // 3773  r0 = move #0  +1
    56'h54000000009907,  // 3774  digest_integer = store r0  +7
    56'h00000000000001   // 3775  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions58)) u_instructions58 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[58])
  );

  localparam logic [3583:0] Instructions59 = {
    56'h50000000009907,  // 3776  loaded = load digest_integer  +7
    56'h00000000000000,  // 3777  nop
    56'h0a800000000001,  // 3778  r0 = move loaded  +1
    56'h158000000021c1,  // 3779  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3780  f1 = test_zero r0  +2
    56'h44020820000300,  // 3781  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3782  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3783  report f1, 15
    56'h50000000002440,  // 3784  loaded = load operand5
    56'h00000000000000,  // 3785  nop
    56'h5e820000000802,  // 3786  c1 = count_from loaded, 32  +2
    56'h78000cc0026402,  // 3787  digest_integer = sha2_finish_integer c1  +2
    56'h50000000009907,  // 3788  loaded = load digest_integer  +7
    56'h00000000000000,  // 3789  nop
    56'h0a800000000001,  // 3790  r0 = move loaded  +1
    56'h54000000001c47,  // 3791  operand4 = store r0  +7
    56'h00000000000001,  // 3792  nop  +1
    56'h50000000009907,  // 3793  loaded = load digest_integer  +7
    56'h00000000000000,  // 3794  nop
    56'h0a800000000000,  // 3795  r0 = move loaded
    56'h50000000001c47,  // 3796  loaded = load operand4  +7
    56'h00000000000000,  // 3797  nop
    56'h16800000000001,  // 3798  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3799  f1 = test_zero r0  +2
    56'h44020820000300,  // 3800  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3801  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3802  report f1, 15
    56'h70001000000001,  // 3803  return  +1
    // multiple_of_n
    56'h50000000022002,  // 3804  loaded = load n  +2
    56'h098000000021c0,  // 3805  r0 = move #0
    56'h0a820000000000,  // 3806  r1 = move loaded
    56'h500000000220c2,  // 3807  loaded = load n, 3  +2
    56'h09840000002800,  // 3808  r2 = move constant[160]
    56'h0a860000000000,  // 3809  r3 = move loaded
    56'h50000000022181,  // 3810  loaded = load n, 6  +1
    56'h00000000000000,  // 3811  nop
    56'h0a880000000000,  // 3812  r4 = move loaded
    56'h500000000042c2,  // 3813  loaded = load factor  +2
    56'h00000000000000,  // 3814  nop
    56'h0a8a0000000000,  // 3815  r5 = move loaded
    56'h50000000004381,  // 3816  loaded = load factor, 3  +1
    56'h00000000000000,  // 3817  nop
    56'h0a8c0000000001,  // 3818  r6 = move loaded  +1
    56'h2c001040000000,  // 3819  set_modulus r2, r2
    56'h200208a0000000,  // 3820  r1 = multiply r1, r5
    56'h200008c0000001,  // 3821  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 3822  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 3823  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 3824  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 3825  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 3826  blinded = store r1  +6
    56'h00000000000001,  // 3827  nop  +1
    56'h500000000044c3,  // 3828  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 3829  r0 = multiply r4, r6
    56'h0a880000000001,  // 3830  r4 = move loaded  +1
    56'h18002000000001,  // 3831  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 3832  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 3833  blinded = store r0, 3  +6
    56'h00000000000001,  // 3834  nop  +1
    56'h50000000004583,  // 3835  loaded = load blinded, 6  +3
    56'h00000000000000,  // 3836  nop
    56'h0a840000000001,  // 3837  r2 = move loaded  +1
    56'h18041060000001,  // 3838  r2 = add_modular r2, r3  +1
    56'h18021020000001   // 3839  r1 = add_modular r2, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions59)) u_instructions59 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[59])
  );

  localparam logic [3583:0] Instructions60 = {
    56'h54000020004585,  // 3840  blinded = store r1, 6  +5
    56'h00000000000001,  // 3841  nop  +1
    56'h50000000004642,  // 3842  loaded = load blinded, 9  +2
    56'h00000000000000,  // 3843  nop
    56'h0a820000000001,  // 3844  r1 = move loaded  +1
    56'h18000800000001,  // 3845  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 3846  blinded = store r0, 9  +3
    56'h00000000000001,  // 3847  nop  +1
    56'h50000000004700,  // 3848  loaded = load blinded, 12
    56'h00000000000000,  // 3849  nop
    56'h70000000000001,  // 3850  return  +1
    // _multiply_generator
    56'h50000000025007,  // 3851  loaded = load gx  +7
    56'h00000000000000,  // 3852  nop
    56'h0a800000000001,  // 3853  r0 = move loaded  +1
    56'h54000000001447,  // 3854  operand0 = store r0  +7
    56'h00000000000001,  // 3855  nop  +1
    56'h50000000025007,  // 3856  loaded = load gx  +7
    56'h00000000000000,  // 3857  nop
    56'h0a800000000000,  // 3858  r0 = move loaded
    56'h50000000001447,  // 3859  loaded = load operand0  +7
    56'h00000000000000,  // 3860  nop
    56'h16800000000001,  // 3861  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3862  f1 = test_zero r0  +2
    56'h44020820000300,  // 3863  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3864  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3865  report f1, 15
    56'h50000000025807,  // 3866  loaded = load gy  +7
    56'h00000000000000,  // 3867  nop
    56'h0a800000000001,  // 3868  r0 = move loaded  +1
    56'h54000000001647,  // 3869  operand1 = store r0  +7
    56'h00000000000001,  // 3870  nop  +1
    56'h50000000025807,  // 3871  loaded = load gy  +7
    56'h00000000000000,  // 3872  nop
    56'h0a800000000000,  // 3873  r0 = move loaded
    56'h50000000001647,  // 3874  loaded = load operand1  +7
    56'h00000000000000,  // 3875  nop
    56'h16800000000001,  // 3876  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3877  f1 = test_zero r0  +2
    56'h44020820000300,  // 3878  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3879  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3880  report f1, 15
    56'h6c001000025581,  // 3881  call point_mul  +1
    56'h70001800000001,  // 3882  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 3883  c1 = count 4
    56'h78000a40015f02,  // 3884  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 3885  c1 = count 20
    56'h78000a2000002c,  // 3886  random = seed c1  +44
    56'h6c000800013301,  // 3887  call scrub  +1
    56'h58020000001fc0,  // 3888  c1 = count 127
    56'h58040000000800,  // 3889  c2 = count 32
    56'h78001200026c02,  // 3890  drawn_key = entropy c2  +2
    56'h50000000023800,  // 3891  loaded = load n_top_bit
    56'h09800000002681,  // 3892  r0 = move #255  +1
    56'h16800000000000,  // 3893  r0 = subtract r0, loaded
    56'h50000000009b07,  // 3894  loaded = load drawn_key  +7
    56'h00000000000000,  // 3895  nop
    56'h0a860000000001,  // 3896  r3 = move loaded  +1
    56'h6c00080006b901,  // 3897  call shifted_right  +1
    56'h5400008000d007,  // 3898  key = store r4  +7
    56'h00000000000001,  // 3899  nop  +1
    56'h50000000023800,  // 3900  loaded = load n_top_bit
    56'h09820000002681,  // 3901  r1 = move #255  +1
    56'h16800800000000,  // 3902  r0 = subtract r1, loaded
    56'h50000000009b07   // 3903  loaded = load drawn_key  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions60)) u_instructions60 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[60])
  );

  localparam logic [3583:0] Instructions61 = {
    56'h00000000000000,  // 3904  nop
    56'h0a860000000001,  // 3905  r3 = move loaded  +1
    56'h6c00080006b901,  // 3906  call shifted_right  +1
    56'h08020080000000,  // 3907  r1 = move r4
    56'h5000000000d007,  // 3908  loaded = load key  +7
    56'h00000000000000,  // 3909  nop
    56'h16820800000001,  // 3910  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 3911  f1 = test_zero r1  +2
    56'h44020820000300,  // 3912  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3913  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3914  report f1, 15
    56'h098200000021c1,  // 3915  r1 = move #0  +1
    56'h54000020009b07,  // 3916  drawn_key = store r1  +7
    56'h00000000000001,  // 3917  nop  +1
    56'h50000000009b07,  // 3918  loaded = load drawn_key  +7
    56'h00000000000000,  // 3919  nop
    56'h0a820000000001,  // 3920  r1 = move loaded  +1
    56'h158208000021c1,  // 3921  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 3922  f1 = test_zero r1  +2
    56'h44020820000300,  // 3923  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3924  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3925  report f1, 15
    56'h6c000800013301,  // 3926  call scrub  +1
    56'h58040000000800,  // 3927  c2 = count 32
    56'h78001200026c02,  // 3928  drawn_key = entropy c2  +2
    56'h50000000023800,  // 3929  loaded = load n_top_bit
    56'h09820000002681,  // 3930  r1 = move #255  +1
    56'h16800800000000,  // 3931  r0 = subtract r1, loaded
    56'h50000000009b07,  // 3932  loaded = load drawn_key  +7
    56'h00000000000000,  // 3933  nop
    56'h0a860000000001,  // 3934  r3 = move loaded  +1
    56'h6c00080006b901,  // 3935  call shifted_right  +1
    56'h5400008000d207,  // 3936  key_share = store r4  +7
    56'h00000000000001,  // 3937  nop  +1
    56'h50000000023800,  // 3938  loaded = load n_top_bit
    56'h09820000002681,  // 3939  r1 = move #255  +1
    56'h16800800000000,  // 3940  r0 = subtract r1, loaded
    56'h50000000009b07,  // 3941  loaded = load drawn_key  +7
    56'h00000000000000,  // 3942  nop
    56'h0a860000000001,  // 3943  r3 = move loaded  +1
    56'h6c00080006b901,  // 3944  call shifted_right  +1
    56'h08000080000000,  // 3945  r0 = move r4
    56'h5000000000d207,  // 3946  loaded = load key_share  +7
    56'h00000000000000,  // 3947  nop
    56'h16800000000001,  // 3948  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3949  f1 = test_zero r0  +2
    56'h44020820000300,  // 3950  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3951  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3952  report f1, 15
    56'h098000000021c1,  // 3953  r0 = move #0  +1
    56'h54000000009b07,  // 3954  drawn_key = store r0  +7
    56'h00000000000001,  // 3955  nop  +1
    56'h50000000009b07,  // 3956  loaded = load drawn_key  +7
    56'h00000000000000,  // 3957  nop
    56'h0a800000000001,  // 3958  r0 = move loaded  +1
    56'h158000000021c1,  // 3959  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3960  f1 = test_zero r0  +2
    56'h44020820000300,  // 3961  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3962  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3963  report f1, 15
    56'h6c000800013301,  // 3964  call scrub  +1
    56'h58040000000800,  // 3965  c2 = count 32
    56'h78001300034002,  // 3966  key = refresh c2  +2
    56'h6c001800028ac1   // 3967  call selected_is_scalar  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions61)) u_instructions61 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[61])
  );

  localparam logic [3583:0] Instructions62 = {
    56'h44020800000300,  // 3968  f1 = logic f1, 12
    56'h6800000203ed41,  // 3969  skip to 4021 unless f1  +1
    56'h6c00180003c2c1,  // 3970  call _multiply_generator  +1
    56'h50000000002c87,  // 3971  loaded = load result0  +7
    56'h00000000000000,  // 3972  nop
    56'h0a800000000001,  // 3973  r0 = move loaded  +1
    56'h54000000005807,  // 3974  first_result0 = store r0  +7
    56'h50000000002e87,  // 3975  loaded = load result1  +7
    56'h00000000000000,  // 3976  nop
    56'h0a800000000001,  // 3977  r0 = move loaded  +1
    56'h54000000009d07,  // 3978  first_result1 = store r0  +7
    56'h00000000000001,  // 3979  nop  +1
    56'h6c00180003c2c1,  // 3980  call _multiply_generator  +1
    56'h50000000002c87,  // 3981  loaded = load result0  +7
    56'h00000000000000,  // 3982  nop
    56'h0a800000000000,  // 3983  r0 = move loaded
    56'h50000000005807,  // 3984  loaded = load first_result0  +7
    56'h00000000000000,  // 3985  nop
    56'h16800000000001,  // 3986  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 3987  f1 = test_zero r0
    56'h50000000002e87,  // 3988  loaded = load result1  +7
    56'h00000000000000,  // 3989  nop
    56'h0a800000000000,  // 3990  r0 = move loaded
    56'h50000000009d07,  // 3991  loaded = load first_result1  +7
    56'h00000000000000,  // 3992  nop
    56'h16800000000001,  // 3993  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3994  f2 = test_zero r0  +2
    56'h44020840000200,  // 3995  f1 = logic f1, f2, 8
    56'h50000000002c87,  // 3996  loaded = load result0  +7
    56'h00000000000000,  // 3997  nop
    56'h0a800000000000,  // 3998  r0 = move loaded
    56'h50000000005807,  // 3999  loaded = load first_result0  +7
    56'h00000000000000,  // 4000  nop
    56'h16800000000001,  // 4001  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 4002  f2 = test_zero r0
    56'h50000000002e87,  // 4003  loaded = load result1  +7
    56'h00000000000000,  // 4004  nop
    56'h0a800000000000,  // 4005  r0 = move loaded
    56'h50000000009d07,  // 4006  loaded = load first_result1  +7
    56'h00000000000000,  // 4007  nop
    56'h16800000000001,  // 4008  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 4009  f3 = test_zero r0  +2
    56'h44041060000200,  // 4010  f2 = logic f2, f3, 8
    56'h44040840000180,  // 4011  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 4012  f2 = logic f2, f2, 3
    56'h44041040000300,  // 4013  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4014  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4015  report f2, 15
    56'h440208200000c0,  // 4016  f1 = logic f1, f1, 3
    56'h74000002000540,  // 4017  report f1, 21
    56'h440200000003c0,  // 4018  f1 = logic 15
    56'h6800000203ed41,  // 4019  skip to 4021 unless f1  +1
    56'h7c000000000001,  // 4020  halt  +1
    56'h6000082003cc41,  // 4021  loop c1 to 3889  +1
    56'h74000000000340,  // 4022  report 13
    56'h70000000000001,  // 4023  return  +1
    // clear_working_values
    56'h0000000000000d,  // 4024  nop  +13
    56'h098000000021c0,  // 4025  r0 = move #0
    56'h098200000021c0,  // 4026  r1 = move #0
    56'h098400000021c0,  // 4027  r2 = move #0
    56'h098600000021c0,  // 4028  r3 = move #0
    56'h098800000021c0,  // 4029  r4 = move #0
    56'h098a00000021c0,  // 4030  r5 = move #0
    56'h098c00000021c0   // 4031  r6 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions62)) u_instructions62 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[62])
  );

  localparam logic [3583:0] Instructions63 = {
    56'h098e00000021c0,  // 4032  r7 = move #0
    56'h099000000021c0,  // 4033  r8 = move #0
    56'h099200000021c0,  // 4034  r9 = move #0
    56'h099400000021c0,  // 4035  r10 = move #0
    56'h099600000021c0,  // 4036  r11 = move #0
    56'h099800000021c0,  // 4037  r12 = move #0
    56'h099a00000021c0,  // 4038  r13 = move #0
    56'h099c00000021c0,  // 4039  r14 = move #0
    56'h099e00000021c0,  // 4040  r15 = move #0
    56'h09a000000021c0,  // 4041  r16 = move #0
    56'h09a200000021c0,  // 4042  r17 = move #0
    56'h09a400000021c0,  // 4043  r18 = move #0
    56'h09a600000021c0,  // 4044  r19 = move #0
    56'h09a800000021c0,  // 4045  r20 = move #0
    56'h09aa00000021c0,  // 4046  r21 = move #0
    56'h09ac00000021c0,  // 4047  r22 = move #0
    56'h09ae00000021c0,  // 4048  r23 = move #0
    56'h09b000000021c0,  // 4049  r24 = move #0
    56'h09b200000021c0,  // 4050  r25 = move #0
    56'h09b400000021c0,  // 4051  r26 = move #0
    56'h09b600000021c0,  // 4052  r27 = move #0
    56'h09b800000021c0,  // 4053  r28 = move #0
    56'h09ba00000021c0,  // 4054  r29 = move #0
    56'h09bc00000021c0,  // 4055  r30 = move #0
    56'h09be00000021c0,  // 4056  r31 = move #0
    56'h09c000000021c0,  // 4057  r32 = move #0
    56'h09c200000021c0,  // 4058  r33 = move #0
    56'h09c400000021c0,  // 4059  r34 = move #0
    56'h09c600000021c0,  // 4060  r35 = move #0
    56'h09c800000021c0,  // 4061  r36 = move #0
    56'h09ca00000021c0,  // 4062  r37 = move #0
    56'h09cc00000021c0,  // 4063  r38 = move #0
    56'h09ce00000021c0,  // 4064  r39 = move #0
    56'h09d000000021c0,  // 4065  r40 = move #0
    56'h09d200000021c0,  // 4066  r41 = move #0
    56'h09d400000021c0,  // 4067  r42 = move #0
    56'h09d600000021c0,  // 4068  r43 = move #0
    56'h09d800000021c0,  // 4069  r44 = move #0
    56'h09da00000021c0,  // 4070  r45 = move #0
    56'h09dc00000021c0,  // 4071  r46 = move #0
    56'h09de00000021c0,  // 4072  r47 = move #0
    56'h09e000000021c0,  // 4073  r48 = move #0
    56'h09e200000021c0,  // 4074  r49 = move #0
    56'h09e400000021c0,  // 4075  r50 = move #0
    56'h09e600000021c0,  // 4076  r51 = move #0
    56'h09e800000021c0,  // 4077  r52 = move #0
    56'h09ea00000021c0,  // 4078  r53 = move #0
    56'h09ec00000021c0,  // 4079  r54 = move #0
    56'h09ee00000021c0,  // 4080  r55 = move #0
    56'h09f000000021c0,  // 4081  r56 = move #0
    56'h09f200000021c0,  // 4082  r57 = move #0
    56'h09f400000021c0,  // 4083  r58 = move #0
    56'h09f600000021c0,  // 4084  r59 = move #0
    56'h09f800000021c0,  // 4085  r60 = move #0
    56'h09fa00000021c0,  // 4086  r61 = move #0
    56'h09fc00000021c0,  // 4087  r62 = move #0
    56'h09fe00000021c0,  // 4088  r63 = move #0
    56'h44020000000000,  // 4089  f1 = logic
    56'h44040000000000,  // 4090  f2 = logic
    56'h44060000000000,  // 4091  f3 = logic
    56'h44080000000000,  // 4092  f4 = logic
    56'h440a0000000000,  // 4093  f5 = logic
    56'h440c0000000000,  // 4094  f6 = logic
    56'h440e0000000000   // 4095  f7 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions63)) u_instructions63 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[63])
  );

  localparam logic [3583:0] Instructions64 = {
    56'h44100000000000,  // 4096  f8 = logic
    56'h44120000000000,  // 4097  f9 = logic
    56'h44140000000000,  // 4098  f10 = logic
    56'h44160000000000,  // 4099  f11 = logic
    56'h44180000000000,  // 4100  f12 = logic
    56'h441a0000000000,  // 4101  f13 = logic
    56'h441c0000000000,  // 4102  f14 = logic
    56'h441e0000000000,  // 4103  f15 = logic
    56'h48000000000000,  // 4104  index = start_index
    56'h54000000000007,  // 4105  nonce = store r0  +7
    56'h54000000000207,  // 4106  nonce_share = store r0  +7
    56'h54000000000400,  // 4107  chunk_length = store r0
    56'h54000000000448,  // 4108  chunk0 = store r0  +8
    56'h54000000003080,  // 4109  is_hedged = store r0
    56'h54000000000688,  // 4110  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 4111  nop
    56'h540000000008c8,  // 4112  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 4113  nop
    56'h54000000000b08,  // 4114  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 4115  nop
    56'h54000000000d48,  // 4116  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 4117  nop
    56'h54000000000f88,  // 4118  chunk0 = store r0, 45  +8
    56'h00000000000000,  // 4119  nop
    56'h540000000011c8,  // 4120  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 4121  nop
    56'h54000000001400,  // 4122  chunk0 = store r0, 63
    56'h54000000002c87,  // 4123  result0 = store r0  +7
    56'h54000000002e87,  // 4124  result1 = store r0  +7
    56'h540000000030c8,  // 4125  prehash = store r0  +8
    56'h00000000000000,  // 4126  nop
    56'h54000000003306,  // 4127  prehash = store r0, 9  +6
    56'h540000000034c8,  // 4128  digest = store r0  +8
    56'h00000000000000,  // 4129  nop
    56'h54000000003706,  // 4130  digest = store r0, 9  +6
    56'h540000000038c8,  // 4131  digest_share = store r0  +8
    56'h540000000057c0,  // 4132  tested_entropy = store r0
    56'h54000000003b06,  // 4133  digest_share = store r0, 9  +6
    56'h54000000003cc7,  // 4134  noise = store r0  +7
    56'h54000000003ec8,  // 4135  hedge = store r0  +8
    56'h00000000000000,  // 4136  nop
    56'h54000000004106,  // 4137  hedge = store r0, 9  +6
    56'h540000000042c4,  // 4138  factor = store r0  +4
    56'h54000000004408,  // 4139  blinded = store r0  +8
    56'h00000000000000,  // 4140  nop
    56'h54000000004643,  // 4141  blinded = store r0, 9  +3
    56'h54000000004748,  // 4142  witness = store r0  +8
    56'h00000000000000,  // 4143  nop
    56'h54000000004988,  // 4144  witness = store r0, 9  +8
    56'h00000000000000,  // 4145  nop
    56'h54000000004bc8,  // 4146  witness = store r0, 18  +8
    56'h00000000000000,  // 4147  nop
    56'h54000000004e06,  // 4148  witness = store r0, 27  +6
    56'h54000000004fc8,  // 4149  whole_digest = store r0  +8
    56'h00000000000000,  // 4150  nop
    56'h54000000005206,  // 4151  whole_digest = store r0, 9  +6
    56'h540000000053c7,  // 4152  curve_value = store r0  +7
    56'h540000000055c7,  // 4153  curve_digest = store r0  +7
    56'h54000000005807,  // 4154  first_result0 = store r0  +7
    56'h54000000005a07,  // 4155  ladder_u = store r0  +7
    56'h54000000005c04,  // 4156  factor = store r0  +4
    56'h54000000005d48,  // 4157  blinded = store r0  +8
    56'h54000000007b80,  // 4158  has_prefix = store r0
    56'h54000000005f84   // 4159  blinded = store r0, 9  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions64)) u_instructions64 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[64])
  );

  localparam logic [3583:0] Instructions65 = {
    56'h540000000060c7,  // 4160  key0 = store r0  +7
    56'h540000000062c7,  // 4161  key1 = store r0  +7
    56'h540000000064c7,  // 4162  addend = store r0  +7
    56'h540000000066c7,  // 4163  addend_share = store r0  +7
    56'h540000000068c7,  // 4164  nonce0 = store r0  +7
    56'h54000000006ac8,  // 4165  masked = store r0  +8
    56'h54000000008440,  // 4166  folds = store r0
    56'h54000000006d08,  // 4167  masked = store r0, 9  +8
    56'h54000000008880,  // 4168  verdict = store r0
    56'h54000000006f40,  // 4169  masked = store r0, 18
    56'h54000000006f87,  // 4170  nonce1 = store r0  +7
    56'h54000000007187,  // 4171  challenge0 = store r0  +7
    56'h54000000007387,  // 4172  challenge1 = store r0  +7
    56'h54000000007587,  // 4173  sum0 = store r0  +7
    56'h54000000007787,  // 4174  sum1 = store r0  +7
    56'h54000000007987,  // 4175  label = store r0  +7
    56'h54000000007bc8,  // 4176  wide = store r0  +8
    56'h54000000008c00,  // 4177  usable = store r0
    56'h54000000007e06,  // 4178  wide = store r0, 9  +6
    56'h54000000007fc8,  // 4179  digits = store r0  +8
    56'h54000000008208,  // 4180  other_digits = store r0  +8
    56'h54000000008487,  // 4181  model_factor = store r0  +7
    56'h54000000008687,  // 4182  bound = store r0  +7
    56'h540000000088c8,  // 4183  blinded_key = store r0  +8
    56'h540000000098c0,  // 4184  separators = store r0
    56'h54000000008b03,  // 4185  blinded_key = store r0, 9  +3
    56'h54000000008c47,  // 4186  joint_digits0 = store r0  +7
    56'h54000000008e47,  // 4187  joint_digits1 = store r0  +7
    56'h54000000009048,  // 4188  bits0 = store r0  +8
    56'h54000000009288,  // 4189  bits1 = store r0  +8
    56'h540000000094c7,  // 4190  candidate_bytes0 = store r0  +7
    56'h540000000096c7,  // 4191  reduced_digest = store r0  +7
    56'h54000000009907,  // 4192  digest_integer = store r0  +7
    56'h54000000009b07,  // 4193  drawn_key = store r0  +7
    56'h54000000009d07,  // 4194  first_result1 = store r0  +7
    56'h54000000009f07,  // 4195  seed = store r0  +7
    56'h5400000000a107,  // 4196  tag0 = store r0  +7
    56'h5400000000a308,  // 4197  folded = store r0  +8
    56'h00000000000000,  // 4198  nop
    56'h5400000000a548,  // 4199  folded = store r0, 9  +8
    56'h00000000000000,  // 4200  nop
    56'h5400000000a780,  // 4201  folded = store r0, 18
    56'h5400000000a7c7,  // 4202  affine0 = store r0  +7
    56'h5400000000a9c7,  // 4203  affine1 = store r0  +7
    56'h5400000000abc7,  // 4204  tag1 = store r0  +7
    56'h5400000000adc7,  // 4205  model_x = store r0  +7
    56'h5400000000afc7,  // 4206  model_y = store r0  +7
    56'h5400000000b1c7,  // 4207  model_a = store r0  +7
    56'h5400000000b3c7,  // 4208  model_four_b = store r0  +7
    56'h5400000000b5c7,  // 4209  nonce_x = store r0  +7
    56'h5400000000b7c7,  // 4210  whole_key = store r0  +7
    56'h5400000000b9c8,  // 4211  mac_key = store r0  +8
    56'h50000000000000,  // 4212  loaded = load nonce
    56'h5400000000bc06,  // 4213  mac_key = store r0, 9  +6
    56'h5400000000bdc8,  // 4214  mac_value = store r0  +8
    56'h2c000000000000,  // 4215  set_modulus r0, r0
    56'h5400000000c006,  // 4216  mac_value = store r0, 9  +6
    56'h5400000000c1c7,  // 4217  candidate = store r0  +7
    56'h5400000000c3c7,  // 4218  derived_nonce = store r0  +7
    56'h5400000000c5c7,  // 4219  derived_nonce_share = store r0  +7
    56'h5400000000c7c8,  // 4220  mac_inner = store r0  +8
    56'h00000000000000,  // 4221  nop
    56'h5400000000ca06,  // 4222  mac_inner = store r0, 9  +6
    56'h00000000000001   // 4223  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions65)) u_instructions65 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[65])
  );

  localparam logic [3583:0] Instructions66 = {
    56'h30000000000000,  // 4224  divider = divide r0, r0
    56'h04020000000000,  // 4225  r1 = quotient divider
    56'h20020000000000,  // 4226  r1 = multiply r0, r0
    56'h28020000000008,  // 4227  r1 = square r0  +8
    56'h8c020000000000,  // 4228  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 4229  r1 = square_folded r0  +5
    56'h098200000021cf,  // 4230  r1 = move #0  +15
    56'h58020000001000,  // 4231  c1 = count 64
    56'h78000c00000002,  // 4232  sha2_begin c1  +2
    56'h780004a0000002,  // 4233  sha2_finish  +2
    56'h780004e0000002,  // 4234  sha2_swap  +2
    56'h58020000001000,  // 4235  c1 = count 64
    56'h78000c00000002,  // 4236  sha2_begin c1  +2
    56'h780004a0000002,  // 4237  sha2_finish  +2
    56'h70000000000001,  // 4238  return  +1
    // has_small_order
    56'h50000000001447,  // 4239  loaded = load operand0  +7
    56'h00000000000000,  // 4240  nop
    56'h0a800000000001,  // 4241  r0 = move loaded  +1
    56'h15820000002001,  // 4242  r1 = subtract r0, constant[128]  +1
    56'h34040020000002,  // 4243  f2 = test_negative r1  +2
    56'h08800804000001,  // 4244  r0 = move f2 ? r0 : r1  +1
    56'h8d800000002346,  // 4245  r0 = multiply_folded r0, #1  +6
    56'h90060000000000,  // 4246  r3 = square_folded r0
    56'h1d8200000028c0,  // 4247  r1 = subtract_modular r0, constant[163]
    56'h1d840000002904,  // 4248  r2 = subtract_modular r0, constant[164]  +4
    56'h1d861800002341,  // 4249  r3 = subtract_modular r3, #1  +1
    56'h8c001800000006,  // 4250  r0 = multiply_folded r3, r0  +6
    56'h8c000020000006,  // 4251  r0 = multiply_folded r0, r1  +6
    56'h8c000040000006,  // 4252  r0 = multiply_folded r0, r2  +6
    56'h38040000000002,  // 4253  f2 = test_zero r0  +2
    56'h70000800000001,  // 4254  return  +1
    // root_power
    56'h90020000000000,  // 4255  r1 = square_folded r0
    56'h58020000000005,  // 4256  c1 = count  +5
    56'h8c020800000006,  // 4257  r1 = multiply_folded r1, r0  +6
    56'h90040820000006,  // 4258  r2 = square_folded r1  +6
    56'h90041040000004,  // 4259  r2 = square_folded r2  +4
    56'h600008200428c1,  // 4260  loop c1 to 4259  +1
    56'h8c021020000000,  // 4261  r1 = multiply_folded r2, r1
    56'h580200000000c5,  // 4262  c1 = count 3  +5
    56'h90020820000006,  // 4263  r1 = square_folded r1  +6
    56'h8c020800000006,  // 4264  r1 = multiply_folded r1, r0  +6
    56'h90040820000006,  // 4265  r2 = square_folded r1  +6
    56'h90041040000004,  // 4266  r2 = square_folded r2  +4
    56'h60000820042a81,  // 4267  loop c1 to 4266  +1
    56'h8c041020000000,  // 4268  r2 = multiply_folded r2, r1
    56'h580200000000c5,  // 4269  c1 = count 3  +5
    56'h90041040000006,  // 4270  r2 = square_folded r2  +6
    56'h90041040000004,  // 4271  r2 = square_folded r2  +4
    56'h60000820042bc1,  // 4272  loop c1 to 4271  +1
    56'h8c041020000000,  // 4273  r2 = multiply_folded r2, r1
    56'h58020000000345,  // 4274  c1 = count 13  +5
    56'h90061040000006,  // 4275  r3 = square_folded r2  +6
    56'h90061860000004,  // 4276  r3 = square_folded r3  +4
    56'h60000820042d01,  // 4277  loop c1 to 4276  +1
    56'h8c041840000000,  // 4278  r2 = multiply_folded r3, r2
    56'h58020000000705,  // 4279  c1 = count 28  +5
    56'h90061040000006,  // 4280  r3 = square_folded r2  +6
    56'h90061860000004,  // 4281  r3 = square_folded r3  +4
    56'h60000820042e41,  // 4282  loop c1 to 4281  +1
    56'h8c041840000000,  // 4283  r2 = multiply_folded r3, r2
    56'h58020000000e85,  // 4284  c1 = count 58  +5
    56'h90061040000006,  // 4285  r3 = square_folded r2  +6
    56'h90061860000004,  // 4286  r3 = square_folded r3  +4
    56'h60000820042f81   // 4287  loop c1 to 4286  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions66)) u_instructions66 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[66])
  );

  localparam logic [3583:0] Instructions67 = {
    56'h8c041840000000,  // 4288  r2 = multiply_folded r3, r2
    56'h580200000000c5,  // 4289  c1 = count 3  +5
    56'h90041040000006,  // 4290  r2 = square_folded r2  +6
    56'h90041040000004,  // 4291  r2 = square_folded r2  +4
    56'h600008200430c1,  // 4292  loop c1 to 4291  +1
    56'h8c021020000000,  // 4293  r1 = multiply_folded r2, r1
    56'h58020000001ec5,  // 4294  c1 = count 123  +5
    56'h90040820000006,  // 4295  r2 = square_folded r1  +6
    56'h90041040000004,  // 4296  r2 = square_folded r2  +4
    56'h60000820043201,  // 4297  loop c1 to 4296  +1
    56'h8c021020000000,  // 4298  r1 = multiply_folded r2, r1
    56'h58020000000005,  // 4299  c1 = count  +5
    56'h90020820000006,  // 4300  r1 = square_folded r1  +6
    56'h90020820000004,  // 4301  r1 = square_folded r1  +4
    56'h60000820043341,  // 4302  loop c1 to 4301  +1
    56'h8c020800000006,  // 4303  r1 = multiply_folded r1, r0  +6
    56'h70000800000001,  // 4304  return  +1
    // _multiple_of_order
    56'h09800000002940,  // 4305  r0 = move constant[165]
    56'h09820000002980,  // 4306  r1 = move constant[166]
    56'h098400000029c0,  // 4307  r2 = move constant[167]
    56'h09860000002a00,  // 4308  r3 = move constant[168]
    56'h09880000002a40,  // 4309  r4 = move constant[169]
    56'h09800000002a80,  // 4310  r0 = move constant[170]
    56'h08821806000000,  // 4311  r1 = move f3 ? r0 : r3
    56'h08802026000000,  // 4312  r0 = move f3 ? r1 : r4
    56'h08840046000000,  // 4313  r2 = move f3 ? r2 : r0
    56'h098600000021c0,  // 4314  r3 = move #0
    56'h50000000005c02,  // 4315  loaded = load factor  +2
    56'h09880000002800,  // 4316  r4 = move constant[160]
    56'h0a8a0000000000,  // 4317  r5 = move loaded
    56'h50000000005cc1,  // 4318  loaded = load factor, 3  +1
    56'h00000000000000,  // 4319  nop
    56'h0a8c0000000001,  // 4320  r6 = move loaded  +1
    56'h2c002080000000,  // 4321  set_modulus r4, r4
    56'h200008a0000000,  // 4322  r0 = multiply r1, r5
    56'h200008c0000001,  // 4323  r0 = multiply r1, r6  +1
    56'h200600a0000002,  // 4324  r3 = multiply r0, r5  +2
    56'h200800c0000005,  // 4325  r4 = multiply r0, r6  +5
    56'h200210a0000001,  // 4326  r1 = multiply r2, r5  +1
    56'h18021800000001,  // 4327  r1 = add_modular r3, r0  +1
    56'h54000020005d47,  // 4328  blinded = store r1  +7
    56'h00000000000001,  // 4329  nop  +1
    56'h50000000005e04,  // 4330  loaded = load blinded, 3  +4
    56'h200010c0000000,  // 4331  r0 = multiply r2, r6
    56'h0a840000000001,  // 4332  r2 = move loaded  +1
    56'h18001000000001,  // 4333  r0 = add_modular r2, r0  +1
    56'h18000060000001,  // 4334  r0 = add_modular r0, r3  +1
    56'h54000000005e06,  // 4335  blinded = store r0, 3  +6
    56'h00000000000001,  // 4336  nop  +1
    56'h50000000005ec3,  // 4337  loaded = load blinded, 6  +3
    56'h00000000000000,  // 4338  nop
    56'h0a840000000001,  // 4339  r2 = move loaded  +1
    56'h18041080000001,  // 4340  r2 = add_modular r2, r4  +1
    56'h18021020000001,  // 4341  r1 = add_modular r2, r1  +1
    56'h54000020005ec6,  // 4342  blinded = store r1, 6  +6
    56'h00000000000001,  // 4343  nop  +1
    56'h50000000005f83,  // 4344  loaded = load blinded, 9  +3
    56'h00000000000000,  // 4345  nop
    56'h0a820000000001,  // 4346  r1 = move loaded  +1
    56'h18000800000001,  // 4347  r0 = add_modular r1, r0  +1
    56'h54000000005f84,  // 4348  blinded = store r0, 9  +4
    56'h00000000000001,  // 4349  nop  +1
    56'h50000000006041,  // 4350  loaded = load blinded, 12  +1
    56'h00000000000000   // 4351  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions67)) u_instructions67 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[67])
  );

  localparam logic [3583:0] Instructions68 = {
    56'h70000800000001,  // 4352  return  +1
    // times_cofactor
    56'h18001140000000,  // 4353  r0 = add_modular r2, r10
    56'h1c001140000000,  // 4354  r0 = subtract_modular r2, r10
    56'h90000000000000,  // 4355  r0 = square_folded r0
    56'h90020000000005,  // 4356  r1 = square_folded r0  +5
    56'h8d800000002ac0,  // 4357  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4358  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4359  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4360  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4361  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4362  r0 = multiply_folded r2, r0  +6
    56'h18000800000000,  // 4363  r0 = add_modular r1, r0
    56'h1c000800000000,  // 4364  r0 = subtract_modular r1, r0
    56'h90000000000000,  // 4365  r0 = square_folded r0
    56'h90020000000005,  // 4366  r1 = square_folded r0  +5
    56'h8d800000002ac0,  // 4367  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4368  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4369  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4370  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4371  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4372  r0 = multiply_folded r2, r0  +6
    56'h18000800000000,  // 4373  r0 = add_modular r1, r0
    56'h1c000800000000,  // 4374  r0 = subtract_modular r1, r0
    56'h90000000000000,  // 4375  r0 = square_folded r0
    56'h90020000000005,  // 4376  r1 = square_folded r0  +5
    56'h8d800000002ac0,  // 4377  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4378  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4379  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4380  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4381  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4382  r0 = multiply_folded r2, r0  +6
    56'h70000800000001,  // 4383  return  +1
    // _release, exposed: unmasking
    56'h8c020860000000,  // 4384  r1 = multiply_folded r1, r3
    56'h38020040000005,  // 4385  f1 = test_zero r2  +5
    56'h08020020000001,  // 4386  r1 = move r1  +1
    56'h54000020002c87,  // 4387  result0 = store r1  +7
    56'h00000000000001,  // 4388  nop  +1
    56'h50000000002c87,  // 4389  loaded = load result0  +7
    56'h00000000000000,  // 4390  nop
    56'h0a820000000001,  // 4391  r1 = move loaded  +1
    56'h8d820800002340,  // 4392  r1 = multiply_folded r1, #1
    56'h15820800002541,  // 4393  r1 = subtract r1, constant[149]  +1
    56'h34040020000003,  // 4394  f2 = test_negative r1  +3
    56'h8c040840000006,  // 4395  r2 = multiply_folded r1, r2  +6
    56'h1c001000000001,  // 4396  r0 = subtract_modular r2, r0  +1
    56'h38860022000002,  // 4397  f3 = test_zero f1 ? r1 : r0  +2
    56'h44041840000200,  // 4398  f2 = logic f3, f2, 8
    56'h44041040000300,  // 4399  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4400  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4401  report f2, 15
    56'h74000020000040,  // 4402  report 1
    56'h44020820000300,  // 4403  f1 = logic f1, f1, 12
    56'h74000022000080,  // 4404  report f1, 2
    56'h6c000800013301,  // 4405  call scrub  +1
    56'h70001000000001,  // 4406  return  +1
    // _expand, exposed: hash
    56'h098000000021c1,  // 4407  r0 = move #0  +1
    56'h54000000009f07,  // 4408  seed = store r0  +7
    56'h00000000000001,  // 4409  nop  +1
    56'h50000000009f07,  // 4410  loaded = load seed  +7
    56'h00000000000000,  // 4411  nop
    56'h0a800000000001,  // 4412  r0 = move loaded  +1
    56'h158000000021c1,  // 4413  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 4414  f1 = test_zero r0  +2
    56'h44020820000300   // 4415  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions68)) u_instructions68 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[68])
  );

  localparam logic [3583:0] Instructions69 = {
    56'h440208200000c0,  // 4416  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4417  report f1, 15
    56'h58020000000800,  // 4418  c1 = count 32
    56'h78000b40027c02,  // 4419  seed = add_shares c1  +2
    56'h58020000001000,  // 4420  c1 = count 64
    56'h78000c00000002,  // 4421  sha2_begin c1  +2
    56'h58020000000800,  // 4422  c1 = count 32
    56'h78000c20027c02,  // 4423  sha2_absorb c1, seed  +2
    56'h58020000001000,  // 4424  c1 = count 64
    56'h78000ca0035002,  // 4425  expanded = sha2_finish c1  +2
    56'h5000000000d407,  // 4426  loaded = load expanded  +7
    56'h00000000000000,  // 4427  nop
    56'h0a800000000001,  // 4428  r0 = move loaded  +1
    56'h5400000000d807,  // 4429  scalar = store r0  +7
    56'h00000000000001,  // 4430  nop  +1
    56'h5000000000d407,  // 4431  loaded = load expanded  +7
    56'h00000000000000,  // 4432  nop
    56'h0a800000000000,  // 4433  r0 = move loaded
    56'h5000000000d807,  // 4434  loaded = load scalar  +7
    56'h00000000000000,  // 4435  nop
    56'h16800000000001,  // 4436  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4437  f1 = test_zero r0  +2
    56'h44020820000300,  // 4438  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4439  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4440  report f1, 15
    56'h58020000000800,  // 4441  c1 = count 32
    56'h78000b20036002,  // 4442  scalar = split c1  +2
    56'h098000000021c0,  // 4443  r0 = move #0
    56'h098200000021c0,  // 4444  r1 = move #0
    56'h5400000000d407,  // 4445  expanded = store r0  +7
    56'h54000020009f07,  // 4446  seed = store r1  +7
    56'h58020000001001,  // 4447  c1 = count 64  +1
    56'h78000c00000002,  // 4448  sha2_begin c1  +2
    56'h780004a0000002,  // 4449  sha2_finish  +2
    56'h6c000800013301,  // 4450  call scrub  +1
    56'h70001000000001,  // 4451  return  +1
    // _share_key
    56'h58020000000800,  // 4452  c1 = count 32
    56'h78000b00036002,  // 4453  scalar = refresh c1  +2
    56'h6c00080004dc81,  // 4454  call _draw_mask  +1
    56'h6c00080004dfc1,  // 4455  call _masked_residue  +1
    56'h09800000002641,  // 4456  r0 = move constant[153]  +1
    56'h14000440000001,  // 4457  r0 = subtract r0, r34  +1
    56'h540000000060c7,  // 4458  key0 = store r0  +7
    56'h00000000000001,  // 4459  nop  +1
    56'h6c00080004dfc1,  // 4460  call _masked_residue  +1
    56'h09800000002641,  // 4461  r0 = move constant[153]  +1
    56'h14000440000000,  // 4462  r0 = subtract r0, r34
    56'h500000000060c7,  // 4463  loaded = load key0  +7
    56'h00000000000000,  // 4464  nop
    56'h16800000000001,  // 4465  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4466  f1 = test_zero r0  +2
    56'h44020820000300,  // 4467  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4468  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4469  report f1, 15
    56'h6c000800013301,  // 4470  call scrub  +1
    56'h58020000001300,  // 4471  c1 = count 76
    56'h78000ba001ab02,  // 4472  masked = add_clamped_255 c1  +2
    56'h6c00080004dfc1,  // 4473  call _masked_residue  +1
    56'h540004400062c7,  // 4474  key1 = store r34  +7
    56'h00000000000001,  // 4475  nop  +1
    56'h6c00080004dfc1,  // 4476  call _masked_residue  +1
    56'h08000440000000,  // 4477  r0 = move r34
    56'h500000000062c7,  // 4478  loaded = load key1  +7
    56'h00000000000000   // 4479  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions69)) u_instructions69 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[69])
  );

  localparam logic [3583:0] Instructions70 = {
    56'h16800000000001,  // 4480  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4481  f1 = test_zero r0  +2
    56'h44020820000300,  // 4482  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4483  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4484  report f1, 15
    56'h6c000800013301,  // 4485  call scrub  +1
    56'h70001000000001,  // 4486  return  +1
    // bounded
    56'h15810000002b01,  // 4487  r0 = subtract r32, constant[172]  +1
    56'h34020000000002,  // 4488  f1 = test_negative r0  +2
    56'h08800402000001,  // 4489  r0 = move f1 ? r32 : r0  +1
    56'h15820000002b41,  // 4490  r1 = subtract r0, constant[173]  +1
    56'h34020020000002,  // 4491  f1 = test_negative r1  +2
    56'h08800802000001,  // 4492  r0 = move f1 ? r0 : r1  +1
    56'h15820000002b81,  // 4493  r1 = subtract r0, constant[174]  +1
    56'h34020020000002,  // 4494  f1 = test_negative r1  +2
    56'h08800802000001,  // 4495  r0 = move f1 ? r0 : r1  +1
    56'h15820000002641,  // 4496  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 4497  f1 = test_negative r1  +2
    56'h08c20802000001,  // 4498  r33 = move f1 ? r0 : r1  +1
    56'h70000800000001,  // 4499  return  +1
    // _multiple_of_order
    56'h09800000002bc0,  // 4500  r0 = move constant[175]
    56'h09820000002c00,  // 4501  r1 = move constant[176]
    56'h09840000002c40,  // 4502  r2 = move constant[177]
    56'h11861000002c80,  // 4503  r3 = add r2, constant[178]
    56'h50000000005c02,  // 4504  loaded = load factor  +2
    56'h098c0000002800,  // 4505  r6 = move constant[160]
    56'h0a880000000000,  // 4506  r4 = move loaded
    56'h50000000005cc1,  // 4507  loaded = load factor, 3  +1
    56'h00000000000000,  // 4508  nop
    56'h0a8a0000000001,  // 4509  r5 = move loaded  +1
    56'h2c0030c0000000,  // 4510  set_modulus r6, r6
    56'h20000080000000,  // 4511  r0 = multiply r0, r4
    56'h200200a0000001,  // 4512  r1 = multiply r0, r5  +1
    56'h20060880000002,  // 4513  r3 = multiply r1, r4  +2
    56'h200808a0000005,  // 4514  r4 = multiply r1, r5  +5
    56'h200c1080000001,  // 4515  r6 = multiply r2, r4  +1
    56'h18001800000001,  // 4516  r0 = add_modular r3, r0  +1
    56'h54000000005d47,  // 4517  blinded = store r0  +7
    56'h00000000000001,  // 4518  nop  +1
    56'h50000000005e04,  // 4519  loaded = load blinded, 3  +4
    56'h200210a0000000,  // 4520  r1 = multiply r2, r5
    56'h0a800000000001,  // 4521  r0 = move loaded  +1
    56'h18000020000001,  // 4522  r0 = add_modular r0, r1  +1
    56'h18000060000001,  // 4523  r0 = add_modular r0, r3  +1
    56'h54000000005e06,  // 4524  blinded = store r0, 3  +6
    56'h00000000000001,  // 4525  nop  +1
    56'h50000000005ec3,  // 4526  loaded = load blinded, 6  +3
    56'h00000000000000,  // 4527  nop
    56'h0a800000000001,  // 4528  r0 = move loaded  +1
    56'h18000080000001,  // 4529  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  // 4530  r0 = add_modular r0, r6  +1
    56'h54000000005ec6,  // 4531  blinded = store r0, 6  +6
    56'h00000000000001,  // 4532  nop  +1
    56'h50000000005f83,  // 4533  loaded = load blinded, 9  +3
    56'h00000000000000,  // 4534  nop
    56'h0a800000000001,  // 4535  r0 = move loaded  +1
    56'h18000020000001,  // 4536  r0 = add_modular r0, r1  +1
    56'h54000000005f84,  // 4537  blinded = store r0, 9  +4
    56'h00000000000001,  // 4538  nop  +1
    56'h50000000006041,  // 4539  loaded = load blinded, 12  +1
    56'h00000000000000,  // 4540  nop
    56'h70000800000001,  // 4541  return  +1
    // _finish_multiple
    56'h58020000000800,  // 4542  c1 = count 32
    56'h78000b20019302   // 4543  addend = split c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions70)) u_instructions70 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[70])
  );

  localparam logic [3583:0] Instructions71 = {
    56'h6c000800013301,  // 4544  call scrub  +1
    56'h58020000000e00,  // 4545  c1 = count 56
    56'h78000b40017502,  // 4546  blinded = add_shares c1  +2
    56'h09800000002541,  // 4547  r0 = move constant[149]  +1
    56'h2c000000000000,  // 4548  set_modulus r0, r0
    56'h09c600000021c0,  // 4549  r35 = move #0
    56'h09c80000002340,  // 4550  r36 = move #1
    56'h09ca0000002340,  // 4551  r37 = move #1
    56'h0b000000000000,  // 4552  r0 = move random
    56'h58020000000640,  // 4553  c1 = count 25
    56'h11800000002343,  // 4554  r0 = add r0, #1  +3
    56'h0b020000000001,  // 4555  r1 = move random  +1
    56'h11820800002341,  // 4556  r1 = add r1, #1  +1
    56'h8c000020000001,  // 4557  r0 = multiply_folded r0, r1  +1
    56'h0b000000000001,  // 4558  r0 = move random  +1
    56'h11820000002342,  // 4559  r1 = add r0, #1  +2
    56'h8c4c0020000006,  // 4560  r38 = multiply_folded r0, r1  +6
    56'h90011c60000000,  // 4561  r0 = square_folded r35
    56'h90032480000000,  // 4562  r1 = square_folded r36
    56'h90052ca0000000,  // 4563  r2 = square_folded r37
    56'h18011c60000000,  // 4564  r0 = add_modular r35, r35
    56'h800008000bbb80,  // 4565  choice = start_shuffle c1, blinded, 78
    56'h8c040480000001,  // 4566  r2 = multiply_folded r0, r36  +1
    56'h840008000bb500,  // 4567  choice = extend_shuffle c1, blinded, 52
    56'h18000020000000,  // 4568  r0 = add_modular r0, r1
    56'h1c020020000000,  // 4569  r1 = subtract_modular r0, r1
    56'h840008000bae80,  // 4570  choice = extend_shuffle c1, blinded, 26
    56'h18061040000000,  // 4571  r3 = add_modular r2, r2
    56'h8c500020000000,  // 4572  r40 = multiply_folded r0, r1
    56'h1c020060000000,  // 4573  r1 = subtract_modular r0, r3
    56'h8c541020000000,  // 4574  r42 = multiply_folded r2, r1
    56'h8c4e1020000000,  // 4575  r39 = multiply_folded r2, r1
    56'h8c520800000000,  // 4576  r41 = multiply_folded r1, r0
    56'h840008000ba800,  // 4577  choice = extend_shuffle c1, blinded
    56'h0b000000000003,  // 4578  r0 = move random  +3
    56'h11d60000002340,  // 4579  r43 = add r0, #1
    56'h19db30000021c0,  // 4580  r45 = add_modular r38, #0
    56'h8c593560000000,  // 4581  r44 = multiply_folded r38, r43
    56'h1d816800402cc0,  // 4582  ~r0 = subtract_modular r45, constant[179]
    56'h1d836800402d00,  // 4583  ~r1 = subtract_modular r45, constant[180]
    56'h1d856800402d40,  // 4584  ~r2 = subtract_modular r45, constant[181]
    56'h1d876800402d81,  // 4585  ~r3 = subtract_modular r45, constant[182]  +1
    56'h1d896800402dc0,  // 4586  ~r4 = subtract_modular r45, constant[183]
    56'h1d8b6800402e00,  // 4587  ~r5 = subtract_modular r45, constant[184]
    56'h1d8d6800402e40,  // 4588  ~r6 = subtract_modular r45, constant[185]
    56'h1d8f6800402e80,  // 4589  ~r7 = subtract_modular r45, constant[186]
    56'h19913000402e80,  // 4590  ~r8 = add_modular r38, constant[186]
    56'h19933000402e40,  // 4591  ~r9 = add_modular r38, constant[185]
    56'h19953000402e00,  // 4592  ~r10 = add_modular r38, constant[184]
    56'h19973000402dc0,  // 4593  ~r11 = add_modular r38, constant[183]
    56'h19993000402d80,  // 4594  ~r12 = add_modular r38, constant[182]
    56'h199b3000402d40,  // 4595  ~r13 = add_modular r38, constant[181]
    56'h199d3000402d00,  // 4596  ~r14 = add_modular r38, constant[180]
    56'h199f3000402cc0,  // 4597  ~r15 = add_modular r38, constant[179]
    56'h19a13000402ec0,  // 4598  ~r16 = add_modular r38, constant[187]
    56'h19a33000402f00,  // 4599  ~r17 = add_modular r38, constant[188]
    56'h19a53000402f40,  // 4600  ~r18 = add_modular r38, constant[189]
    56'h8c015801000000,  // 4601  r0 = multiply_folded r43, ~r0
    56'h19a73000402f80,  // 4602  ~r19 = add_modular r38, constant[190]
    56'h19a93000402fc0,  // 4603  ~r20 = add_modular r38, constant[191]
    56'h19ab3000403000,  // 4604  ~r21 = add_modular r38, constant[192]
    56'h19ad3000403041,  // 4605  ~r22 = add_modular r38, constant[193]  +1
    56'h19af3000403080,  // 4606  ~r23 = add_modular r38, constant[194]
    56'h1c5c0580000000   // 4607  r46 = subtract_modular r0, r44
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions71)) u_instructions71 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[71])
  );

  localparam logic [3583:0] Instructions72 = {
    56'h19b13000403080,  // 4608  ~r24 = add_modular r38, constant[194]
    56'h19b33000403040,  // 4609  ~r25 = add_modular r38, constant[193]
    56'h19b53000403000,  // 4610  ~r26 = add_modular r38, constant[192]
    56'h19b73000402fc0,  // 4611  ~r27 = add_modular r38, constant[191]
    56'h19b93000402f80,  // 4612  ~r28 = add_modular r38, constant[190]
    56'h19bb3000402f40,  // 4613  ~r29 = add_modular r38, constant[189]
    56'h19bd3000402f00,  // 4614  ~r30 = add_modular r38, constant[188]
    56'h19bf3000402ec0,  // 4615  ~r31 = add_modular r38, constant[187]
    56'h1d8168004030c0,  // 4616  ~r0 = subtract_modular r45, constant[195]
    56'h1d836800403100,  // 4617  ~r1 = subtract_modular r45, constant[196]
    56'h1d856800403140,  // 4618  ~r2 = subtract_modular r45, constant[197]
    56'h8c215a01000000,  // 4619  r16 = multiply_folded r43, ~r16
    56'h1d876800403180,  // 4620  ~r3 = subtract_modular r45, constant[198]
    56'h1d8968004031c0,  // 4621  ~r4 = subtract_modular r45, constant[199]
    56'h1d8b6800403200,  // 4622  ~r5 = subtract_modular r45, constant[200]
    56'h1d8d6800403241,  // 4623  ~r6 = subtract_modular r45, constant[201]  +1
    56'h1d8f6800403280,  // 4624  ~r7 = subtract_modular r45, constant[202]
    56'h1c208580000000,  // 4625  r16 = subtract_modular r16, r44
    56'h19913000403280,  // 4626  ~r8 = add_modular r38, constant[202]
    56'h19933000403240,  // 4627  ~r9 = add_modular r38, constant[201]
    56'h19953000403200,  // 4628  ~r10 = add_modular r38, constant[200]
    56'h199730004031c0,  // 4629  ~r11 = add_modular r38, constant[199]
    56'h19993000403180,  // 4630  ~r12 = add_modular r38, constant[198]
    56'h199b3000403140,  // 4631  ~r13 = add_modular r38, constant[197]
    56'h199d3000403100,  // 4632  ~r14 = add_modular r38, constant[196]
    56'h199f30004030c0,  // 4633  ~r15 = add_modular r38, constant[195]
    56'h8c033dc0000000,  // 4634  r1 = multiply_folded r39, r46
    56'h8c054200000000,  // 4635  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4636  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4637  r0 = multiply_folded r43, ~r0
    56'h8c0145c0000000,  // 4638  r0 = multiply_folded r40, r46
    56'h800008000bd581,  // 4639  choice = start_shuffle c1, blinded, 182  +1
    56'h8c034d60000002,  // 4640  r1 = multiply_folded r41, r43  +2
    56'h1c000580000000,  // 4641  r0 = subtract_modular r0, r44
    56'h18001800000000,  // 4642  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4643  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4644  r3 = subtract_modular r2, r1
    56'h840008000bcf00,  // 4645  choice = extend_shuffle c1, blinded, 156
    56'h0b040000000000,  // 4646  r2 = move random
    56'h8c540060000000,  // 4647  r42 = multiply_folded r0, r3
    56'h840008000bc880,  // 4648  choice = extend_shuffle c1, blinded, 130
    56'h11d61000002340,  // 4649  r43 = add r2, #1
    56'h18020840000000,  // 4650  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4651  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4652  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4653  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4654  r41 = multiply_folded r1, r0
    56'h840008000bc200,  // 4655  choice = extend_shuffle c1, blinded, 104
    56'h8c5b6560000003,  // 4656  r45 = multiply_folded r44, r43  +3
    56'h19dd60000021c1,  // 4657  r46 = add_modular r44, #0  +1
    56'h1d8170004032c0,  // 4658  ~r0 = subtract_modular r46, constant[203]
    56'h1d837000403300,  // 4659  ~r1 = subtract_modular r46, constant[204]
    56'h1d857000403340,  // 4660  ~r2 = subtract_modular r46, constant[205]
    56'h1d877000403380,  // 4661  ~r3 = subtract_modular r46, constant[206]
    56'h1d8970004033c0,  // 4662  ~r4 = subtract_modular r46, constant[207]
    56'h1d8b7000403400,  // 4663  ~r5 = subtract_modular r46, constant[208]
    56'h1d8d7000403440,  // 4664  ~r6 = subtract_modular r46, constant[209]
    56'h1d8f7000403480,  // 4665  ~r7 = subtract_modular r46, constant[210]
    56'h19916000403480,  // 4666  ~r8 = add_modular r44, constant[210]
    56'h19936000403440,  // 4667  ~r9 = add_modular r44, constant[209]
    56'h19956000403400,  // 4668  ~r10 = add_modular r44, constant[208]
    56'h199760004033c0,  // 4669  ~r11 = add_modular r44, constant[207]
    56'h19996000403380,  // 4670  ~r12 = add_modular r44, constant[206]
    56'h199b6000403340   // 4671  ~r13 = add_modular r44, constant[205]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions72)) u_instructions72 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[72])
  );

  localparam logic [3583:0] Instructions73 = {
    56'h199d6000403300,  // 4672  ~r14 = add_modular r44, constant[204]
    56'h199f60004032c0,  // 4673  ~r15 = add_modular r44, constant[203]
    56'h19a160004034c0,  // 4674  ~r16 = add_modular r44, constant[211]
    56'h19a36000403500,  // 4675  ~r17 = add_modular r44, constant[212]
    56'h19a56000403540,  // 4676  ~r18 = add_modular r44, constant[213]
    56'h8c015801000000,  // 4677  r0 = multiply_folded r43, ~r0
    56'h19a76000403580,  // 4678  ~r19 = add_modular r44, constant[214]
    56'h19a960004035c0,  // 4679  ~r20 = add_modular r44, constant[215]
    56'h19ab6000403600,  // 4680  ~r21 = add_modular r44, constant[216]
    56'h19ad6000403641,  // 4681  ~r22 = add_modular r44, constant[217]  +1
    56'h19af6000403680,  // 4682  ~r23 = add_modular r44, constant[218]
    56'h1c5e05a0000000,  // 4683  r47 = subtract_modular r0, r45
    56'h19b16000403680,  // 4684  ~r24 = add_modular r44, constant[218]
    56'h19b36000403640,  // 4685  ~r25 = add_modular r44, constant[217]
    56'h19b56000403600,  // 4686  ~r26 = add_modular r44, constant[216]
    56'h19b760004035c0,  // 4687  ~r27 = add_modular r44, constant[215]
    56'h19b96000403580,  // 4688  ~r28 = add_modular r44, constant[214]
    56'h19bb6000403540,  // 4689  ~r29 = add_modular r44, constant[213]
    56'h19bd6000403500,  // 4690  ~r30 = add_modular r44, constant[212]
    56'h19bf60004034c0,  // 4691  ~r31 = add_modular r44, constant[211]
    56'h1d8170004036c0,  // 4692  ~r0 = subtract_modular r46, constant[219]
    56'h1d837000403700,  // 4693  ~r1 = subtract_modular r46, constant[220]
    56'h1d857000403740,  // 4694  ~r2 = subtract_modular r46, constant[221]
    56'h8c215a01000000,  // 4695  r16 = multiply_folded r43, ~r16
    56'h1d877000403780,  // 4696  ~r3 = subtract_modular r46, constant[222]
    56'h1d8970004037c0,  // 4697  ~r4 = subtract_modular r46, constant[223]
    56'h1d8b7000403800,  // 4698  ~r5 = subtract_modular r46, constant[224]
    56'h1d8d7000403841,  // 4699  ~r6 = subtract_modular r46, constant[225]  +1
    56'h1d8f7000403880,  // 4700  ~r7 = subtract_modular r46, constant[226]
    56'h1c2085a0000000,  // 4701  r16 = subtract_modular r16, r45
    56'h19916000403880,  // 4702  ~r8 = add_modular r44, constant[226]
    56'h19936000403840,  // 4703  ~r9 = add_modular r44, constant[225]
    56'h19956000403800,  // 4704  ~r10 = add_modular r44, constant[224]
    56'h199760004037c0,  // 4705  ~r11 = add_modular r44, constant[223]
    56'h19996000403780,  // 4706  ~r12 = add_modular r44, constant[222]
    56'h199b6000403740,  // 4707  ~r13 = add_modular r44, constant[221]
    56'h199d6000403700,  // 4708  ~r14 = add_modular r44, constant[220]
    56'h199f60004036c0,  // 4709  ~r15 = add_modular r44, constant[219]
    56'h8c033de0000000,  // 4710  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 4711  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4712  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4713  r0 = multiply_folded r43, ~r0
    56'h8c0145e0000000,  // 4714  r0 = multiply_folded r40, r47
    56'h800008000bef81,  // 4715  choice = start_shuffle c1, blinded, 286  +1
    56'h8c034d60000002,  // 4716  r1 = multiply_folded r41, r43  +2
    56'h1c0005a0000000,  // 4717  r0 = subtract_modular r0, r45
    56'h18001800000000,  // 4718  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4719  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4720  r3 = subtract_modular r2, r1
    56'h840008000be900,  // 4721  choice = extend_shuffle c1, blinded, 260
    56'h0b040000000000,  // 4722  r2 = move random
    56'h8c540060000000,  // 4723  r42 = multiply_folded r0, r3
    56'h840008000be280,  // 4724  choice = extend_shuffle c1, blinded, 234
    56'h11d61000002340,  // 4725  r43 = add r2, #1
    56'h18020840000000,  // 4726  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4727  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4728  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4729  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4730  r41 = multiply_folded r1, r0
    56'h840008000bdc00,  // 4731  choice = extend_shuffle c1, blinded, 208
    56'h8c596d60000003,  // 4732  r44 = multiply_folded r45, r43  +3
    56'h19dd68000021c1,  // 4733  r46 = add_modular r45, #0  +1
    56'h1d8170004038c0,  // 4734  ~r0 = subtract_modular r46, constant[227]
    56'h1d837000403900   // 4735  ~r1 = subtract_modular r46, constant[228]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions73)) u_instructions73 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[73])
  );

  localparam logic [3583:0] Instructions74 = {
    56'h1d857000403940,  // 4736  ~r2 = subtract_modular r46, constant[229]
    56'h1d877000403980,  // 4737  ~r3 = subtract_modular r46, constant[230]
    56'h1d8970004039c0,  // 4738  ~r4 = subtract_modular r46, constant[231]
    56'h1d8b7000403a00,  // 4739  ~r5 = subtract_modular r46, constant[232]
    56'h1d8d7000403a40,  // 4740  ~r6 = subtract_modular r46, constant[233]
    56'h1d8f7000403a80,  // 4741  ~r7 = subtract_modular r46, constant[234]
    56'h19916800403a80,  // 4742  ~r8 = add_modular r45, constant[234]
    56'h19936800403a40,  // 4743  ~r9 = add_modular r45, constant[233]
    56'h19956800403a00,  // 4744  ~r10 = add_modular r45, constant[232]
    56'h199768004039c0,  // 4745  ~r11 = add_modular r45, constant[231]
    56'h19996800403980,  // 4746  ~r12 = add_modular r45, constant[230]
    56'h199b6800403940,  // 4747  ~r13 = add_modular r45, constant[229]
    56'h199d6800403900,  // 4748  ~r14 = add_modular r45, constant[228]
    56'h199f68004038c0,  // 4749  ~r15 = add_modular r45, constant[227]
    56'h19a16800403ac0,  // 4750  ~r16 = add_modular r45, constant[235]
    56'h19a36800403b00,  // 4751  ~r17 = add_modular r45, constant[236]
    56'h19a56800403b40,  // 4752  ~r18 = add_modular r45, constant[237]
    56'h8c015801000000,  // 4753  r0 = multiply_folded r43, ~r0
    56'h19a76800403b80,  // 4754  ~r19 = add_modular r45, constant[238]
    56'h19a96800403bc0,  // 4755  ~r20 = add_modular r45, constant[239]
    56'h19ab6800403c00,  // 4756  ~r21 = add_modular r45, constant[240]
    56'h19ad6800403c41,  // 4757  ~r22 = add_modular r45, constant[241]  +1
    56'h19af6800403c80,  // 4758  ~r23 = add_modular r45, constant[242]
    56'h1c5e0580000000,  // 4759  r47 = subtract_modular r0, r44
    56'h19b16800403c80,  // 4760  ~r24 = add_modular r45, constant[242]
    56'h19b36800403c40,  // 4761  ~r25 = add_modular r45, constant[241]
    56'h19b56800403c00,  // 4762  ~r26 = add_modular r45, constant[240]
    56'h19b76800403bc0,  // 4763  ~r27 = add_modular r45, constant[239]
    56'h19b96800403b80,  // 4764  ~r28 = add_modular r45, constant[238]
    56'h19bb6800403b40,  // 4765  ~r29 = add_modular r45, constant[237]
    56'h19bd6800403b00,  // 4766  ~r30 = add_modular r45, constant[236]
    56'h19bf6800403ac0,  // 4767  ~r31 = add_modular r45, constant[235]
    56'h1d817000403cc0,  // 4768  ~r0 = subtract_modular r46, constant[243]
    56'h1d837000403d00,  // 4769  ~r1 = subtract_modular r46, constant[244]
    56'h1d857000403d40,  // 4770  ~r2 = subtract_modular r46, constant[245]
    56'h8c215a01000000,  // 4771  r16 = multiply_folded r43, ~r16
    56'h1d877000403d80,  // 4772  ~r3 = subtract_modular r46, constant[246]
    56'h1d897000403dc0,  // 4773  ~r4 = subtract_modular r46, constant[247]
    56'h1d8b7000403e00,  // 4774  ~r5 = subtract_modular r46, constant[248]
    56'h1d8d7000403e41,  // 4775  ~r6 = subtract_modular r46, constant[249]  +1
    56'h1d8f7000403e80,  // 4776  ~r7 = subtract_modular r46, constant[250]
    56'h1c208580000000,  // 4777  r16 = subtract_modular r16, r44
    56'h19916800403e80,  // 4778  ~r8 = add_modular r45, constant[250]
    56'h19936800403e40,  // 4779  ~r9 = add_modular r45, constant[249]
    56'h19956800403e00,  // 4780  ~r10 = add_modular r45, constant[248]
    56'h19976800403dc0,  // 4781  ~r11 = add_modular r45, constant[247]
    56'h19996800403d80,  // 4782  ~r12 = add_modular r45, constant[246]
    56'h199b6800403d40,  // 4783  ~r13 = add_modular r45, constant[245]
    56'h199d6800403d00,  // 4784  ~r14 = add_modular r45, constant[244]
    56'h199f6800403cc0,  // 4785  ~r15 = add_modular r45, constant[243]
    56'h8c033de0000000,  // 4786  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 4787  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4788  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4789  r0 = multiply_folded r43, ~r0
    56'h8c0145e0000000,  // 4790  r0 = multiply_folded r40, r47
    56'h800008000c0981,  // 4791  choice = start_shuffle c1, blinded, 390  +1
    56'h8c034d60000002,  // 4792  r1 = multiply_folded r41, r43  +2
    56'h1c000580000000,  // 4793  r0 = subtract_modular r0, r44
    56'h18001800000000,  // 4794  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4795  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4796  r3 = subtract_modular r2, r1
    56'h840008000c0300,  // 4797  choice = extend_shuffle c1, blinded, 364
    56'h0b040000000000,  // 4798  r2 = move random
    56'h8c540060000000   // 4799  r42 = multiply_folded r0, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions74)) u_instructions74 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[74])
  );

  localparam logic [3583:0] Instructions75 = {
    56'h840008000bfc80,  // 4800  choice = extend_shuffle c1, blinded, 338
    56'h11d61000002340,  // 4801  r43 = add r2, #1
    56'h18020840000000,  // 4802  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4803  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4804  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4805  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4806  r41 = multiply_folded r1, r0
    56'h840008000bf600,  // 4807  choice = extend_shuffle c1, blinded, 312
    56'h8c4d6560000003,  // 4808  r38 = multiply_folded r44, r43  +3
    56'h19db60000021c1,  // 4809  r45 = add_modular r44, #0  +1
    56'h1d816800403ec0,  // 4810  ~r0 = subtract_modular r45, constant[251]
    56'h1d836800403f00,  // 4811  ~r1 = subtract_modular r45, constant[252]
    56'h1d856800403f40,  // 4812  ~r2 = subtract_modular r45, constant[253]
    56'h1d876800403f80,  // 4813  ~r3 = subtract_modular r45, constant[254]
    56'h1d896800403fc0,  // 4814  ~r4 = subtract_modular r45, constant[255]
    56'h1d8b6800404000,  // 4815  ~r5 = subtract_modular r45, constant[256]
    56'h1d8d6800404040,  // 4816  ~r6 = subtract_modular r45, constant[257]
    56'h1d8f6800404080,  // 4817  ~r7 = subtract_modular r45, constant[258]
    56'h19916000404080,  // 4818  ~r8 = add_modular r44, constant[258]
    56'h19936000404040,  // 4819  ~r9 = add_modular r44, constant[257]
    56'h19956000404000,  // 4820  ~r10 = add_modular r44, constant[256]
    56'h19976000403fc0,  // 4821  ~r11 = add_modular r44, constant[255]
    56'h19996000403f80,  // 4822  ~r12 = add_modular r44, constant[254]
    56'h199b6000403f40,  // 4823  ~r13 = add_modular r44, constant[253]
    56'h199d6000403f00,  // 4824  ~r14 = add_modular r44, constant[252]
    56'h199f6000403ec0,  // 4825  ~r15 = add_modular r44, constant[251]
    56'h19a160004040c0,  // 4826  ~r16 = add_modular r44, constant[259]
    56'h19a36000404100,  // 4827  ~r17 = add_modular r44, constant[260]
    56'h19a56000404140,  // 4828  ~r18 = add_modular r44, constant[261]
    56'h8c015801000000,  // 4829  r0 = multiply_folded r43, ~r0
    56'h19a76000404180,  // 4830  ~r19 = add_modular r44, constant[262]
    56'h19a960004041c0,  // 4831  ~r20 = add_modular r44, constant[263]
    56'h19ab6000404200,  // 4832  ~r21 = add_modular r44, constant[264]
    56'h19ad6000404241,  // 4833  ~r22 = add_modular r44, constant[265]  +1
    56'h19af6000404280,  // 4834  ~r23 = add_modular r44, constant[266]
    56'h1c5c04c0000000,  // 4835  r46 = subtract_modular r0, r38
    56'h19b16000404280,  // 4836  ~r24 = add_modular r44, constant[266]
    56'h19b36000404240,  // 4837  ~r25 = add_modular r44, constant[265]
    56'h19b56000404200,  // 4838  ~r26 = add_modular r44, constant[264]
    56'h19b760004041c0,  // 4839  ~r27 = add_modular r44, constant[263]
    56'h19b96000404180,  // 4840  ~r28 = add_modular r44, constant[262]
    56'h19bb6000404140,  // 4841  ~r29 = add_modular r44, constant[261]
    56'h19bd6000404100,  // 4842  ~r30 = add_modular r44, constant[260]
    56'h19bf60004040c0,  // 4843  ~r31 = add_modular r44, constant[259]
    56'h1d8168004042c0,  // 4844  ~r0 = subtract_modular r45, constant[267]
    56'h1d836800404300,  // 4845  ~r1 = subtract_modular r45, constant[268]
    56'h1d856800404340,  // 4846  ~r2 = subtract_modular r45, constant[269]
    56'h8c215a01000000,  // 4847  r16 = multiply_folded r43, ~r16
    56'h1d876800404380,  // 4848  ~r3 = subtract_modular r45, constant[270]
    56'h1d8968004043c0,  // 4849  ~r4 = subtract_modular r45, constant[271]
    56'h1d8b6800404400,  // 4850  ~r5 = subtract_modular r45, constant[272]
    56'h1d8d6800404441,  // 4851  ~r6 = subtract_modular r45, constant[273]  +1
    56'h1d8f6800404480,  // 4852  ~r7 = subtract_modular r45, constant[274]
    56'h1c2084c0000000,  // 4853  r16 = subtract_modular r16, r38
    56'h19916000404480,  // 4854  ~r8 = add_modular r44, constant[274]
    56'h19936000404440,  // 4855  ~r9 = add_modular r44, constant[273]
    56'h19956000404400,  // 4856  ~r10 = add_modular r44, constant[272]
    56'h199760004043c0,  // 4857  ~r11 = add_modular r44, constant[271]
    56'h19996000404380,  // 4858  ~r12 = add_modular r44, constant[270]
    56'h199b6000404340,  // 4859  ~r13 = add_modular r44, constant[269]
    56'h199d6000404300,  // 4860  ~r14 = add_modular r44, constant[268]
    56'h199f60004042c0,  // 4861  ~r15 = add_modular r44, constant[267]
    56'h8c033dc0000000,  // 4862  r1 = multiply_folded r39, r46
    56'h8c054200000000   // 4863  r2 = multiply_folded r40, r16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions75)) u_instructions75 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[75])
  );

  localparam logic [3583:0] Instructions76 = {
    56'h8c073a00000000,  // 4864  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4865  r0 = multiply_folded r43, ~r0
    56'h8c0145c0000002,  // 4866  r0 = multiply_folded r40, r46  +2
    56'h8c034d60000002,  // 4867  r1 = multiply_folded r41, r43  +2
    56'h1c0004c0000000,  // 4868  r0 = subtract_modular r0, r38
    56'h18001800000000,  // 4869  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4870  r2 = multiply_folded r42, r0
    56'h1c061020000005,  // 4871  r3 = subtract_modular r2, r1  +5
    56'h18020840000000,  // 4872  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4873  r0 = subtract_modular r1, r2
    56'h8c460020000000,  // 4874  r35 = multiply_folded r0, r1
    56'h8c480060000000,  // 4875  r36 = multiply_folded r0, r3
    56'h8c4a0800000002,  // 4876  r37 = multiply_folded r1, r0  +2
    56'h60000820047441,  // 4877  loop c1 to 4561  +1
    56'h00000000000001,  // 4878  nop  +1
    56'h09800000002340,  // 4879  r0 = move #1
    56'h58020000003f00,  // 4880  c1 = count 252
    56'h300004a0000000,  // 4881  divider = divide r0, r37
    56'h00000000000004,  // 4882  nop  +4
    56'h6000086004c481,  // 4883  loop c1 to 4882  +1
    56'h00000000000001,  // 4884  nop  +1
    56'h04000000000000,  // 4885  r0 = quotient divider
    56'h08000460000000,  // 4886  r0 = move r35
    56'h90040000000000,  // 4887  r2 = square_folded r0
    56'h08020480000005,  // 4888  r1 = move r36  +5
    56'h8c0414a0000006,  // 4889  r2 = multiply_folded r2, r37  +6
    56'h70001000000001,  // 4890  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 4891  r0 = move r0
    56'h08020020000000,  // 4892  r1 = move r1
    56'h08040040000001,  // 4893  r2 = move r2  +1
    56'h6c00100004e741,  // 4894  call _publish  +1
    56'h50000000002c87,  // 4895  loaded = load result0  +7
    56'h00000000000000,  // 4896  nop
    56'h0a800000000001,  // 4897  r0 = move loaded  +1
    56'h5400000000dc07,  // 4898  own_public = store r0  +7
    56'h00000000000001,  // 4899  nop  +1
    56'h5000000000dc07,  // 4900  loaded = load own_public  +7
    56'h00000000000000,  // 4901  nop
    56'h0a800000000001,  // 4902  r0 = move loaded  +1
    56'h54000000004747,  // 4903  witness = store r0  +7
    56'h00000000000001,  // 4904  nop  +1
    56'h50000000002c87,  // 4905  loaded = load result0  +7
    56'h00000000000000,  // 4906  nop
    56'h0a800000000001,  // 4907  r0 = move loaded  +1
    56'h5400000000dc07,  // 4908  own_public = store r0  +7
    56'h00000000000001,  // 4909  nop  +1
    56'h5000000000dc07,  // 4910  loaded = load own_public  +7
    56'h00000000000000,  // 4911  nop
    56'h0a800000000000,  // 4912  r0 = move loaded
    56'h50000000004747,  // 4913  loaded = load witness  +7
    56'h00000000000000,  // 4914  nop
    56'h16800000000001,  // 4915  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4916  f1 = test_zero r0  +2
    56'h44020820000300,  // 4917  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4918  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4919  report f1, 15
    56'h74000220000040,  // 4920  report 1
    56'h6c000800013301,  // 4921  call scrub  +1
    56'h70001800000001,  // 4922  return  +1
    // _hash_nonce, exposed: hash
    56'h6c00080001ab81,  // 4923  call begin_hash  +1
    56'h40020000061002,  // 4924  f1 = test_bit is_hedged  +2
    56'h6800000204d001,  // 4925  skip to 4928 unless f1  +1
    56'h58020000000800,  // 4926  c1 = count 32
    56'h78000c2000fb02   // 4927  sha2_absorb c1, hedge  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions76)) u_instructions76 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[76])
  );

  localparam logic [3583:0] Instructions77 = {
    56'h440208200000c0,  // 4928  f1 = logic f1, f1, 3
    56'h6800000204d101,  // 4929  skip to 4932 unless f1  +1
    56'h58020000000800,  // 4930  c1 = count 32
    56'h78000c20035802,  // 4931  sha2_absorb c1, expanded, 32  +2
    56'h40020000035002,  // 4932  f1 = test_bit operand3, 32  +2
    56'h6800000204d201,  // 4933  skip to 4936 unless f1  +1
    56'h58020000001000,  // 4934  c1 = count 64
    56'h78000c2000c302,  // 4935  sha2_absorb c1, prehash  +2
    56'h40020000035002,  // 4936  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 4937  f1 = logic f1, f1, 3
    56'h6800000204d8c1,  // 4938  skip to 4963 unless f1  +1
    56'h78000000000002,  // 4939  receive  +2
    56'h50000000000400,  // 4940  loaded = load chunk_length
    56'h09800000002301,  // 4941  r0 = move #256  +1
    56'h16800000000001,  // 4942  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 4943  f1 = test_negative r0  +2
    56'h50000000000400,  // 4944  loaded = load chunk_length
    56'h09800000002301,  // 4945  r0 = move #256  +1
    56'h16800000000001,  // 4946  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 4947  f2 = test_negative r0  +2
    56'h44040840000180,  // 4948  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 4949  f2 = logic f2, f2, 3
    56'h44041040000300,  // 4950  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4951  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4952  report f2, 15
    56'h6800000204d701,  // 4953  skip to 4956 unless f1  +1
    56'h74000000000200,  // 4954  report 8
    56'h7c000000000001,  // 4955  halt  +1
    56'h40020000008200,  // 4956  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 4957  loaded = load chunk_length
    56'h00000000000000,  // 4958  nop
    56'h440208200000c0,  // 4959  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 4960  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 4961  sha2_absorb c1, chunk0  +2
    56'h6800000204d2c1,  // 4962  skip to 4939 unless f1  +1
    56'h58020000001000,  // 4963  c1 = count 64
    56'h78000ca000d302,  // 4964  digest = sha2_finish c1  +2
    56'h58020000001000,  // 4965  c1 = count 64
    56'h78000c00000002,  // 4966  sha2_begin c1  +2
    56'h58020000001000,  // 4967  c1 = count 64
    56'h78000c2000d302,  // 4968  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 4969  c1 = count 32
    56'h78000ca0028402,  // 4970  tag0 = sha2_finish c1  +2
    56'h58020000001000,  // 4971  c1 = count 64
    56'h78000c00000002,  // 4972  sha2_begin c1  +2
    56'h780004a0000002,  // 4973  sha2_finish  +2
    56'h58020000001000,  // 4974  c1 = count 64
    56'h78000b2000d302,  // 4975  digest = split c1  +2
    56'h6c000800013301,  // 4976  call scrub  +1
    56'h70001000000001,  // 4977  return  +1
    // _draw_mask
    56'h0b000000000001,  // 4978  r0 = move random  +1
    56'h54000000006ac5,  // 4979  masked = store r0  +5
    56'h00000000000001,  // 4980  nop  +1
    56'h0b000000000001,  // 4981  r0 = move random  +1
    56'h54000000006c45,  // 4982  masked = store r0, 6  +5
    56'h00000000000001,  // 4983  nop  +1
    56'h0b000000000001,  // 4984  r0 = move random  +1
    56'h54000000006dc5,  // 4985  masked = store r0, 12  +5
    56'h00000000000001,  // 4986  nop  +1
    56'h0b000000000001,  // 4987  r0 = move random  +1
    56'h54000000006f40,  // 4988  masked = store r0, 18
    56'h00000000000001,  // 4989  nop  +1
    56'h70000800000001,  // 4990  return  +1
    // _masked_residue
    56'h50000000006ac7   // 4991  loaded = load masked  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions77)) u_instructions77 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[77])
  );

  localparam logic [3583:0] Instructions78 = {
    56'h09820000002640,  // 4992  r1 = move constant[153]
    56'h0a800000000000,  // 4993  r0 = move loaded
    56'h098400000044c0,  // 4994  r2 = move constant[275]
    56'h5400000000a307,  // 4995  folded = store r0  +7
    56'h50000000006cc7,  // 4996  loaded = load masked, 8  +7
    56'h00000000000000,  // 4997  nop
    56'h0a800000000001,  // 4998  r0 = move loaded  +1
    56'h5400000000a507,  // 4999  folded = store r0, 8  +7
    56'h50000000006ec2,  // 5000  loaded = load masked, 16  +2
    56'h00000000000000,  // 5001  nop
    56'h0a800000000001,  // 5002  r0 = move loaded  +1
    56'h5400000000a702,  // 5003  folded = store r0, 16  +2
    56'h00000000000001,  // 5004  nop  +1
    56'h2c000840000000,  // 5005  set_modulus r1, r2
    56'h5000000000a307,  // 5006  loaded = load folded  +7
    56'h00000000000000,  // 5007  nop
    56'h0a800000000001,  // 5008  r0 = move loaded  +1
    56'h21800000004500,  // 5009  r0 = multiply r0, constant[276]
    56'h5000000000a507,  // 5010  loaded = load folded, 8  +7
    56'h00000000000000,  // 5011  nop
    56'h0a800000000001,  // 5012  r0 = move loaded  +1
    56'h21820000004540,  // 5013  r1 = multiply r0, constant[277]
    56'h5000000000a702,  // 5014  loaded = load folded, 16  +2
    56'h00000000000000,  // 5015  nop
    56'h0a820000000001,  // 5016  r1 = move loaded  +1
    56'h21800800004586,  // 5017  r0 = multiply r1, constant[278]  +6
    56'h18020020000006,  // 5018  r1 = add_modular r0, r1  +6
    56'h18440800000001,  // 5019  r34 = add_modular r1, r0  +1
    56'h70000800000001,  // 5020  return  +1
    // _publish, exposed: unmasking
    56'h8c000040000000,  // 5021  r0 = multiply_folded r0, r2
    56'h8c020840000005,  // 5022  r1 = multiply_folded r1, r2  +5
    56'h5400000000a7c7,  // 5023  affine0 = store r0  +7
    56'h5400002000a9c7,  // 5024  affine1 = store r1  +7
    56'h5000000000a7c7,  // 5025  loaded = load affine0  +7
    56'h00000000000000,  // 5026  nop
    56'h0a800000000001,  // 5027  r0 = move loaded  +1
    56'h8d800000002340,  // 5028  r0 = multiply_folded r0, #1
    56'h5000000000a9c7,  // 5029  loaded = load affine1  +7
    56'h90020000000000,  // 5030  r1 = square_folded r0
    56'h0a800000000001,  // 5031  r0 = move loaded  +1
    56'h8d800000002346,  // 5032  r0 = multiply_folded r0, #1  +6
    56'h90000000000006,  // 5033  r0 = square_folded r0  +6
    56'h18000800000000,  // 5034  r0 = add_modular r1, r0
    56'h8c020800000006,  // 5035  r1 = multiply_folded r1, r0  +6
    56'h8d820800002706,  // 5036  r1 = multiply_folded r1, constant[156]  +6
    56'h18000020000001,  // 5037  r0 = add_modular r0, r1  +1
    56'h1d800000002341,  // 5038  r0 = subtract_modular r0, #1  +1
    56'h38020000000002,  // 5039  f1 = test_zero r0  +2
    56'h44020820000300,  // 5040  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5041  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5042  report f1, 15
    56'h5000000000a7c7,  // 5043  loaded = load affine0  +7
    56'h09820000002000,  // 5044  r1 = move constant[128]
    56'h0a800000000000,  // 5045  r0 = move loaded
    56'h098400000021c0,  // 5046  r2 = move #0
    56'h8d800000002340,  // 5047  r0 = multiply_folded r0, #1
    56'h5000000000a9c7,  // 5048  loaded = load affine1  +7
    56'h8d800000002740,  // 5049  r0 = multiply_folded r0, constant[157]
    56'h0a800000000001,  // 5050  r0 = move loaded  +1
    56'h8d800000002343,  // 5051  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002,  // 5052  f1 = test_odd r0  +2
    56'h08821022000001,  // 5053  r1 = move f1 ? r1 : r2  +1
    56'h10000020000001,  // 5054  r0 = add r0, r1  +1
    56'h08000000000001   // 5055  r0 = move r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions78)) u_instructions78 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[78])
  );

  localparam logic [3583:0] Instructions79 = {
    56'h54000000002c87,  // 5056  result0 = store r0  +7
    56'h00000000000001,  // 5057  nop  +1
    56'h50000000002c87,  // 5058  loaded = load result0  +7
    56'h00000000000000,  // 5059  nop
    56'h0a800000000001,  // 5060  r0 = move loaded  +1
    56'h54000000004747,  // 5061  witness = store r0  +7
    56'h00000000000001,  // 5062  nop  +1
    56'h5000000000a7c7,  // 5063  loaded = load affine0  +7
    56'h09820000002000,  // 5064  r1 = move constant[128]
    56'h0a800000000000,  // 5065  r0 = move loaded
    56'h098400000021c0,  // 5066  r2 = move #0
    56'h8d800000002340,  // 5067  r0 = multiply_folded r0, #1
    56'h5000000000a9c7,  // 5068  loaded = load affine1  +7
    56'h8d800000002740,  // 5069  r0 = multiply_folded r0, constant[157]
    56'h0a800000000001,  // 5070  r0 = move loaded  +1
    56'h8d800000002343,  // 5071  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002,  // 5072  f1 = test_odd r0  +2
    56'h08821022000001,  // 5073  r1 = move f1 ? r1 : r2  +1
    56'h10000020000001,  // 5074  r0 = add r0, r1  +1
    56'h08000000000001,  // 5075  r0 = move r0  +1
    56'h54000000002c87,  // 5076  result0 = store r0  +7
    56'h00000000000001,  // 5077  nop  +1
    56'h50000000002c87,  // 5078  loaded = load result0  +7
    56'h00000000000000,  // 5079  nop
    56'h0a800000000000,  // 5080  r0 = move loaded
    56'h50000000004747,  // 5081  loaded = load witness  +7
    56'h00000000000000,  // 5082  nop
    56'h16800000000001,  // 5083  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5084  f1 = test_zero r0  +2
    56'h44020820000300,  // 5085  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5086  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5087  report f1, 15
    56'h6c000800013301,  // 5088  call scrub  +1
    56'h70001000000001,  // 5089  return  +1
    // _hash_challenge, exposed: hash
    56'h6c00080001ab81,  // 5090  call begin_hash  +1
    56'h40020000061002,  // 5091  f1 = test_bit is_hedged  +2
    56'h6800000204f9c1,  // 5092  skip to 5095 unless f1  +1
    56'h58020000000800,  // 5093  c1 = count 32
    56'h78000c2000fb02,  // 5094  sha2_absorb c1, hedge  +2
    56'h440208200000c0,  // 5095  f1 = logic f1, f1, 3
    56'h6800000204fac1,  // 5096  skip to 5099 unless f1  +1
    56'h58020000000800,  // 5097  c1 = count 32
    56'h78000c20035802,  // 5098  sha2_absorb c1, expanded, 32  +2
    56'h780004e0000002,  // 5099  sha2_swap  +2
    56'h6c00180006f0c1,  // 5100  call _begin_challenge  +1
    56'h40020000035002,  // 5101  f1 = test_bit operand3, 32  +2
    56'h6800000204fd41,  // 5102  skip to 5109 unless f1  +1
    56'h58020000001000,  // 5103  c1 = count 64
    56'h78000c2000c302,  // 5104  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 5105  sha2_swap  +2
    56'h58020000001000,  // 5106  c1 = count 64
    56'h78000c2000c302,  // 5107  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 5108  sha2_swap  +2
    56'h40020000035002,  // 5109  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 5110  f1 = logic f1, f1, 3
    56'h68000002050581,  // 5111  skip to 5142 unless f1  +1
    56'h78000000000002,  // 5112  receive  +2
    56'h50000000000400,  // 5113  loaded = load chunk_length
    56'h09800000002301,  // 5114  r0 = move #256  +1
    56'h16800000000001,  // 5115  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 5116  f1 = test_negative r0  +2
    56'h50000000000400,  // 5117  loaded = load chunk_length
    56'h09800000002301,  // 5118  r0 = move #256  +1
    56'h16800000000001   // 5119  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions79)) u_instructions79 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[79])
  );

  localparam logic [3583:0] Instructions80 = {
    56'h34040000000002,  // 5120  f2 = test_negative r0  +2
    56'h44040840000180,  // 5121  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 5122  f2 = logic f2, f2, 3
    56'h44041040000300,  // 5123  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5124  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5125  report f2, 15
    56'h68000002050241,  // 5126  skip to 5129 unless f1  +1
    56'h74000000000200,  // 5127  report 8
    56'h7c000000000001,  // 5128  halt  +1
    56'h40020000008200,  // 5129  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 5130  loaded = load chunk_length
    56'h00000000000000,  // 5131  nop
    56'h440208200000c0,  // 5132  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 5133  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 5134  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 5135  sha2_swap  +2
    56'h50000000000400,  // 5136  loaded = load chunk_length
    56'h00000000000000,  // 5137  nop
    56'h5e820000004002,  // 5138  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 5139  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 5140  sha2_swap  +2
    56'h6800000204fe01,  // 5141  skip to 5112 unless f1  +1
    56'h780004e0000002,  // 5142  sha2_swap  +2
    56'h58020000001000,  // 5143  c1 = count 64
    56'h78000ca000d302,  // 5144  digest = sha2_finish c1  +2
    56'h58020000001000,  // 5145  c1 = count 64
    56'h78000c00000002,  // 5146  sha2_begin c1  +2
    56'h58020000001000,  // 5147  c1 = count 64
    56'h78000c2000d302,  // 5148  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 5149  c1 = count 32
    56'h78000ca002af02,  // 5150  tag1 = sha2_finish c1  +2
    56'h58020000001000,  // 5151  c1 = count 64
    56'h78000c00000002,  // 5152  sha2_begin c1  +2
    56'h780004a0000002,  // 5153  sha2_finish  +2
    56'h780004e0000002,  // 5154  sha2_swap  +2
    56'h58020000001000,  // 5155  c1 = count 64
    56'h78000ca000d302,  // 5156  digest = sha2_finish c1  +2
    56'h58020000001000,  // 5157  c1 = count 64
    56'h78000c00000002,  // 5158  sha2_begin c1  +2
    56'h780004a0000002,  // 5159  sha2_finish  +2
    56'h5000000000a107,  // 5160  loaded = load tag0  +7
    56'h00000000000000,  // 5161  nop
    56'h0a800000000000,  // 5162  r0 = move loaded
    56'h5000000000abc7,  // 5163  loaded = load tag1  +7
    56'h00000000000000,  // 5164  nop
    56'h16800000000001,  // 5165  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5166  f1 = test_zero r0  +2
    56'h5000000000a107,  // 5167  loaded = load tag0  +7
    56'h00000000000000,  // 5168  nop
    56'h0a800000000000,  // 5169  r0 = move loaded
    56'h5000000000abc7,  // 5170  loaded = load tag1  +7
    56'h00000000000000,  // 5171  nop
    56'h16800000000001,  // 5172  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5173  f2 = test_zero r0  +2
    56'h44040840000180,  // 5174  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 5175  f2 = logic f2, f2, 3
    56'h44041040000300,  // 5176  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5177  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5178  report f2, 15
    56'h44020820000300,  // 5179  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5180  f1 = logic f1, f1, 3
    56'h68000002051001,  // 5181  skip to 5184 unless f1  +1
    56'h74000000000240,  // 5182  report 9
    56'h7c000000000001   // 5183  halt  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions80)) u_instructions80 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[80])
  );

  localparam logic [3583:0] Instructions81 = {
    56'h58020000001000,  // 5184  c1 = count 64
    56'h78000b2000d302,  // 5185  digest = split c1  +2
    56'h6c000800013301,  // 5186  call scrub  +1
    56'h70001000000001,  // 5187  return  +1
    // multiply_add
    56'h09800000002640,  // 5188  r0 = move constant[153]
    56'h098200000044c1,  // 5189  r1 = move constant[275]  +1
    56'h2c000020000000,  // 5190  set_modulus r0, r1
    56'h2180180000454d,  // 5191  r0 = multiply r3, constant[277]  +13
    56'h2000280000000d,  // 5192  r0 = multiply r5, r0  +13
    56'h18040080000001,  // 5193  r2 = add_modular r0, r4  +1
    56'h70000800000001,  // 5194  return  +1
    // _release_signature, exposed: unmasking
    56'h50000000007787,  // 5195  loaded = load sum1  +7
    56'h00000000000000,  // 5196  nop
    56'h0ac00000000001,  // 5197  r32 = move loaded  +1
    56'h6c0008000461c1,  // 5198  call bounded  +1
    56'h08040420000000,  // 5199  r2 = move r33
    56'h50000000006f87,  // 5200  loaded = load nonce1  +7
    56'h00000000000000,  // 5201  nop
    56'h0ac00000000001,  // 5202  r32 = move loaded  +1
    56'h6c0008000461c1,  // 5203  call bounded  +1
    56'h10001420000001,  // 5204  r0 = add r2, r33  +1
    56'h15820000002641,  // 5205  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 5206  f1 = test_negative r1  +2
    56'h08800802000001,  // 5207  r0 = move f1 ? r0 : r1  +1
    56'h54000000002e87,  // 5208  result1 = store r0  +7
    56'h00000000000001,  // 5209  nop  +1
    56'h50000000002e87,  // 5210  loaded = load result1  +7
    56'h00000000000000,  // 5211  nop
    56'h0a800000000001,  // 5212  r0 = move loaded  +1
    56'h54000000004747,  // 5213  witness = store r0  +7
    56'h00000000000001,  // 5214  nop  +1
    56'h50000000007787,  // 5215  loaded = load sum1  +7
    56'h00000000000000,  // 5216  nop
    56'h0ac00000000001,  // 5217  r32 = move loaded  +1
    56'h6c0008000461c1,  // 5218  call bounded  +1
    56'h08040420000000,  // 5219  r2 = move r33
    56'h50000000006f87,  // 5220  loaded = load nonce1  +7
    56'h00000000000000,  // 5221  nop
    56'h0ac00000000001,  // 5222  r32 = move loaded  +1
    56'h6c0008000461c1,  // 5223  call bounded  +1
    56'h10001420000001,  // 5224  r0 = add r2, r33  +1
    56'h15820000002641,  // 5225  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 5226  f1 = test_negative r1  +2
    56'h08800802000001,  // 5227  r0 = move f1 ? r0 : r1  +1
    56'h54000000002e87,  // 5228  result1 = store r0  +7
    56'h00000000000001,  // 5229  nop  +1
    56'h50000000002e87,  // 5230  loaded = load result1  +7
    56'h00000000000000,  // 5231  nop
    56'h0a800000000000,  // 5232  r0 = move loaded
    56'h50000000004747,  // 5233  loaded = load witness  +7
    56'h00000000000000,  // 5234  nop
    56'h16800000000001,  // 5235  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5236  f1 = test_zero r0  +2
    56'h44020820000300,  // 5237  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5238  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5239  report f1, 15
    56'h74000060000040,  // 5240  report 1
    56'h6c000800013301,  // 5241  call scrub  +1
    56'h70001000000001,  // 5242  return  +1
    // reduce_wide
    56'h09800000002640,  // 5243  r0 = move constant[153]
    56'h098200000044c1,  // 5244  r1 = move constant[275]  +1
    56'h2c000020000000,  // 5245  set_modulus r0, r1
    56'h50000000007bc7,  // 5246  loaded = load wide  +7
    56'h00000000000000   // 5247  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions81)) u_instructions81 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[81])
  );

  localparam logic [3583:0] Instructions82 = {
    56'h0a800000000001,  // 5248  r0 = move loaded  +1
    56'h21800000004500,  // 5249  r0 = multiply r0, constant[276]
    56'h50000000007dc7,  // 5250  loaded = load wide, 8  +7
    56'h00000000000000,  // 5251  nop
    56'h0a800000000001,  // 5252  r0 = move loaded  +1
    56'h2182000000454d,  // 5253  r1 = multiply r0, constant[277]  +13
    56'h18000020000001,  // 5254  r0 = add_modular r0, r1  +1
    56'h70000800000001,  // 5255  return  +1
    // doubled
    56'h90033ce0000000,  // 5256  r1 = square_folded r39
    56'h90054d20000000,  // 5257  r2 = square_folded r41
    56'h90074500000000,  // 5258  r3 = square_folded r40
    56'h18033ce0000001,  // 5259  r1 = add_modular r39, r39  +1
    56'h8c060d20000002,  // 5260  r3 = multiply_folded r1, r41  +2
    56'h18020840000000,  // 5261  r1 = add_modular r1, r2
    56'h1c040840000001,  // 5262  r2 = subtract_modular r1, r2  +1
    56'h18081860000000,  // 5263  r4 = add_modular r3, r3
    56'h8c440840000000,  // 5264  r34 = multiply_folded r1, r2
    56'h1c040880000000,  // 5265  r2 = subtract_modular r1, r4
    56'h8c481840000000,  // 5266  r36 = multiply_folded r3, r2
    56'h8c421840000000,  // 5267  r33 = multiply_folded r3, r2
    56'h8c461020000006,  // 5268  r35 = multiply_folded r2, r1  +6
    56'h70000800000001,  // 5269  return  +1
    // _sum
    56'h8d8fa000002700,  // 5270  r7 = multiply_folded r52, constant[156]
    56'h8c0f2e20000000,  // 5271  r7 = multiply_folded r37, r49
    56'h8c1f7640000000,  // 5272  r15 = multiply_folded r46, r50
    56'h8c2f2e40000000,  // 5273  r23 = multiply_folded r37, r50
    56'h8c3f7620000000,  // 5274  r31 = multiply_folded r46, r49
    56'h8c3f7e60000001,  // 5275  r31 = multiply_folded r47, r51  +1
    56'h8c0f80e0000003,  // 5276  r7 = multiply_folded r48, r7  +3
    56'h182ebbe0000001,  // 5277  r23 = add_modular r23, r31  +1
    56'h1c4a78e0000000,  // 5278  r37 = subtract_modular r15, r7
    56'h180ef8e0000000,  // 5279  r7 = add_modular r31, r7
    56'h1c1ef8e0000000,  // 5280  r15 = subtract_modular r31, r7
    56'h8c0eb8e0000000,  // 5281  r7 = multiply_folded r23, r7
    56'h8c1e7ca0000000,  // 5282  r15 = multiply_folded r15, r37
    56'h8c2e39e0000000,  // 5283  r23 = multiply_folded r7, r15
    56'h8c3ebca0000006,  // 5284  r31 = multiply_folded r23, r37  +6
    56'h70000800000001,  // 5285  return  +1
    // _selected_reaches_n
    56'h50000000022007,  // 5286  loaded = load n  +7
    56'h00000000000000,  // 5287  nop
    56'h0a800000000001,  // 5288  r0 = move loaded  +1
    56'h54000000008687,  // 5289  bound = store r0  +7
    56'h00000000000001,  // 5290  nop  +1
    56'h50000000022007,  // 5291  loaded = load n  +7
    56'h00000000000000,  // 5292  nop
    56'h0a800000000000,  // 5293  r0 = move loaded
    56'h50000000008687,  // 5294  loaded = load bound  +7
    56'h00000000000000,  // 5295  nop
    56'h16800000000001,  // 5296  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5297  f2 = test_zero r0  +2
    56'h44041040000300,  // 5298  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5299  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5300  report f2, 15
    56'h58040000000900,  // 5301  c2 = count 36
    56'h78001380021a02,  // 5302  bound = compare_shares c2  +2
    56'h40040000111002,  // 5303  f2 = test_bit verdict  +2
    56'h44041040000300,  // 5304  f2 = logic f2, f2, 12
    56'h70000800000001,  // 5305  return  +1
    // _is_on_curve
    56'h6c000800059841,  // 5306  call _modulo_p  +1
    56'h080000a0000000,  // 5307  r0 = move r5
    56'h50000000020007,  // 5308  loaded = load p  +7
    56'h00000000000000,  // 5309  nop
    56'h0a820000000000,  // 5310  r1 = move loaded
    56'h50000000001447   // 5311  loaded = load operand0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions82)) u_instructions82 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[82])
  );

  localparam logic [3583:0] Instructions83 = {
    56'h00000000000000,  // 5312  nop
    56'h0a840000000000,  // 5313  r2 = move loaded
    56'h50000000001647,  // 5314  loaded = load operand1  +7
    56'h20061000000000,  // 5315  r3 = multiply r2, r0
    56'h0a840000000000,  // 5316  r2 = move loaded
    56'h14061020000000,  // 5317  r3 = subtract r2, r1
    56'h20081000000000,  // 5318  r4 = multiply r2, r0
    56'h50000000024007,  // 5319  loaded = load a  +7
    56'h34080060000000,  // 5320  f4 = test_negative r3
    56'h0a880000000000,  // 5321  r4 = move loaded
    56'h28001860000000,  // 5322  r0 = square r3
    56'h20022000000000,  // 5323  r1 = multiply r4, r0
    56'h50000000024807,  // 5324  loaded = load b  +7
    56'h14021020000000,  // 5325  r1 = subtract r2, r1
    56'h0a840000000000,  // 5326  r2 = move loaded
    56'h28002080000000,  // 5327  r0 = square r4
    56'h20021000000000,  // 5328  r1 = multiply r2, r0
    56'h34040020000000,  // 5329  f2 = test_negative r1
    56'h18000020000002,  // 5330  r0 = add_modular r0, r1  +2
    56'h2004006000000d,  // 5331  r2 = multiply r0, r3  +13
    56'h18021020000001,  // 5332  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 5333  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 5334  f3 = test_zero r0  +2
    56'h44061880000200,  // 5335  f3 = logic f3, f4, 8
    56'h44041840000200,  // 5336  f2 = logic f3, f2, 8
    56'h70002000000001,  // 5337  return  +1
    // _has_order_n
    56'h6c000800059841,  // 5338  call _modulo_p  +1
    56'h080000a0000000,  // 5339  r0 = move r5
    56'h50000000020007,  // 5340  loaded = load p  +7
    56'h50000000001447,  // 5341  loaded = load operand0  +7
    56'h00000000000000,  // 5342  nop
    56'h0a820000000000,  // 5343  r1 = move loaded
    56'h50000000001647,  // 5344  loaded = load operand1  +7
    56'h20060800000000,  // 5345  r3 = multiply r1, r0
    56'h0a820000000001,  // 5346  r1 = move loaded  +1
    56'h20040800000000,  // 5347  r2 = multiply r1, r0
    56'h50000000024007,  // 5348  loaded = load a  +7
    56'h00000000000000,  // 5349  nop
    56'h0a820000000001,  // 5350  r1 = move loaded  +1
    56'h20080800000000,  // 5351  r4 = multiply r1, r0
    56'h50000000024807,  // 5352  loaded = load b  +7
    56'h50000000022007,  // 5353  loaded = load n  +7
    56'h00000000000000,  // 5354  nop
    56'h0a800000000000,  // 5355  r0 = move loaded
    56'h50000000023800,  // 5356  loaded = load n_top_bit
    56'h54000000009048,  // 5357  bits0 = store r0  +8
    56'h0a800000000001,  // 5358  r0 = move loaded  +1
    56'h158200000045c1,  // 5359  r1 = subtract r0, #2  +1
    56'h6c00080006f241,  // 5360  call _ladder  +1
    56'h080000c0000000,  // 5361  r0 = move r6
    56'h08020100000000,  // 5362  r1 = move r8
    56'h08040120000000,  // 5363  r2 = move r9
    56'h1c0000e0000000,  // 5364  r0 = subtract_modular r0, r7
    56'h20001000000000,  // 5365  r0 = multiply r2, r0
    56'h3804000000000c,  // 5366  f2 = test_zero r0  +12
    56'h1c000800000001,  // 5367  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 5368  f3 = test_zero r0  +2
    56'h440618600000c0,  // 5369  f3 = logic f3, f3, 3
    56'h44041060000200,  // 5370  f2 = logic f2, f3, 8
    56'h44041040000300,  // 5371  f2 = logic f2, f2, 12
    56'h70002000000001,  // 5372  return  +1
    // multiple_of_n
    56'h50000000022002,  // 5373  loaded = load n  +2
    56'h098000000021c0,  // 5374  r0 = move #0
    56'h0a820000000000   // 5375  r1 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions83)) u_instructions83 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[83])
  );

  localparam logic [3583:0] Instructions84 = {
    56'h500000000220c2,  // 5376  loaded = load n, 3  +2
    56'h09840000002800,  // 5377  r2 = move constant[160]
    56'h0a860000000000,  // 5378  r3 = move loaded
    56'h50000000022181,  // 5379  loaded = load n, 6  +1
    56'h00000000000000,  // 5380  nop
    56'h0a880000000000,  // 5381  r4 = move loaded
    56'h500000000042c2,  // 5382  loaded = load factor  +2
    56'h00000000000000,  // 5383  nop
    56'h0a8a0000000000,  // 5384  r5 = move loaded
    56'h50000000004381,  // 5385  loaded = load factor, 3  +1
    56'h00000000000000,  // 5386  nop
    56'h0a8c0000000001,  // 5387  r6 = move loaded  +1
    56'h2c001040000000,  // 5388  set_modulus r2, r2
    56'h200208a0000000,  // 5389  r1 = multiply r1, r5
    56'h200008c0000001,  // 5390  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 5391  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 5392  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 5393  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 5394  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 5395  blinded = store r1  +6
    56'h00000000000001,  // 5396  nop  +1
    56'h500000000044c3,  // 5397  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 5398  r0 = multiply r4, r6
    56'h0a880000000001,  // 5399  r4 = move loaded  +1
    56'h18002000000001,  // 5400  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 5401  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 5402  blinded = store r0, 3  +6
    56'h00000000000001,  // 5403  nop  +1
    56'h50000000004583,  // 5404  loaded = load blinded, 6  +3
    56'h00000000000000,  // 5405  nop
    56'h0a840000000001,  // 5406  r2 = move loaded  +1
    56'h18041060000001,  // 5407  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 5408  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 5409  blinded = store r1, 6  +5
    56'h00000000000001,  // 5410  nop  +1
    56'h50000000004642,  // 5411  loaded = load blinded, 9  +2
    56'h00000000000000,  // 5412  nop
    56'h0a820000000001,  // 5413  r1 = move loaded  +1
    56'h18000800000001,  // 5414  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 5415  blinded = store r0, 9  +3
    56'h00000000000001,  // 5416  nop  +1
    56'h50000000004700,  // 5417  loaded = load blinded, 12
    56'h00000000000000,  // 5418  nop
    56'h70000800000001,  // 5419  return  +1
    // _one_if_p_folds
    56'h50000000020007,  // 5420  loaded = load p  +7
    56'h09840000002340,  // 5421  r2 = move #1
    56'h0a800000000000,  // 5422  r0 = move loaded
    56'h098600000021c0,  // 5423  r3 = move #0
    56'h15820000002540,  // 5424  r1 = subtract r0, constant[149]
    56'h15820000004600,  // 5425  r1 = subtract r0, constant[280]
    56'h38040020000000,  // 5426  f2 = test_zero r1
    56'h38060020000000,  // 5427  f3 = test_zero r1
    56'h15800000004641,  // 5428  r0 = subtract r0, constant[281]  +1
    56'h44041060000380,  // 5429  f2 = logic f2, f3, 14
    56'h38060000000002,  // 5430  f3 = test_zero r0  +2
    56'h44041060000380,  // 5431  f2 = logic f2, f3, 14
    56'h08801844000001,  // 5432  r0 = move f2 ? r2 : r3  +1
    56'h70000800000001,  // 5433  return  +1
    // _modulo_p
    56'h50000000020007,  // 5434  loaded = load p  +7
    56'h00000000000000,  // 5435  nop
    56'h0a800000000001,  // 5436  r0 = move loaded  +1
    56'h2c000000000000,  // 5437  set_modulus r0, r0
    56'h09a20000002340,  // 5438  r17 = move #1
    56'h09a00000002681   // 5439  r16 = move #255  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions84)) u_instructions84 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[84])
  );

  localparam logic [3583:0] Instructions85 = {
    56'h70000800000001,  // 5440  return  +1
    // _store
    56'h50000000024007,  // 5441  loaded = load a  +7
    56'h00000000000000,  // 5442  nop
    56'h0a800000000001,  // 5443  r0 = move loaded  +1
    56'h8c000040000000,  // 5444  r0 = multiply_folded r0, r2
    56'h50000000024807,  // 5445  loaded = load b  +7
    56'h00000000000000,  // 5446  nop
    56'h0a820000000001,  // 5447  r1 = move loaded  +1
    56'h8c020840000000,  // 5448  r1 = multiply_folded r1, r2
    56'h50000000008487,  // 5449  loaded = load model_factor  +7
    56'h18020820000000,  // 5450  r1 = add_modular r1, r1
    56'h0a820000000000,  // 5451  r1 = move loaded
    56'h18060820000000,  // 5452  r3 = add_modular r1, r1
    56'h90040820000006,  // 5453  r2 = square_folded r1  +6
    56'h8c021020000000,  // 5454  r1 = multiply_folded r2, r1
    56'h8c042040000000,  // 5455  r2 = multiply_folded r4, r2
    56'h90021040000004,  // 5456  r1 = square_folded r2  +4
    56'h8c002820000000,  // 5457  r0 = multiply_folded r5, r1
    56'h90020820000000,  // 5458  r1 = square_folded r1
    56'h8c020020000005,  // 5459  r1 = multiply_folded r0, r1  +5
    56'h8c061820000000,  // 5460  r3 = multiply_folded r3, r1
    56'h5400004000adc7,  // 5461  model_x = store r2  +7
    56'h5400000000afc7,  // 5462  model_y = store r0  +7
    56'h5400002000b1c7,  // 5463  model_a = store r1  +7
    56'h5400006000b3c7,  // 5464  model_four_b = store r3  +7
    56'h00000000000001,  // 5465  nop  +1
    56'h70000800000001,  // 5466  return  +1
    // _check
    56'h5000000000adc7,  // 5467  loaded = load model_x  +7
    56'h00000000000000,  // 5468  nop
    56'h0a860000000000,  // 5469  r3 = move loaded
    56'h5000000000afc7,  // 5470  loaded = load model_y  +7
    56'h00000000000000,  // 5471  nop
    56'h0a880000000000,  // 5472  r4 = move loaded
    56'h5000000000b1c7,  // 5473  loaded = load model_a  +7
    56'h00000000000000,  // 5474  nop
    56'h0a8a0000000000,  // 5475  r5 = move loaded
    56'h5000000000b3c7,  // 5476  loaded = load model_four_b  +7
    56'h00000000000000,  // 5477  nop
    56'h0a8c0000000000,  // 5478  r6 = move loaded
    56'h50000000024007,  // 5479  loaded = load a  +7
    56'h00000000000000,  // 5480  nop
    56'h0a8e0000000001,  // 5481  r7 = move loaded  +1
    56'h8c0e3800000000,  // 5482  r7 = multiply_folded r7, r0
    56'h50000000024807,  // 5483  loaded = load b  +7
    56'h00000000000000,  // 5484  nop
    56'h0a900000000001,  // 5485  r8 = move loaded  +1
    56'h8c004000000000,  // 5486  r0 = multiply_folded r8, r0
    56'h50000000008487,  // 5487  loaded = load model_factor  +7
    56'h18000000000000,  // 5488  r0 = add_modular r0, r0
    56'h0a800000000000,  // 5489  r0 = move loaded
    56'h18100000000000,  // 5490  r8 = add_modular r0, r0
    56'h90120000000006,  // 5491  r9 = square_folded r0  +6
    56'h8c004800000000,  // 5492  r0 = multiply_folded r9, r0
    56'h8c020920000000,  // 5493  r1 = multiply_folded r1, r9
    56'h90004920000004,  // 5494  r0 = square_folded r9  +4
    56'h8c001000000000,  // 5495  r0 = multiply_folded r2, r0
    56'h90020000000000,  // 5496  r1 = square_folded r0
    56'h8c023800000000,  // 5497  r1 = multiply_folded r7, r0
    56'h14001820000001,  // 5498  r0 = subtract r3, r1  +1
    56'h38020000000002,  // 5499  f1 = test_zero r0  +2
    56'h8c044020000000,  // 5500  r2 = multiply_folded r8, r1
    56'h44020820000300,  // 5501  f1 = logic f1, f1, 12
    56'h440208200000c4,  // 5502  f1 = logic f1, f1, 3  +4
    56'h740000020003c0   // 5503  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions85)) u_instructions85 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[85])
  );

  localparam logic [3583:0] Instructions86 = {
    56'h14002000000001,  // 5504  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 5505  f1 = test_zero r0  +2
    56'h44020820000300,  // 5506  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5507  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5508  report f1, 15
    56'h14002820000001,  // 5509  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 5510  f1 = test_zero r0  +2
    56'h44020820000300,  // 5511  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5512  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5513  report f1, 15
    56'h14003040000001,  // 5514  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 5515  f1 = test_zero r0  +2
    56'h44020820000300,  // 5516  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5517  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5518  report f1, 15
    56'h70000800000001,  // 5519  return  +1
    // _ladder
    56'h6c000800054e81,  // 5520  call _modulo_p  +1
    56'h08080220000000,  // 5521  r4 = move r17
    56'h080a0200000000,  // 5522  r5 = move r16
    56'h5000000000adc7,  // 5523  loaded = load model_x  +7
    56'h0b000000000000,  // 5524  r0 = move random
    56'h0a8c0000000000,  // 5525  r6 = move loaded
    56'h5000000000afc7,  // 5526  loaded = load model_y  +7
    56'h5000000000b1c7,  // 5527  loaded = load model_a  +7
    56'h8c000080000000,  // 5528  r0 = multiply_folded r0, r4
    56'h0a8e0000000000,  // 5529  r7 = move loaded
    56'h5000000000b3c7,  // 5530  loaded = load model_four_b  +7
    56'h38020000000000,  // 5531  f1 = test_zero r0
    56'h0a900000000000,  // 5532  r8 = move loaded
    56'h4002000008e7c0,  // 5533  f1 = test_bit blinded, 415
    56'h08920082000001,  // 5534  r9 = move f1 ? r4 : r0  +1
    56'h8c143120000000,  // 5535  r10 = multiply_folded r6, r9
    56'h90024920000000,  // 5536  r1 = square_folded r9
    56'h098000000021c4,  // 5537  r0 = move #0  +4
    56'h90045140000000,  // 5538  r2 = square_folded r10
    56'h8c065120000000,  // 5539  r3 = multiply_folded r10, r9
    56'h8c063820000000,  // 5540  r3 = multiply_folded r7, r1
    56'h58040000006780,  // 5541  c2 = count 414
    56'h8c184020000003,  // 5542  r12 = multiply_folded r8, r1  +3
    56'h18161860000001,  // 5543  r11 = add_modular r3, r3  +1
    56'h1c1a1060000000,  // 5544  r13 = subtract_modular r2, r3
    56'h8c026160000000,  // 5545  r1 = multiply_folded r12, r11
    56'h900469a0000000,  // 5546  r2 = square_folded r13
    56'h18045960000000,  // 5547  r2 = add_modular r11, r11
    56'h18021060000000,  // 5548  r1 = add_modular r2, r3
    56'h8c046020000000,  // 5549  r2 = multiply_folded r12, r1
    56'h8c021020000002,  // 5550  r1 = multiply_folded r2, r1  +2
    56'h1c021020000002,  // 5551  r1 = subtract_modular r2, r1  +2
    56'h08964822000000,  // 5552  r11 = move f1 ? r1 : r9
    56'h18020840000001,  // 5553  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 5554  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 5555  r0 = move random
    56'h80001000088040,  // 5556  choice = start_shuffle c2, blinded, 1
    56'h8c000080000002,  // 5557  r0 = multiply_folded r0, r4  +2
    56'h88001000088003,  // 5558  choice = flip_shuffle c2, blinded  +3
    56'h38020000000002,  // 5559  f1 = test_zero r0  +2
    56'h08800082000001,  // 5560  r0 = move f1 ? r4 : r0  +1
    56'h8c064800400000,  // 5561  ~r3 = multiply_folded r9, r0
    56'h8c046000400000,  // 5562  ~r2 = multiply_folded r12, r0
    56'h8c025000400000,  // 5563  ~r1 = multiply_folded r10, r0
    56'h8c005800400006,  // 5564  ~r0 = multiply_folded r11, r0  +6
    56'h901a1041800000,  // 5565  r13 = square_folded ~r2
    56'h8c1c1061800000,  // 5566  r14 = multiply_folded ~r2, ~r3
    56'h8c1e0061800000   // 5567  r15 = multiply_folded ~r0, ~r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions86)) u_instructions86 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[86])
  );

  localparam logic [3583:0] Instructions87 = {
    56'h8c201021800000,  // 5568  r16 = multiply_folded ~r2, ~r1
    56'h90220001800002,  // 5569  r17 = square_folded ~r0  +2
    56'h8c2441a0000000,  // 5570  r18 = multiply_folded r8, r13
    56'h8c0039a0000000,  // 5571  r0 = multiply_folded r7, r13
    56'h8c0239c0000000,  // 5572  r1 = multiply_folded r7, r14
    56'h181e7a00000000,  // 5573  r15 = add_modular r15, r16
    56'h1c207a00000000,  // 5574  r16 = subtract_modular r15, r16
    56'h8c0441c0000000,  // 5575  r2 = multiply_folded r8, r14
    56'h8c040021800000,  // 5576  r2 = multiply_folded ~r0, ~r1
    56'h8c020041800000,  // 5577  r1 = multiply_folded ~r0, ~r2
    56'h1c048800000000,  // 5578  r2 = subtract_modular r17, r0
    56'h180679e0000000,  // 5579  r3 = add_modular r15, r15
    56'h90128200000000,  // 5580  r9 = square_folded r16
    56'h90041040000000,  // 5581  r2 = square_folded r2
    56'h8c0011c0000000,  // 5582  r0 = multiply_folded r2, r14
    56'h18021020000000,  // 5583  r1 = add_modular r2, r1
    56'h18020820000000,  // 5584  r1 = add_modular r1, r1
    56'h8c021820000000,  // 5585  r1 = multiply_folded r3, r1
    56'h8c069020000000,  // 5586  r3 = multiply_folded r18, r1
    56'h8c003120000000,  // 5587  r0 = multiply_folded r6, r9
    56'h18028800000000,  // 5588  r1 = add_modular r17, r0
    56'h18060820000000,  // 5589  r3 = add_modular r1, r1
    56'h8c0491a0000000,  // 5590  r2 = multiply_folded r18, r13
    56'h8c001820000001,  // 5591  r0 = multiply_folded r3, r1  +1
    56'h18020800000000,  // 5592  r1 = add_modular r1, r0
    56'h1c161060000002,  // 5593  r11 = subtract_modular r2, r3  +2
    56'h1c140800000000,  // 5594  r10 = subtract_modular r1, r0
    56'h18180040000000,  // 5595  r12 = add_modular r0, r2
    56'h60001020056cc1,  // 5596  loop c2 to 5555  +1
    56'h80000000088000,  // 5597  choice = start_shuffle blinded
    56'h0b000000000001,  // 5598  r0 = move random  +1
    56'h8c000080000003,  // 5599  r0 = multiply_folded r0, r4  +3
    56'h0b000000000001,  // 5600  r0 = move random  +1
    56'h8c0c0080000000,  // 5601  r6 = multiply_folded r0, r4
    56'h38020000000002,  // 5602  f1 = test_zero r0  +2
    56'h08800082000001,  // 5603  r0 = move f1 ? r4 : r0  +1
    56'h8c005800400000,  // 5604  ~r0 = multiply_folded r11, r0
    56'h8c025000400000,  // 5605  ~r1 = multiply_folded r10, r0
    56'h8c046000400000,  // 5606  ~r2 = multiply_folded r12, r0
    56'h8c064800400000,  // 5607  ~r3 = multiply_folded r9, r0
    56'h380200c0000004,  // 5608  f1 = test_zero r6  +4
    56'h088c3082000001,  // 5609  r6 = move f1 ? r4 : r6  +1
    56'h8c0000c0800000,  // 5610  r0 = multiply_folded ~r0, r6
    56'h8c0210c0800000,  // 5611  r1 = multiply_folded ~r2, r6
    56'h8c0408c0800000,  // 5612  r2 = multiply_folded ~r1, r6
    56'h8c0618c0800000,  // 5613  r3 = multiply_folded ~r3, r6
    56'h5000000000adc7,  // 5614  loaded = load model_x  +7
    56'h8c0e0860000000,  // 5615  r7 = multiply_folded r1, r3
    56'h0a8c0000000000,  // 5616  r6 = move loaded
    56'h5000000000afc7,  // 5617  loaded = load model_y  +7
    56'h8c123020000000,  // 5618  r9 = multiply_folded r6, r1
    56'h0a900000000000,  // 5619  r8 = move loaded
    56'h5000000000b1c7,  // 5620  loaded = load model_a  +7
    56'h90160820000000,  // 5621  r11 = square_folded r1
    56'h0a940000000000,  // 5622  r10 = move loaded
    56'h5000000000b3c7,  // 5623  loaded = load model_four_b  +7
    56'h8c185020000000,  // 5624  r12 = multiply_folded r10, r1
    56'h0a940000000000,  // 5625  r10 = move loaded
    56'h50000000008487,  // 5626  loaded = load model_factor  +7
    56'h8c125160000000,  // 5627  r9 = multiply_folded r10, r11
    56'h0a940000000000,  // 5628  r10 = move loaded
    56'h8c1c3000000000,  // 5629  r14 = multiply_folded r6, r0
    56'h18164800000000,  // 5630  r11 = add_modular r9, r0
    56'h181a1040000001   // 5631  r13 = add_modular r2, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions87)) u_instructions87 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[87])
  );

  localparam logic [3583:0] Instructions88 = {
    56'h1c1c4800000001,  // 5632  r14 = subtract_modular r9, r0  +1
    56'h901671c0000000,  // 5633  r11 = square_folded r14
    56'h181861c0000000,  // 5634  r12 = add_modular r12, r14
    56'h18184100000000,  // 5635  r12 = add_modular r8, r8
    56'h18186180000000,  // 5636  r12 = add_modular r12, r12
    56'h18166180000000,  // 5637  r11 = add_modular r12, r12
    56'h8c0e6160000000,  // 5638  r7 = multiply_folded r12, r11
    56'h8c0e58e0000000,  // 5639  r7 = multiply_folded r11, r7
    56'h380400e0000000,  // 5640  f2 = test_zero r7
    56'h8c126960000000,  // 5641  r9 = multiply_folded r13, r11
    56'h38020020000000,  // 5642  f1 = test_zero r1
    56'h38060060000001,  // 5643  f3 = test_zero r3  +1
    56'h181248e0000000,  // 5644  r9 = add_modular r9, r7
    56'h8c0e00e0000000,  // 5645  r7 = multiply_folded r0, r7
    56'h8c164860000000,  // 5646  r11 = multiply_folded r9, r3
    56'h8c1208e0000000,  // 5647  r9 = multiply_folded r1, r7
    56'h44060860000380,  // 5648  f3 = logic f1, f3, 14
    56'h44061060000180,  // 5649  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 5650  f3 = logic f3, f3, 3
    56'h44061860000300,  // 5651  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 5652  f3 = logic f3, f3, 3
    56'h1c165920000001,  // 5653  r11 = subtract_modular r11, r9  +1
    56'h740000060003c0,  // 5654  report f3, 15
    56'h088c38c4000000,  // 5655  r6 = move f2 ? r6 : r7
    56'h940e0100000000,  // 5656  r7 = negate_modular r8
    56'h8c0c4940000000,  // 5657  r6 = multiply_folded r9, r10
    56'h088a58e4000000,  // 5658  r5 = move f2 ? r7 : r11
    56'h5c0400a0003fc0,  // 5659  c2 = count_from r5, 255
    56'h8c0e3140000000,  // 5660  r7 = multiply_folded r6, r10
    56'h90105140000002,  // 5661  r8 = square_folded r10  +2
    56'h088c3144000003,  // 5662  r6 = move f2 ? r10 : r6  +3
    56'h8c0c3100000006,  // 5663  r6 = multiply_folded r6, r8  +6
    56'h300020c0000000,  // 5664  divider = divide r4, r6
    56'h00000000000004,  // 5665  nop  +4
    56'h60001060058841,  // 5666  loop c2 to 5665  +1
    56'h00000000000001,  // 5667  nop  +1
    56'h04080000000000,  // 5668  r4 = quotient divider
    56'h8c080860000000,  // 5669  r4 = multiply_folded r1, r3
    56'h90102080000000,  // 5670  r8 = square_folded r4
    56'h8c0c0060000000,  // 5671  r6 = multiply_folded r0, r3
    56'h8c100840000000,  // 5672  r8 = multiply_folded r1, r2
    56'h8c120040000003,  // 5673  r9 = multiply_folded r0, r2  +3
    56'h8c1440c0000000,  // 5674  r10 = multiply_folded r8, r6
    56'h5000000000adc7,  // 5675  loaded = load model_x  +7
    56'h18163100000000,  // 5676  r11 = add_modular r6, r8
    56'h0a980000000000,  // 5677  r12 = move loaded
    56'h5000000000afc7,  // 5678  loaded = load model_y  +7
    56'h5000000000b1c7,  // 5679  loaded = load model_a  +7
    56'h181a5960000000,  // 5680  r13 = add_modular r11, r11
    56'h0a9c0000000000,  // 5681  r14 = move loaded
    56'h5000000000b3c7,  // 5682  loaded = load model_four_b  +7
    56'h8c007080000000,  // 5683  r0 = multiply_folded r14, r4
    56'h0a8c0000000000,  // 5684  r6 = move loaded
    56'h1c0c3100000000,  // 5685  r6 = subtract_modular r6, r8
    56'h8c023080000000,  // 5686  r1 = multiply_folded r6, r4
    56'h900830c0000000,  // 5687  r4 = square_folded r6
    56'h38040000000001,  // 5688  f2 = test_zero r0  +1
    56'h18024800000000,  // 5689  r1 = add_modular r9, r0
    56'h38060020000000,  // 5690  f3 = test_zero r1
    56'h8c006820000000,  // 5691  r0 = multiply_folded r13, r1
    56'h8c020880000000,  // 5692  r1 = multiply_folded r1, r4
    56'h8c002180000000,  // 5693  r0 = multiply_folded r4, r12
    56'h1c004800000000,  // 5694  r0 = subtract_modular r9, r0
    56'h8c000960000000   // 5695  r0 = multiply_folded r1, r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions88)) u_instructions88 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[88])
  );

  localparam logic [3583:0] Instructions89 = {
    56'h44041060000200,  // 5696  f2 = logic f2, f3, 8
    56'h90020000000000,  // 5697  r1 = square_folded r0
    56'h440410400000c0,  // 5698  f2 = logic f2, f2, 3
    56'h18020020000000,  // 5699  r1 = add_modular r0, r1
    56'h38060040000000,  // 5700  f3 = test_zero r2
    56'h1c020020000000,  // 5701  r1 = subtract_modular r0, r1
    56'h38080060000000,  // 5702  f4 = test_zero r3
    56'h8c040980000001,  // 5703  r2 = multiply_folded r1, r12  +1
    56'h44061880000200,  // 5704  f3 = logic f3, f4, 8
    56'h440618600000c3,  // 5705  f3 = logic f3, f3, 3  +3
    56'h18021020000001,  // 5706  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 5707  r0 = subtract_modular r1, r0  +1
    56'h38080000000002,  // 5708  f4 = test_zero r0  +2
    56'h44042040000200,  // 5709  f2 = logic f4, f2, 8
    56'h44041060000200,  // 5710  f2 = logic f2, f3, 8
    56'h44041040000300,  // 5711  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5712  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5713  report f2, 15
    56'h080000e0000000,  // 5714  r0 = move r7
    56'h080200a0000000,  // 5715  r1 = move r5
    56'h08040140000000,  // 5716  r2 = move r10
    56'h44020800000300,  // 5717  f1 = logic f1, 12
    56'h70002000000001,  // 5718  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 5719  f1 = logic f1, f1, 12
    56'h08000000000000,  // 5720  r0 = move r0
    56'h08020020000000,  // 5721  r1 = move r1
    56'h08040040000001,  // 5722  r2 = move r2  +1
    56'h6c002000070341,  // 5723  call store_point  +1
    56'h440408200000c0,  // 5724  f2 = logic f1, f1, 3
    56'h74000064000040,  // 5725  report f2, 1
    56'h74000002000280,  // 5726  report f1, 10
    56'h6c000800013301,  // 5727  call scrub  +1
    56'h70002800000001,  // 5728  return  +1
    // _modulo_p
    56'h50000000020007,  // 5729  loaded = load p  +7
    56'h00000000000000,  // 5730  nop
    56'h0a800000000000,  // 5731  r0 = move loaded
    56'h50000000020807,  // 5732  loaded = load p_inverse  +7
    56'h00000000000000,  // 5733  nop
    56'h0a820000000001,  // 5734  r1 = move loaded  +1
    56'h2c000020000000,  // 5735  set_modulus r0, r1
    56'h50000000021007,  // 5736  loaded = load p_r_squared  +7
    56'h00000000000000,  // 5737  nop
    56'h0a8a0000000000,  // 5738  r5 = move loaded
    56'h50000000021800,  // 5739  loaded = load p_top_bit
    56'h00000000000000,  // 5740  nop
    56'h0a800000000001,  // 5741  r0 = move loaded  +1
    56'h70000800000001,  // 5742  return  +1
    // _store
    56'h50000000024007,  // 5743  loaded = load a  +7
    56'h00000000000000,  // 5744  nop
    56'h0a820000000001,  // 5745  r1 = move loaded  +1
    56'h20020840000000,  // 5746  r1 = multiply r1, r2
    56'h50000000024807,  // 5747  loaded = load b  +7
    56'h00000000000000,  // 5748  nop
    56'h0a820000000001,  // 5749  r1 = move loaded  +1
    56'h20040840000000,  // 5750  r2 = multiply r1, r2
    56'h50000000008487,  // 5751  loaded = load model_factor  +7
    56'h00000000000000,  // 5752  nop
    56'h0a860000000001,  // 5753  r3 = move loaded  +1
    56'h28041860000001,  // 5754  r2 = square r3  +1
    56'h18041040000001,  // 5755  r2 = add_modular r2, r2  +1
    56'h18081040000009,  // 5756  r4 = add_modular r2, r2  +9
    56'h20041060000000,  // 5757  r2 = multiply r2, r3
    56'h20063040000000,  // 5758  r3 = multiply r6, r2
    56'h2804104000000b   // 5759  r2 = square r2  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions89)) u_instructions89 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[89])
  );

  localparam logic [3583:0] Instructions90 = {
    56'h20023840000000,  // 5760  r1 = multiply r7, r2
    56'h28041040000000,  // 5761  r2 = square r2
    56'h20040840000000,  // 5762  r2 = multiply r1, r2
    56'h5400006000adc7,  // 5763  model_x = store r3  +7
    56'h00000000000003,  // 5764  nop  +3
    56'h20022040000000,  // 5765  r1 = multiply r4, r2
    56'h5400002000afc7,  // 5766  model_y = store r1  +7
    56'h5400004000b1c7,  // 5767  model_a = store r2  +7
    56'h5400002000b3c7,  // 5768  model_four_b = store r1  +7
    56'h00000000000001,  // 5769  nop  +1
    56'h70000800000001,  // 5770  return  +1
    // _check
    56'h5000000000adc7,  // 5771  loaded = load model_x  +7
    56'h00000000000000,  // 5772  nop
    56'h0a860000000000,  // 5773  r3 = move loaded
    56'h5000000000afc7,  // 5774  loaded = load model_y  +7
    56'h00000000000000,  // 5775  nop
    56'h0a880000000000,  // 5776  r4 = move loaded
    56'h5000000000b1c7,  // 5777  loaded = load model_a  +7
    56'h00000000000000,  // 5778  nop
    56'h0a8a0000000000,  // 5779  r5 = move loaded
    56'h5000000000b3c7,  // 5780  loaded = load model_four_b  +7
    56'h00000000000000,  // 5781  nop
    56'h0a8c0000000000,  // 5782  r6 = move loaded
    56'h50000000024007,  // 5783  loaded = load a  +7
    56'h00000000000000,  // 5784  nop
    56'h0a8e0000000001,  // 5785  r7 = move loaded  +1
    56'h20003800000000,  // 5786  r0 = multiply r7, r0
    56'h50000000024807,  // 5787  loaded = load b  +7
    56'h00000000000000,  // 5788  nop
    56'h0a8e0000000001,  // 5789  r7 = move loaded  +1
    56'h20103800000000,  // 5790  r8 = multiply r7, r0
    56'h50000000008487,  // 5791  loaded = load model_factor  +7
    56'h00000000000000,  // 5792  nop
    56'h0a8e0000000001,  // 5793  r7 = move loaded  +1
    56'h281238e0000001,  // 5794  r9 = square r7  +1
    56'h18104100000001,  // 5795  r8 = add_modular r8, r8  +1
    56'h18104100000009,  // 5796  r8 = add_modular r8, r8  +9
    56'h200248e0000000,  // 5797  r1 = multiply r9, r7
    56'h20040920000000,  // 5798  r2 = multiply r1, r9
    56'h2802492000000b,  // 5799  r1 = square r9  +11
    56'h20001020000000,  // 5800  r0 = multiply r2, r1
    56'h28020820000000,  // 5801  r1 = square r1
    56'h20020020000000,  // 5802  r1 = multiply r0, r1
    56'h14001840000001,  // 5803  r0 = subtract r3, r2  +1
    56'h38020000000002,  // 5804  f1 = test_zero r0  +2
    56'h44020820000300,  // 5805  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 5806  f1 = logic f1, f1, 3  +5
    56'h2004402000000d,  // 5807  r2 = multiply r8, r1  +13
    56'h740000020003c0,  // 5808  report f1, 15
    56'h14002000000001,  // 5809  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 5810  f1 = test_zero r0  +2
    56'h44020820000300,  // 5811  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5812  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5813  report f1, 15
    56'h14002820000001,  // 5814  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 5815  f1 = test_zero r0  +2
    56'h44020820000300,  // 5816  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5817  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5818  report f1, 15
    56'h14003040000001,  // 5819  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 5820  f1 = test_zero r0  +2
    56'h44020820000300,  // 5821  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5822  f1 = logic f1, f1, 3
    56'h740000020003c0   // 5823  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions90)) u_instructions90 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[90])
  );

  localparam logic [3583:0] Instructions91 = {
    56'h70000800000001,  // 5824  return  +1
    // _ladder
    56'h6c000800059841,  // 5825  call _modulo_p  +1
    56'h080800a0000000,  // 5826  r4 = move r5
    56'h080a0000000000,  // 5827  r5 = move r0
    56'h5000000000adc7,  // 5828  loaded = load model_x  +7
    56'h0b000000000000,  // 5829  r0 = move random
    56'h0a8c0000000000,  // 5830  r6 = move loaded
    56'h5000000000afc7,  // 5831  loaded = load model_y  +7
    56'h5000000000b1c7,  // 5832  loaded = load model_a  +7
    56'h20000080000000,  // 5833  r0 = multiply r0, r4
    56'h0a8e0000000000,  // 5834  r7 = move loaded
    56'h5000000000b3c7,  // 5835  loaded = load model_four_b  +7
    56'h4002000008e7c0,  // 5836  f1 = test_bit blinded, 415
    56'h0a900000000002,  // 5837  r8 = move loaded  +2
    56'h38040000000002,  // 5838  f2 = test_zero r0  +2
    56'h08920084000001,  // 5839  r9 = move f2 ? r4 : r0  +1
    56'h20143120000000,  // 5840  r10 = multiply r6, r9
    56'h28024920000000,  // 5841  r1 = square r9
    56'h098000000021cb,  // 5842  r0 = move #0  +11
    56'h28045140000000,  // 5843  r2 = square r10
    56'h20065120000000,  // 5844  r3 = multiply r10, r9
    56'h20063820000000,  // 5845  r3 = multiply r7, r1
    56'h58040000006783,  // 5846  c2 = count 414  +3
    56'h20044020000007,  // 5847  r2 = multiply r8, r1  +7
    56'h18161860000000,  // 5848  r11 = add_modular r3, r3
    56'h1c181060000000,  // 5849  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 5850  r12 = add_modular r11, r11
    56'h28026180000001,  // 5851  r1 = square r12  +1
    56'h18061060000000,  // 5852  r3 = add_modular r2, r3
    56'h20041160000002,  // 5853  r2 = multiply r2, r11  +2
    56'h20026060000002,  // 5854  r1 = multiply r12, r3  +2
    56'h20041020000007,  // 5855  r2 = multiply r2, r1  +7
    56'h1c020840000001,  // 5856  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 5857  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 5858  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 5859  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 5860  r0 = move random
    56'h80001000088040,  // 5861  choice = start_shuffle c2, blinded, 1
    56'h20000080000001,  // 5862  r0 = multiply r0, r4  +1
    56'h8800100008800b,  // 5863  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 5864  f1 = test_zero r0  +2
    56'h08800082000001,  // 5865  r0 = move f1 ? r4 : r0  +1
    56'h20046000400000,  // 5866  ~r2 = multiply r12, r0
    56'h20064800400000,  // 5867  ~r3 = multiply r9, r0
    56'h20025000400000,  // 5868  ~r1 = multiply r10, r0
    56'h2000580040000d,  // 5869  ~r0 = multiply r11, r0  +13
    56'h201a1061800000,  // 5870  r13 = multiply ~r2, ~r3
    56'h281c1041800000,  // 5871  r14 = square ~r2
    56'h201e0061800000,  // 5872  r15 = multiply ~r0, ~r3
    56'h20201021800008,  // 5873  r16 = multiply ~r2, ~r1  +8
    56'h28000001800000,  // 5874  r0 = square ~r0
    56'h20020021800000,  // 5875  r1 = multiply ~r0, ~r1
    56'h200441a0000000,  // 5876  r2 = multiply r8, r13
    56'h200639a0000001,  // 5877  r3 = multiply r7, r13  +1
    56'h1c1e7a00000000,  // 5878  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 5879  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 5880  r16 = add_modular r16, r16  +3
    56'h200241c0000000,  // 5881  r1 = multiply r8, r14
    56'h20040041800000,  // 5882  r2 = multiply ~r0, ~r2
    56'h200439c0000002,  // 5883  r2 = multiply r7, r14  +2
    56'h18020860000001,  // 5884  r1 = add_modular r1, r3  +1
    56'h20048020000004,  // 5885  r2 = multiply r16, r1  +4
    56'h281279e0000000,  // 5886  r9 = square r15
    56'h200011a0000000   // 5887  r0 = multiply r2, r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions91)) u_instructions91 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[91])
  );

  localparam logic [3583:0] Instructions92 = {
    56'h200009c0000000,  // 5888  r0 = multiply r1, r14
    56'h18061040000000,  // 5889  r3 = add_modular r2, r2
    56'h181a0040000000,  // 5890  r13 = add_modular r0, r2
    56'h18001860000000,  // 5891  r0 = add_modular r3, r3
    56'h1c000040000000,  // 5892  r0 = subtract_modular r0, r2
    56'h200401a0000004,  // 5893  r2 = multiply r0, r13  +4
    56'h20000860000000,  // 5894  r0 = multiply r1, r3
    56'h28040000000000,  // 5895  r2 = square r0
    56'h20003120000000,  // 5896  r0 = multiply r6, r9
    56'h18021000000005,  // 5897  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 5898  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 5899  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 5900  r10 = subtract_modular r1, r0
    56'h6000102005b901,  // 5901  loop c2 to 5860  +1
    56'h80000000088000,  // 5902  choice = start_shuffle blinded
    56'h0b000000000001,  // 5903  r0 = move random  +1
    56'h20000080000003,  // 5904  r0 = multiply r0, r4  +3
    56'h0b000000000001,  // 5905  r0 = move random  +1
    56'h20020080000007,  // 5906  r1 = multiply r0, r4  +7
    56'h38020000000002,  // 5907  f1 = test_zero r0  +2
    56'h08800082000001,  // 5908  r0 = move f1 ? r4 : r0  +1
    56'h20005800400000,  // 5909  ~r0 = multiply r11, r0
    56'h20025000400000,  // 5910  ~r1 = multiply r10, r0
    56'h20046000400000,  // 5911  ~r2 = multiply r12, r0
    56'h20064800400000,  // 5912  ~r3 = multiply r9, r0
    56'h38020020000002,  // 5913  f1 = test_zero r1  +2
    56'h088c0882000000,  // 5914  r6 = move f1 ? r4 : r1
    56'h5000000000adc7,  // 5915  loaded = load model_x  +7
    56'h00000000000000,  // 5916  nop
    56'h200200c0800000,  // 5917  r1 = multiply ~r0, r6
    56'h200408c0800000,  // 5918  r2 = multiply ~r1, r6
    56'h200610c0800000,  // 5919  r3 = multiply ~r2, r6
    56'h200c18c0800000,  // 5920  r6 = multiply ~r3, r6
    56'h0a800000000000,  // 5921  r0 = move loaded
    56'h5000000000afc7,  // 5922  loaded = load model_y  +7
    56'h00000000000001,  // 5923  nop  +1
    56'h20120020000000,  // 5924  r9 = multiply r0, r1
    56'h0a8e0000000000,  // 5925  r7 = move loaded
    56'h5000000000b1c7,  // 5926  loaded = load model_a  +7
    56'h20160060000000,  // 5927  r11 = multiply r0, r3
    56'h0a900000000000,  // 5928  r8 = move loaded
    56'h5000000000b3c7,  // 5929  loaded = load model_four_b  +7
    56'h201818c0000000,  // 5930  r12 = multiply r3, r6
    56'h0a940000000000,  // 5931  r10 = move loaded
    56'h50000000008487,  // 5932  loaded = load model_factor  +7
    56'h281e1860000000,  // 5933  r15 = square r3
    56'h0a900000000000,  // 5934  r8 = move loaded
    56'h20144060000000,  // 5935  r10 = multiply r8, r3
    56'h181a5820000000,  // 5936  r13 = add_modular r11, r1
    56'h18161040000000,  // 5937  r11 = add_modular r2, r2
    56'h1c1c5820000000,  // 5938  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  // 5939  r14 = add_modular r7, r7
    56'h281271c0000000,  // 5940  r9 = square r14
    56'h181c71c0000005,  // 5941  r14 = add_modular r14, r14  +5
    56'h201251e0000001,  // 5942  r9 = multiply r10, r15  +1
    56'h18125120000000,  // 5943  r9 = add_modular r10, r9
    56'h38040180000000,  // 5944  f2 = test_zero r12
    56'h18124920000000,  // 5945  r9 = add_modular r9, r9
    56'h20147180000000,  // 5946  r10 = multiply r14, r12
    56'h201649a0000000,  // 5947  r11 = multiply r9, r13
    56'h20125920000000,  // 5948  r9 = multiply r11, r9
    56'h38020060000000,  // 5949  f1 = test_zero r3
    56'h380600c0000002,  // 5950  f3 = test_zero r6  +2
    56'h44060860000386   // 5951  f3 = logic f1, f3, 14  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions92)) u_instructions92 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[92])
  );

  localparam logic [3583:0] Instructions93 = {
    56'h20140940000000,  // 5952  r10 = multiply r1, r10
    56'h18144960000000,  // 5953  r10 = add_modular r9, r11
    56'h20161940000000,  // 5954  r11 = multiply r3, r10
    56'h201850c0000000,  // 5955  r12 = multiply r10, r6
    56'h44061060000180,  // 5956  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 5957  f3 = logic f3, f3, 3
    56'h44061860000300,  // 5958  f3 = logic f3, f3, 12
    56'h440618600000c9,  // 5959  f3 = logic f3, f3, 3  +9
    56'h1c126120000001,  // 5960  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  // 5961  report f3, 15
    56'h08805004000000,  // 5962  r0 = move f2 ? r0 : r10
    56'h940e00e0000000,  // 5963  r7 = negate_modular r7
    56'h20005900000000,  // 5964  r0 = multiply r11, r8
    56'h088a48e4000000,  // 5965  r5 = move f2 ? r7 : r9
    56'h5c0400a0003fc0,  // 5966  c2 = count_from r5, 255
    56'h200e0100000001,  // 5967  r7 = multiply r0, r8  +1
    56'h28104100000008,  // 5968  r8 = square r8  +8
    56'h08800104000004,  // 5969  r0 = move f2 ? r8 : r0  +4
    56'h2000010000000d,  // 5970  r0 = multiply r0, r8  +13
    56'h30002000000000,  // 5971  divider = divide r4, r0
    56'h00000000000004,  // 5972  nop  +4
    56'h6000106005d501,  // 5973  loop c2 to 5972  +1
    56'h00000000000001,  // 5974  nop  +1
    56'h04080000000000,  // 5975  r4 = quotient divider
    56'h201018c0000000,  // 5976  r8 = multiply r3, r6
    56'h28122080000000,  // 5977  r9 = square r4
    56'h5000000000adc7,  // 5978  loaded = load model_x  +7
    56'h200008c0000000,  // 5979  r0 = multiply r1, r6
    56'h0a880000000000,  // 5980  r4 = move loaded
    56'h20121840000000,  // 5981  r9 = multiply r3, r2
    56'h20140840000001,  // 5982  r10 = multiply r1, r2  +1
    56'h20164800000000,  // 5983  r11 = multiply r9, r0
    56'h5000000000afc7,  // 5984  loaded = load model_y  +7
    56'h5000000000b1c7,  // 5985  loaded = load model_a  +7
    56'h18180120000000,  // 5986  r12 = add_modular r0, r9
    56'h0a9a0000000000,  // 5987  r13 = move loaded
    56'h5000000000b3c7,  // 5988  loaded = load model_four_b  +7
    56'h20006900000000,  // 5989  r0 = multiply r13, r8
    56'h0a9a0000000000,  // 5990  r13 = move loaded
    56'h181a6180000000,  // 5991  r13 = add_modular r12, r12
    56'h20026900000000,  // 5992  r1 = multiply r13, r8
    56'h1c000120000000,  // 5993  r0 = subtract_modular r0, r9
    56'h38040020000000,  // 5994  f2 = test_zero r1
    56'h28000000000007,  // 5995  r0 = square r0  +7
    56'h18025000000000,  // 5996  r1 = add_modular r10, r0
    56'h38060060000000,  // 5997  f3 = test_zero r3
    56'h20006820000000,  // 5998  r0 = multiply r13, r1
    56'h20020900000000,  // 5999  r1 = multiply r1, r8
    56'h44041060000200,  // 6000  f2 = logic f2, f3, 8
    56'h1c065000000000,  // 6001  r3 = subtract_modular r10, r0
    56'h440410400000c1,  // 6002  f2 = logic f2, f2, 3  +1
    56'h20020080000000,  // 6003  r1 = multiply r0, r4
    56'h28001860000004,  // 6004  r0 = square r3  +4
    56'h20020980000002,  // 6005  r1 = multiply r1, r12  +2
    56'h18000020000000,  // 6006  r0 = add_modular r0, r1
    56'h38060040000000,  // 6007  f3 = test_zero r2
    56'h380800c0000002,  // 6008  f4 = test_zero r6  +2
    56'h1c020800000000,  // 6009  r1 = subtract_modular r1, r0
    56'h44061880000200,  // 6010  f3 = logic f3, f4, 8
    56'h20040880000000,  // 6011  r2 = multiply r1, r4
    56'h440618600000cc,  // 6012  f3 = logic f3, f3, 3  +12
    56'h18001000000001,  // 6013  r0 = add_modular r2, r0  +1
    56'h1c000020000001,  // 6014  r0 = subtract_modular r0, r1  +1
    56'h38080000000002   // 6015  f4 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions93)) u_instructions93 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[93])
  );

  localparam logic [3583:0] Instructions94 = {
    56'h44042040000200,  // 6016  f2 = logic f4, f2, 8
    56'h44041060000200,  // 6017  f2 = logic f2, f3, 8
    56'h44041040000300,  // 6018  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6019  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6020  report f2, 15
    56'h080000e0000000,  // 6021  r0 = move r7
    56'h080200a0000000,  // 6022  r1 = move r5
    56'h08040160000000,  // 6023  r2 = move r11
    56'h44020800000300,  // 6024  f1 = logic f1, 12
    56'h70002000000001,  // 6025  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 6026  f1 = logic f1, f1, 12
    56'h08000000000000,  // 6027  r0 = move r0
    56'h08020020000000,  // 6028  r1 = move r1
    56'h08040040000001,  // 6029  r2 = move r2  +1
    56'h6c002000071341,  // 6030  call store_point  +1
    56'h440408200000c0,  // 6031  f2 = logic f1, f1, 3
    56'h74000064000040,  // 6032  report f2, 1
    56'h74000002000280,  // 6033  report f1, 10
    56'h6c000800013301,  // 6034  call scrub  +1
    56'h70002800000001,  // 6035  return  +1
    // _digest_misfits
    56'h09800000002801,  // 6036  r0 = move constant[160]  +1
    56'h2c000000000000,  // 6037  set_modulus r0, r0
    56'h09800000002340,  // 6038  r0 = move #1
    56'h40040000048800,  // 6039  f2 = test_bit operand5
    56'h09820000002300,  // 6040  r1 = move #256
    56'h40040000048840,  // 6041  f2 = test_bit operand5, 1
    56'h08820024000000,  // 6042  r1 = move f2 ? r1 : r0
    56'h09820000004680,  // 6043  r1 = move #65536
    56'h20080020000000,  // 6044  r4 = multiply r0, r1
    56'h08820024000000,  // 6045  r1 = move f2 ? r1 : r0
    56'h40040000048880,  // 6046  f2 = test_bit operand5, 2
    56'h098400000046c0,  // 6047  r2 = move constant[283]
    56'h400400000488c0,  // 6048  f2 = test_bit operand5, 3
    56'h08840044000000,  // 6049  r2 = move f2 ? r2 : r0
    56'h09860000004700,  // 6050  r3 = move constant[284]
    56'h40040000048900,  // 6051  f2 = test_bit operand5, 4
    56'h08860064000000,  // 6052  r3 = move f2 ? r3 : r0
    56'h09880000004740,  // 6053  r4 = move constant[285]
    56'h50000000002440,  // 6054  loaded = load operand5
    56'h08800084000001,  // 6055  r0 = move f2 ? r4 : r0  +1
    56'h098200000027c0,  // 6056  r1 = move #32
    56'h20022020000000,  // 6057  r1 = multiply r4, r1
    56'h16820800000001,  // 6058  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 6059  f2 = test_negative r1
    56'h50000000001c47,  // 6060  loaded = load operand4  +7
    56'h00000000000000,  // 6061  nop
    56'h0a820000000000,  // 6062  r1 = move loaded
    56'h2004084000000d,  // 6063  r2 = multiply r1, r2  +13
    56'h2004106000000d,  // 6064  r2 = multiply r2, r3  +13
    56'h2000100000000d,  // 6065  r0 = multiply r2, r0  +13
    56'h14000800000001,  // 6066  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 6067  f3 = test_negative r0  +2
    56'h440618600000c0,  // 6068  f3 = logic f3, f3, 3
    56'h44041060000380,  // 6069  f2 = logic f2, f3, 14
    56'h70000800000001,  // 6070  return  +1
    // _draw_nonce
    56'h58020000000800,  // 6071  c1 = count 32
    56'h78000a0000f302,  // 6072  noise = entropy c1  +2
    56'h58020000000800,  // 6073  c1 = count 32
    56'h78000b00034002,  // 6074  key = refresh c1  +2
    56'h58020000001000,  // 6075  c1 = count 64
    56'h78000c00000002,  // 6076  sha2_begin c1  +2
    56'h58020000000800,  // 6077  c1 = count 32
    56'h78000c2000f302,  // 6078  sha2_absorb c1, noise  +2
    56'h58020000000800   // 6079  c1 = count 32
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions94)) u_instructions94 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[94])
  );

  localparam logic [3583:0] Instructions95 = {
    56'h78000c20034002,  // 6080  sha2_absorb c1, key  +2
    56'h58020000001000,  // 6081  c1 = count 64
    56'h78000ca000fb02,  // 6082  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 6083  c1 = count 64
    56'h78000c00000002,  // 6084  sha2_begin c1  +2
    56'h58020000001000,  // 6085  c1 = count 64
    56'h78000c2000fb02,  // 6086  sha2_absorb c1, hedge  +2
    56'h58020000000800,  // 6087  c1 = count 32
    56'h78000c20034802,  // 6088  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 6089  c1 = count 4
    56'h78000c20009102,  // 6090  sha2_absorb c1, operand5  +2
    56'h58020000000800,  // 6091  c1 = count 32
    56'h78000c20007102,  // 6092  sha2_absorb c1, operand4  +2
    56'h50000000022007,  // 6093  loaded = load n  +7
    56'h00000000000000,  // 6094  nop
    56'h0a800000000001,  // 6095  r0 = move loaded  +1
    56'h540000000053c7,  // 6096  curve_value = store r0  +7
    56'h00000000000001,  // 6097  nop  +1
    56'h50000000022007,  // 6098  loaded = load n  +7
    56'h00000000000000,  // 6099  nop
    56'h0a800000000000,  // 6100  r0 = move loaded
    56'h500000000053c7,  // 6101  loaded = load curve_value  +7
    56'h00000000000000,  // 6102  nop
    56'h16800000000001,  // 6103  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6104  f1 = test_zero r0  +2
    56'h44020820000300,  // 6105  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6106  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6107  report f1, 15
    56'h58020000000800,  // 6108  c1 = count 32
    56'h78000c20014f02,  // 6109  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  // 6110  loaded = load gx  +7
    56'h00000000000000,  // 6111  nop
    56'h0a800000000001,  // 6112  r0 = move loaded  +1
    56'h540000000053c7,  // 6113  curve_value = store r0  +7
    56'h00000000000001,  // 6114  nop  +1
    56'h50000000025007,  // 6115  loaded = load gx  +7
    56'h00000000000000,  // 6116  nop
    56'h0a800000000000,  // 6117  r0 = move loaded
    56'h500000000053c7,  // 6118  loaded = load curve_value  +7
    56'h00000000000000,  // 6119  nop
    56'h16800000000001,  // 6120  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6121  f1 = test_zero r0  +2
    56'h44020820000300,  // 6122  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6123  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6124  report f1, 15
    56'h58020000000800,  // 6125  c1 = count 32
    56'h78000c20014f02,  // 6126  sha2_absorb c1, curve_value  +2
    56'h58020000000d00,  // 6127  c1 = count 52
    56'h78000ca0011002,  // 6128  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 6129  c1 = count 64
    56'h78000c00000002,  // 6130  sha2_begin c1  +2
    56'h780004a0000002,  // 6131  sha2_finish  +2
    56'h6c000800013301,  // 6132  call scrub  +1
    56'h70001000000001,  // 6133  return  +1
    // multiple_of_n
    56'h50000000022002,  // 6134  loaded = load n  +2
    56'h098000000021c0,  // 6135  r0 = move #0
    56'h0a820000000000,  // 6136  r1 = move loaded
    56'h500000000220c2,  // 6137  loaded = load n, 3  +2
    56'h09840000002800,  // 6138  r2 = move constant[160]
    56'h0a860000000000,  // 6139  r3 = move loaded
    56'h50000000022181,  // 6140  loaded = load n, 6  +1
    56'h00000000000000,  // 6141  nop
    56'h0a880000000000,  // 6142  r4 = move loaded
    56'h500000000042c2   // 6143  loaded = load factor  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions95)) u_instructions95 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[95])
  );

  localparam logic [3583:0] Instructions96 = {
    56'h00000000000000,  // 6144  nop
    56'h0a8a0000000000,  // 6145  r5 = move loaded
    56'h50000000004381,  // 6146  loaded = load factor, 3  +1
    56'h00000000000000,  // 6147  nop
    56'h0a8c0000000001,  // 6148  r6 = move loaded  +1
    56'h2c001040000000,  // 6149  set_modulus r2, r2
    56'h200208a0000000,  // 6150  r1 = multiply r1, r5
    56'h200008c0000001,  // 6151  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 6152  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 6153  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 6154  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 6155  r1 = add_modular r0, r1  +1
    56'h540000200088c6,  // 6156  blinded_key = store r1  +6
    56'h00000000000001,  // 6157  nop  +1
    56'h50000000008983,  // 6158  loaded = load blinded_key, 3  +3
    56'h200020c0000000,  // 6159  r0 = multiply r4, r6
    56'h0a880000000001,  // 6160  r4 = move loaded  +1
    56'h18002000000001,  // 6161  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 6162  r0 = add_modular r0, r2  +1
    56'h54000000008986,  // 6163  blinded_key = store r0, 3  +6
    56'h00000000000001,  // 6164  nop  +1
    56'h50000000008a43,  // 6165  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 6166  nop
    56'h0a840000000001,  // 6167  r2 = move loaded  +1
    56'h18041060000001,  // 6168  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 6169  r1 = add_modular r2, r1  +1
    56'h54000020008a45,  // 6170  blinded_key = store r1, 6  +5
    56'h00000000000001,  // 6171  nop  +1
    56'h50000000008b02,  // 6172  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 6173  nop
    56'h0a820000000001,  // 6174  r1 = move loaded  +1
    56'h18000800000001,  // 6175  r0 = add_modular r1, r0  +1
    56'h54000000008b03,  // 6176  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 6177  nop  +1
    56'h50000000008bc0,  // 6178  loaded = load blinded_key, 12
    56'h00000000000000,  // 6179  nop
    56'h70000800000001,  // 6180  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 6181  r0 = move r0
    56'h08020020000000,  // 6182  r1 = move r1
    56'h08040040000001,  // 6183  r2 = move r2  +1
    56'h6c002000070341,  // 6184  call store_point  +1
    56'h50000000002c87,  // 6185  loaded = load result0  +7
    56'h00000000000000,  // 6186  nop
    56'h0a800000000001,  // 6187  r0 = move loaded  +1
    56'h5400000000b5c7,  // 6188  nonce_x = store r0  +7
    56'h00000000000001,  // 6189  nop  +1
    56'h50000000002c87,  // 6190  loaded = load result0  +7
    56'h00000000000000,  // 6191  nop
    56'h0a800000000000,  // 6192  r0 = move loaded
    56'h5000000000b5c7,  // 6193  loaded = load nonce_x  +7
    56'h00000000000000,  // 6194  nop
    56'h16800000000001,  // 6195  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6196  f1 = test_zero r0  +2
    56'h44020820000300,  // 6197  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6198  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6199  report f1, 15
    56'h6c000800072441,  // 6200  call _respond  +1
    56'h50000000002c87,  // 6201  loaded = load result0  +7
    56'h00000000000000,  // 6202  nop
    56'h0a800000000001,  // 6203  r0 = move loaded  +1
    56'h54000000004747,  // 6204  witness = store r0  +7
    56'h50000000002e87,  // 6205  loaded = load result1  +7
    56'h00000000000000,  // 6206  nop
    56'h0a800000000001   // 6207  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions96)) u_instructions96 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[96])
  );

  localparam logic [3583:0] Instructions97 = {
    56'h54000000004947,  // 6208  witness = store r0, 8  +7
    56'h00000000000001,  // 6209  nop  +1
    56'h6c000800072441,  // 6210  call _respond  +1
    56'h50000000002c87,  // 6211  loaded = load result0  +7
    56'h00000000000000,  // 6212  nop
    56'h0a800000000000,  // 6213  r0 = move loaded
    56'h50000000004747,  // 6214  loaded = load witness  +7
    56'h00000000000000,  // 6215  nop
    56'h16800000000001,  // 6216  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6217  f1 = test_zero r0  +2
    56'h44020820000300,  // 6218  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6219  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6220  report f1, 15
    56'h50000000002e87,  // 6221  loaded = load result1  +7
    56'h00000000000000,  // 6222  nop
    56'h0a800000000000,  // 6223  r0 = move loaded
    56'h50000000004947,  // 6224  loaded = load witness, 8  +7
    56'h00000000000000,  // 6225  nop
    56'h16800000000001,  // 6226  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6227  f1 = test_zero r0  +2
    56'h44020820000300,  // 6228  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6229  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6230  report f1, 15
    56'h50000000002c87,  // 6231  loaded = load result0  +7
    56'h098000000021c0,  // 6232  r0 = move #0
    56'h0a820000000000,  // 6233  r1 = move loaded
    56'h09820000002340,  // 6234  r1 = move #1
    56'h38020020000000,  // 6235  f1 = test_zero r1
    56'h50000000002e87,  // 6236  loaded = load result1  +7
    56'h00000000000000,  // 6237  nop
    56'h0a840000000001,  // 6238  r2 = move loaded  +1
    56'h38040040000002,  // 6239  f2 = test_zero r2  +2
    56'h44020840000380,  // 6240  f1 = logic f1, f2, 14
    56'h54800802008c00,  // 6241  usable = store f1 ? r0 : r1
    56'h00000000000001,  // 6242  nop  +1
    56'h50000000002c87,  // 6243  loaded = load result0  +7
    56'h098000000021c0,  // 6244  r0 = move #0
    56'h0a820000000000,  // 6245  r1 = move loaded
    56'h09820000002340,  // 6246  r1 = move #1
    56'h38020020000000,  // 6247  f1 = test_zero r1
    56'h50000000002e87,  // 6248  loaded = load result1  +7
    56'h00000000000000,  // 6249  nop
    56'h0a840000000000,  // 6250  r2 = move loaded
    56'h50000000008c00,  // 6251  loaded = load usable
    56'h38040040000002,  // 6252  f2 = test_zero r2  +2
    56'h44020840000380,  // 6253  f1 = logic f1, f2, 14
    56'h08800802000001,  // 6254  r0 = move f1 ? r0 : r1  +1
    56'h16800000000001,  // 6255  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6256  f1 = test_zero r0  +2
    56'h44020820000300,  // 6257  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6258  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6259  report f1, 15
    56'h6c000800013301,  // 6260  call scrub  +1
    56'h70001800000001,  // 6261  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 6262  r0 = move r0
    56'h08020020000000,  // 6263  r1 = move r1
    56'h08040040000001,  // 6264  r2 = move r2  +1
    56'h6c002000071341,  // 6265  call store_point  +1
    56'h50000000002c87,  // 6266  loaded = load result0  +7
    56'h00000000000000,  // 6267  nop
    56'h0a800000000001,  // 6268  r0 = move loaded  +1
    56'h5400000000b5c7,  // 6269  nonce_x = store r0  +7
    56'h00000000000001,  // 6270  nop  +1
    56'h50000000002c87   // 6271  loaded = load result0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions97)) u_instructions97 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[97])
  );

  localparam logic [3583:0] Instructions98 = {
    56'h00000000000000,  // 6272  nop
    56'h0a800000000000,  // 6273  r0 = move loaded
    56'h5000000000b5c7,  // 6274  loaded = load nonce_x  +7
    56'h00000000000000,  // 6275  nop
    56'h16800000000001,  // 6276  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6277  f1 = test_zero r0  +2
    56'h44020820000300,  // 6278  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6279  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6280  report f1, 15
    56'h6c000800072441,  // 6281  call _respond  +1
    56'h50000000002c87,  // 6282  loaded = load result0  +7
    56'h00000000000000,  // 6283  nop
    56'h0a800000000001,  // 6284  r0 = move loaded  +1
    56'h54000000004747,  // 6285  witness = store r0  +7
    56'h50000000002e87,  // 6286  loaded = load result1  +7
    56'h00000000000000,  // 6287  nop
    56'h0a800000000001,  // 6288  r0 = move loaded  +1
    56'h54000000004947,  // 6289  witness = store r0, 8  +7
    56'h00000000000001,  // 6290  nop  +1
    56'h6c000800072441,  // 6291  call _respond  +1
    56'h50000000002c87,  // 6292  loaded = load result0  +7
    56'h00000000000000,  // 6293  nop
    56'h0a800000000000,  // 6294  r0 = move loaded
    56'h50000000004747,  // 6295  loaded = load witness  +7
    56'h00000000000000,  // 6296  nop
    56'h16800000000001,  // 6297  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6298  f1 = test_zero r0  +2
    56'h44020820000300,  // 6299  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6300  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6301  report f1, 15
    56'h50000000002e87,  // 6302  loaded = load result1  +7
    56'h00000000000000,  // 6303  nop
    56'h0a800000000000,  // 6304  r0 = move loaded
    56'h50000000004947,  // 6305  loaded = load witness, 8  +7
    56'h00000000000000,  // 6306  nop
    56'h16800000000001,  // 6307  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6308  f1 = test_zero r0  +2
    56'h44020820000300,  // 6309  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6310  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6311  report f1, 15
    56'h50000000002c87,  // 6312  loaded = load result0  +7
    56'h098000000021c0,  // 6313  r0 = move #0
    56'h0a820000000000,  // 6314  r1 = move loaded
    56'h09820000002340,  // 6315  r1 = move #1
    56'h38020020000000,  // 6316  f1 = test_zero r1
    56'h50000000002e87,  // 6317  loaded = load result1  +7
    56'h00000000000000,  // 6318  nop
    56'h0a840000000001,  // 6319  r2 = move loaded  +1
    56'h38040040000002,  // 6320  f2 = test_zero r2  +2
    56'h44020840000380,  // 6321  f1 = logic f1, f2, 14
    56'h54800802008c00,  // 6322  usable = store f1 ? r0 : r1
    56'h00000000000001,  // 6323  nop  +1
    56'h50000000002c87,  // 6324  loaded = load result0  +7
    56'h098000000021c0,  // 6325  r0 = move #0
    56'h0a820000000000,  // 6326  r1 = move loaded
    56'h09820000002340,  // 6327  r1 = move #1
    56'h38020020000000,  // 6328  f1 = test_zero r1
    56'h50000000002e87,  // 6329  loaded = load result1  +7
    56'h00000000000000,  // 6330  nop
    56'h0a840000000000,  // 6331  r2 = move loaded
    56'h50000000008c00,  // 6332  loaded = load usable
    56'h38040040000002,  // 6333  f2 = test_zero r2  +2
    56'h44020840000380,  // 6334  f1 = logic f1, f2, 14
    56'h08800802000001   // 6335  r0 = move f1 ? r0 : r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions98)) u_instructions98 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[98])
  );

  localparam logic [3583:0] Instructions99 = {
    56'h16800000000001,  // 6336  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6337  f1 = test_zero r0  +2
    56'h44020820000300,  // 6338  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6339  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6340  report f1, 15
    56'h6c000800013301,  // 6341  call scrub  +1
    56'h70001800000001,  // 6342  return  +1
    // _require_scalar
    56'h50000000022007,  // 6343  loaded = load n  +7
    56'h38040020000000,  // 6344  f2 = test_zero r1
    56'h16820800000001,  // 6345  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 6346  f2 = test_negative r1
    56'h440610400000c1,  // 6347  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 6348  f2 = logic f2, f3, 8
    56'h44041040000300,  // 6349  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6350  f2 = logic f2, f2, 3
    56'h68000004063481,  // 6351  skip to 6354 unless f2  +1
    56'h740000000001c0,  // 6352  report 7
    56'h7c000000000001,  // 6353  halt  +1
    56'h70000800000001,  // 6354  return  +1
    // modulo_n
    56'h50000000022007,  // 6355  loaded = load n  +7
    56'h00000000000000,  // 6356  nop
    56'h0a820000000000,  // 6357  r1 = move loaded
    56'h50000000022807,  // 6358  loaded = load n_inverse  +7
    56'h00000000000000,  // 6359  nop
    56'h0a840000000001,  // 6360  r2 = move loaded  +1
    56'h2c000840000000,  // 6361  set_modulus r1, r2
    56'h50000000023007,  // 6362  loaded = load n_r_squared  +7
    56'h00000000000000,  // 6363  nop
    56'h0aa40000000000,  // 6364  r18 = move loaded
    56'h50000000023800,  // 6365  loaded = load n_top_bit
    56'h00000000000000,  // 6366  nop
    56'h0aa60000000001,  // 6367  r19 = move loaded  +1
    56'h70002000000001,  // 6368  return  +1
    // cut_digest
    56'h50000000002440,  // 6369  loaded = load operand5
    56'h098400000021c0,  // 6370  r2 = move #0
    56'h0a820000000000,  // 6371  r1 = move loaded
    56'h09820000002340,  // 6372  r1 = move #1
    56'h10020820000000,  // 6373  r1 = add r1, r1
    56'h20060980000000,  // 6374  r3 = multiply r1, r12
    56'h10020820000000,  // 6375  r1 = add r1, r1
    56'h08080040000000,  // 6376  r4 = move r2
    56'h10020820000001,  // 6377  r1 = add r1, r1  +1
    56'h14020860000001,  // 6378  r1 = subtract r1, r3  +1
    56'h158208000045c1,  // 6379  r1 = subtract r1, #2  +1
    56'h34040020000002,  // 6380  f2 = test_negative r1  +2
    56'h440410400000c1,  // 6381  f2 = logic f2, f2, 3  +1
    56'h080a0060000001,  // 6382  r5 = move r3  +1
    56'h68000004063ec1,  // 6383  skip to 6395 unless f2  +1
    56'h5c040020003fc0,  // 6384  c2 = count_from r1, 255
    56'h08020080000000,  // 6385  r1 = move r4
    56'h080c00a0000001,  // 6386  r6 = move r5  +1
    56'h40041000038800,  // 6387  f2 = test_bit c2, operand4
    56'h180e0820000001,  // 6388  r7 = add_modular r1, r1  +1
    56'h08901064000000,  // 6389  r8 = move f2 ? r3 : r2
    56'h180c30c0000000,  // 6390  r6 = add_modular r6, r6
    56'h18023900000000,  // 6391  r1 = add_modular r7, r8
    56'h60001020063cc1,  // 6392  loop c2 to 6387  +1
    56'h08080020000000,  // 6393  r4 = move r1
    56'h080a00c0000001,  // 6394  r5 = move r6  +1
    56'h50000000001c47,  // 6395  loaded = load operand4  +7
    56'h080400a0000000,  // 6396  r2 = move r5
    56'h0a820000000001,  // 6397  r1 = move loaded  +1
    56'h2002098000000d,  // 6398  r1 = multiply r1, r12  +13
    56'h1c020880000001   // 6399  r1 = subtract_modular r1, r4  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions99)) u_instructions99 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[99])
  );

  localparam logic [3583:0] Instructions100 = {
    56'h70002000000001,  // 6400  return  +1
    // identify
    56'h50000000020007,  // 6401  loaded = load p  +7
    56'h00000000000000,  // 6402  nop
    56'h0a820000000000,  // 6403  r1 = move loaded
    56'h50000000024007,  // 6404  loaded = load a  +7
    56'h15860800004600,  // 6405  r3 = subtract r1, constant[280]
    56'h0a840000000000,  // 6406  r2 = move loaded
    56'h50000000024807,  // 6407  loaded = load b  +7
    56'h38040060000000,  // 6408  f2 = test_zero r3
    56'h0a860000000000,  // 6409  r3 = move loaded
    56'h50000000022007,  // 6410  loaded = load n  +7
    56'h158a1000002180,  // 6411  r5 = subtract r2, constant[134]
    56'h0a880000000000,  // 6412  r4 = move loaded
    56'h50000000025007,  // 6413  loaded = load gx  +7
    56'h380600a0000000,  // 6414  f3 = test_zero r5
    56'h0a8a0000000000,  // 6415  r5 = move loaded
    56'h50000000025807,  // 6416  loaded = load gy  +7
    56'h44041060000200,  // 6417  f2 = logic f2, f3, 8
    56'h0a8c0000000000,  // 6418  r6 = move loaded
    56'h158e1800004780,  // 6419  r7 = subtract r3, constant[286]
    56'h158e20000047c0,  // 6420  r7 = subtract r4, constant[287]
    56'h380600e0000000,  // 6421  f3 = test_zero r7
    56'h380600e0000000,  // 6422  f3 = test_zero r7
    56'h158e2800001800,  // 6423  r7 = subtract r5, constant[96]
    56'h44041060000200,  // 6424  f2 = logic f2, f3, 8
    56'h44041060000200,  // 6425  f2 = logic f2, f3, 8
    56'h380600e0000000,  // 6426  f3 = test_zero r7
    56'h15823000004800,  // 6427  r1 = subtract r6, constant[288]
    56'h158e0800004640,  // 6428  r7 = subtract r1, constant[281]
    56'h44041060000200,  // 6429  f2 = logic f2, f3, 8
    56'h38060020000000,  // 6430  f3 = test_zero r1
    56'h380600e0000000,  // 6431  f3 = test_zero r7
    56'h158210000021c0,  // 6432  r1 = subtract r2, #0
    56'h44041060000200,  // 6433  f2 = logic f2, f3, 8
    56'h38080020000000,  // 6434  f4 = test_zero r1
    56'h15821800004840,  // 6435  r1 = subtract r3, #7
    56'h15842000004880,  // 6436  r2 = subtract r4, constant[290]
    56'h44061880000200,  // 6437  f3 = logic f3, f4, 8
    56'h38080020000000,  // 6438  f4 = test_zero r1
    56'h38080040000000,  // 6439  f4 = test_zero r2
    56'h15822800001a00,  // 6440  r1 = subtract r5, constant[104]
    56'h44061880000200,  // 6441  f3 = logic f3, f4, 8
    56'h44061880000200,  // 6442  f3 = logic f3, f4, 8
    56'h38080020000000,  // 6443  f4 = test_zero r1
    56'h158230000048c1,  // 6444  r1 = subtract r6, constant[291]  +1
    56'h44061880000200,  // 6445  f3 = logic f3, f4, 8
    56'h38080020000002,  // 6446  f4 = test_zero r1  +2
    56'h44061880000200,  // 6447  f3 = logic f3, f4, 8
    56'h44041060000380,  // 6448  f2 = logic f2, f3, 14
    56'h70000800000001,  // 6449  return  +1
    // given_point
    56'h50000000020007,  // 6450  loaded = load p  +7
    56'h00000000000000,  // 6451  nop
    56'h0a800000000000,  // 6452  r0 = move loaded
    56'h50000000001447,  // 6453  loaded = load operand0  +7
    56'h00000000000000,  // 6454  nop
    56'h0a820000000000,  // 6455  r1 = move loaded
    56'h50000000001647,  // 6456  loaded = load operand1  +7
    56'h8c040b60000000,  // 6457  r2 = multiply_folded r1, r27
    56'h0a820000000000,  // 6458  r1 = move loaded
    56'h140e0800000000,  // 6459  r7 = subtract r1, r0
    56'h8c060b60000000,  // 6460  r3 = multiply_folded r1, r27
    56'h50000000024007,  // 6461  loaded = load a  +7
    56'h900a1040000000,  // 6462  r5 = square_folded r2
    56'h0a880000000000   // 6463  r4 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions100)) u_instructions100 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[100])
  );

  localparam logic [3583:0] Instructions101 = {
    56'h900c1860000000,  // 6464  r6 = square_folded r3
    56'h8c082360000000,  // 6465  r4 = multiply_folded r4, r27
    56'h50000000024807,  // 6466  loaded = load b  +7
    56'h180a2880000000,  // 6467  r5 = add_modular r5, r4
    56'h0a8a0000000000,  // 6468  r5 = move loaded
    56'h8c022840000000,  // 6469  r1 = multiply_folded r5, r2
    56'h8c002b60000000,  // 6470  r0 = multiply_folded r5, r27
    56'h340c00e0000000,  // 6471  f6 = test_negative r7
    56'h14000800000001,  // 6472  r0 = subtract r1, r0  +1
    56'h34080000000002,  // 6473  f4 = test_negative r0  +2
    56'h18000800000001,  // 6474  r0 = add_modular r1, r0  +1
    56'h1c0000c0000001,  // 6475  r0 = subtract_modular r0, r6  +1
    56'h380a0000000002,  // 6476  f5 = test_zero r0  +2
    56'h440a28c0000200,  // 6477  f5 = logic f5, f6, 8
    56'h44082880000200,  // 6478  f4 = logic f5, f4, 8
    56'h440820800000c0,  // 6479  f4 = logic f4, f4, 3
    56'h680000080654c1,  // 6480  skip to 6483 unless f4  +1
    56'h740000000001c0,  // 6481  report 7
    56'h7c000000000001,  // 6482  halt  +1
    56'h50000000026800,  // 6483  loaded = load checks_subgroup
    56'h00000000000000,  // 6484  nop
    56'h0a800000000001,  // 6485  r0 = move loaded  +1
    56'h38080000000002,  // 6486  f4 = test_zero r0  +2
    56'h440820800000c0,  // 6487  f4 = logic f4, f4, 3
    56'h68000008065c81,  // 6488  skip to 6514 unless f4  +1
    56'h50000000022007,  // 6489  loaded = load n  +7
    56'h08020040000000,  // 6490  r1 = move r2
    56'h0a800000000000,  // 6491  r0 = move loaded
    56'h50000000023800,  // 6492  loaded = load n_top_bit
    56'h54000000009048,  // 6493  bits0 = store r0  +8
    56'h0a800000000000,  // 6494  r0 = move loaded
    56'h080a0060000000,  // 6495  r5 = move r3
    56'h158000000045c0,  // 6496  r0 = subtract r0, #2
    56'h08080080000001,  // 6497  r4 = move r4  +1
    56'h6c001000073401,  // 6498  call _ladder  +1
    56'h080000c0000000,  // 6499  r0 = move r6
    56'h08020100000000,  // 6500  r1 = move r8
    56'h08080120000000,  // 6501  r4 = move r9
    56'h1c0000e0000000,  // 6502  r0 = subtract_modular r0, r7
    56'h8c002000000000,  // 6503  r0 = multiply_folded r4, r0
    56'h38080000000005,  // 6504  f4 = test_zero r0  +5
    56'h1c000800000001,  // 6505  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 6506  f5 = test_zero r0  +2
    56'h440a28a00000c0,  // 6507  f5 = logic f5, f5, 3
    56'h440820a0000200,  // 6508  f4 = logic f4, f5, 8
    56'h44082080000300,  // 6509  f4 = logic f4, f4, 12
    56'h440820800000c0,  // 6510  f4 = logic f4, f4, 3
    56'h68000008065c81,  // 6511  skip to 6514 unless f4  +1
    56'h740000000001c0,  // 6512  report 7
    56'h7c000000000001,  // 6513  halt  +1
    56'h08280040000000,  // 6514  r20 = move r2
    56'h082a0060000001,  // 6515  r21 = move r3  +1
    56'h70000800000001,  // 6516  return  +1
    // _next_multiple
    56'h90004920000000,  // 6517  r0 = square_folded r9
    56'h8c026120000005,  // 6518  r1 = multiply_folded r12, r9  +5
    56'h8c004000000000,  // 6519  r0 = multiply_folded r8, r0
    56'h8c020800000005,  // 6520  r1 = multiply_folded r1, r0  +5
    56'h1c000160000000,  // 6521  r0 = subtract_modular r0, r11
    56'h18040160000000,  // 6522  r2 = add_modular r0, r11
    56'h18000000000000,  // 6523  r0 = add_modular r0, r0
    56'h1c0209c0000000,  // 6524  r1 = subtract_modular r1, r14
    56'h90000000000000,  // 6525  r0 = square_folded r0
    56'h8c084800000000,  // 6526  r4 = multiply_folded r9, r0
    56'h90020820000000   // 6527  r1 = square_folded r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions101)) u_instructions101 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[101])
  );

  localparam logic [3583:0] Instructions102 = {
    56'h18021160000000,  // 6528  r1 = add_modular r2, r11
    56'h18060820000000,  // 6529  r3 = add_modular r1, r1
    56'h8c047000000001,  // 6530  r2 = multiply_folded r14, r0  +1
    56'h8c001000000000,  // 6531  r0 = multiply_folded r2, r0
    56'h8c000800000002,  // 6532  r0 = multiply_folded r1, r0  +2
    56'h90062080000000,  // 6533  r3 = square_folded r4
    56'h8c041000000001,  // 6534  r2 = multiply_folded r2, r0  +1
    56'h1c020800000000,  // 6535  r1 = subtract_modular r1, r0
    56'h1c000020000001,  // 6536  r0 = subtract_modular r0, r1  +1
    56'h8c001800000000,  // 6537  r0 = multiply_folded r3, r0
    56'h8c041880000005,  // 6538  r2 = multiply_folded r3, r4  +5
    56'h1c000040000001,  // 6539  r0 = subtract_modular r0, r2  +1
    56'h70000800000001,  // 6540  return  +1
    // _recode_first
    56'h50000000022007,  // 6541  loaded = load n  +7
    56'h00000000000000,  // 6542  nop
    56'h0a820000000001,  // 6543  r1 = move loaded  +1
    56'h2c000820000000,  // 6544  set_modulus r1, r1
    56'h94020280000001,  // 6545  r1 = negate_modular r20  +1
    56'h14040a80000001,  // 6546  r2 = subtract r1, r20  +1
    56'h340a0040000002,  // 6547  f5 = test_negative r2  +2
    56'h0882a02a000000,  // 6548  r1 = move f5 ? r1 : r20
    56'h50000000026007,  // 6549  loaded = load n_shortfall  +7
    56'h15820800002340,  // 6550  r1 = subtract r1, #1
    56'h1e820800000000,  // 6551  r1 = subtract_modular r1, loaded
    56'h38080020000000,  // 6552  f4 = test_zero r1
    56'h10020820000001,  // 6553  r1 = add r1, r1  +1
    56'h54000020009048,  // 6554  bits0 = store r1  +8
    56'h00000000000001,  // 6555  nop  +1
    56'h70000800000001,  // 6556  return  +1
    // _recode_second
    56'h50000000022007,  // 6557  loaded = load n  +7
    56'h00000000000000,  // 6558  nop
    56'h0a820000000001,  // 6559  r1 = move loaded  +1
    56'h2c000820000000,  // 6560  set_modulus r1, r1
    56'h940202a0000001,  // 6561  r1 = negate_modular r21  +1
    56'h14040aa0000001,  // 6562  r2 = subtract r1, r21  +1
    56'h34060040000002,  // 6563  f3 = test_negative r2  +2
    56'h0882a826000000,  // 6564  r1 = move f3 ? r1 : r21
    56'h50000000026007,  // 6565  loaded = load n_shortfall  +7
    56'h15820800002340,  // 6566  r1 = subtract r1, #1
    56'h1e820800000000,  // 6567  r1 = subtract_modular r1, loaded
    56'h38040020000000,  // 6568  f2 = test_zero r1
    56'h10020820000001,  // 6569  r1 = add r1, r1  +1
    56'h54000020009288,  // 6570  bits1 = store r1  +8
    56'h00000000000001,  // 6571  nop  +1
    56'h70000800000001,  // 6572  return  +1
    // ladder_start
    56'h18004920000000,  // 6573  r0 = add_modular r9, r9
    56'h90024100000000,  // 6574  r1 = square_folded r8
    56'h90000000000000,  // 6575  r0 = square_folded r0
    56'h098800000021c4,  // 6576  r4 = move #0  +4
    56'h18040820000000,  // 6577  r2 = add_modular r1, r1
    56'h8c004000000000,  // 6578  r0 = multiply_folded r8, r0
    56'h18001020000000,  // 6579  r0 = add_modular r2, r1
    56'h90020000000000,  // 6580  r1 = square_folded r0
    56'h180000e0000001,  // 6581  r0 = add_modular r0, r7  +1
    56'h90060000000000,  // 6582  r3 = square_folded r0
    56'h18040000000005,  // 6583  r2 = add_modular r0, r0  +5
    56'h1c061800000001,  // 6584  r3 = subtract_modular r3, r0  +1
    56'h1c061800000001,  // 6585  r3 = subtract_modular r3, r0  +1
    56'h1c001800000001,  // 6586  r0 = subtract_modular r3, r0  +1
    56'h90060000000000,  // 6587  r3 = square_folded r0
    56'h8c0a1000000006,  // 6588  r5 = multiply_folded r2, r0  +6
    56'h70000800000001,  // 6589  return  +1
    // _ladder_end
    56'h8c0020a0000000,  // 6590  r0 = multiply_folded r4, r5
    56'h381601e0000000   // 6591  f11 = test_zero r15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions102)) u_instructions102 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[102])
  );

  localparam logic [3583:0] Instructions103 = {
    56'h18002860000000,  // 6592  r0 = add_modular r5, r3
    56'h90022080000000,  // 6593  r1 = square_folded r4
    56'h18000000000001,  // 6594  r0 = add_modular r0, r0  +1
    56'h18040000000000,  // 6595  r2 = add_modular r0, r0
    56'h1c003800000000,  // 6596  r0 = subtract_modular r7, r0
    56'h8c022860000000,  // 6597  r1 = multiply_folded r5, r3
    56'h8c042000000000,  // 6598  r2 = multiply_folded r4, r0
    56'h1c020840000000,  // 6599  r1 = subtract_modular r1, r2
    56'h180679e0000000,  // 6600  r3 = add_modular r15, r15
    56'h08880816000002,  // 6601  r4 = move f11 ? r0 : r1  +2
    56'h18020820000000,  // 6602  r1 = add_modular r1, r1
    56'h18021860000000,  // 6603  r1 = add_modular r3, r3
    56'h18020840000000,  // 6604  r1 = add_modular r1, r2
    56'h18000860000000,  // 6605  r0 = add_modular r1, r3
    56'h08800036000000,  // 6606  r0 = move f11 ? r1 : r0
    56'h08820216000000,  // 6607  r1 = move f11 ? r16 : r0
    56'h088081d6000000,  // 6608  r0 = move f11 ? r14 : r16
    56'h8c000020000000,  // 6609  r0 = multiply_folded r0, r1
    56'h8c002000000000,  // 6610  r0 = multiply_folded r4, r0
    56'h098200000021c4,  // 6611  r1 = move #0  +4
    56'h08800212000000,  // 6612  r0 = move f9 ? r16 : r0
    56'h08820032000000,  // 6613  r1 = move f9 ? r1 : r0
    56'h18040000000000,  // 6614  r2 = add_modular r0, r0
    56'h90000820000000,  // 6615  r0 = square_folded r1
    56'h90020000000000,  // 6616  r1 = square_folded r0
    56'h8c023820000000,  // 6617  r1 = multiply_folded r7, r1
    56'h8c0210a0000004,  // 6618  r1 = multiply_folded r2, r5  +4
    56'h8c001020000000,  // 6619  r0 = multiply_folded r2, r1
    56'h8c040800000000,  // 6620  r2 = multiply_folded r1, r0
    56'h8c060800000004,  // 6621  r3 = multiply_folded r1, r0  +4
    56'h8c028000000000,  // 6622  r1 = multiply_folded r16, r0
    56'h8c027800000005,  // 6623  r1 = multiply_folded r15, r0  +5
    56'h08821032000000,  // 6624  r1 = move f9 ? r1 : r2
    56'h18040860000000,  // 6625  r2 = add_modular r1, r3
    56'h94060020000001,  // 6626  r3 = negate_modular r1  +1
    56'h08820874000001,  // 6627  r1 = move f10 ? r3 : r1  +1
    56'h70000800000001,  // 6628  return  +1
    // law
    56'h50000000024007,  // 6629  loaded = load a  +7
    56'h00000000000000,  // 6630  nop
    56'h0a800000000001,  // 6631  r0 = move loaded  +1
    56'h8c000040000000,  // 6632  r0 = multiply_folded r0, r2
    56'h50000000024807,  // 6633  loaded = load b  +7
    56'h00000000000000,  // 6634  nop
    56'h0a820000000001,  // 6635  r1 = move loaded  +1
    56'h8c020840000006,  // 6636  r1 = multiply_folded r1, r2  +6
    56'h18040820000001,  // 6637  r2 = add_modular r1, r1  +1
    56'h18021020000001,  // 6638  r1 = add_modular r2, r1  +1
    56'h70000800000001,  // 6639  return  +1
    // added
    56'h8c001080000000,  // 6640  r0 = multiply_folded r2, r4
    56'h8c0231c0000000,  // 6641  r1 = multiply_folded r6, r14
    56'h8c0461e0000000,  // 6642  r2 = multiply_folded r12, r15
    56'h18001180000000,  // 6643  r0 = add_modular r2, r12
    56'h180221e0000001,  // 6644  r1 = add_modular r4, r15  +1
    56'h8c060020000001,  // 6645  r3 = multiply_folded r0, r1  +1
    56'h180610c0000000,  // 6646  r3 = add_modular r2, r6
    56'h18080040000000,  // 6647  r4 = add_modular r0, r2
    56'h180a21c0000001,  // 6648  r5 = add_modular r4, r14  +1
    56'h8c0818a0000000,  // 6649  r4 = multiply_folded r3, r5
    56'h1c061880000000,  // 6650  r3 = subtract_modular r3, r4
    56'h180a0020000000,  // 6651  r5 = add_modular r0, r1
    56'h18083180000000,  // 6652  r4 = add_modular r6, r12
    56'h180c71e0000000,  // 6653  r6 = add_modular r14, r15
    56'h8c063840000000,  // 6654  r3 = multiply_folded r7, r2
    56'h8c0420c0000000   // 6655  r2 = multiply_folded r4, r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions103)) u_instructions103 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[103])
  );

  localparam logic [3583:0] Instructions104 = {
    56'h1c0820a0000000,  // 6656  r4 = subtract_modular r4, r5
    56'h180a0840000000,  // 6657  r5 = add_modular r1, r2
    56'h8c0a5040000000,  // 6658  r5 = multiply_folded r10, r2
    56'h8c0c3860000000,  // 6659  r6 = multiply_folded r7, r3
    56'h8c0c5060000000,  // 6660  r6 = multiply_folded r10, r3
    56'h1c040060000000,  // 6661  r2 = subtract_modular r0, r3
    56'h1c0410a0000000,  // 6662  r2 = subtract_modular r2, r5
    56'h8c003840000002,  // 6663  r0 = multiply_folded r7, r2  +2
    56'h180a28c0000000,  // 6664  r5 = add_modular r5, r6
    56'h180e0000000001,  // 6665  r7 = add_modular r0, r0  +1
    56'h18003800000000,  // 6666  r0 = add_modular r7, r0
    56'h18003000000000,  // 6667  r0 = add_modular r6, r0
    56'h18060060000000,  // 6668  r3 = add_modular r0, r3
    56'h1c0208a0000000,  // 6669  r1 = subtract_modular r1, r5
    56'h180608a0000000,  // 6670  r3 = add_modular r1, r5
    56'h8c022060000000,  // 6671  r1 = multiply_folded r4, r3
    56'h8c001060000000,  // 6672  r0 = multiply_folded r2, r3
    56'h8c022020000001,  // 6673  r1 = multiply_folded r4, r1  +1
    56'h8c041000000003,  // 6674  r2 = multiply_folded r2, r0  +3
    56'h18000020000002,  // 6675  r0 = add_modular r0, r1  +2
    56'h1c020840000001,  // 6676  r1 = subtract_modular r1, r2  +1
    56'h70000800000001,  // 6677  return  +1
    // given_point
    56'h50000000020007,  // 6678  loaded = load p  +7
    56'h00000000000000,  // 6679  nop
    56'h0a820000000000,  // 6680  r1 = move loaded
    56'h50000000001447,  // 6681  loaded = load operand0  +7
    56'h00000000000000,  // 6682  nop
    56'h0a840000000000,  // 6683  r2 = move loaded
    56'h50000000001647,  // 6684  loaded = load operand1  +7
    56'h200610e0000000,  // 6685  r3 = multiply r2, r7
    56'h0a840000000000,  // 6686  r2 = move loaded
    56'h14061020000000,  // 6687  r3 = subtract r2, r1
    56'h200810e0000000,  // 6688  r4 = multiply r2, r7
    56'h50000000024007,  // 6689  loaded = load a  +7
    56'h34100060000000,  // 6690  f8 = test_negative r3
    56'h0a880000000000,  // 6691  r4 = move loaded
    56'h28041860000000,  // 6692  r2 = square r3
    56'h200220e0000000,  // 6693  r1 = multiply r4, r7
    56'h50000000024807,  // 6694  loaded = load b  +7
    56'h140c1020000000,  // 6695  r6 = subtract r2, r1
    56'h0a820000000000,  // 6696  r1 = move loaded
    56'h280e2080000000,  // 6697  r7 = square r4
    56'h200408e0000000,  // 6698  r2 = multiply r1, r7
    56'h340c00c0000000,  // 6699  f6 = test_negative r6
    56'h18041020000002,  // 6700  r2 = add_modular r2, r1  +2
    56'h200c106000000d,  // 6701  r6 = multiply r2, r3  +13
    56'h18043040000001,  // 6702  r2 = add_modular r6, r2  +1
    56'h1c0410e0000001,  // 6703  r2 = subtract_modular r2, r7  +1
    56'h380e0040000002,  // 6704  f7 = test_zero r2  +2
    56'h440e3900000200,  // 6705  f7 = logic f7, f8, 8
    56'h440c38c0000200,  // 6706  f6 = logic f7, f6, 8
    56'h440c30c00000c0,  // 6707  f6 = logic f6, f6, 3
    56'h6800000c068dc1,  // 6708  skip to 6711 unless f6  +1
    56'h740000000001c0,  // 6709  report 7
    56'h7c000000000001,  // 6710  halt  +1
    56'h50000000026800,  // 6711  loaded = load checks_subgroup
    56'h00000000000000,  // 6712  nop
    56'h0a840000000001,  // 6713  r2 = move loaded  +1
    56'h380c0040000002,  // 6714  f6 = test_zero r2  +2
    56'h440c30c00000c0,  // 6715  f6 = logic f6, f6, 3
    56'h6800000c069581,  // 6716  skip to 6742 unless f6  +1
    56'h50000000022007,  // 6717  loaded = load n  +7
    56'h08060060000000,  // 6718  r3 = move r3
    56'h0a840000000000   // 6719  r2 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions104)) u_instructions104 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[104])
  );

  localparam logic [3583:0] Instructions105 = {
    56'h50000000023800,  // 6720  loaded = load n_top_bit
    56'h54000040009048,  // 6721  bits0 = store r2  +8
    56'h0a840000000000,  // 6722  r2 = move loaded
    56'h08040080000000,  // 6723  r2 = move r4
    56'h158210000045c0,  // 6724  r1 = subtract r2, #2
    56'h08080020000001,  // 6725  r4 = move r1  +1
    56'h6c00080006f241,  // 6726  call _ladder  +1
    56'h080200c0000000,  // 6727  r1 = move r6
    56'h08040100000000,  // 6728  r2 = move r8
    56'h08060120000000,  // 6729  r3 = move r9
    56'h1c0208e0000000,  // 6730  r1 = subtract_modular r1, r7
    56'h20021820000000,  // 6731  r1 = multiply r3, r1
    56'h380c002000000c,  // 6732  f6 = test_zero r1  +12
    56'h1c021020000001,  // 6733  r1 = subtract_modular r2, r1  +1
    56'h380e0020000002,  // 6734  f7 = test_zero r1  +2
    56'h440e38e00000c0,  // 6735  f7 = logic f7, f7, 3
    56'h440c30e0000200,  // 6736  f6 = logic f6, f7, 8
    56'h440c30c0000300,  // 6737  f6 = logic f6, f6, 12
    56'h440c30c00000c0,  // 6738  f6 = logic f6, f6, 3
    56'h6800000c069581,  // 6739  skip to 6742 unless f6  +1
    56'h740000000001c0,  // 6740  report 7
    56'h7c000000000001,  // 6741  halt  +1
    56'h70001000000001,  // 6742  return  +1
    // ladder_start
    56'h18004920000000,  // 6743  r0 = add_modular r9, r9
    56'h28024100000000,  // 6744  r1 = square r8
    56'h28000000000000,  // 6745  r0 = square r0
    56'h098800000021cb,  // 6746  r4 = move #0  +11
    56'h18040820000000,  // 6747  r2 = add_modular r1, r1
    56'h20004000000000,  // 6748  r0 = multiply r8, r0
    56'h18001020000000,  // 6749  r0 = add_modular r2, r1
    56'h28020000000000,  // 6750  r1 = square r0
    56'h180000e0000001,  // 6751  r0 = add_modular r0, r7  +1
    56'h18040000000001,  // 6752  r2 = add_modular r0, r0  +1
    56'h2806000000000d,  // 6753  r3 = square r0  +13
    56'h1c061800000001,  // 6754  r3 = subtract_modular r3, r0  +1
    56'h1c061800000001,  // 6755  r3 = subtract_modular r3, r0  +1
    56'h1c001800000001,  // 6756  r0 = subtract_modular r3, r0  +1
    56'h28060000000000,  // 6757  r3 = square r0
    56'h200a100000000d,  // 6758  r5 = multiply r2, r0  +13
    56'h70000800000001,  // 6759  return  +1
    // _ladder_end
    56'h200020a0000000,  // 6760  r0 = multiply r4, r5
    56'h380e01e0000000,  // 6761  f7 = test_zero r15
    56'h18002860000000,  // 6762  r0 = add_modular r5, r3
    56'h28022080000000,  // 6763  r1 = square r4
    56'h18000000000000,  // 6764  r0 = add_modular r0, r0
    56'h180079e0000000,  // 6765  r0 = add_modular r15, r15
    56'h18040000000000,  // 6766  r2 = add_modular r0, r0
    56'h18020000000001,  // 6767  r1 = add_modular r0, r0  +1
    56'h20022860000000,  // 6768  r1 = multiply r5, r3
    56'h18000800000002,  // 6769  r0 = add_modular r1, r0  +2
    56'h0886022e000000,  // 6770  r3 = move f7 ? r17 : r0
    56'h1c003800000001,  // 6771  r0 = subtract_modular r7, r0  +1
    56'h20042000000000,  // 6772  r2 = multiply r4, r0
    56'h1c020840000000,  // 6773  r1 = subtract_modular r1, r2
    56'h088489ce000000,  // 6774  r2 = move f7 ? r14 : r17
    56'h0882080e000000,  // 6775  r1 = move f7 ? r0 : r1
    56'h098800000021c0,  // 6776  r4 = move #0
    56'h20000840000001,  // 6777  r0 = multiply r1, r2  +1
    56'h18020820000006,  // 6778  r1 = add_modular r1, r1  +6
    56'h18020840000001,  // 6779  r1 = add_modular r1, r2  +1
    56'h0880002e000001,  // 6780  r0 = move f7 ? r1 : r0  +1
    56'h20000060000000,  // 6781  r0 = multiply r0, r3
    56'h08800088000001,  // 6782  r0 = move f4 ? r4 : r0  +1
    56'h28020000000001   // 6783  r1 = square r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions105)) u_instructions105 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[105])
  );

  localparam logic [3583:0] Instructions106 = {
    56'h20043800000008,  // 6784  r2 = multiply r7, r0  +8
    56'h08800228000001,  // 6785  r0 = move f4 ? r17 : r0  +1
    56'h18000000000000,  // 6786  r0 = add_modular r0, r0
    56'h28040000000000,  // 6787  r2 = square r0
    56'h200000a0000000,  // 6788  r0 = multiply r0, r5
    56'h2004102000000b,  // 6789  r2 = multiply r2, r1  +11
    56'h20000040000000,  // 6790  r0 = multiply r0, r2
    56'h2006002000000c,  // 6791  r3 = multiply r0, r1  +12
    56'h20028800000000,  // 6792  r1 = multiply r17, r0
    56'h2002780000000c,  // 6793  r1 = multiply r15, r0  +12
    56'h08821028000000,  // 6794  r1 = move f4 ? r1 : r2
    56'h18040860000000,  // 6795  r2 = add_modular r1, r3
    56'h94060020000001,  // 6796  r3 = negate_modular r1  +1
    56'h0882086a000001,  // 6797  r1 = move f5 ? r3 : r1  +1
    56'h70000800000001,  // 6798  return  +1
    // law
    56'h50000000024007,  // 6799  loaded = load a  +7
    56'h00000000000000,  // 6800  nop
    56'h0a800000000001,  // 6801  r0 = move loaded  +1
    56'h20000040000000,  // 6802  r0 = multiply r0, r2
    56'h50000000024807,  // 6803  loaded = load b  +7
    56'h00000000000000,  // 6804  nop
    56'h0a800000000001,  // 6805  r0 = move loaded  +1
    56'h2002004000000d,  // 6806  r1 = multiply r0, r2  +13
    56'h18040820000001,  // 6807  r2 = add_modular r1, r1  +1
    56'h18021020000001,  // 6808  r1 = add_modular r2, r1  +1
    56'h70000800000001,  // 6809  return  +1
    // added
    56'h20001060000000,  // 6810  r0 = multiply r2, r3
    56'h20022140000000,  // 6811  r1 = multiply r4, r10
    56'h200429a0000000,  // 6812  r2 = multiply r5, r13
    56'h180010a0000000,  // 6813  r0 = add_modular r2, r5
    56'h180219a0000000,  // 6814  r1 = add_modular r3, r13
    56'h18041080000000,  // 6815  r2 = add_modular r2, r4
    56'h18001940000000,  // 6816  r0 = add_modular r3, r10
    56'h20040020000000,  // 6817  r2 = multiply r0, r1
    56'h180220a0000000,  // 6818  r1 = add_modular r4, r5
    56'h180651a0000002,  // 6819  r3 = add_modular r10, r13  +2
    56'h20041000000000,  // 6820  r2 = multiply r2, r0
    56'h20040860000001,  // 6821  r2 = multiply r1, r3  +1
    56'h18080020000000,  // 6822  r4 = add_modular r0, r1
    56'h18060040000000,  // 6823  r3 = add_modular r0, r2
    56'h180a0840000000,  // 6824  r5 = add_modular r1, r2
    56'h20084040000000,  // 6825  r4 = multiply r8, r2
    56'h20004840000001,  // 6826  r0 = multiply r9, r2  +1
    56'h1c041060000000,  // 6827  r2 = subtract_modular r2, r3
    56'h18060000000001,  // 6828  r3 = add_modular r0, r0  +1
    56'h20084040000000,  // 6829  r4 = multiply r8, r2
    56'h20084840000000,  // 6830  r4 = multiply r9, r2
    56'h1c041080000000,  // 6831  r2 = subtract_modular r2, r4
    56'h1c0610a0000000,  // 6832  r3 = subtract_modular r2, r5
    56'h180a1800000003,  // 6833  r5 = add_modular r3, r0  +3
    56'h1c080080000000,  // 6834  r4 = subtract_modular r0, r4
    56'h18082880000000,  // 6835  r4 = add_modular r5, r4
    56'h20004080000002,  // 6836  r0 = multiply r8, r4  +2
    56'h20021080000000,  // 6837  r1 = multiply r2, r4
    56'h18000080000001,  // 6838  r0 = add_modular r0, r4  +1
    56'h1c000800000000,  // 6839  r0 = subtract_modular r1, r0
    56'h18020800000001,  // 6840  r1 = add_modular r1, r0  +1
    56'h20001820000000,  // 6841  r0 = multiply r3, r1
    56'h20021000000003,  // 6842  r1 = multiply r2, r0  +3
    56'h18002000000001,  // 6843  r0 = add_modular r4, r0  +1
    56'h20041800000006,  // 6844  r2 = multiply r3, r0  +6
    56'h18000020000006,  // 6845  r0 = add_modular r0, r1  +6
    56'h1c020840000001,  // 6846  r1 = subtract_modular r1, r2  +1
    56'h70000800000001   // 6847  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions106)) u_instructions106 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[106])
  );

  localparam logic [3583:0] Instructions107 = {
    // begin_chosen
    56'h50000000002c40,  // 6848  loaded = load operand6
    56'h00000000000000,  // 6849  nop
    56'h0a800000000001,  // 6850  r0 = move loaded  +1
    56'h158200000027c0,  // 6851  r1 = subtract r0, #32
    56'h15820000004900,  // 6852  r1 = subtract r0, #48
    56'h38020020000000,  // 6853  f1 = test_zero r1
    56'h38040020000000,  // 6854  f2 = test_zero r1
    56'h15800000004941,  // 6855  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 6856  f1 = logic f1, f2, 14
    56'h38040000000002,  // 6857  f2 = test_zero r0  +2
    56'h44020840000380,  // 6858  f1 = logic f1, f2, 14
    56'h50000000002c40,  // 6859  loaded = load operand6
    56'h00000000000000,  // 6860  nop
    56'h0a800000000001,  // 6861  r0 = move loaded  +1
    56'h158200000027c0,  // 6862  r1 = subtract r0, #32
    56'h15820000004900,  // 6863  r1 = subtract r0, #48
    56'h38040020000000,  // 6864  f2 = test_zero r1
    56'h38060020000000,  // 6865  f3 = test_zero r1
    56'h15800000004941,  // 6866  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 6867  f2 = logic f2, f3, 14
    56'h38060000000002,  // 6868  f3 = test_zero r0  +2
    56'h44041060000380,  // 6869  f2 = logic f2, f3, 14
    56'h44040840000180,  // 6870  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 6871  f2 = logic f2, f2, 3
    56'h44041040000300,  // 6872  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6873  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6874  report f2, 15
    56'h440208200000c0,  // 6875  f1 = logic f1, f1, 3
    56'h6800000206b7c1,  // 6876  skip to 6879 unless f1  +1
    56'h74000000000200,  // 6877  report 8
    56'h7c000000000001,  // 6878  halt  +1
    56'h50000000002c40,  // 6879  loaded = load operand6
    56'h00000000000000,  // 6880  nop
    56'h5e820000001002,  // 6881  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 6882  sha2_begin c1  +2
    56'h70000800000001,  // 6883  return  +1
    // shifted_right
    56'h15800000002340,  // 6884  r0 = subtract r0, #1
    56'h08020060000000,  // 6885  r1 = move r3
    56'h34020000000002,  // 6886  f1 = test_negative r0  +2
    56'h440208200000c0,  // 6887  f1 = logic f1, f1, 3
    56'h6800000206bdc1,  // 6888  skip to 6903 unless f1  +1
    56'h09840000002801,  // 6889  r2 = move constant[160]  +1
    56'h2c001040000000,  // 6890  set_modulus r2, r2
    56'h5c040000003fc0,  // 6891  c2 = count_from r0, 255
    56'h08000020000001,  // 6892  r0 = move r1  +1
    56'h00000000000000,  // 6893  nop
    56'h098600000021c0,  // 6894  r3 = move #0
    56'h3c020000000000,  // 6895  f1 = test_odd r0
    56'h09840000002341,  // 6896  r2 = move #1  +1
    56'h08841842000001,  // 6897  r2 = move f1 ? r2 : r3  +1
    56'h1c040040000001,  // 6898  r2 = subtract_modular r0, r2  +1
    56'h21801000002009,  // 6899  r0 = multiply r2, constant[128]  +9
    56'h6000102006bb41,  // 6900  loop c2 to 6893  +1
    56'h00000000000001,  // 6901  nop  +1
    56'h08020000000001,  // 6902  r1 = move r0  +1
    56'h08080020000001,  // 6903  r4 = move r1  +1
    56'h70000800000001,  // 6904  return  +1
    // _seed_nonces, exposed: hash
    56'h098000000021c1,  // 6905  r0 = move #0  +1
    56'h5400000000b7c7,  // 6906  whole_key = store r0  +7
    56'h00000000000001,  // 6907  nop  +1
    56'h5000000000b7c7,  // 6908  loaded = load whole_key  +7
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
    56'h58020000000800,  // 6916  c1 = count 32
    56'h78000b4002df02,  // 6917  whole_key = add_shares c1  +2
    56'h098000000021c0,  // 6918  r0 = move #0
    56'h098200000021c0,  // 6919  r1 = move #0
    56'h5400000000b9c7,  // 6920  mac_key = store r0  +7
    56'h00000000000000,  // 6921  nop
    56'h5400002000bbc7,  // 6922  mac_key = store r1, 8  +7
    56'h00000000000001,  // 6923  nop  +1
    56'h5000000000b9c7,  // 6924  loaded = load mac_key  +7
    56'h00000000000000,  // 6925  nop
    56'h0a800000000001,  // 6926  r0 = move loaded  +1
    56'h158000000021c1,  // 6927  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6928  f1 = test_zero r0  +2
    56'h44020820000300,  // 6929  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6930  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6931  report f1, 15
    56'h5000000000bbc7,  // 6932  loaded = load mac_key, 8  +7
    56'h00000000000000,  // 6933  nop
    56'h0a800000000001,  // 6934  r0 = move loaded  +1
    56'h158000000021c1,  // 6935  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6936  f1 = test_zero r0  +2
    56'h44020820000300,  // 6937  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6938  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6939  report f1, 15
    56'h09800000004980,  // 6940  r0 = move constant[294]
    56'h09820000004980,  // 6941  r1 = move constant[294]
    56'h5400000000bdc7,  // 6942  mac_value = store r0  +7
    56'h00000000000000,  // 6943  nop
    56'h5400002000bfc7,  // 6944  mac_value = store r1, 8  +7
    56'h00000000000001,  // 6945  nop  +1
    56'h5000000000bdc7,  // 6946  loaded = load mac_value  +7
    56'h00000000000000,  // 6947  nop
    56'h0a800000000001,  // 6948  r0 = move loaded  +1
    56'h15800000004981,  // 6949  r0 = subtract r0, constant[294]  +1
    56'h38020000000002,  // 6950  f1 = test_zero r0  +2
    56'h44020820000300,  // 6951  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6952  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6953  report f1, 15
    56'h5000000000bfc7,  // 6954  loaded = load mac_value, 8  +7
    56'h00000000000000,  // 6955  nop
    56'h0a800000000001,  // 6956  r0 = move loaded  +1
    56'h15800000004981,  // 6957  r0 = subtract r0, constant[294]  +1
    56'h38020000000002,  // 6958  f1 = test_zero r0  +2
    56'h44020820000300,  // 6959  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6960  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6961  report f1, 15
    56'h6c000800074501,  // 6962  call _begin_mac  +1
    56'h58020000000040,  // 6963  c1 = count 1
    56'h78000c20026302,  // 6964  sha2_absorb c1, separators  +2
    56'h500000000094c0,  // 6965  loaded = load candidate_bytes0
    56'h00000000000000,  // 6966  nop
    56'h5e820000000802,  // 6967  c1 = count_from loaded, 32  +2
    56'h78000c4002df02,  // 6968  sha2_absorb_integer c1, whole_key  +2
    56'h500000000094c0,  // 6969  loaded = load candidate_bytes0
    56'h00000000000000,  // 6970  nop
    56'h5e820000000802,  // 6971  c1 = count_from loaded, 32  +2
    56'h78000c40025b02,  // 6972  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c0020000746c1,  // 6973  call _update_key  +1
    56'h6c000800074501,  // 6974  call _begin_mac  +1
    56'h58020000000040   // 6975  c1 = count 1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions108)) u_instructions108 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[108])
  );

  localparam logic [3583:0] Instructions109 = {
    56'h78000c20026342,  // 6976  sha2_absorb c1, separators, 1  +2
    56'h500000000094c0,  // 6977  loaded = load candidate_bytes0
    56'h00000000000000,  // 6978  nop
    56'h5e820000000802,  // 6979  c1 = count_from loaded, 32  +2
    56'h78000c4002df02,  // 6980  sha2_absorb_integer c1, whole_key  +2
    56'h500000000094c0,  // 6981  loaded = load candidate_bytes0
    56'h00000000000000,  // 6982  nop
    56'h5e820000000802,  // 6983  c1 = count_from loaded, 32  +2
    56'h78000c40025b02,  // 6984  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c0020000746c1,  // 6985  call _update_key  +1
    56'h098000000021c1,  // 6986  r0 = move #0  +1
    56'h5400000000b7c7,  // 6987  whole_key = store r0  +7
    56'h00000000000001,  // 6988  nop  +1
    56'h6c000800013301,  // 6989  call scrub  +1
    56'h70001800000001,  // 6990  return  +1
    // _derive_nonce, exposed: hash
    56'h098000000021c1,  // 6991  r0 = move #0  +1
    56'h5400000000c1c7,  // 6992  candidate = store r0  +7
    56'h00000000000001,  // 6993  nop  +1
    56'h5000000000c1c7,  // 6994  loaded = load candidate  +7
    56'h00000000000000,  // 6995  nop
    56'h0a800000000001,  // 6996  r0 = move loaded  +1
    56'h158000000021c1,  // 6997  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6998  f1 = test_zero r0  +2
    56'h44020820000300,  // 6999  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 7000  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 7001  report f1, 15
    56'h6c0010000749c1,  // 7002  call _update_value  +1
    56'h500000000094c0,  // 7003  loaded = load candidate_bytes0
    56'h00000000000000,  // 7004  nop
    56'h5e840000000802,  // 7005  c2 = count_from loaded, 32  +2
    56'h780014c0030702,  // 7006  candidate = sha2_finish_integer c2  +2
    56'h500000000094c0,  // 7007  loaded = load candidate_bytes0
    56'h00000000000000,  // 7008  nop
    56'h0a800000000000,  // 7009  r0 = move loaded
    56'h50000000023800,  // 7010  loaded = load n_top_bit
    56'h10000000000001,  // 7011  r0 = add r0, r0  +1
    56'h10000000000001,  // 7012  r0 = add r0, r0  +1
    56'h10000000000001,  // 7013  r0 = add r0, r0  +1
    56'h16800000000001,  // 7014  r0 = subtract r0, loaded  +1
    56'h15800000002340,  // 7015  r0 = subtract r0, #1
    56'h5000000000c1c7,  // 7016  loaded = load candidate  +7
    56'h00000000000000,  // 7017  nop
    56'h0a860000000001,  // 7018  r3 = move loaded  +1
    56'h6c00080006b901,  // 7019  call shifted_right  +1
    56'h5400008000c3c7,  // 7020  derived_nonce = store r4  +7
    56'h00000000000001,  // 7021  nop  +1
    56'h500000000094c0,  // 7022  loaded = load candidate_bytes0
    56'h00000000000000,  // 7023  nop
    56'h0a820000000000,  // 7024  r1 = move loaded
    56'h50000000023800,  // 7025  loaded = load n_top_bit
    56'h10020820000001,  // 7026  r1 = add r1, r1  +1
    56'h10020820000001,  // 7027  r1 = add r1, r1  +1
    56'h10020820000001,  // 7028  r1 = add r1, r1  +1
    56'h16820800000001,  // 7029  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 7030  r0 = subtract r1, #1
    56'h5000000000c1c7,  // 7031  loaded = load candidate  +7
    56'h00000000000000,  // 7032  nop
    56'h0a860000000001,  // 7033  r3 = move loaded  +1
    56'h6c00080006b901,  // 7034  call shifted_right  +1
    56'h08000080000000,  // 7035  r0 = move r4
    56'h5000000000c3c7,  // 7036  loaded = load derived_nonce  +7
    56'h00000000000000,  // 7037  nop
    56'h16800000000001,  // 7038  r0 = subtract r0, loaded  +1
    56'h38020000000002   // 7039  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions109)) u_instructions109 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[109])
  );

  localparam logic [3583:0] Instructions110 = {
    56'h44020820000300,  // 7040  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 7041  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 7042  report f1, 15
    56'h58040000000800,  // 7043  c2 = count 32
    56'h78001320030f02,  // 7044  derived_nonce = split c2  +2
    56'h58040000001000,  // 7045  c2 = count 64
    56'h78001400000002,  // 7046  sha2_begin c2  +2
    56'h780004a0000002,  // 7047  sha2_finish  +2
    56'h6c000800013301,  // 7048  call scrub  +1
    56'h70001800000001,  // 7049  return  +1
    // multiple_of_n
    56'h50000000022002,  // 7050  loaded = load n  +2
    56'h098000000021c0,  // 7051  r0 = move #0
    56'h0a820000000000,  // 7052  r1 = move loaded
    56'h500000000220c2,  // 7053  loaded = load n, 3  +2
    56'h09840000002800,  // 7054  r2 = move constant[160]
    56'h0a860000000000,  // 7055  r3 = move loaded
    56'h50000000022181,  // 7056  loaded = load n, 6  +1
    56'h00000000000000,  // 7057  nop
    56'h0a880000000000,  // 7058  r4 = move loaded
    56'h500000000042c2,  // 7059  loaded = load factor  +2
    56'h00000000000000,  // 7060  nop
    56'h0a8a0000000000,  // 7061  r5 = move loaded
    56'h50000000004381,  // 7062  loaded = load factor, 3  +1
    56'h00000000000000,  // 7063  nop
    56'h0a8c0000000001,  // 7064  r6 = move loaded  +1
    56'h2c001040000000,  // 7065  set_modulus r2, r2
    56'h200208a0000000,  // 7066  r1 = multiply r1, r5
    56'h200008c0000001,  // 7067  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 7068  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 7069  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 7070  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 7071  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 7072  blinded = store r1  +6
    56'h00000000000001,  // 7073  nop  +1
    56'h500000000044c3,  // 7074  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 7075  r0 = multiply r4, r6
    56'h0a880000000001,  // 7076  r4 = move loaded  +1
    56'h18002000000001,  // 7077  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 7078  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 7079  blinded = store r0, 3  +6
    56'h00000000000001,  // 7080  nop  +1
    56'h50000000004583,  // 7081  loaded = load blinded, 6  +3
    56'h00000000000000,  // 7082  nop
    56'h0a840000000001,  // 7083  r2 = move loaded  +1
    56'h18041060000001,  // 7084  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 7085  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 7086  blinded = store r1, 6  +5
    56'h00000000000001,  // 7087  nop  +1
    56'h50000000004642,  // 7088  loaded = load blinded, 9  +2
    56'h00000000000000,  // 7089  nop
    56'h0a820000000001,  // 7090  r1 = move loaded  +1
    56'h18000800000001,  // 7091  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 7092  blinded = store r0, 9  +3
    56'h00000000000001,  // 7093  nop  +1
    56'h50000000004700,  // 7094  loaded = load blinded, 12
    56'h00000000000000,  // 7095  nop
    56'h70000800000001,  // 7096  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002c40,  // 7097  loaded = load operand6
    56'h00000000000000,  // 7098  nop
    56'h5e840000001002,  // 7099  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 7100  sha2_begin c2  +2
    56'h6c000800074501,  // 7101  call _begin_mac  +1
    56'h58040000000040,  // 7102  c2 = count 1
    56'h78001420026302   // 7103  sha2_absorb c2, separators  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions110)) u_instructions110 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[110])
  );

  localparam logic [3583:0] Instructions111 = {
    56'h6c0020000746c1,  // 7104  call _update_key  +1
    56'h6c000800013301,  // 7105  call scrub  +1
    56'h70001800000001,  // 7106  return  +1
    // _begin_challenge
    56'h6c00080001ab81,  // 7107  call begin_hash  +1
    56'h58020000000800,  // 7108  c1 = count 32
    56'h78000c2000b202,  // 7109  sha2_absorb c1, result0  +2
    56'h58020000000800,  // 7110  c1 = count 32
    56'h78000c20037002,  // 7111  sha2_absorb c1, own_public  +2
    56'h70001800000001,  // 7112  return  +1
    // _ladder
    56'h18041040000000,  // 7113  r2 = add_modular r2, r2
    56'h280c1860000000,  // 7114  r6 = square r3
    56'h28041040000000,  // 7115  r2 = square r2
    56'h098e00000021c0,  // 7116  r7 = move #0
    56'h340c0020000000,  // 7117  f6 = test_negative r1
    56'h081200e0000001,  // 7118  r9 = move r7  +1
    56'h440c30c00000c7,  // 7119  f6 = logic f6, f6, 3  +7
    56'h180630c0000000,  // 7120  r3 = add_modular r6, r6
    56'h20041840000000,  // 7121  r2 = multiply r3, r2
    56'h180418c0000000,  // 7122  r2 = add_modular r3, r6
    56'h28061040000000,  // 7123  r3 = square r2
    56'h18041080000001,  // 7124  r2 = add_modular r2, r4  +1
    56'h18081040000001,  // 7125  r4 = add_modular r2, r2  +1
    56'h280c1040000000,  // 7126  r6 = square r2
    56'h08180080000007,  // 7127  r12 = move r4  +7
    56'h08160060000004,  // 7128  r11 = move r3  +4
    56'h1c0c3040000001,  // 7129  r6 = subtract_modular r6, r2  +1
    56'h1c0c3040000001,  // 7130  r6 = subtract_modular r6, r2  +1
    56'h1c043040000001,  // 7131  r2 = subtract_modular r6, r2  +1
    56'h280c1040000000,  // 7132  r6 = square r2
    56'h20102040000000,  // 7133  r8 = multiply r4, r2
    56'h0814004000000c,  // 7134  r10 = move r2  +12
    56'h6800000c070201,  // 7135  skip to 7176 unless f6  +1
    56'h440c00000003c0,  // 7136  f6 = logic 15
    56'h5c040020003fc0,  // 7137  c2 = count_from r1, 255
    56'h080200e0000000,  // 7138  r1 = move r7
    56'h08040040000000,  // 7139  r2 = move r2
    56'h08060060000000,  // 7140  r3 = move r3
    56'h08080080000000,  // 7141  r4 = move r4
    56'h080c00c0000000,  // 7142  r6 = move r6
    56'h080e0100000001,  // 7143  r7 = move r8  +1
    56'h400e1000120842,  // 7144  f7 = test_bit c2, bits0, 1  +2
    56'h441038c0000180,  // 7145  f8 = logic f7, f6, 6
    56'h08901030000003,  // 7146  r8 = move f8 ? r1 : r2  +3
    56'h089a0850000000,  // 7147  r13 = move f8 ? r2 : r1
    56'h181a18e0000000,  // 7148  r13 = add_modular r3, r7
    56'h201a68c0000000,  // 7149  r13 = multiply r13, r6
    56'h201040c0000000,  // 7150  r8 = multiply r8, r6
    56'h201c19a0000000,  // 7151  r14 = multiply r3, r13
    56'h289a687000000c,  // 7152  r13 = square f8 ? r3 : r13  +12
    56'h1c1e69c0000000,  // 7153  r15 = subtract_modular r13, r14
    56'h1c1e41c0000000,  // 7154  r15 = subtract_modular r8, r14
    56'h201069e0000000,  // 7155  r8 = multiply r13, r15
    56'h201c41e0000000,  // 7156  r14 = multiply r8, r15
    56'h201c79c0000004,  // 7157  r14 = multiply r15, r14  +4
    56'h200269c0000001,  // 7158  r1 = multiply r13, r14  +1
    56'h18107900000001,  // 7159  r8 = add_modular r15, r8  +1
    56'h1c0841a0000003,  // 7160  r4 = subtract_modular r8, r13  +3
    56'h18107100000000,  // 7161  r8 = add_modular r14, r8
    56'h181c7100000000,  // 7162  r14 = add_modular r14, r8
    56'h280c4100000000,  // 7163  r6 = square r8
    56'h200e2100000000,  // 7164  r7 = multiply r4, r8
    56'h200671a0000000,  // 7165  r3 = multiply r14, r13
    56'h440c3800000300,  // 7166  f6 = logic f7, 12
    56'h18040900000000   // 7167  r2 = add_modular r1, r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions111)) u_instructions111 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[111])
  );

  localparam logic [3583:0] Instructions112 = {
    56'h6000102006fa01,  // 7168  loop c2 to 7144  +1
    56'h00000000000008,  // 7169  nop  +8
    56'h440c30c00000c0,  // 7170  f6 = logic f6, f6, 3
    56'h0892084c000000,  // 7171  r9 = move f6 ? r2 : r1
    56'h0894102c000000,  // 7172  r10 = move f6 ? r1 : r2
    56'h180218e0000000,  // 7173  r1 = add_modular r3, r7
    56'h08180080000000,  // 7174  r12 = move r4
    56'h0896182c000001,  // 7175  r11 = move f6 ? r1 : r3  +1
    56'h080c0120000000,  // 7176  r6 = move r9
    56'h080e0140000000,  // 7177  r7 = move r10
    56'h08100160000000,  // 7178  r8 = move r11
    56'h08120180000001,  // 7179  r9 = move r12  +1
    56'h70000800000001,  // 7180  return  +1
    // store_point
    56'h8c060040000006,  // 7181  r3 = multiply_folded r0, r2  +6
    56'h08060060000001,  // 7182  r3 = move r3  +1
    56'h54000060002c87,  // 7183  result0 = store r3  +7
    56'h00000000000001,  // 7184  nop  +1
    56'h8c000040000006,  // 7185  r0 = multiply_folded r0, r2  +6
    56'h08000000000000,  // 7186  r0 = move r0
    56'h50000000002c87,  // 7187  loaded = load result0  +7
    56'h00000000000000,  // 7188  nop
    56'h16800000000001,  // 7189  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7190  f2 = test_zero r0  +2
    56'h44041040000300,  // 7191  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7192  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7193  report f2, 15
    56'h8c000840000006,  // 7194  r0 = multiply_folded r1, r2  +6
    56'h08000000000001,  // 7195  r0 = move r0  +1
    56'h54000000002e87,  // 7196  result1 = store r0  +7
    56'h00000000000001,  // 7197  nop  +1
    56'h8c000840000006,  // 7198  r0 = multiply_folded r1, r2  +6
    56'h08000000000000,  // 7199  r0 = move r0
    56'h50000000002e87,  // 7200  loaded = load result1  +7
    56'h00000000000000,  // 7201  nop
    56'h16800000000001,  // 7202  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7203  f2 = test_zero r0  +2
    56'h44041040000300,  // 7204  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7205  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7206  report f2, 15
    56'h6c000800054e81,  // 7207  call _modulo_p  +1
    56'h08000220000000,  // 7208  r0 = move r17
    56'h50000000020007,  // 7209  loaded = load p  +7
    56'h00000000000000,  // 7210  nop
    56'h0a820000000000,  // 7211  r1 = move loaded
    56'h50000000002c87,  // 7212  loaded = load result0  +7
    56'h00000000000000,  // 7213  nop
    56'h0a840000000000,  // 7214  r2 = move loaded
    56'h50000000002e87,  // 7215  loaded = load result1  +7
    56'h8c081000000000,  // 7216  r4 = multiply_folded r2, r0
    56'h0a840000000000,  // 7217  r2 = move loaded
    56'h14061020000000,  // 7218  r3 = subtract r2, r1
    56'h8c0a1000000000,  // 7219  r5 = multiply_folded r2, r0
    56'h50000000024007,  // 7220  loaded = load a  +7
    56'h900c2080000000,  // 7221  r6 = square_folded r4
    56'h0a8c0000000000,  // 7222  r6 = move loaded
    56'h900e28a0000000,  // 7223  r7 = square_folded r5
    56'h8c103000000000,  // 7224  r8 = multiply_folded r6, r0
    56'h50000000024807,  // 7225  loaded = load b  +7
    56'h180c3100000000,  // 7226  r6 = add_modular r6, r8
    56'h0a880000000000,  // 7227  r4 = move loaded
    56'h8c003080000000,  // 7228  r0 = multiply_folded r6, r4
    56'h8c022000000000,  // 7229  r1 = multiply_folded r4, r0
    56'h34060060000000,  // 7230  f3 = test_negative r3
    56'h14001020000000   // 7231  r0 = subtract r2, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions112)) u_instructions112 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[112])
  );

  localparam logic [3583:0] Instructions113 = {
    56'h380400a0000000,  // 7232  f2 = test_zero r5
    56'h34080000000001,  // 7233  f4 = test_negative r0  +1
    56'h440410400000c0,  // 7234  f2 = logic f2, f2, 3
    56'h18000020000001,  // 7235  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 7236  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 7237  f5 = test_zero r0  +2
    56'h44062860000200,  // 7238  f3 = logic f5, f3, 8
    56'h44061880000200,  // 7239  f3 = logic f3, f4, 8
    56'h44041840000200,  // 7240  f2 = logic f3, f2, 8
    56'h44041040000300,  // 7241  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7242  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7243  report f2, 15
    56'h70002000000001,  // 7244  return  +1
    // store_point
    56'h2006004000000d,  // 7245  r3 = multiply r0, r2  +13
    56'h2186180000234d,  // 7246  r3 = multiply r3, #1  +13
    56'h08060060000001,  // 7247  r3 = move r3  +1
    56'h54000060002c87,  // 7248  result0 = store r3  +7
    56'h00000000000001,  // 7249  nop  +1
    56'h20000040000000,  // 7250  r0 = multiply r0, r2
    56'h50000000002c87,  // 7251  loaded = load result0  +7
    56'h00000000000004,  // 7252  nop  +4
    56'h2180000000234d,  // 7253  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7254  r0 = move r0  +1
    56'h16800000000001,  // 7255  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7256  f2 = test_zero r0  +2
    56'h44041040000300,  // 7257  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7258  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7259  report f2, 15
    56'h2000084000000d,  // 7260  r0 = multiply r1, r2  +13
    56'h2180000000234d,  // 7261  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7262  r0 = move r0  +1
    56'h54000000002e87,  // 7263  result1 = store r0  +7
    56'h00000000000001,  // 7264  nop  +1
    56'h20000840000000,  // 7265  r0 = multiply r1, r2
    56'h50000000002e87,  // 7266  loaded = load result1  +7
    56'h00000000000004,  // 7267  nop  +4
    56'h2180000000234d,  // 7268  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7269  r0 = move r0  +1
    56'h16800000000001,  // 7270  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7271  f2 = test_zero r0  +2
    56'h44041040000300,  // 7272  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7273  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7274  report f2, 15
    56'h6c000800059841,  // 7275  call _modulo_p  +1
    56'h080000a0000000,  // 7276  r0 = move r5
    56'h50000000020007,  // 7277  loaded = load p  +7
    56'h00000000000000,  // 7278  nop
    56'h0a820000000000,  // 7279  r1 = move loaded
    56'h50000000002c87,  // 7280  loaded = load result0  +7
    56'h00000000000000,  // 7281  nop
    56'h0a840000000000,  // 7282  r2 = move loaded
    56'h50000000002e87,  // 7283  loaded = load result1  +7
    56'h20061000000000,  // 7284  r3 = multiply r2, r0
    56'h0a840000000000,  // 7285  r2 = move loaded
    56'h14061020000000,  // 7286  r3 = subtract r2, r1
    56'h20081000000000,  // 7287  r4 = multiply r2, r0
    56'h50000000024007,  // 7288  loaded = load a  +7
    56'h34080060000000,  // 7289  f4 = test_negative r3
    56'h0a880000000000,  // 7290  r4 = move loaded
    56'h28001860000000,  // 7291  r0 = square r3
    56'h20022000000000,  // 7292  r1 = multiply r4, r0
    56'h50000000024807,  // 7293  loaded = load b  +7
    56'h14021020000000,  // 7294  r1 = subtract r2, r1
    56'h0a840000000000   // 7295  r2 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions113)) u_instructions113 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[113])
  );

  localparam logic [3583:0] Instructions114 = {
    56'h28002080000000,  // 7296  r0 = square r4
    56'h20021000000000,  // 7297  r1 = multiply r2, r0
    56'h34040020000000,  // 7298  f2 = test_negative r1
    56'h18000020000000,  // 7299  r0 = add_modular r0, r1
    56'h38060080000001,  // 7300  f3 = test_zero r4  +1
    56'h20040060000000,  // 7301  r2 = multiply r0, r3
    56'h440618600000cc,  // 7302  f3 = logic f3, f3, 3  +12
    56'h18021020000001,  // 7303  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 7304  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 7305  f5 = test_zero r0  +2
    56'h44082880000200,  // 7306  f4 = logic f5, f4, 8
    56'h44042040000200,  // 7307  f2 = logic f4, f2, 8
    56'h44041060000200,  // 7308  f2 = logic f2, f3, 8
    56'h44041040000300,  // 7309  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7310  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7311  report f2, 15
    56'h70002000000001,  // 7312  return  +1
    // _respond
    56'h6c0020000634c1,  // 7313  call modulo_n  +1
    56'h08000240000000,  // 7314  r0 = move r18
    56'h08120260000000,  // 7315  r9 = move r19
    56'h08180000000000,  // 7316  r12 = move r0
    56'h08060120000001,  // 7317  r3 = move r9  +1
    56'h6c002000063841,  // 7318  call cut_digest  +1
    56'h08040040000000,  // 7319  r2 = move r2
    56'h0b060000000000,  // 7320  r3 = move random
    56'h098600000049c0,  // 7321  r3 = move constant[295]
    56'h20061800000000,  // 7322  r3 = multiply r3, r0
    56'h5000000000b5c7,  // 7323  loaded = load nonce_x  +7
    56'h20081800000000,  // 7324  r4 = multiply r3, r0
    56'h0a860000000001,  // 7325  r3 = move loaded  +1
    56'h200a1800000001,  // 7326  r5 = multiply r3, r0  +1
    56'h38020060000002,  // 7327  f1 = test_zero r3  +2
    56'h08861802000000,  // 7328  r3 = move f1 ? r0 : r3
    56'h098200000021c0,  // 7329  r1 = move #0
    56'h20041820000001,  // 7330  r2 = multiply r3, r1  +1
    56'h20061840000000,  // 7331  r3 = multiply r3, r2
    56'h500000000088c6,  // 7332  loaded = load blinded_key  +6
    56'h098c00000049c0,  // 7333  r6 = move constant[295]
    56'h0a8e0000000001,  // 7334  r7 = move loaded  +1
    56'h200c1840000002,  // 7335  r6 = multiply r3, r2  +2
    56'h200c18a0000000,  // 7336  r6 = multiply r3, r5
    56'h50000000008a85,  // 7337  loaded = load blinded_key, 7  +5
    56'h200c3000000000,  // 7338  r6 = multiply r6, r0
    56'h0a860000000003,  // 7339  r3 = move loaded  +3
    56'h20143000000001,  // 7340  r10 = multiply r6, r0  +1
    56'h20103000000000,  // 7341  r8 = multiply r6, r0
    56'h50000000004406,  // 7342  loaded = load blinded  +6
    56'h00000000000000,  // 7343  nop
    56'h0a900000000002,  // 7344  r8 = move loaded  +2
    56'h200c4140000001,  // 7345  r6 = multiply r8, r10  +1
    56'h200e3900000000,  // 7346  r7 = multiply r7, r8
    56'h20044080000000,  // 7347  r2 = multiply r8, r4
    56'h500000000045c5,  // 7348  loaded = load blinded, 7  +5
    56'h00000000000000,  // 7349  nop
    56'h0a880000000000,  // 7350  r4 = move loaded
    56'h200650c0000003,  // 7351  r3 = multiply r10, r6  +3
    56'h180410e0000000,  // 7352  r2 = add_modular r2, r7
    56'h20061840000000,  // 7353  r3 = multiply r3, r2
    56'h180208c0000007,  // 7354  r1 = add_modular r1, r6  +7
    56'h20062060000004,  // 7355  r3 = multiply r4, r3  +4
    56'h18041060000000,  // 7356  r2 = add_modular r2, r3
    56'h5c040120003fc7,  // 7357  c2 = count_from r9, 255  +7
    56'h18020860000001,  // 7358  r1 = add_modular r1, r3  +1
    56'h30000020000000   // 7359  divider = divide r0, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions114)) u_instructions114 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[114])
  );

  localparam logic [3583:0] Instructions115 = {
    56'h00000000000004,  // 7360  nop  +4
    56'h60001060073001,  // 7361  loop c2 to 7360  +1
    56'h00000000000001,  // 7362  nop  +1
    56'h04000000000000,  // 7363  r0 = quotient divider
    56'h21802800002340,  // 7364  r0 = multiply r5, #1
    56'h2800000000000c,  // 7365  r0 = square r0  +12
    56'h08000000000000,  // 7366  r0 = move r0
    56'h20000020000000,  // 7367  r0 = multiply r0, r1
    56'h54000000002c87,  // 7368  result0 = store r0  +7
    56'h00000000000004,  // 7369  nop  +4
    56'h2000100000000d,  // 7370  r0 = multiply r2, r0  +13
    56'h2180000000234d,  // 7371  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 7372  r0 = move r0  +1
    56'h54000000002e87,  // 7373  result1 = store r0  +7
    56'h00000000000001,  // 7374  nop  +1
    56'h70000800000001,  // 7375  return  +1
    // _ladder
    56'h180a28a0000000,  // 7376  r5 = add_modular r5, r5
    56'h900c0820000000,  // 7377  r6 = square_folded r1
    56'h900a28a0000000,  // 7378  r5 = square_folded r5
    56'h098e00000021c0,  // 7379  r7 = move #0
    56'h34080000000000,  // 7380  f4 = test_negative r0
    56'h081200e0000001,  // 7381  r9 = move r7  +1
    56'h440820800000c0,  // 7382  f4 = logic f4, f4, 3
    56'h180230c0000000,  // 7383  r1 = add_modular r6, r6
    56'h8c0208a0000000,  // 7384  r1 = multiply_folded r1, r5
    56'h180208c0000000,  // 7385  r1 = add_modular r1, r6
    56'h900828a0000000,  // 7386  r4 = square_folded r5
    56'h18020880000001,  // 7387  r1 = add_modular r1, r4  +1
    56'h900c0820000000,  // 7388  r6 = square_folded r1
    56'h180a0820000001,  // 7389  r5 = add_modular r1, r1  +1
    56'h081800a0000000,  // 7390  r12 = move r5
    56'h08160080000002,  // 7391  r11 = move r4  +2
    56'h1c0c3020000001,  // 7392  r6 = subtract_modular r6, r1  +1
    56'h1c0c3020000001,  // 7393  r6 = subtract_modular r6, r1  +1
    56'h1c023020000001,  // 7394  r1 = subtract_modular r6, r1  +1
    56'h900c0820000000,  // 7395  r6 = square_folded r1
    56'h8c102820000000,  // 7396  r8 = multiply_folded r5, r1
    56'h08140020000005,  // 7397  r10 = move r1  +5
    56'h680000080743c1,  // 7398  skip to 7439 unless f4  +1
    56'h440800000003c0,  // 7399  f4 = logic 15
    56'h5c020000003fc0,  // 7400  c1 = count_from r0, 255
    56'h080000e0000000,  // 7401  r0 = move r7
    56'h08020020000000,  // 7402  r1 = move r1
    56'h08080080000000,  // 7403  r4 = move r4
    56'h080a00a0000000,  // 7404  r5 = move r5
    56'h080c00c0000000,  // 7405  r6 = move r6
    56'h080e0100000001,  // 7406  r7 = move r8  +1
    56'h400a0800120841,  // 7407  f5 = test_bit c1, bits0, 1  +1
    56'h181a20e0000000,  // 7408  r13 = add_modular r4, r7
    56'h440c2880000180,  // 7409  f6 = logic f5, f4, 6
    56'h0890080c000000,  // 7410  r8 = move f6 ? r0 : r1
    56'h8c1c21a0000000,  // 7411  r14 = multiply_folded r4, r13
    56'h8c1040c0000000,  // 7412  r8 = multiply_folded r8, r6
    56'h0890002c000001,  // 7413  r8 = move f6 ? r1 : r0  +1
    56'h8c1a40c0000000,  // 7414  r13 = multiply_folded r8, r6
    56'h909a688c000002,  // 7415  r13 = square_folded f6 ? r4 : r13  +2
    56'h1c1e41c0000001,  // 7416  r15 = subtract_modular r8, r14  +1
    56'h8c1e79c0000000,  // 7417  r15 = multiply_folded r15, r14
    56'h1c2869c0000000,  // 7418  r20 = subtract_modular r13, r14
    56'h8c1c41e0000000,  // 7419  r14 = multiply_folded r8, r15
    56'h8c106a80000002,  // 7420  r8 = multiply_folded r13, r20  +2
    56'h18107900000000,  // 7421  r8 = add_modular r15, r8
    56'h44082800000300,  // 7422  f4 = logic f5, 12
    56'h8c0069c0000000   // 7423  r0 = multiply_folded r13, r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions115)) u_instructions115 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[115])
  );

  localparam logic [2855:0] Instructions116 = {
    56'h1c0a41a0000000,  // 7424  r5 = subtract_modular r8, r13
    56'h18107100000000,  // 7425  r8 = add_modular r14, r8
    56'h181c7900000000,  // 7426  r14 = add_modular r15, r8
    56'h8c0e2900000000,  // 7427  r7 = multiply_folded r5, r8
    56'h8c0871a0000000,  // 7428  r4 = multiply_folded r14, r13
    56'h900c4100000000,  // 7429  r6 = square_folded r8
    56'h18020100000000,  // 7430  r1 = add_modular r0, r8
    56'h60000820073bc1,  // 7431  loop c1 to 7407  +1
    56'h00000000000002,  // 7432  nop  +2
    56'h440820800000c0,  // 7433  f4 = logic f4, f4, 3
    56'h08920028000000,  // 7434  r9 = move f4 ? r1 : r0
    56'h08940808000000,  // 7435  r10 = move f4 ? r0 : r1
    56'h180020e0000000,  // 7436  r0 = add_modular r4, r7
    56'h081800a0000000,  // 7437  r12 = move r5
    56'h08962008000001,  // 7438  r11 = move f4 ? r0 : r4  +1
    56'h080c0120000000,  // 7439  r6 = move r9
    56'h080e0140000000,  // 7440  r7 = move r10
    56'h08100160000000,  // 7441  r8 = move r11
    56'h08120180000001,  // 7442  r9 = move r12  +1
    56'h70001000000001,  // 7443  return  +1
    // _begin_mac
    56'h58040000001000,  // 7444  c2 = count 64
    56'h7800146002e702,  // 7445  sha2_inner_key c2, mac_key  +2
    56'h50000000002c40,  // 7446  loaded = load operand6
    56'h00000000000000,  // 7447  nop
    56'h5e840000001002,  // 7448  c2 = count_from loaded, 64  +2
    56'h7800142002f702,  // 7449  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 7450  return  +1
    // _update_key
    56'h58040000001000,  // 7451  c2 = count 64
    56'h780014a0031f02,  // 7452  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 7453  c2 = count 64
    56'h7800148002e702,  // 7454  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 7455  loaded = load operand6
    56'h00000000000000,  // 7456  nop
    56'h5e840000001002,  // 7457  c2 = count_from loaded, 64  +2
    56'h78001420031f02,  // 7458  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 7459  c2 = count 64
    56'h780014a002e702,  // 7460  mac_key = sha2_finish c2  +2
    56'h6c0010000749c1,  // 7461  call _update_value  +1
    56'h70002000000001,  // 7462  return  +1
    // _update_value
    56'h6c000800074501,  // 7463  call _begin_mac  +1
    56'h58040000001000,  // 7464  c2 = count 64
    56'h780014a0031f02,  // 7465  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 7466  c2 = count 64
    56'h7800148002e702,  // 7467  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 7468  loaded = load operand6
    56'h00000000000000,  // 7469  nop
    56'h5e840000001002,  // 7470  c2 = count_from loaded, 64  +2
    56'h78001420031f02,  // 7471  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 7472  c2 = count 64
    56'h780014a002f702,  // 7473  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 7474  return  +1
  };
  karat_rom_page #(.Width(56), .Words(51), .AddressBits(6), .Contents(Instructions116)) u_instructions116 (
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
