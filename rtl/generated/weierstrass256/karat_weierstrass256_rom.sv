// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain weierstrass256 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass256_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 10 bits count
    input  logic [9:0] constant_address_i,  // only its low 4 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [257:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[16];
  wire [257:0] constant_pages[1];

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
    56'h50000000000207,  //    6  loaded = load key  +7
    56'h00000000000000,  //    7  nop
    56'h0a800000000000,  //    8  r0 = move loaded
    56'h50000000012007,  //    9  loaded = load n  +7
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
    56'h08100020000001,  //   21  r8 = move r1  +1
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
    56'h54000000000e47,  //   38  result0 = store r0  +7
    56'h54000020001047,  //   39  result1 = store r1  +7
    56'h00000000000001,  //   40  nop  +1
    56'h74000064000040,  //   41  report f2, 1
    56'h74000002000280,  //   42  report f1, 10
    56'h7c000000000000,  //   43  halt
    // ecdsa_sign
    56'h58020000000a00,  //   44  c1 = count 40
    56'h78000a00004902,  //   45  entropy = entropy c1  +2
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
    56'h5c020020004fc2,  //   56  c1 = count_from r1, 319  +2
    56'h40020800024800,  //   57  f1 = test_bit c1, entropy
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
    56'h50000000000007,  //   69  loaded = load nonce  +7
    56'h09800000000040,  //   70  r0 = move #0
    56'h0a820000000000,  //   71  r1 = move loaded
    56'h54000000000007,  //   72  nonce = store r0  +7
    56'h08040020000001,  //   73  r2 = move r1  +1
    56'h6c000000008fc1,  //   74  call _require_scalar  +1
    56'h08000020000001,  //   75  r0 = move r1  +1
    56'h6c001800007f01,  //   76  call _sign  +1
    56'h44020800000300,  //   77  f1 = logic f1, 12
    56'h440208200000c0,  //   78  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   79  report f1, 7
    56'h7c000000000000,  //   80  halt
    // ecdsa_verify
    56'h740000000001c0,  //   81  report 7
    56'h50000000000807,  //   82  loaded = load operand2  +7
    56'h00000000000000,  //   83  nop
    56'h0a800000000000,  //   84  r0 = move loaded
    56'h50000000000a07,  //   85  loaded = load operand3  +7
    56'h08040000000000,  //   86  r2 = move r0
    56'h0a920000000001,  //   87  r9 = move loaded  +1
    56'h6c000000008fc1,  //   88  call _require_scalar  +1
    56'h08040120000001,  //   89  r2 = move r9  +1
    56'h6c000000008fc1,  //   90  call _require_scalar  +1
    56'h50000000000e00,  //   91  loaded = load operand5
    56'h00000000000000,  //   92  nop
    56'h0a820000000001,  //   93  r1 = move loaded  +1
    56'h158208000000c1,  //   94  r1 = subtract r1, #32  +1
    56'h38020020000002,  //   95  f1 = test_zero r1  +2
    56'h440208200000c0,  //   96  f1 = logic f1, f1, 3
    56'h680000020019c1,  //   97  skip to 103 unless f1  +1
    56'h6c0000000092c1,  //   98  call _digest_misfits  +1
    56'h44020800000300,  //   99  f1 = logic f1, 12
    56'h680000020019c1,  //  100  skip to 103 unless f1  +1
    56'h74000000000200,  //  101  report 8
    56'h7c000000000000,  //  102  halt
    56'h6c000000007b81,  //  103  call modulo_n  +1
    56'h081402c0000000,  //  104  r10 = move r22
    56'h081602e0000000,  //  105  r11 = move r23
    56'h08180140000000,  //  106  r12 = move r10
    56'h08060160000001,  //  107  r3 = move r11  +1
    56'h6c000000009b81,  //  108  call cut_digest  +1
    56'h08020020000000,  //  109  r1 = move r1
    56'h08040040000000,  //  110  r2 = move r2
    56'h24064940000000,  //  111  r3 = multiply_short r9, r10
    56'h5c020160003fcc,  //  112  c1 = count_from r11, 255  +12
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
    56'h08100020000001,  //  126  r8 = move r1  +1
    56'h6c000000006001   //  127  call given_point  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h38020300000000,  //  128  f1 = test_zero r24
    56'h50000000012007,  //  129  loaded = load n  +7
    56'h00000000000000,  //  130  nop
    56'h0a860000000001,  //  131  r3 = move loaded  +1
    56'h2c001860000000,  //  132  set_modulus r3, r3
    56'h09860000000041,  //  133  r3 = move #0  +1
    56'h1c061b00000001,  //  134  r3 = subtract_modular r3, r24  +1
    56'h14081b00000001,  //  135  r4 = subtract r3, r24  +1
    56'h34040080000002,  //  136  f2 = test_negative r4  +2
    56'h0886c064000000,  //  137  r3 = move f2 ? r3 : r24
    56'h50000000016007,  //  138  loaded = load n_shortfall  +7
    56'h15861800000000,  //  139  r3 = subtract r3, #1
    56'h1e861800000000,  //  140  r3 = subtract_modular r3, loaded
    56'h38060060000000,  //  141  f3 = test_zero r3
    56'h10061860000001,  //  142  r3 = add r3, r3  +1
    56'h540000600014c8,  //  143  bits0 = store r3  +8
    56'h50000000012007,  //  144  loaded = load n  +7
    56'h00000000000000,  //  145  nop
    56'h0a860000000001,  //  146  r3 = move loaded  +1
    56'h2c001860000000,  //  147  set_modulus r3, r3
    56'h09860000000041,  //  148  r3 = move #0  +1
    56'h1c061b20000001,  //  149  r3 = subtract_modular r3, r25  +1
    56'h14081b20000001,  //  150  r4 = subtract r3, r25  +1
    56'h34080080000002,  //  151  f4 = test_negative r4  +2
    56'h0886c868000000,  //  152  r3 = move f4 ? r3 : r25
    56'h50000000016007,  //  153  loaded = load n_shortfall  +7
    56'h15861800000000,  //  154  r3 = subtract r3, #1
    56'h1e861800000000,  //  155  r3 = subtract_modular r3, loaded
    56'h380a0060000000,  //  156  f5 = test_zero r3
    56'h10061860000001,  //  157  r3 = add r3, r3  +1
    56'h54000060001708,  //  158  bits1 = store r3  +8
    56'h00000000000001,  //  159  nop  +1
    56'h6c000000005c81,  //  160  call modulo_p  +1
    56'h08020020000000,  //  161  r1 = move r1
    56'h50000000014007,  //  162  loaded = load a  +7
    56'h00000000000000,  //  163  nop
    56'h0a840000000001,  //  164  r2 = move loaded  +1
    56'h240e1020000000,  //  165  r7 = multiply_short r2, r1
    56'h50000000015007,  //  166  loaded = load gx  +7
    56'h00000000000000,  //  167  nop
    56'h0a840000000001,  //  168  r2 = move loaded  +1
    56'h24121020000000,  //  169  r9 = multiply_short r2, r1
    56'h50000000015807,  //  170  loaded = load gy  +7
    56'h081000e0000000,  //  171  r8 = move r7
    56'h0a840000000001,  //  172  r2 = move loaded  +1
    56'h24141020000000,  //  173  r10 = multiply_short r2, r1
    56'h50000000000407,  //  174  loaded = load operand0  +7
    56'h00000000000000,  //  175  nop
    56'h0a840000000001,  //  176  r2 = move loaded  +1
    56'h24161020000000,  //  177  r11 = multiply_short r2, r1
    56'h50000000000607,  //  178  loaded = load operand1  +7
    56'h00000000000000,  //  179  nop
    56'h0a840000000001,  //  180  r2 = move loaded  +1
    56'h2418102000000d,  //  181  r12 = multiply_short r2, r1  +13
    56'h6c00000000a381,  //  182  call ladder_start  +1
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
    56'h6c00000000a381,  //  192  call ladder_start  +1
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
    56'h5c0200e0003fc0,  //  203  c1 = count_from r7, 255
    56'h080e01a0000000,  //  204  r7 = move r13
    56'h081001c0000000,  //  205  r8 = move r14
    56'h081201e0000000,  //  206  r9 = move r15
    56'h08140200000000,  //  207  r10 = move r16
    56'h08160220000000,  //  208  r11 = move r17
    56'h08180160000001,  //  209  r12 = move r11  +1
    56'h40100800029840,  //  210  f8 = test_bit c1, bits0, 1
    56'h4012080002e041,  //  211  f9 = test_bit c1, bits1, 1  +1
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
    56'h50000000011007,  //  276  loaded = load p_r_squared  +7
    56'h00000000000000,  //  277  nop
    56'h0a920000000000,  //  278  r9 = move loaded
    56'h50000000011800,  //  279  loaded = load p_top_bit
    56'h08060120000000,  //  280  r3 = move r9
    56'h0a940000000000,  //  281  r10 = move loaded
    56'h50000000015007,  //  282  loaded = load gx  +7
    56'h08160140000000,  //  283  r11 = move r10
    56'h0a820000000000,  //  284  r1 = move loaded
    56'h08180180000000,  //  285  r12 = move r12
    56'h241a0920000000,  //  286  r13 = multiply_short r1, r9
    56'h50000000015807,  //  287  loaded = load gy  +7
    56'h44041000000300,  //  288  f2 = logic f2, 12
    56'h0a820000000000,  //  289  r1 = move loaded
    56'h44061800000300,  //  290  f3 = logic f3, 12
    56'h241c0920000000,  //  291  r14 = multiply_short r1, r9
    56'h50000000000407,  //  292  loaded = load operand0  +7
    56'h00000000000000,  //  293  nop
    56'h0a820000000001,  //  294  r1 = move loaded  +1
    56'h241e0920000000,  //  295  r15 = multiply_short r1, r9
    56'h50000000000607,  //  296  loaded = load operand1  +7
    56'h00000000000000,  //  297  nop
    56'h0a820000000001,  //  298  r1 = move loaded  +1
    56'h2420092000000d,  //  299  r16 = multiply_short r1, r9  +13
    56'h6c00000000a801,  //  300  call _affine  +1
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
    56'h6c00000000a801,  //  312  call _affine  +1
    56'h08020020000000,  //  313  r1 = move r1
    56'h08040040000000,  //  314  r2 = move r2
    56'h1c040a80000000,  //  315  r2 = subtract_modular r1, r20
    56'h1c0612a0000000,  //  316  r3 = subtract_modular r2, r21
    56'h38040040000000,  //  317  f2 = test_zero r2
    56'h50000000014007,  //  318  loaded = load a  +7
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
    56'h5c020140003fc0,  //  324  c1 = count_from r10, 255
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
    56'h6c00000000acc1,  //  356  call clear_working_values  +1
    56'h74000000000140,  //  357  report 5
    56'h7c000000000000,  //  358  halt
    // zeroize
    56'h6c00000000acc1,  //  359  call clear_working_values  +1
    56'h54000000000207,  //  360  key = store r0  +7
    56'h54000000000407,  //  361  operand0 = store r0  +7
    56'h54000000000607,  //  362  operand1 = store r0  +7
    56'h54000000000807,  //  363  operand2 = store r0  +7
    56'h54000000000a07,  //  364  operand3 = store r0  +7
    56'h54000000000c07,  //  365  operand4 = store r0  +7
    56'h54000000000e00,  //  366  operand5 = store r0
    56'h00000000000001,  //  367  nop  +1
    56'h74000000000180,  //  368  report 6
    56'h7c000000000000,  //  369  halt
    // modulo_p
    56'h50000000010007,  //  370  loaded = load p  +7
    56'h00000000000000,  //  371  nop
    56'h0a820000000000,  //  372  r1 = move loaded
    56'h50000000010807,  //  373  loaded = load p_inverse  +7
    56'h00000000000000,  //  374  nop
    56'h0a840000000001,  //  375  r2 = move loaded  +1
    56'h2c000840000000,  //  376  set_modulus r1, r2
    56'h50000000011007,  //  377  loaded = load p_r_squared  +7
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
    56'h50000000010007,  //  384  loaded = load p  +7
    56'h00000000000000,  //  385  nop
    56'h0a860000000000,  //  386  r3 = move loaded
    56'h50000000000407,  //  387  loaded = load operand0  +7
    56'h00000000000000,  //  388  nop
    56'h0a880000000000,  //  389  r4 = move loaded
    56'h50000000000607,  //  390  loaded = load operand1  +7
    56'h240a2100000000,  //  391  r5 = multiply_short r4, r8
    56'h0a880000000000,  //  392  r4 = move loaded
    56'h140a2060000000,  //  393  r5 = subtract r4, r3
    56'h240c2100000000,  //  394  r6 = multiply_short r4, r8
    56'h50000000014007,  //  395  loaded = load a  +7
    56'h340200a0000000,  //  396  f1 = test_negative r5
    56'h0a8c0000000000,  //  397  r6 = move loaded
    56'h280828a0000000,  //  398  r4 = square r5
    56'h24063100000000,  //  399  r3 = multiply_short r6, r8
    56'h50000000014807,  //  400  loaded = load b  +7
    56'h140e2060000000,  //  401  r7 = subtract r4, r3
    56'h0a860000000000,  //  402  r3 = move loaded
    56'h281030c0000000,  //  403  r8 = square r6
    56'h24081900000000,  //  404  r4 = multiply_short r3, r8
    56'h340400e0000000,  //  405  f2 = test_negative r7
    56'h18082060000002,  //  406  r4 = add_modular r4, r3  +2
    56'h240e20a000000d,  //  407  r7 = multiply_short r4, r5  +13
    56'h18083880000001,  //  408  r4 = add_modular r7, r4  +1
    56'h1c082100000001,  //  409  r4 = subtract_modular r4, r8  +1
    56'h38060080000002,  //  410  f3 = test_zero r4  +2
    56'h44021820000200,  //  411  f1 = logic f3, f1, 8
    56'h44020840000200,  //  412  f1 = logic f1, f2, 8
    56'h440208200000c0,  //  413  f1 = logic f1, f1, 3
    56'h68000002006841,  //  414  skip to 417 unless f1  +1
    56'h740000000001c0,  //  415  report 7
    56'h7c000000000000,  //  416  halt
    56'h50000000016800,  //  417  loaded = load checks_subgroup
    56'h00000000000000,  //  418  nop
    56'h0a880000000001,  //  419  r4 = move loaded  +1
    56'h38020080000002,  //  420  f1 = test_zero r4  +2
    56'h440208200000c0,  //  421  f1 = logic f1, f1, 3
    56'h68000002006f01,  //  422  skip to 444 unless f1  +1
    56'h50000000012007,  //  423  loaded = load n  +7
    56'h080e00a0000000,  //  424  r7 = move r5
    56'h0a880000000000,  //  425  r4 = move loaded
    56'h50000000013800,  //  426  loaded = load n_top_bit
    56'h540000800014c8,  //  427  bits0 = store r4  +8
    56'h0a880000000000,  //  428  r4 = move loaded
    56'h080800c0000000,  //  429  r4 = move r6
    56'h15862000000100,  //  430  r3 = subtract r4, #2
    56'h08100060000001,  //  431  r8 = move r3  +1
    56'h6c00080000bd01,  //  432  call _ladder  +1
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
    56'h50000000012007   //  447  loaded = load n  +7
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
    56'h50000000016007,  //  456  loaded = load n_shortfall  +7
    56'h15820800000000,  //  457  r1 = subtract r1, #1
    56'h1e820800000000,  //  458  r1 = subtract_modular r1, loaded
    56'h380a0020000000,  //  459  f5 = test_zero r1
    56'h10020820000001,  //  460  r1 = add r1, r1  +1
    56'h540000200014c8,  //  461  bits0 = store r1  +8
    56'h00000000000001,  //  462  nop  +1
    56'h6c000000005c81,  //  463  call modulo_p  +1
    56'h50000000014007,  //  464  loaded = load a  +7
    56'h080e00a0000000,  //  465  r7 = move r5
    56'h0a820000000000,  //  466  r1 = move loaded
    56'h50000000013800,  //  467  loaded = load n_top_bit
    56'h24100ac0000000,  //  468  r8 = multiply_short r1, r22
    56'h0a860000000000,  //  469  r3 = move loaded
    56'h080800c000000b,  //  470  r4 = move r6  +11
    56'h6c00080000bd01,  //  471  call _ladder  +1
    56'h08020120000000,  //  472  r1 = move r9
    56'h08040160000000,  //  473  r2 = move r11
    56'h08060180000000,  //  474  r3 = move r12
    56'h5c0202e0003fc0,  //  475  c1 = count_from r23, 255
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
    56'h50000000012007,  //  494  loaded = load n  +7
    56'h00000000000000,  //  495  nop
    56'h0a820000000000,  //  496  r1 = move loaded
    56'h50000000012807,  //  497  loaded = load n_inverse  +7
    56'h00000000000000,  //  498  nop
    56'h0a840000000001,  //  499  r2 = move loaded  +1
    56'h2c000840000000,  //  500  set_modulus r1, r2
    56'h50000000013007,  //  501  loaded = load n_r_squared  +7
    56'h00000000000000,  //  502  nop
    56'h0aac0000000000,  //  503  r22 = move loaded
    56'h50000000013800,  //  504  loaded = load n_top_bit
    56'h00000000000000,  //  505  nop
    56'h0aae0000000001,  //  506  r23 = move loaded  +1
    56'h70000000000001,  //  507  return  +1
    // _sign
    56'h50000000000207,  //  508  loaded = load key  +7
    56'h00000000000000,  //  509  nop
    56'h0ab00000000001,  //  510  r24 = move loaded  +1
    56'h08040300000001   //  511  r2 = move r24  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h6c000000008fc1,  //  512  call _require_scalar  +1
    56'h6c000000005c81,  //  513  call modulo_p  +1
    56'h082c0020000000,  //  514  r22 = move r1
    56'h082e0040000000,  //  515  r23 = move r2
    56'h50000000015007,  //  516  loaded = load gx  +7
    56'h08060000000000,  //  517  r3 = move r0
    56'h0a820000000001,  //  518  r1 = move loaded  +1
    56'h240a0ac0000000,  //  519  r5 = multiply_short r1, r22
    56'h50000000015807,  //  520  loaded = load gy  +7
    56'h00000000000000,  //  521  nop
    56'h0a820000000001,  //  522  r1 = move loaded  +1
    56'h240c0ac000000d,  //  523  r6 = multiply_short r1, r22  +13
    56'h6c001000006fc1,  //  524  call multiple  +1
    56'h08020020000000,  //  525  r1 = move r1
    56'h50000000000e00,  //  526  loaded = load operand5
    56'h25920800000000,  //  527  r9 = multiply_short r1, #1
    56'h0a820000000001,  //  528  r1 = move loaded  +1
    56'h158208000000c1,  //  529  r1 = subtract r1, #32  +1
    56'h38020020000002,  //  530  f1 = test_zero r1  +2
    56'h440208200000c5,  //  531  f1 = logic f1, f1, 3  +5
    56'h68000002008681,  //  532  skip to 538 unless f1  +1
    56'h6c0000000092c1,  //  533  call _digest_misfits  +1
    56'h44020800000300,  //  534  f1 = logic f1, 12
    56'h68000002008681,  //  535  skip to 538 unless f1  +1
    56'h74000000000200,  //  536  report 8
    56'h7c000000000000,  //  537  halt
    56'h6c000000007b81,  //  538  call modulo_n  +1
    56'h081402c0000000,  //  539  r10 = move r22
    56'h081602e0000000,  //  540  r11 = move r23
    56'h08180140000000,  //  541  r12 = move r10
    56'h08060160000001,  //  542  r3 = move r11  +1
    56'h6c000000009b81,  //  543  call cut_digest  +1
    56'h08020020000000,  //  544  r1 = move r1
    56'h08040040000000,  //  545  r2 = move r2
    56'h24004940000000,  //  546  r0 = multiply_short r9, r10
    56'h2406c140000000,  //  547  r3 = multiply_short r24, r10
    56'h24080140000000,  //  548  r4 = multiply_short r0, r10
    56'h5c020160003fca,  //  549  c1 = count_from r11, 255  +10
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
    56'h25800000000000,  //  563  r0 = multiply_short r0, #1
    56'h54000020000e47,  //  564  result0 = store r1  +7
    56'h38040000000002,  //  565  f2 = test_zero r0  +2
    56'h44020840000380,  //  566  f1 = logic f1, f2, 14
    56'h44020820000300,  //  567  f1 = logic f1, f1, 12
    56'h08000000000000,  //  568  r0 = move r0
    56'h440208200000c0,  //  569  f1 = logic f1, f1, 3
    56'h54000000001047,  //  570  result1 = store r0  +7
    56'h00000000000001,  //  571  nop  +1
    56'h74000062000040,  //  572  report f1, 1
    56'h44020800000300,  //  573  f1 = logic f1, 12
    56'h70001800000001,  //  574  return  +1
    // _require_scalar
    56'h50000000012007   //  575  loaded = load n  +7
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
    56'h4002000001c000,  //  590  f1 = test_bit operand5
    56'h09820000000180,  //  591  r1 = move #256
    56'h4002000001c040,  //  592  f1 = test_bit operand5, 1
    56'h08821022000000,  //  593  r1 = move f1 ? r1 : r2
    56'h098200000001c0,  //  594  r1 = move #65536
    56'h24021020000000,  //  595  r1 = multiply_short r2, r1
    56'h08861022000000,  //  596  r3 = move f1 ? r1 : r2
    56'h4002000001c080,  //  597  f1 = test_bit operand5, 2
    56'h09820000000200,  //  598  r1 = move constant[8]
    56'h4002000001c0c0,  //  599  f1 = test_bit operand5, 3
    56'h08881022000000,  //  600  r4 = move f1 ? r1 : r2
    56'h09820000000240,  //  601  r1 = move constant[9]
    56'h4002000001c100,  //  602  f1 = test_bit operand5, 4
    56'h088a1022000000,  //  603  r5 = move f1 ? r1 : r2
    56'h09820000000280,  //  604  r1 = move constant[10]
    56'h50000000000e00,  //  605  loaded = load operand5
    56'h08841022000001,  //  606  r2 = move f1 ? r1 : r2  +1
    56'h098200000000c0,  //  607  r1 = move #32
    56'h24020860000000,  //  608  r1 = multiply_short r1, r3
    56'h16820800000001,  //  609  r1 = subtract r1, loaded  +1
    56'h34020020000000,  //  610  f1 = test_negative r1
    56'h50000000000c07,  //  611  loaded = load operand4  +7
    56'h00000000000000,  //  612  nop
    56'h0a860000000000,  //  613  r3 = move loaded
    56'h2402088000000d,  //  614  r1 = multiply_short r1, r4  +13
    56'h240208a000000d,  //  615  r1 = multiply_short r1, r5  +13
    56'h2402084000000d,  //  616  r1 = multiply_short r1, r2  +13
    56'h14021820000001,  //  617  r1 = subtract r3, r1  +1
    56'h34040020000002,  //  618  f2 = test_negative r1  +2
    56'h440410400000c0,  //  619  f2 = logic f2, f2, 3
    56'h44020840000380,  //  620  f1 = logic f1, f2, 14
    56'h70000000000001,  //  621  return  +1
    // cut_digest
    56'h50000000000e00,  //  622  loaded = load operand5
    56'h09840000000040,  //  623  r2 = move #0
    56'h0a820000000000,  //  624  r1 = move loaded
    56'h09820000000000,  //  625  r1 = move #1
    56'h10020820000000,  //  626  r1 = add r1, r1
    56'h24060980000000,  //  627  r3 = multiply_short r1, r12
    56'h10020820000000,  //  628  r1 = add r1, r1
    56'h08080040000000,  //  629  r4 = move r2
    56'h10020820000001,  //  630  r1 = add r1, r1  +1
    56'h14020860000001,  //  631  r1 = subtract r1, r3  +1
    56'h15820800000101,  //  632  r1 = subtract r1, #2  +1
    56'h34020020000002,  //  633  f1 = test_negative r1  +2
    56'h440208200000c1,  //  634  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  //  635  r5 = move r3  +1
    56'h6800000200a201,  //  636  skip to 648 unless f1  +1
    56'h5c020020003fc0,  //  637  c1 = count_from r1, 255
    56'h08020080000000,  //  638  r1 = move r4
    56'h080c00a0000001   //  639  r6 = move r5  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h40020800018000,  //  640  f1 = test_bit c1, operand4
    56'h180e0820000001,  //  641  r7 = add_modular r1, r1  +1
    56'h08901062000000,  //  642  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  //  643  r6 = add_modular r6, r6
    56'h18023900000000,  //  644  r1 = add_modular r7, r8
    56'h6000082000a001,  //  645  loop c1 to 640  +1
    56'h08080020000000,  //  646  r4 = move r1
    56'h080a00c0000001,  //  647  r5 = move r6  +1
    56'h50000000000c07,  //  648  loaded = load operand4  +7
    56'h080400a0000000,  //  649  r2 = move r5
    56'h0a820000000001,  //  650  r1 = move loaded  +1
    56'h2402098000000d,  //  651  r1 = multiply_short r1, r12  +13
    56'h1c020880000001,  //  652  r1 = subtract_modular r1, r4  +1
    56'h70000000000001,  //  653  return  +1
    // ladder_start
    56'h18025140000000,  //  654  r1 = add_modular r10, r10
    56'h28044920000000,  //  655  r2 = square r9
    56'h28080820000000,  //  656  r4 = square r1
    56'h098a000000004b,  //  657  r5 = move #0  +11
    56'h18061040000000,  //  658  r3 = add_modular r2, r2
    56'h24044880000000,  //  659  r2 = multiply_short r9, r4
    56'h18041840000000,  //  660  r2 = add_modular r3, r2
    56'h28062080000000,  //  661  r3 = square r4
    56'h18041100000001,  //  662  r2 = add_modular r2, r8  +1
    56'h28081040000000,  //  663  r4 = square r2
    56'h180c104000000c,  //  664  r6 = add_modular r2, r2  +12
    56'h1c082040000001,  //  665  r4 = subtract_modular r4, r2  +1
    56'h1c082040000001,  //  666  r4 = subtract_modular r4, r2  +1
    56'h1c042040000001,  //  667  r2 = subtract_modular r4, r2  +1
    56'h24083040000000,  //  668  r4 = multiply_short r6, r2
    56'h280c104000000c,  //  669  r6 = square r2  +12
    56'h18082060000001,  //  670  r4 = add_modular r4, r3  +1
    56'h70000000000001,  //  671  return  +1
    // _affine
    56'h18026180000000,  //  672  r1 = add_modular r12, r12
    56'h5c020160003fc0,  //  673  c1 = count_from r11, 255
    56'h30001820000001,  //  674  divider = divide r3, r1  +1
    56'h00000000000003,  //  675  nop  +3
    56'h6000082000a8c1,  //  676  loop c1 to 675  +1
    56'h0000000000000b,  //  677  nop  +11
    56'h04020000000000,  //  678  r1 = quotient divider
    56'h09860000000040,  //  679  r3 = move #0
    56'h18020820000000,  //  680  r1 = add_modular r1, r1
    56'h24044020000000,  //  681  r2 = multiply_short r8, r1
    56'h2802082000000d,  //  682  r1 = square r1  +13
    56'h24023820000000,  //  683  r1 = multiply_short r7, r1
    56'h2402102000000c,  //  684  r1 = multiply_short r2, r1  +12
    56'h180209a0000000,  //  685  r1 = add_modular r1, r13
    56'h088409c6000000,  //  686  r2 = move f3 ? r14 : r1
    56'h088209a6000000,  //  687  r1 = move f3 ? r13 : r1
    56'h1c061840000001,  //  688  r3 = subtract_modular r3, r2  +1
    56'h08841064000001,  //  689  r2 = move f2 ? r3 : r2  +1
    56'h70000000000001,  //  690  return  +1
    // clear_working_values
    56'h0000000000000d,  //  691  nop  +13
    56'h09800000000040,  //  692  r0 = move #0
    56'h09820000000040,  //  693  r1 = move #0
    56'h09840000000040,  //  694  r2 = move #0
    56'h09860000000040,  //  695  r3 = move #0
    56'h09880000000040,  //  696  r4 = move #0
    56'h098a0000000040,  //  697  r5 = move #0
    56'h098c0000000040,  //  698  r6 = move #0
    56'h098e0000000040,  //  699  r7 = move #0
    56'h09900000000040,  //  700  r8 = move #0
    56'h09920000000040,  //  701  r9 = move #0
    56'h09940000000040,  //  702  r10 = move #0
    56'h09960000000040   //  703  r11 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h09980000000040,  //  704  r12 = move #0
    56'h099a0000000040,  //  705  r13 = move #0
    56'h099c0000000040,  //  706  r14 = move #0
    56'h099e0000000040,  //  707  r15 = move #0
    56'h09a00000000040,  //  708  r16 = move #0
    56'h09a20000000040,  //  709  r17 = move #0
    56'h09a40000000040,  //  710  r18 = move #0
    56'h09a60000000040,  //  711  r19 = move #0
    56'h09a80000000040,  //  712  r20 = move #0
    56'h09aa0000000040,  //  713  r21 = move #0
    56'h09ac0000000040,  //  714  r22 = move #0
    56'h09ae0000000040,  //  715  r23 = move #0
    56'h09b00000000040,  //  716  r24 = move #0
    56'h09b20000000040,  //  717  r25 = move #0
    56'h09b40000000040,  //  718  r26 = move #0
    56'h09b60000000040,  //  719  r27 = move #0
    56'h09b80000000040,  //  720  r28 = move #0
    56'h09ba0000000040,  //  721  r29 = move #0
    56'h09bc0000000040,  //  722  r30 = move #0
    56'h09be0000000040,  //  723  r31 = move #0
    56'h44020000000000,  //  724  f1 = logic
    56'h44040000000000,  //  725  f2 = logic
    56'h44060000000000,  //  726  f3 = logic
    56'h44080000000000,  //  727  f4 = logic
    56'h440a0000000000,  //  728  f5 = logic
    56'h440c0000000000,  //  729  f6 = logic
    56'h440e0000000000,  //  730  f7 = logic
    56'h44100000000000,  //  731  f8 = logic
    56'h44120000000000,  //  732  f9 = logic
    56'h44140000000000,  //  733  f10 = logic
    56'h44160000000000,  //  734  f11 = logic
    56'h44180000000000,  //  735  f12 = logic
    56'h441a0000000000,  //  736  f13 = logic
    56'h441c0000000000,  //  737  f14 = logic
    56'h441e0000000000,  //  738  f15 = logic
    56'h48000000000000,  //  739  index = start_index
    56'h54000000000007,  //  740  nonce = store r0  +7
    56'h54000000000e47,  //  741  result0 = store r0  +7
    56'h54000000001047,  //  742  result1 = store r0  +7
    56'h54000000001248,  //  743  entropy = store r0  +8
    56'h50000000000000,  //  744  loaded = load nonce
    56'h54000000001480,  //  745  entropy = store r0, 9
    56'h540000000014c8,  //  746  bits0 = store r0  +8
    56'h54000000001708,  //  747  bits1 = store r0  +8
    56'h2c000000000001,  //  748  set_modulus r0, r0  +1
    56'h30000000000000,  //  749  divider = divide r0, r0
    56'h04020000000000,  //  750  r1 = quotient divider
    56'h20020000000000,  //  751  r1 = multiply r0, r0
    56'h24020000000000,  //  752  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  753  r1 = square r0  +12
    56'h0982000000004f,  //  754  r1 = move #0  +15
    56'h70000000000001,  //  755  return  +1
    // _ladder
    56'h34040060000000,  //  756  f2 = test_negative r3
    56'h18082080000000,  //  757  r4 = add_modular r4, r4
    56'h281238e0000000,  //  758  r9 = square r7
    56'h440410400000c0,  //  759  f2 = logic f2, f2, 3
    56'h09960000000040,  //  760  r11 = move #0
    56'h2812208000000a,  //  761  r9 = square r4  +10
    56'h18144920000001,  //  762  r10 = add_modular r9, r9  +1
    56'h180e5120000000,  //  763  r7 = add_modular r10, r9
    56'h240e3920000000,  //  764  r7 = multiply_short r7, r9
    56'h180e3900000000,  //  765  r7 = add_modular r7, r8
    56'h28104920000000,  //  766  r8 = square r9
    56'h281238e0000000   //  767  r9 = square r7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3247:0] Instructions12 = {
    56'h181438e000000c,  //  768  r10 = add_modular r7, r7  +12
    56'h1c1248e0000001,  //  769  r9 = subtract_modular r9, r7  +1
    56'h1c1248e0000001,  //  770  r9 = subtract_modular r9, r7  +1
    56'h1c0e48e0000001,  //  771  r7 = subtract_modular r9, r7  +1
    56'h241250e0000000,  //  772  r9 = multiply_short r10, r7
    56'h281438e000000c,  //  773  r10 = square r7  +12
    56'h18124900000001,  //  774  r9 = add_modular r9, r8  +1
    56'h6800000400cd41,  //  775  skip to 821 unless f2  +1
    56'h440400000003c0,  //  776  f2 = logic 15
    56'h5c020060003fc0,  //  777  c1 = count_from r3, 255
    56'h08060160000000,  //  778  r3 = move r11
    56'h081800e0000000,  //  779  r12 = move r7
    56'h081a0100000000,  //  780  r13 = move r8
    56'h081c0120000000,  //  781  r14 = move r9
    56'h081e0140000000,  //  782  r15 = move r10
    56'h08200080000001,  //  783  r16 = move r4  +1
    56'h40060800029842,  //  784  f3 = test_bit c1, bits0, 1  +2
    56'h44081840000180,  //  785  f4 = logic f3, f2, 6
    56'h08a269c8000000,  //  786  r17 = move f4 ? r14 : r13
    56'h08a671a8000000,  //  787  r19 = move f4 ? r13 : r14
    56'h08a21988000000,  //  788  r17 = move f4 ? r12 : r3
    56'h24288a60000000,  //  789  r20 = multiply_short r17, r19
    56'h08a46068000000,  //  790  r18 = move f4 ? r3 : r12
    56'h242289e0000000,  //  791  r17 = multiply_short r17, r15
    56'h242291e0000000,  //  792  r17 = multiply_short r18, r15
    56'h1c248a40000000,  //  793  r18 = subtract_modular r17, r18
    56'h28269a60000000,  //  794  r19 = square r19
    56'h44041800000307,  //  795  f2 = logic f3, 12  +7
    56'h24228260000001,  //  796  r17 = multiply_short r16, r19  +1
    56'h1c2a8a80000001,  //  797  r21 = subtract_modular r17, r20  +1
    56'h1c2a8a80000000,  //  798  r21 = subtract_modular r17, r20
    56'h24229aa0000000,  //  799  r17 = multiply_short r19, r21
    56'h24248aa0000000,  //  800  r18 = multiply_short r17, r21
    56'h2424aa80000000,  //  801  r18 = multiply_short r21, r20
    56'h1822aa20000001,  //  802  r17 = add_modular r21, r17  +1
    56'h1c2a8a60000001,  //  803  r21 = subtract_modular r17, r19  +1
    56'h24069a80000004,  //  804  r3 = multiply_short r19, r20  +4
    56'h24208a40000002,  //  805  r16 = multiply_short r17, r18  +2
    56'h18229220000000,  //  806  r17 = add_modular r18, r17
    56'h18249220000000,  //  807  r18 = add_modular r18, r17
    56'h2422aa20000000,  //  808  r17 = multiply_short r21, r17
    56'h241a9260000000,  //  809  r13 = multiply_short r18, r19
    56'h281e8a20000001,  //  810  r15 = square r17  +1
    56'h18181a2000000a,  //  811  r12 = add_modular r3, r17  +10
    56'h181c89a0000000,  //  812  r14 = add_modular r17, r13
    56'h6000082000c401,  //  813  loop c1 to 784  +1
    56'h440410400000c0,  //  814  f2 = logic f2, f2, 3
    56'h08961984000000,  //  815  r11 = move f2 ? r12 : r3
    56'h088e6064000000,  //  816  r7 = move f2 ? r3 : r12
    56'h089069c4000000,  //  817  r8 = move f2 ? r14 : r13
    56'h089271a4000000,  //  818  r9 = move f2 ? r13 : r14
    56'h081401e0000000,  //  819  r10 = move r15
    56'h08080200000001,  //  820  r4 = move r16  +1
    56'h08120160000000,  //  821  r9 = move r11
    56'h081400e0000000,  //  822  r10 = move r7
    56'h08160100000000,  //  823  r11 = move r8
    56'h08180080000001,  //  824  r12 = move r4  +1
    56'h70000800000001   //  825  return  +1
  };
  karat_rom_page #(.Width(56), .Words(58), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );
  assign instruction_pages[13] = '0;
  assign instruction_pages[14] = '0;
  assign instruction_pages[15] = '0;

  localparam logic [2837:0] Constants0 = {
    258'h1,  // 0
    258'h0,  // 1
    258'h40,  // 2
    258'h20,  // 3
    258'h2,  // 4
    258'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 5
    258'h100,  // 6
    258'h10000,  // 7
    258'h100000000,  // 8
    258'h10000000000000000,  // 9
    258'h100000000000000000000000000000000   // 10
  };
  karat_rom_page #(.Width(258), .Words(11), .AddressBits(4), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[3:0]),
      .data_o   (constant_pages[0])
  );
endmodule
