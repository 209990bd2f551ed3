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
    56'h6c000000013641,  //  100  call absorb_message  +1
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
    56'h6c000000013cc1,  //  158  call sign_deterministically  +1
    56'h7c000000000001,  //  159  halt  +1
    // ecdsa_sign_message
    56'h6c001000015d41,  //  160  call hashed_message  +1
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
    56'h6c000000016a01,  //  181  call multiple_of_n  +1
    56'h50000000002407,  //  182  loaded = load blinded  +7
    56'h00000000000000,  //  183  nop
    56'h0a800000000001,  //  184  r0 = move loaded  +1
    56'h54000000002747,  //  185  witness = store r0  +7
    56'h50000000002604,  //  186  loaded = load blinded, 8  +4
    56'h00000000000000,  //  187  nop
    56'h0a800000000001,  //  188  r0 = move loaded  +1
    56'h54000000002944,  //  189  witness = store r0, 8  +4
    56'h00000000000001,  //  190  nop  +1
    56'h6c000000016a01   //  191  call multiple_of_n  +1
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
    56'h6c001000015d41,  //  220  call hashed_message  +1
    56'h6c00080000e941,  //  221  call _sign  +1
    56'h44020800000300,  //  222  f1 = logic f1, 12
    56'h440208200000c0,  //  223  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  224  report f1, 7
    56'h7c000000000001,  //  225  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000015d41,  //  226  call hashed_message  +1
    56'h6c000000013cc1,  //  227  call sign_deterministically  +1
    56'h7c000000000001,  //  228  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  229  report 7
    56'h6c001000015d41,  //  230  call hashed_message  +1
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
    56'h6c0010000175c1,  //  609  call _multiply_generator  +1
    56'h7c000000000001,  //  610  halt  +1
    // ecdsa_public
    56'h6c0010000175c1,  //  611  call _multiply_generator  +1
    56'h7c000000000001,  //  612  halt  +1
    // ecdh_generate
    56'h6c000000017dc1,  //  613  call _generate_on_curve  +1
    56'h7c000000000001,  //  614  halt  +1
    // ecdsa_generate
    56'h6c000000017dc1,  //  615  call _generate_on_curve  +1
    56'h7c000000000001,  //  616  halt  +1
    // abort
    56'h6c00000001a101,  //  617  call clear_working_values  +1
    56'h74000000000140,  //  618  report 5
    56'h7c000000000001,  //  619  halt  +1
    // zeroize
    56'h6c00000001a101,  //  620  call clear_working_values  +1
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
    56'h6c00180001c181,  //  643  call _selected_reaches_n  +1
    56'h44021000000300,  //  644  f1 = logic f2, 12
    56'h6800000200a201,  //  645  skip to 648 unless f1  +1
    56'h740000000001c0,  //  646  report 7
    56'h7c000000000001,  //  647  halt  +1
    56'h6c00200001c681,  //  648  call _is_on_curve  +1
    56'h44021000000300,  //  649  f1 = logic f2, 12
    56'h6c00200001c681,  //  650  call _is_on_curve  +1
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
    56'h6c00200001ce81,  //  677  call _has_order_n  +1
    56'h44021000000300,  //  678  f1 = logic f2, 12
    56'h6c00200001ce81,  //  679  call _has_order_n  +1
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
    56'h6c00180001d741,  //  692  call multiple_of_n  +1
    56'h50000000002407,  //  693  loaded = load blinded  +7
    56'h00000000000000,  //  694  nop
    56'h0a800000000001,  //  695  r0 = move loaded  +1
    56'h54000000002747,  //  696  witness = store r0  +7
    56'h50000000002604,  //  697  loaded = load blinded, 8  +4
    56'h00000000000000,  //  698  nop
    56'h0a800000000001,  //  699  r0 = move loaded  +1
    56'h54000000002944,  //  700  witness = store r0, 8  +4
    56'h00000000000001,  //  701  nop  +1
    56'h6c00180001d741,  //  702  call multiple_of_n  +1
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
    56'h6c00180001e301,  //  726  call _modulo_p  +1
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
    56'h6c00180001e681,  //  740  call _store  +1
    56'h6c00180001e301,  //  741  call _modulo_p  +1
    56'h080000a0000000,  //  742  r0 = move r5
    56'h50000000001447,  //  743  loaded = load operand0  +7
    56'h00000000000000,  //  744  nop
    56'h0a820000000001,  //  745  r1 = move loaded  +1
    56'h20020800000000,  //  746  r1 = multiply r1, r0
    56'h50000000001647,  //  747  loaded = load operand1  +7
    56'h00000000000000,  //  748  nop
    56'h0a820000000001,  //  749  r1 = move loaded  +1
    56'h2004080000000d,  //  750  r2 = multiply r1, r0  +13
    56'h6c00180001ed81,  //  751  call _check  +1
    56'h6c00200001fb01,  //  752  call _ladder  +1
    56'h08000000000000,  //  753  r0 = move r0
    56'h08020020000000,  //  754  r1 = move r1
    56'h08040040000000,  //  755  r2 = move r2
    56'h44020800000300,  //  756  f1 = logic f1, 12
    56'h6c002800022cc1,  //  757  call _release  +1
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
    56'h6c000800022f01,  //  776  call _digest_misfits  +1
    56'h44021000000300,  //  777  f1 = logic f2, 12
    56'h6c000800022f01,  //  778  call _digest_misfits  +1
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
    56'h6c0008000237c1,  //  792  call _draw_nonce  +1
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
    56'h6c00180001c181,  //  881  call _selected_reaches_n  +1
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
    56'h6c001000024781,  //  943  call multiple_of_n  +1
    56'h50000000003c47,  //  944  loaded = load blinded_key  +7
    56'h00000000000000,  //  945  nop
    56'h0a800000000001,  //  946  r0 = move loaded  +1
    56'h54000000002747,  //  947  witness = store r0  +7
    56'h50000000003e44,  //  948  loaded = load blinded_key, 8  +4
    56'h00000000000000,  //  949  nop
    56'h0a800000000001,  //  950  r0 = move loaded  +1
    56'h54000000002944,  //  951  witness = store r0, 8  +4
    56'h00000000000001,  //  952  nop  +1
    56'h6c001000024781,  //  953  call multiple_of_n  +1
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
    56'h6c00180001e301,  //  977  call _modulo_p  +1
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
    56'h6c00180001e681,  //  991  call _store  +1
    56'h6c00180001e301,  //  992  call _modulo_p  +1
    56'h080000a0000000,  //  993  r0 = move r5
    56'h50000000025007,  //  994  loaded = load gx  +7
    56'h00000000000000,  //  995  nop
    56'h0a820000000001,  //  996  r1 = move loaded  +1
    56'h20020800000000,  //  997  r1 = multiply r1, r0
    56'h50000000025807,  //  998  loaded = load gy  +7
    56'h00000000000000,  //  999  nop
    56'h0a820000000001,  // 1000  r1 = move loaded  +1
    56'h2004080000000d,  // 1001  r2 = multiply r1, r0  +13
    56'h6c00180001ed81,  // 1002  call _check  +1
    56'h6c00200001fb01,  // 1003  call _ladder  +1
    56'h08000000000000,  // 1004  r0 = move r0
    56'h08020020000000,  // 1005  r1 = move r1
    56'h08040040000001,  // 1006  r2 = move r2  +1
    56'h6c001000025341,  // 1007  call _finish  +1
    56'h44021000000300,  // 1008  f1 = logic f2, 12
    56'h70000800000001,  // 1009  return  +1
    // _decide
    56'h50000000001847,  // 1010  loaded = load operand2  +7
    56'h00000000000000,  // 1011  nop
    56'h0a800000000000,  // 1012  r0 = move loaded
    56'h50000000001a47,  // 1013  loaded = load operand3  +7
    56'h08020000000000,  // 1014  r1 = move r0
    56'h0a960000000001,  // 1015  r11 = move loaded  +1
    56'h6c0008000266c1,  // 1016  call _require_scalar  +1
    56'h08020160000001,  // 1017  r1 = move r11  +1
    56'h6c0008000266c1,  // 1018  call _require_scalar  +1
    56'h6c0020000269c1,  // 1019  call modulo_n  +1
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
    56'h6c002000026d41,  // 1024  call cut_digest  +1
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
    56'h20060180000000,  // 1035  r3 = multiply r0, r12
    56'h2006180000000c,  // 1036  r3 = multiply r3, r0  +12
    56'h20062060000000,  // 1037  r3 = multiply r4, r3
    56'h21a4180000020c,  // 1038  r18 = multiply r3, #1  +12
    56'h2000180000000d,  // 1039  r0 = multiply r3, r0  +13
    56'h21a6000000020d,  // 1040  r19 = multiply r0, #1  +13
    56'h6c00180001e301,  // 1041  call _modulo_p  +1
    56'h081200a0000001,  // 1042  r9 = move r5  +1
    56'h6c000800027541,  // 1043  call given_point  +1
    56'h38040240000000,  // 1044  f2 = test_zero r18
    56'h080c0240000001,  // 1045  r6 = move r18  +1
    56'h6c000800028581,  // 1046  call _recode_first  +1
    56'h44082000000300,  // 1047  f4 = logic f4, 12
    56'h440a1800000300,  // 1048  f5 = logic f3, 12
    56'h080c0260000001,  // 1049  r6 = move r19  +1
    56'h6c000800028981,  // 1050  call _recode_second  +1
    56'h44061800000300,  // 1051  f3 = logic f3, 12
    56'h440c3000000300,  // 1052  f6 = logic f6, 12
    56'h6c00180001e301,  // 1053  call _modulo_p  +1
    56'h080000a0000000,  // 1054  r0 = move r5
    56'h50000000024007,  // 1055  loaded = load a  +7
    56'h00000000000000,  // 1056  nop
    56'h0a860000000001,  // 1057  r3 = move loaded  +1
    56'h20101800000000,  // 1058  r8 = multiply r3, r0
    56'h50000000025007,  // 1059  loaded = load gx  +7
    56'h00000000000000,  // 1060  nop
    56'h0a860000000001,  // 1061  r3 = move loaded  +1
    56'h20141800000000,  // 1062  r10 = multiply r3, r0
    56'h50000000025807,  // 1063  loaded = load gy  +7
    56'h08120100000000,  // 1064  r9 = move r8
    56'h0a860000000001,  // 1065  r3 = move loaded  +1
    56'h20161800000000,  // 1066  r11 = multiply r3, r0
    56'h50000000001447,  // 1067  loaded = load operand0  +7
    56'h00000000000000,  // 1068  nop
    56'h0a860000000001,  // 1069  r3 = move loaded  +1
    56'h20181800000000,  // 1070  r12 = multiply r3, r0
    56'h50000000001647,  // 1071  loaded = load operand1  +7
    56'h00000000000000,  // 1072  nop
    56'h0a860000000001,  // 1073  r3 = move loaded  +1
    56'h201a180000000d,  // 1074  r13 = multiply r3, r0  +13
    56'h6c000800028d81,  // 1075  call ladder_start  +1
    56'h081c00c0000000,  // 1076  r14 = move r6
    56'h081e0000000000,  // 1077  r15 = move r0
    56'h08200060000000,  // 1078  r16 = move r3
    56'h08220080000000,  // 1079  r17 = move r4
    56'h082400a0000000,  // 1080  r18 = move r5
    56'h081800e0000000,  // 1081  r12 = move r7
    56'h08140180000000,  // 1082  r10 = move r12
    56'h081601a0000000,  // 1083  r11 = move r13
    56'h08120100000001,  // 1084  r9 = move r8  +1
    56'h6c000800028d81,  // 1085  call ladder_start  +1
    56'h080000c0000000,  // 1086  r0 = move r6
    56'h08060000000000   // 1087  r3 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h08080060000000,  // 1088  r4 = move r3
    56'h08100080000000,  // 1089  r8 = move r4
    56'h080a00a0000000,  // 1090  r5 = move r5
    56'h080c00e0000000,  // 1091  r6 = move r7
    56'h50000000023800,  // 1092  loaded = load n_top_bit
    56'h441000000003c0,  // 1093  f8 = logic 15
    56'h0a8e0000000000,  // 1094  r7 = move loaded
    56'h440e00000003c0,  // 1095  f7 = logic 15
    56'h5c0200e0003fc0,  // 1096  c1 = count_from r7, 255
    56'h080e01c0000000,  // 1097  r7 = move r14
    56'h081201e0000000,  // 1098  r9 = move r15
    56'h08140200000000,  // 1099  r10 = move r16
    56'h08160220000000,  // 1100  r11 = move r17
    56'h08180240000000,  // 1101  r12 = move r18
    56'h081a0180000001,  // 1102  r13 = move r12  +1
    56'h4012080007f040,  // 1103  f9 = test_bit c1, bits0, 1
    56'h181c51a0000000,  // 1104  r14 = add_modular r10, r13
    56'h40140800083840,  // 1105  f10 = test_bit c1, bits1, 1
    56'h201c51c0000000,  // 1106  r14 = multiply r10, r14
    56'h44164900000180,  // 1107  f11 = logic f9, f8, 6
    56'h089c48f6000000,  // 1108  r14 = move f11 ? r7 : r9
    56'h28a27156000000,  // 1109  r17 = square f11 ? r10 : r14
    56'h089c3936000000,  // 1110  r14 = move f11 ? r9 : r7
    56'h201e7180000000,  // 1111  r15 = multiply r14, r12
    56'h20207180000002,  // 1112  r16 = multiply r14, r12  +2
    56'h441650e0000180,  // 1113  f11 = logic f10, f7, 6
    56'h089c0076000001,  // 1114  r14 = move f11 ? r3 : r0  +1
    56'h202070a0000000,  // 1115  r16 = multiply r14, r5
    56'h181e20c0000000,  // 1116  r15 = add_modular r4, r6
    56'h08a01816000000,  // 1117  r16 = move f11 ? r0 : r3
    56'h202621e0000001,  // 1118  r19 = multiply r4, r15  +1
    56'h201c80a0000000,  // 1119  r14 = multiply r16, r5
    56'h28a87896000003,  // 1120  r20 = square f11 ? r4 : r15  +3
    56'h1c2081c0000001,  // 1121  r16 = subtract_modular r16, r14  +1
    56'h202a8a00000001,  // 1122  r21 = multiply r17, r16  +1
    56'h1c2479c0000000,  // 1123  r18 = subtract_modular r15, r14
    56'h200e89c0000001,  // 1124  r7 = multiply r17, r14  +1
    56'h20267a40000000,  // 1125  r19 = multiply r15, r18
    56'h202c91c0000005,  // 1126  r22 = multiply r18, r14  +5
    56'h2000a260000000,  // 1127  r0 = multiply r20, r19
    56'h1c207260000000,  // 1128  r16 = subtract_modular r14, r19
    56'h1c268260000000,  // 1129  r19 = subtract_modular r16, r19
    56'h201c8260000001,  // 1130  r14 = multiply r16, r19  +1
    56'h2022a260000000,  // 1131  r17 = multiply r20, r19
    56'h20207200000002,  // 1132  r16 = multiply r14, r16  +2
    56'h181e91e0000000,  // 1133  r15 = add_modular r18, r15
    56'h181eb2a0000000,  // 1134  r15 = add_modular r22, r21
    56'h1c167a20000000,  // 1135  r11 = subtract_modular r15, r17
    56'h20147a20000000,  // 1136  r10 = multiply r15, r17
    56'h181e9aa0000001,  // 1137  r15 = add_modular r19, r21  +1
    56'h201a59e0000000,  // 1138  r13 = multiply r11, r15
    56'h182081c0000000,  // 1139  r16 = add_modular r16, r14
    56'h281879e0000000,  // 1140  r12 = square r15
    56'h440e5000000300,  // 1141  f7 = logic f10, 12
    56'h1c108280000000,  // 1142  r8 = subtract_modular r16, r20
    56'h181c7220000000,  // 1143  r14 = add_modular r14, r17
    56'h181c8220000000,  // 1144  r14 = add_modular r16, r17
    56'h20087280000000,  // 1145  r4 = multiply r14, r20
    56'h44104800000300,  // 1146  f8 = logic f9, 12
    56'h200c41c0000000,  // 1147  r6 = multiply r8, r14
    56'h181239e0000000,  // 1148  r9 = add_modular r7, r15
    56'h180601c0000000,  // 1149  r3 = add_modular r0, r14
    56'h280a71c0000000,  // 1150  r5 = square r14
    56'h600008200113c1   // 1151  loop c1 to 1103  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h0000000000000a,  // 1152  nop  +10
    56'h441041000000c0,  // 1153  f8 = logic f8, f8, 3
    56'h088e3930000000,  // 1154  r7 = move f8 ? r9 : r7
    56'h088a48f0000000,  // 1155  r5 = move f8 ? r7 : r9
    56'h181251a0000000,  // 1156  r9 = add_modular r10, r13
    56'h440e38e00000c0,  // 1157  f7 = logic f7, f7, 3
    56'h08925130000000,  // 1158  r9 = move f8 ? r9 : r10
    56'h0894006e000000,  // 1159  r10 = move f7 ? r3 : r0
    56'h0898180e000000,  // 1160  r12 = move f7 ? r0 : r3
    56'h180020c0000000,  // 1161  r0 = add_modular r4, r6
    56'h080c0160000000,  // 1162  r6 = move r11
    56'h0896200e000000,  // 1163  r11 = move f7 ? r0 : r4
    56'h50000000021007,  // 1164  loaded = load p_r_squared  +7
    56'h44082000000300,  // 1165  f4 = logic f4, 12
    56'h0a9a0000000000,  // 1166  r13 = move loaded
    56'h50000000021800,  // 1167  loaded = load p_top_bit
    56'h440a2800000300,  // 1168  f5 = logic f5, 12
    56'h0a9c0000000000,  // 1169  r14 = move loaded
    56'h50000000024007,  // 1170  loaded = load a  +7
    56'h00000000000000,  // 1171  nop
    56'h0a800000000001,  // 1172  r0 = move loaded  +1
    56'h201e01a0000000,  // 1173  r15 = multiply r0, r13
    56'h50000000025007,  // 1174  loaded = load gx  +7
    56'h00000000000000,  // 1175  nop
    56'h0a800000000001,  // 1176  r0 = move loaded  +1
    56'h202201a0000000,  // 1177  r17 = multiply r0, r13
    56'h50000000025807,  // 1178  loaded = load gy  +7
    56'h082001e0000000,  // 1179  r16 = move r15
    56'h0a800000000001,  // 1180  r0 = move loaded  +1
    56'h202401a000000d,  // 1181  r18 = multiply r0, r13  +13
    56'h6c0008000291c1,  // 1182  call _ladder_end  +1
    56'h08260080000000,  // 1183  r19 = move r4
    56'h08280060000000,  // 1184  r20 = move r3
    56'h082a0000000000,  // 1185  r21 = move r0
    56'h50000000001447,  // 1186  loaded = load operand0  +7
    56'h080e0140000000,  // 1187  r7 = move r10
    56'h0a940000000000,  // 1188  r10 = move loaded
    56'h080a0180000000,  // 1189  r5 = move r12
    56'h202251a0000000,  // 1190  r17 = multiply r10, r13
    56'h50000000001647,  // 1191  loaded = load operand1  +7
    56'h08120160000000,  // 1192  r9 = move r11
    56'h0a900000000000,  // 1193  r8 = move loaded
    56'h080c0100000000,  // 1194  r6 = move r8
    56'h202441a0000000,  // 1195  r18 = multiply r8, r13
    56'h082001e0000000,  // 1196  r16 = move r15
    56'h44081800000300,  // 1197  f4 = logic f3, 12
    56'h440a300000030a,  // 1198  f5 = logic f6, 12  +10
    56'h6c0008000291c1,  // 1199  call _ladder_end  +1
    56'h08100080000000,  // 1200  r8 = move r4
    56'h080a0060000000,  // 1201  r5 = move r3
    56'h08120000000000,  // 1202  r9 = move r0
    56'h080801a0000001,  // 1203  r4 = move r13  +1
    56'h6c000800029b81,  // 1204  call law  +1
    56'h08140000000000,  // 1205  r10 = move r0
    56'h08160060000000,  // 1206  r11 = move r3
    56'h08080260000000,  // 1207  r4 = move r19
    56'h080c0280000000,  // 1208  r6 = move r20
    56'h080e02a0000000,  // 1209  r7 = move r21
    56'h080a0100000000,  // 1210  r5 = move r8
    56'h081800a0000000,  // 1211  r12 = move r5
    56'h081e0120000001,  // 1212  r15 = move r9  +1
    56'h6c000800029e41,  // 1213  call added  +1
    56'h08000060000000,  // 1214  r0 = move r3
    56'h08000000000000   // 1215  r0 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h08800104000000,  // 1216  r0 = move f2 ? r8 : r0
    56'h08860124000000,  // 1217  r3 = move f2 ? r9 : r0
    56'h50000000001847,  // 1218  loaded = load operand2  +7
    56'h30006860000000,  // 1219  divider = divide r13, r3
    56'h5c0201c0003fc2,  // 1220  c1 = count_from r14, 255  +2
    56'h00000000000004,  // 1221  nop  +4
    56'h60000860013141,  // 1222  loop c1 to 1221  +1
    56'h00000000000001,  // 1223  nop  +1
    56'h04060000000001,  // 1224  r3 = quotient divider  +1
    56'h2000006000000d,  // 1225  r0 = multiply r0, r3  +13
    56'h2180000000020d,  // 1226  r0 = multiply r0, #1  +13
    56'h6c0020000269c1,  // 1227  call modulo_n  +1
    56'h2000002000000d,  // 1228  r0 = multiply r0, r1  +13
    56'h2180000000020d,  // 1229  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 1230  r0 = move r0  +1
    56'h54000000001ec7,  // 1231  result0 = store r0  +7
    56'h00000000000001,  // 1232  nop  +1
    56'h50000000001ec7,  // 1233  loaded = load result0  +7
    56'h00000000000000,  // 1234  nop
    56'h0a800000000000,  // 1235  r0 = move loaded
    56'h50000000001847,  // 1236  loaded = load operand2  +7
    56'h00000000000000,  // 1237  nop
    56'h16800000000001,  // 1238  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1239  f2 = test_zero r0  +2
    56'h70000000000001,  // 1240  return  +1
    // absorb_message
    56'h6c00080002a7c1,  // 1241  call begin_chosen  +1
    56'h78000000000002,  // 1242  receive  +2
    56'h50000000000400,  // 1243  loaded = load chunk_length
    56'h09800000000281,  // 1244  r0 = move #256  +1
    56'h16800000000001,  // 1245  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1246  f1 = test_negative r0  +2
    56'h50000000000400,  // 1247  loaded = load chunk_length
    56'h09800000000281,  // 1248  r0 = move #256  +1
    56'h16800000000001,  // 1249  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1250  f2 = test_negative r0  +2
    56'h44040840000180,  // 1251  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1252  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1253  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1254  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1255  report f2, 15
    56'h68000002013ac1,  // 1256  skip to 1259 unless f1  +1
    56'h74000000000200,  // 1257  report 8
    56'h7c000000000001,  // 1258  halt  +1
    56'h40020000008200,  // 1259  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 1260  loaded = load chunk_length
    56'h00000000000000,  // 1261  nop
    56'h440208200000c0,  // 1262  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1263  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1264  sha2_absorb c1, chunk0  +2
    56'h68000002013681,  // 1265  skip to 1242 unless f1  +1
    56'h70000000000001,  // 1266  return  +1
    // sign_deterministically
    56'h6c00080002a7c1,  // 1267  call begin_chosen  +1
    56'h50000000023800,  // 1268  loaded = load n_top_bit
    56'h098000000002c0,  // 1269  r0 = move #3
    56'h0a820000000001,  // 1270  r1 = move loaded  +1
    56'h11860800000301,  // 1271  r3 = add r1, #8  +1
    56'h6c00080002b0c1,  // 1272  call shifted_right  +1
    56'h54000080004407,  // 1273  candidate_bytes0 = store r4  +7
    56'h00000000000001,  // 1274  nop  +1
    56'h50000000023800,  // 1275  loaded = load n_top_bit
    56'h098000000002c0,  // 1276  r0 = move #3
    56'h0a820000000001,  // 1277  r1 = move loaded  +1
    56'h11860800000301,  // 1278  r3 = add r1, #8  +1
    56'h6c00080002b0c1   // 1279  call shifted_right  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h08020080000000,  // 1280  r1 = move r4
    56'h50000000004407,  // 1281  loaded = load candidate_bytes0  +7
    56'h00000000000000,  // 1282  nop
    56'h16820800000001,  // 1283  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1284  f1 = test_zero r1  +2
    56'h44020820000300,  // 1285  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1286  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1287  report f1, 15
    56'h50000000001e40,  // 1288  loaded = load operand5
    56'h00000000000000,  // 1289  nop
    56'h0a820000000000,  // 1290  r1 = move loaded
    56'h50000000023800,  // 1291  loaded = load n_top_bit
    56'h10020820000001,  // 1292  r1 = add r1, r1  +1
    56'h10020820000001,  // 1293  r1 = add r1, r1  +1
    56'h10020820000001,  // 1294  r1 = add r1, r1  +1
    56'h16820800000001,  // 1295  r1 = subtract r1, loaded  +1
    56'h15800800000200,  // 1296  r0 = subtract r1, #1
    56'h50000000001c47,  // 1297  loaded = load operand4  +7
    56'h00000000000000,  // 1298  nop
    56'h0a860000000001,  // 1299  r3 = move loaded  +1
    56'h6c00080002b0c1,  // 1300  call shifted_right  +1
    56'h080a0080000001,  // 1301  r5 = move r4  +1
    56'h6c0020000269c1,  // 1302  call modulo_n  +1
    56'h200a282000000d,  // 1303  r5 = multiply r5, r1  +13
    56'h218a280000020d,  // 1304  r5 = multiply r5, #1  +13
    56'h540000a0004607,  // 1305  reduced_digest = store r5  +7
    56'h00000000000001,  // 1306  nop  +1
    56'h50000000001e40,  // 1307  loaded = load operand5
    56'h00000000000000,  // 1308  nop
    56'h0a8a0000000000,  // 1309  r5 = move loaded
    56'h50000000023800,  // 1310  loaded = load n_top_bit
    56'h100a28a0000001,  // 1311  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1312  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1313  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1314  r5 = subtract r5, loaded  +1
    56'h15802800000200,  // 1315  r0 = subtract r5, #1
    56'h50000000001c47,  // 1316  loaded = load operand4  +7
    56'h00000000000000,  // 1317  nop
    56'h0a860000000001,  // 1318  r3 = move loaded  +1
    56'h6c00080002b0c1,  // 1319  call shifted_right  +1
    56'h08000080000001,  // 1320  r0 = move r4  +1
    56'h6c0020000269c1,  // 1321  call modulo_n  +1
    56'h20000020000000,  // 1322  r0 = multiply r0, r1
    56'h50000000004607,  // 1323  loaded = load reduced_digest  +7
    56'h00000000000004,  // 1324  nop  +4
    56'h2180000000020d,  // 1325  r0 = multiply r0, #1  +13
    56'h16800000000001,  // 1326  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1327  f1 = test_zero r0  +2
    56'h44020820000300,  // 1328  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1329  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1330  report f1, 15
    56'h09800000000281,  // 1331  r0 = move #256  +1
    56'h54000000004800,  // 1332  separators = store r0
    56'h00000000000001,  // 1333  nop  +1
    56'h09800000000280,  // 1334  r0 = move #256
    56'h50000000004800,  // 1335  loaded = load separators
    56'h00000000000000,  // 1336  nop
    56'h16800000000001,  // 1337  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1338  f1 = test_zero r0  +2
    56'h44020820000300,  // 1339  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1340  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1341  report f1, 15
    56'h58020000000500,  // 1342  c1 = count 20
    56'h78000a2000002c   // 1343  random = seed c1  +44
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h6c00180000c781,  // 1344  call scrub  +1
    56'h58020000000800,  // 1345  c1 = count 32
    56'h78000b0001e002,  // 1346  key = refresh c1  +2
    56'h6c00200002b601,  // 1347  call _seed_nonces  +1
    56'h58020000003fc0,  // 1348  c1 = count 255
    56'h6c00200002cb81,  // 1349  call _derive_nonce  +1
    56'h6c00100000d881,  // 1350  call selected_is_scalar  +1
    56'h44020800000300,  // 1351  f1 = logic f1, 12
    56'h68000002015c41,  // 1352  skip to 1393 unless f1  +1
    56'h58040000000500,  // 1353  c2 = count 20
    56'h78001200008b02,  // 1354  factor = entropy c2  +2
    56'h6c00080002da41,  // 1355  call multiple_of_n  +1
    56'h50000000002407,  // 1356  loaded = load blinded  +7
    56'h00000000000000,  // 1357  nop
    56'h0a800000000001,  // 1358  r0 = move loaded  +1
    56'h54000000002747,  // 1359  witness = store r0  +7
    56'h50000000002604,  // 1360  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1361  nop
    56'h0a800000000001,  // 1362  r0 = move loaded  +1
    56'h54000000002944,  // 1363  witness = store r0, 8  +4
    56'h00000000000001,  // 1364  nop  +1
    56'h6c00080002da41,  // 1365  call multiple_of_n  +1
    56'h50000000002407,  // 1366  loaded = load blinded  +7
    56'h00000000000000,  // 1367  nop
    56'h0a800000000000,  // 1368  r0 = move loaded
    56'h50000000002747,  // 1369  loaded = load witness  +7
    56'h00000000000000,  // 1370  nop
    56'h16800000000001,  // 1371  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1372  f1 = test_zero r0  +2
    56'h44020820000300,  // 1373  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1374  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1375  report f1, 15
    56'h50000000002604,  // 1376  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1377  nop
    56'h0a800000000000,  // 1378  r0 = move loaded
    56'h50000000002944,  // 1379  loaded = load witness, 8  +4
    56'h00000000000000,  // 1380  nop
    56'h16800000000001,  // 1381  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1382  f1 = test_zero r0  +2
    56'h44020820000300,  // 1383  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1384  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1385  report f1, 15
    56'h6c00180000c781,  // 1386  call scrub  +1
    56'h58040000000d00,  // 1387  c2 = count 52
    56'h78001340009002,  // 1388  blinded = add_shares c2  +2
    56'h6c00080000e941,  // 1389  call _sign  +1
    56'h44020800000300,  // 1390  f1 = logic f1, 12
    56'h68000002015c41,  // 1391  skip to 1393 unless f1  +1
    56'h7c000000000001,  // 1392  halt  +1
    56'h6c00200002e601,  // 1393  call _reject_nonce  +1
    56'h60000820015141,  // 1394  loop c1 to 1349  +1
    56'h74000000000380,  // 1395  report 14
    56'h70000000000001,  // 1396  return  +1
    // hashed_message
    56'h6c000000013641,  // 1397  call absorb_message  +1
    56'h50000000001e80,  // 1398  loaded = load operand6
    56'h098000000001c0,  // 1399  r0 = move #32
    56'h0a820000000001,  // 1400  r1 = move loaded  +1
    56'h158408000001c1,  // 1401  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 1402  f1 = test_negative r2  +2
    56'h54800022001e40,  // 1403  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1404  nop  +1
    56'h50000000001e80,  // 1405  loaded = load operand6
    56'h098000000001c0,  // 1406  r0 = move #32
    56'h0a820000000000   // 1407  r1 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h50000000001e40,  // 1408  loaded = load operand5
    56'h158408000001c1,  // 1409  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 1410  f1 = test_negative r2  +2
    56'h08800022000001,  // 1411  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1412  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1413  f1 = test_zero r0  +2
    56'h44020820000300,  // 1414  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1415  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1416  report f1, 15
    56'h09800000000001,  // 1417  r0 = move #0  +1
    56'h54000000004847,  // 1418  digest_integer = store r0  +7
    56'h00000000000001,  // 1419  nop  +1
    56'h50000000004847,  // 1420  loaded = load digest_integer  +7
    56'h00000000000000,  // 1421  nop
    56'h0a800000000001,  // 1422  r0 = move loaded  +1
    56'h15800000000001,  // 1423  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1424  f1 = test_zero r0  +2
    56'h44020820000300,  // 1425  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1426  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1427  report f1, 15
    56'h50000000001e40,  // 1428  loaded = load operand5
    56'h00000000000000,  // 1429  nop
    56'h5e820000000802,  // 1430  c1 = count_from loaded, 32  +2
    56'h78000cc0012102,  // 1431  digest_integer = sha2_finish_integer c1  +2
    56'h50000000004847,  // 1432  loaded = load digest_integer  +7
    56'h00000000000000,  // 1433  nop
    56'h0a800000000001,  // 1434  r0 = move loaded  +1
    56'h54000000001c47,  // 1435  operand4 = store r0  +7
    56'h00000000000001,  // 1436  nop  +1
    56'h50000000004847,  // 1437  loaded = load digest_integer  +7
    56'h00000000000000,  // 1438  nop
    56'h0a800000000000,  // 1439  r0 = move loaded
    56'h50000000001c47,  // 1440  loaded = load operand4  +7
    56'h00000000000000,  // 1441  nop
    56'h16800000000001,  // 1442  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1443  f1 = test_zero r0  +2
    56'h44020820000300,  // 1444  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1445  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1446  report f1, 15
    56'h70001000000001,  // 1447  return  +1
    // multiple_of_n
    56'h50000000022002,  // 1448  loaded = load n  +2
    56'h09800000000000,  // 1449  r0 = move #0
    56'h0a820000000000,  // 1450  r1 = move loaded
    56'h500000000220c2,  // 1451  loaded = load n, 3  +2
    56'h09840000000240,  // 1452  r2 = move constant[9]
    56'h0a860000000000,  // 1453  r3 = move loaded
    56'h50000000022181,  // 1454  loaded = load n, 6  +1
    56'h00000000000000,  // 1455  nop
    56'h0a880000000000,  // 1456  r4 = move loaded
    56'h500000000022c2,  // 1457  loaded = load factor  +2
    56'h00000000000000,  // 1458  nop
    56'h0a8a0000000000,  // 1459  r5 = move loaded
    56'h50000000002381,  // 1460  loaded = load factor, 3  +1
    56'h00000000000000,  // 1461  nop
    56'h0a8c0000000001,  // 1462  r6 = move loaded  +1
    56'h2c001040000000,  // 1463  set_modulus r2, r2
    56'h200208a0000000,  // 1464  r1 = multiply r1, r5
    56'h200008c0000001,  // 1465  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1466  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1467  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 1468  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 1469  r1 = add_modular r0, r1  +1
    56'h54000020002406,  // 1470  blinded = store r1  +6
    56'h00000000000001   // 1471  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h500000000024c3,  // 1472  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 1473  r0 = multiply r4, r6
    56'h0a880000000001,  // 1474  r4 = move loaded  +1
    56'h18002000000001,  // 1475  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 1476  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 1477  blinded = store r0, 3  +6
    56'h00000000000001,  // 1478  nop  +1
    56'h50000000002583,  // 1479  loaded = load blinded, 6  +3
    56'h00000000000000,  // 1480  nop
    56'h0a840000000001,  // 1481  r2 = move loaded  +1
    56'h18041060000001,  // 1482  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 1483  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 1484  blinded = store r1, 6  +5
    56'h00000000000001,  // 1485  nop  +1
    56'h50000000002642,  // 1486  loaded = load blinded, 9  +2
    56'h00000000000000,  // 1487  nop
    56'h0a820000000001,  // 1488  r1 = move loaded  +1
    56'h18000800000001,  // 1489  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 1490  blinded = store r0, 9  +3
    56'h00000000000001,  // 1491  nop  +1
    56'h50000000002700,  // 1492  loaded = load blinded, 12
    56'h00000000000000,  // 1493  nop
    56'h70000000000001,  // 1494  return  +1
    // _multiply_generator
    56'h50000000025007,  // 1495  loaded = load gx  +7
    56'h00000000000000,  // 1496  nop
    56'h0a800000000001,  // 1497  r0 = move loaded  +1
    56'h54000000001447,  // 1498  operand0 = store r0  +7
    56'h00000000000001,  // 1499  nop  +1
    56'h50000000025007,  // 1500  loaded = load gx  +7
    56'h00000000000000,  // 1501  nop
    56'h0a800000000000,  // 1502  r0 = move loaded
    56'h50000000001447,  // 1503  loaded = load operand0  +7
    56'h00000000000000,  // 1504  nop
    56'h16800000000001,  // 1505  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1506  f1 = test_zero r0  +2
    56'h44020820000300,  // 1507  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1508  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1509  report f1, 15
    56'h50000000025807,  // 1510  loaded = load gy  +7
    56'h00000000000000,  // 1511  nop
    56'h0a800000000001,  // 1512  r0 = move loaded  +1
    56'h54000000001647,  // 1513  operand1 = store r0  +7
    56'h00000000000001,  // 1514  nop  +1
    56'h50000000025807,  // 1515  loaded = load gy  +7
    56'h00000000000000,  // 1516  nop
    56'h0a800000000000,  // 1517  r0 = move loaded
    56'h50000000001647,  // 1518  loaded = load operand1  +7
    56'h00000000000000,  // 1519  nop
    56'h16800000000001,  // 1520  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1521  f1 = test_zero r0  +2
    56'h44020820000300,  // 1522  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1523  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1524  report f1, 15
    56'h6c000800009f81,  // 1525  call point_mul  +1
    56'h70001000000001,  // 1526  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1527  c1 = count 4
    56'h78000a4000df02,  // 1528  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1529  c1 = count 20
    56'h78000a2000002c,  // 1530  random = seed c1  +44
    56'h6c00180000c781,  // 1531  call scrub  +1
    56'h58020000001fc0,  // 1532  c1 = count 127
    56'h58040000000800,  // 1533  c2 = count 32
    56'h78001200012902,  // 1534  drawn_key = entropy c2  +2
    56'h50000000023800   // 1535  loaded = load n_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h09800000000341,  // 1536  r0 = move #255  +1
    56'h16800000000000,  // 1537  r0 = subtract r0, loaded
    56'h50000000004a47,  // 1538  loaded = load drawn_key  +7
    56'h00000000000000,  // 1539  nop
    56'h0a860000000001,  // 1540  r3 = move loaded  +1
    56'h6c00080002b0c1,  // 1541  call shifted_right  +1
    56'h54000080007807,  // 1542  key = store r4  +7
    56'h00000000000001,  // 1543  nop  +1
    56'h50000000023800,  // 1544  loaded = load n_top_bit
    56'h09820000000341,  // 1545  r1 = move #255  +1
    56'h16800800000000,  // 1546  r0 = subtract r1, loaded
    56'h50000000004a47,  // 1547  loaded = load drawn_key  +7
    56'h00000000000000,  // 1548  nop
    56'h0a860000000001,  // 1549  r3 = move loaded  +1
    56'h6c00080002b0c1,  // 1550  call shifted_right  +1
    56'h08020080000000,  // 1551  r1 = move r4
    56'h50000000007807,  // 1552  loaded = load key  +7
    56'h00000000000000,  // 1553  nop
    56'h16820800000001,  // 1554  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1555  f1 = test_zero r1  +2
    56'h44020820000300,  // 1556  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1557  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1558  report f1, 15
    56'h09820000000001,  // 1559  r1 = move #0  +1
    56'h54000020004a47,  // 1560  drawn_key = store r1  +7
    56'h00000000000001,  // 1561  nop  +1
    56'h50000000004a47,  // 1562  loaded = load drawn_key  +7
    56'h00000000000000,  // 1563  nop
    56'h0a820000000001,  // 1564  r1 = move loaded  +1
    56'h15820800000001,  // 1565  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1566  f1 = test_zero r1  +2
    56'h44020820000300,  // 1567  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1568  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1569  report f1, 15
    56'h6c00180000c781,  // 1570  call scrub  +1
    56'h58040000000800,  // 1571  c2 = count 32
    56'h78001200012902,  // 1572  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1573  loaded = load n_top_bit
    56'h09820000000341,  // 1574  r1 = move #255  +1
    56'h16800800000000,  // 1575  r0 = subtract r1, loaded
    56'h50000000004a47,  // 1576  loaded = load drawn_key  +7
    56'h00000000000000,  // 1577  nop
    56'h0a860000000001,  // 1578  r3 = move loaded  +1
    56'h6c00080002b0c1,  // 1579  call shifted_right  +1
    56'h54000080007a07,  // 1580  key_share = store r4  +7
    56'h00000000000001,  // 1581  nop  +1
    56'h50000000023800,  // 1582  loaded = load n_top_bit
    56'h09820000000341,  // 1583  r1 = move #255  +1
    56'h16800800000000,  // 1584  r0 = subtract r1, loaded
    56'h50000000004a47,  // 1585  loaded = load drawn_key  +7
    56'h00000000000000,  // 1586  nop
    56'h0a860000000001,  // 1587  r3 = move loaded  +1
    56'h6c00080002b0c1,  // 1588  call shifted_right  +1
    56'h08000080000000,  // 1589  r0 = move r4
    56'h50000000007a07,  // 1590  loaded = load key_share  +7
    56'h00000000000000,  // 1591  nop
    56'h16800000000001,  // 1592  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1593  f1 = test_zero r0  +2
    56'h44020820000300,  // 1594  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1595  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1596  report f1, 15
    56'h09800000000001,  // 1597  r0 = move #0  +1
    56'h54000000004a47,  // 1598  drawn_key = store r0  +7
    56'h00000000000001   // 1599  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h50000000004a47,  // 1600  loaded = load drawn_key  +7
    56'h00000000000000,  // 1601  nop
    56'h0a800000000001,  // 1602  r0 = move loaded  +1
    56'h15800000000001,  // 1603  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1604  f1 = test_zero r0  +2
    56'h44020820000300,  // 1605  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1606  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1607  report f1, 15
    56'h6c00180000c781,  // 1608  call scrub  +1
    56'h58040000000800,  // 1609  c2 = count 32
    56'h7800130001e002,  // 1610  key = refresh c2  +2
    56'h6c00100000d881,  // 1611  call selected_is_scalar  +1
    56'h44020800000300,  // 1612  f1 = logic f1, 12
    56'h6800000201a041,  // 1613  skip to 1665 unless f1  +1
    56'h6c0010000175c1,  // 1614  call _multiply_generator  +1
    56'h50000000001ec7,  // 1615  loaded = load result0  +7
    56'h00000000000000,  // 1616  nop
    56'h0a800000000001,  // 1617  r0 = move loaded  +1
    56'h54000000004c47,  // 1618  first_result0 = store r0  +7
    56'h500000000020c7,  // 1619  loaded = load result1  +7
    56'h00000000000000,  // 1620  nop
    56'h0a800000000001,  // 1621  r0 = move loaded  +1
    56'h54000000004e47,  // 1622  first_result1 = store r0  +7
    56'h00000000000001,  // 1623  nop  +1
    56'h6c0010000175c1,  // 1624  call _multiply_generator  +1
    56'h50000000001ec7,  // 1625  loaded = load result0  +7
    56'h00000000000000,  // 1626  nop
    56'h0a800000000000,  // 1627  r0 = move loaded
    56'h50000000004c47,  // 1628  loaded = load first_result0  +7
    56'h00000000000000,  // 1629  nop
    56'h16800000000001,  // 1630  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1631  f1 = test_zero r0
    56'h500000000020c7,  // 1632  loaded = load result1  +7
    56'h00000000000000,  // 1633  nop
    56'h0a800000000000,  // 1634  r0 = move loaded
    56'h50000000004e47,  // 1635  loaded = load first_result1  +7
    56'h00000000000000,  // 1636  nop
    56'h16800000000001,  // 1637  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1638  f2 = test_zero r0  +2
    56'h44020840000200,  // 1639  f1 = logic f1, f2, 8
    56'h50000000001ec7,  // 1640  loaded = load result0  +7
    56'h00000000000000,  // 1641  nop
    56'h0a800000000000,  // 1642  r0 = move loaded
    56'h50000000004c47,  // 1643  loaded = load first_result0  +7
    56'h00000000000000,  // 1644  nop
    56'h16800000000001,  // 1645  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 1646  f2 = test_zero r0
    56'h500000000020c7,  // 1647  loaded = load result1  +7
    56'h00000000000000,  // 1648  nop
    56'h0a800000000000,  // 1649  r0 = move loaded
    56'h50000000004e47,  // 1650  loaded = load first_result1  +7
    56'h00000000000000,  // 1651  nop
    56'h16800000000001,  // 1652  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1653  f3 = test_zero r0  +2
    56'h44041060000200,  // 1654  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1655  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1656  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1657  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1658  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1659  report f2, 15
    56'h440208200000c0,  // 1660  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1661  report f1, 21
    56'h440200000003c0,  // 1662  f1 = logic 15
    56'h6800000201a041   // 1663  skip to 1665 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h7c000000000001,  // 1664  halt  +1
    56'h60000820017f41,  // 1665  loop c1 to 1533  +1
    56'h74000000000340,  // 1666  report 13
    56'h70000000000001,  // 1667  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1668  nop  +13
    56'h09800000000000,  // 1669  r0 = move #0
    56'h09820000000000,  // 1670  r1 = move #0
    56'h09840000000000,  // 1671  r2 = move #0
    56'h09860000000000,  // 1672  r3 = move #0
    56'h09880000000000,  // 1673  r4 = move #0
    56'h098a0000000000,  // 1674  r5 = move #0
    56'h098c0000000000,  // 1675  r6 = move #0
    56'h098e0000000000,  // 1676  r7 = move #0
    56'h09900000000000,  // 1677  r8 = move #0
    56'h09920000000000,  // 1678  r9 = move #0
    56'h09940000000000,  // 1679  r10 = move #0
    56'h09960000000000,  // 1680  r11 = move #0
    56'h09980000000000,  // 1681  r12 = move #0
    56'h099a0000000000,  // 1682  r13 = move #0
    56'h099c0000000000,  // 1683  r14 = move #0
    56'h099e0000000000,  // 1684  r15 = move #0
    56'h09a00000000000,  // 1685  r16 = move #0
    56'h09a20000000000,  // 1686  r17 = move #0
    56'h09a40000000000,  // 1687  r18 = move #0
    56'h09a60000000000,  // 1688  r19 = move #0
    56'h09a80000000000,  // 1689  r20 = move #0
    56'h09aa0000000000,  // 1690  r21 = move #0
    56'h09ac0000000000,  // 1691  r22 = move #0
    56'h09ae0000000000,  // 1692  r23 = move #0
    56'h09b00000000000,  // 1693  r24 = move #0
    56'h09b20000000000,  // 1694  r25 = move #0
    56'h09b40000000000,  // 1695  r26 = move #0
    56'h09b60000000000,  // 1696  r27 = move #0
    56'h09b80000000000,  // 1697  r28 = move #0
    56'h09ba0000000000,  // 1698  r29 = move #0
    56'h09bc0000000000,  // 1699  r30 = move #0
    56'h09be0000000000,  // 1700  r31 = move #0
    56'h44020000000000,  // 1701  f1 = logic
    56'h44040000000000,  // 1702  f2 = logic
    56'h44060000000000,  // 1703  f3 = logic
    56'h44080000000000,  // 1704  f4 = logic
    56'h440a0000000000,  // 1705  f5 = logic
    56'h440c0000000000,  // 1706  f6 = logic
    56'h440e0000000000,  // 1707  f7 = logic
    56'h44100000000000,  // 1708  f8 = logic
    56'h44120000000000,  // 1709  f9 = logic
    56'h44140000000000,  // 1710  f10 = logic
    56'h44160000000000,  // 1711  f11 = logic
    56'h44180000000000,  // 1712  f12 = logic
    56'h441a0000000000,  // 1713  f13 = logic
    56'h441c0000000000,  // 1714  f14 = logic
    56'h441e0000000000,  // 1715  f15 = logic
    56'h48000000000000,  // 1716  index = start_index
    56'h54000000000007,  // 1717  nonce = store r0  +7
    56'h54000000000207,  // 1718  nonce_share = store r0  +7
    56'h54000000000400,  // 1719  chunk_length = store r0
    56'h54000000000448,  // 1720  chunk0 = store r0  +8
    56'h00000000000000,  // 1721  nop
    56'h54000000000688,  // 1722  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 1723  nop
    56'h540000000008c8,  // 1724  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 1725  nop
    56'h54000000000b08,  // 1726  chunk0 = store r0, 27  +8
    56'h00000000000000   // 1727  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h54000000000d48,  // 1728  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 1729  nop
    56'h54000000000f88,  // 1730  chunk0 = store r0, 45  +8
    56'h540000000037c0,  // 1731  tested_entropy = store r0
    56'h540000000011c8,  // 1732  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 1733  nop
    56'h54000000001400,  // 1734  chunk0 = store r0, 63
    56'h54000000001ec7,  // 1735  result0 = store r0  +7
    56'h540000000020c7,  // 1736  result1 = store r0  +7
    56'h540000000022c4,  // 1737  factor = store r0  +4
    56'h54000000002408,  // 1738  blinded = store r0  +8
    56'h54000000003c00,  // 1739  verdict = store r0
    56'h54000000002643,  // 1740  blinded = store r0, 9  +3
    56'h54000000002748,  // 1741  witness = store r0  +8
    56'h00000000000000,  // 1742  nop
    56'h54000000002988,  // 1743  witness = store r0, 9  +8
    56'h00000000000000,  // 1744  nop
    56'h54000000002bc8,  // 1745  witness = store r0, 18  +8
    56'h54000000004800,  // 1746  separators = store r0
    56'h54000000002e06,  // 1747  witness = store r0, 27  +6
    56'h54000000002fc8,  // 1748  whole_digest = store r0  +8
    56'h00000000000000,  // 1749  nop
    56'h54000000003206,  // 1750  whole_digest = store r0, 9  +6
    56'h540000000033c7,  // 1751  curve_value = store r0  +7
    56'h540000000035c7,  // 1752  curve_digest = store r0  +7
    56'h54000000003807,  // 1753  model_factor = store r0  +7
    56'h54000000003a07,  // 1754  bound = store r0  +7
    56'h54000000003c48,  // 1755  blinded_key = store r0  +8
    56'h00000000000000,  // 1756  nop
    56'h54000000003e83,  // 1757  blinded_key = store r0, 9  +3
    56'h54000000003f88,  // 1758  bits0 = store r0  +8
    56'h540000000041c8,  // 1759  bits1 = store r0  +8
    56'h54000000004407,  // 1760  candidate_bytes0 = store r0  +7
    56'h54000000004607,  // 1761  reduced_digest = store r0  +7
    56'h54000000004847,  // 1762  digest_integer = store r0  +7
    56'h54000000004a47,  // 1763  drawn_key = store r0  +7
    56'h54000000004c47,  // 1764  first_result0 = store r0  +7
    56'h54000000004e47,  // 1765  first_result1 = store r0  +7
    56'h54000000005047,  // 1766  model_x = store r0  +7
    56'h54000000005247,  // 1767  model_y = store r0  +7
    56'h54000000005447,  // 1768  model_a = store r0  +7
    56'h54000000005647,  // 1769  model_four_b = store r0  +7
    56'h54000000005847,  // 1770  noise = store r0  +7
    56'h54000000005a48,  // 1771  hedge = store r0  +8
    56'h50000000000000,  // 1772  loaded = load nonce
    56'h54000000005c86,  // 1773  hedge = store r0, 9  +6
    56'h54000000005e47,  // 1774  nonce_x = store r0  +7
    56'h54000000006047,  // 1775  whole_key = store r0  +7
    56'h54000000006248,  // 1776  mac_key = store r0  +8
    56'h2c000000000000,  // 1777  set_modulus r0, r0
    56'h54000000006486,  // 1778  mac_key = store r0, 9  +6
    56'h54000000006648,  // 1779  mac_value = store r0  +8
    56'h00000000000000,  // 1780  nop
    56'h54000000006886,  // 1781  mac_value = store r0, 9  +6
    56'h54000000006a47,  // 1782  candidate = store r0  +7
    56'h54000000006c47,  // 1783  derived_nonce = store r0  +7
    56'h54000000006e47,  // 1784  derived_nonce_share = store r0  +7
    56'h54000000007048,  // 1785  mac_inner = store r0  +8
    56'h00000000000000,  // 1786  nop
    56'h54000000007286,  // 1787  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 1788  nop  +1
    56'h30000000000000,  // 1789  divider = divide r0, r0
    56'h04020000000000,  // 1790  r1 = quotient divider
    56'h20020000000000   // 1791  r1 = multiply r0, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h2802000000000c,  // 1792  r1 = square r0  +12
    56'h0982000000000f,  // 1793  r1 = move #0  +15
    56'h58020000001000,  // 1794  c1 = count 64
    56'h78000c00000002,  // 1795  sha2_begin c1  +2
    56'h780004a0000002,  // 1796  sha2_finish  +2
    56'h70000000000001,  // 1797  return  +1
    // _selected_reaches_n
    56'h50000000022007,  // 1798  loaded = load n  +7
    56'h00000000000000,  // 1799  nop
    56'h0a800000000001,  // 1800  r0 = move loaded  +1
    56'h54000000003a07,  // 1801  bound = store r0  +7
    56'h00000000000001,  // 1802  nop  +1
    56'h50000000022007,  // 1803  loaded = load n  +7
    56'h00000000000000,  // 1804  nop
    56'h0a800000000000,  // 1805  r0 = move loaded
    56'h50000000003a07,  // 1806  loaded = load bound  +7
    56'h00000000000000,  // 1807  nop
    56'h16800000000001,  // 1808  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1809  f2 = test_zero r0  +2
    56'h44041040000300,  // 1810  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1811  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1812  report f2, 15
    56'h58040000000900,  // 1813  c2 = count 36
    56'h7800138000e802,  // 1814  bound = compare_shares c2  +2
    56'h40040000078002,  // 1815  f2 = test_bit verdict  +2
    56'h44041040000300,  // 1816  f2 = logic f2, f2, 12
    56'h70001800000001,  // 1817  return  +1
    // _is_on_curve
    56'h6c00180001e301,  // 1818  call _modulo_p  +1
    56'h080000a0000000,  // 1819  r0 = move r5
    56'h50000000020007,  // 1820  loaded = load p  +7
    56'h00000000000000,  // 1821  nop
    56'h0a820000000000,  // 1822  r1 = move loaded
    56'h50000000001447,  // 1823  loaded = load operand0  +7
    56'h00000000000000,  // 1824  nop
    56'h0a840000000000,  // 1825  r2 = move loaded
    56'h50000000001647,  // 1826  loaded = load operand1  +7
    56'h20061000000000,  // 1827  r3 = multiply r2, r0
    56'h0a840000000000,  // 1828  r2 = move loaded
    56'h14061020000000,  // 1829  r3 = subtract r2, r1
    56'h20081000000000,  // 1830  r4 = multiply r2, r0
    56'h50000000024007,  // 1831  loaded = load a  +7
    56'h34080060000000,  // 1832  f4 = test_negative r3
    56'h0a880000000000,  // 1833  r4 = move loaded
    56'h28001860000000,  // 1834  r0 = square r3
    56'h20022000000000,  // 1835  r1 = multiply r4, r0
    56'h50000000024807,  // 1836  loaded = load b  +7
    56'h14021020000000,  // 1837  r1 = subtract r2, r1
    56'h0a840000000000,  // 1838  r2 = move loaded
    56'h28002080000000,  // 1839  r0 = square r4
    56'h20021000000000,  // 1840  r1 = multiply r2, r0
    56'h34040020000000,  // 1841  f2 = test_negative r1
    56'h18000020000002,  // 1842  r0 = add_modular r0, r1  +2
    56'h2004006000000d,  // 1843  r2 = multiply r0, r3  +13
    56'h18021020000001,  // 1844  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 1845  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 1846  f3 = test_zero r0  +2
    56'h44061880000200,  // 1847  f3 = logic f3, f4, 8
    56'h44041840000200,  // 1848  f2 = logic f3, f2, 8
    56'h70002000000001,  // 1849  return  +1
    // _has_order_n
    56'h6c00180001e301,  // 1850  call _modulo_p  +1
    56'h080000a0000000,  // 1851  r0 = move r5
    56'h50000000020007,  // 1852  loaded = load p  +7
    56'h50000000001447,  // 1853  loaded = load operand0  +7
    56'h00000000000000,  // 1854  nop
    56'h0a820000000000   // 1855  r1 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h50000000001647,  // 1856  loaded = load operand1  +7
    56'h200c0800000000,  // 1857  r6 = multiply r1, r0
    56'h0a820000000001,  // 1858  r1 = move loaded  +1
    56'h20080800000000,  // 1859  r4 = multiply r1, r0
    56'h50000000024007,  // 1860  loaded = load a  +7
    56'h00000000000000,  // 1861  nop
    56'h0a820000000001,  // 1862  r1 = move loaded  +1
    56'h200e0800000000,  // 1863  r7 = multiply r1, r0
    56'h50000000024807,  // 1864  loaded = load b  +7
    56'h50000000022007,  // 1865  loaded = load n  +7
    56'h00000000000000,  // 1866  nop
    56'h0a800000000000,  // 1867  r0 = move loaded
    56'h50000000023800,  // 1868  loaded = load n_top_bit
    56'h54000000003f88,  // 1869  bits0 = store r0  +8
    56'h0a800000000001,  // 1870  r0 = move loaded  +1
    56'h15860000000381,  // 1871  r3 = subtract r0, #2  +1
    56'h6c00180002e881,  // 1872  call _ladder  +1
    56'h08000100000000,  // 1873  r0 = move r8
    56'h08020140000000,  // 1874  r1 = move r10
    56'h08040160000000,  // 1875  r2 = move r11
    56'h1c000120000000,  // 1876  r0 = subtract_modular r0, r9
    56'h20001000000000,  // 1877  r0 = multiply r2, r0
    56'h3804000000000c,  // 1878  f2 = test_zero r0  +12
    56'h1c000800000001,  // 1879  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 1880  f3 = test_zero r0  +2
    56'h440618600000c0,  // 1881  f3 = logic f3, f3, 3
    56'h44041060000200,  // 1882  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1883  f2 = logic f2, f2, 12
    56'h70002000000001,  // 1884  return  +1
    // multiple_of_n
    56'h50000000022002,  // 1885  loaded = load n  +2
    56'h09800000000000,  // 1886  r0 = move #0
    56'h0a820000000000,  // 1887  r1 = move loaded
    56'h500000000220c2,  // 1888  loaded = load n, 3  +2
    56'h09840000000240,  // 1889  r2 = move constant[9]
    56'h0a860000000000,  // 1890  r3 = move loaded
    56'h50000000022181,  // 1891  loaded = load n, 6  +1
    56'h00000000000000,  // 1892  nop
    56'h0a880000000000,  // 1893  r4 = move loaded
    56'h500000000022c2,  // 1894  loaded = load factor  +2
    56'h00000000000000,  // 1895  nop
    56'h0a8a0000000000,  // 1896  r5 = move loaded
    56'h50000000002381,  // 1897  loaded = load factor, 3  +1
    56'h00000000000000,  // 1898  nop
    56'h0a8c0000000001,  // 1899  r6 = move loaded  +1
    56'h2c001040000000,  // 1900  set_modulus r2, r2
    56'h200208a0000000,  // 1901  r1 = multiply r1, r5
    56'h200008c0000001,  // 1902  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1903  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1904  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 1905  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 1906  r1 = add_modular r0, r1  +1
    56'h54000020002406,  // 1907  blinded = store r1  +6
    56'h00000000000001,  // 1908  nop  +1
    56'h500000000024c3,  // 1909  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 1910  r0 = multiply r4, r6
    56'h0a880000000001,  // 1911  r4 = move loaded  +1
    56'h18002000000001,  // 1912  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 1913  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 1914  blinded = store r0, 3  +6
    56'h00000000000001,  // 1915  nop  +1
    56'h50000000002583,  // 1916  loaded = load blinded, 6  +3
    56'h00000000000000,  // 1917  nop
    56'h0a840000000001,  // 1918  r2 = move loaded  +1
    56'h18041060000001   // 1919  r2 = add_modular r2, r3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h18021020000001,  // 1920  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 1921  blinded = store r1, 6  +5
    56'h00000000000001,  // 1922  nop  +1
    56'h50000000002642,  // 1923  loaded = load blinded, 9  +2
    56'h00000000000000,  // 1924  nop
    56'h0a820000000001,  // 1925  r1 = move loaded  +1
    56'h18000800000001,  // 1926  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 1927  blinded = store r0, 9  +3
    56'h00000000000001,  // 1928  nop  +1
    56'h50000000002700,  // 1929  loaded = load blinded, 12
    56'h00000000000000,  // 1930  nop
    56'h70001800000001,  // 1931  return  +1
    // _modulo_p
    56'h50000000020007,  // 1932  loaded = load p  +7
    56'h00000000000000,  // 1933  nop
    56'h0a800000000000,  // 1934  r0 = move loaded
    56'h50000000020807,  // 1935  loaded = load p_inverse  +7
    56'h00000000000000,  // 1936  nop
    56'h0a860000000001,  // 1937  r3 = move loaded  +1
    56'h2c000060000000,  // 1938  set_modulus r0, r3
    56'h50000000021007,  // 1939  loaded = load p_r_squared  +7
    56'h00000000000000,  // 1940  nop
    56'h0a8a0000000000,  // 1941  r5 = move loaded
    56'h50000000021800,  // 1942  loaded = load p_top_bit
    56'h00000000000000,  // 1943  nop
    56'h0a800000000001,  // 1944  r0 = move loaded  +1
    56'h70001800000001,  // 1945  return  +1
    // _store
    56'h50000000024007,  // 1946  loaded = load a  +7
    56'h00000000000000,  // 1947  nop
    56'h0a820000000001,  // 1948  r1 = move loaded  +1
    56'h20020840000000,  // 1949  r1 = multiply r1, r2
    56'h50000000024807,  // 1950  loaded = load b  +7
    56'h00000000000000,  // 1951  nop
    56'h0a820000000001,  // 1952  r1 = move loaded  +1
    56'h20040840000000,  // 1953  r2 = multiply r1, r2
    56'h50000000003807,  // 1954  loaded = load model_factor  +7
    56'h00000000000000,  // 1955  nop
    56'h0a860000000001,  // 1956  r3 = move loaded  +1
    56'h28041860000001,  // 1957  r2 = square r3  +1
    56'h18041040000001,  // 1958  r2 = add_modular r2, r2  +1
    56'h18081040000009,  // 1959  r4 = add_modular r2, r2  +9
    56'h20041060000000,  // 1960  r2 = multiply r2, r3
    56'h20063040000000,  // 1961  r3 = multiply r6, r2
    56'h2804104000000b,  // 1962  r2 = square r2  +11
    56'h20023840000000,  // 1963  r1 = multiply r7, r2
    56'h28041040000000,  // 1964  r2 = square r2
    56'h20040840000000,  // 1965  r2 = multiply r1, r2
    56'h54000060005047,  // 1966  model_x = store r3  +7
    56'h00000000000003,  // 1967  nop  +3
    56'h20022040000000,  // 1968  r1 = multiply r4, r2
    56'h54000020005247,  // 1969  model_y = store r1  +7
    56'h54000040005447,  // 1970  model_a = store r2  +7
    56'h54000020005647,  // 1971  model_four_b = store r1  +7
    56'h00000000000001,  // 1972  nop  +1
    56'h70001800000001,  // 1973  return  +1
    // _check
    56'h50000000005047,  // 1974  loaded = load model_x  +7
    56'h00000000000000,  // 1975  nop
    56'h0a860000000000,  // 1976  r3 = move loaded
    56'h50000000005247,  // 1977  loaded = load model_y  +7
    56'h00000000000000,  // 1978  nop
    56'h0a880000000000,  // 1979  r4 = move loaded
    56'h50000000005447,  // 1980  loaded = load model_a  +7
    56'h00000000000000,  // 1981  nop
    56'h0a8a0000000000,  // 1982  r5 = move loaded
    56'h50000000005647   // 1983  loaded = load model_four_b  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h00000000000000,  // 1984  nop
    56'h0a8c0000000000,  // 1985  r6 = move loaded
    56'h50000000024007,  // 1986  loaded = load a  +7
    56'h00000000000000,  // 1987  nop
    56'h0a8e0000000001,  // 1988  r7 = move loaded  +1
    56'h20003800000000,  // 1989  r0 = multiply r7, r0
    56'h50000000024807,  // 1990  loaded = load b  +7
    56'h00000000000000,  // 1991  nop
    56'h0a8e0000000001,  // 1992  r7 = move loaded  +1
    56'h20103800000000,  // 1993  r8 = multiply r7, r0
    56'h50000000003807,  // 1994  loaded = load model_factor  +7
    56'h00000000000000,  // 1995  nop
    56'h0a8e0000000001,  // 1996  r7 = move loaded  +1
    56'h281238e0000001,  // 1997  r9 = square r7  +1
    56'h18104100000001,  // 1998  r8 = add_modular r8, r8  +1
    56'h18104100000009,  // 1999  r8 = add_modular r8, r8  +9
    56'h200248e0000000,  // 2000  r1 = multiply r9, r7
    56'h20040920000000,  // 2001  r2 = multiply r1, r9
    56'h2802492000000b,  // 2002  r1 = square r9  +11
    56'h20001020000000,  // 2003  r0 = multiply r2, r1
    56'h28020820000000,  // 2004  r1 = square r1
    56'h20020020000000,  // 2005  r1 = multiply r0, r1
    56'h14001840000001,  // 2006  r0 = subtract r3, r2  +1
    56'h38020000000002,  // 2007  f1 = test_zero r0  +2
    56'h44020820000300,  // 2008  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2009  f1 = logic f1, f1, 3  +5
    56'h2004402000000d,  // 2010  r2 = multiply r8, r1  +13
    56'h740000020003c0,  // 2011  report f1, 15
    56'h14002000000001,  // 2012  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2013  f1 = test_zero r0  +2
    56'h44020820000300,  // 2014  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2015  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2016  report f1, 15
    56'h14002820000001,  // 2017  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2018  f1 = test_zero r0  +2
    56'h44020820000300,  // 2019  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2020  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2021  report f1, 15
    56'h14003040000001,  // 2022  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2023  f1 = test_zero r0  +2
    56'h44020820000300,  // 2024  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2025  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2026  report f1, 15
    56'h70001800000001,  // 2027  return  +1
    // _ladder
    56'h6c00180001e301,  // 2028  call _modulo_p  +1
    56'h080800a0000000,  // 2029  r4 = move r5
    56'h080a0000000000,  // 2030  r5 = move r0
    56'h50000000005047,  // 2031  loaded = load model_x  +7
    56'h0b000000000000,  // 2032  r0 = move random
    56'h0a8c0000000000,  // 2033  r6 = move loaded
    56'h50000000005247,  // 2034  loaded = load model_y  +7
    56'h50000000005447,  // 2035  loaded = load model_a  +7
    56'h20000080000000,  // 2036  r0 = multiply r0, r4
    56'h0a8e0000000000,  // 2037  r7 = move loaded
    56'h50000000005647,  // 2038  loaded = load model_four_b  +7
    56'h4002000004e7c0,  // 2039  f1 = test_bit blinded, 415
    56'h0a900000000002,  // 2040  r8 = move loaded  +2
    56'h38040000000002,  // 2041  f2 = test_zero r0  +2
    56'h08920084000001,  // 2042  r9 = move f2 ? r4 : r0  +1
    56'h20143120000000,  // 2043  r10 = multiply r6, r9
    56'h28024920000000,  // 2044  r1 = square r9
    56'h0980000000000b,  // 2045  r0 = move #0  +11
    56'h28045140000000,  // 2046  r2 = square r10
    56'h20065120000000   // 2047  r3 = multiply r10, r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h20063820000000,  // 2048  r3 = multiply r7, r1
    56'h58040000006783,  // 2049  c2 = count 414  +3
    56'h20044020000007,  // 2050  r2 = multiply r8, r1  +7
    56'h18161860000000,  // 2051  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2052  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2053  r12 = add_modular r11, r11
    56'h28026180000001,  // 2054  r1 = square r12  +1
    56'h18061060000000,  // 2055  r3 = add_modular r2, r3
    56'h20041160000002,  // 2056  r2 = multiply r2, r11  +2
    56'h20026060000002,  // 2057  r1 = multiply r12, r3  +2
    56'h20041020000007,  // 2058  r2 = multiply r2, r1  +7
    56'h1c020840000001,  // 2059  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2060  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2061  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2062  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2063  r0 = move random
    56'h80001000048040,  // 2064  choice = start_shuffle c2, blinded, 1
    56'h20000080000001,  // 2065  r0 = multiply r0, r4  +1
    56'h8800100004800b,  // 2066  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2067  f1 = test_zero r0  +2
    56'h08800082000001,  // 2068  r0 = move f1 ? r4 : r0  +1
    56'h20046000400000,  // 2069  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2070  ~r3 = multiply r9, r0
    56'h20025000400000,  // 2071  ~r1 = multiply r10, r0
    56'h2000580040000d,  // 2072  ~r0 = multiply r11, r0  +13
    56'h201a1061800000,  // 2073  r13 = multiply ~r2, ~r3
    56'h281c1041800000,  // 2074  r14 = square ~r2
    56'h201e0061800000,  // 2075  r15 = multiply ~r0, ~r3
    56'h20201021800008,  // 2076  r16 = multiply ~r2, ~r1  +8
    56'h28000001800000,  // 2077  r0 = square ~r0
    56'h20020021800000,  // 2078  r1 = multiply ~r0, ~r1
    56'h200441a0000000,  // 2079  r2 = multiply r8, r13
    56'h200639a0000001,  // 2080  r3 = multiply r7, r13  +1
    56'h1c1e7a00000000,  // 2081  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2082  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2083  r16 = add_modular r16, r16  +3
    56'h200241c0000000,  // 2084  r1 = multiply r8, r14
    56'h20040041800000,  // 2085  r2 = multiply ~r0, ~r2
    56'h200439c0000002,  // 2086  r2 = multiply r7, r14  +2
    56'h18020860000001,  // 2087  r1 = add_modular r1, r3  +1
    56'h20048020000004,  // 2088  r2 = multiply r16, r1  +4
    56'h281279e0000000,  // 2089  r9 = square r15
    56'h200011a0000000,  // 2090  r0 = multiply r2, r13
    56'h200009c0000000,  // 2091  r0 = multiply r1, r14
    56'h18061040000000,  // 2092  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2093  r13 = add_modular r0, r2
    56'h18001860000000,  // 2094  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2095  r0 = subtract_modular r0, r2
    56'h200401a0000004,  // 2096  r2 = multiply r0, r13  +4
    56'h20000860000000,  // 2097  r0 = multiply r1, r3
    56'h28040000000000,  // 2098  r2 = square r0
    56'h20003120000000,  // 2099  r0 = multiply r6, r9
    56'h18021000000005,  // 2100  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2101  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2102  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2103  r10 = subtract_modular r1, r0
    56'h600010200203c1,  // 2104  loop c2 to 2063  +1
    56'h80000000048000,  // 2105  choice = start_shuffle blinded
    56'h0b000000000001,  // 2106  r0 = move random  +1
    56'h20000080000003,  // 2107  r0 = multiply r0, r4  +3
    56'h0b000000000001,  // 2108  r0 = move random  +1
    56'h20020080000007,  // 2109  r1 = multiply r0, r4  +7
    56'h38020000000002,  // 2110  f1 = test_zero r0  +2
    56'h08800082000001   // 2111  r0 = move f1 ? r4 : r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h20005800400000,  // 2112  ~r0 = multiply r11, r0
    56'h20025000400000,  // 2113  ~r1 = multiply r10, r0
    56'h20046000400000,  // 2114  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2115  ~r3 = multiply r9, r0
    56'h38020020000002,  // 2116  f1 = test_zero r1  +2
    56'h088c0882000000,  // 2117  r6 = move f1 ? r4 : r1
    56'h50000000005047,  // 2118  loaded = load model_x  +7
    56'h00000000000000,  // 2119  nop
    56'h200200c0800000,  // 2120  r1 = multiply ~r0, r6
    56'h200408c0800000,  // 2121  r2 = multiply ~r1, r6
    56'h200610c0800000,  // 2122  r3 = multiply ~r2, r6
    56'h200c18c0800000,  // 2123  r6 = multiply ~r3, r6
    56'h0a800000000000,  // 2124  r0 = move loaded
    56'h50000000005247,  // 2125  loaded = load model_y  +7
    56'h00000000000001,  // 2126  nop  +1
    56'h20120020000000,  // 2127  r9 = multiply r0, r1
    56'h0a8e0000000000,  // 2128  r7 = move loaded
    56'h50000000005447,  // 2129  loaded = load model_a  +7
    56'h20160060000000,  // 2130  r11 = multiply r0, r3
    56'h0a900000000000,  // 2131  r8 = move loaded
    56'h50000000005647,  // 2132  loaded = load model_four_b  +7
    56'h201818c0000000,  // 2133  r12 = multiply r3, r6
    56'h0a940000000000,  // 2134  r10 = move loaded
    56'h50000000003807,  // 2135  loaded = load model_factor  +7
    56'h281e1860000000,  // 2136  r15 = square r3
    56'h0a900000000000,  // 2137  r8 = move loaded
    56'h20144060000000,  // 2138  r10 = multiply r8, r3
    56'h181a5820000000,  // 2139  r13 = add_modular r11, r1
    56'h18161040000000,  // 2140  r11 = add_modular r2, r2
    56'h1c1c5820000000,  // 2141  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  // 2142  r14 = add_modular r7, r7
    56'h281271c0000000,  // 2143  r9 = square r14
    56'h181c71c0000005,  // 2144  r14 = add_modular r14, r14  +5
    56'h201251e0000001,  // 2145  r9 = multiply r10, r15  +1
    56'h18125120000000,  // 2146  r9 = add_modular r10, r9
    56'h38040180000000,  // 2147  f2 = test_zero r12
    56'h18124920000000,  // 2148  r9 = add_modular r9, r9
    56'h20147180000000,  // 2149  r10 = multiply r14, r12
    56'h201649a0000000,  // 2150  r11 = multiply r9, r13
    56'h20125920000000,  // 2151  r9 = multiply r11, r9
    56'h38020060000000,  // 2152  f1 = test_zero r3
    56'h380600c0000002,  // 2153  f3 = test_zero r6  +2
    56'h44060860000386,  // 2154  f3 = logic f1, f3, 14  +6
    56'h20140940000000,  // 2155  r10 = multiply r1, r10
    56'h18144960000000,  // 2156  r10 = add_modular r9, r11
    56'h20161940000000,  // 2157  r11 = multiply r3, r10
    56'h201850c0000000,  // 2158  r12 = multiply r10, r6
    56'h44061060000180,  // 2159  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 2160  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2161  f3 = logic f3, f3, 12
    56'h440618600000c9,  // 2162  f3 = logic f3, f3, 3  +9
    56'h1c126120000001,  // 2163  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  // 2164  report f3, 15
    56'h08805004000000,  // 2165  r0 = move f2 ? r0 : r10
    56'h940e00e0000000,  // 2166  r7 = negate_modular r7
    56'h20005900000000,  // 2167  r0 = multiply r11, r8
    56'h088a48e4000000,  // 2168  r5 = move f2 ? r7 : r9
    56'h5c0400a0003fc0,  // 2169  c2 = count_from r5, 255
    56'h200e0100000001,  // 2170  r7 = multiply r0, r8  +1
    56'h28104100000008,  // 2171  r8 = square r8  +8
    56'h08800104000004,  // 2172  r0 = move f2 ? r8 : r0  +4
    56'h2000010000000d,  // 2173  r0 = multiply r0, r8  +13
    56'h30002000000000,  // 2174  divider = divide r4, r0
    56'h00000000000004   // 2175  nop  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h60001060021fc1,  // 2176  loop c2 to 2175  +1
    56'h00000000000001,  // 2177  nop  +1
    56'h04080000000000,  // 2178  r4 = quotient divider
    56'h50000000005047,  // 2179  loaded = load model_x  +7
    56'h201018c0000000,  // 2180  r8 = multiply r3, r6
    56'h0a800000000000,  // 2181  r0 = move loaded
    56'h50000000005247,  // 2182  loaded = load model_y  +7
    56'h50000000005447,  // 2183  loaded = load model_a  +7
    56'h201208c0000000,  // 2184  r9 = multiply r1, r6
    56'h0a920000000000,  // 2185  r9 = move loaded
    56'h50000000005647,  // 2186  loaded = load model_four_b  +7
    56'h20141840000000,  // 2187  r10 = multiply r3, r2
    56'h0a940000000000,  // 2188  r10 = move loaded
    56'h20160840000000,  // 2189  r11 = multiply r1, r2
    56'h20184900000001,  // 2190  r12 = multiply r9, r8  +1
    56'h201c510000000a,  // 2191  r14 = multiply r10, r8  +10
    56'h181a4940000001,  // 2192  r13 = add_modular r9, r10  +1
    56'h181e69a0000000,  // 2193  r15 = add_modular r13, r13
    56'h18105980000000,  // 2194  r8 = add_modular r11, r12
    56'h20027100000000,  // 2195  r1 = multiply r14, r8
    56'h20067900000000,  // 2196  r3 = multiply r15, r8
    56'h1c104940000000,  // 2197  r8 = subtract_modular r9, r10
    56'h1c025980000000,  // 2198  r1 = subtract_modular r11, r12
    56'h38040020000000,  // 2199  f2 = test_zero r1
    56'h38060060000000,  // 2200  f3 = test_zero r3
    56'h28044100000000,  // 2201  r2 = square r8
    56'h28040820000000,  // 2202  r2 = square r1
    56'h44041060000200,  // 2203  f2 = logic f2, f3, 8
    56'h440410400000c3,  // 2204  f2 = logic f2, f2, 3  +3
    56'h200671a0000001,  // 2205  r3 = multiply r14, r13  +1
    56'h18021820000000,  // 2206  r1 = add_modular r3, r1
    56'h38060040000000,  // 2207  f3 = test_zero r2
    56'h380800c0000002,  // 2208  f4 = test_zero r6  +2
    56'h200c1000000000,  // 2209  r6 = multiply r2, r0
    56'h4406188000020c,  // 2210  f3 = logic f3, f4, 8  +12
    56'h1c023020000000,  // 2211  r1 = subtract_modular r6, r1
    56'h440618600000c0,  // 2212  f3 = logic f3, f3, 3
    56'h2000080000000d,  // 2213  r0 = multiply r1, r0  +13
    56'h18000040000001,  // 2214  r0 = add_modular r0, r2  +1
    56'h1c000060000001,  // 2215  r0 = subtract_modular r0, r3  +1
    56'h38080000000002,  // 2216  f4 = test_zero r0  +2
    56'h44042040000200,  // 2217  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2218  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2219  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2220  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2221  report f2, 15
    56'h080000e0000000,  // 2222  r0 = move r7
    56'h080200a0000000,  // 2223  r1 = move r5
    56'h08040080000000,  // 2224  r2 = move r4
    56'h44020800000300,  // 2225  f1 = logic f1, 12
    56'h70002000000001,  // 2226  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2227  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2228  r0 = move r0
    56'h08020020000000,  // 2229  r1 = move r1
    56'h08040040000001,  // 2230  r2 = move r2  +1
    56'h6c00200002f981,  // 2231  call store_point  +1
    56'h440408200000c0,  // 2232  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2233  report f2, 1
    56'h74000002000280,  // 2234  report f1, 10
    56'h70002800000001,  // 2235  return  +1
    // _digest_misfits
    56'h09800000000241,  // 2236  r0 = move constant[9]  +1
    56'h2c000000000000,  // 2237  set_modulus r0, r0
    56'h09800000000200,  // 2238  r0 = move #1
    56'h4004000003c800   // 2239  f2 = test_bit operand5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h09820000000280,  // 2240  r1 = move #256
    56'h4004000003c840,  // 2241  f2 = test_bit operand5, 1
    56'h08820024000000,  // 2242  r1 = move f2 ? r1 : r0
    56'h098200000003c0,  // 2243  r1 = move #65536
    56'h20080020000000,  // 2244  r4 = multiply r0, r1
    56'h08820024000000,  // 2245  r1 = move f2 ? r1 : r0
    56'h4004000003c880,  // 2246  f2 = test_bit operand5, 2
    56'h09840000000400,  // 2247  r2 = move constant[16]
    56'h4004000003c8c0,  // 2248  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2249  r2 = move f2 ? r2 : r0
    56'h09860000000440,  // 2250  r3 = move constant[17]
    56'h4004000003c900,  // 2251  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2252  r3 = move f2 ? r3 : r0
    56'h09880000000480,  // 2253  r4 = move constant[18]
    56'h50000000001e40,  // 2254  loaded = load operand5
    56'h08800084000001,  // 2255  r0 = move f2 ? r4 : r0  +1
    56'h098200000001c0,  // 2256  r1 = move #32
    56'h20022020000000,  // 2257  r1 = multiply r4, r1
    56'h16820800000001,  // 2258  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2259  f2 = test_negative r1
    56'h50000000001c47,  // 2260  loaded = load operand4  +7
    56'h00000000000000,  // 2261  nop
    56'h0a820000000000,  // 2262  r1 = move loaded
    56'h2004084000000d,  // 2263  r2 = multiply r1, r2  +13
    56'h2004106000000d,  // 2264  r2 = multiply r2, r3  +13
    56'h2000100000000d,  // 2265  r0 = multiply r2, r0  +13
    56'h14000800000001,  // 2266  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2267  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2268  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2269  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2270  return  +1
    // _draw_nonce
    56'h58020000000800,  // 2271  c1 = count 32
    56'h78000a00016102,  // 2272  noise = entropy c1  +2
    56'h58020000000800,  // 2273  c1 = count 32
    56'h78000b0001e002,  // 2274  key = refresh c1  +2
    56'h58020000001000,  // 2275  c1 = count 64
    56'h78000c00000002,  // 2276  sha2_begin c1  +2
    56'h58020000000800,  // 2277  c1 = count 32
    56'h78000c20016102,  // 2278  sha2_absorb c1, noise  +2
    56'h58020000000800,  // 2279  c1 = count 32
    56'h78000c2001e002,  // 2280  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2281  c1 = count 64
    56'h78000ca0016902,  // 2282  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2283  c1 = count 64
    56'h78000c00000002,  // 2284  sha2_begin c1  +2
    56'h58020000001000,  // 2285  c1 = count 64
    56'h78000c20016902,  // 2286  sha2_absorb c1, hedge  +2
    56'h58020000000800,  // 2287  c1 = count 32
    56'h78000c2001e802,  // 2288  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2289  c1 = count 4
    56'h78000c20007902,  // 2290  sha2_absorb c1, operand5  +2
    56'h58020000000800,  // 2291  c1 = count 32
    56'h78000c20007102,  // 2292  sha2_absorb c1, operand4  +2
    56'h50000000022007,  // 2293  loaded = load n  +7
    56'h00000000000000,  // 2294  nop
    56'h0a800000000001,  // 2295  r0 = move loaded  +1
    56'h540000000033c7,  // 2296  curve_value = store r0  +7
    56'h00000000000001,  // 2297  nop  +1
    56'h50000000022007,  // 2298  loaded = load n  +7
    56'h00000000000000,  // 2299  nop
    56'h0a800000000000,  // 2300  r0 = move loaded
    56'h500000000033c7,  // 2301  loaded = load curve_value  +7
    56'h00000000000000,  // 2302  nop
    56'h16800000000001   // 2303  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h38020000000002,  // 2304  f1 = test_zero r0  +2
    56'h44020820000300,  // 2305  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2306  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2307  report f1, 15
    56'h58020000000800,  // 2308  c1 = count 32
    56'h78000c2000cf02,  // 2309  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  // 2310  loaded = load gx  +7
    56'h00000000000000,  // 2311  nop
    56'h0a800000000001,  // 2312  r0 = move loaded  +1
    56'h540000000033c7,  // 2313  curve_value = store r0  +7
    56'h00000000000001,  // 2314  nop  +1
    56'h50000000025007,  // 2315  loaded = load gx  +7
    56'h00000000000000,  // 2316  nop
    56'h0a800000000000,  // 2317  r0 = move loaded
    56'h500000000033c7,  // 2318  loaded = load curve_value  +7
    56'h00000000000000,  // 2319  nop
    56'h16800000000001,  // 2320  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2321  f1 = test_zero r0  +2
    56'h44020820000300,  // 2322  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2323  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2324  report f1, 15
    56'h58020000000800,  // 2325  c1 = count 32
    56'h78000c2000cf02,  // 2326  sha2_absorb c1, curve_value  +2
    56'h58020000000d00,  // 2327  c1 = count 52
    56'h78000ca0009002,  // 2328  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2329  c1 = count 64
    56'h78000c00000002,  // 2330  sha2_begin c1  +2
    56'h780004a0000002,  // 2331  sha2_finish  +2
    56'h6c00180000c781,  // 2332  call scrub  +1
    56'h70000800000001,  // 2333  return  +1
    // multiple_of_n
    56'h50000000022002,  // 2334  loaded = load n  +2
    56'h09800000000000,  // 2335  r0 = move #0
    56'h0a820000000000,  // 2336  r1 = move loaded
    56'h500000000220c2,  // 2337  loaded = load n, 3  +2
    56'h09840000000240,  // 2338  r2 = move constant[9]
    56'h0a860000000000,  // 2339  r3 = move loaded
    56'h50000000022181,  // 2340  loaded = load n, 6  +1
    56'h00000000000000,  // 2341  nop
    56'h0a880000000000,  // 2342  r4 = move loaded
    56'h500000000022c2,  // 2343  loaded = load factor  +2
    56'h00000000000000,  // 2344  nop
    56'h0a8a0000000000,  // 2345  r5 = move loaded
    56'h50000000002381,  // 2346  loaded = load factor, 3  +1
    56'h00000000000000,  // 2347  nop
    56'h0a8c0000000001,  // 2348  r6 = move loaded  +1
    56'h2c001040000000,  // 2349  set_modulus r2, r2
    56'h200208a0000000,  // 2350  r1 = multiply r1, r5
    56'h200008c0000001,  // 2351  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2352  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2353  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 2354  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 2355  r1 = add_modular r0, r1  +1
    56'h54000020003c46,  // 2356  blinded_key = store r1  +6
    56'h00000000000001,  // 2357  nop  +1
    56'h50000000003d03,  // 2358  loaded = load blinded_key, 3  +3
    56'h200020c0000000,  // 2359  r0 = multiply r4, r6
    56'h0a880000000001,  // 2360  r4 = move loaded  +1
    56'h18002000000001,  // 2361  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2362  r0 = add_modular r0, r2  +1
    56'h54000000003d06,  // 2363  blinded_key = store r0, 3  +6
    56'h00000000000001,  // 2364  nop  +1
    56'h50000000003dc3,  // 2365  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 2366  nop
    56'h0a840000000001   // 2367  r2 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h18041060000001,  // 2368  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2369  r1 = add_modular r2, r1  +1
    56'h54000020003dc5,  // 2370  blinded_key = store r1, 6  +5
    56'h00000000000001,  // 2371  nop  +1
    56'h50000000003e82,  // 2372  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 2373  nop
    56'h0a820000000001,  // 2374  r1 = move loaded  +1
    56'h18000800000001,  // 2375  r0 = add_modular r1, r0  +1
    56'h54000000003e83,  // 2376  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 2377  nop  +1
    56'h50000000003f40,  // 2378  loaded = load blinded_key, 12
    56'h00000000000000,  // 2379  nop
    56'h70001000000001,  // 2380  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 2381  r0 = move r0
    56'h08020020000000,  // 2382  r1 = move r1
    56'h08040040000001,  // 2383  r2 = move r2  +1
    56'h6c00200002f981,  // 2384  call store_point  +1
    56'h50000000001ec7,  // 2385  loaded = load result0  +7
    56'h00000000000000,  // 2386  nop
    56'h0a800000000001,  // 2387  r0 = move loaded  +1
    56'h54000000005e47,  // 2388  nonce_x = store r0  +7
    56'h00000000000001,  // 2389  nop  +1
    56'h50000000001ec7,  // 2390  loaded = load result0  +7
    56'h00000000000000,  // 2391  nop
    56'h0a800000000000,  // 2392  r0 = move loaded
    56'h50000000005e47,  // 2393  loaded = load nonce_x  +7
    56'h00000000000000,  // 2394  nop
    56'h16800000000001,  // 2395  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2396  f1 = test_zero r0  +2
    56'h44020820000300,  // 2397  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2398  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2399  report f1, 15
    56'h6c001800030a81,  // 2400  call _respond  +1
    56'h50000000001ec7,  // 2401  loaded = load result0  +7
    56'h00000000000000,  // 2402  nop
    56'h0a800000000001,  // 2403  r0 = move loaded  +1
    56'h54000000002747,  // 2404  witness = store r0  +7
    56'h500000000020c7,  // 2405  loaded = load result1  +7
    56'h00000000000000,  // 2406  nop
    56'h0a800000000001,  // 2407  r0 = move loaded  +1
    56'h54000000002947,  // 2408  witness = store r0, 8  +7
    56'h00000000000001,  // 2409  nop  +1
    56'h6c001800030a81,  // 2410  call _respond  +1
    56'h50000000001ec7,  // 2411  loaded = load result0  +7
    56'h00000000000000,  // 2412  nop
    56'h0a800000000000,  // 2413  r0 = move loaded
    56'h50000000002747,  // 2414  loaded = load witness  +7
    56'h00000000000000,  // 2415  nop
    56'h16800000000001,  // 2416  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2417  f1 = test_zero r0  +2
    56'h44020820000300,  // 2418  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2419  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2420  report f1, 15
    56'h500000000020c7,  // 2421  loaded = load result1  +7
    56'h00000000000000,  // 2422  nop
    56'h0a800000000000,  // 2423  r0 = move loaded
    56'h50000000002947,  // 2424  loaded = load witness, 8  +7
    56'h00000000000000,  // 2425  nop
    56'h16800000000001,  // 2426  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2427  f1 = test_zero r0  +2
    56'h44020820000300,  // 2428  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2429  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2430  report f1, 15
    56'h50000000001ec7   // 2431  loaded = load result0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h00000000000000,  // 2432  nop
    56'h0a800000000001,  // 2433  r0 = move loaded  +1
    56'h38020000000000,  // 2434  f1 = test_zero r0
    56'h500000000020c7,  // 2435  loaded = load result1  +7
    56'h00000000000000,  // 2436  nop
    56'h0a800000000001,  // 2437  r0 = move loaded  +1
    56'h38040000000002,  // 2438  f2 = test_zero r0  +2
    56'h44020840000380,  // 2439  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2440  f1 = logic f1, f1, 3
    56'h50000000001ec7,  // 2441  loaded = load result0  +7
    56'h00000000000000,  // 2442  nop
    56'h0a800000000001,  // 2443  r0 = move loaded  +1
    56'h38040000000000,  // 2444  f2 = test_zero r0
    56'h500000000020c7,  // 2445  loaded = load result1  +7
    56'h00000000000000,  // 2446  nop
    56'h0a800000000001,  // 2447  r0 = move loaded  +1
    56'h38060000000002,  // 2448  f3 = test_zero r0  +2
    56'h44041060000380,  // 2449  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2450  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2451  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2452  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2453  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2454  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2455  report f2, 15
    56'h74000062000040,  // 2456  report f1, 1
    56'h44040800000300,  // 2457  f2 = logic f1, 12
    56'h70001000000001,  // 2458  return  +1
    // _require_scalar
    56'h50000000022007,  // 2459  loaded = load n  +7
    56'h38040020000000,  // 2460  f2 = test_zero r1
    56'h16820800000001,  // 2461  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2462  f2 = test_negative r1
    56'h440610400000c1,  // 2463  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2464  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2465  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2466  f2 = logic f2, f2, 3
    56'h68000004026981,  // 2467  skip to 2470 unless f2  +1
    56'h740000000001c0,  // 2468  report 7
    56'h7c000000000001,  // 2469  halt  +1
    56'h70000800000001,  // 2470  return  +1
    // modulo_n
    56'h50000000022007,  // 2471  loaded = load n  +7
    56'h00000000000000,  // 2472  nop
    56'h0a820000000000,  // 2473  r1 = move loaded
    56'h50000000022807,  // 2474  loaded = load n_inverse  +7
    56'h00000000000000,  // 2475  nop
    56'h0a840000000001,  // 2476  r2 = move loaded  +1
    56'h2c000840000000,  // 2477  set_modulus r1, r2
    56'h50000000023007,  // 2478  loaded = load n_r_squared  +7
    56'h00000000000000,  // 2479  nop
    56'h0a820000000000,  // 2480  r1 = move loaded
    56'h50000000023800,  // 2481  loaded = load n_top_bit
    56'h00000000000000,  // 2482  nop
    56'h0a840000000001,  // 2483  r2 = move loaded  +1
    56'h70002000000001,  // 2484  return  +1
    // cut_digest
    56'h50000000001e40,  // 2485  loaded = load operand5
    56'h09880000000000,  // 2486  r4 = move #0
    56'h0a860000000000,  // 2487  r3 = move loaded
    56'h09860000000200,  // 2488  r3 = move #1
    56'h10061860000000,  // 2489  r3 = add r3, r3
    56'h200a19c0000000,  // 2490  r5 = multiply r3, r14
    56'h10061860000000,  // 2491  r3 = add r3, r3
    56'h080c0080000000,  // 2492  r6 = move r4
    56'h10061860000001,  // 2493  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2494  r3 = subtract r3, r5  +1
    56'h15861800000381   // 2495  r3 = subtract r3, #2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h34040060000002,  // 2496  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2497  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2498  r7 = move r5  +1
    56'h680000040273c1,  // 2499  skip to 2511 unless f2  +1
    56'h5c040060003fc0,  // 2500  c2 = count_from r3, 255
    56'h080600c0000000,  // 2501  r3 = move r6
    56'h081000e0000001,  // 2502  r8 = move r7  +1
    56'h40041000038800,  // 2503  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2504  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2505  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2506  r8 = add_modular r8, r8
    56'h18064940000000,  // 2507  r3 = add_modular r9, r10
    56'h600010200271c1,  // 2508  loop c2 to 2503  +1
    56'h080c0060000000,  // 2509  r6 = move r3
    56'h080e0100000001,  // 2510  r7 = move r8  +1
    56'h50000000001c47,  // 2511  loaded = load operand4  +7
    56'h080800e0000000,  // 2512  r4 = move r7
    56'h0a860000000001,  // 2513  r3 = move loaded  +1
    56'h200619c000000d,  // 2514  r3 = multiply r3, r14  +13
    56'h1c0618c0000001,  // 2515  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2516  return  +1
    // given_point
    56'h50000000020007,  // 2517  loaded = load p  +7
    56'h00000000000000,  // 2518  nop
    56'h0a860000000000,  // 2519  r3 = move loaded
    56'h50000000001447,  // 2520  loaded = load operand0  +7
    56'h00000000000000,  // 2521  nop
    56'h0a880000000000,  // 2522  r4 = move loaded
    56'h50000000001647,  // 2523  loaded = load operand1  +7
    56'h200c2120000000,  // 2524  r6 = multiply r4, r9
    56'h0a880000000000,  // 2525  r4 = move loaded
    56'h140c2060000000,  // 2526  r6 = subtract r4, r3
    56'h200e2120000000,  // 2527  r7 = multiply r4, r9
    56'h50000000024007,  // 2528  loaded = load a  +7
    56'h340800c0000000,  // 2529  f4 = test_negative r6
    56'h0a8e0000000000,  // 2530  r7 = move loaded
    56'h280830c0000000,  // 2531  r4 = square r6
    56'h20063920000000,  // 2532  r3 = multiply r7, r9
    56'h50000000024807,  // 2533  loaded = load b  +7
    56'h14102060000000,  // 2534  r8 = subtract r4, r3
    56'h0a860000000000,  // 2535  r3 = move loaded
    56'h281238e0000000,  // 2536  r9 = square r7
    56'h20081920000000,  // 2537  r4 = multiply r3, r9
    56'h34040100000000,  // 2538  f2 = test_negative r8
    56'h18082060000002,  // 2539  r4 = add_modular r4, r3  +2
    56'h201020c000000d,  // 2540  r8 = multiply r4, r6  +13
    56'h18084080000001,  // 2541  r4 = add_modular r8, r4  +1
    56'h1c082120000001,  // 2542  r4 = subtract_modular r4, r9  +1
    56'h38060080000002,  // 2543  f3 = test_zero r4  +2
    56'h44061880000200,  // 2544  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2545  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2546  f2 = logic f2, f2, 3
    56'h68000004027d81,  // 2547  skip to 2550 unless f2  +1
    56'h740000000001c0,  // 2548  report 7
    56'h7c000000000001,  // 2549  halt  +1
    56'h50000000026800,  // 2550  loaded = load checks_subgroup
    56'h00000000000000,  // 2551  nop
    56'h0a880000000001,  // 2552  r4 = move loaded  +1
    56'h38040080000002,  // 2553  f2 = test_zero r4  +2
    56'h440410400000c0,  // 2554  f2 = logic f2, f2, 3
    56'h68000004028541,  // 2555  skip to 2581 unless f2  +1
    56'h50000000022007,  // 2556  loaded = load n  +7
    56'h080c00c0000000,  // 2557  r6 = move r6
    56'h0a880000000000,  // 2558  r4 = move loaded
    56'h50000000023800   // 2559  loaded = load n_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h54000080003f88,  // 2560  bits0 = store r4  +8
    56'h0a880000000000,  // 2561  r4 = move loaded
    56'h080800e0000000,  // 2562  r4 = move r7
    56'h15862000000380,  // 2563  r3 = subtract r4, #2
    56'h080e0060000001,  // 2564  r7 = move r3  +1
    56'h6c00180002e881,  // 2565  call _ladder  +1
    56'h08060100000000,  // 2566  r3 = move r8
    56'h08080140000000,  // 2567  r4 = move r10
    56'h080c0160000000,  // 2568  r6 = move r11
    56'h1c061920000000,  // 2569  r3 = subtract_modular r3, r9
    56'h20063060000000,  // 2570  r3 = multiply r6, r3
    56'h3804006000000c,  // 2571  f2 = test_zero r3  +12
    56'h1c062060000001,  // 2572  r3 = subtract_modular r4, r3  +1
    56'h38060060000002,  // 2573  f3 = test_zero r3  +2
    56'h440618600000c0,  // 2574  f3 = logic f3, f3, 3
    56'h44041060000200,  // 2575  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2576  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2577  f2 = logic f2, f2, 3
    56'h68000004028541,  // 2578  skip to 2581 unless f2  +1
    56'h740000000001c0,  // 2579  report 7
    56'h7c000000000001,  // 2580  halt  +1
    56'h70000800000001,  // 2581  return  +1
    // _recode_first
    56'h50000000022007,  // 2582  loaded = load n  +7
    56'h00000000000000,  // 2583  nop
    56'h0a860000000001,  // 2584  r3 = move loaded  +1
    56'h2c001860000000,  // 2585  set_modulus r3, r3
    56'h940600c0000001,  // 2586  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2587  r4 = subtract r3, r6  +1
    56'h34080080000002,  // 2588  f4 = test_negative r4  +2
    56'h08863068000000,  // 2589  r3 = move f4 ? r3 : r6
    56'h50000000026007,  // 2590  loaded = load n_shortfall  +7
    56'h15861800000200,  // 2591  r3 = subtract r3, #1
    56'h1e861800000000,  // 2592  r3 = subtract_modular r3, loaded
    56'h38060060000000,  // 2593  f3 = test_zero r3
    56'h10061860000001,  // 2594  r3 = add r3, r3  +1
    56'h54000060003f88,  // 2595  bits0 = store r3  +8
    56'h00000000000001,  // 2596  nop  +1
    56'h70000800000001,  // 2597  return  +1
    // _recode_second
    56'h50000000022007,  // 2598  loaded = load n  +7
    56'h00000000000000,  // 2599  nop
    56'h0a860000000001,  // 2600  r3 = move loaded  +1
    56'h2c001860000000,  // 2601  set_modulus r3, r3
    56'h940600c0000001,  // 2602  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2603  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2604  f3 = test_negative r4  +2
    56'h08863066000000,  // 2605  r3 = move f3 ? r3 : r6
    56'h50000000026007,  // 2606  loaded = load n_shortfall  +7
    56'h15861800000200,  // 2607  r3 = subtract r3, #1
    56'h1e861800000000,  // 2608  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2609  f6 = test_zero r3
    56'h10061860000001,  // 2610  r3 = add r3, r3  +1
    56'h540000600041c8,  // 2611  bits1 = store r3  +8
    56'h00000000000001,  // 2612  nop  +1
    56'h70000800000001,  // 2613  return  +1
    // ladder_start
    56'h18005960000000,  // 2614  r0 = add_modular r11, r11
    56'h28065140000000,  // 2615  r3 = square r10
    56'h28000000000000,  // 2616  r0 = square r0
    56'h098c000000000b,  // 2617  r6 = move #0  +11
    56'h18081860000000,  // 2618  r4 = add_modular r3, r3
    56'h20005000000000,  // 2619  r0 = multiply r10, r0
    56'h18002060000000,  // 2620  r0 = add_modular r4, r3
    56'h28060000000000,  // 2621  r3 = square r0
    56'h18000120000001,  // 2622  r0 = add_modular r0, r9  +1
    56'h18080000000001   // 2623  r4 = add_modular r0, r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h280a000000000d,  // 2624  r5 = square r0  +13
    56'h1c0a2800000001,  // 2625  r5 = subtract_modular r5, r0  +1
    56'h1c0a2800000001,  // 2626  r5 = subtract_modular r5, r0  +1
    56'h1c002800000001,  // 2627  r0 = subtract_modular r5, r0  +1
    56'h280a0000000000,  // 2628  r5 = square r0
    56'h200e200000000d,  // 2629  r7 = multiply r4, r0  +13
    56'h70000800000001,  // 2630  return  +1
    // _ladder_end
    56'h200030e0000000,  // 2631  r0 = multiply r6, r7
    56'h380e0220000000,  // 2632  f7 = test_zero r17
    56'h180038a0000000,  // 2633  r0 = add_modular r7, r5
    56'h280630c0000000,  // 2634  r3 = square r6
    56'h18000000000000,  // 2635  r0 = add_modular r0, r0
    56'h18008a20000000,  // 2636  r0 = add_modular r17, r17
    56'h18080000000000,  // 2637  r4 = add_modular r0, r0
    56'h18060000000001,  // 2638  r3 = add_modular r0, r0  +1
    56'h200638a0000000,  // 2639  r3 = multiply r7, r5
    56'h18001800000002,  // 2640  r0 = add_modular r3, r0  +2
    56'h088a024e000000,  // 2641  r5 = move f7 ? r18 : r0
    56'h1c004800000001,  // 2642  r0 = subtract_modular r9, r0  +1
    56'h20083000000000,  // 2643  r4 = multiply r6, r0
    56'h1c061880000000,  // 2644  r3 = subtract_modular r3, r4
    56'h0888920e000000,  // 2645  r4 = move f7 ? r16 : r18
    56'h0886180e000000,  // 2646  r3 = move f7 ? r0 : r3
    56'h098c0000000000,  // 2647  r6 = move #0
    56'h20001880000001,  // 2648  r0 = multiply r3, r4  +1
    56'h18061860000006,  // 2649  r3 = add_modular r3, r3  +6
    56'h18061880000001,  // 2650  r3 = add_modular r3, r4  +1
    56'h0880006e000001,  // 2651  r0 = move f7 ? r3 : r0  +1
    56'h200000a0000000,  // 2652  r0 = multiply r0, r5
    56'h088000ca000001,  // 2653  r0 = move f5 ? r6 : r0  +1
    56'h28060000000001,  // 2654  r3 = square r0  +1
    56'h20084800000008,  // 2655  r4 = multiply r9, r0  +8
    56'h0880024a000001,  // 2656  r0 = move f5 ? r18 : r0  +1
    56'h18000000000000,  // 2657  r0 = add_modular r0, r0
    56'h28080000000000,  // 2658  r4 = square r0
    56'h200000e0000000,  // 2659  r0 = multiply r0, r7
    56'h2008206000000b,  // 2660  r4 = multiply r4, r3  +11
    56'h20000080000000,  // 2661  r0 = multiply r0, r4
    56'h200a006000000c,  // 2662  r5 = multiply r0, r3  +12
    56'h20069000000000,  // 2663  r3 = multiply r18, r0
    56'h2006880000000c,  // 2664  r3 = multiply r17, r0  +12
    56'h0886206a000000,  // 2665  r3 = move f5 ? r3 : r4
    56'h180818a0000000,  // 2666  r4 = add_modular r3, r5
    56'h940a0060000001,  // 2667  r5 = negate_modular r3  +1
    56'h088618a8000001,  // 2668  r3 = move f4 ? r5 : r3  +1
    56'h70000800000001,  // 2669  return  +1
    // law
    56'h50000000024007,  // 2670  loaded = load a  +7
    56'h00000000000000,  // 2671  nop
    56'h0a800000000001,  // 2672  r0 = move loaded  +1
    56'h20000080000000,  // 2673  r0 = multiply r0, r4
    56'h50000000024807,  // 2674  loaded = load b  +7
    56'h00000000000000,  // 2675  nop
    56'h0a800000000001,  // 2676  r0 = move loaded  +1
    56'h2006008000000d,  // 2677  r3 = multiply r0, r4  +13
    56'h18081860000001,  // 2678  r4 = add_modular r3, r3  +1
    56'h18062060000001,  // 2679  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 2680  return  +1
    // added
    56'h200020a0000000,  // 2681  r0 = multiply r4, r5
    56'h20063180000000,  // 2682  r3 = multiply r6, r12
    56'h200839e0000000,  // 2683  r4 = multiply r7, r15
    56'h180020e0000000,  // 2684  r0 = add_modular r4, r7
    56'h180629e0000000,  // 2685  r3 = add_modular r5, r15
    56'h180820c0000000,  // 2686  r4 = add_modular r4, r6
    56'h18002980000000   // 2687  r0 = add_modular r5, r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h20080060000000,  // 2688  r4 = multiply r0, r3
    56'h180630e0000000,  // 2689  r3 = add_modular r6, r7
    56'h180a61e0000002,  // 2690  r5 = add_modular r12, r15  +2
    56'h20082000000000,  // 2691  r4 = multiply r4, r0
    56'h200818a0000001,  // 2692  r4 = multiply r3, r5  +1
    56'h180c0060000000,  // 2693  r6 = add_modular r0, r3
    56'h180a0080000000,  // 2694  r5 = add_modular r0, r4
    56'h180e1880000000,  // 2695  r7 = add_modular r3, r4
    56'h200c5080000000,  // 2696  r6 = multiply r10, r4
    56'h20005880000001,  // 2697  r0 = multiply r11, r4  +1
    56'h1c0820a0000000,  // 2698  r4 = subtract_modular r4, r5
    56'h180a0000000001,  // 2699  r5 = add_modular r0, r0  +1
    56'h200c5080000000,  // 2700  r6 = multiply r10, r4
    56'h200c5880000000,  // 2701  r6 = multiply r11, r4
    56'h1c0820c0000000,  // 2702  r4 = subtract_modular r4, r6
    56'h1c0a20e0000000,  // 2703  r5 = subtract_modular r4, r7
    56'h180e2800000003,  // 2704  r7 = add_modular r5, r0  +3
    56'h1c0c00c0000000,  // 2705  r6 = subtract_modular r0, r6
    56'h180c38c0000000,  // 2706  r6 = add_modular r7, r6
    56'h200050c0000002,  // 2707  r0 = multiply r10, r6  +2
    56'h200620c0000000,  // 2708  r3 = multiply r4, r6
    56'h180000c0000001,  // 2709  r0 = add_modular r0, r6  +1
    56'h1c001800000000,  // 2710  r0 = subtract_modular r3, r0
    56'h18061800000001,  // 2711  r3 = add_modular r3, r0  +1
    56'h20002860000000,  // 2712  r0 = multiply r5, r3
    56'h20062000000003,  // 2713  r3 = multiply r4, r0  +3
    56'h18003000000001,  // 2714  r0 = add_modular r6, r0  +1
    56'h20082800000006,  // 2715  r4 = multiply r5, r0  +6
    56'h18000060000006,  // 2716  r0 = add_modular r0, r3  +6
    56'h1c061880000001,  // 2717  r3 = subtract_modular r3, r4  +1
    56'h70000800000001,  // 2718  return  +1
    // begin_chosen
    56'h50000000001e80,  // 2719  loaded = load operand6
    56'h00000000000000,  // 2720  nop
    56'h0a800000000001,  // 2721  r0 = move loaded  +1
    56'h158200000001c0,  // 2722  r1 = subtract r0, #32
    56'h158200000004c0,  // 2723  r1 = subtract r0, #48
    56'h38020020000000,  // 2724  f1 = test_zero r1
    56'h38040020000000,  // 2725  f2 = test_zero r1
    56'h15800000000501,  // 2726  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2727  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2728  f2 = test_zero r0  +2
    56'h44020840000380,  // 2729  f1 = logic f1, f2, 14
    56'h50000000001e80,  // 2730  loaded = load operand6
    56'h00000000000000,  // 2731  nop
    56'h0a800000000001,  // 2732  r0 = move loaded  +1
    56'h158200000001c0,  // 2733  r1 = subtract r0, #32
    56'h158200000004c0,  // 2734  r1 = subtract r0, #48
    56'h38040020000000,  // 2735  f2 = test_zero r1
    56'h38060020000000,  // 2736  f3 = test_zero r1
    56'h15800000000501,  // 2737  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2738  f2 = logic f2, f3, 14
    56'h38060000000002,  // 2739  f3 = test_zero r0  +2
    56'h44041060000380,  // 2740  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2741  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2742  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2743  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2744  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2745  report f2, 15
    56'h440208200000c0,  // 2746  f1 = logic f1, f1, 3
    56'h6800000202af81,  // 2747  skip to 2750 unless f1  +1
    56'h74000000000200,  // 2748  report 8
    56'h7c000000000001,  // 2749  halt  +1
    56'h50000000001e80,  // 2750  loaded = load operand6
    56'h00000000000000   // 2751  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h5e820000001002,  // 2752  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 2753  sha2_begin c1  +2
    56'h70000800000001,  // 2754  return  +1
    // shifted_right
    56'h15800000000200,  // 2755  r0 = subtract r0, #1
    56'h08060060000000,  // 2756  r3 = move r3
    56'h34020000000002,  // 2757  f1 = test_negative r0  +2
    56'h440208200000c0,  // 2758  f1 = logic f1, f1, 3
    56'h6800000202b581,  // 2759  skip to 2774 unless f1  +1
    56'h09880000000241,  // 2760  r4 = move constant[9]  +1
    56'h2c002080000000,  // 2761  set_modulus r4, r4
    56'h5c040000003fc0,  // 2762  c2 = count_from r0, 255
    56'h08000060000001,  // 2763  r0 = move r3  +1
    56'h00000000000000,  // 2764  nop
    56'h098a0000000000,  // 2765  r5 = move #0
    56'h3c020000000000,  // 2766  f1 = test_odd r0
    56'h09880000000201,  // 2767  r4 = move #1  +1
    56'h08882882000001,  // 2768  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 2769  r4 = subtract_modular r0, r4  +1
    56'h21802000000549,  // 2770  r0 = multiply r4, constant[21]  +9
    56'h6000102002b301,  // 2771  loop c2 to 2764  +1
    56'h00000000000001,  // 2772  nop  +1
    56'h08060000000001,  // 2773  r3 = move r0  +1
    56'h08080060000001,  // 2774  r4 = move r3  +1
    56'h70000800000001,  // 2775  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000001,  // 2776  r0 = move #0  +1
    56'h54000000006047,  // 2777  whole_key = store r0  +7
    56'h00000000000001,  // 2778  nop  +1
    56'h50000000006047,  // 2779  loaded = load whole_key  +7
    56'h00000000000000,  // 2780  nop
    56'h0a800000000001,  // 2781  r0 = move loaded  +1
    56'h15800000000001,  // 2782  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2783  f1 = test_zero r0  +2
    56'h44020820000300,  // 2784  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2785  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2786  report f1, 15
    56'h58020000000800,  // 2787  c1 = count 32
    56'h78000b40018102,  // 2788  whole_key = add_shares c1  +2
    56'h09800000000000,  // 2789  r0 = move #0
    56'h09820000000000,  // 2790  r1 = move #0
    56'h54000000006247,  // 2791  mac_key = store r0  +7
    56'h00000000000000,  // 2792  nop
    56'h54000020006447,  // 2793  mac_key = store r1, 8  +7
    56'h00000000000001,  // 2794  nop  +1
    56'h50000000006247,  // 2795  loaded = load mac_key  +7
    56'h00000000000000,  // 2796  nop
    56'h0a800000000001,  // 2797  r0 = move loaded  +1
    56'h15800000000001,  // 2798  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2799  f1 = test_zero r0  +2
    56'h44020820000300,  // 2800  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2801  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2802  report f1, 15
    56'h50000000006447,  // 2803  loaded = load mac_key, 8  +7
    56'h00000000000000,  // 2804  nop
    56'h0a800000000001,  // 2805  r0 = move loaded  +1
    56'h15800000000001,  // 2806  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2807  f1 = test_zero r0  +2
    56'h44020820000300,  // 2808  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2809  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2810  report f1, 15
    56'h09800000000580,  // 2811  r0 = move constant[22]
    56'h09820000000580,  // 2812  r1 = move constant[22]
    56'h54000000006647,  // 2813  mac_value = store r0  +7
    56'h00000000000000,  // 2814  nop
    56'h54000020006847   // 2815  mac_value = store r1, 8  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h00000000000001,  // 2816  nop  +1
    56'h50000000006647,  // 2817  loaded = load mac_value  +7
    56'h00000000000000,  // 2818  nop
    56'h0a800000000001,  // 2819  r0 = move loaded  +1
    56'h15800000000581,  // 2820  r0 = subtract r0, constant[22]  +1
    56'h38020000000002,  // 2821  f1 = test_zero r0  +2
    56'h44020820000300,  // 2822  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2823  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2824  report f1, 15
    56'h50000000006847,  // 2825  loaded = load mac_value, 8  +7
    56'h00000000000000,  // 2826  nop
    56'h0a800000000001,  // 2827  r0 = move loaded  +1
    56'h15800000000581,  // 2828  r0 = subtract r0, constant[22]  +1
    56'h38020000000002,  // 2829  f1 = test_zero r0  +2
    56'h44020820000300,  // 2830  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2831  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2832  report f1, 15
    56'h6c0008000319c1,  // 2833  call _begin_mac  +1
    56'h58020000000040,  // 2834  c1 = count 1
    56'h78000c20012002,  // 2835  sha2_absorb c1, separators  +2
    56'h50000000004400,  // 2836  loaded = load candidate_bytes0
    56'h00000000000000,  // 2837  nop
    56'h5e820000000802,  // 2838  c1 = count_from loaded, 32  +2
    56'h78000c40018102,  // 2839  sha2_absorb_integer c1, whole_key  +2
    56'h50000000004400,  // 2840  loaded = load candidate_bytes0
    56'h00000000000000,  // 2841  nop
    56'h5e820000000802,  // 2842  c1 = count_from loaded, 32  +2
    56'h78000c40011802,  // 2843  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800031b81,  // 2844  call _update_key  +1
    56'h6c0008000319c1,  // 2845  call _begin_mac  +1
    56'h58020000000040,  // 2846  c1 = count 1
    56'h78000c20012042,  // 2847  sha2_absorb c1, separators, 1  +2
    56'h50000000004400,  // 2848  loaded = load candidate_bytes0
    56'h00000000000000,  // 2849  nop
    56'h5e820000000802,  // 2850  c1 = count_from loaded, 32  +2
    56'h78000c40018102,  // 2851  sha2_absorb_integer c1, whole_key  +2
    56'h50000000004400,  // 2852  loaded = load candidate_bytes0
    56'h00000000000000,  // 2853  nop
    56'h5e820000000802,  // 2854  c1 = count_from loaded, 32  +2
    56'h78000c40011802,  // 2855  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800031b81,  // 2856  call _update_key  +1
    56'h09800000000001,  // 2857  r0 = move #0  +1
    56'h54000000006047,  // 2858  whole_key = store r0  +7
    56'h00000000000001,  // 2859  nop  +1
    56'h6c00180000c781,  // 2860  call scrub  +1
    56'h70002000000001,  // 2861  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000001,  // 2862  r0 = move #0  +1
    56'h54000000006a47,  // 2863  candidate = store r0  +7
    56'h00000000000001,  // 2864  nop  +1
    56'h50000000006a47,  // 2865  loaded = load candidate  +7
    56'h00000000000000,  // 2866  nop
    56'h0a800000000001,  // 2867  r0 = move loaded  +1
    56'h15800000000001,  // 2868  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2869  f1 = test_zero r0  +2
    56'h44020820000300,  // 2870  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2871  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2872  report f1, 15
    56'h6c001000031e81,  // 2873  call _update_value  +1
    56'h50000000004400,  // 2874  loaded = load candidate_bytes0
    56'h00000000000000,  // 2875  nop
    56'h5e840000000802,  // 2876  c2 = count_from loaded, 32  +2
    56'h780014c001a902,  // 2877  candidate = sha2_finish_integer c2  +2
    56'h50000000004400,  // 2878  loaded = load candidate_bytes0
    56'h00000000000000   // 2879  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h0a800000000000,  // 2880  r0 = move loaded
    56'h50000000023800,  // 2881  loaded = load n_top_bit
    56'h10000000000001,  // 2882  r0 = add r0, r0  +1
    56'h10000000000001,  // 2883  r0 = add r0, r0  +1
    56'h10000000000001,  // 2884  r0 = add r0, r0  +1
    56'h16800000000001,  // 2885  r0 = subtract r0, loaded  +1
    56'h15800000000200,  // 2886  r0 = subtract r0, #1
    56'h50000000006a47,  // 2887  loaded = load candidate  +7
    56'h00000000000000,  // 2888  nop
    56'h0a860000000001,  // 2889  r3 = move loaded  +1
    56'h6c00080002b0c1,  // 2890  call shifted_right  +1
    56'h54000080006c47,  // 2891  derived_nonce = store r4  +7
    56'h00000000000001,  // 2892  nop  +1
    56'h50000000004400,  // 2893  loaded = load candidate_bytes0
    56'h00000000000000,  // 2894  nop
    56'h0a820000000000,  // 2895  r1 = move loaded
    56'h50000000023800,  // 2896  loaded = load n_top_bit
    56'h10020820000001,  // 2897  r1 = add r1, r1  +1
    56'h10020820000001,  // 2898  r1 = add r1, r1  +1
    56'h10020820000001,  // 2899  r1 = add r1, r1  +1
    56'h16820800000001,  // 2900  r1 = subtract r1, loaded  +1
    56'h15800800000200,  // 2901  r0 = subtract r1, #1
    56'h50000000006a47,  // 2902  loaded = load candidate  +7
    56'h00000000000000,  // 2903  nop
    56'h0a860000000001,  // 2904  r3 = move loaded  +1
    56'h6c00080002b0c1,  // 2905  call shifted_right  +1
    56'h08000080000000,  // 2906  r0 = move r4
    56'h50000000006c47,  // 2907  loaded = load derived_nonce  +7
    56'h00000000000000,  // 2908  nop
    56'h16800000000001,  // 2909  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2910  f1 = test_zero r0  +2
    56'h44020820000300,  // 2911  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2912  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2913  report f1, 15
    56'h58040000000800,  // 2914  c2 = count 32
    56'h7800132001b102,  // 2915  derived_nonce = split c2  +2
    56'h58040000001000,  // 2916  c2 = count 64
    56'h78001400000002,  // 2917  sha2_begin c2  +2
    56'h780004a0000002,  // 2918  sha2_finish  +2
    56'h6c00180000c781,  // 2919  call scrub  +1
    56'h70002000000001,  // 2920  return  +1
    // multiple_of_n
    56'h50000000022002,  // 2921  loaded = load n  +2
    56'h09800000000000,  // 2922  r0 = move #0
    56'h0a820000000000,  // 2923  r1 = move loaded
    56'h500000000220c2,  // 2924  loaded = load n, 3  +2
    56'h09840000000240,  // 2925  r2 = move constant[9]
    56'h0a860000000000,  // 2926  r3 = move loaded
    56'h50000000022181,  // 2927  loaded = load n, 6  +1
    56'h00000000000000,  // 2928  nop
    56'h0a880000000000,  // 2929  r4 = move loaded
    56'h500000000022c2,  // 2930  loaded = load factor  +2
    56'h00000000000000,  // 2931  nop
    56'h0a8a0000000000,  // 2932  r5 = move loaded
    56'h50000000002381,  // 2933  loaded = load factor, 3  +1
    56'h00000000000000,  // 2934  nop
    56'h0a8c0000000001,  // 2935  r6 = move loaded  +1
    56'h2c001040000000,  // 2936  set_modulus r2, r2
    56'h200208a0000000,  // 2937  r1 = multiply r1, r5
    56'h200008c0000001,  // 2938  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2939  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2940  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 2941  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 2942  r1 = add_modular r0, r1  +1
    56'h54000020002406   // 2943  blinded = store r1  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h00000000000001,  // 2944  nop  +1
    56'h500000000024c3,  // 2945  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 2946  r0 = multiply r4, r6
    56'h0a880000000001,  // 2947  r4 = move loaded  +1
    56'h18002000000001,  // 2948  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2949  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 2950  blinded = store r0, 3  +6
    56'h00000000000001,  // 2951  nop  +1
    56'h50000000002583,  // 2952  loaded = load blinded, 6  +3
    56'h00000000000000,  // 2953  nop
    56'h0a840000000001,  // 2954  r2 = move loaded  +1
    56'h18041060000001,  // 2955  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2956  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 2957  blinded = store r1, 6  +5
    56'h00000000000001,  // 2958  nop  +1
    56'h50000000002642,  // 2959  loaded = load blinded, 9  +2
    56'h00000000000000,  // 2960  nop
    56'h0a820000000001,  // 2961  r1 = move loaded  +1
    56'h18000800000001,  // 2962  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 2963  blinded = store r0, 9  +3
    56'h00000000000001,  // 2964  nop  +1
    56'h50000000002700,  // 2965  loaded = load blinded, 12
    56'h00000000000000,  // 2966  nop
    56'h70000800000001,  // 2967  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000001e80,  // 2968  loaded = load operand6
    56'h00000000000000,  // 2969  nop
    56'h5e840000001002,  // 2970  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 2971  sha2_begin c2  +2
    56'h6c0008000319c1,  // 2972  call _begin_mac  +1
    56'h58040000000040,  // 2973  c2 = count 1
    56'h78001420012002,  // 2974  sha2_absorb c2, separators  +2
    56'h6c001800031b81,  // 2975  call _update_key  +1
    56'h6c00180000c781,  // 2976  call scrub  +1
    56'h70002000000001,  // 2977  return  +1
    // _ladder
    56'h18082080000000,  // 2978  r4 = add_modular r4, r4
    56'h281030c0000000,  // 2979  r8 = square r6
    56'h28082080000000,  // 2980  r4 = square r4
    56'h09920000000000,  // 2981  r9 = move #0
    56'h34040060000000,  // 2982  f2 = test_negative r3
    56'h08160120000001,  // 2983  r11 = move r9  +1
    56'h440410400000c7,  // 2984  f2 = logic f2, f2, 3  +7
    56'h180c4100000000,  // 2985  r6 = add_modular r8, r8
    56'h20083080000000,  // 2986  r4 = multiply r6, r4
    56'h18083100000000,  // 2987  r4 = add_modular r6, r8
    56'h280c2080000000,  // 2988  r6 = square r4
    56'h180820e0000001,  // 2989  r4 = add_modular r4, r7  +1
    56'h180e2080000001,  // 2990  r7 = add_modular r4, r4  +1
    56'h28102080000000,  // 2991  r8 = square r4
    56'h081c00e0000007,  // 2992  r14 = move r7  +7
    56'h081a00c0000004,  // 2993  r13 = move r6  +4
    56'h1c104080000001,  // 2994  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001,  // 2995  r8 = subtract_modular r8, r4  +1
    56'h1c084080000001,  // 2996  r4 = subtract_modular r8, r4  +1
    56'h28102080000000,  // 2997  r8 = square r4
    56'h20143880000000,  // 2998  r10 = multiply r7, r4
    56'h0818008000000c,  // 2999  r12 = move r4  +12
    56'h6800000402f841,  // 3000  skip to 3041 unless f2  +1
    56'h440400000003c0,  // 3001  f2 = logic 15
    56'h5c040060003fc0,  // 3002  c2 = count_from r3, 255
    56'h08060120000000,  // 3003  r3 = move r9
    56'h08080080000000,  // 3004  r4 = move r4
    56'h080c00c0000000,  // 3005  r6 = move r6
    56'h080e00e0000000,  // 3006  r7 = move r7
    56'h08100100000000   // 3007  r8 = move r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h08120140000001,  // 3008  r9 = move r10  +1
    56'h4006100007f042,  // 3009  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3010  f4 = logic f3, f2, 6
    56'h08942068000003,  // 3011  r10 = move f4 ? r3 : r4  +3
    56'h089e1888000000,  // 3012  r15 = move f4 ? r4 : r3
    56'h181e3120000000,  // 3013  r15 = add_modular r6, r9
    56'h201e7900000000,  // 3014  r15 = multiply r15, r8
    56'h20145100000000,  // 3015  r10 = multiply r10, r8
    56'h202031e0000000,  // 3016  r16 = multiply r6, r15
    56'h289e78c800000c,  // 3017  r15 = square f4 ? r6 : r15  +12
    56'h1c227a00000000,  // 3018  r17 = subtract_modular r15, r16
    56'h1c225200000000,  // 3019  r17 = subtract_modular r10, r16
    56'h20147a20000000,  // 3020  r10 = multiply r15, r17
    56'h20205220000000,  // 3021  r16 = multiply r10, r17
    56'h20208a00000004,  // 3022  r16 = multiply r17, r16  +4
    56'h20067a00000001,  // 3023  r3 = multiply r15, r16  +1
    56'h18148940000001,  // 3024  r10 = add_modular r17, r10  +1
    56'h1c0e51e0000003,  // 3025  r7 = subtract_modular r10, r15  +3
    56'h18148140000000,  // 3026  r10 = add_modular r16, r10
    56'h18208140000000,  // 3027  r16 = add_modular r16, r10
    56'h28105140000000,  // 3028  r8 = square r10
    56'h20123940000000,  // 3029  r9 = multiply r7, r10
    56'h200c81e0000000,  // 3030  r6 = multiply r16, r15
    56'h44041800000300,  // 3031  f2 = logic f3, 12
    56'h18081940000000,  // 3032  r4 = add_modular r3, r10
    56'h6000102002f041,  // 3033  loop c2 to 3009  +1
    56'h00000000000008,  // 3034  nop  +8
    56'h440410400000c0,  // 3035  f2 = logic f2, f2, 3
    56'h08961884000000,  // 3036  r11 = move f2 ? r4 : r3
    56'h08982064000000,  // 3037  r12 = move f2 ? r3 : r4
    56'h18063120000000,  // 3038  r3 = add_modular r6, r9
    56'h081c00e0000000,  // 3039  r14 = move r7
    56'h089a3064000001,  // 3040  r13 = move f2 ? r3 : r6  +1
    56'h08100160000000,  // 3041  r8 = move r11
    56'h08120180000000,  // 3042  r9 = move r12
    56'h081401a0000000,  // 3043  r10 = move r13
    56'h081601c0000001,  // 3044  r11 = move r14  +1
    56'h70001800000001,  // 3045  return  +1
    // store_point
    56'h2006004000000d,  // 3046  r3 = multiply r0, r2  +13
    56'h2186180000020d,  // 3047  r3 = multiply r3, #1  +13
    56'h08060060000001,  // 3048  r3 = move r3  +1
    56'h54000060001ec7,  // 3049  result0 = store r3  +7
    56'h00000000000001,  // 3050  nop  +1
    56'h20000040000000,  // 3051  r0 = multiply r0, r2
    56'h50000000001ec7,  // 3052  loaded = load result0  +7
    56'h00000000000004,  // 3053  nop  +4
    56'h2180000000020d,  // 3054  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3055  r0 = move r0  +1
    56'h16800000000001,  // 3056  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3057  f2 = test_zero r0  +2
    56'h44041040000300,  // 3058  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3059  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3060  report f2, 15
    56'h2000084000000d,  // 3061  r0 = multiply r1, r2  +13
    56'h2180000000020d,  // 3062  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3063  r0 = move r0  +1
    56'h540000000020c7,  // 3064  result1 = store r0  +7
    56'h00000000000001,  // 3065  nop  +1
    56'h20000840000000,  // 3066  r0 = multiply r1, r2
    56'h500000000020c7,  // 3067  loaded = load result1  +7
    56'h00000000000004,  // 3068  nop  +4
    56'h2180000000020d,  // 3069  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3070  r0 = move r0  +1
    56'h16800000000001   // 3071  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h38040000000002,  // 3072  f2 = test_zero r0  +2
    56'h44041040000300,  // 3073  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3074  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3075  report f2, 15
    56'h6c00180001e301,  // 3076  call _modulo_p  +1
    56'h080000a0000000,  // 3077  r0 = move r5
    56'h50000000020007,  // 3078  loaded = load p  +7
    56'h00000000000000,  // 3079  nop
    56'h0a820000000000,  // 3080  r1 = move loaded
    56'h50000000001ec7,  // 3081  loaded = load result0  +7
    56'h00000000000000,  // 3082  nop
    56'h0a840000000000,  // 3083  r2 = move loaded
    56'h500000000020c7,  // 3084  loaded = load result1  +7
    56'h20061000000000,  // 3085  r3 = multiply r2, r0
    56'h0a840000000000,  // 3086  r2 = move loaded
    56'h14061020000000,  // 3087  r3 = subtract r2, r1
    56'h20081000000000,  // 3088  r4 = multiply r2, r0
    56'h50000000024007,  // 3089  loaded = load a  +7
    56'h34080060000000,  // 3090  f4 = test_negative r3
    56'h0a880000000000,  // 3091  r4 = move loaded
    56'h28001860000000,  // 3092  r0 = square r3
    56'h20022000000000,  // 3093  r1 = multiply r4, r0
    56'h50000000024807,  // 3094  loaded = load b  +7
    56'h14021020000000,  // 3095  r1 = subtract r2, r1
    56'h0a840000000000,  // 3096  r2 = move loaded
    56'h28002080000000,  // 3097  r0 = square r4
    56'h20021000000000,  // 3098  r1 = multiply r2, r0
    56'h34040020000000,  // 3099  f2 = test_negative r1
    56'h18000020000000,  // 3100  r0 = add_modular r0, r1
    56'h38060080000001,  // 3101  f3 = test_zero r4  +1
    56'h20040060000000,  // 3102  r2 = multiply r0, r3
    56'h440618600000cc,  // 3103  f3 = logic f3, f3, 3  +12
    56'h18021020000001,  // 3104  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 3105  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 3106  f5 = test_zero r0  +2
    56'h44082880000200,  // 3107  f4 = logic f5, f4, 8
    56'h44042040000200,  // 3108  f2 = logic f4, f2, 8
    56'h44041060000200,  // 3109  f2 = logic f2, f3, 8
    56'h44041040000300,  // 3110  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3111  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3112  report f2, 15
    56'h70002000000001,  // 3113  return  +1
    // _respond
    56'h6c0020000269c1,  // 3114  call modulo_n  +1
    56'h08000020000000,  // 3115  r0 = move r1
    56'h08020040000000,  // 3116  r1 = move r2
    56'h081c0000000000,  // 3117  r14 = move r0
    56'h080a0020000001,  // 3118  r5 = move r1  +1
    56'h6c002000026d41,  // 3119  call cut_digest  +1
    56'h08040080000000,  // 3120  r2 = move r4
    56'h0b080000000000,  // 3121  r4 = move random
    56'h098800000005c0,  // 3122  r4 = move constant[23]
    56'h20082000000000,  // 3123  r4 = multiply r4, r0
    56'h50000000005e47,  // 3124  loaded = load nonce_x  +7
    56'h200a2000000000,  // 3125  r5 = multiply r4, r0
    56'h0a880000000001,  // 3126  r4 = move loaded  +1
    56'h200c2000000001,  // 3127  r6 = multiply r4, r0  +1
    56'h38020080000002,  // 3128  f1 = test_zero r4  +2
    56'h08882002000000,  // 3129  r4 = move f1 ? r0 : r4
    56'h09860000000000,  // 3130  r3 = move #0
    56'h20042060000001,  // 3131  r2 = multiply r4, r3  +1
    56'h20082040000000,  // 3132  r4 = multiply r4, r2
    56'h50000000003c46,  // 3133  loaded = load blinded_key  +6
    56'h098e00000005c0,  // 3134  r7 = move constant[23]
    56'h0a900000000001   // 3135  r8 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h200e2040000002,  // 3136  r7 = multiply r4, r2  +2
    56'h200e20c0000000,  // 3137  r7 = multiply r4, r6
    56'h50000000003e05,  // 3138  loaded = load blinded_key, 7  +5
    56'h200e3800000000,  // 3139  r7 = multiply r7, r0
    56'h0a880000000003,  // 3140  r4 = move loaded  +3
    56'h20143800000001,  // 3141  r10 = multiply r7, r0  +1
    56'h20123800000000,  // 3142  r9 = multiply r7, r0
    56'h50000000002406,  // 3143  loaded = load blinded  +6
    56'h00000000000000,  // 3144  nop
    56'h0a920000000002,  // 3145  r9 = move loaded  +2
    56'h200e4940000001,  // 3146  r7 = multiply r9, r10  +1
    56'h20104120000000,  // 3147  r8 = multiply r8, r9
    56'h200448a0000000,  // 3148  r2 = multiply r9, r5
    56'h500000000025c5,  // 3149  loaded = load blinded, 7  +5
    56'h00000000000000,  // 3150  nop
    56'h0a8a0000000000,  // 3151  r5 = move loaded
    56'h200850e0000003,  // 3152  r4 = multiply r10, r7  +3
    56'h18041100000000,  // 3153  r2 = add_modular r2, r8
    56'h20082040000000,  // 3154  r4 = multiply r4, r2
    56'h180618e0000007,  // 3155  r3 = add_modular r3, r7  +7
    56'h20042880000004,  // 3156  r2 = multiply r5, r4  +4
    56'h18021080000000,  // 3157  r1 = add_modular r2, r4
    56'h5c040020003fc7,  // 3158  c2 = count_from r1, 255  +7
    56'h18041840000001,  // 3159  r2 = add_modular r3, r2  +1
    56'h30000040000000,  // 3160  divider = divide r0, r2
    56'h00000000000004,  // 3161  nop  +4
    56'h60001060031641,  // 3162  loop c2 to 3161  +1
    56'h00000000000001,  // 3163  nop  +1
    56'h04000000000000,  // 3164  r0 = quotient divider
    56'h21803000000200,  // 3165  r0 = multiply r6, #1
    56'h2000080000000c,  // 3166  r0 = multiply r1, r0  +12
    56'h08000000000000,  // 3167  r0 = move r0
    56'h21800000000200,  // 3168  r0 = multiply r0, #1
    56'h54000000001ec7,  // 3169  result0 = store r0  +7
    56'h00000000000004,  // 3170  nop  +4
    56'h08000000000001,  // 3171  r0 = move r0  +1
    56'h540000000020c7,  // 3172  result1 = store r0  +7
    56'h00000000000001,  // 3173  nop  +1
    56'h70001800000001,  // 3174  return  +1
    // _begin_mac
    56'h58040000001000,  // 3175  c2 = count 64
    56'h78001460018902,  // 3176  sha2_inner_key c2, mac_key  +2
    56'h50000000001e80,  // 3177  loaded = load operand6
    56'h00000000000000,  // 3178  nop
    56'h5e840000001002,  // 3179  c2 = count_from loaded, 64  +2
    56'h78001420019902,  // 3180  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3181  return  +1
    // _update_key
    56'h58040000001000,  // 3182  c2 = count 64
    56'h780014a001c102,  // 3183  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3184  c2 = count 64
    56'h78001480018902,  // 3185  sha2_outer_key c2, mac_key  +2
    56'h50000000001e80,  // 3186  loaded = load operand6
    56'h00000000000000,  // 3187  nop
    56'h5e840000001002,  // 3188  c2 = count_from loaded, 64  +2
    56'h7800142001c102,  // 3189  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3190  c2 = count 64
    56'h780014a0018902,  // 3191  mac_key = sha2_finish c2  +2
    56'h6c001000031e81,  // 3192  call _update_value  +1
    56'h70001800000001,  // 3193  return  +1
    // _update_value
    56'h6c0008000319c1,  // 3194  call _begin_mac  +1
    56'h58040000001000,  // 3195  c2 = count 64
    56'h780014a001c102,  // 3196  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3197  c2 = count 64
    56'h78001480018902,  // 3198  sha2_outer_key c2, mac_key  +2
    56'h50000000001e80   // 3199  loaded = load operand6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [335:0] Instructions50 = {
    56'h00000000000000,  // 3200  nop
    56'h5e840000001002,  // 3201  c2 = count_from loaded, 64  +2
    56'h7800142001c102,  // 3202  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3203  c2 = count 64
    56'h780014a0019902,  // 3204  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3205  return  +1
  };
  karat_rom_page #(.Width(56), .Words(6), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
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
