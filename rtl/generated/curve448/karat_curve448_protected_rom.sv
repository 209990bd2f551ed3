// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected curve448 core, in pages of 64 words. "+n" marks n more cycles.
module karat_curve448_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 12 bits count
    input  logic [9:0] constant_address_i,  // only its low 8 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [451:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[64];
  assign instruction_o = instruction_pages[address_i[11:6]];
  assign instruction_pages[45] = '0;
  assign instruction_pages[46] = '0;
  assign instruction_pages[47] = '0;
  assign instruction_pages[48] = '0;
  assign instruction_pages[49] = '0;
  assign instruction_pages[50] = '0;
  assign instruction_pages[51] = '0;
  assign instruction_pages[52] = '0;
  assign instruction_pages[53] = '0;
  assign instruction_pages[54] = '0;
  assign instruction_pages[55] = '0;
  assign instruction_pages[56] = '0;
  assign instruction_pages[57] = '0;
  assign instruction_pages[58] = '0;
  assign instruction_pages[59] = '0;
  assign instruction_pages[60] = '0;
  assign instruction_pages[61] = '0;
  assign instruction_pages[62] = '0;
  assign instruction_pages[63] = '0;

  wire [451:0] constant_pages[4];
  assign constant_o = constant_pages[constant_address_i[7:6]];
  assign constant_pages[3] = '0;

  localparam logic [3583:0] Instructions0 = {
    56'h6400000000b841,  //    0  jump zeroize  +1
    56'h6400000000b781,  //    1  jump abort  +1
    56'h64000000000181,  //    2  jump x448  +1
    56'h64000000004f81,  //    3  jump ed448_keygen  +1
    56'h64000000006181,  //    4  jump ed448_sign  +1
    56'h6400000000aac1,  //    5  jump ed448_verify  +1
    // x448
    56'h58020000000500,  //    6  c1 = count 20
    56'h78000a2000002c,  //    7  random = seed c1  +44
    56'h6c00000000be81,  //    8  call scrub  +1
    56'h6c00000000d701,  //    9  call has_small_order  +1
    56'h44021000000300,  //   10  f1 = logic f2, 12
    56'h6c00000000d701,  //   11  call has_small_order  +1
    56'h44041000000300,  //   12  f2 = logic f2, 12
    56'h44040840000180,  //   13  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   14  f2 = logic f2, f2, 3
    56'h44041040000300,  //   15  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   16  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   17  report f2, 15
    56'h09800000000600,  //   18  r0 = move #5
    56'h500000000017cd,  //   19  loaded = load operand0  +13
    56'h00000000000000,  //   20  nop
    56'h0a820000000000,  //   21  r1 = move loaded
    56'h54800802003b0d,  //   22  ladder_u = store f1 ? r0 : r1  +13
    56'h00000000000001,  //   23  nop  +1
    56'h09800000000600,  //   24  r0 = move #5
    56'h500000000017cd,  //   25  loaded = load operand0  +13
    56'h00000000000000,  //   26  nop
    56'h0a820000000000,  //   27  r1 = move loaded
    56'h08800802000000,  //   28  r0 = move f1 ? r0 : r1
    56'h50000000003b0d,  //   29  loaded = load ladder_u  +13
    56'h00000000000000,  //   30  nop
    56'h16800000000000,  //   31  r0 = subtract r0, loaded
    56'h38040000000002,  //   32  f2 = test_zero r0  +2
    56'h44041040000300,  //   33  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   34  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   35  report f2, 15
    56'h50000000003b0d,  //   36  loaded = load ladder_u  +13
    56'h00000000000000,  //   37  nop
    56'h0a800000000000,  //   38  r0 = move loaded
    56'h11820000000640,  //   39  r1 = add r0, #156326
    56'h20020800000006,  //   40  r1 = multiply r1, r0  +6
    56'h11820800000680,  //   41  r1 = add r1, #1
    56'h20080800000006,  //   42  r4 = multiply r1, r0  +6
    56'h6c00000000da01,  //   43  call root_power  +1
    56'h08000160000000,  //   44  r0 = move r11
    56'h50000000003b0d,  //   45  loaded = load ladder_u  +13
    56'h28040000000000,  //   46  r2 = square r0
    56'h0a820000000000,  //   47  r1 = move loaded
    56'h11840800000640,  //   48  r2 = add r1, #156326
    56'h20061020000006,  //   49  r3 = multiply r2, r1  +6
    56'h11861800000680,  //   50  r3 = add r3, #1
    56'h20021820000006,  //   51  r1 = multiply r3, r1  +6
    56'h20021020000006,  //   52  r1 = multiply r2, r1  +6
    56'h11840800000680,  //   53  r2 = add r1, #1
    56'h25821000000680,  //   54  r1 = multiply_short r2, #1
    56'h15820800000680,  //   55  r1 = subtract r1, #1
    56'h25860800000683,  //   56  r3 = multiply_short r1, #1  +3
    56'h158408000006c0,  //   57  r2 = subtract r1, constant[27]
    56'h34040040000000,  //   58  f2 = test_negative r2
    56'h158a18000006c0,  //   59  r5 = subtract r3, constant[27]
    56'h340400a0000000,  //   60  f2 = test_negative r5
    56'h08821024000000,  //   61  r1 = move f2 ? r1 : r2
    56'h38040020000000,  //   62  f2 = test_zero r1
    56'h08822864000000   //   63  r1 = move f2 ? r3 : r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h38060020000002,  //   64  f3 = test_zero r1  +2
    56'h44061060000180,  //   65  f3 = logic f2, f3, 6
    56'h44061860000300,  //   66  f3 = logic f3, f3, 12
    56'h440618600000c0,  //   67  f3 = logic f3, f3, 3
    56'h740000060003c0,  //   68  report f3, 15
    56'h50000000003b0d,  //   69  loaded = load ladder_u  +13
    56'h28020000000000,  //   70  r1 = square r0
    56'h0a800000000000,  //   71  r0 = move loaded
    56'h11820000000640,  //   72  r1 = add r0, #156326
    56'h20040800000006,  //   73  r2 = multiply r1, r0  +6
    56'h11841000000680,  //   74  r2 = add r2, #1
    56'h20001000000006,  //   75  r0 = multiply r2, r0  +6
    56'h20000800000006,  //   76  r0 = multiply r1, r0  +6
    56'h11820000000680,  //   77  r1 = add r0, #1
    56'h25800800000680,  //   78  r0 = multiply_short r1, #1
    56'h15800000000680,  //   79  r0 = subtract r0, #1
    56'h25840000000683,  //   80  r2 = multiply_short r0, #1  +3
    56'h158200000006c0,  //   81  r1 = subtract r0, constant[27]
    56'h34060020000000,  //   82  f3 = test_negative r1
    56'h158610000006c0,  //   83  r3 = subtract r2, constant[27]
    56'h34060060000000,  //   84  f3 = test_negative r3
    56'h08800806000000,  //   85  r0 = move f3 ? r0 : r1
    56'h38060000000000,  //   86  f3 = test_zero r0
    56'h08801846000000,  //   87  r0 = move f3 ? r2 : r3
    56'h38080000000002,  //   88  f4 = test_zero r0  +2
    56'h44081880000180,  //   89  f4 = logic f3, f4, 6
    56'h44082080000300,  //   90  f4 = logic f4, f4, 12
    56'h440820800000c0,  //   91  f4 = logic f4, f4, 3
    56'h740000080003c0,  //   92  report f4, 15
    56'h44061060000180,  //   93  f3 = logic f2, f3, 6
    56'h440618600000c0,  //   94  f3 = logic f3, f3, 3
    56'h44061860000300,  //   95  f3 = logic f3, f3, 12
    56'h440618600000c0,  //   96  f3 = logic f3, f3, 3
    56'h740000060003c0,  //   97  report f3, 15
    56'h58020000000800,  //   98  c1 = count 32
    56'h78000a0000fa02,  //   99  factor = entropy c1  +2
    56'h44061000000300,  //  100  f3 = logic f2, 12
    56'h6c00000000e641,  //  101  call _multiple_of_order  +1
    56'h5000000000408d,  //  102  loaded = load blinded  +13
    56'h00000000000000,  //  103  nop
    56'h0a800000000000,  //  104  r0 = move loaded
    56'h5400000000464d,  //  105  witness = store r0  +13
    56'h50000000004408,  //  106  loaded = load blinded, 14  +8
    56'h00000000000000,  //  107  nop
    56'h0a800000000000,  //  108  r0 = move loaded
    56'h540000000049c8,  //  109  witness = store r0, 14  +8
    56'h00000000000001,  //  110  nop  +1
    56'h44061000000300,  //  111  f3 = logic f2, 12
    56'h6c00000000e641,  //  112  call _multiple_of_order  +1
    56'h5000000000408d,  //  113  loaded = load blinded  +13
    56'h00000000000000,  //  114  nop
    56'h0a800000000000,  //  115  r0 = move loaded
    56'h5000000000464d,  //  116  loaded = load witness  +13
    56'h00000000000000,  //  117  nop
    56'h16800000000000,  //  118  r0 = subtract r0, loaded
    56'h38040000000002,  //  119  f2 = test_zero r0  +2
    56'h44041040000300,  //  120  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  121  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  122  report f2, 15
    56'h50000000004408,  //  123  loaded = load blinded, 14  +8
    56'h00000000000000,  //  124  nop
    56'h0a800000000000,  //  125  r0 = move loaded
    56'h500000000049c8,  //  126  loaded = load witness, 14  +8
    56'h00000000000000   //  127  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h16800000000000,  //  128  r0 = subtract r0, loaded
    56'h38040000000002,  //  129  f2 = test_zero r0  +2
    56'h44041040000300,  //  130  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  131  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  132  report f2, 15
    56'h58020000000f00,  //  133  c1 = count 60
    56'h78000b00000102,  //  134  key = refresh c1  +2
    56'h58020000001700,  //  135  c1 = count 92
    56'h78000b60010202,  //  136  blinded = add_clamped c1  +2
    56'h0b000000000000,  //  137  r0 = move random
    56'h118a0000000680,  //  138  r5 = add r0, #1
    56'h100028a0000000,  //  139  r0 = add r5, r5
    56'h10000000000000,  //  140  r0 = add r0, r0
    56'h10000000000000,  //  141  r0 = add r0, r0
    56'h100000a0000000,  //  142  r0 = add r0, r5
    56'h10000000000000,  //  143  r0 = add r0, r0
    56'h100000a0000000,  //  144  r0 = add r0, r5
    56'h10000000000000,  //  145  r0 = add r0, r0
    56'h10000000000000,  //  146  r0 = add r0, r0
    56'h10000000000000,  //  147  r0 = add r0, r0
    56'h10000000000000,  //  148  r0 = add r0, r0
    56'h100000a0000000,  //  149  r0 = add r0, r5
    56'h10000000000000,  //  150  r0 = add r0, r0
    56'h10000000000000,  //  151  r0 = add r0, r0
    56'h100000a0000000,  //  152  r0 = add r0, r5
    56'h10000000000000,  //  153  r0 = add r0, r0
    56'h10000000000000,  //  154  r0 = add r0, r0
    56'h100000a0000000,  //  155  r0 = add r0, r5
    56'h10000000000000,  //  156  r0 = add r0, r0
    56'h10000000000000,  //  157  r0 = add r0, r0
    56'h10000000000000,  //  158  r0 = add r0, r0
    56'h100c00a0000000,  //  159  r6 = add r0, r5
    56'h50000000003b0d,  //  160  loaded = load ladder_u  +13
    56'h0b000000000000,  //  161  r0 = move random
    56'h0a820000000000,  //  162  r1 = move loaded
    56'h241008a0000000,  //  163  r8 = multiply_short r1, r5
    56'h11800000000680,  //  164  r0 = add r0, #1
    56'h098e0000000701,  //  165  r7 = move #0  +1
    56'h0b020000000001,  //  166  r1 = move random  +1
    56'h11820800000680,  //  167  r1 = add r1, #1
    56'h24020020000000,  //  168  r1 = multiply_short r0, r1
    56'h5802000000af81,  //  169  c1 = count 702  +1
    56'h0b000000000000,  //  170  r0 = move random
    56'h11800000000681,  //  171  r0 = add r0, #1  +1
    56'h24120800000002,  //  172  r9 = multiply_short r1, r0  +2
    56'h0b000000000000,  //  173  r0 = move random
    56'h11800000000684,  //  174  r0 = add r0, #1  +4
    56'h0b020000000000,  //  175  r1 = move random
    56'h11820800000680,  //  176  r1 = add r1, #1
    56'h24020020000003,  //  177  r1 = multiply_short r0, r1  +3
    56'h0b000000000001,  //  178  r0 = move random  +1
    56'h11800000000680,  //  179  r0 = add r0, #1
    56'h24000800000005,  //  180  r0 = multiply_short r1, r0  +5
    56'h20144000000002,  //  181  r10 = multiply r8, r0  +2
    56'h241800a0000005,  //  182  r12 = multiply_short r0, r5  +5
    56'h800008000810c2,  //  183  choice = start_shuffle c1, blinded, 3  +2
    56'h88000800081082,  //  184  choice = flip_shuffle c1, blinded, 2  +2
    56'h100048e0400000,  //  185  ~r0 = add r9, r7
    56'h10025180400000,  //  186  ~r1 = add r10, r12
    56'h140448e0400000,  //  187  ~r2 = subtract r9, r7
    56'h14065180400000,  //  188  ~r3 = subtract r10, r12
    56'h281a0001800002,  //  189  r13 = square ~r0  +2
    56'h201c1801800001,  //  190  r14 = multiply ~r3, ~r0  +1
    56'h28001041800002   //  191  r0 = square ~r2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h240468a0000001,  //  192  r2 = multiply_short r13, r5  +1
    56'h20000841800001,  //  193  r0 = multiply ~r1, ~r2  +1
    56'h14026800000000,  //  194  r1 = subtract r13, r0
    56'h240608c0000002,  //  195  r3 = multiply_short r1, r6  +2
    56'h20121000000000,  //  196  r9 = multiply r2, r0
    56'h10067000000000,  //  197  r3 = add r14, r0
    56'h28001860000000,  //  198  r0 = square r3
    56'h14007000000000,  //  199  r0 = subtract r14, r0
    56'h28000000000000,  //  200  r0 = square r0
    56'h10001060000001,  //  201  r0 = add r2, r3  +1
    56'h200e0800000002,  //  202  r7 = multiply r1, r0  +2
    56'h241400a0000001,  //  203  r10 = multiply_short r0, r5  +1
    56'h20184000000000,  //  204  r12 = multiply r8, r0
    56'h60000820002dc1,  //  205  loop c1 to 183  +1
    56'h00000000000003,  //  206  nop  +3
    56'h80000000081080,  //  207  choice = start_shuffle blinded, 2
    56'h0b000000000000,  //  208  r0 = move random
    56'h11840000000680,  //  209  r2 = add r0, #1
    56'h24004840400001,  //  210  ~r0 = multiply_short r9, r2  +1
    56'h24025040400001,  //  211  ~r1 = multiply_short r10, r2  +1
    56'h24043840400001,  //  212  ~r2 = multiply_short r7, r2  +1
    56'h24066040400001,  //  213  ~r3 = multiply_short r12, r2  +1
    56'h0b0e0000000001,  //  214  r7 = move random  +1
    56'h118e3800000680,  //  215  r7 = add r7, #1
    56'h241200e0800002,  //  216  r9 = multiply_short ~r0, r7  +2
    56'h240e10e0800001,  //  217  r7 = multiply_short ~r2, r7  +1
    56'h241a08e0800000,  //  218  r13 = multiply_short ~r1, r7
    56'h08140120000000,  //  219  r10 = move r9
    56'h241c18e0800001,  //  220  r14 = multiply_short ~r3, r7  +1
    56'h081800e0000003,  //  221  r12 = move r7  +3
    56'h6c00000000f541,  //  222  call times_cofactor  +1
    56'h081e0000000000,  //  223  r15 = move r0
    56'h08200020000000,  //  224  r16 = move r1
    56'h09a20000000700,  //  225  r17 = move #0
    56'h08080200000000,  //  226  r4 = move r16
    56'h6c00000000da01,  //  227  call root_power  +1
    56'h28045960000000,  //  228  r2 = square r11
    56'h58020000000005,  //  229  c1 = count  +5
    56'h28041040000004,  //  230  r2 = square r2  +4
    56'h60000820003981,  //  231  loop c1 to 230  +1
    56'h20041200000002,  //  232  r2 = multiply r2, r16  +2
    56'h200449a0000002,  //  233  r2 = multiply r9, r13  +2
    56'h200839c0000000,  //  234  r4 = multiply r7, r14
    56'h08861222000000,  //  235  r3 = move f1 ? r17 : r2
    56'h50000000003b0d,  //  236  loaded = load ladder_u  +13
    56'h200449c0000000,  //  237  r2 = multiply r9, r14
    56'h0a960000000000,  //  238  r11 = move loaded
    56'h10201080000000,  //  239  r16 = add r2, r4
    56'h200839a0000000,  //  240  r4 = multiply r7, r13
    56'h14221080000001,  //  241  r17 = subtract r2, r4  +1
    56'h20201080000001,  //  242  r16 = multiply r2, r4  +1
    56'h28088a20000001,  //  243  r4 = square r17  +1
    56'h10221080000000,  //  244  r17 = add r2, r4
    56'h20048220000001,  //  245  r2 = multiply r16, r17  +1
    56'h14041080000000,  //  246  r2 = subtract r2, r4
    56'h25a08000000740,  //  247  r16 = multiply_short r16, #312652
    56'h28201040000002,  //  248  r16 = square r2  +2
    56'h25a04800000681,  //  249  r16 = multiply_short r9, #1  +1
    56'h10041200000001,  //  250  r2 = add r2, r16  +1
    56'h20248160000001,  //  251  r18 = multiply r16, r11  +1
    56'h15a280000006c0,  //  252  r17 = subtract r16, constant[27]
    56'h34040220000003,  //  253  f2 = test_negative r17  +3
    56'h14249040000000,  //  254  r18 = subtract r18, r2
    56'h14049040000000   //  255  r2 = subtract r18, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h20041160000000,  //  256  r2 = multiply r2, r11
    56'h08848a04000000,  //  257  r2 = move f2 ? r16 : r17
    56'h38040040000000,  //  258  f2 = test_zero r2
    56'h25843800000683,  //  259  r2 = multiply_short r7, #1  +3
    56'h10041080000000,  //  260  r2 = add r2, r4
    56'h25961000000680,  //  261  r11 = multiply_short r2, #1
    56'h158810000006c0,  //  262  r4 = subtract r2, constant[27]
    56'h34060080000003,  //  263  f3 = test_negative r4  +3
    56'h15a058000006c0,  //  264  r16 = subtract r11, constant[27]
    56'h34060200000000,  //  265  f3 = test_negative r16
    56'h08842046000000,  //  266  r2 = move f3 ? r2 : r4
    56'h38060040000000,  //  267  f3 = test_zero r2
    56'h08848166000000,  //  268  r2 = move f3 ? r11 : r16
    56'h38040040000000,  //  269  f2 = test_zero r2
    56'h44041060000200,  //  270  f2 = logic f2, f3, 8
    56'h440610400000c0,  //  271  f3 = logic f2, f2, 3
    56'h44041060000200,  //  272  f2 = logic f2, f3, 8
    56'h25846800000681,  //  273  r2 = multiply_short r13, #1  +1
    56'h25967000000683,  //  274  r11 = multiply_short r14, #1  +3
    56'h158810000006c0,  //  275  r4 = subtract r2, constant[27]
    56'h34060080000000,  //  276  f3 = test_negative r4
    56'h159a58000006c0,  //  277  r13 = subtract r11, constant[27]
    56'h340601a0000000,  //  278  f3 = test_negative r13
    56'h08842046000000,  //  279  r2 = move f3 ? r2 : r4
    56'h38060040000000,  //  280  f3 = test_zero r2
    56'h08846966000000,  //  281  r2 = move f3 ? r11 : r13
    56'h38080040000000,  //  282  f4 = test_zero r2
    56'h25842800000781,  //  283  r2 = multiply_short r5, #39081  +1
    56'h44061880000200,  //  284  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  285  f3 = logic f3, f3, 3
    56'h44041060000200,  //  286  f2 = logic f2, f3, 8
    56'h50000000003b0d,  //  287  loaded = load ladder_u  +13
    56'h140410c0000000,  //  288  r2 = subtract r2, r6
    56'h0a880000000000,  //  289  r4 = move loaded
    56'h240420a0000001,  //  290  r2 = multiply_short r4, r5  +1
    56'h25841000000683,  //  291  r2 = multiply_short r2, #1  +3
    56'h14041100000000,  //  292  r2 = subtract r2, r8
    56'h258a1000000680,  //  293  r5 = multiply_short r2, #1
    56'h158810000006c0,  //  294  r4 = subtract r2, constant[27]
    56'h34060080000003,  //  295  f3 = test_negative r4  +3
    56'h158c28000006c0,  //  296  r6 = subtract r5, constant[27]
    56'h340600c0000000,  //  297  f3 = test_negative r6
    56'h08842046000000,  //  298  r2 = move f3 ? r2 : r4
    56'h38060040000000,  //  299  f3 = test_zero r2
    56'h088430a6000000,  //  300  r2 = move f3 ? r5 : r6
    56'h38080040000002,  //  301  f4 = test_zero r2  +2
    56'h44062060000200,  //  302  f3 = logic f4, f3, 8
    56'h44041060000200,  //  303  f2 = logic f2, f3, 8
    56'h44041040000300,  //  304  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  305  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  306  report f2, 15
    56'h08140120000000,  //  307  r10 = move r9
    56'h081800e0000000,  //  308  r12 = move r7
    56'h6c00000000f541,  //  309  call times_cofactor  +1
    56'h08000000000000,  //  310  r0 = move r0
    56'h08020020000000,  //  311  r1 = move r1
    56'h09840000000700,  //  312  r2 = move #0
    56'h08820842000000,  //  313  r1 = move f1 ? r2 : r1
    56'h080401e0000000,  //  314  r2 = move r15
    56'h08060060000000,  //  315  r3 = move r3
    56'h6c00000000fa01,  //  316  call _release  +1
    56'h7c000000000000,  //  317  halt
    // ed448_keygen
    56'h58020000000500,  //  318  c1 = count 20
    56'h78000a2000002c   //  319  random = seed c1  +44
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h6c00000000be81,  //  320  call scrub  +1
    56'h58020000000f00,  //  321  c1 = count 60
    56'h78000b00000102,  //  322  key = refresh c1  +2
    56'h6c0008000103c1,  //  323  call _expand  +1
    56'h6c000800011101,  //  324  call _share_key  +1
    56'h58020000000800,  //  325  c1 = count 32
    56'h78000a0000fa02,  //  326  factor = entropy c1  +2
    56'h50000000004ecd,  //  327  loaded = load key0  +13
    56'h00000000000000,  //  328  nop
    56'h0ac00000000000,  //  329  r32 = move loaded
    56'h6c0000000119c1,  //  330  call bounded  +1
    56'h08060420000000,  //  331  r3 = move r33
    56'h6c000000011b81,  //  332  call _multiple_of_order  +1
    56'h5000000000408d,  //  333  loaded = load blinded  +13
    56'h00000000000000,  //  334  nop
    56'h0a800000000000,  //  335  r0 = move loaded
    56'h5400000000464d,  //  336  witness = store r0  +13
    56'h50000000004408,  //  337  loaded = load blinded, 14  +8
    56'h00000000000000,  //  338  nop
    56'h0a800000000000,  //  339  r0 = move loaded
    56'h540000000049c8,  //  340  witness = store r0, 14  +8
    56'h00000000000001,  //  341  nop  +1
    56'h50000000004ecd,  //  342  loaded = load key0  +13
    56'h00000000000000,  //  343  nop
    56'h0ac00000000000,  //  344  r32 = move loaded
    56'h6c0000000119c1,  //  345  call bounded  +1
    56'h08060420000000,  //  346  r3 = move r33
    56'h6c000000011b81,  //  347  call _multiple_of_order  +1
    56'h5000000000408d,  //  348  loaded = load blinded  +13
    56'h00000000000000,  //  349  nop
    56'h0a800000000000,  //  350  r0 = move loaded
    56'h5000000000464d,  //  351  loaded = load witness  +13
    56'h00000000000000,  //  352  nop
    56'h16800000000000,  //  353  r0 = subtract r0, loaded
    56'h38020000000002,  //  354  f1 = test_zero r0  +2
    56'h44020820000300,  //  355  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  356  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  357  report f1, 15
    56'h50000000004408,  //  358  loaded = load blinded, 14  +8
    56'h00000000000000,  //  359  nop
    56'h0a800000000000,  //  360  r0 = move loaded
    56'h500000000049c8,  //  361  loaded = load witness, 14  +8
    56'h00000000000000,  //  362  nop
    56'h16800000000000,  //  363  r0 = subtract r0, loaded
    56'h38020000000002,  //  364  f1 = test_zero r0  +2
    56'h44020820000300,  //  365  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  366  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  367  report f1, 15
    56'h6c00000000be81,  //  368  call scrub  +1
    56'h5000000000524d,  //  369  loaded = load key1  +13
    56'h00000000000000,  //  370  nop
    56'h0a800000000000,  //  371  r0 = move loaded
    56'h540000000055cd,  //  372  addend = store r0  +13
    56'h00000000000001,  //  373  nop  +1
    56'h5000000000524d,  //  374  loaded = load key1  +13
    56'h00000000000000,  //  375  nop
    56'h0a800000000000,  //  376  r0 = move loaded
    56'h500000000055cd,  //  377  loaded = load addend  +13
    56'h00000000000000,  //  378  nop
    56'h16800000000000,  //  379  r0 = subtract r0, loaded
    56'h38020000000002,  //  380  f1 = test_zero r0  +2
    56'h44020820000300,  //  381  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  382  f1 = logic f1, f1, 3
    56'h740000020003c0   //  383  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h6c000800012901,  //  384  call _finish_multiple  +1
    56'h08000000000000,  //  385  r0 = move r0
    56'h08020020000000,  //  386  r1 = move r1
    56'h08040040000000,  //  387  r2 = move r2
    56'h6c000800018181,  //  388  call _release_key  +1
    56'h7c000000000000,  //  389  halt
    // ed448_sign
    56'h58020000000500,  //  390  c1 = count 20
    56'h78000a2000002c,  //  391  random = seed c1  +44
    56'h6c00000000be81,  //  392  call scrub  +1
    56'h6c000000018f01,  //  393  call prepare  +1
    56'h6c000800019fc1,  //  394  call _hash_nonce  +1
    56'h6c00000001aa81,  //  395  call _draw_mask  +1
    56'h6c00000001af41,  //  396  call _masked_residue  +1
    56'h098000000007c0,  //  397  r0 = move constant[31]
    56'h14000440000000,  //  398  r0 = subtract r0, r34
    56'h54000000005ccd,  //  399  nonce0 = store r0  +13
    56'h00000000000001,  //  400  nop  +1
    56'h6c00000001af41,  //  401  call _masked_residue  +1
    56'h098000000007c0,  //  402  r0 = move constant[31]
    56'h14000440000000,  //  403  r0 = subtract r0, r34
    56'h50000000005ccd,  //  404  loaded = load nonce0  +13
    56'h00000000000000,  //  405  nop
    56'h16800000000000,  //  406  r0 = subtract r0, loaded
    56'h38020000000002,  //  407  f1 = test_zero r0  +2
    56'h44020820000300,  //  408  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  409  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  410  report f1, 15
    56'h6c00000000be81,  //  411  call scrub  +1
    56'h58020000001f00,  //  412  c1 = count 124
    56'h78000b40018102,  //  413  masked = add_shares c1  +2
    56'h6c00000001af41,  //  414  call _masked_residue  +1
    56'h5400044000680d,  //  415  nonce1 = store r34  +13
    56'h00000000000001,  //  416  nop  +1
    56'h6c00000001af41,  //  417  call _masked_residue  +1
    56'h08000440000000,  //  418  r0 = move r34
    56'h5000000000680d,  //  419  loaded = load nonce1  +13
    56'h00000000000000,  //  420  nop
    56'h16800000000000,  //  421  r0 = subtract r0, loaded
    56'h38020000000002,  //  422  f1 = test_zero r0  +2
    56'h44020820000300,  //  423  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  424  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  425  report f1, 15
    56'h6c00000000be81,  //  426  call scrub  +1
    56'h58020000000800,  //  427  c1 = count 32
    56'h78000a0000fa02,  //  428  factor = entropy c1  +2
    56'h50000000005ccd,  //  429  loaded = load nonce0  +13
    56'h00000000000000,  //  430  nop
    56'h0ac00000000000,  //  431  r32 = move loaded
    56'h6c0000000119c1,  //  432  call bounded  +1
    56'h08060420000000,  //  433  r3 = move r33
    56'h6c000000011b81,  //  434  call _multiple_of_order  +1
    56'h5000000000408d,  //  435  loaded = load blinded  +13
    56'h00000000000000,  //  436  nop
    56'h0a800000000000,  //  437  r0 = move loaded
    56'h5400000000464d,  //  438  witness = store r0  +13
    56'h50000000004408,  //  439  loaded = load blinded, 14  +8
    56'h00000000000000,  //  440  nop
    56'h0a800000000000,  //  441  r0 = move loaded
    56'h540000000049c8,  //  442  witness = store r0, 14  +8
    56'h00000000000001,  //  443  nop  +1
    56'h50000000005ccd,  //  444  loaded = load nonce0  +13
    56'h00000000000000,  //  445  nop
    56'h0ac00000000000,  //  446  r32 = move loaded
    56'h6c0000000119c1   //  447  call bounded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h08060420000000,  //  448  r3 = move r33
    56'h6c000000011b81,  //  449  call _multiple_of_order  +1
    56'h5000000000408d,  //  450  loaded = load blinded  +13
    56'h00000000000000,  //  451  nop
    56'h0a800000000000,  //  452  r0 = move loaded
    56'h5000000000464d,  //  453  loaded = load witness  +13
    56'h00000000000000,  //  454  nop
    56'h16800000000000,  //  455  r0 = subtract r0, loaded
    56'h38020000000002,  //  456  f1 = test_zero r0  +2
    56'h44020820000300,  //  457  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  458  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  459  report f1, 15
    56'h50000000004408,  //  460  loaded = load blinded, 14  +8
    56'h00000000000000,  //  461  nop
    56'h0a800000000000,  //  462  r0 = move loaded
    56'h500000000049c8,  //  463  loaded = load witness, 14  +8
    56'h00000000000000,  //  464  nop
    56'h16800000000000,  //  465  r0 = subtract r0, loaded
    56'h38020000000002,  //  466  f1 = test_zero r0  +2
    56'h44020820000300,  //  467  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  468  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  469  report f1, 15
    56'h6c00000000be81,  //  470  call scrub  +1
    56'h5000000000680d,  //  471  loaded = load nonce1  +13
    56'h00000000000000,  //  472  nop
    56'h0a800000000000,  //  473  r0 = move loaded
    56'h540000000055cd,  //  474  addend = store r0  +13
    56'h00000000000001,  //  475  nop  +1
    56'h5000000000680d,  //  476  loaded = load nonce1  +13
    56'h00000000000000,  //  477  nop
    56'h0a800000000000,  //  478  r0 = move loaded
    56'h500000000055cd,  //  479  loaded = load addend  +13
    56'h00000000000000,  //  480  nop
    56'h16800000000000,  //  481  r0 = subtract r0, loaded
    56'h38020000000002,  //  482  f1 = test_zero r0  +2
    56'h44020820000300,  //  483  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  484  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  485  report f1, 15
    56'h6c000800012901,  //  486  call _finish_multiple  +1
    56'h08000000000000,  //  487  r0 = move r0
    56'h08020020000000,  //  488  r1 = move r1
    56'h08040040000000,  //  489  r2 = move r2
    56'h6c00100001c081,  //  490  call _publish  +1
    56'h6c00080001d941,  //  491  call _hash_challenge  +1
    56'h6c00000001aa81,  //  492  call _draw_mask  +1
    56'h6c00000001af41,  //  493  call _masked_residue  +1
    56'h098000000007c0,  //  494  r0 = move constant[31]
    56'h14000440000000,  //  495  r0 = subtract r0, r34
    56'h54000000006b8d,  //  496  challenge0 = store r0  +13
    56'h00000000000001,  //  497  nop  +1
    56'h6c00000001af41,  //  498  call _masked_residue  +1
    56'h098000000007c0,  //  499  r0 = move constant[31]
    56'h14000440000000,  //  500  r0 = subtract r0, r34
    56'h50000000006b8d,  //  501  loaded = load challenge0  +13
    56'h00000000000000,  //  502  nop
    56'h16800000000000,  //  503  r0 = subtract r0, loaded
    56'h38020000000002,  //  504  f1 = test_zero r0  +2
    56'h44020820000300,  //  505  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  506  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  507  report f1, 15
    56'h6c00000000be81,  //  508  call scrub  +1
    56'h58020000001f00,  //  509  c1 = count 124
    56'h78000b40018102,  //  510  masked = add_shares c1  +2
    56'h6c00000001af41   //  511  call _masked_residue  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h54000440006f0d,  //  512  challenge1 = store r34  +13
    56'h00000000000001,  //  513  nop  +1
    56'h6c00000001af41,  //  514  call _masked_residue  +1
    56'h08000440000000,  //  515  r0 = move r34
    56'h50000000006f0d,  //  516  loaded = load challenge1  +13
    56'h00000000000000,  //  517  nop
    56'h16800000000000,  //  518  r0 = subtract r0, loaded
    56'h38020000000002,  //  519  f1 = test_zero r0  +2
    56'h44020820000300,  //  520  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  521  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  522  report f1, 15
    56'h6c00000000be81,  //  523  call scrub  +1
    56'h6c000800011101,  //  524  call _share_key  +1
    56'h50000000006b8d,  //  525  loaded = load challenge0  +13
    56'h00000000000000,  //  526  nop
    56'h0a840000000000,  //  527  r2 = move loaded
    56'h50000000004ecd,  //  528  loaded = load key0  +13
    56'h00000000000000,  //  529  nop
    56'h0a860000000000,  //  530  r3 = move loaded
    56'h50000000005ccd,  //  531  loaded = load nonce0  +13
    56'h00000000000000,  //  532  nop
    56'h0ac00000000000,  //  533  r32 = move loaded
    56'h6c0000000119c1,  //  534  call bounded  +1
    56'h08100420000000,  //  535  r8 = move r33
    56'h08080040000000,  //  536  r4 = move r2
    56'h08060060000000,  //  537  r3 = move r3
    56'h6c00000001ee41,  //  538  call multiply_add  +1
    56'h5400004000728d,  //  539  sum0 = store r2  +13
    56'h00000000000001,  //  540  nop  +1
    56'h50000000006b8d,  //  541  loaded = load challenge0  +13
    56'h00000000000000,  //  542  nop
    56'h0a8a0000000000,  //  543  r5 = move loaded
    56'h50000000004ecd,  //  544  loaded = load key0  +13
    56'h00000000000000,  //  545  nop
    56'h0a8c0000000000,  //  546  r6 = move loaded
    56'h50000000005ccd,  //  547  loaded = load nonce0  +13
    56'h00000000000000,  //  548  nop
    56'h0ac00000000000,  //  549  r32 = move loaded
    56'h6c0000000119c1,  //  550  call bounded  +1
    56'h08100420000000,  //  551  r8 = move r33
    56'h080800a0000000,  //  552  r4 = move r5
    56'h080600c0000000,  //  553  r3 = move r6
    56'h6c00000001ee41,  //  554  call multiply_add  +1
    56'h08000040000000,  //  555  r0 = move r2
    56'h5000000000728d,  //  556  loaded = load sum0  +13
    56'h00000000000000,  //  557  nop
    56'h16800000000000,  //  558  r0 = subtract r0, loaded
    56'h38020000000002,  //  559  f1 = test_zero r0  +2
    56'h44020820000300,  //  560  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  561  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  562  report f1, 15
    56'h6c00000000be81,  //  563  call scrub  +1
    56'h50000000006b8d,  //  564  loaded = load challenge0  +13
    56'h00000000000000,  //  565  nop
    56'h0a8a0000000000,  //  566  r5 = move loaded
    56'h5000000000524d,  //  567  loaded = load key1  +13
    56'h00000000000000,  //  568  nop
    56'h0a8c0000000000,  //  569  r6 = move loaded
    56'h5000000000728d,  //  570  loaded = load sum0  +13
    56'h00000000000000,  //  571  nop
    56'h0ac00000000000,  //  572  r32 = move loaded
    56'h6c0000000119c1,  //  573  call bounded  +1
    56'h08100420000000,  //  574  r8 = move r33
    56'h080800a0000000   //  575  r4 = move r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h080600c0000000,  //  576  r3 = move r6
    56'h6c00000001ee41,  //  577  call multiply_add  +1
    56'h5400004000760d,  //  578  sum1 = store r2  +13
    56'h00000000000001,  //  579  nop  +1
    56'h50000000006b8d,  //  580  loaded = load challenge0  +13
    56'h00000000000000,  //  581  nop
    56'h0a8a0000000000,  //  582  r5 = move loaded
    56'h5000000000524d,  //  583  loaded = load key1  +13
    56'h00000000000000,  //  584  nop
    56'h0a8c0000000000,  //  585  r6 = move loaded
    56'h5000000000728d,  //  586  loaded = load sum0  +13
    56'h00000000000000,  //  587  nop
    56'h0ac00000000000,  //  588  r32 = move loaded
    56'h6c0000000119c1,  //  589  call bounded  +1
    56'h08100420000000,  //  590  r8 = move r33
    56'h080800a0000000,  //  591  r4 = move r5
    56'h080600c0000000,  //  592  r3 = move r6
    56'h6c00000001ee41,  //  593  call multiply_add  +1
    56'h08000040000000,  //  594  r0 = move r2
    56'h5000000000760d,  //  595  loaded = load sum1  +13
    56'h00000000000000,  //  596  nop
    56'h16800000000000,  //  597  r0 = subtract r0, loaded
    56'h38020000000002,  //  598  f1 = test_zero r0  +2
    56'h44020820000300,  //  599  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  600  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  601  report f1, 15
    56'h6c00000000be81,  //  602  call scrub  +1
    56'h50000000006f0d,  //  603  loaded = load challenge1  +13
    56'h00000000000000,  //  604  nop
    56'h0a8a0000000000,  //  605  r5 = move loaded
    56'h50000000004ecd,  //  606  loaded = load key0  +13
    56'h00000000000000,  //  607  nop
    56'h0a8c0000000000,  //  608  r6 = move loaded
    56'h5000000000760d,  //  609  loaded = load sum1  +13
    56'h00000000000000,  //  610  nop
    56'h0ac00000000000,  //  611  r32 = move loaded
    56'h6c0000000119c1,  //  612  call bounded  +1
    56'h08100420000000,  //  613  r8 = move r33
    56'h080800a0000000,  //  614  r4 = move r5
    56'h080600c0000000,  //  615  r3 = move r6
    56'h6c00000001ee41,  //  616  call multiply_add  +1
    56'h5400004000728d,  //  617  sum0 = store r2  +13
    56'h00000000000001,  //  618  nop  +1
    56'h50000000006f0d,  //  619  loaded = load challenge1  +13
    56'h00000000000000,  //  620  nop
    56'h0a8a0000000000,  //  621  r5 = move loaded
    56'h50000000004ecd,  //  622  loaded = load key0  +13
    56'h00000000000000,  //  623  nop
    56'h0a8c0000000000,  //  624  r6 = move loaded
    56'h5000000000760d,  //  625  loaded = load sum1  +13
    56'h00000000000000,  //  626  nop
    56'h0ac00000000000,  //  627  r32 = move loaded
    56'h6c0000000119c1,  //  628  call bounded  +1
    56'h08100420000000,  //  629  r8 = move r33
    56'h080800a0000000,  //  630  r4 = move r5
    56'h080600c0000000,  //  631  r3 = move r6
    56'h6c00000001ee41,  //  632  call multiply_add  +1
    56'h08000040000000,  //  633  r0 = move r2
    56'h5000000000728d,  //  634  loaded = load sum0  +13
    56'h00000000000000,  //  635  nop
    56'h16800000000000,  //  636  r0 = subtract r0, loaded
    56'h38020000000002,  //  637  f1 = test_zero r0  +2
    56'h44020820000300,  //  638  f1 = logic f1, f1, 12
    56'h440208200000c0   //  639  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h740000020003c0,  //  640  report f1, 15
    56'h6c00000000be81,  //  641  call scrub  +1
    56'h50000000006f0d,  //  642  loaded = load challenge1  +13
    56'h00000000000000,  //  643  nop
    56'h0a8a0000000000,  //  644  r5 = move loaded
    56'h5000000000524d,  //  645  loaded = load key1  +13
    56'h00000000000000,  //  646  nop
    56'h0a8c0000000000,  //  647  r6 = move loaded
    56'h5000000000728d,  //  648  loaded = load sum0  +13
    56'h00000000000000,  //  649  nop
    56'h0ac00000000000,  //  650  r32 = move loaded
    56'h6c0000000119c1,  //  651  call bounded  +1
    56'h08100420000000,  //  652  r8 = move r33
    56'h080800a0000000,  //  653  r4 = move r5
    56'h080600c0000000,  //  654  r3 = move r6
    56'h6c00000001ee41,  //  655  call multiply_add  +1
    56'h5400004000760d,  //  656  sum1 = store r2  +13
    56'h00000000000001,  //  657  nop  +1
    56'h50000000006f0d,  //  658  loaded = load challenge1  +13
    56'h00000000000000,  //  659  nop
    56'h0a8a0000000000,  //  660  r5 = move loaded
    56'h5000000000524d,  //  661  loaded = load key1  +13
    56'h00000000000000,  //  662  nop
    56'h0a8c0000000000,  //  663  r6 = move loaded
    56'h5000000000728d,  //  664  loaded = load sum0  +13
    56'h00000000000000,  //  665  nop
    56'h0ac00000000000,  //  666  r32 = move loaded
    56'h6c0000000119c1,  //  667  call bounded  +1
    56'h08100420000000,  //  668  r8 = move r33
    56'h080800a0000000,  //  669  r4 = move r5
    56'h080600c0000000,  //  670  r3 = move r6
    56'h6c00000001ee41,  //  671  call multiply_add  +1
    56'h08000040000000,  //  672  r0 = move r2
    56'h5000000000760d,  //  673  loaded = load sum1  +13
    56'h00000000000000,  //  674  nop
    56'h16800000000000,  //  675  r0 = subtract r0, loaded
    56'h38020000000002,  //  676  f1 = test_zero r0  +2
    56'h44020820000300,  //  677  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  678  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  679  report f1, 15
    56'h6c00000000be81,  //  680  call scrub  +1
    56'h6c000800020341,  //  681  call _release_signature  +1
    56'h7c000000000000,  //  682  halt
    // ed448_verify
    56'h740000000001c0,  //  683  report 7
    56'h6c000000018f01,  //  684  call prepare  +1
    56'h6c000000021281,  //  685  call begin_hash  +1
    56'h58020000000e40,  //  686  c1 = count 57
    56'h78000920006e02,  //  687  absorb c1, operand1  +2
    56'h58020000000e40,  //  688  c1 = count 57
    56'h78000920005f02,  //  689  absorb c1, operand0  +2
    56'h40020000046802,  //  690  f1 = test_bit operand3, 32  +2
    56'h6800000200ad81,  //  691  skip to 694 unless f1  +1
    56'h58020000001000,  //  692  c1 = count 64
    56'h7800092001e602,  //  693  absorb c1, prehash  +2
    56'h40020000046802,  //  694  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  //  695  f1 = logic f1, f1, 3
    56'h6800000200b441,  //  696  skip to 721 unless f1  +1
    56'h78000000000002,  //  697  receive  +2
    56'h50000000000000,  //  698  loaded = load chunk_length
    56'h09800000000800,  //  699  r0 = move #256
    56'h16800000000000,  //  700  r0 = subtract r0, loaded
    56'h34020000000002,  //  701  f1 = test_negative r0  +2
    56'h50000000000000,  //  702  loaded = load chunk_length
    56'h09800000000800   //  703  r0 = move #256
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h16800000000000,  //  704  r0 = subtract r0, loaded
    56'h34040000000002,  //  705  f2 = test_negative r0  +2
    56'h44040840000180,  //  706  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  707  f2 = logic f2, f2, 3
    56'h44041040000300,  //  708  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  709  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  710  report f2, 15
    56'h6800000200b281,  //  711  skip to 714 unless f1  +1
    56'h74000000000200,  //  712  report 8
    56'h7c000000000000,  //  713  halt
    56'h40020000000200,  //  714  f1 = test_bit chunk_length, 8
    56'h50000000000000,  //  715  loaded = load chunk_length
    56'h00000000000000,  //  716  nop
    56'h440208200000c0,  //  717  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  718  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  //  719  absorb c1, chunk0  +2
    56'h6800000200ae41,  //  720  skip to 697 unless f1  +1
    56'h58020000001c80,  //  721  c1 = count 114
    56'h7800094001f602,  //  722  digest = squeeze c1  +2
    56'h6c000000021581,  //  723  call decide  +1
    56'h44021000000300,  //  724  f1 = logic f2, 12
    56'h6c000000021581,  //  725  call decide  +1
    56'h44041000000300,  //  726  f2 = logic f2, 12
    56'h44040840000180,  //  727  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  728  f2 = logic f2, f2, 3
    56'h44041040000300,  //  729  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  730  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  731  report f2, 15
    56'h74000002000040,  //  732  report f1, 1
    56'h7c000000000000,  //  733  halt
    // abort
    56'h6c000000028e81,  //  734  call clear_working_values  +1
    56'h74000000000140,  //  735  report 5
    56'h7c000000000000,  //  736  halt
    // zeroize
    56'h6c000000028e81,  //  737  call clear_working_values  +1
    56'h5400000000004e,  //  738  key = store r0  +14
    56'h5400000000040e,  //  739  key_share = store r0  +14
    56'h540000000017ce,  //  740  operand0 = store r0  +14
    56'h54000000001b8e,  //  741  operand1 = store r0  +14
    56'h54000000001f4e,  //  742  operand2 = store r0  +14
    56'h54000000002301,  //  743  operand3 = store r0  +1
    56'h5400000000238e,  //  744  operand4 = store r0  +14
    56'h00000000000000,  //  745  nop
    56'h5400000000274e,  //  746  operand4 = store r0, 15  +14
    56'h00000000000000,  //  747  nop
    56'h54000000002b0e,  //  748  operand4 = store r0, 30  +14
    56'h00000000000000,  //  749  nop
    56'h54000000002ece,  //  750  operand4 = store r0, 45  +14
    56'h00000000000000,  //  751  nop
    56'h54000000003283,  //  752  operand4 = store r0, 60  +3
    56'h54000000008fce,  //  753  expanded = store r0  +14
    56'h00000000000000,  //  754  nop
    56'h5400000000938d,  //  755  expanded = store r0, 15  +13
    56'h5400000000970d,  //  756  scalar = store r0  +13
    56'h54000000009a8d,  //  757  scalar_share = store r0  +13
    56'h54000000009e0e,  //  758  own_public = store r0  +14
    56'h00000000000001,  //  759  nop  +1
    56'h74000000000180,  //  760  report 6
    56'h7c000000000000,  //  761  halt
    // scrub
    56'h09800000000700,  //  762  r0 = move #0
    56'h09820000000700,  //  763  r1 = move #0
    56'h09840000000700,  //  764  r2 = move #0
    56'h09860000000700,  //  765  r3 = move #0
    56'h09880000000700,  //  766  r4 = move #0
    56'h098a0000000700   //  767  r5 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h098c0000000700,  //  768  r6 = move #0
    56'h098e0000000700,  //  769  r7 = move #0
    56'h09900000000700,  //  770  r8 = move #0
    56'h09920000000700,  //  771  r9 = move #0
    56'h09940000000700,  //  772  r10 = move #0
    56'h09960000000700,  //  773  r11 = move #0
    56'h09980000000700,  //  774  r12 = move #0
    56'h099a0000000700,  //  775  r13 = move #0
    56'h099c0000000700,  //  776  r14 = move #0
    56'h099e0000000700,  //  777  r15 = move #0
    56'h09a00000000700,  //  778  r16 = move #0
    56'h09a20000000700,  //  779  r17 = move #0
    56'h09a40000000700,  //  780  r18 = move #0
    56'h09a60000000700,  //  781  r19 = move #0
    56'h09a80000000700,  //  782  r20 = move #0
    56'h09aa0000000700,  //  783  r21 = move #0
    56'h09ac0000000700,  //  784  r22 = move #0
    56'h09ae0000000700,  //  785  r23 = move #0
    56'h09b00000000700,  //  786  r24 = move #0
    56'h09b20000000700,  //  787  r25 = move #0
    56'h09b40000000700,  //  788  r26 = move #0
    56'h09b60000000700,  //  789  r27 = move #0
    56'h09b80000000700,  //  790  r28 = move #0
    56'h09ba0000000700,  //  791  r29 = move #0
    56'h09bc0000000700,  //  792  r30 = move #0
    56'h09be0000000700,  //  793  r31 = move #0
    56'h09c00000000700,  //  794  r32 = move #0
    56'h09c20000000700,  //  795  r33 = move #0
    56'h09c40000000700,  //  796  r34 = move #0
    56'h09c60000000700,  //  797  r35 = move #0
    56'h09c80000000700,  //  798  r36 = move #0
    56'h09ca0000000700,  //  799  r37 = move #0
    56'h09cc0000000700,  //  800  r38 = move #0
    56'h09ce0000000700,  //  801  r39 = move #0
    56'h09d00000000700,  //  802  r40 = move #0
    56'h09d20000000700,  //  803  r41 = move #0
    56'h09d40000000700,  //  804  r42 = move #0
    56'h09d60000000700,  //  805  r43 = move #0
    56'h09d80000000700,  //  806  r44 = move #0
    56'h09da0000000700,  //  807  r45 = move #0
    56'h09dc0000000700,  //  808  r46 = move #0
    56'h09de0000000700,  //  809  r47 = move #0
    56'h09e00000000700,  //  810  r48 = move #0
    56'h09e20000000700,  //  811  r49 = move #0
    56'h09e40000000700,  //  812  r50 = move #0
    56'h09e60000000700,  //  813  r51 = move #0
    56'h09e80000000700,  //  814  r52 = move #0
    56'h09ea0000000700,  //  815  r53 = move #0
    56'h09ec0000000700,  //  816  r54 = move #0
    56'h09ee0000000700,  //  817  r55 = move #0
    56'h09f00000000700,  //  818  r56 = move #0
    56'h09f20000000700,  //  819  r57 = move #0
    56'h09f40000000700,  //  820  r58 = move #0
    56'h09f60000000700,  //  821  r59 = move #0
    56'h09f80000000700,  //  822  r60 = move #0
    56'h09fa0000000700,  //  823  r61 = move #0
    56'h09fc0000000700,  //  824  r62 = move #0
    56'h09fe0000000700,  //  825  r63 = move #0
    56'h44020000000000,  //  826  f1 = logic
    56'h44040000000000,  //  827  f2 = logic
    56'h44060000000000,  //  828  f3 = logic
    56'h44080000000000,  //  829  f4 = logic
    56'h440a0000000000,  //  830  f5 = logic
    56'h440c0000000000   //  831  f6 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h440e0000000000,  //  832  f7 = logic
    56'h44100000000000,  //  833  f8 = logic
    56'h44120000000000,  //  834  f9 = logic
    56'h44140000000000,  //  835  f10 = logic
    56'h44160000000000,  //  836  f11 = logic
    56'h44180000000000,  //  837  f12 = logic
    56'h441a0000000000,  //  838  f13 = logic
    56'h441c0000000000,  //  839  f14 = logic
    56'h441e0000000000,  //  840  f15 = logic
    56'h48000000000000,  //  841  index = start_index
    56'h5400000000464e,  //  842  witness = store r0  +14
    56'h20020000000000,  //  843  r1 = multiply r0, r0
    56'h54000000004a0e,  //  844  witness = store r0, 15  +14
    56'h24020000000000,  //  845  r1 = multiply_short r0, r0
    56'h54000000004dc3,  //  846  witness = store r0, 30  +3
    56'h5400000000a44e,  //  847  folded = store r0  +14
    56'h50000000004640,  //  848  loaded = load witness
    56'h5400000000a80e,  //  849  folded = store r0, 15  +14
    56'h28020000000000,  //  850  r1 = square r0
    56'h5400000000abc0,  //  851  folded = store r0, 30
    56'h5400000000b50e,  //  852  factors = store r0  +14
    56'h09820000000700,  //  853  r1 = move #0
    56'h5400000000b8cc,  //  854  factors = store r0, 15  +12
    56'h5400000000bc0e,  //  855  wide = store r0  +14
    56'h00000000000000,  //  856  nop
    56'h5400000000bfcd,  //  857  wide = store r0, 15  +13
    56'h00000000000008,  //  858  nop  +8
    56'h70000000000001,  //  859  return  +1
    // has_small_order
    56'h500000000017cd,  //  860  loaded = load operand0  +13
    56'h00000000000000,  //  861  nop
    56'h0a800000000000,  //  862  r0 = move loaded
    56'h28020000000006,  //  863  r1 = square r0  +6
    56'h15820800000680,  //  864  r1 = subtract r1, #1
    56'h20000800000006,  //  865  r0 = multiply r1, r0  +6
    56'h25800000000685,  //  866  r0 = multiply_short r0, #1  +5
    56'h158200000006c0,  //  867  r1 = subtract r0, constant[27]
    56'h34040020000002,  //  868  f2 = test_negative r1  +2
    56'h08800804000000,  //  869  r0 = move f2 ? r0 : r1
    56'h38040000000002,  //  870  f2 = test_zero r0  +2
    56'h70000000000001,  //  871  return  +1
    // root_power
    56'h28042080000000,  //  872  r2 = square r4
    56'h58020000000045,  //  873  c1 = count 1  +5
    56'h20041080000006,  //  874  r2 = multiply r2, r4  +6
    56'h28041040000006,  //  875  r2 = square r2  +6
    56'h20041080000006,  //  876  r2 = multiply r2, r4  +6
    56'h28061040000006,  //  877  r3 = square r2  +6
    56'h28061860000004,  //  878  r3 = square r3  +4
    56'h6000082000db81,  //  879  loop c1 to 878  +1
    56'h20061840000000,  //  880  r3 = multiply r3, r2
    56'h58020000000045,  //  881  c1 = count 1  +5
    56'h28061860000006,  //  882  r3 = square r3  +6
    56'h28061860000004,  //  883  r3 = square r3  +4
    56'h6000082000dcc1,  //  884  loop c1 to 883  +1
    56'h20041840000000,  //  885  r2 = multiply r3, r2
    56'h580200000001c5,  //  886  c1 = count 7  +5
    56'h28061040000006,  //  887  r3 = square r2  +6
    56'h28061860000004,  //  888  r3 = square r3  +4
    56'h6000082000de01,  //  889  loop c1 to 888  +1
    56'h20041840000000,  //  890  r2 = multiply r3, r2
    56'h58020000000405,  //  891  c1 = count 16  +5
    56'h28061040000006,  //  892  r3 = square r2  +6
    56'h20061880000006,  //  893  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  894  r3 = square r3  +6
    56'h28061860000004   //  895  r3 = square r3  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h6000082000dfc1,  //  896  loop c1 to 895  +1
    56'h20041840000000,  //  897  r2 = multiply r3, r2
    56'h580200000008c5,  //  898  c1 = count 35  +5
    56'h28061040000006,  //  899  r3 = square r2  +6
    56'h28061860000004,  //  900  r3 = square r3  +4
    56'h6000082000e101,  //  901  loop c1 to 900  +1
    56'h20061840000000,  //  902  r3 = multiply r3, r2
    56'h580200000008c5,  //  903  c1 = count 35  +5
    56'h28061860000006,  //  904  r3 = square r3  +6
    56'h28061860000004,  //  905  r3 = square r3  +4
    56'h6000082000e241,  //  906  loop c1 to 905  +1
    56'h20041840000000,  //  907  r2 = multiply r3, r2
    56'h58020000001b45,  //  908  c1 = count 109  +5
    56'h28061040000006,  //  909  r3 = square r2  +6
    56'h28061860000004,  //  910  r3 = square r3  +4
    56'h6000082000e381,  //  911  loop c1 to 910  +1
    56'h20041840000000,  //  912  r2 = multiply r3, r2
    56'h58020000003745,  //  913  c1 = count 221  +5
    56'h28061040000006,  //  914  r3 = square r2  +6
    56'h20061880000006,  //  915  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  916  r3 = square r3  +6
    56'h28061860000004,  //  917  r3 = square r3  +4
    56'h6000082000e541,  //  918  loop c1 to 917  +1
    56'h20161840000006,  //  919  r11 = multiply r3, r2  +6
    56'h70000000000001,  //  920  return  +1
    // _multiple_of_order
    56'h09800000000840,  //  921  r0 = move constant[33]
    56'h09820000000880,  //  922  r1 = move constant[34]
    56'h098400000008c0,  //  923  r2 = move constant[35]
    56'h09860000000900,  //  924  r3 = move constant[36]
    56'h098a0000000940,  //  925  r5 = move constant[37]
    56'h098c0000000980,  //  926  r6 = move constant[38]
    56'h08801806000000,  //  927  r0 = move f3 ? r0 : r3
    56'h08822826000000,  //  928  r1 = move f3 ? r1 : r5
    56'h08843046000000,  //  929  r2 = move f3 ? r2 : r6
    56'h09860000000700,  //  930  r3 = move #0
    56'h50000000003e84,  //  931  loaded = load factor  +4
    56'h00000000000000,  //  932  nop
    56'h0a8a0000000000,  //  933  r5 = move loaded
    56'h50000000003fc2,  //  934  loaded = load factor, 5  +2
    56'h240000a0000000,  //  935  r0 = multiply_short r0, r5
    56'h0a8c0000000000,  //  936  r6 = move loaded
    56'h241000c0000001,  //  937  r8 = multiply_short r0, r6  +1
    56'h241208a0000001,  //  938  r9 = multiply_short r1, r5  +1
    56'h158e00000006c0,  //  939  r7 = subtract r0, constant[27]
    56'h340600e0000000,  //  940  f3 = test_negative r7
    56'h159440000006c0,  //  941  r10 = subtract r8, constant[27]
    56'h34060140000000,  //  942  f3 = test_negative r10
    56'h08803806000000,  //  943  r0 = move f3 ? r0 : r7
    56'h10001800000000,  //  944  r0 = add r3, r0
    56'h5400000000408d,  //  945  blinded = store r0  +13
    56'h08865106000000,  //  946  r3 = move f3 ? r8 : r10
    56'h158e48000006c0,  //  947  r7 = subtract r9, constant[27]
    56'h500000000041c8,  //  948  loaded = load blinded, 5  +8
    56'h340600e0000000,  //  949  f3 = test_negative r7
    56'h0a800000000000,  //  950  r0 = move loaded
    56'h10000060000000,  //  951  r0 = add r0, r3
    56'h08863926000000,  //  952  r3 = move f3 ? r9 : r7
    56'h10000060000000,  //  953  r0 = add r0, r3
    56'h540000000041ca,  //  954  blinded = store r0, 5  +10
    56'h240208c0000001,  //  955  r1 = multiply_short r1, r6  +1
    56'h50000000004305,  //  956  loaded = load blinded, 10  +5
    56'h240410a0000000,  //  957  r2 = multiply_short r2, r5
    56'h0a800000000000,  //  958  r0 = move loaded
    56'h158608000006c0   //  959  r3 = subtract r1, constant[27]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h34060060000000,  //  960  f3 = test_negative r3
    56'h240610c0000001,  //  961  r3 = multiply_short r2, r6  +1
    56'h08821826000000,  //  962  r1 = move f3 ? r1 : r3
    56'h10000020000000,  //  963  r0 = add r0, r1
    56'h158210000006c0,  //  964  r1 = subtract r2, constant[27]
    56'h34060020000000,  //  965  f3 = test_negative r1
    56'h158a18000006c0,  //  966  r5 = subtract r3, constant[27]
    56'h340600a0000000,  //  967  f3 = test_negative r5
    56'h08820846000000,  //  968  r1 = move f3 ? r2 : r1
    56'h10000020000000,  //  969  r0 = add r0, r1
    56'h5400000000430a,  //  970  blinded = store r0, 10  +10
    56'h08822866000001,  //  971  r1 = move f3 ? r3 : r5  +1
    56'h50000000004445,  //  972  loaded = load blinded, 15  +5
    56'h00000000000000,  //  973  nop
    56'h0a800000000000,  //  974  r0 = move loaded
    56'h10000020000000,  //  975  r0 = add r0, r1
    56'h54000000004447,  //  976  blinded = store r0, 15  +7
    56'h00000000000001,  //  977  nop  +1
    56'h50000000004582,  //  978  loaded = load blinded, 20  +2
    56'h00000000000000,  //  979  nop
    56'h70000000000001,  //  980  return  +1
    // times_cofactor
    56'h10005180000000,  //  981  r0 = add r10, r12
    56'h14025180000000,  //  982  r1 = subtract r10, r12
    56'h28000000000001,  //  983  r0 = square r0  +1
    56'h28020820000006,  //  984  r1 = square r1  +6
    56'h14040020000000,  //  985  r2 = subtract r0, r1
    56'h25821000000781,  //  986  r1 = multiply_short r2, #39081  +1
    56'h20000020000003,  //  987  r0 = multiply r0, r1  +3
    56'h10000020000000,  //  988  r0 = add r0, r1
    56'h20021000000006,  //  989  r1 = multiply r2, r0  +6
    56'h10040020000000,  //  990  r2 = add r0, r1
    56'h14000020000000,  //  991  r0 = subtract r0, r1
    56'h28001040000001,  //  992  r0 = square r2  +1
    56'h28020000000006,  //  993  r1 = square r0  +6
    56'h14040020000000,  //  994  r2 = subtract r0, r1
    56'h25821000000781,  //  995  r1 = multiply_short r2, #39081  +1
    56'h20000020000003,  //  996  r0 = multiply r0, r1  +3
    56'h10000020000000,  //  997  r0 = add r0, r1
    56'h20021000000006,  //  998  r1 = multiply r2, r0  +6
    56'h70000000000001,  //  999  return  +1
    // _release, exposed: unmasking
    56'h20041060000006,  // 1000  r2 = multiply r2, r3  +6
    56'h158610000006c0,  // 1001  r3 = subtract r2, constant[27]
    56'h34020060000002,  // 1002  f1 = test_negative r3  +2
    56'h08841842000000,  // 1003  r2 = move f1 ? r2 : r3
    56'h08040040000000,  // 1004  r2 = move r2
    56'h5400004000338e,  // 1005  result0 = store r2  +14
    56'h00000000000001,  // 1006  nop  +1
    56'h50000000003700,  // 1007  loaded = load result0, 14
    56'h00000000000000,  // 1008  nop
    56'h0a840000000000,  // 1009  r2 = move loaded
    56'h38020040000002,  // 1010  f1 = test_zero r2  +2
    56'h44020820000300,  // 1011  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1012  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1013  report f1, 15
    56'h5000000000338d,  // 1014  loaded = load result0  +13
    56'h25820800000680,  // 1015  r1 = multiply_short r1, #1
    56'h0a840000000000,  // 1016  r2 = move loaded
    56'h20081020000000,  // 1017  r4 = multiply r2, r1
    56'h158210000006c0,  // 1018  r1 = subtract r2, constant[27]
    56'h34040020000001,  // 1019  f2 = test_negative r1  +1
    56'h158608000006c0,  // 1020  r3 = subtract r1, constant[27]
    56'h34020060000001,  // 1021  f1 = test_negative r3  +1
    56'h14002000000000,  // 1022  r0 = subtract r4, r0
    56'h08821822000000   // 1023  r1 = move f1 ? r1 : r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h38020020000002,  // 1024  f1 = test_zero r1  +2
    56'h08800042000000,  // 1025  r0 = move f1 ? r2 : r0
    56'h25800000000685,  // 1026  r0 = multiply_short r0, #1  +5
    56'h158200000006c0,  // 1027  r1 = subtract r0, constant[27]
    56'h34060020000002,  // 1028  f3 = test_negative r1  +2
    56'h08800806000000,  // 1029  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1030  f3 = test_zero r0  +2
    56'h44041840000200,  // 1031  f2 = logic f3, f2, 8
    56'h44041040000300,  // 1032  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1033  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1034  report f2, 15
    56'h74000020000040,  // 1035  report 1
    56'h44020820000300,  // 1036  f1 = logic f1, f1, 12
    56'h74000022000080,  // 1037  report f1, 2
    56'h70000000000001,  // 1038  return  +1
    // _expand, exposed: hash
    56'h09800000000700,  // 1039  r0 = move #0
    56'h54000000008c0d,  // 1040  seed = store r0  +13
    56'h09800000000700,  // 1041  r0 = move #0
    56'h54000000008f80,  // 1042  seed = store r0, 14
    56'h00000000000001,  // 1043  nop  +1
    56'h50000000008c0d,  // 1044  loaded = load seed  +13
    56'h00000000000000,  // 1045  nop
    56'h0a800000000000,  // 1046  r0 = move loaded
    56'h15800000000700,  // 1047  r0 = subtract r0, #0
    56'h38020000000002,  // 1048  f1 = test_zero r0  +2
    56'h44020820000300,  // 1049  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1050  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1051  report f1, 15
    56'h50000000008f80,  // 1052  loaded = load seed, 14
    56'h00000000000000,  // 1053  nop
    56'h0a800000000000,  // 1054  r0 = move loaded
    56'h15800000000700,  // 1055  r0 = subtract r0, #0
    56'h38020000000002,  // 1056  f1 = test_zero r0  +2
    56'h44020820000300,  // 1057  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1058  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1059  report f1, 15
    56'h58020000000f00,  // 1060  c1 = count 60
    56'h78000b40023002,  // 1061  seed = add_shares c1  +2
    56'h78000100000002,  // 1062  clear_hash  +2
    56'h58020000000e40,  // 1063  c1 = count 57
    56'h78000920023002,  // 1064  absorb c1, seed  +2
    56'h58020000001c80,  // 1065  c1 = count 114
    56'h78000940023f02,  // 1066  expanded = squeeze c1  +2
    56'h50000000008fcd,  // 1067  loaded = load expanded  +13
    56'h00000000000000,  // 1068  nop
    56'h0a800000000000,  // 1069  r0 = move loaded
    56'h5400000000970d,  // 1070  scalar = store r0  +13
    56'h00000000000001,  // 1071  nop  +1
    56'h50000000008fcd,  // 1072  loaded = load expanded  +13
    56'h00000000000000,  // 1073  nop
    56'h0a800000000000,  // 1074  r0 = move loaded
    56'h5000000000970d,  // 1075  loaded = load scalar  +13
    56'h00000000000000,  // 1076  nop
    56'h16800000000000,  // 1077  r0 = subtract r0, loaded
    56'h38020000000002,  // 1078  f1 = test_zero r0  +2
    56'h44020820000300,  // 1079  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1080  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1081  report f1, 15
    56'h58020000000e00,  // 1082  c1 = count 56
    56'h78000b20025c02,  // 1083  scalar = split c1  +2
    56'h09800000000700,  // 1084  r0 = move #0
    56'h54000000008fcd,  // 1085  expanded = store r0  +13
    56'h09800000000700,  // 1086  r0 = move #0
    56'h54000000008c0e   // 1087  seed = store r0  +14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h00000000000001,  // 1088  nop  +1
    56'h78000100000002,  // 1089  clear_hash  +2
    56'h6c00000000be81,  // 1090  call scrub  +1
    56'h70000800000001,  // 1091  return  +1
    // _share_key
    56'h58020000000e00,  // 1092  c1 = count 56
    56'h78000b00025c02,  // 1093  scalar = refresh c1  +2
    56'h6c00000001aa81,  // 1094  call _draw_mask  +1
    56'h6c00000001af41,  // 1095  call _masked_residue  +1
    56'h098000000007c0,  // 1096  r0 = move constant[31]
    56'h14000440000000,  // 1097  r0 = subtract r0, r34
    56'h54000000004ecd,  // 1098  key0 = store r0  +13
    56'h00000000000001,  // 1099  nop  +1
    56'h6c00000001af41,  // 1100  call _masked_residue  +1
    56'h098000000007c0,  // 1101  r0 = move constant[31]
    56'h14000440000000,  // 1102  r0 = subtract r0, r34
    56'h50000000004ecd,  // 1103  loaded = load key0  +13
    56'h00000000000000,  // 1104  nop
    56'h16800000000000,  // 1105  r0 = subtract r0, loaded
    56'h38020000000002,  // 1106  f1 = test_zero r0  +2
    56'h44020820000300,  // 1107  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1108  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1109  report f1, 15
    56'h6c00000000be81,  // 1110  call scrub  +1
    56'h58020000001f00,  // 1111  c1 = count 124
    56'h78000b60018102,  // 1112  masked = add_clamped c1  +2
    56'h6c00000001af41,  // 1113  call _masked_residue  +1
    56'h5400044000524d,  // 1114  key1 = store r34  +13
    56'h00000000000001,  // 1115  nop  +1
    56'h6c00000001af41,  // 1116  call _masked_residue  +1
    56'h08000440000000,  // 1117  r0 = move r34
    56'h5000000000524d,  // 1118  loaded = load key1  +13
    56'h00000000000000,  // 1119  nop
    56'h16800000000000,  // 1120  r0 = subtract r0, loaded
    56'h38020000000002,  // 1121  f1 = test_zero r0  +2
    56'h44020820000300,  // 1122  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1123  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1124  report f1, 15
    56'h6c00000000be81,  // 1125  call scrub  +1
    56'h70000800000001,  // 1126  return  +1
    // bounded
    56'h158100000009c0,  // 1127  r0 = subtract r32, constant[39]
    56'h34020000000002,  // 1128  f1 = test_negative r0  +2
    56'h08800402000000,  // 1129  r0 = move f1 ? r32 : r0
    56'h158200000007c0,  // 1130  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 1131  f1 = test_negative r1  +2
    56'h08c20802000000,  // 1132  r33 = move f1 ? r0 : r1
    56'h70000000000001,  // 1133  return  +1
    // _multiple_of_order
    56'h09800000000a00,  // 1134  r0 = move constant[40]
    56'h09820000000a40,  // 1135  r1 = move constant[41]
    56'h09840000000a80,  // 1136  r2 = move constant[42]
    56'h11861800000ac0,  // 1137  r3 = add r3, constant[43]
    56'h50000000003e84,  // 1138  loaded = load factor  +4
    56'h00000000000000,  // 1139  nop
    56'h0a880000000000,  // 1140  r4 = move loaded
    56'h50000000003fc2,  // 1141  loaded = load factor, 5  +2
    56'h24000080000000,  // 1142  r0 = multiply_short r0, r4
    56'h0a8a0000000000,  // 1143  r5 = move loaded
    56'h240e00a0000001,  // 1144  r7 = multiply_short r0, r5  +1
    56'h24100880000001,  // 1145  r8 = multiply_short r1, r4  +1
    56'h158c00000006c0,  // 1146  r6 = subtract r0, constant[27]
    56'h340200c0000000,  // 1147  f1 = test_negative r6
    56'h159238000006c0,  // 1148  r9 = subtract r7, constant[27]
    56'h34020120000000,  // 1149  f1 = test_negative r9
    56'h08803002000000,  // 1150  r0 = move f1 ? r0 : r6
    56'h10001800000000   // 1151  r0 = add r3, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h5400000000408d,  // 1152  blinded = store r0  +13
    56'h088648e2000000,  // 1153  r3 = move f1 ? r7 : r9
    56'h158c40000006c0,  // 1154  r6 = subtract r8, constant[27]
    56'h500000000041c8,  // 1155  loaded = load blinded, 5  +8
    56'h340200c0000000,  // 1156  f1 = test_negative r6
    56'h0a800000000000,  // 1157  r0 = move loaded
    56'h10000060000000,  // 1158  r0 = add r0, r3
    56'h08863102000000,  // 1159  r3 = move f1 ? r8 : r6
    56'h10000060000000,  // 1160  r0 = add r0, r3
    56'h540000000041ca,  // 1161  blinded = store r0, 5  +10
    56'h240208a0000001,  // 1162  r1 = multiply_short r1, r5  +1
    56'h50000000004305,  // 1163  loaded = load blinded, 10  +5
    56'h24041080000000,  // 1164  r2 = multiply_short r2, r4
    56'h0a800000000000,  // 1165  r0 = move loaded
    56'h158608000006c0,  // 1166  r3 = subtract r1, constant[27]
    56'h34020060000000,  // 1167  f1 = test_negative r3
    56'h240610a0000001,  // 1168  r3 = multiply_short r2, r5  +1
    56'h08821822000000,  // 1169  r1 = move f1 ? r1 : r3
    56'h10000020000000,  // 1170  r0 = add r0, r1
    56'h158210000006c0,  // 1171  r1 = subtract r2, constant[27]
    56'h34020020000000,  // 1172  f1 = test_negative r1
    56'h158818000006c0,  // 1173  r4 = subtract r3, constant[27]
    56'h34020080000000,  // 1174  f1 = test_negative r4
    56'h08820842000000,  // 1175  r1 = move f1 ? r2 : r1
    56'h10000020000000,  // 1176  r0 = add r0, r1
    56'h5400000000430a,  // 1177  blinded = store r0, 10  +10
    56'h08822062000001,  // 1178  r1 = move f1 ? r3 : r4  +1
    56'h50000000004445,  // 1179  loaded = load blinded, 15  +5
    56'h00000000000000,  // 1180  nop
    56'h0a800000000000,  // 1181  r0 = move loaded
    56'h10000020000000,  // 1182  r0 = add r0, r1
    56'h54000000004447,  // 1183  blinded = store r0, 15  +7
    56'h00000000000001,  // 1184  nop  +1
    56'h50000000004582,  // 1185  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1186  nop
    56'h70000000000001,  // 1187  return  +1
    // _finish_multiple
    56'h58020000000e00,  // 1188  c1 = count 56
    56'h78000b20015702,  // 1189  addend = split c1  +2
    56'h6c00000000be81,  // 1190  call scrub  +1
    56'h58020000001700,  // 1191  c1 = count 92
    56'h78000b40010202,  // 1192  blinded = add_shares c1  +2
    56'h09c60000000700,  // 1193  r35 = move #0
    56'h09c80000000680,  // 1194  r36 = move #1
    56'h09ca0000000680,  // 1195  r37 = move #1
    56'h0b000000000000,  // 1196  r0 = move random
    56'h11800000000680,  // 1197  r0 = add r0, #1
    56'h58020000000ac3,  // 1198  c1 = count 43  +3
    56'h0b020000000000,  // 1199  r1 = move random
    56'h11820800000680,  // 1200  r1 = add r1, #1
    56'h24000020000003,  // 1201  r0 = multiply_short r0, r1  +3
    56'h0b020000000001,  // 1202  r1 = move random  +1
    56'h11820800000680,  // 1203  r1 = add r1, #1
    56'h244c0020000005,  // 1204  r38 = multiply_short r0, r1  +5
    56'h28011c60000000,  // 1205  r0 = square r35
    56'h14011c80000000,  // 1206  r0 = subtract r35, r36
    56'h28032480000000,  // 1207  r1 = square r36
    56'h80000800083100,  // 1208  choice = start_shuffle c1, blinded, 132
    56'h28052ca0000000,  // 1209  r2 = square r37
    56'h0b080000000000,  // 1210  r4 = move random
    56'h28020000000000,  // 1211  r1 = square r0
    56'h84000800082601,  // 1212  choice = extend_shuffle c1, blinded, 88  +1
    56'h10060020000000,  // 1213  r3 = add r0, r1
    56'h84000800081b00,  // 1214  choice = extend_shuffle c1, blinded, 44
    56'h14000020000000   // 1215  r0 = subtract r0, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h20501800000000,  // 1216  r40 = multiply r3, r0
    56'h14021820000000,  // 1217  r1 = subtract r3, r1
    56'h10041040000000,  // 1218  r2 = add r2, r2
    56'h14041840000000,  // 1219  r2 = subtract r3, r2
    56'h204e1020000000,  // 1220  r39 = multiply r2, r1
    56'h84000800081001,  // 1221  choice = extend_shuffle c1, blinded  +1
    56'h20521060000000,  // 1222  r41 = multiply r2, r3
    56'h11d62000000680,  // 1223  r43 = add r4, #1
    56'h11db30000006c0,  // 1224  r45 = add r38, constant[27]
    56'h20540800000000,  // 1225  r42 = multiply r1, r0
    56'h15816800400b00,  // 1226  ~r0 = subtract r45, constant[44]
    56'h15836800400b40,  // 1227  ~r1 = subtract r45, constant[45]
    56'h24593560000000,  // 1228  r44 = multiply_short r38, r43
    56'h15856800400b80,  // 1229  ~r2 = subtract r45, constant[46]
    56'h15876800400bc1,  // 1230  ~r3 = subtract r45, constant[47]  +1
    56'h15896800400c01,  // 1231  ~r4 = subtract r45, constant[48]  +1
    56'h158b6800400c40,  // 1232  ~r5 = subtract r45, constant[49]
    56'h158d6800400c80,  // 1233  ~r6 = subtract r45, constant[50]
    56'h158f6800400cc0,  // 1234  ~r7 = subtract r45, constant[51]
    56'h11913000400cc0,  // 1235  ~r8 = add r38, constant[51]
    56'h11933000400c80,  // 1236  ~r9 = add r38, constant[50]
    56'h11953000400c40,  // 1237  ~r10 = add r38, constant[49]
    56'h11973000400c00,  // 1238  ~r11 = add r38, constant[48]
    56'h11993000400bc0,  // 1239  ~r12 = add r38, constant[47]
    56'h119b3000400b80,  // 1240  ~r13 = add r38, constant[46]
    56'h119d3000400b40,  // 1241  ~r14 = add r38, constant[45]
    56'h119f3000400b00,  // 1242  ~r15 = add r38, constant[44]
    56'h11a13000400d00,  // 1243  ~r16 = add r38, constant[52]
    56'h11a33000400d40,  // 1244  ~r17 = add r38, constant[53]
    56'h20015801000000,  // 1245  r0 = multiply r43, ~r0
    56'h11a53000400d80,  // 1246  ~r18 = add r38, constant[54]
    56'h11a73000400dc0,  // 1247  ~r19 = add r38, constant[55]
    56'h11a93000400e00,  // 1248  ~r20 = add r38, constant[56]
    56'h11ab3000400e40,  // 1249  ~r21 = add r38, constant[57]
    56'h11ad3000400e81,  // 1250  ~r22 = add r38, constant[58]  +1
    56'h145c0580000000,  // 1251  r46 = subtract r0, r44
    56'h11af3000400ec0,  // 1252  ~r23 = add r38, constant[59]
    56'h11b13000400ec0,  // 1253  ~r24 = add r38, constant[59]
    56'h11b33000400e80,  // 1254  ~r25 = add r38, constant[58]
    56'h11b53000400e40,  // 1255  ~r26 = add r38, constant[57]
    56'h11b73000400e00,  // 1256  ~r27 = add r38, constant[56]
    56'h11b93000400dc0,  // 1257  ~r28 = add r38, constant[55]
    56'h11bb3000400d80,  // 1258  ~r29 = add r38, constant[54]
    56'h11bd3000400d40,  // 1259  ~r30 = add r38, constant[53]
    56'h11bf3000400d00,  // 1260  ~r31 = add r38, constant[52]
    56'h15816800400f00,  // 1261  ~r0 = subtract r45, constant[60]
    56'h15836800400f40,  // 1262  ~r1 = subtract r45, constant[61]
    56'h20215a01000000,  // 1263  r16 = multiply r43, ~r16
    56'h15856800400f80,  // 1264  ~r2 = subtract r45, constant[62]
    56'h15876800400fc0,  // 1265  ~r3 = subtract r45, constant[63]
    56'h15896800401000,  // 1266  ~r4 = subtract r45, constant[64]
    56'h158b6800401040,  // 1267  ~r5 = subtract r45, constant[65]
    56'h158d6800401081,  // 1268  ~r6 = subtract r45, constant[66]  +1
    56'h14208580000000,  // 1269  r16 = subtract r16, r44
    56'h158f68004010c0,  // 1270  ~r7 = subtract r45, constant[67]
    56'h119130004010c0,  // 1271  ~r8 = add r38, constant[67]
    56'h11933000401080,  // 1272  ~r9 = add r38, constant[66]
    56'h11953000401040,  // 1273  ~r10 = add r38, constant[65]
    56'h11973000401000,  // 1274  ~r11 = add r38, constant[64]
    56'h11993000400fc0,  // 1275  ~r12 = add r38, constant[63]
    56'h119b3000400f80,  // 1276  ~r13 = add r38, constant[62]
    56'h119d3000400f40,  // 1277  ~r14 = add r38, constant[61]
    56'h119f3000400f00,  // 1278  ~r15 = add r38, constant[60]
    56'h10233d00000000   // 1279  r17 = add r39, r40
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h10257200000000,  // 1280  r18 = add r46, r16
    56'h20015801000002,  // 1281  r0 = multiply r43, ~r0  +2
    56'h20033dc0000002,  // 1282  r1 = multiply r39, r46  +2
    56'h20054200000000,  // 1283  r2 = multiply r40, r16
    56'h14000580000000,  // 1284  r0 = subtract r0, r44
    56'h80000800085d00,  // 1285  choice = start_shuffle c1, blinded, 308
    56'h20009220000000,  // 1286  r0 = multiply r18, r17
    56'h0b080000000000,  // 1287  r4 = move random
    56'h84000800085201,  // 1288  choice = extend_shuffle c1, blinded, 264  +1
    56'h24034d60000000,  // 1289  r1 = multiply_short r41, r43
    56'h14061020000000,  // 1290  r3 = subtract r2, r1
    56'h20055000000000,  // 1291  r2 = multiply r42, r0
    56'h14000020000000,  // 1292  r0 = subtract r0, r1
    56'h14000040000000,  // 1293  r0 = subtract r0, r2
    56'h20540060000000,  // 1294  r42 = multiply r0, r3
    56'h84000800084700,  // 1295  choice = extend_shuffle c1, blinded, 220
    56'h11d62000000680,  // 1296  r43 = add r4, #1
    56'h245b6560000000,  // 1297  r45 = multiply_short r44, r43
    56'h10200840000000,  // 1298  r16 = add r1, r2
    56'h14220840000000,  // 1299  r17 = subtract r1, r2
    56'h204e0200000000,  // 1300  r39 = multiply r0, r16
    56'h84000800083c01,  // 1301  choice = extend_shuffle c1, blinded, 176  +1
    56'h20508860000000,  // 1302  r40 = multiply r17, r3
    56'h11dd60000006c0,  // 1303  r46 = add r44, constant[27]
    56'h15817000401100,  // 1304  ~r0 = subtract r46, constant[68]
    56'h20528220000000,  // 1305  r41 = multiply r16, r17
    56'h15837000401140,  // 1306  ~r1 = subtract r46, constant[69]
    56'h15857000401181,  // 1307  ~r2 = subtract r46, constant[70]  +1
    56'h158770004011c0,  // 1308  ~r3 = subtract r46, constant[71]
    56'h15897000401201,  // 1309  ~r4 = subtract r46, constant[72]  +1
    56'h158b7000401240,  // 1310  ~r5 = subtract r46, constant[73]
    56'h158d7000401280,  // 1311  ~r6 = subtract r46, constant[74]
    56'h158f70004012c0,  // 1312  ~r7 = subtract r46, constant[75]
    56'h119160004012c0,  // 1313  ~r8 = add r44, constant[75]
    56'h11936000401280,  // 1314  ~r9 = add r44, constant[74]
    56'h11956000401240,  // 1315  ~r10 = add r44, constant[73]
    56'h11976000401200,  // 1316  ~r11 = add r44, constant[72]
    56'h119960004011c0,  // 1317  ~r12 = add r44, constant[71]
    56'h119b6000401180,  // 1318  ~r13 = add r44, constant[70]
    56'h119d6000401140,  // 1319  ~r14 = add r44, constant[69]
    56'h119f6000401100,  // 1320  ~r15 = add r44, constant[68]
    56'h11a16000401300,  // 1321  ~r16 = add r44, constant[76]
    56'h11a36000401340,  // 1322  ~r17 = add r44, constant[77]
    56'h20015801000000,  // 1323  r0 = multiply r43, ~r0
    56'h11a56000401380,  // 1324  ~r18 = add r44, constant[78]
    56'h11a760004013c0,  // 1325  ~r19 = add r44, constant[79]
    56'h11a96000401400,  // 1326  ~r20 = add r44, constant[80]
    56'h11ab6000401440,  // 1327  ~r21 = add r44, constant[81]
    56'h11ad6000401481,  // 1328  ~r22 = add r44, constant[82]  +1
    56'h145e05a0000000,  // 1329  r47 = subtract r0, r45
    56'h11af60004014c0,  // 1330  ~r23 = add r44, constant[83]
    56'h11b160004014c0,  // 1331  ~r24 = add r44, constant[83]
    56'h11b36000401480,  // 1332  ~r25 = add r44, constant[82]
    56'h11b56000401440,  // 1333  ~r26 = add r44, constant[81]
    56'h11b76000401400,  // 1334  ~r27 = add r44, constant[80]
    56'h11b960004013c0,  // 1335  ~r28 = add r44, constant[79]
    56'h11bb6000401380,  // 1336  ~r29 = add r44, constant[78]
    56'h11bd6000401340,  // 1337  ~r30 = add r44, constant[77]
    56'h11bf6000401300,  // 1338  ~r31 = add r44, constant[76]
    56'h15817000401500,  // 1339  ~r0 = subtract r46, constant[84]
    56'h15837000401540,  // 1340  ~r1 = subtract r46, constant[85]
    56'h20215a01000000,  // 1341  r16 = multiply r43, ~r16
    56'h15857000401580,  // 1342  ~r2 = subtract r46, constant[86]
    56'h158770004015c0   // 1343  ~r3 = subtract r46, constant[87]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h15897000401600,  // 1344  ~r4 = subtract r46, constant[88]
    56'h158b7000401640,  // 1345  ~r5 = subtract r46, constant[89]
    56'h158d7000401681,  // 1346  ~r6 = subtract r46, constant[90]  +1
    56'h142085a0000000,  // 1347  r16 = subtract r16, r45
    56'h158f70004016c0,  // 1348  ~r7 = subtract r46, constant[91]
    56'h119160004016c0,  // 1349  ~r8 = add r44, constant[91]
    56'h11936000401680,  // 1350  ~r9 = add r44, constant[90]
    56'h11956000401640,  // 1351  ~r10 = add r44, constant[89]
    56'h11976000401600,  // 1352  ~r11 = add r44, constant[88]
    56'h119960004015c0,  // 1353  ~r12 = add r44, constant[87]
    56'h119b6000401580,  // 1354  ~r13 = add r44, constant[86]
    56'h119d6000401540,  // 1355  ~r14 = add r44, constant[85]
    56'h119f6000401500,  // 1356  ~r15 = add r44, constant[84]
    56'h10233d00000000,  // 1357  r17 = add r39, r40
    56'h10257a00000000,  // 1358  r18 = add r47, r16
    56'h20015801000002,  // 1359  r0 = multiply r43, ~r0  +2
    56'h20033de0000002,  // 1360  r1 = multiply r39, r47  +2
    56'h20054200000000,  // 1361  r2 = multiply r40, r16
    56'h140005a0000000,  // 1362  r0 = subtract r0, r45
    56'h80000800088900,  // 1363  choice = start_shuffle c1, blinded, 484
    56'h20009220000000,  // 1364  r0 = multiply r18, r17
    56'h0b080000000000,  // 1365  r4 = move random
    56'h84000800087e01,  // 1366  choice = extend_shuffle c1, blinded, 440  +1
    56'h24034d60000000,  // 1367  r1 = multiply_short r41, r43
    56'h14061020000000,  // 1368  r3 = subtract r2, r1
    56'h20055000000000,  // 1369  r2 = multiply r42, r0
    56'h14000020000000,  // 1370  r0 = subtract r0, r1
    56'h14000040000000,  // 1371  r0 = subtract r0, r2
    56'h20540060000000,  // 1372  r42 = multiply r0, r3
    56'h84000800087300,  // 1373  choice = extend_shuffle c1, blinded, 396
    56'h11d62000000680,  // 1374  r43 = add r4, #1
    56'h24596d60000000,  // 1375  r44 = multiply_short r45, r43
    56'h10200840000000,  // 1376  r16 = add r1, r2
    56'h14220840000000,  // 1377  r17 = subtract r1, r2
    56'h204e0200000000,  // 1378  r39 = multiply r0, r16
    56'h84000800086801,  // 1379  choice = extend_shuffle c1, blinded, 352  +1
    56'h20508860000000,  // 1380  r40 = multiply r17, r3
    56'h11dd68000006c0,  // 1381  r46 = add r45, constant[27]
    56'h15817000401700,  // 1382  ~r0 = subtract r46, constant[92]
    56'h20528220000000,  // 1383  r41 = multiply r16, r17
    56'h15837000401740,  // 1384  ~r1 = subtract r46, constant[93]
    56'h15857000401781,  // 1385  ~r2 = subtract r46, constant[94]  +1
    56'h158770004017c0,  // 1386  ~r3 = subtract r46, constant[95]
    56'h15897000401801,  // 1387  ~r4 = subtract r46, constant[96]  +1
    56'h158b7000401840,  // 1388  ~r5 = subtract r46, constant[97]
    56'h158d7000401880,  // 1389  ~r6 = subtract r46, constant[98]
    56'h158f70004018c0,  // 1390  ~r7 = subtract r46, constant[99]
    56'h119168004018c0,  // 1391  ~r8 = add r45, constant[99]
    56'h11936800401880,  // 1392  ~r9 = add r45, constant[98]
    56'h11956800401840,  // 1393  ~r10 = add r45, constant[97]
    56'h11976800401800,  // 1394  ~r11 = add r45, constant[96]
    56'h119968004017c0,  // 1395  ~r12 = add r45, constant[95]
    56'h119b6800401780,  // 1396  ~r13 = add r45, constant[94]
    56'h119d6800401740,  // 1397  ~r14 = add r45, constant[93]
    56'h119f6800401700,  // 1398  ~r15 = add r45, constant[92]
    56'h11a16800401900,  // 1399  ~r16 = add r45, constant[100]
    56'h11a36800401940,  // 1400  ~r17 = add r45, constant[101]
    56'h20015801000000,  // 1401  r0 = multiply r43, ~r0
    56'h11a56800401980,  // 1402  ~r18 = add r45, constant[102]
    56'h11a768004019c0,  // 1403  ~r19 = add r45, constant[103]
    56'h11a96800401a00,  // 1404  ~r20 = add r45, constant[104]
    56'h11ab6800401a40,  // 1405  ~r21 = add r45, constant[105]
    56'h11ad6800401a81,  // 1406  ~r22 = add r45, constant[106]  +1
    56'h145e0580000000   // 1407  r47 = subtract r0, r44
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h11af6800401ac0,  // 1408  ~r23 = add r45, constant[107]
    56'h11b16800401ac0,  // 1409  ~r24 = add r45, constant[107]
    56'h11b36800401a80,  // 1410  ~r25 = add r45, constant[106]
    56'h11b56800401a40,  // 1411  ~r26 = add r45, constant[105]
    56'h11b76800401a00,  // 1412  ~r27 = add r45, constant[104]
    56'h11b968004019c0,  // 1413  ~r28 = add r45, constant[103]
    56'h11bb6800401980,  // 1414  ~r29 = add r45, constant[102]
    56'h11bd6800401940,  // 1415  ~r30 = add r45, constant[101]
    56'h11bf6800401900,  // 1416  ~r31 = add r45, constant[100]
    56'h15817000401b00,  // 1417  ~r0 = subtract r46, constant[108]
    56'h15837000401b40,  // 1418  ~r1 = subtract r46, constant[109]
    56'h20215a01000000,  // 1419  r16 = multiply r43, ~r16
    56'h15857000401b80,  // 1420  ~r2 = subtract r46, constant[110]
    56'h15877000401bc0,  // 1421  ~r3 = subtract r46, constant[111]
    56'h15897000401c00,  // 1422  ~r4 = subtract r46, constant[112]
    56'h158b7000401c40,  // 1423  ~r5 = subtract r46, constant[113]
    56'h158d7000401c81,  // 1424  ~r6 = subtract r46, constant[114]  +1
    56'h14208580000000,  // 1425  r16 = subtract r16, r44
    56'h158f7000401cc0,  // 1426  ~r7 = subtract r46, constant[115]
    56'h11916800401cc0,  // 1427  ~r8 = add r45, constant[115]
    56'h11936800401c80,  // 1428  ~r9 = add r45, constant[114]
    56'h11956800401c40,  // 1429  ~r10 = add r45, constant[113]
    56'h11976800401c00,  // 1430  ~r11 = add r45, constant[112]
    56'h11996800401bc0,  // 1431  ~r12 = add r45, constant[111]
    56'h119b6800401b80,  // 1432  ~r13 = add r45, constant[110]
    56'h119d6800401b40,  // 1433  ~r14 = add r45, constant[109]
    56'h119f6800401b00,  // 1434  ~r15 = add r45, constant[108]
    56'h10233d00000000,  // 1435  r17 = add r39, r40
    56'h10257a00000000,  // 1436  r18 = add r47, r16
    56'h20015801000002,  // 1437  r0 = multiply r43, ~r0  +2
    56'h20033de0000002,  // 1438  r1 = multiply r39, r47  +2
    56'h20054200000000,  // 1439  r2 = multiply r40, r16
    56'h14000580000000,  // 1440  r0 = subtract r0, r44
    56'h8000080008b500,  // 1441  choice = start_shuffle c1, blinded, 660
    56'h20009220000000,  // 1442  r0 = multiply r18, r17
    56'h0b080000000000,  // 1443  r4 = move random
    56'h8400080008aa01,  // 1444  choice = extend_shuffle c1, blinded, 616  +1
    56'h24034d60000000,  // 1445  r1 = multiply_short r41, r43
    56'h14061020000000,  // 1446  r3 = subtract r2, r1
    56'h20055000000000,  // 1447  r2 = multiply r42, r0
    56'h14000020000000,  // 1448  r0 = subtract r0, r1
    56'h14000040000000,  // 1449  r0 = subtract r0, r2
    56'h20540060000000,  // 1450  r42 = multiply r0, r3
    56'h84000800089f00,  // 1451  choice = extend_shuffle c1, blinded, 572
    56'h11d62000000680,  // 1452  r43 = add r4, #1
    56'h244d6560000000,  // 1453  r38 = multiply_short r44, r43
    56'h10200840000000,  // 1454  r16 = add r1, r2
    56'h14220840000000,  // 1455  r17 = subtract r1, r2
    56'h204e0200000000,  // 1456  r39 = multiply r0, r16
    56'h84000800089401,  // 1457  choice = extend_shuffle c1, blinded, 528  +1
    56'h20508860000000,  // 1458  r40 = multiply r17, r3
    56'h11db60000006c0,  // 1459  r45 = add r44, constant[27]
    56'h15816800401d00,  // 1460  ~r0 = subtract r45, constant[116]
    56'h20528220000000,  // 1461  r41 = multiply r16, r17
    56'h15836800401d40,  // 1462  ~r1 = subtract r45, constant[117]
    56'h15856800401d81,  // 1463  ~r2 = subtract r45, constant[118]  +1
    56'h15876800401dc0,  // 1464  ~r3 = subtract r45, constant[119]
    56'h15896800401e01,  // 1465  ~r4 = subtract r45, constant[120]  +1
    56'h158b6800401e40,  // 1466  ~r5 = subtract r45, constant[121]
    56'h158d6800401e80,  // 1467  ~r6 = subtract r45, constant[122]
    56'h158f6800401ec0,  // 1468  ~r7 = subtract r45, constant[123]
    56'h11916000401ec0,  // 1469  ~r8 = add r44, constant[123]
    56'h11936000401e80,  // 1470  ~r9 = add r44, constant[122]
    56'h11956000401e40   // 1471  ~r10 = add r44, constant[121]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h11976000401e00,  // 1472  ~r11 = add r44, constant[120]
    56'h11996000401dc0,  // 1473  ~r12 = add r44, constant[119]
    56'h119b6000401d80,  // 1474  ~r13 = add r44, constant[118]
    56'h119d6000401d40,  // 1475  ~r14 = add r44, constant[117]
    56'h119f6000401d00,  // 1476  ~r15 = add r44, constant[116]
    56'h11a16000401f00,  // 1477  ~r16 = add r44, constant[124]
    56'h11a36000401f40,  // 1478  ~r17 = add r44, constant[125]
    56'h20015801000000,  // 1479  r0 = multiply r43, ~r0
    56'h11a56000401f80,  // 1480  ~r18 = add r44, constant[126]
    56'h11a76000401fc0,  // 1481  ~r19 = add r44, constant[127]
    56'h11a96000402000,  // 1482  ~r20 = add r44, constant[128]
    56'h11ab6000402040,  // 1483  ~r21 = add r44, constant[129]
    56'h11ad6000402081,  // 1484  ~r22 = add r44, constant[130]  +1
    56'h145c04c0000000,  // 1485  r46 = subtract r0, r38
    56'h11af60004020c0,  // 1486  ~r23 = add r44, constant[131]
    56'h11b160004020c0,  // 1487  ~r24 = add r44, constant[131]
    56'h11b36000402080,  // 1488  ~r25 = add r44, constant[130]
    56'h11b56000402040,  // 1489  ~r26 = add r44, constant[129]
    56'h11b76000402000,  // 1490  ~r27 = add r44, constant[128]
    56'h11b96000401fc0,  // 1491  ~r28 = add r44, constant[127]
    56'h11bb6000401f80,  // 1492  ~r29 = add r44, constant[126]
    56'h11bd6000401f40,  // 1493  ~r30 = add r44, constant[125]
    56'h11bf6000401f00,  // 1494  ~r31 = add r44, constant[124]
    56'h15816800402100,  // 1495  ~r0 = subtract r45, constant[132]
    56'h15836800402140,  // 1496  ~r1 = subtract r45, constant[133]
    56'h20215a01000000,  // 1497  r16 = multiply r43, ~r16
    56'h15856800402180,  // 1498  ~r2 = subtract r45, constant[134]
    56'h158768004021c0,  // 1499  ~r3 = subtract r45, constant[135]
    56'h15896800402200,  // 1500  ~r4 = subtract r45, constant[136]
    56'h158b6800402240,  // 1501  ~r5 = subtract r45, constant[137]
    56'h158d6800402281,  // 1502  ~r6 = subtract r45, constant[138]  +1
    56'h142084c0000000,  // 1503  r16 = subtract r16, r38
    56'h158f68004022c0,  // 1504  ~r7 = subtract r45, constant[139]
    56'h119160004022c0,  // 1505  ~r8 = add r44, constant[139]
    56'h11936000402280,  // 1506  ~r9 = add r44, constant[138]
    56'h11956000402240,  // 1507  ~r10 = add r44, constant[137]
    56'h11976000402200,  // 1508  ~r11 = add r44, constant[136]
    56'h119960004021c0,  // 1509  ~r12 = add r44, constant[135]
    56'h119b6000402180,  // 1510  ~r13 = add r44, constant[134]
    56'h119d6000402140,  // 1511  ~r14 = add r44, constant[133]
    56'h119f6000402100,  // 1512  ~r15 = add r44, constant[132]
    56'h10233d00000000,  // 1513  r17 = add r39, r40
    56'h10257200000000,  // 1514  r18 = add r46, r16
    56'h20015801000002,  // 1515  r0 = multiply r43, ~r0  +2
    56'h20033dc0000002,  // 1516  r1 = multiply r39, r46  +2
    56'h20054200000000,  // 1517  r2 = multiply r40, r16
    56'h140004c0000001,  // 1518  r0 = subtract r0, r38  +1
    56'h20009220000003,  // 1519  r0 = multiply r18, r17  +3
    56'h24034d60000000,  // 1520  r1 = multiply_short r41, r43
    56'h14081020000000,  // 1521  r4 = subtract r2, r1
    56'h20055000000000,  // 1522  r2 = multiply r42, r0
    56'h14000020000000,  // 1523  r0 = subtract r0, r1
    56'h14000040000004,  // 1524  r0 = subtract r0, r2  +4
    56'h10060840000000,  // 1525  r3 = add r1, r2
    56'h14020840000000,  // 1526  r1 = subtract r1, r2
    56'h20460060000002,  // 1527  r35 = multiply r0, r3  +2
    56'h20480880000002,  // 1528  r36 = multiply r1, r4  +2
    56'h204a1820000000,  // 1529  r37 = multiply r3, r1
    56'h60000820012d41,  // 1530  loop c1 to 1205  +1
    56'h00000000000003,  // 1531  nop  +3
    56'h080804a0000000,  // 1532  r4 = move r37
    56'h6c00000000da01,  // 1533  call root_power  +1
    56'h28005960000000,  // 1534  r0 = square r11
    56'h58020000000005   // 1535  c1 = count  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h28000000000004,  // 1536  r0 = square r0  +4
    56'h60000820018001,  // 1537  loop c1 to 1536  +1
    56'h200404a0000000,  // 1538  r2 = multiply r0, r37
    56'h08000460000000,  // 1539  r0 = move r35
    56'h08020480000004,  // 1540  r1 = move r36  +4
    56'h70000800000001,  // 1541  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 1542  r0 = move r0
    56'h08020020000000,  // 1543  r1 = move r1
    56'h08040040000000,  // 1544  r2 = move r2
    56'h6c00100001c081,  // 1545  call _publish  +1
    56'h5000000000338d,  // 1546  loaded = load result0  +13
    56'h00000000000000,  // 1547  nop
    56'h0a800000000000,  // 1548  r0 = move loaded
    56'h54000000009e0d,  // 1549  own_public = store r0  +13
    56'h50000000003700,  // 1550  loaded = load result0, 14
    56'h00000000000000,  // 1551  nop
    56'h0a800000000000,  // 1552  r0 = move loaded
    56'h5400000000a180,  // 1553  own_public = store r0, 14
    56'h00000000000001,  // 1554  nop  +1
    56'h50000000009e0d,  // 1555  loaded = load own_public  +13
    56'h00000000000000,  // 1556  nop
    56'h0a800000000000,  // 1557  r0 = move loaded
    56'h5400000000464d,  // 1558  witness = store r0  +13
    56'h5000000000a180,  // 1559  loaded = load own_public, 14
    56'h00000000000000,  // 1560  nop
    56'h0a800000000000,  // 1561  r0 = move loaded
    56'h540000000049c0,  // 1562  witness = store r0, 14
    56'h00000000000001,  // 1563  nop  +1
    56'h5000000000338d,  // 1564  loaded = load result0  +13
    56'h00000000000000,  // 1565  nop
    56'h0a800000000000,  // 1566  r0 = move loaded
    56'h54000000009e0d,  // 1567  own_public = store r0  +13
    56'h50000000003700,  // 1568  loaded = load result0, 14
    56'h00000000000000,  // 1569  nop
    56'h0a800000000000,  // 1570  r0 = move loaded
    56'h5400000000a180,  // 1571  own_public = store r0, 14
    56'h00000000000001,  // 1572  nop  +1
    56'h50000000009e0d,  // 1573  loaded = load own_public  +13
    56'h00000000000000,  // 1574  nop
    56'h0a800000000000,  // 1575  r0 = move loaded
    56'h5000000000464d,  // 1576  loaded = load witness  +13
    56'h00000000000000,  // 1577  nop
    56'h16800000000000,  // 1578  r0 = subtract r0, loaded
    56'h38020000000002,  // 1579  f1 = test_zero r0  +2
    56'h44020820000300,  // 1580  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1581  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1582  report f1, 15
    56'h5000000000a180,  // 1583  loaded = load own_public, 14
    56'h00000000000000,  // 1584  nop
    56'h0a800000000000,  // 1585  r0 = move loaded
    56'h500000000049c0,  // 1586  loaded = load witness, 14
    56'h00000000000000,  // 1587  nop
    56'h16800000000000,  // 1588  r0 = subtract r0, loaded
    56'h38020000000002,  // 1589  f1 = test_zero r0  +2
    56'h44020820000300,  // 1590  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1591  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1592  report f1, 15
    56'h6c00000000be81,  // 1593  call scrub  +1
    56'h74000220000040,  // 1594  report 1
    56'h70000800000001,  // 1595  return  +1
    // prepare
    56'h50000000002300,  // 1596  loaded = load operand3
    56'h09800000002300,  // 1597  r0 = move #255
    56'h16800000000000,  // 1598  r0 = subtract r0, loaded
    56'h34020000000000   // 1599  f1 = test_negative r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h50000000002340,  // 1600  loaded = load operand3, 1
    56'h09800000000680,  // 1601  r0 = move #1
    56'h16800000000000,  // 1602  r0 = subtract r0, loaded
    56'h34040000000002,  // 1603  f2 = test_negative r0  +2
    56'h44020840000380,  // 1604  f1 = logic f1, f2, 14
    56'h50000000002300,  // 1605  loaded = load operand3
    56'h09800000002300,  // 1606  r0 = move #255
    56'h16800000000000,  // 1607  r0 = subtract r0, loaded
    56'h34040000000000,  // 1608  f2 = test_negative r0
    56'h50000000002340,  // 1609  loaded = load operand3, 1
    56'h09800000000680,  // 1610  r0 = move #1
    56'h16800000000000,  // 1611  r0 = subtract r0, loaded
    56'h34060000000002,  // 1612  f3 = test_negative r0  +2
    56'h44041060000380,  // 1613  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1614  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1615  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1616  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1617  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1618  report f2, 15
    56'h68000002019581,  // 1619  skip to 1622 unless f1  +1
    56'h74000000000200,  // 1620  report 8
    56'h7c000000000000,  // 1621  halt
    56'h09800000002340,  // 1622  r0 = move constant[141]
    56'h5400000000a1c1,  // 1623  label = store r0  +1
    56'h00000000000001,  // 1624  nop  +1
    56'h09800000002340,  // 1625  r0 = move constant[141]
    56'h5000000000a1c1,  // 1626  loaded = load label  +1
    56'h00000000000000,  // 1627  nop
    56'h16800000000000,  // 1628  r0 = subtract r0, loaded
    56'h38020000000002,  // 1629  f1 = test_zero r0  +2
    56'h44020820000300,  // 1630  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1631  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1632  report f1, 15
    56'h40020000046802,  // 1633  f1 = test_bit operand3, 32  +2
    56'h68000002019f81,  // 1634  skip to 1662 unless f1  +1
    56'h78000100000002,  // 1635  clear_hash  +2
    56'h78000000000002,  // 1636  receive  +2
    56'h50000000000000,  // 1637  loaded = load chunk_length
    56'h09800000000800,  // 1638  r0 = move #256
    56'h16800000000000,  // 1639  r0 = subtract r0, loaded
    56'h34020000000002,  // 1640  f1 = test_negative r0  +2
    56'h50000000000000,  // 1641  loaded = load chunk_length
    56'h09800000000800,  // 1642  r0 = move #256
    56'h16800000000000,  // 1643  r0 = subtract r0, loaded
    56'h34040000000002,  // 1644  f2 = test_negative r0  +2
    56'h44040840000180,  // 1645  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1646  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1647  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1648  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1649  report f2, 15
    56'h68000002019d41,  // 1650  skip to 1653 unless f1  +1
    56'h74000000000200,  // 1651  report 8
    56'h7c000000000000,  // 1652  halt
    56'h40020000000200,  // 1653  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1654  loaded = load chunk_length
    56'h00000000000000,  // 1655  nop
    56'h440208200000c0,  // 1656  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1657  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1658  absorb c1, chunk0  +2
    56'h68000002019901,  // 1659  skip to 1636 unless f1  +1
    56'h58020000001000,  // 1660  c1 = count 64
    56'h7800094001e602,  // 1661  prehash = squeeze c1  +2
    56'h70000000000001,  // 1662  return  +1
    // _hash_nonce, exposed: hash
    56'h6c000000021281   // 1663  call begin_hash  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h58020000000e40,  // 1664  c1 = count 57
    56'h78000920024d42,  // 1665  absorb c1, expanded, 57  +2
    56'h40020000046802,  // 1666  f1 = test_bit operand3, 32  +2
    56'h6800000201a181,  // 1667  skip to 1670 unless f1  +1
    56'h58020000001000,  // 1668  c1 = count 64
    56'h7800092001e602,  // 1669  absorb c1, prehash  +2
    56'h40020000046802,  // 1670  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1671  f1 = logic f1, f1, 3
    56'h6800000201a841,  // 1672  skip to 1697 unless f1  +1
    56'h78000000000002,  // 1673  receive  +2
    56'h50000000000000,  // 1674  loaded = load chunk_length
    56'h09800000000800,  // 1675  r0 = move #256
    56'h16800000000000,  // 1676  r0 = subtract r0, loaded
    56'h34020000000002,  // 1677  f1 = test_negative r0  +2
    56'h50000000000000,  // 1678  loaded = load chunk_length
    56'h09800000000800,  // 1679  r0 = move #256
    56'h16800000000000,  // 1680  r0 = subtract r0, loaded
    56'h34040000000002,  // 1681  f2 = test_negative r0  +2
    56'h44040840000180,  // 1682  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1683  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1684  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1685  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1686  report f2, 15
    56'h6800000201a681,  // 1687  skip to 1690 unless f1  +1
    56'h74000000000200,  // 1688  report 8
    56'h7c000000000000,  // 1689  halt
    56'h40020000000200,  // 1690  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1691  loaded = load chunk_length
    56'h00000000000000,  // 1692  nop
    56'h440208200000c0,  // 1693  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1694  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1695  absorb c1, chunk0  +2
    56'h6800000201a241,  // 1696  skip to 1673 unless f1  +1
    56'h58020000001c80,  // 1697  c1 = count 114
    56'h7800094001f602,  // 1698  digest = squeeze c1  +2
    56'h58020000000800,  // 1699  c1 = count 32
    56'h78000940028902,  // 1700  tag0 = squeeze c1  +2
    56'h78000100000002,  // 1701  clear_hash  +2
    56'h58020000001d00,  // 1702  c1 = count 116
    56'h78000b2001f602,  // 1703  digest = split c1  +2
    56'h6c00000000be81,  // 1704  call scrub  +1
    56'h70000800000001,  // 1705  return  +1
    // _draw_mask
    56'h0b000000000000,  // 1706  r0 = move random
    56'h54000000006045,  // 1707  masked = store r0  +5
    56'h00000000000001,  // 1708  nop  +1
    56'h0b000000000000,  // 1709  r0 = move random
    56'h540000000061c5,  // 1710  masked = store r0, 6  +5
    56'h00000000000001,  // 1711  nop  +1
    56'h0b000000000000,  // 1712  r0 = move random
    56'h54000000006345,  // 1713  masked = store r0, 12  +5
    56'h00000000000001,  // 1714  nop  +1
    56'h0b000000000000,  // 1715  r0 = move random
    56'h540000000064c5,  // 1716  masked = store r0, 18  +5
    56'h00000000000001,  // 1717  nop  +1
    56'h0b000000000000,  // 1718  r0 = move random
    56'h54000000006645,  // 1719  masked = store r0, 24  +5
    56'h00000000000001,  // 1720  nop  +1
    56'h0b000000000000,  // 1721  r0 = move random
    56'h540000000067c0,  // 1722  masked = store r0, 30
    56'h00000000000001,  // 1723  nop  +1
    56'h70000000000001,  // 1724  return  +1
    // _masked_residue
    56'h5000000000604d,  // 1725  loaded = load masked  +13
    56'h00000000000000,  // 1726  nop
    56'h0a800000000000   // 1727  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h5400000000a44d,  // 1728  folded = store r0  +13
    56'h500000000063cd,  // 1729  loaded = load masked, 14  +13
    56'h00000000000000,  // 1730  nop
    56'h0a800000000000,  // 1731  r0 = move loaded
    56'h5400000000a7cd,  // 1732  folded = store r0, 14  +13
    56'h50000000006742,  // 1733  loaded = load masked, 28  +2
    56'h00000000000000,  // 1734  nop
    56'h0a800000000000,  // 1735  r0 = move loaded
    56'h5400000000ab42,  // 1736  folded = store r0, 28  +2
    56'h00000000000001,  // 1737  nop  +1
    56'h5000000000aa85,  // 1738  loaded = load folded, 25  +5
    56'h00000000000000,  // 1739  nop
    56'h0a800000000000,  // 1740  r0 = move loaded
    56'h21800000002386,  // 1741  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1742  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1743  f1 = test_negative r1  +2
    56'h08800802000000,  // 1744  r0 = move f1 ? r0 : r1
    56'h5000000000a70d,  // 1745  loaded = load folded, 11  +13
    56'h00000000000000,  // 1746  nop
    56'h12800000000000,  // 1747  r0 = add r0, loaded
    56'h5400000000a70e,  // 1748  folded = store r0, 11  +14
    56'h00000000000001,  // 1749  nop  +1
    56'h5000000000a945,  // 1750  loaded = load folded, 20  +5
    56'h00000000000000,  // 1751  nop
    56'h0a800000000000,  // 1752  r0 = move loaded
    56'h21800000002386,  // 1753  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1754  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1755  f1 = test_negative r1  +2
    56'h08800802000000,  // 1756  r0 = move f1 ? r0 : r1
    56'h5000000000a5cd,  // 1757  loaded = load folded, 6  +13
    56'h00000000000000,  // 1758  nop
    56'h12800000000000,  // 1759  r0 = add r0, loaded
    56'h5400000000a5ce,  // 1760  folded = store r0, 6  +14
    56'h00000000000001,  // 1761  nop  +1
    56'h5000000000a805,  // 1762  loaded = load folded, 15  +5
    56'h00000000000000,  // 1763  nop
    56'h0a800000000000,  // 1764  r0 = move loaded
    56'h21800000002386,  // 1765  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1766  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1767  f1 = test_negative r1  +2
    56'h08800802000000,  // 1768  r0 = move f1 ? r0 : r1
    56'h5000000000a48d,  // 1769  loaded = load folded, 1  +13
    56'h00000000000000,  // 1770  nop
    56'h12800000000000,  // 1771  r0 = add r0, loaded
    56'h5400000000a48e,  // 1772  folded = store r0, 1  +14
    56'h00000000000001,  // 1773  nop  +1
    56'h5000000000a7c1,  // 1774  loaded = load folded, 14  +1
    56'h00000000000000,  // 1775  nop
    56'h0a800000000000,  // 1776  r0 = move loaded
    56'h21800000002386,  // 1777  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1778  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1779  f1 = test_negative r1  +2
    56'h08800802000000,  // 1780  r0 = move f1 ? r0 : r1
    56'h5000000000a44d,  // 1781  loaded = load folded  +13
    56'h00000000000000,  // 1782  nop
    56'h12800000000000,  // 1783  r0 = add r0, loaded
    56'h158200000023c0,  // 1784  r1 = subtract r0, constant[143]
    56'h34020020000002,  // 1785  f1 = test_negative r1  +2
    56'h08800802000000,  // 1786  r0 = move f1 ? r0 : r1
    56'h158200000009c0,  // 1787  r1 = subtract r0, constant[39]
    56'h34020020000002,  // 1788  f1 = test_negative r1  +2
    56'h08800802000000,  // 1789  r0 = move f1 ? r0 : r1
    56'h158200000007c0,  // 1790  r1 = subtract r0, constant[31]
    56'h34020020000002   // 1791  f1 = test_negative r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h08c40802000000,  // 1792  r34 = move f1 ? r0 : r1
    56'h70000000000001,  // 1793  return  +1
    // _publish, exposed: unmasking
    56'h20000040000002,  // 1794  r0 = multiply r0, r2  +2
    56'h20040840000003,  // 1795  r2 = multiply r1, r2  +3
    56'h158200000006c0,  // 1796  r1 = subtract r0, constant[27]
    56'h34020020000001,  // 1797  f1 = test_negative r1  +1
    56'h158610000006c0,  // 1798  r3 = subtract r2, constant[27]
    56'h08800802000000,  // 1799  r0 = move f1 ? r0 : r1
    56'h5400000000ac0d,  // 1800  affine0 = store r0  +13
    56'h34020060000002,  // 1801  f1 = test_negative r3  +2
    56'h08801842000000,  // 1802  r0 = move f1 ? r2 : r3
    56'h5400000000af8d,  // 1803  affine1 = store r0  +13
    56'h5000000000ac0d,  // 1804  loaded = load affine0  +13
    56'h00000000000000,  // 1805  nop
    56'h0a800000000000,  // 1806  r0 = move loaded
    56'h5000000000af8d,  // 1807  loaded = load affine1  +13
    56'h28000000000000,  // 1808  r0 = square r0
    56'h0a800000000000,  // 1809  r0 = move loaded
    56'h28020000000006,  // 1810  r1 = square r0  +6
    56'h10040020000000,  // 1811  r2 = add r0, r1
    56'h20000020000006,  // 1812  r0 = multiply r0, r1  +6
    56'h25800000000785,  // 1813  r0 = multiply_short r0, #39081  +5
    56'h10001000000000,  // 1814  r0 = add r2, r0
    56'h15800000000680,  // 1815  r0 = subtract r0, #1
    56'h25800000000685,  // 1816  r0 = multiply_short r0, #1  +5
    56'h158200000006c0,  // 1817  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1818  f1 = test_negative r1  +2
    56'h08800802000000,  // 1819  r0 = move f1 ? r0 : r1
    56'h38020000000002,  // 1820  f1 = test_zero r0  +2
    56'h44020820000300,  // 1821  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1822  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1823  report f1, 15
    56'h5000000000ac0d,  // 1824  loaded = load affine0  +13
    56'h09860000002400,  // 1825  r3 = move #128
    56'h0a800000000000,  // 1826  r0 = move loaded
    56'h5000000000af8d,  // 1827  loaded = load affine1  +13
    56'h158400000006c0,  // 1828  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1829  r1 = move loaded
    56'h34020040000000,  // 1830  f1 = test_negative r2
    56'h09880000000700,  // 1831  r4 = move #0
    56'h158a08000006c0,  // 1832  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1833  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1834  f1 = test_odd r0
    56'h340200a0000001,  // 1835  f1 = test_negative r5  +1
    56'h08842062000000,  // 1836  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1837  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 1838  r0 = move r0
    56'h5400000000338d,  // 1839  result0 = store r0  +13
    56'h00000000000000,  // 1840  nop
    56'h54000040003700,  // 1841  result0 = store r2, 14
    56'h00000000000001,  // 1842  nop  +1
    56'h5000000000338d,  // 1843  loaded = load result0  +13
    56'h00000000000000,  // 1844  nop
    56'h0a800000000000,  // 1845  r0 = move loaded
    56'h5400000000464d,  // 1846  witness = store r0  +13
    56'h50000000003700,  // 1847  loaded = load result0, 14
    56'h00000000000000,  // 1848  nop
    56'h0a800000000000,  // 1849  r0 = move loaded
    56'h540000000049c0,  // 1850  witness = store r0, 14
    56'h00000000000001,  // 1851  nop  +1
    56'h5000000000ac0d,  // 1852  loaded = load affine0  +13
    56'h09860000002400,  // 1853  r3 = move #128
    56'h0a800000000000,  // 1854  r0 = move loaded
    56'h5000000000af8d   // 1855  loaded = load affine1  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h158400000006c0,  // 1856  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1857  r1 = move loaded
    56'h34020040000000,  // 1858  f1 = test_negative r2
    56'h09880000000700,  // 1859  r4 = move #0
    56'h158a08000006c0,  // 1860  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1861  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1862  f1 = test_odd r0
    56'h340200a0000001,  // 1863  f1 = test_negative r5  +1
    56'h08842062000000,  // 1864  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1865  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 1866  r0 = move r0
    56'h5400000000338d,  // 1867  result0 = store r0  +13
    56'h00000000000000,  // 1868  nop
    56'h54000040003700,  // 1869  result0 = store r2, 14
    56'h00000000000001,  // 1870  nop  +1
    56'h5000000000338d,  // 1871  loaded = load result0  +13
    56'h00000000000000,  // 1872  nop
    56'h0a800000000000,  // 1873  r0 = move loaded
    56'h5000000000464d,  // 1874  loaded = load witness  +13
    56'h00000000000000,  // 1875  nop
    56'h16800000000000,  // 1876  r0 = subtract r0, loaded
    56'h38020000000002,  // 1877  f1 = test_zero r0  +2
    56'h44020820000300,  // 1878  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1879  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1880  report f1, 15
    56'h50000000003700,  // 1881  loaded = load result0, 14
    56'h00000000000000,  // 1882  nop
    56'h0a800000000000,  // 1883  r0 = move loaded
    56'h500000000049c0,  // 1884  loaded = load witness, 14
    56'h00000000000000,  // 1885  nop
    56'h16800000000000,  // 1886  r0 = subtract r0, loaded
    56'h38020000000002,  // 1887  f1 = test_zero r0  +2
    56'h44020820000300,  // 1888  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1889  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1890  report f1, 15
    56'h6c00000000be81,  // 1891  call scrub  +1
    56'h70001000000001,  // 1892  return  +1
    // _hash_challenge, exposed: hash
    56'h6c000000021281,  // 1893  call begin_hash  +1
    56'h58020000000e40,  // 1894  c1 = count 57
    56'h78000920024d42,  // 1895  absorb c1, expanded, 57  +2
    56'h78000160000002,  // 1896  swap_hash  +2
    56'h6c00100002b401,  // 1897  call _begin_challenge  +1
    56'h40020000046802,  // 1898  f1 = test_bit operand3, 32  +2
    56'h6800000201dc81,  // 1899  skip to 1906 unless f1  +1
    56'h58020000001000,  // 1900  c1 = count 64
    56'h7800092001e602,  // 1901  absorb c1, prehash  +2
    56'h78000160000002,  // 1902  swap_hash  +2
    56'h58020000001000,  // 1903  c1 = count 64
    56'h7800092001e602,  // 1904  absorb c1, prehash  +2
    56'h78000160000002,  // 1905  swap_hash  +2
    56'h40020000046802,  // 1906  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1907  f1 = logic f1, f1, 3
    56'h6800000201e4c1,  // 1908  skip to 1939 unless f1  +1
    56'h78000000000002,  // 1909  receive  +2
    56'h50000000000000,  // 1910  loaded = load chunk_length
    56'h09800000000800,  // 1911  r0 = move #256
    56'h16800000000000,  // 1912  r0 = subtract r0, loaded
    56'h34020000000002,  // 1913  f1 = test_negative r0  +2
    56'h50000000000000,  // 1914  loaded = load chunk_length
    56'h09800000000800,  // 1915  r0 = move #256
    56'h16800000000000,  // 1916  r0 = subtract r0, loaded
    56'h34040000000002,  // 1917  f2 = test_negative r0  +2
    56'h44040840000180,  // 1918  f2 = logic f1, f2, 6
    56'h440410400000c0   // 1919  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h44041040000300,  // 1920  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1921  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1922  report f2, 15
    56'h6800000201e181,  // 1923  skip to 1926 unless f1  +1
    56'h74000000000200,  // 1924  report 8
    56'h7c000000000000,  // 1925  halt
    56'h40020000000200,  // 1926  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1927  loaded = load chunk_length
    56'h00000000000000,  // 1928  nop
    56'h440208200000c0,  // 1929  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1930  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1931  absorb c1, chunk0  +2
    56'h78000160000002,  // 1932  swap_hash  +2
    56'h50000000000000,  // 1933  loaded = load chunk_length
    56'h00000000000000,  // 1934  nop
    56'h5e820000004002,  // 1935  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1936  absorb c1, chunk0  +2
    56'h78000160000002,  // 1937  swap_hash  +2
    56'h6800000201dd41,  // 1938  skip to 1909 unless f1  +1
    56'h78000160000002,  // 1939  swap_hash  +2
    56'h58020000001c80,  // 1940  c1 = count 114
    56'h7800094001f602,  // 1941  digest = squeeze c1  +2
    56'h58020000000800,  // 1942  c1 = count 32
    56'h7800094002cc02,  // 1943  tag1 = squeeze c1  +2
    56'h78000100000002,  // 1944  clear_hash  +2
    56'h78000160000002,  // 1945  swap_hash  +2
    56'h58020000001c80,  // 1946  c1 = count 114
    56'h7800094001f602,  // 1947  digest = squeeze c1  +2
    56'h78000100000002,  // 1948  clear_hash  +2
    56'h5000000000a247,  // 1949  loaded = load tag0  +7
    56'h00000000000000,  // 1950  nop
    56'h0a800000000000,  // 1951  r0 = move loaded
    56'h5000000000b307,  // 1952  loaded = load tag1  +7
    56'h00000000000000,  // 1953  nop
    56'h16800000000000,  // 1954  r0 = subtract r0, loaded
    56'h38020000000002,  // 1955  f1 = test_zero r0  +2
    56'h5000000000a247,  // 1956  loaded = load tag0  +7
    56'h00000000000000,  // 1957  nop
    56'h0a800000000000,  // 1958  r0 = move loaded
    56'h5000000000b307,  // 1959  loaded = load tag1  +7
    56'h00000000000000,  // 1960  nop
    56'h16800000000000,  // 1961  r0 = subtract r0, loaded
    56'h38040000000002,  // 1962  f2 = test_zero r0  +2
    56'h44040840000180,  // 1963  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1964  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1965  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1966  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1967  report f2, 15
    56'h44020820000300,  // 1968  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1969  f1 = logic f1, f1, 3
    56'h6800000201ed41,  // 1970  skip to 1973 unless f1  +1
    56'h74000000000240,  // 1971  report 9
    56'h7c000000000000,  // 1972  halt
    56'h58020000001d00,  // 1973  c1 = count 116
    56'h78000b2001f602,  // 1974  digest = split c1  +2
    56'h6c00000000be81,  // 1975  call scrub  +1
    56'h70000800000001,  // 1976  return  +1
    // multiply_add
    56'h5400008000b50d,  // 1977  factors = store r4  +13
    56'h00000000000001,  // 1978  nop  +1
    56'h5000000000b504,  // 1979  loaded = load factors  +4
    56'h00000000000000,  // 1980  nop
    56'h0a800000000000,  // 1981  r0 = move loaded
    56'h5000000000b644,  // 1982  loaded = load factors, 5  +4
    56'h00000000000000   // 1983  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h0a820000000000,  // 1984  r1 = move loaded
    56'h5000000000b783,  // 1985  loaded = load factors, 10  +3
    56'h00000000000000,  // 1986  nop
    56'h0a840000000000,  // 1987  r2 = move loaded
    56'h5400006000b88d,  // 1988  factors = store r3, 14  +13
    56'h00000000000001,  // 1989  nop  +1
    56'h5000000000b884,  // 1990  loaded = load factors, 14  +4
    56'h00000000000000,  // 1991  nop
    56'h0a860000000000,  // 1992  r3 = move loaded
    56'h5000000000b9c4,  // 1993  loaded = load factors, 19  +4
    56'h240c0060000000,  // 1994  r6 = multiply_short r0, r3
    56'h0a880000000000,  // 1995  r4 = move loaded
    56'h5000000000bb03,  // 1996  loaded = load factors, 24  +3
    56'h158e30000006c0,  // 1997  r7 = subtract r6, constant[27]
    56'h0a8a0000000000,  // 1998  r5 = move loaded
    56'h340200e0000000,  // 1999  f1 = test_negative r7
    56'h240e0080000001,  // 2000  r7 = multiply_short r0, r4  +1
    56'h088c38c2000000,  // 2001  r6 = move f1 ? r6 : r7
    56'h100c40c0000000,  // 2002  r6 = add r8, r6
    56'h540000c000bc0d,  // 2003  wide = store r6  +13
    56'h24100860000000,  // 2004  r8 = multiply_short r1, r3
    56'h159238000006c0,  // 2005  r9 = subtract r7, constant[27]
    56'h5000000000bd48,  // 2006  loaded = load wide, 5  +8
    56'h34020120000000,  // 2007  f1 = test_negative r9
    56'h0a8c0000000000,  // 2008  r6 = move loaded
    56'h159440000006c0,  // 2009  r10 = subtract r8, constant[27]
    56'h088e48e2000000,  // 2010  r7 = move f1 ? r7 : r9
    56'h100c30e0000000,  // 2011  r6 = add r6, r7
    56'h34020140000000,  // 2012  f1 = test_negative r10
    56'h240c00a0000001,  // 2013  r6 = multiply_short r0, r5  +1
    56'h08805102000000,  // 2014  r0 = move f1 ? r8 : r10
    56'h10003000000000,  // 2015  r0 = add r6, r0
    56'h5400000000bd4a,  // 2016  wide = store r0, 5  +10
    56'h240e0880000000,  // 2017  r7 = multiply_short r1, r4
    56'h159030000006c0,  // 2018  r8 = subtract r6, constant[27]
    56'h5000000000be85,  // 2019  loaded = load wide, 10  +5
    56'h24061060000000,  // 2020  r3 = multiply_short r2, r3
    56'h0a800000000000,  // 2021  r0 = move loaded
    56'h34020100000000,  // 2022  f1 = test_negative r8
    56'h159238000006c0,  // 2023  r9 = subtract r7, constant[27]
    56'h34020120000001,  // 2024  f1 = test_negative r9  +1
    56'h088c40c2000000,  // 2025  r6 = move f1 ? r6 : r8
    56'h100000c0000000,  // 2026  r0 = add r0, r6
    56'h088c48e2000000,  // 2027  r6 = move f1 ? r7 : r9
    56'h100000c0000000,  // 2028  r0 = add r0, r6
    56'h158c18000006c0,  // 2029  r6 = subtract r3, constant[27]
    56'h340200c0000000,  // 2030  f1 = test_negative r6
    56'h240208a0000001,  // 2031  r1 = multiply_short r1, r5  +1
    56'h08823062000000,  // 2032  r1 = move f1 ? r3 : r6
    56'h10000020000000,  // 2033  r0 = add r0, r1
    56'h5400000000be8a,  // 2034  wide = store r0, 10  +10
    56'h24061080000000,  // 2035  r3 = multiply_short r2, r4
    56'h158808000006c0,  // 2036  r4 = subtract r1, constant[27]
    56'h5000000000bfc5,  // 2037  loaded = load wide, 15  +5
    56'h34020080000000,  // 2038  f1 = test_negative r4
    56'h0a800000000000,  // 2039  r0 = move loaded
    56'h158c18000006c0,  // 2040  r6 = subtract r3, constant[27]
    56'h08822022000000,  // 2041  r1 = move f1 ? r1 : r4
    56'h10000020000000,  // 2042  r0 = add r0, r1
    56'h340200c0000000,  // 2043  f1 = test_negative r6
    56'h240210a0000001,  // 2044  r1 = multiply_short r2, r5  +1
    56'h08823062000000,  // 2045  r1 = move f1 ? r3 : r6
    56'h10000020000000,  // 2046  r0 = add r0, r1
    56'h5400000000bfc9   // 2047  wide = store r0, 15  +9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h158008000006c0,  // 2048  r0 = subtract r1, constant[27]
    56'h34020000000000,  // 2049  f1 = test_negative r0
    56'h5000000000c104,  // 2050  loaded = load wide, 20  +4
    56'h08820022000000,  // 2051  r1 = move f1 ? r1 : r0
    56'h0a800000000000,  // 2052  r0 = move loaded
    56'h10000020000000,  // 2053  r0 = add r0, r1
    56'h5400000000c108,  // 2054  wide = store r0, 20  +8
    56'h00000000000001,  // 2055  nop  +1
    56'h5000000000c243,  // 2056  loaded = load wide, 25  +3
    56'h00000000000000,  // 2057  nop
    56'h6c00080002b581,  // 2058  call reduce_wide  +1
    56'h08040000000000,  // 2059  r2 = move r0
    56'h70000000000001,  // 2060  return  +1
    // _release_signature, exposed: unmasking
    56'h5000000000760d,  // 2061  loaded = load sum1  +13
    56'h00000000000000,  // 2062  nop
    56'h0ac00000000000,  // 2063  r32 = move loaded
    56'h6c0000000119c1,  // 2064  call bounded  +1
    56'h08040420000000,  // 2065  r2 = move r33
    56'h5000000000680d,  // 2066  loaded = load nonce1  +13
    56'h00000000000000,  // 2067  nop
    56'h0ac00000000000,  // 2068  r32 = move loaded
    56'h6c0000000119c1,  // 2069  call bounded  +1
    56'h10001420000000,  // 2070  r0 = add r2, r33
    56'h158200000007c0,  // 2071  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2072  f1 = test_negative r1  +2
    56'h08800802000000,  // 2073  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2074  result1 = store r0  +14
    56'h00000000000001,  // 2075  nop  +1
    56'h5000000000374d,  // 2076  loaded = load result1  +13
    56'h00000000000000,  // 2077  nop
    56'h0a800000000000,  // 2078  r0 = move loaded
    56'h5400000000464d,  // 2079  witness = store r0  +13
    56'h50000000003ac0,  // 2080  loaded = load result1, 14
    56'h00000000000000,  // 2081  nop
    56'h0a800000000000,  // 2082  r0 = move loaded
    56'h540000000049c0,  // 2083  witness = store r0, 14
    56'h00000000000001,  // 2084  nop  +1
    56'h5000000000760d,  // 2085  loaded = load sum1  +13
    56'h00000000000000,  // 2086  nop
    56'h0ac00000000000,  // 2087  r32 = move loaded
    56'h6c0000000119c1,  // 2088  call bounded  +1
    56'h08040420000000,  // 2089  r2 = move r33
    56'h5000000000680d,  // 2090  loaded = load nonce1  +13
    56'h00000000000000,  // 2091  nop
    56'h0ac00000000000,  // 2092  r32 = move loaded
    56'h6c0000000119c1,  // 2093  call bounded  +1
    56'h10001420000000,  // 2094  r0 = add r2, r33
    56'h158200000007c0,  // 2095  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2096  f1 = test_negative r1  +2
    56'h08800802000000,  // 2097  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2098  result1 = store r0  +14
    56'h00000000000001,  // 2099  nop  +1
    56'h5000000000374d,  // 2100  loaded = load result1  +13
    56'h00000000000000,  // 2101  nop
    56'h0a800000000000,  // 2102  r0 = move loaded
    56'h5000000000464d,  // 2103  loaded = load witness  +13
    56'h00000000000000,  // 2104  nop
    56'h16800000000000,  // 2105  r0 = subtract r0, loaded
    56'h38020000000002,  // 2106  f1 = test_zero r0  +2
    56'h44020820000300,  // 2107  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2108  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2109  report f1, 15
    56'h50000000003ac0,  // 2110  loaded = load result1, 14
    56'h00000000000000   // 2111  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h0a800000000000,  // 2112  r0 = move loaded
    56'h500000000049c0,  // 2113  loaded = load witness, 14
    56'h00000000000000,  // 2114  nop
    56'h16800000000000,  // 2115  r0 = subtract r0, loaded
    56'h38020000000002,  // 2116  f1 = test_zero r0  +2
    56'h44020820000300,  // 2117  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2118  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2119  report f1, 15
    56'h74000060000040,  // 2120  report 1
    56'h70000800000001,  // 2121  return  +1
    // begin_hash
    56'h78000100000002,  // 2122  clear_hash  +2
    56'h58020000000200,  // 2123  c1 = count 8
    56'h78000920028702,  // 2124  absorb c1, label  +2
    56'h58020000000040,  // 2125  c1 = count 1
    56'h78000920008d02,  // 2126  absorb c1, operand3, 4  +2
    56'h58020000000040,  // 2127  c1 = count 1
    56'h78000920008c02,  // 2128  absorb c1, operand3  +2
    56'h50000000002300,  // 2129  loaded = load operand3
    56'h00000000000000,  // 2130  nop
    56'h5e820000003fc2,  // 2131  c1 = count_from loaded, 255  +2
    56'h78000920008e02,  // 2132  absorb c1, operand4  +2
    56'h70000000000001,  // 2133  return  +1
    // decide
    56'h50000000007d8d,  // 2134  loaded = load digest  +13
    56'h00000000000000,  // 2135  nop
    56'h0a800000000000,  // 2136  r0 = move loaded
    56'h5400000000bc0d,  // 2137  wide = store r0  +13
    56'h5000000000810d,  // 2138  loaded = load digest, 14  +13
    56'h00000000000000,  // 2139  nop
    56'h0a800000000000,  // 2140  r0 = move loaded
    56'h5400000000bf8d,  // 2141  wide = store r0, 14  +13
    56'h50000000008480,  // 2142  loaded = load digest, 28
    56'h00000000000000,  // 2143  nop
    56'h0a800000000000,  // 2144  r0 = move loaded
    56'h5400000000c300,  // 2145  wide = store r0, 28
    56'h00000000000001,  // 2146  nop  +1
    56'h6c00080002b581,  // 2147  call reduce_wide  +1
    56'h08000000000000,  // 2148  r0 = move r0
    56'h50000000001f4d,  // 2149  loaded = load operand2  +13
    56'h00000000000000,  // 2150  nop
    56'h0a820000000000,  // 2151  r1 = move loaded
    56'h158408000007c0,  // 2152  r2 = subtract r1, constant[31]
    56'h34040040000000,  // 2153  f2 = test_negative r2
    56'h500000000022c0,  // 2154  loaded = load operand2, 14
    56'h00000000000000,  // 2155  nop
    56'h0a840000000000,  // 2156  r2 = move loaded
    56'h38060040000002,  // 2157  f3 = test_zero r2  +2
    56'h44041060000200,  // 2158  f2 = logic f2, f3, 8
    56'h440410400000c0,  // 2159  f2 = logic f2, f2, 3
    56'h68000004021cc1,  // 2160  skip to 2163 unless f2  +1
    56'h740000000001c0,  // 2161  report 7
    56'h7c000000000000,  // 2162  halt
    56'h500000000017cd,  // 2163  loaded = load operand0  +13
    56'h400a00000369c0,  // 2164  f5 = test_bit operand0, 455
    56'h0a840000000000,  // 2165  r2 = move loaded
    56'h50000000001b40,  // 2166  loaded = load operand0, 14
    56'h158610000006c0,  // 2167  r3 = subtract r2, constant[27]
    56'h0a880000000000,  // 2168  r4 = move loaded
    56'h158a2000002400,  // 2169  r5 = subtract r4, #128
    56'h340400a0000000,  // 2170  f2 = test_negative r5
    56'h34080060000000,  // 2171  f4 = test_negative r3
    56'h4004000003e1c0,  // 2172  f2 = test_bit operand1, 455
    56'h38862884000000,  // 2173  f3 = test_zero f2 ? r4 : r5
    56'h28081040000000,  // 2174  r4 = square r2
    56'h09860000000680   // 2175  r3 = move #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h44082060000200,  // 2176  f4 = logic f4, f3, 8
    56'h50000000001b8d,  // 2177  loaded = load operand1  +13
    56'h14061880000000,  // 2178  r3 = subtract r3, r4
    56'h0ac00000000000,  // 2179  r32 = move loaded
    56'h50000000001f00,  // 2180  loaded = load operand1, 14
    56'h158b00000006c0,  // 2181  r5 = subtract r32, constant[27]
    56'h0a8c0000000000,  // 2182  r6 = move loaded
    56'h158e3000002400,  // 2183  r7 = subtract r6, #128
    56'h340600e0000000,  // 2184  f3 = test_negative r7
    56'h340c00a0000000,  // 2185  f6 = test_negative r5
    56'h28090400000000,  // 2186  r4 = square r32
    56'h388638c6000000,  // 2187  f3 = test_zero f3 ? r6 : r7
    56'h098a0000000680,  // 2188  r5 = move #1
    56'h25882000000780,  // 2189  r4 = multiply_short r4, #39081
    56'h44063060000202,  // 2190  f3 = logic f6, f3, 8  +2
    56'h140a2880000000,  // 2191  r5 = subtract r5, r4
    56'h258c2000000780,  // 2192  r6 = multiply_short r4, #39081
    56'h11882000000680,  // 2193  r4 = add r4, #1
    56'h200e1880000000,  // 2194  r7 = multiply r3, r4
    56'h58020000000042,  // 2195  c1 = count 1  +2
    56'h118c3000000680,  // 2196  r6 = add r6, #1
    56'h201028c0000001,  // 2197  r8 = multiply r5, r6  +1
    56'h281238e0000004,  // 2198  r9 = square r7  +4
    56'h28124100000002,  // 2199  r9 = square r8  +2
    56'h201248e0000003,  // 2200  r9 = multiply r9, r7  +3
    56'h20124900000002,  // 2201  r9 = multiply r9, r8  +2
    56'h28124920000003,  // 2202  r9 = square r9  +3
    56'h28124920000002,  // 2203  r9 = square r9  +2
    56'h201248e0000003,  // 2204  r9 = multiply r9, r7  +3
    56'h20144900000002,  // 2205  r10 = multiply r9, r8  +2
    56'h28164920000003,  // 2206  r11 = square r9  +3
    56'h28185140000006,  // 2207  r12 = square r10  +6
    56'h28165960000001,  // 2208  r11 = square r11  +1
    56'h28186180000002,  // 2209  r12 = square r12  +2
    56'h60000820022801,  // 2210  loop c1 to 2208  +1
    56'h00000000000001,  // 2211  nop  +1
    56'h20165920000000,  // 2212  r11 = multiply r11, r9
    56'h58020000000041,  // 2213  c1 = count 1  +1
    56'h20166140000003,  // 2214  r11 = multiply r12, r10  +3
    56'h28165960000002,  // 2215  r11 = square r11  +2
    56'h28185960000006,  // 2216  r12 = square r11  +6
    56'h28165960000001,  // 2217  r11 = square r11  +1
    56'h28186180000002,  // 2218  r12 = square r12  +2
    56'h60000820022a41,  // 2219  loop c1 to 2217  +1
    56'h00000000000001,  // 2220  nop  +1
    56'h20125920000000,  // 2221  r9 = multiply r11, r9
    56'h580200000001c1,  // 2222  c1 = count 7  +1
    56'h20146140000003,  // 2223  r10 = multiply r12, r10  +3
    56'h28164920000002,  // 2224  r11 = square r9  +2
    56'h28185140000006,  // 2225  r12 = square r10  +6
    56'h28165960000001,  // 2226  r11 = square r11  +1
    56'h28186180000002,  // 2227  r12 = square r12  +2
    56'h60000820022c81,  // 2228  loop c1 to 2226  +1
    56'h00000000000001,  // 2229  nop  +1
    56'h20125920000000,  // 2230  r9 = multiply r11, r9
    56'h58020000000401,  // 2231  c1 = count 16  +1
    56'h20146140000003,  // 2232  r10 = multiply r12, r10  +3
    56'h28164920000002,  // 2233  r11 = square r9  +2
    56'h28165140000003,  // 2234  r11 = square r10  +3
    56'h201658e0000002,  // 2235  r11 = multiply r11, r7  +2
    56'h20165900000003,  // 2236  r11 = multiply r11, r8  +3
    56'h28165960000002,  // 2237  r11 = square r11  +2
    56'h28185960000006,  // 2238  r12 = square r11  +6
    56'h28165960000001   // 2239  r11 = square r11  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h28186180000002,  // 2240  r12 = square r12  +2
    56'h60000820022fc1,  // 2241  loop c1 to 2239  +1
    56'h00000000000001,  // 2242  nop  +1
    56'h20125920000000,  // 2243  r9 = multiply r11, r9
    56'h580200000008c1,  // 2244  c1 = count 35  +1
    56'h20146140000003,  // 2245  r10 = multiply r12, r10  +3
    56'h28164920000002,  // 2246  r11 = square r9  +2
    56'h28185140000006,  // 2247  r12 = square r10  +6
    56'h28165960000001,  // 2248  r11 = square r11  +1
    56'h28186180000002,  // 2249  r12 = square r12  +2
    56'h60000820023201,  // 2250  loop c1 to 2248  +1
    56'h00000000000001,  // 2251  nop  +1
    56'h20165920000000,  // 2252  r11 = multiply r11, r9
    56'h580200000008c1,  // 2253  c1 = count 35  +1
    56'h20166140000003,  // 2254  r11 = multiply r12, r10  +3
    56'h28165960000002,  // 2255  r11 = square r11  +2
    56'h28185960000006,  // 2256  r12 = square r11  +6
    56'h28165960000001,  // 2257  r11 = square r11  +1
    56'h28186180000002,  // 2258  r12 = square r12  +2
    56'h60000820023441,  // 2259  loop c1 to 2257  +1
    56'h00000000000001,  // 2260  nop  +1
    56'h20125920000000,  // 2261  r9 = multiply r11, r9
    56'h58020000001b41,  // 2262  c1 = count 109  +1
    56'h20146140000003,  // 2263  r10 = multiply r12, r10  +3
    56'h28164920000002,  // 2264  r11 = square r9  +2
    56'h28185140000006,  // 2265  r12 = square r10  +6
    56'h28165960000001,  // 2266  r11 = square r11  +1
    56'h28186180000002,  // 2267  r12 = square r12  +2
    56'h60000820023681,  // 2268  loop c1 to 2266  +1
    56'h00000000000001,  // 2269  nop  +1
    56'h20125920000000,  // 2270  r9 = multiply r11, r9
    56'h58020000003741,  // 2271  c1 = count 221  +1
    56'h20146140000003,  // 2272  r10 = multiply r12, r10  +3
    56'h28164920000002,  // 2273  r11 = square r9  +2
    56'h280e5140000003,  // 2274  r7 = square r10  +3
    56'h200e58e0000002,  // 2275  r7 = multiply r11, r7  +2
    56'h200e3900000003,  // 2276  r7 = multiply r7, r8  +3
    56'h280e38e0000002,  // 2277  r7 = square r7  +2
    56'h281038e0000006,  // 2278  r8 = square r7  +6
    56'h280e38e0000001,  // 2279  r7 = square r7  +1
    56'h28104100000002,  // 2280  r8 = square r8  +2
    56'h600008200239c1,  // 2281  loop c1 to 2279  +1
    56'h00000000000001,  // 2282  nop  +1
    56'h200e3920000002,  // 2283  r7 = multiply r7, r9  +2
    56'h200e4140000003,  // 2284  r7 = multiply r8, r10  +3
    56'h201018e0000006,  // 2285  r8 = multiply r3, r7  +6
    56'h159240000006c0,  // 2286  r9 = subtract r8, constant[27]
    56'h340c0120000002,  // 2287  f6 = test_negative r9  +2
    56'h0890490c000000,  // 2288  r8 = move f6 ? r8 : r9
    56'h159240000006c0,  // 2289  r9 = subtract r8, constant[27]
    56'h340c0120000000,  // 2290  f6 = test_negative r9
    56'h28124100000000,  // 2291  r9 = square r8
    56'h0c140100000000,  // 2292  r10 = negate r8
    56'h0892490c000000,  // 2293  r9 = move f6 ? r8 : r9
    56'h3c0c0120000000,  // 2294  f6 = test_odd r9
    56'h380e0120000001,  // 2295  f7 = test_zero r9  +1
    56'h440c30a0000180,  // 2296  f6 = logic f6, f5, 6
    56'h200e4880000000,  // 2297  r7 = multiply r9, r4
    56'h0888414c000000,  // 2298  r4 = move f6 ? r10 : r8
    56'h440a38a0000200,  // 2299  f5 = logic f7, f5, 8
    56'h440a28a00000c0,  // 2300  f5 = logic f5, f5, 3
    56'h200628e0000002,  // 2301  r3 = multiply r5, r7  +2
    56'h14063860000000,  // 2302  r3 = subtract r7, r3
    56'h25901800000682   // 2303  r8 = multiply_short r3, #1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h158e18000006c0,  // 2304  r7 = subtract r3, constant[27]
    56'h340c00e0000001,  // 2305  f6 = test_negative r7  +1
    56'h159240000006c0,  // 2306  r9 = subtract r8, constant[27]
    56'h340c0120000000,  // 2307  f6 = test_negative r9
    56'h0886386c000000,  // 2308  r3 = move f6 ? r3 : r7
    56'h158e18000006c0,  // 2309  r7 = subtract r3, constant[27]
    56'h0890490c000000,  // 2310  r8 = move f6 ? r8 : r9
    56'h380c0100000000,  // 2311  f6 = test_zero r8
    56'h340c00e0000000,  // 2312  f6 = test_negative r7
    56'h280e1860000000,  // 2313  r7 = square r3
    56'h440820c0000200,  // 2314  f4 = logic f4, f6, 8
    56'h440820a0000200,  // 2315  f4 = logic f4, f5, 8
    56'h088e386c000000,  // 2316  r7 = move f6 ? r3 : r7
    56'h3c0a00e0000000,  // 2317  f5 = test_odd r7
    56'h0c100060000000,  // 2318  r8 = negate r3
    56'h380c00e0000000,  // 2319  f6 = test_zero r7
    56'h200638c0000000,  // 2320  r3 = multiply r7, r6
    56'h440a2840000180,  // 2321  f5 = logic f5, f2, 6
    56'h08ce190a000000,  // 2322  r39 = move f5 ? r8 : r3
    56'h44043040000200,  // 2323  f2 = logic f6, f2, 8
    56'h440410400000c2,  // 2324  f2 = logic f2, f2, 3  +2
    56'h140618a0000000,  // 2325  r3 = subtract r3, r5
    56'h25861800000685,  // 2326  r3 = multiply_short r3, #1  +5
    56'h158a18000006c0,  // 2327  r5 = subtract r3, constant[27]
    56'h340a00a0000002,  // 2328  f5 = test_negative r5  +2
    56'h0886286a000000,  // 2329  r3 = move f5 ? r3 : r5
    56'h380a0060000002,  // 2330  f5 = test_zero r3  +2
    56'h440618a0000200,  // 2331  f3 = logic f3, f5, 8
    56'h44041840000200,  // 2332  f2 = logic f3, f2, 8
    56'h44042040000200,  // 2333  f2 = logic f4, f2, 8
    56'h440410400000c0,  // 2334  f2 = logic f2, f2, 3
    56'h68000004024881,  // 2335  skip to 2338 unless f2  +1
    56'h740000000001c0,  // 2336  report 7
    56'h7c000000000000,  // 2337  halt
    56'h11820800002440,  // 2338  r1 = add r1, constant[145]
    56'h158608000007c0,  // 2339  r3 = subtract r1, constant[31]
    56'h34040060000000,  // 2340  f2 = test_negative r3
    56'h11800000002440,  // 2341  r0 = add r0, constant[145]
    56'h158a00000007c0,  // 2342  r5 = subtract r0, constant[31]
    56'h5480182400c34e,  // 2343  digits = store f2 ? r1 : r3  +14
    56'h340400a0000000,  // 2344  f2 = test_negative r5
    56'h0c500080000000,  // 2345  r40 = negate r4
    56'h09d20000000680,  // 2346  r41 = move #1
    56'h5480280400c70e,  // 2347  other_digits = store f2 ? r0 : r5  +14
    56'h08540040000001,  // 2348  r42 = move r2  +1
    56'h6c00080002c081,  // 2349  call doubled  +1
    56'h08500420000000,  // 2350  r40 = move r33
    56'h08540440000000,  // 2351  r42 = move r34
    56'h08520460000000,  // 2352  r41 = move r35
    56'h6c00080002c081,  // 2353  call doubled  +1
    56'h08000420000000,  // 2354  r0 = move r33
    56'h08100440000000,  // 2355  r8 = move r34
    56'h08300460000000,  // 2356  r24 = move r35
    56'h080a0480000000,  // 2357  r5 = move r36
    56'h08500000000000,  // 2358  r40 = move r0
    56'h08540100000000,  // 2359  r42 = move r8
    56'h08520300000000,  // 2360  r41 = move r24
    56'h6c00080002c081,  // 2361  call doubled  +1
    56'h082c0420000000,  // 2362  r22 = move r33
    56'h08560440000000,  // 2363  r43 = move r34
    56'h08580460000000,  // 2364  r44 = move r35
    56'h085a0480000000,  // 2365  r45 = move r36
    56'h25a02800000780,  // 2366  r16 = multiply_short r5, #39081
    56'h083e0000000000   // 2367  r31 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h084a0100000000,  // 2368  r37 = move r8
    56'h085c0300000000,  // 2369  r46 = move r24
    56'h085e00a0000001,  // 2370  r47 = move r5  +1
    56'h086002c0000000,  // 2371  r48 = move r22
    56'h08620560000000,  // 2372  r49 = move r43
    56'h08640580000000,  // 2373  r50 = move r44
    56'h086605a0000000,  // 2374  r51 = move r45
    56'h6c00080002c441,  // 2375  call _sum  +1
    56'h080200e0000000,  // 2376  r1 = move r7
    56'h081201e0000000,  // 2377  r9 = move r15
    56'h083202e0000000,  // 2378  r25 = move r23
    56'h085e04c0000000,  // 2379  r47 = move r38
    56'h25a37800000780,  // 2380  r17 = multiply_short r47, #39081
    56'h083e0020000000,  // 2381  r31 = move r1
    56'h084a0120000000,  // 2382  r37 = move r9
    56'h085c0320000000,  // 2383  r46 = move r25
    56'h086002c0000001,  // 2384  r48 = move r22  +1
    56'h08620560000000,  // 2385  r49 = move r43
    56'h08640580000000,  // 2386  r50 = move r44
    56'h086605a0000000,  // 2387  r51 = move r45
    56'h6c00080002c441,  // 2388  call _sum  +1
    56'h080400e0000000,  // 2389  r2 = move r7
    56'h081401e0000000,  // 2390  r10 = move r15
    56'h083402e0000000,  // 2391  r26 = move r23
    56'h085e04c0000000,  // 2392  r47 = move r38
    56'h25a57800000780,  // 2393  r18 = multiply_short r47, #39081
    56'h083e0040000000,  // 2394  r31 = move r2
    56'h084a0140000000,  // 2395  r37 = move r10
    56'h085c0340000000,  // 2396  r46 = move r26
    56'h086002c0000001,  // 2397  r48 = move r22  +1
    56'h08620560000000,  // 2398  r49 = move r43
    56'h08640580000000,  // 2399  r50 = move r44
    56'h086605a0000000,  // 2400  r51 = move r45
    56'h6c00080002c441,  // 2401  call _sum  +1
    56'h080600e0000000,  // 2402  r3 = move r7
    56'h081601e0000000,  // 2403  r11 = move r15
    56'h083602e0000000,  // 2404  r27 = move r23
    56'h085e04c0000000,  // 2405  r47 = move r38
    56'h25a77800000780,  // 2406  r19 = multiply_short r47, #39081
    56'h083e0060000000,  // 2407  r31 = move r3
    56'h084a0160000000,  // 2408  r37 = move r11
    56'h085c0360000000,  // 2409  r46 = move r27
    56'h086002c0000001,  // 2410  r48 = move r22  +1
    56'h08620560000000,  // 2411  r49 = move r43
    56'h08640580000000,  // 2412  r50 = move r44
    56'h086605a0000000,  // 2413  r51 = move r45
    56'h6c00080002c441,  // 2414  call _sum  +1
    56'h080800e0000000,  // 2415  r4 = move r7
    56'h081801e0000000,  // 2416  r12 = move r15
    56'h083802e0000000,  // 2417  r28 = move r23
    56'h085e04c0000000,  // 2418  r47 = move r38
    56'h25a97800000780,  // 2419  r20 = multiply_short r47, #39081
    56'h083e0080000000,  // 2420  r31 = move r4
    56'h084a0180000000,  // 2421  r37 = move r12
    56'h085c0380000000,  // 2422  r46 = move r28
    56'h086002c0000001,  // 2423  r48 = move r22  +1
    56'h08620560000000,  // 2424  r49 = move r43
    56'h08640580000000,  // 2425  r50 = move r44
    56'h086605a0000000,  // 2426  r51 = move r45
    56'h6c00080002c441,  // 2427  call _sum  +1
    56'h080a00e0000000,  // 2428  r5 = move r7
    56'h081a01e0000000,  // 2429  r13 = move r15
    56'h083a02e0000000,  // 2430  r29 = move r23
    56'h085e04c0000000   // 2431  r47 = move r38
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h25ab7800000780,  // 2432  r21 = multiply_short r47, #39081
    56'h083e00a0000000,  // 2433  r31 = move r5
    56'h084a01a0000000,  // 2434  r37 = move r13
    56'h085c03a0000000,  // 2435  r46 = move r29
    56'h086002c0000001,  // 2436  r48 = move r22  +1
    56'h08620560000000,  // 2437  r49 = move r43
    56'h08640580000000,  // 2438  r50 = move r44
    56'h086605a0000000,  // 2439  r51 = move r45
    56'h6c00080002c441,  // 2440  call _sum  +1
    56'h080c00e0000000,  // 2441  r6 = move r7
    56'h081c01e0000000,  // 2442  r14 = move r15
    56'h083c02e0000000,  // 2443  r30 = move r23
    56'h085e04c0000000,  // 2444  r47 = move r38
    56'h25ad7800000780,  // 2445  r22 = multiply_short r47, #39081
    56'h083e00c0000000,  // 2446  r31 = move r6
    56'h084a01c0000000,  // 2447  r37 = move r14
    56'h085c03c0000000,  // 2448  r46 = move r30
    56'h086002c0000001,  // 2449  r48 = move r22  +1
    56'h08620560000000,  // 2450  r49 = move r43
    56'h08640580000000,  // 2451  r50 = move r44
    56'h086605a0000000,  // 2452  r51 = move r45
    56'h6c00080002c441,  // 2453  call _sum  +1
    56'h080e00e0000000,  // 2454  r7 = move r7
    56'h081e01e0000000,  // 2455  r15 = move r15
    56'h083e02e0000000,  // 2456  r31 = move r23
    56'h082e04c0000000,  // 2457  r23 = move r38
    56'h25aeb800000780,  // 2458  r23 = multiply_short r23, #39081
    56'h09ca0000000700,  // 2459  r37 = move #0
    56'h09cc0000000680,  // 2460  r38 = move #1
    56'h09d60000000680,  // 2461  r43 = move #1
    56'h58020000006f01,  // 2462  c1 = count 444  +1
    56'h285b5d60000001,  // 2463  r45 = square r43  +1
    56'h285934c0000001,  // 2464  r44 = square r38  +1
    56'h285d2ca0000000,  // 2465  r46 = square r37
    56'h14592cc0000001,  // 2466  r44 = subtract r37, r38  +1
    56'h285d6580000001,  // 2467  r46 = square r44  +1
    56'h105b6da0000001,  // 2468  r45 = add r45, r45  +1
    56'h145f7580000000,  // 2469  r47 = subtract r46, r44
    56'h10597580000000,  // 2470  r44 = add r46, r44
    56'h205965e0000000,  // 2471  r44 = multiply r44, r47
    56'h145b65a0000000,  // 2472  r45 = subtract r44, r45
    56'h145d65c0000000,  // 2473  r46 = subtract r44, r46
    56'h205b6dc0000002,  // 2474  r45 = multiply r45, r46  +2
    56'h205d6d80000001,  // 2475  r46 = multiply r45, r44  +1
    56'h285d6580000001,  // 2476  r46 = square r44  +1
    56'h28596da0000002,  // 2477  r44 = square r45  +2
    56'h285b75c0000001,  // 2478  r45 = square r46  +1
    56'h14596d80000000,  // 2479  r44 = subtract r45, r44
    56'h285d6580000000,  // 2480  r46 = square r44
    56'h145b65c0000000,  // 2481  r45 = subtract r44, r46
    56'h105965c0000000,  // 2482  r44 = add r44, r46
    56'h205965a0000000,  // 2483  r44 = multiply r44, r45
    56'h105b6da0000000,  // 2484  r45 = add r45, r45
    56'h145b65a0000000,  // 2485  r45 = subtract r44, r45
    56'h205b6d80000001,  // 2486  r45 = multiply r45, r44  +1
    56'h145965c0000000,  // 2487  r44 = subtract r44, r46
    56'h205b6d80000002,  // 2488  r45 = multiply r45, r44  +2
    56'h285b6580000001,  // 2489  r45 = square r44  +1
    56'h28596da0000001,  // 2490  r44 = square r45  +1
    56'h285d6da0000000,  // 2491  r46 = square r45
    56'h14596d80000001,  // 2492  r44 = subtract r45, r44  +1
    56'h285d6580000000,  // 2493  r46 = square r44
    56'h400408001868c0,  // 2494  f2 = test_bit c1, digits, 3
    56'h10596580000000   // 2495  r44 = add r44, r44
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h400a0800186800,  // 2496  f5 = test_bit c1, digits
    56'h145f75a0000000,  // 2497  r47 = subtract r46, r45
    56'h105b75a0000000,  // 2498  r45 = add r46, r45
    56'h20596de0000000,  // 2499  r44 = multiply r45, r47
    56'h14596d80000000,  // 2500  r44 = subtract r45, r44
    56'h145d6dc0000000,  // 2501  r46 = subtract r45, r46
    56'h205b65c0000000,  // 2502  r45 = multiply r44, r46
    56'h40080800186840,  // 2503  f4 = test_bit c1, digits, 1
    56'h40060800186880,  // 2504  f3 = test_bit c1, digits, 2
    56'h205d65a0000000,  // 2505  r46 = multiply r44, r45
    56'h4006080018e000,  // 2506  f3 = test_bit c1, other_digits
    56'h28596580000000,  // 2507  r44 = square r44
    56'h48001840000240,  // 2508  index = start_index f3, f2, 9
    56'h285d6da0000000,  // 2509  r46 = square r45
    56'h4c002040000240,  // 2510  index = extend_index f4, f2, 9
    56'h4c002840000240,  // 2511  index = extend_index f5, f2, 9
    56'h14596d80000000,  // 2512  r44 = subtract r45, r44
    56'h285d6580000000,  // 2513  r46 = square r44
    56'h0a5a0000000000,  // 2514  r45 = move constant[0 + index]
    56'h285f75c0000000,  // 2515  r47 = square r46
    56'h145f7580000000,  // 2516  r47 = subtract r46, r44
    56'h10597580000000,  // 2517  r44 = add r46, r44
    56'h205d65e0000000,  // 2518  r46 = multiply r44, r47
    56'h400c080018e040,  // 2519  f6 = test_bit c1, other_digits, 1
    56'h145d65c0000000,  // 2520  r46 = subtract r44, r46
    56'h206375e0000000,  // 2521  r49 = multiply r46, r47
    56'h105f7de0000000,  // 2522  r47 = add r47, r47
    56'h145f65e0000000,  // 2523  r47 = subtract r44, r47
    56'h20597dc0000000,  // 2524  r44 = multiply r47, r46
    56'h4008080018e0c0,  // 2525  f4 = test_bit c1, other_digits, 3
    56'h0a600000000200,  // 2526  r48 = move constant[8 + index]
    56'h205f7600000000,  // 2527  r47 = multiply r46, r48
    56'h400a080018e080,  // 2528  f5 = test_bit c1, other_digits, 2
    56'h0a640000000400,  // 2529  r50 = move constant[16 + index]
    56'h20637d80000000,  // 2530  r49 = multiply r47, r44
    56'h0c5e0640000000,  // 2531  r47 = negate r50
    56'h08df7e44000000,  // 2532  r47 = move f2 ? r50 : r47
    56'h20598de0000000,  // 2533  r44 = multiply r49, r47
    56'h0c6205a0000000,  // 2534  r49 = negate r45
    56'h08db8da4000000,  // 2535  r45 = move f2 ? r45 : r49
    56'h205d65a0000000,  // 2536  r46 = multiply r44, r45
    56'h105b6e00000000,  // 2537  r45 = add r45, r48
    56'h105965c0000000,  // 2538  r44 = add r44, r46
    56'h205b65a0000000,  // 2539  r45 = multiply r44, r45
    56'h145b8d80000000,  // 2540  r45 = subtract r49, r44
    56'h10598d80000000,  // 2541  r44 = add r49, r44
    56'h205d65a0000000,  // 2542  r46 = multiply r44, r45
    56'h48002880000240,  // 2543  index = start_index f5, f4, 9
    56'h14617dc0000000,  // 2544  r48 = subtract r47, r46
    56'h205d6e00000000,  // 2545  r46 = multiply r45, r48
    56'h145b6dc0000000,  // 2546  r45 = subtract r45, r46
    56'h145b6de0000000,  // 2547  r45 = subtract r45, r47
    56'h20596e00000000,  // 2548  r44 = multiply r45, r48
    56'h4c003080000240,  // 2549  index = extend_index f6, f4, 9
    56'h4c001880000240,  // 2550  index = extend_index f3, f4, 9
    56'h21597300000001,  // 2551  r44 = multiply r46, r[24 + index]  +1
    56'h095e0200000000,  // 2552  r47 = move r[16 + index]
    56'h20616d80000000,  // 2553  r48 = multiply r45, r44
    56'h0c5a05e0000000,  // 2554  r45 = negate r47
    56'h08db6de8000000,  // 2555  r45 = move f4 ? r47 : r45
    56'h206365a0000000,  // 2556  r49 = multiply r44, r45
    56'h095a0100000000,  // 2557  r45 = move r[8 + index]
    56'h095e0000000000,  // 2558  r47 = move r[0 + index]
    56'h205b75a0000000   // 2559  r45 = multiply r46, r45
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h0c6205e0000000,  // 2560  r49 = negate r47
    56'h08df8de8000000,  // 2561  r47 = move f4 ? r47 : r49
    56'h205f85e0000000,  // 2562  r47 = multiply r48, r47
    56'h105d85c0000000,  // 2563  r46 = add r48, r46
    56'h105b7da0000000,  // 2564  r45 = add r47, r45
    56'h205d75a0000000,  // 2565  r46 = multiply r46, r45
    56'h145d6620000000,  // 2566  r46 = subtract r44, r49
    56'h10596620000000,  // 2567  r44 = add r44, r49
    56'h205765c0000001,  // 2568  r43 = multiply r44, r46  +1
    56'h14616de0000000,  // 2569  r48 = subtract r45, r47
    56'h204d7600000000,  // 2570  r38 = multiply r46, r48
    56'h145d75e0000000,  // 2571  r46 = subtract r46, r47
    56'h145b75a0000000,  // 2572  r45 = subtract r46, r45
    56'h204b6d80000000,  // 2573  r37 = multiply r45, r44
    56'h600008800267c1,  // 2574  loop c1 to 2463  +1
    56'h00000000000003,  // 2575  nop  +3
    56'h09d20000000680,  // 2576  r41 = move #1
    56'h085004e0000000,  // 2577  r40 = move r39
    56'h08540400000000,  // 2578  r42 = move r32
    56'h6c00080002c081,  // 2579  call doubled  +1
    56'h08500420000000,  // 2580  r40 = move r33
    56'h08540440000000,  // 2581  r42 = move r34
    56'h08520460000000,  // 2582  r41 = move r35
    56'h6c00080002c081,  // 2583  call doubled  +1
    56'h08500420000000,  // 2584  r40 = move r33
    56'h08540440000000,  // 2585  r42 = move r34
    56'h08520460000000,  // 2586  r41 = move r35
    56'h6c00080002c081,  // 2587  call doubled  +1
    56'h08000420000000,  // 2588  r0 = move r33
    56'h08020440000000,  // 2589  r1 = move r34
    56'h08040460000000,  // 2590  r2 = move r35
    56'h20012840000002,  // 2591  r0 = multiply r37, r2  +2
    56'h20060560000002,  // 2592  r3 = multiply r0, r43  +2
    56'h20013040000003,  // 2593  r0 = multiply r38, r2  +3
    56'h14000060000000,  // 2594  r0 = subtract r0, r3
    56'h25820000000681,  // 2595  r1 = multiply_short r0, #1  +1
    56'h20060d60000002,  // 2596  r3 = multiply r1, r43  +2
    56'h20035840000000,  // 2597  r1 = multiply r43, r2
    56'h158408000006c0,  // 2598  r2 = subtract r1, constant[27]
    56'h34040040000001,  // 2599  f2 = test_negative r2  +1
    56'h14000060000000,  // 2600  r0 = subtract r0, r3
    56'h08821024000000,  // 2601  r1 = move f2 ? r1 : r2
    56'h38040020000000,  // 2602  f2 = test_zero r1
    56'h25800000000681,  // 2603  r0 = multiply_short r0, #1  +1
    56'h25840800000683,  // 2604  r2 = multiply_short r1, #1  +3
    56'h158200000006c0,  // 2605  r1 = subtract r0, constant[27]
    56'h34060020000000,  // 2606  f3 = test_negative r1
    56'h158610000006c0,  // 2607  r3 = subtract r2, constant[27]
    56'h34060060000000,  // 2608  f3 = test_negative r3
    56'h08800806000000,  // 2609  r0 = move f3 ? r0 : r1
    56'h38060000000000,  // 2610  f3 = test_zero r0
    56'h08801846000000,  // 2611  r0 = move f3 ? r2 : r3
    56'h38060000000000,  // 2612  f3 = test_zero r0
    56'h44041060000201,  // 2613  f2 = logic f2, f3, 8  +1
    56'h440618600000c0,  // 2614  f3 = logic f3, f3, 3
    56'h44041060000200,  // 2615  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2616  f2 = logic f2, f2, 12
    56'h70000000000001,  // 2617  return  +1
    // clear_working_values
    56'h00000000000006,  // 2618  nop  +6
    56'h09800000000700,  // 2619  r0 = move #0
    56'h09820000000700,  // 2620  r1 = move #0
    56'h09840000000700,  // 2621  r2 = move #0
    56'h09860000000700,  // 2622  r3 = move #0
    56'h09880000000700   // 2623  r4 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h098a0000000700,  // 2624  r5 = move #0
    56'h098c0000000700,  // 2625  r6 = move #0
    56'h098e0000000700,  // 2626  r7 = move #0
    56'h09900000000700,  // 2627  r8 = move #0
    56'h09920000000700,  // 2628  r9 = move #0
    56'h09940000000700,  // 2629  r10 = move #0
    56'h09960000000700,  // 2630  r11 = move #0
    56'h09980000000700,  // 2631  r12 = move #0
    56'h099a0000000700,  // 2632  r13 = move #0
    56'h099c0000000700,  // 2633  r14 = move #0
    56'h099e0000000700,  // 2634  r15 = move #0
    56'h09a00000000700,  // 2635  r16 = move #0
    56'h09a20000000700,  // 2636  r17 = move #0
    56'h09a40000000700,  // 2637  r18 = move #0
    56'h09a60000000700,  // 2638  r19 = move #0
    56'h09a80000000700,  // 2639  r20 = move #0
    56'h09aa0000000700,  // 2640  r21 = move #0
    56'h09ac0000000700,  // 2641  r22 = move #0
    56'h09ae0000000700,  // 2642  r23 = move #0
    56'h09b00000000700,  // 2643  r24 = move #0
    56'h09b20000000700,  // 2644  r25 = move #0
    56'h09b40000000700,  // 2645  r26 = move #0
    56'h09b60000000700,  // 2646  r27 = move #0
    56'h09b80000000700,  // 2647  r28 = move #0
    56'h09ba0000000700,  // 2648  r29 = move #0
    56'h09bc0000000700,  // 2649  r30 = move #0
    56'h09be0000000700,  // 2650  r31 = move #0
    56'h09c00000000700,  // 2651  r32 = move #0
    56'h09c20000000700,  // 2652  r33 = move #0
    56'h09c40000000700,  // 2653  r34 = move #0
    56'h09c60000000700,  // 2654  r35 = move #0
    56'h09c80000000700,  // 2655  r36 = move #0
    56'h09ca0000000700,  // 2656  r37 = move #0
    56'h09cc0000000700,  // 2657  r38 = move #0
    56'h09ce0000000700,  // 2658  r39 = move #0
    56'h09d00000000700,  // 2659  r40 = move #0
    56'h09d20000000700,  // 2660  r41 = move #0
    56'h09d40000000700,  // 2661  r42 = move #0
    56'h09d60000000700,  // 2662  r43 = move #0
    56'h09d80000000700,  // 2663  r44 = move #0
    56'h09da0000000700,  // 2664  r45 = move #0
    56'h09dc0000000700,  // 2665  r46 = move #0
    56'h09de0000000700,  // 2666  r47 = move #0
    56'h09e00000000700,  // 2667  r48 = move #0
    56'h09e20000000700,  // 2668  r49 = move #0
    56'h09e40000000700,  // 2669  r50 = move #0
    56'h09e60000000700,  // 2670  r51 = move #0
    56'h09e80000000700,  // 2671  r52 = move #0
    56'h09ea0000000700,  // 2672  r53 = move #0
    56'h09ec0000000700,  // 2673  r54 = move #0
    56'h09ee0000000700,  // 2674  r55 = move #0
    56'h09f00000000700,  // 2675  r56 = move #0
    56'h09f20000000700,  // 2676  r57 = move #0
    56'h09f40000000700,  // 2677  r58 = move #0
    56'h09f60000000700,  // 2678  r59 = move #0
    56'h09f80000000700,  // 2679  r60 = move #0
    56'h09fa0000000700,  // 2680  r61 = move #0
    56'h09fc0000000700,  // 2681  r62 = move #0
    56'h09fe0000000700,  // 2682  r63 = move #0
    56'h44020000000000,  // 2683  f1 = logic
    56'h44040000000000,  // 2684  f2 = logic
    56'h44060000000000,  // 2685  f3 = logic
    56'h44080000000000,  // 2686  f4 = logic
    56'h440a0000000000   // 2687  f5 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h440c0000000000,  // 2688  f6 = logic
    56'h440e0000000000,  // 2689  f7 = logic
    56'h44100000000000,  // 2690  f8 = logic
    56'h44120000000000,  // 2691  f9 = logic
    56'h44140000000000,  // 2692  f10 = logic
    56'h44160000000000,  // 2693  f11 = logic
    56'h44180000000000,  // 2694  f12 = logic
    56'h441a0000000000,  // 2695  f13 = logic
    56'h441c0000000000,  // 2696  f14 = logic
    56'h441e0000000000,  // 2697  f15 = logic
    56'h48000000000000,  // 2698  index = start_index
    56'h54000000000000,  // 2699  chunk_length = store r0
    56'h540000000007ce,  // 2700  chunk0 = store r0  +14
    56'h00000000000000,  // 2701  nop
    56'h54000000000b8e,  // 2702  chunk0 = store r0, 15  +14
    56'h00000000000000,  // 2703  nop
    56'h54000000000f4e,  // 2704  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 2705  nop
    56'h5400000000130e,  // 2706  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 2707  nop
    56'h540000000016c3,  // 2708  chunk0 = store r0, 60  +3
    56'h5400000000338e,  // 2709  result0 = store r0  +14
    56'h5400000000374e,  // 2710  result1 = store r0  +14
    56'h54000000003b0d,  // 2711  ladder_u = store r0  +13
    56'h54000000003e87,  // 2712  factor = store r0  +7
    56'h5400000000408e,  // 2713  blinded = store r0  +14
    56'h00000000000000,  // 2714  nop
    56'h54000000004447,  // 2715  blinded = store r0, 15  +7
    56'h5400000000464e,  // 2716  witness = store r0  +14
    56'h00000000000000,  // 2717  nop
    56'h54000000004a0e,  // 2718  witness = store r0, 15  +14
    56'h00000000000000,  // 2719  nop
    56'h54000000004dc3,  // 2720  witness = store r0, 30  +3
    56'h54000000004ecd,  // 2721  key0 = store r0  +13
    56'h5400000000524d,  // 2722  key1 = store r0  +13
    56'h540000000055cd,  // 2723  addend = store r0  +13
    56'h5400000000594d,  // 2724  addend_share = store r0  +13
    56'h54000000005ccd,  // 2725  nonce0 = store r0  +13
    56'h5400000000604e,  // 2726  masked = store r0  +14
    56'h00000000000000,  // 2727  nop
    56'h5400000000640e,  // 2728  masked = store r0, 15  +14
    56'h00000000000000,  // 2729  nop
    56'h540000000067c0,  // 2730  masked = store r0, 30
    56'h5400000000680d,  // 2731  nonce1 = store r0  +13
    56'h54000000006b8d,  // 2732  challenge0 = store r0  +13
    56'h54000000006f0d,  // 2733  challenge1 = store r0  +13
    56'h5400000000728d,  // 2734  sum0 = store r0  +13
    56'h5400000000760d,  // 2735  sum1 = store r0  +13
    56'h5400000000798e,  // 2736  prehash = store r0  +14
    56'h00000000000000,  // 2737  nop
    56'h54000000007d40,  // 2738  prehash = store r0, 15
    56'h54000000007d8e,  // 2739  digest = store r0  +14
    56'h00000000000000,  // 2740  nop
    56'h5400000000814d,  // 2741  digest = store r0, 15  +13
    56'h540000000084ce,  // 2742  digest_share = store r0  +14
    56'h00000000000000,  // 2743  nop
    56'h5400000000888d,  // 2744  digest_share = store r0, 15  +13
    56'h54000000008c0e,  // 2745  seed = store r0  +14
    56'h5400000000a1c1,  // 2746  label = store r0  +1
    56'h5400000000a247,  // 2747  tag0 = store r0  +7
    56'h5400000000a44e,  // 2748  folded = store r0  +14
    56'h50000000000000,  // 2749  loaded = load chunk_length
    56'h5400000000a80e,  // 2750  folded = store r0, 15  +14
    56'h20020000000000   // 2751  r1 = multiply r0, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h5400000000abc0,  // 2752  folded = store r0, 30
    56'h5400000000ac0d,  // 2753  affine0 = store r0  +13
    56'h5400000000af8d,  // 2754  affine1 = store r0  +13
    56'h5400000000b307,  // 2755  tag1 = store r0  +7
    56'h5400000000b50e,  // 2756  factors = store r0  +14
    56'h24020000000000,  // 2757  r1 = multiply_short r0, r0
    56'h5400000000b8cc,  // 2758  factors = store r0, 15  +12
    56'h5400000000bc0e,  // 2759  wide = store r0  +14
    56'h28020000000000,  // 2760  r1 = square r0
    56'h5400000000bfcd,  // 2761  wide = store r0, 15  +13
    56'h5400000000c34e,  // 2762  digits = store r0  +14
    56'h5400000000c70e,  // 2763  other_digits = store r0  +14
    56'h09820000000708,  // 2764  r1 = move #0  +8
    56'h78000160000002,  // 2765  swap_hash  +2
    56'h78000100000002,  // 2766  clear_hash  +2
    56'h70000000000001,  // 2767  return  +1
    // _begin_challenge
    56'h6c000000021281,  // 2768  call begin_hash  +1
    56'h58020000000e40,  // 2769  c1 = count 57
    56'h7800092000ce02,  // 2770  absorb c1, result0  +2
    56'h58020000000e40,  // 2771  c1 = count 57
    56'h78000920027802,  // 2772  absorb c1, own_public  +2
    56'h70001000000001,  // 2773  return  +1
    // reduce_wide
    56'h5000000000c1c5,  // 2774  loaded = load wide, 23  +5
    56'h00000000000000,  // 2775  nop
    56'h0a800000000000,  // 2776  r0 = move loaded
    56'h21800000002386,  // 2777  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 2778  r1 = subtract r0, constant[27]
    56'h34040020000002,  // 2779  f2 = test_negative r1  +2
    56'h08800804000000,  // 2780  r0 = move f2 ? r0 : r1
    56'h5000000000be4d,  // 2781  loaded = load wide, 9  +13
    56'h00000000000000,  // 2782  nop
    56'h12800000000000,  // 2783  r0 = add r0, loaded
    56'h5400000000be4e,  // 2784  wide = store r0, 9  +14
    56'h00000000000001,  // 2785  nop  +1
    56'h5000000000c085,  // 2786  loaded = load wide, 18  +5
    56'h00000000000000,  // 2787  nop
    56'h0a800000000000,  // 2788  r0 = move loaded
    56'h21800000002386,  // 2789  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 2790  r1 = subtract r0, constant[27]
    56'h34040020000002,  // 2791  f2 = test_negative r1  +2
    56'h08800804000000,  // 2792  r0 = move f2 ? r0 : r1
    56'h5000000000bd0d,  // 2793  loaded = load wide, 4  +13
    56'h00000000000000,  // 2794  nop
    56'h12800000000000,  // 2795  r0 = add r0, loaded
    56'h5400000000bd0e,  // 2796  wide = store r0, 4  +14
    56'h00000000000001,  // 2797  nop  +1
    56'h5000000000bf84,  // 2798  loaded = load wide, 14  +4
    56'h00000000000000,  // 2799  nop
    56'h0a800000000000,  // 2800  r0 = move loaded
    56'h21800000002386,  // 2801  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 2802  r1 = subtract r0, constant[27]
    56'h34040020000002,  // 2803  f2 = test_negative r1  +2
    56'h08800804000000,  // 2804  r0 = move f2 ? r0 : r1
    56'h5000000000bc0d,  // 2805  loaded = load wide  +13
    56'h00000000000000,  // 2806  nop
    56'h12800000000000,  // 2807  r0 = add r0, loaded
    56'h158200000023c0,  // 2808  r1 = subtract r0, constant[143]
    56'h34040020000002,  // 2809  f2 = test_negative r1  +2
    56'h08800804000000,  // 2810  r0 = move f2 ? r0 : r1
    56'h158200000009c0,  // 2811  r1 = subtract r0, constant[39]
    56'h34040020000002,  // 2812  f2 = test_negative r1  +2
    56'h08800804000000,  // 2813  r0 = move f2 ? r0 : r1
    56'h158200000007c0,  // 2814  r1 = subtract r0, constant[31]
    56'h34040020000002   // 2815  f2 = test_negative r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [1959:0] Instructions44 = {
    56'h08800804000000,  // 2816  r0 = move f2 ? r0 : r1
    56'h70000800000001,  // 2817  return  +1
    // doubled
    56'h28034500000000,  // 2818  r1 = square r40
    56'h14034540000000,  // 2819  r1 = subtract r40, r42
    56'h28055540000001,  // 2820  r2 = square r42  +1
    56'h28074d20000001,  // 2821  r3 = square r41  +1
    56'h28040820000002,  // 2822  r2 = square r1  +2
    56'h10080840000001,  // 2823  r4 = add r1, r2  +1
    56'h14020840000000,  // 2824  r1 = subtract r1, r2
    56'h20442020000000,  // 2825  r34 = multiply r4, r1
    56'h14042040000000,  // 2826  r2 = subtract r4, r2
    56'h10061860000000,  // 2827  r3 = add r3, r3
    56'h14062060000000,  // 2828  r3 = subtract r4, r3
    56'h20421840000002,  // 2829  r33 = multiply r3, r2  +2
    56'h20461880000002,  // 2830  r35 = multiply r3, r4  +2
    56'h20481020000006,  // 2831  r36 = multiply r2, r1  +6
    56'h70000800000001,  // 2832  return  +1
    // _sum
    56'h258f9800000780,  // 2833  r7 = multiply_short r51, #39081
    56'h101efca0000000,  // 2834  r15 = add r31, r37
    56'h201efe00000000,  // 2835  r15 = multiply r31, r48
    56'h102f8620000001,  // 2836  r23 = add r48, r49  +1
    56'h202f2e20000002,  // 2837  r23 = multiply r37, r49  +2
    56'h200e7ae0000002,  // 2838  r7 = multiply r15, r23  +2
    56'h201f7640000000,  // 2839  r15 = multiply r46, r50
    56'h144ab9e0000001,  // 2840  r37 = subtract r23, r15  +1
    56'h202f78e0000000,  // 2841  r23 = multiply r47, r7
    56'h140e39e0000000,  // 2842  r7 = subtract r7, r15
    56'h140e3ae0000000,  // 2843  r7 = subtract r7, r23
    56'h204c3ca0000003,  // 2844  r38 = multiply r7, r37  +3
    56'h103e7ae0000000,  // 2845  r31 = add r15, r23
    56'h141e7ae0000000,  // 2846  r15 = subtract r15, r23
    56'h200e3be0000002,  // 2847  r7 = multiply r7, r31  +2
    56'h201e7ca0000002,  // 2848  r15 = multiply r15, r37  +2
    56'h202ef9e0000006,  // 2849  r23 = multiply r31, r15  +6
    56'h70000800000001   // 2850  return  +1
  };
  karat_rom_page #(.Width(56), .Words(35), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [28927:0] Constants0 = {
    452'h49dcbc5c6c0cce2c1419a17226f929ea255a09cf4e0891c693fda4be70c74cc301b7bdf1515dd8ba21aee1798949e120e2ce42ac48ba7f30,  // 0
    452'h20da15621953a323a58a17d226879a696e54388d690753cea1a4bffa38ec916a57b108db485de9136d4d8c1e6ff999768658f07a037dacc4,  // 1
    452'h3c236422354600fe6763defcc1503737e4ed89e262d0de3ec1e552020f2a56fe3b9e1e012d021072598c3c2821e18268bb8fb8339c0d1216,  // 2
    452'hae091aab77f395b453e74acb14787561ee5bf29a9bb2e52f7a15811e5c5c28d162c6dc6f0ece59cbdf56ef05e6f727ddb32203717e119a9b,  // 3
    452'hb9f4d7085fef6a16d83f7cc3981528af85ad1dd4728c5e914932514c15b8996b447edabe2e1112de5938e409f3487c7a10dbdb49fba3b342,  // 4
    452'h7c69c90ee7b5d08c1f3ea030805e990b7ebcc90e1a52b46c284197854ea4da5fc29181efa8dd25bba0244587ba0b02cfa97665dbdcb7f8c3,  // 5
    452'h99818f7c28e1734529633fb41f2691192b70f85e4bf38a04ad3edf90e785c1cb2440d4aca42155181d8de5fe9c538797a5dabd1750c8761d,  // 6
    452'hd99a14a728de5b798ebea9b989a6142ecdca6e1eb9a1e5c8c8b66dc47eeb04159ba0d971580590b3705ea2d4d531416b9ae101395b4f621b,  // 7
    452'hd49077e4accde527164b33a5de021b979cb7c02f0457d845c90dc3227b8a5bc1c0d8f97ea1ca9472b5d444285d0d4f5b32e236f86de51839,  // 8
    452'h4dd13bba92ca3c03ff7344560bbe52e7646321065845849c23a3fd49d7e2dc4cad1da346c255a6c7b42fb94c4febebb2d17e441cc3d41ea7,  // 9
    452'hb555b9721f630ccb05fc466de4c74d3d2781e69eca88e1b040844f04cab39fd946f91c688fa42402bb38fb9c3e61231017020b219b4396e1,  // 10
    452'h5b2c508c359e9fa5a49b82c28a4270f02c4688635ac432a3b08b436d87de84dd6969c14155e09989681b5a446700deed850772578eaf94fa,  // 11
    452'h9f180205f0299566bb4c04d09f8d86b71532fb480e3f4f49978a37ec490624e89ee8b68146f93e65f50854c34bd1f03a5bb6b2700ea6a5fe,  // 12
    452'h38b6c43413b8e7ae2c6a56d01beddb03276f39cb18f9039e41f2edb189bf3861431d851932882525fb38a1948b04e2ed438e018bfaafbee4,  // 13
    452'hee99e28bd7a9458cfd55b60c0817548be1da3f5ad4d7f2bf62c74a175edcf39e17a4516862f531bccc3121c0721e66a43eda06f9ddfbabb2,  // 14
    452'he112a374625bac122195529340eb2d1994bc3a53213bf05c0cc6304a2ed43e59bda4ff0599fa327db0dbf533aabbfb3d495eb42a37e77061,  // 15
    452'he946798768a7489bd7cf244a7d94e714aa98d44359a8e43a3dbe2a5b25ef3efb96065e998c91fa7c9a87973f122835bb8655c23358d43dab,  // 16
    452'ha684a1cf1edae05456e8b0df439421eb5b6d3cf8d5b1f51a8677dab23be753ecd54728abcb5f96bb4b0ef1f1fb1fea1dbae96dd757a6057a,  // 17
    452'hafbe4d3c6fd3258916be948927f463843e4d8188dfe73a2ad1cf0169d30f955e6d1b5124287bb910c657235cca65ae4de821c74ea6ba5d36,  // 18
    452'hb102d31bffa05ea1f968ec6cfec0b38abe116fc4cbccb40c448bbbb0ac106292d63ddc9a02720a94aa73819ade4743c82089bdcadae9da2c,  // 19
    452'ha7652bef6487265df96610882e546e0539527753545fd7a62105acfc5dd4f95b43e1f47f1a3430f28097d5c02f18390a4a010888112ada16,  // 20
    452'h5814d7a94e1d608b87a587aaf3db9579c5e6018b87698f911ee876232362fee0daaa9fd3d7b0739538fa3a6c13a6ed96049436a05c982421,  // 21
    452'hbf29d0f75bb130b53f4c9f9edff2fb2e0a5e34e456ba2f6e55f2d09435070100f835bfdcd85875caea7d4ad2541a00f672bd076f06b741e6,  // 22
    452'ha8a8ef7998b24e993571328e192bb2f0106b6a5649a10477c0bdceec7c5e82e48074910d823868ca3b52a0c3ee0eac237a424d7bd16ed8d2,  // 23
    452'h5,  // 24
    452'h262a6,  // 25
    452'h1,  // 26
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 27
    452'h0,  // 28
    452'h4c54c,  // 29
    452'h98a9,  // 30
    452'h3fffffffffffffffffffffffffffffffffffffffffffffffffffffff7cca23e9c44edb49aed63690216cc2728dc58f552378c292ab5844f3,  // 31
    452'h100,  // 32
    452'h44a725bf7a4cf635c8e9c2ab721cf5b5529eec34,  // 33
    452'hcd77058eec492d9,  // 34
    452'h100000000000000000000000000000000,  // 35
    452'hbb58da4085b309ca37163d548de30a4aad6113cc,  // 36
    452'hfffffffffffffffffffffffdf3288fa7113b6d26,  // 37
    452'hffffffffffffffffffffffffffffffff,  // 38
    452'h7ffffffffffffffffffffffffffffffffffffffffffffffffffffffef99447d3889db6935dac6d2042d984e51b8b1eaa46f1852556b089e6,  // 39
    452'haed63690216cc2728dc58f552378c292ab5844f3,  // 40
    452'hffffffffffffffffffffffff7cca23e9c44edb49,  // 41
    452'h3fffffffffffffffffffffffffffffff,  // 42
    452'h1762496ca25392dfbd267b1ae474e155b90e7adaa94f761c1a01549ccc20ff7b69f1e04027cdad1e18280cea8be2ae0efdb798da5dcd9183,  // 43
    452'h4fc1cbc2eed6cd71cb87fdbb5d9d69233631d602198d0798a40769d476fb3669e0b78f5b94ecd62b85e8c190363a7a84cb34666e3ba388f,  // 44
    452'h9842f9f4202b530099e886a9f8edcb56a1958cac33d35dd9ceed893b7d6ea257498513f13864c0898c6bd681a3b7997cd0693402b8e6833,  // 45
    452'hd326e70a1df630c40f88e4ceb12f935a422812993cc45872dc89c84387947663d12247f83ad1ebba891a57977ff4101b903ad579faae9f74,  // 46
    452'h17ffbe79ae49fed72deb8ae0ea4bcefe490ec2336a823d9a87cfb6f753b28cd5d7be1aa2d0d11c90248a1300d7e5c104e7ff9a7c556c2ad3,  // 47
    452'h76be233a69d57f6613e928dfb66e0e8ebaa258b266abcb8de6b162c5029bed1ef212957f0212bc7bd4cb489c19602fa2ba6eb8f90e9bf64a,  // 48
    452'h15e690323d548cf0c0f659f96423531377233453b09ffe452a298b2fa9fca4df03a8f472402920fede82daaf5424c7410c8b0fb7d71a6729,  // 49
    452'hfd9ffcf19e4c75040fd9f3fb453c17e1b5e66218f01548003349f4fd4be01e81c6e7ab84e365686a3a66237b41486ff989284b1f627e2348,  // 50
    452'h78150e90625af2d250fa65cfc051c7553f76e5d6bb9f5474349f0aa492ff025d48e3206085eb806412e40a5e258ee6d05efe14e3d045f402,  // 51
    452'hf5d325b82d185e24427152b23aa4825c2a92a11d0e7423a5599a537e657aa81c6053440757428e78615bff136ac61ab919c400b8c259fe53,  // 52
    452'h918b67235bbc1f9d08a916ed043ce8e4a2bb22dd44bb3cced7a7ebc423aebd90ee6fc3211492c26e76f1fc1f0cd9346de883c42cebe97edc,  // 53
    452'hba05860f2d0003acf4795c59e3be198ef87da45e2119a24ee4f939b79449b6fbb3f06926f0384aea1d265b7772733ed6fc88333a6fd307f4,  // 54
    452'hcdf7ccb8fe11061150a6f8d620ab5ff886973efe476c58f10b5b172a4db8a67056e7de5f368e23e782c3b1a65371c3f145cd11a1e02d7d66,  // 55
    452'h84d6175e8228bb6f73af2f6313ebc0f0b921de5db8de1ed44719b1dcd118d4693283207da3f082d0605ad114cab7fd9f9ca9f0c7086b8011,  // 56
    452'h9cc85c04d01bb2ce009d4da93ea9540d3d800d63c4a2361139f8ef4313da90619180320b9ed42bc360fe3233195482c147bc9846cc1fa3b2,  // 57
    452'h321e67cf56beb75a10f7a985e255dcb745485202dc5fd734cc6d1799cdf535fd3ac881fc779af8fd636da8d4eef4e94c73527cc8c462fdd1,  // 58
    452'hb985465e2069fede8749858edf01bab065e34f218a3742a2b4bc958765bd27f0b7c8212d93d3403f8d408c801fc7669d8b17bd32af65a30e,  // 59
    452'hb6832f3c665acd25ad4f27762c4bdab055f392433ea31a5aabe69a62fb55ac38ebc6c8592bc0576b0444e8d4f5094c39a20b1768a0ecfca3,  // 60
    452'h79c29b483385e2eca52d01885ca6d356cb84de8e75e43faa6c8c8ac64a0e988c7ed0dd03833d4945d442624780ef6ae43f7ba7de8576478b,  // 61
    452'hd9133c0d3fbda10109362509127b9abd4a85ec933c09c550d6f2f3152c0b198be859170c7e46e76610123ae8046cafc7f3d652f06cd0c263,  // 62
    452'h4af844924dc40d9079ebec35c40808a2552ce64283b4c8182c0a700d126b584c6e1392a0fe140aeb0d80475718f6805ded57e1bb31dd14ce   // 63
  };
  karat_rom_page #(.Width(452), .Words(64), .AddressBits(6), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[0])
  );

  localparam logic [28927:0] Constants1 = {
    452'h1de5aa4b5d27efba9e9bd13408e83ddf3c6bdebebc0aa3cbdb93afd6d6f85568cb7ef8bc46f8c5775d21bae69c7a865bc85eb9f1cc40bd9f,  // 64
    452'hc55aa99f5f8db5d83f5f1764a7a7fc7d02cc1fc513bf555d6494cd2345ab8202e45020168432fb181a334f22b51111fdd21e1e7a394810ad,  // 65
    452'h5a082500b650993d0b539bbb9fa8cb687eaebf0f7fcfc9584b6d473d9db48d44a1ad5cd85fb6b5fd77b2821869c5a43448730790c5f147b3,  // 66
    452'h85d9d651f7002a762c641b774150e0cfe97e6e4805a2ef7d82cb46875bfa8c45cde81622fb61dee683ad4f57cfaddec7f2d25a2c27d351a5,  // 67
    452'heabf79fea949ea41ed6015ce6c3051f258e5263217f8db5002cee8e622eb4a0426557c8340d9699defa9603521f41d2dce5dbca95513fe8c,  // 68
    452'h2c10e918aa7550d7d6d214c4daac916b7f3d10c44a5cf5296e9a5710b99cf647f2a9b0f410a32d176bfefd146f1acf9833f3fa806a5e4b23,  // 69
    452'hf655284f47301ba877454754f8d3c35ca71696ab702072737091091a15d8ba94d9ac0259f9f25fa9a2436fed7721b327aceeb2be7d113d7f,  // 70
    452'hf0f76fd9be0b0260a1ec2acfbca08dba5d3aa94d8f2e205f6108aa5b2476bcedbaf6350bc4a61178f9d2b6d739bf70e5ef2ec1cce499a47a,  // 71
    452'ha2dc1bda7c1cf524fa5f7b5be317fd33901ef7b429e76243871aab337891a495529f17fd0b6f5b4718bf13c784992dab758d83dcae962bb8,  // 72
    452'hdfcf13ab840701937c9e85923f994c7c6dd78ba65274e204dfb29bbaed2ff1c564dc8123aba179650ba4055f23ed198323cb3092ca573576,  // 73
    452'ha91751849a885946eb5b6e1542c875f003550cd992104c125f10e40b626e5882919a142ddb5c9be00e7f6af5a078e965fdb680497af641b4,  // 74
    452'h5010550d38ad96f7454f5a571d35ba267c84c9e9f5d965098094b173097cec6c6b47d439ff80a75cac9181a8a0d26a626ecaea28af1d88e1,  // 75
    452'hd9c55a2b79ff8a4b8dd21e2011713ca0dad0c6d9736c2d78c8b8e8b1aad8acb580327ee3a33d0f70821186d7b54c4a5f13f7fcc56b5aec29,  // 76
    452'h84e9ea6a0c6629ebff9ef9d4aada4a432fe4214e5e1ff8de11340e3a1da502981262e0f08b5e25f46743802fd516fda3724bda0dc9e9ba00,  // 77
    452'h1f5456e0ce820708c6bfb5320e30849efd1a60b7d8041758579351d0b4bf7eb1b48deea815410569bff7e0c87a46101ab559f228d75896ef,  // 78
    452'h9dbe7db6d6149bbfd5b69861bfcf098077cd25705a84dd63d0c1e48f42f97e123784018574565cda709b67c7be9e0f0d479b44073dfc61d3,  // 79
    452'hb73b423b494bacd5dafc77e5737d82ee8623817d57b915baff7ff6b00fcbaacfb1b2df367c9f42ebacaef5987ec5f7e3c1164ac211456d1c,  // 80
    452'hd3e1e7d311c813af904164ae341b9b4ee9f990cb2010fd271094d5269d97c00e741a5c0395f094cf79937183d6da31585f6fd891012a68bf,  // 81
    452'hcf2dcd0c8391ac41d1305cb2d409c127ac7c27b1e294c30762066ab488de9468c28981e52ae5ce2e11e7811d3ece8893ae2683d157f90ed4,  // 82
    452'h9efb6b3baaedbe8624649dad926992c0dceb2457fd206dd5447e78bd5566de76f23fb22b02b86b3c842148e7b58275e28f0df16bbf9cb057,  // 83
    452'ha2f20870be61c206516cf97ee1a963ef9f0096061175b8761332fde413af42b218676305ef6b5656ec39d7d04eb99a014e4781d617b4fbf1,  // 84
    452'hd884bb3f32b2dca19eceee84f1de0c75f5da26ccba6e5e20873baae99d8bc6c5b0be65f765c67b6059d0e41445798e91543b9c7fe5646949,  // 85
    452'h6aa14d7c5f963ff8f98ae206149ce6e1092c8bdba38efe32844599643c9693633adeeaa0791de76c43accf32d3810805413c4837db00d164,  // 86
    452'h261d7b06912a11f3b6574fee96bb6cd1d114625fcc7d6c4a98182de842cc7ade38a047d830d8216b7bad297f7e0d5632fd18af3b33f25cd2,  // 87
    452'hff00b5aeda42752f1856413907dd30abebe03b695798dcbf70a38abd2bc38262cc56e8367922b422990ed68a541756a664ff70f4169ddc5e,  // 88
    452'h208454dfe883999b89881963b8e2dee05b442051fdfaea231dd3b2ef8cef6395852220148c057e70911cf728b644162f924606e68900d588,  // 89
    452'ha41e0b92d9fdd066d7a658ad9c5b708c5fd2f06e99bf1e3706be163f23ca9e9a70ebb211ed4a4ebcb488916d6699f2d80127f33145631c71,  // 90
    452'h5fa2c9596e64caa5c3b9541b54838dda9da66fd9c20b76371583e54dce02c19d12d6660f5ab60cd4c923a2ac0c46aeee335f8202be0c2f9f,  // 91
    452'hcbc5367f327c1ebadf0eb910e06398f58662a0f527dcd3f5cace0ba60a902e313e8894f32beea33ae719efad49da536701943e0c1f5c88fc,  // 92
    452'hee51de514f6a281675f09034371a0d4cf3b11d645f29d2a708e62db3fa2280e9e08ed4aa16116d6bbd1c247d8a9d201f070b68a4d383aae5,  // 93
    452'h58947cd38e4cfec57da0f44589de5c6c5646f23cb690e95eb560897813c4d85ecb3ee5fc1f3bc5f3ed29b02751ef52e765e808386b0decaa,  // 94
    452'hff4ec41dbcd870067144f29637bcb1a33f12784daff3e5ba085c93e8c9abead7493a1fd671b4d78f1b5251bb56bf5daef8846184ef2a8b43,  // 95
    452'h5f194d092a5b2741f005f1763dcd1be857120d882a5a7ee58505f0650ef043b8be4347cc807586877cf0552c9f27a6aa417548b3202a903c,  // 96
    452'h57e756da965e340ba1dbd890853023bd689ccced24837bdd9b9d2108512bcfd0d420b8f7f3707456303c0491e63f216906ef87ca0fff2419,  // 97
    452'heace2e76fbed26ce43063d575f86a12c664abc5ab88bc696d3535b41e695ecac4ff47de52b0e818e9a0f15ec675955a88b93f341f3187446,  // 98
    452'hdc0e56a7d3e9cdc2c3dfcdab781aa950e0d205bfcd6ee1b5593b635f017eedfda5ae75ec3f3a3c2d179ff97fa300c9de984608b5bd78681f,  // 99
    452'h379c1ff7e187bbcfaa26626d2c677501880233a6228c88dd9d564b7f9bf95f6cd13cb98cb6ce0beaa45816ce72d17318b16ed019fc10e87,  // 100
    452'hd33cd23b024daf1e79ff0b6e52d7fe73f1142ed17f69c05cc8ace8b76f545a960156e20888fcbcbd9367d2ea5b5ce1fde315397485f71a34,  // 101
    452'hbd1f9a226ee8bc9c092304a3c6e37e0b2798d88bd997c999299d10d8d0741d9bf11e3e51fe9c42f0be6a968b24b455fce6c7c7dff43c0e48,  // 102
    452'hcf9eee3ae755bc53bc37f0e908e5f220624072463ee2d7616e31f308e9b0b4b5b87aa51520fa2a6f3972cac526e3f42cfee98471ca31b038,  // 103
    452'h9d013f0eeb241ce31b8bedee9f2105db2ff886a8403a9a78d24d47ccc85b32ee74d5d27c420b8cbf3c82d76b26184302f1c3267d7e45ac99,  // 104
    452'h437016b70e93b655a602e885e25f872dd75530722630e6b8abd4a0ce44d737c690013216669dd8b485e1683e0f042fb6b9cdf6dfdbd25c84,  // 105
    452'h6710e640996d045aa55c9539ff149a77e2d808fe8b0bab5e9ea8b97701141333325bb37ca279864a81197bf1930bb4118723a283b1196154,  // 106
    452'hc6fabbd3c1c20f4075903008067e0ee16d8b72da6ec20df36821ae5a126e21dcc85d267d3fa5fa722e94993bbd119721d5bb392d6bd085c3,  // 107
    452'h683a8698e5d82fbe84159ddecb15ed4e0e102cf5afea623f060bba4a271631553fc6289bcc982567d9b7e3a0d549e7456d88b9799485f21f,  // 108
    452'h91a4b5d171549117ddab49eb7c073b2eba7019ed1014329810a1d764d4308ffd418b27c7915bc82a7fcb1dcff76067fd017530c64063258,  // 109
    452'hbcb2ca0d6f97fe4228b19e62989d1c1ae526a7968cf7b2f1a7d7bb1a0b95fa951655540e51e9457a1d36c6feff0bac8d1b79b924b04e8f9c,  // 110
    452'h93d36676bf9b82ff31bf5adad52439726b32a776a54c2302150af7256885c7f5a4dd9d7de1cc06610aae124729fcef507f2f2ae7467cb05c,  // 111
    452'he9f0e9c162e4817966665f05112b03b046424a27f728e140e156a3eae5bf2c13377126ce63f45d5f01ebff9b29057ddb2fad0acfa990704d,  // 112
    452'hd5accd79072d94d8a2e924162c78886ee456ce2d379a8535aab7466c02b3f09f55ab5e979ba97bcfe5c03adcf328780f5c26893d2c1aeff2,  // 113
    452'hd1002d05a1e5b12fe6bfb92efeb7cefc39e1f36366d340b96d8e936086d227f58ce0812bbe2ad5ed2b8487387f5deb39e961463c96bd9e8d,  // 114
    452'hc127f915143d3b27aca3ee7233ede01ee8807c95e2323577ce6fb9bf593cd22d967b8b3136651c6202c46f67e2be227ba940f9f769bea10a,  // 115
    452'h4513750363970d19e557d83c72e8e40b5c107a1e83abf2adb19a5b90a61745a3e523f60b6f0b4573ad00a17da84759c66ac723b6a7b6e9e6,  // 116
    452'hf53bf0572a97bacc5f29bb157e86feeee06f92092739fc51891f35395730459e2a83f92573e420e4142b0e0c028e3ded7d9332c7516e4375,  // 117
    452'h721fcea33f9da381c04d6160c3dee62762018a895e108463415c45a8590cceda3cb2f344fd1a8be6cbf537d9d06a6468b7246a3ce7efbfa3,  // 118
    452'he6e20a4f3e4becd0dd08006b17daefcf4a79c605a9317b5a137c46a0c2230db6b48b02be94d913fc13402b35220818fc25d42189cb59ef90,  // 119
    452'h14536e1d59952ba127e6d22c2ec39d5aaed32cb869c7cf41c9ea5ce02eadf779700891e5fc6cb067445579a210609aa3fe779e9f151afeb3,  // 120
    452'he18104ee6cb0cb7f38faaeff85275f6731418dbe4f657e64bd63c3e7b6e4a61d6cccfc1b3697d4b90283e9e8db244ee31750ed552fbceff5,  // 121
    452'hc82fec83ed26617f9cc13dc8a04a23d6fb5b9fe4b000cbddd34e4f456e1e5f7d57dab17b8e140cf4aaa7373a4f3d92d9de3c31c3610cf563,  // 122
    452'h677b85e19a0b5f4149ffb5091fabbedd375ab1939848a47c8006a94ea37df1aa9f285c9caf66a81a315cb0d087e7d6a33b4db60cd85ac437,  // 123
    452'hd4e767ace251ef69c0bc8590796b3f7a827cc639213cffe889bd4599ee51be1aaa4e577f2f207136d388d76f077ccfc9cee7c0a3354c6de0,  // 124
    452'h6a4c67362072f7fae609d4274b9abca505dccc6206d98f47027d3aea8e2aff1421f3f82d3ac277a1db70d5e02eefe28c357ba13e6c032a67,  // 125
    452'he978f997cdf4568030c522ec18d7f5db71f668dd69e6c20aa8bfab8fb83a433dd298884ec21da1d882b51199f5f4757ada89cfc169a24d49,  // 126
    452'hc54fc68e5c40d54ef982b98be160d8ff767a11cc466065cf25689cf6253f252f94aaa1819dee1f45794831b126a739e5f8ffdb808fed86f6   // 127
  };
  karat_rom_page #(.Width(452), .Words(64), .AddressBits(6), .Contents(Constants1)) u_constants1 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[1])
  );

  localparam logic [8135:0] Constants2 = {
    452'hce6a05bd8dba6e377737ff644b38b99531b24235d98e7db3ea0380988fc60edd70b3b1723dda644d48cf7f17a27555b4ec1b90a5f5c220f8,  // 128
    452'h5df9a9e07c4d533960dc2d5c0db6ea21ae72024b89b13f92b477a25817f9d727ef8baa4752a6eebd777c217e51a3734f14e0c0a5b55198c2,  // 129
    452'hea4a5cc5c4da7258340baa2e88eda5b8e9bbb6ab6c04172c3de428916dd1597eaa3c003fdc82cb73221dff66b3669002e0983ce5b5adae9,  // 130
    452'h7c419bf283d007064197a510efe382dc3a52f8a6680dcc1ab26ed98237f9e8f47f45e59be6fe4eb4084b6b789421dd0bb3b3eb5e6323f513,  // 131
    452'h12b51da8146beb64648ee69927e002f835a4f427881ea28a61a2a65fe2d129fa3c19b2d4e73d05b94d0986c06885882b185b873f34bcd388,  // 132
    452'h7a7a7c3f53db6e611f31113afde601a484ca0cf5b5d53c4e94fe7bc7e9cc220b829f930d2c1512b7af82e151c57e37a23200719ab76a8d7a,  // 133
    452'h91b6422af70701b7d7a25b8ba9d0517b36db92c3c19db53d09ac024bf8b54f7325af16db529a421cf26ff650be7c6c0dabe3483275c2aa3e,  // 134
    452'hc49f0180518dbcd27015dd1b20b694402352171e00a33a5b3ae6e0f2a5220fc4599d99175a16a6749b3530e1ecee6d2d684e5034f1bceb9d,  // 135
    452'he1a344d047830488d215bd326b0323f9b322f9231a9282d73e245332af5dd062f9ef8e000372de94a902b9bbc360cc3e85bc0dda1bb5f2d7,  // 136
    452'h39b409c8c3407b1ddea90e33145a39063844e983eaea268f20b9d820fe91e30dc5ca09a19fe171f3198c7fe54e67d8f006a83969f9d0a4a9,  // 137
    452'hb86cab5f9b58e19578be7610b87ef2e10d18a33a471432787b80589647c6ff359e2257051bd92961cdbd7d3d928153c9ad3250f52b6a5bb5,  // 138
    452'hc8a670cc6c514ec54d26aaaf862ecd31e1d782f7bc240e5fdc72c1920e86e3bdfbf9c132c4ef4df164fe8da5b189c570f310875f2b9ffc,  // 139
    452'hff,  // 140
    452'h3834346445676953,  // 141
    452'h20cd77058eec492d944a725bf7a4cf635c8e9c2ab721cf5b5529eec34,  // 142
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffdf3288fa7113b6d26bb58da4085b309ca37163d548de30a4aad6113cc,  // 143
    452'h80,  // 144
    452'h20000000000000000000000000000000000000000000000000000000c4d0ca215989b71179beae27cddcdc542b57a9004acadc23fefb9893   // 145
  };
  karat_rom_page #(.Width(452), .Words(18), .AddressBits(6), .Contents(Constants2)) u_constants2 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[2])
  );
endmodule
