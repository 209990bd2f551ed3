// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain weierstrass384 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass384_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 10 bits count
    input  logic [9:0] constant_address_i,  // only its low 4 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [385:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[16];
  wire [385:0] constant_pages[1];

  assign instruction_o = instruction_pages[address_i[9:6]];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000005a01,  //    0  jump zeroize  +1
    56'h64000000005941,  //    1  jump abort  +1
    56'h64000000000181,  //    2  jump point_mul  +1
    56'h64000000000b01,  //    3  jump ecdsa_sign  +1
    56'h64000000001141,  //    4  jump ecdsa_sign_with_nonce  +1
    56'h64000000001441,  //    5  jump ecdsa_verify  +1
    // point_mul
    56'h5000000000030b,  //    6  loaded = load key  +11
    56'h00000000000000,  //    7  nop
    56'h0a800000000000,  //    8  r0 = move loaded
    56'h5000000001200b,  //    9  loaded = load n  +11
    56'h00000000000000,  //   10  nop
    56'h16820000000001,  //   11  r1 = subtract r0, loaded  +1
    56'h34020020000002,  //   12  f1 = test_negative r1  +2
    56'h44020820000300,  //   13  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   14  f1 = logic f1, f1, 3
    56'h68000002000481,  //   15  skip to 18 unless f1  +1
    56'h740000000001c0,  //   16  report 7
    56'h7c000000000000,  //   17  halt
    56'h6c000000005cc1,  //   18  call modulo_p  +1
    56'h08020020000000,  //   19  r1 = move r1
    56'h08040040000000,  //   20  r2 = move r2
    56'h08160020000001,  //   21  r11 = move r1  +1
    56'h6c000000006041,  //   22  call given_point  +1
    56'h080a0060000000,  //   23  r5 = move r3
    56'h080c0080000000,  //   24  r6 = move r4
    56'h082c0020000000,  //   25  r22 = move r1
    56'h082e0040000000,  //   26  r23 = move r2
    56'h08060000000001,  //   27  r3 = move r0  +1
    56'h6c001000007001,  //   28  call multiple  +1
    56'h08020020000000,  //   29  r1 = move r1
    56'h08020040000000,  //   30  r1 = move r2
    56'h25800800000000,  //   31  r0 = multiply_short r1, #1
    56'h25800800000000,  //   32  r0 = multiply_short r1, #1
    56'h38020000000002,  //   33  f1 = test_zero r0  +2
    56'h44020820000300,  //   34  f1 = logic f1, f1, 12
    56'h440408200000c7,  //   35  f2 = logic f1, f1, 3  +7
    56'h08000000000000,  //   36  r0 = move r0
    56'h08020000000000,  //   37  r1 = move r0
    56'h5400000000154b,  //   38  result0 = store r0  +11
    56'h5400002000184b,  //   39  result1 = store r1  +11
    56'h00000000000001,  //   40  nop  +1
    56'h74000064000040,  //   41  report f2, 1
    56'h74000002000280,  //   42  report f1, 10
    56'h7c000000000000,  //   43  halt
    // ecdsa_sign
    56'h58020000000e00,  //   44  c1 = count 56
    56'h78000a00006d02,  //   45  entropy = entropy c1  +2
    56'h09800000000040,  //   46  r0 = move #0
    56'h09860000000001,  //   47  r3 = move #1  +1
    56'h6c000000007bc1,  //   48  call modulo_n  +1
    56'h09820000000041,  //   49  r1 = move #0  +1
    56'h1c020860000001,  //   50  r1 = subtract_modular r1, r3  +1
    56'h2c000800000000,  //   51  set_modulus r1, r0
    56'h50000000013800,  //   52  loaded = load n_top_bit
    56'h08080000000000,  //   53  r4 = move r0
    56'h0a820000000001,  //   54  r1 = move loaded  +1
    56'h11820800000081,  //   55  r1 = add r1, #64  +1
    56'h5c020020006fc2,  //   56  c1 = count_from r1, 447  +2
    56'h40020800036800,  //   57  f1 = test_bit c1, entropy
    56'h18022080000001,  //   58  r1 = add_modular r4, r4  +1
    56'h08840062000001,  //   59  r2 = move f1 ? r3 : r0  +1
    56'h18080840000000,  //   60  r4 = add_modular r1, r2
    56'h60000820000e41,  //   61  loop c1 to 57  +1
    56'h6c000000007bc1,  //   62  call modulo_n  +1
    56'h18002060000001   //   63  r0 = add_modular r4, r3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h6c001800007f41,  //   64  call _sign  +1
    56'h44020800000300,  //   65  f1 = logic f1, 12
    56'h440208200000c0,  //   66  f1 = logic f1, f1, 3
    56'h74000002000380,  //   67  report f1, 14
    56'h7c000000000000,  //   68  halt
    // ecdsa_sign_with_nonce
    56'h5000000000000b,  //   69  loaded = load nonce  +11
    56'h09800000000040,  //   70  r0 = move #0
    56'h0a820000000000,  //   71  r1 = move loaded
    56'h5400000000000b,  //   72  nonce = store r0  +11
    56'h08040020000001,  //   73  r2 = move r1  +1
    56'h6c000000008fc1,  //   74  call _require_scalar  +1
    56'h08000020000001,  //   75  r0 = move r1  +1
    56'h6c001800007f41,  //   76  call _sign  +1
    56'h44020800000300,  //   77  f1 = logic f1, 12
    56'h440208200000c0,  //   78  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   79  report f1, 7
    56'h7c000000000000,  //   80  halt
    // ecdsa_verify
    56'h740000000001c0,  //   81  report 7
    56'h50000000000c0b,  //   82  loaded = load operand2  +11
    56'h00000000000000,  //   83  nop
    56'h0a800000000000,  //   84  r0 = move loaded
    56'h50000000000f0b,  //   85  loaded = load operand3  +11
    56'h08040000000000,  //   86  r2 = move r0
    56'h0a920000000001,  //   87  r9 = move loaded  +1
    56'h6c000000008fc1,  //   88  call _require_scalar  +1
    56'h08040120000001,  //   89  r2 = move r9  +1
    56'h6c000000008fc1,  //   90  call _require_scalar  +1
    56'h50000000001500,  //   91  loaded = load operand5
    56'h00000000000000,  //   92  nop
    56'h0a820000000001,  //   93  r1 = move loaded  +1
    56'h158208000000c1,  //   94  r1 = subtract r1, #48  +1
    56'h38020020000002,  //   95  f1 = test_zero r1  +2
    56'h440208200000c0,  //   96  f1 = logic f1, f1, 3
    56'h680000020019c1,  //   97  skip to 103 unless f1  +1
    56'h6c0000000092c1,  //   98  call _digest_misfits  +1
    56'h44020800000300,  //   99  f1 = logic f1, 12
    56'h680000020019c1,  //  100  skip to 103 unless f1  +1
    56'h74000000000200,  //  101  report 8
    56'h7c000000000000,  //  102  halt
    56'h6c000000007bc1,  //  103  call modulo_n  +1
    56'h081402c0000000,  //  104  r10 = move r22
    56'h081602e0000000,  //  105  r11 = move r23
    56'h08180140000000,  //  106  r12 = move r10
    56'h08060160000001,  //  107  r3 = move r11  +1
    56'h6c000000009c41,  //  108  call cut_digest  +1
    56'h08020020000000,  //  109  r1 = move r1
    56'h08040040000000,  //  110  r2 = move r2
    56'h24064940000000,  //  111  r3 = multiply_short r9, r10
    56'h5c020160005fcc,  //  112  c1 = count_from r11, 383  +12
    56'h2406106000000d,  //  113  r3 = multiply_short r2, r3  +13
    56'h30005060000000,  //  114  divider = divide r10, r3
    56'h00000000000003,  //  115  nop  +3
    56'h60000820001cc1,  //  116  loop c1 to 115  +1
    56'h0000000000000b,  //  117  nop  +11
    56'h04060000000000,  //  118  r3 = quotient divider
    56'h24020140000000,  //  119  r1 = multiply_short r0, r10
    56'h2402086000000c,  //  120  r1 = multiply_short r1, r3  +12
    56'h24021020000000,  //  121  r1 = multiply_short r2, r1
    56'h25b0080000000c,  //  122  r24 = multiply_short r1, #1  +12
    56'h2402086000000d,  //  123  r1 = multiply_short r1, r3  +13
    56'h25b2080000000d,  //  124  r25 = multiply_short r1, #1  +13
    56'h6c000000005cc1,  //  125  call modulo_p  +1
    56'h08160020000001,  //  126  r11 = move r1  +1
    56'h6c000000006041   //  127  call given_point  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h38020300000000,  //  128  f1 = test_zero r24
    56'h5000000001200b,  //  129  loaded = load n  +11
    56'h00000000000000,  //  130  nop
    56'h0a860000000001,  //  131  r3 = move loaded  +1
    56'h2c001860000000,  //  132  set_modulus r3, r3
    56'h09860000000041,  //  133  r3 = move #0  +1
    56'h1c061b00000001,  //  134  r3 = subtract_modular r3, r24  +1
    56'h14081b00000001,  //  135  r4 = subtract r3, r24  +1
    56'h34040080000002,  //  136  f2 = test_negative r4  +2
    56'h0886c064000000,  //  137  r3 = move f2 ? r3 : r24
    56'h5000000001600b,  //  138  loaded = load n_shortfall  +11
    56'h15861800000000,  //  139  r3 = subtract r3, #1
    56'h1e861800000000,  //  140  r3 = subtract_modular r3, loaded
    56'h38060060000000,  //  141  f3 = test_zero r3
    56'h10061860000001,  //  142  r3 = add r3, r3  +1
    56'h54000060001ecc,  //  143  bits0 = store r3  +12
    56'h5000000001200b,  //  144  loaded = load n  +11
    56'h00000000000000,  //  145  nop
    56'h0a860000000001,  //  146  r3 = move loaded  +1
    56'h2c001860000000,  //  147  set_modulus r3, r3
    56'h09860000000041,  //  148  r3 = move #0  +1
    56'h1c061b20000001,  //  149  r3 = subtract_modular r3, r25  +1
    56'h14081b20000001,  //  150  r4 = subtract r3, r25  +1
    56'h34080080000002,  //  151  f4 = test_negative r4  +2
    56'h0886c868000000,  //  152  r3 = move f4 ? r3 : r25
    56'h5000000001600b,  //  153  loaded = load n_shortfall  +11
    56'h15861800000000,  //  154  r3 = subtract r3, #1
    56'h1e861800000000,  //  155  r3 = subtract_modular r3, loaded
    56'h380a0060000000,  //  156  f5 = test_zero r3
    56'h10061860000001,  //  157  r3 = add r3, r3  +1
    56'h5400006000220c,  //  158  bits1 = store r3  +12
    56'h00000000000001,  //  159  nop  +1
    56'h6c000000005cc1,  //  160  call modulo_p  +1
    56'h08020020000000,  //  161  r1 = move r1
    56'h5000000001400b,  //  162  loaded = load a  +11
    56'h00000000000000,  //  163  nop
    56'h0a840000000001,  //  164  r2 = move loaded  +1
    56'h240e1020000000,  //  165  r7 = multiply_short r2, r1
    56'h5000000001500b,  //  166  loaded = load gx  +11
    56'h00000000000000,  //  167  nop
    56'h0a840000000000,  //  168  r2 = move loaded
    56'h081000e0000000,  //  169  r8 = move r7
    56'h24121020000000,  //  170  r9 = multiply_short r2, r1
    56'h5000000001580b,  //  171  loaded = load gy  +11
    56'h00000000000000,  //  172  nop
    56'h0a840000000001,  //  173  r2 = move loaded  +1
    56'h24141020000000,  //  174  r10 = multiply_short r2, r1
    56'h5000000000060b,  //  175  loaded = load operand0  +11
    56'h00000000000000,  //  176  nop
    56'h0a840000000001,  //  177  r2 = move loaded  +1
    56'h24161020000000,  //  178  r11 = multiply_short r2, r1
    56'h5000000000090b,  //  179  loaded = load operand1  +11
    56'h00000000000000,  //  180  nop
    56'h0a840000000001,  //  181  r2 = move loaded  +1
    56'h2418102000000d,  //  182  r12 = multiply_short r2, r1  +13
    56'h6c00000000a441,  //  183  call ladder_start  +1
    56'h081a00a0000000,  //  184  r13 = move r5
    56'h081c0040000000,  //  185  r14 = move r2
    56'h081e0060000000,  //  186  r15 = move r3
    56'h08200080000000,  //  187  r16 = move r4
    56'h082200c0000000,  //  188  r17 = move r6
    56'h08160020000000,  //  189  r11 = move r1
    56'h08120160000000,  //  190  r9 = move r11
    56'h08140180000000   //  191  r10 = move r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h081000e0000001,  //  192  r8 = move r7  +1
    56'h6c00000000a441,  //  193  call ladder_start  +1
    56'h080400a0000000,  //  194  r2 = move r5
    56'h08060040000000,  //  195  r3 = move r2
    56'h08080060000000,  //  196  r4 = move r3
    56'h080a0080000000,  //  197  r5 = move r4
    56'h080200c0000000,  //  198  r1 = move r6
    56'h080c0020000000,  //  199  r6 = move r1
    56'h50000000013800,  //  200  loaded = load n_top_bit
    56'h440c00000003c0,  //  201  f6 = logic 15
    56'h0a8e0000000000,  //  202  r7 = move loaded
    56'h440e00000003c0,  //  203  f7 = logic 15
    56'h5c0200e0005fc0,  //  204  c1 = count_from r7, 383
    56'h080e01a0000000,  //  205  r7 = move r13
    56'h081001c0000000,  //  206  r8 = move r14
    56'h081201e0000000,  //  207  r9 = move r15
    56'h08140200000000,  //  208  r10 = move r16
    56'h08160220000000,  //  209  r11 = move r17
    56'h08180160000001,  //  210  r12 = move r11  +1
    56'h4010080003d840,  //  211  f8 = test_bit c1, bits0, 1
    56'h40120800044041,  //  212  f9 = test_bit c1, bits1, 1  +1
    56'h441440c0000180,  //  213  f10 = logic f8, f6, 6
    56'h089a40f4000000,  //  214  r13 = move f10 ? r7 : r8
    56'h089c5134000000,  //  215  r14 = move f10 ? r9 : r10
    56'h24206960000000,  //  216  r16 = multiply_short r13, r11
    56'h089e4954000000,  //  217  r15 = move f10 ? r10 : r9
    56'h441648e0000180,  //  218  f11 = logic f9, f7, 6
    56'h241a79c0000000,  //  219  r13 = multiply_short r15, r14
    56'h089e20b6000000,  //  220  r15 = move f11 ? r5 : r4
    56'h440e4800000300,  //  221  f7 = logic f9, 12
    56'h282871c0000000,  //  222  r20 = square r14
    56'h08a01856000000,  //  223  r16 = move f11 ? r2 : r3
    56'h08a22896000000,  //  224  r17 = move f11 ? r4 : r5
    56'h242a8020000001,  //  225  r21 = multiply_short r16, r1  +1
    56'h089e1076000000,  //  226  r15 = move f11 ? r3 : r2
    56'h241e7a20000000,  //  227  r15 = multiply_short r15, r17
    56'h1c247a00000000,  //  228  r18 = subtract_modular r15, r16
    56'h089e3914000000,  //  229  r15 = move f10 ? r8 : r7
    56'h24327820000000,  //  230  r25 = multiply_short r15, r1
    56'h1c2679a0000000,  //  231  r19 = subtract_modular r15, r13
    56'h1c1e81a0000000,  //  232  r15 = subtract_modular r16, r13
    56'h24367960000000,  //  233  r27 = multiply_short r15, r11
    56'h182a7a00000001,  //  234  r21 = add_modular r15, r16  +1
    56'h243679a0000000,  //  235  r27 = multiply_short r15, r13
    56'h1c30aa80000000,  //  236  r24 = subtract_modular r21, r20
    56'h440c4000000300,  //  237  f6 = logic f8, 12
    56'h242281e0000001,  //  238  r17 = multiply_short r16, r15  +1
    56'h1c20a9e0000000,  //  239  r16 = subtract_modular r21, r15
    56'h281a8a20000000,  //  240  r13 = square r17
    56'h183282a0000000,  //  241  r25 = add_modular r16, r21
    56'h1c34c9e0000000,  //  242  r26 = subtract_modular r25, r15
    56'h243481e0000001,  //  243  r26 = multiply_short r16, r15  +1
    56'h1c22d9a0000000,  //  244  r17 = subtract_modular r27, r13
    56'h24203220000002,  //  245  r16 = multiply_short r6, r17  +2
    56'h241ea220000002,  //  246  r15 = multiply_short r20, r17  +2
    56'h240ea1a0000001,  //  247  r7 = multiply_short r20, r13  +1
    56'h1c32c9a0000000,  //  248  r25 = subtract_modular r25, r13
    56'h241e6b40000002,  //  249  r15 = multiply_short r13, r26  +2
    56'h2428aa00000002,  //  250  r20 = multiply_short r21, r16  +2
    56'h240469e0000001,  //  251  r2 = multiply_short r13, r15  +1
    56'h181c89e0000000,  //  252  r14 = add_modular r17, r15
    56'h241e61c0000000,  //  253  r15 = multiply_short r12, r14
    56'h181ed9e0000000,  //  254  r15 = add_modular r27, r15
    56'h181039c0000000   //  255  r8 = add_modular r7, r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h24127a80000001,  //  256  r9 = multiply_short r15, r20  +1
    56'h1822d1e0000000,  //  257  r17 = add_modular r26, r15
    56'h241ac1c0000001,  //  258  r13 = multiply_short r24, r14  +1
    56'h181aa1e0000000,  //  259  r13 = add_modular r20, r15
    56'h240889a0000001,  //  260  r4 = multiply_short r17, r13  +1
    56'h180611a0000000,  //  261  r3 = add_modular r2, r13
    56'h241ac9a0000002,  //  262  r13 = multiply_short r25, r13  +2
    56'h280269a0000002,  //  263  r1 = square r13  +2
    56'h240c8240000001,  //  264  r6 = multiply_short r16, r18  +1
    56'h18146920000000,  //  265  r10 = add_modular r13, r9
    56'h281671c0000004,  //  266  r11 = square r14  +4
    56'h180a6880000000,  //  267  r5 = add_modular r13, r4
    56'h24187a60000000,  //  268  r12 = multiply_short r15, r19
    56'h600008200034c1,  //  269  loop c1 to 211  +1
    56'h0000000000000a,  //  270  nop  +10
    56'h440c30c00000c0,  //  271  f6 = logic f6, f6, 3
    56'h088e390c000000,  //  272  r7 = move f6 ? r8 : r7
    56'h0890494c000000,  //  273  r8 = move f6 ? r10 : r9
    56'h440c38e00000c0,  //  274  f6 = logic f7, f7, 3
    56'h0888106c000000,  //  275  r4 = move f6 ? r3 : r2
    56'h088a20ac000000,  //  276  r5 = move f6 ? r5 : r4
    56'h5000000001100b,  //  277  loaded = load p_r_squared  +11
    56'h00000000000000,  //  278  nop
    56'h0a920000000000,  //  279  r9 = move loaded
    56'h50000000011800,  //  280  loaded = load p_top_bit
    56'h08060120000000,  //  281  r3 = move r9
    56'h0a940000000000,  //  282  r10 = move loaded
    56'h5000000001500b,  //  283  loaded = load gx  +11
    56'h08160140000000,  //  284  r11 = move r10
    56'h0a820000000000,  //  285  r1 = move loaded
    56'h08180180000000,  //  286  r12 = move r12
    56'h241a0920000000,  //  287  r13 = multiply_short r1, r9
    56'h5000000001580b,  //  288  loaded = load gy  +11
    56'h44041000000300,  //  289  f2 = logic f2, 12
    56'h0a820000000000,  //  290  r1 = move loaded
    56'h44061800000300,  //  291  f3 = logic f3, 12
    56'h241c0920000000,  //  292  r14 = multiply_short r1, r9
    56'h5000000000060b,  //  293  loaded = load operand0  +11
    56'h00000000000000,  //  294  nop
    56'h0a820000000001,  //  295  r1 = move loaded  +1
    56'h241e0920000000,  //  296  r15 = multiply_short r1, r9
    56'h5000000000090b,  //  297  loaded = load operand1  +11
    56'h00000000000000,  //  298  nop
    56'h0a820000000001,  //  299  r1 = move loaded  +1
    56'h2420092000000d,  //  300  r16 = multiply_short r1, r9  +13
    56'h6c00000000a8c1,  //  301  call _affine  +1
    56'h08280020000000,  //  302  r20 = move r1
    56'h082a0040000000,  //  303  r21 = move r2
    56'h08060120000000,  //  304  r3 = move r9
    56'h08160140000000,  //  305  r11 = move r10
    56'h080e0080000000,  //  306  r7 = move r4
    56'h081000a0000000,  //  307  r8 = move r5
    56'h081800c0000000,  //  308  r12 = move r6
    56'h081a01e0000000,  //  309  r13 = move r15
    56'h081c0200000000,  //  310  r14 = move r16
    56'h44042000000300,  //  311  f2 = logic f4, 12
    56'h44062800000300,  //  312  f3 = logic f5, 12
    56'h6c00000000a8c1,  //  313  call _affine  +1
    56'h08020020000000,  //  314  r1 = move r1
    56'h08040040000000,  //  315  r2 = move r2
    56'h1c040a80000000,  //  316  r2 = subtract_modular r1, r20
    56'h1c0612a0000000,  //  317  r3 = subtract_modular r2, r21
    56'h38040040000000,  //  318  f2 = test_zero r2
    56'h5000000001400b   //  319  loaded = load a  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h2804a280000000,  //  320  r2 = square r20
    56'h0a880000000000,  //  321  r4 = move loaded
    56'h1808aaa0000000,  //  322  r4 = add_modular r21, r21
    56'h24042120000000,  //  323  r2 = multiply_short r4, r9
    56'h08841084000000,  //  324  r2 = move f2 ? r4 : r2
    56'h5c020140005fc0,  //  325  c1 = count_from r10, 383
    56'h30004840000007,  //  326  divider = divide r9, r2  +7
    56'h18081040000001,  //  327  r4 = add_modular r2, r2  +1
    56'h18082040000001,  //  328  r4 = add_modular r4, r2  +1
    56'h18042040000001,  //  329  r2 = add_modular r4, r2  +1
    56'h08841844000001,  //  330  r2 = move f2 ? r2 : r3  +1
    56'h00000000000003,  //  331  nop  +3
    56'h600008200052c1,  //  332  loop c1 to 331  +1
    56'h0000000000000b,  //  333  nop  +11
    56'h04060000000000,  //  334  r3 = quotient divider
    56'h38060060000000,  //  335  f3 = test_zero r3
    56'h24041060000000,  //  336  r2 = multiply_short r2, r3
    56'h440808200000c0,  //  337  f4 = logic f1, f1, 3
    56'h440618600000c0,  //  338  f3 = logic f3, f3, 3
    56'h44041060000200,  //  339  f2 = logic f2, f3, 8
    56'h44041080000209,  //  340  f2 = logic f2, f4, 8  +9
    56'h2804104000000d,  //  341  r2 = square r2  +13
    56'h1c041280000001,  //  342  r2 = subtract_modular r2, r20  +1
    56'h1c041020000001,  //  343  r2 = subtract_modular r2, r1  +1
    56'h08821022000001,  //  344  r1 = move f1 ? r1 : r2  +1
    56'h2586080000000d,  //  345  r3 = multiply_short r1, #1  +13
    56'h6c000000007bc1,  //  346  call modulo_n  +1
    56'h080202c0000000,  //  347  r1 = move r22
    56'h440210400000c0,  //  348  f1 = logic f2, f2, 3
    56'h24001820000000,  //  349  r0 = multiply_short r3, r1
    56'h2402002000000d,  //  350  r1 = multiply_short r0, r1  +13
    56'h1c000020000001,  //  351  r0 = subtract_modular r0, r1  +1
    56'h38040000000002,  //  352  f2 = test_zero r0  +2
    56'h44021020000200,  //  353  f1 = logic f2, f1, 8
    56'h44020820000300,  //  354  f1 = logic f1, f1, 12
    56'h74000002000040,  //  355  report f1, 1
    56'h7c000000000000,  //  356  halt
    // abort
    56'h6c00000000ad81,  //  357  call clear_working_values  +1
    56'h74000000000140,  //  358  report 5
    56'h7c000000000000,  //  359  halt
    // zeroize
    56'h6c00000000ad81,  //  360  call clear_working_values  +1
    56'h5400000000030b,  //  361  key = store r0  +11
    56'h5400000000060b,  //  362  operand0 = store r0  +11
    56'h5400000000090b,  //  363  operand1 = store r0  +11
    56'h54000000000c0b,  //  364  operand2 = store r0  +11
    56'h54000000000f0b,  //  365  operand3 = store r0  +11
    56'h5400000000120b,  //  366  operand4 = store r0  +11
    56'h54000000001500,  //  367  operand5 = store r0
    56'h00000000000001,  //  368  nop  +1
    56'h74000000000180,  //  369  report 6
    56'h7c000000000000,  //  370  halt
    // modulo_p
    56'h5000000001000b,  //  371  loaded = load p  +11
    56'h00000000000000,  //  372  nop
    56'h0a820000000000,  //  373  r1 = move loaded
    56'h5000000001080b,  //  374  loaded = load p_inverse  +11
    56'h00000000000000,  //  375  nop
    56'h0a840000000001,  //  376  r2 = move loaded  +1
    56'h2c000840000000,  //  377  set_modulus r1, r2
    56'h5000000001100b,  //  378  loaded = load p_r_squared  +11
    56'h00000000000000,  //  379  nop
    56'h0a820000000000,  //  380  r1 = move loaded
    56'h50000000011800,  //  381  loaded = load p_top_bit
    56'h00000000000000,  //  382  nop
    56'h0a840000000001   //  383  r2 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h70000000000001,  //  384  return  +1
    // given_point
    56'h5000000001000b,  //  385  loaded = load p  +11
    56'h00000000000000,  //  386  nop
    56'h0a860000000000,  //  387  r3 = move loaded
    56'h5000000000060b,  //  388  loaded = load operand0  +11
    56'h00000000000000,  //  389  nop
    56'h0a880000000000,  //  390  r4 = move loaded
    56'h5000000000090b,  //  391  loaded = load operand1  +11
    56'h240a2160000000,  //  392  r5 = multiply_short r4, r11
    56'h0a880000000000,  //  393  r4 = move loaded
    56'h14142060000000,  //  394  r10 = subtract r4, r3
    56'h240c2160000000,  //  395  r6 = multiply_short r4, r11
    56'h5000000001400b,  //  396  loaded = load a  +11
    56'h281028a0000000,  //  397  r8 = square r5
    56'h0a8e0000000000,  //  398  r7 = move loaded
    56'h281230c0000000,  //  399  r9 = square r6
    56'h240e3960000000,  //  400  r7 = multiply_short r7, r11
    56'h5000000001480b,  //  401  loaded = load b  +11
    56'h34020140000000,  //  402  f1 = test_negative r10
    56'h0a900000000000,  //  403  r8 = move loaded
    56'h181040e0000000,  //  404  r8 = add_modular r8, r7
    56'h24064160000000,  //  405  r3 = multiply_short r8, r11
    56'h240840a0000000,  //  406  r4 = multiply_short r8, r5
    56'h14062060000001,  //  407  r3 = subtract r4, r3  +1
    56'h3404006000000a,  //  408  f2 = test_negative r3  +10
    56'h18062060000001,  //  409  r3 = add_modular r4, r3  +1
    56'h1c061920000001,  //  410  r3 = subtract_modular r3, r9  +1
    56'h38060060000002,  //  411  f3 = test_zero r3  +2
    56'h44021820000200,  //  412  f1 = logic f3, f1, 8
    56'h44020840000200,  //  413  f1 = logic f1, f2, 8
    56'h440208200000c0,  //  414  f1 = logic f1, f1, 3
    56'h68000002006881,  //  415  skip to 418 unless f1  +1
    56'h740000000001c0,  //  416  report 7
    56'h7c000000000000,  //  417  halt
    56'h50000000016800,  //  418  loaded = load checks_subgroup
    56'h00000000000000,  //  419  nop
    56'h0a860000000001,  //  420  r3 = move loaded  +1
    56'h38020060000002,  //  421  f1 = test_zero r3  +2
    56'h440208200000c0,  //  422  f1 = logic f1, f1, 3
    56'h68000002006f41,  //  423  skip to 445 unless f1  +1
    56'h5000000001200b,  //  424  loaded = load n  +11
    56'h080800a0000000,  //  425  r4 = move r5
    56'h0a860000000000,  //  426  r3 = move loaded
    56'h50000000013800,  //  427  loaded = load n_top_bit
    56'h54000060001ecc,  //  428  bits0 = store r3  +12
    56'h0a860000000000,  //  429  r3 = move loaded
    56'h081000c0000000,  //  430  r8 = move r6
    56'h15861800000100,  //  431  r3 = subtract r3, #2
    56'h080e00e0000001,  //  432  r7 = move r7  +1
    56'h6c00080000bdc1,  //  433  call _ladder  +1
    56'h08060120000000,  //  434  r3 = move r9
    56'h38020180000000,  //  435  f1 = test_zero r12
    56'h1c061940000001,  //  436  r3 = subtract_modular r3, r10  +1
    56'h38040060000000,  //  437  f2 = test_zero r3
    56'h440208200000c1,  //  438  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  439  f1 = logic f2, f1, 8
    56'h44020820000300,  //  440  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  441  f1 = logic f1, f1, 3
    56'h68000002006f41,  //  442  skip to 445 unless f1  +1
    56'h740000000001c0,  //  443  report 7
    56'h7c000000000000,  //  444  halt
    56'h080600a0000000,  //  445  r3 = move r5
    56'h080800c0000001,  //  446  r4 = move r6  +1
    56'h70000000000001   //  447  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    // multiple
    56'h5000000001200b,  //  448  loaded = load n  +11
    56'h00000000000000,  //  449  nop
    56'h0a820000000001,  //  450  r1 = move loaded  +1
    56'h2c000820000000,  //  451  set_modulus r1, r1
    56'h09820000000041,  //  452  r1 = move #0  +1
    56'h1c020860000001,  //  453  r1 = subtract_modular r1, r3  +1
    56'h14040860000001,  //  454  r2 = subtract r1, r3  +1
    56'h34020040000002,  //  455  f1 = test_negative r2  +2
    56'h08821822000000,  //  456  r1 = move f1 ? r1 : r3
    56'h5000000001600b,  //  457  loaded = load n_shortfall  +11
    56'h15820800000000,  //  458  r1 = subtract r1, #1
    56'h1e820800000000,  //  459  r1 = subtract_modular r1, loaded
    56'h380a0020000000,  //  460  f5 = test_zero r1
    56'h10020820000001,  //  461  r1 = add r1, r1  +1
    56'h54000020001ecc,  //  462  bits0 = store r1  +12
    56'h00000000000001,  //  463  nop  +1
    56'h6c000000005cc1,  //  464  call modulo_p  +1
    56'h5000000001400b,  //  465  loaded = load a  +11
    56'h080800a0000000,  //  466  r4 = move r5
    56'h0a820000000000,  //  467  r1 = move loaded
    56'h50000000013800,  //  468  loaded = load n_top_bit
    56'h240e0ac0000000,  //  469  r7 = multiply_short r1, r22
    56'h0a860000000000,  //  470  r3 = move loaded
    56'h081000c000000b,  //  471  r8 = move r6  +11
    56'h6c00080000bdc1,  //  472  call _ladder  +1
    56'h08020120000000,  //  473  r1 = move r9
    56'h08040160000000,  //  474  r2 = move r11
    56'h08060180000000,  //  475  r3 = move r12
    56'h5c0202e0005fc0,  //  476  c1 = count_from r23, 383
    56'h18061860000001,  //  477  r3 = add_modular r3, r3  +1
    56'h3000b060000000,  //  478  divider = divide r22, r3
    56'h00000000000003,  //  479  nop  +3
    56'h600008200077c1,  //  480  loop c1 to 479  +1
    56'h0000000000000b,  //  481  nop  +11
    56'h04060000000000,  //  482  r3 = quotient divider
    56'h09880000000040,  //  483  r4 = move #0
    56'h18041860000000,  //  484  r2 = add_modular r3, r3
    56'h24061060000000,  //  485  r3 = multiply_short r2, r3
    56'h2804104000000d,  //  486  r2 = square r2  +13
    56'h24020840000000,  //  487  r1 = multiply_short r1, r2
    56'h2402184000000c,  //  488  r1 = multiply_short r3, r2  +12
    56'h180208a0000000,  //  489  r1 = add_modular r1, r5
    56'h088408ca000000,  //  490  r2 = move f5 ? r6 : r1
    56'h088208aa000000,  //  491  r1 = move f5 ? r5 : r1
    56'h1c062040000001,  //  492  r3 = subtract_modular r4, r2  +1
    56'h08841062000001,  //  493  r2 = move f1 ? r3 : r2  +1
    56'h70001000000001,  //  494  return  +1
    // modulo_n
    56'h5000000001200b,  //  495  loaded = load n  +11
    56'h00000000000000,  //  496  nop
    56'h0a820000000000,  //  497  r1 = move loaded
    56'h5000000001280b,  //  498  loaded = load n_inverse  +11
    56'h00000000000000,  //  499  nop
    56'h0a840000000001,  //  500  r2 = move loaded  +1
    56'h2c000840000000,  //  501  set_modulus r1, r2
    56'h5000000001300b,  //  502  loaded = load n_r_squared  +11
    56'h00000000000000,  //  503  nop
    56'h0aac0000000000,  //  504  r22 = move loaded
    56'h50000000013800,  //  505  loaded = load n_top_bit
    56'h00000000000000,  //  506  nop
    56'h0aae0000000001,  //  507  r23 = move loaded  +1
    56'h70000000000001,  //  508  return  +1
    // _sign
    56'h5000000000030b,  //  509  loaded = load key  +11
    56'h00000000000000,  //  510  nop
    56'h0ab00000000001   //  511  r24 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h08040300000001,  //  512  r2 = move r24  +1
    56'h6c000000008fc1,  //  513  call _require_scalar  +1
    56'h6c000000005cc1,  //  514  call modulo_p  +1
    56'h082c0020000000,  //  515  r22 = move r1
    56'h082e0040000000,  //  516  r23 = move r2
    56'h5000000001500b,  //  517  loaded = load gx  +11
    56'h08060000000000,  //  518  r3 = move r0
    56'h0a820000000001,  //  519  r1 = move loaded  +1
    56'h240a0ac0000000,  //  520  r5 = multiply_short r1, r22
    56'h5000000001580b,  //  521  loaded = load gy  +11
    56'h00000000000000,  //  522  nop
    56'h0a820000000001,  //  523  r1 = move loaded  +1
    56'h240c0ac000000d,  //  524  r6 = multiply_short r1, r22  +13
    56'h6c001000007001,  //  525  call multiple  +1
    56'h08020020000000,  //  526  r1 = move r1
    56'h50000000001500,  //  527  loaded = load operand5
    56'h25920800000000,  //  528  r9 = multiply_short r1, #1
    56'h0a820000000001,  //  529  r1 = move loaded  +1
    56'h158208000000c1,  //  530  r1 = subtract r1, #48  +1
    56'h38020020000002,  //  531  f1 = test_zero r1  +2
    56'h440208200000c5,  //  532  f1 = logic f1, f1, 3  +5
    56'h680000020086c1,  //  533  skip to 539 unless f1  +1
    56'h6c0000000092c1,  //  534  call _digest_misfits  +1
    56'h44020800000300,  //  535  f1 = logic f1, 12
    56'h680000020086c1,  //  536  skip to 539 unless f1  +1
    56'h74000000000200,  //  537  report 8
    56'h7c000000000000,  //  538  halt
    56'h6c000000007bc1,  //  539  call modulo_n  +1
    56'h081402c0000000,  //  540  r10 = move r22
    56'h081602e0000000,  //  541  r11 = move r23
    56'h08180140000000,  //  542  r12 = move r10
    56'h08060160000001,  //  543  r3 = move r11  +1
    56'h6c000000009c41,  //  544  call cut_digest  +1
    56'h08020020000000,  //  545  r1 = move r1
    56'h08040040000000,  //  546  r2 = move r2
    56'h24004940000000,  //  547  r0 = multiply_short r9, r10
    56'h2406c140000000,  //  548  r3 = multiply_short r24, r10
    56'h24080140000000,  //  549  r4 = multiply_short r0, r10
    56'h5c020160005fca,  //  550  c1 = count_from r11, 383  +10
    56'h24041000000001,  //  551  r2 = multiply_short r2, r0  +1
    56'h2404108000000b,  //  552  r2 = multiply_short r2, r4  +11
    56'h24041060000001,  //  553  r2 = multiply_short r2, r3  +1
    56'h3000504000000b,  //  554  divider = divide r10, r2  +11
    56'h18020840000001,  //  555  r1 = add_modular r1, r2  +1
    56'h00000000000003,  //  556  nop  +3
    56'h60000820008b01,  //  557  loop c1 to 556  +1
    56'h0000000000000b,  //  558  nop  +11
    56'h04040000000000,  //  559  r2 = quotient divider
    56'h25800000000000,  //  560  r0 = multiply_short r0, #1
    56'h24000840000000,  //  561  r0 = multiply_short r1, r2
    56'h3802000000000b,  //  562  f1 = test_zero r0  +11
    56'h08020000000000,  //  563  r1 = move r0
    56'h25800000000000,  //  564  r0 = multiply_short r0, #1
    56'h5400002000154b,  //  565  result0 = store r1  +11
    56'h38040000000000,  //  566  f2 = test_zero r0
    56'h08000000000001,  //  567  r0 = move r0  +1
    56'h5400000000184b,  //  568  result1 = store r0  +11
    56'h44020840000380,  //  569  f1 = logic f1, f2, 14
    56'h44020820000300,  //  570  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  571  f1 = logic f1, f1, 3
    56'h74000062000040,  //  572  report f1, 1
    56'h44020800000300,  //  573  f1 = logic f1, 12
    56'h70001800000001,  //  574  return  +1
    // _require_scalar
    56'h5000000001200b   //  575  loaded = load n  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h38020040000000,  //  576  f1 = test_zero r2
    56'h16841000000001,  //  577  r2 = subtract r2, loaded  +1
    56'h34040040000000,  //  578  f2 = test_negative r2
    56'h440208200000c1,  //  579  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  580  f1 = logic f2, f1, 8
    56'h44020820000300,  //  581  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  582  f1 = logic f1, f1, 3
    56'h68000002009281,  //  583  skip to 586 unless f1  +1
    56'h740000000001c0,  //  584  report 7
    56'h7c000000000000,  //  585  halt
    56'h70000000000001,  //  586  return  +1
    // _digest_misfits
    56'h09820000000140,  //  587  r1 = move constant[5]
    56'h09840000000001,  //  588  r2 = move #1  +1
    56'h2c000820000000,  //  589  set_modulus r1, r1
    56'h4002000002a000,  //  590  f1 = test_bit operand5
    56'h09820000000180,  //  591  r1 = move #256
    56'h4002000002a040,  //  592  f1 = test_bit operand5, 1
    56'h08821022000000,  //  593  r1 = move f1 ? r1 : r2
    56'h098200000001c0,  //  594  r1 = move #65536
    56'h24021020000000,  //  595  r1 = multiply_short r2, r1
    56'h08861022000000,  //  596  r3 = move f1 ? r1 : r2
    56'h4002000002a080,  //  597  f1 = test_bit operand5, 2
    56'h09820000000200,  //  598  r1 = move constant[8]
    56'h4002000002a0c0,  //  599  f1 = test_bit operand5, 3
    56'h08881022000000,  //  600  r4 = move f1 ? r1 : r2
    56'h09820000000240,  //  601  r1 = move constant[9]
    56'h4002000002a100,  //  602  f1 = test_bit operand5, 4
    56'h088a1022000000,  //  603  r5 = move f1 ? r1 : r2
    56'h09820000000280,  //  604  r1 = move constant[10]
    56'h4002000002a140,  //  605  f1 = test_bit operand5, 5
    56'h088c1022000001,  //  606  r6 = move f1 ? r1 : r2  +1
    56'h098200000002c0,  //  607  r1 = move constant[11]
    56'h24020860000000,  //  608  r1 = multiply_short r1, r3
    56'h08841022000000,  //  609  r2 = move f1 ? r1 : r2
    56'h50000000001500,  //  610  loaded = load operand5
    56'h098200000000c1,  //  611  r1 = move #48  +1
    56'h16860800000008,  //  612  r3 = subtract r1, loaded  +8
    56'h24020880000000,  //  613  r1 = multiply_short r1, r4
    56'h34020060000000,  //  614  f1 = test_negative r3
    56'h5000000000120b,  //  615  loaded = load operand4  +11
    56'h240208a0000000,  //  616  r1 = multiply_short r1, r5
    56'h0a86000000000c,  //  617  r3 = move loaded  +12
    56'h240208c000000d,  //  618  r1 = multiply_short r1, r6  +13
    56'h2402084000000d,  //  619  r1 = multiply_short r1, r2  +13
    56'h14021820000001,  //  620  r1 = subtract r3, r1  +1
    56'h34040020000002,  //  621  f2 = test_negative r1  +2
    56'h440410400000c0,  //  622  f2 = logic f2, f2, 3
    56'h44020840000380,  //  623  f1 = logic f1, f2, 14
    56'h70000000000001,  //  624  return  +1
    // cut_digest
    56'h50000000001500,  //  625  loaded = load operand5
    56'h09840000000040,  //  626  r2 = move #0
    56'h0a820000000000,  //  627  r1 = move loaded
    56'h09820000000000,  //  628  r1 = move #1
    56'h10020820000000,  //  629  r1 = add r1, r1
    56'h24060980000000,  //  630  r3 = multiply_short r1, r12
    56'h10020820000000,  //  631  r1 = add r1, r1
    56'h08080040000000,  //  632  r4 = move r2
    56'h10020820000001,  //  633  r1 = add r1, r1  +1
    56'h14020860000001,  //  634  r1 = subtract r1, r3  +1
    56'h15820800000101,  //  635  r1 = subtract r1, #2  +1
    56'h34020020000002,  //  636  f1 = test_negative r1  +2
    56'h440208200000c1,  //  637  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  //  638  r5 = move r3  +1
    56'h6800000200a2c1   //  639  skip to 651 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h5c020020005fc0,  //  640  c1 = count_from r1, 383
    56'h08020080000000,  //  641  r1 = move r4
    56'h080c00a0000001,  //  642  r6 = move r5  +1
    56'h40020800024000,  //  643  f1 = test_bit c1, operand4
    56'h180e0820000001,  //  644  r7 = add_modular r1, r1  +1
    56'h08901062000000,  //  645  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  //  646  r6 = add_modular r6, r6
    56'h18023900000000,  //  647  r1 = add_modular r7, r8
    56'h6000082000a0c1,  //  648  loop c1 to 643  +1
    56'h08080020000000,  //  649  r4 = move r1
    56'h080a00c0000001,  //  650  r5 = move r6  +1
    56'h5000000000120b,  //  651  loaded = load operand4  +11
    56'h080400a0000000,  //  652  r2 = move r5
    56'h0a820000000001,  //  653  r1 = move loaded  +1
    56'h2402098000000d,  //  654  r1 = multiply_short r1, r12  +13
    56'h1c020880000001,  //  655  r1 = subtract_modular r1, r4  +1
    56'h70000000000001,  //  656  return  +1
    // ladder_start
    56'h18025140000000,  //  657  r1 = add_modular r10, r10
    56'h28044920000000,  //  658  r2 = square r9
    56'h28080820000000,  //  659  r4 = square r1
    56'h098a000000004b,  //  660  r5 = move #0  +11
    56'h18061040000000,  //  661  r3 = add_modular r2, r2
    56'h24044880000000,  //  662  r2 = multiply_short r9, r4
    56'h18041840000000,  //  663  r2 = add_modular r3, r2
    56'h28062080000000,  //  664  r3 = square r4
    56'h18041100000001,  //  665  r2 = add_modular r2, r8  +1
    56'h28081040000000,  //  666  r4 = square r2
    56'h180c104000000c,  //  667  r6 = add_modular r2, r2  +12
    56'h1c082040000001,  //  668  r4 = subtract_modular r4, r2  +1
    56'h1c082040000001,  //  669  r4 = subtract_modular r4, r2  +1
    56'h1c042040000001,  //  670  r2 = subtract_modular r4, r2  +1
    56'h24083040000000,  //  671  r4 = multiply_short r6, r2
    56'h280c104000000c,  //  672  r6 = square r2  +12
    56'h18082060000001,  //  673  r4 = add_modular r4, r3  +1
    56'h70000000000001,  //  674  return  +1
    // _affine
    56'h18026180000000,  //  675  r1 = add_modular r12, r12
    56'h5c020160005fc0,  //  676  c1 = count_from r11, 383
    56'h30001820000001,  //  677  divider = divide r3, r1  +1
    56'h00000000000003,  //  678  nop  +3
    56'h6000082000a981,  //  679  loop c1 to 678  +1
    56'h0000000000000b,  //  680  nop  +11
    56'h04020000000000,  //  681  r1 = quotient divider
    56'h09860000000040,  //  682  r3 = move #0
    56'h18020820000000,  //  683  r1 = add_modular r1, r1
    56'h24044020000000,  //  684  r2 = multiply_short r8, r1
    56'h2802082000000d,  //  685  r1 = square r1  +13
    56'h24023820000000,  //  686  r1 = multiply_short r7, r1
    56'h2402102000000c,  //  687  r1 = multiply_short r2, r1  +12
    56'h180209a0000000,  //  688  r1 = add_modular r1, r13
    56'h088409c6000000,  //  689  r2 = move f3 ? r14 : r1
    56'h088209a6000000,  //  690  r1 = move f3 ? r13 : r1
    56'h1c061840000001,  //  691  r3 = subtract_modular r3, r2  +1
    56'h08841064000001,  //  692  r2 = move f2 ? r3 : r2  +1
    56'h70000000000001,  //  693  return  +1
    // clear_working_values
    56'h0000000000000d,  //  694  nop  +13
    56'h09800000000040,  //  695  r0 = move #0
    56'h09820000000040,  //  696  r1 = move #0
    56'h09840000000040,  //  697  r2 = move #0
    56'h09860000000040,  //  698  r3 = move #0
    56'h09880000000040,  //  699  r4 = move #0
    56'h098a0000000040,  //  700  r5 = move #0
    56'h098c0000000040,  //  701  r6 = move #0
    56'h098e0000000040,  //  702  r7 = move #0
    56'h09900000000040   //  703  r8 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h09920000000040,  //  704  r9 = move #0
    56'h09940000000040,  //  705  r10 = move #0
    56'h09960000000040,  //  706  r11 = move #0
    56'h09980000000040,  //  707  r12 = move #0
    56'h099a0000000040,  //  708  r13 = move #0
    56'h099c0000000040,  //  709  r14 = move #0
    56'h099e0000000040,  //  710  r15 = move #0
    56'h09a00000000040,  //  711  r16 = move #0
    56'h09a20000000040,  //  712  r17 = move #0
    56'h09a40000000040,  //  713  r18 = move #0
    56'h09a60000000040,  //  714  r19 = move #0
    56'h09a80000000040,  //  715  r20 = move #0
    56'h09aa0000000040,  //  716  r21 = move #0
    56'h09ac0000000040,  //  717  r22 = move #0
    56'h09ae0000000040,  //  718  r23 = move #0
    56'h09b00000000040,  //  719  r24 = move #0
    56'h09b20000000040,  //  720  r25 = move #0
    56'h09b40000000040,  //  721  r26 = move #0
    56'h09b60000000040,  //  722  r27 = move #0
    56'h09b80000000040,  //  723  r28 = move #0
    56'h09ba0000000040,  //  724  r29 = move #0
    56'h09bc0000000040,  //  725  r30 = move #0
    56'h09be0000000040,  //  726  r31 = move #0
    56'h44020000000000,  //  727  f1 = logic
    56'h44040000000000,  //  728  f2 = logic
    56'h44060000000000,  //  729  f3 = logic
    56'h44080000000000,  //  730  f4 = logic
    56'h440a0000000000,  //  731  f5 = logic
    56'h440c0000000000,  //  732  f6 = logic
    56'h440e0000000000,  //  733  f7 = logic
    56'h44100000000000,  //  734  f8 = logic
    56'h44120000000000,  //  735  f9 = logic
    56'h44140000000000,  //  736  f10 = logic
    56'h44160000000000,  //  737  f11 = logic
    56'h44180000000000,  //  738  f12 = logic
    56'h441a0000000000,  //  739  f13 = logic
    56'h441c0000000000,  //  740  f14 = logic
    56'h441e0000000000,  //  741  f15 = logic
    56'h48000000000000,  //  742  index = start_index
    56'h5400000000000b,  //  743  nonce = store r0  +11
    56'h5400000000154b,  //  744  result0 = store r0  +11
    56'h5400000000184b,  //  745  result1 = store r0  +11
    56'h54000000001b4c,  //  746  entropy = store r0  +12
    56'h50000000000000,  //  747  loaded = load nonce
    56'h54000000001e80,  //  748  entropy = store r0, 13
    56'h54000000001ecc,  //  749  bits0 = store r0  +12
    56'h5400000000220c,  //  750  bits1 = store r0  +12
    56'h2c000000000001,  //  751  set_modulus r0, r0  +1
    56'h30000000000000,  //  752  divider = divide r0, r0
    56'h04020000000000,  //  753  r1 = quotient divider
    56'h20020000000000,  //  754  r1 = multiply r0, r0
    56'h24020000000000,  //  755  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  756  r1 = square r0  +12
    56'h0982000000004f,  //  757  r1 = move #0  +15
    56'h70000000000001,  //  758  return  +1
    // _ladder
    56'h34040060000000,  //  759  f2 = test_negative r3
    56'h18104100000000,  //  760  r8 = add_modular r8, r8
    56'h28122080000000,  //  761  r9 = square r4
    56'h440410400000c0,  //  762  f2 = logic f2, f2, 3
    56'h09960000000040,  //  763  r11 = move #0
    56'h2812410000000a,  //  764  r9 = square r8  +10
    56'h18144920000001,  //  765  r10 = add_modular r9, r9  +1
    56'h18085120000000,  //  766  r4 = add_modular r10, r9
    56'h24082120000000   //  767  r4 = multiply_short r4, r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3415:0] Instructions12 = {
    56'h180820e0000000,  //  768  r4 = add_modular r4, r7
    56'h280e4920000000,  //  769  r7 = square r9
    56'h28122080000000,  //  770  r9 = square r4
    56'h1814208000000c,  //  771  r10 = add_modular r4, r4  +12
    56'h1c124880000001,  //  772  r9 = subtract_modular r9, r4  +1
    56'h1c124880000001,  //  773  r9 = subtract_modular r9, r4  +1
    56'h1c084880000001,  //  774  r4 = subtract_modular r9, r4  +1
    56'h24125080000000,  //  775  r9 = multiply_short r10, r4
    56'h2814208000000c,  //  776  r10 = square r4  +12
    56'h181248e0000001,  //  777  r9 = add_modular r9, r7  +1
    56'h6800000400ce01,  //  778  skip to 824 unless f2  +1
    56'h440400000003c0,  //  779  f2 = logic 15
    56'h5c020060005fc0,  //  780  c1 = count_from r3, 383
    56'h08060160000000,  //  781  r3 = move r11
    56'h08180080000000,  //  782  r12 = move r4
    56'h081a00e0000000,  //  783  r13 = move r7
    56'h081c0120000000,  //  784  r14 = move r9
    56'h081e0140000000,  //  785  r15 = move r10
    56'h08200100000001,  //  786  r16 = move r8  +1
    56'h4006080003d842,  //  787  f3 = test_bit c1, bits0, 1  +2
    56'h44081840000180,  //  788  f4 = logic f3, f2, 6
    56'h08a269c8000000,  //  789  r17 = move f4 ? r14 : r13
    56'h08a671a8000000,  //  790  r19 = move f4 ? r13 : r14
    56'h08a21988000000,  //  791  r17 = move f4 ? r12 : r3
    56'h24288a60000000,  //  792  r20 = multiply_short r17, r19
    56'h08a46068000000,  //  793  r18 = move f4 ? r3 : r12
    56'h242289e0000000,  //  794  r17 = multiply_short r17, r15
    56'h242291e0000000,  //  795  r17 = multiply_short r18, r15
    56'h1c248a40000000,  //  796  r18 = subtract_modular r17, r18
    56'h28269a60000000,  //  797  r19 = square r19
    56'h44041800000307,  //  798  f2 = logic f3, 12  +7
    56'h24228260000001,  //  799  r17 = multiply_short r16, r19  +1
    56'h1c2a8a80000001,  //  800  r21 = subtract_modular r17, r20  +1
    56'h1c2a8a80000000,  //  801  r21 = subtract_modular r17, r20
    56'h24229aa0000000,  //  802  r17 = multiply_short r19, r21
    56'h24248aa0000000,  //  803  r18 = multiply_short r17, r21
    56'h2424aa80000000,  //  804  r18 = multiply_short r21, r20
    56'h1822aa20000001,  //  805  r17 = add_modular r21, r17  +1
    56'h1c2a8a60000001,  //  806  r21 = subtract_modular r17, r19  +1
    56'h24069a80000004,  //  807  r3 = multiply_short r19, r20  +4
    56'h24208a40000002,  //  808  r16 = multiply_short r17, r18  +2
    56'h18229220000000,  //  809  r17 = add_modular r18, r17
    56'h18249220000000,  //  810  r18 = add_modular r18, r17
    56'h2422aa20000000,  //  811  r17 = multiply_short r21, r17
    56'h241a9260000000,  //  812  r13 = multiply_short r18, r19
    56'h281e8a20000001,  //  813  r15 = square r17  +1
    56'h18181a2000000a,  //  814  r12 = add_modular r3, r17  +10
    56'h181c89a0000000,  //  815  r14 = add_modular r17, r13
    56'h6000082000c4c1,  //  816  loop c1 to 787  +1
    56'h440410400000c0,  //  817  f2 = logic f2, f2, 3
    56'h08961984000000,  //  818  r11 = move f2 ? r12 : r3
    56'h08886064000000,  //  819  r4 = move f2 ? r3 : r12
    56'h088e69c4000000,  //  820  r7 = move f2 ? r14 : r13
    56'h089271a4000000,  //  821  r9 = move f2 ? r13 : r14
    56'h081401e0000000,  //  822  r10 = move r15
    56'h08100200000001,  //  823  r8 = move r16  +1
    56'h08120160000000,  //  824  r9 = move r11
    56'h08140080000000,  //  825  r10 = move r4
    56'h081600e0000000,  //  826  r11 = move r7
    56'h08180100000001,  //  827  r12 = move r8  +1
    56'h70000800000001   //  828  return  +1
  };
  karat_rom_page #(.Width(56), .Words(61), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );
  assign instruction_pages[13] = '0;
  assign instruction_pages[14] = '0;
  assign instruction_pages[15] = '0;

  localparam logic [4631:0] Constants0 = {
    386'h1,  // 0
    386'h0,  // 1
    386'h40,  // 2
    386'h30,  // 3
    386'h2,  // 4
    386'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 5
    386'h100,  // 6
    386'h10000,  // 7
    386'h100000000,  // 8
    386'h10000000000000000,  // 9
    386'h100000000000000000000000000000000,  // 10
    386'h10000000000000000000000000000000000000000000000000000000000000000   // 11
  };
  karat_rom_page #(.Width(386), .Words(12), .AddressBits(4), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[3:0]),
      .data_o   (constant_pages[0])
  );
endmodule
