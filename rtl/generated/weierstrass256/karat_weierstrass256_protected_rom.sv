// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected weierstrass256 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass256_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 12 bits count
    input  logic [9:0] constant_address_i,  // only its low 5 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [257:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[64];
  assign instruction_o = instruction_pages[address_i[11:6]];
  assign instruction_pages[50] = '0;
  assign instruction_pages[51] = '0;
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

  wire [257:0] constant_pages[1];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000009b01,  //    0  jump zeroize  +1
    56'h64000000009a41,  //    1  jump abort  +1
    56'h64000000009e41,  //    2  jump erase  +1
    56'h640000000004c1,  //    3  jump point_mul  +1
    56'h64000000000541,  //    4  jump ecdsa_sign  +1
    56'h64000000000601,  //    5  jump ecdsa_sign_with_nonce  +1
    56'h640000000015c1,  //    6  jump ecdsa_verify  +1
    56'h64000000001901,  //    7  jump hash  +1
    56'h64000000002741,  //    8  jump ecdsa_sign_deterministic  +1
    56'h64000000002801,  //    9  jump ecdsa_sign_message  +1
    56'h640000000028c1,  //   10  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000003881,  //   11  jump ecdsa_sign_message_deterministic  +1
    56'h64000000003941,  //   12  jump ecdsa_verify_message  +1
    56'h64000000003c81,  //   13  jump curve_identify  +1
    56'h64000000009741,  //   14  jump entropy_test  +1
    56'h64000000009841,  //   15  jump ecdh_public  +1
    56'h640000000098c1,  //   16  jump ecdsa_public  +1
    56'h64000000009941,  //   17  jump ecdh_generate  +1
    56'h640000000099c1,  //   18  jump ecdsa_generate  +1
    // point_mul
    56'h6c000800009f81,  //   19  call point_mul  +1
    56'h7c000000000000,  //   20  halt
    // ecdsa_sign
    56'h6c00000000bdc1,  //   21  call given_digest  +1
    56'h6c00000000c541,  //   22  call sign  +1
    56'h7c000000000000,  //   23  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //   24  c1 = count 20
    56'h78000a2000002c,  //   25  random = seed c1  +44
    56'h6c00180000c781,  //   26  call scrub  +1
    56'h6c00000000d7c1,  //   27  call _split_nonce  +1
    56'h6c00100000d8c1,  //   28  call selected_is_scalar  +1
    56'h44020800000300,  //   29  f1 = logic f1, 12
    56'h440208200000c0,  //   30  f1 = logic f1, f1, 3
    56'h68000002000941,  //   31  skip to 37 unless f1  +1
    56'h09800000000000,  //   32  r0 = move #0
    56'h09820000000000,  //   33  r1 = move #0
    56'h54000000000007,  //   34  nonce = store r0  +7
    56'h54000020000207,  //   35  nonce_share = store r1  +7
    56'h00000000000001,  //   36  nop  +1
    56'h68000002000a01,  //   37  skip to 40 unless f1  +1
    56'h740000000001c0,  //   38  report 7
    56'h7c000000000000,  //   39  halt
    56'h58020000000500,  //   40  c1 = count 20
    56'h78000a00008b02,  //   41  factor = entropy c1  +2
    56'h6c00000000ddc1,  //   42  call multiple_of_n  +1
    56'h50000000002407,  //   43  loaded = load blinded  +7
    56'h00000000000000,  //   44  nop
    56'h0a800000000001,  //   45  r0 = move loaded  +1
    56'h54000000002747,  //   46  witness = store r0  +7
    56'h50000000002604,  //   47  loaded = load blinded, 8  +4
    56'h00000000000000,  //   48  nop
    56'h0a800000000001,  //   49  r0 = move loaded  +1
    56'h54000000002944,  //   50  witness = store r0, 8  +4
    56'h00000000000001,  //   51  nop  +1
    56'h6c00000000ddc1,  //   52  call multiple_of_n  +1
    56'h50000000002407,  //   53  loaded = load blinded  +7
    56'h00000000000000,  //   54  nop
    56'h0a800000000000,  //   55  r0 = move loaded
    56'h50000000002747,  //   56  loaded = load witness  +7
    56'h00000000000000,  //   57  nop
    56'h16800000000001,  //   58  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   59  f1 = test_zero r0  +2
    56'h44020820000300,  //   60  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   61  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   62  report f1, 15
    56'h50000000002604   //   63  loaded = load blinded, 8  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h00000000000000,  //   64  nop
    56'h0a800000000000,  //   65  r0 = move loaded
    56'h50000000002944,  //   66  loaded = load witness, 8  +4
    56'h00000000000000,  //   67  nop
    56'h16800000000001,  //   68  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   69  f1 = test_zero r0  +2
    56'h44020820000300,  //   70  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   71  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   72  report f1, 15
    56'h6c00180000c781,  //   73  call scrub  +1
    56'h58020000000d00,  //   74  c1 = count 52
    56'h78000b40009002,  //   75  blinded = add_shares c1  +2
    56'h09800000000000,  //   76  r0 = move #0
    56'h09820000000000,  //   77  r1 = move #0
    56'h54000000000007,  //   78  nonce = store r0  +7
    56'h54000020000207,  //   79  nonce_share = store r1  +7
    56'h00000000000001,  //   80  nop  +1
    56'h6c00000000bdc1,  //   81  call given_digest  +1
    56'h6c00080000e981,  //   82  call _sign  +1
    56'h44020800000300,  //   83  f1 = logic f1, 12
    56'h440208200000c0,  //   84  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   85  report f1, 7
    56'h7c000000000000,  //   86  halt
    // ecdsa_verify
    56'h740000000001c0,  //   87  report 7
    56'h6c00000000bdc1,  //   88  call given_digest  +1
    56'h6c00000000fcc1,  //   89  call _decide  +1
    56'h44021000000300,  //   90  f1 = logic f2, 12
    56'h6c00000000fcc1,  //   91  call _decide  +1
    56'h44041000000300,  //   92  f2 = logic f2, 12
    56'h44040840000180,  //   93  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   94  f2 = logic f2, f2, 3
    56'h44041040000300,  //   95  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   96  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   97  report f2, 15
    56'h74000022000040,  //   98  report f1, 1
    56'h7c000000000000,  //   99  halt
    // hash
    56'h6c000000013941,  //  100  call absorb_message  +1
    56'h09800000000000,  //  101  r0 = move #0
    56'h09820000000000,  //  102  r1 = move #0
    56'h54000000002fc7,  //  103  whole_digest = store r0  +7
    56'h00000000000000,  //  104  nop
    56'h540000200031c7,  //  105  whole_digest = store r1, 8  +7
    56'h00000000000001,  //  106  nop  +1
    56'h50000000002fc7,  //  107  loaded = load whole_digest  +7
    56'h00000000000000,  //  108  nop
    56'h0a800000000001,  //  109  r0 = move loaded  +1
    56'h15800000000001,  //  110  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  111  f1 = test_zero r0  +2
    56'h44020820000300,  //  112  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  113  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  114  report f1, 15
    56'h500000000031c7,  //  115  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  116  nop
    56'h0a800000000001,  //  117  r0 = move loaded  +1
    56'h15800000000001,  //  118  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  119  f1 = test_zero r0  +2
    56'h44020820000300,  //  120  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  121  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  122  report f1, 15
    56'h58020000001000,  //  123  c1 = count 64
    56'h78000ca000bf02,  //  124  whole_digest = sha2_finish c1  +2
    56'h50000000002fc7,  //  125  loaded = load whole_digest  +7
    56'h00000000000000,  //  126  nop
    56'h0a800000000001   //  127  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h54000000001ec7,  //  128  result0 = store r0  +7
    56'h00000000000001,  //  129  nop  +1
    56'h50000000002fc7,  //  130  loaded = load whole_digest  +7
    56'h00000000000000,  //  131  nop
    56'h0a800000000000,  //  132  r0 = move loaded
    56'h50000000001ec7,  //  133  loaded = load result0  +7
    56'h00000000000000,  //  134  nop
    56'h16800000000001,  //  135  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  136  f1 = test_zero r0  +2
    56'h44020820000300,  //  137  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  138  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  139  report f1, 15
    56'h500000000031c7,  //  140  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  141  nop
    56'h0a800000000001,  //  142  r0 = move loaded  +1
    56'h540000000020c7,  //  143  result1 = store r0  +7
    56'h00000000000001,  //  144  nop  +1
    56'h500000000031c7,  //  145  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  146  nop
    56'h0a800000000000,  //  147  r0 = move loaded
    56'h500000000020c7,  //  148  loaded = load result1  +7
    56'h00000000000000,  //  149  nop
    56'h16800000000001,  //  150  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  151  f1 = test_zero r0  +2
    56'h44020820000300,  //  152  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  153  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  154  report f1, 15
    56'h74000060000040,  //  155  report 1
    56'h7c000000000000,  //  156  halt
    // ecdsa_sign_deterministic
    56'h6c00000000bdc1,  //  157  call given_digest  +1
    56'h6c000000013fc1,  //  158  call sign_deterministically  +1
    56'h7c000000000000,  //  159  halt
    // ecdsa_sign_message
    56'h6c001000016081,  //  160  call hashed_message  +1
    56'h6c00000000c541,  //  161  call sign  +1
    56'h7c000000000000,  //  162  halt
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  163  c1 = count 20
    56'h78000a2000002c,  //  164  random = seed c1  +44
    56'h6c00180000c781,  //  165  call scrub  +1
    56'h6c00000000d7c1,  //  166  call _split_nonce  +1
    56'h6c00100000d8c1,  //  167  call selected_is_scalar  +1
    56'h44020800000300,  //  168  f1 = logic f1, 12
    56'h440208200000c0,  //  169  f1 = logic f1, f1, 3
    56'h68000002002c01,  //  170  skip to 176 unless f1  +1
    56'h09800000000000,  //  171  r0 = move #0
    56'h09820000000000,  //  172  r1 = move #0
    56'h54000000000007,  //  173  nonce = store r0  +7
    56'h54000020000207,  //  174  nonce_share = store r1  +7
    56'h00000000000001,  //  175  nop  +1
    56'h68000002002cc1,  //  176  skip to 179 unless f1  +1
    56'h740000000001c0,  //  177  report 7
    56'h7c000000000000,  //  178  halt
    56'h58020000000500,  //  179  c1 = count 20
    56'h78000a00008b02,  //  180  factor = entropy c1  +2
    56'h6c000000016d41,  //  181  call multiple_of_n  +1
    56'h50000000002407,  //  182  loaded = load blinded  +7
    56'h00000000000000,  //  183  nop
    56'h0a800000000001,  //  184  r0 = move loaded  +1
    56'h54000000002747,  //  185  witness = store r0  +7
    56'h50000000002604,  //  186  loaded = load blinded, 8  +4
    56'h00000000000000,  //  187  nop
    56'h0a800000000001,  //  188  r0 = move loaded  +1
    56'h54000000002944,  //  189  witness = store r0, 8  +4
    56'h00000000000001,  //  190  nop  +1
    56'h6c000000016d41   //  191  call multiple_of_n  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h50000000002407,  //  192  loaded = load blinded  +7
    56'h00000000000000,  //  193  nop
    56'h0a800000000000,  //  194  r0 = move loaded
    56'h50000000002747,  //  195  loaded = load witness  +7
    56'h00000000000000,  //  196  nop
    56'h16800000000001,  //  197  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  198  f1 = test_zero r0  +2
    56'h44020820000300,  //  199  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  200  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  201  report f1, 15
    56'h50000000002604,  //  202  loaded = load blinded, 8  +4
    56'h00000000000000,  //  203  nop
    56'h0a800000000000,  //  204  r0 = move loaded
    56'h50000000002944,  //  205  loaded = load witness, 8  +4
    56'h00000000000000,  //  206  nop
    56'h16800000000001,  //  207  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  208  f1 = test_zero r0  +2
    56'h44020820000300,  //  209  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  210  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  211  report f1, 15
    56'h6c00180000c781,  //  212  call scrub  +1
    56'h58020000000d00,  //  213  c1 = count 52
    56'h78000b40009002,  //  214  blinded = add_shares c1  +2
    56'h09800000000000,  //  215  r0 = move #0
    56'h09820000000000,  //  216  r1 = move #0
    56'h54000000000007,  //  217  nonce = store r0  +7
    56'h54000020000207,  //  218  nonce_share = store r1  +7
    56'h00000000000001,  //  219  nop  +1
    56'h6c001000016081,  //  220  call hashed_message  +1
    56'h6c00080000e981,  //  221  call _sign  +1
    56'h44020800000300,  //  222  f1 = logic f1, 12
    56'h440208200000c0,  //  223  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  224  report f1, 7
    56'h7c000000000000,  //  225  halt
    // ecdsa_sign_message_deterministic
    56'h6c001000016081,  //  226  call hashed_message  +1
    56'h6c000000013fc1,  //  227  call sign_deterministically  +1
    56'h7c000000000000,  //  228  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  229  report 7
    56'h6c001000016081,  //  230  call hashed_message  +1
    56'h6c00000000fcc1,  //  231  call _decide  +1
    56'h44021000000300,  //  232  f1 = logic f2, 12
    56'h6c00000000fcc1,  //  233  call _decide  +1
    56'h44041000000300,  //  234  f2 = logic f2, 12
    56'h44040840000180,  //  235  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  236  f2 = logic f2, f2, 3
    56'h44041040000300,  //  237  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  238  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  239  report f2, 15
    56'h74000022000040,  //  240  report f1, 1
    56'h7c000000000000,  //  241  halt
    // curve_identify
    56'h58020000000800,  //  242  c1 = count 32
    56'h78000c00000002,  //  243  sha2_begin c1  +2
    56'h50000000010007,  //  244  loaded = load p  +7
    56'h00000000000000,  //  245  nop
    56'h0a800000000001,  //  246  r0 = move loaded  +1
    56'h540000000033c7,  //  247  curve_value = store r0  +7
    56'h00000000000001,  //  248  nop  +1
    56'h50000000010007,  //  249  loaded = load p  +7
    56'h00000000000000,  //  250  nop
    56'h0a800000000000,  //  251  r0 = move loaded
    56'h500000000033c7,  //  252  loaded = load curve_value  +7
    56'h00000000000000,  //  253  nop
    56'h16800000000001,  //  254  r0 = subtract r0, loaded  +1
    56'h38020000000002   //  255  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h44020820000300,  //  256  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  257  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  258  report f1, 15
    56'h58020000000800,  //  259  c1 = count 32
    56'h78000c2000cf02,  //  260  sha2_absorb c1, curve_value  +2
    56'h50000000010807,  //  261  loaded = load p_inverse  +7
    56'h00000000000000,  //  262  nop
    56'h0a800000000001,  //  263  r0 = move loaded  +1
    56'h540000000033c7,  //  264  curve_value = store r0  +7
    56'h00000000000001,  //  265  nop  +1
    56'h50000000010807,  //  266  loaded = load p_inverse  +7
    56'h00000000000000,  //  267  nop
    56'h0a800000000000,  //  268  r0 = move loaded
    56'h500000000033c7,  //  269  loaded = load curve_value  +7
    56'h00000000000000,  //  270  nop
    56'h16800000000001,  //  271  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  272  f1 = test_zero r0  +2
    56'h44020820000300,  //  273  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  274  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  275  report f1, 15
    56'h58020000000800,  //  276  c1 = count 32
    56'h78000c2000cf02,  //  277  sha2_absorb c1, curve_value  +2
    56'h50000000011007,  //  278  loaded = load p_r_squared  +7
    56'h00000000000000,  //  279  nop
    56'h0a800000000001,  //  280  r0 = move loaded  +1
    56'h540000000033c7,  //  281  curve_value = store r0  +7
    56'h00000000000001,  //  282  nop  +1
    56'h50000000011007,  //  283  loaded = load p_r_squared  +7
    56'h00000000000000,  //  284  nop
    56'h0a800000000000,  //  285  r0 = move loaded
    56'h500000000033c7,  //  286  loaded = load curve_value  +7
    56'h00000000000000,  //  287  nop
    56'h16800000000001,  //  288  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  289  f1 = test_zero r0  +2
    56'h44020820000300,  //  290  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  291  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  292  report f1, 15
    56'h58020000000800,  //  293  c1 = count 32
    56'h78000c2000cf02,  //  294  sha2_absorb c1, curve_value  +2
    56'h50000000011800,  //  295  loaded = load p_top_bit
    56'h00000000000000,  //  296  nop
    56'h0a800000000001,  //  297  r0 = move loaded  +1
    56'h540000000033c7,  //  298  curve_value = store r0  +7
    56'h00000000000001,  //  299  nop  +1
    56'h50000000011800,  //  300  loaded = load p_top_bit
    56'h00000000000000,  //  301  nop
    56'h0a800000000000,  //  302  r0 = move loaded
    56'h500000000033c7,  //  303  loaded = load curve_value  +7
    56'h00000000000000,  //  304  nop
    56'h16800000000001,  //  305  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  306  f1 = test_zero r0  +2
    56'h44020820000300,  //  307  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  308  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  309  report f1, 15
    56'h58020000000800,  //  310  c1 = count 32
    56'h78000c2000cf02,  //  311  sha2_absorb c1, curve_value  +2
    56'h50000000012007,  //  312  loaded = load n  +7
    56'h00000000000000,  //  313  nop
    56'h0a800000000001,  //  314  r0 = move loaded  +1
    56'h540000000033c7,  //  315  curve_value = store r0  +7
    56'h00000000000001,  //  316  nop  +1
    56'h50000000012007,  //  317  loaded = load n  +7
    56'h00000000000000,  //  318  nop
    56'h0a800000000000   //  319  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h500000000033c7,  //  320  loaded = load curve_value  +7
    56'h00000000000000,  //  321  nop
    56'h16800000000001,  //  322  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  323  f1 = test_zero r0  +2
    56'h44020820000300,  //  324  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  325  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  326  report f1, 15
    56'h58020000000800,  //  327  c1 = count 32
    56'h78000c2000cf02,  //  328  sha2_absorb c1, curve_value  +2
    56'h50000000012807,  //  329  loaded = load n_inverse  +7
    56'h00000000000000,  //  330  nop
    56'h0a800000000001,  //  331  r0 = move loaded  +1
    56'h540000000033c7,  //  332  curve_value = store r0  +7
    56'h00000000000001,  //  333  nop  +1
    56'h50000000012807,  //  334  loaded = load n_inverse  +7
    56'h00000000000000,  //  335  nop
    56'h0a800000000000,  //  336  r0 = move loaded
    56'h500000000033c7,  //  337  loaded = load curve_value  +7
    56'h00000000000000,  //  338  nop
    56'h16800000000001,  //  339  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  340  f1 = test_zero r0  +2
    56'h44020820000300,  //  341  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  342  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  343  report f1, 15
    56'h58020000000800,  //  344  c1 = count 32
    56'h78000c2000cf02,  //  345  sha2_absorb c1, curve_value  +2
    56'h50000000013007,  //  346  loaded = load n_r_squared  +7
    56'h00000000000000,  //  347  nop
    56'h0a800000000001,  //  348  r0 = move loaded  +1
    56'h540000000033c7,  //  349  curve_value = store r0  +7
    56'h00000000000001,  //  350  nop  +1
    56'h50000000013007,  //  351  loaded = load n_r_squared  +7
    56'h00000000000000,  //  352  nop
    56'h0a800000000000,  //  353  r0 = move loaded
    56'h500000000033c7,  //  354  loaded = load curve_value  +7
    56'h00000000000000,  //  355  nop
    56'h16800000000001,  //  356  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  357  f1 = test_zero r0  +2
    56'h44020820000300,  //  358  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  359  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  360  report f1, 15
    56'h58020000000800,  //  361  c1 = count 32
    56'h78000c2000cf02,  //  362  sha2_absorb c1, curve_value  +2
    56'h50000000013800,  //  363  loaded = load n_top_bit
    56'h00000000000000,  //  364  nop
    56'h0a800000000001,  //  365  r0 = move loaded  +1
    56'h540000000033c7,  //  366  curve_value = store r0  +7
    56'h00000000000001,  //  367  nop  +1
    56'h50000000013800,  //  368  loaded = load n_top_bit
    56'h00000000000000,  //  369  nop
    56'h0a800000000000,  //  370  r0 = move loaded
    56'h500000000033c7,  //  371  loaded = load curve_value  +7
    56'h00000000000000,  //  372  nop
    56'h16800000000001,  //  373  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  374  f1 = test_zero r0  +2
    56'h44020820000300,  //  375  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  376  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  377  report f1, 15
    56'h58020000000800,  //  378  c1 = count 32
    56'h78000c2000cf02,  //  379  sha2_absorb c1, curve_value  +2
    56'h50000000014007,  //  380  loaded = load a  +7
    56'h00000000000000,  //  381  nop
    56'h0a800000000001,  //  382  r0 = move loaded  +1
    56'h540000000033c7   //  383  curve_value = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h00000000000001,  //  384  nop  +1
    56'h50000000014007,  //  385  loaded = load a  +7
    56'h00000000000000,  //  386  nop
    56'h0a800000000000,  //  387  r0 = move loaded
    56'h500000000033c7,  //  388  loaded = load curve_value  +7
    56'h00000000000000,  //  389  nop
    56'h16800000000001,  //  390  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  391  f1 = test_zero r0  +2
    56'h44020820000300,  //  392  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  393  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  394  report f1, 15
    56'h58020000000800,  //  395  c1 = count 32
    56'h78000c2000cf02,  //  396  sha2_absorb c1, curve_value  +2
    56'h50000000014807,  //  397  loaded = load b  +7
    56'h00000000000000,  //  398  nop
    56'h0a800000000001,  //  399  r0 = move loaded  +1
    56'h540000000033c7,  //  400  curve_value = store r0  +7
    56'h00000000000001,  //  401  nop  +1
    56'h50000000014807,  //  402  loaded = load b  +7
    56'h00000000000000,  //  403  nop
    56'h0a800000000000,  //  404  r0 = move loaded
    56'h500000000033c7,  //  405  loaded = load curve_value  +7
    56'h00000000000000,  //  406  nop
    56'h16800000000001,  //  407  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  408  f1 = test_zero r0  +2
    56'h44020820000300,  //  409  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  410  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  411  report f1, 15
    56'h58020000000800,  //  412  c1 = count 32
    56'h78000c2000cf02,  //  413  sha2_absorb c1, curve_value  +2
    56'h50000000015007,  //  414  loaded = load gx  +7
    56'h00000000000000,  //  415  nop
    56'h0a800000000001,  //  416  r0 = move loaded  +1
    56'h540000000033c7,  //  417  curve_value = store r0  +7
    56'h00000000000001,  //  418  nop  +1
    56'h50000000015007,  //  419  loaded = load gx  +7
    56'h00000000000000,  //  420  nop
    56'h0a800000000000,  //  421  r0 = move loaded
    56'h500000000033c7,  //  422  loaded = load curve_value  +7
    56'h00000000000000,  //  423  nop
    56'h16800000000001,  //  424  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  425  f1 = test_zero r0  +2
    56'h44020820000300,  //  426  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  427  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  428  report f1, 15
    56'h58020000000800,  //  429  c1 = count 32
    56'h78000c2000cf02,  //  430  sha2_absorb c1, curve_value  +2
    56'h50000000015807,  //  431  loaded = load gy  +7
    56'h00000000000000,  //  432  nop
    56'h0a800000000001,  //  433  r0 = move loaded  +1
    56'h540000000033c7,  //  434  curve_value = store r0  +7
    56'h00000000000001,  //  435  nop  +1
    56'h50000000015807,  //  436  loaded = load gy  +7
    56'h00000000000000,  //  437  nop
    56'h0a800000000000,  //  438  r0 = move loaded
    56'h500000000033c7,  //  439  loaded = load curve_value  +7
    56'h00000000000000,  //  440  nop
    56'h16800000000001,  //  441  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  442  f1 = test_zero r0  +2
    56'h44020820000300,  //  443  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  444  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  445  report f1, 15
    56'h58020000000800,  //  446  c1 = count 32
    56'h78000c2000cf02   //  447  sha2_absorb c1, curve_value  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h50000000016007,  //  448  loaded = load n_shortfall  +7
    56'h00000000000000,  //  449  nop
    56'h0a800000000001,  //  450  r0 = move loaded  +1
    56'h540000000033c7,  //  451  curve_value = store r0  +7
    56'h00000000000001,  //  452  nop  +1
    56'h50000000016007,  //  453  loaded = load n_shortfall  +7
    56'h00000000000000,  //  454  nop
    56'h0a800000000000,  //  455  r0 = move loaded
    56'h500000000033c7,  //  456  loaded = load curve_value  +7
    56'h00000000000000,  //  457  nop
    56'h16800000000001,  //  458  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  459  f1 = test_zero r0  +2
    56'h44020820000300,  //  460  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  461  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  462  report f1, 15
    56'h58020000000800,  //  463  c1 = count 32
    56'h78000c2000cf02,  //  464  sha2_absorb c1, curve_value  +2
    56'h50000000016800,  //  465  loaded = load checks_subgroup
    56'h00000000000000,  //  466  nop
    56'h0a800000000001,  //  467  r0 = move loaded  +1
    56'h540000000033c7,  //  468  curve_value = store r0  +7
    56'h00000000000001,  //  469  nop  +1
    56'h50000000016800,  //  470  loaded = load checks_subgroup
    56'h00000000000000,  //  471  nop
    56'h0a800000000000,  //  472  r0 = move loaded
    56'h500000000033c7,  //  473  loaded = load curve_value  +7
    56'h00000000000000,  //  474  nop
    56'h16800000000001,  //  475  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  476  f1 = test_zero r0  +2
    56'h44020820000300,  //  477  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  478  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  479  report f1, 15
    56'h58020000000800,  //  480  c1 = count 32
    56'h78000c2000cf02,  //  481  sha2_absorb c1, curve_value  +2
    56'h09800000000001,  //  482  r0 = move #0  +1
    56'h540000000035c7,  //  483  curve_digest = store r0  +7
    56'h00000000000001,  //  484  nop  +1
    56'h500000000035c7,  //  485  loaded = load curve_digest  +7
    56'h00000000000000,  //  486  nop
    56'h0a800000000001,  //  487  r0 = move loaded  +1
    56'h15800000000001,  //  488  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  489  f1 = test_zero r0  +2
    56'h44020820000300,  //  490  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  491  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  492  report f1, 15
    56'h58020000000800,  //  493  c1 = count 32
    56'h78000ca000d702,  //  494  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  495  report 20
    56'h500000000035c7,  //  496  loaded = load curve_digest  +7
    56'h00000000000000,  //  497  nop
    56'h0a800000000001,  //  498  r0 = move loaded  +1
    56'h15800000000041,  //  499  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  500  f1 = test_zero r0  +2
    56'h44020820000300,  //  501  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  502  loaded = load curve_digest  +7
    56'h00000000000000,  //  503  nop
    56'h0a800000000001,  //  504  r0 = move loaded  +1
    56'h15800000000041,  //  505  r0 = subtract r0, constant[1]  +1
    56'h38040000000002,  //  506  f2 = test_zero r0  +2
    56'h44041040000300,  //  507  f2 = logic f2, f2, 12
    56'h44040840000180,  //  508  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  509  f2 = logic f2, f2, 3
    56'h44041040000300,  //  510  f2 = logic f2, f2, 12
    56'h440410400000c0   //  511  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h740000040003c0,  //  512  report f2, 15
    56'h74000002004040,  //  513  report f1, 257
    56'h500000000035c7,  //  514  loaded = load curve_digest  +7
    56'h00000000000000,  //  515  nop
    56'h0a800000000001,  //  516  r0 = move loaded  +1
    56'h15800000000081,  //  517  r0 = subtract r0, constant[2]  +1
    56'h38020000000002,  //  518  f1 = test_zero r0  +2
    56'h44020820000300,  //  519  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  520  loaded = load curve_digest  +7
    56'h00000000000000,  //  521  nop
    56'h0a800000000001,  //  522  r0 = move loaded  +1
    56'h15800000000081,  //  523  r0 = subtract r0, constant[2]  +1
    56'h38040000000002,  //  524  f2 = test_zero r0  +2
    56'h44041040000300,  //  525  f2 = logic f2, f2, 12
    56'h44040840000180,  //  526  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  527  f2 = logic f2, f2, 3
    56'h44041040000300,  //  528  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  529  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  530  report f2, 15
    56'h74000002008040,  //  531  report f1, 513
    56'h500000000035c7,  //  532  loaded = load curve_digest  +7
    56'h00000000000000,  //  533  nop
    56'h0a800000000001,  //  534  r0 = move loaded  +1
    56'h158000000000c1,  //  535  r0 = subtract r0, constant[3]  +1
    56'h38020000000002,  //  536  f1 = test_zero r0  +2
    56'h44020820000300,  //  537  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  538  loaded = load curve_digest  +7
    56'h00000000000000,  //  539  nop
    56'h0a800000000001,  //  540  r0 = move loaded  +1
    56'h158000000000c1,  //  541  r0 = subtract r0, constant[3]  +1
    56'h38040000000002,  //  542  f2 = test_zero r0  +2
    56'h44041040000300,  //  543  f2 = logic f2, f2, 12
    56'h44040840000180,  //  544  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  545  f2 = logic f2, f2, 3
    56'h44041040000300,  //  546  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  547  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  548  report f2, 15
    56'h7400000200c040,  //  549  report f1, 769
    56'h500000000035c7,  //  550  loaded = load curve_digest  +7
    56'h00000000000000,  //  551  nop
    56'h0a800000000001,  //  552  r0 = move loaded  +1
    56'h15800000000101,  //  553  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  554  f1 = test_zero r0  +2
    56'h44020820000300,  //  555  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  556  loaded = load curve_digest  +7
    56'h00000000000000,  //  557  nop
    56'h0a800000000001,  //  558  r0 = move loaded  +1
    56'h15800000000101,  //  559  r0 = subtract r0, constant[4]  +1
    56'h38040000000002,  //  560  f2 = test_zero r0  +2
    56'h44041040000300,  //  561  f2 = logic f2, f2, 12
    56'h44040840000180,  //  562  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  563  f2 = logic f2, f2, 3
    56'h44041040000300,  //  564  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  565  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  566  report f2, 15
    56'h74000002018040,  //  567  report f1, 1537
    56'h500000000035c7,  //  568  loaded = load curve_digest  +7
    56'h00000000000000,  //  569  nop
    56'h0a800000000001,  //  570  r0 = move loaded  +1
    56'h15800000000141,  //  571  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  572  f1 = test_zero r0  +2
    56'h44020820000300,  //  573  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  574  loaded = load curve_digest  +7
    56'h00000000000000   //  575  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h0a800000000001,  //  576  r0 = move loaded  +1
    56'h15800000000141,  //  577  r0 = subtract r0, constant[5]  +1
    56'h38040000000002,  //  578  f2 = test_zero r0  +2
    56'h44041040000300,  //  579  f2 = logic f2, f2, 12
    56'h44040840000180,  //  580  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  581  f2 = logic f2, f2, 3
    56'h44041040000300,  //  582  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  583  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  584  report f2, 15
    56'h7400000201c040,  //  585  report f1, 1793
    56'h500000000035c7,  //  586  loaded = load curve_digest  +7
    56'h00000000000000,  //  587  nop
    56'h0a800000000001,  //  588  r0 = move loaded  +1
    56'h15800000000181,  //  589  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  590  f1 = test_zero r0  +2
    56'h44020820000300,  //  591  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  592  loaded = load curve_digest  +7
    56'h00000000000000,  //  593  nop
    56'h0a800000000001,  //  594  r0 = move loaded  +1
    56'h15800000000181,  //  595  r0 = subtract r0, constant[6]  +1
    56'h38040000000002,  //  596  f2 = test_zero r0  +2
    56'h44041040000300,  //  597  f2 = logic f2, f2, 12
    56'h44040840000180,  //  598  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  599  f2 = logic f2, f2, 3
    56'h44041040000300,  //  600  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  601  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  602  report f2, 15
    56'h74000002020040,  //  603  report f1, 2049
    56'h7c000000000000,  //  604  halt
    // entropy_test
    56'h58020000000100,  //  605  c1 = count 4
    56'h78000a4000df02,  //  606  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  607  report 1
    56'h7c000000000000,  //  608  halt
    // ecdh_public
    56'h6c001000017901,  //  609  call _multiply_generator  +1
    56'h7c000000000000,  //  610  halt
    // ecdsa_public
    56'h6c001000017901,  //  611  call _multiply_generator  +1
    56'h7c000000000000,  //  612  halt
    // ecdh_generate
    56'h6c000000018101,  //  613  call _generate_on_curve  +1
    56'h7c000000000000,  //  614  halt
    // ecdsa_generate
    56'h6c000000018101,  //  615  call _generate_on_curve  +1
    56'h7c000000000000,  //  616  halt
    // abort
    56'h6c00000001a441,  //  617  call clear_working_values  +1
    56'h74000000000140,  //  618  report 5
    56'h7c000000000000,  //  619  halt
    // zeroize
    56'h6c00000001a441,  //  620  call clear_working_values  +1
    56'h54000000001447,  //  621  operand0 = store r0  +7
    56'h54000000001647,  //  622  operand1 = store r0  +7
    56'h54000000001847,  //  623  operand2 = store r0  +7
    56'h54000000001a47,  //  624  operand3 = store r0  +7
    56'h54000000001c47,  //  625  operand4 = store r0  +7
    56'h54000000001e40,  //  626  operand5 = store r0
    56'h54000000001e80,  //  627  operand6 = store r0
    56'h54000000007807,  //  628  key = store r0  +7
    56'h54000000007a07,  //  629  key_share = store r0  +7
    56'h00000000000001,  //  630  nop  +1
    56'h74000000000180,  //  631  report 6
    56'h7c000000000000,  //  632  halt
    // erase
    56'h09800000000001,  //  633  r0 = move #0  +1
    56'h54000000007807,  //  634  key = store r0  +7
    56'h54000000007a07,  //  635  key_share = store r0  +7
    56'h00000000000001,  //  636  nop  +1
    56'h7c000000000000,  //  637  halt
    // point_mul
    56'h58040000000500,  //  638  c2 = count 20
    56'h7800122000002c   //  639  random = seed c2  +44
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h6c00180000c781,  //  640  call scrub  +1
    56'h58040000000800,  //  641  c2 = count 32
    56'h7800130001e002,  //  642  key = refresh c2  +2
    56'h6c00180001c501,  //  643  call _selected_reaches_n  +1
    56'h44021000000300,  //  644  f1 = logic f2, 12
    56'h6800000200a201,  //  645  skip to 648 unless f1  +1
    56'h740000000001c0,  //  646  report 7
    56'h7c000000000000,  //  647  halt
    56'h6c00200001ca01,  //  648  call _is_on_curve  +1
    56'h44021000000300,  //  649  f1 = logic f2, 12
    56'h6c00200001ca01,  //  650  call _is_on_curve  +1
    56'h44041000000300,  //  651  f2 = logic f2, 12
    56'h44040840000180,  //  652  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  653  f2 = logic f2, f2, 3
    56'h44041040000300,  //  654  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  655  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  656  report f2, 15
    56'h440208200000c0,  //  657  f1 = logic f1, f1, 3
    56'h6800000200a541,  //  658  skip to 661 unless f1  +1
    56'h740000000001c0,  //  659  report 7
    56'h7c000000000000,  //  660  halt
    56'h50000000016800,  //  661  loaded = load checks_subgroup
    56'h00000000000000,  //  662  nop
    56'h0a800000000001,  //  663  r0 = move loaded  +1
    56'h38020000000002,  //  664  f1 = test_zero r0  +2
    56'h440208200000c0,  //  665  f1 = logic f1, f1, 3
    56'h50000000016800,  //  666  loaded = load checks_subgroup
    56'h00000000000000,  //  667  nop
    56'h0a800000000001,  //  668  r0 = move loaded  +1
    56'h38040000000002,  //  669  f2 = test_zero r0  +2
    56'h440410400000c0,  //  670  f2 = logic f2, f2, 3
    56'h44040840000180,  //  671  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  672  f2 = logic f2, f2, 3
    56'h44041040000300,  //  673  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  674  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  675  report f2, 15
    56'h6800000200ac81,  //  676  skip to 690 unless f1  +1
    56'h6c00200001d201,  //  677  call _has_order_n  +1
    56'h44021000000300,  //  678  f1 = logic f2, 12
    56'h6c00200001d201,  //  679  call _has_order_n  +1
    56'h44041000000300,  //  680  f2 = logic f2, 12
    56'h44040840000180,  //  681  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  682  f2 = logic f2, f2, 3
    56'h44041040000300,  //  683  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  684  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  685  report f2, 15
    56'h440208200000c0,  //  686  f1 = logic f1, f1, 3
    56'h6800000200ac81,  //  687  skip to 690 unless f1  +1
    56'h740000000001c0,  //  688  report 7
    56'h7c000000000000,  //  689  halt
    56'h58040000000500,  //  690  c2 = count 20
    56'h78001200008b02,  //  691  factor = entropy c2  +2
    56'h6c00180001d9c1,  //  692  call multiple_of_n  +1
    56'h50000000002407,  //  693  loaded = load blinded  +7
    56'h00000000000000,  //  694  nop
    56'h0a800000000001,  //  695  r0 = move loaded  +1
    56'h54000000002747,  //  696  witness = store r0  +7
    56'h50000000002604,  //  697  loaded = load blinded, 8  +4
    56'h00000000000000,  //  698  nop
    56'h0a800000000001,  //  699  r0 = move loaded  +1
    56'h54000000002944,  //  700  witness = store r0, 8  +4
    56'h00000000000001,  //  701  nop  +1
    56'h6c00180001d9c1,  //  702  call multiple_of_n  +1
    56'h50000000002407   //  703  loaded = load blinded  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h00000000000000,  //  704  nop
    56'h0a800000000000,  //  705  r0 = move loaded
    56'h50000000002747,  //  706  loaded = load witness  +7
    56'h00000000000000,  //  707  nop
    56'h16800000000001,  //  708  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  709  f1 = test_zero r0  +2
    56'h44020820000300,  //  710  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  711  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  712  report f1, 15
    56'h50000000002604,  //  713  loaded = load blinded, 8  +4
    56'h00000000000000,  //  714  nop
    56'h0a800000000000,  //  715  r0 = move loaded
    56'h50000000002944,  //  716  loaded = load witness, 8  +4
    56'h00000000000000,  //  717  nop
    56'h16800000000001,  //  718  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  719  f1 = test_zero r0  +2
    56'h44020820000300,  //  720  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  721  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  722  report f1, 15
    56'h6c00180000c781,  //  723  call scrub  +1
    56'h58040000000d00,  //  724  c2 = count 52
    56'h78001340009002,  //  725  blinded = add_shares c2  +2
    56'h6c00180001e581,  //  726  call _modulo_p  +1
    56'h080400a0000000,  //  727  r2 = move r5
    56'h0b020000000001,  //  728  r1 = move random  +1
    56'h24020840000000,  //  729  r1 = multiply_short r1, r2
    56'h50000000001447,  //  730  loaded = load operand0  +7
    56'h00000000000000,  //  731  nop
    56'h0a820000000001,  //  732  r1 = move loaded  +1
    56'h240c0840000001,  //  733  r6 = multiply_short r1, r2  +1
    56'h38020020000002,  //  734  f1 = test_zero r1  +2
    56'h54800842003807,  //  735  model_factor = store f1 ? r2 : r1  +7
    56'h50000000001647,  //  736  loaded = load operand1  +7
    56'h00000000000000,  //  737  nop
    56'h0a820000000001,  //  738  r1 = move loaded  +1
    56'h240e084000000d,  //  739  r7 = multiply_short r1, r2  +13
    56'h6c00180001e901,  //  740  call _store  +1
    56'h6c00180001e581,  //  741  call _modulo_p  +1
    56'h080000a0000000,  //  742  r0 = move r5
    56'h50000000001447,  //  743  loaded = load operand0  +7
    56'h00000000000000,  //  744  nop
    56'h0a820000000001,  //  745  r1 = move loaded  +1
    56'h24020800000000,  //  746  r1 = multiply_short r1, r0
    56'h50000000001647,  //  747  loaded = load operand1  +7
    56'h00000000000000,  //  748  nop
    56'h0a820000000001,  //  749  r1 = move loaded  +1
    56'h2404080000000d,  //  750  r2 = multiply_short r1, r0  +13
    56'h6c00180001f001,  //  751  call _check  +1
    56'h6c00200001fd81,  //  752  call _ladder  +1
    56'h08000000000000,  //  753  r0 = move r0
    56'h08020020000000,  //  754  r1 = move r1
    56'h08040040000000,  //  755  r2 = move r2
    56'h44020800000300,  //  756  f1 = logic f1, 12
    56'h6c002800022f41,  //  757  call _release  +1
    56'h70000800000001,  //  758  return  +1
    // given_digest
    56'h50000000001e40,  //  759  loaded = load operand5
    56'h00000000000000,  //  760  nop
    56'h0a800000000001,  //  761  r0 = move loaded  +1
    56'h158000000001c1,  //  762  r0 = subtract r0, #32  +1
    56'h38020000000002,  //  763  f1 = test_zero r0  +2
    56'h50000000001e40,  //  764  loaded = load operand5
    56'h00000000000000,  //  765  nop
    56'h0a800000000001,  //  766  r0 = move loaded  +1
    56'h158000000001c1   //  767  r0 = subtract r0, #32  +1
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
    56'h6800000200c501,  //  775  skip to 788 unless f1  +1
    56'h6c000800023181,  //  776  call _digest_misfits  +1
    56'h44021000000300,  //  777  f1 = logic f2, 12
    56'h6c000800023181,  //  778  call _digest_misfits  +1
    56'h44041000000300,  //  779  f2 = logic f2, 12
    56'h44040840000180,  //  780  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  781  f2 = logic f2, f2, 3
    56'h44041040000300,  //  782  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  783  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  784  report f2, 15
    56'h6800000200c501,  //  785  skip to 788 unless f1  +1
    56'h74000000000200,  //  786  report 8
    56'h7c000000000000,  //  787  halt
    56'h70000000000001,  //  788  return  +1
    // sign
    56'h58020000000500,  //  789  c1 = count 20
    56'h78000a2000002c,  //  790  random = seed c1  +44
    56'h6c00180000c781,  //  791  call scrub  +1
    56'h6c000800023a41,  //  792  call _draw_nonce  +1
    56'h6c00080000e981,  //  793  call _sign  +1
    56'h44020800000300,  //  794  f1 = logic f1, 12
    56'h440208200000c0,  //  795  f1 = logic f1, f1, 3
    56'h74000002000380,  //  796  report f1, 14
    56'h70000000000001,  //  797  return  +1
    // scrub
    56'h09800000000000,  //  798  r0 = move #0
    56'h09820000000000,  //  799  r1 = move #0
    56'h09840000000000,  //  800  r2 = move #0
    56'h09860000000000,  //  801  r3 = move #0
    56'h09880000000000,  //  802  r4 = move #0
    56'h098a0000000000,  //  803  r5 = move #0
    56'h098c0000000000,  //  804  r6 = move #0
    56'h098e0000000000,  //  805  r7 = move #0
    56'h09900000000000,  //  806  r8 = move #0
    56'h09920000000000,  //  807  r9 = move #0
    56'h09940000000000,  //  808  r10 = move #0
    56'h09960000000000,  //  809  r11 = move #0
    56'h09980000000000,  //  810  r12 = move #0
    56'h099a0000000000,  //  811  r13 = move #0
    56'h099c0000000000,  //  812  r14 = move #0
    56'h099e0000000000,  //  813  r15 = move #0
    56'h09a00000000000,  //  814  r16 = move #0
    56'h09a20000000000,  //  815  r17 = move #0
    56'h09a40000000000,  //  816  r18 = move #0
    56'h09a60000000000,  //  817  r19 = move #0
    56'h09a80000000000,  //  818  r20 = move #0
    56'h09aa0000000000,  //  819  r21 = move #0
    56'h09ac0000000000,  //  820  r22 = move #0
    56'h09ae0000000000,  //  821  r23 = move #0
    56'h09b00000000000,  //  822  r24 = move #0
    56'h09b20000000000,  //  823  r25 = move #0
    56'h09b40000000000,  //  824  r26 = move #0
    56'h09b60000000000,  //  825  r27 = move #0
    56'h09b80000000000,  //  826  r28 = move #0
    56'h09ba0000000000,  //  827  r29 = move #0
    56'h09bc0000000000,  //  828  r30 = move #0
    56'h09be0000000000,  //  829  r31 = move #0
    56'h44020000000000,  //  830  f1 = logic
    56'h44040000000000   //  831  f2 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h44060000000000,  //  832  f3 = logic
    56'h44080000000000,  //  833  f4 = logic
    56'h440a0000000000,  //  834  f5 = logic
    56'h440c0000000000,  //  835  f6 = logic
    56'h440e0000000000,  //  836  f7 = logic
    56'h44100000000000,  //  837  f8 = logic
    56'h44120000000000,  //  838  f9 = logic
    56'h44140000000000,  //  839  f10 = logic
    56'h44160000000000,  //  840  f11 = logic
    56'h44180000000000,  //  841  f12 = logic
    56'h441a0000000000,  //  842  f13 = logic
    56'h441c0000000000,  //  843  f14 = logic
    56'h441e0000000000,  //  844  f15 = logic
    56'h48000000000000,  //  845  index = start_index
    56'h54000000002748,  //  846  witness = store r0  +8
    56'h2c000000000000,  //  847  set_modulus r0, r0
    56'h54000000002988,  //  848  witness = store r0, 9  +8
    56'h00000000000000,  //  849  nop
    56'h54000000002bc8,  //  850  witness = store r0, 18  +8
    56'h00000000000000,  //  851  nop
    56'h54000000002e06,  //  852  witness = store r0, 27  +6
    56'h00000000000001,  //  853  nop  +1
    56'h50000000002740,  //  854  loaded = load witness
    56'h00000000000000,  //  855  nop
    56'h30000000000000,  //  856  divider = divide r0, r0
    56'h04020000000000,  //  857  r1 = quotient divider
    56'h20020000000000,  //  858  r1 = multiply r0, r0
    56'h24020000000000,  //  859  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  860  r1 = square r0  +12
    56'h0982000000000f,  //  861  r1 = move #0  +15
    56'h70001800000001,  //  862  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000800,  //  863  c1 = count 32
    56'h78000b20000002,  //  864  nonce = split c1  +2
    56'h6c00180000c781,  //  865  call scrub  +1
    56'h70000000000001,  //  866  return  +1
    // selected_is_scalar
    56'h09800000000201,  //  867  r0 = move #1  +1
    56'h54000000003a07,  //  868  bound = store r0  +7
    56'h00000000000001,  //  869  nop  +1
    56'h09800000000200,  //  870  r0 = move #1
    56'h50000000003a07,  //  871  loaded = load bound  +7
    56'h00000000000000,  //  872  nop
    56'h16800000000001,  //  873  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  874  f1 = test_zero r0  +2
    56'h44020820000300,  //  875  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  876  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  877  report f1, 15
    56'h58040000000900,  //  878  c2 = count 36
    56'h7800138000e802,  //  879  bound = compare_shares c2  +2
    56'h40020000078002,  //  880  f1 = test_bit verdict  +2
    56'h44020820000300,  //  881  f1 = logic f1, f1, 12
    56'h6c00180001c501,  //  882  call _selected_reaches_n  +1
    56'h44041000000300,  //  883  f2 = logic f2, 12
    56'h440410400000c0,  //  884  f2 = logic f2, f2, 3
    56'h44020840000200,  //  885  f1 = logic f1, f2, 8
    56'h70001000000001,  //  886  return  +1
    // multiple_of_n
    56'h50000000012002,  //  887  loaded = load n  +2
    56'h09800000000000,  //  888  r0 = move #0
    56'h0a820000000000,  //  889  r1 = move loaded
    56'h500000000120c2,  //  890  loaded = load n, 3  +2
    56'h09840000000240,  //  891  r2 = move constant[9]
    56'h0a860000000000,  //  892  r3 = move loaded
    56'h50000000012181,  //  893  loaded = load n, 6  +1
    56'h00000000000000,  //  894  nop
    56'h0a880000000000   //  895  r4 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h500000000022c2,  //  896  loaded = load factor  +2
    56'h00000000000000,  //  897  nop
    56'h0a8a0000000000,  //  898  r5 = move loaded
    56'h50000000002381,  //  899  loaded = load factor, 3  +1
    56'h00000000000000,  //  900  nop
    56'h0a8c0000000001,  //  901  r6 = move loaded  +1
    56'h2c001040000000,  //  902  set_modulus r2, r2
    56'h240208a0000000,  //  903  r1 = multiply_short r1, r5
    56'h240008c0000001,  //  904  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  //  905  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  //  906  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  //  907  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  //  908  r1 = add_modular r0, r1  +1
    56'h54000020002406,  //  909  blinded = store r1  +6
    56'h00000000000001,  //  910  nop  +1
    56'h500000000024c3,  //  911  loaded = load blinded, 3  +3
    56'h240020c0000000,  //  912  r0 = multiply_short r4, r6
    56'h0a880000000001,  //  913  r4 = move loaded  +1
    56'h18002000000001,  //  914  r0 = add_modular r4, r0  +1
    56'h18000040000001,  //  915  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  //  916  blinded = store r0, 3  +6
    56'h00000000000001,  //  917  nop  +1
    56'h50000000002583,  //  918  loaded = load blinded, 6  +3
    56'h00000000000000,  //  919  nop
    56'h0a840000000001,  //  920  r2 = move loaded  +1
    56'h18041060000001,  //  921  r2 = add_modular r2, r3  +1
    56'h18021020000001,  //  922  r1 = add_modular r2, r1  +1
    56'h54000020002585,  //  923  blinded = store r1, 6  +5
    56'h00000000000001,  //  924  nop  +1
    56'h50000000002642,  //  925  loaded = load blinded, 9  +2
    56'h00000000000000,  //  926  nop
    56'h0a820000000001,  //  927  r1 = move loaded  +1
    56'h18000800000001,  //  928  r0 = add_modular r1, r0  +1
    56'h54000000002643,  //  929  blinded = store r0, 9  +3
    56'h00000000000001,  //  930  nop  +1
    56'h50000000002700,  //  931  loaded = load blinded, 12
    56'h00000000000000,  //  932  nop
    56'h70000000000001,  //  933  return  +1
    // _sign
    56'h58040000000800,  //  934  c2 = count 32
    56'h7800130001e002,  //  935  key = refresh c2  +2
    56'h6c00100000d8c1,  //  936  call selected_is_scalar  +1
    56'h44020800000300,  //  937  f1 = logic f1, 12
    56'h440208200000c0,  //  938  f1 = logic f1, f1, 3
    56'h6800000200eb81,  //  939  skip to 942 unless f1  +1
    56'h740000000001c0,  //  940  report 7
    56'h7c000000000000,  //  941  halt
    56'h58040000000500,  //  942  c2 = count 20
    56'h78001200008b02,  //  943  factor = entropy c2  +2
    56'h6c001000024a01,  //  944  call multiple_of_n  +1
    56'h50000000003c47,  //  945  loaded = load blinded_key  +7
    56'h00000000000000,  //  946  nop
    56'h0a800000000001,  //  947  r0 = move loaded  +1
    56'h54000000002747,  //  948  witness = store r0  +7
    56'h50000000003e44,  //  949  loaded = load blinded_key, 8  +4
    56'h00000000000000,  //  950  nop
    56'h0a800000000001,  //  951  r0 = move loaded  +1
    56'h54000000002944,  //  952  witness = store r0, 8  +4
    56'h00000000000001,  //  953  nop  +1
    56'h6c001000024a01,  //  954  call multiple_of_n  +1
    56'h50000000003c47,  //  955  loaded = load blinded_key  +7
    56'h00000000000000,  //  956  nop
    56'h0a800000000000,  //  957  r0 = move loaded
    56'h50000000002747,  //  958  loaded = load witness  +7
    56'h00000000000000   //  959  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h16800000000001,  //  960  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  961  f1 = test_zero r0  +2
    56'h44020820000300,  //  962  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  963  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  964  report f1, 15
    56'h50000000003e44,  //  965  loaded = load blinded_key, 8  +4
    56'h00000000000000,  //  966  nop
    56'h0a800000000000,  //  967  r0 = move loaded
    56'h50000000002944,  //  968  loaded = load witness, 8  +4
    56'h00000000000000,  //  969  nop
    56'h16800000000001,  //  970  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  971  f1 = test_zero r0  +2
    56'h44020820000300,  //  972  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  973  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  974  report f1, 15
    56'h6c00180000c781,  //  975  call scrub  +1
    56'h58040000000d00,  //  976  c2 = count 52
    56'h7800134000f102,  //  977  blinded_key = add_shares c2  +2
    56'h6c00180001e581,  //  978  call _modulo_p  +1
    56'h080400a0000000,  //  979  r2 = move r5
    56'h0b020000000001,  //  980  r1 = move random  +1
    56'h24020840000000,  //  981  r1 = multiply_short r1, r2
    56'h50000000015007,  //  982  loaded = load gx  +7
    56'h00000000000000,  //  983  nop
    56'h0a820000000001,  //  984  r1 = move loaded  +1
    56'h240c0840000001,  //  985  r6 = multiply_short r1, r2  +1
    56'h38020020000002,  //  986  f1 = test_zero r1  +2
    56'h54800842003807,  //  987  model_factor = store f1 ? r2 : r1  +7
    56'h50000000015807,  //  988  loaded = load gy  +7
    56'h00000000000000,  //  989  nop
    56'h0a820000000001,  //  990  r1 = move loaded  +1
    56'h240e084000000d,  //  991  r7 = multiply_short r1, r2  +13
    56'h6c00180001e901,  //  992  call _store  +1
    56'h6c00180001e581,  //  993  call _modulo_p  +1
    56'h080000a0000000,  //  994  r0 = move r5
    56'h50000000015007,  //  995  loaded = load gx  +7
    56'h00000000000000,  //  996  nop
    56'h0a820000000001,  //  997  r1 = move loaded  +1
    56'h24020800000000,  //  998  r1 = multiply_short r1, r0
    56'h50000000015807,  //  999  loaded = load gy  +7
    56'h00000000000000,  // 1000  nop
    56'h0a820000000001,  // 1001  r1 = move loaded  +1
    56'h2404080000000d,  // 1002  r2 = multiply_short r1, r0  +13
    56'h6c00180001f001,  // 1003  call _check  +1
    56'h6c00200001fd81,  // 1004  call _ladder  +1
    56'h08000000000000,  // 1005  r0 = move r0
    56'h08020020000000,  // 1006  r1 = move r1
    56'h08040040000001,  // 1007  r2 = move r2  +1
    56'h6c0010000255c1,  // 1008  call _finish  +1
    56'h44021000000300,  // 1009  f1 = logic f2, 12
    56'h70000800000001,  // 1010  return  +1
    // _decide
    56'h50000000001847,  // 1011  loaded = load operand2  +7
    56'h00000000000000,  // 1012  nop
    56'h0a800000000000,  // 1013  r0 = move loaded
    56'h50000000001a47,  // 1014  loaded = load operand3  +7
    56'h08020000000000,  // 1015  r1 = move r0
    56'h0a960000000001,  // 1016  r11 = move loaded  +1
    56'h6c000800026941,  // 1017  call _require_scalar  +1
    56'h08020160000001,  // 1018  r1 = move r11  +1
    56'h6c000800026941,  // 1019  call _require_scalar  +1
    56'h6c002000026c41,  // 1020  call modulo_n  +1
    56'h08180020000000,  // 1021  r12 = move r1
    56'h081a0040000000,  // 1022  r13 = move r2
    56'h081c0180000000   // 1023  r14 = move r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h080a01a0000001,  // 1024  r5 = move r13  +1
    56'h6c002000026fc1,  // 1025  call cut_digest  +1
    56'h08060060000000,  // 1026  r3 = move r3
    56'h08080080000000,  // 1027  r4 = move r4
    56'h240a5980000000,  // 1028  r5 = multiply_short r11, r12
    56'h5c0201a0003fcc,  // 1029  c1 = count_from r13, 255  +12
    56'h240a20a000000d,  // 1030  r5 = multiply_short r4, r5  +13
    56'h300060a0000000,  // 1031  divider = divide r12, r5
    56'h00000000000004,  // 1032  nop  +4
    56'h60000860010201,  // 1033  loop c1 to 1032  +1
    56'h00000000000000,  // 1034  nop
    56'h04000000000000,  // 1035  r0 = quotient divider
    56'h24060180000000,  // 1036  r3 = multiply_short r0, r12
    56'h2406180000000c,  // 1037  r3 = multiply_short r3, r0  +12
    56'h24062060000000,  // 1038  r3 = multiply_short r4, r3
    56'h25aa180000020c,  // 1039  r21 = multiply_short r3, #1  +12
    56'h2400180000000d,  // 1040  r0 = multiply_short r3, r0  +13
    56'h25ac000000020d,  // 1041  r22 = multiply_short r0, #1  +13
    56'h6c00180001e581,  // 1042  call _modulo_p  +1
    56'h081200a0000001,  // 1043  r9 = move r5  +1
    56'h6c0008000277c1,  // 1044  call given_point  +1
    56'h380402a0000000,  // 1045  f2 = test_zero r21
    56'h080c02a0000001,  // 1046  r6 = move r21  +1
    56'h6c000800028701,  // 1047  call _recode_first  +1
    56'h44061800000300,  // 1048  f3 = logic f3, 12
    56'h44082000000300,  // 1049  f4 = logic f4, 12
    56'h080c02c0000001,  // 1050  r6 = move r22  +1
    56'h6c000800028b01,  // 1051  call _recode_second  +1
    56'h440a2800000300,  // 1052  f5 = logic f5, 12
    56'h440c3000000300,  // 1053  f6 = logic f6, 12
    56'h6c00180001e581,  // 1054  call _modulo_p  +1
    56'h080000a0000000,  // 1055  r0 = move r5
    56'h50000000014007,  // 1056  loaded = load a  +7
    56'h00000000000000,  // 1057  nop
    56'h0a860000000001,  // 1058  r3 = move loaded  +1
    56'h24101800000000,  // 1059  r8 = multiply_short r3, r0
    56'h50000000015007,  // 1060  loaded = load gx  +7
    56'h00000000000000,  // 1061  nop
    56'h0a860000000001,  // 1062  r3 = move loaded  +1
    56'h24141800000000,  // 1063  r10 = multiply_short r3, r0
    56'h50000000015807,  // 1064  loaded = load gy  +7
    56'h08120100000000,  // 1065  r9 = move r8
    56'h0a860000000001,  // 1066  r3 = move loaded  +1
    56'h24161800000000,  // 1067  r11 = multiply_short r3, r0
    56'h50000000001447,  // 1068  loaded = load operand0  +7
    56'h00000000000000,  // 1069  nop
    56'h0a860000000001,  // 1070  r3 = move loaded  +1
    56'h24181800000000,  // 1071  r12 = multiply_short r3, r0
    56'h50000000001647,  // 1072  loaded = load operand1  +7
    56'h00000000000000,  // 1073  nop
    56'h0a860000000001,  // 1074  r3 = move loaded  +1
    56'h241a180000000d,  // 1075  r13 = multiply_short r3, r0  +13
    56'h6c000800028f01,  // 1076  call ladder_start  +1
    56'h081c00c0000000,  // 1077  r14 = move r6
    56'h081e0060000000,  // 1078  r15 = move r3
    56'h08200080000000,  // 1079  r16 = move r4
    56'h082200a0000000,  // 1080  r17 = move r5
    56'h082400e0000000,  // 1081  r18 = move r7
    56'h08180000000000,  // 1082  r12 = move r0
    56'h08140180000000,  // 1083  r10 = move r12
    56'h081601a0000000,  // 1084  r11 = move r13
    56'h08120100000001,  // 1085  r9 = move r8  +1
    56'h6c000800028f01,  // 1086  call ladder_start  +1
    56'h080600c0000000   // 1087  r3 = move r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h08080060000000,  // 1088  r4 = move r3
    56'h080a0080000000,  // 1089  r5 = move r4
    56'h080c00a0000000,  // 1090  r6 = move r5
    56'h080000e0000000,  // 1091  r0 = move r7
    56'h080e0000000000,  // 1092  r7 = move r0
    56'h50000000013800,  // 1093  loaded = load n_top_bit
    56'h441000000003c0,  // 1094  f8 = logic 15
    56'h0a900000000000,  // 1095  r8 = move loaded
    56'h440e00000003c0,  // 1096  f7 = logic 15
    56'h5c020100003fc0,  // 1097  c1 = count_from r8, 255
    56'h081001c0000000,  // 1098  r8 = move r14
    56'h081201e0000000,  // 1099  r9 = move r15
    56'h08140200000000,  // 1100  r10 = move r16
    56'h08160220000000,  // 1101  r11 = move r17
    56'h08180240000000,  // 1102  r12 = move r18
    56'h081a0180000001,  // 1103  r13 = move r12  +1
    56'h4012080007f040,  // 1104  f9 = test_bit c1, bits0, 1
    56'h40160800083841,  // 1105  f11 = test_bit c1, bits1, 1  +1
    56'h44144900000180,  // 1106  f10 = logic f9, f8, 6
    56'h089c4914000000,  // 1107  r14 = move f10 ? r8 : r9
    56'h089e5954000000,  // 1108  r15 = move f10 ? r10 : r11
    56'h24227180000000,  // 1109  r17 = multiply_short r14, r12
    56'h08a05174000000,  // 1110  r16 = move f10 ? r11 : r10
    56'h441858e0000180,  // 1111  f12 = logic f11, f7, 6
    56'h241c81e0000000,  // 1112  r14 = multiply_short r16, r15
    56'h08a028d8000000,  // 1113  r16 = move f12 ? r6 : r5
    56'h440e5800000300,  // 1114  f7 = logic f11, 12
    56'h282a79e0000000,  // 1115  r21 = square r15
    56'h08a22078000000,  // 1116  r17 = move f12 ? r3 : r4
    56'h08a430b8000000,  // 1117  r18 = move f12 ? r5 : r6
    56'h242c8800000001,  // 1118  r22 = multiply_short r17, r0  +1
    56'h08a01898000000,  // 1119  r16 = move f12 ? r4 : r3
    56'h24208240000000,  // 1120  r16 = multiply_short r16, r18
    56'h1c268220000000,  // 1121  r19 = subtract_modular r16, r17
    56'h08a04134000000,  // 1122  r16 = move f10 ? r9 : r8
    56'h24308000000000,  // 1123  r24 = multiply_short r16, r0
    56'h1c2881c0000000,  // 1124  r20 = subtract_modular r16, r14
    56'h1c2089c0000000,  // 1125  r16 = subtract_modular r17, r14
    56'h24348180000000,  // 1126  r26 = multiply_short r16, r12
    56'h182c8220000001,  // 1127  r22 = add_modular r16, r17  +1
    56'h243481c0000000,  // 1128  r26 = multiply_short r16, r14
    56'h1c2eb2a0000000,  // 1129  r23 = subtract_modular r22, r21
    56'h44104800000300,  // 1130  f8 = logic f9, 12
    56'h24248a00000001,  // 1131  r18 = multiply_short r17, r16  +1
    56'h1c22b200000000,  // 1132  r17 = subtract_modular r22, r16
    56'h281c9240000000,  // 1133  r14 = square r18
    56'h18308ac0000000,  // 1134  r24 = add_modular r17, r22
    56'h1c32c200000000,  // 1135  r25 = subtract_modular r24, r16
    56'h24328a00000001,  // 1136  r25 = multiply_short r17, r16  +1
    56'h1c24d1c0000000,  // 1137  r18 = subtract_modular r26, r14
    56'h24223a40000002,  // 1138  r17 = multiply_short r7, r18  +2
    56'h2420aa40000002,  // 1139  r16 = multiply_short r21, r18  +2
    56'h2410a9c0000001,  // 1140  r8 = multiply_short r21, r14  +1
    56'h1c30c1c0000000,  // 1141  r24 = subtract_modular r24, r14
    56'h24207320000002,  // 1142  r16 = multiply_short r14, r25  +2
    56'h242ab220000002,  // 1143  r21 = multiply_short r22, r17  +2
    56'h24067200000001,  // 1144  r3 = multiply_short r14, r16  +1
    56'h181e9200000000,  // 1145  r15 = add_modular r18, r16
    56'h242069e0000000,  // 1146  r16 = multiply_short r13, r15
    56'h1820d200000000,  // 1147  r16 = add_modular r26, r16
    56'h181241e0000000,  // 1148  r9 = add_modular r8, r15
    56'h241482a0000001,  // 1149  r10 = multiply_short r16, r21  +1
    56'h1824ca00000000,  // 1150  r18 = add_modular r25, r16
    56'h241cb9e0000001   // 1151  r14 = multiply_short r23, r15  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h181caa00000000,  // 1152  r14 = add_modular r21, r16
    56'h240a91c0000001,  // 1153  r5 = multiply_short r18, r14  +1
    56'h180819c0000000,  // 1154  r4 = add_modular r3, r14
    56'h241cc1c0000002,  // 1155  r14 = multiply_short r24, r14  +2
    56'h280071c0000002,  // 1156  r0 = square r14  +2
    56'h240e8a60000001,  // 1157  r7 = multiply_short r17, r19  +1
    56'h18167140000000,  // 1158  r11 = add_modular r14, r10
    56'h281879e0000004,  // 1159  r12 = square r15  +4
    56'h180c70a0000000,  // 1160  r6 = add_modular r14, r5
    56'h241a8280000000,  // 1161  r13 = multiply_short r16, r20
    56'h60000820011401,  // 1162  loop c1 to 1104  +1
    56'h0000000000000a,  // 1163  nop  +10
    56'h441041000000c0,  // 1164  f8 = logic f8, f8, 3
    56'h08904130000000,  // 1165  r8 = move f8 ? r9 : r8
    56'h08925170000000,  // 1166  r9 = move f8 ? r11 : r10
    56'h440e38e00000c0,  // 1167  f7 = logic f7, f7, 3
    56'h088a188e000000,  // 1168  r5 = move f7 ? r4 : r3
    56'h088c28ce000000,  // 1169  r6 = move f7 ? r6 : r5
    56'h50000000011007,  // 1170  loaded = load p_r_squared  +7
    56'h00000000000000,  // 1171  nop
    56'h0a940000000000,  // 1172  r10 = move loaded
    56'h50000000011800,  // 1173  loaded = load p_top_bit
    56'h08080140000000,  // 1174  r4 = move r10
    56'h0a960000000000,  // 1175  r11 = move loaded
    56'h50000000015007,  // 1176  loaded = load gx  +7
    56'h08180160000000,  // 1177  r12 = move r11
    56'h0a800000000000,  // 1178  r0 = move loaded
    56'h081a01a0000000,  // 1179  r13 = move r13
    56'h241c0140000000,  // 1180  r14 = multiply_short r0, r10
    56'h50000000015807,  // 1181  loaded = load gy  +7
    56'h44061800000300,  // 1182  f3 = logic f3, 12
    56'h0a800000000000,  // 1183  r0 = move loaded
    56'h44082000000300,  // 1184  f4 = logic f4, 12
    56'h241e0140000000,  // 1185  r15 = multiply_short r0, r10
    56'h50000000001447,  // 1186  loaded = load operand0  +7
    56'h00000000000000,  // 1187  nop
    56'h0a800000000001,  // 1188  r0 = move loaded  +1
    56'h24200140000000,  // 1189  r16 = multiply_short r0, r10
    56'h50000000001647,  // 1190  loaded = load operand1  +7
    56'h00000000000000,  // 1191  nop
    56'h0a800000000001,  // 1192  r0 = move loaded  +1
    56'h2422014000000d,  // 1193  r17 = multiply_short r0, r10  +13
    56'h6c000800029381,  // 1194  call _affine  +1
    56'h082a0000000000,  // 1195  r21 = move r0
    56'h082c0060000000,  // 1196  r22 = move r3
    56'h08080140000000,  // 1197  r4 = move r10
    56'h08180160000000,  // 1198  r12 = move r11
    56'h081000a0000000,  // 1199  r8 = move r5
    56'h081200c0000000,  // 1200  r9 = move r6
    56'h081a00e0000000,  // 1201  r13 = move r7
    56'h081c0200000000,  // 1202  r14 = move r16
    56'h081e0220000000,  // 1203  r15 = move r17
    56'h44062800000300,  // 1204  f3 = logic f5, 12
    56'h44083000000300,  // 1205  f4 = logic f6, 12
    56'h6c000800029381,  // 1206  call _affine  +1
    56'h08000000000000,  // 1207  r0 = move r0
    56'h08060060000000,  // 1208  r3 = move r3
    56'h1c0602a0000000,  // 1209  r3 = subtract_modular r0, r21
    56'h1c081ac0000000,  // 1210  r4 = subtract_modular r3, r22
    56'h38060060000000,  // 1211  f3 = test_zero r3
    56'h50000000014007,  // 1212  loaded = load a  +7
    56'h2806aaa0000000,  // 1213  r3 = square r21
    56'h0a8a0000000000,  // 1214  r5 = move loaded
    56'h180ab2c0000000   // 1215  r5 = add_modular r22, r22
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h24062940000000,  // 1216  r3 = multiply_short r5, r10
    56'h088618a6000000,  // 1217  r3 = move f3 ? r5 : r3
    56'h5c020160003fc0,  // 1218  c1 = count_from r11, 255
    56'h30005060000007,  // 1219  divider = divide r10, r3  +7
    56'h180a1860000001,  // 1220  r5 = add_modular r3, r3  +1
    56'h180a2860000001,  // 1221  r5 = add_modular r5, r3  +1
    56'h18062860000001,  // 1222  r3 = add_modular r5, r3  +1
    56'h08862066000001,  // 1223  r3 = move f3 ? r3 : r4  +1
    56'h00000000000004,  // 1224  nop  +4
    56'h60000860013201,  // 1225  loop c1 to 1224  +1
    56'h00000000000000,  // 1226  nop
    56'h04080000000000,  // 1227  r4 = quotient divider
    56'h38080080000000,  // 1228  f4 = test_zero r4
    56'h24081880000000,  // 1229  r4 = multiply_short r3, r4
    56'h09860000000000,  // 1230  r3 = move #0
    56'h440820800000c0,  // 1231  f4 = logic f4, f4, 3
    56'h4406188000020a,  // 1232  f3 = logic f3, f4, 8  +10
    56'h2808208000000d,  // 1233  r4 = square r4  +13
    56'h1c0822a0000001,  // 1234  r4 = subtract_modular r4, r21  +1
    56'h1c082000000001,  // 1235  r4 = subtract_modular r4, r0  +1
    56'h08862066000001,  // 1236  r3 = move f3 ? r3 : r4  +1
    56'h08801804000001,  // 1237  r0 = move f2 ? r0 : r3  +1
    56'h2580000000020d,  // 1238  r0 = multiply_short r0, #1  +13
    56'h6c002000026c41,  // 1239  call modulo_n  +1
    56'h2400002000000d,  // 1240  r0 = multiply_short r0, r1  +13
    56'h2580000000020d,  // 1241  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1242  r0 = move r0  +1
    56'h54000000001ec7,  // 1243  result0 = store r0  +7
    56'h00000000000001,  // 1244  nop  +1
    56'h50000000001ec7,  // 1245  loaded = load result0  +7
    56'h00000000000000,  // 1246  nop
    56'h0a800000000000,  // 1247  r0 = move loaded
    56'h50000000001847,  // 1248  loaded = load operand2  +7
    56'h00000000000000,  // 1249  nop
    56'h16800000000001,  // 1250  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1251  f2 = test_zero r0  +2
    56'h70000000000001,  // 1252  return  +1
    // absorb_message
    56'h6c000800029801,  // 1253  call begin_chosen  +1
    56'h78000000000002,  // 1254  receive  +2
    56'h50000000000400,  // 1255  loaded = load chunk_length
    56'h09800000000281,  // 1256  r0 = move #256  +1
    56'h16800000000001,  // 1257  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1258  f1 = test_negative r0  +2
    56'h50000000000400,  // 1259  loaded = load chunk_length
    56'h09800000000281,  // 1260  r0 = move #256  +1
    56'h16800000000001,  // 1261  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1262  f2 = test_negative r0  +2
    56'h44040840000180,  // 1263  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1264  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1265  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1266  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1267  report f2, 15
    56'h68000002013dc1,  // 1268  skip to 1271 unless f1  +1
    56'h74000000000200,  // 1269  report 8
    56'h7c000000000000,  // 1270  halt
    56'h40020000008200,  // 1271  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 1272  loaded = load chunk_length
    56'h00000000000000,  // 1273  nop
    56'h440208200000c0,  // 1274  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1275  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1276  sha2_absorb c1, chunk0  +2
    56'h68000002013981,  // 1277  skip to 1254 unless f1  +1
    56'h70000000000001,  // 1278  return  +1
    // sign_deterministically
    56'h6c000800029801   // 1279  call begin_chosen  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h50000000013800,  // 1280  loaded = load n_top_bit
    56'h098000000002c0,  // 1281  r0 = move #3
    56'h0a860000000001,  // 1282  r3 = move loaded  +1
    56'h6c00080002a101,  // 1283  call shifted_right  +1
    56'h08020080000001,  // 1284  r1 = move r4  +1
    56'h11820800000201,  // 1285  r1 = add r1, #1  +1
    56'h54000020004407,  // 1286  candidate_bytes0 = store r1  +7
    56'h00000000000001,  // 1287  nop  +1
    56'h50000000013800,  // 1288  loaded = load n_top_bit
    56'h098000000002c0,  // 1289  r0 = move #3
    56'h0a860000000001,  // 1290  r3 = move loaded  +1
    56'h6c00080002a101,  // 1291  call shifted_right  +1
    56'h08020080000001,  // 1292  r1 = move r4  +1
    56'h11820800000200,  // 1293  r1 = add r1, #1
    56'h50000000004407,  // 1294  loaded = load candidate_bytes0  +7
    56'h00000000000000,  // 1295  nop
    56'h16820800000001,  // 1296  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1297  f1 = test_zero r1  +2
    56'h44020820000300,  // 1298  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1299  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1300  report f1, 15
    56'h50000000001e40,  // 1301  loaded = load operand5
    56'h00000000000000,  // 1302  nop
    56'h0a820000000000,  // 1303  r1 = move loaded
    56'h50000000013800,  // 1304  loaded = load n_top_bit
    56'h10020820000001,  // 1305  r1 = add r1, r1  +1
    56'h10020820000001,  // 1306  r1 = add r1, r1  +1
    56'h10020820000001,  // 1307  r1 = add r1, r1  +1
    56'h16820800000001,  // 1308  r1 = subtract r1, loaded  +1
    56'h15800800000200,  // 1309  r0 = subtract r1, #1
    56'h50000000001c47,  // 1310  loaded = load operand4  +7
    56'h00000000000000,  // 1311  nop
    56'h0a860000000001,  // 1312  r3 = move loaded  +1
    56'h6c00080002a101,  // 1313  call shifted_right  +1
    56'h080a0080000001,  // 1314  r5 = move r4  +1
    56'h6c002000026c41,  // 1315  call modulo_n  +1
    56'h240a282000000d,  // 1316  r5 = multiply_short r5, r1  +13
    56'h258a280000020d,  // 1317  r5 = multiply_short r5, #1  +13
    56'h540000a0004607,  // 1318  reduced_digest = store r5  +7
    56'h00000000000001,  // 1319  nop  +1
    56'h50000000001e40,  // 1320  loaded = load operand5
    56'h00000000000000,  // 1321  nop
    56'h0a8a0000000000,  // 1322  r5 = move loaded
    56'h50000000013800,  // 1323  loaded = load n_top_bit
    56'h100a28a0000001,  // 1324  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1325  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1326  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1327  r5 = subtract r5, loaded  +1
    56'h15802800000200,  // 1328  r0 = subtract r5, #1
    56'h50000000001c47,  // 1329  loaded = load operand4  +7
    56'h00000000000000,  // 1330  nop
    56'h0a860000000001,  // 1331  r3 = move loaded  +1
    56'h6c00080002a101,  // 1332  call shifted_right  +1
    56'h08000080000001,  // 1333  r0 = move r4  +1
    56'h6c002000026c41,  // 1334  call modulo_n  +1
    56'h24000020000000,  // 1335  r0 = multiply_short r0, r1
    56'h50000000004607,  // 1336  loaded = load reduced_digest  +7
    56'h00000000000004,  // 1337  nop  +4
    56'h2580000000020d,  // 1338  r0 = multiply_short r0, #1  +13
    56'h16800000000001,  // 1339  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1340  f1 = test_zero r0  +2
    56'h44020820000300,  // 1341  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1342  f1 = logic f1, f1, 3
    56'h740000020003c0   // 1343  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h09800000000281,  // 1344  r0 = move #256  +1
    56'h54000000004800,  // 1345  separators = store r0
    56'h00000000000001,  // 1346  nop  +1
    56'h09800000000280,  // 1347  r0 = move #256
    56'h50000000004800,  // 1348  loaded = load separators
    56'h00000000000000,  // 1349  nop
    56'h16800000000001,  // 1350  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1351  f1 = test_zero r0  +2
    56'h44020820000300,  // 1352  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1353  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1354  report f1, 15
    56'h58020000000500,  // 1355  c1 = count 20
    56'h78000a2000002c,  // 1356  random = seed c1  +44
    56'h6c00180000c781,  // 1357  call scrub  +1
    56'h58020000000800,  // 1358  c1 = count 32
    56'h78000b0001e002,  // 1359  key = refresh c1  +2
    56'h6c00200002a641,  // 1360  call _seed_nonces  +1
    56'h58020000003fc0,  // 1361  c1 = count 255
    56'h6c00200002bbc1,  // 1362  call _derive_nonce  +1
    56'h6c00100000d8c1,  // 1363  call selected_is_scalar  +1
    56'h44020800000300,  // 1364  f1 = logic f1, 12
    56'h68000002015f81,  // 1365  skip to 1406 unless f1  +1
    56'h58040000000500,  // 1366  c2 = count 20
    56'h78001200008b02,  // 1367  factor = entropy c2  +2
    56'h6c00080002ca81,  // 1368  call multiple_of_n  +1
    56'h50000000002407,  // 1369  loaded = load blinded  +7
    56'h00000000000000,  // 1370  nop
    56'h0a800000000001,  // 1371  r0 = move loaded  +1
    56'h54000000002747,  // 1372  witness = store r0  +7
    56'h50000000002604,  // 1373  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1374  nop
    56'h0a800000000001,  // 1375  r0 = move loaded  +1
    56'h54000000002944,  // 1376  witness = store r0, 8  +4
    56'h00000000000001,  // 1377  nop  +1
    56'h6c00080002ca81,  // 1378  call multiple_of_n  +1
    56'h50000000002407,  // 1379  loaded = load blinded  +7
    56'h00000000000000,  // 1380  nop
    56'h0a800000000000,  // 1381  r0 = move loaded
    56'h50000000002747,  // 1382  loaded = load witness  +7
    56'h00000000000000,  // 1383  nop
    56'h16800000000001,  // 1384  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1385  f1 = test_zero r0  +2
    56'h44020820000300,  // 1386  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1387  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1388  report f1, 15
    56'h50000000002604,  // 1389  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1390  nop
    56'h0a800000000000,  // 1391  r0 = move loaded
    56'h50000000002944,  // 1392  loaded = load witness, 8  +4
    56'h00000000000000,  // 1393  nop
    56'h16800000000001,  // 1394  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1395  f1 = test_zero r0  +2
    56'h44020820000300,  // 1396  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1397  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1398  report f1, 15
    56'h6c00180000c781,  // 1399  call scrub  +1
    56'h58040000000d00,  // 1400  c2 = count 52
    56'h78001340009002,  // 1401  blinded = add_shares c2  +2
    56'h6c00080000e981,  // 1402  call _sign  +1
    56'h44020800000300,  // 1403  f1 = logic f1, 12
    56'h68000002015f81,  // 1404  skip to 1406 unless f1  +1
    56'h7c000000000000,  // 1405  halt
    56'h6c00200002d641,  // 1406  call _reject_nonce  +1
    56'h60000820015481   // 1407  loop c1 to 1362  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h74000000000380,  // 1408  report 14
    56'h70000000000001,  // 1409  return  +1
    // hashed_message
    56'h6c000000013941,  // 1410  call absorb_message  +1
    56'h50000000001e80,  // 1411  loaded = load operand6
    56'h098000000001c0,  // 1412  r0 = move #32
    56'h0a820000000001,  // 1413  r1 = move loaded  +1
    56'h158408000001c1,  // 1414  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 1415  f1 = test_negative r2  +2
    56'h54800022001e40,  // 1416  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1417  nop  +1
    56'h50000000001e80,  // 1418  loaded = load operand6
    56'h098000000001c0,  // 1419  r0 = move #32
    56'h0a820000000000,  // 1420  r1 = move loaded
    56'h50000000001e40,  // 1421  loaded = load operand5
    56'h158408000001c1,  // 1422  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 1423  f1 = test_negative r2  +2
    56'h08800022000001,  // 1424  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1425  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1426  f1 = test_zero r0  +2
    56'h44020820000300,  // 1427  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1428  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1429  report f1, 15
    56'h09800000000001,  // 1430  r0 = move #0  +1
    56'h54000000004847,  // 1431  digest_integer = store r0  +7
    56'h00000000000001,  // 1432  nop  +1
    56'h50000000004847,  // 1433  loaded = load digest_integer  +7
    56'h00000000000000,  // 1434  nop
    56'h0a800000000001,  // 1435  r0 = move loaded  +1
    56'h15800000000001,  // 1436  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1437  f1 = test_zero r0  +2
    56'h44020820000300,  // 1438  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1439  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1440  report f1, 15
    56'h50000000001e40,  // 1441  loaded = load operand5
    56'h00000000000000,  // 1442  nop
    56'h5e820000000802,  // 1443  c1 = count_from loaded, 32  +2
    56'h78000cc0012102,  // 1444  digest_integer = sha2_finish_integer c1  +2
    56'h50000000004847,  // 1445  loaded = load digest_integer  +7
    56'h00000000000000,  // 1446  nop
    56'h0a800000000001,  // 1447  r0 = move loaded  +1
    56'h54000000001c47,  // 1448  operand4 = store r0  +7
    56'h00000000000001,  // 1449  nop  +1
    56'h50000000004847,  // 1450  loaded = load digest_integer  +7
    56'h00000000000000,  // 1451  nop
    56'h0a800000000000,  // 1452  r0 = move loaded
    56'h50000000001c47,  // 1453  loaded = load operand4  +7
    56'h00000000000000,  // 1454  nop
    56'h16800000000001,  // 1455  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1456  f1 = test_zero r0  +2
    56'h44020820000300,  // 1457  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1458  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1459  report f1, 15
    56'h70001000000001,  // 1460  return  +1
    // multiple_of_n
    56'h50000000012002,  // 1461  loaded = load n  +2
    56'h09800000000000,  // 1462  r0 = move #0
    56'h0a820000000000,  // 1463  r1 = move loaded
    56'h500000000120c2,  // 1464  loaded = load n, 3  +2
    56'h09840000000240,  // 1465  r2 = move constant[9]
    56'h0a860000000000,  // 1466  r3 = move loaded
    56'h50000000012181,  // 1467  loaded = load n, 6  +1
    56'h00000000000000,  // 1468  nop
    56'h0a880000000000,  // 1469  r4 = move loaded
    56'h500000000022c2,  // 1470  loaded = load factor  +2
    56'h00000000000000   // 1471  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h0a8a0000000000,  // 1472  r5 = move loaded
    56'h50000000002381,  // 1473  loaded = load factor, 3  +1
    56'h00000000000000,  // 1474  nop
    56'h0a8c0000000001,  // 1475  r6 = move loaded  +1
    56'h2c001040000000,  // 1476  set_modulus r2, r2
    56'h240208a0000000,  // 1477  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1478  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1479  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1480  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 1481  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1482  r1 = add_modular r0, r1  +1
    56'h54000020002406,  // 1483  blinded = store r1  +6
    56'h00000000000001,  // 1484  nop  +1
    56'h500000000024c3,  // 1485  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 1486  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 1487  r4 = move loaded  +1
    56'h18002000000001,  // 1488  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 1489  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 1490  blinded = store r0, 3  +6
    56'h00000000000001,  // 1491  nop  +1
    56'h50000000002583,  // 1492  loaded = load blinded, 6  +3
    56'h00000000000000,  // 1493  nop
    56'h0a840000000001,  // 1494  r2 = move loaded  +1
    56'h18041060000001,  // 1495  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 1496  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 1497  blinded = store r1, 6  +5
    56'h00000000000001,  // 1498  nop  +1
    56'h50000000002642,  // 1499  loaded = load blinded, 9  +2
    56'h00000000000000,  // 1500  nop
    56'h0a820000000001,  // 1501  r1 = move loaded  +1
    56'h18000800000001,  // 1502  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 1503  blinded = store r0, 9  +3
    56'h00000000000001,  // 1504  nop  +1
    56'h50000000002700,  // 1505  loaded = load blinded, 12
    56'h00000000000000,  // 1506  nop
    56'h70000000000001,  // 1507  return  +1
    // _multiply_generator
    56'h50000000015007,  // 1508  loaded = load gx  +7
    56'h00000000000000,  // 1509  nop
    56'h0a800000000001,  // 1510  r0 = move loaded  +1
    56'h54000000001447,  // 1511  operand0 = store r0  +7
    56'h00000000000001,  // 1512  nop  +1
    56'h50000000015007,  // 1513  loaded = load gx  +7
    56'h00000000000000,  // 1514  nop
    56'h0a800000000000,  // 1515  r0 = move loaded
    56'h50000000001447,  // 1516  loaded = load operand0  +7
    56'h00000000000000,  // 1517  nop
    56'h16800000000001,  // 1518  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1519  f1 = test_zero r0  +2
    56'h44020820000300,  // 1520  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1521  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1522  report f1, 15
    56'h50000000015807,  // 1523  loaded = load gy  +7
    56'h00000000000000,  // 1524  nop
    56'h0a800000000001,  // 1525  r0 = move loaded  +1
    56'h54000000001647,  // 1526  operand1 = store r0  +7
    56'h00000000000001,  // 1527  nop  +1
    56'h50000000015807,  // 1528  loaded = load gy  +7
    56'h00000000000000,  // 1529  nop
    56'h0a800000000000,  // 1530  r0 = move loaded
    56'h50000000001647,  // 1531  loaded = load operand1  +7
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
    56'h6c000800009f81,  // 1538  call point_mul  +1
    56'h70001000000001,  // 1539  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1540  c1 = count 4
    56'h78000a4000df02,  // 1541  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1542  c1 = count 20
    56'h78000a2000002c,  // 1543  random = seed c1  +44
    56'h6c00180000c781,  // 1544  call scrub  +1
    56'h58020000001fc0,  // 1545  c1 = count 127
    56'h58040000000800,  // 1546  c2 = count 32
    56'h78001200012902,  // 1547  drawn_key = entropy c2  +2
    56'h50000000013800,  // 1548  loaded = load n_top_bit
    56'h09800000000301,  // 1549  r0 = move #255  +1
    56'h16800000000000,  // 1550  r0 = subtract r0, loaded
    56'h50000000004a47,  // 1551  loaded = load drawn_key  +7
    56'h00000000000000,  // 1552  nop
    56'h0a860000000001,  // 1553  r3 = move loaded  +1
    56'h6c00080002a101,  // 1554  call shifted_right  +1
    56'h54000080007807,  // 1555  key = store r4  +7
    56'h00000000000001,  // 1556  nop  +1
    56'h50000000013800,  // 1557  loaded = load n_top_bit
    56'h09820000000301,  // 1558  r1 = move #255  +1
    56'h16800800000000,  // 1559  r0 = subtract r1, loaded
    56'h50000000004a47,  // 1560  loaded = load drawn_key  +7
    56'h00000000000000,  // 1561  nop
    56'h0a860000000001,  // 1562  r3 = move loaded  +1
    56'h6c00080002a101,  // 1563  call shifted_right  +1
    56'h08020080000000,  // 1564  r1 = move r4
    56'h50000000007807,  // 1565  loaded = load key  +7
    56'h00000000000000,  // 1566  nop
    56'h16820800000001,  // 1567  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1568  f1 = test_zero r1  +2
    56'h44020820000300,  // 1569  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1570  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1571  report f1, 15
    56'h09820000000001,  // 1572  r1 = move #0  +1
    56'h54000020004a47,  // 1573  drawn_key = store r1  +7
    56'h00000000000001,  // 1574  nop  +1
    56'h50000000004a47,  // 1575  loaded = load drawn_key  +7
    56'h00000000000000,  // 1576  nop
    56'h0a820000000001,  // 1577  r1 = move loaded  +1
    56'h15820800000001,  // 1578  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1579  f1 = test_zero r1  +2
    56'h44020820000300,  // 1580  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1581  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1582  report f1, 15
    56'h6c00180000c781,  // 1583  call scrub  +1
    56'h58040000000800,  // 1584  c2 = count 32
    56'h78001200012902,  // 1585  drawn_key = entropy c2  +2
    56'h50000000013800,  // 1586  loaded = load n_top_bit
    56'h09820000000301,  // 1587  r1 = move #255  +1
    56'h16800800000000,  // 1588  r0 = subtract r1, loaded
    56'h50000000004a47,  // 1589  loaded = load drawn_key  +7
    56'h00000000000000,  // 1590  nop
    56'h0a860000000001,  // 1591  r3 = move loaded  +1
    56'h6c00080002a101,  // 1592  call shifted_right  +1
    56'h54000080007a07,  // 1593  key_share = store r4  +7
    56'h00000000000001,  // 1594  nop  +1
    56'h50000000013800,  // 1595  loaded = load n_top_bit
    56'h09820000000301,  // 1596  r1 = move #255  +1
    56'h16800800000000,  // 1597  r0 = subtract r1, loaded
    56'h50000000004a47,  // 1598  loaded = load drawn_key  +7
    56'h00000000000000   // 1599  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h0a860000000001,  // 1600  r3 = move loaded  +1
    56'h6c00080002a101,  // 1601  call shifted_right  +1
    56'h08000080000000,  // 1602  r0 = move r4
    56'h50000000007a07,  // 1603  loaded = load key_share  +7
    56'h00000000000000,  // 1604  nop
    56'h16800000000001,  // 1605  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1606  f1 = test_zero r0  +2
    56'h44020820000300,  // 1607  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1608  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1609  report f1, 15
    56'h09800000000001,  // 1610  r0 = move #0  +1
    56'h54000000004a47,  // 1611  drawn_key = store r0  +7
    56'h00000000000001,  // 1612  nop  +1
    56'h50000000004a47,  // 1613  loaded = load drawn_key  +7
    56'h00000000000000,  // 1614  nop
    56'h0a800000000001,  // 1615  r0 = move loaded  +1
    56'h15800000000001,  // 1616  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1617  f1 = test_zero r0  +2
    56'h44020820000300,  // 1618  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1619  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1620  report f1, 15
    56'h6c00180000c781,  // 1621  call scrub  +1
    56'h58040000000800,  // 1622  c2 = count 32
    56'h7800130001e002,  // 1623  key = refresh c2  +2
    56'h6c00100000d8c1,  // 1624  call selected_is_scalar  +1
    56'h44020800000300,  // 1625  f1 = logic f1, 12
    56'h6800000201a381,  // 1626  skip to 1678 unless f1  +1
    56'h6c001000017901,  // 1627  call _multiply_generator  +1
    56'h50000000001ec7,  // 1628  loaded = load result0  +7
    56'h00000000000000,  // 1629  nop
    56'h0a800000000001,  // 1630  r0 = move loaded  +1
    56'h54000000004c47,  // 1631  first_result0 = store r0  +7
    56'h500000000020c7,  // 1632  loaded = load result1  +7
    56'h00000000000000,  // 1633  nop
    56'h0a800000000001,  // 1634  r0 = move loaded  +1
    56'h54000000004e47,  // 1635  first_result1 = store r0  +7
    56'h00000000000001,  // 1636  nop  +1
    56'h6c001000017901,  // 1637  call _multiply_generator  +1
    56'h50000000001ec7,  // 1638  loaded = load result0  +7
    56'h00000000000000,  // 1639  nop
    56'h0a800000000000,  // 1640  r0 = move loaded
    56'h50000000004c47,  // 1641  loaded = load first_result0  +7
    56'h00000000000000,  // 1642  nop
    56'h16800000000001,  // 1643  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1644  f1 = test_zero r0
    56'h500000000020c7,  // 1645  loaded = load result1  +7
    56'h00000000000000,  // 1646  nop
    56'h0a800000000000,  // 1647  r0 = move loaded
    56'h50000000004e47,  // 1648  loaded = load first_result1  +7
    56'h00000000000000,  // 1649  nop
    56'h16800000000001,  // 1650  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1651  f2 = test_zero r0  +2
    56'h44020840000200,  // 1652  f1 = logic f1, f2, 8
    56'h50000000001ec7,  // 1653  loaded = load result0  +7
    56'h00000000000000,  // 1654  nop
    56'h0a800000000000,  // 1655  r0 = move loaded
    56'h50000000004c47,  // 1656  loaded = load first_result0  +7
    56'h00000000000000,  // 1657  nop
    56'h16800000000001,  // 1658  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 1659  f2 = test_zero r0
    56'h500000000020c7,  // 1660  loaded = load result1  +7
    56'h00000000000000,  // 1661  nop
    56'h0a800000000000,  // 1662  r0 = move loaded
    56'h50000000004e47   // 1663  loaded = load first_result1  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h00000000000000,  // 1664  nop
    56'h16800000000001,  // 1665  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1666  f3 = test_zero r0  +2
    56'h44041060000200,  // 1667  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1668  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1669  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1670  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1671  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1672  report f2, 15
    56'h440208200000c0,  // 1673  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1674  report f1, 21
    56'h440200000003c0,  // 1675  f1 = logic 15
    56'h6800000201a381,  // 1676  skip to 1678 unless f1  +1
    56'h7c000000000000,  // 1677  halt
    56'h60000820018281,  // 1678  loop c1 to 1546  +1
    56'h74000000000340,  // 1679  report 13
    56'h70000000000001,  // 1680  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1681  nop  +13
    56'h09800000000000,  // 1682  r0 = move #0
    56'h09820000000000,  // 1683  r1 = move #0
    56'h09840000000000,  // 1684  r2 = move #0
    56'h09860000000000,  // 1685  r3 = move #0
    56'h09880000000000,  // 1686  r4 = move #0
    56'h098a0000000000,  // 1687  r5 = move #0
    56'h098c0000000000,  // 1688  r6 = move #0
    56'h098e0000000000,  // 1689  r7 = move #0
    56'h09900000000000,  // 1690  r8 = move #0
    56'h09920000000000,  // 1691  r9 = move #0
    56'h09940000000000,  // 1692  r10 = move #0
    56'h09960000000000,  // 1693  r11 = move #0
    56'h09980000000000,  // 1694  r12 = move #0
    56'h099a0000000000,  // 1695  r13 = move #0
    56'h099c0000000000,  // 1696  r14 = move #0
    56'h099e0000000000,  // 1697  r15 = move #0
    56'h09a00000000000,  // 1698  r16 = move #0
    56'h09a20000000000,  // 1699  r17 = move #0
    56'h09a40000000000,  // 1700  r18 = move #0
    56'h09a60000000000,  // 1701  r19 = move #0
    56'h09a80000000000,  // 1702  r20 = move #0
    56'h09aa0000000000,  // 1703  r21 = move #0
    56'h09ac0000000000,  // 1704  r22 = move #0
    56'h09ae0000000000,  // 1705  r23 = move #0
    56'h09b00000000000,  // 1706  r24 = move #0
    56'h09b20000000000,  // 1707  r25 = move #0
    56'h09b40000000000,  // 1708  r26 = move #0
    56'h09b60000000000,  // 1709  r27 = move #0
    56'h09b80000000000,  // 1710  r28 = move #0
    56'h09ba0000000000,  // 1711  r29 = move #0
    56'h09bc0000000000,  // 1712  r30 = move #0
    56'h09be0000000000,  // 1713  r31 = move #0
    56'h44020000000000,  // 1714  f1 = logic
    56'h44040000000000,  // 1715  f2 = logic
    56'h44060000000000,  // 1716  f3 = logic
    56'h44080000000000,  // 1717  f4 = logic
    56'h440a0000000000,  // 1718  f5 = logic
    56'h440c0000000000,  // 1719  f6 = logic
    56'h440e0000000000,  // 1720  f7 = logic
    56'h44100000000000,  // 1721  f8 = logic
    56'h44120000000000,  // 1722  f9 = logic
    56'h44140000000000,  // 1723  f10 = logic
    56'h44160000000000,  // 1724  f11 = logic
    56'h44180000000000,  // 1725  f12 = logic
    56'h441a0000000000,  // 1726  f13 = logic
    56'h441c0000000000   // 1727  f14 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h441e0000000000,  // 1728  f15 = logic
    56'h48000000000000,  // 1729  index = start_index
    56'h54000000000007,  // 1730  nonce = store r0  +7
    56'h54000000000207,  // 1731  nonce_share = store r0  +7
    56'h54000000000400,  // 1732  chunk_length = store r0
    56'h54000000000448,  // 1733  chunk0 = store r0  +8
    56'h00000000000000,  // 1734  nop
    56'h54000000000688,  // 1735  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 1736  nop
    56'h540000000008c8,  // 1737  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 1738  nop
    56'h54000000000b08,  // 1739  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 1740  nop
    56'h54000000000d48,  // 1741  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 1742  nop
    56'h54000000000f88,  // 1743  chunk0 = store r0, 45  +8
    56'h540000000037c0,  // 1744  tested_entropy = store r0
    56'h540000000011c8,  // 1745  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 1746  nop
    56'h54000000001400,  // 1747  chunk0 = store r0, 63
    56'h54000000001ec7,  // 1748  result0 = store r0  +7
    56'h540000000020c7,  // 1749  result1 = store r0  +7
    56'h540000000022c4,  // 1750  factor = store r0  +4
    56'h54000000002408,  // 1751  blinded = store r0  +8
    56'h54000000003c00,  // 1752  verdict = store r0
    56'h54000000002643,  // 1753  blinded = store r0, 9  +3
    56'h54000000002748,  // 1754  witness = store r0  +8
    56'h00000000000000,  // 1755  nop
    56'h54000000002988,  // 1756  witness = store r0, 9  +8
    56'h00000000000000,  // 1757  nop
    56'h54000000002bc8,  // 1758  witness = store r0, 18  +8
    56'h54000000004800,  // 1759  separators = store r0
    56'h54000000002e06,  // 1760  witness = store r0, 27  +6
    56'h54000000002fc8,  // 1761  whole_digest = store r0  +8
    56'h00000000000000,  // 1762  nop
    56'h54000000003206,  // 1763  whole_digest = store r0, 9  +6
    56'h540000000033c7,  // 1764  curve_value = store r0  +7
    56'h540000000035c7,  // 1765  curve_digest = store r0  +7
    56'h54000000003807,  // 1766  model_factor = store r0  +7
    56'h54000000003a07,  // 1767  bound = store r0  +7
    56'h54000000003c48,  // 1768  blinded_key = store r0  +8
    56'h00000000000000,  // 1769  nop
    56'h54000000003e83,  // 1770  blinded_key = store r0, 9  +3
    56'h54000000003f88,  // 1771  bits0 = store r0  +8
    56'h540000000041c8,  // 1772  bits1 = store r0  +8
    56'h54000000004407,  // 1773  candidate_bytes0 = store r0  +7
    56'h54000000004607,  // 1774  reduced_digest = store r0  +7
    56'h54000000004847,  // 1775  digest_integer = store r0  +7
    56'h54000000004a47,  // 1776  drawn_key = store r0  +7
    56'h54000000004c47,  // 1777  first_result0 = store r0  +7
    56'h54000000004e47,  // 1778  first_result1 = store r0  +7
    56'h54000000005047,  // 1779  model_x = store r0  +7
    56'h54000000005247,  // 1780  model_y = store r0  +7
    56'h54000000005447,  // 1781  model_a = store r0  +7
    56'h54000000005647,  // 1782  model_four_b = store r0  +7
    56'h54000000005847,  // 1783  noise = store r0  +7
    56'h54000000005a48,  // 1784  hedge = store r0  +8
    56'h50000000000000,  // 1785  loaded = load nonce
    56'h54000000005c86,  // 1786  hedge = store r0, 9  +6
    56'h54000000005e47,  // 1787  nonce_x = store r0  +7
    56'h54000000006047,  // 1788  whole_key = store r0  +7
    56'h54000000006248,  // 1789  mac_key = store r0  +8
    56'h2c000000000000,  // 1790  set_modulus r0, r0
    56'h54000000006486   // 1791  mac_key = store r0, 9  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h54000000006648,  // 1792  mac_value = store r0  +8
    56'h00000000000000,  // 1793  nop
    56'h54000000006886,  // 1794  mac_value = store r0, 9  +6
    56'h54000000006a47,  // 1795  candidate = store r0  +7
    56'h54000000006c47,  // 1796  derived_nonce = store r0  +7
    56'h54000000006e47,  // 1797  derived_nonce_share = store r0  +7
    56'h54000000007048,  // 1798  mac_inner = store r0  +8
    56'h00000000000000,  // 1799  nop
    56'h54000000007286,  // 1800  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 1801  nop  +1
    56'h30000000000000,  // 1802  divider = divide r0, r0
    56'h04020000000000,  // 1803  r1 = quotient divider
    56'h20020000000000,  // 1804  r1 = multiply r0, r0
    56'h24020000000000,  // 1805  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1806  r1 = square r0  +12
    56'h0982000000000f,  // 1807  r1 = move #0  +15
    56'h58020000001000,  // 1808  c1 = count 64
    56'h78000c00000002,  // 1809  sha2_begin c1  +2
    56'h780004a0000002,  // 1810  sha2_finish  +2
    56'h70000000000001,  // 1811  return  +1
    // _selected_reaches_n
    56'h50000000012007,  // 1812  loaded = load n  +7
    56'h00000000000000,  // 1813  nop
    56'h0a800000000001,  // 1814  r0 = move loaded  +1
    56'h54000000003a07,  // 1815  bound = store r0  +7
    56'h00000000000001,  // 1816  nop  +1
    56'h50000000012007,  // 1817  loaded = load n  +7
    56'h00000000000000,  // 1818  nop
    56'h0a800000000000,  // 1819  r0 = move loaded
    56'h50000000003a07,  // 1820  loaded = load bound  +7
    56'h00000000000000,  // 1821  nop
    56'h16800000000001,  // 1822  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1823  f2 = test_zero r0  +2
    56'h44041040000300,  // 1824  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1825  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1826  report f2, 15
    56'h58040000000900,  // 1827  c2 = count 36
    56'h7800138000e802,  // 1828  bound = compare_shares c2  +2
    56'h40040000078002,  // 1829  f2 = test_bit verdict  +2
    56'h44041040000300,  // 1830  f2 = logic f2, f2, 12
    56'h70001800000001,  // 1831  return  +1
    // _is_on_curve
    56'h6c00180001e581,  // 1832  call _modulo_p  +1
    56'h080000a0000000,  // 1833  r0 = move r5
    56'h50000000010007,  // 1834  loaded = load p  +7
    56'h00000000000000,  // 1835  nop
    56'h0a820000000000,  // 1836  r1 = move loaded
    56'h50000000001447,  // 1837  loaded = load operand0  +7
    56'h00000000000000,  // 1838  nop
    56'h0a840000000000,  // 1839  r2 = move loaded
    56'h50000000001647,  // 1840  loaded = load operand1  +7
    56'h24061000000000,  // 1841  r3 = multiply_short r2, r0
    56'h0a840000000000,  // 1842  r2 = move loaded
    56'h14061020000000,  // 1843  r3 = subtract r2, r1
    56'h24081000000000,  // 1844  r4 = multiply_short r2, r0
    56'h50000000014007,  // 1845  loaded = load a  +7
    56'h34080060000000,  // 1846  f4 = test_negative r3
    56'h0a880000000000,  // 1847  r4 = move loaded
    56'h28001860000000,  // 1848  r0 = square r3
    56'h24022000000000,  // 1849  r1 = multiply_short r4, r0
    56'h50000000014807,  // 1850  loaded = load b  +7
    56'h14021020000000,  // 1851  r1 = subtract r2, r1
    56'h0a840000000000,  // 1852  r2 = move loaded
    56'h28002080000000,  // 1853  r0 = square r4
    56'h24021000000000,  // 1854  r1 = multiply_short r2, r0
    56'h34040020000000   // 1855  f2 = test_negative r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h18000020000002,  // 1856  r0 = add_modular r0, r1  +2
    56'h2404006000000d,  // 1857  r2 = multiply_short r0, r3  +13
    56'h18021020000001,  // 1858  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 1859  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 1860  f3 = test_zero r0  +2
    56'h44061880000200,  // 1861  f3 = logic f3, f4, 8
    56'h44041840000200,  // 1862  f2 = logic f3, f2, 8
    56'h70002000000001,  // 1863  return  +1
    // _has_order_n
    56'h6c00180001e581,  // 1864  call _modulo_p  +1
    56'h080000a0000000,  // 1865  r0 = move r5
    56'h50000000010007,  // 1866  loaded = load p  +7
    56'h50000000001447,  // 1867  loaded = load operand0  +7
    56'h00000000000000,  // 1868  nop
    56'h0a820000000000,  // 1869  r1 = move loaded
    56'h50000000001647,  // 1870  loaded = load operand1  +7
    56'h240c0800000000,  // 1871  r6 = multiply_short r1, r0
    56'h0a820000000001,  // 1872  r1 = move loaded  +1
    56'h24080800000000,  // 1873  r4 = multiply_short r1, r0
    56'h50000000014007,  // 1874  loaded = load a  +7
    56'h00000000000000,  // 1875  nop
    56'h0a820000000001,  // 1876  r1 = move loaded  +1
    56'h240e0800000000,  // 1877  r7 = multiply_short r1, r0
    56'h50000000014807,  // 1878  loaded = load b  +7
    56'h50000000012007,  // 1879  loaded = load n  +7
    56'h00000000000000,  // 1880  nop
    56'h0a800000000000,  // 1881  r0 = move loaded
    56'h50000000013800,  // 1882  loaded = load n_top_bit
    56'h54000000003f88,  // 1883  bits0 = store r0  +8
    56'h0a800000000001,  // 1884  r0 = move loaded  +1
    56'h15860000000341,  // 1885  r3 = subtract r0, #2  +1
    56'h6c00180002d8c1,  // 1886  call _ladder  +1
    56'h08000100000000,  // 1887  r0 = move r8
    56'h38040140000000,  // 1888  f2 = test_zero r10
    56'h1c000120000001,  // 1889  r0 = subtract_modular r0, r9  +1
    56'h38040000000000,  // 1890  f2 = test_zero r0
    56'h440610400000c1,  // 1891  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 1892  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1893  f2 = logic f2, f2, 12
    56'h70002000000001,  // 1894  return  +1
    // multiple_of_n
    56'h50000000012002,  // 1895  loaded = load n  +2
    56'h09800000000000,  // 1896  r0 = move #0
    56'h0a820000000000,  // 1897  r1 = move loaded
    56'h500000000120c2,  // 1898  loaded = load n, 3  +2
    56'h09840000000240,  // 1899  r2 = move constant[9]
    56'h0a860000000000,  // 1900  r3 = move loaded
    56'h50000000012181,  // 1901  loaded = load n, 6  +1
    56'h00000000000000,  // 1902  nop
    56'h0a880000000000,  // 1903  r4 = move loaded
    56'h500000000022c2,  // 1904  loaded = load factor  +2
    56'h00000000000000,  // 1905  nop
    56'h0a8a0000000000,  // 1906  r5 = move loaded
    56'h50000000002381,  // 1907  loaded = load factor, 3  +1
    56'h00000000000000,  // 1908  nop
    56'h0a8c0000000001,  // 1909  r6 = move loaded  +1
    56'h2c001040000000,  // 1910  set_modulus r2, r2
    56'h240208a0000000,  // 1911  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1912  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1913  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1914  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 1915  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1916  r1 = add_modular r0, r1  +1
    56'h54000020002406,  // 1917  blinded = store r1  +6
    56'h00000000000001,  // 1918  nop  +1
    56'h500000000024c3   // 1919  loaded = load blinded, 3  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h240020c0000000,  // 1920  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 1921  r4 = move loaded  +1
    56'h18002000000001,  // 1922  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 1923  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 1924  blinded = store r0, 3  +6
    56'h00000000000001,  // 1925  nop  +1
    56'h50000000002583,  // 1926  loaded = load blinded, 6  +3
    56'h00000000000000,  // 1927  nop
    56'h0a840000000001,  // 1928  r2 = move loaded  +1
    56'h18041060000001,  // 1929  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 1930  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 1931  blinded = store r1, 6  +5
    56'h00000000000001,  // 1932  nop  +1
    56'h50000000002642,  // 1933  loaded = load blinded, 9  +2
    56'h00000000000000,  // 1934  nop
    56'h0a820000000001,  // 1935  r1 = move loaded  +1
    56'h18000800000001,  // 1936  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 1937  blinded = store r0, 9  +3
    56'h00000000000001,  // 1938  nop  +1
    56'h50000000002700,  // 1939  loaded = load blinded, 12
    56'h00000000000000,  // 1940  nop
    56'h70001800000001,  // 1941  return  +1
    // _modulo_p
    56'h50000000010007,  // 1942  loaded = load p  +7
    56'h00000000000000,  // 1943  nop
    56'h0a800000000000,  // 1944  r0 = move loaded
    56'h50000000010807,  // 1945  loaded = load p_inverse  +7
    56'h00000000000000,  // 1946  nop
    56'h0a860000000001,  // 1947  r3 = move loaded  +1
    56'h2c000060000000,  // 1948  set_modulus r0, r3
    56'h50000000011007,  // 1949  loaded = load p_r_squared  +7
    56'h00000000000000,  // 1950  nop
    56'h0a8a0000000000,  // 1951  r5 = move loaded
    56'h50000000011800,  // 1952  loaded = load p_top_bit
    56'h00000000000000,  // 1953  nop
    56'h0a800000000001,  // 1954  r0 = move loaded  +1
    56'h70001800000001,  // 1955  return  +1
    // _store
    56'h50000000014007,  // 1956  loaded = load a  +7
    56'h00000000000000,  // 1957  nop
    56'h0a820000000001,  // 1958  r1 = move loaded  +1
    56'h24020840000000,  // 1959  r1 = multiply_short r1, r2
    56'h50000000014807,  // 1960  loaded = load b  +7
    56'h00000000000000,  // 1961  nop
    56'h0a820000000001,  // 1962  r1 = move loaded  +1
    56'h24040840000000,  // 1963  r2 = multiply_short r1, r2
    56'h50000000003807,  // 1964  loaded = load model_factor  +7
    56'h00000000000000,  // 1965  nop
    56'h0a860000000001,  // 1966  r3 = move loaded  +1
    56'h28041860000001,  // 1967  r2 = square r3  +1
    56'h18041040000001,  // 1968  r2 = add_modular r2, r2  +1
    56'h18081040000009,  // 1969  r4 = add_modular r2, r2  +9
    56'h24041060000000,  // 1970  r2 = multiply_short r2, r3
    56'h24063040000000,  // 1971  r3 = multiply_short r6, r2
    56'h2804104000000b,  // 1972  r2 = square r2  +11
    56'h24023840000000,  // 1973  r1 = multiply_short r7, r2
    56'h28041040000000,  // 1974  r2 = square r2
    56'h24040840000000,  // 1975  r2 = multiply_short r1, r2
    56'h54000060005047,  // 1976  model_x = store r3  +7
    56'h00000000000003,  // 1977  nop  +3
    56'h24022040000000,  // 1978  r1 = multiply_short r4, r2
    56'h54000020005247,  // 1979  model_y = store r1  +7
    56'h54000040005447,  // 1980  model_a = store r2  +7
    56'h54000020005647,  // 1981  model_four_b = store r1  +7
    56'h00000000000001,  // 1982  nop  +1
    56'h70001800000001   // 1983  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    // _check
    56'h50000000005047,  // 1984  loaded = load model_x  +7
    56'h00000000000000,  // 1985  nop
    56'h0a860000000000,  // 1986  r3 = move loaded
    56'h50000000005247,  // 1987  loaded = load model_y  +7
    56'h00000000000000,  // 1988  nop
    56'h0a880000000000,  // 1989  r4 = move loaded
    56'h50000000005447,  // 1990  loaded = load model_a  +7
    56'h00000000000000,  // 1991  nop
    56'h0a8a0000000000,  // 1992  r5 = move loaded
    56'h50000000005647,  // 1993  loaded = load model_four_b  +7
    56'h00000000000000,  // 1994  nop
    56'h0a8c0000000000,  // 1995  r6 = move loaded
    56'h50000000014007,  // 1996  loaded = load a  +7
    56'h00000000000000,  // 1997  nop
    56'h0a8e0000000001,  // 1998  r7 = move loaded  +1
    56'h24003800000000,  // 1999  r0 = multiply_short r7, r0
    56'h50000000014807,  // 2000  loaded = load b  +7
    56'h00000000000000,  // 2001  nop
    56'h0a8e0000000001,  // 2002  r7 = move loaded  +1
    56'h24103800000000,  // 2003  r8 = multiply_short r7, r0
    56'h50000000003807,  // 2004  loaded = load model_factor  +7
    56'h00000000000000,  // 2005  nop
    56'h0a8e0000000001,  // 2006  r7 = move loaded  +1
    56'h281238e0000001,  // 2007  r9 = square r7  +1
    56'h18104100000001,  // 2008  r8 = add_modular r8, r8  +1
    56'h18104100000009,  // 2009  r8 = add_modular r8, r8  +9
    56'h240248e0000000,  // 2010  r1 = multiply_short r9, r7
    56'h24040920000000,  // 2011  r2 = multiply_short r1, r9
    56'h2802492000000b,  // 2012  r1 = square r9  +11
    56'h24001020000000,  // 2013  r0 = multiply_short r2, r1
    56'h28020820000000,  // 2014  r1 = square r1
    56'h24020020000000,  // 2015  r1 = multiply_short r0, r1
    56'h14001840000001,  // 2016  r0 = subtract r3, r2  +1
    56'h38020000000002,  // 2017  f1 = test_zero r0  +2
    56'h44020820000300,  // 2018  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2019  f1 = logic f1, f1, 3  +5
    56'h2404402000000d,  // 2020  r2 = multiply_short r8, r1  +13
    56'h740000020003c0,  // 2021  report f1, 15
    56'h14002000000001,  // 2022  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2023  f1 = test_zero r0  +2
    56'h44020820000300,  // 2024  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2025  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2026  report f1, 15
    56'h14002820000001,  // 2027  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2028  f1 = test_zero r0  +2
    56'h44020820000300,  // 2029  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2030  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2031  report f1, 15
    56'h14003040000001,  // 2032  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2033  f1 = test_zero r0  +2
    56'h44020820000300,  // 2034  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2035  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2036  report f1, 15
    56'h70001800000001,  // 2037  return  +1
    // _ladder
    56'h6c00180001e581,  // 2038  call _modulo_p  +1
    56'h080800a0000000,  // 2039  r4 = move r5
    56'h080a0000000000,  // 2040  r5 = move r0
    56'h50000000005047,  // 2041  loaded = load model_x  +7
    56'h0b000000000000,  // 2042  r0 = move random
    56'h0a8c0000000000,  // 2043  r6 = move loaded
    56'h50000000005247,  // 2044  loaded = load model_y  +7
    56'h50000000005447,  // 2045  loaded = load model_a  +7
    56'h24000080000000,  // 2046  r0 = multiply_short r0, r4
    56'h0a8e0000000000   // 2047  r7 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h50000000005647,  // 2048  loaded = load model_four_b  +7
    56'h4002000004e7c0,  // 2049  f1 = test_bit blinded, 415
    56'h0a900000000002,  // 2050  r8 = move loaded  +2
    56'h38040000000002,  // 2051  f2 = test_zero r0  +2
    56'h08920084000001,  // 2052  r9 = move f2 ? r4 : r0  +1
    56'h24143120000000,  // 2053  r10 = multiply_short r6, r9
    56'h28024920000000,  // 2054  r1 = square r9
    56'h0980000000000b,  // 2055  r0 = move #0  +11
    56'h28045140000000,  // 2056  r2 = square r10
    56'h24065120000000,  // 2057  r3 = multiply_short r10, r9
    56'h24063820000000,  // 2058  r3 = multiply_short r7, r1
    56'h58040000006783,  // 2059  c2 = count 414  +3
    56'h24044020000007,  // 2060  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  // 2061  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2062  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2063  r12 = add_modular r11, r11
    56'h28026180000001,  // 2064  r1 = square r12  +1
    56'h18061060000000,  // 2065  r3 = add_modular r2, r3
    56'h24041160000002,  // 2066  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  // 2067  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  // 2068  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  // 2069  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2070  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2071  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2072  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2073  r0 = move random
    56'h80001000048040,  // 2074  choice = start_shuffle c2, blinded, 1
    56'h24000080000001,  // 2075  r0 = multiply_short r0, r4  +1
    56'h8800100004800b,  // 2076  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2077  f1 = test_zero r0  +2
    56'h08800082000001,  // 2078  r0 = move f1 ? r4 : r0  +1
    56'h24046000400000,  // 2079  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 2080  ~r3 = multiply_short r9, r0
    56'h24025000400000,  // 2081  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  // 2082  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  // 2083  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  // 2084  r14 = square ~r2
    56'h241e0061800000,  // 2085  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  // 2086  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  // 2087  r0 = square ~r0
    56'h24020021800000,  // 2088  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  // 2089  r2 = multiply_short r8, r13
    56'h240639a0000001,  // 2090  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  // 2091  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2092  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2093  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  // 2094  r1 = multiply_short r8, r14
    56'h24040041800000,  // 2095  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  // 2096  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  // 2097  r1 = add_modular r1, r3  +1
    56'h24048020000004,  // 2098  r2 = multiply_short r16, r1  +4
    56'h281279e0000000,  // 2099  r9 = square r15
    56'h240011a0000000,  // 2100  r0 = multiply_short r2, r13
    56'h240009c0000000,  // 2101  r0 = multiply_short r1, r14
    56'h18061040000000,  // 2102  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2103  r13 = add_modular r0, r2
    56'h18001860000000,  // 2104  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2105  r0 = subtract_modular r0, r2
    56'h240401a0000004,  // 2106  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  // 2107  r0 = multiply_short r1, r3
    56'h28040000000000,  // 2108  r2 = square r0
    56'h24003120000000,  // 2109  r0 = multiply_short r6, r9
    56'h18021000000005,  // 2110  r1 = add_modular r2, r0  +5
    56'h18181000000005   // 2111  r12 = add_modular r2, r0  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h1c161000000000,  // 2112  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2113  r10 = subtract_modular r1, r0
    56'h60001020020641,  // 2114  loop c2 to 2073  +1
    56'h80000000048000,  // 2115  choice = start_shuffle blinded
    56'h0b000000000001,  // 2116  r0 = move random  +1
    56'h24000080000003,  // 2117  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  // 2118  r0 = move random  +1
    56'h24020080000007,  // 2119  r1 = multiply_short r0, r4  +7
    56'h38020000000002,  // 2120  f1 = test_zero r0  +2
    56'h08800082000001,  // 2121  r0 = move f1 ? r4 : r0  +1
    56'h24005800400000,  // 2122  ~r0 = multiply_short r11, r0
    56'h24025000400000,  // 2123  ~r1 = multiply_short r10, r0
    56'h24046000400000,  // 2124  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 2125  ~r3 = multiply_short r9, r0
    56'h38020020000002,  // 2126  f1 = test_zero r1  +2
    56'h088c0882000000,  // 2127  r6 = move f1 ? r4 : r1
    56'h50000000005047,  // 2128  loaded = load model_x  +7
    56'h00000000000000,  // 2129  nop
    56'h240200c0800000,  // 2130  r1 = multiply_short ~r0, r6
    56'h240408c0800000,  // 2131  r2 = multiply_short ~r1, r6
    56'h240610c0800000,  // 2132  r3 = multiply_short ~r2, r6
    56'h240c18c0800000,  // 2133  r6 = multiply_short ~r3, r6
    56'h0a800000000000,  // 2134  r0 = move loaded
    56'h50000000005247,  // 2135  loaded = load model_y  +7
    56'h00000000000001,  // 2136  nop  +1
    56'h24120020000000,  // 2137  r9 = multiply_short r0, r1
    56'h0a8e0000000000,  // 2138  r7 = move loaded
    56'h50000000005447,  // 2139  loaded = load model_a  +7
    56'h24160060000000,  // 2140  r11 = multiply_short r0, r3
    56'h0a900000000000,  // 2141  r8 = move loaded
    56'h50000000005647,  // 2142  loaded = load model_four_b  +7
    56'h241818c0000000,  // 2143  r12 = multiply_short r3, r6
    56'h0a940000000000,  // 2144  r10 = move loaded
    56'h50000000003807,  // 2145  loaded = load model_factor  +7
    56'h281e1860000000,  // 2146  r15 = square r3
    56'h0a900000000000,  // 2147  r8 = move loaded
    56'h24144060000000,  // 2148  r10 = multiply_short r8, r3
    56'h181a5820000000,  // 2149  r13 = add_modular r11, r1
    56'h18161040000000,  // 2150  r11 = add_modular r2, r2
    56'h1c1c5820000000,  // 2151  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  // 2152  r14 = add_modular r7, r7
    56'h281271c0000000,  // 2153  r9 = square r14
    56'h181c71c0000005,  // 2154  r14 = add_modular r14, r14  +5
    56'h241251e0000001,  // 2155  r9 = multiply_short r10, r15  +1
    56'h18125120000000,  // 2156  r9 = add_modular r10, r9
    56'h38040180000000,  // 2157  f2 = test_zero r12
    56'h18124920000000,  // 2158  r9 = add_modular r9, r9
    56'h24147180000000,  // 2159  r10 = multiply_short r14, r12
    56'h241649a0000000,  // 2160  r11 = multiply_short r9, r13
    56'h24125920000000,  // 2161  r9 = multiply_short r11, r9
    56'h38020060000000,  // 2162  f1 = test_zero r3
    56'h380600c0000002,  // 2163  f3 = test_zero r6  +2
    56'h44060860000386,  // 2164  f3 = logic f1, f3, 14  +6
    56'h24140940000000,  // 2165  r10 = multiply_short r1, r10
    56'h18144960000000,  // 2166  r10 = add_modular r9, r11
    56'h24161940000000,  // 2167  r11 = multiply_short r3, r10
    56'h241850c0000000,  // 2168  r12 = multiply_short r10, r6
    56'h44061060000180,  // 2169  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 2170  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2171  f3 = logic f3, f3, 12
    56'h440618600000c9,  // 2172  f3 = logic f3, f3, 3  +9
    56'h1c126120000001,  // 2173  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  // 2174  report f3, 15
    56'h08805004000000   // 2175  r0 = move f2 ? r0 : r10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h940e00e0000000,  // 2176  r7 = negate_modular r7
    56'h24005900000000,  // 2177  r0 = multiply_short r11, r8
    56'h088a48e4000000,  // 2178  r5 = move f2 ? r7 : r9
    56'h5c0400a0003fc0,  // 2179  c2 = count_from r5, 255
    56'h240e0100000001,  // 2180  r7 = multiply_short r0, r8  +1
    56'h28104100000008,  // 2181  r8 = square r8  +8
    56'h08800104000004,  // 2182  r0 = move f2 ? r8 : r0  +4
    56'h2400010000000d,  // 2183  r0 = multiply_short r0, r8  +13
    56'h30002000000000,  // 2184  divider = divide r4, r0
    56'h00000000000004,  // 2185  nop  +4
    56'h60001060022241,  // 2186  loop c2 to 2185  +1
    56'h00000000000000,  // 2187  nop
    56'h04080000000000,  // 2188  r4 = quotient divider
    56'h50000000005047,  // 2189  loaded = load model_x  +7
    56'h241018c0000000,  // 2190  r8 = multiply_short r3, r6
    56'h0a800000000000,  // 2191  r0 = move loaded
    56'h50000000005247,  // 2192  loaded = load model_y  +7
    56'h50000000005447,  // 2193  loaded = load model_a  +7
    56'h241208c0000000,  // 2194  r9 = multiply_short r1, r6
    56'h0a920000000000,  // 2195  r9 = move loaded
    56'h50000000005647,  // 2196  loaded = load model_four_b  +7
    56'h24141840000000,  // 2197  r10 = multiply_short r3, r2
    56'h0a940000000000,  // 2198  r10 = move loaded
    56'h24160840000000,  // 2199  r11 = multiply_short r1, r2
    56'h24184900000001,  // 2200  r12 = multiply_short r9, r8  +1
    56'h241c510000000a,  // 2201  r14 = multiply_short r10, r8  +10
    56'h181a4940000001,  // 2202  r13 = add_modular r9, r10  +1
    56'h181e69a0000000,  // 2203  r15 = add_modular r13, r13
    56'h18105980000000,  // 2204  r8 = add_modular r11, r12
    56'h24027100000000,  // 2205  r1 = multiply_short r14, r8
    56'h24067900000000,  // 2206  r3 = multiply_short r15, r8
    56'h1c104940000000,  // 2207  r8 = subtract_modular r9, r10
    56'h1c025980000000,  // 2208  r1 = subtract_modular r11, r12
    56'h38040020000000,  // 2209  f2 = test_zero r1
    56'h38060060000000,  // 2210  f3 = test_zero r3
    56'h28044100000000,  // 2211  r2 = square r8
    56'h28040820000000,  // 2212  r2 = square r1
    56'h44041060000200,  // 2213  f2 = logic f2, f3, 8
    56'h440410400000c3,  // 2214  f2 = logic f2, f2, 3  +3
    56'h240671a0000001,  // 2215  r3 = multiply_short r14, r13  +1
    56'h18021820000000,  // 2216  r1 = add_modular r3, r1
    56'h38060040000000,  // 2217  f3 = test_zero r2
    56'h380800c0000002,  // 2218  f4 = test_zero r6  +2
    56'h240c1000000000,  // 2219  r6 = multiply_short r2, r0
    56'h4406188000020c,  // 2220  f3 = logic f3, f4, 8  +12
    56'h1c023020000000,  // 2221  r1 = subtract_modular r6, r1
    56'h440618600000c0,  // 2222  f3 = logic f3, f3, 3
    56'h2400080000000d,  // 2223  r0 = multiply_short r1, r0  +13
    56'h18000040000001,  // 2224  r0 = add_modular r0, r2  +1
    56'h1c000060000001,  // 2225  r0 = subtract_modular r0, r3  +1
    56'h38080000000002,  // 2226  f4 = test_zero r0  +2
    56'h44042040000200,  // 2227  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2228  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2229  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2230  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2231  report f2, 15
    56'h080000e0000000,  // 2232  r0 = move r7
    56'h080200a0000000,  // 2233  r1 = move r5
    56'h08040080000000,  // 2234  r2 = move r4
    56'h44020800000300,  // 2235  f1 = logic f1, 12
    56'h70002000000001,  // 2236  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2237  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2238  r0 = move r0
    56'h08020020000000   // 2239  r1 = move r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h08040040000001,  // 2240  r2 = move r2  +1
    56'h6c00200002ea01,  // 2241  call store_point  +1
    56'h440408200000c0,  // 2242  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2243  report f2, 1
    56'h74000002000280,  // 2244  report f1, 10
    56'h70002800000001,  // 2245  return  +1
    // _digest_misfits
    56'h09800000000241,  // 2246  r0 = move constant[9]  +1
    56'h2c000000000000,  // 2247  set_modulus r0, r0
    56'h09800000000200,  // 2248  r0 = move #1
    56'h4004000003c800,  // 2249  f2 = test_bit operand5
    56'h09820000000280,  // 2250  r1 = move #256
    56'h4004000003c840,  // 2251  f2 = test_bit operand5, 1
    56'h08820024000000,  // 2252  r1 = move f2 ? r1 : r0
    56'h09820000000380,  // 2253  r1 = move #65536
    56'h24080020000000,  // 2254  r4 = multiply_short r0, r1
    56'h08820024000000,  // 2255  r1 = move f2 ? r1 : r0
    56'h4004000003c880,  // 2256  f2 = test_bit operand5, 2
    56'h098400000003c0,  // 2257  r2 = move constant[15]
    56'h4004000003c8c0,  // 2258  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2259  r2 = move f2 ? r2 : r0
    56'h09860000000400,  // 2260  r3 = move constant[16]
    56'h4004000003c900,  // 2261  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2262  r3 = move f2 ? r3 : r0
    56'h09880000000440,  // 2263  r4 = move constant[17]
    56'h50000000001e40,  // 2264  loaded = load operand5
    56'h08800084000001,  // 2265  r0 = move f2 ? r4 : r0  +1
    56'h098200000001c0,  // 2266  r1 = move #32
    56'h24022020000000,  // 2267  r1 = multiply_short r4, r1
    56'h16820800000001,  // 2268  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2269  f2 = test_negative r1
    56'h50000000001c47,  // 2270  loaded = load operand4  +7
    56'h00000000000000,  // 2271  nop
    56'h0a820000000000,  // 2272  r1 = move loaded
    56'h2404084000000d,  // 2273  r2 = multiply_short r1, r2  +13
    56'h2404106000000d,  // 2274  r2 = multiply_short r2, r3  +13
    56'h2400100000000d,  // 2275  r0 = multiply_short r2, r0  +13
    56'h14000800000001,  // 2276  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2277  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2278  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2279  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2280  return  +1
    // _draw_nonce
    56'h58020000000800,  // 2281  c1 = count 32
    56'h78000a00016102,  // 2282  noise = entropy c1  +2
    56'h58020000000800,  // 2283  c1 = count 32
    56'h78000b0001e002,  // 2284  key = refresh c1  +2
    56'h58020000001000,  // 2285  c1 = count 64
    56'h78000c00000002,  // 2286  sha2_begin c1  +2
    56'h58020000000800,  // 2287  c1 = count 32
    56'h78000c20016102,  // 2288  sha2_absorb c1, noise  +2
    56'h58020000000800,  // 2289  c1 = count 32
    56'h78000c2001e002,  // 2290  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2291  c1 = count 64
    56'h78000ca0016902,  // 2292  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2293  c1 = count 64
    56'h78000c00000002,  // 2294  sha2_begin c1  +2
    56'h58020000001000,  // 2295  c1 = count 64
    56'h78000c20016902,  // 2296  sha2_absorb c1, hedge  +2
    56'h58020000000800,  // 2297  c1 = count 32
    56'h78000c2001e802,  // 2298  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2299  c1 = count 4
    56'h78000c20007902,  // 2300  sha2_absorb c1, operand5  +2
    56'h58020000000800,  // 2301  c1 = count 32
    56'h78000c20007102,  // 2302  sha2_absorb c1, operand4  +2
    56'h50000000012007   // 2303  loaded = load n  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h00000000000000,  // 2304  nop
    56'h0a800000000001,  // 2305  r0 = move loaded  +1
    56'h540000000033c7,  // 2306  curve_value = store r0  +7
    56'h00000000000001,  // 2307  nop  +1
    56'h50000000012007,  // 2308  loaded = load n  +7
    56'h00000000000000,  // 2309  nop
    56'h0a800000000000,  // 2310  r0 = move loaded
    56'h500000000033c7,  // 2311  loaded = load curve_value  +7
    56'h00000000000000,  // 2312  nop
    56'h16800000000001,  // 2313  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2314  f1 = test_zero r0  +2
    56'h44020820000300,  // 2315  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2316  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2317  report f1, 15
    56'h58020000000800,  // 2318  c1 = count 32
    56'h78000c2000cf02,  // 2319  sha2_absorb c1, curve_value  +2
    56'h50000000015007,  // 2320  loaded = load gx  +7
    56'h00000000000000,  // 2321  nop
    56'h0a800000000001,  // 2322  r0 = move loaded  +1
    56'h540000000033c7,  // 2323  curve_value = store r0  +7
    56'h00000000000001,  // 2324  nop  +1
    56'h50000000015007,  // 2325  loaded = load gx  +7
    56'h00000000000000,  // 2326  nop
    56'h0a800000000000,  // 2327  r0 = move loaded
    56'h500000000033c7,  // 2328  loaded = load curve_value  +7
    56'h00000000000000,  // 2329  nop
    56'h16800000000001,  // 2330  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2331  f1 = test_zero r0  +2
    56'h44020820000300,  // 2332  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2333  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2334  report f1, 15
    56'h58020000000800,  // 2335  c1 = count 32
    56'h78000c2000cf02,  // 2336  sha2_absorb c1, curve_value  +2
    56'h58020000000d00,  // 2337  c1 = count 52
    56'h78000ca0009002,  // 2338  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2339  c1 = count 64
    56'h78000c00000002,  // 2340  sha2_begin c1  +2
    56'h780004a0000002,  // 2341  sha2_finish  +2
    56'h6c00180000c781,  // 2342  call scrub  +1
    56'h70000800000001,  // 2343  return  +1
    // multiple_of_n
    56'h50000000012002,  // 2344  loaded = load n  +2
    56'h09800000000000,  // 2345  r0 = move #0
    56'h0a820000000000,  // 2346  r1 = move loaded
    56'h500000000120c2,  // 2347  loaded = load n, 3  +2
    56'h09840000000240,  // 2348  r2 = move constant[9]
    56'h0a860000000000,  // 2349  r3 = move loaded
    56'h50000000012181,  // 2350  loaded = load n, 6  +1
    56'h00000000000000,  // 2351  nop
    56'h0a880000000000,  // 2352  r4 = move loaded
    56'h500000000022c2,  // 2353  loaded = load factor  +2
    56'h00000000000000,  // 2354  nop
    56'h0a8a0000000000,  // 2355  r5 = move loaded
    56'h50000000002381,  // 2356  loaded = load factor, 3  +1
    56'h00000000000000,  // 2357  nop
    56'h0a8c0000000001,  // 2358  r6 = move loaded  +1
    56'h2c001040000000,  // 2359  set_modulus r2, r2
    56'h240208a0000000,  // 2360  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2361  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2362  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2363  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 2364  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2365  r1 = add_modular r0, r1  +1
    56'h54000020003c46,  // 2366  blinded_key = store r1  +6
    56'h00000000000001   // 2367  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h50000000003d03,  // 2368  loaded = load blinded_key, 3  +3
    56'h240020c0000000,  // 2369  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 2370  r4 = move loaded  +1
    56'h18002000000001,  // 2371  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2372  r0 = add_modular r0, r2  +1
    56'h54000000003d06,  // 2373  blinded_key = store r0, 3  +6
    56'h00000000000001,  // 2374  nop  +1
    56'h50000000003dc3,  // 2375  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 2376  nop
    56'h0a840000000001,  // 2377  r2 = move loaded  +1
    56'h18041060000001,  // 2378  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2379  r1 = add_modular r2, r1  +1
    56'h54000020003dc5,  // 2380  blinded_key = store r1, 6  +5
    56'h00000000000001,  // 2381  nop  +1
    56'h50000000003e82,  // 2382  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 2383  nop
    56'h0a820000000001,  // 2384  r1 = move loaded  +1
    56'h18000800000001,  // 2385  r0 = add_modular r1, r0  +1
    56'h54000000003e83,  // 2386  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 2387  nop  +1
    56'h50000000003f40,  // 2388  loaded = load blinded_key, 12
    56'h00000000000000,  // 2389  nop
    56'h70001000000001,  // 2390  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 2391  r0 = move r0
    56'h08020020000000,  // 2392  r1 = move r1
    56'h08040040000001,  // 2393  r2 = move r2  +1
    56'h6c00200002ea01,  // 2394  call store_point  +1
    56'h50000000001ec7,  // 2395  loaded = load result0  +7
    56'h00000000000000,  // 2396  nop
    56'h0a800000000001,  // 2397  r0 = move loaded  +1
    56'h54000000005e47,  // 2398  nonce_x = store r0  +7
    56'h00000000000001,  // 2399  nop  +1
    56'h50000000001ec7,  // 2400  loaded = load result0  +7
    56'h00000000000000,  // 2401  nop
    56'h0a800000000000,  // 2402  r0 = move loaded
    56'h50000000005e47,  // 2403  loaded = load nonce_x  +7
    56'h00000000000000,  // 2404  nop
    56'h16800000000001,  // 2405  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2406  f1 = test_zero r0  +2
    56'h44020820000300,  // 2407  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2408  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2409  report f1, 15
    56'h6c00180002fb01,  // 2410  call _respond  +1
    56'h50000000001ec7,  // 2411  loaded = load result0  +7
    56'h00000000000000,  // 2412  nop
    56'h0a800000000001,  // 2413  r0 = move loaded  +1
    56'h54000000002747,  // 2414  witness = store r0  +7
    56'h500000000020c7,  // 2415  loaded = load result1  +7
    56'h00000000000000,  // 2416  nop
    56'h0a800000000001,  // 2417  r0 = move loaded  +1
    56'h54000000002947,  // 2418  witness = store r0, 8  +7
    56'h00000000000001,  // 2419  nop  +1
    56'h6c00180002fb01,  // 2420  call _respond  +1
    56'h50000000001ec7,  // 2421  loaded = load result0  +7
    56'h00000000000000,  // 2422  nop
    56'h0a800000000000,  // 2423  r0 = move loaded
    56'h50000000002747,  // 2424  loaded = load witness  +7
    56'h00000000000000,  // 2425  nop
    56'h16800000000001,  // 2426  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2427  f1 = test_zero r0  +2
    56'h44020820000300,  // 2428  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2429  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2430  report f1, 15
    56'h500000000020c7   // 2431  loaded = load result1  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h00000000000000,  // 2432  nop
    56'h0a800000000000,  // 2433  r0 = move loaded
    56'h50000000002947,  // 2434  loaded = load witness, 8  +7
    56'h00000000000000,  // 2435  nop
    56'h16800000000001,  // 2436  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2437  f1 = test_zero r0  +2
    56'h44020820000300,  // 2438  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2439  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2440  report f1, 15
    56'h50000000001ec7,  // 2441  loaded = load result0  +7
    56'h00000000000000,  // 2442  nop
    56'h0a800000000001,  // 2443  r0 = move loaded  +1
    56'h38020000000000,  // 2444  f1 = test_zero r0
    56'h500000000020c7,  // 2445  loaded = load result1  +7
    56'h00000000000000,  // 2446  nop
    56'h0a800000000001,  // 2447  r0 = move loaded  +1
    56'h38040000000002,  // 2448  f2 = test_zero r0  +2
    56'h44020840000380,  // 2449  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2450  f1 = logic f1, f1, 3
    56'h50000000001ec7,  // 2451  loaded = load result0  +7
    56'h00000000000000,  // 2452  nop
    56'h0a800000000001,  // 2453  r0 = move loaded  +1
    56'h38040000000000,  // 2454  f2 = test_zero r0
    56'h500000000020c7,  // 2455  loaded = load result1  +7
    56'h00000000000000,  // 2456  nop
    56'h0a800000000001,  // 2457  r0 = move loaded  +1
    56'h38060000000002,  // 2458  f3 = test_zero r0  +2
    56'h44041060000380,  // 2459  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2460  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2461  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2462  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2463  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2464  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2465  report f2, 15
    56'h74000062000040,  // 2466  report f1, 1
    56'h44040800000300,  // 2467  f2 = logic f1, 12
    56'h70001000000001,  // 2468  return  +1
    // _require_scalar
    56'h50000000012007,  // 2469  loaded = load n  +7
    56'h38040020000000,  // 2470  f2 = test_zero r1
    56'h16820800000001,  // 2471  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2472  f2 = test_negative r1
    56'h440610400000c1,  // 2473  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2474  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2475  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2476  f2 = logic f2, f2, 3
    56'h68000004026c01,  // 2477  skip to 2480 unless f2  +1
    56'h740000000001c0,  // 2478  report 7
    56'h7c000000000000,  // 2479  halt
    56'h70000800000001,  // 2480  return  +1
    // modulo_n
    56'h50000000012007,  // 2481  loaded = load n  +7
    56'h00000000000000,  // 2482  nop
    56'h0a820000000000,  // 2483  r1 = move loaded
    56'h50000000012807,  // 2484  loaded = load n_inverse  +7
    56'h00000000000000,  // 2485  nop
    56'h0a840000000001,  // 2486  r2 = move loaded  +1
    56'h2c000840000000,  // 2487  set_modulus r1, r2
    56'h50000000013007,  // 2488  loaded = load n_r_squared  +7
    56'h00000000000000,  // 2489  nop
    56'h0a820000000000,  // 2490  r1 = move loaded
    56'h50000000013800,  // 2491  loaded = load n_top_bit
    56'h00000000000000,  // 2492  nop
    56'h0a840000000001,  // 2493  r2 = move loaded  +1
    56'h70002000000001,  // 2494  return  +1
    // cut_digest
    56'h50000000001e40   // 2495  loaded = load operand5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h09880000000000,  // 2496  r4 = move #0
    56'h0a860000000000,  // 2497  r3 = move loaded
    56'h09860000000200,  // 2498  r3 = move #1
    56'h10061860000000,  // 2499  r3 = add r3, r3
    56'h240a19c0000000,  // 2500  r5 = multiply_short r3, r14
    56'h10061860000000,  // 2501  r3 = add r3, r3
    56'h080c0080000000,  // 2502  r6 = move r4
    56'h10061860000001,  // 2503  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2504  r3 = subtract r3, r5  +1
    56'h15861800000341,  // 2505  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2506  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2507  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2508  r7 = move r5  +1
    56'h68000004027641,  // 2509  skip to 2521 unless f2  +1
    56'h5c040060003fc0,  // 2510  c2 = count_from r3, 255
    56'h080600c0000000,  // 2511  r3 = move r6
    56'h081000e0000001,  // 2512  r8 = move r7  +1
    56'h40041000038800,  // 2513  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2514  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2515  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2516  r8 = add_modular r8, r8
    56'h18064940000000,  // 2517  r3 = add_modular r9, r10
    56'h60001020027441,  // 2518  loop c2 to 2513  +1
    56'h080c0060000000,  // 2519  r6 = move r3
    56'h080e0100000001,  // 2520  r7 = move r8  +1
    56'h50000000001c47,  // 2521  loaded = load operand4  +7
    56'h080800e0000000,  // 2522  r4 = move r7
    56'h0a860000000001,  // 2523  r3 = move loaded  +1
    56'h240619c000000d,  // 2524  r3 = multiply_short r3, r14  +13
    56'h1c0618c0000001,  // 2525  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2526  return  +1
    // given_point
    56'h50000000010007,  // 2527  loaded = load p  +7
    56'h00000000000000,  // 2528  nop
    56'h0a860000000000,  // 2529  r3 = move loaded
    56'h50000000001447,  // 2530  loaded = load operand0  +7
    56'h00000000000000,  // 2531  nop
    56'h0a880000000000,  // 2532  r4 = move loaded
    56'h50000000001647,  // 2533  loaded = load operand1  +7
    56'h240c2120000000,  // 2534  r6 = multiply_short r4, r9
    56'h0a880000000000,  // 2535  r4 = move loaded
    56'h140c2060000000,  // 2536  r6 = subtract r4, r3
    56'h240e2120000000,  // 2537  r7 = multiply_short r4, r9
    56'h50000000014007,  // 2538  loaded = load a  +7
    56'h340800c0000000,  // 2539  f4 = test_negative r6
    56'h0a8e0000000000,  // 2540  r7 = move loaded
    56'h280830c0000000,  // 2541  r4 = square r6
    56'h24063920000000,  // 2542  r3 = multiply_short r7, r9
    56'h50000000014807,  // 2543  loaded = load b  +7
    56'h14102060000000,  // 2544  r8 = subtract r4, r3
    56'h0a860000000000,  // 2545  r3 = move loaded
    56'h281238e0000000,  // 2546  r9 = square r7
    56'h24081920000000,  // 2547  r4 = multiply_short r3, r9
    56'h34040100000000,  // 2548  f2 = test_negative r8
    56'h18082060000002,  // 2549  r4 = add_modular r4, r3  +2
    56'h241020c000000d,  // 2550  r8 = multiply_short r4, r6  +13
    56'h18084080000001,  // 2551  r4 = add_modular r8, r4  +1
    56'h1c082120000001,  // 2552  r4 = subtract_modular r4, r9  +1
    56'h38060080000002,  // 2553  f3 = test_zero r4  +2
    56'h44061880000200,  // 2554  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2555  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2556  f2 = logic f2, f2, 3
    56'h68000004028001,  // 2557  skip to 2560 unless f2  +1
    56'h740000000001c0,  // 2558  report 7
    56'h7c000000000000   // 2559  halt
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h50000000016800,  // 2560  loaded = load checks_subgroup
    56'h00000000000000,  // 2561  nop
    56'h0a880000000001,  // 2562  r4 = move loaded  +1
    56'h38040080000002,  // 2563  f2 = test_zero r4  +2
    56'h440410400000c0,  // 2564  f2 = logic f2, f2, 3
    56'h680000040286c1,  // 2565  skip to 2587 unless f2  +1
    56'h50000000012007,  // 2566  loaded = load n  +7
    56'h080c00c0000000,  // 2567  r6 = move r6
    56'h0a880000000000,  // 2568  r4 = move loaded
    56'h50000000013800,  // 2569  loaded = load n_top_bit
    56'h54000080003f88,  // 2570  bits0 = store r4  +8
    56'h0a880000000000,  // 2571  r4 = move loaded
    56'h080800e0000000,  // 2572  r4 = move r7
    56'h15862000000340,  // 2573  r3 = subtract r4, #2
    56'h080e0060000001,  // 2574  r7 = move r3  +1
    56'h6c00180002d8c1,  // 2575  call _ladder  +1
    56'h08060100000000,  // 2576  r3 = move r8
    56'h38040140000000,  // 2577  f2 = test_zero r10
    56'h1c061920000001,  // 2578  r3 = subtract_modular r3, r9  +1
    56'h38040060000000,  // 2579  f2 = test_zero r3
    56'h440610400000c1,  // 2580  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2581  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2582  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2583  f2 = logic f2, f2, 3
    56'h680000040286c1,  // 2584  skip to 2587 unless f2  +1
    56'h740000000001c0,  // 2585  report 7
    56'h7c000000000000,  // 2586  halt
    56'h70000800000001,  // 2587  return  +1
    // _recode_first
    56'h50000000012007,  // 2588  loaded = load n  +7
    56'h00000000000000,  // 2589  nop
    56'h0a860000000001,  // 2590  r3 = move loaded  +1
    56'h2c001860000000,  // 2591  set_modulus r3, r3
    56'h940600c0000001,  // 2592  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2593  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2594  f3 = test_negative r4  +2
    56'h08863066000000,  // 2595  r3 = move f3 ? r3 : r6
    56'h50000000016007,  // 2596  loaded = load n_shortfall  +7
    56'h15861800000200,  // 2597  r3 = subtract r3, #1
    56'h1e861800000000,  // 2598  r3 = subtract_modular r3, loaded
    56'h38080060000000,  // 2599  f4 = test_zero r3
    56'h10061860000001,  // 2600  r3 = add r3, r3  +1
    56'h54000060003f88,  // 2601  bits0 = store r3  +8
    56'h00000000000001,  // 2602  nop  +1
    56'h70000800000001,  // 2603  return  +1
    // _recode_second
    56'h50000000012007,  // 2604  loaded = load n  +7
    56'h00000000000000,  // 2605  nop
    56'h0a860000000001,  // 2606  r3 = move loaded  +1
    56'h2c001860000000,  // 2607  set_modulus r3, r3
    56'h940600c0000001,  // 2608  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2609  r4 = subtract r3, r6  +1
    56'h340a0080000002,  // 2610  f5 = test_negative r4  +2
    56'h0886306a000000,  // 2611  r3 = move f5 ? r3 : r6
    56'h50000000016007,  // 2612  loaded = load n_shortfall  +7
    56'h15861800000200,  // 2613  r3 = subtract r3, #1
    56'h1e861800000000,  // 2614  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2615  f6 = test_zero r3
    56'h10061860000001,  // 2616  r3 = add r3, r3  +1
    56'h540000600041c8,  // 2617  bits1 = store r3  +8
    56'h00000000000001,  // 2618  nop  +1
    56'h70000800000001,  // 2619  return  +1
    // ladder_start
    56'h18005960000000,  // 2620  r0 = add_modular r11, r11
    56'h28065140000000,  // 2621  r3 = square r10
    56'h280a0000000000,  // 2622  r5 = square r0
    56'h098c000000000b   // 2623  r6 = move #0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h18081860000000,  // 2624  r4 = add_modular r3, r3
    56'h240650a0000000,  // 2625  r3 = multiply_short r10, r5
    56'h18062060000000,  // 2626  r3 = add_modular r4, r3
    56'h280828a0000000,  // 2627  r4 = square r5
    56'h18061920000001,  // 2628  r3 = add_modular r3, r9  +1
    56'h280a1860000000,  // 2629  r5 = square r3
    56'h180e186000000c,  // 2630  r7 = add_modular r3, r3  +12
    56'h1c0a2860000001,  // 2631  r5 = subtract_modular r5, r3  +1
    56'h1c0a2860000001,  // 2632  r5 = subtract_modular r5, r3  +1
    56'h1c062860000001,  // 2633  r3 = subtract_modular r5, r3  +1
    56'h240a3860000000,  // 2634  r5 = multiply_short r7, r3
    56'h280e186000000c,  // 2635  r7 = square r3  +12
    56'h180a2880000001,  // 2636  r5 = add_modular r5, r4  +1
    56'h70000800000001,  // 2637  return  +1
    // _affine
    56'h180069a0000000,  // 2638  r0 = add_modular r13, r13
    56'h5c020180003fc0,  // 2639  c1 = count_from r12, 255
    56'h30002000000001,  // 2640  divider = divide r4, r0  +1
    56'h00000000000004,  // 2641  nop  +4
    56'h60000860029441,  // 2642  loop c1 to 2641  +1
    56'h00000000000000,  // 2643  nop
    56'h04000000000001,  // 2644  r0 = quotient divider  +1
    56'h18000000000000,  // 2645  r0 = add_modular r0, r0
    56'h24064800000000,  // 2646  r3 = multiply_short r9, r0
    56'h2800000000000d,  // 2647  r0 = square r0  +13
    56'h24004000000000,  // 2648  r0 = multiply_short r8, r0
    56'h2400180000000c,  // 2649  r0 = multiply_short r3, r0  +12
    56'h180001c0000000,  // 2650  r0 = add_modular r0, r14
    56'h088601e8000000,  // 2651  r3 = move f4 ? r15 : r0
    56'h088001c8000000,  // 2652  r0 = move f4 ? r14 : r0
    56'h94080060000001,  // 2653  r4 = negate_modular r3  +1
    56'h08861886000001,  // 2654  r3 = move f3 ? r4 : r3  +1
    56'h70000800000001,  // 2655  return  +1
    // begin_chosen
    56'h50000000001e80,  // 2656  loaded = load operand6
    56'h00000000000000,  // 2657  nop
    56'h0a800000000001,  // 2658  r0 = move loaded  +1
    56'h158200000001c0,  // 2659  r1 = subtract r0, #32
    56'h15820000000480,  // 2660  r1 = subtract r0, #48
    56'h38020020000000,  // 2661  f1 = test_zero r1
    56'h38040020000000,  // 2662  f2 = test_zero r1
    56'h158000000004c1,  // 2663  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2664  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2665  f2 = test_zero r0  +2
    56'h44020840000380,  // 2666  f1 = logic f1, f2, 14
    56'h50000000001e80,  // 2667  loaded = load operand6
    56'h00000000000000,  // 2668  nop
    56'h0a800000000001,  // 2669  r0 = move loaded  +1
    56'h158200000001c0,  // 2670  r1 = subtract r0, #32
    56'h15820000000480,  // 2671  r1 = subtract r0, #48
    56'h38040020000000,  // 2672  f2 = test_zero r1
    56'h38060020000000,  // 2673  f3 = test_zero r1
    56'h158000000004c1,  // 2674  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2675  f2 = logic f2, f3, 14
    56'h38060000000002,  // 2676  f3 = test_zero r0  +2
    56'h44041060000380,  // 2677  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2678  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2679  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2680  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2681  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2682  report f2, 15
    56'h440208200000c0,  // 2683  f1 = logic f1, f1, 3
    56'h68000002029fc1,  // 2684  skip to 2687 unless f1  +1
    56'h74000000000200,  // 2685  report 8
    56'h7c000000000000,  // 2686  halt
    56'h50000000001e80   // 2687  loaded = load operand6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h00000000000000,  // 2688  nop
    56'h5e820000001002,  // 2689  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 2690  sha2_begin c1  +2
    56'h70000800000001,  // 2691  return  +1
    // shifted_right
    56'h15800000000200,  // 2692  r0 = subtract r0, #1
    56'h08060060000000,  // 2693  r3 = move r3
    56'h34020000000002,  // 2694  f1 = test_negative r0  +2
    56'h440208200000c0,  // 2695  f1 = logic f1, f1, 3
    56'h6800000202a5c1,  // 2696  skip to 2711 unless f1  +1
    56'h09880000000241,  // 2697  r4 = move constant[9]  +1
    56'h2c002080000000,  // 2698  set_modulus r4, r4
    56'h5c040000003fc0,  // 2699  c2 = count_from r0, 255
    56'h08000060000001,  // 2700  r0 = move r3  +1
    56'h00000000000000,  // 2701  nop
    56'h098a0000000000,  // 2702  r5 = move #0
    56'h3c020000000000,  // 2703  f1 = test_odd r0
    56'h09880000000201,  // 2704  r4 = move #1  +1
    56'h08882882000001,  // 2705  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 2706  r4 = subtract_modular r0, r4  +1
    56'h25802000000509,  // 2707  r0 = multiply_short r4, constant[20]  +9
    56'h6000102002a341,  // 2708  loop c2 to 2701  +1
    56'h00000000000001,  // 2709  nop  +1
    56'h08060000000001,  // 2710  r3 = move r0  +1
    56'h08080060000001,  // 2711  r4 = move r3  +1
    56'h70000800000001,  // 2712  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000001,  // 2713  r0 = move #0  +1
    56'h54000000006047,  // 2714  whole_key = store r0  +7
    56'h00000000000001,  // 2715  nop  +1
    56'h50000000006047,  // 2716  loaded = load whole_key  +7
    56'h00000000000000,  // 2717  nop
    56'h0a800000000001,  // 2718  r0 = move loaded  +1
    56'h15800000000001,  // 2719  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2720  f1 = test_zero r0  +2
    56'h44020820000300,  // 2721  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2722  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2723  report f1, 15
    56'h58020000000800,  // 2724  c1 = count 32
    56'h78000b40018102,  // 2725  whole_key = add_shares c1  +2
    56'h09800000000000,  // 2726  r0 = move #0
    56'h09820000000000,  // 2727  r1 = move #0
    56'h54000000006247,  // 2728  mac_key = store r0  +7
    56'h00000000000000,  // 2729  nop
    56'h54000020006447,  // 2730  mac_key = store r1, 8  +7
    56'h00000000000001,  // 2731  nop  +1
    56'h50000000006247,  // 2732  loaded = load mac_key  +7
    56'h00000000000000,  // 2733  nop
    56'h0a800000000001,  // 2734  r0 = move loaded  +1
    56'h15800000000001,  // 2735  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2736  f1 = test_zero r0  +2
    56'h44020820000300,  // 2737  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2738  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2739  report f1, 15
    56'h50000000006447,  // 2740  loaded = load mac_key, 8  +7
    56'h00000000000000,  // 2741  nop
    56'h0a800000000001,  // 2742  r0 = move loaded  +1
    56'h15800000000001,  // 2743  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2744  f1 = test_zero r0  +2
    56'h44020820000300,  // 2745  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2746  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2747  report f1, 15
    56'h09800000000540,  // 2748  r0 = move constant[21]
    56'h09820000000540,  // 2749  r1 = move constant[21]
    56'h54000000006647,  // 2750  mac_value = store r0  +7
    56'h00000000000000   // 2751  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h54000020006847,  // 2752  mac_value = store r1, 8  +7
    56'h00000000000001,  // 2753  nop  +1
    56'h50000000006647,  // 2754  loaded = load mac_value  +7
    56'h00000000000000,  // 2755  nop
    56'h0a800000000001,  // 2756  r0 = move loaded  +1
    56'h15800000000541,  // 2757  r0 = subtract r0, constant[21]  +1
    56'h38020000000002,  // 2758  f1 = test_zero r0  +2
    56'h44020820000300,  // 2759  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2760  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2761  report f1, 15
    56'h50000000006847,  // 2762  loaded = load mac_value, 8  +7
    56'h00000000000000,  // 2763  nop
    56'h0a800000000001,  // 2764  r0 = move loaded  +1
    56'h15800000000541,  // 2765  r0 = subtract r0, constant[21]  +1
    56'h38020000000002,  // 2766  f1 = test_zero r0  +2
    56'h44020820000300,  // 2767  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2768  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2769  report f1, 15
    56'h6c000800030a41,  // 2770  call _begin_mac  +1
    56'h58020000000040,  // 2771  c1 = count 1
    56'h78000c20012002,  // 2772  sha2_absorb c1, separators  +2
    56'h50000000004400,  // 2773  loaded = load candidate_bytes0
    56'h00000000000000,  // 2774  nop
    56'h5e820000000802,  // 2775  c1 = count_from loaded, 32  +2
    56'h78000c40018102,  // 2776  sha2_absorb_integer c1, whole_key  +2
    56'h50000000004400,  // 2777  loaded = load candidate_bytes0
    56'h00000000000000,  // 2778  nop
    56'h5e820000000802,  // 2779  c1 = count_from loaded, 32  +2
    56'h78000c40011802,  // 2780  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800030c01,  // 2781  call _update_key  +1
    56'h6c000800030a41,  // 2782  call _begin_mac  +1
    56'h58020000000040,  // 2783  c1 = count 1
    56'h78000c20012042,  // 2784  sha2_absorb c1, separators, 1  +2
    56'h50000000004400,  // 2785  loaded = load candidate_bytes0
    56'h00000000000000,  // 2786  nop
    56'h5e820000000802,  // 2787  c1 = count_from loaded, 32  +2
    56'h78000c40018102,  // 2788  sha2_absorb_integer c1, whole_key  +2
    56'h50000000004400,  // 2789  loaded = load candidate_bytes0
    56'h00000000000000,  // 2790  nop
    56'h5e820000000802,  // 2791  c1 = count_from loaded, 32  +2
    56'h78000c40011802,  // 2792  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800030c01,  // 2793  call _update_key  +1
    56'h09800000000001,  // 2794  r0 = move #0  +1
    56'h54000000006047,  // 2795  whole_key = store r0  +7
    56'h00000000000001,  // 2796  nop  +1
    56'h6c00180000c781,  // 2797  call scrub  +1
    56'h70002000000001,  // 2798  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000001,  // 2799  r0 = move #0  +1
    56'h54000000006a47,  // 2800  candidate = store r0  +7
    56'h00000000000001,  // 2801  nop  +1
    56'h50000000006a47,  // 2802  loaded = load candidate  +7
    56'h00000000000000,  // 2803  nop
    56'h0a800000000001,  // 2804  r0 = move loaded  +1
    56'h15800000000001,  // 2805  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2806  f1 = test_zero r0  +2
    56'h44020820000300,  // 2807  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2808  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2809  report f1, 15
    56'h6c001000030f01,  // 2810  call _update_value  +1
    56'h50000000004400,  // 2811  loaded = load candidate_bytes0
    56'h00000000000000,  // 2812  nop
    56'h5e840000000802,  // 2813  c2 = count_from loaded, 32  +2
    56'h780014c001a902,  // 2814  candidate = sha2_finish_integer c2  +2
    56'h50000000004400   // 2815  loaded = load candidate_bytes0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h00000000000000,  // 2816  nop
    56'h0a800000000000,  // 2817  r0 = move loaded
    56'h50000000013800,  // 2818  loaded = load n_top_bit
    56'h10000000000001,  // 2819  r0 = add r0, r0  +1
    56'h10000000000001,  // 2820  r0 = add r0, r0  +1
    56'h10000000000001,  // 2821  r0 = add r0, r0  +1
    56'h16800000000001,  // 2822  r0 = subtract r0, loaded  +1
    56'h15800000000200,  // 2823  r0 = subtract r0, #1
    56'h50000000006a47,  // 2824  loaded = load candidate  +7
    56'h00000000000000,  // 2825  nop
    56'h0a860000000001,  // 2826  r3 = move loaded  +1
    56'h6c00080002a101,  // 2827  call shifted_right  +1
    56'h54000080006c47,  // 2828  derived_nonce = store r4  +7
    56'h00000000000001,  // 2829  nop  +1
    56'h50000000004400,  // 2830  loaded = load candidate_bytes0
    56'h00000000000000,  // 2831  nop
    56'h0a820000000000,  // 2832  r1 = move loaded
    56'h50000000013800,  // 2833  loaded = load n_top_bit
    56'h10020820000001,  // 2834  r1 = add r1, r1  +1
    56'h10020820000001,  // 2835  r1 = add r1, r1  +1
    56'h10020820000001,  // 2836  r1 = add r1, r1  +1
    56'h16820800000001,  // 2837  r1 = subtract r1, loaded  +1
    56'h15800800000200,  // 2838  r0 = subtract r1, #1
    56'h50000000006a47,  // 2839  loaded = load candidate  +7
    56'h00000000000000,  // 2840  nop
    56'h0a860000000001,  // 2841  r3 = move loaded  +1
    56'h6c00080002a101,  // 2842  call shifted_right  +1
    56'h08000080000000,  // 2843  r0 = move r4
    56'h50000000006c47,  // 2844  loaded = load derived_nonce  +7
    56'h00000000000000,  // 2845  nop
    56'h16800000000001,  // 2846  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2847  f1 = test_zero r0  +2
    56'h44020820000300,  // 2848  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2849  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2850  report f1, 15
    56'h58040000000800,  // 2851  c2 = count 32
    56'h7800132001b102,  // 2852  derived_nonce = split c2  +2
    56'h58040000001000,  // 2853  c2 = count 64
    56'h78001400000002,  // 2854  sha2_begin c2  +2
    56'h780004a0000002,  // 2855  sha2_finish  +2
    56'h6c00180000c781,  // 2856  call scrub  +1
    56'h70002000000001,  // 2857  return  +1
    // multiple_of_n
    56'h50000000012002,  // 2858  loaded = load n  +2
    56'h09800000000000,  // 2859  r0 = move #0
    56'h0a820000000000,  // 2860  r1 = move loaded
    56'h500000000120c2,  // 2861  loaded = load n, 3  +2
    56'h09840000000240,  // 2862  r2 = move constant[9]
    56'h0a860000000000,  // 2863  r3 = move loaded
    56'h50000000012181,  // 2864  loaded = load n, 6  +1
    56'h00000000000000,  // 2865  nop
    56'h0a880000000000,  // 2866  r4 = move loaded
    56'h500000000022c2,  // 2867  loaded = load factor  +2
    56'h00000000000000,  // 2868  nop
    56'h0a8a0000000000,  // 2869  r5 = move loaded
    56'h50000000002381,  // 2870  loaded = load factor, 3  +1
    56'h00000000000000,  // 2871  nop
    56'h0a8c0000000001,  // 2872  r6 = move loaded  +1
    56'h2c001040000000,  // 2873  set_modulus r2, r2
    56'h240208a0000000,  // 2874  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2875  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2876  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2877  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 2878  r1 = multiply_short r4, r5  +1
    56'h18020020000001   // 2879  r1 = add_modular r0, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h54000020002406,  // 2880  blinded = store r1  +6
    56'h00000000000001,  // 2881  nop  +1
    56'h500000000024c3,  // 2882  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 2883  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 2884  r4 = move loaded  +1
    56'h18002000000001,  // 2885  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2886  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 2887  blinded = store r0, 3  +6
    56'h00000000000001,  // 2888  nop  +1
    56'h50000000002583,  // 2889  loaded = load blinded, 6  +3
    56'h00000000000000,  // 2890  nop
    56'h0a840000000001,  // 2891  r2 = move loaded  +1
    56'h18041060000001,  // 2892  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2893  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 2894  blinded = store r1, 6  +5
    56'h00000000000001,  // 2895  nop  +1
    56'h50000000002642,  // 2896  loaded = load blinded, 9  +2
    56'h00000000000000,  // 2897  nop
    56'h0a820000000001,  // 2898  r1 = move loaded  +1
    56'h18000800000001,  // 2899  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 2900  blinded = store r0, 9  +3
    56'h00000000000001,  // 2901  nop  +1
    56'h50000000002700,  // 2902  loaded = load blinded, 12
    56'h00000000000000,  // 2903  nop
    56'h70000800000001,  // 2904  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000001e80,  // 2905  loaded = load operand6
    56'h00000000000000,  // 2906  nop
    56'h5e840000001002,  // 2907  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 2908  sha2_begin c2  +2
    56'h6c000800030a41,  // 2909  call _begin_mac  +1
    56'h58040000000040,  // 2910  c2 = count 1
    56'h78001420012002,  // 2911  sha2_absorb c2, separators  +2
    56'h6c001800030c01,  // 2912  call _update_key  +1
    56'h6c00180000c781,  // 2913  call scrub  +1
    56'h70002000000001,  // 2914  return  +1
    // _ladder
    56'h34040060000000,  // 2915  f2 = test_negative r3
    56'h18082080000000,  // 2916  r4 = add_modular r4, r4
    56'h281030c0000000,  // 2917  r8 = square r6
    56'h440410400000c0,  // 2918  f2 = logic f2, f2, 3
    56'h09940000000000,  // 2919  r10 = move #0
    56'h2810208000000a,  // 2920  r8 = square r4  +10
    56'h18124100000001,  // 2921  r9 = add_modular r8, r8  +1
    56'h180c4900000000,  // 2922  r6 = add_modular r9, r8
    56'h240c3100000000,  // 2923  r6 = multiply_short r6, r8
    56'h180c30e0000000,  // 2924  r6 = add_modular r6, r7
    56'h280e4100000000,  // 2925  r7 = square r8
    56'h281030c0000000,  // 2926  r8 = square r6
    56'h181230c000000c,  // 2927  r9 = add_modular r6, r6  +12
    56'h1c1040c0000001,  // 2928  r8 = subtract_modular r8, r6  +1
    56'h1c1040c0000001,  // 2929  r8 = subtract_modular r8, r6  +1
    56'h1c0c40c0000001,  // 2930  r6 = subtract_modular r8, r6  +1
    56'h241048c0000000,  // 2931  r8 = multiply_short r9, r6
    56'h281230c000000c,  // 2932  r9 = square r6  +12
    56'h181040e0000001,  // 2933  r8 = add_modular r8, r7  +1
    56'h6800000402e901,  // 2934  skip to 2980 unless f2  +1
    56'h440400000003c0,  // 2935  f2 = logic 15
    56'h5c040060003fc0,  // 2936  c2 = count_from r3, 255
    56'h08060140000000,  // 2937  r3 = move r10
    56'h081600c0000000,  // 2938  r11 = move r6
    56'h081800e0000000,  // 2939  r12 = move r7
    56'h081a0100000000,  // 2940  r13 = move r8
    56'h081c0120000000,  // 2941  r14 = move r9
    56'h081e0080000001,  // 2942  r15 = move r4  +1
    56'h4006100007f042   // 2943  f3 = test_bit c2, bits0, 1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h44081840000180,  // 2944  f4 = logic f3, f2, 6
    56'h08a061a8000000,  // 2945  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 2946  r18 = move f4 ? r12 : r13
    56'h08a01968000000,  // 2947  r16 = move f4 ? r11 : r3
    56'h24268240000000,  // 2948  r19 = multiply_short r16, r18
    56'h08a25868000000,  // 2949  r17 = move f4 ? r3 : r11
    56'h242081c0000000,  // 2950  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 2951  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 2952  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 2953  r18 = square r18
    56'h44041800000307,  // 2954  f2 = logic f3, 12  +7
    56'h24207a40000001,  // 2955  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 2956  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 2957  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 2958  r16 = multiply_short r18, r20
    56'h24228280000000,  // 2959  r17 = multiply_short r16, r20
    56'h2422a260000000,  // 2960  r17 = multiply_short r20, r19
    56'h1820a200000001,  // 2961  r16 = add_modular r20, r16  +1
    56'h1c288240000001,  // 2962  r20 = subtract_modular r16, r18  +1
    56'h24069260000004,  // 2963  r3 = multiply_short r18, r19  +4
    56'h241e8220000002,  // 2964  r15 = multiply_short r16, r17  +2
    56'h18208a00000000,  // 2965  r16 = add_modular r17, r16
    56'h18228a00000000,  // 2966  r17 = add_modular r17, r16
    56'h2420a200000000,  // 2967  r16 = multiply_short r20, r16
    56'h24188a40000000,  // 2968  r12 = multiply_short r17, r18
    56'h281c8200000001,  // 2969  r14 = square r16  +1
    56'h18161a0000000a,  // 2970  r11 = add_modular r3, r16  +10
    56'h181a8180000000,  // 2971  r13 = add_modular r16, r12
    56'h6000102002dfc1,  // 2972  loop c2 to 2943  +1
    56'h440410400000c0,  // 2973  f2 = logic f2, f2, 3
    56'h08941964000000,  // 2974  r10 = move f2 ? r11 : r3
    56'h088c5864000000,  // 2975  r6 = move f2 ? r3 : r11
    56'h088e61a4000000,  // 2976  r7 = move f2 ? r13 : r12
    56'h08906984000000,  // 2977  r8 = move f2 ? r12 : r13
    56'h081201c0000000,  // 2978  r9 = move r14
    56'h080801e0000001,  // 2979  r4 = move r15  +1
    56'h08100140000000,  // 2980  r8 = move r10
    56'h081200c0000000,  // 2981  r9 = move r6
    56'h08140080000001,  // 2982  r10 = move r4  +1
    56'h70001800000001,  // 2983  return  +1
    // store_point
    56'h2406004000000d,  // 2984  r3 = multiply_short r0, r2  +13
    56'h2586180000020d,  // 2985  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 2986  r3 = move r3  +1
    56'h54000060001ec7,  // 2987  result0 = store r3  +7
    56'h00000000000001,  // 2988  nop  +1
    56'h24000040000000,  // 2989  r0 = multiply_short r0, r2
    56'h50000000001ec7,  // 2990  loaded = load result0  +7
    56'h00000000000004,  // 2991  nop  +4
    56'h2580000000020d,  // 2992  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 2993  r0 = move r0  +1
    56'h16800000000001,  // 2994  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2995  f2 = test_zero r0  +2
    56'h44041040000300,  // 2996  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2997  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2998  report f2, 15
    56'h2400084000000d,  // 2999  r0 = multiply_short r1, r2  +13
    56'h2580000000020d,  // 3000  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 3001  r0 = move r0  +1
    56'h540000000020c7,  // 3002  result1 = store r0  +7
    56'h00000000000001,  // 3003  nop  +1
    56'h24000840000000,  // 3004  r0 = multiply_short r1, r2
    56'h500000000020c7,  // 3005  loaded = load result1  +7
    56'h00000000000004,  // 3006  nop  +4
    56'h2580000000020d   // 3007  r0 = multiply_short r0, #1  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h08000000000001,  // 3008  r0 = move r0  +1
    56'h16800000000001,  // 3009  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3010  f2 = test_zero r0  +2
    56'h44041040000300,  // 3011  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3012  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3013  report f2, 15
    56'h6c00180001e581,  // 3014  call _modulo_p  +1
    56'h080000a0000000,  // 3015  r0 = move r5
    56'h50000000010007,  // 3016  loaded = load p  +7
    56'h00000000000000,  // 3017  nop
    56'h0a820000000000,  // 3018  r1 = move loaded
    56'h50000000001ec7,  // 3019  loaded = load result0  +7
    56'h00000000000000,  // 3020  nop
    56'h0a840000000000,  // 3021  r2 = move loaded
    56'h500000000020c7,  // 3022  loaded = load result1  +7
    56'h24061000000000,  // 3023  r3 = multiply_short r2, r0
    56'h0a840000000000,  // 3024  r2 = move loaded
    56'h14061020000000,  // 3025  r3 = subtract r2, r1
    56'h24081000000000,  // 3026  r4 = multiply_short r2, r0
    56'h50000000014007,  // 3027  loaded = load a  +7
    56'h34080060000000,  // 3028  f4 = test_negative r3
    56'h0a880000000000,  // 3029  r4 = move loaded
    56'h28001860000000,  // 3030  r0 = square r3
    56'h24022000000000,  // 3031  r1 = multiply_short r4, r0
    56'h50000000014807,  // 3032  loaded = load b  +7
    56'h14021020000000,  // 3033  r1 = subtract r2, r1
    56'h0a840000000000,  // 3034  r2 = move loaded
    56'h28002080000000,  // 3035  r0 = square r4
    56'h24021000000000,  // 3036  r1 = multiply_short r2, r0
    56'h34040020000000,  // 3037  f2 = test_negative r1
    56'h18000020000000,  // 3038  r0 = add_modular r0, r1
    56'h38060080000001,  // 3039  f3 = test_zero r4  +1
    56'h24040060000000,  // 3040  r2 = multiply_short r0, r3
    56'h440618600000cc,  // 3041  f3 = logic f3, f3, 3  +12
    56'h18021020000001,  // 3042  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 3043  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 3044  f5 = test_zero r0  +2
    56'h44082880000200,  // 3045  f4 = logic f5, f4, 8
    56'h44042040000200,  // 3046  f2 = logic f4, f2, 8
    56'h44041060000200,  // 3047  f2 = logic f2, f3, 8
    56'h44041040000300,  // 3048  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3049  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3050  report f2, 15
    56'h70002000000001,  // 3051  return  +1
    // _respond
    56'h6c002000026c41,  // 3052  call modulo_n  +1
    56'h08000020000000,  // 3053  r0 = move r1
    56'h08020040000000,  // 3054  r1 = move r2
    56'h081c0000000000,  // 3055  r14 = move r0
    56'h080a0020000001,  // 3056  r5 = move r1  +1
    56'h6c002000026fc1,  // 3057  call cut_digest  +1
    56'h08040080000000,  // 3058  r2 = move r4
    56'h0b080000000000,  // 3059  r4 = move random
    56'h09880000000580,  // 3060  r4 = move constant[22]
    56'h24082000000000,  // 3061  r4 = multiply_short r4, r0
    56'h50000000005e47,  // 3062  loaded = load nonce_x  +7
    56'h240a2000000000,  // 3063  r5 = multiply_short r4, r0
    56'h0a880000000001,  // 3064  r4 = move loaded  +1
    56'h240c2000000001,  // 3065  r6 = multiply_short r4, r0  +1
    56'h38020080000002,  // 3066  f1 = test_zero r4  +2
    56'h08882002000000,  // 3067  r4 = move f1 ? r0 : r4
    56'h09860000000000,  // 3068  r3 = move #0
    56'h24042060000001,  // 3069  r2 = multiply_short r4, r3  +1
    56'h24082040000000,  // 3070  r4 = multiply_short r4, r2
    56'h50000000003c46   // 3071  loaded = load blinded_key  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h098e0000000580,  // 3072  r7 = move constant[22]
    56'h0a900000000001,  // 3073  r8 = move loaded  +1
    56'h240e2040000002,  // 3074  r7 = multiply_short r4, r2  +2
    56'h240e20c0000000,  // 3075  r7 = multiply_short r4, r6
    56'h50000000003e05,  // 3076  loaded = load blinded_key, 7  +5
    56'h240e3800000000,  // 3077  r7 = multiply_short r7, r0
    56'h0a880000000003,  // 3078  r4 = move loaded  +3
    56'h24143800000001,  // 3079  r10 = multiply_short r7, r0  +1
    56'h24123800000000,  // 3080  r9 = multiply_short r7, r0
    56'h50000000002406,  // 3081  loaded = load blinded  +6
    56'h00000000000000,  // 3082  nop
    56'h0a920000000002,  // 3083  r9 = move loaded  +2
    56'h240e4940000001,  // 3084  r7 = multiply_short r9, r10  +1
    56'h24104120000000,  // 3085  r8 = multiply_short r8, r9
    56'h240448a0000000,  // 3086  r2 = multiply_short r9, r5
    56'h500000000025c5,  // 3087  loaded = load blinded, 7  +5
    56'h00000000000000,  // 3088  nop
    56'h0a8a0000000000,  // 3089  r5 = move loaded
    56'h240850e0000003,  // 3090  r4 = multiply_short r10, r7  +3
    56'h18041100000000,  // 3091  r2 = add_modular r2, r8
    56'h24082040000000,  // 3092  r4 = multiply_short r4, r2
    56'h180618e0000007,  // 3093  r3 = add_modular r3, r7  +7
    56'h24042880000004,  // 3094  r2 = multiply_short r5, r4  +4
    56'h18021080000000,  // 3095  r1 = add_modular r2, r4
    56'h5c040020003fc7,  // 3096  c2 = count_from r1, 255  +7
    56'h18041840000001,  // 3097  r2 = add_modular r3, r2  +1
    56'h30000040000000,  // 3098  divider = divide r0, r2
    56'h00000000000004,  // 3099  nop  +4
    56'h600010600306c1,  // 3100  loop c2 to 3099  +1
    56'h00000000000000,  // 3101  nop
    56'h04000000000000,  // 3102  r0 = quotient divider
    56'h25803000000200,  // 3103  r0 = multiply_short r6, #1
    56'h2400080000000c,  // 3104  r0 = multiply_short r1, r0  +12
    56'h08000000000000,  // 3105  r0 = move r0
    56'h25800000000200,  // 3106  r0 = multiply_short r0, #1
    56'h54000000001ec7,  // 3107  result0 = store r0  +7
    56'h00000000000004,  // 3108  nop  +4
    56'h08000000000001,  // 3109  r0 = move r0  +1
    56'h540000000020c7,  // 3110  result1 = store r0  +7
    56'h00000000000001,  // 3111  nop  +1
    56'h70001800000001,  // 3112  return  +1
    // _begin_mac
    56'h58040000001000,  // 3113  c2 = count 64
    56'h78001460018902,  // 3114  sha2_inner_key c2, mac_key  +2
    56'h50000000001e80,  // 3115  loaded = load operand6
    56'h00000000000000,  // 3116  nop
    56'h5e840000001002,  // 3117  c2 = count_from loaded, 64  +2
    56'h78001420019902,  // 3118  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3119  return  +1
    // _update_key
    56'h58040000001000,  // 3120  c2 = count 64
    56'h780014a001c102,  // 3121  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3122  c2 = count 64
    56'h78001480018902,  // 3123  sha2_outer_key c2, mac_key  +2
    56'h50000000001e80,  // 3124  loaded = load operand6
    56'h00000000000000,  // 3125  nop
    56'h5e840000001002,  // 3126  c2 = count_from loaded, 64  +2
    56'h7800142001c102,  // 3127  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3128  c2 = count 64
    56'h780014a0018902,  // 3129  mac_key = sha2_finish c2  +2
    56'h6c001000030f01,  // 3130  call _update_value  +1
    56'h70001800000001,  // 3131  return  +1
    // _update_value
    56'h6c000800030a41,  // 3132  call _begin_mac  +1
    56'h58040000001000,  // 3133  c2 = count 64
    56'h780014a001c102,  // 3134  mac_inner = sha2_finish c2  +2
    56'h58040000001000   // 3135  c2 = count 64
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [447:0] Instructions49 = {
    56'h78001480018902,  // 3136  sha2_outer_key c2, mac_key  +2
    56'h50000000001e80,  // 3137  loaded = load operand6
    56'h00000000000000,  // 3138  nop
    56'h5e840000001002,  // 3139  c2 = count_from loaded, 64  +2
    56'h7800142001c102,  // 3140  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3141  c2 = count 64
    56'h780014a0019902,  // 3142  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3143  return  +1
  };
  karat_rom_page #(.Width(56), .Words(8), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [5933:0] Constants0 = {
    258'h0,  // 0
    258'h7c37114c4eb10fd749de9cd22a93bf928f234ab0816d0e2700aad5bb6d4d366b,  // 1
    258'hdb5d4b0b2805cb0d2756c83c8cbe5295bb9f3366152d71669fea941e46ed4a49,  // 2
    258'h21577dab3b29a4c9f8215a6d7982ff8e5e92f59ca3ebe7bb63874f9e1a864380,  // 3
    258'h6bbad00007bb6be053004aa646e1c8e67203599c88d9d568ccfc859bb7c8c45b,  // 4
    258'hf6ec6b7aae7d6897a8167db48cd772a98b3e3e5a66e7a051186e4dd462f6b7c5,  // 5
    258'h2be7b977b4313677ab4c650902ce512938b6b05b32b0f1234a20ae03c1ac315d,  // 6
    258'h20,  // 7
    258'h1,  // 8
    258'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 9
    258'h100,  // 10
    258'h3,  // 11
    258'hff,  // 12
    258'h2,  // 13
    258'h10000,  // 14
    258'h100000000,  // 15
    258'h10000000000000000,  // 16
    258'h100000000000000000000000000000000,  // 17
    258'h30,  // 18
    258'h40,  // 19
    258'h8000000000000000000000000000000000000000000000000000000000000000,  // 20
    258'h101010101010101010101010101010101010101010101010101010101010101,  // 21
    258'h100000000000000000000000000000000000000000000000000000000   // 22
  };
  karat_rom_page #(.Width(258), .Words(23), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
