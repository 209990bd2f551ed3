// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain weierstrass521 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass521_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 10 bits count
    input  logic [9:0] constant_address_i,  // only its low 4 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [52:0] instruction_o,  // in the same cycle
    output logic [529:0] constant_o  // in the same cycle
);
  wire [52:0] instruction_pages[16];
  wire [529:0] constant_pages[1];

  assign instruction_o = instruction_pages[address_i[9:6]];
  assign constant_o = constant_pages[0];

  localparam logic [3391:0] Instructions0 = {
    53'h0c8000000059c1,  //    0  jump zeroize  +1
    53'h0c800000005901,  //    1  jump abort  +1
    53'h0c800000000181,  //    2  jump point_mul  +1
    53'h0c800000000b01,  //    3  jump ecdsa_sign  +1
    53'h0c800000001141,  //    4  jump ecdsa_sign_with_nonce  +1
    53'h0c800000001441,  //    5  jump ecdsa_verify  +1
    // point_mul
    53'h0a000000000450,  //    6  loaded = load key  +16
    53'h00000000000000,  //    7  nop
    53'h01500000000000,  //    8  r0 = move loaded
    53'h0a000000012010,  //    9  loaded = load n  +16
    53'h00000000000000,  //   10  nop
    53'h02d04000000001,  //   11  r1 = subtract r0, loaded  +1
    53'h06804004000002,  //   12  f1 = test_negative r1  +2
    53'h08804104000300,  //   13  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   14  f1 = logic f1, f1, 3
    53'h0d000000400481,  //   15  skip to 18 unless f1  +1
    53'h0e8000000001c0,  //   16  report 7
    53'h0f800000000000,  //   17  halt
    53'h0d800000005c81,  //   18  call modulo_p  +1
    53'h01004004000000,  //   19  r1 = move r1
    53'h01008008000000,  //   20  r2 = move r2
    53'h0102c004000001,  //   21  r11 = move r1  +1
    53'h0d800000006001,  //   22  call given_point  +1
    53'h0101400c000000,  //   23  r5 = move r3
    53'h01018010000000,  //   24  r6 = move r4
    53'h01058004000000,  //   25  r22 = move r1
    53'h0105c008000000,  //   26  r23 = move r2
    53'h0100c000000001,  //   27  r3 = move r0  +1
    53'h0d800200006fc1,  //   28  call multiple  +1
    53'h01004004000000,  //   29  r1 = move r1
    53'h01004008000000,  //   30  r1 = move r2
    53'h04b00100000000,  //   31  r0 = multiply_short r1, #1
    53'h04b00100000000,  //   32  r0 = multiply_short r1, #1
    53'h07004000000002,  //   33  f1 = test_zero r0  +2
    53'h08804104000300,  //   34  f1 = logic f1, f1, 12
    53'h088081040000c7,  //   35  f2 = logic f1, f1, 3  +7
    53'h01000000000000,  //   36  r0 = move r0
    53'h01004000000000,  //   37  r1 = move r0
    53'h0a800000001e10,  //   38  result0 = store r0  +16
    53'h0a800004002250,  //   39  result1 = store r1  +16
    53'h00000000000001,  //   40  nop  +1
    53'h0e80000c800040,  //   41  report f2, 1
    53'h0e800000400280,  //   42  report f1, 10
    53'h0f800000000000,  //   43  halt
    // ecdsa_sign
    53'h0b004000001300,  //   44  c1 = count 76
    53'h0f000140009a02,  //   45  entropy = entropy c1  +2
    53'h01300000000040,  //   46  r0 = move #0
    53'h0130c000000001,  //   47  r3 = move #1  +1
    53'h0d800000007b81,  //   48  call modulo_n  +1
    53'h01304000000041,  //   49  r1 = move #0  +1
    53'h0380410c000001,  //   50  r1 = subtract_modular r1, r3  +1
    53'h05800100000000,  //   51  set_modulus r1, r0
    53'h0a000000013800,  //   52  loaded = load n_top_bit
    53'h01010000000000,  //   53  r4 = move r0
    53'h01504000000001,  //   54  r1 = move loaded  +1
    53'h02304100000081,  //   55  r1 = add r1, #64  +1
    53'h0b8040040093c2,  //   56  c1 = count_from r1, 591  +2
    53'h0800410004d000,  //   57  f1 = test_bit c1, entropy
    53'h03004410000001,  //   58  r1 = add_modular r4, r4  +1
    53'h0110800c400001,  //   59  r2 = move f1 ? r3 : r0  +1
    53'h03010108000000,  //   60  r4 = add_modular r1, r2
    53'h0c000104000e41,  //   61  loop c1 to 57  +1
    53'h0d800000007b81,  //   62  call modulo_n  +1
    53'h0300040c000001   //   63  r0 = add_modular r4, r3  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3391:0] Instructions1 = {
    53'h0d800300007f01,  //   64  call _sign  +1
    53'h08804100000300,  //   65  f1 = logic f1, 12
    53'h088041040000c0,  //   66  f1 = logic f1, f1, 3
    53'h0e800000400380,  //   67  report f1, 14
    53'h0f800000000000,  //   68  halt
    // ecdsa_sign_with_nonce
    53'h0a000000000010,  //   69  loaded = load nonce  +16
    53'h01300000000040,  //   70  r0 = move #0
    53'h01504000000000,  //   71  r1 = move loaded
    53'h0a800000000010,  //   72  nonce = store r0  +16
    53'h01008004000001,  //   73  r2 = move r1  +1
    53'h0d800000008f81,  //   74  call _require_scalar  +1
    53'h01000004000001,  //   75  r0 = move r1  +1
    53'h0d800300007f01,  //   76  call _sign  +1
    53'h08804100000300,  //   77  f1 = logic f1, 12
    53'h088041040000c0,  //   78  f1 = logic f1, f1, 3
    53'h0e8000004001c0,  //   79  report f1, 7
    53'h0f800000000000,  //   80  halt
    // ecdsa_verify
    53'h0e8000000001c0,  //   81  report 7
    53'h0a000000001110,  //   82  loaded = load operand2  +16
    53'h00000000000000,  //   83  nop
    53'h01500000000000,  //   84  r0 = move loaded
    53'h0a000000001550,  //   85  loaded = load operand3  +16
    53'h01008000000000,  //   86  r2 = move r0
    53'h01524000000001,  //   87  r9 = move loaded  +1
    53'h0d800000008f81,  //   88  call _require_scalar  +1
    53'h01008024000001,  //   89  r2 = move r9  +1
    53'h0d800000008f81,  //   90  call _require_scalar  +1
    53'h0a000000001dc0,  //   91  loaded = load operand5
    53'h00000000000000,  //   92  nop
    53'h01504000000001,  //   93  r1 = move loaded  +1
    53'h02b041000000c1,  //   94  r1 = subtract r1, #66  +1
    53'h07004004000002,  //   95  f1 = test_zero r1  +2
    53'h088041040000c0,  //   96  f1 = logic f1, f1, 3
    53'h0d0000004019c1,  //   97  skip to 103 unless f1  +1
    53'h0d800000009281,  //   98  call _digest_misfits  +1
    53'h08804100000300,  //   99  f1 = logic f1, 12
    53'h0d0000004019c1,  //  100  skip to 103 unless f1  +1
    53'h0e800000000200,  //  101  report 8
    53'h0f800000000000,  //  102  halt
    53'h0d800000007b81,  //  103  call modulo_n  +1
    53'h01028058000000,  //  104  r10 = move r22
    53'h0102c05c000000,  //  105  r11 = move r23
    53'h01030028000000,  //  106  r12 = move r10
    53'h0100c02c000001,  //  107  r3 = move r11  +1
    53'h0d800000009d41,  //  108  call cut_digest  +1
    53'h01004004000000,  //  109  r1 = move r1
    53'h01008008000000,  //  110  r2 = move r2
    53'h0480c928000000,  //  111  r3 = multiply_short r9, r10
    53'h0b80402c0083cc,  //  112  c1 = count_from r11, 527  +12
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
    53'h0d800000005c81,  //  125  call modulo_p  +1
    53'h0102c004000001,  //  126  r11 = move r1  +1
    53'h0d800000006001   //  127  call given_point  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3391:0] Instructions2 = {
    53'h07004060000000,  //  128  f1 = test_zero r24
    53'h0a000000012010,  //  129  loaded = load n  +16
    53'h00000000000000,  //  130  nop
    53'h0150c000000001,  //  131  r3 = move loaded  +1
    53'h0580030c000000,  //  132  set_modulus r3, r3
    53'h0130c000000041,  //  133  r3 = move #0  +1
    53'h0380c360000001,  //  134  r3 = subtract_modular r3, r24  +1
    53'h02810360000001,  //  135  r4 = subtract r3, r24  +1
    53'h06808010000002,  //  136  f2 = test_negative r4  +2
    53'h0110d80c800000,  //  137  r3 = move f2 ? r3 : r24
    53'h0a000000016010,  //  138  loaded = load n_shortfall  +16
    53'h02b0c300000000,  //  139  r3 = subtract r3, #1
    53'h03d0c300000000,  //  140  r3 = subtract_modular r3, loaded
    53'h0700c00c000000,  //  141  f3 = test_zero r3
    53'h0200c30c000001,  //  142  r3 = add r3, r3  +1
    53'h0a80000c002b50,  //  143  bits0 = store r3  +16
    53'h0a000000012010,  //  144  loaded = load n  +16
    53'h00000000000000,  //  145  nop
    53'h0150c000000001,  //  146  r3 = move loaded  +1
    53'h0580030c000000,  //  147  set_modulus r3, r3
    53'h0130c000000041,  //  148  r3 = move #0  +1
    53'h0380c364000001,  //  149  r3 = subtract_modular r3, r25  +1
    53'h02810364000001,  //  150  r4 = subtract r3, r25  +1
    53'h06810010000002,  //  151  f4 = test_negative r4  +2
    53'h0110d90d000000,  //  152  r3 = move f4 ? r3 : r25
    53'h0a000000016010,  //  153  loaded = load n_shortfall  +16
    53'h02b0c300000000,  //  154  r3 = subtract r3, #1
    53'h03d0c300000000,  //  155  r3 = subtract_modular r3, loaded
    53'h0701400c000000,  //  156  f5 = test_zero r3
    53'h0200c30c000001,  //  157  r3 = add r3, r3  +1
    53'h0a80000c002f90,  //  158  bits1 = store r3  +16
    53'h00000000000001,  //  159  nop  +1
    53'h0d800000005c81,  //  160  call modulo_p  +1
    53'h01004004000000,  //  161  r1 = move r1
    53'h0a000000014010,  //  162  loaded = load a  +16
    53'h00000000000000,  //  163  nop
    53'h01508000000001,  //  164  r2 = move loaded  +1
    53'h0481c204000000,  //  165  r7 = multiply_short r2, r1
    53'h0a000000015010,  //  166  loaded = load gx  +16
    53'h0102001c000000,  //  167  r8 = move r7
    53'h01508000000001,  //  168  r2 = move loaded  +1
    53'h04824204000000,  //  169  r9 = multiply_short r2, r1
    53'h0a000000015810,  //  170  loaded = load gy  +16
    53'h00000000000000,  //  171  nop
    53'h01508000000001,  //  172  r2 = move loaded  +1
    53'h04828204000000,  //  173  r10 = multiply_short r2, r1
    53'h0a000000000890,  //  174  loaded = load operand0  +16
    53'h00000000000000,  //  175  nop
    53'h01508000000001,  //  176  r2 = move loaded  +1
    53'h0482c204000000,  //  177  r11 = multiply_short r2, r1
    53'h0a000000000cd0,  //  178  loaded = load operand1  +16
    53'h00000000000000,  //  179  nop
    53'h01508000000001,  //  180  r2 = move loaded  +1
    53'h0483020400000d,  //  181  r12 = multiply_short r2, r1  +13
    53'h0d80000000a541,  //  182  call ladder_start  +1
    53'h01034014000000,  //  183  r13 = move r5
    53'h01038008000000,  //  184  r14 = move r2
    53'h0103c00c000000,  //  185  r15 = move r3
    53'h01040010000000,  //  186  r16 = move r4
    53'h01044018000000,  //  187  r17 = move r6
    53'h0102c004000000,  //  188  r11 = move r1
    53'h0102402c000000,  //  189  r9 = move r11
    53'h01028030000000,  //  190  r10 = move r12
    53'h0102001c000001   //  191  r8 = move r7  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3391:0] Instructions3 = {
    53'h0d80000000a541,  //  192  call ladder_start  +1
    53'h01008014000000,  //  193  r2 = move r5
    53'h0100c008000000,  //  194  r3 = move r2
    53'h0101000c000000,  //  195  r4 = move r3
    53'h01014010000000,  //  196  r5 = move r4
    53'h01004018000000,  //  197  r1 = move r6
    53'h01018004000000,  //  198  r6 = move r1
    53'h0a000000013800,  //  199  loaded = load n_top_bit
    53'h088180000003c0,  //  200  f6 = logic 15
    53'h0151c000000000,  //  201  r7 = move loaded
    53'h0881c0000003c0,  //  202  f7 = logic 15
    53'h0b80401c0083c0,  //  203  c1 = count_from r7, 527
    53'h0101c034000000,  //  204  r7 = move r13
    53'h01020038000000,  //  205  r8 = move r14
    53'h0102403c000000,  //  206  r9 = move r15
    53'h01028040000000,  //  207  r10 = move r16
    53'h0102c044000000,  //  208  r11 = move r17
    53'h0103002c000001,  //  209  r12 = move r11  +1
    53'h08020100056840,  //  210  f8 = test_bit c1, bits0, 1
    53'h0802410005f041,  //  211  f9 = test_bit c1, bits1, 1  +1
    53'h08828818000180,  //  212  f10 = logic f8, f6, 6
    53'h0113481e800000,  //  213  r13 = move f10 ? r7 : r8
    53'h01138a26800000,  //  214  r14 = move f10 ? r9 : r10
    53'h04840d2c000000,  //  215  r16 = multiply_short r13, r11
    53'h0113c92a800000,  //  216  r15 = move f10 ? r10 : r9
    53'h0882c91c000180,  //  217  f11 = logic f9, f7, 6
    53'h04834f38000000,  //  218  r13 = multiply_short r15, r14
    53'h0113c416c00000,  //  219  r15 = move f11 ? r5 : r4
    53'h0881c900000300,  //  220  f7 = logic f9, 12
    53'h05050e38000000,  //  221  r20 = square r14
    53'h0114030ac00000,  //  222  r16 = move f11 ? r2 : r3
    53'h01144512c00000,  //  223  r17 = move f11 ? r4 : r5
    53'h04855004000001,  //  224  r21 = multiply_short r16, r1  +1
    53'h0113c20ec00000,  //  225  r15 = move f11 ? r3 : r2
    53'h0483cf44000000,  //  226  r15 = multiply_short r15, r17
    53'h03848f40000000,  //  227  r18 = subtract_modular r15, r16
    53'h0113c722800000,  //  228  r15 = move f10 ? r8 : r7
    53'h04864f04000000,  //  229  r25 = multiply_short r15, r1
    53'h0384cf34000000,  //  230  r19 = subtract_modular r15, r13
    53'h0383d034000000,  //  231  r15 = subtract_modular r16, r13
    53'h0486cf2c000000,  //  232  r27 = multiply_short r15, r11
    53'h03054f40000001,  //  233  r21 = add_modular r15, r16  +1
    53'h0486cf34000000,  //  234  r27 = multiply_short r15, r13
    53'h03861550000000,  //  235  r24 = subtract_modular r21, r20
    53'h08818800000300,  //  236  f6 = logic f8, 12
    53'h0484503c000001,  //  237  r17 = multiply_short r16, r15  +1
    53'h0384153c000000,  //  238  r16 = subtract_modular r21, r15
    53'h05035144000000,  //  239  r13 = square r17
    53'h03065054000000,  //  240  r25 = add_modular r16, r21
    53'h0386993c000000,  //  241  r26 = subtract_modular r25, r15
    53'h0486903c000001,  //  242  r26 = multiply_short r16, r15  +1
    53'h03845b34000000,  //  243  r17 = subtract_modular r27, r13
    53'h04840644000002,  //  244  r16 = multiply_short r6, r17  +2
    53'h0483d444000002,  //  245  r15 = multiply_short r20, r17  +2
    53'h0481d434000001,  //  246  r7 = multiply_short r20, r13  +1
    53'h03865934000000,  //  247  r25 = subtract_modular r25, r13
    53'h0483cd68000002,  //  248  r15 = multiply_short r13, r26  +2
    53'h04851540000002,  //  249  r20 = multiply_short r21, r16  +2
    53'h04808d3c000001,  //  250  r2 = multiply_short r13, r15  +1
    53'h0303913c000000,  //  251  r14 = add_modular r17, r15
    53'h0483cc38000000,  //  252  r15 = multiply_short r12, r14
    53'h0303db3c000000,  //  253  r15 = add_modular r27, r15
    53'h03020738000000,  //  254  r8 = add_modular r7, r14
    53'h04824f50000001   //  255  r9 = multiply_short r15, r20  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3391:0] Instructions4 = {
    53'h03045a3c000000,  //  256  r17 = add_modular r26, r15
    53'h04835838000001,  //  257  r13 = multiply_short r24, r14  +1
    53'h0303543c000000,  //  258  r13 = add_modular r20, r15
    53'h04811134000001,  //  259  r4 = multiply_short r17, r13  +1
    53'h0300c234000000,  //  260  r3 = add_modular r2, r13
    53'h04835934000002,  //  261  r13 = multiply_short r25, r13  +2
    53'h05004d34000002,  //  262  r1 = square r13  +2
    53'h04819048000001,  //  263  r6 = multiply_short r16, r18  +1
    53'h03028d24000000,  //  264  r10 = add_modular r13, r9
    53'h0502ce38000004,  //  265  r11 = square r14  +4
    53'h03014d10000000,  //  266  r5 = add_modular r13, r4
    53'h04830f4c000000,  //  267  r12 = multiply_short r15, r19
    53'h0c000104003481,  //  268  loop c1 to 210  +1
    53'h0000000000000a,  //  269  nop  +10
    53'h088186180000c0,  //  270  f6 = logic f6, f6, 3
    53'h0111c721800000,  //  271  r7 = move f6 ? r8 : r7
    53'h01120929800000,  //  272  r8 = move f6 ? r10 : r9
    53'h0881871c0000c0,  //  273  f6 = logic f7, f7, 3
    53'h0111020d800000,  //  274  r4 = move f6 ? r3 : r2
    53'h01114415800000,  //  275  r5 = move f6 ? r5 : r4
    53'h0a000000011010,  //  276  loaded = load p_r_squared  +16
    53'h00000000000000,  //  277  nop
    53'h01524000000000,  //  278  r9 = move loaded
    53'h0a000000011800,  //  279  loaded = load p_top_bit
    53'h0100c024000000,  //  280  r3 = move r9
    53'h01528000000000,  //  281  r10 = move loaded
    53'h0a000000015010,  //  282  loaded = load gx  +16
    53'h0102c028000000,  //  283  r11 = move r10
    53'h01504000000000,  //  284  r1 = move loaded
    53'h01030030000000,  //  285  r12 = move r12
    53'h04834124000000,  //  286  r13 = multiply_short r1, r9
    53'h0a000000015810,  //  287  loaded = load gy  +16
    53'h08808200000300,  //  288  f2 = logic f2, 12
    53'h01504000000000,  //  289  r1 = move loaded
    53'h0880c300000300,  //  290  f3 = logic f3, 12
    53'h04838124000000,  //  291  r14 = multiply_short r1, r9
    53'h0a000000000890,  //  292  loaded = load operand0  +16
    53'h00000000000000,  //  293  nop
    53'h01504000000001,  //  294  r1 = move loaded  +1
    53'h0483c124000000,  //  295  r15 = multiply_short r1, r9
    53'h0a000000000cd0,  //  296  loaded = load operand1  +16
    53'h00000000000000,  //  297  nop
    53'h01504000000001,  //  298  r1 = move loaded  +1
    53'h0484012400000d,  //  299  r16 = multiply_short r1, r9  +13
    53'h0d80000000a9c1,  //  300  call _affine  +1
    53'h01050004000000,  //  301  r20 = move r1
    53'h01054008000000,  //  302  r21 = move r2
    53'h0100c024000000,  //  303  r3 = move r9
    53'h0102c028000000,  //  304  r11 = move r10
    53'h0101c010000000,  //  305  r7 = move r4
    53'h01020014000000,  //  306  r8 = move r5
    53'h01030018000000,  //  307  r12 = move r6
    53'h0103403c000000,  //  308  r13 = move r15
    53'h01038040000000,  //  309  r14 = move r16
    53'h08808400000300,  //  310  f2 = logic f4, 12
    53'h0880c500000300,  //  311  f3 = logic f5, 12
    53'h0d80000000a9c1,  //  312  call _affine  +1
    53'h01004004000000,  //  313  r1 = move r1
    53'h01008008000000,  //  314  r2 = move r2
    53'h03808150000000,  //  315  r2 = subtract_modular r1, r20
    53'h0380c254000000,  //  316  r3 = subtract_modular r2, r21
    53'h07008008000000,  //  317  f2 = test_zero r2
    53'h0a000000014010,  //  318  loaded = load a  +16
    53'h05009450000000   //  319  r2 = square r20
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3391:0] Instructions5 = {
    53'h01510000000000,  //  320  r4 = move loaded
    53'h03011554000000,  //  321  r4 = add_modular r21, r21
    53'h04808424000000,  //  322  r2 = multiply_short r4, r9
    53'h01108210800000,  //  323  r2 = move f2 ? r4 : r2
    53'h0b8040280083c0,  //  324  c1 = count_from r10, 527
    53'h06000908000007,  //  325  divider = divide r9, r2  +7
    53'h03010208000001,  //  326  r4 = add_modular r2, r2  +1
    53'h03010408000001,  //  327  r4 = add_modular r4, r2  +1
    53'h03008408000001,  //  328  r2 = add_modular r4, r2  +1
    53'h01108308800001,  //  329  r2 = move f2 ? r2 : r3  +1
    53'h00000000000003,  //  330  nop  +3
    53'h0c000104005281,  //  331  loop c1 to 330  +1
    53'h0000000000000b,  //  332  nop  +11
    53'h0080c000000000,  //  333  r3 = quotient divider
    53'h0700c00c000000,  //  334  f3 = test_zero r3
    53'h0480820c000000,  //  335  r2 = multiply_short r2, r3
    53'h088101040000c0,  //  336  f4 = logic f1, f1, 3
    53'h0880c30c0000c0,  //  337  f3 = logic f3, f3, 3
    53'h0880820c000200,  //  338  f2 = logic f2, f3, 8
    53'h08808210000209,  //  339  f2 = logic f2, f4, 8  +9
    53'h0500820800000d,  //  340  r2 = square r2  +13
    53'h03808250000001,  //  341  r2 = subtract_modular r2, r20  +1
    53'h03808204000001,  //  342  r2 = subtract_modular r2, r1  +1
    53'h01104204400001,  //  343  r1 = move f1 ? r1 : r2  +1
    53'h04b0c10000000d,  //  344  r3 = multiply_short r1, #1  +13
    53'h0d800000007b81,  //  345  call modulo_n  +1
    53'h01004058000000,  //  346  r1 = move r22
    53'h088042080000c0,  //  347  f1 = logic f2, f2, 3
    53'h04800304000000,  //  348  r0 = multiply_short r3, r1
    53'h0480400400000d,  //  349  r1 = multiply_short r0, r1  +13
    53'h03800004000001,  //  350  r0 = subtract_modular r0, r1  +1
    53'h07008000000002,  //  351  f2 = test_zero r0  +2
    53'h08804204000200,  //  352  f1 = logic f2, f1, 8
    53'h08804104000300,  //  353  f1 = logic f1, f1, 12
    53'h0e800000400040,  //  354  report f1, 1
    53'h0f800000000000,  //  355  halt
    // abort
    53'h0d80000000ae81,  //  356  call clear_working_values  +1
    53'h0e800000000140,  //  357  report 5
    53'h0f800000000000,  //  358  halt
    // zeroize
    53'h0d80000000ae81,  //  359  call clear_working_values  +1
    53'h0a800000000450,  //  360  key = store r0  +16
    53'h0a800000000890,  //  361  operand0 = store r0  +16
    53'h0a800000000cd0,  //  362  operand1 = store r0  +16
    53'h0a800000001110,  //  363  operand2 = store r0  +16
    53'h0a800000001550,  //  364  operand3 = store r0  +16
    53'h0a800000001990,  //  365  operand4 = store r0  +16
    53'h0a800000001dc0,  //  366  operand5 = store r0
    53'h00000000000001,  //  367  nop  +1
    53'h0e800000000180,  //  368  report 6
    53'h0f800000000000,  //  369  halt
    // modulo_p
    53'h0a000000010010,  //  370  loaded = load p  +16
    53'h00000000000000,  //  371  nop
    53'h01504000000000,  //  372  r1 = move loaded
    53'h0a000000010810,  //  373  loaded = load p_inverse  +16
    53'h00000000000000,  //  374  nop
    53'h01508000000001,  //  375  r2 = move loaded  +1
    53'h05800108000000,  //  376  set_modulus r1, r2
    53'h0a000000011010,  //  377  loaded = load p_r_squared  +16
    53'h00000000000000,  //  378  nop
    53'h01504000000000,  //  379  r1 = move loaded
    53'h0a000000011800,  //  380  loaded = load p_top_bit
    53'h00000000000000,  //  381  nop
    53'h01508000000001,  //  382  r2 = move loaded  +1
    53'h0e000000000001   //  383  return  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3391:0] Instructions6 = {
    // given_point
    53'h0a000000010010,  //  384  loaded = load p  +16
    53'h00000000000000,  //  385  nop
    53'h0150c000000000,  //  386  r3 = move loaded
    53'h0a000000000890,  //  387  loaded = load operand0  +16
    53'h00000000000000,  //  388  nop
    53'h01510000000000,  //  389  r4 = move loaded
    53'h0a000000000cd0,  //  390  loaded = load operand1  +16
    53'h0481442c000000,  //  391  r5 = multiply_short r4, r11
    53'h01510000000000,  //  392  r4 = move loaded
    53'h0282840c000000,  //  393  r10 = subtract r4, r3
    53'h0481842c000000,  //  394  r6 = multiply_short r4, r11
    53'h0a000000014010,  //  395  loaded = load a  +16
    53'h05020514000000,  //  396  r8 = square r5
    53'h0151c000000000,  //  397  r7 = move loaded
    53'h05024618000000,  //  398  r9 = square r6
    53'h0481c72c000000,  //  399  r7 = multiply_short r7, r11
    53'h0a000000014810,  //  400  loaded = load b  +16
    53'h0302081c000000,  //  401  r8 = add_modular r8, r7
    53'h01520000000000,  //  402  r8 = move loaded
    53'h04810814000000,  //  403  r4 = multiply_short r8, r5
    53'h0480c82c000000,  //  404  r3 = multiply_short r8, r11
    53'h06804028000000,  //  405  f1 = test_negative r10
    53'h0280c40c000001,  //  406  r3 = subtract r4, r3  +1
    53'h0680800c000009,  //  407  f2 = test_negative r3  +9
    53'h0300c40c000001,  //  408  r3 = add_modular r4, r3  +1
    53'h0380c324000001,  //  409  r3 = subtract_modular r3, r9  +1
    53'h0700c00c000002,  //  410  f3 = test_zero r3  +2
    53'h08804304000200,  //  411  f1 = logic f3, f1, 8
    53'h08804108000200,  //  412  f1 = logic f1, f2, 8
    53'h088041040000c0,  //  413  f1 = logic f1, f1, 3
    53'h0d000000406841,  //  414  skip to 417 unless f1  +1
    53'h0e8000000001c0,  //  415  report 7
    53'h0f800000000000,  //  416  halt
    53'h0a000000016800,  //  417  loaded = load checks_subgroup
    53'h00000000000000,  //  418  nop
    53'h0150c000000001,  //  419  r3 = move loaded  +1
    53'h0700400c000002,  //  420  f1 = test_zero r3  +2
    53'h088041040000c0,  //  421  f1 = logic f1, f1, 3
    53'h0d000000406f01,  //  422  skip to 444 unless f1  +1
    53'h0a000000012010,  //  423  loaded = load n  +16
    53'h01010014000000,  //  424  r4 = move r5
    53'h0150c000000000,  //  425  r3 = move loaded
    53'h0a000000013800,  //  426  loaded = load n_top_bit
    53'h0a80000c002b50,  //  427  bits0 = store r3  +16
    53'h0150c000000000,  //  428  r3 = move loaded
    53'h01020018000000,  //  429  r8 = move r6
    53'h02b0c300000100,  //  430  r3 = subtract r3, #2
    53'h0101c01c000001,  //  431  r7 = move r7  +1
    53'h0d80010000bec1,  //  432  call _ladder  +1
    53'h0100c024000000,  //  433  r3 = move r9
    53'h07004030000000,  //  434  f1 = test_zero r12
    53'h0380c328000001,  //  435  r3 = subtract_modular r3, r10  +1
    53'h0700800c000000,  //  436  f2 = test_zero r3
    53'h088041040000c1,  //  437  f1 = logic f1, f1, 3  +1
    53'h08804204000200,  //  438  f1 = logic f2, f1, 8
    53'h08804104000300,  //  439  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  440  f1 = logic f1, f1, 3
    53'h0d000000406f01,  //  441  skip to 444 unless f1  +1
    53'h0e8000000001c0,  //  442  report 7
    53'h0f800000000000,  //  443  halt
    53'h0100c014000000,  //  444  r3 = move r5
    53'h01010018000001,  //  445  r4 = move r6  +1
    53'h0e000000000001,  //  446  return  +1
    // multiple
    53'h0a000000012010   //  447  loaded = load n  +16
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3391:0] Instructions7 = {
    53'h00000000000000,  //  448  nop
    53'h01504000000001,  //  449  r1 = move loaded  +1
    53'h05800104000000,  //  450  set_modulus r1, r1
    53'h01304000000041,  //  451  r1 = move #0  +1
    53'h0380410c000001,  //  452  r1 = subtract_modular r1, r3  +1
    53'h0280810c000001,  //  453  r2 = subtract r1, r3  +1
    53'h06804008000002,  //  454  f1 = test_negative r2  +2
    53'h01104304400000,  //  455  r1 = move f1 ? r1 : r3
    53'h0a000000016010,  //  456  loaded = load n_shortfall  +16
    53'h02b04100000000,  //  457  r1 = subtract r1, #1
    53'h03d04100000000,  //  458  r1 = subtract_modular r1, loaded
    53'h07014004000000,  //  459  f5 = test_zero r1
    53'h02004104000001,  //  460  r1 = add r1, r1  +1
    53'h0a800004002b50,  //  461  bits0 = store r1  +16
    53'h00000000000001,  //  462  nop  +1
    53'h0d800000005c81,  //  463  call modulo_p  +1
    53'h0a000000014010,  //  464  loaded = load a  +16
    53'h01010014000000,  //  465  r4 = move r5
    53'h01504000000000,  //  466  r1 = move loaded
    53'h0a000000013800,  //  467  loaded = load n_top_bit
    53'h0481c158000000,  //  468  r7 = multiply_short r1, r22
    53'h0150c000000000,  //  469  r3 = move loaded
    53'h0102001800000b,  //  470  r8 = move r6  +11
    53'h0d80010000bec1,  //  471  call _ladder  +1
    53'h01004024000000,  //  472  r1 = move r9
    53'h0100802c000000,  //  473  r2 = move r11
    53'h0100c030000000,  //  474  r3 = move r12
    53'h0b80405c0083c0,  //  475  c1 = count_from r23, 527
    53'h0300c30c000001,  //  476  r3 = add_modular r3, r3  +1
    53'h0600160c000000,  //  477  divider = divide r22, r3
    53'h00000000000003,  //  478  nop  +3
    53'h0c000104007781,  //  479  loop c1 to 478  +1
    53'h0000000000000b,  //  480  nop  +11
    53'h0080c000000000,  //  481  r3 = quotient divider
    53'h01310000000040,  //  482  r4 = move #0
    53'h0300830c000000,  //  483  r2 = add_modular r3, r3
    53'h0480c20c000000,  //  484  r3 = multiply_short r2, r3
    53'h0500820800000d,  //  485  r2 = square r2  +13
    53'h04804108000000,  //  486  r1 = multiply_short r1, r2
    53'h0480430800000c,  //  487  r1 = multiply_short r3, r2  +12
    53'h03004114000000,  //  488  r1 = add_modular r1, r5
    53'h01108119400000,  //  489  r2 = move f5 ? r6 : r1
    53'h01104115400000,  //  490  r1 = move f5 ? r5 : r1
    53'h0380c408000001,  //  491  r3 = subtract_modular r4, r2  +1
    53'h0110820c400001,  //  492  r2 = move f1 ? r3 : r2  +1
    53'h0e000200000001,  //  493  return  +1
    // modulo_n
    53'h0a000000012010,  //  494  loaded = load n  +16
    53'h00000000000000,  //  495  nop
    53'h01504000000000,  //  496  r1 = move loaded
    53'h0a000000012810,  //  497  loaded = load n_inverse  +16
    53'h00000000000000,  //  498  nop
    53'h01508000000001,  //  499  r2 = move loaded  +1
    53'h05800108000000,  //  500  set_modulus r1, r2
    53'h0a000000013010,  //  501  loaded = load n_r_squared  +16
    53'h00000000000000,  //  502  nop
    53'h01558000000000,  //  503  r22 = move loaded
    53'h0a000000013800,  //  504  loaded = load n_top_bit
    53'h00000000000000,  //  505  nop
    53'h0155c000000001,  //  506  r23 = move loaded  +1
    53'h0e000000000001,  //  507  return  +1
    // _sign
    53'h0a000000000450,  //  508  loaded = load key  +16
    53'h00000000000000,  //  509  nop
    53'h01560000000001,  //  510  r24 = move loaded  +1
    53'h01008060000001   //  511  r2 = move r24  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3391:0] Instructions8 = {
    53'h0d800000008f81,  //  512  call _require_scalar  +1
    53'h0d800000005c81,  //  513  call modulo_p  +1
    53'h01058004000000,  //  514  r22 = move r1
    53'h0105c008000000,  //  515  r23 = move r2
    53'h0a000000015010,  //  516  loaded = load gx  +16
    53'h0100c000000000,  //  517  r3 = move r0
    53'h01504000000001,  //  518  r1 = move loaded  +1
    53'h04814158000000,  //  519  r5 = multiply_short r1, r22
    53'h0a000000015810,  //  520  loaded = load gy  +16
    53'h00000000000000,  //  521  nop
    53'h01504000000001,  //  522  r1 = move loaded  +1
    53'h0481815800000d,  //  523  r6 = multiply_short r1, r22  +13
    53'h0d800200006fc1,  //  524  call multiple  +1
    53'h01004004000000,  //  525  r1 = move r1
    53'h0a000000001dc0,  //  526  loaded = load operand5
    53'h04b24100000000,  //  527  r9 = multiply_short r1, #1
    53'h01504000000001,  //  528  r1 = move loaded  +1
    53'h02b041000000c1,  //  529  r1 = subtract r1, #66  +1
    53'h07004004000002,  //  530  f1 = test_zero r1  +2
    53'h088041040000c5,  //  531  f1 = logic f1, f1, 3  +5
    53'h0d000000408681,  //  532  skip to 538 unless f1  +1
    53'h0d800000009281,  //  533  call _digest_misfits  +1
    53'h08804100000300,  //  534  f1 = logic f1, 12
    53'h0d000000408681,  //  535  skip to 538 unless f1  +1
    53'h0e800000000200,  //  536  report 8
    53'h0f800000000000,  //  537  halt
    53'h0d800000007b81,  //  538  call modulo_n  +1
    53'h01028058000000,  //  539  r10 = move r22
    53'h0102c05c000000,  //  540  r11 = move r23
    53'h01030028000000,  //  541  r12 = move r10
    53'h0100c02c000001,  //  542  r3 = move r11  +1
    53'h0d800000009d41,  //  543  call cut_digest  +1
    53'h01004004000000,  //  544  r1 = move r1
    53'h01008008000000,  //  545  r2 = move r2
    53'h04800928000000,  //  546  r0 = multiply_short r9, r10
    53'h0480d828000000,  //  547  r3 = multiply_short r24, r10
    53'h04810028000000,  //  548  r4 = multiply_short r0, r10
    53'h0b80402c0083ca,  //  549  c1 = count_from r11, 527  +10
    53'h04808200000001,  //  550  r2 = multiply_short r2, r0  +1
    53'h0480821000000b,  //  551  r2 = multiply_short r2, r4  +11
    53'h0480820c000001,  //  552  r2 = multiply_short r2, r3  +1
    53'h06000a0800000b,  //  553  divider = divide r10, r2  +11
    53'h03004108000001,  //  554  r1 = add_modular r1, r2  +1
    53'h00000000000003,  //  555  nop  +3
    53'h0c000104008ac1,  //  556  loop c1 to 555  +1
    53'h0000000000000b,  //  557  nop  +11
    53'h00808000000000,  //  558  r2 = quotient divider
    53'h04b00000000000,  //  559  r0 = multiply_short r0, #1
    53'h04800108000000,  //  560  r0 = multiply_short r1, r2
    53'h0700400000000b,  //  561  f1 = test_zero r0  +11
    53'h01004000000000,  //  562  r1 = move r0
    53'h04b08000000000,  //  563  r2 = multiply_short r0, #1
    53'h0a800004001e10,  //  564  result0 = store r1  +16
    53'h01000008000000,  //  565  r0 = move r2
    53'h07008000000000,  //  566  f2 = test_zero r0
    53'h0a800000002250,  //  567  result1 = store r0  +16
    53'h08804108000380,  //  568  f1 = logic f1, f2, 14
    53'h08804104000300,  //  569  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  570  f1 = logic f1, f1, 3
    53'h0e80000c400040,  //  571  report f1, 1
    53'h08804100000300,  //  572  f1 = logic f1, 12
    53'h0e000300000001,  //  573  return  +1
    // _require_scalar
    53'h0a000000012010,  //  574  loaded = load n  +16
    53'h07004008000000   //  575  f1 = test_zero r2
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3391:0] Instructions9 = {
    53'h02d08200000001,  //  576  r2 = subtract r2, loaded  +1
    53'h06808008000000,  //  577  f2 = test_negative r2
    53'h088041040000c1,  //  578  f1 = logic f1, f1, 3  +1
    53'h08804204000200,  //  579  f1 = logic f2, f1, 8
    53'h08804104000300,  //  580  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  581  f1 = logic f1, f1, 3
    53'h0d000000409241,  //  582  skip to 585 unless f1  +1
    53'h0e8000000001c0,  //  583  report 7
    53'h0f800000000000,  //  584  halt
    53'h0e000000000001,  //  585  return  +1
    // _digest_misfits
    53'h01304000000140,  //  586  r1 = move constant[5]
    53'h01308000000001,  //  587  r2 = move #1  +1
    53'h05800104000000,  //  588  set_modulus r1, r1
    53'h0800400003b800,  //  589  f1 = test_bit operand5
    53'h01304000000180,  //  590  r1 = move #256
    53'h0800400003b840,  //  591  f1 = test_bit operand5, 1
    53'h01104204400000,  //  592  r1 = move f1 ? r1 : r2
    53'h013040000001c0,  //  593  r1 = move #65536
    53'h04804204000000,  //  594  r1 = multiply_short r2, r1
    53'h0110c204400000,  //  595  r3 = move f1 ? r1 : r2
    53'h0800400003b880,  //  596  f1 = test_bit operand5, 2
    53'h01304000000200,  //  597  r1 = move constant[8]
    53'h0800400003b8c0,  //  598  f1 = test_bit operand5, 3
    53'h01110204400000,  //  599  r4 = move f1 ? r1 : r2
    53'h01304000000240,  //  600  r1 = move constant[9]
    53'h0800400003b900,  //  601  f1 = test_bit operand5, 4
    53'h01114204400000,  //  602  r5 = move f1 ? r1 : r2
    53'h01304000000280,  //  603  r1 = move constant[10]
    53'h0800400003b940,  //  604  f1 = test_bit operand5, 5
    53'h01118204400001,  //  605  r6 = move f1 ? r1 : r2  +1
    53'h013040000002c0,  //  606  r1 = move constant[11]
    53'h0480410c000000,  //  607  r1 = multiply_short r1, r3
    53'h0110c204400000,  //  608  r3 = move f1 ? r1 : r2
    53'h0800400003b980,  //  609  f1 = test_bit operand5, 6
    53'h01304000000301,  //  610  r1 = move constant[12]  +1
    53'h01108204400008,  //  611  r2 = move f1 ? r1 : r2  +8
    53'h04804110000000,  //  612  r1 = multiply_short r1, r4
    53'h0a000000001dc0,  //  613  loaded = load operand5
    53'h013040000000c1,  //  614  r1 = move #66  +1
    53'h02d10100000009,  //  615  r4 = subtract r1, loaded  +9
    53'h04804114000000,  //  616  r1 = multiply_short r1, r5
    53'h0680401000000c,  //  617  f1 = test_negative r4  +12
    53'h0480411800000d,  //  618  r1 = multiply_short r1, r6  +13
    53'h0480410c00000d,  //  619  r1 = multiply_short r1, r3  +13
    53'h04804108000000,  //  620  r1 = multiply_short r1, r2
    53'h0a000000001990,  //  621  loaded = load operand4  +16
    53'h00000000000000,  //  622  nop
    53'h01508000000001,  //  623  r2 = move loaded  +1
    53'h02804204000001,  //  624  r1 = subtract r2, r1  +1
    53'h06808004000002,  //  625  f2 = test_negative r1  +2
    53'h088082080000c0,  //  626  f2 = logic f2, f2, 3
    53'h08804108000380,  //  627  f1 = logic f1, f2, 14
    53'h0e000000000001,  //  628  return  +1
    // cut_digest
    53'h0a000000001dc0,  //  629  loaded = load operand5
    53'h01308000000040,  //  630  r2 = move #0
    53'h01504000000000,  //  631  r1 = move loaded
    53'h01304000000000,  //  632  r1 = move #1
    53'h02004104000000,  //  633  r1 = add r1, r1
    53'h0480c130000000,  //  634  r3 = multiply_short r1, r12
    53'h02004104000000,  //  635  r1 = add r1, r1
    53'h01010008000000,  //  636  r4 = move r2
    53'h02004104000001,  //  637  r1 = add r1, r1  +1
    53'h0280410c000001,  //  638  r1 = subtract r1, r3  +1
    53'h02b04100000101   //  639  r1 = subtract r1, #2  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3391:0] Instructions10 = {
    53'h06804004000002,  //  640  f1 = test_negative r1  +2
    53'h088041040000c1,  //  641  f1 = logic f1, f1, 3  +1
    53'h0101400c000001,  //  642  r5 = move r3  +1
    53'h0d00000040a3c1,  //  643  skip to 655 unless f1  +1
    53'h0b8040040083c0,  //  644  c1 = count_from r1, 527
    53'h01004010000000,  //  645  r1 = move r4
    53'h01018014000001,  //  646  r6 = move r5  +1
    53'h08004100033000,  //  647  f1 = test_bit c1, operand4
    53'h0301c104000001,  //  648  r7 = add_modular r1, r1  +1
    53'h0112020c400000,  //  649  r8 = move f1 ? r3 : r2
    53'h03018618000000,  //  650  r6 = add_modular r6, r6
    53'h03004720000000,  //  651  r1 = add_modular r7, r8
    53'h0c00010400a1c1,  //  652  loop c1 to 647  +1
    53'h01010004000000,  //  653  r4 = move r1
    53'h01014018000001,  //  654  r5 = move r6  +1
    53'h0a000000001990,  //  655  loaded = load operand4  +16
    53'h01008014000000,  //  656  r2 = move r5
    53'h01504000000001,  //  657  r1 = move loaded  +1
    53'h0480413000000d,  //  658  r1 = multiply_short r1, r12  +13
    53'h03804110000001,  //  659  r1 = subtract_modular r1, r4  +1
    53'h0e000000000001,  //  660  return  +1
    // ladder_start
    53'h03004a28000000,  //  661  r1 = add_modular r10, r10
    53'h05008924000000,  //  662  r2 = square r9
    53'h05010104000000,  //  663  r4 = square r1
    53'h0131400000004b,  //  664  r5 = move #0  +11
    53'h0300c208000000,  //  665  r3 = add_modular r2, r2
    53'h04808910000000,  //  666  r2 = multiply_short r9, r4
    53'h03008308000000,  //  667  r2 = add_modular r3, r2
    53'h0500c410000000,  //  668  r3 = square r4
    53'h03008220000001,  //  669  r2 = add_modular r2, r8  +1
    53'h05010208000000,  //  670  r4 = square r2
    53'h0301820800000c,  //  671  r6 = add_modular r2, r2  +12
    53'h03810408000001,  //  672  r4 = subtract_modular r4, r2  +1
    53'h03810408000001,  //  673  r4 = subtract_modular r4, r2  +1
    53'h03808408000001,  //  674  r2 = subtract_modular r4, r2  +1
    53'h04810608000000,  //  675  r4 = multiply_short r6, r2
    53'h0501820800000c,  //  676  r6 = square r2  +12
    53'h0301040c000001,  //  677  r4 = add_modular r4, r3  +1
    53'h0e000000000001,  //  678  return  +1
    // _affine
    53'h03004c30000000,  //  679  r1 = add_modular r12, r12
    53'h0b80402c0083c0,  //  680  c1 = count_from r11, 527
    53'h06000304000001,  //  681  divider = divide r3, r1  +1
    53'h00000000000003,  //  682  nop  +3
    53'h0c00010400aa81,  //  683  loop c1 to 682  +1
    53'h0000000000000b,  //  684  nop  +11
    53'h00804000000000,  //  685  r1 = quotient divider
    53'h0130c000000040,  //  686  r3 = move #0
    53'h03004104000000,  //  687  r1 = add_modular r1, r1
    53'h04808804000000,  //  688  r2 = multiply_short r8, r1
    53'h0500410400000d,  //  689  r1 = square r1  +13
    53'h04804704000000,  //  690  r1 = multiply_short r7, r1
    53'h0480420400000c,  //  691  r1 = multiply_short r2, r1  +12
    53'h03004134000000,  //  692  r1 = add_modular r1, r13
    53'h01108138c00000,  //  693  r2 = move f3 ? r14 : r1
    53'h01104134c00000,  //  694  r1 = move f3 ? r13 : r1
    53'h0380c308000001,  //  695  r3 = subtract_modular r3, r2  +1
    53'h0110820c800001,  //  696  r2 = move f2 ? r3 : r2  +1
    53'h0e000000000001,  //  697  return  +1
    // clear_working_values
    53'h0000000000000d,  //  698  nop  +13
    53'h01300000000040,  //  699  r0 = move #0
    53'h01304000000040,  //  700  r1 = move #0
    53'h01308000000040,  //  701  r2 = move #0
    53'h0130c000000040,  //  702  r3 = move #0
    53'h01310000000040   //  703  r4 = move #0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3391:0] Instructions11 = {
    53'h01314000000040,  //  704  r5 = move #0
    53'h01318000000040,  //  705  r6 = move #0
    53'h0131c000000040,  //  706  r7 = move #0
    53'h01320000000040,  //  707  r8 = move #0
    53'h01324000000040,  //  708  r9 = move #0
    53'h01328000000040,  //  709  r10 = move #0
    53'h0132c000000040,  //  710  r11 = move #0
    53'h01330000000040,  //  711  r12 = move #0
    53'h01334000000040,  //  712  r13 = move #0
    53'h01338000000040,  //  713  r14 = move #0
    53'h0133c000000040,  //  714  r15 = move #0
    53'h01340000000040,  //  715  r16 = move #0
    53'h01344000000040,  //  716  r17 = move #0
    53'h01348000000040,  //  717  r18 = move #0
    53'h0134c000000040,  //  718  r19 = move #0
    53'h01350000000040,  //  719  r20 = move #0
    53'h01354000000040,  //  720  r21 = move #0
    53'h01358000000040,  //  721  r22 = move #0
    53'h0135c000000040,  //  722  r23 = move #0
    53'h01360000000040,  //  723  r24 = move #0
    53'h01364000000040,  //  724  r25 = move #0
    53'h01368000000040,  //  725  r26 = move #0
    53'h0136c000000040,  //  726  r27 = move #0
    53'h01370000000040,  //  727  r28 = move #0
    53'h01374000000040,  //  728  r29 = move #0
    53'h01378000000040,  //  729  r30 = move #0
    53'h0137c000000040,  //  730  r31 = move #0
    53'h08804000000000,  //  731  f1 = logic
    53'h08808000000000,  //  732  f2 = logic
    53'h0880c000000000,  //  733  f3 = logic
    53'h08810000000000,  //  734  f4 = logic
    53'h08814000000000,  //  735  f5 = logic
    53'h08818000000000,  //  736  f6 = logic
    53'h0881c000000000,  //  737  f7 = logic
    53'h08820000000000,  //  738  f8 = logic
    53'h08824000000000,  //  739  f9 = logic
    53'h08828000000000,  //  740  f10 = logic
    53'h0882c000000000,  //  741  f11 = logic
    53'h08830000000000,  //  742  f12 = logic
    53'h08834000000000,  //  743  f13 = logic
    53'h08838000000000,  //  744  f14 = logic
    53'h0883c000000000,  //  745  f15 = logic
    53'h09000000000000,  //  746  index = start_index
    53'h0a800000000010,  //  747  nonce = store r0  +16
    53'h0a800000001e10,  //  748  result0 = store r0  +16
    53'h0a800000002250,  //  749  result1 = store r0  +16
    53'h0a800000002690,  //  750  entropy = store r0  +16
    53'h0a000000000000,  //  751  loaded = load nonce
    53'h0a800000002ac1,  //  752  entropy = store r0, 17  +1
    53'h0a800000002b50,  //  753  bits0 = store r0  +16
    53'h0a800000002f90,  //  754  bits1 = store r0  +16
    53'h05800000000001,  //  755  set_modulus r0, r0  +1
    53'h06000000000000,  //  756  divider = divide r0, r0
    53'h00804000000000,  //  757  r1 = quotient divider
    53'h04004000000000,  //  758  r1 = multiply r0, r0
    53'h04804000000000,  //  759  r1 = multiply_short r0, r0
    53'h0500400000000c,  //  760  r1 = square r0  +12
    53'h0130400000004f,  //  761  r1 = move #0  +15
    53'h0e000000000001,  //  762  return  +1
    // _ladder
    53'h0680800c000000,  //  763  f2 = test_negative r3
    53'h03020820000000,  //  764  r8 = add_modular r8, r8
    53'h05024410000000,  //  765  r9 = square r4
    53'h088082080000c0,  //  766  f2 = logic f2, f2, 3
    53'h0132c000000040   //  767  r11 = move #0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3391:0] Instructions12 = {
    53'h0502482000000a,  //  768  r9 = square r8  +10
    53'h03028924000001,  //  769  r10 = add_modular r9, r9  +1
    53'h03010a24000000,  //  770  r4 = add_modular r10, r9
    53'h04810424000000,  //  771  r4 = multiply_short r4, r9
    53'h0301041c000000,  //  772  r4 = add_modular r4, r7
    53'h0501c924000000,  //  773  r7 = square r9
    53'h05024410000000,  //  774  r9 = square r4
    53'h0302841000000c,  //  775  r10 = add_modular r4, r4  +12
    53'h03824910000001,  //  776  r9 = subtract_modular r9, r4  +1
    53'h03824910000001,  //  777  r9 = subtract_modular r9, r4  +1
    53'h03810910000001,  //  778  r4 = subtract_modular r9, r4  +1
    53'h04824a10000000,  //  779  r9 = multiply_short r10, r4
    53'h0502841000000c,  //  780  r10 = square r4  +12
    53'h0302491c000001,  //  781  r9 = add_modular r9, r7  +1
    53'h0d00000080cf01,  //  782  skip to 828 unless f2  +1
    53'h088080000003c0,  //  783  f2 = logic 15
    53'h0b80400c0083c0,  //  784  c1 = count_from r3, 527
    53'h0100c02c000000,  //  785  r3 = move r11
    53'h01030010000000,  //  786  r12 = move r4
    53'h0103401c000000,  //  787  r13 = move r7
    53'h01038024000000,  //  788  r14 = move r9
    53'h0103c028000000,  //  789  r15 = move r10
    53'h01040020000001,  //  790  r16 = move r8  +1
    53'h0800c100056842,  //  791  f3 = test_bit c1, bits0, 1  +2
    53'h08810308000180,  //  792  f4 = logic f3, f2, 6
    53'h01144d39000000,  //  793  r17 = move f4 ? r14 : r13
    53'h0114ce35000000,  //  794  r19 = move f4 ? r13 : r14
    53'h01144331000000,  //  795  r17 = move f4 ? r12 : r3
    53'h0485114c000000,  //  796  r20 = multiply_short r17, r19
    53'h01148c0d000000,  //  797  r18 = move f4 ? r3 : r12
    53'h0484513c000000,  //  798  r17 = multiply_short r17, r15
    53'h0484523c000000,  //  799  r17 = multiply_short r18, r15
    53'h03849148000000,  //  800  r18 = subtract_modular r17, r18
    53'h0504d34c000000,  //  801  r19 = square r19
    53'h08808300000307,  //  802  f2 = logic f3, 12  +7
    53'h0484504c000001,  //  803  r17 = multiply_short r16, r19  +1
    53'h03855150000001,  //  804  r21 = subtract_modular r17, r20  +1
    53'h03855150000000,  //  805  r21 = subtract_modular r17, r20
    53'h04845354000000,  //  806  r17 = multiply_short r19, r21
    53'h04849154000000,  //  807  r18 = multiply_short r17, r21
    53'h04849550000000,  //  808  r18 = multiply_short r21, r20
    53'h03045544000001,  //  809  r17 = add_modular r21, r17  +1
    53'h0385514c000001,  //  810  r21 = subtract_modular r17, r19  +1
    53'h0480d350000004,  //  811  r3 = multiply_short r19, r20  +4
    53'h04841148000002,  //  812  r16 = multiply_short r17, r18  +2
    53'h03045244000000,  //  813  r17 = add_modular r18, r17
    53'h03049244000000,  //  814  r18 = add_modular r18, r17
    53'h04845544000000,  //  815  r17 = multiply_short r21, r17
    53'h0483524c000000,  //  816  r13 = multiply_short r18, r19
    53'h0503d144000001,  //  817  r15 = square r17  +1
    53'h0303034400000a,  //  818  r12 = add_modular r3, r17  +10
    53'h03039134000000,  //  819  r14 = add_modular r17, r13
    53'h0c00010400c5c1,  //  820  loop c1 to 791  +1
    53'h088082080000c0,  //  821  f2 = logic f2, f2, 3
    53'h0112c330800000,  //  822  r11 = move f2 ? r12 : r3
    53'h01110c0c800000,  //  823  r4 = move f2 ? r3 : r12
    53'h0111cd38800000,  //  824  r7 = move f2 ? r14 : r13
    53'h01124e34800000,  //  825  r9 = move f2 ? r13 : r14
    53'h0102803c000000,  //  826  r10 = move r15
    53'h01020040000001,  //  827  r8 = move r16  +1
    53'h0102402c000000,  //  828  r9 = move r11
    53'h01028010000000,  //  829  r10 = move r4
    53'h0102c01c000000,  //  830  r11 = move r7
    53'h01030020000001   //  831  r12 = move r8  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [52:0] Instructions13 = {
    53'h0e000100000001   //  832  return  +1
  };
  karat_rom_page #(.Width(53), .Words(1), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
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
