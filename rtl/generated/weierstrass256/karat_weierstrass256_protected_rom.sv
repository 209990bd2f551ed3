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
    56'h64000000009a01,  //    0  jump zeroize  +1
    56'h64000000009941,  //    1  jump abort  +1
    56'h64000000009d41,  //    2  jump erase  +1
    56'h640000000004c1,  //    3  jump point_mul  +1
    56'h64000000000541,  //    4  jump ecdsa_sign  +1
    56'h64000000000601,  //    5  jump ecdsa_sign_with_nonce  +1
    56'h64000000001541,  //    6  jump ecdsa_verify  +1
    56'h64000000001881,  //    7  jump hash  +1
    56'h640000000026c1,  //    8  jump ecdsa_sign_deterministic  +1
    56'h64000000002781,  //    9  jump ecdsa_sign_message  +1
    56'h64000000002841,  //   10  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000003781,  //   11  jump ecdsa_sign_message_deterministic  +1
    56'h64000000003841,  //   12  jump ecdsa_verify_message  +1
    56'h64000000003b81,  //   13  jump curve_identify  +1
    56'h64000000009641,  //   14  jump entropy_test  +1
    56'h64000000009741,  //   15  jump ecdh_public  +1
    56'h640000000097c1,  //   16  jump ecdsa_public  +1
    56'h64000000009841,  //   17  jump ecdh_generate  +1
    56'h640000000098c1,  //   18  jump ecdsa_generate  +1
    // point_mul
    56'h6c000800009e81,  //   19  call point_mul  +1
    56'h7c000000000001,  //   20  halt  +1
    // ecdsa_sign
    56'h6c00000000bcc1,  //   21  call given_digest  +1
    56'h6c00000000c441,  //   22  call sign  +1
    56'h7c000000000001,  //   23  halt  +1
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //   24  c1 = count 20
    56'h78000a2000002c,  //   25  random = seed c1  +44
    56'h6c00180000c601,  //   26  call scrub  +1
    56'h6c00000000d601,  //   27  call _split_nonce  +1
    56'h6c00100000d701,  //   28  call selected_is_scalar  +1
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
    56'h6c00000000dc01,  //   42  call multiple_of_n  +1
    56'h50000000002407,  //   43  loaded = load blinded  +7
    56'h00000000000000,  //   44  nop
    56'h0a800000000001,  //   45  r0 = move loaded  +1
    56'h54000000002747,  //   46  witness = store r0  +7
    56'h50000000002604,  //   47  loaded = load blinded, 8  +4
    56'h00000000000000,  //   48  nop
    56'h0a800000000001,  //   49  r0 = move loaded  +1
    56'h54000000002944,  //   50  witness = store r0, 8  +4
    56'h00000000000001,  //   51  nop  +1
    56'h6c00000000dc01,  //   52  call multiple_of_n  +1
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
    56'h6c00180000c601,  //   73  call scrub  +1
    56'h58020000000d00,  //   74  c1 = count 52
    56'h78000b40009002,  //   75  blinded = add_shares c1  +2
    56'h09800000000000,  //   76  r0 = move #0
    56'h09820000000000,  //   77  r1 = move #0
    56'h54000000000007,  //   78  nonce = store r0  +7
    56'h54000020000207,  //   79  nonce_share = store r1  +7
    56'h00000000000001,  //   80  nop  +1
    56'h6c00000000bcc1,  //   81  call given_digest  +1
    56'h6c00080000e7c1,  //   82  call _sign  +1
    56'h740000000001c0,  //   83  report 7
    56'h7c000000000001,  //   84  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //   85  report 7
    56'h6c00000000bcc1,  //   86  call given_digest  +1
    56'h6c00000000fac1,  //   87  call _decide  +1
    56'h44021000000300,  //   88  f1 = logic f2, 12
    56'h6c00000000fac1,  //   89  call _decide  +1
    56'h44041000000300,  //   90  f2 = logic f2, 12
    56'h44040840000180,  //   91  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   92  f2 = logic f2, f2, 3
    56'h44041040000300,  //   93  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   94  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   95  report f2, 15
    56'h74000022000040,  //   96  report f1, 1
    56'h7c000000000001,  //   97  halt  +1
    // hash
    56'h6c000000013581,  //   98  call absorb_message  +1
    56'h09800000000000,  //   99  r0 = move #0
    56'h09820000000000,  //  100  r1 = move #0
    56'h54000000002fc7,  //  101  whole_digest = store r0  +7
    56'h00000000000000,  //  102  nop
    56'h540000200031c7,  //  103  whole_digest = store r1, 8  +7
    56'h00000000000001,  //  104  nop  +1
    56'h50000000002fc7,  //  105  loaded = load whole_digest  +7
    56'h00000000000000,  //  106  nop
    56'h0a800000000001,  //  107  r0 = move loaded  +1
    56'h15800000000001,  //  108  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  109  f1 = test_zero r0  +2
    56'h44020820000300,  //  110  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  111  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  112  report f1, 15
    56'h500000000031c7,  //  113  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  114  nop
    56'h0a800000000001,  //  115  r0 = move loaded  +1
    56'h15800000000001,  //  116  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  117  f1 = test_zero r0  +2
    56'h44020820000300,  //  118  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  119  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  120  report f1, 15
    56'h58020000001000,  //  121  c1 = count 64
    56'h78000ca000bf02,  //  122  whole_digest = sha2_finish c1  +2
    56'h50000000002fc7,  //  123  loaded = load whole_digest  +7
    56'h00000000000000,  //  124  nop
    56'h0a800000000001,  //  125  r0 = move loaded  +1
    56'h54000000001ec7,  //  126  result0 = store r0  +7
    56'h00000000000001   //  127  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h50000000002fc7,  //  128  loaded = load whole_digest  +7
    56'h00000000000000,  //  129  nop
    56'h0a800000000000,  //  130  r0 = move loaded
    56'h50000000001ec7,  //  131  loaded = load result0  +7
    56'h00000000000000,  //  132  nop
    56'h16800000000001,  //  133  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  134  f1 = test_zero r0  +2
    56'h44020820000300,  //  135  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  136  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  137  report f1, 15
    56'h500000000031c7,  //  138  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  139  nop
    56'h0a800000000001,  //  140  r0 = move loaded  +1
    56'h540000000020c7,  //  141  result1 = store r0  +7
    56'h00000000000001,  //  142  nop  +1
    56'h500000000031c7,  //  143  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  144  nop
    56'h0a800000000000,  //  145  r0 = move loaded
    56'h500000000020c7,  //  146  loaded = load result1  +7
    56'h00000000000000,  //  147  nop
    56'h16800000000001,  //  148  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  149  f1 = test_zero r0  +2
    56'h44020820000300,  //  150  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  151  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  152  report f1, 15
    56'h74000060000040,  //  153  report 1
    56'h7c000000000001,  //  154  halt  +1
    // ecdsa_sign_deterministic
    56'h6c00000000bcc1,  //  155  call given_digest  +1
    56'h6c000000013c01,  //  156  call sign_deterministically  +1
    56'h7c000000000001,  //  157  halt  +1
    // ecdsa_sign_message
    56'h6c001000015bc1,  //  158  call hashed_message  +1
    56'h6c00000000c441,  //  159  call sign  +1
    56'h7c000000000001,  //  160  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  161  c1 = count 20
    56'h78000a2000002c,  //  162  random = seed c1  +44
    56'h6c00180000c601,  //  163  call scrub  +1
    56'h6c00000000d601,  //  164  call _split_nonce  +1
    56'h6c00100000d701,  //  165  call selected_is_scalar  +1
    56'h44020800000300,  //  166  f1 = logic f1, 12
    56'h440208200000c0,  //  167  f1 = logic f1, f1, 3
    56'h68000002002b81,  //  168  skip to 174 unless f1  +1
    56'h09800000000000,  //  169  r0 = move #0
    56'h09820000000000,  //  170  r1 = move #0
    56'h54000000000007,  //  171  nonce = store r0  +7
    56'h54000020000207,  //  172  nonce_share = store r1  +7
    56'h00000000000001,  //  173  nop  +1
    56'h68000002002c41,  //  174  skip to 177 unless f1  +1
    56'h740000000001c0,  //  175  report 7
    56'h7c000000000001,  //  176  halt  +1
    56'h58020000000500,  //  177  c1 = count 20
    56'h78000a00008b02,  //  178  factor = entropy c1  +2
    56'h6c000000016881,  //  179  call multiple_of_n  +1
    56'h50000000002407,  //  180  loaded = load blinded  +7
    56'h00000000000000,  //  181  nop
    56'h0a800000000001,  //  182  r0 = move loaded  +1
    56'h54000000002747,  //  183  witness = store r0  +7
    56'h50000000002604,  //  184  loaded = load blinded, 8  +4
    56'h00000000000000,  //  185  nop
    56'h0a800000000001,  //  186  r0 = move loaded  +1
    56'h54000000002944,  //  187  witness = store r0, 8  +4
    56'h00000000000001,  //  188  nop  +1
    56'h6c000000016881,  //  189  call multiple_of_n  +1
    56'h50000000002407,  //  190  loaded = load blinded  +7
    56'h00000000000000   //  191  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h0a800000000000,  //  192  r0 = move loaded
    56'h50000000002747,  //  193  loaded = load witness  +7
    56'h00000000000000,  //  194  nop
    56'h16800000000001,  //  195  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  196  f1 = test_zero r0  +2
    56'h44020820000300,  //  197  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  198  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  199  report f1, 15
    56'h50000000002604,  //  200  loaded = load blinded, 8  +4
    56'h00000000000000,  //  201  nop
    56'h0a800000000000,  //  202  r0 = move loaded
    56'h50000000002944,  //  203  loaded = load witness, 8  +4
    56'h00000000000000,  //  204  nop
    56'h16800000000001,  //  205  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  206  f1 = test_zero r0  +2
    56'h44020820000300,  //  207  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  208  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  209  report f1, 15
    56'h6c00180000c601,  //  210  call scrub  +1
    56'h58020000000d00,  //  211  c1 = count 52
    56'h78000b40009002,  //  212  blinded = add_shares c1  +2
    56'h09800000000000,  //  213  r0 = move #0
    56'h09820000000000,  //  214  r1 = move #0
    56'h54000000000007,  //  215  nonce = store r0  +7
    56'h54000020000207,  //  216  nonce_share = store r1  +7
    56'h00000000000001,  //  217  nop  +1
    56'h6c001000015bc1,  //  218  call hashed_message  +1
    56'h6c00080000e7c1,  //  219  call _sign  +1
    56'h740000000001c0,  //  220  report 7
    56'h7c000000000001,  //  221  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000015bc1,  //  222  call hashed_message  +1
    56'h6c000000013c01,  //  223  call sign_deterministically  +1
    56'h7c000000000001,  //  224  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  225  report 7
    56'h6c001000015bc1,  //  226  call hashed_message  +1
    56'h6c00000000fac1,  //  227  call _decide  +1
    56'h44021000000300,  //  228  f1 = logic f2, 12
    56'h6c00000000fac1,  //  229  call _decide  +1
    56'h44041000000300,  //  230  f2 = logic f2, 12
    56'h44040840000180,  //  231  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  232  f2 = logic f2, f2, 3
    56'h44041040000300,  //  233  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  234  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  235  report f2, 15
    56'h74000022000040,  //  236  report f1, 1
    56'h7c000000000001,  //  237  halt  +1
    // curve_identify
    56'h58020000000800,  //  238  c1 = count 32
    56'h78000c00000002,  //  239  sha2_begin c1  +2
    56'h50000000020007,  //  240  loaded = load p  +7
    56'h00000000000000,  //  241  nop
    56'h0a800000000001,  //  242  r0 = move loaded  +1
    56'h540000000033c7,  //  243  curve_value = store r0  +7
    56'h00000000000001,  //  244  nop  +1
    56'h50000000020007,  //  245  loaded = load p  +7
    56'h00000000000000,  //  246  nop
    56'h0a800000000000,  //  247  r0 = move loaded
    56'h500000000033c7,  //  248  loaded = load curve_value  +7
    56'h00000000000000,  //  249  nop
    56'h16800000000001,  //  250  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  251  f1 = test_zero r0  +2
    56'h44020820000300,  //  252  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  253  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  254  report f1, 15
    56'h58020000000800   //  255  c1 = count 32
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h78000c2000cf02,  //  256  sha2_absorb c1, curve_value  +2
    56'h50000000020807,  //  257  loaded = load p_inverse  +7
    56'h00000000000000,  //  258  nop
    56'h0a800000000001,  //  259  r0 = move loaded  +1
    56'h540000000033c7,  //  260  curve_value = store r0  +7
    56'h00000000000001,  //  261  nop  +1
    56'h50000000020807,  //  262  loaded = load p_inverse  +7
    56'h00000000000000,  //  263  nop
    56'h0a800000000000,  //  264  r0 = move loaded
    56'h500000000033c7,  //  265  loaded = load curve_value  +7
    56'h00000000000000,  //  266  nop
    56'h16800000000001,  //  267  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  268  f1 = test_zero r0  +2
    56'h44020820000300,  //  269  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  270  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  271  report f1, 15
    56'h58020000000800,  //  272  c1 = count 32
    56'h78000c2000cf02,  //  273  sha2_absorb c1, curve_value  +2
    56'h50000000021007,  //  274  loaded = load p_r_squared  +7
    56'h00000000000000,  //  275  nop
    56'h0a800000000001,  //  276  r0 = move loaded  +1
    56'h540000000033c7,  //  277  curve_value = store r0  +7
    56'h00000000000001,  //  278  nop  +1
    56'h50000000021007,  //  279  loaded = load p_r_squared  +7
    56'h00000000000000,  //  280  nop
    56'h0a800000000000,  //  281  r0 = move loaded
    56'h500000000033c7,  //  282  loaded = load curve_value  +7
    56'h00000000000000,  //  283  nop
    56'h16800000000001,  //  284  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  285  f1 = test_zero r0  +2
    56'h44020820000300,  //  286  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  287  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  288  report f1, 15
    56'h58020000000800,  //  289  c1 = count 32
    56'h78000c2000cf02,  //  290  sha2_absorb c1, curve_value  +2
    56'h50000000021800,  //  291  loaded = load p_top_bit
    56'h00000000000000,  //  292  nop
    56'h0a800000000001,  //  293  r0 = move loaded  +1
    56'h540000000033c7,  //  294  curve_value = store r0  +7
    56'h00000000000001,  //  295  nop  +1
    56'h50000000021800,  //  296  loaded = load p_top_bit
    56'h00000000000000,  //  297  nop
    56'h0a800000000000,  //  298  r0 = move loaded
    56'h500000000033c7,  //  299  loaded = load curve_value  +7
    56'h00000000000000,  //  300  nop
    56'h16800000000001,  //  301  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  302  f1 = test_zero r0  +2
    56'h44020820000300,  //  303  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  304  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  305  report f1, 15
    56'h58020000000800,  //  306  c1 = count 32
    56'h78000c2000cf02,  //  307  sha2_absorb c1, curve_value  +2
    56'h50000000022007,  //  308  loaded = load n  +7
    56'h00000000000000,  //  309  nop
    56'h0a800000000001,  //  310  r0 = move loaded  +1
    56'h540000000033c7,  //  311  curve_value = store r0  +7
    56'h00000000000001,  //  312  nop  +1
    56'h50000000022007,  //  313  loaded = load n  +7
    56'h00000000000000,  //  314  nop
    56'h0a800000000000,  //  315  r0 = move loaded
    56'h500000000033c7,  //  316  loaded = load curve_value  +7
    56'h00000000000000,  //  317  nop
    56'h16800000000001,  //  318  r0 = subtract r0, loaded  +1
    56'h38020000000002   //  319  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h44020820000300,  //  320  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  321  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  322  report f1, 15
    56'h58020000000800,  //  323  c1 = count 32
    56'h78000c2000cf02,  //  324  sha2_absorb c1, curve_value  +2
    56'h50000000022807,  //  325  loaded = load n_inverse  +7
    56'h00000000000000,  //  326  nop
    56'h0a800000000001,  //  327  r0 = move loaded  +1
    56'h540000000033c7,  //  328  curve_value = store r0  +7
    56'h00000000000001,  //  329  nop  +1
    56'h50000000022807,  //  330  loaded = load n_inverse  +7
    56'h00000000000000,  //  331  nop
    56'h0a800000000000,  //  332  r0 = move loaded
    56'h500000000033c7,  //  333  loaded = load curve_value  +7
    56'h00000000000000,  //  334  nop
    56'h16800000000001,  //  335  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  336  f1 = test_zero r0  +2
    56'h44020820000300,  //  337  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  338  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  339  report f1, 15
    56'h58020000000800,  //  340  c1 = count 32
    56'h78000c2000cf02,  //  341  sha2_absorb c1, curve_value  +2
    56'h50000000023007,  //  342  loaded = load n_r_squared  +7
    56'h00000000000000,  //  343  nop
    56'h0a800000000001,  //  344  r0 = move loaded  +1
    56'h540000000033c7,  //  345  curve_value = store r0  +7
    56'h00000000000001,  //  346  nop  +1
    56'h50000000023007,  //  347  loaded = load n_r_squared  +7
    56'h00000000000000,  //  348  nop
    56'h0a800000000000,  //  349  r0 = move loaded
    56'h500000000033c7,  //  350  loaded = load curve_value  +7
    56'h00000000000000,  //  351  nop
    56'h16800000000001,  //  352  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  353  f1 = test_zero r0  +2
    56'h44020820000300,  //  354  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  355  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  356  report f1, 15
    56'h58020000000800,  //  357  c1 = count 32
    56'h78000c2000cf02,  //  358  sha2_absorb c1, curve_value  +2
    56'h50000000023800,  //  359  loaded = load n_top_bit
    56'h00000000000000,  //  360  nop
    56'h0a800000000001,  //  361  r0 = move loaded  +1
    56'h540000000033c7,  //  362  curve_value = store r0  +7
    56'h00000000000001,  //  363  nop  +1
    56'h50000000023800,  //  364  loaded = load n_top_bit
    56'h00000000000000,  //  365  nop
    56'h0a800000000000,  //  366  r0 = move loaded
    56'h500000000033c7,  //  367  loaded = load curve_value  +7
    56'h00000000000000,  //  368  nop
    56'h16800000000001,  //  369  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  370  f1 = test_zero r0  +2
    56'h44020820000300,  //  371  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  372  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  373  report f1, 15
    56'h58020000000800,  //  374  c1 = count 32
    56'h78000c2000cf02,  //  375  sha2_absorb c1, curve_value  +2
    56'h50000000024007,  //  376  loaded = load a  +7
    56'h00000000000000,  //  377  nop
    56'h0a800000000001,  //  378  r0 = move loaded  +1
    56'h540000000033c7,  //  379  curve_value = store r0  +7
    56'h00000000000001,  //  380  nop  +1
    56'h50000000024007,  //  381  loaded = load a  +7
    56'h00000000000000,  //  382  nop
    56'h0a800000000000   //  383  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h500000000033c7,  //  384  loaded = load curve_value  +7
    56'h00000000000000,  //  385  nop
    56'h16800000000001,  //  386  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  387  f1 = test_zero r0  +2
    56'h44020820000300,  //  388  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  389  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  390  report f1, 15
    56'h58020000000800,  //  391  c1 = count 32
    56'h78000c2000cf02,  //  392  sha2_absorb c1, curve_value  +2
    56'h50000000024807,  //  393  loaded = load b  +7
    56'h00000000000000,  //  394  nop
    56'h0a800000000001,  //  395  r0 = move loaded  +1
    56'h540000000033c7,  //  396  curve_value = store r0  +7
    56'h00000000000001,  //  397  nop  +1
    56'h50000000024807,  //  398  loaded = load b  +7
    56'h00000000000000,  //  399  nop
    56'h0a800000000000,  //  400  r0 = move loaded
    56'h500000000033c7,  //  401  loaded = load curve_value  +7
    56'h00000000000000,  //  402  nop
    56'h16800000000001,  //  403  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  404  f1 = test_zero r0  +2
    56'h44020820000300,  //  405  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  406  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  407  report f1, 15
    56'h58020000000800,  //  408  c1 = count 32
    56'h78000c2000cf02,  //  409  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  //  410  loaded = load gx  +7
    56'h00000000000000,  //  411  nop
    56'h0a800000000001,  //  412  r0 = move loaded  +1
    56'h540000000033c7,  //  413  curve_value = store r0  +7
    56'h00000000000001,  //  414  nop  +1
    56'h50000000025007,  //  415  loaded = load gx  +7
    56'h00000000000000,  //  416  nop
    56'h0a800000000000,  //  417  r0 = move loaded
    56'h500000000033c7,  //  418  loaded = load curve_value  +7
    56'h00000000000000,  //  419  nop
    56'h16800000000001,  //  420  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  421  f1 = test_zero r0  +2
    56'h44020820000300,  //  422  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  423  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  424  report f1, 15
    56'h58020000000800,  //  425  c1 = count 32
    56'h78000c2000cf02,  //  426  sha2_absorb c1, curve_value  +2
    56'h50000000025807,  //  427  loaded = load gy  +7
    56'h00000000000000,  //  428  nop
    56'h0a800000000001,  //  429  r0 = move loaded  +1
    56'h540000000033c7,  //  430  curve_value = store r0  +7
    56'h00000000000001,  //  431  nop  +1
    56'h50000000025807,  //  432  loaded = load gy  +7
    56'h00000000000000,  //  433  nop
    56'h0a800000000000,  //  434  r0 = move loaded
    56'h500000000033c7,  //  435  loaded = load curve_value  +7
    56'h00000000000000,  //  436  nop
    56'h16800000000001,  //  437  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  438  f1 = test_zero r0  +2
    56'h44020820000300,  //  439  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  440  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  441  report f1, 15
    56'h58020000000800,  //  442  c1 = count 32
    56'h78000c2000cf02,  //  443  sha2_absorb c1, curve_value  +2
    56'h50000000026007,  //  444  loaded = load n_shortfall  +7
    56'h00000000000000,  //  445  nop
    56'h0a800000000001,  //  446  r0 = move loaded  +1
    56'h540000000033c7   //  447  curve_value = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h00000000000001,  //  448  nop  +1
    56'h50000000026007,  //  449  loaded = load n_shortfall  +7
    56'h00000000000000,  //  450  nop
    56'h0a800000000000,  //  451  r0 = move loaded
    56'h500000000033c7,  //  452  loaded = load curve_value  +7
    56'h00000000000000,  //  453  nop
    56'h16800000000001,  //  454  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  455  f1 = test_zero r0  +2
    56'h44020820000300,  //  456  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  457  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  458  report f1, 15
    56'h58020000000800,  //  459  c1 = count 32
    56'h78000c2000cf02,  //  460  sha2_absorb c1, curve_value  +2
    56'h50000000026800,  //  461  loaded = load checks_subgroup
    56'h00000000000000,  //  462  nop
    56'h0a800000000001,  //  463  r0 = move loaded  +1
    56'h540000000033c7,  //  464  curve_value = store r0  +7
    56'h00000000000001,  //  465  nop  +1
    56'h50000000026800,  //  466  loaded = load checks_subgroup
    56'h00000000000000,  //  467  nop
    56'h0a800000000000,  //  468  r0 = move loaded
    56'h500000000033c7,  //  469  loaded = load curve_value  +7
    56'h00000000000000,  //  470  nop
    56'h16800000000001,  //  471  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  472  f1 = test_zero r0  +2
    56'h44020820000300,  //  473  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  474  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  475  report f1, 15
    56'h58020000000800,  //  476  c1 = count 32
    56'h78000c2000cf02,  //  477  sha2_absorb c1, curve_value  +2
    56'h09800000000001,  //  478  r0 = move #0  +1
    56'h540000000035c7,  //  479  curve_digest = store r0  +7
    56'h00000000000001,  //  480  nop  +1
    56'h500000000035c7,  //  481  loaded = load curve_digest  +7
    56'h00000000000000,  //  482  nop
    56'h0a800000000001,  //  483  r0 = move loaded  +1
    56'h15800000000001,  //  484  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  485  f1 = test_zero r0  +2
    56'h44020820000300,  //  486  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  487  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  488  report f1, 15
    56'h58020000000800,  //  489  c1 = count 32
    56'h78000ca000d702,  //  490  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  491  report 20
    56'h500000000035c7,  //  492  loaded = load curve_digest  +7
    56'h00000000000000,  //  493  nop
    56'h0a800000000001,  //  494  r0 = move loaded  +1
    56'h15800000000041,  //  495  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  496  f1 = test_zero r0  +2
    56'h44020820000300,  //  497  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  498  loaded = load curve_digest  +7
    56'h00000000000000,  //  499  nop
    56'h0a800000000001,  //  500  r0 = move loaded  +1
    56'h15800000000041,  //  501  r0 = subtract r0, constant[1]  +1
    56'h38040000000002,  //  502  f2 = test_zero r0  +2
    56'h44041040000300,  //  503  f2 = logic f2, f2, 12
    56'h44040840000180,  //  504  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  505  f2 = logic f2, f2, 3
    56'h44041040000300,  //  506  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  507  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  508  report f2, 15
    56'h74000002004040,  //  509  report f1, 257
    56'h500000000035c7,  //  510  loaded = load curve_digest  +7
    56'h00000000000000   //  511  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h0a800000000001,  //  512  r0 = move loaded  +1
    56'h15800000000081,  //  513  r0 = subtract r0, constant[2]  +1
    56'h38020000000002,  //  514  f1 = test_zero r0  +2
    56'h44020820000300,  //  515  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  516  loaded = load curve_digest  +7
    56'h00000000000000,  //  517  nop
    56'h0a800000000001,  //  518  r0 = move loaded  +1
    56'h15800000000081,  //  519  r0 = subtract r0, constant[2]  +1
    56'h38040000000002,  //  520  f2 = test_zero r0  +2
    56'h44041040000300,  //  521  f2 = logic f2, f2, 12
    56'h44040840000180,  //  522  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  523  f2 = logic f2, f2, 3
    56'h44041040000300,  //  524  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  525  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  526  report f2, 15
    56'h74000002008040,  //  527  report f1, 513
    56'h500000000035c7,  //  528  loaded = load curve_digest  +7
    56'h00000000000000,  //  529  nop
    56'h0a800000000001,  //  530  r0 = move loaded  +1
    56'h158000000000c1,  //  531  r0 = subtract r0, constant[3]  +1
    56'h38020000000002,  //  532  f1 = test_zero r0  +2
    56'h44020820000300,  //  533  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  534  loaded = load curve_digest  +7
    56'h00000000000000,  //  535  nop
    56'h0a800000000001,  //  536  r0 = move loaded  +1
    56'h158000000000c1,  //  537  r0 = subtract r0, constant[3]  +1
    56'h38040000000002,  //  538  f2 = test_zero r0  +2
    56'h44041040000300,  //  539  f2 = logic f2, f2, 12
    56'h44040840000180,  //  540  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  541  f2 = logic f2, f2, 3
    56'h44041040000300,  //  542  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  543  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  544  report f2, 15
    56'h7400000200c040,  //  545  report f1, 769
    56'h500000000035c7,  //  546  loaded = load curve_digest  +7
    56'h00000000000000,  //  547  nop
    56'h0a800000000001,  //  548  r0 = move loaded  +1
    56'h15800000000101,  //  549  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  550  f1 = test_zero r0  +2
    56'h44020820000300,  //  551  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  552  loaded = load curve_digest  +7
    56'h00000000000000,  //  553  nop
    56'h0a800000000001,  //  554  r0 = move loaded  +1
    56'h15800000000101,  //  555  r0 = subtract r0, constant[4]  +1
    56'h38040000000002,  //  556  f2 = test_zero r0  +2
    56'h44041040000300,  //  557  f2 = logic f2, f2, 12
    56'h44040840000180,  //  558  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  559  f2 = logic f2, f2, 3
    56'h44041040000300,  //  560  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  561  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  562  report f2, 15
    56'h74000002018040,  //  563  report f1, 1537
    56'h500000000035c7,  //  564  loaded = load curve_digest  +7
    56'h00000000000000,  //  565  nop
    56'h0a800000000001,  //  566  r0 = move loaded  +1
    56'h15800000000141,  //  567  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  568  f1 = test_zero r0  +2
    56'h44020820000300,  //  569  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  570  loaded = load curve_digest  +7
    56'h00000000000000,  //  571  nop
    56'h0a800000000001,  //  572  r0 = move loaded  +1
    56'h15800000000141,  //  573  r0 = subtract r0, constant[5]  +1
    56'h38040000000002,  //  574  f2 = test_zero r0  +2
    56'h44041040000300   //  575  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h44040840000180,  //  576  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  577  f2 = logic f2, f2, 3
    56'h44041040000300,  //  578  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  579  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  580  report f2, 15
    56'h7400000201c040,  //  581  report f1, 1793
    56'h500000000035c7,  //  582  loaded = load curve_digest  +7
    56'h00000000000000,  //  583  nop
    56'h0a800000000001,  //  584  r0 = move loaded  +1
    56'h15800000000181,  //  585  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  586  f1 = test_zero r0  +2
    56'h44020820000300,  //  587  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  588  loaded = load curve_digest  +7
    56'h00000000000000,  //  589  nop
    56'h0a800000000001,  //  590  r0 = move loaded  +1
    56'h15800000000181,  //  591  r0 = subtract r0, constant[6]  +1
    56'h38040000000002,  //  592  f2 = test_zero r0  +2
    56'h44041040000300,  //  593  f2 = logic f2, f2, 12
    56'h44040840000180,  //  594  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  595  f2 = logic f2, f2, 3
    56'h44041040000300,  //  596  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  597  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  598  report f2, 15
    56'h74000002020040,  //  599  report f1, 2049
    56'h7c000000000001,  //  600  halt  +1
    // entropy_test
    56'h58020000000100,  //  601  c1 = count 4
    56'h78000a4000df02,  //  602  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  603  report 1
    56'h7c000000000001,  //  604  halt  +1
    // ecdh_public
    56'h6c001000017441,  //  605  call _multiply_generator  +1
    56'h7c000000000001,  //  606  halt  +1
    // ecdsa_public
    56'h6c001000017441,  //  607  call _multiply_generator  +1
    56'h7c000000000001,  //  608  halt  +1
    // ecdh_generate
    56'h6c000000017c41,  //  609  call _generate_on_curve  +1
    56'h7c000000000001,  //  610  halt  +1
    // ecdsa_generate
    56'h6c000000017c41,  //  611  call _generate_on_curve  +1
    56'h7c000000000001,  //  612  halt  +1
    // abort
    56'h6c000000019f81,  //  613  call clear_working_values  +1
    56'h74000000000140,  //  614  report 5
    56'h7c000000000001,  //  615  halt  +1
    // zeroize
    56'h6c000000019f81,  //  616  call clear_working_values  +1
    56'h54000000001447,  //  617  operand0 = store r0  +7
    56'h54000000001647,  //  618  operand1 = store r0  +7
    56'h54000000001847,  //  619  operand2 = store r0  +7
    56'h54000000001a47,  //  620  operand3 = store r0  +7
    56'h54000000001c47,  //  621  operand4 = store r0  +7
    56'h54000000001e40,  //  622  operand5 = store r0
    56'h54000000001e80,  //  623  operand6 = store r0
    56'h54000000007807,  //  624  key = store r0  +7
    56'h54000000007a07,  //  625  key_share = store r0  +7
    56'h00000000000001,  //  626  nop  +1
    56'h74000000000180,  //  627  report 6
    56'h7c000000000001,  //  628  halt  +1
    // erase
    56'h09800000000001,  //  629  r0 = move #0  +1
    56'h54000000007807,  //  630  key = store r0  +7
    56'h54000000007a07,  //  631  key_share = store r0  +7
    56'h00000000000001,  //  632  nop  +1
    56'h7c000000000001,  //  633  halt  +1
    // point_mul
    56'h58040000000500,  //  634  c2 = count 20
    56'h7800122000002c,  //  635  random = seed c2  +44
    56'h6c00180000c601,  //  636  call scrub  +1
    56'h58040000000800,  //  637  c2 = count 32
    56'h7800130001e002,  //  638  key = refresh c2  +2
    56'h6c00180001c001   //  639  call _selected_reaches_n  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h44021000000300,  //  640  f1 = logic f2, 12
    56'h6800000200a101,  //  641  skip to 644 unless f1  +1
    56'h740000000001c0,  //  642  report 7
    56'h7c000000000001,  //  643  halt  +1
    56'h6c00200001c501,  //  644  call _is_on_curve  +1
    56'h44021000000300,  //  645  f1 = logic f2, 12
    56'h6c00200001c501,  //  646  call _is_on_curve  +1
    56'h44041000000300,  //  647  f2 = logic f2, 12
    56'h44040840000180,  //  648  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  649  f2 = logic f2, f2, 3
    56'h44041040000300,  //  650  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  651  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  652  report f2, 15
    56'h440208200000c0,  //  653  f1 = logic f1, f1, 3
    56'h6800000200a441,  //  654  skip to 657 unless f1  +1
    56'h740000000001c0,  //  655  report 7
    56'h7c000000000001,  //  656  halt  +1
    56'h50000000026800,  //  657  loaded = load checks_subgroup
    56'h00000000000000,  //  658  nop
    56'h0a800000000001,  //  659  r0 = move loaded  +1
    56'h38020000000002,  //  660  f1 = test_zero r0  +2
    56'h440208200000c0,  //  661  f1 = logic f1, f1, 3
    56'h50000000026800,  //  662  loaded = load checks_subgroup
    56'h00000000000000,  //  663  nop
    56'h0a800000000001,  //  664  r0 = move loaded  +1
    56'h38040000000002,  //  665  f2 = test_zero r0  +2
    56'h440410400000c0,  //  666  f2 = logic f2, f2, 3
    56'h44040840000180,  //  667  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  668  f2 = logic f2, f2, 3
    56'h44041040000300,  //  669  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  670  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  671  report f2, 15
    56'h6800000200ab81,  //  672  skip to 686 unless f1  +1
    56'h6c00200001cd01,  //  673  call _has_order_n  +1
    56'h44021000000300,  //  674  f1 = logic f2, 12
    56'h6c00200001cd01,  //  675  call _has_order_n  +1
    56'h44041000000300,  //  676  f2 = logic f2, 12
    56'h44040840000180,  //  677  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  678  f2 = logic f2, f2, 3
    56'h44041040000300,  //  679  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  680  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  681  report f2, 15
    56'h440208200000c0,  //  682  f1 = logic f1, f1, 3
    56'h6800000200ab81,  //  683  skip to 686 unless f1  +1
    56'h740000000001c0,  //  684  report 7
    56'h7c000000000001,  //  685  halt  +1
    56'h58040000000500,  //  686  c2 = count 20
    56'h78001200008b02,  //  687  factor = entropy c2  +2
    56'h6c00180001d5c1,  //  688  call multiple_of_n  +1
    56'h50000000002407,  //  689  loaded = load blinded  +7
    56'h00000000000000,  //  690  nop
    56'h0a800000000001,  //  691  r0 = move loaded  +1
    56'h54000000002747,  //  692  witness = store r0  +7
    56'h50000000002604,  //  693  loaded = load blinded, 8  +4
    56'h00000000000000,  //  694  nop
    56'h0a800000000001,  //  695  r0 = move loaded  +1
    56'h54000000002944,  //  696  witness = store r0, 8  +4
    56'h00000000000001,  //  697  nop  +1
    56'h6c00180001d5c1,  //  698  call multiple_of_n  +1
    56'h50000000002407,  //  699  loaded = load blinded  +7
    56'h00000000000000,  //  700  nop
    56'h0a800000000000,  //  701  r0 = move loaded
    56'h50000000002747,  //  702  loaded = load witness  +7
    56'h00000000000000   //  703  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h16800000000001,  //  704  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  705  f1 = test_zero r0  +2
    56'h44020820000300,  //  706  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  707  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  708  report f1, 15
    56'h50000000002604,  //  709  loaded = load blinded, 8  +4
    56'h00000000000000,  //  710  nop
    56'h0a800000000000,  //  711  r0 = move loaded
    56'h50000000002944,  //  712  loaded = load witness, 8  +4
    56'h00000000000000,  //  713  nop
    56'h16800000000001,  //  714  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  715  f1 = test_zero r0  +2
    56'h44020820000300,  //  716  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  717  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  718  report f1, 15
    56'h6c00180000c601,  //  719  call scrub  +1
    56'h58040000000d00,  //  720  c2 = count 52
    56'h78001340009002,  //  721  blinded = add_shares c2  +2
    56'h6c00180001e181,  //  722  call _modulo_p  +1
    56'h080400a0000000,  //  723  r2 = move r5
    56'h0b020000000001,  //  724  r1 = move random  +1
    56'h20020840000000,  //  725  r1 = multiply r1, r2
    56'h50000000001447,  //  726  loaded = load operand0  +7
    56'h00000000000000,  //  727  nop
    56'h0a820000000001,  //  728  r1 = move loaded  +1
    56'h200c0840000001,  //  729  r6 = multiply r1, r2  +1
    56'h38020020000002,  //  730  f1 = test_zero r1  +2
    56'h54800842003807,  //  731  model_factor = store f1 ? r2 : r1  +7
    56'h50000000001647,  //  732  loaded = load operand1  +7
    56'h00000000000000,  //  733  nop
    56'h0a820000000001,  //  734  r1 = move loaded  +1
    56'h200e084000000d,  //  735  r7 = multiply r1, r2  +13
    56'h6c00180001e501,  //  736  call _store  +1
    56'h6c00180001e181,  //  737  call _modulo_p  +1
    56'h080000a0000000,  //  738  r0 = move r5
    56'h50000000001447,  //  739  loaded = load operand0  +7
    56'h00000000000000,  //  740  nop
    56'h0a820000000001,  //  741  r1 = move loaded  +1
    56'h20020800000000,  //  742  r1 = multiply r1, r0
    56'h50000000001647,  //  743  loaded = load operand1  +7
    56'h00000000000000,  //  744  nop
    56'h0a820000000001,  //  745  r1 = move loaded  +1
    56'h2004080000000d,  //  746  r2 = multiply r1, r0  +13
    56'h6c00180001ec01,  //  747  call _check  +1
    56'h6c00200001f981,  //  748  call _ladder  +1
    56'h08000000000000,  //  749  r0 = move r0
    56'h08020020000000,  //  750  r1 = move r1
    56'h08040040000000,  //  751  r2 = move r2
    56'h44020800000300,  //  752  f1 = logic f1, 12
    56'h6c002800022bc1,  //  753  call _release  +1
    56'h70000800000001,  //  754  return  +1
    // given_digest
    56'h50000000001e40,  //  755  loaded = load operand5
    56'h00000000000000,  //  756  nop
    56'h0a800000000001,  //  757  r0 = move loaded  +1
    56'h158000000001c1,  //  758  r0 = subtract r0, #32  +1
    56'h38020000000002,  //  759  f1 = test_zero r0  +2
    56'h50000000001e40,  //  760  loaded = load operand5
    56'h00000000000000,  //  761  nop
    56'h0a800000000001,  //  762  r0 = move loaded  +1
    56'h158000000001c1,  //  763  r0 = subtract r0, #32  +1
    56'h38040000000002,  //  764  f2 = test_zero r0  +2
    56'h44040840000180,  //  765  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  766  f2 = logic f2, f2, 3
    56'h44041040000300   //  767  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h440410400000c0,  //  768  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  769  report f2, 15
    56'h440208200000c0,  //  770  f1 = logic f1, f1, 3
    56'h6800000200c401,  //  771  skip to 784 unless f1  +1
    56'h6c000800022e41,  //  772  call _digest_misfits  +1
    56'h44021000000300,  //  773  f1 = logic f2, 12
    56'h6c000800022e41,  //  774  call _digest_misfits  +1
    56'h44041000000300,  //  775  f2 = logic f2, 12
    56'h44040840000180,  //  776  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  777  f2 = logic f2, f2, 3
    56'h44041040000300,  //  778  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  779  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  780  report f2, 15
    56'h6800000200c401,  //  781  skip to 784 unless f1  +1
    56'h74000000000200,  //  782  report 8
    56'h7c000000000001,  //  783  halt  +1
    56'h70000000000001,  //  784  return  +1
    // sign
    56'h58020000000500,  //  785  c1 = count 20
    56'h78000a2000002c,  //  786  random = seed c1  +44
    56'h6c00180000c601,  //  787  call scrub  +1
    56'h6c000800023701,  //  788  call _draw_nonce  +1
    56'h6c00080000e7c1,  //  789  call _sign  +1
    56'h74000000000380,  //  790  report 14
    56'h70000000000001,  //  791  return  +1
    // scrub
    56'h09800000000000,  //  792  r0 = move #0
    56'h09820000000000,  //  793  r1 = move #0
    56'h09840000000000,  //  794  r2 = move #0
    56'h09860000000000,  //  795  r3 = move #0
    56'h09880000000000,  //  796  r4 = move #0
    56'h098a0000000000,  //  797  r5 = move #0
    56'h098c0000000000,  //  798  r6 = move #0
    56'h098e0000000000,  //  799  r7 = move #0
    56'h09900000000000,  //  800  r8 = move #0
    56'h09920000000000,  //  801  r9 = move #0
    56'h09940000000000,  //  802  r10 = move #0
    56'h09960000000000,  //  803  r11 = move #0
    56'h09980000000000,  //  804  r12 = move #0
    56'h099a0000000000,  //  805  r13 = move #0
    56'h099c0000000000,  //  806  r14 = move #0
    56'h099e0000000000,  //  807  r15 = move #0
    56'h09a00000000000,  //  808  r16 = move #0
    56'h09a20000000000,  //  809  r17 = move #0
    56'h09a40000000000,  //  810  r18 = move #0
    56'h09a60000000000,  //  811  r19 = move #0
    56'h09a80000000000,  //  812  r20 = move #0
    56'h09aa0000000000,  //  813  r21 = move #0
    56'h09ac0000000000,  //  814  r22 = move #0
    56'h09ae0000000000,  //  815  r23 = move #0
    56'h09b00000000000,  //  816  r24 = move #0
    56'h09b20000000000,  //  817  r25 = move #0
    56'h09b40000000000,  //  818  r26 = move #0
    56'h09b60000000000,  //  819  r27 = move #0
    56'h09b80000000000,  //  820  r28 = move #0
    56'h09ba0000000000,  //  821  r29 = move #0
    56'h09bc0000000000,  //  822  r30 = move #0
    56'h09be0000000000,  //  823  r31 = move #0
    56'h44020000000000,  //  824  f1 = logic
    56'h44040000000000,  //  825  f2 = logic
    56'h44060000000000,  //  826  f3 = logic
    56'h44080000000000,  //  827  f4 = logic
    56'h440a0000000000,  //  828  f5 = logic
    56'h440c0000000000,  //  829  f6 = logic
    56'h440e0000000000,  //  830  f7 = logic
    56'h44100000000000   //  831  f8 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h44120000000000,  //  832  f9 = logic
    56'h44140000000000,  //  833  f10 = logic
    56'h44160000000000,  //  834  f11 = logic
    56'h44180000000000,  //  835  f12 = logic
    56'h441a0000000000,  //  836  f13 = logic
    56'h441c0000000000,  //  837  f14 = logic
    56'h441e0000000000,  //  838  f15 = logic
    56'h48000000000000,  //  839  index = start_index
    56'h54000000002748,  //  840  witness = store r0  +8
    56'h2c000000000000,  //  841  set_modulus r0, r0
    56'h54000000002988,  //  842  witness = store r0, 9  +8
    56'h00000000000000,  //  843  nop
    56'h54000000002bc8,  //  844  witness = store r0, 18  +8
    56'h00000000000000,  //  845  nop
    56'h54000000002e06,  //  846  witness = store r0, 27  +6
    56'h00000000000001,  //  847  nop  +1
    56'h50000000002740,  //  848  loaded = load witness
    56'h00000000000000,  //  849  nop
    56'h30000000000000,  //  850  divider = divide r0, r0
    56'h04020000000000,  //  851  r1 = quotient divider
    56'h20020000000000,  //  852  r1 = multiply r0, r0
    56'h2802000000000c,  //  853  r1 = square r0  +12
    56'h0982000000000f,  //  854  r1 = move #0  +15
    56'h70001800000001,  //  855  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000800,  //  856  c1 = count 32
    56'h78000b20000002,  //  857  nonce = split c1  +2
    56'h6c00180000c601,  //  858  call scrub  +1
    56'h70000000000001,  //  859  return  +1
    // selected_is_scalar
    56'h09800000000201,  //  860  r0 = move #1  +1
    56'h54000000003a07,  //  861  bound = store r0  +7
    56'h00000000000001,  //  862  nop  +1
    56'h09800000000200,  //  863  r0 = move #1
    56'h50000000003a07,  //  864  loaded = load bound  +7
    56'h00000000000000,  //  865  nop
    56'h16800000000001,  //  866  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  867  f1 = test_zero r0  +2
    56'h44020820000300,  //  868  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  869  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  870  report f1, 15
    56'h58040000000900,  //  871  c2 = count 36
    56'h7800138000e802,  //  872  bound = compare_shares c2  +2
    56'h40020000078002,  //  873  f1 = test_bit verdict  +2
    56'h44020820000300,  //  874  f1 = logic f1, f1, 12
    56'h6c00180001c001,  //  875  call _selected_reaches_n  +1
    56'h44041000000300,  //  876  f2 = logic f2, 12
    56'h440410400000c0,  //  877  f2 = logic f2, f2, 3
    56'h44020840000200,  //  878  f1 = logic f1, f2, 8
    56'h70001000000001,  //  879  return  +1
    // multiple_of_n
    56'h50000000022002,  //  880  loaded = load n  +2
    56'h09800000000000,  //  881  r0 = move #0
    56'h0a820000000000,  //  882  r1 = move loaded
    56'h500000000220c2,  //  883  loaded = load n, 3  +2
    56'h09840000000240,  //  884  r2 = move constant[9]
    56'h0a860000000000,  //  885  r3 = move loaded
    56'h50000000022181,  //  886  loaded = load n, 6  +1
    56'h00000000000000,  //  887  nop
    56'h0a880000000000,  //  888  r4 = move loaded
    56'h500000000022c2,  //  889  loaded = load factor  +2
    56'h00000000000000,  //  890  nop
    56'h0a8a0000000000,  //  891  r5 = move loaded
    56'h50000000002381,  //  892  loaded = load factor, 3  +1
    56'h00000000000000,  //  893  nop
    56'h0a8c0000000001,  //  894  r6 = move loaded  +1
    56'h2c001040000000   //  895  set_modulus r2, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h200208a0000000,  //  896  r1 = multiply r1, r5
    56'h200008c0000001,  //  897  r0 = multiply r1, r6  +1
    56'h200418a0000002,  //  898  r2 = multiply r3, r5  +2
    56'h200618c0000005,  //  899  r3 = multiply r3, r6  +5
    56'h200220a0000001,  //  900  r1 = multiply r4, r5  +1
    56'h18020020000001,  //  901  r1 = add_modular r0, r1  +1
    56'h54000020002406,  //  902  blinded = store r1  +6
    56'h00000000000001,  //  903  nop  +1
    56'h500000000024c3,  //  904  loaded = load blinded, 3  +3
    56'h200020c0000000,  //  905  r0 = multiply r4, r6
    56'h0a880000000001,  //  906  r4 = move loaded  +1
    56'h18002000000001,  //  907  r0 = add_modular r4, r0  +1
    56'h18000040000001,  //  908  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  //  909  blinded = store r0, 3  +6
    56'h00000000000001,  //  910  nop  +1
    56'h50000000002583,  //  911  loaded = load blinded, 6  +3
    56'h00000000000000,  //  912  nop
    56'h0a840000000001,  //  913  r2 = move loaded  +1
    56'h18041060000001,  //  914  r2 = add_modular r2, r3  +1
    56'h18021020000001,  //  915  r1 = add_modular r2, r1  +1
    56'h54000020002585,  //  916  blinded = store r1, 6  +5
    56'h00000000000001,  //  917  nop  +1
    56'h50000000002642,  //  918  loaded = load blinded, 9  +2
    56'h00000000000000,  //  919  nop
    56'h0a820000000001,  //  920  r1 = move loaded  +1
    56'h18000800000001,  //  921  r0 = add_modular r1, r0  +1
    56'h54000000002643,  //  922  blinded = store r0, 9  +3
    56'h00000000000001,  //  923  nop  +1
    56'h50000000002700,  //  924  loaded = load blinded, 12
    56'h00000000000000,  //  925  nop
    56'h70000000000001,  //  926  return  +1
    // _sign
    56'h58040000000800,  //  927  c2 = count 32
    56'h7800130001e002,  //  928  key = refresh c2  +2
    56'h6c00100000d701,  //  929  call selected_is_scalar  +1
    56'h44020800000300,  //  930  f1 = logic f1, 12
    56'h440208200000c0,  //  931  f1 = logic f1, f1, 3
    56'h6800000200e9c1,  //  932  skip to 935 unless f1  +1
    56'h740000000001c0,  //  933  report 7
    56'h7c000000000001,  //  934  halt  +1
    56'h58040000000500,  //  935  c2 = count 20
    56'h78001200008b02,  //  936  factor = entropy c2  +2
    56'h6c0010000246c1,  //  937  call multiple_of_n  +1
    56'h50000000003c47,  //  938  loaded = load blinded_key  +7
    56'h00000000000000,  //  939  nop
    56'h0a800000000001,  //  940  r0 = move loaded  +1
    56'h54000000002747,  //  941  witness = store r0  +7
    56'h50000000003e44,  //  942  loaded = load blinded_key, 8  +4
    56'h00000000000000,  //  943  nop
    56'h0a800000000001,  //  944  r0 = move loaded  +1
    56'h54000000002944,  //  945  witness = store r0, 8  +4
    56'h00000000000001,  //  946  nop  +1
    56'h6c0010000246c1,  //  947  call multiple_of_n  +1
    56'h50000000003c47,  //  948  loaded = load blinded_key  +7
    56'h00000000000000,  //  949  nop
    56'h0a800000000000,  //  950  r0 = move loaded
    56'h50000000002747,  //  951  loaded = load witness  +7
    56'h00000000000000,  //  952  nop
    56'h16800000000001,  //  953  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  954  f1 = test_zero r0  +2
    56'h44020820000300,  //  955  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  956  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  957  report f1, 15
    56'h50000000003e44,  //  958  loaded = load blinded_key, 8  +4
    56'h00000000000000   //  959  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h0a800000000000,  //  960  r0 = move loaded
    56'h50000000002944,  //  961  loaded = load witness, 8  +4
    56'h00000000000000,  //  962  nop
    56'h16800000000001,  //  963  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  964  f1 = test_zero r0  +2
    56'h44020820000300,  //  965  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  966  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  967  report f1, 15
    56'h6c00180000c601,  //  968  call scrub  +1
    56'h58040000000d00,  //  969  c2 = count 52
    56'h7800134000f102,  //  970  blinded_key = add_shares c2  +2
    56'h6c00180001e181,  //  971  call _modulo_p  +1
    56'h080400a0000000,  //  972  r2 = move r5
    56'h0b020000000001,  //  973  r1 = move random  +1
    56'h20020840000000,  //  974  r1 = multiply r1, r2
    56'h50000000025007,  //  975  loaded = load gx  +7
    56'h00000000000000,  //  976  nop
    56'h0a820000000001,  //  977  r1 = move loaded  +1
    56'h200c0840000001,  //  978  r6 = multiply r1, r2  +1
    56'h38020020000002,  //  979  f1 = test_zero r1  +2
    56'h54800842003807,  //  980  model_factor = store f1 ? r2 : r1  +7
    56'h50000000025807,  //  981  loaded = load gy  +7
    56'h00000000000000,  //  982  nop
    56'h0a820000000001,  //  983  r1 = move loaded  +1
    56'h200e084000000d,  //  984  r7 = multiply r1, r2  +13
    56'h6c00180001e501,  //  985  call _store  +1
    56'h6c00180001e181,  //  986  call _modulo_p  +1
    56'h080000a0000000,  //  987  r0 = move r5
    56'h50000000025007,  //  988  loaded = load gx  +7
    56'h00000000000000,  //  989  nop
    56'h0a820000000001,  //  990  r1 = move loaded  +1
    56'h20020800000000,  //  991  r1 = multiply r1, r0
    56'h50000000025807,  //  992  loaded = load gy  +7
    56'h00000000000000,  //  993  nop
    56'h0a820000000001,  //  994  r1 = move loaded  +1
    56'h2004080000000d,  //  995  r2 = multiply r1, r0  +13
    56'h6c00180001ec01,  //  996  call _check  +1
    56'h6c00200001f981,  //  997  call _ladder  +1
    56'h08000000000000,  //  998  r0 = move r0
    56'h08020020000000,  //  999  r1 = move r1
    56'h08040040000001,  // 1000  r2 = move r2  +1
    56'h6c001000025281,  // 1001  call _finish  +1
    56'h70000800000001,  // 1002  return  +1
    // _decide
    56'h50000000001847,  // 1003  loaded = load operand2  +7
    56'h00000000000000,  // 1004  nop
    56'h0a800000000000,  // 1005  r0 = move loaded
    56'h50000000001a47,  // 1006  loaded = load operand3  +7
    56'h08020000000000,  // 1007  r1 = move r0
    56'h0a960000000001,  // 1008  r11 = move loaded  +1
    56'h6c000800026681,  // 1009  call _require_scalar  +1
    56'h08020160000001,  // 1010  r1 = move r11  +1
    56'h6c000800026681,  // 1011  call _require_scalar  +1
    56'h6c002000026981,  // 1012  call modulo_n  +1
    56'h08180020000000,  // 1013  r12 = move r1
    56'h081a0040000000,  // 1014  r13 = move r2
    56'h081c0180000000,  // 1015  r14 = move r12
    56'h080a01a0000001,  // 1016  r5 = move r13  +1
    56'h6c002000026d01,  // 1017  call cut_digest  +1
    56'h08060060000000,  // 1018  r3 = move r3
    56'h08080080000000,  // 1019  r4 = move r4
    56'h200a5980000000,  // 1020  r5 = multiply r11, r12
    56'h5c0201a0003fcc,  // 1021  c1 = count_from r13, 255  +12
    56'h200a20a000000d,  // 1022  r5 = multiply r4, r5  +13
    56'h300060a0000000   // 1023  divider = divide r12, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h00000000000004,  // 1024  nop  +4
    56'h60000860010001,  // 1025  loop c1 to 1024  +1
    56'h00000000000001,  // 1026  nop  +1
    56'h04000000000000,  // 1027  r0 = quotient divider
    56'h20000180000000,  // 1028  r0 = multiply r0, r12
    56'h2800000000000c,  // 1029  r0 = square r0  +12
    56'h20002000000000,  // 1030  r0 = multiply r4, r0
    56'h200800a000000d,  // 1031  r4 = multiply r0, r5  +13
    56'h20001880000000,  // 1032  r0 = multiply r3, r4
    56'h2000008000000c,  // 1033  r0 = multiply r0, r4  +12
    56'h21a40000000200,  // 1034  r18 = multiply r0, #1
    56'h21a6000000020d,  // 1035  r19 = multiply r0, #1  +13
    56'h6c00180001e181,  // 1036  call _modulo_p  +1
    56'h081200a0000001,  // 1037  r9 = move r5  +1
    56'h6c000800027501,  // 1038  call given_point  +1
    56'h38040240000000,  // 1039  f2 = test_zero r18
    56'h080c0240000001,  // 1040  r6 = move r18  +1
    56'h6c000800028541,  // 1041  call _recode_first  +1
    56'h44082000000300,  // 1042  f4 = logic f4, 12
    56'h440a1800000300,  // 1043  f5 = logic f3, 12
    56'h080c0260000001,  // 1044  r6 = move r19  +1
    56'h6c000800028941,  // 1045  call _recode_second  +1
    56'h44061800000300,  // 1046  f3 = logic f3, 12
    56'h440c3000000300,  // 1047  f6 = logic f6, 12
    56'h6c00180001e181,  // 1048  call _modulo_p  +1
    56'h080000a0000000,  // 1049  r0 = move r5
    56'h50000000024007,  // 1050  loaded = load a  +7
    56'h00000000000000,  // 1051  nop
    56'h0a860000000001,  // 1052  r3 = move loaded  +1
    56'h20101800000000,  // 1053  r8 = multiply r3, r0
    56'h50000000025007,  // 1054  loaded = load gx  +7
    56'h00000000000000,  // 1055  nop
    56'h0a860000000001,  // 1056  r3 = move loaded  +1
    56'h20141800000000,  // 1057  r10 = multiply r3, r0
    56'h50000000025807,  // 1058  loaded = load gy  +7
    56'h08120100000000,  // 1059  r9 = move r8
    56'h0a860000000001,  // 1060  r3 = move loaded  +1
    56'h20161800000000,  // 1061  r11 = multiply r3, r0
    56'h50000000001447,  // 1062  loaded = load operand0  +7
    56'h00000000000000,  // 1063  nop
    56'h0a860000000001,  // 1064  r3 = move loaded  +1
    56'h20181800000000,  // 1065  r12 = multiply r3, r0
    56'h50000000001647,  // 1066  loaded = load operand1  +7
    56'h00000000000000,  // 1067  nop
    56'h0a860000000001,  // 1068  r3 = move loaded  +1
    56'h201a180000000d,  // 1069  r13 = multiply r3, r0  +13
    56'h6c000800028d41,  // 1070  call ladder_start  +1
    56'h081c00c0000000,  // 1071  r14 = move r6
    56'h081e0000000000,  // 1072  r15 = move r0
    56'h08200060000000,  // 1073  r16 = move r3
    56'h08220080000000,  // 1074  r17 = move r4
    56'h082400a0000000,  // 1075  r18 = move r5
    56'h081800e0000000,  // 1076  r12 = move r7
    56'h08140180000000,  // 1077  r10 = move r12
    56'h081601a0000000,  // 1078  r11 = move r13
    56'h08120100000001,  // 1079  r9 = move r8  +1
    56'h6c000800028d41,  // 1080  call ladder_start  +1
    56'h080000c0000000,  // 1081  r0 = move r6
    56'h08060000000000,  // 1082  r3 = move r0
    56'h08080060000000,  // 1083  r4 = move r3
    56'h08100080000000,  // 1084  r8 = move r4
    56'h080a00a0000000,  // 1085  r5 = move r5
    56'h080c00e0000000,  // 1086  r6 = move r7
    56'h50000000023800   // 1087  loaded = load n_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h441000000003c0,  // 1088  f8 = logic 15
    56'h0a8e0000000000,  // 1089  r7 = move loaded
    56'h440e00000003c0,  // 1090  f7 = logic 15
    56'h5c0200e0003fc0,  // 1091  c1 = count_from r7, 255
    56'h080e01c0000000,  // 1092  r7 = move r14
    56'h081201e0000000,  // 1093  r9 = move r15
    56'h08140200000000,  // 1094  r10 = move r16
    56'h08160220000000,  // 1095  r11 = move r17
    56'h08180240000000,  // 1096  r12 = move r18
    56'h081a0180000001,  // 1097  r13 = move r12  +1
    56'h4012080007f040,  // 1098  f9 = test_bit c1, bits0, 1
    56'h181c51a0000000,  // 1099  r14 = add_modular r10, r13
    56'h40140800083840,  // 1100  f10 = test_bit c1, bits1, 1
    56'h201c51c0000000,  // 1101  r14 = multiply r10, r14
    56'h44164900000180,  // 1102  f11 = logic f9, f8, 6
    56'h089c48f6000000,  // 1103  r14 = move f11 ? r7 : r9
    56'h28a27156000000,  // 1104  r17 = square f11 ? r10 : r14
    56'h089c3936000000,  // 1105  r14 = move f11 ? r9 : r7
    56'h201e7180000000,  // 1106  r15 = multiply r14, r12
    56'h20207180000002,  // 1107  r16 = multiply r14, r12  +2
    56'h441650e0000180,  // 1108  f11 = logic f10, f7, 6
    56'h089c0076000001,  // 1109  r14 = move f11 ? r3 : r0  +1
    56'h202070a0000000,  // 1110  r16 = multiply r14, r5
    56'h181e20c0000000,  // 1111  r15 = add_modular r4, r6
    56'h08a01816000000,  // 1112  r16 = move f11 ? r0 : r3
    56'h202621e0000001,  // 1113  r19 = multiply r4, r15  +1
    56'h201c80a0000000,  // 1114  r14 = multiply r16, r5
    56'h28a87896000003,  // 1115  r20 = square f11 ? r4 : r15  +3
    56'h1c2081c0000001,  // 1116  r16 = subtract_modular r16, r14  +1
    56'h202a8a00000001,  // 1117  r21 = multiply r17, r16  +1
    56'h1c2479c0000000,  // 1118  r18 = subtract_modular r15, r14
    56'h200e89c0000001,  // 1119  r7 = multiply r17, r14  +1
    56'h20267a40000000,  // 1120  r19 = multiply r15, r18
    56'h202c91c0000005,  // 1121  r22 = multiply r18, r14  +5
    56'h2000a260000000,  // 1122  r0 = multiply r20, r19
    56'h1c207260000000,  // 1123  r16 = subtract_modular r14, r19
    56'h1c268260000000,  // 1124  r19 = subtract_modular r16, r19
    56'h201c8260000001,  // 1125  r14 = multiply r16, r19  +1
    56'h2022a260000000,  // 1126  r17 = multiply r20, r19
    56'h20207200000002,  // 1127  r16 = multiply r14, r16  +2
    56'h181e91e0000000,  // 1128  r15 = add_modular r18, r15
    56'h181eb2a0000000,  // 1129  r15 = add_modular r22, r21
    56'h1c167a20000000,  // 1130  r11 = subtract_modular r15, r17
    56'h20147a20000000,  // 1131  r10 = multiply r15, r17
    56'h181e9aa0000001,  // 1132  r15 = add_modular r19, r21  +1
    56'h201a59e0000000,  // 1133  r13 = multiply r11, r15
    56'h182081c0000000,  // 1134  r16 = add_modular r16, r14
    56'h281879e0000000,  // 1135  r12 = square r15
    56'h440e5000000300,  // 1136  f7 = logic f10, 12
    56'h1c108280000000,  // 1137  r8 = subtract_modular r16, r20
    56'h181c7220000000,  // 1138  r14 = add_modular r14, r17
    56'h181c8220000000,  // 1139  r14 = add_modular r16, r17
    56'h20087280000000,  // 1140  r4 = multiply r14, r20
    56'h44104800000300,  // 1141  f8 = logic f9, 12
    56'h200c41c0000000,  // 1142  r6 = multiply r8, r14
    56'h181239e0000000,  // 1143  r9 = add_modular r7, r15
    56'h180601c0000000,  // 1144  r3 = add_modular r0, r14
    56'h280a71c0000000,  // 1145  r5 = square r14
    56'h60000820011281,  // 1146  loop c1 to 1098  +1
    56'h0000000000000a,  // 1147  nop  +10
    56'h441041000000c0,  // 1148  f8 = logic f8, f8, 3
    56'h088e3930000000,  // 1149  r7 = move f8 ? r9 : r7
    56'h088a48f0000000,  // 1150  r5 = move f8 ? r7 : r9
    56'h181251a0000000   // 1151  r9 = add_modular r10, r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h440e38e00000c0,  // 1152  f7 = logic f7, f7, 3
    56'h08925130000000,  // 1153  r9 = move f8 ? r9 : r10
    56'h0894006e000000,  // 1154  r10 = move f7 ? r3 : r0
    56'h0898180e000000,  // 1155  r12 = move f7 ? r0 : r3
    56'h180020c0000000,  // 1156  r0 = add_modular r4, r6
    56'h080c0160000000,  // 1157  r6 = move r11
    56'h0896200e000000,  // 1158  r11 = move f7 ? r0 : r4
    56'h50000000021007,  // 1159  loaded = load p_r_squared  +7
    56'h44082000000300,  // 1160  f4 = logic f4, 12
    56'h0a9a0000000000,  // 1161  r13 = move loaded
    56'h50000000021800,  // 1162  loaded = load p_top_bit
    56'h440a2800000300,  // 1163  f5 = logic f5, 12
    56'h0a9c0000000000,  // 1164  r14 = move loaded
    56'h50000000024007,  // 1165  loaded = load a  +7
    56'h00000000000000,  // 1166  nop
    56'h0a800000000001,  // 1167  r0 = move loaded  +1
    56'h201e01a0000000,  // 1168  r15 = multiply r0, r13
    56'h50000000025007,  // 1169  loaded = load gx  +7
    56'h00000000000000,  // 1170  nop
    56'h0a800000000001,  // 1171  r0 = move loaded  +1
    56'h202201a0000000,  // 1172  r17 = multiply r0, r13
    56'h50000000025807,  // 1173  loaded = load gy  +7
    56'h082001e0000000,  // 1174  r16 = move r15
    56'h0a800000000001,  // 1175  r0 = move loaded  +1
    56'h202401a000000d,  // 1176  r18 = multiply r0, r13  +13
    56'h6c000800029181,  // 1177  call _ladder_end  +1
    56'h08260080000000,  // 1178  r19 = move r4
    56'h08280060000000,  // 1179  r20 = move r3
    56'h082a0000000000,  // 1180  r21 = move r0
    56'h50000000001447,  // 1181  loaded = load operand0  +7
    56'h080e0140000000,  // 1182  r7 = move r10
    56'h0a940000000000,  // 1183  r10 = move loaded
    56'h080a0180000000,  // 1184  r5 = move r12
    56'h202251a0000000,  // 1185  r17 = multiply r10, r13
    56'h50000000001647,  // 1186  loaded = load operand1  +7
    56'h08120160000000,  // 1187  r9 = move r11
    56'h0a900000000000,  // 1188  r8 = move loaded
    56'h080c0100000000,  // 1189  r6 = move r8
    56'h202441a0000000,  // 1190  r18 = multiply r8, r13
    56'h082001e0000000,  // 1191  r16 = move r15
    56'h44081800000300,  // 1192  f4 = logic f3, 12
    56'h440a300000030a,  // 1193  f5 = logic f6, 12  +10
    56'h6c000800029181,  // 1194  call _ladder_end  +1
    56'h08100080000000,  // 1195  r8 = move r4
    56'h080a0060000000,  // 1196  r5 = move r3
    56'h08120000000000,  // 1197  r9 = move r0
    56'h080801a0000001,  // 1198  r4 = move r13  +1
    56'h6c000800029b41,  // 1199  call law  +1
    56'h08140000000000,  // 1200  r10 = move r0
    56'h08160060000000,  // 1201  r11 = move r3
    56'h08080260000000,  // 1202  r4 = move r19
    56'h080c0280000000,  // 1203  r6 = move r20
    56'h080e02a0000000,  // 1204  r7 = move r21
    56'h080a0100000000,  // 1205  r5 = move r8
    56'h081800a0000000,  // 1206  r12 = move r5
    56'h081e0120000001,  // 1207  r15 = move r9  +1
    56'h6c000800029e01,  // 1208  call added  +1
    56'h08000060000000,  // 1209  r0 = move r3
    56'h08000000000000,  // 1210  r0 = move r0
    56'h08800104000000,  // 1211  r0 = move f2 ? r8 : r0
    56'h08860124000000,  // 1212  r3 = move f2 ? r9 : r0
    56'h50000000001847,  // 1213  loaded = load operand2  +7
    56'h30006860000000,  // 1214  divider = divide r13, r3
    56'h5c0201c0003fc2   // 1215  c1 = count_from r14, 255  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h00000000000004,  // 1216  nop  +4
    56'h60000860013001,  // 1217  loop c1 to 1216  +1
    56'h00000000000001,  // 1218  nop  +1
    56'h04080000000001,  // 1219  r4 = quotient divider  +1
    56'h2808208000000d,  // 1220  r4 = square r4  +13
    56'h2006206000000d,  // 1221  r3 = multiply r4, r3  +13
    56'h2000006000000d,  // 1222  r0 = multiply r0, r3  +13
    56'h2180000000020d,  // 1223  r0 = multiply r0, #1  +13
    56'h6c002000026981,  // 1224  call modulo_n  +1
    56'h2000002000000d,  // 1225  r0 = multiply r0, r1  +13
    56'h2180000000020d,  // 1226  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 1227  r0 = move r0  +1
    56'h54000000001ec7,  // 1228  result0 = store r0  +7
    56'h00000000000001,  // 1229  nop  +1
    56'h50000000001ec7,  // 1230  loaded = load result0  +7
    56'h00000000000000,  // 1231  nop
    56'h0a800000000000,  // 1232  r0 = move loaded
    56'h50000000001847,  // 1233  loaded = load operand2  +7
    56'h00000000000000,  // 1234  nop
    56'h16800000000001,  // 1235  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1236  f2 = test_zero r0  +2
    56'h70000000000001,  // 1237  return  +1
    // absorb_message
    56'h6c00080002a781,  // 1238  call begin_chosen  +1
    56'h78000000000002,  // 1239  receive  +2
    56'h50000000000400,  // 1240  loaded = load chunk_length
    56'h09800000000281,  // 1241  r0 = move #256  +1
    56'h16800000000001,  // 1242  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1243  f1 = test_negative r0  +2
    56'h50000000000400,  // 1244  loaded = load chunk_length
    56'h09800000000281,  // 1245  r0 = move #256  +1
    56'h16800000000001,  // 1246  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1247  f2 = test_negative r0  +2
    56'h44040840000180,  // 1248  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1249  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1250  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1251  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1252  report f2, 15
    56'h68000002013a01,  // 1253  skip to 1256 unless f1  +1
    56'h74000000000200,  // 1254  report 8
    56'h7c000000000001,  // 1255  halt  +1
    56'h40020000008200,  // 1256  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 1257  loaded = load chunk_length
    56'h00000000000000,  // 1258  nop
    56'h440208200000c0,  // 1259  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1260  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1261  sha2_absorb c1, chunk0  +2
    56'h680000020135c1,  // 1262  skip to 1239 unless f1  +1
    56'h70000000000001,  // 1263  return  +1
    // sign_deterministically
    56'h6c00080002a781,  // 1264  call begin_chosen  +1
    56'h50000000023800,  // 1265  loaded = load n_top_bit
    56'h098000000002c0,  // 1266  r0 = move #3
    56'h0a820000000001,  // 1267  r1 = move loaded  +1
    56'h11860800000301,  // 1268  r3 = add r1, #8  +1
    56'h6c00080002b081,  // 1269  call shifted_right  +1
    56'h54000080004407,  // 1270  candidate_bytes0 = store r4  +7
    56'h00000000000001,  // 1271  nop  +1
    56'h50000000023800,  // 1272  loaded = load n_top_bit
    56'h098000000002c0,  // 1273  r0 = move #3
    56'h0a820000000001,  // 1274  r1 = move loaded  +1
    56'h11860800000301,  // 1275  r3 = add r1, #8  +1
    56'h6c00080002b081,  // 1276  call shifted_right  +1
    56'h08020080000000,  // 1277  r1 = move r4
    56'h50000000004407,  // 1278  loaded = load candidate_bytes0  +7
    56'h00000000000000   // 1279  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h16820800000001,  // 1280  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1281  f1 = test_zero r1  +2
    56'h44020820000300,  // 1282  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1283  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1284  report f1, 15
    56'h50000000001e40,  // 1285  loaded = load operand5
    56'h00000000000000,  // 1286  nop
    56'h0a820000000000,  // 1287  r1 = move loaded
    56'h50000000023800,  // 1288  loaded = load n_top_bit
    56'h10020820000001,  // 1289  r1 = add r1, r1  +1
    56'h10020820000001,  // 1290  r1 = add r1, r1  +1
    56'h10020820000001,  // 1291  r1 = add r1, r1  +1
    56'h16820800000001,  // 1292  r1 = subtract r1, loaded  +1
    56'h15800800000200,  // 1293  r0 = subtract r1, #1
    56'h50000000001c47,  // 1294  loaded = load operand4  +7
    56'h00000000000000,  // 1295  nop
    56'h0a860000000001,  // 1296  r3 = move loaded  +1
    56'h6c00080002b081,  // 1297  call shifted_right  +1
    56'h080a0080000001,  // 1298  r5 = move r4  +1
    56'h6c002000026981,  // 1299  call modulo_n  +1
    56'h200a282000000d,  // 1300  r5 = multiply r5, r1  +13
    56'h218a280000020d,  // 1301  r5 = multiply r5, #1  +13
    56'h540000a0004607,  // 1302  reduced_digest = store r5  +7
    56'h00000000000001,  // 1303  nop  +1
    56'h50000000001e40,  // 1304  loaded = load operand5
    56'h00000000000000,  // 1305  nop
    56'h0a8a0000000000,  // 1306  r5 = move loaded
    56'h50000000023800,  // 1307  loaded = load n_top_bit
    56'h100a28a0000001,  // 1308  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1309  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1310  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1311  r5 = subtract r5, loaded  +1
    56'h15802800000200,  // 1312  r0 = subtract r5, #1
    56'h50000000001c47,  // 1313  loaded = load operand4  +7
    56'h00000000000000,  // 1314  nop
    56'h0a860000000001,  // 1315  r3 = move loaded  +1
    56'h6c00080002b081,  // 1316  call shifted_right  +1
    56'h08000080000001,  // 1317  r0 = move r4  +1
    56'h6c002000026981,  // 1318  call modulo_n  +1
    56'h20000020000000,  // 1319  r0 = multiply r0, r1
    56'h50000000004607,  // 1320  loaded = load reduced_digest  +7
    56'h00000000000004,  // 1321  nop  +4
    56'h2180000000020d,  // 1322  r0 = multiply r0, #1  +13
    56'h16800000000001,  // 1323  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1324  f1 = test_zero r0  +2
    56'h44020820000300,  // 1325  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1326  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1327  report f1, 15
    56'h09800000000281,  // 1328  r0 = move #256  +1
    56'h54000000004800,  // 1329  separators = store r0
    56'h00000000000001,  // 1330  nop  +1
    56'h09800000000280,  // 1331  r0 = move #256
    56'h50000000004800,  // 1332  loaded = load separators
    56'h00000000000000,  // 1333  nop
    56'h16800000000001,  // 1334  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1335  f1 = test_zero r0  +2
    56'h44020820000300,  // 1336  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1337  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1338  report f1, 15
    56'h58020000000500,  // 1339  c1 = count 20
    56'h78000a2000002c,  // 1340  random = seed c1  +44
    56'h6c00180000c601,  // 1341  call scrub  +1
    56'h58020000000800,  // 1342  c1 = count 32
    56'h78000b0001e002   // 1343  key = refresh c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h6c00200002b5c1,  // 1344  call _seed_nonces  +1
    56'h58020000003fc0,  // 1345  c1 = count 255
    56'h6c00200002cb41,  // 1346  call _derive_nonce  +1
    56'h6c00100000d701,  // 1347  call selected_is_scalar  +1
    56'h44020800000300,  // 1348  f1 = logic f1, 12
    56'h68000002015ac1,  // 1349  skip to 1387 unless f1  +1
    56'h58040000000500,  // 1350  c2 = count 20
    56'h78001200008b02,  // 1351  factor = entropy c2  +2
    56'h6c00080002da01,  // 1352  call multiple_of_n  +1
    56'h50000000002407,  // 1353  loaded = load blinded  +7
    56'h00000000000000,  // 1354  nop
    56'h0a800000000001,  // 1355  r0 = move loaded  +1
    56'h54000000002747,  // 1356  witness = store r0  +7
    56'h50000000002604,  // 1357  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1358  nop
    56'h0a800000000001,  // 1359  r0 = move loaded  +1
    56'h54000000002944,  // 1360  witness = store r0, 8  +4
    56'h00000000000001,  // 1361  nop  +1
    56'h6c00080002da01,  // 1362  call multiple_of_n  +1
    56'h50000000002407,  // 1363  loaded = load blinded  +7
    56'h00000000000000,  // 1364  nop
    56'h0a800000000000,  // 1365  r0 = move loaded
    56'h50000000002747,  // 1366  loaded = load witness  +7
    56'h00000000000000,  // 1367  nop
    56'h16800000000001,  // 1368  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1369  f1 = test_zero r0  +2
    56'h44020820000300,  // 1370  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1371  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1372  report f1, 15
    56'h50000000002604,  // 1373  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1374  nop
    56'h0a800000000000,  // 1375  r0 = move loaded
    56'h50000000002944,  // 1376  loaded = load witness, 8  +4
    56'h00000000000000,  // 1377  nop
    56'h16800000000001,  // 1378  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1379  f1 = test_zero r0  +2
    56'h44020820000300,  // 1380  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1381  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1382  report f1, 15
    56'h6c00180000c601,  // 1383  call scrub  +1
    56'h58040000000d00,  // 1384  c2 = count 52
    56'h78001340009002,  // 1385  blinded = add_shares c2  +2
    56'h6c00080000e7c1,  // 1386  call _sign  +1
    56'h6c00200002e5c1,  // 1387  call _reject_nonce  +1
    56'h60000820015081,  // 1388  loop c1 to 1346  +1
    56'h74000000000380,  // 1389  report 14
    56'h70000000000001,  // 1390  return  +1
    // hashed_message
    56'h6c000000013581,  // 1391  call absorb_message  +1
    56'h50000000001e80,  // 1392  loaded = load operand6
    56'h098000000001c0,  // 1393  r0 = move #32
    56'h0a820000000001,  // 1394  r1 = move loaded  +1
    56'h158408000001c1,  // 1395  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 1396  f1 = test_negative r2  +2
    56'h54800022001e40,  // 1397  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1398  nop  +1
    56'h50000000001e80,  // 1399  loaded = load operand6
    56'h098000000001c0,  // 1400  r0 = move #32
    56'h0a820000000000,  // 1401  r1 = move loaded
    56'h50000000001e40,  // 1402  loaded = load operand5
    56'h158408000001c1,  // 1403  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 1404  f1 = test_negative r2  +2
    56'h08800022000001,  // 1405  r0 = move f1 ? r1 : r0  +1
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
    56'h09800000000001,  // 1411  r0 = move #0  +1
    56'h54000000004847,  // 1412  digest_integer = store r0  +7
    56'h00000000000001,  // 1413  nop  +1
    56'h50000000004847,  // 1414  loaded = load digest_integer  +7
    56'h00000000000000,  // 1415  nop
    56'h0a800000000001,  // 1416  r0 = move loaded  +1
    56'h15800000000001,  // 1417  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1418  f1 = test_zero r0  +2
    56'h44020820000300,  // 1419  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1420  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1421  report f1, 15
    56'h50000000001e40,  // 1422  loaded = load operand5
    56'h00000000000000,  // 1423  nop
    56'h5e820000000802,  // 1424  c1 = count_from loaded, 32  +2
    56'h78000cc0012102,  // 1425  digest_integer = sha2_finish_integer c1  +2
    56'h50000000004847,  // 1426  loaded = load digest_integer  +7
    56'h00000000000000,  // 1427  nop
    56'h0a800000000001,  // 1428  r0 = move loaded  +1
    56'h54000000001c47,  // 1429  operand4 = store r0  +7
    56'h00000000000001,  // 1430  nop  +1
    56'h50000000004847,  // 1431  loaded = load digest_integer  +7
    56'h00000000000000,  // 1432  nop
    56'h0a800000000000,  // 1433  r0 = move loaded
    56'h50000000001c47,  // 1434  loaded = load operand4  +7
    56'h00000000000000,  // 1435  nop
    56'h16800000000001,  // 1436  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1437  f1 = test_zero r0  +2
    56'h44020820000300,  // 1438  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1439  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1440  report f1, 15
    56'h70001000000001,  // 1441  return  +1
    // multiple_of_n
    56'h50000000022002,  // 1442  loaded = load n  +2
    56'h09800000000000,  // 1443  r0 = move #0
    56'h0a820000000000,  // 1444  r1 = move loaded
    56'h500000000220c2,  // 1445  loaded = load n, 3  +2
    56'h09840000000240,  // 1446  r2 = move constant[9]
    56'h0a860000000000,  // 1447  r3 = move loaded
    56'h50000000022181,  // 1448  loaded = load n, 6  +1
    56'h00000000000000,  // 1449  nop
    56'h0a880000000000,  // 1450  r4 = move loaded
    56'h500000000022c2,  // 1451  loaded = load factor  +2
    56'h00000000000000,  // 1452  nop
    56'h0a8a0000000000,  // 1453  r5 = move loaded
    56'h50000000002381,  // 1454  loaded = load factor, 3  +1
    56'h00000000000000,  // 1455  nop
    56'h0a8c0000000001,  // 1456  r6 = move loaded  +1
    56'h2c001040000000,  // 1457  set_modulus r2, r2
    56'h200208a0000000,  // 1458  r1 = multiply r1, r5
    56'h200008c0000001,  // 1459  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1460  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1461  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 1462  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 1463  r1 = add_modular r0, r1  +1
    56'h54000020002406,  // 1464  blinded = store r1  +6
    56'h00000000000001,  // 1465  nop  +1
    56'h500000000024c3,  // 1466  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 1467  r0 = multiply r4, r6
    56'h0a880000000001,  // 1468  r4 = move loaded  +1
    56'h18002000000001,  // 1469  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 1470  r0 = add_modular r0, r2  +1
    56'h540000000024c6   // 1471  blinded = store r0, 3  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h00000000000001,  // 1472  nop  +1
    56'h50000000002583,  // 1473  loaded = load blinded, 6  +3
    56'h00000000000000,  // 1474  nop
    56'h0a840000000001,  // 1475  r2 = move loaded  +1
    56'h18041060000001,  // 1476  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 1477  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 1478  blinded = store r1, 6  +5
    56'h00000000000001,  // 1479  nop  +1
    56'h50000000002642,  // 1480  loaded = load blinded, 9  +2
    56'h00000000000000,  // 1481  nop
    56'h0a820000000001,  // 1482  r1 = move loaded  +1
    56'h18000800000001,  // 1483  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 1484  blinded = store r0, 9  +3
    56'h00000000000001,  // 1485  nop  +1
    56'h50000000002700,  // 1486  loaded = load blinded, 12
    56'h00000000000000,  // 1487  nop
    56'h70000000000001,  // 1488  return  +1
    // _multiply_generator
    56'h50000000025007,  // 1489  loaded = load gx  +7
    56'h00000000000000,  // 1490  nop
    56'h0a800000000001,  // 1491  r0 = move loaded  +1
    56'h54000000001447,  // 1492  operand0 = store r0  +7
    56'h00000000000001,  // 1493  nop  +1
    56'h50000000025007,  // 1494  loaded = load gx  +7
    56'h00000000000000,  // 1495  nop
    56'h0a800000000000,  // 1496  r0 = move loaded
    56'h50000000001447,  // 1497  loaded = load operand0  +7
    56'h00000000000000,  // 1498  nop
    56'h16800000000001,  // 1499  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1500  f1 = test_zero r0  +2
    56'h44020820000300,  // 1501  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1502  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1503  report f1, 15
    56'h50000000025807,  // 1504  loaded = load gy  +7
    56'h00000000000000,  // 1505  nop
    56'h0a800000000001,  // 1506  r0 = move loaded  +1
    56'h54000000001647,  // 1507  operand1 = store r0  +7
    56'h00000000000001,  // 1508  nop  +1
    56'h50000000025807,  // 1509  loaded = load gy  +7
    56'h00000000000000,  // 1510  nop
    56'h0a800000000000,  // 1511  r0 = move loaded
    56'h50000000001647,  // 1512  loaded = load operand1  +7
    56'h00000000000000,  // 1513  nop
    56'h16800000000001,  // 1514  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1515  f1 = test_zero r0  +2
    56'h44020820000300,  // 1516  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1517  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1518  report f1, 15
    56'h6c000800009e81,  // 1519  call point_mul  +1
    56'h70001000000001,  // 1520  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1521  c1 = count 4
    56'h78000a4000df02,  // 1522  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1523  c1 = count 20
    56'h78000a2000002c,  // 1524  random = seed c1  +44
    56'h6c00180000c601,  // 1525  call scrub  +1
    56'h58020000001fc0,  // 1526  c1 = count 127
    56'h58040000000800,  // 1527  c2 = count 32
    56'h78001200012902,  // 1528  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1529  loaded = load n_top_bit
    56'h09800000000341,  // 1530  r0 = move #255  +1
    56'h16800000000000,  // 1531  r0 = subtract r0, loaded
    56'h50000000004a47,  // 1532  loaded = load drawn_key  +7
    56'h00000000000000,  // 1533  nop
    56'h0a860000000001,  // 1534  r3 = move loaded  +1
    56'h6c00080002b081   // 1535  call shifted_right  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h54000080007807,  // 1536  key = store r4  +7
    56'h00000000000001,  // 1537  nop  +1
    56'h50000000023800,  // 1538  loaded = load n_top_bit
    56'h09820000000341,  // 1539  r1 = move #255  +1
    56'h16800800000000,  // 1540  r0 = subtract r1, loaded
    56'h50000000004a47,  // 1541  loaded = load drawn_key  +7
    56'h00000000000000,  // 1542  nop
    56'h0a860000000001,  // 1543  r3 = move loaded  +1
    56'h6c00080002b081,  // 1544  call shifted_right  +1
    56'h08020080000000,  // 1545  r1 = move r4
    56'h50000000007807,  // 1546  loaded = load key  +7
    56'h00000000000000,  // 1547  nop
    56'h16820800000001,  // 1548  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1549  f1 = test_zero r1  +2
    56'h44020820000300,  // 1550  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1551  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1552  report f1, 15
    56'h09820000000001,  // 1553  r1 = move #0  +1
    56'h54000020004a47,  // 1554  drawn_key = store r1  +7
    56'h00000000000001,  // 1555  nop  +1
    56'h50000000004a47,  // 1556  loaded = load drawn_key  +7
    56'h00000000000000,  // 1557  nop
    56'h0a820000000001,  // 1558  r1 = move loaded  +1
    56'h15820800000001,  // 1559  r1 = subtract r1, #0  +1
    56'h38020020000002,  // 1560  f1 = test_zero r1  +2
    56'h44020820000300,  // 1561  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1562  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1563  report f1, 15
    56'h6c00180000c601,  // 1564  call scrub  +1
    56'h58040000000800,  // 1565  c2 = count 32
    56'h78001200012902,  // 1566  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1567  loaded = load n_top_bit
    56'h09820000000341,  // 1568  r1 = move #255  +1
    56'h16800800000000,  // 1569  r0 = subtract r1, loaded
    56'h50000000004a47,  // 1570  loaded = load drawn_key  +7
    56'h00000000000000,  // 1571  nop
    56'h0a860000000001,  // 1572  r3 = move loaded  +1
    56'h6c00080002b081,  // 1573  call shifted_right  +1
    56'h54000080007a07,  // 1574  key_share = store r4  +7
    56'h00000000000001,  // 1575  nop  +1
    56'h50000000023800,  // 1576  loaded = load n_top_bit
    56'h09820000000341,  // 1577  r1 = move #255  +1
    56'h16800800000000,  // 1578  r0 = subtract r1, loaded
    56'h50000000004a47,  // 1579  loaded = load drawn_key  +7
    56'h00000000000000,  // 1580  nop
    56'h0a860000000001,  // 1581  r3 = move loaded  +1
    56'h6c00080002b081,  // 1582  call shifted_right  +1
    56'h08000080000000,  // 1583  r0 = move r4
    56'h50000000007a07,  // 1584  loaded = load key_share  +7
    56'h00000000000000,  // 1585  nop
    56'h16800000000001,  // 1586  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1587  f1 = test_zero r0  +2
    56'h44020820000300,  // 1588  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1589  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1590  report f1, 15
    56'h09800000000001,  // 1591  r0 = move #0  +1
    56'h54000000004a47,  // 1592  drawn_key = store r0  +7
    56'h00000000000001,  // 1593  nop  +1
    56'h50000000004a47,  // 1594  loaded = load drawn_key  +7
    56'h00000000000000,  // 1595  nop
    56'h0a800000000001,  // 1596  r0 = move loaded  +1
    56'h15800000000001,  // 1597  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1598  f1 = test_zero r0  +2
    56'h44020820000300   // 1599  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h440208200000c0,  // 1600  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1601  report f1, 15
    56'h6c00180000c601,  // 1602  call scrub  +1
    56'h58040000000800,  // 1603  c2 = count 32
    56'h7800130001e002,  // 1604  key = refresh c2  +2
    56'h6c00100000d701,  // 1605  call selected_is_scalar  +1
    56'h44020800000300,  // 1606  f1 = logic f1, 12
    56'h68000002019ec1,  // 1607  skip to 1659 unless f1  +1
    56'h6c001000017441,  // 1608  call _multiply_generator  +1
    56'h50000000001ec7,  // 1609  loaded = load result0  +7
    56'h00000000000000,  // 1610  nop
    56'h0a800000000001,  // 1611  r0 = move loaded  +1
    56'h54000000004c47,  // 1612  first_result0 = store r0  +7
    56'h500000000020c7,  // 1613  loaded = load result1  +7
    56'h00000000000000,  // 1614  nop
    56'h0a800000000001,  // 1615  r0 = move loaded  +1
    56'h54000000004e47,  // 1616  first_result1 = store r0  +7
    56'h00000000000001,  // 1617  nop  +1
    56'h6c001000017441,  // 1618  call _multiply_generator  +1
    56'h50000000001ec7,  // 1619  loaded = load result0  +7
    56'h00000000000000,  // 1620  nop
    56'h0a800000000000,  // 1621  r0 = move loaded
    56'h50000000004c47,  // 1622  loaded = load first_result0  +7
    56'h00000000000000,  // 1623  nop
    56'h16800000000001,  // 1624  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1625  f1 = test_zero r0
    56'h500000000020c7,  // 1626  loaded = load result1  +7
    56'h00000000000000,  // 1627  nop
    56'h0a800000000000,  // 1628  r0 = move loaded
    56'h50000000004e47,  // 1629  loaded = load first_result1  +7
    56'h00000000000000,  // 1630  nop
    56'h16800000000001,  // 1631  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1632  f2 = test_zero r0  +2
    56'h44020840000200,  // 1633  f1 = logic f1, f2, 8
    56'h50000000001ec7,  // 1634  loaded = load result0  +7
    56'h00000000000000,  // 1635  nop
    56'h0a800000000000,  // 1636  r0 = move loaded
    56'h50000000004c47,  // 1637  loaded = load first_result0  +7
    56'h00000000000000,  // 1638  nop
    56'h16800000000001,  // 1639  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 1640  f2 = test_zero r0
    56'h500000000020c7,  // 1641  loaded = load result1  +7
    56'h00000000000000,  // 1642  nop
    56'h0a800000000000,  // 1643  r0 = move loaded
    56'h50000000004e47,  // 1644  loaded = load first_result1  +7
    56'h00000000000000,  // 1645  nop
    56'h16800000000001,  // 1646  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1647  f3 = test_zero r0  +2
    56'h44041060000200,  // 1648  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1649  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1650  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1651  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1652  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1653  report f2, 15
    56'h440208200000c0,  // 1654  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1655  report f1, 21
    56'h440200000003c0,  // 1656  f1 = logic 15
    56'h68000002019ec1,  // 1657  skip to 1659 unless f1  +1
    56'h7c000000000001,  // 1658  halt  +1
    56'h60000820017dc1,  // 1659  loop c1 to 1527  +1
    56'h74000000000340,  // 1660  report 13
    56'h70000000000001,  // 1661  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1662  nop  +13
    56'h09800000000000   // 1663  r0 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h09820000000000,  // 1664  r1 = move #0
    56'h09840000000000,  // 1665  r2 = move #0
    56'h09860000000000,  // 1666  r3 = move #0
    56'h09880000000000,  // 1667  r4 = move #0
    56'h098a0000000000,  // 1668  r5 = move #0
    56'h098c0000000000,  // 1669  r6 = move #0
    56'h098e0000000000,  // 1670  r7 = move #0
    56'h09900000000000,  // 1671  r8 = move #0
    56'h09920000000000,  // 1672  r9 = move #0
    56'h09940000000000,  // 1673  r10 = move #0
    56'h09960000000000,  // 1674  r11 = move #0
    56'h09980000000000,  // 1675  r12 = move #0
    56'h099a0000000000,  // 1676  r13 = move #0
    56'h099c0000000000,  // 1677  r14 = move #0
    56'h099e0000000000,  // 1678  r15 = move #0
    56'h09a00000000000,  // 1679  r16 = move #0
    56'h09a20000000000,  // 1680  r17 = move #0
    56'h09a40000000000,  // 1681  r18 = move #0
    56'h09a60000000000,  // 1682  r19 = move #0
    56'h09a80000000000,  // 1683  r20 = move #0
    56'h09aa0000000000,  // 1684  r21 = move #0
    56'h09ac0000000000,  // 1685  r22 = move #0
    56'h09ae0000000000,  // 1686  r23 = move #0
    56'h09b00000000000,  // 1687  r24 = move #0
    56'h09b20000000000,  // 1688  r25 = move #0
    56'h09b40000000000,  // 1689  r26 = move #0
    56'h09b60000000000,  // 1690  r27 = move #0
    56'h09b80000000000,  // 1691  r28 = move #0
    56'h09ba0000000000,  // 1692  r29 = move #0
    56'h09bc0000000000,  // 1693  r30 = move #0
    56'h09be0000000000,  // 1694  r31 = move #0
    56'h44020000000000,  // 1695  f1 = logic
    56'h44040000000000,  // 1696  f2 = logic
    56'h44060000000000,  // 1697  f3 = logic
    56'h44080000000000,  // 1698  f4 = logic
    56'h440a0000000000,  // 1699  f5 = logic
    56'h440c0000000000,  // 1700  f6 = logic
    56'h440e0000000000,  // 1701  f7 = logic
    56'h44100000000000,  // 1702  f8 = logic
    56'h44120000000000,  // 1703  f9 = logic
    56'h44140000000000,  // 1704  f10 = logic
    56'h44160000000000,  // 1705  f11 = logic
    56'h44180000000000,  // 1706  f12 = logic
    56'h441a0000000000,  // 1707  f13 = logic
    56'h441c0000000000,  // 1708  f14 = logic
    56'h441e0000000000,  // 1709  f15 = logic
    56'h48000000000000,  // 1710  index = start_index
    56'h54000000000007,  // 1711  nonce = store r0  +7
    56'h54000000000207,  // 1712  nonce_share = store r0  +7
    56'h54000000000400,  // 1713  chunk_length = store r0
    56'h54000000000448,  // 1714  chunk0 = store r0  +8
    56'h00000000000000,  // 1715  nop
    56'h54000000000688,  // 1716  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 1717  nop
    56'h540000000008c8,  // 1718  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 1719  nop
    56'h54000000000b08,  // 1720  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 1721  nop
    56'h54000000000d48,  // 1722  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 1723  nop
    56'h54000000000f88,  // 1724  chunk0 = store r0, 45  +8
    56'h540000000037c0,  // 1725  tested_entropy = store r0
    56'h540000000011c8,  // 1726  chunk0 = store r0, 54  +8
    56'h00000000000000   // 1727  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h54000000001400,  // 1728  chunk0 = store r0, 63
    56'h54000000001ec7,  // 1729  result0 = store r0  +7
    56'h540000000020c7,  // 1730  result1 = store r0  +7
    56'h540000000022c4,  // 1731  factor = store r0  +4
    56'h54000000002408,  // 1732  blinded = store r0  +8
    56'h54000000003c00,  // 1733  verdict = store r0
    56'h54000000002643,  // 1734  blinded = store r0, 9  +3
    56'h54000000002748,  // 1735  witness = store r0  +8
    56'h00000000000000,  // 1736  nop
    56'h54000000002988,  // 1737  witness = store r0, 9  +8
    56'h00000000000000,  // 1738  nop
    56'h54000000002bc8,  // 1739  witness = store r0, 18  +8
    56'h54000000004800,  // 1740  separators = store r0
    56'h54000000002e06,  // 1741  witness = store r0, 27  +6
    56'h54000000002fc8,  // 1742  whole_digest = store r0  +8
    56'h00000000000000,  // 1743  nop
    56'h54000000003206,  // 1744  whole_digest = store r0, 9  +6
    56'h540000000033c7,  // 1745  curve_value = store r0  +7
    56'h540000000035c7,  // 1746  curve_digest = store r0  +7
    56'h54000000003807,  // 1747  model_factor = store r0  +7
    56'h54000000003a07,  // 1748  bound = store r0  +7
    56'h54000000003c48,  // 1749  blinded_key = store r0  +8
    56'h00000000000000,  // 1750  nop
    56'h54000000003e83,  // 1751  blinded_key = store r0, 9  +3
    56'h54000000003f88,  // 1752  bits0 = store r0  +8
    56'h540000000041c8,  // 1753  bits1 = store r0  +8
    56'h54000000004407,  // 1754  candidate_bytes0 = store r0  +7
    56'h54000000004607,  // 1755  reduced_digest = store r0  +7
    56'h54000000004847,  // 1756  digest_integer = store r0  +7
    56'h54000000004a47,  // 1757  drawn_key = store r0  +7
    56'h54000000004c47,  // 1758  first_result0 = store r0  +7
    56'h54000000004e47,  // 1759  first_result1 = store r0  +7
    56'h54000000005047,  // 1760  model_x = store r0  +7
    56'h54000000005247,  // 1761  model_y = store r0  +7
    56'h54000000005447,  // 1762  model_a = store r0  +7
    56'h54000000005647,  // 1763  model_four_b = store r0  +7
    56'h54000000005847,  // 1764  noise = store r0  +7
    56'h54000000005a48,  // 1765  hedge = store r0  +8
    56'h50000000000000,  // 1766  loaded = load nonce
    56'h54000000005c86,  // 1767  hedge = store r0, 9  +6
    56'h54000000005e47,  // 1768  nonce_x = store r0  +7
    56'h54000000006047,  // 1769  whole_key = store r0  +7
    56'h54000000006248,  // 1770  mac_key = store r0  +8
    56'h2c000000000000,  // 1771  set_modulus r0, r0
    56'h54000000006486,  // 1772  mac_key = store r0, 9  +6
    56'h54000000006648,  // 1773  mac_value = store r0  +8
    56'h00000000000000,  // 1774  nop
    56'h54000000006886,  // 1775  mac_value = store r0, 9  +6
    56'h54000000006a47,  // 1776  candidate = store r0  +7
    56'h54000000006c47,  // 1777  derived_nonce = store r0  +7
    56'h54000000006e47,  // 1778  derived_nonce_share = store r0  +7
    56'h54000000007048,  // 1779  mac_inner = store r0  +8
    56'h00000000000000,  // 1780  nop
    56'h54000000007286,  // 1781  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 1782  nop  +1
    56'h30000000000000,  // 1783  divider = divide r0, r0
    56'h04020000000000,  // 1784  r1 = quotient divider
    56'h20020000000000,  // 1785  r1 = multiply r0, r0
    56'h2802000000000c,  // 1786  r1 = square r0  +12
    56'h0982000000000f,  // 1787  r1 = move #0  +15
    56'h58020000001000,  // 1788  c1 = count 64
    56'h78000c00000002,  // 1789  sha2_begin c1  +2
    56'h780004a0000002,  // 1790  sha2_finish  +2
    56'h70000000000001   // 1791  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    // _selected_reaches_n
    56'h50000000022007,  // 1792  loaded = load n  +7
    56'h00000000000000,  // 1793  nop
    56'h0a800000000001,  // 1794  r0 = move loaded  +1
    56'h54000000003a07,  // 1795  bound = store r0  +7
    56'h00000000000001,  // 1796  nop  +1
    56'h50000000022007,  // 1797  loaded = load n  +7
    56'h00000000000000,  // 1798  nop
    56'h0a800000000000,  // 1799  r0 = move loaded
    56'h50000000003a07,  // 1800  loaded = load bound  +7
    56'h00000000000000,  // 1801  nop
    56'h16800000000001,  // 1802  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1803  f2 = test_zero r0  +2
    56'h44041040000300,  // 1804  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1805  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1806  report f2, 15
    56'h58040000000900,  // 1807  c2 = count 36
    56'h7800138000e802,  // 1808  bound = compare_shares c2  +2
    56'h40040000078002,  // 1809  f2 = test_bit verdict  +2
    56'h44041040000300,  // 1810  f2 = logic f2, f2, 12
    56'h70001800000001,  // 1811  return  +1
    // _is_on_curve
    56'h6c00180001e181,  // 1812  call _modulo_p  +1
    56'h080000a0000000,  // 1813  r0 = move r5
    56'h50000000020007,  // 1814  loaded = load p  +7
    56'h00000000000000,  // 1815  nop
    56'h0a820000000000,  // 1816  r1 = move loaded
    56'h50000000001447,  // 1817  loaded = load operand0  +7
    56'h00000000000000,  // 1818  nop
    56'h0a840000000000,  // 1819  r2 = move loaded
    56'h50000000001647,  // 1820  loaded = load operand1  +7
    56'h20061000000000,  // 1821  r3 = multiply r2, r0
    56'h0a840000000000,  // 1822  r2 = move loaded
    56'h14061020000000,  // 1823  r3 = subtract r2, r1
    56'h20081000000000,  // 1824  r4 = multiply r2, r0
    56'h50000000024007,  // 1825  loaded = load a  +7
    56'h34080060000000,  // 1826  f4 = test_negative r3
    56'h0a880000000000,  // 1827  r4 = move loaded
    56'h28001860000000,  // 1828  r0 = square r3
    56'h20022000000000,  // 1829  r1 = multiply r4, r0
    56'h50000000024807,  // 1830  loaded = load b  +7
    56'h14021020000000,  // 1831  r1 = subtract r2, r1
    56'h0a840000000000,  // 1832  r2 = move loaded
    56'h28002080000000,  // 1833  r0 = square r4
    56'h20021000000000,  // 1834  r1 = multiply r2, r0
    56'h34040020000000,  // 1835  f2 = test_negative r1
    56'h18000020000002,  // 1836  r0 = add_modular r0, r1  +2
    56'h2004006000000d,  // 1837  r2 = multiply r0, r3  +13
    56'h18021020000001,  // 1838  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 1839  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 1840  f3 = test_zero r0  +2
    56'h44061880000200,  // 1841  f3 = logic f3, f4, 8
    56'h44041840000200,  // 1842  f2 = logic f3, f2, 8
    56'h70002000000001,  // 1843  return  +1
    // _has_order_n
    56'h6c00180001e181,  // 1844  call _modulo_p  +1
    56'h080000a0000000,  // 1845  r0 = move r5
    56'h50000000020007,  // 1846  loaded = load p  +7
    56'h50000000001447,  // 1847  loaded = load operand0  +7
    56'h00000000000000,  // 1848  nop
    56'h0a820000000000,  // 1849  r1 = move loaded
    56'h50000000001647,  // 1850  loaded = load operand1  +7
    56'h200c0800000000,  // 1851  r6 = multiply r1, r0
    56'h0a820000000001,  // 1852  r1 = move loaded  +1
    56'h20080800000000,  // 1853  r4 = multiply r1, r0
    56'h50000000024007,  // 1854  loaded = load a  +7
    56'h00000000000000   // 1855  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h0a820000000001,  // 1856  r1 = move loaded  +1
    56'h200e0800000000,  // 1857  r7 = multiply r1, r0
    56'h50000000024807,  // 1858  loaded = load b  +7
    56'h50000000022007,  // 1859  loaded = load n  +7
    56'h00000000000000,  // 1860  nop
    56'h0a800000000000,  // 1861  r0 = move loaded
    56'h50000000023800,  // 1862  loaded = load n_top_bit
    56'h54000000003f88,  // 1863  bits0 = store r0  +8
    56'h0a800000000001,  // 1864  r0 = move loaded  +1
    56'h15860000000381,  // 1865  r3 = subtract r0, #2  +1
    56'h6c00180002e841,  // 1866  call _ladder  +1
    56'h08000100000000,  // 1867  r0 = move r8
    56'h08020140000000,  // 1868  r1 = move r10
    56'h08040160000000,  // 1869  r2 = move r11
    56'h1c000120000000,  // 1870  r0 = subtract_modular r0, r9
    56'h20001000000000,  // 1871  r0 = multiply r2, r0
    56'h3804000000000c,  // 1872  f2 = test_zero r0  +12
    56'h1c000800000001,  // 1873  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 1874  f3 = test_zero r0  +2
    56'h440618600000c0,  // 1875  f3 = logic f3, f3, 3
    56'h44041060000200,  // 1876  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1877  f2 = logic f2, f2, 12
    56'h70002000000001,  // 1878  return  +1
    // multiple_of_n
    56'h50000000022002,  // 1879  loaded = load n  +2
    56'h09800000000000,  // 1880  r0 = move #0
    56'h0a820000000000,  // 1881  r1 = move loaded
    56'h500000000220c2,  // 1882  loaded = load n, 3  +2
    56'h09840000000240,  // 1883  r2 = move constant[9]
    56'h0a860000000000,  // 1884  r3 = move loaded
    56'h50000000022181,  // 1885  loaded = load n, 6  +1
    56'h00000000000000,  // 1886  nop
    56'h0a880000000000,  // 1887  r4 = move loaded
    56'h500000000022c2,  // 1888  loaded = load factor  +2
    56'h00000000000000,  // 1889  nop
    56'h0a8a0000000000,  // 1890  r5 = move loaded
    56'h50000000002381,  // 1891  loaded = load factor, 3  +1
    56'h00000000000000,  // 1892  nop
    56'h0a8c0000000001,  // 1893  r6 = move loaded  +1
    56'h2c001040000000,  // 1894  set_modulus r2, r2
    56'h200208a0000000,  // 1895  r1 = multiply r1, r5
    56'h200008c0000001,  // 1896  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 1897  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 1898  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 1899  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 1900  r1 = add_modular r0, r1  +1
    56'h54000020002406,  // 1901  blinded = store r1  +6
    56'h00000000000001,  // 1902  nop  +1
    56'h500000000024c3,  // 1903  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 1904  r0 = multiply r4, r6
    56'h0a880000000001,  // 1905  r4 = move loaded  +1
    56'h18002000000001,  // 1906  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 1907  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 1908  blinded = store r0, 3  +6
    56'h00000000000001,  // 1909  nop  +1
    56'h50000000002583,  // 1910  loaded = load blinded, 6  +3
    56'h00000000000000,  // 1911  nop
    56'h0a840000000001,  // 1912  r2 = move loaded  +1
    56'h18041060000001,  // 1913  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 1914  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 1915  blinded = store r1, 6  +5
    56'h00000000000001,  // 1916  nop  +1
    56'h50000000002642,  // 1917  loaded = load blinded, 9  +2
    56'h00000000000000,  // 1918  nop
    56'h0a820000000001   // 1919  r1 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h18000800000001,  // 1920  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 1921  blinded = store r0, 9  +3
    56'h00000000000001,  // 1922  nop  +1
    56'h50000000002700,  // 1923  loaded = load blinded, 12
    56'h00000000000000,  // 1924  nop
    56'h70001800000001,  // 1925  return  +1
    // _modulo_p
    56'h50000000020007,  // 1926  loaded = load p  +7
    56'h00000000000000,  // 1927  nop
    56'h0a800000000000,  // 1928  r0 = move loaded
    56'h50000000020807,  // 1929  loaded = load p_inverse  +7
    56'h00000000000000,  // 1930  nop
    56'h0a860000000001,  // 1931  r3 = move loaded  +1
    56'h2c000060000000,  // 1932  set_modulus r0, r3
    56'h50000000021007,  // 1933  loaded = load p_r_squared  +7
    56'h00000000000000,  // 1934  nop
    56'h0a8a0000000000,  // 1935  r5 = move loaded
    56'h50000000021800,  // 1936  loaded = load p_top_bit
    56'h00000000000000,  // 1937  nop
    56'h0a800000000001,  // 1938  r0 = move loaded  +1
    56'h70001800000001,  // 1939  return  +1
    // _store
    56'h50000000024007,  // 1940  loaded = load a  +7
    56'h00000000000000,  // 1941  nop
    56'h0a820000000001,  // 1942  r1 = move loaded  +1
    56'h20020840000000,  // 1943  r1 = multiply r1, r2
    56'h50000000024807,  // 1944  loaded = load b  +7
    56'h00000000000000,  // 1945  nop
    56'h0a820000000001,  // 1946  r1 = move loaded  +1
    56'h20040840000000,  // 1947  r2 = multiply r1, r2
    56'h50000000003807,  // 1948  loaded = load model_factor  +7
    56'h00000000000000,  // 1949  nop
    56'h0a860000000001,  // 1950  r3 = move loaded  +1
    56'h28041860000001,  // 1951  r2 = square r3  +1
    56'h18041040000001,  // 1952  r2 = add_modular r2, r2  +1
    56'h18081040000009,  // 1953  r4 = add_modular r2, r2  +9
    56'h20041060000000,  // 1954  r2 = multiply r2, r3
    56'h20063040000000,  // 1955  r3 = multiply r6, r2
    56'h2804104000000b,  // 1956  r2 = square r2  +11
    56'h20023840000000,  // 1957  r1 = multiply r7, r2
    56'h28041040000000,  // 1958  r2 = square r2
    56'h20040840000000,  // 1959  r2 = multiply r1, r2
    56'h54000060005047,  // 1960  model_x = store r3  +7
    56'h00000000000003,  // 1961  nop  +3
    56'h20022040000000,  // 1962  r1 = multiply r4, r2
    56'h54000020005247,  // 1963  model_y = store r1  +7
    56'h54000040005447,  // 1964  model_a = store r2  +7
    56'h54000020005647,  // 1965  model_four_b = store r1  +7
    56'h00000000000001,  // 1966  nop  +1
    56'h70001800000001,  // 1967  return  +1
    // _check
    56'h50000000005047,  // 1968  loaded = load model_x  +7
    56'h00000000000000,  // 1969  nop
    56'h0a860000000000,  // 1970  r3 = move loaded
    56'h50000000005247,  // 1971  loaded = load model_y  +7
    56'h00000000000000,  // 1972  nop
    56'h0a880000000000,  // 1973  r4 = move loaded
    56'h50000000005447,  // 1974  loaded = load model_a  +7
    56'h00000000000000,  // 1975  nop
    56'h0a8a0000000000,  // 1976  r5 = move loaded
    56'h50000000005647,  // 1977  loaded = load model_four_b  +7
    56'h00000000000000,  // 1978  nop
    56'h0a8c0000000000,  // 1979  r6 = move loaded
    56'h50000000024007,  // 1980  loaded = load a  +7
    56'h00000000000000,  // 1981  nop
    56'h0a8e0000000001,  // 1982  r7 = move loaded  +1
    56'h20003800000000   // 1983  r0 = multiply r7, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h50000000024807,  // 1984  loaded = load b  +7
    56'h00000000000000,  // 1985  nop
    56'h0a8e0000000001,  // 1986  r7 = move loaded  +1
    56'h20103800000000,  // 1987  r8 = multiply r7, r0
    56'h50000000003807,  // 1988  loaded = load model_factor  +7
    56'h00000000000000,  // 1989  nop
    56'h0a8e0000000001,  // 1990  r7 = move loaded  +1
    56'h281238e0000001,  // 1991  r9 = square r7  +1
    56'h18104100000001,  // 1992  r8 = add_modular r8, r8  +1
    56'h18104100000009,  // 1993  r8 = add_modular r8, r8  +9
    56'h200248e0000000,  // 1994  r1 = multiply r9, r7
    56'h20040920000000,  // 1995  r2 = multiply r1, r9
    56'h2802492000000b,  // 1996  r1 = square r9  +11
    56'h20001020000000,  // 1997  r0 = multiply r2, r1
    56'h28020820000000,  // 1998  r1 = square r1
    56'h20020020000000,  // 1999  r1 = multiply r0, r1
    56'h14001840000001,  // 2000  r0 = subtract r3, r2  +1
    56'h38020000000002,  // 2001  f1 = test_zero r0  +2
    56'h44020820000300,  // 2002  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 2003  f1 = logic f1, f1, 3  +5
    56'h2004402000000d,  // 2004  r2 = multiply r8, r1  +13
    56'h740000020003c0,  // 2005  report f1, 15
    56'h14002000000001,  // 2006  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 2007  f1 = test_zero r0  +2
    56'h44020820000300,  // 2008  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2009  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2010  report f1, 15
    56'h14002820000001,  // 2011  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2012  f1 = test_zero r0  +2
    56'h44020820000300,  // 2013  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2014  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2015  report f1, 15
    56'h14003040000001,  // 2016  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2017  f1 = test_zero r0  +2
    56'h44020820000300,  // 2018  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2019  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2020  report f1, 15
    56'h70001800000001,  // 2021  return  +1
    // _ladder
    56'h6c00180001e181,  // 2022  call _modulo_p  +1
    56'h080800a0000000,  // 2023  r4 = move r5
    56'h080a0000000000,  // 2024  r5 = move r0
    56'h50000000005047,  // 2025  loaded = load model_x  +7
    56'h0b000000000000,  // 2026  r0 = move random
    56'h0a8c0000000000,  // 2027  r6 = move loaded
    56'h50000000005247,  // 2028  loaded = load model_y  +7
    56'h50000000005447,  // 2029  loaded = load model_a  +7
    56'h20000080000000,  // 2030  r0 = multiply r0, r4
    56'h0a8e0000000000,  // 2031  r7 = move loaded
    56'h50000000005647,  // 2032  loaded = load model_four_b  +7
    56'h4002000004e7c0,  // 2033  f1 = test_bit blinded, 415
    56'h0a900000000002,  // 2034  r8 = move loaded  +2
    56'h38040000000002,  // 2035  f2 = test_zero r0  +2
    56'h08920084000001,  // 2036  r9 = move f2 ? r4 : r0  +1
    56'h20143120000000,  // 2037  r10 = multiply r6, r9
    56'h28024920000000,  // 2038  r1 = square r9
    56'h0980000000000b,  // 2039  r0 = move #0  +11
    56'h28045140000000,  // 2040  r2 = square r10
    56'h20065120000000,  // 2041  r3 = multiply r10, r9
    56'h20063820000000,  // 2042  r3 = multiply r7, r1
    56'h58040000006783,  // 2043  c2 = count 414  +3
    56'h20044020000007,  // 2044  r2 = multiply r8, r1  +7
    56'h18161860000000,  // 2045  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2046  r12 = subtract_modular r2, r3
    56'h18185960000000   // 2047  r12 = add_modular r11, r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h28026180000001,  // 2048  r1 = square r12  +1
    56'h18061060000000,  // 2049  r3 = add_modular r2, r3
    56'h20041160000002,  // 2050  r2 = multiply r2, r11  +2
    56'h20026060000002,  // 2051  r1 = multiply r12, r3  +2
    56'h20041020000007,  // 2052  r2 = multiply r2, r1  +7
    56'h1c020840000001,  // 2053  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2054  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  // 2055  r1 = add_modular r1, r2  +1
    56'h08980022000001,  // 2056  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2057  r0 = move random
    56'h80001000048040,  // 2058  choice = start_shuffle c2, blinded, 1
    56'h20000080000001,  // 2059  r0 = multiply r0, r4  +1
    56'h8800100004800b,  // 2060  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2061  f1 = test_zero r0  +2
    56'h08800082000001,  // 2062  r0 = move f1 ? r4 : r0  +1
    56'h20046000400000,  // 2063  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2064  ~r3 = multiply r9, r0
    56'h20025000400000,  // 2065  ~r1 = multiply r10, r0
    56'h2000580040000d,  // 2066  ~r0 = multiply r11, r0  +13
    56'h201a1061800000,  // 2067  r13 = multiply ~r2, ~r3
    56'h281c1041800000,  // 2068  r14 = square ~r2
    56'h201e0061800000,  // 2069  r15 = multiply ~r0, ~r3
    56'h20201021800008,  // 2070  r16 = multiply ~r2, ~r1  +8
    56'h28000001800000,  // 2071  r0 = square ~r0
    56'h20020021800000,  // 2072  r1 = multiply ~r0, ~r1
    56'h200441a0000000,  // 2073  r2 = multiply r8, r13
    56'h200639a0000001,  // 2074  r3 = multiply r7, r13  +1
    56'h1c1e7a00000000,  // 2075  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2076  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2077  r16 = add_modular r16, r16  +3
    56'h200241c0000000,  // 2078  r1 = multiply r8, r14
    56'h20040041800000,  // 2079  r2 = multiply ~r0, ~r2
    56'h200439c0000002,  // 2080  r2 = multiply r7, r14  +2
    56'h18020860000001,  // 2081  r1 = add_modular r1, r3  +1
    56'h20048020000004,  // 2082  r2 = multiply r16, r1  +4
    56'h281279e0000000,  // 2083  r9 = square r15
    56'h200011a0000000,  // 2084  r0 = multiply r2, r13
    56'h200009c0000000,  // 2085  r0 = multiply r1, r14
    56'h18061040000000,  // 2086  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2087  r13 = add_modular r0, r2
    56'h18001860000000,  // 2088  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2089  r0 = subtract_modular r0, r2
    56'h200401a0000004,  // 2090  r2 = multiply r0, r13  +4
    56'h20000860000000,  // 2091  r0 = multiply r1, r3
    56'h28040000000000,  // 2092  r2 = square r0
    56'h20003120000000,  // 2093  r0 = multiply r6, r9
    56'h18021000000005,  // 2094  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2095  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2096  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2097  r10 = subtract_modular r1, r0
    56'h60001020020241,  // 2098  loop c2 to 2057  +1
    56'h80000000048000,  // 2099  choice = start_shuffle blinded
    56'h0b000000000001,  // 2100  r0 = move random  +1
    56'h20000080000003,  // 2101  r0 = multiply r0, r4  +3
    56'h0b000000000001,  // 2102  r0 = move random  +1
    56'h20020080000007,  // 2103  r1 = multiply r0, r4  +7
    56'h38020000000002,  // 2104  f1 = test_zero r0  +2
    56'h08800082000001,  // 2105  r0 = move f1 ? r4 : r0  +1
    56'h20005800400000,  // 2106  ~r0 = multiply r11, r0
    56'h20025000400000,  // 2107  ~r1 = multiply r10, r0
    56'h20046000400000,  // 2108  ~r2 = multiply r12, r0
    56'h20064800400000,  // 2109  ~r3 = multiply r9, r0
    56'h38020020000002,  // 2110  f1 = test_zero r1  +2
    56'h088c0882000000   // 2111  r6 = move f1 ? r4 : r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h50000000005047,  // 2112  loaded = load model_x  +7
    56'h00000000000000,  // 2113  nop
    56'h200200c0800000,  // 2114  r1 = multiply ~r0, r6
    56'h200408c0800000,  // 2115  r2 = multiply ~r1, r6
    56'h200610c0800000,  // 2116  r3 = multiply ~r2, r6
    56'h200c18c0800000,  // 2117  r6 = multiply ~r3, r6
    56'h0a800000000000,  // 2118  r0 = move loaded
    56'h50000000005247,  // 2119  loaded = load model_y  +7
    56'h00000000000001,  // 2120  nop  +1
    56'h20120020000000,  // 2121  r9 = multiply r0, r1
    56'h0a8e0000000000,  // 2122  r7 = move loaded
    56'h50000000005447,  // 2123  loaded = load model_a  +7
    56'h20160060000000,  // 2124  r11 = multiply r0, r3
    56'h0a900000000000,  // 2125  r8 = move loaded
    56'h50000000005647,  // 2126  loaded = load model_four_b  +7
    56'h201818c0000000,  // 2127  r12 = multiply r3, r6
    56'h0a940000000000,  // 2128  r10 = move loaded
    56'h50000000003807,  // 2129  loaded = load model_factor  +7
    56'h281e1860000000,  // 2130  r15 = square r3
    56'h0a900000000000,  // 2131  r8 = move loaded
    56'h20144060000000,  // 2132  r10 = multiply r8, r3
    56'h181a5820000000,  // 2133  r13 = add_modular r11, r1
    56'h18161040000000,  // 2134  r11 = add_modular r2, r2
    56'h1c1c5820000000,  // 2135  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  // 2136  r14 = add_modular r7, r7
    56'h281271c0000000,  // 2137  r9 = square r14
    56'h181c71c0000005,  // 2138  r14 = add_modular r14, r14  +5
    56'h201251e0000001,  // 2139  r9 = multiply r10, r15  +1
    56'h18125120000000,  // 2140  r9 = add_modular r10, r9
    56'h38040180000000,  // 2141  f2 = test_zero r12
    56'h18124920000000,  // 2142  r9 = add_modular r9, r9
    56'h20147180000000,  // 2143  r10 = multiply r14, r12
    56'h201649a0000000,  // 2144  r11 = multiply r9, r13
    56'h20125920000000,  // 2145  r9 = multiply r11, r9
    56'h38020060000000,  // 2146  f1 = test_zero r3
    56'h380600c0000002,  // 2147  f3 = test_zero r6  +2
    56'h44060860000386,  // 2148  f3 = logic f1, f3, 14  +6
    56'h20140940000000,  // 2149  r10 = multiply r1, r10
    56'h18144960000000,  // 2150  r10 = add_modular r9, r11
    56'h20161940000000,  // 2151  r11 = multiply r3, r10
    56'h201850c0000000,  // 2152  r12 = multiply r10, r6
    56'h44061060000180,  // 2153  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 2154  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2155  f3 = logic f3, f3, 12
    56'h440618600000c9,  // 2156  f3 = logic f3, f3, 3  +9
    56'h1c126120000001,  // 2157  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  // 2158  report f3, 15
    56'h08805004000000,  // 2159  r0 = move f2 ? r0 : r10
    56'h940e00e0000000,  // 2160  r7 = negate_modular r7
    56'h20005900000000,  // 2161  r0 = multiply r11, r8
    56'h088a48e4000000,  // 2162  r5 = move f2 ? r7 : r9
    56'h5c0400a0003fc0,  // 2163  c2 = count_from r5, 255
    56'h200e0100000001,  // 2164  r7 = multiply r0, r8  +1
    56'h28104100000008,  // 2165  r8 = square r8  +8
    56'h08800104000004,  // 2166  r0 = move f2 ? r8 : r0  +4
    56'h2000010000000d,  // 2167  r0 = multiply r0, r8  +13
    56'h30002000000000,  // 2168  divider = divide r4, r0
    56'h00000000000004,  // 2169  nop  +4
    56'h60001060021e41,  // 2170  loop c2 to 2169  +1
    56'h00000000000001,  // 2171  nop  +1
    56'h04080000000000,  // 2172  r4 = quotient divider
    56'h201018c0000000,  // 2173  r8 = multiply r3, r6
    56'h28122080000000,  // 2174  r9 = square r4
    56'h50000000005047   // 2175  loaded = load model_x  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h200008c0000000,  // 2176  r0 = multiply r1, r6
    56'h0a880000000000,  // 2177  r4 = move loaded
    56'h20121840000000,  // 2178  r9 = multiply r3, r2
    56'h20140840000001,  // 2179  r10 = multiply r1, r2  +1
    56'h20164800000000,  // 2180  r11 = multiply r9, r0
    56'h50000000005247,  // 2181  loaded = load model_y  +7
    56'h50000000005447,  // 2182  loaded = load model_a  +7
    56'h18180120000000,  // 2183  r12 = add_modular r0, r9
    56'h0a9a0000000000,  // 2184  r13 = move loaded
    56'h50000000005647,  // 2185  loaded = load model_four_b  +7
    56'h20006900000000,  // 2186  r0 = multiply r13, r8
    56'h0a9a0000000000,  // 2187  r13 = move loaded
    56'h181a6180000000,  // 2188  r13 = add_modular r12, r12
    56'h20026900000000,  // 2189  r1 = multiply r13, r8
    56'h1c000120000000,  // 2190  r0 = subtract_modular r0, r9
    56'h38040020000000,  // 2191  f2 = test_zero r1
    56'h28000000000007,  // 2192  r0 = square r0  +7
    56'h18025000000000,  // 2193  r1 = add_modular r10, r0
    56'h38060060000000,  // 2194  f3 = test_zero r3
    56'h20006820000000,  // 2195  r0 = multiply r13, r1
    56'h20020900000000,  // 2196  r1 = multiply r1, r8
    56'h44041060000200,  // 2197  f2 = logic f2, f3, 8
    56'h1c065000000000,  // 2198  r3 = subtract_modular r10, r0
    56'h440410400000c1,  // 2199  f2 = logic f2, f2, 3  +1
    56'h20020080000000,  // 2200  r1 = multiply r0, r4
    56'h28001860000004,  // 2201  r0 = square r3  +4
    56'h20020980000002,  // 2202  r1 = multiply r1, r12  +2
    56'h18000020000000,  // 2203  r0 = add_modular r0, r1
    56'h38060040000000,  // 2204  f3 = test_zero r2
    56'h380800c0000002,  // 2205  f4 = test_zero r6  +2
    56'h1c020800000000,  // 2206  r1 = subtract_modular r1, r0
    56'h44061880000200,  // 2207  f3 = logic f3, f4, 8
    56'h20040880000000,  // 2208  r2 = multiply r1, r4
    56'h440618600000cc,  // 2209  f3 = logic f3, f3, 3  +12
    56'h18001000000001,  // 2210  r0 = add_modular r2, r0  +1
    56'h1c000020000001,  // 2211  r0 = subtract_modular r0, r1  +1
    56'h38080000000002,  // 2212  f4 = test_zero r0  +2
    56'h44042040000200,  // 2213  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2214  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2215  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2216  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2217  report f2, 15
    56'h080000e0000000,  // 2218  r0 = move r7
    56'h080200a0000000,  // 2219  r1 = move r5
    56'h08040160000000,  // 2220  r2 = move r11
    56'h44020800000300,  // 2221  f1 = logic f1, 12
    56'h70002000000001,  // 2222  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2223  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2224  r0 = move r0
    56'h08020020000000,  // 2225  r1 = move r1
    56'h08040040000001,  // 2226  r2 = move r2  +1
    56'h6c00200002f941,  // 2227  call store_point  +1
    56'h440408200000c0,  // 2228  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2229  report f2, 1
    56'h74000002000280,  // 2230  report f1, 10
    56'h6c00180000c601,  // 2231  call scrub  +1
    56'h70002800000001,  // 2232  return  +1
    // _digest_misfits
    56'h09800000000241,  // 2233  r0 = move constant[9]  +1
    56'h2c000000000000,  // 2234  set_modulus r0, r0
    56'h09800000000200,  // 2235  r0 = move #1
    56'h4004000003c800,  // 2236  f2 = test_bit operand5
    56'h09820000000280,  // 2237  r1 = move #256
    56'h4004000003c840,  // 2238  f2 = test_bit operand5, 1
    56'h08820024000000   // 2239  r1 = move f2 ? r1 : r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h098200000003c0,  // 2240  r1 = move #65536
    56'h20080020000000,  // 2241  r4 = multiply r0, r1
    56'h08820024000000,  // 2242  r1 = move f2 ? r1 : r0
    56'h4004000003c880,  // 2243  f2 = test_bit operand5, 2
    56'h09840000000400,  // 2244  r2 = move constant[16]
    56'h4004000003c8c0,  // 2245  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2246  r2 = move f2 ? r2 : r0
    56'h09860000000440,  // 2247  r3 = move constant[17]
    56'h4004000003c900,  // 2248  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2249  r3 = move f2 ? r3 : r0
    56'h09880000000480,  // 2250  r4 = move constant[18]
    56'h50000000001e40,  // 2251  loaded = load operand5
    56'h08800084000001,  // 2252  r0 = move f2 ? r4 : r0  +1
    56'h098200000001c0,  // 2253  r1 = move #32
    56'h20022020000000,  // 2254  r1 = multiply r4, r1
    56'h16820800000001,  // 2255  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2256  f2 = test_negative r1
    56'h50000000001c47,  // 2257  loaded = load operand4  +7
    56'h00000000000000,  // 2258  nop
    56'h0a820000000000,  // 2259  r1 = move loaded
    56'h2004084000000d,  // 2260  r2 = multiply r1, r2  +13
    56'h2004106000000d,  // 2261  r2 = multiply r2, r3  +13
    56'h2000100000000d,  // 2262  r0 = multiply r2, r0  +13
    56'h14000800000001,  // 2263  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2264  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2265  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2266  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2267  return  +1
    // _draw_nonce
    56'h58020000000800,  // 2268  c1 = count 32
    56'h78000a00016102,  // 2269  noise = entropy c1  +2
    56'h58020000000800,  // 2270  c1 = count 32
    56'h78000b0001e002,  // 2271  key = refresh c1  +2
    56'h58020000001000,  // 2272  c1 = count 64
    56'h78000c00000002,  // 2273  sha2_begin c1  +2
    56'h58020000000800,  // 2274  c1 = count 32
    56'h78000c20016102,  // 2275  sha2_absorb c1, noise  +2
    56'h58020000000800,  // 2276  c1 = count 32
    56'h78000c2001e002,  // 2277  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2278  c1 = count 64
    56'h78000ca0016902,  // 2279  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2280  c1 = count 64
    56'h78000c00000002,  // 2281  sha2_begin c1  +2
    56'h58020000001000,  // 2282  c1 = count 64
    56'h78000c20016902,  // 2283  sha2_absorb c1, hedge  +2
    56'h58020000000800,  // 2284  c1 = count 32
    56'h78000c2001e802,  // 2285  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2286  c1 = count 4
    56'h78000c20007902,  // 2287  sha2_absorb c1, operand5  +2
    56'h58020000000800,  // 2288  c1 = count 32
    56'h78000c20007102,  // 2289  sha2_absorb c1, operand4  +2
    56'h50000000022007,  // 2290  loaded = load n  +7
    56'h00000000000000,  // 2291  nop
    56'h0a800000000001,  // 2292  r0 = move loaded  +1
    56'h540000000033c7,  // 2293  curve_value = store r0  +7
    56'h00000000000001,  // 2294  nop  +1
    56'h50000000022007,  // 2295  loaded = load n  +7
    56'h00000000000000,  // 2296  nop
    56'h0a800000000000,  // 2297  r0 = move loaded
    56'h500000000033c7,  // 2298  loaded = load curve_value  +7
    56'h00000000000000,  // 2299  nop
    56'h16800000000001,  // 2300  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2301  f1 = test_zero r0  +2
    56'h44020820000300,  // 2302  f1 = logic f1, f1, 12
    56'h440208200000c0   // 2303  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h740000020003c0,  // 2304  report f1, 15
    56'h58020000000800,  // 2305  c1 = count 32
    56'h78000c2000cf02,  // 2306  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  // 2307  loaded = load gx  +7
    56'h00000000000000,  // 2308  nop
    56'h0a800000000001,  // 2309  r0 = move loaded  +1
    56'h540000000033c7,  // 2310  curve_value = store r0  +7
    56'h00000000000001,  // 2311  nop  +1
    56'h50000000025007,  // 2312  loaded = load gx  +7
    56'h00000000000000,  // 2313  nop
    56'h0a800000000000,  // 2314  r0 = move loaded
    56'h500000000033c7,  // 2315  loaded = load curve_value  +7
    56'h00000000000000,  // 2316  nop
    56'h16800000000001,  // 2317  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2318  f1 = test_zero r0  +2
    56'h44020820000300,  // 2319  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2320  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2321  report f1, 15
    56'h58020000000800,  // 2322  c1 = count 32
    56'h78000c2000cf02,  // 2323  sha2_absorb c1, curve_value  +2
    56'h58020000000d00,  // 2324  c1 = count 52
    56'h78000ca0009002,  // 2325  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2326  c1 = count 64
    56'h78000c00000002,  // 2327  sha2_begin c1  +2
    56'h780004a0000002,  // 2328  sha2_finish  +2
    56'h6c00180000c601,  // 2329  call scrub  +1
    56'h70000800000001,  // 2330  return  +1
    // multiple_of_n
    56'h50000000022002,  // 2331  loaded = load n  +2
    56'h09800000000000,  // 2332  r0 = move #0
    56'h0a820000000000,  // 2333  r1 = move loaded
    56'h500000000220c2,  // 2334  loaded = load n, 3  +2
    56'h09840000000240,  // 2335  r2 = move constant[9]
    56'h0a860000000000,  // 2336  r3 = move loaded
    56'h50000000022181,  // 2337  loaded = load n, 6  +1
    56'h00000000000000,  // 2338  nop
    56'h0a880000000000,  // 2339  r4 = move loaded
    56'h500000000022c2,  // 2340  loaded = load factor  +2
    56'h00000000000000,  // 2341  nop
    56'h0a8a0000000000,  // 2342  r5 = move loaded
    56'h50000000002381,  // 2343  loaded = load factor, 3  +1
    56'h00000000000000,  // 2344  nop
    56'h0a8c0000000001,  // 2345  r6 = move loaded  +1
    56'h2c001040000000,  // 2346  set_modulus r2, r2
    56'h200208a0000000,  // 2347  r1 = multiply r1, r5
    56'h200008c0000001,  // 2348  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2349  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2350  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 2351  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 2352  r1 = add_modular r0, r1  +1
    56'h54000020003c46,  // 2353  blinded_key = store r1  +6
    56'h00000000000001,  // 2354  nop  +1
    56'h50000000003d03,  // 2355  loaded = load blinded_key, 3  +3
    56'h200020c0000000,  // 2356  r0 = multiply r4, r6
    56'h0a880000000001,  // 2357  r4 = move loaded  +1
    56'h18002000000001,  // 2358  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2359  r0 = add_modular r0, r2  +1
    56'h54000000003d06,  // 2360  blinded_key = store r0, 3  +6
    56'h00000000000001,  // 2361  nop  +1
    56'h50000000003dc3,  // 2362  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 2363  nop
    56'h0a840000000001,  // 2364  r2 = move loaded  +1
    56'h18041060000001,  // 2365  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2366  r1 = add_modular r2, r1  +1
    56'h54000020003dc5   // 2367  blinded_key = store r1, 6  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h00000000000001,  // 2368  nop  +1
    56'h50000000003e82,  // 2369  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 2370  nop
    56'h0a820000000001,  // 2371  r1 = move loaded  +1
    56'h18000800000001,  // 2372  r0 = add_modular r1, r0  +1
    56'h54000000003e83,  // 2373  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 2374  nop  +1
    56'h50000000003f40,  // 2375  loaded = load blinded_key, 12
    56'h00000000000000,  // 2376  nop
    56'h70001000000001,  // 2377  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 2378  r0 = move r0
    56'h08020020000000,  // 2379  r1 = move r1
    56'h08040040000001,  // 2380  r2 = move r2  +1
    56'h6c00200002f941,  // 2381  call store_point  +1
    56'h50000000001ec7,  // 2382  loaded = load result0  +7
    56'h00000000000000,  // 2383  nop
    56'h0a800000000001,  // 2384  r0 = move loaded  +1
    56'h54000000005e47,  // 2385  nonce_x = store r0  +7
    56'h00000000000001,  // 2386  nop  +1
    56'h50000000001ec7,  // 2387  loaded = load result0  +7
    56'h00000000000000,  // 2388  nop
    56'h0a800000000000,  // 2389  r0 = move loaded
    56'h50000000005e47,  // 2390  loaded = load nonce_x  +7
    56'h00000000000000,  // 2391  nop
    56'h16800000000001,  // 2392  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2393  f1 = test_zero r0  +2
    56'h44020820000300,  // 2394  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2395  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2396  report f1, 15
    56'h6c001800030a41,  // 2397  call _respond  +1
    56'h50000000001ec7,  // 2398  loaded = load result0  +7
    56'h00000000000000,  // 2399  nop
    56'h0a800000000001,  // 2400  r0 = move loaded  +1
    56'h54000000002747,  // 2401  witness = store r0  +7
    56'h500000000020c7,  // 2402  loaded = load result1  +7
    56'h00000000000000,  // 2403  nop
    56'h0a800000000001,  // 2404  r0 = move loaded  +1
    56'h54000000002947,  // 2405  witness = store r0, 8  +7
    56'h00000000000001,  // 2406  nop  +1
    56'h6c001800030a41,  // 2407  call _respond  +1
    56'h50000000001ec7,  // 2408  loaded = load result0  +7
    56'h00000000000000,  // 2409  nop
    56'h0a800000000000,  // 2410  r0 = move loaded
    56'h50000000002747,  // 2411  loaded = load witness  +7
    56'h00000000000000,  // 2412  nop
    56'h16800000000001,  // 2413  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2414  f1 = test_zero r0  +2
    56'h44020820000300,  // 2415  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2416  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2417  report f1, 15
    56'h500000000020c7,  // 2418  loaded = load result1  +7
    56'h00000000000000,  // 2419  nop
    56'h0a800000000000,  // 2420  r0 = move loaded
    56'h50000000002947,  // 2421  loaded = load witness, 8  +7
    56'h00000000000000,  // 2422  nop
    56'h16800000000001,  // 2423  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2424  f1 = test_zero r0  +2
    56'h44020820000300,  // 2425  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2426  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2427  report f1, 15
    56'h50000000001ec7,  // 2428  loaded = load result0  +7
    56'h00000000000000,  // 2429  nop
    56'h0a800000000001,  // 2430  r0 = move loaded  +1
    56'h38020000000000   // 2431  f1 = test_zero r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h500000000020c7,  // 2432  loaded = load result1  +7
    56'h00000000000000,  // 2433  nop
    56'h0a800000000001,  // 2434  r0 = move loaded  +1
    56'h38040000000002,  // 2435  f2 = test_zero r0  +2
    56'h44020840000380,  // 2436  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2437  f1 = logic f1, f1, 3
    56'h50000000001ec7,  // 2438  loaded = load result0  +7
    56'h00000000000000,  // 2439  nop
    56'h0a800000000001,  // 2440  r0 = move loaded  +1
    56'h38040000000000,  // 2441  f2 = test_zero r0
    56'h500000000020c7,  // 2442  loaded = load result1  +7
    56'h00000000000000,  // 2443  nop
    56'h0a800000000001,  // 2444  r0 = move loaded  +1
    56'h38060000000002,  // 2445  f3 = test_zero r0  +2
    56'h44041060000380,  // 2446  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2447  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2448  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2449  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2450  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2451  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2452  report f2, 15
    56'h74000062000040,  // 2453  report f1, 1
    56'h68000002026601,  // 2454  skip to 2456 unless f1  +1
    56'h7c000000000001,  // 2455  halt  +1
    56'h6c00180000c601,  // 2456  call scrub  +1
    56'h70001000000001,  // 2457  return  +1
    // _require_scalar
    56'h50000000022007,  // 2458  loaded = load n  +7
    56'h38040020000000,  // 2459  f2 = test_zero r1
    56'h16820800000001,  // 2460  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2461  f2 = test_negative r1
    56'h440610400000c1,  // 2462  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2463  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2464  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2465  f2 = logic f2, f2, 3
    56'h68000004026941,  // 2466  skip to 2469 unless f2  +1
    56'h740000000001c0,  // 2467  report 7
    56'h7c000000000001,  // 2468  halt  +1
    56'h70000800000001,  // 2469  return  +1
    // modulo_n
    56'h50000000022007,  // 2470  loaded = load n  +7
    56'h00000000000000,  // 2471  nop
    56'h0a820000000000,  // 2472  r1 = move loaded
    56'h50000000022807,  // 2473  loaded = load n_inverse  +7
    56'h00000000000000,  // 2474  nop
    56'h0a840000000001,  // 2475  r2 = move loaded  +1
    56'h2c000840000000,  // 2476  set_modulus r1, r2
    56'h50000000023007,  // 2477  loaded = load n_r_squared  +7
    56'h00000000000000,  // 2478  nop
    56'h0a820000000000,  // 2479  r1 = move loaded
    56'h50000000023800,  // 2480  loaded = load n_top_bit
    56'h00000000000000,  // 2481  nop
    56'h0a840000000001,  // 2482  r2 = move loaded  +1
    56'h70002000000001,  // 2483  return  +1
    // cut_digest
    56'h50000000001e40,  // 2484  loaded = load operand5
    56'h09880000000000,  // 2485  r4 = move #0
    56'h0a860000000000,  // 2486  r3 = move loaded
    56'h09860000000200,  // 2487  r3 = move #1
    56'h10061860000000,  // 2488  r3 = add r3, r3
    56'h200a19c0000000,  // 2489  r5 = multiply r3, r14
    56'h10061860000000,  // 2490  r3 = add r3, r3
    56'h080c0080000000,  // 2491  r6 = move r4
    56'h10061860000001,  // 2492  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2493  r3 = subtract r3, r5  +1
    56'h15861800000381,  // 2494  r3 = subtract r3, #2  +1
    56'h34040060000002   // 2495  f2 = test_negative r3  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h440410400000c1,  // 2496  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2497  r7 = move r5  +1
    56'h68000004027381,  // 2498  skip to 2510 unless f2  +1
    56'h5c040060003fc0,  // 2499  c2 = count_from r3, 255
    56'h080600c0000000,  // 2500  r3 = move r6
    56'h081000e0000001,  // 2501  r8 = move r7  +1
    56'h40041000038800,  // 2502  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2503  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2504  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2505  r8 = add_modular r8, r8
    56'h18064940000000,  // 2506  r3 = add_modular r9, r10
    56'h60001020027181,  // 2507  loop c2 to 2502  +1
    56'h080c0060000000,  // 2508  r6 = move r3
    56'h080e0100000001,  // 2509  r7 = move r8  +1
    56'h50000000001c47,  // 2510  loaded = load operand4  +7
    56'h080800e0000000,  // 2511  r4 = move r7
    56'h0a860000000001,  // 2512  r3 = move loaded  +1
    56'h200619c000000d,  // 2513  r3 = multiply r3, r14  +13
    56'h1c0618c0000001,  // 2514  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2515  return  +1
    // given_point
    56'h50000000020007,  // 2516  loaded = load p  +7
    56'h00000000000000,  // 2517  nop
    56'h0a860000000000,  // 2518  r3 = move loaded
    56'h50000000001447,  // 2519  loaded = load operand0  +7
    56'h00000000000000,  // 2520  nop
    56'h0a880000000000,  // 2521  r4 = move loaded
    56'h50000000001647,  // 2522  loaded = load operand1  +7
    56'h200c2120000000,  // 2523  r6 = multiply r4, r9
    56'h0a880000000000,  // 2524  r4 = move loaded
    56'h140c2060000000,  // 2525  r6 = subtract r4, r3
    56'h200e2120000000,  // 2526  r7 = multiply r4, r9
    56'h50000000024007,  // 2527  loaded = load a  +7
    56'h340800c0000000,  // 2528  f4 = test_negative r6
    56'h0a8e0000000000,  // 2529  r7 = move loaded
    56'h280830c0000000,  // 2530  r4 = square r6
    56'h20063920000000,  // 2531  r3 = multiply r7, r9
    56'h50000000024807,  // 2532  loaded = load b  +7
    56'h14102060000000,  // 2533  r8 = subtract r4, r3
    56'h0a860000000000,  // 2534  r3 = move loaded
    56'h281238e0000000,  // 2535  r9 = square r7
    56'h20081920000000,  // 2536  r4 = multiply r3, r9
    56'h34040100000000,  // 2537  f2 = test_negative r8
    56'h18082060000002,  // 2538  r4 = add_modular r4, r3  +2
    56'h201020c000000d,  // 2539  r8 = multiply r4, r6  +13
    56'h18084080000001,  // 2540  r4 = add_modular r8, r4  +1
    56'h1c082120000001,  // 2541  r4 = subtract_modular r4, r9  +1
    56'h38060080000002,  // 2542  f3 = test_zero r4  +2
    56'h44061880000200,  // 2543  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2544  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2545  f2 = logic f2, f2, 3
    56'h68000004027d41,  // 2546  skip to 2549 unless f2  +1
    56'h740000000001c0,  // 2547  report 7
    56'h7c000000000001,  // 2548  halt  +1
    56'h50000000026800,  // 2549  loaded = load checks_subgroup
    56'h00000000000000,  // 2550  nop
    56'h0a880000000001,  // 2551  r4 = move loaded  +1
    56'h38040080000002,  // 2552  f2 = test_zero r4  +2
    56'h440410400000c0,  // 2553  f2 = logic f2, f2, 3
    56'h68000004028501,  // 2554  skip to 2580 unless f2  +1
    56'h50000000022007,  // 2555  loaded = load n  +7
    56'h080c00c0000000,  // 2556  r6 = move r6
    56'h0a880000000000,  // 2557  r4 = move loaded
    56'h50000000023800,  // 2558  loaded = load n_top_bit
    56'h54000080003f88   // 2559  bits0 = store r4  +8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h0a880000000000,  // 2560  r4 = move loaded
    56'h080800e0000000,  // 2561  r4 = move r7
    56'h15862000000380,  // 2562  r3 = subtract r4, #2
    56'h080e0060000001,  // 2563  r7 = move r3  +1
    56'h6c00180002e841,  // 2564  call _ladder  +1
    56'h08060100000000,  // 2565  r3 = move r8
    56'h08080140000000,  // 2566  r4 = move r10
    56'h080c0160000000,  // 2567  r6 = move r11
    56'h1c061920000000,  // 2568  r3 = subtract_modular r3, r9
    56'h20063060000000,  // 2569  r3 = multiply r6, r3
    56'h3804006000000c,  // 2570  f2 = test_zero r3  +12
    56'h1c062060000001,  // 2571  r3 = subtract_modular r4, r3  +1
    56'h38060060000002,  // 2572  f3 = test_zero r3  +2
    56'h440618600000c0,  // 2573  f3 = logic f3, f3, 3
    56'h44041060000200,  // 2574  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2575  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2576  f2 = logic f2, f2, 3
    56'h68000004028501,  // 2577  skip to 2580 unless f2  +1
    56'h740000000001c0,  // 2578  report 7
    56'h7c000000000001,  // 2579  halt  +1
    56'h70000800000001,  // 2580  return  +1
    // _recode_first
    56'h50000000022007,  // 2581  loaded = load n  +7
    56'h00000000000000,  // 2582  nop
    56'h0a860000000001,  // 2583  r3 = move loaded  +1
    56'h2c001860000000,  // 2584  set_modulus r3, r3
    56'h940600c0000001,  // 2585  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2586  r4 = subtract r3, r6  +1
    56'h34080080000002,  // 2587  f4 = test_negative r4  +2
    56'h08863068000000,  // 2588  r3 = move f4 ? r3 : r6
    56'h50000000026007,  // 2589  loaded = load n_shortfall  +7
    56'h15861800000200,  // 2590  r3 = subtract r3, #1
    56'h1e861800000000,  // 2591  r3 = subtract_modular r3, loaded
    56'h38060060000000,  // 2592  f3 = test_zero r3
    56'h10061860000001,  // 2593  r3 = add r3, r3  +1
    56'h54000060003f88,  // 2594  bits0 = store r3  +8
    56'h00000000000001,  // 2595  nop  +1
    56'h70000800000001,  // 2596  return  +1
    // _recode_second
    56'h50000000022007,  // 2597  loaded = load n  +7
    56'h00000000000000,  // 2598  nop
    56'h0a860000000001,  // 2599  r3 = move loaded  +1
    56'h2c001860000000,  // 2600  set_modulus r3, r3
    56'h940600c0000001,  // 2601  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2602  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2603  f3 = test_negative r4  +2
    56'h08863066000000,  // 2604  r3 = move f3 ? r3 : r6
    56'h50000000026007,  // 2605  loaded = load n_shortfall  +7
    56'h15861800000200,  // 2606  r3 = subtract r3, #1
    56'h1e861800000000,  // 2607  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2608  f6 = test_zero r3
    56'h10061860000001,  // 2609  r3 = add r3, r3  +1
    56'h540000600041c8,  // 2610  bits1 = store r3  +8
    56'h00000000000001,  // 2611  nop  +1
    56'h70000800000001,  // 2612  return  +1
    // ladder_start
    56'h18005960000000,  // 2613  r0 = add_modular r11, r11
    56'h28065140000000,  // 2614  r3 = square r10
    56'h28000000000000,  // 2615  r0 = square r0
    56'h098c000000000b,  // 2616  r6 = move #0  +11
    56'h18081860000000,  // 2617  r4 = add_modular r3, r3
    56'h20005000000000,  // 2618  r0 = multiply r10, r0
    56'h18002060000000,  // 2619  r0 = add_modular r4, r3
    56'h28060000000000,  // 2620  r3 = square r0
    56'h18000120000001,  // 2621  r0 = add_modular r0, r9  +1
    56'h18080000000001,  // 2622  r4 = add_modular r0, r0  +1
    56'h280a000000000d   // 2623  r5 = square r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h1c0a2800000001,  // 2624  r5 = subtract_modular r5, r0  +1
    56'h1c0a2800000001,  // 2625  r5 = subtract_modular r5, r0  +1
    56'h1c002800000001,  // 2626  r0 = subtract_modular r5, r0  +1
    56'h280a0000000000,  // 2627  r5 = square r0
    56'h200e200000000d,  // 2628  r7 = multiply r4, r0  +13
    56'h70000800000001,  // 2629  return  +1
    // _ladder_end
    56'h200030e0000000,  // 2630  r0 = multiply r6, r7
    56'h380e0220000000,  // 2631  f7 = test_zero r17
    56'h180038a0000000,  // 2632  r0 = add_modular r7, r5
    56'h280630c0000000,  // 2633  r3 = square r6
    56'h18000000000000,  // 2634  r0 = add_modular r0, r0
    56'h18008a20000000,  // 2635  r0 = add_modular r17, r17
    56'h18080000000000,  // 2636  r4 = add_modular r0, r0
    56'h18060000000001,  // 2637  r3 = add_modular r0, r0  +1
    56'h200638a0000000,  // 2638  r3 = multiply r7, r5
    56'h18001800000002,  // 2639  r0 = add_modular r3, r0  +2
    56'h088a024e000000,  // 2640  r5 = move f7 ? r18 : r0
    56'h1c004800000001,  // 2641  r0 = subtract_modular r9, r0  +1
    56'h20083000000000,  // 2642  r4 = multiply r6, r0
    56'h1c061880000000,  // 2643  r3 = subtract_modular r3, r4
    56'h0888920e000000,  // 2644  r4 = move f7 ? r16 : r18
    56'h0886180e000000,  // 2645  r3 = move f7 ? r0 : r3
    56'h098c0000000000,  // 2646  r6 = move #0
    56'h20001880000001,  // 2647  r0 = multiply r3, r4  +1
    56'h18061860000006,  // 2648  r3 = add_modular r3, r3  +6
    56'h18061880000001,  // 2649  r3 = add_modular r3, r4  +1
    56'h0880006e000001,  // 2650  r0 = move f7 ? r3 : r0  +1
    56'h200000a0000000,  // 2651  r0 = multiply r0, r5
    56'h088000ca000001,  // 2652  r0 = move f5 ? r6 : r0  +1
    56'h28060000000001,  // 2653  r3 = square r0  +1
    56'h20084800000008,  // 2654  r4 = multiply r9, r0  +8
    56'h0880024a000001,  // 2655  r0 = move f5 ? r18 : r0  +1
    56'h18000000000000,  // 2656  r0 = add_modular r0, r0
    56'h28080000000000,  // 2657  r4 = square r0
    56'h200000e0000000,  // 2658  r0 = multiply r0, r7
    56'h2008206000000b,  // 2659  r4 = multiply r4, r3  +11
    56'h20000080000000,  // 2660  r0 = multiply r0, r4
    56'h200a006000000c,  // 2661  r5 = multiply r0, r3  +12
    56'h20069000000000,  // 2662  r3 = multiply r18, r0
    56'h2006880000000c,  // 2663  r3 = multiply r17, r0  +12
    56'h0886206a000000,  // 2664  r3 = move f5 ? r3 : r4
    56'h180818a0000000,  // 2665  r4 = add_modular r3, r5
    56'h940a0060000001,  // 2666  r5 = negate_modular r3  +1
    56'h088618a8000001,  // 2667  r3 = move f4 ? r5 : r3  +1
    56'h70000800000001,  // 2668  return  +1
    // law
    56'h50000000024007,  // 2669  loaded = load a  +7
    56'h00000000000000,  // 2670  nop
    56'h0a800000000001,  // 2671  r0 = move loaded  +1
    56'h20000080000000,  // 2672  r0 = multiply r0, r4
    56'h50000000024807,  // 2673  loaded = load b  +7
    56'h00000000000000,  // 2674  nop
    56'h0a800000000001,  // 2675  r0 = move loaded  +1
    56'h2006008000000d,  // 2676  r3 = multiply r0, r4  +13
    56'h18081860000001,  // 2677  r4 = add_modular r3, r3  +1
    56'h18062060000001,  // 2678  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 2679  return  +1
    // added
    56'h200020a0000000,  // 2680  r0 = multiply r4, r5
    56'h20063180000000,  // 2681  r3 = multiply r6, r12
    56'h200839e0000000,  // 2682  r4 = multiply r7, r15
    56'h180020e0000000,  // 2683  r0 = add_modular r4, r7
    56'h180629e0000000,  // 2684  r3 = add_modular r5, r15
    56'h180820c0000000,  // 2685  r4 = add_modular r4, r6
    56'h18002980000000,  // 2686  r0 = add_modular r5, r12
    56'h20080060000000   // 2687  r4 = multiply r0, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h180630e0000000,  // 2688  r3 = add_modular r6, r7
    56'h180a61e0000002,  // 2689  r5 = add_modular r12, r15  +2
    56'h20082000000000,  // 2690  r4 = multiply r4, r0
    56'h200818a0000001,  // 2691  r4 = multiply r3, r5  +1
    56'h180c0060000000,  // 2692  r6 = add_modular r0, r3
    56'h180a0080000000,  // 2693  r5 = add_modular r0, r4
    56'h180e1880000000,  // 2694  r7 = add_modular r3, r4
    56'h200c5080000000,  // 2695  r6 = multiply r10, r4
    56'h20005880000001,  // 2696  r0 = multiply r11, r4  +1
    56'h1c0820a0000000,  // 2697  r4 = subtract_modular r4, r5
    56'h180a0000000001,  // 2698  r5 = add_modular r0, r0  +1
    56'h200c5080000000,  // 2699  r6 = multiply r10, r4
    56'h200c5880000000,  // 2700  r6 = multiply r11, r4
    56'h1c0820c0000000,  // 2701  r4 = subtract_modular r4, r6
    56'h1c0a20e0000000,  // 2702  r5 = subtract_modular r4, r7
    56'h180e2800000003,  // 2703  r7 = add_modular r5, r0  +3
    56'h1c0c00c0000000,  // 2704  r6 = subtract_modular r0, r6
    56'h180c38c0000000,  // 2705  r6 = add_modular r7, r6
    56'h200050c0000002,  // 2706  r0 = multiply r10, r6  +2
    56'h200620c0000000,  // 2707  r3 = multiply r4, r6
    56'h180000c0000001,  // 2708  r0 = add_modular r0, r6  +1
    56'h1c001800000000,  // 2709  r0 = subtract_modular r3, r0
    56'h18061800000001,  // 2710  r3 = add_modular r3, r0  +1
    56'h20002860000000,  // 2711  r0 = multiply r5, r3
    56'h20062000000003,  // 2712  r3 = multiply r4, r0  +3
    56'h18003000000001,  // 2713  r0 = add_modular r6, r0  +1
    56'h20082800000006,  // 2714  r4 = multiply r5, r0  +6
    56'h18000060000006,  // 2715  r0 = add_modular r0, r3  +6
    56'h1c061880000001,  // 2716  r3 = subtract_modular r3, r4  +1
    56'h70000800000001,  // 2717  return  +1
    // begin_chosen
    56'h50000000001e80,  // 2718  loaded = load operand6
    56'h00000000000000,  // 2719  nop
    56'h0a800000000001,  // 2720  r0 = move loaded  +1
    56'h158200000001c0,  // 2721  r1 = subtract r0, #32
    56'h158200000004c0,  // 2722  r1 = subtract r0, #48
    56'h38020020000000,  // 2723  f1 = test_zero r1
    56'h38040020000000,  // 2724  f2 = test_zero r1
    56'h15800000000501,  // 2725  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2726  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2727  f2 = test_zero r0  +2
    56'h44020840000380,  // 2728  f1 = logic f1, f2, 14
    56'h50000000001e80,  // 2729  loaded = load operand6
    56'h00000000000000,  // 2730  nop
    56'h0a800000000001,  // 2731  r0 = move loaded  +1
    56'h158200000001c0,  // 2732  r1 = subtract r0, #32
    56'h158200000004c0,  // 2733  r1 = subtract r0, #48
    56'h38040020000000,  // 2734  f2 = test_zero r1
    56'h38060020000000,  // 2735  f3 = test_zero r1
    56'h15800000000501,  // 2736  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2737  f2 = logic f2, f3, 14
    56'h38060000000002,  // 2738  f3 = test_zero r0  +2
    56'h44041060000380,  // 2739  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2740  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2741  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2742  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2743  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2744  report f2, 15
    56'h440208200000c0,  // 2745  f1 = logic f1, f1, 3
    56'h6800000202af41,  // 2746  skip to 2749 unless f1  +1
    56'h74000000000200,  // 2747  report 8
    56'h7c000000000001,  // 2748  halt  +1
    56'h50000000001e80,  // 2749  loaded = load operand6
    56'h00000000000000,  // 2750  nop
    56'h5e820000001002   // 2751  c1 = count_from loaded, 64  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h78000c00000002,  // 2752  sha2_begin c1  +2
    56'h70000800000001,  // 2753  return  +1
    // shifted_right
    56'h15800000000200,  // 2754  r0 = subtract r0, #1
    56'h08060060000000,  // 2755  r3 = move r3
    56'h34020000000002,  // 2756  f1 = test_negative r0  +2
    56'h440208200000c0,  // 2757  f1 = logic f1, f1, 3
    56'h6800000202b541,  // 2758  skip to 2773 unless f1  +1
    56'h09880000000241,  // 2759  r4 = move constant[9]  +1
    56'h2c002080000000,  // 2760  set_modulus r4, r4
    56'h5c040000003fc0,  // 2761  c2 = count_from r0, 255
    56'h08000060000001,  // 2762  r0 = move r3  +1
    56'h00000000000000,  // 2763  nop
    56'h098a0000000000,  // 2764  r5 = move #0
    56'h3c020000000000,  // 2765  f1 = test_odd r0
    56'h09880000000201,  // 2766  r4 = move #1  +1
    56'h08882882000001,  // 2767  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 2768  r4 = subtract_modular r0, r4  +1
    56'h21802000000549,  // 2769  r0 = multiply r4, constant[21]  +9
    56'h6000102002b2c1,  // 2770  loop c2 to 2763  +1
    56'h00000000000001,  // 2771  nop  +1
    56'h08060000000001,  // 2772  r3 = move r0  +1
    56'h08080060000001,  // 2773  r4 = move r3  +1
    56'h70000800000001,  // 2774  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000001,  // 2775  r0 = move #0  +1
    56'h54000000006047,  // 2776  whole_key = store r0  +7
    56'h00000000000001,  // 2777  nop  +1
    56'h50000000006047,  // 2778  loaded = load whole_key  +7
    56'h00000000000000,  // 2779  nop
    56'h0a800000000001,  // 2780  r0 = move loaded  +1
    56'h15800000000001,  // 2781  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2782  f1 = test_zero r0  +2
    56'h44020820000300,  // 2783  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2784  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2785  report f1, 15
    56'h58020000000800,  // 2786  c1 = count 32
    56'h78000b40018102,  // 2787  whole_key = add_shares c1  +2
    56'h09800000000000,  // 2788  r0 = move #0
    56'h09820000000000,  // 2789  r1 = move #0
    56'h54000000006247,  // 2790  mac_key = store r0  +7
    56'h00000000000000,  // 2791  nop
    56'h54000020006447,  // 2792  mac_key = store r1, 8  +7
    56'h00000000000001,  // 2793  nop  +1
    56'h50000000006247,  // 2794  loaded = load mac_key  +7
    56'h00000000000000,  // 2795  nop
    56'h0a800000000001,  // 2796  r0 = move loaded  +1
    56'h15800000000001,  // 2797  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2798  f1 = test_zero r0  +2
    56'h44020820000300,  // 2799  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2800  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2801  report f1, 15
    56'h50000000006447,  // 2802  loaded = load mac_key, 8  +7
    56'h00000000000000,  // 2803  nop
    56'h0a800000000001,  // 2804  r0 = move loaded  +1
    56'h15800000000001,  // 2805  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2806  f1 = test_zero r0  +2
    56'h44020820000300,  // 2807  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2808  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2809  report f1, 15
    56'h09800000000580,  // 2810  r0 = move constant[22]
    56'h09820000000580,  // 2811  r1 = move constant[22]
    56'h54000000006647,  // 2812  mac_value = store r0  +7
    56'h00000000000000,  // 2813  nop
    56'h54000020006847,  // 2814  mac_value = store r1, 8  +7
    56'h00000000000001   // 2815  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h50000000006647,  // 2816  loaded = load mac_value  +7
    56'h00000000000000,  // 2817  nop
    56'h0a800000000001,  // 2818  r0 = move loaded  +1
    56'h15800000000581,  // 2819  r0 = subtract r0, constant[22]  +1
    56'h38020000000002,  // 2820  f1 = test_zero r0  +2
    56'h44020820000300,  // 2821  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2822  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2823  report f1, 15
    56'h50000000006847,  // 2824  loaded = load mac_value, 8  +7
    56'h00000000000000,  // 2825  nop
    56'h0a800000000001,  // 2826  r0 = move loaded  +1
    56'h15800000000581,  // 2827  r0 = subtract r0, constant[22]  +1
    56'h38020000000002,  // 2828  f1 = test_zero r0  +2
    56'h44020820000300,  // 2829  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2830  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2831  report f1, 15
    56'h6c000800031a01,  // 2832  call _begin_mac  +1
    56'h58020000000040,  // 2833  c1 = count 1
    56'h78000c20012002,  // 2834  sha2_absorb c1, separators  +2
    56'h50000000004400,  // 2835  loaded = load candidate_bytes0
    56'h00000000000000,  // 2836  nop
    56'h5e820000000802,  // 2837  c1 = count_from loaded, 32  +2
    56'h78000c40018102,  // 2838  sha2_absorb_integer c1, whole_key  +2
    56'h50000000004400,  // 2839  loaded = load candidate_bytes0
    56'h00000000000000,  // 2840  nop
    56'h5e820000000802,  // 2841  c1 = count_from loaded, 32  +2
    56'h78000c40011802,  // 2842  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800031bc1,  // 2843  call _update_key  +1
    56'h6c000800031a01,  // 2844  call _begin_mac  +1
    56'h58020000000040,  // 2845  c1 = count 1
    56'h78000c20012042,  // 2846  sha2_absorb c1, separators, 1  +2
    56'h50000000004400,  // 2847  loaded = load candidate_bytes0
    56'h00000000000000,  // 2848  nop
    56'h5e820000000802,  // 2849  c1 = count_from loaded, 32  +2
    56'h78000c40018102,  // 2850  sha2_absorb_integer c1, whole_key  +2
    56'h50000000004400,  // 2851  loaded = load candidate_bytes0
    56'h00000000000000,  // 2852  nop
    56'h5e820000000802,  // 2853  c1 = count_from loaded, 32  +2
    56'h78000c40011802,  // 2854  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800031bc1,  // 2855  call _update_key  +1
    56'h09800000000001,  // 2856  r0 = move #0  +1
    56'h54000000006047,  // 2857  whole_key = store r0  +7
    56'h00000000000001,  // 2858  nop  +1
    56'h6c00180000c601,  // 2859  call scrub  +1
    56'h70002000000001,  // 2860  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000001,  // 2861  r0 = move #0  +1
    56'h54000000006a47,  // 2862  candidate = store r0  +7
    56'h00000000000001,  // 2863  nop  +1
    56'h50000000006a47,  // 2864  loaded = load candidate  +7
    56'h00000000000000,  // 2865  nop
    56'h0a800000000001,  // 2866  r0 = move loaded  +1
    56'h15800000000001,  // 2867  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2868  f1 = test_zero r0  +2
    56'h44020820000300,  // 2869  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2870  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2871  report f1, 15
    56'h6c001000031ec1,  // 2872  call _update_value  +1
    56'h50000000004400,  // 2873  loaded = load candidate_bytes0
    56'h00000000000000,  // 2874  nop
    56'h5e840000000802,  // 2875  c2 = count_from loaded, 32  +2
    56'h780014c001a902,  // 2876  candidate = sha2_finish_integer c2  +2
    56'h50000000004400,  // 2877  loaded = load candidate_bytes0
    56'h00000000000000,  // 2878  nop
    56'h0a800000000000   // 2879  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h50000000023800,  // 2880  loaded = load n_top_bit
    56'h10000000000001,  // 2881  r0 = add r0, r0  +1
    56'h10000000000001,  // 2882  r0 = add r0, r0  +1
    56'h10000000000001,  // 2883  r0 = add r0, r0  +1
    56'h16800000000001,  // 2884  r0 = subtract r0, loaded  +1
    56'h15800000000200,  // 2885  r0 = subtract r0, #1
    56'h50000000006a47,  // 2886  loaded = load candidate  +7
    56'h00000000000000,  // 2887  nop
    56'h0a860000000001,  // 2888  r3 = move loaded  +1
    56'h6c00080002b081,  // 2889  call shifted_right  +1
    56'h54000080006c47,  // 2890  derived_nonce = store r4  +7
    56'h00000000000001,  // 2891  nop  +1
    56'h50000000004400,  // 2892  loaded = load candidate_bytes0
    56'h00000000000000,  // 2893  nop
    56'h0a820000000000,  // 2894  r1 = move loaded
    56'h50000000023800,  // 2895  loaded = load n_top_bit
    56'h10020820000001,  // 2896  r1 = add r1, r1  +1
    56'h10020820000001,  // 2897  r1 = add r1, r1  +1
    56'h10020820000001,  // 2898  r1 = add r1, r1  +1
    56'h16820800000001,  // 2899  r1 = subtract r1, loaded  +1
    56'h15800800000200,  // 2900  r0 = subtract r1, #1
    56'h50000000006a47,  // 2901  loaded = load candidate  +7
    56'h00000000000000,  // 2902  nop
    56'h0a860000000001,  // 2903  r3 = move loaded  +1
    56'h6c00080002b081,  // 2904  call shifted_right  +1
    56'h08000080000000,  // 2905  r0 = move r4
    56'h50000000006c47,  // 2906  loaded = load derived_nonce  +7
    56'h00000000000000,  // 2907  nop
    56'h16800000000001,  // 2908  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2909  f1 = test_zero r0  +2
    56'h44020820000300,  // 2910  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2911  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2912  report f1, 15
    56'h58040000000800,  // 2913  c2 = count 32
    56'h7800132001b102,  // 2914  derived_nonce = split c2  +2
    56'h58040000001000,  // 2915  c2 = count 64
    56'h78001400000002,  // 2916  sha2_begin c2  +2
    56'h780004a0000002,  // 2917  sha2_finish  +2
    56'h6c00180000c601,  // 2918  call scrub  +1
    56'h70002000000001,  // 2919  return  +1
    // multiple_of_n
    56'h50000000022002,  // 2920  loaded = load n  +2
    56'h09800000000000,  // 2921  r0 = move #0
    56'h0a820000000000,  // 2922  r1 = move loaded
    56'h500000000220c2,  // 2923  loaded = load n, 3  +2
    56'h09840000000240,  // 2924  r2 = move constant[9]
    56'h0a860000000000,  // 2925  r3 = move loaded
    56'h50000000022181,  // 2926  loaded = load n, 6  +1
    56'h00000000000000,  // 2927  nop
    56'h0a880000000000,  // 2928  r4 = move loaded
    56'h500000000022c2,  // 2929  loaded = load factor  +2
    56'h00000000000000,  // 2930  nop
    56'h0a8a0000000000,  // 2931  r5 = move loaded
    56'h50000000002381,  // 2932  loaded = load factor, 3  +1
    56'h00000000000000,  // 2933  nop
    56'h0a8c0000000001,  // 2934  r6 = move loaded  +1
    56'h2c001040000000,  // 2935  set_modulus r2, r2
    56'h200208a0000000,  // 2936  r1 = multiply r1, r5
    56'h200008c0000001,  // 2937  r0 = multiply r1, r6  +1
    56'h200418a0000002,  // 2938  r2 = multiply r3, r5  +2
    56'h200618c0000005,  // 2939  r3 = multiply r3, r6  +5
    56'h200220a0000001,  // 2940  r1 = multiply r4, r5  +1
    56'h18020020000001,  // 2941  r1 = add_modular r0, r1  +1
    56'h54000020002406,  // 2942  blinded = store r1  +6
    56'h00000000000001   // 2943  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h500000000024c3,  // 2944  loaded = load blinded, 3  +3
    56'h200020c0000000,  // 2945  r0 = multiply r4, r6
    56'h0a880000000001,  // 2946  r4 = move loaded  +1
    56'h18002000000001,  // 2947  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2948  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 2949  blinded = store r0, 3  +6
    56'h00000000000001,  // 2950  nop  +1
    56'h50000000002583,  // 2951  loaded = load blinded, 6  +3
    56'h00000000000000,  // 2952  nop
    56'h0a840000000001,  // 2953  r2 = move loaded  +1
    56'h18041060000001,  // 2954  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2955  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 2956  blinded = store r1, 6  +5
    56'h00000000000001,  // 2957  nop  +1
    56'h50000000002642,  // 2958  loaded = load blinded, 9  +2
    56'h00000000000000,  // 2959  nop
    56'h0a820000000001,  // 2960  r1 = move loaded  +1
    56'h18000800000001,  // 2961  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 2962  blinded = store r0, 9  +3
    56'h00000000000001,  // 2963  nop  +1
    56'h50000000002700,  // 2964  loaded = load blinded, 12
    56'h00000000000000,  // 2965  nop
    56'h70000800000001,  // 2966  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000001e80,  // 2967  loaded = load operand6
    56'h00000000000000,  // 2968  nop
    56'h5e840000001002,  // 2969  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 2970  sha2_begin c2  +2
    56'h6c000800031a01,  // 2971  call _begin_mac  +1
    56'h58040000000040,  // 2972  c2 = count 1
    56'h78001420012002,  // 2973  sha2_absorb c2, separators  +2
    56'h6c001800031bc1,  // 2974  call _update_key  +1
    56'h6c00180000c601,  // 2975  call scrub  +1
    56'h70002000000001,  // 2976  return  +1
    // _ladder
    56'h18082080000000,  // 2977  r4 = add_modular r4, r4
    56'h281030c0000000,  // 2978  r8 = square r6
    56'h28082080000000,  // 2979  r4 = square r4
    56'h09920000000000,  // 2980  r9 = move #0
    56'h34040060000000,  // 2981  f2 = test_negative r3
    56'h08160120000001,  // 2982  r11 = move r9  +1
    56'h440410400000c7,  // 2983  f2 = logic f2, f2, 3  +7
    56'h180c4100000000,  // 2984  r6 = add_modular r8, r8
    56'h20083080000000,  // 2985  r4 = multiply r6, r4
    56'h18083100000000,  // 2986  r4 = add_modular r6, r8
    56'h280c2080000000,  // 2987  r6 = square r4
    56'h180820e0000001,  // 2988  r4 = add_modular r4, r7  +1
    56'h180e2080000001,  // 2989  r7 = add_modular r4, r4  +1
    56'h28102080000000,  // 2990  r8 = square r4
    56'h081c00e0000007,  // 2991  r14 = move r7  +7
    56'h081a00c0000004,  // 2992  r13 = move r6  +4
    56'h1c104080000001,  // 2993  r8 = subtract_modular r8, r4  +1
    56'h1c104080000001,  // 2994  r8 = subtract_modular r8, r4  +1
    56'h1c084080000001,  // 2995  r4 = subtract_modular r8, r4  +1
    56'h28102080000000,  // 2996  r8 = square r4
    56'h20143880000000,  // 2997  r10 = multiply r7, r4
    56'h0818008000000c,  // 2998  r12 = move r4  +12
    56'h6800000402f801,  // 2999  skip to 3040 unless f2  +1
    56'h440400000003c0,  // 3000  f2 = logic 15
    56'h5c040060003fc0,  // 3001  c2 = count_from r3, 255
    56'h08060120000000,  // 3002  r3 = move r9
    56'h08080080000000,  // 3003  r4 = move r4
    56'h080c00c0000000,  // 3004  r6 = move r6
    56'h080e00e0000000,  // 3005  r7 = move r7
    56'h08100100000000,  // 3006  r8 = move r8
    56'h08120140000001   // 3007  r9 = move r10  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h4006100007f042,  // 3008  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 3009  f4 = logic f3, f2, 6
    56'h08942068000003,  // 3010  r10 = move f4 ? r3 : r4  +3
    56'h089e1888000000,  // 3011  r15 = move f4 ? r4 : r3
    56'h181e3120000000,  // 3012  r15 = add_modular r6, r9
    56'h201e7900000000,  // 3013  r15 = multiply r15, r8
    56'h20145100000000,  // 3014  r10 = multiply r10, r8
    56'h202031e0000000,  // 3015  r16 = multiply r6, r15
    56'h289e78c800000c,  // 3016  r15 = square f4 ? r6 : r15  +12
    56'h1c227a00000000,  // 3017  r17 = subtract_modular r15, r16
    56'h1c225200000000,  // 3018  r17 = subtract_modular r10, r16
    56'h20147a20000000,  // 3019  r10 = multiply r15, r17
    56'h20205220000000,  // 3020  r16 = multiply r10, r17
    56'h20208a00000004,  // 3021  r16 = multiply r17, r16  +4
    56'h20067a00000001,  // 3022  r3 = multiply r15, r16  +1
    56'h18148940000001,  // 3023  r10 = add_modular r17, r10  +1
    56'h1c0e51e0000003,  // 3024  r7 = subtract_modular r10, r15  +3
    56'h18148140000000,  // 3025  r10 = add_modular r16, r10
    56'h18208140000000,  // 3026  r16 = add_modular r16, r10
    56'h28105140000000,  // 3027  r8 = square r10
    56'h20123940000000,  // 3028  r9 = multiply r7, r10
    56'h200c81e0000000,  // 3029  r6 = multiply r16, r15
    56'h44041800000300,  // 3030  f2 = logic f3, 12
    56'h18081940000000,  // 3031  r4 = add_modular r3, r10
    56'h6000102002f001,  // 3032  loop c2 to 3008  +1
    56'h00000000000008,  // 3033  nop  +8
    56'h440410400000c0,  // 3034  f2 = logic f2, f2, 3
    56'h08961884000000,  // 3035  r11 = move f2 ? r4 : r3
    56'h08982064000000,  // 3036  r12 = move f2 ? r3 : r4
    56'h18063120000000,  // 3037  r3 = add_modular r6, r9
    56'h081c00e0000000,  // 3038  r14 = move r7
    56'h089a3064000001,  // 3039  r13 = move f2 ? r3 : r6  +1
    56'h08100160000000,  // 3040  r8 = move r11
    56'h08120180000000,  // 3041  r9 = move r12
    56'h081401a0000000,  // 3042  r10 = move r13
    56'h081601c0000001,  // 3043  r11 = move r14  +1
    56'h70001800000001,  // 3044  return  +1
    // store_point
    56'h2006004000000d,  // 3045  r3 = multiply r0, r2  +13
    56'h2186180000020d,  // 3046  r3 = multiply r3, #1  +13
    56'h08060060000001,  // 3047  r3 = move r3  +1
    56'h54000060001ec7,  // 3048  result0 = store r3  +7
    56'h00000000000001,  // 3049  nop  +1
    56'h20000040000000,  // 3050  r0 = multiply r0, r2
    56'h50000000001ec7,  // 3051  loaded = load result0  +7
    56'h00000000000004,  // 3052  nop  +4
    56'h2180000000020d,  // 3053  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3054  r0 = move r0  +1
    56'h16800000000001,  // 3055  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3056  f2 = test_zero r0  +2
    56'h44041040000300,  // 3057  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3058  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3059  report f2, 15
    56'h2000084000000d,  // 3060  r0 = multiply r1, r2  +13
    56'h2180000000020d,  // 3061  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3062  r0 = move r0  +1
    56'h540000000020c7,  // 3063  result1 = store r0  +7
    56'h00000000000001,  // 3064  nop  +1
    56'h20000840000000,  // 3065  r0 = multiply r1, r2
    56'h500000000020c7,  // 3066  loaded = load result1  +7
    56'h00000000000004,  // 3067  nop  +4
    56'h2180000000020d,  // 3068  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3069  r0 = move r0  +1
    56'h16800000000001,  // 3070  r0 = subtract r0, loaded  +1
    56'h38040000000002   // 3071  f2 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h44041040000300,  // 3072  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3073  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3074  report f2, 15
    56'h6c00180001e181,  // 3075  call _modulo_p  +1
    56'h080000a0000000,  // 3076  r0 = move r5
    56'h50000000020007,  // 3077  loaded = load p  +7
    56'h00000000000000,  // 3078  nop
    56'h0a820000000000,  // 3079  r1 = move loaded
    56'h50000000001ec7,  // 3080  loaded = load result0  +7
    56'h00000000000000,  // 3081  nop
    56'h0a840000000000,  // 3082  r2 = move loaded
    56'h500000000020c7,  // 3083  loaded = load result1  +7
    56'h20061000000000,  // 3084  r3 = multiply r2, r0
    56'h0a840000000000,  // 3085  r2 = move loaded
    56'h14061020000000,  // 3086  r3 = subtract r2, r1
    56'h20081000000000,  // 3087  r4 = multiply r2, r0
    56'h50000000024007,  // 3088  loaded = load a  +7
    56'h34080060000000,  // 3089  f4 = test_negative r3
    56'h0a880000000000,  // 3090  r4 = move loaded
    56'h28001860000000,  // 3091  r0 = square r3
    56'h20022000000000,  // 3092  r1 = multiply r4, r0
    56'h50000000024807,  // 3093  loaded = load b  +7
    56'h14021020000000,  // 3094  r1 = subtract r2, r1
    56'h0a840000000000,  // 3095  r2 = move loaded
    56'h28002080000000,  // 3096  r0 = square r4
    56'h20021000000000,  // 3097  r1 = multiply r2, r0
    56'h34040020000000,  // 3098  f2 = test_negative r1
    56'h18000020000000,  // 3099  r0 = add_modular r0, r1
    56'h38060080000001,  // 3100  f3 = test_zero r4  +1
    56'h20040060000000,  // 3101  r2 = multiply r0, r3
    56'h440618600000cc,  // 3102  f3 = logic f3, f3, 3  +12
    56'h18021020000001,  // 3103  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 3104  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 3105  f5 = test_zero r0  +2
    56'h44082880000200,  // 3106  f4 = logic f5, f4, 8
    56'h44042040000200,  // 3107  f2 = logic f4, f2, 8
    56'h44041060000200,  // 3108  f2 = logic f2, f3, 8
    56'h44041040000300,  // 3109  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3110  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3111  report f2, 15
    56'h70002000000001,  // 3112  return  +1
    // _respond
    56'h6c002000026981,  // 3113  call modulo_n  +1
    56'h08000020000000,  // 3114  r0 = move r1
    56'h08020040000000,  // 3115  r1 = move r2
    56'h081c0000000000,  // 3116  r14 = move r0
    56'h080a0020000001,  // 3117  r5 = move r1  +1
    56'h6c002000026d01,  // 3118  call cut_digest  +1
    56'h08040080000000,  // 3119  r2 = move r4
    56'h0b080000000000,  // 3120  r4 = move random
    56'h098800000005c0,  // 3121  r4 = move constant[23]
    56'h20082000000000,  // 3122  r4 = multiply r4, r0
    56'h50000000005e47,  // 3123  loaded = load nonce_x  +7
    56'h200a2000000000,  // 3124  r5 = multiply r4, r0
    56'h0a880000000001,  // 3125  r4 = move loaded  +1
    56'h200c2000000001,  // 3126  r6 = multiply r4, r0  +1
    56'h38020080000002,  // 3127  f1 = test_zero r4  +2
    56'h08882002000000,  // 3128  r4 = move f1 ? r0 : r4
    56'h09860000000000,  // 3129  r3 = move #0
    56'h20042060000001,  // 3130  r2 = multiply r4, r3  +1
    56'h20082040000000,  // 3131  r4 = multiply r4, r2
    56'h50000000003c46,  // 3132  loaded = load blinded_key  +6
    56'h098e00000005c0,  // 3133  r7 = move constant[23]
    56'h0a900000000001,  // 3134  r8 = move loaded  +1
    56'h200e2040000002   // 3135  r7 = multiply r4, r2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h200e20c0000000,  // 3136  r7 = multiply r4, r6
    56'h50000000003e05,  // 3137  loaded = load blinded_key, 7  +5
    56'h200e3800000000,  // 3138  r7 = multiply r7, r0
    56'h0a880000000003,  // 3139  r4 = move loaded  +3
    56'h20143800000001,  // 3140  r10 = multiply r7, r0  +1
    56'h20123800000000,  // 3141  r9 = multiply r7, r0
    56'h50000000002406,  // 3142  loaded = load blinded  +6
    56'h00000000000000,  // 3143  nop
    56'h0a920000000002,  // 3144  r9 = move loaded  +2
    56'h200e4940000001,  // 3145  r7 = multiply r9, r10  +1
    56'h20104120000000,  // 3146  r8 = multiply r8, r9
    56'h200448a0000000,  // 3147  r2 = multiply r9, r5
    56'h500000000025c5,  // 3148  loaded = load blinded, 7  +5
    56'h00000000000000,  // 3149  nop
    56'h0a8a0000000000,  // 3150  r5 = move loaded
    56'h200850e0000003,  // 3151  r4 = multiply r10, r7  +3
    56'h18041100000000,  // 3152  r2 = add_modular r2, r8
    56'h20082040000000,  // 3153  r4 = multiply r4, r2
    56'h180618e0000007,  // 3154  r3 = add_modular r3, r7  +7
    56'h20042880000004,  // 3155  r2 = multiply r5, r4  +4
    56'h18021080000000,  // 3156  r1 = add_modular r2, r4
    56'h5c040020003fc7,  // 3157  c2 = count_from r1, 255  +7
    56'h18041840000001,  // 3158  r2 = add_modular r3, r2  +1
    56'h30000040000000,  // 3159  divider = divide r0, r2
    56'h00000000000004,  // 3160  nop  +4
    56'h60001060031601,  // 3161  loop c2 to 3160  +1
    56'h00000000000001,  // 3162  nop  +1
    56'h04000000000000,  // 3163  r0 = quotient divider
    56'h21803000000200,  // 3164  r0 = multiply r6, #1
    56'h2800000000000c,  // 3165  r0 = square r0  +12
    56'h08000000000000,  // 3166  r0 = move r0
    56'h20000040000000,  // 3167  r0 = multiply r0, r2
    56'h54000000001ec7,  // 3168  result0 = store r0  +7
    56'h00000000000004,  // 3169  nop  +4
    56'h2000080000000d,  // 3170  r0 = multiply r1, r0  +13
    56'h2180000000020d,  // 3171  r0 = multiply r0, #1  +13
    56'h08000000000001,  // 3172  r0 = move r0  +1
    56'h540000000020c7,  // 3173  result1 = store r0  +7
    56'h00000000000001,  // 3174  nop  +1
    56'h70001800000001,  // 3175  return  +1
    // _begin_mac
    56'h58040000001000,  // 3176  c2 = count 64
    56'h78001460018902,  // 3177  sha2_inner_key c2, mac_key  +2
    56'h50000000001e80,  // 3178  loaded = load operand6
    56'h00000000000000,  // 3179  nop
    56'h5e840000001002,  // 3180  c2 = count_from loaded, 64  +2
    56'h78001420019902,  // 3181  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3182  return  +1
    // _update_key
    56'h58040000001000,  // 3183  c2 = count 64
    56'h780014a001c102,  // 3184  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3185  c2 = count 64
    56'h78001480018902,  // 3186  sha2_outer_key c2, mac_key  +2
    56'h50000000001e80,  // 3187  loaded = load operand6
    56'h00000000000000,  // 3188  nop
    56'h5e840000001002,  // 3189  c2 = count_from loaded, 64  +2
    56'h7800142001c102,  // 3190  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3191  c2 = count 64
    56'h780014a0018902,  // 3192  mac_key = sha2_finish c2  +2
    56'h6c001000031ec1,  // 3193  call _update_value  +1
    56'h70001800000001,  // 3194  return  +1
    // _update_value
    56'h6c000800031a01,  // 3195  call _begin_mac  +1
    56'h58040000001000,  // 3196  c2 = count 64
    56'h780014a001c102,  // 3197  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3198  c2 = count 64
    56'h78001480018902   // 3199  sha2_outer_key c2, mac_key  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [391:0] Instructions50 = {
    56'h50000000001e80,  // 3200  loaded = load operand6
    56'h00000000000000,  // 3201  nop
    56'h5e840000001002,  // 3202  c2 = count_from loaded, 64  +2
    56'h7800142001c102,  // 3203  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3204  c2 = count 64
    56'h780014a0019902,  // 3205  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3206  return  +1
  };
  karat_rom_page #(.Width(56), .Words(7), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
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
