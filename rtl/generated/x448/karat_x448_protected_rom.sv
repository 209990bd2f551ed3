// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected x448 core, in pages of 64 words. "+n" marks n more cycles.
module karat_x448_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 10 bits count
    input  logic [9:0] constant_address_i,  // only its low 4 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [451:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[16];
  assign instruction_o = instruction_pages[address_i[9:6]];
  assign instruction_pages[10] = '0;
  assign instruction_pages[11] = '0;
  assign instruction_pages[12] = '0;
  assign instruction_pages[13] = '0;
  assign instruction_pages[14] = '0;
  assign instruction_pages[15] = '0;

  wire [451:0] constant_pages[1];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000004f81,  //    0  jump zeroize  +1
    56'h64000000004ec1,  //    1  jump abort  +1
    56'h640000000000c1,  //    2  jump x448  +1
    // x448
    56'h58020000000500,  //    3  c1 = count 20
    56'h78000a2000002c,  //    4  random = seed c1  +44
    56'h6c000000005141,  //    5  call scrub  +1
    56'h6c000000005fc1,  //    6  call has_small_order  +1
    56'h44021000000300,  //    7  f1 = logic f2, 12
    56'h6c000000005fc1,  //    8  call has_small_order  +1
    56'h44041000000300,  //    9  f2 = logic f2, 12
    56'h44040840000180,  //   10  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   11  f2 = logic f2, f2, 3
    56'h44041040000300,  //   12  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   13  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   14  report f2, 15
    56'h09800000000000,  //   15  r0 = move #5
    56'h5000000000070d,  //   16  loaded = load operand0  +13
    56'h00000000000000,  //   17  nop
    56'h0a820000000000,  //   18  r1 = move loaded
    56'h54800802000e0d,  //   19  ladder_u = store f1 ? r0 : r1  +13
    56'h00000000000001,  //   20  nop  +1
    56'h09800000000000,  //   21  r0 = move #5
    56'h5000000000070d,  //   22  loaded = load operand0  +13
    56'h00000000000000,  //   23  nop
    56'h0a820000000000,  //   24  r1 = move loaded
    56'h08800802000000,  //   25  r0 = move f1 ? r0 : r1
    56'h50000000000e0d,  //   26  loaded = load ladder_u  +13
    56'h00000000000000,  //   27  nop
    56'h16800000000000,  //   28  r0 = subtract r0, loaded
    56'h38040000000002,  //   29  f2 = test_zero r0  +2
    56'h44041040000300,  //   30  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   31  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   32  report f2, 15
    56'h50000000000e0d,  //   33  loaded = load ladder_u  +13
    56'h00000000000000,  //   34  nop
    56'h0a800000000000,  //   35  r0 = move loaded
    56'h11820000000040,  //   36  r1 = add r0, #156326
    56'h20020800000006,  //   37  r1 = multiply r1, r0  +6
    56'h11820800000080,  //   38  r1 = add r1, #1
    56'h20080800000006,  //   39  r4 = multiply r1, r0  +6
    56'h6c0000000062c1,  //   40  call root_power  +1
    56'h08000160000000,  //   41  r0 = move r11
    56'h50000000000e0d,  //   42  loaded = load ladder_u  +13
    56'h28040000000000,  //   43  r2 = square r0
    56'h0a820000000000,  //   44  r1 = move loaded
    56'h11840800000040,  //   45  r2 = add r1, #156326
    56'h20061020000006,  //   46  r3 = multiply r2, r1  +6
    56'h11861800000080,  //   47  r3 = add r3, #1
    56'h20021820000006,  //   48  r1 = multiply r3, r1  +6
    56'h20021020000006,  //   49  r1 = multiply r2, r1  +6
    56'h11840800000080,  //   50  r2 = add r1, #1
    56'h25821000000080,  //   51  r1 = multiply_short r2, #1
    56'h15820800000080,  //   52  r1 = subtract r1, #1
    56'h25860800000083,  //   53  r3 = multiply_short r1, #1  +3
    56'h158408000000c0,  //   54  r2 = subtract r1, constant[3]
    56'h34040040000000,  //   55  f2 = test_negative r2
    56'h158a18000000c0,  //   56  r5 = subtract r3, constant[3]
    56'h340400a0000000,  //   57  f2 = test_negative r5
    56'h08821024000000,  //   58  r1 = move f2 ? r1 : r2
    56'h38040020000000,  //   59  f2 = test_zero r1
    56'h08822864000000,  //   60  r1 = move f2 ? r3 : r5
    56'h38060020000002,  //   61  f3 = test_zero r1  +2
    56'h44061060000180,  //   62  f3 = logic f2, f3, 6
    56'h44061860000300   //   63  f3 = logic f3, f3, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h440618600000c0,  //   64  f3 = logic f3, f3, 3
    56'h740000060003c0,  //   65  report f3, 15
    56'h50000000000e0d,  //   66  loaded = load ladder_u  +13
    56'h28020000000000,  //   67  r1 = square r0
    56'h0a800000000000,  //   68  r0 = move loaded
    56'h11820000000040,  //   69  r1 = add r0, #156326
    56'h20040800000006,  //   70  r2 = multiply r1, r0  +6
    56'h11841000000080,  //   71  r2 = add r2, #1
    56'h20001000000006,  //   72  r0 = multiply r2, r0  +6
    56'h20000800000006,  //   73  r0 = multiply r1, r0  +6
    56'h11820000000080,  //   74  r1 = add r0, #1
    56'h25800800000080,  //   75  r0 = multiply_short r1, #1
    56'h15800000000080,  //   76  r0 = subtract r0, #1
    56'h25840000000083,  //   77  r2 = multiply_short r0, #1  +3
    56'h158200000000c0,  //   78  r1 = subtract r0, constant[3]
    56'h34060020000000,  //   79  f3 = test_negative r1
    56'h158610000000c0,  //   80  r3 = subtract r2, constant[3]
    56'h34060060000000,  //   81  f3 = test_negative r3
    56'h08800806000000,  //   82  r0 = move f3 ? r0 : r1
    56'h38060000000000,  //   83  f3 = test_zero r0
    56'h08801846000000,  //   84  r0 = move f3 ? r2 : r3
    56'h38080000000002,  //   85  f4 = test_zero r0  +2
    56'h44081880000180,  //   86  f4 = logic f3, f4, 6
    56'h44082080000300,  //   87  f4 = logic f4, f4, 12
    56'h440820800000c0,  //   88  f4 = logic f4, f4, 3
    56'h740000080003c0,  //   89  report f4, 15
    56'h44061060000180,  //   90  f3 = logic f2, f3, 6
    56'h440618600000c0,  //   91  f3 = logic f3, f3, 3
    56'h44061860000300,  //   92  f3 = logic f3, f3, 12
    56'h440618600000c0,  //   93  f3 = logic f3, f3, 3
    56'h740000060003c0,  //   94  report f3, 15
    56'h58020000000800,  //   95  c1 = count 32
    56'h78000a00004602,  //   96  factor = entropy c1  +2
    56'h44061000000300,  //   97  f3 = logic f2, 12
    56'h6c000000006f01,  //   98  call _multiple_of_order  +1
    56'h5000000000138d,  //   99  loaded = load blinded  +13
    56'h00000000000000,  //  100  nop
    56'h0a800000000000,  //  101  r0 = move loaded
    56'h5400000000194d,  //  102  witness = store r0  +13
    56'h50000000001708,  //  103  loaded = load blinded, 14  +8
    56'h00000000000000,  //  104  nop
    56'h0a800000000000,  //  105  r0 = move loaded
    56'h54000000001cc8,  //  106  witness = store r0, 14  +8
    56'h00000000000001,  //  107  nop  +1
    56'h44061000000300,  //  108  f3 = logic f2, 12
    56'h6c000000006f01,  //  109  call _multiple_of_order  +1
    56'h5000000000138d,  //  110  loaded = load blinded  +13
    56'h00000000000000,  //  111  nop
    56'h0a800000000000,  //  112  r0 = move loaded
    56'h5000000000194d,  //  113  loaded = load witness  +13
    56'h00000000000000,  //  114  nop
    56'h16800000000000,  //  115  r0 = subtract r0, loaded
    56'h38040000000002,  //  116  f2 = test_zero r0  +2
    56'h44041040000300,  //  117  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  118  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  119  report f2, 15
    56'h50000000001708,  //  120  loaded = load blinded, 14  +8
    56'h00000000000000,  //  121  nop
    56'h0a800000000000,  //  122  r0 = move loaded
    56'h50000000001cc8,  //  123  loaded = load witness, 14  +8
    56'h00000000000000,  //  124  nop
    56'h16800000000000,  //  125  r0 = subtract r0, loaded
    56'h38040000000002,  //  126  f2 = test_zero r0  +2
    56'h44041040000300   //  127  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h440410400000c0,  //  128  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  129  report f2, 15
    56'h58020000000e00,  //  130  c1 = count 56
    56'h78000b00000002,  //  131  key = refresh c1  +2
    56'h58020000001700,  //  132  c1 = count 92
    56'h78000b60004e02,  //  133  blinded = add_clamped c1  +2
    56'h0b000000000000,  //  134  r0 = move random
    56'h118a0000000080,  //  135  r5 = add r0, #1
    56'h100028a0000000,  //  136  r0 = add r5, r5
    56'h10000000000000,  //  137  r0 = add r0, r0
    56'h10000000000000,  //  138  r0 = add r0, r0
    56'h100000a0000000,  //  139  r0 = add r0, r5
    56'h10000000000000,  //  140  r0 = add r0, r0
    56'h100000a0000000,  //  141  r0 = add r0, r5
    56'h10000000000000,  //  142  r0 = add r0, r0
    56'h10000000000000,  //  143  r0 = add r0, r0
    56'h10000000000000,  //  144  r0 = add r0, r0
    56'h10000000000000,  //  145  r0 = add r0, r0
    56'h100000a0000000,  //  146  r0 = add r0, r5
    56'h10000000000000,  //  147  r0 = add r0, r0
    56'h10000000000000,  //  148  r0 = add r0, r0
    56'h100000a0000000,  //  149  r0 = add r0, r5
    56'h10000000000000,  //  150  r0 = add r0, r0
    56'h10000000000000,  //  151  r0 = add r0, r0
    56'h100000a0000000,  //  152  r0 = add r0, r5
    56'h10000000000000,  //  153  r0 = add r0, r0
    56'h10000000000000,  //  154  r0 = add r0, r0
    56'h10000000000000,  //  155  r0 = add r0, r0
    56'h100c00a0000000,  //  156  r6 = add r0, r5
    56'h50000000000e0d,  //  157  loaded = load ladder_u  +13
    56'h0b000000000000,  //  158  r0 = move random
    56'h0a820000000000,  //  159  r1 = move loaded
    56'h241008a0000000,  //  160  r8 = multiply_short r1, r5
    56'h11800000000080,  //  161  r0 = add r0, #1
    56'h098e0000000101,  //  162  r7 = move #0  +1
    56'h0b020000000001,  //  163  r1 = move random  +1
    56'h11820800000080,  //  164  r1 = add r1, #1
    56'h24020020000000,  //  165  r1 = multiply_short r0, r1
    56'h5802000000af81,  //  166  c1 = count 702  +1
    56'h0b000000000000,  //  167  r0 = move random
    56'h11800000000081,  //  168  r0 = add r0, #1  +1
    56'h24120800000002,  //  169  r9 = multiply_short r1, r0  +2
    56'h0b000000000000,  //  170  r0 = move random
    56'h11800000000084,  //  171  r0 = add r0, #1  +4
    56'h0b020000000000,  //  172  r1 = move random
    56'h11820800000080,  //  173  r1 = add r1, #1
    56'h24020020000003,  //  174  r1 = multiply_short r0, r1  +3
    56'h0b000000000001,  //  175  r0 = move random  +1
    56'h11800000000080,  //  176  r0 = add r0, #1
    56'h24000800000005,  //  177  r0 = multiply_short r1, r0  +5
    56'h20144000000002,  //  178  r10 = multiply r8, r0  +2
    56'h241800a0000005,  //  179  r12 = multiply_short r0, r5  +5
    56'h800008000270c2,  //  180  choice = start_shuffle c1, blinded, 3  +2
    56'h88000800027082,  //  181  choice = flip_shuffle c1, blinded, 2  +2
    56'h100048e0400000,  //  182  ~r0 = add r9, r7
    56'h10025180400000,  //  183  ~r1 = add r10, r12
    56'h140448e0400000,  //  184  ~r2 = subtract r9, r7
    56'h14065180400000,  //  185  ~r3 = subtract r10, r12
    56'h281a0001800002,  //  186  r13 = square ~r0  +2
    56'h201c1801800001,  //  187  r14 = multiply ~r3, ~r0  +1
    56'h28001041800002,  //  188  r0 = square ~r2  +2
    56'h240468a0000001,  //  189  r2 = multiply_short r13, r5  +1
    56'h20000841800001,  //  190  r0 = multiply ~r1, ~r2  +1
    56'h14026800000000   //  191  r1 = subtract r13, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h240608c0000002,  //  192  r3 = multiply_short r1, r6  +2
    56'h20121000000000,  //  193  r9 = multiply r2, r0
    56'h10067000000000,  //  194  r3 = add r14, r0
    56'h28001860000000,  //  195  r0 = square r3
    56'h14007000000000,  //  196  r0 = subtract r14, r0
    56'h28000000000000,  //  197  r0 = square r0
    56'h10001060000001,  //  198  r0 = add r2, r3  +1
    56'h200e0800000002,  //  199  r7 = multiply r1, r0  +2
    56'h241400a0000001,  //  200  r10 = multiply_short r0, r5  +1
    56'h20184000000000,  //  201  r12 = multiply r8, r0
    56'h60000820002d01,  //  202  loop c1 to 180  +1
    56'h00000000000003,  //  203  nop  +3
    56'h80000000027080,  //  204  choice = start_shuffle blinded, 2
    56'h0b000000000000,  //  205  r0 = move random
    56'h11840000000080,  //  206  r2 = add r0, #1
    56'h24004840400001,  //  207  ~r0 = multiply_short r9, r2  +1
    56'h24025040400001,  //  208  ~r1 = multiply_short r10, r2  +1
    56'h24043840400001,  //  209  ~r2 = multiply_short r7, r2  +1
    56'h24066040400001,  //  210  ~r3 = multiply_short r12, r2  +1
    56'h0b0e0000000001,  //  211  r7 = move random  +1
    56'h118e3800000080,  //  212  r7 = add r7, #1
    56'h241200e0800002,  //  213  r9 = multiply_short ~r0, r7  +2
    56'h240e10e0800001,  //  214  r7 = multiply_short ~r2, r7  +1
    56'h241a08e0800000,  //  215  r13 = multiply_short ~r1, r7
    56'h08140120000000,  //  216  r10 = move r9
    56'h241c18e0800001,  //  217  r14 = multiply_short ~r3, r7  +1
    56'h081800e0000003,  //  218  r12 = move r7  +3
    56'h6c000000007e01,  //  219  call times_cofactor  +1
    56'h081e0000000000,  //  220  r15 = move r0
    56'h08200020000000,  //  221  r16 = move r1
    56'h09a20000000100,  //  222  r17 = move #0
    56'h08080200000000,  //  223  r4 = move r16
    56'h6c0000000062c1,  //  224  call root_power  +1
    56'h28045960000000,  //  225  r2 = square r11
    56'h58020000000005,  //  226  c1 = count  +5
    56'h28041040000004,  //  227  r2 = square r2  +4
    56'h600008200038c1,  //  228  loop c1 to 227  +1
    56'h20041200000002,  //  229  r2 = multiply r2, r16  +2
    56'h200449a0000002,  //  230  r2 = multiply r9, r13  +2
    56'h200839c0000000,  //  231  r4 = multiply r7, r14
    56'h08861222000000,  //  232  r3 = move f1 ? r17 : r2
    56'h50000000000e0d,  //  233  loaded = load ladder_u  +13
    56'h200449c0000000,  //  234  r2 = multiply r9, r14
    56'h0a960000000000,  //  235  r11 = move loaded
    56'h10201080000000,  //  236  r16 = add r2, r4
    56'h200839a0000000,  //  237  r4 = multiply r7, r13
    56'h14221080000001,  //  238  r17 = subtract r2, r4  +1
    56'h20201080000001,  //  239  r16 = multiply r2, r4  +1
    56'h28088a20000001,  //  240  r4 = square r17  +1
    56'h10221080000000,  //  241  r17 = add r2, r4
    56'h20048220000001,  //  242  r2 = multiply r16, r17  +1
    56'h14041080000000,  //  243  r2 = subtract r2, r4
    56'h25a08000000140,  //  244  r16 = multiply_short r16, #312652
    56'h28201040000002,  //  245  r16 = square r2  +2
    56'h25a04800000081,  //  246  r16 = multiply_short r9, #1  +1
    56'h10041200000001,  //  247  r2 = add r2, r16  +1
    56'h20248160000001,  //  248  r18 = multiply r16, r11  +1
    56'h15a280000000c0,  //  249  r17 = subtract r16, constant[3]
    56'h34040220000003,  //  250  f2 = test_negative r17  +3
    56'h14249040000000,  //  251  r18 = subtract r18, r2
    56'h14049040000000,  //  252  r2 = subtract r18, r2
    56'h20041160000000,  //  253  r2 = multiply r2, r11
    56'h08848a04000000,  //  254  r2 = move f2 ? r16 : r17
    56'h38040040000000   //  255  f2 = test_zero r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h25843800000083,  //  256  r2 = multiply_short r7, #1  +3
    56'h10041080000000,  //  257  r2 = add r2, r4
    56'h25961000000080,  //  258  r11 = multiply_short r2, #1
    56'h158810000000c0,  //  259  r4 = subtract r2, constant[3]
    56'h34060080000003,  //  260  f3 = test_negative r4  +3
    56'h15a058000000c0,  //  261  r16 = subtract r11, constant[3]
    56'h34060200000000,  //  262  f3 = test_negative r16
    56'h08842046000000,  //  263  r2 = move f3 ? r2 : r4
    56'h38060040000000,  //  264  f3 = test_zero r2
    56'h08848166000000,  //  265  r2 = move f3 ? r11 : r16
    56'h38040040000000,  //  266  f2 = test_zero r2
    56'h44041060000200,  //  267  f2 = logic f2, f3, 8
    56'h440610400000c0,  //  268  f3 = logic f2, f2, 3
    56'h44041060000200,  //  269  f2 = logic f2, f3, 8
    56'h25846800000081,  //  270  r2 = multiply_short r13, #1  +1
    56'h25967000000083,  //  271  r11 = multiply_short r14, #1  +3
    56'h158810000000c0,  //  272  r4 = subtract r2, constant[3]
    56'h34060080000000,  //  273  f3 = test_negative r4
    56'h159a58000000c0,  //  274  r13 = subtract r11, constant[3]
    56'h340601a0000000,  //  275  f3 = test_negative r13
    56'h08842046000000,  //  276  r2 = move f3 ? r2 : r4
    56'h38060040000000,  //  277  f3 = test_zero r2
    56'h08846966000000,  //  278  r2 = move f3 ? r11 : r13
    56'h38080040000000,  //  279  f4 = test_zero r2
    56'h25842800000181,  //  280  r2 = multiply_short r5, #39081  +1
    56'h44061880000200,  //  281  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  282  f3 = logic f3, f3, 3
    56'h44041060000200,  //  283  f2 = logic f2, f3, 8
    56'h50000000000e0d,  //  284  loaded = load ladder_u  +13
    56'h140410c0000000,  //  285  r2 = subtract r2, r6
    56'h0a880000000000,  //  286  r4 = move loaded
    56'h240420a0000001,  //  287  r2 = multiply_short r4, r5  +1
    56'h25841000000083,  //  288  r2 = multiply_short r2, #1  +3
    56'h14041100000000,  //  289  r2 = subtract r2, r8
    56'h258a1000000080,  //  290  r5 = multiply_short r2, #1
    56'h158810000000c0,  //  291  r4 = subtract r2, constant[3]
    56'h34060080000003,  //  292  f3 = test_negative r4  +3
    56'h158c28000000c0,  //  293  r6 = subtract r5, constant[3]
    56'h340600c0000000,  //  294  f3 = test_negative r6
    56'h08842046000000,  //  295  r2 = move f3 ? r2 : r4
    56'h38060040000000,  //  296  f3 = test_zero r2
    56'h088430a6000000,  //  297  r2 = move f3 ? r5 : r6
    56'h38080040000002,  //  298  f4 = test_zero r2  +2
    56'h44062060000200,  //  299  f3 = logic f4, f3, 8
    56'h44041060000200,  //  300  f2 = logic f2, f3, 8
    56'h44041040000300,  //  301  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  302  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  303  report f2, 15
    56'h08140120000000,  //  304  r10 = move r9
    56'h081800e0000000,  //  305  r12 = move r7
    56'h6c000000007e01,  //  306  call times_cofactor  +1
    56'h08000000000000,  //  307  r0 = move r0
    56'h08020020000000,  //  308  r1 = move r1
    56'h09840000000100,  //  309  r2 = move #0
    56'h08820842000000,  //  310  r1 = move f1 ? r2 : r1
    56'h080401e0000000,  //  311  r2 = move r15
    56'h08060060000000,  //  312  r3 = move r3
    56'h6c0000000082c1,  //  313  call _release  +1
    56'h7c000000000000,  //  314  halt
    // abort
    56'h6c000000008ac1,  //  315  call clear_working_values  +1
    56'h74000000000140,  //  316  report 5
    56'h7c000000000000,  //  317  halt
    // zeroize
    56'h6c000000008ac1,  //  318  call clear_working_values  +1
    56'h5400000000000d   //  319  key = store r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h5400000000038d,  //  320  key_share = store r0  +13
    56'h5400000000070d,  //  321  operand0 = store r0  +13
    56'h00000000000001,  //  322  nop  +1
    56'h74000000000180,  //  323  report 6
    56'h7c000000000000,  //  324  halt
    // scrub
    56'h09800000000100,  //  325  r0 = move #0
    56'h09820000000100,  //  326  r1 = move #0
    56'h09840000000100,  //  327  r2 = move #0
    56'h09860000000100,  //  328  r3 = move #0
    56'h09880000000100,  //  329  r4 = move #0
    56'h098a0000000100,  //  330  r5 = move #0
    56'h098c0000000100,  //  331  r6 = move #0
    56'h098e0000000100,  //  332  r7 = move #0
    56'h09900000000100,  //  333  r8 = move #0
    56'h09920000000100,  //  334  r9 = move #0
    56'h09940000000100,  //  335  r10 = move #0
    56'h09960000000100,  //  336  r11 = move #0
    56'h09980000000100,  //  337  r12 = move #0
    56'h099a0000000100,  //  338  r13 = move #0
    56'h099c0000000100,  //  339  r14 = move #0
    56'h099e0000000100,  //  340  r15 = move #0
    56'h09a00000000100,  //  341  r16 = move #0
    56'h09a20000000100,  //  342  r17 = move #0
    56'h09a40000000100,  //  343  r18 = move #0
    56'h09a60000000100,  //  344  r19 = move #0
    56'h09a80000000100,  //  345  r20 = move #0
    56'h09aa0000000100,  //  346  r21 = move #0
    56'h09ac0000000100,  //  347  r22 = move #0
    56'h09ae0000000100,  //  348  r23 = move #0
    56'h09b00000000100,  //  349  r24 = move #0
    56'h09b20000000100,  //  350  r25 = move #0
    56'h09b40000000100,  //  351  r26 = move #0
    56'h09b60000000100,  //  352  r27 = move #0
    56'h09b80000000100,  //  353  r28 = move #0
    56'h09ba0000000100,  //  354  r29 = move #0
    56'h09bc0000000100,  //  355  r30 = move #0
    56'h09be0000000100,  //  356  r31 = move #0
    56'h44020000000000,  //  357  f1 = logic
    56'h44040000000000,  //  358  f2 = logic
    56'h44060000000000,  //  359  f3 = logic
    56'h44080000000000,  //  360  f4 = logic
    56'h440a0000000000,  //  361  f5 = logic
    56'h440c0000000000,  //  362  f6 = logic
    56'h440e0000000000,  //  363  f7 = logic
    56'h44100000000000,  //  364  f8 = logic
    56'h44120000000000,  //  365  f9 = logic
    56'h44140000000000,  //  366  f10 = logic
    56'h44160000000000,  //  367  f11 = logic
    56'h44180000000000,  //  368  f12 = logic
    56'h441a0000000000,  //  369  f13 = logic
    56'h441c0000000000,  //  370  f14 = logic
    56'h441e0000000000,  //  371  f15 = logic
    56'h48000000000000,  //  372  index = start_index
    56'h5400000000194e,  //  373  witness = store r0  +14
    56'h20020000000000,  //  374  r1 = multiply r0, r0
    56'h54000000001d0e,  //  375  witness = store r0, 15  +14
    56'h24020000000000,  //  376  r1 = multiply_short r0, r0
    56'h540000000020c3,  //  377  witness = store r0, 30  +3
    56'h28020000000001,  //  378  r1 = square r0  +1
    56'h50000000001940,  //  379  loaded = load witness
    56'h00000000000003,  //  380  nop  +3
    56'h09820000000107,  //  381  r1 = move #0  +7
    56'h70000000000001,  //  382  return  +1
    // has_small_order
    56'h5000000000070d   //  383  loaded = load operand0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h00000000000000,  //  384  nop
    56'h0a800000000000,  //  385  r0 = move loaded
    56'h28020000000006,  //  386  r1 = square r0  +6
    56'h15820800000080,  //  387  r1 = subtract r1, #1
    56'h20000800000006,  //  388  r0 = multiply r1, r0  +6
    56'h25800000000085,  //  389  r0 = multiply_short r0, #1  +5
    56'h158200000000c0,  //  390  r1 = subtract r0, constant[3]
    56'h34040020000002,  //  391  f2 = test_negative r1  +2
    56'h08800804000000,  //  392  r0 = move f2 ? r0 : r1
    56'h38040000000002,  //  393  f2 = test_zero r0  +2
    56'h70000000000001,  //  394  return  +1
    // root_power
    56'h28042080000000,  //  395  r2 = square r4
    56'h58020000000045,  //  396  c1 = count 1  +5
    56'h20041080000006,  //  397  r2 = multiply r2, r4  +6
    56'h28041040000006,  //  398  r2 = square r2  +6
    56'h20041080000006,  //  399  r2 = multiply r2, r4  +6
    56'h28061040000006,  //  400  r3 = square r2  +6
    56'h28061860000004,  //  401  r3 = square r3  +4
    56'h60000820006441,  //  402  loop c1 to 401  +1
    56'h20061840000000,  //  403  r3 = multiply r3, r2
    56'h58020000000045,  //  404  c1 = count 1  +5
    56'h28061860000006,  //  405  r3 = square r3  +6
    56'h28061860000004,  //  406  r3 = square r3  +4
    56'h60000820006581,  //  407  loop c1 to 406  +1
    56'h20041840000000,  //  408  r2 = multiply r3, r2
    56'h580200000001c5,  //  409  c1 = count 7  +5
    56'h28061040000006,  //  410  r3 = square r2  +6
    56'h28061860000004,  //  411  r3 = square r3  +4
    56'h600008200066c1,  //  412  loop c1 to 411  +1
    56'h20041840000000,  //  413  r2 = multiply r3, r2
    56'h58020000000405,  //  414  c1 = count 16  +5
    56'h28061040000006,  //  415  r3 = square r2  +6
    56'h20061880000006,  //  416  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  417  r3 = square r3  +6
    56'h28061860000004,  //  418  r3 = square r3  +4
    56'h60000820006881,  //  419  loop c1 to 418  +1
    56'h20041840000000,  //  420  r2 = multiply r3, r2
    56'h580200000008c5,  //  421  c1 = count 35  +5
    56'h28061040000006,  //  422  r3 = square r2  +6
    56'h28061860000004,  //  423  r3 = square r3  +4
    56'h600008200069c1,  //  424  loop c1 to 423  +1
    56'h20061840000000,  //  425  r3 = multiply r3, r2
    56'h580200000008c5,  //  426  c1 = count 35  +5
    56'h28061860000006,  //  427  r3 = square r3  +6
    56'h28061860000004,  //  428  r3 = square r3  +4
    56'h60000820006b01,  //  429  loop c1 to 428  +1
    56'h20041840000000,  //  430  r2 = multiply r3, r2
    56'h58020000001b45,  //  431  c1 = count 109  +5
    56'h28061040000006,  //  432  r3 = square r2  +6
    56'h28061860000004,  //  433  r3 = square r3  +4
    56'h60000820006c41,  //  434  loop c1 to 433  +1
    56'h20041840000000,  //  435  r2 = multiply r3, r2
    56'h58020000003745,  //  436  c1 = count 221  +5
    56'h28061040000006,  //  437  r3 = square r2  +6
    56'h20061880000006,  //  438  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  439  r3 = square r3  +6
    56'h28061860000004,  //  440  r3 = square r3  +4
    56'h60000820006e01,  //  441  loop c1 to 440  +1
    56'h20161840000006,  //  442  r11 = multiply r3, r2  +6
    56'h70000000000001,  //  443  return  +1
    // _multiple_of_order
    56'h098000000001c0,  //  444  r0 = move constant[7]
    56'h09820000000200,  //  445  r1 = move constant[8]
    56'h09840000000240,  //  446  r2 = move constant[9]
    56'h09860000000280   //  447  r3 = move constant[10]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h098a00000002c0,  //  448  r5 = move constant[11]
    56'h098c0000000300,  //  449  r6 = move constant[12]
    56'h08801806000000,  //  450  r0 = move f3 ? r0 : r3
    56'h08822826000000,  //  451  r1 = move f3 ? r1 : r5
    56'h08843046000000,  //  452  r2 = move f3 ? r2 : r6
    56'h09860000000100,  //  453  r3 = move #0
    56'h50000000001184,  //  454  loaded = load factor  +4
    56'h00000000000000,  //  455  nop
    56'h0a8a0000000000,  //  456  r5 = move loaded
    56'h500000000012c2,  //  457  loaded = load factor, 5  +2
    56'h240000a0000000,  //  458  r0 = multiply_short r0, r5
    56'h0a8c0000000000,  //  459  r6 = move loaded
    56'h241000c0000001,  //  460  r8 = multiply_short r0, r6  +1
    56'h241208a0000001,  //  461  r9 = multiply_short r1, r5  +1
    56'h158e00000000c0,  //  462  r7 = subtract r0, constant[3]
    56'h340600e0000000,  //  463  f3 = test_negative r7
    56'h159440000000c0,  //  464  r10 = subtract r8, constant[3]
    56'h34060140000000,  //  465  f3 = test_negative r10
    56'h08803806000000,  //  466  r0 = move f3 ? r0 : r7
    56'h10001800000000,  //  467  r0 = add r3, r0
    56'h5400000000138d,  //  468  blinded = store r0  +13
    56'h08865106000000,  //  469  r3 = move f3 ? r8 : r10
    56'h158e48000000c0,  //  470  r7 = subtract r9, constant[3]
    56'h500000000014c8,  //  471  loaded = load blinded, 5  +8
    56'h340600e0000000,  //  472  f3 = test_negative r7
    56'h0a800000000000,  //  473  r0 = move loaded
    56'h10000060000000,  //  474  r0 = add r0, r3
    56'h08863926000000,  //  475  r3 = move f3 ? r9 : r7
    56'h10000060000000,  //  476  r0 = add r0, r3
    56'h540000000014ca,  //  477  blinded = store r0, 5  +10
    56'h240208c0000001,  //  478  r1 = multiply_short r1, r6  +1
    56'h50000000001605,  //  479  loaded = load blinded, 10  +5
    56'h240410a0000000,  //  480  r2 = multiply_short r2, r5
    56'h0a800000000000,  //  481  r0 = move loaded
    56'h158608000000c0,  //  482  r3 = subtract r1, constant[3]
    56'h34060060000000,  //  483  f3 = test_negative r3
    56'h240610c0000001,  //  484  r3 = multiply_short r2, r6  +1
    56'h08821826000000,  //  485  r1 = move f3 ? r1 : r3
    56'h10000020000000,  //  486  r0 = add r0, r1
    56'h158210000000c0,  //  487  r1 = subtract r2, constant[3]
    56'h34060020000000,  //  488  f3 = test_negative r1
    56'h158a18000000c0,  //  489  r5 = subtract r3, constant[3]
    56'h340600a0000000,  //  490  f3 = test_negative r5
    56'h08820846000000,  //  491  r1 = move f3 ? r2 : r1
    56'h10000020000000,  //  492  r0 = add r0, r1
    56'h5400000000160a,  //  493  blinded = store r0, 10  +10
    56'h08822866000001,  //  494  r1 = move f3 ? r3 : r5  +1
    56'h50000000001745,  //  495  loaded = load blinded, 15  +5
    56'h00000000000000,  //  496  nop
    56'h0a800000000000,  //  497  r0 = move loaded
    56'h10000020000000,  //  498  r0 = add r0, r1
    56'h54000000001747,  //  499  blinded = store r0, 15  +7
    56'h00000000000001,  //  500  nop  +1
    56'h50000000001882,  //  501  loaded = load blinded, 20  +2
    56'h00000000000000,  //  502  nop
    56'h70000000000001,  //  503  return  +1
    // times_cofactor
    56'h10005180000000,  //  504  r0 = add r10, r12
    56'h14025180000000,  //  505  r1 = subtract r10, r12
    56'h28000000000001,  //  506  r0 = square r0  +1
    56'h28020820000006,  //  507  r1 = square r1  +6
    56'h14040020000000,  //  508  r2 = subtract r0, r1
    56'h25821000000181,  //  509  r1 = multiply_short r2, #39081  +1
    56'h20000020000003,  //  510  r0 = multiply r0, r1  +3
    56'h10000020000000   //  511  r0 = add r0, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h20021000000006,  //  512  r1 = multiply r2, r0  +6
    56'h10040020000000,  //  513  r2 = add r0, r1
    56'h14000020000000,  //  514  r0 = subtract r0, r1
    56'h28001040000001,  //  515  r0 = square r2  +1
    56'h28020000000006,  //  516  r1 = square r0  +6
    56'h14040020000000,  //  517  r2 = subtract r0, r1
    56'h25821000000181,  //  518  r1 = multiply_short r2, #39081  +1
    56'h20000020000003,  //  519  r0 = multiply r0, r1  +3
    56'h10000020000000,  //  520  r0 = add r0, r1
    56'h20021000000006,  //  521  r1 = multiply r2, r0  +6
    56'h70000000000001,  //  522  return  +1
    // _release, exposed: unmasking
    56'h20041060000002,  //  523  r2 = multiply r2, r3  +2
    56'h25880800000083,  //  524  r4 = multiply_short r1, #1  +3
    56'h158610000000c0,  //  525  r3 = subtract r2, constant[3]
    56'h34020060000000,  //  526  f1 = test_negative r3
    56'h158a20000000c0,  //  527  r5 = subtract r4, constant[3]
    56'h340200a0000000,  //  528  f1 = test_negative r5
    56'h08841842000000,  //  529  r2 = move f1 ? r2 : r3
    56'h08040040000000,  //  530  r2 = move r2
    56'h54000040000a8d,  //  531  result0 = store r2  +13
    56'h08842882000000,  //  532  r2 = move f1 ? r4 : r5
    56'h38020040000000,  //  533  f1 = test_zero r2
    56'h50000000000a8d,  //  534  loaded = load result0  +13
    56'h00000000000000,  //  535  nop
    56'h0a840000000000,  //  536  r2 = move loaded
    56'h20021020000000,  //  537  r1 = multiply r2, r1
    56'h158210000000c0,  //  538  r1 = subtract r2, constant[3]
    56'h34040020000004,  //  539  f2 = test_negative r1  +4
    56'h14000800000000,  //  540  r0 = subtract r1, r0
    56'h08800042000000,  //  541  r0 = move f1 ? r2 : r0
    56'h25800000000085,  //  542  r0 = multiply_short r0, #1  +5
    56'h158200000000c0,  //  543  r1 = subtract r0, constant[3]
    56'h34060020000002,  //  544  f3 = test_negative r1  +2
    56'h08800806000000,  //  545  r0 = move f3 ? r0 : r1
    56'h38060000000002,  //  546  f3 = test_zero r0  +2
    56'h44041840000200,  //  547  f2 = logic f3, f2, 8
    56'h44041040000300,  //  548  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  549  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  550  report f2, 15
    56'h74000020000040,  //  551  report 1
    56'h44020820000300,  //  552  f1 = logic f1, f1, 12
    56'h74000022000080,  //  553  report f1, 2
    56'h70000000000001,  //  554  return  +1
    // clear_working_values
    56'h00000000000006,  //  555  nop  +6
    56'h09800000000100,  //  556  r0 = move #0
    56'h09820000000100,  //  557  r1 = move #0
    56'h09840000000100,  //  558  r2 = move #0
    56'h09860000000100,  //  559  r3 = move #0
    56'h09880000000100,  //  560  r4 = move #0
    56'h098a0000000100,  //  561  r5 = move #0
    56'h098c0000000100,  //  562  r6 = move #0
    56'h098e0000000100,  //  563  r7 = move #0
    56'h09900000000100,  //  564  r8 = move #0
    56'h09920000000100,  //  565  r9 = move #0
    56'h09940000000100,  //  566  r10 = move #0
    56'h09960000000100,  //  567  r11 = move #0
    56'h09980000000100,  //  568  r12 = move #0
    56'h099a0000000100,  //  569  r13 = move #0
    56'h099c0000000100,  //  570  r14 = move #0
    56'h099e0000000100,  //  571  r15 = move #0
    56'h09a00000000100,  //  572  r16 = move #0
    56'h09a20000000100,  //  573  r17 = move #0
    56'h09a40000000100,  //  574  r18 = move #0
    56'h09a60000000100   //  575  r19 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [2351:0] Instructions9 = {
    56'h09a80000000100,  //  576  r20 = move #0
    56'h09aa0000000100,  //  577  r21 = move #0
    56'h09ac0000000100,  //  578  r22 = move #0
    56'h09ae0000000100,  //  579  r23 = move #0
    56'h09b00000000100,  //  580  r24 = move #0
    56'h09b20000000100,  //  581  r25 = move #0
    56'h09b40000000100,  //  582  r26 = move #0
    56'h09b60000000100,  //  583  r27 = move #0
    56'h09b80000000100,  //  584  r28 = move #0
    56'h09ba0000000100,  //  585  r29 = move #0
    56'h09bc0000000100,  //  586  r30 = move #0
    56'h09be0000000100,  //  587  r31 = move #0
    56'h44020000000000,  //  588  f1 = logic
    56'h44040000000000,  //  589  f2 = logic
    56'h44060000000000,  //  590  f3 = logic
    56'h44080000000000,  //  591  f4 = logic
    56'h440a0000000000,  //  592  f5 = logic
    56'h440c0000000000,  //  593  f6 = logic
    56'h440e0000000000,  //  594  f7 = logic
    56'h44100000000000,  //  595  f8 = logic
    56'h44120000000000,  //  596  f9 = logic
    56'h44140000000000,  //  597  f10 = logic
    56'h44160000000000,  //  598  f11 = logic
    56'h44180000000000,  //  599  f12 = logic
    56'h441a0000000000,  //  600  f13 = logic
    56'h441c0000000000,  //  601  f14 = logic
    56'h441e0000000000,  //  602  f15 = logic
    56'h48000000000000,  //  603  index = start_index
    56'h54000000000a8d,  //  604  result0 = store r0  +13
    56'h54000000000e0d,  //  605  ladder_u = store r0  +13
    56'h54000000001187,  //  606  factor = store r0  +7
    56'h5400000000138e,  //  607  blinded = store r0  +14
    56'h50000000000a80,  //  608  loaded = load result0
    56'h54000000001747,  //  609  blinded = store r0, 15  +7
    56'h5400000000194e,  //  610  witness = store r0  +14
    56'h20020000000000,  //  611  r1 = multiply r0, r0
    56'h54000000001d0e,  //  612  witness = store r0, 15  +14
    56'h24020000000000,  //  613  r1 = multiply_short r0, r0
    56'h540000000020c3,  //  614  witness = store r0, 30  +3
    56'h28020000000006,  //  615  r1 = square r0  +6
    56'h09820000000107,  //  616  r1 = move #0  +7
    56'h70000000000001   //  617  return  +1
  };
  karat_rom_page #(.Width(56), .Words(42), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [5875:0] Constants0 = {
    452'h5,  // 0
    452'h262a6,  // 1
    452'h1,  // 2
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 3
    452'h0,  // 4
    452'h4c54c,  // 5
    452'h98a9,  // 6
    452'h44a725bf7a4cf635c8e9c2ab721cf5b5529eec34,  // 7
    452'hcd77058eec492d9,  // 8
    452'h100000000000000000000000000000000,  // 9
    452'hbb58da4085b309ca37163d548de30a4aad6113cc,  // 10
    452'hfffffffffffffffffffffffdf3288fa7113b6d26,  // 11
    452'hffffffffffffffffffffffffffffffff   // 12
  };
  karat_rom_page #(.Width(452), .Words(13), .AddressBits(4), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[3:0]),
      .data_o   (constant_pages[0])
  );
endmodule
