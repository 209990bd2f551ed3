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
  logic [50:0][55:0] instruction_pages;
  karat_select #(.Width(56), .Count(51), .SelectBits(6)) u_instruction_page (
      .select_i(address_i[11:6]), .values_i(instruction_pages), .value_o(instruction_o));

  logic [0:0][257:0] constant_pages;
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
    56'h7c000000000001,  //   20  halt  +1
    // ecdsa_sign
    56'h6c00000000bdc1,  //   21  call given_digest  +1
    56'h6c00000000c541,  //   22  call sign  +1
    56'h7c000000000001,  //   23  halt  +1
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //   24  c1 = count 20
    56'h78000a2000002c,  //   25  random = seed c1  +44
    56'h6c00180000c781,  //   26  call scrub  +1
    56'h6c00000000d781,  //   27  call _split_nonce  +1
    56'h6c00100000d881,  //   28  call selected_is_scalar  +1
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
    56'h7c000000000001,  //   39  halt  +1
    56'h58020000000500,  //   40  c1 = count 20
    56'h78000a00008b02,  //   41  factor = entropy c1  +2
    56'h6c00000000dd81,  //   42  call multiple_of_n  +1
    56'h50000000002407,  //   43  loaded = load blinded  +7
    56'h00000000000000,  //   44  nop
    56'h0a800000000001,  //   45  r0 = move loaded  +1
    56'h54000000002747,  //   46  witness = store r0  +7
    56'h50000000002604,  //   47  loaded = load blinded, 8  +4
    56'h00000000000000,  //   48  nop
    56'h0a800000000001,  //   49  r0 = move loaded  +1
    56'h54000000002944,  //   50  witness = store r0, 8  +4
    56'h00000000000001,  //   51  nop  +1
    56'h6c00000000dd81,  //   52  call multiple_of_n  +1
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
    56'h6c00080000e941,  //   82  call _sign  +1
    56'h44020800000300,  //   83  f1 = logic f1, 12
    56'h440208200000c0,  //   84  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   85  report f1, 7
    56'h7c000000000001,  //   86  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //   87  report 7
    56'h6c00000000bdc1,  //   88  call given_digest  +1
    56'h6c00000000fc81,  //   89  call _decide  +1
    56'h44021000000300,  //   90  f1 = logic f2, 12
    56'h6c00000000fc81,  //   91  call _decide  +1
    56'h44041000000300,  //   92  f2 = logic f2, 12
    56'h44040840000180,  //   93  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   94  f2 = logic f2, f2, 3
    56'h44041040000300,  //   95  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   96  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   97  report f2, 15
    56'h74000022000040,  //   98  report f1, 1
    56'h7c000000000001,  //   99  halt  +1
    // hash
    56'h6c000000013741,  //  100  call absorb_message  +1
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
    56'h7c000000000001,  //  156  halt  +1
    // ecdsa_sign_deterministic
    56'h6c00000000bdc1,  //  157  call given_digest  +1
    56'h6c000000013dc1,  //  158  call sign_deterministically  +1
    56'h7c000000000001,  //  159  halt  +1
    // ecdsa_sign_message
    56'h6c001000015e41,  //  160  call hashed_message  +1
    56'h6c00000000c541,  //  161  call sign  +1
    56'h7c000000000001,  //  162  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  163  c1 = count 20
    56'h78000a2000002c,  //  164  random = seed c1  +44
    56'h6c00180000c781,  //  165  call scrub  +1
    56'h6c00000000d781,  //  166  call _split_nonce  +1
    56'h6c00100000d881,  //  167  call selected_is_scalar  +1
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
    56'h7c000000000001,  //  178  halt  +1
    56'h58020000000500,  //  179  c1 = count 20
    56'h78000a00008b02,  //  180  factor = entropy c1  +2
    56'h6c000000016b01,  //  181  call multiple_of_n  +1
    56'h50000000002407,  //  182  loaded = load blinded  +7
    56'h00000000000000,  //  183  nop
    56'h0a800000000001,  //  184  r0 = move loaded  +1
    56'h54000000002747,  //  185  witness = store r0  +7
    56'h50000000002604,  //  186  loaded = load blinded, 8  +4
    56'h00000000000000,  //  187  nop
    56'h0a800000000001,  //  188  r0 = move loaded  +1
    56'h54000000002944,  //  189  witness = store r0, 8  +4
    56'h00000000000001,  //  190  nop  +1
    56'h6c000000016b01   //  191  call multiple_of_n  +1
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
    56'h6c001000015e41,  //  220  call hashed_message  +1
    56'h6c00080000e941,  //  221  call _sign  +1
    56'h44020800000300,  //  222  f1 = logic f1, 12
    56'h440208200000c0,  //  223  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  224  report f1, 7
    56'h7c000000000001,  //  225  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000015e41,  //  226  call hashed_message  +1
    56'h6c000000013dc1,  //  227  call sign_deterministically  +1
    56'h7c000000000001,  //  228  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  229  report 7
    56'h6c001000015e41,  //  230  call hashed_message  +1
    56'h6c00000000fc81,  //  231  call _decide  +1
    56'h44021000000300,  //  232  f1 = logic f2, 12
    56'h6c00000000fc81,  //  233  call _decide  +1
    56'h44041000000300,  //  234  f2 = logic f2, 12
    56'h44040840000180,  //  235  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  236  f2 = logic f2, f2, 3
    56'h44041040000300,  //  237  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  238  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  239  report f2, 15
    56'h74000022000040,  //  240  report f1, 1
    56'h7c000000000001,  //  241  halt  +1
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
    56'h7c000000000001,  //  604  halt  +1
    // entropy_test
    56'h58020000000100,  //  605  c1 = count 4
    56'h78000a4000df02,  //  606  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  607  report 1
    56'h7c000000000001,  //  608  halt  +1
    // ecdh_public
    56'h6c0010000176c1,  //  609  call _multiply_generator  +1
    56'h7c000000000001,  //  610  halt  +1
    // ecdsa_public
    56'h6c0010000176c1,  //  611  call _multiply_generator  +1
    56'h7c000000000001,  //  612  halt  +1
    // ecdh_generate
    56'h6c000000017ec1,  //  613  call _generate_on_curve  +1
    56'h7c000000000001,  //  614  halt  +1
    // ecdsa_generate
    56'h6c000000017ec1,  //  615  call _generate_on_curve  +1
    56'h7c000000000001,  //  616  halt  +1
    // abort
    56'h6c00000001a201,  //  617  call clear_working_values  +1
    56'h74000000000140,  //  618  report 5
    56'h7c000000000001,  //  619  halt  +1
    // zeroize
    56'h6c00000001a201,  //  620  call clear_working_values  +1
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
    56'h7c000000000001,  //  632  halt  +1
    // erase
    56'h09800000000001,  //  633  r0 = move #0  +1
    56'h54000000007807,  //  634  key = store r0  +7
    56'h54000000007a07,  //  635  key_share = store r0  +7
    56'h00000000000001,  //  636  nop  +1
    56'h7c000000000001,  //  637  halt  +1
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
    56'h6c00180001c281,  //  643  call _selected_reaches_n  +1
    56'h44021000000300,  //  644  f1 = logic f2, 12
    56'h6800000200a201,  //  645  skip to 648 unless f1  +1
    56'h740000000001c0,  //  646  report 7
    56'h7c000000000001,  //  647  halt  +1
    56'h6c00200001c781,  //  648  call _is_on_curve  +1
    56'h44021000000300,  //  649  f1 = logic f2, 12
    56'h6c00200001c781,  //  650  call _is_on_curve  +1
    56'h44041000000300,  //  651  f2 = logic f2, 12
    56'h44040840000180,  //  652  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  653  f2 = logic f2, f2, 3
    56'h44041040000300,  //  654  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  655  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  656  report f2, 15
    56'h440208200000c0,  //  657  f1 = logic f1, f1, 3
    56'h6800000200a541,  //  658  skip to 661 unless f1  +1
    56'h740000000001c0,  //  659  report 7
    56'h7c000000000001,  //  660  halt  +1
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
    56'h6c00200001cf81,  //  677  call _has_order_n  +1
    56'h44021000000300,  //  678  f1 = logic f2, 12
    56'h6c00200001cf81,  //  679  call _has_order_n  +1
    56'h44041000000300,  //  680  f2 = logic f2, 12
    56'h44040840000180,  //  681  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  682  f2 = logic f2, f2, 3
    56'h44041040000300,  //  683  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  684  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  685  report f2, 15
    56'h440208200000c0,  //  686  f1 = logic f1, f1, 3
    56'h6800000200ac81,  //  687  skip to 690 unless f1  +1
    56'h740000000001c0,  //  688  report 7
    56'h7c000000000001,  //  689  halt  +1
    56'h58040000000500,  //  690  c2 = count 20
    56'h78001200008b02,  //  691  factor = entropy c2  +2
    56'h6c00180001d841,  //  692  call multiple_of_n  +1
    56'h50000000002407,  //  693  loaded = load blinded  +7
    56'h00000000000000,  //  694  nop
    56'h0a800000000001,  //  695  r0 = move loaded  +1
    56'h54000000002747,  //  696  witness = store r0  +7
    56'h50000000002604,  //  697  loaded = load blinded, 8  +4
    56'h00000000000000,  //  698  nop
    56'h0a800000000001,  //  699  r0 = move loaded  +1
    56'h54000000002944,  //  700  witness = store r0, 8  +4
    56'h00000000000001,  //  701  nop  +1
    56'h6c00180001d841,  //  702  call multiple_of_n  +1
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
    56'h6c00180001e401,  //  726  call _modulo_p  +1
    56'h080400a0000000,  //  727  r2 = move r5
    56'h0b020000000001,  //  728  r1 = move random  +1
    56'h20020840000000,  //  729  r1 = multiply r1, r2
    56'h50000000001447,  //  730  loaded = load operand0  +7
    56'h00000000000000,  //  731  nop
    56'h0a820000000001,  //  732  r1 = move loaded  +1
    56'h200c0840000001,  //  733  r6 = multiply r1, r2  +1
    56'h38020020000002,  //  734  f1 = test_zero r1  +2
    56'h54800842003807,  //  735  model_factor = store f1 ? r2 : r1  +7
    56'h50000000001647,  //  736  loaded = load operand1  +7
    56'h00000000000000,  //  737  nop
    56'h0a820000000001,  //  738  r1 = move loaded  +1
    56'h200e084000000d,  //  739  r7 = multiply r1, r2  +13
    56'h6c00180001e781,  //  740  call _store  +1
    56'h6c00180001e401,  //  741  call _modulo_p  +1
    56'h080000a0000000,  //  742  r0 = move r5
    56'h50000000001447,  //  743  loaded = load operand0  +7
    56'h00000000000000,  //  744  nop
    56'h0a820000000001,  //  745  r1 = move loaded  +1
    56'h20020800000000,  //  746  r1 = multiply r1, r0
    56'h50000000001647,  //  747  loaded = load operand1  +7
    56'h00000000000000,  //  748  nop
    56'h0a820000000001,  //  749  r1 = move loaded  +1
    56'h2004080000000d,  //  750  r2 = multiply r1, r0  +13
    56'h6c00180001ee81,  //  751  call _check  +1
    56'h6c00200001fc01,  //  752  call _ladder  +1
    56'h08000000000000,  //  753  r0 = move r0
    56'h08020020000000,  //  754  r1 = move r1
    56'h08040040000000,  //  755  r2 = move r2
    56'h44020800000300,  //  756  f1 = logic f1, 12
    56'h6c002800022e41,  //  757  call _release  +1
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
    56'h6c000800023081,  //  776  call _digest_misfits  +1
    56'h44021000000300,  //  777  f1 = logic f2, 12
    56'h6c000800023081,  //  778  call _digest_misfits  +1
    56'h44041000000300,  //  779  f2 = logic f2, 12
    56'h44040840000180,  //  780  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  781  f2 = logic f2, f2, 3
    56'h44041040000300,  //  782  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  783  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  784  report f2, 15
    56'h6800000200c501,  //  785  skip to 788 unless f1  +1
    56'h74000000000200,  //  786  report 8
    56'h7c000000000001,  //  787  halt  +1
    56'h70000000000001,  //  788  return  +1
    // sign
    56'h58020000000500,  //  789  c1 = count 20
    56'h78000a2000002c,  //  790  random = seed c1  +44
    56'h6c00180000c781,  //  791  call scrub  +1
    56'h6c000800023941,  //  792  call _draw_nonce  +1
    56'h6c00080000e941,  //  793  call _sign  +1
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
    56'h2802000000000c,  //  859  r1 = square r0  +12
    56'h0982000000000f,  //  860  r1 = move #0  +15
    56'h70001800000001,  //  861  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000800,  //  862  c1 = count 32
    56'h78000b20000002,  //  863  nonce = split c1  +2
    56'h6c00180000c781,  //  864  call scrub  +1
    56'h70000000000001,  //  865  return  +1
    // selected_is_scalar
    56'h09800000000201,  //  866  r0 = move #1  +1
    56'h54000000003a07,  //  867  bound = store r0  +7
    56'h00000000000001,  //  868  nop  +1
    56'h09800000000200,  //  869  r0 = move #1
    56'h50000000003a07,  //  870  loaded = load bound  +7
    56'h00000000000000,  //  871  nop
    56'h16800000000001,  //  872  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  873  f1 = test_zero r0  +2
    56'h44020820000300,  //  874  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  875  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  876  report f1, 15
    56'h58040000000900,  //  877  c2 = count 36
    56'h7800138000e802,  //  878  bound = compare_shares c2  +2
    56'h40020000078002,  //  879  f1 = test_bit verdict  +2
    56'h44020820000300,  //  880  f1 = logic f1, f1, 12
    56'h6c00180001c281,  //  881  call _selected_reaches_n  +1
    56'h44041000000300,  //  882  f2 = logic f2, 12
    56'h440410400000c0,  //  883  f2 = logic f2, f2, 3
    56'h44020840000200,  //  884  f1 = logic f1, f2, 8
    56'h70001000000001,  //  885  return  +1
    // multiple_of_n
    56'h50000000022002,  //  886  loaded = load n  +2
    56'h09800000000000,  //  887  r0 = move #0
    56'h0a820000000000,  //  888  r1 = move loaded
    56'h500000000220c2,  //  889  loaded = load n, 3  +2
    56'h09840000000240,  //  890  r2 = move constant[9]
    56'h0a860000000000,  //  891  r3 = move loaded
    56'h50000000022181,  //  892  loaded = load n, 6  +1
    56'h00000000000000,  //  893  nop
    56'h0a880000000000,  //  894  r4 = move loaded
    56'h500000000022c2   //  895  loaded = load factor  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h00000000000000,  //  896  nop
    56'h0a8a0000000000,  //  897  r5 = move loaded
    56'h50000000002381,  //  898  loaded = load factor, 3  +1
    56'h00000000000000,  //  899  nop
    56'h0a8c0000000001,  //  900  r6 = move loaded  +1
    56'h2c001040000000,  //  901  set_modulus r2, r2
    56'h200208a0000000,  //  902  r1 = multiply r1, r5
    56'h200008c0000001,  //  903  r0 = multiply r1, r6  +1
    56'h200418a0000002,  //  904  r2 = multiply r3, r5  +2
    56'h200618c0000005,  //  905  r3 = multiply r3, r6  +5
    56'h200220a0000001,  //  906  r1 = multiply r4, r5  +1
    56'h18020020000001,  //  907  r1 = add_modular r0, r1  +1
    56'h54000020002406,  //  908  blinded = store r1  +6
    56'h00000000000001,  //  909  nop  +1
    56'h500000000024c3,  //  910  loaded = load blinded, 3  +3
    56'h200020c0000000,  //  911  r0 = multiply r4, r6
    56'h0a880000000001,  //  912  r4 = move loaded  +1
    56'h18002000000001,  //  913  r0 = add_modular r4, r0  +1
    56'h18000040000001,  //  914  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  //  915  blinded = store r0, 3  +6
    56'h00000000000001,  //  916  nop  +1
    56'h50000000002583,  //  917  loaded = load blinded, 6  +3
    56'h00000000000000,  //  918  nop
    56'h0a840000000001,  //  919  r2 = move loaded  +1
    56'h18041060000001,  //  920  r2 = add_modular r2, r3  +1
    56'h18021020000001,  //  921  r1 = add_modular r2, r1  +1
    56'h54000020002585,  //  922  blinded = store r1, 6  +5
    56'h00000000000001,  //  923  nop  +1
    56'h50000000002642,  //  924  loaded = load blinded, 9  +2
    56'h00000000000000,  //  925  nop
    56'h0a820000000001,  //  926  r1 = move loaded  +1
    56'h18000800000001,  //  927  r0 = add_modular r1, r0  +1
    56'h54000000002643,  //  928  blinded = store r0, 9  +3
    56'h00000000000001,  //  929  nop  +1
    56'h50000000002700,  //  930  loaded = load blinded, 12
    56'h00000000000000,  //  931  nop
    56'h70000000000001,  //  932  return  +1
    // _sign
    56'h58040000000800,  //  933  c2 = count 32
    56'h7800130001e002,  //  934  key = refresh c2  +2
    56'h6c00100000d881,  //  935  call selected_is_scalar  +1
    56'h44020800000300,  //  936  f1 = logic f1, 12
    56'h440208200000c0,  //  937  f1 = logic f1, f1, 3
    56'h6800000200eb41,  //  938  skip to 941 unless f1  +1
    56'h740000000001c0,  //  939  report 7
    56'h7c000000000001,  //  940  halt  +1
    56'h58040000000500,  //  941  c2 = count 20
    56'h78001200008b02,  //  942  factor = entropy c2  +2
    56'h6c001000024901,  //  943  call multiple_of_n  +1
    56'h50000000003c47,  //  944  loaded = load blinded_key  +7
    56'h00000000000000,  //  945  nop
    56'h0a800000000001,  //  946  r0 = move loaded  +1
    56'h54000000002747,  //  947  witness = store r0  +7
    56'h50000000003e44,  //  948  loaded = load blinded_key, 8  +4
    56'h00000000000000,  //  949  nop
    56'h0a800000000001,  //  950  r0 = move loaded  +1
    56'h54000000002944,  //  951  witness = store r0, 8  +4
    56'h00000000000001,  //  952  nop  +1
    56'h6c001000024901,  //  953  call multiple_of_n  +1
    56'h50000000003c47,  //  954  loaded = load blinded_key  +7
    56'h00000000000000,  //  955  nop
    56'h0a800000000000,  //  956  r0 = move loaded
    56'h50000000002747,  //  957  loaded = load witness  +7
    56'h00000000000000,  //  958  nop
    56'h16800000000001   //  959  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h38020000000002,  //  960  f1 = test_zero r0  +2
    56'h44020820000300,  //  961  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  962  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  963  report f1, 15
    56'h50000000003e44,  //  964  loaded = load blinded_key, 8  +4
    56'h00000000000000,  //  965  nop
    56'h0a800000000000,  //  966  r0 = move loaded
    56'h50000000002944,  //  967  loaded = load witness, 8  +4
    56'h00000000000000,  //  968  nop
    56'h16800000000001,  //  969  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  970  f1 = test_zero r0  +2
    56'h44020820000300,  //  971  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  972  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  973  report f1, 15
    56'h6c00180000c781,  //  974  call scrub  +1
    56'h58040000000d00,  //  975  c2 = count 52
    56'h7800134000f102,  //  976  blinded_key = add_shares c2  +2
    56'h6c00180001e401,  //  977  call _modulo_p  +1
    56'h080400a0000000,  //  978  r2 = move r5
    56'h0b020000000001,  //  979  r1 = move random  +1
    56'h20020840000000,  //  980  r1 = multiply r1, r2
    56'h50000000025007,  //  981  loaded = load gx  +7
    56'h00000000000000,  //  982  nop
    56'h0a820000000001,  //  983  r1 = move loaded  +1
    56'h200c0840000001,  //  984  r6 = multiply r1, r2  +1
    56'h38020020000002,  //  985  f1 = test_zero r1  +2
    56'h54800842003807,  //  986  model_factor = store f1 ? r2 : r1  +7
    56'h50000000025807,  //  987  loaded = load gy  +7
    56'h00000000000000,  //  988  nop
    56'h0a820000000001,  //  989  r1 = move loaded  +1
    56'h200e084000000d,  //  990  r7 = multiply r1, r2  +13
    56'h6c00180001e781,  //  991  call _store  +1
    56'h6c00180001e401,  //  992  call _modulo_p  +1
    56'h080000a0000000,  //  993  r0 = move r5
    56'h50000000025007,  //  994  loaded = load gx  +7
    56'h00000000000000,  //  995  nop
    56'h0a820000000001,  //  996  r1 = move loaded  +1
    56'h20020800000000,  //  997  r1 = multiply r1, r0
    56'h50000000025807,  //  998  loaded = load gy  +7
    56'h00000000000000,  //  999  nop
    56'h0a820000000001,  // 1000  r1 = move loaded  +1
    56'h2004080000000d,  // 1001  r2 = multiply r1, r0  +13
    56'h6c00180001ee81,  // 1002  call _check  +1
    56'h6c00200001fc01,  // 1003  call _ladder  +1
    56'h08000000000000,  // 1004  r0 = move r0
    56'h08020020000000,  // 1005  r1 = move r1
    56'h08040040000001,  // 1006  r2 = move r2  +1
    56'h6c0010000254c1,  // 1007  call _finish  +1
    56'h44021000000300,  // 1008  f1 = logic f2, 12
    56'h70000800000001,  // 1009  return  +1
    // _decide
    56'h50000000001847,  // 1010  loaded = load operand2  +7
    56'h00000000000000,  // 1011  nop
    56'h0a800000000000,  // 1012  r0 = move loaded
    56'h50000000001a47,  // 1013  loaded = load operand3  +7
    56'h08020000000000,  // 1014  r1 = move r0
    56'h0a960000000001,  // 1015  r11 = move loaded  +1
    56'h6c000800026841,  // 1016  call _require_scalar  +1
    56'h08020160000001,  // 1017  r1 = move r11  +1
    56'h6c000800026841,  // 1018  call _require_scalar  +1
    56'h6c002000026b41,  // 1019  call modulo_n  +1
    56'h08180020000000,  // 1020  r12 = move r1
    56'h081a0040000000,  // 1021  r13 = move r2
    56'h081c0180000000,  // 1022  r14 = move r12
    56'h080a01a0000001   // 1023  r5 = move r13  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h6c002000026ec1,  // 1024  call cut_digest  +1
    56'h08060060000000,  // 1025  r3 = move r3
    56'h08080080000000,  // 1026  r4 = move r4
    56'h200a5980000000,  // 1027  r5 = multiply r11, r12
    56'h5c0201a0003fcc,  // 1028  c1 = count_from r13, 255  +12
    56'h200a20a000000d,  // 1029  r5 = multiply r4, r5  +13
    56'h300060a0000000,  // 1030  divider = divide r12, r5
    56'h00000000000004,  // 1031  nop  +4
    56'h600008600101c1,  // 1032  loop c1 to 1031  +1
    56'h00000000000001,  // 1033  nop  +1
    56'h04000000000000,  // 1034  r0 = quotient divider
    56'h20000180000000,  // 1035  r0 = multiply r0, r12
    56'h2800000000000c,  // 1036  r0 = square r0  +12
    56'h20002000000000,  // 1037  r0 = multiply r4, r0
    56'h200800a000000d,  // 1038  r4 = multiply r0, r5  +13
    56'h20001880000000,  // 1039  r0 = multiply r3, r4
    56'h2000008000000c,  // 1040  r0 = multiply r0, r4  +12
    56'h21a40000000200,  // 1041  r18 = multiply r0, #1
    56'h21a6000000020d,  // 1042  r19 = multiply r0, #1  +13
    56'h6c00180001e401,  // 1043  call _modulo_p  +1
    56'h081200a0000001,  // 1044  r9 = move r5  +1
    56'h6c0008000276c1,  // 1045  call given_point  +1
    56'h38040240000000,  // 1046  f2 = test_zero r18
    56'h080c0240000001,  // 1047  r6 = move r18  +1
    56'h6c000800028701,  // 1048  call _recode_first  +1
    56'h44082000000300,  // 1049  f4 = logic f4, 12
    56'h440a1800000300,  // 1050  f5 = logic f3, 12
    56'h080c0260000001,  // 1051  r6 = move r19  +1
    56'h6c000800028b01,  // 1052  call _recode_second  +1
    56'h44061800000300,  // 1053  f3 = logic f3, 12
    56'h440c3000000300,  // 1054  f6 = logic f6, 12
    56'h6c00180001e401,  // 1055  call _modulo_p  +1
    56'h080000a0000000,  // 1056  r0 = move r5
    56'h50000000024007,  // 1057  loaded = load a  +7
    56'h00000000000000,  // 1058  nop
    56'h0a860000000001,  // 1059  r3 = move loaded  +1
    56'h20101800000000,  // 1060  r8 = multiply r3, r0
    56'h50000000025007,  // 1061  loaded = load gx  +7
    56'h00000000000000,  // 1062  nop
    56'h0a860000000001,  // 1063  r3 = move loaded  +1
    56'h20141800000000,  // 1064  r10 = multiply r3, r0
    56'h50000000025807,  // 1065  loaded = load gy  +7
    56'h08120100000000,  // 1066  r9 = move r8
    56'h0a860000000001,  // 1067  r3 = move loaded  +1
    56'h20161800000000,  // 1068  r11 = multiply r3, r0
    56'h50000000001447,  // 1069  loaded = load operand0  +7
    56'h00000000000000,  // 1070  nop
    56'h0a860000000001,  // 1071  r3 = move loaded  +1
    56'h20181800000000,  // 1072  r12 = multiply r3, r0
    56'h50000000001647,  // 1073  loaded = load operand1  +7
    56'h00000000000000,  // 1074  nop
    56'h0a860000000001,  // 1075  r3 = move loaded  +1
    56'h201a180000000d,  // 1076  r13 = multiply r3, r0  +13
    56'h6c000800028f01,  // 1077  call ladder_start  +1
    56'h081c00c0000000,  // 1078  r14 = move r6
    56'h081e0000000000,  // 1079  r15 = move r0
    56'h08200060000000,  // 1080  r16 = move r3
    56'h08220080000000,  // 1081  r17 = move r4
    56'h082400a0000000,  // 1082  r18 = move r5
    56'h081800e0000000,  // 1083  r12 = move r7
    56'h08140180000000,  // 1084  r10 = move r12
    56'h081601a0000000,  // 1085  r11 = move r13
    56'h08120100000001,  // 1086  r9 = move r8  +1
    56'h6c000800028f01   // 1087  call ladder_start  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h080000c0000000,  // 1088  r0 = move r6
    56'h08060000000000,  // 1089  r3 = move r0
    56'h08080060000000,  // 1090  r4 = move r3
    56'h08100080000000,  // 1091  r8 = move r4
    56'h080a00a0000000,  // 1092  r5 = move r5
    56'h080c00e0000000,  // 1093  r6 = move r7
    56'h50000000023800,  // 1094  loaded = load n_top_bit
    56'h441000000003c0,  // 1095  f8 = logic 15
    56'h0a8e0000000000,  // 1096  r7 = move loaded
    56'h440e00000003c0,  // 1097  f7 = logic 15
    56'h5c0200e0003fc0,  // 1098  c1 = count_from r7, 255
    56'h080e01c0000000,  // 1099  r7 = move r14
    56'h081201e0000000,  // 1100  r9 = move r15
    56'h08140200000000,  // 1101  r10 = move r16
    56'h08160220000000,  // 1102  r11 = move r17
    56'h08180240000000,  // 1103  r12 = move r18
    56'h081a0180000001,  // 1104  r13 = move r12  +1
    56'h4012080007f040,  // 1105  f9 = test_bit c1, bits0, 1
    56'h181c51a0000000,  // 1106  r14 = add_modular r10, r13
    56'h40140800083840,  // 1107  f10 = test_bit c1, bits1, 1
    56'h201c51c0000000,  // 1108  r14 = multiply r10, r14
    56'h44164900000180,  // 1109  f11 = logic f9, f8, 6
    56'h089c48f6000000,  // 1110  r14 = move f11 ? r7 : r9
    56'h28a27156000000,  // 1111  r17 = square f11 ? r10 : r14
    56'h089c3936000000,  // 1112  r14 = move f11 ? r9 : r7
    56'h201e7180000000,  // 1113  r15 = multiply r14, r12
    56'h20207180000002,  // 1114  r16 = multiply r14, r12  +2
    56'h441650e0000180,  // 1115  f11 = logic f10, f7, 6
    56'h089c0076000001,  // 1116  r14 = move f11 ? r3 : r0  +1
    56'h202070a0000000,  // 1117  r16 = multiply r14, r5
    56'h181e20c0000000,  // 1118  r15 = add_modular r4, r6
    56'h08a01816000000,  // 1119  r16 = move f11 ? r0 : r3
    56'h202621e0000001,  // 1120  r19 = multiply r4, r15  +1
    56'h201c80a0000000,  // 1121  r14 = multiply r16, r5
    56'h28a87896000003,  // 1122  r20 = square f11 ? r4 : r15  +3
    56'h1c2081c0000001,  // 1123  r16 = subtract_modular r16, r14  +1
    56'h202a8a00000001,  // 1124  r21 = multiply r17, r16  +1
    56'h1c2479c0000000,  // 1125  r18 = subtract_modular r15, r14
    56'h200e89c0000001,  // 1126  r7 = multiply r17, r14  +1
    56'h20267a40000000,  // 1127  r19 = multiply r15, r18
    56'h202c91c0000005,  // 1128  r22 = multiply r18, r14  +5
    56'h2000a260000000,  // 1129  r0 = multiply r20, r19
    56'h1c207260000000,  // 1130  r16 = subtract_modular r14, r19
    56'h1c268260000000,  // 1131  r19 = subtract_modular r16, r19
    56'h201c8260000001,  // 1132  r14 = multiply r16, r19  +1
    56'h2022a260000000,  // 1133  r17 = multiply r20, r19
    56'h20207200000002,  // 1134  r16 = multiply r14, r16  +2
    56'h181e91e0000000,  // 1135  r15 = add_modular r18, r15
    56'h181eb2a0000000,  // 1136  r15 = add_modular r22, r21
    56'h1c167a20000000,  // 1137  r11 = subtract_modular r15, r17
    56'h20147a20000000,  // 1138  r10 = multiply r15, r17
    56'h181e9aa0000001,  // 1139  r15 = add_modular r19, r21  +1
    56'h201a59e0000000,  // 1140  r13 = multiply r11, r15
    56'h182081c0000000,  // 1141  r16 = add_modular r16, r14
    56'h281879e0000000,  // 1142  r12 = square r15
    56'h440e5000000300,  // 1143  f7 = logic f10, 12
    56'h1c108280000000,  // 1144  r8 = subtract_modular r16, r20
    56'h181c7220000000,  // 1145  r14 = add_modular r14, r17
    56'h181c8220000000,  // 1146  r14 = add_modular r16, r17
    56'h20087280000000,  // 1147  r4 = multiply r14, r20
    56'h44104800000300,  // 1148  f8 = logic f9, 12
    56'h200c41c0000000,  // 1149  r6 = multiply r8, r14
    56'h181239e0000000,  // 1150  r9 = add_modular r7, r15
    56'h180601c0000000   // 1151  r3 = add_modular r0, r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h280a71c0000000,  // 1152  r5 = square r14
    56'h60000820011441,  // 1153  loop c1 to 1105  +1
    56'h0000000000000a,  // 1154  nop  +10
    56'h441041000000c0,  // 1155  f8 = logic f8, f8, 3
    56'h088e3930000000,  // 1156  r7 = move f8 ? r9 : r7
    56'h088a48f0000000,  // 1157  r5 = move f8 ? r7 : r9
    56'h181251a0000000,  // 1158  r9 = add_modular r10, r13
    56'h440e38e00000c0,  // 1159  f7 = logic f7, f7, 3
    56'h08925130000000,  // 1160  r9 = move f8 ? r9 : r10
    56'h0894006e000000,  // 1161  r10 = move f7 ? r3 : r0
    56'h0898180e000000,  // 1162  r12 = move f7 ? r0 : r3
    56'h180020c0000000,  // 1163  r0 = add_modular r4, r6
    56'h080c0160000000,  // 1164  r6 = move r11
    56'h0896200e000000,  // 1165  r11 = move f7 ? r0 : r4
    56'h50000000021007,  // 1166  loaded = load p_r_squared  +7
    56'h44082000000300,  // 1167  f4 = logic f4, 12
    56'h0a9a0000000000,  // 1168  r13 = move loaded
    56'h50000000021800,  // 1169  loaded = load p_top_bit
    56'h440a2800000300,  // 1170  f5 = logic f5, 12
    56'h0a9c0000000000,  // 1171  r14 = move loaded
    56'h50000000024007,  // 1172  loaded = load a  +7
    56'h00000000000000,  // 1173  nop
    56'h0a800000000001,  // 1174  r0 = move loaded  +1
    56'h201e01a0000000,  // 1175  r15 = multiply r0, r13
    56'h50000000025007,  // 1176  loaded = load gx  +7
    56'h00000000000000,  // 1177  nop
    56'h0a800000000001,  // 1178  r0 = move loaded  +1
    56'h202201a0000000,  // 1179  r17 = multiply r0, r13
    56'h50000000025807,  // 1180  loaded = load gy  +7
    56'h082001e0000000,  // 1181  r16 = move r15
    56'h0a800000000001,  // 1182  r0 = move loaded  +1
    56'h202401a000000d,  // 1183  r18 = multiply r0, r13  +13
    56'h6c000800029341,  // 1184  call _ladder_end  +1
    56'h08260080000000,  // 1185  r19 = move r4
    56'h08280060000000,  // 1186  r20 = move r3
    56'h082a0000000000,  // 1187  r21 = move r0
    56'h50000000001447,  // 1188  loaded = load operand0  +7
    56'h080e0140000000,  // 1189  r7 = move r10
    56'h0a940000000000,  // 1190  r10 = move loaded
    56'h080a0180000000,  // 1191  r5 = move r12
    56'h202251a0000000,  // 1192  r17 = multiply r10, r13
    56'h50000000001647,  // 1193  loaded = load operand1  +7
    56'h08120160000000,  // 1194  r9 = move r11
    56'h0a900000000000,  // 1195  r8 = move loaded
    56'h080c0100000000,  // 1196  r6 = move r8
    56'h202441a0000000,  // 1197  r18 = multiply r8, r13
    56'h082001e0000000,  // 1198  r16 = move r15
    56'h44081800000300,  // 1199  f4 = logic f3, 12
    56'h440a300000030a,  // 1200  f5 = logic f6, 12  +10
    56'h6c000800029341,  // 1201  call _ladder_end  +1
    56'h08100080000000,  // 1202  r8 = move r4
    56'h080a0060000000,  // 1203  r5 = move r3
    56'h08120000000000,  // 1204  r9 = move r0
    56'h080801a0000001,  // 1205  r4 = move r13  +1
    56'h6c000800029d01,  // 1206  call law  +1
    56'h08140000000000,  // 1207  r10 = move r0
    56'h08160060000000,  // 1208  r11 = move r3
    56'h08080260000000,  // 1209  r4 = move r19
    56'h080c0280000000,  // 1210  r6 = move r20
    56'h080e02a0000000,  // 1211  r7 = move r21
    56'h080a0100000000,  // 1212  r5 = move r8
    56'h081800a0000000,  // 1213  r12 = move r5
    56'h081e0120000001,  // 1214  r15 = move r9  +1
    56'h6c000800029fc1   // 1215  call added  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h08000060000000,  // 1216  r0 = move r3
    56'h08000000000000,  // 1217  r0 = move r0
    56'h08800104000000,  // 1218  r0 = move f2 ? r8 : r0
    56'h08860124000000,  // 1219  r3 = move f2 ? r9 : r0
    56'h50000000001847,  // 1220  loaded = load operand2  +7
    56'h30006860000000,  // 1221  divider = divide r13, r3
    56'h5c0201c0003fc2,  // 1222  c1 = count_from r14, 255  +2
    56'h00000000000004,  // 1223  nop  +4
    56'h600008600131c1,  // 1224  loop c1 to 1223  +1
    56'h00000000000001,  // 1225  nop  +1
    56'h04080000000001,  // 1226  r4 = quotient divider  +1
    56'h2808208000000d,  // 1227  r4 = square r4  +13
    56'h2006206000000d,  // 1228  r3 = multiply r4, r3  +13
    56'h2000006000000d,  // 1229  r0 = multiply r0, r3  +13
    56'h2180000000020d,  // 1230  r0 = multiply r0, #1  +13
    56'h6c002000026b41,  // 1231  call modulo_n  +1
    56'h2000002000000d,  // 1232  r0 = multiply r0, r1  +13
    56'h2180000000020d,  // 1233  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 1234  r0 = move r0  +1
    56'h54000000001ec7,  // 1235  result0 = store r0  +7
    56'h00000000000001,  // 1236  nop  +1
    56'h50000000001ec7,  // 1237  loaded = load result0  +7
    56'h00000000000000,  // 1238  nop
    56'h0a800000000000,  // 1239  r0 = move loaded
    56'h50000000001847,  // 1240  loaded = load operand2  +7
    56'h00000000000000,  // 1241  nop
    56'h16800000000001,  // 1242  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1243  f2 = test_zero r0  +2
    56'h70000000000001,  // 1244  return  +1
    // absorb_message
    56'h6c00080002a941,  // 1245  call begin_chosen  +1
    56'h78000000000002,  // 1246  receive  +2
    56'h50000000000400,  // 1247  loaded = load chunk_length
    56'h09800000000281,  // 1248  r0 = move #256  +1
    56'h16800000000001,  // 1249  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1250  f1 = test_negative r0  +2
    56'h50000000000400,  // 1251  loaded = load chunk_length
    56'h09800000000281,  // 1252  r0 = move #256  +1
    56'h16800000000001,  // 1253  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1254  f2 = test_negative r0  +2
    56'h44040840000180,  // 1255  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1256  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1257  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1258  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1259  report f2, 15
    56'h68000002013bc1,  // 1260  skip to 1263 unless f1  +1
    56'h74000000000200,  // 1261  report 8
    56'h7c000000000001,  // 1262  halt  +1
    56'h40020000008200,  // 1263  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 1264  loaded = load chunk_length
    56'h00000000000000,  // 1265  nop
    56'h440208200000c0,  // 1266  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1267  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1268  sha2_absorb c1, chunk0  +2
    56'h68000002013781,  // 1269  skip to 1246 unless f1  +1
    56'h70000000000001,  // 1270  return  +1
    // sign_deterministically
    56'h6c00080002a941,  // 1271  call begin_chosen  +1
    56'h50000000023800,  // 1272  loaded = load n_top_bit
    56'h098000000002c0,  // 1273  r0 = move #3
    56'h0a820000000001,  // 1274  r1 = move loaded  +1
    56'h11860800000301,  // 1275  r3 = add r1, #8  +1
    56'h6c00080002b241,  // 1276  call shifted_right  +1
    56'h54000080004407,  // 1277  candidate_bytes0 = store r4  +7
    56'h00000000000001,  // 1278  nop  +1
    56'h50000000023800   // 1279  loaded = load n_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h098000000002c0,  // 1280  r0 = move #3
    56'h0a820000000001,  // 1281  r1 = move loaded  +1
    56'h11860800000301,  // 1282  r3 = add r1, #8  +1
    56'h6c00080002b241,  // 1283  call shifted_right  +1
    56'h08020080000000,  // 1284  r1 = move r4
    56'h50000000004407,  // 1285  loaded = load candidate_bytes0  +7
    56'h00000000000000,  // 1286  nop
    56'h16820800000001,  // 1287  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1288  f1 = test_zero r1  +2
    56'h44020820000300,  // 1289  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1290  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1291  report f1, 15
    56'h50000000001e40,  // 1292  loaded = load operand5
    56'h00000000000000,  // 1293  nop
    56'h0a820000000000,  // 1294  r1 = move loaded
    56'h50000000023800,  // 1295  loaded = load n_top_bit
    56'h10020820000001,  // 1296  r1 = add r1, r1  +1
    56'h10020820000001,  // 1297  r1 = add r1, r1  +1
    56'h10020820000001,  // 1298  r1 = add r1, r1  +1
    56'h16820800000001,  // 1299  r1 = subtract r1, loaded  +1
    56'h15800800000200,  // 1300  r0 = subtract r1, #1
    56'h50000000001c47,  // 1301  loaded = load operand4  +7
    56'h00000000000000,  // 1302  nop
    56'h0a860000000001,  // 1303  r3 = move loaded  +1
    56'h6c00080002b241,  // 1304  call shifted_right  +1
    56'h080a0080000001,  // 1305  r5 = move r4  +1
    56'h6c002000026b41,  // 1306  call modulo_n  +1
    56'h200a282000000d,  // 1307  r5 = multiply r5, r1  +13
    56'h218a280000020d,  // 1308  r5 = multiply r5, #1  +13
    56'h540000a0004607,  // 1309  reduced_digest = store r5  +7
    56'h00000000000001,  // 1310  nop  +1
    56'h50000000001e40,  // 1311  loaded = load operand5
    56'h00000000000000,  // 1312  nop
    56'h0a8a0000000000,  // 1313  r5 = move loaded
    56'h50000000023800,  // 1314  loaded = load n_top_bit
    56'h100a28a0000001,  // 1315  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1316  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1317  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1318  r5 = subtract r5, loaded  +1
    56'h15802800000200,  // 1319  r0 = subtract r5, #1
    56'h50000000001c47,  // 1320  loaded = load operand4  +7
    56'h00000000000000,  // 1321  nop
    56'h0a860000000001,  // 1322  r3 = move loaded  +1
    56'h6c00080002b241,  // 1323  call shifted_right  +1
    56'h08000080000001,  // 1324  r0 = move r4  +1
    56'h6c002000026b41,  // 1325  call modulo_n  +1
    56'h20000020000000,  // 1326  r0 = multiply r0, r1
    56'h50000000004607,  // 1327  loaded = load reduced_digest  +7
    56'h00000000000004,  // 1328  nop  +4
    56'h2180000000020d,  // 1329  r0 = multiply r0, #1  +13
    56'h16800000000001,  // 1330  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1331  f1 = test_zero r0  +2
    56'h44020820000300,  // 1332  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1333  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1334  report f1, 15
    56'h09800000000281,  // 1335  r0 = move #256  +1
    56'h54000000004800,  // 1336  separators = store r0
    56'h00000000000001,  // 1337  nop  +1
    56'h09800000000280,  // 1338  r0 = move #256
    56'h50000000004800,  // 1339  loaded = load separators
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
    56'h58020000000500,  // 1346  c1 = count 20
    56'h78000a2000002c,  // 1347  random = seed c1  +44
    56'h6c00180000c781,  // 1348  call scrub  +1
    56'h58020000000800,  // 1349  c1 = count 32
    56'h78000b0001e002,  // 1350  key = refresh c1  +2
    56'h6c00200002b781,  // 1351  call _seed_nonces  +1
    56'h58020000003fc0,  // 1352  c1 = count 255
    56'h6c00200002cd01,  // 1353  call _derive_nonce  +1
    56'h6c00100000d881,  // 1354  call selected_is_scalar  +1
    56'h44020800000300,  // 1355  f1 = logic f1, 12
    56'h68000002015d41,  // 1356  skip to 1397 unless f1  +1
    56'h58040000000500,  // 1357  c2 = count 20
    56'h78001200008b02,  // 1358  factor = entropy c2  +2
    56'h6c00080002dbc1,  // 1359  call multiple_of_n  +1
    56'h50000000002407,  // 1360  loaded = load blinded  +7
    56'h00000000000000,  // 1361  nop
    56'h0a800000000001,  // 1362  r0 = move loaded  +1
    56'h54000000002747,  // 1363  witness = store r0  +7
    56'h50000000002604,  // 1364  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1365  nop
    56'h0a800000000001,  // 1366  r0 = move loaded  +1
    56'h54000000002944,  // 1367  witness = store r0, 8  +4
    56'h00000000000001,  // 1368  nop  +1
    56'h6c00080002dbc1,  // 1369  call multiple_of_n  +1
    56'h50000000002407,  // 1370  loaded = load blinded  +7
    56'h00000000000000,  // 1371  nop
    56'h0a800000000000,  // 1372  r0 = move loaded
    56'h50000000002747,  // 1373  loaded = load witness  +7
    56'h00000000000000,  // 1374  nop
    56'h16800000000001,  // 1375  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1376  f1 = test_zero r0  +2
    56'h44020820000300,  // 1377  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1378  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1379  report f1, 15
    56'h50000000002604,  // 1380  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1381  nop
    56'h0a800000000000,  // 1382  r0 = move loaded
    56'h50000000002944,  // 1383  loaded = load witness, 8  +4
    56'h00000000000000,  // 1384  nop
    56'h16800000000001,  // 1385  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1386  f1 = test_zero r0  +2
    56'h44020820000300,  // 1387  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1388  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1389  report f1, 15
    56'h6c00180000c781,  // 1390  call scrub  +1
    56'h58040000000d00,  // 1391  c2 = count 52
    56'h78001340009002,  // 1392  blinded = add_shares c2  +2
    56'h6c00080000e941,  // 1393  call _sign  +1
    56'h44020800000300,  // 1394  f1 = logic f1, 12
    56'h68000002015d41,  // 1395  skip to 1397 unless f1  +1
    56'h7c000000000001,  // 1396  halt  +1
    56'h6c00200002e781,  // 1397  call _reject_nonce  +1
    56'h60000820015241,  // 1398  loop c1 to 1353  +1
    56'h74000000000380,  // 1399  report 14
    56'h70000000000001,  // 1400  return  +1
    // hashed_message
    56'h6c000000013741,  // 1401  call absorb_message  +1
    56'h50000000001e80,  // 1402  loaded = load operand6
    56'h098000000001c0,  // 1403  r0 = move #32
    56'h0a820000000001,  // 1404  r1 = move loaded  +1
    56'h158408000001c1,  // 1405  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 1406  f1 = test_negative r2  +2
    56'h54800022001e40   // 1407  operand5 = store f1 ? r1 : r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h00000000000001,  // 1408  nop  +1
    56'h50000000001e80,  // 1409  loaded = load operand6
    56'h098000000001c0,  // 1410  r0 = move #32
    56'h0a820000000000,  // 1411  r1 = move loaded
    56'h50000000001e40,  // 1412  loaded = load operand5
    56'h158408000001c1,  // 1413  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 1414  f1 = test_negative r2  +2
    56'h08800022000001,  // 1415  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1416  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1417  f1 = test_zero r0  +2
    56'h44020820000300,  // 1418  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1419  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1420  report f1, 15
    56'h09800000000001,  // 1421  r0 = move #0  +1
    56'h54000000004847,  // 1422  digest_integer = store r0  +7
    56'h00000000000001,  // 1423  nop  +1
    56'h50000000004847,  // 1424  loaded = load digest_integer  +7
    56'h00000000000000,  // 1425  nop
    56'h0a800000000001,  // 1426  r0 = move loaded  +1
    56'h15800000000001,  // 1427  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1428  f1 = test_zero r0  +2
    56'h44020820000300,  // 1429  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1430  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1431  report f1, 15
    56'h50000000001e40,  // 1432  loaded = load operand5
    56'h00000000000000,  // 1433  nop
    56'h5e820000000802,  // 1434  c1 = count_from loaded, 32  +2
    56'h78000cc0012102,  // 1435  digest_integer = sha2_finish_integer c1  +2
    56'h50000000004847,  // 1436  loaded = load digest_integer  +7
    56'h00000000000000,  // 1437  nop
    56'h0a800000000001,  // 1438  r0 = move loaded  +1
    56'h54000000001c47,  // 1439  operand4 = store r0  +7
    56'h00000000000001,  // 1440  nop  +1
    56'h50000000004847,  // 1441  loaded = load digest_integer  +7
    56'h00000000000000,  // 1442  nop
    56'h0a800000000000,  // 1443  r0 = move loaded
    56'h50000000001c47,  // 1444  loaded = load operand4  +7
    56'h00000000000000,  // 1445  nop
    56'h16800000000001,  // 1446  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1447  f1 = test_zero r0  +2
    56'h44020820000300,  // 1448  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1449  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1450  report f1, 15
    56'h70001000000001,  // 1451  return  +1
    // multiple_of_n
    56'h50000000022002,  // 1452  loaded = load n  +2
    56'h09800000000000,  // 1453  r0 = move #0
    56'h0a820000000000,  // 1454  r1 = move loaded
    56'h500000000220c2,  // 1455  loaded = load n, 3  +2
    56'h09840000000240,  // 1456  r2 = move constant[9]
    56'h0a860000000000,  // 1457  r3 = move loaded
    56'h50000000022181,  // 1458  loaded = load n, 6  +1
    56'h00000000000000,  // 1459  nop
    56'h0a880000000000,  // 1460  r4 = move loaded
    56'h500000000022c2,  // 1461  loaded = load factor  +2
    56'h00000000000000,  // 1462  nop
    56'h0a8a0000000000,  // 1463  r5 = move loaded
    56'h50000000002381,  // 1464  loaded = load factor, 3  +1
    56'h00000000000000,  // 1465  nop
    56'h0a8c0000000001,  // 1466  r6 = move loaded  +1
    56'h2c001040000000,  // 1467  set_modulus r2, r2
    56'h200208a0000000,  // 1468  r1 = multiply r1, r5
    56'h200008c0000001,  // 1469  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1470  r2 = multiply r3, r5  +2
    56'h200618c0000005   // 1471  r3 = multiply r3, r6  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h200220a0000001,  // 1472  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 1473  r1 = add_modular r0, r1  +1
    56'h54000020002406,  // 1474  blinded = store r1  +6
    56'h00000000000001,  // 1475  nop  +1
    56'h500000000024c3,  // 1476  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 1477  r0 = multiply r4, r6
    56'h0a880000000001,  // 1478  r4 = move loaded  +1
    56'h18002000000001,  // 1479  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 1480  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 1481  blinded = store r0, 3  +6
    56'h00000000000001,  // 1482  nop  +1
    56'h50000000002583,  // 1483  loaded = load blinded, 6  +3
    56'h00000000000000,  // 1484  nop
    56'h0a840000000001,  // 1485  r2 = move loaded  +1
    56'h18041060000001,  // 1486  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 1487  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 1488  blinded = store r1, 6  +5
    56'h00000000000001,  // 1489  nop  +1
    56'h50000000002642,  // 1490  loaded = load blinded, 9  +2
    56'h00000000000000,  // 1491  nop
    56'h0a820000000001,  // 1492  r1 = move loaded  +1
    56'h18000800000001,  // 1493  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 1494  blinded = store r0, 9  +3
    56'h00000000000001,  // 1495  nop  +1
    56'h50000000002700,  // 1496  loaded = load blinded, 12
    56'h00000000000000,  // 1497  nop
    56'h70000000000001,  // 1498  return  +1
    // _multiply_generator
    56'h50000000025007,  // 1499  loaded = load gx  +7
    56'h00000000000000,  // 1500  nop
    56'h0a800000000001,  // 1501  r0 = move loaded  +1
    56'h54000000001447,  // 1502  operand0 = store r0  +7
    56'h00000000000001,  // 1503  nop  +1
    56'h50000000025007,  // 1504  loaded = load gx  +7
    56'h00000000000000,  // 1505  nop
    56'h0a800000000000,  // 1506  r0 = move loaded
    56'h50000000001447,  // 1507  loaded = load operand0  +7
    56'h00000000000000,  // 1508  nop
    56'h16800000000001,  // 1509  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1510  f1 = test_zero r0  +2
    56'h44020820000300,  // 1511  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1512  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1513  report f1, 15
    56'h50000000025807,  // 1514  loaded = load gy  +7
    56'h00000000000000,  // 1515  nop
    56'h0a800000000001,  // 1516  r0 = move loaded  +1
    56'h54000000001647,  // 1517  operand1 = store r0  +7
    56'h00000000000001,  // 1518  nop  +1
    56'h50000000025807,  // 1519  loaded = load gy  +7
    56'h00000000000000,  // 1520  nop
    56'h0a800000000000,  // 1521  r0 = move loaded
    56'h50000000001647,  // 1522  loaded = load operand1  +7
    56'h00000000000000,  // 1523  nop
    56'h16800000000001,  // 1524  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1525  f1 = test_zero r0  +2
    56'h44020820000300,  // 1526  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1527  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1528  report f1, 15
    56'h6c000800009f81,  // 1529  call point_mul  +1
    56'h70001000000001,  // 1530  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1531  c1 = count 4
    56'h78000a4000df02,  // 1532  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1533  c1 = count 20
    56'h78000a2000002c,  // 1534  random = seed c1  +44
    56'h6c00180000c781   // 1535  call scrub  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h58020000001fc0,  // 1536  c1 = count 127
    56'h58040000000800,  // 1537  c2 = count 32
    56'h78001200012902,  // 1538  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1539  loaded = load n_top_bit
    56'h09800000000341,  // 1540  r0 = move #255  +1
    56'h16800000000000,  // 1541  r0 = subtract r0, loaded
    56'h50000000004a47,  // 1542  loaded = load drawn_key  +7
    56'h00000000000000,  // 1543  nop
    56'h0a860000000001,  // 1544  r3 = move loaded  +1
    56'h6c00080002b241,  // 1545  call shifted_right  +1
    56'h54000080007807,  // 1546  key = store r4  +7
    56'h00000000000001,  // 1547  nop  +1
    56'h50000000023800,  // 1548  loaded = load n_top_bit
    56'h09820000000341,  // 1549  r1 = move #255  +1
    56'h16800800000000,  // 1550  r0 = subtract r1, loaded
    56'h50000000004a47,  // 1551  loaded = load drawn_key  +7
    56'h00000000000000,  // 1552  nop
    56'h0a860000000001,  // 1553  r3 = move loaded  +1
    56'h6c00080002b241,  // 1554  call shifted_right  +1
    56'h08020080000000,  // 1555  r1 = move r4
    56'h50000000007807,  // 1556  loaded = load key  +7
    56'h00000000000000,  // 1557  nop
    56'h16820800000001,  // 1558  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1559  f1 = test_zero r1  +2
    56'h44020820000300,  // 1560  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1561  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1562  report f1, 15
    56'h09820000000001,  // 1563  r1 = move #0  +1
    56'h54000020004a47,  // 1564  drawn_key = store r1  +7
    56'h00000000000001,  // 1565  nop  +1
    56'h50000000004a47,  // 1566  loaded = load drawn_key  +7
    56'h00000000000000,  // 1567  nop
    56'h0a820000000001,  // 1568  r1 = move loaded  +1
    56'h15820800000001,  // 1569  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1570  f1 = test_zero r1  +2
    56'h44020820000300,  // 1571  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1572  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1573  report f1, 15
    56'h6c00180000c781,  // 1574  call scrub  +1
    56'h58040000000800,  // 1575  c2 = count 32
    56'h78001200012902,  // 1576  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1577  loaded = load n_top_bit
    56'h09820000000341,  // 1578  r1 = move #255  +1
    56'h16800800000000,  // 1579  r0 = subtract r1, loaded
    56'h50000000004a47,  // 1580  loaded = load drawn_key  +7
    56'h00000000000000,  // 1581  nop
    56'h0a860000000001,  // 1582  r3 = move loaded  +1
    56'h6c00080002b241,  // 1583  call shifted_right  +1
    56'h54000080007a07,  // 1584  key_share = store r4  +7
    56'h00000000000001,  // 1585  nop  +1
    56'h50000000023800,  // 1586  loaded = load n_top_bit
    56'h09820000000341,  // 1587  r1 = move #255  +1
    56'h16800800000000,  // 1588  r0 = subtract r1, loaded
    56'h50000000004a47,  // 1589  loaded = load drawn_key  +7
    56'h00000000000000,  // 1590  nop
    56'h0a860000000001,  // 1591  r3 = move loaded  +1
    56'h6c00080002b241,  // 1592  call shifted_right  +1
    56'h08000080000000,  // 1593  r0 = move r4
    56'h50000000007a07,  // 1594  loaded = load key_share  +7
    56'h00000000000000,  // 1595  nop
    56'h16800000000001,  // 1596  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1597  f1 = test_zero r0  +2
    56'h44020820000300,  // 1598  f1 = logic f1, f1, 12
    56'h440208200000c0   // 1599  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h740000020003c0,  // 1600  report f1, 15
    56'h09800000000001,  // 1601  r0 = move #0  +1
    56'h54000000004a47,  // 1602  drawn_key = store r0  +7
    56'h00000000000001,  // 1603  nop  +1
    56'h50000000004a47,  // 1604  loaded = load drawn_key  +7
    56'h00000000000000,  // 1605  nop
    56'h0a800000000001,  // 1606  r0 = move loaded  +1
    56'h15800000000001,  // 1607  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1608  f1 = test_zero r0  +2
    56'h44020820000300,  // 1609  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1610  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1611  report f1, 15
    56'h6c00180000c781,  // 1612  call scrub  +1
    56'h58040000000800,  // 1613  c2 = count 32
    56'h7800130001e002,  // 1614  key = refresh c2  +2
    56'h6c00100000d881,  // 1615  call selected_is_scalar  +1
    56'h44020800000300,  // 1616  f1 = logic f1, 12
    56'h6800000201a141,  // 1617  skip to 1669 unless f1  +1
    56'h6c0010000176c1,  // 1618  call _multiply_generator  +1
    56'h50000000001ec7,  // 1619  loaded = load result0  +7
    56'h00000000000000,  // 1620  nop
    56'h0a800000000001,  // 1621  r0 = move loaded  +1
    56'h54000000004c47,  // 1622  first_result0 = store r0  +7
    56'h500000000020c7,  // 1623  loaded = load result1  +7
    56'h00000000000000,  // 1624  nop
    56'h0a800000000001,  // 1625  r0 = move loaded  +1
    56'h54000000004e47,  // 1626  first_result1 = store r0  +7
    56'h00000000000001,  // 1627  nop  +1
    56'h6c0010000176c1,  // 1628  call _multiply_generator  +1
    56'h50000000001ec7,  // 1629  loaded = load result0  +7
    56'h00000000000000,  // 1630  nop
    56'h0a800000000000,  // 1631  r0 = move loaded
    56'h50000000004c47,  // 1632  loaded = load first_result0  +7
    56'h00000000000000,  // 1633  nop
    56'h16800000000001,  // 1634  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1635  f1 = test_zero r0
    56'h500000000020c7,  // 1636  loaded = load result1  +7
    56'h00000000000000,  // 1637  nop
    56'h0a800000000000,  // 1638  r0 = move loaded
    56'h50000000004e47,  // 1639  loaded = load first_result1  +7
    56'h00000000000000,  // 1640  nop
    56'h16800000000001,  // 1641  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1642  f2 = test_zero r0  +2
    56'h44020840000200,  // 1643  f1 = logic f1, f2, 8
    56'h50000000001ec7,  // 1644  loaded = load result0  +7
    56'h00000000000000,  // 1645  nop
    56'h0a800000000000,  // 1646  r0 = move loaded
    56'h50000000004c47,  // 1647  loaded = load first_result0  +7
    56'h00000000000000,  // 1648  nop
    56'h16800000000001,  // 1649  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 1650  f2 = test_zero r0
    56'h500000000020c7,  // 1651  loaded = load result1  +7
    56'h00000000000000,  // 1652  nop
    56'h0a800000000000,  // 1653  r0 = move loaded
    56'h50000000004e47,  // 1654  loaded = load first_result1  +7
    56'h00000000000000,  // 1655  nop
    56'h16800000000001,  // 1656  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1657  f3 = test_zero r0  +2
    56'h44041060000200,  // 1658  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1659  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1660  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1661  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1662  f2 = logic f2, f2, 3
    56'h740000040003c0   // 1663  report f2, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h440208200000c0,  // 1664  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1665  report f1, 21
    56'h440200000003c0,  // 1666  f1 = logic 15
    56'h6800000201a141,  // 1667  skip to 1669 unless f1  +1
    56'h7c000000000001,  // 1668  halt  +1
    56'h60000820018041,  // 1669  loop c1 to 1537  +1
    56'h74000000000340,  // 1670  report 13
    56'h70000000000001,  // 1671  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1672  nop  +13
    56'h09800000000000,  // 1673  r0 = move #0
    56'h09820000000000,  // 1674  r1 = move #0
    56'h09840000000000,  // 1675  r2 = move #0
    56'h09860000000000,  // 1676  r3 = move #0
    56'h09880000000000,  // 1677  r4 = move #0
    56'h098a0000000000,  // 1678  r5 = move #0
    56'h098c0000000000,  // 1679  r6 = move #0
    56'h098e0000000000,  // 1680  r7 = move #0
    56'h09900000000000,  // 1681  r8 = move #0
    56'h09920000000000,  // 1682  r9 = move #0
    56'h09940000000000,  // 1683  r10 = move #0
    56'h09960000000000,  // 1684  r11 = move #0
    56'h09980000000000,  // 1685  r12 = move #0
    56'h099a0000000000,  // 1686  r13 = move #0
    56'h099c0000000000,  // 1687  r14 = move #0
    56'h099e0000000000,  // 1688  r15 = move #0
    56'h09a00000000000,  // 1689  r16 = move #0
    56'h09a20000000000,  // 1690  r17 = move #0
    56'h09a40000000000,  // 1691  r18 = move #0
    56'h09a60000000000,  // 1692  r19 = move #0
    56'h09a80000000000,  // 1693  r20 = move #0
    56'h09aa0000000000,  // 1694  r21 = move #0
    56'h09ac0000000000,  // 1695  r22 = move #0
    56'h09ae0000000000,  // 1696  r23 = move #0
    56'h09b00000000000,  // 1697  r24 = move #0
    56'h09b20000000000,  // 1698  r25 = move #0
    56'h09b40000000000,  // 1699  r26 = move #0
    56'h09b60000000000,  // 1700  r27 = move #0
    56'h09b80000000000,  // 1701  r28 = move #0
    56'h09ba0000000000,  // 1702  r29 = move #0
    56'h09bc0000000000,  // 1703  r30 = move #0
    56'h09be0000000000,  // 1704  r31 = move #0
    56'h44020000000000,  // 1705  f1 = logic
    56'h44040000000000,  // 1706  f2 = logic
    56'h44060000000000,  // 1707  f3 = logic
    56'h44080000000000,  // 1708  f4 = logic
    56'h440a0000000000,  // 1709  f5 = logic
    56'h440c0000000000,  // 1710  f6 = logic
    56'h440e0000000000,  // 1711  f7 = logic
    56'h44100000000000,  // 1712  f8 = logic
    56'h44120000000000,  // 1713  f9 = logic
    56'h44140000000000,  // 1714  f10 = logic
    56'h44160000000000,  // 1715  f11 = logic
    56'h44180000000000,  // 1716  f12 = logic
    56'h441a0000000000,  // 1717  f13 = logic
    56'h441c0000000000,  // 1718  f14 = logic
    56'h441e0000000000,  // 1719  f15 = logic
    56'h48000000000000,  // 1720  index = start_index
    56'h54000000000007,  // 1721  nonce = store r0  +7
    56'h54000000000207,  // 1722  nonce_share = store r0  +7
    56'h54000000000400,  // 1723  chunk_length = store r0
    56'h54000000000448,  // 1724  chunk0 = store r0  +8
    56'h00000000000000,  // 1725  nop
    56'h54000000000688,  // 1726  chunk0 = store r0, 9  +8
    56'h00000000000000   // 1727  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h540000000008c8,  // 1728  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 1729  nop
    56'h54000000000b08,  // 1730  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 1731  nop
    56'h54000000000d48,  // 1732  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 1733  nop
    56'h54000000000f88,  // 1734  chunk0 = store r0, 45  +8
    56'h540000000037c0,  // 1735  tested_entropy = store r0
    56'h540000000011c8,  // 1736  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 1737  nop
    56'h54000000001400,  // 1738  chunk0 = store r0, 63
    56'h54000000001ec7,  // 1739  result0 = store r0  +7
    56'h540000000020c7,  // 1740  result1 = store r0  +7
    56'h540000000022c4,  // 1741  factor = store r0  +4
    56'h54000000002408,  // 1742  blinded = store r0  +8
    56'h54000000003c00,  // 1743  verdict = store r0
    56'h54000000002643,  // 1744  blinded = store r0, 9  +3
    56'h54000000002748,  // 1745  witness = store r0  +8
    56'h00000000000000,  // 1746  nop
    56'h54000000002988,  // 1747  witness = store r0, 9  +8
    56'h00000000000000,  // 1748  nop
    56'h54000000002bc8,  // 1749  witness = store r0, 18  +8
    56'h54000000004800,  // 1750  separators = store r0
    56'h54000000002e06,  // 1751  witness = store r0, 27  +6
    56'h54000000002fc8,  // 1752  whole_digest = store r0  +8
    56'h00000000000000,  // 1753  nop
    56'h54000000003206,  // 1754  whole_digest = store r0, 9  +6
    56'h540000000033c7,  // 1755  curve_value = store r0  +7
    56'h540000000035c7,  // 1756  curve_digest = store r0  +7
    56'h54000000003807,  // 1757  model_factor = store r0  +7
    56'h54000000003a07,  // 1758  bound = store r0  +7
    56'h54000000003c48,  // 1759  blinded_key = store r0  +8
    56'h00000000000000,  // 1760  nop
    56'h54000000003e83,  // 1761  blinded_key = store r0, 9  +3
    56'h54000000003f88,  // 1762  bits0 = store r0  +8
    56'h540000000041c8,  // 1763  bits1 = store r0  +8
    56'h54000000004407,  // 1764  candidate_bytes0 = store r0  +7
    56'h54000000004607,  // 1765  reduced_digest = store r0  +7
    56'h54000000004847,  // 1766  digest_integer = store r0  +7
    56'h54000000004a47,  // 1767  drawn_key = store r0  +7
    56'h54000000004c47,  // 1768  first_result0 = store r0  +7
    56'h54000000004e47,  // 1769  first_result1 = store r0  +7
    56'h54000000005047,  // 1770  model_x = store r0  +7
    56'h54000000005247,  // 1771  model_y = store r0  +7
    56'h54000000005447,  // 1772  model_a = store r0  +7
    56'h54000000005647,  // 1773  model_four_b = store r0  +7
    56'h54000000005847,  // 1774  noise = store r0  +7
    56'h54000000005a48,  // 1775  hedge = store r0  +8
    56'h50000000000000,  // 1776  loaded = load nonce
    56'h54000000005c86,  // 1777  hedge = store r0, 9  +6
    56'h54000000005e47,  // 1778  nonce_x = store r0  +7
    56'h54000000006047,  // 1779  whole_key = store r0  +7
    56'h54000000006248,  // 1780  mac_key = store r0  +8
    56'h2c000000000000,  // 1781  set_modulus r0, r0
    56'h54000000006486,  // 1782  mac_key = store r0, 9  +6
    56'h54000000006648,  // 1783  mac_value = store r0  +8
    56'h00000000000000,  // 1784  nop
    56'h54000000006886,  // 1785  mac_value = store r0, 9  +6
    56'h54000000006a47,  // 1786  candidate = store r0  +7
    56'h54000000006c47,  // 1787  derived_nonce = store r0  +7
    56'h54000000006e47,  // 1788  derived_nonce_share = store r0  +7
    56'h54000000007048,  // 1789  mac_inner = store r0  +8
    56'h00000000000000,  // 1790  nop
    56'h54000000007286   // 1791  mac_inner = store r0, 9  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h00000000000001,  // 1792  nop  +1
    56'h30000000000000,  // 1793  divider = divide r0, r0
    56'h04020000000000,  // 1794  r1 = quotient divider
    56'h20020000000000,  // 1795  r1 = multiply r0, r0
    56'h2802000000000c,  // 1796  r1 = square r0  +12
    56'h0982000000000f,  // 1797  r1 = move #0  +15
    56'h58020000001000,  // 1798  c1 = count 64
    56'h78000c00000002,  // 1799  sha2_begin c1  +2
    56'h780004a0000002,  // 1800  sha2_finish  +2
    56'h70000000000001,  // 1801  return  +1
    // _selected_reaches_n
    56'h50000000022007,  // 1802  loaded = load n  +7
    56'h00000000000000,  // 1803  nop
    56'h0a800000000001,  // 1804  r0 = move loaded  +1
    56'h54000000003a07,  // 1805  bound = store r0  +7
    56'h00000000000001,  // 1806  nop  +1
    56'h50000000022007,  // 1807  loaded = load n  +7
    56'h00000000000000,  // 1808  nop
    56'h0a800000000000,  // 1809  r0 = move loaded
    56'h50000000003a07,  // 1810  loaded = load bound  +7
    56'h00000000000000,  // 1811  nop
    56'h16800000000001,  // 1812  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1813  f2 = test_zero r0  +2
    56'h44041040000300,  // 1814  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1815  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1816  report f2, 15
    56'h58040000000900,  // 1817  c2 = count 36
    56'h7800138000e802,  // 1818  bound = compare_shares c2  +2
    56'h40040000078002,  // 1819  f2 = test_bit verdict  +2
    56'h44041040000300,  // 1820  f2 = logic f2, f2, 12
    56'h70001800000001,  // 1821  return  +1
    // _is_on_curve
    56'h6c00180001e401,  // 1822  call _modulo_p  +1
    56'h080000a0000000,  // 1823  r0 = move r5
    56'h50000000020007,  // 1824  loaded = load p  +7
    56'h00000000000000,  // 1825  nop
    56'h0a820000000000,  // 1826  r1 = move loaded
    56'h50000000001447,  // 1827  loaded = load operand0  +7
    56'h00000000000000,  // 1828  nop
    56'h0a840000000000,  // 1829  r2 = move loaded
    56'h50000000001647,  // 1830  loaded = load operand1  +7
    56'h20061000000000,  // 1831  r3 = multiply r2, r0
    56'h0a840000000000,  // 1832  r2 = move loaded
    56'h14061020000000,  // 1833  r3 = subtract r2, r1
    56'h20081000000000,  // 1834  r4 = multiply r2, r0
    56'h50000000024007,  // 1835  loaded = load a  +7
    56'h34080060000000,  // 1836  f4 = test_negative r3
    56'h0a880000000000,  // 1837  r4 = move loaded
    56'h28001860000000,  // 1838  r0 = square r3
    56'h20022000000000,  // 1839  r1 = multiply r4, r0
    56'h50000000024807,  // 1840  loaded = load b  +7
    56'h14021020000000,  // 1841  r1 = subtract r2, r1
    56'h0a840000000000,  // 1842  r2 = move loaded
    56'h28002080000000,  // 1843  r0 = square r4
    56'h20021000000000,  // 1844  r1 = multiply r2, r0
    56'h34040020000000,  // 1845  f2 = test_negative r1
    56'h18000020000002,  // 1846  r0 = add_modular r0, r1  +2
    56'h2004006000000d,  // 1847  r2 = multiply r0, r3  +13
    56'h18021020000001,  // 1848  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 1849  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 1850  f3 = test_zero r0  +2
    56'h44061880000200,  // 1851  f3 = logic f3, f4, 8
    56'h44041840000200,  // 1852  f2 = logic f3, f2, 8
    56'h70002000000001,  // 1853  return  +1
    // _has_order_n
    56'h6c00180001e401,  // 1854  call _modulo_p  +1
    56'h080000a0000000   // 1855  r0 = move r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h50000000020007,  // 1856  loaded = load p  +7
    56'h50000000001447,  // 1857  loaded = load operand0  +7
    56'h00000000000000,  // 1858  nop
    56'h0a820000000000,  // 1859  r1 = move loaded
    56'h50000000001647,  // 1860  loaded = load operand1  +7
    56'h200c0800000000,  // 1861  r6 = multiply r1, r0
    56'h0a820000000001,  // 1862  r1 = move loaded  +1
    56'h20080800000000,  // 1863  r4 = multiply r1, r0
    56'h50000000024007,  // 1864  loaded = load a  +7
    56'h00000000000000,  // 1865  nop
    56'h0a820000000001,  // 1866  r1 = move loaded  +1
    56'h200e0800000000,  // 1867  r7 = multiply r1, r0
    56'h50000000024807,  // 1868  loaded = load b  +7
    56'h50000000022007,  // 1869  loaded = load n  +7
    56'h00000000000000,  // 1870  nop
    56'h0a800000000000,  // 1871  r0 = move loaded
    56'h50000000023800,  // 1872  loaded = load n_top_bit
    56'h54000000003f88,  // 1873  bits0 = store r0  +8
    56'h0a800000000001,  // 1874  r0 = move loaded  +1
    56'h15860000000381,  // 1875  r3 = subtract r0, #2  +1
    56'h6c00180002ea01,  // 1876  call _ladder  +1
    56'h08000100000000,  // 1877  r0 = move r8
    56'h08020140000000,  // 1878  r1 = move r10
    56'h08040160000000,  // 1879  r2 = move r11
    56'h1c000120000000,  // 1880  r0 = subtract_modular r0, r9
    56'h20001000000000,  // 1881  r0 = multiply r2, r0
    56'h3804000000000c,  // 1882  f2 = test_zero r0  +12
    56'h1c000800000001,  // 1883  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 1884  f3 = test_zero r0  +2
    56'h440618600000c0,  // 1885  f3 = logic f3, f3, 3
    56'h44041060000200,  // 1886  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1887  f2 = logic f2, f2, 12
    56'h70002000000001,  // 1888  return  +1
    // multiple_of_n
    56'h50000000022002,  // 1889  loaded = load n  +2
    56'h09800000000000,  // 1890  r0 = move #0
    56'h0a820000000000,  // 1891  r1 = move loaded
    56'h500000000220c2,  // 1892  loaded = load n, 3  +2
    56'h09840000000240,  // 1893  r2 = move constant[9]
    56'h0a860000000000,  // 1894  r3 = move loaded
    56'h50000000022181,  // 1895  loaded = load n, 6  +1
    56'h00000000000000,  // 1896  nop
    56'h0a880000000000,  // 1897  r4 = move loaded
    56'h500000000022c2,  // 1898  loaded = load factor  +2
    56'h00000000000000,  // 1899  nop
    56'h0a8a0000000000,  // 1900  r5 = move loaded
    56'h50000000002381,  // 1901  loaded = load factor, 3  +1
    56'h00000000000000,  // 1902  nop
    56'h0a8c0000000001,  // 1903  r6 = move loaded  +1
    56'h2c001040000000,  // 1904  set_modulus r2, r2
    56'h200208a0000000,  // 1905  r1 = multiply r1, r5
    56'h200008c0000001,  // 1906  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1907  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1908  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 1909  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 1910  r1 = add_modular r0, r1  +1
    56'h54000020002406,  // 1911  blinded = store r1  +6
    56'h00000000000001,  // 1912  nop  +1
    56'h500000000024c3,  // 1913  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 1914  r0 = multiply r4, r6
    56'h0a880000000001,  // 1915  r4 = move loaded  +1
    56'h18002000000001,  // 1916  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 1917  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 1918  blinded = store r0, 3  +6
    56'h00000000000001   // 1919  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h50000000002583,  // 1920  loaded = load blinded, 6  +3
    56'h00000000000000,  // 1921  nop
    56'h0a840000000001,  // 1922  r2 = move loaded  +1
    56'h18041060000001,  // 1923  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 1924  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 1925  blinded = store r1, 6  +5
    56'h00000000000001,  // 1926  nop  +1
    56'h50000000002642,  // 1927  loaded = load blinded, 9  +2
    56'h00000000000000,  // 1928  nop
    56'h0a820000000001,  // 1929  r1 = move loaded  +1
    56'h18000800000001,  // 1930  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 1931  blinded = store r0, 9  +3
    56'h00000000000001,  // 1932  nop  +1
    56'h50000000002700,  // 1933  loaded = load blinded, 12
    56'h00000000000000,  // 1934  nop
    56'h70001800000001,  // 1935  return  +1
    // _modulo_p
    56'h50000000020007,  // 1936  loaded = load p  +7
    56'h00000000000000,  // 1937  nop
    56'h0a800000000000,  // 1938  r0 = move loaded
    56'h50000000020807,  // 1939  loaded = load p_inverse  +7
    56'h00000000000000,  // 1940  nop
    56'h0a860000000001,  // 1941  r3 = move loaded  +1
    56'h2c000060000000,  // 1942  set_modulus r0, r3
    56'h50000000021007,  // 1943  loaded = load p_r_squared  +7
    56'h00000000000000,  // 1944  nop
    56'h0a8a0000000000,  // 1945  r5 = move loaded
    56'h50000000021800,  // 1946  loaded = load p_top_bit
    56'h00000000000000,  // 1947  nop
    56'h0a800000000001,  // 1948  r0 = move loaded  +1
    56'h70001800000001,  // 1949  return  +1
    // _store
    56'h50000000024007,  // 1950  loaded = load a  +7
    56'h00000000000000,  // 1951  nop
    56'h0a820000000001,  // 1952  r1 = move loaded  +1
    56'h20020840000000,  // 1953  r1 = multiply r1, r2
    56'h50000000024807,  // 1954  loaded = load b  +7
    56'h00000000000000,  // 1955  nop
    56'h0a820000000001,  // 1956  r1 = move loaded  +1
    56'h20040840000000,  // 1957  r2 = multiply r1, r2
    56'h50000000003807,  // 1958  loaded = load model_factor  +7
    56'h00000000000000,  // 1959  nop
    56'h0a860000000001,  // 1960  r3 = move loaded  +1
    56'h28041860000001,  // 1961  r2 = square r3  +1
    56'h18041040000001,  // 1962  r2 = add_modular r2, r2  +1
    56'h18081040000009,  // 1963  r4 = add_modular r2, r2  +9
    56'h20041060000000,  // 1964  r2 = multiply r2, r3
    56'h20063040000000,  // 1965  r3 = multiply r6, r2
    56'h2804104000000b,  // 1966  r2 = square r2  +11
    56'h20023840000000,  // 1967  r1 = multiply r7, r2
    56'h28041040000000,  // 1968  r2 = square r2
    56'h20040840000000,  // 1969  r2 = multiply r1, r2
    56'h54000060005047,  // 1970  model_x = store r3  +7
    56'h00000000000003,  // 1971  nop  +3
    56'h20022040000000,  // 1972  r1 = multiply r4, r2
    56'h54000020005247,  // 1973  model_y = store r1  +7
    56'h54000040005447,  // 1974  model_a = store r2  +7
    56'h54000020005647,  // 1975  model_four_b = store r1  +7
    56'h00000000000001,  // 1976  nop  +1
    56'h70001800000001,  // 1977  return  +1
    // _check
    56'h50000000005047,  // 1978  loaded = load model_x  +7
    56'h00000000000000,  // 1979  nop
    56'h0a860000000000,  // 1980  r3 = move loaded
    56'h50000000005247,  // 1981  loaded = load model_y  +7
    56'h00000000000000,  // 1982  nop
    56'h0a880000000000   // 1983  r4 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h50000000005447,  // 1984  loaded = load model_a  +7
    56'h00000000000000,  // 1985  nop
    56'h0a8a0000000000,  // 1986  r5 = move loaded
    56'h50000000005647,  // 1987  loaded = load model_four_b  +7
    56'h00000000000000,  // 1988  nop
    56'h0a8c0000000000,  // 1989  r6 = move loaded
    56'h50000000024007,  // 1990  loaded = load a  +7
    56'h00000000000000,  // 1991  nop
    56'h0a8e0000000001,  // 1992  r7 = move loaded  +1
    56'h20003800000000,  // 1993  r0 = multiply r7, r0
    56'h50000000024807,  // 1994  loaded = load b  +7
    56'h00000000000000,  // 1995  nop
    56'h0a8e0000000001,  // 1996  r7 = move loaded  +1
    56'h20103800000000,  // 1997  r8 = multiply r7, r0
    56'h50000000003807,  // 1998  loaded = load model_factor  +7
    56'h00000000000000,  // 1999  nop
    56'h0a8e0000000001,  // 2000  r7 = move loaded  +1
    56'h281238e0000001,  // 2001  r9 = square r7  +1
    56'h18104100000001,  // 2002  r8 = add_modular r8, r8  +1
    56'h18104100000009,  // 2003  r8 = add_modular r8, r8  +9
    56'h200248e0000000,  // 2004  r1 = multiply r9, r7
    56'h20040920000000,  // 2005  r2 = multiply r1, r9
    56'h2802492000000b,  // 2006  r1 = square r9  +11
    56'h20001020000000,  // 2007  r0 = multiply r2, r1
    56'h28020820000000,  // 2008  r1 = square r1
    56'h20020020000000,  // 2009  r1 = multiply r0, r1
    56'h14001840000001,  // 2010  r0 = subtract r3, r2  +1
    56'h38020000000002,  // 2011  f1 = test_zero r0  +2
    56'h44020820000300,  // 2012  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2013  f1 = logic f1, f1, 3  +5
    56'h2004402000000d,  // 2014  r2 = multiply r8, r1  +13
    56'h740000020003c0,  // 2015  report f1, 15
    56'h14002000000001,  // 2016  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2017  f1 = test_zero r0  +2
    56'h44020820000300,  // 2018  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2019  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2020  report f1, 15
    56'h14002820000001,  // 2021  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2022  f1 = test_zero r0  +2
    56'h44020820000300,  // 2023  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2024  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2025  report f1, 15
    56'h14003040000001,  // 2026  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2027  f1 = test_zero r0  +2
    56'h44020820000300,  // 2028  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2029  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2030  report f1, 15
    56'h70001800000001,  // 2031  return  +1
    // _ladder
    56'h6c00180001e401,  // 2032  call _modulo_p  +1
    56'h080800a0000000,  // 2033  r4 = move r5
    56'h080a0000000000,  // 2034  r5 = move r0
    56'h50000000005047,  // 2035  loaded = load model_x  +7
    56'h0b000000000000,  // 2036  r0 = move random
    56'h0a8c0000000000,  // 2037  r6 = move loaded
    56'h50000000005247,  // 2038  loaded = load model_y  +7
    56'h50000000005447,  // 2039  loaded = load model_a  +7
    56'h20000080000000,  // 2040  r0 = multiply r0, r4
    56'h0a8e0000000000,  // 2041  r7 = move loaded
    56'h50000000005647,  // 2042  loaded = load model_four_b  +7
    56'h4002000004e7c0,  // 2043  f1 = test_bit blinded, 415
    56'h0a900000000002,  // 2044  r8 = move loaded  +2
    56'h38040000000002,  // 2045  f2 = test_zero r0  +2
    56'h08920084000001,  // 2046  r9 = move f2 ? r4 : r0  +1
    56'h20143120000000   // 2047  r10 = multiply r6, r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h28024920000000,  // 2048  r1 = square r9
    56'h0980000000000b,  // 2049  r0 = move #0  +11
    56'h28045140000000,  // 2050  r2 = square r10
    56'h20065120000000,  // 2051  r3 = multiply r10, r9
    56'h20063820000000,  // 2052  r3 = multiply r7, r1
    56'h58040000006783,  // 2053  c2 = count 414  +3
    56'h20044020000007,  // 2054  r2 = multiply r8, r1  +7
    56'h18161860000000,  // 2055  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2056  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2057  r12 = add_modular r11, r11
    56'h28026180000001,  // 2058  r1 = square r12  +1
    56'h18061060000000,  // 2059  r3 = add_modular r2, r3
    56'h20041160000002,  // 2060  r2 = multiply r2, r11  +2
    56'h20026060000002,  // 2061  r1 = multiply r12, r3  +2
    56'h20041020000007,  // 2062  r2 = multiply r2, r1  +7
    56'h1c020840000001,  // 2063  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2064  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2065  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2066  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2067  r0 = move random
    56'h80001000048040,  // 2068  choice = start_shuffle c2, blinded, 1
    56'h20000080000001,  // 2069  r0 = multiply r0, r4  +1
    56'h8800100004800b,  // 2070  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2071  f1 = test_zero r0  +2
    56'h08800082000001,  // 2072  r0 = move f1 ? r4 : r0  +1
    56'h20046000400000,  // 2073  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2074  ~r3 = multiply r9, r0
    56'h20025000400000,  // 2075  ~r1 = multiply r10, r0
    56'h2000580040000d,  // 2076  ~r0 = multiply r11, r0  +13
    56'h201a1061800000,  // 2077  r13 = multiply ~r2, ~r3
    56'h281c1041800000,  // 2078  r14 = square ~r2
    56'h201e0061800000,  // 2079  r15 = multiply ~r0, ~r3
    56'h20201021800008,  // 2080  r16 = multiply ~r2, ~r1  +8
    56'h28000001800000,  // 2081  r0 = square ~r0
    56'h20020021800000,  // 2082  r1 = multiply ~r0, ~r1
    56'h200441a0000000,  // 2083  r2 = multiply r8, r13
    56'h200639a0000001,  // 2084  r3 = multiply r7, r13  +1
    56'h1c1e7a00000000,  // 2085  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2086  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2087  r16 = add_modular r16, r16  +3
    56'h200241c0000000,  // 2088  r1 = multiply r8, r14
    56'h20040041800000,  // 2089  r2 = multiply ~r0, ~r2
    56'h200439c0000002,  // 2090  r2 = multiply r7, r14  +2
    56'h18020860000001,  // 2091  r1 = add_modular r1, r3  +1
    56'h20048020000004,  // 2092  r2 = multiply r16, r1  +4
    56'h281279e0000000,  // 2093  r9 = square r15
    56'h200011a0000000,  // 2094  r0 = multiply r2, r13
    56'h200009c0000000,  // 2095  r0 = multiply r1, r14
    56'h18061040000000,  // 2096  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2097  r13 = add_modular r0, r2
    56'h18001860000000,  // 2098  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2099  r0 = subtract_modular r0, r2
    56'h200401a0000004,  // 2100  r2 = multiply r0, r13  +4
    56'h20000860000000,  // 2101  r0 = multiply r1, r3
    56'h28040000000000,  // 2102  r2 = square r0
    56'h20003120000000,  // 2103  r0 = multiply r6, r9
    56'h18021000000005,  // 2104  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2105  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2106  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2107  r10 = subtract_modular r1, r0
    56'h600010200204c1,  // 2108  loop c2 to 2067  +1
    56'h80000000048000,  // 2109  choice = start_shuffle blinded
    56'h0b000000000001,  // 2110  r0 = move random  +1
    56'h20000080000003   // 2111  r0 = multiply r0, r4  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h0b000000000001,  // 2112  r0 = move random  +1
    56'h20020080000007,  // 2113  r1 = multiply r0, r4  +7
    56'h38020000000002,  // 2114  f1 = test_zero r0  +2
    56'h08800082000001,  // 2115  r0 = move f1 ? r4 : r0  +1
    56'h20005800400000,  // 2116  ~r0 = multiply r11, r0
    56'h20025000400000,  // 2117  ~r1 = multiply r10, r0
    56'h20046000400000,  // 2118  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2119  ~r3 = multiply r9, r0
    56'h38020020000002,  // 2120  f1 = test_zero r1  +2
    56'h088c0882000000,  // 2121  r6 = move f1 ? r4 : r1
    56'h50000000005047,  // 2122  loaded = load model_x  +7
    56'h00000000000000,  // 2123  nop
    56'h200200c0800000,  // 2124  r1 = multiply ~r0, r6
    56'h200408c0800000,  // 2125  r2 = multiply ~r1, r6
    56'h200610c0800000,  // 2126  r3 = multiply ~r2, r6
    56'h200c18c0800000,  // 2127  r6 = multiply ~r3, r6
    56'h0a800000000000,  // 2128  r0 = move loaded
    56'h50000000005247,  // 2129  loaded = load model_y  +7
    56'h00000000000001,  // 2130  nop  +1
    56'h20120020000000,  // 2131  r9 = multiply r0, r1
    56'h0a8e0000000000,  // 2132  r7 = move loaded
    56'h50000000005447,  // 2133  loaded = load model_a  +7
    56'h20160060000000,  // 2134  r11 = multiply r0, r3
    56'h0a900000000000,  // 2135  r8 = move loaded
    56'h50000000005647,  // 2136  loaded = load model_four_b  +7
    56'h201818c0000000,  // 2137  r12 = multiply r3, r6
    56'h0a940000000000,  // 2138  r10 = move loaded
    56'h50000000003807,  // 2139  loaded = load model_factor  +7
    56'h281e1860000000,  // 2140  r15 = square r3
    56'h0a900000000000,  // 2141  r8 = move loaded
    56'h20144060000000,  // 2142  r10 = multiply r8, r3
    56'h181a5820000000,  // 2143  r13 = add_modular r11, r1
    56'h18161040000000,  // 2144  r11 = add_modular r2, r2
    56'h1c1c5820000000,  // 2145  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  // 2146  r14 = add_modular r7, r7
    56'h281271c0000000,  // 2147  r9 = square r14
    56'h181c71c0000005,  // 2148  r14 = add_modular r14, r14  +5
    56'h201251e0000001,  // 2149  r9 = multiply r10, r15  +1
    56'h18125120000000,  // 2150  r9 = add_modular r10, r9
    56'h38040180000000,  // 2151  f2 = test_zero r12
    56'h18124920000000,  // 2152  r9 = add_modular r9, r9
    56'h20147180000000,  // 2153  r10 = multiply r14, r12
    56'h201649a0000000,  // 2154  r11 = multiply r9, r13
    56'h20125920000000,  // 2155  r9 = multiply r11, r9
    56'h38020060000000,  // 2156  f1 = test_zero r3
    56'h380600c0000002,  // 2157  f3 = test_zero r6  +2
    56'h44060860000386,  // 2158  f3 = logic f1, f3, 14  +6
    56'h20140940000000,  // 2159  r10 = multiply r1, r10
    56'h18144960000000,  // 2160  r10 = add_modular r9, r11
    56'h20161940000000,  // 2161  r11 = multiply r3, r10
    56'h201850c0000000,  // 2162  r12 = multiply r10, r6
    56'h44061060000180,  // 2163  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 2164  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2165  f3 = logic f3, f3, 12
    56'h440618600000c9,  // 2166  f3 = logic f3, f3, 3  +9
    56'h1c126120000001,  // 2167  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  // 2168  report f3, 15
    56'h08805004000000,  // 2169  r0 = move f2 ? r0 : r10
    56'h940e00e0000000,  // 2170  r7 = negate_modular r7
    56'h20005900000000,  // 2171  r0 = multiply r11, r8
    56'h088a48e4000000,  // 2172  r5 = move f2 ? r7 : r9
    56'h5c0400a0003fc0,  // 2173  c2 = count_from r5, 255
    56'h200e0100000001,  // 2174  r7 = multiply r0, r8  +1
    56'h28104100000008   // 2175  r8 = square r8  +8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h08800104000004,  // 2176  r0 = move f2 ? r8 : r0  +4
    56'h2000010000000d,  // 2177  r0 = multiply r0, r8  +13
    56'h30002000000000,  // 2178  divider = divide r4, r0
    56'h00000000000004,  // 2179  nop  +4
    56'h600010600220c1,  // 2180  loop c2 to 2179  +1
    56'h00000000000001,  // 2181  nop  +1
    56'h04080000000000,  // 2182  r4 = quotient divider
    56'h201018c0000000,  // 2183  r8 = multiply r3, r6
    56'h28122080000000,  // 2184  r9 = square r4
    56'h50000000005047,  // 2185  loaded = load model_x  +7
    56'h200008c0000000,  // 2186  r0 = multiply r1, r6
    56'h0a880000000000,  // 2187  r4 = move loaded
    56'h20121840000000,  // 2188  r9 = multiply r3, r2
    56'h20140840000001,  // 2189  r10 = multiply r1, r2  +1
    56'h20164800000000,  // 2190  r11 = multiply r9, r0
    56'h50000000005247,  // 2191  loaded = load model_y  +7
    56'h50000000005447,  // 2192  loaded = load model_a  +7
    56'h18180120000000,  // 2193  r12 = add_modular r0, r9
    56'h0a9a0000000000,  // 2194  r13 = move loaded
    56'h50000000005647,  // 2195  loaded = load model_four_b  +7
    56'h20006900000000,  // 2196  r0 = multiply r13, r8
    56'h0a9a0000000000,  // 2197  r13 = move loaded
    56'h181a6180000000,  // 2198  r13 = add_modular r12, r12
    56'h20026900000000,  // 2199  r1 = multiply r13, r8
    56'h1c000120000000,  // 2200  r0 = subtract_modular r0, r9
    56'h38040020000000,  // 2201  f2 = test_zero r1
    56'h28000000000007,  // 2202  r0 = square r0  +7
    56'h18025000000000,  // 2203  r1 = add_modular r10, r0
    56'h38060060000000,  // 2204  f3 = test_zero r3
    56'h20006820000000,  // 2205  r0 = multiply r13, r1
    56'h20020900000000,  // 2206  r1 = multiply r1, r8
    56'h44041060000200,  // 2207  f2 = logic f2, f3, 8
    56'h1c065000000000,  // 2208  r3 = subtract_modular r10, r0
    56'h440410400000c1,  // 2209  f2 = logic f2, f2, 3  +1
    56'h20020080000000,  // 2210  r1 = multiply r0, r4
    56'h28001860000004,  // 2211  r0 = square r3  +4
    56'h20020980000002,  // 2212  r1 = multiply r1, r12  +2
    56'h18000020000000,  // 2213  r0 = add_modular r0, r1
    56'h38060040000000,  // 2214  f3 = test_zero r2
    56'h380800c0000002,  // 2215  f4 = test_zero r6  +2
    56'h1c020800000000,  // 2216  r1 = subtract_modular r1, r0
    56'h44061880000200,  // 2217  f3 = logic f3, f4, 8
    56'h20040880000000,  // 2218  r2 = multiply r1, r4
    56'h440618600000cc,  // 2219  f3 = logic f3, f3, 3  +12
    56'h18001000000001,  // 2220  r0 = add_modular r2, r0  +1
    56'h1c000020000001,  // 2221  r0 = subtract_modular r0, r1  +1
    56'h38080000000002,  // 2222  f4 = test_zero r0  +2
    56'h44042040000200,  // 2223  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2224  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2225  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2226  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2227  report f2, 15
    56'h080000e0000000,  // 2228  r0 = move r7
    56'h080200a0000000,  // 2229  r1 = move r5
    56'h08040160000000,  // 2230  r2 = move r11
    56'h44020800000300,  // 2231  f1 = logic f1, 12
    56'h70002000000001,  // 2232  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2233  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2234  r0 = move r0
    56'h08020020000000,  // 2235  r1 = move r1
    56'h08040040000001,  // 2236  r2 = move r2  +1
    56'h6c00200002fb01,  // 2237  call store_point  +1
    56'h440408200000c0,  // 2238  f2 = logic f1, f1, 3
    56'h74000064000040   // 2239  report f2, 1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h74000002000280,  // 2240  report f1, 10
    56'h70002800000001,  // 2241  return  +1
    // _digest_misfits
    56'h09800000000241,  // 2242  r0 = move constant[9]  +1
    56'h2c000000000000,  // 2243  set_modulus r0, r0
    56'h09800000000200,  // 2244  r0 = move #1
    56'h4004000003c800,  // 2245  f2 = test_bit operand5
    56'h09820000000280,  // 2246  r1 = move #256
    56'h4004000003c840,  // 2247  f2 = test_bit operand5, 1
    56'h08820024000000,  // 2248  r1 = move f2 ? r1 : r0
    56'h098200000003c0,  // 2249  r1 = move #65536
    56'h20080020000000,  // 2250  r4 = multiply r0, r1
    56'h08820024000000,  // 2251  r1 = move f2 ? r1 : r0
    56'h4004000003c880,  // 2252  f2 = test_bit operand5, 2
    56'h09840000000400,  // 2253  r2 = move constant[16]
    56'h4004000003c8c0,  // 2254  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2255  r2 = move f2 ? r2 : r0
    56'h09860000000440,  // 2256  r3 = move constant[17]
    56'h4004000003c900,  // 2257  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2258  r3 = move f2 ? r3 : r0
    56'h09880000000480,  // 2259  r4 = move constant[18]
    56'h50000000001e40,  // 2260  loaded = load operand5
    56'h08800084000001,  // 2261  r0 = move f2 ? r4 : r0  +1
    56'h098200000001c0,  // 2262  r1 = move #32
    56'h20022020000000,  // 2263  r1 = multiply r4, r1
    56'h16820800000001,  // 2264  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2265  f2 = test_negative r1
    56'h50000000001c47,  // 2266  loaded = load operand4  +7
    56'h00000000000000,  // 2267  nop
    56'h0a820000000000,  // 2268  r1 = move loaded
    56'h2004084000000d,  // 2269  r2 = multiply r1, r2  +13
    56'h2004106000000d,  // 2270  r2 = multiply r2, r3  +13
    56'h2000100000000d,  // 2271  r0 = multiply r2, r0  +13
    56'h14000800000001,  // 2272  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2273  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2274  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2275  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2276  return  +1
    // _draw_nonce
    56'h58020000000800,  // 2277  c1 = count 32
    56'h78000a00016102,  // 2278  noise = entropy c1  +2
    56'h58020000000800,  // 2279  c1 = count 32
    56'h78000b0001e002,  // 2280  key = refresh c1  +2
    56'h58020000001000,  // 2281  c1 = count 64
    56'h78000c00000002,  // 2282  sha2_begin c1  +2
    56'h58020000000800,  // 2283  c1 = count 32
    56'h78000c20016102,  // 2284  sha2_absorb c1, noise  +2
    56'h58020000000800,  // 2285  c1 = count 32
    56'h78000c2001e002,  // 2286  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2287  c1 = count 64
    56'h78000ca0016902,  // 2288  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2289  c1 = count 64
    56'h78000c00000002,  // 2290  sha2_begin c1  +2
    56'h58020000001000,  // 2291  c1 = count 64
    56'h78000c20016902,  // 2292  sha2_absorb c1, hedge  +2
    56'h58020000000800,  // 2293  c1 = count 32
    56'h78000c2001e802,  // 2294  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2295  c1 = count 4
    56'h78000c20007902,  // 2296  sha2_absorb c1, operand5  +2
    56'h58020000000800,  // 2297  c1 = count 32
    56'h78000c20007102,  // 2298  sha2_absorb c1, operand4  +2
    56'h50000000022007,  // 2299  loaded = load n  +7
    56'h00000000000000,  // 2300  nop
    56'h0a800000000001,  // 2301  r0 = move loaded  +1
    56'h540000000033c7,  // 2302  curve_value = store r0  +7
    56'h00000000000001   // 2303  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h50000000022007,  // 2304  loaded = load n  +7
    56'h00000000000000,  // 2305  nop
    56'h0a800000000000,  // 2306  r0 = move loaded
    56'h500000000033c7,  // 2307  loaded = load curve_value  +7
    56'h00000000000000,  // 2308  nop
    56'h16800000000001,  // 2309  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2310  f1 = test_zero r0  +2
    56'h44020820000300,  // 2311  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2312  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2313  report f1, 15
    56'h58020000000800,  // 2314  c1 = count 32
    56'h78000c2000cf02,  // 2315  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  // 2316  loaded = load gx  +7
    56'h00000000000000,  // 2317  nop
    56'h0a800000000001,  // 2318  r0 = move loaded  +1
    56'h540000000033c7,  // 2319  curve_value = store r0  +7
    56'h00000000000001,  // 2320  nop  +1
    56'h50000000025007,  // 2321  loaded = load gx  +7
    56'h00000000000000,  // 2322  nop
    56'h0a800000000000,  // 2323  r0 = move loaded
    56'h500000000033c7,  // 2324  loaded = load curve_value  +7
    56'h00000000000000,  // 2325  nop
    56'h16800000000001,  // 2326  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2327  f1 = test_zero r0  +2
    56'h44020820000300,  // 2328  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2329  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2330  report f1, 15
    56'h58020000000800,  // 2331  c1 = count 32
    56'h78000c2000cf02,  // 2332  sha2_absorb c1, curve_value  +2
    56'h58020000000d00,  // 2333  c1 = count 52
    56'h78000ca0009002,  // 2334  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2335  c1 = count 64
    56'h78000c00000002,  // 2336  sha2_begin c1  +2
    56'h780004a0000002,  // 2337  sha2_finish  +2
    56'h6c00180000c781,  // 2338  call scrub  +1
    56'h70000800000001,  // 2339  return  +1
    // multiple_of_n
    56'h50000000022002,  // 2340  loaded = load n  +2
    56'h09800000000000,  // 2341  r0 = move #0
    56'h0a820000000000,  // 2342  r1 = move loaded
    56'h500000000220c2,  // 2343  loaded = load n, 3  +2
    56'h09840000000240,  // 2344  r2 = move constant[9]
    56'h0a860000000000,  // 2345  r3 = move loaded
    56'h50000000022181,  // 2346  loaded = load n, 6  +1
    56'h00000000000000,  // 2347  nop
    56'h0a880000000000,  // 2348  r4 = move loaded
    56'h500000000022c2,  // 2349  loaded = load factor  +2
    56'h00000000000000,  // 2350  nop
    56'h0a8a0000000000,  // 2351  r5 = move loaded
    56'h50000000002381,  // 2352  loaded = load factor, 3  +1
    56'h00000000000000,  // 2353  nop
    56'h0a8c0000000001,  // 2354  r6 = move loaded  +1
    56'h2c001040000000,  // 2355  set_modulus r2, r2
    56'h200208a0000000,  // 2356  r1 = multiply r1, r5
    56'h200008c0000001,  // 2357  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2358  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2359  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 2360  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 2361  r1 = add_modular r0, r1  +1
    56'h54000020003c46,  // 2362  blinded_key = store r1  +6
    56'h00000000000001,  // 2363  nop  +1
    56'h50000000003d03,  // 2364  loaded = load blinded_key, 3  +3
    56'h200020c0000000,  // 2365  r0 = multiply r4, r6
    56'h0a880000000001,  // 2366  r4 = move loaded  +1
    56'h18002000000001   // 2367  r0 = add_modular r4, r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h18000040000001,  // 2368  r0 = add_modular r0, r2  +1
    56'h54000000003d06,  // 2369  blinded_key = store r0, 3  +6
    56'h00000000000001,  // 2370  nop  +1
    56'h50000000003dc3,  // 2371  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 2372  nop
    56'h0a840000000001,  // 2373  r2 = move loaded  +1
    56'h18041060000001,  // 2374  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2375  r1 = add_modular r2, r1  +1
    56'h54000020003dc5,  // 2376  blinded_key = store r1, 6  +5
    56'h00000000000001,  // 2377  nop  +1
    56'h50000000003e82,  // 2378  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 2379  nop
    56'h0a820000000001,  // 2380  r1 = move loaded  +1
    56'h18000800000001,  // 2381  r0 = add_modular r1, r0  +1
    56'h54000000003e83,  // 2382  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 2383  nop  +1
    56'h50000000003f40,  // 2384  loaded = load blinded_key, 12
    56'h00000000000000,  // 2385  nop
    56'h70001000000001,  // 2386  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 2387  r0 = move r0
    56'h08020020000000,  // 2388  r1 = move r1
    56'h08040040000001,  // 2389  r2 = move r2  +1
    56'h6c00200002fb01,  // 2390  call store_point  +1
    56'h50000000001ec7,  // 2391  loaded = load result0  +7
    56'h00000000000000,  // 2392  nop
    56'h0a800000000001,  // 2393  r0 = move loaded  +1
    56'h54000000005e47,  // 2394  nonce_x = store r0  +7
    56'h00000000000001,  // 2395  nop  +1
    56'h50000000001ec7,  // 2396  loaded = load result0  +7
    56'h00000000000000,  // 2397  nop
    56'h0a800000000000,  // 2398  r0 = move loaded
    56'h50000000005e47,  // 2399  loaded = load nonce_x  +7
    56'h00000000000000,  // 2400  nop
    56'h16800000000001,  // 2401  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2402  f1 = test_zero r0  +2
    56'h44020820000300,  // 2403  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2404  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2405  report f1, 15
    56'h6c001800030c01,  // 2406  call _respond  +1
    56'h50000000001ec7,  // 2407  loaded = load result0  +7
    56'h00000000000000,  // 2408  nop
    56'h0a800000000001,  // 2409  r0 = move loaded  +1
    56'h54000000002747,  // 2410  witness = store r0  +7
    56'h500000000020c7,  // 2411  loaded = load result1  +7
    56'h00000000000000,  // 2412  nop
    56'h0a800000000001,  // 2413  r0 = move loaded  +1
    56'h54000000002947,  // 2414  witness = store r0, 8  +7
    56'h00000000000001,  // 2415  nop  +1
    56'h6c001800030c01,  // 2416  call _respond  +1
    56'h50000000001ec7,  // 2417  loaded = load result0  +7
    56'h00000000000000,  // 2418  nop
    56'h0a800000000000,  // 2419  r0 = move loaded
    56'h50000000002747,  // 2420  loaded = load witness  +7
    56'h00000000000000,  // 2421  nop
    56'h16800000000001,  // 2422  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2423  f1 = test_zero r0  +2
    56'h44020820000300,  // 2424  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2425  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2426  report f1, 15
    56'h500000000020c7,  // 2427  loaded = load result1  +7
    56'h00000000000000,  // 2428  nop
    56'h0a800000000000,  // 2429  r0 = move loaded
    56'h50000000002947,  // 2430  loaded = load witness, 8  +7
    56'h00000000000000   // 2431  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h16800000000001,  // 2432  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2433  f1 = test_zero r0  +2
    56'h44020820000300,  // 2434  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2435  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2436  report f1, 15
    56'h50000000001ec7,  // 2437  loaded = load result0  +7
    56'h00000000000000,  // 2438  nop
    56'h0a800000000001,  // 2439  r0 = move loaded  +1
    56'h38020000000000,  // 2440  f1 = test_zero r0
    56'h500000000020c7,  // 2441  loaded = load result1  +7
    56'h00000000000000,  // 2442  nop
    56'h0a800000000001,  // 2443  r0 = move loaded  +1
    56'h38040000000002,  // 2444  f2 = test_zero r0  +2
    56'h44020840000380,  // 2445  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2446  f1 = logic f1, f1, 3
    56'h50000000001ec7,  // 2447  loaded = load result0  +7
    56'h00000000000000,  // 2448  nop
    56'h0a800000000001,  // 2449  r0 = move loaded  +1
    56'h38040000000000,  // 2450  f2 = test_zero r0
    56'h500000000020c7,  // 2451  loaded = load result1  +7
    56'h00000000000000,  // 2452  nop
    56'h0a800000000001,  // 2453  r0 = move loaded  +1
    56'h38060000000002,  // 2454  f3 = test_zero r0  +2
    56'h44041060000380,  // 2455  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2456  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2457  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2458  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2459  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2460  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2461  report f2, 15
    56'h74000062000040,  // 2462  report f1, 1
    56'h44040800000300,  // 2463  f2 = logic f1, 12
    56'h70001000000001,  // 2464  return  +1
    // _require_scalar
    56'h50000000022007,  // 2465  loaded = load n  +7
    56'h38040020000000,  // 2466  f2 = test_zero r1
    56'h16820800000001,  // 2467  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2468  f2 = test_negative r1
    56'h440610400000c1,  // 2469  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2470  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2471  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2472  f2 = logic f2, f2, 3
    56'h68000004026b01,  // 2473  skip to 2476 unless f2  +1
    56'h740000000001c0,  // 2474  report 7
    56'h7c000000000001,  // 2475  halt  +1
    56'h70000800000001,  // 2476  return  +1
    // modulo_n
    56'h50000000022007,  // 2477  loaded = load n  +7
    56'h00000000000000,  // 2478  nop
    56'h0a820000000000,  // 2479  r1 = move loaded
    56'h50000000022807,  // 2480  loaded = load n_inverse  +7
    56'h00000000000000,  // 2481  nop
    56'h0a840000000001,  // 2482  r2 = move loaded  +1
    56'h2c000840000000,  // 2483  set_modulus r1, r2
    56'h50000000023007,  // 2484  loaded = load n_r_squared  +7
    56'h00000000000000,  // 2485  nop
    56'h0a820000000000,  // 2486  r1 = move loaded
    56'h50000000023800,  // 2487  loaded = load n_top_bit
    56'h00000000000000,  // 2488  nop
    56'h0a840000000001,  // 2489  r2 = move loaded  +1
    56'h70002000000001,  // 2490  return  +1
    // cut_digest
    56'h50000000001e40,  // 2491  loaded = load operand5
    56'h09880000000000,  // 2492  r4 = move #0
    56'h0a860000000000,  // 2493  r3 = move loaded
    56'h09860000000200,  // 2494  r3 = move #1
    56'h10061860000000   // 2495  r3 = add r3, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h200a19c0000000,  // 2496  r5 = multiply r3, r14
    56'h10061860000000,  // 2497  r3 = add r3, r3
    56'h080c0080000000,  // 2498  r6 = move r4
    56'h10061860000001,  // 2499  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2500  r3 = subtract r3, r5  +1
    56'h15861800000381,  // 2501  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2502  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2503  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2504  r7 = move r5  +1
    56'h68000004027541,  // 2505  skip to 2517 unless f2  +1
    56'h5c040060003fc0,  // 2506  c2 = count_from r3, 255
    56'h080600c0000000,  // 2507  r3 = move r6
    56'h081000e0000001,  // 2508  r8 = move r7  +1
    56'h40041000038800,  // 2509  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2510  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2511  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2512  r8 = add_modular r8, r8
    56'h18064940000000,  // 2513  r3 = add_modular r9, r10
    56'h60001020027341,  // 2514  loop c2 to 2509  +1
    56'h080c0060000000,  // 2515  r6 = move r3
    56'h080e0100000001,  // 2516  r7 = move r8  +1
    56'h50000000001c47,  // 2517  loaded = load operand4  +7
    56'h080800e0000000,  // 2518  r4 = move r7
    56'h0a860000000001,  // 2519  r3 = move loaded  +1
    56'h200619c000000d,  // 2520  r3 = multiply r3, r14  +13
    56'h1c0618c0000001,  // 2521  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2522  return  +1
    // given_point
    56'h50000000020007,  // 2523  loaded = load p  +7
    56'h00000000000000,  // 2524  nop
    56'h0a860000000000,  // 2525  r3 = move loaded
    56'h50000000001447,  // 2526  loaded = load operand0  +7
    56'h00000000000000,  // 2527  nop
    56'h0a880000000000,  // 2528  r4 = move loaded
    56'h50000000001647,  // 2529  loaded = load operand1  +7
    56'h200c2120000000,  // 2530  r6 = multiply r4, r9
    56'h0a880000000000,  // 2531  r4 = move loaded
    56'h140c2060000000,  // 2532  r6 = subtract r4, r3
    56'h200e2120000000,  // 2533  r7 = multiply r4, r9
    56'h50000000024007,  // 2534  loaded = load a  +7
    56'h340800c0000000,  // 2535  f4 = test_negative r6
    56'h0a8e0000000000,  // 2536  r7 = move loaded
    56'h280830c0000000,  // 2537  r4 = square r6
    56'h20063920000000,  // 2538  r3 = multiply r7, r9
    56'h50000000024807,  // 2539  loaded = load b  +7
    56'h14102060000000,  // 2540  r8 = subtract r4, r3
    56'h0a860000000000,  // 2541  r3 = move loaded
    56'h281238e0000000,  // 2542  r9 = square r7
    56'h20081920000000,  // 2543  r4 = multiply r3, r9
    56'h34040100000000,  // 2544  f2 = test_negative r8
    56'h18082060000002,  // 2545  r4 = add_modular r4, r3  +2
    56'h201020c000000d,  // 2546  r8 = multiply r4, r6  +13
    56'h18084080000001,  // 2547  r4 = add_modular r8, r4  +1
    56'h1c082120000001,  // 2548  r4 = subtract_modular r4, r9  +1
    56'h38060080000002,  // 2549  f3 = test_zero r4  +2
    56'h44061880000200,  // 2550  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2551  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2552  f2 = logic f2, f2, 3
    56'h68000004027f01,  // 2553  skip to 2556 unless f2  +1
    56'h740000000001c0,  // 2554  report 7
    56'h7c000000000001,  // 2555  halt  +1
    56'h50000000026800,  // 2556  loaded = load checks_subgroup
    56'h00000000000000,  // 2557  nop
    56'h0a880000000001,  // 2558  r4 = move loaded  +1
    56'h38040080000002   // 2559  f2 = test_zero r4  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h440410400000c0,  // 2560  f2 = logic f2, f2, 3
    56'h680000040286c1,  // 2561  skip to 2587 unless f2  +1
    56'h50000000022007,  // 2562  loaded = load n  +7
    56'h080c00c0000000,  // 2563  r6 = move r6
    56'h0a880000000000,  // 2564  r4 = move loaded
    56'h50000000023800,  // 2565  loaded = load n_top_bit
    56'h54000080003f88,  // 2566  bits0 = store r4  +8
    56'h0a880000000000,  // 2567  r4 = move loaded
    56'h080800e0000000,  // 2568  r4 = move r7
    56'h15862000000380,  // 2569  r3 = subtract r4, #2
    56'h080e0060000001,  // 2570  r7 = move r3  +1
    56'h6c00180002ea01,  // 2571  call _ladder  +1
    56'h08060100000000,  // 2572  r3 = move r8
    56'h08080140000000,  // 2573  r4 = move r10
    56'h080c0160000000,  // 2574  r6 = move r11
    56'h1c061920000000,  // 2575  r3 = subtract_modular r3, r9
    56'h20063060000000,  // 2576  r3 = multiply r6, r3
    56'h3804006000000c,  // 2577  f2 = test_zero r3  +12
    56'h1c062060000001,  // 2578  r3 = subtract_modular r4, r3  +1
    56'h38060060000002,  // 2579  f3 = test_zero r3  +2
    56'h440618600000c0,  // 2580  f3 = logic f3, f3, 3
    56'h44041060000200,  // 2581  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2582  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2583  f2 = logic f2, f2, 3
    56'h680000040286c1,  // 2584  skip to 2587 unless f2  +1
    56'h740000000001c0,  // 2585  report 7
    56'h7c000000000001,  // 2586  halt  +1
    56'h70000800000001,  // 2587  return  +1
    // _recode_first
    56'h50000000022007,  // 2588  loaded = load n  +7
    56'h00000000000000,  // 2589  nop
    56'h0a860000000001,  // 2590  r3 = move loaded  +1
    56'h2c001860000000,  // 2591  set_modulus r3, r3
    56'h940600c0000001,  // 2592  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2593  r4 = subtract r3, r6  +1
    56'h34080080000002,  // 2594  f4 = test_negative r4  +2
    56'h08863068000000,  // 2595  r3 = move f4 ? r3 : r6
    56'h50000000026007,  // 2596  loaded = load n_shortfall  +7
    56'h15861800000200,  // 2597  r3 = subtract r3, #1
    56'h1e861800000000,  // 2598  r3 = subtract_modular r3, loaded
    56'h38060060000000,  // 2599  f3 = test_zero r3
    56'h10061860000001,  // 2600  r3 = add r3, r3  +1
    56'h54000060003f88,  // 2601  bits0 = store r3  +8
    56'h00000000000001,  // 2602  nop  +1
    56'h70000800000001,  // 2603  return  +1
    // _recode_second
    56'h50000000022007,  // 2604  loaded = load n  +7
    56'h00000000000000,  // 2605  nop
    56'h0a860000000001,  // 2606  r3 = move loaded  +1
    56'h2c001860000000,  // 2607  set_modulus r3, r3
    56'h940600c0000001,  // 2608  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2609  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2610  f3 = test_negative r4  +2
    56'h08863066000000,  // 2611  r3 = move f3 ? r3 : r6
    56'h50000000026007,  // 2612  loaded = load n_shortfall  +7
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
    56'h28000000000000,  // 2622  r0 = square r0
    56'h098c000000000b   // 2623  r6 = move #0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h18081860000000,  // 2624  r4 = add_modular r3, r3
    56'h20005000000000,  // 2625  r0 = multiply r10, r0
    56'h18002060000000,  // 2626  r0 = add_modular r4, r3
    56'h28060000000000,  // 2627  r3 = square r0
    56'h18000120000001,  // 2628  r0 = add_modular r0, r9  +1
    56'h18080000000001,  // 2629  r4 = add_modular r0, r0  +1
    56'h280a000000000d,  // 2630  r5 = square r0  +13
    56'h1c0a2800000001,  // 2631  r5 = subtract_modular r5, r0  +1
    56'h1c0a2800000001,  // 2632  r5 = subtract_modular r5, r0  +1
    56'h1c002800000001,  // 2633  r0 = subtract_modular r5, r0  +1
    56'h280a0000000000,  // 2634  r5 = square r0
    56'h200e200000000d,  // 2635  r7 = multiply r4, r0  +13
    56'h70000800000001,  // 2636  return  +1
    // _ladder_end
    56'h200030e0000000,  // 2637  r0 = multiply r6, r7
    56'h380e0220000000,  // 2638  f7 = test_zero r17
    56'h180038a0000000,  // 2639  r0 = add_modular r7, r5
    56'h280630c0000000,  // 2640  r3 = square r6
    56'h18000000000000,  // 2641  r0 = add_modular r0, r0
    56'h18008a20000000,  // 2642  r0 = add_modular r17, r17
    56'h18080000000000,  // 2643  r4 = add_modular r0, r0
    56'h18060000000001,  // 2644  r3 = add_modular r0, r0  +1
    56'h200638a0000000,  // 2645  r3 = multiply r7, r5
    56'h18001800000002,  // 2646  r0 = add_modular r3, r0  +2
    56'h088a024e000000,  // 2647  r5 = move f7 ? r18 : r0
    56'h1c004800000001,  // 2648  r0 = subtract_modular r9, r0  +1
    56'h20083000000000,  // 2649  r4 = multiply r6, r0
    56'h1c061880000000,  // 2650  r3 = subtract_modular r3, r4
    56'h0888920e000000,  // 2651  r4 = move f7 ? r16 : r18
    56'h0886180e000000,  // 2652  r3 = move f7 ? r0 : r3
    56'h098c0000000000,  // 2653  r6 = move #0
    56'h20001880000001,  // 2654  r0 = multiply r3, r4  +1
    56'h18061860000006,  // 2655  r3 = add_modular r3, r3  +6
    56'h18061880000001,  // 2656  r3 = add_modular r3, r4  +1
    56'h0880006e000001,  // 2657  r0 = move f7 ? r3 : r0  +1
    56'h200000a0000000,  // 2658  r0 = multiply r0, r5
    56'h088000ca000001,  // 2659  r0 = move f5 ? r6 : r0  +1
    56'h28060000000001,  // 2660  r3 = square r0  +1
    56'h20084800000008,  // 2661  r4 = multiply r9, r0  +8
    56'h0880024a000001,  // 2662  r0 = move f5 ? r18 : r0  +1
    56'h18000000000000,  // 2663  r0 = add_modular r0, r0
    56'h28080000000000,  // 2664  r4 = square r0
    56'h200000e0000000,  // 2665  r0 = multiply r0, r7
    56'h2008206000000b,  // 2666  r4 = multiply r4, r3  +11
    56'h20000080000000,  // 2667  r0 = multiply r0, r4
    56'h200a006000000c,  // 2668  r5 = multiply r0, r3  +12
    56'h20069000000000,  // 2669  r3 = multiply r18, r0
    56'h2006880000000c,  // 2670  r3 = multiply r17, r0  +12
    56'h0886206a000000,  // 2671  r3 = move f5 ? r3 : r4
    56'h180818a0000000,  // 2672  r4 = add_modular r3, r5
    56'h940a0060000001,  // 2673  r5 = negate_modular r3  +1
    56'h088618a8000001,  // 2674  r3 = move f4 ? r5 : r3  +1
    56'h70000800000001,  // 2675  return  +1
    // law
    56'h50000000024007,  // 2676  loaded = load a  +7
    56'h00000000000000,  // 2677  nop
    56'h0a800000000001,  // 2678  r0 = move loaded  +1
    56'h20000080000000,  // 2679  r0 = multiply r0, r4
    56'h50000000024807,  // 2680  loaded = load b  +7
    56'h00000000000000,  // 2681  nop
    56'h0a800000000001,  // 2682  r0 = move loaded  +1
    56'h2006008000000d,  // 2683  r3 = multiply r0, r4  +13
    56'h18081860000001,  // 2684  r4 = add_modular r3, r3  +1
    56'h18062060000001,  // 2685  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 2686  return  +1
    // added
    56'h200020a0000000   // 2687  r0 = multiply r4, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h20063180000000,  // 2688  r3 = multiply r6, r12
    56'h200839e0000000,  // 2689  r4 = multiply r7, r15
    56'h180020e0000000,  // 2690  r0 = add_modular r4, r7
    56'h180629e0000000,  // 2691  r3 = add_modular r5, r15
    56'h180820c0000000,  // 2692  r4 = add_modular r4, r6
    56'h18002980000000,  // 2693  r0 = add_modular r5, r12
    56'h20080060000000,  // 2694  r4 = multiply r0, r3
    56'h180630e0000000,  // 2695  r3 = add_modular r6, r7
    56'h180a61e0000002,  // 2696  r5 = add_modular r12, r15  +2
    56'h20082000000000,  // 2697  r4 = multiply r4, r0
    56'h200818a0000001,  // 2698  r4 = multiply r3, r5  +1
    56'h180c0060000000,  // 2699  r6 = add_modular r0, r3
    56'h180a0080000000,  // 2700  r5 = add_modular r0, r4
    56'h180e1880000000,  // 2701  r7 = add_modular r3, r4
    56'h200c5080000000,  // 2702  r6 = multiply r10, r4
    56'h20005880000001,  // 2703  r0 = multiply r11, r4  +1
    56'h1c0820a0000000,  // 2704  r4 = subtract_modular r4, r5
    56'h180a0000000001,  // 2705  r5 = add_modular r0, r0  +1
    56'h200c5080000000,  // 2706  r6 = multiply r10, r4
    56'h200c5880000000,  // 2707  r6 = multiply r11, r4
    56'h1c0820c0000000,  // 2708  r4 = subtract_modular r4, r6
    56'h1c0a20e0000000,  // 2709  r5 = subtract_modular r4, r7
    56'h180e2800000003,  // 2710  r7 = add_modular r5, r0  +3
    56'h1c0c00c0000000,  // 2711  r6 = subtract_modular r0, r6
    56'h180c38c0000000,  // 2712  r6 = add_modular r7, r6
    56'h200050c0000002,  // 2713  r0 = multiply r10, r6  +2
    56'h200620c0000000,  // 2714  r3 = multiply r4, r6
    56'h180000c0000001,  // 2715  r0 = add_modular r0, r6  +1
    56'h1c001800000000,  // 2716  r0 = subtract_modular r3, r0
    56'h18061800000001,  // 2717  r3 = add_modular r3, r0  +1
    56'h20002860000000,  // 2718  r0 = multiply r5, r3
    56'h20062000000003,  // 2719  r3 = multiply r4, r0  +3
    56'h18003000000001,  // 2720  r0 = add_modular r6, r0  +1
    56'h20082800000006,  // 2721  r4 = multiply r5, r0  +6
    56'h18000060000006,  // 2722  r0 = add_modular r0, r3  +6
    56'h1c061880000001,  // 2723  r3 = subtract_modular r3, r4  +1
    56'h70000800000001,  // 2724  return  +1
    // begin_chosen
    56'h50000000001e80,  // 2725  loaded = load operand6
    56'h00000000000000,  // 2726  nop
    56'h0a800000000001,  // 2727  r0 = move loaded  +1
    56'h158200000001c0,  // 2728  r1 = subtract r0, #32
    56'h158200000004c0,  // 2729  r1 = subtract r0, #48
    56'h38020020000000,  // 2730  f1 = test_zero r1
    56'h38040020000000,  // 2731  f2 = test_zero r1
    56'h15800000000501,  // 2732  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2733  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2734  f2 = test_zero r0  +2
    56'h44020840000380,  // 2735  f1 = logic f1, f2, 14
    56'h50000000001e80,  // 2736  loaded = load operand6
    56'h00000000000000,  // 2737  nop
    56'h0a800000000001,  // 2738  r0 = move loaded  +1
    56'h158200000001c0,  // 2739  r1 = subtract r0, #32
    56'h158200000004c0,  // 2740  r1 = subtract r0, #48
    56'h38040020000000,  // 2741  f2 = test_zero r1
    56'h38060020000000,  // 2742  f3 = test_zero r1
    56'h15800000000501,  // 2743  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2744  f2 = logic f2, f3, 14
    56'h38060000000002,  // 2745  f3 = test_zero r0  +2
    56'h44041060000380,  // 2746  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2747  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2748  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2749  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2750  f2 = logic f2, f2, 3
    56'h740000040003c0   // 2751  report f2, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h440208200000c0,  // 2752  f1 = logic f1, f1, 3
    56'h6800000202b101,  // 2753  skip to 2756 unless f1  +1
    56'h74000000000200,  // 2754  report 8
    56'h7c000000000001,  // 2755  halt  +1
    56'h50000000001e80,  // 2756  loaded = load operand6
    56'h00000000000000,  // 2757  nop
    56'h5e820000001002,  // 2758  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 2759  sha2_begin c1  +2
    56'h70000800000001,  // 2760  return  +1
    // shifted_right
    56'h15800000000200,  // 2761  r0 = subtract r0, #1
    56'h08060060000000,  // 2762  r3 = move r3
    56'h34020000000002,  // 2763  f1 = test_negative r0  +2
    56'h440208200000c0,  // 2764  f1 = logic f1, f1, 3
    56'h6800000202b701,  // 2765  skip to 2780 unless f1  +1
    56'h09880000000241,  // 2766  r4 = move constant[9]  +1
    56'h2c002080000000,  // 2767  set_modulus r4, r4
    56'h5c040000003fc0,  // 2768  c2 = count_from r0, 255
    56'h08000060000001,  // 2769  r0 = move r3  +1
    56'h00000000000000,  // 2770  nop
    56'h098a0000000000,  // 2771  r5 = move #0
    56'h3c020000000000,  // 2772  f1 = test_odd r0
    56'h09880000000201,  // 2773  r4 = move #1  +1
    56'h08882882000001,  // 2774  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 2775  r4 = subtract_modular r0, r4  +1
    56'h21802000000549,  // 2776  r0 = multiply r4, constant[21]  +9
    56'h6000102002b481,  // 2777  loop c2 to 2770  +1
    56'h00000000000001,  // 2778  nop  +1
    56'h08060000000001,  // 2779  r3 = move r0  +1
    56'h08080060000001,  // 2780  r4 = move r3  +1
    56'h70000800000001,  // 2781  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000001,  // 2782  r0 = move #0  +1
    56'h54000000006047,  // 2783  whole_key = store r0  +7
    56'h00000000000001,  // 2784  nop  +1
    56'h50000000006047,  // 2785  loaded = load whole_key  +7
    56'h00000000000000,  // 2786  nop
    56'h0a800000000001,  // 2787  r0 = move loaded  +1
    56'h15800000000001,  // 2788  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2789  f1 = test_zero r0  +2
    56'h44020820000300,  // 2790  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2791  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2792  report f1, 15
    56'h58020000000800,  // 2793  c1 = count 32
    56'h78000b40018102,  // 2794  whole_key = add_shares c1  +2
    56'h09800000000000,  // 2795  r0 = move #0
    56'h09820000000000,  // 2796  r1 = move #0
    56'h54000000006247,  // 2797  mac_key = store r0  +7
    56'h00000000000000,  // 2798  nop
    56'h54000020006447,  // 2799  mac_key = store r1, 8  +7
    56'h00000000000001,  // 2800  nop  +1
    56'h50000000006247,  // 2801  loaded = load mac_key  +7
    56'h00000000000000,  // 2802  nop
    56'h0a800000000001,  // 2803  r0 = move loaded  +1
    56'h15800000000001,  // 2804  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2805  f1 = test_zero r0  +2
    56'h44020820000300,  // 2806  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2807  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2808  report f1, 15
    56'h50000000006447,  // 2809  loaded = load mac_key, 8  +7
    56'h00000000000000,  // 2810  nop
    56'h0a800000000001,  // 2811  r0 = move loaded  +1
    56'h15800000000001,  // 2812  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2813  f1 = test_zero r0  +2
    56'h44020820000300,  // 2814  f1 = logic f1, f1, 12
    56'h440208200000c0   // 2815  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h740000020003c0,  // 2816  report f1, 15
    56'h09800000000580,  // 2817  r0 = move constant[22]
    56'h09820000000580,  // 2818  r1 = move constant[22]
    56'h54000000006647,  // 2819  mac_value = store r0  +7
    56'h00000000000000,  // 2820  nop
    56'h54000020006847,  // 2821  mac_value = store r1, 8  +7
    56'h00000000000001,  // 2822  nop  +1
    56'h50000000006647,  // 2823  loaded = load mac_value  +7
    56'h00000000000000,  // 2824  nop
    56'h0a800000000001,  // 2825  r0 = move loaded  +1
    56'h15800000000581,  // 2826  r0 = subtract r0, constant[22]  +1
    56'h38020000000002,  // 2827  f1 = test_zero r0  +2
    56'h44020820000300,  // 2828  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2829  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2830  report f1, 15
    56'h50000000006847,  // 2831  loaded = load mac_value, 8  +7
    56'h00000000000000,  // 2832  nop
    56'h0a800000000001,  // 2833  r0 = move loaded  +1
    56'h15800000000581,  // 2834  r0 = subtract r0, constant[22]  +1
    56'h38020000000002,  // 2835  f1 = test_zero r0  +2
    56'h44020820000300,  // 2836  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2837  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2838  report f1, 15
    56'h6c000800031bc1,  // 2839  call _begin_mac  +1
    56'h58020000000040,  // 2840  c1 = count 1
    56'h78000c20012002,  // 2841  sha2_absorb c1, separators  +2
    56'h50000000004400,  // 2842  loaded = load candidate_bytes0
    56'h00000000000000,  // 2843  nop
    56'h5e820000000802,  // 2844  c1 = count_from loaded, 32  +2
    56'h78000c40018102,  // 2845  sha2_absorb_integer c1, whole_key  +2
    56'h50000000004400,  // 2846  loaded = load candidate_bytes0
    56'h00000000000000,  // 2847  nop
    56'h5e820000000802,  // 2848  c1 = count_from loaded, 32  +2
    56'h78000c40011802,  // 2849  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800031d81,  // 2850  call _update_key  +1
    56'h6c000800031bc1,  // 2851  call _begin_mac  +1
    56'h58020000000040,  // 2852  c1 = count 1
    56'h78000c20012042,  // 2853  sha2_absorb c1, separators, 1  +2
    56'h50000000004400,  // 2854  loaded = load candidate_bytes0
    56'h00000000000000,  // 2855  nop
    56'h5e820000000802,  // 2856  c1 = count_from loaded, 32  +2
    56'h78000c40018102,  // 2857  sha2_absorb_integer c1, whole_key  +2
    56'h50000000004400,  // 2858  loaded = load candidate_bytes0
    56'h00000000000000,  // 2859  nop
    56'h5e820000000802,  // 2860  c1 = count_from loaded, 32  +2
    56'h78000c40011802,  // 2861  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800031d81,  // 2862  call _update_key  +1
    56'h09800000000001,  // 2863  r0 = move #0  +1
    56'h54000000006047,  // 2864  whole_key = store r0  +7
    56'h00000000000001,  // 2865  nop  +1
    56'h6c00180000c781,  // 2866  call scrub  +1
    56'h70002000000001,  // 2867  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000001,  // 2868  r0 = move #0  +1
    56'h54000000006a47,  // 2869  candidate = store r0  +7
    56'h00000000000001,  // 2870  nop  +1
    56'h50000000006a47,  // 2871  loaded = load candidate  +7
    56'h00000000000000,  // 2872  nop
    56'h0a800000000001,  // 2873  r0 = move loaded  +1
    56'h15800000000001,  // 2874  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2875  f1 = test_zero r0  +2
    56'h44020820000300,  // 2876  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2877  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2878  report f1, 15
    56'h6c001000032081   // 2879  call _update_value  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h50000000004400,  // 2880  loaded = load candidate_bytes0
    56'h00000000000000,  // 2881  nop
    56'h5e840000000802,  // 2882  c2 = count_from loaded, 32  +2
    56'h780014c001a902,  // 2883  candidate = sha2_finish_integer c2  +2
    56'h50000000004400,  // 2884  loaded = load candidate_bytes0
    56'h00000000000000,  // 2885  nop
    56'h0a800000000000,  // 2886  r0 = move loaded
    56'h50000000023800,  // 2887  loaded = load n_top_bit
    56'h10000000000001,  // 2888  r0 = add r0, r0  +1
    56'h10000000000001,  // 2889  r0 = add r0, r0  +1
    56'h10000000000001,  // 2890  r0 = add r0, r0  +1
    56'h16800000000001,  // 2891  r0 = subtract r0, loaded  +1
    56'h15800000000200,  // 2892  r0 = subtract r0, #1
    56'h50000000006a47,  // 2893  loaded = load candidate  +7
    56'h00000000000000,  // 2894  nop
    56'h0a860000000001,  // 2895  r3 = move loaded  +1
    56'h6c00080002b241,  // 2896  call shifted_right  +1
    56'h54000080006c47,  // 2897  derived_nonce = store r4  +7
    56'h00000000000001,  // 2898  nop  +1
    56'h50000000004400,  // 2899  loaded = load candidate_bytes0
    56'h00000000000000,  // 2900  nop
    56'h0a820000000000,  // 2901  r1 = move loaded
    56'h50000000023800,  // 2902  loaded = load n_top_bit
    56'h10020820000001,  // 2903  r1 = add r1, r1  +1
    56'h10020820000001,  // 2904  r1 = add r1, r1  +1
    56'h10020820000001,  // 2905  r1 = add r1, r1  +1
    56'h16820800000001,  // 2906  r1 = subtract r1, loaded  +1
    56'h15800800000200,  // 2907  r0 = subtract r1, #1
    56'h50000000006a47,  // 2908  loaded = load candidate  +7
    56'h00000000000000,  // 2909  nop
    56'h0a860000000001,  // 2910  r3 = move loaded  +1
    56'h6c00080002b241,  // 2911  call shifted_right  +1
    56'h08000080000000,  // 2912  r0 = move r4
    56'h50000000006c47,  // 2913  loaded = load derived_nonce  +7
    56'h00000000000000,  // 2914  nop
    56'h16800000000001,  // 2915  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2916  f1 = test_zero r0  +2
    56'h44020820000300,  // 2917  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2918  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2919  report f1, 15
    56'h58040000000800,  // 2920  c2 = count 32
    56'h7800132001b102,  // 2921  derived_nonce = split c2  +2
    56'h58040000001000,  // 2922  c2 = count 64
    56'h78001400000002,  // 2923  sha2_begin c2  +2
    56'h780004a0000002,  // 2924  sha2_finish  +2
    56'h6c00180000c781,  // 2925  call scrub  +1
    56'h70002000000001,  // 2926  return  +1
    // multiple_of_n
    56'h50000000022002,  // 2927  loaded = load n  +2
    56'h09800000000000,  // 2928  r0 = move #0
    56'h0a820000000000,  // 2929  r1 = move loaded
    56'h500000000220c2,  // 2930  loaded = load n, 3  +2
    56'h09840000000240,  // 2931  r2 = move constant[9]
    56'h0a860000000000,  // 2932  r3 = move loaded
    56'h50000000022181,  // 2933  loaded = load n, 6  +1
    56'h00000000000000,  // 2934  nop
    56'h0a880000000000,  // 2935  r4 = move loaded
    56'h500000000022c2,  // 2936  loaded = load factor  +2
    56'h00000000000000,  // 2937  nop
    56'h0a8a0000000000,  // 2938  r5 = move loaded
    56'h50000000002381,  // 2939  loaded = load factor, 3  +1
    56'h00000000000000,  // 2940  nop
    56'h0a8c0000000001,  // 2941  r6 = move loaded  +1
    56'h2c001040000000,  // 2942  set_modulus r2, r2
    56'h200208a0000000   // 2943  r1 = multiply r1, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h200008c0000001,  // 2944  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2945  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2946  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 2947  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 2948  r1 = add_modular r0, r1  +1
    56'h54000020002406,  // 2949  blinded = store r1  +6
    56'h00000000000001,  // 2950  nop  +1
    56'h500000000024c3,  // 2951  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 2952  r0 = multiply r4, r6
    56'h0a880000000001,  // 2953  r4 = move loaded  +1
    56'h18002000000001,  // 2954  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2955  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 2956  blinded = store r0, 3  +6
    56'h00000000000001,  // 2957  nop  +1
    56'h50000000002583,  // 2958  loaded = load blinded, 6  +3
    56'h00000000000000,  // 2959  nop
    56'h0a840000000001,  // 2960  r2 = move loaded  +1
    56'h18041060000001,  // 2961  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2962  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 2963  blinded = store r1, 6  +5
    56'h00000000000001,  // 2964  nop  +1
    56'h50000000002642,  // 2965  loaded = load blinded, 9  +2
    56'h00000000000000,  // 2966  nop
    56'h0a820000000001,  // 2967  r1 = move loaded  +1
    56'h18000800000001,  // 2968  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 2969  blinded = store r0, 9  +3
    56'h00000000000001,  // 2970  nop  +1
    56'h50000000002700,  // 2971  loaded = load blinded, 12
    56'h00000000000000,  // 2972  nop
    56'h70000800000001,  // 2973  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000001e80,  // 2974  loaded = load operand6
    56'h00000000000000,  // 2975  nop
    56'h5e840000001002,  // 2976  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 2977  sha2_begin c2  +2
    56'h6c000800031bc1,  // 2978  call _begin_mac  +1
    56'h58040000000040,  // 2979  c2 = count 1
    56'h78001420012002,  // 2980  sha2_absorb c2, separators  +2
    56'h6c001800031d81,  // 2981  call _update_key  +1
    56'h6c00180000c781,  // 2982  call scrub  +1
    56'h70002000000001,  // 2983  return  +1
    // _ladder
    56'h18082080000000,  // 2984  r4 = add_modular r4, r4
    56'h281030c0000000,  // 2985  r8 = square r6
    56'h28082080000000,  // 2986  r4 = square r4
    56'h09920000000000,  // 2987  r9 = move #0
    56'h34040060000000,  // 2988  f2 = test_negative r3
    56'h08160120000001,  // 2989  r11 = move r9  +1
    56'h440410400000c7,  // 2990  f2 = logic f2, f2, 3  +7
    56'h180c4100000000,  // 2991  r6 = add_modular r8, r8
    56'h20083080000000,  // 2992  r4 = multiply r6, r4
    56'h18083100000000,  // 2993  r4 = add_modular r6, r8
    56'h280c2080000000,  // 2994  r6 = square r4
    56'h180820e0000001,  // 2995  r4 = add_modular r4, r7  +1
    56'h180e2080000001,  // 2996  r7 = add_modular r4, r4  +1
    56'h28102080000000,  // 2997  r8 = square r4
    56'h081c00e0000007,  // 2998  r14 = move r7  +7
    56'h081a00c0000004,  // 2999  r13 = move r6  +4
    56'h1c104080000001,  // 3000  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001,  // 3001  r8 = subtract_modular r8, r4  +1
    56'h1c084080000001,  // 3002  r4 = subtract_modular r8, r4  +1
    56'h28102080000000,  // 3003  r8 = square r4
    56'h20143880000000,  // 3004  r10 = multiply r7, r4
    56'h0818008000000c,  // 3005  r12 = move r4  +12
    56'h6800000402f9c1,  // 3006  skip to 3047 unless f2  +1
    56'h440400000003c0   // 3007  f2 = logic 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h5c040060003fc0,  // 3008  c2 = count_from r3, 255
    56'h08060120000000,  // 3009  r3 = move r9
    56'h08080080000000,  // 3010  r4 = move r4
    56'h080c00c0000000,  // 3011  r6 = move r6
    56'h080e00e0000000,  // 3012  r7 = move r7
    56'h08100100000000,  // 3013  r8 = move r8
    56'h08120140000001,  // 3014  r9 = move r10  +1
    56'h4006100007f042,  // 3015  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3016  f4 = logic f3, f2, 6
    56'h08942068000003,  // 3017  r10 = move f4 ? r3 : r4  +3
    56'h089e1888000000,  // 3018  r15 = move f4 ? r4 : r3
    56'h181e3120000000,  // 3019  r15 = add_modular r6, r9
    56'h201e7900000000,  // 3020  r15 = multiply r15, r8
    56'h20145100000000,  // 3021  r10 = multiply r10, r8
    56'h202031e0000000,  // 3022  r16 = multiply r6, r15
    56'h289e78c800000c,  // 3023  r15 = square f4 ? r6 : r15  +12
    56'h1c227a00000000,  // 3024  r17 = subtract_modular r15, r16
    56'h1c225200000000,  // 3025  r17 = subtract_modular r10, r16
    56'h20147a20000000,  // 3026  r10 = multiply r15, r17
    56'h20205220000000,  // 3027  r16 = multiply r10, r17
    56'h20208a00000004,  // 3028  r16 = multiply r17, r16  +4
    56'h20067a00000001,  // 3029  r3 = multiply r15, r16  +1
    56'h18148940000001,  // 3030  r10 = add_modular r17, r10  +1
    56'h1c0e51e0000003,  // 3031  r7 = subtract_modular r10, r15  +3
    56'h18148140000000,  // 3032  r10 = add_modular r16, r10
    56'h18208140000000,  // 3033  r16 = add_modular r16, r10
    56'h28105140000000,  // 3034  r8 = square r10
    56'h20123940000000,  // 3035  r9 = multiply r7, r10
    56'h200c81e0000000,  // 3036  r6 = multiply r16, r15
    56'h44041800000300,  // 3037  f2 = logic f3, 12
    56'h18081940000000,  // 3038  r4 = add_modular r3, r10
    56'h6000102002f1c1,  // 3039  loop c2 to 3015  +1
    56'h00000000000008,  // 3040  nop  +8
    56'h440410400000c0,  // 3041  f2 = logic f2, f2, 3
    56'h08961884000000,  // 3042  r11 = move f2 ? r4 : r3
    56'h08982064000000,  // 3043  r12 = move f2 ? r3 : r4
    56'h18063120000000,  // 3044  r3 = add_modular r6, r9
    56'h081c00e0000000,  // 3045  r14 = move r7
    56'h089a3064000001,  // 3046  r13 = move f2 ? r3 : r6  +1
    56'h08100160000000,  // 3047  r8 = move r11
    56'h08120180000000,  // 3048  r9 = move r12
    56'h081401a0000000,  // 3049  r10 = move r13
    56'h081601c0000001,  // 3050  r11 = move r14  +1
    56'h70001800000001,  // 3051  return  +1
    // store_point
    56'h2006004000000d,  // 3052  r3 = multiply r0, r2  +13
    56'h2186180000020d,  // 3053  r3 = multiply r3, #1  +13
    56'h08060060000001,  // 3054  r3 = move r3  +1
    56'h54000060001ec7,  // 3055  result0 = store r3  +7
    56'h00000000000001,  // 3056  nop  +1
    56'h20000040000000,  // 3057  r0 = multiply r0, r2
    56'h50000000001ec7,  // 3058  loaded = load result0  +7
    56'h00000000000004,  // 3059  nop  +4
    56'h2180000000020d,  // 3060  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3061  r0 = move r0  +1
    56'h16800000000001,  // 3062  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3063  f2 = test_zero r0  +2
    56'h44041040000300,  // 3064  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3065  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3066  report f2, 15
    56'h2000084000000d,  // 3067  r0 = multiply r1, r2  +13
    56'h2180000000020d,  // 3068  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3069  r0 = move r0  +1
    56'h540000000020c7,  // 3070  result1 = store r0  +7
    56'h00000000000001   // 3071  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h20000840000000,  // 3072  r0 = multiply r1, r2
    56'h500000000020c7,  // 3073  loaded = load result1  +7
    56'h00000000000004,  // 3074  nop  +4
    56'h2180000000020d,  // 3075  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3076  r0 = move r0  +1
    56'h16800000000001,  // 3077  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3078  f2 = test_zero r0  +2
    56'h44041040000300,  // 3079  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3080  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3081  report f2, 15
    56'h6c00180001e401,  // 3082  call _modulo_p  +1
    56'h080000a0000000,  // 3083  r0 = move r5
    56'h50000000020007,  // 3084  loaded = load p  +7
    56'h00000000000000,  // 3085  nop
    56'h0a820000000000,  // 3086  r1 = move loaded
    56'h50000000001ec7,  // 3087  loaded = load result0  +7
    56'h00000000000000,  // 3088  nop
    56'h0a840000000000,  // 3089  r2 = move loaded
    56'h500000000020c7,  // 3090  loaded = load result1  +7
    56'h20061000000000,  // 3091  r3 = multiply r2, r0
    56'h0a840000000000,  // 3092  r2 = move loaded
    56'h14061020000000,  // 3093  r3 = subtract r2, r1
    56'h20081000000000,  // 3094  r4 = multiply r2, r0
    56'h50000000024007,  // 3095  loaded = load a  +7
    56'h34080060000000,  // 3096  f4 = test_negative r3
    56'h0a880000000000,  // 3097  r4 = move loaded
    56'h28001860000000,  // 3098  r0 = square r3
    56'h20022000000000,  // 3099  r1 = multiply r4, r0
    56'h50000000024807,  // 3100  loaded = load b  +7
    56'h14021020000000,  // 3101  r1 = subtract r2, r1
    56'h0a840000000000,  // 3102  r2 = move loaded
    56'h28002080000000,  // 3103  r0 = square r4
    56'h20021000000000,  // 3104  r1 = multiply r2, r0
    56'h34040020000000,  // 3105  f2 = test_negative r1
    56'h18000020000000,  // 3106  r0 = add_modular r0, r1
    56'h38060080000001,  // 3107  f3 = test_zero r4  +1
    56'h20040060000000,  // 3108  r2 = multiply r0, r3
    56'h440618600000cc,  // 3109  f3 = logic f3, f3, 3  +12
    56'h18021020000001,  // 3110  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 3111  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 3112  f5 = test_zero r0  +2
    56'h44082880000200,  // 3113  f4 = logic f5, f4, 8
    56'h44042040000200,  // 3114  f2 = logic f4, f2, 8
    56'h44041060000200,  // 3115  f2 = logic f2, f3, 8
    56'h44041040000300,  // 3116  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3117  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3118  report f2, 15
    56'h70002000000001,  // 3119  return  +1
    // _respond
    56'h6c002000026b41,  // 3120  call modulo_n  +1
    56'h08000020000000,  // 3121  r0 = move r1
    56'h08020040000000,  // 3122  r1 = move r2
    56'h081c0000000000,  // 3123  r14 = move r0
    56'h080a0020000001,  // 3124  r5 = move r1  +1
    56'h6c002000026ec1,  // 3125  call cut_digest  +1
    56'h08040080000000,  // 3126  r2 = move r4
    56'h0b080000000000,  // 3127  r4 = move random
    56'h098800000005c0,  // 3128  r4 = move constant[23]
    56'h20082000000000,  // 3129  r4 = multiply r4, r0
    56'h50000000005e47,  // 3130  loaded = load nonce_x  +7
    56'h200a2000000000,  // 3131  r5 = multiply r4, r0
    56'h0a880000000001,  // 3132  r4 = move loaded  +1
    56'h200c2000000001,  // 3133  r6 = multiply r4, r0  +1
    56'h38020080000002,  // 3134  f1 = test_zero r4  +2
    56'h08882002000000   // 3135  r4 = move f1 ? r0 : r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h09860000000000,  // 3136  r3 = move #0
    56'h20042060000001,  // 3137  r2 = multiply r4, r3  +1
    56'h20082040000000,  // 3138  r4 = multiply r4, r2
    56'h50000000003c46,  // 3139  loaded = load blinded_key  +6
    56'h098e00000005c0,  // 3140  r7 = move constant[23]
    56'h0a900000000001,  // 3141  r8 = move loaded  +1
    56'h200e2040000002,  // 3142  r7 = multiply r4, r2  +2
    56'h200e20c0000000,  // 3143  r7 = multiply r4, r6
    56'h50000000003e05,  // 3144  loaded = load blinded_key, 7  +5
    56'h200e3800000000,  // 3145  r7 = multiply r7, r0
    56'h0a880000000003,  // 3146  r4 = move loaded  +3
    56'h20143800000001,  // 3147  r10 = multiply r7, r0  +1
    56'h20123800000000,  // 3148  r9 = multiply r7, r0
    56'h50000000002406,  // 3149  loaded = load blinded  +6
    56'h00000000000000,  // 3150  nop
    56'h0a920000000002,  // 3151  r9 = move loaded  +2
    56'h200e4940000001,  // 3152  r7 = multiply r9, r10  +1
    56'h20104120000000,  // 3153  r8 = multiply r8, r9
    56'h200448a0000000,  // 3154  r2 = multiply r9, r5
    56'h500000000025c5,  // 3155  loaded = load blinded, 7  +5
    56'h00000000000000,  // 3156  nop
    56'h0a8a0000000000,  // 3157  r5 = move loaded
    56'h200850e0000003,  // 3158  r4 = multiply r10, r7  +3
    56'h18041100000000,  // 3159  r2 = add_modular r2, r8
    56'h20082040000000,  // 3160  r4 = multiply r4, r2
    56'h180618e0000007,  // 3161  r3 = add_modular r3, r7  +7
    56'h20042880000004,  // 3162  r2 = multiply r5, r4  +4
    56'h18021080000000,  // 3163  r1 = add_modular r2, r4
    56'h5c040020003fc7,  // 3164  c2 = count_from r1, 255  +7
    56'h18041840000001,  // 3165  r2 = add_modular r3, r2  +1
    56'h30000040000000,  // 3166  divider = divide r0, r2
    56'h00000000000004,  // 3167  nop  +4
    56'h600010600317c1,  // 3168  loop c2 to 3167  +1
    56'h00000000000001,  // 3169  nop  +1
    56'h04000000000000,  // 3170  r0 = quotient divider
    56'h21803000000200,  // 3171  r0 = multiply r6, #1
    56'h2800000000000c,  // 3172  r0 = square r0  +12
    56'h08000000000000,  // 3173  r0 = move r0
    56'h20000040000000,  // 3174  r0 = multiply r0, r2
    56'h54000000001ec7,  // 3175  result0 = store r0  +7
    56'h00000000000004,  // 3176  nop  +4
    56'h2000080000000d,  // 3177  r0 = multiply r1, r0  +13
    56'h2180000000020d,  // 3178  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3179  r0 = move r0  +1
    56'h540000000020c7,  // 3180  result1 = store r0  +7
    56'h00000000000001,  // 3181  nop  +1
    56'h70001800000001,  // 3182  return  +1
    // _begin_mac
    56'h58040000001000,  // 3183  c2 = count 64
    56'h78001460018902,  // 3184  sha2_inner_key c2, mac_key  +2
    56'h50000000001e80,  // 3185  loaded = load operand6
    56'h00000000000000,  // 3186  nop
    56'h5e840000001002,  // 3187  c2 = count_from loaded, 64  +2
    56'h78001420019902,  // 3188  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3189  return  +1
    // _update_key
    56'h58040000001000,  // 3190  c2 = count 64
    56'h780014a001c102,  // 3191  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3192  c2 = count 64
    56'h78001480018902,  // 3193  sha2_outer_key c2, mac_key  +2
    56'h50000000001e80,  // 3194  loaded = load operand6
    56'h00000000000000,  // 3195  nop
    56'h5e840000001002,  // 3196  c2 = count_from loaded, 64  +2
    56'h7800142001c102,  // 3197  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3198  c2 = count 64
    56'h780014a0018902   // 3199  mac_key = sha2_finish c2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [783:0] Instructions50 = {
    56'h6c001000032081,  // 3200  call _update_value  +1
    56'h70001800000001,  // 3201  return  +1
    // _update_value
    56'h6c000800031bc1,  // 3202  call _begin_mac  +1
    56'h58040000001000,  // 3203  c2 = count 64
    56'h780014a001c102,  // 3204  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3205  c2 = count 64
    56'h78001480018902,  // 3206  sha2_outer_key c2, mac_key  +2
    56'h50000000001e80,  // 3207  loaded = load operand6
    56'h00000000000000,  // 3208  nop
    56'h5e840000001002,  // 3209  c2 = count_from loaded, 64  +2
    56'h7800142001c102,  // 3210  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3211  c2 = count 64
    56'h780014a0019902,  // 3212  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3213  return  +1
  };
  karat_rom_page #(.Width(56), .Words(14), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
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
