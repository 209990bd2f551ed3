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
  wire [55:0] instruction_pages[128];
  assign instruction_o = instruction_pages[address_i[12:6]];
  assign instruction_pages[115] = '0;
  assign instruction_pages[116] = '0;
  assign instruction_pages[117] = '0;
  assign instruction_pages[118] = '0;
  assign instruction_pages[119] = '0;
  assign instruction_pages[120] = '0;
  assign instruction_pages[121] = '0;
  assign instruction_pages[122] = '0;
  assign instruction_pages[123] = '0;
  assign instruction_pages[124] = '0;
  assign instruction_pages[125] = '0;
  assign instruction_pages[126] = '0;
  assign instruction_pages[127] = '0;

  wire [257:0] constant_pages[8];
  assign constant_o = constant_pages[constant_address_i[8:6]];
  assign constant_pages[5] = '0;
  assign constant_pages[6] = '0;
  assign constant_pages[7] = '0;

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
    56'h7c000000000000,  //   27  halt
    // ed25519_keygen
    56'h6c000000011ec1,  //   28  call keygen  +1
    56'h7c000000000000,  //   29  halt
    // ed25519_sign
    56'h58020000000500,  //   30  c1 = count 20
    56'h78000a2000002c,  //   31  random = seed c1  +44
    56'h6c0010000130c1,  //   32  call scrub  +1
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
    56'h6c000000014b01,  //   44  call _sign  +1
    56'h7c000000000000,  //   45  halt
    // ed25519_verify
    56'h740000000001c0,  //   46  report 7
    56'h6c000800019381,  //   47  call prepare  +1
    56'h6c00080001a981,  //   48  call begin_hash  +1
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
    56'h7c000000000000,  //   76  halt
    56'h40020000008200,  //   77  f1 = test_bit chunk_length, 8
    56'h50000000000400,  //   78  loaded = load chunk_length
    56'h00000000000000,  //   79  nop
    56'h440208200000c0,  //   80  f1 = logic f1, f1, 3
    56'h5e820000004002,  //   81  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  //   82  sha2_absorb c1, chunk0  +2
    56'h68000002000f01,  //   83  skip to 60 unless f1  +1
    56'h58020000001000,  //   84  c1 = count 64
    56'h78000ca000d302,  //   85  digest = sha2_finish c1  +2
    56'h6c00000001ad41,  //   86  call decide  +1
    56'h44021000000300,  //   87  f1 = logic f2, 12
    56'h6c00000001ad41,  //   88  call decide  +1
    56'h44041000000300,  //   89  f2 = logic f2, 12
    56'h44040840000180,  //   90  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   91  f2 = logic f2, f2, 3
    56'h44041040000300,  //   92  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   93  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   94  report f2, 15
    56'h74000002000040,  //   95  report f1, 1
    56'h7c000000000000,  //   96  halt
    // ed25519_sign_hedged
    56'h58020000000500,  //   97  c1 = count 20
    56'h78000a2000002c,  //   98  random = seed c1  +44
    56'h6c0010000130c1,  //   99  call scrub  +1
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
    56'h6c000000014b01,  //  131  call _sign  +1
    56'h7c000000000000,  //  132  halt
    // point_mul
    56'h6c000800025381,  //  133  call point_mul  +1
    56'h7c000000000000,  //  134  halt
    // ecdsa_sign
    56'h6c000000027e01,  //  135  call given_digest  +1
    56'h6c000000028581,  //  136  call sign  +1
    56'h7c000000000000,  //  137  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //  138  c1 = count 20
    56'h78000a2000002c,  //  139  random = seed c1  +44
    56'h6c0010000130c1,  //  140  call scrub  +1
    56'h6c0000000287c1,  //  141  call _split_nonce  +1
    56'h6c0018000288c1,  //  142  call selected_is_scalar  +1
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
    56'h7c000000000000,  //  153  halt
    56'h58020000000500,  //  154  c1 = count 20
    56'h78000a00010b02,  //  155  factor = entropy c1  +2
    56'h6c000000028dc1,  //  156  call multiple_of_n  +1
    56'h50000000004407,  //  157  loaded = load blinded  +7
    56'h00000000000000,  //  158  nop
    56'h0a800000000001,  //  159  r0 = move loaded  +1
    56'h54000000004747,  //  160  witness = store r0  +7
    56'h50000000004604,  //  161  loaded = load blinded, 8  +4
    56'h00000000000000,  //  162  nop
    56'h0a800000000001,  //  163  r0 = move loaded  +1
    56'h54000000004944,  //  164  witness = store r0, 8  +4
    56'h00000000000001,  //  165  nop  +1
    56'h6c000000028dc1,  //  166  call multiple_of_n  +1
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
    56'h6c0010000130c1,  //  187  call scrub  +1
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
    56'h6c000000027e01,  //  195  call given_digest  +1
    56'h6c000800029981,  //  196  call _sign  +1
    56'h44020800000300,  //  197  f1 = logic f1, 12
    56'h440208200000c0,  //  198  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  199  report f1, 7
    56'h7c000000000000,  //  200  halt
    // ecdsa_verify
    56'h740000000001c0,  //  201  report 7
    56'h6c000000027e01,  //  202  call given_digest  +1
    56'h6c00000002ba01,  //  203  call _decide  +1
    56'h44021000000300,  //  204  f1 = logic f2, 12
    56'h6c00000002ba01,  //  205  call _decide  +1
    56'h44041000000300,  //  206  f2 = logic f2, 12
    56'h44040840000180,  //  207  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  208  f2 = logic f2, f2, 3
    56'h44041040000300,  //  209  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  210  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  211  report f2, 15
    56'h74000022000040,  //  212  report f1, 1
    56'h7c000000000000,  //  213  halt
    // hash
    56'h6c000000038541,  //  214  call absorb_message  +1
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
    56'h7c000000000000,  //  270  halt
    // ecdsa_sign_deterministic
    56'h6c000000027e01,  //  271  call given_digest  +1
    56'h6c000000038bc1,  //  272  call sign_deterministically  +1
    56'h7c000000000000,  //  273  halt
    // ecdsa_sign_message
    56'h6c00100003ac41,  //  274  call hashed_message  +1
    56'h6c000000028581,  //  275  call sign  +1
    56'h7c000000000000,  //  276  halt
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  277  c1 = count 20
    56'h78000a2000002c,  //  278  random = seed c1  +44
    56'h6c0010000130c1,  //  279  call scrub  +1
    56'h6c0000000287c1,  //  280  call _split_nonce  +1
    56'h6c0018000288c1,  //  281  call selected_is_scalar  +1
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
    56'h7c000000000000,  //  292  halt
    56'h58020000000500,  //  293  c1 = count 20
    56'h78000a00010b02,  //  294  factor = entropy c1  +2
    56'h6c00000003b901,  //  295  call multiple_of_n  +1
    56'h50000000004407,  //  296  loaded = load blinded  +7
    56'h00000000000000,  //  297  nop
    56'h0a800000000001,  //  298  r0 = move loaded  +1
    56'h54000000004747,  //  299  witness = store r0  +7
    56'h50000000004604,  //  300  loaded = load blinded, 8  +4
    56'h00000000000000,  //  301  nop
    56'h0a800000000001,  //  302  r0 = move loaded  +1
    56'h54000000004944,  //  303  witness = store r0, 8  +4
    56'h00000000000001,  //  304  nop  +1
    56'h6c00000003b901,  //  305  call multiple_of_n  +1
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
    56'h6c0010000130c1,  //  326  call scrub  +1
    56'h58020000000d00,  //  327  c1 = count 52
    56'h78000b40011002,  //  328  blinded = add_shares c1  +2
    56'h098000000021c0,  //  329  r0 = move #0
    56'h098200000021c0,  //  330  r1 = move #0
    56'h54000000000007,  //  331  nonce = store r0  +7
    56'h54000020000207,  //  332  nonce_share = store r1  +7
    56'h00000000000001,  //  333  nop  +1
    56'h6c00100003ac41,  //  334  call hashed_message  +1
    56'h6c000800029981,  //  335  call _sign  +1
    56'h44020800000300,  //  336  f1 = logic f1, 12
    56'h440208200000c0,  //  337  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  338  report f1, 7
    56'h7c000000000000,  //  339  halt
    // ecdsa_sign_message_deterministic
    56'h6c00100003ac41,  //  340  call hashed_message  +1
    56'h6c000000038bc1,  //  341  call sign_deterministically  +1
    56'h7c000000000000,  //  342  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  343  report 7
    56'h6c00100003ac41,  //  344  call hashed_message  +1
    56'h6c00000002ba01,  //  345  call _decide  +1
    56'h44021000000300,  //  346  f1 = logic f2, 12
    56'h6c00000002ba01,  //  347  call _decide  +1
    56'h44041000000300,  //  348  f2 = logic f2, 12
    56'h44040840000180,  //  349  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  350  f2 = logic f2, f2, 3
    56'h44041040000300,  //  351  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  352  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  353  report f2, 15
    56'h74000022000040,  //  354  report f1, 1
    56'h7c000000000000,  //  355  halt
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
    56'h7c000000000000,  //  718  halt
    // entropy_test
    56'h58020000000100,  //  719  c1 = count 4
    56'h78000a40015f02,  //  720  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  721  report 1
    56'h7c000000000000,  //  722  halt
    // ecdh_public
    56'h6c00180003c4c1,  //  723  call _multiply_generator  +1
    56'h7c000000000000,  //  724  halt
    // ecdsa_public
    56'h6c00180003c4c1,  //  725  call _multiply_generator  +1
    56'h7c000000000000,  //  726  halt
    // ecdh_generate
    56'h6c00000003ccc1,  //  727  call _generate_on_curve  +1
    56'h7c000000000000,  //  728  halt
    // ecdsa_generate
    56'h6c00000003ccc1,  //  729  call _generate_on_curve  +1
    56'h7c000000000000,  //  730  halt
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
    56'h7c000000000000,  //  776  halt
    // ed25519_generate
    56'h58020000000100,  //  777  c1 = count 4
    56'h78000a40015f02,  //  778  tested_entropy = tested_entropy c1  +2
    56'h58020000000800,  //  779  c1 = count 32
    56'h78000a00034002,  //  780  key = entropy c1  +2
    56'h58020000000800,  //  781  c1 = count 32
    56'h78000a00034802,  //  782  key_share = entropy c1  +2
    56'h6c000000011ec1,  //  783  call keygen  +1
    56'h50000000002c87,  //  784  loaded = load result0  +7
    56'h00000000000000,  //  785  nop
    56'h0a800000000001,  //  786  r0 = move loaded  +1
    56'h54000000005807,  //  787  first_result0 = store r0  +7
    56'h00000000000001,  //  788  nop  +1
    56'h6c000000011ec1,  //  789  call keygen  +1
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
    56'h7c000000000000,  //  811  halt
    // abort
    56'h6c00000003f001,  //  812  call clear_working_values  +1
    56'h74000000000140,  //  813  report 5
    56'h7c000000000000,  //  814  halt
    // zeroize
    56'h6c00000003f001,  //  815  call clear_working_values  +1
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
    56'h7c000000000000,  //  845  halt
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
    56'h7c000000000000,  //  856  halt
    // exchange
    56'h58020000000500,  //  857  c1 = count 20
    56'h78000a2000002c,  //  858  random = seed c1  +44
    56'h6c0010000130c1,  //  859  call scrub  +1
    56'h09800000002541,  //  860  r0 = move constant[149]  +1
    56'h2c000000000000,  //  861  set_modulus r0, r0
    56'h6c000800042601,  //  862  call has_small_order  +1
    56'h44021000000300,  //  863  f1 = logic f2, 12
    56'h6c000800042601,  //  864  call has_small_order  +1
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
    56'h6c000800042a01,  //  905  call root_power  +1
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
    56'h6c000800043681,  //  951  call _multiple_of_order  +1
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
    56'h6c000800043681,  //  962  call _multiple_of_order  +1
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
    56'h58020000006700,  // 1034  c1 = count 412
    56'h11820000002341,  // 1035  r1 = add r0, #1  +1
    56'h8c000020000006,  // 1036  r0 = multiply_folded r0, r1  +6
    56'h8c124000000000,  // 1037  r9 = multiply_folded r8, r0
    56'h8c140080000006,  // 1038  r10 = multiply_folded r0, r4  +6
    56'h800008000ba902,  // 1039  choice = start_shuffle c1, blinded, 4  +2
    56'h880008000ba8c2,  // 1040  choice = flip_shuffle c1, blinded, 3  +2
    56'h180030e0400000,  // 1041  ~r0 = add_modular r6, r7
    56'h1c0430e0400000,  // 1042  ~r2 = subtract_modular r6, r7
    56'h18024940400000,  // 1043  ~r1 = add_modular r9, r10
    56'h1c064940400002,  // 1044  ~r3 = subtract_modular r9, r10  +2
    56'h90000001800000,  // 1045  r0 = square_folded ~r0
    56'h90021041800000,  // 1046  r1 = square_folded ~r2
    56'h8c041801800001,  // 1047  r2 = multiply_folded ~r3, ~r0  +1
    56'h8c060841800003,  // 1048  r3 = multiply_folded ~r1, ~r2  +3
    56'h1c000020000000,  // 1049  r0 = subtract_modular r0, r1
    56'h8c040080000000,  // 1050  r2 = multiply_folded r0, r4
    56'h8c0200a0000000,  // 1051  r1 = multiply_folded r0, r5
    56'h18041060000000,  // 1052  r2 = add_modular r2, r3
    56'h1c041060000000,  // 1053  r2 = subtract_modular r2, r3
    56'h90001040000000,  // 1054  r0 = square_folded r2
    56'h90001040000001,  // 1055  r0 = square_folded r2  +1
    56'h8c0c1020000000,  // 1056  r6 = multiply_folded r2, r1
    56'h18021020000001,  // 1057  r1 = add_modular r2, r1  +1
    56'h8c0e0020000000,  // 1058  r7 = multiply_folded r0, r1
    56'h8c120080000000,  // 1059  r9 = multiply_folded r0, r4
    56'h8c144000000000,  // 1060  r10 = multiply_folded r8, r0
    56'h600008200103c1,  // 1061  loop c1 to 1039  +1
    56'h00000000000003,  // 1062  nop  +3
    56'h800000000ba8c0,  // 1063  choice = start_shuffle blinded, 3
    56'h0b000000000001,  // 1064  r0 = move random  +1
    56'h11800000002341,  // 1065  r0 = add r0, #1  +1
    56'h8c003000400000,  // 1066  ~r0 = multiply_folded r6, r0
    56'h8c024800400000,  // 1067  ~r1 = multiply_folded r9, r0
    56'h8c043800400000,  // 1068  ~r2 = multiply_folded r7, r0
    56'h8c065000400000,  // 1069  ~r3 = multiply_folded r10, r0
    56'h0b0c0000000004,  // 1070  r6 = move random  +4
    56'h118c3000002341,  // 1071  r6 = add r6, #1  +1
    56'h8c0600c0800000,  // 1072  r3 = multiply_folded ~r0, r6
    56'h8c0c10c0800000,  // 1073  r6 = multiply_folded ~r2, r6
    56'h8c0e08c0800000,  // 1074  r7 = multiply_folded ~r1, r6
    56'h8c1218c0800005,  // 1075  r9 = multiply_folded ~r3, r6  +5
    56'h08040060000000,  // 1076  r2 = move r3
    56'h081400c0000001,  // 1077  r10 = move r6  +1
    56'h6c000800044281,  // 1078  call times_cofactor  +1
    56'h08160020000000,  // 1079  r11 = move r1
    56'h099800000021c0,  // 1080  r12 = move #0
    56'h099a0000002340,  // 1081  r13 = move #1
    56'h58020000003f00,  // 1082  c1 = count 252
    56'h30006800000000,  // 1083  divider = divide r13, r0
    56'h00000000000004,  // 1084  nop  +4
    56'h60000860010f01,  // 1085  loop c1 to 1084  +1
    56'h00000000000000,  // 1086  nop
    56'h041a0000000000   // 1087  r13 = quotient divider
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h8c1a18e0000000,  // 1088  r13 = multiply_folded r3, r7
    56'h08986982000000,  // 1089  r12 = move f1 ? r12 : r13
    56'h50000000005a07,  // 1090  loaded = load ladder_u  +7
    56'h8c1c3120000000,  // 1091  r14 = multiply_folded r6, r9
    56'h0a9c0000000000,  // 1092  r14 = move loaded
    56'h8c1e1920000000,  // 1093  r15 = multiply_folded r3, r9
    56'h8da07000002340,  // 1094  r16 = multiply_folded r14, #1
    56'h8c2230e0000002,  // 1095  r17 = multiply_folded r6, r7  +2
    56'h8c2469c0000002,  // 1096  r18 = multiply_folded r13, r14  +2
    56'h182469c0000000,  // 1097  r18 = add_modular r13, r14
    56'h18267a20000000,  // 1098  r19 = add_modular r15, r17
    56'h38040060000000,  // 1099  f2 = test_zero r3
    56'h8c1a9260000000,  // 1100  r13 = multiply_folded r18, r19
    56'h8d9c90000025c0,  // 1101  r14 = multiply_folded r18, #973324
    56'h1c1a7a20000000,  // 1102  r13 = subtract_modular r15, r17
    56'h1c1a69c0000000,  // 1103  r13 = subtract_modular r13, r14
    56'h901c69a0000000,  // 1104  r14 = square_folded r13
    56'h901c69a0000000,  // 1105  r14 = square_folded r13
    56'h380600c0000001,  // 1106  f3 = test_zero r6  +1
    56'h181a69c0000000,  // 1107  r13 = add_modular r13, r14
    56'h44041060000200,  // 1108  f2 = logic f2, f3, 8
    56'h440410400000c0,  // 1109  f2 = logic f2, f2, 3
    56'h8c0e7200000000,  // 1110  r7 = multiply_folded r14, r16
    56'h380600e0000000,  // 1111  f3 = test_zero r7
    56'h38080120000002,  // 1112  f4 = test_zero r9  +2
    56'h44061880000200,  // 1113  f3 = logic f3, f4, 8
    56'h440618600000c0,  // 1114  f3 = logic f3, f3, 3
    56'h1c0e39a0000001,  // 1115  r7 = subtract_modular r7, r13  +1
    56'h1c0e39a0000001,  // 1116  r7 = subtract_modular r7, r13  +1
    56'h8c0e3a00000006,  // 1117  r7 = multiply_folded r7, r16  +6
    56'h180e39c0000001,  // 1118  r7 = add_modular r7, r14  +1
    56'h380800e0000000,  // 1119  f4 = test_zero r7
    56'h8d8e2000002601,  // 1120  r7 = multiply_folded r4, #121665  +1
    56'h44042040000200,  // 1121  f2 = logic f4, f2, 8
    56'h44041060000200,  // 1122  f2 = logic f2, f3, 8
    56'h50000000005a07,  // 1123  loaded = load ladder_u  +7
    56'h1c0a38a0000000,  // 1124  r5 = subtract_modular r7, r5
    56'h0a8a0000000000,  // 1125  r5 = move loaded
    56'h380600a0000000,  // 1126  f3 = test_zero r5
    56'h8d8a2800002346,  // 1127  r5 = multiply_folded r5, #1  +6
    56'h8c082880000006,  // 1128  r4 = multiply_folded r5, r4  +6
    56'h1c082100000001,  // 1129  r4 = subtract_modular r4, r8  +1
    56'h38080080000002,  // 1130  f4 = test_zero r4  +2
    56'h44062060000200,  // 1131  f3 = logic f4, f3, 8
    56'h44041060000200,  // 1132  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1133  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1134  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1135  report f2, 15
    56'h08040060000000,  // 1136  r2 = move r3
    56'h081400c0000001,  // 1137  r10 = move r6  +1
    56'h6c000800044281,  // 1138  call times_cofactor  +1
    56'h08000020000000,  // 1139  r0 = move r1
    56'h08020000000000,  // 1140  r1 = move r0
    56'h098400000021c0,  // 1141  r2 = move #0
    56'h08020160000000,  // 1142  r1 = move r11
    56'h08840842000000,  // 1143  r2 = move f1 ? r2 : r1
    56'h08060180000001,  // 1144  r3 = move r12  +1
    56'h6c000800044a41,  // 1145  call _release  +1
    56'h70000000000001,  // 1146  return  +1
    // keygen
    56'h58020000000500,  // 1147  c1 = count 20
    56'h78000a2000002c,  // 1148  random = seed c1  +44
    56'h6c0010000130c1,  // 1149  call scrub  +1
    56'h58020000000800,  // 1150  c1 = count 32
    56'h78000b00034002   // 1151  key = refresh c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h6c000800044fc1,  // 1152  call _expand  +1
    56'h6c000800045b01,  // 1153  call _share_key  +1
    56'h58020000000500,  // 1154  c1 = count 20
    56'h78000a00017002,  // 1155  factor = entropy c1  +2
    56'h500000000060c7,  // 1156  loaded = load key0  +7
    56'h00000000000000,  // 1157  nop
    56'h0ac00000000001,  // 1158  r32 = move loaded  +1
    56'h6c0008000463c1,  // 1159  call bounded  +1
    56'h08040420000001,  // 1160  r2 = move r33  +1
    56'h6c000800046701,  // 1161  call _multiple_of_order  +1
    56'h50000000005d47,  // 1162  loaded = load blinded  +7
    56'h00000000000000,  // 1163  nop
    56'h0a800000000001,  // 1164  r0 = move loaded  +1
    56'h54000000004747,  // 1165  witness = store r0  +7
    56'h50000000005f45,  // 1166  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1167  nop
    56'h0a800000000001,  // 1168  r0 = move loaded  +1
    56'h54000000004945,  // 1169  witness = store r0, 8  +5
    56'h00000000000001,  // 1170  nop  +1
    56'h500000000060c7,  // 1171  loaded = load key0  +7
    56'h00000000000000,  // 1172  nop
    56'h0ac00000000001,  // 1173  r32 = move loaded  +1
    56'h6c0008000463c1,  // 1174  call bounded  +1
    56'h08040420000001,  // 1175  r2 = move r33  +1
    56'h6c000800046701,  // 1176  call _multiple_of_order  +1
    56'h50000000005d47,  // 1177  loaded = load blinded  +7
    56'h00000000000000,  // 1178  nop
    56'h0a800000000000,  // 1179  r0 = move loaded
    56'h50000000004747,  // 1180  loaded = load witness  +7
    56'h00000000000000,  // 1181  nop
    56'h16800000000001,  // 1182  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1183  f1 = test_zero r0  +2
    56'h44020820000300,  // 1184  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1185  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1186  report f1, 15
    56'h50000000005f45,  // 1187  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1188  nop
    56'h0a800000000000,  // 1189  r0 = move loaded
    56'h50000000004945,  // 1190  loaded = load witness, 8  +5
    56'h00000000000000,  // 1191  nop
    56'h16800000000001,  // 1192  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1193  f1 = test_zero r0  +2
    56'h44020820000300,  // 1194  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1195  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1196  report f1, 15
    56'h6c0010000130c1,  // 1197  call scrub  +1
    56'h500000000062c7,  // 1198  loaded = load key1  +7
    56'h00000000000000,  // 1199  nop
    56'h0a800000000001,  // 1200  r0 = move loaded  +1
    56'h540000000064c7,  // 1201  addend = store r0  +7
    56'h00000000000001,  // 1202  nop  +1
    56'h500000000062c7,  // 1203  loaded = load key1  +7
    56'h00000000000000,  // 1204  nop
    56'h0a800000000000,  // 1205  r0 = move loaded
    56'h500000000064c7,  // 1206  loaded = load addend  +7
    56'h00000000000000,  // 1207  nop
    56'h16800000000001,  // 1208  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1209  f1 = test_zero r0  +2
    56'h44020820000300,  // 1210  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1211  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1212  report f1, 15
    56'h6c000800047181,  // 1213  call _finish_multiple  +1
    56'h08000000000000,  // 1214  r0 = move r0
    56'h08020020000000   // 1215  r1 = move r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h08040040000001,  // 1216  r2 = move r2  +1
    56'h6c00180004c841,  // 1217  call _release_key  +1
    56'h70000000000001,  // 1218  return  +1
    // scrub
    56'h098000000021c0,  // 1219  r0 = move #0
    56'h098200000021c0,  // 1220  r1 = move #0
    56'h098400000021c0,  // 1221  r2 = move #0
    56'h098600000021c0,  // 1222  r3 = move #0
    56'h098800000021c0,  // 1223  r4 = move #0
    56'h098a00000021c0,  // 1224  r5 = move #0
    56'h098c00000021c0,  // 1225  r6 = move #0
    56'h098e00000021c0,  // 1226  r7 = move #0
    56'h099000000021c0,  // 1227  r8 = move #0
    56'h099200000021c0,  // 1228  r9 = move #0
    56'h099400000021c0,  // 1229  r10 = move #0
    56'h099600000021c0,  // 1230  r11 = move #0
    56'h099800000021c0,  // 1231  r12 = move #0
    56'h099a00000021c0,  // 1232  r13 = move #0
    56'h099c00000021c0,  // 1233  r14 = move #0
    56'h099e00000021c0,  // 1234  r15 = move #0
    56'h09a000000021c0,  // 1235  r16 = move #0
    56'h09a200000021c0,  // 1236  r17 = move #0
    56'h09a400000021c0,  // 1237  r18 = move #0
    56'h09a600000021c0,  // 1238  r19 = move #0
    56'h09a800000021c0,  // 1239  r20 = move #0
    56'h09aa00000021c0,  // 1240  r21 = move #0
    56'h09ac00000021c0,  // 1241  r22 = move #0
    56'h09ae00000021c0,  // 1242  r23 = move #0
    56'h09b000000021c0,  // 1243  r24 = move #0
    56'h09b200000021c0,  // 1244  r25 = move #0
    56'h09b400000021c0,  // 1245  r26 = move #0
    56'h09b600000021c0,  // 1246  r27 = move #0
    56'h09b800000021c0,  // 1247  r28 = move #0
    56'h09ba00000021c0,  // 1248  r29 = move #0
    56'h09bc00000021c0,  // 1249  r30 = move #0
    56'h09be00000021c0,  // 1250  r31 = move #0
    56'h09c000000021c0,  // 1251  r32 = move #0
    56'h09c200000021c0,  // 1252  r33 = move #0
    56'h09c400000021c0,  // 1253  r34 = move #0
    56'h09c600000021c0,  // 1254  r35 = move #0
    56'h09c800000021c0,  // 1255  r36 = move #0
    56'h09ca00000021c0,  // 1256  r37 = move #0
    56'h09cc00000021c0,  // 1257  r38 = move #0
    56'h09ce00000021c0,  // 1258  r39 = move #0
    56'h09d000000021c0,  // 1259  r40 = move #0
    56'h09d200000021c0,  // 1260  r41 = move #0
    56'h09d400000021c0,  // 1261  r42 = move #0
    56'h09d600000021c0,  // 1262  r43 = move #0
    56'h09d800000021c0,  // 1263  r44 = move #0
    56'h09da00000021c0,  // 1264  r45 = move #0
    56'h09dc00000021c0,  // 1265  r46 = move #0
    56'h09de00000021c0,  // 1266  r47 = move #0
    56'h09e000000021c0,  // 1267  r48 = move #0
    56'h09e200000021c0,  // 1268  r49 = move #0
    56'h09e400000021c0,  // 1269  r50 = move #0
    56'h09e600000021c0,  // 1270  r51 = move #0
    56'h09e800000021c0,  // 1271  r52 = move #0
    56'h09ea00000021c0,  // 1272  r53 = move #0
    56'h09ec00000021c0,  // 1273  r54 = move #0
    56'h09ee00000021c0,  // 1274  r55 = move #0
    56'h09f000000021c0,  // 1275  r56 = move #0
    56'h09f200000021c0,  // 1276  r57 = move #0
    56'h09f400000021c0,  // 1277  r58 = move #0
    56'h09f600000021c0,  // 1278  r59 = move #0
    56'h09f800000021c0   // 1279  r60 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h09fa00000021c0,  // 1280  r61 = move #0
    56'h09fc00000021c0,  // 1281  r62 = move #0
    56'h09fe00000021c0,  // 1282  r63 = move #0
    56'h44020000000000,  // 1283  f1 = logic
    56'h44040000000000,  // 1284  f2 = logic
    56'h44060000000000,  // 1285  f3 = logic
    56'h44080000000000,  // 1286  f4 = logic
    56'h440a0000000000,  // 1287  f5 = logic
    56'h440c0000000000,  // 1288  f6 = logic
    56'h440e0000000000,  // 1289  f7 = logic
    56'h44100000000000,  // 1290  f8 = logic
    56'h44120000000000,  // 1291  f9 = logic
    56'h44140000000000,  // 1292  f10 = logic
    56'h44160000000000,  // 1293  f11 = logic
    56'h44180000000000,  // 1294  f12 = logic
    56'h441a0000000000,  // 1295  f13 = logic
    56'h441c0000000000,  // 1296  f14 = logic
    56'h441e0000000000,  // 1297  f15 = logic
    56'h48000000000000,  // 1298  index = start_index
    56'h54000000004748,  // 1299  witness = store r0  +8
    56'h2c000000000000,  // 1300  set_modulus r0, r0
    56'h54000000004988,  // 1301  witness = store r0, 9  +8
    56'h00000000000000,  // 1302  nop
    56'h54000000004bc8,  // 1303  witness = store r0, 18  +8
    56'h00000000000000,  // 1304  nop
    56'h54000000004e06,  // 1305  witness = store r0, 27  +6
    56'h54000000007bc8,  // 1306  wide = store r0  +8
    56'h50000000004740,  // 1307  loaded = load witness
    56'h54000000007e06,  // 1308  wide = store r0, 9  +6
    56'h5400000000a2c8,  // 1309  folded = store r0  +8
    56'h00000000000000,  // 1310  nop
    56'h5400000000a508,  // 1311  folded = store r0, 9  +8
    56'h00000000000000,  // 1312  nop
    56'h5400000000a740,  // 1313  folded = store r0, 18
    56'h00000000000001,  // 1314  nop  +1
    56'h30000000000000,  // 1315  divider = divide r0, r0
    56'h04020000000000,  // 1316  r1 = quotient divider
    56'h20020000000000,  // 1317  r1 = multiply r0, r0
    56'h24020000000000,  // 1318  r1 = multiply_short r0, r0
    56'h28020000000008,  // 1319  r1 = square r0  +8
    56'h8c020000000000,  // 1320  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 1321  r1 = square_folded r0  +5
    56'h098200000021cf,  // 1322  r1 = move #0  +15
    56'h70001000000001,  // 1323  return  +1
    // _sign
    56'h6c000800019381,  // 1324  call prepare  +1
    56'h6c00180004d041,  // 1325  call _hash_nonce  +1
    56'h6c00100004de01,  // 1326  call _draw_mask  +1
    56'h6c00100004e141,  // 1327  call _masked_residue  +1
    56'h09800000002641,  // 1328  r0 = move constant[153]  +1
    56'h14000440000001,  // 1329  r0 = subtract r0, r34  +1
    56'h540000000068c7,  // 1330  nonce0 = store r0  +7
    56'h00000000000001,  // 1331  nop  +1
    56'h6c00100004e141,  // 1332  call _masked_residue  +1
    56'h09800000002641,  // 1333  r0 = move constant[153]  +1
    56'h14000440000000,  // 1334  r0 = subtract r0, r34
    56'h500000000068c7,  // 1335  loaded = load nonce0  +7
    56'h00000000000000,  // 1336  nop
    56'h16800000000001,  // 1337  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1338  f1 = test_zero r0  +2
    56'h44020820000300,  // 1339  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1340  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1341  report f1, 15
    56'h6c0010000130c1,  // 1342  call scrub  +1
    56'h58020000001300   // 1343  c1 = count 76
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h78000b4001ab02,  // 1344  masked = add_shares c1  +2
    56'h6c00100004e141,  // 1345  call _masked_residue  +1
    56'h54000440006f87,  // 1346  nonce1 = store r34  +7
    56'h00000000000001,  // 1347  nop  +1
    56'h6c00100004e141,  // 1348  call _masked_residue  +1
    56'h08000440000000,  // 1349  r0 = move r34
    56'h50000000006f87,  // 1350  loaded = load nonce1  +7
    56'h00000000000000,  // 1351  nop
    56'h16800000000001,  // 1352  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1353  f1 = test_zero r0  +2
    56'h44020820000300,  // 1354  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1355  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1356  report f1, 15
    56'h6c0010000130c1,  // 1357  call scrub  +1
    56'h58020000000500,  // 1358  c1 = count 20
    56'h78000a00017002,  // 1359  factor = entropy c1  +2
    56'h500000000068c7,  // 1360  loaded = load nonce0  +7
    56'h00000000000000,  // 1361  nop
    56'h0ac00000000001,  // 1362  r32 = move loaded  +1
    56'h6c0008000463c1,  // 1363  call bounded  +1
    56'h08040420000001,  // 1364  r2 = move r33  +1
    56'h6c000800046701,  // 1365  call _multiple_of_order  +1
    56'h50000000005d47,  // 1366  loaded = load blinded  +7
    56'h00000000000000,  // 1367  nop
    56'h0a800000000001,  // 1368  r0 = move loaded  +1
    56'h54000000004747,  // 1369  witness = store r0  +7
    56'h50000000005f45,  // 1370  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1371  nop
    56'h0a800000000001,  // 1372  r0 = move loaded  +1
    56'h54000000004945,  // 1373  witness = store r0, 8  +5
    56'h00000000000001,  // 1374  nop  +1
    56'h500000000068c7,  // 1375  loaded = load nonce0  +7
    56'h00000000000000,  // 1376  nop
    56'h0ac00000000001,  // 1377  r32 = move loaded  +1
    56'h6c0008000463c1,  // 1378  call bounded  +1
    56'h08040420000001,  // 1379  r2 = move r33  +1
    56'h6c000800046701,  // 1380  call _multiple_of_order  +1
    56'h50000000005d47,  // 1381  loaded = load blinded  +7
    56'h00000000000000,  // 1382  nop
    56'h0a800000000000,  // 1383  r0 = move loaded
    56'h50000000004747,  // 1384  loaded = load witness  +7
    56'h00000000000000,  // 1385  nop
    56'h16800000000001,  // 1386  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1387  f1 = test_zero r0  +2
    56'h44020820000300,  // 1388  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1389  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1390  report f1, 15
    56'h50000000005f45,  // 1391  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1392  nop
    56'h0a800000000000,  // 1393  r0 = move loaded
    56'h50000000004945,  // 1394  loaded = load witness, 8  +5
    56'h00000000000000,  // 1395  nop
    56'h16800000000001,  // 1396  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1397  f1 = test_zero r0  +2
    56'h44020820000300,  // 1398  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1399  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1400  report f1, 15
    56'h6c0010000130c1,  // 1401  call scrub  +1
    56'h50000000006f87,  // 1402  loaded = load nonce1  +7
    56'h00000000000000,  // 1403  nop
    56'h0a800000000001,  // 1404  r0 = move loaded  +1
    56'h540000000064c7,  // 1405  addend = store r0  +7
    56'h00000000000001,  // 1406  nop  +1
    56'h50000000006f87   // 1407  loaded = load nonce1  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h00000000000000,  // 1408  nop
    56'h0a800000000000,  // 1409  r0 = move loaded
    56'h500000000064c7,  // 1410  loaded = load addend  +7
    56'h00000000000000,  // 1411  nop
    56'h16800000000001,  // 1412  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1413  f1 = test_zero r0  +2
    56'h44020820000300,  // 1414  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1415  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1416  report f1, 15
    56'h6c000800047181,  // 1417  call _finish_multiple  +1
    56'h08000000000000,  // 1418  r0 = move r0
    56'h08020020000000,  // 1419  r1 = move r1
    56'h08040040000001,  // 1420  r2 = move r2  +1
    56'h6c00080004e8c1,  // 1421  call _publish  +1
    56'h6c00180004fa01,  // 1422  call _hash_challenge  +1
    56'h6c00100004de01,  // 1423  call _draw_mask  +1
    56'h6c00100004e141,  // 1424  call _masked_residue  +1
    56'h09800000002641,  // 1425  r0 = move constant[153]  +1
    56'h14000440000001,  // 1426  r0 = subtract r0, r34  +1
    56'h54000000007187,  // 1427  challenge0 = store r0  +7
    56'h00000000000001,  // 1428  nop  +1
    56'h6c00100004e141,  // 1429  call _masked_residue  +1
    56'h09800000002641,  // 1430  r0 = move constant[153]  +1
    56'h14000440000000,  // 1431  r0 = subtract r0, r34
    56'h50000000007187,  // 1432  loaded = load challenge0  +7
    56'h00000000000000,  // 1433  nop
    56'h16800000000001,  // 1434  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1435  f1 = test_zero r0  +2
    56'h44020820000300,  // 1436  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1437  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1438  report f1, 15
    56'h6c0010000130c1,  // 1439  call scrub  +1
    56'h58020000001300,  // 1440  c1 = count 76
    56'h78000b4001ab02,  // 1441  masked = add_shares c1  +2
    56'h6c00100004e141,  // 1442  call _masked_residue  +1
    56'h54000440007387,  // 1443  challenge1 = store r34  +7
    56'h00000000000001,  // 1444  nop  +1
    56'h6c00100004e141,  // 1445  call _masked_residue  +1
    56'h08000440000000,  // 1446  r0 = move r34
    56'h50000000007387,  // 1447  loaded = load challenge1  +7
    56'h00000000000000,  // 1448  nop
    56'h16800000000001,  // 1449  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1450  f1 = test_zero r0  +2
    56'h44020820000300,  // 1451  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1452  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1453  report f1, 15
    56'h6c0010000130c1,  // 1454  call scrub  +1
    56'h6c000800045b01,  // 1455  call _share_key  +1
    56'h50000000007187,  // 1456  loaded = load challenge0  +7
    56'h00000000000000,  // 1457  nop
    56'h0a840000000000,  // 1458  r2 = move loaded
    56'h500000000060c7,  // 1459  loaded = load key0  +7
    56'h00000000000000,  // 1460  nop
    56'h0a860000000000,  // 1461  r3 = move loaded
    56'h500000000068c7,  // 1462  loaded = load nonce0  +7
    56'h00000000000000,  // 1463  nop
    56'h0ac00000000001,  // 1464  r32 = move loaded  +1
    56'h6c0008000463c1,  // 1465  call bounded  +1
    56'h08080420000000,  // 1466  r4 = move r33
    56'h08060040000000,  // 1467  r3 = move r2
    56'h080a0060000001,  // 1468  r5 = move r3  +1
    56'h6c000800051281,  // 1469  call multiply_add  +1
    56'h54000040007587,  // 1470  sum0 = store r2  +7
    56'h00000000000001   // 1471  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h50000000007187,  // 1472  loaded = load challenge0  +7
    56'h00000000000000,  // 1473  nop
    56'h0a8c0000000000,  // 1474  r6 = move loaded
    56'h500000000060c7,  // 1475  loaded = load key0  +7
    56'h00000000000000,  // 1476  nop
    56'h0a8e0000000000,  // 1477  r7 = move loaded
    56'h500000000068c7,  // 1478  loaded = load nonce0  +7
    56'h00000000000000,  // 1479  nop
    56'h0ac00000000001,  // 1480  r32 = move loaded  +1
    56'h6c0008000463c1,  // 1481  call bounded  +1
    56'h08080420000000,  // 1482  r4 = move r33
    56'h080600c0000000,  // 1483  r3 = move r6
    56'h080a00e0000001,  // 1484  r5 = move r7  +1
    56'h6c000800051281,  // 1485  call multiply_add  +1
    56'h08000040000000,  // 1486  r0 = move r2
    56'h50000000007587,  // 1487  loaded = load sum0  +7
    56'h00000000000000,  // 1488  nop
    56'h16800000000001,  // 1489  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1490  f1 = test_zero r0  +2
    56'h44020820000300,  // 1491  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1492  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1493  report f1, 15
    56'h6c0010000130c1,  // 1494  call scrub  +1
    56'h50000000007187,  // 1495  loaded = load challenge0  +7
    56'h00000000000000,  // 1496  nop
    56'h0a8c0000000000,  // 1497  r6 = move loaded
    56'h500000000062c7,  // 1498  loaded = load key1  +7
    56'h00000000000000,  // 1499  nop
    56'h0a8e0000000000,  // 1500  r7 = move loaded
    56'h50000000007587,  // 1501  loaded = load sum0  +7
    56'h00000000000000,  // 1502  nop
    56'h0ac00000000001,  // 1503  r32 = move loaded  +1
    56'h6c0008000463c1,  // 1504  call bounded  +1
    56'h08080420000000,  // 1505  r4 = move r33
    56'h080600c0000000,  // 1506  r3 = move r6
    56'h080a00e0000001,  // 1507  r5 = move r7  +1
    56'h6c000800051281,  // 1508  call multiply_add  +1
    56'h54000040007787,  // 1509  sum1 = store r2  +7
    56'h00000000000001,  // 1510  nop  +1
    56'h50000000007187,  // 1511  loaded = load challenge0  +7
    56'h00000000000000,  // 1512  nop
    56'h0a8c0000000000,  // 1513  r6 = move loaded
    56'h500000000062c7,  // 1514  loaded = load key1  +7
    56'h00000000000000,  // 1515  nop
    56'h0a8e0000000000,  // 1516  r7 = move loaded
    56'h50000000007587,  // 1517  loaded = load sum0  +7
    56'h00000000000000,  // 1518  nop
    56'h0ac00000000001,  // 1519  r32 = move loaded  +1
    56'h6c0008000463c1,  // 1520  call bounded  +1
    56'h08080420000000,  // 1521  r4 = move r33
    56'h080600c0000000,  // 1522  r3 = move r6
    56'h080a00e0000001,  // 1523  r5 = move r7  +1
    56'h6c000800051281,  // 1524  call multiply_add  +1
    56'h08000040000000,  // 1525  r0 = move r2
    56'h50000000007787,  // 1526  loaded = load sum1  +7
    56'h00000000000000,  // 1527  nop
    56'h16800000000001,  // 1528  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1529  f1 = test_zero r0  +2
    56'h44020820000300,  // 1530  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1531  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1532  report f1, 15
    56'h6c0010000130c1,  // 1533  call scrub  +1
    56'h50000000007387,  // 1534  loaded = load challenge1  +7
    56'h00000000000000   // 1535  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h0a8c0000000000,  // 1536  r6 = move loaded
    56'h500000000060c7,  // 1537  loaded = load key0  +7
    56'h00000000000000,  // 1538  nop
    56'h0a8e0000000000,  // 1539  r7 = move loaded
    56'h50000000007787,  // 1540  loaded = load sum1  +7
    56'h00000000000000,  // 1541  nop
    56'h0ac00000000001,  // 1542  r32 = move loaded  +1
    56'h6c0008000463c1,  // 1543  call bounded  +1
    56'h08080420000000,  // 1544  r4 = move r33
    56'h080600c0000000,  // 1545  r3 = move r6
    56'h080a00e0000001,  // 1546  r5 = move r7  +1
    56'h6c000800051281,  // 1547  call multiply_add  +1
    56'h54000040007587,  // 1548  sum0 = store r2  +7
    56'h00000000000001,  // 1549  nop  +1
    56'h50000000007387,  // 1550  loaded = load challenge1  +7
    56'h00000000000000,  // 1551  nop
    56'h0a8c0000000000,  // 1552  r6 = move loaded
    56'h500000000060c7,  // 1553  loaded = load key0  +7
    56'h00000000000000,  // 1554  nop
    56'h0a8e0000000000,  // 1555  r7 = move loaded
    56'h50000000007787,  // 1556  loaded = load sum1  +7
    56'h00000000000000,  // 1557  nop
    56'h0ac00000000001,  // 1558  r32 = move loaded  +1
    56'h6c0008000463c1,  // 1559  call bounded  +1
    56'h08080420000000,  // 1560  r4 = move r33
    56'h080600c0000000,  // 1561  r3 = move r6
    56'h080a00e0000001,  // 1562  r5 = move r7  +1
    56'h6c000800051281,  // 1563  call multiply_add  +1
    56'h08000040000000,  // 1564  r0 = move r2
    56'h50000000007587,  // 1565  loaded = load sum0  +7
    56'h00000000000000,  // 1566  nop
    56'h16800000000001,  // 1567  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1568  f1 = test_zero r0  +2
    56'h44020820000300,  // 1569  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1570  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1571  report f1, 15
    56'h6c0010000130c1,  // 1572  call scrub  +1
    56'h50000000007387,  // 1573  loaded = load challenge1  +7
    56'h00000000000000,  // 1574  nop
    56'h0a8c0000000000,  // 1575  r6 = move loaded
    56'h500000000062c7,  // 1576  loaded = load key1  +7
    56'h00000000000000,  // 1577  nop
    56'h0a8e0000000000,  // 1578  r7 = move loaded
    56'h50000000007587,  // 1579  loaded = load sum0  +7
    56'h00000000000000,  // 1580  nop
    56'h0ac00000000001,  // 1581  r32 = move loaded  +1
    56'h6c0008000463c1,  // 1582  call bounded  +1
    56'h08080420000000,  // 1583  r4 = move r33
    56'h080600c0000000,  // 1584  r3 = move r6
    56'h080a00e0000001,  // 1585  r5 = move r7  +1
    56'h6c000800051281,  // 1586  call multiply_add  +1
    56'h54000040007787,  // 1587  sum1 = store r2  +7
    56'h00000000000001,  // 1588  nop  +1
    56'h50000000007387,  // 1589  loaded = load challenge1  +7
    56'h00000000000000,  // 1590  nop
    56'h0a8c0000000000,  // 1591  r6 = move loaded
    56'h500000000062c7,  // 1592  loaded = load key1  +7
    56'h00000000000000,  // 1593  nop
    56'h0a8e0000000000,  // 1594  r7 = move loaded
    56'h50000000007587,  // 1595  loaded = load sum0  +7
    56'h00000000000000,  // 1596  nop
    56'h0ac00000000001,  // 1597  r32 = move loaded  +1
    56'h6c0008000463c1,  // 1598  call bounded  +1
    56'h08080420000000   // 1599  r4 = move r33
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h080600c0000000,  // 1600  r3 = move r6
    56'h080a00e0000001,  // 1601  r5 = move r7  +1
    56'h6c000800051281,  // 1602  call multiply_add  +1
    56'h08000040000000,  // 1603  r0 = move r2
    56'h50000000007787,  // 1604  loaded = load sum1  +7
    56'h00000000000000,  // 1605  nop
    56'h16800000000001,  // 1606  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1607  f1 = test_zero r0  +2
    56'h44020820000300,  // 1608  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1609  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1610  report f1, 15
    56'h6c0010000130c1,  // 1611  call scrub  +1
    56'h6c001000051441,  // 1612  call _release_signature  +1
    56'h70000000000001,  // 1613  return  +1
    // prepare
    56'h50000000001a40,  // 1614  loaded = load operand3
    56'h09800000002680,  // 1615  r0 = move #255
    56'h09800000002340,  // 1616  r0 = move #1
    56'h16820000000000,  // 1617  r1 = subtract r0, loaded
    56'h50000000001a80,  // 1618  loaded = load operand3, 1
    56'h34020020000000,  // 1619  f1 = test_negative r1
    56'h16800000000001,  // 1620  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1621  f2 = test_negative r0  +2
    56'h44020840000380,  // 1622  f1 = logic f1, f2, 14
    56'h50000000001a40,  // 1623  loaded = load operand3
    56'h09800000002680,  // 1624  r0 = move #255
    56'h09800000002340,  // 1625  r0 = move #1
    56'h16820000000000,  // 1626  r1 = subtract r0, loaded
    56'h50000000001a80,  // 1627  loaded = load operand3, 1
    56'h34040020000000,  // 1628  f2 = test_negative r1
    56'h16800000000001,  // 1629  r0 = subtract r0, loaded  +1
    56'h34060000000002,  // 1630  f3 = test_negative r0  +2
    56'h44041060000380,  // 1631  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1632  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1633  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1634  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1635  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1636  report f2, 15
    56'h68000002019a01,  // 1637  skip to 1640 unless f1  +1
    56'h74000000000200,  // 1638  report 8
    56'h7c000000000000,  // 1639  halt
    56'h098000000026c1,  // 1640  r0 = move constant[155]  +1
    56'h54000000007987,  // 1641  label = store r0  +7
    56'h00000000000001,  // 1642  nop  +1
    56'h098000000026c0,  // 1643  r0 = move constant[155]
    56'h50000000007987,  // 1644  loaded = load label  +7
    56'h00000000000000,  // 1645  nop
    56'h16800000000001,  // 1646  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1647  f1 = test_zero r0  +2
    56'h44020820000300,  // 1648  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1649  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1650  report f1, 15
    56'h50000000001a41,  // 1651  loaded = load operand3  +1
    56'h098000000021c0,  // 1652  r0 = move #0
    56'h0a820000000000,  // 1653  r1 = move loaded
    56'h09820000002340,  // 1654  r1 = move #1
    56'h38020020000002,  // 1655  f1 = test_zero r1  +2
    56'h54800802007b80,  // 1656  has_prefix = store f1 ? r0 : r1
    56'h00000000000001,  // 1657  nop  +1
    56'h50000000001a41,  // 1658  loaded = load operand3  +1
    56'h098000000021c0,  // 1659  r0 = move #0
    56'h0a820000000000,  // 1660  r1 = move loaded
    56'h09820000002340,  // 1661  r1 = move #1
    56'h38020020000000,  // 1662  f1 = test_zero r1
    56'h50000000007b80   // 1663  loaded = load has_prefix
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h00000000000000,  // 1664  nop
    56'h08800802000001,  // 1665  r0 = move f1 ? r0 : r1  +1
    56'h16800000000001,  // 1666  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1667  f1 = test_zero r0  +2
    56'h44020820000300,  // 1668  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1669  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1670  report f1, 15
    56'h40020000035002,  // 1671  f1 = test_bit operand3, 32  +2
    56'h6800000201a941,  // 1672  skip to 1701 unless f1  +1
    56'h58020000001000,  // 1673  c1 = count 64
    56'h78000c00000002,  // 1674  sha2_begin c1  +2
    56'h78000000000002,  // 1675  receive  +2
    56'h50000000000400,  // 1676  loaded = load chunk_length
    56'h09800000002301,  // 1677  r0 = move #256  +1
    56'h16800000000001,  // 1678  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1679  f1 = test_negative r0  +2
    56'h50000000000400,  // 1680  loaded = load chunk_length
    56'h09800000002301,  // 1681  r0 = move #256  +1
    56'h16800000000001,  // 1682  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1683  f2 = test_negative r0  +2
    56'h44040840000180,  // 1684  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1685  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1686  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1687  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1688  report f2, 15
    56'h6800000201a701,  // 1689  skip to 1692 unless f1  +1
    56'h74000000000200,  // 1690  report 8
    56'h7c000000000000,  // 1691  halt
    56'h40020000008200,  // 1692  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 1693  loaded = load chunk_length
    56'h00000000000000,  // 1694  nop
    56'h440208200000c0,  // 1695  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1696  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1697  sha2_absorb c1, chunk0  +2
    56'h6800000201a2c1,  // 1698  skip to 1675 unless f1  +1
    56'h58020000001000,  // 1699  c1 = count 64
    56'h78000ca000c302,  // 1700  prehash = sha2_finish c1  +2
    56'h70000800000001,  // 1701  return  +1
    // begin_hash
    56'h58020000001000,  // 1702  c1 = count 64
    56'h78000c00000002,  // 1703  sha2_begin c1  +2
    56'h400200000f7002,  // 1704  f1 = test_bit has_prefix  +2
    56'h6800000201ad01,  // 1705  skip to 1716 unless f1  +1
    56'h58020000000800,  // 1706  c1 = count 32
    56'h78000c2001e602,  // 1707  sha2_absorb c1, label  +2
    56'h58020000000040,  // 1708  c1 = count 1
    56'h78000c20006a02,  // 1709  sha2_absorb c1, operand3, 4  +2
    56'h58020000000040,  // 1710  c1 = count 1
    56'h78000c20006902,  // 1711  sha2_absorb c1, operand3  +2
    56'h50000000001a40,  // 1712  loaded = load operand3
    56'h00000000000000,  // 1713  nop
    56'h5e820000003fc2,  // 1714  c1 = count_from loaded, 255  +2
    56'h78000c20007102,  // 1715  sha2_absorb c1, operand4  +2
    56'h70000800000001,  // 1716  return  +1
    // decide
    56'h500000000034c7,  // 1717  loaded = load digest  +7
    56'h00000000000000,  // 1718  nop
    56'h0a800000000001,  // 1719  r0 = move loaded  +1
    56'h54000000007bc7,  // 1720  wide = store r0  +7
    56'h500000000036c7,  // 1721  loaded = load digest, 8  +7
    56'h00000000000000,  // 1722  nop
    56'h0a800000000001,  // 1723  r0 = move loaded  +1
    56'h54000000007dc7,  // 1724  wide = store r0, 8  +7
    56'h00000000000001,  // 1725  nop  +1
    56'h6c000800052001,  // 1726  call reduce_wide  +1
    56'h08000000000000   // 1727  r0 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h50000000001847,  // 1728  loaded = load operand2  +7
    56'h00000000000000,  // 1729  nop
    56'h0a820000000001,  // 1730  r1 = move loaded  +1
    56'h15840800002641,  // 1731  r2 = subtract r1, constant[153]  +1
    56'h34040040000002,  // 1732  f2 = test_negative r2  +2
    56'h440410400000c0,  // 1733  f2 = logic f2, f2, 3
    56'h6800000401b241,  // 1734  skip to 1737 unless f2  +1
    56'h740000000001c0,  // 1735  report 7
    56'h7c000000000000,  // 1736  halt
    56'h09840000002541,  // 1737  r2 = move constant[149]  +1
    56'h2c001040000000,  // 1738  set_modulus r2, r2
    56'h50000000001447,  // 1739  loaded = load operand0  +7
    56'h400a000002c7c0,  // 1740  f5 = test_bit operand0, 255
    56'h0a840000000000,  // 1741  r2 = move loaded
    56'h400600000307c0,  // 1742  f3 = test_bit operand1, 255
    56'h15861000002001,  // 1743  r3 = subtract r2, constant[128]  +1
    56'h34040060000000,  // 1744  f2 = test_negative r3
    56'h09880000002341,  // 1745  r4 = move #1  +1
    56'h08841844000001,  // 1746  r2 = move f2 ? r2 : r3  +1
    56'h8d841000002340,  // 1747  r2 = multiply_folded r2, #1
    56'h15841000002541,  // 1748  r2 = subtract r2, constant[149]  +1
    56'h34080040000000,  // 1749  f4 = test_negative r2
    56'h50000000001647,  // 1750  loaded = load operand1  +7
    56'h900e1040000000,  // 1751  r7 = square_folded r2
    56'h0a860000000000,  // 1752  r3 = move loaded
    56'h098a0000002340,  // 1753  r5 = move #1
    56'h158c1800002001,  // 1754  r6 = subtract r3, constant[128]  +1
    56'h340400c0000001,  // 1755  f2 = test_negative r6  +1
    56'h1c0620e0000000,  // 1756  r3 = subtract_modular r4, r7
    56'h08883064000000,  // 1757  r4 = move f2 ? r3 : r6
    56'h8d883800002700,  // 1758  r4 = multiply_folded r7, constant[156]
    56'h8dc02000002340,  // 1759  r32 = multiply_folded r4, #1
    56'h15882000002541,  // 1760  r4 = subtract r4, constant[149]  +1
    56'h34040080000002,  // 1761  f2 = test_negative r4  +2
    56'h19882000002340,  // 1762  r4 = add_modular r4, #1
    56'h900d0400000000,  // 1763  r6 = square_folded r32
    56'h8c0a1880000000,  // 1764  r5 = multiply_folded r3, r4
    56'h58020000000004,  // 1765  c1 = count  +4
    56'h1c0c28c0000000,  // 1766  r6 = subtract_modular r5, r6
    56'h8d8e3000002700,  // 1767  r7 = multiply_folded r6, constant[156]
    56'h900e28a0000005,  // 1768  r7 = square_folded r5  +5
    56'h198e3800002340,  // 1769  r7 = add_modular r7, #1
    56'h8c1038a0000000,  // 1770  r8 = multiply_folded r7, r5
    56'h8c1230e0000005,  // 1771  r9 = multiply_folded r6, r7  +5
    56'h90144100000000,  // 1772  r10 = square_folded r8
    56'h90164920000006,  // 1773  r11 = square_folded r9  +6
    56'h8c165920000006,  // 1774  r11 = multiply_folded r11, r9  +6
    56'h90185960000006,  // 1775  r12 = square_folded r11  +6
    56'h90145140000000,  // 1776  r10 = square_folded r10
    56'h90186180000003,  // 1777  r12 = square_folded r12  +3
    56'h6000082001bc01,  // 1778  loop c1 to 1776  +1
    56'h00000000000000,  // 1779  nop
    56'h8c105100000000,  // 1780  r8 = multiply_folded r10, r8
    56'h8c106160000000,  // 1781  r8 = multiply_folded r12, r11
    56'h580200000000c4,  // 1782  c1 = count 3  +4
    56'h90104100000000,  // 1783  r8 = square_folded r8
    56'h90104100000005,  // 1784  r8 = square_folded r8  +5
    56'h8c1040a0000000,  // 1785  r8 = multiply_folded r8, r5
    56'h8c144120000005,  // 1786  r10 = multiply_folded r8, r9  +5
    56'h90164100000000,  // 1787  r11 = square_folded r8
    56'h90185140000006,  // 1788  r12 = square_folded r10  +6
    56'h90165960000000,  // 1789  r11 = square_folded r11
    56'h90186180000003,  // 1790  r12 = square_folded r12  +3
    56'h6000082001bf41   // 1791  loop c1 to 1789  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h00000000000000,  // 1792  nop
    56'h8c165900000000,  // 1793  r11 = multiply_folded r11, r8
    56'h8c166140000000,  // 1794  r11 = multiply_folded r12, r10
    56'h580200000000c4,  // 1795  c1 = count 3  +4
    56'h90165960000000,  // 1796  r11 = square_folded r11
    56'h90185960000006,  // 1797  r12 = square_folded r11  +6
    56'h90165960000000,  // 1798  r11 = square_folded r11
    56'h90186180000003,  // 1799  r12 = square_folded r12  +3
    56'h6000082001c181,  // 1800  loop c1 to 1798  +1
    56'h00000000000000,  // 1801  nop
    56'h8c165900000000,  // 1802  r11 = multiply_folded r11, r8
    56'h8c186140000000,  // 1803  r12 = multiply_folded r12, r10
    56'h58020000000344,  // 1804  c1 = count 13  +4
    56'h901a5960000000,  // 1805  r13 = square_folded r11
    56'h901c6180000006,  // 1806  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1807  r13 = square_folded r13
    56'h901c71c0000003,  // 1808  r14 = square_folded r14  +3
    56'h6000082001c3c1,  // 1809  loop c1 to 1807  +1
    56'h00000000000000,  // 1810  nop
    56'h8c166960000000,  // 1811  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 1812  r12 = multiply_folded r14, r12
    56'h58020000000704,  // 1813  c1 = count 28  +4
    56'h901a5960000000,  // 1814  r13 = square_folded r11
    56'h901c6180000006,  // 1815  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1816  r13 = square_folded r13
    56'h901c71c0000003,  // 1817  r14 = square_folded r14  +3
    56'h6000082001c601,  // 1818  loop c1 to 1816  +1
    56'h00000000000000,  // 1819  nop
    56'h8c166960000000,  // 1820  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 1821  r12 = multiply_folded r14, r12
    56'h58020000000e84,  // 1822  c1 = count 58  +4
    56'h901a5960000000,  // 1823  r13 = square_folded r11
    56'h901c6180000006,  // 1824  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1825  r13 = square_folded r13
    56'h901c71c0000003,  // 1826  r14 = square_folded r14  +3
    56'h6000082001c841,  // 1827  loop c1 to 1825  +1
    56'h00000000000000,  // 1828  nop
    56'h8c166960000000,  // 1829  r11 = multiply_folded r13, r11
    56'h8c167180000000,  // 1830  r11 = multiply_folded r14, r12
    56'h580200000000c4,  // 1831  c1 = count 3  +4
    56'h90165960000000,  // 1832  r11 = square_folded r11
    56'h90185960000006,  // 1833  r12 = square_folded r11  +6
    56'h90165960000000,  // 1834  r11 = square_folded r11
    56'h90186180000003,  // 1835  r12 = square_folded r12  +3
    56'h6000082001ca81,  // 1836  loop c1 to 1834  +1
    56'h00000000000000,  // 1837  nop
    56'h8c105900000000,  // 1838  r8 = multiply_folded r11, r8
    56'h8c146140000000,  // 1839  r10 = multiply_folded r12, r10
    56'h58020000001ec4,  // 1840  c1 = count 123  +4
    56'h90164100000000,  // 1841  r11 = square_folded r8
    56'h90185140000006,  // 1842  r12 = square_folded r10  +6
    56'h90165960000000,  // 1843  r11 = square_folded r11
    56'h90186180000003,  // 1844  r12 = square_folded r12  +3
    56'h6000082001ccc1,  // 1845  loop c1 to 1843  +1
    56'h00000000000000,  // 1846  nop
    56'h8c105900000000,  // 1847  r8 = multiply_folded r11, r8
    56'h8c106140000000,  // 1848  r8 = multiply_folded r12, r10
    56'h58020000000004,  // 1849  c1 = count  +4
    56'h90104100000000,  // 1850  r8 = square_folded r8
    56'h90144100000006,  // 1851  r10 = square_folded r8  +6
    56'h90104100000000,  // 1852  r8 = square_folded r8
    56'h90145140000003,  // 1853  r10 = square_folded r10  +3
    56'h6000082001cf01,  // 1854  loop c1 to 1852  +1
    56'h00000000000000   // 1855  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h8c0a40a0000000,  // 1856  r5 = multiply_folded r8, r5
    56'h8c0a5120000005,  // 1857  r5 = multiply_folded r10, r9  +5
    56'h8c1018a0000006,  // 1858  r8 = multiply_folded r3, r5  +6
    56'h90124100000000,  // 1859  r9 = square_folded r8
    56'h8d924000002745,  // 1860  r9 = multiply_folded r8, constant[157]  +5
    56'h8c144880000006,  // 1861  r10 = multiply_folded r9, r4  +6
    56'h1c145060000001,  // 1862  r10 = subtract_modular r10, r3  +1
    56'h380c0140000000,  // 1863  f6 = test_zero r10
    56'h8c1030a0000001,  // 1864  r8 = multiply_folded r6, r5  +1
    56'h088a490c000001,  // 1865  r5 = move f6 ? r8 : r9  +1
    56'h8d942800002740,  // 1866  r10 = multiply_folded r5, constant[157]
    56'h901628a0000000,  // 1867  r11 = square_folded r5
    56'h941200a0000000,  // 1868  r9 = negate_modular r5
    56'h90084100000003,  // 1869  r4 = square_folded r8  +3
    56'h3c0c0140000000,  // 1870  f6 = test_odd r10
    56'h8c085880000000,  // 1871  r4 = multiply_folded r11, r4
    56'h380c0140000000,  // 1872  f6 = test_zero r10
    56'h440c30a0000180,  // 1873  f6 = logic f6, f5, 6
    56'h088a292c000000,  // 1874  r5 = move f6 ? r9 : r5
    56'h440a30a0000200,  // 1875  f5 = logic f6, f5, 8
    56'h440a28a00000c0,  // 1876  f5 = logic f5, f5, 3
    56'h8c0620e0000000,  // 1877  r3 = multiply_folded r4, r7
    56'h1c062060000000,  // 1878  r3 = subtract_modular r4, r3
    56'h8d864000002740,  // 1879  r3 = multiply_folded r8, constant[157]
    56'h380c0060000002,  // 1880  f6 = test_zero r3  +2
    56'h440820c0000200,  // 1881  f4 = logic f4, f6, 8
    56'h440820a0000200,  // 1882  f4 = logic f4, f5, 8
    56'h1c0818c0000001,  // 1883  r4 = subtract_modular r3, r6  +1
    56'h380a0080000002,  // 1884  f5 = test_zero r4  +2
    56'h0886190a000001,  // 1885  r3 = move f5 ? r8 : r3  +1
    56'h8d901800002740,  // 1886  r8 = multiply_folded r3, constant[157]
    56'h90121860000000,  // 1887  r9 = square_folded r3
    56'h94080060000004,  // 1888  r4 = negate_modular r3  +4
    56'h3c0a0100000000,  // 1889  f5 = test_odd r8
    56'h8c0648e0000000,  // 1890  r3 = multiply_folded r9, r7
    56'h380a0100000000,  // 1891  f5 = test_zero r8
    56'h440a2860000180,  // 1892  f5 = logic f5, f3, 6
    56'h08cc188a000000,  // 1893  r38 = move f5 ? r4 : r3
    56'h44062860000200,  // 1894  f3 = logic f5, f3, 8
    56'h440618600000c1,  // 1895  f3 = logic f3, f3, 3  +1
    56'h1c0618c0000001,  // 1896  r3 = subtract_modular r3, r6  +1
    56'h380a0060000002,  // 1897  f5 = test_zero r3  +2
    56'h440410a0000200,  // 1898  f2 = logic f2, f5, 8
    56'h44041060000200,  // 1899  f2 = logic f2, f3, 8
    56'h44042040000200,  // 1900  f2 = logic f4, f2, 8
    56'h440410400000c0,  // 1901  f2 = logic f2, f2, 3
    56'h6800000401dc41,  // 1902  skip to 1905 unless f2  +1
    56'h740000000001c0,  // 1903  report 7
    56'h7c000000000000,  // 1904  halt
    56'h11800800002780,  // 1905  r0 = add r1, constant[158]
    56'h11820000002780,  // 1906  r1 = add r0, constant[158]
    56'h15860000002640,  // 1907  r3 = subtract r0, constant[153]
    56'h15880800002640,  // 1908  r4 = subtract r1, constant[153]
    56'h34040060000000,  // 1909  f2 = test_negative r3
    56'h34060080000000,  // 1910  f3 = test_negative r4
    56'h944e00a0000000,  // 1911  r39 = negate_modular r5
    56'h54801804007fc8,  // 1912  digits = store f2 ? r0 : r3  +8
    56'h54802026008208,  // 1913  other_digits = store f3 ? r1 : r4  +8
    56'h09d00000002340,  // 1914  r40 = move #1
    56'h08520040000001,  // 1915  r41 = move r2  +1
    56'h6c000800052341,  // 1916  call doubled  +1
    56'h084e0420000000,  // 1917  r39 = move r33
    56'h08520440000000,  // 1918  r41 = move r34
    56'h08500460000001   // 1919  r40 = move r35  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h6c000800052341,  // 1920  call doubled  +1
    56'h084e0420000000,  // 1921  r39 = move r33
    56'h08520440000000,  // 1922  r41 = move r34
    56'h08500460000001,  // 1923  r40 = move r35  +1
    56'h6c000800052341,  // 1924  call doubled  +1
    56'h08000420000000,  // 1925  r0 = move r33
    56'h08100440000000,  // 1926  r8 = move r34
    56'h08300460000000,  // 1927  r24 = move r35
    56'h08540480000000,  // 1928  r42 = move r36
    56'h084e0000000000,  // 1929  r39 = move r0
    56'h08520100000000,  // 1930  r41 = move r8
    56'h08500300000001,  // 1931  r40 = move r24  +1
    56'h6c000800052341,  // 1932  call doubled  +1
    56'h082c0420000000,  // 1933  r22 = move r33
    56'h08560440000000,  // 1934  r43 = move r34
    56'h08580460000000,  // 1935  r44 = move r35
    56'h085a0480000000,  // 1936  r45 = move r36
    56'h8da15000002700,  // 1937  r16 = multiply_folded r42, constant[156]
    56'h084a0000000000,  // 1938  r37 = move r0
    56'h085c0100000000,  // 1939  r46 = move r8
    56'h085e0300000000,  // 1940  r47 = move r24
    56'h08600540000001,  // 1941  r48 = move r42  +1
    56'h086202c0000000,  // 1942  r49 = move r22
    56'h08640560000000,  // 1943  r50 = move r43
    56'h08660580000000,  // 1944  r51 = move r44
    56'h086805a0000001,  // 1945  r52 = move r45  +1
    56'h6c0008000526c1,  // 1946  call _sum  +1
    56'h080200e0000000,  // 1947  r1 = move r7
    56'h081201e0000000,  // 1948  r9 = move r15
    56'h083202e0000000,  // 1949  r25 = move r23
    56'h086003e0000000,  // 1950  r48 = move r31
    56'h084a0020000000,  // 1951  r37 = move r1
    56'h8da38000002700,  // 1952  r17 = multiply_folded r48, constant[156]
    56'h085c0120000000,  // 1953  r46 = move r9
    56'h085e0320000000,  // 1954  r47 = move r25
    56'h086202c0000000,  // 1955  r49 = move r22
    56'h08640560000001,  // 1956  r50 = move r43  +1
    56'h08660580000000,  // 1957  r51 = move r44
    56'h086805a0000001,  // 1958  r52 = move r45  +1
    56'h6c0008000526c1,  // 1959  call _sum  +1
    56'h080400e0000000,  // 1960  r2 = move r7
    56'h081401e0000000,  // 1961  r10 = move r15
    56'h083402e0000000,  // 1962  r26 = move r23
    56'h086003e0000000,  // 1963  r48 = move r31
    56'h084a0040000000,  // 1964  r37 = move r2
    56'h8da58000002700,  // 1965  r18 = multiply_folded r48, constant[156]
    56'h085c0140000000,  // 1966  r46 = move r10
    56'h085e0340000000,  // 1967  r47 = move r26
    56'h086202c0000000,  // 1968  r49 = move r22
    56'h08640560000001,  // 1969  r50 = move r43  +1
    56'h08660580000000,  // 1970  r51 = move r44
    56'h086805a0000001,  // 1971  r52 = move r45  +1
    56'h6c0008000526c1,  // 1972  call _sum  +1
    56'h080600e0000000,  // 1973  r3 = move r7
    56'h081601e0000000,  // 1974  r11 = move r15
    56'h083602e0000000,  // 1975  r27 = move r23
    56'h086003e0000000,  // 1976  r48 = move r31
    56'h084a0060000000,  // 1977  r37 = move r3
    56'h8da78000002700,  // 1978  r19 = multiply_folded r48, constant[156]
    56'h085c0160000000,  // 1979  r46 = move r11
    56'h085e0360000000,  // 1980  r47 = move r27
    56'h086202c0000000,  // 1981  r49 = move r22
    56'h08640560000001,  // 1982  r50 = move r43  +1
    56'h08660580000000   // 1983  r51 = move r44
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h086805a0000001,  // 1984  r52 = move r45  +1
    56'h6c0008000526c1,  // 1985  call _sum  +1
    56'h080800e0000000,  // 1986  r4 = move r7
    56'h081801e0000000,  // 1987  r12 = move r15
    56'h083802e0000000,  // 1988  r28 = move r23
    56'h086003e0000000,  // 1989  r48 = move r31
    56'h084a0080000000,  // 1990  r37 = move r4
    56'h8da98000002700,  // 1991  r20 = multiply_folded r48, constant[156]
    56'h085c0180000000,  // 1992  r46 = move r12
    56'h085e0380000000,  // 1993  r47 = move r28
    56'h086202c0000000,  // 1994  r49 = move r22
    56'h08640560000001,  // 1995  r50 = move r43  +1
    56'h08660580000000,  // 1996  r51 = move r44
    56'h086805a0000001,  // 1997  r52 = move r45  +1
    56'h6c0008000526c1,  // 1998  call _sum  +1
    56'h080a00e0000000,  // 1999  r5 = move r7
    56'h081a01e0000000,  // 2000  r13 = move r15
    56'h083a02e0000000,  // 2001  r29 = move r23
    56'h086003e0000000,  // 2002  r48 = move r31
    56'h084a00a0000000,  // 2003  r37 = move r5
    56'h8dab8000002700,  // 2004  r21 = multiply_folded r48, constant[156]
    56'h085c01a0000000,  // 2005  r46 = move r13
    56'h085e03a0000000,  // 2006  r47 = move r29
    56'h086202c0000000,  // 2007  r49 = move r22
    56'h08640560000001,  // 2008  r50 = move r43  +1
    56'h08660580000000,  // 2009  r51 = move r44
    56'h086805a0000001,  // 2010  r52 = move r45  +1
    56'h6c0008000526c1,  // 2011  call _sum  +1
    56'h080c00e0000000,  // 2012  r6 = move r7
    56'h081c01e0000000,  // 2013  r14 = move r15
    56'h083c02e0000000,  // 2014  r30 = move r23
    56'h086003e0000000,  // 2015  r48 = move r31
    56'h084a00c0000000,  // 2016  r37 = move r6
    56'h8dad8000002700,  // 2017  r22 = multiply_folded r48, constant[156]
    56'h085c01c0000000,  // 2018  r46 = move r14
    56'h085e03c0000000,  // 2019  r47 = move r30
    56'h086202c0000000,  // 2020  r49 = move r22
    56'h08640560000001,  // 2021  r50 = move r43  +1
    56'h08660580000000,  // 2022  r51 = move r44
    56'h086805a0000001,  // 2023  r52 = move r45  +1
    56'h6c0008000526c1,  // 2024  call _sum  +1
    56'h080e00e0000000,  // 2025  r7 = move r7
    56'h081e01e0000000,  // 2026  r15 = move r15
    56'h083e02e0000000,  // 2027  r31 = move r23
    56'h082e03e0000000,  // 2028  r23 = move r31
    56'h09ca0000000000,  // 2029  r37 = move constant[0]
    56'h8daeb800002700,  // 2030  r23 = multiply_folded r23, constant[156]
    56'h09d60000000800,  // 2031  r43 = move constant[32]
    56'h09d80000001000,  // 2032  r44 = move constant[64]
    56'h40040000107f00,  // 2033  f2 = test_bit other_digits, 252
    56'h942e0000000000,  // 2034  r23 = negate_modular r0
    56'h40060000103700,  // 2035  f3 = test_bit digits, 252
    56'h08dab804000000,  // 2036  r45 = move f2 ? r0 : r23
    56'h945c0540000000,  // 2037  r46 = negate_modular r42
    56'h945404a0000000,  // 2038  r42 = negate_modular r37
    56'h08cb7544000000,  // 2039  r37 = move f2 ? r42 : r46
    56'h08d554a6000000,  // 2040  r42 = move f3 ? r37 : r42
    56'h945c0580000000,  // 2041  r46 = negate_modular r44
    56'h8c4b6d40000000,  // 2042  r37 = multiply_folded r45, r42
    56'h08d97586000000,  // 2043  r44 = move f3 ? r44 : r46
    56'h8c544560000000,  // 2044  r42 = multiply_folded r8, r43
    56'h8c576d60000000,  // 2045  r43 = multiply_folded r45, r43
    56'h8c584540000000,  // 2046  r44 = multiply_folded r8, r42
    56'h8c572d80000000   // 2047  r43 = multiply_folded r37, r44
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h58020000003c04,  // 2048  c1 = count 240  +4
    56'h18595d80000000,  // 2049  r44 = add_modular r43, r44
    56'h1856c560000000,  // 2050  r43 = add_modular r24, r43
    56'h1c4ac560000000,  // 2051  r37 = subtract_modular r24, r43
    56'h1c5554a0000000,  // 2052  r42 = subtract_modular r42, r37
    56'h8c4b6560000000,  // 2053  r37 = multiply_folded r44, r43
    56'h8c552d40000000,  // 2054  r42 = multiply_folded r37, r42
    56'h8c575ca0000006,  // 2055  r43 = multiply_folded r43, r37  +6
    56'h90592ca0000000,  // 2056  r44 = square_folded r37
    56'h905b5540000000,  // 2057  r45 = square_folded r42
    56'h905d5d60000000,  // 2058  r46 = square_folded r43
    56'h18592ca0000001,  // 2059  r44 = add_modular r37, r37  +1
    56'h8c5f6540000002,  // 2060  r47 = multiply_folded r44, r42  +2
    56'h185d65a0000000,  // 2061  r46 = add_modular r44, r45
    56'h185f75c0000001,  // 2062  r47 = add_modular r46, r46  +1
    56'h1c5975e0000000,  // 2063  r44 = subtract_modular r46, r47
    56'h1c5b65a0000000,  // 2064  r45 = subtract_modular r44, r45
    56'h8c5965c0000000,  // 2065  r44 = multiply_folded r44, r46
    56'h8c597d80000000,  // 2066  r44 = multiply_folded r47, r44
    56'h8c5b75a0000001,  // 2067  r45 = multiply_folded r46, r45  +1
    56'h400408001042c0,  // 2068  f2 = test_bit c1, other_digits, 11
    56'h40080800104280,  // 2069  f4 = test_bit c1, other_digits, 10
    56'h40060800104240,  // 2070  f3 = test_bit c1, other_digits, 9
    56'h90596580000000,  // 2071  r44 = square_folded r44
    56'h905b6580000000,  // 2072  r45 = square_folded r44
    56'h90596da0000000,  // 2073  r44 = square_folded r45
    56'h18596580000000,  // 2074  r44 = add_modular r44, r44
    56'h40080800104200,  // 2075  f4 = test_bit c1, other_digits, 8
    56'h8c5965a0000000,  // 2076  r44 = multiply_folded r44, r45
    56'h48002040000240,  // 2077  index = start_index f4, f2, 9
    56'h4c001840000240,  // 2078  index = extend_index f3, f2, 9
    56'h185d6580000000,  // 2079  r46 = add_modular r44, r44
    56'h185f6d80000000,  // 2080  r47 = add_modular r45, r44
    56'h4c002040000240,  // 2081  index = extend_index f4, f2, 9
    56'h1c5b6d80000000,  // 2082  r45 = subtract_modular r45, r44
    56'h1c5b7dc0000000,  // 2083  r45 = subtract_modular r47, r46
    56'h8c5d7da0000000,  // 2084  r46 = multiply_folded r47, r45
    56'h8c5f65a0000000,  // 2085  r47 = multiply_folded r44, r45
    56'h8c616de0000000,  // 2086  r48 = multiply_folded r45, r47
    56'h09580000000000,  // 2087  r44 = move r[0 + index]
    56'h095a0200000002,  // 2088  r45 = move r[16 + index]  +2
    56'h905f75c0000000,  // 2089  r47 = square_folded r46
    56'h90617de0000000,  // 2090  r48 = square_folded r47
    56'h90638600000000,  // 2091  r49 = square_folded r48
    56'h185f7de0000000,  // 2092  r47 = add_modular r47, r47
    56'h945c0580000000,  // 2093  r46 = negate_modular r44
    56'h8c5f7dc0000002,  // 2094  r47 = multiply_folded r47, r46  +2
    56'h186385e0000000,  // 2095  r49 = add_modular r48, r47
    56'h18658e20000001,  // 2096  r50 = add_modular r49, r49  +1
    56'h1c6185e0000000,  // 2097  r48 = subtract_modular r48, r47
    56'h1c618e40000000,  // 2098  r48 = subtract_modular r49, r50
    56'h8c5f8e00000000,  // 2099  r47 = multiply_folded r49, r48
    56'h8c618620000000,  // 2100  r48 = multiply_folded r48, r49
    56'h8c617e00000000,  // 2101  r48 = multiply_folded r47, r48
    56'h08d97584000000,  // 2102  r44 = move f2 ? r44 : r46
    56'h095c0100000002,  // 2103  r46 = move r[8 + index]  +2
    56'h90617de0000000,  // 2104  r48 = square_folded r47
    56'h90638600000000,  // 2105  r49 = square_folded r48
    56'h90638600000000,  // 2106  r49 = square_folded r48
    56'h18618600000000,  // 2107  r48 = add_modular r48, r48
    56'h945e05a0000000,  // 2108  r47 = negate_modular r45
    56'h8c6185e0000002,  // 2109  r48 = multiply_folded r48, r47  +2
    56'h18658e20000000,  // 2110  r50 = add_modular r49, r49
    56'h18678e00000001   // 2111  r51 = add_modular r49, r48  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h1c638e00000000,  // 2112  r49 = subtract_modular r49, r48
    56'h1c659e40000000,  // 2113  r50 = subtract_modular r51, r50
    56'h8c5f9e20000000,  // 2114  r47 = multiply_folded r51, r49
    56'h8c619660000000,  // 2115  r48 = multiply_folded r50, r51
    56'h8c618620000000,  // 2116  r48 = multiply_folded r48, r49
    56'h08db7da4000000,  // 2117  r45 = move f2 ? r45 : r47
    56'h8c5b8640000000,  // 2118  r45 = multiply_folded r48, r50
    56'h400a08000ffa80,  // 2119  f5 = test_bit c1, digits, 10
    56'h400608000ffa40,  // 2120  f3 = test_bit c1, digits, 9
    56'h8c597dc0000000,  // 2121  r44 = multiply_folded r47, r46
    56'h8d5b8300000000,  // 2122  r45 = multiply_folded r48, r[24 + index]
    56'h8c5d85a0000000,  // 2123  r46 = multiply_folded r48, r45
    56'h8c5f7d80000000,  // 2124  r47 = multiply_folded r47, r44
    56'h8c616d80000000,  // 2125  r48 = multiply_folded r45, r44
    56'h8c636dc0000000,  // 2126  r49 = multiply_folded r45, r46
    56'h400408000ffac0,  // 2127  f2 = test_bit c1, digits, 11
    56'h400808000ffa00,  // 2128  f4 = test_bit c1, digits, 8
    56'h400a08000ff9c0,  // 2129  f5 = test_bit c1, digits, 7
    56'h400c08000ff980,  // 2130  f6 = test_bit c1, digits, 6
    56'h48002840000240,  // 2131  index = start_index f5, f2, 9
    56'h185b6dc0000000,  // 2132  r45 = add_modular r45, r46
    56'h1c596dc0000000,  // 2133  r44 = subtract_modular r45, r46
    56'h1c5d6600000000,  // 2134  r46 = subtract_modular r44, r48
    56'h185d8de0000000,  // 2135  r46 = add_modular r49, r47
    56'h8c5965c0000000,  // 2136  r44 = multiply_folded r44, r46
    56'h8c5b75a0000000,  // 2137  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2138  r46 = multiply_folded r45, r44
    56'h4c001840000240,  // 2139  index = extend_index f3, f2, 9
    56'h4c002040000240,  // 2140  index = extend_index f4, f2, 9
    56'h4c002840000240,  // 2141  index = extend_index f5, f2, 9
    56'h4c003040000240,  // 2142  index = extend_index f6, f2, 9
    56'h905b6580000000,  // 2143  r45 = square_folded r44
    56'h905d6da0000000,  // 2144  r46 = square_folded r45
    56'h905f75c0000000,  // 2145  r47 = square_folded r46
    56'h185b6da0000000,  // 2146  r45 = add_modular r45, r45
    56'h0a580000001000,  // 2147  r44 = move constant[64 + index]
    56'h8c616d80000002,  // 2148  r48 = multiply_folded r45, r44  +2
    56'h185f75a0000000,  // 2149  r47 = add_modular r46, r45
    56'h18617de0000001,  // 2150  r48 = add_modular r47, r47  +1
    56'h1c5b7e00000000,  // 2151  r45 = subtract_modular r47, r48
    56'h1c5d75a0000000,  // 2152  r46 = subtract_modular r46, r45
    56'h8c5f85a0000000,  // 2153  r47 = multiply_folded r48, r45
    56'h8c617dc0000000,  // 2154  r48 = multiply_folded r47, r46
    56'h8c636de0000000,  // 2155  r49 = multiply_folded r45, r47
    56'h0a5a0000000000,  // 2156  r45 = move constant[0 + index]
    56'h945c0580000002,  // 2157  r46 = negate_modular r44  +2
    56'h90657de0000000,  // 2158  r50 = square_folded r47
    56'h90618600000000,  // 2159  r48 = square_folded r48
    56'h90638e20000000,  // 2160  r49 = square_folded r49
    56'h945e05a0000000,  // 2161  r47 = negate_modular r45
    56'h18637de0000000,  // 2162  r49 = add_modular r47, r47
    56'h400608001041c0,  // 2163  f3 = test_bit c1, other_digits, 7
    56'h40080800104180,  // 2164  f4 = test_bit c1, other_digits, 6
    56'h8c638e00000000,  // 2165  r49 = multiply_folded r49, r48
    56'h1c619600000000,  // 2166  r48 = subtract_modular r50, r48
    56'h18599600000000,  // 2167  r44 = add_modular r50, r48
    56'h08dd7584000000,  // 2168  r46 = move f2 ? r44 : r46
    56'h18638e20000000,  // 2169  r49 = add_modular r49, r49
    56'h8c5b6600000000,  // 2170  r45 = multiply_folded r44, r48
    56'h1c616620000000,  // 2171  r48 = subtract_modular r44, r49
    56'h8c5b8e00000000,  // 2172  r45 = multiply_folded r49, r48
    56'h8c5b8e00000000,  // 2173  r45 = multiply_folded r49, r48
    56'h08d97da4000000,  // 2174  r44 = move f2 ? r45 : r47
    56'h8c598580000000   // 2175  r44 = multiply_folded r48, r44
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h0a5e0000000800,  // 2176  r47 = move constant[32 + index]
    56'h8c5b6d80000000,  // 2177  r45 = multiply_folded r45, r44
    56'h8c5d6de0000000,  // 2178  r46 = multiply_folded r45, r47
    56'h8c5f6dc0000000,  // 2179  r47 = multiply_folded r45, r46
    56'h8c616de0000000,  // 2180  r48 = multiply_folded r45, r47
    56'h8c636d80000000,  // 2181  r49 = multiply_folded r45, r44
    56'h40040800104140,  // 2182  f2 = test_bit c1, other_digits, 5
    56'h40040800104100,  // 2183  f2 = test_bit c1, other_digits, 4
    56'h48002060000240,  // 2184  index = start_index f4, f3, 9
    56'h4c001060000240,  // 2185  index = extend_index f2, f3, 9
    56'h4c001060000240,  // 2186  index = extend_index f2, f3, 9
    56'h185965e0000000,  // 2187  r44 = add_modular r44, r47
    56'h1c5d65e0000000,  // 2188  r46 = subtract_modular r44, r47
    56'h1c5b7620000000,  // 2189  r45 = subtract_modular r46, r49
    56'h185f85a0000000,  // 2190  r47 = add_modular r48, r45
    56'h8c5d65c0000000,  // 2191  r46 = multiply_folded r44, r46
    56'h8c5d7d80000000,  // 2192  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  // 2193  r47 = multiply_folded r46, r45
    56'h09580000000000,  // 2194  r44 = move r[0 + index]
    56'h095a0200000002,  // 2195  r45 = move r[16 + index]  +2
    56'h905d75c0000000,  // 2196  r46 = square_folded r46
    56'h905d75c0000000,  // 2197  r46 = square_folded r46
    56'h185d75c0000000,  // 2198  r46 = add_modular r46, r46
    56'h90617de0000000,  // 2199  r48 = square_folded r47
    56'h8c6375e0000002,  // 2200  r49 = multiply_folded r46, r47  +2
    56'h185f75c0000002,  // 2201  r47 = add_modular r46, r46  +2
    56'h185d7600000000,  // 2202  r46 = add_modular r46, r48
    56'h1c5f7600000000,  // 2203  r47 = subtract_modular r46, r48
    56'h1c5f75e0000000,  // 2204  r47 = subtract_modular r46, r47
    56'h8c6175e0000000,  // 2205  r48 = multiply_folded r46, r47
    56'h8c638de0000000,  // 2206  r49 = multiply_folded r49, r47
    56'h8c657dc0000000,  // 2207  r50 = multiply_folded r47, r46
    56'h945c05a0000000,  // 2208  r46 = negate_modular r45
    56'h095e0100000002,  // 2209  r47 = move r[8 + index]  +2
    56'h90618600000000,  // 2210  r48 = square_folded r48
    56'h90658e20000000,  // 2211  r50 = square_folded r49
    56'h90679640000000,  // 2212  r51 = square_folded r50
    56'h94620580000000,  // 2213  r49 = negate_modular r44
    56'h18658e20000001,  // 2214  r50 = add_modular r49, r49  +1
    56'h8c679600000001,  // 2215  r51 = multiply_folded r50, r48  +1
    56'h1c619600000000,  // 2216  r48 = subtract_modular r50, r48
    56'h18659600000000,  // 2217  r50 = add_modular r50, r48
    56'h18679e60000000,  // 2218  r51 = add_modular r51, r51
    56'h8c5b9600000000,  // 2219  r45 = multiply_folded r50, r48
    56'h1c619660000000,  // 2220  r48 = subtract_modular r50, r51
    56'h8c5b9e00000000,  // 2221  r45 = multiply_folded r51, r48
    56'h8c5b9e00000000,  // 2222  r45 = multiply_folded r51, r48
    56'h08d98d86000000,  // 2223  r44 = move f3 ? r44 : r49
    56'h8c598640000000,  // 2224  r44 = multiply_folded r48, r50
    56'h08dd75a6000000,  // 2225  r46 = move f3 ? r45 : r46
    56'h8c596de0000000,  // 2226  r44 = multiply_folded r45, r47
    56'h8c5b6d80000000,  // 2227  r45 = multiply_folded r45, r44
    56'h8c5d6dc0000000,  // 2228  r46 = multiply_folded r45, r46
    56'h8c5f6de0000000,  // 2229  r47 = multiply_folded r45, r47
    56'h8c616d80000000,  // 2230  r48 = multiply_folded r45, r44
    56'h8d596300000002,  // 2231  r44 = multiply_folded r44, r[24 + index]  +2
    56'h400408000ff940,  // 2232  f2 = test_bit c1, digits, 5
    56'h400608000ff8c0,  // 2233  f3 = test_bit c1, digits, 3
    56'h400808000ff880,  // 2234  f4 = test_bit c1, digits, 2
    56'h1c616600000000,  // 2235  r48 = subtract_modular r44, r48
    56'h1c5965c0000000,  // 2236  r44 = subtract_modular r44, r46
    56'h185b65c0000000,  // 2237  r45 = add_modular r44, r46
    56'h185d7da0000000,  // 2238  r46 = add_modular r47, r45
    56'h8c596600000000   // 2239  r44 = multiply_folded r44, r48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h8c5b75a0000000,  // 2240  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2241  r46 = multiply_folded r45, r44
    56'h400a08000ff900,  // 2242  f5 = test_bit c1, digits, 4
    56'h400a08000ff840,  // 2243  f5 = test_bit c1, digits, 1
    56'h400c08000ff800,  // 2244  f6 = test_bit c1, digits
    56'h48002840000240,  // 2245  index = start_index f5, f2, 9
    56'h90596580000000,  // 2246  r44 = square_folded r44
    56'h905b6da0000000,  // 2247  r45 = square_folded r45
    56'h905d75c0000000,  // 2248  r46 = square_folded r46
    56'h185b6da0000000,  // 2249  r45 = add_modular r45, r45
    56'h4c001840000240,  // 2250  index = extend_index f3, f2, 9
    56'h8c5f6d80000000,  // 2251  r47 = multiply_folded r45, r44
    56'h4c002040000240,  // 2252  index = extend_index f4, f2, 9
    56'h4c002840000240,  // 2253  index = extend_index f5, f2, 9
    56'h185d6d80000000,  // 2254  r46 = add_modular r45, r44
    56'h185f75c0000000,  // 2255  r47 = add_modular r46, r46
    56'h4c003040000240,  // 2256  index = extend_index f6, f2, 9
    56'h1c5975e0000000,  // 2257  r44 = subtract_modular r46, r47
    56'h1c5b6d80000000,  // 2258  r45 = subtract_modular r45, r44
    56'h8c5d7d80000000,  // 2259  r46 = multiply_folded r47, r44
    56'h8c5f65c0000000,  // 2260  r47 = multiply_folded r44, r46
    56'h8c5f75a0000000,  // 2261  r47 = multiply_folded r46, r45
    56'h0a580000000000,  // 2262  r44 = move constant[0 + index]
    56'h0a5a0000001002,  // 2263  r45 = move constant[64 + index]  +2
    56'h905f75c0000000,  // 2264  r47 = square_folded r46
    56'h90617de0000000,  // 2265  r48 = square_folded r47
    56'h90617de0000000,  // 2266  r48 = square_folded r47
    56'h185d75c0000000,  // 2267  r46 = add_modular r46, r46
    56'h945c05a0000000,  // 2268  r46 = negate_modular r45
    56'h8c6375e0000001,  // 2269  r49 = multiply_folded r46, r47  +1
    56'h400608001040c0,  // 2270  f3 = test_bit c1, other_digits, 3
    56'h18638600000000,  // 2271  r49 = add_modular r48, r48
    56'h18657e00000000,  // 2272  r50 = add_modular r47, r48
    56'h40080800104080,  // 2273  f4 = test_bit c1, other_digits, 2
    56'h1c5f9620000000,  // 2274  r47 = subtract_modular r50, r49
    56'h1c617e00000000,  // 2275  r48 = subtract_modular r47, r48
    56'h8c5f8de0000000,  // 2276  r47 = multiply_folded r49, r47
    56'h8c619600000000,  // 2277  r48 = multiply_folded r50, r48
    56'h8c637e40000000,  // 2278  r49 = multiply_folded r47, r50
    56'h08db75a4000000,  // 2279  r45 = move f2 ? r45 : r46
    56'h945c0580000000,  // 2280  r46 = negate_modular r44
    56'h400a0800104040,  // 2281  f5 = test_bit c1, other_digits, 1
    56'h400c0800104000,  // 2282  f6 = test_bit c1, other_digits
    56'h90617de0000000,  // 2283  r48 = square_folded r47
    56'h90638600000000,  // 2284  r49 = square_folded r48
    56'h90598e20000000,  // 2285  r44 = square_folded r49
    56'h185f7de0000000,  // 2286  r47 = add_modular r47, r47
    56'h0a5e0000000800,  // 2287  r47 = move constant[32 + index]
    56'h8c597e00000000,  // 2288  r44 = multiply_folded r47, r48
    56'h48002060000240,  // 2289  index = start_index f4, f3, 9
    56'h4c002860000240,  // 2290  index = extend_index f5, f3, 9
    56'h08dd7584000000,  // 2291  r46 = move f2 ? r44 : r46
    56'h18658620000000,  // 2292  r50 = add_modular r48, r49
    56'h4c003060000240,  // 2293  index = extend_index f6, f3, 9
    56'h18616580000000,  // 2294  r48 = add_modular r44, r44
    56'h1c618620000000,  // 2295  r48 = subtract_modular r48, r49
    56'h1c619600000000,  // 2296  r48 = subtract_modular r50, r48
    56'h8c639600000000,  // 2297  r49 = multiply_folded r50, r48
    56'h8c658640000000,  // 2298  r50 = multiply_folded r48, r50
    56'h8c656600000000,  // 2299  r50 = multiply_folded r44, r48
    56'h09580000000000,  // 2300  r44 = move r[0 + index]
    56'h09600200000002,  // 2301  r48 = move r[16 + index]  +2
    56'h90638e20000000,  // 2302  r49 = square_folded r49
    56'h90679640000000   // 2303  r51 = square_folded r50
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h90679640000000,  // 2304  r51 = square_folded r50
    56'h94640600000000,  // 2305  r50 = negate_modular r48
    56'h18679640000001,  // 2306  r51 = add_modular r50, r50  +1
    56'h8c699e20000001,  // 2307  r52 = multiply_folded r51, r49  +1
    56'h18699e60000000,  // 2308  r52 = add_modular r51, r51
    56'h18639e20000000,  // 2309  r49 = add_modular r51, r49
    56'h1c679e20000001,  // 2310  r51 = subtract_modular r51, r49  +1
    56'h1c6b8e80000000,  // 2311  r53 = subtract_modular r49, r52
    56'h8c638e60000000,  // 2312  r49 = multiply_folded r49, r51
    56'h946c0580000000,  // 2313  r54 = negate_modular r44
    56'h8c63a6a0000000,  // 2314  r49 = multiply_folded r52, r53
    56'h08e19606000000,  // 2315  r48 = move f3 ? r48 : r50
    56'h8c5da660000001,  // 2316  r46 = multiply_folded r52, r51  +1
    56'h8c5bae20000000,  // 2317  r45 = multiply_folded r53, r49
    56'h8c5d8dc0000000,  // 2318  r46 = multiply_folded r49, r46
    56'h8c5f8de0000000,  // 2319  r47 = multiply_folded r49, r47
    56'h8c638dc0000000,  // 2320  r49 = multiply_folded r49, r46
    56'h8c658de0000000,  // 2321  r50 = multiply_folded r49, r47
    56'h8c5f75a0000005,  // 2322  r47 = multiply_folded r46, r45  +5
    56'h1c637e20000000,  // 2323  r49 = subtract_modular r47, r49
    56'h1c5b6de0000000,  // 2324  r45 = subtract_modular r45, r47
    56'h185f6de0000000,  // 2325  r47 = add_modular r45, r47
    56'h8c596e20000000,  // 2326  r44 = multiply_folded r45, r49
    56'h185b95c0000000,  // 2327  r45 = add_modular r50, r46
    56'h8c597da0000000,  // 2328  r44 = multiply_folded r47, r45
    56'h8c596de0000000,  // 2329  r44 = multiply_folded r45, r47
    56'h095a0100000000,  // 2330  r45 = move r[8 + index]
    56'h8c596e20000000,  // 2331  r44 = multiply_folded r45, r49
    56'h08ddb586000000,  // 2332  r46 = move f3 ? r44 : r54
    56'h8c5965a0000000,  // 2333  r44 = multiply_folded r44, r45
    56'h8c5b65c0000000,  // 2334  r45 = multiply_folded r44, r46
    56'h8d5d6300000000,  // 2335  r46 = multiply_folded r44, r[24 + index]
    56'h8c5f65c0000000,  // 2336  r47 = multiply_folded r44, r46
    56'h8c6165a0000000,  // 2337  r48 = multiply_folded r44, r45
    56'h8c596600000005,  // 2338  r44 = multiply_folded r44, r48  +5
    56'h1c5b65e0000000,  // 2339  r45 = subtract_modular r44, r47
    56'h185f85a0000000,  // 2340  r47 = add_modular r48, r45
    56'h18597580000000,  // 2341  r44 = add_modular r46, r44
    56'h1c5d7580000000,  // 2342  r46 = subtract_modular r46, r44
    56'h8c4b7d80000000,  // 2343  r37 = multiply_folded r47, r44
    56'h8c5575a0000000,  // 2344  r42 = multiply_folded r46, r45
    56'h8c5765c0000002,  // 2345  r43 = multiply_folded r44, r46  +2
    56'h60000980020201,  // 2346  loop c1 to 2056  +1
    56'h00000000000001,  // 2347  nop  +1
    56'h09d00000002340,  // 2348  r40 = move #1
    56'h084e04c0000000,  // 2349  r39 = move r38
    56'h08520400000001,  // 2350  r41 = move r32  +1
    56'h6c000800052341,  // 2351  call doubled  +1
    56'h084e0420000000,  // 2352  r39 = move r33
    56'h08520440000000,  // 2353  r41 = move r34
    56'h08500460000001,  // 2354  r40 = move r35  +1
    56'h6c000800052341,  // 2355  call doubled  +1
    56'h084e0420000000,  // 2356  r39 = move r33
    56'h08520440000000,  // 2357  r41 = move r34
    56'h08500460000001,  // 2358  r40 = move r35  +1
    56'h6c000800052341,  // 2359  call doubled  +1
    56'h084e0420000000,  // 2360  r39 = move r33
    56'h08520440000000,  // 2361  r41 = move r34
    56'h08500460000001,  // 2362  r40 = move r35  +1
    56'h6c000800052341,  // 2363  call doubled  +1
    56'h08000420000000,  // 2364  r0 = move r33
    56'h08020440000000,  // 2365  r1 = move r34
    56'h08000460000000,  // 2366  r0 = move r35
    56'h8c000560000000   // 2367  r0 = multiply_folded r0, r43
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h8c032800000000,  // 2368  r1 = multiply_folded r37, r0
    56'h8c015000000001,  // 2369  r0 = multiply_folded r42, r0  +1
    56'h8c020d60000000,  // 2370  r1 = multiply_folded r1, r43
    56'h8c015800000002,  // 2371  r0 = multiply_folded r43, r0  +2
    56'h1c020800000001,  // 2372  r1 = subtract_modular r1, r0  +1
    56'h38040020000000,  // 2373  f2 = test_zero r1
    56'h1c000020000000,  // 2374  r0 = subtract_modular r0, r1
    56'h38060000000000,  // 2375  f3 = test_zero r0
    56'h38080000000001,  // 2376  f4 = test_zero r0  +1
    56'h440618600000c0,  // 2377  f3 = logic f3, f3, 3
    56'h44041080000200,  // 2378  f2 = logic f2, f4, 8
    56'h44041060000200,  // 2379  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2380  f2 = logic f2, f2, 12
    56'h70000000000001,  // 2381  return  +1
    // point_mul
    56'h58040000000500,  // 2382  c2 = count 20
    56'h7800122000002c,  // 2383  random = seed c2  +44
    56'h6c0010000130c1,  // 2384  call scrub  +1
    56'h58040000000800,  // 2385  c2 = count 32
    56'h78001300034002,  // 2386  key = refresh c2  +2
    56'h6c001000052ac1,  // 2387  call _selected_reaches_n  +1
    56'h44021000000300,  // 2388  f1 = logic f2, 12
    56'h68000002025601,  // 2389  skip to 2392 unless f1  +1
    56'h740000000001c0,  // 2390  report 7
    56'h7c000000000000,  // 2391  halt
    56'h6c002000052fc1,  // 2392  call _is_on_curve  +1
    56'h44021000000300,  // 2393  f1 = logic f2, 12
    56'h6c002000052fc1,  // 2394  call _is_on_curve  +1
    56'h44041000000300,  // 2395  f2 = logic f2, 12
    56'h44040840000180,  // 2396  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2397  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2398  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2399  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2400  report f2, 15
    56'h440208200000c0,  // 2401  f1 = logic f1, f1, 3
    56'h68000002025941,  // 2402  skip to 2405 unless f1  +1
    56'h740000000001c0,  // 2403  report 7
    56'h7c000000000000,  // 2404  halt
    56'h50000000026800,  // 2405  loaded = load checks_subgroup
    56'h00000000000000,  // 2406  nop
    56'h0a800000000001,  // 2407  r0 = move loaded  +1
    56'h38020000000002,  // 2408  f1 = test_zero r0  +2
    56'h440208200000c0,  // 2409  f1 = logic f1, f1, 3
    56'h50000000026800,  // 2410  loaded = load checks_subgroup
    56'h00000000000000,  // 2411  nop
    56'h0a800000000001,  // 2412  r0 = move loaded  +1
    56'h38040000000002,  // 2413  f2 = test_zero r0  +2
    56'h440410400000c0,  // 2414  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2415  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2416  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2417  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2418  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2419  report f2, 15
    56'h68000002026081,  // 2420  skip to 2434 unless f1  +1
    56'h6c0020000537c1,  // 2421  call _has_order_n  +1
    56'h44021000000300,  // 2422  f1 = logic f2, 12
    56'h6c0020000537c1,  // 2423  call _has_order_n  +1
    56'h44041000000300,  // 2424  f2 = logic f2, 12
    56'h44040840000180,  // 2425  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2426  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2427  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2428  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2429  report f2, 15
    56'h440208200000c0,  // 2430  f1 = logic f1, f1, 3
    56'h68000002026081   // 2431  skip to 2434 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h740000000001c0,  // 2432  report 7
    56'h7c000000000000,  // 2433  halt
    56'h58040000000500,  // 2434  c2 = count 20
    56'h78001200010b02,  // 2435  factor = entropy c2  +2
    56'h6c001000053f81,  // 2436  call multiple_of_n  +1
    56'h50000000004407,  // 2437  loaded = load blinded  +7
    56'h00000000000000,  // 2438  nop
    56'h0a800000000001,  // 2439  r0 = move loaded  +1
    56'h54000000004747,  // 2440  witness = store r0  +7
    56'h50000000004604,  // 2441  loaded = load blinded, 8  +4
    56'h00000000000000,  // 2442  nop
    56'h0a800000000001,  // 2443  r0 = move loaded  +1
    56'h54000000004944,  // 2444  witness = store r0, 8  +4
    56'h00000000000001,  // 2445  nop  +1
    56'h6c001000053f81,  // 2446  call multiple_of_n  +1
    56'h50000000004407,  // 2447  loaded = load blinded  +7
    56'h00000000000000,  // 2448  nop
    56'h0a800000000000,  // 2449  r0 = move loaded
    56'h50000000004747,  // 2450  loaded = load witness  +7
    56'h00000000000000,  // 2451  nop
    56'h16800000000001,  // 2452  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2453  f1 = test_zero r0  +2
    56'h44020820000300,  // 2454  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2455  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2456  report f1, 15
    56'h50000000004604,  // 2457  loaded = load blinded, 8  +4
    56'h00000000000000,  // 2458  nop
    56'h0a800000000000,  // 2459  r0 = move loaded
    56'h50000000004944,  // 2460  loaded = load witness, 8  +4
    56'h00000000000000,  // 2461  nop
    56'h16800000000001,  // 2462  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2463  f1 = test_zero r0  +2
    56'h44020820000300,  // 2464  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2465  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2466  report f1, 15
    56'h6c0010000130c1,  // 2467  call scrub  +1
    56'h58040000000d00,  // 2468  c2 = count 52
    56'h78001340011002,  // 2469  blinded = add_shares c2  +2
    56'h6c001000054b41,  // 2470  call _one_if_p_folds  +1
    56'h54000000008440,  // 2471  folds = store r0
    56'h00000000000001,  // 2472  nop  +1
    56'h6c001000054b41,  // 2473  call _one_if_p_folds  +1
    56'h08000000000000,  // 2474  r0 = move r0
    56'h50000000008440,  // 2475  loaded = load folds
    56'h00000000000000,  // 2476  nop
    56'h16800000000001,  // 2477  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2478  f1 = test_zero r0  +2
    56'h44020820000300,  // 2479  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2480  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2481  report f1, 15
    56'h40020000108802,  // 2482  f1 = test_bit folds  +2
    56'h68000002027501,  // 2483  skip to 2516 unless f1  +1
    56'h6c001000054ec1,  // 2484  call _modulo_p  +1
    56'h08040220000000,  // 2485  r2 = move r17
    56'h0b000000000001,  // 2486  r0 = move random  +1
    56'h8c000040000006,  // 2487  r0 = multiply_folded r0, r2  +6
    56'h38020000000002,  // 2488  f1 = test_zero r0  +2
    56'h54800042008487,  // 2489  model_factor = store f1 ? r2 : r0  +7
    56'h50000000001447,  // 2490  loaded = load operand0  +7
    56'h00000000000000,  // 2491  nop
    56'h0a800000000001,  // 2492  r0 = move loaded  +1
    56'h8c080040000000,  // 2493  r4 = multiply_folded r0, r2
    56'h50000000001647,  // 2494  loaded = load operand1  +7
    56'h00000000000000   // 2495  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h0a800000000001,  // 2496  r0 = move loaded  +1
    56'h8c0a0040000006,  // 2497  r5 = multiply_folded r0, r2  +6
    56'h6c001000055081,  // 2498  call _store  +1
    56'h6c001000054ec1,  // 2499  call _modulo_p  +1
    56'h08000220000000,  // 2500  r0 = move r17
    56'h50000000001447,  // 2501  loaded = load operand0  +7
    56'h00000000000000,  // 2502  nop
    56'h0a820000000001,  // 2503  r1 = move loaded  +1
    56'h8c020800000000,  // 2504  r1 = multiply_folded r1, r0
    56'h50000000001647,  // 2505  loaded = load operand1  +7
    56'h00000000000000,  // 2506  nop
    56'h0a840000000001,  // 2507  r2 = move loaded  +1
    56'h8c041000000006,  // 2508  r2 = multiply_folded r2, r0  +6
    56'h6c001000055701,  // 2509  call _check  +1
    56'h6c002000056441,  // 2510  call _ladder  +1
    56'h08000000000000,  // 2511  r0 = move r0
    56'h08020020000000,  // 2512  r1 = move r1
    56'h08040040000000,  // 2513  r2 = move r2
    56'h44021000000300,  // 2514  f1 = logic f2, 12
    56'h6c002800059581,  // 2515  call _release  +1
    56'h40020000108802,  // 2516  f1 = test_bit folds  +2
    56'h440208200000c0,  // 2517  f1 = logic f1, f1, 3
    56'h68000002027dc1,  // 2518  skip to 2551 unless f1  +1
    56'h6c0010000597c1,  // 2519  call _modulo_p  +1
    56'h080400a0000000,  // 2520  r2 = move r5
    56'h0b020000000001,  // 2521  r1 = move random  +1
    56'h24020840000000,  // 2522  r1 = multiply_short r1, r2
    56'h50000000001447,  // 2523  loaded = load operand0  +7
    56'h00000000000000,  // 2524  nop
    56'h0a820000000001,  // 2525  r1 = move loaded  +1
    56'h240c0840000001,  // 2526  r6 = multiply_short r1, r2  +1
    56'h38020020000002,  // 2527  f1 = test_zero r1  +2
    56'h54800842008487,  // 2528  model_factor = store f1 ? r2 : r1  +7
    56'h50000000001647,  // 2529  loaded = load operand1  +7
    56'h00000000000000,  // 2530  nop
    56'h0a820000000001,  // 2531  r1 = move loaded  +1
    56'h240e084000000d,  // 2532  r7 = multiply_short r1, r2  +13
    56'h6c001000059b41,  // 2533  call _store  +1
    56'h6c0010000597c1,  // 2534  call _modulo_p  +1
    56'h080000a0000000,  // 2535  r0 = move r5
    56'h50000000001447,  // 2536  loaded = load operand0  +7
    56'h00000000000000,  // 2537  nop
    56'h0a820000000001,  // 2538  r1 = move loaded  +1
    56'h24020800000000,  // 2539  r1 = multiply_short r1, r0
    56'h50000000001647,  // 2540  loaded = load operand1  +7
    56'h00000000000000,  // 2541  nop
    56'h0a820000000001,  // 2542  r1 = move loaded  +1
    56'h2404080000000d,  // 2543  r2 = multiply_short r1, r0  +13
    56'h6c00100005a241,  // 2544  call _check  +1
    56'h6c00200005afc1,  // 2545  call _ladder  +1
    56'h08000000000000,  // 2546  r0 = move r0
    56'h08020020000000,  // 2547  r1 = move r1
    56'h08040040000000,  // 2548  r2 = move r2
    56'h44021000000300,  // 2549  f1 = logic f2, 12
    56'h6c00280005e181,  // 2550  call _release  +1
    56'h70000800000001,  // 2551  return  +1
    // given_digest
    56'h50000000002440,  // 2552  loaded = load operand5
    56'h00000000000000,  // 2553  nop
    56'h0a800000000001,  // 2554  r0 = move loaded  +1
    56'h158000000027c1,  // 2555  r0 = subtract r0, #32  +1
    56'h38020000000002,  // 2556  f1 = test_zero r0  +2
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
    56'h38040000000002,  // 2561  f2 = test_zero r0  +2
    56'h44040840000180,  // 2562  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2563  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2564  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2565  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2566  report f2, 15
    56'h440208200000c0,  // 2567  f1 = logic f1, f1, 3
    56'h68000002028541,  // 2568  skip to 2581 unless f1  +1
    56'h6c00080005e3c1,  // 2569  call _digest_misfits  +1
    56'h44021000000300,  // 2570  f1 = logic f2, 12
    56'h6c00080005e3c1,  // 2571  call _digest_misfits  +1
    56'h44041000000300,  // 2572  f2 = logic f2, 12
    56'h44040840000180,  // 2573  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2574  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2575  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2576  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2577  report f2, 15
    56'h68000002028541,  // 2578  skip to 2581 unless f1  +1
    56'h74000000000200,  // 2579  report 8
    56'h7c000000000000,  // 2580  halt
    56'h70000000000001,  // 2581  return  +1
    // sign
    56'h58020000000500,  // 2582  c1 = count 20
    56'h78000a2000002c,  // 2583  random = seed c1  +44
    56'h6c0010000130c1,  // 2584  call scrub  +1
    56'h6c00080005ec81,  // 2585  call _draw_nonce  +1
    56'h6c000800029981,  // 2586  call _sign  +1
    56'h44020800000300,  // 2587  f1 = logic f1, 12
    56'h440208200000c0,  // 2588  f1 = logic f1, f1, 3
    56'h74000002000380,  // 2589  report f1, 14
    56'h70000000000001,  // 2590  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000800,  // 2591  c1 = count 32
    56'h78000b20000002,  // 2592  nonce = split c1  +2
    56'h6c0010000130c1,  // 2593  call scrub  +1
    56'h70000000000001,  // 2594  return  +1
    // selected_is_scalar
    56'h09800000002341,  // 2595  r0 = move #1  +1
    56'h54000000008687,  // 2596  bound = store r0  +7
    56'h00000000000001,  // 2597  nop  +1
    56'h09800000002340,  // 2598  r0 = move #1
    56'h50000000008687,  // 2599  loaded = load bound  +7
    56'h00000000000000,  // 2600  nop
    56'h16800000000001,  // 2601  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2602  f1 = test_zero r0  +2
    56'h44020820000300,  // 2603  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2604  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2605  report f1, 15
    56'h58040000000900,  // 2606  c2 = count 36
    56'h78001380021a02,  // 2607  bound = compare_shares c2  +2
    56'h40020000111002,  // 2608  f1 = test_bit verdict  +2
    56'h44020820000300,  // 2609  f1 = logic f1, f1, 12
    56'h6c001000052ac1,  // 2610  call _selected_reaches_n  +1
    56'h44041000000300,  // 2611  f2 = logic f2, 12
    56'h440410400000c0,  // 2612  f2 = logic f2, f2, 3
    56'h44020840000200,  // 2613  f1 = logic f1, f2, 8
    56'h70001800000001,  // 2614  return  +1
    // multiple_of_n
    56'h50000000022002,  // 2615  loaded = load n  +2
    56'h098000000021c0,  // 2616  r0 = move #0
    56'h0a820000000000,  // 2617  r1 = move loaded
    56'h500000000220c2,  // 2618  loaded = load n, 3  +2
    56'h09840000002800,  // 2619  r2 = move constant[160]
    56'h0a860000000000,  // 2620  r3 = move loaded
    56'h50000000022181,  // 2621  loaded = load n, 6  +1
    56'h00000000000000,  // 2622  nop
    56'h0a880000000000   // 2623  r4 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h500000000042c2,  // 2624  loaded = load factor  +2
    56'h00000000000000,  // 2625  nop
    56'h0a8a0000000000,  // 2626  r5 = move loaded
    56'h50000000004381,  // 2627  loaded = load factor, 3  +1
    56'h00000000000000,  // 2628  nop
    56'h0a8c0000000001,  // 2629  r6 = move loaded  +1
    56'h2c001040000000,  // 2630  set_modulus r2, r2
    56'h240208a0000000,  // 2631  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2632  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2633  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2634  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 2635  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2636  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 2637  blinded = store r1  +6
    56'h00000000000001,  // 2638  nop  +1
    56'h500000000044c3,  // 2639  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 2640  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 2641  r4 = move loaded  +1
    56'h18002000000001,  // 2642  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2643  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 2644  blinded = store r0, 3  +6
    56'h00000000000001,  // 2645  nop  +1
    56'h50000000004583,  // 2646  loaded = load blinded, 6  +3
    56'h00000000000000,  // 2647  nop
    56'h0a840000000001,  // 2648  r2 = move loaded  +1
    56'h18041060000001,  // 2649  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2650  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 2651  blinded = store r1, 6  +5
    56'h00000000000001,  // 2652  nop  +1
    56'h50000000004642,  // 2653  loaded = load blinded, 9  +2
    56'h00000000000000,  // 2654  nop
    56'h0a820000000001,  // 2655  r1 = move loaded  +1
    56'h18000800000001,  // 2656  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 2657  blinded = store r0, 9  +3
    56'h00000000000001,  // 2658  nop  +1
    56'h50000000004700,  // 2659  loaded = load blinded, 12
    56'h00000000000000,  // 2660  nop
    56'h70000000000001,  // 2661  return  +1
    // _sign
    56'h58040000000800,  // 2662  c2 = count 32
    56'h78001300034002,  // 2663  key = refresh c2  +2
    56'h6c0018000288c1,  // 2664  call selected_is_scalar  +1
    56'h44020800000300,  // 2665  f1 = logic f1, 12
    56'h440208200000c0,  // 2666  f1 = logic f1, f1, 3
    56'h68000002029b81,  // 2667  skip to 2670 unless f1  +1
    56'h740000000001c0,  // 2668  report 7
    56'h7c000000000000,  // 2669  halt
    56'h58040000000500,  // 2670  c2 = count 20
    56'h78001200010b02,  // 2671  factor = entropy c2  +2
    56'h6c00100005fc41,  // 2672  call multiple_of_n  +1
    56'h500000000088c7,  // 2673  loaded = load blinded_key  +7
    56'h00000000000000,  // 2674  nop
    56'h0a800000000001,  // 2675  r0 = move loaded  +1
    56'h54000000004747,  // 2676  witness = store r0  +7
    56'h50000000008ac4,  // 2677  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 2678  nop
    56'h0a800000000001,  // 2679  r0 = move loaded  +1
    56'h54000000004944,  // 2680  witness = store r0, 8  +4
    56'h00000000000001,  // 2681  nop  +1
    56'h6c00100005fc41,  // 2682  call multiple_of_n  +1
    56'h500000000088c7,  // 2683  loaded = load blinded_key  +7
    56'h00000000000000,  // 2684  nop
    56'h0a800000000000,  // 2685  r0 = move loaded
    56'h50000000004747,  // 2686  loaded = load witness  +7
    56'h00000000000000   // 2687  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h16800000000001,  // 2688  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2689  f1 = test_zero r0  +2
    56'h44020820000300,  // 2690  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2691  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2692  report f1, 15
    56'h50000000008ac4,  // 2693  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 2694  nop
    56'h0a800000000000,  // 2695  r0 = move loaded
    56'h50000000004944,  // 2696  loaded = load witness, 8  +4
    56'h00000000000000,  // 2697  nop
    56'h16800000000001,  // 2698  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2699  f1 = test_zero r0  +2
    56'h44020820000300,  // 2700  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2701  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2702  report f1, 15
    56'h6c0010000130c1,  // 2703  call scrub  +1
    56'h58040000000d00,  // 2704  c2 = count 52
    56'h78001340022302,  // 2705  blinded_key = add_shares c2  +2
    56'h44020000000000,  // 2706  f1 = logic
    56'h6c001000054b41,  // 2707  call _one_if_p_folds  +1
    56'h54000000008440,  // 2708  folds = store r0
    56'h00000000000001,  // 2709  nop  +1
    56'h6c001000054b41,  // 2710  call _one_if_p_folds  +1
    56'h08000000000000,  // 2711  r0 = move r0
    56'h50000000008440,  // 2712  loaded = load folds
    56'h00000000000000,  // 2713  nop
    56'h16800000000001,  // 2714  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2715  f2 = test_zero r0  +2
    56'h44041040000300,  // 2716  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2717  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2718  report f2, 15
    56'h40040000108800,  // 2719  f2 = test_bit folds
    56'h44020800000301,  // 2720  f1 = logic f1, 12  +1
    56'h6800000402b081,  // 2721  skip to 2754 unless f2  +1
    56'h6c001000054ec1,  // 2722  call _modulo_p  +1
    56'h08040220000000,  // 2723  r2 = move r17
    56'h0b000000000001,  // 2724  r0 = move random  +1
    56'h8c000040000006,  // 2725  r0 = multiply_folded r0, r2  +6
    56'h38040000000002,  // 2726  f2 = test_zero r0  +2
    56'h54800044008487,  // 2727  model_factor = store f2 ? r2 : r0  +7
    56'h50000000025007,  // 2728  loaded = load gx  +7
    56'h00000000000000,  // 2729  nop
    56'h0a800000000001,  // 2730  r0 = move loaded  +1
    56'h8c080040000000,  // 2731  r4 = multiply_folded r0, r2
    56'h50000000025807,  // 2732  loaded = load gy  +7
    56'h00000000000000,  // 2733  nop
    56'h0a800000000001,  // 2734  r0 = move loaded  +1
    56'h8c0a0040000006,  // 2735  r5 = multiply_folded r0, r2  +6
    56'h6c001000055081,  // 2736  call _store  +1
    56'h6c001000054ec1,  // 2737  call _modulo_p  +1
    56'h08000220000000,  // 2738  r0 = move r17
    56'h50000000025007,  // 2739  loaded = load gx  +7
    56'h00000000000000,  // 2740  nop
    56'h0a820000000001,  // 2741  r1 = move loaded  +1
    56'h8c020800000000,  // 2742  r1 = multiply_folded r1, r0
    56'h50000000025807,  // 2743  loaded = load gy  +7
    56'h00000000000000,  // 2744  nop
    56'h0a840000000001,  // 2745  r2 = move loaded  +1
    56'h8c041000000006,  // 2746  r2 = multiply_folded r2, r0  +6
    56'h6c001000055701,  // 2747  call _check  +1
    56'h6c002000056441,  // 2748  call _ladder  +1
    56'h08000000000000,  // 2749  r0 = move r0
    56'h08020020000000,  // 2750  r1 = move r1
    56'h08040040000001   // 2751  r2 = move r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h6c001800060801,  // 2752  call _finish  +1
    56'h44021000000300,  // 2753  f1 = logic f2, 12
    56'h40040000108800,  // 2754  f2 = test_bit folds
    56'h44020800000301,  // 2755  f1 = logic f1, 12  +1
    56'h440410400000c0,  // 2756  f2 = logic f2, f2, 3
    56'h6800000402b981,  // 2757  skip to 2790 unless f2  +1
    56'h6c0010000597c1,  // 2758  call _modulo_p  +1
    56'h080400a0000000,  // 2759  r2 = move r5
    56'h0b020000000001,  // 2760  r1 = move random  +1
    56'h24020840000000,  // 2761  r1 = multiply_short r1, r2
    56'h50000000025007,  // 2762  loaded = load gx  +7
    56'h00000000000000,  // 2763  nop
    56'h0a820000000001,  // 2764  r1 = move loaded  +1
    56'h240c0840000001,  // 2765  r6 = multiply_short r1, r2  +1
    56'h38040020000002,  // 2766  f2 = test_zero r1  +2
    56'h54800844008487,  // 2767  model_factor = store f2 ? r2 : r1  +7
    56'h50000000025807,  // 2768  loaded = load gy  +7
    56'h00000000000000,  // 2769  nop
    56'h0a820000000001,  // 2770  r1 = move loaded  +1
    56'h240e084000000d,  // 2771  r7 = multiply_short r1, r2  +13
    56'h6c001000059b41,  // 2772  call _store  +1
    56'h6c0010000597c1,  // 2773  call _modulo_p  +1
    56'h080000a0000000,  // 2774  r0 = move r5
    56'h50000000025007,  // 2775  loaded = load gx  +7
    56'h00000000000000,  // 2776  nop
    56'h0a820000000001,  // 2777  r1 = move loaded  +1
    56'h24020800000000,  // 2778  r1 = multiply_short r1, r0
    56'h50000000025807,  // 2779  loaded = load gy  +7
    56'h00000000000000,  // 2780  nop
    56'h0a820000000001,  // 2781  r1 = move loaded  +1
    56'h2404080000000d,  // 2782  r2 = multiply_short r1, r0  +13
    56'h6c00100005a241,  // 2783  call _check  +1
    56'h6c00200005afc1,  // 2784  call _ladder  +1
    56'h08000000000000,  // 2785  r0 = move r0
    56'h08020020000000,  // 2786  r1 = move r1
    56'h08040040000001,  // 2787  r2 = move r2  +1
    56'h6c001800061b81,  // 2788  call _finish  +1
    56'h44021000000300,  // 2789  f1 = logic f2, 12
    56'h44020800000300,  // 2790  f1 = logic f1, 12
    56'h70000800000001,  // 2791  return  +1
    // _decide
    56'h50000000001847,  // 2792  loaded = load operand2  +7
    56'h00000000000000,  // 2793  nop
    56'h0a800000000000,  // 2794  r0 = move loaded
    56'h50000000001a47,  // 2795  loaded = load operand3  +7
    56'h08020000000000,  // 2796  r1 = move r0
    56'h0a920000000001,  // 2797  r9 = move loaded  +1
    56'h6c000800062f01,  // 2798  call _require_scalar  +1
    56'h08020120000001,  // 2799  r1 = move r9  +1
    56'h6c000800062f01,  // 2800  call _require_scalar  +1
    56'h6c002000063201,  // 2801  call modulo_n  +1
    56'h08140240000000,  // 2802  r10 = move r18
    56'h08160260000000,  // 2803  r11 = move r19
    56'h08180140000000,  // 2804  r12 = move r10
    56'h08060160000001,  // 2805  r3 = move r11  +1
    56'h6c002000063581,  // 2806  call cut_digest  +1
    56'h08020020000000,  // 2807  r1 = move r1
    56'h08040040000000,  // 2808  r2 = move r2
    56'h24064940000000,  // 2809  r3 = multiply_short r9, r10
    56'h5c020160003fcc,  // 2810  c1 = count_from r11, 255  +12
    56'h2406106000000d,  // 2811  r3 = multiply_short r2, r3  +13
    56'h30005060000000,  // 2812  divider = divide r10, r3
    56'h00000000000004,  // 2813  nop  +4
    56'h6000086002bf41,  // 2814  loop c1 to 2813  +1
    56'h00000000000000   // 2815  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h04060000000000,  // 2816  r3 = quotient divider
    56'h24020140000000,  // 2817  r1 = multiply_short r0, r10
    56'h2402086000000c,  // 2818  r1 = multiply_short r1, r3  +12
    56'h24021020000000,  // 2819  r1 = multiply_short r2, r1
    56'h25b2080000234c,  // 2820  r25 = multiply_short r1, #1  +12
    56'h2402086000000d,  // 2821  r1 = multiply_short r1, r3  +13
    56'h25b4080000234d,  // 2822  r26 = multiply_short r1, #1  +13
    56'h6c000800063d81,  // 2823  call identify  +1
    56'h44081000000300,  // 2824  f4 = logic f2, 12
    56'h44041800000300,  // 2825  f2 = logic f3, 12
    56'h440600000003c0,  // 2826  f3 = logic 15
    56'h08360000000001,  // 2827  r27 = move r0  +1
    56'h68000008031b01,  // 2828  skip to 3180 unless f4  +1
    56'h48001000000300,  // 2829  index = start_index f2, 12
    56'h0a000000002000,  // 2830  r0 = move constant[128 + index]
    56'h48001000000300,  // 2831  index = start_index f2, 12
    56'h2400c800000000,  // 2832  r0 = multiply_short r25, r0
    56'h2400d00000000c,  // 2833  r0 = multiply_short r26, r0  +12
    56'h1a020000002080,  // 2834  r1 = add_modular r0, constant[130 + index]
    56'h48001000000300,  // 2835  index = start_index f2, 12
    56'h54000020008c07,  // 2836  joint_digits0 = store r1  +7
    56'h1a000000002101,  // 2837  r0 = add_modular r0, constant[132 + index]  +1
    56'h54000000008e07,  // 2838  joint_digits1 = store r0  +7
    56'h00000000000001,  // 2839  nop  +1
    56'h6c001000054ec1,  // 2840  call _modulo_p  +1
    56'h08380220000000,  // 2841  r28 = move r17
    56'h083a0200000000,  // 2842  r29 = move r16
    56'h082c0380000001,  // 2843  r22 = move r28  +1
    56'h6c0008000649c1,  // 2844  call given_point  +1
    56'h08000280000000,  // 2845  r0 = move r20
    56'h080202a0000000,  // 2846  r1 = move r21
    56'h48001000000300,  // 2847  index = start_index f2, 12
    56'h0a300000002180,  // 2848  r24 = move constant[134 + index]
    56'h18020820000000,  // 2849  r1 = add_modular r1, r1
    56'h90080000000000,  // 2850  r4 = square_folded r0
    56'h900a0820000000,  // 2851  r5 = square_folded r1
    56'h18040000000001,  // 2852  r2 = add_modular r0, r0  +1
    56'h18061000000001,  // 2853  r3 = add_modular r2, r0  +1
    56'h8c0a0b80000000,  // 2854  r5 = multiply_folded r1, r28
    56'h18082080000000,  // 2855  r4 = add_modular r4, r4
    56'h18042300000000,  // 2856  r2 = add_modular r4, r24
    56'h8c0410a0000000,  // 2857  r2 = multiply_folded r2, r5
    56'h18042040000000,  // 2858  r2 = add_modular r4, r2
    56'h8c0818a0000000,  // 2859  r4 = multiply_folded r3, r5
    56'h900c28a0000000,  // 2860  r6 = square_folded r5
    56'h900e1040000000,  // 2861  r7 = square_folded r2
    56'h900428a0000000,  // 2862  r2 = square_folded r5
    56'h18061040000004,  // 2863  r3 = add_modular r2, r2  +4
    56'h1c0e3840000000,  // 2864  r7 = subtract_modular r7, r2
    56'h1c0820e0000000,  // 2865  r4 = subtract_modular r4, r7
    56'h8c0010a0000000,  // 2866  r0 = multiply_folded r2, r5
    56'h8c001880000000,  // 2867  r0 = multiply_folded r3, r4
    56'h8c0c0040000000,  // 2868  r6 = multiply_folded r0, r2
    56'h081000e0000000,  // 2869  r8 = move r7
    56'h08120380000002,  // 2870  r9 = move r28  +2
    56'h8c1a0800000000,  // 2871  r13 = multiply_folded r1, r0
    56'h1c1400c0000000,  // 2872  r10 = subtract_modular r0, r6
    56'h081600c0000000,  // 2873  r11 = move r6
    56'h08180140000003,  // 2874  r12 = move r10  +3
    56'h081c01a0000001,  // 2875  r14 = move r13  +1
    56'h6c000800065981,  // 2876  call _next_multiple  +1
    56'h081e0020000000,  // 2877  r15 = move r1
    56'h083c0000000000,  // 2878  r30 = move r0
    56'h083e0060000000   // 2879  r31 = move r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h080c0040000000,  // 2880  r6 = move r2
    56'h8c0a33e0000000,  // 2881  r5 = multiply_folded r6, r31
    56'h8c0c68c0000000,  // 2882  r6 = multiply_folded r13, r6
    56'h8c0e3be0000000,  // 2883  r7 = multiply_folded r7, r31
    56'h8c1450c0000000,  // 2884  r10 = multiply_folded r10, r6
    56'h8c1a2880000005,  // 2885  r13 = multiply_folded r5, r4  +5
    56'h081601e0000000,  // 2886  r11 = move r15
    56'h081c03c0000000,  // 2887  r14 = move r30
    56'h081000e0000000,  // 2888  r8 = move r7
    56'h08180140000000,  // 2889  r12 = move r10
    56'h08120380000001,  // 2890  r9 = move r28  +1
    56'h6c000800065981,  // 2891  call _next_multiple  +1
    56'h083e0020000000,  // 2892  r31 = move r1
    56'h08400000000000,  // 2893  r32 = move r0
    56'h08420060000000,  // 2894  r33 = move r3
    56'h080a0040000000,  // 2895  r5 = move r2
    56'h8c0a2c20000000,  // 2896  r5 = multiply_folded r5, r33
    56'h8c0c30a0000000,  // 2897  r6 = multiply_folded r6, r5
    56'h8c0e7c20000000,  // 2898  r7 = multiply_folded r15, r33
    56'h8c14f0a0000000,  // 2899  r10 = multiply_folded r30, r5
    56'h8c1a3c20000000,  // 2900  r13 = multiply_folded r7, r33
    56'h8c1e50a0000000,  // 2901  r15 = multiply_folded r10, r5
    56'h8c3c6880000005,  // 2902  r30 = multiply_folded r13, r4  +5
    56'h081603e0000000,  // 2903  r11 = move r31
    56'h081c0400000000,  // 2904  r14 = move r32
    56'h081001a0000000,  // 2905  r8 = move r13
    56'h081801e0000000,  // 2906  r12 = move r15
    56'h08120380000001,  // 2907  r9 = move r28  +1
    56'h6c000800065981,  // 2908  call _next_multiple  +1
    56'h08420020000000,  // 2909  r33 = move r1
    56'h08440000000000,  // 2910  r34 = move r0
    56'h08460060000000,  // 2911  r35 = move r3
    56'h080a0040000000,  // 2912  r5 = move r2
    56'h8c0c2c60000000,  // 2913  r6 = multiply_folded r5, r35
    56'h8c0a30a0000000,  // 2914  r5 = multiply_folded r6, r5
    56'h8c0e3c60000000,  // 2915  r7 = multiply_folded r7, r35
    56'h8c1450a0000000,  // 2916  r10 = multiply_folded r10, r5
    56'h8c1afc60000000,  // 2917  r13 = multiply_folded r31, r35
    56'h8c1f00a0000000,  // 2918  r15 = multiply_folded r32, r5
    56'h8c3c6c60000000,  // 2919  r30 = multiply_folded r13, r35
    56'h8c3e78a0000000,  // 2920  r31 = multiply_folded r15, r5
    56'h8c40f080000005,  // 2921  r32 = multiply_folded r30, r4  +5
    56'h08160420000000,  // 2922  r11 = move r33
    56'h081c0440000000,  // 2923  r14 = move r34
    56'h081003c0000000,  // 2924  r8 = move r30
    56'h081803e0000000,  // 2925  r12 = move r31
    56'h08120380000001,  // 2926  r9 = move r28  +1
    56'h6c000800065981,  // 2927  call _next_multiple  +1
    56'h08460020000000,  // 2928  r35 = move r1
    56'h08480000000000,  // 2929  r36 = move r0
    56'h084a0060000000,  // 2930  r37 = move r3
    56'h080c0040000000,  // 2931  r6 = move r2
    56'h8c0a34a0000000,  // 2932  r5 = multiply_folded r6, r37
    56'h8c0e28c0000000,  // 2933  r7 = multiply_folded r5, r6
    56'h8c143ca0000000,  // 2934  r10 = multiply_folded r7, r37
    56'h8c0c50c0000000,  // 2935  r6 = multiply_folded r10, r6
    56'h8c1a6ca0000000,  // 2936  r13 = multiply_folded r13, r37
    56'h8c1e78c0000000,  // 2937  r15 = multiply_folded r15, r6
    56'h8c3d0ca0000000,  // 2938  r30 = multiply_folded r33, r37
    56'h8c3f10c0000000,  // 2939  r31 = multiply_folded r34, r6
    56'h8c40f4a0000000,  // 2940  r32 = multiply_folded r30, r37
    56'h8c42f8c0000000,  // 2941  r33 = multiply_folded r31, r6
    56'h8c450080000005,  // 2942  r34 = multiply_folded r32, r4  +5
    56'h08160460000000   // 2943  r11 = move r35
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h081c0480000000,  // 2944  r14 = move r36
    56'h08100400000000,  // 2945  r8 = move r32
    56'h08180420000000,  // 2946  r12 = move r33
    56'h08120380000001,  // 2947  r9 = move r28  +1
    56'h6c000800065981,  // 2948  call _next_multiple  +1
    56'h084a0020000000,  // 2949  r37 = move r1
    56'h084c0000000000,  // 2950  r38 = move r0
    56'h084e0060000000,  // 2951  r39 = move r3
    56'h080a0040000000,  // 2952  r5 = move r2
    56'h8c0c2ce0000000,  // 2953  r6 = multiply_folded r5, r39
    56'h8c0e38a0000000,  // 2954  r7 = multiply_folded r7, r5
    56'h8c1454e0000000,  // 2955  r10 = multiply_folded r10, r39
    56'h8c1a30a0000000,  // 2956  r13 = multiply_folded r6, r5
    56'h8c1e6ce0000000,  // 2957  r15 = multiply_folded r13, r39
    56'h8c0a78a0000000,  // 2958  r5 = multiply_folded r15, r5
    56'h8c3cf4e0000000,  // 2959  r30 = multiply_folded r30, r39
    56'h8c3ef8a0000000,  // 2960  r31 = multiply_folded r31, r5
    56'h8c411ce0000000,  // 2961  r32 = multiply_folded r35, r39
    56'h8c4320a0000000,  // 2962  r33 = multiply_folded r36, r5
    56'h8c4504e0000000,  // 2963  r34 = multiply_folded r32, r39
    56'h8c4708a0000000,  // 2964  r35 = multiply_folded r33, r5
    56'h8c491080000005,  // 2965  r36 = multiply_folded r34, r4  +5
    56'h081604a0000000,  // 2966  r11 = move r37
    56'h081c04c0000000,  // 2967  r14 = move r38
    56'h08100440000000,  // 2968  r8 = move r34
    56'h08180460000000,  // 2969  r12 = move r35
    56'h08120380000001,  // 2970  r9 = move r28  +1
    56'h6c000800065981,  // 2971  call _next_multiple  +1
    56'h084e0020000000,  // 2972  r39 = move r1
    56'h08500000000000,  // 2973  r40 = move r0
    56'h08520060000000,  // 2974  r41 = move r3
    56'h080c0040000000,  // 2975  r6 = move r2
    56'h8c0a3520000000,  // 2976  r5 = multiply_folded r6, r41
    56'h8c1438c0000000,  // 2977  r10 = multiply_folded r7, r6
    56'h8c1a5520000000,  // 2978  r13 = multiply_folded r10, r41
    56'h8c3c68c0000000,  // 2979  r30 = multiply_folded r13, r6
    56'h8c3e7d20000000,  // 2980  r31 = multiply_folded r15, r41
    56'h8c4028c0000000,  // 2981  r32 = multiply_folded r5, r6
    56'h8c42f520000000,  // 2982  r33 = multiply_folded r30, r41
    56'h8c0cf8c0000000,  // 2983  r6 = multiply_folded r31, r6
    56'h8c450520000000,  // 2984  r34 = multiply_folded r32, r41
    56'h8c4708c0000000,  // 2985  r35 = multiply_folded r33, r6
    56'h8c492d20000000,  // 2986  r36 = multiply_folded r37, r41
    56'h8c4b30c0000000,  // 2987  r37 = multiply_folded r38, r6
    56'h8c111520000000,  // 2988  r8 = multiply_folded r34, r41
    56'h8c1918c0000000,  // 2989  r12 = multiply_folded r35, r6
    56'h8c4d2080000005,  // 2990  r38 = multiply_folded r36, r4  +5
    56'h081604e0000000,  // 2991  r11 = move r39
    56'h081c0500000000,  // 2992  r14 = move r40
    56'h08120380000001,  // 2993  r9 = move r28  +1
    56'h6c000800065981,  // 2994  call _next_multiple  +1
    56'h080e0020000000,  // 2995  r7 = move r1
    56'h081e0000000000,  // 2996  r15 = move r0
    56'h08060060000000,  // 2997  r3 = move r3
    56'h080a0040000000,  // 2998  r5 = move r2
    56'h8c002860000000,  // 2999  r0 = multiply_folded r5, r3
    56'h8c1050a0000000,  // 3000  r8 = multiply_folded r10, r5
    56'h8c026860000000,  // 3001  r1 = multiply_folded r13, r3
    56'h8c12f0a0000000,  // 3002  r9 = multiply_folded r30, r5
    56'h8c04f860000000,  // 3003  r2 = multiply_folded r31, r3
    56'h8c1500a0000000,  // 3004  r10 = multiply_folded r32, r5
    56'h8c070860000000,  // 3005  r3 = multiply_folded r33, r3
    56'h8c1630a0000000,  // 3006  r11 = multiply_folded r6, r5
    56'h8c091060000000   // 3007  r4 = multiply_folded r34, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h8c1918a0000000,  // 3008  r12 = multiply_folded r35, r5
    56'h8c0b2060000000,  // 3009  r5 = multiply_folded r36, r3
    56'h8c1b28a0000000,  // 3010  r13 = multiply_folded r37, r5
    56'h8c0d3860000000,  // 3011  r6 = multiply_folded r39, r3
    56'h8c1d40a0000000,  // 3012  r14 = multiply_folded r40, r5
    56'h8c3d3080000000,  // 3013  r30 = multiply_folded r38, r4
    56'h48001000000300,  // 3014  index = start_index f2, 12
    56'h58020000003f03,  // 3015  c1 = count 252  +3
    56'h0a3e0000002200,  // 3016  r31 = move constant[136 + index]
    56'h9044f3c0000000,  // 3017  r34 = square_folded r30
    56'h0a400000002280,  // 3018  r32 = move constant[138 + index]
    56'h08420380000004,  // 3019  r33 = move r28  +4
    56'h8c3f13c0000000,  // 3020  r31 = multiply_folded r34, r30
    56'h8c40fc40000000,  // 3021  r32 = multiply_folded r31, r34
    56'h90471440000004,  // 3022  r35 = square_folded r34  +4
    56'h8c3103e0000001,  // 3023  r24 = multiply_folded r32, r31  +1
    56'h8c46c460000006,  // 3024  r35 = multiply_folded r24, r35  +6
    56'h904b0400000000,  // 3025  r37 = square_folded r32
    56'h904cc300000002,  // 3026  r38 = square_folded r24  +2
    56'h18490400000002,  // 3027  r36 = add_modular r32, r32  +2
    56'h184b2ca0000000,  // 3028  r37 = add_modular r37, r37
    56'h184f2c60000000,  // 3029  r39 = add_modular r37, r35
    56'h184b2400000000,  // 3030  r37 = add_modular r36, r32
    56'h184b2ce0000000,  // 3031  r37 = add_modular r37, r39
    56'h8c4b2cc0000000,  // 3032  r37 = multiply_folded r37, r38
    56'h904d2ca0000000,  // 3033  r38 = square_folded r37
    56'h8c4b24c0000001,  // 3034  r37 = multiply_folded r36, r38  +1
    56'h18492ca0000000,  // 3035  r36 = add_modular r37, r37
    56'h400c0800118040,  // 3036  f6 = test_bit c1, joint_digits0, 1
    56'h8c4ac420000000,  // 3037  r37 = multiply_folded r24, r33
    56'h904d34c0000000,  // 3038  r38 = square_folded r38
    56'h1c4b2cc0000000,  // 3039  r37 = subtract_modular r37, r38
    56'h1c4934a0000000,  // 3040  r36 = subtract_modular r38, r37
    56'h8c4f24a0000000,  // 3041  r39 = multiply_folded r36, r37
    56'h904d2480000000,  // 3042  r38 = square_folded r36
    56'h400a0800118080,  // 3043  f5 = test_bit c1, joint_digits0, 2
    56'h400808001180c0,  // 3044  f4 = test_bit c1, joint_digits0, 3
    56'h8c531cc0000000,  // 3045  r41 = multiply_folded r35, r38
    56'h48001000000300,  // 3046  index = start_index f2, 12
    56'h400e0800118000,  // 3047  f7 = test_bit c1, joint_digits0
    56'h1c4f3cc0000000,  // 3048  r39 = subtract_modular r39, r38
    56'h18512480000000,  // 3049  r40 = add_modular r36, r36
    56'h90553ce0000000,  // 3050  r42 = square_folded r39
    56'h184d34c0000000,  // 3051  r38 = add_modular r38, r38
    56'h18493520000000,  // 3052  r36 = add_modular r38, r41
    56'h18494480000000,  // 3053  r36 = add_modular r40, r36
    56'h184d3480000000,  // 3054  r38 = add_modular r38, r36
    56'h4c002880000240,  // 3055  index = extend_index f5, f4, 9
    56'h904d34c0000000,  // 3056  r38 = square_folded r38
    56'h8c512540000000,  // 3057  r40 = multiply_folded r36, r42
    56'h4c003080000240,  // 3058  index = extend_index f6, f4, 9
    56'h184934c0000000,  // 3059  r36 = add_modular r38, r38
    56'h4c003880000240,  // 3060  index = extend_index f7, f4, 9
    56'h400a080011c0c0,  // 3061  f5 = test_bit c1, joint_digits1, 3
    56'h8c4b4540000000,  // 3062  r37 = multiply_folded r40, r42
    56'h904b5540000000,  // 3063  r37 = square_folded r42
    56'h1c5144c0000000,  // 3064  r40 = subtract_modular r40, r38
    56'h0a480000001800,  // 3065  r36 = move constant[96 + index]
    56'h8c4f2500000000,  // 3066  r39 = multiply_folded r36, r40
    56'h8c4b3ca0000000,  // 3067  r37 = multiply_folded r39, r37
    56'h400c080011c080,  // 3068  f6 = test_bit c1, joint_digits1, 2
    56'h1c4d34a0000000,  // 3069  r38 = subtract_modular r38, r37
    56'h8c534ca0000000,  // 3070  r41 = multiply_folded r41, r37
    56'h904d34c0000000   // 3071  r38 = square_folded r38
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h400e080011c040,  // 3072  f7 = test_bit c1, joint_digits1, 1
    56'h1c4f3ca0000000,  // 3073  r39 = subtract_modular r39, r37
    56'h185134c0000000,  // 3074  r40 = add_modular r38, r38
    56'h904b3ce0000000,  // 3075  r37 = square_folded r39
    56'h4010080011c000,  // 3076  f8 = test_bit c1, joint_digits1
    56'h185544c0000000,  // 3077  r42 = add_modular r40, r38
    56'h184d34c0000000,  // 3078  r38 = add_modular r38, r38
    56'h184b3520000000,  // 3079  r37 = add_modular r38, r41
    56'h8c553ca0000000,  // 3080  r42 = multiply_folded r39, r37
    56'h184d34a0000000,  // 3081  r38 = add_modular r38, r37
    56'h8c4b54a0000000,  // 3082  r37 = multiply_folded r42, r37
    56'h904d34c0000000,  // 3083  r38 = square_folded r38
    56'h0a4e0000001c00,  // 3084  r39 = move constant[112 + index]
    56'h904b2ca0000000,  // 3085  r37 = square_folded r37
    56'h480030a0000240,  // 3086  index = start_index f6, f5, 9
    56'h4c0038a0000240,  // 3087  index = extend_index f7, f5, 9
    56'h8c5744a0000000,  // 3088  r43 = multiply_folded r40, r37
    56'h185134c0000000,  // 3089  r40 = add_modular r38, r38
    56'h4c0040a0000240,  // 3090  index = extend_index f8, f5, 9
    56'h1c572cc0000000,  // 3091  r43 = subtract_modular r37, r38
    56'h09500000000000,  // 3092  r40 = move r[0 + index]
    56'h8c594560000000,  // 3093  r44 = multiply_folded r40, r43
    56'h094c0100000000,  // 3094  r38 = move r[8 + index]
    56'h1c573560000000,  // 3095  r43 = subtract_modular r38, r43
    56'h945204c0000000,  // 3096  r41 = negate_modular r38
    56'h8c4d4ca0000000,  // 3097  r38 = multiply_folded r41, r37
    56'h90555d60000000,  // 3098  r42 = square_folded r43
    56'h184b5d60000000,  // 3099  r37 = add_modular r43, r43
    56'h1c4d64a0000000,  // 3100  r38 = subtract_modular r44, r37
    56'h08d34cca000000,  // 3101  r41 = move f5 ? r38 : r41
    56'h8c5b3540000000,  // 3102  r45 = multiply_folded r38, r42
    56'h905d34c0000000,  // 3103  r46 = square_folded r38
    56'h18572d60000000,  // 3104  r43 = add_modular r37, r43
    56'h185554c0000000,  // 3105  r42 = add_modular r42, r38
    56'h18595540000002,  // 3106  r44 = add_modular r42, r42  +2
    56'h945e04e0000000,  // 3107  r47 = negate_modular r39
    56'h90536da0000000,  // 3108  r41 = square_folded r45
    56'h8c514da0000000,  // 3109  r40 = multiply_folded r41, r45
    56'h184f6540000000,  // 3110  r39 = add_modular r44, r42
    56'h08cb7ce8000000,  // 3111  r37 = move f4 ? r39 : r47
    56'h8c512dc0000000,  // 3112  r40 = multiply_folded r37, r46
    56'h90533ce0000000,  // 3113  r41 = square_folded r39
    56'h8c555dc0000000,  // 3114  r42 = multiply_folded r43, r46
    56'h8c514520000000,  // 3115  r40 = multiply_folded r40, r41
    56'h184f3ce0000000,  // 3116  r39 = add_modular r39, r39
    56'h8c594520000003,  // 3117  r44 = multiply_folded r40, r41  +3
    56'h1c574d00000000,  // 3118  r43 = subtract_modular r41, r40
    56'h905175c0000000,  // 3119  r40 = square_folded r46
    56'h1c534560000000,  // 3120  r41 = subtract_modular r40, r43
    56'h1c535520000000,  // 3121  r41 = subtract_modular r42, r41
    56'h184f4d20000000,  // 3122  r39 = add_modular r41, r41
    56'h8c4b3d20000000,  // 3123  r37 = multiply_folded r39, r41
    56'h8c4b6ce0000000,  // 3124  r37 = multiply_folded r45, r39
    56'h18534560000000,  // 3125  r41 = add_modular r40, r43
    56'h90573ce0000000,  // 3126  r43 = square_folded r39
    56'h18494d60000000,  // 3127  r36 = add_modular r41, r43
    56'h8c4f2440000000,  // 3128  r39 = multiply_folded r36, r34
    56'h8c552be0000000,  // 3129  r42 = multiply_folded r37, r31
    56'h1c552d00000000,  // 3130  r42 = subtract_modular r37, r40
    56'h90492ca0000000,  // 3131  r36 = square_folded r37
    56'h1c536540000000,  // 3132  r41 = subtract_modular r44, r42
    56'h8c534d60000000,  // 3133  r41 = multiply_folded r41, r43
    56'h8c5554e0000000,  // 3134  r42 = multiply_folded r42, r39
    56'h90594d20000000   // 3135  r44 = square_folded r41
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h8c532560000000,  // 3136  r41 = multiply_folded r36, r43
    56'h184f4d20000000,  // 3137  r39 = add_modular r41, r41
    56'h8c5b3c80000000,  // 3138  r45 = multiply_folded r39, r36
    56'h8c5354a0000002,  // 3139  r41 = multiply_folded r42, r37  +2
    56'h1c556520000000,  // 3140  r42 = subtract_modular r44, r41
    56'h8c495560000001,  // 3141  r36 = multiply_folded r42, r43  +1
    56'h1c494d80000000,  // 3142  r36 = subtract_modular r41, r44
    56'h8c534c80000000,  // 3143  r41 = multiply_folded r41, r36
    56'h1c496d40000000,  // 3144  r36 = subtract_modular r45, r42
    56'h8c513c80000000,  // 3145  r40 = multiply_folded r39, r36
    56'h184f2480000001,  // 3146  r39 = add_modular r36, r36  +1
    56'h90533ce0000000,  // 3147  r41 = square_folded r39
    56'h184d6d40000000,  // 3148  r38 = add_modular r45, r42
    56'h8c553500000000,  // 3149  r42 = multiply_folded r38, r40
    56'h18493540000000,  // 3150  r36 = add_modular r38, r42
    56'h1c514480000000,  // 3151  r40 = subtract_modular r40, r36
    56'h90495d60000000,  // 3152  r36 = square_folded r43
    56'h1c494d00000000,  // 3153  r36 = subtract_modular r41, r40
    56'h8c4d2520000000,  // 3154  r38 = multiply_folded r36, r41
    56'h90512480000000,  // 3155  r40 = square_folded r36
    56'h8c4d44e0000001,  // 3156  r38 = multiply_folded r40, r39  +1
    56'h18492480000000,  // 3157  r36 = add_modular r36, r36
    56'h8c495480000000,  // 3158  r36 = multiply_folded r42, r36
    56'h8c4d3520000000,  // 3159  r38 = multiply_folded r38, r41
    56'h904d4d20000000,  // 3160  r38 = square_folded r41
    56'h1c4d3500000000,  // 3161  r38 = subtract_modular r38, r40
    56'h8c4b3520000000,  // 3162  r37 = multiply_folded r38, r41
    56'h8c4924c0000002,  // 3163  r36 = multiply_folded r36, r38  +2
    56'h1c4144c0000001,  // 3164  r32 = subtract_modular r40, r38  +1
    56'h8c432ce0000000,  // 3165  r33 = multiply_folded r37, r39
    56'h8c4724c0000000,  // 3166  r35 = multiply_folded r36, r38
    56'h1c3124a0000000,  // 3167  r24 = subtract_modular r36, r37
    56'h6000088002f441,  // 3168  loop c1 to 3025  +1
    56'h00000000000002,  // 3169  nop  +2
    56'h8c010bc0000000,  // 3170  r0 = multiply_folded r33, r30
    56'h5c0203a0003fc5,  // 3171  c1 = count_from r29, 255  +5
    56'h90020000000006,  // 3172  r1 = square_folded r0  +6
    56'h3000e020000000,  // 3173  divider = divide r28, r1
    56'h00000000000004,  // 3174  nop  +4
    56'h60000860031981,  // 3175  loop c1 to 3174  +1
    56'h00000000000000,  // 3176  nop
    56'h04000000000000,  // 3177  r0 = quotient divider
    56'h38060000000000,  // 3178  f3 = test_zero r0
    56'h8c370000000006,  // 3179  r27 = multiply_folded r32, r0  +6
    56'h08360360000001,  // 3180  r27 = move r27  +1
    56'h680000060381c1,  // 3181  skip to 3591 unless f3  +1
    56'h6c001000054b41,  // 3182  call _one_if_p_folds  +1
    56'h54000000008440,  // 3183  folds = store r0
    56'h00000000000001,  // 3184  nop  +1
    56'h6c001000054b41,  // 3185  call _one_if_p_folds  +1
    56'h08000000000000,  // 3186  r0 = move r0
    56'h50000000008440,  // 3187  loaded = load folds
    56'h00000000000000,  // 3188  nop
    56'h16800000000001,  // 3189  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3190  f2 = test_zero r0  +2
    56'h44041040000300,  // 3191  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3192  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3193  report f2, 15
    56'h40040000108800,  // 3194  f2 = test_bit folds
    56'h08380360000001,  // 3195  r28 = move r27  +1
    56'h68000004034f41,  // 3196  skip to 3389 unless f2  +1
    56'h6c001000054ec1,  // 3197  call _modulo_p  +1
    56'h082c0220000001,  // 3198  r22 = move r17  +1
    56'h6c0008000649c1   // 3199  call given_point  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h380c0320000000,  // 3200  f6 = test_zero r25
    56'h082a0320000001,  // 3201  r21 = move r25  +1
    56'h6c000800065f81,  // 3202  call _recode_first  +1
    56'h44142800000300,  // 3203  f10 = logic f5, 12
    56'h44122000000300,  // 3204  f9 = logic f4, 12
    56'h082c0340000001,  // 3205  r22 = move r26  +1
    56'h6c000800066381,  // 3206  call _recode_second  +1
    56'h440e1800000300,  // 3207  f7 = logic f3, 12
    56'h44101000000300,  // 3208  f8 = logic f2, 12
    56'h6c001000054ec1,  // 3209  call _modulo_p  +1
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
    56'h6c000800066781,  // 3231  call ladder_start  +1
    56'h08180080000000,  // 3232  r12 = move r4
    56'h081a0020000000,  // 3233  r13 = move r1
    56'h081c0040000000,  // 3234  r14 = move r2
    56'h081e0060000000,  // 3235  r15 = move r3
    56'h082000a0000000,  // 3236  r16 = move r5
    56'h08140000000000,  // 3237  r10 = move r0
    56'h08100140000000,  // 3238  r8 = move r10
    56'h08120160000000,  // 3239  r9 = move r11
    56'h080e00c0000001,  // 3240  r7 = move r6  +1
    56'h6c000800066781,  // 3241  call ladder_start  +1
    56'h08020080000000,  // 3242  r1 = move r4
    56'h08040020000000,  // 3243  r2 = move r1
    56'h08060040000000,  // 3244  r3 = move r2
    56'h08080060000000,  // 3245  r4 = move r3
    56'h080000a0000000,  // 3246  r0 = move r5
    56'h080a0000000000,  // 3247  r5 = move r0
    56'h50000000023800,  // 3248  loaded = load n_top_bit
    56'h441800000003c0,  // 3249  f12 = logic 15
    56'h0a8c0000000000,  // 3250  r6 = move loaded
    56'h441600000003c0,  // 3251  f11 = logic 15
    56'h5c0200c0003fc0,  // 3252  c1 = count_from r6, 255
    56'h080c0180000000,  // 3253  r6 = move r12
    56'h080e01a0000000,  // 3254  r7 = move r13
    56'h081001c0000000,  // 3255  r8 = move r14
    56'h081201e0000000,  // 3256  r9 = move r15
    56'h08140200000000,  // 3257  r10 = move r16
    56'h08160140000001,  // 3258  r11 = move r10  +1
    56'h401a0800120040,  // 3259  f13 = test_bit c1, bits0, 1
    56'h401c0800124841,  // 3260  f14 = test_bit c1, bits1, 1  +1
    56'h441e6980000180,  // 3261  f15 = logic f13, f12, 6
    56'h0898491e000000,  // 3262  r12 = move f15 ? r8 : r9
    56'h089a30fe000000   // 3263  r13 = move f15 ? r7 : r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h901e6180000000,  // 3264  r15 = square_folded r12
    56'h8c206940000000,  // 3265  r16 = multiply_folded r13, r10
    56'h089c413e000000,  // 3266  r14 = move f15 ? r9 : r8
    56'h089c38de000000,  // 3267  r14 = move f15 ? r6 : r7
    56'h8c287180000000,  // 3268  r20 = multiply_folded r14, r12
    56'h8c207140000000,  // 3269  r16 = multiply_folded r14, r10
    56'h441e7160000180,  // 3270  f15 = logic f14, f11, 6
    56'h08a2189e000000,  // 3271  r17 = move f15 ? r4 : r3
    56'h0898085e000000,  // 3272  r12 = move f15 ? r2 : r1
    56'h8c305980000000,  // 3273  r24 = multiply_folded r11, r12
    56'h8c3a6000000000,  // 3274  r29 = multiply_folded r12, r0
    56'h1c2e8280000000,  // 3275  r23 = subtract_modular r16, r20
    56'h1c2e8280000000,  // 3276  r23 = subtract_modular r16, r20
    56'h8c3e7ae0000000,  // 3277  r31 = multiply_folded r15, r23
    56'h8c22ba80000000,  // 3278  r17 = multiply_folded r23, r20
    56'h8c2282e0000000,  // 3279  r17 = multiply_folded r16, r23
    56'h08bc207e000000,  // 3280  r30 = move f15 ? r3 : r4
    56'h08a8103e000000,  // 3281  r20 = move f15 ? r1 : r2
    56'h8c0c7a80000000,  // 3282  r6 = multiply_folded r15, r20
    56'h8c22a000000000,  // 3283  r17 = multiply_folded r20, r0
    56'h8c208bc0000000,  // 3284  r16 = multiply_folded r17, r30
    56'h18228be0000000,  // 3285  r17 = add_modular r17, r31
    56'h183e8be0000000,  // 3286  r31 = add_modular r17, r31
    56'h9042f3c0000000,  // 3287  r33 = square_folded r30
    56'h8c1089e0000000,  // 3288  r8 = multiply_folded r17, r15
    56'h44186800000300,  // 3289  f12 = logic f13, 12
    56'h182eba00000000,  // 3290  r23 = add_modular r23, r16
    56'h1c408a00000000,  // 3291  r32 = subtract_modular r17, r16
    56'h9014fbe0000000,  // 3292  r10 = square_folded r31
    56'h8c210200000000,  // 3293  r16 = multiply_folded r32, r16
    56'h183b0220000000,  // 3294  r29 = add_modular r32, r17
    56'h1c3aea00000000,  // 3295  r29 = subtract_modular r29, r16
    56'h1c22ec20000000,  // 3296  r17 = subtract_modular r29, r33
    56'h8c1e8c00000000,  // 3297  r15 = multiply_folded r17, r32
    56'h8c1d0ba0000000,  // 3298  r14 = multiply_folded r33, r29
    56'h8c030a00000000,  // 3299  r1 = multiply_folded r33, r16
    56'h1c1a69c0000000,  // 3300  r13 = subtract_modular r13, r14
    56'h1c1cb9e0000000,  // 3301  r14 = subtract_modular r23, r15
    56'h44167000000300,  // 3302  f11 = logic f14, 12
    56'h8c1e2bc0000000,  // 3303  r15 = multiply_folded r5, r30
    56'h8c1873e0000000,  // 3304  r12 = multiply_folded r14, r31
    56'h181c79c0000000,  // 3305  r14 = add_modular r15, r14
    56'h181e81c0000000,  // 3306  r15 = add_modular r16, r14
    56'h180409c0000000,  // 3307  r2 = add_modular r1, r14
    56'h8c067c20000000,  // 3308  r3 = multiply_folded r15, r33
    56'h8c1889c0000000,  // 3309  r12 = multiply_folded r17, r14
    56'h1c206280000000,  // 3310  r16 = subtract_modular r12, r20
    56'h180e33e0000000,  // 3311  r7 = add_modular r6, r31
    56'h18126100000000,  // 3312  r9 = add_modular r12, r8
    56'h8c0a7a00000000,  // 3313  r5 = multiply_folded r15, r16
    56'h900071c0000000,  // 3314  r0 = square_folded r14
    56'h8c16c1a0000000,  // 3315  r11 = multiply_folded r24, r13
    56'h18086060000000,  // 3316  r4 = add_modular r12, r3
    56'h60000820032ec1,  // 3317  loop c1 to 3259  +1
    56'h00000000000002,  // 3318  nop  +2
    56'h441861800000c0,  // 3319  f12 = logic f12, f12, 3
    56'h088c30f8000000,  // 3320  r6 = move f12 ? r7 : r6
    56'h088e4138000000,  // 3321  r7 = move f12 ? r9 : r8
    56'h441659600000c0,  // 3322  f11 = logic f11, f11, 3
    56'h08860856000000,  // 3323  r3 = move f11 ? r2 : r1
    56'h08881896000000,  // 3324  r4 = move f11 ? r4 : r3
    56'h09900000002340,  // 3325  r8 = move #1
    56'h09920000002680,  // 3326  r9 = move #255
    56'h50000000025007   // 3327  loaded = load gx  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [3583:0] Instructions52 = {
    56'h08040100000000,  // 3328  r2 = move r8
    56'h0a800000000000,  // 3329  r0 = move loaded
    56'h08140120000000,  // 3330  r10 = move r9
    56'h8c180100000000,  // 3331  r12 = multiply_folded r0, r8
    56'h50000000025807,  // 3332  loaded = load gy  +7
    56'h08160160000000,  // 3333  r11 = move r11
    56'h0a800000000000,  // 3334  r0 = move loaded
    56'h44145000000300,  // 3335  f10 = logic f10, 12
    56'h8c1a0100000000,  // 3336  r13 = multiply_folded r0, r8
    56'h50000000001447,  // 3337  loaded = load operand0  +7
    56'h44124800000300,  // 3338  f9 = logic f9, 12
    56'h0a800000000001,  // 3339  r0 = move loaded  +1
    56'h8c1c0100000000,  // 3340  r14 = multiply_folded r0, r8
    56'h50000000001647,  // 3341  loaded = load operand1  +7
    56'h00000000000000,  // 3342  nop
    56'h0a800000000001,  // 3343  r0 = move loaded  +1
    56'h8c1e0100000006,  // 3344  r15 = multiply_folded r0, r8  +6
    56'h6c000800066c01,  // 3345  call _affine  +1
    56'h082e0000000000,  // 3346  r23 = move r0
    56'h08300020000000,  // 3347  r24 = move r1
    56'h08040100000000,  // 3348  r2 = move r8
    56'h08140120000000,  // 3349  r10 = move r9
    56'h080c0060000000,  // 3350  r6 = move r3
    56'h080e0080000000,  // 3351  r7 = move r4
    56'h081600a0000000,  // 3352  r11 = move r5
    56'h081801c0000000,  // 3353  r12 = move r14
    56'h081a01e0000000,  // 3354  r13 = move r15
    56'h44143800000300,  // 3355  f10 = logic f7, 12
    56'h44124000000300,  // 3356  f9 = logic f8, 12
    56'h6c000800066c01,  // 3357  call _affine  +1
    56'h08000000000000,  // 3358  r0 = move r0
    56'h08020020000000,  // 3359  r1 = move r1
    56'h1c0202e0000000,  // 3360  r1 = subtract_modular r0, r23
    56'h1c040b00000000,  // 3361  r2 = subtract_modular r1, r24
    56'h380e0020000000,  // 3362  f7 = test_zero r1
    56'h50000000024007,  // 3363  loaded = load a  +7
    56'h9002bae0000000,  // 3364  r1 = square_folded r23
    56'h0a860000000000,  // 3365  r3 = move loaded
    56'h1806c300000000,  // 3366  r3 = add_modular r24, r24
    56'h8c021900000000,  // 3367  r1 = multiply_folded r3, r8
    56'h0882086e000000,  // 3368  r1 = move f7 ? r3 : r1
    56'h5c020120003fc0,  // 3369  c1 = count_from r9, 255
    56'h30004020000000,  // 3370  divider = divide r8, r1
    56'h18060820000001,  // 3371  r3 = add_modular r1, r1  +1
    56'h18061820000001,  // 3372  r3 = add_modular r3, r1  +1
    56'h18021820000001,  // 3373  r1 = add_modular r3, r1  +1
    56'h0882102e000001,  // 3374  r1 = move f7 ? r1 : r2  +1
    56'h00000000000004,  // 3375  nop  +4
    56'h60000860034bc1,  // 3376  loop c1 to 3375  +1
    56'h00000000000000,  // 3377  nop
    56'h04040000000000,  // 3378  r2 = quotient divider
    56'h38100040000000,  // 3379  f8 = test_zero r2
    56'h8c040840000000,  // 3380  r2 = multiply_folded r1, r2
    56'h098200000021c0,  // 3381  r1 = move #0
    56'h441041000000c0,  // 3382  f8 = logic f8, f8, 3
    56'h440e3900000203,  // 3383  f7 = logic f7, f8, 8  +3
    56'h90041040000006,  // 3384  r2 = square_folded r2  +6
    56'h1c0412e0000001,  // 3385  r2 = subtract_modular r2, r23  +1
    56'h1c041000000001,  // 3386  r2 = subtract_modular r2, r0  +1
    56'h0882102e000001,  // 3387  r1 = move f7 ? r1 : r2  +1
    56'h08b8080c000001,  // 3388  r28 = move f6 ? r0 : r1  +1
    56'h400c0000108800,  // 3389  f6 = test_bit folds
    56'h082e0380000001,  // 3390  r23 = move r28  +1
    56'h440c30c00000c0   // 3391  f6 = logic f6, f6, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
  );

  localparam logic [3583:0] Instructions53 = {
    56'h6800000c038181,  // 3392  skip to 3590 unless f6  +1
    56'h6c0010000597c1,  // 3393  call _modulo_p  +1
    56'h080e00a0000001,  // 3394  r7 = move r5  +1
    56'h6c000800067081,  // 3395  call given_point  +1
    56'h380c0320000000,  // 3396  f6 = test_zero r25
    56'h082a0320000001,  // 3397  r21 = move r25  +1
    56'h6c000800065f81,  // 3398  call _recode_first  +1
    56'h440a2800000300,  // 3399  f5 = logic f5, 12
    56'h44082000000300,  // 3400  f4 = logic f4, 12
    56'h082c0340000001,  // 3401  r22 = move r26  +1
    56'h6c000800066381,  // 3402  call _recode_second  +1
    56'h44061800000300,  // 3403  f3 = logic f3, 12
    56'h44041000000300,  // 3404  f2 = logic f2, 12
    56'h6c0010000597c1,  // 3405  call _modulo_p  +1
    56'h080000a0000000,  // 3406  r0 = move r5
    56'h50000000024007,  // 3407  loaded = load a  +7
    56'h00000000000000,  // 3408  nop
    56'h0a820000000001,  // 3409  r1 = move loaded  +1
    56'h240c0800000000,  // 3410  r6 = multiply_short r1, r0
    56'h50000000025007,  // 3411  loaded = load gx  +7
    56'h00000000000000,  // 3412  nop
    56'h0a820000000001,  // 3413  r1 = move loaded  +1
    56'h24100800000000,  // 3414  r8 = multiply_short r1, r0
    56'h50000000025807,  // 3415  loaded = load gy  +7
    56'h080e00c0000000,  // 3416  r7 = move r6
    56'h0a820000000001,  // 3417  r1 = move loaded  +1
    56'h24120800000000,  // 3418  r9 = multiply_short r1, r0
    56'h50000000001447,  // 3419  loaded = load operand0  +7
    56'h00000000000000,  // 3420  nop
    56'h0a820000000001,  // 3421  r1 = move loaded  +1
    56'h24140800000000,  // 3422  r10 = multiply_short r1, r0
    56'h50000000001647,  // 3423  loaded = load operand1  +7
    56'h00000000000000,  // 3424  nop
    56'h0a820000000001,  // 3425  r1 = move loaded  +1
    56'h2416080000000d,  // 3426  r11 = multiply_short r1, r0  +13
    56'h6c000800067fc1,  // 3427  call ladder_start  +1
    56'h08180080000000,  // 3428  r12 = move r4
    56'h081a0020000000,  // 3429  r13 = move r1
    56'h081c0040000000,  // 3430  r14 = move r2
    56'h081e0060000000,  // 3431  r15 = move r3
    56'h082000a0000000,  // 3432  r16 = move r5
    56'h08140000000000,  // 3433  r10 = move r0
    56'h08100140000000,  // 3434  r8 = move r10
    56'h08120160000000,  // 3435  r9 = move r11
    56'h080e00c0000001,  // 3436  r7 = move r6  +1
    56'h6c000800067fc1,  // 3437  call ladder_start  +1
    56'h08020080000000,  // 3438  r1 = move r4
    56'h08040020000000,  // 3439  r2 = move r1
    56'h08060040000000,  // 3440  r3 = move r2
    56'h08080060000000,  // 3441  r4 = move r3
    56'h080000a0000000,  // 3442  r0 = move r5
    56'h080a0000000000,  // 3443  r5 = move r0
    56'h50000000023800,  // 3444  loaded = load n_top_bit
    56'h441000000003c0,  // 3445  f8 = logic 15
    56'h0a8c0000000000,  // 3446  r6 = move loaded
    56'h440e00000003c0,  // 3447  f7 = logic 15
    56'h5c0200c0003fc0,  // 3448  c1 = count_from r6, 255
    56'h080c0180000000,  // 3449  r6 = move r12
    56'h080e01a0000000,  // 3450  r7 = move r13
    56'h081001c0000000,  // 3451  r8 = move r14
    56'h081201e0000000,  // 3452  r9 = move r15
    56'h08140200000000,  // 3453  r10 = move r16
    56'h08160140000001,  // 3454  r11 = move r10  +1
    56'h40120800120040   // 3455  f9 = test_bit c1, bits0, 1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions53)) u_instructions53 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[53])
  );

  localparam logic [3583:0] Instructions54 = {
    56'h40160800124841,  // 3456  f11 = test_bit c1, bits1, 1  +1
    56'h44144900000180,  // 3457  f10 = logic f9, f8, 6
    56'h089838d4000000,  // 3458  r12 = move f10 ? r6 : r7
    56'h089a4914000000,  // 3459  r13 = move f10 ? r8 : r9
    56'h241e6140000000,  // 3460  r15 = multiply_short r12, r10
    56'h089c4134000000,  // 3461  r14 = move f10 ? r9 : r8
    56'h441858e0000180,  // 3462  f12 = logic f11, f7, 6
    56'h241871a0000000,  // 3463  r12 = multiply_short r14, r13
    56'h089c1898000000,  // 3464  r14 = move f12 ? r4 : r3
    56'h440e5800000300,  // 3465  f7 = logic f11, 12
    56'h282a69a0000000,  // 3466  r21 = square r13
    56'h089e1038000000,  // 3467  r15 = move f12 ? r1 : r2
    56'h08a02078000000,  // 3468  r16 = move f12 ? r3 : r4
    56'h242c7800000001,  // 3469  r22 = multiply_short r15, r0  +1
    56'h089c0858000000,  // 3470  r14 = move f12 ? r2 : r1
    56'h241c7200000000,  // 3471  r14 = multiply_short r14, r16
    56'h1c2271e0000000,  // 3472  r17 = subtract_modular r14, r15
    56'h089c30f4000000,  // 3473  r14 = move f10 ? r7 : r6
    56'h24327000000000,  // 3474  r25 = multiply_short r14, r0
    56'h1c287180000000,  // 3475  r20 = subtract_modular r14, r12
    56'h1c1c7980000000,  // 3476  r14 = subtract_modular r15, r12
    56'h24387140000000,  // 3477  r28 = multiply_short r14, r10
    56'h182c71e0000001,  // 3478  r22 = add_modular r14, r15  +1
    56'h24387180000000,  // 3479  r28 = multiply_short r14, r12
    56'h1c30b2a0000000,  // 3480  r24 = subtract_modular r22, r21
    56'h44104800000300,  // 3481  f8 = logic f9, 12
    56'h242079c0000001,  // 3482  r16 = multiply_short r15, r14  +1
    56'h1c1eb1c0000000,  // 3483  r15 = subtract_modular r22, r14
    56'h28188200000000,  // 3484  r12 = square r16
    56'h18327ac0000000,  // 3485  r25 = add_modular r15, r22
    56'h1c34c9c0000000,  // 3486  r26 = subtract_modular r25, r14
    56'h243479c0000001,  // 3487  r26 = multiply_short r15, r14  +1
    56'h1c20e180000000,  // 3488  r16 = subtract_modular r28, r12
    56'h241e2a00000002,  // 3489  r15 = multiply_short r5, r16  +2
    56'h241caa00000002,  // 3490  r14 = multiply_short r21, r16  +2
    56'h240ca980000001,  // 3491  r6 = multiply_short r21, r12  +1
    56'h1c32c980000000,  // 3492  r25 = subtract_modular r25, r12
    56'h241c6340000002,  // 3493  r14 = multiply_short r12, r26  +2
    56'h242ab1e0000002,  // 3494  r21 = multiply_short r22, r15  +2
    56'h240261c0000001,  // 3495  r1 = multiply_short r12, r14  +1
    56'h181a81c0000000,  // 3496  r13 = add_modular r16, r14
    56'h241c59a0000000,  // 3497  r14 = multiply_short r11, r13
    56'h181ce1c0000000,  // 3498  r14 = add_modular r28, r14
    56'h180e31a0000000,  // 3499  r7 = add_modular r6, r13
    56'h241072a0000001,  // 3500  r8 = multiply_short r14, r21  +1
    56'h1820d1c0000000,  // 3501  r16 = add_modular r26, r14
    56'h2418c1a0000001,  // 3502  r12 = multiply_short r24, r13  +1
    56'h1818a9c0000000,  // 3503  r12 = add_modular r21, r14
    56'h24068180000001,  // 3504  r3 = multiply_short r16, r12  +1
    56'h18040980000000,  // 3505  r2 = add_modular r1, r12
    56'h2418c980000002,  // 3506  r12 = multiply_short r25, r12  +2
    56'h28006180000002,  // 3507  r0 = square r12  +2
    56'h240a7a20000001,  // 3508  r5 = multiply_short r15, r17  +1
    56'h18126100000000,  // 3509  r9 = add_modular r12, r8
    56'h281469a0000004,  // 3510  r10 = square r13  +4
    56'h18086060000000,  // 3511  r4 = add_modular r12, r3
    56'h24167280000000,  // 3512  r11 = multiply_short r14, r20
    56'h60000820035fc1,  // 3513  loop c1 to 3455  +1
    56'h0000000000000a,  // 3514  nop  +10
    56'h441041000000c0,  // 3515  f8 = logic f8, f8, 3
    56'h088c30f0000000,  // 3516  r6 = move f8 ? r7 : r6
    56'h088e4130000000,  // 3517  r7 = move f8 ? r9 : r8
    56'h440e38e00000c0,  // 3518  f7 = logic f7, f7, 3
    56'h0886084e000000   // 3519  r3 = move f7 ? r2 : r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions54)) u_instructions54 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[54])
  );

  localparam logic [3583:0] Instructions55 = {
    56'h0888188e000000,  // 3520  r4 = move f7 ? r4 : r3
    56'h50000000021007,  // 3521  loaded = load p_r_squared  +7
    56'h00000000000000,  // 3522  nop
    56'h0a900000000000,  // 3523  r8 = move loaded
    56'h50000000021800,  // 3524  loaded = load p_top_bit
    56'h08040100000000,  // 3525  r2 = move r8
    56'h0a920000000000,  // 3526  r9 = move loaded
    56'h50000000025007,  // 3527  loaded = load gx  +7
    56'h08140120000000,  // 3528  r10 = move r9
    56'h0a800000000000,  // 3529  r0 = move loaded
    56'h08160160000000,  // 3530  r11 = move r11
    56'h24180100000000,  // 3531  r12 = multiply_short r0, r8
    56'h50000000025807,  // 3532  loaded = load gy  +7
    56'h440a2800000300,  // 3533  f5 = logic f5, 12
    56'h0a800000000000,  // 3534  r0 = move loaded
    56'h44082000000300,  // 3535  f4 = logic f4, 12
    56'h241a0100000000,  // 3536  r13 = multiply_short r0, r8
    56'h50000000001447,  // 3537  loaded = load operand0  +7
    56'h00000000000000,  // 3538  nop
    56'h0a800000000001,  // 3539  r0 = move loaded  +1
    56'h241c0100000000,  // 3540  r14 = multiply_short r0, r8
    56'h50000000001647,  // 3541  loaded = load operand1  +7
    56'h00000000000000,  // 3542  nop
    56'h0a800000000001,  // 3543  r0 = move loaded  +1
    56'h241e010000000d,  // 3544  r15 = multiply_short r0, r8  +13
    56'h6c000800068441,  // 3545  call _affine  +1
    56'h082a0000000000,  // 3546  r21 = move r0
    56'h082c0020000000,  // 3547  r22 = move r1
    56'h08040100000000,  // 3548  r2 = move r8
    56'h08140120000000,  // 3549  r10 = move r9
    56'h080c0060000000,  // 3550  r6 = move r3
    56'h080e0080000000,  // 3551  r7 = move r4
    56'h081600a0000000,  // 3552  r11 = move r5
    56'h081801c0000000,  // 3553  r12 = move r14
    56'h081a01e0000000,  // 3554  r13 = move r15
    56'h440a1800000300,  // 3555  f5 = logic f3, 12
    56'h44081000000300,  // 3556  f4 = logic f2, 12
    56'h6c000800068441,  // 3557  call _affine  +1
    56'h08000000000000,  // 3558  r0 = move r0
    56'h08020020000000,  // 3559  r1 = move r1
    56'h1c0202a0000000,  // 3560  r1 = subtract_modular r0, r21
    56'h1c040ac0000000,  // 3561  r2 = subtract_modular r1, r22
    56'h38040020000000,  // 3562  f2 = test_zero r1
    56'h50000000024007,  // 3563  loaded = load a  +7
    56'h2802aaa0000000,  // 3564  r1 = square r21
    56'h0a860000000000,  // 3565  r3 = move loaded
    56'h1806b2c0000000,  // 3566  r3 = add_modular r22, r22
    56'h24021900000000,  // 3567  r1 = multiply_short r3, r8
    56'h08820864000000,  // 3568  r1 = move f2 ? r3 : r1
    56'h5c020120003fc0,  // 3569  c1 = count_from r9, 255
    56'h30004020000007,  // 3570  divider = divide r8, r1  +7
    56'h18060820000001,  // 3571  r3 = add_modular r1, r1  +1
    56'h18061820000001,  // 3572  r3 = add_modular r3, r1  +1
    56'h18021820000001,  // 3573  r1 = add_modular r3, r1  +1
    56'h08821024000001,  // 3574  r1 = move f2 ? r1 : r2  +1
    56'h00000000000004,  // 3575  nop  +4
    56'h60000860037dc1,  // 3576  loop c1 to 3575  +1
    56'h00000000000000,  // 3577  nop
    56'h04040000000000,  // 3578  r2 = quotient divider
    56'h38060040000000,  // 3579  f3 = test_zero r2
    56'h24040840000000,  // 3580  r2 = multiply_short r1, r2
    56'h098200000021c0,  // 3581  r1 = move #0
    56'h440618600000c0,  // 3582  f3 = logic f3, f3, 3
    56'h4404106000020a   // 3583  f2 = logic f2, f3, 8  +10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions55)) u_instructions55 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[55])
  );

  localparam logic [3583:0] Instructions56 = {
    56'h2804104000000d,  // 3584  r2 = square r2  +13
    56'h1c0412a0000001,  // 3585  r2 = subtract_modular r2, r21  +1
    56'h1c041000000001,  // 3586  r2 = subtract_modular r2, r0  +1
    56'h08821024000001,  // 3587  r1 = move f2 ? r1 : r2  +1
    56'h0880080c000001,  // 3588  r0 = move f6 ? r0 : r1  +1
    56'h25ae000000234d,  // 3589  r23 = multiply_short r0, #1  +13
    56'h083602e0000001,  // 3590  r27 = move r23  +1
    56'h6c002000063201,  // 3591  call modulo_n  +1
    56'h2400da4000000d,  // 3592  r0 = multiply_short r27, r18  +13
    56'h2580000000234d,  // 3593  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 3594  r0 = move r0  +1
    56'h54000000002c87,  // 3595  result0 = store r0  +7
    56'h00000000000001,  // 3596  nop  +1
    56'h50000000002c87,  // 3597  loaded = load result0  +7
    56'h00000000000000,  // 3598  nop
    56'h0a800000000000,  // 3599  r0 = move loaded
    56'h50000000001847,  // 3600  loaded = load operand2  +7
    56'h00000000000000,  // 3601  nop
    56'h16800000000001,  // 3602  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3603  f2 = test_zero r0  +2
    56'h70000000000001,  // 3604  return  +1
    // absorb_message
    56'h6c0008000688c1,  // 3605  call begin_chosen  +1
    56'h78000000000002,  // 3606  receive  +2
    56'h50000000000400,  // 3607  loaded = load chunk_length
    56'h09800000002301,  // 3608  r0 = move #256  +1
    56'h16800000000001,  // 3609  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3610  f1 = test_negative r0  +2
    56'h50000000000400,  // 3611  loaded = load chunk_length
    56'h09800000002301,  // 3612  r0 = move #256  +1
    56'h16800000000001,  // 3613  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3614  f2 = test_negative r0  +2
    56'h44040840000180,  // 3615  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3616  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3617  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3618  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3619  report f2, 15
    56'h680000020389c1,  // 3620  skip to 3623 unless f1  +1
    56'h74000000000200,  // 3621  report 8
    56'h7c000000000000,  // 3622  halt
    56'h40020000008200,  // 3623  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 3624  loaded = load chunk_length
    56'h00000000000000,  // 3625  nop
    56'h440208200000c0,  // 3626  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 3627  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 3628  sha2_absorb c1, chunk0  +2
    56'h68000002038581,  // 3629  skip to 3606 unless f1  +1
    56'h70000000000001,  // 3630  return  +1
    // sign_deterministically
    56'h6c0008000688c1,  // 3631  call begin_chosen  +1
    56'h50000000023800,  // 3632  loaded = load n_top_bit
    56'h09800000002840,  // 3633  r0 = move #3
    56'h0a820000000001,  // 3634  r1 = move loaded  +1
    56'h11860800002881,  // 3635  r3 = add r1, #8  +1
    56'h6c0008000691c1,  // 3636  call shifted_right  +1
    56'h54000080009487,  // 3637  candidate_bytes0 = store r4  +7
    56'h00000000000001,  // 3638  nop  +1
    56'h50000000023800,  // 3639  loaded = load n_top_bit
    56'h09800000002840,  // 3640  r0 = move #3
    56'h0a820000000001,  // 3641  r1 = move loaded  +1
    56'h11860800002881,  // 3642  r3 = add r1, #8  +1
    56'h6c0008000691c1,  // 3643  call shifted_right  +1
    56'h08020080000000,  // 3644  r1 = move r4
    56'h50000000009487,  // 3645  loaded = load candidate_bytes0  +7
    56'h00000000000000,  // 3646  nop
    56'h16820800000001   // 3647  r1 = subtract r1, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions56)) u_instructions56 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[56])
  );

  localparam logic [3583:0] Instructions57 = {
    56'h38020020000002,  // 3648  f1 = test_zero r1  +2
    56'h44020820000300,  // 3649  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3650  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3651  report f1, 15
    56'h50000000002440,  // 3652  loaded = load operand5
    56'h00000000000000,  // 3653  nop
    56'h0a820000000000,  // 3654  r1 = move loaded
    56'h50000000023800,  // 3655  loaded = load n_top_bit
    56'h10020820000001,  // 3656  r1 = add r1, r1  +1
    56'h10020820000001,  // 3657  r1 = add r1, r1  +1
    56'h10020820000001,  // 3658  r1 = add r1, r1  +1
    56'h16820800000001,  // 3659  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 3660  r0 = subtract r1, #1
    56'h50000000001c47,  // 3661  loaded = load operand4  +7
    56'h00000000000000,  // 3662  nop
    56'h0a860000000001,  // 3663  r3 = move loaded  +1
    56'h6c0008000691c1,  // 3664  call shifted_right  +1
    56'h080a0080000001,  // 3665  r5 = move r4  +1
    56'h6c002000063201,  // 3666  call modulo_n  +1
    56'h24022a4000000d,  // 3667  r1 = multiply_short r5, r18  +13
    56'h2582080000234d,  // 3668  r1 = multiply_short r1, #1  +13
    56'h54000020009687,  // 3669  reduced_digest = store r1  +7
    56'h00000000000001,  // 3670  nop  +1
    56'h50000000002440,  // 3671  loaded = load operand5
    56'h00000000000000,  // 3672  nop
    56'h0a820000000000,  // 3673  r1 = move loaded
    56'h50000000023800,  // 3674  loaded = load n_top_bit
    56'h10020820000001,  // 3675  r1 = add r1, r1  +1
    56'h10020820000001,  // 3676  r1 = add r1, r1  +1
    56'h10020820000001,  // 3677  r1 = add r1, r1  +1
    56'h16820800000001,  // 3678  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 3679  r0 = subtract r1, #1
    56'h50000000001c47,  // 3680  loaded = load operand4  +7
    56'h00000000000000,  // 3681  nop
    56'h0a860000000001,  // 3682  r3 = move loaded  +1
    56'h6c0008000691c1,  // 3683  call shifted_right  +1
    56'h08000080000001,  // 3684  r0 = move r4  +1
    56'h6c002000063201,  // 3685  call modulo_n  +1
    56'h24000240000000,  // 3686  r0 = multiply_short r0, r18
    56'h50000000009687,  // 3687  loaded = load reduced_digest  +7
    56'h00000000000004,  // 3688  nop  +4
    56'h2580000000234d,  // 3689  r0 = multiply_short r0, #1  +13
    56'h16800000000001,  // 3690  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3691  f1 = test_zero r0  +2
    56'h44020820000300,  // 3692  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3693  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3694  report f1, 15
    56'h09800000002301,  // 3695  r0 = move #256  +1
    56'h54000000009880,  // 3696  separators = store r0
    56'h00000000000001,  // 3697  nop  +1
    56'h09800000002300,  // 3698  r0 = move #256
    56'h50000000009880,  // 3699  loaded = load separators
    56'h00000000000000,  // 3700  nop
    56'h16800000000001,  // 3701  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3702  f1 = test_zero r0  +2
    56'h44020820000300,  // 3703  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3704  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3705  report f1, 15
    56'h58020000000500,  // 3706  c1 = count 20
    56'h78000a2000002c,  // 3707  random = seed c1  +44
    56'h6c0010000130c1,  // 3708  call scrub  +1
    56'h58020000000800,  // 3709  c1 = count 32
    56'h78000b00034002,  // 3710  key = refresh c1  +2
    56'h6c001800069701   // 3711  call _seed_nonces  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions57)) u_instructions57 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[57])
  );

  localparam logic [3583:0] Instructions58 = {
    56'h58020000003fc0,  // 3712  c1 = count 255
    56'h6c00180006ac81,  // 3713  call _derive_nonce  +1
    56'h6c0018000288c1,  // 3714  call selected_is_scalar  +1
    56'h44020800000300,  // 3715  f1 = logic f1, 12
    56'h6800000203ab41,  // 3716  skip to 3757 unless f1  +1
    56'h58040000000500,  // 3717  c2 = count 20
    56'h78001200010b02,  // 3718  factor = entropy c2  +2
    56'h6c00080006bb41,  // 3719  call multiple_of_n  +1
    56'h50000000004407,  // 3720  loaded = load blinded  +7
    56'h00000000000000,  // 3721  nop
    56'h0a800000000001,  // 3722  r0 = move loaded  +1
    56'h54000000004747,  // 3723  witness = store r0  +7
    56'h50000000004604,  // 3724  loaded = load blinded, 8  +4
    56'h00000000000000,  // 3725  nop
    56'h0a800000000001,  // 3726  r0 = move loaded  +1
    56'h54000000004944,  // 3727  witness = store r0, 8  +4
    56'h00000000000001,  // 3728  nop  +1
    56'h6c00080006bb41,  // 3729  call multiple_of_n  +1
    56'h50000000004407,  // 3730  loaded = load blinded  +7
    56'h00000000000000,  // 3731  nop
    56'h0a800000000000,  // 3732  r0 = move loaded
    56'h50000000004747,  // 3733  loaded = load witness  +7
    56'h00000000000000,  // 3734  nop
    56'h16800000000001,  // 3735  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3736  f1 = test_zero r0  +2
    56'h44020820000300,  // 3737  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3738  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3739  report f1, 15
    56'h50000000004604,  // 3740  loaded = load blinded, 8  +4
    56'h00000000000000,  // 3741  nop
    56'h0a800000000000,  // 3742  r0 = move loaded
    56'h50000000004944,  // 3743  loaded = load witness, 8  +4
    56'h00000000000000,  // 3744  nop
    56'h16800000000001,  // 3745  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3746  f1 = test_zero r0  +2
    56'h44020820000300,  // 3747  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3748  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3749  report f1, 15
    56'h6c0010000130c1,  // 3750  call scrub  +1
    56'h58040000000d00,  // 3751  c2 = count 52
    56'h78001340011002,  // 3752  blinded = add_shares c2  +2
    56'h6c000800029981,  // 3753  call _sign  +1
    56'h44020800000300,  // 3754  f1 = logic f1, 12
    56'h6800000203ab41,  // 3755  skip to 3757 unless f1  +1
    56'h7c000000000000,  // 3756  halt
    56'h6c00180006c701,  // 3757  call _reject_nonce  +1
    56'h6000082003a041,  // 3758  loop c1 to 3713  +1
    56'h74000000000380,  // 3759  report 14
    56'h70000000000001,  // 3760  return  +1
    // hashed_message
    56'h6c000000038541,  // 3761  call absorb_message  +1
    56'h50000000002c40,  // 3762  loaded = load operand6
    56'h098000000027c0,  // 3763  r0 = move #32
    56'h0a820000000001,  // 3764  r1 = move loaded  +1
    56'h158408000027c1,  // 3765  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 3766  f1 = test_negative r2  +2
    56'h54800022002440,  // 3767  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 3768  nop  +1
    56'h50000000002c40,  // 3769  loaded = load operand6
    56'h098000000027c0,  // 3770  r0 = move #32
    56'h0a820000000000,  // 3771  r1 = move loaded
    56'h50000000002440,  // 3772  loaded = load operand5
    56'h158408000027c1,  // 3773  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 3774  f1 = test_negative r2  +2
    56'h08800022000001   // 3775  r0 = move f1 ? r1 : r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions58)) u_instructions58 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[58])
  );

  localparam logic [3583:0] Instructions59 = {
    56'h16800000000001,  // 3776  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3777  f1 = test_zero r0  +2
    56'h44020820000300,  // 3778  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3779  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3780  report f1, 15
    56'h098000000021c1,  // 3781  r0 = move #0  +1
    56'h540000000098c7,  // 3782  digest_integer = store r0  +7
    56'h00000000000001,  // 3783  nop  +1
    56'h500000000098c7,  // 3784  loaded = load digest_integer  +7
    56'h00000000000000,  // 3785  nop
    56'h0a800000000001,  // 3786  r0 = move loaded  +1
    56'h158000000021c1,  // 3787  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3788  f1 = test_zero r0  +2
    56'h44020820000300,  // 3789  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3790  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3791  report f1, 15
    56'h50000000002440,  // 3792  loaded = load operand5
    56'h00000000000000,  // 3793  nop
    56'h5e820000000802,  // 3794  c1 = count_from loaded, 32  +2
    56'h78000cc0026302,  // 3795  digest_integer = sha2_finish_integer c1  +2
    56'h500000000098c7,  // 3796  loaded = load digest_integer  +7
    56'h00000000000000,  // 3797  nop
    56'h0a800000000001,  // 3798  r0 = move loaded  +1
    56'h54000000001c47,  // 3799  operand4 = store r0  +7
    56'h00000000000001,  // 3800  nop  +1
    56'h500000000098c7,  // 3801  loaded = load digest_integer  +7
    56'h00000000000000,  // 3802  nop
    56'h0a800000000000,  // 3803  r0 = move loaded
    56'h50000000001c47,  // 3804  loaded = load operand4  +7
    56'h00000000000000,  // 3805  nop
    56'h16800000000001,  // 3806  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3807  f1 = test_zero r0  +2
    56'h44020820000300,  // 3808  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3809  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3810  report f1, 15
    56'h70001000000001,  // 3811  return  +1
    // multiple_of_n
    56'h50000000022002,  // 3812  loaded = load n  +2
    56'h098000000021c0,  // 3813  r0 = move #0
    56'h0a820000000000,  // 3814  r1 = move loaded
    56'h500000000220c2,  // 3815  loaded = load n, 3  +2
    56'h09840000002800,  // 3816  r2 = move constant[160]
    56'h0a860000000000,  // 3817  r3 = move loaded
    56'h50000000022181,  // 3818  loaded = load n, 6  +1
    56'h00000000000000,  // 3819  nop
    56'h0a880000000000,  // 3820  r4 = move loaded
    56'h500000000042c2,  // 3821  loaded = load factor  +2
    56'h00000000000000,  // 3822  nop
    56'h0a8a0000000000,  // 3823  r5 = move loaded
    56'h50000000004381,  // 3824  loaded = load factor, 3  +1
    56'h00000000000000,  // 3825  nop
    56'h0a8c0000000001,  // 3826  r6 = move loaded  +1
    56'h2c001040000000,  // 3827  set_modulus r2, r2
    56'h240208a0000000,  // 3828  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 3829  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 3830  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 3831  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 3832  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 3833  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 3834  blinded = store r1  +6
    56'h00000000000001,  // 3835  nop  +1
    56'h500000000044c3,  // 3836  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 3837  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 3838  r4 = move loaded  +1
    56'h18002000000001   // 3839  r0 = add_modular r4, r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions59)) u_instructions59 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[59])
  );

  localparam logic [3583:0] Instructions60 = {
    56'h18000040000001,  // 3840  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 3841  blinded = store r0, 3  +6
    56'h00000000000001,  // 3842  nop  +1
    56'h50000000004583,  // 3843  loaded = load blinded, 6  +3
    56'h00000000000000,  // 3844  nop
    56'h0a840000000001,  // 3845  r2 = move loaded  +1
    56'h18041060000001,  // 3846  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 3847  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 3848  blinded = store r1, 6  +5
    56'h00000000000001,  // 3849  nop  +1
    56'h50000000004642,  // 3850  loaded = load blinded, 9  +2
    56'h00000000000000,  // 3851  nop
    56'h0a820000000001,  // 3852  r1 = move loaded  +1
    56'h18000800000001,  // 3853  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 3854  blinded = store r0, 9  +3
    56'h00000000000001,  // 3855  nop  +1
    56'h50000000004700,  // 3856  loaded = load blinded, 12
    56'h00000000000000,  // 3857  nop
    56'h70000000000001,  // 3858  return  +1
    // _multiply_generator
    56'h50000000025007,  // 3859  loaded = load gx  +7
    56'h00000000000000,  // 3860  nop
    56'h0a800000000001,  // 3861  r0 = move loaded  +1
    56'h54000000001447,  // 3862  operand0 = store r0  +7
    56'h00000000000001,  // 3863  nop  +1
    56'h50000000025007,  // 3864  loaded = load gx  +7
    56'h00000000000000,  // 3865  nop
    56'h0a800000000000,  // 3866  r0 = move loaded
    56'h50000000001447,  // 3867  loaded = load operand0  +7
    56'h00000000000000,  // 3868  nop
    56'h16800000000001,  // 3869  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3870  f1 = test_zero r0  +2
    56'h44020820000300,  // 3871  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3872  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3873  report f1, 15
    56'h50000000025807,  // 3874  loaded = load gy  +7
    56'h00000000000000,  // 3875  nop
    56'h0a800000000001,  // 3876  r0 = move loaded  +1
    56'h54000000001647,  // 3877  operand1 = store r0  +7
    56'h00000000000001,  // 3878  nop  +1
    56'h50000000025807,  // 3879  loaded = load gy  +7
    56'h00000000000000,  // 3880  nop
    56'h0a800000000000,  // 3881  r0 = move loaded
    56'h50000000001647,  // 3882  loaded = load operand1  +7
    56'h00000000000000,  // 3883  nop
    56'h16800000000001,  // 3884  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3885  f1 = test_zero r0  +2
    56'h44020820000300,  // 3886  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3887  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3888  report f1, 15
    56'h6c000800025381,  // 3889  call point_mul  +1
    56'h70001800000001,  // 3890  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 3891  c1 = count 4
    56'h78000a40015f02,  // 3892  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 3893  c1 = count 20
    56'h78000a2000002c,  // 3894  random = seed c1  +44
    56'h6c0010000130c1,  // 3895  call scrub  +1
    56'h58020000001fc0,  // 3896  c1 = count 127
    56'h58040000000800,  // 3897  c2 = count 32
    56'h78001200026b02,  // 3898  drawn_key = entropy c2  +2
    56'h50000000023800,  // 3899  loaded = load n_top_bit
    56'h09800000002681,  // 3900  r0 = move #255  +1
    56'h16800000000000,  // 3901  r0 = subtract r0, loaded
    56'h50000000009ac7,  // 3902  loaded = load drawn_key  +7
    56'h00000000000000   // 3903  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions60)) u_instructions60 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[60])
  );

  localparam logic [3583:0] Instructions61 = {
    56'h0a860000000001,  // 3904  r3 = move loaded  +1
    56'h6c0008000691c1,  // 3905  call shifted_right  +1
    56'h5400008000d007,  // 3906  key = store r4  +7
    56'h00000000000001,  // 3907  nop  +1
    56'h50000000023800,  // 3908  loaded = load n_top_bit
    56'h09820000002681,  // 3909  r1 = move #255  +1
    56'h16800800000000,  // 3910  r0 = subtract r1, loaded
    56'h50000000009ac7,  // 3911  loaded = load drawn_key  +7
    56'h00000000000000,  // 3912  nop
    56'h0a860000000001,  // 3913  r3 = move loaded  +1
    56'h6c0008000691c1,  // 3914  call shifted_right  +1
    56'h08020080000000,  // 3915  r1 = move r4
    56'h5000000000d007,  // 3916  loaded = load key  +7
    56'h00000000000000,  // 3917  nop
    56'h16820800000001,  // 3918  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 3919  f1 = test_zero r1  +2
    56'h44020820000300,  // 3920  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3921  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3922  report f1, 15
    56'h098200000021c1,  // 3923  r1 = move #0  +1
    56'h54000020009ac7,  // 3924  drawn_key = store r1  +7
    56'h00000000000001,  // 3925  nop  +1
    56'h50000000009ac7,  // 3926  loaded = load drawn_key  +7
    56'h00000000000000,  // 3927  nop
    56'h0a820000000001,  // 3928  r1 = move loaded  +1
    56'h158208000021c1,  // 3929  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 3930  f1 = test_zero r1  +2
    56'h44020820000300,  // 3931  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3932  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3933  report f1, 15
    56'h6c0010000130c1,  // 3934  call scrub  +1
    56'h58040000000800,  // 3935  c2 = count 32
    56'h78001200026b02,  // 3936  drawn_key = entropy c2  +2
    56'h50000000023800,  // 3937  loaded = load n_top_bit
    56'h09820000002681,  // 3938  r1 = move #255  +1
    56'h16800800000000,  // 3939  r0 = subtract r1, loaded
    56'h50000000009ac7,  // 3940  loaded = load drawn_key  +7
    56'h00000000000000,  // 3941  nop
    56'h0a860000000001,  // 3942  r3 = move loaded  +1
    56'h6c0008000691c1,  // 3943  call shifted_right  +1
    56'h5400008000d207,  // 3944  key_share = store r4  +7
    56'h00000000000001,  // 3945  nop  +1
    56'h50000000023800,  // 3946  loaded = load n_top_bit
    56'h09820000002681,  // 3947  r1 = move #255  +1
    56'h16800800000000,  // 3948  r0 = subtract r1, loaded
    56'h50000000009ac7,  // 3949  loaded = load drawn_key  +7
    56'h00000000000000,  // 3950  nop
    56'h0a860000000001,  // 3951  r3 = move loaded  +1
    56'h6c0008000691c1,  // 3952  call shifted_right  +1
    56'h08000080000000,  // 3953  r0 = move r4
    56'h5000000000d207,  // 3954  loaded = load key_share  +7
    56'h00000000000000,  // 3955  nop
    56'h16800000000001,  // 3956  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3957  f1 = test_zero r0  +2
    56'h44020820000300,  // 3958  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3959  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3960  report f1, 15
    56'h098000000021c1,  // 3961  r0 = move #0  +1
    56'h54000000009ac7,  // 3962  drawn_key = store r0  +7
    56'h00000000000001,  // 3963  nop  +1
    56'h50000000009ac7,  // 3964  loaded = load drawn_key  +7
    56'h00000000000000,  // 3965  nop
    56'h0a800000000001,  // 3966  r0 = move loaded  +1
    56'h158000000021c1   // 3967  r0 = subtract r0, #0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions61)) u_instructions61 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[61])
  );

  localparam logic [3583:0] Instructions62 = {
    56'h38020000000002,  // 3968  f1 = test_zero r0  +2
    56'h44020820000300,  // 3969  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3970  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3971  report f1, 15
    56'h6c0010000130c1,  // 3972  call scrub  +1
    56'h58040000000800,  // 3973  c2 = count 32
    56'h78001300034002,  // 3974  key = refresh c2  +2
    56'h6c0018000288c1,  // 3975  call selected_is_scalar  +1
    56'h44020800000300,  // 3976  f1 = logic f1, 12
    56'h6800000203ef41,  // 3977  skip to 4029 unless f1  +1
    56'h6c00180003c4c1,  // 3978  call _multiply_generator  +1
    56'h50000000002c87,  // 3979  loaded = load result0  +7
    56'h00000000000000,  // 3980  nop
    56'h0a800000000001,  // 3981  r0 = move loaded  +1
    56'h54000000005807,  // 3982  first_result0 = store r0  +7
    56'h50000000002e87,  // 3983  loaded = load result1  +7
    56'h00000000000000,  // 3984  nop
    56'h0a800000000001,  // 3985  r0 = move loaded  +1
    56'h54000000009cc7,  // 3986  first_result1 = store r0  +7
    56'h00000000000001,  // 3987  nop  +1
    56'h6c00180003c4c1,  // 3988  call _multiply_generator  +1
    56'h50000000002c87,  // 3989  loaded = load result0  +7
    56'h00000000000000,  // 3990  nop
    56'h0a800000000000,  // 3991  r0 = move loaded
    56'h50000000005807,  // 3992  loaded = load first_result0  +7
    56'h00000000000000,  // 3993  nop
    56'h16800000000001,  // 3994  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 3995  f1 = test_zero r0
    56'h50000000002e87,  // 3996  loaded = load result1  +7
    56'h00000000000000,  // 3997  nop
    56'h0a800000000000,  // 3998  r0 = move loaded
    56'h50000000009cc7,  // 3999  loaded = load first_result1  +7
    56'h00000000000000,  // 4000  nop
    56'h16800000000001,  // 4001  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 4002  f2 = test_zero r0  +2
    56'h44020840000200,  // 4003  f1 = logic f1, f2, 8
    56'h50000000002c87,  // 4004  loaded = load result0  +7
    56'h00000000000000,  // 4005  nop
    56'h0a800000000000,  // 4006  r0 = move loaded
    56'h50000000005807,  // 4007  loaded = load first_result0  +7
    56'h00000000000000,  // 4008  nop
    56'h16800000000001,  // 4009  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 4010  f2 = test_zero r0
    56'h50000000002e87,  // 4011  loaded = load result1  +7
    56'h00000000000000,  // 4012  nop
    56'h0a800000000000,  // 4013  r0 = move loaded
    56'h50000000009cc7,  // 4014  loaded = load first_result1  +7
    56'h00000000000000,  // 4015  nop
    56'h16800000000001,  // 4016  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 4017  f3 = test_zero r0  +2
    56'h44041060000200,  // 4018  f2 = logic f2, f3, 8
    56'h44040840000180,  // 4019  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 4020  f2 = logic f2, f2, 3
    56'h44041040000300,  // 4021  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4022  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4023  report f2, 15
    56'h440208200000c0,  // 4024  f1 = logic f1, f1, 3
    56'h74000002000540,  // 4025  report f1, 21
    56'h440200000003c0,  // 4026  f1 = logic 15
    56'h6800000203ef41,  // 4027  skip to 4029 unless f1  +1
    56'h7c000000000000,  // 4028  halt
    56'h6000082003ce41,  // 4029  loop c1 to 3897  +1
    56'h74000000000340,  // 4030  report 13
    56'h70000000000001   // 4031  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions62)) u_instructions62 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[62])
  );

  localparam logic [3583:0] Instructions63 = {
    // clear_working_values
    56'h0000000000000d,  // 4032  nop  +13
    56'h098000000021c0,  // 4033  r0 = move #0
    56'h098200000021c0,  // 4034  r1 = move #0
    56'h098400000021c0,  // 4035  r2 = move #0
    56'h098600000021c0,  // 4036  r3 = move #0
    56'h098800000021c0,  // 4037  r4 = move #0
    56'h098a00000021c0,  // 4038  r5 = move #0
    56'h098c00000021c0,  // 4039  r6 = move #0
    56'h098e00000021c0,  // 4040  r7 = move #0
    56'h099000000021c0,  // 4041  r8 = move #0
    56'h099200000021c0,  // 4042  r9 = move #0
    56'h099400000021c0,  // 4043  r10 = move #0
    56'h099600000021c0,  // 4044  r11 = move #0
    56'h099800000021c0,  // 4045  r12 = move #0
    56'h099a00000021c0,  // 4046  r13 = move #0
    56'h099c00000021c0,  // 4047  r14 = move #0
    56'h099e00000021c0,  // 4048  r15 = move #0
    56'h09a000000021c0,  // 4049  r16 = move #0
    56'h09a200000021c0,  // 4050  r17 = move #0
    56'h09a400000021c0,  // 4051  r18 = move #0
    56'h09a600000021c0,  // 4052  r19 = move #0
    56'h09a800000021c0,  // 4053  r20 = move #0
    56'h09aa00000021c0,  // 4054  r21 = move #0
    56'h09ac00000021c0,  // 4055  r22 = move #0
    56'h09ae00000021c0,  // 4056  r23 = move #0
    56'h09b000000021c0,  // 4057  r24 = move #0
    56'h09b200000021c0,  // 4058  r25 = move #0
    56'h09b400000021c0,  // 4059  r26 = move #0
    56'h09b600000021c0,  // 4060  r27 = move #0
    56'h09b800000021c0,  // 4061  r28 = move #0
    56'h09ba00000021c0,  // 4062  r29 = move #0
    56'h09bc00000021c0,  // 4063  r30 = move #0
    56'h09be00000021c0,  // 4064  r31 = move #0
    56'h09c000000021c0,  // 4065  r32 = move #0
    56'h09c200000021c0,  // 4066  r33 = move #0
    56'h09c400000021c0,  // 4067  r34 = move #0
    56'h09c600000021c0,  // 4068  r35 = move #0
    56'h09c800000021c0,  // 4069  r36 = move #0
    56'h09ca00000021c0,  // 4070  r37 = move #0
    56'h09cc00000021c0,  // 4071  r38 = move #0
    56'h09ce00000021c0,  // 4072  r39 = move #0
    56'h09d000000021c0,  // 4073  r40 = move #0
    56'h09d200000021c0,  // 4074  r41 = move #0
    56'h09d400000021c0,  // 4075  r42 = move #0
    56'h09d600000021c0,  // 4076  r43 = move #0
    56'h09d800000021c0,  // 4077  r44 = move #0
    56'h09da00000021c0,  // 4078  r45 = move #0
    56'h09dc00000021c0,  // 4079  r46 = move #0
    56'h09de00000021c0,  // 4080  r47 = move #0
    56'h09e000000021c0,  // 4081  r48 = move #0
    56'h09e200000021c0,  // 4082  r49 = move #0
    56'h09e400000021c0,  // 4083  r50 = move #0
    56'h09e600000021c0,  // 4084  r51 = move #0
    56'h09e800000021c0,  // 4085  r52 = move #0
    56'h09ea00000021c0,  // 4086  r53 = move #0
    56'h09ec00000021c0,  // 4087  r54 = move #0
    56'h09ee00000021c0,  // 4088  r55 = move #0
    56'h09f000000021c0,  // 4089  r56 = move #0
    56'h09f200000021c0,  // 4090  r57 = move #0
    56'h09f400000021c0,  // 4091  r58 = move #0
    56'h09f600000021c0,  // 4092  r59 = move #0
    56'h09f800000021c0,  // 4093  r60 = move #0
    56'h09fa00000021c0,  // 4094  r61 = move #0
    56'h09fc00000021c0   // 4095  r62 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions63)) u_instructions63 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[63])
  );

  localparam logic [3583:0] Instructions64 = {
    56'h09fe00000021c0,  // 4096  r63 = move #0
    56'h44020000000000,  // 4097  f1 = logic
    56'h44040000000000,  // 4098  f2 = logic
    56'h44060000000000,  // 4099  f3 = logic
    56'h44080000000000,  // 4100  f4 = logic
    56'h440a0000000000,  // 4101  f5 = logic
    56'h440c0000000000,  // 4102  f6 = logic
    56'h440e0000000000,  // 4103  f7 = logic
    56'h44100000000000,  // 4104  f8 = logic
    56'h44120000000000,  // 4105  f9 = logic
    56'h44140000000000,  // 4106  f10 = logic
    56'h44160000000000,  // 4107  f11 = logic
    56'h44180000000000,  // 4108  f12 = logic
    56'h441a0000000000,  // 4109  f13 = logic
    56'h441c0000000000,  // 4110  f14 = logic
    56'h441e0000000000,  // 4111  f15 = logic
    56'h48000000000000,  // 4112  index = start_index
    56'h54000000000007,  // 4113  nonce = store r0  +7
    56'h54000000000207,  // 4114  nonce_share = store r0  +7
    56'h54000000000400,  // 4115  chunk_length = store r0
    56'h54000000000448,  // 4116  chunk0 = store r0  +8
    56'h54000000003080,  // 4117  is_hedged = store r0
    56'h54000000000688,  // 4118  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 4119  nop
    56'h540000000008c8,  // 4120  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 4121  nop
    56'h54000000000b08,  // 4122  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 4123  nop
    56'h54000000000d48,  // 4124  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 4125  nop
    56'h54000000000f88,  // 4126  chunk0 = store r0, 45  +8
    56'h00000000000000,  // 4127  nop
    56'h540000000011c8,  // 4128  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 4129  nop
    56'h54000000001400,  // 4130  chunk0 = store r0, 63
    56'h54000000002c87,  // 4131  result0 = store r0  +7
    56'h54000000002e87,  // 4132  result1 = store r0  +7
    56'h540000000030c8,  // 4133  prehash = store r0  +8
    56'h00000000000000,  // 4134  nop
    56'h54000000003306,  // 4135  prehash = store r0, 9  +6
    56'h540000000034c8,  // 4136  digest = store r0  +8
    56'h00000000000000,  // 4137  nop
    56'h54000000003706,  // 4138  digest = store r0, 9  +6
    56'h540000000038c8,  // 4139  digest_share = store r0  +8
    56'h540000000057c0,  // 4140  tested_entropy = store r0
    56'h54000000003b06,  // 4141  digest_share = store r0, 9  +6
    56'h54000000003cc7,  // 4142  noise = store r0  +7
    56'h54000000003ec8,  // 4143  hedge = store r0  +8
    56'h00000000000000,  // 4144  nop
    56'h54000000004106,  // 4145  hedge = store r0, 9  +6
    56'h540000000042c4,  // 4146  factor = store r0  +4
    56'h54000000004408,  // 4147  blinded = store r0  +8
    56'h00000000000000,  // 4148  nop
    56'h54000000004643,  // 4149  blinded = store r0, 9  +3
    56'h54000000004748,  // 4150  witness = store r0  +8
    56'h00000000000000,  // 4151  nop
    56'h54000000004988,  // 4152  witness = store r0, 9  +8
    56'h00000000000000,  // 4153  nop
    56'h54000000004bc8,  // 4154  witness = store r0, 18  +8
    56'h00000000000000,  // 4155  nop
    56'h54000000004e06,  // 4156  witness = store r0, 27  +6
    56'h54000000004fc8,  // 4157  whole_digest = store r0  +8
    56'h00000000000000,  // 4158  nop
    56'h54000000005206   // 4159  whole_digest = store r0, 9  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions64)) u_instructions64 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[64])
  );

  localparam logic [3583:0] Instructions65 = {
    56'h540000000053c7,  // 4160  curve_value = store r0  +7
    56'h540000000055c7,  // 4161  curve_digest = store r0  +7
    56'h54000000005807,  // 4162  first_result0 = store r0  +7
    56'h54000000005a07,  // 4163  ladder_u = store r0  +7
    56'h54000000005c04,  // 4164  factor = store r0  +4
    56'h54000000005d48,  // 4165  blinded = store r0  +8
    56'h54000000007b80,  // 4166  has_prefix = store r0
    56'h54000000005f84,  // 4167  blinded = store r0, 9  +4
    56'h540000000060c7,  // 4168  key0 = store r0  +7
    56'h540000000062c7,  // 4169  key1 = store r0  +7
    56'h540000000064c7,  // 4170  addend = store r0  +7
    56'h540000000066c7,  // 4171  addend_share = store r0  +7
    56'h540000000068c7,  // 4172  nonce0 = store r0  +7
    56'h54000000006ac8,  // 4173  masked = store r0  +8
    56'h54000000008440,  // 4174  folds = store r0
    56'h54000000006d08,  // 4175  masked = store r0, 9  +8
    56'h54000000008880,  // 4176  verdict = store r0
    56'h54000000006f40,  // 4177  masked = store r0, 18
    56'h54000000006f87,  // 4178  nonce1 = store r0  +7
    56'h54000000007187,  // 4179  challenge0 = store r0  +7
    56'h54000000007387,  // 4180  challenge1 = store r0  +7
    56'h54000000007587,  // 4181  sum0 = store r0  +7
    56'h54000000007787,  // 4182  sum1 = store r0  +7
    56'h54000000007987,  // 4183  label = store r0  +7
    56'h54000000007bc8,  // 4184  wide = store r0  +8
    56'h54000000009880,  // 4185  separators = store r0
    56'h54000000007e06,  // 4186  wide = store r0, 9  +6
    56'h54000000007fc8,  // 4187  digits = store r0  +8
    56'h54000000008208,  // 4188  other_digits = store r0  +8
    56'h54000000008487,  // 4189  model_factor = store r0  +7
    56'h54000000008687,  // 4190  bound = store r0  +7
    56'h540000000088c8,  // 4191  blinded_key = store r0  +8
    56'h00000000000000,  // 4192  nop
    56'h54000000008b03,  // 4193  blinded_key = store r0, 9  +3
    56'h54000000008c07,  // 4194  joint_digits0 = store r0  +7
    56'h54000000008e07,  // 4195  joint_digits1 = store r0  +7
    56'h54000000009008,  // 4196  bits0 = store r0  +8
    56'h54000000009248,  // 4197  bits1 = store r0  +8
    56'h54000000009487,  // 4198  candidate_bytes0 = store r0  +7
    56'h54000000009687,  // 4199  reduced_digest = store r0  +7
    56'h540000000098c7,  // 4200  digest_integer = store r0  +7
    56'h54000000009ac7,  // 4201  drawn_key = store r0  +7
    56'h54000000009cc7,  // 4202  first_result1 = store r0  +7
    56'h54000000009ec7,  // 4203  seed = store r0  +7
    56'h5400000000a0c7,  // 4204  tag0 = store r0  +7
    56'h5400000000a2c8,  // 4205  folded = store r0  +8
    56'h00000000000000,  // 4206  nop
    56'h5400000000a508,  // 4207  folded = store r0, 9  +8
    56'h00000000000000,  // 4208  nop
    56'h5400000000a740,  // 4209  folded = store r0, 18
    56'h5400000000a787,  // 4210  affine0 = store r0  +7
    56'h5400000000a987,  // 4211  affine1 = store r0  +7
    56'h5400000000ab87,  // 4212  tag1 = store r0  +7
    56'h5400000000ad87,  // 4213  model_x = store r0  +7
    56'h5400000000af87,  // 4214  model_y = store r0  +7
    56'h5400000000b187,  // 4215  model_a = store r0  +7
    56'h5400000000b387,  // 4216  model_four_b = store r0  +7
    56'h5400000000b587,  // 4217  nonce_x = store r0  +7
    56'h5400000000b787,  // 4218  whole_key = store r0  +7
    56'h5400000000b988,  // 4219  mac_key = store r0  +8
    56'h50000000000000,  // 4220  loaded = load nonce
    56'h5400000000bbc6,  // 4221  mac_key = store r0, 9  +6
    56'h5400000000bd88,  // 4222  mac_value = store r0  +8
    56'h2c000000000000   // 4223  set_modulus r0, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions65)) u_instructions65 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[65])
  );

  localparam logic [3583:0] Instructions66 = {
    56'h5400000000bfc6,  // 4224  mac_value = store r0, 9  +6
    56'h5400000000c187,  // 4225  candidate = store r0  +7
    56'h5400000000c387,  // 4226  derived_nonce = store r0  +7
    56'h5400000000c587,  // 4227  derived_nonce_share = store r0  +7
    56'h5400000000c788,  // 4228  mac_inner = store r0  +8
    56'h00000000000000,  // 4229  nop
    56'h5400000000c9c6,  // 4230  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 4231  nop  +1
    56'h30000000000000,  // 4232  divider = divide r0, r0
    56'h04020000000000,  // 4233  r1 = quotient divider
    56'h20020000000000,  // 4234  r1 = multiply r0, r0
    56'h24020000000000,  // 4235  r1 = multiply_short r0, r0
    56'h28020000000008,  // 4236  r1 = square r0  +8
    56'h8c020000000000,  // 4237  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 4238  r1 = square_folded r0  +5
    56'h098200000021cf,  // 4239  r1 = move #0  +15
    56'h58020000001000,  // 4240  c1 = count 64
    56'h78000c00000002,  // 4241  sha2_begin c1  +2
    56'h780004a0000002,  // 4242  sha2_finish  +2
    56'h780004e0000002,  // 4243  sha2_swap  +2
    56'h58020000001000,  // 4244  c1 = count 64
    56'h78000c00000002,  // 4245  sha2_begin c1  +2
    56'h780004a0000002,  // 4246  sha2_finish  +2
    56'h70000000000001,  // 4247  return  +1
    // has_small_order
    56'h50000000001447,  // 4248  loaded = load operand0  +7
    56'h00000000000000,  // 4249  nop
    56'h0a800000000001,  // 4250  r0 = move loaded  +1
    56'h15820000002001,  // 4251  r1 = subtract r0, constant[128]  +1
    56'h34040020000002,  // 4252  f2 = test_negative r1  +2
    56'h08800804000001,  // 4253  r0 = move f2 ? r0 : r1  +1
    56'h8d800000002346,  // 4254  r0 = multiply_folded r0, #1  +6
    56'h90060000000000,  // 4255  r3 = square_folded r0
    56'h1d8200000028c0,  // 4256  r1 = subtract_modular r0, constant[163]
    56'h1d840000002904,  // 4257  r2 = subtract_modular r0, constant[164]  +4
    56'h1d861800002341,  // 4258  r3 = subtract_modular r3, #1  +1
    56'h8c001800000006,  // 4259  r0 = multiply_folded r3, r0  +6
    56'h8c000020000006,  // 4260  r0 = multiply_folded r0, r1  +6
    56'h8c000040000006,  // 4261  r0 = multiply_folded r0, r2  +6
    56'h38040000000002,  // 4262  f2 = test_zero r0  +2
    56'h70000800000001,  // 4263  return  +1
    // root_power
    56'h90020000000000,  // 4264  r1 = square_folded r0
    56'h58020000000005,  // 4265  c1 = count  +5
    56'h8c020800000006,  // 4266  r1 = multiply_folded r1, r0  +6
    56'h90040820000006,  // 4267  r2 = square_folded r1  +6
    56'h90041040000004,  // 4268  r2 = square_folded r2  +4
    56'h60000820042b01,  // 4269  loop c1 to 4268  +1
    56'h8c021020000000,  // 4270  r1 = multiply_folded r2, r1
    56'h580200000000c5,  // 4271  c1 = count 3  +5
    56'h90020820000006,  // 4272  r1 = square_folded r1  +6
    56'h8c020800000006,  // 4273  r1 = multiply_folded r1, r0  +6
    56'h90040820000006,  // 4274  r2 = square_folded r1  +6
    56'h90041040000004,  // 4275  r2 = square_folded r2  +4
    56'h60000820042cc1,  // 4276  loop c1 to 4275  +1
    56'h8c041020000000,  // 4277  r2 = multiply_folded r2, r1
    56'h580200000000c5,  // 4278  c1 = count 3  +5
    56'h90041040000006,  // 4279  r2 = square_folded r2  +6
    56'h90041040000004,  // 4280  r2 = square_folded r2  +4
    56'h60000820042e01,  // 4281  loop c1 to 4280  +1
    56'h8c041020000000,  // 4282  r2 = multiply_folded r2, r1
    56'h58020000000345,  // 4283  c1 = count 13  +5
    56'h90061040000006,  // 4284  r3 = square_folded r2  +6
    56'h90061860000004,  // 4285  r3 = square_folded r3  +4
    56'h60000820042f41,  // 4286  loop c1 to 4285  +1
    56'h8c041840000000   // 4287  r2 = multiply_folded r3, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions66)) u_instructions66 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[66])
  );

  localparam logic [3583:0] Instructions67 = {
    56'h58020000000705,  // 4288  c1 = count 28  +5
    56'h90061040000006,  // 4289  r3 = square_folded r2  +6
    56'h90061860000004,  // 4290  r3 = square_folded r3  +4
    56'h60000820043081,  // 4291  loop c1 to 4290  +1
    56'h8c041840000000,  // 4292  r2 = multiply_folded r3, r2
    56'h58020000000e85,  // 4293  c1 = count 58  +5
    56'h90061040000006,  // 4294  r3 = square_folded r2  +6
    56'h90061860000004,  // 4295  r3 = square_folded r3  +4
    56'h600008200431c1,  // 4296  loop c1 to 4295  +1
    56'h8c041840000000,  // 4297  r2 = multiply_folded r3, r2
    56'h580200000000c5,  // 4298  c1 = count 3  +5
    56'h90041040000006,  // 4299  r2 = square_folded r2  +6
    56'h90041040000004,  // 4300  r2 = square_folded r2  +4
    56'h60000820043301,  // 4301  loop c1 to 4300  +1
    56'h8c021020000000,  // 4302  r1 = multiply_folded r2, r1
    56'h58020000001ec5,  // 4303  c1 = count 123  +5
    56'h90040820000006,  // 4304  r2 = square_folded r1  +6
    56'h90041040000004,  // 4305  r2 = square_folded r2  +4
    56'h60000820043441,  // 4306  loop c1 to 4305  +1
    56'h8c021020000000,  // 4307  r1 = multiply_folded r2, r1
    56'h58020000000005,  // 4308  c1 = count  +5
    56'h90020820000006,  // 4309  r1 = square_folded r1  +6
    56'h90020820000004,  // 4310  r1 = square_folded r1  +4
    56'h60000820043581,  // 4311  loop c1 to 4310  +1
    56'h8c020800000006,  // 4312  r1 = multiply_folded r1, r0  +6
    56'h70000800000001,  // 4313  return  +1
    // _multiple_of_order
    56'h09800000002940,  // 4314  r0 = move constant[165]
    56'h09820000002980,  // 4315  r1 = move constant[166]
    56'h098400000029c0,  // 4316  r2 = move constant[167]
    56'h09860000002a00,  // 4317  r3 = move constant[168]
    56'h09880000002a40,  // 4318  r4 = move constant[169]
    56'h09800000002a80,  // 4319  r0 = move constant[170]
    56'h08821806000000,  // 4320  r1 = move f3 ? r0 : r3
    56'h08802026000000,  // 4321  r0 = move f3 ? r1 : r4
    56'h08840046000000,  // 4322  r2 = move f3 ? r2 : r0
    56'h098600000021c0,  // 4323  r3 = move #0
    56'h50000000005c02,  // 4324  loaded = load factor  +2
    56'h09880000002800,  // 4325  r4 = move constant[160]
    56'h0a8a0000000000,  // 4326  r5 = move loaded
    56'h50000000005cc1,  // 4327  loaded = load factor, 3  +1
    56'h00000000000000,  // 4328  nop
    56'h0a8c0000000001,  // 4329  r6 = move loaded  +1
    56'h2c002080000000,  // 4330  set_modulus r4, r4
    56'h240008a0000000,  // 4331  r0 = multiply_short r1, r5
    56'h240008c0000001,  // 4332  r0 = multiply_short r1, r6  +1
    56'h240600a0000002,  // 4333  r3 = multiply_short r0, r5  +2
    56'h240800c0000005,  // 4334  r4 = multiply_short r0, r6  +5
    56'h240210a0000001,  // 4335  r1 = multiply_short r2, r5  +1
    56'h18021800000001,  // 4336  r1 = add_modular r3, r0  +1
    56'h54000020005d47,  // 4337  blinded = store r1  +7
    56'h00000000000001,  // 4338  nop  +1
    56'h50000000005e04,  // 4339  loaded = load blinded, 3  +4
    56'h240010c0000000,  // 4340  r0 = multiply_short r2, r6
    56'h0a840000000001,  // 4341  r2 = move loaded  +1
    56'h18001000000001,  // 4342  r0 = add_modular r2, r0  +1
    56'h18000060000001,  // 4343  r0 = add_modular r0, r3  +1
    56'h54000000005e06,  // 4344  blinded = store r0, 3  +6
    56'h00000000000001,  // 4345  nop  +1
    56'h50000000005ec3,  // 4346  loaded = load blinded, 6  +3
    56'h00000000000000,  // 4347  nop
    56'h0a840000000001,  // 4348  r2 = move loaded  +1
    56'h18041080000001,  // 4349  r2 = add_modular r2, r4  +1
    56'h18021020000001,  // 4350  r1 = add_modular r2, r1  +1
    56'h54000020005ec6   // 4351  blinded = store r1, 6  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions67)) u_instructions67 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[67])
  );

  localparam logic [3583:0] Instructions68 = {
    56'h00000000000001,  // 4352  nop  +1
    56'h50000000005f83,  // 4353  loaded = load blinded, 9  +3
    56'h00000000000000,  // 4354  nop
    56'h0a820000000001,  // 4355  r1 = move loaded  +1
    56'h18000800000001,  // 4356  r0 = add_modular r1, r0  +1
    56'h54000000005f84,  // 4357  blinded = store r0, 9  +4
    56'h00000000000001,  // 4358  nop  +1
    56'h50000000006041,  // 4359  loaded = load blinded, 12  +1
    56'h00000000000000,  // 4360  nop
    56'h70000800000001,  // 4361  return  +1
    // times_cofactor
    56'h18001140000000,  // 4362  r0 = add_modular r2, r10
    56'h1c001140000000,  // 4363  r0 = subtract_modular r2, r10
    56'h90000000000000,  // 4364  r0 = square_folded r0
    56'h90020000000005,  // 4365  r1 = square_folded r0  +5
    56'h8d800000002ac0,  // 4366  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4367  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4368  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4369  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4370  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4371  r0 = multiply_folded r2, r0  +6
    56'h18000800000000,  // 4372  r0 = add_modular r1, r0
    56'h1c000800000000,  // 4373  r0 = subtract_modular r1, r0
    56'h90000000000000,  // 4374  r0 = square_folded r0
    56'h90020000000005,  // 4375  r1 = square_folded r0  +5
    56'h8d800000002ac0,  // 4376  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4377  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4378  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4379  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4380  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4381  r0 = multiply_folded r2, r0  +6
    56'h18000800000000,  // 4382  r0 = add_modular r1, r0
    56'h1c000800000000,  // 4383  r0 = subtract_modular r1, r0
    56'h90000000000000,  // 4384  r0 = square_folded r0
    56'h90020000000005,  // 4385  r1 = square_folded r0  +5
    56'h8d800000002ac0,  // 4386  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4387  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4388  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4389  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4390  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4391  r0 = multiply_folded r2, r0  +6
    56'h70000800000001,  // 4392  return  +1
    // _release, exposed: unmasking
    56'h8c020860000000,  // 4393  r1 = multiply_folded r1, r3
    56'h38020040000005,  // 4394  f1 = test_zero r2  +5
    56'h08020020000001,  // 4395  r1 = move r1  +1
    56'h54000020002c87,  // 4396  result0 = store r1  +7
    56'h00000000000001,  // 4397  nop  +1
    56'h50000000002c87,  // 4398  loaded = load result0  +7
    56'h00000000000000,  // 4399  nop
    56'h0a820000000001,  // 4400  r1 = move loaded  +1
    56'h8d820800002340,  // 4401  r1 = multiply_folded r1, #1
    56'h15820800002541,  // 4402  r1 = subtract r1, constant[149]  +1
    56'h34040020000003,  // 4403  f2 = test_negative r1  +3
    56'h8c040840000006,  // 4404  r2 = multiply_folded r1, r2  +6
    56'h1c001000000001,  // 4405  r0 = subtract_modular r2, r0  +1
    56'h38860022000002,  // 4406  f3 = test_zero f1 ? r1 : r0  +2
    56'h44041840000200,  // 4407  f2 = logic f3, f2, 8
    56'h44041040000300,  // 4408  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4409  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4410  report f2, 15
    56'h74000020000040,  // 4411  report 1
    56'h44020820000300,  // 4412  f1 = logic f1, f1, 12
    56'h74000022000080,  // 4413  report f1, 2
    56'h70000800000001,  // 4414  return  +1
    // _expand, exposed: hash
    56'h098000000021c1   // 4415  r0 = move #0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions68)) u_instructions68 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[68])
  );

  localparam logic [3583:0] Instructions69 = {
    56'h54000000009ec7,  // 4416  seed = store r0  +7
    56'h00000000000001,  // 4417  nop  +1
    56'h50000000009ec7,  // 4418  loaded = load seed  +7
    56'h00000000000000,  // 4419  nop
    56'h0a800000000001,  // 4420  r0 = move loaded  +1
    56'h158000000021c1,  // 4421  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 4422  f1 = test_zero r0  +2
    56'h44020820000300,  // 4423  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4424  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4425  report f1, 15
    56'h58020000000800,  // 4426  c1 = count 32
    56'h78000b40027b02,  // 4427  seed = add_shares c1  +2
    56'h58020000001000,  // 4428  c1 = count 64
    56'h78000c00000002,  // 4429  sha2_begin c1  +2
    56'h58020000000800,  // 4430  c1 = count 32
    56'h78000c20027b02,  // 4431  sha2_absorb c1, seed  +2
    56'h58020000001000,  // 4432  c1 = count 64
    56'h78000ca0035002,  // 4433  expanded = sha2_finish c1  +2
    56'h5000000000d407,  // 4434  loaded = load expanded  +7
    56'h00000000000000,  // 4435  nop
    56'h0a800000000001,  // 4436  r0 = move loaded  +1
    56'h5400000000d807,  // 4437  scalar = store r0  +7
    56'h00000000000001,  // 4438  nop  +1
    56'h5000000000d407,  // 4439  loaded = load expanded  +7
    56'h00000000000000,  // 4440  nop
    56'h0a800000000000,  // 4441  r0 = move loaded
    56'h5000000000d807,  // 4442  loaded = load scalar  +7
    56'h00000000000000,  // 4443  nop
    56'h16800000000001,  // 4444  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4445  f1 = test_zero r0  +2
    56'h44020820000300,  // 4446  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4447  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4448  report f1, 15
    56'h58020000000800,  // 4449  c1 = count 32
    56'h78000b20036002,  // 4450  scalar = split c1  +2
    56'h098000000021c0,  // 4451  r0 = move #0
    56'h098200000021c0,  // 4452  r1 = move #0
    56'h5400000000d407,  // 4453  expanded = store r0  +7
    56'h54000020009ec7,  // 4454  seed = store r1  +7
    56'h58020000001001,  // 4455  c1 = count 64  +1
    56'h78000c00000002,  // 4456  sha2_begin c1  +2
    56'h780004a0000002,  // 4457  sha2_finish  +2
    56'h6c0010000130c1,  // 4458  call scrub  +1
    56'h70000800000001,  // 4459  return  +1
    // _share_key
    56'h58020000000800,  // 4460  c1 = count 32
    56'h78000b00036002,  // 4461  scalar = refresh c1  +2
    56'h6c00100004de01,  // 4462  call _draw_mask  +1
    56'h6c00100004e141,  // 4463  call _masked_residue  +1
    56'h09800000002641,  // 4464  r0 = move constant[153]  +1
    56'h14000440000001,  // 4465  r0 = subtract r0, r34  +1
    56'h540000000060c7,  // 4466  key0 = store r0  +7
    56'h00000000000001,  // 4467  nop  +1
    56'h6c00100004e141,  // 4468  call _masked_residue  +1
    56'h09800000002641,  // 4469  r0 = move constant[153]  +1
    56'h14000440000000,  // 4470  r0 = subtract r0, r34
    56'h500000000060c7,  // 4471  loaded = load key0  +7
    56'h00000000000000,  // 4472  nop
    56'h16800000000001,  // 4473  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4474  f1 = test_zero r0  +2
    56'h44020820000300,  // 4475  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4476  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4477  report f1, 15
    56'h6c0010000130c1,  // 4478  call scrub  +1
    56'h58020000001300   // 4479  c1 = count 76
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions69)) u_instructions69 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[69])
  );

  localparam logic [3583:0] Instructions70 = {
    56'h78000ba001ab02,  // 4480  masked = add_clamped_255 c1  +2
    56'h6c00100004e141,  // 4481  call _masked_residue  +1
    56'h540004400062c7,  // 4482  key1 = store r34  +7
    56'h00000000000001,  // 4483  nop  +1
    56'h6c00100004e141,  // 4484  call _masked_residue  +1
    56'h08000440000000,  // 4485  r0 = move r34
    56'h500000000062c7,  // 4486  loaded = load key1  +7
    56'h00000000000000,  // 4487  nop
    56'h16800000000001,  // 4488  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4489  f1 = test_zero r0  +2
    56'h44020820000300,  // 4490  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4491  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4492  report f1, 15
    56'h6c0010000130c1,  // 4493  call scrub  +1
    56'h70000800000001,  // 4494  return  +1
    // bounded
    56'h15810000002b01,  // 4495  r0 = subtract r32, constant[172]  +1
    56'h34020000000002,  // 4496  f1 = test_negative r0  +2
    56'h08800402000001,  // 4497  r0 = move f1 ? r32 : r0  +1
    56'h15820000002b41,  // 4498  r1 = subtract r0, constant[173]  +1
    56'h34020020000002,  // 4499  f1 = test_negative r1  +2
    56'h08800802000001,  // 4500  r0 = move f1 ? r0 : r1  +1
    56'h15820000002b81,  // 4501  r1 = subtract r0, constant[174]  +1
    56'h34020020000002,  // 4502  f1 = test_negative r1  +2
    56'h08800802000001,  // 4503  r0 = move f1 ? r0 : r1  +1
    56'h15820000002641,  // 4504  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 4505  f1 = test_negative r1  +2
    56'h08c20802000001,  // 4506  r33 = move f1 ? r0 : r1  +1
    56'h70000800000001,  // 4507  return  +1
    // _multiple_of_order
    56'h09800000002bc0,  // 4508  r0 = move constant[175]
    56'h09820000002c00,  // 4509  r1 = move constant[176]
    56'h09840000002c40,  // 4510  r2 = move constant[177]
    56'h11861000002c80,  // 4511  r3 = add r2, constant[178]
    56'h50000000005c02,  // 4512  loaded = load factor  +2
    56'h098c0000002800,  // 4513  r6 = move constant[160]
    56'h0a880000000000,  // 4514  r4 = move loaded
    56'h50000000005cc1,  // 4515  loaded = load factor, 3  +1
    56'h00000000000000,  // 4516  nop
    56'h0a8a0000000001,  // 4517  r5 = move loaded  +1
    56'h2c0030c0000000,  // 4518  set_modulus r6, r6
    56'h24000080000000,  // 4519  r0 = multiply_short r0, r4
    56'h240200a0000001,  // 4520  r1 = multiply_short r0, r5  +1
    56'h24060880000002,  // 4521  r3 = multiply_short r1, r4  +2
    56'h240808a0000005,  // 4522  r4 = multiply_short r1, r5  +5
    56'h240c1080000001,  // 4523  r6 = multiply_short r2, r4  +1
    56'h18001800000001,  // 4524  r0 = add_modular r3, r0  +1
    56'h54000000005d47,  // 4525  blinded = store r0  +7
    56'h00000000000001,  // 4526  nop  +1
    56'h50000000005e04,  // 4527  loaded = load blinded, 3  +4
    56'h240210a0000000,  // 4528  r1 = multiply_short r2, r5
    56'h0a800000000001,  // 4529  r0 = move loaded  +1
    56'h18000020000001,  // 4530  r0 = add_modular r0, r1  +1
    56'h18000060000001,  // 4531  r0 = add_modular r0, r3  +1
    56'h54000000005e06,  // 4532  blinded = store r0, 3  +6
    56'h00000000000001,  // 4533  nop  +1
    56'h50000000005ec3,  // 4534  loaded = load blinded, 6  +3
    56'h00000000000000,  // 4535  nop
    56'h0a800000000001,  // 4536  r0 = move loaded  +1
    56'h18000080000001,  // 4537  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  // 4538  r0 = add_modular r0, r6  +1
    56'h54000000005ec6,  // 4539  blinded = store r0, 6  +6
    56'h00000000000001,  // 4540  nop  +1
    56'h50000000005f83,  // 4541  loaded = load blinded, 9  +3
    56'h00000000000000,  // 4542  nop
    56'h0a800000000001   // 4543  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions70)) u_instructions70 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[70])
  );

  localparam logic [3583:0] Instructions71 = {
    56'h18000020000001,  // 4544  r0 = add_modular r0, r1  +1
    56'h54000000005f84,  // 4545  blinded = store r0, 9  +4
    56'h00000000000001,  // 4546  nop  +1
    56'h50000000006041,  // 4547  loaded = load blinded, 12  +1
    56'h00000000000000,  // 4548  nop
    56'h70000800000001,  // 4549  return  +1
    // _finish_multiple
    56'h58020000000800,  // 4550  c1 = count 32
    56'h78000b20019302,  // 4551  addend = split c1  +2
    56'h6c0010000130c1,  // 4552  call scrub  +1
    56'h58020000000e00,  // 4553  c1 = count 56
    56'h78000b40017502,  // 4554  blinded = add_shares c1  +2
    56'h09800000002541,  // 4555  r0 = move constant[149]  +1
    56'h2c000000000000,  // 4556  set_modulus r0, r0
    56'h09c600000021c0,  // 4557  r35 = move #0
    56'h09c80000002340,  // 4558  r36 = move #1
    56'h09ca0000002340,  // 4559  r37 = move #1
    56'h0b000000000000,  // 4560  r0 = move random
    56'h58020000000640,  // 4561  c1 = count 25
    56'h11800000002343,  // 4562  r0 = add r0, #1  +3
    56'h0b020000000001,  // 4563  r1 = move random  +1
    56'h11820800002341,  // 4564  r1 = add r1, #1  +1
    56'h8c000020000001,  // 4565  r0 = multiply_folded r0, r1  +1
    56'h0b000000000001,  // 4566  r0 = move random  +1
    56'h11820000002342,  // 4567  r1 = add r0, #1  +2
    56'h8c4c0020000006,  // 4568  r38 = multiply_folded r0, r1  +6
    56'h90011c60000000,  // 4569  r0 = square_folded r35
    56'h90032480000000,  // 4570  r1 = square_folded r36
    56'h90052ca0000000,  // 4571  r2 = square_folded r37
    56'h18011c60000000,  // 4572  r0 = add_modular r35, r35
    56'h800008000bbb80,  // 4573  choice = start_shuffle c1, blinded, 78
    56'h8c040480000001,  // 4574  r2 = multiply_folded r0, r36  +1
    56'h840008000bb500,  // 4575  choice = extend_shuffle c1, blinded, 52
    56'h18000020000000,  // 4576  r0 = add_modular r0, r1
    56'h1c020020000000,  // 4577  r1 = subtract_modular r0, r1
    56'h840008000bae80,  // 4578  choice = extend_shuffle c1, blinded, 26
    56'h18061040000000,  // 4579  r3 = add_modular r2, r2
    56'h8c500020000000,  // 4580  r40 = multiply_folded r0, r1
    56'h1c020060000000,  // 4581  r1 = subtract_modular r0, r3
    56'h8c541020000000,  // 4582  r42 = multiply_folded r2, r1
    56'h8c4e1020000000,  // 4583  r39 = multiply_folded r2, r1
    56'h8c520800000000,  // 4584  r41 = multiply_folded r1, r0
    56'h840008000ba800,  // 4585  choice = extend_shuffle c1, blinded
    56'h0b000000000003,  // 4586  r0 = move random  +3
    56'h11d60000002340,  // 4587  r43 = add r0, #1
    56'h19db30000021c0,  // 4588  r45 = add_modular r38, #0
    56'h8c593560000000,  // 4589  r44 = multiply_folded r38, r43
    56'h1d816800402cc0,  // 4590  ~r0 = subtract_modular r45, constant[179]
    56'h1d836800402d00,  // 4591  ~r1 = subtract_modular r45, constant[180]
    56'h1d856800402d40,  // 4592  ~r2 = subtract_modular r45, constant[181]
    56'h1d876800402d81,  // 4593  ~r3 = subtract_modular r45, constant[182]  +1
    56'h1d896800402dc0,  // 4594  ~r4 = subtract_modular r45, constant[183]
    56'h1d8b6800402e00,  // 4595  ~r5 = subtract_modular r45, constant[184]
    56'h1d8d6800402e40,  // 4596  ~r6 = subtract_modular r45, constant[185]
    56'h1d8f6800402e80,  // 4597  ~r7 = subtract_modular r45, constant[186]
    56'h19913000402e80,  // 4598  ~r8 = add_modular r38, constant[186]
    56'h19933000402e40,  // 4599  ~r9 = add_modular r38, constant[185]
    56'h19953000402e00,  // 4600  ~r10 = add_modular r38, constant[184]
    56'h19973000402dc0,  // 4601  ~r11 = add_modular r38, constant[183]
    56'h19993000402d80,  // 4602  ~r12 = add_modular r38, constant[182]
    56'h199b3000402d40,  // 4603  ~r13 = add_modular r38, constant[181]
    56'h199d3000402d00,  // 4604  ~r14 = add_modular r38, constant[180]
    56'h199f3000402cc0,  // 4605  ~r15 = add_modular r38, constant[179]
    56'h19a13000402ec0,  // 4606  ~r16 = add_modular r38, constant[187]
    56'h19a33000402f00   // 4607  ~r17 = add_modular r38, constant[188]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions71)) u_instructions71 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[71])
  );

  localparam logic [3583:0] Instructions72 = {
    56'h19a53000402f40,  // 4608  ~r18 = add_modular r38, constant[189]
    56'h8c015801000000,  // 4609  r0 = multiply_folded r43, ~r0
    56'h19a73000402f80,  // 4610  ~r19 = add_modular r38, constant[190]
    56'h19a93000402fc0,  // 4611  ~r20 = add_modular r38, constant[191]
    56'h19ab3000403000,  // 4612  ~r21 = add_modular r38, constant[192]
    56'h19ad3000403041,  // 4613  ~r22 = add_modular r38, constant[193]  +1
    56'h19af3000403080,  // 4614  ~r23 = add_modular r38, constant[194]
    56'h1c5c0580000000,  // 4615  r46 = subtract_modular r0, r44
    56'h19b13000403080,  // 4616  ~r24 = add_modular r38, constant[194]
    56'h19b33000403040,  // 4617  ~r25 = add_modular r38, constant[193]
    56'h19b53000403000,  // 4618  ~r26 = add_modular r38, constant[192]
    56'h19b73000402fc0,  // 4619  ~r27 = add_modular r38, constant[191]
    56'h19b93000402f80,  // 4620  ~r28 = add_modular r38, constant[190]
    56'h19bb3000402f40,  // 4621  ~r29 = add_modular r38, constant[189]
    56'h19bd3000402f00,  // 4622  ~r30 = add_modular r38, constant[188]
    56'h19bf3000402ec0,  // 4623  ~r31 = add_modular r38, constant[187]
    56'h1d8168004030c0,  // 4624  ~r0 = subtract_modular r45, constant[195]
    56'h1d836800403100,  // 4625  ~r1 = subtract_modular r45, constant[196]
    56'h1d856800403140,  // 4626  ~r2 = subtract_modular r45, constant[197]
    56'h8c215a01000000,  // 4627  r16 = multiply_folded r43, ~r16
    56'h1d876800403180,  // 4628  ~r3 = subtract_modular r45, constant[198]
    56'h1d8968004031c0,  // 4629  ~r4 = subtract_modular r45, constant[199]
    56'h1d8b6800403200,  // 4630  ~r5 = subtract_modular r45, constant[200]
    56'h1d8d6800403241,  // 4631  ~r6 = subtract_modular r45, constant[201]  +1
    56'h1d8f6800403280,  // 4632  ~r7 = subtract_modular r45, constant[202]
    56'h1c208580000000,  // 4633  r16 = subtract_modular r16, r44
    56'h19913000403280,  // 4634  ~r8 = add_modular r38, constant[202]
    56'h19933000403240,  // 4635  ~r9 = add_modular r38, constant[201]
    56'h19953000403200,  // 4636  ~r10 = add_modular r38, constant[200]
    56'h199730004031c0,  // 4637  ~r11 = add_modular r38, constant[199]
    56'h19993000403180,  // 4638  ~r12 = add_modular r38, constant[198]
    56'h199b3000403140,  // 4639  ~r13 = add_modular r38, constant[197]
    56'h199d3000403100,  // 4640  ~r14 = add_modular r38, constant[196]
    56'h199f30004030c0,  // 4641  ~r15 = add_modular r38, constant[195]
    56'h8c033dc0000000,  // 4642  r1 = multiply_folded r39, r46
    56'h8c054200000000,  // 4643  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4644  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4645  r0 = multiply_folded r43, ~r0
    56'h8c0145c0000000,  // 4646  r0 = multiply_folded r40, r46
    56'h800008000bd581,  // 4647  choice = start_shuffle c1, blinded, 182  +1
    56'h8c034d60000002,  // 4648  r1 = multiply_folded r41, r43  +2
    56'h1c000580000000,  // 4649  r0 = subtract_modular r0, r44
    56'h18001800000000,  // 4650  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4651  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4652  r3 = subtract_modular r2, r1
    56'h840008000bcf00,  // 4653  choice = extend_shuffle c1, blinded, 156
    56'h0b040000000000,  // 4654  r2 = move random
    56'h8c540060000000,  // 4655  r42 = multiply_folded r0, r3
    56'h840008000bc880,  // 4656  choice = extend_shuffle c1, blinded, 130
    56'h11d61000002340,  // 4657  r43 = add r2, #1
    56'h18020840000000,  // 4658  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4659  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4660  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4661  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4662  r41 = multiply_folded r1, r0
    56'h840008000bc200,  // 4663  choice = extend_shuffle c1, blinded, 104
    56'h8c5b6560000003,  // 4664  r45 = multiply_folded r44, r43  +3
    56'h19dd60000021c1,  // 4665  r46 = add_modular r44, #0  +1
    56'h1d8170004032c0,  // 4666  ~r0 = subtract_modular r46, constant[203]
    56'h1d837000403300,  // 4667  ~r1 = subtract_modular r46, constant[204]
    56'h1d857000403340,  // 4668  ~r2 = subtract_modular r46, constant[205]
    56'h1d877000403380,  // 4669  ~r3 = subtract_modular r46, constant[206]
    56'h1d8970004033c0,  // 4670  ~r4 = subtract_modular r46, constant[207]
    56'h1d8b7000403400   // 4671  ~r5 = subtract_modular r46, constant[208]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions72)) u_instructions72 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[72])
  );

  localparam logic [3583:0] Instructions73 = {
    56'h1d8d7000403440,  // 4672  ~r6 = subtract_modular r46, constant[209]
    56'h1d8f7000403480,  // 4673  ~r7 = subtract_modular r46, constant[210]
    56'h19916000403480,  // 4674  ~r8 = add_modular r44, constant[210]
    56'h19936000403440,  // 4675  ~r9 = add_modular r44, constant[209]
    56'h19956000403400,  // 4676  ~r10 = add_modular r44, constant[208]
    56'h199760004033c0,  // 4677  ~r11 = add_modular r44, constant[207]
    56'h19996000403380,  // 4678  ~r12 = add_modular r44, constant[206]
    56'h199b6000403340,  // 4679  ~r13 = add_modular r44, constant[205]
    56'h199d6000403300,  // 4680  ~r14 = add_modular r44, constant[204]
    56'h199f60004032c0,  // 4681  ~r15 = add_modular r44, constant[203]
    56'h19a160004034c0,  // 4682  ~r16 = add_modular r44, constant[211]
    56'h19a36000403500,  // 4683  ~r17 = add_modular r44, constant[212]
    56'h19a56000403540,  // 4684  ~r18 = add_modular r44, constant[213]
    56'h8c015801000000,  // 4685  r0 = multiply_folded r43, ~r0
    56'h19a76000403580,  // 4686  ~r19 = add_modular r44, constant[214]
    56'h19a960004035c0,  // 4687  ~r20 = add_modular r44, constant[215]
    56'h19ab6000403600,  // 4688  ~r21 = add_modular r44, constant[216]
    56'h19ad6000403641,  // 4689  ~r22 = add_modular r44, constant[217]  +1
    56'h19af6000403680,  // 4690  ~r23 = add_modular r44, constant[218]
    56'h1c5e05a0000000,  // 4691  r47 = subtract_modular r0, r45
    56'h19b16000403680,  // 4692  ~r24 = add_modular r44, constant[218]
    56'h19b36000403640,  // 4693  ~r25 = add_modular r44, constant[217]
    56'h19b56000403600,  // 4694  ~r26 = add_modular r44, constant[216]
    56'h19b760004035c0,  // 4695  ~r27 = add_modular r44, constant[215]
    56'h19b96000403580,  // 4696  ~r28 = add_modular r44, constant[214]
    56'h19bb6000403540,  // 4697  ~r29 = add_modular r44, constant[213]
    56'h19bd6000403500,  // 4698  ~r30 = add_modular r44, constant[212]
    56'h19bf60004034c0,  // 4699  ~r31 = add_modular r44, constant[211]
    56'h1d8170004036c0,  // 4700  ~r0 = subtract_modular r46, constant[219]
    56'h1d837000403700,  // 4701  ~r1 = subtract_modular r46, constant[220]
    56'h1d857000403740,  // 4702  ~r2 = subtract_modular r46, constant[221]
    56'h8c215a01000000,  // 4703  r16 = multiply_folded r43, ~r16
    56'h1d877000403780,  // 4704  ~r3 = subtract_modular r46, constant[222]
    56'h1d8970004037c0,  // 4705  ~r4 = subtract_modular r46, constant[223]
    56'h1d8b7000403800,  // 4706  ~r5 = subtract_modular r46, constant[224]
    56'h1d8d7000403841,  // 4707  ~r6 = subtract_modular r46, constant[225]  +1
    56'h1d8f7000403880,  // 4708  ~r7 = subtract_modular r46, constant[226]
    56'h1c2085a0000000,  // 4709  r16 = subtract_modular r16, r45
    56'h19916000403880,  // 4710  ~r8 = add_modular r44, constant[226]
    56'h19936000403840,  // 4711  ~r9 = add_modular r44, constant[225]
    56'h19956000403800,  // 4712  ~r10 = add_modular r44, constant[224]
    56'h199760004037c0,  // 4713  ~r11 = add_modular r44, constant[223]
    56'h19996000403780,  // 4714  ~r12 = add_modular r44, constant[222]
    56'h199b6000403740,  // 4715  ~r13 = add_modular r44, constant[221]
    56'h199d6000403700,  // 4716  ~r14 = add_modular r44, constant[220]
    56'h199f60004036c0,  // 4717  ~r15 = add_modular r44, constant[219]
    56'h8c033de0000000,  // 4718  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 4719  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4720  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4721  r0 = multiply_folded r43, ~r0
    56'h8c0145e0000000,  // 4722  r0 = multiply_folded r40, r47
    56'h800008000bef81,  // 4723  choice = start_shuffle c1, blinded, 286  +1
    56'h8c034d60000002,  // 4724  r1 = multiply_folded r41, r43  +2
    56'h1c0005a0000000,  // 4725  r0 = subtract_modular r0, r45
    56'h18001800000000,  // 4726  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4727  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4728  r3 = subtract_modular r2, r1
    56'h840008000be900,  // 4729  choice = extend_shuffle c1, blinded, 260
    56'h0b040000000000,  // 4730  r2 = move random
    56'h8c540060000000,  // 4731  r42 = multiply_folded r0, r3
    56'h840008000be280,  // 4732  choice = extend_shuffle c1, blinded, 234
    56'h11d61000002340,  // 4733  r43 = add r2, #1
    56'h18020840000000,  // 4734  r1 = add_modular r1, r2
    56'h1c000840000000   // 4735  r0 = subtract_modular r1, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions73)) u_instructions73 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[73])
  );

  localparam logic [3583:0] Instructions74 = {
    56'h8c4e0020000000,  // 4736  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4737  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4738  r41 = multiply_folded r1, r0
    56'h840008000bdc00,  // 4739  choice = extend_shuffle c1, blinded, 208
    56'h8c596d60000003,  // 4740  r44 = multiply_folded r45, r43  +3
    56'h19dd68000021c1,  // 4741  r46 = add_modular r45, #0  +1
    56'h1d8170004038c0,  // 4742  ~r0 = subtract_modular r46, constant[227]
    56'h1d837000403900,  // 4743  ~r1 = subtract_modular r46, constant[228]
    56'h1d857000403940,  // 4744  ~r2 = subtract_modular r46, constant[229]
    56'h1d877000403980,  // 4745  ~r3 = subtract_modular r46, constant[230]
    56'h1d8970004039c0,  // 4746  ~r4 = subtract_modular r46, constant[231]
    56'h1d8b7000403a00,  // 4747  ~r5 = subtract_modular r46, constant[232]
    56'h1d8d7000403a40,  // 4748  ~r6 = subtract_modular r46, constant[233]
    56'h1d8f7000403a80,  // 4749  ~r7 = subtract_modular r46, constant[234]
    56'h19916800403a80,  // 4750  ~r8 = add_modular r45, constant[234]
    56'h19936800403a40,  // 4751  ~r9 = add_modular r45, constant[233]
    56'h19956800403a00,  // 4752  ~r10 = add_modular r45, constant[232]
    56'h199768004039c0,  // 4753  ~r11 = add_modular r45, constant[231]
    56'h19996800403980,  // 4754  ~r12 = add_modular r45, constant[230]
    56'h199b6800403940,  // 4755  ~r13 = add_modular r45, constant[229]
    56'h199d6800403900,  // 4756  ~r14 = add_modular r45, constant[228]
    56'h199f68004038c0,  // 4757  ~r15 = add_modular r45, constant[227]
    56'h19a16800403ac0,  // 4758  ~r16 = add_modular r45, constant[235]
    56'h19a36800403b00,  // 4759  ~r17 = add_modular r45, constant[236]
    56'h19a56800403b40,  // 4760  ~r18 = add_modular r45, constant[237]
    56'h8c015801000000,  // 4761  r0 = multiply_folded r43, ~r0
    56'h19a76800403b80,  // 4762  ~r19 = add_modular r45, constant[238]
    56'h19a96800403bc0,  // 4763  ~r20 = add_modular r45, constant[239]
    56'h19ab6800403c00,  // 4764  ~r21 = add_modular r45, constant[240]
    56'h19ad6800403c41,  // 4765  ~r22 = add_modular r45, constant[241]  +1
    56'h19af6800403c80,  // 4766  ~r23 = add_modular r45, constant[242]
    56'h1c5e0580000000,  // 4767  r47 = subtract_modular r0, r44
    56'h19b16800403c80,  // 4768  ~r24 = add_modular r45, constant[242]
    56'h19b36800403c40,  // 4769  ~r25 = add_modular r45, constant[241]
    56'h19b56800403c00,  // 4770  ~r26 = add_modular r45, constant[240]
    56'h19b76800403bc0,  // 4771  ~r27 = add_modular r45, constant[239]
    56'h19b96800403b80,  // 4772  ~r28 = add_modular r45, constant[238]
    56'h19bb6800403b40,  // 4773  ~r29 = add_modular r45, constant[237]
    56'h19bd6800403b00,  // 4774  ~r30 = add_modular r45, constant[236]
    56'h19bf6800403ac0,  // 4775  ~r31 = add_modular r45, constant[235]
    56'h1d817000403cc0,  // 4776  ~r0 = subtract_modular r46, constant[243]
    56'h1d837000403d00,  // 4777  ~r1 = subtract_modular r46, constant[244]
    56'h1d857000403d40,  // 4778  ~r2 = subtract_modular r46, constant[245]
    56'h8c215a01000000,  // 4779  r16 = multiply_folded r43, ~r16
    56'h1d877000403d80,  // 4780  ~r3 = subtract_modular r46, constant[246]
    56'h1d897000403dc0,  // 4781  ~r4 = subtract_modular r46, constant[247]
    56'h1d8b7000403e00,  // 4782  ~r5 = subtract_modular r46, constant[248]
    56'h1d8d7000403e41,  // 4783  ~r6 = subtract_modular r46, constant[249]  +1
    56'h1d8f7000403e80,  // 4784  ~r7 = subtract_modular r46, constant[250]
    56'h1c208580000000,  // 4785  r16 = subtract_modular r16, r44
    56'h19916800403e80,  // 4786  ~r8 = add_modular r45, constant[250]
    56'h19936800403e40,  // 4787  ~r9 = add_modular r45, constant[249]
    56'h19956800403e00,  // 4788  ~r10 = add_modular r45, constant[248]
    56'h19976800403dc0,  // 4789  ~r11 = add_modular r45, constant[247]
    56'h19996800403d80,  // 4790  ~r12 = add_modular r45, constant[246]
    56'h199b6800403d40,  // 4791  ~r13 = add_modular r45, constant[245]
    56'h199d6800403d00,  // 4792  ~r14 = add_modular r45, constant[244]
    56'h199f6800403cc0,  // 4793  ~r15 = add_modular r45, constant[243]
    56'h8c033de0000000,  // 4794  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 4795  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4796  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4797  r0 = multiply_folded r43, ~r0
    56'h8c0145e0000000,  // 4798  r0 = multiply_folded r40, r47
    56'h800008000c0981   // 4799  choice = start_shuffle c1, blinded, 390  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions74)) u_instructions74 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[74])
  );

  localparam logic [3583:0] Instructions75 = {
    56'h8c034d60000002,  // 4800  r1 = multiply_folded r41, r43  +2
    56'h1c000580000000,  // 4801  r0 = subtract_modular r0, r44
    56'h18001800000000,  // 4802  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4803  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4804  r3 = subtract_modular r2, r1
    56'h840008000c0300,  // 4805  choice = extend_shuffle c1, blinded, 364
    56'h0b040000000000,  // 4806  r2 = move random
    56'h8c540060000000,  // 4807  r42 = multiply_folded r0, r3
    56'h840008000bfc80,  // 4808  choice = extend_shuffle c1, blinded, 338
    56'h11d61000002340,  // 4809  r43 = add r2, #1
    56'h18020840000000,  // 4810  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4811  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4812  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4813  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4814  r41 = multiply_folded r1, r0
    56'h840008000bf600,  // 4815  choice = extend_shuffle c1, blinded, 312
    56'h8c4d6560000003,  // 4816  r38 = multiply_folded r44, r43  +3
    56'h19db60000021c1,  // 4817  r45 = add_modular r44, #0  +1
    56'h1d816800403ec0,  // 4818  ~r0 = subtract_modular r45, constant[251]
    56'h1d836800403f00,  // 4819  ~r1 = subtract_modular r45, constant[252]
    56'h1d856800403f40,  // 4820  ~r2 = subtract_modular r45, constant[253]
    56'h1d876800403f80,  // 4821  ~r3 = subtract_modular r45, constant[254]
    56'h1d896800403fc0,  // 4822  ~r4 = subtract_modular r45, constant[255]
    56'h1d8b6800404000,  // 4823  ~r5 = subtract_modular r45, constant[256]
    56'h1d8d6800404040,  // 4824  ~r6 = subtract_modular r45, constant[257]
    56'h1d8f6800404080,  // 4825  ~r7 = subtract_modular r45, constant[258]
    56'h19916000404080,  // 4826  ~r8 = add_modular r44, constant[258]
    56'h19936000404040,  // 4827  ~r9 = add_modular r44, constant[257]
    56'h19956000404000,  // 4828  ~r10 = add_modular r44, constant[256]
    56'h19976000403fc0,  // 4829  ~r11 = add_modular r44, constant[255]
    56'h19996000403f80,  // 4830  ~r12 = add_modular r44, constant[254]
    56'h199b6000403f40,  // 4831  ~r13 = add_modular r44, constant[253]
    56'h199d6000403f00,  // 4832  ~r14 = add_modular r44, constant[252]
    56'h199f6000403ec0,  // 4833  ~r15 = add_modular r44, constant[251]
    56'h19a160004040c0,  // 4834  ~r16 = add_modular r44, constant[259]
    56'h19a36000404100,  // 4835  ~r17 = add_modular r44, constant[260]
    56'h19a56000404140,  // 4836  ~r18 = add_modular r44, constant[261]
    56'h8c015801000000,  // 4837  r0 = multiply_folded r43, ~r0
    56'h19a76000404180,  // 4838  ~r19 = add_modular r44, constant[262]
    56'h19a960004041c0,  // 4839  ~r20 = add_modular r44, constant[263]
    56'h19ab6000404200,  // 4840  ~r21 = add_modular r44, constant[264]
    56'h19ad6000404241,  // 4841  ~r22 = add_modular r44, constant[265]  +1
    56'h19af6000404280,  // 4842  ~r23 = add_modular r44, constant[266]
    56'h1c5c04c0000000,  // 4843  r46 = subtract_modular r0, r38
    56'h19b16000404280,  // 4844  ~r24 = add_modular r44, constant[266]
    56'h19b36000404240,  // 4845  ~r25 = add_modular r44, constant[265]
    56'h19b56000404200,  // 4846  ~r26 = add_modular r44, constant[264]
    56'h19b760004041c0,  // 4847  ~r27 = add_modular r44, constant[263]
    56'h19b96000404180,  // 4848  ~r28 = add_modular r44, constant[262]
    56'h19bb6000404140,  // 4849  ~r29 = add_modular r44, constant[261]
    56'h19bd6000404100,  // 4850  ~r30 = add_modular r44, constant[260]
    56'h19bf60004040c0,  // 4851  ~r31 = add_modular r44, constant[259]
    56'h1d8168004042c0,  // 4852  ~r0 = subtract_modular r45, constant[267]
    56'h1d836800404300,  // 4853  ~r1 = subtract_modular r45, constant[268]
    56'h1d856800404340,  // 4854  ~r2 = subtract_modular r45, constant[269]
    56'h8c215a01000000,  // 4855  r16 = multiply_folded r43, ~r16
    56'h1d876800404380,  // 4856  ~r3 = subtract_modular r45, constant[270]
    56'h1d8968004043c0,  // 4857  ~r4 = subtract_modular r45, constant[271]
    56'h1d8b6800404400,  // 4858  ~r5 = subtract_modular r45, constant[272]
    56'h1d8d6800404441,  // 4859  ~r6 = subtract_modular r45, constant[273]  +1
    56'h1d8f6800404480,  // 4860  ~r7 = subtract_modular r45, constant[274]
    56'h1c2084c0000000,  // 4861  r16 = subtract_modular r16, r38
    56'h19916000404480,  // 4862  ~r8 = add_modular r44, constant[274]
    56'h19936000404440   // 4863  ~r9 = add_modular r44, constant[273]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions75)) u_instructions75 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[75])
  );

  localparam logic [3583:0] Instructions76 = {
    56'h19956000404400,  // 4864  ~r10 = add_modular r44, constant[272]
    56'h199760004043c0,  // 4865  ~r11 = add_modular r44, constant[271]
    56'h19996000404380,  // 4866  ~r12 = add_modular r44, constant[270]
    56'h199b6000404340,  // 4867  ~r13 = add_modular r44, constant[269]
    56'h199d6000404300,  // 4868  ~r14 = add_modular r44, constant[268]
    56'h199f60004042c0,  // 4869  ~r15 = add_modular r44, constant[267]
    56'h8c033dc0000000,  // 4870  r1 = multiply_folded r39, r46
    56'h8c054200000000,  // 4871  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4872  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4873  r0 = multiply_folded r43, ~r0
    56'h8c0145c0000002,  // 4874  r0 = multiply_folded r40, r46  +2
    56'h8c034d60000002,  // 4875  r1 = multiply_folded r41, r43  +2
    56'h1c0004c0000000,  // 4876  r0 = subtract_modular r0, r38
    56'h18001800000000,  // 4877  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4878  r2 = multiply_folded r42, r0
    56'h1c061020000005,  // 4879  r3 = subtract_modular r2, r1  +5
    56'h18020840000000,  // 4880  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4881  r0 = subtract_modular r1, r2
    56'h8c460020000000,  // 4882  r35 = multiply_folded r0, r1
    56'h8c480060000000,  // 4883  r36 = multiply_folded r0, r3
    56'h8c4a0800000002,  // 4884  r37 = multiply_folded r1, r0  +2
    56'h60000820047641,  // 4885  loop c1 to 4569  +1
    56'h00000000000001,  // 4886  nop  +1
    56'h09800000002340,  // 4887  r0 = move #1
    56'h58020000003f00,  // 4888  c1 = count 252
    56'h300004a0000000,  // 4889  divider = divide r0, r37
    56'h00000000000004,  // 4890  nop  +4
    56'h6000086004c681,  // 4891  loop c1 to 4890  +1
    56'h00000000000000,  // 4892  nop
    56'h04040000000000,  // 4893  r2 = quotient divider
    56'h08000460000000,  // 4894  r0 = move r35
    56'h08020480000001,  // 4895  r1 = move r36  +1
    56'h70000800000001,  // 4896  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 4897  r0 = move r0
    56'h08020020000000,  // 4898  r1 = move r1
    56'h08040040000001,  // 4899  r2 = move r2  +1
    56'h6c00080004e8c1,  // 4900  call _publish  +1
    56'h50000000002c87,  // 4901  loaded = load result0  +7
    56'h00000000000000,  // 4902  nop
    56'h0a800000000001,  // 4903  r0 = move loaded  +1
    56'h5400000000dc07,  // 4904  own_public = store r0  +7
    56'h00000000000001,  // 4905  nop  +1
    56'h5000000000dc07,  // 4906  loaded = load own_public  +7
    56'h00000000000000,  // 4907  nop
    56'h0a800000000001,  // 4908  r0 = move loaded  +1
    56'h54000000004747,  // 4909  witness = store r0  +7
    56'h00000000000001,  // 4910  nop  +1
    56'h50000000002c87,  // 4911  loaded = load result0  +7
    56'h00000000000000,  // 4912  nop
    56'h0a800000000001,  // 4913  r0 = move loaded  +1
    56'h5400000000dc07,  // 4914  own_public = store r0  +7
    56'h00000000000001,  // 4915  nop  +1
    56'h5000000000dc07,  // 4916  loaded = load own_public  +7
    56'h00000000000000,  // 4917  nop
    56'h0a800000000000,  // 4918  r0 = move loaded
    56'h50000000004747,  // 4919  loaded = load witness  +7
    56'h00000000000000,  // 4920  nop
    56'h16800000000001,  // 4921  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4922  f1 = test_zero r0  +2
    56'h44020820000300,  // 4923  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4924  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4925  report f1, 15
    56'h6c0010000130c1,  // 4926  call scrub  +1
    56'h74000220000040   // 4927  report 1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions76)) u_instructions76 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[76])
  );

  localparam logic [3583:0] Instructions77 = {
    56'h70001800000001,  // 4928  return  +1
    // _hash_nonce, exposed: hash
    56'h6c00080001a981,  // 4929  call begin_hash  +1
    56'h40020000061002,  // 4930  f1 = test_bit is_hedged  +2
    56'h6800000204d181,  // 4931  skip to 4934 unless f1  +1
    56'h58020000000800,  // 4932  c1 = count 32
    56'h78000c2000fb02,  // 4933  sha2_absorb c1, hedge  +2
    56'h440208200000c0,  // 4934  f1 = logic f1, f1, 3
    56'h6800000204d281,  // 4935  skip to 4938 unless f1  +1
    56'h58020000000800,  // 4936  c1 = count 32
    56'h78000c20035802,  // 4937  sha2_absorb c1, expanded, 32  +2
    56'h40020000035002,  // 4938  f1 = test_bit operand3, 32  +2
    56'h6800000204d381,  // 4939  skip to 4942 unless f1  +1
    56'h58020000001000,  // 4940  c1 = count 64
    56'h78000c2000c302,  // 4941  sha2_absorb c1, prehash  +2
    56'h40020000035002,  // 4942  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 4943  f1 = logic f1, f1, 3
    56'h6800000204da41,  // 4944  skip to 4969 unless f1  +1
    56'h78000000000002,  // 4945  receive  +2
    56'h50000000000400,  // 4946  loaded = load chunk_length
    56'h09800000002301,  // 4947  r0 = move #256  +1
    56'h16800000000001,  // 4948  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 4949  f1 = test_negative r0  +2
    56'h50000000000400,  // 4950  loaded = load chunk_length
    56'h09800000002301,  // 4951  r0 = move #256  +1
    56'h16800000000001,  // 4952  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 4953  f2 = test_negative r0  +2
    56'h44040840000180,  // 4954  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 4955  f2 = logic f2, f2, 3
    56'h44041040000300,  // 4956  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4957  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4958  report f2, 15
    56'h6800000204d881,  // 4959  skip to 4962 unless f1  +1
    56'h74000000000200,  // 4960  report 8
    56'h7c000000000000,  // 4961  halt
    56'h40020000008200,  // 4962  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 4963  loaded = load chunk_length
    56'h00000000000000,  // 4964  nop
    56'h440208200000c0,  // 4965  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 4966  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 4967  sha2_absorb c1, chunk0  +2
    56'h6800000204d441,  // 4968  skip to 4945 unless f1  +1
    56'h58020000001000,  // 4969  c1 = count 64
    56'h78000ca000d302,  // 4970  digest = sha2_finish c1  +2
    56'h58020000001000,  // 4971  c1 = count 64
    56'h78000c00000002,  // 4972  sha2_begin c1  +2
    56'h58020000001000,  // 4973  c1 = count 64
    56'h78000c2000d302,  // 4974  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 4975  c1 = count 32
    56'h78000ca0028302,  // 4976  tag0 = sha2_finish c1  +2
    56'h58020000001000,  // 4977  c1 = count 64
    56'h78000c00000002,  // 4978  sha2_begin c1  +2
    56'h780004a0000002,  // 4979  sha2_finish  +2
    56'h58020000001000,  // 4980  c1 = count 64
    56'h78000b2000d302,  // 4981  digest = split c1  +2
    56'h6c0010000130c1,  // 4982  call scrub  +1
    56'h70001800000001,  // 4983  return  +1
    // _draw_mask
    56'h0b000000000001,  // 4984  r0 = move random  +1
    56'h54000000006ac5,  // 4985  masked = store r0  +5
    56'h00000000000001,  // 4986  nop  +1
    56'h0b000000000001,  // 4987  r0 = move random  +1
    56'h54000000006c45,  // 4988  masked = store r0, 6  +5
    56'h00000000000001,  // 4989  nop  +1
    56'h0b000000000001,  // 4990  r0 = move random  +1
    56'h54000000006dc5   // 4991  masked = store r0, 12  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions77)) u_instructions77 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[77])
  );

  localparam logic [3583:0] Instructions78 = {
    56'h00000000000001,  // 4992  nop  +1
    56'h0b000000000001,  // 4993  r0 = move random  +1
    56'h54000000006f40,  // 4994  masked = store r0, 18
    56'h00000000000001,  // 4995  nop  +1
    56'h70001000000001,  // 4996  return  +1
    // _masked_residue
    56'h50000000006ac7,  // 4997  loaded = load masked  +7
    56'h09820000002640,  // 4998  r1 = move constant[153]
    56'h0a800000000000,  // 4999  r0 = move loaded
    56'h098400000044c0,  // 5000  r2 = move constant[275]
    56'h5400000000a2c7,  // 5001  folded = store r0  +7
    56'h50000000006cc7,  // 5002  loaded = load masked, 8  +7
    56'h00000000000000,  // 5003  nop
    56'h0a800000000001,  // 5004  r0 = move loaded  +1
    56'h5400000000a4c7,  // 5005  folded = store r0, 8  +7
    56'h50000000006ec2,  // 5006  loaded = load masked, 16  +2
    56'h00000000000000,  // 5007  nop
    56'h0a800000000001,  // 5008  r0 = move loaded  +1
    56'h5400000000a6c2,  // 5009  folded = store r0, 16  +2
    56'h00000000000001,  // 5010  nop  +1
    56'h2c000840000000,  // 5011  set_modulus r1, r2
    56'h5000000000a2c7,  // 5012  loaded = load folded  +7
    56'h00000000000000,  // 5013  nop
    56'h0a800000000001,  // 5014  r0 = move loaded  +1
    56'h25800000004500,  // 5015  r0 = multiply_short r0, constant[276]
    56'h5000000000a4c7,  // 5016  loaded = load folded, 8  +7
    56'h00000000000000,  // 5017  nop
    56'h0a800000000001,  // 5018  r0 = move loaded  +1
    56'h25820000004540,  // 5019  r1 = multiply_short r0, constant[277]
    56'h5000000000a6c2,  // 5020  loaded = load folded, 16  +2
    56'h00000000000000,  // 5021  nop
    56'h0a820000000001,  // 5022  r1 = move loaded  +1
    56'h25800800004586,  // 5023  r0 = multiply_short r1, constant[278]  +6
    56'h18020020000006,  // 5024  r1 = add_modular r0, r1  +6
    56'h18440800000001,  // 5025  r34 = add_modular r1, r0  +1
    56'h70001000000001,  // 5026  return  +1
    // _publish, exposed: unmasking
    56'h8c000040000000,  // 5027  r0 = multiply_folded r0, r2
    56'h8c020840000005,  // 5028  r1 = multiply_folded r1, r2  +5
    56'h5400000000a787,  // 5029  affine0 = store r0  +7
    56'h5400002000a987,  // 5030  affine1 = store r1  +7
    56'h5000000000a787,  // 5031  loaded = load affine0  +7
    56'h00000000000000,  // 5032  nop
    56'h0a800000000001,  // 5033  r0 = move loaded  +1
    56'h8d800000002340,  // 5034  r0 = multiply_folded r0, #1
    56'h5000000000a987,  // 5035  loaded = load affine1  +7
    56'h90020000000000,  // 5036  r1 = square_folded r0
    56'h0a800000000001,  // 5037  r0 = move loaded  +1
    56'h8d800000002346,  // 5038  r0 = multiply_folded r0, #1  +6
    56'h90000000000006,  // 5039  r0 = square_folded r0  +6
    56'h18000800000000,  // 5040  r0 = add_modular r1, r0
    56'h8c020800000006,  // 5041  r1 = multiply_folded r1, r0  +6
    56'h8d820800002706,  // 5042  r1 = multiply_folded r1, constant[156]  +6
    56'h18000020000001,  // 5043  r0 = add_modular r0, r1  +1
    56'h1d800000002341,  // 5044  r0 = subtract_modular r0, #1  +1
    56'h38020000000002,  // 5045  f1 = test_zero r0  +2
    56'h44020820000300,  // 5046  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5047  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5048  report f1, 15
    56'h5000000000a787,  // 5049  loaded = load affine0  +7
    56'h09820000002000,  // 5050  r1 = move constant[128]
    56'h0a800000000000,  // 5051  r0 = move loaded
    56'h098400000021c0,  // 5052  r2 = move #0
    56'h8d800000002340,  // 5053  r0 = multiply_folded r0, #1
    56'h5000000000a987,  // 5054  loaded = load affine1  +7
    56'h8d800000002740   // 5055  r0 = multiply_folded r0, constant[157]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions78)) u_instructions78 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[78])
  );

  localparam logic [3583:0] Instructions79 = {
    56'h0a800000000001,  // 5056  r0 = move loaded  +1
    56'h8d800000002343,  // 5057  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002,  // 5058  f1 = test_odd r0  +2
    56'h08821022000001,  // 5059  r1 = move f1 ? r1 : r2  +1
    56'h10000020000001,  // 5060  r0 = add r0, r1  +1
    56'h08000000000001,  // 5061  r0 = move r0  +1
    56'h54000000002c87,  // 5062  result0 = store r0  +7
    56'h00000000000001,  // 5063  nop  +1
    56'h50000000002c87,  // 5064  loaded = load result0  +7
    56'h00000000000000,  // 5065  nop
    56'h0a800000000001,  // 5066  r0 = move loaded  +1
    56'h54000000004747,  // 5067  witness = store r0  +7
    56'h00000000000001,  // 5068  nop  +1
    56'h5000000000a787,  // 5069  loaded = load affine0  +7
    56'h09820000002000,  // 5070  r1 = move constant[128]
    56'h0a800000000000,  // 5071  r0 = move loaded
    56'h098400000021c0,  // 5072  r2 = move #0
    56'h8d800000002340,  // 5073  r0 = multiply_folded r0, #1
    56'h5000000000a987,  // 5074  loaded = load affine1  +7
    56'h8d800000002740,  // 5075  r0 = multiply_folded r0, constant[157]
    56'h0a800000000001,  // 5076  r0 = move loaded  +1
    56'h8d800000002343,  // 5077  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002,  // 5078  f1 = test_odd r0  +2
    56'h08821022000001,  // 5079  r1 = move f1 ? r1 : r2  +1
    56'h10000020000001,  // 5080  r0 = add r0, r1  +1
    56'h08000000000001,  // 5081  r0 = move r0  +1
    56'h54000000002c87,  // 5082  result0 = store r0  +7
    56'h00000000000001,  // 5083  nop  +1
    56'h50000000002c87,  // 5084  loaded = load result0  +7
    56'h00000000000000,  // 5085  nop
    56'h0a800000000000,  // 5086  r0 = move loaded
    56'h50000000004747,  // 5087  loaded = load witness  +7
    56'h00000000000000,  // 5088  nop
    56'h16800000000001,  // 5089  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5090  f1 = test_zero r0  +2
    56'h44020820000300,  // 5091  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5092  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5093  report f1, 15
    56'h6c0010000130c1,  // 5094  call scrub  +1
    56'h70000800000001,  // 5095  return  +1
    // _hash_challenge, exposed: hash
    56'h6c00080001a981,  // 5096  call begin_hash  +1
    56'h40020000061002,  // 5097  f1 = test_bit is_hedged  +2
    56'h6800000204fb41,  // 5098  skip to 5101 unless f1  +1
    56'h58020000000800,  // 5099  c1 = count 32
    56'h78000c2000fb02,  // 5100  sha2_absorb c1, hedge  +2
    56'h440208200000c0,  // 5101  f1 = logic f1, f1, 3
    56'h6800000204fc41,  // 5102  skip to 5105 unless f1  +1
    56'h58020000000800,  // 5103  c1 = count 32
    56'h78000c20035802,  // 5104  sha2_absorb c1, expanded, 32  +2
    56'h780004e0000002,  // 5105  sha2_swap  +2
    56'h6c00100006c981,  // 5106  call _begin_challenge  +1
    56'h40020000035002,  // 5107  f1 = test_bit operand3, 32  +2
    56'h6800000204fec1,  // 5108  skip to 5115 unless f1  +1
    56'h58020000001000,  // 5109  c1 = count 64
    56'h78000c2000c302,  // 5110  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 5111  sha2_swap  +2
    56'h58020000001000,  // 5112  c1 = count 64
    56'h78000c2000c302,  // 5113  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 5114  sha2_swap  +2
    56'h40020000035002,  // 5115  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 5116  f1 = logic f1, f1, 3
    56'h68000002050701,  // 5117  skip to 5148 unless f1  +1
    56'h78000000000002,  // 5118  receive  +2
    56'h50000000000400   // 5119  loaded = load chunk_length
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions79)) u_instructions79 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[79])
  );

  localparam logic [3583:0] Instructions80 = {
    56'h09800000002301,  // 5120  r0 = move #256  +1
    56'h16800000000001,  // 5121  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 5122  f1 = test_negative r0  +2
    56'h50000000000400,  // 5123  loaded = load chunk_length
    56'h09800000002301,  // 5124  r0 = move #256  +1
    56'h16800000000001,  // 5125  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 5126  f2 = test_negative r0  +2
    56'h44040840000180,  // 5127  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 5128  f2 = logic f2, f2, 3
    56'h44041040000300,  // 5129  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5130  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5131  report f2, 15
    56'h680000020503c1,  // 5132  skip to 5135 unless f1  +1
    56'h74000000000200,  // 5133  report 8
    56'h7c000000000000,  // 5134  halt
    56'h40020000008200,  // 5135  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 5136  loaded = load chunk_length
    56'h00000000000000,  // 5137  nop
    56'h440208200000c0,  // 5138  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 5139  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 5140  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 5141  sha2_swap  +2
    56'h50000000000400,  // 5142  loaded = load chunk_length
    56'h00000000000000,  // 5143  nop
    56'h5e820000004002,  // 5144  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 5145  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 5146  sha2_swap  +2
    56'h6800000204ff81,  // 5147  skip to 5118 unless f1  +1
    56'h780004e0000002,  // 5148  sha2_swap  +2
    56'h58020000001000,  // 5149  c1 = count 64
    56'h78000ca000d302,  // 5150  digest = sha2_finish c1  +2
    56'h58020000001000,  // 5151  c1 = count 64
    56'h78000c00000002,  // 5152  sha2_begin c1  +2
    56'h58020000001000,  // 5153  c1 = count 64
    56'h78000c2000d302,  // 5154  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 5155  c1 = count 32
    56'h78000ca002ae02,  // 5156  tag1 = sha2_finish c1  +2
    56'h58020000001000,  // 5157  c1 = count 64
    56'h78000c00000002,  // 5158  sha2_begin c1  +2
    56'h780004a0000002,  // 5159  sha2_finish  +2
    56'h780004e0000002,  // 5160  sha2_swap  +2
    56'h58020000001000,  // 5161  c1 = count 64
    56'h78000ca000d302,  // 5162  digest = sha2_finish c1  +2
    56'h58020000001000,  // 5163  c1 = count 64
    56'h78000c00000002,  // 5164  sha2_begin c1  +2
    56'h780004a0000002,  // 5165  sha2_finish  +2
    56'h5000000000a0c7,  // 5166  loaded = load tag0  +7
    56'h00000000000000,  // 5167  nop
    56'h0a800000000000,  // 5168  r0 = move loaded
    56'h5000000000ab87,  // 5169  loaded = load tag1  +7
    56'h00000000000000,  // 5170  nop
    56'h16800000000001,  // 5171  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5172  f1 = test_zero r0  +2
    56'h5000000000a0c7,  // 5173  loaded = load tag0  +7
    56'h00000000000000,  // 5174  nop
    56'h0a800000000000,  // 5175  r0 = move loaded
    56'h5000000000ab87,  // 5176  loaded = load tag1  +7
    56'h00000000000000,  // 5177  nop
    56'h16800000000001,  // 5178  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5179  f2 = test_zero r0  +2
    56'h44040840000180,  // 5180  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 5181  f2 = logic f2, f2, 3
    56'h44041040000300,  // 5182  f2 = logic f2, f2, 12
    56'h440410400000c0   // 5183  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions80)) u_instructions80 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[80])
  );

  localparam logic [3583:0] Instructions81 = {
    56'h740000040003c0,  // 5184  report f2, 15
    56'h44020820000300,  // 5185  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5186  f1 = logic f1, f1, 3
    56'h68000002051181,  // 5187  skip to 5190 unless f1  +1
    56'h74000000000240,  // 5188  report 9
    56'h7c000000000000,  // 5189  halt
    56'h58020000001000,  // 5190  c1 = count 64
    56'h78000b2000d302,  // 5191  digest = split c1  +2
    56'h6c0010000130c1,  // 5192  call scrub  +1
    56'h70001800000001,  // 5193  return  +1
    // multiply_add
    56'h09800000002640,  // 5194  r0 = move constant[153]
    56'h098200000044c1,  // 5195  r1 = move constant[275]  +1
    56'h2c000020000000,  // 5196  set_modulus r0, r1
    56'h2580180000454d,  // 5197  r0 = multiply_short r3, constant[277]  +13
    56'h2400280000000d,  // 5198  r0 = multiply_short r5, r0  +13
    56'h18040080000001,  // 5199  r2 = add_modular r0, r4  +1
    56'h70000800000001,  // 5200  return  +1
    // _release_signature, exposed: unmasking
    56'h50000000007787,  // 5201  loaded = load sum1  +7
    56'h00000000000000,  // 5202  nop
    56'h0ac00000000001,  // 5203  r32 = move loaded  +1
    56'h6c0008000463c1,  // 5204  call bounded  +1
    56'h08040420000000,  // 5205  r2 = move r33
    56'h50000000006f87,  // 5206  loaded = load nonce1  +7
    56'h00000000000000,  // 5207  nop
    56'h0ac00000000001,  // 5208  r32 = move loaded  +1
    56'h6c0008000463c1,  // 5209  call bounded  +1
    56'h10001420000001,  // 5210  r0 = add r2, r33  +1
    56'h15820000002641,  // 5211  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 5212  f1 = test_negative r1  +2
    56'h08800802000001,  // 5213  r0 = move f1 ? r0 : r1  +1
    56'h54000000002e87,  // 5214  result1 = store r0  +7
    56'h00000000000001,  // 5215  nop  +1
    56'h50000000002e87,  // 5216  loaded = load result1  +7
    56'h00000000000000,  // 5217  nop
    56'h0a800000000001,  // 5218  r0 = move loaded  +1
    56'h54000000004747,  // 5219  witness = store r0  +7
    56'h00000000000001,  // 5220  nop  +1
    56'h50000000007787,  // 5221  loaded = load sum1  +7
    56'h00000000000000,  // 5222  nop
    56'h0ac00000000001,  // 5223  r32 = move loaded  +1
    56'h6c0008000463c1,  // 5224  call bounded  +1
    56'h08040420000000,  // 5225  r2 = move r33
    56'h50000000006f87,  // 5226  loaded = load nonce1  +7
    56'h00000000000000,  // 5227  nop
    56'h0ac00000000001,  // 5228  r32 = move loaded  +1
    56'h6c0008000463c1,  // 5229  call bounded  +1
    56'h10001420000001,  // 5230  r0 = add r2, r33  +1
    56'h15820000002641,  // 5231  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 5232  f1 = test_negative r1  +2
    56'h08800802000001,  // 5233  r0 = move f1 ? r0 : r1  +1
    56'h54000000002e87,  // 5234  result1 = store r0  +7
    56'h00000000000001,  // 5235  nop  +1
    56'h50000000002e87,  // 5236  loaded = load result1  +7
    56'h00000000000000,  // 5237  nop
    56'h0a800000000000,  // 5238  r0 = move loaded
    56'h50000000004747,  // 5239  loaded = load witness  +7
    56'h00000000000000,  // 5240  nop
    56'h16800000000001,  // 5241  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5242  f1 = test_zero r0  +2
    56'h44020820000300,  // 5243  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5244  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5245  report f1, 15
    56'h74000060000040,  // 5246  report 1
    56'h70001000000001   // 5247  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions81)) u_instructions81 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[81])
  );

  localparam logic [3583:0] Instructions82 = {
    // reduce_wide
    56'h09800000002640,  // 5248  r0 = move constant[153]
    56'h098200000044c1,  // 5249  r1 = move constant[275]  +1
    56'h2c000020000000,  // 5250  set_modulus r0, r1
    56'h50000000007bc7,  // 5251  loaded = load wide  +7
    56'h00000000000000,  // 5252  nop
    56'h0a800000000001,  // 5253  r0 = move loaded  +1
    56'h25800000004500,  // 5254  r0 = multiply_short r0, constant[276]
    56'h50000000007dc7,  // 5255  loaded = load wide, 8  +7
    56'h00000000000000,  // 5256  nop
    56'h0a800000000001,  // 5257  r0 = move loaded  +1
    56'h2582000000454d,  // 5258  r1 = multiply_short r0, constant[277]  +13
    56'h18000020000001,  // 5259  r0 = add_modular r0, r1  +1
    56'h70000800000001,  // 5260  return  +1
    // doubled
    56'h90033ce0000000,  // 5261  r1 = square_folded r39
    56'h90054d20000000,  // 5262  r2 = square_folded r41
    56'h90074500000000,  // 5263  r3 = square_folded r40
    56'h18033ce0000001,  // 5264  r1 = add_modular r39, r39  +1
    56'h8c060d20000002,  // 5265  r3 = multiply_folded r1, r41  +2
    56'h18020840000000,  // 5266  r1 = add_modular r1, r2
    56'h1c040840000001,  // 5267  r2 = subtract_modular r1, r2  +1
    56'h18081860000000,  // 5268  r4 = add_modular r3, r3
    56'h8c440840000000,  // 5269  r34 = multiply_folded r1, r2
    56'h1c040880000000,  // 5270  r2 = subtract_modular r1, r4
    56'h8c481840000000,  // 5271  r36 = multiply_folded r3, r2
    56'h8c421840000000,  // 5272  r33 = multiply_folded r3, r2
    56'h8c461020000006,  // 5273  r35 = multiply_folded r2, r1  +6
    56'h70000800000001,  // 5274  return  +1
    // _sum
    56'h8d8fa000002700,  // 5275  r7 = multiply_folded r52, constant[156]
    56'h8c0f2e20000000,  // 5276  r7 = multiply_folded r37, r49
    56'h8c1f7640000000,  // 5277  r15 = multiply_folded r46, r50
    56'h8c2f2e40000000,  // 5278  r23 = multiply_folded r37, r50
    56'h8c3f7620000000,  // 5279  r31 = multiply_folded r46, r49
    56'h8c3f7e60000001,  // 5280  r31 = multiply_folded r47, r51  +1
    56'h8c0f80e0000003,  // 5281  r7 = multiply_folded r48, r7  +3
    56'h182ebbe0000001,  // 5282  r23 = add_modular r23, r31  +1
    56'h1c4a78e0000000,  // 5283  r37 = subtract_modular r15, r7
    56'h180ef8e0000000,  // 5284  r7 = add_modular r31, r7
    56'h1c1ef8e0000000,  // 5285  r15 = subtract_modular r31, r7
    56'h8c0eb8e0000000,  // 5286  r7 = multiply_folded r23, r7
    56'h8c1e7ca0000000,  // 5287  r15 = multiply_folded r15, r37
    56'h8c2e39e0000000,  // 5288  r23 = multiply_folded r7, r15
    56'h8c3ebca0000006,  // 5289  r31 = multiply_folded r23, r37  +6
    56'h70000800000001,  // 5290  return  +1
    // _selected_reaches_n
    56'h50000000022007,  // 5291  loaded = load n  +7
    56'h00000000000000,  // 5292  nop
    56'h0a800000000001,  // 5293  r0 = move loaded  +1
    56'h54000000008687,  // 5294  bound = store r0  +7
    56'h00000000000001,  // 5295  nop  +1
    56'h50000000022007,  // 5296  loaded = load n  +7
    56'h00000000000000,  // 5297  nop
    56'h0a800000000000,  // 5298  r0 = move loaded
    56'h50000000008687,  // 5299  loaded = load bound  +7
    56'h00000000000000,  // 5300  nop
    56'h16800000000001,  // 5301  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5302  f2 = test_zero r0  +2
    56'h44041040000300,  // 5303  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5304  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5305  report f2, 15
    56'h58040000000900,  // 5306  c2 = count 36
    56'h78001380021a02,  // 5307  bound = compare_shares c2  +2
    56'h40040000111002,  // 5308  f2 = test_bit verdict  +2
    56'h44041040000300,  // 5309  f2 = logic f2, f2, 12
    56'h70001000000001,  // 5310  return  +1
    // _is_on_curve
    56'h6c0010000597c1   // 5311  call _modulo_p  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions82)) u_instructions82 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[82])
  );

  localparam logic [3583:0] Instructions83 = {
    56'h080000a0000000,  // 5312  r0 = move r5
    56'h50000000020007,  // 5313  loaded = load p  +7
    56'h00000000000000,  // 5314  nop
    56'h0a820000000000,  // 5315  r1 = move loaded
    56'h50000000001447,  // 5316  loaded = load operand0  +7
    56'h00000000000000,  // 5317  nop
    56'h0a840000000000,  // 5318  r2 = move loaded
    56'h50000000001647,  // 5319  loaded = load operand1  +7
    56'h24061000000000,  // 5320  r3 = multiply_short r2, r0
    56'h0a840000000000,  // 5321  r2 = move loaded
    56'h14061020000000,  // 5322  r3 = subtract r2, r1
    56'h24081000000000,  // 5323  r4 = multiply_short r2, r0
    56'h50000000024007,  // 5324  loaded = load a  +7
    56'h34080060000000,  // 5325  f4 = test_negative r3
    56'h0a880000000000,  // 5326  r4 = move loaded
    56'h28001860000000,  // 5327  r0 = square r3
    56'h24022000000000,  // 5328  r1 = multiply_short r4, r0
    56'h50000000024807,  // 5329  loaded = load b  +7
    56'h14021020000000,  // 5330  r1 = subtract r2, r1
    56'h0a840000000000,  // 5331  r2 = move loaded
    56'h28002080000000,  // 5332  r0 = square r4
    56'h24021000000000,  // 5333  r1 = multiply_short r2, r0
    56'h34040020000000,  // 5334  f2 = test_negative r1
    56'h18000020000002,  // 5335  r0 = add_modular r0, r1  +2
    56'h2404006000000d,  // 5336  r2 = multiply_short r0, r3  +13
    56'h18021020000001,  // 5337  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 5338  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 5339  f3 = test_zero r0  +2
    56'h44061880000200,  // 5340  f3 = logic f3, f4, 8
    56'h44041840000200,  // 5341  f2 = logic f3, f2, 8
    56'h70002000000001,  // 5342  return  +1
    // _has_order_n
    56'h6c0010000597c1,  // 5343  call _modulo_p  +1
    56'h080000a0000000,  // 5344  r0 = move r5
    56'h50000000020007,  // 5345  loaded = load p  +7
    56'h50000000001447,  // 5346  loaded = load operand0  +7
    56'h00000000000000,  // 5347  nop
    56'h0a820000000000,  // 5348  r1 = move loaded
    56'h50000000001647,  // 5349  loaded = load operand1  +7
    56'h24060800000000,  // 5350  r3 = multiply_short r1, r0
    56'h0a820000000001,  // 5351  r1 = move loaded  +1
    56'h24040800000000,  // 5352  r2 = multiply_short r1, r0
    56'h50000000024007,  // 5353  loaded = load a  +7
    56'h00000000000000,  // 5354  nop
    56'h0a820000000001,  // 5355  r1 = move loaded  +1
    56'h24080800000000,  // 5356  r4 = multiply_short r1, r0
    56'h50000000024807,  // 5357  loaded = load b  +7
    56'h50000000022007,  // 5358  loaded = load n  +7
    56'h00000000000000,  // 5359  nop
    56'h0a800000000000,  // 5360  r0 = move loaded
    56'h50000000023800,  // 5361  loaded = load n_top_bit
    56'h54000000009008,  // 5362  bits0 = store r0  +8
    56'h0a800000000001,  // 5363  r0 = move loaded  +1
    56'h158200000045c1,  // 5364  r1 = subtract r0, #2  +1
    56'h6c00100006cb01,  // 5365  call _ladder  +1
    56'h080000c0000000,  // 5366  r0 = move r6
    56'h38040100000000,  // 5367  f2 = test_zero r8
    56'h1c0000e0000001,  // 5368  r0 = subtract_modular r0, r7  +1
    56'h38040000000000,  // 5369  f2 = test_zero r0
    56'h440610400000c1,  // 5370  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 5371  f2 = logic f2, f3, 8
    56'h44041040000300,  // 5372  f2 = logic f2, f2, 12
    56'h70002000000001,  // 5373  return  +1
    // multiple_of_n
    56'h50000000022002,  // 5374  loaded = load n  +2
    56'h098000000021c0   // 5375  r0 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions83)) u_instructions83 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[83])
  );

  localparam logic [3583:0] Instructions84 = {
    56'h0a820000000000,  // 5376  r1 = move loaded
    56'h500000000220c2,  // 5377  loaded = load n, 3  +2
    56'h09840000002800,  // 5378  r2 = move constant[160]
    56'h0a860000000000,  // 5379  r3 = move loaded
    56'h50000000022181,  // 5380  loaded = load n, 6  +1
    56'h00000000000000,  // 5381  nop
    56'h0a880000000000,  // 5382  r4 = move loaded
    56'h500000000042c2,  // 5383  loaded = load factor  +2
    56'h00000000000000,  // 5384  nop
    56'h0a8a0000000000,  // 5385  r5 = move loaded
    56'h50000000004381,  // 5386  loaded = load factor, 3  +1
    56'h00000000000000,  // 5387  nop
    56'h0a8c0000000001,  // 5388  r6 = move loaded  +1
    56'h2c001040000000,  // 5389  set_modulus r2, r2
    56'h240208a0000000,  // 5390  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 5391  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 5392  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 5393  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 5394  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 5395  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 5396  blinded = store r1  +6
    56'h00000000000001,  // 5397  nop  +1
    56'h500000000044c3,  // 5398  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 5399  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 5400  r4 = move loaded  +1
    56'h18002000000001,  // 5401  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 5402  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 5403  blinded = store r0, 3  +6
    56'h00000000000001,  // 5404  nop  +1
    56'h50000000004583,  // 5405  loaded = load blinded, 6  +3
    56'h00000000000000,  // 5406  nop
    56'h0a840000000001,  // 5407  r2 = move loaded  +1
    56'h18041060000001,  // 5408  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 5409  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 5410  blinded = store r1, 6  +5
    56'h00000000000001,  // 5411  nop  +1
    56'h50000000004642,  // 5412  loaded = load blinded, 9  +2
    56'h00000000000000,  // 5413  nop
    56'h0a820000000001,  // 5414  r1 = move loaded  +1
    56'h18000800000001,  // 5415  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 5416  blinded = store r0, 9  +3
    56'h00000000000001,  // 5417  nop  +1
    56'h50000000004700,  // 5418  loaded = load blinded, 12
    56'h00000000000000,  // 5419  nop
    56'h70001000000001,  // 5420  return  +1
    // _one_if_p_folds
    56'h50000000020007,  // 5421  loaded = load p  +7
    56'h09840000002340,  // 5422  r2 = move #1
    56'h0a800000000000,  // 5423  r0 = move loaded
    56'h098600000021c0,  // 5424  r3 = move #0
    56'h15820000002540,  // 5425  r1 = subtract r0, constant[149]
    56'h15820000004600,  // 5426  r1 = subtract r0, constant[280]
    56'h38040020000000,  // 5427  f2 = test_zero r1
    56'h38060020000000,  // 5428  f3 = test_zero r1
    56'h15800000004641,  // 5429  r0 = subtract r0, constant[281]  +1
    56'h44041060000380,  // 5430  f2 = logic f2, f3, 14
    56'h38060000000002,  // 5431  f3 = test_zero r0  +2
    56'h44041060000380,  // 5432  f2 = logic f2, f3, 14
    56'h08801844000001,  // 5433  r0 = move f2 ? r2 : r3  +1
    56'h70001000000001,  // 5434  return  +1
    // _modulo_p
    56'h50000000020007,  // 5435  loaded = load p  +7
    56'h00000000000000,  // 5436  nop
    56'h0a800000000001,  // 5437  r0 = move loaded  +1
    56'h2c000000000000,  // 5438  set_modulus r0, r0
    56'h09a20000002340   // 5439  r17 = move #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions84)) u_instructions84 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[84])
  );

  localparam logic [3583:0] Instructions85 = {
    56'h09a00000002681,  // 5440  r16 = move #255  +1
    56'h70001000000001,  // 5441  return  +1
    // _store
    56'h50000000024007,  // 5442  loaded = load a  +7
    56'h00000000000000,  // 5443  nop
    56'h0a800000000001,  // 5444  r0 = move loaded  +1
    56'h8c000040000000,  // 5445  r0 = multiply_folded r0, r2
    56'h50000000024807,  // 5446  loaded = load b  +7
    56'h00000000000000,  // 5447  nop
    56'h0a820000000001,  // 5448  r1 = move loaded  +1
    56'h8c020840000000,  // 5449  r1 = multiply_folded r1, r2
    56'h50000000008487,  // 5450  loaded = load model_factor  +7
    56'h18020820000000,  // 5451  r1 = add_modular r1, r1
    56'h0a820000000000,  // 5452  r1 = move loaded
    56'h18060820000000,  // 5453  r3 = add_modular r1, r1
    56'h90040820000006,  // 5454  r2 = square_folded r1  +6
    56'h8c021020000000,  // 5455  r1 = multiply_folded r2, r1
    56'h8c042040000000,  // 5456  r2 = multiply_folded r4, r2
    56'h90021040000004,  // 5457  r1 = square_folded r2  +4
    56'h8c002820000000,  // 5458  r0 = multiply_folded r5, r1
    56'h90020820000000,  // 5459  r1 = square_folded r1
    56'h8c020020000005,  // 5460  r1 = multiply_folded r0, r1  +5
    56'h8c061820000000,  // 5461  r3 = multiply_folded r3, r1
    56'h5400004000ad87,  // 5462  model_x = store r2  +7
    56'h5400000000af87,  // 5463  model_y = store r0  +7
    56'h5400002000b187,  // 5464  model_a = store r1  +7
    56'h5400006000b387,  // 5465  model_four_b = store r3  +7
    56'h00000000000001,  // 5466  nop  +1
    56'h70001000000001,  // 5467  return  +1
    // _check
    56'h5000000000ad87,  // 5468  loaded = load model_x  +7
    56'h00000000000000,  // 5469  nop
    56'h0a860000000000,  // 5470  r3 = move loaded
    56'h5000000000af87,  // 5471  loaded = load model_y  +7
    56'h00000000000000,  // 5472  nop
    56'h0a880000000000,  // 5473  r4 = move loaded
    56'h5000000000b187,  // 5474  loaded = load model_a  +7
    56'h00000000000000,  // 5475  nop
    56'h0a8a0000000000,  // 5476  r5 = move loaded
    56'h5000000000b387,  // 5477  loaded = load model_four_b  +7
    56'h00000000000000,  // 5478  nop
    56'h0a8c0000000000,  // 5479  r6 = move loaded
    56'h50000000024007,  // 5480  loaded = load a  +7
    56'h00000000000000,  // 5481  nop
    56'h0a8e0000000001,  // 5482  r7 = move loaded  +1
    56'h8c0e3800000000,  // 5483  r7 = multiply_folded r7, r0
    56'h50000000024807,  // 5484  loaded = load b  +7
    56'h00000000000000,  // 5485  nop
    56'h0a900000000001,  // 5486  r8 = move loaded  +1
    56'h8c004000000000,  // 5487  r0 = multiply_folded r8, r0
    56'h50000000008487,  // 5488  loaded = load model_factor  +7
    56'h18000000000000,  // 5489  r0 = add_modular r0, r0
    56'h0a800000000000,  // 5490  r0 = move loaded
    56'h18100000000000,  // 5491  r8 = add_modular r0, r0
    56'h90120000000006,  // 5492  r9 = square_folded r0  +6
    56'h8c004800000000,  // 5493  r0 = multiply_folded r9, r0
    56'h8c020920000000,  // 5494  r1 = multiply_folded r1, r9
    56'h90004920000004,  // 5495  r0 = square_folded r9  +4
    56'h8c001000000000,  // 5496  r0 = multiply_folded r2, r0
    56'h90020000000000,  // 5497  r1 = square_folded r0
    56'h8c023800000000,  // 5498  r1 = multiply_folded r7, r0
    56'h14001820000001,  // 5499  r0 = subtract r3, r1  +1
    56'h38040000000002,  // 5500  f2 = test_zero r0  +2
    56'h8c044020000000,  // 5501  r2 = multiply_folded r8, r1
    56'h44041040000300,  // 5502  f2 = logic f2, f2, 12
    56'h440410400000c4   // 5503  f2 = logic f2, f2, 3  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions85)) u_instructions85 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[85])
  );

  localparam logic [3583:0] Instructions86 = {
    56'h740000040003c0,  // 5504  report f2, 15
    56'h14002000000001,  // 5505  r0 = subtract r4, r0  +1
    56'h38040000000002,  // 5506  f2 = test_zero r0  +2
    56'h44041040000300,  // 5507  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5508  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5509  report f2, 15
    56'h14002820000001,  // 5510  r0 = subtract r5, r1  +1
    56'h38040000000002,  // 5511  f2 = test_zero r0  +2
    56'h44041040000300,  // 5512  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5513  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5514  report f2, 15
    56'h14003040000001,  // 5515  r0 = subtract r6, r2  +1
    56'h38040000000002,  // 5516  f2 = test_zero r0  +2
    56'h44041040000300,  // 5517  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5518  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5519  report f2, 15
    56'h70001000000001,  // 5520  return  +1
    // _ladder
    56'h6c001000054ec1,  // 5521  call _modulo_p  +1
    56'h08080220000000,  // 5522  r4 = move r17
    56'h080a0200000000,  // 5523  r5 = move r16
    56'h5000000000ad87,  // 5524  loaded = load model_x  +7
    56'h0b000000000000,  // 5525  r0 = move random
    56'h0a8c0000000000,  // 5526  r6 = move loaded
    56'h5000000000af87,  // 5527  loaded = load model_y  +7
    56'h5000000000b187,  // 5528  loaded = load model_a  +7
    56'h8c000080000000,  // 5529  r0 = multiply_folded r0, r4
    56'h0a8e0000000000,  // 5530  r7 = move loaded
    56'h5000000000b387,  // 5531  loaded = load model_four_b  +7
    56'h38040000000000,  // 5532  f2 = test_zero r0
    56'h0a900000000000,  // 5533  r8 = move loaded
    56'h4004000008e7c0,  // 5534  f2 = test_bit blinded, 415
    56'h08920084000001,  // 5535  r9 = move f2 ? r4 : r0  +1
    56'h8c143120000000,  // 5536  r10 = multiply_folded r6, r9
    56'h90024920000000,  // 5537  r1 = square_folded r9
    56'h098000000021c4,  // 5538  r0 = move #0  +4
    56'h90045140000000,  // 5539  r2 = square_folded r10
    56'h8c065120000000,  // 5540  r3 = multiply_folded r10, r9
    56'h8c063820000000,  // 5541  r3 = multiply_folded r7, r1
    56'h58040000006780,  // 5542  c2 = count 414
    56'h8c184020000003,  // 5543  r12 = multiply_folded r8, r1  +3
    56'h18161860000001,  // 5544  r11 = add_modular r3, r3  +1
    56'h1c1a1060000000,  // 5545  r13 = subtract_modular r2, r3
    56'h8c026160000000,  // 5546  r1 = multiply_folded r12, r11
    56'h900469a0000000,  // 5547  r2 = square_folded r13
    56'h18045960000000,  // 5548  r2 = add_modular r11, r11
    56'h18021060000000,  // 5549  r1 = add_modular r2, r3
    56'h8c046020000000,  // 5550  r2 = multiply_folded r12, r1
    56'h8c021020000002,  // 5551  r1 = multiply_folded r2, r1  +2
    56'h1c021020000002,  // 5552  r1 = subtract_modular r2, r1  +2
    56'h08964824000000,  // 5553  r11 = move f2 ? r1 : r9
    56'h18020840000001,  // 5554  r1 = add_modular r1, r2  +1
    56'h08980024000001,  // 5555  r12 = move f2 ? r1 : r0  +1
    56'h0b000000000000,  // 5556  r0 = move random
    56'h80001000088040,  // 5557  choice = start_shuffle c2, blinded, 1
    56'h8c000080000002,  // 5558  r0 = multiply_folded r0, r4  +2
    56'h88001000088003,  // 5559  choice = flip_shuffle c2, blinded  +3
    56'h38040000000002,  // 5560  f2 = test_zero r0  +2
    56'h08800084000001,  // 5561  r0 = move f2 ? r4 : r0  +1
    56'h8c064800400000,  // 5562  ~r3 = multiply_folded r9, r0
    56'h8c046000400000,  // 5563  ~r2 = multiply_folded r12, r0
    56'h8c025000400000,  // 5564  ~r1 = multiply_folded r10, r0
    56'h8c005800400006,  // 5565  ~r0 = multiply_folded r11, r0  +6
    56'h901a1041800000,  // 5566  r13 = square_folded ~r2
    56'h8c1c1061800000   // 5567  r14 = multiply_folded ~r2, ~r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions86)) u_instructions86 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[86])
  );

  localparam logic [3583:0] Instructions87 = {
    56'h8c1e0061800000,  // 5568  r15 = multiply_folded ~r0, ~r3
    56'h8c201021800000,  // 5569  r16 = multiply_folded ~r2, ~r1
    56'h90220001800002,  // 5570  r17 = square_folded ~r0  +2
    56'h8c2441a0000000,  // 5571  r18 = multiply_folded r8, r13
    56'h8c0039a0000000,  // 5572  r0 = multiply_folded r7, r13
    56'h8c0239c0000000,  // 5573  r1 = multiply_folded r7, r14
    56'h181e7a00000000,  // 5574  r15 = add_modular r15, r16
    56'h1c207a00000000,  // 5575  r16 = subtract_modular r15, r16
    56'h8c0441c0000000,  // 5576  r2 = multiply_folded r8, r14
    56'h8c040021800000,  // 5577  r2 = multiply_folded ~r0, ~r1
    56'h8c020041800000,  // 5578  r1 = multiply_folded ~r0, ~r2
    56'h1c048800000000,  // 5579  r2 = subtract_modular r17, r0
    56'h180679e0000000,  // 5580  r3 = add_modular r15, r15
    56'h90128200000000,  // 5581  r9 = square_folded r16
    56'h90041040000000,  // 5582  r2 = square_folded r2
    56'h8c0011c0000000,  // 5583  r0 = multiply_folded r2, r14
    56'h18021020000000,  // 5584  r1 = add_modular r2, r1
    56'h18020820000000,  // 5585  r1 = add_modular r1, r1
    56'h8c021820000000,  // 5586  r1 = multiply_folded r3, r1
    56'h8c069020000000,  // 5587  r3 = multiply_folded r18, r1
    56'h8c003120000000,  // 5588  r0 = multiply_folded r6, r9
    56'h18028800000000,  // 5589  r1 = add_modular r17, r0
    56'h18060820000000,  // 5590  r3 = add_modular r1, r1
    56'h8c0491a0000000,  // 5591  r2 = multiply_folded r18, r13
    56'h8c001820000001,  // 5592  r0 = multiply_folded r3, r1  +1
    56'h18020800000000,  // 5593  r1 = add_modular r1, r0
    56'h1c161060000002,  // 5594  r11 = subtract_modular r2, r3  +2
    56'h1c140800000000,  // 5595  r10 = subtract_modular r1, r0
    56'h18180040000000,  // 5596  r12 = add_modular r0, r2
    56'h60001020056d01,  // 5597  loop c2 to 5556  +1
    56'h80000000088000,  // 5598  choice = start_shuffle blinded
    56'h0b000000000001,  // 5599  r0 = move random  +1
    56'h8c000080000003,  // 5600  r0 = multiply_folded r0, r4  +3
    56'h0b000000000001,  // 5601  r0 = move random  +1
    56'h8c0c0080000000,  // 5602  r6 = multiply_folded r0, r4
    56'h38040000000002,  // 5603  f2 = test_zero r0  +2
    56'h08800084000001,  // 5604  r0 = move f2 ? r4 : r0  +1
    56'h8c005800400000,  // 5605  ~r0 = multiply_folded r11, r0
    56'h8c025000400000,  // 5606  ~r1 = multiply_folded r10, r0
    56'h8c046000400000,  // 5607  ~r2 = multiply_folded r12, r0
    56'h8c064800400000,  // 5608  ~r3 = multiply_folded r9, r0
    56'h380400c0000004,  // 5609  f2 = test_zero r6  +4
    56'h088c3084000001,  // 5610  r6 = move f2 ? r4 : r6  +1
    56'h8c0000c0800000,  // 5611  r0 = multiply_folded ~r0, r6
    56'h8c0210c0800000,  // 5612  r1 = multiply_folded ~r2, r6
    56'h8c0408c0800000,  // 5613  r2 = multiply_folded ~r1, r6
    56'h8c0618c0800000,  // 5614  r3 = multiply_folded ~r3, r6
    56'h5000000000ad87,  // 5615  loaded = load model_x  +7
    56'h8c0e0860000000,  // 5616  r7 = multiply_folded r1, r3
    56'h0a8c0000000000,  // 5617  r6 = move loaded
    56'h5000000000af87,  // 5618  loaded = load model_y  +7
    56'h8c123020000000,  // 5619  r9 = multiply_folded r6, r1
    56'h0a900000000000,  // 5620  r8 = move loaded
    56'h5000000000b187,  // 5621  loaded = load model_a  +7
    56'h90160820000000,  // 5622  r11 = square_folded r1
    56'h0a940000000000,  // 5623  r10 = move loaded
    56'h5000000000b387,  // 5624  loaded = load model_four_b  +7
    56'h8c185020000000,  // 5625  r12 = multiply_folded r10, r1
    56'h0a940000000000,  // 5626  r10 = move loaded
    56'h50000000008487,  // 5627  loaded = load model_factor  +7
    56'h8c125160000000,  // 5628  r9 = multiply_folded r10, r11
    56'h0a940000000000,  // 5629  r10 = move loaded
    56'h8c1c3000000000,  // 5630  r14 = multiply_folded r6, r0
    56'h18164800000000   // 5631  r11 = add_modular r9, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions87)) u_instructions87 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[87])
  );

  localparam logic [3583:0] Instructions88 = {
    56'h181a1040000001,  // 5632  r13 = add_modular r2, r2  +1
    56'h1c1c4800000001,  // 5633  r14 = subtract_modular r9, r0  +1
    56'h901671c0000000,  // 5634  r11 = square_folded r14
    56'h181861c0000000,  // 5635  r12 = add_modular r12, r14
    56'h18184100000000,  // 5636  r12 = add_modular r8, r8
    56'h18186180000000,  // 5637  r12 = add_modular r12, r12
    56'h18166180000000,  // 5638  r11 = add_modular r12, r12
    56'h8c0e6160000000,  // 5639  r7 = multiply_folded r12, r11
    56'h8c0e58e0000000,  // 5640  r7 = multiply_folded r11, r7
    56'h380600e0000000,  // 5641  f3 = test_zero r7
    56'h8c126960000000,  // 5642  r9 = multiply_folded r13, r11
    56'h38040020000000,  // 5643  f2 = test_zero r1
    56'h38080060000001,  // 5644  f4 = test_zero r3  +1
    56'h181248e0000000,  // 5645  r9 = add_modular r9, r7
    56'h8c0e00e0000000,  // 5646  r7 = multiply_folded r0, r7
    56'h8c164860000000,  // 5647  r11 = multiply_folded r9, r3
    56'h8c1208e0000000,  // 5648  r9 = multiply_folded r1, r7
    56'h44081080000380,  // 5649  f4 = logic f2, f4, 14
    56'h44081880000180,  // 5650  f4 = logic f3, f4, 6
    56'h440820800000c0,  // 5651  f4 = logic f4, f4, 3
    56'h44082080000300,  // 5652  f4 = logic f4, f4, 12
    56'h440820800000c0,  // 5653  f4 = logic f4, f4, 3
    56'h1c165920000001,  // 5654  r11 = subtract_modular r11, r9  +1
    56'h740000080003c0,  // 5655  report f4, 15
    56'h088c38c6000000,  // 5656  r6 = move f3 ? r6 : r7
    56'h940e0100000000,  // 5657  r7 = negate_modular r8
    56'h8c0c4940000000,  // 5658  r6 = multiply_folded r9, r10
    56'h088a58e6000000,  // 5659  r5 = move f3 ? r7 : r11
    56'h5c0400a0003fc0,  // 5660  c2 = count_from r5, 255
    56'h8c0e3140000000,  // 5661  r7 = multiply_folded r6, r10
    56'h90105140000002,  // 5662  r8 = square_folded r10  +2
    56'h088c3146000003,  // 5663  r6 = move f3 ? r10 : r6  +3
    56'h8c0c3100000006,  // 5664  r6 = multiply_folded r6, r8  +6
    56'h300020c0000000,  // 5665  divider = divide r4, r6
    56'h00000000000004,  // 5666  nop  +4
    56'h60001060058881,  // 5667  loop c2 to 5666  +1
    56'h00000000000000,  // 5668  nop
    56'h04080000000000,  // 5669  r4 = quotient divider
    56'h5000000000ad87,  // 5670  loaded = load model_x  +7
    56'h8c100860000000,  // 5671  r8 = multiply_folded r1, r3
    56'h0a8c0000000000,  // 5672  r6 = move loaded
    56'h5000000000af87,  // 5673  loaded = load model_y  +7
    56'h5000000000b187,  // 5674  loaded = load model_a  +7
    56'h8c140060000000,  // 5675  r10 = multiply_folded r0, r3
    56'h0a920000000000,  // 5676  r9 = move loaded
    56'h5000000000b387,  // 5677  loaded = load model_four_b  +7
    56'h8c120840000000,  // 5678  r9 = multiply_folded r1, r2
    56'h0a960000000000,  // 5679  r11 = move loaded
    56'h8c160040000000,  // 5680  r11 = multiply_folded r0, r2
    56'h8c184900000000,  // 5681  r12 = multiply_folded r9, r8
    56'h8c1a5900000005,  // 5682  r13 = multiply_folded r11, r8  +5
    56'h181c5120000000,  // 5683  r14 = add_modular r10, r9
    56'h181e5980000000,  // 5684  r15 = add_modular r11, r12
    56'h181071c0000000,  // 5685  r8 = add_modular r14, r14
    56'h8c106900000000,  // 5686  r8 = multiply_folded r13, r8
    56'h8c0041e0000000,  // 5687  r0 = multiply_folded r8, r15
    56'h1c105120000000,  // 5688  r8 = subtract_modular r10, r9
    56'h1c105980000000,  // 5689  r8 = subtract_modular r11, r12
    56'h90024100000000,  // 5690  r1 = square_folded r8
    56'h90024100000000,  // 5691  r1 = square_folded r8
    56'h8c0469c0000000,  // 5692  r2 = multiply_folded r13, r14
    56'h38060000000000,  // 5693  f3 = test_zero r0
    56'h18000100000000,  // 5694  r0 = add_modular r0, r8
    56'h38080020000000   // 5695  f4 = test_zero r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions88)) u_instructions88 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[88])
  );

  localparam logic [3583:0] Instructions89 = {
    56'h38080040000000,  // 5696  f4 = test_zero r2
    56'h8c0608c0000000,  // 5697  r3 = multiply_folded r1, r6
    56'h44061880000200,  // 5698  f3 = logic f3, f4, 8
    56'h440618600000c0,  // 5699  f3 = logic f3, f3, 3
    56'h380a0060000002,  // 5700  f5 = test_zero r3  +2
    56'h440820a0000200,  // 5701  f4 = logic f4, f5, 8
    56'h1c001800000000,  // 5702  r0 = subtract_modular r3, r0
    56'h440820800000c0,  // 5703  f4 = logic f4, f4, 3
    56'h8c0000c0000006,  // 5704  r0 = multiply_folded r0, r6  +6
    56'h18000020000001,  // 5705  r0 = add_modular r0, r1  +1
    56'h1c000040000001,  // 5706  r0 = subtract_modular r0, r2  +1
    56'h380a0000000002,  // 5707  f5 = test_zero r0  +2
    56'h44062860000200,  // 5708  f3 = logic f5, f3, 8
    56'h44061880000200,  // 5709  f3 = logic f3, f4, 8
    56'h44061860000300,  // 5710  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 5711  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 5712  report f3, 15
    56'h080000e0000000,  // 5713  r0 = move r7
    56'h080200a0000000,  // 5714  r1 = move r5
    56'h08040080000000,  // 5715  r2 = move r4
    56'h44041000000300,  // 5716  f2 = logic f2, 12
    56'h70002000000001,  // 5717  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 5718  f1 = logic f1, f1, 12
    56'h08000000000000,  // 5719  r0 = move r0
    56'h08020020000000,  // 5720  r1 = move r1
    56'h08040040000001,  // 5721  r2 = move r2  +1
    56'h6c00200006dc41,  // 5722  call store_point  +1
    56'h440408200000c0,  // 5723  f2 = logic f1, f1, 3
    56'h74000064000040,  // 5724  report f2, 1
    56'h74000002000280,  // 5725  report f1, 10
    56'h70002800000001,  // 5726  return  +1
    // _modulo_p
    56'h50000000020007,  // 5727  loaded = load p  +7
    56'h00000000000000,  // 5728  nop
    56'h0a800000000000,  // 5729  r0 = move loaded
    56'h50000000020807,  // 5730  loaded = load p_inverse  +7
    56'h00000000000000,  // 5731  nop
    56'h0a820000000001,  // 5732  r1 = move loaded  +1
    56'h2c000020000000,  // 5733  set_modulus r0, r1
    56'h50000000021007,  // 5734  loaded = load p_r_squared  +7
    56'h00000000000000,  // 5735  nop
    56'h0a8a0000000000,  // 5736  r5 = move loaded
    56'h50000000021800,  // 5737  loaded = load p_top_bit
    56'h00000000000000,  // 5738  nop
    56'h0a800000000001,  // 5739  r0 = move loaded  +1
    56'h70001000000001,  // 5740  return  +1
    // _store
    56'h50000000024007,  // 5741  loaded = load a  +7
    56'h00000000000000,  // 5742  nop
    56'h0a820000000001,  // 5743  r1 = move loaded  +1
    56'h24020840000000,  // 5744  r1 = multiply_short r1, r2
    56'h50000000024807,  // 5745  loaded = load b  +7
    56'h00000000000000,  // 5746  nop
    56'h0a820000000001,  // 5747  r1 = move loaded  +1
    56'h24040840000000,  // 5748  r2 = multiply_short r1, r2
    56'h50000000008487,  // 5749  loaded = load model_factor  +7
    56'h00000000000000,  // 5750  nop
    56'h0a860000000001,  // 5751  r3 = move loaded  +1
    56'h28041860000001,  // 5752  r2 = square r3  +1
    56'h18041040000001,  // 5753  r2 = add_modular r2, r2  +1
    56'h18081040000009,  // 5754  r4 = add_modular r2, r2  +9
    56'h24041060000000,  // 5755  r2 = multiply_short r2, r3
    56'h24063040000000,  // 5756  r3 = multiply_short r6, r2
    56'h2804104000000b,  // 5757  r2 = square r2  +11
    56'h24023840000000,  // 5758  r1 = multiply_short r7, r2
    56'h28041040000000   // 5759  r2 = square r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions89)) u_instructions89 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[89])
  );

  localparam logic [3583:0] Instructions90 = {
    56'h24040840000000,  // 5760  r2 = multiply_short r1, r2
    56'h5400006000ad87,  // 5761  model_x = store r3  +7
    56'h00000000000003,  // 5762  nop  +3
    56'h24022040000000,  // 5763  r1 = multiply_short r4, r2
    56'h5400002000af87,  // 5764  model_y = store r1  +7
    56'h5400004000b187,  // 5765  model_a = store r2  +7
    56'h5400002000b387,  // 5766  model_four_b = store r1  +7
    56'h00000000000001,  // 5767  nop  +1
    56'h70001000000001,  // 5768  return  +1
    // _check
    56'h5000000000ad87,  // 5769  loaded = load model_x  +7
    56'h00000000000000,  // 5770  nop
    56'h0a860000000000,  // 5771  r3 = move loaded
    56'h5000000000af87,  // 5772  loaded = load model_y  +7
    56'h00000000000000,  // 5773  nop
    56'h0a880000000000,  // 5774  r4 = move loaded
    56'h5000000000b187,  // 5775  loaded = load model_a  +7
    56'h00000000000000,  // 5776  nop
    56'h0a8a0000000000,  // 5777  r5 = move loaded
    56'h5000000000b387,  // 5778  loaded = load model_four_b  +7
    56'h00000000000000,  // 5779  nop
    56'h0a8c0000000000,  // 5780  r6 = move loaded
    56'h50000000024007,  // 5781  loaded = load a  +7
    56'h00000000000000,  // 5782  nop
    56'h0a8e0000000001,  // 5783  r7 = move loaded  +1
    56'h24003800000000,  // 5784  r0 = multiply_short r7, r0
    56'h50000000024807,  // 5785  loaded = load b  +7
    56'h00000000000000,  // 5786  nop
    56'h0a8e0000000001,  // 5787  r7 = move loaded  +1
    56'h24103800000000,  // 5788  r8 = multiply_short r7, r0
    56'h50000000008487,  // 5789  loaded = load model_factor  +7
    56'h00000000000000,  // 5790  nop
    56'h0a8e0000000001,  // 5791  r7 = move loaded  +1
    56'h281238e0000001,  // 5792  r9 = square r7  +1
    56'h18104100000001,  // 5793  r8 = add_modular r8, r8  +1
    56'h18104100000009,  // 5794  r8 = add_modular r8, r8  +9
    56'h240248e0000000,  // 5795  r1 = multiply_short r9, r7
    56'h24040920000000,  // 5796  r2 = multiply_short r1, r9
    56'h2802492000000b,  // 5797  r1 = square r9  +11
    56'h24001020000000,  // 5798  r0 = multiply_short r2, r1
    56'h28020820000000,  // 5799  r1 = square r1
    56'h24020020000000,  // 5800  r1 = multiply_short r0, r1
    56'h14001840000001,  // 5801  r0 = subtract r3, r2  +1
    56'h38040000000002,  // 5802  f2 = test_zero r0  +2
    56'h44041040000300,  // 5803  f2 = logic f2, f2, 12
    56'h440410400000c5,  // 5804  f2 = logic f2, f2, 3  +5
    56'h2404402000000d,  // 5805  r2 = multiply_short r8, r1  +13
    56'h740000040003c0,  // 5806  report f2, 15
    56'h14002000000001,  // 5807  r0 = subtract r4, r0  +1
    56'h38040000000002,  // 5808  f2 = test_zero r0  +2
    56'h44041040000300,  // 5809  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5810  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5811  report f2, 15
    56'h14002820000001,  // 5812  r0 = subtract r5, r1  +1
    56'h38040000000002,  // 5813  f2 = test_zero r0  +2
    56'h44041040000300,  // 5814  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5815  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5816  report f2, 15
    56'h14003040000001,  // 5817  r0 = subtract r6, r2  +1
    56'h38040000000002,  // 5818  f2 = test_zero r0  +2
    56'h44041040000300,  // 5819  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5820  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5821  report f2, 15
    56'h70001000000001,  // 5822  return  +1
    // _ladder
    56'h6c0010000597c1   // 5823  call _modulo_p  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions90)) u_instructions90 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[90])
  );

  localparam logic [3583:0] Instructions91 = {
    56'h080800a0000000,  // 5824  r4 = move r5
    56'h080a0000000000,  // 5825  r5 = move r0
    56'h5000000000ad87,  // 5826  loaded = load model_x  +7
    56'h0b000000000000,  // 5827  r0 = move random
    56'h0a8c0000000000,  // 5828  r6 = move loaded
    56'h5000000000af87,  // 5829  loaded = load model_y  +7
    56'h5000000000b187,  // 5830  loaded = load model_a  +7
    56'h24000080000000,  // 5831  r0 = multiply_short r0, r4
    56'h0a8e0000000000,  // 5832  r7 = move loaded
    56'h5000000000b387,  // 5833  loaded = load model_four_b  +7
    56'h4006000008e7c0,  // 5834  f3 = test_bit blinded, 415
    56'h0a900000000002,  // 5835  r8 = move loaded  +2
    56'h38040000000002,  // 5836  f2 = test_zero r0  +2
    56'h08920084000001,  // 5837  r9 = move f2 ? r4 : r0  +1
    56'h24143120000000,  // 5838  r10 = multiply_short r6, r9
    56'h28024920000000,  // 5839  r1 = square r9
    56'h098000000021cb,  // 5840  r0 = move #0  +11
    56'h28045140000000,  // 5841  r2 = square r10
    56'h24065120000000,  // 5842  r3 = multiply_short r10, r9
    56'h24063820000000,  // 5843  r3 = multiply_short r7, r1
    56'h58040000006783,  // 5844  c2 = count 414  +3
    56'h24044020000007,  // 5845  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  // 5846  r11 = add_modular r3, r3
    56'h1c181060000000,  // 5847  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 5848  r12 = add_modular r11, r11
    56'h28026180000001,  // 5849  r1 = square r12  +1
    56'h18061060000000,  // 5850  r3 = add_modular r2, r3
    56'h24041160000002,  // 5851  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  // 5852  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  // 5853  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  // 5854  r1 = subtract_modular r1, r2  +1
    56'h08964826000003,  // 5855  r11 = move f3 ? r1 : r9  +3
    56'h18020840000001,  // 5856  r1 = add_modular r1, r2  +1
    56'h08980026000001,  // 5857  r12 = move f3 ? r1 : r0  +1
    56'h0b000000000000,  // 5858  r0 = move random
    56'h80001000088040,  // 5859  choice = start_shuffle c2, blinded, 1
    56'h24000080000001,  // 5860  r0 = multiply_short r0, r4  +1
    56'h8800100008800b,  // 5861  choice = flip_shuffle c2, blinded  +11
    56'h38040000000002,  // 5862  f2 = test_zero r0  +2
    56'h08800084000001,  // 5863  r0 = move f2 ? r4 : r0  +1
    56'h24046000400000,  // 5864  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 5865  ~r3 = multiply_short r9, r0
    56'h24025000400000,  // 5866  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  // 5867  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  // 5868  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  // 5869  r14 = square ~r2
    56'h241e0061800000,  // 5870  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  // 5871  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  // 5872  r0 = square ~r0
    56'h24020021800000,  // 5873  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  // 5874  r2 = multiply_short r8, r13
    56'h240639a0000001,  // 5875  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  // 5876  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 5877  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 5878  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  // 5879  r1 = multiply_short r8, r14
    56'h24040041800000,  // 5880  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  // 5881  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  // 5882  r1 = add_modular r1, r3  +1
    56'h24048020000004,  // 5883  r2 = multiply_short r16, r1  +4
    56'h281279e0000000,  // 5884  r9 = square r15
    56'h240011a0000000,  // 5885  r0 = multiply_short r2, r13
    56'h240009c0000000,  // 5886  r0 = multiply_short r1, r14
    56'h18061040000000   // 5887  r3 = add_modular r2, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions91)) u_instructions91 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[91])
  );

  localparam logic [3583:0] Instructions92 = {
    56'h181a0040000000,  // 5888  r13 = add_modular r0, r2
    56'h18001860000000,  // 5889  r0 = add_modular r3, r3
    56'h1c000040000000,  // 5890  r0 = subtract_modular r0, r2
    56'h240401a0000004,  // 5891  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  // 5892  r0 = multiply_short r1, r3
    56'h28040000000000,  // 5893  r2 = square r0
    56'h24003120000000,  // 5894  r0 = multiply_short r6, r9
    56'h18021000000005,  // 5895  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 5896  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 5897  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 5898  r10 = subtract_modular r1, r0
    56'h6000102005b881,  // 5899  loop c2 to 5858  +1
    56'h80000000088000,  // 5900  choice = start_shuffle blinded
    56'h0b000000000001,  // 5901  r0 = move random  +1
    56'h24000080000003,  // 5902  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  // 5903  r0 = move random  +1
    56'h24020080000007,  // 5904  r1 = multiply_short r0, r4  +7
    56'h38040000000002,  // 5905  f2 = test_zero r0  +2
    56'h08800084000001,  // 5906  r0 = move f2 ? r4 : r0  +1
    56'h24005800400000,  // 5907  ~r0 = multiply_short r11, r0
    56'h24025000400000,  // 5908  ~r1 = multiply_short r10, r0
    56'h24046000400000,  // 5909  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 5910  ~r3 = multiply_short r9, r0
    56'h38040020000002,  // 5911  f2 = test_zero r1  +2
    56'h088c0884000000,  // 5912  r6 = move f2 ? r4 : r1
    56'h5000000000ad87,  // 5913  loaded = load model_x  +7
    56'h00000000000000,  // 5914  nop
    56'h240200c0800000,  // 5915  r1 = multiply_short ~r0, r6
    56'h240408c0800000,  // 5916  r2 = multiply_short ~r1, r6
    56'h240610c0800000,  // 5917  r3 = multiply_short ~r2, r6
    56'h240c18c0800000,  // 5918  r6 = multiply_short ~r3, r6
    56'h0a800000000000,  // 5919  r0 = move loaded
    56'h5000000000af87,  // 5920  loaded = load model_y  +7
    56'h00000000000001,  // 5921  nop  +1
    56'h24120020000000,  // 5922  r9 = multiply_short r0, r1
    56'h0a8e0000000000,  // 5923  r7 = move loaded
    56'h5000000000b187,  // 5924  loaded = load model_a  +7
    56'h24160060000000,  // 5925  r11 = multiply_short r0, r3
    56'h0a900000000000,  // 5926  r8 = move loaded
    56'h5000000000b387,  // 5927  loaded = load model_four_b  +7
    56'h241818c0000000,  // 5928  r12 = multiply_short r3, r6
    56'h0a940000000000,  // 5929  r10 = move loaded
    56'h50000000008487,  // 5930  loaded = load model_factor  +7
    56'h281e1860000000,  // 5931  r15 = square r3
    56'h0a900000000000,  // 5932  r8 = move loaded
    56'h24144060000000,  // 5933  r10 = multiply_short r8, r3
    56'h181a5820000000,  // 5934  r13 = add_modular r11, r1
    56'h18161040000000,  // 5935  r11 = add_modular r2, r2
    56'h1c1c5820000000,  // 5936  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  // 5937  r14 = add_modular r7, r7
    56'h281271c0000000,  // 5938  r9 = square r14
    56'h181c71c0000005,  // 5939  r14 = add_modular r14, r14  +5
    56'h241251e0000001,  // 5940  r9 = multiply_short r10, r15  +1
    56'h18125120000000,  // 5941  r9 = add_modular r10, r9
    56'h38060180000000,  // 5942  f3 = test_zero r12
    56'h18124920000000,  // 5943  r9 = add_modular r9, r9
    56'h24147180000000,  // 5944  r10 = multiply_short r14, r12
    56'h241649a0000000,  // 5945  r11 = multiply_short r9, r13
    56'h24125920000000,  // 5946  r9 = multiply_short r11, r9
    56'h38040060000000,  // 5947  f2 = test_zero r3
    56'h380800c0000002,  // 5948  f4 = test_zero r6  +2
    56'h44081080000386,  // 5949  f4 = logic f2, f4, 14  +6
    56'h24140940000000,  // 5950  r10 = multiply_short r1, r10
    56'h18144960000000   // 5951  r10 = add_modular r9, r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions92)) u_instructions92 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[92])
  );

  localparam logic [3583:0] Instructions93 = {
    56'h24161940000000,  // 5952  r11 = multiply_short r3, r10
    56'h241850c0000000,  // 5953  r12 = multiply_short r10, r6
    56'h44081880000180,  // 5954  f4 = logic f3, f4, 6
    56'h440820800000c0,  // 5955  f4 = logic f4, f4, 3
    56'h44082080000300,  // 5956  f4 = logic f4, f4, 12
    56'h440820800000c9,  // 5957  f4 = logic f4, f4, 3  +9
    56'h1c126120000001,  // 5958  r9 = subtract_modular r12, r9  +1
    56'h740000080003c0,  // 5959  report f4, 15
    56'h08805006000000,  // 5960  r0 = move f3 ? r0 : r10
    56'h940e00e0000000,  // 5961  r7 = negate_modular r7
    56'h24005900000000,  // 5962  r0 = multiply_short r11, r8
    56'h088a48e6000000,  // 5963  r5 = move f3 ? r7 : r9
    56'h5c0400a0003fc0,  // 5964  c2 = count_from r5, 255
    56'h240e0100000001,  // 5965  r7 = multiply_short r0, r8  +1
    56'h28104100000008,  // 5966  r8 = square r8  +8
    56'h08800106000004,  // 5967  r0 = move f3 ? r8 : r0  +4
    56'h2400010000000d,  // 5968  r0 = multiply_short r0, r8  +13
    56'h30002000000000,  // 5969  divider = divide r4, r0
    56'h00000000000004,  // 5970  nop  +4
    56'h6000106005d481,  // 5971  loop c2 to 5970  +1
    56'h00000000000000,  // 5972  nop
    56'h04080000000000,  // 5973  r4 = quotient divider
    56'h5000000000ad87,  // 5974  loaded = load model_x  +7
    56'h241018c0000000,  // 5975  r8 = multiply_short r3, r6
    56'h0a800000000000,  // 5976  r0 = move loaded
    56'h5000000000af87,  // 5977  loaded = load model_y  +7
    56'h5000000000b187,  // 5978  loaded = load model_a  +7
    56'h241208c0000000,  // 5979  r9 = multiply_short r1, r6
    56'h0a920000000000,  // 5980  r9 = move loaded
    56'h5000000000b387,  // 5981  loaded = load model_four_b  +7
    56'h24141840000000,  // 5982  r10 = multiply_short r3, r2
    56'h0a940000000000,  // 5983  r10 = move loaded
    56'h24160840000000,  // 5984  r11 = multiply_short r1, r2
    56'h24184900000001,  // 5985  r12 = multiply_short r9, r8  +1
    56'h241c510000000a,  // 5986  r14 = multiply_short r10, r8  +10
    56'h181a4940000001,  // 5987  r13 = add_modular r9, r10  +1
    56'h181e69a0000000,  // 5988  r15 = add_modular r13, r13
    56'h18105980000000,  // 5989  r8 = add_modular r11, r12
    56'h24027100000000,  // 5990  r1 = multiply_short r14, r8
    56'h24067900000000,  // 5991  r3 = multiply_short r15, r8
    56'h1c104940000000,  // 5992  r8 = subtract_modular r9, r10
    56'h1c025980000000,  // 5993  r1 = subtract_modular r11, r12
    56'h38060020000000,  // 5994  f3 = test_zero r1
    56'h38080060000000,  // 5995  f4 = test_zero r3
    56'h28044100000000,  // 5996  r2 = square r8
    56'h28040820000000,  // 5997  r2 = square r1
    56'h44061880000200,  // 5998  f3 = logic f3, f4, 8
    56'h440618600000c3,  // 5999  f3 = logic f3, f3, 3  +3
    56'h240671a0000001,  // 6000  r3 = multiply_short r14, r13  +1
    56'h18021820000000,  // 6001  r1 = add_modular r3, r1
    56'h38080040000000,  // 6002  f4 = test_zero r2
    56'h380a00c0000002,  // 6003  f5 = test_zero r6  +2
    56'h240c1000000000,  // 6004  r6 = multiply_short r2, r0
    56'h440820a000020c,  // 6005  f4 = logic f4, f5, 8  +12
    56'h1c023020000000,  // 6006  r1 = subtract_modular r6, r1
    56'h440820800000c0,  // 6007  f4 = logic f4, f4, 3
    56'h2400080000000d,  // 6008  r0 = multiply_short r1, r0  +13
    56'h18000040000001,  // 6009  r0 = add_modular r0, r2  +1
    56'h1c000060000001,  // 6010  r0 = subtract_modular r0, r3  +1
    56'h380a0000000002,  // 6011  f5 = test_zero r0  +2
    56'h44062860000200,  // 6012  f3 = logic f5, f3, 8
    56'h44061880000200,  // 6013  f3 = logic f3, f4, 8
    56'h44061860000300,  // 6014  f3 = logic f3, f3, 12
    56'h440618600000c0   // 6015  f3 = logic f3, f3, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions93)) u_instructions93 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[93])
  );

  localparam logic [3583:0] Instructions94 = {
    56'h740000060003c0,  // 6016  report f3, 15
    56'h080000e0000000,  // 6017  r0 = move r7
    56'h080200a0000000,  // 6018  r1 = move r5
    56'h08040080000000,  // 6019  r2 = move r4
    56'h44041000000300,  // 6020  f2 = logic f2, 12
    56'h70002000000001,  // 6021  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 6022  f1 = logic f1, f1, 12
    56'h08000000000000,  // 6023  r0 = move r0
    56'h08020020000000,  // 6024  r1 = move r1
    56'h08040040000001,  // 6025  r2 = move r2  +1
    56'h6c00200006ec41,  // 6026  call store_point  +1
    56'h440408200000c0,  // 6027  f2 = logic f1, f1, 3
    56'h74000064000040,  // 6028  report f2, 1
    56'h74000002000280,  // 6029  report f1, 10
    56'h70002800000001,  // 6030  return  +1
    // _digest_misfits
    56'h09800000002801,  // 6031  r0 = move constant[160]  +1
    56'h2c000000000000,  // 6032  set_modulus r0, r0
    56'h09800000002340,  // 6033  r0 = move #1
    56'h40040000048800,  // 6034  f2 = test_bit operand5
    56'h09820000002300,  // 6035  r1 = move #256
    56'h40040000048840,  // 6036  f2 = test_bit operand5, 1
    56'h08820024000000,  // 6037  r1 = move f2 ? r1 : r0
    56'h09820000004680,  // 6038  r1 = move #65536
    56'h24080020000000,  // 6039  r4 = multiply_short r0, r1
    56'h08820024000000,  // 6040  r1 = move f2 ? r1 : r0
    56'h40040000048880,  // 6041  f2 = test_bit operand5, 2
    56'h098400000046c0,  // 6042  r2 = move constant[283]
    56'h400400000488c0,  // 6043  f2 = test_bit operand5, 3
    56'h08840044000000,  // 6044  r2 = move f2 ? r2 : r0
    56'h09860000004700,  // 6045  r3 = move constant[284]
    56'h40040000048900,  // 6046  f2 = test_bit operand5, 4
    56'h08860064000000,  // 6047  r3 = move f2 ? r3 : r0
    56'h09880000004740,  // 6048  r4 = move constant[285]
    56'h50000000002440,  // 6049  loaded = load operand5
    56'h08800084000001,  // 6050  r0 = move f2 ? r4 : r0  +1
    56'h098200000027c0,  // 6051  r1 = move #32
    56'h24022020000000,  // 6052  r1 = multiply_short r4, r1
    56'h16820800000001,  // 6053  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 6054  f2 = test_negative r1
    56'h50000000001c47,  // 6055  loaded = load operand4  +7
    56'h00000000000000,  // 6056  nop
    56'h0a820000000000,  // 6057  r1 = move loaded
    56'h2404084000000d,  // 6058  r2 = multiply_short r1, r2  +13
    56'h2404106000000d,  // 6059  r2 = multiply_short r2, r3  +13
    56'h2400100000000d,  // 6060  r0 = multiply_short r2, r0  +13
    56'h14000800000001,  // 6061  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 6062  f3 = test_negative r0  +2
    56'h440618600000c0,  // 6063  f3 = logic f3, f3, 3
    56'h44041060000380,  // 6064  f2 = logic f2, f3, 14
    56'h70000800000001,  // 6065  return  +1
    // _draw_nonce
    56'h58020000000800,  // 6066  c1 = count 32
    56'h78000a0000f302,  // 6067  noise = entropy c1  +2
    56'h58020000000800,  // 6068  c1 = count 32
    56'h78000b00034002,  // 6069  key = refresh c1  +2
    56'h58020000001000,  // 6070  c1 = count 64
    56'h78000c00000002,  // 6071  sha2_begin c1  +2
    56'h58020000000800,  // 6072  c1 = count 32
    56'h78000c2000f302,  // 6073  sha2_absorb c1, noise  +2
    56'h58020000000800,  // 6074  c1 = count 32
    56'h78000c20034002,  // 6075  sha2_absorb c1, key  +2
    56'h58020000001000,  // 6076  c1 = count 64
    56'h78000ca000fb02,  // 6077  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 6078  c1 = count 64
    56'h78000c00000002   // 6079  sha2_begin c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions94)) u_instructions94 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[94])
  );

  localparam logic [3583:0] Instructions95 = {
    56'h58020000001000,  // 6080  c1 = count 64
    56'h78000c2000fb02,  // 6081  sha2_absorb c1, hedge  +2
    56'h58020000000800,  // 6082  c1 = count 32
    56'h78000c20034802,  // 6083  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 6084  c1 = count 4
    56'h78000c20009102,  // 6085  sha2_absorb c1, operand5  +2
    56'h58020000000800,  // 6086  c1 = count 32
    56'h78000c20007102,  // 6087  sha2_absorb c1, operand4  +2
    56'h50000000022007,  // 6088  loaded = load n  +7
    56'h00000000000000,  // 6089  nop
    56'h0a800000000001,  // 6090  r0 = move loaded  +1
    56'h540000000053c7,  // 6091  curve_value = store r0  +7
    56'h00000000000001,  // 6092  nop  +1
    56'h50000000022007,  // 6093  loaded = load n  +7
    56'h00000000000000,  // 6094  nop
    56'h0a800000000000,  // 6095  r0 = move loaded
    56'h500000000053c7,  // 6096  loaded = load curve_value  +7
    56'h00000000000000,  // 6097  nop
    56'h16800000000001,  // 6098  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6099  f1 = test_zero r0  +2
    56'h44020820000300,  // 6100  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6101  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6102  report f1, 15
    56'h58020000000800,  // 6103  c1 = count 32
    56'h78000c20014f02,  // 6104  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  // 6105  loaded = load gx  +7
    56'h00000000000000,  // 6106  nop
    56'h0a800000000001,  // 6107  r0 = move loaded  +1
    56'h540000000053c7,  // 6108  curve_value = store r0  +7
    56'h00000000000001,  // 6109  nop  +1
    56'h50000000025007,  // 6110  loaded = load gx  +7
    56'h00000000000000,  // 6111  nop
    56'h0a800000000000,  // 6112  r0 = move loaded
    56'h500000000053c7,  // 6113  loaded = load curve_value  +7
    56'h00000000000000,  // 6114  nop
    56'h16800000000001,  // 6115  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6116  f1 = test_zero r0  +2
    56'h44020820000300,  // 6117  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6118  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6119  report f1, 15
    56'h58020000000800,  // 6120  c1 = count 32
    56'h78000c20014f02,  // 6121  sha2_absorb c1, curve_value  +2
    56'h58020000000d00,  // 6122  c1 = count 52
    56'h78000ca0011002,  // 6123  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 6124  c1 = count 64
    56'h78000c00000002,  // 6125  sha2_begin c1  +2
    56'h780004a0000002,  // 6126  sha2_finish  +2
    56'h6c0010000130c1,  // 6127  call scrub  +1
    56'h70000800000001,  // 6128  return  +1
    // multiple_of_n
    56'h50000000022002,  // 6129  loaded = load n  +2
    56'h098000000021c0,  // 6130  r0 = move #0
    56'h0a820000000000,  // 6131  r1 = move loaded
    56'h500000000220c2,  // 6132  loaded = load n, 3  +2
    56'h09840000002800,  // 6133  r2 = move constant[160]
    56'h0a860000000000,  // 6134  r3 = move loaded
    56'h50000000022181,  // 6135  loaded = load n, 6  +1
    56'h00000000000000,  // 6136  nop
    56'h0a880000000000,  // 6137  r4 = move loaded
    56'h500000000042c2,  // 6138  loaded = load factor  +2
    56'h00000000000000,  // 6139  nop
    56'h0a8a0000000000,  // 6140  r5 = move loaded
    56'h50000000004381,  // 6141  loaded = load factor, 3  +1
    56'h00000000000000,  // 6142  nop
    56'h0a8c0000000001   // 6143  r6 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions95)) u_instructions95 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[95])
  );

  localparam logic [3583:0] Instructions96 = {
    56'h2c001040000000,  // 6144  set_modulus r2, r2
    56'h240208a0000000,  // 6145  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 6146  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 6147  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 6148  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 6149  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 6150  r1 = add_modular r0, r1  +1
    56'h540000200088c6,  // 6151  blinded_key = store r1  +6
    56'h00000000000001,  // 6152  nop  +1
    56'h50000000008983,  // 6153  loaded = load blinded_key, 3  +3
    56'h240020c0000000,  // 6154  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 6155  r4 = move loaded  +1
    56'h18002000000001,  // 6156  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 6157  r0 = add_modular r0, r2  +1
    56'h54000000008986,  // 6158  blinded_key = store r0, 3  +6
    56'h00000000000001,  // 6159  nop  +1
    56'h50000000008a43,  // 6160  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 6161  nop
    56'h0a840000000001,  // 6162  r2 = move loaded  +1
    56'h18041060000001,  // 6163  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 6164  r1 = add_modular r2, r1  +1
    56'h54000020008a45,  // 6165  blinded_key = store r1, 6  +5
    56'h00000000000001,  // 6166  nop  +1
    56'h50000000008b02,  // 6167  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 6168  nop
    56'h0a820000000001,  // 6169  r1 = move loaded  +1
    56'h18000800000001,  // 6170  r0 = add_modular r1, r0  +1
    56'h54000000008b03,  // 6171  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 6172  nop  +1
    56'h50000000008bc0,  // 6173  loaded = load blinded_key, 12
    56'h00000000000000,  // 6174  nop
    56'h70001000000001,  // 6175  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 6176  r0 = move r0
    56'h08020020000000,  // 6177  r1 = move r1
    56'h08040040000001,  // 6178  r2 = move r2  +1
    56'h6c00200006dc41,  // 6179  call store_point  +1
    56'h50000000002c87,  // 6180  loaded = load result0  +7
    56'h00000000000000,  // 6181  nop
    56'h0a800000000001,  // 6182  r0 = move loaded  +1
    56'h5400000000b587,  // 6183  nonce_x = store r0  +7
    56'h00000000000001,  // 6184  nop  +1
    56'h50000000002c87,  // 6185  loaded = load result0  +7
    56'h00000000000000,  // 6186  nop
    56'h0a800000000000,  // 6187  r0 = move loaded
    56'h5000000000b587,  // 6188  loaded = load nonce_x  +7
    56'h00000000000000,  // 6189  nop
    56'h16800000000001,  // 6190  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6191  f2 = test_zero r0  +2
    56'h44041040000300,  // 6192  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6193  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6194  report f2, 15
    56'h6c00100006fd41,  // 6195  call _respond  +1
    56'h50000000002c87,  // 6196  loaded = load result0  +7
    56'h00000000000000,  // 6197  nop
    56'h0a800000000001,  // 6198  r0 = move loaded  +1
    56'h54000000004747,  // 6199  witness = store r0  +7
    56'h50000000002e87,  // 6200  loaded = load result1  +7
    56'h00000000000000,  // 6201  nop
    56'h0a800000000001,  // 6202  r0 = move loaded  +1
    56'h54000000004947,  // 6203  witness = store r0, 8  +7
    56'h00000000000001,  // 6204  nop  +1
    56'h6c00100006fd41,  // 6205  call _respond  +1
    56'h50000000002c87,  // 6206  loaded = load result0  +7
    56'h00000000000000   // 6207  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions96)) u_instructions96 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[96])
  );

  localparam logic [3583:0] Instructions97 = {
    56'h0a800000000000,  // 6208  r0 = move loaded
    56'h50000000004747,  // 6209  loaded = load witness  +7
    56'h00000000000000,  // 6210  nop
    56'h16800000000001,  // 6211  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6212  f2 = test_zero r0  +2
    56'h44041040000300,  // 6213  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6214  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6215  report f2, 15
    56'h50000000002e87,  // 6216  loaded = load result1  +7
    56'h00000000000000,  // 6217  nop
    56'h0a800000000000,  // 6218  r0 = move loaded
    56'h50000000004947,  // 6219  loaded = load witness, 8  +7
    56'h00000000000000,  // 6220  nop
    56'h16800000000001,  // 6221  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6222  f2 = test_zero r0  +2
    56'h44041040000300,  // 6223  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6224  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6225  report f2, 15
    56'h50000000002c87,  // 6226  loaded = load result0  +7
    56'h00000000000000,  // 6227  nop
    56'h0a800000000001,  // 6228  r0 = move loaded  +1
    56'h38040000000000,  // 6229  f2 = test_zero r0
    56'h50000000002e87,  // 6230  loaded = load result1  +7
    56'h00000000000000,  // 6231  nop
    56'h0a800000000001,  // 6232  r0 = move loaded  +1
    56'h38060000000002,  // 6233  f3 = test_zero r0  +2
    56'h44041060000380,  // 6234  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 6235  f2 = logic f2, f2, 3
    56'h50000000002c87,  // 6236  loaded = load result0  +7
    56'h00000000000000,  // 6237  nop
    56'h0a800000000001,  // 6238  r0 = move loaded  +1
    56'h38060000000000,  // 6239  f3 = test_zero r0
    56'h50000000002e87,  // 6240  loaded = load result1  +7
    56'h00000000000000,  // 6241  nop
    56'h0a800000000001,  // 6242  r0 = move loaded  +1
    56'h38080000000002,  // 6243  f4 = test_zero r0  +2
    56'h44061880000380,  // 6244  f3 = logic f3, f4, 14
    56'h440618600000c0,  // 6245  f3 = logic f3, f3, 3
    56'h44061060000180,  // 6246  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 6247  f3 = logic f3, f3, 3
    56'h44061860000300,  // 6248  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 6249  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 6250  report f3, 15
    56'h74000064000040,  // 6251  report f2, 1
    56'h44041000000300,  // 6252  f2 = logic f2, 12
    56'h70001800000001,  // 6253  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 6254  r0 = move r0
    56'h08020020000000,  // 6255  r1 = move r1
    56'h08040040000001,  // 6256  r2 = move r2  +1
    56'h6c00200006ec41,  // 6257  call store_point  +1
    56'h50000000002c87,  // 6258  loaded = load result0  +7
    56'h00000000000000,  // 6259  nop
    56'h0a800000000001,  // 6260  r0 = move loaded  +1
    56'h5400000000b587,  // 6261  nonce_x = store r0  +7
    56'h00000000000001,  // 6262  nop  +1
    56'h50000000002c87,  // 6263  loaded = load result0  +7
    56'h00000000000000,  // 6264  nop
    56'h0a800000000000,  // 6265  r0 = move loaded
    56'h5000000000b587,  // 6266  loaded = load nonce_x  +7
    56'h00000000000000,  // 6267  nop
    56'h16800000000001,  // 6268  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6269  f2 = test_zero r0  +2
    56'h44041040000300,  // 6270  f2 = logic f2, f2, 12
    56'h440410400000c0   // 6271  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions97)) u_instructions97 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[97])
  );

  localparam logic [3583:0] Instructions98 = {
    56'h740000040003c0,  // 6272  report f2, 15
    56'h6c00100006fd41,  // 6273  call _respond  +1
    56'h50000000002c87,  // 6274  loaded = load result0  +7
    56'h00000000000000,  // 6275  nop
    56'h0a800000000001,  // 6276  r0 = move loaded  +1
    56'h54000000004747,  // 6277  witness = store r0  +7
    56'h50000000002e87,  // 6278  loaded = load result1  +7
    56'h00000000000000,  // 6279  nop
    56'h0a800000000001,  // 6280  r0 = move loaded  +1
    56'h54000000004947,  // 6281  witness = store r0, 8  +7
    56'h00000000000001,  // 6282  nop  +1
    56'h6c00100006fd41,  // 6283  call _respond  +1
    56'h50000000002c87,  // 6284  loaded = load result0  +7
    56'h00000000000000,  // 6285  nop
    56'h0a800000000000,  // 6286  r0 = move loaded
    56'h50000000004747,  // 6287  loaded = load witness  +7
    56'h00000000000000,  // 6288  nop
    56'h16800000000001,  // 6289  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6290  f2 = test_zero r0  +2
    56'h44041040000300,  // 6291  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6292  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6293  report f2, 15
    56'h50000000002e87,  // 6294  loaded = load result1  +7
    56'h00000000000000,  // 6295  nop
    56'h0a800000000000,  // 6296  r0 = move loaded
    56'h50000000004947,  // 6297  loaded = load witness, 8  +7
    56'h00000000000000,  // 6298  nop
    56'h16800000000001,  // 6299  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6300  f2 = test_zero r0  +2
    56'h44041040000300,  // 6301  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6302  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6303  report f2, 15
    56'h50000000002c87,  // 6304  loaded = load result0  +7
    56'h00000000000000,  // 6305  nop
    56'h0a800000000001,  // 6306  r0 = move loaded  +1
    56'h38040000000000,  // 6307  f2 = test_zero r0
    56'h50000000002e87,  // 6308  loaded = load result1  +7
    56'h00000000000000,  // 6309  nop
    56'h0a800000000001,  // 6310  r0 = move loaded  +1
    56'h38060000000002,  // 6311  f3 = test_zero r0  +2
    56'h44041060000380,  // 6312  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 6313  f2 = logic f2, f2, 3
    56'h50000000002c87,  // 6314  loaded = load result0  +7
    56'h00000000000000,  // 6315  nop
    56'h0a800000000001,  // 6316  r0 = move loaded  +1
    56'h38060000000000,  // 6317  f3 = test_zero r0
    56'h50000000002e87,  // 6318  loaded = load result1  +7
    56'h00000000000000,  // 6319  nop
    56'h0a800000000001,  // 6320  r0 = move loaded  +1
    56'h38080000000002,  // 6321  f4 = test_zero r0  +2
    56'h44061880000380,  // 6322  f3 = logic f3, f4, 14
    56'h440618600000c0,  // 6323  f3 = logic f3, f3, 3
    56'h44061060000180,  // 6324  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 6325  f3 = logic f3, f3, 3
    56'h44061860000300,  // 6326  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 6327  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 6328  report f3, 15
    56'h74000064000040,  // 6329  report f2, 1
    56'h44041000000300,  // 6330  f2 = logic f2, 12
    56'h70001800000001,  // 6331  return  +1
    // _require_scalar
    56'h50000000022007,  // 6332  loaded = load n  +7
    56'h38040020000000,  // 6333  f2 = test_zero r1
    56'h16820800000001,  // 6334  r1 = subtract r1, loaded  +1
    56'h34040020000000   // 6335  f2 = test_negative r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions98)) u_instructions98 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[98])
  );

  localparam logic [3583:0] Instructions99 = {
    56'h440610400000c1,  // 6336  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 6337  f2 = logic f2, f3, 8
    56'h44041040000300,  // 6338  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6339  f2 = logic f2, f2, 3
    56'h680000040631c1,  // 6340  skip to 6343 unless f2  +1
    56'h740000000001c0,  // 6341  report 7
    56'h7c000000000000,  // 6342  halt
    56'h70000800000001,  // 6343  return  +1
    // modulo_n
    56'h50000000022007,  // 6344  loaded = load n  +7
    56'h00000000000000,  // 6345  nop
    56'h0a820000000000,  // 6346  r1 = move loaded
    56'h50000000022807,  // 6347  loaded = load n_inverse  +7
    56'h00000000000000,  // 6348  nop
    56'h0a840000000001,  // 6349  r2 = move loaded  +1
    56'h2c000840000000,  // 6350  set_modulus r1, r2
    56'h50000000023007,  // 6351  loaded = load n_r_squared  +7
    56'h00000000000000,  // 6352  nop
    56'h0aa40000000000,  // 6353  r18 = move loaded
    56'h50000000023800,  // 6354  loaded = load n_top_bit
    56'h00000000000000,  // 6355  nop
    56'h0aa60000000001,  // 6356  r19 = move loaded  +1
    56'h70002000000001,  // 6357  return  +1
    // cut_digest
    56'h50000000002440,  // 6358  loaded = load operand5
    56'h098400000021c0,  // 6359  r2 = move #0
    56'h0a820000000000,  // 6360  r1 = move loaded
    56'h09820000002340,  // 6361  r1 = move #1
    56'h10020820000000,  // 6362  r1 = add r1, r1
    56'h24060980000000,  // 6363  r3 = multiply_short r1, r12
    56'h10020820000000,  // 6364  r1 = add r1, r1
    56'h08080040000000,  // 6365  r4 = move r2
    56'h10020820000001,  // 6366  r1 = add r1, r1  +1
    56'h14020860000001,  // 6367  r1 = subtract r1, r3  +1
    56'h158208000045c1,  // 6368  r1 = subtract r1, #2  +1
    56'h34040020000002,  // 6369  f2 = test_negative r1  +2
    56'h440410400000c1,  // 6370  f2 = logic f2, f2, 3  +1
    56'h080a0060000001,  // 6371  r5 = move r3  +1
    56'h68000004063c01,  // 6372  skip to 6384 unless f2  +1
    56'h5c040020003fc0,  // 6373  c2 = count_from r1, 255
    56'h08020080000000,  // 6374  r1 = move r4
    56'h080c00a0000001,  // 6375  r6 = move r5  +1
    56'h40041000038800,  // 6376  f2 = test_bit c2, operand4
    56'h180e0820000001,  // 6377  r7 = add_modular r1, r1  +1
    56'h08901064000000,  // 6378  r8 = move f2 ? r3 : r2
    56'h180c30c0000000,  // 6379  r6 = add_modular r6, r6
    56'h18023900000000,  // 6380  r1 = add_modular r7, r8
    56'h60001020063a01,  // 6381  loop c2 to 6376  +1
    56'h08080020000000,  // 6382  r4 = move r1
    56'h080a00c0000001,  // 6383  r5 = move r6  +1
    56'h50000000001c47,  // 6384  loaded = load operand4  +7
    56'h080400a0000000,  // 6385  r2 = move r5
    56'h0a820000000001,  // 6386  r1 = move loaded  +1
    56'h2402098000000d,  // 6387  r1 = multiply_short r1, r12  +13
    56'h1c020880000001,  // 6388  r1 = subtract_modular r1, r4  +1
    56'h70002000000001,  // 6389  return  +1
    // identify
    56'h50000000020007,  // 6390  loaded = load p  +7
    56'h00000000000000,  // 6391  nop
    56'h0a820000000000,  // 6392  r1 = move loaded
    56'h50000000024007,  // 6393  loaded = load a  +7
    56'h15860800004600,  // 6394  r3 = subtract r1, constant[280]
    56'h0a840000000000,  // 6395  r2 = move loaded
    56'h50000000024807,  // 6396  loaded = load b  +7
    56'h38040060000000,  // 6397  f2 = test_zero r3
    56'h0a860000000000,  // 6398  r3 = move loaded
    56'h50000000022007   // 6399  loaded = load n  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions99)) u_instructions99 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[99])
  );

  localparam logic [3583:0] Instructions100 = {
    56'h158a1000002180,  // 6400  r5 = subtract r2, constant[134]
    56'h0a880000000000,  // 6401  r4 = move loaded
    56'h50000000025007,  // 6402  loaded = load gx  +7
    56'h380600a0000000,  // 6403  f3 = test_zero r5
    56'h0a8a0000000000,  // 6404  r5 = move loaded
    56'h50000000025807,  // 6405  loaded = load gy  +7
    56'h44041060000200,  // 6406  f2 = logic f2, f3, 8
    56'h0a8c0000000000,  // 6407  r6 = move loaded
    56'h158e1800004780,  // 6408  r7 = subtract r3, constant[286]
    56'h158e20000047c0,  // 6409  r7 = subtract r4, constant[287]
    56'h380600e0000000,  // 6410  f3 = test_zero r7
    56'h380600e0000000,  // 6411  f3 = test_zero r7
    56'h158e2800001800,  // 6412  r7 = subtract r5, constant[96]
    56'h44041060000200,  // 6413  f2 = logic f2, f3, 8
    56'h44041060000200,  // 6414  f2 = logic f2, f3, 8
    56'h380600e0000000,  // 6415  f3 = test_zero r7
    56'h15823000004800,  // 6416  r1 = subtract r6, constant[288]
    56'h158e0800004640,  // 6417  r7 = subtract r1, constant[281]
    56'h44041060000200,  // 6418  f2 = logic f2, f3, 8
    56'h38060020000000,  // 6419  f3 = test_zero r1
    56'h380600e0000000,  // 6420  f3 = test_zero r7
    56'h158210000021c0,  // 6421  r1 = subtract r2, #0
    56'h44041060000200,  // 6422  f2 = logic f2, f3, 8
    56'h38080020000000,  // 6423  f4 = test_zero r1
    56'h15821800004840,  // 6424  r1 = subtract r3, #7
    56'h15842000004880,  // 6425  r2 = subtract r4, constant[290]
    56'h44061880000200,  // 6426  f3 = logic f3, f4, 8
    56'h38080020000000,  // 6427  f4 = test_zero r1
    56'h38080040000000,  // 6428  f4 = test_zero r2
    56'h15822800001a00,  // 6429  r1 = subtract r5, constant[104]
    56'h44061880000200,  // 6430  f3 = logic f3, f4, 8
    56'h44061880000200,  // 6431  f3 = logic f3, f4, 8
    56'h38080020000000,  // 6432  f4 = test_zero r1
    56'h158230000048c1,  // 6433  r1 = subtract r6, constant[291]  +1
    56'h44061880000200,  // 6434  f3 = logic f3, f4, 8
    56'h38080020000002,  // 6435  f4 = test_zero r1  +2
    56'h44061880000200,  // 6436  f3 = logic f3, f4, 8
    56'h44041060000380,  // 6437  f2 = logic f2, f3, 14
    56'h70000800000001,  // 6438  return  +1
    // given_point
    56'h50000000020007,  // 6439  loaded = load p  +7
    56'h00000000000000,  // 6440  nop
    56'h0a800000000000,  // 6441  r0 = move loaded
    56'h50000000001447,  // 6442  loaded = load operand0  +7
    56'h00000000000000,  // 6443  nop
    56'h0a820000000000,  // 6444  r1 = move loaded
    56'h50000000001647,  // 6445  loaded = load operand1  +7
    56'h8c040ac0000000,  // 6446  r2 = multiply_folded r1, r22
    56'h0a820000000000,  // 6447  r1 = move loaded
    56'h140e0800000000,  // 6448  r7 = subtract r1, r0
    56'h8c060ac0000000,  // 6449  r3 = multiply_folded r1, r22
    56'h50000000024007,  // 6450  loaded = load a  +7
    56'h900a1040000000,  // 6451  r5 = square_folded r2
    56'h0a880000000000,  // 6452  r4 = move loaded
    56'h900c1860000000,  // 6453  r6 = square_folded r3
    56'h8c0822c0000000,  // 6454  r4 = multiply_folded r4, r22
    56'h50000000024807,  // 6455  loaded = load b  +7
    56'h180a2880000000,  // 6456  r5 = add_modular r5, r4
    56'h0a8a0000000000,  // 6457  r5 = move loaded
    56'h8c022840000000,  // 6458  r1 = multiply_folded r5, r2
    56'h8c002ac0000000,  // 6459  r0 = multiply_folded r5, r22
    56'h340c00e0000000,  // 6460  f6 = test_negative r7
    56'h14000800000001,  // 6461  r0 = subtract r1, r0  +1
    56'h34080000000002,  // 6462  f4 = test_negative r0  +2
    56'h18000800000001   // 6463  r0 = add_modular r1, r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions100)) u_instructions100 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[100])
  );

  localparam logic [3583:0] Instructions101 = {
    56'h1c0000c0000001,  // 6464  r0 = subtract_modular r0, r6  +1
    56'h380a0000000002,  // 6465  f5 = test_zero r0  +2
    56'h440a28c0000200,  // 6466  f5 = logic f5, f6, 8
    56'h44082880000200,  // 6467  f4 = logic f5, f4, 8
    56'h440820800000c0,  // 6468  f4 = logic f4, f4, 3
    56'h68000008065201,  // 6469  skip to 6472 unless f4  +1
    56'h740000000001c0,  // 6470  report 7
    56'h7c000000000000,  // 6471  halt
    56'h50000000026800,  // 6472  loaded = load checks_subgroup
    56'h00000000000000,  // 6473  nop
    56'h0a800000000001,  // 6474  r0 = move loaded  +1
    56'h38080000000002,  // 6475  f4 = test_zero r0  +2
    56'h440820800000c0,  // 6476  f4 = logic f4, f4, 3
    56'h680000080658c1,  // 6477  skip to 6499 unless f4  +1
    56'h50000000022007,  // 6478  loaded = load n  +7
    56'h08020040000000,  // 6479  r1 = move r2
    56'h0a800000000000,  // 6480  r0 = move loaded
    56'h50000000023800,  // 6481  loaded = load n_top_bit
    56'h54000000009008,  // 6482  bits0 = store r0  +8
    56'h0a800000000000,  // 6483  r0 = move loaded
    56'h080a0060000000,  // 6484  r5 = move r3
    56'h158000000045c0,  // 6485  r0 = subtract r0, #2
    56'h08080080000001,  // 6486  r4 = move r4  +1
    56'h6c001000070c81,  // 6487  call _ladder  +1
    56'h080000c0000000,  // 6488  r0 = move r6
    56'h38080100000000,  // 6489  f4 = test_zero r8
    56'h1c0000e0000001,  // 6490  r0 = subtract_modular r0, r7  +1
    56'h38080000000000,  // 6491  f4 = test_zero r0
    56'h440a20800000c1,  // 6492  f5 = logic f4, f4, 3  +1
    56'h440820a0000200,  // 6493  f4 = logic f4, f5, 8
    56'h44082080000300,  // 6494  f4 = logic f4, f4, 12
    56'h440820800000c0,  // 6495  f4 = logic f4, f4, 3
    56'h680000080658c1,  // 6496  skip to 6499 unless f4  +1
    56'h740000000001c0,  // 6497  report 7
    56'h7c000000000000,  // 6498  halt
    56'h08280040000000,  // 6499  r20 = move r2
    56'h082a0060000001,  // 6500  r21 = move r3  +1
    56'h70000800000001,  // 6501  return  +1
    // _next_multiple
    56'h90004920000000,  // 6502  r0 = square_folded r9
    56'h8c026120000005,  // 6503  r1 = multiply_folded r12, r9  +5
    56'h8c004000000000,  // 6504  r0 = multiply_folded r8, r0
    56'h8c020800000005,  // 6505  r1 = multiply_folded r1, r0  +5
    56'h1c000160000000,  // 6506  r0 = subtract_modular r0, r11
    56'h18040160000000,  // 6507  r2 = add_modular r0, r11
    56'h18000000000000,  // 6508  r0 = add_modular r0, r0
    56'h1c0209c0000000,  // 6509  r1 = subtract_modular r1, r14
    56'h90000000000000,  // 6510  r0 = square_folded r0
    56'h8c084800000000,  // 6511  r4 = multiply_folded r9, r0
    56'h90020820000000,  // 6512  r1 = square_folded r1
    56'h18021160000000,  // 6513  r1 = add_modular r2, r11
    56'h18060820000000,  // 6514  r3 = add_modular r1, r1
    56'h8c047000000001,  // 6515  r2 = multiply_folded r14, r0  +1
    56'h8c001000000000,  // 6516  r0 = multiply_folded r2, r0
    56'h8c000800000002,  // 6517  r0 = multiply_folded r1, r0  +2
    56'h90062080000000,  // 6518  r3 = square_folded r4
    56'h8c041000000001,  // 6519  r2 = multiply_folded r2, r0  +1
    56'h1c020800000000,  // 6520  r1 = subtract_modular r1, r0
    56'h1c000020000001,  // 6521  r0 = subtract_modular r0, r1  +1
    56'h8c001800000000,  // 6522  r0 = multiply_folded r3, r0
    56'h8c041880000005,  // 6523  r2 = multiply_folded r3, r4  +5
    56'h1c000040000001,  // 6524  r0 = subtract_modular r0, r2  +1
    56'h70000800000001,  // 6525  return  +1
    // _recode_first
    56'h50000000022007,  // 6526  loaded = load n  +7
    56'h00000000000000   // 6527  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions101)) u_instructions101 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[101])
  );

  localparam logic [3583:0] Instructions102 = {
    56'h0a820000000001,  // 6528  r1 = move loaded  +1
    56'h2c000820000000,  // 6529  set_modulus r1, r1
    56'h940202a0000001,  // 6530  r1 = negate_modular r21  +1
    56'h14040aa0000001,  // 6531  r2 = subtract r1, r21  +1
    56'h340a0040000002,  // 6532  f5 = test_negative r2  +2
    56'h0882a82a000000,  // 6533  r1 = move f5 ? r1 : r21
    56'h50000000026007,  // 6534  loaded = load n_shortfall  +7
    56'h15820800002340,  // 6535  r1 = subtract r1, #1
    56'h1e820800000000,  // 6536  r1 = subtract_modular r1, loaded
    56'h38080020000000,  // 6537  f4 = test_zero r1
    56'h10020820000001,  // 6538  r1 = add r1, r1  +1
    56'h54000020009008,  // 6539  bits0 = store r1  +8
    56'h00000000000001,  // 6540  nop  +1
    56'h70000800000001,  // 6541  return  +1
    // _recode_second
    56'h50000000022007,  // 6542  loaded = load n  +7
    56'h00000000000000,  // 6543  nop
    56'h0a820000000001,  // 6544  r1 = move loaded  +1
    56'h2c000820000000,  // 6545  set_modulus r1, r1
    56'h940202c0000001,  // 6546  r1 = negate_modular r22  +1
    56'h14040ac0000001,  // 6547  r2 = subtract r1, r22  +1
    56'h34060040000002,  // 6548  f3 = test_negative r2  +2
    56'h0882b026000000,  // 6549  r1 = move f3 ? r1 : r22
    56'h50000000026007,  // 6550  loaded = load n_shortfall  +7
    56'h15820800002340,  // 6551  r1 = subtract r1, #1
    56'h1e820800000000,  // 6552  r1 = subtract_modular r1, loaded
    56'h38040020000000,  // 6553  f2 = test_zero r1
    56'h10020820000001,  // 6554  r1 = add r1, r1  +1
    56'h54000020009248,  // 6555  bits1 = store r1  +8
    56'h00000000000001,  // 6556  nop  +1
    56'h70000800000001,  // 6557  return  +1
    // ladder_start
    56'h18004920000000,  // 6558  r0 = add_modular r9, r9
    56'h90024100000000,  // 6559  r1 = square_folded r8
    56'h90060000000000,  // 6560  r3 = square_folded r0
    56'h098800000021c4,  // 6561  r4 = move #0  +4
    56'h18040820000000,  // 6562  r2 = add_modular r1, r1
    56'h8c024060000000,  // 6563  r1 = multiply_folded r8, r3
    56'h18021020000000,  // 6564  r1 = add_modular r2, r1
    56'h90041860000000,  // 6565  r2 = square_folded r3
    56'h180208e0000001,  // 6566  r1 = add_modular r1, r7  +1
    56'h90060820000000,  // 6567  r3 = square_folded r1
    56'h180a0820000005,  // 6568  r5 = add_modular r1, r1  +5
    56'h1c061820000001,  // 6569  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 6570  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 6571  r1 = subtract_modular r3, r1  +1
    56'h8c062820000000,  // 6572  r3 = multiply_folded r5, r1
    56'h900a0820000005,  // 6573  r5 = square_folded r1  +5
    56'h18061840000001,  // 6574  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 6575  return  +1
    // _affine
    56'h18005960000000,  // 6576  r0 = add_modular r11, r11
    56'h5c020140003fc0,  // 6577  c1 = count_from r10, 255
    56'h30001000000001,  // 6578  divider = divide r2, r0  +1
    56'h00000000000004,  // 6579  nop  +4
    56'h60000860066cc1,  // 6580  loop c1 to 6579  +1
    56'h00000000000000,  // 6581  nop
    56'h04000000000001,  // 6582  r0 = quotient divider  +1
    56'h18000000000000,  // 6583  r0 = add_modular r0, r0
    56'h8c023800000000,  // 6584  r1 = multiply_folded r7, r0
    56'h90000000000006,  // 6585  r0 = square_folded r0  +6
    56'h8c003000000000,  // 6586  r0 = multiply_folded r6, r0
    56'h8c000800000005,  // 6587  r0 = multiply_folded r1, r0  +5
    56'h18000180000000,  // 6588  r0 = add_modular r0, r12
    56'h088201b2000000,  // 6589  r1 = move f9 ? r13 : r0
    56'h08800192000000,  // 6590  r0 = move f9 ? r12 : r0
    56'h94040020000001   // 6591  r2 = negate_modular r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions102)) u_instructions102 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[102])
  );

  localparam logic [3583:0] Instructions103 = {
    56'h08820854000001,  // 6592  r1 = move f10 ? r2 : r1  +1
    56'h70000800000001,  // 6593  return  +1
    // given_point
    56'h50000000020007,  // 6594  loaded = load p  +7
    56'h00000000000000,  // 6595  nop
    56'h0a820000000000,  // 6596  r1 = move loaded
    56'h50000000001447,  // 6597  loaded = load operand0  +7
    56'h00000000000000,  // 6598  nop
    56'h0a840000000000,  // 6599  r2 = move loaded
    56'h50000000001647,  // 6600  loaded = load operand1  +7
    56'h240610e0000000,  // 6601  r3 = multiply_short r2, r7
    56'h0a840000000000,  // 6602  r2 = move loaded
    56'h14061020000000,  // 6603  r3 = subtract r2, r1
    56'h240810e0000000,  // 6604  r4 = multiply_short r2, r7
    56'h50000000024007,  // 6605  loaded = load a  +7
    56'h34100060000000,  // 6606  f8 = test_negative r3
    56'h0a880000000000,  // 6607  r4 = move loaded
    56'h28041860000000,  // 6608  r2 = square r3
    56'h240220e0000000,  // 6609  r1 = multiply_short r4, r7
    56'h50000000024807,  // 6610  loaded = load b  +7
    56'h140c1020000000,  // 6611  r6 = subtract r2, r1
    56'h0a820000000000,  // 6612  r1 = move loaded
    56'h280e2080000000,  // 6613  r7 = square r4
    56'h240408e0000000,  // 6614  r2 = multiply_short r1, r7
    56'h340c00c0000000,  // 6615  f6 = test_negative r6
    56'h18041020000002,  // 6616  r2 = add_modular r2, r1  +2
    56'h240c106000000d,  // 6617  r6 = multiply_short r2, r3  +13
    56'h18043040000001,  // 6618  r2 = add_modular r6, r2  +1
    56'h1c0410e0000001,  // 6619  r2 = subtract_modular r2, r7  +1
    56'h380e0040000002,  // 6620  f7 = test_zero r2  +2
    56'h440e3900000200,  // 6621  f7 = logic f7, f8, 8
    56'h440c38c0000200,  // 6622  f6 = logic f7, f6, 8
    56'h440c30c00000c0,  // 6623  f6 = logic f6, f6, 3
    56'h6800000c0678c1,  // 6624  skip to 6627 unless f6  +1
    56'h740000000001c0,  // 6625  report 7
    56'h7c000000000000,  // 6626  halt
    56'h50000000026800,  // 6627  loaded = load checks_subgroup
    56'h00000000000000,  // 6628  nop
    56'h0a840000000001,  // 6629  r2 = move loaded  +1
    56'h380c0040000002,  // 6630  f6 = test_zero r2  +2
    56'h440c30c00000c0,  // 6631  f6 = logic f6, f6, 3
    56'h6800000c067f81,  // 6632  skip to 6654 unless f6  +1
    56'h50000000022007,  // 6633  loaded = load n  +7
    56'h08060060000000,  // 6634  r3 = move r3
    56'h0a840000000000,  // 6635  r2 = move loaded
    56'h50000000023800,  // 6636  loaded = load n_top_bit
    56'h54000040009008,  // 6637  bits0 = store r2  +8
    56'h0a840000000000,  // 6638  r2 = move loaded
    56'h08040080000000,  // 6639  r2 = move r4
    56'h158210000045c0,  // 6640  r1 = subtract r2, #2
    56'h08080020000001,  // 6641  r4 = move r1  +1
    56'h6c00100006cb01,  // 6642  call _ladder  +1
    56'h080200c0000000,  // 6643  r1 = move r6
    56'h380c0100000000,  // 6644  f6 = test_zero r8
    56'h1c0208e0000001,  // 6645  r1 = subtract_modular r1, r7  +1
    56'h380c0020000000,  // 6646  f6 = test_zero r1
    56'h440e30c00000c1,  // 6647  f7 = logic f6, f6, 3  +1
    56'h440c30e0000200,  // 6648  f6 = logic f6, f7, 8
    56'h440c30c0000300,  // 6649  f6 = logic f6, f6, 12
    56'h440c30c00000c0,  // 6650  f6 = logic f6, f6, 3
    56'h6800000c067f81,  // 6651  skip to 6654 unless f6  +1
    56'h740000000001c0,  // 6652  report 7
    56'h7c000000000000,  // 6653  halt
    56'h70000800000001,  // 6654  return  +1
    // ladder_start
    56'h18004920000000   // 6655  r0 = add_modular r9, r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions103)) u_instructions103 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[103])
  );

  localparam logic [3583:0] Instructions104 = {
    56'h28024100000000,  // 6656  r1 = square r8
    56'h28060000000000,  // 6657  r3 = square r0
    56'h098800000021cb,  // 6658  r4 = move #0  +11
    56'h18040820000000,  // 6659  r2 = add_modular r1, r1
    56'h24024060000000,  // 6660  r1 = multiply_short r8, r3
    56'h18021020000000,  // 6661  r1 = add_modular r2, r1
    56'h28041860000000,  // 6662  r2 = square r3
    56'h180208e0000001,  // 6663  r1 = add_modular r1, r7  +1
    56'h28060820000000,  // 6664  r3 = square r1
    56'h180a082000000c,  // 6665  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 6666  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 6667  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 6668  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 6669  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 6670  r5 = square r1  +12
    56'h18061840000001,  // 6671  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 6672  return  +1
    // _affine
    56'h18005960000000,  // 6673  r0 = add_modular r11, r11
    56'h5c020140003fc0,  // 6674  c1 = count_from r10, 255
    56'h30001000000001,  // 6675  divider = divide r2, r0  +1
    56'h00000000000004,  // 6676  nop  +4
    56'h60000860068501,  // 6677  loop c1 to 6676  +1
    56'h00000000000000,  // 6678  nop
    56'h04000000000001,  // 6679  r0 = quotient divider  +1
    56'h18000000000000,  // 6680  r0 = add_modular r0, r0
    56'h24023800000000,  // 6681  r1 = multiply_short r7, r0
    56'h2800000000000d,  // 6682  r0 = square r0  +13
    56'h24003000000000,  // 6683  r0 = multiply_short r6, r0
    56'h2400080000000c,  // 6684  r0 = multiply_short r1, r0  +12
    56'h18000180000000,  // 6685  r0 = add_modular r0, r12
    56'h088201a8000000,  // 6686  r1 = move f4 ? r13 : r0
    56'h08800188000000,  // 6687  r0 = move f4 ? r12 : r0
    56'h94040020000001,  // 6688  r2 = negate_modular r1  +1
    56'h0882084a000001,  // 6689  r1 = move f5 ? r2 : r1  +1
    56'h70000800000001,  // 6690  return  +1
    // begin_chosen
    56'h50000000002c40,  // 6691  loaded = load operand6
    56'h00000000000000,  // 6692  nop
    56'h0a800000000001,  // 6693  r0 = move loaded  +1
    56'h158200000027c0,  // 6694  r1 = subtract r0, #32
    56'h15820000004900,  // 6695  r1 = subtract r0, #48
    56'h38020020000000,  // 6696  f1 = test_zero r1
    56'h38040020000000,  // 6697  f2 = test_zero r1
    56'h15800000004941,  // 6698  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 6699  f1 = logic f1, f2, 14
    56'h38040000000002,  // 6700  f2 = test_zero r0  +2
    56'h44020840000380,  // 6701  f1 = logic f1, f2, 14
    56'h50000000002c40,  // 6702  loaded = load operand6
    56'h00000000000000,  // 6703  nop
    56'h0a800000000001,  // 6704  r0 = move loaded  +1
    56'h158200000027c0,  // 6705  r1 = subtract r0, #32
    56'h15820000004900,  // 6706  r1 = subtract r0, #48
    56'h38040020000000,  // 6707  f2 = test_zero r1
    56'h38060020000000,  // 6708  f3 = test_zero r1
    56'h15800000004941,  // 6709  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 6710  f2 = logic f2, f3, 14
    56'h38060000000002,  // 6711  f3 = test_zero r0  +2
    56'h44041060000380,  // 6712  f2 = logic f2, f3, 14
    56'h44040840000180,  // 6713  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 6714  f2 = logic f2, f2, 3
    56'h44041040000300,  // 6715  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6716  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6717  report f2, 15
    56'h440208200000c0,  // 6718  f1 = logic f1, f1, 3
    56'h68000002069081   // 6719  skip to 6722 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions104)) u_instructions104 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[104])
  );

  localparam logic [3583:0] Instructions105 = {
    56'h74000000000200,  // 6720  report 8
    56'h7c000000000000,  // 6721  halt
    56'h50000000002c40,  // 6722  loaded = load operand6
    56'h00000000000000,  // 6723  nop
    56'h5e820000001002,  // 6724  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 6725  sha2_begin c1  +2
    56'h70000800000001,  // 6726  return  +1
    // shifted_right
    56'h15800000002340,  // 6727  r0 = subtract r0, #1
    56'h08020060000000,  // 6728  r1 = move r3
    56'h34020000000002,  // 6729  f1 = test_negative r0  +2
    56'h440208200000c0,  // 6730  f1 = logic f1, f1, 3
    56'h68000002069681,  // 6731  skip to 6746 unless f1  +1
    56'h09840000002801,  // 6732  r2 = move constant[160]  +1
    56'h2c001040000000,  // 6733  set_modulus r2, r2
    56'h5c040000003fc0,  // 6734  c2 = count_from r0, 255
    56'h08000020000001,  // 6735  r0 = move r1  +1
    56'h00000000000000,  // 6736  nop
    56'h098600000021c0,  // 6737  r3 = move #0
    56'h3c020000000000,  // 6738  f1 = test_odd r0
    56'h09840000002341,  // 6739  r2 = move #1  +1
    56'h08841842000001,  // 6740  r2 = move f1 ? r2 : r3  +1
    56'h1c040040000001,  // 6741  r2 = subtract_modular r0, r2  +1
    56'h25801000002009,  // 6742  r0 = multiply_short r2, constant[128]  +9
    56'h60001020069401,  // 6743  loop c2 to 6736  +1
    56'h00000000000001,  // 6744  nop  +1
    56'h08020000000001,  // 6745  r1 = move r0  +1
    56'h08080020000001,  // 6746  r4 = move r1  +1
    56'h70000800000001,  // 6747  return  +1
    // _seed_nonces, exposed: hash
    56'h098000000021c1,  // 6748  r0 = move #0  +1
    56'h5400000000b787,  // 6749  whole_key = store r0  +7
    56'h00000000000001,  // 6750  nop  +1
    56'h5000000000b787,  // 6751  loaded = load whole_key  +7
    56'h00000000000000,  // 6752  nop
    56'h0a800000000001,  // 6753  r0 = move loaded  +1
    56'h158000000021c1,  // 6754  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6755  f1 = test_zero r0  +2
    56'h44020820000300,  // 6756  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6757  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6758  report f1, 15
    56'h58020000000800,  // 6759  c1 = count 32
    56'h78000b4002de02,  // 6760  whole_key = add_shares c1  +2
    56'h098000000021c0,  // 6761  r0 = move #0
    56'h098200000021c0,  // 6762  r1 = move #0
    56'h5400000000b987,  // 6763  mac_key = store r0  +7
    56'h00000000000000,  // 6764  nop
    56'h5400002000bb87,  // 6765  mac_key = store r1, 8  +7
    56'h00000000000001,  // 6766  nop  +1
    56'h5000000000b987,  // 6767  loaded = load mac_key  +7
    56'h00000000000000,  // 6768  nop
    56'h0a800000000001,  // 6769  r0 = move loaded  +1
    56'h158000000021c1,  // 6770  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6771  f1 = test_zero r0  +2
    56'h44020820000300,  // 6772  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6773  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6774  report f1, 15
    56'h5000000000bb87,  // 6775  loaded = load mac_key, 8  +7
    56'h00000000000000,  // 6776  nop
    56'h0a800000000001,  // 6777  r0 = move loaded  +1
    56'h158000000021c1,  // 6778  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6779  f1 = test_zero r0  +2
    56'h44020820000300,  // 6780  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6781  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6782  report f1, 15
    56'h09800000004980   // 6783  r0 = move constant[294]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions105)) u_instructions105 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[105])
  );

  localparam logic [3583:0] Instructions106 = {
    56'h09820000004980,  // 6784  r1 = move constant[294]
    56'h5400000000bd87,  // 6785  mac_value = store r0  +7
    56'h00000000000000,  // 6786  nop
    56'h5400002000bf87,  // 6787  mac_value = store r1, 8  +7
    56'h00000000000001,  // 6788  nop  +1
    56'h5000000000bd87,  // 6789  loaded = load mac_value  +7
    56'h00000000000000,  // 6790  nop
    56'h0a800000000001,  // 6791  r0 = move loaded  +1
    56'h15800000004981,  // 6792  r0 = subtract r0, constant[294]  +1
    56'h38020000000002,  // 6793  f1 = test_zero r0  +2
    56'h44020820000300,  // 6794  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6795  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6796  report f1, 15
    56'h5000000000bf87,  // 6797  loaded = load mac_value, 8  +7
    56'h00000000000000,  // 6798  nop
    56'h0a800000000001,  // 6799  r0 = move loaded  +1
    56'h15800000004981,  // 6800  r0 = subtract r0, constant[294]  +1
    56'h38020000000002,  // 6801  f1 = test_zero r0  +2
    56'h44020820000300,  // 6802  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6803  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6804  report f1, 15
    56'h6c000800071e01,  // 6805  call _begin_mac  +1
    56'h58020000000040,  // 6806  c1 = count 1
    56'h78000c20026202,  // 6807  sha2_absorb c1, separators  +2
    56'h50000000009480,  // 6808  loaded = load candidate_bytes0
    56'h00000000000000,  // 6809  nop
    56'h5e820000000802,  // 6810  c1 = count_from loaded, 32  +2
    56'h78000c4002de02,  // 6811  sha2_absorb_integer c1, whole_key  +2
    56'h50000000009480,  // 6812  loaded = load candidate_bytes0
    56'h00000000000000,  // 6813  nop
    56'h5e820000000802,  // 6814  c1 = count_from loaded, 32  +2
    56'h78000c40025a02,  // 6815  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000071fc1,  // 6816  call _update_key  +1
    56'h6c000800071e01,  // 6817  call _begin_mac  +1
    56'h58020000000040,  // 6818  c1 = count 1
    56'h78000c20026242,  // 6819  sha2_absorb c1, separators, 1  +2
    56'h50000000009480,  // 6820  loaded = load candidate_bytes0
    56'h00000000000000,  // 6821  nop
    56'h5e820000000802,  // 6822  c1 = count_from loaded, 32  +2
    56'h78000c4002de02,  // 6823  sha2_absorb_integer c1, whole_key  +2
    56'h50000000009480,  // 6824  loaded = load candidate_bytes0
    56'h00000000000000,  // 6825  nop
    56'h5e820000000802,  // 6826  c1 = count_from loaded, 32  +2
    56'h78000c40025a02,  // 6827  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000071fc1,  // 6828  call _update_key  +1
    56'h098000000021c1,  // 6829  r0 = move #0  +1
    56'h5400000000b787,  // 6830  whole_key = store r0  +7
    56'h00000000000001,  // 6831  nop  +1
    56'h6c0010000130c1,  // 6832  call scrub  +1
    56'h70001800000001,  // 6833  return  +1
    // _derive_nonce, exposed: hash
    56'h098000000021c1,  // 6834  r0 = move #0  +1
    56'h5400000000c187,  // 6835  candidate = store r0  +7
    56'h00000000000001,  // 6836  nop  +1
    56'h5000000000c187,  // 6837  loaded = load candidate  +7
    56'h00000000000000,  // 6838  nop
    56'h0a800000000001,  // 6839  r0 = move loaded  +1
    56'h158000000021c1,  // 6840  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6841  f1 = test_zero r0  +2
    56'h44020820000300,  // 6842  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6843  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6844  report f1, 15
    56'h6c0010000722c1,  // 6845  call _update_value  +1
    56'h50000000009480,  // 6846  loaded = load candidate_bytes0
    56'h00000000000000   // 6847  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions106)) u_instructions106 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[106])
  );

  localparam logic [3583:0] Instructions107 = {
    56'h5e840000000802,  // 6848  c2 = count_from loaded, 32  +2
    56'h780014c0030602,  // 6849  candidate = sha2_finish_integer c2  +2
    56'h50000000009480,  // 6850  loaded = load candidate_bytes0
    56'h00000000000000,  // 6851  nop
    56'h0a800000000000,  // 6852  r0 = move loaded
    56'h50000000023800,  // 6853  loaded = load n_top_bit
    56'h10000000000001,  // 6854  r0 = add r0, r0  +1
    56'h10000000000001,  // 6855  r0 = add r0, r0  +1
    56'h10000000000001,  // 6856  r0 = add r0, r0  +1
    56'h16800000000001,  // 6857  r0 = subtract r0, loaded  +1
    56'h15800000002340,  // 6858  r0 = subtract r0, #1
    56'h5000000000c187,  // 6859  loaded = load candidate  +7
    56'h00000000000000,  // 6860  nop
    56'h0a860000000001,  // 6861  r3 = move loaded  +1
    56'h6c0008000691c1,  // 6862  call shifted_right  +1
    56'h5400008000c387,  // 6863  derived_nonce = store r4  +7
    56'h00000000000001,  // 6864  nop  +1
    56'h50000000009480,  // 6865  loaded = load candidate_bytes0
    56'h00000000000000,  // 6866  nop
    56'h0a820000000000,  // 6867  r1 = move loaded
    56'h50000000023800,  // 6868  loaded = load n_top_bit
    56'h10020820000001,  // 6869  r1 = add r1, r1  +1
    56'h10020820000001,  // 6870  r1 = add r1, r1  +1
    56'h10020820000001,  // 6871  r1 = add r1, r1  +1
    56'h16820800000001,  // 6872  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 6873  r0 = subtract r1, #1
    56'h5000000000c187,  // 6874  loaded = load candidate  +7
    56'h00000000000000,  // 6875  nop
    56'h0a860000000001,  // 6876  r3 = move loaded  +1
    56'h6c0008000691c1,  // 6877  call shifted_right  +1
    56'h08000080000000,  // 6878  r0 = move r4
    56'h5000000000c387,  // 6879  loaded = load derived_nonce  +7
    56'h00000000000000,  // 6880  nop
    56'h16800000000001,  // 6881  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6882  f1 = test_zero r0  +2
    56'h44020820000300,  // 6883  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6884  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6885  report f1, 15
    56'h58040000000800,  // 6886  c2 = count 32
    56'h78001320030e02,  // 6887  derived_nonce = split c2  +2
    56'h58040000001000,  // 6888  c2 = count 64
    56'h78001400000002,  // 6889  sha2_begin c2  +2
    56'h780004a0000002,  // 6890  sha2_finish  +2
    56'h6c0010000130c1,  // 6891  call scrub  +1
    56'h70001800000001,  // 6892  return  +1
    // multiple_of_n
    56'h50000000022002,  // 6893  loaded = load n  +2
    56'h098000000021c0,  // 6894  r0 = move #0
    56'h0a820000000000,  // 6895  r1 = move loaded
    56'h500000000220c2,  // 6896  loaded = load n, 3  +2
    56'h09840000002800,  // 6897  r2 = move constant[160]
    56'h0a860000000000,  // 6898  r3 = move loaded
    56'h50000000022181,  // 6899  loaded = load n, 6  +1
    56'h00000000000000,  // 6900  nop
    56'h0a880000000000,  // 6901  r4 = move loaded
    56'h500000000042c2,  // 6902  loaded = load factor  +2
    56'h00000000000000,  // 6903  nop
    56'h0a8a0000000000,  // 6904  r5 = move loaded
    56'h50000000004381,  // 6905  loaded = load factor, 3  +1
    56'h00000000000000,  // 6906  nop
    56'h0a8c0000000001,  // 6907  r6 = move loaded  +1
    56'h2c001040000000,  // 6908  set_modulus r2, r2
    56'h240208a0000000,  // 6909  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 6910  r0 = multiply_short r1, r6  +1
    56'h240418a0000002   // 6911  r2 = multiply_short r3, r5  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions107)) u_instructions107 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[107])
  );

  localparam logic [3583:0] Instructions108 = {
    56'h240618c0000005,  // 6912  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 6913  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 6914  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 6915  blinded = store r1  +6
    56'h00000000000001,  // 6916  nop  +1
    56'h500000000044c3,  // 6917  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 6918  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 6919  r4 = move loaded  +1
    56'h18002000000001,  // 6920  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 6921  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 6922  blinded = store r0, 3  +6
    56'h00000000000001,  // 6923  nop  +1
    56'h50000000004583,  // 6924  loaded = load blinded, 6  +3
    56'h00000000000000,  // 6925  nop
    56'h0a840000000001,  // 6926  r2 = move loaded  +1
    56'h18041060000001,  // 6927  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 6928  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 6929  blinded = store r1, 6  +5
    56'h00000000000001,  // 6930  nop  +1
    56'h50000000004642,  // 6931  loaded = load blinded, 9  +2
    56'h00000000000000,  // 6932  nop
    56'h0a820000000001,  // 6933  r1 = move loaded  +1
    56'h18000800000001,  // 6934  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 6935  blinded = store r0, 9  +3
    56'h00000000000001,  // 6936  nop  +1
    56'h50000000004700,  // 6937  loaded = load blinded, 12
    56'h00000000000000,  // 6938  nop
    56'h70000800000001,  // 6939  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002c40,  // 6940  loaded = load operand6
    56'h00000000000000,  // 6941  nop
    56'h5e840000001002,  // 6942  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 6943  sha2_begin c2  +2
    56'h6c000800071e01,  // 6944  call _begin_mac  +1
    56'h58040000000040,  // 6945  c2 = count 1
    56'h78001420026202,  // 6946  sha2_absorb c2, separators  +2
    56'h6c002000071fc1,  // 6947  call _update_key  +1
    56'h6c0010000130c1,  // 6948  call scrub  +1
    56'h70001800000001,  // 6949  return  +1
    // _begin_challenge
    56'h6c00080001a981,  // 6950  call begin_hash  +1
    56'h58020000000800,  // 6951  c1 = count 32
    56'h78000c2000b202,  // 6952  sha2_absorb c1, result0  +2
    56'h58020000000800,  // 6953  c1 = count 32
    56'h78000c20037002,  // 6954  sha2_absorb c1, own_public  +2
    56'h70001000000001,  // 6955  return  +1
    // _ladder
    56'h340c0020000000,  // 6956  f6 = test_negative r1
    56'h18041040000000,  // 6957  r2 = add_modular r2, r2
    56'h280c1860000000,  // 6958  r6 = square r3
    56'h440c30c00000c0,  // 6959  f6 = logic f6, f6, 3
    56'h099000000021c0,  // 6960  r8 = move #0
    56'h280c104000000a,  // 6961  r6 = square r2  +10
    56'h180e30c0000001,  // 6962  r7 = add_modular r6, r6  +1
    56'h180638c0000000,  // 6963  r3 = add_modular r7, r6
    56'h240618c0000000,  // 6964  r3 = multiply_short r3, r6
    56'h18061880000000,  // 6965  r3 = add_modular r3, r4
    56'h280830c0000000,  // 6966  r4 = square r6
    56'h280c1860000000,  // 6967  r6 = square r3
    56'h180e186000000c,  // 6968  r7 = add_modular r3, r3  +12
    56'h1c0c3060000001,  // 6969  r6 = subtract_modular r6, r3  +1
    56'h1c0c3060000001,  // 6970  r6 = subtract_modular r6, r3  +1
    56'h1c063060000001,  // 6971  r3 = subtract_modular r6, r3  +1
    56'h240c3860000000,  // 6972  r6 = multiply_short r7, r3
    56'h280e186000000c,  // 6973  r7 = square r3  +12
    56'h180c3080000001,  // 6974  r6 = add_modular r6, r4  +1
    56'h6800000c06db41   // 6975  skip to 7021 unless f6  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions108)) u_instructions108 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[108])
  );

  localparam logic [3583:0] Instructions109 = {
    56'h440c00000003c0,  // 6976  f6 = logic 15
    56'h5c040020003fc0,  // 6977  c2 = count_from r1, 255
    56'h08020100000000,  // 6978  r1 = move r8
    56'h08120060000000,  // 6979  r9 = move r3
    56'h08140080000000,  // 6980  r10 = move r4
    56'h081600c0000000,  // 6981  r11 = move r6
    56'h081800e0000000,  // 6982  r12 = move r7
    56'h081a0040000001,  // 6983  r13 = move r2  +1
    56'h400e1000120042,  // 6984  f7 = test_bit c2, bits0, 1  +2
    56'h441038c0000180,  // 6985  f8 = logic f7, f6, 6
    56'h089c5170000000,  // 6986  r14 = move f8 ? r11 : r10
    56'h08a05950000000,  // 6987  r16 = move f8 ? r10 : r11
    56'h089c0930000000,  // 6988  r14 = move f8 ? r9 : r1
    56'h24227200000000,  // 6989  r17 = multiply_short r14, r16
    56'h089e4830000000,  // 6990  r15 = move f8 ? r1 : r9
    56'h241c7180000000,  // 6991  r14 = multiply_short r14, r12
    56'h241c7980000000,  // 6992  r14 = multiply_short r15, r12
    56'h1c1e71e0000000,  // 6993  r15 = subtract_modular r14, r15
    56'h28208200000000,  // 6994  r16 = square r16
    56'h440c3800000307,  // 6995  f6 = logic f7, 12  +7
    56'h241c6a00000001,  // 6996  r14 = multiply_short r13, r16  +1
    56'h1c287220000001,  // 6997  r20 = subtract_modular r14, r17  +1
    56'h1c287220000000,  // 6998  r20 = subtract_modular r14, r17
    56'h241c8280000000,  // 6999  r14 = multiply_short r16, r20
    56'h241e7280000000,  // 7000  r15 = multiply_short r14, r20
    56'h241ea220000000,  // 7001  r15 = multiply_short r20, r17
    56'h181ca1c0000001,  // 7002  r14 = add_modular r20, r14  +1
    56'h1c287200000001,  // 7003  r20 = subtract_modular r14, r16  +1
    56'h24028220000004,  // 7004  r1 = multiply_short r16, r17  +4
    56'h241a71e0000002,  // 7005  r13 = multiply_short r14, r15  +2
    56'h181c79c0000000,  // 7006  r14 = add_modular r15, r14
    56'h181e79c0000000,  // 7007  r15 = add_modular r15, r14
    56'h241ca1c0000000,  // 7008  r14 = multiply_short r20, r14
    56'h24147a00000000,  // 7009  r10 = multiply_short r15, r16
    56'h281871c0000001,  // 7010  r12 = square r14  +1
    56'h181209c000000a,  // 7011  r9 = add_modular r1, r14  +10
    56'h18167140000000,  // 7012  r11 = add_modular r14, r10
    56'h6000102006d201,  // 7013  loop c2 to 6984  +1
    56'h440c30c00000c0,  // 7014  f6 = logic f6, f6, 3
    56'h0890092c000000,  // 7015  r8 = move f6 ? r9 : r1
    56'h0886482c000000,  // 7016  r3 = move f6 ? r1 : r9
    56'h0888516c000000,  // 7017  r4 = move f6 ? r11 : r10
    56'h088c594c000000,  // 7018  r6 = move f6 ? r10 : r11
    56'h080e0180000000,  // 7019  r7 = move r12
    56'h080401a0000001,  // 7020  r2 = move r13  +1
    56'h080c0100000000,  // 7021  r6 = move r8
    56'h080e0060000000,  // 7022  r7 = move r3
    56'h08100040000001,  // 7023  r8 = move r2  +1
    56'h70001000000001,  // 7024  return  +1
    // store_point
    56'h8c060040000006,  // 7025  r3 = multiply_folded r0, r2  +6
    56'h08060060000001,  // 7026  r3 = move r3  +1
    56'h54000060002c87,  // 7027  result0 = store r3  +7
    56'h00000000000001,  // 7028  nop  +1
    56'h8c000040000006,  // 7029  r0 = multiply_folded r0, r2  +6
    56'h08000000000000,  // 7030  r0 = move r0
    56'h50000000002c87,  // 7031  loaded = load result0  +7
    56'h00000000000000,  // 7032  nop
    56'h16800000000001,  // 7033  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7034  f2 = test_zero r0  +2
    56'h44041040000300,  // 7035  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7036  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7037  report f2, 15
    56'h8c000840000006,  // 7038  r0 = multiply_folded r1, r2  +6
    56'h08000000000001   // 7039  r0 = move r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions109)) u_instructions109 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[109])
  );

  localparam logic [3583:0] Instructions110 = {
    56'h54000000002e87,  // 7040  result1 = store r0  +7
    56'h00000000000001,  // 7041  nop  +1
    56'h8c000840000006,  // 7042  r0 = multiply_folded r1, r2  +6
    56'h08000000000000,  // 7043  r0 = move r0
    56'h50000000002e87,  // 7044  loaded = load result1  +7
    56'h00000000000000,  // 7045  nop
    56'h16800000000001,  // 7046  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7047  f2 = test_zero r0  +2
    56'h44041040000300,  // 7048  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7049  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7050  report f2, 15
    56'h6c001000054ec1,  // 7051  call _modulo_p  +1
    56'h08000220000000,  // 7052  r0 = move r17
    56'h50000000020007,  // 7053  loaded = load p  +7
    56'h00000000000000,  // 7054  nop
    56'h0a820000000000,  // 7055  r1 = move loaded
    56'h50000000002c87,  // 7056  loaded = load result0  +7
    56'h00000000000000,  // 7057  nop
    56'h0a840000000000,  // 7058  r2 = move loaded
    56'h50000000002e87,  // 7059  loaded = load result1  +7
    56'h8c081000000000,  // 7060  r4 = multiply_folded r2, r0
    56'h0a840000000000,  // 7061  r2 = move loaded
    56'h14061020000000,  // 7062  r3 = subtract r2, r1
    56'h8c0a1000000000,  // 7063  r5 = multiply_folded r2, r0
    56'h50000000024007,  // 7064  loaded = load a  +7
    56'h900c2080000000,  // 7065  r6 = square_folded r4
    56'h0a8c0000000000,  // 7066  r6 = move loaded
    56'h900e28a0000000,  // 7067  r7 = square_folded r5
    56'h8c103000000000,  // 7068  r8 = multiply_folded r6, r0
    56'h50000000024807,  // 7069  loaded = load b  +7
    56'h180c3100000000,  // 7070  r6 = add_modular r6, r8
    56'h0a880000000000,  // 7071  r4 = move loaded
    56'h8c003080000000,  // 7072  r0 = multiply_folded r6, r4
    56'h8c022000000000,  // 7073  r1 = multiply_folded r4, r0
    56'h34060060000000,  // 7074  f3 = test_negative r3
    56'h14001020000000,  // 7075  r0 = subtract r2, r1
    56'h380400a0000000,  // 7076  f2 = test_zero r5
    56'h34080000000001,  // 7077  f4 = test_negative r0  +1
    56'h440410400000c0,  // 7078  f2 = logic f2, f2, 3
    56'h18000020000001,  // 7079  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 7080  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 7081  f5 = test_zero r0  +2
    56'h44062860000200,  // 7082  f3 = logic f5, f3, 8
    56'h44061880000200,  // 7083  f3 = logic f3, f4, 8
    56'h44041840000200,  // 7084  f2 = logic f3, f2, 8
    56'h44041040000300,  // 7085  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7086  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7087  report f2, 15
    56'h70002000000001,  // 7088  return  +1
    // store_point
    56'h2406004000000d,  // 7089  r3 = multiply_short r0, r2  +13
    56'h2586180000234d,  // 7090  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 7091  r3 = move r3  +1
    56'h54000060002c87,  // 7092  result0 = store r3  +7
    56'h00000000000001,  // 7093  nop  +1
    56'h24000040000000,  // 7094  r0 = multiply_short r0, r2
    56'h50000000002c87,  // 7095  loaded = load result0  +7
    56'h00000000000004,  // 7096  nop  +4
    56'h2580000000234d,  // 7097  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 7098  r0 = move r0  +1
    56'h16800000000001,  // 7099  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7100  f2 = test_zero r0  +2
    56'h44041040000300,  // 7101  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7102  f2 = logic f2, f2, 3
    56'h740000040003c0   // 7103  report f2, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions110)) u_instructions110 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[110])
  );

  localparam logic [3583:0] Instructions111 = {
    56'h2400084000000d,  // 7104  r0 = multiply_short r1, r2  +13
    56'h2580000000234d,  // 7105  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 7106  r0 = move r0  +1
    56'h54000000002e87,  // 7107  result1 = store r0  +7
    56'h00000000000001,  // 7108  nop  +1
    56'h24000840000000,  // 7109  r0 = multiply_short r1, r2
    56'h50000000002e87,  // 7110  loaded = load result1  +7
    56'h00000000000004,  // 7111  nop  +4
    56'h2580000000234d,  // 7112  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 7113  r0 = move r0  +1
    56'h16800000000001,  // 7114  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7115  f2 = test_zero r0  +2
    56'h44041040000300,  // 7116  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7117  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7118  report f2, 15
    56'h6c0010000597c1,  // 7119  call _modulo_p  +1
    56'h080000a0000000,  // 7120  r0 = move r5
    56'h50000000020007,  // 7121  loaded = load p  +7
    56'h00000000000000,  // 7122  nop
    56'h0a820000000000,  // 7123  r1 = move loaded
    56'h50000000002c87,  // 7124  loaded = load result0  +7
    56'h00000000000000,  // 7125  nop
    56'h0a840000000000,  // 7126  r2 = move loaded
    56'h50000000002e87,  // 7127  loaded = load result1  +7
    56'h24061000000000,  // 7128  r3 = multiply_short r2, r0
    56'h0a840000000000,  // 7129  r2 = move loaded
    56'h14061020000000,  // 7130  r3 = subtract r2, r1
    56'h24081000000000,  // 7131  r4 = multiply_short r2, r0
    56'h50000000024007,  // 7132  loaded = load a  +7
    56'h34080060000000,  // 7133  f4 = test_negative r3
    56'h0a880000000000,  // 7134  r4 = move loaded
    56'h28001860000000,  // 7135  r0 = square r3
    56'h24022000000000,  // 7136  r1 = multiply_short r4, r0
    56'h50000000024807,  // 7137  loaded = load b  +7
    56'h14021020000000,  // 7138  r1 = subtract r2, r1
    56'h0a840000000000,  // 7139  r2 = move loaded
    56'h28002080000000,  // 7140  r0 = square r4
    56'h24021000000000,  // 7141  r1 = multiply_short r2, r0
    56'h34040020000000,  // 7142  f2 = test_negative r1
    56'h18000020000000,  // 7143  r0 = add_modular r0, r1
    56'h38060080000001,  // 7144  f3 = test_zero r4  +1
    56'h24040060000000,  // 7145  r2 = multiply_short r0, r3
    56'h440618600000cc,  // 7146  f3 = logic f3, f3, 3  +12
    56'h18021020000001,  // 7147  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 7148  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 7149  f5 = test_zero r0  +2
    56'h44082880000200,  // 7150  f4 = logic f5, f4, 8
    56'h44042040000200,  // 7151  f2 = logic f4, f2, 8
    56'h44041060000200,  // 7152  f2 = logic f2, f3, 8
    56'h44041040000300,  // 7153  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7154  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7155  report f2, 15
    56'h70002000000001,  // 7156  return  +1
    // _respond
    56'h6c002000063201,  // 7157  call modulo_n  +1
    56'h08000240000000,  // 7158  r0 = move r18
    56'h08120260000000,  // 7159  r9 = move r19
    56'h08180000000000,  // 7160  r12 = move r0
    56'h08060120000001,  // 7161  r3 = move r9  +1
    56'h6c002000063581,  // 7162  call cut_digest  +1
    56'h08040040000000,  // 7163  r2 = move r2
    56'h0b060000000000,  // 7164  r3 = move random
    56'h098600000049c0,  // 7165  r3 = move constant[295]
    56'h24061800000000,  // 7166  r3 = multiply_short r3, r0
    56'h5000000000b587   // 7167  loaded = load nonce_x  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions111)) u_instructions111 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[111])
  );

  localparam logic [3583:0] Instructions112 = {
    56'h24081800000000,  // 7168  r4 = multiply_short r3, r0
    56'h0a860000000001,  // 7169  r3 = move loaded  +1
    56'h240a1800000001,  // 7170  r5 = multiply_short r3, r0  +1
    56'h38040060000002,  // 7171  f2 = test_zero r3  +2
    56'h08861804000000,  // 7172  r3 = move f2 ? r0 : r3
    56'h098200000021c0,  // 7173  r1 = move #0
    56'h24041820000001,  // 7174  r2 = multiply_short r3, r1  +1
    56'h24061840000000,  // 7175  r3 = multiply_short r3, r2
    56'h500000000088c6,  // 7176  loaded = load blinded_key  +6
    56'h098c00000049c0,  // 7177  r6 = move constant[295]
    56'h0a8e0000000001,  // 7178  r7 = move loaded  +1
    56'h240c1840000002,  // 7179  r6 = multiply_short r3, r2  +2
    56'h240c18a0000000,  // 7180  r6 = multiply_short r3, r5
    56'h50000000008a85,  // 7181  loaded = load blinded_key, 7  +5
    56'h240c3000000000,  // 7182  r6 = multiply_short r6, r0
    56'h0a860000000003,  // 7183  r3 = move loaded  +3
    56'h24143000000001,  // 7184  r10 = multiply_short r6, r0  +1
    56'h24103000000000,  // 7185  r8 = multiply_short r6, r0
    56'h50000000004406,  // 7186  loaded = load blinded  +6
    56'h00000000000000,  // 7187  nop
    56'h0a900000000002,  // 7188  r8 = move loaded  +2
    56'h240c4140000001,  // 7189  r6 = multiply_short r8, r10  +1
    56'h240e3900000000,  // 7190  r7 = multiply_short r7, r8
    56'h24044080000000,  // 7191  r2 = multiply_short r8, r4
    56'h500000000045c5,  // 7192  loaded = load blinded, 7  +5
    56'h00000000000000,  // 7193  nop
    56'h0a880000000000,  // 7194  r4 = move loaded
    56'h240650c0000003,  // 7195  r3 = multiply_short r10, r6  +3
    56'h180410e0000000,  // 7196  r2 = add_modular r2, r7
    56'h24061840000000,  // 7197  r3 = multiply_short r3, r2
    56'h180208c0000007,  // 7198  r1 = add_modular r1, r6  +7
    56'h24062060000004,  // 7199  r3 = multiply_short r4, r3  +4
    56'h18041060000000,  // 7200  r2 = add_modular r2, r3
    56'h5c040120003fc7,  // 7201  c2 = count_from r9, 255  +7
    56'h18020860000001,  // 7202  r1 = add_modular r1, r3  +1
    56'h30000020000000,  // 7203  divider = divide r0, r1
    56'h00000000000004,  // 7204  nop  +4
    56'h60001060070901,  // 7205  loop c2 to 7204  +1
    56'h00000000000000,  // 7206  nop
    56'h04000000000000,  // 7207  r0 = quotient divider
    56'h25802800002340,  // 7208  r0 = multiply_short r5, #1
    56'h2400100000000c,  // 7209  r0 = multiply_short r2, r0  +12
    56'h08000000000000,  // 7210  r0 = move r0
    56'h25800000002340,  // 7211  r0 = multiply_short r0, #1
    56'h54000000002c87,  // 7212  result0 = store r0  +7
    56'h00000000000004,  // 7213  nop  +4
    56'h08000000000001,  // 7214  r0 = move r0  +1
    56'h54000000002e87,  // 7215  result1 = store r0  +7
    56'h00000000000001,  // 7216  nop  +1
    56'h70001000000001,  // 7217  return  +1
    // _ladder
    56'h34080000000000,  // 7218  f4 = test_negative r0
    56'h180a28a0000000,  // 7219  r5 = add_modular r5, r5
    56'h900c0820000000,  // 7220  r6 = square_folded r1
    56'h440820800000c0,  // 7221  f4 = logic f4, f4, 3
    56'h099000000021c0,  // 7222  r8 = move #0
    56'h900c28a0000003,  // 7223  r6 = square_folded r5  +3
    56'h180e30c0000001,  // 7224  r7 = add_modular r6, r6  +1
    56'h180238c0000000,  // 7225  r1 = add_modular r7, r6
    56'h8c0208c0000000,  // 7226  r1 = multiply_folded r1, r6
    56'h18020880000000,  // 7227  r1 = add_modular r1, r4
    56'h900830c0000000,  // 7228  r4 = square_folded r6
    56'h900c0820000000,  // 7229  r6 = square_folded r1
    56'h180e0820000005,  // 7230  r7 = add_modular r1, r1  +5
    56'h1c0c3020000001   // 7231  r6 = subtract_modular r6, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions112)) u_instructions112 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[112])
  );

  localparam logic [3583:0] Instructions113 = {
    56'h1c0c3020000001,  // 7232  r6 = subtract_modular r6, r1  +1
    56'h1c023020000001,  // 7233  r1 = subtract_modular r6, r1  +1
    56'h8c0c3820000000,  // 7234  r6 = multiply_folded r7, r1
    56'h900e0820000005,  // 7235  r7 = square_folded r1  +5
    56'h180c3080000001,  // 7236  r6 = add_modular r6, r4  +1
    56'h68000008071d01,  // 7237  skip to 7284 unless f4  +1
    56'h440800000003c0,  // 7238  f4 = logic 15
    56'h5c020000003fc0,  // 7239  c1 = count_from r0, 255
    56'h08000100000000,  // 7240  r0 = move r8
    56'h08120020000000,  // 7241  r9 = move r1
    56'h08140080000000,  // 7242  r10 = move r4
    56'h081600c0000000,  // 7243  r11 = move r6
    56'h081800e0000000,  // 7244  r12 = move r7
    56'h081a00a0000001,  // 7245  r13 = move r5  +1
    56'h400a0800120042,  // 7246  f5 = test_bit c1, bits0, 1  +2
    56'h440c2880000180,  // 7247  f6 = logic f5, f4, 6
    56'h08a8594c000000,  // 7248  r20 = move f6 ? r10 : r11
    56'h089e480c000000,  // 7249  r15 = move f6 ? r0 : r9
    56'h089c516c000000,  // 7250  r14 = move f6 ? r11 : r10
    56'h8c2a7980000000,  // 7251  r21 = multiply_folded r15, r12
    56'h8c2c7280000000,  // 7252  r22 = multiply_folded r14, r20
    56'h089c012c000000,  // 7253  r14 = move f6 ? r9 : r0
    56'h44082800000300,  // 7254  f4 = logic f5, 12
    56'h8c1c7180000000,  // 7255  r14 = multiply_folded r14, r12
    56'h9028a280000001,  // 7256  r20 = square_folded r20  +1
    56'h1c1e71e0000000,  // 7257  r15 = subtract_modular r14, r15
    56'h1c2eaac0000000,  // 7258  r23 = subtract_modular r21, r22
    56'h8c1c6a80000000,  // 7259  r14 = multiply_folded r13, r20
    56'h8c2ebac0000000,  // 7260  r23 = multiply_folded r23, r22
    56'h1c1c72c0000000,  // 7261  r14 = subtract_modular r14, r22
    56'h1830baa0000000,  // 7262  r24 = add_modular r23, r21
    56'h8c2aa1c0000000,  // 7263  r21 = multiply_folded r20, r14
    56'h8c2caae0000001,  // 7264  r22 = multiply_folded r21, r23  +1
    56'h1c30c280000000,  // 7265  r24 = subtract_modular r24, r20
    56'h8c00a2c0000002,  // 7266  r0 = multiply_folded r20, r22  +2
    56'h182abaa0000000,  // 7267  r21 = add_modular r23, r21
    56'h1828b2a0000000,  // 7268  r20 = add_modular r22, r21
    56'h8c14aa80000000,  // 7269  r10 = multiply_folded r21, r20
    56'h8c1cc280000000,  // 7270  r14 = multiply_folded r24, r20
    56'h18120280000001,  // 7271  r9 = add_modular r0, r20  +1
    56'h9018a280000000,  // 7272  r12 = square_folded r20
    56'h8c1a71e0000002,  // 7273  r13 = multiply_folded r14, r15  +2
    56'h18167140000000,  // 7274  r11 = add_modular r14, r10
    56'h60000820071381,  // 7275  loop c1 to 7246  +1
    56'h00000000000000,  // 7276  nop
    56'h440820800000c0,  // 7277  f4 = logic f4, f4, 3
    56'h08900128000000,  // 7278  r8 = move f4 ? r9 : r0
    56'h08824808000000,  // 7279  r1 = move f4 ? r0 : r9
    56'h08885168000000,  // 7280  r4 = move f4 ? r11 : r10
    56'h088c5948000000,  // 7281  r6 = move f4 ? r10 : r11
    56'h080e0180000000,  // 7282  r7 = move r12
    56'h080a01a0000001,  // 7283  r5 = move r13  +1
    56'h080c0100000000,  // 7284  r6 = move r8
    56'h080e0020000000,  // 7285  r7 = move r1
    56'h081000a0000001,  // 7286  r8 = move r5  +1
    56'h70001000000001,  // 7287  return  +1
    // _begin_mac
    56'h58040000001000,  // 7288  c2 = count 64
    56'h7800146002e602,  // 7289  sha2_inner_key c2, mac_key  +2
    56'h50000000002c40,  // 7290  loaded = load operand6
    56'h00000000000000,  // 7291  nop
    56'h5e840000001002,  // 7292  c2 = count_from loaded, 64  +2
    56'h7800142002f602,  // 7293  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 7294  return  +1
    // _update_key
    56'h58040000001000   // 7295  c2 = count 64
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions113)) u_instructions113 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[113])
  );

  localparam logic [1287:0] Instructions114 = {
    56'h780014a0031e02,  // 7296  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 7297  c2 = count 64
    56'h7800148002e602,  // 7298  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 7299  loaded = load operand6
    56'h00000000000000,  // 7300  nop
    56'h5e840000001002,  // 7301  c2 = count_from loaded, 64  +2
    56'h78001420031e02,  // 7302  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 7303  c2 = count 64
    56'h780014a002e602,  // 7304  mac_key = sha2_finish c2  +2
    56'h6c0010000722c1,  // 7305  call _update_value  +1
    56'h70002000000001,  // 7306  return  +1
    // _update_value
    56'h6c000800071e01,  // 7307  call _begin_mac  +1
    56'h58040000001000,  // 7308  c2 = count 64
    56'h780014a0031e02,  // 7309  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 7310  c2 = count 64
    56'h7800148002e602,  // 7311  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 7312  loaded = load operand6
    56'h00000000000000,  // 7313  nop
    56'h5e840000001002,  // 7314  c2 = count_from loaded, 64  +2
    56'h78001420031e02,  // 7315  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 7316  c2 = count 64
    56'h780014a002f602,  // 7317  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 7318  return  +1
  };
  karat_rom_page #(.Width(56), .Words(23), .AddressBits(6), .Contents(Instructions114)) u_instructions114 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[114])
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
