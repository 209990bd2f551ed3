// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain weierstrass384 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass384_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 11 bits count
    input  logic [9:0] constant_address_i,  // only its low 5 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [385:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[32];
  assign instruction_o = instruction_pages[address_i[10:6]];
  assign instruction_pages[18] = '0;
  assign instruction_pages[19] = '0;
  assign instruction_pages[20] = '0;
  assign instruction_pages[21] = '0;
  assign instruction_pages[22] = '0;
  assign instruction_pages[23] = '0;
  assign instruction_pages[24] = '0;
  assign instruction_pages[25] = '0;
  assign instruction_pages[26] = '0;
  assign instruction_pages[27] = '0;
  assign instruction_pages[28] = '0;
  assign instruction_pages[29] = '0;
  assign instruction_pages[30] = '0;
  assign instruction_pages[31] = '0;

  wire [385:0] constant_pages[1];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000001d81,  //    0  jump zeroize  +1
    56'h64000000001cc1,  //    1  jump abort  +1
    56'h64000000000301,  //    2  jump point_mul  +1
    56'h64000000000c81,  //    3  jump ecdsa_sign  +1
    56'h64000000000d41,  //    4  jump ecdsa_sign_with_nonce  +1
    56'h64000000001081,  //    5  jump ecdsa_verify  +1
    56'h64000000001181,  //    6  jump hash  +1
    56'h64000000001641,  //    7  jump ecdsa_sign_deterministic  +1
    56'h64000000001701,  //    8  jump ecdsa_sign_message  +1
    56'h640000000017c1,  //    9  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000001b01,  //   10  jump ecdsa_sign_message_deterministic  +1
    56'h64000000001bc1,  //   11  jump ecdsa_verify_message  +1
    // point_mul
    56'h5000000000034b,  //   12  loaded = load key  +11
    56'h00000000000000,  //   13  nop
    56'h0a800000000000,  //   14  r0 = move loaded
    56'h5000000001200b,  //   15  loaded = load n  +11
    56'h00000000000000,  //   16  nop
    56'h16820000000001,  //   17  r1 = subtract r0, loaded  +1
    56'h34020020000002,  //   18  f1 = test_negative r1  +2
    56'h44020820000300,  //   19  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   20  f1 = logic f1, f1, 3
    56'h68000002000601,  //   21  skip to 24 unless f1  +1
    56'h740000000001c0,  //   22  report 7
    56'h7c000000000000,  //   23  halt
    56'h6c001000002081,  //   24  call _modulo_p  +1
    56'h08020020000000,  //   25  r1 = move r1
    56'h08040040000000,  //   26  r2 = move r2
    56'h08160020000001,  //   27  r11 = move r1  +1
    56'h6c000800002401,  //   28  call given_point  +1
    56'h080c0060000000,  //   29  r6 = move r3
    56'h082c0080000000,  //   30  r22 = move r4
    56'h082e0020000000,  //   31  r23 = move r1
    56'h08300040000000,  //   32  r24 = move r2
    56'h08060000000001,  //   33  r3 = move r0  +1
    56'h6c0018000033c1,  //   34  call multiple  +1
    56'h08020020000000,  //   35  r1 = move r1
    56'h08020040000000,  //   36  r1 = move r2
    56'h25800800000000,  //   37  r0 = multiply_short r1, #1
    56'h25800800000000,  //   38  r0 = multiply_short r1, #1
    56'h38020000000002,  //   39  f1 = test_zero r0  +2
    56'h44020820000300,  //   40  f1 = logic f1, f1, 12
    56'h440408200000c7,  //   41  f2 = logic f1, f1, 3  +7
    56'h08000000000000,  //   42  r0 = move r0
    56'h08020000000000,  //   43  r1 = move r0
    56'h540000000025cb,  //   44  result0 = store r0  +11
    56'h540000200028cb,  //   45  result1 = store r1  +11
    56'h00000000000001,  //   46  nop  +1
    56'h74000064000040,  //   47  report f2, 1
    56'h74000002000280,  //   48  report f1, 10
    56'h7c000000000000,  //   49  halt
    // ecdsa_sign
    56'h6c000000003c41,  //   50  call given_digest  +1
    56'h6c000000003f81,  //   51  call sign  +1
    56'h7c000000000000,  //   52  halt
    // ecdsa_sign_with_nonce
    56'h5000000000000b,  //   53  loaded = load nonce  +11
    56'h09800000000040,  //   54  r0 = move #0
    56'h0a820000000000,  //   55  r1 = move loaded
    56'h5400000000000b,  //   56  nonce = store r0  +11
    56'h08000020000001,  //   57  r0 = move r1  +1
    56'h6c001000004701,  //   58  call _require_scalar  +1
    56'h6c000000003c41,  //   59  call given_digest  +1
    56'h08320020000001,  //   60  r25 = move r1  +1
    56'h6c000800004a01,  //   61  call _sign  +1
    56'h44020800000300,  //   62  f1 = logic f1, 12
    56'h440208200000c0   //   63  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h740000020001c0,  //   64  report f1, 7
    56'h7c000000000000,  //   65  halt
    // ecdsa_verify
    56'h740000000001c0,  //   66  report 7
    56'h6c000000003c41,  //   67  call given_digest  +1
    56'h6c0000000057c1,  //   68  call verify  +1
    56'h7c000000000000,  //   69  halt
    // hash
    56'h6c000000009341,  //   70  call absorb_message  +1
    56'h09800000000040,  //   71  r0 = move #0
    56'h09820000000040,  //   72  r1 = move #0
    56'h54000000002bcb,  //   73  whole_digest = store r0  +11
    56'h58020000001000,  //   74  c1 = count 64
    56'h54000020002ec3,  //   75  whole_digest = store r1, 12  +3
    56'h00000000000001,  //   76  nop  +1
    56'h78000ca000af02,  //   77  whole_digest = sha2_finish c1  +2
    56'h50000000002bc7,  //   78  loaded = load whole_digest  +7
    56'h00000000000000,  //   79  nop
    56'h0a800000000001,  //   80  r0 = move loaded  +1
    56'h540000000025cb,  //   81  result0 = store r0  +11
    56'h50000000002dc7,  //   82  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //   83  nop
    56'h0a800000000001,  //   84  r0 = move loaded  +1
    56'h540000000028cb,  //   85  result1 = store r0  +11
    56'h00000000000001,  //   86  nop  +1
    56'h74000060000040,  //   87  report 1
    56'h7c000000000000,  //   88  halt
    // ecdsa_sign_deterministic
    56'h6c000000003c41,  //   89  call given_digest  +1
    56'h6c000000009781,  //   90  call sign_deterministically  +1
    56'h7c000000000000,  //   91  halt
    // ecdsa_sign_message
    56'h6c00100000b6c1,  //   92  call hashed_message  +1
    56'h6c000000003f81,  //   93  call sign  +1
    56'h7c000000000000,  //   94  halt
    // ecdsa_sign_message_with_nonce
    56'h5000000000000b,  //   95  loaded = load nonce  +11
    56'h09800000000040,  //   96  r0 = move #0
    56'h0a820000000000,  //   97  r1 = move loaded
    56'h5400000000000b,  //   98  nonce = store r0  +11
    56'h08000020000001,  //   99  r0 = move r1  +1
    56'h6c001000004701,  //  100  call _require_scalar  +1
    56'h6c00100000b6c1,  //  101  call hashed_message  +1
    56'h08320020000001,  //  102  r25 = move r1  +1
    56'h6c000800004a01,  //  103  call _sign  +1
    56'h44020800000300,  //  104  f1 = logic f1, 12
    56'h440208200000c0,  //  105  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  106  report f1, 7
    56'h7c000000000000,  //  107  halt
    // ecdsa_sign_message_deterministic
    56'h6c00100000b6c1,  //  108  call hashed_message  +1
    56'h6c000000009781,  //  109  call sign_deterministically  +1
    56'h7c000000000000,  //  110  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  111  report 7
    56'h6c00100000b6c1,  //  112  call hashed_message  +1
    56'h6c0000000057c1,  //  113  call verify  +1
    56'h7c000000000000,  //  114  halt
    // abort
    56'h6c00000000bb81,  //  115  call clear_working_values  +1
    56'h74000000000140,  //  116  report 5
    56'h7c000000000000,  //  117  halt
    // zeroize
    56'h6c00000000bb81,  //  118  call clear_working_values  +1
    56'h5400000000034b,  //  119  key = store r0  +11
    56'h5400000000164b,  //  120  operand0 = store r0  +11
    56'h5400000000194b,  //  121  operand1 = store r0  +11
    56'h54000000001c4b,  //  122  operand2 = store r0  +11
    56'h54000000001f4b,  //  123  operand3 = store r0  +11
    56'h5400000000224b,  //  124  operand4 = store r0  +11
    56'h54000000002540,  //  125  operand5 = store r0
    56'h54000000002580,  //  126  operand6 = store r0
    56'h00000000000001   //  127  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h74000000000180,  //  128  report 6
    56'h7c000000000000,  //  129  halt
    // _modulo_p
    56'h5000000001000b,  //  130  loaded = load p  +11
    56'h00000000000000,  //  131  nop
    56'h0a820000000000,  //  132  r1 = move loaded
    56'h5000000001080b,  //  133  loaded = load p_inverse  +11
    56'h00000000000000,  //  134  nop
    56'h0a840000000001,  //  135  r2 = move loaded  +1
    56'h2c000840000000,  //  136  set_modulus r1, r2
    56'h5000000001100b,  //  137  loaded = load p_r_squared  +11
    56'h00000000000000,  //  138  nop
    56'h0a820000000000,  //  139  r1 = move loaded
    56'h50000000011800,  //  140  loaded = load p_top_bit
    56'h00000000000000,  //  141  nop
    56'h0a840000000001,  //  142  r2 = move loaded  +1
    56'h70001000000001,  //  143  return  +1
    // given_point
    56'h5000000001000b,  //  144  loaded = load p  +11
    56'h00000000000000,  //  145  nop
    56'h0a860000000000,  //  146  r3 = move loaded
    56'h5000000000164b,  //  147  loaded = load operand0  +11
    56'h00000000000000,  //  148  nop
    56'h0a880000000000,  //  149  r4 = move loaded
    56'h5000000000194b,  //  150  loaded = load operand1  +11
    56'h240a2160000000,  //  151  r5 = multiply_short r4, r11
    56'h0a880000000000,  //  152  r4 = move loaded
    56'h14142060000000,  //  153  r10 = subtract r4, r3
    56'h240c2160000000,  //  154  r6 = multiply_short r4, r11
    56'h5000000001400b,  //  155  loaded = load a  +11
    56'h281028a0000000,  //  156  r8 = square r5
    56'h0a8e0000000000,  //  157  r7 = move loaded
    56'h281230c0000000,  //  158  r9 = square r6
    56'h240e3960000000,  //  159  r7 = multiply_short r7, r11
    56'h5000000001480b,  //  160  loaded = load b  +11
    56'h34040140000000,  //  161  f2 = test_negative r10
    56'h0a900000000000,  //  162  r8 = move loaded
    56'h181040e0000000,  //  163  r8 = add_modular r8, r7
    56'h24064160000000,  //  164  r3 = multiply_short r8, r11
    56'h240840a0000000,  //  165  r4 = multiply_short r8, r5
    56'h14062060000001,  //  166  r3 = subtract r4, r3  +1
    56'h3402006000000a,  //  167  f1 = test_negative r3  +10
    56'h18062060000001,  //  168  r3 = add_modular r4, r3  +1
    56'h1c061920000001,  //  169  r3 = subtract_modular r3, r9  +1
    56'h38060060000002,  //  170  f3 = test_zero r3  +2
    56'h44041840000200,  //  171  f2 = logic f3, f2, 8
    56'h44021020000200,  //  172  f1 = logic f2, f1, 8
    56'h440208200000c0,  //  173  f1 = logic f1, f1, 3
    56'h68000002002c41,  //  174  skip to 177 unless f1  +1
    56'h740000000001c0,  //  175  report 7
    56'h7c000000000000,  //  176  halt
    56'h50000000016800,  //  177  loaded = load checks_subgroup
    56'h00000000000000,  //  178  nop
    56'h0a860000000001,  //  179  r3 = move loaded  +1
    56'h38020060000002,  //  180  f1 = test_zero r3  +2
    56'h440208200000c0,  //  181  f1 = logic f1, f1, 3
    56'h68000002003301,  //  182  skip to 204 unless f1  +1
    56'h5000000001200b,  //  183  loaded = load n  +11
    56'h080800a0000000,  //  184  r4 = move r5
    56'h0a860000000000,  //  185  r3 = move loaded
    56'h50000000013800,  //  186  loaded = load n_top_bit
    56'h54000060002fcc,  //  187  bits0 = store r3  +12
    56'h0a860000000000,  //  188  r3 = move loaded
    56'h081000c0000000,  //  189  r8 = move r6
    56'h15861800000080,  //  190  r3 = subtract r3, #2
    56'h080e00e0000001   //  191  r7 = move r7  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h6c00100000d341,  //  192  call _ladder  +1
    56'h08060120000000,  //  193  r3 = move r9
    56'h38020180000000,  //  194  f1 = test_zero r12
    56'h1c061940000001,  //  195  r3 = subtract_modular r3, r10  +1
    56'h38040060000000,  //  196  f2 = test_zero r3
    56'h440208200000c1,  //  197  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  198  f1 = logic f2, f1, 8
    56'h44020820000300,  //  199  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  200  f1 = logic f1, f1, 3
    56'h68000002003301,  //  201  skip to 204 unless f1  +1
    56'h740000000001c0,  //  202  report 7
    56'h7c000000000000,  //  203  halt
    56'h080600a0000000,  //  204  r3 = move r5
    56'h080800c0000001,  //  205  r4 = move r6  +1
    56'h70000800000001,  //  206  return  +1
    // multiple
    56'h08060060000001,  //  207  r3 = move r3  +1
    56'h6c00100000e4c1,  //  208  call _recode_first  +1
    56'h44021000000300,  //  209  f1 = logic f2, 12
    56'h44041800000300,  //  210  f2 = logic f3, 12
    56'h6c001000002081,  //  211  call _modulo_p  +1
    56'h5000000001400b,  //  212  loaded = load a  +11
    56'h080800c0000000,  //  213  r4 = move r6
    56'h0a820000000000,  //  214  r1 = move loaded
    56'h50000000013800,  //  215  loaded = load n_top_bit
    56'h240e0ae0000000,  //  216  r7 = multiply_short r1, r23
    56'h0a860000000000,  //  217  r3 = move loaded
    56'h081002c000000b,  //  218  r8 = move r22  +11
    56'h6c00100000d341,  //  219  call _ladder  +1
    56'h08020120000000,  //  220  r1 = move r9
    56'h08040160000000,  //  221  r2 = move r11
    56'h08060180000000,  //  222  r3 = move r12
    56'h5c040300005f40,  //  223  c2 = count_from r24, 381
    56'h18061860000001,  //  224  r3 = add_modular r3, r3  +1
    56'h3000b860000000,  //  225  divider = divide r23, r3
    56'h00000000000004,  //  226  nop  +4
    56'h60001060003881,  //  227  loop c2 to 226  +1
    56'h00000000000000,  //  228  nop
    56'h04060000000001,  //  229  r3 = quotient divider  +1
    56'h18041860000000,  //  230  r2 = add_modular r3, r3
    56'h24061060000000,  //  231  r3 = multiply_short r2, r3
    56'h2804104000000d,  //  232  r2 = square r2  +13
    56'h24020840000000,  //  233  r1 = multiply_short r1, r2
    56'h2402184000000c,  //  234  r1 = multiply_short r3, r2  +12
    56'h180208c0000000,  //  235  r1 = add_modular r1, r6
    56'h08840ac4000000,  //  236  r2 = move f2 ? r22 : r1
    56'h088208c4000000,  //  237  r1 = move f2 ? r6 : r1
    56'h94060040000001,  //  238  r3 = negate_modular r2  +1
    56'h08841062000001,  //  239  r2 = move f1 ? r3 : r2  +1
    56'h70001800000001,  //  240  return  +1
    // given_digest
    56'h50000000002540,  //  241  loaded = load operand5
    56'h00000000000000,  //  242  nop
    56'h0a800000000001,  //  243  r0 = move loaded  +1
    56'h158000000000c1,  //  244  r0 = subtract r0, #48  +1
    56'h38020000000002,  //  245  f1 = test_zero r0  +2
    56'h440208200000c0,  //  246  f1 = logic f1, f1, 3
    56'h68000002003f41,  //  247  skip to 253 unless f1  +1
    56'h6c00080000e8c1,  //  248  call _digest_misfits  +1
    56'h44020800000300,  //  249  f1 = logic f1, 12
    56'h68000002003f41,  //  250  skip to 253 unless f1  +1
    56'h74000000000200,  //  251  report 8
    56'h7c000000000000,  //  252  halt
    56'h70000000000001,  //  253  return  +1
    // sign
    56'h58020000000e00,  //  254  c1 = count 56
    56'h78000a0000cc02   //  255  entropy = entropy c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h09800000000040,  //  256  r0 = move #0
    56'h09860000000001,  //  257  r3 = move #1  +1
    56'h6c00100000f241,  //  258  call modulo_n  +1
    56'h94020060000001,  //  259  r1 = negate_modular r3  +1
    56'h2c000800000000,  //  260  set_modulus r1, r0
    56'h50000000013800,  //  261  loaded = load n_top_bit
    56'h09820000000100,  //  262  r1 = move #63
    56'h0a840000000001,  //  263  r2 = move loaded  +1
    56'h11841000000140,  //  264  r2 = add r2, #64
    56'h15881000000181,  //  265  r4 = subtract r2, #383  +1
    56'h38020080000000,  //  266  f1 = test_zero r4
    56'h5000000000338b,  //  267  loaded = load entropy, 2  +11
    56'h5c821022006fc0,  //  268  c1 = count_from f1 ? r1 : r2, 447
    56'h0a820000000001,  //  269  r1 = move loaded  +1
    56'h08820022000001,  //  270  r1 = move f1 ? r1 : r0  +1
    56'h18080800000001,  //  271  r4 = add_modular r1, r0  +1
    56'h40020800066000,  //  272  f1 = test_bit c1, entropy
    56'h18022080000001,  //  273  r1 = add_modular r4, r4  +1
    56'h08840062000001,  //  274  r2 = move f1 ? r3 : r0  +1
    56'h18080840000000,  //  275  r4 = add_modular r1, r2
    56'h60000820004401,  //  276  loop c1 to 272  +1
    56'h6c00100000f241,  //  277  call modulo_n  +1
    56'h18322060000001,  //  278  r25 = add_modular r4, r3  +1
    56'h6c000800004a01,  //  279  call _sign  +1
    56'h44020800000300,  //  280  f1 = logic f1, 12
    56'h440208200000c0,  //  281  f1 = logic f1, f1, 3
    56'h74000002000380,  //  282  report f1, 14
    56'h70000000000001,  //  283  return  +1
    // _require_scalar
    56'h5000000001200b,  //  284  loaded = load n  +11
    56'h38020000000000,  //  285  f1 = test_zero r0
    56'h16800000000001,  //  286  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  287  f2 = test_negative r0
    56'h440208200000c1,  //  288  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  289  f1 = logic f2, f1, 8
    56'h44020820000300,  //  290  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  291  f1 = logic f1, f1, 3
    56'h680000020049c1,  //  292  skip to 295 unless f1  +1
    56'h740000000001c0,  //  293  report 7
    56'h7c000000000000,  //  294  halt
    56'h70001000000001,  //  295  return  +1
    // _sign
    56'h5000000000034b,  //  296  loaded = load key  +11
    56'h00000000000000,  //  297  nop
    56'h0ab40000000001,  //  298  r26 = move loaded  +1
    56'h08000340000001,  //  299  r0 = move r26  +1
    56'h6c001000004701,  //  300  call _require_scalar  +1
    56'h6c001000002081,  //  301  call _modulo_p  +1
    56'h082e0020000000,  //  302  r23 = move r1
    56'h08300040000000,  //  303  r24 = move r2
    56'h5000000001500b,  //  304  loaded = load gx  +11
    56'h08060320000000,  //  305  r3 = move r25
    56'h0a800000000001,  //  306  r0 = move loaded  +1
    56'h240c02e0000000,  //  307  r6 = multiply_short r0, r23
    56'h5000000001580b,  //  308  loaded = load gy  +11
    56'h00000000000000,  //  309  nop
    56'h0a800000000001,  //  310  r0 = move loaded  +1
    56'h242c02e000000d,  //  311  r22 = multiply_short r0, r23  +13
    56'h6c0018000033c1,  //  312  call multiple  +1
    56'h08000020000001,  //  313  r0 = move r1  +1
    56'h2590000000000d,  //  314  r8 = multiply_short r0, #1  +13
    56'h6c00100000f241,  //  315  call modulo_n  +1
    56'h081202c0000000,  //  316  r9 = move r22
    56'h081402e0000000,  //  317  r10 = move r23
    56'h08160120000000,  //  318  r11 = move r9
    56'h08040140000001   //  319  r2 = move r10  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h6c00100000f5c1,  //  320  call cut_digest  +1
    56'h08000000000000,  //  321  r0 = move r0
    56'h08020020000000,  //  322  r1 = move r1
    56'h24044120000000,  //  323  r2 = multiply_short r8, r9
    56'h2406d120000000,  //  324  r3 = multiply_short r26, r9
    56'h2408c920000000,  //  325  r4 = multiply_short r25, r9
    56'h5c040140005f4a,  //  326  c2 = count_from r10, 381  +10
    56'h24020840000001,  //  327  r1 = multiply_short r1, r2  +1
    56'h2402088000000b,  //  328  r1 = multiply_short r1, r4  +11
    56'h24020860000001,  //  329  r1 = multiply_short r1, r3  +1
    56'h3000482000000b,  //  330  divider = divide r9, r1  +11
    56'h18000020000001,  //  331  r0 = add_modular r0, r1  +1
    56'h00000000000004,  //  332  nop  +4
    56'h60001060005301,  //  333  loop c2 to 332  +1
    56'h00000000000000,  //  334  nop
    56'h04020000000000,  //  335  r1 = quotient divider
    56'h25801000000000,  //  336  r0 = multiply_short r2, #1
    56'h24000020000000,  //  337  r0 = multiply_short r0, r1
    56'h3802004000000b,  //  338  f1 = test_zero r2  +11
    56'h08020000000000,  //  339  r1 = move r0
    56'h25800000000000,  //  340  r0 = multiply_short r0, #1
    56'h540000200025cb,  //  341  result0 = store r1  +11
    56'h38040000000000,  //  342  f2 = test_zero r0
    56'h08000000000001,  //  343  r0 = move r0  +1
    56'h540000000028cb,  //  344  result1 = store r0  +11
    56'h44020840000380,  //  345  f1 = logic f1, f2, 14
    56'h44020820000300,  //  346  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  347  f1 = logic f1, f1, 3
    56'h74000062000040,  //  348  report f1, 1
    56'h44020800000300,  //  349  f1 = logic f1, 12
    56'h70000800000001,  //  350  return  +1
    // verify
    56'h50000000001c4b,  //  351  loaded = load operand2  +11
    56'h00000000000000,  //  352  nop
    56'h0ab00000000000,  //  353  r24 = move loaded
    56'h50000000001f4b,  //  354  loaded = load operand3  +11
    56'h08000300000000,  //  355  r0 = move r24
    56'h0a900000000001,  //  356  r8 = move loaded  +1
    56'h6c001000004701,  //  357  call _require_scalar  +1
    56'h08000100000001,  //  358  r0 = move r8  +1
    56'h6c001000004701,  //  359  call _require_scalar  +1
    56'h6c00100000f241,  //  360  call modulo_n  +1
    56'h081202c0000000,  //  361  r9 = move r22
    56'h081402e0000000,  //  362  r10 = move r23
    56'h08160120000000,  //  363  r11 = move r9
    56'h08040140000001,  //  364  r2 = move r10  +1
    56'h6c00100000f5c1,  //  365  call cut_digest  +1
    56'h08000000000000,  //  366  r0 = move r0
    56'h08020020000000,  //  367  r1 = move r1
    56'h24044120000000,  //  368  r2 = multiply_short r8, r9
    56'h5c020140005f4c,  //  369  c1 = count_from r10, 381  +12
    56'h2404084000000d,  //  370  r2 = multiply_short r1, r2  +13
    56'h30004840000000,  //  371  divider = divide r9, r2
    56'h00000000000004,  //  372  nop  +4
    56'h60000860005d01,  //  373  loop c1 to 372  +1
    56'h00000000000000,  //  374  nop
    56'h04040000000000,  //  375  r2 = quotient divider
    56'h2400c120000000,  //  376  r0 = multiply_short r24, r9
    56'h2400004000000c,  //  377  r0 = multiply_short r0, r2  +12
    56'h24000800000000,  //  378  r0 = multiply_short r1, r0
    56'h2580000000000c,  //  379  r0 = multiply_short r0, #1  +12
    56'h2402004000000d,  //  380  r1 = multiply_short r0, r2  +13
    56'h25b2080000000d,  //  381  r25 = multiply_short r1, #1  +13
    56'h6c001000002081,  //  382  call _modulo_p  +1
    56'h08160020000001   //  383  r11 = move r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h6c000800002401,  //  384  call given_point  +1
    56'h38020000000000,  //  385  f1 = test_zero r0
    56'h08060000000001,  //  386  r3 = move r0  +1
    56'h6c00100000e4c1,  //  387  call _recode_first  +1
    56'h44041000000300,  //  388  f2 = logic f2, 12
    56'h44061800000300,  //  389  f3 = logic f3, 12
    56'h08080320000001,  //  390  r4 = move r25  +1
    56'h6c00080000fdc1,  //  391  call _recode_second  +1
    56'h44082000000300,  //  392  f4 = logic f4, 12
    56'h440a2800000300,  //  393  f5 = logic f5, 12
    56'h6c001000002081,  //  394  call _modulo_p  +1
    56'h08000020000000,  //  395  r0 = move r1
    56'h5000000001400b,  //  396  loaded = load a  +11
    56'h00000000000000,  //  397  nop
    56'h0a820000000001,  //  398  r1 = move loaded  +1
    56'h240c0800000000,  //  399  r6 = multiply_short r1, r0
    56'h5000000001500b,  //  400  loaded = load gx  +11
    56'h00000000000000,  //  401  nop
    56'h0a820000000000,  //  402  r1 = move loaded
    56'h080e00c0000000,  //  403  r7 = move r6
    56'h24100800000000,  //  404  r8 = multiply_short r1, r0
    56'h5000000001580b,  //  405  loaded = load gy  +11
    56'h00000000000000,  //  406  nop
    56'h0a820000000001,  //  407  r1 = move loaded  +1
    56'h24120800000000,  //  408  r9 = multiply_short r1, r0
    56'h5000000000164b,  //  409  loaded = load operand0  +11
    56'h00000000000000,  //  410  nop
    56'h0a820000000001,  //  411  r1 = move loaded  +1
    56'h24140800000000,  //  412  r10 = multiply_short r1, r0
    56'h5000000000194b,  //  413  loaded = load operand1  +11
    56'h00000000000000,  //  414  nop
    56'h0a820000000001,  //  415  r1 = move loaded  +1
    56'h2416080000000d,  //  416  r11 = multiply_short r1, r0  +13
    56'h6c0008000101c1,  //  417  call ladder_start  +1
    56'h08180080000000,  //  418  r12 = move r4
    56'h081a0020000000,  //  419  r13 = move r1
    56'h081c0040000000,  //  420  r14 = move r2
    56'h081e0060000000,  //  421  r15 = move r3
    56'h082000a0000000,  //  422  r16 = move r5
    56'h08140000000000,  //  423  r10 = move r0
    56'h08100140000000,  //  424  r8 = move r10
    56'h08120160000000,  //  425  r9 = move r11
    56'h080e00c0000001,  //  426  r7 = move r6  +1
    56'h6c0008000101c1,  //  427  call ladder_start  +1
    56'h08020080000000,  //  428  r1 = move r4
    56'h08040020000000,  //  429  r2 = move r1
    56'h08060040000000,  //  430  r3 = move r2
    56'h08080060000000,  //  431  r4 = move r3
    56'h080000a0000000,  //  432  r0 = move r5
    56'h080a0000000000,  //  433  r5 = move r0
    56'h50000000013800,  //  434  loaded = load n_top_bit
    56'h440e00000003c0,  //  435  f7 = logic 15
    56'h0a8c0000000000,  //  436  r6 = move loaded
    56'h440c00000003c0,  //  437  f6 = logic 15
    56'h5c0200c0005fc0,  //  438  c1 = count_from r6, 383
    56'h080c0180000000,  //  439  r6 = move r12
    56'h080e01a0000000,  //  440  r7 = move r13
    56'h081001c0000000,  //  441  r8 = move r14
    56'h081201e0000000,  //  442  r9 = move r15
    56'h08140200000000,  //  443  r10 = move r16
    56'h08160140000001,  //  444  r11 = move r10  +1
    56'h4010080005f840,  //  445  f8 = test_bit c1, bits0, 1
    56'h4012080006d041,  //  446  f9 = test_bit c1, bits1, 1  +1
    56'h441440e0000180   //  447  f10 = logic f8, f7, 6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h089838d4000000,  //  448  r12 = move f10 ? r6 : r7
    56'h089a4914000000,  //  449  r13 = move f10 ? r8 : r9
    56'h241e6140000000,  //  450  r15 = multiply_short r12, r10
    56'h089c4134000000,  //  451  r14 = move f10 ? r9 : r8
    56'h441648c0000180,  //  452  f11 = logic f9, f6, 6
    56'h241871a0000000,  //  453  r12 = multiply_short r14, r13
    56'h089c1896000000,  //  454  r14 = move f11 ? r4 : r3
    56'h440c4800000300,  //  455  f6 = logic f9, 12
    56'h282669a0000000,  //  456  r19 = square r13
    56'h089e1036000000,  //  457  r15 = move f11 ? r1 : r2
    56'h08a02076000000,  //  458  r16 = move f11 ? r3 : r4
    56'h24287800000001,  //  459  r20 = multiply_short r15, r0  +1
    56'h089c0856000000,  //  460  r14 = move f11 ? r2 : r1
    56'h241c7200000000,  //  461  r14 = multiply_short r14, r16
    56'h1c2271e0000000,  //  462  r17 = subtract_modular r14, r15
    56'h089c30f4000000,  //  463  r14 = move f10 ? r7 : r6
    56'h24327000000000,  //  464  r25 = multiply_short r14, r0
    56'h1c247180000000,  //  465  r18 = subtract_modular r14, r12
    56'h1c1c7980000000,  //  466  r14 = subtract_modular r15, r12
    56'h24367140000000,  //  467  r27 = multiply_short r14, r10
    56'h182871e0000001,  //  468  r20 = add_modular r14, r15  +1
    56'h24367180000000,  //  469  r27 = multiply_short r14, r12
    56'h1c2aa260000000,  //  470  r21 = subtract_modular r20, r19
    56'h440e4000000300,  //  471  f7 = logic f8, 12
    56'h242079c0000001,  //  472  r16 = multiply_short r15, r14  +1
    56'h1c1ea1c0000000,  //  473  r15 = subtract_modular r20, r14
    56'h28188200000000,  //  474  r12 = square r16
    56'h18327a80000000,  //  475  r25 = add_modular r15, r20
    56'h1c34c9c0000000,  //  476  r26 = subtract_modular r25, r14
    56'h243479c0000001,  //  477  r26 = multiply_short r15, r14  +1
    56'h1c20d980000000,  //  478  r16 = subtract_modular r27, r12
    56'h241e2a00000002,  //  479  r15 = multiply_short r5, r16  +2
    56'h241c9a00000002,  //  480  r14 = multiply_short r19, r16  +2
    56'h240c9980000001,  //  481  r6 = multiply_short r19, r12  +1
    56'h1c32c980000000,  //  482  r25 = subtract_modular r25, r12
    56'h241c6340000002,  //  483  r14 = multiply_short r12, r26  +2
    56'h2426a1e0000002,  //  484  r19 = multiply_short r20, r15  +2
    56'h240261c0000001,  //  485  r1 = multiply_short r12, r14  +1
    56'h181a81c0000000,  //  486  r13 = add_modular r16, r14
    56'h241c59a0000000,  //  487  r14 = multiply_short r11, r13
    56'h181cd9c0000000,  //  488  r14 = add_modular r27, r14
    56'h180e31a0000000,  //  489  r7 = add_modular r6, r13
    56'h24107260000001,  //  490  r8 = multiply_short r14, r19  +1
    56'h1820d1c0000000,  //  491  r16 = add_modular r26, r14
    56'h2418a9a0000001,  //  492  r12 = multiply_short r21, r13  +1
    56'h181899c0000000,  //  493  r12 = add_modular r19, r14
    56'h24068180000001,  //  494  r3 = multiply_short r16, r12  +1
    56'h18040980000000,  //  495  r2 = add_modular r1, r12
    56'h2418c980000002,  //  496  r12 = multiply_short r25, r12  +2
    56'h28006180000002,  //  497  r0 = square r12  +2
    56'h240a7a20000001,  //  498  r5 = multiply_short r15, r17  +1
    56'h18126100000000,  //  499  r9 = add_modular r12, r8
    56'h281469a0000004,  //  500  r10 = square r13  +4
    56'h18086060000000,  //  501  r4 = add_modular r12, r3
    56'h24167240000000,  //  502  r11 = multiply_short r14, r18
    56'h60000820006f41,  //  503  loop c1 to 445  +1
    56'h0000000000000a,  //  504  nop  +10
    56'h440e38e00000c0,  //  505  f7 = logic f7, f7, 3
    56'h088c30ee000000,  //  506  r6 = move f7 ? r7 : r6
    56'h088e412e000000,  //  507  r7 = move f7 ? r9 : r8
    56'h440c30c00000c0,  //  508  f6 = logic f6, f6, 3
    56'h0886084c000000,  //  509  r3 = move f6 ? r2 : r1
    56'h0888188c000000,  //  510  r4 = move f6 ? r4 : r3
    56'h5000000001100b   //  511  loaded = load p_r_squared  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h00000000000000,  //  512  nop
    56'h0a900000000000,  //  513  r8 = move loaded
    56'h50000000011800,  //  514  loaded = load p_top_bit
    56'h08040100000000,  //  515  r2 = move r8
    56'h0a920000000000,  //  516  r9 = move loaded
    56'h5000000001500b,  //  517  loaded = load gx  +11
    56'h08140120000000,  //  518  r10 = move r9
    56'h0a800000000000,  //  519  r0 = move loaded
    56'h08160160000000,  //  520  r11 = move r11
    56'h24180100000000,  //  521  r12 = multiply_short r0, r8
    56'h5000000001580b,  //  522  loaded = load gy  +11
    56'h44041000000300,  //  523  f2 = logic f2, 12
    56'h0a800000000000,  //  524  r0 = move loaded
    56'h44061800000300,  //  525  f3 = logic f3, 12
    56'h241a0100000000,  //  526  r13 = multiply_short r0, r8
    56'h5000000000164b,  //  527  loaded = load operand0  +11
    56'h00000000000000,  //  528  nop
    56'h0a800000000001,  //  529  r0 = move loaded  +1
    56'h241c0100000000,  //  530  r14 = multiply_short r0, r8
    56'h5000000000194b,  //  531  loaded = load operand1  +11
    56'h00000000000000,  //  532  nop
    56'h0a800000000001,  //  533  r0 = move loaded  +1
    56'h241e010000000d,  //  534  r15 = multiply_short r0, r8  +13
    56'h6c000800010641,  //  535  call _affine  +1
    56'h08260000000000,  //  536  r19 = move r0
    56'h08280020000000,  //  537  r20 = move r1
    56'h08040100000000,  //  538  r2 = move r8
    56'h08140120000000,  //  539  r10 = move r9
    56'h080c0060000000,  //  540  r6 = move r3
    56'h080e0080000000,  //  541  r7 = move r4
    56'h081600a0000000,  //  542  r11 = move r5
    56'h081801c0000000,  //  543  r12 = move r14
    56'h081a01e0000000,  //  544  r13 = move r15
    56'h44042000000300,  //  545  f2 = logic f4, 12
    56'h44062800000300,  //  546  f3 = logic f5, 12
    56'h6c000800010641,  //  547  call _affine  +1
    56'h08000000000000,  //  548  r0 = move r0
    56'h08020020000000,  //  549  r1 = move r1
    56'h1c020260000000,  //  550  r1 = subtract_modular r0, r19
    56'h1c040a80000000,  //  551  r2 = subtract_modular r1, r20
    56'h38040020000000,  //  552  f2 = test_zero r1
    56'h5000000001400b,  //  553  loaded = load a  +11
    56'h28029a60000000,  //  554  r1 = square r19
    56'h0a860000000000,  //  555  r3 = move loaded
    56'h1806a280000000,  //  556  r3 = add_modular r20, r20
    56'h24021900000000,  //  557  r1 = multiply_short r3, r8
    56'h08820864000000,  //  558  r1 = move f2 ? r3 : r1
    56'h5c020120005f40,  //  559  c1 = count_from r9, 381
    56'h30004020000007,  //  560  divider = divide r8, r1  +7
    56'h18060820000001,  //  561  r3 = add_modular r1, r1  +1
    56'h18061820000001,  //  562  r3 = add_modular r3, r1  +1
    56'h18021820000001,  //  563  r1 = add_modular r3, r1  +1
    56'h08821024000001,  //  564  r1 = move f2 ? r1 : r2  +1
    56'h00000000000004,  //  565  nop  +4
    56'h60000860008d41,  //  566  loop c1 to 565  +1
    56'h00000000000000,  //  567  nop
    56'h04040000000000,  //  568  r2 = quotient divider
    56'h38060040000000,  //  569  f3 = test_zero r2
    56'h24040840000000,  //  570  r2 = multiply_short r1, r2
    56'h09820000000040,  //  571  r1 = move #0
    56'h440618600000c0,  //  572  f3 = logic f3, f3, 3
    56'h4404106000020a,  //  573  f2 = logic f2, f3, 8  +10
    56'h2804104000000d,  //  574  r2 = square r2  +13
    56'h1c041260000001   //  575  r2 = subtract_modular r2, r19  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h1c041000000001,  //  576  r2 = subtract_modular r2, r0  +1
    56'h08821024000001,  //  577  r1 = move f2 ? r1 : r2  +1
    56'h08800802000001,  //  578  r0 = move f1 ? r0 : r1  +1
    56'h2580000000000d,  //  579  r0 = multiply_short r0, #1  +13
    56'h6c00100000f241,  //  580  call modulo_n  +1
    56'h080202c0000001,  //  581  r1 = move r22  +1
    56'h24000020000000,  //  582  r0 = multiply_short r0, r1
    56'h2402c02000000d,  //  583  r1 = multiply_short r24, r1  +13
    56'h1c000020000001,  //  584  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  //  585  f1 = test_zero r0  +2
    56'h44020820000300,  //  586  f1 = logic f1, f1, 12
    56'h74000002000040,  //  587  report f1, 1
    56'h70000000000001,  //  588  return  +1
    // absorb_message
    56'h6c000800010ac1,  //  589  call begin_chosen  +1
    56'h78000000000002,  //  590  receive  +2
    56'h50000000000300,  //  591  loaded = load chunk_length
    56'h098000000001c1,  //  592  r0 = move #256  +1
    56'h16800000000001,  //  593  r0 = subtract r0, loaded  +1
    56'h34020000000002,  //  594  f1 = test_negative r0  +2
    56'h68000002009581,  //  595  skip to 598 unless f1  +1
    56'h74000000000200,  //  596  report 8
    56'h7c000000000000,  //  597  halt
    56'h40020000006200,  //  598  f1 = test_bit chunk_length, 8
    56'h50000000000300,  //  599  loaded = load chunk_length
    56'h00000000000000,  //  600  nop
    56'h440208200000c0,  //  601  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  602  c1 = count_from loaded, 256  +2
    56'h78000c20001902,  //  603  sha2_absorb c1, chunk0  +2
    56'h68000002009381,  //  604  skip to 590 unless f1  +1
    56'h70000000000001,  //  605  return  +1
    // sign_deterministically
    56'h6c000800010ac1,  //  606  call begin_chosen  +1
    56'h50000000013800,  //  607  loaded = load n_top_bit
    56'h09b60000000200,  //  608  r27 = move #3
    56'h0ab80000000001,  //  609  r28 = move loaded  +1
    56'h6c000800010fc1,  //  610  call shifted_right  +1
    56'h080003a0000000,  //  611  r0 = move r29
    56'h50000000002540,  //  612  loaded = load operand5
    56'h11800000000000,  //  613  r0 = add r0, #1
    56'h0a820000000000,  //  614  r1 = move loaded
    56'h540000000039cb,  //  615  candidate_bytes0 = store r0  +11
    56'h10000820000000,  //  616  r0 = add r1, r1
    56'h50000000013800,  //  617  loaded = load n_top_bit
    56'h10000000000001,  //  618  r0 = add r0, r0  +1
    56'h10000000000001,  //  619  r0 = add r0, r0  +1
    56'h16800000000001,  //  620  r0 = subtract r0, loaded  +1
    56'h15b60000000000,  //  621  r27 = subtract r0, #1
    56'h5000000000224b,  //  622  loaded = load operand4  +11
    56'h00000000000000,  //  623  nop
    56'h0ab80000000001,  //  624  r28 = move loaded  +1
    56'h6c000800010fc1,  //  625  call shifted_right  +1
    56'h080003a0000001,  //  626  r0 = move r29  +1
    56'h6c00100000f241,  //  627  call modulo_n  +1
    56'h240802c0000000,  //  628  r4 = multiply_short r0, r22
    56'h098000000001c0,  //  629  r0 = move #256
    56'h09800000000040,  //  630  r0 = move #0
    56'h54000000003fc0,  //  631  separators = store r0
    56'h09820000000040,  //  632  r1 = move #0
    56'h09840000000240,  //  633  r2 = move constant[9]
    56'h09860000000287,  //  634  r3 = move constant[10]  +7
    56'h25802000000000,  //  635  r0 = multiply_short r4, #1
    56'h5400000000400b,  //  636  mac_key = store r0  +11
    56'h00000000000000,  //  637  nop
    56'h54000000003ccb,  //  638  reduced_digest = store r0  +11
    56'h54000020004303   //  639  mac_key = store r1, 12  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h5400004000440b,  //  640  mac_value = store r2  +11
    56'h00000000000000,  //  641  nop
    56'h54000060004703,  //  642  mac_value = store r3, 12  +3
    56'h00000000000001,  //  643  nop  +1
    56'h6c000800011501,  //  644  call _begin_mac  +1
    56'h58020000000040,  //  645  c1 = count 1
    56'h78000c2000ff02,  //  646  sha2_absorb c1, separators  +2
    56'h500000000039c0,  //  647  loaded = load candidate_bytes0
    56'h00000000000000,  //  648  nop
    56'h5e820000000c02,  //  649  c1 = count_from loaded, 48  +2
    56'h78000c40000d02,  //  650  sha2_absorb_integer c1, key  +2
    56'h500000000039c0,  //  651  loaded = load candidate_bytes0
    56'h00000000000000,  //  652  nop
    56'h5e820000000c02,  //  653  c1 = count_from loaded, 48  +2
    56'h78000c4000f302,  //  654  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c0010000116c1,  //  655  call _update_key  +1
    56'h6c000800011501,  //  656  call _begin_mac  +1
    56'h58020000000040,  //  657  c1 = count 1
    56'h78000c2000ff42,  //  658  sha2_absorb c1, separators, 1  +2
    56'h500000000039c0,  //  659  loaded = load candidate_bytes0
    56'h00000000000000,  //  660  nop
    56'h5e820000000c02,  //  661  c1 = count_from loaded, 48  +2
    56'h78000c40000d02,  //  662  sha2_absorb_integer c1, key  +2
    56'h500000000039c0,  //  663  loaded = load candidate_bytes0
    56'h00000000000000,  //  664  nop
    56'h5e820000000c02,  //  665  c1 = count_from loaded, 48  +2
    56'h78000c4000f302,  //  666  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c0010000116c1,  //  667  call _update_key  +1
    56'h58020000003fc0,  //  668  c1 = count 255
    56'h09800000000041,  //  669  r0 = move #0  +1
    56'h5400000000480b,  //  670  candidate = store r0  +11
    56'h00000000000001,  //  671  nop  +1
    56'h6c0018000119c1,  //  672  call _update_value  +1
    56'h500000000039c0,  //  673  loaded = load candidate_bytes0
    56'h00000000000000,  //  674  nop
    56'h5e840000000c02,  //  675  c2 = count_from loaded, 48  +2
    56'h780014c0012002,  //  676  candidate = sha2_finish_integer c2  +2
    56'h50000000002580,  //  677  loaded = load operand6
    56'h00000000000000,  //  678  nop
    56'h0a800000000000,  //  679  r0 = move loaded
    56'h500000000039cb,  //  680  loaded = load candidate_bytes0  +11
    56'h00000000000000,  //  681  nop
    56'h16800000000001,  //  682  r0 = subtract r0, loaded  +1
    56'h34020000000002,  //  683  f1 = test_negative r0  +2
    56'h6800000200af01,  //  684  skip to 700 unless f1  +1
    56'h098000000002c1,  //  685  r0 = move constant[11]  +1
    56'h2c000000000000,  //  686  set_modulus r0, r0
    56'h500000000039cb,  //  687  loaded = load candidate_bytes0  +11
    56'h00000000000000,  //  688  nop
    56'h0a800000000000,  //  689  r0 = move loaded
    56'h50000000002580,  //  690  loaded = load operand6
    56'h00000000000000,  //  691  nop
    56'h1e800000000001,  //  692  r0 = subtract_modular r0, loaded  +1
    56'h54000000004b0b,  //  693  candidate_bytes1 = store r0  +11
    56'h00000000000001,  //  694  nop  +1
    56'h6c0018000119c1,  //  695  call _update_value  +1
    56'h50000000004b00,  //  696  loaded = load candidate_bytes1
    56'h00000000000000,  //  697  nop
    56'h5e840000000c02,  //  698  c2 = count_from loaded, 48  +2
    56'h780014c0012002,  //  699  candidate = sha2_finish_integer c2  +2
    56'h500000000039c0,  //  700  loaded = load candidate_bytes0
    56'h00000000000000,  //  701  nop
    56'h0a800000000000,  //  702  r0 = move loaded
    56'h50000000013800   //  703  loaded = load n_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h10000000000001,  //  704  r0 = add r0, r0  +1
    56'h10000000000001,  //  705  r0 = add r0, r0  +1
    56'h10000000000001,  //  706  r0 = add r0, r0  +1
    56'h16800000000001,  //  707  r0 = subtract r0, loaded  +1
    56'h15b60000000000,  //  708  r27 = subtract r0, #1
    56'h5000000000480b,  //  709  loaded = load candidate  +11
    56'h00000000000000,  //  710  nop
    56'h0ab80000000001,  //  711  r28 = move loaded  +1
    56'h6c000800010fc1,  //  712  call shifted_right  +1
    56'h080003a0000000,  //  713  r0 = move r29
    56'h5000000001200b,  //  714  loaded = load n  +11
    56'h38020000000000,  //  715  f1 = test_zero r0
    56'h16820000000001,  //  716  r1 = subtract r0, loaded  +1
    56'h34040020000000,  //  717  f2 = test_negative r1
    56'h440208200000c1,  //  718  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  719  f1 = logic f2, f1, 8
    56'h44020820000300,  //  720  f1 = logic f1, f1, 12
    56'h6800000200b5c1,  //  721  skip to 727 unless f1  +1
    56'h08320000000001,  //  722  r25 = move r0  +1
    56'h6c000800004a01,  //  723  call _sign  +1
    56'h44020800000300,  //  724  f1 = logic f1, 12
    56'h6800000200b5c1,  //  725  skip to 727 unless f1  +1
    56'h7c000000000000,  //  726  halt
    56'h6c002000011cc1,  //  727  call reject  +1
    56'h6000082000a741,  //  728  loop c1 to 669  +1
    56'h74000000000380,  //  729  report 14
    56'h70000000000001,  //  730  return  +1
    // hashed_message
    56'h6c000000009341,  //  731  call absorb_message  +1
    56'h50000000002580,  //  732  loaded = load operand6
    56'h098600000000c0,  //  733  r3 = move #48
    56'h0a800000000000,  //  734  r0 = move loaded
    56'h09880000000040,  //  735  r4 = move #0
    56'h158400000000c1,  //  736  r2 = subtract r0, #48  +1
    56'h34020040000002,  //  737  f1 = test_negative r2  +2
    56'h54801802002540,  //  738  operand5 = store f1 ? r0 : r3
    56'h54000080004e0b,  //  739  digest_integer = store r4  +11
    56'h50000000002540,  //  740  loaded = load operand5
    56'h00000000000000,  //  741  nop
    56'h5e820000000c02,  //  742  c1 = count_from loaded, 48  +2
    56'h78000cc0013802,  //  743  digest_integer = sha2_finish_integer c1  +2
    56'h50000000004e0b,  //  744  loaded = load digest_integer  +11
    56'h00000000000000,  //  745  nop
    56'h0a800000000001,  //  746  r0 = move loaded  +1
    56'h5400000000224b,  //  747  operand4 = store r0  +11
    56'h00000000000001,  //  748  nop  +1
    56'h70001000000001,  //  749  return  +1
    // clear_working_values
    56'h0000000000000d,  //  750  nop  +13
    56'h09800000000040,  //  751  r0 = move #0
    56'h09820000000040,  //  752  r1 = move #0
    56'h09840000000040,  //  753  r2 = move #0
    56'h09860000000040,  //  754  r3 = move #0
    56'h09880000000040,  //  755  r4 = move #0
    56'h098a0000000040,  //  756  r5 = move #0
    56'h098c0000000040,  //  757  r6 = move #0
    56'h098e0000000040,  //  758  r7 = move #0
    56'h09900000000040,  //  759  r8 = move #0
    56'h09920000000040,  //  760  r9 = move #0
    56'h09940000000040,  //  761  r10 = move #0
    56'h09960000000040,  //  762  r11 = move #0
    56'h09980000000040,  //  763  r12 = move #0
    56'h099a0000000040,  //  764  r13 = move #0
    56'h099c0000000040,  //  765  r14 = move #0
    56'h099e0000000040,  //  766  r15 = move #0
    56'h09a00000000040   //  767  r16 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h09a20000000040,  //  768  r17 = move #0
    56'h09a40000000040,  //  769  r18 = move #0
    56'h09a60000000040,  //  770  r19 = move #0
    56'h09a80000000040,  //  771  r20 = move #0
    56'h09aa0000000040,  //  772  r21 = move #0
    56'h09ac0000000040,  //  773  r22 = move #0
    56'h09ae0000000040,  //  774  r23 = move #0
    56'h09b00000000040,  //  775  r24 = move #0
    56'h09b20000000040,  //  776  r25 = move #0
    56'h09b40000000040,  //  777  r26 = move #0
    56'h09b60000000040,  //  778  r27 = move #0
    56'h09b80000000040,  //  779  r28 = move #0
    56'h09ba0000000040,  //  780  r29 = move #0
    56'h09bc0000000040,  //  781  r30 = move #0
    56'h09be0000000040,  //  782  r31 = move #0
    56'h44020000000000,  //  783  f1 = logic
    56'h44040000000000,  //  784  f2 = logic
    56'h44060000000000,  //  785  f3 = logic
    56'h44080000000000,  //  786  f4 = logic
    56'h440a0000000000,  //  787  f5 = logic
    56'h440c0000000000,  //  788  f6 = logic
    56'h440e0000000000,  //  789  f7 = logic
    56'h44100000000000,  //  790  f8 = logic
    56'h44120000000000,  //  791  f9 = logic
    56'h44140000000000,  //  792  f10 = logic
    56'h44160000000000,  //  793  f11 = logic
    56'h44180000000000,  //  794  f12 = logic
    56'h441a0000000000,  //  795  f13 = logic
    56'h441c0000000000,  //  796  f14 = logic
    56'h441e0000000000,  //  797  f15 = logic
    56'h48000000000000,  //  798  index = start_index
    56'h5400000000000b,  //  799  nonce = store r0  +11
    56'h54000000000300,  //  800  chunk_length = store r0
    56'h5400000000064c,  //  801  chunk0 = store r0  +12
    56'h54000000003fc0,  //  802  separators = store r0
    56'h5400000000098c,  //  803  chunk0 = store r0, 13  +12
    56'h00000000000000,  //  804  nop
    56'h54000000000ccc,  //  805  chunk0 = store r0, 26  +12
    56'h00000000000000,  //  806  nop
    56'h5400000000100c,  //  807  chunk0 = store r0, 39  +12
    56'h00000000000000,  //  808  nop
    56'h5400000000134b,  //  809  chunk0 = store r0, 52  +11
    56'h540000000025cb,  //  810  result0 = store r0  +11
    56'h540000000028cb,  //  811  result1 = store r0  +11
    56'h54000000002bcc,  //  812  whole_digest = store r0  +12
    56'h00000000000000,  //  813  nop
    56'h54000000002f02,  //  814  whole_digest = store r0, 13  +2
    56'h54000000002fcc,  //  815  bits0 = store r0  +12
    56'h5400000000330c,  //  816  entropy = store r0  +12
    56'h50000000000000,  //  817  loaded = load nonce
    56'h54000000003640,  //  818  entropy = store r0, 13
    56'h5400000000368c,  //  819  bits1 = store r0  +12
    56'h540000000039cb,  //  820  candidate_bytes0 = store r0  +11
    56'h54000000003ccb,  //  821  reduced_digest = store r0  +11
    56'h5400000000400c,  //  822  mac_key = store r0  +12
    56'h2c000000000000,  //  823  set_modulus r0, r0
    56'h54000000004342,  //  824  mac_key = store r0, 13  +2
    56'h5400000000440c,  //  825  mac_value = store r0  +12
    56'h00000000000000,  //  826  nop
    56'h54000000004742,  //  827  mac_value = store r0, 13  +2
    56'h5400000000480b,  //  828  candidate = store r0  +11
    56'h54000000004b0b,  //  829  candidate_bytes1 = store r0  +11
    56'h54000000004e0b,  //  830  digest_integer = store r0  +11
    56'h5400000000510c   //  831  mac_inner = store r0  +12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h00000000000000,  //  832  nop
    56'h54000000005442,  //  833  mac_inner = store r0, 13  +2
    56'h00000000000001,  //  834  nop  +1
    56'h30000000000000,  //  835  divider = divide r0, r0
    56'h04020000000000,  //  836  r1 = quotient divider
    56'h20020000000000,  //  837  r1 = multiply r0, r0
    56'h24020000000000,  //  838  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  839  r1 = square r0  +12
    56'h0982000000004f,  //  840  r1 = move #0  +15
    56'h58020000001000,  //  841  c1 = count 64
    56'h78000c00000002,  //  842  sha2_begin c1  +2
    56'h780004a0000002,  //  843  sha2_finish  +2
    56'h70000000000001,  //  844  return  +1
    // _ladder
    56'h34060060000000,  //  845  f3 = test_negative r3
    56'h18104100000000,  //  846  r8 = add_modular r8, r8
    56'h28122080000000,  //  847  r9 = square r4
    56'h440618600000c0,  //  848  f3 = logic f3, f3, 3
    56'h09960000000040,  //  849  r11 = move #0
    56'h2812410000000a,  //  850  r9 = square r8  +10
    56'h18144920000001,  //  851  r10 = add_modular r9, r9  +1
    56'h18085120000000,  //  852  r4 = add_modular r10, r9
    56'h24082120000000,  //  853  r4 = multiply_short r4, r9
    56'h180820e0000000,  //  854  r4 = add_modular r4, r7
    56'h280e4920000000,  //  855  r7 = square r9
    56'h28122080000000,  //  856  r9 = square r4
    56'h1814208000000c,  //  857  r10 = add_modular r4, r4  +12
    56'h1c124880000001,  //  858  r9 = subtract_modular r9, r4  +1
    56'h1c124880000001,  //  859  r9 = subtract_modular r9, r4  +1
    56'h1c084880000001,  //  860  r4 = subtract_modular r9, r4  +1
    56'h24125080000000,  //  861  r9 = multiply_short r10, r4
    56'h2814208000000c,  //  862  r10 = square r4  +12
    56'h181248e0000001,  //  863  r9 = add_modular r9, r7  +1
    56'h6800000600e381,  //  864  skip to 910 unless f3  +1
    56'h440600000003c0,  //  865  f3 = logic 15
    56'h5c040060005fc0,  //  866  c2 = count_from r3, 383
    56'h08060160000000,  //  867  r3 = move r11
    56'h08180080000000,  //  868  r12 = move r4
    56'h081a00e0000000,  //  869  r13 = move r7
    56'h081c0120000000,  //  870  r14 = move r9
    56'h081e0140000000,  //  871  r15 = move r10
    56'h08200100000001,  //  872  r16 = move r8  +1
    56'h4008100005f842,  //  873  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  //  874  f5 = logic f4, f3, 6
    56'h08a269ca000000,  //  875  r17 = move f5 ? r14 : r13
    56'h08a671aa000000,  //  876  r19 = move f5 ? r13 : r14
    56'h08a2198a000000,  //  877  r17 = move f5 ? r12 : r3
    56'h24288a60000000,  //  878  r20 = multiply_short r17, r19
    56'h08a4606a000000,  //  879  r18 = move f5 ? r3 : r12
    56'h242289e0000000,  //  880  r17 = multiply_short r17, r15
    56'h242291e0000000,  //  881  r17 = multiply_short r18, r15
    56'h1c248a40000000,  //  882  r18 = subtract_modular r17, r18
    56'h28269a60000000,  //  883  r19 = square r19
    56'h44062000000307,  //  884  f3 = logic f4, 12  +7
    56'h24228260000001,  //  885  r17 = multiply_short r16, r19  +1
    56'h1c2a8a80000001,  //  886  r21 = subtract_modular r17, r20  +1
    56'h1c2a8a80000000,  //  887  r21 = subtract_modular r17, r20
    56'h24229aa0000000,  //  888  r17 = multiply_short r19, r21
    56'h24248aa0000000,  //  889  r18 = multiply_short r17, r21
    56'h2424aa80000000,  //  890  r18 = multiply_short r21, r20
    56'h1822aa20000001,  //  891  r17 = add_modular r21, r17  +1
    56'h1c2a8a60000001,  //  892  r21 = subtract_modular r17, r19  +1
    56'h24069a80000004,  //  893  r3 = multiply_short r19, r20  +4
    56'h24208a40000002,  //  894  r16 = multiply_short r17, r18  +2
    56'h18229220000000   //  895  r17 = add_modular r18, r17
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h18249220000000,  //  896  r18 = add_modular r18, r17
    56'h2422aa20000000,  //  897  r17 = multiply_short r21, r17
    56'h241a9260000000,  //  898  r13 = multiply_short r18, r19
    56'h281e8a20000001,  //  899  r15 = square r17  +1
    56'h18181a2000000a,  //  900  r12 = add_modular r3, r17  +10
    56'h181c89a0000000,  //  901  r14 = add_modular r17, r13
    56'h6000102000da41,  //  902  loop c2 to 873  +1
    56'h440618600000c0,  //  903  f3 = logic f3, f3, 3
    56'h08961986000000,  //  904  r11 = move f3 ? r12 : r3
    56'h08886066000000,  //  905  r4 = move f3 ? r3 : r12
    56'h088e69c6000000,  //  906  r7 = move f3 ? r14 : r13
    56'h089271a6000000,  //  907  r9 = move f3 ? r13 : r14
    56'h081401e0000000,  //  908  r10 = move r15
    56'h08100200000001,  //  909  r8 = move r16  +1
    56'h08120160000000,  //  910  r9 = move r11
    56'h08140080000000,  //  911  r10 = move r4
    56'h081600e0000000,  //  912  r11 = move r7
    56'h08180100000001,  //  913  r12 = move r8  +1
    56'h70001000000001,  //  914  return  +1
    // _recode_first
    56'h5000000001200b,  //  915  loaded = load n  +11
    56'h00000000000000,  //  916  nop
    56'h0a880000000001,  //  917  r4 = move loaded  +1
    56'h2c002080000000,  //  918  set_modulus r4, r4
    56'h94080060000001,  //  919  r4 = negate_modular r3  +1
    56'h140a2060000001,  //  920  r5 = subtract r4, r3  +1
    56'h340400a0000002,  //  921  f2 = test_negative r5  +2
    56'h08861884000000,  //  922  r3 = move f2 ? r4 : r3
    56'h5000000001600b,  //  923  loaded = load n_shortfall  +11
    56'h15861800000000,  //  924  r3 = subtract r3, #1
    56'h1e861800000000,  //  925  r3 = subtract_modular r3, loaded
    56'h38060060000000,  //  926  f3 = test_zero r3
    56'h10061860000001,  //  927  r3 = add r3, r3  +1
    56'h54000060002fcc,  //  928  bits0 = store r3  +12
    56'h00000000000001,  //  929  nop  +1
    56'h70001000000001,  //  930  return  +1
    // _digest_misfits
    56'h098000000002c1,  //  931  r0 = move constant[11]  +1
    56'h2c000000000000,  //  932  set_modulus r0, r0
    56'h09800000000000,  //  933  r0 = move #1
    56'h4002000004a800,  //  934  f1 = test_bit operand5
    56'h098400000001c0,  //  935  r2 = move #256
    56'h4002000004a840,  //  936  f1 = test_bit operand5, 1
    56'h08840042000000,  //  937  r2 = move f1 ? r2 : r0
    56'h09840000000300,  //  938  r2 = move #65536
    56'h24040040000000,  //  939  r2 = multiply_short r0, r2
    56'h08860042000000,  //  940  r3 = move f1 ? r2 : r0
    56'h4002000004a880,  //  941  f1 = test_bit operand5, 2
    56'h09840000000340,  //  942  r2 = move constant[13]
    56'h4002000004a8c0,  //  943  f1 = test_bit operand5, 3
    56'h08880042000000,  //  944  r4 = move f1 ? r2 : r0
    56'h09840000000380,  //  945  r2 = move constant[14]
    56'h4002000004a900,  //  946  f1 = test_bit operand5, 4
    56'h088a0042000000,  //  947  r5 = move f1 ? r2 : r0
    56'h098400000003c0,  //  948  r2 = move constant[15]
    56'h4002000004a940,  //  949  f1 = test_bit operand5, 5
    56'h088c0042000001,  //  950  r6 = move f1 ? r2 : r0  +1
    56'h09840000000400,  //  951  r2 = move constant[16]
    56'h24001060000000,  //  952  r0 = multiply_short r2, r3
    56'h08840042000000,  //  953  r2 = move f1 ? r2 : r0
    56'h50000000002540,  //  954  loaded = load operand5
    56'h098000000000c1,  //  955  r0 = move #48  +1
    56'h16860000000008,  //  956  r3 = subtract r0, loaded  +8
    56'h24000080000000,  //  957  r0 = multiply_short r0, r4
    56'h34020060000000,  //  958  f1 = test_negative r3
    56'h5000000000224b   //  959  loaded = load operand4  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h240000a0000000,  //  960  r0 = multiply_short r0, r5
    56'h0a86000000000c,  //  961  r3 = move loaded  +12
    56'h240000c000000d,  //  962  r0 = multiply_short r0, r6  +13
    56'h2400004000000d,  //  963  r0 = multiply_short r0, r2  +13
    56'h14001800000001,  //  964  r0 = subtract r3, r0  +1
    56'h34040000000002,  //  965  f2 = test_negative r0  +2
    56'h440410400000c0,  //  966  f2 = logic f2, f2, 3
    56'h44020840000380,  //  967  f1 = logic f1, f2, 14
    56'h70000800000001,  //  968  return  +1
    // modulo_n
    56'h5000000001200b,  //  969  loaded = load n  +11
    56'h00000000000000,  //  970  nop
    56'h0a820000000000,  //  971  r1 = move loaded
    56'h5000000001280b,  //  972  loaded = load n_inverse  +11
    56'h00000000000000,  //  973  nop
    56'h0a840000000001,  //  974  r2 = move loaded  +1
    56'h2c000840000000,  //  975  set_modulus r1, r2
    56'h5000000001300b,  //  976  loaded = load n_r_squared  +11
    56'h00000000000000,  //  977  nop
    56'h0aac0000000000,  //  978  r22 = move loaded
    56'h50000000013800,  //  979  loaded = load n_top_bit
    56'h00000000000000,  //  980  nop
    56'h0aae0000000001,  //  981  r23 = move loaded  +1
    56'h70001000000001,  //  982  return  +1
    // cut_digest
    56'h50000000002540,  //  983  loaded = load operand5
    56'h09820000000040,  //  984  r1 = move #0
    56'h0a800000000000,  //  985  r0 = move loaded
    56'h09800000000000,  //  986  r0 = move #1
    56'h10000000000000,  //  987  r0 = add r0, r0
    56'h24040160000000,  //  988  r2 = multiply_short r0, r11
    56'h10000000000000,  //  989  r0 = add r0, r0
    56'h08060020000000,  //  990  r3 = move r1
    56'h10000000000001,  //  991  r0 = add r0, r0  +1
    56'h14000040000001,  //  992  r0 = subtract r0, r2  +1
    56'h15800000000081,  //  993  r0 = subtract r0, #2  +1
    56'h34020000000002,  //  994  f1 = test_negative r0  +2
    56'h440208200000c1,  //  995  f1 = logic f1, f1, 3  +1
    56'h08080040000001,  //  996  r4 = move r2  +1
    56'h6800000200fc41,  //  997  skip to 1009 unless f1  +1
    56'h5c040000005fc0,  //  998  c2 = count_from r0, 383
    56'h08000060000000,  //  999  r0 = move r3
    56'h080a0080000001,  // 1000  r5 = move r4  +1
    56'h40021000044800,  // 1001  f1 = test_bit c2, operand4
    56'h180c0000000001,  // 1002  r6 = add_modular r0, r0  +1
    56'h088e0842000000,  // 1003  r7 = move f1 ? r2 : r1
    56'h180a28a0000000,  // 1004  r5 = add_modular r5, r5
    56'h180030e0000000,  // 1005  r0 = add_modular r6, r7
    56'h6000102000fa41,  // 1006  loop c2 to 1001  +1
    56'h08060000000000,  // 1007  r3 = move r0
    56'h080800a0000001,  // 1008  r4 = move r5  +1
    56'h5000000000224b,  // 1009  loaded = load operand4  +11
    56'h08020080000000,  // 1010  r1 = move r4
    56'h0a800000000001,  // 1011  r0 = move loaded  +1
    56'h2400016000000d,  // 1012  r0 = multiply_short r0, r11  +13
    56'h1c000060000001,  // 1013  r0 = subtract_modular r0, r3  +1
    56'h70001000000001,  // 1014  return  +1
    // _recode_second
    56'h5000000001200b,  // 1015  loaded = load n  +11
    56'h00000000000000,  // 1016  nop
    56'h0a800000000001,  // 1017  r0 = move loaded  +1
    56'h2c000000000000,  // 1018  set_modulus r0, r0
    56'h94000080000001,  // 1019  r0 = negate_modular r4  +1
    56'h14060080000001,  // 1020  r3 = subtract r0, r4  +1
    56'h34080060000002,  // 1021  f4 = test_negative r3  +2
    56'h08802008000000,  // 1022  r0 = move f4 ? r0 : r4
    56'h5000000001600b   // 1023  loaded = load n_shortfall  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h15800000000000,  // 1024  r0 = subtract r0, #1
    56'h1e800000000000,  // 1025  r0 = subtract_modular r0, loaded
    56'h380a0000000000,  // 1026  f5 = test_zero r0
    56'h10000000000001,  // 1027  r0 = add r0, r0  +1
    56'h5400000000368c,  // 1028  bits1 = store r0  +12
    56'h00000000000001,  // 1029  nop  +1
    56'h70000800000001,  // 1030  return  +1
    // ladder_start
    56'h18004920000000,  // 1031  r0 = add_modular r9, r9
    56'h28024100000000,  // 1032  r1 = square r8
    56'h28060000000000,  // 1033  r3 = square r0
    56'h0988000000004b,  // 1034  r4 = move #0  +11
    56'h18040820000000,  // 1035  r2 = add_modular r1, r1
    56'h24024060000000,  // 1036  r1 = multiply_short r8, r3
    56'h18021020000000,  // 1037  r1 = add_modular r2, r1
    56'h28041860000000,  // 1038  r2 = square r3
    56'h180208e0000001,  // 1039  r1 = add_modular r1, r7  +1
    56'h28060820000000,  // 1040  r3 = square r1
    56'h180a082000000c,  // 1041  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 1042  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 1043  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 1044  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 1045  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 1046  r5 = square r1  +12
    56'h18061840000001,  // 1047  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 1048  return  +1
    // _affine
    56'h18005960000000,  // 1049  r0 = add_modular r11, r11
    56'h5c020140005f40,  // 1050  c1 = count_from r10, 381
    56'h30001000000001,  // 1051  divider = divide r2, r0  +1
    56'h00000000000004,  // 1052  nop  +4
    56'h60000860010701,  // 1053  loop c1 to 1052  +1
    56'h00000000000000,  // 1054  nop
    56'h04000000000001,  // 1055  r0 = quotient divider  +1
    56'h18000000000000,  // 1056  r0 = add_modular r0, r0
    56'h24023800000000,  // 1057  r1 = multiply_short r7, r0
    56'h2800000000000d,  // 1058  r0 = square r0  +13
    56'h24003000000000,  // 1059  r0 = multiply_short r6, r0
    56'h2400080000000c,  // 1060  r0 = multiply_short r1, r0  +12
    56'h18000180000000,  // 1061  r0 = add_modular r0, r12
    56'h088201a6000000,  // 1062  r1 = move f3 ? r13 : r0
    56'h08800186000000,  // 1063  r0 = move f3 ? r12 : r0
    56'h94040020000001,  // 1064  r2 = negate_modular r1  +1
    56'h08820844000001,  // 1065  r1 = move f2 ? r2 : r1  +1
    56'h70000800000001,  // 1066  return  +1
    // begin_chosen
    56'h50000000002580,  // 1067  loaded = load operand6
    56'h00000000000000,  // 1068  nop
    56'h0a800000000001,  // 1069  r0 = move loaded  +1
    56'h15840000000440,  // 1070  r2 = subtract r0, #32
    56'h158400000000c0,  // 1071  r2 = subtract r0, #48
    56'h38020040000000,  // 1072  f1 = test_zero r2
    56'h38040040000000,  // 1073  f2 = test_zero r2
    56'h15800000000141,  // 1074  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 1075  f1 = logic f1, f2, 14
    56'h38040000000002,  // 1076  f2 = test_zero r0  +2
    56'h44020840000380,  // 1077  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1078  f1 = logic f1, f1, 3
    56'h68000002010e81,  // 1079  skip to 1082 unless f1  +1
    56'h74000000000200,  // 1080  report 8
    56'h7c000000000000,  // 1081  halt
    56'h50000000002580,  // 1082  loaded = load operand6
    56'h00000000000000,  // 1083  nop
    56'h5e820000001002,  // 1084  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 1085  sha2_begin c1  +2
    56'h70000800000001,  // 1086  return  +1
    // shifted_right
    56'h1580d800000000   // 1087  r0 = subtract r27, #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3359:0] Instructions17 = {
    56'h08020380000000,  // 1088  r1 = move r28
    56'h34020000000002,  // 1089  f1 = test_negative r0  +2
    56'h440208200000c0,  // 1090  f1 = logic f1, f1, 3
    56'h68000002011481,  // 1091  skip to 1106 unless f1  +1
    56'h098400000002c1,  // 1092  r2 = move constant[11]  +1
    56'h2c001040000000,  // 1093  set_modulus r2, r2
    56'h5c040000005fc0,  // 1094  c2 = count_from r0, 383
    56'h08000020000001,  // 1095  r0 = move r1  +1
    56'h00000000000000,  // 1096  nop
    56'h09840000000040,  // 1097  r2 = move #0
    56'h3c020000000000,  // 1098  f1 = test_odd r0
    56'h09860000000001,  // 1099  r3 = move #1  +1
    56'h08841062000001,  // 1100  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 1101  r2 = subtract_modular r0, r2  +1
    56'h25801000000489,  // 1102  r0 = multiply_short r2, constant[18]  +9
    56'h60001020011201,  // 1103  loop c2 to 1096  +1
    56'h00000000000001,  // 1104  nop  +1
    56'h08020000000001,  // 1105  r1 = move r0  +1
    56'h083a0020000001,  // 1106  r29 = move r1  +1
    56'h70000800000001,  // 1107  return  +1
    // _begin_mac
    56'h58040000001000,  // 1108  c2 = count 64
    56'h78001460010002,  // 1109  sha2_inner_key c2, mac_key  +2
    56'h50000000002580,  // 1110  loaded = load operand6
    56'h00000000000000,  // 1111  nop
    56'h5e840000001002,  // 1112  c2 = count_from loaded, 64  +2
    56'h78001420011002,  // 1113  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 1114  return  +1
    // _update_key
    56'h58040000001000,  // 1115  c2 = count 64
    56'h780014a0014402,  // 1116  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1117  c2 = count 64
    56'h78001480010002,  // 1118  sha2_outer_key c2, mac_key  +2
    56'h50000000002580,  // 1119  loaded = load operand6
    56'h00000000000000,  // 1120  nop
    56'h5e840000001002,  // 1121  c2 = count_from loaded, 64  +2
    56'h78001420014402,  // 1122  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1123  c2 = count 64
    56'h780014a0010002,  // 1124  mac_key = sha2_finish c2  +2
    56'h6c0018000119c1,  // 1125  call _update_value  +1
    56'h70001000000001,  // 1126  return  +1
    // _update_value
    56'h6c000800011501,  // 1127  call _begin_mac  +1
    56'h58040000001000,  // 1128  c2 = count 64
    56'h780014a0014402,  // 1129  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1130  c2 = count 64
    56'h78001480010002,  // 1131  sha2_outer_key c2, mac_key  +2
    56'h50000000002580,  // 1132  loaded = load operand6
    56'h00000000000000,  // 1133  nop
    56'h5e840000001002,  // 1134  c2 = count_from loaded, 64  +2
    56'h78001420014402,  // 1135  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1136  c2 = count 64
    56'h780014a0011002,  // 1137  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 1138  return  +1
    // reject
    56'h50000000002580,  // 1139  loaded = load operand6
    56'h00000000000000,  // 1140  nop
    56'h5e840000001002,  // 1141  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 1142  sha2_begin c2  +2
    56'h6c000800011501,  // 1143  call _begin_mac  +1
    56'h58040000000040,  // 1144  c2 = count 1
    56'h7800142000ff02,  // 1145  sha2_absorb c2, separators  +2
    56'h6c0010000116c1,  // 1146  call _update_key  +1
    56'h70002000000001   // 1147  return  +1
  };
  karat_rom_page #(.Width(56), .Words(60), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [7333:0] Constants0 = {
    386'h1,  // 0
    386'h0,  // 1
    386'h2,  // 2
    386'h30,  // 3
    386'h3f,  // 4
    386'h40,  // 5
    386'h17f,  // 6
    386'h100,  // 7
    386'h3,  // 8
    386'h10101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101,  // 9
    386'h1010101010101010101010101010101,  // 10
    386'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 11
    386'h10000,  // 12
    386'h100000000,  // 13
    386'h10000000000000000,  // 14
    386'h100000000000000000000000000000000,  // 15
    386'h10000000000000000000000000000000000000000000000000000000000000000,  // 16
    386'h20,  // 17
    386'h800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 18
  };
  karat_rom_page #(.Width(386), .Words(19), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
