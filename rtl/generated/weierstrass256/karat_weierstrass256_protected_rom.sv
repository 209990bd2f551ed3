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
    56'h6c00000000fd01,  //   89  call _decide  +1
    56'h44021000000300,  //   90  f1 = logic f2, 12
    56'h6c00000000fd01,  //   91  call _decide  +1
    56'h44041000000300,  //   92  f2 = logic f2, 12
    56'h44040840000180,  //   93  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   94  f2 = logic f2, f2, 3
    56'h44041040000300,  //   95  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   96  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   97  report f2, 15
    56'h74000022000040,  //   98  report f1, 1
    56'h7c000000000001,  //   99  halt  +1
    // hash
    56'h6c0000000137c1,  //  100  call absorb_message  +1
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
    56'h6c000000013e41,  //  158  call sign_deterministically  +1
    56'h7c000000000001,  //  159  halt  +1
    // ecdsa_sign_message
    56'h6c001000015ec1,  //  160  call hashed_message  +1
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
    56'h6c000000016b81,  //  181  call multiple_of_n  +1
    56'h50000000002407,  //  182  loaded = load blinded  +7
    56'h00000000000000,  //  183  nop
    56'h0a800000000001,  //  184  r0 = move loaded  +1
    56'h54000000002747,  //  185  witness = store r0  +7
    56'h50000000002604,  //  186  loaded = load blinded, 8  +4
    56'h00000000000000,  //  187  nop
    56'h0a800000000001,  //  188  r0 = move loaded  +1
    56'h54000000002944,  //  189  witness = store r0, 8  +4
    56'h00000000000001,  //  190  nop  +1
    56'h6c000000016b81   //  191  call multiple_of_n  +1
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
    56'h6c001000015ec1,  //  220  call hashed_message  +1
    56'h6c00080000e941,  //  221  call _sign  +1
    56'h44020800000300,  //  222  f1 = logic f1, 12
    56'h440208200000c0,  //  223  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  224  report f1, 7
    56'h7c000000000001,  //  225  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000015ec1,  //  226  call hashed_message  +1
    56'h6c000000013e41,  //  227  call sign_deterministically  +1
    56'h7c000000000001,  //  228  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  229  report 7
    56'h6c001000015ec1,  //  230  call hashed_message  +1
    56'h6c00000000fd01,  //  231  call _decide  +1
    56'h44021000000300,  //  232  f1 = logic f2, 12
    56'h6c00000000fd01,  //  233  call _decide  +1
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
    56'h6c001000017741,  //  609  call _multiply_generator  +1
    56'h7c000000000001,  //  610  halt  +1
    // ecdsa_public
    56'h6c001000017741,  //  611  call _multiply_generator  +1
    56'h7c000000000001,  //  612  halt  +1
    // ecdh_generate
    56'h6c000000017f41,  //  613  call _generate_on_curve  +1
    56'h7c000000000001,  //  614  halt  +1
    // ecdsa_generate
    56'h6c000000017f41,  //  615  call _generate_on_curve  +1
    56'h7c000000000001,  //  616  halt  +1
    // abort
    56'h6c00000001a281,  //  617  call clear_working_values  +1
    56'h74000000000140,  //  618  report 5
    56'h7c000000000001,  //  619  halt  +1
    // zeroize
    56'h6c00000001a281,  //  620  call clear_working_values  +1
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
    56'h6c00180001c301,  //  643  call _selected_reaches_n  +1
    56'h44021000000300,  //  644  f1 = logic f2, 12
    56'h6800000200a201,  //  645  skip to 648 unless f1  +1
    56'h740000000001c0,  //  646  report 7
    56'h7c000000000001,  //  647  halt  +1
    56'h6c00200001c801,  //  648  call _is_on_curve  +1
    56'h44021000000300,  //  649  f1 = logic f2, 12
    56'h6c00200001c801,  //  650  call _is_on_curve  +1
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
    56'h6c00200001d001,  //  677  call _has_order_n  +1
    56'h44021000000300,  //  678  f1 = logic f2, 12
    56'h6c00200001d001,  //  679  call _has_order_n  +1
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
    56'h6c00180001d8c1,  //  692  call multiple_of_n  +1
    56'h50000000002407,  //  693  loaded = load blinded  +7
    56'h00000000000000,  //  694  nop
    56'h0a800000000001,  //  695  r0 = move loaded  +1
    56'h54000000002747,  //  696  witness = store r0  +7
    56'h50000000002604,  //  697  loaded = load blinded, 8  +4
    56'h00000000000000,  //  698  nop
    56'h0a800000000001,  //  699  r0 = move loaded  +1
    56'h54000000002944,  //  700  witness = store r0, 8  +4
    56'h00000000000001,  //  701  nop  +1
    56'h6c00180001d8c1,  //  702  call multiple_of_n  +1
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
    56'h6c00180001e481,  //  726  call _modulo_p  +1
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
    56'h6c00180001e801,  //  740  call _store  +1
    56'h6c00180001e481,  //  741  call _modulo_p  +1
    56'h080000a0000000,  //  742  r0 = move r5
    56'h50000000001447,  //  743  loaded = load operand0  +7
    56'h00000000000000,  //  744  nop
    56'h0a820000000001,  //  745  r1 = move loaded  +1
    56'h20020800000000,  //  746  r1 = multiply r1, r0
    56'h50000000001647,  //  747  loaded = load operand1  +7
    56'h00000000000000,  //  748  nop
    56'h0a820000000001,  //  749  r1 = move loaded  +1
    56'h2004080000000d,  //  750  r2 = multiply r1, r0  +13
    56'h6c00180001ef01,  //  751  call _check  +1
    56'h6c00200001fc81,  //  752  call _ladder  +1
    56'h08000000000000,  //  753  r0 = move r0
    56'h08020020000000,  //  754  r1 = move r1
    56'h08040040000000,  //  755  r2 = move r2
    56'h44020800000300,  //  756  f1 = logic f1, 12
    56'h6c002800022ec1,  //  757  call _release  +1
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
    56'h7c000000000001,  //  787  halt  +1
    56'h70000000000001,  //  788  return  +1
    // sign
    56'h58020000000500,  //  789  c1 = count 20
    56'h78000a2000002c,  //  790  random = seed c1  +44
    56'h6c00180000c781,  //  791  call scrub  +1
    56'h6c000800023a01,  //  792  call _draw_nonce  +1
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
    56'h6c00180001c301,  //  881  call _selected_reaches_n  +1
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
    56'h6c0010000249c1,  //  943  call multiple_of_n  +1
    56'h50000000003c47,  //  944  loaded = load blinded_key  +7
    56'h00000000000000,  //  945  nop
    56'h0a800000000001,  //  946  r0 = move loaded  +1
    56'h54000000002747,  //  947  witness = store r0  +7
    56'h50000000003e44,  //  948  loaded = load blinded_key, 8  +4
    56'h00000000000000,  //  949  nop
    56'h0a800000000001,  //  950  r0 = move loaded  +1
    56'h54000000002944,  //  951  witness = store r0, 8  +4
    56'h00000000000001,  //  952  nop  +1
    56'h6c0010000249c1,  //  953  call multiple_of_n  +1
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
    56'h6c00180001e481,  //  977  call _modulo_p  +1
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
    56'h6c00180001e801,  //  991  call _store  +1
    56'h6c00180001e481,  //  992  call _modulo_p  +1
    56'h080000a0000000,  //  993  r0 = move r5
    56'h50000000025007,  //  994  loaded = load gx  +7
    56'h00000000000000,  //  995  nop
    56'h0a820000000001,  //  996  r1 = move loaded  +1
    56'h20020800000000,  //  997  r1 = multiply r1, r0
    56'h50000000025807,  //  998  loaded = load gy  +7
    56'h00000000000000,  //  999  nop
    56'h0a820000000001,  // 1000  r1 = move loaded  +1
    56'h2004080000000d,  // 1001  r2 = multiply r1, r0  +13
    56'h6c00180001ef01,  // 1002  call _check  +1
    56'h6c00200001fc81,  // 1003  call _ladder  +1
    56'h08000000000000,  // 1004  r0 = move r0
    56'h08020020000000,  // 1005  r1 = move r1
    56'h08040040000001,  // 1006  r2 = move r2  +1
    56'h6c001000025581,  // 1007  call _finish  +1
    56'h4002000007f002,  // 1008  f1 = test_bit usable  +2
    56'h74000062000040,  // 1009  report f1, 1
    56'h44020800000300,  // 1010  f1 = logic f1, 12
    56'h70000800000001,  // 1011  return  +1
    // _decide
    56'h50000000001847,  // 1012  loaded = load operand2  +7
    56'h00000000000000,  // 1013  nop
    56'h0a800000000000,  // 1014  r0 = move loaded
    56'h50000000001a47,  // 1015  loaded = load operand3  +7
    56'h08020000000000,  // 1016  r1 = move r0
    56'h0a960000000001,  // 1017  r11 = move loaded  +1
    56'h6c0008000269c1,  // 1018  call _require_scalar  +1
    56'h08020160000001,  // 1019  r1 = move r11  +1
    56'h6c0008000269c1,  // 1020  call _require_scalar  +1
    56'h6c002000026cc1,  // 1021  call modulo_n  +1
    56'h08180020000000,  // 1022  r12 = move r1
    56'h081a0040000000   // 1023  r13 = move r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h081c0180000000,  // 1024  r14 = move r12
    56'h080a01a0000001,  // 1025  r5 = move r13  +1
    56'h6c002000027041,  // 1026  call cut_digest  +1
    56'h08060060000000,  // 1027  r3 = move r3
    56'h08080080000000,  // 1028  r4 = move r4
    56'h200a5980000000,  // 1029  r5 = multiply r11, r12
    56'h5c0201a0003fcc,  // 1030  c1 = count_from r13, 255  +12
    56'h200a20a000000d,  // 1031  r5 = multiply r4, r5  +13
    56'h300060a0000000,  // 1032  divider = divide r12, r5
    56'h00000000000004,  // 1033  nop  +4
    56'h60000860010241,  // 1034  loop c1 to 1033  +1
    56'h00000000000001,  // 1035  nop  +1
    56'h04000000000000,  // 1036  r0 = quotient divider
    56'h20000180000000,  // 1037  r0 = multiply r0, r12
    56'h2800000000000c,  // 1038  r0 = square r0  +12
    56'h20002000000000,  // 1039  r0 = multiply r4, r0
    56'h200800a000000d,  // 1040  r4 = multiply r0, r5  +13
    56'h20001880000000,  // 1041  r0 = multiply r3, r4
    56'h2000008000000c,  // 1042  r0 = multiply r0, r4  +12
    56'h21a40000000200,  // 1043  r18 = multiply r0, #1
    56'h21a6000000020d,  // 1044  r19 = multiply r0, #1  +13
    56'h6c00180001e481,  // 1045  call _modulo_p  +1
    56'h081200a0000001,  // 1046  r9 = move r5  +1
    56'h6c000800027841,  // 1047  call given_point  +1
    56'h38040240000000,  // 1048  f2 = test_zero r18
    56'h080c0240000001,  // 1049  r6 = move r18  +1
    56'h6c000800028881,  // 1050  call _recode_first  +1
    56'h44082000000300,  // 1051  f4 = logic f4, 12
    56'h440a1800000300,  // 1052  f5 = logic f3, 12
    56'h080c0260000001,  // 1053  r6 = move r19  +1
    56'h6c000800028c81,  // 1054  call _recode_second  +1
    56'h44061800000300,  // 1055  f3 = logic f3, 12
    56'h440c3000000300,  // 1056  f6 = logic f6, 12
    56'h6c00180001e481,  // 1057  call _modulo_p  +1
    56'h080000a0000000,  // 1058  r0 = move r5
    56'h50000000024007,  // 1059  loaded = load a  +7
    56'h00000000000000,  // 1060  nop
    56'h0a860000000001,  // 1061  r3 = move loaded  +1
    56'h20101800000000,  // 1062  r8 = multiply r3, r0
    56'h50000000025007,  // 1063  loaded = load gx  +7
    56'h00000000000000,  // 1064  nop
    56'h0a860000000001,  // 1065  r3 = move loaded  +1
    56'h20141800000000,  // 1066  r10 = multiply r3, r0
    56'h50000000025807,  // 1067  loaded = load gy  +7
    56'h08120100000000,  // 1068  r9 = move r8
    56'h0a860000000001,  // 1069  r3 = move loaded  +1
    56'h20161800000000,  // 1070  r11 = multiply r3, r0
    56'h50000000001447,  // 1071  loaded = load operand0  +7
    56'h00000000000000,  // 1072  nop
    56'h0a860000000001,  // 1073  r3 = move loaded  +1
    56'h20181800000000,  // 1074  r12 = multiply r3, r0
    56'h50000000001647,  // 1075  loaded = load operand1  +7
    56'h00000000000000,  // 1076  nop
    56'h0a860000000001,  // 1077  r3 = move loaded  +1
    56'h201a180000000d,  // 1078  r13 = multiply r3, r0  +13
    56'h6c000800029081,  // 1079  call ladder_start  +1
    56'h081c00c0000000,  // 1080  r14 = move r6
    56'h081e0000000000,  // 1081  r15 = move r0
    56'h08200060000000,  // 1082  r16 = move r3
    56'h08220080000000,  // 1083  r17 = move r4
    56'h082400a0000000,  // 1084  r18 = move r5
    56'h081800e0000000,  // 1085  r12 = move r7
    56'h08140180000000,  // 1086  r10 = move r12
    56'h081601a0000000   // 1087  r11 = move r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h08120100000001,  // 1088  r9 = move r8  +1
    56'h6c000800029081,  // 1089  call ladder_start  +1
    56'h080000c0000000,  // 1090  r0 = move r6
    56'h08060000000000,  // 1091  r3 = move r0
    56'h08080060000000,  // 1092  r4 = move r3
    56'h08100080000000,  // 1093  r8 = move r4
    56'h080a00a0000000,  // 1094  r5 = move r5
    56'h080c00e0000000,  // 1095  r6 = move r7
    56'h50000000023800,  // 1096  loaded = load n_top_bit
    56'h441000000003c0,  // 1097  f8 = logic 15
    56'h0a8e0000000000,  // 1098  r7 = move loaded
    56'h440e00000003c0,  // 1099  f7 = logic 15
    56'h5c0200e0003fc0,  // 1100  c1 = count_from r7, 255
    56'h080e01c0000000,  // 1101  r7 = move r14
    56'h081201e0000000,  // 1102  r9 = move r15
    56'h08140200000000,  // 1103  r10 = move r16
    56'h08160220000000,  // 1104  r11 = move r17
    56'h08180240000000,  // 1105  r12 = move r18
    56'h081a0180000001,  // 1106  r13 = move r12  +1
    56'h4012080007f840,  // 1107  f9 = test_bit c1, bits0, 1
    56'h181c51a0000000,  // 1108  r14 = add_modular r10, r13
    56'h40140800084040,  // 1109  f10 = test_bit c1, bits1, 1
    56'h201c51c0000000,  // 1110  r14 = multiply r10, r14
    56'h44164900000180,  // 1111  f11 = logic f9, f8, 6
    56'h089c48f6000000,  // 1112  r14 = move f11 ? r7 : r9
    56'h28a27156000000,  // 1113  r17 = square f11 ? r10 : r14
    56'h089c3936000000,  // 1114  r14 = move f11 ? r9 : r7
    56'h201e7180000000,  // 1115  r15 = multiply r14, r12
    56'h20207180000002,  // 1116  r16 = multiply r14, r12  +2
    56'h441650e0000180,  // 1117  f11 = logic f10, f7, 6
    56'h089c0076000001,  // 1118  r14 = move f11 ? r3 : r0  +1
    56'h202070a0000000,  // 1119  r16 = multiply r14, r5
    56'h181e20c0000000,  // 1120  r15 = add_modular r4, r6
    56'h08a01816000000,  // 1121  r16 = move f11 ? r0 : r3
    56'h202621e0000001,  // 1122  r19 = multiply r4, r15  +1
    56'h201c80a0000000,  // 1123  r14 = multiply r16, r5
    56'h28a87896000003,  // 1124  r20 = square f11 ? r4 : r15  +3
    56'h1c2081c0000001,  // 1125  r16 = subtract_modular r16, r14  +1
    56'h202a8a00000001,  // 1126  r21 = multiply r17, r16  +1
    56'h1c2479c0000000,  // 1127  r18 = subtract_modular r15, r14
    56'h200e89c0000001,  // 1128  r7 = multiply r17, r14  +1
    56'h20267a40000000,  // 1129  r19 = multiply r15, r18
    56'h202c91c0000005,  // 1130  r22 = multiply r18, r14  +5
    56'h2000a260000000,  // 1131  r0 = multiply r20, r19
    56'h1c207260000000,  // 1132  r16 = subtract_modular r14, r19
    56'h1c268260000000,  // 1133  r19 = subtract_modular r16, r19
    56'h201c8260000001,  // 1134  r14 = multiply r16, r19  +1
    56'h2022a260000000,  // 1135  r17 = multiply r20, r19
    56'h20207200000002,  // 1136  r16 = multiply r14, r16  +2
    56'h181e91e0000000,  // 1137  r15 = add_modular r18, r15
    56'h181eb2a0000000,  // 1138  r15 = add_modular r22, r21
    56'h1c167a20000000,  // 1139  r11 = subtract_modular r15, r17
    56'h20147a20000000,  // 1140  r10 = multiply r15, r17
    56'h181e9aa0000001,  // 1141  r15 = add_modular r19, r21  +1
    56'h201a59e0000000,  // 1142  r13 = multiply r11, r15
    56'h182081c0000000,  // 1143  r16 = add_modular r16, r14
    56'h281879e0000000,  // 1144  r12 = square r15
    56'h440e5000000300,  // 1145  f7 = logic f10, 12
    56'h1c108280000000,  // 1146  r8 = subtract_modular r16, r20
    56'h181c7220000000,  // 1147  r14 = add_modular r14, r17
    56'h181c8220000000,  // 1148  r14 = add_modular r16, r17
    56'h20087280000000,  // 1149  r4 = multiply r14, r20
    56'h44104800000300,  // 1150  f8 = logic f9, 12
    56'h200c41c0000000   // 1151  r6 = multiply r8, r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h181239e0000000,  // 1152  r9 = add_modular r7, r15
    56'h180601c0000000,  // 1153  r3 = add_modular r0, r14
    56'h280a71c0000000,  // 1154  r5 = square r14
    56'h600008200114c1,  // 1155  loop c1 to 1107  +1
    56'h0000000000000a,  // 1156  nop  +10
    56'h441041000000c0,  // 1157  f8 = logic f8, f8, 3
    56'h088e3930000000,  // 1158  r7 = move f8 ? r9 : r7
    56'h088a48f0000000,  // 1159  r5 = move f8 ? r7 : r9
    56'h181251a0000000,  // 1160  r9 = add_modular r10, r13
    56'h440e38e00000c0,  // 1161  f7 = logic f7, f7, 3
    56'h08925130000000,  // 1162  r9 = move f8 ? r9 : r10
    56'h0894006e000000,  // 1163  r10 = move f7 ? r3 : r0
    56'h0898180e000000,  // 1164  r12 = move f7 ? r0 : r3
    56'h180020c0000000,  // 1165  r0 = add_modular r4, r6
    56'h080c0160000000,  // 1166  r6 = move r11
    56'h0896200e000000,  // 1167  r11 = move f7 ? r0 : r4
    56'h50000000021007,  // 1168  loaded = load p_r_squared  +7
    56'h44082000000300,  // 1169  f4 = logic f4, 12
    56'h0a9a0000000000,  // 1170  r13 = move loaded
    56'h50000000021800,  // 1171  loaded = load p_top_bit
    56'h440a2800000300,  // 1172  f5 = logic f5, 12
    56'h0a9c0000000000,  // 1173  r14 = move loaded
    56'h50000000024007,  // 1174  loaded = load a  +7
    56'h00000000000000,  // 1175  nop
    56'h0a800000000001,  // 1176  r0 = move loaded  +1
    56'h201e01a0000000,  // 1177  r15 = multiply r0, r13
    56'h50000000025007,  // 1178  loaded = load gx  +7
    56'h00000000000000,  // 1179  nop
    56'h0a800000000001,  // 1180  r0 = move loaded  +1
    56'h202201a0000000,  // 1181  r17 = multiply r0, r13
    56'h50000000025807,  // 1182  loaded = load gy  +7
    56'h082001e0000000,  // 1183  r16 = move r15
    56'h0a800000000001,  // 1184  r0 = move loaded  +1
    56'h202401a000000d,  // 1185  r18 = multiply r0, r13  +13
    56'h6c0008000294c1,  // 1186  call _ladder_end  +1
    56'h08260080000000,  // 1187  r19 = move r4
    56'h08280060000000,  // 1188  r20 = move r3
    56'h082a0000000000,  // 1189  r21 = move r0
    56'h50000000001447,  // 1190  loaded = load operand0  +7
    56'h080e0140000000,  // 1191  r7 = move r10
    56'h0a940000000000,  // 1192  r10 = move loaded
    56'h080a0180000000,  // 1193  r5 = move r12
    56'h202251a0000000,  // 1194  r17 = multiply r10, r13
    56'h50000000001647,  // 1195  loaded = load operand1  +7
    56'h08120160000000,  // 1196  r9 = move r11
    56'h0a900000000000,  // 1197  r8 = move loaded
    56'h080c0100000000,  // 1198  r6 = move r8
    56'h202441a0000000,  // 1199  r18 = multiply r8, r13
    56'h082001e0000000,  // 1200  r16 = move r15
    56'h44081800000300,  // 1201  f4 = logic f3, 12
    56'h440a300000030a,  // 1202  f5 = logic f6, 12  +10
    56'h6c0008000294c1,  // 1203  call _ladder_end  +1
    56'h08100080000000,  // 1204  r8 = move r4
    56'h080a0060000000,  // 1205  r5 = move r3
    56'h08120000000000,  // 1206  r9 = move r0
    56'h080801a0000001,  // 1207  r4 = move r13  +1
    56'h6c000800029e81,  // 1208  call law  +1
    56'h08140000000000,  // 1209  r10 = move r0
    56'h08160060000000,  // 1210  r11 = move r3
    56'h08080260000000,  // 1211  r4 = move r19
    56'h080c0280000000,  // 1212  r6 = move r20
    56'h080e02a0000000,  // 1213  r7 = move r21
    56'h080a0100000000,  // 1214  r5 = move r8
    56'h081800a0000000   // 1215  r12 = move r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h081e0120000001,  // 1216  r15 = move r9  +1
    56'h6c00080002a141,  // 1217  call added  +1
    56'h08000060000000,  // 1218  r0 = move r3
    56'h08000000000000,  // 1219  r0 = move r0
    56'h08800104000000,  // 1220  r0 = move f2 ? r8 : r0
    56'h08860124000000,  // 1221  r3 = move f2 ? r9 : r0
    56'h50000000001847,  // 1222  loaded = load operand2  +7
    56'h30006860000000,  // 1223  divider = divide r13, r3
    56'h5c0201c0003fc2,  // 1224  c1 = count_from r14, 255  +2
    56'h00000000000004,  // 1225  nop  +4
    56'h60000860013241,  // 1226  loop c1 to 1225  +1
    56'h00000000000001,  // 1227  nop  +1
    56'h04080000000001,  // 1228  r4 = quotient divider  +1
    56'h2808208000000d,  // 1229  r4 = square r4  +13
    56'h2006206000000d,  // 1230  r3 = multiply r4, r3  +13
    56'h2000006000000d,  // 1231  r0 = multiply r0, r3  +13
    56'h2180000000020d,  // 1232  r0 = multiply r0, #1  +13
    56'h6c002000026cc1,  // 1233  call modulo_n  +1
    56'h2000002000000d,  // 1234  r0 = multiply r0, r1  +13
    56'h2180000000020d,  // 1235  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 1236  r0 = move r0  +1
    56'h54000000001ec7,  // 1237  result0 = store r0  +7
    56'h00000000000001,  // 1238  nop  +1
    56'h50000000001ec7,  // 1239  loaded = load result0  +7
    56'h00000000000000,  // 1240  nop
    56'h0a800000000000,  // 1241  r0 = move loaded
    56'h50000000001847,  // 1242  loaded = load operand2  +7
    56'h00000000000000,  // 1243  nop
    56'h16800000000001,  // 1244  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1245  f2 = test_zero r0  +2
    56'h70000000000001,  // 1246  return  +1
    // absorb_message
    56'h6c00080002aac1,  // 1247  call begin_chosen  +1
    56'h78000000000002,  // 1248  receive  +2
    56'h50000000000400,  // 1249  loaded = load chunk_length
    56'h09800000000281,  // 1250  r0 = move #256  +1
    56'h16800000000001,  // 1251  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1252  f1 = test_negative r0  +2
    56'h50000000000400,  // 1253  loaded = load chunk_length
    56'h09800000000281,  // 1254  r0 = move #256  +1
    56'h16800000000001,  // 1255  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1256  f2 = test_negative r0  +2
    56'h44040840000180,  // 1257  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1258  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1259  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1260  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1261  report f2, 15
    56'h68000002013c41,  // 1262  skip to 1265 unless f1  +1
    56'h74000000000200,  // 1263  report 8
    56'h7c000000000001,  // 1264  halt  +1
    56'h40020000008200,  // 1265  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 1266  loaded = load chunk_length
    56'h00000000000000,  // 1267  nop
    56'h440208200000c0,  // 1268  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1269  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1270  sha2_absorb c1, chunk0  +2
    56'h68000002013801,  // 1271  skip to 1248 unless f1  +1
    56'h70000000000001,  // 1272  return  +1
    // sign_deterministically
    56'h6c00080002aac1,  // 1273  call begin_chosen  +1
    56'h50000000023800,  // 1274  loaded = load n_top_bit
    56'h098000000002c0,  // 1275  r0 = move #3
    56'h0a820000000001,  // 1276  r1 = move loaded  +1
    56'h11860800000301,  // 1277  r3 = add r1, #8  +1
    56'h6c00080002b3c1,  // 1278  call shifted_right  +1
    56'h54000080004447   // 1279  candidate_bytes0 = store r4  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h00000000000001,  // 1280  nop  +1
    56'h50000000023800,  // 1281  loaded = load n_top_bit
    56'h098000000002c0,  // 1282  r0 = move #3
    56'h0a820000000001,  // 1283  r1 = move loaded  +1
    56'h11860800000301,  // 1284  r3 = add r1, #8  +1
    56'h6c00080002b3c1,  // 1285  call shifted_right  +1
    56'h08020080000000,  // 1286  r1 = move r4
    56'h50000000004447,  // 1287  loaded = load candidate_bytes0  +7
    56'h00000000000000,  // 1288  nop
    56'h16820800000001,  // 1289  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1290  f1 = test_zero r1  +2
    56'h44020820000300,  // 1291  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1292  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1293  report f1, 15
    56'h50000000001e40,  // 1294  loaded = load operand5
    56'h00000000000000,  // 1295  nop
    56'h0a820000000000,  // 1296  r1 = move loaded
    56'h50000000023800,  // 1297  loaded = load n_top_bit
    56'h10020820000001,  // 1298  r1 = add r1, r1  +1
    56'h10020820000001,  // 1299  r1 = add r1, r1  +1
    56'h10020820000001,  // 1300  r1 = add r1, r1  +1
    56'h16820800000001,  // 1301  r1 = subtract r1, loaded  +1
    56'h15800800000200,  // 1302  r0 = subtract r1, #1
    56'h50000000001c47,  // 1303  loaded = load operand4  +7
    56'h00000000000000,  // 1304  nop
    56'h0a860000000001,  // 1305  r3 = move loaded  +1
    56'h6c00080002b3c1,  // 1306  call shifted_right  +1
    56'h080a0080000001,  // 1307  r5 = move r4  +1
    56'h6c002000026cc1,  // 1308  call modulo_n  +1
    56'h200a282000000d,  // 1309  r5 = multiply r5, r1  +13
    56'h218a280000020d,  // 1310  r5 = multiply r5, #1  +13
    56'h540000a0004647,  // 1311  reduced_digest = store r5  +7
    56'h00000000000001,  // 1312  nop  +1
    56'h50000000001e40,  // 1313  loaded = load operand5
    56'h00000000000000,  // 1314  nop
    56'h0a8a0000000000,  // 1315  r5 = move loaded
    56'h50000000023800,  // 1316  loaded = load n_top_bit
    56'h100a28a0000001,  // 1317  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1318  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1319  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1320  r5 = subtract r5, loaded  +1
    56'h15802800000200,  // 1321  r0 = subtract r5, #1
    56'h50000000001c47,  // 1322  loaded = load operand4  +7
    56'h00000000000000,  // 1323  nop
    56'h0a860000000001,  // 1324  r3 = move loaded  +1
    56'h6c00080002b3c1,  // 1325  call shifted_right  +1
    56'h08000080000001,  // 1326  r0 = move r4  +1
    56'h6c002000026cc1,  // 1327  call modulo_n  +1
    56'h20000020000000,  // 1328  r0 = multiply r0, r1
    56'h50000000004647,  // 1329  loaded = load reduced_digest  +7
    56'h00000000000004,  // 1330  nop  +4
    56'h2180000000020d,  // 1331  r0 = multiply r0, #1  +13
    56'h16800000000001,  // 1332  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1333  f1 = test_zero r0  +2
    56'h44020820000300,  // 1334  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1335  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1336  report f1, 15
    56'h09800000000281,  // 1337  r0 = move #256  +1
    56'h54000000004840,  // 1338  separators = store r0
    56'h00000000000001,  // 1339  nop  +1
    56'h09800000000280,  // 1340  r0 = move #256
    56'h50000000004840,  // 1341  loaded = load separators
    56'h00000000000000,  // 1342  nop
    56'h16800000000001   // 1343  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h38020000000002,  // 1344  f1 = test_zero r0  +2
    56'h44020820000300,  // 1345  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1346  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1347  report f1, 15
    56'h58020000000500,  // 1348  c1 = count 20
    56'h78000a2000002c,  // 1349  random = seed c1  +44
    56'h6c00180000c781,  // 1350  call scrub  +1
    56'h58020000000800,  // 1351  c1 = count 32
    56'h78000b0001e002,  // 1352  key = refresh c1  +2
    56'h6c00200002b901,  // 1353  call _seed_nonces  +1
    56'h58020000003fc0,  // 1354  c1 = count 255
    56'h6c00200002ce81,  // 1355  call _derive_nonce  +1
    56'h6c00100000d881,  // 1356  call selected_is_scalar  +1
    56'h44020800000300,  // 1357  f1 = logic f1, 12
    56'h68000002015dc1,  // 1358  skip to 1399 unless f1  +1
    56'h58040000000500,  // 1359  c2 = count 20
    56'h78001200008b02,  // 1360  factor = entropy c2  +2
    56'h6c00080002dd41,  // 1361  call multiple_of_n  +1
    56'h50000000002407,  // 1362  loaded = load blinded  +7
    56'h00000000000000,  // 1363  nop
    56'h0a800000000001,  // 1364  r0 = move loaded  +1
    56'h54000000002747,  // 1365  witness = store r0  +7
    56'h50000000002604,  // 1366  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1367  nop
    56'h0a800000000001,  // 1368  r0 = move loaded  +1
    56'h54000000002944,  // 1369  witness = store r0, 8  +4
    56'h00000000000001,  // 1370  nop  +1
    56'h6c00080002dd41,  // 1371  call multiple_of_n  +1
    56'h50000000002407,  // 1372  loaded = load blinded  +7
    56'h00000000000000,  // 1373  nop
    56'h0a800000000000,  // 1374  r0 = move loaded
    56'h50000000002747,  // 1375  loaded = load witness  +7
    56'h00000000000000,  // 1376  nop
    56'h16800000000001,  // 1377  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1378  f1 = test_zero r0  +2
    56'h44020820000300,  // 1379  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1380  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1381  report f1, 15
    56'h50000000002604,  // 1382  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1383  nop
    56'h0a800000000000,  // 1384  r0 = move loaded
    56'h50000000002944,  // 1385  loaded = load witness, 8  +4
    56'h00000000000000,  // 1386  nop
    56'h16800000000001,  // 1387  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1388  f1 = test_zero r0  +2
    56'h44020820000300,  // 1389  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1390  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1391  report f1, 15
    56'h6c00180000c781,  // 1392  call scrub  +1
    56'h58040000000d00,  // 1393  c2 = count 52
    56'h78001340009002,  // 1394  blinded = add_shares c2  +2
    56'h6c00080000e941,  // 1395  call _sign  +1
    56'h44020800000300,  // 1396  f1 = logic f1, 12
    56'h68000002015dc1,  // 1397  skip to 1399 unless f1  +1
    56'h7c000000000001,  // 1398  halt  +1
    56'h6c00200002e901,  // 1399  call _reject_nonce  +1
    56'h600008200152c1,  // 1400  loop c1 to 1355  +1
    56'h74000000000380,  // 1401  report 14
    56'h70000000000001,  // 1402  return  +1
    // hashed_message
    56'h6c0000000137c1,  // 1403  call absorb_message  +1
    56'h50000000001e80,  // 1404  loaded = load operand6
    56'h098000000001c0,  // 1405  r0 = move #32
    56'h0a820000000001,  // 1406  r1 = move loaded  +1
    56'h158408000001c1   // 1407  r2 = subtract r1, #32  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h34020040000002,  // 1408  f1 = test_negative r2  +2
    56'h54800022001e40,  // 1409  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1410  nop  +1
    56'h50000000001e80,  // 1411  loaded = load operand6
    56'h098000000001c0,  // 1412  r0 = move #32
    56'h0a820000000000,  // 1413  r1 = move loaded
    56'h50000000001e40,  // 1414  loaded = load operand5
    56'h158408000001c1,  // 1415  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 1416  f1 = test_negative r2  +2
    56'h08800022000001,  // 1417  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1418  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1419  f1 = test_zero r0  +2
    56'h44020820000300,  // 1420  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1421  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1422  report f1, 15
    56'h09800000000001,  // 1423  r0 = move #0  +1
    56'h54000000004887,  // 1424  digest_integer = store r0  +7
    56'h00000000000001,  // 1425  nop  +1
    56'h50000000004887,  // 1426  loaded = load digest_integer  +7
    56'h00000000000000,  // 1427  nop
    56'h0a800000000001,  // 1428  r0 = move loaded  +1
    56'h15800000000001,  // 1429  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1430  f1 = test_zero r0  +2
    56'h44020820000300,  // 1431  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1432  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1433  report f1, 15
    56'h50000000001e40,  // 1434  loaded = load operand5
    56'h00000000000000,  // 1435  nop
    56'h5e820000000802,  // 1436  c1 = count_from loaded, 32  +2
    56'h78000cc0012202,  // 1437  digest_integer = sha2_finish_integer c1  +2
    56'h50000000004887,  // 1438  loaded = load digest_integer  +7
    56'h00000000000000,  // 1439  nop
    56'h0a800000000001,  // 1440  r0 = move loaded  +1
    56'h54000000001c47,  // 1441  operand4 = store r0  +7
    56'h00000000000001,  // 1442  nop  +1
    56'h50000000004887,  // 1443  loaded = load digest_integer  +7
    56'h00000000000000,  // 1444  nop
    56'h0a800000000000,  // 1445  r0 = move loaded
    56'h50000000001c47,  // 1446  loaded = load operand4  +7
    56'h00000000000000,  // 1447  nop
    56'h16800000000001,  // 1448  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1449  f1 = test_zero r0  +2
    56'h44020820000300,  // 1450  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1451  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1452  report f1, 15
    56'h70001000000001,  // 1453  return  +1
    // multiple_of_n
    56'h50000000022002,  // 1454  loaded = load n  +2
    56'h09800000000000,  // 1455  r0 = move #0
    56'h0a820000000000,  // 1456  r1 = move loaded
    56'h500000000220c2,  // 1457  loaded = load n, 3  +2
    56'h09840000000240,  // 1458  r2 = move constant[9]
    56'h0a860000000000,  // 1459  r3 = move loaded
    56'h50000000022181,  // 1460  loaded = load n, 6  +1
    56'h00000000000000,  // 1461  nop
    56'h0a880000000000,  // 1462  r4 = move loaded
    56'h500000000022c2,  // 1463  loaded = load factor  +2
    56'h00000000000000,  // 1464  nop
    56'h0a8a0000000000,  // 1465  r5 = move loaded
    56'h50000000002381,  // 1466  loaded = load factor, 3  +1
    56'h00000000000000,  // 1467  nop
    56'h0a8c0000000001,  // 1468  r6 = move loaded  +1
    56'h2c001040000000,  // 1469  set_modulus r2, r2
    56'h200208a0000000,  // 1470  r1 = multiply r1, r5
    56'h200008c0000001   // 1471  r0 = multiply r1, r6  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h200418a0000002,  // 1472  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1473  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 1474  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 1475  r1 = add_modular r0, r1  +1
    56'h54000020002406,  // 1476  blinded = store r1  +6
    56'h00000000000001,  // 1477  nop  +1
    56'h500000000024c3,  // 1478  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 1479  r0 = multiply r4, r6
    56'h0a880000000001,  // 1480  r4 = move loaded  +1
    56'h18002000000001,  // 1481  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 1482  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 1483  blinded = store r0, 3  +6
    56'h00000000000001,  // 1484  nop  +1
    56'h50000000002583,  // 1485  loaded = load blinded, 6  +3
    56'h00000000000000,  // 1486  nop
    56'h0a840000000001,  // 1487  r2 = move loaded  +1
    56'h18041060000001,  // 1488  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 1489  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 1490  blinded = store r1, 6  +5
    56'h00000000000001,  // 1491  nop  +1
    56'h50000000002642,  // 1492  loaded = load blinded, 9  +2
    56'h00000000000000,  // 1493  nop
    56'h0a820000000001,  // 1494  r1 = move loaded  +1
    56'h18000800000001,  // 1495  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 1496  blinded = store r0, 9  +3
    56'h00000000000001,  // 1497  nop  +1
    56'h50000000002700,  // 1498  loaded = load blinded, 12
    56'h00000000000000,  // 1499  nop
    56'h70000000000001,  // 1500  return  +1
    // _multiply_generator
    56'h50000000025007,  // 1501  loaded = load gx  +7
    56'h00000000000000,  // 1502  nop
    56'h0a800000000001,  // 1503  r0 = move loaded  +1
    56'h54000000001447,  // 1504  operand0 = store r0  +7
    56'h00000000000001,  // 1505  nop  +1
    56'h50000000025007,  // 1506  loaded = load gx  +7
    56'h00000000000000,  // 1507  nop
    56'h0a800000000000,  // 1508  r0 = move loaded
    56'h50000000001447,  // 1509  loaded = load operand0  +7
    56'h00000000000000,  // 1510  nop
    56'h16800000000001,  // 1511  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1512  f1 = test_zero r0  +2
    56'h44020820000300,  // 1513  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1514  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1515  report f1, 15
    56'h50000000025807,  // 1516  loaded = load gy  +7
    56'h00000000000000,  // 1517  nop
    56'h0a800000000001,  // 1518  r0 = move loaded  +1
    56'h54000000001647,  // 1519  operand1 = store r0  +7
    56'h00000000000001,  // 1520  nop  +1
    56'h50000000025807,  // 1521  loaded = load gy  +7
    56'h00000000000000,  // 1522  nop
    56'h0a800000000000,  // 1523  r0 = move loaded
    56'h50000000001647,  // 1524  loaded = load operand1  +7
    56'h00000000000000,  // 1525  nop
    56'h16800000000001,  // 1526  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1527  f1 = test_zero r0  +2
    56'h44020820000300,  // 1528  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1529  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1530  report f1, 15
    56'h6c000800009f81,  // 1531  call point_mul  +1
    56'h70001000000001,  // 1532  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1533  c1 = count 4
    56'h78000a4000df02,  // 1534  tested_entropy = tested_entropy c1  +2
    56'h58020000000500   // 1535  c1 = count 20
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h78000a2000002c,  // 1536  random = seed c1  +44
    56'h6c00180000c781,  // 1537  call scrub  +1
    56'h58020000001fc0,  // 1538  c1 = count 127
    56'h58040000000800,  // 1539  c2 = count 32
    56'h78001200012a02,  // 1540  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1541  loaded = load n_top_bit
    56'h09800000000341,  // 1542  r0 = move #255  +1
    56'h16800000000000,  // 1543  r0 = subtract r0, loaded
    56'h50000000004a87,  // 1544  loaded = load drawn_key  +7
    56'h00000000000000,  // 1545  nop
    56'h0a860000000001,  // 1546  r3 = move loaded  +1
    56'h6c00080002b3c1,  // 1547  call shifted_right  +1
    56'h54000080007807,  // 1548  key = store r4  +7
    56'h00000000000001,  // 1549  nop  +1
    56'h50000000023800,  // 1550  loaded = load n_top_bit
    56'h09820000000341,  // 1551  r1 = move #255  +1
    56'h16800800000000,  // 1552  r0 = subtract r1, loaded
    56'h50000000004a87,  // 1553  loaded = load drawn_key  +7
    56'h00000000000000,  // 1554  nop
    56'h0a860000000001,  // 1555  r3 = move loaded  +1
    56'h6c00080002b3c1,  // 1556  call shifted_right  +1
    56'h08020080000000,  // 1557  r1 = move r4
    56'h50000000007807,  // 1558  loaded = load key  +7
    56'h00000000000000,  // 1559  nop
    56'h16820800000001,  // 1560  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1561  f1 = test_zero r1  +2
    56'h44020820000300,  // 1562  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1563  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1564  report f1, 15
    56'h09820000000001,  // 1565  r1 = move #0  +1
    56'h54000020004a87,  // 1566  drawn_key = store r1  +7
    56'h00000000000001,  // 1567  nop  +1
    56'h50000000004a87,  // 1568  loaded = load drawn_key  +7
    56'h00000000000000,  // 1569  nop
    56'h0a820000000001,  // 1570  r1 = move loaded  +1
    56'h15820800000001,  // 1571  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1572  f1 = test_zero r1  +2
    56'h44020820000300,  // 1573  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1574  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1575  report f1, 15
    56'h6c00180000c781,  // 1576  call scrub  +1
    56'h58040000000800,  // 1577  c2 = count 32
    56'h78001200012a02,  // 1578  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1579  loaded = load n_top_bit
    56'h09820000000341,  // 1580  r1 = move #255  +1
    56'h16800800000000,  // 1581  r0 = subtract r1, loaded
    56'h50000000004a87,  // 1582  loaded = load drawn_key  +7
    56'h00000000000000,  // 1583  nop
    56'h0a860000000001,  // 1584  r3 = move loaded  +1
    56'h6c00080002b3c1,  // 1585  call shifted_right  +1
    56'h54000080007a07,  // 1586  key_share = store r4  +7
    56'h00000000000001,  // 1587  nop  +1
    56'h50000000023800,  // 1588  loaded = load n_top_bit
    56'h09820000000341,  // 1589  r1 = move #255  +1
    56'h16800800000000,  // 1590  r0 = subtract r1, loaded
    56'h50000000004a87,  // 1591  loaded = load drawn_key  +7
    56'h00000000000000,  // 1592  nop
    56'h0a860000000001,  // 1593  r3 = move loaded  +1
    56'h6c00080002b3c1,  // 1594  call shifted_right  +1
    56'h08000080000000,  // 1595  r0 = move r4
    56'h50000000007a07,  // 1596  loaded = load key_share  +7
    56'h00000000000000,  // 1597  nop
    56'h16800000000001,  // 1598  r0 = subtract r0, loaded  +1
    56'h38020000000002   // 1599  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h44020820000300,  // 1600  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1601  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1602  report f1, 15
    56'h09800000000001,  // 1603  r0 = move #0  +1
    56'h54000000004a87,  // 1604  drawn_key = store r0  +7
    56'h00000000000001,  // 1605  nop  +1
    56'h50000000004a87,  // 1606  loaded = load drawn_key  +7
    56'h00000000000000,  // 1607  nop
    56'h0a800000000001,  // 1608  r0 = move loaded  +1
    56'h15800000000001,  // 1609  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1610  f1 = test_zero r0  +2
    56'h44020820000300,  // 1611  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1612  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1613  report f1, 15
    56'h6c00180000c781,  // 1614  call scrub  +1
    56'h58040000000800,  // 1615  c2 = count 32
    56'h7800130001e002,  // 1616  key = refresh c2  +2
    56'h6c00100000d881,  // 1617  call selected_is_scalar  +1
    56'h44020800000300,  // 1618  f1 = logic f1, 12
    56'h6800000201a1c1,  // 1619  skip to 1671 unless f1  +1
    56'h6c001000017741,  // 1620  call _multiply_generator  +1
    56'h50000000001ec7,  // 1621  loaded = load result0  +7
    56'h00000000000000,  // 1622  nop
    56'h0a800000000001,  // 1623  r0 = move loaded  +1
    56'h54000000004c87,  // 1624  first_result0 = store r0  +7
    56'h500000000020c7,  // 1625  loaded = load result1  +7
    56'h00000000000000,  // 1626  nop
    56'h0a800000000001,  // 1627  r0 = move loaded  +1
    56'h54000000004e87,  // 1628  first_result1 = store r0  +7
    56'h00000000000001,  // 1629  nop  +1
    56'h6c001000017741,  // 1630  call _multiply_generator  +1
    56'h50000000001ec7,  // 1631  loaded = load result0  +7
    56'h00000000000000,  // 1632  nop
    56'h0a800000000000,  // 1633  r0 = move loaded
    56'h50000000004c87,  // 1634  loaded = load first_result0  +7
    56'h00000000000000,  // 1635  nop
    56'h16800000000001,  // 1636  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1637  f1 = test_zero r0
    56'h500000000020c7,  // 1638  loaded = load result1  +7
    56'h00000000000000,  // 1639  nop
    56'h0a800000000000,  // 1640  r0 = move loaded
    56'h50000000004e87,  // 1641  loaded = load first_result1  +7
    56'h00000000000000,  // 1642  nop
    56'h16800000000001,  // 1643  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1644  f2 = test_zero r0  +2
    56'h44020840000200,  // 1645  f1 = logic f1, f2, 8
    56'h50000000001ec7,  // 1646  loaded = load result0  +7
    56'h00000000000000,  // 1647  nop
    56'h0a800000000000,  // 1648  r0 = move loaded
    56'h50000000004c87,  // 1649  loaded = load first_result0  +7
    56'h00000000000000,  // 1650  nop
    56'h16800000000001,  // 1651  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 1652  f2 = test_zero r0
    56'h500000000020c7,  // 1653  loaded = load result1  +7
    56'h00000000000000,  // 1654  nop
    56'h0a800000000000,  // 1655  r0 = move loaded
    56'h50000000004e87,  // 1656  loaded = load first_result1  +7
    56'h00000000000000,  // 1657  nop
    56'h16800000000001,  // 1658  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1659  f3 = test_zero r0  +2
    56'h44041060000200,  // 1660  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1661  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1662  f2 = logic f2, f2, 3
    56'h44041040000300   // 1663  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h440410400000c0,  // 1664  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1665  report f2, 15
    56'h440208200000c0,  // 1666  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1667  report f1, 21
    56'h440200000003c0,  // 1668  f1 = logic 15
    56'h6800000201a1c1,  // 1669  skip to 1671 unless f1  +1
    56'h7c000000000001,  // 1670  halt  +1
    56'h600008200180c1,  // 1671  loop c1 to 1539  +1
    56'h74000000000340,  // 1672  report 13
    56'h70000000000001,  // 1673  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1674  nop  +13
    56'h09800000000000,  // 1675  r0 = move #0
    56'h09820000000000,  // 1676  r1 = move #0
    56'h09840000000000,  // 1677  r2 = move #0
    56'h09860000000000,  // 1678  r3 = move #0
    56'h09880000000000,  // 1679  r4 = move #0
    56'h098a0000000000,  // 1680  r5 = move #0
    56'h098c0000000000,  // 1681  r6 = move #0
    56'h098e0000000000,  // 1682  r7 = move #0
    56'h09900000000000,  // 1683  r8 = move #0
    56'h09920000000000,  // 1684  r9 = move #0
    56'h09940000000000,  // 1685  r10 = move #0
    56'h09960000000000,  // 1686  r11 = move #0
    56'h09980000000000,  // 1687  r12 = move #0
    56'h099a0000000000,  // 1688  r13 = move #0
    56'h099c0000000000,  // 1689  r14 = move #0
    56'h099e0000000000,  // 1690  r15 = move #0
    56'h09a00000000000,  // 1691  r16 = move #0
    56'h09a20000000000,  // 1692  r17 = move #0
    56'h09a40000000000,  // 1693  r18 = move #0
    56'h09a60000000000,  // 1694  r19 = move #0
    56'h09a80000000000,  // 1695  r20 = move #0
    56'h09aa0000000000,  // 1696  r21 = move #0
    56'h09ac0000000000,  // 1697  r22 = move #0
    56'h09ae0000000000,  // 1698  r23 = move #0
    56'h09b00000000000,  // 1699  r24 = move #0
    56'h09b20000000000,  // 1700  r25 = move #0
    56'h09b40000000000,  // 1701  r26 = move #0
    56'h09b60000000000,  // 1702  r27 = move #0
    56'h09b80000000000,  // 1703  r28 = move #0
    56'h09ba0000000000,  // 1704  r29 = move #0
    56'h09bc0000000000,  // 1705  r30 = move #0
    56'h09be0000000000,  // 1706  r31 = move #0
    56'h44020000000000,  // 1707  f1 = logic
    56'h44040000000000,  // 1708  f2 = logic
    56'h44060000000000,  // 1709  f3 = logic
    56'h44080000000000,  // 1710  f4 = logic
    56'h440a0000000000,  // 1711  f5 = logic
    56'h440c0000000000,  // 1712  f6 = logic
    56'h440e0000000000,  // 1713  f7 = logic
    56'h44100000000000,  // 1714  f8 = logic
    56'h44120000000000,  // 1715  f9 = logic
    56'h44140000000000,  // 1716  f10 = logic
    56'h44160000000000,  // 1717  f11 = logic
    56'h44180000000000,  // 1718  f12 = logic
    56'h441a0000000000,  // 1719  f13 = logic
    56'h441c0000000000,  // 1720  f14 = logic
    56'h441e0000000000,  // 1721  f15 = logic
    56'h48000000000000,  // 1722  index = start_index
    56'h54000000000007,  // 1723  nonce = store r0  +7
    56'h54000000000207,  // 1724  nonce_share = store r0  +7
    56'h54000000000400,  // 1725  chunk_length = store r0
    56'h54000000000448,  // 1726  chunk0 = store r0  +8
    56'h00000000000000   // 1727  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h54000000000688,  // 1728  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 1729  nop
    56'h540000000008c8,  // 1730  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 1731  nop
    56'h54000000000b08,  // 1732  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 1733  nop
    56'h54000000000d48,  // 1734  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 1735  nop
    56'h54000000000f88,  // 1736  chunk0 = store r0, 45  +8
    56'h540000000037c0,  // 1737  tested_entropy = store r0
    56'h540000000011c8,  // 1738  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 1739  nop
    56'h54000000001400,  // 1740  chunk0 = store r0, 63
    56'h54000000001ec7,  // 1741  result0 = store r0  +7
    56'h540000000020c7,  // 1742  result1 = store r0  +7
    56'h540000000022c4,  // 1743  factor = store r0  +4
    56'h54000000002408,  // 1744  blinded = store r0  +8
    56'h54000000003c00,  // 1745  verdict = store r0
    56'h54000000002643,  // 1746  blinded = store r0, 9  +3
    56'h54000000002748,  // 1747  witness = store r0  +8
    56'h54000000003f80,  // 1748  usable = store r0
    56'h54000000002988,  // 1749  witness = store r0, 9  +8
    56'h00000000000000,  // 1750  nop
    56'h54000000002bc8,  // 1751  witness = store r0, 18  +8
    56'h00000000000000,  // 1752  nop
    56'h54000000002e06,  // 1753  witness = store r0, 27  +6
    56'h54000000002fc8,  // 1754  whole_digest = store r0  +8
    56'h54000000004840,  // 1755  separators = store r0
    56'h54000000003206,  // 1756  whole_digest = store r0, 9  +6
    56'h540000000033c7,  // 1757  curve_value = store r0  +7
    56'h540000000035c7,  // 1758  curve_digest = store r0  +7
    56'h54000000003807,  // 1759  model_factor = store r0  +7
    56'h54000000003a07,  // 1760  bound = store r0  +7
    56'h54000000003c48,  // 1761  blinded_key = store r0  +8
    56'h00000000000000,  // 1762  nop
    56'h54000000003e83,  // 1763  blinded_key = store r0, 9  +3
    56'h54000000003fc8,  // 1764  bits0 = store r0  +8
    56'h54000000004208,  // 1765  bits1 = store r0  +8
    56'h54000000004447,  // 1766  candidate_bytes0 = store r0  +7
    56'h54000000004647,  // 1767  reduced_digest = store r0  +7
    56'h54000000004887,  // 1768  digest_integer = store r0  +7
    56'h54000000004a87,  // 1769  drawn_key = store r0  +7
    56'h54000000004c87,  // 1770  first_result0 = store r0  +7
    56'h54000000004e87,  // 1771  first_result1 = store r0  +7
    56'h54000000005087,  // 1772  model_x = store r0  +7
    56'h54000000005287,  // 1773  model_y = store r0  +7
    56'h54000000005487,  // 1774  model_a = store r0  +7
    56'h54000000005687,  // 1775  model_four_b = store r0  +7
    56'h54000000005887,  // 1776  noise = store r0  +7
    56'h54000000005a88,  // 1777  hedge = store r0  +8
    56'h50000000000000,  // 1778  loaded = load nonce
    56'h54000000005cc6,  // 1779  hedge = store r0, 9  +6
    56'h54000000005e87,  // 1780  nonce_x = store r0  +7
    56'h54000000006087,  // 1781  whole_key = store r0  +7
    56'h54000000006288,  // 1782  mac_key = store r0  +8
    56'h2c000000000000,  // 1783  set_modulus r0, r0
    56'h540000000064c6,  // 1784  mac_key = store r0, 9  +6
    56'h54000000006688,  // 1785  mac_value = store r0  +8
    56'h00000000000000,  // 1786  nop
    56'h540000000068c6,  // 1787  mac_value = store r0, 9  +6
    56'h54000000006a87,  // 1788  candidate = store r0  +7
    56'h54000000006c87,  // 1789  derived_nonce = store r0  +7
    56'h54000000006e87,  // 1790  derived_nonce_share = store r0  +7
    56'h54000000007088   // 1791  mac_inner = store r0  +8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h00000000000000,  // 1792  nop
    56'h540000000072c6,  // 1793  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 1794  nop  +1
    56'h30000000000000,  // 1795  divider = divide r0, r0
    56'h04020000000000,  // 1796  r1 = quotient divider
    56'h20020000000000,  // 1797  r1 = multiply r0, r0
    56'h2802000000000c,  // 1798  r1 = square r0  +12
    56'h0982000000000f,  // 1799  r1 = move #0  +15
    56'h58020000001000,  // 1800  c1 = count 64
    56'h78000c00000002,  // 1801  sha2_begin c1  +2
    56'h780004a0000002,  // 1802  sha2_finish  +2
    56'h70000000000001,  // 1803  return  +1
    // _selected_reaches_n
    56'h50000000022007,  // 1804  loaded = load n  +7
    56'h00000000000000,  // 1805  nop
    56'h0a800000000001,  // 1806  r0 = move loaded  +1
    56'h54000000003a07,  // 1807  bound = store r0  +7
    56'h00000000000001,  // 1808  nop  +1
    56'h50000000022007,  // 1809  loaded = load n  +7
    56'h00000000000000,  // 1810  nop
    56'h0a800000000000,  // 1811  r0 = move loaded
    56'h50000000003a07,  // 1812  loaded = load bound  +7
    56'h00000000000000,  // 1813  nop
    56'h16800000000001,  // 1814  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1815  f2 = test_zero r0  +2
    56'h44041040000300,  // 1816  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1817  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1818  report f2, 15
    56'h58040000000900,  // 1819  c2 = count 36
    56'h7800138000e802,  // 1820  bound = compare_shares c2  +2
    56'h40040000078002,  // 1821  f2 = test_bit verdict  +2
    56'h44041040000300,  // 1822  f2 = logic f2, f2, 12
    56'h70001800000001,  // 1823  return  +1
    // _is_on_curve
    56'h6c00180001e481,  // 1824  call _modulo_p  +1
    56'h080000a0000000,  // 1825  r0 = move r5
    56'h50000000020007,  // 1826  loaded = load p  +7
    56'h00000000000000,  // 1827  nop
    56'h0a820000000000,  // 1828  r1 = move loaded
    56'h50000000001447,  // 1829  loaded = load operand0  +7
    56'h00000000000000,  // 1830  nop
    56'h0a840000000000,  // 1831  r2 = move loaded
    56'h50000000001647,  // 1832  loaded = load operand1  +7
    56'h20061000000000,  // 1833  r3 = multiply r2, r0
    56'h0a840000000000,  // 1834  r2 = move loaded
    56'h14061020000000,  // 1835  r3 = subtract r2, r1
    56'h20081000000000,  // 1836  r4 = multiply r2, r0
    56'h50000000024007,  // 1837  loaded = load a  +7
    56'h34080060000000,  // 1838  f4 = test_negative r3
    56'h0a880000000000,  // 1839  r4 = move loaded
    56'h28001860000000,  // 1840  r0 = square r3
    56'h20022000000000,  // 1841  r1 = multiply r4, r0
    56'h50000000024807,  // 1842  loaded = load b  +7
    56'h14021020000000,  // 1843  r1 = subtract r2, r1
    56'h0a840000000000,  // 1844  r2 = move loaded
    56'h28002080000000,  // 1845  r0 = square r4
    56'h20021000000000,  // 1846  r1 = multiply r2, r0
    56'h34040020000000,  // 1847  f2 = test_negative r1
    56'h18000020000002,  // 1848  r0 = add_modular r0, r1  +2
    56'h2004006000000d,  // 1849  r2 = multiply r0, r3  +13
    56'h18021020000001,  // 1850  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 1851  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 1852  f3 = test_zero r0  +2
    56'h44061880000200,  // 1853  f3 = logic f3, f4, 8
    56'h44041840000200,  // 1854  f2 = logic f3, f2, 8
    56'h70002000000001   // 1855  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    // _has_order_n
    56'h6c00180001e481,  // 1856  call _modulo_p  +1
    56'h080000a0000000,  // 1857  r0 = move r5
    56'h50000000020007,  // 1858  loaded = load p  +7
    56'h50000000001447,  // 1859  loaded = load operand0  +7
    56'h00000000000000,  // 1860  nop
    56'h0a820000000000,  // 1861  r1 = move loaded
    56'h50000000001647,  // 1862  loaded = load operand1  +7
    56'h200c0800000000,  // 1863  r6 = multiply r1, r0
    56'h0a820000000001,  // 1864  r1 = move loaded  +1
    56'h20080800000000,  // 1865  r4 = multiply r1, r0
    56'h50000000024007,  // 1866  loaded = load a  +7
    56'h00000000000000,  // 1867  nop
    56'h0a820000000001,  // 1868  r1 = move loaded  +1
    56'h200e0800000000,  // 1869  r7 = multiply r1, r0
    56'h50000000024807,  // 1870  loaded = load b  +7
    56'h50000000022007,  // 1871  loaded = load n  +7
    56'h00000000000000,  // 1872  nop
    56'h0a800000000000,  // 1873  r0 = move loaded
    56'h50000000023800,  // 1874  loaded = load n_top_bit
    56'h54000000003fc8,  // 1875  bits0 = store r0  +8
    56'h0a800000000001,  // 1876  r0 = move loaded  +1
    56'h15860000000381,  // 1877  r3 = subtract r0, #2  +1
    56'h6c00180002eb81,  // 1878  call _ladder  +1
    56'h08000100000000,  // 1879  r0 = move r8
    56'h08020140000000,  // 1880  r1 = move r10
    56'h08040160000000,  // 1881  r2 = move r11
    56'h1c000120000000,  // 1882  r0 = subtract_modular r0, r9
    56'h20001000000000,  // 1883  r0 = multiply r2, r0
    56'h3804000000000c,  // 1884  f2 = test_zero r0  +12
    56'h1c000800000001,  // 1885  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 1886  f3 = test_zero r0  +2
    56'h440618600000c0,  // 1887  f3 = logic f3, f3, 3
    56'h44041060000200,  // 1888  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1889  f2 = logic f2, f2, 12
    56'h70002000000001,  // 1890  return  +1
    // multiple_of_n
    56'h50000000022002,  // 1891  loaded = load n  +2
    56'h09800000000000,  // 1892  r0 = move #0
    56'h0a820000000000,  // 1893  r1 = move loaded
    56'h500000000220c2,  // 1894  loaded = load n, 3  +2
    56'h09840000000240,  // 1895  r2 = move constant[9]
    56'h0a860000000000,  // 1896  r3 = move loaded
    56'h50000000022181,  // 1897  loaded = load n, 6  +1
    56'h00000000000000,  // 1898  nop
    56'h0a880000000000,  // 1899  r4 = move loaded
    56'h500000000022c2,  // 1900  loaded = load factor  +2
    56'h00000000000000,  // 1901  nop
    56'h0a8a0000000000,  // 1902  r5 = move loaded
    56'h50000000002381,  // 1903  loaded = load factor, 3  +1
    56'h00000000000000,  // 1904  nop
    56'h0a8c0000000001,  // 1905  r6 = move loaded  +1
    56'h2c001040000000,  // 1906  set_modulus r2, r2
    56'h200208a0000000,  // 1907  r1 = multiply r1, r5
    56'h200008c0000001,  // 1908  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1909  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1910  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 1911  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 1912  r1 = add_modular r0, r1  +1
    56'h54000020002406,  // 1913  blinded = store r1  +6
    56'h00000000000001,  // 1914  nop  +1
    56'h500000000024c3,  // 1915  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 1916  r0 = multiply r4, r6
    56'h0a880000000001,  // 1917  r4 = move loaded  +1
    56'h18002000000001,  // 1918  r0 = add_modular r4, r0  +1
    56'h18000040000001   // 1919  r0 = add_modular r0, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h540000000024c6,  // 1920  blinded = store r0, 3  +6
    56'h00000000000001,  // 1921  nop  +1
    56'h50000000002583,  // 1922  loaded = load blinded, 6  +3
    56'h00000000000000,  // 1923  nop
    56'h0a840000000001,  // 1924  r2 = move loaded  +1
    56'h18041060000001,  // 1925  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 1926  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 1927  blinded = store r1, 6  +5
    56'h00000000000001,  // 1928  nop  +1
    56'h50000000002642,  // 1929  loaded = load blinded, 9  +2
    56'h00000000000000,  // 1930  nop
    56'h0a820000000001,  // 1931  r1 = move loaded  +1
    56'h18000800000001,  // 1932  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 1933  blinded = store r0, 9  +3
    56'h00000000000001,  // 1934  nop  +1
    56'h50000000002700,  // 1935  loaded = load blinded, 12
    56'h00000000000000,  // 1936  nop
    56'h70001800000001,  // 1937  return  +1
    // _modulo_p
    56'h50000000020007,  // 1938  loaded = load p  +7
    56'h00000000000000,  // 1939  nop
    56'h0a800000000000,  // 1940  r0 = move loaded
    56'h50000000020807,  // 1941  loaded = load p_inverse  +7
    56'h00000000000000,  // 1942  nop
    56'h0a860000000001,  // 1943  r3 = move loaded  +1
    56'h2c000060000000,  // 1944  set_modulus r0, r3
    56'h50000000021007,  // 1945  loaded = load p_r_squared  +7
    56'h00000000000000,  // 1946  nop
    56'h0a8a0000000000,  // 1947  r5 = move loaded
    56'h50000000021800,  // 1948  loaded = load p_top_bit
    56'h00000000000000,  // 1949  nop
    56'h0a800000000001,  // 1950  r0 = move loaded  +1
    56'h70001800000001,  // 1951  return  +1
    // _store
    56'h50000000024007,  // 1952  loaded = load a  +7
    56'h00000000000000,  // 1953  nop
    56'h0a820000000001,  // 1954  r1 = move loaded  +1
    56'h20020840000000,  // 1955  r1 = multiply r1, r2
    56'h50000000024807,  // 1956  loaded = load b  +7
    56'h00000000000000,  // 1957  nop
    56'h0a820000000001,  // 1958  r1 = move loaded  +1
    56'h20040840000000,  // 1959  r2 = multiply r1, r2
    56'h50000000003807,  // 1960  loaded = load model_factor  +7
    56'h00000000000000,  // 1961  nop
    56'h0a860000000001,  // 1962  r3 = move loaded  +1
    56'h28041860000001,  // 1963  r2 = square r3  +1
    56'h18041040000001,  // 1964  r2 = add_modular r2, r2  +1
    56'h18081040000009,  // 1965  r4 = add_modular r2, r2  +9
    56'h20041060000000,  // 1966  r2 = multiply r2, r3
    56'h20063040000000,  // 1967  r3 = multiply r6, r2
    56'h2804104000000b,  // 1968  r2 = square r2  +11
    56'h20023840000000,  // 1969  r1 = multiply r7, r2
    56'h28041040000000,  // 1970  r2 = square r2
    56'h20040840000000,  // 1971  r2 = multiply r1, r2
    56'h54000060005087,  // 1972  model_x = store r3  +7
    56'h00000000000003,  // 1973  nop  +3
    56'h20022040000000,  // 1974  r1 = multiply r4, r2
    56'h54000020005287,  // 1975  model_y = store r1  +7
    56'h54000040005487,  // 1976  model_a = store r2  +7
    56'h54000020005687,  // 1977  model_four_b = store r1  +7
    56'h00000000000001,  // 1978  nop  +1
    56'h70001800000001,  // 1979  return  +1
    // _check
    56'h50000000005087,  // 1980  loaded = load model_x  +7
    56'h00000000000000,  // 1981  nop
    56'h0a860000000000,  // 1982  r3 = move loaded
    56'h50000000005287   // 1983  loaded = load model_y  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h00000000000000,  // 1984  nop
    56'h0a880000000000,  // 1985  r4 = move loaded
    56'h50000000005487,  // 1986  loaded = load model_a  +7
    56'h00000000000000,  // 1987  nop
    56'h0a8a0000000000,  // 1988  r5 = move loaded
    56'h50000000005687,  // 1989  loaded = load model_four_b  +7
    56'h00000000000000,  // 1990  nop
    56'h0a8c0000000000,  // 1991  r6 = move loaded
    56'h50000000024007,  // 1992  loaded = load a  +7
    56'h00000000000000,  // 1993  nop
    56'h0a8e0000000001,  // 1994  r7 = move loaded  +1
    56'h20003800000000,  // 1995  r0 = multiply r7, r0
    56'h50000000024807,  // 1996  loaded = load b  +7
    56'h00000000000000,  // 1997  nop
    56'h0a8e0000000001,  // 1998  r7 = move loaded  +1
    56'h20103800000000,  // 1999  r8 = multiply r7, r0
    56'h50000000003807,  // 2000  loaded = load model_factor  +7
    56'h00000000000000,  // 2001  nop
    56'h0a8e0000000001,  // 2002  r7 = move loaded  +1
    56'h281238e0000001,  // 2003  r9 = square r7  +1
    56'h18104100000001,  // 2004  r8 = add_modular r8, r8  +1
    56'h18104100000009,  // 2005  r8 = add_modular r8, r8  +9
    56'h200248e0000000,  // 2006  r1 = multiply r9, r7
    56'h20040920000000,  // 2007  r2 = multiply r1, r9
    56'h2802492000000b,  // 2008  r1 = square r9  +11
    56'h20001020000000,  // 2009  r0 = multiply r2, r1
    56'h28020820000000,  // 2010  r1 = square r1
    56'h20020020000000,  // 2011  r1 = multiply r0, r1
    56'h14001840000001,  // 2012  r0 = subtract r3, r2  +1
    56'h38020000000002,  // 2013  f1 = test_zero r0  +2
    56'h44020820000300,  // 2014  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2015  f1 = logic f1, f1, 3  +5
    56'h2004402000000d,  // 2016  r2 = multiply r8, r1  +13
    56'h740000020003c0,  // 2017  report f1, 15
    56'h14002000000001,  // 2018  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2019  f1 = test_zero r0  +2
    56'h44020820000300,  // 2020  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2021  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2022  report f1, 15
    56'h14002820000001,  // 2023  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2024  f1 = test_zero r0  +2
    56'h44020820000300,  // 2025  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2026  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2027  report f1, 15
    56'h14003040000001,  // 2028  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2029  f1 = test_zero r0  +2
    56'h44020820000300,  // 2030  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2031  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2032  report f1, 15
    56'h70001800000001,  // 2033  return  +1
    // _ladder
    56'h6c00180001e481,  // 2034  call _modulo_p  +1
    56'h080800a0000000,  // 2035  r4 = move r5
    56'h080a0000000000,  // 2036  r5 = move r0
    56'h50000000005087,  // 2037  loaded = load model_x  +7
    56'h0b000000000000,  // 2038  r0 = move random
    56'h0a8c0000000000,  // 2039  r6 = move loaded
    56'h50000000005287,  // 2040  loaded = load model_y  +7
    56'h50000000005487,  // 2041  loaded = load model_a  +7
    56'h20000080000000,  // 2042  r0 = multiply r0, r4
    56'h0a8e0000000000,  // 2043  r7 = move loaded
    56'h50000000005687,  // 2044  loaded = load model_four_b  +7
    56'h4002000004e7c0,  // 2045  f1 = test_bit blinded, 415
    56'h0a900000000002,  // 2046  r8 = move loaded  +2
    56'h38040000000002   // 2047  f2 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h08920084000001,  // 2048  r9 = move f2 ? r4 : r0  +1
    56'h20143120000000,  // 2049  r10 = multiply r6, r9
    56'h28024920000000,  // 2050  r1 = square r9
    56'h0980000000000b,  // 2051  r0 = move #0  +11
    56'h28045140000000,  // 2052  r2 = square r10
    56'h20065120000000,  // 2053  r3 = multiply r10, r9
    56'h20063820000000,  // 2054  r3 = multiply r7, r1
    56'h58040000006783,  // 2055  c2 = count 414  +3
    56'h20044020000007,  // 2056  r2 = multiply r8, r1  +7
    56'h18161860000000,  // 2057  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2058  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2059  r12 = add_modular r11, r11
    56'h28026180000001,  // 2060  r1 = square r12  +1
    56'h18061060000000,  // 2061  r3 = add_modular r2, r3
    56'h20041160000002,  // 2062  r2 = multiply r2, r11  +2
    56'h20026060000002,  // 2063  r1 = multiply r12, r3  +2
    56'h20041020000007,  // 2064  r2 = multiply r2, r1  +7
    56'h1c020840000001,  // 2065  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2066  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2067  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2068  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2069  r0 = move random
    56'h80001000048040,  // 2070  choice = start_shuffle c2, blinded, 1
    56'h20000080000001,  // 2071  r0 = multiply r0, r4  +1
    56'h8800100004800b,  // 2072  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2073  f1 = test_zero r0  +2
    56'h08800082000001,  // 2074  r0 = move f1 ? r4 : r0  +1
    56'h20046000400000,  // 2075  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2076  ~r3 = multiply r9, r0
    56'h20025000400000,  // 2077  ~r1 = multiply r10, r0
    56'h2000580040000d,  // 2078  ~r0 = multiply r11, r0  +13
    56'h201a1061800000,  // 2079  r13 = multiply ~r2, ~r3
    56'h281c1041800000,  // 2080  r14 = square ~r2
    56'h201e0061800000,  // 2081  r15 = multiply ~r0, ~r3
    56'h20201021800008,  // 2082  r16 = multiply ~r2, ~r1  +8
    56'h28000001800000,  // 2083  r0 = square ~r0
    56'h20020021800000,  // 2084  r1 = multiply ~r0, ~r1
    56'h200441a0000000,  // 2085  r2 = multiply r8, r13
    56'h200639a0000001,  // 2086  r3 = multiply r7, r13  +1
    56'h1c1e7a00000000,  // 2087  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2088  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2089  r16 = add_modular r16, r16  +3
    56'h200241c0000000,  // 2090  r1 = multiply r8, r14
    56'h20040041800000,  // 2091  r2 = multiply ~r0, ~r2
    56'h200439c0000002,  // 2092  r2 = multiply r7, r14  +2
    56'h18020860000001,  // 2093  r1 = add_modular r1, r3  +1
    56'h20048020000004,  // 2094  r2 = multiply r16, r1  +4
    56'h281279e0000000,  // 2095  r9 = square r15
    56'h200011a0000000,  // 2096  r0 = multiply r2, r13
    56'h200009c0000000,  // 2097  r0 = multiply r1, r14
    56'h18061040000000,  // 2098  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2099  r13 = add_modular r0, r2
    56'h18001860000000,  // 2100  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2101  r0 = subtract_modular r0, r2
    56'h200401a0000004,  // 2102  r2 = multiply r0, r13  +4
    56'h20000860000000,  // 2103  r0 = multiply r1, r3
    56'h28040000000000,  // 2104  r2 = square r0
    56'h20003120000000,  // 2105  r0 = multiply r6, r9
    56'h18021000000005,  // 2106  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2107  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2108  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2109  r10 = subtract_modular r1, r0
    56'h60001020020541,  // 2110  loop c2 to 2069  +1
    56'h80000000048000   // 2111  choice = start_shuffle blinded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h0b000000000001,  // 2112  r0 = move random  +1
    56'h20000080000003,  // 2113  r0 = multiply r0, r4  +3
    56'h0b000000000001,  // 2114  r0 = move random  +1
    56'h20020080000007,  // 2115  r1 = multiply r0, r4  +7
    56'h38020000000002,  // 2116  f1 = test_zero r0  +2
    56'h08800082000001,  // 2117  r0 = move f1 ? r4 : r0  +1
    56'h20005800400000,  // 2118  ~r0 = multiply r11, r0
    56'h20025000400000,  // 2119  ~r1 = multiply r10, r0
    56'h20046000400000,  // 2120  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2121  ~r3 = multiply r9, r0
    56'h38020020000002,  // 2122  f1 = test_zero r1  +2
    56'h088c0882000000,  // 2123  r6 = move f1 ? r4 : r1
    56'h50000000005087,  // 2124  loaded = load model_x  +7
    56'h00000000000000,  // 2125  nop
    56'h200200c0800000,  // 2126  r1 = multiply ~r0, r6
    56'h200408c0800000,  // 2127  r2 = multiply ~r1, r6
    56'h200610c0800000,  // 2128  r3 = multiply ~r2, r6
    56'h200c18c0800000,  // 2129  r6 = multiply ~r3, r6
    56'h0a800000000000,  // 2130  r0 = move loaded
    56'h50000000005287,  // 2131  loaded = load model_y  +7
    56'h00000000000001,  // 2132  nop  +1
    56'h20120020000000,  // 2133  r9 = multiply r0, r1
    56'h0a8e0000000000,  // 2134  r7 = move loaded
    56'h50000000005487,  // 2135  loaded = load model_a  +7
    56'h20160060000000,  // 2136  r11 = multiply r0, r3
    56'h0a900000000000,  // 2137  r8 = move loaded
    56'h50000000005687,  // 2138  loaded = load model_four_b  +7
    56'h201818c0000000,  // 2139  r12 = multiply r3, r6
    56'h0a940000000000,  // 2140  r10 = move loaded
    56'h50000000003807,  // 2141  loaded = load model_factor  +7
    56'h281e1860000000,  // 2142  r15 = square r3
    56'h0a900000000000,  // 2143  r8 = move loaded
    56'h20144060000000,  // 2144  r10 = multiply r8, r3
    56'h181a5820000000,  // 2145  r13 = add_modular r11, r1
    56'h18161040000000,  // 2146  r11 = add_modular r2, r2
    56'h1c1c5820000000,  // 2147  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  // 2148  r14 = add_modular r7, r7
    56'h281271c0000000,  // 2149  r9 = square r14
    56'h181c71c0000005,  // 2150  r14 = add_modular r14, r14  +5
    56'h201251e0000001,  // 2151  r9 = multiply r10, r15  +1
    56'h18125120000000,  // 2152  r9 = add_modular r10, r9
    56'h38040180000000,  // 2153  f2 = test_zero r12
    56'h18124920000000,  // 2154  r9 = add_modular r9, r9
    56'h20147180000000,  // 2155  r10 = multiply r14, r12
    56'h201649a0000000,  // 2156  r11 = multiply r9, r13
    56'h20125920000000,  // 2157  r9 = multiply r11, r9
    56'h38020060000000,  // 2158  f1 = test_zero r3
    56'h380600c0000002,  // 2159  f3 = test_zero r6  +2
    56'h44060860000386,  // 2160  f3 = logic f1, f3, 14  +6
    56'h20140940000000,  // 2161  r10 = multiply r1, r10
    56'h18144960000000,  // 2162  r10 = add_modular r9, r11
    56'h20161940000000,  // 2163  r11 = multiply r3, r10
    56'h201850c0000000,  // 2164  r12 = multiply r10, r6
    56'h44061060000180,  // 2165  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 2166  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2167  f3 = logic f3, f3, 12
    56'h440618600000c9,  // 2168  f3 = logic f3, f3, 3  +9
    56'h1c126120000001,  // 2169  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  // 2170  report f3, 15
    56'h08805004000000,  // 2171  r0 = move f2 ? r0 : r10
    56'h940e00e0000000,  // 2172  r7 = negate_modular r7
    56'h20005900000000,  // 2173  r0 = multiply r11, r8
    56'h088a48e4000000,  // 2174  r5 = move f2 ? r7 : r9
    56'h5c0400a0003fc0   // 2175  c2 = count_from r5, 255
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h200e0100000001,  // 2176  r7 = multiply r0, r8  +1
    56'h28104100000008,  // 2177  r8 = square r8  +8
    56'h08800104000004,  // 2178  r0 = move f2 ? r8 : r0  +4
    56'h2000010000000d,  // 2179  r0 = multiply r0, r8  +13
    56'h30002000000000,  // 2180  divider = divide r4, r0
    56'h00000000000004,  // 2181  nop  +4
    56'h60001060022141,  // 2182  loop c2 to 2181  +1
    56'h00000000000001,  // 2183  nop  +1
    56'h04080000000000,  // 2184  r4 = quotient divider
    56'h201018c0000000,  // 2185  r8 = multiply r3, r6
    56'h28122080000000,  // 2186  r9 = square r4
    56'h50000000005087,  // 2187  loaded = load model_x  +7
    56'h200008c0000000,  // 2188  r0 = multiply r1, r6
    56'h0a880000000000,  // 2189  r4 = move loaded
    56'h20121840000000,  // 2190  r9 = multiply r3, r2
    56'h20140840000001,  // 2191  r10 = multiply r1, r2  +1
    56'h20164800000000,  // 2192  r11 = multiply r9, r0
    56'h50000000005287,  // 2193  loaded = load model_y  +7
    56'h50000000005487,  // 2194  loaded = load model_a  +7
    56'h18180120000000,  // 2195  r12 = add_modular r0, r9
    56'h0a9a0000000000,  // 2196  r13 = move loaded
    56'h50000000005687,  // 2197  loaded = load model_four_b  +7
    56'h20006900000000,  // 2198  r0 = multiply r13, r8
    56'h0a9a0000000000,  // 2199  r13 = move loaded
    56'h181a6180000000,  // 2200  r13 = add_modular r12, r12
    56'h20026900000000,  // 2201  r1 = multiply r13, r8
    56'h1c000120000000,  // 2202  r0 = subtract_modular r0, r9
    56'h38040020000000,  // 2203  f2 = test_zero r1
    56'h28000000000007,  // 2204  r0 = square r0  +7
    56'h18025000000000,  // 2205  r1 = add_modular r10, r0
    56'h38060060000000,  // 2206  f3 = test_zero r3
    56'h20006820000000,  // 2207  r0 = multiply r13, r1
    56'h20020900000000,  // 2208  r1 = multiply r1, r8
    56'h44041060000200,  // 2209  f2 = logic f2, f3, 8
    56'h1c065000000000,  // 2210  r3 = subtract_modular r10, r0
    56'h440410400000c1,  // 2211  f2 = logic f2, f2, 3  +1
    56'h20020080000000,  // 2212  r1 = multiply r0, r4
    56'h28001860000004,  // 2213  r0 = square r3  +4
    56'h20020980000002,  // 2214  r1 = multiply r1, r12  +2
    56'h18000020000000,  // 2215  r0 = add_modular r0, r1
    56'h38060040000000,  // 2216  f3 = test_zero r2
    56'h380800c0000002,  // 2217  f4 = test_zero r6  +2
    56'h1c020800000000,  // 2218  r1 = subtract_modular r1, r0
    56'h44061880000200,  // 2219  f3 = logic f3, f4, 8
    56'h20040880000000,  // 2220  r2 = multiply r1, r4
    56'h440618600000cc,  // 2221  f3 = logic f3, f3, 3  +12
    56'h18001000000001,  // 2222  r0 = add_modular r2, r0  +1
    56'h1c000020000001,  // 2223  r0 = subtract_modular r0, r1  +1
    56'h38080000000002,  // 2224  f4 = test_zero r0  +2
    56'h44042040000200,  // 2225  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2226  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2227  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2228  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2229  report f2, 15
    56'h080000e0000000,  // 2230  r0 = move r7
    56'h080200a0000000,  // 2231  r1 = move r5
    56'h08040160000000,  // 2232  r2 = move r11
    56'h44020800000300,  // 2233  f1 = logic f1, 12
    56'h70002000000001,  // 2234  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2235  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2236  r0 = move r0
    56'h08020020000000,  // 2237  r1 = move r1
    56'h08040040000001,  // 2238  r2 = move r2  +1
    56'h6c00200002fc81   // 2239  call store_point  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h440408200000c0,  // 2240  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2241  report f2, 1
    56'h74000002000280,  // 2242  report f1, 10
    56'h6c00180000c781,  // 2243  call scrub  +1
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
    56'h20080020000000,  // 2253  r4 = multiply r0, r1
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
    56'h20022020000000,  // 2266  r1 = multiply r4, r1
    56'h16820800000001,  // 2267  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2268  f2 = test_negative r1
    56'h50000000001c47,  // 2269  loaded = load operand4  +7
    56'h00000000000000,  // 2270  nop
    56'h0a820000000000,  // 2271  r1 = move loaded
    56'h2004084000000d,  // 2272  r2 = multiply r1, r2  +13
    56'h2004106000000d,  // 2273  r2 = multiply r2, r3  +13
    56'h2000100000000d,  // 2274  r0 = multiply r2, r0  +13
    56'h14000800000001,  // 2275  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2276  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2277  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2278  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2279  return  +1
    // _draw_nonce
    56'h58020000000800,  // 2280  c1 = count 32
    56'h78000a00016202,  // 2281  noise = entropy c1  +2
    56'h58020000000800,  // 2282  c1 = count 32
    56'h78000b0001e002,  // 2283  key = refresh c1  +2
    56'h58020000001000,  // 2284  c1 = count 64
    56'h78000c00000002,  // 2285  sha2_begin c1  +2
    56'h58020000000800,  // 2286  c1 = count 32
    56'h78000c20016202,  // 2287  sha2_absorb c1, noise  +2
    56'h58020000000800,  // 2288  c1 = count 32
    56'h78000c2001e002,  // 2289  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2290  c1 = count 64
    56'h78000ca0016a02,  // 2291  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2292  c1 = count 64
    56'h78000c00000002,  // 2293  sha2_begin c1  +2
    56'h58020000001000,  // 2294  c1 = count 64
    56'h78000c20016a02,  // 2295  sha2_absorb c1, hedge  +2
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
    56'h200208a0000000,  // 2359  r1 = multiply r1, r5
    56'h200008c0000001,  // 2360  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2361  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2362  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 2363  r1 = multiply r4, r5  +1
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
    56'h200020c0000000,  // 2368  r0 = multiply r4, r6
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
    56'h6c00200002fc81,  // 2393  call store_point  +1
    56'h50000000001ec7,  // 2394  loaded = load result0  +7
    56'h00000000000000,  // 2395  nop
    56'h0a800000000001,  // 2396  r0 = move loaded  +1
    56'h54000000005e87,  // 2397  nonce_x = store r0  +7
    56'h00000000000001,  // 2398  nop  +1
    56'h50000000001ec7,  // 2399  loaded = load result0  +7
    56'h00000000000000,  // 2400  nop
    56'h0a800000000000,  // 2401  r0 = move loaded
    56'h50000000005e87,  // 2402  loaded = load nonce_x  +7
    56'h00000000000000,  // 2403  nop
    56'h16800000000001,  // 2404  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2405  f1 = test_zero r0  +2
    56'h44020820000300,  // 2406  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2407  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2408  report f1, 15
    56'h6c001800030d81,  // 2409  call _respond  +1
    56'h50000000001ec7,  // 2410  loaded = load result0  +7
    56'h00000000000000,  // 2411  nop
    56'h0a800000000001,  // 2412  r0 = move loaded  +1
    56'h54000000002747,  // 2413  witness = store r0  +7
    56'h500000000020c7,  // 2414  loaded = load result1  +7
    56'h00000000000000,  // 2415  nop
    56'h0a800000000001,  // 2416  r0 = move loaded  +1
    56'h54000000002947,  // 2417  witness = store r0, 8  +7
    56'h00000000000001,  // 2418  nop  +1
    56'h6c001800030d81,  // 2419  call _respond  +1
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
    56'h09800000000000,  // 2441  r0 = move #0
    56'h0a820000000000,  // 2442  r1 = move loaded
    56'h09820000000200,  // 2443  r1 = move #1
    56'h38020020000000,  // 2444  f1 = test_zero r1
    56'h500000000020c7,  // 2445  loaded = load result1  +7
    56'h00000000000000,  // 2446  nop
    56'h0a840000000001,  // 2447  r2 = move loaded  +1
    56'h38040040000002,  // 2448  f2 = test_zero r2  +2
    56'h44020840000380,  // 2449  f1 = logic f1, f2, 14
    56'h54800802003f80,  // 2450  usable = store f1 ? r0 : r1
    56'h00000000000001,  // 2451  nop  +1
    56'h50000000001ec7,  // 2452  loaded = load result0  +7
    56'h09800000000000,  // 2453  r0 = move #0
    56'h0a820000000000,  // 2454  r1 = move loaded
    56'h09820000000200,  // 2455  r1 = move #1
    56'h38020020000000,  // 2456  f1 = test_zero r1
    56'h500000000020c7,  // 2457  loaded = load result1  +7
    56'h00000000000000,  // 2458  nop
    56'h0a840000000000,  // 2459  r2 = move loaded
    56'h50000000003f80,  // 2460  loaded = load usable
    56'h38040040000002,  // 2461  f2 = test_zero r2  +2
    56'h44020840000380,  // 2462  f1 = logic f1, f2, 14
    56'h08800802000001,  // 2463  r0 = move f1 ? r0 : r1  +1
    56'h16800000000001,  // 2464  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2465  f1 = test_zero r0  +2
    56'h44020820000300,  // 2466  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2467  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2468  report f1, 15
    56'h6c00180000c781,  // 2469  call scrub  +1
    56'h70001000000001,  // 2470  return  +1
    // _require_scalar
    56'h50000000022007,  // 2471  loaded = load n  +7
    56'h38040020000000,  // 2472  f2 = test_zero r1
    56'h16820800000001,  // 2473  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2474  f2 = test_negative r1
    56'h440610400000c1,  // 2475  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2476  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2477  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2478  f2 = logic f2, f2, 3
    56'h68000004026c81,  // 2479  skip to 2482 unless f2  +1
    56'h740000000001c0,  // 2480  report 7
    56'h7c000000000001,  // 2481  halt  +1
    56'h70000800000001,  // 2482  return  +1
    // modulo_n
    56'h50000000022007,  // 2483  loaded = load n  +7
    56'h00000000000000,  // 2484  nop
    56'h0a820000000000,  // 2485  r1 = move loaded
    56'h50000000022807,  // 2486  loaded = load n_inverse  +7
    56'h00000000000000,  // 2487  nop
    56'h0a840000000001,  // 2488  r2 = move loaded  +1
    56'h2c000840000000,  // 2489  set_modulus r1, r2
    56'h50000000023007,  // 2490  loaded = load n_r_squared  +7
    56'h00000000000000,  // 2491  nop
    56'h0a820000000000,  // 2492  r1 = move loaded
    56'h50000000023800,  // 2493  loaded = load n_top_bit
    56'h00000000000000,  // 2494  nop
    56'h0a840000000001   // 2495  r2 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h70002000000001,  // 2496  return  +1
    // cut_digest
    56'h50000000001e40,  // 2497  loaded = load operand5
    56'h09880000000000,  // 2498  r4 = move #0
    56'h0a860000000000,  // 2499  r3 = move loaded
    56'h09860000000200,  // 2500  r3 = move #1
    56'h10061860000000,  // 2501  r3 = add r3, r3
    56'h200a19c0000000,  // 2502  r5 = multiply r3, r14
    56'h10061860000000,  // 2503  r3 = add r3, r3
    56'h080c0080000000,  // 2504  r6 = move r4
    56'h10061860000001,  // 2505  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2506  r3 = subtract r3, r5  +1
    56'h15861800000381,  // 2507  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2508  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2509  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2510  r7 = move r5  +1
    56'h680000040276c1,  // 2511  skip to 2523 unless f2  +1
    56'h5c040060003fc0,  // 2512  c2 = count_from r3, 255
    56'h080600c0000000,  // 2513  r3 = move r6
    56'h081000e0000001,  // 2514  r8 = move r7  +1
    56'h40041000038800,  // 2515  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2516  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2517  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2518  r8 = add_modular r8, r8
    56'h18064940000000,  // 2519  r3 = add_modular r9, r10
    56'h600010200274c1,  // 2520  loop c2 to 2515  +1
    56'h080c0060000000,  // 2521  r6 = move r3
    56'h080e0100000001,  // 2522  r7 = move r8  +1
    56'h50000000001c47,  // 2523  loaded = load operand4  +7
    56'h080800e0000000,  // 2524  r4 = move r7
    56'h0a860000000001,  // 2525  r3 = move loaded  +1
    56'h200619c000000d,  // 2526  r3 = multiply r3, r14  +13
    56'h1c0618c0000001,  // 2527  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2528  return  +1
    // given_point
    56'h50000000020007,  // 2529  loaded = load p  +7
    56'h00000000000000,  // 2530  nop
    56'h0a860000000000,  // 2531  r3 = move loaded
    56'h50000000001447,  // 2532  loaded = load operand0  +7
    56'h00000000000000,  // 2533  nop
    56'h0a880000000000,  // 2534  r4 = move loaded
    56'h50000000001647,  // 2535  loaded = load operand1  +7
    56'h200c2120000000,  // 2536  r6 = multiply r4, r9
    56'h0a880000000000,  // 2537  r4 = move loaded
    56'h140c2060000000,  // 2538  r6 = subtract r4, r3
    56'h200e2120000000,  // 2539  r7 = multiply r4, r9
    56'h50000000024007,  // 2540  loaded = load a  +7
    56'h340800c0000000,  // 2541  f4 = test_negative r6
    56'h0a8e0000000000,  // 2542  r7 = move loaded
    56'h280830c0000000,  // 2543  r4 = square r6
    56'h20063920000000,  // 2544  r3 = multiply r7, r9
    56'h50000000024807,  // 2545  loaded = load b  +7
    56'h14102060000000,  // 2546  r8 = subtract r4, r3
    56'h0a860000000000,  // 2547  r3 = move loaded
    56'h281238e0000000,  // 2548  r9 = square r7
    56'h20081920000000,  // 2549  r4 = multiply r3, r9
    56'h34040100000000,  // 2550  f2 = test_negative r8
    56'h18082060000002,  // 2551  r4 = add_modular r4, r3  +2
    56'h201020c000000d,  // 2552  r8 = multiply r4, r6  +13
    56'h18084080000001,  // 2553  r4 = add_modular r8, r4  +1
    56'h1c082120000001,  // 2554  r4 = subtract_modular r4, r9  +1
    56'h38060080000002,  // 2555  f3 = test_zero r4  +2
    56'h44061880000200,  // 2556  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2557  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2558  f2 = logic f2, f2, 3
    56'h68000004028081   // 2559  skip to 2562 unless f2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h740000000001c0,  // 2560  report 7
    56'h7c000000000001,  // 2561  halt  +1
    56'h50000000026800,  // 2562  loaded = load checks_subgroup
    56'h00000000000000,  // 2563  nop
    56'h0a880000000001,  // 2564  r4 = move loaded  +1
    56'h38040080000002,  // 2565  f2 = test_zero r4  +2
    56'h440410400000c0,  // 2566  f2 = logic f2, f2, 3
    56'h68000004028841,  // 2567  skip to 2593 unless f2  +1
    56'h50000000022007,  // 2568  loaded = load n  +7
    56'h080c00c0000000,  // 2569  r6 = move r6
    56'h0a880000000000,  // 2570  r4 = move loaded
    56'h50000000023800,  // 2571  loaded = load n_top_bit
    56'h54000080003fc8,  // 2572  bits0 = store r4  +8
    56'h0a880000000000,  // 2573  r4 = move loaded
    56'h080800e0000000,  // 2574  r4 = move r7
    56'h15862000000380,  // 2575  r3 = subtract r4, #2
    56'h080e0060000001,  // 2576  r7 = move r3  +1
    56'h6c00180002eb81,  // 2577  call _ladder  +1
    56'h08060100000000,  // 2578  r3 = move r8
    56'h08080140000000,  // 2579  r4 = move r10
    56'h080c0160000000,  // 2580  r6 = move r11
    56'h1c061920000000,  // 2581  r3 = subtract_modular r3, r9
    56'h20063060000000,  // 2582  r3 = multiply r6, r3
    56'h3804006000000c,  // 2583  f2 = test_zero r3  +12
    56'h1c062060000001,  // 2584  r3 = subtract_modular r4, r3  +1
    56'h38060060000002,  // 2585  f3 = test_zero r3  +2
    56'h440618600000c0,  // 2586  f3 = logic f3, f3, 3
    56'h44041060000200,  // 2587  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2588  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2589  f2 = logic f2, f2, 3
    56'h68000004028841,  // 2590  skip to 2593 unless f2  +1
    56'h740000000001c0,  // 2591  report 7
    56'h7c000000000001,  // 2592  halt  +1
    56'h70000800000001,  // 2593  return  +1
    // _recode_first
    56'h50000000022007,  // 2594  loaded = load n  +7
    56'h00000000000000,  // 2595  nop
    56'h0a860000000001,  // 2596  r3 = move loaded  +1
    56'h2c001860000000,  // 2597  set_modulus r3, r3
    56'h940600c0000001,  // 2598  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2599  r4 = subtract r3, r6  +1
    56'h34080080000002,  // 2600  f4 = test_negative r4  +2
    56'h08863068000000,  // 2601  r3 = move f4 ? r3 : r6
    56'h50000000026007,  // 2602  loaded = load n_shortfall  +7
    56'h15861800000200,  // 2603  r3 = subtract r3, #1
    56'h1e861800000000,  // 2604  r3 = subtract_modular r3, loaded
    56'h38060060000000,  // 2605  f3 = test_zero r3
    56'h10061860000001,  // 2606  r3 = add r3, r3  +1
    56'h54000060003fc8,  // 2607  bits0 = store r3  +8
    56'h00000000000001,  // 2608  nop  +1
    56'h70000800000001,  // 2609  return  +1
    // _recode_second
    56'h50000000022007,  // 2610  loaded = load n  +7
    56'h00000000000000,  // 2611  nop
    56'h0a860000000001,  // 2612  r3 = move loaded  +1
    56'h2c001860000000,  // 2613  set_modulus r3, r3
    56'h940600c0000001,  // 2614  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2615  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2616  f3 = test_negative r4  +2
    56'h08863066000000,  // 2617  r3 = move f3 ? r3 : r6
    56'h50000000026007,  // 2618  loaded = load n_shortfall  +7
    56'h15861800000200,  // 2619  r3 = subtract r3, #1
    56'h1e861800000000,  // 2620  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2621  f6 = test_zero r3
    56'h10061860000001,  // 2622  r3 = add r3, r3  +1
    56'h54000060004208   // 2623  bits1 = store r3  +8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h00000000000001,  // 2624  nop  +1
    56'h70000800000001,  // 2625  return  +1
    // ladder_start
    56'h18005960000000,  // 2626  r0 = add_modular r11, r11
    56'h28065140000000,  // 2627  r3 = square r10
    56'h28000000000000,  // 2628  r0 = square r0
    56'h098c000000000b,  // 2629  r6 = move #0  +11
    56'h18081860000000,  // 2630  r4 = add_modular r3, r3
    56'h20005000000000,  // 2631  r0 = multiply r10, r0
    56'h18002060000000,  // 2632  r0 = add_modular r4, r3
    56'h28060000000000,  // 2633  r3 = square r0
    56'h18000120000001,  // 2634  r0 = add_modular r0, r9  +1
    56'h18080000000001,  // 2635  r4 = add_modular r0, r0  +1
    56'h280a000000000d,  // 2636  r5 = square r0  +13
    56'h1c0a2800000001,  // 2637  r5 = subtract_modular r5, r0  +1
    56'h1c0a2800000001,  // 2638  r5 = subtract_modular r5, r0  +1
    56'h1c002800000001,  // 2639  r0 = subtract_modular r5, r0  +1
    56'h280a0000000000,  // 2640  r5 = square r0
    56'h200e200000000d,  // 2641  r7 = multiply r4, r0  +13
    56'h70000800000001,  // 2642  return  +1
    // _ladder_end
    56'h200030e0000000,  // 2643  r0 = multiply r6, r7
    56'h380e0220000000,  // 2644  f7 = test_zero r17
    56'h180038a0000000,  // 2645  r0 = add_modular r7, r5
    56'h280630c0000000,  // 2646  r3 = square r6
    56'h18000000000000,  // 2647  r0 = add_modular r0, r0
    56'h18008a20000000,  // 2648  r0 = add_modular r17, r17
    56'h18080000000000,  // 2649  r4 = add_modular r0, r0
    56'h18060000000001,  // 2650  r3 = add_modular r0, r0  +1
    56'h200638a0000000,  // 2651  r3 = multiply r7, r5
    56'h18001800000002,  // 2652  r0 = add_modular r3, r0  +2
    56'h088a024e000000,  // 2653  r5 = move f7 ? r18 : r0
    56'h1c004800000001,  // 2654  r0 = subtract_modular r9, r0  +1
    56'h20083000000000,  // 2655  r4 = multiply r6, r0
    56'h1c061880000000,  // 2656  r3 = subtract_modular r3, r4
    56'h0888920e000000,  // 2657  r4 = move f7 ? r16 : r18
    56'h0886180e000000,  // 2658  r3 = move f7 ? r0 : r3
    56'h098c0000000000,  // 2659  r6 = move #0
    56'h20001880000001,  // 2660  r0 = multiply r3, r4  +1
    56'h18061860000006,  // 2661  r3 = add_modular r3, r3  +6
    56'h18061880000001,  // 2662  r3 = add_modular r3, r4  +1
    56'h0880006e000001,  // 2663  r0 = move f7 ? r3 : r0  +1
    56'h200000a0000000,  // 2664  r0 = multiply r0, r5
    56'h088000ca000001,  // 2665  r0 = move f5 ? r6 : r0  +1
    56'h28060000000001,  // 2666  r3 = square r0  +1
    56'h20084800000008,  // 2667  r4 = multiply r9, r0  +8
    56'h0880024a000001,  // 2668  r0 = move f5 ? r18 : r0  +1
    56'h18000000000000,  // 2669  r0 = add_modular r0, r0
    56'h28080000000000,  // 2670  r4 = square r0
    56'h200000e0000000,  // 2671  r0 = multiply r0, r7
    56'h2008206000000b,  // 2672  r4 = multiply r4, r3  +11
    56'h20000080000000,  // 2673  r0 = multiply r0, r4
    56'h200a006000000c,  // 2674  r5 = multiply r0, r3  +12
    56'h20069000000000,  // 2675  r3 = multiply r18, r0
    56'h2006880000000c,  // 2676  r3 = multiply r17, r0  +12
    56'h0886206a000000,  // 2677  r3 = move f5 ? r3 : r4
    56'h180818a0000000,  // 2678  r4 = add_modular r3, r5
    56'h940a0060000001,  // 2679  r5 = negate_modular r3  +1
    56'h088618a8000001,  // 2680  r3 = move f4 ? r5 : r3  +1
    56'h70000800000001,  // 2681  return  +1
    // law
    56'h50000000024007,  // 2682  loaded = load a  +7
    56'h00000000000000,  // 2683  nop
    56'h0a800000000001,  // 2684  r0 = move loaded  +1
    56'h20000080000000,  // 2685  r0 = multiply r0, r4
    56'h50000000024807,  // 2686  loaded = load b  +7
    56'h00000000000000   // 2687  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h0a800000000001,  // 2688  r0 = move loaded  +1
    56'h2006008000000d,  // 2689  r3 = multiply r0, r4  +13
    56'h18081860000001,  // 2690  r4 = add_modular r3, r3  +1
    56'h18062060000001,  // 2691  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 2692  return  +1
    // added
    56'h200020a0000000,  // 2693  r0 = multiply r4, r5
    56'h20063180000000,  // 2694  r3 = multiply r6, r12
    56'h200839e0000000,  // 2695  r4 = multiply r7, r15
    56'h180020e0000000,  // 2696  r0 = add_modular r4, r7
    56'h180629e0000000,  // 2697  r3 = add_modular r5, r15
    56'h180820c0000000,  // 2698  r4 = add_modular r4, r6
    56'h18002980000000,  // 2699  r0 = add_modular r5, r12
    56'h20080060000000,  // 2700  r4 = multiply r0, r3
    56'h180630e0000000,  // 2701  r3 = add_modular r6, r7
    56'h180a61e0000002,  // 2702  r5 = add_modular r12, r15  +2
    56'h20082000000000,  // 2703  r4 = multiply r4, r0
    56'h200818a0000001,  // 2704  r4 = multiply r3, r5  +1
    56'h180c0060000000,  // 2705  r6 = add_modular r0, r3
    56'h180a0080000000,  // 2706  r5 = add_modular r0, r4
    56'h180e1880000000,  // 2707  r7 = add_modular r3, r4
    56'h200c5080000000,  // 2708  r6 = multiply r10, r4
    56'h20005880000001,  // 2709  r0 = multiply r11, r4  +1
    56'h1c0820a0000000,  // 2710  r4 = subtract_modular r4, r5
    56'h180a0000000001,  // 2711  r5 = add_modular r0, r0  +1
    56'h200c5080000000,  // 2712  r6 = multiply r10, r4
    56'h200c5880000000,  // 2713  r6 = multiply r11, r4
    56'h1c0820c0000000,  // 2714  r4 = subtract_modular r4, r6
    56'h1c0a20e0000000,  // 2715  r5 = subtract_modular r4, r7
    56'h180e2800000003,  // 2716  r7 = add_modular r5, r0  +3
    56'h1c0c00c0000000,  // 2717  r6 = subtract_modular r0, r6
    56'h180c38c0000000,  // 2718  r6 = add_modular r7, r6
    56'h200050c0000002,  // 2719  r0 = multiply r10, r6  +2
    56'h200620c0000000,  // 2720  r3 = multiply r4, r6
    56'h180000c0000001,  // 2721  r0 = add_modular r0, r6  +1
    56'h1c001800000000,  // 2722  r0 = subtract_modular r3, r0
    56'h18061800000001,  // 2723  r3 = add_modular r3, r0  +1
    56'h20002860000000,  // 2724  r0 = multiply r5, r3
    56'h20062000000003,  // 2725  r3 = multiply r4, r0  +3
    56'h18003000000001,  // 2726  r0 = add_modular r6, r0  +1
    56'h20082800000006,  // 2727  r4 = multiply r5, r0  +6
    56'h18000060000006,  // 2728  r0 = add_modular r0, r3  +6
    56'h1c061880000001,  // 2729  r3 = subtract_modular r3, r4  +1
    56'h70000800000001,  // 2730  return  +1
    // begin_chosen
    56'h50000000001e80,  // 2731  loaded = load operand6
    56'h00000000000000,  // 2732  nop
    56'h0a800000000001,  // 2733  r0 = move loaded  +1
    56'h158200000001c0,  // 2734  r1 = subtract r0, #32
    56'h158200000004c0,  // 2735  r1 = subtract r0, #48
    56'h38020020000000,  // 2736  f1 = test_zero r1
    56'h38040020000000,  // 2737  f2 = test_zero r1
    56'h15800000000501,  // 2738  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2739  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2740  f2 = test_zero r0  +2
    56'h44020840000380,  // 2741  f1 = logic f1, f2, 14
    56'h50000000001e80,  // 2742  loaded = load operand6
    56'h00000000000000,  // 2743  nop
    56'h0a800000000001,  // 2744  r0 = move loaded  +1
    56'h158200000001c0,  // 2745  r1 = subtract r0, #32
    56'h158200000004c0,  // 2746  r1 = subtract r0, #48
    56'h38040020000000,  // 2747  f2 = test_zero r1
    56'h38060020000000,  // 2748  f3 = test_zero r1
    56'h15800000000501,  // 2749  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2750  f2 = logic f2, f3, 14
    56'h38060000000002   // 2751  f3 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h44041060000380,  // 2752  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2753  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2754  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2755  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2756  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2757  report f2, 15
    56'h440208200000c0,  // 2758  f1 = logic f1, f1, 3
    56'h6800000202b281,  // 2759  skip to 2762 unless f1  +1
    56'h74000000000200,  // 2760  report 8
    56'h7c000000000001,  // 2761  halt  +1
    56'h50000000001e80,  // 2762  loaded = load operand6
    56'h00000000000000,  // 2763  nop
    56'h5e820000001002,  // 2764  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 2765  sha2_begin c1  +2
    56'h70000800000001,  // 2766  return  +1
    // shifted_right
    56'h15800000000200,  // 2767  r0 = subtract r0, #1
    56'h08060060000000,  // 2768  r3 = move r3
    56'h34020000000002,  // 2769  f1 = test_negative r0  +2
    56'h440208200000c0,  // 2770  f1 = logic f1, f1, 3
    56'h6800000202b881,  // 2771  skip to 2786 unless f1  +1
    56'h09880000000241,  // 2772  r4 = move constant[9]  +1
    56'h2c002080000000,  // 2773  set_modulus r4, r4
    56'h5c040000003fc0,  // 2774  c2 = count_from r0, 255
    56'h08000060000001,  // 2775  r0 = move r3  +1
    56'h00000000000000,  // 2776  nop
    56'h098a0000000000,  // 2777  r5 = move #0
    56'h3c020000000000,  // 2778  f1 = test_odd r0
    56'h09880000000201,  // 2779  r4 = move #1  +1
    56'h08882882000001,  // 2780  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 2781  r4 = subtract_modular r0, r4  +1
    56'h21802000000549,  // 2782  r0 = multiply r4, constant[21]  +9
    56'h6000102002b601,  // 2783  loop c2 to 2776  +1
    56'h00000000000001,  // 2784  nop  +1
    56'h08060000000001,  // 2785  r3 = move r0  +1
    56'h08080060000001,  // 2786  r4 = move r3  +1
    56'h70000800000001,  // 2787  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000001,  // 2788  r0 = move #0  +1
    56'h54000000006087,  // 2789  whole_key = store r0  +7
    56'h00000000000001,  // 2790  nop  +1
    56'h50000000006087,  // 2791  loaded = load whole_key  +7
    56'h00000000000000,  // 2792  nop
    56'h0a800000000001,  // 2793  r0 = move loaded  +1
    56'h15800000000001,  // 2794  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2795  f1 = test_zero r0  +2
    56'h44020820000300,  // 2796  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2797  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2798  report f1, 15
    56'h58020000000800,  // 2799  c1 = count 32
    56'h78000b40018202,  // 2800  whole_key = add_shares c1  +2
    56'h09800000000000,  // 2801  r0 = move #0
    56'h09820000000000,  // 2802  r1 = move #0
    56'h54000000006287,  // 2803  mac_key = store r0  +7
    56'h00000000000000,  // 2804  nop
    56'h54000020006487,  // 2805  mac_key = store r1, 8  +7
    56'h00000000000001,  // 2806  nop  +1
    56'h50000000006287,  // 2807  loaded = load mac_key  +7
    56'h00000000000000,  // 2808  nop
    56'h0a800000000001,  // 2809  r0 = move loaded  +1
    56'h15800000000001,  // 2810  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2811  f1 = test_zero r0  +2
    56'h44020820000300,  // 2812  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2813  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2814  report f1, 15
    56'h50000000006487   // 2815  loaded = load mac_key, 8  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h00000000000000,  // 2816  nop
    56'h0a800000000001,  // 2817  r0 = move loaded  +1
    56'h15800000000001,  // 2818  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2819  f1 = test_zero r0  +2
    56'h44020820000300,  // 2820  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2821  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2822  report f1, 15
    56'h09800000000580,  // 2823  r0 = move constant[22]
    56'h09820000000580,  // 2824  r1 = move constant[22]
    56'h54000000006687,  // 2825  mac_value = store r0  +7
    56'h00000000000000,  // 2826  nop
    56'h54000020006887,  // 2827  mac_value = store r1, 8  +7
    56'h00000000000001,  // 2828  nop  +1
    56'h50000000006687,  // 2829  loaded = load mac_value  +7
    56'h00000000000000,  // 2830  nop
    56'h0a800000000001,  // 2831  r0 = move loaded  +1
    56'h15800000000581,  // 2832  r0 = subtract r0, constant[22]  +1
    56'h38020000000002,  // 2833  f1 = test_zero r0  +2
    56'h44020820000300,  // 2834  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2835  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2836  report f1, 15
    56'h50000000006887,  // 2837  loaded = load mac_value, 8  +7
    56'h00000000000000,  // 2838  nop
    56'h0a800000000001,  // 2839  r0 = move loaded  +1
    56'h15800000000581,  // 2840  r0 = subtract r0, constant[22]  +1
    56'h38020000000002,  // 2841  f1 = test_zero r0  +2
    56'h44020820000300,  // 2842  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2843  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2844  report f1, 15
    56'h6c000800031d41,  // 2845  call _begin_mac  +1
    56'h58020000000040,  // 2846  c1 = count 1
    56'h78000c20012102,  // 2847  sha2_absorb c1, separators  +2
    56'h50000000004440,  // 2848  loaded = load candidate_bytes0
    56'h00000000000000,  // 2849  nop
    56'h5e820000000802,  // 2850  c1 = count_from loaded, 32  +2
    56'h78000c40018202,  // 2851  sha2_absorb_integer c1, whole_key  +2
    56'h50000000004440,  // 2852  loaded = load candidate_bytes0
    56'h00000000000000,  // 2853  nop
    56'h5e820000000802,  // 2854  c1 = count_from loaded, 32  +2
    56'h78000c40011902,  // 2855  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800031f01,  // 2856  call _update_key  +1
    56'h6c000800031d41,  // 2857  call _begin_mac  +1
    56'h58020000000040,  // 2858  c1 = count 1
    56'h78000c20012142,  // 2859  sha2_absorb c1, separators, 1  +2
    56'h50000000004440,  // 2860  loaded = load candidate_bytes0
    56'h00000000000000,  // 2861  nop
    56'h5e820000000802,  // 2862  c1 = count_from loaded, 32  +2
    56'h78000c40018202,  // 2863  sha2_absorb_integer c1, whole_key  +2
    56'h50000000004440,  // 2864  loaded = load candidate_bytes0
    56'h00000000000000,  // 2865  nop
    56'h5e820000000802,  // 2866  c1 = count_from loaded, 32  +2
    56'h78000c40011902,  // 2867  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800031f01,  // 2868  call _update_key  +1
    56'h09800000000001,  // 2869  r0 = move #0  +1
    56'h54000000006087,  // 2870  whole_key = store r0  +7
    56'h00000000000001,  // 2871  nop  +1
    56'h6c00180000c781,  // 2872  call scrub  +1
    56'h70002000000001,  // 2873  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000001,  // 2874  r0 = move #0  +1
    56'h54000000006a87,  // 2875  candidate = store r0  +7
    56'h00000000000001,  // 2876  nop  +1
    56'h50000000006a87,  // 2877  loaded = load candidate  +7
    56'h00000000000000,  // 2878  nop
    56'h0a800000000001   // 2879  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h15800000000001,  // 2880  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2881  f1 = test_zero r0  +2
    56'h44020820000300,  // 2882  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2883  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2884  report f1, 15
    56'h6c001000032201,  // 2885  call _update_value  +1
    56'h50000000004440,  // 2886  loaded = load candidate_bytes0
    56'h00000000000000,  // 2887  nop
    56'h5e840000000802,  // 2888  c2 = count_from loaded, 32  +2
    56'h780014c001aa02,  // 2889  candidate = sha2_finish_integer c2  +2
    56'h50000000004440,  // 2890  loaded = load candidate_bytes0
    56'h00000000000000,  // 2891  nop
    56'h0a800000000000,  // 2892  r0 = move loaded
    56'h50000000023800,  // 2893  loaded = load n_top_bit
    56'h10000000000001,  // 2894  r0 = add r0, r0  +1
    56'h10000000000001,  // 2895  r0 = add r0, r0  +1
    56'h10000000000001,  // 2896  r0 = add r0, r0  +1
    56'h16800000000001,  // 2897  r0 = subtract r0, loaded  +1
    56'h15800000000200,  // 2898  r0 = subtract r0, #1
    56'h50000000006a87,  // 2899  loaded = load candidate  +7
    56'h00000000000000,  // 2900  nop
    56'h0a860000000001,  // 2901  r3 = move loaded  +1
    56'h6c00080002b3c1,  // 2902  call shifted_right  +1
    56'h54000080006c87,  // 2903  derived_nonce = store r4  +7
    56'h00000000000001,  // 2904  nop  +1
    56'h50000000004440,  // 2905  loaded = load candidate_bytes0
    56'h00000000000000,  // 2906  nop
    56'h0a820000000000,  // 2907  r1 = move loaded
    56'h50000000023800,  // 2908  loaded = load n_top_bit
    56'h10020820000001,  // 2909  r1 = add r1, r1  +1
    56'h10020820000001,  // 2910  r1 = add r1, r1  +1
    56'h10020820000001,  // 2911  r1 = add r1, r1  +1
    56'h16820800000001,  // 2912  r1 = subtract r1, loaded  +1
    56'h15800800000200,  // 2913  r0 = subtract r1, #1
    56'h50000000006a87,  // 2914  loaded = load candidate  +7
    56'h00000000000000,  // 2915  nop
    56'h0a860000000001,  // 2916  r3 = move loaded  +1
    56'h6c00080002b3c1,  // 2917  call shifted_right  +1
    56'h08000080000000,  // 2918  r0 = move r4
    56'h50000000006c87,  // 2919  loaded = load derived_nonce  +7
    56'h00000000000000,  // 2920  nop
    56'h16800000000001,  // 2921  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2922  f1 = test_zero r0  +2
    56'h44020820000300,  // 2923  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2924  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2925  report f1, 15
    56'h58040000000800,  // 2926  c2 = count 32
    56'h7800132001b202,  // 2927  derived_nonce = split c2  +2
    56'h58040000001000,  // 2928  c2 = count 64
    56'h78001400000002,  // 2929  sha2_begin c2  +2
    56'h780004a0000002,  // 2930  sha2_finish  +2
    56'h6c00180000c781,  // 2931  call scrub  +1
    56'h70002000000001,  // 2932  return  +1
    // multiple_of_n
    56'h50000000022002,  // 2933  loaded = load n  +2
    56'h09800000000000,  // 2934  r0 = move #0
    56'h0a820000000000,  // 2935  r1 = move loaded
    56'h500000000220c2,  // 2936  loaded = load n, 3  +2
    56'h09840000000240,  // 2937  r2 = move constant[9]
    56'h0a860000000000,  // 2938  r3 = move loaded
    56'h50000000022181,  // 2939  loaded = load n, 6  +1
    56'h00000000000000,  // 2940  nop
    56'h0a880000000000,  // 2941  r4 = move loaded
    56'h500000000022c2,  // 2942  loaded = load factor  +2
    56'h00000000000000   // 2943  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h0a8a0000000000,  // 2944  r5 = move loaded
    56'h50000000002381,  // 2945  loaded = load factor, 3  +1
    56'h00000000000000,  // 2946  nop
    56'h0a8c0000000001,  // 2947  r6 = move loaded  +1
    56'h2c001040000000,  // 2948  set_modulus r2, r2
    56'h200208a0000000,  // 2949  r1 = multiply r1, r5
    56'h200008c0000001,  // 2950  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2951  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2952  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 2953  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 2954  r1 = add_modular r0, r1  +1
    56'h54000020002406,  // 2955  blinded = store r1  +6
    56'h00000000000001,  // 2956  nop  +1
    56'h500000000024c3,  // 2957  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 2958  r0 = multiply r4, r6
    56'h0a880000000001,  // 2959  r4 = move loaded  +1
    56'h18002000000001,  // 2960  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2961  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 2962  blinded = store r0, 3  +6
    56'h00000000000001,  // 2963  nop  +1
    56'h50000000002583,  // 2964  loaded = load blinded, 6  +3
    56'h00000000000000,  // 2965  nop
    56'h0a840000000001,  // 2966  r2 = move loaded  +1
    56'h18041060000001,  // 2967  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2968  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 2969  blinded = store r1, 6  +5
    56'h00000000000001,  // 2970  nop  +1
    56'h50000000002642,  // 2971  loaded = load blinded, 9  +2
    56'h00000000000000,  // 2972  nop
    56'h0a820000000001,  // 2973  r1 = move loaded  +1
    56'h18000800000001,  // 2974  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 2975  blinded = store r0, 9  +3
    56'h00000000000001,  // 2976  nop  +1
    56'h50000000002700,  // 2977  loaded = load blinded, 12
    56'h00000000000000,  // 2978  nop
    56'h70000800000001,  // 2979  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000001e80,  // 2980  loaded = load operand6
    56'h00000000000000,  // 2981  nop
    56'h5e840000001002,  // 2982  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 2983  sha2_begin c2  +2
    56'h6c000800031d41,  // 2984  call _begin_mac  +1
    56'h58040000000040,  // 2985  c2 = count 1
    56'h78001420012102,  // 2986  sha2_absorb c2, separators  +2
    56'h6c001800031f01,  // 2987  call _update_key  +1
    56'h6c00180000c781,  // 2988  call scrub  +1
    56'h70002000000001,  // 2989  return  +1
    // _ladder
    56'h18082080000000,  // 2990  r4 = add_modular r4, r4
    56'h281030c0000000,  // 2991  r8 = square r6
    56'h28082080000000,  // 2992  r4 = square r4
    56'h09920000000000,  // 2993  r9 = move #0
    56'h34040060000000,  // 2994  f2 = test_negative r3
    56'h08160120000001,  // 2995  r11 = move r9  +1
    56'h440410400000c7,  // 2996  f2 = logic f2, f2, 3  +7
    56'h180c4100000000,  // 2997  r6 = add_modular r8, r8
    56'h20083080000000,  // 2998  r4 = multiply r6, r4
    56'h18083100000000,  // 2999  r4 = add_modular r6, r8
    56'h280c2080000000,  // 3000  r6 = square r4
    56'h180820e0000001,  // 3001  r4 = add_modular r4, r7  +1
    56'h180e2080000001,  // 3002  r7 = add_modular r4, r4  +1
    56'h28102080000000,  // 3003  r8 = square r4
    56'h081c00e0000007,  // 3004  r14 = move r7  +7
    56'h081a00c0000004,  // 3005  r13 = move r6  +4
    56'h1c104080000001,  // 3006  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001   // 3007  r8 = subtract_modular r8, r4  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h1c084080000001,  // 3008  r4 = subtract_modular r8, r4  +1
    56'h28102080000000,  // 3009  r8 = square r4
    56'h20143880000000,  // 3010  r10 = multiply r7, r4
    56'h0818008000000c,  // 3011  r12 = move r4  +12
    56'h6800000402fb41,  // 3012  skip to 3053 unless f2  +1
    56'h440400000003c0,  // 3013  f2 = logic 15
    56'h5c040060003fc0,  // 3014  c2 = count_from r3, 255
    56'h08060120000000,  // 3015  r3 = move r9
    56'h08080080000000,  // 3016  r4 = move r4
    56'h080c00c0000000,  // 3017  r6 = move r6
    56'h080e00e0000000,  // 3018  r7 = move r7
    56'h08100100000000,  // 3019  r8 = move r8
    56'h08120140000001,  // 3020  r9 = move r10  +1
    56'h4006100007f842,  // 3021  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3022  f4 = logic f3, f2, 6
    56'h08942068000003,  // 3023  r10 = move f4 ? r3 : r4  +3
    56'h089e1888000000,  // 3024  r15 = move f4 ? r4 : r3
    56'h181e3120000000,  // 3025  r15 = add_modular r6, r9
    56'h201e7900000000,  // 3026  r15 = multiply r15, r8
    56'h20145100000000,  // 3027  r10 = multiply r10, r8
    56'h202031e0000000,  // 3028  r16 = multiply r6, r15
    56'h289e78c800000c,  // 3029  r15 = square f4 ? r6 : r15  +12
    56'h1c227a00000000,  // 3030  r17 = subtract_modular r15, r16
    56'h1c225200000000,  // 3031  r17 = subtract_modular r10, r16
    56'h20147a20000000,  // 3032  r10 = multiply r15, r17
    56'h20205220000000,  // 3033  r16 = multiply r10, r17
    56'h20208a00000004,  // 3034  r16 = multiply r17, r16  +4
    56'h20067a00000001,  // 3035  r3 = multiply r15, r16  +1
    56'h18148940000001,  // 3036  r10 = add_modular r17, r10  +1
    56'h1c0e51e0000003,  // 3037  r7 = subtract_modular r10, r15  +3
    56'h18148140000000,  // 3038  r10 = add_modular r16, r10
    56'h18208140000000,  // 3039  r16 = add_modular r16, r10
    56'h28105140000000,  // 3040  r8 = square r10
    56'h20123940000000,  // 3041  r9 = multiply r7, r10
    56'h200c81e0000000,  // 3042  r6 = multiply r16, r15
    56'h44041800000300,  // 3043  f2 = logic f3, 12
    56'h18081940000000,  // 3044  r4 = add_modular r3, r10
    56'h6000102002f341,  // 3045  loop c2 to 3021  +1
    56'h00000000000008,  // 3046  nop  +8
    56'h440410400000c0,  // 3047  f2 = logic f2, f2, 3
    56'h08961884000000,  // 3048  r11 = move f2 ? r4 : r3
    56'h08982064000000,  // 3049  r12 = move f2 ? r3 : r4
    56'h18063120000000,  // 3050  r3 = add_modular r6, r9
    56'h081c00e0000000,  // 3051  r14 = move r7
    56'h089a3064000001,  // 3052  r13 = move f2 ? r3 : r6  +1
    56'h08100160000000,  // 3053  r8 = move r11
    56'h08120180000000,  // 3054  r9 = move r12
    56'h081401a0000000,  // 3055  r10 = move r13
    56'h081601c0000001,  // 3056  r11 = move r14  +1
    56'h70001800000001,  // 3057  return  +1
    // store_point
    56'h2006004000000d,  // 3058  r3 = multiply r0, r2  +13
    56'h2186180000020d,  // 3059  r3 = multiply r3, #1  +13
    56'h08060060000001,  // 3060  r3 = move r3  +1
    56'h54000060001ec7,  // 3061  result0 = store r3  +7
    56'h00000000000001,  // 3062  nop  +1
    56'h20000040000000,  // 3063  r0 = multiply r0, r2
    56'h50000000001ec7,  // 3064  loaded = load result0  +7
    56'h00000000000004,  // 3065  nop  +4
    56'h2180000000020d,  // 3066  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3067  r0 = move r0  +1
    56'h16800000000001,  // 3068  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3069  f2 = test_zero r0  +2
    56'h44041040000300,  // 3070  f2 = logic f2, f2, 12
    56'h440410400000c0   // 3071  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h740000040003c0,  // 3072  report f2, 15
    56'h2000084000000d,  // 3073  r0 = multiply r1, r2  +13
    56'h2180000000020d,  // 3074  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3075  r0 = move r0  +1
    56'h540000000020c7,  // 3076  result1 = store r0  +7
    56'h00000000000001,  // 3077  nop  +1
    56'h20000840000000,  // 3078  r0 = multiply r1, r2
    56'h500000000020c7,  // 3079  loaded = load result1  +7
    56'h00000000000004,  // 3080  nop  +4
    56'h2180000000020d,  // 3081  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3082  r0 = move r0  +1
    56'h16800000000001,  // 3083  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3084  f2 = test_zero r0  +2
    56'h44041040000300,  // 3085  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3086  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3087  report f2, 15
    56'h6c00180001e481,  // 3088  call _modulo_p  +1
    56'h080000a0000000,  // 3089  r0 = move r5
    56'h50000000020007,  // 3090  loaded = load p  +7
    56'h00000000000000,  // 3091  nop
    56'h0a820000000000,  // 3092  r1 = move loaded
    56'h50000000001ec7,  // 3093  loaded = load result0  +7
    56'h00000000000000,  // 3094  nop
    56'h0a840000000000,  // 3095  r2 = move loaded
    56'h500000000020c7,  // 3096  loaded = load result1  +7
    56'h20061000000000,  // 3097  r3 = multiply r2, r0
    56'h0a840000000000,  // 3098  r2 = move loaded
    56'h14061020000000,  // 3099  r3 = subtract r2, r1
    56'h20081000000000,  // 3100  r4 = multiply r2, r0
    56'h50000000024007,  // 3101  loaded = load a  +7
    56'h34080060000000,  // 3102  f4 = test_negative r3
    56'h0a880000000000,  // 3103  r4 = move loaded
    56'h28001860000000,  // 3104  r0 = square r3
    56'h20022000000000,  // 3105  r1 = multiply r4, r0
    56'h50000000024807,  // 3106  loaded = load b  +7
    56'h14021020000000,  // 3107  r1 = subtract r2, r1
    56'h0a840000000000,  // 3108  r2 = move loaded
    56'h28002080000000,  // 3109  r0 = square r4
    56'h20021000000000,  // 3110  r1 = multiply r2, r0
    56'h34040020000000,  // 3111  f2 = test_negative r1
    56'h18000020000000,  // 3112  r0 = add_modular r0, r1
    56'h38060080000001,  // 3113  f3 = test_zero r4  +1
    56'h20040060000000,  // 3114  r2 = multiply r0, r3
    56'h440618600000cc,  // 3115  f3 = logic f3, f3, 3  +12
    56'h18021020000001,  // 3116  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 3117  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 3118  f5 = test_zero r0  +2
    56'h44082880000200,  // 3119  f4 = logic f5, f4, 8
    56'h44042040000200,  // 3120  f2 = logic f4, f2, 8
    56'h44041060000200,  // 3121  f2 = logic f2, f3, 8
    56'h44041040000300,  // 3122  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3123  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3124  report f2, 15
    56'h70002000000001,  // 3125  return  +1
    // _respond
    56'h6c002000026cc1,  // 3126  call modulo_n  +1
    56'h08000020000000,  // 3127  r0 = move r1
    56'h08020040000000,  // 3128  r1 = move r2
    56'h081c0000000000,  // 3129  r14 = move r0
    56'h080a0020000001,  // 3130  r5 = move r1  +1
    56'h6c002000027041,  // 3131  call cut_digest  +1
    56'h08040080000000,  // 3132  r2 = move r4
    56'h0b080000000000,  // 3133  r4 = move random
    56'h098800000005c0,  // 3134  r4 = move constant[23]
    56'h20082000000000   // 3135  r4 = multiply r4, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h50000000005e87,  // 3136  loaded = load nonce_x  +7
    56'h200a2000000000,  // 3137  r5 = multiply r4, r0
    56'h0a880000000001,  // 3138  r4 = move loaded  +1
    56'h200c2000000001,  // 3139  r6 = multiply r4, r0  +1
    56'h38020080000002,  // 3140  f1 = test_zero r4  +2
    56'h08882002000000,  // 3141  r4 = move f1 ? r0 : r4
    56'h09860000000000,  // 3142  r3 = move #0
    56'h20042060000001,  // 3143  r2 = multiply r4, r3  +1
    56'h20082040000000,  // 3144  r4 = multiply r4, r2
    56'h50000000003c46,  // 3145  loaded = load blinded_key  +6
    56'h098e00000005c0,  // 3146  r7 = move constant[23]
    56'h0a900000000001,  // 3147  r8 = move loaded  +1
    56'h200e2040000002,  // 3148  r7 = multiply r4, r2  +2
    56'h200e20c0000000,  // 3149  r7 = multiply r4, r6
    56'h50000000003e05,  // 3150  loaded = load blinded_key, 7  +5
    56'h200e3800000000,  // 3151  r7 = multiply r7, r0
    56'h0a880000000003,  // 3152  r4 = move loaded  +3
    56'h20143800000001,  // 3153  r10 = multiply r7, r0  +1
    56'h20123800000000,  // 3154  r9 = multiply r7, r0
    56'h50000000002406,  // 3155  loaded = load blinded  +6
    56'h00000000000000,  // 3156  nop
    56'h0a920000000002,  // 3157  r9 = move loaded  +2
    56'h200e4940000001,  // 3158  r7 = multiply r9, r10  +1
    56'h20104120000000,  // 3159  r8 = multiply r8, r9
    56'h200448a0000000,  // 3160  r2 = multiply r9, r5
    56'h500000000025c5,  // 3161  loaded = load blinded, 7  +5
    56'h00000000000000,  // 3162  nop
    56'h0a8a0000000000,  // 3163  r5 = move loaded
    56'h200850e0000003,  // 3164  r4 = multiply r10, r7  +3
    56'h18041100000000,  // 3165  r2 = add_modular r2, r8
    56'h20082040000000,  // 3166  r4 = multiply r4, r2
    56'h180618e0000007,  // 3167  r3 = add_modular r3, r7  +7
    56'h20042880000004,  // 3168  r2 = multiply r5, r4  +4
    56'h18021080000000,  // 3169  r1 = add_modular r2, r4
    56'h5c040020003fc7,  // 3170  c2 = count_from r1, 255  +7
    56'h18041840000001,  // 3171  r2 = add_modular r3, r2  +1
    56'h30000040000000,  // 3172  divider = divide r0, r2
    56'h00000000000004,  // 3173  nop  +4
    56'h60001060031941,  // 3174  loop c2 to 3173  +1
    56'h00000000000001,  // 3175  nop  +1
    56'h04000000000000,  // 3176  r0 = quotient divider
    56'h21803000000200,  // 3177  r0 = multiply r6, #1
    56'h2800000000000c,  // 3178  r0 = square r0  +12
    56'h08000000000000,  // 3179  r0 = move r0
    56'h20000040000000,  // 3180  r0 = multiply r0, r2
    56'h54000000001ec7,  // 3181  result0 = store r0  +7
    56'h00000000000004,  // 3182  nop  +4
    56'h2000080000000d,  // 3183  r0 = multiply r1, r0  +13
    56'h2180000000020d,  // 3184  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3185  r0 = move r0  +1
    56'h540000000020c7,  // 3186  result1 = store r0  +7
    56'h00000000000001,  // 3187  nop  +1
    56'h70001800000001,  // 3188  return  +1
    // _begin_mac
    56'h58040000001000,  // 3189  c2 = count 64
    56'h78001460018a02,  // 3190  sha2_inner_key c2, mac_key  +2
    56'h50000000001e80,  // 3191  loaded = load operand6
    56'h00000000000000,  // 3192  nop
    56'h5e840000001002,  // 3193  c2 = count_from loaded, 64  +2
    56'h78001420019a02,  // 3194  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3195  return  +1
    // _update_key
    56'h58040000001000,  // 3196  c2 = count 64
    56'h780014a001c202,  // 3197  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3198  c2 = count 64
    56'h78001480018a02   // 3199  sha2_outer_key c2, mac_key  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [1119:0] Instructions50 = {
    56'h50000000001e80,  // 3200  loaded = load operand6
    56'h00000000000000,  // 3201  nop
    56'h5e840000001002,  // 3202  c2 = count_from loaded, 64  +2
    56'h7800142001c202,  // 3203  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3204  c2 = count 64
    56'h780014a0018a02,  // 3205  mac_key = sha2_finish c2  +2
    56'h6c001000032201,  // 3206  call _update_value  +1
    56'h70001800000001,  // 3207  return  +1
    // _update_value
    56'h6c000800031d41,  // 3208  call _begin_mac  +1
    56'h58040000001000,  // 3209  c2 = count 64
    56'h780014a001c202,  // 3210  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3211  c2 = count 64
    56'h78001480018a02,  // 3212  sha2_outer_key c2, mac_key  +2
    56'h50000000001e80,  // 3213  loaded = load operand6
    56'h00000000000000,  // 3214  nop
    56'h5e840000001002,  // 3215  c2 = count_from loaded, 64  +2
    56'h7800142001c202,  // 3216  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3217  c2 = count 64
    56'h780014a0019a02,  // 3218  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3219  return  +1
  };
  karat_rom_page #(.Width(56), .Words(20), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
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
