// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain weierstrass521 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass521_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 11 bits count
    input  logic [9:0] constant_address_i,  // only its low 5 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [529:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[32];
  assign instruction_o = instruction_pages[address_i[10:6]];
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

  wire [529:0] constant_pages[1];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000001d01,  //    0  jump zeroize  +1
    56'h64000000001c41,  //    1  jump abort  +1
    56'h64000000000301,  //    2  jump point_mul  +1
    56'h64000000000c81,  //    3  jump ecdsa_sign  +1
    56'h64000000000d41,  //    4  jump ecdsa_sign_with_nonce  +1
    56'h64000000001081,  //    5  jump ecdsa_verify  +1
    56'h64000000001181,  //    6  jump hash  +1
    56'h640000000015c1,  //    7  jump ecdsa_sign_deterministic  +1
    56'h64000000001681,  //    8  jump ecdsa_sign_message  +1
    56'h64000000001741,  //    9  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000001a81,  //   10  jump ecdsa_sign_message_deterministic  +1
    56'h64000000001b41,  //   11  jump ecdsa_verify_message  +1
    // point_mul
    56'h50000000000490,  //   12  loaded = load key  +16
    56'h00000000000000,  //   13  nop
    56'h0a800000000000,  //   14  r0 = move loaded
    56'h50000000012010,  //   15  loaded = load n  +16
    56'h00000000000000,  //   16  nop
    56'h16820000000001,  //   17  r1 = subtract r0, loaded  +1
    56'h34020020000002,  //   18  f1 = test_negative r1  +2
    56'h44020820000300,  //   19  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   20  f1 = logic f1, f1, 3
    56'h68000002000601,  //   21  skip to 24 unless f1  +1
    56'h740000000001c0,  //   22  report 7
    56'h7c000000000000,  //   23  halt
    56'h6c001000002001,  //   24  call _modulo_p  +1
    56'h08020020000000,  //   25  r1 = move r1
    56'h08040040000000,  //   26  r2 = move r2
    56'h08160020000001,  //   27  r11 = move r1  +1
    56'h6c000800002381,  //   28  call given_point  +1
    56'h080c0060000000,  //   29  r6 = move r3
    56'h082c0080000000,  //   30  r22 = move r4
    56'h082e0020000000,  //   31  r23 = move r1
    56'h08300040000000,  //   32  r24 = move r2
    56'h08060000000001,  //   33  r3 = move r0  +1
    56'h6c001800003341,  //   34  call multiple  +1
    56'h08020020000000,  //   35  r1 = move r1
    56'h08020040000000,  //   36  r1 = move r2
    56'h25800800000000,  //   37  r0 = multiply_short r1, #1
    56'h25800800000000,  //   38  r0 = multiply_short r1, #1
    56'h38020000000002,  //   39  f1 = test_zero r0  +2
    56'h44020820000300,  //   40  f1 = logic f1, f1, 12
    56'h440408200000c7,  //   41  f2 = logic f1, f1, 3  +7
    56'h08000000000000,  //   42  r0 = move r0
    56'h08020000000000,  //   43  r1 = move r0
    56'h54000000002e90,  //   44  result0 = store r0  +16
    56'h540000200032d0,  //   45  result1 = store r1  +16
    56'h00000000000001,  //   46  nop  +1
    56'h74000064000040,  //   47  report f2, 1
    56'h74000002000280,  //   48  report f1, 10
    56'h7c000000000000,  //   49  halt
    // ecdsa_sign
    56'h6c000000003bc1,  //   50  call given_digest  +1
    56'h6c000000003f01,  //   51  call sign  +1
    56'h7c000000000000,  //   52  halt
    // ecdsa_sign_with_nonce
    56'h50000000000010,  //   53  loaded = load nonce  +16
    56'h09800000000040,  //   54  r0 = move #0
    56'h0a820000000000,  //   55  r1 = move loaded
    56'h54000000000010,  //   56  nonce = store r0  +16
    56'h08000020000001,  //   57  r0 = move r1  +1
    56'h6c001000004501,  //   58  call _require_scalar  +1
    56'h6c000000003bc1,  //   59  call given_digest  +1
    56'h08320020000001,  //   60  r25 = move r1  +1
    56'h6c000800004801,  //   61  call _sign  +1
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
    56'h6c000000003bc1,  //   67  call given_digest  +1
    56'h6c0000000055c1,  //   68  call verify  +1
    56'h7c000000000000,  //   69  halt
    // hash
    56'h6c000000009101,  //   70  call absorb_message  +1
    56'h09800000000040,  //   71  r0 = move #0
    56'h58020000001000,  //   72  c1 = count 64
    56'h5400000000370f,  //   73  whole_digest = store r0  +15
    56'h00000000000001,  //   74  nop  +1
    56'h78000ca000dc02,  //   75  whole_digest = sha2_finish c1  +2
    56'h50000000003707,  //   76  loaded = load whole_digest  +7
    56'h00000000000000,  //   77  nop
    56'h0a800000000001,  //   78  r0 = move loaded  +1
    56'h54000000002e90,  //   79  result0 = store r0  +16
    56'h50000000003907,  //   80  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //   81  nop
    56'h0a800000000001,  //   82  r0 = move loaded  +1
    56'h540000000032d0,  //   83  result1 = store r0  +16
    56'h00000000000001,  //   84  nop  +1
    56'h74000060000040,  //   85  report 1
    56'h7c000000000000,  //   86  halt
    // ecdsa_sign_deterministic
    56'h6c000000003bc1,  //   87  call given_digest  +1
    56'h6c000000009541,  //   88  call sign_deterministically  +1
    56'h7c000000000000,  //   89  halt
    // ecdsa_sign_message
    56'h6c00100000b981,  //   90  call hashed_message  +1
    56'h6c000000003f01,  //   91  call sign  +1
    56'h7c000000000000,  //   92  halt
    // ecdsa_sign_message_with_nonce
    56'h50000000000010,  //   93  loaded = load nonce  +16
    56'h09800000000040,  //   94  r0 = move #0
    56'h0a820000000000,  //   95  r1 = move loaded
    56'h54000000000010,  //   96  nonce = store r0  +16
    56'h08000020000001,  //   97  r0 = move r1  +1
    56'h6c001000004501,  //   98  call _require_scalar  +1
    56'h6c00100000b981,  //   99  call hashed_message  +1
    56'h08320020000001,  //  100  r25 = move r1  +1
    56'h6c000800004801,  //  101  call _sign  +1
    56'h44020800000300,  //  102  f1 = logic f1, 12
    56'h440208200000c0,  //  103  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  104  report f1, 7
    56'h7c000000000000,  //  105  halt
    // ecdsa_sign_message_deterministic
    56'h6c00100000b981,  //  106  call hashed_message  +1
    56'h6c000000009541,  //  107  call sign_deterministically  +1
    56'h7c000000000000,  //  108  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  109  report 7
    56'h6c00100000b981,  //  110  call hashed_message  +1
    56'h6c0000000055c1,  //  111  call verify  +1
    56'h7c000000000000,  //  112  halt
    // abort
    56'h6c00000000be81,  //  113  call clear_working_values  +1
    56'h74000000000140,  //  114  report 5
    56'h7c000000000000,  //  115  halt
    // zeroize
    56'h6c00000000be81,  //  116  call clear_working_values  +1
    56'h54000000000490,  //  117  key = store r0  +16
    56'h540000000018d0,  //  118  operand0 = store r0  +16
    56'h54000000001d10,  //  119  operand1 = store r0  +16
    56'h54000000002150,  //  120  operand2 = store r0  +16
    56'h54000000002590,  //  121  operand3 = store r0  +16
    56'h540000000029d0,  //  122  operand4 = store r0  +16
    56'h54000000002e00,  //  123  operand5 = store r0
    56'h54000000002e40,  //  124  operand6 = store r0
    56'h00000000000001,  //  125  nop  +1
    56'h74000000000180,  //  126  report 6
    56'h7c000000000000   //  127  halt
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    // _modulo_p
    56'h50000000010010,  //  128  loaded = load p  +16
    56'h00000000000000,  //  129  nop
    56'h0a820000000000,  //  130  r1 = move loaded
    56'h50000000010810,  //  131  loaded = load p_inverse  +16
    56'h00000000000000,  //  132  nop
    56'h0a840000000001,  //  133  r2 = move loaded  +1
    56'h2c000840000000,  //  134  set_modulus r1, r2
    56'h50000000011010,  //  135  loaded = load p_r_squared  +16
    56'h00000000000000,  //  136  nop
    56'h0a820000000000,  //  137  r1 = move loaded
    56'h50000000011800,  //  138  loaded = load p_top_bit
    56'h00000000000000,  //  139  nop
    56'h0a840000000001,  //  140  r2 = move loaded  +1
    56'h70001000000001,  //  141  return  +1
    // given_point
    56'h50000000010010,  //  142  loaded = load p  +16
    56'h00000000000000,  //  143  nop
    56'h0a860000000000,  //  144  r3 = move loaded
    56'h500000000018d0,  //  145  loaded = load operand0  +16
    56'h00000000000000,  //  146  nop
    56'h0a880000000000,  //  147  r4 = move loaded
    56'h50000000001d10,  //  148  loaded = load operand1  +16
    56'h240a2160000000,  //  149  r5 = multiply_short r4, r11
    56'h0a880000000000,  //  150  r4 = move loaded
    56'h14142060000000,  //  151  r10 = subtract r4, r3
    56'h240c2160000000,  //  152  r6 = multiply_short r4, r11
    56'h50000000014010,  //  153  loaded = load a  +16
    56'h281028a0000000,  //  154  r8 = square r5
    56'h0a8e0000000000,  //  155  r7 = move loaded
    56'h281230c0000000,  //  156  r9 = square r6
    56'h240e3960000000,  //  157  r7 = multiply_short r7, r11
    56'h50000000014810,  //  158  loaded = load b  +16
    56'h181040e0000000,  //  159  r8 = add_modular r8, r7
    56'h0a900000000000,  //  160  r8 = move loaded
    56'h240840a0000000,  //  161  r4 = multiply_short r8, r5
    56'h24064160000000,  //  162  r3 = multiply_short r8, r11
    56'h34040140000000,  //  163  f2 = test_negative r10
    56'h14062060000001,  //  164  r3 = subtract r4, r3  +1
    56'h34020060000009,  //  165  f1 = test_negative r3  +9
    56'h18062060000001,  //  166  r3 = add_modular r4, r3  +1
    56'h1c061920000001,  //  167  r3 = subtract_modular r3, r9  +1
    56'h38060060000002,  //  168  f3 = test_zero r3  +2
    56'h44041840000200,  //  169  f2 = logic f3, f2, 8
    56'h44021020000200,  //  170  f1 = logic f2, f1, 8
    56'h440208200000c0,  //  171  f1 = logic f1, f1, 3
    56'h68000002002bc1,  //  172  skip to 175 unless f1  +1
    56'h740000000001c0,  //  173  report 7
    56'h7c000000000000,  //  174  halt
    56'h50000000016800,  //  175  loaded = load checks_subgroup
    56'h00000000000000,  //  176  nop
    56'h0a860000000001,  //  177  r3 = move loaded  +1
    56'h38020060000002,  //  178  f1 = test_zero r3  +2
    56'h440208200000c0,  //  179  f1 = logic f1, f1, 3
    56'h68000002003281,  //  180  skip to 202 unless f1  +1
    56'h50000000012010,  //  181  loaded = load n  +16
    56'h080800a0000000,  //  182  r4 = move r5
    56'h0a860000000000,  //  183  r3 = move loaded
    56'h50000000013800,  //  184  loaded = load n_top_bit
    56'h54000060003b10,  //  185  bits0 = store r3  +16
    56'h0a860000000000,  //  186  r3 = move loaded
    56'h081000c0000000,  //  187  r8 = move r6
    56'h15861800000080,  //  188  r3 = subtract r3, #2
    56'h080e00e0000001,  //  189  r7 = move r7  +1
    56'h6c00100000d401,  //  190  call _ladder  +1
    56'h08060120000000   //  191  r3 = move r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h38020180000000,  //  192  f1 = test_zero r12
    56'h1c061940000001,  //  193  r3 = subtract_modular r3, r10  +1
    56'h38040060000000,  //  194  f2 = test_zero r3
    56'h440208200000c1,  //  195  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  196  f1 = logic f2, f1, 8
    56'h44020820000300,  //  197  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  198  f1 = logic f1, f1, 3
    56'h68000002003281,  //  199  skip to 202 unless f1  +1
    56'h740000000001c0,  //  200  report 7
    56'h7c000000000000,  //  201  halt
    56'h080600a0000000,  //  202  r3 = move r5
    56'h080800c0000001,  //  203  r4 = move r6  +1
    56'h70000800000001,  //  204  return  +1
    // multiple
    56'h08060060000001,  //  205  r3 = move r3  +1
    56'h6c00100000e581,  //  206  call _recode_first  +1
    56'h44021000000300,  //  207  f1 = logic f2, 12
    56'h44041800000300,  //  208  f2 = logic f3, 12
    56'h6c001000002001,  //  209  call _modulo_p  +1
    56'h50000000014010,  //  210  loaded = load a  +16
    56'h080800c0000000,  //  211  r4 = move r6
    56'h0a820000000000,  //  212  r1 = move loaded
    56'h50000000013800,  //  213  loaded = load n_top_bit
    56'h240e0ae0000000,  //  214  r7 = multiply_short r1, r23
    56'h0a860000000000,  //  215  r3 = move loaded
    56'h081002c000000b,  //  216  r8 = move r22  +11
    56'h6c00100000d401,  //  217  call _ladder  +1
    56'h08020120000000,  //  218  r1 = move r9
    56'h08040160000000,  //  219  r2 = move r11
    56'h08060180000000,  //  220  r3 = move r12
    56'h5c040300008340,  //  221  c2 = count_from r24, 525
    56'h18061860000001,  //  222  r3 = add_modular r3, r3  +1
    56'h3000b860000000,  //  223  divider = divide r23, r3
    56'h00000000000004,  //  224  nop  +4
    56'h60001060003801,  //  225  loop c2 to 224  +1
    56'h00000000000000,  //  226  nop
    56'h04060000000001,  //  227  r3 = quotient divider  +1
    56'h18041860000000,  //  228  r2 = add_modular r3, r3
    56'h24061060000000,  //  229  r3 = multiply_short r2, r3
    56'h2804104000000d,  //  230  r2 = square r2  +13
    56'h24020840000000,  //  231  r1 = multiply_short r1, r2
    56'h2402184000000c,  //  232  r1 = multiply_short r3, r2  +12
    56'h180208c0000000,  //  233  r1 = add_modular r1, r6
    56'h08840ac4000000,  //  234  r2 = move f2 ? r22 : r1
    56'h088208c4000000,  //  235  r1 = move f2 ? r6 : r1
    56'h94060040000001,  //  236  r3 = negate_modular r2  +1
    56'h08841062000001,  //  237  r2 = move f1 ? r3 : r2  +1
    56'h70001800000001,  //  238  return  +1
    // given_digest
    56'h50000000002e00,  //  239  loaded = load operand5
    56'h00000000000000,  //  240  nop
    56'h0a800000000001,  //  241  r0 = move loaded  +1
    56'h158000000000c1,  //  242  r0 = subtract r0, #66  +1
    56'h38020000000002,  //  243  f1 = test_zero r0  +2
    56'h440208200000c0,  //  244  f1 = logic f1, f1, 3
    56'h68000002003ec1,  //  245  skip to 251 unless f1  +1
    56'h6c00080000e981,  //  246  call _digest_misfits  +1
    56'h44020800000300,  //  247  f1 = logic f1, 12
    56'h68000002003ec1,  //  248  skip to 251 unless f1  +1
    56'h74000000000200,  //  249  report 8
    56'h7c000000000000,  //  250  halt
    56'h70000000000001,  //  251  return  +1
    // sign
    56'h58020000001300,  //  252  c1 = count 76
    56'h78000a0000fd02,  //  253  entropy = entropy c1  +2
    56'h09800000000040,  //  254  r0 = move #0
    56'h09860000000001   //  255  r3 = move #1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h6c00100000f441,  //  256  call modulo_n  +1
    56'h94020060000001,  //  257  r1 = negate_modular r3  +1
    56'h2c000800000000,  //  258  set_modulus r1, r0
    56'h50000000013800,  //  259  loaded = load n_top_bit
    56'h08080000000000,  //  260  r4 = move r0
    56'h0a820000000001,  //  261  r1 = move loaded  +1
    56'h11820800000101,  //  262  r1 = add r1, #64  +1
    56'h5c0200200093c2,  //  263  c1 = count_from r1, 591  +2
    56'h4002080007e800,  //  264  f1 = test_bit c1, entropy
    56'h18022080000001,  //  265  r1 = add_modular r4, r4  +1
    56'h08840062000001,  //  266  r2 = move f1 ? r3 : r0  +1
    56'h18080840000000,  //  267  r4 = add_modular r1, r2
    56'h60000820004201,  //  268  loop c1 to 264  +1
    56'h6c00100000f441,  //  269  call modulo_n  +1
    56'h18322060000001,  //  270  r25 = add_modular r4, r3  +1
    56'h6c000800004801,  //  271  call _sign  +1
    56'h44020800000300,  //  272  f1 = logic f1, 12
    56'h440208200000c0,  //  273  f1 = logic f1, f1, 3
    56'h74000002000380,  //  274  report f1, 14
    56'h70000000000001,  //  275  return  +1
    // _require_scalar
    56'h50000000012010,  //  276  loaded = load n  +16
    56'h38020000000000,  //  277  f1 = test_zero r0
    56'h16800000000001,  //  278  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  279  f2 = test_negative r0
    56'h440208200000c1,  //  280  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  281  f1 = logic f2, f1, 8
    56'h44020820000300,  //  282  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  283  f1 = logic f1, f1, 3
    56'h680000020047c1,  //  284  skip to 287 unless f1  +1
    56'h740000000001c0,  //  285  report 7
    56'h7c000000000000,  //  286  halt
    56'h70001000000001,  //  287  return  +1
    // _sign
    56'h50000000000490,  //  288  loaded = load key  +16
    56'h00000000000000,  //  289  nop
    56'h0ab40000000001,  //  290  r26 = move loaded  +1
    56'h08000340000001,  //  291  r0 = move r26  +1
    56'h6c001000004501,  //  292  call _require_scalar  +1
    56'h6c001000002001,  //  293  call _modulo_p  +1
    56'h082e0020000000,  //  294  r23 = move r1
    56'h08300040000000,  //  295  r24 = move r2
    56'h50000000015010,  //  296  loaded = load gx  +16
    56'h08060320000000,  //  297  r3 = move r25
    56'h0a800000000001,  //  298  r0 = move loaded  +1
    56'h240c02e0000000,  //  299  r6 = multiply_short r0, r23
    56'h50000000015810,  //  300  loaded = load gy  +16
    56'h00000000000000,  //  301  nop
    56'h0a800000000001,  //  302  r0 = move loaded  +1
    56'h242c02e000000d,  //  303  r22 = multiply_short r0, r23  +13
    56'h6c001800003341,  //  304  call multiple  +1
    56'h08000020000001,  //  305  r0 = move r1  +1
    56'h2590000000000d,  //  306  r8 = multiply_short r0, #1  +13
    56'h6c00100000f441,  //  307  call modulo_n  +1
    56'h081202c0000000,  //  308  r9 = move r22
    56'h081402e0000000,  //  309  r10 = move r23
    56'h08160120000000,  //  310  r11 = move r9
    56'h08040140000001,  //  311  r2 = move r10  +1
    56'h6c00100000f7c1,  //  312  call cut_digest  +1
    56'h08000000000000,  //  313  r0 = move r0
    56'h08020020000000,  //  314  r1 = move r1
    56'h24044120000000,  //  315  r2 = multiply_short r8, r9
    56'h2406d120000000,  //  316  r3 = multiply_short r26, r9
    56'h2408c920000000,  //  317  r4 = multiply_short r25, r9
    56'h5c04014000834a,  //  318  c2 = count_from r10, 525  +10
    56'h24020840000001   //  319  r1 = multiply_short r1, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h2402088000000b,  //  320  r1 = multiply_short r1, r4  +11
    56'h24020860000001,  //  321  r1 = multiply_short r1, r3  +1
    56'h3000482000000b,  //  322  divider = divide r9, r1  +11
    56'h18000020000001,  //  323  r0 = add_modular r0, r1  +1
    56'h00000000000004,  //  324  nop  +4
    56'h60001060005101,  //  325  loop c2 to 324  +1
    56'h00000000000000,  //  326  nop
    56'h04020000000000,  //  327  r1 = quotient divider
    56'h25801000000000,  //  328  r0 = multiply_short r2, #1
    56'h24000020000000,  //  329  r0 = multiply_short r0, r1
    56'h3802004000000b,  //  330  f1 = test_zero r2  +11
    56'h08020000000000,  //  331  r1 = move r0
    56'h25840000000000,  //  332  r2 = multiply_short r0, #1
    56'h54000020002e90,  //  333  result0 = store r1  +16
    56'h08000040000000,  //  334  r0 = move r2
    56'h38040000000000,  //  335  f2 = test_zero r0
    56'h540000000032d0,  //  336  result1 = store r0  +16
    56'h44020840000380,  //  337  f1 = logic f1, f2, 14
    56'h44020820000300,  //  338  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  339  f1 = logic f1, f1, 3
    56'h74000062000040,  //  340  report f1, 1
    56'h44020800000300,  //  341  f1 = logic f1, 12
    56'h70000800000001,  //  342  return  +1
    // verify
    56'h50000000002150,  //  343  loaded = load operand2  +16
    56'h00000000000000,  //  344  nop
    56'h0ab00000000000,  //  345  r24 = move loaded
    56'h50000000002590,  //  346  loaded = load operand3  +16
    56'h08000300000000,  //  347  r0 = move r24
    56'h0a900000000001,  //  348  r8 = move loaded  +1
    56'h6c001000004501,  //  349  call _require_scalar  +1
    56'h08000100000001,  //  350  r0 = move r8  +1
    56'h6c001000004501,  //  351  call _require_scalar  +1
    56'h6c00100000f441,  //  352  call modulo_n  +1
    56'h081202c0000000,  //  353  r9 = move r22
    56'h081402e0000000,  //  354  r10 = move r23
    56'h08160120000000,  //  355  r11 = move r9
    56'h08040140000001,  //  356  r2 = move r10  +1
    56'h6c00100000f7c1,  //  357  call cut_digest  +1
    56'h08000000000000,  //  358  r0 = move r0
    56'h08020020000000,  //  359  r1 = move r1
    56'h24044120000000,  //  360  r2 = multiply_short r8, r9
    56'h5c02014000834c,  //  361  c1 = count_from r10, 525  +12
    56'h2404084000000d,  //  362  r2 = multiply_short r1, r2  +13
    56'h30004840000000,  //  363  divider = divide r9, r2
    56'h00000000000004,  //  364  nop  +4
    56'h60000860005b01,  //  365  loop c1 to 364  +1
    56'h00000000000000,  //  366  nop
    56'h04040000000000,  //  367  r2 = quotient divider
    56'h2400c120000000,  //  368  r0 = multiply_short r24, r9
    56'h2400004000000c,  //  369  r0 = multiply_short r0, r2  +12
    56'h24000800000000,  //  370  r0 = multiply_short r1, r0
    56'h2580000000000c,  //  371  r0 = multiply_short r0, #1  +12
    56'h2402004000000d,  //  372  r1 = multiply_short r0, r2  +13
    56'h25b2080000000d,  //  373  r25 = multiply_short r1, #1  +13
    56'h6c001000002001,  //  374  call _modulo_p  +1
    56'h08160020000001,  //  375  r11 = move r1  +1
    56'h6c000800002381,  //  376  call given_point  +1
    56'h38020000000000,  //  377  f1 = test_zero r0
    56'h08060000000001,  //  378  r3 = move r0  +1
    56'h6c00100000e581,  //  379  call _recode_first  +1
    56'h44041000000300,  //  380  f2 = logic f2, 12
    56'h44061800000300,  //  381  f3 = logic f3, 12
    56'h08080320000001,  //  382  r4 = move r25  +1
    56'h6c00080000ffc1   //  383  call _recode_second  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h44082000000300,  //  384  f4 = logic f4, 12
    56'h440a2800000300,  //  385  f5 = logic f5, 12
    56'h6c001000002001,  //  386  call _modulo_p  +1
    56'h08000020000000,  //  387  r0 = move r1
    56'h50000000014010,  //  388  loaded = load a  +16
    56'h00000000000000,  //  389  nop
    56'h0a820000000001,  //  390  r1 = move loaded  +1
    56'h240c0800000000,  //  391  r6 = multiply_short r1, r0
    56'h50000000015010,  //  392  loaded = load gx  +16
    56'h080e00c0000000,  //  393  r7 = move r6
    56'h0a820000000001,  //  394  r1 = move loaded  +1
    56'h24100800000000,  //  395  r8 = multiply_short r1, r0
    56'h50000000015810,  //  396  loaded = load gy  +16
    56'h00000000000000,  //  397  nop
    56'h0a820000000001,  //  398  r1 = move loaded  +1
    56'h24120800000000,  //  399  r9 = multiply_short r1, r0
    56'h500000000018d0,  //  400  loaded = load operand0  +16
    56'h00000000000000,  //  401  nop
    56'h0a820000000001,  //  402  r1 = move loaded  +1
    56'h24140800000000,  //  403  r10 = multiply_short r1, r0
    56'h50000000001d10,  //  404  loaded = load operand1  +16
    56'h00000000000000,  //  405  nop
    56'h0a820000000001,  //  406  r1 = move loaded  +1
    56'h2416080000000d,  //  407  r11 = multiply_short r1, r0  +13
    56'h6c0008000103c1,  //  408  call ladder_start  +1
    56'h08180080000000,  //  409  r12 = move r4
    56'h081a0020000000,  //  410  r13 = move r1
    56'h081c0040000000,  //  411  r14 = move r2
    56'h081e0060000000,  //  412  r15 = move r3
    56'h082000a0000000,  //  413  r16 = move r5
    56'h08140000000000,  //  414  r10 = move r0
    56'h08100140000000,  //  415  r8 = move r10
    56'h08120160000000,  //  416  r9 = move r11
    56'h080e00c0000001,  //  417  r7 = move r6  +1
    56'h6c0008000103c1,  //  418  call ladder_start  +1
    56'h08020080000000,  //  419  r1 = move r4
    56'h08040020000000,  //  420  r2 = move r1
    56'h08060040000000,  //  421  r3 = move r2
    56'h08080060000000,  //  422  r4 = move r3
    56'h080000a0000000,  //  423  r0 = move r5
    56'h080a0000000000,  //  424  r5 = move r0
    56'h50000000013800,  //  425  loaded = load n_top_bit
    56'h440e00000003c0,  //  426  f7 = logic 15
    56'h0a8c0000000000,  //  427  r6 = move loaded
    56'h440c00000003c0,  //  428  f6 = logic 15
    56'h5c0200c00083c0,  //  429  c1 = count_from r6, 527
    56'h080c0180000000,  //  430  r6 = move r12
    56'h080e01a0000000,  //  431  r7 = move r13
    56'h081001c0000000,  //  432  r8 = move r14
    56'h081201e0000000,  //  433  r9 = move r15
    56'h08140200000000,  //  434  r10 = move r16
    56'h08160140000001,  //  435  r11 = move r10  +1
    56'h40100800076040,  //  436  f8 = test_bit c1, bits0, 1
    56'h40120800088041,  //  437  f9 = test_bit c1, bits1, 1  +1
    56'h441440e0000180,  //  438  f10 = logic f8, f7, 6
    56'h089838d4000000,  //  439  r12 = move f10 ? r6 : r7
    56'h089a4914000000,  //  440  r13 = move f10 ? r8 : r9
    56'h241e6140000000,  //  441  r15 = multiply_short r12, r10
    56'h089c4134000000,  //  442  r14 = move f10 ? r9 : r8
    56'h441648c0000180,  //  443  f11 = logic f9, f6, 6
    56'h241871a0000000,  //  444  r12 = multiply_short r14, r13
    56'h089c1896000000,  //  445  r14 = move f11 ? r4 : r3
    56'h440c4800000300,  //  446  f6 = logic f9, 12
    56'h282669a0000000   //  447  r19 = square r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h089e1036000000,  //  448  r15 = move f11 ? r1 : r2
    56'h08a02076000000,  //  449  r16 = move f11 ? r3 : r4
    56'h24287800000001,  //  450  r20 = multiply_short r15, r0  +1
    56'h089c0856000000,  //  451  r14 = move f11 ? r2 : r1
    56'h241c7200000000,  //  452  r14 = multiply_short r14, r16
    56'h1c2271e0000000,  //  453  r17 = subtract_modular r14, r15
    56'h089c30f4000000,  //  454  r14 = move f10 ? r7 : r6
    56'h24327000000000,  //  455  r25 = multiply_short r14, r0
    56'h1c247180000000,  //  456  r18 = subtract_modular r14, r12
    56'h1c1c7980000000,  //  457  r14 = subtract_modular r15, r12
    56'h24367140000000,  //  458  r27 = multiply_short r14, r10
    56'h182871e0000001,  //  459  r20 = add_modular r14, r15  +1
    56'h24367180000000,  //  460  r27 = multiply_short r14, r12
    56'h1c2aa260000000,  //  461  r21 = subtract_modular r20, r19
    56'h440e4000000300,  //  462  f7 = logic f8, 12
    56'h242079c0000001,  //  463  r16 = multiply_short r15, r14  +1
    56'h1c1ea1c0000000,  //  464  r15 = subtract_modular r20, r14
    56'h28188200000000,  //  465  r12 = square r16
    56'h18327a80000000,  //  466  r25 = add_modular r15, r20
    56'h1c34c9c0000000,  //  467  r26 = subtract_modular r25, r14
    56'h243479c0000001,  //  468  r26 = multiply_short r15, r14  +1
    56'h1c20d980000000,  //  469  r16 = subtract_modular r27, r12
    56'h241e2a00000002,  //  470  r15 = multiply_short r5, r16  +2
    56'h241c9a00000002,  //  471  r14 = multiply_short r19, r16  +2
    56'h240c9980000001,  //  472  r6 = multiply_short r19, r12  +1
    56'h1c32c980000000,  //  473  r25 = subtract_modular r25, r12
    56'h241c6340000002,  //  474  r14 = multiply_short r12, r26  +2
    56'h2426a1e0000002,  //  475  r19 = multiply_short r20, r15  +2
    56'h240261c0000001,  //  476  r1 = multiply_short r12, r14  +1
    56'h181a81c0000000,  //  477  r13 = add_modular r16, r14
    56'h241c59a0000000,  //  478  r14 = multiply_short r11, r13
    56'h181cd9c0000000,  //  479  r14 = add_modular r27, r14
    56'h180e31a0000000,  //  480  r7 = add_modular r6, r13
    56'h24107260000001,  //  481  r8 = multiply_short r14, r19  +1
    56'h1820d1c0000000,  //  482  r16 = add_modular r26, r14
    56'h2418a9a0000001,  //  483  r12 = multiply_short r21, r13  +1
    56'h181899c0000000,  //  484  r12 = add_modular r19, r14
    56'h24068180000001,  //  485  r3 = multiply_short r16, r12  +1
    56'h18040980000000,  //  486  r2 = add_modular r1, r12
    56'h2418c980000002,  //  487  r12 = multiply_short r25, r12  +2
    56'h28006180000002,  //  488  r0 = square r12  +2
    56'h240a7a20000001,  //  489  r5 = multiply_short r15, r17  +1
    56'h18126100000000,  //  490  r9 = add_modular r12, r8
    56'h281469a0000004,  //  491  r10 = square r13  +4
    56'h18086060000000,  //  492  r4 = add_modular r12, r3
    56'h24167240000000,  //  493  r11 = multiply_short r14, r18
    56'h60000820006d01,  //  494  loop c1 to 436  +1
    56'h0000000000000a,  //  495  nop  +10
    56'h440e38e00000c0,  //  496  f7 = logic f7, f7, 3
    56'h088c30ee000000,  //  497  r6 = move f7 ? r7 : r6
    56'h088e412e000000,  //  498  r7 = move f7 ? r9 : r8
    56'h440c30c00000c0,  //  499  f6 = logic f6, f6, 3
    56'h0886084c000000,  //  500  r3 = move f6 ? r2 : r1
    56'h0888188c000000,  //  501  r4 = move f6 ? r4 : r3
    56'h50000000011010,  //  502  loaded = load p_r_squared  +16
    56'h00000000000000,  //  503  nop
    56'h0a900000000000,  //  504  r8 = move loaded
    56'h50000000011800,  //  505  loaded = load p_top_bit
    56'h08040100000000,  //  506  r2 = move r8
    56'h0a920000000000,  //  507  r9 = move loaded
    56'h50000000015010,  //  508  loaded = load gx  +16
    56'h08140120000000,  //  509  r10 = move r9
    56'h0a800000000000,  //  510  r0 = move loaded
    56'h08160160000000   //  511  r11 = move r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h24180100000000,  //  512  r12 = multiply_short r0, r8
    56'h50000000015810,  //  513  loaded = load gy  +16
    56'h44041000000300,  //  514  f2 = logic f2, 12
    56'h0a800000000000,  //  515  r0 = move loaded
    56'h44061800000300,  //  516  f3 = logic f3, 12
    56'h241a0100000000,  //  517  r13 = multiply_short r0, r8
    56'h500000000018d0,  //  518  loaded = load operand0  +16
    56'h00000000000000,  //  519  nop
    56'h0a800000000001,  //  520  r0 = move loaded  +1
    56'h241c0100000000,  //  521  r14 = multiply_short r0, r8
    56'h50000000001d10,  //  522  loaded = load operand1  +16
    56'h00000000000000,  //  523  nop
    56'h0a800000000001,  //  524  r0 = move loaded  +1
    56'h241e010000000d,  //  525  r15 = multiply_short r0, r8  +13
    56'h6c000800010841,  //  526  call _affine  +1
    56'h08260000000000,  //  527  r19 = move r0
    56'h08280020000000,  //  528  r20 = move r1
    56'h08040100000000,  //  529  r2 = move r8
    56'h08140120000000,  //  530  r10 = move r9
    56'h080c0060000000,  //  531  r6 = move r3
    56'h080e0080000000,  //  532  r7 = move r4
    56'h081600a0000000,  //  533  r11 = move r5
    56'h081801c0000000,  //  534  r12 = move r14
    56'h081a01e0000000,  //  535  r13 = move r15
    56'h44042000000300,  //  536  f2 = logic f4, 12
    56'h44062800000300,  //  537  f3 = logic f5, 12
    56'h6c000800010841,  //  538  call _affine  +1
    56'h08000000000000,  //  539  r0 = move r0
    56'h08020020000000,  //  540  r1 = move r1
    56'h1c020260000000,  //  541  r1 = subtract_modular r0, r19
    56'h1c040a80000000,  //  542  r2 = subtract_modular r1, r20
    56'h38040020000000,  //  543  f2 = test_zero r1
    56'h50000000014010,  //  544  loaded = load a  +16
    56'h28029a60000000,  //  545  r1 = square r19
    56'h0a860000000000,  //  546  r3 = move loaded
    56'h1806a280000000,  //  547  r3 = add_modular r20, r20
    56'h24021900000000,  //  548  r1 = multiply_short r3, r8
    56'h08820864000000,  //  549  r1 = move f2 ? r3 : r1
    56'h5c020120008340,  //  550  c1 = count_from r9, 525
    56'h30004020000007,  //  551  divider = divide r8, r1  +7
    56'h18060820000001,  //  552  r3 = add_modular r1, r1  +1
    56'h18061820000001,  //  553  r3 = add_modular r3, r1  +1
    56'h18021820000001,  //  554  r1 = add_modular r3, r1  +1
    56'h08821024000001,  //  555  r1 = move f2 ? r1 : r2  +1
    56'h00000000000004,  //  556  nop  +4
    56'h60000860008b01,  //  557  loop c1 to 556  +1
    56'h00000000000000,  //  558  nop
    56'h04040000000000,  //  559  r2 = quotient divider
    56'h38060040000000,  //  560  f3 = test_zero r2
    56'h24040840000000,  //  561  r2 = multiply_short r1, r2
    56'h09820000000040,  //  562  r1 = move #0
    56'h440618600000c0,  //  563  f3 = logic f3, f3, 3
    56'h4404106000020a,  //  564  f2 = logic f2, f3, 8  +10
    56'h2804104000000d,  //  565  r2 = square r2  +13
    56'h1c041260000001,  //  566  r2 = subtract_modular r2, r19  +1
    56'h1c041000000001,  //  567  r2 = subtract_modular r2, r0  +1
    56'h08821024000001,  //  568  r1 = move f2 ? r1 : r2  +1
    56'h08800802000001,  //  569  r0 = move f1 ? r0 : r1  +1
    56'h2580000000000d,  //  570  r0 = multiply_short r0, #1  +13
    56'h6c00100000f441,  //  571  call modulo_n  +1
    56'h080202c0000001,  //  572  r1 = move r22  +1
    56'h24000020000000,  //  573  r0 = multiply_short r0, r1
    56'h2402c02000000d,  //  574  r1 = multiply_short r24, r1  +13
    56'h1c000020000001   //  575  r0 = subtract_modular r0, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h38020000000002,  //  576  f1 = test_zero r0  +2
    56'h44020820000300,  //  577  f1 = logic f1, f1, 12
    56'h74000002000040,  //  578  report f1, 1
    56'h70000000000001,  //  579  return  +1
    // absorb_message
    56'h6c000800010cc1,  //  580  call begin_chosen  +1
    56'h78000000000002,  //  581  receive  +2
    56'h50000000000440,  //  582  loaded = load chunk_length
    56'h09800000000141,  //  583  r0 = move #256  +1
    56'h16800000000001,  //  584  r0 = subtract r0, loaded  +1
    56'h34020000000002,  //  585  f1 = test_negative r0  +2
    56'h68000002009341,  //  586  skip to 589 unless f1  +1
    56'h74000000000200,  //  587  report 8
    56'h7c000000000000,  //  588  halt
    56'h40020000008a00,  //  589  f1 = test_bit chunk_length, 8
    56'h50000000000440,  //  590  loaded = load chunk_length
    56'h00000000000000,  //  591  nop
    56'h440208200000c0,  //  592  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  593  c1 = count_from loaded, 256  +2
    56'h78000c20002302,  //  594  sha2_absorb c1, chunk0  +2
    56'h68000002009141,  //  595  skip to 581 unless f1  +1
    56'h70000000000001,  //  596  return  +1
    // sign_deterministically
    56'h6c000800010cc1,  //  597  call begin_chosen  +1
    56'h50000000013800,  //  598  loaded = load n_top_bit
    56'h09b60000000180,  //  599  r27 = move #3
    56'h0ab80000000001,  //  600  r28 = move loaded  +1
    56'h6c0008000111c1,  //  601  call shifted_right  +1
    56'h080003a0000000,  //  602  r0 = move r29
    56'h50000000002e00,  //  603  loaded = load operand5
    56'h11800000000000,  //  604  r0 = add r0, #1
    56'h0a820000000000,  //  605  r1 = move loaded
    56'h54000000004850,  //  606  candidate_bytes0 = store r0  +16
    56'h10000820000000,  //  607  r0 = add r1, r1
    56'h50000000013800,  //  608  loaded = load n_top_bit
    56'h10000000000001,  //  609  r0 = add r0, r0  +1
    56'h10000000000001,  //  610  r0 = add r0, r0  +1
    56'h16800000000001,  //  611  r0 = subtract r0, loaded  +1
    56'h15b60000000000,  //  612  r27 = subtract r0, #1
    56'h500000000029d0,  //  613  loaded = load operand4  +16
    56'h00000000000000,  //  614  nop
    56'h0ab80000000001,  //  615  r28 = move loaded  +1
    56'h6c0008000111c1,  //  616  call shifted_right  +1
    56'h080003a0000001,  //  617  r0 = move r29  +1
    56'h6c00100000f441,  //  618  call modulo_n  +1
    56'h240402c0000000,  //  619  r2 = multiply_short r0, r22
    56'h09800000000140,  //  620  r0 = move #256
    56'h09800000000040,  //  621  r0 = move #0
    56'h540000000050c0,  //  622  separators = store r0
    56'h098200000001c9,  //  623  r1 = move constant[7]  +9
    56'h2584100000000d,  //  624  r2 = multiply_short r2, #1  +13
    56'h54000040004c90,  //  625  reduced_digest = store r2  +16
    56'h5400000000510f,  //  626  mac_key = store r0  +15
    56'h5400002000550f,  //  627  mac_value = store r1  +15
    56'h00000000000001,  //  628  nop  +1
    56'h6c000800011701,  //  629  call _begin_mac  +1
    56'h58020000000040,  //  630  c1 = count 1
    56'h78000c20014302,  //  631  sha2_absorb c1, separators  +2
    56'h50000000004840,  //  632  loaded = load candidate_bytes0
    56'h00000000000000,  //  633  nop
    56'h5e820000001082,  //  634  c1 = count_from loaded, 66  +2
    56'h78000c40001202,  //  635  sha2_absorb_integer c1, key  +2
    56'h50000000004840,  //  636  loaded = load candidate_bytes0
    56'h00000000000000,  //  637  nop
    56'h5e820000001082,  //  638  c1 = count_from loaded, 66  +2
    56'h78000c40013202   //  639  sha2_absorb_integer c1, reduced_digest  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h6c0010000118c1,  //  640  call _update_key  +1
    56'h6c000800011701,  //  641  call _begin_mac  +1
    56'h58020000000040,  //  642  c1 = count 1
    56'h78000c20014342,  //  643  sha2_absorb c1, separators, 1  +2
    56'h50000000004840,  //  644  loaded = load candidate_bytes0
    56'h00000000000000,  //  645  nop
    56'h5e820000001082,  //  646  c1 = count_from loaded, 66  +2
    56'h78000c40001202,  //  647  sha2_absorb_integer c1, key  +2
    56'h50000000004840,  //  648  loaded = load candidate_bytes0
    56'h00000000000000,  //  649  nop
    56'h5e820000001082,  //  650  c1 = count_from loaded, 66  +2
    56'h78000c40013202,  //  651  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c0010000118c1,  //  652  call _update_key  +1
    56'h58020000003fc0,  //  653  c1 = count 255
    56'h09800000000040,  //  654  r0 = move #0
    56'h09820000000040,  //  655  r1 = move #0
    56'h5400000000590f,  //  656  candidate = store r0  +15
    56'h00000000000000,  //  657  nop
    56'h54000020005d00,  //  658  candidate = store r1, 16
    56'h00000000000001,  //  659  nop  +1
    56'h6c001800011bc1,  //  660  call _update_value  +1
    56'h50000000004840,  //  661  loaded = load candidate_bytes0
    56'h00000000000000,  //  662  nop
    56'h5e840000001082,  //  663  c2 = count_from loaded, 66  +2
    56'h780014c0016402,  //  664  candidate = sha2_finish_integer c2  +2
    56'h50000000002e40,  //  665  loaded = load operand6
    56'h00000000000000,  //  666  nop
    56'h0a800000000000,  //  667  r0 = move loaded
    56'h50000000004850,  //  668  loaded = load candidate_bytes0  +16
    56'h00000000000000,  //  669  nop
    56'h16800000000001,  //  670  r0 = subtract r0, loaded  +1
    56'h34020000000002,  //  671  f1 = test_negative r0  +2
    56'h6800000200b1c1,  //  672  skip to 711 unless f1  +1
    56'h09800000000201,  //  673  r0 = move constant[8]  +1
    56'h2c000000000000,  //  674  set_modulus r0, r0
    56'h50000000004850,  //  675  loaded = load candidate_bytes0  +16
    56'h00000000000000,  //  676  nop
    56'h0a800000000000,  //  677  r0 = move loaded
    56'h50000000002e40,  //  678  loaded = load operand6
    56'h00000000000000,  //  679  nop
    56'h1e800000000001,  //  680  r0 = subtract_modular r0, loaded  +1
    56'h54000000005d50,  //  681  candidate_bytes1 = store r0  +16
    56'h00000000000001,  //  682  nop  +1
    56'h6c001800011bc1,  //  683  call _update_value  +1
    56'h50000000005d40,  //  684  loaded = load candidate_bytes1
    56'h00000000000000,  //  685  nop
    56'h5e840000001082,  //  686  c2 = count_from loaded, 66  +2
    56'h780014c0016402,  //  687  candidate = sha2_finish_integer c2  +2
    56'h50000000002e40,  //  688  loaded = load operand6
    56'h00000000000000,  //  689  nop
    56'h0a800000000000,  //  690  r0 = move loaded
    56'h50000000005d50,  //  691  loaded = load candidate_bytes1  +16
    56'h00000000000000,  //  692  nop
    56'h16800000000001,  //  693  r0 = subtract r0, loaded  +1
    56'h34020000000002,  //  694  f1 = test_negative r0  +2
    56'h6800000200b1c1,  //  695  skip to 711 unless f1  +1
    56'h09800000000201,  //  696  r0 = move constant[8]  +1
    56'h2c000000000000,  //  697  set_modulus r0, r0
    56'h50000000005d50,  //  698  loaded = load candidate_bytes1  +16
    56'h00000000000000,  //  699  nop
    56'h0a800000000000,  //  700  r0 = move loaded
    56'h50000000002e40,  //  701  loaded = load operand6
    56'h00000000000000,  //  702  nop
    56'h1e800000000001   //  703  r0 = subtract_modular r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h54000000006190,  //  704  candidate_bytes2 = store r0  +16
    56'h00000000000001,  //  705  nop  +1
    56'h6c001800011bc1,  //  706  call _update_value  +1
    56'h50000000006180,  //  707  loaded = load candidate_bytes2
    56'h00000000000000,  //  708  nop
    56'h5e840000001082,  //  709  c2 = count_from loaded, 66  +2
    56'h780014c0016402,  //  710  candidate = sha2_finish_integer c2  +2
    56'h50000000004840,  //  711  loaded = load candidate_bytes0
    56'h00000000000000,  //  712  nop
    56'h0a800000000000,  //  713  r0 = move loaded
    56'h50000000013800,  //  714  loaded = load n_top_bit
    56'h10000000000001,  //  715  r0 = add r0, r0  +1
    56'h10000000000001,  //  716  r0 = add r0, r0  +1
    56'h10000000000001,  //  717  r0 = add r0, r0  +1
    56'h16800000000001,  //  718  r0 = subtract r0, loaded  +1
    56'h15b60000000000,  //  719  r27 = subtract r0, #1
    56'h50000000005910,  //  720  loaded = load candidate  +16
    56'h00000000000000,  //  721  nop
    56'h0ab80000000001,  //  722  r28 = move loaded  +1
    56'h6c0008000111c1,  //  723  call shifted_right  +1
    56'h080003a0000000,  //  724  r0 = move r29
    56'h50000000012010,  //  725  loaded = load n  +16
    56'h38020000000000,  //  726  f1 = test_zero r0
    56'h16820000000001,  //  727  r1 = subtract r0, loaded  +1
    56'h34040020000000,  //  728  f2 = test_negative r1
    56'h440208200000c1,  //  729  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  730  f1 = logic f2, f1, 8
    56'h44020820000300,  //  731  f1 = logic f1, f1, 12
    56'h6800000200b881,  //  732  skip to 738 unless f1  +1
    56'h08320000000001,  //  733  r25 = move r0  +1
    56'h6c000800004801,  //  734  call _sign  +1
    56'h44020800000300,  //  735  f1 = logic f1, 12
    56'h6800000200b881,  //  736  skip to 738 unless f1  +1
    56'h7c000000000000,  //  737  halt
    56'h6c002000011ec1,  //  738  call reject  +1
    56'h6000082000a381,  //  739  loop c1 to 654  +1
    56'h74000000000380,  //  740  report 14
    56'h70000000000001,  //  741  return  +1
    // hashed_message
    56'h6c000000009101,  //  742  call absorb_message  +1
    56'h50000000002e40,  //  743  loaded = load operand6
    56'h098600000000c0,  //  744  r3 = move #66
    56'h0a800000000000,  //  745  r0 = move loaded
    56'h09880000000040,  //  746  r4 = move #0
    56'h158400000000c0,  //  747  r2 = subtract r0, #66
    56'h09840000000040,  //  748  r2 = move #0
    56'h34020040000002,  //  749  f1 = test_negative r2  +2
    56'h54801802002e00,  //  750  operand5 = store f1 ? r0 : r3
    56'h540000800065cf,  //  751  digest_integer = store r4  +15
    56'h50000000002e00,  //  752  loaded = load operand5
    56'h540000400069c0,  //  753  digest_integer = store r2, 16
    56'h5e820000001082,  //  754  c1 = count_from loaded, 66  +2
    56'h78000cc0019702,  //  755  digest_integer = sha2_finish_integer c1  +2
    56'h500000000065d0,  //  756  loaded = load digest_integer  +16
    56'h00000000000000,  //  757  nop
    56'h0a800000000001,  //  758  r0 = move loaded  +1
    56'h540000000029d0,  //  759  operand4 = store r0  +16
    56'h00000000000001,  //  760  nop  +1
    56'h70001000000001,  //  761  return  +1
    // clear_working_values
    56'h0000000000000d,  //  762  nop  +13
    56'h09800000000040,  //  763  r0 = move #0
    56'h09820000000040,  //  764  r1 = move #0
    56'h09840000000040,  //  765  r2 = move #0
    56'h09860000000040,  //  766  r3 = move #0
    56'h09880000000040   //  767  r4 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h098a0000000040,  //  768  r5 = move #0
    56'h098c0000000040,  //  769  r6 = move #0
    56'h098e0000000040,  //  770  r7 = move #0
    56'h09900000000040,  //  771  r8 = move #0
    56'h09920000000040,  //  772  r9 = move #0
    56'h09940000000040,  //  773  r10 = move #0
    56'h09960000000040,  //  774  r11 = move #0
    56'h09980000000040,  //  775  r12 = move #0
    56'h099a0000000040,  //  776  r13 = move #0
    56'h099c0000000040,  //  777  r14 = move #0
    56'h099e0000000040,  //  778  r15 = move #0
    56'h09a00000000040,  //  779  r16 = move #0
    56'h09a20000000040,  //  780  r17 = move #0
    56'h09a40000000040,  //  781  r18 = move #0
    56'h09a60000000040,  //  782  r19 = move #0
    56'h09a80000000040,  //  783  r20 = move #0
    56'h09aa0000000040,  //  784  r21 = move #0
    56'h09ac0000000040,  //  785  r22 = move #0
    56'h09ae0000000040,  //  786  r23 = move #0
    56'h09b00000000040,  //  787  r24 = move #0
    56'h09b20000000040,  //  788  r25 = move #0
    56'h09b40000000040,  //  789  r26 = move #0
    56'h09b60000000040,  //  790  r27 = move #0
    56'h09b80000000040,  //  791  r28 = move #0
    56'h09ba0000000040,  //  792  r29 = move #0
    56'h09bc0000000040,  //  793  r30 = move #0
    56'h09be0000000040,  //  794  r31 = move #0
    56'h44020000000000,  //  795  f1 = logic
    56'h44040000000000,  //  796  f2 = logic
    56'h44060000000000,  //  797  f3 = logic
    56'h44080000000000,  //  798  f4 = logic
    56'h440a0000000000,  //  799  f5 = logic
    56'h440c0000000000,  //  800  f6 = logic
    56'h440e0000000000,  //  801  f7 = logic
    56'h44100000000000,  //  802  f8 = logic
    56'h44120000000000,  //  803  f9 = logic
    56'h44140000000000,  //  804  f10 = logic
    56'h44160000000000,  //  805  f11 = logic
    56'h44180000000000,  //  806  f12 = logic
    56'h441a0000000000,  //  807  f13 = logic
    56'h441c0000000000,  //  808  f14 = logic
    56'h441e0000000000,  //  809  f15 = logic
    56'h48000000000000,  //  810  index = start_index
    56'h54000000000010,  //  811  nonce = store r0  +16
    56'h54000000000440,  //  812  chunk_length = store r0
    56'h540000000008d0,  //  813  chunk0 = store r0  +16
    56'h540000000050c0,  //  814  separators = store r0
    56'h54000000000d10,  //  815  chunk0 = store r0, 17  +16
    56'h00000000000000,  //  816  nop
    56'h54000000001150,  //  817  chunk0 = store r0, 34  +16
    56'h00000000000000,  //  818  nop
    56'h5400000000158c,  //  819  chunk0 = store r0, 51  +12
    56'h54000000002e90,  //  820  result0 = store r0  +16
    56'h540000000032d0,  //  821  result1 = store r0  +16
    56'h5400000000370f,  //  822  whole_digest = store r0  +15
    56'h54000000003b10,  //  823  bits0 = store r0  +16
    56'h54000000003f50,  //  824  entropy = store r0  +16
    56'h50000000000000,  //  825  loaded = load nonce
    56'h54000000004381,  //  826  entropy = store r0, 17  +1
    56'h54000000004410,  //  827  bits1 = store r0  +16
    56'h54000000004850,  //  828  candidate_bytes0 = store r0  +16
    56'h54000000004c90,  //  829  reduced_digest = store r0  +16
    56'h5400000000510f,  //  830  mac_key = store r0  +15
    56'h5400000000550f   //  831  mac_value = store r0  +15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h54000000005910,  //  832  candidate = store r0  +16
    56'h54000000005d50,  //  833  candidate_bytes1 = store r0  +16
    56'h54000000006190,  //  834  candidate_bytes2 = store r0  +16
    56'h540000000065d0,  //  835  digest_integer = store r0  +16
    56'h54000000006a0f,  //  836  mac_inner = store r0  +15
    56'h2c000000000001,  //  837  set_modulus r0, r0  +1
    56'h30000000000000,  //  838  divider = divide r0, r0
    56'h04020000000000,  //  839  r1 = quotient divider
    56'h20020000000000,  //  840  r1 = multiply r0, r0
    56'h24020000000000,  //  841  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  842  r1 = square r0  +12
    56'h0982000000004f,  //  843  r1 = move #0  +15
    56'h58020000001000,  //  844  c1 = count 64
    56'h78000c00000002,  //  845  sha2_begin c1  +2
    56'h780004a0000002,  //  846  sha2_finish  +2
    56'h70000000000001,  //  847  return  +1
    // _ladder
    56'h34060060000000,  //  848  f3 = test_negative r3
    56'h18104100000000,  //  849  r8 = add_modular r8, r8
    56'h28122080000000,  //  850  r9 = square r4
    56'h440618600000c0,  //  851  f3 = logic f3, f3, 3
    56'h09960000000040,  //  852  r11 = move #0
    56'h2812410000000a,  //  853  r9 = square r8  +10
    56'h18144920000001,  //  854  r10 = add_modular r9, r9  +1
    56'h18085120000000,  //  855  r4 = add_modular r10, r9
    56'h24082120000000,  //  856  r4 = multiply_short r4, r9
    56'h180820e0000000,  //  857  r4 = add_modular r4, r7
    56'h280e4920000000,  //  858  r7 = square r9
    56'h28122080000000,  //  859  r9 = square r4
    56'h1814208000000c,  //  860  r10 = add_modular r4, r4  +12
    56'h1c124880000001,  //  861  r9 = subtract_modular r9, r4  +1
    56'h1c124880000001,  //  862  r9 = subtract_modular r9, r4  +1
    56'h1c084880000001,  //  863  r4 = subtract_modular r9, r4  +1
    56'h24125080000000,  //  864  r9 = multiply_short r10, r4
    56'h2814208000000c,  //  865  r10 = square r4  +12
    56'h181248e0000001,  //  866  r9 = add_modular r9, r7  +1
    56'h6800000600e441,  //  867  skip to 913 unless f3  +1
    56'h440600000003c0,  //  868  f3 = logic 15
    56'h5c0400600083c0,  //  869  c2 = count_from r3, 527
    56'h08060160000000,  //  870  r3 = move r11
    56'h08180080000000,  //  871  r12 = move r4
    56'h081a00e0000000,  //  872  r13 = move r7
    56'h081c0120000000,  //  873  r14 = move r9
    56'h081e0140000000,  //  874  r15 = move r10
    56'h08200100000001,  //  875  r16 = move r8  +1
    56'h40081000076042,  //  876  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  //  877  f5 = logic f4, f3, 6
    56'h08a269ca000000,  //  878  r17 = move f5 ? r14 : r13
    56'h08a671aa000000,  //  879  r19 = move f5 ? r13 : r14
    56'h08a2198a000000,  //  880  r17 = move f5 ? r12 : r3
    56'h24288a60000000,  //  881  r20 = multiply_short r17, r19
    56'h08a4606a000000,  //  882  r18 = move f5 ? r3 : r12
    56'h242289e0000000,  //  883  r17 = multiply_short r17, r15
    56'h242291e0000000,  //  884  r17 = multiply_short r18, r15
    56'h1c248a40000000,  //  885  r18 = subtract_modular r17, r18
    56'h28269a60000000,  //  886  r19 = square r19
    56'h44062000000307,  //  887  f3 = logic f4, 12  +7
    56'h24228260000001,  //  888  r17 = multiply_short r16, r19  +1
    56'h1c2a8a80000001,  //  889  r21 = subtract_modular r17, r20  +1
    56'h1c2a8a80000000,  //  890  r21 = subtract_modular r17, r20
    56'h24229aa0000000,  //  891  r17 = multiply_short r19, r21
    56'h24248aa0000000,  //  892  r18 = multiply_short r17, r21
    56'h2424aa80000000,  //  893  r18 = multiply_short r21, r20
    56'h1822aa20000001,  //  894  r17 = add_modular r21, r17  +1
    56'h1c2a8a60000001   //  895  r21 = subtract_modular r17, r19  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h24069a80000004,  //  896  r3 = multiply_short r19, r20  +4
    56'h24208a40000002,  //  897  r16 = multiply_short r17, r18  +2
    56'h18229220000000,  //  898  r17 = add_modular r18, r17
    56'h18249220000000,  //  899  r18 = add_modular r18, r17
    56'h2422aa20000000,  //  900  r17 = multiply_short r21, r17
    56'h241a9260000000,  //  901  r13 = multiply_short r18, r19
    56'h281e8a20000001,  //  902  r15 = square r17  +1
    56'h18181a2000000a,  //  903  r12 = add_modular r3, r17  +10
    56'h181c89a0000000,  //  904  r14 = add_modular r17, r13
    56'h6000102000db01,  //  905  loop c2 to 876  +1
    56'h440618600000c0,  //  906  f3 = logic f3, f3, 3
    56'h08961986000000,  //  907  r11 = move f3 ? r12 : r3
    56'h08886066000000,  //  908  r4 = move f3 ? r3 : r12
    56'h088e69c6000000,  //  909  r7 = move f3 ? r14 : r13
    56'h089271a6000000,  //  910  r9 = move f3 ? r13 : r14
    56'h081401e0000000,  //  911  r10 = move r15
    56'h08100200000001,  //  912  r8 = move r16  +1
    56'h08120160000000,  //  913  r9 = move r11
    56'h08140080000000,  //  914  r10 = move r4
    56'h081600e0000000,  //  915  r11 = move r7
    56'h08180100000001,  //  916  r12 = move r8  +1
    56'h70001000000001,  //  917  return  +1
    // _recode_first
    56'h50000000012010,  //  918  loaded = load n  +16
    56'h00000000000000,  //  919  nop
    56'h0a880000000001,  //  920  r4 = move loaded  +1
    56'h2c002080000000,  //  921  set_modulus r4, r4
    56'h94080060000001,  //  922  r4 = negate_modular r3  +1
    56'h140a2060000001,  //  923  r5 = subtract r4, r3  +1
    56'h340400a0000002,  //  924  f2 = test_negative r5  +2
    56'h08861884000000,  //  925  r3 = move f2 ? r4 : r3
    56'h50000000016010,  //  926  loaded = load n_shortfall  +16
    56'h15861800000000,  //  927  r3 = subtract r3, #1
    56'h1e861800000000,  //  928  r3 = subtract_modular r3, loaded
    56'h38060060000000,  //  929  f3 = test_zero r3
    56'h10061860000001,  //  930  r3 = add r3, r3  +1
    56'h54000060003b10,  //  931  bits0 = store r3  +16
    56'h00000000000001,  //  932  nop  +1
    56'h70001000000001,  //  933  return  +1
    // _digest_misfits
    56'h09800000000201,  //  934  r0 = move constant[8]  +1
    56'h2c000000000000,  //  935  set_modulus r0, r0
    56'h09800000000000,  //  936  r0 = move #1
    56'h4002000005c000,  //  937  f1 = test_bit operand5
    56'h09840000000140,  //  938  r2 = move #256
    56'h4002000005c040,  //  939  f1 = test_bit operand5, 1
    56'h08840042000000,  //  940  r2 = move f1 ? r2 : r0
    56'h09840000000240,  //  941  r2 = move #65536
    56'h24040040000000,  //  942  r2 = multiply_short r0, r2
    56'h08860042000000,  //  943  r3 = move f1 ? r2 : r0
    56'h4002000005c080,  //  944  f1 = test_bit operand5, 2
    56'h09840000000280,  //  945  r2 = move constant[10]
    56'h4002000005c0c0,  //  946  f1 = test_bit operand5, 3
    56'h08880042000000,  //  947  r4 = move f1 ? r2 : r0
    56'h098400000002c0,  //  948  r2 = move constant[11]
    56'h4002000005c100,  //  949  f1 = test_bit operand5, 4
    56'h088a0042000000,  //  950  r5 = move f1 ? r2 : r0
    56'h09840000000300,  //  951  r2 = move constant[12]
    56'h4002000005c140,  //  952  f1 = test_bit operand5, 5
    56'h088c0042000001,  //  953  r6 = move f1 ? r2 : r0  +1
    56'h09840000000340,  //  954  r2 = move constant[13]
    56'h24001060000000,  //  955  r0 = multiply_short r2, r3
    56'h08840042000000,  //  956  r2 = move f1 ? r2 : r0
    56'h4002000005c180,  //  957  f1 = test_bit operand5, 6
    56'h09860000000381,  //  958  r3 = move constant[14]  +1
    56'h08860062000008   //  959  r3 = move f1 ? r3 : r0  +8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h24000080000000,  //  960  r0 = multiply_short r0, r4
    56'h50000000002e00,  //  961  loaded = load operand5
    56'h098000000000c1,  //  962  r0 = move #66  +1
    56'h16880000000009,  //  963  r4 = subtract r0, loaded  +9
    56'h240000a0000000,  //  964  r0 = multiply_short r0, r5
    56'h3402008000000c,  //  965  f1 = test_negative r4  +12
    56'h240000c000000d,  //  966  r0 = multiply_short r0, r6  +13
    56'h2400004000000d,  //  967  r0 = multiply_short r0, r2  +13
    56'h24000060000000,  //  968  r0 = multiply_short r0, r3
    56'h500000000029d0,  //  969  loaded = load operand4  +16
    56'h00000000000000,  //  970  nop
    56'h0a840000000001,  //  971  r2 = move loaded  +1
    56'h14001000000001,  //  972  r0 = subtract r2, r0  +1
    56'h34040000000002,  //  973  f2 = test_negative r0  +2
    56'h440410400000c0,  //  974  f2 = logic f2, f2, 3
    56'h44020840000380,  //  975  f1 = logic f1, f2, 14
    56'h70000800000001,  //  976  return  +1
    // modulo_n
    56'h50000000012010,  //  977  loaded = load n  +16
    56'h00000000000000,  //  978  nop
    56'h0a820000000000,  //  979  r1 = move loaded
    56'h50000000012810,  //  980  loaded = load n_inverse  +16
    56'h00000000000000,  //  981  nop
    56'h0a840000000001,  //  982  r2 = move loaded  +1
    56'h2c000840000000,  //  983  set_modulus r1, r2
    56'h50000000013010,  //  984  loaded = load n_r_squared  +16
    56'h00000000000000,  //  985  nop
    56'h0aac0000000000,  //  986  r22 = move loaded
    56'h50000000013800,  //  987  loaded = load n_top_bit
    56'h00000000000000,  //  988  nop
    56'h0aae0000000001,  //  989  r23 = move loaded  +1
    56'h70001000000001,  //  990  return  +1
    // cut_digest
    56'h50000000002e00,  //  991  loaded = load operand5
    56'h09820000000040,  //  992  r1 = move #0
    56'h0a800000000000,  //  993  r0 = move loaded
    56'h09800000000000,  //  994  r0 = move #1
    56'h10000000000000,  //  995  r0 = add r0, r0
    56'h24040160000000,  //  996  r2 = multiply_short r0, r11
    56'h10000000000000,  //  997  r0 = add r0, r0
    56'h08060020000000,  //  998  r3 = move r1
    56'h10000000000001,  //  999  r0 = add r0, r0  +1
    56'h14000040000001,  // 1000  r0 = subtract r0, r2  +1
    56'h15800000000081,  // 1001  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 1002  f1 = test_negative r0  +2
    56'h440208200000c1,  // 1003  f1 = logic f1, f1, 3  +1
    56'h08080040000001,  // 1004  r4 = move r2  +1
    56'h6800000200fe41,  // 1005  skip to 1017 unless f1  +1
    56'h5c0400000083c0,  // 1006  c2 = count_from r0, 527
    56'h08000060000000,  // 1007  r0 = move r3
    56'h080a0080000001,  // 1008  r5 = move r4  +1
    56'h40021000053800,  // 1009  f1 = test_bit c2, operand4
    56'h180c0000000001,  // 1010  r6 = add_modular r0, r0  +1
    56'h088e0842000000,  // 1011  r7 = move f1 ? r2 : r1
    56'h180a28a0000000,  // 1012  r5 = add_modular r5, r5
    56'h180030e0000000,  // 1013  r0 = add_modular r6, r7
    56'h6000102000fc41,  // 1014  loop c2 to 1009  +1
    56'h08060000000000,  // 1015  r3 = move r0
    56'h080800a0000001,  // 1016  r4 = move r5  +1
    56'h500000000029d0,  // 1017  loaded = load operand4  +16
    56'h08020080000000,  // 1018  r1 = move r4
    56'h0a800000000001,  // 1019  r0 = move loaded  +1
    56'h2400016000000d,  // 1020  r0 = multiply_short r0, r11  +13
    56'h1c000060000001,  // 1021  r0 = subtract_modular r0, r3  +1
    56'h70001000000001,  // 1022  return  +1
    // _recode_second
    56'h50000000012010   // 1023  loaded = load n  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h00000000000000,  // 1024  nop
    56'h0a800000000001,  // 1025  r0 = move loaded  +1
    56'h2c000000000000,  // 1026  set_modulus r0, r0
    56'h94000080000001,  // 1027  r0 = negate_modular r4  +1
    56'h14060080000001,  // 1028  r3 = subtract r0, r4  +1
    56'h34080060000002,  // 1029  f4 = test_negative r3  +2
    56'h08802008000000,  // 1030  r0 = move f4 ? r0 : r4
    56'h50000000016010,  // 1031  loaded = load n_shortfall  +16
    56'h15800000000000,  // 1032  r0 = subtract r0, #1
    56'h1e800000000000,  // 1033  r0 = subtract_modular r0, loaded
    56'h380a0000000000,  // 1034  f5 = test_zero r0
    56'h10000000000001,  // 1035  r0 = add r0, r0  +1
    56'h54000000004410,  // 1036  bits1 = store r0  +16
    56'h00000000000001,  // 1037  nop  +1
    56'h70000800000001,  // 1038  return  +1
    // ladder_start
    56'h18004920000000,  // 1039  r0 = add_modular r9, r9
    56'h28024100000000,  // 1040  r1 = square r8
    56'h28060000000000,  // 1041  r3 = square r0
    56'h0988000000004b,  // 1042  r4 = move #0  +11
    56'h18040820000000,  // 1043  r2 = add_modular r1, r1
    56'h24024060000000,  // 1044  r1 = multiply_short r8, r3
    56'h18021020000000,  // 1045  r1 = add_modular r2, r1
    56'h28041860000000,  // 1046  r2 = square r3
    56'h180208e0000001,  // 1047  r1 = add_modular r1, r7  +1
    56'h28060820000000,  // 1048  r3 = square r1
    56'h180a082000000c,  // 1049  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 1050  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 1051  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 1052  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 1053  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 1054  r5 = square r1  +12
    56'h18061840000001,  // 1055  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 1056  return  +1
    // _affine
    56'h18005960000000,  // 1057  r0 = add_modular r11, r11
    56'h5c020140008340,  // 1058  c1 = count_from r10, 525
    56'h30001000000001,  // 1059  divider = divide r2, r0  +1
    56'h00000000000004,  // 1060  nop  +4
    56'h60000860010901,  // 1061  loop c1 to 1060  +1
    56'h00000000000000,  // 1062  nop
    56'h04000000000001,  // 1063  r0 = quotient divider  +1
    56'h18000000000000,  // 1064  r0 = add_modular r0, r0
    56'h24023800000000,  // 1065  r1 = multiply_short r7, r0
    56'h2800000000000d,  // 1066  r0 = square r0  +13
    56'h24003000000000,  // 1067  r0 = multiply_short r6, r0
    56'h2400080000000c,  // 1068  r0 = multiply_short r1, r0  +12
    56'h18000180000000,  // 1069  r0 = add_modular r0, r12
    56'h088201a6000000,  // 1070  r1 = move f3 ? r13 : r0
    56'h08800186000000,  // 1071  r0 = move f3 ? r12 : r0
    56'h94040020000001,  // 1072  r2 = negate_modular r1  +1
    56'h08820844000001,  // 1073  r1 = move f2 ? r2 : r1  +1
    56'h70000800000001,  // 1074  return  +1
    // begin_chosen
    56'h50000000002e40,  // 1075  loaded = load operand6
    56'h00000000000000,  // 1076  nop
    56'h0a800000000001,  // 1077  r0 = move loaded  +1
    56'h158400000003c0,  // 1078  r2 = subtract r0, #32
    56'h15840000000400,  // 1079  r2 = subtract r0, #48
    56'h38020040000000,  // 1080  f1 = test_zero r2
    56'h38040040000000,  // 1081  f2 = test_zero r2
    56'h15800000000101,  // 1082  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 1083  f1 = logic f1, f2, 14
    56'h38040000000002,  // 1084  f2 = test_zero r0  +2
    56'h44020840000380,  // 1085  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1086  f1 = logic f1, f1, 3
    56'h68000002011081   // 1087  skip to 1090 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h74000000000200,  // 1088  report 8
    56'h7c000000000000,  // 1089  halt
    56'h50000000002e40,  // 1090  loaded = load operand6
    56'h00000000000000,  // 1091  nop
    56'h5e820000001002,  // 1092  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 1093  sha2_begin c1  +2
    56'h70000800000001,  // 1094  return  +1
    // shifted_right
    56'h1580d800000000,  // 1095  r0 = subtract r27, #1
    56'h08020380000000,  // 1096  r1 = move r28
    56'h34020000000002,  // 1097  f1 = test_negative r0  +2
    56'h440208200000c0,  // 1098  f1 = logic f1, f1, 3
    56'h68000002011681,  // 1099  skip to 1114 unless f1  +1
    56'h09840000000201,  // 1100  r2 = move constant[8]  +1
    56'h2c001040000000,  // 1101  set_modulus r2, r2
    56'h5c0400000083c0,  // 1102  c2 = count_from r0, 527
    56'h08000020000001,  // 1103  r0 = move r1  +1
    56'h00000000000000,  // 1104  nop
    56'h09840000000040,  // 1105  r2 = move #0
    56'h3c020000000000,  // 1106  f1 = test_odd r0
    56'h09860000000001,  // 1107  r3 = move #1  +1
    56'h08841062000001,  // 1108  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 1109  r2 = subtract_modular r0, r2  +1
    56'h25801000000449,  // 1110  r0 = multiply_short r2, constant[17]  +9
    56'h60001020011401,  // 1111  loop c2 to 1104  +1
    56'h00000000000001,  // 1112  nop  +1
    56'h08020000000001,  // 1113  r1 = move r0  +1
    56'h083a0020000001,  // 1114  r29 = move r1  +1
    56'h70000800000001,  // 1115  return  +1
    // _begin_mac
    56'h58040000001000,  // 1116  c2 = count 64
    56'h78001460014402,  // 1117  sha2_inner_key c2, mac_key  +2
    56'h50000000002e40,  // 1118  loaded = load operand6
    56'h00000000000000,  // 1119  nop
    56'h5e840000001002,  // 1120  c2 = count_from loaded, 64  +2
    56'h78001420015402,  // 1121  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 1122  return  +1
    // _update_key
    56'h58040000001000,  // 1123  c2 = count 64
    56'h780014a001a802,  // 1124  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1125  c2 = count 64
    56'h78001480014402,  // 1126  sha2_outer_key c2, mac_key  +2
    56'h50000000002e40,  // 1127  loaded = load operand6
    56'h00000000000000,  // 1128  nop
    56'h5e840000001002,  // 1129  c2 = count_from loaded, 64  +2
    56'h7800142001a802,  // 1130  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1131  c2 = count 64
    56'h780014a0014402,  // 1132  mac_key = sha2_finish c2  +2
    56'h6c001800011bc1,  // 1133  call _update_value  +1
    56'h70001000000001,  // 1134  return  +1
    // _update_value
    56'h6c000800011701,  // 1135  call _begin_mac  +1
    56'h58040000001000,  // 1136  c2 = count 64
    56'h780014a001a802,  // 1137  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1138  c2 = count 64
    56'h78001480014402,  // 1139  sha2_outer_key c2, mac_key  +2
    56'h50000000002e40,  // 1140  loaded = load operand6
    56'h00000000000000,  // 1141  nop
    56'h5e840000001002,  // 1142  c2 = count_from loaded, 64  +2
    56'h7800142001a802,  // 1143  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1144  c2 = count 64
    56'h780014a0015402,  // 1145  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 1146  return  +1
    // reject
    56'h50000000002e40,  // 1147  loaded = load operand6
    56'h00000000000000,  // 1148  nop
    56'h5e840000001002,  // 1149  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 1150  sha2_begin c2  +2
    56'h6c000800011701   // 1151  call _begin_mac  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [223:0] Instructions18 = {
    56'h58040000000040,  // 1152  c2 = count 1
    56'h78001420014302,  // 1153  sha2_absorb c2, separators  +2
    56'h6c0010000118c1,  // 1154  call _update_key  +1
    56'h70002000000001   // 1155  return  +1
  };
  karat_rom_page #(.Width(56), .Words(4), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [9539:0] Constants0 = {
    530'h1,  // 0
    530'h0,  // 1
    530'h2,  // 2
    530'h42,  // 3
    530'h40,  // 4
    530'h100,  // 5
    530'h3,  // 6
    530'h1010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101,  // 7
    530'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 8
    530'h10000,  // 9
    530'h100000000,  // 10
    530'h10000000000000000,  // 11
    530'h100000000000000000000000000000000,  // 12
    530'h10000000000000000000000000000000000000000000000000000000000000000,  // 13
    530'h100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000,  // 14
    530'h20,  // 15
    530'h30,  // 16
    530'h800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 17
  };
  karat_rom_page #(.Width(530), .Words(18), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
