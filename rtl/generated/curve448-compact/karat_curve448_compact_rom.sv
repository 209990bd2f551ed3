// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain curve448-compact core, in pages of 64 words. "+n" marks n more cycles.
module karat_curve448_compact_rom (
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
    56'h640000000097c1,  //    0  jump zeroize  +1
    56'h64000000009701,  //    1  jump abort  +1
    56'h64000000009d41,  //    2  jump erase  +1
    56'h64000000000341,  //    3  jump x448  +1
    56'h640000000003c1,  //    4  jump ed448_keygen  +1
    56'h64000000000441,  //    5  jump ed448_sign  +1
    56'h64000000000581,  //    6  jump ed448_verify  +1
    56'h64000000007b81,  //    7  jump ed448_keygen_by_ladder  +1
    56'h64000000008141,  //    8  jump ed448_sign_by_ladder  +1
    56'h640000000084c1,  //    9  jump ed448_sign_hedged  +1
    56'h64000000008801,  //   10  jump entropy_test  +1
    56'h64000000008901,  //   11  jump x448_generate  +1
    56'h64000000008ec1,  //   12  jump ed448_generate  +1
    // x448
    56'h6c000000009f41,  //   13  call exchange  +1
    56'h7c000000000001,  //   14  halt  +1
    // ed448_keygen
    56'h6c00000000b0c1,  //   15  call keygen  +1
    56'h7c000000000001,  //   16  halt  +1
    // ed448_sign
    56'h09800000002a00,  //   17  r0 = move #0
    56'h54000000003380,  //   18  is_hedged = store r0
    56'h00000000000001,  //   19  nop  +1
    56'h6c00000000b681,  //   20  call _sign  +1
    56'h7c000000000001,  //   21  halt  +1
    // ed448_verify
    56'h740000000001c0,  //   22  report 7
    56'h6c00080000b941,  //   23  call prepare  +1
    56'h6c00080000c201,  //   24  call begin_hash  +1
    56'h58020000000e40,  //   25  c1 = count 57
    56'h78000920005002,  //   26  absorb c1, operand1  +2
    56'h58020000000e40,  //   27  c1 = count 57
    56'h78000920004102,  //   28  absorb c1, operand0  +2
    56'h6c00200000c501,  //   29  call _hash_message  +1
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
    56'h280a1040000000,  //   56  r5 = square r2
    56'h09860000002a40,  //   57  r3 = move #1
    56'h44061060000200,  //   58  f3 = logic f2, f3, 8
    56'h5000000000140d,  //   59  loaded = load operand1  +13
    56'h00000000000000,  //   60  nop
    56'h0ac00000000000,  //   61  r32 = move loaded
    56'h50000000001780,  //   62  loaded = load operand1, 14
    56'h15890000002b40   //   63  r4 = subtract r32, constant[173]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h0a8a0000000000,  //   64  r5 = move loaded
    56'h158c2800002b80,  //   65  r6 = subtract r5, #128
    56'h340400c0000000,  //   66  f2 = test_negative r6
    56'h34040080000000,  //   67  f2 = test_negative r4
    56'h280b0400000000,  //   68  r5 = square r32
    56'h388a30a4000000,  //   69  f5 = test_zero f2 ? r5 : r6
    56'h09880000002a41,  //   70  r4 = move #1  +1
    56'h440410a0000201,  //   71  f2 = logic f2, f5, 8  +1
    56'h140618a000000b,  //   72  r3 = subtract r3, r5  +11
    56'h258a2800002bcc,  //   73  r5 = multiply_short r5, #39081  +12
    56'h140820a0000004,  //   74  r4 = subtract r4, r5  +4
    56'h258c2800002bcc,  //   75  r6 = multiply_short r5, #39081  +12
    56'h118a2800002a40,  //   76  r5 = add r5, #1
    56'h58020000000044,  //   77  c1 = count 1  +4
    56'h200e18a000000b,  //   78  r7 = multiply r3, r5  +11
    56'h118c3000002a4e,  //   79  r6 = add r6, #1  +14
    56'h201020c0000019,  //   80  r8 = multiply r4, r6  +25
    56'h281238e0000011,  //   81  r9 = square r7  +17
    56'h28124100000012,  //   82  r9 = square r8  +18
    56'h201248e000001a,  //   83  r9 = multiply r9, r7  +26
    56'h20124900000019,  //   84  r9 = multiply r9, r8  +25
    56'h28124920000011,  //   85  r9 = square r9  +17
    56'h28124920000012,  //   86  r9 = square r9  +18
    56'h201248e000001a,  //   87  r9 = multiply r9, r7  +26
    56'h20144900000019,  //   88  r10 = multiply r9, r8  +25
    56'h28164920000011,  //   89  r11 = square r9  +17
    56'h2818514000001e,  //   90  r12 = square r10  +30
    56'h28165960000011,  //   91  r11 = square r11  +17
    56'h2818618000000f,  //   92  r12 = square r12  +15
    56'h600008200016c1,  //   93  loop c1 to 91  +1
    56'h0000000000000c,  //   94  nop  +12
    56'h20165920000000,  //   95  r11 = multiply r11, r9
    56'h58020000000059,  //   96  c1 = count 1  +25
    56'h20166140000019,  //   97  r11 = multiply r12, r10  +25
    56'h28165960000011,  //   98  r11 = square r11  +17
    56'h2818596000001e,  //   99  r12 = square r11  +30
    56'h28165960000011,  //  100  r11 = square r11  +17
    56'h2818618000000f,  //  101  r12 = square r12  +15
    56'h60000820001901,  //  102  loop c1 to 100  +1
    56'h0000000000000c,  //  103  nop  +12
    56'h20125920000000,  //  104  r9 = multiply r11, r9
    56'h580200000001d9,  //  105  c1 = count 7  +25
    56'h20146140000019,  //  106  r10 = multiply r12, r10  +25
    56'h28164920000011,  //  107  r11 = square r9  +17
    56'h2818514000001e,  //  108  r12 = square r10  +30
    56'h28165960000011,  //  109  r11 = square r11  +17
    56'h2818618000000f,  //  110  r12 = square r12  +15
    56'h60000820001b41,  //  111  loop c1 to 109  +1
    56'h0000000000000c,  //  112  nop  +12
    56'h20125920000000,  //  113  r9 = multiply r11, r9
    56'h58020000000419,  //  114  c1 = count 16  +25
    56'h20146140000019,  //  115  r10 = multiply r12, r10  +25
    56'h28164920000011,  //  116  r11 = square r9  +17
    56'h28165140000012,  //  117  r11 = square r10  +18
    56'h201658e000001a,  //  118  r11 = multiply r11, r7  +26
    56'h20165900000019,  //  119  r11 = multiply r11, r8  +25
    56'h28165960000011,  //  120  r11 = square r11  +17
    56'h2818596000001e,  //  121  r12 = square r11  +30
    56'h28165960000011,  //  122  r11 = square r11  +17
    56'h2818618000000f,  //  123  r12 = square r12  +15
    56'h60000820001e81,  //  124  loop c1 to 122  +1
    56'h0000000000000c,  //  125  nop  +12
    56'h20125920000000,  //  126  r9 = multiply r11, r9
    56'h580200000008d9   //  127  c1 = count 35  +25
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h20146140000019,  //  128  r10 = multiply r12, r10  +25
    56'h28164920000011,  //  129  r11 = square r9  +17
    56'h2818514000001e,  //  130  r12 = square r10  +30
    56'h28165960000011,  //  131  r11 = square r11  +17
    56'h2818618000000f,  //  132  r12 = square r12  +15
    56'h600008200020c1,  //  133  loop c1 to 131  +1
    56'h0000000000000c,  //  134  nop  +12
    56'h20165920000000,  //  135  r11 = multiply r11, r9
    56'h580200000008d9,  //  136  c1 = count 35  +25
    56'h20166140000019,  //  137  r11 = multiply r12, r10  +25
    56'h28165960000011,  //  138  r11 = square r11  +17
    56'h2818596000001e,  //  139  r12 = square r11  +30
    56'h28165960000011,  //  140  r11 = square r11  +17
    56'h2818618000000f,  //  141  r12 = square r12  +15
    56'h60000820002301,  //  142  loop c1 to 140  +1
    56'h0000000000000c,  //  143  nop  +12
    56'h20125920000000,  //  144  r9 = multiply r11, r9
    56'h58020000001b59,  //  145  c1 = count 109  +25
    56'h20146140000019,  //  146  r10 = multiply r12, r10  +25
    56'h28164920000011,  //  147  r11 = square r9  +17
    56'h2818514000001e,  //  148  r12 = square r10  +30
    56'h28165960000011,  //  149  r11 = square r11  +17
    56'h2818618000000f,  //  150  r12 = square r12  +15
    56'h60000820002541,  //  151  loop c1 to 149  +1
    56'h0000000000000c,  //  152  nop  +12
    56'h20125920000000,  //  153  r9 = multiply r11, r9
    56'h58020000003759,  //  154  c1 = count 221  +25
    56'h20146140000019,  //  155  r10 = multiply r12, r10  +25
    56'h28164920000011,  //  156  r11 = square r9  +17
    56'h280e5140000012,  //  157  r7 = square r10  +18
    56'h200e58e000001a,  //  158  r7 = multiply r11, r7  +26
    56'h200e3900000019,  //  159  r7 = multiply r7, r8  +25
    56'h280e38e0000011,  //  160  r7 = square r7  +17
    56'h281038e000001e,  //  161  r8 = square r7  +30
    56'h280e38e0000011,  //  162  r7 = square r7  +17
    56'h2810410000000f,  //  163  r8 = square r8  +15
    56'h60000820002881,  //  164  loop c1 to 162  +1
    56'h0000000000000c,  //  165  nop  +12
    56'h200e392000001a,  //  166  r7 = multiply r7, r9  +26
    56'h200e414000001a,  //  167  r7 = multiply r8, r10  +26
    56'h201018e0000026,  //  168  r8 = multiply r3, r7  +38
    56'h15924000002b40,  //  169  r9 = subtract r8, constant[173]
    56'h340a0120000002,  //  170  f5 = test_negative r9  +2
    56'h0890490a000000,  //  171  r8 = move f5 ? r8 : r9
    56'h15924000002b40,  //  172  r9 = subtract r8, constant[173]
    56'h340a0120000000,  //  173  f5 = test_negative r9
    56'h28124100000000,  //  174  r9 = square r8
    56'h0c140100000000,  //  175  r10 = negate r8
    56'h0892490a000000,  //  176  r9 = move f5 ? r8 : r9
    56'h3c0a0120000000,  //  177  f5 = test_odd r9
    56'h380c0120000001,  //  178  f6 = test_zero r9  +1
    56'h440a2880000180,  //  179  f5 = logic f5, f4, 6
    56'h0890414a000000,  //  180  r8 = move f5 ? r10 : r8
    56'h44083080000200,  //  181  f4 = logic f6, f4, 8
    56'h440820800000d5,  //  182  f4 = logic f4, f4, 3  +21
    56'h200a48a0000026,  //  183  r5 = multiply r9, r5  +38
    56'h14062860000000,  //  184  r3 = subtract r5, r3
    56'h25861800002a52,  //  185  r3 = multiply_short r3, #1  +18
    56'h200620e000000b,  //  186  r3 = multiply r4, r7  +11
    56'h158a1800002b40,  //  187  r5 = subtract r3, constant[173]
    56'h340a00a0000002,  //  188  f5 = test_negative r5  +2
    56'h0886286a000000,  //  189  r3 = move f5 ? r3 : r5
    56'h380a0060000002,  //  190  f5 = test_zero r3  +2
    56'h440618a0000200   //  191  f3 = logic f3, f5, 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h44061880000211,  //  192  f3 = logic f3, f4, 8  +17
    56'h158a1800002b40,  //  193  r5 = subtract r3, constant[173]
    56'h340800a0000002,  //  194  f4 = test_negative r5  +2
    56'h08862868000000,  //  195  r3 = move f4 ? r3 : r5
    56'h158a1800002b40,  //  196  r5 = subtract r3, constant[173]
    56'h340800a0000000,  //  197  f4 = test_negative r5
    56'h28061860000000,  //  198  r3 = square r3
    56'h0c0e0060000000,  //  199  r7 = negate r3
    56'h088a2868000000,  //  200  r5 = move f4 ? r3 : r5
    56'h3c0800a0000000,  //  201  f4 = test_odd r5
    56'h380a00a0000001,  //  202  f5 = test_zero r5  +1
    56'h44082020000180,  //  203  f4 = logic f4, f1, 6
    56'h08ce18e8000000,  //  204  r39 = move f4 ? r7 : r3
    56'h44022820000200,  //  205  f1 = logic f5, f1, 8
    56'h440208200000d5,  //  206  f1 = logic f1, f1, 3  +21
    56'h200618c0000026,  //  207  r3 = multiply r3, r6  +38
    56'h14061880000000,  //  208  r3 = subtract r3, r4
    56'h25861800002a5e,  //  209  r3 = multiply_short r3, #1  +30
    56'h15881800002b40,  //  210  r4 = subtract r3, constant[173]
    56'h34080080000002,  //  211  f4 = test_negative r4  +2
    56'h08862068000000,  //  212  r3 = move f4 ? r3 : r4
    56'h38080060000002,  //  213  f4 = test_zero r3  +2
    56'h44041080000200,  //  214  f2 = logic f2, f4, 8
    56'h44021020000200,  //  215  f1 = logic f2, f1, 8
    56'h44021820000200,  //  216  f1 = logic f3, f1, 8
    56'h440208200000c0,  //  217  f1 = logic f1, f1, 3
    56'h68000002003741,  //  218  skip to 221 unless f1  +1
    56'h740000000001c0,  //  219  report 7
    56'h7c000000000001,  //  220  halt  +1
    56'h11820800002c00,  //  221  r1 = add r1, constant[176]
    56'h15860800002b00,  //  222  r3 = subtract r1, constant[172]
    56'h34020060000000,  //  223  f1 = test_negative r3
    56'h11800000002c00,  //  224  r0 = add r0, constant[176]
    56'h15880000002b00,  //  225  r4 = subtract r0, constant[172]
    56'h548018220033ce,  //  226  digits = store f1 ? r1 : r3  +14
    56'h34020080000000,  //  227  f1 = test_negative r4
    56'h0c500100000000,  //  228  r40 = negate r8
    56'h09d20000002a40,  //  229  r41 = move #1
    56'h5480200200378e,  //  230  other_digits = store f1 ? r0 : r4  +14
    56'h08540040000001,  //  231  r42 = move r2  +1
    56'h6c00000000cb41,  //  232  call doubled  +1
    56'h08500420000000,  //  233  r40 = move r33
    56'h08540440000000,  //  234  r42 = move r34
    56'h08520460000000,  //  235  r41 = move r35
    56'h6c00000000cb41,  //  236  call doubled  +1
    56'h08000420000000,  //  237  r0 = move r33
    56'h08100440000000,  //  238  r8 = move r34
    56'h08300460000000,  //  239  r24 = move r35
    56'h080a0480000000,  //  240  r5 = move r36
    56'h08500000000000,  //  241  r40 = move r0
    56'h08540100000000,  //  242  r42 = move r8
    56'h08520300000000,  //  243  r41 = move r24
    56'h6c00000000cb41,  //  244  call doubled  +1
    56'h082c0420000000,  //  245  r22 = move r33
    56'h08560440000000,  //  246  r43 = move r34
    56'h08580460000000,  //  247  r44 = move r35
    56'h085a0480000000,  //  248  r45 = move r36
    56'h25a02800002bc0,  //  249  r16 = multiply_short r5, #39081
    56'h080e0000000000,  //  250  r7 = move r0
    56'h081e0100000000,  //  251  r15 = move r8
    56'h085c0300000000,  //  252  r46 = move r24
    56'h085e00a0000000,  //  253  r47 = move r5
    56'h086002c0000000,  //  254  r48 = move r22
    56'h08620560000000   //  255  r49 = move r43
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h08640580000000,  //  256  r50 = move r44
    56'h086605a0000016,  //  257  r51 = move r45  +22
    56'h6c00000000cf01,  //  258  call _sum  +1
    56'h080202e0000000,  //  259  r1 = move r23
    56'h081203e0000000,  //  260  r9 = move r31
    56'h083204a0000000,  //  261  r25 = move r37
    56'h085e04c0000000,  //  262  r47 = move r38
    56'h25a37800002bc0,  //  263  r17 = multiply_short r47, #39081
    56'h080e0020000000,  //  264  r7 = move r1
    56'h081e0120000000,  //  265  r15 = move r9
    56'h085c0320000000,  //  266  r46 = move r25
    56'h086002c0000000,  //  267  r48 = move r22
    56'h08620560000000,  //  268  r49 = move r43
    56'h08640580000000,  //  269  r50 = move r44
    56'h086605a0000017,  //  270  r51 = move r45  +23
    56'h6c00000000cf01,  //  271  call _sum  +1
    56'h080402e0000000,  //  272  r2 = move r23
    56'h081403e0000000,  //  273  r10 = move r31
    56'h083404a0000000,  //  274  r26 = move r37
    56'h085e04c0000000,  //  275  r47 = move r38
    56'h25a57800002bc0,  //  276  r18 = multiply_short r47, #39081
    56'h080e0040000000,  //  277  r7 = move r2
    56'h081e0140000000,  //  278  r15 = move r10
    56'h085c0340000000,  //  279  r46 = move r26
    56'h086002c0000000,  //  280  r48 = move r22
    56'h08620560000000,  //  281  r49 = move r43
    56'h08640580000000,  //  282  r50 = move r44
    56'h086605a0000017,  //  283  r51 = move r45  +23
    56'h6c00000000cf01,  //  284  call _sum  +1
    56'h080602e0000000,  //  285  r3 = move r23
    56'h081603e0000000,  //  286  r11 = move r31
    56'h083604a0000000,  //  287  r27 = move r37
    56'h085e04c0000000,  //  288  r47 = move r38
    56'h25a77800002bc0,  //  289  r19 = multiply_short r47, #39081
    56'h080e0060000000,  //  290  r7 = move r3
    56'h081e0160000000,  //  291  r15 = move r11
    56'h085c0360000000,  //  292  r46 = move r27
    56'h086002c0000000,  //  293  r48 = move r22
    56'h08620560000000,  //  294  r49 = move r43
    56'h08640580000000,  //  295  r50 = move r44
    56'h086605a0000017,  //  296  r51 = move r45  +23
    56'h6c00000000cf01,  //  297  call _sum  +1
    56'h080802e0000000,  //  298  r4 = move r23
    56'h081803e0000000,  //  299  r12 = move r31
    56'h083804a0000000,  //  300  r28 = move r37
    56'h085e04c0000000,  //  301  r47 = move r38
    56'h25a97800002bc0,  //  302  r20 = multiply_short r47, #39081
    56'h080e0080000000,  //  303  r7 = move r4
    56'h081e0180000000,  //  304  r15 = move r12
    56'h085c0380000000,  //  305  r46 = move r28
    56'h086002c0000000,  //  306  r48 = move r22
    56'h08620560000000,  //  307  r49 = move r43
    56'h08640580000000,  //  308  r50 = move r44
    56'h086605a0000017,  //  309  r51 = move r45  +23
    56'h6c00000000cf01,  //  310  call _sum  +1
    56'h080a02e0000000,  //  311  r5 = move r23
    56'h081a03e0000000,  //  312  r13 = move r31
    56'h083a04a0000000,  //  313  r29 = move r37
    56'h085e04c0000000,  //  314  r47 = move r38
    56'h25ab7800002bc0,  //  315  r21 = multiply_short r47, #39081
    56'h080e00a0000000,  //  316  r7 = move r5
    56'h081e01a0000000,  //  317  r15 = move r13
    56'h085c03a0000000,  //  318  r46 = move r29
    56'h086002c0000000   //  319  r48 = move r22
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h08620560000000,  //  320  r49 = move r43
    56'h08640580000000,  //  321  r50 = move r44
    56'h086605a0000017,  //  322  r51 = move r45  +23
    56'h6c00000000cf01,  //  323  call _sum  +1
    56'h080c02e0000000,  //  324  r6 = move r23
    56'h081c03e0000000,  //  325  r14 = move r31
    56'h083c04a0000000,  //  326  r30 = move r37
    56'h085e04c0000000,  //  327  r47 = move r38
    56'h25ad7800002bc0,  //  328  r22 = multiply_short r47, #39081
    56'h080e00c0000000,  //  329  r7 = move r6
    56'h081e01c0000000,  //  330  r15 = move r14
    56'h085c03c0000000,  //  331  r46 = move r30
    56'h086002c0000000,  //  332  r48 = move r22
    56'h08620560000000,  //  333  r49 = move r43
    56'h08640580000000,  //  334  r50 = move r44
    56'h086605a0000017,  //  335  r51 = move r45  +23
    56'h6c00000000cf01,  //  336  call _sum  +1
    56'h080e02e0000000,  //  337  r7 = move r23
    56'h081e03e0000000,  //  338  r15 = move r31
    56'h083e04a0000000,  //  339  r31 = move r37
    56'h082e04c0000000,  //  340  r23 = move r38
    56'h25aeb800002bc0,  //  341  r23 = multiply_short r23, #39081
    56'h09ca0000002a00,  //  342  r37 = move #0
    56'h09cc0000002a40,  //  343  r38 = move #1
    56'h09d60000002a40,  //  344  r43 = move #1
    56'h58020000006f1a,  //  345  c1 = count 444  +26
    56'h28592ca0000011,  //  346  r44 = square r37  +17
    56'h285b34c0000011,  //  347  r45 = square r38  +17
    56'h285d5d60000010,  //  348  r46 = square r43  +16
    56'h145d2cc0000000,  //  349  r46 = subtract r37, r38
    56'h285975c0000010,  //  350  r44 = square r46  +16
    56'h105f65a0000000,  //  351  r47 = add r44, r45
    56'h145965a0000000,  //  352  r44 = subtract r44, r45
    56'h20597d80000017,  //  353  r44 = multiply r47, r44  +23
    56'h105b75c0000000,  //  354  r45 = add r46, r46
    56'h145b7da0000000,  //  355  r45 = subtract r47, r45
    56'h14597d80000000,  //  356  r44 = subtract r47, r44
    56'h205d6d80000019,  //  357  r46 = multiply r45, r44  +25
    56'h285b6580000012,  //  358  r45 = square r44  +18
    56'h205f6de0000019,  //  359  r47 = multiply r45, r47  +25
    56'h285f75c0000011,  //  360  r47 = square r46  +17
    56'h28597de0000010,  //  361  r44 = square r47  +16
    56'h14597580000000,  //  362  r44 = subtract r46, r44
    56'h285b6580000010,  //  363  r45 = square r44  +16
    56'h105d7da0000000,  //  364  r46 = add r47, r45
    56'h145b7da0000000,  //  365  r45 = subtract r47, r45
    56'h205b75a0000017,  //  366  r45 = multiply r46, r45  +23
    56'h10596580000000,  //  367  r44 = add r44, r44
    56'h14597580000000,  //  368  r44 = subtract r46, r44
    56'h145b75a0000000,  //  369  r45 = subtract r46, r45
    56'h205f65a0000019,  //  370  r47 = multiply r44, r45  +25
    56'h28596da0000012,  //  371  r44 = square r45  +18
    56'h205d65c0000019,  //  372  r46 = multiply r44, r46  +25
    56'h285d7de0000011,  //  373  r46 = square r47  +17
    56'h285b75c0000010,  //  374  r45 = square r46  +16
    56'h145b7da0000000,  //  375  r45 = subtract r47, r45
    56'h28596da0000010,  //  376  r44 = square r45  +16
    56'h105f7580000000,  //  377  r47 = add r46, r44
    56'h14597580000000,  //  378  r44 = subtract r46, r44
    56'h20597d80000017,  //  379  r44 = multiply r47, r44  +23
    56'h105b6da0000000,  //  380  r45 = add r45, r45
    56'h145b7da0000000,  //  381  r45 = subtract r47, r45
    56'h14597d80000000,  //  382  r44 = subtract r47, r44
    56'h205d6d80000019   //  383  r46 = multiply r45, r44  +25
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h28616580000011,  //  384  r48 = square r44  +17
    56'h285b75c0000012,  //  385  r45 = square r46  +18
    56'h20596de0000018,  //  386  r44 = multiply r45, r47  +24
    56'h14597580000000,  //  387  r44 = subtract r46, r44
    56'h28596580000011,  //  388  r44 = square r44  +17
    56'h285f6580000010,  //  389  r47 = square r44  +16
    56'h105d6e00000000,  //  390  r46 = add r45, r48
    56'h145b6e00000000,  //  391  r45 = subtract r45, r48
    56'h206175a0000017,  //  392  r48 = multiply r46, r45  +23
    56'h14597580000000,  //  393  r44 = subtract r46, r44
    56'h105f7de0000000,  //  394  r47 = add r47, r47
    56'h145f75e0000000,  //  395  r47 = subtract r46, r47
    56'h20597d8000001a,  //  396  r44 = multiply r47, r44  +26
    56'h206365a0000012,  //  397  r49 = multiply r44, r45  +18
    56'h400208000678c0,  //  398  f1 = test_bit c1, digits, 3
    56'h40040800067880,  //  399  f2 = test_bit c1, digits, 2
    56'h40040800067840,  //  400  f2 = test_bit c1, digits, 1
    56'h40040800067800,  //  401  f2 = test_bit c1, digits
    56'h48001020000240,  //  402  index = start_index f2, f1, 9
    56'h4c001020000240,  //  403  index = extend_index f2, f1, 9
    56'h4c001020000240,  //  404  index = extend_index f2, f1, 9
    56'h0a5a0000002600,  //  405  r45 = move constant[152 + index]
    56'h206785a0000017,  //  406  r51 = multiply r48, r45  +23
    56'h0a640000002400,  //  407  r50 = move constant[144 + index]
    56'h0c660640000000,  //  408  r51 = negate r50
    56'h08e59e42000000,  //  409  r50 = move f1 ? r50 : r51
    56'h20636640000017,  //  410  r49 = multiply r44, r50  +23
    56'h0a680000002800,  //  411  r52 = move constant[160 + index]
    56'h0c6a0680000000,  //  412  r53 = negate r52
    56'h08e9ae82000000,  //  413  r52 = move f1 ? r52 : r53
    56'h20598e80000018,  //  414  r44 = multiply r49, r52  +24
    56'h105b95a0000000,  //  415  r45 = add r50, r45
    56'h10596600000000,  //  416  r44 = add r44, r48
    56'h205b65a000001a,  //  417  r45 = multiply r44, r45  +26
    56'h205f7dc0000017,  //  418  r47 = multiply r47, r46  +23
    56'h145d9e20000000,  //  419  r46 = subtract r51, r49
    56'h145b6e20000000,  //  420  r45 = subtract r45, r49
    56'h145b6e60000000,  //  421  r45 = subtract r45, r51
    56'h205f6dc0000018,  //  422  r47 = multiply r45, r46  +24
    56'h10617d80000000,  //  423  r48 = add r47, r44
    56'h14597d80000000,  //  424  r44 = subtract r47, r44
    56'h205b858000001a,  //  425  r45 = multiply r48, r44  +26
    56'h20596e0000001a,  //  426  r44 = multiply r45, r48  +26
    56'h205d65c0000010,  //  427  r46 = multiply r44, r46  +16
    56'h4002080006f0c0,  //  428  f1 = test_bit c1, other_digits, 3
    56'h4004080006f080,  //  429  f2 = test_bit c1, other_digits, 2
    56'h4004080006f040,  //  430  f2 = test_bit c1, other_digits, 1
    56'h4004080006f000,  //  431  f2 = test_bit c1, other_digits
    56'h48001020000240,  //  432  index = start_index f2, f1, 9
    56'h4c001020000240,  //  433  index = extend_index f2, f1, 9
    56'h4c001020000240,  //  434  index = extend_index f2, f1, 9
    56'h095c0200000000,  //  435  r46 = move r[16 + index]
    56'h0c6005c0000000,  //  436  r48 = negate r46
    56'h08dd85c2000000,  //  437  r46 = move f1 ? r46 : r48
    56'h205b7dc000001a,  //  438  r45 = multiply r47, r46  +26
    56'h21616b00000019,  //  439  r48 = multiply r45, r[24 + index]  +25
    56'h095e0100000000,  //  440  r47 = move r[8 + index]
    56'h205d75e0000015,  //  441  r46 = multiply r46, r47  +21
    56'h09620000000000,  //  442  r49 = move r[0 + index]
    56'h0c640620000000,  //  443  r50 = negate r49
    56'h08e39622000000,  //  444  r49 = move f1 ? r49 : r50
    56'h105f8de0000000,  //  445  r47 = add r49, r47
    56'h105d65c0000000,  //  446  r46 = add r44, r46
    56'h205975e000001a   //  447  r44 = multiply r46, r47  +26
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h20616620000018,  //  448  r48 = multiply r44, r49  +24
    56'h105f85a0000000,  //  449  r47 = add r48, r45
    56'h145b85a0000000,  //  450  r45 = subtract r48, r45
    56'h20577da0000018,  //  451  r43 = multiply r47, r45  +24
    56'h14596600000000,  //  452  r44 = subtract r44, r48
    56'h145965c0000000,  //  453  r44 = subtract r44, r46
    56'h204b65e0000019,  //  454  r37 = multiply r44, r47  +25
    56'h14597600000000,  //  455  r44 = subtract r46, r48
    56'h204d6d80000017,  //  456  r38 = multiply r45, r44  +23
    56'h60000880005681,  //  457  loop c1 to 346  +1
    56'h0000000000000c,  //  458  nop  +12
    56'h09d20000002a40,  //  459  r41 = move #1
    56'h085004e0000000,  //  460  r40 = move r39
    56'h08540400000000,  //  461  r42 = move r32
    56'h6c00000000cb41,  //  462  call doubled  +1
    56'h08500420000000,  //  463  r40 = move r33
    56'h08540440000000,  //  464  r42 = move r34
    56'h08520460000000,  //  465  r41 = move r35
    56'h6c00000000cb41,  //  466  call doubled  +1
    56'h08500420000000,  //  467  r40 = move r33
    56'h08540440000000,  //  468  r42 = move r34
    56'h08520460000000,  //  469  r41 = move r35
    56'h6c00000000cb41,  //  470  call doubled  +1
    56'h08000420000000,  //  471  r0 = move r33
    56'h08020440000000,  //  472  r1 = move r34
    56'h08040460000000,  //  473  r2 = move r35
    56'h2001284000001a,  //  474  r0 = multiply r37, r2  +26
    56'h20060560000026,  //  475  r3 = multiply r0, r43  +38
    56'h14000060000000,  //  476  r0 = subtract r0, r3
    56'h25800000002a52,  //  477  r0 = multiply_short r0, #1  +18
    56'h2001304000000b,  //  478  r0 = multiply r38, r2  +11
    56'h15840000002b40,  //  479  r2 = subtract r0, constant[173]
    56'h34020040000002,  //  480  f1 = test_negative r2  +2
    56'h08801002000000,  //  481  r0 = move f1 ? r0 : r2
    56'h38020000000009,  //  482  f1 = test_zero r0  +9
    56'h20020d60000026,  //  483  r1 = multiply r1, r43  +38
    56'h14000020000000,  //  484  r0 = subtract r0, r1
    56'h25800000002a5e,  //  485  r0 = multiply_short r0, #1  +30
    56'h15820000002b40,  //  486  r1 = subtract r0, constant[173]
    56'h34040020000002,  //  487  f2 = test_negative r1  +2
    56'h08800804000000,  //  488  r0 = move f2 ? r0 : r1
    56'h38040000000002,  //  489  f2 = test_zero r0  +2
    56'h44020840000200,  //  490  f1 = logic f1, f2, 8
    56'h44020820000300,  //  491  f1 = logic f1, f1, 12
    56'h74000002000040,  //  492  report f1, 1
    56'h7c000000000001,  //  493  halt  +1
    // ed448_keygen_by_ladder
    56'h78000100000002,  //  494  clear_hash  +2
    56'h58020000000e40,  //  495  c1 = count 57
    56'h78000920018002,  //  496  absorb c1, key  +2
    56'h58020000001c80,  //  497  c1 = count 114
    56'h78000940018f02,  //  498  expanded = squeeze c1  +2
    56'h6c00080000d381,  //  499  call _secret_scalar  +1
    56'h08000000000000,  //  500  r0 = move r0
    56'h6c00000000d6c1,  //  501  call base_multiple_by_ladder  +1
    56'h08000020000000,  //  502  r0 = move r1
    56'h08020040000000,  //  503  r1 = move r2
    56'h08040060000000,  //  504  r2 = move r3
    56'h6c00100000ef41,  //  505  call _publish  +1
    56'h50000000002c0d,  //  506  loaded = load result0  +13
    56'h00000000000000,  //  507  nop
    56'h0a800000000000,  //  508  r0 = move loaded
    56'h54000000006b0d,  //  509  own_public = store r0  +13
    56'h50000000002f80,  //  510  loaded = load result0, 14
    56'h00000000000000   //  511  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h0a800000000000,  //  512  r0 = move loaded
    56'h54000000006e80,  //  513  own_public = store r0, 14
    56'h00000000000001,  //  514  nop  +1
    56'h74000220000040,  //  515  report 1
    56'h7c000000000001,  //  516  halt  +1
    // ed448_sign_by_ladder
    56'h09800000002a00,  //  517  r0 = move #0
    56'h54000000003380,  //  518  is_hedged = store r0
    56'h00000000000001,  //  519  nop  +1
    56'h6c00100000f481,  //  520  call _nonce  +1
    56'h08080000000000,  //  521  r4 = move r0
    56'h08000080000000,  //  522  r0 = move r4
    56'h6c00000000d6c1,  //  523  call base_multiple_by_ladder  +1
    56'h08000020000000,  //  524  r0 = move r1
    56'h08020040000000,  //  525  r1 = move r2
    56'h08040060000000,  //  526  r2 = move r3
    56'h6c00100000ef41,  //  527  call _publish  +1
    56'h08020080000000,  //  528  r1 = move r4
    56'h6c00100000f7c1,  //  529  call _respond  +1
    56'h7c000000000001,  //  530  halt  +1
    // ed448_sign_hedged
    56'h09800000002a40,  //  531  r0 = move #1
    56'h54000000003380,  //  532  is_hedged = store r0
    56'h58020000000801,  //  533  c1 = count 32  +1
    56'h78000a0000ed02,  //  534  noise = entropy c1  +2
    56'h78000100000002,  //  535  clear_hash  +2
    56'h58020000000800,  //  536  c1 = count 32
    56'h7800092000ed02,  //  537  absorb c1, noise  +2
    56'h58020000000e40,  //  538  c1 = count 57
    56'h78000920018002,  //  539  absorb c1, key  +2
    56'h58020000001000,  //  540  c1 = count 64
    56'h7800094000f502,  //  541  hedge = squeeze c1  +2
    56'h6c00000000b681,  //  542  call _sign  +1
    56'h7c000000000001,  //  543  halt  +1
    // entropy_test
    56'h58020000000100,  //  544  c1 = count 4
    56'h78000a40010502,  //  545  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  546  report 1
    56'h7c000000000001,  //  547  halt  +1
    // x448_generate
    56'h09800000002c40,  //  548  r0 = move #5
    56'h5400000000104d,  //  549  operand0 = store r0  +13
    56'h58020000000101,  //  550  c1 = count 4  +1
    56'h78000a40010502,  //  551  tested_entropy = tested_entropy c1  +2
    56'h58020000000f00,  //  552  c1 = count 60
    56'h78000a00018002,  //  553  key = entropy c1  +2
    56'h6c000000009f41,  //  554  call exchange  +1
    56'h50000000002c0d,  //  555  loaded = load result0  +13
    56'h00000000000000,  //  556  nop
    56'h0a800000000000,  //  557  r0 = move loaded
    56'h5400000000418d,  //  558  first_result0 = store r0  +13
    56'h00000000000001,  //  559  nop  +1
    56'h6c000000009f41,  //  560  call exchange  +1
    56'h50000000002c0d,  //  561  loaded = load result0  +13
    56'h00000000000000,  //  562  nop
    56'h0a800000000000,  //  563  r0 = move loaded
    56'h5000000000418d,  //  564  loaded = load first_result0  +13
    56'h00000000000000,  //  565  nop
    56'h16800000000000,  //  566  r0 = subtract r0, loaded
    56'h38020000000002,  //  567  f1 = test_zero r0  +2
    56'h440208200000c0,  //  568  f1 = logic f1, f1, 3
    56'h74000002000540,  //  569  report f1, 21
    56'h7c000000000001,  //  570  halt  +1
    // ed448_generate
    56'h58020000000100,  //  571  c1 = count 4
    56'h78000a40010502,  //  572  tested_entropy = tested_entropy c1  +2
    56'h58020000000f00,  //  573  c1 = count 60
    56'h78000a00018002,  //  574  key = entropy c1  +2
    56'h6c00000000b0c1   //  575  call keygen  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h50000000002c0d,  //  576  loaded = load result0  +13
    56'h00000000000000,  //  577  nop
    56'h0a800000000000,  //  578  r0 = move loaded
    56'h5400000000450d,  //  579  first_result0 = store r0  +13
    56'h50000000002f80,  //  580  loaded = load result0, 14
    56'h00000000000000,  //  581  nop
    56'h0a800000000000,  //  582  r0 = move loaded
    56'h54000000004880,  //  583  first_result0 = store r0, 14
    56'h00000000000001,  //  584  nop  +1
    56'h6c00000000b0c1,  //  585  call keygen  +1
    56'h50000000002c0d,  //  586  loaded = load result0  +13
    56'h00000000000000,  //  587  nop
    56'h0a800000000000,  //  588  r0 = move loaded
    56'h5000000000450d,  //  589  loaded = load first_result0  +13
    56'h00000000000000,  //  590  nop
    56'h16800000000000,  //  591  r0 = subtract r0, loaded
    56'h38020000000000,  //  592  f1 = test_zero r0
    56'h50000000002f80,  //  593  loaded = load result0, 14
    56'h00000000000000,  //  594  nop
    56'h0a800000000000,  //  595  r0 = move loaded
    56'h50000000004880,  //  596  loaded = load first_result0, 14
    56'h00000000000000,  //  597  nop
    56'h16800000000000,  //  598  r0 = subtract r0, loaded
    56'h38040000000002,  //  599  f2 = test_zero r0  +2
    56'h44020840000200,  //  600  f1 = logic f1, f2, 8
    56'h440208200000c0,  //  601  f1 = logic f1, f1, 3
    56'h74000002000540,  //  602  report f1, 21
    56'h7c000000000001,  //  603  halt  +1
    // abort
    56'h6c000000010ac1,  //  604  call clear_working_values  +1
    56'h74000000000140,  //  605  report 5
    56'h7c000000000001,  //  606  halt  +1
    // zeroize
    56'h6c000000010ac1,  //  607  call clear_working_values  +1
    56'h5400000000104e,  //  608  operand0 = store r0  +14
    56'h5400000000140e,  //  609  operand1 = store r0  +14
    56'h540000000017ce,  //  610  operand2 = store r0  +14
    56'h54000000001b81,  //  611  operand3 = store r0  +1
    56'h54000000001c0e,  //  612  operand4 = store r0  +14
    56'h00000000000000,  //  613  nop
    56'h54000000001fce,  //  614  operand4 = store r0, 15  +14
    56'h00000000000000,  //  615  nop
    56'h5400000000238e,  //  616  operand4 = store r0, 30  +14
    56'h00000000000000,  //  617  nop
    56'h5400000000274e,  //  618  operand4 = store r0, 45  +14
    56'h00000000000000,  //  619  nop
    56'h54000000002b03,  //  620  operand4 = store r0, 60  +3
    56'h5400000000600e,  //  621  key = store r0  +14
    56'h540000000063ce,  //  622  expanded = store r0  +14
    56'h00000000000000,  //  623  nop
    56'h5400000000678d,  //  624  expanded = store r0, 15  +13
    56'h54000000006b0e,  //  625  own_public = store r0  +14
    56'h00000000000001,  //  626  nop  +1
    56'h74000000000180,  //  627  report 6
    56'h7c000000000001,  //  628  halt  +1
    // erase
    56'h09800000002a00,  //  629  r0 = move #0
    56'h5400000000600e,  //  630  key = store r0  +14
    56'h540000000063ce,  //  631  expanded = store r0  +14
    56'h00000000000000,  //  632  nop
    56'h5400000000678d,  //  633  expanded = store r0, 15  +13
    56'h54000000006b0e,  //  634  own_public = store r0  +14
    56'h00000000000001,  //  635  nop  +1
    56'h7c000000000001,  //  636  halt  +1
    // exchange
    56'h5000000000104d,  //  637  loaded = load operand0  +13
    56'h09800000002a40,  //  638  r0 = move #1
    56'h0a820000000000   //  639  r1 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h11840800002a40,  //  640  r2 = add r1, #1
    56'h15860800002a40,  //  641  r3 = subtract r1, #1
    56'h28061040000000,  //  642  r3 = square r2
    56'h440200000003c0,  //  643  f1 = logic 15
    56'h58020000006f00,  //  644  c1 = count 444
    56'h0804002000000e,  //  645  r2 = move r1  +14
    56'h2808186000001e,  //  646  r4 = square r3  +30
    56'h140a1880000000,  //  647  r5 = subtract r3, r4
    56'h25882800002bd2,  //  648  r4 = multiply_short r5, #39081  +18
    56'h2006188000000b,  //  649  r3 = multiply r3, r4  +11
    56'h1006188000000e,  //  650  r3 = add r3, r4  +14
    56'h20082860000026,  //  651  r4 = multiply r5, r3  +38
    56'h100a1880000001,  //  652  r5 = add r3, r4  +1
    56'h140c1000000000,  //  653  r6 = subtract r2, r0
    56'h201230a0000018,  //  654  r9 = multiply r6, r5  +24
    56'h140e1880000000,  //  655  r7 = subtract r3, r4
    56'h10101000000000,  //  656  r8 = add r2, r0
    56'h200a40e0000015,  //  657  r5 = multiply r8, r7  +21
    56'h400408000c0082,  //  658  f2 = test_bit c1, key, 2  +2
    56'h44061020000180,  //  659  f3 = logic f2, f1, 6
    56'h288c2906000011,  //  660  r6 = square f3 ? r8 : r5  +17
    56'h288e38c6000010,  //  661  r7 = square f3 ? r6 : r7  +16
    56'h140e48a0000000,  //  662  r7 = subtract r9, r5
    56'h281438e0000010,  //  663  r10 = square r7  +16
    56'h141030e0000000,  //  664  r8 = subtract r6, r7
    56'h258e4000002bd2,  //  665  r7 = multiply_short r8, #39081  +18
    56'h200630e000001a,  //  666  r3 = multiply r6, r7  +26
    56'h20000940000019,  //  667  r0 = multiply r1, r10  +25
    56'h100c30e0000000,  //  668  r6 = add r6, r7
    56'h200840c0000018,  //  669  r4 = multiply r8, r6  +24
    56'h100a48a0000000,  //  670  r5 = add r9, r5
    56'h280428a0000019,  //  671  r2 = square r5  +25
    56'h44021000000300,  //  672  f1 = logic f2, 12
    56'h6000082000a301,  //  673  loop c1 to 652  +1
    56'h00000000000001,  //  674  nop  +1
    56'h08821842000000,  //  675  r1 = move f1 ? r2 : r3
    56'h08802002000000,  //  676  r0 = move f1 ? r0 : r4
    56'h10040800000000,  //  677  r2 = add r1, r0
    56'h14000800000000,  //  678  r0 = subtract r1, r0
    56'h28001040000011,  //  679  r0 = square r2  +17
    56'h2802000000001e,  //  680  r1 = square r0  +30
    56'h14040020000000,  //  681  r2 = subtract r0, r1
    56'h25821000002bd2,  //  682  r1 = multiply_short r2, #39081  +18
    56'h2000002000000b,  //  683  r0 = multiply r0, r1  +11
    56'h1000002000000e,  //  684  r0 = add r0, r1  +14
    56'h20021000000026,  //  685  r1 = multiply r2, r0  +38
    56'h10040020000000,  //  686  r2 = add r0, r1
    56'h14000020000000,  //  687  r0 = subtract r0, r1
    56'h28001040000011,  //  688  r0 = square r2  +17
    56'h2802000000001e,  //  689  r1 = square r0  +30
    56'h14040020000000,  //  690  r2 = subtract r0, r1
    56'h25821000002bd2,  //  691  r1 = multiply_short r2, #39081  +18
    56'h2000002000000b,  //  692  r0 = multiply r0, r1  +11
    56'h1000002000000e,  //  693  r0 = add r0, r1  +14
    56'h20041000000026,  //  694  r2 = multiply r2, r0  +38
    56'h6c000800012901,  //  695  call inverse  +1
    56'h20000060000026,  //  696  r0 = multiply r0, r3  +38
    56'h15820000002b40,  //  697  r1 = subtract r0, constant[173]
    56'h34020020000002,  //  698  f1 = test_negative r1  +2
    56'h08800802000000,  //  699  r0 = move f1 ? r0 : r1
    56'h08000000000000,  //  700  r0 = move r0
    56'h54000000002c0e,  //  701  result0 = store r0  +14
    56'h00000000000001,  //  702  nop  +1
    56'h74000020000040   //  703  report 1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h38020000000002,  //  704  f1 = test_zero r0  +2
    56'h74000022000080,  //  705  report f1, 2
    56'h70000000000001,  //  706  return  +1
    // keygen
    56'h78000100000002,  //  707  clear_hash  +2
    56'h58020000000e40,  //  708  c1 = count 57
    56'h78000920018002,  //  709  absorb c1, key  +2
    56'h58020000001c80,  //  710  c1 = count 114
    56'h78000940018f02,  //  711  expanded = squeeze c1  +2
    56'h6c00080000d381,  //  712  call _secret_scalar  +1
    56'h08000000000000,  //  713  r0 = move r0
    56'h6c000800012cc1,  //  714  call base_multiple  +1
    56'h08000020000000,  //  715  r0 = move r1
    56'h08020040000000,  //  716  r1 = move r2
    56'h08040060000000,  //  717  r2 = move r3
    56'h6c00100000ef41,  //  718  call _publish  +1
    56'h50000000002c0d,  //  719  loaded = load result0  +13
    56'h00000000000000,  //  720  nop
    56'h0a800000000000,  //  721  r0 = move loaded
    56'h54000000006b0d,  //  722  own_public = store r0  +13
    56'h50000000002f80,  //  723  loaded = load result0, 14
    56'h00000000000000,  //  724  nop
    56'h0a800000000000,  //  725  r0 = move loaded
    56'h54000000006e80,  //  726  own_public = store r0, 14
    56'h00000000000001,  //  727  nop  +1
    56'h74000220000040,  //  728  report 1
    56'h70000000000001,  //  729  return  +1
    // _sign
    56'h6c00100000f481,  //  730  call _nonce  +1
    56'h08080000000000,  //  731  r4 = move r0
    56'h08000080000000,  //  732  r0 = move r4
    56'h6c000800012cc1,  //  733  call base_multiple  +1
    56'h08000020000000,  //  734  r0 = move r1
    56'h08020040000000,  //  735  r1 = move r2
    56'h08040060000000,  //  736  r2 = move r3
    56'h6c00100000ef41,  //  737  call _publish  +1
    56'h08020080000000,  //  738  r1 = move r4
    56'h6c00100000f7c1,  //  739  call _respond  +1
    56'h70000000000001,  //  740  return  +1
    // prepare
    56'h50000000001b80,  //  741  loaded = load operand3
    56'h09800000002c80,  //  742  r0 = move #255
    56'h16800000000000,  //  743  r0 = subtract r0, loaded
    56'h34020000000000,  //  744  f1 = test_negative r0
    56'h50000000001bc0,  //  745  loaded = load operand3, 1
    56'h09800000002a40,  //  746  r0 = move #1
    56'h16800000000000,  //  747  r0 = subtract r0, loaded
    56'h34040000000002,  //  748  f2 = test_negative r0  +2
    56'h44020840000380,  //  749  f1 = logic f1, f2, 14
    56'h6800000200bc41,  //  750  skip to 753 unless f1  +1
    56'h74000000000200,  //  751  report 8
    56'h7c000000000001,  //  752  halt  +1
    56'h09800000002cc0,  //  753  r0 = move constant[179]
    56'h540000000048c1,  //  754  label = store r0  +1
    56'h40020000037802,  //  755  f1 = test_bit operand3, 32  +2
    56'h6800000200c1c1,  //  756  skip to 775 unless f1  +1
    56'h78000100000002,  //  757  clear_hash  +2
    56'h78000000000002,  //  758  receive  +2
    56'h50000000000000,  //  759  loaded = load chunk_length
    56'h09800000002d00,  //  760  r0 = move #256
    56'h16800000000000,  //  761  r0 = subtract r0, loaded
    56'h34020000000002,  //  762  f1 = test_negative r0  +2
    56'h6800000200bf81,  //  763  skip to 766 unless f1  +1
    56'h74000000000200,  //  764  report 8
    56'h7c000000000001,  //  765  halt  +1
    56'h40020000000200,  //  766  f1 = test_bit chunk_length, 8
    56'h50000000000000   //  767  loaded = load chunk_length
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h00000000000000,  //  768  nop
    56'h440208200000c0,  //  769  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  770  c1 = count_from loaded, 256  +2
    56'h78000920000102,  //  771  absorb c1, chunk0  +2
    56'h6800000200bd81,  //  772  skip to 758 unless f1  +1
    56'h58020000001000,  //  773  c1 = count 64
    56'h78000940012502,  //  774  prehash = squeeze c1  +2
    56'h70000800000001,  //  775  return  +1
    // begin_hash
    56'h78000100000002,  //  776  clear_hash  +2
    56'h58020000000200,  //  777  c1 = count 8
    56'h78000920012302,  //  778  absorb c1, label  +2
    56'h58020000000040,  //  779  c1 = count 1
    56'h78000920006f02,  //  780  absorb c1, operand3, 4  +2
    56'h58020000000040,  //  781  c1 = count 1
    56'h78000920006e02,  //  782  absorb c1, operand3  +2
    56'h50000000001b80,  //  783  loaded = load operand3
    56'h00000000000000,  //  784  nop
    56'h5e820000003fc2,  //  785  c1 = count_from loaded, 255  +2
    56'h78000920007002,  //  786  absorb c1, operand4  +2
    56'h70000800000001,  //  787  return  +1
    // _hash_message
    56'h40020000037802,  //  788  f1 = test_bit operand3, 32  +2
    56'h6800000200c601,  //  789  skip to 792 unless f1  +1
    56'h58020000001000,  //  790  c1 = count 64
    56'h78000920012502,  //  791  absorb c1, prehash  +2
    56'h40020000037802,  //  792  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  //  793  f1 = logic f1, f1, 3
    56'h6800000200ca81,  //  794  skip to 810 unless f1  +1
    56'h78000000000002,  //  795  receive  +2
    56'h50000000000000,  //  796  loaded = load chunk_length
    56'h09800000002d00,  //  797  r0 = move #256
    56'h16800000000000,  //  798  r0 = subtract r0, loaded
    56'h34020000000002,  //  799  f1 = test_negative r0  +2
    56'h6800000200c8c1,  //  800  skip to 803 unless f1  +1
    56'h74000000000200,  //  801  report 8
    56'h7c000000000001,  //  802  halt  +1
    56'h40020000000200,  //  803  f1 = test_bit chunk_length, 8
    56'h50000000000000,  //  804  loaded = load chunk_length
    56'h00000000000000,  //  805  nop
    56'h440208200000c0,  //  806  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  807  c1 = count_from loaded, 256  +2
    56'h78000920000102,  //  808  absorb c1, chunk0  +2
    56'h6800000200c6c1,  //  809  skip to 795 unless f1  +1
    56'h6c001800014a41,  //  810  call _hash_to_scalar  +1
    56'h08000000000000,  //  811  r0 = move r0
    56'h70002000000001,  //  812  return  +1
    // doubled
    56'h28034500000000,  //  813  r1 = square r40
    56'h14094540000010,  //  814  r4 = subtract r40, r42  +16
    56'h28055540000011,  //  815  r2 = square r42  +17
    56'h28034d2000000c,  //  816  r1 = square r41  +12
    56'h10060840000000,  //  817  r3 = add r1, r2
    56'h14040840000003,  //  818  r2 = subtract r1, r2  +3
    56'h2802208000000c,  //  819  r1 = square r4  +12
    56'h10020820000000,  //  820  r1 = add r1, r1
    56'h14081820000010,  //  821  r4 = subtract r3, r1  +16
    56'h14021820000000,  //  822  r1 = subtract r3, r1
    56'h2042202000001a,  //  823  r33 = multiply r4, r1  +26
    56'h2044184000001a,  //  824  r34 = multiply r3, r2  +26
    56'h2046206000001a,  //  825  r35 = multiply r4, r3  +26
    56'h20480840000026,  //  826  r36 = multiply r1, r2  +38
    56'h70000000000001,  //  827  return  +1
    // _sum
    56'h258f9800002bc0,  //  828  r7 = multiply_short r51, #39081
    56'h102e39e0000000,  //  829  r23 = add r7, r15
    56'h103f8620000010,  //  830  r31 = add r48, r49  +16
    56'h201e3e0000001a   //  831  r15 = multiply r7, r48  +26
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h202e7e2000001a,  //  832  r23 = multiply r15, r49  +26
    56'h203ebbe000000b,  //  833  r31 = multiply r23, r31  +11
    56'h144ab9e000000e,  //  834  r37 = subtract r23, r15  +14
    56'h200f764000000b,  //  835  r7 = multiply r46, r50  +11
    56'h141ef9e0000000,  //  836  r15 = subtract r31, r15
    56'h141e7ae000000d,  //  837  r15 = subtract r15, r23  +13
    56'h202f78e0000026,  //  838  r23 = multiply r47, r7  +38
    56'h103e3ae0000000,  //  839  r31 = add r7, r23
    56'h140e3ae0000000,  //  840  r7 = subtract r7, r23
    56'h202e7be000001a,  //  841  r23 = multiply r15, r31  +26
    56'h203e3ca000001a,  //  842  r31 = multiply r7, r37  +26
    56'h204af8e000001a,  //  843  r37 = multiply r31, r7  +26
    56'h204c7ca0000026,  //  844  r38 = multiply r15, r37  +38
    56'h70000000000001,  //  845  return  +1
    // _secret_scalar
    56'h400200000c7840,  //  846  f1 = test_bit expanded, 1
    56'h400200000c7801,  //  847  f1 = test_bit expanded  +1
    56'h48000800000300,  //  848  index = start_index f1, 12
    56'h4c000800000300,  //  849  index = extend_index f1, 12
    56'h500000000063cd,  //  850  loaded = load expanded  +13
    56'h00000000000000,  //  851  nop
    56'h0a800000000000,  //  852  r0 = move loaded
    56'h15840000002d40,  //  853  r2 = subtract r0, constant[181]
    56'h34020040000002,  //  854  f1 = test_negative r2  +2
    56'h08801002000000,  //  855  r0 = move f1 ? r0 : r2
    56'h11800000002d40,  //  856  r0 = add r0, constant[181]
    56'h16000000002a00,  //  857  r0 = subtract r0, constant[168 + index]
    56'h70000800000001,  //  858  return  +1
    // base_multiple_by_ladder
    56'h09820000002a00,  //  859  r1 = move #0
    56'h09840000002a40,  //  860  r2 = move #1
    56'h09860000002c40,  //  861  r3 = move #5
    56'h098a0000002d80,  //  862  r5 = move constant[182]
    56'h08000000000000,  //  863  r0 = move r0
    56'h080c0020000000,  //  864  r6 = move r1
    56'h6c001800014b81,  //  865  call multiply_add  +1
    56'h080000e0000000,  //  866  r0 = move r7
    56'h540000000033ce,  //  867  digits = store r0  +14
    56'h44020000000000,  //  868  f1 = logic
    56'h58020000006f40,  //  869  c1 = count 445
    56'h080a0040000000,  //  870  r5 = move r2
    56'h08020020000000,  //  871  r1 = move r1
    56'h080c0060000000,  //  872  r6 = move r3
    56'h08040040000000,  //  873  r2 = move r2
    56'h100e2820000001,  //  874  r7 = add r5, r1  +1
    56'h14143040000000,  //  875  r10 = subtract r6, r2
    56'h201650e0000018,  //  876  r11 = multiply r10, r7  +24
    56'h14102820000000,  //  877  r8 = subtract r5, r1
    56'h10123040000000,  //  878  r9 = add r6, r2
    56'h200e4900000015,  //  879  r7 = multiply r9, r8  +21
    56'h40040800067802,  //  880  f2 = test_bit c1, digits  +2
    56'h44061020000180,  //  881  f3 = logic f2, f1, 6
    56'h28903926000011,  //  882  r8 = square f3 ? r9 : r7  +17
    56'h28924146000010,  //  883  r9 = square f3 ? r10 : r8  +16
    56'h141258e0000000,  //  884  r9 = subtract r11, r7
    56'h28184920000010,  //  885  r12 = square r9  +16
    56'h14144120000000,  //  886  r10 = subtract r8, r9
    56'h25925000002bd2,  //  887  r9 = multiply_short r10, #39081  +18
    56'h200a4120000019,  //  888  r5 = multiply r8, r9  +25
    56'h10104120000000,  //  889  r8 = add r8, r9
    56'h20025100000019,  //  890  r1 = multiply r10, r8  +25
    56'h24046060000010,  //  891  r2 = multiply_short r12, r3  +16
    56'h100e58e0000000,  //  892  r7 = add r11, r7
    56'h280c38e0000019,  //  893  r6 = square r7  +25
    56'h44021000000300,  //  894  f1 = logic f2, 12
    56'h6000082000da81   //  895  loop c1 to 874  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h00000000000001,  //  896  nop  +1
    56'h088628c2000000,  //  897  r3 = move f1 ? r6 : r5
    56'h088e0842000000,  //  898  r7 = move f1 ? r2 : r1
    56'h088a30a2000000,  //  899  r5 = move f1 ? r5 : r6
    56'h08821022000000,  //  900  r1 = move f1 ? r1 : r2
    56'h25843800002c51,  //  901  r2 = multiply_short r7, #5  +17
    56'h25843800002dcc,  //  902  r2 = multiply_short r7, #312652  +12
    56'h100c1840000000,  //  903  r6 = add r3, r2
    56'h14121840000003,  //  904  r9 = subtract r3, r2  +3
    56'h25901800002c4c,  //  905  r8 = multiply_short r3, #5  +12
    56'h100c3040000011,  //  906  r6 = add r6, r2  +17
    56'h101040e0000000,  //  907  r8 = add r8, r7
    56'h2004310000001a,  //  908  r2 = multiply r6, r8  +26
    56'h200c10e0000026,  //  909  r6 = multiply r2, r7  +38
    56'h140410c0000000,  //  910  r2 = subtract r2, r6
    56'h20041020000019,  //  911  r2 = multiply r2, r1  +25
    56'h280c492000001e,  //  912  r6 = square r9  +30
    56'h200230a000001a,  //  913  r1 = multiply r6, r5  +26
    56'h2004382000000b,  //  914  r2 = multiply r7, r1  +11
    56'h1402102000001a,  //  915  r1 = subtract r2, r1  +26
    56'h21841000002e26,  //  916  r2 = multiply r2, constant[184]  +38
    56'h2004106000001a,  //  917  r2 = multiply r2, r3  +26
    56'h200610e0000019,  //  918  r3 = multiply r2, r7  +25
    56'h280a1040000011,  //  919  r5 = square r2  +17
    56'h28061860000012,  //  920  r3 = square r3  +18
    56'h2006086000000b,  //  921  r3 = multiply r1, r3  +11
    56'h140c2860000000,  //  922  r6 = subtract r5, r3
    56'h1012286000000c,  //  923  r9 = add r5, r3  +12
    56'h280a30c0000011,  //  924  r5 = square r6  +17
    56'h280e1860000000,  //  925  r7 = square r3
    56'h15900000002a1d,  //  926  r8 = subtract r0, #0  +29
    56'h258c3800002e40,  //  927  r6 = multiply_short r7, #4
    56'h38020100000011,  //  928  f1 = test_zero r8  +17
    56'h200c3060000000,  //  929  r6 = multiply r6, r3
    56'h09940000002a0a,  //  930  r10 = move #0  +10
    56'h100e28c0000000,  //  931  r7 = add r5, r6
    56'h141028c0000019,  //  932  r8 = subtract r5, r6  +25
    56'h258c3000002e40,  //  933  r6 = multiply_short r6, #4
    56'h09960000002a51,  //  934  r11 = move #1  +17
    56'h20001100000000,  //  935  r0 = multiply r2, r8
    56'h09900000002a59,  //  936  r8 = move #1  +25
    56'h20020860000000,  //  937  r1 = multiply r1, r3
    56'h15860000002ea5,  //  938  r3 = subtract r0, constant[186]  +37
    56'h25820800002a80,  //  939  r1 = multiply_short r1, #2
    56'h3804006000001d,  //  940  f2 = test_zero r3  +29
    56'h20024820000000,  //  941  r1 = multiply r9, r1
    56'h09860000002ed9,  //  942  r3 = move constant[187]  +25
    56'h200410a0000026,  //  943  r2 = multiply r2, r5  +38
    56'h14040840000000,  //  944  r2 = subtract r1, r2
    56'h20003040000000,  //  945  r0 = multiply r6, r2
    56'h098a0000002619,  //  946  r5 = move constant[152]  +25
    56'h200000e0000000,  //  947  r0 = multiply r0, r7
    56'h098c0000002a4a,  //  948  r6 = move #1  +10
    56'h08800142000000,  //  949  r0 = move f1 ? r10 : r0
    56'h0882006400000d,  //  950  r1 = move f2 ? r3 : r0  +13
    56'h2000384000000b,  //  951  r0 = multiply r7, r2  +11
    56'h08800162000000,  //  952  r0 = move f1 ? r11 : r0
    56'h088400a4000019,  //  953  r2 = move f2 ? r5 : r0  +25
    56'h08800102000000,  //  954  r0 = move f1 ? r8 : r0
    56'h088600c4000000,  //  955  r3 = move f2 ? r6 : r0
    56'h70000000000001,  //  956  return  +1
    // _publish
    56'h08040040000000,  //  957  r2 = move r2
    56'h6c000800012901,  //  958  call inverse  +1
    56'h08040060000000   //  959  r2 = move r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h20000040000000,  //  960  r0 = multiply r0, r2
    56'h09860000002b80,  //  961  r3 = move #128
    56'h098a0000002a18,  //  962  r5 = move #0  +24
    56'h2000084000000b,  //  963  r0 = multiply r1, r2  +11
    56'h15820000002b40,  //  964  r1 = subtract r0, constant[173]
    56'h34020020000002,  //  965  f1 = test_negative r1  +2
    56'h08800802000000,  //  966  r0 = move f1 ? r0 : r1
    56'h3c020000000002,  //  967  f1 = test_odd r0  +2
    56'h08842862000012,  //  968  r2 = move f1 ? r3 : r5  +18
    56'h15820000002b40,  //  969  r1 = subtract r0, constant[173]
    56'h34020020000002,  //  970  f1 = test_negative r1  +2
    56'h08800802000000,  //  971  r0 = move f1 ? r0 : r1
    56'h08000000000000,  //  972  r0 = move r0
    56'h54000000002c0d,  //  973  result0 = store r0  +13
    56'h00000000000000,  //  974  nop
    56'h54000040002f80,  //  975  result0 = store r2, 14
    56'h00000000000001,  //  976  nop  +1
    56'h70001000000001,  //  977  return  +1
    // _nonce
    56'h6c00080000b941,  //  978  call prepare  +1
    56'h6c00080000c201,  //  979  call begin_hash  +1
    56'h40020000067002,  //  980  f1 = test_bit is_hedged  +2
    56'h6800000200f601,  //  981  skip to 984 unless f1  +1
    56'h58020000000e40,  //  982  c1 = count 57
    56'h7800092000f502,  //  983  absorb c1, hedge  +2
    56'h440208200000c0,  //  984  f1 = logic f1, f1, 3
    56'h6800000200f701,  //  985  skip to 988 unless f1  +1
    56'h58020000000e40,  //  986  c1 = count 57
    56'h78000920019d42,  //  987  absorb c1, expanded, 57  +2
    56'h6c00200000c501,  //  988  call _hash_message  +1
    56'h08000000000000,  //  989  r0 = move r0
    56'h70001000000001,  //  990  return  +1
    // _respond
    56'h40020000037802,  //  991  f1 = test_bit operand3, 32  +2
    56'h6800000200f901,  //  992  skip to 996 unless f1  +1
    56'h6c001800016101,  //  993  call _begin_challenge  +1
    56'h58020000001000,  //  994  c1 = count 64
    56'h78000920012502,  //  995  absorb c1, prehash  +2
    56'h40020000037802,  //  996  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  //  997  f1 = logic f1, f1, 3
    56'h68000002010481,  //  998  skip to 1042 unless f1  +1
    56'h6c00080000c201,  //  999  call begin_hash  +1
    56'h40020000067002,  // 1000  f1 = test_bit is_hedged  +2
    56'h6800000200fb01,  // 1001  skip to 1004 unless f1  +1
    56'h58020000000e40,  // 1002  c1 = count 57
    56'h7800092000f502,  // 1003  absorb c1, hedge  +2
    56'h440208200000c0,  // 1004  f1 = logic f1, f1, 3
    56'h6800000200fc01,  // 1005  skip to 1008 unless f1  +1
    56'h58020000000e40,  // 1006  c1 = count 57
    56'h78000920019d42,  // 1007  absorb c1, expanded, 57  +2
    56'h78000160000002,  // 1008  swap_hash  +2
    56'h6c001800016101,  // 1009  call _begin_challenge  +1
    56'h40020000037802,  // 1010  f1 = test_bit operand3, 32  +2
    56'h6800000200fe81,  // 1011  skip to 1018 unless f1  +1
    56'h58020000001000,  // 1012  c1 = count 64
    56'h78000920012502,  // 1013  absorb c1, prehash  +2
    56'h78000160000002,  // 1014  swap_hash  +2
    56'h58020000001000,  // 1015  c1 = count 64
    56'h78000920012502,  // 1016  absorb c1, prehash  +2
    56'h78000160000002,  // 1017  swap_hash  +2
    56'h40020000037802,  // 1018  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1019  f1 = logic f1, f1, 3
    56'h68000002010481,  // 1020  skip to 1042 unless f1  +1
    56'h78000000000002,  // 1021  receive  +2
    56'h50000000000000,  // 1022  loaded = load chunk_length
    56'h09800000002d00   // 1023  r0 = move #256
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h16800000000000,  // 1024  r0 = subtract r0, loaded
    56'h34020000000002,  // 1025  f1 = test_negative r0  +2
    56'h68000002010141,  // 1026  skip to 1029 unless f1  +1
    56'h74000000000200,  // 1027  report 8
    56'h7c000000000001,  // 1028  halt  +1
    56'h40020000000200,  // 1029  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1030  loaded = load chunk_length
    56'h00000000000000,  // 1031  nop
    56'h440208200000c0,  // 1032  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1033  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 1034  absorb c1, chunk0  +2
    56'h78000160000002,  // 1035  swap_hash  +2
    56'h50000000000000,  // 1036  loaded = load chunk_length
    56'h00000000000000,  // 1037  nop
    56'h5e820000004002,  // 1038  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 1039  absorb c1, chunk0  +2
    56'h78000160000002,  // 1040  swap_hash  +2
    56'h6800000200ff41,  // 1041  skip to 1021 unless f1  +1
    56'h6c001800014a41,  // 1042  call _hash_to_scalar  +1
    56'h08060000000000,  // 1043  r3 = move r0
    56'h40020000037802,  // 1044  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1045  f1 = logic f1, f1, 3
    56'h68000002010841,  // 1046  skip to 1057 unless f1  +1
    56'h78000160000002,  // 1047  swap_hash  +2
    56'h6c001800014a41,  // 1048  call _hash_to_scalar  +1
    56'h08000000000000,  // 1049  r0 = move r0
    56'h14000020000000,  // 1050  r0 = subtract r0, r1
    56'h38020000000002,  // 1051  f1 = test_zero r0  +2
    56'h44020820000300,  // 1052  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1053  f1 = logic f1, f1, 3
    56'h68000002010841,  // 1054  skip to 1057 unless f1  +1
    56'h74000000000240,  // 1055  report 9
    56'h7c000000000001,  // 1056  halt  +1
    56'h6c00080000d381,  // 1057  call _secret_scalar  +1
    56'h080a0000000000,  // 1058  r5 = move r0
    56'h08000060000000,  // 1059  r0 = move r3
    56'h080c0020000000,  // 1060  r6 = move r1
    56'h6c001800014b81,  // 1061  call multiply_add  +1
    56'h080000e0000000,  // 1062  r0 = move r7
    56'h54000000002fce,  // 1063  result1 = store r0  +14
    56'h00000000000001,  // 1064  nop  +1
    56'h74000060000040,  // 1065  report 1
    56'h70001000000001,  // 1066  return  +1
    // clear_working_values
    56'h00000000000026,  // 1067  nop  +38
    56'h09800000002a00,  // 1068  r0 = move #0
    56'h09820000002a00,  // 1069  r1 = move #0
    56'h09840000002a00,  // 1070  r2 = move #0
    56'h09860000002a00,  // 1071  r3 = move #0
    56'h09880000002a00,  // 1072  r4 = move #0
    56'h098a0000002a00,  // 1073  r5 = move #0
    56'h098c0000002a00,  // 1074  r6 = move #0
    56'h098e0000002a00,  // 1075  r7 = move #0
    56'h09900000002a00,  // 1076  r8 = move #0
    56'h09920000002a00,  // 1077  r9 = move #0
    56'h09940000002a00,  // 1078  r10 = move #0
    56'h09960000002a00,  // 1079  r11 = move #0
    56'h09980000002a00,  // 1080  r12 = move #0
    56'h099a0000002a00,  // 1081  r13 = move #0
    56'h099c0000002a00,  // 1082  r14 = move #0
    56'h099e0000002a00,  // 1083  r15 = move #0
    56'h09a00000002a00,  // 1084  r16 = move #0
    56'h09a20000002a00,  // 1085  r17 = move #0
    56'h09a40000002a00,  // 1086  r18 = move #0
    56'h09a60000002a00   // 1087  r19 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h09a80000002a00,  // 1088  r20 = move #0
    56'h09aa0000002a00,  // 1089  r21 = move #0
    56'h09ac0000002a00,  // 1090  r22 = move #0
    56'h09ae0000002a00,  // 1091  r23 = move #0
    56'h09b00000002a00,  // 1092  r24 = move #0
    56'h09b20000002a00,  // 1093  r25 = move #0
    56'h09b40000002a00,  // 1094  r26 = move #0
    56'h09b60000002a00,  // 1095  r27 = move #0
    56'h09b80000002a00,  // 1096  r28 = move #0
    56'h09ba0000002a00,  // 1097  r29 = move #0
    56'h09bc0000002a00,  // 1098  r30 = move #0
    56'h09be0000002a00,  // 1099  r31 = move #0
    56'h09c00000002a00,  // 1100  r32 = move #0
    56'h09c20000002a00,  // 1101  r33 = move #0
    56'h09c40000002a00,  // 1102  r34 = move #0
    56'h09c60000002a00,  // 1103  r35 = move #0
    56'h09c80000002a00,  // 1104  r36 = move #0
    56'h09ca0000002a00,  // 1105  r37 = move #0
    56'h09cc0000002a00,  // 1106  r38 = move #0
    56'h09ce0000002a00,  // 1107  r39 = move #0
    56'h09d00000002a00,  // 1108  r40 = move #0
    56'h09d20000002a00,  // 1109  r41 = move #0
    56'h09d40000002a00,  // 1110  r42 = move #0
    56'h09d60000002a00,  // 1111  r43 = move #0
    56'h09d80000002a00,  // 1112  r44 = move #0
    56'h09da0000002a00,  // 1113  r45 = move #0
    56'h09dc0000002a00,  // 1114  r46 = move #0
    56'h09de0000002a00,  // 1115  r47 = move #0
    56'h09e00000002a00,  // 1116  r48 = move #0
    56'h09e20000002a00,  // 1117  r49 = move #0
    56'h09e40000002a00,  // 1118  r50 = move #0
    56'h09e60000002a00,  // 1119  r51 = move #0
    56'h09e80000002a00,  // 1120  r52 = move #0
    56'h09ea0000002a00,  // 1121  r53 = move #0
    56'h09ec0000002a00,  // 1122  r54 = move #0
    56'h09ee0000002a00,  // 1123  r55 = move #0
    56'h09f00000002a00,  // 1124  r56 = move #0
    56'h09f20000002a00,  // 1125  r57 = move #0
    56'h09f40000002a00,  // 1126  r58 = move #0
    56'h09f60000002a00,  // 1127  r59 = move #0
    56'h09f80000002a00,  // 1128  r60 = move #0
    56'h09fa0000002a00,  // 1129  r61 = move #0
    56'h09fc0000002a00,  // 1130  r62 = move #0
    56'h09fe0000002a00,  // 1131  r63 = move #0
    56'h44020000000000,  // 1132  f1 = logic
    56'h44040000000000,  // 1133  f2 = logic
    56'h44060000000000,  // 1134  f3 = logic
    56'h44080000000000,  // 1135  f4 = logic
    56'h440a0000000000,  // 1136  f5 = logic
    56'h440c0000000000,  // 1137  f6 = logic
    56'h440e0000000000,  // 1138  f7 = logic
    56'h44100000000000,  // 1139  f8 = logic
    56'h44120000000000,  // 1140  f9 = logic
    56'h44140000000000,  // 1141  f10 = logic
    56'h44160000000000,  // 1142  f11 = logic
    56'h44180000000000,  // 1143  f12 = logic
    56'h441a0000000000,  // 1144  f13 = logic
    56'h441c0000000000,  // 1145  f14 = logic
    56'h441e0000000000,  // 1146  f15 = logic
    56'h48000000000000,  // 1147  index = start_index
    56'h54000000000000,  // 1148  chunk_length = store r0
    56'h5400000000004e,  // 1149  chunk0 = store r0  +14
    56'h54000000003380,  // 1150  is_hedged = store r0
    56'h5400000000040e   // 1151  chunk0 = store r0, 15  +14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h54000000004140,  // 1152  tested_entropy = store r0
    56'h540000000007ce,  // 1153  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 1154  nop
    56'h54000000000b8e,  // 1155  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 1156  nop
    56'h54000000000f43,  // 1157  chunk0 = store r0, 60  +3
    56'h54000000002c0e,  // 1158  result0 = store r0  +14
    56'h54000000002fce,  // 1159  result1 = store r0  +14
    56'h540000000033ce,  // 1160  digits = store r0  +14
    56'h5400000000378e,  // 1161  other_digits = store r0  +14
    56'h54000000003b47,  // 1162  noise = store r0  +7
    56'h54000000003d4e,  // 1163  hedge = store r0  +14
    56'h50000000000000,  // 1164  loaded = load chunk_length
    56'h54000000004100,  // 1165  hedge = store r0, 15
    56'h5400000000418d,  // 1166  first_result0 = store r0  +13
    56'h5400000000450e,  // 1167  first_result0 = store r0  +14
    56'h540000000048c1,  // 1168  label = store r0  +1
    56'h5400000000494e,  // 1169  prehash = store r0  +14
    56'ha0020000000000,  // 1170  r1 = inverse_low
    56'h54000000004d00,  // 1171  prehash = store r0, 15
    56'h54000000004d4e,  // 1172  wide = store r0  +14
    56'h00000000000000,  // 1173  nop
    56'h5400000000510d,  // 1174  wide = store r0, 15  +13
    56'h5400000000548e,  // 1175  factors = store r0  +14
    56'h00000000000000,  // 1176  nop
    56'h5400000000584c,  // 1177  factors = store r0, 15  +12
    56'h00000000000006,  // 1178  nop  +6
    56'h9c000000000000,  // 1179  divider = invert r0
    56'ha0020000000000,  // 1180  r1 = inverse_low divider
    56'h20020000000019,  // 1181  r1 = multiply r0, r0  +25
    56'h24020000000011,  // 1182  r1 = multiply_short r0, r0  +17
    56'h2802000000001e,  // 1183  r1 = square r0  +30
    56'h09820000002a27,  // 1184  r1 = move #0  +39
    56'h78000160000002,  // 1185  swap_hash  +2
    56'h78000100000002,  // 1186  clear_hash  +2
    56'h70000000000001,  // 1187  return  +1
    // inverse
    56'h15861000002b40,  // 1188  r3 = subtract r2, constant[173]
    56'h34020060000000,  // 1189  f1 = test_negative r3
    56'h580200000003c1,  // 1190  c1 = count 15  +1
    56'h08861842000000,  // 1191  r3 = move f1 ? r2 : r3
    56'h9c000060000000,  // 1192  divider = invert r3
    56'h0000000000003c,  // 1193  nop  +60
    56'h60000820012a41,  // 1194  loop c1 to 1193  +1
    56'h0000000000001b,  // 1195  nop  +27
    56'ha4060000000000,  // 1196  r3 = inverse_high divider
    56'ha00a0000000000,  // 1197  r5 = inverse_low divider
    56'h21861800002f26,  // 1198  r3 = multiply r3, constant[188]  +38
    56'h100618a0000000,  // 1199  r3 = add r3, r5
    56'h2806186000001e,  // 1200  r3 = square r3  +30
    56'h20061840000026,  // 1201  r3 = multiply r3, r2  +38
    56'h70000800000001,  // 1202  return  +1
    // base_multiple
    56'h11800000002f40,  // 1203  r0 = add r0, constant[189]
    56'h540000000033ce,  // 1204  digits = store r0  +14
    56'h09800000002a00,  // 1205  r0 = move #0
    56'h09840000002a40,  // 1206  r2 = move #1
    56'h09860000002a40,  // 1207  r3 = move #1
    56'h58020000000740,  // 1208  c1 = count 29
    56'h28020000000011,  // 1209  r1 = square r0  +17
    56'h280a1040000010,  // 1210  r5 = square r2  +16
    56'h140a0040000000,  // 1211  r5 = subtract r0, r2
    56'h280e28a0000011,  // 1212  r7 = square r5  +17
    56'h28021860000010,  // 1213  r1 = square r3  +16
    56'h100c08a0000000,  // 1214  r6 = add r1, r5
    56'h140a08a0000000   // 1215  r5 = subtract r1, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h201030a0000017,  // 1216  r8 = multiply r6, r5  +23
    56'h140e30e0000000,  // 1217  r7 = subtract r6, r7
    56'h10020820000000,  // 1218  r1 = add r1, r1
    56'h14023020000000,  // 1219  r1 = subtract r6, r1
    56'h200a08e000001a,  // 1220  r5 = multiply r1, r7  +26
    56'h200e38a0000010,  // 1221  r7 = multiply r7, r5  +16
    56'h40020800069600,  // 1222  f1 = test_bit c1, digits, 120
    56'h40060800068e80,  // 1223  f3 = test_bit c1, digits, 90
    56'h40040800068700,  // 1224  f2 = test_bit c1, digits, 60
    56'h40060800067f80,  // 1225  f3 = test_bit c1, digits, 30
    56'h40040800067800,  // 1226  f2 = test_bit c1, digits
    56'h48001820000240,  // 1227  index = start_index f3, f1, 9
    56'h4c001020000240,  // 1228  index = extend_index f2, f1, 9
    56'h4c001820000240,  // 1229  index = extend_index f3, f1, 9
    56'h4c001020000240,  // 1230  index = extend_index f2, f1, 9
    56'h0a140000000400,  // 1231  r10 = move constant[16 + index]
    56'h201a4140000017,  // 1232  r13 = multiply r8, r10  +23
    56'h0a120000000000,  // 1233  r9 = move constant[0 + index]
    56'h0c160120000000,  // 1234  r11 = negate r9
    56'h08965922000000,  // 1235  r11 = move f1 ? r9 : r11
    56'h200e2960000017,  // 1236  r7 = multiply r5, r11  +23
    56'h0a120000000800,  // 1237  r9 = move constant[32 + index]
    56'h0c180120000000,  // 1238  r12 = negate r9
    56'h08926122000000,  // 1239  r9 = move f1 ? r9 : r12
    56'h2012392000001a,  // 1240  r9 = multiply r7, r9  +26
    56'h200208c0000018,  // 1241  r1 = multiply r1, r6  +24
    56'h100c5940000000,  // 1242  r6 = add r11, r10
    56'h10022900000000,  // 1243  r1 = add r5, r8
    56'h200a08c0000018,  // 1244  r5 = multiply r1, r6  +24
    56'h141468e0000000,  // 1245  r10 = subtract r13, r7
    56'h14100920000000,  // 1246  r8 = subtract r1, r9
    56'h200a4140000017,  // 1247  r5 = multiply r8, r10  +23
    56'h100c0920000000,  // 1248  r6 = add r1, r9
    56'h140228e0000000,  // 1249  r1 = subtract r5, r7
    56'h140209a0000000,  // 1250  r1 = subtract r1, r13
    56'h200208c000001a,  // 1251  r1 = multiply r1, r6  +26
    56'h200e094000000e,  // 1252  r7 = multiply r1, r10  +14
    56'h4002080006bb80,  // 1253  f1 = test_bit c1, digits, 270
    56'h4006080006b400,  // 1254  f3 = test_bit c1, digits, 240
    56'h4004080006ac80,  // 1255  f2 = test_bit c1, digits, 210
    56'h4006080006a500,  // 1256  f3 = test_bit c1, digits, 180
    56'h40040800069d80,  // 1257  f2 = test_bit c1, digits, 150
    56'h48001820000240,  // 1258  index = start_index f3, f1, 9
    56'h4c001020000240,  // 1259  index = extend_index f2, f1, 9
    56'h4c001820000240,  // 1260  index = extend_index f3, f1, 9
    56'h4c001020000240,  // 1261  index = extend_index f2, f1, 9
    56'h0a0e0000000c00,  // 1262  r7 = move constant[48 + index]
    56'h0c1200e0000000,  // 1263  r9 = negate r7
    56'h089648e2000000,  // 1264  r11 = move f1 ? r7 : r9
    56'h201a0960000019,  // 1265  r13 = multiply r1, r11  +25
    56'h0a120000001000,  // 1266  r9 = move constant[64 + index]
    56'h200e2920000017,  // 1267  r7 = multiply r5, r9  +23
    56'h0a140000001400,  // 1268  r10 = move constant[80 + index]
    56'h0c180140000000,  // 1269  r12 = negate r10
    56'h08946142000000,  // 1270  r10 = move f1 ? r10 : r12
    56'h2010394000001a,  // 1271  r8 = multiply r7, r10  +26
    56'h20023100000018,  // 1272  r1 = multiply r6, r8  +24
    56'h100c5920000000,  // 1273  r6 = add r11, r9
    56'h100208a0000000,  // 1274  r1 = add r1, r5
    56'h200a08c0000018,  // 1275  r5 = multiply r1, r6  +24
    56'h141239a0000000,  // 1276  r9 = subtract r7, r13
    56'h140c0900000000,  // 1277  r6 = subtract r1, r8
    56'h200e3120000018,  // 1278  r7 = multiply r6, r9  +24
    56'h140a29a0000000   // 1279  r5 = subtract r5, r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h140a28e0000000,  // 1280  r5 = subtract r5, r7
    56'h200a2920000019,  // 1281  r5 = multiply r5, r9  +25
    56'h10020900000000,  // 1282  r1 = add r1, r8
    56'h200a282000000e,  // 1283  r5 = multiply r5, r1  +14
    56'h4002080006e100,  // 1284  f1 = test_bit c1, digits, 420
    56'h4006080006d980,  // 1285  f3 = test_bit c1, digits, 390
    56'h4004080006d200,  // 1286  f2 = test_bit c1, digits, 360
    56'h4006080006ca80,  // 1287  f3 = test_bit c1, digits, 330
    56'h4004080006c300,  // 1288  f2 = test_bit c1, digits, 300
    56'h48001820000240,  // 1289  index = start_index f3, f1, 9
    56'h4c001020000240,  // 1290  index = extend_index f2, f1, 9
    56'h4c001820000240,  // 1291  index = extend_index f3, f1, 9
    56'h4c001020000240,  // 1292  index = extend_index f2, f1, 9
    56'h0a100000002000,  // 1293  r8 = move constant[128 + index]
    56'h0c120100000000,  // 1294  r9 = negate r8
    56'h08904902000000,  // 1295  r8 = move f1 ? r8 : r9
    56'h2014290000001a,  // 1296  r10 = multiply r5, r8  +26
    56'h200208c0000014,  // 1297  r1 = multiply r1, r6  +20
    56'h0a020000001800,  // 1298  r1 = move constant[96 + index]
    56'h0a0c0000001c00,  // 1299  r6 = move constant[112 + index]
    56'h0c100020000000,  // 1300  r8 = negate r1
    56'h08904022000000,  // 1301  r8 = move f1 ? r1 : r8
    56'h101240c0000000,  // 1302  r9 = add r8, r6
    56'h100228e0000000,  // 1303  r1 = add r5, r7
    56'h200c092000001a,  // 1304  r6 = multiply r1, r9  +26
    56'h200a38c000001a,  // 1305  r5 = multiply r7, r6  +26
    56'h20022900000018,  // 1306  r1 = multiply r5, r8  +24
    56'h100e0940000000,  // 1307  r7 = add r1, r10
    56'h14100940000000,  // 1308  r8 = subtract r1, r10
    56'h20063900000018,  // 1309  r3 = multiply r7, r8  +24
    56'h140c3020000000,  // 1310  r6 = subtract r6, r1
    56'h140c30a0000000,  // 1311  r6 = subtract r6, r5
    56'h200030e0000019,  // 1312  r0 = multiply r6, r7  +25
    56'h14022820000000,  // 1313  r1 = subtract r5, r1
    56'h20044020000017,  // 1314  r2 = multiply r8, r1  +23
    56'h60000820012e41,  // 1315  loop c1 to 1209  +1
    56'h0000000000000c,  // 1316  nop  +12
    56'h08020000000000,  // 1317  r1 = move r0
    56'h08040040000000,  // 1318  r2 = move r2
    56'h08060060000000,  // 1319  r3 = move r3
    56'h70000800000001,  // 1320  return  +1
    // _hash_to_scalar
    56'h58020000001c80,  // 1321  c1 = count 114
    56'h78000940013502,  // 1322  wide = squeeze c1  +2
    56'h6c000800016281,  // 1323  call reduce_wide  +1
    56'h08000000000000,  // 1324  r0 = move r0
    56'h70001800000001,  // 1325  return  +1
    // multiply_add
    56'h5400000000548d,  // 1326  factors = store r0  +13
    56'h00000000000001,  // 1327  nop  +1
    56'h50000000005484,  // 1328  loaded = load factors  +4
    56'h00000000000000,  // 1329  nop
    56'h0a800000000000,  // 1330  r0 = move loaded
    56'h500000000055c4,  // 1331  loaded = load factors, 5  +4
    56'h00000000000000,  // 1332  nop
    56'h0a8e0000000000,  // 1333  r7 = move loaded
    56'h50000000005703,  // 1334  loaded = load factors, 10  +3
    56'h00000000000000,  // 1335  nop
    56'h0a900000000000,  // 1336  r8 = move loaded
    56'h540000a000580d,  // 1337  factors = store r5, 14  +13
    56'h00000000000001,  // 1338  nop  +1
    56'h50000000005804,  // 1339  loaded = load factors, 14  +4
    56'h00000000000000,  // 1340  nop
    56'h0a8a0000000000,  // 1341  r5 = move loaded
    56'h50000000005944,  // 1342  loaded = load factors, 19  +4
    56'h241600a0000000   // 1343  r11 = multiply_short r0, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h0a920000000000,  // 1344  r9 = move loaded
    56'h50000000005a83,  // 1345  loaded = load factors, 24  +3
    56'h00000000000000,  // 1346  nop
    56'h0a94000000000a,  // 1347  r10 = move loaded  +10
    56'h2416012000000c,  // 1348  r11 = multiply_short r0, r9  +12
    56'h15985800002b40,  // 1349  r12 = subtract r11, constant[173]
    56'h34020180000002,  // 1350  f1 = test_negative r12  +2
    56'h08966162000000,  // 1351  r11 = move f1 ? r11 : r12
    56'h100c3160000000,  // 1352  r6 = add r6, r11
    56'h540000c0004d4d,  // 1353  wide = store r6  +13
    56'h240038a0000000,  // 1354  r0 = multiply_short r7, r5
    56'h15985800002b40,  // 1355  r12 = subtract r11, constant[173]
    56'h50000000004e88,  // 1356  loaded = load wide, 5  +8
    56'h34020180000000,  // 1357  f1 = test_negative r12
    56'h0a8c0000000001,  // 1358  r6 = move loaded  +1
    56'h08966162000000,  // 1359  r11 = move f1 ? r11 : r12
    56'h100c3160000002,  // 1360  r6 = add r6, r11  +2
    56'h240c014000000c,  // 1361  r6 = multiply_short r0, r10  +12
    56'h15960000002b40,  // 1362  r11 = subtract r0, constant[173]
    56'h34020160000002,  // 1363  f1 = test_negative r11  +2
    56'h08805802000000,  // 1364  r0 = move f1 ? r0 : r11
    56'h10003000000000,  // 1365  r0 = add r6, r0
    56'h54000000004e8a,  // 1366  wide = store r0, 5  +10
    56'h24003920000000,  // 1367  r0 = multiply_short r7, r9
    56'h15963000002b40,  // 1368  r11 = subtract r6, constant[173]
    56'h50000000004fc5,  // 1369  loaded = load wide, 10  +5
    56'h34020160000000,  // 1370  f1 = test_negative r11
    56'h0a800000000001,  // 1371  r0 = move loaded  +1
    56'h088c58c2000000,  // 1372  r6 = move f1 ? r6 : r11
    56'h100c00c0000005,  // 1373  r6 = add r0, r6  +5
    56'h240040a000000c,  // 1374  r0 = multiply_short r8, r5  +12
    56'h158a0000002b40,  // 1375  r5 = subtract r0, constant[173]
    56'h340200a0000002,  // 1376  f1 = test_negative r5  +2
    56'h08802802000000,  // 1377  r0 = move f1 ? r0 : r5
    56'h100a3000000000,  // 1378  r5 = add r6, r0
    56'h240a394000000b,  // 1379  r5 = multiply_short r7, r10  +11
    56'h158c0000002b40,  // 1380  r6 = subtract r0, constant[173]
    56'h340200c0000002,  // 1381  f1 = test_negative r6  +2
    56'h08803002000000,  // 1382  r0 = move f1 ? r0 : r6
    56'h10002800000000,  // 1383  r0 = add r5, r0
    56'h54000000004fca,  // 1384  wide = store r0, 10  +10
    56'h24004120000001,  // 1385  r0 = multiply_short r8, r9  +1
    56'h50000000005105,  // 1386  loaded = load wide, 15  +5
    56'h158c2800002b40,  // 1387  r6 = subtract r5, constant[173]
    56'h0a800000000000,  // 1388  r0 = move loaded
    56'h340200c0000002,  // 1389  f1 = test_negative r6  +2
    56'h088a30a2000000,  // 1390  r5 = move f1 ? r5 : r6
    56'h100a00a0000003,  // 1391  r5 = add r0, r5  +3
    56'h240a414000000c,  // 1392  r5 = multiply_short r8, r10  +12
    56'h158c0000002b40,  // 1393  r6 = subtract r0, constant[173]
    56'h340200c0000002,  // 1394  f1 = test_negative r6  +2
    56'h08803002000000,  // 1395  r0 = move f1 ? r0 : r6
    56'h10002800000000,  // 1396  r0 = add r5, r0
    56'h54000000005109,  // 1397  wide = store r0, 15  +9
    56'h00000000000001,  // 1398  nop  +1
    56'h50000000005244,  // 1399  loaded = load wide, 20  +4
    56'h158c2800002b40,  // 1400  r6 = subtract r5, constant[173]
    56'h0a800000000000,  // 1401  r0 = move loaded
    56'h340200c0000002,  // 1402  f1 = test_negative r6  +2
    56'h088a30a2000000,  // 1403  r5 = move f1 ? r5 : r6
    56'h100000a0000000,  // 1404  r0 = add r0, r5
    56'h54000000005248,  // 1405  wide = store r0, 20  +8
    56'h00000000000001,  // 1406  nop  +1
    56'h50000000005383   // 1407  loaded = load wide, 25  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3023:0] Instructions22 = {
    56'h00000000000000,  // 1408  nop
    56'h6c000800016281,  // 1409  call reduce_wide  +1
    56'h080e0000000000,  // 1410  r7 = move r0
    56'h70001800000001,  // 1411  return  +1
    // _begin_challenge
    56'h6c00080000c201,  // 1412  call begin_hash  +1
    56'h58020000000e40,  // 1413  c1 = count 57
    56'h7800092000b002,  // 1414  absorb c1, result0  +2
    56'h58020000000e40,  // 1415  c1 = count 57
    56'h7800092001ac02,  // 1416  absorb c1, own_public  +2
    56'h70001800000001,  // 1417  return  +1
    // reduce_wide
    56'h50000000005305,  // 1418  loaded = load wide, 23  +5
    56'h00000000000000,  // 1419  nop
    56'h0a800000000000,  // 1420  r0 = move loaded
    56'h21800000002f80,  // 1421  r0 = multiply r0, constant[190]
    56'h50000000004f8d,  // 1422  loaded = load wide, 9  +13
    56'h00000000000017,  // 1423  nop  +23
    56'h158a0000002b40,  // 1424  r5 = subtract r0, constant[173]
    56'h340200a0000002,  // 1425  f1 = test_negative r5  +2
    56'h08802802000000,  // 1426  r0 = move f1 ? r0 : r5
    56'h12800000000000,  // 1427  r0 = add r0, loaded
    56'h54000000004f8e,  // 1428  wide = store r0, 9  +14
    56'h00000000000001,  // 1429  nop  +1
    56'h500000000051c5,  // 1430  loaded = load wide, 18  +5
    56'h00000000000000,  // 1431  nop
    56'h0a800000000000,  // 1432  r0 = move loaded
    56'h21800000002f80,  // 1433  r0 = multiply r0, constant[190]
    56'h50000000004e4d,  // 1434  loaded = load wide, 4  +13
    56'h00000000000017,  // 1435  nop  +23
    56'h158a0000002b40,  // 1436  r5 = subtract r0, constant[173]
    56'h340200a0000002,  // 1437  f1 = test_negative r5  +2
    56'h08802802000000,  // 1438  r0 = move f1 ? r0 : r5
    56'h12800000000000,  // 1439  r0 = add r0, loaded
    56'h54000000004e4e,  // 1440  wide = store r0, 4  +14
    56'h00000000000001,  // 1441  nop  +1
    56'h500000000050c4,  // 1442  loaded = load wide, 14  +4
    56'h00000000000000,  // 1443  nop
    56'h0a800000000000,  // 1444  r0 = move loaded
    56'h21800000002f80,  // 1445  r0 = multiply r0, constant[190]
    56'h50000000004d4d,  // 1446  loaded = load wide  +13
    56'h00000000000017,  // 1447  nop  +23
    56'h158a0000002b40,  // 1448  r5 = subtract r0, constant[173]
    56'h340200a0000002,  // 1449  f1 = test_negative r5  +2
    56'h08802802000000,  // 1450  r0 = move f1 ? r0 : r5
    56'h12800000000000,  // 1451  r0 = add r0, loaded
    56'h158a0000002fc0,  // 1452  r5 = subtract r0, constant[191]
    56'h340200a0000002,  // 1453  f1 = test_negative r5  +2
    56'h08802802000000,  // 1454  r0 = move f1 ? r0 : r5
    56'h158a0000003000,  // 1455  r5 = subtract r0, constant[192]
    56'h340200a0000002,  // 1456  f1 = test_negative r5  +2
    56'h08802802000000,  // 1457  r0 = move f1 ? r0 : r5
    56'h158a0000002b00,  // 1458  r5 = subtract r0, constant[172]
    56'h340200a0000002,  // 1459  f1 = test_negative r5  +2
    56'h08802802000000,  // 1460  r0 = move f1 ? r0 : r5
    56'h70000800000001   // 1461  return  +1
  };
  karat_rom_page #(.Width(56), .Words(54), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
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
