// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected fast256 core, in pages of 64 words. "+n" marks n more cycles.
module karat_fast256_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 13 bits count
    input  logic [9:0] constant_address_i,  // only its low 9 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [257:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[128];
  assign instruction_o = instruction_pages[address_i[12:6]];
  assign instruction_pages[114] = '0;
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
    56'h6400000000c901,  //    0  jump zeroize  +1
    56'h6400000000c841,  //    1  jump abort  +1
    56'h6400000000d0c1,  //    2  jump erase  +1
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
    56'h6400000000b101,  //   19  jump entropy_test  +1
    56'h6400000000b201,  //   20  jump ecdh_public  +1
    56'h6400000000b281,  //   21  jump ecdsa_public  +1
    56'h6400000000b301,  //   22  jump ecdh_generate  +1
    56'h6400000000b381,  //   23  jump ecdsa_generate  +1
    56'h6400000000b401,  //   24  jump x25519_generate  +1
    56'h6400000000bf81,  //   25  jump ed25519_generate  +1
    // x25519
    56'h6c00000000d381,  //   26  call exchange  +1
    56'h7c000000000000,  //   27  halt
    // ed25519_keygen
    56'h6c000000011c01,  //   28  call keygen  +1
    56'h7c000000000000,  //   29  halt
    // ed25519_sign
    56'h58020000000500,  //   30  c1 = count 20
    56'h78000a2000002c,  //   31  random = seed c1  +44
    56'h6c001000012e01,  //   32  call scrub  +1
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
    56'h6c000000014841,  //   44  call _sign  +1
    56'h7c000000000000,  //   45  halt
    // ed25519_verify
    56'h740000000001c0,  //   46  report 7
    56'h6c0008000190c1,  //   47  call prepare  +1
    56'h6c00080001a6c1,  //   48  call begin_hash  +1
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
    56'h6c00000001aa81,  //   86  call decide  +1
    56'h44021000000300,  //   87  f1 = logic f2, 12
    56'h6c00000001aa81,  //   88  call decide  +1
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
    56'h6c001000012e01,  //   99  call scrub  +1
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
    56'h78000b00038002,  //  114  key = refresh c1  +2
    56'h58020000001000,  //  115  c1 = count 64
    56'h78000c00000002,  //  116  sha2_begin c1  +2
    56'h58020000000800,  //  117  c1 = count 32
    56'h78000c2000f302,  //  118  sha2_absorb c1, noise  +2
    56'h58020000000800,  //  119  c1 = count 32
    56'h78000c20038002,  //  120  sha2_absorb c1, key  +2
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
    56'h78000c20038802,  //  128  sha2_absorb c1, key_share  +2
    56'h58020000001000,  //  129  c1 = count 64
    56'h78000ca000fb02,  //  130  hedge = sha2_finish c1  +2
    56'h6c000000014841,  //  131  call _sign  +1
    56'h7c000000000000,  //  132  halt
    // point_mul
    56'h6c0008000250c1,  //  133  call point_mul  +1
    56'h7c000000000000,  //  134  halt
    // ecdsa_sign
    56'h6c000000027b41,  //  135  call given_digest  +1
    56'h6c0000000282c1,  //  136  call sign  +1
    56'h7c000000000000,  //  137  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //  138  c1 = count 20
    56'h78000a2000002c,  //  139  random = seed c1  +44
    56'h6c001000012e01,  //  140  call scrub  +1
    56'h6c000000028501,  //  141  call _split_nonce  +1
    56'h6c001800028601,  //  142  call selected_is_scalar  +1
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
    56'h6c000000028b01,  //  156  call multiple_of_n  +1
    56'h50000000004407,  //  157  loaded = load blinded  +7
    56'h00000000000000,  //  158  nop
    56'h0a800000000001,  //  159  r0 = move loaded  +1
    56'h54000000004747,  //  160  witness = store r0  +7
    56'h50000000004604,  //  161  loaded = load blinded, 8  +4
    56'h00000000000000,  //  162  nop
    56'h0a800000000001,  //  163  r0 = move loaded  +1
    56'h54000000004944,  //  164  witness = store r0, 8  +4
    56'h00000000000001,  //  165  nop  +1
    56'h6c000000028b01,  //  166  call multiple_of_n  +1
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
    56'h6c001000012e01,  //  187  call scrub  +1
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
    56'h6c000000027b41,  //  195  call given_digest  +1
    56'h6c0008000296c1,  //  196  call _sign  +1
    56'h44020800000300,  //  197  f1 = logic f1, 12
    56'h440208200000c0,  //  198  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  199  report f1, 7
    56'h7c000000000000,  //  200  halt
    // ecdsa_verify
    56'h740000000001c0,  //  201  report 7
    56'h6c000000027b41,  //  202  call given_digest  +1
    56'h6c00000002b741,  //  203  call _decide  +1
    56'h44021000000300,  //  204  f1 = logic f2, 12
    56'h6c00000002b741,  //  205  call _decide  +1
    56'h44041000000300,  //  206  f2 = logic f2, 12
    56'h44040840000180,  //  207  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  208  f2 = logic f2, f2, 3
    56'h44041040000300,  //  209  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  210  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  211  report f2, 15
    56'h74000022000040,  //  212  report f1, 1
    56'h7c000000000000,  //  213  halt
    // hash
    56'h6c000000038281,  //  214  call absorb_message  +1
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
    56'h6c000000027b41,  //  271  call given_digest  +1
    56'h6c000000038901,  //  272  call sign_deterministically  +1
    56'h7c000000000000,  //  273  halt
    // ecdsa_sign_message
    56'h6c00100003a9c1,  //  274  call hashed_message  +1
    56'h6c0000000282c1,  //  275  call sign  +1
    56'h7c000000000000,  //  276  halt
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  277  c1 = count 20
    56'h78000a2000002c,  //  278  random = seed c1  +44
    56'h6c001000012e01,  //  279  call scrub  +1
    56'h6c000000028501,  //  280  call _split_nonce  +1
    56'h6c001800028601,  //  281  call selected_is_scalar  +1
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
    56'h6c00000003b681,  //  295  call multiple_of_n  +1
    56'h50000000004407,  //  296  loaded = load blinded  +7
    56'h00000000000000,  //  297  nop
    56'h0a800000000001,  //  298  r0 = move loaded  +1
    56'h54000000004747,  //  299  witness = store r0  +7
    56'h50000000004604,  //  300  loaded = load blinded, 8  +4
    56'h00000000000000,  //  301  nop
    56'h0a800000000001,  //  302  r0 = move loaded  +1
    56'h54000000004944,  //  303  witness = store r0, 8  +4
    56'h00000000000001,  //  304  nop  +1
    56'h6c00000003b681,  //  305  call multiple_of_n  +1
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
    56'h6c001000012e01,  //  326  call scrub  +1
    56'h58020000000d00,  //  327  c1 = count 52
    56'h78000b40011002,  //  328  blinded = add_shares c1  +2
    56'h098000000021c0,  //  329  r0 = move #0
    56'h098200000021c0,  //  330  r1 = move #0
    56'h54000000000007,  //  331  nonce = store r0  +7
    56'h54000020000207,  //  332  nonce_share = store r1  +7
    56'h00000000000001,  //  333  nop  +1
    56'h6c00100003a9c1,  //  334  call hashed_message  +1
    56'h6c0008000296c1,  //  335  call _sign  +1
    56'h44020800000300,  //  336  f1 = logic f1, 12
    56'h440208200000c0,  //  337  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  338  report f1, 7
    56'h7c000000000000,  //  339  halt
    // ecdsa_sign_message_deterministic
    56'h6c00100003a9c1,  //  340  call hashed_message  +1
    56'h6c000000038901,  //  341  call sign_deterministically  +1
    56'h7c000000000000,  //  342  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  343  report 7
    56'h6c00100003a9c1,  //  344  call hashed_message  +1
    56'h6c00000002b741,  //  345  call _decide  +1
    56'h44021000000300,  //  346  f1 = logic f2, 12
    56'h6c00000002b741,  //  347  call _decide  +1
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
    56'h50000000010007,  //  358  loaded = load p  +7
    56'h00000000000000,  //  359  nop
    56'h0a800000000001,  //  360  r0 = move loaded  +1
    56'h540000000053c7,  //  361  curve_value = store r0  +7
    56'h00000000000001,  //  362  nop  +1
    56'h50000000010007,  //  363  loaded = load p  +7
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
    56'h50000000010807,  //  375  loaded = load p_inverse  +7
    56'h00000000000000,  //  376  nop
    56'h0a800000000001,  //  377  r0 = move loaded  +1
    56'h540000000053c7,  //  378  curve_value = store r0  +7
    56'h00000000000001,  //  379  nop  +1
    56'h50000000010807,  //  380  loaded = load p_inverse  +7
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
    56'h50000000011007,  //  392  loaded = load p_r_squared  +7
    56'h00000000000000,  //  393  nop
    56'h0a800000000001,  //  394  r0 = move loaded  +1
    56'h540000000053c7,  //  395  curve_value = store r0  +7
    56'h00000000000001,  //  396  nop  +1
    56'h50000000011007,  //  397  loaded = load p_r_squared  +7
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
    56'h50000000011800,  //  409  loaded = load p_top_bit
    56'h00000000000000,  //  410  nop
    56'h0a800000000001,  //  411  r0 = move loaded  +1
    56'h540000000053c7,  //  412  curve_value = store r0  +7
    56'h00000000000001,  //  413  nop  +1
    56'h50000000011800,  //  414  loaded = load p_top_bit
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
    56'h50000000012007,  //  426  loaded = load n  +7
    56'h00000000000000,  //  427  nop
    56'h0a800000000001,  //  428  r0 = move loaded  +1
    56'h540000000053c7,  //  429  curve_value = store r0  +7
    56'h00000000000001,  //  430  nop  +1
    56'h50000000012007,  //  431  loaded = load n  +7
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
    56'h50000000012807,  //  443  loaded = load n_inverse  +7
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
    56'h50000000012807,  //  448  loaded = load n_inverse  +7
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
    56'h50000000013007,  //  460  loaded = load n_r_squared  +7
    56'h00000000000000,  //  461  nop
    56'h0a800000000001,  //  462  r0 = move loaded  +1
    56'h540000000053c7,  //  463  curve_value = store r0  +7
    56'h00000000000001,  //  464  nop  +1
    56'h50000000013007,  //  465  loaded = load n_r_squared  +7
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
    56'h50000000013800,  //  477  loaded = load n_top_bit
    56'h00000000000000,  //  478  nop
    56'h0a800000000001,  //  479  r0 = move loaded  +1
    56'h540000000053c7,  //  480  curve_value = store r0  +7
    56'h00000000000001,  //  481  nop  +1
    56'h50000000013800,  //  482  loaded = load n_top_bit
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
    56'h50000000014007,  //  494  loaded = load a  +7
    56'h00000000000000,  //  495  nop
    56'h0a800000000001,  //  496  r0 = move loaded  +1
    56'h540000000053c7,  //  497  curve_value = store r0  +7
    56'h00000000000001,  //  498  nop  +1
    56'h50000000014007,  //  499  loaded = load a  +7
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
    56'h50000000014807   //  511  loaded = load b  +7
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
    56'h50000000014807,  //  516  loaded = load b  +7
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
    56'h50000000015007,  //  528  loaded = load gx  +7
    56'h00000000000000,  //  529  nop
    56'h0a800000000001,  //  530  r0 = move loaded  +1
    56'h540000000053c7,  //  531  curve_value = store r0  +7
    56'h00000000000001,  //  532  nop  +1
    56'h50000000015007,  //  533  loaded = load gx  +7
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
    56'h50000000015807,  //  545  loaded = load gy  +7
    56'h00000000000000,  //  546  nop
    56'h0a800000000001,  //  547  r0 = move loaded  +1
    56'h540000000053c7,  //  548  curve_value = store r0  +7
    56'h00000000000001,  //  549  nop  +1
    56'h50000000015807,  //  550  loaded = load gy  +7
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
    56'h50000000016007,  //  562  loaded = load n_shortfall  +7
    56'h00000000000000,  //  563  nop
    56'h0a800000000001,  //  564  r0 = move loaded  +1
    56'h540000000053c7,  //  565  curve_value = store r0  +7
    56'h00000000000001,  //  566  nop  +1
    56'h50000000016007,  //  567  loaded = load n_shortfall  +7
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
    56'h50000000016800,  //  579  loaded = load checks_subgroup
    56'h00000000000000,  //  580  nop
    56'h0a800000000001,  //  581  r0 = move loaded  +1
    56'h540000000053c7,  //  582  curve_value = store r0  +7
    56'h00000000000001,  //  583  nop  +1
    56'h50000000016800,  //  584  loaded = load checks_subgroup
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
    56'h58020000000800,  //  596  c1 = count 32
    56'h78000ca0015702,  //  597  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  598  report 20
    56'h500000000055c7,  //  599  loaded = load curve_digest  +7
    56'h00000000000000,  //  600  nop
    56'h0a800000000001,  //  601  r0 = move loaded  +1
    56'h15800000002381,  //  602  r0 = subtract r0, constant[142]  +1
    56'h38020000000002,  //  603  f1 = test_zero r0  +2
    56'h44020820000300,  //  604  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  605  loaded = load curve_digest  +7
    56'h00000000000000,  //  606  nop
    56'h0a800000000001,  //  607  r0 = move loaded  +1
    56'h15800000002381,  //  608  r0 = subtract r0, constant[142]  +1
    56'h38040000000002,  //  609  f2 = test_zero r0  +2
    56'h44041040000300,  //  610  f2 = logic f2, f2, 12
    56'h44040840000180,  //  611  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  612  f2 = logic f2, f2, 3
    56'h44041040000300,  //  613  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  614  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  615  report f2, 15
    56'h74000002004040,  //  616  report f1, 257
    56'h500000000055c7,  //  617  loaded = load curve_digest  +7
    56'h00000000000000,  //  618  nop
    56'h0a800000000001,  //  619  r0 = move loaded  +1
    56'h158000000023c1,  //  620  r0 = subtract r0, constant[143]  +1
    56'h38020000000002,  //  621  f1 = test_zero r0  +2
    56'h44020820000300,  //  622  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  623  loaded = load curve_digest  +7
    56'h00000000000000,  //  624  nop
    56'h0a800000000001,  //  625  r0 = move loaded  +1
    56'h158000000023c1,  //  626  r0 = subtract r0, constant[143]  +1
    56'h38040000000002,  //  627  f2 = test_zero r0  +2
    56'h44041040000300,  //  628  f2 = logic f2, f2, 12
    56'h44040840000180,  //  629  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  630  f2 = logic f2, f2, 3
    56'h44041040000300,  //  631  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  632  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  633  report f2, 15
    56'h74000002008040,  //  634  report f1, 513
    56'h500000000055c7,  //  635  loaded = load curve_digest  +7
    56'h00000000000000,  //  636  nop
    56'h0a800000000001,  //  637  r0 = move loaded  +1
    56'h15800000002401,  //  638  r0 = subtract r0, constant[144]  +1
    56'h38020000000002   //  639  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h44020820000300,  //  640  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  641  loaded = load curve_digest  +7
    56'h00000000000000,  //  642  nop
    56'h0a800000000001,  //  643  r0 = move loaded  +1
    56'h15800000002401,  //  644  r0 = subtract r0, constant[144]  +1
    56'h38040000000002,  //  645  f2 = test_zero r0  +2
    56'h44041040000300,  //  646  f2 = logic f2, f2, 12
    56'h44040840000180,  //  647  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  648  f2 = logic f2, f2, 3
    56'h44041040000300,  //  649  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  650  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  651  report f2, 15
    56'h7400000200c040,  //  652  report f1, 769
    56'h500000000055c7,  //  653  loaded = load curve_digest  +7
    56'h00000000000000,  //  654  nop
    56'h0a800000000001,  //  655  r0 = move loaded  +1
    56'h15800000002441,  //  656  r0 = subtract r0, constant[145]  +1
    56'h38020000000002,  //  657  f1 = test_zero r0  +2
    56'h44020820000300,  //  658  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  659  loaded = load curve_digest  +7
    56'h00000000000000,  //  660  nop
    56'h0a800000000001,  //  661  r0 = move loaded  +1
    56'h15800000002441,  //  662  r0 = subtract r0, constant[145]  +1
    56'h38040000000002,  //  663  f2 = test_zero r0  +2
    56'h44041040000300,  //  664  f2 = logic f2, f2, 12
    56'h44040840000180,  //  665  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  666  f2 = logic f2, f2, 3
    56'h44041040000300,  //  667  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  668  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  669  report f2, 15
    56'h74000002018040,  //  670  report f1, 1537
    56'h500000000055c7,  //  671  loaded = load curve_digest  +7
    56'h00000000000000,  //  672  nop
    56'h0a800000000001,  //  673  r0 = move loaded  +1
    56'h15800000002481,  //  674  r0 = subtract r0, constant[146]  +1
    56'h38020000000002,  //  675  f1 = test_zero r0  +2
    56'h44020820000300,  //  676  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  677  loaded = load curve_digest  +7
    56'h00000000000000,  //  678  nop
    56'h0a800000000001,  //  679  r0 = move loaded  +1
    56'h15800000002481,  //  680  r0 = subtract r0, constant[146]  +1
    56'h38040000000002,  //  681  f2 = test_zero r0  +2
    56'h44041040000300,  //  682  f2 = logic f2, f2, 12
    56'h44040840000180,  //  683  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  684  f2 = logic f2, f2, 3
    56'h44041040000300,  //  685  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  686  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  687  report f2, 15
    56'h7400000201c040,  //  688  report f1, 1793
    56'h500000000055c7,  //  689  loaded = load curve_digest  +7
    56'h00000000000000,  //  690  nop
    56'h0a800000000001,  //  691  r0 = move loaded  +1
    56'h158000000024c1,  //  692  r0 = subtract r0, constant[147]  +1
    56'h38020000000002,  //  693  f1 = test_zero r0  +2
    56'h44020820000300,  //  694  f1 = logic f1, f1, 12
    56'h500000000055c7,  //  695  loaded = load curve_digest  +7
    56'h00000000000000,  //  696  nop
    56'h0a800000000001,  //  697  r0 = move loaded  +1
    56'h158000000024c1,  //  698  r0 = subtract r0, constant[147]  +1
    56'h38040000000002,  //  699  f2 = test_zero r0  +2
    56'h44041040000300,  //  700  f2 = logic f2, f2, 12
    56'h44040840000180,  //  701  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  702  f2 = logic f2, f2, 3
    56'h44041040000300   //  703  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h440410400000c0,  //  704  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  705  report f2, 15
    56'h74000002020040,  //  706  report f1, 2049
    56'h7c000000000000,  //  707  halt
    // entropy_test
    56'h58020000000100,  //  708  c1 = count 4
    56'h78000a40015f02,  //  709  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  710  report 1
    56'h7c000000000000,  //  711  halt
    // ecdh_public
    56'h6c00180003c241,  //  712  call _multiply_generator  +1
    56'h7c000000000000,  //  713  halt
    // ecdsa_public
    56'h6c00180003c241,  //  714  call _multiply_generator  +1
    56'h7c000000000000,  //  715  halt
    // ecdh_generate
    56'h6c00000003ca41,  //  716  call _generate_on_curve  +1
    56'h7c000000000000,  //  717  halt
    // ecdsa_generate
    56'h6c00000003ca41,  //  718  call _generate_on_curve  +1
    56'h7c000000000000,  //  719  halt
    // x25519_generate
    56'h09800000002501,  //  720  r0 = move #9  +1
    56'h54000000001447,  //  721  operand0 = store r0  +7
    56'h00000000000001,  //  722  nop  +1
    56'h09800000002500,  //  723  r0 = move #9
    56'h50000000001447,  //  724  loaded = load operand0  +7
    56'h00000000000000,  //  725  nop
    56'h16800000000001,  //  726  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  727  f1 = test_zero r0  +2
    56'h44020820000300,  //  728  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  729  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  730  report f1, 15
    56'h58020000000100,  //  731  c1 = count 4
    56'h78000a40015f02,  //  732  tested_entropy = tested_entropy c1  +2
    56'h58020000000800,  //  733  c1 = count 32
    56'h78000a00038002,  //  734  key = entropy c1  +2
    56'h58020000000800,  //  735  c1 = count 32
    56'h78000a00038802,  //  736  key_share = entropy c1  +2
    56'h6c00000000d381,  //  737  call exchange  +1
    56'h50000000002c87,  //  738  loaded = load result0  +7
    56'h00000000000000,  //  739  nop
    56'h0a800000000001,  //  740  r0 = move loaded  +1
    56'h54000000005807,  //  741  first_result0 = store r0  +7
    56'h00000000000001,  //  742  nop  +1
    56'h6c00000000d381,  //  743  call exchange  +1
    56'h50000000002c87,  //  744  loaded = load result0  +7
    56'h00000000000000,  //  745  nop
    56'h0a800000000000,  //  746  r0 = move loaded
    56'h50000000005807,  //  747  loaded = load first_result0  +7
    56'h00000000000000,  //  748  nop
    56'h16800000000001,  //  749  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  750  f1 = test_zero r0  +2
    56'h50000000002c87,  //  751  loaded = load result0  +7
    56'h00000000000000,  //  752  nop
    56'h0a800000000000,  //  753  r0 = move loaded
    56'h50000000005807,  //  754  loaded = load first_result0  +7
    56'h00000000000000,  //  755  nop
    56'h16800000000001,  //  756  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  757  f2 = test_zero r0  +2
    56'h44040840000180,  //  758  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  759  f2 = logic f2, f2, 3
    56'h44041040000300,  //  760  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  761  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  762  report f2, 15
    56'h440208200000c0,  //  763  f1 = logic f1, f1, 3
    56'h74000002000540,  //  764  report f1, 21
    56'h7c000000000000,  //  765  halt
    // ed25519_generate
    56'h58020000000100,  //  766  c1 = count 4
    56'h78000a40015f02   //  767  tested_entropy = tested_entropy c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h58020000000800,  //  768  c1 = count 32
    56'h78000a00038002,  //  769  key = entropy c1  +2
    56'h58020000000800,  //  770  c1 = count 32
    56'h78000a00038802,  //  771  key_share = entropy c1  +2
    56'h6c000000011c01,  //  772  call keygen  +1
    56'h50000000002c87,  //  773  loaded = load result0  +7
    56'h00000000000000,  //  774  nop
    56'h0a800000000001,  //  775  r0 = move loaded  +1
    56'h54000000005807,  //  776  first_result0 = store r0  +7
    56'h00000000000001,  //  777  nop  +1
    56'h6c000000011c01,  //  778  call keygen  +1
    56'h50000000002c87,  //  779  loaded = load result0  +7
    56'h00000000000000,  //  780  nop
    56'h0a800000000000,  //  781  r0 = move loaded
    56'h50000000005807,  //  782  loaded = load first_result0  +7
    56'h00000000000000,  //  783  nop
    56'h16800000000001,  //  784  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  785  f1 = test_zero r0  +2
    56'h50000000002c87,  //  786  loaded = load result0  +7
    56'h00000000000000,  //  787  nop
    56'h0a800000000000,  //  788  r0 = move loaded
    56'h50000000005807,  //  789  loaded = load first_result0  +7
    56'h00000000000000,  //  790  nop
    56'h16800000000001,  //  791  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  792  f2 = test_zero r0  +2
    56'h44040840000180,  //  793  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  794  f2 = logic f2, f2, 3
    56'h44041040000300,  //  795  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  796  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  797  report f2, 15
    56'h440208200000c0,  //  798  f1 = logic f1, f1, 3
    56'h74000002000540,  //  799  report f1, 21
    56'h7c000000000000,  //  800  halt
    // abort
    56'h6c00000003e981,  //  801  call clear_working_values  +1
    56'h74000000000140,  //  802  report 5
    56'h7c000000000000,  //  803  halt
    // zeroize
    56'h6c00000003e981,  //  804  call clear_working_values  +1
    56'h54000000001447,  //  805  operand0 = store r0  +7
    56'h54000000001647,  //  806  operand1 = store r0  +7
    56'h54000000001847,  //  807  operand2 = store r0  +7
    56'h54000000001a47,  //  808  operand3 = store r0  +7
    56'h54000000001c48,  //  809  operand4 = store r0  +8
    56'h54000000002c40,  //  810  operand6 = store r0
    56'h54000000001e88,  //  811  operand4 = store r0, 9  +8
    56'h00000000000000,  //  812  nop
    56'h540000000020c8,  //  813  operand4 = store r0, 18  +8
    56'h00000000000000,  //  814  nop
    56'h54000000002308,  //  815  operand4 = store r0, 27  +8
    56'h00000000000000,  //  816  nop
    56'h54000000002548,  //  817  operand4 = store r0, 36  +8
    56'h00000000000000,  //  818  nop
    56'h54000000002788,  //  819  operand4 = store r0, 45  +8
    56'h00000000000000,  //  820  nop
    56'h540000000029c8,  //  821  operand4 = store r0, 54  +8
    56'h00000000000000,  //  822  nop
    56'h54000000002c00,  //  823  operand4 = store r0, 63
    56'h5400000000e007,  //  824  key = store r0  +7
    56'h5400000000e207,  //  825  key_share = store r0  +7
    56'h5400000000e408,  //  826  expanded = store r0  +8
    56'h00000000000000,  //  827  nop
    56'h5400000000e646,  //  828  expanded = store r0, 9  +6
    56'h5400000000e807,  //  829  scalar = store r0  +7
    56'h5400000000ea07,  //  830  scalar_share = store r0  +7
    56'h5400000000ec07   //  831  own_public = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h00000000000001,  //  832  nop  +1
    56'h74000000000180,  //  833  report 6
    56'h7c000000000000,  //  834  halt
    // erase
    56'h098000000021c1,  //  835  r0 = move #0  +1
    56'h5400000000e007,  //  836  key = store r0  +7
    56'h5400000000e207,  //  837  key_share = store r0  +7
    56'h5400000000e408,  //  838  expanded = store r0  +8
    56'h00000000000000,  //  839  nop
    56'h5400000000e646,  //  840  expanded = store r0, 9  +6
    56'h5400000000e807,  //  841  scalar = store r0  +7
    56'h5400000000ea07,  //  842  scalar_share = store r0  +7
    56'h5400000000ec07,  //  843  own_public = store r0  +7
    56'h00000000000001,  //  844  nop  +1
    56'h7c000000000000,  //  845  halt
    // exchange
    56'h58020000000500,  //  846  c1 = count 20
    56'h78000a2000002c,  //  847  random = seed c1  +44
    56'h6c001000012e01,  //  848  call scrub  +1
    56'h09800000002541,  //  849  r0 = move constant[149]  +1
    56'h2c000000000000,  //  850  set_modulus r0, r0
    56'h6c000800042041,  //  851  call has_small_order  +1
    56'h44021000000300,  //  852  f1 = logic f2, 12
    56'h6c000800042041,  //  853  call has_small_order  +1
    56'h44041000000300,  //  854  f2 = logic f2, 12
    56'h44040840000180,  //  855  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  856  f2 = logic f2, f2, 3
    56'h44041040000300,  //  857  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  858  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  859  report f2, 15
    56'h09800000002500,  //  860  r0 = move #9
    56'h50000000001447,  //  861  loaded = load operand0  +7
    56'h00000000000000,  //  862  nop
    56'h0a820000000001,  //  863  r1 = move loaded  +1
    56'h15840800002001,  //  864  r2 = subtract r1, constant[128]  +1
    56'h34040040000002,  //  865  f2 = test_negative r2  +2
    56'h08821024000001,  //  866  r1 = move f2 ? r1 : r2  +1
    56'h8d820800002346,  //  867  r1 = multiply_folded r1, #1  +6
    56'h54800802005a07,  //  868  ladder_u = store f1 ? r0 : r1  +7
    56'h00000000000001,  //  869  nop  +1
    56'h09800000002500,  //  870  r0 = move #9
    56'h50000000001447,  //  871  loaded = load operand0  +7
    56'h00000000000000,  //  872  nop
    56'h0a820000000001,  //  873  r1 = move loaded  +1
    56'h15840800002001,  //  874  r2 = subtract r1, constant[128]  +1
    56'h34040040000002,  //  875  f2 = test_negative r2  +2
    56'h08821024000001,  //  876  r1 = move f2 ? r1 : r2  +1
    56'h8d820800002346,  //  877  r1 = multiply_folded r1, #1  +6
    56'h08800802000000,  //  878  r0 = move f1 ? r0 : r1
    56'h50000000005a07,  //  879  loaded = load ladder_u  +7
    56'h00000000000000,  //  880  nop
    56'h16800000000001,  //  881  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  882  f2 = test_zero r0  +2
    56'h44041040000300,  //  883  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  884  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  885  report f2, 15
    56'h50000000005a07,  //  886  loaded = load ladder_u  +7
    56'h00000000000000,  //  887  nop
    56'h0a800000000001,  //  888  r0 = move loaded  +1
    56'h8d800000002346,  //  889  r0 = multiply_folded r0, #1  +6
    56'h19820000002581,  //  890  r1 = add_modular r0, #486662  +1
    56'h8c020800000006,  //  891  r1 = multiply_folded r1, r0  +6
    56'h19820800002341,  //  892  r1 = add_modular r1, #1  +1
    56'h8c000800000006,  //  893  r0 = multiply_folded r1, r0  +6
    56'h6c000800042441,  //  894  call root_power  +1
    56'h08000020000000   //  895  r0 = move r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h50000000005a07,  //  896  loaded = load ladder_u  +7
    56'h90020000000000,  //  897  r1 = square_folded r0
    56'h0a820000000001,  //  898  r1 = move loaded  +1
    56'h8d840800002346,  //  899  r2 = multiply_folded r1, #1  +6
    56'h19861000002581,  //  900  r3 = add_modular r2, #486662  +1
    56'h8c061840000006,  //  901  r3 = multiply_folded r3, r2  +6
    56'h19861800002341,  //  902  r3 = add_modular r3, #1  +1
    56'h8c041840000006,  //  903  r2 = multiply_folded r3, r2  +6
    56'h8c020840000006,  //  904  r1 = multiply_folded r1, r2  +6
    56'h90020820000006,  //  905  r1 = square_folded r1  +6
    56'h19820800002340,  //  906  r1 = add_modular r1, #1
    56'h1d820800002340,  //  907  r1 = subtract_modular r1, #1
    56'h38040020000000,  //  908  f2 = test_zero r1
    56'h38060020000002,  //  909  f3 = test_zero r1  +2
    56'h44061060000180,  //  910  f3 = logic f2, f3, 6
    56'h44061860000300,  //  911  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  912  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  913  report f3, 15
    56'h50000000005a07,  //  914  loaded = load ladder_u  +7
    56'h90000000000000,  //  915  r0 = square_folded r0
    56'h0a800000000001,  //  916  r0 = move loaded  +1
    56'h8d820000002346,  //  917  r1 = multiply_folded r0, #1  +6
    56'h19840800002581,  //  918  r2 = add_modular r1, #486662  +1
    56'h8c041020000006,  //  919  r2 = multiply_folded r2, r1  +6
    56'h19841000002341,  //  920  r2 = add_modular r2, #1  +1
    56'h8c021020000006,  //  921  r1 = multiply_folded r2, r1  +6
    56'h8c000020000006,  //  922  r0 = multiply_folded r0, r1  +6
    56'h90000000000006,  //  923  r0 = square_folded r0  +6
    56'h19800000002340,  //  924  r0 = add_modular r0, #1
    56'h1d800000002340,  //  925  r0 = subtract_modular r0, #1
    56'h38060000000000,  //  926  f3 = test_zero r0
    56'h38080000000002,  //  927  f4 = test_zero r0  +2
    56'h44081880000180,  //  928  f4 = logic f3, f4, 6
    56'h44082080000300,  //  929  f4 = logic f4, f4, 12
    56'h440820800000c0,  //  930  f4 = logic f4, f4, 3
    56'h740000080003c0,  //  931  report f4, 15
    56'h44061060000180,  //  932  f3 = logic f2, f3, 6
    56'h440618600000c0,  //  933  f3 = logic f3, f3, 3
    56'h44061860000300,  //  934  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  935  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  936  report f3, 15
    56'h58020000000500,  //  937  c1 = count 20
    56'h78000a00017002,  //  938  factor = entropy c1  +2
    56'h44061000000300,  //  939  f3 = logic f2, 12
    56'h6c0008000430c1,  //  940  call _multiple_of_order  +1
    56'h50000000005d47,  //  941  loaded = load blinded  +7
    56'h00000000000000,  //  942  nop
    56'h0a800000000001,  //  943  r0 = move loaded  +1
    56'h54000000004747,  //  944  witness = store r0  +7
    56'h50000000005f45,  //  945  loaded = load blinded, 8  +5
    56'h00000000000000,  //  946  nop
    56'h0a800000000001,  //  947  r0 = move loaded  +1
    56'h54000000004945,  //  948  witness = store r0, 8  +5
    56'h00000000000001,  //  949  nop  +1
    56'h44061000000300,  //  950  f3 = logic f2, 12
    56'h6c0008000430c1,  //  951  call _multiple_of_order  +1
    56'h50000000005d47,  //  952  loaded = load blinded  +7
    56'h00000000000000,  //  953  nop
    56'h0a800000000000,  //  954  r0 = move loaded
    56'h50000000004747,  //  955  loaded = load witness  +7
    56'h00000000000000,  //  956  nop
    56'h16800000000001,  //  957  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  958  f2 = test_zero r0  +2
    56'h44041040000300   //  959  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h440410400000c0,  //  960  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  961  report f2, 15
    56'h50000000005f45,  //  962  loaded = load blinded, 8  +5
    56'h00000000000000,  //  963  nop
    56'h0a800000000000,  //  964  r0 = move loaded
    56'h50000000004945,  //  965  loaded = load witness, 8  +5
    56'h00000000000000,  //  966  nop
    56'h16800000000001,  //  967  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  968  f2 = test_zero r0  +2
    56'h44041040000300,  //  969  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  970  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  971  report f2, 15
    56'h58020000000800,  //  972  c1 = count 32
    56'h78000b00038002,  //  973  key = refresh c1  +2
    56'h58020000000e00,  //  974  c1 = count 56
    56'h78000ba0017502,  //  975  blinded = add_clamped_255 c1  +2
    56'h09800000002541,  //  976  r0 = move constant[149]  +1
    56'h2c000000000000,  //  977  set_modulus r0, r0
    56'h0b000000000001,  //  978  r0 = move random  +1
    56'h11880000002341,  //  979  r4 = add r0, #1  +1
    56'h18002080000001,  //  980  r0 = add_modular r4, r4  +1
    56'h18000080000001,  //  981  r0 = add_modular r0, r4  +1
    56'h18000000000001,  //  982  r0 = add_modular r0, r0  +1
    56'h18000080000001,  //  983  r0 = add_modular r0, r4  +1
    56'h18000000000001,  //  984  r0 = add_modular r0, r0  +1
    56'h18000000000001,  //  985  r0 = add_modular r0, r0  +1
    56'h18000080000001,  //  986  r0 = add_modular r0, r4  +1
    56'h18000000000001,  //  987  r0 = add_modular r0, r0  +1
    56'h18000080000001,  //  988  r0 = add_modular r0, r4  +1
    56'h18000000000001,  //  989  r0 = add_modular r0, r0  +1
    56'h18000000000001,  //  990  r0 = add_modular r0, r0  +1
    56'h18000080000001,  //  991  r0 = add_modular r0, r4  +1
    56'h18000000000000,  //  992  r0 = add_modular r0, r0
    56'h0b000000000000,  //  993  r0 = move random
    56'h18000080000000,  //  994  r0 = add_modular r0, r4
    56'h11800000002340,  //  995  r0 = add r0, #1
    56'h18020000000001,  //  996  r1 = add_modular r0, r0  +1
    56'h18020820000000,  //  997  r1 = add_modular r1, r1
    56'h0b020000000000,  //  998  r1 = move random
    56'h18020880000000,  //  999  r1 = add_modular r1, r4
    56'h11820800002340,  // 1000  r1 = add r1, #1
    56'h18040820000001,  // 1001  r2 = add_modular r1, r1  +1
    56'h18041040000000,  // 1002  r2 = add_modular r2, r2
    56'h0b040000000000,  // 1003  r2 = move random
    56'h18041040000000,  // 1004  r2 = add_modular r2, r2
    56'h11841000002340,  // 1005  r2 = add r2, #1
    56'h18061040000001,  // 1006  r3 = add_modular r2, r2  +1
    56'h18001860000000,  // 1007  r0 = add_modular r3, r3
    56'h8c020020000000,  // 1008  r1 = multiply_folded r0, r1
    56'h18000000000000,  // 1009  r0 = add_modular r0, r0
    56'h0b000000000000,  // 1010  r0 = move random
    56'h180a0080000000,  // 1011  r5 = add_modular r0, r4
    56'h50000000005a07,  // 1012  loaded = load ladder_u  +7
    56'h8c0c0840000000,  // 1013  r6 = multiply_folded r1, r2
    56'h0a800000000000,  // 1014  r0 = move loaded
    56'h11800000002340,  // 1015  r0 = add r0, #1
    56'h8d800000002340,  // 1016  r0 = multiply_folded r0, #1
    56'h0b020000000001,  // 1017  r1 = move random  +1
    56'h11820800002341,  // 1018  r1 = add r1, #1  +1
    56'h8c000020000001,  // 1019  r0 = multiply_folded r0, r1  +1
    56'h8c100080000000,  // 1020  r8 = multiply_folded r0, r4
    56'h0b000000000000,  // 1021  r0 = move random
    56'h098e00000021c0,  // 1022  r7 = move #0
    56'h58020000006700   // 1023  c1 = count 412
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h11820000002341,  // 1024  r1 = add r0, #1  +1
    56'h8c000020000006,  // 1025  r0 = multiply_folded r0, r1  +6
    56'h8c124000000000,  // 1026  r9 = multiply_folded r8, r0
    56'h8c140080000006,  // 1027  r10 = multiply_folded r0, r4  +6
    56'h800008000ba902,  // 1028  choice = start_shuffle c1, blinded, 4  +2
    56'h880008000ba8c2,  // 1029  choice = flip_shuffle c1, blinded, 3  +2
    56'h180030e0400000,  // 1030  ~r0 = add_modular r6, r7
    56'h1c0430e0400000,  // 1031  ~r2 = subtract_modular r6, r7
    56'h18024940400000,  // 1032  ~r1 = add_modular r9, r10
    56'h1c064940400002,  // 1033  ~r3 = subtract_modular r9, r10  +2
    56'h90000001800000,  // 1034  r0 = square_folded ~r0
    56'h90021041800000,  // 1035  r1 = square_folded ~r2
    56'h8c041801800001,  // 1036  r2 = multiply_folded ~r3, ~r0  +1
    56'h8c060841800003,  // 1037  r3 = multiply_folded ~r1, ~r2  +3
    56'h1c000020000000,  // 1038  r0 = subtract_modular r0, r1
    56'h8c040080000000,  // 1039  r2 = multiply_folded r0, r4
    56'h8c0200a0000000,  // 1040  r1 = multiply_folded r0, r5
    56'h18041060000000,  // 1041  r2 = add_modular r2, r3
    56'h1c041060000000,  // 1042  r2 = subtract_modular r2, r3
    56'h90001040000000,  // 1043  r0 = square_folded r2
    56'h90001040000001,  // 1044  r0 = square_folded r2  +1
    56'h8c0c1020000000,  // 1045  r6 = multiply_folded r2, r1
    56'h18021020000001,  // 1046  r1 = add_modular r2, r1  +1
    56'h8c0e0020000000,  // 1047  r7 = multiply_folded r0, r1
    56'h8c120080000000,  // 1048  r9 = multiply_folded r0, r4
    56'h8c144000000000,  // 1049  r10 = multiply_folded r8, r0
    56'h60000820010101,  // 1050  loop c1 to 1028  +1
    56'h00000000000003,  // 1051  nop  +3
    56'h800000000ba8c0,  // 1052  choice = start_shuffle blinded, 3
    56'h0b000000000001,  // 1053  r0 = move random  +1
    56'h11800000002341,  // 1054  r0 = add r0, #1  +1
    56'h8c003000400000,  // 1055  ~r0 = multiply_folded r6, r0
    56'h8c024800400000,  // 1056  ~r1 = multiply_folded r9, r0
    56'h8c043800400000,  // 1057  ~r2 = multiply_folded r7, r0
    56'h8c065000400000,  // 1058  ~r3 = multiply_folded r10, r0
    56'h0b0c0000000004,  // 1059  r6 = move random  +4
    56'h118c3000002341,  // 1060  r6 = add r6, #1  +1
    56'h8c0600c0800000,  // 1061  r3 = multiply_folded ~r0, r6
    56'h8c0c10c0800000,  // 1062  r6 = multiply_folded ~r2, r6
    56'h8c0e08c0800000,  // 1063  r7 = multiply_folded ~r1, r6
    56'h8c1218c0800005,  // 1064  r9 = multiply_folded ~r3, r6  +5
    56'h08040060000000,  // 1065  r2 = move r3
    56'h081400c0000001,  // 1066  r10 = move r6  +1
    56'h6c000800043cc1,  // 1067  call times_cofactor  +1
    56'h08160020000000,  // 1068  r11 = move r1
    56'h099800000021c0,  // 1069  r12 = move #0
    56'h099a0000002340,  // 1070  r13 = move #1
    56'h58020000003f00,  // 1071  c1 = count 252
    56'h30006800000000,  // 1072  divider = divide r13, r0
    56'h00000000000004,  // 1073  nop  +4
    56'h60000860010c41,  // 1074  loop c1 to 1073  +1
    56'h00000000000000,  // 1075  nop
    56'h041a0000000000,  // 1076  r13 = quotient divider
    56'h8c1a18e0000000,  // 1077  r13 = multiply_folded r3, r7
    56'h08986982000000,  // 1078  r12 = move f1 ? r12 : r13
    56'h50000000005a07,  // 1079  loaded = load ladder_u  +7
    56'h8c1c3120000000,  // 1080  r14 = multiply_folded r6, r9
    56'h0a9c0000000000,  // 1081  r14 = move loaded
    56'h8c1e1920000000,  // 1082  r15 = multiply_folded r3, r9
    56'h8da07000002340,  // 1083  r16 = multiply_folded r14, #1
    56'h8c2230e0000002,  // 1084  r17 = multiply_folded r6, r7  +2
    56'h8c2469c0000002,  // 1085  r18 = multiply_folded r13, r14  +2
    56'h182469c0000000,  // 1086  r18 = add_modular r13, r14
    56'h18267a20000000   // 1087  r19 = add_modular r15, r17
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h38040060000000,  // 1088  f2 = test_zero r3
    56'h8c1a9260000000,  // 1089  r13 = multiply_folded r18, r19
    56'h8d9c90000025c0,  // 1090  r14 = multiply_folded r18, #973324
    56'h1c1a7a20000000,  // 1091  r13 = subtract_modular r15, r17
    56'h1c1a69c0000000,  // 1092  r13 = subtract_modular r13, r14
    56'h901c69a0000000,  // 1093  r14 = square_folded r13
    56'h901c69a0000000,  // 1094  r14 = square_folded r13
    56'h380600c0000001,  // 1095  f3 = test_zero r6  +1
    56'h181a69c0000000,  // 1096  r13 = add_modular r13, r14
    56'h44041060000200,  // 1097  f2 = logic f2, f3, 8
    56'h440410400000c0,  // 1098  f2 = logic f2, f2, 3
    56'h8c0e7200000000,  // 1099  r7 = multiply_folded r14, r16
    56'h380600e0000000,  // 1100  f3 = test_zero r7
    56'h38080120000002,  // 1101  f4 = test_zero r9  +2
    56'h44061880000200,  // 1102  f3 = logic f3, f4, 8
    56'h440618600000c0,  // 1103  f3 = logic f3, f3, 3
    56'h1c0e39a0000001,  // 1104  r7 = subtract_modular r7, r13  +1
    56'h1c0e39a0000001,  // 1105  r7 = subtract_modular r7, r13  +1
    56'h8c0e3a00000006,  // 1106  r7 = multiply_folded r7, r16  +6
    56'h180e39c0000001,  // 1107  r7 = add_modular r7, r14  +1
    56'h380800e0000000,  // 1108  f4 = test_zero r7
    56'h8d8e2000002601,  // 1109  r7 = multiply_folded r4, #121665  +1
    56'h44042040000200,  // 1110  f2 = logic f4, f2, 8
    56'h44041060000200,  // 1111  f2 = logic f2, f3, 8
    56'h50000000005a07,  // 1112  loaded = load ladder_u  +7
    56'h1c0a38a0000000,  // 1113  r5 = subtract_modular r7, r5
    56'h0a8a0000000000,  // 1114  r5 = move loaded
    56'h380600a0000000,  // 1115  f3 = test_zero r5
    56'h8d8a2800002346,  // 1116  r5 = multiply_folded r5, #1  +6
    56'h8c082880000006,  // 1117  r4 = multiply_folded r5, r4  +6
    56'h1c082100000001,  // 1118  r4 = subtract_modular r4, r8  +1
    56'h38080080000002,  // 1119  f4 = test_zero r4  +2
    56'h44062060000200,  // 1120  f3 = logic f4, f3, 8
    56'h44041060000200,  // 1121  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1122  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1123  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1124  report f2, 15
    56'h08040060000000,  // 1125  r2 = move r3
    56'h081400c0000001,  // 1126  r10 = move r6  +1
    56'h6c000800043cc1,  // 1127  call times_cofactor  +1
    56'h08000020000000,  // 1128  r0 = move r1
    56'h08020000000000,  // 1129  r1 = move r0
    56'h098400000021c0,  // 1130  r2 = move #0
    56'h08020160000000,  // 1131  r1 = move r11
    56'h08840842000000,  // 1132  r2 = move f1 ? r2 : r1
    56'h08060180000001,  // 1133  r3 = move r12  +1
    56'h6c000800044481,  // 1134  call _release  +1
    56'h70000000000001,  // 1135  return  +1
    // keygen
    56'h58020000000500,  // 1136  c1 = count 20
    56'h78000a2000002c,  // 1137  random = seed c1  +44
    56'h6c001000012e01,  // 1138  call scrub  +1
    56'h58020000000800,  // 1139  c1 = count 32
    56'h78000b00038002,  // 1140  key = refresh c1  +2
    56'h6c000800044a01,  // 1141  call _expand  +1
    56'h6c000800045541,  // 1142  call _share_key  +1
    56'h58020000000500,  // 1143  c1 = count 20
    56'h78000a00017002,  // 1144  factor = entropy c1  +2
    56'h500000000060c7,  // 1145  loaded = load key0  +7
    56'h00000000000000,  // 1146  nop
    56'h0ac00000000001,  // 1147  r32 = move loaded  +1
    56'h6c000800045e01,  // 1148  call bounded  +1
    56'h08040420000001,  // 1149  r2 = move r33  +1
    56'h6c000800046141,  // 1150  call _multiple_of_order  +1
    56'h50000000005d47   // 1151  loaded = load blinded  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h00000000000000,  // 1152  nop
    56'h0a800000000001,  // 1153  r0 = move loaded  +1
    56'h54000000004747,  // 1154  witness = store r0  +7
    56'h50000000005f45,  // 1155  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1156  nop
    56'h0a800000000001,  // 1157  r0 = move loaded  +1
    56'h54000000004945,  // 1158  witness = store r0, 8  +5
    56'h00000000000001,  // 1159  nop  +1
    56'h500000000060c7,  // 1160  loaded = load key0  +7
    56'h00000000000000,  // 1161  nop
    56'h0ac00000000001,  // 1162  r32 = move loaded  +1
    56'h6c000800045e01,  // 1163  call bounded  +1
    56'h08040420000001,  // 1164  r2 = move r33  +1
    56'h6c000800046141,  // 1165  call _multiple_of_order  +1
    56'h50000000005d47,  // 1166  loaded = load blinded  +7
    56'h00000000000000,  // 1167  nop
    56'h0a800000000000,  // 1168  r0 = move loaded
    56'h50000000004747,  // 1169  loaded = load witness  +7
    56'h00000000000000,  // 1170  nop
    56'h16800000000001,  // 1171  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1172  f1 = test_zero r0  +2
    56'h44020820000300,  // 1173  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1174  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1175  report f1, 15
    56'h50000000005f45,  // 1176  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1177  nop
    56'h0a800000000000,  // 1178  r0 = move loaded
    56'h50000000004945,  // 1179  loaded = load witness, 8  +5
    56'h00000000000000,  // 1180  nop
    56'h16800000000001,  // 1181  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1182  f1 = test_zero r0  +2
    56'h44020820000300,  // 1183  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1184  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1185  report f1, 15
    56'h6c001000012e01,  // 1186  call scrub  +1
    56'h500000000062c7,  // 1187  loaded = load key1  +7
    56'h00000000000000,  // 1188  nop
    56'h0a800000000001,  // 1189  r0 = move loaded  +1
    56'h540000000064c7,  // 1190  addend = store r0  +7
    56'h00000000000001,  // 1191  nop  +1
    56'h500000000062c7,  // 1192  loaded = load key1  +7
    56'h00000000000000,  // 1193  nop
    56'h0a800000000000,  // 1194  r0 = move loaded
    56'h500000000064c7,  // 1195  loaded = load addend  +7
    56'h00000000000000,  // 1196  nop
    56'h16800000000001,  // 1197  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1198  f1 = test_zero r0  +2
    56'h44020820000300,  // 1199  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1200  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1201  report f1, 15
    56'h6c000800046bc1,  // 1202  call _finish_multiple  +1
    56'h08000000000000,  // 1203  r0 = move r0
    56'h08020020000000,  // 1204  r1 = move r1
    56'h08040040000001,  // 1205  r2 = move r2  +1
    56'h6c00180004c281,  // 1206  call _release_key  +1
    56'h70000000000001,  // 1207  return  +1
    // scrub
    56'h098000000021c0,  // 1208  r0 = move #0
    56'h098200000021c0,  // 1209  r1 = move #0
    56'h098400000021c0,  // 1210  r2 = move #0
    56'h098600000021c0,  // 1211  r3 = move #0
    56'h098800000021c0,  // 1212  r4 = move #0
    56'h098a00000021c0,  // 1213  r5 = move #0
    56'h098c00000021c0,  // 1214  r6 = move #0
    56'h098e00000021c0   // 1215  r7 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h099000000021c0,  // 1216  r8 = move #0
    56'h099200000021c0,  // 1217  r9 = move #0
    56'h099400000021c0,  // 1218  r10 = move #0
    56'h099600000021c0,  // 1219  r11 = move #0
    56'h099800000021c0,  // 1220  r12 = move #0
    56'h099a00000021c0,  // 1221  r13 = move #0
    56'h099c00000021c0,  // 1222  r14 = move #0
    56'h099e00000021c0,  // 1223  r15 = move #0
    56'h09a000000021c0,  // 1224  r16 = move #0
    56'h09a200000021c0,  // 1225  r17 = move #0
    56'h09a400000021c0,  // 1226  r18 = move #0
    56'h09a600000021c0,  // 1227  r19 = move #0
    56'h09a800000021c0,  // 1228  r20 = move #0
    56'h09aa00000021c0,  // 1229  r21 = move #0
    56'h09ac00000021c0,  // 1230  r22 = move #0
    56'h09ae00000021c0,  // 1231  r23 = move #0
    56'h09b000000021c0,  // 1232  r24 = move #0
    56'h09b200000021c0,  // 1233  r25 = move #0
    56'h09b400000021c0,  // 1234  r26 = move #0
    56'h09b600000021c0,  // 1235  r27 = move #0
    56'h09b800000021c0,  // 1236  r28 = move #0
    56'h09ba00000021c0,  // 1237  r29 = move #0
    56'h09bc00000021c0,  // 1238  r30 = move #0
    56'h09be00000021c0,  // 1239  r31 = move #0
    56'h09c000000021c0,  // 1240  r32 = move #0
    56'h09c200000021c0,  // 1241  r33 = move #0
    56'h09c400000021c0,  // 1242  r34 = move #0
    56'h09c600000021c0,  // 1243  r35 = move #0
    56'h09c800000021c0,  // 1244  r36 = move #0
    56'h09ca00000021c0,  // 1245  r37 = move #0
    56'h09cc00000021c0,  // 1246  r38 = move #0
    56'h09ce00000021c0,  // 1247  r39 = move #0
    56'h09d000000021c0,  // 1248  r40 = move #0
    56'h09d200000021c0,  // 1249  r41 = move #0
    56'h09d400000021c0,  // 1250  r42 = move #0
    56'h09d600000021c0,  // 1251  r43 = move #0
    56'h09d800000021c0,  // 1252  r44 = move #0
    56'h09da00000021c0,  // 1253  r45 = move #0
    56'h09dc00000021c0,  // 1254  r46 = move #0
    56'h09de00000021c0,  // 1255  r47 = move #0
    56'h09e000000021c0,  // 1256  r48 = move #0
    56'h09e200000021c0,  // 1257  r49 = move #0
    56'h09e400000021c0,  // 1258  r50 = move #0
    56'h09e600000021c0,  // 1259  r51 = move #0
    56'h09e800000021c0,  // 1260  r52 = move #0
    56'h09ea00000021c0,  // 1261  r53 = move #0
    56'h09ec00000021c0,  // 1262  r54 = move #0
    56'h09ee00000021c0,  // 1263  r55 = move #0
    56'h09f000000021c0,  // 1264  r56 = move #0
    56'h09f200000021c0,  // 1265  r57 = move #0
    56'h09f400000021c0,  // 1266  r58 = move #0
    56'h09f600000021c0,  // 1267  r59 = move #0
    56'h09f800000021c0,  // 1268  r60 = move #0
    56'h09fa00000021c0,  // 1269  r61 = move #0
    56'h09fc00000021c0,  // 1270  r62 = move #0
    56'h09fe00000021c0,  // 1271  r63 = move #0
    56'h44020000000000,  // 1272  f1 = logic
    56'h44040000000000,  // 1273  f2 = logic
    56'h44060000000000,  // 1274  f3 = logic
    56'h44080000000000,  // 1275  f4 = logic
    56'h440a0000000000,  // 1276  f5 = logic
    56'h440c0000000000,  // 1277  f6 = logic
    56'h440e0000000000,  // 1278  f7 = logic
    56'h44100000000000   // 1279  f8 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h44120000000000,  // 1280  f9 = logic
    56'h44140000000000,  // 1281  f10 = logic
    56'h44160000000000,  // 1282  f11 = logic
    56'h44180000000000,  // 1283  f12 = logic
    56'h441a0000000000,  // 1284  f13 = logic
    56'h441c0000000000,  // 1285  f14 = logic
    56'h441e0000000000,  // 1286  f15 = logic
    56'h48000000000000,  // 1287  index = start_index
    56'h54000000004748,  // 1288  witness = store r0  +8
    56'h2c000000000000,  // 1289  set_modulus r0, r0
    56'h54000000004988,  // 1290  witness = store r0, 9  +8
    56'h00000000000000,  // 1291  nop
    56'h54000000004bc8,  // 1292  witness = store r0, 18  +8
    56'h00000000000000,  // 1293  nop
    56'h54000000004e06,  // 1294  witness = store r0, 27  +6
    56'h54000000007bc8,  // 1295  wide = store r0  +8
    56'h50000000004740,  // 1296  loaded = load witness
    56'h54000000007e06,  // 1297  wide = store r0, 9  +6
    56'h5400000000a4c8,  // 1298  folded = store r0  +8
    56'h00000000000000,  // 1299  nop
    56'h5400000000a708,  // 1300  folded = store r0, 9  +8
    56'h00000000000000,  // 1301  nop
    56'h5400000000a940,  // 1302  folded = store r0, 18
    56'h00000000000001,  // 1303  nop  +1
    56'h30000000000000,  // 1304  divider = divide r0, r0
    56'h04020000000000,  // 1305  r1 = quotient divider
    56'h20020000000000,  // 1306  r1 = multiply r0, r0
    56'h24020000000000,  // 1307  r1 = multiply_short r0, r0
    56'h28020000000008,  // 1308  r1 = square r0  +8
    56'h8c020000000000,  // 1309  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 1310  r1 = square_folded r0  +5
    56'h098200000021cf,  // 1311  r1 = move #0  +15
    56'h70001000000001,  // 1312  return  +1
    // _sign
    56'h6c0008000190c1,  // 1313  call prepare  +1
    56'h6c00180004ca81,  // 1314  call _hash_nonce  +1
    56'h6c00100004d841,  // 1315  call _draw_mask  +1
    56'h6c00100004db81,  // 1316  call _masked_residue  +1
    56'h09800000002641,  // 1317  r0 = move constant[153]  +1
    56'h14000440000001,  // 1318  r0 = subtract r0, r34  +1
    56'h540000000068c7,  // 1319  nonce0 = store r0  +7
    56'h00000000000001,  // 1320  nop  +1
    56'h6c00100004db81,  // 1321  call _masked_residue  +1
    56'h09800000002641,  // 1322  r0 = move constant[153]  +1
    56'h14000440000000,  // 1323  r0 = subtract r0, r34
    56'h500000000068c7,  // 1324  loaded = load nonce0  +7
    56'h00000000000000,  // 1325  nop
    56'h16800000000001,  // 1326  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1327  f1 = test_zero r0  +2
    56'h44020820000300,  // 1328  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1329  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1330  report f1, 15
    56'h6c001000012e01,  // 1331  call scrub  +1
    56'h58020000001300,  // 1332  c1 = count 76
    56'h78000b4001ab02,  // 1333  masked = add_shares c1  +2
    56'h6c00100004db81,  // 1334  call _masked_residue  +1
    56'h54000440006f87,  // 1335  nonce1 = store r34  +7
    56'h00000000000001,  // 1336  nop  +1
    56'h6c00100004db81,  // 1337  call _masked_residue  +1
    56'h08000440000000,  // 1338  r0 = move r34
    56'h50000000006f87,  // 1339  loaded = load nonce1  +7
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
    56'h6c001000012e01,  // 1346  call scrub  +1
    56'h58020000000500,  // 1347  c1 = count 20
    56'h78000a00017002,  // 1348  factor = entropy c1  +2
    56'h500000000068c7,  // 1349  loaded = load nonce0  +7
    56'h00000000000000,  // 1350  nop
    56'h0ac00000000001,  // 1351  r32 = move loaded  +1
    56'h6c000800045e01,  // 1352  call bounded  +1
    56'h08040420000001,  // 1353  r2 = move r33  +1
    56'h6c000800046141,  // 1354  call _multiple_of_order  +1
    56'h50000000005d47,  // 1355  loaded = load blinded  +7
    56'h00000000000000,  // 1356  nop
    56'h0a800000000001,  // 1357  r0 = move loaded  +1
    56'h54000000004747,  // 1358  witness = store r0  +7
    56'h50000000005f45,  // 1359  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1360  nop
    56'h0a800000000001,  // 1361  r0 = move loaded  +1
    56'h54000000004945,  // 1362  witness = store r0, 8  +5
    56'h00000000000001,  // 1363  nop  +1
    56'h500000000068c7,  // 1364  loaded = load nonce0  +7
    56'h00000000000000,  // 1365  nop
    56'h0ac00000000001,  // 1366  r32 = move loaded  +1
    56'h6c000800045e01,  // 1367  call bounded  +1
    56'h08040420000001,  // 1368  r2 = move r33  +1
    56'h6c000800046141,  // 1369  call _multiple_of_order  +1
    56'h50000000005d47,  // 1370  loaded = load blinded  +7
    56'h00000000000000,  // 1371  nop
    56'h0a800000000000,  // 1372  r0 = move loaded
    56'h50000000004747,  // 1373  loaded = load witness  +7
    56'h00000000000000,  // 1374  nop
    56'h16800000000001,  // 1375  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1376  f1 = test_zero r0  +2
    56'h44020820000300,  // 1377  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1378  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1379  report f1, 15
    56'h50000000005f45,  // 1380  loaded = load blinded, 8  +5
    56'h00000000000000,  // 1381  nop
    56'h0a800000000000,  // 1382  r0 = move loaded
    56'h50000000004945,  // 1383  loaded = load witness, 8  +5
    56'h00000000000000,  // 1384  nop
    56'h16800000000001,  // 1385  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1386  f1 = test_zero r0  +2
    56'h44020820000300,  // 1387  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1388  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1389  report f1, 15
    56'h6c001000012e01,  // 1390  call scrub  +1
    56'h50000000006f87,  // 1391  loaded = load nonce1  +7
    56'h00000000000000,  // 1392  nop
    56'h0a800000000001,  // 1393  r0 = move loaded  +1
    56'h540000000064c7,  // 1394  addend = store r0  +7
    56'h00000000000001,  // 1395  nop  +1
    56'h50000000006f87,  // 1396  loaded = load nonce1  +7
    56'h00000000000000,  // 1397  nop
    56'h0a800000000000,  // 1398  r0 = move loaded
    56'h500000000064c7,  // 1399  loaded = load addend  +7
    56'h00000000000000,  // 1400  nop
    56'h16800000000001,  // 1401  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1402  f1 = test_zero r0  +2
    56'h44020820000300,  // 1403  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1404  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1405  report f1, 15
    56'h6c000800046bc1,  // 1406  call _finish_multiple  +1
    56'h08000000000000   // 1407  r0 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h08020020000000,  // 1408  r1 = move r1
    56'h08040040000001,  // 1409  r2 = move r2  +1
    56'h6c00080004e301,  // 1410  call _publish  +1
    56'h6c00180004f441,  // 1411  call _hash_challenge  +1
    56'h6c00100004d841,  // 1412  call _draw_mask  +1
    56'h6c00100004db81,  // 1413  call _masked_residue  +1
    56'h09800000002641,  // 1414  r0 = move constant[153]  +1
    56'h14000440000001,  // 1415  r0 = subtract r0, r34  +1
    56'h54000000007187,  // 1416  challenge0 = store r0  +7
    56'h00000000000001,  // 1417  nop  +1
    56'h6c00100004db81,  // 1418  call _masked_residue  +1
    56'h09800000002641,  // 1419  r0 = move constant[153]  +1
    56'h14000440000000,  // 1420  r0 = subtract r0, r34
    56'h50000000007187,  // 1421  loaded = load challenge0  +7
    56'h00000000000000,  // 1422  nop
    56'h16800000000001,  // 1423  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1424  f1 = test_zero r0  +2
    56'h44020820000300,  // 1425  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1426  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1427  report f1, 15
    56'h6c001000012e01,  // 1428  call scrub  +1
    56'h58020000001300,  // 1429  c1 = count 76
    56'h78000b4001ab02,  // 1430  masked = add_shares c1  +2
    56'h6c00100004db81,  // 1431  call _masked_residue  +1
    56'h54000440007387,  // 1432  challenge1 = store r34  +7
    56'h00000000000001,  // 1433  nop  +1
    56'h6c00100004db81,  // 1434  call _masked_residue  +1
    56'h08000440000000,  // 1435  r0 = move r34
    56'h50000000007387,  // 1436  loaded = load challenge1  +7
    56'h00000000000000,  // 1437  nop
    56'h16800000000001,  // 1438  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1439  f1 = test_zero r0  +2
    56'h44020820000300,  // 1440  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1441  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1442  report f1, 15
    56'h6c001000012e01,  // 1443  call scrub  +1
    56'h6c000800045541,  // 1444  call _share_key  +1
    56'h50000000007187,  // 1445  loaded = load challenge0  +7
    56'h00000000000000,  // 1446  nop
    56'h0a840000000000,  // 1447  r2 = move loaded
    56'h500000000060c7,  // 1448  loaded = load key0  +7
    56'h00000000000000,  // 1449  nop
    56'h0a860000000000,  // 1450  r3 = move loaded
    56'h500000000068c7,  // 1451  loaded = load nonce0  +7
    56'h00000000000000,  // 1452  nop
    56'h0ac00000000001,  // 1453  r32 = move loaded  +1
    56'h6c000800045e01,  // 1454  call bounded  +1
    56'h08080420000000,  // 1455  r4 = move r33
    56'h08060040000000,  // 1456  r3 = move r2
    56'h080a0060000001,  // 1457  r5 = move r3  +1
    56'h6c000800050cc1,  // 1458  call multiply_add  +1
    56'h54000040007587,  // 1459  sum0 = store r2  +7
    56'h00000000000001,  // 1460  nop  +1
    56'h50000000007187,  // 1461  loaded = load challenge0  +7
    56'h00000000000000,  // 1462  nop
    56'h0a8c0000000000,  // 1463  r6 = move loaded
    56'h500000000060c7,  // 1464  loaded = load key0  +7
    56'h00000000000000,  // 1465  nop
    56'h0a8e0000000000,  // 1466  r7 = move loaded
    56'h500000000068c7,  // 1467  loaded = load nonce0  +7
    56'h00000000000000,  // 1468  nop
    56'h0ac00000000001,  // 1469  r32 = move loaded  +1
    56'h6c000800045e01,  // 1470  call bounded  +1
    56'h08080420000000   // 1471  r4 = move r33
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h080600c0000000,  // 1472  r3 = move r6
    56'h080a00e0000001,  // 1473  r5 = move r7  +1
    56'h6c000800050cc1,  // 1474  call multiply_add  +1
    56'h08000040000000,  // 1475  r0 = move r2
    56'h50000000007587,  // 1476  loaded = load sum0  +7
    56'h00000000000000,  // 1477  nop
    56'h16800000000001,  // 1478  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1479  f1 = test_zero r0  +2
    56'h44020820000300,  // 1480  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1481  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1482  report f1, 15
    56'h6c001000012e01,  // 1483  call scrub  +1
    56'h50000000007187,  // 1484  loaded = load challenge0  +7
    56'h00000000000000,  // 1485  nop
    56'h0a8c0000000000,  // 1486  r6 = move loaded
    56'h500000000062c7,  // 1487  loaded = load key1  +7
    56'h00000000000000,  // 1488  nop
    56'h0a8e0000000000,  // 1489  r7 = move loaded
    56'h50000000007587,  // 1490  loaded = load sum0  +7
    56'h00000000000000,  // 1491  nop
    56'h0ac00000000001,  // 1492  r32 = move loaded  +1
    56'h6c000800045e01,  // 1493  call bounded  +1
    56'h08080420000000,  // 1494  r4 = move r33
    56'h080600c0000000,  // 1495  r3 = move r6
    56'h080a00e0000001,  // 1496  r5 = move r7  +1
    56'h6c000800050cc1,  // 1497  call multiply_add  +1
    56'h54000040007787,  // 1498  sum1 = store r2  +7
    56'h00000000000001,  // 1499  nop  +1
    56'h50000000007187,  // 1500  loaded = load challenge0  +7
    56'h00000000000000,  // 1501  nop
    56'h0a8c0000000000,  // 1502  r6 = move loaded
    56'h500000000062c7,  // 1503  loaded = load key1  +7
    56'h00000000000000,  // 1504  nop
    56'h0a8e0000000000,  // 1505  r7 = move loaded
    56'h50000000007587,  // 1506  loaded = load sum0  +7
    56'h00000000000000,  // 1507  nop
    56'h0ac00000000001,  // 1508  r32 = move loaded  +1
    56'h6c000800045e01,  // 1509  call bounded  +1
    56'h08080420000000,  // 1510  r4 = move r33
    56'h080600c0000000,  // 1511  r3 = move r6
    56'h080a00e0000001,  // 1512  r5 = move r7  +1
    56'h6c000800050cc1,  // 1513  call multiply_add  +1
    56'h08000040000000,  // 1514  r0 = move r2
    56'h50000000007787,  // 1515  loaded = load sum1  +7
    56'h00000000000000,  // 1516  nop
    56'h16800000000001,  // 1517  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1518  f1 = test_zero r0  +2
    56'h44020820000300,  // 1519  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1520  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1521  report f1, 15
    56'h6c001000012e01,  // 1522  call scrub  +1
    56'h50000000007387,  // 1523  loaded = load challenge1  +7
    56'h00000000000000,  // 1524  nop
    56'h0a8c0000000000,  // 1525  r6 = move loaded
    56'h500000000060c7,  // 1526  loaded = load key0  +7
    56'h00000000000000,  // 1527  nop
    56'h0a8e0000000000,  // 1528  r7 = move loaded
    56'h50000000007787,  // 1529  loaded = load sum1  +7
    56'h00000000000000,  // 1530  nop
    56'h0ac00000000001,  // 1531  r32 = move loaded  +1
    56'h6c000800045e01,  // 1532  call bounded  +1
    56'h08080420000000,  // 1533  r4 = move r33
    56'h080600c0000000,  // 1534  r3 = move r6
    56'h080a00e0000001   // 1535  r5 = move r7  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h6c000800050cc1,  // 1536  call multiply_add  +1
    56'h54000040007587,  // 1537  sum0 = store r2  +7
    56'h00000000000001,  // 1538  nop  +1
    56'h50000000007387,  // 1539  loaded = load challenge1  +7
    56'h00000000000000,  // 1540  nop
    56'h0a8c0000000000,  // 1541  r6 = move loaded
    56'h500000000060c7,  // 1542  loaded = load key0  +7
    56'h00000000000000,  // 1543  nop
    56'h0a8e0000000000,  // 1544  r7 = move loaded
    56'h50000000007787,  // 1545  loaded = load sum1  +7
    56'h00000000000000,  // 1546  nop
    56'h0ac00000000001,  // 1547  r32 = move loaded  +1
    56'h6c000800045e01,  // 1548  call bounded  +1
    56'h08080420000000,  // 1549  r4 = move r33
    56'h080600c0000000,  // 1550  r3 = move r6
    56'h080a00e0000001,  // 1551  r5 = move r7  +1
    56'h6c000800050cc1,  // 1552  call multiply_add  +1
    56'h08000040000000,  // 1553  r0 = move r2
    56'h50000000007587,  // 1554  loaded = load sum0  +7
    56'h00000000000000,  // 1555  nop
    56'h16800000000001,  // 1556  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1557  f1 = test_zero r0  +2
    56'h44020820000300,  // 1558  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1559  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1560  report f1, 15
    56'h6c001000012e01,  // 1561  call scrub  +1
    56'h50000000007387,  // 1562  loaded = load challenge1  +7
    56'h00000000000000,  // 1563  nop
    56'h0a8c0000000000,  // 1564  r6 = move loaded
    56'h500000000062c7,  // 1565  loaded = load key1  +7
    56'h00000000000000,  // 1566  nop
    56'h0a8e0000000000,  // 1567  r7 = move loaded
    56'h50000000007587,  // 1568  loaded = load sum0  +7
    56'h00000000000000,  // 1569  nop
    56'h0ac00000000001,  // 1570  r32 = move loaded  +1
    56'h6c000800045e01,  // 1571  call bounded  +1
    56'h08080420000000,  // 1572  r4 = move r33
    56'h080600c0000000,  // 1573  r3 = move r6
    56'h080a00e0000001,  // 1574  r5 = move r7  +1
    56'h6c000800050cc1,  // 1575  call multiply_add  +1
    56'h54000040007787,  // 1576  sum1 = store r2  +7
    56'h00000000000001,  // 1577  nop  +1
    56'h50000000007387,  // 1578  loaded = load challenge1  +7
    56'h00000000000000,  // 1579  nop
    56'h0a8c0000000000,  // 1580  r6 = move loaded
    56'h500000000062c7,  // 1581  loaded = load key1  +7
    56'h00000000000000,  // 1582  nop
    56'h0a8e0000000000,  // 1583  r7 = move loaded
    56'h50000000007587,  // 1584  loaded = load sum0  +7
    56'h00000000000000,  // 1585  nop
    56'h0ac00000000001,  // 1586  r32 = move loaded  +1
    56'h6c000800045e01,  // 1587  call bounded  +1
    56'h08080420000000,  // 1588  r4 = move r33
    56'h080600c0000000,  // 1589  r3 = move r6
    56'h080a00e0000001,  // 1590  r5 = move r7  +1
    56'h6c000800050cc1,  // 1591  call multiply_add  +1
    56'h08000040000000,  // 1592  r0 = move r2
    56'h50000000007787,  // 1593  loaded = load sum1  +7
    56'h00000000000000,  // 1594  nop
    56'h16800000000001,  // 1595  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1596  f1 = test_zero r0  +2
    56'h44020820000300,  // 1597  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1598  f1 = logic f1, f1, 3
    56'h740000020003c0   // 1599  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h6c001000012e01,  // 1600  call scrub  +1
    56'h6c001000050e81,  // 1601  call _release_signature  +1
    56'h70000000000001,  // 1602  return  +1
    // prepare
    56'h50000000001a40,  // 1603  loaded = load operand3
    56'h09800000002680,  // 1604  r0 = move #255
    56'h09800000002340,  // 1605  r0 = move #1
    56'h16820000000000,  // 1606  r1 = subtract r0, loaded
    56'h50000000001a80,  // 1607  loaded = load operand3, 1
    56'h34020020000000,  // 1608  f1 = test_negative r1
    56'h16800000000001,  // 1609  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1610  f2 = test_negative r0  +2
    56'h44020840000380,  // 1611  f1 = logic f1, f2, 14
    56'h50000000001a40,  // 1612  loaded = load operand3
    56'h09800000002680,  // 1613  r0 = move #255
    56'h09800000002340,  // 1614  r0 = move #1
    56'h16820000000000,  // 1615  r1 = subtract r0, loaded
    56'h50000000001a80,  // 1616  loaded = load operand3, 1
    56'h34040020000000,  // 1617  f2 = test_negative r1
    56'h16800000000001,  // 1618  r0 = subtract r0, loaded  +1
    56'h34060000000002,  // 1619  f3 = test_negative r0  +2
    56'h44041060000380,  // 1620  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1621  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1622  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1623  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1624  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1625  report f2, 15
    56'h68000002019741,  // 1626  skip to 1629 unless f1  +1
    56'h74000000000200,  // 1627  report 8
    56'h7c000000000000,  // 1628  halt
    56'h098000000026c1,  // 1629  r0 = move constant[155]  +1
    56'h54000000007987,  // 1630  label = store r0  +7
    56'h00000000000001,  // 1631  nop  +1
    56'h098000000026c0,  // 1632  r0 = move constant[155]
    56'h50000000007987,  // 1633  loaded = load label  +7
    56'h00000000000000,  // 1634  nop
    56'h16800000000001,  // 1635  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1636  f1 = test_zero r0  +2
    56'h44020820000300,  // 1637  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1638  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1639  report f1, 15
    56'h50000000001a41,  // 1640  loaded = load operand3  +1
    56'h098000000021c0,  // 1641  r0 = move #0
    56'h0a820000000000,  // 1642  r1 = move loaded
    56'h09820000002340,  // 1643  r1 = move #1
    56'h38020020000002,  // 1644  f1 = test_zero r1  +2
    56'h54800802007b80,  // 1645  has_prefix = store f1 ? r0 : r1
    56'h00000000000001,  // 1646  nop  +1
    56'h50000000001a41,  // 1647  loaded = load operand3  +1
    56'h098000000021c0,  // 1648  r0 = move #0
    56'h0a820000000000,  // 1649  r1 = move loaded
    56'h09820000002340,  // 1650  r1 = move #1
    56'h38020020000000,  // 1651  f1 = test_zero r1
    56'h50000000007b80,  // 1652  loaded = load has_prefix
    56'h00000000000000,  // 1653  nop
    56'h08800802000001,  // 1654  r0 = move f1 ? r0 : r1  +1
    56'h16800000000001,  // 1655  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1656  f1 = test_zero r0  +2
    56'h44020820000300,  // 1657  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1658  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1659  report f1, 15
    56'h40020000035002,  // 1660  f1 = test_bit operand3, 32  +2
    56'h6800000201a681,  // 1661  skip to 1690 unless f1  +1
    56'h58020000001000,  // 1662  c1 = count 64
    56'h78000c00000002   // 1663  sha2_begin c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h78000000000002,  // 1664  receive  +2
    56'h50000000000400,  // 1665  loaded = load chunk_length
    56'h09800000002301,  // 1666  r0 = move #256  +1
    56'h16800000000001,  // 1667  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1668  f1 = test_negative r0  +2
    56'h50000000000400,  // 1669  loaded = load chunk_length
    56'h09800000002301,  // 1670  r0 = move #256  +1
    56'h16800000000001,  // 1671  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1672  f2 = test_negative r0  +2
    56'h44040840000180,  // 1673  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1674  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1675  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1676  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1677  report f2, 15
    56'h6800000201a441,  // 1678  skip to 1681 unless f1  +1
    56'h74000000000200,  // 1679  report 8
    56'h7c000000000000,  // 1680  halt
    56'h40020000008200,  // 1681  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 1682  loaded = load chunk_length
    56'h00000000000000,  // 1683  nop
    56'h440208200000c0,  // 1684  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1685  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1686  sha2_absorb c1, chunk0  +2
    56'h6800000201a001,  // 1687  skip to 1664 unless f1  +1
    56'h58020000001000,  // 1688  c1 = count 64
    56'h78000ca000c302,  // 1689  prehash = sha2_finish c1  +2
    56'h70000800000001,  // 1690  return  +1
    // begin_hash
    56'h58020000001000,  // 1691  c1 = count 64
    56'h78000c00000002,  // 1692  sha2_begin c1  +2
    56'h400200000f7002,  // 1693  f1 = test_bit has_prefix  +2
    56'h6800000201aa41,  // 1694  skip to 1705 unless f1  +1
    56'h58020000000800,  // 1695  c1 = count 32
    56'h78000c2001e602,  // 1696  sha2_absorb c1, label  +2
    56'h58020000000040,  // 1697  c1 = count 1
    56'h78000c20006a02,  // 1698  sha2_absorb c1, operand3, 4  +2
    56'h58020000000040,  // 1699  c1 = count 1
    56'h78000c20006902,  // 1700  sha2_absorb c1, operand3  +2
    56'h50000000001a40,  // 1701  loaded = load operand3
    56'h00000000000000,  // 1702  nop
    56'h5e820000003fc2,  // 1703  c1 = count_from loaded, 255  +2
    56'h78000c20007102,  // 1704  sha2_absorb c1, operand4  +2
    56'h70000800000001,  // 1705  return  +1
    // decide
    56'h500000000034c7,  // 1706  loaded = load digest  +7
    56'h00000000000000,  // 1707  nop
    56'h0a800000000001,  // 1708  r0 = move loaded  +1
    56'h54000000007bc7,  // 1709  wide = store r0  +7
    56'h500000000036c7,  // 1710  loaded = load digest, 8  +7
    56'h00000000000000,  // 1711  nop
    56'h0a800000000001,  // 1712  r0 = move loaded  +1
    56'h54000000007dc7,  // 1713  wide = store r0, 8  +7
    56'h00000000000001,  // 1714  nop  +1
    56'h6c000800051a41,  // 1715  call reduce_wide  +1
    56'h08000000000000,  // 1716  r0 = move r0
    56'h50000000001847,  // 1717  loaded = load operand2  +7
    56'h00000000000000,  // 1718  nop
    56'h0a820000000001,  // 1719  r1 = move loaded  +1
    56'h15840800002641,  // 1720  r2 = subtract r1, constant[153]  +1
    56'h34040040000002,  // 1721  f2 = test_negative r2  +2
    56'h440410400000c0,  // 1722  f2 = logic f2, f2, 3
    56'h6800000401af81,  // 1723  skip to 1726 unless f2  +1
    56'h740000000001c0,  // 1724  report 7
    56'h7c000000000000,  // 1725  halt
    56'h09840000002541,  // 1726  r2 = move constant[149]  +1
    56'h2c001040000000   // 1727  set_modulus r2, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h50000000001447,  // 1728  loaded = load operand0  +7
    56'h400a000002c7c0,  // 1729  f5 = test_bit operand0, 255
    56'h0a840000000000,  // 1730  r2 = move loaded
    56'h400600000307c0,  // 1731  f3 = test_bit operand1, 255
    56'h15861000002001,  // 1732  r3 = subtract r2, constant[128]  +1
    56'h34040060000000,  // 1733  f2 = test_negative r3
    56'h09880000002341,  // 1734  r4 = move #1  +1
    56'h08841844000001,  // 1735  r2 = move f2 ? r2 : r3  +1
    56'h8d841000002340,  // 1736  r2 = multiply_folded r2, #1
    56'h15841000002541,  // 1737  r2 = subtract r2, constant[149]  +1
    56'h34080040000000,  // 1738  f4 = test_negative r2
    56'h50000000001647,  // 1739  loaded = load operand1  +7
    56'h900e1040000000,  // 1740  r7 = square_folded r2
    56'h0a860000000000,  // 1741  r3 = move loaded
    56'h098a0000002340,  // 1742  r5 = move #1
    56'h158c1800002001,  // 1743  r6 = subtract r3, constant[128]  +1
    56'h340400c0000001,  // 1744  f2 = test_negative r6  +1
    56'h1c0620e0000000,  // 1745  r3 = subtract_modular r4, r7
    56'h08883064000000,  // 1746  r4 = move f2 ? r3 : r6
    56'h8d883800002700,  // 1747  r4 = multiply_folded r7, constant[156]
    56'h8dc02000002340,  // 1748  r32 = multiply_folded r4, #1
    56'h15882000002541,  // 1749  r4 = subtract r4, constant[149]  +1
    56'h34040080000002,  // 1750  f2 = test_negative r4  +2
    56'h19882000002340,  // 1751  r4 = add_modular r4, #1
    56'h900d0400000000,  // 1752  r6 = square_folded r32
    56'h8c0a1880000000,  // 1753  r5 = multiply_folded r3, r4
    56'h58020000000004,  // 1754  c1 = count  +4
    56'h1c0c28c0000000,  // 1755  r6 = subtract_modular r5, r6
    56'h8d8e3000002700,  // 1756  r7 = multiply_folded r6, constant[156]
    56'h900e28a0000005,  // 1757  r7 = square_folded r5  +5
    56'h198e3800002340,  // 1758  r7 = add_modular r7, #1
    56'h8c1038a0000000,  // 1759  r8 = multiply_folded r7, r5
    56'h8c1230e0000005,  // 1760  r9 = multiply_folded r6, r7  +5
    56'h90144100000000,  // 1761  r10 = square_folded r8
    56'h90164920000006,  // 1762  r11 = square_folded r9  +6
    56'h8c165920000006,  // 1763  r11 = multiply_folded r11, r9  +6
    56'h90185960000006,  // 1764  r12 = square_folded r11  +6
    56'h90145140000000,  // 1765  r10 = square_folded r10
    56'h90186180000003,  // 1766  r12 = square_folded r12  +3
    56'h6000082001b941,  // 1767  loop c1 to 1765  +1
    56'h00000000000000,  // 1768  nop
    56'h8c105100000000,  // 1769  r8 = multiply_folded r10, r8
    56'h8c106160000000,  // 1770  r8 = multiply_folded r12, r11
    56'h580200000000c4,  // 1771  c1 = count 3  +4
    56'h90104100000000,  // 1772  r8 = square_folded r8
    56'h90104100000005,  // 1773  r8 = square_folded r8  +5
    56'h8c1040a0000000,  // 1774  r8 = multiply_folded r8, r5
    56'h8c144120000005,  // 1775  r10 = multiply_folded r8, r9  +5
    56'h90164100000000,  // 1776  r11 = square_folded r8
    56'h90185140000006,  // 1777  r12 = square_folded r10  +6
    56'h90165960000000,  // 1778  r11 = square_folded r11
    56'h90186180000003,  // 1779  r12 = square_folded r12  +3
    56'h6000082001bc81,  // 1780  loop c1 to 1778  +1
    56'h00000000000000,  // 1781  nop
    56'h8c165900000000,  // 1782  r11 = multiply_folded r11, r8
    56'h8c166140000000,  // 1783  r11 = multiply_folded r12, r10
    56'h580200000000c4,  // 1784  c1 = count 3  +4
    56'h90165960000000,  // 1785  r11 = square_folded r11
    56'h90185960000006,  // 1786  r12 = square_folded r11  +6
    56'h90165960000000,  // 1787  r11 = square_folded r11
    56'h90186180000003,  // 1788  r12 = square_folded r12  +3
    56'h6000082001bec1,  // 1789  loop c1 to 1787  +1
    56'h00000000000000,  // 1790  nop
    56'h8c165900000000   // 1791  r11 = multiply_folded r11, r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h8c186140000000,  // 1792  r12 = multiply_folded r12, r10
    56'h58020000000344,  // 1793  c1 = count 13  +4
    56'h901a5960000000,  // 1794  r13 = square_folded r11
    56'h901c6180000006,  // 1795  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1796  r13 = square_folded r13
    56'h901c71c0000003,  // 1797  r14 = square_folded r14  +3
    56'h6000082001c101,  // 1798  loop c1 to 1796  +1
    56'h00000000000000,  // 1799  nop
    56'h8c166960000000,  // 1800  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 1801  r12 = multiply_folded r14, r12
    56'h58020000000704,  // 1802  c1 = count 28  +4
    56'h901a5960000000,  // 1803  r13 = square_folded r11
    56'h901c6180000006,  // 1804  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1805  r13 = square_folded r13
    56'h901c71c0000003,  // 1806  r14 = square_folded r14  +3
    56'h6000082001c341,  // 1807  loop c1 to 1805  +1
    56'h00000000000000,  // 1808  nop
    56'h8c166960000000,  // 1809  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 1810  r12 = multiply_folded r14, r12
    56'h58020000000e84,  // 1811  c1 = count 58  +4
    56'h901a5960000000,  // 1812  r13 = square_folded r11
    56'h901c6180000006,  // 1813  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 1814  r13 = square_folded r13
    56'h901c71c0000003,  // 1815  r14 = square_folded r14  +3
    56'h6000082001c581,  // 1816  loop c1 to 1814  +1
    56'h00000000000000,  // 1817  nop
    56'h8c166960000000,  // 1818  r11 = multiply_folded r13, r11
    56'h8c167180000000,  // 1819  r11 = multiply_folded r14, r12
    56'h580200000000c4,  // 1820  c1 = count 3  +4
    56'h90165960000000,  // 1821  r11 = square_folded r11
    56'h90185960000006,  // 1822  r12 = square_folded r11  +6
    56'h90165960000000,  // 1823  r11 = square_folded r11
    56'h90186180000003,  // 1824  r12 = square_folded r12  +3
    56'h6000082001c7c1,  // 1825  loop c1 to 1823  +1
    56'h00000000000000,  // 1826  nop
    56'h8c105900000000,  // 1827  r8 = multiply_folded r11, r8
    56'h8c146140000000,  // 1828  r10 = multiply_folded r12, r10
    56'h58020000001ec4,  // 1829  c1 = count 123  +4
    56'h90164100000000,  // 1830  r11 = square_folded r8
    56'h90185140000006,  // 1831  r12 = square_folded r10  +6
    56'h90165960000000,  // 1832  r11 = square_folded r11
    56'h90186180000003,  // 1833  r12 = square_folded r12  +3
    56'h6000082001ca01,  // 1834  loop c1 to 1832  +1
    56'h00000000000000,  // 1835  nop
    56'h8c105900000000,  // 1836  r8 = multiply_folded r11, r8
    56'h8c106140000000,  // 1837  r8 = multiply_folded r12, r10
    56'h58020000000004,  // 1838  c1 = count  +4
    56'h90104100000000,  // 1839  r8 = square_folded r8
    56'h90144100000006,  // 1840  r10 = square_folded r8  +6
    56'h90104100000000,  // 1841  r8 = square_folded r8
    56'h90145140000003,  // 1842  r10 = square_folded r10  +3
    56'h6000082001cc41,  // 1843  loop c1 to 1841  +1
    56'h00000000000000,  // 1844  nop
    56'h8c0a40a0000000,  // 1845  r5 = multiply_folded r8, r5
    56'h8c0a5120000005,  // 1846  r5 = multiply_folded r10, r9  +5
    56'h8c1018a0000006,  // 1847  r8 = multiply_folded r3, r5  +6
    56'h90124100000000,  // 1848  r9 = square_folded r8
    56'h8d924000002745,  // 1849  r9 = multiply_folded r8, constant[157]  +5
    56'h8c144880000006,  // 1850  r10 = multiply_folded r9, r4  +6
    56'h1c145060000001,  // 1851  r10 = subtract_modular r10, r3  +1
    56'h380c0140000000,  // 1852  f6 = test_zero r10
    56'h8c1030a0000001,  // 1853  r8 = multiply_folded r6, r5  +1
    56'h088a490c000001,  // 1854  r5 = move f6 ? r8 : r9  +1
    56'h8d942800002740   // 1855  r10 = multiply_folded r5, constant[157]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h901628a0000000,  // 1856  r11 = square_folded r5
    56'h941200a0000000,  // 1857  r9 = negate_modular r5
    56'h90084100000003,  // 1858  r4 = square_folded r8  +3
    56'h3c0c0140000000,  // 1859  f6 = test_odd r10
    56'h8c085880000000,  // 1860  r4 = multiply_folded r11, r4
    56'h380c0140000000,  // 1861  f6 = test_zero r10
    56'h440c30a0000180,  // 1862  f6 = logic f6, f5, 6
    56'h088a292c000000,  // 1863  r5 = move f6 ? r9 : r5
    56'h440a30a0000200,  // 1864  f5 = logic f6, f5, 8
    56'h440a28a00000c0,  // 1865  f5 = logic f5, f5, 3
    56'h8c0620e0000000,  // 1866  r3 = multiply_folded r4, r7
    56'h1c062060000000,  // 1867  r3 = subtract_modular r4, r3
    56'h8d864000002740,  // 1868  r3 = multiply_folded r8, constant[157]
    56'h380c0060000002,  // 1869  f6 = test_zero r3  +2
    56'h440820c0000200,  // 1870  f4 = logic f4, f6, 8
    56'h440820a0000200,  // 1871  f4 = logic f4, f5, 8
    56'h1c0818c0000001,  // 1872  r4 = subtract_modular r3, r6  +1
    56'h380a0080000002,  // 1873  f5 = test_zero r4  +2
    56'h0886190a000001,  // 1874  r3 = move f5 ? r8 : r3  +1
    56'h8d901800002740,  // 1875  r8 = multiply_folded r3, constant[157]
    56'h90121860000000,  // 1876  r9 = square_folded r3
    56'h94080060000004,  // 1877  r4 = negate_modular r3  +4
    56'h3c0a0100000000,  // 1878  f5 = test_odd r8
    56'h8c0648e0000000,  // 1879  r3 = multiply_folded r9, r7
    56'h380a0100000000,  // 1880  f5 = test_zero r8
    56'h440a2860000180,  // 1881  f5 = logic f5, f3, 6
    56'h08cc188a000000,  // 1882  r38 = move f5 ? r4 : r3
    56'h44062860000200,  // 1883  f3 = logic f5, f3, 8
    56'h440618600000c1,  // 1884  f3 = logic f3, f3, 3  +1
    56'h1c0618c0000001,  // 1885  r3 = subtract_modular r3, r6  +1
    56'h380a0060000002,  // 1886  f5 = test_zero r3  +2
    56'h440410a0000200,  // 1887  f2 = logic f2, f5, 8
    56'h44041060000200,  // 1888  f2 = logic f2, f3, 8
    56'h44042040000200,  // 1889  f2 = logic f4, f2, 8
    56'h440410400000c0,  // 1890  f2 = logic f2, f2, 3
    56'h6800000401d981,  // 1891  skip to 1894 unless f2  +1
    56'h740000000001c0,  // 1892  report 7
    56'h7c000000000000,  // 1893  halt
    56'h11800800002780,  // 1894  r0 = add r1, constant[158]
    56'h11820000002780,  // 1895  r1 = add r0, constant[158]
    56'h15860000002640,  // 1896  r3 = subtract r0, constant[153]
    56'h15880800002640,  // 1897  r4 = subtract r1, constant[153]
    56'h34040060000000,  // 1898  f2 = test_negative r3
    56'h34060080000000,  // 1899  f3 = test_negative r4
    56'h944e00a0000000,  // 1900  r39 = negate_modular r5
    56'h54801804007fc8,  // 1901  digits = store f2 ? r0 : r3  +8
    56'h54802026008208,  // 1902  other_digits = store f3 ? r1 : r4  +8
    56'h09d00000002340,  // 1903  r40 = move #1
    56'h08520040000001,  // 1904  r41 = move r2  +1
    56'h6c000800051d81,  // 1905  call doubled  +1
    56'h084e0420000000,  // 1906  r39 = move r33
    56'h08520440000000,  // 1907  r41 = move r34
    56'h08500460000001,  // 1908  r40 = move r35  +1
    56'h6c000800051d81,  // 1909  call doubled  +1
    56'h084e0420000000,  // 1910  r39 = move r33
    56'h08520440000000,  // 1911  r41 = move r34
    56'h08500460000001,  // 1912  r40 = move r35  +1
    56'h6c000800051d81,  // 1913  call doubled  +1
    56'h08000420000000,  // 1914  r0 = move r33
    56'h08100440000000,  // 1915  r8 = move r34
    56'h08300460000000,  // 1916  r24 = move r35
    56'h08540480000000,  // 1917  r42 = move r36
    56'h084e0000000000,  // 1918  r39 = move r0
    56'h08520100000000   // 1919  r41 = move r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h08500300000001,  // 1920  r40 = move r24  +1
    56'h6c000800051d81,  // 1921  call doubled  +1
    56'h082c0420000000,  // 1922  r22 = move r33
    56'h08560440000000,  // 1923  r43 = move r34
    56'h08580460000000,  // 1924  r44 = move r35
    56'h085a0480000000,  // 1925  r45 = move r36
    56'h8da15000002700,  // 1926  r16 = multiply_folded r42, constant[156]
    56'h084a0000000000,  // 1927  r37 = move r0
    56'h085c0100000000,  // 1928  r46 = move r8
    56'h085e0300000000,  // 1929  r47 = move r24
    56'h08600540000001,  // 1930  r48 = move r42  +1
    56'h086202c0000000,  // 1931  r49 = move r22
    56'h08640560000000,  // 1932  r50 = move r43
    56'h08660580000000,  // 1933  r51 = move r44
    56'h086805a0000001,  // 1934  r52 = move r45  +1
    56'h6c000800052101,  // 1935  call _sum  +1
    56'h080200e0000000,  // 1936  r1 = move r7
    56'h081201e0000000,  // 1937  r9 = move r15
    56'h083202e0000000,  // 1938  r25 = move r23
    56'h086003e0000000,  // 1939  r48 = move r31
    56'h084a0020000000,  // 1940  r37 = move r1
    56'h8da38000002700,  // 1941  r17 = multiply_folded r48, constant[156]
    56'h085c0120000000,  // 1942  r46 = move r9
    56'h085e0320000000,  // 1943  r47 = move r25
    56'h086202c0000000,  // 1944  r49 = move r22
    56'h08640560000001,  // 1945  r50 = move r43  +1
    56'h08660580000000,  // 1946  r51 = move r44
    56'h086805a0000001,  // 1947  r52 = move r45  +1
    56'h6c000800052101,  // 1948  call _sum  +1
    56'h080400e0000000,  // 1949  r2 = move r7
    56'h081401e0000000,  // 1950  r10 = move r15
    56'h083402e0000000,  // 1951  r26 = move r23
    56'h086003e0000000,  // 1952  r48 = move r31
    56'h084a0040000000,  // 1953  r37 = move r2
    56'h8da58000002700,  // 1954  r18 = multiply_folded r48, constant[156]
    56'h085c0140000000,  // 1955  r46 = move r10
    56'h085e0340000000,  // 1956  r47 = move r26
    56'h086202c0000000,  // 1957  r49 = move r22
    56'h08640560000001,  // 1958  r50 = move r43  +1
    56'h08660580000000,  // 1959  r51 = move r44
    56'h086805a0000001,  // 1960  r52 = move r45  +1
    56'h6c000800052101,  // 1961  call _sum  +1
    56'h080600e0000000,  // 1962  r3 = move r7
    56'h081601e0000000,  // 1963  r11 = move r15
    56'h083602e0000000,  // 1964  r27 = move r23
    56'h086003e0000000,  // 1965  r48 = move r31
    56'h084a0060000000,  // 1966  r37 = move r3
    56'h8da78000002700,  // 1967  r19 = multiply_folded r48, constant[156]
    56'h085c0160000000,  // 1968  r46 = move r11
    56'h085e0360000000,  // 1969  r47 = move r27
    56'h086202c0000000,  // 1970  r49 = move r22
    56'h08640560000001,  // 1971  r50 = move r43  +1
    56'h08660580000000,  // 1972  r51 = move r44
    56'h086805a0000001,  // 1973  r52 = move r45  +1
    56'h6c000800052101,  // 1974  call _sum  +1
    56'h080800e0000000,  // 1975  r4 = move r7
    56'h081801e0000000,  // 1976  r12 = move r15
    56'h083802e0000000,  // 1977  r28 = move r23
    56'h086003e0000000,  // 1978  r48 = move r31
    56'h084a0080000000,  // 1979  r37 = move r4
    56'h8da98000002700,  // 1980  r20 = multiply_folded r48, constant[156]
    56'h085c0180000000,  // 1981  r46 = move r12
    56'h085e0380000000,  // 1982  r47 = move r28
    56'h086202c0000000   // 1983  r49 = move r22
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h08640560000001,  // 1984  r50 = move r43  +1
    56'h08660580000000,  // 1985  r51 = move r44
    56'h086805a0000001,  // 1986  r52 = move r45  +1
    56'h6c000800052101,  // 1987  call _sum  +1
    56'h080a00e0000000,  // 1988  r5 = move r7
    56'h081a01e0000000,  // 1989  r13 = move r15
    56'h083a02e0000000,  // 1990  r29 = move r23
    56'h086003e0000000,  // 1991  r48 = move r31
    56'h084a00a0000000,  // 1992  r37 = move r5
    56'h8dab8000002700,  // 1993  r21 = multiply_folded r48, constant[156]
    56'h085c01a0000000,  // 1994  r46 = move r13
    56'h085e03a0000000,  // 1995  r47 = move r29
    56'h086202c0000000,  // 1996  r49 = move r22
    56'h08640560000001,  // 1997  r50 = move r43  +1
    56'h08660580000000,  // 1998  r51 = move r44
    56'h086805a0000001,  // 1999  r52 = move r45  +1
    56'h6c000800052101,  // 2000  call _sum  +1
    56'h080c00e0000000,  // 2001  r6 = move r7
    56'h081c01e0000000,  // 2002  r14 = move r15
    56'h083c02e0000000,  // 2003  r30 = move r23
    56'h086003e0000000,  // 2004  r48 = move r31
    56'h084a00c0000000,  // 2005  r37 = move r6
    56'h8dad8000002700,  // 2006  r22 = multiply_folded r48, constant[156]
    56'h085c01c0000000,  // 2007  r46 = move r14
    56'h085e03c0000000,  // 2008  r47 = move r30
    56'h086202c0000000,  // 2009  r49 = move r22
    56'h08640560000001,  // 2010  r50 = move r43  +1
    56'h08660580000000,  // 2011  r51 = move r44
    56'h086805a0000001,  // 2012  r52 = move r45  +1
    56'h6c000800052101,  // 2013  call _sum  +1
    56'h080e00e0000000,  // 2014  r7 = move r7
    56'h081e01e0000000,  // 2015  r15 = move r15
    56'h083e02e0000000,  // 2016  r31 = move r23
    56'h082e03e0000000,  // 2017  r23 = move r31
    56'h09ca0000000000,  // 2018  r37 = move constant[0]
    56'h8daeb800002700,  // 2019  r23 = multiply_folded r23, constant[156]
    56'h09d60000000800,  // 2020  r43 = move constant[32]
    56'h09d80000001000,  // 2021  r44 = move constant[64]
    56'h40040000107f00,  // 2022  f2 = test_bit other_digits, 252
    56'h942e0000000000,  // 2023  r23 = negate_modular r0
    56'h40060000103700,  // 2024  f3 = test_bit digits, 252
    56'h08dab804000000,  // 2025  r45 = move f2 ? r0 : r23
    56'h945c0540000000,  // 2026  r46 = negate_modular r42
    56'h945404a0000000,  // 2027  r42 = negate_modular r37
    56'h08cb7544000000,  // 2028  r37 = move f2 ? r42 : r46
    56'h08d554a6000000,  // 2029  r42 = move f3 ? r37 : r42
    56'h945c0580000000,  // 2030  r46 = negate_modular r44
    56'h8c4b6d40000000,  // 2031  r37 = multiply_folded r45, r42
    56'h08d97586000000,  // 2032  r44 = move f3 ? r44 : r46
    56'h8c544560000000,  // 2033  r42 = multiply_folded r8, r43
    56'h8c576d60000000,  // 2034  r43 = multiply_folded r45, r43
    56'h8c584540000000,  // 2035  r44 = multiply_folded r8, r42
    56'h8c572d80000000,  // 2036  r43 = multiply_folded r37, r44
    56'h58020000003c04,  // 2037  c1 = count 240  +4
    56'h18595d80000000,  // 2038  r44 = add_modular r43, r44
    56'h1856c560000000,  // 2039  r43 = add_modular r24, r43
    56'h1c4ac560000000,  // 2040  r37 = subtract_modular r24, r43
    56'h1c5554a0000000,  // 2041  r42 = subtract_modular r42, r37
    56'h8c4b6560000000,  // 2042  r37 = multiply_folded r44, r43
    56'h8c552d40000000,  // 2043  r42 = multiply_folded r37, r42
    56'h8c575ca0000006,  // 2044  r43 = multiply_folded r43, r37  +6
    56'h90592ca0000000,  // 2045  r44 = square_folded r37
    56'h905b5540000000,  // 2046  r45 = square_folded r42
    56'h905d5d60000000   // 2047  r46 = square_folded r43
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h18592ca0000001,  // 2048  r44 = add_modular r37, r37  +1
    56'h8c5f6540000002,  // 2049  r47 = multiply_folded r44, r42  +2
    56'h185d65a0000000,  // 2050  r46 = add_modular r44, r45
    56'h185f75c0000001,  // 2051  r47 = add_modular r46, r46  +1
    56'h1c5975e0000000,  // 2052  r44 = subtract_modular r46, r47
    56'h1c5b65a0000000,  // 2053  r45 = subtract_modular r44, r45
    56'h8c5965c0000000,  // 2054  r44 = multiply_folded r44, r46
    56'h8c597d80000000,  // 2055  r44 = multiply_folded r47, r44
    56'h8c5b75a0000001,  // 2056  r45 = multiply_folded r46, r45  +1
    56'h400408001042c0,  // 2057  f2 = test_bit c1, other_digits, 11
    56'h40080800104280,  // 2058  f4 = test_bit c1, other_digits, 10
    56'h40060800104240,  // 2059  f3 = test_bit c1, other_digits, 9
    56'h90596580000000,  // 2060  r44 = square_folded r44
    56'h905b6580000000,  // 2061  r45 = square_folded r44
    56'h90596da0000000,  // 2062  r44 = square_folded r45
    56'h18596580000000,  // 2063  r44 = add_modular r44, r44
    56'h40080800104200,  // 2064  f4 = test_bit c1, other_digits, 8
    56'h8c5965a0000000,  // 2065  r44 = multiply_folded r44, r45
    56'h48002040000240,  // 2066  index = start_index f4, f2, 9
    56'h4c001840000240,  // 2067  index = extend_index f3, f2, 9
    56'h185d6580000000,  // 2068  r46 = add_modular r44, r44
    56'h185f6d80000000,  // 2069  r47 = add_modular r45, r44
    56'h4c002040000240,  // 2070  index = extend_index f4, f2, 9
    56'h1c5b6d80000000,  // 2071  r45 = subtract_modular r45, r44
    56'h1c5b7dc0000000,  // 2072  r45 = subtract_modular r47, r46
    56'h8c5d7da0000000,  // 2073  r46 = multiply_folded r47, r45
    56'h8c5f65a0000000,  // 2074  r47 = multiply_folded r44, r45
    56'h8c616de0000000,  // 2075  r48 = multiply_folded r45, r47
    56'h09580000000000,  // 2076  r44 = move r[0 + index]
    56'h095a0200000002,  // 2077  r45 = move r[16 + index]  +2
    56'h905f75c0000000,  // 2078  r47 = square_folded r46
    56'h90617de0000000,  // 2079  r48 = square_folded r47
    56'h90638600000000,  // 2080  r49 = square_folded r48
    56'h185f7de0000000,  // 2081  r47 = add_modular r47, r47
    56'h945c0580000000,  // 2082  r46 = negate_modular r44
    56'h8c5f7dc0000002,  // 2083  r47 = multiply_folded r47, r46  +2
    56'h186385e0000000,  // 2084  r49 = add_modular r48, r47
    56'h18658e20000001,  // 2085  r50 = add_modular r49, r49  +1
    56'h1c6185e0000000,  // 2086  r48 = subtract_modular r48, r47
    56'h1c618e40000000,  // 2087  r48 = subtract_modular r49, r50
    56'h8c5f8e00000000,  // 2088  r47 = multiply_folded r49, r48
    56'h8c618620000000,  // 2089  r48 = multiply_folded r48, r49
    56'h8c617e00000000,  // 2090  r48 = multiply_folded r47, r48
    56'h08d97584000000,  // 2091  r44 = move f2 ? r44 : r46
    56'h095c0100000002,  // 2092  r46 = move r[8 + index]  +2
    56'h90617de0000000,  // 2093  r48 = square_folded r47
    56'h90638600000000,  // 2094  r49 = square_folded r48
    56'h90638600000000,  // 2095  r49 = square_folded r48
    56'h18618600000000,  // 2096  r48 = add_modular r48, r48
    56'h945e05a0000000,  // 2097  r47 = negate_modular r45
    56'h8c6185e0000002,  // 2098  r48 = multiply_folded r48, r47  +2
    56'h18658e20000000,  // 2099  r50 = add_modular r49, r49
    56'h18678e00000001,  // 2100  r51 = add_modular r49, r48  +1
    56'h1c638e00000000,  // 2101  r49 = subtract_modular r49, r48
    56'h1c659e40000000,  // 2102  r50 = subtract_modular r51, r50
    56'h8c5f9e20000000,  // 2103  r47 = multiply_folded r51, r49
    56'h8c619660000000,  // 2104  r48 = multiply_folded r50, r51
    56'h8c618620000000,  // 2105  r48 = multiply_folded r48, r49
    56'h08db7da4000000,  // 2106  r45 = move f2 ? r45 : r47
    56'h8c5b8640000000,  // 2107  r45 = multiply_folded r48, r50
    56'h400a08000ffa80,  // 2108  f5 = test_bit c1, digits, 10
    56'h400608000ffa40,  // 2109  f3 = test_bit c1, digits, 9
    56'h8c597dc0000000,  // 2110  r44 = multiply_folded r47, r46
    56'h8d5b8300000000   // 2111  r45 = multiply_folded r48, r[24 + index]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h8c5d85a0000000,  // 2112  r46 = multiply_folded r48, r45
    56'h8c5f7d80000000,  // 2113  r47 = multiply_folded r47, r44
    56'h8c616d80000000,  // 2114  r48 = multiply_folded r45, r44
    56'h8c636dc0000000,  // 2115  r49 = multiply_folded r45, r46
    56'h400408000ffac0,  // 2116  f2 = test_bit c1, digits, 11
    56'h400808000ffa00,  // 2117  f4 = test_bit c1, digits, 8
    56'h400a08000ff9c0,  // 2118  f5 = test_bit c1, digits, 7
    56'h400c08000ff980,  // 2119  f6 = test_bit c1, digits, 6
    56'h48002840000240,  // 2120  index = start_index f5, f2, 9
    56'h185b6dc0000000,  // 2121  r45 = add_modular r45, r46
    56'h1c596dc0000000,  // 2122  r44 = subtract_modular r45, r46
    56'h1c5d6600000000,  // 2123  r46 = subtract_modular r44, r48
    56'h185d8de0000000,  // 2124  r46 = add_modular r49, r47
    56'h8c5965c0000000,  // 2125  r44 = multiply_folded r44, r46
    56'h8c5b75a0000000,  // 2126  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2127  r46 = multiply_folded r45, r44
    56'h4c001840000240,  // 2128  index = extend_index f3, f2, 9
    56'h4c002040000240,  // 2129  index = extend_index f4, f2, 9
    56'h4c002840000240,  // 2130  index = extend_index f5, f2, 9
    56'h4c003040000240,  // 2131  index = extend_index f6, f2, 9
    56'h905b6580000000,  // 2132  r45 = square_folded r44
    56'h905d6da0000000,  // 2133  r46 = square_folded r45
    56'h905f75c0000000,  // 2134  r47 = square_folded r46
    56'h185b6da0000000,  // 2135  r45 = add_modular r45, r45
    56'h0a580000001000,  // 2136  r44 = move constant[64 + index]
    56'h8c616d80000002,  // 2137  r48 = multiply_folded r45, r44  +2
    56'h185f75a0000000,  // 2138  r47 = add_modular r46, r45
    56'h18617de0000001,  // 2139  r48 = add_modular r47, r47  +1
    56'h1c5b7e00000000,  // 2140  r45 = subtract_modular r47, r48
    56'h1c5d75a0000000,  // 2141  r46 = subtract_modular r46, r45
    56'h8c5f85a0000000,  // 2142  r47 = multiply_folded r48, r45
    56'h8c617dc0000000,  // 2143  r48 = multiply_folded r47, r46
    56'h8c636de0000000,  // 2144  r49 = multiply_folded r45, r47
    56'h0a5a0000000000,  // 2145  r45 = move constant[0 + index]
    56'h945c0580000002,  // 2146  r46 = negate_modular r44  +2
    56'h90657de0000000,  // 2147  r50 = square_folded r47
    56'h90618600000000,  // 2148  r48 = square_folded r48
    56'h90638e20000000,  // 2149  r49 = square_folded r49
    56'h945e05a0000000,  // 2150  r47 = negate_modular r45
    56'h18637de0000000,  // 2151  r49 = add_modular r47, r47
    56'h400608001041c0,  // 2152  f3 = test_bit c1, other_digits, 7
    56'h40080800104180,  // 2153  f4 = test_bit c1, other_digits, 6
    56'h8c638e00000000,  // 2154  r49 = multiply_folded r49, r48
    56'h1c619600000000,  // 2155  r48 = subtract_modular r50, r48
    56'h18599600000000,  // 2156  r44 = add_modular r50, r48
    56'h08dd7584000000,  // 2157  r46 = move f2 ? r44 : r46
    56'h18638e20000000,  // 2158  r49 = add_modular r49, r49
    56'h8c5b6600000000,  // 2159  r45 = multiply_folded r44, r48
    56'h1c616620000000,  // 2160  r48 = subtract_modular r44, r49
    56'h8c5b8e00000000,  // 2161  r45 = multiply_folded r49, r48
    56'h8c5b8e00000000,  // 2162  r45 = multiply_folded r49, r48
    56'h08d97da4000000,  // 2163  r44 = move f2 ? r45 : r47
    56'h8c598580000000,  // 2164  r44 = multiply_folded r48, r44
    56'h0a5e0000000800,  // 2165  r47 = move constant[32 + index]
    56'h8c5b6d80000000,  // 2166  r45 = multiply_folded r45, r44
    56'h8c5d6de0000000,  // 2167  r46 = multiply_folded r45, r47
    56'h8c5f6dc0000000,  // 2168  r47 = multiply_folded r45, r46
    56'h8c616de0000000,  // 2169  r48 = multiply_folded r45, r47
    56'h8c636d80000000,  // 2170  r49 = multiply_folded r45, r44
    56'h40040800104140,  // 2171  f2 = test_bit c1, other_digits, 5
    56'h40040800104100,  // 2172  f2 = test_bit c1, other_digits, 4
    56'h48002060000240,  // 2173  index = start_index f4, f3, 9
    56'h4c001060000240,  // 2174  index = extend_index f2, f3, 9
    56'h4c001060000240   // 2175  index = extend_index f2, f3, 9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h185965e0000000,  // 2176  r44 = add_modular r44, r47
    56'h1c5d65e0000000,  // 2177  r46 = subtract_modular r44, r47
    56'h1c5b7620000000,  // 2178  r45 = subtract_modular r46, r49
    56'h185f85a0000000,  // 2179  r47 = add_modular r48, r45
    56'h8c5d65c0000000,  // 2180  r46 = multiply_folded r44, r46
    56'h8c5d7d80000000,  // 2181  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  // 2182  r47 = multiply_folded r46, r45
    56'h09580000000000,  // 2183  r44 = move r[0 + index]
    56'h095a0200000002,  // 2184  r45 = move r[16 + index]  +2
    56'h905d75c0000000,  // 2185  r46 = square_folded r46
    56'h905d75c0000000,  // 2186  r46 = square_folded r46
    56'h185d75c0000000,  // 2187  r46 = add_modular r46, r46
    56'h90617de0000000,  // 2188  r48 = square_folded r47
    56'h8c6375e0000002,  // 2189  r49 = multiply_folded r46, r47  +2
    56'h185f75c0000002,  // 2190  r47 = add_modular r46, r46  +2
    56'h185d7600000000,  // 2191  r46 = add_modular r46, r48
    56'h1c5f7600000000,  // 2192  r47 = subtract_modular r46, r48
    56'h1c5f75e0000000,  // 2193  r47 = subtract_modular r46, r47
    56'h8c6175e0000000,  // 2194  r48 = multiply_folded r46, r47
    56'h8c638de0000000,  // 2195  r49 = multiply_folded r49, r47
    56'h8c657dc0000000,  // 2196  r50 = multiply_folded r47, r46
    56'h945c05a0000000,  // 2197  r46 = negate_modular r45
    56'h095e0100000002,  // 2198  r47 = move r[8 + index]  +2
    56'h90618600000000,  // 2199  r48 = square_folded r48
    56'h90658e20000000,  // 2200  r50 = square_folded r49
    56'h90679640000000,  // 2201  r51 = square_folded r50
    56'h94620580000000,  // 2202  r49 = negate_modular r44
    56'h18658e20000001,  // 2203  r50 = add_modular r49, r49  +1
    56'h8c679600000001,  // 2204  r51 = multiply_folded r50, r48  +1
    56'h1c619600000000,  // 2205  r48 = subtract_modular r50, r48
    56'h18659600000000,  // 2206  r50 = add_modular r50, r48
    56'h18679e60000000,  // 2207  r51 = add_modular r51, r51
    56'h8c5b9600000000,  // 2208  r45 = multiply_folded r50, r48
    56'h1c619660000000,  // 2209  r48 = subtract_modular r50, r51
    56'h8c5b9e00000000,  // 2210  r45 = multiply_folded r51, r48
    56'h8c5b9e00000000,  // 2211  r45 = multiply_folded r51, r48
    56'h08d98d86000000,  // 2212  r44 = move f3 ? r44 : r49
    56'h8c598640000000,  // 2213  r44 = multiply_folded r48, r50
    56'h08dd75a6000000,  // 2214  r46 = move f3 ? r45 : r46
    56'h8c596de0000000,  // 2215  r44 = multiply_folded r45, r47
    56'h8c5b6d80000000,  // 2216  r45 = multiply_folded r45, r44
    56'h8c5d6dc0000000,  // 2217  r46 = multiply_folded r45, r46
    56'h8c5f6de0000000,  // 2218  r47 = multiply_folded r45, r47
    56'h8c616d80000000,  // 2219  r48 = multiply_folded r45, r44
    56'h8d596300000002,  // 2220  r44 = multiply_folded r44, r[24 + index]  +2
    56'h400408000ff940,  // 2221  f2 = test_bit c1, digits, 5
    56'h400608000ff8c0,  // 2222  f3 = test_bit c1, digits, 3
    56'h400808000ff880,  // 2223  f4 = test_bit c1, digits, 2
    56'h1c616600000000,  // 2224  r48 = subtract_modular r44, r48
    56'h1c5965c0000000,  // 2225  r44 = subtract_modular r44, r46
    56'h185b65c0000000,  // 2226  r45 = add_modular r44, r46
    56'h185d7da0000000,  // 2227  r46 = add_modular r47, r45
    56'h8c596600000000,  // 2228  r44 = multiply_folded r44, r48
    56'h8c5b75a0000000,  // 2229  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2230  r46 = multiply_folded r45, r44
    56'h400a08000ff900,  // 2231  f5 = test_bit c1, digits, 4
    56'h400a08000ff840,  // 2232  f5 = test_bit c1, digits, 1
    56'h400c08000ff800,  // 2233  f6 = test_bit c1, digits
    56'h48002840000240,  // 2234  index = start_index f5, f2, 9
    56'h90596580000000,  // 2235  r44 = square_folded r44
    56'h905b6da0000000,  // 2236  r45 = square_folded r45
    56'h905d75c0000000,  // 2237  r46 = square_folded r46
    56'h185b6da0000000,  // 2238  r45 = add_modular r45, r45
    56'h4c001840000240   // 2239  index = extend_index f3, f2, 9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h8c5f6d80000000,  // 2240  r47 = multiply_folded r45, r44
    56'h4c002040000240,  // 2241  index = extend_index f4, f2, 9
    56'h4c002840000240,  // 2242  index = extend_index f5, f2, 9
    56'h185d6d80000000,  // 2243  r46 = add_modular r45, r44
    56'h185f75c0000000,  // 2244  r47 = add_modular r46, r46
    56'h4c003040000240,  // 2245  index = extend_index f6, f2, 9
    56'h1c5975e0000000,  // 2246  r44 = subtract_modular r46, r47
    56'h1c5b6d80000000,  // 2247  r45 = subtract_modular r45, r44
    56'h8c5d7d80000000,  // 2248  r46 = multiply_folded r47, r44
    56'h8c5f65c0000000,  // 2249  r47 = multiply_folded r44, r46
    56'h8c5f75a0000000,  // 2250  r47 = multiply_folded r46, r45
    56'h0a580000000000,  // 2251  r44 = move constant[0 + index]
    56'h0a5a0000001002,  // 2252  r45 = move constant[64 + index]  +2
    56'h905f75c0000000,  // 2253  r47 = square_folded r46
    56'h90617de0000000,  // 2254  r48 = square_folded r47
    56'h90617de0000000,  // 2255  r48 = square_folded r47
    56'h185d75c0000000,  // 2256  r46 = add_modular r46, r46
    56'h945c05a0000000,  // 2257  r46 = negate_modular r45
    56'h8c6375e0000001,  // 2258  r49 = multiply_folded r46, r47  +1
    56'h400608001040c0,  // 2259  f3 = test_bit c1, other_digits, 3
    56'h18638600000000,  // 2260  r49 = add_modular r48, r48
    56'h18657e00000000,  // 2261  r50 = add_modular r47, r48
    56'h40080800104080,  // 2262  f4 = test_bit c1, other_digits, 2
    56'h1c5f9620000000,  // 2263  r47 = subtract_modular r50, r49
    56'h1c617e00000000,  // 2264  r48 = subtract_modular r47, r48
    56'h8c5f8de0000000,  // 2265  r47 = multiply_folded r49, r47
    56'h8c619600000000,  // 2266  r48 = multiply_folded r50, r48
    56'h8c637e40000000,  // 2267  r49 = multiply_folded r47, r50
    56'h08db75a4000000,  // 2268  r45 = move f2 ? r45 : r46
    56'h945c0580000000,  // 2269  r46 = negate_modular r44
    56'h400a0800104040,  // 2270  f5 = test_bit c1, other_digits, 1
    56'h400c0800104000,  // 2271  f6 = test_bit c1, other_digits
    56'h90617de0000000,  // 2272  r48 = square_folded r47
    56'h90638600000000,  // 2273  r49 = square_folded r48
    56'h90598e20000000,  // 2274  r44 = square_folded r49
    56'h185f7de0000000,  // 2275  r47 = add_modular r47, r47
    56'h0a5e0000000800,  // 2276  r47 = move constant[32 + index]
    56'h8c597e00000000,  // 2277  r44 = multiply_folded r47, r48
    56'h48002060000240,  // 2278  index = start_index f4, f3, 9
    56'h4c002860000240,  // 2279  index = extend_index f5, f3, 9
    56'h08dd7584000000,  // 2280  r46 = move f2 ? r44 : r46
    56'h18658620000000,  // 2281  r50 = add_modular r48, r49
    56'h4c003060000240,  // 2282  index = extend_index f6, f3, 9
    56'h18616580000000,  // 2283  r48 = add_modular r44, r44
    56'h1c618620000000,  // 2284  r48 = subtract_modular r48, r49
    56'h1c619600000000,  // 2285  r48 = subtract_modular r50, r48
    56'h8c639600000000,  // 2286  r49 = multiply_folded r50, r48
    56'h8c658640000000,  // 2287  r50 = multiply_folded r48, r50
    56'h8c656600000000,  // 2288  r50 = multiply_folded r44, r48
    56'h09580000000000,  // 2289  r44 = move r[0 + index]
    56'h09600200000002,  // 2290  r48 = move r[16 + index]  +2
    56'h90638e20000000,  // 2291  r49 = square_folded r49
    56'h90679640000000,  // 2292  r51 = square_folded r50
    56'h90679640000000,  // 2293  r51 = square_folded r50
    56'h94640600000000,  // 2294  r50 = negate_modular r48
    56'h18679640000001,  // 2295  r51 = add_modular r50, r50  +1
    56'h8c699e20000001,  // 2296  r52 = multiply_folded r51, r49  +1
    56'h18699e60000000,  // 2297  r52 = add_modular r51, r51
    56'h18639e20000000,  // 2298  r49 = add_modular r51, r49
    56'h1c679e20000001,  // 2299  r51 = subtract_modular r51, r49  +1
    56'h1c6b8e80000000,  // 2300  r53 = subtract_modular r49, r52
    56'h8c638e60000000,  // 2301  r49 = multiply_folded r49, r51
    56'h946c0580000000,  // 2302  r54 = negate_modular r44
    56'h8c63a6a0000000   // 2303  r49 = multiply_folded r52, r53
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h08e19606000000,  // 2304  r48 = move f3 ? r48 : r50
    56'h8c5da660000001,  // 2305  r46 = multiply_folded r52, r51  +1
    56'h8c5bae20000000,  // 2306  r45 = multiply_folded r53, r49
    56'h8c5d8dc0000000,  // 2307  r46 = multiply_folded r49, r46
    56'h8c5f8de0000000,  // 2308  r47 = multiply_folded r49, r47
    56'h8c638dc0000000,  // 2309  r49 = multiply_folded r49, r46
    56'h8c658de0000000,  // 2310  r50 = multiply_folded r49, r47
    56'h8c5f75a0000005,  // 2311  r47 = multiply_folded r46, r45  +5
    56'h1c637e20000000,  // 2312  r49 = subtract_modular r47, r49
    56'h1c5b6de0000000,  // 2313  r45 = subtract_modular r45, r47
    56'h185f6de0000000,  // 2314  r47 = add_modular r45, r47
    56'h8c596e20000000,  // 2315  r44 = multiply_folded r45, r49
    56'h185b95c0000000,  // 2316  r45 = add_modular r50, r46
    56'h8c597da0000000,  // 2317  r44 = multiply_folded r47, r45
    56'h8c596de0000000,  // 2318  r44 = multiply_folded r45, r47
    56'h095a0100000000,  // 2319  r45 = move r[8 + index]
    56'h8c596e20000000,  // 2320  r44 = multiply_folded r45, r49
    56'h08ddb586000000,  // 2321  r46 = move f3 ? r44 : r54
    56'h8c5965a0000000,  // 2322  r44 = multiply_folded r44, r45
    56'h8c5b65c0000000,  // 2323  r45 = multiply_folded r44, r46
    56'h8d5d6300000000,  // 2324  r46 = multiply_folded r44, r[24 + index]
    56'h8c5f65c0000000,  // 2325  r47 = multiply_folded r44, r46
    56'h8c6165a0000000,  // 2326  r48 = multiply_folded r44, r45
    56'h8c596600000005,  // 2327  r44 = multiply_folded r44, r48  +5
    56'h1c5b65e0000000,  // 2328  r45 = subtract_modular r44, r47
    56'h185f85a0000000,  // 2329  r47 = add_modular r48, r45
    56'h18597580000000,  // 2330  r44 = add_modular r46, r44
    56'h1c5d7580000000,  // 2331  r46 = subtract_modular r46, r44
    56'h8c4b7d80000000,  // 2332  r37 = multiply_folded r47, r44
    56'h8c5575a0000000,  // 2333  r42 = multiply_folded r46, r45
    56'h8c5765c0000002,  // 2334  r43 = multiply_folded r44, r46  +2
    56'h6000098001ff41,  // 2335  loop c1 to 2045  +1
    56'h00000000000001,  // 2336  nop  +1
    56'h09d00000002340,  // 2337  r40 = move #1
    56'h084e04c0000000,  // 2338  r39 = move r38
    56'h08520400000001,  // 2339  r41 = move r32  +1
    56'h6c000800051d81,  // 2340  call doubled  +1
    56'h084e0420000000,  // 2341  r39 = move r33
    56'h08520440000000,  // 2342  r41 = move r34
    56'h08500460000001,  // 2343  r40 = move r35  +1
    56'h6c000800051d81,  // 2344  call doubled  +1
    56'h084e0420000000,  // 2345  r39 = move r33
    56'h08520440000000,  // 2346  r41 = move r34
    56'h08500460000001,  // 2347  r40 = move r35  +1
    56'h6c000800051d81,  // 2348  call doubled  +1
    56'h084e0420000000,  // 2349  r39 = move r33
    56'h08520440000000,  // 2350  r41 = move r34
    56'h08500460000001,  // 2351  r40 = move r35  +1
    56'h6c000800051d81,  // 2352  call doubled  +1
    56'h08000420000000,  // 2353  r0 = move r33
    56'h08020440000000,  // 2354  r1 = move r34
    56'h08000460000000,  // 2355  r0 = move r35
    56'h8c000560000000,  // 2356  r0 = multiply_folded r0, r43
    56'h8c032800000000,  // 2357  r1 = multiply_folded r37, r0
    56'h8c015000000001,  // 2358  r0 = multiply_folded r42, r0  +1
    56'h8c020d60000000,  // 2359  r1 = multiply_folded r1, r43
    56'h8c015800000002,  // 2360  r0 = multiply_folded r43, r0  +2
    56'h1c020800000001,  // 2361  r1 = subtract_modular r1, r0  +1
    56'h38040020000000,  // 2362  f2 = test_zero r1
    56'h1c000020000000,  // 2363  r0 = subtract_modular r0, r1
    56'h38060000000000,  // 2364  f3 = test_zero r0
    56'h38080000000001,  // 2365  f4 = test_zero r0  +1
    56'h440618600000c0,  // 2366  f3 = logic f3, f3, 3
    56'h44041080000200   // 2367  f2 = logic f2, f4, 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h44041060000200,  // 2368  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2369  f2 = logic f2, f2, 12
    56'h70000000000001,  // 2370  return  +1
    // point_mul
    56'h58040000000500,  // 2371  c2 = count 20
    56'h7800122000002c,  // 2372  random = seed c2  +44
    56'h6c001000012e01,  // 2373  call scrub  +1
    56'h58040000000800,  // 2374  c2 = count 32
    56'h78001300038002,  // 2375  key = refresh c2  +2
    56'h6c001000052501,  // 2376  call _selected_reaches_n  +1
    56'h44021000000300,  // 2377  f1 = logic f2, 12
    56'h68000002025341,  // 2378  skip to 2381 unless f1  +1
    56'h740000000001c0,  // 2379  report 7
    56'h7c000000000000,  // 2380  halt
    56'h6c002000052a01,  // 2381  call _is_on_curve  +1
    56'h44021000000300,  // 2382  f1 = logic f2, 12
    56'h6c002000052a01,  // 2383  call _is_on_curve  +1
    56'h44041000000300,  // 2384  f2 = logic f2, 12
    56'h44040840000180,  // 2385  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2386  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2387  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2388  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2389  report f2, 15
    56'h440208200000c0,  // 2390  f1 = logic f1, f1, 3
    56'h68000002025681,  // 2391  skip to 2394 unless f1  +1
    56'h740000000001c0,  // 2392  report 7
    56'h7c000000000000,  // 2393  halt
    56'h50000000016800,  // 2394  loaded = load checks_subgroup
    56'h00000000000000,  // 2395  nop
    56'h0a800000000001,  // 2396  r0 = move loaded  +1
    56'h38020000000002,  // 2397  f1 = test_zero r0  +2
    56'h440208200000c0,  // 2398  f1 = logic f1, f1, 3
    56'h50000000016800,  // 2399  loaded = load checks_subgroup
    56'h00000000000000,  // 2400  nop
    56'h0a800000000001,  // 2401  r0 = move loaded  +1
    56'h38040000000002,  // 2402  f2 = test_zero r0  +2
    56'h440410400000c0,  // 2403  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2404  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2405  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2406  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2407  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2408  report f2, 15
    56'h68000002025dc1,  // 2409  skip to 2423 unless f1  +1
    56'h6c002000053201,  // 2410  call _has_order_n  +1
    56'h44021000000300,  // 2411  f1 = logic f2, 12
    56'h6c002000053201,  // 2412  call _has_order_n  +1
    56'h44041000000300,  // 2413  f2 = logic f2, 12
    56'h44040840000180,  // 2414  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2415  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2416  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2417  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2418  report f2, 15
    56'h440208200000c0,  // 2419  f1 = logic f1, f1, 3
    56'h68000002025dc1,  // 2420  skip to 2423 unless f1  +1
    56'h740000000001c0,  // 2421  report 7
    56'h7c000000000000,  // 2422  halt
    56'h58040000000500,  // 2423  c2 = count 20
    56'h78001200010b02,  // 2424  factor = entropy c2  +2
    56'h6c0010000539c1,  // 2425  call multiple_of_n  +1
    56'h50000000004407,  // 2426  loaded = load blinded  +7
    56'h00000000000000,  // 2427  nop
    56'h0a800000000001,  // 2428  r0 = move loaded  +1
    56'h54000000004747,  // 2429  witness = store r0  +7
    56'h50000000004604,  // 2430  loaded = load blinded, 8  +4
    56'h00000000000000   // 2431  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h0a800000000001,  // 2432  r0 = move loaded  +1
    56'h54000000004944,  // 2433  witness = store r0, 8  +4
    56'h00000000000001,  // 2434  nop  +1
    56'h6c0010000539c1,  // 2435  call multiple_of_n  +1
    56'h50000000004407,  // 2436  loaded = load blinded  +7
    56'h00000000000000,  // 2437  nop
    56'h0a800000000000,  // 2438  r0 = move loaded
    56'h50000000004747,  // 2439  loaded = load witness  +7
    56'h00000000000000,  // 2440  nop
    56'h16800000000001,  // 2441  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2442  f1 = test_zero r0  +2
    56'h44020820000300,  // 2443  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2444  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2445  report f1, 15
    56'h50000000004604,  // 2446  loaded = load blinded, 8  +4
    56'h00000000000000,  // 2447  nop
    56'h0a800000000000,  // 2448  r0 = move loaded
    56'h50000000004944,  // 2449  loaded = load witness, 8  +4
    56'h00000000000000,  // 2450  nop
    56'h16800000000001,  // 2451  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2452  f1 = test_zero r0  +2
    56'h44020820000300,  // 2453  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2454  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2455  report f1, 15
    56'h6c001000012e01,  // 2456  call scrub  +1
    56'h58040000000d00,  // 2457  c2 = count 52
    56'h78001340011002,  // 2458  blinded = add_shares c2  +2
    56'h6c001000054581,  // 2459  call _one_if_p_folds  +1
    56'h54000000008440,  // 2460  folds = store r0
    56'h00000000000001,  // 2461  nop  +1
    56'h6c001000054581,  // 2462  call _one_if_p_folds  +1
    56'h08000000000000,  // 2463  r0 = move r0
    56'h50000000008440,  // 2464  loaded = load folds
    56'h00000000000000,  // 2465  nop
    56'h16800000000001,  // 2466  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2467  f1 = test_zero r0  +2
    56'h44020820000300,  // 2468  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2469  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2470  report f1, 15
    56'h40020000108802,  // 2471  f1 = test_bit folds  +2
    56'h68000002027241,  // 2472  skip to 2505 unless f1  +1
    56'h6c001000054901,  // 2473  call _modulo_p  +1
    56'h08040220000000,  // 2474  r2 = move r17
    56'h0b000000000001,  // 2475  r0 = move random  +1
    56'h8c000040000006,  // 2476  r0 = multiply_folded r0, r2  +6
    56'h38020000000002,  // 2477  f1 = test_zero r0  +2
    56'h54800042008487,  // 2478  model_factor = store f1 ? r2 : r0  +7
    56'h50000000001447,  // 2479  loaded = load operand0  +7
    56'h00000000000000,  // 2480  nop
    56'h0a800000000001,  // 2481  r0 = move loaded  +1
    56'h8c080040000000,  // 2482  r4 = multiply_folded r0, r2
    56'h50000000001647,  // 2483  loaded = load operand1  +7
    56'h00000000000000,  // 2484  nop
    56'h0a800000000001,  // 2485  r0 = move loaded  +1
    56'h8c0a0040000006,  // 2486  r5 = multiply_folded r0, r2  +6
    56'h6c001000054ac1,  // 2487  call _store  +1
    56'h6c001000054901,  // 2488  call _modulo_p  +1
    56'h08000220000000,  // 2489  r0 = move r17
    56'h50000000001447,  // 2490  loaded = load operand0  +7
    56'h00000000000000,  // 2491  nop
    56'h0a820000000001,  // 2492  r1 = move loaded  +1
    56'h8c020800000000,  // 2493  r1 = multiply_folded r1, r0
    56'h50000000001647,  // 2494  loaded = load operand1  +7
    56'h00000000000000   // 2495  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h0a840000000001,  // 2496  r2 = move loaded  +1
    56'h8c041000000006,  // 2497  r2 = multiply_folded r2, r0  +6
    56'h6c001000055141,  // 2498  call _check  +1
    56'h6c002000055e81,  // 2499  call _ladder  +1
    56'h08000000000000,  // 2500  r0 = move r0
    56'h08020020000000,  // 2501  r1 = move r1
    56'h08040040000000,  // 2502  r2 = move r2
    56'h44021000000300,  // 2503  f1 = logic f2, 12
    56'h6c002800058fc1,  // 2504  call _release  +1
    56'h40020000108802,  // 2505  f1 = test_bit folds  +2
    56'h440208200000c0,  // 2506  f1 = logic f1, f1, 3
    56'h68000002027b01,  // 2507  skip to 2540 unless f1  +1
    56'h6c001000059201,  // 2508  call _modulo_p  +1
    56'h080400a0000000,  // 2509  r2 = move r5
    56'h0b020000000001,  // 2510  r1 = move random  +1
    56'h24020840000000,  // 2511  r1 = multiply_short r1, r2
    56'h50000000001447,  // 2512  loaded = load operand0  +7
    56'h00000000000000,  // 2513  nop
    56'h0a820000000001,  // 2514  r1 = move loaded  +1
    56'h240c0840000001,  // 2515  r6 = multiply_short r1, r2  +1
    56'h38020020000002,  // 2516  f1 = test_zero r1  +2
    56'h54800842008487,  // 2517  model_factor = store f1 ? r2 : r1  +7
    56'h50000000001647,  // 2518  loaded = load operand1  +7
    56'h00000000000000,  // 2519  nop
    56'h0a820000000001,  // 2520  r1 = move loaded  +1
    56'h240e084000000d,  // 2521  r7 = multiply_short r1, r2  +13
    56'h6c001000059581,  // 2522  call _store  +1
    56'h6c001000059201,  // 2523  call _modulo_p  +1
    56'h080000a0000000,  // 2524  r0 = move r5
    56'h50000000001447,  // 2525  loaded = load operand0  +7
    56'h00000000000000,  // 2526  nop
    56'h0a820000000001,  // 2527  r1 = move loaded  +1
    56'h24020800000000,  // 2528  r1 = multiply_short r1, r0
    56'h50000000001647,  // 2529  loaded = load operand1  +7
    56'h00000000000000,  // 2530  nop
    56'h0a820000000001,  // 2531  r1 = move loaded  +1
    56'h2404080000000d,  // 2532  r2 = multiply_short r1, r0  +13
    56'h6c001000059c81,  // 2533  call _check  +1
    56'h6c00200005aa01,  // 2534  call _ladder  +1
    56'h08000000000000,  // 2535  r0 = move r0
    56'h08020020000000,  // 2536  r1 = move r1
    56'h08040040000000,  // 2537  r2 = move r2
    56'h44021000000300,  // 2538  f1 = logic f2, 12
    56'h6c00280005dbc1,  // 2539  call _release  +1
    56'h70000800000001,  // 2540  return  +1
    // given_digest
    56'h50000000002440,  // 2541  loaded = load operand5
    56'h00000000000000,  // 2542  nop
    56'h0a800000000001,  // 2543  r0 = move loaded  +1
    56'h158000000027c1,  // 2544  r0 = subtract r0, #32  +1
    56'h38020000000002,  // 2545  f1 = test_zero r0  +2
    56'h50000000002440,  // 2546  loaded = load operand5
    56'h00000000000000,  // 2547  nop
    56'h0a800000000001,  // 2548  r0 = move loaded  +1
    56'h158000000027c1,  // 2549  r0 = subtract r0, #32  +1
    56'h38040000000002,  // 2550  f2 = test_zero r0  +2
    56'h44040840000180,  // 2551  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2552  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2553  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2554  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2555  report f2, 15
    56'h440208200000c0,  // 2556  f1 = logic f1, f1, 3
    56'h68000002028281,  // 2557  skip to 2570 unless f1  +1
    56'h6c00080005de01,  // 2558  call _digest_misfits  +1
    56'h44021000000300   // 2559  f1 = logic f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h6c00080005de01,  // 2560  call _digest_misfits  +1
    56'h44041000000300,  // 2561  f2 = logic f2, 12
    56'h44040840000180,  // 2562  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2563  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2564  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2565  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2566  report f2, 15
    56'h68000002028281,  // 2567  skip to 2570 unless f1  +1
    56'h74000000000200,  // 2568  report 8
    56'h7c000000000000,  // 2569  halt
    56'h70000000000001,  // 2570  return  +1
    // sign
    56'h58020000000500,  // 2571  c1 = count 20
    56'h78000a2000002c,  // 2572  random = seed c1  +44
    56'h6c001000012e01,  // 2573  call scrub  +1
    56'h6c00080005e6c1,  // 2574  call _draw_nonce  +1
    56'h6c0008000296c1,  // 2575  call _sign  +1
    56'h44020800000300,  // 2576  f1 = logic f1, 12
    56'h440208200000c0,  // 2577  f1 = logic f1, f1, 3
    56'h74000002000380,  // 2578  report f1, 14
    56'h70000000000001,  // 2579  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000800,  // 2580  c1 = count 32
    56'h78000b20000002,  // 2581  nonce = split c1  +2
    56'h6c001000012e01,  // 2582  call scrub  +1
    56'h70000000000001,  // 2583  return  +1
    // selected_is_scalar
    56'h09800000002341,  // 2584  r0 = move #1  +1
    56'h54000000008687,  // 2585  bound = store r0  +7
    56'h00000000000001,  // 2586  nop  +1
    56'h09800000002340,  // 2587  r0 = move #1
    56'h50000000008687,  // 2588  loaded = load bound  +7
    56'h00000000000000,  // 2589  nop
    56'h16800000000001,  // 2590  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2591  f1 = test_zero r0  +2
    56'h44020820000300,  // 2592  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2593  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2594  report f1, 15
    56'h58040000000900,  // 2595  c2 = count 36
    56'h78001380021a02,  // 2596  bound = compare_shares c2  +2
    56'h40020000111002,  // 2597  f1 = test_bit verdict  +2
    56'h44020820000300,  // 2598  f1 = logic f1, f1, 12
    56'h6c001000052501,  // 2599  call _selected_reaches_n  +1
    56'h44041000000300,  // 2600  f2 = logic f2, 12
    56'h440410400000c0,  // 2601  f2 = logic f2, f2, 3
    56'h44020840000200,  // 2602  f1 = logic f1, f2, 8
    56'h70001800000001,  // 2603  return  +1
    // multiple_of_n
    56'h50000000012002,  // 2604  loaded = load n  +2
    56'h098000000021c0,  // 2605  r0 = move #0
    56'h0a820000000000,  // 2606  r1 = move loaded
    56'h500000000120c2,  // 2607  loaded = load n, 3  +2
    56'h09840000002800,  // 2608  r2 = move constant[160]
    56'h0a860000000000,  // 2609  r3 = move loaded
    56'h50000000012181,  // 2610  loaded = load n, 6  +1
    56'h00000000000000,  // 2611  nop
    56'h0a880000000000,  // 2612  r4 = move loaded
    56'h500000000042c2,  // 2613  loaded = load factor  +2
    56'h00000000000000,  // 2614  nop
    56'h0a8a0000000000,  // 2615  r5 = move loaded
    56'h50000000004381,  // 2616  loaded = load factor, 3  +1
    56'h00000000000000,  // 2617  nop
    56'h0a8c0000000001,  // 2618  r6 = move loaded  +1
    56'h2c001040000000,  // 2619  set_modulus r2, r2
    56'h240208a0000000,  // 2620  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2621  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2622  r2 = multiply_short r3, r5  +2
    56'h240618c0000005   // 2623  r3 = multiply_short r3, r6  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h240220a0000001,  // 2624  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2625  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 2626  blinded = store r1  +6
    56'h00000000000001,  // 2627  nop  +1
    56'h500000000044c3,  // 2628  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 2629  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 2630  r4 = move loaded  +1
    56'h18002000000001,  // 2631  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2632  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 2633  blinded = store r0, 3  +6
    56'h00000000000001,  // 2634  nop  +1
    56'h50000000004583,  // 2635  loaded = load blinded, 6  +3
    56'h00000000000000,  // 2636  nop
    56'h0a840000000001,  // 2637  r2 = move loaded  +1
    56'h18041060000001,  // 2638  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2639  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 2640  blinded = store r1, 6  +5
    56'h00000000000001,  // 2641  nop  +1
    56'h50000000004642,  // 2642  loaded = load blinded, 9  +2
    56'h00000000000000,  // 2643  nop
    56'h0a820000000001,  // 2644  r1 = move loaded  +1
    56'h18000800000001,  // 2645  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 2646  blinded = store r0, 9  +3
    56'h00000000000001,  // 2647  nop  +1
    56'h50000000004700,  // 2648  loaded = load blinded, 12
    56'h00000000000000,  // 2649  nop
    56'h70000000000001,  // 2650  return  +1
    // _sign
    56'h58040000000800,  // 2651  c2 = count 32
    56'h78001300038002,  // 2652  key = refresh c2  +2
    56'h6c001800028601,  // 2653  call selected_is_scalar  +1
    56'h44020800000300,  // 2654  f1 = logic f1, 12
    56'h440208200000c0,  // 2655  f1 = logic f1, f1, 3
    56'h680000020298c1,  // 2656  skip to 2659 unless f1  +1
    56'h740000000001c0,  // 2657  report 7
    56'h7c000000000000,  // 2658  halt
    56'h58040000000500,  // 2659  c2 = count 20
    56'h78001200010b02,  // 2660  factor = entropy c2  +2
    56'h6c00100005f681,  // 2661  call multiple_of_n  +1
    56'h500000000088c7,  // 2662  loaded = load blinded_key  +7
    56'h00000000000000,  // 2663  nop
    56'h0a800000000001,  // 2664  r0 = move loaded  +1
    56'h54000000004747,  // 2665  witness = store r0  +7
    56'h50000000008ac4,  // 2666  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 2667  nop
    56'h0a800000000001,  // 2668  r0 = move loaded  +1
    56'h54000000004944,  // 2669  witness = store r0, 8  +4
    56'h00000000000001,  // 2670  nop  +1
    56'h6c00100005f681,  // 2671  call multiple_of_n  +1
    56'h500000000088c7,  // 2672  loaded = load blinded_key  +7
    56'h00000000000000,  // 2673  nop
    56'h0a800000000000,  // 2674  r0 = move loaded
    56'h50000000004747,  // 2675  loaded = load witness  +7
    56'h00000000000000,  // 2676  nop
    56'h16800000000001,  // 2677  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2678  f1 = test_zero r0  +2
    56'h44020820000300,  // 2679  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2680  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2681  report f1, 15
    56'h50000000008ac4,  // 2682  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 2683  nop
    56'h0a800000000000,  // 2684  r0 = move loaded
    56'h50000000004944,  // 2685  loaded = load witness, 8  +4
    56'h00000000000000,  // 2686  nop
    56'h16800000000001   // 2687  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h38020000000002,  // 2688  f1 = test_zero r0  +2
    56'h44020820000300,  // 2689  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2690  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2691  report f1, 15
    56'h6c001000012e01,  // 2692  call scrub  +1
    56'h58040000000d00,  // 2693  c2 = count 52
    56'h78001340022302,  // 2694  blinded_key = add_shares c2  +2
    56'h44020000000000,  // 2695  f1 = logic
    56'h6c001000054581,  // 2696  call _one_if_p_folds  +1
    56'h54000000008440,  // 2697  folds = store r0
    56'h00000000000001,  // 2698  nop  +1
    56'h6c001000054581,  // 2699  call _one_if_p_folds  +1
    56'h08000000000000,  // 2700  r0 = move r0
    56'h50000000008440,  // 2701  loaded = load folds
    56'h00000000000000,  // 2702  nop
    56'h16800000000001,  // 2703  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2704  f2 = test_zero r0  +2
    56'h44041040000300,  // 2705  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2706  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2707  report f2, 15
    56'h40040000108800,  // 2708  f2 = test_bit folds
    56'h44020800000301,  // 2709  f1 = logic f1, 12  +1
    56'h6800000402adc1,  // 2710  skip to 2743 unless f2  +1
    56'h6c001000054901,  // 2711  call _modulo_p  +1
    56'h08040220000000,  // 2712  r2 = move r17
    56'h0b000000000001,  // 2713  r0 = move random  +1
    56'h8c000040000006,  // 2714  r0 = multiply_folded r0, r2  +6
    56'h38040000000002,  // 2715  f2 = test_zero r0  +2
    56'h54800044008487,  // 2716  model_factor = store f2 ? r2 : r0  +7
    56'h50000000015007,  // 2717  loaded = load gx  +7
    56'h00000000000000,  // 2718  nop
    56'h0a800000000001,  // 2719  r0 = move loaded  +1
    56'h8c080040000000,  // 2720  r4 = multiply_folded r0, r2
    56'h50000000015807,  // 2721  loaded = load gy  +7
    56'h00000000000000,  // 2722  nop
    56'h0a800000000001,  // 2723  r0 = move loaded  +1
    56'h8c0a0040000006,  // 2724  r5 = multiply_folded r0, r2  +6
    56'h6c001000054ac1,  // 2725  call _store  +1
    56'h6c001000054901,  // 2726  call _modulo_p  +1
    56'h08000220000000,  // 2727  r0 = move r17
    56'h50000000015007,  // 2728  loaded = load gx  +7
    56'h00000000000000,  // 2729  nop
    56'h0a820000000001,  // 2730  r1 = move loaded  +1
    56'h8c020800000000,  // 2731  r1 = multiply_folded r1, r0
    56'h50000000015807,  // 2732  loaded = load gy  +7
    56'h00000000000000,  // 2733  nop
    56'h0a840000000001,  // 2734  r2 = move loaded  +1
    56'h8c041000000006,  // 2735  r2 = multiply_folded r2, r0  +6
    56'h6c001000055141,  // 2736  call _check  +1
    56'h6c002000055e81,  // 2737  call _ladder  +1
    56'h08000000000000,  // 2738  r0 = move r0
    56'h08020020000000,  // 2739  r1 = move r1
    56'h08040040000001,  // 2740  r2 = move r2  +1
    56'h6c001800060241,  // 2741  call _finish  +1
    56'h44021000000300,  // 2742  f1 = logic f2, 12
    56'h40040000108800,  // 2743  f2 = test_bit folds
    56'h44020800000301,  // 2744  f1 = logic f1, 12  +1
    56'h440410400000c0,  // 2745  f2 = logic f2, f2, 3
    56'h6800000402b6c1,  // 2746  skip to 2779 unless f2  +1
    56'h6c001000059201,  // 2747  call _modulo_p  +1
    56'h080400a0000000,  // 2748  r2 = move r5
    56'h0b020000000001,  // 2749  r1 = move random  +1
    56'h24020840000000,  // 2750  r1 = multiply_short r1, r2
    56'h50000000015007   // 2751  loaded = load gx  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h00000000000000,  // 2752  nop
    56'h0a820000000001,  // 2753  r1 = move loaded  +1
    56'h240c0840000001,  // 2754  r6 = multiply_short r1, r2  +1
    56'h38040020000002,  // 2755  f2 = test_zero r1  +2
    56'h54800844008487,  // 2756  model_factor = store f2 ? r2 : r1  +7
    56'h50000000015807,  // 2757  loaded = load gy  +7
    56'h00000000000000,  // 2758  nop
    56'h0a820000000001,  // 2759  r1 = move loaded  +1
    56'h240e084000000d,  // 2760  r7 = multiply_short r1, r2  +13
    56'h6c001000059581,  // 2761  call _store  +1
    56'h6c001000059201,  // 2762  call _modulo_p  +1
    56'h080000a0000000,  // 2763  r0 = move r5
    56'h50000000015007,  // 2764  loaded = load gx  +7
    56'h00000000000000,  // 2765  nop
    56'h0a820000000001,  // 2766  r1 = move loaded  +1
    56'h24020800000000,  // 2767  r1 = multiply_short r1, r0
    56'h50000000015807,  // 2768  loaded = load gy  +7
    56'h00000000000000,  // 2769  nop
    56'h0a820000000001,  // 2770  r1 = move loaded  +1
    56'h2404080000000d,  // 2771  r2 = multiply_short r1, r0  +13
    56'h6c001000059c81,  // 2772  call _check  +1
    56'h6c00200005aa01,  // 2773  call _ladder  +1
    56'h08000000000000,  // 2774  r0 = move r0
    56'h08020020000000,  // 2775  r1 = move r1
    56'h08040040000001,  // 2776  r2 = move r2  +1
    56'h6c0018000615c1,  // 2777  call _finish  +1
    56'h44021000000300,  // 2778  f1 = logic f2, 12
    56'h44020800000300,  // 2779  f1 = logic f1, 12
    56'h70000800000001,  // 2780  return  +1
    // _decide
    56'h50000000001847,  // 2781  loaded = load operand2  +7
    56'h00000000000000,  // 2782  nop
    56'h0a800000000000,  // 2783  r0 = move loaded
    56'h50000000001a47,  // 2784  loaded = load operand3  +7
    56'h08020000000000,  // 2785  r1 = move r0
    56'h0a920000000001,  // 2786  r9 = move loaded  +1
    56'h6c000800062941,  // 2787  call _require_scalar  +1
    56'h08020120000001,  // 2788  r1 = move r9  +1
    56'h6c000800062941,  // 2789  call _require_scalar  +1
    56'h6c002000062c41,  // 2790  call modulo_n  +1
    56'h08140240000000,  // 2791  r10 = move r18
    56'h08160260000000,  // 2792  r11 = move r19
    56'h08180140000000,  // 2793  r12 = move r10
    56'h08060160000001,  // 2794  r3 = move r11  +1
    56'h6c002000062fc1,  // 2795  call cut_digest  +1
    56'h08020020000000,  // 2796  r1 = move r1
    56'h08040040000000,  // 2797  r2 = move r2
    56'h24064940000000,  // 2798  r3 = multiply_short r9, r10
    56'h5c020160003fcc,  // 2799  c1 = count_from r11, 255  +12
    56'h2406106000000d,  // 2800  r3 = multiply_short r2, r3  +13
    56'h30005060000000,  // 2801  divider = divide r10, r3
    56'h00000000000004,  // 2802  nop  +4
    56'h6000086002bc81,  // 2803  loop c1 to 2802  +1
    56'h00000000000000,  // 2804  nop
    56'h04060000000000,  // 2805  r3 = quotient divider
    56'h24020140000000,  // 2806  r1 = multiply_short r0, r10
    56'h2402086000000c,  // 2807  r1 = multiply_short r1, r3  +12
    56'h24021020000000,  // 2808  r1 = multiply_short r2, r1
    56'h25b2080000234c,  // 2809  r25 = multiply_short r1, #1  +12
    56'h2402086000000d,  // 2810  r1 = multiply_short r1, r3  +13
    56'h25b4080000234d,  // 2811  r26 = multiply_short r1, #1  +13
    56'h6c0008000637c1,  // 2812  call identify  +1
    56'h44081000000300,  // 2813  f4 = logic f2, 12
    56'h44041800000300,  // 2814  f2 = logic f3, 12
    56'h440600000003c0   // 2815  f3 = logic 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h08360000000001,  // 2816  r27 = move r0  +1
    56'h68000008031841,  // 2817  skip to 3169 unless f4  +1
    56'h48001000000300,  // 2818  index = start_index f2, 12
    56'h0a000000002000,  // 2819  r0 = move constant[128 + index]
    56'h48001000000300,  // 2820  index = start_index f2, 12
    56'h2400c800000000,  // 2821  r0 = multiply_short r25, r0
    56'h2400d00000000c,  // 2822  r0 = multiply_short r26, r0  +12
    56'h1a020000002080,  // 2823  r1 = add_modular r0, constant[130 + index]
    56'h48001000000300,  // 2824  index = start_index f2, 12
    56'h54000020008c07,  // 2825  joint_digits0 = store r1  +7
    56'h1a000000002101,  // 2826  r0 = add_modular r0, constant[132 + index]  +1
    56'h54000000008e07,  // 2827  joint_digits1 = store r0  +7
    56'h00000000000001,  // 2828  nop  +1
    56'h6c001000054901,  // 2829  call _modulo_p  +1
    56'h08380220000000,  // 2830  r28 = move r17
    56'h083a0200000000,  // 2831  r29 = move r16
    56'h082c0380000001,  // 2832  r22 = move r28  +1
    56'h6c000800064401,  // 2833  call given_point  +1
    56'h08000280000000,  // 2834  r0 = move r20
    56'h080202a0000000,  // 2835  r1 = move r21
    56'h48001000000300,  // 2836  index = start_index f2, 12
    56'h0a300000002180,  // 2837  r24 = move constant[134 + index]
    56'h18020820000000,  // 2838  r1 = add_modular r1, r1
    56'h90080000000000,  // 2839  r4 = square_folded r0
    56'h900a0820000000,  // 2840  r5 = square_folded r1
    56'h18040000000001,  // 2841  r2 = add_modular r0, r0  +1
    56'h18061000000001,  // 2842  r3 = add_modular r2, r0  +1
    56'h8c0a0b80000000,  // 2843  r5 = multiply_folded r1, r28
    56'h18082080000000,  // 2844  r4 = add_modular r4, r4
    56'h18042300000000,  // 2845  r2 = add_modular r4, r24
    56'h8c0410a0000000,  // 2846  r2 = multiply_folded r2, r5
    56'h18042040000000,  // 2847  r2 = add_modular r4, r2
    56'h8c0818a0000000,  // 2848  r4 = multiply_folded r3, r5
    56'h900c28a0000000,  // 2849  r6 = square_folded r5
    56'h900e1040000000,  // 2850  r7 = square_folded r2
    56'h900428a0000000,  // 2851  r2 = square_folded r5
    56'h18061040000004,  // 2852  r3 = add_modular r2, r2  +4
    56'h1c0e3840000000,  // 2853  r7 = subtract_modular r7, r2
    56'h1c0820e0000000,  // 2854  r4 = subtract_modular r4, r7
    56'h8c0010a0000000,  // 2855  r0 = multiply_folded r2, r5
    56'h8c001880000000,  // 2856  r0 = multiply_folded r3, r4
    56'h8c0c0040000000,  // 2857  r6 = multiply_folded r0, r2
    56'h081000e0000000,  // 2858  r8 = move r7
    56'h08120380000002,  // 2859  r9 = move r28  +2
    56'h8c1a0800000000,  // 2860  r13 = multiply_folded r1, r0
    56'h1c1400c0000000,  // 2861  r10 = subtract_modular r0, r6
    56'h081600c0000000,  // 2862  r11 = move r6
    56'h08180140000003,  // 2863  r12 = move r10  +3
    56'h081c01a0000001,  // 2864  r14 = move r13  +1
    56'h6c0008000653c1,  // 2865  call _next_multiple  +1
    56'h081e0020000000,  // 2866  r15 = move r1
    56'h083c0000000000,  // 2867  r30 = move r0
    56'h083e0060000000,  // 2868  r31 = move r3
    56'h080c0040000000,  // 2869  r6 = move r2
    56'h8c0a33e0000000,  // 2870  r5 = multiply_folded r6, r31
    56'h8c0c68c0000000,  // 2871  r6 = multiply_folded r13, r6
    56'h8c0e3be0000000,  // 2872  r7 = multiply_folded r7, r31
    56'h8c1450c0000000,  // 2873  r10 = multiply_folded r10, r6
    56'h8c1a2880000005,  // 2874  r13 = multiply_folded r5, r4  +5
    56'h081601e0000000,  // 2875  r11 = move r15
    56'h081c03c0000000,  // 2876  r14 = move r30
    56'h081000e0000000,  // 2877  r8 = move r7
    56'h08180140000000,  // 2878  r12 = move r10
    56'h08120380000001   // 2879  r9 = move r28  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h6c0008000653c1,  // 2880  call _next_multiple  +1
    56'h083e0020000000,  // 2881  r31 = move r1
    56'h08400000000000,  // 2882  r32 = move r0
    56'h08420060000000,  // 2883  r33 = move r3
    56'h080a0040000000,  // 2884  r5 = move r2
    56'h8c0a2c20000000,  // 2885  r5 = multiply_folded r5, r33
    56'h8c0c30a0000000,  // 2886  r6 = multiply_folded r6, r5
    56'h8c0e7c20000000,  // 2887  r7 = multiply_folded r15, r33
    56'h8c14f0a0000000,  // 2888  r10 = multiply_folded r30, r5
    56'h8c1a3c20000000,  // 2889  r13 = multiply_folded r7, r33
    56'h8c1e50a0000000,  // 2890  r15 = multiply_folded r10, r5
    56'h8c3c6880000005,  // 2891  r30 = multiply_folded r13, r4  +5
    56'h081603e0000000,  // 2892  r11 = move r31
    56'h081c0400000000,  // 2893  r14 = move r32
    56'h081001a0000000,  // 2894  r8 = move r13
    56'h081801e0000000,  // 2895  r12 = move r15
    56'h08120380000001,  // 2896  r9 = move r28  +1
    56'h6c0008000653c1,  // 2897  call _next_multiple  +1
    56'h08420020000000,  // 2898  r33 = move r1
    56'h08440000000000,  // 2899  r34 = move r0
    56'h08460060000000,  // 2900  r35 = move r3
    56'h080a0040000000,  // 2901  r5 = move r2
    56'h8c0c2c60000000,  // 2902  r6 = multiply_folded r5, r35
    56'h8c0a30a0000000,  // 2903  r5 = multiply_folded r6, r5
    56'h8c0e3c60000000,  // 2904  r7 = multiply_folded r7, r35
    56'h8c1450a0000000,  // 2905  r10 = multiply_folded r10, r5
    56'h8c1afc60000000,  // 2906  r13 = multiply_folded r31, r35
    56'h8c1f00a0000000,  // 2907  r15 = multiply_folded r32, r5
    56'h8c3c6c60000000,  // 2908  r30 = multiply_folded r13, r35
    56'h8c3e78a0000000,  // 2909  r31 = multiply_folded r15, r5
    56'h8c40f080000005,  // 2910  r32 = multiply_folded r30, r4  +5
    56'h08160420000000,  // 2911  r11 = move r33
    56'h081c0440000000,  // 2912  r14 = move r34
    56'h081003c0000000,  // 2913  r8 = move r30
    56'h081803e0000000,  // 2914  r12 = move r31
    56'h08120380000001,  // 2915  r9 = move r28  +1
    56'h6c0008000653c1,  // 2916  call _next_multiple  +1
    56'h08460020000000,  // 2917  r35 = move r1
    56'h08480000000000,  // 2918  r36 = move r0
    56'h084a0060000000,  // 2919  r37 = move r3
    56'h080c0040000000,  // 2920  r6 = move r2
    56'h8c0a34a0000000,  // 2921  r5 = multiply_folded r6, r37
    56'h8c0e28c0000000,  // 2922  r7 = multiply_folded r5, r6
    56'h8c143ca0000000,  // 2923  r10 = multiply_folded r7, r37
    56'h8c0c50c0000000,  // 2924  r6 = multiply_folded r10, r6
    56'h8c1a6ca0000000,  // 2925  r13 = multiply_folded r13, r37
    56'h8c1e78c0000000,  // 2926  r15 = multiply_folded r15, r6
    56'h8c3d0ca0000000,  // 2927  r30 = multiply_folded r33, r37
    56'h8c3f10c0000000,  // 2928  r31 = multiply_folded r34, r6
    56'h8c40f4a0000000,  // 2929  r32 = multiply_folded r30, r37
    56'h8c42f8c0000000,  // 2930  r33 = multiply_folded r31, r6
    56'h8c450080000005,  // 2931  r34 = multiply_folded r32, r4  +5
    56'h08160460000000,  // 2932  r11 = move r35
    56'h081c0480000000,  // 2933  r14 = move r36
    56'h08100400000000,  // 2934  r8 = move r32
    56'h08180420000000,  // 2935  r12 = move r33
    56'h08120380000001,  // 2936  r9 = move r28  +1
    56'h6c0008000653c1,  // 2937  call _next_multiple  +1
    56'h084a0020000000,  // 2938  r37 = move r1
    56'h084c0000000000,  // 2939  r38 = move r0
    56'h084e0060000000,  // 2940  r39 = move r3
    56'h080a0040000000,  // 2941  r5 = move r2
    56'h8c0c2ce0000000,  // 2942  r6 = multiply_folded r5, r39
    56'h8c0e38a0000000   // 2943  r7 = multiply_folded r7, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h8c1454e0000000,  // 2944  r10 = multiply_folded r10, r39
    56'h8c1a30a0000000,  // 2945  r13 = multiply_folded r6, r5
    56'h8c1e6ce0000000,  // 2946  r15 = multiply_folded r13, r39
    56'h8c0a78a0000000,  // 2947  r5 = multiply_folded r15, r5
    56'h8c3cf4e0000000,  // 2948  r30 = multiply_folded r30, r39
    56'h8c3ef8a0000000,  // 2949  r31 = multiply_folded r31, r5
    56'h8c411ce0000000,  // 2950  r32 = multiply_folded r35, r39
    56'h8c4320a0000000,  // 2951  r33 = multiply_folded r36, r5
    56'h8c4504e0000000,  // 2952  r34 = multiply_folded r32, r39
    56'h8c4708a0000000,  // 2953  r35 = multiply_folded r33, r5
    56'h8c491080000005,  // 2954  r36 = multiply_folded r34, r4  +5
    56'h081604a0000000,  // 2955  r11 = move r37
    56'h081c04c0000000,  // 2956  r14 = move r38
    56'h08100440000000,  // 2957  r8 = move r34
    56'h08180460000000,  // 2958  r12 = move r35
    56'h08120380000001,  // 2959  r9 = move r28  +1
    56'h6c0008000653c1,  // 2960  call _next_multiple  +1
    56'h084e0020000000,  // 2961  r39 = move r1
    56'h08500000000000,  // 2962  r40 = move r0
    56'h08520060000000,  // 2963  r41 = move r3
    56'h080c0040000000,  // 2964  r6 = move r2
    56'h8c0a3520000000,  // 2965  r5 = multiply_folded r6, r41
    56'h8c1438c0000000,  // 2966  r10 = multiply_folded r7, r6
    56'h8c1a5520000000,  // 2967  r13 = multiply_folded r10, r41
    56'h8c3c68c0000000,  // 2968  r30 = multiply_folded r13, r6
    56'h8c3e7d20000000,  // 2969  r31 = multiply_folded r15, r41
    56'h8c4028c0000000,  // 2970  r32 = multiply_folded r5, r6
    56'h8c42f520000000,  // 2971  r33 = multiply_folded r30, r41
    56'h8c0cf8c0000000,  // 2972  r6 = multiply_folded r31, r6
    56'h8c450520000000,  // 2973  r34 = multiply_folded r32, r41
    56'h8c4708c0000000,  // 2974  r35 = multiply_folded r33, r6
    56'h8c492d20000000,  // 2975  r36 = multiply_folded r37, r41
    56'h8c4b30c0000000,  // 2976  r37 = multiply_folded r38, r6
    56'h8c111520000000,  // 2977  r8 = multiply_folded r34, r41
    56'h8c1918c0000000,  // 2978  r12 = multiply_folded r35, r6
    56'h8c4d2080000005,  // 2979  r38 = multiply_folded r36, r4  +5
    56'h081604e0000000,  // 2980  r11 = move r39
    56'h081c0500000000,  // 2981  r14 = move r40
    56'h08120380000001,  // 2982  r9 = move r28  +1
    56'h6c0008000653c1,  // 2983  call _next_multiple  +1
    56'h080e0020000000,  // 2984  r7 = move r1
    56'h081e0000000000,  // 2985  r15 = move r0
    56'h08060060000000,  // 2986  r3 = move r3
    56'h080a0040000000,  // 2987  r5 = move r2
    56'h8c002860000000,  // 2988  r0 = multiply_folded r5, r3
    56'h8c1050a0000000,  // 2989  r8 = multiply_folded r10, r5
    56'h8c026860000000,  // 2990  r1 = multiply_folded r13, r3
    56'h8c12f0a0000000,  // 2991  r9 = multiply_folded r30, r5
    56'h8c04f860000000,  // 2992  r2 = multiply_folded r31, r3
    56'h8c1500a0000000,  // 2993  r10 = multiply_folded r32, r5
    56'h8c070860000000,  // 2994  r3 = multiply_folded r33, r3
    56'h8c1630a0000000,  // 2995  r11 = multiply_folded r6, r5
    56'h8c091060000000,  // 2996  r4 = multiply_folded r34, r3
    56'h8c1918a0000000,  // 2997  r12 = multiply_folded r35, r5
    56'h8c0b2060000000,  // 2998  r5 = multiply_folded r36, r3
    56'h8c1b28a0000000,  // 2999  r13 = multiply_folded r37, r5
    56'h8c0d3860000000,  // 3000  r6 = multiply_folded r39, r3
    56'h8c1d40a0000000,  // 3001  r14 = multiply_folded r40, r5
    56'h8c3d3080000000,  // 3002  r30 = multiply_folded r38, r4
    56'h48001000000300,  // 3003  index = start_index f2, 12
    56'h58020000003f03,  // 3004  c1 = count 252  +3
    56'h0a3e0000002200,  // 3005  r31 = move constant[136 + index]
    56'h9044f3c0000000,  // 3006  r34 = square_folded r30
    56'h0a400000002280   // 3007  r32 = move constant[138 + index]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h08420380000004,  // 3008  r33 = move r28  +4
    56'h8c3f13c0000000,  // 3009  r31 = multiply_folded r34, r30
    56'h8c40fc40000000,  // 3010  r32 = multiply_folded r31, r34
    56'h90471440000004,  // 3011  r35 = square_folded r34  +4
    56'h8c3103e0000001,  // 3012  r24 = multiply_folded r32, r31  +1
    56'h8c46c460000006,  // 3013  r35 = multiply_folded r24, r35  +6
    56'h904b0400000000,  // 3014  r37 = square_folded r32
    56'h904cc300000002,  // 3015  r38 = square_folded r24  +2
    56'h18490400000002,  // 3016  r36 = add_modular r32, r32  +2
    56'h184b2ca0000000,  // 3017  r37 = add_modular r37, r37
    56'h184f2c60000000,  // 3018  r39 = add_modular r37, r35
    56'h184b2400000000,  // 3019  r37 = add_modular r36, r32
    56'h184b2ce0000000,  // 3020  r37 = add_modular r37, r39
    56'h8c4b2cc0000000,  // 3021  r37 = multiply_folded r37, r38
    56'h904d2ca0000000,  // 3022  r38 = square_folded r37
    56'h8c4b24c0000001,  // 3023  r37 = multiply_folded r36, r38  +1
    56'h18492ca0000000,  // 3024  r36 = add_modular r37, r37
    56'h400c0800118040,  // 3025  f6 = test_bit c1, joint_digits0, 1
    56'h8c4ac420000000,  // 3026  r37 = multiply_folded r24, r33
    56'h904d34c0000000,  // 3027  r38 = square_folded r38
    56'h1c4b2cc0000000,  // 3028  r37 = subtract_modular r37, r38
    56'h1c4934a0000000,  // 3029  r36 = subtract_modular r38, r37
    56'h8c4f24a0000000,  // 3030  r39 = multiply_folded r36, r37
    56'h904d2480000000,  // 3031  r38 = square_folded r36
    56'h400a0800118080,  // 3032  f5 = test_bit c1, joint_digits0, 2
    56'h400808001180c0,  // 3033  f4 = test_bit c1, joint_digits0, 3
    56'h8c531cc0000000,  // 3034  r41 = multiply_folded r35, r38
    56'h48001000000300,  // 3035  index = start_index f2, 12
    56'h400e0800118000,  // 3036  f7 = test_bit c1, joint_digits0
    56'h1c4f3cc0000000,  // 3037  r39 = subtract_modular r39, r38
    56'h18512480000000,  // 3038  r40 = add_modular r36, r36
    56'h90553ce0000000,  // 3039  r42 = square_folded r39
    56'h184d34c0000000,  // 3040  r38 = add_modular r38, r38
    56'h18493520000000,  // 3041  r36 = add_modular r38, r41
    56'h18494480000000,  // 3042  r36 = add_modular r40, r36
    56'h184d3480000000,  // 3043  r38 = add_modular r38, r36
    56'h4c002880000240,  // 3044  index = extend_index f5, f4, 9
    56'h904d34c0000000,  // 3045  r38 = square_folded r38
    56'h8c512540000000,  // 3046  r40 = multiply_folded r36, r42
    56'h4c003080000240,  // 3047  index = extend_index f6, f4, 9
    56'h184934c0000000,  // 3048  r36 = add_modular r38, r38
    56'h4c003880000240,  // 3049  index = extend_index f7, f4, 9
    56'h400a080011c0c0,  // 3050  f5 = test_bit c1, joint_digits1, 3
    56'h8c4b4540000000,  // 3051  r37 = multiply_folded r40, r42
    56'h904b5540000000,  // 3052  r37 = square_folded r42
    56'h1c5144c0000000,  // 3053  r40 = subtract_modular r40, r38
    56'h0a480000001800,  // 3054  r36 = move constant[96 + index]
    56'h8c4f2500000000,  // 3055  r39 = multiply_folded r36, r40
    56'h8c4b3ca0000000,  // 3056  r37 = multiply_folded r39, r37
    56'h400c080011c080,  // 3057  f6 = test_bit c1, joint_digits1, 2
    56'h1c4d34a0000000,  // 3058  r38 = subtract_modular r38, r37
    56'h8c534ca0000000,  // 3059  r41 = multiply_folded r41, r37
    56'h904d34c0000000,  // 3060  r38 = square_folded r38
    56'h400e080011c040,  // 3061  f7 = test_bit c1, joint_digits1, 1
    56'h1c4f3ca0000000,  // 3062  r39 = subtract_modular r39, r37
    56'h185134c0000000,  // 3063  r40 = add_modular r38, r38
    56'h904b3ce0000000,  // 3064  r37 = square_folded r39
    56'h4010080011c000,  // 3065  f8 = test_bit c1, joint_digits1
    56'h185544c0000000,  // 3066  r42 = add_modular r40, r38
    56'h184d34c0000000,  // 3067  r38 = add_modular r38, r38
    56'h184b3520000000,  // 3068  r37 = add_modular r38, r41
    56'h8c553ca0000000,  // 3069  r42 = multiply_folded r39, r37
    56'h184d34a0000000,  // 3070  r38 = add_modular r38, r37
    56'h8c4b54a0000000   // 3071  r37 = multiply_folded r42, r37
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h904d34c0000000,  // 3072  r38 = square_folded r38
    56'h0a4e0000001c00,  // 3073  r39 = move constant[112 + index]
    56'h904b2ca0000000,  // 3074  r37 = square_folded r37
    56'h480030a0000240,  // 3075  index = start_index f6, f5, 9
    56'h4c0038a0000240,  // 3076  index = extend_index f7, f5, 9
    56'h8c5744a0000000,  // 3077  r43 = multiply_folded r40, r37
    56'h185134c0000000,  // 3078  r40 = add_modular r38, r38
    56'h4c0040a0000240,  // 3079  index = extend_index f8, f5, 9
    56'h1c572cc0000000,  // 3080  r43 = subtract_modular r37, r38
    56'h09500000000000,  // 3081  r40 = move r[0 + index]
    56'h8c594560000000,  // 3082  r44 = multiply_folded r40, r43
    56'h094c0100000000,  // 3083  r38 = move r[8 + index]
    56'h1c573560000000,  // 3084  r43 = subtract_modular r38, r43
    56'h945204c0000000,  // 3085  r41 = negate_modular r38
    56'h8c4d4ca0000000,  // 3086  r38 = multiply_folded r41, r37
    56'h90555d60000000,  // 3087  r42 = square_folded r43
    56'h184b5d60000000,  // 3088  r37 = add_modular r43, r43
    56'h1c4d64a0000000,  // 3089  r38 = subtract_modular r44, r37
    56'h08d34cca000000,  // 3090  r41 = move f5 ? r38 : r41
    56'h8c5b3540000000,  // 3091  r45 = multiply_folded r38, r42
    56'h905d34c0000000,  // 3092  r46 = square_folded r38
    56'h18572d60000000,  // 3093  r43 = add_modular r37, r43
    56'h185554c0000000,  // 3094  r42 = add_modular r42, r38
    56'h18595540000002,  // 3095  r44 = add_modular r42, r42  +2
    56'h945e04e0000000,  // 3096  r47 = negate_modular r39
    56'h90536da0000000,  // 3097  r41 = square_folded r45
    56'h8c514da0000000,  // 3098  r40 = multiply_folded r41, r45
    56'h184f6540000000,  // 3099  r39 = add_modular r44, r42
    56'h08cb7ce8000000,  // 3100  r37 = move f4 ? r39 : r47
    56'h8c512dc0000000,  // 3101  r40 = multiply_folded r37, r46
    56'h90533ce0000000,  // 3102  r41 = square_folded r39
    56'h8c555dc0000000,  // 3103  r42 = multiply_folded r43, r46
    56'h8c514520000000,  // 3104  r40 = multiply_folded r40, r41
    56'h184f3ce0000000,  // 3105  r39 = add_modular r39, r39
    56'h8c594520000003,  // 3106  r44 = multiply_folded r40, r41  +3
    56'h1c574d00000000,  // 3107  r43 = subtract_modular r41, r40
    56'h905175c0000000,  // 3108  r40 = square_folded r46
    56'h1c534560000000,  // 3109  r41 = subtract_modular r40, r43
    56'h1c535520000000,  // 3110  r41 = subtract_modular r42, r41
    56'h184f4d20000000,  // 3111  r39 = add_modular r41, r41
    56'h8c4b3d20000000,  // 3112  r37 = multiply_folded r39, r41
    56'h8c4b6ce0000000,  // 3113  r37 = multiply_folded r45, r39
    56'h18534560000000,  // 3114  r41 = add_modular r40, r43
    56'h90573ce0000000,  // 3115  r43 = square_folded r39
    56'h18494d60000000,  // 3116  r36 = add_modular r41, r43
    56'h8c4f2440000000,  // 3117  r39 = multiply_folded r36, r34
    56'h8c552be0000000,  // 3118  r42 = multiply_folded r37, r31
    56'h1c552d00000000,  // 3119  r42 = subtract_modular r37, r40
    56'h90492ca0000000,  // 3120  r36 = square_folded r37
    56'h1c536540000000,  // 3121  r41 = subtract_modular r44, r42
    56'h8c534d60000000,  // 3122  r41 = multiply_folded r41, r43
    56'h8c5554e0000000,  // 3123  r42 = multiply_folded r42, r39
    56'h90594d20000000,  // 3124  r44 = square_folded r41
    56'h8c532560000000,  // 3125  r41 = multiply_folded r36, r43
    56'h184f4d20000000,  // 3126  r39 = add_modular r41, r41
    56'h8c5b3c80000000,  // 3127  r45 = multiply_folded r39, r36
    56'h8c5354a0000002,  // 3128  r41 = multiply_folded r42, r37  +2
    56'h1c556520000000,  // 3129  r42 = subtract_modular r44, r41
    56'h8c495560000001,  // 3130  r36 = multiply_folded r42, r43  +1
    56'h1c494d80000000,  // 3131  r36 = subtract_modular r41, r44
    56'h8c534c80000000,  // 3132  r41 = multiply_folded r41, r36
    56'h1c496d40000000,  // 3133  r36 = subtract_modular r45, r42
    56'h8c513c80000000,  // 3134  r40 = multiply_folded r39, r36
    56'h184f2480000001   // 3135  r39 = add_modular r36, r36  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h90533ce0000000,  // 3136  r41 = square_folded r39
    56'h184d6d40000000,  // 3137  r38 = add_modular r45, r42
    56'h8c553500000000,  // 3138  r42 = multiply_folded r38, r40
    56'h18493540000000,  // 3139  r36 = add_modular r38, r42
    56'h1c514480000000,  // 3140  r40 = subtract_modular r40, r36
    56'h90495d60000000,  // 3141  r36 = square_folded r43
    56'h1c494d00000000,  // 3142  r36 = subtract_modular r41, r40
    56'h8c4d2520000000,  // 3143  r38 = multiply_folded r36, r41
    56'h90512480000000,  // 3144  r40 = square_folded r36
    56'h8c4d44e0000001,  // 3145  r38 = multiply_folded r40, r39  +1
    56'h18492480000000,  // 3146  r36 = add_modular r36, r36
    56'h8c495480000000,  // 3147  r36 = multiply_folded r42, r36
    56'h8c4d3520000000,  // 3148  r38 = multiply_folded r38, r41
    56'h904d4d20000000,  // 3149  r38 = square_folded r41
    56'h1c4d3500000000,  // 3150  r38 = subtract_modular r38, r40
    56'h8c4b3520000000,  // 3151  r37 = multiply_folded r38, r41
    56'h8c4924c0000002,  // 3152  r36 = multiply_folded r36, r38  +2
    56'h1c4144c0000001,  // 3153  r32 = subtract_modular r40, r38  +1
    56'h8c432ce0000000,  // 3154  r33 = multiply_folded r37, r39
    56'h8c4724c0000000,  // 3155  r35 = multiply_folded r36, r38
    56'h1c3124a0000000,  // 3156  r24 = subtract_modular r36, r37
    56'h6000088002f181,  // 3157  loop c1 to 3014  +1
    56'h00000000000002,  // 3158  nop  +2
    56'h8c010bc0000000,  // 3159  r0 = multiply_folded r33, r30
    56'h5c0203a0003fc5,  // 3160  c1 = count_from r29, 255  +5
    56'h90020000000006,  // 3161  r1 = square_folded r0  +6
    56'h3000e020000000,  // 3162  divider = divide r28, r1
    56'h00000000000004,  // 3163  nop  +4
    56'h600008600316c1,  // 3164  loop c1 to 3163  +1
    56'h00000000000000,  // 3165  nop
    56'h04000000000000,  // 3166  r0 = quotient divider
    56'h38060000000000,  // 3167  f3 = test_zero r0
    56'h8c370000000006,  // 3168  r27 = multiply_folded r32, r0  +6
    56'h08360360000001,  // 3169  r27 = move r27  +1
    56'h68000006037f01,  // 3170  skip to 3580 unless f3  +1
    56'h6c001000054581,  // 3171  call _one_if_p_folds  +1
    56'h54000000008440,  // 3172  folds = store r0
    56'h00000000000001,  // 3173  nop  +1
    56'h6c001000054581,  // 3174  call _one_if_p_folds  +1
    56'h08000000000000,  // 3175  r0 = move r0
    56'h50000000008440,  // 3176  loaded = load folds
    56'h00000000000000,  // 3177  nop
    56'h16800000000001,  // 3178  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3179  f2 = test_zero r0  +2
    56'h44041040000300,  // 3180  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3181  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3182  report f2, 15
    56'h40040000108800,  // 3183  f2 = test_bit folds
    56'h08380360000001,  // 3184  r28 = move r27  +1
    56'h68000004034c81,  // 3185  skip to 3378 unless f2  +1
    56'h6c001000054901,  // 3186  call _modulo_p  +1
    56'h082c0220000001,  // 3187  r22 = move r17  +1
    56'h6c000800064401,  // 3188  call given_point  +1
    56'h380c0320000000,  // 3189  f6 = test_zero r25
    56'h082a0320000001,  // 3190  r21 = move r25  +1
    56'h6c0008000659c1,  // 3191  call _recode_first  +1
    56'h44142800000300,  // 3192  f10 = logic f5, 12
    56'h44122000000300,  // 3193  f9 = logic f4, 12
    56'h082c0340000001,  // 3194  r22 = move r26  +1
    56'h6c000800065dc1,  // 3195  call _recode_second  +1
    56'h440e1800000300,  // 3196  f7 = logic f3, 12
    56'h44101000000300,  // 3197  f8 = logic f2, 12
    56'h6c001000054901,  // 3198  call _modulo_p  +1
    56'h08000220000000   // 3199  r0 = move r17
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h50000000014007,  // 3200  loaded = load a  +7
    56'h00000000000000,  // 3201  nop
    56'h0a820000000001,  // 3202  r1 = move loaded  +1
    56'h8c0c0800000000,  // 3203  r6 = multiply_folded r1, r0
    56'h50000000015007,  // 3204  loaded = load gx  +7
    56'h080e00c0000000,  // 3205  r7 = move r6
    56'h0a820000000001,  // 3206  r1 = move loaded  +1
    56'h8c100800000000,  // 3207  r8 = multiply_folded r1, r0
    56'h50000000015807,  // 3208  loaded = load gy  +7
    56'h00000000000000,  // 3209  nop
    56'h0a820000000001,  // 3210  r1 = move loaded  +1
    56'h8c120800000000,  // 3211  r9 = multiply_folded r1, r0
    56'h50000000001447,  // 3212  loaded = load operand0  +7
    56'h00000000000000,  // 3213  nop
    56'h0a820000000001,  // 3214  r1 = move loaded  +1
    56'h8c140800000000,  // 3215  r10 = multiply_folded r1, r0
    56'h50000000001647,  // 3216  loaded = load operand1  +7
    56'h00000000000000,  // 3217  nop
    56'h0a820000000001,  // 3218  r1 = move loaded  +1
    56'h8c160800000006,  // 3219  r11 = multiply_folded r1, r0  +6
    56'h6c0008000661c1,  // 3220  call ladder_start  +1
    56'h08180080000000,  // 3221  r12 = move r4
    56'h081a0020000000,  // 3222  r13 = move r1
    56'h081c0040000000,  // 3223  r14 = move r2
    56'h081e0060000000,  // 3224  r15 = move r3
    56'h082000a0000000,  // 3225  r16 = move r5
    56'h08140000000000,  // 3226  r10 = move r0
    56'h08100140000000,  // 3227  r8 = move r10
    56'h08120160000000,  // 3228  r9 = move r11
    56'h080e00c0000001,  // 3229  r7 = move r6  +1
    56'h6c0008000661c1,  // 3230  call ladder_start  +1
    56'h08020080000000,  // 3231  r1 = move r4
    56'h08040020000000,  // 3232  r2 = move r1
    56'h08060040000000,  // 3233  r3 = move r2
    56'h08080060000000,  // 3234  r4 = move r3
    56'h080000a0000000,  // 3235  r0 = move r5
    56'h080a0000000000,  // 3236  r5 = move r0
    56'h50000000013800,  // 3237  loaded = load n_top_bit
    56'h441800000003c0,  // 3238  f12 = logic 15
    56'h0a8c0000000000,  // 3239  r6 = move loaded
    56'h441600000003c0,  // 3240  f11 = logic 15
    56'h5c0200c0003fc0,  // 3241  c1 = count_from r6, 255
    56'h080c0180000000,  // 3242  r6 = move r12
    56'h080e01a0000000,  // 3243  r7 = move r13
    56'h081001c0000000,  // 3244  r8 = move r14
    56'h081201e0000000,  // 3245  r9 = move r15
    56'h08140200000000,  // 3246  r10 = move r16
    56'h08160140000001,  // 3247  r11 = move r10  +1
    56'h401a0800120040,  // 3248  f13 = test_bit c1, bits0, 1
    56'h401c0800124841,  // 3249  f14 = test_bit c1, bits1, 1  +1
    56'h441e6980000180,  // 3250  f15 = logic f13, f12, 6
    56'h0898491e000000,  // 3251  r12 = move f15 ? r8 : r9
    56'h089a30fe000000,  // 3252  r13 = move f15 ? r7 : r6
    56'h901e6180000000,  // 3253  r15 = square_folded r12
    56'h8c206940000000,  // 3254  r16 = multiply_folded r13, r10
    56'h089c413e000000,  // 3255  r14 = move f15 ? r9 : r8
    56'h089c38de000000,  // 3256  r14 = move f15 ? r6 : r7
    56'h8c287180000000,  // 3257  r20 = multiply_folded r14, r12
    56'h8c207140000000,  // 3258  r16 = multiply_folded r14, r10
    56'h441e7160000180,  // 3259  f15 = logic f14, f11, 6
    56'h08a2189e000000,  // 3260  r17 = move f15 ? r4 : r3
    56'h0898085e000000,  // 3261  r12 = move f15 ? r2 : r1
    56'h8c305980000000,  // 3262  r24 = multiply_folded r11, r12
    56'h8c3a6000000000   // 3263  r29 = multiply_folded r12, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h1c2e8280000000,  // 3264  r23 = subtract_modular r16, r20
    56'h1c2e8280000000,  // 3265  r23 = subtract_modular r16, r20
    56'h8c3e7ae0000000,  // 3266  r31 = multiply_folded r15, r23
    56'h8c22ba80000000,  // 3267  r17 = multiply_folded r23, r20
    56'h8c2282e0000000,  // 3268  r17 = multiply_folded r16, r23
    56'h08bc207e000000,  // 3269  r30 = move f15 ? r3 : r4
    56'h08a8103e000000,  // 3270  r20 = move f15 ? r1 : r2
    56'h8c0c7a80000000,  // 3271  r6 = multiply_folded r15, r20
    56'h8c22a000000000,  // 3272  r17 = multiply_folded r20, r0
    56'h8c208bc0000000,  // 3273  r16 = multiply_folded r17, r30
    56'h18228be0000000,  // 3274  r17 = add_modular r17, r31
    56'h183e8be0000000,  // 3275  r31 = add_modular r17, r31
    56'h9042f3c0000000,  // 3276  r33 = square_folded r30
    56'h8c1089e0000000,  // 3277  r8 = multiply_folded r17, r15
    56'h44186800000300,  // 3278  f12 = logic f13, 12
    56'h182eba00000000,  // 3279  r23 = add_modular r23, r16
    56'h1c408a00000000,  // 3280  r32 = subtract_modular r17, r16
    56'h9014fbe0000000,  // 3281  r10 = square_folded r31
    56'h8c210200000000,  // 3282  r16 = multiply_folded r32, r16
    56'h183b0220000000,  // 3283  r29 = add_modular r32, r17
    56'h1c3aea00000000,  // 3284  r29 = subtract_modular r29, r16
    56'h1c22ec20000000,  // 3285  r17 = subtract_modular r29, r33
    56'h8c1e8c00000000,  // 3286  r15 = multiply_folded r17, r32
    56'h8c1d0ba0000000,  // 3287  r14 = multiply_folded r33, r29
    56'h8c030a00000000,  // 3288  r1 = multiply_folded r33, r16
    56'h1c1a69c0000000,  // 3289  r13 = subtract_modular r13, r14
    56'h1c1cb9e0000000,  // 3290  r14 = subtract_modular r23, r15
    56'h44167000000300,  // 3291  f11 = logic f14, 12
    56'h8c1e2bc0000000,  // 3292  r15 = multiply_folded r5, r30
    56'h8c1873e0000000,  // 3293  r12 = multiply_folded r14, r31
    56'h181c79c0000000,  // 3294  r14 = add_modular r15, r14
    56'h181e81c0000000,  // 3295  r15 = add_modular r16, r14
    56'h180409c0000000,  // 3296  r2 = add_modular r1, r14
    56'h8c067c20000000,  // 3297  r3 = multiply_folded r15, r33
    56'h8c1889c0000000,  // 3298  r12 = multiply_folded r17, r14
    56'h1c206280000000,  // 3299  r16 = subtract_modular r12, r20
    56'h180e33e0000000,  // 3300  r7 = add_modular r6, r31
    56'h18126100000000,  // 3301  r9 = add_modular r12, r8
    56'h8c0a7a00000000,  // 3302  r5 = multiply_folded r15, r16
    56'h900071c0000000,  // 3303  r0 = square_folded r14
    56'h8c16c1a0000000,  // 3304  r11 = multiply_folded r24, r13
    56'h18086060000000,  // 3305  r4 = add_modular r12, r3
    56'h60000820032c01,  // 3306  loop c1 to 3248  +1
    56'h00000000000002,  // 3307  nop  +2
    56'h441861800000c0,  // 3308  f12 = logic f12, f12, 3
    56'h088c30f8000000,  // 3309  r6 = move f12 ? r7 : r6
    56'h088e4138000000,  // 3310  r7 = move f12 ? r9 : r8
    56'h441659600000c0,  // 3311  f11 = logic f11, f11, 3
    56'h08860856000000,  // 3312  r3 = move f11 ? r2 : r1
    56'h08881896000000,  // 3313  r4 = move f11 ? r4 : r3
    56'h09900000002340,  // 3314  r8 = move #1
    56'h09920000002680,  // 3315  r9 = move #255
    56'h50000000015007,  // 3316  loaded = load gx  +7
    56'h08040100000000,  // 3317  r2 = move r8
    56'h0a800000000000,  // 3318  r0 = move loaded
    56'h08140120000000,  // 3319  r10 = move r9
    56'h8c180100000000,  // 3320  r12 = multiply_folded r0, r8
    56'h50000000015807,  // 3321  loaded = load gy  +7
    56'h08160160000000,  // 3322  r11 = move r11
    56'h0a800000000000,  // 3323  r0 = move loaded
    56'h44145000000300,  // 3324  f10 = logic f10, 12
    56'h8c1a0100000000,  // 3325  r13 = multiply_folded r0, r8
    56'h50000000001447,  // 3326  loaded = load operand0  +7
    56'h44124800000300   // 3327  f9 = logic f9, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [3583:0] Instructions52 = {
    56'h0a800000000001,  // 3328  r0 = move loaded  +1
    56'h8c1c0100000000,  // 3329  r14 = multiply_folded r0, r8
    56'h50000000001647,  // 3330  loaded = load operand1  +7
    56'h00000000000000,  // 3331  nop
    56'h0a800000000001,  // 3332  r0 = move loaded  +1
    56'h8c1e0100000006,  // 3333  r15 = multiply_folded r0, r8  +6
    56'h6c000800066641,  // 3334  call _affine  +1
    56'h082e0000000000,  // 3335  r23 = move r0
    56'h08300020000000,  // 3336  r24 = move r1
    56'h08040100000000,  // 3337  r2 = move r8
    56'h08140120000000,  // 3338  r10 = move r9
    56'h080c0060000000,  // 3339  r6 = move r3
    56'h080e0080000000,  // 3340  r7 = move r4
    56'h081600a0000000,  // 3341  r11 = move r5
    56'h081801c0000000,  // 3342  r12 = move r14
    56'h081a01e0000000,  // 3343  r13 = move r15
    56'h44143800000300,  // 3344  f10 = logic f7, 12
    56'h44124000000300,  // 3345  f9 = logic f8, 12
    56'h6c000800066641,  // 3346  call _affine  +1
    56'h08000000000000,  // 3347  r0 = move r0
    56'h08020020000000,  // 3348  r1 = move r1
    56'h1c0202e0000000,  // 3349  r1 = subtract_modular r0, r23
    56'h1c040b00000000,  // 3350  r2 = subtract_modular r1, r24
    56'h380e0020000000,  // 3351  f7 = test_zero r1
    56'h50000000014007,  // 3352  loaded = load a  +7
    56'h9002bae0000000,  // 3353  r1 = square_folded r23
    56'h0a860000000000,  // 3354  r3 = move loaded
    56'h1806c300000000,  // 3355  r3 = add_modular r24, r24
    56'h8c021900000000,  // 3356  r1 = multiply_folded r3, r8
    56'h0882086e000000,  // 3357  r1 = move f7 ? r3 : r1
    56'h5c020120003fc0,  // 3358  c1 = count_from r9, 255
    56'h30004020000000,  // 3359  divider = divide r8, r1
    56'h18060820000001,  // 3360  r3 = add_modular r1, r1  +1
    56'h18061820000001,  // 3361  r3 = add_modular r3, r1  +1
    56'h18021820000001,  // 3362  r1 = add_modular r3, r1  +1
    56'h0882102e000001,  // 3363  r1 = move f7 ? r1 : r2  +1
    56'h00000000000004,  // 3364  nop  +4
    56'h60000860034901,  // 3365  loop c1 to 3364  +1
    56'h00000000000000,  // 3366  nop
    56'h04040000000000,  // 3367  r2 = quotient divider
    56'h38100040000000,  // 3368  f8 = test_zero r2
    56'h8c040840000000,  // 3369  r2 = multiply_folded r1, r2
    56'h098200000021c0,  // 3370  r1 = move #0
    56'h441041000000c0,  // 3371  f8 = logic f8, f8, 3
    56'h440e3900000203,  // 3372  f7 = logic f7, f8, 8  +3
    56'h90041040000006,  // 3373  r2 = square_folded r2  +6
    56'h1c0412e0000001,  // 3374  r2 = subtract_modular r2, r23  +1
    56'h1c041000000001,  // 3375  r2 = subtract_modular r2, r0  +1
    56'h0882102e000001,  // 3376  r1 = move f7 ? r1 : r2  +1
    56'h08b8080c000001,  // 3377  r28 = move f6 ? r0 : r1  +1
    56'h400c0000108800,  // 3378  f6 = test_bit folds
    56'h082e0380000001,  // 3379  r23 = move r28  +1
    56'h440c30c00000c0,  // 3380  f6 = logic f6, f6, 3
    56'h6800000c037ec1,  // 3381  skip to 3579 unless f6  +1
    56'h6c001000059201,  // 3382  call _modulo_p  +1
    56'h080e00a0000001,  // 3383  r7 = move r5  +1
    56'h6c000800066ac1,  // 3384  call given_point  +1
    56'h380c0320000000,  // 3385  f6 = test_zero r25
    56'h082a0320000001,  // 3386  r21 = move r25  +1
    56'h6c0008000659c1,  // 3387  call _recode_first  +1
    56'h440a2800000300,  // 3388  f5 = logic f5, 12
    56'h44082000000300,  // 3389  f4 = logic f4, 12
    56'h082c0340000001,  // 3390  r22 = move r26  +1
    56'h6c000800065dc1   // 3391  call _recode_second  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
  );

  localparam logic [3583:0] Instructions53 = {
    56'h44061800000300,  // 3392  f3 = logic f3, 12
    56'h44041000000300,  // 3393  f2 = logic f2, 12
    56'h6c001000059201,  // 3394  call _modulo_p  +1
    56'h080000a0000000,  // 3395  r0 = move r5
    56'h50000000014007,  // 3396  loaded = load a  +7
    56'h00000000000000,  // 3397  nop
    56'h0a820000000001,  // 3398  r1 = move loaded  +1
    56'h240c0800000000,  // 3399  r6 = multiply_short r1, r0
    56'h50000000015007,  // 3400  loaded = load gx  +7
    56'h00000000000000,  // 3401  nop
    56'h0a820000000001,  // 3402  r1 = move loaded  +1
    56'h24100800000000,  // 3403  r8 = multiply_short r1, r0
    56'h50000000015807,  // 3404  loaded = load gy  +7
    56'h080e00c0000000,  // 3405  r7 = move r6
    56'h0a820000000001,  // 3406  r1 = move loaded  +1
    56'h24120800000000,  // 3407  r9 = multiply_short r1, r0
    56'h50000000001447,  // 3408  loaded = load operand0  +7
    56'h00000000000000,  // 3409  nop
    56'h0a820000000001,  // 3410  r1 = move loaded  +1
    56'h24140800000000,  // 3411  r10 = multiply_short r1, r0
    56'h50000000001647,  // 3412  loaded = load operand1  +7
    56'h00000000000000,  // 3413  nop
    56'h0a820000000001,  // 3414  r1 = move loaded  +1
    56'h2416080000000d,  // 3415  r11 = multiply_short r1, r0  +13
    56'h6c000800067a01,  // 3416  call ladder_start  +1
    56'h08180080000000,  // 3417  r12 = move r4
    56'h081a0020000000,  // 3418  r13 = move r1
    56'h081c0040000000,  // 3419  r14 = move r2
    56'h081e0060000000,  // 3420  r15 = move r3
    56'h082000a0000000,  // 3421  r16 = move r5
    56'h08140000000000,  // 3422  r10 = move r0
    56'h08100140000000,  // 3423  r8 = move r10
    56'h08120160000000,  // 3424  r9 = move r11
    56'h080e00c0000001,  // 3425  r7 = move r6  +1
    56'h6c000800067a01,  // 3426  call ladder_start  +1
    56'h08020080000000,  // 3427  r1 = move r4
    56'h08040020000000,  // 3428  r2 = move r1
    56'h08060040000000,  // 3429  r3 = move r2
    56'h08080060000000,  // 3430  r4 = move r3
    56'h080000a0000000,  // 3431  r0 = move r5
    56'h080a0000000000,  // 3432  r5 = move r0
    56'h50000000013800,  // 3433  loaded = load n_top_bit
    56'h441000000003c0,  // 3434  f8 = logic 15
    56'h0a8c0000000000,  // 3435  r6 = move loaded
    56'h440e00000003c0,  // 3436  f7 = logic 15
    56'h5c0200c0003fc0,  // 3437  c1 = count_from r6, 255
    56'h080c0180000000,  // 3438  r6 = move r12
    56'h080e01a0000000,  // 3439  r7 = move r13
    56'h081001c0000000,  // 3440  r8 = move r14
    56'h081201e0000000,  // 3441  r9 = move r15
    56'h08140200000000,  // 3442  r10 = move r16
    56'h08160140000001,  // 3443  r11 = move r10  +1
    56'h40120800120040,  // 3444  f9 = test_bit c1, bits0, 1
    56'h40160800124841,  // 3445  f11 = test_bit c1, bits1, 1  +1
    56'h44144900000180,  // 3446  f10 = logic f9, f8, 6
    56'h089838d4000000,  // 3447  r12 = move f10 ? r6 : r7
    56'h089a4914000000,  // 3448  r13 = move f10 ? r8 : r9
    56'h241e6140000000,  // 3449  r15 = multiply_short r12, r10
    56'h089c4134000000,  // 3450  r14 = move f10 ? r9 : r8
    56'h441858e0000180,  // 3451  f12 = logic f11, f7, 6
    56'h241871a0000000,  // 3452  r12 = multiply_short r14, r13
    56'h089c1898000000,  // 3453  r14 = move f12 ? r4 : r3
    56'h440e5800000300,  // 3454  f7 = logic f11, 12
    56'h282a69a0000000   // 3455  r21 = square r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions53)) u_instructions53 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[53])
  );

  localparam logic [3583:0] Instructions54 = {
    56'h089e1038000000,  // 3456  r15 = move f12 ? r1 : r2
    56'h08a02078000000,  // 3457  r16 = move f12 ? r3 : r4
    56'h242c7800000001,  // 3458  r22 = multiply_short r15, r0  +1
    56'h089c0858000000,  // 3459  r14 = move f12 ? r2 : r1
    56'h241c7200000000,  // 3460  r14 = multiply_short r14, r16
    56'h1c2271e0000000,  // 3461  r17 = subtract_modular r14, r15
    56'h089c30f4000000,  // 3462  r14 = move f10 ? r7 : r6
    56'h24327000000000,  // 3463  r25 = multiply_short r14, r0
    56'h1c287180000000,  // 3464  r20 = subtract_modular r14, r12
    56'h1c1c7980000000,  // 3465  r14 = subtract_modular r15, r12
    56'h24387140000000,  // 3466  r28 = multiply_short r14, r10
    56'h182c71e0000001,  // 3467  r22 = add_modular r14, r15  +1
    56'h24387180000000,  // 3468  r28 = multiply_short r14, r12
    56'h1c30b2a0000000,  // 3469  r24 = subtract_modular r22, r21
    56'h44104800000300,  // 3470  f8 = logic f9, 12
    56'h242079c0000001,  // 3471  r16 = multiply_short r15, r14  +1
    56'h1c1eb1c0000000,  // 3472  r15 = subtract_modular r22, r14
    56'h28188200000000,  // 3473  r12 = square r16
    56'h18327ac0000000,  // 3474  r25 = add_modular r15, r22
    56'h1c34c9c0000000,  // 3475  r26 = subtract_modular r25, r14
    56'h243479c0000001,  // 3476  r26 = multiply_short r15, r14  +1
    56'h1c20e180000000,  // 3477  r16 = subtract_modular r28, r12
    56'h241e2a00000002,  // 3478  r15 = multiply_short r5, r16  +2
    56'h241caa00000002,  // 3479  r14 = multiply_short r21, r16  +2
    56'h240ca980000001,  // 3480  r6 = multiply_short r21, r12  +1
    56'h1c32c980000000,  // 3481  r25 = subtract_modular r25, r12
    56'h241c6340000002,  // 3482  r14 = multiply_short r12, r26  +2
    56'h242ab1e0000002,  // 3483  r21 = multiply_short r22, r15  +2
    56'h240261c0000001,  // 3484  r1 = multiply_short r12, r14  +1
    56'h181a81c0000000,  // 3485  r13 = add_modular r16, r14
    56'h241c59a0000000,  // 3486  r14 = multiply_short r11, r13
    56'h181ce1c0000000,  // 3487  r14 = add_modular r28, r14
    56'h180e31a0000000,  // 3488  r7 = add_modular r6, r13
    56'h241072a0000001,  // 3489  r8 = multiply_short r14, r21  +1
    56'h1820d1c0000000,  // 3490  r16 = add_modular r26, r14
    56'h2418c1a0000001,  // 3491  r12 = multiply_short r24, r13  +1
    56'h1818a9c0000000,  // 3492  r12 = add_modular r21, r14
    56'h24068180000001,  // 3493  r3 = multiply_short r16, r12  +1
    56'h18040980000000,  // 3494  r2 = add_modular r1, r12
    56'h2418c980000002,  // 3495  r12 = multiply_short r25, r12  +2
    56'h28006180000002,  // 3496  r0 = square r12  +2
    56'h240a7a20000001,  // 3497  r5 = multiply_short r15, r17  +1
    56'h18126100000000,  // 3498  r9 = add_modular r12, r8
    56'h281469a0000004,  // 3499  r10 = square r13  +4
    56'h18086060000000,  // 3500  r4 = add_modular r12, r3
    56'h24167280000000,  // 3501  r11 = multiply_short r14, r20
    56'h60000820035d01,  // 3502  loop c1 to 3444  +1
    56'h0000000000000a,  // 3503  nop  +10
    56'h441041000000c0,  // 3504  f8 = logic f8, f8, 3
    56'h088c30f0000000,  // 3505  r6 = move f8 ? r7 : r6
    56'h088e4130000000,  // 3506  r7 = move f8 ? r9 : r8
    56'h440e38e00000c0,  // 3507  f7 = logic f7, f7, 3
    56'h0886084e000000,  // 3508  r3 = move f7 ? r2 : r1
    56'h0888188e000000,  // 3509  r4 = move f7 ? r4 : r3
    56'h50000000011007,  // 3510  loaded = load p_r_squared  +7
    56'h00000000000000,  // 3511  nop
    56'h0a900000000000,  // 3512  r8 = move loaded
    56'h50000000011800,  // 3513  loaded = load p_top_bit
    56'h08040100000000,  // 3514  r2 = move r8
    56'h0a920000000000,  // 3515  r9 = move loaded
    56'h50000000015007,  // 3516  loaded = load gx  +7
    56'h08140120000000,  // 3517  r10 = move r9
    56'h0a800000000000,  // 3518  r0 = move loaded
    56'h08160160000000   // 3519  r11 = move r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions54)) u_instructions54 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[54])
  );

  localparam logic [3583:0] Instructions55 = {
    56'h24180100000000,  // 3520  r12 = multiply_short r0, r8
    56'h50000000015807,  // 3521  loaded = load gy  +7
    56'h440a2800000300,  // 3522  f5 = logic f5, 12
    56'h0a800000000000,  // 3523  r0 = move loaded
    56'h44082000000300,  // 3524  f4 = logic f4, 12
    56'h241a0100000000,  // 3525  r13 = multiply_short r0, r8
    56'h50000000001447,  // 3526  loaded = load operand0  +7
    56'h00000000000000,  // 3527  nop
    56'h0a800000000001,  // 3528  r0 = move loaded  +1
    56'h241c0100000000,  // 3529  r14 = multiply_short r0, r8
    56'h50000000001647,  // 3530  loaded = load operand1  +7
    56'h00000000000000,  // 3531  nop
    56'h0a800000000001,  // 3532  r0 = move loaded  +1
    56'h241e010000000d,  // 3533  r15 = multiply_short r0, r8  +13
    56'h6c000800067e81,  // 3534  call _affine  +1
    56'h082a0000000000,  // 3535  r21 = move r0
    56'h082c0020000000,  // 3536  r22 = move r1
    56'h08040100000000,  // 3537  r2 = move r8
    56'h08140120000000,  // 3538  r10 = move r9
    56'h080c0060000000,  // 3539  r6 = move r3
    56'h080e0080000000,  // 3540  r7 = move r4
    56'h081600a0000000,  // 3541  r11 = move r5
    56'h081801c0000000,  // 3542  r12 = move r14
    56'h081a01e0000000,  // 3543  r13 = move r15
    56'h440a1800000300,  // 3544  f5 = logic f3, 12
    56'h44081000000300,  // 3545  f4 = logic f2, 12
    56'h6c000800067e81,  // 3546  call _affine  +1
    56'h08000000000000,  // 3547  r0 = move r0
    56'h08020020000000,  // 3548  r1 = move r1
    56'h1c0202a0000000,  // 3549  r1 = subtract_modular r0, r21
    56'h1c040ac0000000,  // 3550  r2 = subtract_modular r1, r22
    56'h38040020000000,  // 3551  f2 = test_zero r1
    56'h50000000014007,  // 3552  loaded = load a  +7
    56'h2802aaa0000000,  // 3553  r1 = square r21
    56'h0a860000000000,  // 3554  r3 = move loaded
    56'h1806b2c0000000,  // 3555  r3 = add_modular r22, r22
    56'h24021900000000,  // 3556  r1 = multiply_short r3, r8
    56'h08820864000000,  // 3557  r1 = move f2 ? r3 : r1
    56'h5c020120003fc0,  // 3558  c1 = count_from r9, 255
    56'h30004020000007,  // 3559  divider = divide r8, r1  +7
    56'h18060820000001,  // 3560  r3 = add_modular r1, r1  +1
    56'h18061820000001,  // 3561  r3 = add_modular r3, r1  +1
    56'h18021820000001,  // 3562  r1 = add_modular r3, r1  +1
    56'h08821024000001,  // 3563  r1 = move f2 ? r1 : r2  +1
    56'h00000000000004,  // 3564  nop  +4
    56'h60000860037b01,  // 3565  loop c1 to 3564  +1
    56'h00000000000000,  // 3566  nop
    56'h04040000000000,  // 3567  r2 = quotient divider
    56'h38060040000000,  // 3568  f3 = test_zero r2
    56'h24040840000000,  // 3569  r2 = multiply_short r1, r2
    56'h098200000021c0,  // 3570  r1 = move #0
    56'h440618600000c0,  // 3571  f3 = logic f3, f3, 3
    56'h4404106000020a,  // 3572  f2 = logic f2, f3, 8  +10
    56'h2804104000000d,  // 3573  r2 = square r2  +13
    56'h1c0412a0000001,  // 3574  r2 = subtract_modular r2, r21  +1
    56'h1c041000000001,  // 3575  r2 = subtract_modular r2, r0  +1
    56'h08821024000001,  // 3576  r1 = move f2 ? r1 : r2  +1
    56'h0880080c000001,  // 3577  r0 = move f6 ? r0 : r1  +1
    56'h25ae000000234d,  // 3578  r23 = multiply_short r0, #1  +13
    56'h083602e0000001,  // 3579  r27 = move r23  +1
    56'h6c002000062c41,  // 3580  call modulo_n  +1
    56'h2400da4000000d,  // 3581  r0 = multiply_short r27, r18  +13
    56'h2580000000234d,  // 3582  r0 = multiply_short r0, #1  +13
    56'h08000000000001   // 3583  r0 = move r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions55)) u_instructions55 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[55])
  );

  localparam logic [3583:0] Instructions56 = {
    56'h54000000002c87,  // 3584  result0 = store r0  +7
    56'h00000000000001,  // 3585  nop  +1
    56'h50000000002c87,  // 3586  loaded = load result0  +7
    56'h00000000000000,  // 3587  nop
    56'h0a800000000000,  // 3588  r0 = move loaded
    56'h50000000001847,  // 3589  loaded = load operand2  +7
    56'h00000000000000,  // 3590  nop
    56'h16800000000001,  // 3591  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3592  f2 = test_zero r0  +2
    56'h70000000000001,  // 3593  return  +1
    // absorb_message
    56'h6c000800068301,  // 3594  call begin_chosen  +1
    56'h78000000000002,  // 3595  receive  +2
    56'h50000000000400,  // 3596  loaded = load chunk_length
    56'h09800000002301,  // 3597  r0 = move #256  +1
    56'h16800000000001,  // 3598  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3599  f1 = test_negative r0  +2
    56'h50000000000400,  // 3600  loaded = load chunk_length
    56'h09800000002301,  // 3601  r0 = move #256  +1
    56'h16800000000001,  // 3602  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 3603  f2 = test_negative r0  +2
    56'h44040840000180,  // 3604  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3605  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3606  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3607  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3608  report f2, 15
    56'h68000002038701,  // 3609  skip to 3612 unless f1  +1
    56'h74000000000200,  // 3610  report 8
    56'h7c000000000000,  // 3611  halt
    56'h40020000008200,  // 3612  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 3613  loaded = load chunk_length
    56'h00000000000000,  // 3614  nop
    56'h440208200000c0,  // 3615  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 3616  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 3617  sha2_absorb c1, chunk0  +2
    56'h680000020382c1,  // 3618  skip to 3595 unless f1  +1
    56'h70000000000001,  // 3619  return  +1
    // sign_deterministically
    56'h6c000800068301,  // 3620  call begin_chosen  +1
    56'h50000000013800,  // 3621  loaded = load n_top_bit
    56'h09800000002840,  // 3622  r0 = move #3
    56'h0a860000000001,  // 3623  r3 = move loaded  +1
    56'h6c000800068c01,  // 3624  call shifted_right  +1
    56'h08020080000001,  // 3625  r1 = move r4  +1
    56'h11820800002341,  // 3626  r1 = add r1, #1  +1
    56'h54000020009487,  // 3627  candidate_bytes0 = store r1  +7
    56'h00000000000001,  // 3628  nop  +1
    56'h50000000013800,  // 3629  loaded = load n_top_bit
    56'h09800000002840,  // 3630  r0 = move #3
    56'h0a860000000001,  // 3631  r3 = move loaded  +1
    56'h6c000800068c01,  // 3632  call shifted_right  +1
    56'h08020080000001,  // 3633  r1 = move r4  +1
    56'h11820800002340,  // 3634  r1 = add r1, #1
    56'h50000000009487,  // 3635  loaded = load candidate_bytes0  +7
    56'h00000000000000,  // 3636  nop
    56'h16820800000001,  // 3637  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 3638  f1 = test_zero r1  +2
    56'h44020820000300,  // 3639  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3640  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3641  report f1, 15
    56'h50000000002440,  // 3642  loaded = load operand5
    56'h00000000000000,  // 3643  nop
    56'h0a820000000000,  // 3644  r1 = move loaded
    56'h50000000013800,  // 3645  loaded = load n_top_bit
    56'h10020820000001,  // 3646  r1 = add r1, r1  +1
    56'h10020820000001   // 3647  r1 = add r1, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions56)) u_instructions56 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[56])
  );

  localparam logic [3583:0] Instructions57 = {
    56'h10020820000001,  // 3648  r1 = add r1, r1  +1
    56'h16820800000001,  // 3649  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 3650  r0 = subtract r1, #1
    56'h50000000001c47,  // 3651  loaded = load operand4  +7
    56'h00000000000000,  // 3652  nop
    56'h0a860000000001,  // 3653  r3 = move loaded  +1
    56'h6c000800068c01,  // 3654  call shifted_right  +1
    56'h080a0080000001,  // 3655  r5 = move r4  +1
    56'h6c002000062c41,  // 3656  call modulo_n  +1
    56'h24022a4000000d,  // 3657  r1 = multiply_short r5, r18  +13
    56'h2582080000234d,  // 3658  r1 = multiply_short r1, #1  +13
    56'h54000020009687,  // 3659  reduced_digest = store r1  +7
    56'h00000000000001,  // 3660  nop  +1
    56'h50000000002440,  // 3661  loaded = load operand5
    56'h00000000000000,  // 3662  nop
    56'h0a820000000000,  // 3663  r1 = move loaded
    56'h50000000013800,  // 3664  loaded = load n_top_bit
    56'h10020820000001,  // 3665  r1 = add r1, r1  +1
    56'h10020820000001,  // 3666  r1 = add r1, r1  +1
    56'h10020820000001,  // 3667  r1 = add r1, r1  +1
    56'h16820800000001,  // 3668  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 3669  r0 = subtract r1, #1
    56'h50000000001c47,  // 3670  loaded = load operand4  +7
    56'h00000000000000,  // 3671  nop
    56'h0a860000000001,  // 3672  r3 = move loaded  +1
    56'h6c000800068c01,  // 3673  call shifted_right  +1
    56'h08000080000001,  // 3674  r0 = move r4  +1
    56'h6c002000062c41,  // 3675  call modulo_n  +1
    56'h24000240000000,  // 3676  r0 = multiply_short r0, r18
    56'h50000000009687,  // 3677  loaded = load reduced_digest  +7
    56'h00000000000004,  // 3678  nop  +4
    56'h2580000000234d,  // 3679  r0 = multiply_short r0, #1  +13
    56'h16800000000001,  // 3680  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3681  f1 = test_zero r0  +2
    56'h44020820000300,  // 3682  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3683  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3684  report f1, 15
    56'h09800000002301,  // 3685  r0 = move #256  +1
    56'h54000000009880,  // 3686  separators = store r0
    56'h00000000000001,  // 3687  nop  +1
    56'h09800000002300,  // 3688  r0 = move #256
    56'h50000000009880,  // 3689  loaded = load separators
    56'h00000000000000,  // 3690  nop
    56'h16800000000001,  // 3691  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3692  f1 = test_zero r0  +2
    56'h44020820000300,  // 3693  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3694  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3695  report f1, 15
    56'h58020000000500,  // 3696  c1 = count 20
    56'h78000a2000002c,  // 3697  random = seed c1  +44
    56'h6c001000012e01,  // 3698  call scrub  +1
    56'h58020000000800,  // 3699  c1 = count 32
    56'h78000b00038002,  // 3700  key = refresh c1  +2
    56'h6c001800069141,  // 3701  call _seed_nonces  +1
    56'h58020000003fc0,  // 3702  c1 = count 255
    56'h6c00180006a6c1,  // 3703  call _derive_nonce  +1
    56'h6c001800028601,  // 3704  call selected_is_scalar  +1
    56'h44020800000300,  // 3705  f1 = logic f1, 12
    56'h6800000203a8c1,  // 3706  skip to 3747 unless f1  +1
    56'h58040000000500,  // 3707  c2 = count 20
    56'h78001200010b02,  // 3708  factor = entropy c2  +2
    56'h6c00080006b581,  // 3709  call multiple_of_n  +1
    56'h50000000004407,  // 3710  loaded = load blinded  +7
    56'h00000000000000   // 3711  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions57)) u_instructions57 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[57])
  );

  localparam logic [3583:0] Instructions58 = {
    56'h0a800000000001,  // 3712  r0 = move loaded  +1
    56'h54000000004747,  // 3713  witness = store r0  +7
    56'h50000000004604,  // 3714  loaded = load blinded, 8  +4
    56'h00000000000000,  // 3715  nop
    56'h0a800000000001,  // 3716  r0 = move loaded  +1
    56'h54000000004944,  // 3717  witness = store r0, 8  +4
    56'h00000000000001,  // 3718  nop  +1
    56'h6c00080006b581,  // 3719  call multiple_of_n  +1
    56'h50000000004407,  // 3720  loaded = load blinded  +7
    56'h00000000000000,  // 3721  nop
    56'h0a800000000000,  // 3722  r0 = move loaded
    56'h50000000004747,  // 3723  loaded = load witness  +7
    56'h00000000000000,  // 3724  nop
    56'h16800000000001,  // 3725  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3726  f1 = test_zero r0  +2
    56'h44020820000300,  // 3727  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3728  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3729  report f1, 15
    56'h50000000004604,  // 3730  loaded = load blinded, 8  +4
    56'h00000000000000,  // 3731  nop
    56'h0a800000000000,  // 3732  r0 = move loaded
    56'h50000000004944,  // 3733  loaded = load witness, 8  +4
    56'h00000000000000,  // 3734  nop
    56'h16800000000001,  // 3735  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3736  f1 = test_zero r0  +2
    56'h44020820000300,  // 3737  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3738  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3739  report f1, 15
    56'h6c001000012e01,  // 3740  call scrub  +1
    56'h58040000000d00,  // 3741  c2 = count 52
    56'h78001340011002,  // 3742  blinded = add_shares c2  +2
    56'h6c0008000296c1,  // 3743  call _sign  +1
    56'h44020800000300,  // 3744  f1 = logic f1, 12
    56'h6800000203a8c1,  // 3745  skip to 3747 unless f1  +1
    56'h7c000000000000,  // 3746  halt
    56'h6c00180006c141,  // 3747  call _reject_nonce  +1
    56'h60000820039dc1,  // 3748  loop c1 to 3703  +1
    56'h74000000000380,  // 3749  report 14
    56'h70000000000001,  // 3750  return  +1
    // hashed_message
    56'h6c000000038281,  // 3751  call absorb_message  +1
    56'h50000000002c40,  // 3752  loaded = load operand6
    56'h098000000027c0,  // 3753  r0 = move #32
    56'h0a820000000001,  // 3754  r1 = move loaded  +1
    56'h158408000027c1,  // 3755  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 3756  f1 = test_negative r2  +2
    56'h54800022002440,  // 3757  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 3758  nop  +1
    56'h50000000002c40,  // 3759  loaded = load operand6
    56'h098000000027c0,  // 3760  r0 = move #32
    56'h0a820000000000,  // 3761  r1 = move loaded
    56'h50000000002440,  // 3762  loaded = load operand5
    56'h158408000027c1,  // 3763  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 3764  f1 = test_negative r2  +2
    56'h08800022000001,  // 3765  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 3766  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3767  f1 = test_zero r0  +2
    56'h44020820000300,  // 3768  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3769  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3770  report f1, 15
    56'h098000000021c1,  // 3771  r0 = move #0  +1
    56'h540000000098c7,  // 3772  digest_integer = store r0  +7
    56'h00000000000001,  // 3773  nop  +1
    56'h500000000098c7,  // 3774  loaded = load digest_integer  +7
    56'h00000000000000   // 3775  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions58)) u_instructions58 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[58])
  );

  localparam logic [3583:0] Instructions59 = {
    56'h0a800000000001,  // 3776  r0 = move loaded  +1
    56'h158000000021c1,  // 3777  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 3778  f1 = test_zero r0  +2
    56'h44020820000300,  // 3779  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3780  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3781  report f1, 15
    56'h50000000002440,  // 3782  loaded = load operand5
    56'h00000000000000,  // 3783  nop
    56'h5e820000000802,  // 3784  c1 = count_from loaded, 32  +2
    56'h78000cc0026302,  // 3785  digest_integer = sha2_finish_integer c1  +2
    56'h500000000098c7,  // 3786  loaded = load digest_integer  +7
    56'h00000000000000,  // 3787  nop
    56'h0a800000000001,  // 3788  r0 = move loaded  +1
    56'h54000000001c47,  // 3789  operand4 = store r0  +7
    56'h00000000000001,  // 3790  nop  +1
    56'h500000000098c7,  // 3791  loaded = load digest_integer  +7
    56'h00000000000000,  // 3792  nop
    56'h0a800000000000,  // 3793  r0 = move loaded
    56'h50000000001c47,  // 3794  loaded = load operand4  +7
    56'h00000000000000,  // 3795  nop
    56'h16800000000001,  // 3796  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3797  f1 = test_zero r0  +2
    56'h44020820000300,  // 3798  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3799  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3800  report f1, 15
    56'h70001000000001,  // 3801  return  +1
    // multiple_of_n
    56'h50000000012002,  // 3802  loaded = load n  +2
    56'h098000000021c0,  // 3803  r0 = move #0
    56'h0a820000000000,  // 3804  r1 = move loaded
    56'h500000000120c2,  // 3805  loaded = load n, 3  +2
    56'h09840000002800,  // 3806  r2 = move constant[160]
    56'h0a860000000000,  // 3807  r3 = move loaded
    56'h50000000012181,  // 3808  loaded = load n, 6  +1
    56'h00000000000000,  // 3809  nop
    56'h0a880000000000,  // 3810  r4 = move loaded
    56'h500000000042c2,  // 3811  loaded = load factor  +2
    56'h00000000000000,  // 3812  nop
    56'h0a8a0000000000,  // 3813  r5 = move loaded
    56'h50000000004381,  // 3814  loaded = load factor, 3  +1
    56'h00000000000000,  // 3815  nop
    56'h0a8c0000000001,  // 3816  r6 = move loaded  +1
    56'h2c001040000000,  // 3817  set_modulus r2, r2
    56'h240208a0000000,  // 3818  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 3819  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 3820  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 3821  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 3822  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 3823  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 3824  blinded = store r1  +6
    56'h00000000000001,  // 3825  nop  +1
    56'h500000000044c3,  // 3826  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 3827  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 3828  r4 = move loaded  +1
    56'h18002000000001,  // 3829  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 3830  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 3831  blinded = store r0, 3  +6
    56'h00000000000001,  // 3832  nop  +1
    56'h50000000004583,  // 3833  loaded = load blinded, 6  +3
    56'h00000000000000,  // 3834  nop
    56'h0a840000000001,  // 3835  r2 = move loaded  +1
    56'h18041060000001,  // 3836  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 3837  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 3838  blinded = store r1, 6  +5
    56'h00000000000001   // 3839  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions59)) u_instructions59 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[59])
  );

  localparam logic [3583:0] Instructions60 = {
    56'h50000000004642,  // 3840  loaded = load blinded, 9  +2
    56'h00000000000000,  // 3841  nop
    56'h0a820000000001,  // 3842  r1 = move loaded  +1
    56'h18000800000001,  // 3843  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 3844  blinded = store r0, 9  +3
    56'h00000000000001,  // 3845  nop  +1
    56'h50000000004700,  // 3846  loaded = load blinded, 12
    56'h00000000000000,  // 3847  nop
    56'h70000000000001,  // 3848  return  +1
    // _multiply_generator
    56'h50000000015007,  // 3849  loaded = load gx  +7
    56'h00000000000000,  // 3850  nop
    56'h0a800000000001,  // 3851  r0 = move loaded  +1
    56'h54000000001447,  // 3852  operand0 = store r0  +7
    56'h00000000000001,  // 3853  nop  +1
    56'h50000000015007,  // 3854  loaded = load gx  +7
    56'h00000000000000,  // 3855  nop
    56'h0a800000000000,  // 3856  r0 = move loaded
    56'h50000000001447,  // 3857  loaded = load operand0  +7
    56'h00000000000000,  // 3858  nop
    56'h16800000000001,  // 3859  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3860  f1 = test_zero r0  +2
    56'h44020820000300,  // 3861  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3862  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3863  report f1, 15
    56'h50000000015807,  // 3864  loaded = load gy  +7
    56'h00000000000000,  // 3865  nop
    56'h0a800000000001,  // 3866  r0 = move loaded  +1
    56'h54000000001647,  // 3867  operand1 = store r0  +7
    56'h00000000000001,  // 3868  nop  +1
    56'h50000000015807,  // 3869  loaded = load gy  +7
    56'h00000000000000,  // 3870  nop
    56'h0a800000000000,  // 3871  r0 = move loaded
    56'h50000000001647,  // 3872  loaded = load operand1  +7
    56'h00000000000000,  // 3873  nop
    56'h16800000000001,  // 3874  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3875  f1 = test_zero r0  +2
    56'h44020820000300,  // 3876  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3877  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3878  report f1, 15
    56'h6c0008000250c1,  // 3879  call point_mul  +1
    56'h70001800000001,  // 3880  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 3881  c1 = count 4
    56'h78000a40015f02,  // 3882  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 3883  c1 = count 20
    56'h78000a2000002c,  // 3884  random = seed c1  +44
    56'h6c001000012e01,  // 3885  call scrub  +1
    56'h58020000001fc0,  // 3886  c1 = count 127
    56'h58040000000800,  // 3887  c2 = count 32
    56'h78001200026b02,  // 3888  drawn_key = entropy c2  +2
    56'h50000000009ac7,  // 3889  loaded = load drawn_key  +7
    56'h09800000002680,  // 3890  r0 = move #255
    56'h0a820000000000,  // 3891  r1 = move loaded
    56'h50000000013800,  // 3892  loaded = load n_top_bit
    56'h54000020009cc7,  // 3893  drawn_integer = store r1  +7
    56'h16800000000001,  // 3894  r0 = subtract r0, loaded  +1
    56'h50000000009cc7,  // 3895  loaded = load drawn_integer  +7
    56'h00000000000000,  // 3896  nop
    56'h0a860000000001,  // 3897  r3 = move loaded  +1
    56'h6c000800068c01,  // 3898  call shifted_right  +1
    56'h5400008000e007,  // 3899  key = store r4  +7
    56'h00000000000001,  // 3900  nop  +1
    56'h50000000013800,  // 3901  loaded = load n_top_bit
    56'h09820000002681,  // 3902  r1 = move #255  +1
    56'h16800800000000   // 3903  r0 = subtract r1, loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions60)) u_instructions60 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[60])
  );

  localparam logic [3583:0] Instructions61 = {
    56'h50000000009cc7,  // 3904  loaded = load drawn_integer  +7
    56'h00000000000000,  // 3905  nop
    56'h0a860000000001,  // 3906  r3 = move loaded  +1
    56'h6c000800068c01,  // 3907  call shifted_right  +1
    56'h08020080000000,  // 3908  r1 = move r4
    56'h5000000000e007,  // 3909  loaded = load key  +7
    56'h00000000000000,  // 3910  nop
    56'h16820800000001,  // 3911  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 3912  f1 = test_zero r1  +2
    56'h44020820000300,  // 3913  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3914  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3915  report f1, 15
    56'h6c001000012e01,  // 3916  call scrub  +1
    56'h58040000000800,  // 3917  c2 = count 32
    56'h78001200026b02,  // 3918  drawn_key = entropy c2  +2
    56'h50000000009ac7,  // 3919  loaded = load drawn_key  +7
    56'h09820000002680,  // 3920  r1 = move #255
    56'h0a840000000000,  // 3921  r2 = move loaded
    56'h50000000013800,  // 3922  loaded = load n_top_bit
    56'h54000040009cc7,  // 3923  drawn_integer = store r2  +7
    56'h16800800000001,  // 3924  r0 = subtract r1, loaded  +1
    56'h50000000009cc7,  // 3925  loaded = load drawn_integer  +7
    56'h00000000000000,  // 3926  nop
    56'h0a860000000001,  // 3927  r3 = move loaded  +1
    56'h6c000800068c01,  // 3928  call shifted_right  +1
    56'h5400008000e207,  // 3929  key_share = store r4  +7
    56'h00000000000001,  // 3930  nop  +1
    56'h50000000013800,  // 3931  loaded = load n_top_bit
    56'h09820000002681,  // 3932  r1 = move #255  +1
    56'h16800800000000,  // 3933  r0 = subtract r1, loaded
    56'h50000000009cc7,  // 3934  loaded = load drawn_integer  +7
    56'h00000000000000,  // 3935  nop
    56'h0a860000000001,  // 3936  r3 = move loaded  +1
    56'h6c000800068c01,  // 3937  call shifted_right  +1
    56'h08000080000000,  // 3938  r0 = move r4
    56'h5000000000e207,  // 3939  loaded = load key_share  +7
    56'h00000000000000,  // 3940  nop
    56'h16800000000001,  // 3941  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3942  f1 = test_zero r0  +2
    56'h44020820000300,  // 3943  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3944  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3945  report f1, 15
    56'h6c001000012e01,  // 3946  call scrub  +1
    56'h58040000000800,  // 3947  c2 = count 32
    56'h78001300038002,  // 3948  key = refresh c2  +2
    56'h6c001800028601,  // 3949  call selected_is_scalar  +1
    56'h44020800000300,  // 3950  f1 = logic f1, 12
    56'h6800000203e8c1,  // 3951  skip to 4003 unless f1  +1
    56'h6c00180003c241,  // 3952  call _multiply_generator  +1
    56'h50000000002c87,  // 3953  loaded = load result0  +7
    56'h00000000000000,  // 3954  nop
    56'h0a800000000001,  // 3955  r0 = move loaded  +1
    56'h54000000005807,  // 3956  first_result0 = store r0  +7
    56'h50000000002e87,  // 3957  loaded = load result1  +7
    56'h00000000000000,  // 3958  nop
    56'h0a800000000001,  // 3959  r0 = move loaded  +1
    56'h54000000009ec7,  // 3960  first_result1 = store r0  +7
    56'h00000000000001,  // 3961  nop  +1
    56'h6c00180003c241,  // 3962  call _multiply_generator  +1
    56'h50000000002c87,  // 3963  loaded = load result0  +7
    56'h00000000000000,  // 3964  nop
    56'h0a800000000000,  // 3965  r0 = move loaded
    56'h50000000005807,  // 3966  loaded = load first_result0  +7
    56'h00000000000000   // 3967  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions61)) u_instructions61 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[61])
  );

  localparam logic [3583:0] Instructions62 = {
    56'h16800000000001,  // 3968  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 3969  f1 = test_zero r0
    56'h50000000002e87,  // 3970  loaded = load result1  +7
    56'h00000000000000,  // 3971  nop
    56'h0a800000000000,  // 3972  r0 = move loaded
    56'h50000000009ec7,  // 3973  loaded = load first_result1  +7
    56'h00000000000000,  // 3974  nop
    56'h16800000000001,  // 3975  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3976  f2 = test_zero r0  +2
    56'h44020840000200,  // 3977  f1 = logic f1, f2, 8
    56'h50000000002c87,  // 3978  loaded = load result0  +7
    56'h00000000000000,  // 3979  nop
    56'h0a800000000000,  // 3980  r0 = move loaded
    56'h50000000005807,  // 3981  loaded = load first_result0  +7
    56'h00000000000000,  // 3982  nop
    56'h16800000000001,  // 3983  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 3984  f2 = test_zero r0
    56'h50000000002e87,  // 3985  loaded = load result1  +7
    56'h00000000000000,  // 3986  nop
    56'h0a800000000000,  // 3987  r0 = move loaded
    56'h50000000009ec7,  // 3988  loaded = load first_result1  +7
    56'h00000000000000,  // 3989  nop
    56'h16800000000001,  // 3990  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 3991  f3 = test_zero r0  +2
    56'h44041060000200,  // 3992  f2 = logic f2, f3, 8
    56'h44040840000180,  // 3993  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3994  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3995  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3996  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3997  report f2, 15
    56'h440208200000c0,  // 3998  f1 = logic f1, f1, 3
    56'h74000002000540,  // 3999  report f1, 21
    56'h440200000003c0,  // 4000  f1 = logic 15
    56'h6800000203e8c1,  // 4001  skip to 4003 unless f1  +1
    56'h7c000000000000,  // 4002  halt
    56'h6000082003cbc1,  // 4003  loop c1 to 3887  +1
    56'h74000000000340,  // 4004  report 13
    56'h70000000000001,  // 4005  return  +1
    // clear_working_values
    56'h0000000000000d,  // 4006  nop  +13
    56'h098000000021c0,  // 4007  r0 = move #0
    56'h098200000021c0,  // 4008  r1 = move #0
    56'h098400000021c0,  // 4009  r2 = move #0
    56'h098600000021c0,  // 4010  r3 = move #0
    56'h098800000021c0,  // 4011  r4 = move #0
    56'h098a00000021c0,  // 4012  r5 = move #0
    56'h098c00000021c0,  // 4013  r6 = move #0
    56'h098e00000021c0,  // 4014  r7 = move #0
    56'h099000000021c0,  // 4015  r8 = move #0
    56'h099200000021c0,  // 4016  r9 = move #0
    56'h099400000021c0,  // 4017  r10 = move #0
    56'h099600000021c0,  // 4018  r11 = move #0
    56'h099800000021c0,  // 4019  r12 = move #0
    56'h099a00000021c0,  // 4020  r13 = move #0
    56'h099c00000021c0,  // 4021  r14 = move #0
    56'h099e00000021c0,  // 4022  r15 = move #0
    56'h09a000000021c0,  // 4023  r16 = move #0
    56'h09a200000021c0,  // 4024  r17 = move #0
    56'h09a400000021c0,  // 4025  r18 = move #0
    56'h09a600000021c0,  // 4026  r19 = move #0
    56'h09a800000021c0,  // 4027  r20 = move #0
    56'h09aa00000021c0,  // 4028  r21 = move #0
    56'h09ac00000021c0,  // 4029  r22 = move #0
    56'h09ae00000021c0,  // 4030  r23 = move #0
    56'h09b000000021c0   // 4031  r24 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions62)) u_instructions62 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[62])
  );

  localparam logic [3583:0] Instructions63 = {
    56'h09b200000021c0,  // 4032  r25 = move #0
    56'h09b400000021c0,  // 4033  r26 = move #0
    56'h09b600000021c0,  // 4034  r27 = move #0
    56'h09b800000021c0,  // 4035  r28 = move #0
    56'h09ba00000021c0,  // 4036  r29 = move #0
    56'h09bc00000021c0,  // 4037  r30 = move #0
    56'h09be00000021c0,  // 4038  r31 = move #0
    56'h09c000000021c0,  // 4039  r32 = move #0
    56'h09c200000021c0,  // 4040  r33 = move #0
    56'h09c400000021c0,  // 4041  r34 = move #0
    56'h09c600000021c0,  // 4042  r35 = move #0
    56'h09c800000021c0,  // 4043  r36 = move #0
    56'h09ca00000021c0,  // 4044  r37 = move #0
    56'h09cc00000021c0,  // 4045  r38 = move #0
    56'h09ce00000021c0,  // 4046  r39 = move #0
    56'h09d000000021c0,  // 4047  r40 = move #0
    56'h09d200000021c0,  // 4048  r41 = move #0
    56'h09d400000021c0,  // 4049  r42 = move #0
    56'h09d600000021c0,  // 4050  r43 = move #0
    56'h09d800000021c0,  // 4051  r44 = move #0
    56'h09da00000021c0,  // 4052  r45 = move #0
    56'h09dc00000021c0,  // 4053  r46 = move #0
    56'h09de00000021c0,  // 4054  r47 = move #0
    56'h09e000000021c0,  // 4055  r48 = move #0
    56'h09e200000021c0,  // 4056  r49 = move #0
    56'h09e400000021c0,  // 4057  r50 = move #0
    56'h09e600000021c0,  // 4058  r51 = move #0
    56'h09e800000021c0,  // 4059  r52 = move #0
    56'h09ea00000021c0,  // 4060  r53 = move #0
    56'h09ec00000021c0,  // 4061  r54 = move #0
    56'h09ee00000021c0,  // 4062  r55 = move #0
    56'h09f000000021c0,  // 4063  r56 = move #0
    56'h09f200000021c0,  // 4064  r57 = move #0
    56'h09f400000021c0,  // 4065  r58 = move #0
    56'h09f600000021c0,  // 4066  r59 = move #0
    56'h09f800000021c0,  // 4067  r60 = move #0
    56'h09fa00000021c0,  // 4068  r61 = move #0
    56'h09fc00000021c0,  // 4069  r62 = move #0
    56'h09fe00000021c0,  // 4070  r63 = move #0
    56'h44020000000000,  // 4071  f1 = logic
    56'h44040000000000,  // 4072  f2 = logic
    56'h44060000000000,  // 4073  f3 = logic
    56'h44080000000000,  // 4074  f4 = logic
    56'h440a0000000000,  // 4075  f5 = logic
    56'h440c0000000000,  // 4076  f6 = logic
    56'h440e0000000000,  // 4077  f7 = logic
    56'h44100000000000,  // 4078  f8 = logic
    56'h44120000000000,  // 4079  f9 = logic
    56'h44140000000000,  // 4080  f10 = logic
    56'h44160000000000,  // 4081  f11 = logic
    56'h44180000000000,  // 4082  f12 = logic
    56'h441a0000000000,  // 4083  f13 = logic
    56'h441c0000000000,  // 4084  f14 = logic
    56'h441e0000000000,  // 4085  f15 = logic
    56'h48000000000000,  // 4086  index = start_index
    56'h54000000000007,  // 4087  nonce = store r0  +7
    56'h54000000000207,  // 4088  nonce_share = store r0  +7
    56'h54000000000400,  // 4089  chunk_length = store r0
    56'h54000000000448,  // 4090  chunk0 = store r0  +8
    56'h54000000003080,  // 4091  is_hedged = store r0
    56'h54000000000688,  // 4092  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 4093  nop
    56'h540000000008c8,  // 4094  chunk0 = store r0, 18  +8
    56'h00000000000000   // 4095  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions63)) u_instructions63 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[63])
  );

  localparam logic [3583:0] Instructions64 = {
    56'h54000000000b08,  // 4096  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 4097  nop
    56'h54000000000d48,  // 4098  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 4099  nop
    56'h54000000000f88,  // 4100  chunk0 = store r0, 45  +8
    56'h00000000000000,  // 4101  nop
    56'h540000000011c8,  // 4102  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 4103  nop
    56'h54000000001400,  // 4104  chunk0 = store r0, 63
    56'h54000000002c87,  // 4105  result0 = store r0  +7
    56'h54000000002e87,  // 4106  result1 = store r0  +7
    56'h540000000030c8,  // 4107  prehash = store r0  +8
    56'h00000000000000,  // 4108  nop
    56'h54000000003306,  // 4109  prehash = store r0, 9  +6
    56'h540000000034c8,  // 4110  digest = store r0  +8
    56'h00000000000000,  // 4111  nop
    56'h54000000003706,  // 4112  digest = store r0, 9  +6
    56'h540000000038c8,  // 4113  digest_share = store r0  +8
    56'h540000000057c0,  // 4114  tested_entropy = store r0
    56'h54000000003b06,  // 4115  digest_share = store r0, 9  +6
    56'h54000000003cc7,  // 4116  noise = store r0  +7
    56'h54000000003ec8,  // 4117  hedge = store r0  +8
    56'h00000000000000,  // 4118  nop
    56'h54000000004106,  // 4119  hedge = store r0, 9  +6
    56'h540000000042c4,  // 4120  factor = store r0  +4
    56'h54000000004408,  // 4121  blinded = store r0  +8
    56'h00000000000000,  // 4122  nop
    56'h54000000004643,  // 4123  blinded = store r0, 9  +3
    56'h54000000004748,  // 4124  witness = store r0  +8
    56'h00000000000000,  // 4125  nop
    56'h54000000004988,  // 4126  witness = store r0, 9  +8
    56'h00000000000000,  // 4127  nop
    56'h54000000004bc8,  // 4128  witness = store r0, 18  +8
    56'h00000000000000,  // 4129  nop
    56'h54000000004e06,  // 4130  witness = store r0, 27  +6
    56'h54000000004fc8,  // 4131  whole_digest = store r0  +8
    56'h00000000000000,  // 4132  nop
    56'h54000000005206,  // 4133  whole_digest = store r0, 9  +6
    56'h540000000053c7,  // 4134  curve_value = store r0  +7
    56'h540000000055c7,  // 4135  curve_digest = store r0  +7
    56'h54000000005807,  // 4136  first_result0 = store r0  +7
    56'h54000000005a07,  // 4137  ladder_u = store r0  +7
    56'h54000000005c04,  // 4138  factor = store r0  +4
    56'h54000000005d48,  // 4139  blinded = store r0  +8
    56'h54000000007b80,  // 4140  has_prefix = store r0
    56'h54000000005f84,  // 4141  blinded = store r0, 9  +4
    56'h540000000060c7,  // 4142  key0 = store r0  +7
    56'h540000000062c7,  // 4143  key1 = store r0  +7
    56'h540000000064c7,  // 4144  addend = store r0  +7
    56'h540000000066c7,  // 4145  addend_share = store r0  +7
    56'h540000000068c7,  // 4146  nonce0 = store r0  +7
    56'h54000000006ac8,  // 4147  masked = store r0  +8
    56'h54000000008440,  // 4148  folds = store r0
    56'h54000000006d08,  // 4149  masked = store r0, 9  +8
    56'h54000000008880,  // 4150  verdict = store r0
    56'h54000000006f40,  // 4151  masked = store r0, 18
    56'h54000000006f87,  // 4152  nonce1 = store r0  +7
    56'h54000000007187,  // 4153  challenge0 = store r0  +7
    56'h54000000007387,  // 4154  challenge1 = store r0  +7
    56'h54000000007587,  // 4155  sum0 = store r0  +7
    56'h54000000007787,  // 4156  sum1 = store r0  +7
    56'h54000000007987,  // 4157  label = store r0  +7
    56'h54000000007bc8,  // 4158  wide = store r0  +8
    56'h54000000009880   // 4159  separators = store r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions64)) u_instructions64 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[64])
  );

  localparam logic [3583:0] Instructions65 = {
    56'h54000000007e06,  // 4160  wide = store r0, 9  +6
    56'h54000000007fc8,  // 4161  digits = store r0  +8
    56'h54000000008208,  // 4162  other_digits = store r0  +8
    56'h54000000008487,  // 4163  model_factor = store r0  +7
    56'h54000000008687,  // 4164  bound = store r0  +7
    56'h540000000088c8,  // 4165  blinded_key = store r0  +8
    56'h00000000000000,  // 4166  nop
    56'h54000000008b03,  // 4167  blinded_key = store r0, 9  +3
    56'h54000000008c07,  // 4168  joint_digits0 = store r0  +7
    56'h54000000008e07,  // 4169  joint_digits1 = store r0  +7
    56'h54000000009008,  // 4170  bits0 = store r0  +8
    56'h54000000009248,  // 4171  bits1 = store r0  +8
    56'h54000000009487,  // 4172  candidate_bytes0 = store r0  +7
    56'h54000000009687,  // 4173  reduced_digest = store r0  +7
    56'h540000000098c7,  // 4174  digest_integer = store r0  +7
    56'h54000000009ac7,  // 4175  drawn_key = store r0  +7
    56'h54000000009cc7,  // 4176  drawn_integer = store r0  +7
    56'h54000000009ec7,  // 4177  first_result1 = store r0  +7
    56'h5400000000a0c7,  // 4178  seed = store r0  +7
    56'h5400000000a2c7,  // 4179  tag0 = store r0  +7
    56'h5400000000a4c8,  // 4180  folded = store r0  +8
    56'h00000000000000,  // 4181  nop
    56'h5400000000a708,  // 4182  folded = store r0, 9  +8
    56'h00000000000000,  // 4183  nop
    56'h5400000000a940,  // 4184  folded = store r0, 18
    56'h5400000000a987,  // 4185  affine0 = store r0  +7
    56'h5400000000ab87,  // 4186  affine1 = store r0  +7
    56'h5400000000ad87,  // 4187  tag1 = store r0  +7
    56'h5400000000af87,  // 4188  model_x = store r0  +7
    56'h5400000000b187,  // 4189  model_y = store r0  +7
    56'h5400000000b387,  // 4190  model_a = store r0  +7
    56'h5400000000b587,  // 4191  model_four_b = store r0  +7
    56'h5400000000b787,  // 4192  hedged_n = store r0  +7
    56'h5400000000b987,  // 4193  hedged_gx = store r0  +7
    56'h5400000000bb87,  // 4194  nonce_x = store r0  +7
    56'h5400000000bd87,  // 4195  whole_key = store r0  +7
    56'h5400000000bf88,  // 4196  mac_key = store r0  +8
    56'h50000000000000,  // 4197  loaded = load nonce
    56'h5400000000c1c6,  // 4198  mac_key = store r0, 9  +6
    56'h5400000000c388,  // 4199  mac_value = store r0  +8
    56'h2c000000000000,  // 4200  set_modulus r0, r0
    56'h5400000000c5c6,  // 4201  mac_value = store r0, 9  +6
    56'h5400000000c787,  // 4202  candidate = store r0  +7
    56'h5400000000c987,  // 4203  derived_nonce = store r0  +7
    56'h5400000000cb87,  // 4204  derived_nonce_share = store r0  +7
    56'h5400000000cd88,  // 4205  mac_inner = store r0  +8
    56'h00000000000000,  // 4206  nop
    56'h5400000000cfc6,  // 4207  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 4208  nop  +1
    56'h30000000000000,  // 4209  divider = divide r0, r0
    56'h04020000000000,  // 4210  r1 = quotient divider
    56'h20020000000000,  // 4211  r1 = multiply r0, r0
    56'h24020000000000,  // 4212  r1 = multiply_short r0, r0
    56'h28020000000008,  // 4213  r1 = square r0  +8
    56'h8c020000000000,  // 4214  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 4215  r1 = square_folded r0  +5
    56'h098200000021cf,  // 4216  r1 = move #0  +15
    56'h58020000001000,  // 4217  c1 = count 64
    56'h78000c00000002,  // 4218  sha2_begin c1  +2
    56'h780004a0000002,  // 4219  sha2_finish  +2
    56'h780004e0000002,  // 4220  sha2_swap  +2
    56'h58020000001000,  // 4221  c1 = count 64
    56'h78000c00000002,  // 4222  sha2_begin c1  +2
    56'h780004a0000002   // 4223  sha2_finish  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions65)) u_instructions65 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[65])
  );

  localparam logic [3583:0] Instructions66 = {
    56'h70000000000001,  // 4224  return  +1
    // has_small_order
    56'h50000000001447,  // 4225  loaded = load operand0  +7
    56'h00000000000000,  // 4226  nop
    56'h0a800000000001,  // 4227  r0 = move loaded  +1
    56'h15820000002001,  // 4228  r1 = subtract r0, constant[128]  +1
    56'h34040020000002,  // 4229  f2 = test_negative r1  +2
    56'h08800804000001,  // 4230  r0 = move f2 ? r0 : r1  +1
    56'h8d800000002346,  // 4231  r0 = multiply_folded r0, #1  +6
    56'h90060000000000,  // 4232  r3 = square_folded r0
    56'h1d820000002880,  // 4233  r1 = subtract_modular r0, constant[162]
    56'h1d8400000028c4,  // 4234  r2 = subtract_modular r0, constant[163]  +4
    56'h1d861800002341,  // 4235  r3 = subtract_modular r3, #1  +1
    56'h8c001800000006,  // 4236  r0 = multiply_folded r3, r0  +6
    56'h8c000020000006,  // 4237  r0 = multiply_folded r0, r1  +6
    56'h8c000040000006,  // 4238  r0 = multiply_folded r0, r2  +6
    56'h38040000000002,  // 4239  f2 = test_zero r0  +2
    56'h70000800000001,  // 4240  return  +1
    // root_power
    56'h90020000000000,  // 4241  r1 = square_folded r0
    56'h58020000000005,  // 4242  c1 = count  +5
    56'h8c020800000006,  // 4243  r1 = multiply_folded r1, r0  +6
    56'h90040820000006,  // 4244  r2 = square_folded r1  +6
    56'h90041040000004,  // 4245  r2 = square_folded r2  +4
    56'h60000820042541,  // 4246  loop c1 to 4245  +1
    56'h8c021020000000,  // 4247  r1 = multiply_folded r2, r1
    56'h580200000000c5,  // 4248  c1 = count 3  +5
    56'h90020820000006,  // 4249  r1 = square_folded r1  +6
    56'h8c020800000006,  // 4250  r1 = multiply_folded r1, r0  +6
    56'h90040820000006,  // 4251  r2 = square_folded r1  +6
    56'h90041040000004,  // 4252  r2 = square_folded r2  +4
    56'h60000820042701,  // 4253  loop c1 to 4252  +1
    56'h8c041020000000,  // 4254  r2 = multiply_folded r2, r1
    56'h580200000000c5,  // 4255  c1 = count 3  +5
    56'h90041040000006,  // 4256  r2 = square_folded r2  +6
    56'h90041040000004,  // 4257  r2 = square_folded r2  +4
    56'h60000820042841,  // 4258  loop c1 to 4257  +1
    56'h8c041020000000,  // 4259  r2 = multiply_folded r2, r1
    56'h58020000000345,  // 4260  c1 = count 13  +5
    56'h90061040000006,  // 4261  r3 = square_folded r2  +6
    56'h90061860000004,  // 4262  r3 = square_folded r3  +4
    56'h60000820042981,  // 4263  loop c1 to 4262  +1
    56'h8c041840000000,  // 4264  r2 = multiply_folded r3, r2
    56'h58020000000705,  // 4265  c1 = count 28  +5
    56'h90061040000006,  // 4266  r3 = square_folded r2  +6
    56'h90061860000004,  // 4267  r3 = square_folded r3  +4
    56'h60000820042ac1,  // 4268  loop c1 to 4267  +1
    56'h8c041840000000,  // 4269  r2 = multiply_folded r3, r2
    56'h58020000000e85,  // 4270  c1 = count 58  +5
    56'h90061040000006,  // 4271  r3 = square_folded r2  +6
    56'h90061860000004,  // 4272  r3 = square_folded r3  +4
    56'h60000820042c01,  // 4273  loop c1 to 4272  +1
    56'h8c041840000000,  // 4274  r2 = multiply_folded r3, r2
    56'h580200000000c5,  // 4275  c1 = count 3  +5
    56'h90041040000006,  // 4276  r2 = square_folded r2  +6
    56'h90041040000004,  // 4277  r2 = square_folded r2  +4
    56'h60000820042d41,  // 4278  loop c1 to 4277  +1
    56'h8c021020000000,  // 4279  r1 = multiply_folded r2, r1
    56'h58020000001ec5,  // 4280  c1 = count 123  +5
    56'h90040820000006,  // 4281  r2 = square_folded r1  +6
    56'h90041040000004,  // 4282  r2 = square_folded r2  +4
    56'h60000820042e81,  // 4283  loop c1 to 4282  +1
    56'h8c021020000000,  // 4284  r1 = multiply_folded r2, r1
    56'h58020000000005,  // 4285  c1 = count  +5
    56'h90020820000006,  // 4286  r1 = square_folded r1  +6
    56'h90020820000004   // 4287  r1 = square_folded r1  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions66)) u_instructions66 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[66])
  );

  localparam logic [3583:0] Instructions67 = {
    56'h60000820042fc1,  // 4288  loop c1 to 4287  +1
    56'h8c020800000006,  // 4289  r1 = multiply_folded r1, r0  +6
    56'h70000800000001,  // 4290  return  +1
    // _multiple_of_order
    56'h09800000002900,  // 4291  r0 = move constant[164]
    56'h09820000002940,  // 4292  r1 = move constant[165]
    56'h09840000002980,  // 4293  r2 = move constant[166]
    56'h098600000029c0,  // 4294  r3 = move constant[167]
    56'h09880000002a00,  // 4295  r4 = move constant[168]
    56'h09800000002a40,  // 4296  r0 = move constant[169]
    56'h08821806000000,  // 4297  r1 = move f3 ? r0 : r3
    56'h08802026000000,  // 4298  r0 = move f3 ? r1 : r4
    56'h08840046000000,  // 4299  r2 = move f3 ? r2 : r0
    56'h098600000021c0,  // 4300  r3 = move #0
    56'h50000000005c02,  // 4301  loaded = load factor  +2
    56'h09880000002800,  // 4302  r4 = move constant[160]
    56'h0a8a0000000000,  // 4303  r5 = move loaded
    56'h50000000005cc1,  // 4304  loaded = load factor, 3  +1
    56'h00000000000000,  // 4305  nop
    56'h0a8c0000000001,  // 4306  r6 = move loaded  +1
    56'h2c002080000000,  // 4307  set_modulus r4, r4
    56'h240008a0000000,  // 4308  r0 = multiply_short r1, r5
    56'h240008c0000001,  // 4309  r0 = multiply_short r1, r6  +1
    56'h240600a0000002,  // 4310  r3 = multiply_short r0, r5  +2
    56'h240800c0000005,  // 4311  r4 = multiply_short r0, r6  +5
    56'h240210a0000001,  // 4312  r1 = multiply_short r2, r5  +1
    56'h18021800000001,  // 4313  r1 = add_modular r3, r0  +1
    56'h54000020005d47,  // 4314  blinded = store r1  +7
    56'h00000000000001,  // 4315  nop  +1
    56'h50000000005e04,  // 4316  loaded = load blinded, 3  +4
    56'h240010c0000000,  // 4317  r0 = multiply_short r2, r6
    56'h0a840000000001,  // 4318  r2 = move loaded  +1
    56'h18001000000001,  // 4319  r0 = add_modular r2, r0  +1
    56'h18000060000001,  // 4320  r0 = add_modular r0, r3  +1
    56'h54000000005e06,  // 4321  blinded = store r0, 3  +6
    56'h00000000000001,  // 4322  nop  +1
    56'h50000000005ec3,  // 4323  loaded = load blinded, 6  +3
    56'h00000000000000,  // 4324  nop
    56'h0a840000000001,  // 4325  r2 = move loaded  +1
    56'h18041080000001,  // 4326  r2 = add_modular r2, r4  +1
    56'h18021020000001,  // 4327  r1 = add_modular r2, r1  +1
    56'h54000020005ec6,  // 4328  blinded = store r1, 6  +6
    56'h00000000000001,  // 4329  nop  +1
    56'h50000000005f83,  // 4330  loaded = load blinded, 9  +3
    56'h00000000000000,  // 4331  nop
    56'h0a820000000001,  // 4332  r1 = move loaded  +1
    56'h18000800000001,  // 4333  r0 = add_modular r1, r0  +1
    56'h54000000005f84,  // 4334  blinded = store r0, 9  +4
    56'h00000000000001,  // 4335  nop  +1
    56'h50000000006041,  // 4336  loaded = load blinded, 12  +1
    56'h00000000000000,  // 4337  nop
    56'h70000800000001,  // 4338  return  +1
    // times_cofactor
    56'h18001140000000,  // 4339  r0 = add_modular r2, r10
    56'h1c001140000000,  // 4340  r0 = subtract_modular r2, r10
    56'h90000000000000,  // 4341  r0 = square_folded r0
    56'h90020000000005,  // 4342  r1 = square_folded r0  +5
    56'h8d800000002a80,  // 4343  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4344  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4345  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4346  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4347  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4348  r0 = multiply_folded r2, r0  +6
    56'h18000800000000,  // 4349  r0 = add_modular r1, r0
    56'h1c000800000000,  // 4350  r0 = subtract_modular r1, r0
    56'h90000000000000   // 4351  r0 = square_folded r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions67)) u_instructions67 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[67])
  );

  localparam logic [3583:0] Instructions68 = {
    56'h90020000000005,  // 4352  r1 = square_folded r0  +5
    56'h8d800000002a80,  // 4353  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4354  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4355  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4356  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4357  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4358  r0 = multiply_folded r2, r0  +6
    56'h18000800000000,  // 4359  r0 = add_modular r1, r0
    56'h1c000800000000,  // 4360  r0 = subtract_modular r1, r0
    56'h90000000000000,  // 4361  r0 = square_folded r0
    56'h90020000000005,  // 4362  r1 = square_folded r0  +5
    56'h8d800000002a80,  // 4363  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 4364  r2 = subtract_modular r0, r1
    56'h8d820800002600,  // 4365  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 4366  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 4367  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 4368  r0 = multiply_folded r2, r0  +6
    56'h70000800000001,  // 4369  return  +1
    // _release, exposed: unmasking
    56'h8c020860000000,  // 4370  r1 = multiply_folded r1, r3
    56'h38020040000005,  // 4371  f1 = test_zero r2  +5
    56'h08020020000001,  // 4372  r1 = move r1  +1
    56'h54000020002c87,  // 4373  result0 = store r1  +7
    56'h00000000000001,  // 4374  nop  +1
    56'h50000000002c87,  // 4375  loaded = load result0  +7
    56'h00000000000000,  // 4376  nop
    56'h0a820000000001,  // 4377  r1 = move loaded  +1
    56'h8d820800002340,  // 4378  r1 = multiply_folded r1, #1
    56'h15820800002541,  // 4379  r1 = subtract r1, constant[149]  +1
    56'h34040020000003,  // 4380  f2 = test_negative r1  +3
    56'h8c040840000006,  // 4381  r2 = multiply_folded r1, r2  +6
    56'h1c001000000001,  // 4382  r0 = subtract_modular r2, r0  +1
    56'h38860022000002,  // 4383  f3 = test_zero f1 ? r1 : r0  +2
    56'h44041840000200,  // 4384  f2 = logic f3, f2, 8
    56'h44041040000300,  // 4385  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4386  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4387  report f2, 15
    56'h74000020000040,  // 4388  report 1
    56'h44020820000300,  // 4389  f1 = logic f1, f1, 12
    56'h74000022000080,  // 4390  report f1, 2
    56'h70000800000001,  // 4391  return  +1
    // _expand, exposed: hash
    56'h098000000021c1,  // 4392  r0 = move #0  +1
    56'h5400000000a0c7,  // 4393  seed = store r0  +7
    56'h00000000000001,  // 4394  nop  +1
    56'h5000000000a0c7,  // 4395  loaded = load seed  +7
    56'h00000000000000,  // 4396  nop
    56'h0a800000000001,  // 4397  r0 = move loaded  +1
    56'h158000000021c1,  // 4398  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 4399  f1 = test_zero r0  +2
    56'h44020820000300,  // 4400  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4401  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4402  report f1, 15
    56'h58020000000800,  // 4403  c1 = count 32
    56'h78000b40028302,  // 4404  seed = add_shares c1  +2
    56'h58020000001000,  // 4405  c1 = count 64
    56'h78000c00000002,  // 4406  sha2_begin c1  +2
    56'h58020000000800,  // 4407  c1 = count 32
    56'h78000c20028302,  // 4408  sha2_absorb c1, seed  +2
    56'h58020000001000,  // 4409  c1 = count 64
    56'h78000ca0039002,  // 4410  expanded = sha2_finish c1  +2
    56'h5000000000e407,  // 4411  loaded = load expanded  +7
    56'h00000000000000,  // 4412  nop
    56'h0a800000000001,  // 4413  r0 = move loaded  +1
    56'h5400000000e807,  // 4414  scalar = store r0  +7
    56'h00000000000001   // 4415  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions68)) u_instructions68 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[68])
  );

  localparam logic [3583:0] Instructions69 = {
    56'h5000000000e407,  // 4416  loaded = load expanded  +7
    56'h00000000000000,  // 4417  nop
    56'h0a800000000000,  // 4418  r0 = move loaded
    56'h5000000000e807,  // 4419  loaded = load scalar  +7
    56'h00000000000000,  // 4420  nop
    56'h16800000000001,  // 4421  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4422  f1 = test_zero r0  +2
    56'h44020820000300,  // 4423  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4424  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4425  report f1, 15
    56'h58020000000800,  // 4426  c1 = count 32
    56'h78000b2003a002,  // 4427  scalar = split c1  +2
    56'h098000000021c0,  // 4428  r0 = move #0
    56'h098200000021c0,  // 4429  r1 = move #0
    56'h5400000000e407,  // 4430  expanded = store r0  +7
    56'h5400002000a0c7,  // 4431  seed = store r1  +7
    56'h58020000001001,  // 4432  c1 = count 64  +1
    56'h78000c00000002,  // 4433  sha2_begin c1  +2
    56'h780004a0000002,  // 4434  sha2_finish  +2
    56'h6c001000012e01,  // 4435  call scrub  +1
    56'h70000800000001,  // 4436  return  +1
    // _share_key
    56'h58020000000800,  // 4437  c1 = count 32
    56'h78000b0003a002,  // 4438  scalar = refresh c1  +2
    56'h6c00100004d841,  // 4439  call _draw_mask  +1
    56'h6c00100004db81,  // 4440  call _masked_residue  +1
    56'h09800000002641,  // 4441  r0 = move constant[153]  +1
    56'h14000440000001,  // 4442  r0 = subtract r0, r34  +1
    56'h540000000060c7,  // 4443  key0 = store r0  +7
    56'h00000000000001,  // 4444  nop  +1
    56'h6c00100004db81,  // 4445  call _masked_residue  +1
    56'h09800000002641,  // 4446  r0 = move constant[153]  +1
    56'h14000440000000,  // 4447  r0 = subtract r0, r34
    56'h500000000060c7,  // 4448  loaded = load key0  +7
    56'h00000000000000,  // 4449  nop
    56'h16800000000001,  // 4450  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4451  f1 = test_zero r0  +2
    56'h44020820000300,  // 4452  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4453  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4454  report f1, 15
    56'h6c001000012e01,  // 4455  call scrub  +1
    56'h58020000001300,  // 4456  c1 = count 76
    56'h78000ba001ab02,  // 4457  masked = add_clamped_255 c1  +2
    56'h6c00100004db81,  // 4458  call _masked_residue  +1
    56'h540004400062c7,  // 4459  key1 = store r34  +7
    56'h00000000000001,  // 4460  nop  +1
    56'h6c00100004db81,  // 4461  call _masked_residue  +1
    56'h08000440000000,  // 4462  r0 = move r34
    56'h500000000062c7,  // 4463  loaded = load key1  +7
    56'h00000000000000,  // 4464  nop
    56'h16800000000001,  // 4465  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4466  f1 = test_zero r0  +2
    56'h44020820000300,  // 4467  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4468  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4469  report f1, 15
    56'h6c001000012e01,  // 4470  call scrub  +1
    56'h70000800000001,  // 4471  return  +1
    // bounded
    56'h15810000002ac1,  // 4472  r0 = subtract r32, constant[171]  +1
    56'h34020000000002,  // 4473  f1 = test_negative r0  +2
    56'h08800402000001,  // 4474  r0 = move f1 ? r32 : r0  +1
    56'h15820000002b01,  // 4475  r1 = subtract r0, constant[172]  +1
    56'h34020020000002,  // 4476  f1 = test_negative r1  +2
    56'h08800802000001,  // 4477  r0 = move f1 ? r0 : r1  +1
    56'h15820000002b41,  // 4478  r1 = subtract r0, constant[173]  +1
    56'h34020020000002   // 4479  f1 = test_negative r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions69)) u_instructions69 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[69])
  );

  localparam logic [3583:0] Instructions70 = {
    56'h08800802000001,  // 4480  r0 = move f1 ? r0 : r1  +1
    56'h15820000002641,  // 4481  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 4482  f1 = test_negative r1  +2
    56'h08c20802000001,  // 4483  r33 = move f1 ? r0 : r1  +1
    56'h70000800000001,  // 4484  return  +1
    // _multiple_of_order
    56'h09800000002b80,  // 4485  r0 = move constant[174]
    56'h09820000002bc0,  // 4486  r1 = move constant[175]
    56'h09840000002c00,  // 4487  r2 = move constant[176]
    56'h11861000002c40,  // 4488  r3 = add r2, constant[177]
    56'h50000000005c02,  // 4489  loaded = load factor  +2
    56'h098c0000002800,  // 4490  r6 = move constant[160]
    56'h0a880000000000,  // 4491  r4 = move loaded
    56'h50000000005cc1,  // 4492  loaded = load factor, 3  +1
    56'h00000000000000,  // 4493  nop
    56'h0a8a0000000001,  // 4494  r5 = move loaded  +1
    56'h2c0030c0000000,  // 4495  set_modulus r6, r6
    56'h24000080000000,  // 4496  r0 = multiply_short r0, r4
    56'h240200a0000001,  // 4497  r1 = multiply_short r0, r5  +1
    56'h24060880000002,  // 4498  r3 = multiply_short r1, r4  +2
    56'h240808a0000005,  // 4499  r4 = multiply_short r1, r5  +5
    56'h240c1080000001,  // 4500  r6 = multiply_short r2, r4  +1
    56'h18001800000001,  // 4501  r0 = add_modular r3, r0  +1
    56'h54000000005d47,  // 4502  blinded = store r0  +7
    56'h00000000000001,  // 4503  nop  +1
    56'h50000000005e04,  // 4504  loaded = load blinded, 3  +4
    56'h240210a0000000,  // 4505  r1 = multiply_short r2, r5
    56'h0a800000000001,  // 4506  r0 = move loaded  +1
    56'h18000020000001,  // 4507  r0 = add_modular r0, r1  +1
    56'h18000060000001,  // 4508  r0 = add_modular r0, r3  +1
    56'h54000000005e06,  // 4509  blinded = store r0, 3  +6
    56'h00000000000001,  // 4510  nop  +1
    56'h50000000005ec3,  // 4511  loaded = load blinded, 6  +3
    56'h00000000000000,  // 4512  nop
    56'h0a800000000001,  // 4513  r0 = move loaded  +1
    56'h18000080000001,  // 4514  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  // 4515  r0 = add_modular r0, r6  +1
    56'h54000000005ec6,  // 4516  blinded = store r0, 6  +6
    56'h00000000000001,  // 4517  nop  +1
    56'h50000000005f83,  // 4518  loaded = load blinded, 9  +3
    56'h00000000000000,  // 4519  nop
    56'h0a800000000001,  // 4520  r0 = move loaded  +1
    56'h18000020000001,  // 4521  r0 = add_modular r0, r1  +1
    56'h54000000005f84,  // 4522  blinded = store r0, 9  +4
    56'h00000000000001,  // 4523  nop  +1
    56'h50000000006041,  // 4524  loaded = load blinded, 12  +1
    56'h00000000000000,  // 4525  nop
    56'h70000800000001,  // 4526  return  +1
    // _finish_multiple
    56'h58020000000800,  // 4527  c1 = count 32
    56'h78000b20019302,  // 4528  addend = split c1  +2
    56'h6c001000012e01,  // 4529  call scrub  +1
    56'h58020000000e00,  // 4530  c1 = count 56
    56'h78000b40017502,  // 4531  blinded = add_shares c1  +2
    56'h09800000002541,  // 4532  r0 = move constant[149]  +1
    56'h2c000000000000,  // 4533  set_modulus r0, r0
    56'h09c600000021c0,  // 4534  r35 = move #0
    56'h09c80000002340,  // 4535  r36 = move #1
    56'h09ca0000002340,  // 4536  r37 = move #1
    56'h0b000000000000,  // 4537  r0 = move random
    56'h58020000000640,  // 4538  c1 = count 25
    56'h11800000002343,  // 4539  r0 = add r0, #1  +3
    56'h0b020000000001,  // 4540  r1 = move random  +1
    56'h11820800002341,  // 4541  r1 = add r1, #1  +1
    56'h8c000020000001,  // 4542  r0 = multiply_folded r0, r1  +1
    56'h0b000000000001   // 4543  r0 = move random  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions70)) u_instructions70 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[70])
  );

  localparam logic [3583:0] Instructions71 = {
    56'h11820000002342,  // 4544  r1 = add r0, #1  +2
    56'h8c4c0020000006,  // 4545  r38 = multiply_folded r0, r1  +6
    56'h90011c60000000,  // 4546  r0 = square_folded r35
    56'h90032480000000,  // 4547  r1 = square_folded r36
    56'h90052ca0000000,  // 4548  r2 = square_folded r37
    56'h18011c60000000,  // 4549  r0 = add_modular r35, r35
    56'h800008000bbb80,  // 4550  choice = start_shuffle c1, blinded, 78
    56'h8c040480000001,  // 4551  r2 = multiply_folded r0, r36  +1
    56'h840008000bb500,  // 4552  choice = extend_shuffle c1, blinded, 52
    56'h18000020000000,  // 4553  r0 = add_modular r0, r1
    56'h1c020020000000,  // 4554  r1 = subtract_modular r0, r1
    56'h840008000bae80,  // 4555  choice = extend_shuffle c1, blinded, 26
    56'h18061040000000,  // 4556  r3 = add_modular r2, r2
    56'h8c500020000000,  // 4557  r40 = multiply_folded r0, r1
    56'h1c020060000000,  // 4558  r1 = subtract_modular r0, r3
    56'h8c541020000000,  // 4559  r42 = multiply_folded r2, r1
    56'h8c4e1020000000,  // 4560  r39 = multiply_folded r2, r1
    56'h8c520800000000,  // 4561  r41 = multiply_folded r1, r0
    56'h840008000ba800,  // 4562  choice = extend_shuffle c1, blinded
    56'h0b000000000003,  // 4563  r0 = move random  +3
    56'h11d60000002340,  // 4564  r43 = add r0, #1
    56'h19db30000021c0,  // 4565  r45 = add_modular r38, #0
    56'h8c593560000000,  // 4566  r44 = multiply_folded r38, r43
    56'h1d816800402c80,  // 4567  ~r0 = subtract_modular r45, constant[178]
    56'h1d836800402cc0,  // 4568  ~r1 = subtract_modular r45, constant[179]
    56'h1d856800402d00,  // 4569  ~r2 = subtract_modular r45, constant[180]
    56'h1d876800402d41,  // 4570  ~r3 = subtract_modular r45, constant[181]  +1
    56'h1d896800402d80,  // 4571  ~r4 = subtract_modular r45, constant[182]
    56'h1d8b6800402dc0,  // 4572  ~r5 = subtract_modular r45, constant[183]
    56'h1d8d6800402e00,  // 4573  ~r6 = subtract_modular r45, constant[184]
    56'h1d8f6800402e40,  // 4574  ~r7 = subtract_modular r45, constant[185]
    56'h19913000402e40,  // 4575  ~r8 = add_modular r38, constant[185]
    56'h19933000402e00,  // 4576  ~r9 = add_modular r38, constant[184]
    56'h19953000402dc0,  // 4577  ~r10 = add_modular r38, constant[183]
    56'h19973000402d80,  // 4578  ~r11 = add_modular r38, constant[182]
    56'h19993000402d40,  // 4579  ~r12 = add_modular r38, constant[181]
    56'h199b3000402d00,  // 4580  ~r13 = add_modular r38, constant[180]
    56'h199d3000402cc0,  // 4581  ~r14 = add_modular r38, constant[179]
    56'h199f3000402c80,  // 4582  ~r15 = add_modular r38, constant[178]
    56'h19a13000402e80,  // 4583  ~r16 = add_modular r38, constant[186]
    56'h19a33000402ec0,  // 4584  ~r17 = add_modular r38, constant[187]
    56'h19a53000402f00,  // 4585  ~r18 = add_modular r38, constant[188]
    56'h8c015801000000,  // 4586  r0 = multiply_folded r43, ~r0
    56'h19a73000402f40,  // 4587  ~r19 = add_modular r38, constant[189]
    56'h19a93000402f80,  // 4588  ~r20 = add_modular r38, constant[190]
    56'h19ab3000402fc0,  // 4589  ~r21 = add_modular r38, constant[191]
    56'h19ad3000403001,  // 4590  ~r22 = add_modular r38, constant[192]  +1
    56'h19af3000403040,  // 4591  ~r23 = add_modular r38, constant[193]
    56'h1c5c0580000000,  // 4592  r46 = subtract_modular r0, r44
    56'h19b13000403040,  // 4593  ~r24 = add_modular r38, constant[193]
    56'h19b33000403000,  // 4594  ~r25 = add_modular r38, constant[192]
    56'h19b53000402fc0,  // 4595  ~r26 = add_modular r38, constant[191]
    56'h19b73000402f80,  // 4596  ~r27 = add_modular r38, constant[190]
    56'h19b93000402f40,  // 4597  ~r28 = add_modular r38, constant[189]
    56'h19bb3000402f00,  // 4598  ~r29 = add_modular r38, constant[188]
    56'h19bd3000402ec0,  // 4599  ~r30 = add_modular r38, constant[187]
    56'h19bf3000402e80,  // 4600  ~r31 = add_modular r38, constant[186]
    56'h1d816800403080,  // 4601  ~r0 = subtract_modular r45, constant[194]
    56'h1d8368004030c0,  // 4602  ~r1 = subtract_modular r45, constant[195]
    56'h1d856800403100,  // 4603  ~r2 = subtract_modular r45, constant[196]
    56'h8c215a01000000,  // 4604  r16 = multiply_folded r43, ~r16
    56'h1d876800403140,  // 4605  ~r3 = subtract_modular r45, constant[197]
    56'h1d896800403180,  // 4606  ~r4 = subtract_modular r45, constant[198]
    56'h1d8b68004031c0   // 4607  ~r5 = subtract_modular r45, constant[199]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions71)) u_instructions71 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[71])
  );

  localparam logic [3583:0] Instructions72 = {
    56'h1d8d6800403201,  // 4608  ~r6 = subtract_modular r45, constant[200]  +1
    56'h1d8f6800403240,  // 4609  ~r7 = subtract_modular r45, constant[201]
    56'h1c208580000000,  // 4610  r16 = subtract_modular r16, r44
    56'h19913000403240,  // 4611  ~r8 = add_modular r38, constant[201]
    56'h19933000403200,  // 4612  ~r9 = add_modular r38, constant[200]
    56'h199530004031c0,  // 4613  ~r10 = add_modular r38, constant[199]
    56'h19973000403180,  // 4614  ~r11 = add_modular r38, constant[198]
    56'h19993000403140,  // 4615  ~r12 = add_modular r38, constant[197]
    56'h199b3000403100,  // 4616  ~r13 = add_modular r38, constant[196]
    56'h199d30004030c0,  // 4617  ~r14 = add_modular r38, constant[195]
    56'h199f3000403080,  // 4618  ~r15 = add_modular r38, constant[194]
    56'h8c033dc0000000,  // 4619  r1 = multiply_folded r39, r46
    56'h8c054200000000,  // 4620  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4621  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4622  r0 = multiply_folded r43, ~r0
    56'h8c0145c0000000,  // 4623  r0 = multiply_folded r40, r46
    56'h800008000bd581,  // 4624  choice = start_shuffle c1, blinded, 182  +1
    56'h8c034d60000002,  // 4625  r1 = multiply_folded r41, r43  +2
    56'h1c000580000000,  // 4626  r0 = subtract_modular r0, r44
    56'h18001800000000,  // 4627  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4628  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4629  r3 = subtract_modular r2, r1
    56'h840008000bcf00,  // 4630  choice = extend_shuffle c1, blinded, 156
    56'h0b040000000000,  // 4631  r2 = move random
    56'h8c540060000000,  // 4632  r42 = multiply_folded r0, r3
    56'h840008000bc880,  // 4633  choice = extend_shuffle c1, blinded, 130
    56'h11d61000002340,  // 4634  r43 = add r2, #1
    56'h18020840000000,  // 4635  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4636  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4637  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4638  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4639  r41 = multiply_folded r1, r0
    56'h840008000bc200,  // 4640  choice = extend_shuffle c1, blinded, 104
    56'h8c5b6560000003,  // 4641  r45 = multiply_folded r44, r43  +3
    56'h19dd60000021c1,  // 4642  r46 = add_modular r44, #0  +1
    56'h1d817000403280,  // 4643  ~r0 = subtract_modular r46, constant[202]
    56'h1d8370004032c0,  // 4644  ~r1 = subtract_modular r46, constant[203]
    56'h1d857000403300,  // 4645  ~r2 = subtract_modular r46, constant[204]
    56'h1d877000403340,  // 4646  ~r3 = subtract_modular r46, constant[205]
    56'h1d897000403380,  // 4647  ~r4 = subtract_modular r46, constant[206]
    56'h1d8b70004033c0,  // 4648  ~r5 = subtract_modular r46, constant[207]
    56'h1d8d7000403400,  // 4649  ~r6 = subtract_modular r46, constant[208]
    56'h1d8f7000403440,  // 4650  ~r7 = subtract_modular r46, constant[209]
    56'h19916000403440,  // 4651  ~r8 = add_modular r44, constant[209]
    56'h19936000403400,  // 4652  ~r9 = add_modular r44, constant[208]
    56'h199560004033c0,  // 4653  ~r10 = add_modular r44, constant[207]
    56'h19976000403380,  // 4654  ~r11 = add_modular r44, constant[206]
    56'h19996000403340,  // 4655  ~r12 = add_modular r44, constant[205]
    56'h199b6000403300,  // 4656  ~r13 = add_modular r44, constant[204]
    56'h199d60004032c0,  // 4657  ~r14 = add_modular r44, constant[203]
    56'h199f6000403280,  // 4658  ~r15 = add_modular r44, constant[202]
    56'h19a16000403480,  // 4659  ~r16 = add_modular r44, constant[210]
    56'h19a360004034c0,  // 4660  ~r17 = add_modular r44, constant[211]
    56'h19a56000403500,  // 4661  ~r18 = add_modular r44, constant[212]
    56'h8c015801000000,  // 4662  r0 = multiply_folded r43, ~r0
    56'h19a76000403540,  // 4663  ~r19 = add_modular r44, constant[213]
    56'h19a96000403580,  // 4664  ~r20 = add_modular r44, constant[214]
    56'h19ab60004035c0,  // 4665  ~r21 = add_modular r44, constant[215]
    56'h19ad6000403601,  // 4666  ~r22 = add_modular r44, constant[216]  +1
    56'h19af6000403640,  // 4667  ~r23 = add_modular r44, constant[217]
    56'h1c5e05a0000000,  // 4668  r47 = subtract_modular r0, r45
    56'h19b16000403640,  // 4669  ~r24 = add_modular r44, constant[217]
    56'h19b36000403600,  // 4670  ~r25 = add_modular r44, constant[216]
    56'h19b560004035c0   // 4671  ~r26 = add_modular r44, constant[215]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions72)) u_instructions72 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[72])
  );

  localparam logic [3583:0] Instructions73 = {
    56'h19b76000403580,  // 4672  ~r27 = add_modular r44, constant[214]
    56'h19b96000403540,  // 4673  ~r28 = add_modular r44, constant[213]
    56'h19bb6000403500,  // 4674  ~r29 = add_modular r44, constant[212]
    56'h19bd60004034c0,  // 4675  ~r30 = add_modular r44, constant[211]
    56'h19bf6000403480,  // 4676  ~r31 = add_modular r44, constant[210]
    56'h1d817000403680,  // 4677  ~r0 = subtract_modular r46, constant[218]
    56'h1d8370004036c0,  // 4678  ~r1 = subtract_modular r46, constant[219]
    56'h1d857000403700,  // 4679  ~r2 = subtract_modular r46, constant[220]
    56'h8c215a01000000,  // 4680  r16 = multiply_folded r43, ~r16
    56'h1d877000403740,  // 4681  ~r3 = subtract_modular r46, constant[221]
    56'h1d897000403780,  // 4682  ~r4 = subtract_modular r46, constant[222]
    56'h1d8b70004037c0,  // 4683  ~r5 = subtract_modular r46, constant[223]
    56'h1d8d7000403801,  // 4684  ~r6 = subtract_modular r46, constant[224]  +1
    56'h1d8f7000403840,  // 4685  ~r7 = subtract_modular r46, constant[225]
    56'h1c2085a0000000,  // 4686  r16 = subtract_modular r16, r45
    56'h19916000403840,  // 4687  ~r8 = add_modular r44, constant[225]
    56'h19936000403800,  // 4688  ~r9 = add_modular r44, constant[224]
    56'h199560004037c0,  // 4689  ~r10 = add_modular r44, constant[223]
    56'h19976000403780,  // 4690  ~r11 = add_modular r44, constant[222]
    56'h19996000403740,  // 4691  ~r12 = add_modular r44, constant[221]
    56'h199b6000403700,  // 4692  ~r13 = add_modular r44, constant[220]
    56'h199d60004036c0,  // 4693  ~r14 = add_modular r44, constant[219]
    56'h199f6000403680,  // 4694  ~r15 = add_modular r44, constant[218]
    56'h8c033de0000000,  // 4695  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 4696  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4697  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4698  r0 = multiply_folded r43, ~r0
    56'h8c0145e0000000,  // 4699  r0 = multiply_folded r40, r47
    56'h800008000bef81,  // 4700  choice = start_shuffle c1, blinded, 286  +1
    56'h8c034d60000002,  // 4701  r1 = multiply_folded r41, r43  +2
    56'h1c0005a0000000,  // 4702  r0 = subtract_modular r0, r45
    56'h18001800000000,  // 4703  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4704  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4705  r3 = subtract_modular r2, r1
    56'h840008000be900,  // 4706  choice = extend_shuffle c1, blinded, 260
    56'h0b040000000000,  // 4707  r2 = move random
    56'h8c540060000000,  // 4708  r42 = multiply_folded r0, r3
    56'h840008000be280,  // 4709  choice = extend_shuffle c1, blinded, 234
    56'h11d61000002340,  // 4710  r43 = add r2, #1
    56'h18020840000000,  // 4711  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4712  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4713  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4714  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4715  r41 = multiply_folded r1, r0
    56'h840008000bdc00,  // 4716  choice = extend_shuffle c1, blinded, 208
    56'h8c596d60000003,  // 4717  r44 = multiply_folded r45, r43  +3
    56'h19dd68000021c1,  // 4718  r46 = add_modular r45, #0  +1
    56'h1d817000403880,  // 4719  ~r0 = subtract_modular r46, constant[226]
    56'h1d8370004038c0,  // 4720  ~r1 = subtract_modular r46, constant[227]
    56'h1d857000403900,  // 4721  ~r2 = subtract_modular r46, constant[228]
    56'h1d877000403940,  // 4722  ~r3 = subtract_modular r46, constant[229]
    56'h1d897000403980,  // 4723  ~r4 = subtract_modular r46, constant[230]
    56'h1d8b70004039c0,  // 4724  ~r5 = subtract_modular r46, constant[231]
    56'h1d8d7000403a00,  // 4725  ~r6 = subtract_modular r46, constant[232]
    56'h1d8f7000403a40,  // 4726  ~r7 = subtract_modular r46, constant[233]
    56'h19916800403a40,  // 4727  ~r8 = add_modular r45, constant[233]
    56'h19936800403a00,  // 4728  ~r9 = add_modular r45, constant[232]
    56'h199568004039c0,  // 4729  ~r10 = add_modular r45, constant[231]
    56'h19976800403980,  // 4730  ~r11 = add_modular r45, constant[230]
    56'h19996800403940,  // 4731  ~r12 = add_modular r45, constant[229]
    56'h199b6800403900,  // 4732  ~r13 = add_modular r45, constant[228]
    56'h199d68004038c0,  // 4733  ~r14 = add_modular r45, constant[227]
    56'h199f6800403880,  // 4734  ~r15 = add_modular r45, constant[226]
    56'h19a16800403a80   // 4735  ~r16 = add_modular r45, constant[234]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions73)) u_instructions73 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[73])
  );

  localparam logic [3583:0] Instructions74 = {
    56'h19a36800403ac0,  // 4736  ~r17 = add_modular r45, constant[235]
    56'h19a56800403b00,  // 4737  ~r18 = add_modular r45, constant[236]
    56'h8c015801000000,  // 4738  r0 = multiply_folded r43, ~r0
    56'h19a76800403b40,  // 4739  ~r19 = add_modular r45, constant[237]
    56'h19a96800403b80,  // 4740  ~r20 = add_modular r45, constant[238]
    56'h19ab6800403bc0,  // 4741  ~r21 = add_modular r45, constant[239]
    56'h19ad6800403c01,  // 4742  ~r22 = add_modular r45, constant[240]  +1
    56'h19af6800403c40,  // 4743  ~r23 = add_modular r45, constant[241]
    56'h1c5e0580000000,  // 4744  r47 = subtract_modular r0, r44
    56'h19b16800403c40,  // 4745  ~r24 = add_modular r45, constant[241]
    56'h19b36800403c00,  // 4746  ~r25 = add_modular r45, constant[240]
    56'h19b56800403bc0,  // 4747  ~r26 = add_modular r45, constant[239]
    56'h19b76800403b80,  // 4748  ~r27 = add_modular r45, constant[238]
    56'h19b96800403b40,  // 4749  ~r28 = add_modular r45, constant[237]
    56'h19bb6800403b00,  // 4750  ~r29 = add_modular r45, constant[236]
    56'h19bd6800403ac0,  // 4751  ~r30 = add_modular r45, constant[235]
    56'h19bf6800403a80,  // 4752  ~r31 = add_modular r45, constant[234]
    56'h1d817000403c80,  // 4753  ~r0 = subtract_modular r46, constant[242]
    56'h1d837000403cc0,  // 4754  ~r1 = subtract_modular r46, constant[243]
    56'h1d857000403d00,  // 4755  ~r2 = subtract_modular r46, constant[244]
    56'h8c215a01000000,  // 4756  r16 = multiply_folded r43, ~r16
    56'h1d877000403d40,  // 4757  ~r3 = subtract_modular r46, constant[245]
    56'h1d897000403d80,  // 4758  ~r4 = subtract_modular r46, constant[246]
    56'h1d8b7000403dc0,  // 4759  ~r5 = subtract_modular r46, constant[247]
    56'h1d8d7000403e01,  // 4760  ~r6 = subtract_modular r46, constant[248]  +1
    56'h1d8f7000403e40,  // 4761  ~r7 = subtract_modular r46, constant[249]
    56'h1c208580000000,  // 4762  r16 = subtract_modular r16, r44
    56'h19916800403e40,  // 4763  ~r8 = add_modular r45, constant[249]
    56'h19936800403e00,  // 4764  ~r9 = add_modular r45, constant[248]
    56'h19956800403dc0,  // 4765  ~r10 = add_modular r45, constant[247]
    56'h19976800403d80,  // 4766  ~r11 = add_modular r45, constant[246]
    56'h19996800403d40,  // 4767  ~r12 = add_modular r45, constant[245]
    56'h199b6800403d00,  // 4768  ~r13 = add_modular r45, constant[244]
    56'h199d6800403cc0,  // 4769  ~r14 = add_modular r45, constant[243]
    56'h199f6800403c80,  // 4770  ~r15 = add_modular r45, constant[242]
    56'h8c033de0000000,  // 4771  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 4772  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4773  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4774  r0 = multiply_folded r43, ~r0
    56'h8c0145e0000000,  // 4775  r0 = multiply_folded r40, r47
    56'h800008000c0981,  // 4776  choice = start_shuffle c1, blinded, 390  +1
    56'h8c034d60000002,  // 4777  r1 = multiply_folded r41, r43  +2
    56'h1c000580000000,  // 4778  r0 = subtract_modular r0, r44
    56'h18001800000000,  // 4779  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4780  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 4781  r3 = subtract_modular r2, r1
    56'h840008000c0300,  // 4782  choice = extend_shuffle c1, blinded, 364
    56'h0b040000000000,  // 4783  r2 = move random
    56'h8c540060000000,  // 4784  r42 = multiply_folded r0, r3
    56'h840008000bfc80,  // 4785  choice = extend_shuffle c1, blinded, 338
    56'h11d61000002340,  // 4786  r43 = add r2, #1
    56'h18020840000000,  // 4787  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4788  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 4789  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 4790  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 4791  r41 = multiply_folded r1, r0
    56'h840008000bf600,  // 4792  choice = extend_shuffle c1, blinded, 312
    56'h8c4d6560000003,  // 4793  r38 = multiply_folded r44, r43  +3
    56'h19db60000021c1,  // 4794  r45 = add_modular r44, #0  +1
    56'h1d816800403e80,  // 4795  ~r0 = subtract_modular r45, constant[250]
    56'h1d836800403ec0,  // 4796  ~r1 = subtract_modular r45, constant[251]
    56'h1d856800403f00,  // 4797  ~r2 = subtract_modular r45, constant[252]
    56'h1d876800403f40,  // 4798  ~r3 = subtract_modular r45, constant[253]
    56'h1d896800403f80   // 4799  ~r4 = subtract_modular r45, constant[254]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions74)) u_instructions74 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[74])
  );

  localparam logic [3583:0] Instructions75 = {
    56'h1d8b6800403fc0,  // 4800  ~r5 = subtract_modular r45, constant[255]
    56'h1d8d6800404000,  // 4801  ~r6 = subtract_modular r45, constant[256]
    56'h1d8f6800404040,  // 4802  ~r7 = subtract_modular r45, constant[257]
    56'h19916000404040,  // 4803  ~r8 = add_modular r44, constant[257]
    56'h19936000404000,  // 4804  ~r9 = add_modular r44, constant[256]
    56'h19956000403fc0,  // 4805  ~r10 = add_modular r44, constant[255]
    56'h19976000403f80,  // 4806  ~r11 = add_modular r44, constant[254]
    56'h19996000403f40,  // 4807  ~r12 = add_modular r44, constant[253]
    56'h199b6000403f00,  // 4808  ~r13 = add_modular r44, constant[252]
    56'h199d6000403ec0,  // 4809  ~r14 = add_modular r44, constant[251]
    56'h199f6000403e80,  // 4810  ~r15 = add_modular r44, constant[250]
    56'h19a16000404080,  // 4811  ~r16 = add_modular r44, constant[258]
    56'h19a360004040c0,  // 4812  ~r17 = add_modular r44, constant[259]
    56'h19a56000404100,  // 4813  ~r18 = add_modular r44, constant[260]
    56'h8c015801000000,  // 4814  r0 = multiply_folded r43, ~r0
    56'h19a76000404140,  // 4815  ~r19 = add_modular r44, constant[261]
    56'h19a96000404180,  // 4816  ~r20 = add_modular r44, constant[262]
    56'h19ab60004041c0,  // 4817  ~r21 = add_modular r44, constant[263]
    56'h19ad6000404201,  // 4818  ~r22 = add_modular r44, constant[264]  +1
    56'h19af6000404240,  // 4819  ~r23 = add_modular r44, constant[265]
    56'h1c5c04c0000000,  // 4820  r46 = subtract_modular r0, r38
    56'h19b16000404240,  // 4821  ~r24 = add_modular r44, constant[265]
    56'h19b36000404200,  // 4822  ~r25 = add_modular r44, constant[264]
    56'h19b560004041c0,  // 4823  ~r26 = add_modular r44, constant[263]
    56'h19b76000404180,  // 4824  ~r27 = add_modular r44, constant[262]
    56'h19b96000404140,  // 4825  ~r28 = add_modular r44, constant[261]
    56'h19bb6000404100,  // 4826  ~r29 = add_modular r44, constant[260]
    56'h19bd60004040c0,  // 4827  ~r30 = add_modular r44, constant[259]
    56'h19bf6000404080,  // 4828  ~r31 = add_modular r44, constant[258]
    56'h1d816800404280,  // 4829  ~r0 = subtract_modular r45, constant[266]
    56'h1d8368004042c0,  // 4830  ~r1 = subtract_modular r45, constant[267]
    56'h1d856800404300,  // 4831  ~r2 = subtract_modular r45, constant[268]
    56'h8c215a01000000,  // 4832  r16 = multiply_folded r43, ~r16
    56'h1d876800404340,  // 4833  ~r3 = subtract_modular r45, constant[269]
    56'h1d896800404380,  // 4834  ~r4 = subtract_modular r45, constant[270]
    56'h1d8b68004043c0,  // 4835  ~r5 = subtract_modular r45, constant[271]
    56'h1d8d6800404401,  // 4836  ~r6 = subtract_modular r45, constant[272]  +1
    56'h1d8f6800404440,  // 4837  ~r7 = subtract_modular r45, constant[273]
    56'h1c2084c0000000,  // 4838  r16 = subtract_modular r16, r38
    56'h19916000404440,  // 4839  ~r8 = add_modular r44, constant[273]
    56'h19936000404400,  // 4840  ~r9 = add_modular r44, constant[272]
    56'h199560004043c0,  // 4841  ~r10 = add_modular r44, constant[271]
    56'h19976000404380,  // 4842  ~r11 = add_modular r44, constant[270]
    56'h19996000404340,  // 4843  ~r12 = add_modular r44, constant[269]
    56'h199b6000404300,  // 4844  ~r13 = add_modular r44, constant[268]
    56'h199d60004042c0,  // 4845  ~r14 = add_modular r44, constant[267]
    56'h199f6000404280,  // 4846  ~r15 = add_modular r44, constant[266]
    56'h8c033dc0000000,  // 4847  r1 = multiply_folded r39, r46
    56'h8c054200000000,  // 4848  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 4849  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 4850  r0 = multiply_folded r43, ~r0
    56'h8c0145c0000002,  // 4851  r0 = multiply_folded r40, r46  +2
    56'h8c034d60000002,  // 4852  r1 = multiply_folded r41, r43  +2
    56'h1c0004c0000000,  // 4853  r0 = subtract_modular r0, r38
    56'h18001800000000,  // 4854  r0 = add_modular r3, r0
    56'h8c055000000000,  // 4855  r2 = multiply_folded r42, r0
    56'h1c061020000005,  // 4856  r3 = subtract_modular r2, r1  +5
    56'h18020840000000,  // 4857  r1 = add_modular r1, r2
    56'h1c000840000000,  // 4858  r0 = subtract_modular r1, r2
    56'h8c460020000000,  // 4859  r35 = multiply_folded r0, r1
    56'h8c480060000000,  // 4860  r36 = multiply_folded r0, r3
    56'h8c4a0800000002,  // 4861  r37 = multiply_folded r1, r0  +2
    56'h60000820047081,  // 4862  loop c1 to 4546  +1
    56'h00000000000001   // 4863  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions75)) u_instructions75 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[75])
  );

  localparam logic [3583:0] Instructions76 = {
    56'h09800000002340,  // 4864  r0 = move #1
    56'h58020000003f00,  // 4865  c1 = count 252
    56'h300004a0000000,  // 4866  divider = divide r0, r37
    56'h00000000000004,  // 4867  nop  +4
    56'h6000086004c0c1,  // 4868  loop c1 to 4867  +1
    56'h00000000000000,  // 4869  nop
    56'h04040000000000,  // 4870  r2 = quotient divider
    56'h08000460000000,  // 4871  r0 = move r35
    56'h08020480000001,  // 4872  r1 = move r36  +1
    56'h70000800000001,  // 4873  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 4874  r0 = move r0
    56'h08020020000000,  // 4875  r1 = move r1
    56'h08040040000001,  // 4876  r2 = move r2  +1
    56'h6c00080004e301,  // 4877  call _publish  +1
    56'h50000000002c87,  // 4878  loaded = load result0  +7
    56'h00000000000000,  // 4879  nop
    56'h0a800000000001,  // 4880  r0 = move loaded  +1
    56'h5400000000ec07,  // 4881  own_public = store r0  +7
    56'h00000000000001,  // 4882  nop  +1
    56'h5000000000ec07,  // 4883  loaded = load own_public  +7
    56'h00000000000000,  // 4884  nop
    56'h0a800000000001,  // 4885  r0 = move loaded  +1
    56'h54000000004747,  // 4886  witness = store r0  +7
    56'h00000000000001,  // 4887  nop  +1
    56'h50000000002c87,  // 4888  loaded = load result0  +7
    56'h00000000000000,  // 4889  nop
    56'h0a800000000001,  // 4890  r0 = move loaded  +1
    56'h5400000000ec07,  // 4891  own_public = store r0  +7
    56'h00000000000001,  // 4892  nop  +1
    56'h5000000000ec07,  // 4893  loaded = load own_public  +7
    56'h00000000000000,  // 4894  nop
    56'h0a800000000000,  // 4895  r0 = move loaded
    56'h50000000004747,  // 4896  loaded = load witness  +7
    56'h00000000000000,  // 4897  nop
    56'h16800000000001,  // 4898  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4899  f1 = test_zero r0  +2
    56'h44020820000300,  // 4900  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4901  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4902  report f1, 15
    56'h6c001000012e01,  // 4903  call scrub  +1
    56'h74000220000040,  // 4904  report 1
    56'h70001800000001,  // 4905  return  +1
    // _hash_nonce, exposed: hash
    56'h6c00080001a6c1,  // 4906  call begin_hash  +1
    56'h40020000061002,  // 4907  f1 = test_bit is_hedged  +2
    56'h6800000204cbc1,  // 4908  skip to 4911 unless f1  +1
    56'h58020000000800,  // 4909  c1 = count 32
    56'h78000c2000fb02,  // 4910  sha2_absorb c1, hedge  +2
    56'h440208200000c0,  // 4911  f1 = logic f1, f1, 3
    56'h6800000204ccc1,  // 4912  skip to 4915 unless f1  +1
    56'h58020000000800,  // 4913  c1 = count 32
    56'h78000c20039802,  // 4914  sha2_absorb c1, expanded, 32  +2
    56'h40020000035002,  // 4915  f1 = test_bit operand3, 32  +2
    56'h6800000204cdc1,  // 4916  skip to 4919 unless f1  +1
    56'h58020000001000,  // 4917  c1 = count 64
    56'h78000c2000c302,  // 4918  sha2_absorb c1, prehash  +2
    56'h40020000035002,  // 4919  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 4920  f1 = logic f1, f1, 3
    56'h6800000204d481,  // 4921  skip to 4946 unless f1  +1
    56'h78000000000002,  // 4922  receive  +2
    56'h50000000000400,  // 4923  loaded = load chunk_length
    56'h09800000002301,  // 4924  r0 = move #256  +1
    56'h16800000000001,  // 4925  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 4926  f1 = test_negative r0  +2
    56'h50000000000400   // 4927  loaded = load chunk_length
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions76)) u_instructions76 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[76])
  );

  localparam logic [3583:0] Instructions77 = {
    56'h09800000002301,  // 4928  r0 = move #256  +1
    56'h16800000000001,  // 4929  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 4930  f2 = test_negative r0  +2
    56'h44040840000180,  // 4931  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 4932  f2 = logic f2, f2, 3
    56'h44041040000300,  // 4933  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4934  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4935  report f2, 15
    56'h6800000204d2c1,  // 4936  skip to 4939 unless f1  +1
    56'h74000000000200,  // 4937  report 8
    56'h7c000000000000,  // 4938  halt
    56'h40020000008200,  // 4939  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 4940  loaded = load chunk_length
    56'h00000000000000,  // 4941  nop
    56'h440208200000c0,  // 4942  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 4943  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 4944  sha2_absorb c1, chunk0  +2
    56'h6800000204ce81,  // 4945  skip to 4922 unless f1  +1
    56'h58020000001000,  // 4946  c1 = count 64
    56'h78000ca000d302,  // 4947  digest = sha2_finish c1  +2
    56'h58020000001000,  // 4948  c1 = count 64
    56'h78000c00000002,  // 4949  sha2_begin c1  +2
    56'h58020000001000,  // 4950  c1 = count 64
    56'h78000c2000d302,  // 4951  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 4952  c1 = count 32
    56'h78000ca0028b02,  // 4953  tag0 = sha2_finish c1  +2
    56'h58020000001000,  // 4954  c1 = count 64
    56'h78000c00000002,  // 4955  sha2_begin c1  +2
    56'h780004a0000002,  // 4956  sha2_finish  +2
    56'h58020000001000,  // 4957  c1 = count 64
    56'h78000b2000d302,  // 4958  digest = split c1  +2
    56'h6c001000012e01,  // 4959  call scrub  +1
    56'h70001800000001,  // 4960  return  +1
    // _draw_mask
    56'h0b000000000001,  // 4961  r0 = move random  +1
    56'h54000000006ac5,  // 4962  masked = store r0  +5
    56'h00000000000001,  // 4963  nop  +1
    56'h0b000000000001,  // 4964  r0 = move random  +1
    56'h54000000006c45,  // 4965  masked = store r0, 6  +5
    56'h00000000000001,  // 4966  nop  +1
    56'h0b000000000001,  // 4967  r0 = move random  +1
    56'h54000000006dc5,  // 4968  masked = store r0, 12  +5
    56'h00000000000001,  // 4969  nop  +1
    56'h0b000000000001,  // 4970  r0 = move random  +1
    56'h54000000006f40,  // 4971  masked = store r0, 18
    56'h00000000000001,  // 4972  nop  +1
    56'h70001000000001,  // 4973  return  +1
    // _masked_residue
    56'h50000000006ac7,  // 4974  loaded = load masked  +7
    56'h09820000002640,  // 4975  r1 = move constant[153]
    56'h0a800000000000,  // 4976  r0 = move loaded
    56'h09840000004480,  // 4977  r2 = move constant[274]
    56'h5400000000a4c7,  // 4978  folded = store r0  +7
    56'h50000000006cc7,  // 4979  loaded = load masked, 8  +7
    56'h00000000000000,  // 4980  nop
    56'h0a800000000001,  // 4981  r0 = move loaded  +1
    56'h5400000000a6c7,  // 4982  folded = store r0, 8  +7
    56'h50000000006ec2,  // 4983  loaded = load masked, 16  +2
    56'h00000000000000,  // 4984  nop
    56'h0a800000000001,  // 4985  r0 = move loaded  +1
    56'h5400000000a8c2,  // 4986  folded = store r0, 16  +2
    56'h00000000000001,  // 4987  nop  +1
    56'h2c000840000000,  // 4988  set_modulus r1, r2
    56'h5000000000a4c7,  // 4989  loaded = load folded  +7
    56'h00000000000000,  // 4990  nop
    56'h0a800000000001   // 4991  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions77)) u_instructions77 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[77])
  );

  localparam logic [3583:0] Instructions78 = {
    56'h258000000044c0,  // 4992  r0 = multiply_short r0, constant[275]
    56'h5000000000a6c7,  // 4993  loaded = load folded, 8  +7
    56'h00000000000000,  // 4994  nop
    56'h0a800000000001,  // 4995  r0 = move loaded  +1
    56'h25820000004500,  // 4996  r1 = multiply_short r0, constant[276]
    56'h5000000000a8c2,  // 4997  loaded = load folded, 16  +2
    56'h00000000000000,  // 4998  nop
    56'h0a820000000001,  // 4999  r1 = move loaded  +1
    56'h25800800004546,  // 5000  r0 = multiply_short r1, constant[277]  +6
    56'h18020020000006,  // 5001  r1 = add_modular r0, r1  +6
    56'h18440800000001,  // 5002  r34 = add_modular r1, r0  +1
    56'h70001000000001,  // 5003  return  +1
    // _publish, exposed: unmasking
    56'h8c000040000000,  // 5004  r0 = multiply_folded r0, r2
    56'h8c020840000005,  // 5005  r1 = multiply_folded r1, r2  +5
    56'h5400000000a987,  // 5006  affine0 = store r0  +7
    56'h5400002000ab87,  // 5007  affine1 = store r1  +7
    56'h5000000000a987,  // 5008  loaded = load affine0  +7
    56'h00000000000000,  // 5009  nop
    56'h0a800000000001,  // 5010  r0 = move loaded  +1
    56'h8d800000002340,  // 5011  r0 = multiply_folded r0, #1
    56'h5000000000ab87,  // 5012  loaded = load affine1  +7
    56'h90020000000000,  // 5013  r1 = square_folded r0
    56'h0a800000000001,  // 5014  r0 = move loaded  +1
    56'h8d800000002346,  // 5015  r0 = multiply_folded r0, #1  +6
    56'h90000000000006,  // 5016  r0 = square_folded r0  +6
    56'h18000800000000,  // 5017  r0 = add_modular r1, r0
    56'h8c020800000006,  // 5018  r1 = multiply_folded r1, r0  +6
    56'h8d820800002706,  // 5019  r1 = multiply_folded r1, constant[156]  +6
    56'h18000020000001,  // 5020  r0 = add_modular r0, r1  +1
    56'h1d800000002341,  // 5021  r0 = subtract_modular r0, #1  +1
    56'h38020000000002,  // 5022  f1 = test_zero r0  +2
    56'h44020820000300,  // 5023  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5024  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5025  report f1, 15
    56'h5000000000a987,  // 5026  loaded = load affine0  +7
    56'h09820000002000,  // 5027  r1 = move constant[128]
    56'h0a800000000000,  // 5028  r0 = move loaded
    56'h098400000021c0,  // 5029  r2 = move #0
    56'h8d800000002340,  // 5030  r0 = multiply_folded r0, #1
    56'h5000000000ab87,  // 5031  loaded = load affine1  +7
    56'h8d800000002740,  // 5032  r0 = multiply_folded r0, constant[157]
    56'h0a800000000001,  // 5033  r0 = move loaded  +1
    56'h8d800000002343,  // 5034  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002,  // 5035  f1 = test_odd r0  +2
    56'h08821022000001,  // 5036  r1 = move f1 ? r1 : r2  +1
    56'h10000020000001,  // 5037  r0 = add r0, r1  +1
    56'h08000000000001,  // 5038  r0 = move r0  +1
    56'h54000000002c87,  // 5039  result0 = store r0  +7
    56'h00000000000001,  // 5040  nop  +1
    56'h50000000002c87,  // 5041  loaded = load result0  +7
    56'h00000000000000,  // 5042  nop
    56'h0a800000000001,  // 5043  r0 = move loaded  +1
    56'h54000000004747,  // 5044  witness = store r0  +7
    56'h00000000000001,  // 5045  nop  +1
    56'h5000000000a987,  // 5046  loaded = load affine0  +7
    56'h09820000002000,  // 5047  r1 = move constant[128]
    56'h0a800000000000,  // 5048  r0 = move loaded
    56'h098400000021c0,  // 5049  r2 = move #0
    56'h8d800000002340,  // 5050  r0 = multiply_folded r0, #1
    56'h5000000000ab87,  // 5051  loaded = load affine1  +7
    56'h8d800000002740,  // 5052  r0 = multiply_folded r0, constant[157]
    56'h0a800000000001,  // 5053  r0 = move loaded  +1
    56'h8d800000002343,  // 5054  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002   // 5055  f1 = test_odd r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions78)) u_instructions78 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[78])
  );

  localparam logic [3583:0] Instructions79 = {
    56'h08821022000001,  // 5056  r1 = move f1 ? r1 : r2  +1
    56'h10000020000001,  // 5057  r0 = add r0, r1  +1
    56'h08000000000001,  // 5058  r0 = move r0  +1
    56'h54000000002c87,  // 5059  result0 = store r0  +7
    56'h00000000000001,  // 5060  nop  +1
    56'h50000000002c87,  // 5061  loaded = load result0  +7
    56'h00000000000000,  // 5062  nop
    56'h0a800000000000,  // 5063  r0 = move loaded
    56'h50000000004747,  // 5064  loaded = load witness  +7
    56'h00000000000000,  // 5065  nop
    56'h16800000000001,  // 5066  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5067  f1 = test_zero r0  +2
    56'h44020820000300,  // 5068  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5069  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5070  report f1, 15
    56'h6c001000012e01,  // 5071  call scrub  +1
    56'h70000800000001,  // 5072  return  +1
    // _hash_challenge, exposed: hash
    56'h6c00080001a6c1,  // 5073  call begin_hash  +1
    56'h40020000061002,  // 5074  f1 = test_bit is_hedged  +2
    56'h6800000204f581,  // 5075  skip to 5078 unless f1  +1
    56'h58020000000800,  // 5076  c1 = count 32
    56'h78000c2000fb02,  // 5077  sha2_absorb c1, hedge  +2
    56'h440208200000c0,  // 5078  f1 = logic f1, f1, 3
    56'h6800000204f681,  // 5079  skip to 5082 unless f1  +1
    56'h58020000000800,  // 5080  c1 = count 32
    56'h78000c20039802,  // 5081  sha2_absorb c1, expanded, 32  +2
    56'h780004e0000002,  // 5082  sha2_swap  +2
    56'h6c00100006c3c1,  // 5083  call _begin_challenge  +1
    56'h40020000035002,  // 5084  f1 = test_bit operand3, 32  +2
    56'h6800000204f901,  // 5085  skip to 5092 unless f1  +1
    56'h58020000001000,  // 5086  c1 = count 64
    56'h78000c2000c302,  // 5087  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 5088  sha2_swap  +2
    56'h58020000001000,  // 5089  c1 = count 64
    56'h78000c2000c302,  // 5090  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 5091  sha2_swap  +2
    56'h40020000035002,  // 5092  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 5093  f1 = logic f1, f1, 3
    56'h68000002050141,  // 5094  skip to 5125 unless f1  +1
    56'h78000000000002,  // 5095  receive  +2
    56'h50000000000400,  // 5096  loaded = load chunk_length
    56'h09800000002301,  // 5097  r0 = move #256  +1
    56'h16800000000001,  // 5098  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 5099  f1 = test_negative r0  +2
    56'h50000000000400,  // 5100  loaded = load chunk_length
    56'h09800000002301,  // 5101  r0 = move #256  +1
    56'h16800000000001,  // 5102  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 5103  f2 = test_negative r0  +2
    56'h44040840000180,  // 5104  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 5105  f2 = logic f2, f2, 3
    56'h44041040000300,  // 5106  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5107  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5108  report f2, 15
    56'h6800000204fe01,  // 5109  skip to 5112 unless f1  +1
    56'h74000000000200,  // 5110  report 8
    56'h7c000000000000,  // 5111  halt
    56'h40020000008200,  // 5112  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 5113  loaded = load chunk_length
    56'h00000000000000,  // 5114  nop
    56'h440208200000c0,  // 5115  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 5116  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 5117  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 5118  sha2_swap  +2
    56'h50000000000400   // 5119  loaded = load chunk_length
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions79)) u_instructions79 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[79])
  );

  localparam logic [3583:0] Instructions80 = {
    56'h00000000000000,  // 5120  nop
    56'h5e820000004002,  // 5121  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 5122  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 5123  sha2_swap  +2
    56'h6800000204f9c1,  // 5124  skip to 5095 unless f1  +1
    56'h780004e0000002,  // 5125  sha2_swap  +2
    56'h58020000001000,  // 5126  c1 = count 64
    56'h78000ca000d302,  // 5127  digest = sha2_finish c1  +2
    56'h58020000001000,  // 5128  c1 = count 64
    56'h78000c00000002,  // 5129  sha2_begin c1  +2
    56'h58020000001000,  // 5130  c1 = count 64
    56'h78000c2000d302,  // 5131  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 5132  c1 = count 32
    56'h78000ca002b602,  // 5133  tag1 = sha2_finish c1  +2
    56'h58020000001000,  // 5134  c1 = count 64
    56'h78000c00000002,  // 5135  sha2_begin c1  +2
    56'h780004a0000002,  // 5136  sha2_finish  +2
    56'h780004e0000002,  // 5137  sha2_swap  +2
    56'h58020000001000,  // 5138  c1 = count 64
    56'h78000ca000d302,  // 5139  digest = sha2_finish c1  +2
    56'h58020000001000,  // 5140  c1 = count 64
    56'h78000c00000002,  // 5141  sha2_begin c1  +2
    56'h780004a0000002,  // 5142  sha2_finish  +2
    56'h5000000000a2c7,  // 5143  loaded = load tag0  +7
    56'h00000000000000,  // 5144  nop
    56'h0a800000000000,  // 5145  r0 = move loaded
    56'h5000000000ad87,  // 5146  loaded = load tag1  +7
    56'h00000000000000,  // 5147  nop
    56'h16800000000001,  // 5148  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5149  f1 = test_zero r0  +2
    56'h5000000000a2c7,  // 5150  loaded = load tag0  +7
    56'h00000000000000,  // 5151  nop
    56'h0a800000000000,  // 5152  r0 = move loaded
    56'h5000000000ad87,  // 5153  loaded = load tag1  +7
    56'h00000000000000,  // 5154  nop
    56'h16800000000001,  // 5155  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5156  f2 = test_zero r0  +2
    56'h44040840000180,  // 5157  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 5158  f2 = logic f2, f2, 3
    56'h44041040000300,  // 5159  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5160  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5161  report f2, 15
    56'h44020820000300,  // 5162  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5163  f1 = logic f1, f1, 3
    56'h68000002050bc1,  // 5164  skip to 5167 unless f1  +1
    56'h74000000000240,  // 5165  report 9
    56'h7c000000000000,  // 5166  halt
    56'h58020000001000,  // 5167  c1 = count 64
    56'h78000b2000d302,  // 5168  digest = split c1  +2
    56'h6c001000012e01,  // 5169  call scrub  +1
    56'h70001800000001,  // 5170  return  +1
    // multiply_add
    56'h09800000002640,  // 5171  r0 = move constant[153]
    56'h09820000004481,  // 5172  r1 = move constant[274]  +1
    56'h2c000020000000,  // 5173  set_modulus r0, r1
    56'h2580180000450d,  // 5174  r0 = multiply_short r3, constant[276]  +13
    56'h2400280000000d,  // 5175  r0 = multiply_short r5, r0  +13
    56'h18040080000001,  // 5176  r2 = add_modular r0, r4  +1
    56'h70000800000001,  // 5177  return  +1
    // _release_signature, exposed: unmasking
    56'h50000000007787,  // 5178  loaded = load sum1  +7
    56'h00000000000000,  // 5179  nop
    56'h0ac00000000001,  // 5180  r32 = move loaded  +1
    56'h6c000800045e01,  // 5181  call bounded  +1
    56'h08040420000000,  // 5182  r2 = move r33
    56'h50000000006f87   // 5183  loaded = load nonce1  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions80)) u_instructions80 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[80])
  );

  localparam logic [3583:0] Instructions81 = {
    56'h00000000000000,  // 5184  nop
    56'h0ac00000000001,  // 5185  r32 = move loaded  +1
    56'h6c000800045e01,  // 5186  call bounded  +1
    56'h10001420000001,  // 5187  r0 = add r2, r33  +1
    56'h15820000002641,  // 5188  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 5189  f1 = test_negative r1  +2
    56'h08800802000001,  // 5190  r0 = move f1 ? r0 : r1  +1
    56'h54000000002e87,  // 5191  result1 = store r0  +7
    56'h00000000000001,  // 5192  nop  +1
    56'h50000000002e87,  // 5193  loaded = load result1  +7
    56'h00000000000000,  // 5194  nop
    56'h0a800000000001,  // 5195  r0 = move loaded  +1
    56'h54000000004747,  // 5196  witness = store r0  +7
    56'h00000000000001,  // 5197  nop  +1
    56'h50000000007787,  // 5198  loaded = load sum1  +7
    56'h00000000000000,  // 5199  nop
    56'h0ac00000000001,  // 5200  r32 = move loaded  +1
    56'h6c000800045e01,  // 5201  call bounded  +1
    56'h08040420000000,  // 5202  r2 = move r33
    56'h50000000006f87,  // 5203  loaded = load nonce1  +7
    56'h00000000000000,  // 5204  nop
    56'h0ac00000000001,  // 5205  r32 = move loaded  +1
    56'h6c000800045e01,  // 5206  call bounded  +1
    56'h10001420000001,  // 5207  r0 = add r2, r33  +1
    56'h15820000002641,  // 5208  r1 = subtract r0, constant[153]  +1
    56'h34020020000002,  // 5209  f1 = test_negative r1  +2
    56'h08800802000001,  // 5210  r0 = move f1 ? r0 : r1  +1
    56'h54000000002e87,  // 5211  result1 = store r0  +7
    56'h00000000000001,  // 5212  nop  +1
    56'h50000000002e87,  // 5213  loaded = load result1  +7
    56'h00000000000000,  // 5214  nop
    56'h0a800000000000,  // 5215  r0 = move loaded
    56'h50000000004747,  // 5216  loaded = load witness  +7
    56'h00000000000000,  // 5217  nop
    56'h16800000000001,  // 5218  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5219  f1 = test_zero r0  +2
    56'h44020820000300,  // 5220  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5221  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5222  report f1, 15
    56'h74000060000040,  // 5223  report 1
    56'h70001000000001,  // 5224  return  +1
    // reduce_wide
    56'h09800000002640,  // 5225  r0 = move constant[153]
    56'h09820000004481,  // 5226  r1 = move constant[274]  +1
    56'h2c000020000000,  // 5227  set_modulus r0, r1
    56'h50000000007bc7,  // 5228  loaded = load wide  +7
    56'h00000000000000,  // 5229  nop
    56'h0a800000000001,  // 5230  r0 = move loaded  +1
    56'h258000000044c0,  // 5231  r0 = multiply_short r0, constant[275]
    56'h50000000007dc7,  // 5232  loaded = load wide, 8  +7
    56'h00000000000000,  // 5233  nop
    56'h0a800000000001,  // 5234  r0 = move loaded  +1
    56'h2582000000450d,  // 5235  r1 = multiply_short r0, constant[276]  +13
    56'h18000020000001,  // 5236  r0 = add_modular r0, r1  +1
    56'h70000800000001,  // 5237  return  +1
    // doubled
    56'h90033ce0000000,  // 5238  r1 = square_folded r39
    56'h90054d20000000,  // 5239  r2 = square_folded r41
    56'h90074500000000,  // 5240  r3 = square_folded r40
    56'h18033ce0000001,  // 5241  r1 = add_modular r39, r39  +1
    56'h8c060d20000002,  // 5242  r3 = multiply_folded r1, r41  +2
    56'h18020840000000,  // 5243  r1 = add_modular r1, r2
    56'h1c040840000001,  // 5244  r2 = subtract_modular r1, r2  +1
    56'h18081860000000,  // 5245  r4 = add_modular r3, r3
    56'h8c440840000000,  // 5246  r34 = multiply_folded r1, r2
    56'h1c040880000000   // 5247  r2 = subtract_modular r1, r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions81)) u_instructions81 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[81])
  );

  localparam logic [3583:0] Instructions82 = {
    56'h8c481840000000,  // 5248  r36 = multiply_folded r3, r2
    56'h8c421840000000,  // 5249  r33 = multiply_folded r3, r2
    56'h8c461020000006,  // 5250  r35 = multiply_folded r2, r1  +6
    56'h70000800000001,  // 5251  return  +1
    // _sum
    56'h8d8fa000002700,  // 5252  r7 = multiply_folded r52, constant[156]
    56'h8c0f2e20000000,  // 5253  r7 = multiply_folded r37, r49
    56'h8c1f7640000000,  // 5254  r15 = multiply_folded r46, r50
    56'h8c2f2e40000000,  // 5255  r23 = multiply_folded r37, r50
    56'h8c3f7620000000,  // 5256  r31 = multiply_folded r46, r49
    56'h8c3f7e60000001,  // 5257  r31 = multiply_folded r47, r51  +1
    56'h8c0f80e0000003,  // 5258  r7 = multiply_folded r48, r7  +3
    56'h182ebbe0000001,  // 5259  r23 = add_modular r23, r31  +1
    56'h1c4a78e0000000,  // 5260  r37 = subtract_modular r15, r7
    56'h180ef8e0000000,  // 5261  r7 = add_modular r31, r7
    56'h1c1ef8e0000000,  // 5262  r15 = subtract_modular r31, r7
    56'h8c0eb8e0000000,  // 5263  r7 = multiply_folded r23, r7
    56'h8c1e7ca0000000,  // 5264  r15 = multiply_folded r15, r37
    56'h8c2e39e0000000,  // 5265  r23 = multiply_folded r7, r15
    56'h8c3ebca0000006,  // 5266  r31 = multiply_folded r23, r37  +6
    56'h70000800000001,  // 5267  return  +1
    // _selected_reaches_n
    56'h50000000012007,  // 5268  loaded = load n  +7
    56'h00000000000000,  // 5269  nop
    56'h0a800000000001,  // 5270  r0 = move loaded  +1
    56'h54000000008687,  // 5271  bound = store r0  +7
    56'h00000000000001,  // 5272  nop  +1
    56'h50000000012007,  // 5273  loaded = load n  +7
    56'h00000000000000,  // 5274  nop
    56'h0a800000000000,  // 5275  r0 = move loaded
    56'h50000000008687,  // 5276  loaded = load bound  +7
    56'h00000000000000,  // 5277  nop
    56'h16800000000001,  // 5278  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5279  f2 = test_zero r0  +2
    56'h44041040000300,  // 5280  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5281  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5282  report f2, 15
    56'h58040000000900,  // 5283  c2 = count 36
    56'h78001380021a02,  // 5284  bound = compare_shares c2  +2
    56'h40040000111002,  // 5285  f2 = test_bit verdict  +2
    56'h44041040000300,  // 5286  f2 = logic f2, f2, 12
    56'h70001000000001,  // 5287  return  +1
    // _is_on_curve
    56'h6c001000059201,  // 5288  call _modulo_p  +1
    56'h080000a0000000,  // 5289  r0 = move r5
    56'h50000000010007,  // 5290  loaded = load p  +7
    56'h00000000000000,  // 5291  nop
    56'h0a820000000000,  // 5292  r1 = move loaded
    56'h50000000001447,  // 5293  loaded = load operand0  +7
    56'h00000000000000,  // 5294  nop
    56'h0a840000000000,  // 5295  r2 = move loaded
    56'h50000000001647,  // 5296  loaded = load operand1  +7
    56'h24061000000000,  // 5297  r3 = multiply_short r2, r0
    56'h0a840000000000,  // 5298  r2 = move loaded
    56'h14061020000000,  // 5299  r3 = subtract r2, r1
    56'h24081000000000,  // 5300  r4 = multiply_short r2, r0
    56'h50000000014007,  // 5301  loaded = load a  +7
    56'h34080060000000,  // 5302  f4 = test_negative r3
    56'h0a880000000000,  // 5303  r4 = move loaded
    56'h28001860000000,  // 5304  r0 = square r3
    56'h24022000000000,  // 5305  r1 = multiply_short r4, r0
    56'h50000000014807,  // 5306  loaded = load b  +7
    56'h14021020000000,  // 5307  r1 = subtract r2, r1
    56'h0a840000000000,  // 5308  r2 = move loaded
    56'h28002080000000,  // 5309  r0 = square r4
    56'h24021000000000,  // 5310  r1 = multiply_short r2, r0
    56'h34040020000000   // 5311  f2 = test_negative r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions82)) u_instructions82 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[82])
  );

  localparam logic [3583:0] Instructions83 = {
    56'h18000020000002,  // 5312  r0 = add_modular r0, r1  +2
    56'h2404006000000d,  // 5313  r2 = multiply_short r0, r3  +13
    56'h18021020000001,  // 5314  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 5315  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 5316  f3 = test_zero r0  +2
    56'h44061880000200,  // 5317  f3 = logic f3, f4, 8
    56'h44041840000200,  // 5318  f2 = logic f3, f2, 8
    56'h70002000000001,  // 5319  return  +1
    // _has_order_n
    56'h6c001000059201,  // 5320  call _modulo_p  +1
    56'h080000a0000000,  // 5321  r0 = move r5
    56'h50000000010007,  // 5322  loaded = load p  +7
    56'h50000000001447,  // 5323  loaded = load operand0  +7
    56'h00000000000000,  // 5324  nop
    56'h0a820000000000,  // 5325  r1 = move loaded
    56'h50000000001647,  // 5326  loaded = load operand1  +7
    56'h24060800000000,  // 5327  r3 = multiply_short r1, r0
    56'h0a820000000001,  // 5328  r1 = move loaded  +1
    56'h24040800000000,  // 5329  r2 = multiply_short r1, r0
    56'h50000000014007,  // 5330  loaded = load a  +7
    56'h00000000000000,  // 5331  nop
    56'h0a820000000001,  // 5332  r1 = move loaded  +1
    56'h24080800000000,  // 5333  r4 = multiply_short r1, r0
    56'h50000000014807,  // 5334  loaded = load b  +7
    56'h50000000012007,  // 5335  loaded = load n  +7
    56'h00000000000000,  // 5336  nop
    56'h0a800000000000,  // 5337  r0 = move loaded
    56'h50000000013800,  // 5338  loaded = load n_top_bit
    56'h54000000009008,  // 5339  bits0 = store r0  +8
    56'h0a800000000001,  // 5340  r0 = move loaded  +1
    56'h15820000004581,  // 5341  r1 = subtract r0, #2  +1
    56'h6c00100006c541,  // 5342  call _ladder  +1
    56'h080000c0000000,  // 5343  r0 = move r6
    56'h38040100000000,  // 5344  f2 = test_zero r8
    56'h1c0000e0000001,  // 5345  r0 = subtract_modular r0, r7  +1
    56'h38040000000000,  // 5346  f2 = test_zero r0
    56'h440610400000c1,  // 5347  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 5348  f2 = logic f2, f3, 8
    56'h44041040000300,  // 5349  f2 = logic f2, f2, 12
    56'h70002000000001,  // 5350  return  +1
    // multiple_of_n
    56'h50000000012002,  // 5351  loaded = load n  +2
    56'h098000000021c0,  // 5352  r0 = move #0
    56'h0a820000000000,  // 5353  r1 = move loaded
    56'h500000000120c2,  // 5354  loaded = load n, 3  +2
    56'h09840000002800,  // 5355  r2 = move constant[160]
    56'h0a860000000000,  // 5356  r3 = move loaded
    56'h50000000012181,  // 5357  loaded = load n, 6  +1
    56'h00000000000000,  // 5358  nop
    56'h0a880000000000,  // 5359  r4 = move loaded
    56'h500000000042c2,  // 5360  loaded = load factor  +2
    56'h00000000000000,  // 5361  nop
    56'h0a8a0000000000,  // 5362  r5 = move loaded
    56'h50000000004381,  // 5363  loaded = load factor, 3  +1
    56'h00000000000000,  // 5364  nop
    56'h0a8c0000000001,  // 5365  r6 = move loaded  +1
    56'h2c001040000000,  // 5366  set_modulus r2, r2
    56'h240208a0000000,  // 5367  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 5368  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 5369  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 5370  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 5371  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 5372  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 5373  blinded = store r1  +6
    56'h00000000000001,  // 5374  nop  +1
    56'h500000000044c3   // 5375  loaded = load blinded, 3  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions83)) u_instructions83 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[83])
  );

  localparam logic [3583:0] Instructions84 = {
    56'h240020c0000000,  // 5376  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 5377  r4 = move loaded  +1
    56'h18002000000001,  // 5378  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 5379  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 5380  blinded = store r0, 3  +6
    56'h00000000000001,  // 5381  nop  +1
    56'h50000000004583,  // 5382  loaded = load blinded, 6  +3
    56'h00000000000000,  // 5383  nop
    56'h0a840000000001,  // 5384  r2 = move loaded  +1
    56'h18041060000001,  // 5385  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 5386  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 5387  blinded = store r1, 6  +5
    56'h00000000000001,  // 5388  nop  +1
    56'h50000000004642,  // 5389  loaded = load blinded, 9  +2
    56'h00000000000000,  // 5390  nop
    56'h0a820000000001,  // 5391  r1 = move loaded  +1
    56'h18000800000001,  // 5392  r0 = add_modular r1, r0  +1
    56'h54000000004643,  // 5393  blinded = store r0, 9  +3
    56'h00000000000001,  // 5394  nop  +1
    56'h50000000004700,  // 5395  loaded = load blinded, 12
    56'h00000000000000,  // 5396  nop
    56'h70001000000001,  // 5397  return  +1
    // _one_if_p_folds
    56'h50000000010007,  // 5398  loaded = load p  +7
    56'h09840000002340,  // 5399  r2 = move #1
    56'h0a800000000000,  // 5400  r0 = move loaded
    56'h098600000021c0,  // 5401  r3 = move #0
    56'h15820000002540,  // 5402  r1 = subtract r0, constant[149]
    56'h158200000045c0,  // 5403  r1 = subtract r0, constant[279]
    56'h38040020000000,  // 5404  f2 = test_zero r1
    56'h38060020000000,  // 5405  f3 = test_zero r1
    56'h15800000004601,  // 5406  r0 = subtract r0, constant[280]  +1
    56'h44041060000380,  // 5407  f2 = logic f2, f3, 14
    56'h38060000000002,  // 5408  f3 = test_zero r0  +2
    56'h44041060000380,  // 5409  f2 = logic f2, f3, 14
    56'h08801844000001,  // 5410  r0 = move f2 ? r2 : r3  +1
    56'h70001000000001,  // 5411  return  +1
    // _modulo_p
    56'h50000000010007,  // 5412  loaded = load p  +7
    56'h00000000000000,  // 5413  nop
    56'h0a800000000001,  // 5414  r0 = move loaded  +1
    56'h2c000000000000,  // 5415  set_modulus r0, r0
    56'h09a20000002340,  // 5416  r17 = move #1
    56'h09a00000002681,  // 5417  r16 = move #255  +1
    56'h70001000000001,  // 5418  return  +1
    // _store
    56'h50000000014007,  // 5419  loaded = load a  +7
    56'h00000000000000,  // 5420  nop
    56'h0a800000000001,  // 5421  r0 = move loaded  +1
    56'h8c000040000000,  // 5422  r0 = multiply_folded r0, r2
    56'h50000000014807,  // 5423  loaded = load b  +7
    56'h00000000000000,  // 5424  nop
    56'h0a820000000001,  // 5425  r1 = move loaded  +1
    56'h8c020840000000,  // 5426  r1 = multiply_folded r1, r2
    56'h50000000008487,  // 5427  loaded = load model_factor  +7
    56'h18020820000000,  // 5428  r1 = add_modular r1, r1
    56'h0a820000000000,  // 5429  r1 = move loaded
    56'h18060820000000,  // 5430  r3 = add_modular r1, r1
    56'h90040820000006,  // 5431  r2 = square_folded r1  +6
    56'h8c021020000000,  // 5432  r1 = multiply_folded r2, r1
    56'h8c042040000000,  // 5433  r2 = multiply_folded r4, r2
    56'h90021040000004,  // 5434  r1 = square_folded r2  +4
    56'h8c002820000000,  // 5435  r0 = multiply_folded r5, r1
    56'h90020820000000,  // 5436  r1 = square_folded r1
    56'h8c020020000005,  // 5437  r1 = multiply_folded r0, r1  +5
    56'h8c061820000000,  // 5438  r3 = multiply_folded r3, r1
    56'h5400004000af87   // 5439  model_x = store r2  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions84)) u_instructions84 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[84])
  );

  localparam logic [3583:0] Instructions85 = {
    56'h5400000000b187,  // 5440  model_y = store r0  +7
    56'h5400002000b387,  // 5441  model_a = store r1  +7
    56'h5400006000b587,  // 5442  model_four_b = store r3  +7
    56'h00000000000001,  // 5443  nop  +1
    56'h70001000000001,  // 5444  return  +1
    // _check
    56'h5000000000af87,  // 5445  loaded = load model_x  +7
    56'h00000000000000,  // 5446  nop
    56'h0a860000000000,  // 5447  r3 = move loaded
    56'h5000000000b187,  // 5448  loaded = load model_y  +7
    56'h00000000000000,  // 5449  nop
    56'h0a880000000000,  // 5450  r4 = move loaded
    56'h5000000000b387,  // 5451  loaded = load model_a  +7
    56'h00000000000000,  // 5452  nop
    56'h0a8a0000000000,  // 5453  r5 = move loaded
    56'h5000000000b587,  // 5454  loaded = load model_four_b  +7
    56'h00000000000000,  // 5455  nop
    56'h0a8c0000000000,  // 5456  r6 = move loaded
    56'h50000000014007,  // 5457  loaded = load a  +7
    56'h00000000000000,  // 5458  nop
    56'h0a8e0000000001,  // 5459  r7 = move loaded  +1
    56'h8c0e3800000000,  // 5460  r7 = multiply_folded r7, r0
    56'h50000000014807,  // 5461  loaded = load b  +7
    56'h00000000000000,  // 5462  nop
    56'h0a900000000001,  // 5463  r8 = move loaded  +1
    56'h8c004000000000,  // 5464  r0 = multiply_folded r8, r0
    56'h50000000008487,  // 5465  loaded = load model_factor  +7
    56'h18000000000000,  // 5466  r0 = add_modular r0, r0
    56'h0a800000000000,  // 5467  r0 = move loaded
    56'h18100000000000,  // 5468  r8 = add_modular r0, r0
    56'h90120000000006,  // 5469  r9 = square_folded r0  +6
    56'h8c004800000000,  // 5470  r0 = multiply_folded r9, r0
    56'h8c020920000000,  // 5471  r1 = multiply_folded r1, r9
    56'h90004920000004,  // 5472  r0 = square_folded r9  +4
    56'h8c001000000000,  // 5473  r0 = multiply_folded r2, r0
    56'h90020000000000,  // 5474  r1 = square_folded r0
    56'h8c023800000000,  // 5475  r1 = multiply_folded r7, r0
    56'h14001820000001,  // 5476  r0 = subtract r3, r1  +1
    56'h38040000000002,  // 5477  f2 = test_zero r0  +2
    56'h8c044020000000,  // 5478  r2 = multiply_folded r8, r1
    56'h44041040000300,  // 5479  f2 = logic f2, f2, 12
    56'h440410400000c4,  // 5480  f2 = logic f2, f2, 3  +4
    56'h740000040003c0,  // 5481  report f2, 15
    56'h14002000000001,  // 5482  r0 = subtract r4, r0  +1
    56'h38040000000002,  // 5483  f2 = test_zero r0  +2
    56'h44041040000300,  // 5484  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5485  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5486  report f2, 15
    56'h14002820000001,  // 5487  r0 = subtract r5, r1  +1
    56'h38040000000002,  // 5488  f2 = test_zero r0  +2
    56'h44041040000300,  // 5489  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5490  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5491  report f2, 15
    56'h14003040000001,  // 5492  r0 = subtract r6, r2  +1
    56'h38040000000002,  // 5493  f2 = test_zero r0  +2
    56'h44041040000300,  // 5494  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5495  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5496  report f2, 15
    56'h70001000000001,  // 5497  return  +1
    // _ladder
    56'h6c001000054901,  // 5498  call _modulo_p  +1
    56'h08080220000000,  // 5499  r4 = move r17
    56'h080a0200000000,  // 5500  r5 = move r16
    56'h5000000000af87,  // 5501  loaded = load model_x  +7
    56'h0b000000000000,  // 5502  r0 = move random
    56'h0a8c0000000000   // 5503  r6 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions85)) u_instructions85 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[85])
  );

  localparam logic [3583:0] Instructions86 = {
    56'h5000000000b187,  // 5504  loaded = load model_y  +7
    56'h5000000000b387,  // 5505  loaded = load model_a  +7
    56'h8c000080000000,  // 5506  r0 = multiply_folded r0, r4
    56'h0a8e0000000000,  // 5507  r7 = move loaded
    56'h5000000000b587,  // 5508  loaded = load model_four_b  +7
    56'h38040000000000,  // 5509  f2 = test_zero r0
    56'h0a900000000000,  // 5510  r8 = move loaded
    56'h4004000008e7c0,  // 5511  f2 = test_bit blinded, 415
    56'h08920084000001,  // 5512  r9 = move f2 ? r4 : r0  +1
    56'h8c143120000000,  // 5513  r10 = multiply_folded r6, r9
    56'h90024920000000,  // 5514  r1 = square_folded r9
    56'h098000000021c4,  // 5515  r0 = move #0  +4
    56'h90045140000000,  // 5516  r2 = square_folded r10
    56'h8c065120000000,  // 5517  r3 = multiply_folded r10, r9
    56'h8c063820000000,  // 5518  r3 = multiply_folded r7, r1
    56'h58040000006780,  // 5519  c2 = count 414
    56'h8c184020000003,  // 5520  r12 = multiply_folded r8, r1  +3
    56'h18161860000001,  // 5521  r11 = add_modular r3, r3  +1
    56'h1c1a1060000000,  // 5522  r13 = subtract_modular r2, r3
    56'h8c026160000000,  // 5523  r1 = multiply_folded r12, r11
    56'h900469a0000000,  // 5524  r2 = square_folded r13
    56'h18045960000000,  // 5525  r2 = add_modular r11, r11
    56'h18021060000000,  // 5526  r1 = add_modular r2, r3
    56'h8c046020000000,  // 5527  r2 = multiply_folded r12, r1
    56'h8c021020000002,  // 5528  r1 = multiply_folded r2, r1  +2
    56'h1c021020000002,  // 5529  r1 = subtract_modular r2, r1  +2
    56'h08964824000000,  // 5530  r11 = move f2 ? r1 : r9
    56'h18020840000001,  // 5531  r1 = add_modular r1, r2  +1
    56'h08980024000001,  // 5532  r12 = move f2 ? r1 : r0  +1
    56'h0b000000000000,  // 5533  r0 = move random
    56'h80001000088040,  // 5534  choice = start_shuffle c2, blinded, 1
    56'h8c000080000002,  // 5535  r0 = multiply_folded r0, r4  +2
    56'h88001000088003,  // 5536  choice = flip_shuffle c2, blinded  +3
    56'h38040000000002,  // 5537  f2 = test_zero r0  +2
    56'h08800084000001,  // 5538  r0 = move f2 ? r4 : r0  +1
    56'h8c064800400000,  // 5539  ~r3 = multiply_folded r9, r0
    56'h8c046000400000,  // 5540  ~r2 = multiply_folded r12, r0
    56'h8c025000400000,  // 5541  ~r1 = multiply_folded r10, r0
    56'h8c005800400006,  // 5542  ~r0 = multiply_folded r11, r0  +6
    56'h901a1041800000,  // 5543  r13 = square_folded ~r2
    56'h8c1c1061800000,  // 5544  r14 = multiply_folded ~r2, ~r3
    56'h8c1e0061800000,  // 5545  r15 = multiply_folded ~r0, ~r3
    56'h8c201021800000,  // 5546  r16 = multiply_folded ~r2, ~r1
    56'h90220001800002,  // 5547  r17 = square_folded ~r0  +2
    56'h8c2441a0000000,  // 5548  r18 = multiply_folded r8, r13
    56'h8c0039a0000000,  // 5549  r0 = multiply_folded r7, r13
    56'h8c0239c0000000,  // 5550  r1 = multiply_folded r7, r14
    56'h181e7a00000000,  // 5551  r15 = add_modular r15, r16
    56'h1c207a00000000,  // 5552  r16 = subtract_modular r15, r16
    56'h8c0441c0000000,  // 5553  r2 = multiply_folded r8, r14
    56'h8c040021800000,  // 5554  r2 = multiply_folded ~r0, ~r1
    56'h8c020041800000,  // 5555  r1 = multiply_folded ~r0, ~r2
    56'h1c048800000000,  // 5556  r2 = subtract_modular r17, r0
    56'h180679e0000000,  // 5557  r3 = add_modular r15, r15
    56'h90128200000000,  // 5558  r9 = square_folded r16
    56'h90041040000000,  // 5559  r2 = square_folded r2
    56'h8c0011c0000000,  // 5560  r0 = multiply_folded r2, r14
    56'h18021020000000,  // 5561  r1 = add_modular r2, r1
    56'h18020820000000,  // 5562  r1 = add_modular r1, r1
    56'h8c021820000000,  // 5563  r1 = multiply_folded r3, r1
    56'h8c069020000000,  // 5564  r3 = multiply_folded r18, r1
    56'h8c003120000000,  // 5565  r0 = multiply_folded r6, r9
    56'h18028800000000,  // 5566  r1 = add_modular r17, r0
    56'h18060820000000   // 5567  r3 = add_modular r1, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions86)) u_instructions86 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[86])
  );

  localparam logic [3583:0] Instructions87 = {
    56'h8c0491a0000000,  // 5568  r2 = multiply_folded r18, r13
    56'h8c001820000001,  // 5569  r0 = multiply_folded r3, r1  +1
    56'h18020800000000,  // 5570  r1 = add_modular r1, r0
    56'h1c161060000002,  // 5571  r11 = subtract_modular r2, r3  +2
    56'h1c140800000000,  // 5572  r10 = subtract_modular r1, r0
    56'h18180040000000,  // 5573  r12 = add_modular r0, r2
    56'h60001020056741,  // 5574  loop c2 to 5533  +1
    56'h80000000088000,  // 5575  choice = start_shuffle blinded
    56'h0b000000000001,  // 5576  r0 = move random  +1
    56'h8c000080000003,  // 5577  r0 = multiply_folded r0, r4  +3
    56'h0b000000000001,  // 5578  r0 = move random  +1
    56'h8c0c0080000000,  // 5579  r6 = multiply_folded r0, r4
    56'h38040000000002,  // 5580  f2 = test_zero r0  +2
    56'h08800084000001,  // 5581  r0 = move f2 ? r4 : r0  +1
    56'h8c005800400000,  // 5582  ~r0 = multiply_folded r11, r0
    56'h8c025000400000,  // 5583  ~r1 = multiply_folded r10, r0
    56'h8c046000400000,  // 5584  ~r2 = multiply_folded r12, r0
    56'h8c064800400000,  // 5585  ~r3 = multiply_folded r9, r0
    56'h380400c0000004,  // 5586  f2 = test_zero r6  +4
    56'h088c3084000001,  // 5587  r6 = move f2 ? r4 : r6  +1
    56'h8c0000c0800000,  // 5588  r0 = multiply_folded ~r0, r6
    56'h8c0210c0800000,  // 5589  r1 = multiply_folded ~r2, r6
    56'h8c0408c0800000,  // 5590  r2 = multiply_folded ~r1, r6
    56'h8c0618c0800000,  // 5591  r3 = multiply_folded ~r3, r6
    56'h5000000000af87,  // 5592  loaded = load model_x  +7
    56'h8c0e0860000000,  // 5593  r7 = multiply_folded r1, r3
    56'h0a8c0000000000,  // 5594  r6 = move loaded
    56'h5000000000b187,  // 5595  loaded = load model_y  +7
    56'h8c123020000000,  // 5596  r9 = multiply_folded r6, r1
    56'h0a900000000000,  // 5597  r8 = move loaded
    56'h5000000000b387,  // 5598  loaded = load model_a  +7
    56'h90160820000000,  // 5599  r11 = square_folded r1
    56'h0a940000000000,  // 5600  r10 = move loaded
    56'h5000000000b587,  // 5601  loaded = load model_four_b  +7
    56'h8c185020000000,  // 5602  r12 = multiply_folded r10, r1
    56'h0a940000000000,  // 5603  r10 = move loaded
    56'h50000000008487,  // 5604  loaded = load model_factor  +7
    56'h8c125160000000,  // 5605  r9 = multiply_folded r10, r11
    56'h0a940000000000,  // 5606  r10 = move loaded
    56'h8c1c3000000000,  // 5607  r14 = multiply_folded r6, r0
    56'h18164800000000,  // 5608  r11 = add_modular r9, r0
    56'h181a1040000001,  // 5609  r13 = add_modular r2, r2  +1
    56'h1c1c4800000001,  // 5610  r14 = subtract_modular r9, r0  +1
    56'h901671c0000000,  // 5611  r11 = square_folded r14
    56'h181861c0000000,  // 5612  r12 = add_modular r12, r14
    56'h18184100000000,  // 5613  r12 = add_modular r8, r8
    56'h18186180000000,  // 5614  r12 = add_modular r12, r12
    56'h18166180000000,  // 5615  r11 = add_modular r12, r12
    56'h8c0e6160000000,  // 5616  r7 = multiply_folded r12, r11
    56'h8c0e58e0000000,  // 5617  r7 = multiply_folded r11, r7
    56'h380600e0000000,  // 5618  f3 = test_zero r7
    56'h8c126960000000,  // 5619  r9 = multiply_folded r13, r11
    56'h38040020000000,  // 5620  f2 = test_zero r1
    56'h38080060000001,  // 5621  f4 = test_zero r3  +1
    56'h181248e0000000,  // 5622  r9 = add_modular r9, r7
    56'h8c0e00e0000000,  // 5623  r7 = multiply_folded r0, r7
    56'h8c164860000000,  // 5624  r11 = multiply_folded r9, r3
    56'h8c1208e0000000,  // 5625  r9 = multiply_folded r1, r7
    56'h44081080000380,  // 5626  f4 = logic f2, f4, 14
    56'h44081880000180,  // 5627  f4 = logic f3, f4, 6
    56'h440820800000c0,  // 5628  f4 = logic f4, f4, 3
    56'h44082080000300,  // 5629  f4 = logic f4, f4, 12
    56'h440820800000c0,  // 5630  f4 = logic f4, f4, 3
    56'h1c165920000001   // 5631  r11 = subtract_modular r11, r9  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions87)) u_instructions87 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[87])
  );

  localparam logic [3583:0] Instructions88 = {
    56'h740000080003c0,  // 5632  report f4, 15
    56'h088c38c6000000,  // 5633  r6 = move f3 ? r6 : r7
    56'h940e0100000000,  // 5634  r7 = negate_modular r8
    56'h8c0c4940000000,  // 5635  r6 = multiply_folded r9, r10
    56'h088a58e6000000,  // 5636  r5 = move f3 ? r7 : r11
    56'h5c0400a0003fc0,  // 5637  c2 = count_from r5, 255
    56'h8c0e3140000000,  // 5638  r7 = multiply_folded r6, r10
    56'h90105140000002,  // 5639  r8 = square_folded r10  +2
    56'h088c3146000003,  // 5640  r6 = move f3 ? r10 : r6  +3
    56'h8c0c3100000006,  // 5641  r6 = multiply_folded r6, r8  +6
    56'h300020c0000000,  // 5642  divider = divide r4, r6
    56'h00000000000004,  // 5643  nop  +4
    56'h600010600582c1,  // 5644  loop c2 to 5643  +1
    56'h00000000000000,  // 5645  nop
    56'h04080000000000,  // 5646  r4 = quotient divider
    56'h5000000000af87,  // 5647  loaded = load model_x  +7
    56'h8c100860000000,  // 5648  r8 = multiply_folded r1, r3
    56'h0a8c0000000000,  // 5649  r6 = move loaded
    56'h5000000000b187,  // 5650  loaded = load model_y  +7
    56'h5000000000b387,  // 5651  loaded = load model_a  +7
    56'h8c140060000000,  // 5652  r10 = multiply_folded r0, r3
    56'h0a920000000000,  // 5653  r9 = move loaded
    56'h5000000000b587,  // 5654  loaded = load model_four_b  +7
    56'h8c120840000000,  // 5655  r9 = multiply_folded r1, r2
    56'h0a960000000000,  // 5656  r11 = move loaded
    56'h8c160040000000,  // 5657  r11 = multiply_folded r0, r2
    56'h8c184900000000,  // 5658  r12 = multiply_folded r9, r8
    56'h8c1a5900000005,  // 5659  r13 = multiply_folded r11, r8  +5
    56'h181c5120000000,  // 5660  r14 = add_modular r10, r9
    56'h181e5980000000,  // 5661  r15 = add_modular r11, r12
    56'h181071c0000000,  // 5662  r8 = add_modular r14, r14
    56'h8c106900000000,  // 5663  r8 = multiply_folded r13, r8
    56'h8c0041e0000000,  // 5664  r0 = multiply_folded r8, r15
    56'h1c105120000000,  // 5665  r8 = subtract_modular r10, r9
    56'h1c105980000000,  // 5666  r8 = subtract_modular r11, r12
    56'h90024100000000,  // 5667  r1 = square_folded r8
    56'h90024100000000,  // 5668  r1 = square_folded r8
    56'h8c0469c0000000,  // 5669  r2 = multiply_folded r13, r14
    56'h38060000000000,  // 5670  f3 = test_zero r0
    56'h18000100000000,  // 5671  r0 = add_modular r0, r8
    56'h38080020000000,  // 5672  f4 = test_zero r1
    56'h38080040000000,  // 5673  f4 = test_zero r2
    56'h8c0608c0000000,  // 5674  r3 = multiply_folded r1, r6
    56'h44061880000200,  // 5675  f3 = logic f3, f4, 8
    56'h440618600000c0,  // 5676  f3 = logic f3, f3, 3
    56'h380a0060000002,  // 5677  f5 = test_zero r3  +2
    56'h440820a0000200,  // 5678  f4 = logic f4, f5, 8
    56'h1c001800000000,  // 5679  r0 = subtract_modular r3, r0
    56'h440820800000c0,  // 5680  f4 = logic f4, f4, 3
    56'h8c0000c0000006,  // 5681  r0 = multiply_folded r0, r6  +6
    56'h18000020000001,  // 5682  r0 = add_modular r0, r1  +1
    56'h1c000040000001,  // 5683  r0 = subtract_modular r0, r2  +1
    56'h380a0000000002,  // 5684  f5 = test_zero r0  +2
    56'h44062860000200,  // 5685  f3 = logic f5, f3, 8
    56'h44061880000200,  // 5686  f3 = logic f3, f4, 8
    56'h44061860000300,  // 5687  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 5688  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 5689  report f3, 15
    56'h080000e0000000,  // 5690  r0 = move r7
    56'h080200a0000000,  // 5691  r1 = move r5
    56'h08040080000000,  // 5692  r2 = move r4
    56'h44041000000300,  // 5693  f2 = logic f2, 12
    56'h70002000000001,  // 5694  return  +1
    // _release, exposed: unmasking
    56'h44020820000300   // 5695  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions88)) u_instructions88 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[88])
  );

  localparam logic [3583:0] Instructions89 = {
    56'h08000000000000,  // 5696  r0 = move r0
    56'h08020020000000,  // 5697  r1 = move r1
    56'h08040040000001,  // 5698  r2 = move r2  +1
    56'h6c00200006d681,  // 5699  call store_point  +1
    56'h440408200000c0,  // 5700  f2 = logic f1, f1, 3
    56'h74000064000040,  // 5701  report f2, 1
    56'h74000002000280,  // 5702  report f1, 10
    56'h70002800000001,  // 5703  return  +1
    // _modulo_p
    56'h50000000010007,  // 5704  loaded = load p  +7
    56'h00000000000000,  // 5705  nop
    56'h0a800000000000,  // 5706  r0 = move loaded
    56'h50000000010807,  // 5707  loaded = load p_inverse  +7
    56'h00000000000000,  // 5708  nop
    56'h0a820000000001,  // 5709  r1 = move loaded  +1
    56'h2c000020000000,  // 5710  set_modulus r0, r1
    56'h50000000011007,  // 5711  loaded = load p_r_squared  +7
    56'h00000000000000,  // 5712  nop
    56'h0a8a0000000000,  // 5713  r5 = move loaded
    56'h50000000011800,  // 5714  loaded = load p_top_bit
    56'h00000000000000,  // 5715  nop
    56'h0a800000000001,  // 5716  r0 = move loaded  +1
    56'h70001000000001,  // 5717  return  +1
    // _store
    56'h50000000014007,  // 5718  loaded = load a  +7
    56'h00000000000000,  // 5719  nop
    56'h0a820000000001,  // 5720  r1 = move loaded  +1
    56'h24020840000000,  // 5721  r1 = multiply_short r1, r2
    56'h50000000014807,  // 5722  loaded = load b  +7
    56'h00000000000000,  // 5723  nop
    56'h0a820000000001,  // 5724  r1 = move loaded  +1
    56'h24040840000000,  // 5725  r2 = multiply_short r1, r2
    56'h50000000008487,  // 5726  loaded = load model_factor  +7
    56'h00000000000000,  // 5727  nop
    56'h0a860000000001,  // 5728  r3 = move loaded  +1
    56'h28041860000001,  // 5729  r2 = square r3  +1
    56'h18041040000001,  // 5730  r2 = add_modular r2, r2  +1
    56'h18081040000009,  // 5731  r4 = add_modular r2, r2  +9
    56'h24041060000000,  // 5732  r2 = multiply_short r2, r3
    56'h24063040000000,  // 5733  r3 = multiply_short r6, r2
    56'h2804104000000b,  // 5734  r2 = square r2  +11
    56'h24023840000000,  // 5735  r1 = multiply_short r7, r2
    56'h28041040000000,  // 5736  r2 = square r2
    56'h24040840000000,  // 5737  r2 = multiply_short r1, r2
    56'h5400006000af87,  // 5738  model_x = store r3  +7
    56'h00000000000003,  // 5739  nop  +3
    56'h24022040000000,  // 5740  r1 = multiply_short r4, r2
    56'h5400002000b187,  // 5741  model_y = store r1  +7
    56'h5400004000b387,  // 5742  model_a = store r2  +7
    56'h5400002000b587,  // 5743  model_four_b = store r1  +7
    56'h00000000000001,  // 5744  nop  +1
    56'h70001000000001,  // 5745  return  +1
    // _check
    56'h5000000000af87,  // 5746  loaded = load model_x  +7
    56'h00000000000000,  // 5747  nop
    56'h0a860000000000,  // 5748  r3 = move loaded
    56'h5000000000b187,  // 5749  loaded = load model_y  +7
    56'h00000000000000,  // 5750  nop
    56'h0a880000000000,  // 5751  r4 = move loaded
    56'h5000000000b387,  // 5752  loaded = load model_a  +7
    56'h00000000000000,  // 5753  nop
    56'h0a8a0000000000,  // 5754  r5 = move loaded
    56'h5000000000b587,  // 5755  loaded = load model_four_b  +7
    56'h00000000000000,  // 5756  nop
    56'h0a8c0000000000,  // 5757  r6 = move loaded
    56'h50000000014007,  // 5758  loaded = load a  +7
    56'h00000000000000   // 5759  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions89)) u_instructions89 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[89])
  );

  localparam logic [3583:0] Instructions90 = {
    56'h0a8e0000000001,  // 5760  r7 = move loaded  +1
    56'h24003800000000,  // 5761  r0 = multiply_short r7, r0
    56'h50000000014807,  // 5762  loaded = load b  +7
    56'h00000000000000,  // 5763  nop
    56'h0a8e0000000001,  // 5764  r7 = move loaded  +1
    56'h24103800000000,  // 5765  r8 = multiply_short r7, r0
    56'h50000000008487,  // 5766  loaded = load model_factor  +7
    56'h00000000000000,  // 5767  nop
    56'h0a8e0000000001,  // 5768  r7 = move loaded  +1
    56'h281238e0000001,  // 5769  r9 = square r7  +1
    56'h18104100000001,  // 5770  r8 = add_modular r8, r8  +1
    56'h18104100000009,  // 5771  r8 = add_modular r8, r8  +9
    56'h240248e0000000,  // 5772  r1 = multiply_short r9, r7
    56'h24040920000000,  // 5773  r2 = multiply_short r1, r9
    56'h2802492000000b,  // 5774  r1 = square r9  +11
    56'h24001020000000,  // 5775  r0 = multiply_short r2, r1
    56'h28020820000000,  // 5776  r1 = square r1
    56'h24020020000000,  // 5777  r1 = multiply_short r0, r1
    56'h14001840000001,  // 5778  r0 = subtract r3, r2  +1
    56'h38040000000002,  // 5779  f2 = test_zero r0  +2
    56'h44041040000300,  // 5780  f2 = logic f2, f2, 12
    56'h440410400000c5,  // 5781  f2 = logic f2, f2, 3  +5
    56'h2404402000000d,  // 5782  r2 = multiply_short r8, r1  +13
    56'h740000040003c0,  // 5783  report f2, 15
    56'h14002000000001,  // 5784  r0 = subtract r4, r0  +1
    56'h38040000000002,  // 5785  f2 = test_zero r0  +2
    56'h44041040000300,  // 5786  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5787  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5788  report f2, 15
    56'h14002820000001,  // 5789  r0 = subtract r5, r1  +1
    56'h38040000000002,  // 5790  f2 = test_zero r0  +2
    56'h44041040000300,  // 5791  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5792  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5793  report f2, 15
    56'h14003040000001,  // 5794  r0 = subtract r6, r2  +1
    56'h38040000000002,  // 5795  f2 = test_zero r0  +2
    56'h44041040000300,  // 5796  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5797  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5798  report f2, 15
    56'h70001000000001,  // 5799  return  +1
    // _ladder
    56'h6c001000059201,  // 5800  call _modulo_p  +1
    56'h080800a0000000,  // 5801  r4 = move r5
    56'h080a0000000000,  // 5802  r5 = move r0
    56'h5000000000af87,  // 5803  loaded = load model_x  +7
    56'h0b000000000000,  // 5804  r0 = move random
    56'h0a8c0000000000,  // 5805  r6 = move loaded
    56'h5000000000b187,  // 5806  loaded = load model_y  +7
    56'h5000000000b387,  // 5807  loaded = load model_a  +7
    56'h24000080000000,  // 5808  r0 = multiply_short r0, r4
    56'h0a8e0000000000,  // 5809  r7 = move loaded
    56'h5000000000b587,  // 5810  loaded = load model_four_b  +7
    56'h4006000008e7c0,  // 5811  f3 = test_bit blinded, 415
    56'h0a900000000002,  // 5812  r8 = move loaded  +2
    56'h38040000000002,  // 5813  f2 = test_zero r0  +2
    56'h08920084000001,  // 5814  r9 = move f2 ? r4 : r0  +1
    56'h24143120000000,  // 5815  r10 = multiply_short r6, r9
    56'h28024920000000,  // 5816  r1 = square r9
    56'h098000000021cb,  // 5817  r0 = move #0  +11
    56'h28045140000000,  // 5818  r2 = square r10
    56'h24065120000000,  // 5819  r3 = multiply_short r10, r9
    56'h24063820000000,  // 5820  r3 = multiply_short r7, r1
    56'h58040000006783,  // 5821  c2 = count 414  +3
    56'h24044020000007,  // 5822  r2 = multiply_short r8, r1  +7
    56'h18161860000000   // 5823  r11 = add_modular r3, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions90)) u_instructions90 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[90])
  );

  localparam logic [3583:0] Instructions91 = {
    56'h1c181060000000,  // 5824  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 5825  r12 = add_modular r11, r11
    56'h28026180000001,  // 5826  r1 = square r12  +1
    56'h18061060000000,  // 5827  r3 = add_modular r2, r3
    56'h24041160000002,  // 5828  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  // 5829  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  // 5830  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  // 5831  r1 = subtract_modular r1, r2  +1
    56'h08964826000003,  // 5832  r11 = move f3 ? r1 : r9  +3
    56'h18020840000001,  // 5833  r1 = add_modular r1, r2  +1
    56'h08980026000001,  // 5834  r12 = move f3 ? r1 : r0  +1
    56'h0b000000000000,  // 5835  r0 = move random
    56'h80001000088040,  // 5836  choice = start_shuffle c2, blinded, 1
    56'h24000080000001,  // 5837  r0 = multiply_short r0, r4  +1
    56'h8800100008800b,  // 5838  choice = flip_shuffle c2, blinded  +11
    56'h38040000000002,  // 5839  f2 = test_zero r0  +2
    56'h08800084000001,  // 5840  r0 = move f2 ? r4 : r0  +1
    56'h24046000400000,  // 5841  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 5842  ~r3 = multiply_short r9, r0
    56'h24025000400000,  // 5843  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  // 5844  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  // 5845  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  // 5846  r14 = square ~r2
    56'h241e0061800000,  // 5847  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  // 5848  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  // 5849  r0 = square ~r0
    56'h24020021800000,  // 5850  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  // 5851  r2 = multiply_short r8, r13
    56'h240639a0000001,  // 5852  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  // 5853  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 5854  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 5855  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  // 5856  r1 = multiply_short r8, r14
    56'h24040041800000,  // 5857  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  // 5858  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  // 5859  r1 = add_modular r1, r3  +1
    56'h24048020000004,  // 5860  r2 = multiply_short r16, r1  +4
    56'h281279e0000000,  // 5861  r9 = square r15
    56'h240011a0000000,  // 5862  r0 = multiply_short r2, r13
    56'h240009c0000000,  // 5863  r0 = multiply_short r1, r14
    56'h18061040000000,  // 5864  r3 = add_modular r2, r2
    56'h181a0040000000,  // 5865  r13 = add_modular r0, r2
    56'h18001860000000,  // 5866  r0 = add_modular r3, r3
    56'h1c000040000000,  // 5867  r0 = subtract_modular r0, r2
    56'h240401a0000004,  // 5868  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  // 5869  r0 = multiply_short r1, r3
    56'h28040000000000,  // 5870  r2 = square r0
    56'h24003120000000,  // 5871  r0 = multiply_short r6, r9
    56'h18021000000005,  // 5872  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 5873  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 5874  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 5875  r10 = subtract_modular r1, r0
    56'h6000102005b2c1,  // 5876  loop c2 to 5835  +1
    56'h80000000088000,  // 5877  choice = start_shuffle blinded
    56'h0b000000000001,  // 5878  r0 = move random  +1
    56'h24000080000003,  // 5879  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  // 5880  r0 = move random  +1
    56'h24020080000007,  // 5881  r1 = multiply_short r0, r4  +7
    56'h38040000000002,  // 5882  f2 = test_zero r0  +2
    56'h08800084000001,  // 5883  r0 = move f2 ? r4 : r0  +1
    56'h24005800400000,  // 5884  ~r0 = multiply_short r11, r0
    56'h24025000400000,  // 5885  ~r1 = multiply_short r10, r0
    56'h24046000400000,  // 5886  ~r2 = multiply_short r12, r0
    56'h24064800400000   // 5887  ~r3 = multiply_short r9, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions91)) u_instructions91 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[91])
  );

  localparam logic [3583:0] Instructions92 = {
    56'h38040020000002,  // 5888  f2 = test_zero r1  +2
    56'h088c0884000000,  // 5889  r6 = move f2 ? r4 : r1
    56'h5000000000af87,  // 5890  loaded = load model_x  +7
    56'h00000000000000,  // 5891  nop
    56'h240200c0800000,  // 5892  r1 = multiply_short ~r0, r6
    56'h240408c0800000,  // 5893  r2 = multiply_short ~r1, r6
    56'h240610c0800000,  // 5894  r3 = multiply_short ~r2, r6
    56'h240c18c0800000,  // 5895  r6 = multiply_short ~r3, r6
    56'h0a800000000000,  // 5896  r0 = move loaded
    56'h5000000000b187,  // 5897  loaded = load model_y  +7
    56'h00000000000001,  // 5898  nop  +1
    56'h24120020000000,  // 5899  r9 = multiply_short r0, r1
    56'h0a8e0000000000,  // 5900  r7 = move loaded
    56'h5000000000b387,  // 5901  loaded = load model_a  +7
    56'h24160060000000,  // 5902  r11 = multiply_short r0, r3
    56'h0a900000000000,  // 5903  r8 = move loaded
    56'h5000000000b587,  // 5904  loaded = load model_four_b  +7
    56'h241818c0000000,  // 5905  r12 = multiply_short r3, r6
    56'h0a940000000000,  // 5906  r10 = move loaded
    56'h50000000008487,  // 5907  loaded = load model_factor  +7
    56'h281e1860000000,  // 5908  r15 = square r3
    56'h0a900000000000,  // 5909  r8 = move loaded
    56'h24144060000000,  // 5910  r10 = multiply_short r8, r3
    56'h181a5820000000,  // 5911  r13 = add_modular r11, r1
    56'h18161040000000,  // 5912  r11 = add_modular r2, r2
    56'h1c1c5820000000,  // 5913  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  // 5914  r14 = add_modular r7, r7
    56'h281271c0000000,  // 5915  r9 = square r14
    56'h181c71c0000005,  // 5916  r14 = add_modular r14, r14  +5
    56'h241251e0000001,  // 5917  r9 = multiply_short r10, r15  +1
    56'h18125120000000,  // 5918  r9 = add_modular r10, r9
    56'h38060180000000,  // 5919  f3 = test_zero r12
    56'h18124920000000,  // 5920  r9 = add_modular r9, r9
    56'h24147180000000,  // 5921  r10 = multiply_short r14, r12
    56'h241649a0000000,  // 5922  r11 = multiply_short r9, r13
    56'h24125920000000,  // 5923  r9 = multiply_short r11, r9
    56'h38040060000000,  // 5924  f2 = test_zero r3
    56'h380800c0000002,  // 5925  f4 = test_zero r6  +2
    56'h44081080000386,  // 5926  f4 = logic f2, f4, 14  +6
    56'h24140940000000,  // 5927  r10 = multiply_short r1, r10
    56'h18144960000000,  // 5928  r10 = add_modular r9, r11
    56'h24161940000000,  // 5929  r11 = multiply_short r3, r10
    56'h241850c0000000,  // 5930  r12 = multiply_short r10, r6
    56'h44081880000180,  // 5931  f4 = logic f3, f4, 6
    56'h440820800000c0,  // 5932  f4 = logic f4, f4, 3
    56'h44082080000300,  // 5933  f4 = logic f4, f4, 12
    56'h440820800000c9,  // 5934  f4 = logic f4, f4, 3  +9
    56'h1c126120000001,  // 5935  r9 = subtract_modular r12, r9  +1
    56'h740000080003c0,  // 5936  report f4, 15
    56'h08805006000000,  // 5937  r0 = move f3 ? r0 : r10
    56'h940e00e0000000,  // 5938  r7 = negate_modular r7
    56'h24005900000000,  // 5939  r0 = multiply_short r11, r8
    56'h088a48e6000000,  // 5940  r5 = move f3 ? r7 : r9
    56'h5c0400a0003fc0,  // 5941  c2 = count_from r5, 255
    56'h240e0100000001,  // 5942  r7 = multiply_short r0, r8  +1
    56'h28104100000008,  // 5943  r8 = square r8  +8
    56'h08800106000004,  // 5944  r0 = move f3 ? r8 : r0  +4
    56'h2400010000000d,  // 5945  r0 = multiply_short r0, r8  +13
    56'h30002000000000,  // 5946  divider = divide r4, r0
    56'h00000000000004,  // 5947  nop  +4
    56'h6000106005cec1,  // 5948  loop c2 to 5947  +1
    56'h00000000000000,  // 5949  nop
    56'h04080000000000,  // 5950  r4 = quotient divider
    56'h5000000000af87   // 5951  loaded = load model_x  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions92)) u_instructions92 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[92])
  );

  localparam logic [3583:0] Instructions93 = {
    56'h241018c0000000,  // 5952  r8 = multiply_short r3, r6
    56'h0a800000000000,  // 5953  r0 = move loaded
    56'h5000000000b187,  // 5954  loaded = load model_y  +7
    56'h5000000000b387,  // 5955  loaded = load model_a  +7
    56'h241208c0000000,  // 5956  r9 = multiply_short r1, r6
    56'h0a920000000000,  // 5957  r9 = move loaded
    56'h5000000000b587,  // 5958  loaded = load model_four_b  +7
    56'h24141840000000,  // 5959  r10 = multiply_short r3, r2
    56'h0a940000000000,  // 5960  r10 = move loaded
    56'h24160840000000,  // 5961  r11 = multiply_short r1, r2
    56'h24184900000001,  // 5962  r12 = multiply_short r9, r8  +1
    56'h241c510000000a,  // 5963  r14 = multiply_short r10, r8  +10
    56'h181a4940000001,  // 5964  r13 = add_modular r9, r10  +1
    56'h181e69a0000000,  // 5965  r15 = add_modular r13, r13
    56'h18105980000000,  // 5966  r8 = add_modular r11, r12
    56'h24027100000000,  // 5967  r1 = multiply_short r14, r8
    56'h24067900000000,  // 5968  r3 = multiply_short r15, r8
    56'h1c104940000000,  // 5969  r8 = subtract_modular r9, r10
    56'h1c025980000000,  // 5970  r1 = subtract_modular r11, r12
    56'h38060020000000,  // 5971  f3 = test_zero r1
    56'h38080060000000,  // 5972  f4 = test_zero r3
    56'h28044100000000,  // 5973  r2 = square r8
    56'h28040820000000,  // 5974  r2 = square r1
    56'h44061880000200,  // 5975  f3 = logic f3, f4, 8
    56'h440618600000c3,  // 5976  f3 = logic f3, f3, 3  +3
    56'h240671a0000001,  // 5977  r3 = multiply_short r14, r13  +1
    56'h18021820000000,  // 5978  r1 = add_modular r3, r1
    56'h38080040000000,  // 5979  f4 = test_zero r2
    56'h380a00c0000002,  // 5980  f5 = test_zero r6  +2
    56'h240c1000000000,  // 5981  r6 = multiply_short r2, r0
    56'h440820a000020c,  // 5982  f4 = logic f4, f5, 8  +12
    56'h1c023020000000,  // 5983  r1 = subtract_modular r6, r1
    56'h440820800000c0,  // 5984  f4 = logic f4, f4, 3
    56'h2400080000000d,  // 5985  r0 = multiply_short r1, r0  +13
    56'h18000040000001,  // 5986  r0 = add_modular r0, r2  +1
    56'h1c000060000001,  // 5987  r0 = subtract_modular r0, r3  +1
    56'h380a0000000002,  // 5988  f5 = test_zero r0  +2
    56'h44062860000200,  // 5989  f3 = logic f5, f3, 8
    56'h44061880000200,  // 5990  f3 = logic f3, f4, 8
    56'h44061860000300,  // 5991  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 5992  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 5993  report f3, 15
    56'h080000e0000000,  // 5994  r0 = move r7
    56'h080200a0000000,  // 5995  r1 = move r5
    56'h08040080000000,  // 5996  r2 = move r4
    56'h44041000000300,  // 5997  f2 = logic f2, 12
    56'h70002000000001,  // 5998  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 5999  f1 = logic f1, f1, 12
    56'h08000000000000,  // 6000  r0 = move r0
    56'h08020020000000,  // 6001  r1 = move r1
    56'h08040040000001,  // 6002  r2 = move r2  +1
    56'h6c00200006e681,  // 6003  call store_point  +1
    56'h440408200000c0,  // 6004  f2 = logic f1, f1, 3
    56'h74000064000040,  // 6005  report f2, 1
    56'h74000002000280,  // 6006  report f1, 10
    56'h70002800000001,  // 6007  return  +1
    // _digest_misfits
    56'h09800000002801,  // 6008  r0 = move constant[160]  +1
    56'h2c000000000000,  // 6009  set_modulus r0, r0
    56'h09800000002340,  // 6010  r0 = move #1
    56'h40040000048800,  // 6011  f2 = test_bit operand5
    56'h09820000002300,  // 6012  r1 = move #256
    56'h40040000048840,  // 6013  f2 = test_bit operand5, 1
    56'h08820024000000,  // 6014  r1 = move f2 ? r1 : r0
    56'h09820000004640   // 6015  r1 = move #65536
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions93)) u_instructions93 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[93])
  );

  localparam logic [3583:0] Instructions94 = {
    56'h24080020000000,  // 6016  r4 = multiply_short r0, r1
    56'h08820024000000,  // 6017  r1 = move f2 ? r1 : r0
    56'h40040000048880,  // 6018  f2 = test_bit operand5, 2
    56'h09840000004680,  // 6019  r2 = move constant[282]
    56'h400400000488c0,  // 6020  f2 = test_bit operand5, 3
    56'h08840044000000,  // 6021  r2 = move f2 ? r2 : r0
    56'h098600000046c0,  // 6022  r3 = move constant[283]
    56'h40040000048900,  // 6023  f2 = test_bit operand5, 4
    56'h08860064000000,  // 6024  r3 = move f2 ? r3 : r0
    56'h09880000004700,  // 6025  r4 = move constant[284]
    56'h50000000002440,  // 6026  loaded = load operand5
    56'h08800084000001,  // 6027  r0 = move f2 ? r4 : r0  +1
    56'h098200000027c0,  // 6028  r1 = move #32
    56'h24022020000000,  // 6029  r1 = multiply_short r4, r1
    56'h16820800000001,  // 6030  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 6031  f2 = test_negative r1
    56'h50000000001c47,  // 6032  loaded = load operand4  +7
    56'h00000000000000,  // 6033  nop
    56'h0a820000000000,  // 6034  r1 = move loaded
    56'h2404084000000d,  // 6035  r2 = multiply_short r1, r2  +13
    56'h2404106000000d,  // 6036  r2 = multiply_short r2, r3  +13
    56'h2400100000000d,  // 6037  r0 = multiply_short r2, r0  +13
    56'h14000800000001,  // 6038  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 6039  f3 = test_negative r0  +2
    56'h440618600000c0,  // 6040  f3 = logic f3, f3, 3
    56'h44041060000380,  // 6041  f2 = logic f2, f3, 14
    56'h70000800000001,  // 6042  return  +1
    // _draw_nonce
    56'h50000000012007,  // 6043  loaded = load n  +7
    56'h00000000000000,  // 6044  nop
    56'h0a800000000001,  // 6045  r0 = move loaded  +1
    56'h5400000000b787,  // 6046  hedged_n = store r0  +7
    56'h00000000000001,  // 6047  nop  +1
    56'h50000000012007,  // 6048  loaded = load n  +7
    56'h00000000000000,  // 6049  nop
    56'h0a800000000000,  // 6050  r0 = move loaded
    56'h5000000000b787,  // 6051  loaded = load hedged_n  +7
    56'h00000000000000,  // 6052  nop
    56'h16800000000001,  // 6053  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6054  f1 = test_zero r0  +2
    56'h44020820000300,  // 6055  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6056  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6057  report f1, 15
    56'h50000000015007,  // 6058  loaded = load gx  +7
    56'h00000000000000,  // 6059  nop
    56'h0a800000000001,  // 6060  r0 = move loaded  +1
    56'h5400000000b987,  // 6061  hedged_gx = store r0  +7
    56'h00000000000001,  // 6062  nop  +1
    56'h50000000015007,  // 6063  loaded = load gx  +7
    56'h00000000000000,  // 6064  nop
    56'h0a800000000000,  // 6065  r0 = move loaded
    56'h5000000000b987,  // 6066  loaded = load hedged_gx  +7
    56'h00000000000000,  // 6067  nop
    56'h16800000000001,  // 6068  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6069  f1 = test_zero r0  +2
    56'h44020820000300,  // 6070  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6071  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6072  report f1, 15
    56'h58020000000800,  // 6073  c1 = count 32
    56'h78000a0000f302,  // 6074  noise = entropy c1  +2
    56'h58020000000800,  // 6075  c1 = count 32
    56'h78000b00038002,  // 6076  key = refresh c1  +2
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
    56'h78000c20038002,  // 6082  sha2_absorb c1, key  +2
    56'h58020000001000,  // 6083  c1 = count 64
    56'h78000ca000fb02,  // 6084  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 6085  c1 = count 64
    56'h78000c00000002,  // 6086  sha2_begin c1  +2
    56'h58020000001000,  // 6087  c1 = count 64
    56'h78000c2000fb02,  // 6088  sha2_absorb c1, hedge  +2
    56'h58020000000800,  // 6089  c1 = count 32
    56'h78000c20038802,  // 6090  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 6091  c1 = count 4
    56'h78000c20009102,  // 6092  sha2_absorb c1, operand5  +2
    56'h58020000000800,  // 6093  c1 = count 32
    56'h78000c20007102,  // 6094  sha2_absorb c1, operand4  +2
    56'h58020000000800,  // 6095  c1 = count 32
    56'h78000c2002de02,  // 6096  sha2_absorb c1, hedged_n  +2
    56'h58020000000800,  // 6097  c1 = count 32
    56'h78000c2002e602,  // 6098  sha2_absorb c1, hedged_gx  +2
    56'h58020000000d00,  // 6099  c1 = count 52
    56'h78000ca0011002,  // 6100  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 6101  c1 = count 64
    56'h78000c00000002,  // 6102  sha2_begin c1  +2
    56'h780004a0000002,  // 6103  sha2_finish  +2
    56'h6c001000012e01,  // 6104  call scrub  +1
    56'h70000800000001,  // 6105  return  +1
    // multiple_of_n
    56'h50000000012002,  // 6106  loaded = load n  +2
    56'h098000000021c0,  // 6107  r0 = move #0
    56'h0a820000000000,  // 6108  r1 = move loaded
    56'h500000000120c2,  // 6109  loaded = load n, 3  +2
    56'h09840000002800,  // 6110  r2 = move constant[160]
    56'h0a860000000000,  // 6111  r3 = move loaded
    56'h50000000012181,  // 6112  loaded = load n, 6  +1
    56'h00000000000000,  // 6113  nop
    56'h0a880000000000,  // 6114  r4 = move loaded
    56'h500000000042c2,  // 6115  loaded = load factor  +2
    56'h00000000000000,  // 6116  nop
    56'h0a8a0000000000,  // 6117  r5 = move loaded
    56'h50000000004381,  // 6118  loaded = load factor, 3  +1
    56'h00000000000000,  // 6119  nop
    56'h0a8c0000000001,  // 6120  r6 = move loaded  +1
    56'h2c001040000000,  // 6121  set_modulus r2, r2
    56'h240208a0000000,  // 6122  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 6123  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 6124  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 6125  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 6126  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 6127  r1 = add_modular r0, r1  +1
    56'h540000200088c6,  // 6128  blinded_key = store r1  +6
    56'h00000000000001,  // 6129  nop  +1
    56'h50000000008983,  // 6130  loaded = load blinded_key, 3  +3
    56'h240020c0000000,  // 6131  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 6132  r4 = move loaded  +1
    56'h18002000000001,  // 6133  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 6134  r0 = add_modular r0, r2  +1
    56'h54000000008986,  // 6135  blinded_key = store r0, 3  +6
    56'h00000000000001,  // 6136  nop  +1
    56'h50000000008a43,  // 6137  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 6138  nop
    56'h0a840000000001,  // 6139  r2 = move loaded  +1
    56'h18041060000001,  // 6140  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 6141  r1 = add_modular r2, r1  +1
    56'h54000020008a45,  // 6142  blinded_key = store r1, 6  +5
    56'h00000000000001   // 6143  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions95)) u_instructions95 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[95])
  );

  localparam logic [3583:0] Instructions96 = {
    56'h50000000008b02,  // 6144  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 6145  nop
    56'h0a820000000001,  // 6146  r1 = move loaded  +1
    56'h18000800000001,  // 6147  r0 = add_modular r1, r0  +1
    56'h54000000008b03,  // 6148  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 6149  nop  +1
    56'h50000000008bc0,  // 6150  loaded = load blinded_key, 12
    56'h00000000000000,  // 6151  nop
    56'h70001000000001,  // 6152  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 6153  r0 = move r0
    56'h08020020000000,  // 6154  r1 = move r1
    56'h08040040000001,  // 6155  r2 = move r2  +1
    56'h6c00200006d681,  // 6156  call store_point  +1
    56'h50000000002c87,  // 6157  loaded = load result0  +7
    56'h00000000000000,  // 6158  nop
    56'h0a800000000001,  // 6159  r0 = move loaded  +1
    56'h5400000000bb87,  // 6160  nonce_x = store r0  +7
    56'h00000000000001,  // 6161  nop  +1
    56'h50000000002c87,  // 6162  loaded = load result0  +7
    56'h00000000000000,  // 6163  nop
    56'h0a800000000000,  // 6164  r0 = move loaded
    56'h5000000000bb87,  // 6165  loaded = load nonce_x  +7
    56'h00000000000000,  // 6166  nop
    56'h16800000000001,  // 6167  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6168  f2 = test_zero r0  +2
    56'h44041040000300,  // 6169  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6170  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6171  report f2, 15
    56'h6c00100006f781,  // 6172  call _respond  +1
    56'h50000000002c87,  // 6173  loaded = load result0  +7
    56'h00000000000000,  // 6174  nop
    56'h0a800000000001,  // 6175  r0 = move loaded  +1
    56'h54000000004747,  // 6176  witness = store r0  +7
    56'h50000000002e87,  // 6177  loaded = load result1  +7
    56'h00000000000000,  // 6178  nop
    56'h0a800000000001,  // 6179  r0 = move loaded  +1
    56'h54000000004947,  // 6180  witness = store r0, 8  +7
    56'h00000000000001,  // 6181  nop  +1
    56'h6c00100006f781,  // 6182  call _respond  +1
    56'h50000000002c87,  // 6183  loaded = load result0  +7
    56'h00000000000000,  // 6184  nop
    56'h0a800000000000,  // 6185  r0 = move loaded
    56'h50000000004747,  // 6186  loaded = load witness  +7
    56'h00000000000000,  // 6187  nop
    56'h16800000000001,  // 6188  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6189  f2 = test_zero r0  +2
    56'h44041040000300,  // 6190  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6191  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6192  report f2, 15
    56'h50000000002e87,  // 6193  loaded = load result1  +7
    56'h00000000000000,  // 6194  nop
    56'h0a800000000000,  // 6195  r0 = move loaded
    56'h50000000004947,  // 6196  loaded = load witness, 8  +7
    56'h00000000000000,  // 6197  nop
    56'h16800000000001,  // 6198  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6199  f2 = test_zero r0  +2
    56'h44041040000300,  // 6200  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6201  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6202  report f2, 15
    56'h50000000002c87,  // 6203  loaded = load result0  +7
    56'h00000000000000,  // 6204  nop
    56'h0a800000000001,  // 6205  r0 = move loaded  +1
    56'h38040000000000,  // 6206  f2 = test_zero r0
    56'h50000000002e87   // 6207  loaded = load result1  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions96)) u_instructions96 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[96])
  );

  localparam logic [3583:0] Instructions97 = {
    56'h00000000000000,  // 6208  nop
    56'h0a800000000001,  // 6209  r0 = move loaded  +1
    56'h38060000000002,  // 6210  f3 = test_zero r0  +2
    56'h44041060000380,  // 6211  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 6212  f2 = logic f2, f2, 3
    56'h50000000002c87,  // 6213  loaded = load result0  +7
    56'h00000000000000,  // 6214  nop
    56'h0a800000000001,  // 6215  r0 = move loaded  +1
    56'h38060000000000,  // 6216  f3 = test_zero r0
    56'h50000000002e87,  // 6217  loaded = load result1  +7
    56'h00000000000000,  // 6218  nop
    56'h0a800000000001,  // 6219  r0 = move loaded  +1
    56'h38080000000002,  // 6220  f4 = test_zero r0  +2
    56'h44061880000380,  // 6221  f3 = logic f3, f4, 14
    56'h440618600000c0,  // 6222  f3 = logic f3, f3, 3
    56'h44061060000180,  // 6223  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 6224  f3 = logic f3, f3, 3
    56'h44061860000300,  // 6225  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 6226  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 6227  report f3, 15
    56'h74000064000040,  // 6228  report f2, 1
    56'h44041000000300,  // 6229  f2 = logic f2, 12
    56'h70001800000001,  // 6230  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 6231  r0 = move r0
    56'h08020020000000,  // 6232  r1 = move r1
    56'h08040040000001,  // 6233  r2 = move r2  +1
    56'h6c00200006e681,  // 6234  call store_point  +1
    56'h50000000002c87,  // 6235  loaded = load result0  +7
    56'h00000000000000,  // 6236  nop
    56'h0a800000000001,  // 6237  r0 = move loaded  +1
    56'h5400000000bb87,  // 6238  nonce_x = store r0  +7
    56'h00000000000001,  // 6239  nop  +1
    56'h50000000002c87,  // 6240  loaded = load result0  +7
    56'h00000000000000,  // 6241  nop
    56'h0a800000000000,  // 6242  r0 = move loaded
    56'h5000000000bb87,  // 6243  loaded = load nonce_x  +7
    56'h00000000000000,  // 6244  nop
    56'h16800000000001,  // 6245  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6246  f2 = test_zero r0  +2
    56'h44041040000300,  // 6247  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6248  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6249  report f2, 15
    56'h6c00100006f781,  // 6250  call _respond  +1
    56'h50000000002c87,  // 6251  loaded = load result0  +7
    56'h00000000000000,  // 6252  nop
    56'h0a800000000001,  // 6253  r0 = move loaded  +1
    56'h54000000004747,  // 6254  witness = store r0  +7
    56'h50000000002e87,  // 6255  loaded = load result1  +7
    56'h00000000000000,  // 6256  nop
    56'h0a800000000001,  // 6257  r0 = move loaded  +1
    56'h54000000004947,  // 6258  witness = store r0, 8  +7
    56'h00000000000001,  // 6259  nop  +1
    56'h6c00100006f781,  // 6260  call _respond  +1
    56'h50000000002c87,  // 6261  loaded = load result0  +7
    56'h00000000000000,  // 6262  nop
    56'h0a800000000000,  // 6263  r0 = move loaded
    56'h50000000004747,  // 6264  loaded = load witness  +7
    56'h00000000000000,  // 6265  nop
    56'h16800000000001,  // 6266  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6267  f2 = test_zero r0  +2
    56'h44041040000300,  // 6268  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6269  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6270  report f2, 15
    56'h50000000002e87   // 6271  loaded = load result1  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions97)) u_instructions97 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[97])
  );

  localparam logic [3583:0] Instructions98 = {
    56'h00000000000000,  // 6272  nop
    56'h0a800000000000,  // 6273  r0 = move loaded
    56'h50000000004947,  // 6274  loaded = load witness, 8  +7
    56'h00000000000000,  // 6275  nop
    56'h16800000000001,  // 6276  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6277  f2 = test_zero r0  +2
    56'h44041040000300,  // 6278  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6279  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6280  report f2, 15
    56'h50000000002c87,  // 6281  loaded = load result0  +7
    56'h00000000000000,  // 6282  nop
    56'h0a800000000001,  // 6283  r0 = move loaded  +1
    56'h38040000000000,  // 6284  f2 = test_zero r0
    56'h50000000002e87,  // 6285  loaded = load result1  +7
    56'h00000000000000,  // 6286  nop
    56'h0a800000000001,  // 6287  r0 = move loaded  +1
    56'h38060000000002,  // 6288  f3 = test_zero r0  +2
    56'h44041060000380,  // 6289  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 6290  f2 = logic f2, f2, 3
    56'h50000000002c87,  // 6291  loaded = load result0  +7
    56'h00000000000000,  // 6292  nop
    56'h0a800000000001,  // 6293  r0 = move loaded  +1
    56'h38060000000000,  // 6294  f3 = test_zero r0
    56'h50000000002e87,  // 6295  loaded = load result1  +7
    56'h00000000000000,  // 6296  nop
    56'h0a800000000001,  // 6297  r0 = move loaded  +1
    56'h38080000000002,  // 6298  f4 = test_zero r0  +2
    56'h44061880000380,  // 6299  f3 = logic f3, f4, 14
    56'h440618600000c0,  // 6300  f3 = logic f3, f3, 3
    56'h44061060000180,  // 6301  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 6302  f3 = logic f3, f3, 3
    56'h44061860000300,  // 6303  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 6304  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 6305  report f3, 15
    56'h74000064000040,  // 6306  report f2, 1
    56'h44041000000300,  // 6307  f2 = logic f2, 12
    56'h70001800000001,  // 6308  return  +1
    // _require_scalar
    56'h50000000012007,  // 6309  loaded = load n  +7
    56'h38040020000000,  // 6310  f2 = test_zero r1
    56'h16820800000001,  // 6311  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 6312  f2 = test_negative r1
    56'h440610400000c1,  // 6313  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 6314  f2 = logic f2, f3, 8
    56'h44041040000300,  // 6315  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6316  f2 = logic f2, f2, 3
    56'h68000004062c01,  // 6317  skip to 6320 unless f2  +1
    56'h740000000001c0,  // 6318  report 7
    56'h7c000000000000,  // 6319  halt
    56'h70000800000001,  // 6320  return  +1
    // modulo_n
    56'h50000000012007,  // 6321  loaded = load n  +7
    56'h00000000000000,  // 6322  nop
    56'h0a820000000000,  // 6323  r1 = move loaded
    56'h50000000012807,  // 6324  loaded = load n_inverse  +7
    56'h00000000000000,  // 6325  nop
    56'h0a840000000001,  // 6326  r2 = move loaded  +1
    56'h2c000840000000,  // 6327  set_modulus r1, r2
    56'h50000000013007,  // 6328  loaded = load n_r_squared  +7
    56'h00000000000000,  // 6329  nop
    56'h0aa40000000000,  // 6330  r18 = move loaded
    56'h50000000013800,  // 6331  loaded = load n_top_bit
    56'h00000000000000,  // 6332  nop
    56'h0aa60000000001,  // 6333  r19 = move loaded  +1
    56'h70002000000001,  // 6334  return  +1
    // cut_digest
    56'h50000000002440   // 6335  loaded = load operand5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions98)) u_instructions98 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[98])
  );

  localparam logic [3583:0] Instructions99 = {
    56'h098400000021c0,  // 6336  r2 = move #0
    56'h0a820000000000,  // 6337  r1 = move loaded
    56'h09820000002340,  // 6338  r1 = move #1
    56'h10020820000000,  // 6339  r1 = add r1, r1
    56'h24060980000000,  // 6340  r3 = multiply_short r1, r12
    56'h10020820000000,  // 6341  r1 = add r1, r1
    56'h08080040000000,  // 6342  r4 = move r2
    56'h10020820000001,  // 6343  r1 = add r1, r1  +1
    56'h14020860000001,  // 6344  r1 = subtract r1, r3  +1
    56'h15820800004581,  // 6345  r1 = subtract r1, #2  +1
    56'h34040020000002,  // 6346  f2 = test_negative r1  +2
    56'h440410400000c1,  // 6347  f2 = logic f2, f2, 3  +1
    56'h080a0060000001,  // 6348  r5 = move r3  +1
    56'h68000004063641,  // 6349  skip to 6361 unless f2  +1
    56'h5c040020003fc0,  // 6350  c2 = count_from r1, 255
    56'h08020080000000,  // 6351  r1 = move r4
    56'h080c00a0000001,  // 6352  r6 = move r5  +1
    56'h40041000038800,  // 6353  f2 = test_bit c2, operand4
    56'h180e0820000001,  // 6354  r7 = add_modular r1, r1  +1
    56'h08901064000000,  // 6355  r8 = move f2 ? r3 : r2
    56'h180c30c0000000,  // 6356  r6 = add_modular r6, r6
    56'h18023900000000,  // 6357  r1 = add_modular r7, r8
    56'h60001020063441,  // 6358  loop c2 to 6353  +1
    56'h08080020000000,  // 6359  r4 = move r1
    56'h080a00c0000001,  // 6360  r5 = move r6  +1
    56'h50000000001c47,  // 6361  loaded = load operand4  +7
    56'h080400a0000000,  // 6362  r2 = move r5
    56'h0a820000000001,  // 6363  r1 = move loaded  +1
    56'h2402098000000d,  // 6364  r1 = multiply_short r1, r12  +13
    56'h1c020880000001,  // 6365  r1 = subtract_modular r1, r4  +1
    56'h70002000000001,  // 6366  return  +1
    // identify
    56'h50000000010007,  // 6367  loaded = load p  +7
    56'h00000000000000,  // 6368  nop
    56'h0a820000000000,  // 6369  r1 = move loaded
    56'h50000000014007,  // 6370  loaded = load a  +7
    56'h158608000045c0,  // 6371  r3 = subtract r1, constant[279]
    56'h0a840000000000,  // 6372  r2 = move loaded
    56'h50000000014807,  // 6373  loaded = load b  +7
    56'h38040060000000,  // 6374  f2 = test_zero r3
    56'h0a860000000000,  // 6375  r3 = move loaded
    56'h50000000012007,  // 6376  loaded = load n  +7
    56'h158a1000002180,  // 6377  r5 = subtract r2, constant[134]
    56'h0a880000000000,  // 6378  r4 = move loaded
    56'h50000000015007,  // 6379  loaded = load gx  +7
    56'h380600a0000000,  // 6380  f3 = test_zero r5
    56'h0a8a0000000000,  // 6381  r5 = move loaded
    56'h50000000015807,  // 6382  loaded = load gy  +7
    56'h44041060000200,  // 6383  f2 = logic f2, f3, 8
    56'h0a8c0000000000,  // 6384  r6 = move loaded
    56'h158e1800004740,  // 6385  r7 = subtract r3, constant[285]
    56'h158e2000004780,  // 6386  r7 = subtract r4, constant[286]
    56'h380600e0000000,  // 6387  f3 = test_zero r7
    56'h380600e0000000,  // 6388  f3 = test_zero r7
    56'h158e2800001800,  // 6389  r7 = subtract r5, constant[96]
    56'h44041060000200,  // 6390  f2 = logic f2, f3, 8
    56'h44041060000200,  // 6391  f2 = logic f2, f3, 8
    56'h380600e0000000,  // 6392  f3 = test_zero r7
    56'h158230000047c0,  // 6393  r1 = subtract r6, constant[287]
    56'h158e0800004600,  // 6394  r7 = subtract r1, constant[280]
    56'h44041060000200,  // 6395  f2 = logic f2, f3, 8
    56'h38060020000000,  // 6396  f3 = test_zero r1
    56'h380600e0000000,  // 6397  f3 = test_zero r7
    56'h158210000021c0,  // 6398  r1 = subtract r2, #0
    56'h44041060000200   // 6399  f2 = logic f2, f3, 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions99)) u_instructions99 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[99])
  );

  localparam logic [3583:0] Instructions100 = {
    56'h38080020000000,  // 6400  f4 = test_zero r1
    56'h15821800004800,  // 6401  r1 = subtract r3, #7
    56'h15842000004840,  // 6402  r2 = subtract r4, constant[289]
    56'h44061880000200,  // 6403  f3 = logic f3, f4, 8
    56'h38080020000000,  // 6404  f4 = test_zero r1
    56'h38080040000000,  // 6405  f4 = test_zero r2
    56'h15822800001a00,  // 6406  r1 = subtract r5, constant[104]
    56'h44061880000200,  // 6407  f3 = logic f3, f4, 8
    56'h44061880000200,  // 6408  f3 = logic f3, f4, 8
    56'h38080020000000,  // 6409  f4 = test_zero r1
    56'h15823000004881,  // 6410  r1 = subtract r6, constant[290]  +1
    56'h44061880000200,  // 6411  f3 = logic f3, f4, 8
    56'h38080020000002,  // 6412  f4 = test_zero r1  +2
    56'h44061880000200,  // 6413  f3 = logic f3, f4, 8
    56'h44041060000380,  // 6414  f2 = logic f2, f3, 14
    56'h70000800000001,  // 6415  return  +1
    // given_point
    56'h50000000010007,  // 6416  loaded = load p  +7
    56'h00000000000000,  // 6417  nop
    56'h0a800000000000,  // 6418  r0 = move loaded
    56'h50000000001447,  // 6419  loaded = load operand0  +7
    56'h00000000000000,  // 6420  nop
    56'h0a820000000000,  // 6421  r1 = move loaded
    56'h50000000001647,  // 6422  loaded = load operand1  +7
    56'h8c040ac0000000,  // 6423  r2 = multiply_folded r1, r22
    56'h0a820000000000,  // 6424  r1 = move loaded
    56'h140e0800000000,  // 6425  r7 = subtract r1, r0
    56'h8c060ac0000000,  // 6426  r3 = multiply_folded r1, r22
    56'h50000000014007,  // 6427  loaded = load a  +7
    56'h900a1040000000,  // 6428  r5 = square_folded r2
    56'h0a880000000000,  // 6429  r4 = move loaded
    56'h900c1860000000,  // 6430  r6 = square_folded r3
    56'h8c0822c0000000,  // 6431  r4 = multiply_folded r4, r22
    56'h50000000014807,  // 6432  loaded = load b  +7
    56'h180a2880000000,  // 6433  r5 = add_modular r5, r4
    56'h0a8a0000000000,  // 6434  r5 = move loaded
    56'h8c022840000000,  // 6435  r1 = multiply_folded r5, r2
    56'h8c002ac0000000,  // 6436  r0 = multiply_folded r5, r22
    56'h340c00e0000000,  // 6437  f6 = test_negative r7
    56'h14000800000001,  // 6438  r0 = subtract r1, r0  +1
    56'h34080000000002,  // 6439  f4 = test_negative r0  +2
    56'h18000800000001,  // 6440  r0 = add_modular r1, r0  +1
    56'h1c0000c0000001,  // 6441  r0 = subtract_modular r0, r6  +1
    56'h380a0000000002,  // 6442  f5 = test_zero r0  +2
    56'h440a28c0000200,  // 6443  f5 = logic f5, f6, 8
    56'h44082880000200,  // 6444  f4 = logic f5, f4, 8
    56'h440820800000c0,  // 6445  f4 = logic f4, f4, 3
    56'h68000008064c41,  // 6446  skip to 6449 unless f4  +1
    56'h740000000001c0,  // 6447  report 7
    56'h7c000000000000,  // 6448  halt
    56'h50000000016800,  // 6449  loaded = load checks_subgroup
    56'h00000000000000,  // 6450  nop
    56'h0a800000000001,  // 6451  r0 = move loaded  +1
    56'h38080000000002,  // 6452  f4 = test_zero r0  +2
    56'h440820800000c0,  // 6453  f4 = logic f4, f4, 3
    56'h68000008065301,  // 6454  skip to 6476 unless f4  +1
    56'h50000000012007,  // 6455  loaded = load n  +7
    56'h08020040000000,  // 6456  r1 = move r2
    56'h0a800000000000,  // 6457  r0 = move loaded
    56'h50000000013800,  // 6458  loaded = load n_top_bit
    56'h54000000009008,  // 6459  bits0 = store r0  +8
    56'h0a800000000000,  // 6460  r0 = move loaded
    56'h080a0060000000,  // 6461  r5 = move r3
    56'h15800000004580,  // 6462  r0 = subtract r0, #2
    56'h08080080000001   // 6463  r4 = move r4  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions100)) u_instructions100 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[100])
  );

  localparam logic [3583:0] Instructions101 = {
    56'h6c0010000706c1,  // 6464  call _ladder  +1
    56'h080000c0000000,  // 6465  r0 = move r6
    56'h38080100000000,  // 6466  f4 = test_zero r8
    56'h1c0000e0000001,  // 6467  r0 = subtract_modular r0, r7  +1
    56'h38080000000000,  // 6468  f4 = test_zero r0
    56'h440a20800000c1,  // 6469  f5 = logic f4, f4, 3  +1
    56'h440820a0000200,  // 6470  f4 = logic f4, f5, 8
    56'h44082080000300,  // 6471  f4 = logic f4, f4, 12
    56'h440820800000c0,  // 6472  f4 = logic f4, f4, 3
    56'h68000008065301,  // 6473  skip to 6476 unless f4  +1
    56'h740000000001c0,  // 6474  report 7
    56'h7c000000000000,  // 6475  halt
    56'h08280040000000,  // 6476  r20 = move r2
    56'h082a0060000001,  // 6477  r21 = move r3  +1
    56'h70000800000001,  // 6478  return  +1
    // _next_multiple
    56'h90004920000000,  // 6479  r0 = square_folded r9
    56'h8c026120000005,  // 6480  r1 = multiply_folded r12, r9  +5
    56'h8c004000000000,  // 6481  r0 = multiply_folded r8, r0
    56'h8c020800000005,  // 6482  r1 = multiply_folded r1, r0  +5
    56'h1c000160000000,  // 6483  r0 = subtract_modular r0, r11
    56'h18040160000000,  // 6484  r2 = add_modular r0, r11
    56'h18000000000000,  // 6485  r0 = add_modular r0, r0
    56'h1c0209c0000000,  // 6486  r1 = subtract_modular r1, r14
    56'h90000000000000,  // 6487  r0 = square_folded r0
    56'h8c084800000000,  // 6488  r4 = multiply_folded r9, r0
    56'h90020820000000,  // 6489  r1 = square_folded r1
    56'h18021160000000,  // 6490  r1 = add_modular r2, r11
    56'h18060820000000,  // 6491  r3 = add_modular r1, r1
    56'h8c047000000001,  // 6492  r2 = multiply_folded r14, r0  +1
    56'h8c001000000000,  // 6493  r0 = multiply_folded r2, r0
    56'h8c000800000002,  // 6494  r0 = multiply_folded r1, r0  +2
    56'h90062080000000,  // 6495  r3 = square_folded r4
    56'h8c041000000001,  // 6496  r2 = multiply_folded r2, r0  +1
    56'h1c020800000000,  // 6497  r1 = subtract_modular r1, r0
    56'h1c000020000001,  // 6498  r0 = subtract_modular r0, r1  +1
    56'h8c001800000000,  // 6499  r0 = multiply_folded r3, r0
    56'h8c041880000005,  // 6500  r2 = multiply_folded r3, r4  +5
    56'h1c000040000001,  // 6501  r0 = subtract_modular r0, r2  +1
    56'h70000800000001,  // 6502  return  +1
    // _recode_first
    56'h50000000012007,  // 6503  loaded = load n  +7
    56'h00000000000000,  // 6504  nop
    56'h0a820000000001,  // 6505  r1 = move loaded  +1
    56'h2c000820000000,  // 6506  set_modulus r1, r1
    56'h940202a0000001,  // 6507  r1 = negate_modular r21  +1
    56'h14040aa0000001,  // 6508  r2 = subtract r1, r21  +1
    56'h340a0040000002,  // 6509  f5 = test_negative r2  +2
    56'h0882a82a000000,  // 6510  r1 = move f5 ? r1 : r21
    56'h50000000016007,  // 6511  loaded = load n_shortfall  +7
    56'h15820800002340,  // 6512  r1 = subtract r1, #1
    56'h1e820800000000,  // 6513  r1 = subtract_modular r1, loaded
    56'h38080020000000,  // 6514  f4 = test_zero r1
    56'h10020820000001,  // 6515  r1 = add r1, r1  +1
    56'h54000020009008,  // 6516  bits0 = store r1  +8
    56'h00000000000001,  // 6517  nop  +1
    56'h70000800000001,  // 6518  return  +1
    // _recode_second
    56'h50000000012007,  // 6519  loaded = load n  +7
    56'h00000000000000,  // 6520  nop
    56'h0a820000000001,  // 6521  r1 = move loaded  +1
    56'h2c000820000000,  // 6522  set_modulus r1, r1
    56'h940202c0000001,  // 6523  r1 = negate_modular r22  +1
    56'h14040ac0000001,  // 6524  r2 = subtract r1, r22  +1
    56'h34060040000002,  // 6525  f3 = test_negative r2  +2
    56'h0882b026000000,  // 6526  r1 = move f3 ? r1 : r22
    56'h50000000016007   // 6527  loaded = load n_shortfall  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions101)) u_instructions101 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[101])
  );

  localparam logic [3583:0] Instructions102 = {
    56'h15820800002340,  // 6528  r1 = subtract r1, #1
    56'h1e820800000000,  // 6529  r1 = subtract_modular r1, loaded
    56'h38040020000000,  // 6530  f2 = test_zero r1
    56'h10020820000001,  // 6531  r1 = add r1, r1  +1
    56'h54000020009248,  // 6532  bits1 = store r1  +8
    56'h00000000000001,  // 6533  nop  +1
    56'h70000800000001,  // 6534  return  +1
    // ladder_start
    56'h18004920000000,  // 6535  r0 = add_modular r9, r9
    56'h90024100000000,  // 6536  r1 = square_folded r8
    56'h90060000000000,  // 6537  r3 = square_folded r0
    56'h098800000021c4,  // 6538  r4 = move #0  +4
    56'h18040820000000,  // 6539  r2 = add_modular r1, r1
    56'h8c024060000000,  // 6540  r1 = multiply_folded r8, r3
    56'h18021020000000,  // 6541  r1 = add_modular r2, r1
    56'h90041860000000,  // 6542  r2 = square_folded r3
    56'h180208e0000001,  // 6543  r1 = add_modular r1, r7  +1
    56'h90060820000000,  // 6544  r3 = square_folded r1
    56'h180a0820000005,  // 6545  r5 = add_modular r1, r1  +5
    56'h1c061820000001,  // 6546  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 6547  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 6548  r1 = subtract_modular r3, r1  +1
    56'h8c062820000000,  // 6549  r3 = multiply_folded r5, r1
    56'h900a0820000005,  // 6550  r5 = square_folded r1  +5
    56'h18061840000001,  // 6551  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 6552  return  +1
    // _affine
    56'h18005960000000,  // 6553  r0 = add_modular r11, r11
    56'h5c020140003fc0,  // 6554  c1 = count_from r10, 255
    56'h30001000000001,  // 6555  divider = divide r2, r0  +1
    56'h00000000000004,  // 6556  nop  +4
    56'h60000860066701,  // 6557  loop c1 to 6556  +1
    56'h00000000000000,  // 6558  nop
    56'h04000000000001,  // 6559  r0 = quotient divider  +1
    56'h18000000000000,  // 6560  r0 = add_modular r0, r0
    56'h8c023800000000,  // 6561  r1 = multiply_folded r7, r0
    56'h90000000000006,  // 6562  r0 = square_folded r0  +6
    56'h8c003000000000,  // 6563  r0 = multiply_folded r6, r0
    56'h8c000800000005,  // 6564  r0 = multiply_folded r1, r0  +5
    56'h18000180000000,  // 6565  r0 = add_modular r0, r12
    56'h088201b2000000,  // 6566  r1 = move f9 ? r13 : r0
    56'h08800192000000,  // 6567  r0 = move f9 ? r12 : r0
    56'h94040020000001,  // 6568  r2 = negate_modular r1  +1
    56'h08820854000001,  // 6569  r1 = move f10 ? r2 : r1  +1
    56'h70000800000001,  // 6570  return  +1
    // given_point
    56'h50000000010007,  // 6571  loaded = load p  +7
    56'h00000000000000,  // 6572  nop
    56'h0a820000000000,  // 6573  r1 = move loaded
    56'h50000000001447,  // 6574  loaded = load operand0  +7
    56'h00000000000000,  // 6575  nop
    56'h0a840000000000,  // 6576  r2 = move loaded
    56'h50000000001647,  // 6577  loaded = load operand1  +7
    56'h240610e0000000,  // 6578  r3 = multiply_short r2, r7
    56'h0a840000000000,  // 6579  r2 = move loaded
    56'h14061020000000,  // 6580  r3 = subtract r2, r1
    56'h240810e0000000,  // 6581  r4 = multiply_short r2, r7
    56'h50000000014007,  // 6582  loaded = load a  +7
    56'h34100060000000,  // 6583  f8 = test_negative r3
    56'h0a880000000000,  // 6584  r4 = move loaded
    56'h28041860000000,  // 6585  r2 = square r3
    56'h240220e0000000,  // 6586  r1 = multiply_short r4, r7
    56'h50000000014807,  // 6587  loaded = load b  +7
    56'h140c1020000000,  // 6588  r6 = subtract r2, r1
    56'h0a820000000000,  // 6589  r1 = move loaded
    56'h280e2080000000,  // 6590  r7 = square r4
    56'h240408e0000000   // 6591  r2 = multiply_short r1, r7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions102)) u_instructions102 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[102])
  );

  localparam logic [3583:0] Instructions103 = {
    56'h340c00c0000000,  // 6592  f6 = test_negative r6
    56'h18041020000002,  // 6593  r2 = add_modular r2, r1  +2
    56'h240c106000000d,  // 6594  r6 = multiply_short r2, r3  +13
    56'h18043040000001,  // 6595  r2 = add_modular r6, r2  +1
    56'h1c0410e0000001,  // 6596  r2 = subtract_modular r2, r7  +1
    56'h380e0040000002,  // 6597  f7 = test_zero r2  +2
    56'h440e3900000200,  // 6598  f7 = logic f7, f8, 8
    56'h440c38c0000200,  // 6599  f6 = logic f7, f6, 8
    56'h440c30c00000c0,  // 6600  f6 = logic f6, f6, 3
    56'h6800000c067301,  // 6601  skip to 6604 unless f6  +1
    56'h740000000001c0,  // 6602  report 7
    56'h7c000000000000,  // 6603  halt
    56'h50000000016800,  // 6604  loaded = load checks_subgroup
    56'h00000000000000,  // 6605  nop
    56'h0a840000000001,  // 6606  r2 = move loaded  +1
    56'h380c0040000002,  // 6607  f6 = test_zero r2  +2
    56'h440c30c00000c0,  // 6608  f6 = logic f6, f6, 3
    56'h6800000c0679c1,  // 6609  skip to 6631 unless f6  +1
    56'h50000000012007,  // 6610  loaded = load n  +7
    56'h08060060000000,  // 6611  r3 = move r3
    56'h0a840000000000,  // 6612  r2 = move loaded
    56'h50000000013800,  // 6613  loaded = load n_top_bit
    56'h54000040009008,  // 6614  bits0 = store r2  +8
    56'h0a840000000000,  // 6615  r2 = move loaded
    56'h08040080000000,  // 6616  r2 = move r4
    56'h15821000004580,  // 6617  r1 = subtract r2, #2
    56'h08080020000001,  // 6618  r4 = move r1  +1
    56'h6c00100006c541,  // 6619  call _ladder  +1
    56'h080200c0000000,  // 6620  r1 = move r6
    56'h380c0100000000,  // 6621  f6 = test_zero r8
    56'h1c0208e0000001,  // 6622  r1 = subtract_modular r1, r7  +1
    56'h380c0020000000,  // 6623  f6 = test_zero r1
    56'h440e30c00000c1,  // 6624  f7 = logic f6, f6, 3  +1
    56'h440c30e0000200,  // 6625  f6 = logic f6, f7, 8
    56'h440c30c0000300,  // 6626  f6 = logic f6, f6, 12
    56'h440c30c00000c0,  // 6627  f6 = logic f6, f6, 3
    56'h6800000c0679c1,  // 6628  skip to 6631 unless f6  +1
    56'h740000000001c0,  // 6629  report 7
    56'h7c000000000000,  // 6630  halt
    56'h70000800000001,  // 6631  return  +1
    // ladder_start
    56'h18004920000000,  // 6632  r0 = add_modular r9, r9
    56'h28024100000000,  // 6633  r1 = square r8
    56'h28060000000000,  // 6634  r3 = square r0
    56'h098800000021cb,  // 6635  r4 = move #0  +11
    56'h18040820000000,  // 6636  r2 = add_modular r1, r1
    56'h24024060000000,  // 6637  r1 = multiply_short r8, r3
    56'h18021020000000,  // 6638  r1 = add_modular r2, r1
    56'h28041860000000,  // 6639  r2 = square r3
    56'h180208e0000001,  // 6640  r1 = add_modular r1, r7  +1
    56'h28060820000000,  // 6641  r3 = square r1
    56'h180a082000000c,  // 6642  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 6643  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 6644  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 6645  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 6646  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 6647  r5 = square r1  +12
    56'h18061840000001,  // 6648  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 6649  return  +1
    // _affine
    56'h18005960000000,  // 6650  r0 = add_modular r11, r11
    56'h5c020140003fc0,  // 6651  c1 = count_from r10, 255
    56'h30001000000001,  // 6652  divider = divide r2, r0  +1
    56'h00000000000004,  // 6653  nop  +4
    56'h60000860067f41,  // 6654  loop c1 to 6653  +1
    56'h00000000000000   // 6655  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions103)) u_instructions103 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[103])
  );

  localparam logic [3583:0] Instructions104 = {
    56'h04000000000001,  // 6656  r0 = quotient divider  +1
    56'h18000000000000,  // 6657  r0 = add_modular r0, r0
    56'h24023800000000,  // 6658  r1 = multiply_short r7, r0
    56'h2800000000000d,  // 6659  r0 = square r0  +13
    56'h24003000000000,  // 6660  r0 = multiply_short r6, r0
    56'h2400080000000c,  // 6661  r0 = multiply_short r1, r0  +12
    56'h18000180000000,  // 6662  r0 = add_modular r0, r12
    56'h088201a8000000,  // 6663  r1 = move f4 ? r13 : r0
    56'h08800188000000,  // 6664  r0 = move f4 ? r12 : r0
    56'h94040020000001,  // 6665  r2 = negate_modular r1  +1
    56'h0882084a000001,  // 6666  r1 = move f5 ? r2 : r1  +1
    56'h70000800000001,  // 6667  return  +1
    // begin_chosen
    56'h50000000002c40,  // 6668  loaded = load operand6
    56'h00000000000000,  // 6669  nop
    56'h0a800000000001,  // 6670  r0 = move loaded  +1
    56'h158200000027c0,  // 6671  r1 = subtract r0, #32
    56'h158200000048c0,  // 6672  r1 = subtract r0, #48
    56'h38020020000000,  // 6673  f1 = test_zero r1
    56'h38040020000000,  // 6674  f2 = test_zero r1
    56'h15800000004901,  // 6675  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 6676  f1 = logic f1, f2, 14
    56'h38040000000002,  // 6677  f2 = test_zero r0  +2
    56'h44020840000380,  // 6678  f1 = logic f1, f2, 14
    56'h50000000002c40,  // 6679  loaded = load operand6
    56'h00000000000000,  // 6680  nop
    56'h0a800000000001,  // 6681  r0 = move loaded  +1
    56'h158200000027c0,  // 6682  r1 = subtract r0, #32
    56'h158200000048c0,  // 6683  r1 = subtract r0, #48
    56'h38040020000000,  // 6684  f2 = test_zero r1
    56'h38060020000000,  // 6685  f3 = test_zero r1
    56'h15800000004901,  // 6686  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 6687  f2 = logic f2, f3, 14
    56'h38060000000002,  // 6688  f3 = test_zero r0  +2
    56'h44041060000380,  // 6689  f2 = logic f2, f3, 14
    56'h44040840000180,  // 6690  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 6691  f2 = logic f2, f2, 3
    56'h44041040000300,  // 6692  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6693  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6694  report f2, 15
    56'h440208200000c0,  // 6695  f1 = logic f1, f1, 3
    56'h68000002068ac1,  // 6696  skip to 6699 unless f1  +1
    56'h74000000000200,  // 6697  report 8
    56'h7c000000000000,  // 6698  halt
    56'h50000000002c40,  // 6699  loaded = load operand6
    56'h00000000000000,  // 6700  nop
    56'h5e820000001002,  // 6701  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 6702  sha2_begin c1  +2
    56'h70000800000001,  // 6703  return  +1
    // shifted_right
    56'h15800000002340,  // 6704  r0 = subtract r0, #1
    56'h08020060000000,  // 6705  r1 = move r3
    56'h34020000000002,  // 6706  f1 = test_negative r0  +2
    56'h440208200000c0,  // 6707  f1 = logic f1, f1, 3
    56'h680000020690c1,  // 6708  skip to 6723 unless f1  +1
    56'h09840000002801,  // 6709  r2 = move constant[160]  +1
    56'h2c001040000000,  // 6710  set_modulus r2, r2
    56'h5c040000003fc0,  // 6711  c2 = count_from r0, 255
    56'h08000020000001,  // 6712  r0 = move r1  +1
    56'h00000000000000,  // 6713  nop
    56'h098600000021c0,  // 6714  r3 = move #0
    56'h3c020000000000,  // 6715  f1 = test_odd r0
    56'h09840000002341,  // 6716  r2 = move #1  +1
    56'h08841842000001,  // 6717  r2 = move f1 ? r2 : r3  +1
    56'h1c040040000001,  // 6718  r2 = subtract_modular r0, r2  +1
    56'h25801000002009   // 6719  r0 = multiply_short r2, constant[128]  +9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions104)) u_instructions104 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[104])
  );

  localparam logic [3583:0] Instructions105 = {
    56'h60001020068e41,  // 6720  loop c2 to 6713  +1
    56'h00000000000001,  // 6721  nop  +1
    56'h08020000000001,  // 6722  r1 = move r0  +1
    56'h08080020000001,  // 6723  r4 = move r1  +1
    56'h70000800000001,  // 6724  return  +1
    // _seed_nonces, exposed: hash
    56'h098000000021c1,  // 6725  r0 = move #0  +1
    56'h5400000000bd87,  // 6726  whole_key = store r0  +7
    56'h00000000000001,  // 6727  nop  +1
    56'h5000000000bd87,  // 6728  loaded = load whole_key  +7
    56'h00000000000000,  // 6729  nop
    56'h0a800000000001,  // 6730  r0 = move loaded  +1
    56'h158000000021c1,  // 6731  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6732  f1 = test_zero r0  +2
    56'h44020820000300,  // 6733  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6734  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6735  report f1, 15
    56'h58020000000800,  // 6736  c1 = count 32
    56'h78000b4002f602,  // 6737  whole_key = add_shares c1  +2
    56'h098000000021c0,  // 6738  r0 = move #0
    56'h098200000021c0,  // 6739  r1 = move #0
    56'h5400000000bf87,  // 6740  mac_key = store r0  +7
    56'h00000000000000,  // 6741  nop
    56'h5400002000c187,  // 6742  mac_key = store r1, 8  +7
    56'h00000000000001,  // 6743  nop  +1
    56'h5000000000bf87,  // 6744  loaded = load mac_key  +7
    56'h00000000000000,  // 6745  nop
    56'h0a800000000001,  // 6746  r0 = move loaded  +1
    56'h158000000021c1,  // 6747  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6748  f1 = test_zero r0  +2
    56'h44020820000300,  // 6749  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6750  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6751  report f1, 15
    56'h5000000000c187,  // 6752  loaded = load mac_key, 8  +7
    56'h00000000000000,  // 6753  nop
    56'h0a800000000001,  // 6754  r0 = move loaded  +1
    56'h158000000021c1,  // 6755  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6756  f1 = test_zero r0  +2
    56'h44020820000300,  // 6757  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6758  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6759  report f1, 15
    56'h09800000004940,  // 6760  r0 = move constant[293]
    56'h09820000004940,  // 6761  r1 = move constant[293]
    56'h5400000000c387,  // 6762  mac_value = store r0  +7
    56'h00000000000000,  // 6763  nop
    56'h5400002000c587,  // 6764  mac_value = store r1, 8  +7
    56'h00000000000001,  // 6765  nop  +1
    56'h5000000000c387,  // 6766  loaded = load mac_value  +7
    56'h00000000000000,  // 6767  nop
    56'h0a800000000001,  // 6768  r0 = move loaded  +1
    56'h15800000004941,  // 6769  r0 = subtract r0, constant[293]  +1
    56'h38020000000002,  // 6770  f1 = test_zero r0  +2
    56'h44020820000300,  // 6771  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6772  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6773  report f1, 15
    56'h5000000000c587,  // 6774  loaded = load mac_value, 8  +7
    56'h00000000000000,  // 6775  nop
    56'h0a800000000001,  // 6776  r0 = move loaded  +1
    56'h15800000004941,  // 6777  r0 = subtract r0, constant[293]  +1
    56'h38020000000002,  // 6778  f1 = test_zero r0  +2
    56'h44020820000300,  // 6779  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6780  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6781  report f1, 15
    56'h6c000800071841,  // 6782  call _begin_mac  +1
    56'h58020000000040   // 6783  c1 = count 1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions105)) u_instructions105 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[105])
  );

  localparam logic [3583:0] Instructions106 = {
    56'h78000c20026202,  // 6784  sha2_absorb c1, separators  +2
    56'h50000000009480,  // 6785  loaded = load candidate_bytes0
    56'h00000000000000,  // 6786  nop
    56'h5e820000000802,  // 6787  c1 = count_from loaded, 32  +2
    56'h78000c4002f602,  // 6788  sha2_absorb_integer c1, whole_key  +2
    56'h50000000009480,  // 6789  loaded = load candidate_bytes0
    56'h00000000000000,  // 6790  nop
    56'h5e820000000802,  // 6791  c1 = count_from loaded, 32  +2
    56'h78000c40025a02,  // 6792  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000071a01,  // 6793  call _update_key  +1
    56'h6c000800071841,  // 6794  call _begin_mac  +1
    56'h58020000000040,  // 6795  c1 = count 1
    56'h78000c20026242,  // 6796  sha2_absorb c1, separators, 1  +2
    56'h50000000009480,  // 6797  loaded = load candidate_bytes0
    56'h00000000000000,  // 6798  nop
    56'h5e820000000802,  // 6799  c1 = count_from loaded, 32  +2
    56'h78000c4002f602,  // 6800  sha2_absorb_integer c1, whole_key  +2
    56'h50000000009480,  // 6801  loaded = load candidate_bytes0
    56'h00000000000000,  // 6802  nop
    56'h5e820000000802,  // 6803  c1 = count_from loaded, 32  +2
    56'h78000c40025a02,  // 6804  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000071a01,  // 6805  call _update_key  +1
    56'h098000000021c1,  // 6806  r0 = move #0  +1
    56'h5400000000bd87,  // 6807  whole_key = store r0  +7
    56'h00000000000001,  // 6808  nop  +1
    56'h6c001000012e01,  // 6809  call scrub  +1
    56'h70001800000001,  // 6810  return  +1
    // _derive_nonce, exposed: hash
    56'h098000000021c1,  // 6811  r0 = move #0  +1
    56'h5400000000c787,  // 6812  candidate = store r0  +7
    56'h00000000000001,  // 6813  nop  +1
    56'h5000000000c787,  // 6814  loaded = load candidate  +7
    56'h00000000000000,  // 6815  nop
    56'h0a800000000001,  // 6816  r0 = move loaded  +1
    56'h158000000021c1,  // 6817  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6818  f1 = test_zero r0  +2
    56'h44020820000300,  // 6819  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6820  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6821  report f1, 15
    56'h6c001000071d01,  // 6822  call _update_value  +1
    56'h50000000009480,  // 6823  loaded = load candidate_bytes0
    56'h00000000000000,  // 6824  nop
    56'h5e840000000802,  // 6825  c2 = count_from loaded, 32  +2
    56'h780014c0031e02,  // 6826  candidate = sha2_finish_integer c2  +2
    56'h50000000009480,  // 6827  loaded = load candidate_bytes0
    56'h00000000000000,  // 6828  nop
    56'h0a800000000000,  // 6829  r0 = move loaded
    56'h50000000013800,  // 6830  loaded = load n_top_bit
    56'h10000000000001,  // 6831  r0 = add r0, r0  +1
    56'h10000000000001,  // 6832  r0 = add r0, r0  +1
    56'h10000000000001,  // 6833  r0 = add r0, r0  +1
    56'h16800000000001,  // 6834  r0 = subtract r0, loaded  +1
    56'h15800000002340,  // 6835  r0 = subtract r0, #1
    56'h5000000000c787,  // 6836  loaded = load candidate  +7
    56'h00000000000000,  // 6837  nop
    56'h0a860000000001,  // 6838  r3 = move loaded  +1
    56'h6c000800068c01,  // 6839  call shifted_right  +1
    56'h5400008000c987,  // 6840  derived_nonce = store r4  +7
    56'h00000000000001,  // 6841  nop  +1
    56'h50000000009480,  // 6842  loaded = load candidate_bytes0
    56'h00000000000000,  // 6843  nop
    56'h0a820000000000,  // 6844  r1 = move loaded
    56'h50000000013800,  // 6845  loaded = load n_top_bit
    56'h10020820000001,  // 6846  r1 = add r1, r1  +1
    56'h10020820000001   // 6847  r1 = add r1, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions106)) u_instructions106 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[106])
  );

  localparam logic [3583:0] Instructions107 = {
    56'h10020820000001,  // 6848  r1 = add r1, r1  +1
    56'h16820800000001,  // 6849  r1 = subtract r1, loaded  +1
    56'h15800800002340,  // 6850  r0 = subtract r1, #1
    56'h5000000000c787,  // 6851  loaded = load candidate  +7
    56'h00000000000000,  // 6852  nop
    56'h0a860000000001,  // 6853  r3 = move loaded  +1
    56'h6c000800068c01,  // 6854  call shifted_right  +1
    56'h08000080000000,  // 6855  r0 = move r4
    56'h5000000000c987,  // 6856  loaded = load derived_nonce  +7
    56'h00000000000000,  // 6857  nop
    56'h16800000000001,  // 6858  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6859  f1 = test_zero r0  +2
    56'h44020820000300,  // 6860  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6861  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6862  report f1, 15
    56'h58040000000800,  // 6863  c2 = count 32
    56'h78001320032602,  // 6864  derived_nonce = split c2  +2
    56'h58040000001000,  // 6865  c2 = count 64
    56'h78001400000002,  // 6866  sha2_begin c2  +2
    56'h780004a0000002,  // 6867  sha2_finish  +2
    56'h6c001000012e01,  // 6868  call scrub  +1
    56'h70001800000001,  // 6869  return  +1
    // multiple_of_n
    56'h50000000012002,  // 6870  loaded = load n  +2
    56'h098000000021c0,  // 6871  r0 = move #0
    56'h0a820000000000,  // 6872  r1 = move loaded
    56'h500000000120c2,  // 6873  loaded = load n, 3  +2
    56'h09840000002800,  // 6874  r2 = move constant[160]
    56'h0a860000000000,  // 6875  r3 = move loaded
    56'h50000000012181,  // 6876  loaded = load n, 6  +1
    56'h00000000000000,  // 6877  nop
    56'h0a880000000000,  // 6878  r4 = move loaded
    56'h500000000042c2,  // 6879  loaded = load factor  +2
    56'h00000000000000,  // 6880  nop
    56'h0a8a0000000000,  // 6881  r5 = move loaded
    56'h50000000004381,  // 6882  loaded = load factor, 3  +1
    56'h00000000000000,  // 6883  nop
    56'h0a8c0000000001,  // 6884  r6 = move loaded  +1
    56'h2c001040000000,  // 6885  set_modulus r2, r2
    56'h240208a0000000,  // 6886  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 6887  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 6888  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 6889  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 6890  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 6891  r1 = add_modular r0, r1  +1
    56'h54000020004406,  // 6892  blinded = store r1  +6
    56'h00000000000001,  // 6893  nop  +1
    56'h500000000044c3,  // 6894  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 6895  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 6896  r4 = move loaded  +1
    56'h18002000000001,  // 6897  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 6898  r0 = add_modular r0, r2  +1
    56'h540000000044c6,  // 6899  blinded = store r0, 3  +6
    56'h00000000000001,  // 6900  nop  +1
    56'h50000000004583,  // 6901  loaded = load blinded, 6  +3
    56'h00000000000000,  // 6902  nop
    56'h0a840000000001,  // 6903  r2 = move loaded  +1
    56'h18041060000001,  // 6904  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 6905  r1 = add_modular r2, r1  +1
    56'h54000020004585,  // 6906  blinded = store r1, 6  +5
    56'h00000000000001,  // 6907  nop  +1
    56'h50000000004642,  // 6908  loaded = load blinded, 9  +2
    56'h00000000000000,  // 6909  nop
    56'h0a820000000001,  // 6910  r1 = move loaded  +1
    56'h18000800000001   // 6911  r0 = add_modular r1, r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions107)) u_instructions107 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[107])
  );

  localparam logic [3583:0] Instructions108 = {
    56'h54000000004643,  // 6912  blinded = store r0, 9  +3
    56'h00000000000001,  // 6913  nop  +1
    56'h50000000004700,  // 6914  loaded = load blinded, 12
    56'h00000000000000,  // 6915  nop
    56'h70000800000001,  // 6916  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000002c40,  // 6917  loaded = load operand6
    56'h00000000000000,  // 6918  nop
    56'h5e840000001002,  // 6919  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 6920  sha2_begin c2  +2
    56'h6c000800071841,  // 6921  call _begin_mac  +1
    56'h58040000000040,  // 6922  c2 = count 1
    56'h78001420026202,  // 6923  sha2_absorb c2, separators  +2
    56'h6c002000071a01,  // 6924  call _update_key  +1
    56'h6c001000012e01,  // 6925  call scrub  +1
    56'h70001800000001,  // 6926  return  +1
    // _begin_challenge
    56'h6c00080001a6c1,  // 6927  call begin_hash  +1
    56'h58020000000800,  // 6928  c1 = count 32
    56'h78000c2000b202,  // 6929  sha2_absorb c1, result0  +2
    56'h58020000000800,  // 6930  c1 = count 32
    56'h78000c2003b002,  // 6931  sha2_absorb c1, own_public  +2
    56'h70001000000001,  // 6932  return  +1
    // _ladder
    56'h340c0020000000,  // 6933  f6 = test_negative r1
    56'h18041040000000,  // 6934  r2 = add_modular r2, r2
    56'h280c1860000000,  // 6935  r6 = square r3
    56'h440c30c00000c0,  // 6936  f6 = logic f6, f6, 3
    56'h099000000021c0,  // 6937  r8 = move #0
    56'h280c104000000a,  // 6938  r6 = square r2  +10
    56'h180e30c0000001,  // 6939  r7 = add_modular r6, r6  +1
    56'h180638c0000000,  // 6940  r3 = add_modular r7, r6
    56'h240618c0000000,  // 6941  r3 = multiply_short r3, r6
    56'h18061880000000,  // 6942  r3 = add_modular r3, r4
    56'h280830c0000000,  // 6943  r4 = square r6
    56'h280c1860000000,  // 6944  r6 = square r3
    56'h180e186000000c,  // 6945  r7 = add_modular r3, r3  +12
    56'h1c0c3060000001,  // 6946  r6 = subtract_modular r6, r3  +1
    56'h1c0c3060000001,  // 6947  r6 = subtract_modular r6, r3  +1
    56'h1c063060000001,  // 6948  r3 = subtract_modular r6, r3  +1
    56'h240c3860000000,  // 6949  r6 = multiply_short r7, r3
    56'h280e186000000c,  // 6950  r7 = square r3  +12
    56'h180c3080000001,  // 6951  r6 = add_modular r6, r4  +1
    56'h6800000c06d581,  // 6952  skip to 6998 unless f6  +1
    56'h440c00000003c0,  // 6953  f6 = logic 15
    56'h5c040020003fc0,  // 6954  c2 = count_from r1, 255
    56'h08020100000000,  // 6955  r1 = move r8
    56'h08120060000000,  // 6956  r9 = move r3
    56'h08140080000000,  // 6957  r10 = move r4
    56'h081600c0000000,  // 6958  r11 = move r6
    56'h081800e0000000,  // 6959  r12 = move r7
    56'h081a0040000001,  // 6960  r13 = move r2  +1
    56'h400e1000120042,  // 6961  f7 = test_bit c2, bits0, 1  +2
    56'h441038c0000180,  // 6962  f8 = logic f7, f6, 6
    56'h089c5170000000,  // 6963  r14 = move f8 ? r11 : r10
    56'h08a05950000000,  // 6964  r16 = move f8 ? r10 : r11
    56'h089c0930000000,  // 6965  r14 = move f8 ? r9 : r1
    56'h24227200000000,  // 6966  r17 = multiply_short r14, r16
    56'h089e4830000000,  // 6967  r15 = move f8 ? r1 : r9
    56'h241c7180000000,  // 6968  r14 = multiply_short r14, r12
    56'h241c7980000000,  // 6969  r14 = multiply_short r15, r12
    56'h1c1e71e0000000,  // 6970  r15 = subtract_modular r14, r15
    56'h28208200000000,  // 6971  r16 = square r16
    56'h440c3800000307,  // 6972  f6 = logic f7, 12  +7
    56'h241c6a00000001,  // 6973  r14 = multiply_short r13, r16  +1
    56'h1c287220000001,  // 6974  r20 = subtract_modular r14, r17  +1
    56'h1c287220000000   // 6975  r20 = subtract_modular r14, r17
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions108)) u_instructions108 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[108])
  );

  localparam logic [3583:0] Instructions109 = {
    56'h241c8280000000,  // 6976  r14 = multiply_short r16, r20
    56'h241e7280000000,  // 6977  r15 = multiply_short r14, r20
    56'h241ea220000000,  // 6978  r15 = multiply_short r20, r17
    56'h181ca1c0000001,  // 6979  r14 = add_modular r20, r14  +1
    56'h1c287200000001,  // 6980  r20 = subtract_modular r14, r16  +1
    56'h24028220000004,  // 6981  r1 = multiply_short r16, r17  +4
    56'h241a71e0000002,  // 6982  r13 = multiply_short r14, r15  +2
    56'h181c79c0000000,  // 6983  r14 = add_modular r15, r14
    56'h181e79c0000000,  // 6984  r15 = add_modular r15, r14
    56'h241ca1c0000000,  // 6985  r14 = multiply_short r20, r14
    56'h24147a00000000,  // 6986  r10 = multiply_short r15, r16
    56'h281871c0000001,  // 6987  r12 = square r14  +1
    56'h181209c000000a,  // 6988  r9 = add_modular r1, r14  +10
    56'h18167140000000,  // 6989  r11 = add_modular r14, r10
    56'h6000102006cc41,  // 6990  loop c2 to 6961  +1
    56'h440c30c00000c0,  // 6991  f6 = logic f6, f6, 3
    56'h0890092c000000,  // 6992  r8 = move f6 ? r9 : r1
    56'h0886482c000000,  // 6993  r3 = move f6 ? r1 : r9
    56'h0888516c000000,  // 6994  r4 = move f6 ? r11 : r10
    56'h088c594c000000,  // 6995  r6 = move f6 ? r10 : r11
    56'h080e0180000000,  // 6996  r7 = move r12
    56'h080401a0000001,  // 6997  r2 = move r13  +1
    56'h080c0100000000,  // 6998  r6 = move r8
    56'h080e0060000000,  // 6999  r7 = move r3
    56'h08100040000001,  // 7000  r8 = move r2  +1
    56'h70001000000001,  // 7001  return  +1
    // store_point
    56'h8c060040000006,  // 7002  r3 = multiply_folded r0, r2  +6
    56'h08060060000001,  // 7003  r3 = move r3  +1
    56'h54000060002c87,  // 7004  result0 = store r3  +7
    56'h00000000000001,  // 7005  nop  +1
    56'h8c000040000006,  // 7006  r0 = multiply_folded r0, r2  +6
    56'h08000000000000,  // 7007  r0 = move r0
    56'h50000000002c87,  // 7008  loaded = load result0  +7
    56'h00000000000000,  // 7009  nop
    56'h16800000000001,  // 7010  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7011  f2 = test_zero r0  +2
    56'h44041040000300,  // 7012  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7013  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7014  report f2, 15
    56'h8c000840000006,  // 7015  r0 = multiply_folded r1, r2  +6
    56'h08000000000001,  // 7016  r0 = move r0  +1
    56'h54000000002e87,  // 7017  result1 = store r0  +7
    56'h00000000000001,  // 7018  nop  +1
    56'h8c000840000006,  // 7019  r0 = multiply_folded r1, r2  +6
    56'h08000000000000,  // 7020  r0 = move r0
    56'h50000000002e87,  // 7021  loaded = load result1  +7
    56'h00000000000000,  // 7022  nop
    56'h16800000000001,  // 7023  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7024  f2 = test_zero r0  +2
    56'h44041040000300,  // 7025  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7026  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7027  report f2, 15
    56'h6c001000054901,  // 7028  call _modulo_p  +1
    56'h08000220000000,  // 7029  r0 = move r17
    56'h50000000010007,  // 7030  loaded = load p  +7
    56'h00000000000000,  // 7031  nop
    56'h0a820000000000,  // 7032  r1 = move loaded
    56'h50000000002c87,  // 7033  loaded = load result0  +7
    56'h00000000000000,  // 7034  nop
    56'h0a840000000000,  // 7035  r2 = move loaded
    56'h50000000002e87,  // 7036  loaded = load result1  +7
    56'h8c081000000000,  // 7037  r4 = multiply_folded r2, r0
    56'h0a840000000000,  // 7038  r2 = move loaded
    56'h14061020000000   // 7039  r3 = subtract r2, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions109)) u_instructions109 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[109])
  );

  localparam logic [3583:0] Instructions110 = {
    56'h8c0a1000000000,  // 7040  r5 = multiply_folded r2, r0
    56'h50000000014007,  // 7041  loaded = load a  +7
    56'h900c2080000000,  // 7042  r6 = square_folded r4
    56'h0a8c0000000000,  // 7043  r6 = move loaded
    56'h900e28a0000000,  // 7044  r7 = square_folded r5
    56'h8c103000000000,  // 7045  r8 = multiply_folded r6, r0
    56'h50000000014807,  // 7046  loaded = load b  +7
    56'h180c3100000000,  // 7047  r6 = add_modular r6, r8
    56'h0a880000000000,  // 7048  r4 = move loaded
    56'h8c003080000000,  // 7049  r0 = multiply_folded r6, r4
    56'h8c022000000000,  // 7050  r1 = multiply_folded r4, r0
    56'h34060060000000,  // 7051  f3 = test_negative r3
    56'h14001020000000,  // 7052  r0 = subtract r2, r1
    56'h380400a0000000,  // 7053  f2 = test_zero r5
    56'h34080000000001,  // 7054  f4 = test_negative r0  +1
    56'h440410400000c0,  // 7055  f2 = logic f2, f2, 3
    56'h18000020000001,  // 7056  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 7057  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 7058  f5 = test_zero r0  +2
    56'h44062860000200,  // 7059  f3 = logic f5, f3, 8
    56'h44061880000200,  // 7060  f3 = logic f3, f4, 8
    56'h44041840000200,  // 7061  f2 = logic f3, f2, 8
    56'h44041040000300,  // 7062  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7063  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7064  report f2, 15
    56'h70002000000001,  // 7065  return  +1
    // store_point
    56'h2406004000000d,  // 7066  r3 = multiply_short r0, r2  +13
    56'h2586180000234d,  // 7067  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 7068  r3 = move r3  +1
    56'h54000060002c87,  // 7069  result0 = store r3  +7
    56'h00000000000001,  // 7070  nop  +1
    56'h24000040000000,  // 7071  r0 = multiply_short r0, r2
    56'h50000000002c87,  // 7072  loaded = load result0  +7
    56'h00000000000004,  // 7073  nop  +4
    56'h2580000000234d,  // 7074  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 7075  r0 = move r0  +1
    56'h16800000000001,  // 7076  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7077  f2 = test_zero r0  +2
    56'h44041040000300,  // 7078  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7079  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7080  report f2, 15
    56'h2400084000000d,  // 7081  r0 = multiply_short r1, r2  +13
    56'h2580000000234d,  // 7082  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 7083  r0 = move r0  +1
    56'h54000000002e87,  // 7084  result1 = store r0  +7
    56'h00000000000001,  // 7085  nop  +1
    56'h24000840000000,  // 7086  r0 = multiply_short r1, r2
    56'h50000000002e87,  // 7087  loaded = load result1  +7
    56'h00000000000004,  // 7088  nop  +4
    56'h2580000000234d,  // 7089  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 7090  r0 = move r0  +1
    56'h16800000000001,  // 7091  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 7092  f2 = test_zero r0  +2
    56'h44041040000300,  // 7093  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7094  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7095  report f2, 15
    56'h6c001000059201,  // 7096  call _modulo_p  +1
    56'h080000a0000000,  // 7097  r0 = move r5
    56'h50000000010007,  // 7098  loaded = load p  +7
    56'h00000000000000,  // 7099  nop
    56'h0a820000000000,  // 7100  r1 = move loaded
    56'h50000000002c87,  // 7101  loaded = load result0  +7
    56'h00000000000000,  // 7102  nop
    56'h0a840000000000   // 7103  r2 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions110)) u_instructions110 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[110])
  );

  localparam logic [3583:0] Instructions111 = {
    56'h50000000002e87,  // 7104  loaded = load result1  +7
    56'h24061000000000,  // 7105  r3 = multiply_short r2, r0
    56'h0a840000000000,  // 7106  r2 = move loaded
    56'h14061020000000,  // 7107  r3 = subtract r2, r1
    56'h24081000000000,  // 7108  r4 = multiply_short r2, r0
    56'h50000000014007,  // 7109  loaded = load a  +7
    56'h34080060000000,  // 7110  f4 = test_negative r3
    56'h0a880000000000,  // 7111  r4 = move loaded
    56'h28001860000000,  // 7112  r0 = square r3
    56'h24022000000000,  // 7113  r1 = multiply_short r4, r0
    56'h50000000014807,  // 7114  loaded = load b  +7
    56'h14021020000000,  // 7115  r1 = subtract r2, r1
    56'h0a840000000000,  // 7116  r2 = move loaded
    56'h28002080000000,  // 7117  r0 = square r4
    56'h24021000000000,  // 7118  r1 = multiply_short r2, r0
    56'h34040020000000,  // 7119  f2 = test_negative r1
    56'h18000020000000,  // 7120  r0 = add_modular r0, r1
    56'h38060080000001,  // 7121  f3 = test_zero r4  +1
    56'h24040060000000,  // 7122  r2 = multiply_short r0, r3
    56'h440618600000cc,  // 7123  f3 = logic f3, f3, 3  +12
    56'h18021020000001,  // 7124  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 7125  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 7126  f5 = test_zero r0  +2
    56'h44082880000200,  // 7127  f4 = logic f5, f4, 8
    56'h44042040000200,  // 7128  f2 = logic f4, f2, 8
    56'h44041060000200,  // 7129  f2 = logic f2, f3, 8
    56'h44041040000300,  // 7130  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 7131  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 7132  report f2, 15
    56'h70002000000001,  // 7133  return  +1
    // _respond
    56'h6c002000062c41,  // 7134  call modulo_n  +1
    56'h08000240000000,  // 7135  r0 = move r18
    56'h08120260000000,  // 7136  r9 = move r19
    56'h08180000000000,  // 7137  r12 = move r0
    56'h08060120000001,  // 7138  r3 = move r9  +1
    56'h6c002000062fc1,  // 7139  call cut_digest  +1
    56'h08040040000000,  // 7140  r2 = move r2
    56'h0b060000000000,  // 7141  r3 = move random
    56'h09860000004980,  // 7142  r3 = move constant[294]
    56'h24061800000000,  // 7143  r3 = multiply_short r3, r0
    56'h5000000000bb87,  // 7144  loaded = load nonce_x  +7
    56'h24081800000000,  // 7145  r4 = multiply_short r3, r0
    56'h0a860000000001,  // 7146  r3 = move loaded  +1
    56'h240a1800000001,  // 7147  r5 = multiply_short r3, r0  +1
    56'h38040060000002,  // 7148  f2 = test_zero r3  +2
    56'h08861804000000,  // 7149  r3 = move f2 ? r0 : r3
    56'h098200000021c0,  // 7150  r1 = move #0
    56'h24041820000001,  // 7151  r2 = multiply_short r3, r1  +1
    56'h24061840000000,  // 7152  r3 = multiply_short r3, r2
    56'h500000000088c6,  // 7153  loaded = load blinded_key  +6
    56'h098c0000004980,  // 7154  r6 = move constant[294]
    56'h0a8e0000000001,  // 7155  r7 = move loaded  +1
    56'h240c1840000002,  // 7156  r6 = multiply_short r3, r2  +2
    56'h240c18a0000000,  // 7157  r6 = multiply_short r3, r5
    56'h50000000008a85,  // 7158  loaded = load blinded_key, 7  +5
    56'h240c3000000000,  // 7159  r6 = multiply_short r6, r0
    56'h0a860000000003,  // 7160  r3 = move loaded  +3
    56'h24143000000001,  // 7161  r10 = multiply_short r6, r0  +1
    56'h24103000000000,  // 7162  r8 = multiply_short r6, r0
    56'h50000000004406,  // 7163  loaded = load blinded  +6
    56'h00000000000000,  // 7164  nop
    56'h0a900000000002,  // 7165  r8 = move loaded  +2
    56'h240c4140000001,  // 7166  r6 = multiply_short r8, r10  +1
    56'h240e3900000000   // 7167  r7 = multiply_short r7, r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions111)) u_instructions111 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[111])
  );

  localparam logic [3583:0] Instructions112 = {
    56'h24044080000000,  // 7168  r2 = multiply_short r8, r4
    56'h500000000045c5,  // 7169  loaded = load blinded, 7  +5
    56'h00000000000000,  // 7170  nop
    56'h0a880000000000,  // 7171  r4 = move loaded
    56'h240650c0000003,  // 7172  r3 = multiply_short r10, r6  +3
    56'h180410e0000000,  // 7173  r2 = add_modular r2, r7
    56'h24061840000000,  // 7174  r3 = multiply_short r3, r2
    56'h180208c0000007,  // 7175  r1 = add_modular r1, r6  +7
    56'h24062060000004,  // 7176  r3 = multiply_short r4, r3  +4
    56'h18041060000000,  // 7177  r2 = add_modular r2, r3
    56'h5c040120003fc7,  // 7178  c2 = count_from r9, 255  +7
    56'h18020860000001,  // 7179  r1 = add_modular r1, r3  +1
    56'h30000020000000,  // 7180  divider = divide r0, r1
    56'h00000000000004,  // 7181  nop  +4
    56'h60001060070341,  // 7182  loop c2 to 7181  +1
    56'h00000000000000,  // 7183  nop
    56'h04000000000000,  // 7184  r0 = quotient divider
    56'h25802800002340,  // 7185  r0 = multiply_short r5, #1
    56'h2400100000000c,  // 7186  r0 = multiply_short r2, r0  +12
    56'h08000000000000,  // 7187  r0 = move r0
    56'h25800000002340,  // 7188  r0 = multiply_short r0, #1
    56'h54000000002c87,  // 7189  result0 = store r0  +7
    56'h00000000000004,  // 7190  nop  +4
    56'h08000000000001,  // 7191  r0 = move r0  +1
    56'h54000000002e87,  // 7192  result1 = store r0  +7
    56'h00000000000001,  // 7193  nop  +1
    56'h70001000000001,  // 7194  return  +1
    // _ladder
    56'h34080000000000,  // 7195  f4 = test_negative r0
    56'h180a28a0000000,  // 7196  r5 = add_modular r5, r5
    56'h900c0820000000,  // 7197  r6 = square_folded r1
    56'h440820800000c0,  // 7198  f4 = logic f4, f4, 3
    56'h099000000021c0,  // 7199  r8 = move #0
    56'h900c28a0000003,  // 7200  r6 = square_folded r5  +3
    56'h180e30c0000001,  // 7201  r7 = add_modular r6, r6  +1
    56'h180238c0000000,  // 7202  r1 = add_modular r7, r6
    56'h8c0208c0000000,  // 7203  r1 = multiply_folded r1, r6
    56'h18020880000000,  // 7204  r1 = add_modular r1, r4
    56'h900830c0000000,  // 7205  r4 = square_folded r6
    56'h900c0820000000,  // 7206  r6 = square_folded r1
    56'h180e0820000005,  // 7207  r7 = add_modular r1, r1  +5
    56'h1c0c3020000001,  // 7208  r6 = subtract_modular r6, r1  +1
    56'h1c0c3020000001,  // 7209  r6 = subtract_modular r6, r1  +1
    56'h1c023020000001,  // 7210  r1 = subtract_modular r6, r1  +1
    56'h8c0c3820000000,  // 7211  r6 = multiply_folded r7, r1
    56'h900e0820000005,  // 7212  r7 = square_folded r1  +5
    56'h180c3080000001,  // 7213  r6 = add_modular r6, r4  +1
    56'h68000008071741,  // 7214  skip to 7261 unless f4  +1
    56'h440800000003c0,  // 7215  f4 = logic 15
    56'h5c020000003fc0,  // 7216  c1 = count_from r0, 255
    56'h08000100000000,  // 7217  r0 = move r8
    56'h08120020000000,  // 7218  r9 = move r1
    56'h08140080000000,  // 7219  r10 = move r4
    56'h081600c0000000,  // 7220  r11 = move r6
    56'h081800e0000000,  // 7221  r12 = move r7
    56'h081a00a0000001,  // 7222  r13 = move r5  +1
    56'h400a0800120042,  // 7223  f5 = test_bit c1, bits0, 1  +2
    56'h440c2880000180,  // 7224  f6 = logic f5, f4, 6
    56'h08a8594c000000,  // 7225  r20 = move f6 ? r10 : r11
    56'h089e480c000000,  // 7226  r15 = move f6 ? r0 : r9
    56'h089c516c000000,  // 7227  r14 = move f6 ? r11 : r10
    56'h8c2a7980000000,  // 7228  r21 = multiply_folded r15, r12
    56'h8c2c7280000000,  // 7229  r22 = multiply_folded r14, r20
    56'h089c012c000000,  // 7230  r14 = move f6 ? r9 : r0
    56'h44082800000300   // 7231  f4 = logic f5, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions112)) u_instructions112 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[112])
  );

  localparam logic [3583:0] Instructions113 = {
    56'h8c1c7180000000,  // 7232  r14 = multiply_folded r14, r12
    56'h9028a280000001,  // 7233  r20 = square_folded r20  +1
    56'h1c1e71e0000000,  // 7234  r15 = subtract_modular r14, r15
    56'h1c2eaac0000000,  // 7235  r23 = subtract_modular r21, r22
    56'h8c1c6a80000000,  // 7236  r14 = multiply_folded r13, r20
    56'h8c2ebac0000000,  // 7237  r23 = multiply_folded r23, r22
    56'h1c1c72c0000000,  // 7238  r14 = subtract_modular r14, r22
    56'h1830baa0000000,  // 7239  r24 = add_modular r23, r21
    56'h8c2aa1c0000000,  // 7240  r21 = multiply_folded r20, r14
    56'h8c2caae0000001,  // 7241  r22 = multiply_folded r21, r23  +1
    56'h1c30c280000000,  // 7242  r24 = subtract_modular r24, r20
    56'h8c00a2c0000002,  // 7243  r0 = multiply_folded r20, r22  +2
    56'h182abaa0000000,  // 7244  r21 = add_modular r23, r21
    56'h1828b2a0000000,  // 7245  r20 = add_modular r22, r21
    56'h8c14aa80000000,  // 7246  r10 = multiply_folded r21, r20
    56'h8c1cc280000000,  // 7247  r14 = multiply_folded r24, r20
    56'h18120280000001,  // 7248  r9 = add_modular r0, r20  +1
    56'h9018a280000000,  // 7249  r12 = square_folded r20
    56'h8c1a71e0000002,  // 7250  r13 = multiply_folded r14, r15  +2
    56'h18167140000000,  // 7251  r11 = add_modular r14, r10
    56'h60000820070dc1,  // 7252  loop c1 to 7223  +1
    56'h00000000000000,  // 7253  nop
    56'h440820800000c0,  // 7254  f4 = logic f4, f4, 3
    56'h08900128000000,  // 7255  r8 = move f4 ? r9 : r0
    56'h08824808000000,  // 7256  r1 = move f4 ? r0 : r9
    56'h08885168000000,  // 7257  r4 = move f4 ? r11 : r10
    56'h088c5948000000,  // 7258  r6 = move f4 ? r10 : r11
    56'h080e0180000000,  // 7259  r7 = move r12
    56'h080a01a0000001,  // 7260  r5 = move r13  +1
    56'h080c0100000000,  // 7261  r6 = move r8
    56'h080e0020000000,  // 7262  r7 = move r1
    56'h081000a0000001,  // 7263  r8 = move r5  +1
    56'h70001000000001,  // 7264  return  +1
    // _begin_mac
    56'h58040000001000,  // 7265  c2 = count 64
    56'h7800146002fe02,  // 7266  sha2_inner_key c2, mac_key  +2
    56'h50000000002c40,  // 7267  loaded = load operand6
    56'h00000000000000,  // 7268  nop
    56'h5e840000001002,  // 7269  c2 = count_from loaded, 64  +2
    56'h78001420030e02,  // 7270  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 7271  return  +1
    // _update_key
    56'h58040000001000,  // 7272  c2 = count 64
    56'h780014a0033602,  // 7273  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 7274  c2 = count 64
    56'h7800148002fe02,  // 7275  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 7276  loaded = load operand6
    56'h00000000000000,  // 7277  nop
    56'h5e840000001002,  // 7278  c2 = count_from loaded, 64  +2
    56'h78001420033602,  // 7279  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 7280  c2 = count 64
    56'h780014a002fe02,  // 7281  mac_key = sha2_finish c2  +2
    56'h6c001000071d01,  // 7282  call _update_value  +1
    56'h70002000000001,  // 7283  return  +1
    // _update_value
    56'h6c000800071841,  // 7284  call _begin_mac  +1
    56'h58040000001000,  // 7285  c2 = count 64
    56'h780014a0033602,  // 7286  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 7287  c2 = count 64
    56'h7800148002fe02,  // 7288  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 7289  loaded = load operand6
    56'h00000000000000,  // 7290  nop
    56'h5e840000001002,  // 7291  c2 = count_from loaded, 64  +2
    56'h78001420033602,  // 7292  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 7293  c2 = count 64
    56'h780014a0030e02,  // 7294  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 7295  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions113)) u_instructions113 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[113])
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
    258'hb8495f16056286fdb1329ceb8d09da6ac49ff1fae35616aeb8413b7c7aebe0,  // 162
    258'h57119fd0dd4e22d8868e1c58c45c44045bef839c55b1d0b1248c50a3bc959c5f,  // 163
    258'hd086329a7ed9ce5a30a2c0e8,  // 164
    258'hfffffffffffffffeb2106215,  // 165
    258'hffffffffffffffff,  // 166
    258'h17bce6b2c09318d2e7ae9f68,  // 167
    258'ha6f7cef5,  // 168
    258'h8000000000000000,  // 169
    258'h1db42,  // 170
    258'h80000000000000000000000000000000a6f7cef517bce6b2c09318d2e7ae9f68,  // 171
    258'h40000000000000000000000000000000537be77a8bde735960498c6973d74fb4,  // 172
    258'h2000000000000000000000000000000029bdf3bd45ef39acb024c634b9eba7da,  // 173
    258'ha2f79cd65812631a5cf5d3ed,  // 174
    258'h14def9de,  // 175
    258'h1000000000000000,  // 176
    258'h43194d3f6ce72d18516098d9cca08dbe6fd3d665fb0b5e450e0ee682e93af3,  // 177
    258'h3d37d7fde6e80e4f4c48b5b2990fb7e570f2f7dd7c9366cb539d3fc962a02445,  // 178
    258'h6d9997e635454dbcdbbb8d5f9d28d688b5187a8cae7bfafeddc13d01481ba515,  // 179
    258'h6f7cb652481bc34a2eec99fe591a6626d890b7ce7fd73934441a49f9166d80a2,  // 180
    258'h136a3996a509702353a6f879dd2cc5fd628e13f7e76e8ed0dcefe2488af98d88,  // 181
    258'h5526fbacf0811c57eb4941577941ea08b0fbef30b7b22a6ba03bb964ba3dcd85,  // 182
    258'h7e7f813ce1645d8c9a53bf9f81698a25eef8c38c61a2a781afda71b9c7c3f097,  // 183
    258'h7df5c9133617a154a9add1b9dd642d72ff1230a5b3ff670c4a6212959e202d6,  // 184
    258'h2def86a51da2bdc0f23148c1d9f7547c3f99b9378a51254499fab33714d58cf2,  // 185
    258'h472c881a09797e32ddd7c9687be864ddadd453440236ab8edffdd5f1e4cf73e5,  // 186
    258'h3eda1c132902657ac2267a072e130d3a01029fb38072066b992b436d0205ab2b,  // 187
    258'h255997e2e3c2704ad2258d0e4a43904695253703d42ea466a9983959ba3888f9,  // 188
    258'h1af51d2c5a9bd5597081bdaef9fbe134b33febc41501ae9e3df4e8ff829c4dce,  // 189
    258'h60ed495bdd5855df65fcdc14236804ac2c733b77f9dccddb0d41ae631e189548,  // 190
    258'h53e12b098682db40726257d37140335575d5e6cf031f4f83c4058035f6557341   // 191
  };
  karat_rom_page #(.Width(258), .Words(64), .AddressBits(6), .Contents(Constants2)) u_constants2 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[2])
  );

  localparam logic [16511:0] Constants3 = {
    258'h158118457f58d535742b5bbc3b8a7874f3f0646532be6dad13950a5178d63639,  // 192
    258'h4388c6543961a0796d0319afa8f1cf61768bf9e05fc40e7826e15271b81acb7a,  // 193
    258'hcc4a97179fcb81c1bd4485feb96cff9b6e0b372923012296185d60996700568,  // 194
    258'h267cb08da50e7c01e83c499c5a34444fff15a3a776fb40df266739f035c3f4a2,  // 195
    258'h262ea8641df13071a65cb26f16ec1da9f960bbd3103314468fa899a931b1684e,  // 196
    258'h1ed3e5d38c79877929e9139edfa841cda65bf0719a0b4a351b3271757037ce81,  // 197
    258'h3e668df1225c9b86e42f78778c8266777e140eca713ffaf5e54ae3fda282c846,  // 198
    258'h7a6ec0622c329d2538f0f5979fdc496152a6304d21c1971ce7e5252c77fb95d2,  // 199
    258'h6640dc98fdff826be3a59e001525d70373014d1afafef0da2204670459f2c2a3,  // 200
    258'h7de3aff5b6dbd28eefac0e3d4deef874b4a7b0075feebd8c2d13fd5a1f823523,  // 201
    258'h3f6e5d35e83f4f8d030770a418250fc2a3c02c6551f32493f1302d04b5f767b6,  // 202
    258'h2b581666cb39c9be3d022f6da19cc65ba4bc7ef139999be8665eaaa853615d1c,  // 203
    258'h4f690db656d793712bf67265f95ff48bd820480a0b2e9f538806550566b8a46,  // 204
    258'h7e77e1b9a9ce01239ae1d100b46abfcd2565e21624a6c2f0fd2d02ed433b8d17,  // 205
    258'h435474db10a1de6694197f6a3c72e832f780178139ed385b478995ecc09c0fd4,  // 206
    258'h40e82d790251d990498560bec2f62097b6caf8364b0dfa5bbb32f8fd5b690392,  // 207
    258'h89adaeae336854fe49c934f665f0f754d2cbe300f27fb28e32d795d81e79969,  // 208
    258'h26eca50fa3e0a55192f646fcb98156c5cde47a36f47baaa0f75a2180d1b8ab09,  // 209
    258'h51ac9710f7e15afce38884d592dad392d2877ea28e860a59c752191fc195bd49,  // 210
    258'h6133d5064a4a581c4707a5b6c5f0c8e746577d22a1f7f7a2caca8bfba5cacd5c,  // 211
    258'h49bfee40f9da30fd932cfc1b0a99280565376e7ff49dd62342f41b3adeee16fa,  // 212
    258'h3af2000647759c3079a32df3feb373a80a31c6323cc5c2b20f213cd9658d3b4b,  // 213
    258'h4b40d7a14fd2fd0799e631572b8bc6c45d9c6eefcdfd97a7e570c4d66341da6d,  // 214
    258'ha2a312db8bb57aee8e1b0677433bfc120ecb5816f08a275562d989c4a88d8a0,  // 215
    258'h27a6f256638625f74be2872dae332d746c41bf3cd973b3951347f4aeddf5db10,  // 216
    258'h3d59e7cda351dfa8c2bd6c8f083ceeb8abf725a0f6c67af68b63d524ea982489,  // 217
    258'h26aa1621877d5b4fc7a50bd8da158a9027f69dd8ac85c23fe157ad69a9e671f1,  // 218
    258'h4fd28595ba79aa8229c27f0a474e496a57d68298aef86f9a9fb4c73a7f63ba36,  // 219
    258'h3bf724bddabe734545ffa4668ca576c655a7c484966cbb7d695e42dd6458851c,  // 220
    258'h4cd09e3a974b3aee705c00979771616c87396d21c6e07b2529e8a3837a39ca36,  // 221
    258'h68f07a70fafeb2b9d5c6abb497ce5c93521bb698b402cb6ec571fd6302353c3e,  // 222
    258'h5c8746b6e7f00013b40e9cdf4dd5af8108962bd6883cd07917d907faeca382bb,  // 223
    258'h7756f0e987087ebc8a3683f53d5da6bb4213f2ba0c502cca4197b3bf12134b38,  // 224
    258'h66bc704d4245378382ad2b0742284f2426f8878f1df2ccedc7833143f19ef225,  // 225
    258'h11da71a6858c6e0b6e3759724c6f6041e8ace725f7283a69861d123e4c7dd7ac,  // 226
    258'h4e36faf898686d72ffd73d4a8f081b15a64ef53f0468f0c3cc164c622bcb899d,  // 227
    258'h7213c0685f1102b1cc7fd4754fc2cf8beeefe9aa30cfe6ba1dd41d5174360031,  // 228
    258'hcfb0960384a746594e177afd6f49b85e06f3e8df000d467d00538c0f52e5229,  // 229
    258'h40fc9a6f4d9a4e35e46b8fe46d92c6cd3bdc5c8427da70fc78990afb8d05bc59,  // 230
    258'h5d8761b0afbabb0c409cab5e4fa669b5b552f2e37810566cf036864eaea103b6,  // 231
    258'h581c0f2168d668c1becaf9749057885e1e3b70105c384ac37c87eda051d944c8,  // 232
    258'h4dd83f0526205c4e754466b47cbf83fcb6703480bacff013692bd1ca4ee9c5af,  // 233
    258'h152d5f48516b6ecaad442da462abb4b91609b906d77840bbdc6987c6cb1fb3cf,  // 234
    258'h36f97927d3e0dce5680fbe0755e2d6bdbda40b3a043bbd2a000ad0eb9f9bdd7d,  // 235
    258'h498657896d9ad086f070ce4d88ac4e2592bd216ec3f81c266c263159c791b157,  // 236
    258'h1589c0dac81b3fdab5ed745d80af947e85a869d943450b4caefa827408b2fa51,  // 237
    258'h72e5ca87ce3199d79f1ca5c9861dcbcebf8a286b8d29151e224782100450a995,  // 238
    258'h7e16707f7049fd5aacfe94d7947bc22ad39489189cc65aa2ed39b9e7beb2a904,  // 239
    258'h3a46a0162b92ccc4076844dfac6054b0c94ab9ff53faa177925a5e4e15fd5c2d,  // 240
    258'h143b6a255de6acd8e7caa92ed13e9718ecc5eaf3de38160253603ebc09d1c9bf,  // 241
    258'h3bdd5dd2d513df21c6f63e63b3388972e9baa30f83d793286c7259922e02d8f7,  // 242
    258'h73ff92bc311a8b55164d5e244b30068eeba4251054d00b0f5be4c66e2390a6df,  // 243
    258'h793e117dec043b44e194789cf0ce8a55b054b113169dedf54218afde5e7ea8f6,  // 244
    258'h844d3fe1ef0f1babc727b98a136a2bc9ae5222ec8e9145588ac0e4a984c944a,  // 245
    258'h4c59c3e651e2c4cab098a8c42d01af04a1dc6506361e7f32ca070addca441216,  // 246
    258'h4ff66bac196ad47357e58d9c0a9c068d9c3ab44e6578c489878e55800e3d8d68,  // 247
    258'h4ca84083f6db99a92b8a11af5cf3cdb0c69ec804b17a0a3048360e2ad349607a,  // 248
    258'h25a85ee35b66684d6fa0999b0e454484e471d02d3f705fc35c9df7880462302f,  // 249
    258'h72475fb60da9553f276b46cddd7e6acad463c16224e6e35b225783982b84c6a4,  // 250
    258'h133504ae36e920571696ea537db7be43ff309fedd3bc03979ceed85f44a1b8fe,  // 251
    258'h7e7e85e78cfadcc56d97f8ea09ed0bba8b66c4c107be3b2f2c3d1517567192ba,  // 252
    258'h69e6ff1a5a7ef1644bdde82dd91779bd5dd1b6295281ceaab61991904b94f282,  // 253
    258'h4591abad7ac7988cf495a89b3af80036c840e79aa1887bf45d3b3a12e77557e6,  // 254
    258'h22d6bbabcf21738df011e3c2b58108552d993f167c4172a4a0e2e19a7904bfd9   // 255
  };
  karat_rom_page #(.Width(258), .Words(64), .AddressBits(6), .Contents(Constants3)) u_constants3 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[3])
  );

  localparam logic [10061:0] Constants4 = {
    258'h703e0c0ebb3e23bdcad67d12968e451c51f183f3007ee52d0a4b901354a71d41,  // 256
    258'h17b490392dd0dd73774df39a6447514980f5566275a79db3cd690e59816db78f,  // 257
    258'h16c6911e19a6cc2b7879ad8ccff9f1421b7e07c8de3720ec5c23b2697bb5b7d5,  // 258
    258'h469ec735ff440bd344eac96dfc4c667a58ef95a7318e2694e62d78b5ae84ba15,  // 259
    258'h6ff794fe4712615a44725be7419e542b10f759883e138a9616156f5db258eb82,  // 260
    258'h2a89688810aac55104ec4f43b8581f0abfbbaacf6202e70dcbf054d476ad4900,  // 261
    258'h27bab3f594e89c133081965c747096245fa995a50ed9734b34ba15bfb32910c2,  // 262
    258'h1409986ccaeb53349e8f4aae15227d62b076c08bb0d455b9634db5aba264f644,  // 263
    258'h35e2eb7cdf48ff6d708979f848949dbda78e28e0bf8e6464031025df0415c8b4,  // 264
    258'h225bac8dc227d40e5f5088d9605c4306b7c9867d5132022da6015951084c85b2,  // 265
    258'h5eb4b9017dc80e6ccc9980e0cdb2016aefc1194cf5608c9c471543e06c41c8a0,  // 266
    258'h3ac2fe8336066400cdf2539593bccfe95ed87cb51384021f3041abb234246d62,  // 267
    258'h4e920bbb2f050a1fca3d02bcfd315a81fc08d13d2579ed298123db5dc1ca5f37,  // 268
    258'h3793e3da93b7d4851ab2f34c11f79a80756670970b69cf702617d334fd9ffcd9,  // 269
    258'hc0e23652fdb3124a85331e2f431ed874e220a69f41be94cbe6d1567926de6c,  // 270
    258'h5d45248712e21777a457bf99ab4064a5d5d0fc227002961bef41eefd8ee4c930,  // 271
    258'h78fdbbf9dae14103bcefe389ae7368d9878d77e9e6d094bbe7a9d9ebb297751d,  // 272
    258'h7c5c6244317c158d79d8052f1c90ea2db859168c34cd650eb0d5087c702536de,  // 273
    258'h6249390d9016e7c9eb18abc7005c94154e5df90d02457b002d4ae25cedab81e5,  // 274
    258'hffffffffffffffffffffffffffffffec6ef5bf4737dcf70d6ec31748d98951d,  // 275
    258'h399411b7c309a3dceec73d217f5be65d00e1ba768859347a40611e3449c0f01,  // 276
    258'he530b773599cec78065dc6c04ec5b65278324e6aef7f3ec2a9e49687b83a2db,  // 277
    258'h2,  // 278
    258'hffffffff00000001000000000000000000000000ffffffffffffffffffffffff,  // 279
    258'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f,  // 280
    258'h10000,  // 281
    258'h100000000,  // 282
    258'h10000000000000000,  // 283
    258'h100000000000000000000000000000000,  // 284
    258'h5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b,  // 285
    258'hffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551,  // 286
    258'h4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5,  // 287
    258'h7,  // 288
    258'hfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141,  // 289
    258'h483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8,  // 290
    258'h30,  // 291
    258'h40,  // 292
    258'h101010101010101010101010101010101010101010101010101010101010101,  // 293
    258'h100000000000000000000000000000000000000000000000000000000   // 294
  };
  karat_rom_page #(.Width(258), .Words(39), .AddressBits(6), .Contents(Constants4)) u_constants4 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[4])
  );
endmodule
