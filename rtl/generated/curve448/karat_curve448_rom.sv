// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain curve448 core, in pages of 64 words. "+n" marks n more cycles.
module karat_curve448_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 11 bits count
    input  logic [11:0] constant_address_i,  // only its low 8 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [451:0] constant_o  // in the same cycle
);
  logic [22:0][55:0] instruction_pages;
  karat_select #(.Width(56), .Count(23), .SelectBits(5)) u_instruction_page (
      .select_i(address_i[10:6]), .values_i(instruction_pages), .value_o(instruction_o));

  logic [3:0][451:0] constant_pages;
  karat_select #(.Width(452), .Count(4), .SelectBits(2)) u_constant_page (
      .select_i(constant_address_i[7:6]), .values_i(constant_pages), .value_o(constant_o));

  localparam logic [3583:0] Instructions0 = {
    56'h64000000009981,  //    0  jump zeroize  +1
    56'h640000000098c1,  //    1  jump abort  +1
    56'h64000000009f01,  //    2  jump erase  +1
    56'h64000000000341,  //    3  jump x448  +1
    56'h640000000003c1,  //    4  jump ed448_keygen  +1
    56'h64000000000441,  //    5  jump ed448_sign  +1
    56'h64000000000581,  //    6  jump ed448_verify  +1
    56'h64000000007d41,  //    7  jump ed448_keygen_by_ladder  +1
    56'h64000000008301,  //    8  jump ed448_sign_by_ladder  +1
    56'h64000000008681,  //    9  jump ed448_sign_hedged  +1
    56'h640000000089c1,  //   10  jump entropy_test  +1
    56'h64000000008ac1,  //   11  jump x448_generate  +1
    56'h64000000009081,  //   12  jump ed448_generate  +1
    // x448
    56'h6c00000000a101,  //   13  call exchange  +1
    56'h7c000000000001,  //   14  halt  +1
    // ed448_keygen
    56'h6c00000000b281,  //   15  call keygen  +1
    56'h7c000000000001,  //   16  halt  +1
    // ed448_sign
    56'h09800000002a00,  //   17  r0 = move #0
    56'h54000000003380,  //   18  is_hedged = store r0
    56'h00000000000001,  //   19  nop  +1
    56'h6c00000000b841,  //   20  call _sign  +1
    56'h7c000000000001,  //   21  halt  +1
    // ed448_verify
    56'h740000000001c0,  //   22  report 7
    56'h6c00080000bb01,  //   23  call prepare  +1
    56'h6c00080000c3c1,  //   24  call begin_hash  +1
    56'h58020000000e40,  //   25  c1 = count 57
    56'h78000920005002,  //   26  absorb c1, operand1  +2
    56'h58020000000e40,  //   27  c1 = count 57
    56'h78000920004102,  //   28  absorb c1, operand0  +2
    56'h6c00200000c6c1,  //   29  call _hash_message  +1
    56'h08000000000000,  //   30  r0 = move r0
    56'h500000000017cd,  //   31  loaded = load operand2  +13
    56'h00000000000000,  //   32  nop
    56'h0a820000000000,  //   33  r1 = move loaded
    56'h15840800002b00,  //   34  r2 = subtract r1, constant[172]
    56'h34020040000000,  //   35  f1 = test_negative r2
    56'h50000000001b40,  //   36  loaded = load operand2, 14
    56'h00000000000000,  //   37  nop
    56'h0a840000000000,  //   38  r2 = move loaded
    56'h38040040000002,  //   39  f2 = test_zero r2  +2
    56'h44020840000200,  //   40  f1 = logic f1, f2, 8
    56'h440208200000c0,  //   41  f1 = logic f1, f1, 3
    56'h68000002000b41,  //   42  skip to 45 unless f1  +1
    56'h740000000001c0,  //   43  report 7
    56'h7c000000000001,  //   44  halt  +1
    56'h5000000000104d,  //   45  loaded = load operand0  +13
    56'h400800000279c0,  //   46  f4 = test_bit operand0, 455
    56'h0a840000000000,  //   47  r2 = move loaded
    56'h500000000013c0,  //   48  loaded = load operand0, 14
    56'h15861000002b40,  //   49  r3 = subtract r2, constant[173]
    56'h0a880000000000,  //   50  r4 = move loaded
    56'h158a2000002b80,  //   51  r5 = subtract r4, #128
    56'h340200a0000000,  //   52  f1 = test_negative r5
    56'h34040060000000,  //   53  f2 = test_negative r3
    56'h4002000002f1c0,  //   54  f1 = test_bit operand1, 455
    56'h38862882000000,  //   55  f3 = test_zero f1 ? r4 : r5
    56'h28081040000000,  //   56  r4 = square r2
    56'h09860000002a40,  //   57  r3 = move #1
    56'h44061060000200,  //   58  f3 = logic f2, f3, 8
    56'h5000000000140d,  //   59  loaded = load operand1  +13
    56'h14061880000000,  //   60  r3 = subtract r3, r4
    56'h0ac00000000000,  //   61  r32 = move loaded
    56'h50000000001780,  //   62  loaded = load operand1, 14
    56'h158b0000002b40   //   63  r5 = subtract r32, constant[173]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h0a8c0000000000,  //   64  r6 = move loaded
    56'h158e3000002b80,  //   65  r7 = subtract r6, #128
    56'h340400e0000000,  //   66  f2 = test_negative r7
    56'h340400a0000000,  //   67  f2 = test_negative r5
    56'h280b0400000000,  //   68  r5 = square r32
    56'h388a38c4000000,  //   69  f5 = test_zero f2 ? r6 : r7
    56'h258a2000002bc0,  //   70  r5 = multiply_short r4, #39081
    56'h09880000002a40,  //   71  r4 = move #1
    56'h440410a0000201,  //   72  f2 = logic f2, f5, 8  +1
    56'h140820a0000000,  //   73  r4 = subtract r4, r5
    56'h258c2800002bc0,  //   74  r6 = multiply_short r5, #39081
    56'h118a2800002a40,  //   75  r5 = add r5, #1
    56'h58020000000040,  //   76  c1 = count 1
    56'h200e18a0000002,  //   77  r7 = multiply r3, r5  +2
    56'h118c3000002a40,  //   78  r6 = add r6, #1
    56'h201020c0000001,  //   79  r8 = multiply r4, r6  +1
    56'h281238e0000003,  //   80  r9 = square r7  +3
    56'h28124100000002,  //   81  r9 = square r8  +2
    56'h201248e0000002,  //   82  r9 = multiply r9, r7  +2
    56'h20124900000002,  //   83  r9 = multiply r9, r8  +2
    56'h28124920000002,  //   84  r9 = square r9  +2
    56'h28124920000002,  //   85  r9 = square r9  +2
    56'h201248e0000002,  //   86  r9 = multiply r9, r7  +2
    56'h20144900000002,  //   87  r10 = multiply r9, r8  +2
    56'h28164920000002,  //   88  r11 = square r9  +2
    56'h28185140000005,  //   89  r12 = square r10  +5
    56'h00000000000000,  //   90  nop
    56'h28165960000001,  //   91  r11 = square r11  +1
    56'h28186180000000,  //   92  r12 = square r12
    56'h60000820001681,  //   93  loop c1 to 90  +1
    56'h00000000000002,  //   94  nop  +2
    56'h20165920000000,  //   95  r11 = multiply r11, r9
    56'h58020000000041,  //   96  c1 = count 1  +1
    56'h20166140000002,  //   97  r11 = multiply r12, r10  +2
    56'h28165960000002,  //   98  r11 = square r11  +2
    56'h28185960000005,  //   99  r12 = square r11  +5
    56'h00000000000000,  //  100  nop
    56'h28165960000001,  //  101  r11 = square r11  +1
    56'h28186180000000,  //  102  r12 = square r12
    56'h60000820001901,  //  103  loop c1 to 100  +1
    56'h00000000000002,  //  104  nop  +2
    56'h20125920000000,  //  105  r9 = multiply r11, r9
    56'h580200000001c1,  //  106  c1 = count 7  +1
    56'h20146140000002,  //  107  r10 = multiply r12, r10  +2
    56'h28164920000002,  //  108  r11 = square r9  +2
    56'h28185140000005,  //  109  r12 = square r10  +5
    56'h00000000000000,  //  110  nop
    56'h28165960000001,  //  111  r11 = square r11  +1
    56'h28186180000000,  //  112  r12 = square r12
    56'h60000820001b81,  //  113  loop c1 to 110  +1
    56'h00000000000002,  //  114  nop  +2
    56'h20125920000000,  //  115  r9 = multiply r11, r9
    56'h58020000000401,  //  116  c1 = count 16  +1
    56'h20146140000002,  //  117  r10 = multiply r12, r10  +2
    56'h28164920000002,  //  118  r11 = square r9  +2
    56'h28165140000002,  //  119  r11 = square r10  +2
    56'h201658e0000002,  //  120  r11 = multiply r11, r7  +2
    56'h20165900000002,  //  121  r11 = multiply r11, r8  +2
    56'h28165960000002,  //  122  r11 = square r11  +2
    56'h28185960000005,  //  123  r12 = square r11  +5
    56'h00000000000000,  //  124  nop
    56'h28165960000001,  //  125  r11 = square r11  +1
    56'h28186180000000,  //  126  r12 = square r12
    56'h60000820001f01   //  127  loop c1 to 124  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h00000000000002,  //  128  nop  +2
    56'h20125920000000,  //  129  r9 = multiply r11, r9
    56'h580200000008c1,  //  130  c1 = count 35  +1
    56'h20146140000002,  //  131  r10 = multiply r12, r10  +2
    56'h28164920000002,  //  132  r11 = square r9  +2
    56'h28185140000005,  //  133  r12 = square r10  +5
    56'h00000000000000,  //  134  nop
    56'h28165960000001,  //  135  r11 = square r11  +1
    56'h28186180000000,  //  136  r12 = square r12
    56'h60000820002181,  //  137  loop c1 to 134  +1
    56'h00000000000002,  //  138  nop  +2
    56'h20165920000000,  //  139  r11 = multiply r11, r9
    56'h580200000008c1,  //  140  c1 = count 35  +1
    56'h20166140000002,  //  141  r11 = multiply r12, r10  +2
    56'h28165960000002,  //  142  r11 = square r11  +2
    56'h28185960000005,  //  143  r12 = square r11  +5
    56'h00000000000000,  //  144  nop
    56'h28165960000001,  //  145  r11 = square r11  +1
    56'h28186180000000,  //  146  r12 = square r12
    56'h60000820002401,  //  147  loop c1 to 144  +1
    56'h00000000000002,  //  148  nop  +2
    56'h20125920000000,  //  149  r9 = multiply r11, r9
    56'h58020000001b41,  //  150  c1 = count 109  +1
    56'h20146140000002,  //  151  r10 = multiply r12, r10  +2
    56'h28164920000002,  //  152  r11 = square r9  +2
    56'h28185140000005,  //  153  r12 = square r10  +5
    56'h00000000000000,  //  154  nop
    56'h28165960000001,  //  155  r11 = square r11  +1
    56'h28186180000000,  //  156  r12 = square r12
    56'h60000820002681,  //  157  loop c1 to 154  +1
    56'h00000000000002,  //  158  nop  +2
    56'h20125920000000,  //  159  r9 = multiply r11, r9
    56'h58020000003741,  //  160  c1 = count 221  +1
    56'h20146140000002,  //  161  r10 = multiply r12, r10  +2
    56'h28164920000002,  //  162  r11 = square r9  +2
    56'h280e5140000002,  //  163  r7 = square r10  +2
    56'h200e58e0000002,  //  164  r7 = multiply r11, r7  +2
    56'h200e3900000002,  //  165  r7 = multiply r7, r8  +2
    56'h280e38e0000002,  //  166  r7 = square r7  +2
    56'h281038e0000005,  //  167  r8 = square r7  +5
    56'h00000000000000,  //  168  nop
    56'h280e38e0000001,  //  169  r7 = square r7  +1
    56'h28104100000000,  //  170  r8 = square r8
    56'h60000820002a01,  //  171  loop c1 to 168  +1
    56'h00000000000002,  //  172  nop  +2
    56'h200e3920000002,  //  173  r7 = multiply r7, r9  +2
    56'h200e4140000002,  //  174  r7 = multiply r8, r10  +2
    56'h201018e0000005,  //  175  r8 = multiply r3, r7  +5
    56'h15924000002b40,  //  176  r9 = subtract r8, constant[173]
    56'h340a0120000002,  //  177  f5 = test_negative r9  +2
    56'h0890490a000000,  //  178  r8 = move f5 ? r8 : r9
    56'h15924000002b40,  //  179  r9 = subtract r8, constant[173]
    56'h340a0120000000,  //  180  f5 = test_negative r9
    56'h28124100000000,  //  181  r9 = square r8
    56'h0c140100000000,  //  182  r10 = negate r8
    56'h0892490a000000,  //  183  r9 = move f5 ? r8 : r9
    56'h3c0c0120000000,  //  184  f6 = test_odd r9
    56'h380a0120000001,  //  185  f5 = test_zero r9  +1
    56'h200e48a0000000,  //  186  r7 = multiply r9, r5
    56'h440c3080000180,  //  187  f6 = logic f6, f4, 6
    56'h088a414c000000,  //  188  r5 = move f6 ? r10 : r8
    56'h44082880000200,  //  189  f4 = logic f5, f4, 8
    56'h440820800000c0,  //  190  f4 = logic f4, f4, 3
    56'h200620e0000000   //  191  r3 = multiply r4, r7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h14063860000000,  //  192  r3 = subtract r7, r3
    56'h25901800002a43,  //  193  r8 = multiply_short r3, #1  +3
    56'h158e1800002b40,  //  194  r7 = subtract r3, constant[173]
    56'h340a00e0000000,  //  195  f5 = test_negative r7
    56'h15924000002b40,  //  196  r9 = subtract r8, constant[173]
    56'h340a0120000000,  //  197  f5 = test_negative r9
    56'h0886386a000000,  //  198  r3 = move f5 ? r3 : r7
    56'h158e1800002b40,  //  199  r7 = subtract r3, constant[173]
    56'h0890490a000000,  //  200  r8 = move f5 ? r8 : r9
    56'h380a0100000000,  //  201  f5 = test_zero r8
    56'h340a00e0000000,  //  202  f5 = test_negative r7
    56'h280e1860000000,  //  203  r7 = square r3
    56'h440618a0000200,  //  204  f3 = logic f3, f5, 8
    56'h44061880000200,  //  205  f3 = logic f3, f4, 8
    56'h088e386a000000,  //  206  r7 = move f5 ? r3 : r7
    56'h3c0800e0000000,  //  207  f4 = test_odd r7
    56'h380a00e0000000,  //  208  f5 = test_zero r7
    56'h200638c0000000,  //  209  r3 = multiply r7, r6
    56'h44082020000180,  //  210  f4 = logic f4, f1, 6
    56'h0c0c0060000000,  //  211  r6 = negate r3
    56'h08ce18c8000000,  //  212  r39 = move f4 ? r6 : r3
    56'h44022820000200,  //  213  f1 = logic f5, f1, 8
    56'h440208200000c0,  //  214  f1 = logic f1, f1, 3
    56'h14061880000000,  //  215  r3 = subtract r3, r4
    56'h25861800002a45,  //  216  r3 = multiply_short r3, #1  +5
    56'h15881800002b40,  //  217  r4 = subtract r3, constant[173]
    56'h34080080000002,  //  218  f4 = test_negative r4  +2
    56'h08862068000000,  //  219  r3 = move f4 ? r3 : r4
    56'h38080060000002,  //  220  f4 = test_zero r3  +2
    56'h44041080000200,  //  221  f2 = logic f2, f4, 8
    56'h44021020000200,  //  222  f1 = logic f2, f1, 8
    56'h44021820000200,  //  223  f1 = logic f3, f1, 8
    56'h440208200000c0,  //  224  f1 = logic f1, f1, 3
    56'h68000002003901,  //  225  skip to 228 unless f1  +1
    56'h740000000001c0,  //  226  report 7
    56'h7c000000000001,  //  227  halt  +1
    56'h11820800002c00,  //  228  r1 = add r1, constant[176]
    56'h15860800002b00,  //  229  r3 = subtract r1, constant[172]
    56'h34020060000000,  //  230  f1 = test_negative r3
    56'h11800000002c00,  //  231  r0 = add r0, constant[176]
    56'h15880000002b00,  //  232  r4 = subtract r0, constant[172]
    56'h548018220033ce,  //  233  digits = store f1 ? r1 : r3  +14
    56'h34020080000000,  //  234  f1 = test_negative r4
    56'h0c5000a0000000,  //  235  r40 = negate r5
    56'h09d20000002a40,  //  236  r41 = move #1
    56'h5480200200378e,  //  237  other_digits = store f1 ? r0 : r4  +14
    56'h08540040000001,  //  238  r42 = move r2  +1
    56'h6c00000000cd01,  //  239  call doubled  +1
    56'h08500420000000,  //  240  r40 = move r33
    56'h08540440000000,  //  241  r42 = move r34
    56'h08520460000000,  //  242  r41 = move r35
    56'h6c00000000cd01,  //  243  call doubled  +1
    56'h08000420000000,  //  244  r0 = move r33
    56'h08100440000000,  //  245  r8 = move r34
    56'h08300460000000,  //  246  r24 = move r35
    56'h080a0480000000,  //  247  r5 = move r36
    56'h08500000000000,  //  248  r40 = move r0
    56'h08540100000000,  //  249  r42 = move r8
    56'h08520300000000,  //  250  r41 = move r24
    56'h6c00000000cd01,  //  251  call doubled  +1
    56'h082c0420000000,  //  252  r22 = move r33
    56'h08560440000000,  //  253  r43 = move r34
    56'h08580460000000,  //  254  r44 = move r35
    56'h085a0480000000   //  255  r45 = move r36
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h25a02800002bc0,  //  256  r16 = multiply_short r5, #39081
    56'h080e0000000000,  //  257  r7 = move r0
    56'h084a0100000000,  //  258  r37 = move r8
    56'h085c0300000000,  //  259  r46 = move r24
    56'h085e00a0000001,  //  260  r47 = move r5  +1
    56'h086002c0000000,  //  261  r48 = move r22
    56'h08620560000000,  //  262  r49 = move r43
    56'h08640580000000,  //  263  r50 = move r44
    56'h086605a0000000,  //  264  r51 = move r45
    56'h6c00000000d0c1,  //  265  call _sum  +1
    56'h080201e0000000,  //  266  r1 = move r15
    56'h081202e0000000,  //  267  r9 = move r23
    56'h083203e0000000,  //  268  r25 = move r31
    56'h085e04c0000000,  //  269  r47 = move r38
    56'h25a37800002bc0,  //  270  r17 = multiply_short r47, #39081
    56'h080e0020000000,  //  271  r7 = move r1
    56'h084a0120000000,  //  272  r37 = move r9
    56'h085c0320000000,  //  273  r46 = move r25
    56'h086002c0000001,  //  274  r48 = move r22  +1
    56'h08620560000000,  //  275  r49 = move r43
    56'h08640580000000,  //  276  r50 = move r44
    56'h086605a0000000,  //  277  r51 = move r45
    56'h6c00000000d0c1,  //  278  call _sum  +1
    56'h080401e0000000,  //  279  r2 = move r15
    56'h081402e0000000,  //  280  r10 = move r23
    56'h083403e0000000,  //  281  r26 = move r31
    56'h085e04c0000000,  //  282  r47 = move r38
    56'h25a57800002bc0,  //  283  r18 = multiply_short r47, #39081
    56'h080e0040000000,  //  284  r7 = move r2
    56'h084a0140000000,  //  285  r37 = move r10
    56'h085c0340000000,  //  286  r46 = move r26
    56'h086002c0000001,  //  287  r48 = move r22  +1
    56'h08620560000000,  //  288  r49 = move r43
    56'h08640580000000,  //  289  r50 = move r44
    56'h086605a0000000,  //  290  r51 = move r45
    56'h6c00000000d0c1,  //  291  call _sum  +1
    56'h080601e0000000,  //  292  r3 = move r15
    56'h081602e0000000,  //  293  r11 = move r23
    56'h083603e0000000,  //  294  r27 = move r31
    56'h085e04c0000000,  //  295  r47 = move r38
    56'h25a77800002bc0,  //  296  r19 = multiply_short r47, #39081
    56'h080e0060000000,  //  297  r7 = move r3
    56'h084a0160000000,  //  298  r37 = move r11
    56'h085c0360000000,  //  299  r46 = move r27
    56'h086002c0000001,  //  300  r48 = move r22  +1
    56'h08620560000000,  //  301  r49 = move r43
    56'h08640580000000,  //  302  r50 = move r44
    56'h086605a0000000,  //  303  r51 = move r45
    56'h6c00000000d0c1,  //  304  call _sum  +1
    56'h080801e0000000,  //  305  r4 = move r15
    56'h081802e0000000,  //  306  r12 = move r23
    56'h083803e0000000,  //  307  r28 = move r31
    56'h085e04c0000000,  //  308  r47 = move r38
    56'h25a97800002bc0,  //  309  r20 = multiply_short r47, #39081
    56'h080e0080000000,  //  310  r7 = move r4
    56'h084a0180000000,  //  311  r37 = move r12
    56'h085c0380000000,  //  312  r46 = move r28
    56'h086002c0000001,  //  313  r48 = move r22  +1
    56'h08620560000000,  //  314  r49 = move r43
    56'h08640580000000,  //  315  r50 = move r44
    56'h086605a0000000,  //  316  r51 = move r45
    56'h6c00000000d0c1,  //  317  call _sum  +1
    56'h080a01e0000000,  //  318  r5 = move r15
    56'h081a02e0000000   //  319  r13 = move r23
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h083a03e0000000,  //  320  r29 = move r31
    56'h085e04c0000000,  //  321  r47 = move r38
    56'h25ab7800002bc0,  //  322  r21 = multiply_short r47, #39081
    56'h080e00a0000000,  //  323  r7 = move r5
    56'h084a01a0000000,  //  324  r37 = move r13
    56'h085c03a0000000,  //  325  r46 = move r29
    56'h086002c0000001,  //  326  r48 = move r22  +1
    56'h08620560000000,  //  327  r49 = move r43
    56'h08640580000000,  //  328  r50 = move r44
    56'h086605a0000000,  //  329  r51 = move r45
    56'h6c00000000d0c1,  //  330  call _sum  +1
    56'h080c01e0000000,  //  331  r6 = move r15
    56'h081c02e0000000,  //  332  r14 = move r23
    56'h083c03e0000000,  //  333  r30 = move r31
    56'h085e04c0000000,  //  334  r47 = move r38
    56'h25ad7800002bc0,  //  335  r22 = multiply_short r47, #39081
    56'h080e00c0000000,  //  336  r7 = move r6
    56'h084a01c0000000,  //  337  r37 = move r14
    56'h085c03c0000000,  //  338  r46 = move r30
    56'h086002c0000001,  //  339  r48 = move r22  +1
    56'h08620560000000,  //  340  r49 = move r43
    56'h08640580000000,  //  341  r50 = move r44
    56'h086605a0000000,  //  342  r51 = move r45
    56'h6c00000000d0c1,  //  343  call _sum  +1
    56'h080e01e0000000,  //  344  r7 = move r15
    56'h081e02e0000000,  //  345  r15 = move r23
    56'h083e03e0000000,  //  346  r31 = move r31
    56'h082e04c0000000,  //  347  r23 = move r38
    56'h25aeb800002bc0,  //  348  r23 = multiply_short r23, #39081
    56'h09ca0000002a00,  //  349  r37 = move #0
    56'h09cc0000002a40,  //  350  r38 = move #1
    56'h09d60000002a40,  //  351  r43 = move #1
    56'h58020000006f01,  //  352  c1 = count 444  +1
    56'h285b34c0000001,  //  353  r45 = square r38  +1
    56'h28592ca0000000,  //  354  r44 = square r37
    56'h14592cc0000000,  //  355  r44 = subtract r37, r38
    56'h285f5d60000001,  //  356  r47 = square r43  +1
    56'h28596580000001,  //  357  r44 = square r44  +1
    56'h105d65a0000001,  //  358  r46 = add r44, r45  +1
    56'h145965a0000000,  //  359  r44 = subtract r44, r45
    56'h20597580000000,  //  360  r44 = multiply r46, r44
    56'h105b7de0000000,  //  361  r45 = add r47, r47
    56'h145b75a0000000,  //  362  r45 = subtract r46, r45
    56'h14597580000000,  //  363  r44 = subtract r46, r44
    56'h205b6d80000001,  //  364  r45 = multiply r45, r44  +1
    56'h285d6580000000,  //  365  r46 = square r44
    56'h40060800067880,  //  366  f3 = test_bit c1, digits, 2
    56'h40040800067840,  //  367  f2 = test_bit c1, digits, 1
    56'h20596dc0000000,  //  368  r44 = multiply r45, r46
    56'h400208000678c0,  //  369  f1 = test_bit c1, digits, 3
    56'h28596da0000000,  //  370  r44 = square r45
    56'h14596d80000000,  //  371  r44 = subtract r45, r44
    56'h285f6580000000,  //  372  r47 = square r44
    56'h40060800067800,  //  373  f3 = test_bit c1, digits
    56'h28596580000000,  //  374  r44 = square r44
    56'h48001820000240,  //  375  index = start_index f3, f1, 9
    56'h105b65c0000000,  //  376  r45 = add r44, r46
    56'h4c001020000240,  //  377  index = extend_index f2, f1, 9
    56'h145965c0000000,  //  378  r44 = subtract r44, r46
    56'h205d6d80000000,  //  379  r46 = multiply r45, r44
    56'h10596580000000,  //  380  r44 = add r44, r44
    56'h14596d80000000,  //  381  r44 = subtract r45, r44
    56'h205b65a0000000,  //  382  r45 = multiply r44, r45
    56'h145b6de0000000   //  383  r45 = subtract r45, r47
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h4c001820000240,  //  384  index = extend_index f3, f1, 9
    56'h205b65a0000000,  //  385  r45 = multiply r44, r45
    56'h0a580000002400,  //  386  r44 = move constant[144 + index]
    56'h286175c0000000,  //  387  r48 = square r46
    56'h0a5e0000002600,  //  388  r47 = move constant[152 + index]
    56'h285b6da0000001,  //  389  r45 = square r45  +1
    56'h28636da0000001,  //  390  r49 = square r45  +1
    56'h145b6dc0000000,  //  391  r45 = subtract r45, r46
    56'h28636da0000000,  //  392  r49 = square r45
    56'h0c5c0580000001,  //  393  r46 = negate r44  +1
    56'h14658e00000000,  //  394  r50 = subtract r49, r48
    56'h10618e00000000,  //  395  r48 = add r49, r48
    56'h20638640000000,  //  396  r49 = multiply r48, r50
    56'h105b6da0000000,  //  397  r45 = add r45, r45
    56'h145b85a0000000,  //  398  r45 = subtract r48, r45
    56'h20616e00000000,  //  399  r48 = multiply r45, r48
    56'h14618620000000,  //  400  r48 = subtract r48, r49
    56'h4004080006f0c0,  //  401  f2 = test_bit c1, other_digits, 3
    56'h20616e00000000,  //  402  r48 = multiply r45, r48
    56'h0a5a0000002800,  //  403  r45 = move constant[160 + index]
    56'h28678e20000000,  //  404  r51 = square r49
    56'h0c6405a0000000,  //  405  r50 = negate r45
    56'h28618600000000,  //  406  r48 = square r48
    56'h4006080006f080,  //  407  f3 = test_bit c1, other_digits, 2
    56'h28638600000000,  //  408  r49 = square r48
    56'h4008080006f000,  //  409  f4 = test_bit c1, other_digits
    56'h14618620000000,  //  410  r48 = subtract r48, r49
    56'h28678600000000,  //  411  r51 = square r48
    56'h08db95a2000000,  //  412  r45 = move f1 ? r45 : r50
    56'h400a080006f040,  //  413  f5 = test_bit c1, other_digits, 1
    56'h10658e60000000,  //  414  r50 = add r49, r51
    56'h14638e60000000,  //  415  r49 = subtract r49, r51
    56'h20679620000000,  //  416  r51 = multiply r50, r49
    56'h10618600000000,  //  417  r48 = add r48, r48
    56'h14619600000000,  //  418  r48 = subtract r50, r48
    56'h205d8640000000,  //  419  r46 = multiply r48, r50
    56'h14659660000000,  //  420  r50 = subtract r50, r51
    56'h48001840000240,  //  421  index = start_index f3, f2, 9
    56'h20639620000000,  //  422  r49 = multiply r50, r49
    56'h08d97582000000,  //  423  r44 = move f1 ? r44 : r46
    56'h4c002840000240,  //  424  index = extend_index f5, f2, 9
    56'h20659de0000000,  //  425  r50 = multiply r51, r47
    56'h105f65e0000000,  //  426  r47 = add r44, r47
    56'h4c002040000240,  //  427  index = extend_index f4, f2, 9
    56'h20638640000000,  //  428  r49 = multiply r48, r50
    56'h09600000000001,  //  429  r48 = move r[0 + index]  +1
    56'h20638da0000000,  //  430  r49 = multiply r49, r45
    56'h0c5a0600000001,  //  431  r45 = negate r48  +1
    56'h205f8d80000000,  //  432  r47 = multiply r49, r44
    56'h10598e60000001,  //  433  r44 = add r49, r51  +1
    56'h206365e0000000,  //  434  r49 = multiply r44, r47
    56'h14597620000001,  //  435  r44 = subtract r46, r49  +1
    56'h146795e0000000,  //  436  r51 = subtract r50, r47
    56'h105d7620000000,  //  437  r46 = add r46, r49
    56'h20616660000000,  //  438  r48 = multiply r44, r51
    56'h145f8de0000000,  //  439  r47 = subtract r49, r47
    56'h145f7e40000000,  //  440  r47 = subtract r47, r50
    56'h20637dc0000000,  //  441  r49 = multiply r47, r46
    56'h08db6e04000001,  //  442  r45 = move f2 ? r48 : r45  +1
    56'h205d7e60000000,  //  443  r46 = multiply r47, r51
    56'h095e0100000001,  //  444  r47 = move r[8 + index]  +1
    56'h20677580000000,  //  445  r51 = multiply r46, r44
    56'h09580200000001,  //  446  r44 = move r[16 + index]  +1
    56'h20658da0000000   //  447  r50 = multiply r49, r45
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h0c640580000001,  //  448  r50 = negate r44  +1
    56'h21639b00000000,  //  449  r49 = multiply r51, r[24 + index]
    56'h08d99584000001,  //  450  r44 = move f2 ? r44 : r50  +1
    56'h205b85e0000000,  //  451  r45 = multiply r48, r47
    56'h10618e00000001,  //  452  r48 = add r49, r48  +1
    56'h205d7580000000,  //  453  r46 = multiply r46, r44
    56'h10596de0000001,  //  454  r44 = add r45, r47  +1
    56'h20598580000000,  //  455  r44 = multiply r48, r44
    56'h14596e40000001,  //  456  r44 = subtract r45, r50  +1
    56'h105f8dc0000000,  //  457  r47 = add r49, r46
    56'h145d8dc0000000,  //  458  r46 = subtract r49, r46
    56'h204d7580000000,  //  459  r38 = multiply r46, r44
    56'h14596640000000,  //  460  r44 = subtract r44, r50
    56'h145965a0000000,  //  461  r44 = subtract r44, r45
    56'h204b65e0000002,  //  462  r37 = multiply r44, r47  +2
    56'h20577dc0000000,  //  463  r43 = multiply r47, r46
    56'h60000880005841,  //  464  loop c1 to 353  +1
    56'h00000000000002,  //  465  nop  +2
    56'h09d20000002a40,  //  466  r41 = move #1
    56'h085004e0000000,  //  467  r40 = move r39
    56'h08540400000000,  //  468  r42 = move r32
    56'h6c00000000cd01,  //  469  call doubled  +1
    56'h08500420000000,  //  470  r40 = move r33
    56'h08540440000000,  //  471  r42 = move r34
    56'h08520460000000,  //  472  r41 = move r35
    56'h6c00000000cd01,  //  473  call doubled  +1
    56'h08500420000000,  //  474  r40 = move r33
    56'h08540440000000,  //  475  r42 = move r34
    56'h08520460000000,  //  476  r41 = move r35
    56'h6c00000000cd01,  //  477  call doubled  +1
    56'h08000420000000,  //  478  r0 = move r33
    56'h08020440000000,  //  479  r1 = move r34
    56'h08040460000000,  //  480  r2 = move r35
    56'h20012840000002,  //  481  r0 = multiply r37, r2  +2
    56'h20040560000002,  //  482  r2 = multiply r0, r43  +2
    56'h20013040000002,  //  483  r0 = multiply r38, r2  +2
    56'h14000040000000,  //  484  r0 = subtract r0, r2
    56'h25820000002a42,  //  485  r1 = multiply_short r0, #1  +2
    56'h20060d60000002,  //  486  r3 = multiply r1, r43  +2
    56'h15840800002b40,  //  487  r2 = subtract r1, constant[173]
    56'h34020040000001,  //  488  f1 = test_negative r2  +1
    56'h14000060000000,  //  489  r0 = subtract r0, r3
    56'h08821022000000,  //  490  r1 = move f1 ? r1 : r2
    56'h38020020000000,  //  491  f1 = test_zero r1
    56'h25800000002a45,  //  492  r0 = multiply_short r0, #1  +5
    56'h15820000002b40,  //  493  r1 = subtract r0, constant[173]
    56'h34040020000002,  //  494  f2 = test_negative r1  +2
    56'h08800804000000,  //  495  r0 = move f2 ? r0 : r1
    56'h38040000000002,  //  496  f2 = test_zero r0  +2
    56'h44020840000200,  //  497  f1 = logic f1, f2, 8
    56'h44020820000300,  //  498  f1 = logic f1, f1, 12
    56'h74000002000040,  //  499  report f1, 1
    56'h7c000000000001,  //  500  halt  +1
    // ed448_keygen_by_ladder
    56'h78000100000002,  //  501  clear_hash  +2
    56'h58020000000e40,  //  502  c1 = count 57
    56'h78000920018002,  //  503  absorb c1, key  +2
    56'h58020000001c80,  //  504  c1 = count 114
    56'h78000940018f02,  //  505  expanded = squeeze c1  +2
    56'h6c00080000d541,  //  506  call _secret_scalar  +1
    56'h08000000000000,  //  507  r0 = move r0
    56'h6c00000000d881,  //  508  call base_multiple_by_ladder  +1
    56'h08000020000000,  //  509  r0 = move r1
    56'h08020040000000,  //  510  r1 = move r2
    56'h08040060000000   //  511  r2 = move r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h6c00100000f101,  //  512  call _publish  +1
    56'h50000000002c0d,  //  513  loaded = load result0  +13
    56'h00000000000000,  //  514  nop
    56'h0a800000000000,  //  515  r0 = move loaded
    56'h54000000006b0d,  //  516  own_public = store r0  +13
    56'h50000000002f80,  //  517  loaded = load result0, 14
    56'h00000000000000,  //  518  nop
    56'h0a800000000000,  //  519  r0 = move loaded
    56'h54000000006e80,  //  520  own_public = store r0, 14
    56'h00000000000001,  //  521  nop  +1
    56'h74000220000040,  //  522  report 1
    56'h7c000000000001,  //  523  halt  +1
    // ed448_sign_by_ladder
    56'h09800000002a00,  //  524  r0 = move #0
    56'h54000000003380,  //  525  is_hedged = store r0
    56'h00000000000001,  //  526  nop  +1
    56'h6c00100000f641,  //  527  call _nonce  +1
    56'h08080000000000,  //  528  r4 = move r0
    56'h08000080000000,  //  529  r0 = move r4
    56'h6c00000000d881,  //  530  call base_multiple_by_ladder  +1
    56'h08000020000000,  //  531  r0 = move r1
    56'h08020040000000,  //  532  r1 = move r2
    56'h08040060000000,  //  533  r2 = move r3
    56'h6c00100000f101,  //  534  call _publish  +1
    56'h08020080000000,  //  535  r1 = move r4
    56'h6c00100000f981,  //  536  call _respond  +1
    56'h7c000000000001,  //  537  halt  +1
    // ed448_sign_hedged
    56'h09800000002a40,  //  538  r0 = move #1
    56'h54000000003380,  //  539  is_hedged = store r0
    56'h58020000000801,  //  540  c1 = count 32  +1
    56'h78000a0000ed02,  //  541  noise = entropy c1  +2
    56'h78000100000002,  //  542  clear_hash  +2
    56'h58020000000800,  //  543  c1 = count 32
    56'h7800092000ed02,  //  544  absorb c1, noise  +2
    56'h58020000000e40,  //  545  c1 = count 57
    56'h78000920018002,  //  546  absorb c1, key  +2
    56'h58020000001000,  //  547  c1 = count 64
    56'h7800094000f502,  //  548  hedge = squeeze c1  +2
    56'h6c00000000b841,  //  549  call _sign  +1
    56'h7c000000000001,  //  550  halt  +1
    // entropy_test
    56'h58020000000100,  //  551  c1 = count 4
    56'h78000a40010502,  //  552  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  553  report 1
    56'h7c000000000001,  //  554  halt  +1
    // x448_generate
    56'h09800000002c40,  //  555  r0 = move #5
    56'h5400000000104d,  //  556  operand0 = store r0  +13
    56'h58020000000101,  //  557  c1 = count 4  +1
    56'h78000a40010502,  //  558  tested_entropy = tested_entropy c1  +2
    56'h58020000000f00,  //  559  c1 = count 60
    56'h78000a00018002,  //  560  key = entropy c1  +2
    56'h6c00000000a101,  //  561  call exchange  +1
    56'h50000000002c0d,  //  562  loaded = load result0  +13
    56'h00000000000000,  //  563  nop
    56'h0a800000000000,  //  564  r0 = move loaded
    56'h5400000000418d,  //  565  first_result0 = store r0  +13
    56'h00000000000001,  //  566  nop  +1
    56'h6c00000000a101,  //  567  call exchange  +1
    56'h50000000002c0d,  //  568  loaded = load result0  +13
    56'h00000000000000,  //  569  nop
    56'h0a800000000000,  //  570  r0 = move loaded
    56'h5000000000418d,  //  571  loaded = load first_result0  +13
    56'h00000000000000,  //  572  nop
    56'h16800000000000,  //  573  r0 = subtract r0, loaded
    56'h38020000000002,  //  574  f1 = test_zero r0  +2
    56'h440208200000c0   //  575  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h74000002000540,  //  576  report f1, 21
    56'h7c000000000001,  //  577  halt  +1
    // ed448_generate
    56'h58020000000100,  //  578  c1 = count 4
    56'h78000a40010502,  //  579  tested_entropy = tested_entropy c1  +2
    56'h58020000000f00,  //  580  c1 = count 60
    56'h78000a00018002,  //  581  key = entropy c1  +2
    56'h6c00000000b281,  //  582  call keygen  +1
    56'h50000000002c0d,  //  583  loaded = load result0  +13
    56'h00000000000000,  //  584  nop
    56'h0a800000000000,  //  585  r0 = move loaded
    56'h5400000000450d,  //  586  first_result0 = store r0  +13
    56'h50000000002f80,  //  587  loaded = load result0, 14
    56'h00000000000000,  //  588  nop
    56'h0a800000000000,  //  589  r0 = move loaded
    56'h54000000004880,  //  590  first_result0 = store r0, 14
    56'h00000000000001,  //  591  nop  +1
    56'h6c00000000b281,  //  592  call keygen  +1
    56'h50000000002c0d,  //  593  loaded = load result0  +13
    56'h00000000000000,  //  594  nop
    56'h0a800000000000,  //  595  r0 = move loaded
    56'h5000000000450d,  //  596  loaded = load first_result0  +13
    56'h00000000000000,  //  597  nop
    56'h16800000000000,  //  598  r0 = subtract r0, loaded
    56'h38020000000000,  //  599  f1 = test_zero r0
    56'h50000000002f80,  //  600  loaded = load result0, 14
    56'h00000000000000,  //  601  nop
    56'h0a800000000000,  //  602  r0 = move loaded
    56'h50000000004880,  //  603  loaded = load first_result0, 14
    56'h00000000000000,  //  604  nop
    56'h16800000000000,  //  605  r0 = subtract r0, loaded
    56'h38040000000002,  //  606  f2 = test_zero r0  +2
    56'h44020840000200,  //  607  f1 = logic f1, f2, 8
    56'h440208200000c0,  //  608  f1 = logic f1, f1, 3
    56'h74000002000540,  //  609  report f1, 21
    56'h7c000000000001,  //  610  halt  +1
    // abort
    56'h6c000000010c81,  //  611  call clear_working_values  +1
    56'h74000000000140,  //  612  report 5
    56'h7c000000000001,  //  613  halt  +1
    // zeroize
    56'h6c000000010c81,  //  614  call clear_working_values  +1
    56'h5400000000104e,  //  615  operand0 = store r0  +14
    56'h5400000000140e,  //  616  operand1 = store r0  +14
    56'h540000000017ce,  //  617  operand2 = store r0  +14
    56'h54000000001b81,  //  618  operand3 = store r0  +1
    56'h54000000001c0e,  //  619  operand4 = store r0  +14
    56'h00000000000000,  //  620  nop
    56'h54000000001fce,  //  621  operand4 = store r0, 15  +14
    56'h00000000000000,  //  622  nop
    56'h5400000000238e,  //  623  operand4 = store r0, 30  +14
    56'h00000000000000,  //  624  nop
    56'h5400000000274e,  //  625  operand4 = store r0, 45  +14
    56'h00000000000000,  //  626  nop
    56'h54000000002b03,  //  627  operand4 = store r0, 60  +3
    56'h5400000000600e,  //  628  key = store r0  +14
    56'h540000000063ce,  //  629  expanded = store r0  +14
    56'h00000000000000,  //  630  nop
    56'h5400000000678d,  //  631  expanded = store r0, 15  +13
    56'h54000000006b0e,  //  632  own_public = store r0  +14
    56'h00000000000001,  //  633  nop  +1
    56'h74000000000180,  //  634  report 6
    56'h7c000000000001,  //  635  halt  +1
    // erase
    56'h09800000002a00,  //  636  r0 = move #0
    56'h5400000000600e,  //  637  key = store r0  +14
    56'h540000000063ce,  //  638  expanded = store r0  +14
    56'h00000000000000   //  639  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h5400000000678d,  //  640  expanded = store r0, 15  +13
    56'h54000000006b0e,  //  641  own_public = store r0  +14
    56'h00000000000001,  //  642  nop  +1
    56'h7c000000000001,  //  643  halt  +1
    // exchange
    56'h5000000000104d,  //  644  loaded = load operand0  +13
    56'h09800000002a40,  //  645  r0 = move #1
    56'h0a820000000000,  //  646  r1 = move loaded
    56'h11840800002a40,  //  647  r2 = add r1, #1
    56'h15860800002a40,  //  648  r3 = subtract r1, #1
    56'h28061040000000,  //  649  r3 = square r2
    56'h440200000003c0,  //  650  f1 = logic 15
    56'h28081860000000,  //  651  r4 = square r3
    56'h58020000006f00,  //  652  c1 = count 444
    56'h08040020000003,  //  653  r2 = move r1  +3
    56'h140a1880000000,  //  654  r5 = subtract r3, r4
    56'h25882800002bc2,  //  655  r4 = multiply_short r5, #39081  +2
    56'h20061880000002,  //  656  r3 = multiply r3, r4  +2
    56'h10061880000000,  //  657  r3 = add r3, r4
    56'h20082860000005,  //  658  r4 = multiply r5, r3  +5
    56'h140a1000000000,  //  659  r5 = subtract r2, r0
    56'h400408000c0080,  //  660  f2 = test_bit c1, key, 2
    56'h100c1880000000,  //  661  r6 = add r3, r4
    56'h200a28c0000000,  //  662  r5 = multiply r5, r6
    56'h140e1880000000,  //  663  r7 = subtract r3, r4
    56'h10101000000000,  //  664  r8 = add r2, r0
    56'h200c40e0000000,  //  665  r6 = multiply r8, r7
    56'h44061020000180,  //  666  f3 = logic f2, f1, 6
    56'h288e38a6000001,  //  667  r7 = square f3 ? r5 : r7  +1
    56'h288a3106000001,  //  668  r5 = square f3 ? r8 : r6  +1
    56'h140e28c0000000,  //  669  r7 = subtract r5, r6
    56'h281038e0000000,  //  670  r8 = square r7
    56'h100a28c0000000,  //  671  r5 = add r5, r6
    56'h280428a0000000,  //  672  r2 = square r5
    56'h140c28e0000000,  //  673  r6 = subtract r5, r7
    56'h25903000002bc2,  //  674  r8 = multiply_short r6, #39081  +2
    56'h20000900000002,  //  675  r0 = multiply r1, r8  +2
    56'h200628e0000000,  //  676  r3 = multiply r5, r7
    56'h100a2900000001,  //  677  r5 = add r5, r8  +1
    56'h200830a0000000,  //  678  r4 = multiply r6, r5
    56'h44021000000300,  //  679  f1 = logic f2, 12
    56'h6000082000a4c1,  //  680  loop c1 to 659  +1
    56'h00000000000001,  //  681  nop  +1
    56'h08821842000000,  //  682  r1 = move f1 ? r2 : r3
    56'h08802002000000,  //  683  r0 = move f1 ? r0 : r4
    56'h10040800000000,  //  684  r2 = add r1, r0
    56'h14000800000000,  //  685  r0 = subtract r1, r0
    56'h28001040000001,  //  686  r0 = square r2  +1
    56'h28020000000005,  //  687  r1 = square r0  +5
    56'h14040020000000,  //  688  r2 = subtract r0, r1
    56'h25821000002bc2,  //  689  r1 = multiply_short r2, #39081  +2
    56'h20000020000002,  //  690  r0 = multiply r0, r1  +2
    56'h10000020000000,  //  691  r0 = add r0, r1
    56'h20021000000005,  //  692  r1 = multiply r2, r0  +5
    56'h10040020000000,  //  693  r2 = add r0, r1
    56'h14000020000000,  //  694  r0 = subtract r0, r1
    56'h28001040000001,  //  695  r0 = square r2  +1
    56'h28020000000005,  //  696  r1 = square r0  +5
    56'h14040020000000,  //  697  r2 = subtract r0, r1
    56'h25821000002bc2,  //  698  r1 = multiply_short r2, #39081  +2
    56'h20000020000002,  //  699  r0 = multiply r0, r1  +2
    56'h10000020000000,  //  700  r0 = add r0, r1
    56'h20041000000005,  //  701  r2 = multiply r2, r0  +5
    56'h6c000800012ac1,  //  702  call inverse  +1
    56'h20000060000005   //  703  r0 = multiply r0, r3  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h15820000002b40,  //  704  r1 = subtract r0, constant[173]
    56'h34020020000002,  //  705  f1 = test_negative r1  +2
    56'h08800802000000,  //  706  r0 = move f1 ? r0 : r1
    56'h08000000000000,  //  707  r0 = move r0
    56'h54000000002c0e,  //  708  result0 = store r0  +14
    56'h00000000000001,  //  709  nop  +1
    56'h74000020000040,  //  710  report 1
    56'h38020000000002,  //  711  f1 = test_zero r0  +2
    56'h74000022000080,  //  712  report f1, 2
    56'h70000000000001,  //  713  return  +1
    // keygen
    56'h78000100000002,  //  714  clear_hash  +2
    56'h58020000000e40,  //  715  c1 = count 57
    56'h78000920018002,  //  716  absorb c1, key  +2
    56'h58020000001c80,  //  717  c1 = count 114
    56'h78000940018f02,  //  718  expanded = squeeze c1  +2
    56'h6c00080000d541,  //  719  call _secret_scalar  +1
    56'h08000000000000,  //  720  r0 = move r0
    56'h6c000800012e81,  //  721  call base_multiple  +1
    56'h08000020000000,  //  722  r0 = move r1
    56'h08020040000000,  //  723  r1 = move r2
    56'h08040060000000,  //  724  r2 = move r3
    56'h6c00100000f101,  //  725  call _publish  +1
    56'h50000000002c0d,  //  726  loaded = load result0  +13
    56'h00000000000000,  //  727  nop
    56'h0a800000000000,  //  728  r0 = move loaded
    56'h54000000006b0d,  //  729  own_public = store r0  +13
    56'h50000000002f80,  //  730  loaded = load result0, 14
    56'h00000000000000,  //  731  nop
    56'h0a800000000000,  //  732  r0 = move loaded
    56'h54000000006e80,  //  733  own_public = store r0, 14
    56'h00000000000001,  //  734  nop  +1
    56'h74000220000040,  //  735  report 1
    56'h70000000000001,  //  736  return  +1
    // _sign
    56'h6c00100000f641,  //  737  call _nonce  +1
    56'h08080000000000,  //  738  r4 = move r0
    56'h08000080000000,  //  739  r0 = move r4
    56'h6c000800012e81,  //  740  call base_multiple  +1
    56'h08000020000000,  //  741  r0 = move r1
    56'h08020040000000,  //  742  r1 = move r2
    56'h08040060000000,  //  743  r2 = move r3
    56'h6c00100000f101,  //  744  call _publish  +1
    56'h08020080000000,  //  745  r1 = move r4
    56'h6c00100000f981,  //  746  call _respond  +1
    56'h70000000000001,  //  747  return  +1
    // prepare
    56'h50000000001b80,  //  748  loaded = load operand3
    56'h09800000002c80,  //  749  r0 = move #255
    56'h16800000000000,  //  750  r0 = subtract r0, loaded
    56'h34020000000000,  //  751  f1 = test_negative r0
    56'h50000000001bc0,  //  752  loaded = load operand3, 1
    56'h09800000002a40,  //  753  r0 = move #1
    56'h16800000000000,  //  754  r0 = subtract r0, loaded
    56'h34040000000002,  //  755  f2 = test_negative r0  +2
    56'h44020840000380,  //  756  f1 = logic f1, f2, 14
    56'h6800000200be01,  //  757  skip to 760 unless f1  +1
    56'h74000000000200,  //  758  report 8
    56'h7c000000000001,  //  759  halt  +1
    56'h09800000002cc0,  //  760  r0 = move constant[179]
    56'h540000000048c1,  //  761  label = store r0  +1
    56'h40020000037802,  //  762  f1 = test_bit operand3, 32  +2
    56'h6800000200c381,  //  763  skip to 782 unless f1  +1
    56'h78000100000002,  //  764  clear_hash  +2
    56'h78000000000002,  //  765  receive  +2
    56'h50000000000000,  //  766  loaded = load chunk_length
    56'h09800000002d00   //  767  r0 = move #256
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h16800000000000,  //  768  r0 = subtract r0, loaded
    56'h34020000000002,  //  769  f1 = test_negative r0  +2
    56'h6800000200c141,  //  770  skip to 773 unless f1  +1
    56'h74000000000200,  //  771  report 8
    56'h7c000000000001,  //  772  halt  +1
    56'h40020000000200,  //  773  f1 = test_bit chunk_length, 8
    56'h50000000000000,  //  774  loaded = load chunk_length
    56'h00000000000000,  //  775  nop
    56'h440208200000c0,  //  776  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  777  c1 = count_from loaded, 256  +2
    56'h78000920000102,  //  778  absorb c1, chunk0  +2
    56'h6800000200bf41,  //  779  skip to 765 unless f1  +1
    56'h58020000001000,  //  780  c1 = count 64
    56'h78000940012502,  //  781  prehash = squeeze c1  +2
    56'h70000800000001,  //  782  return  +1
    // begin_hash
    56'h78000100000002,  //  783  clear_hash  +2
    56'h58020000000200,  //  784  c1 = count 8
    56'h78000920012302,  //  785  absorb c1, label  +2
    56'h58020000000040,  //  786  c1 = count 1
    56'h78000920006f02,  //  787  absorb c1, operand3, 4  +2
    56'h58020000000040,  //  788  c1 = count 1
    56'h78000920006e02,  //  789  absorb c1, operand3  +2
    56'h50000000001b80,  //  790  loaded = load operand3
    56'h00000000000000,  //  791  nop
    56'h5e820000003fc2,  //  792  c1 = count_from loaded, 255  +2
    56'h78000920007002,  //  793  absorb c1, operand4  +2
    56'h70000800000001,  //  794  return  +1
    // _hash_message
    56'h40020000037802,  //  795  f1 = test_bit operand3, 32  +2
    56'h6800000200c7c1,  //  796  skip to 799 unless f1  +1
    56'h58020000001000,  //  797  c1 = count 64
    56'h78000920012502,  //  798  absorb c1, prehash  +2
    56'h40020000037802,  //  799  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  //  800  f1 = logic f1, f1, 3
    56'h6800000200cc41,  //  801  skip to 817 unless f1  +1
    56'h78000000000002,  //  802  receive  +2
    56'h50000000000000,  //  803  loaded = load chunk_length
    56'h09800000002d00,  //  804  r0 = move #256
    56'h16800000000000,  //  805  r0 = subtract r0, loaded
    56'h34020000000002,  //  806  f1 = test_negative r0  +2
    56'h6800000200ca81,  //  807  skip to 810 unless f1  +1
    56'h74000000000200,  //  808  report 8
    56'h7c000000000001,  //  809  halt  +1
    56'h40020000000200,  //  810  f1 = test_bit chunk_length, 8
    56'h50000000000000,  //  811  loaded = load chunk_length
    56'h00000000000000,  //  812  nop
    56'h440208200000c0,  //  813  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  814  c1 = count_from loaded, 256  +2
    56'h78000920000102,  //  815  absorb c1, chunk0  +2
    56'h6800000200c881,  //  816  skip to 802 unless f1  +1
    56'h6c001800014c01,  //  817  call _hash_to_scalar  +1
    56'h08000000000000,  //  818  r0 = move r0
    56'h70002000000001,  //  819  return  +1
    // doubled
    56'h28034500000000,  //  820  r1 = square r40
    56'h14054540000000,  //  821  r2 = subtract r40, r42
    56'h28055540000001,  //  822  r2 = square r42  +1
    56'h28074d20000001,  //  823  r3 = square r41  +1
    56'h28041040000001,  //  824  r2 = square r2  +1
    56'h10080840000001,  //  825  r4 = add r1, r2  +1
    56'h14020840000000,  //  826  r1 = subtract r1, r2
    56'h20442020000000,  //  827  r34 = multiply r4, r1
    56'h14042040000000,  //  828  r2 = subtract r4, r2
    56'h10061860000000,  //  829  r3 = add r3, r3
    56'h14062060000000,  //  830  r3 = subtract r4, r3
    56'h20421840000002   //  831  r33 = multiply r3, r2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h20461880000002,  //  832  r35 = multiply r3, r4  +2
    56'h20481020000005,  //  833  r36 = multiply r2, r1  +5
    56'h70000000000001,  //  834  return  +1
    // _sum
    56'h258f9800002bc0,  //  835  r7 = multiply_short r51, #39081
    56'h102e3ca0000000,  //  836  r23 = add r7, r37
    56'h103f8620000000,  //  837  r31 = add r48, r49
    56'h201e3e00000002,  //  838  r15 = multiply r7, r48  +2
    56'h202f2e20000002,  //  839  r23 = multiply r37, r49  +2
    56'h203ebbe0000002,  //  840  r31 = multiply r23, r31  +2
    56'h200f7640000000,  //  841  r7 = multiply r46, r50
    56'h144ab9e0000001,  //  842  r37 = subtract r23, r15  +1
    56'h141ef9e0000000,  //  843  r15 = subtract r31, r15
    56'h141e7ae0000000,  //  844  r15 = subtract r15, r23
    56'h202f78e0000002,  //  845  r23 = multiply r47, r7  +2
    56'h204c7ca0000002,  //  846  r38 = multiply r15, r37  +2
    56'h103e3ae0000000,  //  847  r31 = add r7, r23
    56'h140e3ae0000000,  //  848  r7 = subtract r7, r23
    56'h201e7be0000002,  //  849  r15 = multiply r15, r31  +2
    56'h202e3ca0000002,  //  850  r23 = multiply r7, r37  +2
    56'h203ef8e0000005,  //  851  r31 = multiply r31, r7  +5
    56'h70000000000001,  //  852  return  +1
    // _secret_scalar
    56'h400200000c7840,  //  853  f1 = test_bit expanded, 1
    56'h400200000c7801,  //  854  f1 = test_bit expanded  +1
    56'h48000800000300,  //  855  index = start_index f1, 12
    56'h4c000800000300,  //  856  index = extend_index f1, 12
    56'h500000000063cd,  //  857  loaded = load expanded  +13
    56'h00000000000000,  //  858  nop
    56'h0a800000000000,  //  859  r0 = move loaded
    56'h15840000002d40,  //  860  r2 = subtract r0, constant[181]
    56'h34020040000002,  //  861  f1 = test_negative r2  +2
    56'h08801002000000,  //  862  r0 = move f1 ? r0 : r2
    56'h11800000002d40,  //  863  r0 = add r0, constant[181]
    56'h16000000002a00,  //  864  r0 = subtract r0, constant[168 + index]
    56'h70000800000001,  //  865  return  +1
    // base_multiple_by_ladder
    56'h09820000002a00,  //  866  r1 = move #0
    56'h09840000002a40,  //  867  r2 = move #1
    56'h09860000002c40,  //  868  r3 = move #5
    56'h098a0000002d80,  //  869  r5 = move constant[182]
    56'h08000000000000,  //  870  r0 = move r0
    56'h080c0020000000,  //  871  r6 = move r1
    56'h6c001800014d41,  //  872  call multiply_add  +1
    56'h080000e0000000,  //  873  r0 = move r7
    56'h540000000033ce,  //  874  digits = store r0  +14
    56'h44020000000000,  //  875  f1 = logic
    56'h58020000006f40,  //  876  c1 = count 445
    56'h080a0040000000,  //  877  r5 = move r2
    56'h08020020000000,  //  878  r1 = move r1
    56'h080c0060000000,  //  879  r6 = move r3
    56'h08040040000000,  //  880  r2 = move r2
    56'h14143040000000,  //  881  r10 = subtract r6, r2
    56'h40040800067800,  //  882  f2 = test_bit c1, digits
    56'h100e2820000000,  //  883  r7 = add r5, r1
    56'h201050e0000000,  //  884  r8 = multiply r10, r7
    56'h14102820000000,  //  885  r8 = subtract r5, r1
    56'h10123040000000,  //  886  r9 = add r6, r2
    56'h200e4900000000,  //  887  r7 = multiply r9, r8
    56'h44061020000180,  //  888  f3 = logic f2, f1, 6
    56'h28924146000001,  //  889  r9 = square f3 ? r10 : r8  +1
    56'h288e3926000001,  //  890  r7 = square f3 ? r9 : r7  +1
    56'h141240e0000000,  //  891  r9 = subtract r8, r7
    56'h28144920000000,  //  892  r10 = square r9
    56'h100e40e0000000,  //  893  r7 = add r8, r7
    56'h280c38e0000000,  //  894  r6 = square r7
    56'h14103920000000   //  895  r8 = subtract r7, r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h25924000002bc1,  //  896  r9 = multiply_short r8, #39081  +1
    56'h24045060000002,  //  897  r2 = multiply_short r10, r3  +2
    56'h200a3920000000,  //  898  r5 = multiply r7, r9
    56'h100e3920000001,  //  899  r7 = add r7, r9  +1
    56'h200240e0000000,  //  900  r1 = multiply r8, r7
    56'h44021000000300,  //  901  f1 = logic f2, 12
    56'h6000082000dc41,  //  902  loop c1 to 881  +1
    56'h00000000000001,  //  903  nop  +1
    56'h088628c2000000,  //  904  r3 = move f1 ? r6 : r5
    56'h088e0842000000,  //  905  r7 = move f1 ? r2 : r1
    56'h088a30a2000000,  //  906  r5 = move f1 ? r5 : r6
    56'h08821022000000,  //  907  r1 = move f1 ? r1 : r2
    56'h25843800002c41,  //  908  r2 = multiply_short r7, #5  +1
    56'h258c3800002dc1,  //  909  r6 = multiply_short r7, #312652  +1
    56'h25921800002c41,  //  910  r9 = multiply_short r3, #5  +1
    56'h10101840000001,  //  911  r8 = add r3, r2  +1
    56'h101040c0000001,  //  912  r8 = add r8, r6  +1
    56'h101248e0000000,  //  913  r9 = add r9, r7
    56'h20044120000000,  //  914  r2 = multiply r8, r9
    56'h14041840000001,  //  915  r2 = subtract r3, r2  +1
    56'h200c30e0000001,  //  916  r6 = multiply r6, r7  +1
    56'h28041040000003,  //  917  r2 = square r2  +3
    56'h140410c0000000,  //  918  r2 = subtract r2, r6
    56'h20041020000002,  //  919  r2 = multiply r2, r1  +2
    56'h200210a0000002,  //  920  r1 = multiply r2, r5  +2
    56'h20043820000002,  //  921  r2 = multiply r7, r1  +2
    56'h14021020000002,  //  922  r1 = subtract r2, r1  +2
    56'h21841000002e05,  //  923  r2 = multiply r2, constant[184]  +5
    56'h20041060000002,  //  924  r2 = multiply r2, r3  +2
    56'h200610e0000002,  //  925  r3 = multiply r2, r7  +2
    56'h280a1040000002,  //  926  r5 = square r2  +2
    56'h28061860000002,  //  927  r3 = square r3  +2
    56'h200c0860000002,  //  928  r6 = multiply r1, r3  +2
    56'h140e2860000000,  //  929  r7 = subtract r5, r3
    56'h280638e0000001,  //  930  r3 = square r7  +1
    56'h280a30c0000000,  //  931  r5 = square r6
    56'h10102860000000,  //  932  r8 = add r5, r3
    56'h15920000002a00,  //  933  r9 = subtract r0, #0
    56'h200a38c0000002,  //  934  r5 = multiply r7, r6  +2
    56'h258a2800002e40,  //  935  r5 = multiply_short r5, #4
    56'h38020120000001,  //  936  f1 = test_zero r9  +1
    56'h258a2800002e40,  //  937  r5 = multiply_short r5, #4
    56'h09920000002a01,  //  938  r9 = move #0  +1
    56'h100e18a0000000,  //  939  r7 = add r3, r5
    56'h140a18a0000000,  //  940  r5 = subtract r3, r5
    56'h200010a0000000,  //  941  r0 = multiply r2, r5
    56'h09940000002a40,  //  942  r10 = move #1
    56'h09960000002a40,  //  943  r11 = move #1
    56'h200208c0000000,  //  944  r1 = multiply r1, r6
    56'h158c0000002e81,  //  945  r6 = subtract r0, constant[186]  +1
    56'h20021060000002,  //  946  r1 = multiply r2, r3  +2
    56'h25800800002a80,  //  947  r0 = multiply_short r1, #2
    56'h380400c0000001,  //  948  f2 = test_zero r6  +1
    56'h200000e0000002,  //  949  r0 = multiply r0, r7  +2
    56'h20004000000000,  //  950  r0 = multiply r8, r0
    56'h09860000002ec1,  //  951  r3 = move constant[187]  +1
    56'h08840142000002,  //  952  r2 = move f1 ? r10 : r0  +2
    56'h14000020000000,  //  953  r0 = subtract r0, r1
    56'h20002800000000,  //  954  r0 = multiply r5, r0
    56'h09820000002600,  //  955  r1 = move constant[152]
    56'h08841024000000,  //  956  r2 = move f2 ? r1 : r2
    56'h20003800000000,  //  957  r0 = multiply r7, r0
    56'h098a0000002a41,  //  958  r5 = move #1  +1
    56'h08800122000000   //  959  r0 = move f1 ? r9 : r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h08820064000001,  //  960  r1 = move f2 ? r3 : r0  +1
    56'h08800162000000,  //  961  r0 = move f1 ? r11 : r0
    56'h088600a4000000,  //  962  r3 = move f2 ? r5 : r0
    56'h70000000000001,  //  963  return  +1
    // _publish
    56'h08040040000000,  //  964  r2 = move r2
    56'h6c000800012ac1,  //  965  call inverse  +1
    56'h08040060000000,  //  966  r2 = move r3
    56'h20000040000000,  //  967  r0 = multiply r0, r2
    56'h09860000002b80,  //  968  r3 = move #128
    56'h098a0000002a00,  //  969  r5 = move #0
    56'h20020840000002,  //  970  r1 = multiply r1, r2  +2
    56'h15840000002b40,  //  971  r2 = subtract r0, constant[173]
    56'h34020040000001,  //  972  f1 = test_negative r2  +1
    56'h158c0800002b40,  //  973  r6 = subtract r1, constant[173]
    56'h08801002000000,  //  974  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  //  975  f1 = test_odd r0
    56'h340200c0000001,  //  976  f1 = test_negative r6  +1
    56'h08842862000000,  //  977  r2 = move f1 ? r3 : r5
    56'h08803022000000,  //  978  r0 = move f1 ? r1 : r6
    56'h08000000000000,  //  979  r0 = move r0
    56'h54000000002c0d,  //  980  result0 = store r0  +13
    56'h00000000000000,  //  981  nop
    56'h54000040002f80,  //  982  result0 = store r2, 14
    56'h00000000000001,  //  983  nop  +1
    56'h70001000000001,  //  984  return  +1
    // _nonce
    56'h6c00080000bb01,  //  985  call prepare  +1
    56'h6c00080000c3c1,  //  986  call begin_hash  +1
    56'h40020000067002,  //  987  f1 = test_bit is_hedged  +2
    56'h6800000200f7c1,  //  988  skip to 991 unless f1  +1
    56'h58020000000e40,  //  989  c1 = count 57
    56'h7800092000f502,  //  990  absorb c1, hedge  +2
    56'h440208200000c0,  //  991  f1 = logic f1, f1, 3
    56'h6800000200f8c1,  //  992  skip to 995 unless f1  +1
    56'h58020000000e40,  //  993  c1 = count 57
    56'h78000920019d42,  //  994  absorb c1, expanded, 57  +2
    56'h6c00200000c6c1,  //  995  call _hash_message  +1
    56'h08000000000000,  //  996  r0 = move r0
    56'h70001000000001,  //  997  return  +1
    // _respond
    56'h40020000037802,  //  998  f1 = test_bit operand3, 32  +2
    56'h6800000200fac1,  //  999  skip to 1003 unless f1  +1
    56'h6c001800016241,  // 1000  call _begin_challenge  +1
    56'h58020000001000,  // 1001  c1 = count 64
    56'h78000920012502,  // 1002  absorb c1, prehash  +2
    56'h40020000037802,  // 1003  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1004  f1 = logic f1, f1, 3
    56'h68000002010641,  // 1005  skip to 1049 unless f1  +1
    56'h6c00080000c3c1,  // 1006  call begin_hash  +1
    56'h40020000067002,  // 1007  f1 = test_bit is_hedged  +2
    56'h6800000200fcc1,  // 1008  skip to 1011 unless f1  +1
    56'h58020000000e40,  // 1009  c1 = count 57
    56'h7800092000f502,  // 1010  absorb c1, hedge  +2
    56'h440208200000c0,  // 1011  f1 = logic f1, f1, 3
    56'h6800000200fdc1,  // 1012  skip to 1015 unless f1  +1
    56'h58020000000e40,  // 1013  c1 = count 57
    56'h78000920019d42,  // 1014  absorb c1, expanded, 57  +2
    56'h78000160000002,  // 1015  swap_hash  +2
    56'h6c001800016241,  // 1016  call _begin_challenge  +1
    56'h40020000037802,  // 1017  f1 = test_bit operand3, 32  +2
    56'h68000002010041,  // 1018  skip to 1025 unless f1  +1
    56'h58020000001000,  // 1019  c1 = count 64
    56'h78000920012502,  // 1020  absorb c1, prehash  +2
    56'h78000160000002,  // 1021  swap_hash  +2
    56'h58020000001000,  // 1022  c1 = count 64
    56'h78000920012502   // 1023  absorb c1, prehash  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h78000160000002,  // 1024  swap_hash  +2
    56'h40020000037802,  // 1025  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1026  f1 = logic f1, f1, 3
    56'h68000002010641,  // 1027  skip to 1049 unless f1  +1
    56'h78000000000002,  // 1028  receive  +2
    56'h50000000000000,  // 1029  loaded = load chunk_length
    56'h09800000002d00,  // 1030  r0 = move #256
    56'h16800000000000,  // 1031  r0 = subtract r0, loaded
    56'h34020000000002,  // 1032  f1 = test_negative r0  +2
    56'h68000002010301,  // 1033  skip to 1036 unless f1  +1
    56'h74000000000200,  // 1034  report 8
    56'h7c000000000001,  // 1035  halt  +1
    56'h40020000000200,  // 1036  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1037  loaded = load chunk_length
    56'h00000000000000,  // 1038  nop
    56'h440208200000c0,  // 1039  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1040  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 1041  absorb c1, chunk0  +2
    56'h78000160000002,  // 1042  swap_hash  +2
    56'h50000000000000,  // 1043  loaded = load chunk_length
    56'h00000000000000,  // 1044  nop
    56'h5e820000004002,  // 1045  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 1046  absorb c1, chunk0  +2
    56'h78000160000002,  // 1047  swap_hash  +2
    56'h68000002010101,  // 1048  skip to 1028 unless f1  +1
    56'h6c001800014c01,  // 1049  call _hash_to_scalar  +1
    56'h08060000000000,  // 1050  r3 = move r0
    56'h40020000037802,  // 1051  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1052  f1 = logic f1, f1, 3
    56'h68000002010a01,  // 1053  skip to 1064 unless f1  +1
    56'h78000160000002,  // 1054  swap_hash  +2
    56'h6c001800014c01,  // 1055  call _hash_to_scalar  +1
    56'h08000000000000,  // 1056  r0 = move r0
    56'h14000020000000,  // 1057  r0 = subtract r0, r1
    56'h38020000000002,  // 1058  f1 = test_zero r0  +2
    56'h44020820000300,  // 1059  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1060  f1 = logic f1, f1, 3
    56'h68000002010a01,  // 1061  skip to 1064 unless f1  +1
    56'h74000000000240,  // 1062  report 9
    56'h7c000000000001,  // 1063  halt  +1
    56'h6c00080000d541,  // 1064  call _secret_scalar  +1
    56'h080a0000000000,  // 1065  r5 = move r0
    56'h08000060000000,  // 1066  r0 = move r3
    56'h080c0020000000,  // 1067  r6 = move r1
    56'h6c001800014d41,  // 1068  call multiply_add  +1
    56'h080000e0000000,  // 1069  r0 = move r7
    56'h54000000002fce,  // 1070  result1 = store r0  +14
    56'h00000000000001,  // 1071  nop  +1
    56'h74000060000040,  // 1072  report 1
    56'h70001000000001,  // 1073  return  +1
    // clear_working_values
    56'h00000000000005,  // 1074  nop  +5
    56'h09800000002a00,  // 1075  r0 = move #0
    56'h09820000002a00,  // 1076  r1 = move #0
    56'h09840000002a00,  // 1077  r2 = move #0
    56'h09860000002a00,  // 1078  r3 = move #0
    56'h09880000002a00,  // 1079  r4 = move #0
    56'h098a0000002a00,  // 1080  r5 = move #0
    56'h098c0000002a00,  // 1081  r6 = move #0
    56'h098e0000002a00,  // 1082  r7 = move #0
    56'h09900000002a00,  // 1083  r8 = move #0
    56'h09920000002a00,  // 1084  r9 = move #0
    56'h09940000002a00,  // 1085  r10 = move #0
    56'h09960000002a00,  // 1086  r11 = move #0
    56'h09980000002a00   // 1087  r12 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h099a0000002a00,  // 1088  r13 = move #0
    56'h099c0000002a00,  // 1089  r14 = move #0
    56'h099e0000002a00,  // 1090  r15 = move #0
    56'h09a00000002a00,  // 1091  r16 = move #0
    56'h09a20000002a00,  // 1092  r17 = move #0
    56'h09a40000002a00,  // 1093  r18 = move #0
    56'h09a60000002a00,  // 1094  r19 = move #0
    56'h09a80000002a00,  // 1095  r20 = move #0
    56'h09aa0000002a00,  // 1096  r21 = move #0
    56'h09ac0000002a00,  // 1097  r22 = move #0
    56'h09ae0000002a00,  // 1098  r23 = move #0
    56'h09b00000002a00,  // 1099  r24 = move #0
    56'h09b20000002a00,  // 1100  r25 = move #0
    56'h09b40000002a00,  // 1101  r26 = move #0
    56'h09b60000002a00,  // 1102  r27 = move #0
    56'h09b80000002a00,  // 1103  r28 = move #0
    56'h09ba0000002a00,  // 1104  r29 = move #0
    56'h09bc0000002a00,  // 1105  r30 = move #0
    56'h09be0000002a00,  // 1106  r31 = move #0
    56'h09c00000002a00,  // 1107  r32 = move #0
    56'h09c20000002a00,  // 1108  r33 = move #0
    56'h09c40000002a00,  // 1109  r34 = move #0
    56'h09c60000002a00,  // 1110  r35 = move #0
    56'h09c80000002a00,  // 1111  r36 = move #0
    56'h09ca0000002a00,  // 1112  r37 = move #0
    56'h09cc0000002a00,  // 1113  r38 = move #0
    56'h09ce0000002a00,  // 1114  r39 = move #0
    56'h09d00000002a00,  // 1115  r40 = move #0
    56'h09d20000002a00,  // 1116  r41 = move #0
    56'h09d40000002a00,  // 1117  r42 = move #0
    56'h09d60000002a00,  // 1118  r43 = move #0
    56'h09d80000002a00,  // 1119  r44 = move #0
    56'h09da0000002a00,  // 1120  r45 = move #0
    56'h09dc0000002a00,  // 1121  r46 = move #0
    56'h09de0000002a00,  // 1122  r47 = move #0
    56'h09e00000002a00,  // 1123  r48 = move #0
    56'h09e20000002a00,  // 1124  r49 = move #0
    56'h09e40000002a00,  // 1125  r50 = move #0
    56'h09e60000002a00,  // 1126  r51 = move #0
    56'h09e80000002a00,  // 1127  r52 = move #0
    56'h09ea0000002a00,  // 1128  r53 = move #0
    56'h09ec0000002a00,  // 1129  r54 = move #0
    56'h09ee0000002a00,  // 1130  r55 = move #0
    56'h09f00000002a00,  // 1131  r56 = move #0
    56'h09f20000002a00,  // 1132  r57 = move #0
    56'h09f40000002a00,  // 1133  r58 = move #0
    56'h09f60000002a00,  // 1134  r59 = move #0
    56'h09f80000002a00,  // 1135  r60 = move #0
    56'h09fa0000002a00,  // 1136  r61 = move #0
    56'h09fc0000002a00,  // 1137  r62 = move #0
    56'h09fe0000002a00,  // 1138  r63 = move #0
    56'h44020000000000,  // 1139  f1 = logic
    56'h44040000000000,  // 1140  f2 = logic
    56'h44060000000000,  // 1141  f3 = logic
    56'h44080000000000,  // 1142  f4 = logic
    56'h440a0000000000,  // 1143  f5 = logic
    56'h440c0000000000,  // 1144  f6 = logic
    56'h440e0000000000,  // 1145  f7 = logic
    56'h44100000000000,  // 1146  f8 = logic
    56'h44120000000000,  // 1147  f9 = logic
    56'h44140000000000,  // 1148  f10 = logic
    56'h44160000000000,  // 1149  f11 = logic
    56'h44180000000000,  // 1150  f12 = logic
    56'h441a0000000000   // 1151  f13 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h441c0000000000,  // 1152  f14 = logic
    56'h441e0000000000,  // 1153  f15 = logic
    56'h48000000000000,  // 1154  index = start_index
    56'h54000000000000,  // 1155  chunk_length = store r0
    56'h5400000000004e,  // 1156  chunk0 = store r0  +14
    56'h54000000003380,  // 1157  is_hedged = store r0
    56'h5400000000040e,  // 1158  chunk0 = store r0, 15  +14
    56'h54000000004140,  // 1159  tested_entropy = store r0
    56'h540000000007ce,  // 1160  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 1161  nop
    56'h54000000000b8e,  // 1162  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 1163  nop
    56'h54000000000f43,  // 1164  chunk0 = store r0, 60  +3
    56'h54000000002c0e,  // 1165  result0 = store r0  +14
    56'h54000000002fce,  // 1166  result1 = store r0  +14
    56'h540000000033ce,  // 1167  digits = store r0  +14
    56'h5400000000378e,  // 1168  other_digits = store r0  +14
    56'h54000000003b47,  // 1169  noise = store r0  +7
    56'h54000000003d4e,  // 1170  hedge = store r0  +14
    56'h50000000000000,  // 1171  loaded = load chunk_length
    56'h54000000004100,  // 1172  hedge = store r0, 15
    56'h5400000000418d,  // 1173  first_result0 = store r0  +13
    56'h5400000000450e,  // 1174  first_result0 = store r0  +14
    56'h540000000048c1,  // 1175  label = store r0  +1
    56'h5400000000494e,  // 1176  prehash = store r0  +14
    56'ha0020000000000,  // 1177  r1 = inverse_low
    56'h54000000004d00,  // 1178  prehash = store r0, 15
    56'h54000000004d4e,  // 1179  wide = store r0  +14
    56'h00000000000000,  // 1180  nop
    56'h5400000000510d,  // 1181  wide = store r0, 15  +13
    56'h5400000000548e,  // 1182  factors = store r0  +14
    56'h00000000000000,  // 1183  nop
    56'h5400000000584c,  // 1184  factors = store r0, 15  +12
    56'h00000000000006,  // 1185  nop  +6
    56'h9c000000000000,  // 1186  divider = invert r0
    56'ha0020000000000,  // 1187  r1 = inverse_low divider
    56'h20020000000001,  // 1188  r1 = multiply r0, r0  +1
    56'h24020000000001,  // 1189  r1 = multiply_short r0, r0  +1
    56'h28020000000005,  // 1190  r1 = square r0  +5
    56'h09820000002a06,  // 1191  r1 = move #0  +6
    56'h78000160000002,  // 1192  swap_hash  +2
    56'h78000100000002,  // 1193  clear_hash  +2
    56'h70000000000001,  // 1194  return  +1
    // inverse
    56'h15861000002b40,  // 1195  r3 = subtract r2, constant[173]
    56'h34020060000000,  // 1196  f1 = test_negative r3
    56'h580200000003c1,  // 1197  c1 = count 15  +1
    56'h08861842000000,  // 1198  r3 = move f1 ? r2 : r3
    56'h9c000060000000,  // 1199  divider = invert r3
    56'h0000000000003c,  // 1200  nop  +60
    56'h60000820012c01,  // 1201  loop c1 to 1200  +1
    56'h0000000000001b,  // 1202  nop  +27
    56'ha4060000000000,  // 1203  r3 = inverse_high divider
    56'ha00a0000000000,  // 1204  r5 = inverse_low divider
    56'h21861800002f05,  // 1205  r3 = multiply r3, constant[188]  +5
    56'h100618a0000000,  // 1206  r3 = add r3, r5
    56'h28061860000005,  // 1207  r3 = square r3  +5
    56'h20061840000005,  // 1208  r3 = multiply r3, r2  +5
    56'h70000800000001,  // 1209  return  +1
    // base_multiple
    56'h11800000002f40,  // 1210  r0 = add r0, constant[189]
    56'h540000000033ce,  // 1211  digits = store r0  +14
    56'h09800000002a00,  // 1212  r0 = move #0
    56'h09840000002a40,  // 1213  r2 = move #1
    56'h09860000002a40,  // 1214  r3 = move #1
    56'h58020000000740   // 1215  c1 = count 29
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h280a1040000000,  // 1216  r5 = square r2
    56'h40040800069600,  // 1217  f2 = test_bit c1, digits, 120
    56'h28020000000000,  // 1218  r1 = square r0
    56'h14020040000000,  // 1219  r1 = subtract r0, r2
    56'h280c1860000000,  // 1220  r6 = square r3
    56'h40080800068e80,  // 1221  f4 = test_bit c1, digits, 90
    56'h280a0820000000,  // 1222  r5 = square r1
    56'h40020800067f80,  // 1223  f1 = test_bit c1, digits, 30
    56'h140e08a0000000,  // 1224  r7 = subtract r1, r5
    56'h40060800067800,  // 1225  f3 = test_bit c1, digits
    56'h100208a0000000,  // 1226  r1 = add r1, r5
    56'h200e08e0000000,  // 1227  r7 = multiply r1, r7
    56'h100c30c0000000,  // 1228  r6 = add r6, r6
    56'h140a08a0000000,  // 1229  r5 = subtract r1, r5
    56'h201028e0000000,  // 1230  r8 = multiply r5, r7
    56'h40080800068700,  // 1231  f4 = test_bit c1, digits, 60
    56'h48002040000240,  // 1232  index = start_index f4, f2, 9
    56'h140c08c0000000,  // 1233  r6 = subtract r1, r6
    56'h200230a0000000,  // 1234  r1 = multiply r6, r5
    56'h4c002040000240,  // 1235  index = extend_index f4, f2, 9
    56'h4c000840000240,  // 1236  index = extend_index f1, f2, 9
    56'h200a3020000000,  // 1237  r5 = multiply r6, r1
    56'h4c001840000240,  // 1238  index = extend_index f3, f2, 9
    56'h4006080006b400,  // 1239  f3 = test_bit c1, digits, 240
    56'h0a0c0000000000,  // 1240  r6 = move constant[0 + index]
    56'h0a120000000400,  // 1241  r9 = move constant[16 + index]
    56'h20143920000000,  // 1242  r10 = multiply r7, r9
    56'h0c1400c0000000,  // 1243  r10 = negate r6
    56'h088c50c4000000,  // 1244  r6 = move f2 ? r6 : r10
    56'h200e08c0000000,  // 1245  r7 = multiply r1, r6
    56'h4002080006bb80,  // 1246  f1 = test_bit c1, digits, 270
    56'h40080800069d80,  // 1247  f4 = test_bit c1, digits, 150
    56'h100208e0000000,  // 1248  r1 = add r1, r7
    56'h100c3120000000,  // 1249  r6 = add r6, r9
    56'h200208c0000000,  // 1250  r1 = multiply r1, r6
    56'h0a020000000800,  // 1251  r1 = move constant[32 + index]
    56'h141250e0000000,  // 1252  r9 = subtract r10, r7
    56'h0c0c0020000000,  // 1253  r6 = negate r1
    56'h08823024000000,  // 1254  r1 = move f2 ? r1 : r6
    56'h200c4020000000,  // 1255  r6 = multiply r8, r1
    56'h140208e0000000,  // 1256  r1 = subtract r1, r7
    56'h14020940000000,  // 1257  r1 = subtract r1, r10
    56'h20100920000000,  // 1258  r8 = multiply r1, r9
    56'h4004080006a500,  // 1259  f2 = test_bit c1, digits, 180
    56'h400a080006ac80,  // 1260  f5 = test_bit c1, digits, 210
    56'h100e28c0000000,  // 1261  r7 = add r5, r6
    56'h200a08e0000000,  // 1262  r5 = multiply r1, r7
    56'h48001820000240,  // 1263  index = start_index f3, f1, 9
    56'h140228c0000000,  // 1264  r1 = subtract r5, r6
    56'h20020920000000,  // 1265  r1 = multiply r1, r9
    56'h4c002820000240,  // 1266  index = extend_index f5, f1, 9
    56'h4c001020000240,  // 1267  index = extend_index f2, f1, 9
    56'h200c3820000000,  // 1268  r6 = multiply r7, r1
    56'h4c002020000240,  // 1269  index = extend_index f4, f1, 9
    56'h4004080006c300,  // 1270  f2 = test_bit c1, digits, 300
    56'h0a120000001000,  // 1271  r9 = move constant[64 + index]
    56'h0a0e0000000c00,  // 1272  r7 = move constant[48 + index]
    56'h20140920000000,  // 1273  r10 = multiply r1, r9
    56'h0c1400e0000000,  // 1274  r10 = negate r7
    56'h088e50e2000000,  // 1275  r7 = move f1 ? r7 : r10
    56'h200e28e0000000,  // 1276  r7 = multiply r5, r7
    56'h4006080006d980,  // 1277  f3 = test_bit c1, digits, 390
    56'h4008080006d200,  // 1278  f4 = test_bit c1, digits, 360
    56'h10022820000000   // 1279  r1 = add r5, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h100a3920000000,  // 1280  r5 = add r7, r9
    56'h200208a0000000,  // 1281  r1 = multiply r1, r5
    56'h0a020000001400,  // 1282  r1 = move constant[80 + index]
    56'h0c0a0020000000,  // 1283  r5 = negate r1
    56'h08822822000000,  // 1284  r1 = move f1 ? r1 : r5
    56'h200a4020000000,  // 1285  r5 = multiply r8, r1
    56'h4002080006e100,  // 1286  f1 = test_bit c1, digits, 420
    56'h141050e0000000,  // 1287  r8 = subtract r10, r7
    56'h140208e0000000,  // 1288  r1 = subtract r1, r7
    56'h14020940000000,  // 1289  r1 = subtract r1, r10
    56'h20120900000000,  // 1290  r9 = multiply r1, r8
    56'h100e30a0000000,  // 1291  r7 = add r6, r5
    56'h140a30a0000000,  // 1292  r5 = subtract r6, r5
    56'h200c38a0000000,  // 1293  r6 = multiply r7, r5
    56'h48001820000240,  // 1294  index = start_index f3, f1, 9
    56'h4006080006ca80,  // 1295  f3 = test_bit c1, digits, 330
    56'h200a2900000000,  // 1296  r5 = multiply r5, r8
    56'h4c002020000240,  // 1297  index = extend_index f4, f1, 9
    56'h4c001820000240,  // 1298  index = extend_index f3, f1, 9
    56'h4c001020000240,  // 1299  index = extend_index f2, f1, 9
    56'h0a100000002000,  // 1300  r8 = move constant[128 + index]
    56'h200208e0000000,  // 1301  r1 = multiply r1, r7
    56'h0c020100000000,  // 1302  r1 = negate r8
    56'h08820902000000,  // 1303  r1 = move f1 ? r8 : r1
    56'h20144820000000,  // 1304  r10 = multiply r9, r1
    56'h0a100000001c01,  // 1305  r8 = move constant[112 + index]  +1
    56'h20122900000000,  // 1306  r9 = multiply r5, r8
    56'h0a0e0000001801,  // 1307  r7 = move constant[96 + index]  +1
    56'h0c1200e0000000,  // 1308  r9 = negate r7
    56'h088e48e2000000,  // 1309  r7 = move f1 ? r7 : r9
    56'h200208e0000000,  // 1310  r1 = multiply r1, r7
    56'h100208a0000000,  // 1311  r1 = add r1, r5
    56'h100a3900000000,  // 1312  r5 = add r7, r8
    56'h200a08a0000000,  // 1313  r5 = multiply r1, r5
    56'h100e3140000001,  // 1314  r7 = add r6, r10  +1
    56'h140c3140000000,  // 1315  r6 = subtract r6, r10
    56'h140a4820000000,  // 1316  r5 = subtract r9, r1
    56'h200430a0000000,  // 1317  r2 = multiply r6, r5
    56'h14022820000000,  // 1318  r1 = subtract r5, r1
    56'h14020920000000,  // 1319  r1 = subtract r1, r9
    56'h200008e0000002,  // 1320  r0 = multiply r1, r7  +2
    56'h200638c0000000,  // 1321  r3 = multiply r7, r6
    56'h60000820013001,  // 1322  loop c1 to 1216  +1
    56'h00000000000002,  // 1323  nop  +2
    56'h08020000000000,  // 1324  r1 = move r0
    56'h08040040000000,  // 1325  r2 = move r2
    56'h08060060000000,  // 1326  r3 = move r3
    56'h70000800000001,  // 1327  return  +1
    // _hash_to_scalar
    56'h58020000001c80,  // 1328  c1 = count 114
    56'h78000940013502,  // 1329  wide = squeeze c1  +2
    56'h6c0008000163c1,  // 1330  call reduce_wide  +1
    56'h08000000000000,  // 1331  r0 = move r0
    56'h70001800000001,  // 1332  return  +1
    // multiply_add
    56'h5400000000548d,  // 1333  factors = store r0  +13
    56'h00000000000001,  // 1334  nop  +1
    56'h50000000005484,  // 1335  loaded = load factors  +4
    56'h00000000000000,  // 1336  nop
    56'h0a800000000000,  // 1337  r0 = move loaded
    56'h500000000055c4,  // 1338  loaded = load factors, 5  +4
    56'h00000000000000,  // 1339  nop
    56'h0a8e0000000000,  // 1340  r7 = move loaded
    56'h50000000005703,  // 1341  loaded = load factors, 10  +3
    56'h00000000000000,  // 1342  nop
    56'h0a900000000000   // 1343  r8 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h540000a000580d,  // 1344  factors = store r5, 14  +13
    56'h00000000000001,  // 1345  nop  +1
    56'h50000000005804,  // 1346  loaded = load factors, 14  +4
    56'h00000000000000,  // 1347  nop
    56'h0a8a0000000000,  // 1348  r5 = move loaded
    56'h50000000005944,  // 1349  loaded = load factors, 19  +4
    56'h241600a0000000,  // 1350  r11 = multiply_short r0, r5
    56'h0a920000000000,  // 1351  r9 = move loaded
    56'h50000000005a83,  // 1352  loaded = load factors, 24  +3
    56'h15985800002b40,  // 1353  r12 = subtract r11, constant[173]
    56'h0a940000000000,  // 1354  r10 = move loaded
    56'h34020180000000,  // 1355  f1 = test_negative r12
    56'h24160120000001,  // 1356  r11 = multiply_short r0, r9  +1
    56'h08966162000000,  // 1357  r11 = move f1 ? r11 : r12
    56'h100c3160000000,  // 1358  r6 = add r6, r11
    56'h540000c0004d4d,  // 1359  wide = store r6  +13
    56'h241838a0000000,  // 1360  r12 = multiply_short r7, r5
    56'h159a5800002b40,  // 1361  r13 = subtract r11, constant[173]
    56'h50000000004e88,  // 1362  loaded = load wide, 5  +8
    56'h340201a0000000,  // 1363  f1 = test_negative r13
    56'h0a8c0000000000,  // 1364  r6 = move loaded
    56'h159c6000002b40,  // 1365  r14 = subtract r12, constant[173]
    56'h08966962000000,  // 1366  r11 = move f1 ? r11 : r13
    56'h100c3160000000,  // 1367  r6 = add r6, r11
    56'h340201c0000000,  // 1368  f1 = test_negative r14
    56'h240c0140000001,  // 1369  r6 = multiply_short r0, r10  +1
    56'h08807182000000,  // 1370  r0 = move f1 ? r12 : r14
    56'h10003000000000,  // 1371  r0 = add r6, r0
    56'h54000000004e8a,  // 1372  wide = store r0, 5  +10
    56'h24163920000000,  // 1373  r11 = multiply_short r7, r9
    56'h15983000002b40,  // 1374  r12 = subtract r6, constant[173]
    56'h50000000004fc5,  // 1375  loaded = load wide, 10  +5
    56'h240a40a0000000,  // 1376  r5 = multiply_short r8, r5
    56'h0a800000000000,  // 1377  r0 = move loaded
    56'h34020180000000,  // 1378  f1 = test_negative r12
    56'h159a5800002b40,  // 1379  r13 = subtract r11, constant[173]
    56'h340201a0000001,  // 1380  f1 = test_negative r13  +1
    56'h088c60c2000000,  // 1381  r6 = move f1 ? r6 : r12
    56'h100000c0000000,  // 1382  r0 = add r0, r6
    56'h088c6962000000,  // 1383  r6 = move f1 ? r11 : r13
    56'h100000c0000000,  // 1384  r0 = add r0, r6
    56'h158c2800002b40,  // 1385  r6 = subtract r5, constant[173]
    56'h340200c0000000,  // 1386  f1 = test_negative r6
    56'h240a3940000001,  // 1387  r5 = multiply_short r7, r10  +1
    56'h088a30a2000000,  // 1388  r5 = move f1 ? r5 : r6
    56'h100000a0000000,  // 1389  r0 = add r0, r5
    56'h54000000004fca,  // 1390  wide = store r0, 10  +10
    56'h240c4120000000,  // 1391  r6 = multiply_short r8, r9
    56'h158e2800002b40,  // 1392  r7 = subtract r5, constant[173]
    56'h50000000005105,  // 1393  loaded = load wide, 15  +5
    56'h340200e0000000,  // 1394  f1 = test_negative r7
    56'h0a800000000000,  // 1395  r0 = move loaded
    56'h15923000002b40,  // 1396  r9 = subtract r6, constant[173]
    56'h088a38a2000000,  // 1397  r5 = move f1 ? r5 : r7
    56'h100000a0000000,  // 1398  r0 = add r0, r5
    56'h34020120000000,  // 1399  f1 = test_negative r9
    56'h240a4140000001,  // 1400  r5 = multiply_short r8, r10  +1
    56'h088a48c2000000,  // 1401  r5 = move f1 ? r6 : r9
    56'h100000a0000000,  // 1402  r0 = add r0, r5
    56'h54000000005109,  // 1403  wide = store r0, 15  +9
    56'h15802800002b40,  // 1404  r0 = subtract r5, constant[173]
    56'h34020000000000,  // 1405  f1 = test_negative r0
    56'h50000000005244,  // 1406  loaded = load wide, 20  +4
    56'h088a00a2000000   // 1407  r5 = move f1 ? r5 : r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3303:0] Instructions22 = {
    56'h0a800000000000,  // 1408  r0 = move loaded
    56'h100000a0000000,  // 1409  r0 = add r0, r5
    56'h54000000005248,  // 1410  wide = store r0, 20  +8
    56'h00000000000001,  // 1411  nop  +1
    56'h50000000005383,  // 1412  loaded = load wide, 25  +3
    56'h00000000000000,  // 1413  nop
    56'h6c0008000163c1,  // 1414  call reduce_wide  +1
    56'h080e0000000000,  // 1415  r7 = move r0
    56'h70001800000001,  // 1416  return  +1
    // _begin_challenge
    56'h6c00080000c3c1,  // 1417  call begin_hash  +1
    56'h58020000000e40,  // 1418  c1 = count 57
    56'h7800092000b002,  // 1419  absorb c1, result0  +2
    56'h58020000000e40,  // 1420  c1 = count 57
    56'h7800092001ac02,  // 1421  absorb c1, own_public  +2
    56'h70001800000001,  // 1422  return  +1
    // reduce_wide
    56'h50000000005305,  // 1423  loaded = load wide, 23  +5
    56'h00000000000000,  // 1424  nop
    56'h0a800000000000,  // 1425  r0 = move loaded
    56'h21800000002f85,  // 1426  r0 = multiply r0, constant[190]  +5
    56'h158a0000002b40,  // 1427  r5 = subtract r0, constant[173]
    56'h340200a0000002,  // 1428  f1 = test_negative r5  +2
    56'h08802802000000,  // 1429  r0 = move f1 ? r0 : r5
    56'h50000000004f8d,  // 1430  loaded = load wide, 9  +13
    56'h00000000000000,  // 1431  nop
    56'h12800000000000,  // 1432  r0 = add r0, loaded
    56'h54000000004f8e,  // 1433  wide = store r0, 9  +14
    56'h00000000000001,  // 1434  nop  +1
    56'h500000000051c5,  // 1435  loaded = load wide, 18  +5
    56'h00000000000000,  // 1436  nop
    56'h0a800000000000,  // 1437  r0 = move loaded
    56'h21800000002f85,  // 1438  r0 = multiply r0, constant[190]  +5
    56'h158a0000002b40,  // 1439  r5 = subtract r0, constant[173]
    56'h340200a0000002,  // 1440  f1 = test_negative r5  +2
    56'h08802802000000,  // 1441  r0 = move f1 ? r0 : r5
    56'h50000000004e4d,  // 1442  loaded = load wide, 4  +13
    56'h00000000000000,  // 1443  nop
    56'h12800000000000,  // 1444  r0 = add r0, loaded
    56'h54000000004e4e,  // 1445  wide = store r0, 4  +14
    56'h00000000000001,  // 1446  nop  +1
    56'h500000000050c4,  // 1447  loaded = load wide, 14  +4
    56'h00000000000000,  // 1448  nop
    56'h0a800000000000,  // 1449  r0 = move loaded
    56'h21800000002f85,  // 1450  r0 = multiply r0, constant[190]  +5
    56'h158a0000002b40,  // 1451  r5 = subtract r0, constant[173]
    56'h340200a0000002,  // 1452  f1 = test_negative r5  +2
    56'h08802802000000,  // 1453  r0 = move f1 ? r0 : r5
    56'h50000000004d4d,  // 1454  loaded = load wide  +13
    56'h00000000000000,  // 1455  nop
    56'h12800000000000,  // 1456  r0 = add r0, loaded
    56'h158a0000002fc0,  // 1457  r5 = subtract r0, constant[191]
    56'h340200a0000002,  // 1458  f1 = test_negative r5  +2
    56'h08802802000000,  // 1459  r0 = move f1 ? r0 : r5
    56'h158a0000003000,  // 1460  r5 = subtract r0, constant[192]
    56'h340200a0000002,  // 1461  f1 = test_negative r5  +2
    56'h08802802000000,  // 1462  r0 = move f1 ? r0 : r5
    56'h158a0000002b00,  // 1463  r5 = subtract r0, constant[172]
    56'h340200a0000002,  // 1464  f1 = test_negative r5  +2
    56'h08802802000000,  // 1465  r0 = move f1 ? r0 : r5
    56'h70000800000001   // 1466  return  +1
  };
  karat_rom_page #(.Width(56), .Words(59), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [28927:0] Constants0 = {
    452'ha9e477c7fa5b9172a65ff4bb7194d6f347b99d216b35e22fa8f4a1f5d776319e7d3253e7e51abe1067c66d2a027777dffff58beafd49d1a8,  // 0
    452'h819d30d7e19bfd7ec124a69c94c925307d30e8685ba51a3fddede61356caccd53b9afc88f56bcedb5bb5a264aceace1e638c3ea9ae844976,  // 1
    452'he8e2cec88e4499dde10c527b5c50a800b33cb939e6051270ca22547bc00a3b3ba1f725efa775b737aa5ca4d4966b5314a18688ed8bf3277a,  // 2
    452'h117e66ad67893fbd3a953257110e83e92d9f0121ab69d4872619190062ca1c2c76078c331b539008071572d8003e8d4f0c71b3dacb182f23,  // 3
    452'hcae4c64580e4741e0ab94abc0aa715f4e11f729bfa32461a507faca809febfe74b438b3c4a49a13f4b4a449364b49e190cccc6b442c8f2f7,  // 4
    452'hb1643788b212772122190a5f82cee2b4c78e1b3a5faf37c5381cdacedaccfb548ac683b285f7303ef61945e675845a53cf90aefbb9b9d205,  // 5
    452'h22bdc2dba8ec99e7928df75125289860e726b312450e6dd43e89fa78701c804b0c6df2efaa8b188ccbb88b45ac2708a277e49c865d238f08,  // 6
    452'h9774be172bc4d9fb91fcfc3c46e738ea9646900391600f314e804571c6ad1168740eb115a954e2243700f463bd0271cb00f003aa5b8fe803,  // 7
    452'h82ce19ad9297295e6dc5599b0df5ca307c729e7cab6c6900c4b2ad6479bd9993668cf4e9c11450689cecde556f2d0ac43579414959b471d2,  // 8
    452'had857967462b29f21e9e4ef158e95957e931cee5ac209139dd6d4420dae106467371864882bd79da0c6836dbab59b2f111d952aa8583c165,  // 9
    452'h46285c0b7ce815f2aecad416d00f6875c5401c402f345a2c71fec106a3c7a201b208cc8f102d4942f693af0425493e6a1d360cc8f4302f5,  // 10
    452'hff55676b2bab458315ed098f4bffb027f0e38e6f9083deb2a844626d61da90a0e49ce9d0a7f81823c23d3095048b26b58834352516b84163,  // 11
    452'hb5a14ad75cf71be6c0a031ddc9b7b88ec5dcebd7635b302b7aede9306ff620d4c132e1386c466d2f1fbdc9d3922671e05aa5b1f304787f11,  // 12
    452'he3ff960f05e97ff1c32d1883f12e2aa05b773038f463df574229759bf5e3b8372a6e164e9cc043dc46c71341eec5603ad8c64b193cdbe832,  // 13
    452'ha2cb2762f5f008a8eda595791309dce4cf8006e042a4af56c9b4935225a380f99c09ab4603d52021e77abd860341252ed2be26606776b3b7,  // 14
    452'h4e9fcf02dc25f8f652cdc84733e308b7382b0da13a57789fb794ad155128c60ef594885f42a19eb8a367cfdcfecc75e9febe6cde823e9b44,  // 15
    452'h7cee12265ea26ebffb6325dda2e2527bbc5deedbe2d1b28a16af074c7f57e4665f495bfbf603ece54763d80c86003a00ff48e9819c49e38c,  // 16
    452'h6ac648fbf6eab816d164da667114971bb56d12caf85789f8f451ac65aa14a68037d29664665b990506d9c81b032d6ea3ff37f9100490e634,  // 17
    452'h30e72bfa9b7960884cbbf280427037be25f8ff1d057ab3fa2e5fa4a95ff67368ee00ce3885edf1073507b0a0c9b7815c2763abf7ff73c59a,  // 18
    452'hc2b7a2c9ddb866fac0a65b0bf58bd90243eea05c075727feaf7790f4d74f808626d0955676585514220346ba12a0ef0448fc2f40d2f5a09c,  // 19
    452'h76b0594b89144f51595240181936fe64c162f84295485fc06a84e73f0f12d717a79bb6f98993af88e65e2293ed076af0e7632956a56ff83b,  // 20
    452'h8fe4e0be79f7ccff7c820615de023f9437305d9b921ba79cd88d05e231cc0656e3e7fbea1c94ef1fa0a28201a79b0482c37934f62d3f4fd2,  // 21
    452'h63c7302dc9653c9078747ceec5b75cd0baade4991f603762c3e96d128ef96c0ed26629ff6fbce20ef22bf1e90cef82dd1d017fa2cdbc86a0,  // 22
    452'hc97a5b00655fa320d5ed1efc5e2a16a72be2e91afea2e89884a85db9e0e2f2ec4184fab466f22f09f7425c9f6faf9c00fa04fc8443403abf,  // 23
    452'h213a526263c071af4e3738ef505cc28f009ed6fc753ed0ecdbb989071253e71ea7e3f7d358dd13e7e85c35fb8413894ac4123ae6566d0dcb,  // 24
    452'h816c769597d2879ed4f5133cab97f741757c9203deebf7112c98fc567caa502e437cf644a86f5ce8df9c42477f850c20c08cdcd9d922166b,  // 25
    452'h246265a08373bd25865220d3f36433e4f6c964720a9fc59dc307decffc109fd32e4e1cdf0f0561d0b51b312de2643c943db5ab34f2f408ed,  // 26
    452'h8eb61ffab54781cab2d97dcdec581726ee5dd09f00d4f24e351d44ca3d545aafaa5ec9c241e1354b99896d8461f51e61d9eda9d5cbd857cf,  // 27
    452'haa2577323b02569b7d53818904fbb44e3245ee62f051403de45640ed8a7fb9273b893323c19cc0dc8a93f779a6111f61d78f31d268f812ae,  // 28
    452'h497b4a82e868127f2b0869e546e3b74fc48281109503b3421bdaf0e3a15f48ad6f3f3c7fd9ac509be1f351c4775018e310613f0c5b780a98,  // 29
    452'he0083ed9997b1392c7f8ed8846c31afbda5985a2d43176d9afc382dbfe6fce99853144baaf307209eb2cc908277f637397b9fd5b3b1feaef,  // 30
    452'h8b06ed7aff2fb7f964b5970e0eac5a291640606a3a90a455714539a6fa9150d15834fbe9ea4edd81d2edce5def94164984b636ad1b84f504,  // 31
    452'h1e74e68e232fa31331b41e6e70153cffc18fd5d9f4cb50ac128350817a4d7145c6f299377efca26fa5226686a35ea7f781911a12b527af5b,  // 32
    452'hdb471669abea984998fbc3ee6b265a11d0236e81ddb17d48172fd0e98469839f16468d12a15619bc44d2e60194b408da56f37c3aaa9a39b0,  // 33
    452'h9066e0e907c04c83574b5d5eacb2f0ab103e66ae013264940d19d05c1a12a53e91caf28e0449871909018ef2b2f930de5577c806f8d94ce2,  // 34
    452'hd8e71b36942aeaa4f6fa8ab45a2330b8b0e7c063c8283633ba138ec058fd4e4ef5db8feb276b412d7e2e9781c8e5a725260f3a7af6a8d9e8,  // 35
    452'ha14c42c82395424372c5b92e7f829099d19a92c987f6e87297c90408a859f4ee3505ea1006211acd1fb57977c9002ee621729946b1e2bed2,  // 36
    452'hc38ee90982d525e4c8885cfd454e5b8c55e9e18453429155c1f84cbdb1e019b6ce24338e80d7c117651b37ef4e10b9ef4407f25e2816fb5c,  // 37
    452'h28a86b87cb1721ab9f75df089cdad9684662bf0afe9334293266d292bf3a0577c0f41f6a16a3d64355ea70d8e79554bb4d2915eea6383617,  // 38
    452'hc1295df490b9d50f8b92c339cb8532646ca220e578fc7cbaacb74e7e8522817210c5533e642b9a0c4b0b0c42c4f0c8a88a291a1487c1d064,  // 39
    452'haf39d12c535cda74f3fb2acc8c42bdc525b13f8964cb24fcc9078410ee2d49fd07771eed25812d7c906d05f61fc97b28a3cc05cc97f26869,  // 40
    452'h64533f2590b4046ab2a393134ebe6d32d8ae114e1c6cfc2774d4b0dbe425451ab8819195716df6cce6dc050317d91a5d1d2a70ce827147ca,  // 41
    452'h1d18c3a7790762e6fd25d457d3219e50504758e35f66c3f94bd0697dddcdace693a771fb294c83f0322723ca62cd69dfd56f60eff51f886a,  // 42
    452'h5598f52ae35490077743a5007542e153b89ff4096baa1a1802746bb71801939dcbf952dc36e109ffdea04efab33757cb613656f4eb9fdb54,  // 43
    452'h75e400b0f8fba61e879c1b83a658cb49e1de04698ce5ed1ff1872b891c8fcc9b95d3adbe5032ec0509db8e754af083759d54fa79cb125e44,  // 44
    452'hfac4a59bb67eeddde902bd5514e853c7fc13d0921c254ada2ea5afbc68d9a73b01b8ebe1b09f13595c98095248ca110f48eabadf53dd3cbb,  // 45
    452'ha9bbd1b2df4e286a7246768106dc4598ec7483e5a033d2f538896cfe7d698fc7e04567c92fb7be62f1b77eb31187079845725798bf049a66,  // 46
    452'h3569459fec54c4c4e4ce4fa65de82cf4717f47ed71c66cdfc08e2bac06a62798c5a8fcc06c09088e1db1685ee2f0e6ba23ea3895ae9a4a24,  // 47
    452'hcaaf4dcb9ef0005b9b78d34929f3b5276a9bbb0713b9f045d14b4d24049634bd0dfeb2d863b7b8217bd695287562873db7dddfffc0bea922,  // 48
    452'h8a17ad29af6fec108457129484155f63eb956494eb8bbfdbd8167f01f3d39271b499a47663dc605790c32abff70a087b754dc7cf3d1567c8,  // 49
    452'h126850fcef14ea4ce0a1ba59f54ca035a82bd2625325a50d9c434c8227bc44ec1bfe270c364673a959f3270c6fdb260c8aa82d0d24b018eb,  // 50
    452'h1a03005740f14b182d13f93ffd8c2662efe340d35e3ee2d0d0b59f5cab55320e958cbaae261eda0f580ea057674307282b9887b48dc768a7,  // 51
    452'he2a5965ff4c13dd88b9a3f53a09204c9d982a67fd44d41315dd501a5e3ba7c3b269054fdfd15f2a108a24c9dcee6be715bb7c28825327cdd,  // 52
    452'h9a1f516053565e3241f4fe0bb40047d2c1270d08f189a62ef37f167c1380515e4b70c77e07c8e9194f1e56c2f27418abf955de1cfd45dca,  // 53
    452'h9ab3678a5517a43b33eaee5993353dd2d05f1650694a27666aa806fa82d2a7acc88b9eab7647e16017238f3438e2ccf59f297d57c5b6eaa5,  // 54
    452'h79f711fee50d4523c3bf32c53faa292da091e0f82acbf902f156451ba8be8e28787d203b1892086b8c6fdda0cd3d12ed8aafd1e9db4f33e4,  // 55
    452'h72531c850b574359dba22dd905e59a303cc9516ecacdef3c2404e4320f759383f6375f86f1ec254b054a81dd0456bb3f3c77f267a0edbae9,  // 56
    452'h5198c3df7cfc75e0d57dcea586ae71025ec685351fe960a765dc3e4788571c94e4c8103ed8331e1bbc1b854f58d5eb6636ebcce9445fec44,  // 57
    452'h1c7e9bc9f613a1c59253c2e399e8a58b76aa034d536d60c0d201e4c69cda81d051da20c50ff74ce4ef67e3b136ab906545222e277f8a0616,  // 58
    452'hcdb42118b3d4eb8cc7fc1f289f8c8ff279dc00223f4b5aa82fc944a8997651c8840b86982e46ee228d3d30ffcc48a16caee8f2d8b42e18ae,  // 59
    452'h3bf68b511319880417bcc42c7ff41dd01b5c640fa7c4e8bf73d2821afa983d947c2ce4235e7c16b998e150761b456af584812c6c6ea48b3d,  // 60
    452'h1da0139a34acf5538da38346d0619b92f905d35eaa88d94099b0889084f3677523536eace3a947d3730a0274f65ef8f5023f1b87eb1a9107,  // 61
    452'h95f1c7149b21219b7f6af908175a227f9ec342e4839f017e3589a2a3923fed104b043c02f8ea05369428f2201b2180a0ff8cb11ce73234,  // 62
    452'h6ec028be4f8288c1720b9aad8f173264e86e0a7d226b361d39b7bdfc30835d3bfeb331942e9835c601b9cabf547ded4a86fd2450af7e912d   // 63
  };
  karat_rom_page #(.Width(452), .Words(64), .AddressBits(6), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[0])
  );

  localparam logic [28927:0] Constants1 = {
    452'hc80b0d3e64833ab616a51e68f2610f3c31beee5660bf7dad00183ae477c3ddaaa7f8f9ede2359ce6595b39893e8378644adef7ef18bdbade,  // 64
    452'h61e9f3861888d24550fd78302bac4270b4b0ef9815b7c935d39717151e730bfe25b69b3cc094eb39294cb2e8a199433046d59d61638d25c9,  // 65
    452'h5b23b59737f7f2c4377e21f7de51d012156ea94f1e3a1708697beb59380e9789b546e71b2ab271d3b69935fed648971f8b81a38ea6a38af1,  // 66
    452'h111dbbcbe13fe5428040fa775a0457a34131126a5b418a4fed29cae4fe118e0f23f60e212d09f57374284bfdc9d79256c6abe4dd5ed138ce,  // 67
    452'hef1c689f00bd294577caad46b8ade94ac767ab36fad5161b3a6d44577f1c3935b10750c2d488125c00ed6bb0ef55c1d6f9b128fe22cc9467,  // 68
    452'hf3ef3fd47c8e9ed9e15770d3991813b394ee6dc47c5c34e7f2cfd12c6cb17b91080a0b0fce6400c2261ab9bec372f4f9b3e678957717f771,  // 69
    452'hdf4c98866c4c7e2c329d7b2775c9471addd4dbe6751212f5895e8443834d2c27e92b6216f2fa8794690c981d9a01df04bc6ad2f26aebd5d5,  // 70
    452'h763377cf503a4673cf754ed96c8b06575f812be3a52e963f82f0d8e99a6dbf3c7f112cfbede78f77d40ed5a4124691cb585415d160821744,  // 71
    452'hf09cf70983c5f32c7c4fc67182c0efe5bfc5a421fe5aa1bea67a9a6fd5ce62ef9ccd2612e00fce5b90714fd36b242bd439e5df4a51c5ef8a,  // 72
    452'hac2b02fde83637ccd8ab3a46b44428347260315e6eff1ee5cd536522f6d7d20ae54617edaef55c2a681b5a2f41f927f669212500832d77fb,  // 73
    452'h82c8db9a0ed4841bb39b7f9504997e00f4f64956c849c3c3a388b40429b99d580756e4bd2a1777db93bf7fad00ee93715c82981950e26dfd,  // 74
    452'h101f1447b185df10ed353c7c78335553cf5b054d875bbb2ae324c3142b6f76fd9e1d12c6d70df2e7a01f7bfa367eb0d2ee51e25858875145,  // 75
    452'h16d72fe8565cf930ed2b7198ecd2b57ab740413f0fefd1230c3c90a8b6bb0ce9235c3a6bfafbc6bb07fc22330ca35bbae7e7b236ed092b8a,  // 76
    452'h4e3b76780b203a6bd65c5d55a1cf45e6c70a24a10df126f09e8930d4e83c0c991c3e42a5f6b3e225ab6ea48414d44ed94b02415db1aa7d85,  // 77
    452'h4e8a75970927a9ed080e89ff94881f027f37cecff419943ff3a450df48f7cc0d240273e96a99946ec5a458da29c8572baac3616f8eb7fca4,  // 78
    452'h11f58997cf5e2f875f6634fd104aee9718af530b70aa0048ec358a58dcda26ba7f2ad667dc72a12b4eb63f50deaaa9febf61520a175dadfc,  // 79
    452'h4a97480139f6ff735e73e555f24c9d8f654294d3be49e59c6a8b203e0066d0008553b99fa13a1f882eb260e0200e6509a54ceffbb9800330,  // 80
    452'h137c5632013d4e09ce1b27a4cf527cfadd28325a6003392c2cdf451ae154dcf7a6c8f58274f49e9627a38f6b13a9bb2578ecb9c3dc961ee7,  // 81
    452'hd2972e054b2251a7680036a7ed762bc92e8ac2d6be6cf857f8d6d04a321fd07ba7fc4468ccd9bcc176ffa386404ca93cbae47a3582077e0f,  // 82
    452'hf4f2e43a7c22ae9bb02f6859842e22153a4631398f4ea29f4faf87f56cae0c7302800deb361b51aef2f15870b3f1efff54c9471891a5e0dd,  // 83
    452'hd16299b374f618bb706e93f45e76919fea578182f7ebcf14931a88fa26bb1bef48fab9741fab40b07238ed9c0c8d079e50b278a927c735ce,  // 84
    452'h103ceb5853825c001cfdb825ed1e643a3b85ba6b78aa41d60d8e5913de55ba9041d9953c08cd8d9c0e4e438e7900be67ffac5198c8f2884f,  // 85
    452'hdba0a9313d88122dbe7448edcbb48341ee5666de6c069709914c2131b8c9f8540e017aae26ea8ecc9a56bcf4eea60802dc31c832453448e7,  // 86
    452'h4b04b127e55426c10aa1cba6ed32b6c0213469a7873b53c791a4d828422aa5a0b06a15a03ae1a491ab8c2918487536f65605b3f1b629a213,  // 87
    452'hcdca0147a5553faead4da3bcdd864839ff3ebf397481775ad119ffc45475ab3fa95b071d0e565d81e25be043667fec966860814aeb5755ec,  // 88
    452'h8eb2f1deed132f73fbce0601a1d6a4487816e72731e7763dc3d28a3df86024083d11c51d18938af33ca659cd556b241cc7327b2d93821a25,  // 89
    452'hd9d1392a9218fecca3858cbe4820eb28d24b4ef4292182f800d369241eb0f2d29604b9a1a3cf1d621f4dcf5c46df77520d677784ad8d1da7,  // 90
    452'hd8b488cfcce3091a212a1b3e86a280abd5b1b4456c9efdad424365cda34a04a44af94ccdeef093415d3682b24ef8569963111422db64038f,  // 91
    452'h694447e1f381fcfaa895a09a7a8a95101925186bf180c8ef2b2e852d7d6b226676289b1b707af87f759fae7937a56122b2f8e7f2ffda96f6,  // 92
    452'hb105b233f22de16b3f5e4eec2fe871a425d3a9658388b594e15a67b9b41c442463f3cf6d1f2010d2bbf6bf0439b59250513f703a24094f44,  // 93
    452'hdae10cd17c0a2c871c25293ebd6e45b9ec7da96c2f9992166cb95a7ea5de76528226a507729c105bd049b7dc0fdc34379ec0af99ab314724,  // 94
    452'h6ec50c94ba778b15f6c8b4353fcca2639a61ffa1d1d859f76272e971678e6367df5f699d8512c00f7e2c4e1a624721654d949b395b5c709d,  // 95
    452'hff1b05291cfcada4e4202c48d2c80428e6a6e9e194e9b27defe6a19394976d31616fa3a8c0b544fe1240d989e9301fde913468365ef44e17,  // 96
    452'he8f942fd4bed9a1aa6c55755cdf89fc3c0810a3213cdca55433234c02557d334da7618ed641ade2f68168439fcb8b54f09938be83b563b29,  // 97
    452'h95d0a91dfa326323160fc443a216d7b138cef2fcba2e9105c4cdb3aebc8946977335477eae6ac0cb1fc85018c045cb8913f5bd0ef7b3309a,  // 98
    452'hb0c1c0796d3b52735b9dad20764ec182c7b3bfbb7016e21a94471453e35261911d8306fa186a939fba09562940d953ee1fb7568400f2cce3,  // 99
    452'hc39b6e2fe1318df0c4045570c3c554eda7769d3ff4420227115e6102393d29d3bea53c16eada322a0d488bf480f9a55ee8d6821abfdd68ad,  // 100
    452'h369a2dc87761c3eb59fd6203b58a7176d5d78383e43bfd5cb4f712a20da5b1f06210825e6e3fe243c53b287cbf42661e68f1378cc482ec59,  // 101
    452'h3d210d8c601abaaf2c8d846504a93776f84d9363ceb0fa1df832fdf9bf08fe031d114e9342652ec0d84652770ff4444728286fb7c7dbc920,  // 102
    452'h461c1181823b69ace47f770d4d0416d61be9217a7515e2d4f5a3253a2761cb2b13f25d236ec1012751a67e97a238a29bd2b39b18bd807a91,  // 103
    452'hae066777fa51b0fc89d5b5c9f1606235fb546febd75f23d35ed17f6c61308c059768e232d13a19ba35d4cc58d6335b4d03cfcbcc9d68bb02,  // 104
    452'h6002bd684dc8a2b1bcb5060944fdc49cfa5e46b94db3c4e20914184ee1866f84879f582d75370b7cf7096c4521ab351bc9642a313f33fd0a,  // 105
    452'h7cbc28124a8f715c0651889d4628ceb6ad0902c8d2f4f881d1ec9e906d1b44ab5bb9730bc1124bb1b57fadfe02cced43fe0deeb368762802,  // 106
    452'ha3ed6b68150b49a7a4244d129acab96725780d86f5c1bd08397831341a7240a2e416f7102727cda5ddbd593cf6a0e4010d4567aefc14e66e,  // 107
    452'h16e89b438f05dad1c9a7386240f86628f6cfc48e92a4f10a55629665b23fa103fce888c942dc7d4c03b430aedb29e47f80ef52f7423a4091,  // 108
    452'ha30b75fd7943f3522ba56b2532aea6a58b90495a3898ec01e9f547e512183c3184e5ba694810cafe81b11ee5edc8c6fe677889632df49346,  // 109
    452'h1cf7cf400fae9b6ecdd00e5bd1c859d58ff56bcd64208439fe82fc9fc7e745a68409edd4639e20940efde33fea3af77b938547cf3cb705e5,  // 110
    452'h5ea967c2d2993d9bae694b37d94d5f0e92329a2aaa32d3d7107330c7e6f1e7d94909427f2fbd78e08de0c94c5208c3e1c6868f6a1b5035fc,  // 111
    452'hcee73fcd6b797989fd3c6c4435ad0284695bcb983c786263a634e5fd72ea7af9d950419bbaf397e8568dc80c1fb62af798eb66ecff6585b0,  // 112
    452'h9e47eae592563a61cde45b8286edcc986202ce723c4155c5e9672a25d79a397d4a29b3872c82b9adb27fe958998bf67a9b18c43236e7c72f,  // 113
    452'hcc26e43f58de466a1d9f84cf4ea01300dfd0f6c2e9e5d46f5eac00624cd014157b7e3154dcc6145fb5327eb339e7c377406599d6bb6f86cd,  // 114
    452'h78083ecb037aaea1f0c98742bdffb444b4ae1e754229159e2e20e9f485f37dc4e099bc7afbfeb926e07e32af6c0f2b23e33e4101d5b84024,  // 115
    452'h2a96b280925614cf9f972c759c4c5e04ac50ca1ec2bbde59b750373146fe2e2f5068125f72e879465e729775807dea2bbdc63fc1f44be90a,  // 116
    452'hb6c819af34c848938590c1cd05d87f7fefe8f7a0a84ace27c23b1b1260a8435a086dc10b282e30a78e321449e192f17bdb8b65b6b6019e9e,  // 117
    452'hf4b7cb4dbabf055848fe7f7f686bdc47d53f838e2219b032b8842e899fd8060a4549ffd0729308aed9c6db71cc6a755e8982fbc1032ca083,  // 118
    452'h3db8235b949ce27ab6c9807460d7c378faf4efe3bf3751c733f3cfeb55be2aa5867089323853668dea1e4384860f32f76c2c5959acf3924f,  // 119
    452'he92534362ea832a22f15017ff973157d7e9f47d49283863fa7cca1d3638e28b79fe122fe80bd2fb2d59d226cdc20871f945b6ebadf105a04,  // 120
    452'hc29f6d1a5a58db8539e52ddc85e81224e20c68ae429f62a71bea9ae5b6ce80707f5a897e21a03a2cd4f366a20e5b316b533ad7297ca1e34c,  // 121
    452'h9894dcddeb8a501811da9b87c59f13e52f2113937db7b7d8439c68690a1011ff814cb498237e0e113925773b4c75ac520edbede9f47f9ca4,  // 122
    452'he5722aa47be0c343a48f86ac9715e26a252cf3cd8d2b8bdb238d9c35f6ba9be6002b19946ca775c5c4da24a5c2a1b25f9fbcc57b45c96aca,  // 123
    452'h7e6d282eadad1f93135bb8c78bcb7a71c9f5d404482c361f6ef997490bdd77446769c1271afd5411d0b248d92abbd1b795d4e957e2eea411,  // 124
    452'hebcf37dd3f319c7677cb0676298bb3e50fbe932c0318033d8e5a5ab4d5b9dd4cd0ef785a639da56e04440aa644741585f8d2cc4340564dc3,  // 125
    452'h74abd9124099d073f583079dcfda7bd1cbb784e42c0b134f43202d76fec23fdd63c4adb546cd3b35b3666bcd19af90f608ce54a577c55beb,  // 126
    452'heee90b3ac3a3c9c445ec1949c944383db65ca22fb7e11e6b6615d1e4bed0e0886dfeca381b766cac5c73666a76be1620e054521d709107cb   // 127
  };
  karat_rom_page #(.Width(452), .Words(64), .AddressBits(6), .Contents(Constants1)) u_constants1 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[1])
  );

  localparam logic [28927:0] Constants2 = {
    452'h218bfbe00258ac89aa4e320773217c08d5c5622818b136bf7f6914bf1a72320b352626b532a741b1ddff7a7e271e16b75a2ca3ac0a817bba,  // 128
    452'h9524459558e75735295888773c02ff77f63b76fe2b9fc332c060d5e17da90ddd95f1f08a56b1e21a501d914ec2e6859d770b5c3f15722c71,  // 129
    452'h690a9a921e42acb71d596cea5fa967b3288980fb21b8f08395b42836534b8a4d18f7074c5130e54402690372ef8d92c7396d5b517ee8222a,  // 130
    452'h788ca599878f345cd5b803fae89d950a5552e12c0e6b34549013bb37ab94372cfd3ce88e85ba9585a328a919cb9e50105293a5a3d0ea0c5d,  // 131
    452'h99ff3f671e13e45abc8b0b703ce6c8aa2876fb22f5b924f2b757fdb4ab543428dc14a9d2b367c08941af5e5434c4d371ab6d897b107a606,  // 132
    452'h77d7acbb58c8aa26c5423b3601d596ea0341cce0ff37dfa18fac1b6bb43ea13c00ebc163ccd3601c86512db0be6c9ce73b7c9550554a7339,  // 133
    452'hb1a8fcf922bea09a7cdcb0ef2972d660480cdac7ce179269d0b30b58722ef3de221e0898296bd98819a7dc5825ee70b44c744215c5cb5ef,  // 134
    452'hf240a6bdc50c628e1f892fc0924b2c0e70e4e7c99a48ffb4f9a44a9270dc5b3bf8f9fe56fc637891fc87176f65db849c36db2feb2f315a0,  // 135
    452'h49ac2f3717f3fdce69cbbacdb18f6d6dd36febe4bd2a7e3954b5357a3968d83aac606194bcf32c4fec49f3c7845ca67e63de1b169c80701b,  // 136
    452'h7d6b1d4f5eab177d0987970919d9b55243c0c73051d6080960e61d82f3d7d162bcd25941218de2f7eb0cca16260ab4d1d73b199ff94c9df2,  // 137
    452'h9e117aaacb8734aaa0ad032fe132debf0b3a951f47a944968f0dafdfd4551c6a34984ae663219f1a25def3c43f8fe4b25f58c09aa927a701,  // 138
    452'h4629e187de629dc2fdc206e043ac7330d5d117a378222d005840d15d4c03548a9667eba1665df5bf1ba8ca054b624b9b136af8bc7d0f37c7,  // 139
    452'h859e92d27768806a4ca823a0d7157733dcf7b98f88a9e746c2234cf2a59c40307740b66904ccefcf6928d74a8c4444b63f4aedb5f64837c9,  // 140
    452'hc4dd9a78e5cd6d7d899d3d55f9e6d5ca59c8021ef8b9c961ae4eecddeb924b1fe0d517d4fe60af9acdc6110087bfb92ab212317b1f797293,  // 141
    452'hc0d4c3659429c0e4152aed6d0a958a1d4b8479d550d16f0343122ce9c4afefe30499495c6581ead5fd9df59951afd2bcbece8f290f7c3e0c,  // 142
    452'h589b1bff8a8a9de5404dc25dd05cc4c8a0979cdd407a8293d4f41e540b0353c49c457c7ba651b13acb81201761c6e7a54497f5bb7552194f,  // 143
    452'h49dcbc5c6c0cce2c1419a17226f929ea255a09cf4e0891c693fda4be70c74cc301b7bdf1515dd8ba21aee1798949e120e2ce42ac48ba7f30,  // 144
    452'h20da15621953a323a58a17d226879a696e54388d690753cea1a4bffa38ec916a57b108db485de9136d4d8c1e6ff999768658f07a037dacc4,  // 145
    452'h3c236422354600fe6763defcc1503737e4ed89e262d0de3ec1e552020f2a56fe3b9e1e012d021072598c3c2821e18268bb8fb8339c0d1216,  // 146
    452'hae091aab77f395b453e74acb14787561ee5bf29a9bb2e52f7a15811e5c5c28d162c6dc6f0ece59cbdf56ef05e6f727ddb32203717e119a9b,  // 147
    452'hb9f4d7085fef6a16d83f7cc3981528af85ad1dd4728c5e914932514c15b8996b447edabe2e1112de5938e409f3487c7a10dbdb49fba3b342,  // 148
    452'h7c69c90ee7b5d08c1f3ea030805e990b7ebcc90e1a52b46c284197854ea4da5fc29181efa8dd25bba0244587ba0b02cfa97665dbdcb7f8c3,  // 149
    452'h99818f7c28e1734529633fb41f2691192b70f85e4bf38a04ad3edf90e785c1cb2440d4aca42155181d8de5fe9c538797a5dabd1750c8761d,  // 150
    452'hd99a14a728de5b798ebea9b989a6142ecdca6e1eb9a1e5c8c8b66dc47eeb04159ba0d971580590b3705ea2d4d531416b9ae101395b4f621b,  // 151
    452'hd49077e4accde527164b33a5de021b979cb7c02f0457d845c90dc3227b8a5bc1c0d8f97ea1ca9472b5d444285d0d4f5b32e236f86de51839,  // 152
    452'h4dd13bba92ca3c03ff7344560bbe52e7646321065845849c23a3fd49d7e2dc4cad1da346c255a6c7b42fb94c4febebb2d17e441cc3d41ea7,  // 153
    452'hb555b9721f630ccb05fc466de4c74d3d2781e69eca88e1b040844f04cab39fd946f91c688fa42402bb38fb9c3e61231017020b219b4396e1,  // 154
    452'h5b2c508c359e9fa5a49b82c28a4270f02c4688635ac432a3b08b436d87de84dd6969c14155e09989681b5a446700deed850772578eaf94fa,  // 155
    452'h9f180205f0299566bb4c04d09f8d86b71532fb480e3f4f49978a37ec490624e89ee8b68146f93e65f50854c34bd1f03a5bb6b2700ea6a5fe,  // 156
    452'h38b6c43413b8e7ae2c6a56d01beddb03276f39cb18f9039e41f2edb189bf3861431d851932882525fb38a1948b04e2ed438e018bfaafbee4,  // 157
    452'hee99e28bd7a9458cfd55b60c0817548be1da3f5ad4d7f2bf62c74a175edcf39e17a4516862f531bccc3121c0721e66a43eda06f9ddfbabb2,  // 158
    452'he112a374625bac122195529340eb2d1994bc3a53213bf05c0cc6304a2ed43e59bda4ff0599fa327db0dbf533aabbfb3d495eb42a37e77061,  // 159
    452'he946798768a7489bd7cf244a7d94e714aa98d44359a8e43a3dbe2a5b25ef3efb96065e998c91fa7c9a87973f122835bb8655c23358d43dab,  // 160
    452'ha684a1cf1edae05456e8b0df439421eb5b6d3cf8d5b1f51a8677dab23be753ecd54728abcb5f96bb4b0ef1f1fb1fea1dbae96dd757a6057a,  // 161
    452'hafbe4d3c6fd3258916be948927f463843e4d8188dfe73a2ad1cf0169d30f955e6d1b5124287bb910c657235cca65ae4de821c74ea6ba5d36,  // 162
    452'hb102d31bffa05ea1f968ec6cfec0b38abe116fc4cbccb40c448bbbb0ac106292d63ddc9a02720a94aa73819ade4743c82089bdcadae9da2c,  // 163
    452'ha7652bef6487265df96610882e546e0539527753545fd7a62105acfc5dd4f95b43e1f47f1a3430f28097d5c02f18390a4a010888112ada16,  // 164
    452'h5814d7a94e1d608b87a587aaf3db9579c5e6018b87698f911ee876232362fee0daaa9fd3d7b0739538fa3a6c13a6ed96049436a05c982421,  // 165
    452'hbf29d0f75bb130b53f4c9f9edff2fb2e0a5e34e456ba2f6e55f2d09435070100f835bfdcd85875caea7d4ad2541a00f672bd076f06b741e6,  // 166
    452'ha8a8ef7998b24e993571328e192bb2f0106b6a5649a10477c0bdceec7c5e82e48074910d823868ca3b52a0c3ee0eac237a424d7bd16ed8d2,  // 167
    452'h0,  // 168
    452'h1,  // 169
    452'h2,  // 170
    452'h3,  // 171
    452'h3fffffffffffffffffffffffffffffffffffffffffffffffffffffff7cca23e9c44edb49aed63690216cc2728dc58f552378c292ab5844f3,  // 172
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 173
    452'h80,  // 174
    452'h98a9,  // 175
    452'h20000000000000000000000000000000000000000000000000000000c4d0ca215989b71179beae27cddcdc542b57a9004acadc23fefb9893,  // 176
    452'h5,  // 177
    452'hff,  // 178
    452'h3834346445676953,  // 179
    452'h100,  // 180
    452'h8000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000,  // 181
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffdf3288fa7113b6d26bb58da4085b309ca37163d548de30a4aad6113d,  // 182
    452'h4c54c,  // 183
    452'hfa46ba252beb63ecd93156dcb064df9d975cba69eaaa8ba0c1eebb851be7eddb7004fc468c861a4226258962a0cef5eedfae447a8af6b634,  // 184
    452'h4,  // 185
    452'h3fffffffffffffffffffffffffffffffffffffffffffffffffffffff7cca23e9c44edb49aed63690216cc2728dc58f552378c292ab5844f2,  // 186
    452'hb62343a393f331d3ebe65e8dd906d615daa5f630b1f76e396c025b408f38b33cfe48420eaea22745de511e8676b61edf1d31bd53b74580cf,  // 187
    452'h100000000000000000000000000000000000000000000000000000000,  // 188
    452'h20000000000000000000000000000000000000000000000000000003d813f2a6bfb0935760b966c705504da4d8b64d0175f64cb3fae9fae1,  // 189
    452'h20cd77058eec492d944a725bf7a4cf635c8e9c2ab721cf5b5529eec34,  // 190
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffdf3288fa7113b6d26bb58da4085b309ca37163d548de30a4aad6113cc   // 191
  };
  karat_rom_page #(.Width(452), .Words(64), .AddressBits(6), .Contents(Constants2)) u_constants2 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[2])
  );

  localparam logic [451:0] Constants3 = {
    452'h7ffffffffffffffffffffffffffffffffffffffffffffffffffffffef99447d3889db6935dac6d2042d984e51b8b1eaa46f1852556b089e6   // 192
  };
  karat_rom_page #(.Width(452), .Words(1), .AddressBits(6), .Contents(Constants3)) u_constants3 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[3])
  );
endmodule
