// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain weierstrass521 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass521_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 10 bits count
    input  logic [9:0] constant_address_i,  // only its low 4 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [529:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[16];
  wire [529:0] constant_pages[1];

  assign instruction_o = instruction_pages[address_i[9:6]];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h640000000059c1,  //    0  jump zeroize  +1
    56'h64000000005901,  //    1  jump abort  +1
    56'h64000000000181,  //    2  jump point_mul  +1
    56'h64000000000b01,  //    3  jump ecdsa_sign  +1
    56'h64000000001141,  //    4  jump ecdsa_sign_with_nonce  +1
    56'h64000000001441,  //    5  jump ecdsa_verify  +1
    // point_mul
    56'h50000000000450,  //    6  loaded = load key  +16
    56'h00000000000000,  //    7  nop
    56'h0a800000000000,  //    8  r0 = move loaded
    56'h50000000012010,  //    9  loaded = load n  +16
    56'h00000000000000,  //   10  nop
    56'h16820000000001,  //   11  r1 = subtract r0, loaded  +1
    56'h34020020000002,  //   12  f1 = test_negative r1  +2
    56'h44020820000300,  //   13  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   14  f1 = logic f1, f1, 3
    56'h68000002000481,  //   15  skip to 18 unless f1  +1
    56'h740000000001c0,  //   16  report 7
    56'h7c000000000000,  //   17  halt
    56'h6c000000005c81,  //   18  call modulo_p  +1
    56'h08020020000000,  //   19  r1 = move r1
    56'h08040040000000,  //   20  r2 = move r2
    56'h08160020000001,  //   21  r11 = move r1  +1
    56'h6c000000006001,  //   22  call given_point  +1
    56'h080a0060000000,  //   23  r5 = move r3
    56'h080c0080000000,  //   24  r6 = move r4
    56'h082c0020000000,  //   25  r22 = move r1
    56'h082e0040000000,  //   26  r23 = move r2
    56'h08060000000001,  //   27  r3 = move r0  +1
    56'h6c001000006fc1,  //   28  call multiple  +1
    56'h08020020000000,  //   29  r1 = move r1
    56'h08020040000000,  //   30  r1 = move r2
    56'h25800800000000,  //   31  r0 = multiply_short r1, #1
    56'h25800800000000,  //   32  r0 = multiply_short r1, #1
    56'h38020000000002,  //   33  f1 = test_zero r0  +2
    56'h44020820000300,  //   34  f1 = logic f1, f1, 12
    56'h440408200000c7,  //   35  f2 = logic f1, f1, 3  +7
    56'h08000000000000,  //   36  r0 = move r0
    56'h08020000000000,  //   37  r1 = move r0
    56'h54000000001e10,  //   38  result0 = store r0  +16
    56'h54000020002250,  //   39  result1 = store r1  +16
    56'h00000000000001,  //   40  nop  +1
    56'h74000064000040,  //   41  report f2, 1
    56'h74000002000280,  //   42  report f1, 10
    56'h7c000000000000,  //   43  halt
    // ecdsa_sign
    56'h58020000001300,  //   44  c1 = count 76
    56'h78000a00009a02,  //   45  entropy = entropy c1  +2
    56'h09800000000040,  //   46  r0 = move #0
    56'h09860000000001,  //   47  r3 = move #1  +1
    56'h6c000000007b81,  //   48  call modulo_n  +1
    56'h09820000000041,  //   49  r1 = move #0  +1
    56'h1c020860000001,  //   50  r1 = subtract_modular r1, r3  +1
    56'h2c000800000000,  //   51  set_modulus r1, r0
    56'h50000000013800,  //   52  loaded = load n_top_bit
    56'h08080000000000,  //   53  r4 = move r0
    56'h0a820000000001,  //   54  r1 = move loaded  +1
    56'h11820800000081,  //   55  r1 = add r1, #64  +1
    56'h5c0200200093c2,  //   56  c1 = count_from r1, 591  +2
    56'h4002080004d000,  //   57  f1 = test_bit c1, entropy
    56'h18022080000001,  //   58  r1 = add_modular r4, r4  +1
    56'h08840062000001,  //   59  r2 = move f1 ? r3 : r0  +1
    56'h18080840000000,  //   60  r4 = add_modular r1, r2
    56'h60000820000e41,  //   61  loop c1 to 57  +1
    56'h6c000000007b81,  //   62  call modulo_n  +1
    56'h18002060000001   //   63  r0 = add_modular r4, r3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h6c001800007f01,  //   64  call _sign  +1
    56'h44020800000300,  //   65  f1 = logic f1, 12
    56'h440208200000c0,  //   66  f1 = logic f1, f1, 3
    56'h74000002000380,  //   67  report f1, 14
    56'h7c000000000000,  //   68  halt
    // ecdsa_sign_with_nonce
    56'h50000000000010,  //   69  loaded = load nonce  +16
    56'h09800000000040,  //   70  r0 = move #0
    56'h0a820000000000,  //   71  r1 = move loaded
    56'h54000000000010,  //   72  nonce = store r0  +16
    56'h08040020000001,  //   73  r2 = move r1  +1
    56'h6c000000008f81,  //   74  call _require_scalar  +1
    56'h08000020000001,  //   75  r0 = move r1  +1
    56'h6c001800007f01,  //   76  call _sign  +1
    56'h44020800000300,  //   77  f1 = logic f1, 12
    56'h440208200000c0,  //   78  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   79  report f1, 7
    56'h7c000000000000,  //   80  halt
    // ecdsa_verify
    56'h740000000001c0,  //   81  report 7
    56'h50000000001110,  //   82  loaded = load operand2  +16
    56'h00000000000000,  //   83  nop
    56'h0a800000000000,  //   84  r0 = move loaded
    56'h50000000001550,  //   85  loaded = load operand3  +16
    56'h08040000000000,  //   86  r2 = move r0
    56'h0a920000000001,  //   87  r9 = move loaded  +1
    56'h6c000000008f81,  //   88  call _require_scalar  +1
    56'h08040120000001,  //   89  r2 = move r9  +1
    56'h6c000000008f81,  //   90  call _require_scalar  +1
    56'h50000000001dc0,  //   91  loaded = load operand5
    56'h00000000000000,  //   92  nop
    56'h0a820000000001,  //   93  r1 = move loaded  +1
    56'h158208000000c1,  //   94  r1 = subtract r1, #66  +1
    56'h38020020000002,  //   95  f1 = test_zero r1  +2
    56'h440208200000c0,  //   96  f1 = logic f1, f1, 3
    56'h680000020019c1,  //   97  skip to 103 unless f1  +1
    56'h6c000000009281,  //   98  call _digest_misfits  +1
    56'h44020800000300,  //   99  f1 = logic f1, 12
    56'h680000020019c1,  //  100  skip to 103 unless f1  +1
    56'h74000000000200,  //  101  report 8
    56'h7c000000000000,  //  102  halt
    56'h6c000000007b81,  //  103  call modulo_n  +1
    56'h081402c0000000,  //  104  r10 = move r22
    56'h081602e0000000,  //  105  r11 = move r23
    56'h08180140000000,  //  106  r12 = move r10
    56'h08060160000001,  //  107  r3 = move r11  +1
    56'h6c000000009d41,  //  108  call cut_digest  +1
    56'h08020020000000,  //  109  r1 = move r1
    56'h08040040000000,  //  110  r2 = move r2
    56'h24064940000000,  //  111  r3 = multiply_short r9, r10
    56'h5c0201600083cc,  //  112  c1 = count_from r11, 527  +12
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
    56'h6c000000005c81,  //  125  call modulo_p  +1
    56'h08160020000001,  //  126  r11 = move r1  +1
    56'h6c000000006001   //  127  call given_point  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h38020300000000,  //  128  f1 = test_zero r24
    56'h50000000012010,  //  129  loaded = load n  +16
    56'h00000000000000,  //  130  nop
    56'h0a860000000001,  //  131  r3 = move loaded  +1
    56'h2c001860000000,  //  132  set_modulus r3, r3
    56'h09860000000041,  //  133  r3 = move #0  +1
    56'h1c061b00000001,  //  134  r3 = subtract_modular r3, r24  +1
    56'h14081b00000001,  //  135  r4 = subtract r3, r24  +1
    56'h34040080000002,  //  136  f2 = test_negative r4  +2
    56'h0886c064000000,  //  137  r3 = move f2 ? r3 : r24
    56'h50000000016010,  //  138  loaded = load n_shortfall  +16
    56'h15861800000000,  //  139  r3 = subtract r3, #1
    56'h1e861800000000,  //  140  r3 = subtract_modular r3, loaded
    56'h38060060000000,  //  141  f3 = test_zero r3
    56'h10061860000001,  //  142  r3 = add r3, r3  +1
    56'h54000060002b50,  //  143  bits0 = store r3  +16
    56'h50000000012010,  //  144  loaded = load n  +16
    56'h00000000000000,  //  145  nop
    56'h0a860000000001,  //  146  r3 = move loaded  +1
    56'h2c001860000000,  //  147  set_modulus r3, r3
    56'h09860000000041,  //  148  r3 = move #0  +1
    56'h1c061b20000001,  //  149  r3 = subtract_modular r3, r25  +1
    56'h14081b20000001,  //  150  r4 = subtract r3, r25  +1
    56'h34080080000002,  //  151  f4 = test_negative r4  +2
    56'h0886c868000000,  //  152  r3 = move f4 ? r3 : r25
    56'h50000000016010,  //  153  loaded = load n_shortfall  +16
    56'h15861800000000,  //  154  r3 = subtract r3, #1
    56'h1e861800000000,  //  155  r3 = subtract_modular r3, loaded
    56'h380a0060000000,  //  156  f5 = test_zero r3
    56'h10061860000001,  //  157  r3 = add r3, r3  +1
    56'h54000060002f90,  //  158  bits1 = store r3  +16
    56'h00000000000001,  //  159  nop  +1
    56'h6c000000005c81,  //  160  call modulo_p  +1
    56'h08020020000000,  //  161  r1 = move r1
    56'h50000000014010,  //  162  loaded = load a  +16
    56'h00000000000000,  //  163  nop
    56'h0a840000000001,  //  164  r2 = move loaded  +1
    56'h240e1020000000,  //  165  r7 = multiply_short r2, r1
    56'h50000000015010,  //  166  loaded = load gx  +16
    56'h081000e0000000,  //  167  r8 = move r7
    56'h0a840000000001,  //  168  r2 = move loaded  +1
    56'h24121020000000,  //  169  r9 = multiply_short r2, r1
    56'h50000000015810,  //  170  loaded = load gy  +16
    56'h00000000000000,  //  171  nop
    56'h0a840000000001,  //  172  r2 = move loaded  +1
    56'h24141020000000,  //  173  r10 = multiply_short r2, r1
    56'h50000000000890,  //  174  loaded = load operand0  +16
    56'h00000000000000,  //  175  nop
    56'h0a840000000001,  //  176  r2 = move loaded  +1
    56'h24161020000000,  //  177  r11 = multiply_short r2, r1
    56'h50000000000cd0,  //  178  loaded = load operand1  +16
    56'h00000000000000,  //  179  nop
    56'h0a840000000001,  //  180  r2 = move loaded  +1
    56'h2418102000000d,  //  181  r12 = multiply_short r2, r1  +13
    56'h6c00000000a541,  //  182  call ladder_start  +1
    56'h081a00a0000000,  //  183  r13 = move r5
    56'h081c0040000000,  //  184  r14 = move r2
    56'h081e0060000000,  //  185  r15 = move r3
    56'h08200080000000,  //  186  r16 = move r4
    56'h082200c0000000,  //  187  r17 = move r6
    56'h08160020000000,  //  188  r11 = move r1
    56'h08120160000000,  //  189  r9 = move r11
    56'h08140180000000,  //  190  r10 = move r12
    56'h081000e0000001   //  191  r8 = move r7  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h6c00000000a541,  //  192  call ladder_start  +1
    56'h080400a0000000,  //  193  r2 = move r5
    56'h08060040000000,  //  194  r3 = move r2
    56'h08080060000000,  //  195  r4 = move r3
    56'h080a0080000000,  //  196  r5 = move r4
    56'h080200c0000000,  //  197  r1 = move r6
    56'h080c0020000000,  //  198  r6 = move r1
    56'h50000000013800,  //  199  loaded = load n_top_bit
    56'h440c00000003c0,  //  200  f6 = logic 15
    56'h0a8e0000000000,  //  201  r7 = move loaded
    56'h440e00000003c0,  //  202  f7 = logic 15
    56'h5c0200e00083c0,  //  203  c1 = count_from r7, 527
    56'h080e01a0000000,  //  204  r7 = move r13
    56'h081001c0000000,  //  205  r8 = move r14
    56'h081201e0000000,  //  206  r9 = move r15
    56'h08140200000000,  //  207  r10 = move r16
    56'h08160220000000,  //  208  r11 = move r17
    56'h08180160000001,  //  209  r12 = move r11  +1
    56'h40100800056840,  //  210  f8 = test_bit c1, bits0, 1
    56'h4012080005f041,  //  211  f9 = test_bit c1, bits1, 1  +1
    56'h441440c0000180,  //  212  f10 = logic f8, f6, 6
    56'h089a40f4000000,  //  213  r13 = move f10 ? r7 : r8
    56'h089c5134000000,  //  214  r14 = move f10 ? r9 : r10
    56'h24206960000000,  //  215  r16 = multiply_short r13, r11
    56'h089e4954000000,  //  216  r15 = move f10 ? r10 : r9
    56'h441648e0000180,  //  217  f11 = logic f9, f7, 6
    56'h241a79c0000000,  //  218  r13 = multiply_short r15, r14
    56'h089e20b6000000,  //  219  r15 = move f11 ? r5 : r4
    56'h440e4800000300,  //  220  f7 = logic f9, 12
    56'h282871c0000000,  //  221  r20 = square r14
    56'h08a01856000000,  //  222  r16 = move f11 ? r2 : r3
    56'h08a22896000000,  //  223  r17 = move f11 ? r4 : r5
    56'h242a8020000001,  //  224  r21 = multiply_short r16, r1  +1
    56'h089e1076000000,  //  225  r15 = move f11 ? r3 : r2
    56'h241e7a20000000,  //  226  r15 = multiply_short r15, r17
    56'h1c247a00000000,  //  227  r18 = subtract_modular r15, r16
    56'h089e3914000000,  //  228  r15 = move f10 ? r8 : r7
    56'h24327820000000,  //  229  r25 = multiply_short r15, r1
    56'h1c2679a0000000,  //  230  r19 = subtract_modular r15, r13
    56'h1c1e81a0000000,  //  231  r15 = subtract_modular r16, r13
    56'h24367960000000,  //  232  r27 = multiply_short r15, r11
    56'h182a7a00000001,  //  233  r21 = add_modular r15, r16  +1
    56'h243679a0000000,  //  234  r27 = multiply_short r15, r13
    56'h1c30aa80000000,  //  235  r24 = subtract_modular r21, r20
    56'h440c4000000300,  //  236  f6 = logic f8, 12
    56'h242281e0000001,  //  237  r17 = multiply_short r16, r15  +1
    56'h1c20a9e0000000,  //  238  r16 = subtract_modular r21, r15
    56'h281a8a20000000,  //  239  r13 = square r17
    56'h183282a0000000,  //  240  r25 = add_modular r16, r21
    56'h1c34c9e0000000,  //  241  r26 = subtract_modular r25, r15
    56'h243481e0000001,  //  242  r26 = multiply_short r16, r15  +1
    56'h1c22d9a0000000,  //  243  r17 = subtract_modular r27, r13
    56'h24203220000002,  //  244  r16 = multiply_short r6, r17  +2
    56'h241ea220000002,  //  245  r15 = multiply_short r20, r17  +2
    56'h240ea1a0000001,  //  246  r7 = multiply_short r20, r13  +1
    56'h1c32c9a0000000,  //  247  r25 = subtract_modular r25, r13
    56'h241e6b40000002,  //  248  r15 = multiply_short r13, r26  +2
    56'h2428aa00000002,  //  249  r20 = multiply_short r21, r16  +2
    56'h240469e0000001,  //  250  r2 = multiply_short r13, r15  +1
    56'h181c89e0000000,  //  251  r14 = add_modular r17, r15
    56'h241e61c0000000,  //  252  r15 = multiply_short r12, r14
    56'h181ed9e0000000,  //  253  r15 = add_modular r27, r15
    56'h181039c0000000,  //  254  r8 = add_modular r7, r14
    56'h24127a80000001   //  255  r9 = multiply_short r15, r20  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h1822d1e0000000,  //  256  r17 = add_modular r26, r15
    56'h241ac1c0000001,  //  257  r13 = multiply_short r24, r14  +1
    56'h181aa1e0000000,  //  258  r13 = add_modular r20, r15
    56'h240889a0000001,  //  259  r4 = multiply_short r17, r13  +1
    56'h180611a0000000,  //  260  r3 = add_modular r2, r13
    56'h241ac9a0000002,  //  261  r13 = multiply_short r25, r13  +2
    56'h280269a0000002,  //  262  r1 = square r13  +2
    56'h240c8240000001,  //  263  r6 = multiply_short r16, r18  +1
    56'h18146920000000,  //  264  r10 = add_modular r13, r9
    56'h281671c0000004,  //  265  r11 = square r14  +4
    56'h180a6880000000,  //  266  r5 = add_modular r13, r4
    56'h24187a60000000,  //  267  r12 = multiply_short r15, r19
    56'h60000820003481,  //  268  loop c1 to 210  +1
    56'h0000000000000a,  //  269  nop  +10
    56'h440c30c00000c0,  //  270  f6 = logic f6, f6, 3
    56'h088e390c000000,  //  271  r7 = move f6 ? r8 : r7
    56'h0890494c000000,  //  272  r8 = move f6 ? r10 : r9
    56'h440c38e00000c0,  //  273  f6 = logic f7, f7, 3
    56'h0888106c000000,  //  274  r4 = move f6 ? r3 : r2
    56'h088a20ac000000,  //  275  r5 = move f6 ? r5 : r4
    56'h50000000011010,  //  276  loaded = load p_r_squared  +16
    56'h00000000000000,  //  277  nop
    56'h0a920000000000,  //  278  r9 = move loaded
    56'h50000000011800,  //  279  loaded = load p_top_bit
    56'h08060120000000,  //  280  r3 = move r9
    56'h0a940000000000,  //  281  r10 = move loaded
    56'h50000000015010,  //  282  loaded = load gx  +16
    56'h08160140000000,  //  283  r11 = move r10
    56'h0a820000000000,  //  284  r1 = move loaded
    56'h08180180000000,  //  285  r12 = move r12
    56'h241a0920000000,  //  286  r13 = multiply_short r1, r9
    56'h50000000015810,  //  287  loaded = load gy  +16
    56'h44041000000300,  //  288  f2 = logic f2, 12
    56'h0a820000000000,  //  289  r1 = move loaded
    56'h44061800000300,  //  290  f3 = logic f3, 12
    56'h241c0920000000,  //  291  r14 = multiply_short r1, r9
    56'h50000000000890,  //  292  loaded = load operand0  +16
    56'h00000000000000,  //  293  nop
    56'h0a820000000001,  //  294  r1 = move loaded  +1
    56'h241e0920000000,  //  295  r15 = multiply_short r1, r9
    56'h50000000000cd0,  //  296  loaded = load operand1  +16
    56'h00000000000000,  //  297  nop
    56'h0a820000000001,  //  298  r1 = move loaded  +1
    56'h2420092000000d,  //  299  r16 = multiply_short r1, r9  +13
    56'h6c00000000a9c1,  //  300  call _affine  +1
    56'h08280020000000,  //  301  r20 = move r1
    56'h082a0040000000,  //  302  r21 = move r2
    56'h08060120000000,  //  303  r3 = move r9
    56'h08160140000000,  //  304  r11 = move r10
    56'h080e0080000000,  //  305  r7 = move r4
    56'h081000a0000000,  //  306  r8 = move r5
    56'h081800c0000000,  //  307  r12 = move r6
    56'h081a01e0000000,  //  308  r13 = move r15
    56'h081c0200000000,  //  309  r14 = move r16
    56'h44042000000300,  //  310  f2 = logic f4, 12
    56'h44062800000300,  //  311  f3 = logic f5, 12
    56'h6c00000000a9c1,  //  312  call _affine  +1
    56'h08020020000000,  //  313  r1 = move r1
    56'h08040040000000,  //  314  r2 = move r2
    56'h1c040a80000000,  //  315  r2 = subtract_modular r1, r20
    56'h1c0612a0000000,  //  316  r3 = subtract_modular r2, r21
    56'h38040040000000,  //  317  f2 = test_zero r2
    56'h50000000014010,  //  318  loaded = load a  +16
    56'h2804a280000000   //  319  r2 = square r20
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h0a880000000000,  //  320  r4 = move loaded
    56'h1808aaa0000000,  //  321  r4 = add_modular r21, r21
    56'h24042120000000,  //  322  r2 = multiply_short r4, r9
    56'h08841084000000,  //  323  r2 = move f2 ? r4 : r2
    56'h5c0201400083c0,  //  324  c1 = count_from r10, 527
    56'h30004840000007,  //  325  divider = divide r9, r2  +7
    56'h18081040000001,  //  326  r4 = add_modular r2, r2  +1
    56'h18082040000001,  //  327  r4 = add_modular r4, r2  +1
    56'h18042040000001,  //  328  r2 = add_modular r4, r2  +1
    56'h08841844000001,  //  329  r2 = move f2 ? r2 : r3  +1
    56'h00000000000003,  //  330  nop  +3
    56'h60000820005281,  //  331  loop c1 to 330  +1
    56'h0000000000000b,  //  332  nop  +11
    56'h04060000000000,  //  333  r3 = quotient divider
    56'h38060060000000,  //  334  f3 = test_zero r3
    56'h24041060000000,  //  335  r2 = multiply_short r2, r3
    56'h440808200000c0,  //  336  f4 = logic f1, f1, 3
    56'h440618600000c0,  //  337  f3 = logic f3, f3, 3
    56'h44041060000200,  //  338  f2 = logic f2, f3, 8
    56'h44041080000209,  //  339  f2 = logic f2, f4, 8  +9
    56'h2804104000000d,  //  340  r2 = square r2  +13
    56'h1c041280000001,  //  341  r2 = subtract_modular r2, r20  +1
    56'h1c041020000001,  //  342  r2 = subtract_modular r2, r1  +1
    56'h08821022000001,  //  343  r1 = move f1 ? r1 : r2  +1
    56'h2586080000000d,  //  344  r3 = multiply_short r1, #1  +13
    56'h6c000000007b81,  //  345  call modulo_n  +1
    56'h080202c0000000,  //  346  r1 = move r22
    56'h440210400000c0,  //  347  f1 = logic f2, f2, 3
    56'h24001820000000,  //  348  r0 = multiply_short r3, r1
    56'h2402002000000d,  //  349  r1 = multiply_short r0, r1  +13
    56'h1c000020000001,  //  350  r0 = subtract_modular r0, r1  +1
    56'h38040000000002,  //  351  f2 = test_zero r0  +2
    56'h44021020000200,  //  352  f1 = logic f2, f1, 8
    56'h44020820000300,  //  353  f1 = logic f1, f1, 12
    56'h74000002000040,  //  354  report f1, 1
    56'h7c000000000000,  //  355  halt
    // abort
    56'h6c00000000ae81,  //  356  call clear_working_values  +1
    56'h74000000000140,  //  357  report 5
    56'h7c000000000000,  //  358  halt
    // zeroize
    56'h6c00000000ae81,  //  359  call clear_working_values  +1
    56'h54000000000450,  //  360  key = store r0  +16
    56'h54000000000890,  //  361  operand0 = store r0  +16
    56'h54000000000cd0,  //  362  operand1 = store r0  +16
    56'h54000000001110,  //  363  operand2 = store r0  +16
    56'h54000000001550,  //  364  operand3 = store r0  +16
    56'h54000000001990,  //  365  operand4 = store r0  +16
    56'h54000000001dc0,  //  366  operand5 = store r0
    56'h00000000000001,  //  367  nop  +1
    56'h74000000000180,  //  368  report 6
    56'h7c000000000000,  //  369  halt
    // modulo_p
    56'h50000000010010,  //  370  loaded = load p  +16
    56'h00000000000000,  //  371  nop
    56'h0a820000000000,  //  372  r1 = move loaded
    56'h50000000010810,  //  373  loaded = load p_inverse  +16
    56'h00000000000000,  //  374  nop
    56'h0a840000000001,  //  375  r2 = move loaded  +1
    56'h2c000840000000,  //  376  set_modulus r1, r2
    56'h50000000011010,  //  377  loaded = load p_r_squared  +16
    56'h00000000000000,  //  378  nop
    56'h0a820000000000,  //  379  r1 = move loaded
    56'h50000000011800,  //  380  loaded = load p_top_bit
    56'h00000000000000,  //  381  nop
    56'h0a840000000001,  //  382  r2 = move loaded  +1
    56'h70000000000001   //  383  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    // given_point
    56'h50000000010010,  //  384  loaded = load p  +16
    56'h00000000000000,  //  385  nop
    56'h0a860000000000,  //  386  r3 = move loaded
    56'h50000000000890,  //  387  loaded = load operand0  +16
    56'h00000000000000,  //  388  nop
    56'h0a880000000000,  //  389  r4 = move loaded
    56'h50000000000cd0,  //  390  loaded = load operand1  +16
    56'h240a2160000000,  //  391  r5 = multiply_short r4, r11
    56'h0a880000000000,  //  392  r4 = move loaded
    56'h14142060000000,  //  393  r10 = subtract r4, r3
    56'h240c2160000000,  //  394  r6 = multiply_short r4, r11
    56'h50000000014010,  //  395  loaded = load a  +16
    56'h281028a0000000,  //  396  r8 = square r5
    56'h0a8e0000000000,  //  397  r7 = move loaded
    56'h281230c0000000,  //  398  r9 = square r6
    56'h240e3960000000,  //  399  r7 = multiply_short r7, r11
    56'h50000000014810,  //  400  loaded = load b  +16
    56'h181040e0000000,  //  401  r8 = add_modular r8, r7
    56'h0a900000000000,  //  402  r8 = move loaded
    56'h240840a0000000,  //  403  r4 = multiply_short r8, r5
    56'h24064160000000,  //  404  r3 = multiply_short r8, r11
    56'h34020140000000,  //  405  f1 = test_negative r10
    56'h14062060000001,  //  406  r3 = subtract r4, r3  +1
    56'h34040060000009,  //  407  f2 = test_negative r3  +9
    56'h18062060000001,  //  408  r3 = add_modular r4, r3  +1
    56'h1c061920000001,  //  409  r3 = subtract_modular r3, r9  +1
    56'h38060060000002,  //  410  f3 = test_zero r3  +2
    56'h44021820000200,  //  411  f1 = logic f3, f1, 8
    56'h44020840000200,  //  412  f1 = logic f1, f2, 8
    56'h440208200000c0,  //  413  f1 = logic f1, f1, 3
    56'h68000002006841,  //  414  skip to 417 unless f1  +1
    56'h740000000001c0,  //  415  report 7
    56'h7c000000000000,  //  416  halt
    56'h50000000016800,  //  417  loaded = load checks_subgroup
    56'h00000000000000,  //  418  nop
    56'h0a860000000001,  //  419  r3 = move loaded  +1
    56'h38020060000002,  //  420  f1 = test_zero r3  +2
    56'h440208200000c0,  //  421  f1 = logic f1, f1, 3
    56'h68000002006f01,  //  422  skip to 444 unless f1  +1
    56'h50000000012010,  //  423  loaded = load n  +16
    56'h080800a0000000,  //  424  r4 = move r5
    56'h0a860000000000,  //  425  r3 = move loaded
    56'h50000000013800,  //  426  loaded = load n_top_bit
    56'h54000060002b50,  //  427  bits0 = store r3  +16
    56'h0a860000000000,  //  428  r3 = move loaded
    56'h081000c0000000,  //  429  r8 = move r6
    56'h15861800000100,  //  430  r3 = subtract r3, #2
    56'h080e00e0000001,  //  431  r7 = move r7  +1
    56'h6c00080000bec1,  //  432  call _ladder  +1
    56'h08060120000000,  //  433  r3 = move r9
    56'h38020180000000,  //  434  f1 = test_zero r12
    56'h1c061940000001,  //  435  r3 = subtract_modular r3, r10  +1
    56'h38040060000000,  //  436  f2 = test_zero r3
    56'h440208200000c1,  //  437  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  438  f1 = logic f2, f1, 8
    56'h44020820000300,  //  439  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  440  f1 = logic f1, f1, 3
    56'h68000002006f01,  //  441  skip to 444 unless f1  +1
    56'h740000000001c0,  //  442  report 7
    56'h7c000000000000,  //  443  halt
    56'h080600a0000000,  //  444  r3 = move r5
    56'h080800c0000001,  //  445  r4 = move r6  +1
    56'h70000000000001,  //  446  return  +1
    // multiple
    56'h50000000012010   //  447  loaded = load n  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h00000000000000,  //  448  nop
    56'h0a820000000001,  //  449  r1 = move loaded  +1
    56'h2c000820000000,  //  450  set_modulus r1, r1
    56'h09820000000041,  //  451  r1 = move #0  +1
    56'h1c020860000001,  //  452  r1 = subtract_modular r1, r3  +1
    56'h14040860000001,  //  453  r2 = subtract r1, r3  +1
    56'h34020040000002,  //  454  f1 = test_negative r2  +2
    56'h08821822000000,  //  455  r1 = move f1 ? r1 : r3
    56'h50000000016010,  //  456  loaded = load n_shortfall  +16
    56'h15820800000000,  //  457  r1 = subtract r1, #1
    56'h1e820800000000,  //  458  r1 = subtract_modular r1, loaded
    56'h380a0020000000,  //  459  f5 = test_zero r1
    56'h10020820000001,  //  460  r1 = add r1, r1  +1
    56'h54000020002b50,  //  461  bits0 = store r1  +16
    56'h00000000000001,  //  462  nop  +1
    56'h6c000000005c81,  //  463  call modulo_p  +1
    56'h50000000014010,  //  464  loaded = load a  +16
    56'h080800a0000000,  //  465  r4 = move r5
    56'h0a820000000000,  //  466  r1 = move loaded
    56'h50000000013800,  //  467  loaded = load n_top_bit
    56'h240e0ac0000000,  //  468  r7 = multiply_short r1, r22
    56'h0a860000000000,  //  469  r3 = move loaded
    56'h081000c000000b,  //  470  r8 = move r6  +11
    56'h6c00080000bec1,  //  471  call _ladder  +1
    56'h08020120000000,  //  472  r1 = move r9
    56'h08040160000000,  //  473  r2 = move r11
    56'h08060180000000,  //  474  r3 = move r12
    56'h5c0202e00083c0,  //  475  c1 = count_from r23, 527
    56'h18061860000001,  //  476  r3 = add_modular r3, r3  +1
    56'h3000b060000000,  //  477  divider = divide r22, r3
    56'h00000000000003,  //  478  nop  +3
    56'h60000820007781,  //  479  loop c1 to 478  +1
    56'h0000000000000b,  //  480  nop  +11
    56'h04060000000000,  //  481  r3 = quotient divider
    56'h09880000000040,  //  482  r4 = move #0
    56'h18041860000000,  //  483  r2 = add_modular r3, r3
    56'h24061060000000,  //  484  r3 = multiply_short r2, r3
    56'h2804104000000d,  //  485  r2 = square r2  +13
    56'h24020840000000,  //  486  r1 = multiply_short r1, r2
    56'h2402184000000c,  //  487  r1 = multiply_short r3, r2  +12
    56'h180208a0000000,  //  488  r1 = add_modular r1, r5
    56'h088408ca000000,  //  489  r2 = move f5 ? r6 : r1
    56'h088208aa000000,  //  490  r1 = move f5 ? r5 : r1
    56'h1c062040000001,  //  491  r3 = subtract_modular r4, r2  +1
    56'h08841062000001,  //  492  r2 = move f1 ? r3 : r2  +1
    56'h70001000000001,  //  493  return  +1
    // modulo_n
    56'h50000000012010,  //  494  loaded = load n  +16
    56'h00000000000000,  //  495  nop
    56'h0a820000000000,  //  496  r1 = move loaded
    56'h50000000012810,  //  497  loaded = load n_inverse  +16
    56'h00000000000000,  //  498  nop
    56'h0a840000000001,  //  499  r2 = move loaded  +1
    56'h2c000840000000,  //  500  set_modulus r1, r2
    56'h50000000013010,  //  501  loaded = load n_r_squared  +16
    56'h00000000000000,  //  502  nop
    56'h0aac0000000000,  //  503  r22 = move loaded
    56'h50000000013800,  //  504  loaded = load n_top_bit
    56'h00000000000000,  //  505  nop
    56'h0aae0000000001,  //  506  r23 = move loaded  +1
    56'h70000000000001,  //  507  return  +1
    // _sign
    56'h50000000000450,  //  508  loaded = load key  +16
    56'h00000000000000,  //  509  nop
    56'h0ab00000000001,  //  510  r24 = move loaded  +1
    56'h08040300000001   //  511  r2 = move r24  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h6c000000008f81,  //  512  call _require_scalar  +1
    56'h6c000000005c81,  //  513  call modulo_p  +1
    56'h082c0020000000,  //  514  r22 = move r1
    56'h082e0040000000,  //  515  r23 = move r2
    56'h50000000015010,  //  516  loaded = load gx  +16
    56'h08060000000000,  //  517  r3 = move r0
    56'h0a820000000001,  //  518  r1 = move loaded  +1
    56'h240a0ac0000000,  //  519  r5 = multiply_short r1, r22
    56'h50000000015810,  //  520  loaded = load gy  +16
    56'h00000000000000,  //  521  nop
    56'h0a820000000001,  //  522  r1 = move loaded  +1
    56'h240c0ac000000d,  //  523  r6 = multiply_short r1, r22  +13
    56'h6c001000006fc1,  //  524  call multiple  +1
    56'h08020020000000,  //  525  r1 = move r1
    56'h50000000001dc0,  //  526  loaded = load operand5
    56'h25920800000000,  //  527  r9 = multiply_short r1, #1
    56'h0a820000000001,  //  528  r1 = move loaded  +1
    56'h158208000000c1,  //  529  r1 = subtract r1, #66  +1
    56'h38020020000002,  //  530  f1 = test_zero r1  +2
    56'h440208200000c5,  //  531  f1 = logic f1, f1, 3  +5
    56'h68000002008681,  //  532  skip to 538 unless f1  +1
    56'h6c000000009281,  //  533  call _digest_misfits  +1
    56'h44020800000300,  //  534  f1 = logic f1, 12
    56'h68000002008681,  //  535  skip to 538 unless f1  +1
    56'h74000000000200,  //  536  report 8
    56'h7c000000000000,  //  537  halt
    56'h6c000000007b81,  //  538  call modulo_n  +1
    56'h081402c0000000,  //  539  r10 = move r22
    56'h081602e0000000,  //  540  r11 = move r23
    56'h08180140000000,  //  541  r12 = move r10
    56'h08060160000001,  //  542  r3 = move r11  +1
    56'h6c000000009d41,  //  543  call cut_digest  +1
    56'h08020020000000,  //  544  r1 = move r1
    56'h08040040000000,  //  545  r2 = move r2
    56'h24004940000000,  //  546  r0 = multiply_short r9, r10
    56'h2406c140000000,  //  547  r3 = multiply_short r24, r10
    56'h24080140000000,  //  548  r4 = multiply_short r0, r10
    56'h5c0201600083ca,  //  549  c1 = count_from r11, 527  +10
    56'h24041000000001,  //  550  r2 = multiply_short r2, r0  +1
    56'h2404108000000b,  //  551  r2 = multiply_short r2, r4  +11
    56'h24041060000001,  //  552  r2 = multiply_short r2, r3  +1
    56'h3000504000000b,  //  553  divider = divide r10, r2  +11
    56'h18020840000001,  //  554  r1 = add_modular r1, r2  +1
    56'h00000000000003,  //  555  nop  +3
    56'h60000820008ac1,  //  556  loop c1 to 555  +1
    56'h0000000000000b,  //  557  nop  +11
    56'h04040000000000,  //  558  r2 = quotient divider
    56'h25800000000000,  //  559  r0 = multiply_short r0, #1
    56'h24000840000000,  //  560  r0 = multiply_short r1, r2
    56'h3802000000000b,  //  561  f1 = test_zero r0  +11
    56'h08020000000000,  //  562  r1 = move r0
    56'h25840000000000,  //  563  r2 = multiply_short r0, #1
    56'h54000020001e10,  //  564  result0 = store r1  +16
    56'h08000040000000,  //  565  r0 = move r2
    56'h38040000000000,  //  566  f2 = test_zero r0
    56'h54000000002250,  //  567  result1 = store r0  +16
    56'h44020840000380,  //  568  f1 = logic f1, f2, 14
    56'h44020820000300,  //  569  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  570  f1 = logic f1, f1, 3
    56'h74000062000040,  //  571  report f1, 1
    56'h44020800000300,  //  572  f1 = logic f1, 12
    56'h70001800000001,  //  573  return  +1
    // _require_scalar
    56'h50000000012010,  //  574  loaded = load n  +16
    56'h38020040000000   //  575  f1 = test_zero r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h16841000000001,  //  576  r2 = subtract r2, loaded  +1
    56'h34040040000000,  //  577  f2 = test_negative r2
    56'h440208200000c1,  //  578  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  579  f1 = logic f2, f1, 8
    56'h44020820000300,  //  580  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  581  f1 = logic f1, f1, 3
    56'h68000002009241,  //  582  skip to 585 unless f1  +1
    56'h740000000001c0,  //  583  report 7
    56'h7c000000000000,  //  584  halt
    56'h70000000000001,  //  585  return  +1
    // _digest_misfits
    56'h09820000000140,  //  586  r1 = move constant[5]
    56'h09840000000001,  //  587  r2 = move #1  +1
    56'h2c000820000000,  //  588  set_modulus r1, r1
    56'h4002000003b800,  //  589  f1 = test_bit operand5
    56'h09820000000180,  //  590  r1 = move #256
    56'h4002000003b840,  //  591  f1 = test_bit operand5, 1
    56'h08821022000000,  //  592  r1 = move f1 ? r1 : r2
    56'h098200000001c0,  //  593  r1 = move #65536
    56'h24021020000000,  //  594  r1 = multiply_short r2, r1
    56'h08861022000000,  //  595  r3 = move f1 ? r1 : r2
    56'h4002000003b880,  //  596  f1 = test_bit operand5, 2
    56'h09820000000200,  //  597  r1 = move constant[8]
    56'h4002000003b8c0,  //  598  f1 = test_bit operand5, 3
    56'h08881022000000,  //  599  r4 = move f1 ? r1 : r2
    56'h09820000000240,  //  600  r1 = move constant[9]
    56'h4002000003b900,  //  601  f1 = test_bit operand5, 4
    56'h088a1022000000,  //  602  r5 = move f1 ? r1 : r2
    56'h09820000000280,  //  603  r1 = move constant[10]
    56'h4002000003b940,  //  604  f1 = test_bit operand5, 5
    56'h088c1022000001,  //  605  r6 = move f1 ? r1 : r2  +1
    56'h098200000002c0,  //  606  r1 = move constant[11]
    56'h24020860000000,  //  607  r1 = multiply_short r1, r3
    56'h08861022000000,  //  608  r3 = move f1 ? r1 : r2
    56'h4002000003b980,  //  609  f1 = test_bit operand5, 6
    56'h09820000000301,  //  610  r1 = move constant[12]  +1
    56'h08841022000008,  //  611  r2 = move f1 ? r1 : r2  +8
    56'h24020880000000,  //  612  r1 = multiply_short r1, r4
    56'h50000000001dc0,  //  613  loaded = load operand5
    56'h098200000000c1,  //  614  r1 = move #66  +1
    56'h16880800000009,  //  615  r4 = subtract r1, loaded  +9
    56'h240208a0000000,  //  616  r1 = multiply_short r1, r5
    56'h3402008000000c,  //  617  f1 = test_negative r4  +12
    56'h240208c000000d,  //  618  r1 = multiply_short r1, r6  +13
    56'h2402086000000d,  //  619  r1 = multiply_short r1, r3  +13
    56'h24020840000000,  //  620  r1 = multiply_short r1, r2
    56'h50000000001990,  //  621  loaded = load operand4  +16
    56'h00000000000000,  //  622  nop
    56'h0a840000000001,  //  623  r2 = move loaded  +1
    56'h14021020000001,  //  624  r1 = subtract r2, r1  +1
    56'h34040020000002,  //  625  f2 = test_negative r1  +2
    56'h440410400000c0,  //  626  f2 = logic f2, f2, 3
    56'h44020840000380,  //  627  f1 = logic f1, f2, 14
    56'h70000000000001,  //  628  return  +1
    // cut_digest
    56'h50000000001dc0,  //  629  loaded = load operand5
    56'h09840000000040,  //  630  r2 = move #0
    56'h0a820000000000,  //  631  r1 = move loaded
    56'h09820000000000,  //  632  r1 = move #1
    56'h10020820000000,  //  633  r1 = add r1, r1
    56'h24060980000000,  //  634  r3 = multiply_short r1, r12
    56'h10020820000000,  //  635  r1 = add r1, r1
    56'h08080040000000,  //  636  r4 = move r2
    56'h10020820000001,  //  637  r1 = add r1, r1  +1
    56'h14020860000001,  //  638  r1 = subtract r1, r3  +1
    56'h15820800000101   //  639  r1 = subtract r1, #2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h34020020000002,  //  640  f1 = test_negative r1  +2
    56'h440208200000c1,  //  641  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  //  642  r5 = move r3  +1
    56'h6800000200a3c1,  //  643  skip to 655 unless f1  +1
    56'h5c0200200083c0,  //  644  c1 = count_from r1, 527
    56'h08020080000000,  //  645  r1 = move r4
    56'h080c00a0000001,  //  646  r6 = move r5  +1
    56'h40020800033000,  //  647  f1 = test_bit c1, operand4
    56'h180e0820000001,  //  648  r7 = add_modular r1, r1  +1
    56'h08901062000000,  //  649  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  //  650  r6 = add_modular r6, r6
    56'h18023900000000,  //  651  r1 = add_modular r7, r8
    56'h6000082000a1c1,  //  652  loop c1 to 647  +1
    56'h08080020000000,  //  653  r4 = move r1
    56'h080a00c0000001,  //  654  r5 = move r6  +1
    56'h50000000001990,  //  655  loaded = load operand4  +16
    56'h080400a0000000,  //  656  r2 = move r5
    56'h0a820000000001,  //  657  r1 = move loaded  +1
    56'h2402098000000d,  //  658  r1 = multiply_short r1, r12  +13
    56'h1c020880000001,  //  659  r1 = subtract_modular r1, r4  +1
    56'h70000000000001,  //  660  return  +1
    // ladder_start
    56'h18025140000000,  //  661  r1 = add_modular r10, r10
    56'h28044920000000,  //  662  r2 = square r9
    56'h28080820000000,  //  663  r4 = square r1
    56'h098a000000004b,  //  664  r5 = move #0  +11
    56'h18061040000000,  //  665  r3 = add_modular r2, r2
    56'h24044880000000,  //  666  r2 = multiply_short r9, r4
    56'h18041840000000,  //  667  r2 = add_modular r3, r2
    56'h28062080000000,  //  668  r3 = square r4
    56'h18041100000001,  //  669  r2 = add_modular r2, r8  +1
    56'h28081040000000,  //  670  r4 = square r2
    56'h180c104000000c,  //  671  r6 = add_modular r2, r2  +12
    56'h1c082040000001,  //  672  r4 = subtract_modular r4, r2  +1
    56'h1c082040000001,  //  673  r4 = subtract_modular r4, r2  +1
    56'h1c042040000001,  //  674  r2 = subtract_modular r4, r2  +1
    56'h24083040000000,  //  675  r4 = multiply_short r6, r2
    56'h280c104000000c,  //  676  r6 = square r2  +12
    56'h18082060000001,  //  677  r4 = add_modular r4, r3  +1
    56'h70000000000001,  //  678  return  +1
    // _affine
    56'h18026180000000,  //  679  r1 = add_modular r12, r12
    56'h5c0201600083c0,  //  680  c1 = count_from r11, 527
    56'h30001820000001,  //  681  divider = divide r3, r1  +1
    56'h00000000000003,  //  682  nop  +3
    56'h6000082000aa81,  //  683  loop c1 to 682  +1
    56'h0000000000000b,  //  684  nop  +11
    56'h04020000000000,  //  685  r1 = quotient divider
    56'h09860000000040,  //  686  r3 = move #0
    56'h18020820000000,  //  687  r1 = add_modular r1, r1
    56'h24044020000000,  //  688  r2 = multiply_short r8, r1
    56'h2802082000000d,  //  689  r1 = square r1  +13
    56'h24023820000000,  //  690  r1 = multiply_short r7, r1
    56'h2402102000000c,  //  691  r1 = multiply_short r2, r1  +12
    56'h180209a0000000,  //  692  r1 = add_modular r1, r13
    56'h088409c6000000,  //  693  r2 = move f3 ? r14 : r1
    56'h088209a6000000,  //  694  r1 = move f3 ? r13 : r1
    56'h1c061840000001,  //  695  r3 = subtract_modular r3, r2  +1
    56'h08841064000001,  //  696  r2 = move f2 ? r3 : r2  +1
    56'h70000000000001,  //  697  return  +1
    // clear_working_values
    56'h0000000000000d,  //  698  nop  +13
    56'h09800000000040,  //  699  r0 = move #0
    56'h09820000000040,  //  700  r1 = move #0
    56'h09840000000040,  //  701  r2 = move #0
    56'h09860000000040,  //  702  r3 = move #0
    56'h09880000000040   //  703  r4 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h098a0000000040,  //  704  r5 = move #0
    56'h098c0000000040,  //  705  r6 = move #0
    56'h098e0000000040,  //  706  r7 = move #0
    56'h09900000000040,  //  707  r8 = move #0
    56'h09920000000040,  //  708  r9 = move #0
    56'h09940000000040,  //  709  r10 = move #0
    56'h09960000000040,  //  710  r11 = move #0
    56'h09980000000040,  //  711  r12 = move #0
    56'h099a0000000040,  //  712  r13 = move #0
    56'h099c0000000040,  //  713  r14 = move #0
    56'h099e0000000040,  //  714  r15 = move #0
    56'h09a00000000040,  //  715  r16 = move #0
    56'h09a20000000040,  //  716  r17 = move #0
    56'h09a40000000040,  //  717  r18 = move #0
    56'h09a60000000040,  //  718  r19 = move #0
    56'h09a80000000040,  //  719  r20 = move #0
    56'h09aa0000000040,  //  720  r21 = move #0
    56'h09ac0000000040,  //  721  r22 = move #0
    56'h09ae0000000040,  //  722  r23 = move #0
    56'h09b00000000040,  //  723  r24 = move #0
    56'h09b20000000040,  //  724  r25 = move #0
    56'h09b40000000040,  //  725  r26 = move #0
    56'h09b60000000040,  //  726  r27 = move #0
    56'h09b80000000040,  //  727  r28 = move #0
    56'h09ba0000000040,  //  728  r29 = move #0
    56'h09bc0000000040,  //  729  r30 = move #0
    56'h09be0000000040,  //  730  r31 = move #0
    56'h44020000000000,  //  731  f1 = logic
    56'h44040000000000,  //  732  f2 = logic
    56'h44060000000000,  //  733  f3 = logic
    56'h44080000000000,  //  734  f4 = logic
    56'h440a0000000000,  //  735  f5 = logic
    56'h440c0000000000,  //  736  f6 = logic
    56'h440e0000000000,  //  737  f7 = logic
    56'h44100000000000,  //  738  f8 = logic
    56'h44120000000000,  //  739  f9 = logic
    56'h44140000000000,  //  740  f10 = logic
    56'h44160000000000,  //  741  f11 = logic
    56'h44180000000000,  //  742  f12 = logic
    56'h441a0000000000,  //  743  f13 = logic
    56'h441c0000000000,  //  744  f14 = logic
    56'h441e0000000000,  //  745  f15 = logic
    56'h48000000000000,  //  746  index = start_index
    56'h54000000000010,  //  747  nonce = store r0  +16
    56'h54000000001e10,  //  748  result0 = store r0  +16
    56'h54000000002250,  //  749  result1 = store r0  +16
    56'h54000000002690,  //  750  entropy = store r0  +16
    56'h50000000000000,  //  751  loaded = load nonce
    56'h54000000002ac1,  //  752  entropy = store r0, 17  +1
    56'h54000000002b50,  //  753  bits0 = store r0  +16
    56'h54000000002f90,  //  754  bits1 = store r0  +16
    56'h2c000000000001,  //  755  set_modulus r0, r0  +1
    56'h30000000000000,  //  756  divider = divide r0, r0
    56'h04020000000000,  //  757  r1 = quotient divider
    56'h20020000000000,  //  758  r1 = multiply r0, r0
    56'h24020000000000,  //  759  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  760  r1 = square r0  +12
    56'h0982000000004f,  //  761  r1 = move #0  +15
    56'h70000000000001,  //  762  return  +1
    // _ladder
    56'h34040060000000,  //  763  f2 = test_negative r3
    56'h18104100000000,  //  764  r8 = add_modular r8, r8
    56'h28122080000000,  //  765  r9 = square r4
    56'h440410400000c0,  //  766  f2 = logic f2, f2, 3
    56'h09960000000040   //  767  r11 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h2812410000000a,  //  768  r9 = square r8  +10
    56'h18144920000001,  //  769  r10 = add_modular r9, r9  +1
    56'h18085120000000,  //  770  r4 = add_modular r10, r9
    56'h24082120000000,  //  771  r4 = multiply_short r4, r9
    56'h180820e0000000,  //  772  r4 = add_modular r4, r7
    56'h280e4920000000,  //  773  r7 = square r9
    56'h28122080000000,  //  774  r9 = square r4
    56'h1814208000000c,  //  775  r10 = add_modular r4, r4  +12
    56'h1c124880000001,  //  776  r9 = subtract_modular r9, r4  +1
    56'h1c124880000001,  //  777  r9 = subtract_modular r9, r4  +1
    56'h1c084880000001,  //  778  r4 = subtract_modular r9, r4  +1
    56'h24125080000000,  //  779  r9 = multiply_short r10, r4
    56'h2814208000000c,  //  780  r10 = square r4  +12
    56'h181248e0000001,  //  781  r9 = add_modular r9, r7  +1
    56'h6800000400cf01,  //  782  skip to 828 unless f2  +1
    56'h440400000003c0,  //  783  f2 = logic 15
    56'h5c0200600083c0,  //  784  c1 = count_from r3, 527
    56'h08060160000000,  //  785  r3 = move r11
    56'h08180080000000,  //  786  r12 = move r4
    56'h081a00e0000000,  //  787  r13 = move r7
    56'h081c0120000000,  //  788  r14 = move r9
    56'h081e0140000000,  //  789  r15 = move r10
    56'h08200100000001,  //  790  r16 = move r8  +1
    56'h40060800056842,  //  791  f3 = test_bit c1, bits0, 1  +2
    56'h44081840000180,  //  792  f4 = logic f3, f2, 6
    56'h08a269c8000000,  //  793  r17 = move f4 ? r14 : r13
    56'h08a671a8000000,  //  794  r19 = move f4 ? r13 : r14
    56'h08a21988000000,  //  795  r17 = move f4 ? r12 : r3
    56'h24288a60000000,  //  796  r20 = multiply_short r17, r19
    56'h08a46068000000,  //  797  r18 = move f4 ? r3 : r12
    56'h242289e0000000,  //  798  r17 = multiply_short r17, r15
    56'h242291e0000000,  //  799  r17 = multiply_short r18, r15
    56'h1c248a40000000,  //  800  r18 = subtract_modular r17, r18
    56'h28269a60000000,  //  801  r19 = square r19
    56'h44041800000307,  //  802  f2 = logic f3, 12  +7
    56'h24228260000001,  //  803  r17 = multiply_short r16, r19  +1
    56'h1c2a8a80000001,  //  804  r21 = subtract_modular r17, r20  +1
    56'h1c2a8a80000000,  //  805  r21 = subtract_modular r17, r20
    56'h24229aa0000000,  //  806  r17 = multiply_short r19, r21
    56'h24248aa0000000,  //  807  r18 = multiply_short r17, r21
    56'h2424aa80000000,  //  808  r18 = multiply_short r21, r20
    56'h1822aa20000001,  //  809  r17 = add_modular r21, r17  +1
    56'h1c2a8a60000001,  //  810  r21 = subtract_modular r17, r19  +1
    56'h24069a80000004,  //  811  r3 = multiply_short r19, r20  +4
    56'h24208a40000002,  //  812  r16 = multiply_short r17, r18  +2
    56'h18229220000000,  //  813  r17 = add_modular r18, r17
    56'h18249220000000,  //  814  r18 = add_modular r18, r17
    56'h2422aa20000000,  //  815  r17 = multiply_short r21, r17
    56'h241a9260000000,  //  816  r13 = multiply_short r18, r19
    56'h281e8a20000001,  //  817  r15 = square r17  +1
    56'h18181a2000000a,  //  818  r12 = add_modular r3, r17  +10
    56'h181c89a0000000,  //  819  r14 = add_modular r17, r13
    56'h6000082000c5c1,  //  820  loop c1 to 791  +1
    56'h440410400000c0,  //  821  f2 = logic f2, f2, 3
    56'h08961984000000,  //  822  r11 = move f2 ? r12 : r3
    56'h08886064000000,  //  823  r4 = move f2 ? r3 : r12
    56'h088e69c4000000,  //  824  r7 = move f2 ? r14 : r13
    56'h089271a4000000,  //  825  r9 = move f2 ? r13 : r14
    56'h081401e0000000,  //  826  r10 = move r15
    56'h08100200000001,  //  827  r8 = move r16  +1
    56'h08120160000000,  //  828  r9 = move r11
    56'h08140080000000,  //  829  r10 = move r4
    56'h081600e0000000,  //  830  r11 = move r7
    56'h08180100000001   //  831  r12 = move r8  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [55:0] Instructions13 = {
    56'h70000800000001   //  832  return  +1
  };
  karat_rom_page #(.Width(56), .Words(1), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );
  assign instruction_pages[14] = '0;
  assign instruction_pages[15] = '0;

  localparam logic [6889:0] Constants0 = {
    530'h1,  // 0
    530'h0,  // 1
    530'h40,  // 2
    530'h42,  // 3
    530'h2,  // 4
    530'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 5
    530'h100,  // 6
    530'h10000,  // 7
    530'h100000000,  // 8
    530'h10000000000000000,  // 9
    530'h100000000000000000000000000000000,  // 10
    530'h10000000000000000000000000000000000000000000000000000000000000000,  // 11
    530'h100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 12
  };
  karat_rom_page #(.Width(530), .Words(13), .AddressBits(4), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[3:0]),
      .data_o   (constant_pages[0])
  );
endmodule
