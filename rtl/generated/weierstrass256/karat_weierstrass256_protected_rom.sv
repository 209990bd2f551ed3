// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected weierstrass256 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass256_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 12 bits count
    input  logic [11:0] constant_address_i,  // only its low 5 count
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
    56'h6c001000016041,  //  160  call hashed_message  +1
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
    56'h6c000000016d01,  //  181  call multiple_of_n  +1
    56'h50000000002407,  //  182  loaded = load blinded  +7
    56'h00000000000000,  //  183  nop
    56'h0a800000000001,  //  184  r0 = move loaded  +1
    56'h54000000002747,  //  185  witness = store r0  +7
    56'h50000000002604,  //  186  loaded = load blinded, 8  +4
    56'h00000000000000,  //  187  nop
    56'h0a800000000001,  //  188  r0 = move loaded  +1
    56'h54000000002944,  //  189  witness = store r0, 8  +4
    56'h00000000000001,  //  190  nop  +1
    56'h6c000000016d01   //  191  call multiple_of_n  +1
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
    56'h6c001000016041,  //  220  call hashed_message  +1
    56'h6c00080000e981,  //  221  call _sign  +1
    56'h44020800000300,  //  222  f1 = logic f1, 12
    56'h440208200000c0,  //  223  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  224  report f1, 7
    56'h7c000000000000,  //  225  halt
    // ecdsa_sign_message_deterministic
    56'h6c001000016041,  //  226  call hashed_message  +1
    56'h6c000000013fc1,  //  227  call sign_deterministically  +1
    56'h7c000000000000,  //  228  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  229  report 7
    56'h6c001000016041,  //  230  call hashed_message  +1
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
    56'h50000000020007,  //  244  loaded = load p  +7
    56'h00000000000000,  //  245  nop
    56'h0a800000000001,  //  246  r0 = move loaded  +1
    56'h540000000033c7,  //  247  curve_value = store r0  +7
    56'h00000000000001,  //  248  nop  +1
    56'h50000000020007,  //  249  loaded = load p  +7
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
    56'h50000000020807,  //  261  loaded = load p_inverse  +7
    56'h00000000000000,  //  262  nop
    56'h0a800000000001,  //  263  r0 = move loaded  +1
    56'h540000000033c7,  //  264  curve_value = store r0  +7
    56'h00000000000001,  //  265  nop  +1
    56'h50000000020807,  //  266  loaded = load p_inverse  +7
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
    56'h50000000021007,  //  278  loaded = load p_r_squared  +7
    56'h00000000000000,  //  279  nop
    56'h0a800000000001,  //  280  r0 = move loaded  +1
    56'h540000000033c7,  //  281  curve_value = store r0  +7
    56'h00000000000001,  //  282  nop  +1
    56'h50000000021007,  //  283  loaded = load p_r_squared  +7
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
    56'h50000000021800,  //  295  loaded = load p_top_bit
    56'h00000000000000,  //  296  nop
    56'h0a800000000001,  //  297  r0 = move loaded  +1
    56'h540000000033c7,  //  298  curve_value = store r0  +7
    56'h00000000000001,  //  299  nop  +1
    56'h50000000021800,  //  300  loaded = load p_top_bit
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
    56'h50000000022007,  //  312  loaded = load n  +7
    56'h00000000000000,  //  313  nop
    56'h0a800000000001,  //  314  r0 = move loaded  +1
    56'h540000000033c7,  //  315  curve_value = store r0  +7
    56'h00000000000001,  //  316  nop  +1
    56'h50000000022007,  //  317  loaded = load n  +7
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
    56'h50000000022807,  //  329  loaded = load n_inverse  +7
    56'h00000000000000,  //  330  nop
    56'h0a800000000001,  //  331  r0 = move loaded  +1
    56'h540000000033c7,  //  332  curve_value = store r0  +7
    56'h00000000000001,  //  333  nop  +1
    56'h50000000022807,  //  334  loaded = load n_inverse  +7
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
    56'h50000000023007,  //  346  loaded = load n_r_squared  +7
    56'h00000000000000,  //  347  nop
    56'h0a800000000001,  //  348  r0 = move loaded  +1
    56'h540000000033c7,  //  349  curve_value = store r0  +7
    56'h00000000000001,  //  350  nop  +1
    56'h50000000023007,  //  351  loaded = load n_r_squared  +7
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
    56'h50000000023800,  //  363  loaded = load n_top_bit
    56'h00000000000000,  //  364  nop
    56'h0a800000000001,  //  365  r0 = move loaded  +1
    56'h540000000033c7,  //  366  curve_value = store r0  +7
    56'h00000000000001,  //  367  nop  +1
    56'h50000000023800,  //  368  loaded = load n_top_bit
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
    56'h50000000024007,  //  380  loaded = load a  +7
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
    56'h50000000024007,  //  385  loaded = load a  +7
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
    56'h50000000024807,  //  397  loaded = load b  +7
    56'h00000000000000,  //  398  nop
    56'h0a800000000001,  //  399  r0 = move loaded  +1
    56'h540000000033c7,  //  400  curve_value = store r0  +7
    56'h00000000000001,  //  401  nop  +1
    56'h50000000024807,  //  402  loaded = load b  +7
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
    56'h50000000025007,  //  414  loaded = load gx  +7
    56'h00000000000000,  //  415  nop
    56'h0a800000000001,  //  416  r0 = move loaded  +1
    56'h540000000033c7,  //  417  curve_value = store r0  +7
    56'h00000000000001,  //  418  nop  +1
    56'h50000000025007,  //  419  loaded = load gx  +7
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
    56'h50000000025807,  //  431  loaded = load gy  +7
    56'h00000000000000,  //  432  nop
    56'h0a800000000001,  //  433  r0 = move loaded  +1
    56'h540000000033c7,  //  434  curve_value = store r0  +7
    56'h00000000000001,  //  435  nop  +1
    56'h50000000025807,  //  436  loaded = load gy  +7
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
    56'h50000000026007,  //  448  loaded = load n_shortfall  +7
    56'h00000000000000,  //  449  nop
    56'h0a800000000001,  //  450  r0 = move loaded  +1
    56'h540000000033c7,  //  451  curve_value = store r0  +7
    56'h00000000000001,  //  452  nop  +1
    56'h50000000026007,  //  453  loaded = load n_shortfall  +7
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
    56'h50000000026800,  //  465  loaded = load checks_subgroup
    56'h00000000000000,  //  466  nop
    56'h0a800000000001,  //  467  r0 = move loaded  +1
    56'h540000000033c7,  //  468  curve_value = store r0  +7
    56'h00000000000001,  //  469  nop  +1
    56'h50000000026800,  //  470  loaded = load checks_subgroup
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
    56'h6c0010000178c1,  //  609  call _multiply_generator  +1
    56'h7c000000000000,  //  610  halt
    // ecdsa_public
    56'h6c0010000178c1,  //  611  call _multiply_generator  +1
    56'h7c000000000000,  //  612  halt
    // ecdh_generate
    56'h6c0000000180c1,  //  613  call _generate_on_curve  +1
    56'h7c000000000000,  //  614  halt
    // ecdsa_generate
    56'h6c0000000180c1,  //  615  call _generate_on_curve  +1
    56'h7c000000000000,  //  616  halt
    // abort
    56'h6c00000001a401,  //  617  call clear_working_values  +1
    56'h74000000000140,  //  618  report 5
    56'h7c000000000000,  //  619  halt
    // zeroize
    56'h6c00000001a401,  //  620  call clear_working_values  +1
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
    56'h6c00180001c4c1,  //  643  call _selected_reaches_n  +1
    56'h44021000000300,  //  644  f1 = logic f2, 12
    56'h6800000200a201,  //  645  skip to 648 unless f1  +1
    56'h740000000001c0,  //  646  report 7
    56'h7c000000000000,  //  647  halt
    56'h6c00200001c9c1,  //  648  call _is_on_curve  +1
    56'h44021000000300,  //  649  f1 = logic f2, 12
    56'h6c00200001c9c1,  //  650  call _is_on_curve  +1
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
    56'h50000000026800,  //  661  loaded = load checks_subgroup
    56'h00000000000000,  //  662  nop
    56'h0a800000000001,  //  663  r0 = move loaded  +1
    56'h38020000000002,  //  664  f1 = test_zero r0  +2
    56'h440208200000c0,  //  665  f1 = logic f1, f1, 3
    56'h50000000026800,  //  666  loaded = load checks_subgroup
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
    56'h6c00200001d1c1,  //  677  call _has_order_n  +1
    56'h44021000000300,  //  678  f1 = logic f2, 12
    56'h6c00200001d1c1,  //  679  call _has_order_n  +1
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
    56'h6c00180001d981,  //  692  call multiple_of_n  +1
    56'h50000000002407,  //  693  loaded = load blinded  +7
    56'h00000000000000,  //  694  nop
    56'h0a800000000001,  //  695  r0 = move loaded  +1
    56'h54000000002747,  //  696  witness = store r0  +7
    56'h50000000002604,  //  697  loaded = load blinded, 8  +4
    56'h00000000000000,  //  698  nop
    56'h0a800000000001,  //  699  r0 = move loaded  +1
    56'h54000000002944,  //  700  witness = store r0, 8  +4
    56'h00000000000001,  //  701  nop  +1
    56'h6c00180001d981,  //  702  call multiple_of_n  +1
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
    56'h6c00180001e541,  //  726  call _modulo_p  +1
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
    56'h6c00180001e8c1,  //  740  call _store  +1
    56'h6c00180001e541,  //  741  call _modulo_p  +1
    56'h080000a0000000,  //  742  r0 = move r5
    56'h50000000001447,  //  743  loaded = load operand0  +7
    56'h00000000000000,  //  744  nop
    56'h0a820000000001,  //  745  r1 = move loaded  +1
    56'h24020800000000,  //  746  r1 = multiply_short r1, r0
    56'h50000000001647,  //  747  loaded = load operand1  +7
    56'h00000000000000,  //  748  nop
    56'h0a820000000001,  //  749  r1 = move loaded  +1
    56'h2404080000000d,  //  750  r2 = multiply_short r1, r0  +13
    56'h6c00180001efc1,  //  751  call _check  +1
    56'h6c00200001fd41,  //  752  call _ladder  +1
    56'h08000000000000,  //  753  r0 = move r0
    56'h08020020000000,  //  754  r1 = move r1
    56'h08040040000000,  //  755  r2 = move r2
    56'h44020800000300,  //  756  f1 = logic f1, 12
    56'h6c002800022f01,  //  757  call _release  +1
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
    56'h6c000800023141,  //  776  call _digest_misfits  +1
    56'h44021000000300,  //  777  f1 = logic f2, 12
    56'h6c000800023141,  //  778  call _digest_misfits  +1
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
    56'h6c000800023a01,  //  792  call _draw_nonce  +1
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
    56'h6c00180001c4c1,  //  882  call _selected_reaches_n  +1
    56'h44041000000300,  //  883  f2 = logic f2, 12
    56'h440410400000c0,  //  884  f2 = logic f2, f2, 3
    56'h44020840000200,  //  885  f1 = logic f1, f2, 8
    56'h70001000000001,  //  886  return  +1
    // multiple_of_n
    56'h50000000022002,  //  887  loaded = load n  +2
    56'h09800000000000,  //  888  r0 = move #0
    56'h0a820000000000,  //  889  r1 = move loaded
    56'h500000000220c2,  //  890  loaded = load n, 3  +2
    56'h09840000000240,  //  891  r2 = move constant[9]
    56'h0a860000000000,  //  892  r3 = move loaded
    56'h50000000022181,  //  893  loaded = load n, 6  +1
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
    56'h6c0010000249c1,  //  944  call multiple_of_n  +1
    56'h50000000003c47,  //  945  loaded = load blinded_key  +7
    56'h00000000000000,  //  946  nop
    56'h0a800000000001,  //  947  r0 = move loaded  +1
    56'h54000000002747,  //  948  witness = store r0  +7
    56'h50000000003e44,  //  949  loaded = load blinded_key, 8  +4
    56'h00000000000000,  //  950  nop
    56'h0a800000000001,  //  951  r0 = move loaded  +1
    56'h54000000002944,  //  952  witness = store r0, 8  +4
    56'h00000000000001,  //  953  nop  +1
    56'h6c0010000249c1,  //  954  call multiple_of_n  +1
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
    56'h6c00180001e541,  //  978  call _modulo_p  +1
    56'h080400a0000000,  //  979  r2 = move r5
    56'h0b020000000001,  //  980  r1 = move random  +1
    56'h24020840000000,  //  981  r1 = multiply_short r1, r2
    56'h50000000025007,  //  982  loaded = load gx  +7
    56'h00000000000000,  //  983  nop
    56'h0a820000000001,  //  984  r1 = move loaded  +1
    56'h240c0840000001,  //  985  r6 = multiply_short r1, r2  +1
    56'h38020020000002,  //  986  f1 = test_zero r1  +2
    56'h54800842003807,  //  987  model_factor = store f1 ? r2 : r1  +7
    56'h50000000025807,  //  988  loaded = load gy  +7
    56'h00000000000000,  //  989  nop
    56'h0a820000000001,  //  990  r1 = move loaded  +1
    56'h240e084000000d,  //  991  r7 = multiply_short r1, r2  +13
    56'h6c00180001e8c1,  //  992  call _store  +1
    56'h6c00180001e541,  //  993  call _modulo_p  +1
    56'h080000a0000000,  //  994  r0 = move r5
    56'h50000000025007,  //  995  loaded = load gx  +7
    56'h00000000000000,  //  996  nop
    56'h0a820000000001,  //  997  r1 = move loaded  +1
    56'h24020800000000,  //  998  r1 = multiply_short r1, r0
    56'h50000000025807,  //  999  loaded = load gy  +7
    56'h00000000000000,  // 1000  nop
    56'h0a820000000001,  // 1001  r1 = move loaded  +1
    56'h2404080000000d,  // 1002  r2 = multiply_short r1, r0  +13
    56'h6c00180001efc1,  // 1003  call _check  +1
    56'h6c00200001fd41,  // 1004  call _ladder  +1
    56'h08000000000000,  // 1005  r0 = move r0
    56'h08020020000000,  // 1006  r1 = move r1
    56'h08040040000001,  // 1007  r2 = move r2  +1
    56'h6c001000025581,  // 1008  call _finish  +1
    56'h44021000000300,  // 1009  f1 = logic f2, 12
    56'h70000800000001,  // 1010  return  +1
    // _decide
    56'h50000000001847,  // 1011  loaded = load operand2  +7
    56'h00000000000000,  // 1012  nop
    56'h0a800000000000,  // 1013  r0 = move loaded
    56'h50000000001a47,  // 1014  loaded = load operand3  +7
    56'h08020000000000,  // 1015  r1 = move r0
    56'h0a960000000001,  // 1016  r11 = move loaded  +1
    56'h6c000800026901,  // 1017  call _require_scalar  +1
    56'h08020160000001,  // 1018  r1 = move r11  +1
    56'h6c000800026901,  // 1019  call _require_scalar  +1
    56'h6c002000026c01,  // 1020  call modulo_n  +1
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
    56'h6c002000026f81,  // 1025  call cut_digest  +1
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
    56'h6c00180001e541,  // 1042  call _modulo_p  +1
    56'h081200a0000001,  // 1043  r9 = move r5  +1
    56'h6c000800027781,  // 1044  call given_point  +1
    56'h380402a0000000,  // 1045  f2 = test_zero r21
    56'h080c02a0000001,  // 1046  r6 = move r21  +1
    56'h6c0008000286c1,  // 1047  call _recode_first  +1
    56'h44061800000300,  // 1048  f3 = logic f3, 12
    56'h44082000000300,  // 1049  f4 = logic f4, 12
    56'h080c02c0000001,  // 1050  r6 = move r22  +1
    56'h6c000800028ac1,  // 1051  call _recode_second  +1
    56'h440a2800000300,  // 1052  f5 = logic f5, 12
    56'h440c3000000300,  // 1053  f6 = logic f6, 12
    56'h6c00180001e541,  // 1054  call _modulo_p  +1
    56'h080000a0000000,  // 1055  r0 = move r5
    56'h50000000024007,  // 1056  loaded = load a  +7
    56'h00000000000000,  // 1057  nop
    56'h0a860000000001,  // 1058  r3 = move loaded  +1
    56'h24101800000000,  // 1059  r8 = multiply_short r3, r0
    56'h50000000025007,  // 1060  loaded = load gx  +7
    56'h00000000000000,  // 1061  nop
    56'h0a860000000001,  // 1062  r3 = move loaded  +1
    56'h24141800000000,  // 1063  r10 = multiply_short r3, r0
    56'h50000000025807,  // 1064  loaded = load gy  +7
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
    56'h6c000800028ec1,  // 1076  call ladder_start  +1
    56'h081c00c0000000,  // 1077  r14 = move r6
    56'h081e0060000000,  // 1078  r15 = move r3
    56'h08200080000000,  // 1079  r16 = move r4
    56'h082200a0000000,  // 1080  r17 = move r5
    56'h082400e0000000,  // 1081  r18 = move r7
    56'h08180000000000,  // 1082  r12 = move r0
    56'h08140180000000,  // 1083  r10 = move r12
    56'h081601a0000000,  // 1084  r11 = move r13
    56'h08120100000001,  // 1085  r9 = move r8  +1
    56'h6c000800028ec1,  // 1086  call ladder_start  +1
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
    56'h50000000023800,  // 1093  loaded = load n_top_bit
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
    56'h50000000021007,  // 1170  loaded = load p_r_squared  +7
    56'h00000000000000,  // 1171  nop
    56'h0a940000000000,  // 1172  r10 = move loaded
    56'h50000000021800,  // 1173  loaded = load p_top_bit
    56'h08080140000000,  // 1174  r4 = move r10
    56'h0a960000000000,  // 1175  r11 = move loaded
    56'h50000000025007,  // 1176  loaded = load gx  +7
    56'h08180160000000,  // 1177  r12 = move r11
    56'h0a800000000000,  // 1178  r0 = move loaded
    56'h081a01a0000000,  // 1179  r13 = move r13
    56'h241c0140000000,  // 1180  r14 = multiply_short r0, r10
    56'h50000000025807,  // 1181  loaded = load gy  +7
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
    56'h6c000800029341,  // 1194  call _affine  +1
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
    56'h6c000800029341,  // 1206  call _affine  +1
    56'h08000000000000,  // 1207  r0 = move r0
    56'h08060060000000,  // 1208  r3 = move r3
    56'h1c0602a0000000,  // 1209  r3 = subtract_modular r0, r21
    56'h1c081ac0000000,  // 1210  r4 = subtract_modular r3, r22
    56'h38060060000000,  // 1211  f3 = test_zero r3
    56'h50000000024007,  // 1212  loaded = load a  +7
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
    56'h6c002000026c01,  // 1239  call modulo_n  +1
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
    56'h6c0008000297c1,  // 1253  call begin_chosen  +1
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
    56'h6c0008000297c1   // 1279  call begin_chosen  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h50000000023800,  // 1280  loaded = load n_top_bit
    56'h098000000002c0,  // 1281  r0 = move #3
    56'h0a820000000001,  // 1282  r1 = move loaded  +1
    56'h11860800000301,  // 1283  r3 = add r1, #8  +1
    56'h6c00080002a0c1,  // 1284  call shifted_right  +1
    56'h54000080004407,  // 1285  candidate_bytes0 = store r4  +7
    56'h00000000000001,  // 1286  nop  +1
    56'h50000000023800,  // 1287  loaded = load n_top_bit
    56'h098000000002c0,  // 1288  r0 = move #3
    56'h0a820000000001,  // 1289  r1 = move loaded  +1
    56'h11860800000301,  // 1290  r3 = add r1, #8  +1
    56'h6c00080002a0c1,  // 1291  call shifted_right  +1
    56'h08020080000000,  // 1292  r1 = move r4
    56'h50000000004407,  // 1293  loaded = load candidate_bytes0  +7
    56'h00000000000000,  // 1294  nop
    56'h16820800000001,  // 1295  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1296  f1 = test_zero r1  +2
    56'h44020820000300,  // 1297  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1298  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1299  report f1, 15
    56'h50000000001e40,  // 1300  loaded = load operand5
    56'h00000000000000,  // 1301  nop
    56'h0a820000000000,  // 1302  r1 = move loaded
    56'h50000000023800,  // 1303  loaded = load n_top_bit
    56'h10020820000001,  // 1304  r1 = add r1, r1  +1
    56'h10020820000001,  // 1305  r1 = add r1, r1  +1
    56'h10020820000001,  // 1306  r1 = add r1, r1  +1
    56'h16820800000001,  // 1307  r1 = subtract r1, loaded  +1
    56'h15800800000200,  // 1308  r0 = subtract r1, #1
    56'h50000000001c47,  // 1309  loaded = load operand4  +7
    56'h00000000000000,  // 1310  nop
    56'h0a860000000001,  // 1311  r3 = move loaded  +1
    56'h6c00080002a0c1,  // 1312  call shifted_right  +1
    56'h080a0080000001,  // 1313  r5 = move r4  +1
    56'h6c002000026c01,  // 1314  call modulo_n  +1
    56'h240a282000000d,  // 1315  r5 = multiply_short r5, r1  +13
    56'h258a280000020d,  // 1316  r5 = multiply_short r5, #1  +13
    56'h540000a0004607,  // 1317  reduced_digest = store r5  +7
    56'h00000000000001,  // 1318  nop  +1
    56'h50000000001e40,  // 1319  loaded = load operand5
    56'h00000000000000,  // 1320  nop
    56'h0a8a0000000000,  // 1321  r5 = move loaded
    56'h50000000023800,  // 1322  loaded = load n_top_bit
    56'h100a28a0000001,  // 1323  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1324  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1325  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1326  r5 = subtract r5, loaded  +1
    56'h15802800000200,  // 1327  r0 = subtract r5, #1
    56'h50000000001c47,  // 1328  loaded = load operand4  +7
    56'h00000000000000,  // 1329  nop
    56'h0a860000000001,  // 1330  r3 = move loaded  +1
    56'h6c00080002a0c1,  // 1331  call shifted_right  +1
    56'h08000080000001,  // 1332  r0 = move r4  +1
    56'h6c002000026c01,  // 1333  call modulo_n  +1
    56'h24000020000000,  // 1334  r0 = multiply_short r0, r1
    56'h50000000004607,  // 1335  loaded = load reduced_digest  +7
    56'h00000000000004,  // 1336  nop  +4
    56'h2580000000020d,  // 1337  r0 = multiply_short r0, #1  +13
    56'h16800000000001,  // 1338  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1339  f1 = test_zero r0  +2
    56'h44020820000300,  // 1340  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1341  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1342  report f1, 15
    56'h09800000000281   // 1343  r0 = move #256  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h54000000004800,  // 1344  separators = store r0
    56'h00000000000001,  // 1345  nop  +1
    56'h09800000000280,  // 1346  r0 = move #256
    56'h50000000004800,  // 1347  loaded = load separators
    56'h00000000000000,  // 1348  nop
    56'h16800000000001,  // 1349  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1350  f1 = test_zero r0  +2
    56'h44020820000300,  // 1351  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1352  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1353  report f1, 15
    56'h58020000000500,  // 1354  c1 = count 20
    56'h78000a2000002c,  // 1355  random = seed c1  +44
    56'h6c00180000c781,  // 1356  call scrub  +1
    56'h58020000000800,  // 1357  c1 = count 32
    56'h78000b0001e002,  // 1358  key = refresh c1  +2
    56'h6c00200002a601,  // 1359  call _seed_nonces  +1
    56'h58020000003fc0,  // 1360  c1 = count 255
    56'h6c00200002bb81,  // 1361  call _derive_nonce  +1
    56'h6c00100000d8c1,  // 1362  call selected_is_scalar  +1
    56'h44020800000300,  // 1363  f1 = logic f1, 12
    56'h68000002015f41,  // 1364  skip to 1405 unless f1  +1
    56'h58040000000500,  // 1365  c2 = count 20
    56'h78001200008b02,  // 1366  factor = entropy c2  +2
    56'h6c00080002ca41,  // 1367  call multiple_of_n  +1
    56'h50000000002407,  // 1368  loaded = load blinded  +7
    56'h00000000000000,  // 1369  nop
    56'h0a800000000001,  // 1370  r0 = move loaded  +1
    56'h54000000002747,  // 1371  witness = store r0  +7
    56'h50000000002604,  // 1372  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1373  nop
    56'h0a800000000001,  // 1374  r0 = move loaded  +1
    56'h54000000002944,  // 1375  witness = store r0, 8  +4
    56'h00000000000001,  // 1376  nop  +1
    56'h6c00080002ca41,  // 1377  call multiple_of_n  +1
    56'h50000000002407,  // 1378  loaded = load blinded  +7
    56'h00000000000000,  // 1379  nop
    56'h0a800000000000,  // 1380  r0 = move loaded
    56'h50000000002747,  // 1381  loaded = load witness  +7
    56'h00000000000000,  // 1382  nop
    56'h16800000000001,  // 1383  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1384  f1 = test_zero r0  +2
    56'h44020820000300,  // 1385  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1386  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1387  report f1, 15
    56'h50000000002604,  // 1388  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1389  nop
    56'h0a800000000000,  // 1390  r0 = move loaded
    56'h50000000002944,  // 1391  loaded = load witness, 8  +4
    56'h00000000000000,  // 1392  nop
    56'h16800000000001,  // 1393  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1394  f1 = test_zero r0  +2
    56'h44020820000300,  // 1395  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1396  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1397  report f1, 15
    56'h6c00180000c781,  // 1398  call scrub  +1
    56'h58040000000d00,  // 1399  c2 = count 52
    56'h78001340009002,  // 1400  blinded = add_shares c2  +2
    56'h6c00080000e981,  // 1401  call _sign  +1
    56'h44020800000300,  // 1402  f1 = logic f1, 12
    56'h68000002015f41,  // 1403  skip to 1405 unless f1  +1
    56'h7c000000000000,  // 1404  halt
    56'h6c00200002d601,  // 1405  call _reject_nonce  +1
    56'h60000820015441,  // 1406  loop c1 to 1361  +1
    56'h74000000000380   // 1407  report 14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h70000000000001,  // 1408  return  +1
    // hashed_message
    56'h6c000000013941,  // 1409  call absorb_message  +1
    56'h50000000001e80,  // 1410  loaded = load operand6
    56'h098000000001c0,  // 1411  r0 = move #32
    56'h0a820000000001,  // 1412  r1 = move loaded  +1
    56'h158408000001c1,  // 1413  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 1414  f1 = test_negative r2  +2
    56'h54800022001e40,  // 1415  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1416  nop  +1
    56'h50000000001e80,  // 1417  loaded = load operand6
    56'h098000000001c0,  // 1418  r0 = move #32
    56'h0a820000000000,  // 1419  r1 = move loaded
    56'h50000000001e40,  // 1420  loaded = load operand5
    56'h158408000001c1,  // 1421  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 1422  f1 = test_negative r2  +2
    56'h08800022000001,  // 1423  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1424  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1425  f1 = test_zero r0  +2
    56'h44020820000300,  // 1426  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1427  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1428  report f1, 15
    56'h09800000000001,  // 1429  r0 = move #0  +1
    56'h54000000004847,  // 1430  digest_integer = store r0  +7
    56'h00000000000001,  // 1431  nop  +1
    56'h50000000004847,  // 1432  loaded = load digest_integer  +7
    56'h00000000000000,  // 1433  nop
    56'h0a800000000001,  // 1434  r0 = move loaded  +1
    56'h15800000000001,  // 1435  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1436  f1 = test_zero r0  +2
    56'h44020820000300,  // 1437  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1438  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1439  report f1, 15
    56'h50000000001e40,  // 1440  loaded = load operand5
    56'h00000000000000,  // 1441  nop
    56'h5e820000000802,  // 1442  c1 = count_from loaded, 32  +2
    56'h78000cc0012102,  // 1443  digest_integer = sha2_finish_integer c1  +2
    56'h50000000004847,  // 1444  loaded = load digest_integer  +7
    56'h00000000000000,  // 1445  nop
    56'h0a800000000001,  // 1446  r0 = move loaded  +1
    56'h54000000001c47,  // 1447  operand4 = store r0  +7
    56'h00000000000001,  // 1448  nop  +1
    56'h50000000004847,  // 1449  loaded = load digest_integer  +7
    56'h00000000000000,  // 1450  nop
    56'h0a800000000000,  // 1451  r0 = move loaded
    56'h50000000001c47,  // 1452  loaded = load operand4  +7
    56'h00000000000000,  // 1453  nop
    56'h16800000000001,  // 1454  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1455  f1 = test_zero r0  +2
    56'h44020820000300,  // 1456  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1457  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1458  report f1, 15
    56'h70001000000001,  // 1459  return  +1
    // multiple_of_n
    56'h50000000022002,  // 1460  loaded = load n  +2
    56'h09800000000000,  // 1461  r0 = move #0
    56'h0a820000000000,  // 1462  r1 = move loaded
    56'h500000000220c2,  // 1463  loaded = load n, 3  +2
    56'h09840000000240,  // 1464  r2 = move constant[9]
    56'h0a860000000000,  // 1465  r3 = move loaded
    56'h50000000022181,  // 1466  loaded = load n, 6  +1
    56'h00000000000000,  // 1467  nop
    56'h0a880000000000,  // 1468  r4 = move loaded
    56'h500000000022c2,  // 1469  loaded = load factor  +2
    56'h00000000000000,  // 1470  nop
    56'h0a8a0000000000   // 1471  r5 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h50000000002381,  // 1472  loaded = load factor, 3  +1
    56'h00000000000000,  // 1473  nop
    56'h0a8c0000000001,  // 1474  r6 = move loaded  +1
    56'h2c001040000000,  // 1475  set_modulus r2, r2
    56'h240208a0000000,  // 1476  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1477  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1478  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1479  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 1480  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1481  r1 = add_modular r0, r1  +1
    56'h54000020002406,  // 1482  blinded = store r1  +6
    56'h00000000000001,  // 1483  nop  +1
    56'h500000000024c3,  // 1484  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 1485  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 1486  r4 = move loaded  +1
    56'h18002000000001,  // 1487  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 1488  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 1489  blinded = store r0, 3  +6
    56'h00000000000001,  // 1490  nop  +1
    56'h50000000002583,  // 1491  loaded = load blinded, 6  +3
    56'h00000000000000,  // 1492  nop
    56'h0a840000000001,  // 1493  r2 = move loaded  +1
    56'h18041060000001,  // 1494  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 1495  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 1496  blinded = store r1, 6  +5
    56'h00000000000001,  // 1497  nop  +1
    56'h50000000002642,  // 1498  loaded = load blinded, 9  +2
    56'h00000000000000,  // 1499  nop
    56'h0a820000000001,  // 1500  r1 = move loaded  +1
    56'h18000800000001,  // 1501  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 1502  blinded = store r0, 9  +3
    56'h00000000000001,  // 1503  nop  +1
    56'h50000000002700,  // 1504  loaded = load blinded, 12
    56'h00000000000000,  // 1505  nop
    56'h70000000000001,  // 1506  return  +1
    // _multiply_generator
    56'h50000000025007,  // 1507  loaded = load gx  +7
    56'h00000000000000,  // 1508  nop
    56'h0a800000000001,  // 1509  r0 = move loaded  +1
    56'h54000000001447,  // 1510  operand0 = store r0  +7
    56'h00000000000001,  // 1511  nop  +1
    56'h50000000025007,  // 1512  loaded = load gx  +7
    56'h00000000000000,  // 1513  nop
    56'h0a800000000000,  // 1514  r0 = move loaded
    56'h50000000001447,  // 1515  loaded = load operand0  +7
    56'h00000000000000,  // 1516  nop
    56'h16800000000001,  // 1517  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1518  f1 = test_zero r0  +2
    56'h44020820000300,  // 1519  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1520  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1521  report f1, 15
    56'h50000000025807,  // 1522  loaded = load gy  +7
    56'h00000000000000,  // 1523  nop
    56'h0a800000000001,  // 1524  r0 = move loaded  +1
    56'h54000000001647,  // 1525  operand1 = store r0  +7
    56'h00000000000001,  // 1526  nop  +1
    56'h50000000025807,  // 1527  loaded = load gy  +7
    56'h00000000000000,  // 1528  nop
    56'h0a800000000000,  // 1529  r0 = move loaded
    56'h50000000001647,  // 1530  loaded = load operand1  +7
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
    56'h6c000800009f81,  // 1537  call point_mul  +1
    56'h70001000000001,  // 1538  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1539  c1 = count 4
    56'h78000a4000df02,  // 1540  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1541  c1 = count 20
    56'h78000a2000002c,  // 1542  random = seed c1  +44
    56'h6c00180000c781,  // 1543  call scrub  +1
    56'h58020000001fc0,  // 1544  c1 = count 127
    56'h58040000000800,  // 1545  c2 = count 32
    56'h78001200012902,  // 1546  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1547  loaded = load n_top_bit
    56'h09800000000341,  // 1548  r0 = move #255  +1
    56'h16800000000000,  // 1549  r0 = subtract r0, loaded
    56'h50000000004a47,  // 1550  loaded = load drawn_key  +7
    56'h00000000000000,  // 1551  nop
    56'h0a860000000001,  // 1552  r3 = move loaded  +1
    56'h6c00080002a0c1,  // 1553  call shifted_right  +1
    56'h54000080007807,  // 1554  key = store r4  +7
    56'h00000000000001,  // 1555  nop  +1
    56'h50000000023800,  // 1556  loaded = load n_top_bit
    56'h09820000000341,  // 1557  r1 = move #255  +1
    56'h16800800000000,  // 1558  r0 = subtract r1, loaded
    56'h50000000004a47,  // 1559  loaded = load drawn_key  +7
    56'h00000000000000,  // 1560  nop
    56'h0a860000000001,  // 1561  r3 = move loaded  +1
    56'h6c00080002a0c1,  // 1562  call shifted_right  +1
    56'h08020080000000,  // 1563  r1 = move r4
    56'h50000000007807,  // 1564  loaded = load key  +7
    56'h00000000000000,  // 1565  nop
    56'h16820800000001,  // 1566  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1567  f1 = test_zero r1  +2
    56'h44020820000300,  // 1568  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1569  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1570  report f1, 15
    56'h09820000000001,  // 1571  r1 = move #0  +1
    56'h54000020004a47,  // 1572  drawn_key = store r1  +7
    56'h00000000000001,  // 1573  nop  +1
    56'h50000000004a47,  // 1574  loaded = load drawn_key  +7
    56'h00000000000000,  // 1575  nop
    56'h0a820000000001,  // 1576  r1 = move loaded  +1
    56'h15820800000001,  // 1577  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1578  f1 = test_zero r1  +2
    56'h44020820000300,  // 1579  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1580  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1581  report f1, 15
    56'h6c00180000c781,  // 1582  call scrub  +1
    56'h58040000000800,  // 1583  c2 = count 32
    56'h78001200012902,  // 1584  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1585  loaded = load n_top_bit
    56'h09820000000341,  // 1586  r1 = move #255  +1
    56'h16800800000000,  // 1587  r0 = subtract r1, loaded
    56'h50000000004a47,  // 1588  loaded = load drawn_key  +7
    56'h00000000000000,  // 1589  nop
    56'h0a860000000001,  // 1590  r3 = move loaded  +1
    56'h6c00080002a0c1,  // 1591  call shifted_right  +1
    56'h54000080007a07,  // 1592  key_share = store r4  +7
    56'h00000000000001,  // 1593  nop  +1
    56'h50000000023800,  // 1594  loaded = load n_top_bit
    56'h09820000000341,  // 1595  r1 = move #255  +1
    56'h16800800000000,  // 1596  r0 = subtract r1, loaded
    56'h50000000004a47,  // 1597  loaded = load drawn_key  +7
    56'h00000000000000,  // 1598  nop
    56'h0a860000000001   // 1599  r3 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h6c00080002a0c1,  // 1600  call shifted_right  +1
    56'h08000080000000,  // 1601  r0 = move r4
    56'h50000000007a07,  // 1602  loaded = load key_share  +7
    56'h00000000000000,  // 1603  nop
    56'h16800000000001,  // 1604  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1605  f1 = test_zero r0  +2
    56'h44020820000300,  // 1606  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1607  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1608  report f1, 15
    56'h09800000000001,  // 1609  r0 = move #0  +1
    56'h54000000004a47,  // 1610  drawn_key = store r0  +7
    56'h00000000000001,  // 1611  nop  +1
    56'h50000000004a47,  // 1612  loaded = load drawn_key  +7
    56'h00000000000000,  // 1613  nop
    56'h0a800000000001,  // 1614  r0 = move loaded  +1
    56'h15800000000001,  // 1615  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1616  f1 = test_zero r0  +2
    56'h44020820000300,  // 1617  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1618  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1619  report f1, 15
    56'h6c00180000c781,  // 1620  call scrub  +1
    56'h58040000000800,  // 1621  c2 = count 32
    56'h7800130001e002,  // 1622  key = refresh c2  +2
    56'h6c00100000d8c1,  // 1623  call selected_is_scalar  +1
    56'h44020800000300,  // 1624  f1 = logic f1, 12
    56'h6800000201a341,  // 1625  skip to 1677 unless f1  +1
    56'h6c0010000178c1,  // 1626  call _multiply_generator  +1
    56'h50000000001ec7,  // 1627  loaded = load result0  +7
    56'h00000000000000,  // 1628  nop
    56'h0a800000000001,  // 1629  r0 = move loaded  +1
    56'h54000000004c47,  // 1630  first_result0 = store r0  +7
    56'h500000000020c7,  // 1631  loaded = load result1  +7
    56'h00000000000000,  // 1632  nop
    56'h0a800000000001,  // 1633  r0 = move loaded  +1
    56'h54000000004e47,  // 1634  first_result1 = store r0  +7
    56'h00000000000001,  // 1635  nop  +1
    56'h6c0010000178c1,  // 1636  call _multiply_generator  +1
    56'h50000000001ec7,  // 1637  loaded = load result0  +7
    56'h00000000000000,  // 1638  nop
    56'h0a800000000000,  // 1639  r0 = move loaded
    56'h50000000004c47,  // 1640  loaded = load first_result0  +7
    56'h00000000000000,  // 1641  nop
    56'h16800000000001,  // 1642  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1643  f1 = test_zero r0
    56'h500000000020c7,  // 1644  loaded = load result1  +7
    56'h00000000000000,  // 1645  nop
    56'h0a800000000000,  // 1646  r0 = move loaded
    56'h50000000004e47,  // 1647  loaded = load first_result1  +7
    56'h00000000000000,  // 1648  nop
    56'h16800000000001,  // 1649  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1650  f2 = test_zero r0  +2
    56'h44020840000200,  // 1651  f1 = logic f1, f2, 8
    56'h50000000001ec7,  // 1652  loaded = load result0  +7
    56'h00000000000000,  // 1653  nop
    56'h0a800000000000,  // 1654  r0 = move loaded
    56'h50000000004c47,  // 1655  loaded = load first_result0  +7
    56'h00000000000000,  // 1656  nop
    56'h16800000000001,  // 1657  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 1658  f2 = test_zero r0
    56'h500000000020c7,  // 1659  loaded = load result1  +7
    56'h00000000000000,  // 1660  nop
    56'h0a800000000000,  // 1661  r0 = move loaded
    56'h50000000004e47,  // 1662  loaded = load first_result1  +7
    56'h00000000000000   // 1663  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h16800000000001,  // 1664  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1665  f3 = test_zero r0  +2
    56'h44041060000200,  // 1666  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1667  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1668  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1669  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1670  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1671  report f2, 15
    56'h440208200000c0,  // 1672  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1673  report f1, 21
    56'h440200000003c0,  // 1674  f1 = logic 15
    56'h6800000201a341,  // 1675  skip to 1677 unless f1  +1
    56'h7c000000000000,  // 1676  halt
    56'h60000820018241,  // 1677  loop c1 to 1545  +1
    56'h74000000000340,  // 1678  report 13
    56'h70000000000001,  // 1679  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1680  nop  +13
    56'h09800000000000,  // 1681  r0 = move #0
    56'h09820000000000,  // 1682  r1 = move #0
    56'h09840000000000,  // 1683  r2 = move #0
    56'h09860000000000,  // 1684  r3 = move #0
    56'h09880000000000,  // 1685  r4 = move #0
    56'h098a0000000000,  // 1686  r5 = move #0
    56'h098c0000000000,  // 1687  r6 = move #0
    56'h098e0000000000,  // 1688  r7 = move #0
    56'h09900000000000,  // 1689  r8 = move #0
    56'h09920000000000,  // 1690  r9 = move #0
    56'h09940000000000,  // 1691  r10 = move #0
    56'h09960000000000,  // 1692  r11 = move #0
    56'h09980000000000,  // 1693  r12 = move #0
    56'h099a0000000000,  // 1694  r13 = move #0
    56'h099c0000000000,  // 1695  r14 = move #0
    56'h099e0000000000,  // 1696  r15 = move #0
    56'h09a00000000000,  // 1697  r16 = move #0
    56'h09a20000000000,  // 1698  r17 = move #0
    56'h09a40000000000,  // 1699  r18 = move #0
    56'h09a60000000000,  // 1700  r19 = move #0
    56'h09a80000000000,  // 1701  r20 = move #0
    56'h09aa0000000000,  // 1702  r21 = move #0
    56'h09ac0000000000,  // 1703  r22 = move #0
    56'h09ae0000000000,  // 1704  r23 = move #0
    56'h09b00000000000,  // 1705  r24 = move #0
    56'h09b20000000000,  // 1706  r25 = move #0
    56'h09b40000000000,  // 1707  r26 = move #0
    56'h09b60000000000,  // 1708  r27 = move #0
    56'h09b80000000000,  // 1709  r28 = move #0
    56'h09ba0000000000,  // 1710  r29 = move #0
    56'h09bc0000000000,  // 1711  r30 = move #0
    56'h09be0000000000,  // 1712  r31 = move #0
    56'h44020000000000,  // 1713  f1 = logic
    56'h44040000000000,  // 1714  f2 = logic
    56'h44060000000000,  // 1715  f3 = logic
    56'h44080000000000,  // 1716  f4 = logic
    56'h440a0000000000,  // 1717  f5 = logic
    56'h440c0000000000,  // 1718  f6 = logic
    56'h440e0000000000,  // 1719  f7 = logic
    56'h44100000000000,  // 1720  f8 = logic
    56'h44120000000000,  // 1721  f9 = logic
    56'h44140000000000,  // 1722  f10 = logic
    56'h44160000000000,  // 1723  f11 = logic
    56'h44180000000000,  // 1724  f12 = logic
    56'h441a0000000000,  // 1725  f13 = logic
    56'h441c0000000000,  // 1726  f14 = logic
    56'h441e0000000000   // 1727  f15 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h48000000000000,  // 1728  index = start_index
    56'h54000000000007,  // 1729  nonce = store r0  +7
    56'h54000000000207,  // 1730  nonce_share = store r0  +7
    56'h54000000000400,  // 1731  chunk_length = store r0
    56'h54000000000448,  // 1732  chunk0 = store r0  +8
    56'h00000000000000,  // 1733  nop
    56'h54000000000688,  // 1734  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 1735  nop
    56'h540000000008c8,  // 1736  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 1737  nop
    56'h54000000000b08,  // 1738  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 1739  nop
    56'h54000000000d48,  // 1740  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 1741  nop
    56'h54000000000f88,  // 1742  chunk0 = store r0, 45  +8
    56'h540000000037c0,  // 1743  tested_entropy = store r0
    56'h540000000011c8,  // 1744  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 1745  nop
    56'h54000000001400,  // 1746  chunk0 = store r0, 63
    56'h54000000001ec7,  // 1747  result0 = store r0  +7
    56'h540000000020c7,  // 1748  result1 = store r0  +7
    56'h540000000022c4,  // 1749  factor = store r0  +4
    56'h54000000002408,  // 1750  blinded = store r0  +8
    56'h54000000003c00,  // 1751  verdict = store r0
    56'h54000000002643,  // 1752  blinded = store r0, 9  +3
    56'h54000000002748,  // 1753  witness = store r0  +8
    56'h00000000000000,  // 1754  nop
    56'h54000000002988,  // 1755  witness = store r0, 9  +8
    56'h00000000000000,  // 1756  nop
    56'h54000000002bc8,  // 1757  witness = store r0, 18  +8
    56'h54000000004800,  // 1758  separators = store r0
    56'h54000000002e06,  // 1759  witness = store r0, 27  +6
    56'h54000000002fc8,  // 1760  whole_digest = store r0  +8
    56'h00000000000000,  // 1761  nop
    56'h54000000003206,  // 1762  whole_digest = store r0, 9  +6
    56'h540000000033c7,  // 1763  curve_value = store r0  +7
    56'h540000000035c7,  // 1764  curve_digest = store r0  +7
    56'h54000000003807,  // 1765  model_factor = store r0  +7
    56'h54000000003a07,  // 1766  bound = store r0  +7
    56'h54000000003c48,  // 1767  blinded_key = store r0  +8
    56'h00000000000000,  // 1768  nop
    56'h54000000003e83,  // 1769  blinded_key = store r0, 9  +3
    56'h54000000003f88,  // 1770  bits0 = store r0  +8
    56'h540000000041c8,  // 1771  bits1 = store r0  +8
    56'h54000000004407,  // 1772  candidate_bytes0 = store r0  +7
    56'h54000000004607,  // 1773  reduced_digest = store r0  +7
    56'h54000000004847,  // 1774  digest_integer = store r0  +7
    56'h54000000004a47,  // 1775  drawn_key = store r0  +7
    56'h54000000004c47,  // 1776  first_result0 = store r0  +7
    56'h54000000004e47,  // 1777  first_result1 = store r0  +7
    56'h54000000005047,  // 1778  model_x = store r0  +7
    56'h54000000005247,  // 1779  model_y = store r0  +7
    56'h54000000005447,  // 1780  model_a = store r0  +7
    56'h54000000005647,  // 1781  model_four_b = store r0  +7
    56'h54000000005847,  // 1782  noise = store r0  +7
    56'h54000000005a48,  // 1783  hedge = store r0  +8
    56'h50000000000000,  // 1784  loaded = load nonce
    56'h54000000005c86,  // 1785  hedge = store r0, 9  +6
    56'h54000000005e47,  // 1786  nonce_x = store r0  +7
    56'h54000000006047,  // 1787  whole_key = store r0  +7
    56'h54000000006248,  // 1788  mac_key = store r0  +8
    56'h2c000000000000,  // 1789  set_modulus r0, r0
    56'h54000000006486,  // 1790  mac_key = store r0, 9  +6
    56'h54000000006648   // 1791  mac_value = store r0  +8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h00000000000000,  // 1792  nop
    56'h54000000006886,  // 1793  mac_value = store r0, 9  +6
    56'h54000000006a47,  // 1794  candidate = store r0  +7
    56'h54000000006c47,  // 1795  derived_nonce = store r0  +7
    56'h54000000006e47,  // 1796  derived_nonce_share = store r0  +7
    56'h54000000007048,  // 1797  mac_inner = store r0  +8
    56'h00000000000000,  // 1798  nop
    56'h54000000007286,  // 1799  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 1800  nop  +1
    56'h30000000000000,  // 1801  divider = divide r0, r0
    56'h04020000000000,  // 1802  r1 = quotient divider
    56'h20020000000000,  // 1803  r1 = multiply r0, r0
    56'h24020000000000,  // 1804  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1805  r1 = square r0  +12
    56'h0982000000000f,  // 1806  r1 = move #0  +15
    56'h58020000001000,  // 1807  c1 = count 64
    56'h78000c00000002,  // 1808  sha2_begin c1  +2
    56'h780004a0000002,  // 1809  sha2_finish  +2
    56'h70000000000001,  // 1810  return  +1
    // _selected_reaches_n
    56'h50000000022007,  // 1811  loaded = load n  +7
    56'h00000000000000,  // 1812  nop
    56'h0a800000000001,  // 1813  r0 = move loaded  +1
    56'h54000000003a07,  // 1814  bound = store r0  +7
    56'h00000000000001,  // 1815  nop  +1
    56'h50000000022007,  // 1816  loaded = load n  +7
    56'h00000000000000,  // 1817  nop
    56'h0a800000000000,  // 1818  r0 = move loaded
    56'h50000000003a07,  // 1819  loaded = load bound  +7
    56'h00000000000000,  // 1820  nop
    56'h16800000000001,  // 1821  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1822  f2 = test_zero r0  +2
    56'h44041040000300,  // 1823  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1824  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1825  report f2, 15
    56'h58040000000900,  // 1826  c2 = count 36
    56'h7800138000e802,  // 1827  bound = compare_shares c2  +2
    56'h40040000078002,  // 1828  f2 = test_bit verdict  +2
    56'h44041040000300,  // 1829  f2 = logic f2, f2, 12
    56'h70001800000001,  // 1830  return  +1
    // _is_on_curve
    56'h6c00180001e541,  // 1831  call _modulo_p  +1
    56'h080000a0000000,  // 1832  r0 = move r5
    56'h50000000020007,  // 1833  loaded = load p  +7
    56'h00000000000000,  // 1834  nop
    56'h0a820000000000,  // 1835  r1 = move loaded
    56'h50000000001447,  // 1836  loaded = load operand0  +7
    56'h00000000000000,  // 1837  nop
    56'h0a840000000000,  // 1838  r2 = move loaded
    56'h50000000001647,  // 1839  loaded = load operand1  +7
    56'h24061000000000,  // 1840  r3 = multiply_short r2, r0
    56'h0a840000000000,  // 1841  r2 = move loaded
    56'h14061020000000,  // 1842  r3 = subtract r2, r1
    56'h24081000000000,  // 1843  r4 = multiply_short r2, r0
    56'h50000000024007,  // 1844  loaded = load a  +7
    56'h34080060000000,  // 1845  f4 = test_negative r3
    56'h0a880000000000,  // 1846  r4 = move loaded
    56'h28001860000000,  // 1847  r0 = square r3
    56'h24022000000000,  // 1848  r1 = multiply_short r4, r0
    56'h50000000024807,  // 1849  loaded = load b  +7
    56'h14021020000000,  // 1850  r1 = subtract r2, r1
    56'h0a840000000000,  // 1851  r2 = move loaded
    56'h28002080000000,  // 1852  r0 = square r4
    56'h24021000000000,  // 1853  r1 = multiply_short r2, r0
    56'h34040020000000,  // 1854  f2 = test_negative r1
    56'h18000020000002   // 1855  r0 = add_modular r0, r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h2404006000000d,  // 1856  r2 = multiply_short r0, r3  +13
    56'h18021020000001,  // 1857  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 1858  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 1859  f3 = test_zero r0  +2
    56'h44061880000200,  // 1860  f3 = logic f3, f4, 8
    56'h44041840000200,  // 1861  f2 = logic f3, f2, 8
    56'h70002000000001,  // 1862  return  +1
    // _has_order_n
    56'h6c00180001e541,  // 1863  call _modulo_p  +1
    56'h080000a0000000,  // 1864  r0 = move r5
    56'h50000000020007,  // 1865  loaded = load p  +7
    56'h50000000001447,  // 1866  loaded = load operand0  +7
    56'h00000000000000,  // 1867  nop
    56'h0a820000000000,  // 1868  r1 = move loaded
    56'h50000000001647,  // 1869  loaded = load operand1  +7
    56'h240c0800000000,  // 1870  r6 = multiply_short r1, r0
    56'h0a820000000001,  // 1871  r1 = move loaded  +1
    56'h24080800000000,  // 1872  r4 = multiply_short r1, r0
    56'h50000000024007,  // 1873  loaded = load a  +7
    56'h00000000000000,  // 1874  nop
    56'h0a820000000001,  // 1875  r1 = move loaded  +1
    56'h240e0800000000,  // 1876  r7 = multiply_short r1, r0
    56'h50000000024807,  // 1877  loaded = load b  +7
    56'h50000000022007,  // 1878  loaded = load n  +7
    56'h00000000000000,  // 1879  nop
    56'h0a800000000000,  // 1880  r0 = move loaded
    56'h50000000023800,  // 1881  loaded = load n_top_bit
    56'h54000000003f88,  // 1882  bits0 = store r0  +8
    56'h0a800000000001,  // 1883  r0 = move loaded  +1
    56'h15860000000381,  // 1884  r3 = subtract r0, #2  +1
    56'h6c00180002d881,  // 1885  call _ladder  +1
    56'h08000100000000,  // 1886  r0 = move r8
    56'h38040140000000,  // 1887  f2 = test_zero r10
    56'h1c000120000001,  // 1888  r0 = subtract_modular r0, r9  +1
    56'h38040000000000,  // 1889  f2 = test_zero r0
    56'h440610400000c1,  // 1890  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 1891  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1892  f2 = logic f2, f2, 12
    56'h70002000000001,  // 1893  return  +1
    // multiple_of_n
    56'h50000000022002,  // 1894  loaded = load n  +2
    56'h09800000000000,  // 1895  r0 = move #0
    56'h0a820000000000,  // 1896  r1 = move loaded
    56'h500000000220c2,  // 1897  loaded = load n, 3  +2
    56'h09840000000240,  // 1898  r2 = move constant[9]
    56'h0a860000000000,  // 1899  r3 = move loaded
    56'h50000000022181,  // 1900  loaded = load n, 6  +1
    56'h00000000000000,  // 1901  nop
    56'h0a880000000000,  // 1902  r4 = move loaded
    56'h500000000022c2,  // 1903  loaded = load factor  +2
    56'h00000000000000,  // 1904  nop
    56'h0a8a0000000000,  // 1905  r5 = move loaded
    56'h50000000002381,  // 1906  loaded = load factor, 3  +1
    56'h00000000000000,  // 1907  nop
    56'h0a8c0000000001,  // 1908  r6 = move loaded  +1
    56'h2c001040000000,  // 1909  set_modulus r2, r2
    56'h240208a0000000,  // 1910  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1911  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1912  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1913  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 1914  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1915  r1 = add_modular r0, r1  +1
    56'h54000020002406,  // 1916  blinded = store r1  +6
    56'h00000000000001,  // 1917  nop  +1
    56'h500000000024c3,  // 1918  loaded = load blinded, 3  +3
    56'h240020c0000000   // 1919  r0 = multiply_short r4, r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h0a880000000001,  // 1920  r4 = move loaded  +1
    56'h18002000000001,  // 1921  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 1922  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 1923  blinded = store r0, 3  +6
    56'h00000000000001,  // 1924  nop  +1
    56'h50000000002583,  // 1925  loaded = load blinded, 6  +3
    56'h00000000000000,  // 1926  nop
    56'h0a840000000001,  // 1927  r2 = move loaded  +1
    56'h18041060000001,  // 1928  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 1929  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 1930  blinded = store r1, 6  +5
    56'h00000000000001,  // 1931  nop  +1
    56'h50000000002642,  // 1932  loaded = load blinded, 9  +2
    56'h00000000000000,  // 1933  nop
    56'h0a820000000001,  // 1934  r1 = move loaded  +1
    56'h18000800000001,  // 1935  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 1936  blinded = store r0, 9  +3
    56'h00000000000001,  // 1937  nop  +1
    56'h50000000002700,  // 1938  loaded = load blinded, 12
    56'h00000000000000,  // 1939  nop
    56'h70001800000001,  // 1940  return  +1
    // _modulo_p
    56'h50000000020007,  // 1941  loaded = load p  +7
    56'h00000000000000,  // 1942  nop
    56'h0a800000000000,  // 1943  r0 = move loaded
    56'h50000000020807,  // 1944  loaded = load p_inverse  +7
    56'h00000000000000,  // 1945  nop
    56'h0a860000000001,  // 1946  r3 = move loaded  +1
    56'h2c000060000000,  // 1947  set_modulus r0, r3
    56'h50000000021007,  // 1948  loaded = load p_r_squared  +7
    56'h00000000000000,  // 1949  nop
    56'h0a8a0000000000,  // 1950  r5 = move loaded
    56'h50000000021800,  // 1951  loaded = load p_top_bit
    56'h00000000000000,  // 1952  nop
    56'h0a800000000001,  // 1953  r0 = move loaded  +1
    56'h70001800000001,  // 1954  return  +1
    // _store
    56'h50000000024007,  // 1955  loaded = load a  +7
    56'h00000000000000,  // 1956  nop
    56'h0a820000000001,  // 1957  r1 = move loaded  +1
    56'h24020840000000,  // 1958  r1 = multiply_short r1, r2
    56'h50000000024807,  // 1959  loaded = load b  +7
    56'h00000000000000,  // 1960  nop
    56'h0a820000000001,  // 1961  r1 = move loaded  +1
    56'h24040840000000,  // 1962  r2 = multiply_short r1, r2
    56'h50000000003807,  // 1963  loaded = load model_factor  +7
    56'h00000000000000,  // 1964  nop
    56'h0a860000000001,  // 1965  r3 = move loaded  +1
    56'h28041860000001,  // 1966  r2 = square r3  +1
    56'h18041040000001,  // 1967  r2 = add_modular r2, r2  +1
    56'h18081040000009,  // 1968  r4 = add_modular r2, r2  +9
    56'h24041060000000,  // 1969  r2 = multiply_short r2, r3
    56'h24063040000000,  // 1970  r3 = multiply_short r6, r2
    56'h2804104000000b,  // 1971  r2 = square r2  +11
    56'h24023840000000,  // 1972  r1 = multiply_short r7, r2
    56'h28041040000000,  // 1973  r2 = square r2
    56'h24040840000000,  // 1974  r2 = multiply_short r1, r2
    56'h54000060005047,  // 1975  model_x = store r3  +7
    56'h00000000000003,  // 1976  nop  +3
    56'h24022040000000,  // 1977  r1 = multiply_short r4, r2
    56'h54000020005247,  // 1978  model_y = store r1  +7
    56'h54000040005447,  // 1979  model_a = store r2  +7
    56'h54000020005647,  // 1980  model_four_b = store r1  +7
    56'h00000000000001,  // 1981  nop  +1
    56'h70001800000001,  // 1982  return  +1
    // _check
    56'h50000000005047   // 1983  loaded = load model_x  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h00000000000000,  // 1984  nop
    56'h0a860000000000,  // 1985  r3 = move loaded
    56'h50000000005247,  // 1986  loaded = load model_y  +7
    56'h00000000000000,  // 1987  nop
    56'h0a880000000000,  // 1988  r4 = move loaded
    56'h50000000005447,  // 1989  loaded = load model_a  +7
    56'h00000000000000,  // 1990  nop
    56'h0a8a0000000000,  // 1991  r5 = move loaded
    56'h50000000005647,  // 1992  loaded = load model_four_b  +7
    56'h00000000000000,  // 1993  nop
    56'h0a8c0000000000,  // 1994  r6 = move loaded
    56'h50000000024007,  // 1995  loaded = load a  +7
    56'h00000000000000,  // 1996  nop
    56'h0a8e0000000001,  // 1997  r7 = move loaded  +1
    56'h24003800000000,  // 1998  r0 = multiply_short r7, r0
    56'h50000000024807,  // 1999  loaded = load b  +7
    56'h00000000000000,  // 2000  nop
    56'h0a8e0000000001,  // 2001  r7 = move loaded  +1
    56'h24103800000000,  // 2002  r8 = multiply_short r7, r0
    56'h50000000003807,  // 2003  loaded = load model_factor  +7
    56'h00000000000000,  // 2004  nop
    56'h0a8e0000000001,  // 2005  r7 = move loaded  +1
    56'h281238e0000001,  // 2006  r9 = square r7  +1
    56'h18104100000001,  // 2007  r8 = add_modular r8, r8  +1
    56'h18104100000009,  // 2008  r8 = add_modular r8, r8  +9
    56'h240248e0000000,  // 2009  r1 = multiply_short r9, r7
    56'h24040920000000,  // 2010  r2 = multiply_short r1, r9
    56'h2802492000000b,  // 2011  r1 = square r9  +11
    56'h24001020000000,  // 2012  r0 = multiply_short r2, r1
    56'h28020820000000,  // 2013  r1 = square r1
    56'h24020020000000,  // 2014  r1 = multiply_short r0, r1
    56'h14001840000001,  // 2015  r0 = subtract r3, r2  +1
    56'h38020000000002,  // 2016  f1 = test_zero r0  +2
    56'h44020820000300,  // 2017  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2018  f1 = logic f1, f1, 3  +5
    56'h2404402000000d,  // 2019  r2 = multiply_short r8, r1  +13
    56'h740000020003c0,  // 2020  report f1, 15
    56'h14002000000001,  // 2021  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2022  f1 = test_zero r0  +2
    56'h44020820000300,  // 2023  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2024  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2025  report f1, 15
    56'h14002820000001,  // 2026  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2027  f1 = test_zero r0  +2
    56'h44020820000300,  // 2028  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2029  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2030  report f1, 15
    56'h14003040000001,  // 2031  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2032  f1 = test_zero r0  +2
    56'h44020820000300,  // 2033  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2034  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2035  report f1, 15
    56'h70001800000001,  // 2036  return  +1
    // _ladder
    56'h6c00180001e541,  // 2037  call _modulo_p  +1
    56'h080800a0000000,  // 2038  r4 = move r5
    56'h080a0000000000,  // 2039  r5 = move r0
    56'h50000000005047,  // 2040  loaded = load model_x  +7
    56'h0b000000000000,  // 2041  r0 = move random
    56'h0a8c0000000000,  // 2042  r6 = move loaded
    56'h50000000005247,  // 2043  loaded = load model_y  +7
    56'h50000000005447,  // 2044  loaded = load model_a  +7
    56'h24000080000000,  // 2045  r0 = multiply_short r0, r4
    56'h0a8e0000000000,  // 2046  r7 = move loaded
    56'h50000000005647   // 2047  loaded = load model_four_b  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h4002000004e7c0,  // 2048  f1 = test_bit blinded, 415
    56'h0a900000000002,  // 2049  r8 = move loaded  +2
    56'h38040000000002,  // 2050  f2 = test_zero r0  +2
    56'h08920084000001,  // 2051  r9 = move f2 ? r4 : r0  +1
    56'h24143120000000,  // 2052  r10 = multiply_short r6, r9
    56'h28024920000000,  // 2053  r1 = square r9
    56'h0980000000000b,  // 2054  r0 = move #0  +11
    56'h28045140000000,  // 2055  r2 = square r10
    56'h24065120000000,  // 2056  r3 = multiply_short r10, r9
    56'h24063820000000,  // 2057  r3 = multiply_short r7, r1
    56'h58040000006783,  // 2058  c2 = count 414  +3
    56'h24044020000007,  // 2059  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  // 2060  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2061  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2062  r12 = add_modular r11, r11
    56'h28026180000001,  // 2063  r1 = square r12  +1
    56'h18061060000000,  // 2064  r3 = add_modular r2, r3
    56'h24041160000002,  // 2065  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  // 2066  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  // 2067  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  // 2068  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2069  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2070  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2071  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2072  r0 = move random
    56'h80001000048040,  // 2073  choice = start_shuffle c2, blinded, 1
    56'h24000080000001,  // 2074  r0 = multiply_short r0, r4  +1
    56'h8800100004800b,  // 2075  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2076  f1 = test_zero r0  +2
    56'h08800082000001,  // 2077  r0 = move f1 ? r4 : r0  +1
    56'h24046000400000,  // 2078  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 2079  ~r3 = multiply_short r9, r0
    56'h24025000400000,  // 2080  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  // 2081  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  // 2082  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  // 2083  r14 = square ~r2
    56'h241e0061800000,  // 2084  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  // 2085  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  // 2086  r0 = square ~r0
    56'h24020021800000,  // 2087  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  // 2088  r2 = multiply_short r8, r13
    56'h240639a0000001,  // 2089  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  // 2090  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2091  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2092  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  // 2093  r1 = multiply_short r8, r14
    56'h24040041800000,  // 2094  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  // 2095  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  // 2096  r1 = add_modular r1, r3  +1
    56'h24048020000004,  // 2097  r2 = multiply_short r16, r1  +4
    56'h281279e0000000,  // 2098  r9 = square r15
    56'h240011a0000000,  // 2099  r0 = multiply_short r2, r13
    56'h240009c0000000,  // 2100  r0 = multiply_short r1, r14
    56'h18061040000000,  // 2101  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2102  r13 = add_modular r0, r2
    56'h18001860000000,  // 2103  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2104  r0 = subtract_modular r0, r2
    56'h240401a0000004,  // 2105  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  // 2106  r0 = multiply_short r1, r3
    56'h28040000000000,  // 2107  r2 = square r0
    56'h24003120000000,  // 2108  r0 = multiply_short r6, r9
    56'h18021000000005,  // 2109  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2110  r12 = add_modular r2, r0  +5
    56'h1c161000000000   // 2111  r11 = subtract_modular r2, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h1c140800000000,  // 2112  r10 = subtract_modular r1, r0
    56'h60001020020601,  // 2113  loop c2 to 2072  +1
    56'h80000000048000,  // 2114  choice = start_shuffle blinded
    56'h0b000000000001,  // 2115  r0 = move random  +1
    56'h24000080000003,  // 2116  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  // 2117  r0 = move random  +1
    56'h24020080000007,  // 2118  r1 = multiply_short r0, r4  +7
    56'h38020000000002,  // 2119  f1 = test_zero r0  +2
    56'h08800082000001,  // 2120  r0 = move f1 ? r4 : r0  +1
    56'h24005800400000,  // 2121  ~r0 = multiply_short r11, r0
    56'h24025000400000,  // 2122  ~r1 = multiply_short r10, r0
    56'h24046000400000,  // 2123  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 2124  ~r3 = multiply_short r9, r0
    56'h38020020000002,  // 2125  f1 = test_zero r1  +2
    56'h088c0882000000,  // 2126  r6 = move f1 ? r4 : r1
    56'h50000000005047,  // 2127  loaded = load model_x  +7
    56'h00000000000000,  // 2128  nop
    56'h240200c0800000,  // 2129  r1 = multiply_short ~r0, r6
    56'h240408c0800000,  // 2130  r2 = multiply_short ~r1, r6
    56'h240610c0800000,  // 2131  r3 = multiply_short ~r2, r6
    56'h240c18c0800000,  // 2132  r6 = multiply_short ~r3, r6
    56'h0a800000000000,  // 2133  r0 = move loaded
    56'h50000000005247,  // 2134  loaded = load model_y  +7
    56'h00000000000001,  // 2135  nop  +1
    56'h24120020000000,  // 2136  r9 = multiply_short r0, r1
    56'h0a8e0000000000,  // 2137  r7 = move loaded
    56'h50000000005447,  // 2138  loaded = load model_a  +7
    56'h24160060000000,  // 2139  r11 = multiply_short r0, r3
    56'h0a900000000000,  // 2140  r8 = move loaded
    56'h50000000005647,  // 2141  loaded = load model_four_b  +7
    56'h241818c0000000,  // 2142  r12 = multiply_short r3, r6
    56'h0a940000000000,  // 2143  r10 = move loaded
    56'h50000000003807,  // 2144  loaded = load model_factor  +7
    56'h281e1860000000,  // 2145  r15 = square r3
    56'h0a900000000000,  // 2146  r8 = move loaded
    56'h24144060000000,  // 2147  r10 = multiply_short r8, r3
    56'h181a5820000000,  // 2148  r13 = add_modular r11, r1
    56'h18161040000000,  // 2149  r11 = add_modular r2, r2
    56'h1c1c5820000000,  // 2150  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  // 2151  r14 = add_modular r7, r7
    56'h281271c0000000,  // 2152  r9 = square r14
    56'h181c71c0000005,  // 2153  r14 = add_modular r14, r14  +5
    56'h241251e0000001,  // 2154  r9 = multiply_short r10, r15  +1
    56'h18125120000000,  // 2155  r9 = add_modular r10, r9
    56'h38040180000000,  // 2156  f2 = test_zero r12
    56'h18124920000000,  // 2157  r9 = add_modular r9, r9
    56'h24147180000000,  // 2158  r10 = multiply_short r14, r12
    56'h241649a0000000,  // 2159  r11 = multiply_short r9, r13
    56'h24125920000000,  // 2160  r9 = multiply_short r11, r9
    56'h38020060000000,  // 2161  f1 = test_zero r3
    56'h380600c0000002,  // 2162  f3 = test_zero r6  +2
    56'h44060860000386,  // 2163  f3 = logic f1, f3, 14  +6
    56'h24140940000000,  // 2164  r10 = multiply_short r1, r10
    56'h18144960000000,  // 2165  r10 = add_modular r9, r11
    56'h24161940000000,  // 2166  r11 = multiply_short r3, r10
    56'h241850c0000000,  // 2167  r12 = multiply_short r10, r6
    56'h44061060000180,  // 2168  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 2169  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2170  f3 = logic f3, f3, 12
    56'h440618600000c9,  // 2171  f3 = logic f3, f3, 3  +9
    56'h1c126120000001,  // 2172  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  // 2173  report f3, 15
    56'h08805004000000,  // 2174  r0 = move f2 ? r0 : r10
    56'h940e00e0000000   // 2175  r7 = negate_modular r7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h24005900000000,  // 2176  r0 = multiply_short r11, r8
    56'h088a48e4000000,  // 2177  r5 = move f2 ? r7 : r9
    56'h5c0400a0003fc0,  // 2178  c2 = count_from r5, 255
    56'h240e0100000001,  // 2179  r7 = multiply_short r0, r8  +1
    56'h28104100000008,  // 2180  r8 = square r8  +8
    56'h08800104000004,  // 2181  r0 = move f2 ? r8 : r0  +4
    56'h2400010000000d,  // 2182  r0 = multiply_short r0, r8  +13
    56'h30002000000000,  // 2183  divider = divide r4, r0
    56'h00000000000004,  // 2184  nop  +4
    56'h60001060022201,  // 2185  loop c2 to 2184  +1
    56'h00000000000000,  // 2186  nop
    56'h04080000000000,  // 2187  r4 = quotient divider
    56'h50000000005047,  // 2188  loaded = load model_x  +7
    56'h241018c0000000,  // 2189  r8 = multiply_short r3, r6
    56'h0a800000000000,  // 2190  r0 = move loaded
    56'h50000000005247,  // 2191  loaded = load model_y  +7
    56'h50000000005447,  // 2192  loaded = load model_a  +7
    56'h241208c0000000,  // 2193  r9 = multiply_short r1, r6
    56'h0a920000000000,  // 2194  r9 = move loaded
    56'h50000000005647,  // 2195  loaded = load model_four_b  +7
    56'h24141840000000,  // 2196  r10 = multiply_short r3, r2
    56'h0a940000000000,  // 2197  r10 = move loaded
    56'h24160840000000,  // 2198  r11 = multiply_short r1, r2
    56'h24184900000001,  // 2199  r12 = multiply_short r9, r8  +1
    56'h241c510000000a,  // 2200  r14 = multiply_short r10, r8  +10
    56'h181a4940000001,  // 2201  r13 = add_modular r9, r10  +1
    56'h181e69a0000000,  // 2202  r15 = add_modular r13, r13
    56'h18105980000000,  // 2203  r8 = add_modular r11, r12
    56'h24027100000000,  // 2204  r1 = multiply_short r14, r8
    56'h24067900000000,  // 2205  r3 = multiply_short r15, r8
    56'h1c104940000000,  // 2206  r8 = subtract_modular r9, r10
    56'h1c025980000000,  // 2207  r1 = subtract_modular r11, r12
    56'h38040020000000,  // 2208  f2 = test_zero r1
    56'h38060060000000,  // 2209  f3 = test_zero r3
    56'h28044100000000,  // 2210  r2 = square r8
    56'h28040820000000,  // 2211  r2 = square r1
    56'h44041060000200,  // 2212  f2 = logic f2, f3, 8
    56'h440410400000c3,  // 2213  f2 = logic f2, f2, 3  +3
    56'h240671a0000001,  // 2214  r3 = multiply_short r14, r13  +1
    56'h18021820000000,  // 2215  r1 = add_modular r3, r1
    56'h38060040000000,  // 2216  f3 = test_zero r2
    56'h380800c0000002,  // 2217  f4 = test_zero r6  +2
    56'h240c1000000000,  // 2218  r6 = multiply_short r2, r0
    56'h4406188000020c,  // 2219  f3 = logic f3, f4, 8  +12
    56'h1c023020000000,  // 2220  r1 = subtract_modular r6, r1
    56'h440618600000c0,  // 2221  f3 = logic f3, f3, 3
    56'h2400080000000d,  // 2222  r0 = multiply_short r1, r0  +13
    56'h18000040000001,  // 2223  r0 = add_modular r0, r2  +1
    56'h1c000060000001,  // 2224  r0 = subtract_modular r0, r3  +1
    56'h38080000000002,  // 2225  f4 = test_zero r0  +2
    56'h44042040000200,  // 2226  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2227  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2228  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2229  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2230  report f2, 15
    56'h080000e0000000,  // 2231  r0 = move r7
    56'h080200a0000000,  // 2232  r1 = move r5
    56'h08040080000000,  // 2233  r2 = move r4
    56'h44020800000300,  // 2234  f1 = logic f1, 12
    56'h70002000000001,  // 2235  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2236  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2237  r0 = move r0
    56'h08020020000000,  // 2238  r1 = move r1
    56'h08040040000001   // 2239  r2 = move r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h6c00200002e9c1,  // 2240  call store_point  +1
    56'h440408200000c0,  // 2241  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2242  report f2, 1
    56'h74000002000280,  // 2243  report f1, 10
    56'h70002800000001,  // 2244  return  +1
    // _digest_misfits
    56'h09800000000241,  // 2245  r0 = move constant[9]  +1
    56'h2c000000000000,  // 2246  set_modulus r0, r0
    56'h09800000000200,  // 2247  r0 = move #1
    56'h4004000003c800,  // 2248  f2 = test_bit operand5
    56'h09820000000280,  // 2249  r1 = move #256
    56'h4004000003c840,  // 2250  f2 = test_bit operand5, 1
    56'h08820024000000,  // 2251  r1 = move f2 ? r1 : r0
    56'h098200000003c0,  // 2252  r1 = move #65536
    56'h24080020000000,  // 2253  r4 = multiply_short r0, r1
    56'h08820024000000,  // 2254  r1 = move f2 ? r1 : r0
    56'h4004000003c880,  // 2255  f2 = test_bit operand5, 2
    56'h09840000000400,  // 2256  r2 = move constant[16]
    56'h4004000003c8c0,  // 2257  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2258  r2 = move f2 ? r2 : r0
    56'h09860000000440,  // 2259  r3 = move constant[17]
    56'h4004000003c900,  // 2260  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2261  r3 = move f2 ? r3 : r0
    56'h09880000000480,  // 2262  r4 = move constant[18]
    56'h50000000001e40,  // 2263  loaded = load operand5
    56'h08800084000001,  // 2264  r0 = move f2 ? r4 : r0  +1
    56'h098200000001c0,  // 2265  r1 = move #32
    56'h24022020000000,  // 2266  r1 = multiply_short r4, r1
    56'h16820800000001,  // 2267  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2268  f2 = test_negative r1
    56'h50000000001c47,  // 2269  loaded = load operand4  +7
    56'h00000000000000,  // 2270  nop
    56'h0a820000000000,  // 2271  r1 = move loaded
    56'h2404084000000d,  // 2272  r2 = multiply_short r1, r2  +13
    56'h2404106000000d,  // 2273  r2 = multiply_short r2, r3  +13
    56'h2400100000000d,  // 2274  r0 = multiply_short r2, r0  +13
    56'h14000800000001,  // 2275  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2276  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2277  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2278  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2279  return  +1
    // _draw_nonce
    56'h58020000000800,  // 2280  c1 = count 32
    56'h78000a00016102,  // 2281  noise = entropy c1  +2
    56'h58020000000800,  // 2282  c1 = count 32
    56'h78000b0001e002,  // 2283  key = refresh c1  +2
    56'h58020000001000,  // 2284  c1 = count 64
    56'h78000c00000002,  // 2285  sha2_begin c1  +2
    56'h58020000000800,  // 2286  c1 = count 32
    56'h78000c20016102,  // 2287  sha2_absorb c1, noise  +2
    56'h58020000000800,  // 2288  c1 = count 32
    56'h78000c2001e002,  // 2289  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2290  c1 = count 64
    56'h78000ca0016902,  // 2291  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2292  c1 = count 64
    56'h78000c00000002,  // 2293  sha2_begin c1  +2
    56'h58020000001000,  // 2294  c1 = count 64
    56'h78000c20016902,  // 2295  sha2_absorb c1, hedge  +2
    56'h58020000000800,  // 2296  c1 = count 32
    56'h78000c2001e802,  // 2297  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2298  c1 = count 4
    56'h78000c20007902,  // 2299  sha2_absorb c1, operand5  +2
    56'h58020000000800,  // 2300  c1 = count 32
    56'h78000c20007102,  // 2301  sha2_absorb c1, operand4  +2
    56'h50000000022007,  // 2302  loaded = load n  +7
    56'h00000000000000   // 2303  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h0a800000000001,  // 2304  r0 = move loaded  +1
    56'h540000000033c7,  // 2305  curve_value = store r0  +7
    56'h00000000000001,  // 2306  nop  +1
    56'h50000000022007,  // 2307  loaded = load n  +7
    56'h00000000000000,  // 2308  nop
    56'h0a800000000000,  // 2309  r0 = move loaded
    56'h500000000033c7,  // 2310  loaded = load curve_value  +7
    56'h00000000000000,  // 2311  nop
    56'h16800000000001,  // 2312  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2313  f1 = test_zero r0  +2
    56'h44020820000300,  // 2314  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2315  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2316  report f1, 15
    56'h58020000000800,  // 2317  c1 = count 32
    56'h78000c2000cf02,  // 2318  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  // 2319  loaded = load gx  +7
    56'h00000000000000,  // 2320  nop
    56'h0a800000000001,  // 2321  r0 = move loaded  +1
    56'h540000000033c7,  // 2322  curve_value = store r0  +7
    56'h00000000000001,  // 2323  nop  +1
    56'h50000000025007,  // 2324  loaded = load gx  +7
    56'h00000000000000,  // 2325  nop
    56'h0a800000000000,  // 2326  r0 = move loaded
    56'h500000000033c7,  // 2327  loaded = load curve_value  +7
    56'h00000000000000,  // 2328  nop
    56'h16800000000001,  // 2329  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2330  f1 = test_zero r0  +2
    56'h44020820000300,  // 2331  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2332  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2333  report f1, 15
    56'h58020000000800,  // 2334  c1 = count 32
    56'h78000c2000cf02,  // 2335  sha2_absorb c1, curve_value  +2
    56'h58020000000d00,  // 2336  c1 = count 52
    56'h78000ca0009002,  // 2337  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2338  c1 = count 64
    56'h78000c00000002,  // 2339  sha2_begin c1  +2
    56'h780004a0000002,  // 2340  sha2_finish  +2
    56'h6c00180000c781,  // 2341  call scrub  +1
    56'h70000800000001,  // 2342  return  +1
    // multiple_of_n
    56'h50000000022002,  // 2343  loaded = load n  +2
    56'h09800000000000,  // 2344  r0 = move #0
    56'h0a820000000000,  // 2345  r1 = move loaded
    56'h500000000220c2,  // 2346  loaded = load n, 3  +2
    56'h09840000000240,  // 2347  r2 = move constant[9]
    56'h0a860000000000,  // 2348  r3 = move loaded
    56'h50000000022181,  // 2349  loaded = load n, 6  +1
    56'h00000000000000,  // 2350  nop
    56'h0a880000000000,  // 2351  r4 = move loaded
    56'h500000000022c2,  // 2352  loaded = load factor  +2
    56'h00000000000000,  // 2353  nop
    56'h0a8a0000000000,  // 2354  r5 = move loaded
    56'h50000000002381,  // 2355  loaded = load factor, 3  +1
    56'h00000000000000,  // 2356  nop
    56'h0a8c0000000001,  // 2357  r6 = move loaded  +1
    56'h2c001040000000,  // 2358  set_modulus r2, r2
    56'h240208a0000000,  // 2359  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2360  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2361  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2362  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 2363  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2364  r1 = add_modular r0, r1  +1
    56'h54000020003c46,  // 2365  blinded_key = store r1  +6
    56'h00000000000001,  // 2366  nop  +1
    56'h50000000003d03   // 2367  loaded = load blinded_key, 3  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h240020c0000000,  // 2368  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 2369  r4 = move loaded  +1
    56'h18002000000001,  // 2370  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2371  r0 = add_modular r0, r2  +1
    56'h54000000003d06,  // 2372  blinded_key = store r0, 3  +6
    56'h00000000000001,  // 2373  nop  +1
    56'h50000000003dc3,  // 2374  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 2375  nop
    56'h0a840000000001,  // 2376  r2 = move loaded  +1
    56'h18041060000001,  // 2377  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2378  r1 = add_modular r2, r1  +1
    56'h54000020003dc5,  // 2379  blinded_key = store r1, 6  +5
    56'h00000000000001,  // 2380  nop  +1
    56'h50000000003e82,  // 2381  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 2382  nop
    56'h0a820000000001,  // 2383  r1 = move loaded  +1
    56'h18000800000001,  // 2384  r0 = add_modular r1, r0  +1
    56'h54000000003e83,  // 2385  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 2386  nop  +1
    56'h50000000003f40,  // 2387  loaded = load blinded_key, 12
    56'h00000000000000,  // 2388  nop
    56'h70001000000001,  // 2389  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 2390  r0 = move r0
    56'h08020020000000,  // 2391  r1 = move r1
    56'h08040040000001,  // 2392  r2 = move r2  +1
    56'h6c00200002e9c1,  // 2393  call store_point  +1
    56'h50000000001ec7,  // 2394  loaded = load result0  +7
    56'h00000000000000,  // 2395  nop
    56'h0a800000000001,  // 2396  r0 = move loaded  +1
    56'h54000000005e47,  // 2397  nonce_x = store r0  +7
    56'h00000000000001,  // 2398  nop  +1
    56'h50000000001ec7,  // 2399  loaded = load result0  +7
    56'h00000000000000,  // 2400  nop
    56'h0a800000000000,  // 2401  r0 = move loaded
    56'h50000000005e47,  // 2402  loaded = load nonce_x  +7
    56'h00000000000000,  // 2403  nop
    56'h16800000000001,  // 2404  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2405  f1 = test_zero r0  +2
    56'h44020820000300,  // 2406  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2407  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2408  report f1, 15
    56'h6c00180002fac1,  // 2409  call _respond  +1
    56'h50000000001ec7,  // 2410  loaded = load result0  +7
    56'h00000000000000,  // 2411  nop
    56'h0a800000000001,  // 2412  r0 = move loaded  +1
    56'h54000000002747,  // 2413  witness = store r0  +7
    56'h500000000020c7,  // 2414  loaded = load result1  +7
    56'h00000000000000,  // 2415  nop
    56'h0a800000000001,  // 2416  r0 = move loaded  +1
    56'h54000000002947,  // 2417  witness = store r0, 8  +7
    56'h00000000000001,  // 2418  nop  +1
    56'h6c00180002fac1,  // 2419  call _respond  +1
    56'h50000000001ec7,  // 2420  loaded = load result0  +7
    56'h00000000000000,  // 2421  nop
    56'h0a800000000000,  // 2422  r0 = move loaded
    56'h50000000002747,  // 2423  loaded = load witness  +7
    56'h00000000000000,  // 2424  nop
    56'h16800000000001,  // 2425  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2426  f1 = test_zero r0  +2
    56'h44020820000300,  // 2427  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2428  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2429  report f1, 15
    56'h500000000020c7,  // 2430  loaded = load result1  +7
    56'h00000000000000   // 2431  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h0a800000000000,  // 2432  r0 = move loaded
    56'h50000000002947,  // 2433  loaded = load witness, 8  +7
    56'h00000000000000,  // 2434  nop
    56'h16800000000001,  // 2435  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2436  f1 = test_zero r0  +2
    56'h44020820000300,  // 2437  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2438  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2439  report f1, 15
    56'h50000000001ec7,  // 2440  loaded = load result0  +7
    56'h00000000000000,  // 2441  nop
    56'h0a800000000001,  // 2442  r0 = move loaded  +1
    56'h38020000000000,  // 2443  f1 = test_zero r0
    56'h500000000020c7,  // 2444  loaded = load result1  +7
    56'h00000000000000,  // 2445  nop
    56'h0a800000000001,  // 2446  r0 = move loaded  +1
    56'h38040000000002,  // 2447  f2 = test_zero r0  +2
    56'h44020840000380,  // 2448  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2449  f1 = logic f1, f1, 3
    56'h50000000001ec7,  // 2450  loaded = load result0  +7
    56'h00000000000000,  // 2451  nop
    56'h0a800000000001,  // 2452  r0 = move loaded  +1
    56'h38040000000000,  // 2453  f2 = test_zero r0
    56'h500000000020c7,  // 2454  loaded = load result1  +7
    56'h00000000000000,  // 2455  nop
    56'h0a800000000001,  // 2456  r0 = move loaded  +1
    56'h38060000000002,  // 2457  f3 = test_zero r0  +2
    56'h44041060000380,  // 2458  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2459  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2460  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2461  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2462  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2463  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2464  report f2, 15
    56'h74000062000040,  // 2465  report f1, 1
    56'h44040800000300,  // 2466  f2 = logic f1, 12
    56'h70001000000001,  // 2467  return  +1
    // _require_scalar
    56'h50000000022007,  // 2468  loaded = load n  +7
    56'h38040020000000,  // 2469  f2 = test_zero r1
    56'h16820800000001,  // 2470  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2471  f2 = test_negative r1
    56'h440610400000c1,  // 2472  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2473  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2474  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2475  f2 = logic f2, f2, 3
    56'h68000004026bc1,  // 2476  skip to 2479 unless f2  +1
    56'h740000000001c0,  // 2477  report 7
    56'h7c000000000000,  // 2478  halt
    56'h70000800000001,  // 2479  return  +1
    // modulo_n
    56'h50000000022007,  // 2480  loaded = load n  +7
    56'h00000000000000,  // 2481  nop
    56'h0a820000000000,  // 2482  r1 = move loaded
    56'h50000000022807,  // 2483  loaded = load n_inverse  +7
    56'h00000000000000,  // 2484  nop
    56'h0a840000000001,  // 2485  r2 = move loaded  +1
    56'h2c000840000000,  // 2486  set_modulus r1, r2
    56'h50000000023007,  // 2487  loaded = load n_r_squared  +7
    56'h00000000000000,  // 2488  nop
    56'h0a820000000000,  // 2489  r1 = move loaded
    56'h50000000023800,  // 2490  loaded = load n_top_bit
    56'h00000000000000,  // 2491  nop
    56'h0a840000000001,  // 2492  r2 = move loaded  +1
    56'h70002000000001,  // 2493  return  +1
    // cut_digest
    56'h50000000001e40,  // 2494  loaded = load operand5
    56'h09880000000000   // 2495  r4 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h0a860000000000,  // 2496  r3 = move loaded
    56'h09860000000200,  // 2497  r3 = move #1
    56'h10061860000000,  // 2498  r3 = add r3, r3
    56'h240a19c0000000,  // 2499  r5 = multiply_short r3, r14
    56'h10061860000000,  // 2500  r3 = add r3, r3
    56'h080c0080000000,  // 2501  r6 = move r4
    56'h10061860000001,  // 2502  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2503  r3 = subtract r3, r5  +1
    56'h15861800000381,  // 2504  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2505  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2506  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2507  r7 = move r5  +1
    56'h68000004027601,  // 2508  skip to 2520 unless f2  +1
    56'h5c040060003fc0,  // 2509  c2 = count_from r3, 255
    56'h080600c0000000,  // 2510  r3 = move r6
    56'h081000e0000001,  // 2511  r8 = move r7  +1
    56'h40041000038800,  // 2512  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2513  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2514  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2515  r8 = add_modular r8, r8
    56'h18064940000000,  // 2516  r3 = add_modular r9, r10
    56'h60001020027401,  // 2517  loop c2 to 2512  +1
    56'h080c0060000000,  // 2518  r6 = move r3
    56'h080e0100000001,  // 2519  r7 = move r8  +1
    56'h50000000001c47,  // 2520  loaded = load operand4  +7
    56'h080800e0000000,  // 2521  r4 = move r7
    56'h0a860000000001,  // 2522  r3 = move loaded  +1
    56'h240619c000000d,  // 2523  r3 = multiply_short r3, r14  +13
    56'h1c0618c0000001,  // 2524  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2525  return  +1
    // given_point
    56'h50000000020007,  // 2526  loaded = load p  +7
    56'h00000000000000,  // 2527  nop
    56'h0a860000000000,  // 2528  r3 = move loaded
    56'h50000000001447,  // 2529  loaded = load operand0  +7
    56'h00000000000000,  // 2530  nop
    56'h0a880000000000,  // 2531  r4 = move loaded
    56'h50000000001647,  // 2532  loaded = load operand1  +7
    56'h240c2120000000,  // 2533  r6 = multiply_short r4, r9
    56'h0a880000000000,  // 2534  r4 = move loaded
    56'h140c2060000000,  // 2535  r6 = subtract r4, r3
    56'h240e2120000000,  // 2536  r7 = multiply_short r4, r9
    56'h50000000024007,  // 2537  loaded = load a  +7
    56'h340800c0000000,  // 2538  f4 = test_negative r6
    56'h0a8e0000000000,  // 2539  r7 = move loaded
    56'h280830c0000000,  // 2540  r4 = square r6
    56'h24063920000000,  // 2541  r3 = multiply_short r7, r9
    56'h50000000024807,  // 2542  loaded = load b  +7
    56'h14102060000000,  // 2543  r8 = subtract r4, r3
    56'h0a860000000000,  // 2544  r3 = move loaded
    56'h281238e0000000,  // 2545  r9 = square r7
    56'h24081920000000,  // 2546  r4 = multiply_short r3, r9
    56'h34040100000000,  // 2547  f2 = test_negative r8
    56'h18082060000002,  // 2548  r4 = add_modular r4, r3  +2
    56'h241020c000000d,  // 2549  r8 = multiply_short r4, r6  +13
    56'h18084080000001,  // 2550  r4 = add_modular r8, r4  +1
    56'h1c082120000001,  // 2551  r4 = subtract_modular r4, r9  +1
    56'h38060080000002,  // 2552  f3 = test_zero r4  +2
    56'h44061880000200,  // 2553  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2554  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2555  f2 = logic f2, f2, 3
    56'h68000004027fc1,  // 2556  skip to 2559 unless f2  +1
    56'h740000000001c0,  // 2557  report 7
    56'h7c000000000000,  // 2558  halt
    56'h50000000026800   // 2559  loaded = load checks_subgroup
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h00000000000000,  // 2560  nop
    56'h0a880000000001,  // 2561  r4 = move loaded  +1
    56'h38040080000002,  // 2562  f2 = test_zero r4  +2
    56'h440410400000c0,  // 2563  f2 = logic f2, f2, 3
    56'h68000004028681,  // 2564  skip to 2586 unless f2  +1
    56'h50000000022007,  // 2565  loaded = load n  +7
    56'h080c00c0000000,  // 2566  r6 = move r6
    56'h0a880000000000,  // 2567  r4 = move loaded
    56'h50000000023800,  // 2568  loaded = load n_top_bit
    56'h54000080003f88,  // 2569  bits0 = store r4  +8
    56'h0a880000000000,  // 2570  r4 = move loaded
    56'h080800e0000000,  // 2571  r4 = move r7
    56'h15862000000380,  // 2572  r3 = subtract r4, #2
    56'h080e0060000001,  // 2573  r7 = move r3  +1
    56'h6c00180002d881,  // 2574  call _ladder  +1
    56'h08060100000000,  // 2575  r3 = move r8
    56'h38040140000000,  // 2576  f2 = test_zero r10
    56'h1c061920000001,  // 2577  r3 = subtract_modular r3, r9  +1
    56'h38040060000000,  // 2578  f2 = test_zero r3
    56'h440610400000c1,  // 2579  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2580  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2581  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2582  f2 = logic f2, f2, 3
    56'h68000004028681,  // 2583  skip to 2586 unless f2  +1
    56'h740000000001c0,  // 2584  report 7
    56'h7c000000000000,  // 2585  halt
    56'h70000800000001,  // 2586  return  +1
    // _recode_first
    56'h50000000022007,  // 2587  loaded = load n  +7
    56'h00000000000000,  // 2588  nop
    56'h0a860000000001,  // 2589  r3 = move loaded  +1
    56'h2c001860000000,  // 2590  set_modulus r3, r3
    56'h940600c0000001,  // 2591  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2592  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2593  f3 = test_negative r4  +2
    56'h08863066000000,  // 2594  r3 = move f3 ? r3 : r6
    56'h50000000026007,  // 2595  loaded = load n_shortfall  +7
    56'h15861800000200,  // 2596  r3 = subtract r3, #1
    56'h1e861800000000,  // 2597  r3 = subtract_modular r3, loaded
    56'h38080060000000,  // 2598  f4 = test_zero r3
    56'h10061860000001,  // 2599  r3 = add r3, r3  +1
    56'h54000060003f88,  // 2600  bits0 = store r3  +8
    56'h00000000000001,  // 2601  nop  +1
    56'h70000800000001,  // 2602  return  +1
    // _recode_second
    56'h50000000022007,  // 2603  loaded = load n  +7
    56'h00000000000000,  // 2604  nop
    56'h0a860000000001,  // 2605  r3 = move loaded  +1
    56'h2c001860000000,  // 2606  set_modulus r3, r3
    56'h940600c0000001,  // 2607  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2608  r4 = subtract r3, r6  +1
    56'h340a0080000002,  // 2609  f5 = test_negative r4  +2
    56'h0886306a000000,  // 2610  r3 = move f5 ? r3 : r6
    56'h50000000026007,  // 2611  loaded = load n_shortfall  +7
    56'h15861800000200,  // 2612  r3 = subtract r3, #1
    56'h1e861800000000,  // 2613  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2614  f6 = test_zero r3
    56'h10061860000001,  // 2615  r3 = add r3, r3  +1
    56'h540000600041c8,  // 2616  bits1 = store r3  +8
    56'h00000000000001,  // 2617  nop  +1
    56'h70000800000001,  // 2618  return  +1
    // ladder_start
    56'h18005960000000,  // 2619  r0 = add_modular r11, r11
    56'h28065140000000,  // 2620  r3 = square r10
    56'h280a0000000000,  // 2621  r5 = square r0
    56'h098c000000000b,  // 2622  r6 = move #0  +11
    56'h18081860000000   // 2623  r4 = add_modular r3, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h240650a0000000,  // 2624  r3 = multiply_short r10, r5
    56'h18062060000000,  // 2625  r3 = add_modular r4, r3
    56'h280828a0000000,  // 2626  r4 = square r5
    56'h18061920000001,  // 2627  r3 = add_modular r3, r9  +1
    56'h280a1860000000,  // 2628  r5 = square r3
    56'h180e186000000c,  // 2629  r7 = add_modular r3, r3  +12
    56'h1c0a2860000001,  // 2630  r5 = subtract_modular r5, r3  +1
    56'h1c0a2860000001,  // 2631  r5 = subtract_modular r5, r3  +1
    56'h1c062860000001,  // 2632  r3 = subtract_modular r5, r3  +1
    56'h240a3860000000,  // 2633  r5 = multiply_short r7, r3
    56'h280e186000000c,  // 2634  r7 = square r3  +12
    56'h180a2880000001,  // 2635  r5 = add_modular r5, r4  +1
    56'h70000800000001,  // 2636  return  +1
    // _affine
    56'h180069a0000000,  // 2637  r0 = add_modular r13, r13
    56'h5c020180003fc0,  // 2638  c1 = count_from r12, 255
    56'h30002000000001,  // 2639  divider = divide r4, r0  +1
    56'h00000000000004,  // 2640  nop  +4
    56'h60000860029401,  // 2641  loop c1 to 2640  +1
    56'h00000000000000,  // 2642  nop
    56'h04000000000001,  // 2643  r0 = quotient divider  +1
    56'h18000000000000,  // 2644  r0 = add_modular r0, r0
    56'h24064800000000,  // 2645  r3 = multiply_short r9, r0
    56'h2800000000000d,  // 2646  r0 = square r0  +13
    56'h24004000000000,  // 2647  r0 = multiply_short r8, r0
    56'h2400180000000c,  // 2648  r0 = multiply_short r3, r0  +12
    56'h180001c0000000,  // 2649  r0 = add_modular r0, r14
    56'h088601e8000000,  // 2650  r3 = move f4 ? r15 : r0
    56'h088001c8000000,  // 2651  r0 = move f4 ? r14 : r0
    56'h94080060000001,  // 2652  r4 = negate_modular r3  +1
    56'h08861886000001,  // 2653  r3 = move f3 ? r4 : r3  +1
    56'h70000800000001,  // 2654  return  +1
    // begin_chosen
    56'h50000000001e80,  // 2655  loaded = load operand6
    56'h00000000000000,  // 2656  nop
    56'h0a800000000001,  // 2657  r0 = move loaded  +1
    56'h158200000001c0,  // 2658  r1 = subtract r0, #32
    56'h158200000004c0,  // 2659  r1 = subtract r0, #48
    56'h38020020000000,  // 2660  f1 = test_zero r1
    56'h38040020000000,  // 2661  f2 = test_zero r1
    56'h15800000000501,  // 2662  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2663  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2664  f2 = test_zero r0  +2
    56'h44020840000380,  // 2665  f1 = logic f1, f2, 14
    56'h50000000001e80,  // 2666  loaded = load operand6
    56'h00000000000000,  // 2667  nop
    56'h0a800000000001,  // 2668  r0 = move loaded  +1
    56'h158200000001c0,  // 2669  r1 = subtract r0, #32
    56'h158200000004c0,  // 2670  r1 = subtract r0, #48
    56'h38040020000000,  // 2671  f2 = test_zero r1
    56'h38060020000000,  // 2672  f3 = test_zero r1
    56'h15800000000501,  // 2673  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2674  f2 = logic f2, f3, 14
    56'h38060000000002,  // 2675  f3 = test_zero r0  +2
    56'h44041060000380,  // 2676  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2677  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2678  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2679  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2680  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2681  report f2, 15
    56'h440208200000c0,  // 2682  f1 = logic f1, f1, 3
    56'h68000002029f81,  // 2683  skip to 2686 unless f1  +1
    56'h74000000000200,  // 2684  report 8
    56'h7c000000000000,  // 2685  halt
    56'h50000000001e80,  // 2686  loaded = load operand6
    56'h00000000000000   // 2687  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h5e820000001002,  // 2688  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 2689  sha2_begin c1  +2
    56'h70000800000001,  // 2690  return  +1
    // shifted_right
    56'h15800000000200,  // 2691  r0 = subtract r0, #1
    56'h08060060000000,  // 2692  r3 = move r3
    56'h34020000000002,  // 2693  f1 = test_negative r0  +2
    56'h440208200000c0,  // 2694  f1 = logic f1, f1, 3
    56'h6800000202a581,  // 2695  skip to 2710 unless f1  +1
    56'h09880000000241,  // 2696  r4 = move constant[9]  +1
    56'h2c002080000000,  // 2697  set_modulus r4, r4
    56'h5c040000003fc0,  // 2698  c2 = count_from r0, 255
    56'h08000060000001,  // 2699  r0 = move r3  +1
    56'h00000000000000,  // 2700  nop
    56'h098a0000000000,  // 2701  r5 = move #0
    56'h3c020000000000,  // 2702  f1 = test_odd r0
    56'h09880000000201,  // 2703  r4 = move #1  +1
    56'h08882882000001,  // 2704  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 2705  r4 = subtract_modular r0, r4  +1
    56'h25802000000549,  // 2706  r0 = multiply_short r4, constant[21]  +9
    56'h6000102002a301,  // 2707  loop c2 to 2700  +1
    56'h00000000000001,  // 2708  nop  +1
    56'h08060000000001,  // 2709  r3 = move r0  +1
    56'h08080060000001,  // 2710  r4 = move r3  +1
    56'h70000800000001,  // 2711  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000001,  // 2712  r0 = move #0  +1
    56'h54000000006047,  // 2713  whole_key = store r0  +7
    56'h00000000000001,  // 2714  nop  +1
    56'h50000000006047,  // 2715  loaded = load whole_key  +7
    56'h00000000000000,  // 2716  nop
    56'h0a800000000001,  // 2717  r0 = move loaded  +1
    56'h15800000000001,  // 2718  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2719  f1 = test_zero r0  +2
    56'h44020820000300,  // 2720  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2721  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2722  report f1, 15
    56'h58020000000800,  // 2723  c1 = count 32
    56'h78000b40018102,  // 2724  whole_key = add_shares c1  +2
    56'h09800000000000,  // 2725  r0 = move #0
    56'h09820000000000,  // 2726  r1 = move #0
    56'h54000000006247,  // 2727  mac_key = store r0  +7
    56'h00000000000000,  // 2728  nop
    56'h54000020006447,  // 2729  mac_key = store r1, 8  +7
    56'h00000000000001,  // 2730  nop  +1
    56'h50000000006247,  // 2731  loaded = load mac_key  +7
    56'h00000000000000,  // 2732  nop
    56'h0a800000000001,  // 2733  r0 = move loaded  +1
    56'h15800000000001,  // 2734  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2735  f1 = test_zero r0  +2
    56'h44020820000300,  // 2736  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2737  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2738  report f1, 15
    56'h50000000006447,  // 2739  loaded = load mac_key, 8  +7
    56'h00000000000000,  // 2740  nop
    56'h0a800000000001,  // 2741  r0 = move loaded  +1
    56'h15800000000001,  // 2742  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2743  f1 = test_zero r0  +2
    56'h44020820000300,  // 2744  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2745  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2746  report f1, 15
    56'h09800000000580,  // 2747  r0 = move constant[22]
    56'h09820000000580,  // 2748  r1 = move constant[22]
    56'h54000000006647,  // 2749  mac_value = store r0  +7
    56'h00000000000000,  // 2750  nop
    56'h54000020006847   // 2751  mac_value = store r1, 8  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h00000000000001,  // 2752  nop  +1
    56'h50000000006647,  // 2753  loaded = load mac_value  +7
    56'h00000000000000,  // 2754  nop
    56'h0a800000000001,  // 2755  r0 = move loaded  +1
    56'h15800000000581,  // 2756  r0 = subtract r0, constant[22]  +1
    56'h38020000000002,  // 2757  f1 = test_zero r0  +2
    56'h44020820000300,  // 2758  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2759  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2760  report f1, 15
    56'h50000000006847,  // 2761  loaded = load mac_value, 8  +7
    56'h00000000000000,  // 2762  nop
    56'h0a800000000001,  // 2763  r0 = move loaded  +1
    56'h15800000000581,  // 2764  r0 = subtract r0, constant[22]  +1
    56'h38020000000002,  // 2765  f1 = test_zero r0  +2
    56'h44020820000300,  // 2766  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2767  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2768  report f1, 15
    56'h6c000800030a01,  // 2769  call _begin_mac  +1
    56'h58020000000040,  // 2770  c1 = count 1
    56'h78000c20012002,  // 2771  sha2_absorb c1, separators  +2
    56'h50000000004400,  // 2772  loaded = load candidate_bytes0
    56'h00000000000000,  // 2773  nop
    56'h5e820000000802,  // 2774  c1 = count_from loaded, 32  +2
    56'h78000c40018102,  // 2775  sha2_absorb_integer c1, whole_key  +2
    56'h50000000004400,  // 2776  loaded = load candidate_bytes0
    56'h00000000000000,  // 2777  nop
    56'h5e820000000802,  // 2778  c1 = count_from loaded, 32  +2
    56'h78000c40011802,  // 2779  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800030bc1,  // 2780  call _update_key  +1
    56'h6c000800030a01,  // 2781  call _begin_mac  +1
    56'h58020000000040,  // 2782  c1 = count 1
    56'h78000c20012042,  // 2783  sha2_absorb c1, separators, 1  +2
    56'h50000000004400,  // 2784  loaded = load candidate_bytes0
    56'h00000000000000,  // 2785  nop
    56'h5e820000000802,  // 2786  c1 = count_from loaded, 32  +2
    56'h78000c40018102,  // 2787  sha2_absorb_integer c1, whole_key  +2
    56'h50000000004400,  // 2788  loaded = load candidate_bytes0
    56'h00000000000000,  // 2789  nop
    56'h5e820000000802,  // 2790  c1 = count_from loaded, 32  +2
    56'h78000c40011802,  // 2791  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800030bc1,  // 2792  call _update_key  +1
    56'h09800000000001,  // 2793  r0 = move #0  +1
    56'h54000000006047,  // 2794  whole_key = store r0  +7
    56'h00000000000001,  // 2795  nop  +1
    56'h6c00180000c781,  // 2796  call scrub  +1
    56'h70002000000001,  // 2797  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000001,  // 2798  r0 = move #0  +1
    56'h54000000006a47,  // 2799  candidate = store r0  +7
    56'h00000000000001,  // 2800  nop  +1
    56'h50000000006a47,  // 2801  loaded = load candidate  +7
    56'h00000000000000,  // 2802  nop
    56'h0a800000000001,  // 2803  r0 = move loaded  +1
    56'h15800000000001,  // 2804  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2805  f1 = test_zero r0  +2
    56'h44020820000300,  // 2806  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2807  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2808  report f1, 15
    56'h6c001000030ec1,  // 2809  call _update_value  +1
    56'h50000000004400,  // 2810  loaded = load candidate_bytes0
    56'h00000000000000,  // 2811  nop
    56'h5e840000000802,  // 2812  c2 = count_from loaded, 32  +2
    56'h780014c001a902,  // 2813  candidate = sha2_finish_integer c2  +2
    56'h50000000004400,  // 2814  loaded = load candidate_bytes0
    56'h00000000000000   // 2815  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h0a800000000000,  // 2816  r0 = move loaded
    56'h50000000023800,  // 2817  loaded = load n_top_bit
    56'h10000000000001,  // 2818  r0 = add r0, r0  +1
    56'h10000000000001,  // 2819  r0 = add r0, r0  +1
    56'h10000000000001,  // 2820  r0 = add r0, r0  +1
    56'h16800000000001,  // 2821  r0 = subtract r0, loaded  +1
    56'h15800000000200,  // 2822  r0 = subtract r0, #1
    56'h50000000006a47,  // 2823  loaded = load candidate  +7
    56'h00000000000000,  // 2824  nop
    56'h0a860000000001,  // 2825  r3 = move loaded  +1
    56'h6c00080002a0c1,  // 2826  call shifted_right  +1
    56'h54000080006c47,  // 2827  derived_nonce = store r4  +7
    56'h00000000000001,  // 2828  nop  +1
    56'h50000000004400,  // 2829  loaded = load candidate_bytes0
    56'h00000000000000,  // 2830  nop
    56'h0a820000000000,  // 2831  r1 = move loaded
    56'h50000000023800,  // 2832  loaded = load n_top_bit
    56'h10020820000001,  // 2833  r1 = add r1, r1  +1
    56'h10020820000001,  // 2834  r1 = add r1, r1  +1
    56'h10020820000001,  // 2835  r1 = add r1, r1  +1
    56'h16820800000001,  // 2836  r1 = subtract r1, loaded  +1
    56'h15800800000200,  // 2837  r0 = subtract r1, #1
    56'h50000000006a47,  // 2838  loaded = load candidate  +7
    56'h00000000000000,  // 2839  nop
    56'h0a860000000001,  // 2840  r3 = move loaded  +1
    56'h6c00080002a0c1,  // 2841  call shifted_right  +1
    56'h08000080000000,  // 2842  r0 = move r4
    56'h50000000006c47,  // 2843  loaded = load derived_nonce  +7
    56'h00000000000000,  // 2844  nop
    56'h16800000000001,  // 2845  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2846  f1 = test_zero r0  +2
    56'h44020820000300,  // 2847  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2848  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2849  report f1, 15
    56'h58040000000800,  // 2850  c2 = count 32
    56'h7800132001b102,  // 2851  derived_nonce = split c2  +2
    56'h58040000001000,  // 2852  c2 = count 64
    56'h78001400000002,  // 2853  sha2_begin c2  +2
    56'h780004a0000002,  // 2854  sha2_finish  +2
    56'h6c00180000c781,  // 2855  call scrub  +1
    56'h70002000000001,  // 2856  return  +1
    // multiple_of_n
    56'h50000000022002,  // 2857  loaded = load n  +2
    56'h09800000000000,  // 2858  r0 = move #0
    56'h0a820000000000,  // 2859  r1 = move loaded
    56'h500000000220c2,  // 2860  loaded = load n, 3  +2
    56'h09840000000240,  // 2861  r2 = move constant[9]
    56'h0a860000000000,  // 2862  r3 = move loaded
    56'h50000000022181,  // 2863  loaded = load n, 6  +1
    56'h00000000000000,  // 2864  nop
    56'h0a880000000000,  // 2865  r4 = move loaded
    56'h500000000022c2,  // 2866  loaded = load factor  +2
    56'h00000000000000,  // 2867  nop
    56'h0a8a0000000000,  // 2868  r5 = move loaded
    56'h50000000002381,  // 2869  loaded = load factor, 3  +1
    56'h00000000000000,  // 2870  nop
    56'h0a8c0000000001,  // 2871  r6 = move loaded  +1
    56'h2c001040000000,  // 2872  set_modulus r2, r2
    56'h240208a0000000,  // 2873  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2874  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2875  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2876  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 2877  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2878  r1 = add_modular r0, r1  +1
    56'h54000020002406   // 2879  blinded = store r1  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h00000000000001,  // 2880  nop  +1
    56'h500000000024c3,  // 2881  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 2882  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 2883  r4 = move loaded  +1
    56'h18002000000001,  // 2884  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2885  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 2886  blinded = store r0, 3  +6
    56'h00000000000001,  // 2887  nop  +1
    56'h50000000002583,  // 2888  loaded = load blinded, 6  +3
    56'h00000000000000,  // 2889  nop
    56'h0a840000000001,  // 2890  r2 = move loaded  +1
    56'h18041060000001,  // 2891  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2892  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 2893  blinded = store r1, 6  +5
    56'h00000000000001,  // 2894  nop  +1
    56'h50000000002642,  // 2895  loaded = load blinded, 9  +2
    56'h00000000000000,  // 2896  nop
    56'h0a820000000001,  // 2897  r1 = move loaded  +1
    56'h18000800000001,  // 2898  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 2899  blinded = store r0, 9  +3
    56'h00000000000001,  // 2900  nop  +1
    56'h50000000002700,  // 2901  loaded = load blinded, 12
    56'h00000000000000,  // 2902  nop
    56'h70000800000001,  // 2903  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000001e80,  // 2904  loaded = load operand6
    56'h00000000000000,  // 2905  nop
    56'h5e840000001002,  // 2906  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 2907  sha2_begin c2  +2
    56'h6c000800030a01,  // 2908  call _begin_mac  +1
    56'h58040000000040,  // 2909  c2 = count 1
    56'h78001420012002,  // 2910  sha2_absorb c2, separators  +2
    56'h6c001800030bc1,  // 2911  call _update_key  +1
    56'h6c00180000c781,  // 2912  call scrub  +1
    56'h70002000000001,  // 2913  return  +1
    // _ladder
    56'h34040060000000,  // 2914  f2 = test_negative r3
    56'h18082080000000,  // 2915  r4 = add_modular r4, r4
    56'h281030c0000000,  // 2916  r8 = square r6
    56'h440410400000c0,  // 2917  f2 = logic f2, f2, 3
    56'h09940000000000,  // 2918  r10 = move #0
    56'h2810208000000a,  // 2919  r8 = square r4  +10
    56'h18124100000001,  // 2920  r9 = add_modular r8, r8  +1
    56'h180c4900000000,  // 2921  r6 = add_modular r9, r8
    56'h240c3100000000,  // 2922  r6 = multiply_short r6, r8
    56'h180c30e0000000,  // 2923  r6 = add_modular r6, r7
    56'h280e4100000000,  // 2924  r7 = square r8
    56'h281030c0000000,  // 2925  r8 = square r6
    56'h181230c000000c,  // 2926  r9 = add_modular r6, r6  +12
    56'h1c1040c0000001,  // 2927  r8 = subtract_modular r8, r6  +1
    56'h1c1040c0000001,  // 2928  r8 = subtract_modular r8, r6  +1
    56'h1c0c40c0000001,  // 2929  r6 = subtract_modular r8, r6  +1
    56'h241048c0000000,  // 2930  r8 = multiply_short r9, r6
    56'h281230c000000c,  // 2931  r9 = square r6  +12
    56'h181040e0000001,  // 2932  r8 = add_modular r8, r7  +1
    56'h6800000402e8c1,  // 2933  skip to 2979 unless f2  +1
    56'h440400000003c0,  // 2934  f2 = logic 15
    56'h5c040060003fc0,  // 2935  c2 = count_from r3, 255
    56'h08060140000000,  // 2936  r3 = move r10
    56'h081600c0000000,  // 2937  r11 = move r6
    56'h081800e0000000,  // 2938  r12 = move r7
    56'h081a0100000000,  // 2939  r13 = move r8
    56'h081c0120000000,  // 2940  r14 = move r9
    56'h081e0080000001,  // 2941  r15 = move r4  +1
    56'h4006100007f042,  // 2942  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180   // 2943  f4 = logic f3, f2, 6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h08a061a8000000,  // 2944  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 2945  r18 = move f4 ? r12 : r13
    56'h08a01968000000,  // 2946  r16 = move f4 ? r11 : r3
    56'h24268240000000,  // 2947  r19 = multiply_short r16, r18
    56'h08a25868000000,  // 2948  r17 = move f4 ? r3 : r11
    56'h242081c0000000,  // 2949  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 2950  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 2951  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 2952  r18 = square r18
    56'h44041800000307,  // 2953  f2 = logic f3, 12  +7
    56'h24207a40000001,  // 2954  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 2955  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 2956  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 2957  r16 = multiply_short r18, r20
    56'h24228280000000,  // 2958  r17 = multiply_short r16, r20
    56'h2422a260000000,  // 2959  r17 = multiply_short r20, r19
    56'h1820a200000001,  // 2960  r16 = add_modular r20, r16  +1
    56'h1c288240000001,  // 2961  r20 = subtract_modular r16, r18  +1
    56'h24069260000004,  // 2962  r3 = multiply_short r18, r19  +4
    56'h241e8220000002,  // 2963  r15 = multiply_short r16, r17  +2
    56'h18208a00000000,  // 2964  r16 = add_modular r17, r16
    56'h18228a00000000,  // 2965  r17 = add_modular r17, r16
    56'h2420a200000000,  // 2966  r16 = multiply_short r20, r16
    56'h24188a40000000,  // 2967  r12 = multiply_short r17, r18
    56'h281c8200000001,  // 2968  r14 = square r16  +1
    56'h18161a0000000a,  // 2969  r11 = add_modular r3, r16  +10
    56'h181a8180000000,  // 2970  r13 = add_modular r16, r12
    56'h6000102002df81,  // 2971  loop c2 to 2942  +1
    56'h440410400000c0,  // 2972  f2 = logic f2, f2, 3
    56'h08941964000000,  // 2973  r10 = move f2 ? r11 : r3
    56'h088c5864000000,  // 2974  r6 = move f2 ? r3 : r11
    56'h088e61a4000000,  // 2975  r7 = move f2 ? r13 : r12
    56'h08906984000000,  // 2976  r8 = move f2 ? r12 : r13
    56'h081201c0000000,  // 2977  r9 = move r14
    56'h080801e0000001,  // 2978  r4 = move r15  +1
    56'h08100140000000,  // 2979  r8 = move r10
    56'h081200c0000000,  // 2980  r9 = move r6
    56'h08140080000001,  // 2981  r10 = move r4  +1
    56'h70001800000001,  // 2982  return  +1
    // store_point
    56'h2406004000000d,  // 2983  r3 = multiply_short r0, r2  +13
    56'h2586180000020d,  // 2984  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 2985  r3 = move r3  +1
    56'h54000060001ec7,  // 2986  result0 = store r3  +7
    56'h00000000000001,  // 2987  nop  +1
    56'h24000040000000,  // 2988  r0 = multiply_short r0, r2
    56'h50000000001ec7,  // 2989  loaded = load result0  +7
    56'h00000000000004,  // 2990  nop  +4
    56'h2580000000020d,  // 2991  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 2992  r0 = move r0  +1
    56'h16800000000001,  // 2993  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2994  f2 = test_zero r0  +2
    56'h44041040000300,  // 2995  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2996  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2997  report f2, 15
    56'h2400084000000d,  // 2998  r0 = multiply_short r1, r2  +13
    56'h2580000000020d,  // 2999  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 3000  r0 = move r0  +1
    56'h540000000020c7,  // 3001  result1 = store r0  +7
    56'h00000000000001,  // 3002  nop  +1
    56'h24000840000000,  // 3003  r0 = multiply_short r1, r2
    56'h500000000020c7,  // 3004  loaded = load result1  +7
    56'h00000000000004,  // 3005  nop  +4
    56'h2580000000020d,  // 3006  r0 = multiply_short r0, #1  +13
    56'h08000000000001   // 3007  r0 = move r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h16800000000001,  // 3008  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3009  f2 = test_zero r0  +2
    56'h44041040000300,  // 3010  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3011  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3012  report f2, 15
    56'h6c00180001e541,  // 3013  call _modulo_p  +1
    56'h080000a0000000,  // 3014  r0 = move r5
    56'h50000000020007,  // 3015  loaded = load p  +7
    56'h00000000000000,  // 3016  nop
    56'h0a820000000000,  // 3017  r1 = move loaded
    56'h50000000001ec7,  // 3018  loaded = load result0  +7
    56'h00000000000000,  // 3019  nop
    56'h0a840000000000,  // 3020  r2 = move loaded
    56'h500000000020c7,  // 3021  loaded = load result1  +7
    56'h24061000000000,  // 3022  r3 = multiply_short r2, r0
    56'h0a840000000000,  // 3023  r2 = move loaded
    56'h14061020000000,  // 3024  r3 = subtract r2, r1
    56'h24081000000000,  // 3025  r4 = multiply_short r2, r0
    56'h50000000024007,  // 3026  loaded = load a  +7
    56'h34080060000000,  // 3027  f4 = test_negative r3
    56'h0a880000000000,  // 3028  r4 = move loaded
    56'h28001860000000,  // 3029  r0 = square r3
    56'h24022000000000,  // 3030  r1 = multiply_short r4, r0
    56'h50000000024807,  // 3031  loaded = load b  +7
    56'h14021020000000,  // 3032  r1 = subtract r2, r1
    56'h0a840000000000,  // 3033  r2 = move loaded
    56'h28002080000000,  // 3034  r0 = square r4
    56'h24021000000000,  // 3035  r1 = multiply_short r2, r0
    56'h34040020000000,  // 3036  f2 = test_negative r1
    56'h18000020000000,  // 3037  r0 = add_modular r0, r1
    56'h38060080000001,  // 3038  f3 = test_zero r4  +1
    56'h24040060000000,  // 3039  r2 = multiply_short r0, r3
    56'h440618600000cc,  // 3040  f3 = logic f3, f3, 3  +12
    56'h18021020000001,  // 3041  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 3042  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 3043  f5 = test_zero r0  +2
    56'h44082880000200,  // 3044  f4 = logic f5, f4, 8
    56'h44042040000200,  // 3045  f2 = logic f4, f2, 8
    56'h44041060000200,  // 3046  f2 = logic f2, f3, 8
    56'h44041040000300,  // 3047  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3048  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3049  report f2, 15
    56'h70002000000001,  // 3050  return  +1
    // _respond
    56'h6c002000026c01,  // 3051  call modulo_n  +1
    56'h08000020000000,  // 3052  r0 = move r1
    56'h08020040000000,  // 3053  r1 = move r2
    56'h081c0000000000,  // 3054  r14 = move r0
    56'h080a0020000001,  // 3055  r5 = move r1  +1
    56'h6c002000026f81,  // 3056  call cut_digest  +1
    56'h08040080000000,  // 3057  r2 = move r4
    56'h0b080000000000,  // 3058  r4 = move random
    56'h098800000005c0,  // 3059  r4 = move constant[23]
    56'h24082000000000,  // 3060  r4 = multiply_short r4, r0
    56'h50000000005e47,  // 3061  loaded = load nonce_x  +7
    56'h240a2000000000,  // 3062  r5 = multiply_short r4, r0
    56'h0a880000000001,  // 3063  r4 = move loaded  +1
    56'h240c2000000001,  // 3064  r6 = multiply_short r4, r0  +1
    56'h38020080000002,  // 3065  f1 = test_zero r4  +2
    56'h08882002000000,  // 3066  r4 = move f1 ? r0 : r4
    56'h09860000000000,  // 3067  r3 = move #0
    56'h24042060000001,  // 3068  r2 = multiply_short r4, r3  +1
    56'h24082040000000,  // 3069  r4 = multiply_short r4, r2
    56'h50000000003c46,  // 3070  loaded = load blinded_key  +6
    56'h098e00000005c0   // 3071  r7 = move constant[23]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h0a900000000001,  // 3072  r8 = move loaded  +1
    56'h240e2040000002,  // 3073  r7 = multiply_short r4, r2  +2
    56'h240e20c0000000,  // 3074  r7 = multiply_short r4, r6
    56'h50000000003e05,  // 3075  loaded = load blinded_key, 7  +5
    56'h240e3800000000,  // 3076  r7 = multiply_short r7, r0
    56'h0a880000000003,  // 3077  r4 = move loaded  +3
    56'h24143800000001,  // 3078  r10 = multiply_short r7, r0  +1
    56'h24123800000000,  // 3079  r9 = multiply_short r7, r0
    56'h50000000002406,  // 3080  loaded = load blinded  +6
    56'h00000000000000,  // 3081  nop
    56'h0a920000000002,  // 3082  r9 = move loaded  +2
    56'h240e4940000001,  // 3083  r7 = multiply_short r9, r10  +1
    56'h24104120000000,  // 3084  r8 = multiply_short r8, r9
    56'h240448a0000000,  // 3085  r2 = multiply_short r9, r5
    56'h500000000025c5,  // 3086  loaded = load blinded, 7  +5
    56'h00000000000000,  // 3087  nop
    56'h0a8a0000000000,  // 3088  r5 = move loaded
    56'h240850e0000003,  // 3089  r4 = multiply_short r10, r7  +3
    56'h18041100000000,  // 3090  r2 = add_modular r2, r8
    56'h24082040000000,  // 3091  r4 = multiply_short r4, r2
    56'h180618e0000007,  // 3092  r3 = add_modular r3, r7  +7
    56'h24042880000004,  // 3093  r2 = multiply_short r5, r4  +4
    56'h18021080000000,  // 3094  r1 = add_modular r2, r4
    56'h5c040020003fc7,  // 3095  c2 = count_from r1, 255  +7
    56'h18041840000001,  // 3096  r2 = add_modular r3, r2  +1
    56'h30000040000000,  // 3097  divider = divide r0, r2
    56'h00000000000004,  // 3098  nop  +4
    56'h60001060030681,  // 3099  loop c2 to 3098  +1
    56'h00000000000000,  // 3100  nop
    56'h04000000000000,  // 3101  r0 = quotient divider
    56'h25803000000200,  // 3102  r0 = multiply_short r6, #1
    56'h2400080000000c,  // 3103  r0 = multiply_short r1, r0  +12
    56'h08000000000000,  // 3104  r0 = move r0
    56'h25800000000200,  // 3105  r0 = multiply_short r0, #1
    56'h54000000001ec7,  // 3106  result0 = store r0  +7
    56'h00000000000004,  // 3107  nop  +4
    56'h08000000000001,  // 3108  r0 = move r0  +1
    56'h540000000020c7,  // 3109  result1 = store r0  +7
    56'h00000000000001,  // 3110  nop  +1
    56'h70001800000001,  // 3111  return  +1
    // _begin_mac
    56'h58040000001000,  // 3112  c2 = count 64
    56'h78001460018902,  // 3113  sha2_inner_key c2, mac_key  +2
    56'h50000000001e80,  // 3114  loaded = load operand6
    56'h00000000000000,  // 3115  nop
    56'h5e840000001002,  // 3116  c2 = count_from loaded, 64  +2
    56'h78001420019902,  // 3117  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3118  return  +1
    // _update_key
    56'h58040000001000,  // 3119  c2 = count 64
    56'h780014a001c102,  // 3120  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3121  c2 = count 64
    56'h78001480018902,  // 3122  sha2_outer_key c2, mac_key  +2
    56'h50000000001e80,  // 3123  loaded = load operand6
    56'h00000000000000,  // 3124  nop
    56'h5e840000001002,  // 3125  c2 = count_from loaded, 64  +2
    56'h7800142001c102,  // 3126  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3127  c2 = count 64
    56'h780014a0018902,  // 3128  mac_key = sha2_finish c2  +2
    56'h6c001000030ec1,  // 3129  call _update_value  +1
    56'h70001800000001,  // 3130  return  +1
    // _update_value
    56'h6c000800030a01,  // 3131  call _begin_mac  +1
    56'h58040000001000,  // 3132  c2 = count 64
    56'h780014a001c102,  // 3133  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3134  c2 = count 64
    56'h78001480018902   // 3135  sha2_outer_key c2, mac_key  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [391:0] Instructions49 = {
    56'h50000000001e80,  // 3136  loaded = load operand6
    56'h00000000000000,  // 3137  nop
    56'h5e840000001002,  // 3138  c2 = count_from loaded, 64  +2
    56'h7800142001c102,  // 3139  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3140  c2 = count 64
    56'h780014a0019902,  // 3141  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3142  return  +1
  };
  karat_rom_page #(.Width(56), .Words(7), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [6191:0] Constants0 = {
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
    258'h8,  // 12
    258'hff,  // 13
    258'h2,  // 14
    258'h10000,  // 15
    258'h100000000,  // 16
    258'h10000000000000000,  // 17
    258'h100000000000000000000000000000000,  // 18
    258'h30,  // 19
    258'h40,  // 20
    258'h8000000000000000000000000000000000000000000000000000000000000000,  // 21
    258'h101010101010101010101010101010101010101010101010101010101010101,  // 22
    258'h100000000000000000000000000000000000000000000000000000000   // 23
  };
  karat_rom_page #(.Width(258), .Words(24), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
