// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain weierstrass384 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass384_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 10 bits count
    input  logic [9:0] constant_address_i,  // only its low 4 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [52:0] instruction_o,  // in the same cycle
    output logic [385:0] constant_o  // in the same cycle
);
  wire [52:0] instruction_pages[16];
  wire [385:0] constant_pages[1];

  assign instruction_o = instruction_pages[address_i[9:6]];
  assign constant_o = constant_pages[0];

  localparam logic [3391:0] Instructions0 = {
    53'h0c800000005a01,  //    0  jump zeroize  +1
    53'h0c800000005941,  //    1  jump abort  +1
    53'h0c800000000181,  //    2  jump point_mul  +1
    53'h0c800000000b01,  //    3  jump ecdsa_sign  +1
    53'h0c800000001141,  //    4  jump ecdsa_sign_with_nonce  +1
    53'h0c800000001441,  //    5  jump ecdsa_verify  +1
    // point_mul
    53'h0a00000000030b,  //    6  loaded = load key  +11
    53'h00000000000000,  //    7  nop
    53'h01500000000000,  //    8  r0 = move loaded
    53'h0a00000001200b,  //    9  loaded = load n  +11
    53'h00000000000000,  //   10  nop
    53'h02d04000000001,  //   11  r1 = subtract r0, loaded  +1
    53'h06804004000002,  //   12  f1 = test_negative r1  +2
    53'h08804104000300,  //   13  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   14  f1 = logic f1, f1, 3
    53'h0d000000400481,  //   15  skip to 18 unless f1  +1
    53'h0e8000000001c0,  //   16  report 7
    53'h0f800000000000,  //   17  halt
    53'h0d800000005cc1,  //   18  call modulo_p  +1
    53'h01004004000000,  //   19  r1 = move r1
    53'h01008008000000,  //   20  r2 = move r2
    53'h0102c004000001,  //   21  r11 = move r1  +1
    53'h0d800000006041,  //   22  call given_point  +1
    53'h0101400c000000,  //   23  r5 = move r3
    53'h01018010000000,  //   24  r6 = move r4
    53'h01058004000000,  //   25  r22 = move r1
    53'h0105c008000000,  //   26  r23 = move r2
    53'h0100c000000001,  //   27  r3 = move r0  +1
    53'h0d800200007001,  //   28  call multiple  +1
    53'h01004004000000,  //   29  r1 = move r1
    53'h01004008000000,  //   30  r1 = move r2
    53'h04b00100000000,  //   31  r0 = multiply_short r1, #1
    53'h04b00100000000,  //   32  r0 = multiply_short r1, #1
    53'h07004000000002,  //   33  f1 = test_zero r0  +2
    53'h08804104000300,  //   34  f1 = logic f1, f1, 12
    53'h088081040000c7,  //   35  f2 = logic f1, f1, 3  +7
    53'h01000000000000,  //   36  r0 = move r0
    53'h01004000000000,  //   37  r1 = move r0
    53'h0a80000000154b,  //   38  result0 = store r0  +11
    53'h0a80000400184b,  //   39  result1 = store r1  +11
    53'h00000000000001,  //   40  nop  +1
    53'h0e80000c800040,  //   41  report f2, 1
    53'h0e800000400280,  //   42  report f1, 10
    53'h0f800000000000,  //   43  halt
    // ecdsa_sign
    53'h0b004000000e00,  //   44  c1 = count 56
    53'h0f000140006d02,  //   45  entropy = entropy c1  +2
    53'h01300000000040,  //   46  r0 = move #0
    53'h0130c000000001,  //   47  r3 = move #1  +1
    53'h0d800000007bc1,  //   48  call modulo_n  +1
    53'h01304000000041,  //   49  r1 = move #0  +1
    53'h0380410c000001,  //   50  r1 = subtract_modular r1, r3  +1
    53'h05800100000000,  //   51  set_modulus r1, r0
    53'h0a000000013800,  //   52  loaded = load n_top_bit
    53'h01010000000000,  //   53  r4 = move r0
    53'h01504000000001,  //   54  r1 = move loaded  +1
    53'h02304100000081,  //   55  r1 = add r1, #64  +1
    53'h0b804004006fc2,  //   56  c1 = count_from r1, 447  +2
    53'h08004100036800,  //   57  f1 = test_bit c1, entropy
    53'h03004410000001,  //   58  r1 = add_modular r4, r4  +1
    53'h0110800c400001,  //   59  r2 = move f1 ? r3 : r0  +1
    53'h03010108000000,  //   60  r4 = add_modular r1, r2
    53'h0c000104000e41,  //   61  loop c1 to 57  +1
    53'h0d800000007bc1,  //   62  call modulo_n  +1
    53'h0300040c000001   //   63  r0 = add_modular r4, r3  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3391:0] Instructions1 = {
    53'h0d800300007f41,  //   64  call _sign  +1
    53'h08804100000300,  //   65  f1 = logic f1, 12
    53'h088041040000c0,  //   66  f1 = logic f1, f1, 3
    53'h0e800000400380,  //   67  report f1, 14
    53'h0f800000000000,  //   68  halt
    // ecdsa_sign_with_nonce
    53'h0a00000000000b,  //   69  loaded = load nonce  +11
    53'h01300000000040,  //   70  r0 = move #0
    53'h01504000000000,  //   71  r1 = move loaded
    53'h0a80000000000b,  //   72  nonce = store r0  +11
    53'h01008004000001,  //   73  r2 = move r1  +1
    53'h0d800000008fc1,  //   74  call _require_scalar  +1
    53'h01000004000001,  //   75  r0 = move r1  +1
    53'h0d800300007f41,  //   76  call _sign  +1
    53'h08804100000300,  //   77  f1 = logic f1, 12
    53'h088041040000c0,  //   78  f1 = logic f1, f1, 3
    53'h0e8000004001c0,  //   79  report f1, 7
    53'h0f800000000000,  //   80  halt
    // ecdsa_verify
    53'h0e8000000001c0,  //   81  report 7
    53'h0a000000000c0b,  //   82  loaded = load operand2  +11
    53'h00000000000000,  //   83  nop
    53'h01500000000000,  //   84  r0 = move loaded
    53'h0a000000000f0b,  //   85  loaded = load operand3  +11
    53'h01008000000000,  //   86  r2 = move r0
    53'h01524000000001,  //   87  r9 = move loaded  +1
    53'h0d800000008fc1,  //   88  call _require_scalar  +1
    53'h01008024000001,  //   89  r2 = move r9  +1
    53'h0d800000008fc1,  //   90  call _require_scalar  +1
    53'h0a000000001500,  //   91  loaded = load operand5
    53'h00000000000000,  //   92  nop
    53'h01504000000001,  //   93  r1 = move loaded  +1
    53'h02b041000000c1,  //   94  r1 = subtract r1, #48  +1
    53'h07004004000002,  //   95  f1 = test_zero r1  +2
    53'h088041040000c0,  //   96  f1 = logic f1, f1, 3
    53'h0d0000004019c1,  //   97  skip to 103 unless f1  +1
    53'h0d8000000092c1,  //   98  call _digest_misfits  +1
    53'h08804100000300,  //   99  f1 = logic f1, 12
    53'h0d0000004019c1,  //  100  skip to 103 unless f1  +1
    53'h0e800000000200,  //  101  report 8
    53'h0f800000000000,  //  102  halt
    53'h0d800000007bc1,  //  103  call modulo_n  +1
    53'h01028058000000,  //  104  r10 = move r22
    53'h0102c05c000000,  //  105  r11 = move r23
    53'h01030028000000,  //  106  r12 = move r10
    53'h0100c02c000001,  //  107  r3 = move r11  +1
    53'h0d800000009c41,  //  108  call cut_digest  +1
    53'h01004004000000,  //  109  r1 = move r1
    53'h01008008000000,  //  110  r2 = move r2
    53'h0480c928000000,  //  111  r3 = multiply_short r9, r10
    53'h0b80402c005fcc,  //  112  c1 = count_from r11, 383  +12
    53'h0480c20c00000d,  //  113  r3 = multiply_short r2, r3  +13
    53'h06000a0c000000,  //  114  divider = divide r10, r3
    53'h00000000000003,  //  115  nop  +3
    53'h0c000104001cc1,  //  116  loop c1 to 115  +1
    53'h0000000000000b,  //  117  nop  +11
    53'h0080c000000000,  //  118  r3 = quotient divider
    53'h04804028000000,  //  119  r1 = multiply_short r0, r10
    53'h0480410c00000c,  //  120  r1 = multiply_short r1, r3  +12
    53'h04804204000000,  //  121  r1 = multiply_short r2, r1
    53'h04b6010000000c,  //  122  r24 = multiply_short r1, #1  +12
    53'h0480410c00000d,  //  123  r1 = multiply_short r1, r3  +13
    53'h04b6410000000d,  //  124  r25 = multiply_short r1, #1  +13
    53'h0d800000005cc1,  //  125  call modulo_p  +1
    53'h0102c004000001,  //  126  r11 = move r1  +1
    53'h0d800000006041   //  127  call given_point  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3391:0] Instructions2 = {
    53'h07004060000000,  //  128  f1 = test_zero r24
    53'h0a00000001200b,  //  129  loaded = load n  +11
    53'h00000000000000,  //  130  nop
    53'h0150c000000001,  //  131  r3 = move loaded  +1
    53'h0580030c000000,  //  132  set_modulus r3, r3
    53'h0130c000000041,  //  133  r3 = move #0  +1
    53'h0380c360000001,  //  134  r3 = subtract_modular r3, r24  +1
    53'h02810360000001,  //  135  r4 = subtract r3, r24  +1
    53'h06808010000002,  //  136  f2 = test_negative r4  +2
    53'h0110d80c800000,  //  137  r3 = move f2 ? r3 : r24
    53'h0a00000001600b,  //  138  loaded = load n_shortfall  +11
    53'h02b0c300000000,  //  139  r3 = subtract r3, #1
    53'h03d0c300000000,  //  140  r3 = subtract_modular r3, loaded
    53'h0700c00c000000,  //  141  f3 = test_zero r3
    53'h0200c30c000001,  //  142  r3 = add r3, r3  +1
    53'h0a80000c001ecc,  //  143  bits0 = store r3  +12
    53'h0a00000001200b,  //  144  loaded = load n  +11
    53'h00000000000000,  //  145  nop
    53'h0150c000000001,  //  146  r3 = move loaded  +1
    53'h0580030c000000,  //  147  set_modulus r3, r3
    53'h0130c000000041,  //  148  r3 = move #0  +1
    53'h0380c364000001,  //  149  r3 = subtract_modular r3, r25  +1
    53'h02810364000001,  //  150  r4 = subtract r3, r25  +1
    53'h06810010000002,  //  151  f4 = test_negative r4  +2
    53'h0110d90d000000,  //  152  r3 = move f4 ? r3 : r25
    53'h0a00000001600b,  //  153  loaded = load n_shortfall  +11
    53'h02b0c300000000,  //  154  r3 = subtract r3, #1
    53'h03d0c300000000,  //  155  r3 = subtract_modular r3, loaded
    53'h0701400c000000,  //  156  f5 = test_zero r3
    53'h0200c30c000001,  //  157  r3 = add r3, r3  +1
    53'h0a80000c00220c,  //  158  bits1 = store r3  +12
    53'h00000000000001,  //  159  nop  +1
    53'h0d800000005cc1,  //  160  call modulo_p  +1
    53'h01004004000000,  //  161  r1 = move r1
    53'h0a00000001400b,  //  162  loaded = load a  +11
    53'h00000000000000,  //  163  nop
    53'h01508000000001,  //  164  r2 = move loaded  +1
    53'h0481c204000000,  //  165  r7 = multiply_short r2, r1
    53'h0a00000001500b,  //  166  loaded = load gx  +11
    53'h00000000000000,  //  167  nop
    53'h01508000000000,  //  168  r2 = move loaded
    53'h0102001c000000,  //  169  r8 = move r7
    53'h04824204000000,  //  170  r9 = multiply_short r2, r1
    53'h0a00000001580b,  //  171  loaded = load gy  +11
    53'h00000000000000,  //  172  nop
    53'h01508000000001,  //  173  r2 = move loaded  +1
    53'h04828204000000,  //  174  r10 = multiply_short r2, r1
    53'h0a00000000060b,  //  175  loaded = load operand0  +11
    53'h00000000000000,  //  176  nop
    53'h01508000000001,  //  177  r2 = move loaded  +1
    53'h0482c204000000,  //  178  r11 = multiply_short r2, r1
    53'h0a00000000090b,  //  179  loaded = load operand1  +11
    53'h00000000000000,  //  180  nop
    53'h01508000000001,  //  181  r2 = move loaded  +1
    53'h0483020400000d,  //  182  r12 = multiply_short r2, r1  +13
    53'h0d80000000a441,  //  183  call ladder_start  +1
    53'h01034014000000,  //  184  r13 = move r5
    53'h01038008000000,  //  185  r14 = move r2
    53'h0103c00c000000,  //  186  r15 = move r3
    53'h01040010000000,  //  187  r16 = move r4
    53'h01044018000000,  //  188  r17 = move r6
    53'h0102c004000000,  //  189  r11 = move r1
    53'h0102402c000000,  //  190  r9 = move r11
    53'h01028030000000   //  191  r10 = move r12
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3391:0] Instructions3 = {
    53'h0102001c000001,  //  192  r8 = move r7  +1
    53'h0d80000000a441,  //  193  call ladder_start  +1
    53'h01008014000000,  //  194  r2 = move r5
    53'h0100c008000000,  //  195  r3 = move r2
    53'h0101000c000000,  //  196  r4 = move r3
    53'h01014010000000,  //  197  r5 = move r4
    53'h01004018000000,  //  198  r1 = move r6
    53'h01018004000000,  //  199  r6 = move r1
    53'h0a000000013800,  //  200  loaded = load n_top_bit
    53'h088180000003c0,  //  201  f6 = logic 15
    53'h0151c000000000,  //  202  r7 = move loaded
    53'h0881c0000003c0,  //  203  f7 = logic 15
    53'h0b80401c005fc0,  //  204  c1 = count_from r7, 383
    53'h0101c034000000,  //  205  r7 = move r13
    53'h01020038000000,  //  206  r8 = move r14
    53'h0102403c000000,  //  207  r9 = move r15
    53'h01028040000000,  //  208  r10 = move r16
    53'h0102c044000000,  //  209  r11 = move r17
    53'h0103002c000001,  //  210  r12 = move r11  +1
    53'h0802010003d840,  //  211  f8 = test_bit c1, bits0, 1
    53'h08024100044041,  //  212  f9 = test_bit c1, bits1, 1  +1
    53'h08828818000180,  //  213  f10 = logic f8, f6, 6
    53'h0113481e800000,  //  214  r13 = move f10 ? r7 : r8
    53'h01138a26800000,  //  215  r14 = move f10 ? r9 : r10
    53'h04840d2c000000,  //  216  r16 = multiply_short r13, r11
    53'h0113c92a800000,  //  217  r15 = move f10 ? r10 : r9
    53'h0882c91c000180,  //  218  f11 = logic f9, f7, 6
    53'h04834f38000000,  //  219  r13 = multiply_short r15, r14
    53'h0113c416c00000,  //  220  r15 = move f11 ? r5 : r4
    53'h0881c900000300,  //  221  f7 = logic f9, 12
    53'h05050e38000000,  //  222  r20 = square r14
    53'h0114030ac00000,  //  223  r16 = move f11 ? r2 : r3
    53'h01144512c00000,  //  224  r17 = move f11 ? r4 : r5
    53'h04855004000001,  //  225  r21 = multiply_short r16, r1  +1
    53'h0113c20ec00000,  //  226  r15 = move f11 ? r3 : r2
    53'h0483cf44000000,  //  227  r15 = multiply_short r15, r17
    53'h03848f40000000,  //  228  r18 = subtract_modular r15, r16
    53'h0113c722800000,  //  229  r15 = move f10 ? r8 : r7
    53'h04864f04000000,  //  230  r25 = multiply_short r15, r1
    53'h0384cf34000000,  //  231  r19 = subtract_modular r15, r13
    53'h0383d034000000,  //  232  r15 = subtract_modular r16, r13
    53'h0486cf2c000000,  //  233  r27 = multiply_short r15, r11
    53'h03054f40000001,  //  234  r21 = add_modular r15, r16  +1
    53'h0486cf34000000,  //  235  r27 = multiply_short r15, r13
    53'h03861550000000,  //  236  r24 = subtract_modular r21, r20
    53'h08818800000300,  //  237  f6 = logic f8, 12
    53'h0484503c000001,  //  238  r17 = multiply_short r16, r15  +1
    53'h0384153c000000,  //  239  r16 = subtract_modular r21, r15
    53'h05035144000000,  //  240  r13 = square r17
    53'h03065054000000,  //  241  r25 = add_modular r16, r21
    53'h0386993c000000,  //  242  r26 = subtract_modular r25, r15
    53'h0486903c000001,  //  243  r26 = multiply_short r16, r15  +1
    53'h03845b34000000,  //  244  r17 = subtract_modular r27, r13
    53'h04840644000002,  //  245  r16 = multiply_short r6, r17  +2
    53'h0483d444000002,  //  246  r15 = multiply_short r20, r17  +2
    53'h0481d434000001,  //  247  r7 = multiply_short r20, r13  +1
    53'h03865934000000,  //  248  r25 = subtract_modular r25, r13
    53'h0483cd68000002,  //  249  r15 = multiply_short r13, r26  +2
    53'h04851540000002,  //  250  r20 = multiply_short r21, r16  +2
    53'h04808d3c000001,  //  251  r2 = multiply_short r13, r15  +1
    53'h0303913c000000,  //  252  r14 = add_modular r17, r15
    53'h0483cc38000000,  //  253  r15 = multiply_short r12, r14
    53'h0303db3c000000,  //  254  r15 = add_modular r27, r15
    53'h03020738000000   //  255  r8 = add_modular r7, r14
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3391:0] Instructions4 = {
    53'h04824f50000001,  //  256  r9 = multiply_short r15, r20  +1
    53'h03045a3c000000,  //  257  r17 = add_modular r26, r15
    53'h04835838000001,  //  258  r13 = multiply_short r24, r14  +1
    53'h0303543c000000,  //  259  r13 = add_modular r20, r15
    53'h04811134000001,  //  260  r4 = multiply_short r17, r13  +1
    53'h0300c234000000,  //  261  r3 = add_modular r2, r13
    53'h04835934000002,  //  262  r13 = multiply_short r25, r13  +2
    53'h05004d34000002,  //  263  r1 = square r13  +2
    53'h04819048000001,  //  264  r6 = multiply_short r16, r18  +1
    53'h03028d24000000,  //  265  r10 = add_modular r13, r9
    53'h0502ce38000004,  //  266  r11 = square r14  +4
    53'h03014d10000000,  //  267  r5 = add_modular r13, r4
    53'h04830f4c000000,  //  268  r12 = multiply_short r15, r19
    53'h0c0001040034c1,  //  269  loop c1 to 211  +1
    53'h0000000000000a,  //  270  nop  +10
    53'h088186180000c0,  //  271  f6 = logic f6, f6, 3
    53'h0111c721800000,  //  272  r7 = move f6 ? r8 : r7
    53'h01120929800000,  //  273  r8 = move f6 ? r10 : r9
    53'h0881871c0000c0,  //  274  f6 = logic f7, f7, 3
    53'h0111020d800000,  //  275  r4 = move f6 ? r3 : r2
    53'h01114415800000,  //  276  r5 = move f6 ? r5 : r4
    53'h0a00000001100b,  //  277  loaded = load p_r_squared  +11
    53'h00000000000000,  //  278  nop
    53'h01524000000000,  //  279  r9 = move loaded
    53'h0a000000011800,  //  280  loaded = load p_top_bit
    53'h0100c024000000,  //  281  r3 = move r9
    53'h01528000000000,  //  282  r10 = move loaded
    53'h0a00000001500b,  //  283  loaded = load gx  +11
    53'h0102c028000000,  //  284  r11 = move r10
    53'h01504000000000,  //  285  r1 = move loaded
    53'h01030030000000,  //  286  r12 = move r12
    53'h04834124000000,  //  287  r13 = multiply_short r1, r9
    53'h0a00000001580b,  //  288  loaded = load gy  +11
    53'h08808200000300,  //  289  f2 = logic f2, 12
    53'h01504000000000,  //  290  r1 = move loaded
    53'h0880c300000300,  //  291  f3 = logic f3, 12
    53'h04838124000000,  //  292  r14 = multiply_short r1, r9
    53'h0a00000000060b,  //  293  loaded = load operand0  +11
    53'h00000000000000,  //  294  nop
    53'h01504000000001,  //  295  r1 = move loaded  +1
    53'h0483c124000000,  //  296  r15 = multiply_short r1, r9
    53'h0a00000000090b,  //  297  loaded = load operand1  +11
    53'h00000000000000,  //  298  nop
    53'h01504000000001,  //  299  r1 = move loaded  +1
    53'h0484012400000d,  //  300  r16 = multiply_short r1, r9  +13
    53'h0d80000000a8c1,  //  301  call _affine  +1
    53'h01050004000000,  //  302  r20 = move r1
    53'h01054008000000,  //  303  r21 = move r2
    53'h0100c024000000,  //  304  r3 = move r9
    53'h0102c028000000,  //  305  r11 = move r10
    53'h0101c010000000,  //  306  r7 = move r4
    53'h01020014000000,  //  307  r8 = move r5
    53'h01030018000000,  //  308  r12 = move r6
    53'h0103403c000000,  //  309  r13 = move r15
    53'h01038040000000,  //  310  r14 = move r16
    53'h08808400000300,  //  311  f2 = logic f4, 12
    53'h0880c500000300,  //  312  f3 = logic f5, 12
    53'h0d80000000a8c1,  //  313  call _affine  +1
    53'h01004004000000,  //  314  r1 = move r1
    53'h01008008000000,  //  315  r2 = move r2
    53'h03808150000000,  //  316  r2 = subtract_modular r1, r20
    53'h0380c254000000,  //  317  r3 = subtract_modular r2, r21
    53'h07008008000000,  //  318  f2 = test_zero r2
    53'h0a00000001400b   //  319  loaded = load a  +11
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3391:0] Instructions5 = {
    53'h05009450000000,  //  320  r2 = square r20
    53'h01510000000000,  //  321  r4 = move loaded
    53'h03011554000000,  //  322  r4 = add_modular r21, r21
    53'h04808424000000,  //  323  r2 = multiply_short r4, r9
    53'h01108210800000,  //  324  r2 = move f2 ? r4 : r2
    53'h0b804028005fc0,  //  325  c1 = count_from r10, 383
    53'h06000908000007,  //  326  divider = divide r9, r2  +7
    53'h03010208000001,  //  327  r4 = add_modular r2, r2  +1
    53'h03010408000001,  //  328  r4 = add_modular r4, r2  +1
    53'h03008408000001,  //  329  r2 = add_modular r4, r2  +1
    53'h01108308800001,  //  330  r2 = move f2 ? r2 : r3  +1
    53'h00000000000003,  //  331  nop  +3
    53'h0c0001040052c1,  //  332  loop c1 to 331  +1
    53'h0000000000000b,  //  333  nop  +11
    53'h0080c000000000,  //  334  r3 = quotient divider
    53'h0700c00c000000,  //  335  f3 = test_zero r3
    53'h0480820c000000,  //  336  r2 = multiply_short r2, r3
    53'h088101040000c0,  //  337  f4 = logic f1, f1, 3
    53'h0880c30c0000c0,  //  338  f3 = logic f3, f3, 3
    53'h0880820c000200,  //  339  f2 = logic f2, f3, 8
    53'h08808210000209,  //  340  f2 = logic f2, f4, 8  +9
    53'h0500820800000d,  //  341  r2 = square r2  +13
    53'h03808250000001,  //  342  r2 = subtract_modular r2, r20  +1
    53'h03808204000001,  //  343  r2 = subtract_modular r2, r1  +1
    53'h01104204400001,  //  344  r1 = move f1 ? r1 : r2  +1
    53'h04b0c10000000d,  //  345  r3 = multiply_short r1, #1  +13
    53'h0d800000007bc1,  //  346  call modulo_n  +1
    53'h01004058000000,  //  347  r1 = move r22
    53'h088042080000c0,  //  348  f1 = logic f2, f2, 3
    53'h04800304000000,  //  349  r0 = multiply_short r3, r1
    53'h0480400400000d,  //  350  r1 = multiply_short r0, r1  +13
    53'h03800004000001,  //  351  r0 = subtract_modular r0, r1  +1
    53'h07008000000002,  //  352  f2 = test_zero r0  +2
    53'h08804204000200,  //  353  f1 = logic f2, f1, 8
    53'h08804104000300,  //  354  f1 = logic f1, f1, 12
    53'h0e800000400040,  //  355  report f1, 1
    53'h0f800000000000,  //  356  halt
    // abort
    53'h0d80000000ad81,  //  357  call clear_working_values  +1
    53'h0e800000000140,  //  358  report 5
    53'h0f800000000000,  //  359  halt
    // zeroize
    53'h0d80000000ad81,  //  360  call clear_working_values  +1
    53'h0a80000000030b,  //  361  key = store r0  +11
    53'h0a80000000060b,  //  362  operand0 = store r0  +11
    53'h0a80000000090b,  //  363  operand1 = store r0  +11
    53'h0a800000000c0b,  //  364  operand2 = store r0  +11
    53'h0a800000000f0b,  //  365  operand3 = store r0  +11
    53'h0a80000000120b,  //  366  operand4 = store r0  +11
    53'h0a800000001500,  //  367  operand5 = store r0
    53'h00000000000001,  //  368  nop  +1
    53'h0e800000000180,  //  369  report 6
    53'h0f800000000000,  //  370  halt
    // modulo_p
    53'h0a00000001000b,  //  371  loaded = load p  +11
    53'h00000000000000,  //  372  nop
    53'h01504000000000,  //  373  r1 = move loaded
    53'h0a00000001080b,  //  374  loaded = load p_inverse  +11
    53'h00000000000000,  //  375  nop
    53'h01508000000001,  //  376  r2 = move loaded  +1
    53'h05800108000000,  //  377  set_modulus r1, r2
    53'h0a00000001100b,  //  378  loaded = load p_r_squared  +11
    53'h00000000000000,  //  379  nop
    53'h01504000000000,  //  380  r1 = move loaded
    53'h0a000000011800,  //  381  loaded = load p_top_bit
    53'h00000000000000,  //  382  nop
    53'h01508000000001   //  383  r2 = move loaded  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3391:0] Instructions6 = {
    53'h0e000000000001,  //  384  return  +1
    // given_point
    53'h0a00000001000b,  //  385  loaded = load p  +11
    53'h00000000000000,  //  386  nop
    53'h0150c000000000,  //  387  r3 = move loaded
    53'h0a00000000060b,  //  388  loaded = load operand0  +11
    53'h00000000000000,  //  389  nop
    53'h01510000000000,  //  390  r4 = move loaded
    53'h0a00000000090b,  //  391  loaded = load operand1  +11
    53'h0481442c000000,  //  392  r5 = multiply_short r4, r11
    53'h01510000000000,  //  393  r4 = move loaded
    53'h0282840c000000,  //  394  r10 = subtract r4, r3
    53'h0481842c000000,  //  395  r6 = multiply_short r4, r11
    53'h0a00000001400b,  //  396  loaded = load a  +11
    53'h05020514000000,  //  397  r8 = square r5
    53'h0151c000000000,  //  398  r7 = move loaded
    53'h05024618000000,  //  399  r9 = square r6
    53'h0481c72c000000,  //  400  r7 = multiply_short r7, r11
    53'h0a00000001480b,  //  401  loaded = load b  +11
    53'h06804028000000,  //  402  f1 = test_negative r10
    53'h01520000000000,  //  403  r8 = move loaded
    53'h0302081c000000,  //  404  r8 = add_modular r8, r7
    53'h0480c82c000000,  //  405  r3 = multiply_short r8, r11
    53'h04810814000000,  //  406  r4 = multiply_short r8, r5
    53'h0280c40c000001,  //  407  r3 = subtract r4, r3  +1
    53'h0680800c00000a,  //  408  f2 = test_negative r3  +10
    53'h0300c40c000001,  //  409  r3 = add_modular r4, r3  +1
    53'h0380c324000001,  //  410  r3 = subtract_modular r3, r9  +1
    53'h0700c00c000002,  //  411  f3 = test_zero r3  +2
    53'h08804304000200,  //  412  f1 = logic f3, f1, 8
    53'h08804108000200,  //  413  f1 = logic f1, f2, 8
    53'h088041040000c0,  //  414  f1 = logic f1, f1, 3
    53'h0d000000406881,  //  415  skip to 418 unless f1  +1
    53'h0e8000000001c0,  //  416  report 7
    53'h0f800000000000,  //  417  halt
    53'h0a000000016800,  //  418  loaded = load checks_subgroup
    53'h00000000000000,  //  419  nop
    53'h0150c000000001,  //  420  r3 = move loaded  +1
    53'h0700400c000002,  //  421  f1 = test_zero r3  +2
    53'h088041040000c0,  //  422  f1 = logic f1, f1, 3
    53'h0d000000406f41,  //  423  skip to 445 unless f1  +1
    53'h0a00000001200b,  //  424  loaded = load n  +11
    53'h01010014000000,  //  425  r4 = move r5
    53'h0150c000000000,  //  426  r3 = move loaded
    53'h0a000000013800,  //  427  loaded = load n_top_bit
    53'h0a80000c001ecc,  //  428  bits0 = store r3  +12
    53'h0150c000000000,  //  429  r3 = move loaded
    53'h01020018000000,  //  430  r8 = move r6
    53'h02b0c300000100,  //  431  r3 = subtract r3, #2
    53'h0101c01c000001,  //  432  r7 = move r7  +1
    53'h0d80010000bdc1,  //  433  call _ladder  +1
    53'h0100c024000000,  //  434  r3 = move r9
    53'h07004030000000,  //  435  f1 = test_zero r12
    53'h0380c328000001,  //  436  r3 = subtract_modular r3, r10  +1
    53'h0700800c000000,  //  437  f2 = test_zero r3
    53'h088041040000c1,  //  438  f1 = logic f1, f1, 3  +1
    53'h08804204000200,  //  439  f1 = logic f2, f1, 8
    53'h08804104000300,  //  440  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  441  f1 = logic f1, f1, 3
    53'h0d000000406f41,  //  442  skip to 445 unless f1  +1
    53'h0e8000000001c0,  //  443  report 7
    53'h0f800000000000,  //  444  halt
    53'h0100c014000000,  //  445  r3 = move r5
    53'h01010018000001,  //  446  r4 = move r6  +1
    53'h0e000000000001   //  447  return  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3391:0] Instructions7 = {
    // multiple
    53'h0a00000001200b,  //  448  loaded = load n  +11
    53'h00000000000000,  //  449  nop
    53'h01504000000001,  //  450  r1 = move loaded  +1
    53'h05800104000000,  //  451  set_modulus r1, r1
    53'h01304000000041,  //  452  r1 = move #0  +1
    53'h0380410c000001,  //  453  r1 = subtract_modular r1, r3  +1
    53'h0280810c000001,  //  454  r2 = subtract r1, r3  +1
    53'h06804008000002,  //  455  f1 = test_negative r2  +2
    53'h01104304400000,  //  456  r1 = move f1 ? r1 : r3
    53'h0a00000001600b,  //  457  loaded = load n_shortfall  +11
    53'h02b04100000000,  //  458  r1 = subtract r1, #1
    53'h03d04100000000,  //  459  r1 = subtract_modular r1, loaded
    53'h07014004000000,  //  460  f5 = test_zero r1
    53'h02004104000001,  //  461  r1 = add r1, r1  +1
    53'h0a800004001ecc,  //  462  bits0 = store r1  +12
    53'h00000000000001,  //  463  nop  +1
    53'h0d800000005cc1,  //  464  call modulo_p  +1
    53'h0a00000001400b,  //  465  loaded = load a  +11
    53'h01010014000000,  //  466  r4 = move r5
    53'h01504000000000,  //  467  r1 = move loaded
    53'h0a000000013800,  //  468  loaded = load n_top_bit
    53'h0481c158000000,  //  469  r7 = multiply_short r1, r22
    53'h0150c000000000,  //  470  r3 = move loaded
    53'h0102001800000b,  //  471  r8 = move r6  +11
    53'h0d80010000bdc1,  //  472  call _ladder  +1
    53'h01004024000000,  //  473  r1 = move r9
    53'h0100802c000000,  //  474  r2 = move r11
    53'h0100c030000000,  //  475  r3 = move r12
    53'h0b80405c005fc0,  //  476  c1 = count_from r23, 383
    53'h0300c30c000001,  //  477  r3 = add_modular r3, r3  +1
    53'h0600160c000000,  //  478  divider = divide r22, r3
    53'h00000000000003,  //  479  nop  +3
    53'h0c0001040077c1,  //  480  loop c1 to 479  +1
    53'h0000000000000b,  //  481  nop  +11
    53'h0080c000000000,  //  482  r3 = quotient divider
    53'h01310000000040,  //  483  r4 = move #0
    53'h0300830c000000,  //  484  r2 = add_modular r3, r3
    53'h0480c20c000000,  //  485  r3 = multiply_short r2, r3
    53'h0500820800000d,  //  486  r2 = square r2  +13
    53'h04804108000000,  //  487  r1 = multiply_short r1, r2
    53'h0480430800000c,  //  488  r1 = multiply_short r3, r2  +12
    53'h03004114000000,  //  489  r1 = add_modular r1, r5
    53'h01108119400000,  //  490  r2 = move f5 ? r6 : r1
    53'h01104115400000,  //  491  r1 = move f5 ? r5 : r1
    53'h0380c408000001,  //  492  r3 = subtract_modular r4, r2  +1
    53'h0110820c400001,  //  493  r2 = move f1 ? r3 : r2  +1
    53'h0e000200000001,  //  494  return  +1
    // modulo_n
    53'h0a00000001200b,  //  495  loaded = load n  +11
    53'h00000000000000,  //  496  nop
    53'h01504000000000,  //  497  r1 = move loaded
    53'h0a00000001280b,  //  498  loaded = load n_inverse  +11
    53'h00000000000000,  //  499  nop
    53'h01508000000001,  //  500  r2 = move loaded  +1
    53'h05800108000000,  //  501  set_modulus r1, r2
    53'h0a00000001300b,  //  502  loaded = load n_r_squared  +11
    53'h00000000000000,  //  503  nop
    53'h01558000000000,  //  504  r22 = move loaded
    53'h0a000000013800,  //  505  loaded = load n_top_bit
    53'h00000000000000,  //  506  nop
    53'h0155c000000001,  //  507  r23 = move loaded  +1
    53'h0e000000000001,  //  508  return  +1
    // _sign
    53'h0a00000000030b,  //  509  loaded = load key  +11
    53'h00000000000000,  //  510  nop
    53'h01560000000001   //  511  r24 = move loaded  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3391:0] Instructions8 = {
    53'h01008060000001,  //  512  r2 = move r24  +1
    53'h0d800000008fc1,  //  513  call _require_scalar  +1
    53'h0d800000005cc1,  //  514  call modulo_p  +1
    53'h01058004000000,  //  515  r22 = move r1
    53'h0105c008000000,  //  516  r23 = move r2
    53'h0a00000001500b,  //  517  loaded = load gx  +11
    53'h0100c000000000,  //  518  r3 = move r0
    53'h01504000000001,  //  519  r1 = move loaded  +1
    53'h04814158000000,  //  520  r5 = multiply_short r1, r22
    53'h0a00000001580b,  //  521  loaded = load gy  +11
    53'h00000000000000,  //  522  nop
    53'h01504000000001,  //  523  r1 = move loaded  +1
    53'h0481815800000d,  //  524  r6 = multiply_short r1, r22  +13
    53'h0d800200007001,  //  525  call multiple  +1
    53'h01004004000000,  //  526  r1 = move r1
    53'h0a000000001500,  //  527  loaded = load operand5
    53'h04b24100000000,  //  528  r9 = multiply_short r1, #1
    53'h01504000000001,  //  529  r1 = move loaded  +1
    53'h02b041000000c1,  //  530  r1 = subtract r1, #48  +1
    53'h07004004000002,  //  531  f1 = test_zero r1  +2
    53'h088041040000c5,  //  532  f1 = logic f1, f1, 3  +5
    53'h0d0000004086c1,  //  533  skip to 539 unless f1  +1
    53'h0d8000000092c1,  //  534  call _digest_misfits  +1
    53'h08804100000300,  //  535  f1 = logic f1, 12
    53'h0d0000004086c1,  //  536  skip to 539 unless f1  +1
    53'h0e800000000200,  //  537  report 8
    53'h0f800000000000,  //  538  halt
    53'h0d800000007bc1,  //  539  call modulo_n  +1
    53'h01028058000000,  //  540  r10 = move r22
    53'h0102c05c000000,  //  541  r11 = move r23
    53'h01030028000000,  //  542  r12 = move r10
    53'h0100c02c000001,  //  543  r3 = move r11  +1
    53'h0d800000009c41,  //  544  call cut_digest  +1
    53'h01004004000000,  //  545  r1 = move r1
    53'h01008008000000,  //  546  r2 = move r2
    53'h04800928000000,  //  547  r0 = multiply_short r9, r10
    53'h0480d828000000,  //  548  r3 = multiply_short r24, r10
    53'h04810028000000,  //  549  r4 = multiply_short r0, r10
    53'h0b80402c005fca,  //  550  c1 = count_from r11, 383  +10
    53'h04808200000001,  //  551  r2 = multiply_short r2, r0  +1
    53'h0480821000000b,  //  552  r2 = multiply_short r2, r4  +11
    53'h0480820c000001,  //  553  r2 = multiply_short r2, r3  +1
    53'h06000a0800000b,  //  554  divider = divide r10, r2  +11
    53'h03004108000001,  //  555  r1 = add_modular r1, r2  +1
    53'h00000000000003,  //  556  nop  +3
    53'h0c000104008b01,  //  557  loop c1 to 556  +1
    53'h0000000000000b,  //  558  nop  +11
    53'h00808000000000,  //  559  r2 = quotient divider
    53'h04b00000000000,  //  560  r0 = multiply_short r0, #1
    53'h04800108000000,  //  561  r0 = multiply_short r1, r2
    53'h0700400000000b,  //  562  f1 = test_zero r0  +11
    53'h01004000000000,  //  563  r1 = move r0
    53'h04b00000000000,  //  564  r0 = multiply_short r0, #1
    53'h0a80000400154b,  //  565  result0 = store r1  +11
    53'h07008000000000,  //  566  f2 = test_zero r0
    53'h01000000000001,  //  567  r0 = move r0  +1
    53'h0a80000000184b,  //  568  result1 = store r0  +11
    53'h08804108000380,  //  569  f1 = logic f1, f2, 14
    53'h08804104000300,  //  570  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  571  f1 = logic f1, f1, 3
    53'h0e80000c400040,  //  572  report f1, 1
    53'h08804100000300,  //  573  f1 = logic f1, 12
    53'h0e000300000001,  //  574  return  +1
    // _require_scalar
    53'h0a00000001200b   //  575  loaded = load n  +11
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3391:0] Instructions9 = {
    53'h07004008000000,  //  576  f1 = test_zero r2
    53'h02d08200000001,  //  577  r2 = subtract r2, loaded  +1
    53'h06808008000000,  //  578  f2 = test_negative r2
    53'h088041040000c1,  //  579  f1 = logic f1, f1, 3  +1
    53'h08804204000200,  //  580  f1 = logic f2, f1, 8
    53'h08804104000300,  //  581  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  582  f1 = logic f1, f1, 3
    53'h0d000000409281,  //  583  skip to 586 unless f1  +1
    53'h0e8000000001c0,  //  584  report 7
    53'h0f800000000000,  //  585  halt
    53'h0e000000000001,  //  586  return  +1
    // _digest_misfits
    53'h01304000000140,  //  587  r1 = move constant[5]
    53'h01308000000001,  //  588  r2 = move #1  +1
    53'h05800104000000,  //  589  set_modulus r1, r1
    53'h0800400002a000,  //  590  f1 = test_bit operand5
    53'h01304000000180,  //  591  r1 = move #256
    53'h0800400002a040,  //  592  f1 = test_bit operand5, 1
    53'h01104204400000,  //  593  r1 = move f1 ? r1 : r2
    53'h013040000001c0,  //  594  r1 = move #65536
    53'h04804204000000,  //  595  r1 = multiply_short r2, r1
    53'h0110c204400000,  //  596  r3 = move f1 ? r1 : r2
    53'h0800400002a080,  //  597  f1 = test_bit operand5, 2
    53'h01304000000200,  //  598  r1 = move constant[8]
    53'h0800400002a0c0,  //  599  f1 = test_bit operand5, 3
    53'h01110204400000,  //  600  r4 = move f1 ? r1 : r2
    53'h01304000000240,  //  601  r1 = move constant[9]
    53'h0800400002a100,  //  602  f1 = test_bit operand5, 4
    53'h01114204400000,  //  603  r5 = move f1 ? r1 : r2
    53'h01304000000280,  //  604  r1 = move constant[10]
    53'h0800400002a140,  //  605  f1 = test_bit operand5, 5
    53'h01118204400001,  //  606  r6 = move f1 ? r1 : r2  +1
    53'h013040000002c0,  //  607  r1 = move constant[11]
    53'h0480410c000000,  //  608  r1 = multiply_short r1, r3
    53'h01108204400000,  //  609  r2 = move f1 ? r1 : r2
    53'h0a000000001500,  //  610  loaded = load operand5
    53'h013040000000c1,  //  611  r1 = move #48  +1
    53'h02d0c100000008,  //  612  r3 = subtract r1, loaded  +8
    53'h04804110000000,  //  613  r1 = multiply_short r1, r4
    53'h0680400c000000,  //  614  f1 = test_negative r3
    53'h0a00000000120b,  //  615  loaded = load operand4  +11
    53'h04804114000000,  //  616  r1 = multiply_short r1, r5
    53'h0150c00000000c,  //  617  r3 = move loaded  +12
    53'h0480411800000d,  //  618  r1 = multiply_short r1, r6  +13
    53'h0480410800000d,  //  619  r1 = multiply_short r1, r2  +13
    53'h02804304000001,  //  620  r1 = subtract r3, r1  +1
    53'h06808004000002,  //  621  f2 = test_negative r1  +2
    53'h088082080000c0,  //  622  f2 = logic f2, f2, 3
    53'h08804108000380,  //  623  f1 = logic f1, f2, 14
    53'h0e000000000001,  //  624  return  +1
    // cut_digest
    53'h0a000000001500,  //  625  loaded = load operand5
    53'h01308000000040,  //  626  r2 = move #0
    53'h01504000000000,  //  627  r1 = move loaded
    53'h01304000000000,  //  628  r1 = move #1
    53'h02004104000000,  //  629  r1 = add r1, r1
    53'h0480c130000000,  //  630  r3 = multiply_short r1, r12
    53'h02004104000000,  //  631  r1 = add r1, r1
    53'h01010008000000,  //  632  r4 = move r2
    53'h02004104000001,  //  633  r1 = add r1, r1  +1
    53'h0280410c000001,  //  634  r1 = subtract r1, r3  +1
    53'h02b04100000101,  //  635  r1 = subtract r1, #2  +1
    53'h06804004000002,  //  636  f1 = test_negative r1  +2
    53'h088041040000c1,  //  637  f1 = logic f1, f1, 3  +1
    53'h0101400c000001,  //  638  r5 = move r3  +1
    53'h0d00000040a2c1   //  639  skip to 651 unless f1  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3391:0] Instructions10 = {
    53'h0b804004005fc0,  //  640  c1 = count_from r1, 383
    53'h01004010000000,  //  641  r1 = move r4
    53'h01018014000001,  //  642  r6 = move r5  +1
    53'h08004100024000,  //  643  f1 = test_bit c1, operand4
    53'h0301c104000001,  //  644  r7 = add_modular r1, r1  +1
    53'h0112020c400000,  //  645  r8 = move f1 ? r3 : r2
    53'h03018618000000,  //  646  r6 = add_modular r6, r6
    53'h03004720000000,  //  647  r1 = add_modular r7, r8
    53'h0c00010400a0c1,  //  648  loop c1 to 643  +1
    53'h01010004000000,  //  649  r4 = move r1
    53'h01014018000001,  //  650  r5 = move r6  +1
    53'h0a00000000120b,  //  651  loaded = load operand4  +11
    53'h01008014000000,  //  652  r2 = move r5
    53'h01504000000001,  //  653  r1 = move loaded  +1
    53'h0480413000000d,  //  654  r1 = multiply_short r1, r12  +13
    53'h03804110000001,  //  655  r1 = subtract_modular r1, r4  +1
    53'h0e000000000001,  //  656  return  +1
    // ladder_start
    53'h03004a28000000,  //  657  r1 = add_modular r10, r10
    53'h05008924000000,  //  658  r2 = square r9
    53'h05010104000000,  //  659  r4 = square r1
    53'h0131400000004b,  //  660  r5 = move #0  +11
    53'h0300c208000000,  //  661  r3 = add_modular r2, r2
    53'h04808910000000,  //  662  r2 = multiply_short r9, r4
    53'h03008308000000,  //  663  r2 = add_modular r3, r2
    53'h0500c410000000,  //  664  r3 = square r4
    53'h03008220000001,  //  665  r2 = add_modular r2, r8  +1
    53'h05010208000000,  //  666  r4 = square r2
    53'h0301820800000c,  //  667  r6 = add_modular r2, r2  +12
    53'h03810408000001,  //  668  r4 = subtract_modular r4, r2  +1
    53'h03810408000001,  //  669  r4 = subtract_modular r4, r2  +1
    53'h03808408000001,  //  670  r2 = subtract_modular r4, r2  +1
    53'h04810608000000,  //  671  r4 = multiply_short r6, r2
    53'h0501820800000c,  //  672  r6 = square r2  +12
    53'h0301040c000001,  //  673  r4 = add_modular r4, r3  +1
    53'h0e000000000001,  //  674  return  +1
    // _affine
    53'h03004c30000000,  //  675  r1 = add_modular r12, r12
    53'h0b80402c005fc0,  //  676  c1 = count_from r11, 383
    53'h06000304000001,  //  677  divider = divide r3, r1  +1
    53'h00000000000003,  //  678  nop  +3
    53'h0c00010400a981,  //  679  loop c1 to 678  +1
    53'h0000000000000b,  //  680  nop  +11
    53'h00804000000000,  //  681  r1 = quotient divider
    53'h0130c000000040,  //  682  r3 = move #0
    53'h03004104000000,  //  683  r1 = add_modular r1, r1
    53'h04808804000000,  //  684  r2 = multiply_short r8, r1
    53'h0500410400000d,  //  685  r1 = square r1  +13
    53'h04804704000000,  //  686  r1 = multiply_short r7, r1
    53'h0480420400000c,  //  687  r1 = multiply_short r2, r1  +12
    53'h03004134000000,  //  688  r1 = add_modular r1, r13
    53'h01108138c00000,  //  689  r2 = move f3 ? r14 : r1
    53'h01104134c00000,  //  690  r1 = move f3 ? r13 : r1
    53'h0380c308000001,  //  691  r3 = subtract_modular r3, r2  +1
    53'h0110820c800001,  //  692  r2 = move f2 ? r3 : r2  +1
    53'h0e000000000001,  //  693  return  +1
    // clear_working_values
    53'h0000000000000d,  //  694  nop  +13
    53'h01300000000040,  //  695  r0 = move #0
    53'h01304000000040,  //  696  r1 = move #0
    53'h01308000000040,  //  697  r2 = move #0
    53'h0130c000000040,  //  698  r3 = move #0
    53'h01310000000040,  //  699  r4 = move #0
    53'h01314000000040,  //  700  r5 = move #0
    53'h01318000000040,  //  701  r6 = move #0
    53'h0131c000000040,  //  702  r7 = move #0
    53'h01320000000040   //  703  r8 = move #0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3391:0] Instructions11 = {
    53'h01324000000040,  //  704  r9 = move #0
    53'h01328000000040,  //  705  r10 = move #0
    53'h0132c000000040,  //  706  r11 = move #0
    53'h01330000000040,  //  707  r12 = move #0
    53'h01334000000040,  //  708  r13 = move #0
    53'h01338000000040,  //  709  r14 = move #0
    53'h0133c000000040,  //  710  r15 = move #0
    53'h01340000000040,  //  711  r16 = move #0
    53'h01344000000040,  //  712  r17 = move #0
    53'h01348000000040,  //  713  r18 = move #0
    53'h0134c000000040,  //  714  r19 = move #0
    53'h01350000000040,  //  715  r20 = move #0
    53'h01354000000040,  //  716  r21 = move #0
    53'h01358000000040,  //  717  r22 = move #0
    53'h0135c000000040,  //  718  r23 = move #0
    53'h01360000000040,  //  719  r24 = move #0
    53'h01364000000040,  //  720  r25 = move #0
    53'h01368000000040,  //  721  r26 = move #0
    53'h0136c000000040,  //  722  r27 = move #0
    53'h01370000000040,  //  723  r28 = move #0
    53'h01374000000040,  //  724  r29 = move #0
    53'h01378000000040,  //  725  r30 = move #0
    53'h0137c000000040,  //  726  r31 = move #0
    53'h08804000000000,  //  727  f1 = logic
    53'h08808000000000,  //  728  f2 = logic
    53'h0880c000000000,  //  729  f3 = logic
    53'h08810000000000,  //  730  f4 = logic
    53'h08814000000000,  //  731  f5 = logic
    53'h08818000000000,  //  732  f6 = logic
    53'h0881c000000000,  //  733  f7 = logic
    53'h08820000000000,  //  734  f8 = logic
    53'h08824000000000,  //  735  f9 = logic
    53'h08828000000000,  //  736  f10 = logic
    53'h0882c000000000,  //  737  f11 = logic
    53'h08830000000000,  //  738  f12 = logic
    53'h08834000000000,  //  739  f13 = logic
    53'h08838000000000,  //  740  f14 = logic
    53'h0883c000000000,  //  741  f15 = logic
    53'h09000000000000,  //  742  index = start_index
    53'h0a80000000000b,  //  743  nonce = store r0  +11
    53'h0a80000000154b,  //  744  result0 = store r0  +11
    53'h0a80000000184b,  //  745  result1 = store r0  +11
    53'h0a800000001b4c,  //  746  entropy = store r0  +12
    53'h0a000000000000,  //  747  loaded = load nonce
    53'h0a800000001e80,  //  748  entropy = store r0, 13
    53'h0a800000001ecc,  //  749  bits0 = store r0  +12
    53'h0a80000000220c,  //  750  bits1 = store r0  +12
    53'h05800000000001,  //  751  set_modulus r0, r0  +1
    53'h06000000000000,  //  752  divider = divide r0, r0
    53'h00804000000000,  //  753  r1 = quotient divider
    53'h04004000000000,  //  754  r1 = multiply r0, r0
    53'h04804000000000,  //  755  r1 = multiply_short r0, r0
    53'h0500400000000c,  //  756  r1 = square r0  +12
    53'h0130400000004f,  //  757  r1 = move #0  +15
    53'h0e000000000001,  //  758  return  +1
    // _ladder
    53'h0680800c000000,  //  759  f2 = test_negative r3
    53'h03020820000000,  //  760  r8 = add_modular r8, r8
    53'h05024410000000,  //  761  r9 = square r4
    53'h088082080000c0,  //  762  f2 = logic f2, f2, 3
    53'h0132c000000040,  //  763  r11 = move #0
    53'h0502482000000a,  //  764  r9 = square r8  +10
    53'h03028924000001,  //  765  r10 = add_modular r9, r9  +1
    53'h03010a24000000,  //  766  r4 = add_modular r10, r9
    53'h04810424000000   //  767  r4 = multiply_short r4, r9
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3232:0] Instructions12 = {
    53'h0301041c000000,  //  768  r4 = add_modular r4, r7
    53'h0501c924000000,  //  769  r7 = square r9
    53'h05024410000000,  //  770  r9 = square r4
    53'h0302841000000c,  //  771  r10 = add_modular r4, r4  +12
    53'h03824910000001,  //  772  r9 = subtract_modular r9, r4  +1
    53'h03824910000001,  //  773  r9 = subtract_modular r9, r4  +1
    53'h03810910000001,  //  774  r4 = subtract_modular r9, r4  +1
    53'h04824a10000000,  //  775  r9 = multiply_short r10, r4
    53'h0502841000000c,  //  776  r10 = square r4  +12
    53'h0302491c000001,  //  777  r9 = add_modular r9, r7  +1
    53'h0d00000080ce01,  //  778  skip to 824 unless f2  +1
    53'h088080000003c0,  //  779  f2 = logic 15
    53'h0b80400c005fc0,  //  780  c1 = count_from r3, 383
    53'h0100c02c000000,  //  781  r3 = move r11
    53'h01030010000000,  //  782  r12 = move r4
    53'h0103401c000000,  //  783  r13 = move r7
    53'h01038024000000,  //  784  r14 = move r9
    53'h0103c028000000,  //  785  r15 = move r10
    53'h01040020000001,  //  786  r16 = move r8  +1
    53'h0800c10003d842,  //  787  f3 = test_bit c1, bits0, 1  +2
    53'h08810308000180,  //  788  f4 = logic f3, f2, 6
    53'h01144d39000000,  //  789  r17 = move f4 ? r14 : r13
    53'h0114ce35000000,  //  790  r19 = move f4 ? r13 : r14
    53'h01144331000000,  //  791  r17 = move f4 ? r12 : r3
    53'h0485114c000000,  //  792  r20 = multiply_short r17, r19
    53'h01148c0d000000,  //  793  r18 = move f4 ? r3 : r12
    53'h0484513c000000,  //  794  r17 = multiply_short r17, r15
    53'h0484523c000000,  //  795  r17 = multiply_short r18, r15
    53'h03849148000000,  //  796  r18 = subtract_modular r17, r18
    53'h0504d34c000000,  //  797  r19 = square r19
    53'h08808300000307,  //  798  f2 = logic f3, 12  +7
    53'h0484504c000001,  //  799  r17 = multiply_short r16, r19  +1
    53'h03855150000001,  //  800  r21 = subtract_modular r17, r20  +1
    53'h03855150000000,  //  801  r21 = subtract_modular r17, r20
    53'h04845354000000,  //  802  r17 = multiply_short r19, r21
    53'h04849154000000,  //  803  r18 = multiply_short r17, r21
    53'h04849550000000,  //  804  r18 = multiply_short r21, r20
    53'h03045544000001,  //  805  r17 = add_modular r21, r17  +1
    53'h0385514c000001,  //  806  r21 = subtract_modular r17, r19  +1
    53'h0480d350000004,  //  807  r3 = multiply_short r19, r20  +4
    53'h04841148000002,  //  808  r16 = multiply_short r17, r18  +2
    53'h03045244000000,  //  809  r17 = add_modular r18, r17
    53'h03049244000000,  //  810  r18 = add_modular r18, r17
    53'h04845544000000,  //  811  r17 = multiply_short r21, r17
    53'h0483524c000000,  //  812  r13 = multiply_short r18, r19
    53'h0503d144000001,  //  813  r15 = square r17  +1
    53'h0303034400000a,  //  814  r12 = add_modular r3, r17  +10
    53'h03039134000000,  //  815  r14 = add_modular r17, r13
    53'h0c00010400c4c1,  //  816  loop c1 to 787  +1
    53'h088082080000c0,  //  817  f2 = logic f2, f2, 3
    53'h0112c330800000,  //  818  r11 = move f2 ? r12 : r3
    53'h01110c0c800000,  //  819  r4 = move f2 ? r3 : r12
    53'h0111cd38800000,  //  820  r7 = move f2 ? r14 : r13
    53'h01124e34800000,  //  821  r9 = move f2 ? r13 : r14
    53'h0102803c000000,  //  822  r10 = move r15
    53'h01020040000001,  //  823  r8 = move r16  +1
    53'h0102402c000000,  //  824  r9 = move r11
    53'h01028010000000,  //  825  r10 = move r4
    53'h0102c01c000000,  //  826  r11 = move r7
    53'h01030020000001,  //  827  r12 = move r8  +1
    53'h0e000100000001   //  828  return  +1
  };
  karat_rom_page #(.Width(53), .Words(61), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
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
