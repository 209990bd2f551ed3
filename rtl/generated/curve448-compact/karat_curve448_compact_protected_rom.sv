// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected curve448-compact core, in pages of 64 words. "+n" marks n more cycles.
module karat_curve448_compact_protected_rom (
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
    56'h6400000000b901,  //    0  jump zeroize  +1
    56'h6400000000b841,  //    1  jump abort  +1
    56'h64000000000181,  //    2  jump x448  +1
    56'h64000000005041,  //    3  jump ed448_keygen  +1
    56'h64000000006241,  //    4  jump ed448_sign  +1
    56'h6400000000ab81,  //    5  jump ed448_verify  +1
    // x448
    56'h58020000000500,  //    6  c1 = count 20
    56'h78000a2000002c,  //    7  random = seed c1  +44
    56'h6c00000000bf41,  //    8  call scrub  +1
    56'h6c00000000d7c1,  //    9  call has_small_order  +1
    56'h44021000000300,  //   10  f1 = logic f2, 12
    56'h6c00000000d7c1,  //   11  call has_small_order  +1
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
    56'h2002080000001f,  //   40  r1 = multiply r1, r0  +31
    56'h11820800000680,  //   41  r1 = add r1, #1
    56'h2008080000001f,  //   42  r4 = multiply r1, r0  +31
    56'h6c00000000dac1,  //   43  call root_power  +1
    56'h08000100000000,  //   44  r0 = move r8
    56'h50000000003b0d,  //   45  loaded = load ladder_u  +13
    56'h00000000000000,  //   46  nop
    56'h0a820000000000,  //   47  r1 = move loaded
    56'h11840800000640,  //   48  r2 = add r1, #156326
    56'h2004102000001f,  //   49  r2 = multiply r2, r1  +31
    56'h11841000000680,  //   50  r2 = add r2, #1
    56'h20021020000019,  //   51  r1 = multiply r2, r1  +25
    56'h28040000000017,  //   52  r2 = square r0  +23
    56'h2002102000001f,  //   53  r1 = multiply r2, r1  +31
    56'h11840800000680,  //   54  r2 = add r1, #1
    56'h25821000000680,  //   55  r1 = multiply_short r2, #1
    56'h15820800000690,  //   56  r1 = subtract r1, #1  +16
    56'h25820800000684,  //   57  r1 = multiply_short r1, #1  +4
    56'h158408000006c0,  //   58  r2 = subtract r1, constant[27]
    56'h34040040000002,  //   59  f2 = test_negative r2  +2
    56'h08821024000000,  //   60  r1 = move f2 ? r1 : r2
    56'h3804002000000c,  //   61  f2 = test_zero r1  +12
    56'h158408000006c0,  //   62  r2 = subtract r1, constant[27]
    56'h34060040000002   //   63  f3 = test_negative r2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h08821026000000,  //   64  r1 = move f3 ? r1 : r2
    56'h38060020000002,  //   65  f3 = test_zero r1  +2
    56'h44061060000180,  //   66  f3 = logic f2, f3, 6
    56'h44061860000300,  //   67  f3 = logic f3, f3, 12
    56'h440618600000c0,  //   68  f3 = logic f3, f3, 3
    56'h740000060003c0,  //   69  report f3, 15
    56'h50000000003b0d,  //   70  loaded = load ladder_u  +13
    56'h00000000000000,  //   71  nop
    56'h0a820000000000,  //   72  r1 = move loaded
    56'h11840800000640,  //   73  r2 = add r1, #156326
    56'h2004102000001f,  //   74  r2 = multiply r2, r1  +31
    56'h11841000000680,  //   75  r2 = add r2, #1
    56'h20001020000019,  //   76  r0 = multiply r2, r1  +25
    56'h28020000000017,  //   77  r1 = square r0  +23
    56'h2000080000001f,  //   78  r0 = multiply r1, r0  +31
    56'h11820000000680,  //   79  r1 = add r0, #1
    56'h25800800000680,  //   80  r0 = multiply_short r1, #1
    56'h15800000000690,  //   81  r0 = subtract r0, #1  +16
    56'h25800000000684,  //   82  r0 = multiply_short r0, #1  +4
    56'h158200000006c0,  //   83  r1 = subtract r0, constant[27]
    56'h34060020000002,  //   84  f3 = test_negative r1  +2
    56'h08800806000000,  //   85  r0 = move f3 ? r0 : r1
    56'h3806000000000c,  //   86  f3 = test_zero r0  +12
    56'h158200000006c0,  //   87  r1 = subtract r0, constant[27]
    56'h34080020000002,  //   88  f4 = test_negative r1  +2
    56'h08800808000000,  //   89  r0 = move f4 ? r0 : r1
    56'h38080000000002,  //   90  f4 = test_zero r0  +2
    56'h44081880000180,  //   91  f4 = logic f3, f4, 6
    56'h44082080000300,  //   92  f4 = logic f4, f4, 12
    56'h440820800000c0,  //   93  f4 = logic f4, f4, 3
    56'h740000080003c0,  //   94  report f4, 15
    56'h44061060000180,  //   95  f3 = logic f2, f3, 6
    56'h440618600000c0,  //   96  f3 = logic f3, f3, 3
    56'h44061860000300,  //   97  f3 = logic f3, f3, 12
    56'h440618600000c0,  //   98  f3 = logic f3, f3, 3
    56'h740000060003c0,  //   99  report f3, 15
    56'h58020000000800,  //  100  c1 = count 32
    56'h78000a0000fa02,  //  101  factor = entropy c1  +2
    56'h44061000000300,  //  102  f3 = logic f2, 12
    56'h6c00000000e701,  //  103  call _multiple_of_order  +1
    56'h5000000000408d,  //  104  loaded = load blinded  +13
    56'h00000000000000,  //  105  nop
    56'h0a800000000000,  //  106  r0 = move loaded
    56'h5400000000464d,  //  107  witness = store r0  +13
    56'h50000000004408,  //  108  loaded = load blinded, 14  +8
    56'h00000000000000,  //  109  nop
    56'h0a800000000000,  //  110  r0 = move loaded
    56'h540000000049c8,  //  111  witness = store r0, 14  +8
    56'h00000000000001,  //  112  nop  +1
    56'h44061000000300,  //  113  f3 = logic f2, 12
    56'h6c00000000e701,  //  114  call _multiple_of_order  +1
    56'h5000000000408d,  //  115  loaded = load blinded  +13
    56'h00000000000000,  //  116  nop
    56'h0a800000000000,  //  117  r0 = move loaded
    56'h5000000000464d,  //  118  loaded = load witness  +13
    56'h00000000000000,  //  119  nop
    56'h16800000000000,  //  120  r0 = subtract r0, loaded
    56'h38040000000002,  //  121  f2 = test_zero r0  +2
    56'h44041040000300,  //  122  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  123  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  124  report f2, 15
    56'h50000000004408,  //  125  loaded = load blinded, 14  +8
    56'h00000000000000,  //  126  nop
    56'h0a800000000000   //  127  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h500000000049c8,  //  128  loaded = load witness, 14  +8
    56'h00000000000000,  //  129  nop
    56'h16800000000000,  //  130  r0 = subtract r0, loaded
    56'h38040000000002,  //  131  f2 = test_zero r0  +2
    56'h44041040000300,  //  132  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  133  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  134  report f2, 15
    56'h58020000000f00,  //  135  c1 = count 60
    56'h78000b00000102,  //  136  key = refresh c1  +2
    56'h58020000001700,  //  137  c1 = count 92
    56'h78000b60010202,  //  138  blinded = add_clamped c1  +2
    56'h0b000000000000,  //  139  r0 = move random
    56'h118a0000000680,  //  140  r5 = add r0, #1
    56'h100028a0000000,  //  141  r0 = add r5, r5
    56'h10000000000000,  //  142  r0 = add r0, r0
    56'h10000000000000,  //  143  r0 = add r0, r0
    56'h100000a0000000,  //  144  r0 = add r0, r5
    56'h10000000000000,  //  145  r0 = add r0, r0
    56'h100000a0000000,  //  146  r0 = add r0, r5
    56'h10000000000000,  //  147  r0 = add r0, r0
    56'h10000000000000,  //  148  r0 = add r0, r0
    56'h10000000000000,  //  149  r0 = add r0, r0
    56'h10000000000000,  //  150  r0 = add r0, r0
    56'h100000a0000000,  //  151  r0 = add r0, r5
    56'h10000000000000,  //  152  r0 = add r0, r0
    56'h10000000000000,  //  153  r0 = add r0, r0
    56'h100000a0000000,  //  154  r0 = add r0, r5
    56'h10000000000000,  //  155  r0 = add r0, r0
    56'h10000000000000,  //  156  r0 = add r0, r0
    56'h100000a0000000,  //  157  r0 = add r0, r5
    56'h10000000000000,  //  158  r0 = add r0, r0
    56'h10000000000000,  //  159  r0 = add r0, r0
    56'h10000000000000,  //  160  r0 = add r0, r0
    56'h100c00a0000000,  //  161  r6 = add r0, r5
    56'h50000000003b0d,  //  162  loaded = load ladder_u  +13
    56'h0b000000000000,  //  163  r0 = move random
    56'h0a820000000000,  //  164  r1 = move loaded
    56'h241208a0000000,  //  165  r9 = multiply_short r1, r5
    56'h11800000000680,  //  166  r0 = add r0, #1
    56'h098e0000000701,  //  167  r7 = move #0  +1
    56'h0b020000000000,  //  168  r1 = move random
    56'h11820800000680,  //  169  r1 = add r1, #1
    56'h5802000000af83,  //  170  c1 = count 702  +3
    56'h0b040000000000,  //  171  r2 = move random
    56'h11841000000684,  //  172  r2 = add r2, #1  +4
    56'h0b060000000000,  //  173  r3 = move random
    56'h11861800000680,  //  174  r3 = add r3, #1
    56'h24140020000004,  //  175  r10 = multiply_short r0, r1  +4
    56'h0b000000000000,  //  176  r0 = move random
    56'h11800000000684,  //  177  r0 = add r0, #1  +4
    56'h0b020000000000,  //  178  r1 = move random
    56'h1182080000068a,  //  179  r1 = add r1, #1  +10
    56'h24145040000011,  //  180  r10 = multiply_short r10, r2  +17
    56'h24001800000016,  //  181  r0 = multiply_short r3, r0  +22
    56'h24000020000016,  //  182  r0 = multiply_short r0, r1  +22
    56'h2016480000001a,  //  183  r11 = multiply r9, r0  +26
    56'h241800a0000016,  //  184  r12 = multiply_short r0, r5  +22
    56'h800008000810c2,  //  185  choice = start_shuffle c1, blinded, 3  +2
    56'h88000800081082,  //  186  choice = flip_shuffle c1, blinded, 2  +2
    56'h100050e0400000,  //  187  ~r0 = add r10, r7
    56'h140450e0400001,  //  188  ~r2 = subtract r10, r7  +1
    56'h10025980400000,  //  189  ~r1 = add r11, r12
    56'h14065980400002,  //  190  ~r3 = subtract r11, r12  +2
    56'h201a180180001a   //  191  r13 = multiply ~r3, ~r0  +26
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h20000841800019,  //  192  r0 = multiply ~r1, ~r2  +25
    56'h28040001800005,  //  193  r2 = square ~r0  +5
    56'h10026800000000,  //  194  r1 = add r13, r0
    56'h1400680000000a,  //  195  r0 = subtract r13, r0  +10
    56'h28061041800012,  //  196  r3 = square ~r2  +18
    56'h241a10a0000004,  //  197  r13 = multiply_short r2, r5  +4
    56'h1404106000000c,  //  198  r2 = subtract r2, r3  +12
    56'h240010c0000010,  //  199  r0 = multiply_short r2, r6  +16
    56'h28020000000005,  //  200  r1 = square r0  +5
    56'h1000680000000b,  //  201  r0 = add r13, r0  +11
    56'h28060820000012,  //  202  r3 = square r1  +18
    56'h2014686000001a,  //  203  r10 = multiply r13, r3  +26
    56'h2018482000001a,  //  204  r12 = multiply r9, r1  +26
    56'h200e100000001a,  //  205  r7 = multiply r2, r0  +26
    56'h241618a000000b,  //  206  r11 = multiply_short r3, r5  +11
    56'h60000820002e41,  //  207  loop c1 to 185  +1
    56'h00000000000008,  //  208  nop  +8
    56'h80000000081080,  //  209  choice = start_shuffle blinded, 2
    56'h0b000000000000,  //  210  r0 = move random
    56'h11840000000680,  //  211  r2 = add r0, #1
    56'h24005040400003,  //  212  ~r0 = multiply_short r10, r2  +3
    56'h0b000000000000,  //  213  r0 = move random
    56'h1194000000068c,  //  214  r10 = add r0, #1  +12
    56'h24025840400011,  //  215  ~r1 = multiply_short r11, r2  +17
    56'h24043840400011,  //  216  ~r2 = multiply_short r7, r2  +17
    56'h24066040400011,  //  217  ~r3 = multiply_short r12, r2  +17
    56'h240e0140800011,  //  218  r7 = multiply_short ~r0, r10  +17
    56'h24181140800004,  //  219  r12 = multiply_short ~r2, r10  +4
    56'h081600e000000c,  //  220  r11 = move r7  +12
    56'h24140940800004,  //  221  r10 = multiply_short ~r1, r10  +4
    56'h081a018000000c,  //  222  r13 = move r12  +12
    56'h241c1940800016,  //  223  r14 = multiply_short ~r3, r10  +22
    56'h6c00000000f601,  //  224  call times_cofactor  +1
    56'h081e0000000000,  //  225  r15 = move r0
    56'h08200020000000,  //  226  r16 = move r1
    56'h09a20000000700,  //  227  r17 = move #0
    56'h08080200000000,  //  228  r4 = move r16
    56'h6c00000000dac1,  //  229  call root_power  +1
    56'h28044100000000,  //  230  r2 = square r8
    56'h58020000000016,  //  231  c1 = count  +22
    56'h28041040000015,  //  232  r2 = square r2  +21
    56'h60000820003a01,  //  233  loop c1 to 232  +1
    56'h20061200000000,  //  234  r3 = multiply r2, r16
    56'h50000000003b0d,  //  235  loaded = load ladder_u  +13
    56'h00000000000000,  //  236  nop
    56'h0a84000000000a,  //  237  r2 = move loaded  +10
    56'h20083940000004,  //  238  r4 = multiply r7, r10  +4
    56'h08861a22000015,  //  239  r3 = move f1 ? r17 : r3  +21
    56'h201061c000001a,  //  240  r8 = multiply r12, r14  +26
    56'h202439c0000004,  //  241  r18 = multiply r7, r14  +4
    56'h10202100000000,  //  242  r16 = add r4, r8
    56'h14222100000014,  //  243  r17 = subtract r4, r8  +20
    56'h2026614000001f,  //  244  r19 = multiply r12, r10  +31
    56'h10289260000000,  //  245  r20 = add r18, r19
    56'h20088280000000,  //  246  r4 = multiply r16, r20
    56'h14209260000019,  //  247  r16 = subtract r18, r19  +25
    56'h2010210000001f,  //  248  r8 = multiply r4, r8  +31
    56'h25904000000750,  //  249  r8 = multiply_short r8, #312652  +16
    56'h28108200000005,  //  250  r8 = square r16  +5
    56'h10082100000011,  //  251  r4 = add r4, r8  +17
    56'h2010404000001f,  //  252  r8 = multiply r8, r2  +31
    56'h14104080000000,  //  253  r8 = subtract r8, r4
    56'h14084080000000,  //  254  r4 = subtract r8, r4
    56'h20042040000019   //  255  r2 = multiply r4, r2  +25
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h28088a20000017,  //  256  r4 = square r17  +23
    56'h10041080000000,  //  257  r2 = add r2, r4
    56'h25841000000691,  //  258  r2 = multiply_short r2, #1  +17
    56'h25843800000684,  //  259  r2 = multiply_short r7, #1  +4
    56'h158810000006c0,  //  260  r4 = subtract r2, constant[27]
    56'h34040080000002,  //  261  f2 = test_negative r4  +2
    56'h08842044000000,  //  262  r2 = move f2 ? r2 : r4
    56'h38040040000007,  //  263  f2 = test_zero r2  +7
    56'h25846000000684,  //  264  r2 = multiply_short r12, #1  +4
    56'h158810000006c0,  //  265  r4 = subtract r2, constant[27]
    56'h34060080000002,  //  266  f3 = test_negative r4  +2
    56'h08842046000000,  //  267  r2 = move f3 ? r2 : r4
    56'h38060040000007,  //  268  f3 = test_zero r2  +7
    56'h25845000000684,  //  269  r2 = multiply_short r10, #1  +4
    56'h158810000006c0,  //  270  r4 = subtract r2, constant[27]
    56'h34080080000002,  //  271  f4 = test_negative r4  +2
    56'h08842048000000,  //  272  r2 = move f4 ? r2 : r4
    56'h38080040000002,  //  273  f4 = test_zero r2  +2
    56'h44061880000200,  //  274  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  275  f3 = logic f3, f3, 3
    56'h44041060000202,  //  276  f2 = logic f2, f3, 8  +2
    56'h25847000000684,  //  277  r2 = multiply_short r14, #1  +4
    56'h158810000006c0,  //  278  r4 = subtract r2, constant[27]
    56'h34060080000002,  //  279  f3 = test_negative r4  +2
    56'h08842046000000,  //  280  r2 = move f3 ? r2 : r4
    56'h3806004000000c,  //  281  f3 = test_zero r2  +12
    56'h158810000006c0,  //  282  r4 = subtract r2, constant[27]
    56'h34080080000000,  //  283  f4 = test_negative r4
    56'h25842800000781,  //  284  r2 = multiply_short r5, #39081  +1
    56'h08842048000000,  //  285  r2 = move f4 ? r2 : r4
    56'h38080040000002,  //  286  f4 = test_zero r2  +2
    56'h44061880000200,  //  287  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  288  f3 = logic f3, f3, 3
    56'h44041060000200,  //  289  f2 = logic f2, f3, 8
    56'h50000000003b0d,  //  290  loaded = load ladder_u  +13
    56'h140410c0000000,  //  291  r2 = subtract r2, r6
    56'h0a880000000000,  //  292  r4 = move loaded
    56'h240820a0000016,  //  293  r4 = multiply_short r4, r5  +22
    56'h14082120000000,  //  294  r4 = subtract r4, r9
    56'h25842000000691,  //  295  r2 = multiply_short r4, #1  +17
    56'h25841000000684,  //  296  r2 = multiply_short r2, #1  +4
    56'h158810000006c0,  //  297  r4 = subtract r2, constant[27]
    56'h34060080000002,  //  298  f3 = test_negative r4  +2
    56'h08842046000000,  //  299  r2 = move f3 ? r2 : r4
    56'h3806004000000c,  //  300  f3 = test_zero r2  +12
    56'h158810000006c0,  //  301  r4 = subtract r2, constant[27]
    56'h34080080000002,  //  302  f4 = test_negative r4  +2
    56'h08842048000000,  //  303  r2 = move f4 ? r2 : r4
    56'h38080040000002,  //  304  f4 = test_zero r2  +2
    56'h44061880000200,  //  305  f3 = logic f3, f4, 8
    56'h44041060000200,  //  306  f2 = logic f2, f3, 8
    56'h44041040000300,  //  307  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  308  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  309  report f2, 15
    56'h081600e0000000,  //  310  r11 = move r7
    56'h081a0180000000,  //  311  r13 = move r12
    56'h6c00000000f601,  //  312  call times_cofactor  +1
    56'h08000000000000,  //  313  r0 = move r0
    56'h08020020000000,  //  314  r1 = move r1
    56'h09840000000700,  //  315  r2 = move #0
    56'h08820842000000,  //  316  r1 = move f1 ? r2 : r1
    56'h080401e0000000,  //  317  r2 = move r15
    56'h08060060000000,  //  318  r3 = move r3
    56'h6c00000000fac1   //  319  call _release  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h7c000000000000,  //  320  halt
    // ed448_keygen
    56'h58020000000500,  //  321  c1 = count 20
    56'h78000a2000002c,  //  322  random = seed c1  +44
    56'h6c00000000bf41,  //  323  call scrub  +1
    56'h58020000000f00,  //  324  c1 = count 60
    56'h78000b00000102,  //  325  key = refresh c1  +2
    56'h6c000800010481,  //  326  call _expand  +1
    56'h6c0008000111c1,  //  327  call _share_key  +1
    56'h58020000000800,  //  328  c1 = count 32
    56'h78000a0000fa02,  //  329  factor = entropy c1  +2
    56'h50000000004ecd,  //  330  loaded = load key0  +13
    56'h00000000000000,  //  331  nop
    56'h0ac00000000000,  //  332  r32 = move loaded
    56'h6c000000011a81,  //  333  call bounded  +1
    56'h08060420000000,  //  334  r3 = move r33
    56'h6c000000011c41,  //  335  call _multiple_of_order  +1
    56'h5000000000408d,  //  336  loaded = load blinded  +13
    56'h00000000000000,  //  337  nop
    56'h0a800000000000,  //  338  r0 = move loaded
    56'h5400000000464d,  //  339  witness = store r0  +13
    56'h50000000004408,  //  340  loaded = load blinded, 14  +8
    56'h00000000000000,  //  341  nop
    56'h0a800000000000,  //  342  r0 = move loaded
    56'h540000000049c8,  //  343  witness = store r0, 14  +8
    56'h00000000000001,  //  344  nop  +1
    56'h50000000004ecd,  //  345  loaded = load key0  +13
    56'h00000000000000,  //  346  nop
    56'h0ac00000000000,  //  347  r32 = move loaded
    56'h6c000000011a81,  //  348  call bounded  +1
    56'h08060420000000,  //  349  r3 = move r33
    56'h6c000000011c41,  //  350  call _multiple_of_order  +1
    56'h5000000000408d,  //  351  loaded = load blinded  +13
    56'h00000000000000,  //  352  nop
    56'h0a800000000000,  //  353  r0 = move loaded
    56'h5000000000464d,  //  354  loaded = load witness  +13
    56'h00000000000000,  //  355  nop
    56'h16800000000000,  //  356  r0 = subtract r0, loaded
    56'h38020000000002,  //  357  f1 = test_zero r0  +2
    56'h44020820000300,  //  358  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  359  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  360  report f1, 15
    56'h50000000004408,  //  361  loaded = load blinded, 14  +8
    56'h00000000000000,  //  362  nop
    56'h0a800000000000,  //  363  r0 = move loaded
    56'h500000000049c8,  //  364  loaded = load witness, 14  +8
    56'h00000000000000,  //  365  nop
    56'h16800000000000,  //  366  r0 = subtract r0, loaded
    56'h38020000000002,  //  367  f1 = test_zero r0  +2
    56'h44020820000300,  //  368  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  369  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  370  report f1, 15
    56'h6c00000000bf41,  //  371  call scrub  +1
    56'h5000000000524d,  //  372  loaded = load key1  +13
    56'h00000000000000,  //  373  nop
    56'h0a800000000000,  //  374  r0 = move loaded
    56'h540000000055cd,  //  375  addend = store r0  +13
    56'h00000000000001,  //  376  nop  +1
    56'h5000000000524d,  //  377  loaded = load key1  +13
    56'h00000000000000,  //  378  nop
    56'h0a800000000000,  //  379  r0 = move loaded
    56'h500000000055cd,  //  380  loaded = load addend  +13
    56'h00000000000000,  //  381  nop
    56'h16800000000000,  //  382  r0 = subtract r0, loaded
    56'h38020000000002   //  383  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h44020820000300,  //  384  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  385  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  386  report f1, 15
    56'h6c0008000129c1,  //  387  call _finish_multiple  +1
    56'h08000000000000,  //  388  r0 = move r0
    56'h08020020000000,  //  389  r1 = move r1
    56'h08040040000000,  //  390  r2 = move r2
    56'h6c000800018241,  //  391  call _release_key  +1
    56'h7c000000000000,  //  392  halt
    // ed448_sign
    56'h58020000000500,  //  393  c1 = count 20
    56'h78000a2000002c,  //  394  random = seed c1  +44
    56'h6c00000000bf41,  //  395  call scrub  +1
    56'h6c000000018fc1,  //  396  call prepare  +1
    56'h6c00080001a081,  //  397  call _hash_nonce  +1
    56'h6c00000001ab41,  //  398  call _draw_mask  +1
    56'h6c00000001b001,  //  399  call _masked_residue  +1
    56'h098000000007c0,  //  400  r0 = move constant[31]
    56'h14000440000000,  //  401  r0 = subtract r0, r34
    56'h54000000005ccd,  //  402  nonce0 = store r0  +13
    56'h00000000000001,  //  403  nop  +1
    56'h6c00000001b001,  //  404  call _masked_residue  +1
    56'h098000000007c0,  //  405  r0 = move constant[31]
    56'h14000440000000,  //  406  r0 = subtract r0, r34
    56'h50000000005ccd,  //  407  loaded = load nonce0  +13
    56'h00000000000000,  //  408  nop
    56'h16800000000000,  //  409  r0 = subtract r0, loaded
    56'h38020000000002,  //  410  f1 = test_zero r0  +2
    56'h44020820000300,  //  411  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  412  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  413  report f1, 15
    56'h6c00000000bf41,  //  414  call scrub  +1
    56'h58020000001f00,  //  415  c1 = count 124
    56'h78000b40018102,  //  416  masked = add_shares c1  +2
    56'h6c00000001b001,  //  417  call _masked_residue  +1
    56'h5400044000680d,  //  418  nonce1 = store r34  +13
    56'h00000000000001,  //  419  nop  +1
    56'h6c00000001b001,  //  420  call _masked_residue  +1
    56'h08000440000000,  //  421  r0 = move r34
    56'h5000000000680d,  //  422  loaded = load nonce1  +13
    56'h00000000000000,  //  423  nop
    56'h16800000000000,  //  424  r0 = subtract r0, loaded
    56'h38020000000002,  //  425  f1 = test_zero r0  +2
    56'h44020820000300,  //  426  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  427  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  428  report f1, 15
    56'h6c00000000bf41,  //  429  call scrub  +1
    56'h58020000000800,  //  430  c1 = count 32
    56'h78000a0000fa02,  //  431  factor = entropy c1  +2
    56'h50000000005ccd,  //  432  loaded = load nonce0  +13
    56'h00000000000000,  //  433  nop
    56'h0ac00000000000,  //  434  r32 = move loaded
    56'h6c000000011a81,  //  435  call bounded  +1
    56'h08060420000000,  //  436  r3 = move r33
    56'h6c000000011c41,  //  437  call _multiple_of_order  +1
    56'h5000000000408d,  //  438  loaded = load blinded  +13
    56'h00000000000000,  //  439  nop
    56'h0a800000000000,  //  440  r0 = move loaded
    56'h5400000000464d,  //  441  witness = store r0  +13
    56'h50000000004408,  //  442  loaded = load blinded, 14  +8
    56'h00000000000000,  //  443  nop
    56'h0a800000000000,  //  444  r0 = move loaded
    56'h540000000049c8,  //  445  witness = store r0, 14  +8
    56'h00000000000001,  //  446  nop  +1
    56'h50000000005ccd   //  447  loaded = load nonce0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h00000000000000,  //  448  nop
    56'h0ac00000000000,  //  449  r32 = move loaded
    56'h6c000000011a81,  //  450  call bounded  +1
    56'h08060420000000,  //  451  r3 = move r33
    56'h6c000000011c41,  //  452  call _multiple_of_order  +1
    56'h5000000000408d,  //  453  loaded = load blinded  +13
    56'h00000000000000,  //  454  nop
    56'h0a800000000000,  //  455  r0 = move loaded
    56'h5000000000464d,  //  456  loaded = load witness  +13
    56'h00000000000000,  //  457  nop
    56'h16800000000000,  //  458  r0 = subtract r0, loaded
    56'h38020000000002,  //  459  f1 = test_zero r0  +2
    56'h44020820000300,  //  460  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  461  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  462  report f1, 15
    56'h50000000004408,  //  463  loaded = load blinded, 14  +8
    56'h00000000000000,  //  464  nop
    56'h0a800000000000,  //  465  r0 = move loaded
    56'h500000000049c8,  //  466  loaded = load witness, 14  +8
    56'h00000000000000,  //  467  nop
    56'h16800000000000,  //  468  r0 = subtract r0, loaded
    56'h38020000000002,  //  469  f1 = test_zero r0  +2
    56'h44020820000300,  //  470  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  471  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  472  report f1, 15
    56'h6c00000000bf41,  //  473  call scrub  +1
    56'h5000000000680d,  //  474  loaded = load nonce1  +13
    56'h00000000000000,  //  475  nop
    56'h0a800000000000,  //  476  r0 = move loaded
    56'h540000000055cd,  //  477  addend = store r0  +13
    56'h00000000000001,  //  478  nop  +1
    56'h5000000000680d,  //  479  loaded = load nonce1  +13
    56'h00000000000000,  //  480  nop
    56'h0a800000000000,  //  481  r0 = move loaded
    56'h500000000055cd,  //  482  loaded = load addend  +13
    56'h00000000000000,  //  483  nop
    56'h16800000000000,  //  484  r0 = subtract r0, loaded
    56'h38020000000002,  //  485  f1 = test_zero r0  +2
    56'h44020820000300,  //  486  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  487  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  488  report f1, 15
    56'h6c0008000129c1,  //  489  call _finish_multiple  +1
    56'h08000000000000,  //  490  r0 = move r0
    56'h08020020000000,  //  491  r1 = move r1
    56'h08040040000000,  //  492  r2 = move r2
    56'h6c00100001c141,  //  493  call _publish  +1
    56'h6c00080001da41,  //  494  call _hash_challenge  +1
    56'h6c00000001ab41,  //  495  call _draw_mask  +1
    56'h6c00000001b001,  //  496  call _masked_residue  +1
    56'h098000000007c0,  //  497  r0 = move constant[31]
    56'h14000440000000,  //  498  r0 = subtract r0, r34
    56'h54000000006b8d,  //  499  challenge0 = store r0  +13
    56'h00000000000001,  //  500  nop  +1
    56'h6c00000001b001,  //  501  call _masked_residue  +1
    56'h098000000007c0,  //  502  r0 = move constant[31]
    56'h14000440000000,  //  503  r0 = subtract r0, r34
    56'h50000000006b8d,  //  504  loaded = load challenge0  +13
    56'h00000000000000,  //  505  nop
    56'h16800000000000,  //  506  r0 = subtract r0, loaded
    56'h38020000000002,  //  507  f1 = test_zero r0  +2
    56'h44020820000300,  //  508  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  509  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  510  report f1, 15
    56'h6c00000000bf41   //  511  call scrub  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h58020000001f00,  //  512  c1 = count 124
    56'h78000b40018102,  //  513  masked = add_shares c1  +2
    56'h6c00000001b001,  //  514  call _masked_residue  +1
    56'h54000440006f0d,  //  515  challenge1 = store r34  +13
    56'h00000000000001,  //  516  nop  +1
    56'h6c00000001b001,  //  517  call _masked_residue  +1
    56'h08000440000000,  //  518  r0 = move r34
    56'h50000000006f0d,  //  519  loaded = load challenge1  +13
    56'h00000000000000,  //  520  nop
    56'h16800000000000,  //  521  r0 = subtract r0, loaded
    56'h38020000000002,  //  522  f1 = test_zero r0  +2
    56'h44020820000300,  //  523  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  524  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  525  report f1, 15
    56'h6c00000000bf41,  //  526  call scrub  +1
    56'h6c0008000111c1,  //  527  call _share_key  +1
    56'h50000000006b8d,  //  528  loaded = load challenge0  +13
    56'h00000000000000,  //  529  nop
    56'h0a840000000000,  //  530  r2 = move loaded
    56'h50000000004ecd,  //  531  loaded = load key0  +13
    56'h00000000000000,  //  532  nop
    56'h0a860000000000,  //  533  r3 = move loaded
    56'h50000000005ccd,  //  534  loaded = load nonce0  +13
    56'h00000000000000,  //  535  nop
    56'h0ac00000000000,  //  536  r32 = move loaded
    56'h6c000000011a81,  //  537  call bounded  +1
    56'h08100420000000,  //  538  r8 = move r33
    56'h08080040000000,  //  539  r4 = move r2
    56'h08060060000000,  //  540  r3 = move r3
    56'h6c00000001ef41,  //  541  call multiply_add  +1
    56'h5400004000728d,  //  542  sum0 = store r2  +13
    56'h00000000000001,  //  543  nop  +1
    56'h50000000006b8d,  //  544  loaded = load challenge0  +13
    56'h00000000000000,  //  545  nop
    56'h0a8a0000000000,  //  546  r5 = move loaded
    56'h50000000004ecd,  //  547  loaded = load key0  +13
    56'h00000000000000,  //  548  nop
    56'h0a8c0000000000,  //  549  r6 = move loaded
    56'h50000000005ccd,  //  550  loaded = load nonce0  +13
    56'h00000000000000,  //  551  nop
    56'h0ac00000000000,  //  552  r32 = move loaded
    56'h6c000000011a81,  //  553  call bounded  +1
    56'h08100420000000,  //  554  r8 = move r33
    56'h080800a0000000,  //  555  r4 = move r5
    56'h080600c0000000,  //  556  r3 = move r6
    56'h6c00000001ef41,  //  557  call multiply_add  +1
    56'h08000040000000,  //  558  r0 = move r2
    56'h5000000000728d,  //  559  loaded = load sum0  +13
    56'h00000000000000,  //  560  nop
    56'h16800000000000,  //  561  r0 = subtract r0, loaded
    56'h38020000000002,  //  562  f1 = test_zero r0  +2
    56'h44020820000300,  //  563  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  564  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  565  report f1, 15
    56'h6c00000000bf41,  //  566  call scrub  +1
    56'h50000000006b8d,  //  567  loaded = load challenge0  +13
    56'h00000000000000,  //  568  nop
    56'h0a8a0000000000,  //  569  r5 = move loaded
    56'h5000000000524d,  //  570  loaded = load key1  +13
    56'h00000000000000,  //  571  nop
    56'h0a8c0000000000,  //  572  r6 = move loaded
    56'h5000000000728d,  //  573  loaded = load sum0  +13
    56'h00000000000000,  //  574  nop
    56'h0ac00000000000   //  575  r32 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h6c000000011a81,  //  576  call bounded  +1
    56'h08100420000000,  //  577  r8 = move r33
    56'h080800a0000000,  //  578  r4 = move r5
    56'h080600c0000000,  //  579  r3 = move r6
    56'h6c00000001ef41,  //  580  call multiply_add  +1
    56'h5400004000760d,  //  581  sum1 = store r2  +13
    56'h00000000000001,  //  582  nop  +1
    56'h50000000006b8d,  //  583  loaded = load challenge0  +13
    56'h00000000000000,  //  584  nop
    56'h0a8a0000000000,  //  585  r5 = move loaded
    56'h5000000000524d,  //  586  loaded = load key1  +13
    56'h00000000000000,  //  587  nop
    56'h0a8c0000000000,  //  588  r6 = move loaded
    56'h5000000000728d,  //  589  loaded = load sum0  +13
    56'h00000000000000,  //  590  nop
    56'h0ac00000000000,  //  591  r32 = move loaded
    56'h6c000000011a81,  //  592  call bounded  +1
    56'h08100420000000,  //  593  r8 = move r33
    56'h080800a0000000,  //  594  r4 = move r5
    56'h080600c0000000,  //  595  r3 = move r6
    56'h6c00000001ef41,  //  596  call multiply_add  +1
    56'h08000040000000,  //  597  r0 = move r2
    56'h5000000000760d,  //  598  loaded = load sum1  +13
    56'h00000000000000,  //  599  nop
    56'h16800000000000,  //  600  r0 = subtract r0, loaded
    56'h38020000000002,  //  601  f1 = test_zero r0  +2
    56'h44020820000300,  //  602  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  603  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  604  report f1, 15
    56'h6c00000000bf41,  //  605  call scrub  +1
    56'h50000000006f0d,  //  606  loaded = load challenge1  +13
    56'h00000000000000,  //  607  nop
    56'h0a8a0000000000,  //  608  r5 = move loaded
    56'h50000000004ecd,  //  609  loaded = load key0  +13
    56'h00000000000000,  //  610  nop
    56'h0a8c0000000000,  //  611  r6 = move loaded
    56'h5000000000760d,  //  612  loaded = load sum1  +13
    56'h00000000000000,  //  613  nop
    56'h0ac00000000000,  //  614  r32 = move loaded
    56'h6c000000011a81,  //  615  call bounded  +1
    56'h08100420000000,  //  616  r8 = move r33
    56'h080800a0000000,  //  617  r4 = move r5
    56'h080600c0000000,  //  618  r3 = move r6
    56'h6c00000001ef41,  //  619  call multiply_add  +1
    56'h5400004000728d,  //  620  sum0 = store r2  +13
    56'h00000000000001,  //  621  nop  +1
    56'h50000000006f0d,  //  622  loaded = load challenge1  +13
    56'h00000000000000,  //  623  nop
    56'h0a8a0000000000,  //  624  r5 = move loaded
    56'h50000000004ecd,  //  625  loaded = load key0  +13
    56'h00000000000000,  //  626  nop
    56'h0a8c0000000000,  //  627  r6 = move loaded
    56'h5000000000760d,  //  628  loaded = load sum1  +13
    56'h00000000000000,  //  629  nop
    56'h0ac00000000000,  //  630  r32 = move loaded
    56'h6c000000011a81,  //  631  call bounded  +1
    56'h08100420000000,  //  632  r8 = move r33
    56'h080800a0000000,  //  633  r4 = move r5
    56'h080600c0000000,  //  634  r3 = move r6
    56'h6c00000001ef41,  //  635  call multiply_add  +1
    56'h08000040000000,  //  636  r0 = move r2
    56'h5000000000728d,  //  637  loaded = load sum0  +13
    56'h00000000000000,  //  638  nop
    56'h16800000000000   //  639  r0 = subtract r0, loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h38020000000002,  //  640  f1 = test_zero r0  +2
    56'h44020820000300,  //  641  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  642  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  643  report f1, 15
    56'h6c00000000bf41,  //  644  call scrub  +1
    56'h50000000006f0d,  //  645  loaded = load challenge1  +13
    56'h00000000000000,  //  646  nop
    56'h0a8a0000000000,  //  647  r5 = move loaded
    56'h5000000000524d,  //  648  loaded = load key1  +13
    56'h00000000000000,  //  649  nop
    56'h0a8c0000000000,  //  650  r6 = move loaded
    56'h5000000000728d,  //  651  loaded = load sum0  +13
    56'h00000000000000,  //  652  nop
    56'h0ac00000000000,  //  653  r32 = move loaded
    56'h6c000000011a81,  //  654  call bounded  +1
    56'h08100420000000,  //  655  r8 = move r33
    56'h080800a0000000,  //  656  r4 = move r5
    56'h080600c0000000,  //  657  r3 = move r6
    56'h6c00000001ef41,  //  658  call multiply_add  +1
    56'h5400004000760d,  //  659  sum1 = store r2  +13
    56'h00000000000001,  //  660  nop  +1
    56'h50000000006f0d,  //  661  loaded = load challenge1  +13
    56'h00000000000000,  //  662  nop
    56'h0a8a0000000000,  //  663  r5 = move loaded
    56'h5000000000524d,  //  664  loaded = load key1  +13
    56'h00000000000000,  //  665  nop
    56'h0a8c0000000000,  //  666  r6 = move loaded
    56'h5000000000728d,  //  667  loaded = load sum0  +13
    56'h00000000000000,  //  668  nop
    56'h0ac00000000000,  //  669  r32 = move loaded
    56'h6c000000011a81,  //  670  call bounded  +1
    56'h08100420000000,  //  671  r8 = move r33
    56'h080800a0000000,  //  672  r4 = move r5
    56'h080600c0000000,  //  673  r3 = move r6
    56'h6c00000001ef41,  //  674  call multiply_add  +1
    56'h08000040000000,  //  675  r0 = move r2
    56'h5000000000760d,  //  676  loaded = load sum1  +13
    56'h00000000000000,  //  677  nop
    56'h16800000000000,  //  678  r0 = subtract r0, loaded
    56'h38020000000002,  //  679  f1 = test_zero r0  +2
    56'h44020820000300,  //  680  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  681  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  682  report f1, 15
    56'h6c00000000bf41,  //  683  call scrub  +1
    56'h6c0008000204c1,  //  684  call _release_signature  +1
    56'h7c000000000000,  //  685  halt
    // ed448_verify
    56'h740000000001c0,  //  686  report 7
    56'h6c000000018fc1,  //  687  call prepare  +1
    56'h6c000000021401,  //  688  call begin_hash  +1
    56'h58020000000e40,  //  689  c1 = count 57
    56'h78000920006e02,  //  690  absorb c1, operand1  +2
    56'h58020000000e40,  //  691  c1 = count 57
    56'h78000920005f02,  //  692  absorb c1, operand0  +2
    56'h40020000046802,  //  693  f1 = test_bit operand3, 32  +2
    56'h6800000200ae41,  //  694  skip to 697 unless f1  +1
    56'h58020000001000,  //  695  c1 = count 64
    56'h7800092001e602,  //  696  absorb c1, prehash  +2
    56'h40020000046802,  //  697  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  //  698  f1 = logic f1, f1, 3
    56'h6800000200b501,  //  699  skip to 724 unless f1  +1
    56'h78000000000002,  //  700  receive  +2
    56'h50000000000000,  //  701  loaded = load chunk_length
    56'h09800000000800,  //  702  r0 = move #256
    56'h16800000000000   //  703  r0 = subtract r0, loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h34020000000002,  //  704  f1 = test_negative r0  +2
    56'h50000000000000,  //  705  loaded = load chunk_length
    56'h09800000000800,  //  706  r0 = move #256
    56'h16800000000000,  //  707  r0 = subtract r0, loaded
    56'h34040000000002,  //  708  f2 = test_negative r0  +2
    56'h44040840000180,  //  709  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  710  f2 = logic f2, f2, 3
    56'h44041040000300,  //  711  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  712  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  713  report f2, 15
    56'h6800000200b341,  //  714  skip to 717 unless f1  +1
    56'h74000000000200,  //  715  report 8
    56'h7c000000000000,  //  716  halt
    56'h40020000000200,  //  717  f1 = test_bit chunk_length, 8
    56'h50000000000000,  //  718  loaded = load chunk_length
    56'h00000000000000,  //  719  nop
    56'h440208200000c0,  //  720  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  721  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  //  722  absorb c1, chunk0  +2
    56'h6800000200af01,  //  723  skip to 700 unless f1  +1
    56'h58020000001c80,  //  724  c1 = count 114
    56'h7800094001f602,  //  725  digest = squeeze c1  +2
    56'h6c000000021701,  //  726  call decide  +1
    56'h44021000000300,  //  727  f1 = logic f2, 12
    56'h6c000000021701,  //  728  call decide  +1
    56'h44041000000300,  //  729  f2 = logic f2, 12
    56'h44040840000180,  //  730  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  731  f2 = logic f2, f2, 3
    56'h44041040000300,  //  732  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  733  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  734  report f2, 15
    56'h74000002000040,  //  735  report f1, 1
    56'h7c000000000000,  //  736  halt
    // abort
    56'h6c000000029041,  //  737  call clear_working_values  +1
    56'h74000000000140,  //  738  report 5
    56'h7c000000000000,  //  739  halt
    // zeroize
    56'h6c000000029041,  //  740  call clear_working_values  +1
    56'h5400000000004e,  //  741  key = store r0  +14
    56'h5400000000040e,  //  742  key_share = store r0  +14
    56'h540000000017ce,  //  743  operand0 = store r0  +14
    56'h54000000001b8e,  //  744  operand1 = store r0  +14
    56'h54000000001f4e,  //  745  operand2 = store r0  +14
    56'h54000000002301,  //  746  operand3 = store r0  +1
    56'h5400000000238e,  //  747  operand4 = store r0  +14
    56'h00000000000000,  //  748  nop
    56'h5400000000274e,  //  749  operand4 = store r0, 15  +14
    56'h00000000000000,  //  750  nop
    56'h54000000002b0e,  //  751  operand4 = store r0, 30  +14
    56'h00000000000000,  //  752  nop
    56'h54000000002ece,  //  753  operand4 = store r0, 45  +14
    56'h00000000000000,  //  754  nop
    56'h54000000003283,  //  755  operand4 = store r0, 60  +3
    56'h54000000008fce,  //  756  expanded = store r0  +14
    56'h00000000000000,  //  757  nop
    56'h5400000000938d,  //  758  expanded = store r0, 15  +13
    56'h5400000000970d,  //  759  scalar = store r0  +13
    56'h54000000009a8d,  //  760  scalar_share = store r0  +13
    56'h54000000009e0e,  //  761  own_public = store r0  +14
    56'h00000000000001,  //  762  nop  +1
    56'h74000000000180,  //  763  report 6
    56'h7c000000000000,  //  764  halt
    // scrub
    56'h09800000000700,  //  765  r0 = move #0
    56'h09820000000700,  //  766  r1 = move #0
    56'h09840000000700   //  767  r2 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h09860000000700,  //  768  r3 = move #0
    56'h09880000000700,  //  769  r4 = move #0
    56'h098a0000000700,  //  770  r5 = move #0
    56'h098c0000000700,  //  771  r6 = move #0
    56'h098e0000000700,  //  772  r7 = move #0
    56'h09900000000700,  //  773  r8 = move #0
    56'h09920000000700,  //  774  r9 = move #0
    56'h09940000000700,  //  775  r10 = move #0
    56'h09960000000700,  //  776  r11 = move #0
    56'h09980000000700,  //  777  r12 = move #0
    56'h099a0000000700,  //  778  r13 = move #0
    56'h099c0000000700,  //  779  r14 = move #0
    56'h099e0000000700,  //  780  r15 = move #0
    56'h09a00000000700,  //  781  r16 = move #0
    56'h09a20000000700,  //  782  r17 = move #0
    56'h09a40000000700,  //  783  r18 = move #0
    56'h09a60000000700,  //  784  r19 = move #0
    56'h09a80000000700,  //  785  r20 = move #0
    56'h09aa0000000700,  //  786  r21 = move #0
    56'h09ac0000000700,  //  787  r22 = move #0
    56'h09ae0000000700,  //  788  r23 = move #0
    56'h09b00000000700,  //  789  r24 = move #0
    56'h09b20000000700,  //  790  r25 = move #0
    56'h09b40000000700,  //  791  r26 = move #0
    56'h09b60000000700,  //  792  r27 = move #0
    56'h09b80000000700,  //  793  r28 = move #0
    56'h09ba0000000700,  //  794  r29 = move #0
    56'h09bc0000000700,  //  795  r30 = move #0
    56'h09be0000000700,  //  796  r31 = move #0
    56'h09c00000000700,  //  797  r32 = move #0
    56'h09c20000000700,  //  798  r33 = move #0
    56'h09c40000000700,  //  799  r34 = move #0
    56'h09c60000000700,  //  800  r35 = move #0
    56'h09c80000000700,  //  801  r36 = move #0
    56'h09ca0000000700,  //  802  r37 = move #0
    56'h09cc0000000700,  //  803  r38 = move #0
    56'h09ce0000000700,  //  804  r39 = move #0
    56'h09d00000000700,  //  805  r40 = move #0
    56'h09d20000000700,  //  806  r41 = move #0
    56'h09d40000000700,  //  807  r42 = move #0
    56'h09d60000000700,  //  808  r43 = move #0
    56'h09d80000000700,  //  809  r44 = move #0
    56'h09da0000000700,  //  810  r45 = move #0
    56'h09dc0000000700,  //  811  r46 = move #0
    56'h09de0000000700,  //  812  r47 = move #0
    56'h09e00000000700,  //  813  r48 = move #0
    56'h09e20000000700,  //  814  r49 = move #0
    56'h09e40000000700,  //  815  r50 = move #0
    56'h09e60000000700,  //  816  r51 = move #0
    56'h09e80000000700,  //  817  r52 = move #0
    56'h09ea0000000700,  //  818  r53 = move #0
    56'h09ec0000000700,  //  819  r54 = move #0
    56'h09ee0000000700,  //  820  r55 = move #0
    56'h09f00000000700,  //  821  r56 = move #0
    56'h09f20000000700,  //  822  r57 = move #0
    56'h09f40000000700,  //  823  r58 = move #0
    56'h09f60000000700,  //  824  r59 = move #0
    56'h09f80000000700,  //  825  r60 = move #0
    56'h09fa0000000700,  //  826  r61 = move #0
    56'h09fc0000000700,  //  827  r62 = move #0
    56'h09fe0000000700,  //  828  r63 = move #0
    56'h44020000000000,  //  829  f1 = logic
    56'h44040000000000,  //  830  f2 = logic
    56'h44060000000000   //  831  f3 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h44080000000000,  //  832  f4 = logic
    56'h440a0000000000,  //  833  f5 = logic
    56'h440c0000000000,  //  834  f6 = logic
    56'h440e0000000000,  //  835  f7 = logic
    56'h44100000000000,  //  836  f8 = logic
    56'h44120000000000,  //  837  f9 = logic
    56'h44140000000000,  //  838  f10 = logic
    56'h44160000000000,  //  839  f11 = logic
    56'h44180000000000,  //  840  f12 = logic
    56'h441a0000000000,  //  841  f13 = logic
    56'h441c0000000000,  //  842  f14 = logic
    56'h441e0000000000,  //  843  f15 = logic
    56'h48000000000000,  //  844  index = start_index
    56'h5400000000464e,  //  845  witness = store r0  +14
    56'h20020000000000,  //  846  r1 = multiply r0, r0
    56'h54000000004a0e,  //  847  witness = store r0, 15  +14
    56'h00000000000000,  //  848  nop
    56'h54000000004dc3,  //  849  witness = store r0, 30  +3
    56'h5400000000a44e,  //  850  folded = store r0  +14
    56'h50000000004640,  //  851  loaded = load witness
    56'h5400000000a80e,  //  852  folded = store r0, 15  +14
    56'h24020000000000,  //  853  r1 = multiply_short r0, r0
    56'h5400000000abc0,  //  854  folded = store r0, 30
    56'h5400000000b50e,  //  855  factors = store r0  +14
    56'h28020000000000,  //  856  r1 = square r0
    56'h5400000000b8cc,  //  857  factors = store r0, 15  +12
    56'h5400000000bc0e,  //  858  wide = store r0  +14
    56'h09820000000700,  //  859  r1 = move #0
    56'h5400000000bfcd,  //  860  wide = store r0, 15  +13
    56'h00000000000021,  //  861  nop  +33
    56'h70000000000001,  //  862  return  +1
    // has_small_order
    56'h500000000017cd,  //  863  loaded = load operand0  +13
    56'h00000000000000,  //  864  nop
    56'h0a800000000000,  //  865  r0 = move loaded
    56'h28020000000017,  //  866  r1 = square r0  +23
    56'h15820800000680,  //  867  r1 = subtract r1, #1
    56'h2000080000001f,  //  868  r0 = multiply r1, r0  +31
    56'h25800000000696,  //  869  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  //  870  r1 = subtract r0, constant[27]
    56'h34040020000002,  //  871  f2 = test_negative r1  +2
    56'h08800804000000,  //  872  r0 = move f2 ? r0 : r1
    56'h38040000000002,  //  873  f2 = test_zero r0  +2
    56'h70000000000001,  //  874  return  +1
    // root_power
    56'h28042080000000,  //  875  r2 = square r4
    56'h58020000000056,  //  876  c1 = count 1  +22
    56'h2004108000001f,  //  877  r2 = multiply r2, r4  +31
    56'h28041040000017,  //  878  r2 = square r2  +23
    56'h2004108000001f,  //  879  r2 = multiply r2, r4  +31
    56'h28061040000017,  //  880  r3 = square r2  +23
    56'h28061860000015,  //  881  r3 = square r3  +21
    56'h6000082000dc41,  //  882  loop c1 to 881  +1
    56'h20061840000000,  //  883  r3 = multiply r3, r2
    56'h5802000000005e,  //  884  c1 = count 1  +30
    56'h28061860000017,  //  885  r3 = square r3  +23
    56'h28061860000015,  //  886  r3 = square r3  +21
    56'h6000082000dd81,  //  887  loop c1 to 886  +1
    56'h20041840000000,  //  888  r2 = multiply r3, r2
    56'h580200000001de,  //  889  c1 = count 7  +30
    56'h28061040000017,  //  890  r3 = square r2  +23
    56'h28061860000015,  //  891  r3 = square r3  +21
    56'h6000082000dec1,  //  892  loop c1 to 891  +1
    56'h20041840000000,  //  893  r2 = multiply r3, r2
    56'h5802000000041e,  //  894  c1 = count 16  +30
    56'h28061040000017   //  895  r3 = square r2  +23
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h2006188000001f,  //  896  r3 = multiply r3, r4  +31
    56'h28061860000017,  //  897  r3 = square r3  +23
    56'h28061860000015,  //  898  r3 = square r3  +21
    56'h6000082000e081,  //  899  loop c1 to 898  +1
    56'h20041840000000,  //  900  r2 = multiply r3, r2
    56'h580200000008de,  //  901  c1 = count 35  +30
    56'h28061040000017,  //  902  r3 = square r2  +23
    56'h28061860000015,  //  903  r3 = square r3  +21
    56'h6000082000e1c1,  //  904  loop c1 to 903  +1
    56'h20061840000000,  //  905  r3 = multiply r3, r2
    56'h580200000008de,  //  906  c1 = count 35  +30
    56'h28061860000017,  //  907  r3 = square r3  +23
    56'h28061860000015,  //  908  r3 = square r3  +21
    56'h6000082000e301,  //  909  loop c1 to 908  +1
    56'h20041840000000,  //  910  r2 = multiply r3, r2
    56'h58020000001b5e,  //  911  c1 = count 109  +30
    56'h28061040000017,  //  912  r3 = square r2  +23
    56'h28061860000015,  //  913  r3 = square r3  +21
    56'h6000082000e441,  //  914  loop c1 to 913  +1
    56'h20041840000000,  //  915  r2 = multiply r3, r2
    56'h5802000000375e,  //  916  c1 = count 221  +30
    56'h28061040000017,  //  917  r3 = square r2  +23
    56'h2006188000001f,  //  918  r3 = multiply r3, r4  +31
    56'h28061860000017,  //  919  r3 = square r3  +23
    56'h28061860000015,  //  920  r3 = square r3  +21
    56'h6000082000e601,  //  921  loop c1 to 920  +1
    56'h2010184000001f,  //  922  r8 = multiply r3, r2  +31
    56'h70000000000001,  //  923  return  +1
    // _multiple_of_order
    56'h09800000000840,  //  924  r0 = move constant[33]
    56'h09820000000880,  //  925  r1 = move constant[34]
    56'h098400000008c0,  //  926  r2 = move constant[35]
    56'h09860000000900,  //  927  r3 = move constant[36]
    56'h098a0000000940,  //  928  r5 = move constant[37]
    56'h098c0000000980,  //  929  r6 = move constant[38]
    56'h08801806000000,  //  930  r0 = move f3 ? r0 : r3
    56'h08822826000000,  //  931  r1 = move f3 ? r1 : r5
    56'h08843046000000,  //  932  r2 = move f3 ? r2 : r6
    56'h09860000000700,  //  933  r3 = move #0
    56'h50000000003e84,  //  934  loaded = load factor  +4
    56'h00000000000000,  //  935  nop
    56'h0a8a0000000000,  //  936  r5 = move loaded
    56'h50000000003fc2,  //  937  loaded = load factor, 5  +2
    56'h240000a0000000,  //  938  r0 = multiply_short r0, r5
    56'h0a8c0000000010,  //  939  r6 = move loaded  +16
    56'h240600c0000004,  //  940  r3 = multiply_short r0, r6  +4
    56'h158e00000006c0,  //  941  r7 = subtract r0, constant[27]
    56'h340600e0000002,  //  942  f3 = test_negative r7  +2
    56'h08803806000000,  //  943  r0 = move f3 ? r0 : r7
    56'h10001800000000,  //  944  r0 = add r3, r0
    56'h5400000000408d,  //  945  blinded = store r0  +13
    56'h240008a0000000,  //  946  r0 = multiply_short r1, r5
    56'h158e18000006c0,  //  947  r7 = subtract r3, constant[27]
    56'h500000000041c8,  //  948  loaded = load blinded, 5  +8
    56'h340600e0000000,  //  949  f3 = test_negative r7
    56'h0a800000000001,  //  950  r0 = move loaded  +1
    56'h08863866000000,  //  951  r3 = move f3 ? r3 : r7
    56'h10060060000002,  //  952  r3 = add r0, r3  +2
    56'h240208c0000004,  //  953  r1 = multiply_short r1, r6  +4
    56'h158200000006c0,  //  954  r1 = subtract r0, constant[27]
    56'h34060020000002,  //  955  f3 = test_negative r1  +2
    56'h08800806000000,  //  956  r0 = move f3 ? r0 : r1
    56'h10001800000000,  //  957  r0 = add r3, r0
    56'h540000000041ca,  //  958  blinded = store r0, 5  +10
    56'h240010a0000000   //  959  r0 = multiply_short r2, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h158608000006c0,  //  960  r3 = subtract r1, constant[27]
    56'h50000000004305,  //  961  loaded = load blinded, 10  +5
    56'h34060060000000,  //  962  f3 = test_negative r3
    56'h0a800000000001,  //  963  r0 = move loaded  +1
    56'h08821826000000,  //  964  r1 = move f3 ? r1 : r3
    56'h10020020000005,  //  965  r1 = add r0, r1  +5
    56'h240210c0000004,  //  966  r1 = multiply_short r2, r6  +4
    56'h158400000006c0,  //  967  r2 = subtract r0, constant[27]
    56'h34060040000002,  //  968  f3 = test_negative r2  +2
    56'h08801006000000,  //  969  r0 = move f3 ? r0 : r2
    56'h10000800000000,  //  970  r0 = add r1, r0
    56'h5400000000430a,  //  971  blinded = store r0, 10  +10
    56'h00000000000000,  //  972  nop
    56'h158408000006c0,  //  973  r2 = subtract r1, constant[27]
    56'h50000000004445,  //  974  loaded = load blinded, 15  +5
    56'h34060040000000,  //  975  f3 = test_negative r2
    56'h0a800000000001,  //  976  r0 = move loaded  +1
    56'h08821026000000,  //  977  r1 = move f3 ? r1 : r2
    56'h10000020000000,  //  978  r0 = add r0, r1
    56'h54000000004447,  //  979  blinded = store r0, 15  +7
    56'h00000000000001,  //  980  nop  +1
    56'h50000000004582,  //  981  loaded = load blinded, 20  +2
    56'h00000000000000,  //  982  nop
    56'h70000000000001,  //  983  return  +1
    // times_cofactor
    56'h100059a0000000,  //  984  r0 = add r11, r13
    56'h140259a0000000,  //  985  r1 = subtract r11, r13
    56'h28000000000011,  //  986  r0 = square r0  +17
    56'h28020820000017,  //  987  r1 = square r1  +23
    56'h14040020000000,  //  988  r2 = subtract r0, r1
    56'h25821000000791,  //  989  r1 = multiply_short r2, #39081  +17
    56'h20000020000004,  //  990  r0 = multiply r0, r1  +4
    56'h10000020000015,  //  991  r0 = add r0, r1  +21
    56'h2002100000001f,  //  992  r1 = multiply r2, r0  +31
    56'h10040020000000,  //  993  r2 = add r0, r1
    56'h14000020000000,  //  994  r0 = subtract r0, r1
    56'h28001040000011,  //  995  r0 = square r2  +17
    56'h28020000000017,  //  996  r1 = square r0  +23
    56'h14040020000000,  //  997  r2 = subtract r0, r1
    56'h25821000000791,  //  998  r1 = multiply_short r2, #39081  +17
    56'h20000020000004,  //  999  r0 = multiply r0, r1  +4
    56'h10000020000015,  // 1000  r0 = add r0, r1  +21
    56'h2002100000001f,  // 1001  r1 = multiply r2, r0  +31
    56'h70000000000001,  // 1002  return  +1
    // _release, exposed: unmasking
    56'h2004106000001f,  // 1003  r2 = multiply r2, r3  +31
    56'h158610000006c0,  // 1004  r3 = subtract r2, constant[27]
    56'h34020060000002,  // 1005  f1 = test_negative r3  +2
    56'h08841842000000,  // 1006  r2 = move f1 ? r2 : r3
    56'h08040040000000,  // 1007  r2 = move r2
    56'h5400004000338e,  // 1008  result0 = store r2  +14
    56'h00000000000001,  // 1009  nop  +1
    56'h50000000003700,  // 1010  loaded = load result0, 14
    56'h00000000000000,  // 1011  nop
    56'h0a840000000000,  // 1012  r2 = move loaded
    56'h38020040000002,  // 1013  f1 = test_zero r2  +2
    56'h44020820000300,  // 1014  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1015  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1016  report f1, 15
    56'h5000000000338d,  // 1017  loaded = load result0  +13
    56'h25820800000680,  // 1018  r1 = multiply_short r1, #1
    56'h0a840000000000,  // 1019  r2 = move loaded
    56'h158610000006c0,  // 1020  r3 = subtract r2, constant[27]
    56'h3404006000000e,  // 1021  f2 = test_negative r3  +14
    56'h20021020000004,  // 1022  r1 = multiply r2, r1  +4
    56'h158608000006c0   // 1023  r3 = subtract r1, constant[27]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h34020060000002,  // 1024  f1 = test_negative r3  +2
    56'h08821822000000,  // 1025  r1 = move f1 ? r1 : r3
    56'h38020020000015,  // 1026  f1 = test_zero r1  +21
    56'h14000800000000,  // 1027  r0 = subtract r1, r0
    56'h08800042000000,  // 1028  r0 = move f1 ? r2 : r0
    56'h25800000000696,  // 1029  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  // 1030  r1 = subtract r0, constant[27]
    56'h34060020000002,  // 1031  f3 = test_negative r1  +2
    56'h08800806000000,  // 1032  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1033  f3 = test_zero r0  +2
    56'h44041840000200,  // 1034  f2 = logic f3, f2, 8
    56'h44041040000300,  // 1035  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1036  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1037  report f2, 15
    56'h74000020000040,  // 1038  report 1
    56'h44020820000300,  // 1039  f1 = logic f1, f1, 12
    56'h74000022000080,  // 1040  report f1, 2
    56'h70000000000001,  // 1041  return  +1
    // _expand, exposed: hash
    56'h09800000000700,  // 1042  r0 = move #0
    56'h54000000008c0d,  // 1043  seed = store r0  +13
    56'h09800000000700,  // 1044  r0 = move #0
    56'h54000000008f80,  // 1045  seed = store r0, 14
    56'h00000000000001,  // 1046  nop  +1
    56'h50000000008c0d,  // 1047  loaded = load seed  +13
    56'h00000000000000,  // 1048  nop
    56'h0a800000000000,  // 1049  r0 = move loaded
    56'h15800000000700,  // 1050  r0 = subtract r0, #0
    56'h38020000000002,  // 1051  f1 = test_zero r0  +2
    56'h44020820000300,  // 1052  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1053  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1054  report f1, 15
    56'h50000000008f80,  // 1055  loaded = load seed, 14
    56'h00000000000000,  // 1056  nop
    56'h0a800000000000,  // 1057  r0 = move loaded
    56'h15800000000700,  // 1058  r0 = subtract r0, #0
    56'h38020000000002,  // 1059  f1 = test_zero r0  +2
    56'h44020820000300,  // 1060  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1061  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1062  report f1, 15
    56'h58020000000f00,  // 1063  c1 = count 60
    56'h78000b40023002,  // 1064  seed = add_shares c1  +2
    56'h78000100000002,  // 1065  clear_hash  +2
    56'h58020000000e40,  // 1066  c1 = count 57
    56'h78000920023002,  // 1067  absorb c1, seed  +2
    56'h58020000001c80,  // 1068  c1 = count 114
    56'h78000940023f02,  // 1069  expanded = squeeze c1  +2
    56'h50000000008fcd,  // 1070  loaded = load expanded  +13
    56'h00000000000000,  // 1071  nop
    56'h0a800000000000,  // 1072  r0 = move loaded
    56'h5400000000970d,  // 1073  scalar = store r0  +13
    56'h00000000000001,  // 1074  nop  +1
    56'h50000000008fcd,  // 1075  loaded = load expanded  +13
    56'h00000000000000,  // 1076  nop
    56'h0a800000000000,  // 1077  r0 = move loaded
    56'h5000000000970d,  // 1078  loaded = load scalar  +13
    56'h00000000000000,  // 1079  nop
    56'h16800000000000,  // 1080  r0 = subtract r0, loaded
    56'h38020000000002,  // 1081  f1 = test_zero r0  +2
    56'h44020820000300,  // 1082  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1083  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1084  report f1, 15
    56'h58020000000e00,  // 1085  c1 = count 56
    56'h78000b20025c02,  // 1086  scalar = split c1  +2
    56'h09800000000700   // 1087  r0 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h54000000008fcd,  // 1088  expanded = store r0  +13
    56'h09800000000700,  // 1089  r0 = move #0
    56'h54000000008c0e,  // 1090  seed = store r0  +14
    56'h00000000000001,  // 1091  nop  +1
    56'h78000100000002,  // 1092  clear_hash  +2
    56'h6c00000000bf41,  // 1093  call scrub  +1
    56'h70000800000001,  // 1094  return  +1
    // _share_key
    56'h58020000000e00,  // 1095  c1 = count 56
    56'h78000b00025c02,  // 1096  scalar = refresh c1  +2
    56'h6c00000001ab41,  // 1097  call _draw_mask  +1
    56'h6c00000001b001,  // 1098  call _masked_residue  +1
    56'h098000000007c0,  // 1099  r0 = move constant[31]
    56'h14000440000000,  // 1100  r0 = subtract r0, r34
    56'h54000000004ecd,  // 1101  key0 = store r0  +13
    56'h00000000000001,  // 1102  nop  +1
    56'h6c00000001b001,  // 1103  call _masked_residue  +1
    56'h098000000007c0,  // 1104  r0 = move constant[31]
    56'h14000440000000,  // 1105  r0 = subtract r0, r34
    56'h50000000004ecd,  // 1106  loaded = load key0  +13
    56'h00000000000000,  // 1107  nop
    56'h16800000000000,  // 1108  r0 = subtract r0, loaded
    56'h38020000000002,  // 1109  f1 = test_zero r0  +2
    56'h44020820000300,  // 1110  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1111  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1112  report f1, 15
    56'h6c00000000bf41,  // 1113  call scrub  +1
    56'h58020000001f00,  // 1114  c1 = count 124
    56'h78000b60018102,  // 1115  masked = add_clamped c1  +2
    56'h6c00000001b001,  // 1116  call _masked_residue  +1
    56'h5400044000524d,  // 1117  key1 = store r34  +13
    56'h00000000000001,  // 1118  nop  +1
    56'h6c00000001b001,  // 1119  call _masked_residue  +1
    56'h08000440000000,  // 1120  r0 = move r34
    56'h5000000000524d,  // 1121  loaded = load key1  +13
    56'h00000000000000,  // 1122  nop
    56'h16800000000000,  // 1123  r0 = subtract r0, loaded
    56'h38020000000002,  // 1124  f1 = test_zero r0  +2
    56'h44020820000300,  // 1125  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1126  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1127  report f1, 15
    56'h6c00000000bf41,  // 1128  call scrub  +1
    56'h70000800000001,  // 1129  return  +1
    // bounded
    56'h158100000009c0,  // 1130  r0 = subtract r32, constant[39]
    56'h34020000000002,  // 1131  f1 = test_negative r0  +2
    56'h08800402000000,  // 1132  r0 = move f1 ? r32 : r0
    56'h158200000007c0,  // 1133  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 1134  f1 = test_negative r1  +2
    56'h08c20802000000,  // 1135  r33 = move f1 ? r0 : r1
    56'h70000000000001,  // 1136  return  +1
    // _multiple_of_order
    56'h09800000000a00,  // 1137  r0 = move constant[40]
    56'h09820000000a40,  // 1138  r1 = move constant[41]
    56'h09840000000a80,  // 1139  r2 = move constant[42]
    56'h11861800000ac0,  // 1140  r3 = add r3, constant[43]
    56'h50000000003e84,  // 1141  loaded = load factor  +4
    56'h00000000000000,  // 1142  nop
    56'h0a880000000000,  // 1143  r4 = move loaded
    56'h50000000003fc2,  // 1144  loaded = load factor, 5  +2
    56'h24000080000000,  // 1145  r0 = multiply_short r0, r4
    56'h0a8a0000000010,  // 1146  r5 = move loaded  +16
    56'h240600a0000004,  // 1147  r3 = multiply_short r0, r5  +4
    56'h158c00000006c0,  // 1148  r6 = subtract r0, constant[27]
    56'h340200c0000002,  // 1149  f1 = test_negative r6  +2
    56'h08803002000000,  // 1150  r0 = move f1 ? r0 : r6
    56'h10001800000000   // 1151  r0 = add r3, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h5400000000408d,  // 1152  blinded = store r0  +13
    56'h24000880000000,  // 1153  r0 = multiply_short r1, r4
    56'h158c18000006c0,  // 1154  r6 = subtract r3, constant[27]
    56'h500000000041c8,  // 1155  loaded = load blinded, 5  +8
    56'h340200c0000000,  // 1156  f1 = test_negative r6
    56'h0a800000000001,  // 1157  r0 = move loaded  +1
    56'h08863062000000,  // 1158  r3 = move f1 ? r3 : r6
    56'h10060060000002,  // 1159  r3 = add r0, r3  +2
    56'h240208a0000004,  // 1160  r1 = multiply_short r1, r5  +4
    56'h158200000006c0,  // 1161  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1162  f1 = test_negative r1  +2
    56'h08800802000000,  // 1163  r0 = move f1 ? r0 : r1
    56'h10001800000000,  // 1164  r0 = add r3, r0
    56'h540000000041ca,  // 1165  blinded = store r0, 5  +10
    56'h24001080000000,  // 1166  r0 = multiply_short r2, r4
    56'h158608000006c0,  // 1167  r3 = subtract r1, constant[27]
    56'h50000000004305,  // 1168  loaded = load blinded, 10  +5
    56'h34020060000000,  // 1169  f1 = test_negative r3
    56'h0a800000000001,  // 1170  r0 = move loaded  +1
    56'h08821822000000,  // 1171  r1 = move f1 ? r1 : r3
    56'h10020020000005,  // 1172  r1 = add r0, r1  +5
    56'h240210a0000004,  // 1173  r1 = multiply_short r2, r5  +4
    56'h158400000006c0,  // 1174  r2 = subtract r0, constant[27]
    56'h34020040000002,  // 1175  f1 = test_negative r2  +2
    56'h08801002000000,  // 1176  r0 = move f1 ? r0 : r2
    56'h10000800000000,  // 1177  r0 = add r1, r0
    56'h5400000000430a,  // 1178  blinded = store r0, 10  +10
    56'h00000000000000,  // 1179  nop
    56'h158408000006c0,  // 1180  r2 = subtract r1, constant[27]
    56'h50000000004445,  // 1181  loaded = load blinded, 15  +5
    56'h34020040000000,  // 1182  f1 = test_negative r2
    56'h0a800000000001,  // 1183  r0 = move loaded  +1
    56'h08821022000000,  // 1184  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 1185  r0 = add r0, r1
    56'h54000000004447,  // 1186  blinded = store r0, 15  +7
    56'h00000000000001,  // 1187  nop  +1
    56'h50000000004582,  // 1188  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1189  nop
    56'h70000000000001,  // 1190  return  +1
    // _finish_multiple
    56'h58020000000e00,  // 1191  c1 = count 56
    56'h78000b20015702,  // 1192  addend = split c1  +2
    56'h6c00000000bf41,  // 1193  call scrub  +1
    56'h58020000001700,  // 1194  c1 = count 92
    56'h78000b40010202,  // 1195  blinded = add_shares c1  +2
    56'h09c60000000700,  // 1196  r35 = move #0
    56'h09c80000000680,  // 1197  r36 = move #1
    56'h09ca0000000680,  // 1198  r37 = move #1
    56'h0b000000000000,  // 1199  r0 = move random
    56'h11800000000680,  // 1200  r0 = add r0, #1
    56'h58020000000ac3,  // 1201  c1 = count 43  +3
    56'h0b020000000000,  // 1202  r1 = move random
    56'h11820800000680,  // 1203  r1 = add r1, #1
    56'h24000020000003,  // 1204  r0 = multiply_short r0, r1  +3
    56'h0b000000000000,  // 1205  r0 = move random
    56'h11820000000691,  // 1206  r1 = add r0, #1  +17
    56'h244c0020000016,  // 1207  r38 = multiply_short r0, r1  +22
    56'h28011c60000000,  // 1208  r0 = square r35
    56'h14051c80000000,  // 1209  r2 = subtract r35, r36
    56'h80000800083102,  // 1210  choice = start_shuffle c1, blinded, 132  +2
    56'h84000800082602,  // 1211  choice = extend_shuffle c1, blinded, 88  +2
    56'h84000800081b09,  // 1212  choice = extend_shuffle c1, blinded, 44  +9
    56'h28032480000000,  // 1213  r1 = square r36
    56'h84000800081010,  // 1214  choice = extend_shuffle c1, blinded  +16
    56'h28212ca0000000   // 1215  r16 = square r37
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h0b060000000004,  // 1216  r3 = move random  +4
    56'h10220020000000,  // 1217  r17 = add r0, r1
    56'h14240020000000,  // 1218  r18 = subtract r0, r1
    56'h11d61800000680,  // 1219  r43 = add r3, #1
    56'h11db30000006c8,  // 1220  r45 = add r38, constant[27]  +8
    56'h28201040000000,  // 1221  r16 = square r2
    56'h15816800400b04,  // 1222  ~r0 = subtract r45, constant[44]  +4
    56'h10208200000000,  // 1223  r16 = add r16, r16
    56'h14268a00000010,  // 1224  r19 = subtract r17, r16  +16
    56'h14208a00000000,  // 1225  r16 = subtract r17, r16
    56'h204e9a00000000,  // 1226  r39 = multiply r19, r16
    56'h15836800400b40,  // 1227  ~r1 = subtract r45, constant[45]
    56'h15856800400b80,  // 1228  ~r2 = subtract r45, constant[46]
    56'h15876800400bc0,  // 1229  ~r3 = subtract r45, constant[47]
    56'h15896800400c16,  // 1230  ~r4 = subtract r45, constant[48]  +22
    56'h20508a40000000,  // 1231  r40 = multiply r17, r18
    56'h158b6800400c59,  // 1232  ~r5 = subtract r45, constant[49]  +25
    56'h20529a20000000,  // 1233  r41 = multiply r19, r17
    56'h158d6800400c99,  // 1234  ~r6 = subtract r45, constant[50]  +25
    56'h20548240000000,  // 1235  r42 = multiply r16, r18
    56'h158f6800400cc0,  // 1236  ~r7 = subtract r45, constant[51]
    56'h11913000400cc0,  // 1237  ~r8 = add r38, constant[51]
    56'h11933000400c81,  // 1238  ~r9 = add r38, constant[50]  +1
    56'h11953000400c40,  // 1239  ~r10 = add r38, constant[49]
    56'h11973000400c00,  // 1240  ~r11 = add r38, constant[48]
    56'h11993000400bc0,  // 1241  ~r12 = add r38, constant[47]
    56'h119b3000400b92,  // 1242  ~r13 = add r38, constant[46]  +18
    56'h24593560000000,  // 1243  r44 = multiply_short r38, r43
    56'h119d3000400b40,  // 1244  ~r14 = add r38, constant[45]
    56'h119f3000400b00,  // 1245  ~r15 = add r38, constant[44]
    56'h11a13000400d01,  // 1246  ~r16 = add r38, constant[52]  +1
    56'h11a33000400d40,  // 1247  ~r17 = add r38, constant[53]
    56'h11a53000400d80,  // 1248  ~r18 = add r38, constant[54]
    56'h11a73000400dc0,  // 1249  ~r19 = add r38, constant[55]
    56'h11a93000400e00,  // 1250  ~r20 = add r38, constant[56]
    56'h11ab3000400e40,  // 1251  ~r21 = add r38, constant[57]
    56'h11ad3000400e80,  // 1252  ~r22 = add r38, constant[58]
    56'h11af3000400ec0,  // 1253  ~r23 = add r38, constant[59]
    56'h11b13000400ec0,  // 1254  ~r24 = add r38, constant[59]
    56'h11b33000400e80,  // 1255  ~r25 = add r38, constant[58]
    56'h11b53000400e40,  // 1256  ~r26 = add r38, constant[57]
    56'h11b73000400e00,  // 1257  ~r27 = add r38, constant[56]
    56'h11b93000400dc0,  // 1258  ~r28 = add r38, constant[55]
    56'h11bb3000400d80,  // 1259  ~r29 = add r38, constant[54]
    56'h20015801000000,  // 1260  r0 = multiply r43, ~r0
    56'h11bd3000400d5e,  // 1261  ~r30 = add r38, constant[53]  +30
    56'h145c0580000000,  // 1262  r46 = subtract r0, r44
    56'h11bf3000400d00,  // 1263  ~r31 = add r38, constant[52]
    56'h15816800400f00,  // 1264  ~r0 = subtract r45, constant[60]
    56'h15836800400f40,  // 1265  ~r1 = subtract r45, constant[61]
    56'h20215a01000000,  // 1266  r16 = multiply r43, ~r16
    56'h15856800400f80,  // 1267  ~r2 = subtract r45, constant[62]
    56'h15876800400fc0,  // 1268  ~r3 = subtract r45, constant[63]
    56'h15896800401000,  // 1269  ~r4 = subtract r45, constant[64]
    56'h158b6800401040,  // 1270  ~r5 = subtract r45, constant[65]
    56'h158d6800401080,  // 1271  ~r6 = subtract r45, constant[66]
    56'h158f68004010c0,  // 1272  ~r7 = subtract r45, constant[67]
    56'h119130004010c0,  // 1273  ~r8 = add r38, constant[67]
    56'h11933000401080,  // 1274  ~r9 = add r38, constant[66]
    56'h11953000401040,  // 1275  ~r10 = add r38, constant[65]
    56'h11973000401000,  // 1276  ~r11 = add r38, constant[64]
    56'h11993000400fc0,  // 1277  ~r12 = add r38, constant[63]
    56'h119b3000400f80,  // 1278  ~r13 = add r38, constant[62]
    56'h119d3000400f52   // 1279  ~r14 = add r38, constant[61]  +18
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h14208580000000,  // 1280  r16 = subtract r16, r44
    56'h119f3000400f00,  // 1281  ~r15 = add r38, constant[60]
    56'h10233d00000000,  // 1282  r17 = add r39, r40
    56'h10257200000000,  // 1283  r18 = add r46, r16
    56'h2001580100001a,  // 1284  r0 = multiply r43, ~r0  +26
    56'h20033dc0000004,  // 1285  r1 = multiply r39, r46  +4
    56'h14000580000000,  // 1286  r0 = subtract r0, r44
    56'h80000800085d14,  // 1287  choice = start_shuffle c1, blinded, 308  +20
    56'h20054200000000,  // 1288  r2 = multiply r40, r16
    56'h84000800085202,  // 1289  choice = extend_shuffle c1, blinded, 264  +2
    56'h84000800084702,  // 1290  choice = extend_shuffle c1, blinded, 220  +2
    56'h84000800083c13,  // 1291  choice = extend_shuffle c1, blinded, 176  +19
    56'h20069220000000,  // 1292  r3 = multiply r18, r17
    56'h0b080000000003,  // 1293  r4 = move random  +3
    56'h14281020000015,  // 1294  r20 = subtract r2, r1  +21
    56'h24234d60000004,  // 1295  r17 = multiply_short r41, r43  +4
    56'h14021820000000,  // 1296  r1 = subtract r3, r1
    56'h14200840000000,  // 1297  r16 = subtract r1, r2
    56'h11d62000000680,  // 1298  r43 = add r4, #1
    56'h11dd60000006c9,  // 1299  r46 = add r44, constant[27]  +9
    56'h20255000000000,  // 1300  r18 = multiply r42, r0
    56'h1581700040111e,  // 1301  ~r0 = subtract r46, constant[68]  +30
    56'h10268a40000000,  // 1302  r19 = add r17, r18
    56'h14228a40000000,  // 1303  r17 = subtract r17, r18
    56'h204e8260000000,  // 1304  r39 = multiply r16, r19
    56'h15837000401140,  // 1305  ~r1 = subtract r46, constant[69]
    56'h15857000401180,  // 1306  ~r2 = subtract r46, constant[70]
    56'h158770004011c0,  // 1307  ~r3 = subtract r46, constant[71]
    56'h15897000401216,  // 1308  ~r4 = subtract r46, constant[72]  +22
    56'h20508a80000000,  // 1309  r40 = multiply r17, r20
    56'h158b7000401259,  // 1310  ~r5 = subtract r46, constant[73]  +25
    56'h20529a20000000,  // 1311  r41 = multiply r19, r17
    56'h158d7000401299,  // 1312  ~r6 = subtract r46, constant[74]  +25
    56'h20548280000000,  // 1313  r42 = multiply r16, r20
    56'h158f70004012c0,  // 1314  ~r7 = subtract r46, constant[75]
    56'h119160004012c0,  // 1315  ~r8 = add r44, constant[75]
    56'h11936000401281,  // 1316  ~r9 = add r44, constant[74]  +1
    56'h11956000401240,  // 1317  ~r10 = add r44, constant[73]
    56'h11976000401200,  // 1318  ~r11 = add r44, constant[72]
    56'h119960004011c0,  // 1319  ~r12 = add r44, constant[71]
    56'h119b6000401192,  // 1320  ~r13 = add r44, constant[70]  +18
    56'h245b6560000000,  // 1321  r45 = multiply_short r44, r43
    56'h119d6000401140,  // 1322  ~r14 = add r44, constant[69]
    56'h119f6000401100,  // 1323  ~r15 = add r44, constant[68]
    56'h11a16000401301,  // 1324  ~r16 = add r44, constant[76]  +1
    56'h11a36000401340,  // 1325  ~r17 = add r44, constant[77]
    56'h11a56000401380,  // 1326  ~r18 = add r44, constant[78]
    56'h11a760004013c0,  // 1327  ~r19 = add r44, constant[79]
    56'h11a96000401400,  // 1328  ~r20 = add r44, constant[80]
    56'h11ab6000401440,  // 1329  ~r21 = add r44, constant[81]
    56'h11ad6000401480,  // 1330  ~r22 = add r44, constant[82]
    56'h11af60004014c0,  // 1331  ~r23 = add r44, constant[83]
    56'h11b160004014c0,  // 1332  ~r24 = add r44, constant[83]
    56'h11b36000401480,  // 1333  ~r25 = add r44, constant[82]
    56'h11b56000401440,  // 1334  ~r26 = add r44, constant[81]
    56'h11b76000401400,  // 1335  ~r27 = add r44, constant[80]
    56'h11b960004013c0,  // 1336  ~r28 = add r44, constant[79]
    56'h11bb6000401380,  // 1337  ~r29 = add r44, constant[78]
    56'h20015801000000,  // 1338  r0 = multiply r43, ~r0
    56'h11bd600040135e,  // 1339  ~r30 = add r44, constant[77]  +30
    56'h145e05a0000000,  // 1340  r47 = subtract r0, r45
    56'h11bf6000401300,  // 1341  ~r31 = add r44, constant[76]
    56'h15817000401500,  // 1342  ~r0 = subtract r46, constant[84]
    56'h15837000401540   // 1343  ~r1 = subtract r46, constant[85]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h20215a01000000,  // 1344  r16 = multiply r43, ~r16
    56'h15857000401580,  // 1345  ~r2 = subtract r46, constant[86]
    56'h158770004015c0,  // 1346  ~r3 = subtract r46, constant[87]
    56'h15897000401600,  // 1347  ~r4 = subtract r46, constant[88]
    56'h158b7000401640,  // 1348  ~r5 = subtract r46, constant[89]
    56'h158d7000401680,  // 1349  ~r6 = subtract r46, constant[90]
    56'h158f70004016c0,  // 1350  ~r7 = subtract r46, constant[91]
    56'h119160004016c0,  // 1351  ~r8 = add r44, constant[91]
    56'h11936000401680,  // 1352  ~r9 = add r44, constant[90]
    56'h11956000401640,  // 1353  ~r10 = add r44, constant[89]
    56'h11976000401600,  // 1354  ~r11 = add r44, constant[88]
    56'h119960004015c0,  // 1355  ~r12 = add r44, constant[87]
    56'h119b6000401580,  // 1356  ~r13 = add r44, constant[86]
    56'h119d6000401552,  // 1357  ~r14 = add r44, constant[85]  +18
    56'h142085a0000000,  // 1358  r16 = subtract r16, r45
    56'h119f6000401500,  // 1359  ~r15 = add r44, constant[84]
    56'h10233d00000000,  // 1360  r17 = add r39, r40
    56'h10257a00000000,  // 1361  r18 = add r47, r16
    56'h2001580100001a,  // 1362  r0 = multiply r43, ~r0  +26
    56'h20033de0000004,  // 1363  r1 = multiply r39, r47  +4
    56'h140005a0000000,  // 1364  r0 = subtract r0, r45
    56'h80000800088914,  // 1365  choice = start_shuffle c1, blinded, 484  +20
    56'h20054200000000,  // 1366  r2 = multiply r40, r16
    56'h84000800087e02,  // 1367  choice = extend_shuffle c1, blinded, 440  +2
    56'h84000800087302,  // 1368  choice = extend_shuffle c1, blinded, 396  +2
    56'h84000800086813,  // 1369  choice = extend_shuffle c1, blinded, 352  +19
    56'h20069220000000,  // 1370  r3 = multiply r18, r17
    56'h0b080000000003,  // 1371  r4 = move random  +3
    56'h14281020000015,  // 1372  r20 = subtract r2, r1  +21
    56'h24234d60000004,  // 1373  r17 = multiply_short r41, r43  +4
    56'h14021820000000,  // 1374  r1 = subtract r3, r1
    56'h14200840000000,  // 1375  r16 = subtract r1, r2
    56'h11d62000000680,  // 1376  r43 = add r4, #1
    56'h11dd68000006c9,  // 1377  r46 = add r45, constant[27]  +9
    56'h20255000000000,  // 1378  r18 = multiply r42, r0
    56'h1581700040171e,  // 1379  ~r0 = subtract r46, constant[92]  +30
    56'h10268a40000000,  // 1380  r19 = add r17, r18
    56'h14228a40000000,  // 1381  r17 = subtract r17, r18
    56'h204e8260000000,  // 1382  r39 = multiply r16, r19
    56'h15837000401740,  // 1383  ~r1 = subtract r46, constant[93]
    56'h15857000401780,  // 1384  ~r2 = subtract r46, constant[94]
    56'h158770004017c0,  // 1385  ~r3 = subtract r46, constant[95]
    56'h15897000401816,  // 1386  ~r4 = subtract r46, constant[96]  +22
    56'h20508a80000000,  // 1387  r40 = multiply r17, r20
    56'h158b7000401859,  // 1388  ~r5 = subtract r46, constant[97]  +25
    56'h20529a20000000,  // 1389  r41 = multiply r19, r17
    56'h158d7000401899,  // 1390  ~r6 = subtract r46, constant[98]  +25
    56'h20548280000000,  // 1391  r42 = multiply r16, r20
    56'h158f70004018c0,  // 1392  ~r7 = subtract r46, constant[99]
    56'h119168004018c0,  // 1393  ~r8 = add r45, constant[99]
    56'h11936800401881,  // 1394  ~r9 = add r45, constant[98]  +1
    56'h11956800401840,  // 1395  ~r10 = add r45, constant[97]
    56'h11976800401800,  // 1396  ~r11 = add r45, constant[96]
    56'h119968004017c0,  // 1397  ~r12 = add r45, constant[95]
    56'h119b6800401792,  // 1398  ~r13 = add r45, constant[94]  +18
    56'h24596d60000000,  // 1399  r44 = multiply_short r45, r43
    56'h119d6800401740,  // 1400  ~r14 = add r45, constant[93]
    56'h119f6800401700,  // 1401  ~r15 = add r45, constant[92]
    56'h11a16800401901,  // 1402  ~r16 = add r45, constant[100]  +1
    56'h11a36800401940,  // 1403  ~r17 = add r45, constant[101]
    56'h11a56800401980,  // 1404  ~r18 = add r45, constant[102]
    56'h11a768004019c0,  // 1405  ~r19 = add r45, constant[103]
    56'h11a96800401a00,  // 1406  ~r20 = add r45, constant[104]
    56'h11ab6800401a40   // 1407  ~r21 = add r45, constant[105]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h11ad6800401a80,  // 1408  ~r22 = add r45, constant[106]
    56'h11af6800401ac0,  // 1409  ~r23 = add r45, constant[107]
    56'h11b16800401ac0,  // 1410  ~r24 = add r45, constant[107]
    56'h11b36800401a80,  // 1411  ~r25 = add r45, constant[106]
    56'h11b56800401a40,  // 1412  ~r26 = add r45, constant[105]
    56'h11b76800401a00,  // 1413  ~r27 = add r45, constant[104]
    56'h11b968004019c0,  // 1414  ~r28 = add r45, constant[103]
    56'h11bb6800401980,  // 1415  ~r29 = add r45, constant[102]
    56'h20015801000000,  // 1416  r0 = multiply r43, ~r0
    56'h11bd680040195e,  // 1417  ~r30 = add r45, constant[101]  +30
    56'h145e0580000000,  // 1418  r47 = subtract r0, r44
    56'h11bf6800401900,  // 1419  ~r31 = add r45, constant[100]
    56'h15817000401b00,  // 1420  ~r0 = subtract r46, constant[108]
    56'h15837000401b40,  // 1421  ~r1 = subtract r46, constant[109]
    56'h20215a01000000,  // 1422  r16 = multiply r43, ~r16
    56'h15857000401b80,  // 1423  ~r2 = subtract r46, constant[110]
    56'h15877000401bc0,  // 1424  ~r3 = subtract r46, constant[111]
    56'h15897000401c00,  // 1425  ~r4 = subtract r46, constant[112]
    56'h158b7000401c40,  // 1426  ~r5 = subtract r46, constant[113]
    56'h158d7000401c80,  // 1427  ~r6 = subtract r46, constant[114]
    56'h158f7000401cc0,  // 1428  ~r7 = subtract r46, constant[115]
    56'h11916800401cc0,  // 1429  ~r8 = add r45, constant[115]
    56'h11936800401c80,  // 1430  ~r9 = add r45, constant[114]
    56'h11956800401c40,  // 1431  ~r10 = add r45, constant[113]
    56'h11976800401c00,  // 1432  ~r11 = add r45, constant[112]
    56'h11996800401bc0,  // 1433  ~r12 = add r45, constant[111]
    56'h119b6800401b80,  // 1434  ~r13 = add r45, constant[110]
    56'h119d6800401b52,  // 1435  ~r14 = add r45, constant[109]  +18
    56'h14208580000000,  // 1436  r16 = subtract r16, r44
    56'h119f6800401b00,  // 1437  ~r15 = add r45, constant[108]
    56'h10233d00000000,  // 1438  r17 = add r39, r40
    56'h10257a00000000,  // 1439  r18 = add r47, r16
    56'h2001580100001a,  // 1440  r0 = multiply r43, ~r0  +26
    56'h20033de0000004,  // 1441  r1 = multiply r39, r47  +4
    56'h14000580000000,  // 1442  r0 = subtract r0, r44
    56'h8000080008b514,  // 1443  choice = start_shuffle c1, blinded, 660  +20
    56'h20054200000000,  // 1444  r2 = multiply r40, r16
    56'h8400080008aa02,  // 1445  choice = extend_shuffle c1, blinded, 616  +2
    56'h84000800089f02,  // 1446  choice = extend_shuffle c1, blinded, 572  +2
    56'h84000800089413,  // 1447  choice = extend_shuffle c1, blinded, 528  +19
    56'h20069220000000,  // 1448  r3 = multiply r18, r17
    56'h0b080000000003,  // 1449  r4 = move random  +3
    56'h14281020000015,  // 1450  r20 = subtract r2, r1  +21
    56'h24234d60000004,  // 1451  r17 = multiply_short r41, r43  +4
    56'h14021820000000,  // 1452  r1 = subtract r3, r1
    56'h14200840000000,  // 1453  r16 = subtract r1, r2
    56'h11d62000000680,  // 1454  r43 = add r4, #1
    56'h11db60000006c9,  // 1455  r45 = add r44, constant[27]  +9
    56'h20255000000000,  // 1456  r18 = multiply r42, r0
    56'h15816800401d1e,  // 1457  ~r0 = subtract r45, constant[116]  +30
    56'h10268a40000000,  // 1458  r19 = add r17, r18
    56'h14228a40000000,  // 1459  r17 = subtract r17, r18
    56'h204e8260000000,  // 1460  r39 = multiply r16, r19
    56'h15836800401d40,  // 1461  ~r1 = subtract r45, constant[117]
    56'h15856800401d80,  // 1462  ~r2 = subtract r45, constant[118]
    56'h15876800401dc0,  // 1463  ~r3 = subtract r45, constant[119]
    56'h15896800401e16,  // 1464  ~r4 = subtract r45, constant[120]  +22
    56'h20508a80000000,  // 1465  r40 = multiply r17, r20
    56'h158b6800401e59,  // 1466  ~r5 = subtract r45, constant[121]  +25
    56'h20529a20000000,  // 1467  r41 = multiply r19, r17
    56'h158d6800401e99,  // 1468  ~r6 = subtract r45, constant[122]  +25
    56'h20548280000000,  // 1469  r42 = multiply r16, r20
    56'h158f6800401ec0,  // 1470  ~r7 = subtract r45, constant[123]
    56'h11916000401ec0   // 1471  ~r8 = add r44, constant[123]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h11936000401e81,  // 1472  ~r9 = add r44, constant[122]  +1
    56'h11956000401e40,  // 1473  ~r10 = add r44, constant[121]
    56'h11976000401e00,  // 1474  ~r11 = add r44, constant[120]
    56'h11996000401dc0,  // 1475  ~r12 = add r44, constant[119]
    56'h119b6000401d92,  // 1476  ~r13 = add r44, constant[118]  +18
    56'h244d6560000000,  // 1477  r38 = multiply_short r44, r43
    56'h119d6000401d40,  // 1478  ~r14 = add r44, constant[117]
    56'h119f6000401d00,  // 1479  ~r15 = add r44, constant[116]
    56'h11a16000401f01,  // 1480  ~r16 = add r44, constant[124]  +1
    56'h11a36000401f40,  // 1481  ~r17 = add r44, constant[125]
    56'h11a56000401f80,  // 1482  ~r18 = add r44, constant[126]
    56'h11a76000401fc0,  // 1483  ~r19 = add r44, constant[127]
    56'h11a96000402000,  // 1484  ~r20 = add r44, constant[128]
    56'h11ab6000402040,  // 1485  ~r21 = add r44, constant[129]
    56'h11ad6000402080,  // 1486  ~r22 = add r44, constant[130]
    56'h11af60004020c0,  // 1487  ~r23 = add r44, constant[131]
    56'h11b160004020c0,  // 1488  ~r24 = add r44, constant[131]
    56'h11b36000402080,  // 1489  ~r25 = add r44, constant[130]
    56'h11b56000402040,  // 1490  ~r26 = add r44, constant[129]
    56'h11b76000402000,  // 1491  ~r27 = add r44, constant[128]
    56'h11b96000401fc0,  // 1492  ~r28 = add r44, constant[127]
    56'h11bb6000401f80,  // 1493  ~r29 = add r44, constant[126]
    56'h20015801000000,  // 1494  r0 = multiply r43, ~r0
    56'h11bd6000401f5e,  // 1495  ~r30 = add r44, constant[125]  +30
    56'h145c04c0000000,  // 1496  r46 = subtract r0, r38
    56'h11bf6000401f00,  // 1497  ~r31 = add r44, constant[124]
    56'h15816800402100,  // 1498  ~r0 = subtract r45, constant[132]
    56'h15836800402140,  // 1499  ~r1 = subtract r45, constant[133]
    56'h20215a01000000,  // 1500  r16 = multiply r43, ~r16
    56'h15856800402180,  // 1501  ~r2 = subtract r45, constant[134]
    56'h158768004021c0,  // 1502  ~r3 = subtract r45, constant[135]
    56'h15896800402200,  // 1503  ~r4 = subtract r45, constant[136]
    56'h158b6800402240,  // 1504  ~r5 = subtract r45, constant[137]
    56'h158d6800402280,  // 1505  ~r6 = subtract r45, constant[138]
    56'h158f68004022c0,  // 1506  ~r7 = subtract r45, constant[139]
    56'h119160004022c0,  // 1507  ~r8 = add r44, constant[139]
    56'h11936000402280,  // 1508  ~r9 = add r44, constant[138]
    56'h11956000402240,  // 1509  ~r10 = add r44, constant[137]
    56'h11976000402200,  // 1510  ~r11 = add r44, constant[136]
    56'h119960004021c0,  // 1511  ~r12 = add r44, constant[135]
    56'h119b6000402180,  // 1512  ~r13 = add r44, constant[134]
    56'h119d6000402152,  // 1513  ~r14 = add r44, constant[133]  +18
    56'h142084c0000000,  // 1514  r16 = subtract r16, r38
    56'h119f6000402100,  // 1515  ~r15 = add r44, constant[132]
    56'h10233d00000000,  // 1516  r17 = add r39, r40
    56'h10257200000000,  // 1517  r18 = add r46, r16
    56'h2001580100001a,  // 1518  r0 = multiply r43, ~r0  +26
    56'h20033dc0000004,  // 1519  r1 = multiply r39, r46  +4
    56'h140004c0000015,  // 1520  r0 = subtract r0, r38  +21
    56'h2005420000001a,  // 1521  r2 = multiply r40, r16  +26
    56'h20069220000004,  // 1522  r3 = multiply r18, r17  +4
    56'h14081020000015,  // 1523  r4 = subtract r2, r1  +21
    56'h24014d60000004,  // 1524  r0 = multiply_short r41, r43  +4
    56'h14021820000000,  // 1525  r1 = subtract r3, r1
    56'h1402084000000b,  // 1526  r1 = subtract r1, r2  +11
    56'h2005500000001f,  // 1527  r2 = multiply r42, r0  +31
    56'h10060040000000,  // 1528  r3 = add r0, r2
    56'h14000040000000,  // 1529  r0 = subtract r0, r2
    56'h2046086000001a,  // 1530  r35 = multiply r1, r3  +26
    56'h2048008000001a,  // 1531  r36 = multiply r0, r4  +26
    56'h204a1800000017,  // 1532  r37 = multiply r3, r0  +23
    56'h60000820012e01,  // 1533  loop c1 to 1208  +1
    56'h00000000000005,  // 1534  nop  +5
    56'h080804a0000000   // 1535  r4 = move r37
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h6c00000000dac1,  // 1536  call root_power  +1
    56'h28004100000000,  // 1537  r0 = square r8
    56'h58020000000016,  // 1538  c1 = count  +22
    56'h28000000000015,  // 1539  r0 = square r0  +21
    56'h600008200180c1,  // 1540  loop c1 to 1539  +1
    56'h200404a0000000,  // 1541  r2 = multiply r0, r37
    56'h08000460000000,  // 1542  r0 = move r35
    56'h0802048000001d,  // 1543  r1 = move r36  +29
    56'h70000800000001,  // 1544  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 1545  r0 = move r0
    56'h08020020000000,  // 1546  r1 = move r1
    56'h08040040000000,  // 1547  r2 = move r2
    56'h6c00100001c141,  // 1548  call _publish  +1
    56'h5000000000338d,  // 1549  loaded = load result0  +13
    56'h00000000000000,  // 1550  nop
    56'h0a800000000000,  // 1551  r0 = move loaded
    56'h54000000009e0d,  // 1552  own_public = store r0  +13
    56'h50000000003700,  // 1553  loaded = load result0, 14
    56'h00000000000000,  // 1554  nop
    56'h0a800000000000,  // 1555  r0 = move loaded
    56'h5400000000a180,  // 1556  own_public = store r0, 14
    56'h00000000000001,  // 1557  nop  +1
    56'h50000000009e0d,  // 1558  loaded = load own_public  +13
    56'h00000000000000,  // 1559  nop
    56'h0a800000000000,  // 1560  r0 = move loaded
    56'h5400000000464d,  // 1561  witness = store r0  +13
    56'h5000000000a180,  // 1562  loaded = load own_public, 14
    56'h00000000000000,  // 1563  nop
    56'h0a800000000000,  // 1564  r0 = move loaded
    56'h540000000049c0,  // 1565  witness = store r0, 14
    56'h00000000000001,  // 1566  nop  +1
    56'h5000000000338d,  // 1567  loaded = load result0  +13
    56'h00000000000000,  // 1568  nop
    56'h0a800000000000,  // 1569  r0 = move loaded
    56'h54000000009e0d,  // 1570  own_public = store r0  +13
    56'h50000000003700,  // 1571  loaded = load result0, 14
    56'h00000000000000,  // 1572  nop
    56'h0a800000000000,  // 1573  r0 = move loaded
    56'h5400000000a180,  // 1574  own_public = store r0, 14
    56'h00000000000001,  // 1575  nop  +1
    56'h50000000009e0d,  // 1576  loaded = load own_public  +13
    56'h00000000000000,  // 1577  nop
    56'h0a800000000000,  // 1578  r0 = move loaded
    56'h5000000000464d,  // 1579  loaded = load witness  +13
    56'h00000000000000,  // 1580  nop
    56'h16800000000000,  // 1581  r0 = subtract r0, loaded
    56'h38020000000002,  // 1582  f1 = test_zero r0  +2
    56'h44020820000300,  // 1583  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1584  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1585  report f1, 15
    56'h5000000000a180,  // 1586  loaded = load own_public, 14
    56'h00000000000000,  // 1587  nop
    56'h0a800000000000,  // 1588  r0 = move loaded
    56'h500000000049c0,  // 1589  loaded = load witness, 14
    56'h00000000000000,  // 1590  nop
    56'h16800000000000,  // 1591  r0 = subtract r0, loaded
    56'h38020000000002,  // 1592  f1 = test_zero r0  +2
    56'h44020820000300,  // 1593  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1594  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1595  report f1, 15
    56'h6c00000000bf41,  // 1596  call scrub  +1
    56'h74000220000040,  // 1597  report 1
    56'h70000800000001,  // 1598  return  +1
    // prepare
    56'h50000000002300   // 1599  loaded = load operand3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h09800000002300,  // 1600  r0 = move #255
    56'h16800000000000,  // 1601  r0 = subtract r0, loaded
    56'h34020000000000,  // 1602  f1 = test_negative r0
    56'h50000000002340,  // 1603  loaded = load operand3, 1
    56'h09800000000680,  // 1604  r0 = move #1
    56'h16800000000000,  // 1605  r0 = subtract r0, loaded
    56'h34040000000002,  // 1606  f2 = test_negative r0  +2
    56'h44020840000380,  // 1607  f1 = logic f1, f2, 14
    56'h50000000002300,  // 1608  loaded = load operand3
    56'h09800000002300,  // 1609  r0 = move #255
    56'h16800000000000,  // 1610  r0 = subtract r0, loaded
    56'h34040000000000,  // 1611  f2 = test_negative r0
    56'h50000000002340,  // 1612  loaded = load operand3, 1
    56'h09800000000680,  // 1613  r0 = move #1
    56'h16800000000000,  // 1614  r0 = subtract r0, loaded
    56'h34060000000002,  // 1615  f3 = test_negative r0  +2
    56'h44041060000380,  // 1616  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1617  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1618  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1619  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1620  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1621  report f2, 15
    56'h68000002019641,  // 1622  skip to 1625 unless f1  +1
    56'h74000000000200,  // 1623  report 8
    56'h7c000000000000,  // 1624  halt
    56'h09800000002340,  // 1625  r0 = move constant[141]
    56'h5400000000a1c1,  // 1626  label = store r0  +1
    56'h00000000000001,  // 1627  nop  +1
    56'h09800000002340,  // 1628  r0 = move constant[141]
    56'h5000000000a1c1,  // 1629  loaded = load label  +1
    56'h00000000000000,  // 1630  nop
    56'h16800000000000,  // 1631  r0 = subtract r0, loaded
    56'h38020000000002,  // 1632  f1 = test_zero r0  +2
    56'h44020820000300,  // 1633  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1634  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1635  report f1, 15
    56'h40020000046802,  // 1636  f1 = test_bit operand3, 32  +2
    56'h6800000201a041,  // 1637  skip to 1665 unless f1  +1
    56'h78000100000002,  // 1638  clear_hash  +2
    56'h78000000000002,  // 1639  receive  +2
    56'h50000000000000,  // 1640  loaded = load chunk_length
    56'h09800000000800,  // 1641  r0 = move #256
    56'h16800000000000,  // 1642  r0 = subtract r0, loaded
    56'h34020000000002,  // 1643  f1 = test_negative r0  +2
    56'h50000000000000,  // 1644  loaded = load chunk_length
    56'h09800000000800,  // 1645  r0 = move #256
    56'h16800000000000,  // 1646  r0 = subtract r0, loaded
    56'h34040000000002,  // 1647  f2 = test_negative r0  +2
    56'h44040840000180,  // 1648  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1649  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1650  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1651  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1652  report f2, 15
    56'h68000002019e01,  // 1653  skip to 1656 unless f1  +1
    56'h74000000000200,  // 1654  report 8
    56'h7c000000000000,  // 1655  halt
    56'h40020000000200,  // 1656  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1657  loaded = load chunk_length
    56'h00000000000000,  // 1658  nop
    56'h440208200000c0,  // 1659  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1660  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1661  absorb c1, chunk0  +2
    56'h680000020199c1,  // 1662  skip to 1639 unless f1  +1
    56'h58020000001000   // 1663  c1 = count 64
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h7800094001e602,  // 1664  prehash = squeeze c1  +2
    56'h70000000000001,  // 1665  return  +1
    // _hash_nonce, exposed: hash
    56'h6c000000021401,  // 1666  call begin_hash  +1
    56'h58020000000e40,  // 1667  c1 = count 57
    56'h78000920024d42,  // 1668  absorb c1, expanded, 57  +2
    56'h40020000046802,  // 1669  f1 = test_bit operand3, 32  +2
    56'h6800000201a241,  // 1670  skip to 1673 unless f1  +1
    56'h58020000001000,  // 1671  c1 = count 64
    56'h7800092001e602,  // 1672  absorb c1, prehash  +2
    56'h40020000046802,  // 1673  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1674  f1 = logic f1, f1, 3
    56'h6800000201a901,  // 1675  skip to 1700 unless f1  +1
    56'h78000000000002,  // 1676  receive  +2
    56'h50000000000000,  // 1677  loaded = load chunk_length
    56'h09800000000800,  // 1678  r0 = move #256
    56'h16800000000000,  // 1679  r0 = subtract r0, loaded
    56'h34020000000002,  // 1680  f1 = test_negative r0  +2
    56'h50000000000000,  // 1681  loaded = load chunk_length
    56'h09800000000800,  // 1682  r0 = move #256
    56'h16800000000000,  // 1683  r0 = subtract r0, loaded
    56'h34040000000002,  // 1684  f2 = test_negative r0  +2
    56'h44040840000180,  // 1685  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1686  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1687  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1688  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1689  report f2, 15
    56'h6800000201a741,  // 1690  skip to 1693 unless f1  +1
    56'h74000000000200,  // 1691  report 8
    56'h7c000000000000,  // 1692  halt
    56'h40020000000200,  // 1693  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1694  loaded = load chunk_length
    56'h00000000000000,  // 1695  nop
    56'h440208200000c0,  // 1696  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1697  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1698  absorb c1, chunk0  +2
    56'h6800000201a301,  // 1699  skip to 1676 unless f1  +1
    56'h58020000001c80,  // 1700  c1 = count 114
    56'h7800094001f602,  // 1701  digest = squeeze c1  +2
    56'h58020000000800,  // 1702  c1 = count 32
    56'h78000940028902,  // 1703  tag0 = squeeze c1  +2
    56'h78000100000002,  // 1704  clear_hash  +2
    56'h58020000001d00,  // 1705  c1 = count 116
    56'h78000b2001f602,  // 1706  digest = split c1  +2
    56'h6c00000000bf41,  // 1707  call scrub  +1
    56'h70000800000001,  // 1708  return  +1
    // _draw_mask
    56'h0b000000000000,  // 1709  r0 = move random
    56'h54000000006045,  // 1710  masked = store r0  +5
    56'h00000000000001,  // 1711  nop  +1
    56'h0b000000000000,  // 1712  r0 = move random
    56'h540000000061c5,  // 1713  masked = store r0, 6  +5
    56'h00000000000001,  // 1714  nop  +1
    56'h0b000000000000,  // 1715  r0 = move random
    56'h54000000006345,  // 1716  masked = store r0, 12  +5
    56'h00000000000001,  // 1717  nop  +1
    56'h0b000000000000,  // 1718  r0 = move random
    56'h540000000064c5,  // 1719  masked = store r0, 18  +5
    56'h00000000000001,  // 1720  nop  +1
    56'h0b000000000000,  // 1721  r0 = move random
    56'h54000000006645,  // 1722  masked = store r0, 24  +5
    56'h00000000000001,  // 1723  nop  +1
    56'h0b000000000000,  // 1724  r0 = move random
    56'h540000000067c0,  // 1725  masked = store r0, 30
    56'h00000000000001,  // 1726  nop  +1
    56'h70000000000001   // 1727  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    // _masked_residue
    56'h5000000000604d,  // 1728  loaded = load masked  +13
    56'h00000000000000,  // 1729  nop
    56'h0a800000000000,  // 1730  r0 = move loaded
    56'h5400000000a44d,  // 1731  folded = store r0  +13
    56'h500000000063cd,  // 1732  loaded = load masked, 14  +13
    56'h00000000000000,  // 1733  nop
    56'h0a800000000000,  // 1734  r0 = move loaded
    56'h5400000000a7cd,  // 1735  folded = store r0, 14  +13
    56'h50000000006742,  // 1736  loaded = load masked, 28  +2
    56'h00000000000000,  // 1737  nop
    56'h0a800000000000,  // 1738  r0 = move loaded
    56'h5400000000ab42,  // 1739  folded = store r0, 28  +2
    56'h00000000000001,  // 1740  nop  +1
    56'h5000000000aa85,  // 1741  loaded = load folded, 25  +5
    56'h00000000000000,  // 1742  nop
    56'h0a800000000000,  // 1743  r0 = move loaded
    56'h21800000002380,  // 1744  r0 = multiply r0, constant[142]
    56'h5000000000a70d,  // 1745  loaded = load folded, 11  +13
    56'h00000000000010,  // 1746  nop  +16
    56'h158200000006c0,  // 1747  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1748  f1 = test_negative r1  +2
    56'h08800802000000,  // 1749  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1750  r0 = add r0, loaded
    56'h5400000000a70e,  // 1751  folded = store r0, 11  +14
    56'h00000000000001,  // 1752  nop  +1
    56'h5000000000a945,  // 1753  loaded = load folded, 20  +5
    56'h00000000000000,  // 1754  nop
    56'h0a800000000000,  // 1755  r0 = move loaded
    56'h21800000002380,  // 1756  r0 = multiply r0, constant[142]
    56'h5000000000a5cd,  // 1757  loaded = load folded, 6  +13
    56'h00000000000010,  // 1758  nop  +16
    56'h158200000006c0,  // 1759  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1760  f1 = test_negative r1  +2
    56'h08800802000000,  // 1761  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1762  r0 = add r0, loaded
    56'h5400000000a5ce,  // 1763  folded = store r0, 6  +14
    56'h00000000000001,  // 1764  nop  +1
    56'h5000000000a805,  // 1765  loaded = load folded, 15  +5
    56'h00000000000000,  // 1766  nop
    56'h0a800000000000,  // 1767  r0 = move loaded
    56'h21800000002380,  // 1768  r0 = multiply r0, constant[142]
    56'h5000000000a48d,  // 1769  loaded = load folded, 1  +13
    56'h00000000000010,  // 1770  nop  +16
    56'h158200000006c0,  // 1771  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1772  f1 = test_negative r1  +2
    56'h08800802000000,  // 1773  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1774  r0 = add r0, loaded
    56'h5400000000a48e,  // 1775  folded = store r0, 1  +14
    56'h00000000000001,  // 1776  nop  +1
    56'h5000000000a7c1,  // 1777  loaded = load folded, 14  +1
    56'h00000000000000,  // 1778  nop
    56'h0a800000000000,  // 1779  r0 = move loaded
    56'h21800000002380,  // 1780  r0 = multiply r0, constant[142]
    56'h5000000000a44d,  // 1781  loaded = load folded  +13
    56'h00000000000010,  // 1782  nop  +16
    56'h158200000006c0,  // 1783  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1784  f1 = test_negative r1  +2
    56'h08800802000000,  // 1785  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1786  r0 = add r0, loaded
    56'h158200000023c0,  // 1787  r1 = subtract r0, constant[143]
    56'h34020020000002,  // 1788  f1 = test_negative r1  +2
    56'h08800802000000,  // 1789  r0 = move f1 ? r0 : r1
    56'h158200000009c0,  // 1790  r1 = subtract r0, constant[39]
    56'h34020020000002   // 1791  f1 = test_negative r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h08800802000000,  // 1792  r0 = move f1 ? r0 : r1
    56'h158200000007c0,  // 1793  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 1794  f1 = test_negative r1  +2
    56'h08c40802000000,  // 1795  r34 = move f1 ? r0 : r1
    56'h70000000000001,  // 1796  return  +1
    // _publish, exposed: unmasking
    56'h2000004000001a,  // 1797  r0 = multiply r0, r2  +26
    56'h20000840000004,  // 1798  r0 = multiply r1, r2  +4
    56'h158200000006c0,  // 1799  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1800  f1 = test_negative r1  +2
    56'h08800802000000,  // 1801  r0 = move f1 ? r0 : r1
    56'h5400000000ac0d,  // 1802  affine0 = store r0  +13
    56'h00000000000007,  // 1803  nop  +7
    56'h158200000006c0,  // 1804  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1805  f1 = test_negative r1  +2
    56'h08800802000000,  // 1806  r0 = move f1 ? r0 : r1
    56'h5400000000af8d,  // 1807  affine1 = store r0  +13
    56'h5000000000ac0d,  // 1808  loaded = load affine0  +13
    56'h00000000000000,  // 1809  nop
    56'h0a800000000000,  // 1810  r0 = move loaded
    56'h5000000000af8d,  // 1811  loaded = load affine1  +13
    56'h28000000000000,  // 1812  r0 = square r0
    56'h0a800000000010,  // 1813  r0 = move loaded  +16
    56'h28020000000017,  // 1814  r1 = square r0  +23
    56'h10040020000000,  // 1815  r2 = add r0, r1
    56'h2000002000001f,  // 1816  r0 = multiply r0, r1  +31
    56'h25800000000796,  // 1817  r0 = multiply_short r0, #39081  +22
    56'h10001000000000,  // 1818  r0 = add r2, r0
    56'h15800000000680,  // 1819  r0 = subtract r0, #1
    56'h25800000000696,  // 1820  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  // 1821  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1822  f1 = test_negative r1  +2
    56'h08800802000000,  // 1823  r0 = move f1 ? r0 : r1
    56'h38020000000002,  // 1824  f1 = test_zero r0  +2
    56'h44020820000300,  // 1825  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1826  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1827  report f1, 15
    56'h5000000000ac0d,  // 1828  loaded = load affine0  +13
    56'h09860000002400,  // 1829  r3 = move #128
    56'h0a800000000000,  // 1830  r0 = move loaded
    56'h5000000000af8d,  // 1831  loaded = load affine1  +13
    56'h158400000006c0,  // 1832  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1833  r1 = move loaded
    56'h34020040000000,  // 1834  f1 = test_negative r2
    56'h09880000000700,  // 1835  r4 = move #0
    56'h158a08000006c0,  // 1836  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1837  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1838  f1 = test_odd r0
    56'h340200a0000001,  // 1839  f1 = test_negative r5  +1
    56'h08842062000000,  // 1840  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1841  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 1842  r0 = move r0
    56'h5400000000338d,  // 1843  result0 = store r0  +13
    56'h00000000000000,  // 1844  nop
    56'h54000040003700,  // 1845  result0 = store r2, 14
    56'h00000000000001,  // 1846  nop  +1
    56'h5000000000338d,  // 1847  loaded = load result0  +13
    56'h00000000000000,  // 1848  nop
    56'h0a800000000000,  // 1849  r0 = move loaded
    56'h5400000000464d,  // 1850  witness = store r0  +13
    56'h50000000003700,  // 1851  loaded = load result0, 14
    56'h00000000000000,  // 1852  nop
    56'h0a800000000000,  // 1853  r0 = move loaded
    56'h540000000049c0,  // 1854  witness = store r0, 14
    56'h00000000000001   // 1855  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h5000000000ac0d,  // 1856  loaded = load affine0  +13
    56'h09860000002400,  // 1857  r3 = move #128
    56'h0a800000000000,  // 1858  r0 = move loaded
    56'h5000000000af8d,  // 1859  loaded = load affine1  +13
    56'h158400000006c0,  // 1860  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1861  r1 = move loaded
    56'h34020040000000,  // 1862  f1 = test_negative r2
    56'h09880000000700,  // 1863  r4 = move #0
    56'h158a08000006c0,  // 1864  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1865  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1866  f1 = test_odd r0
    56'h340200a0000001,  // 1867  f1 = test_negative r5  +1
    56'h08842062000000,  // 1868  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1869  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 1870  r0 = move r0
    56'h5400000000338d,  // 1871  result0 = store r0  +13
    56'h00000000000000,  // 1872  nop
    56'h54000040003700,  // 1873  result0 = store r2, 14
    56'h00000000000001,  // 1874  nop  +1
    56'h5000000000338d,  // 1875  loaded = load result0  +13
    56'h00000000000000,  // 1876  nop
    56'h0a800000000000,  // 1877  r0 = move loaded
    56'h5000000000464d,  // 1878  loaded = load witness  +13
    56'h00000000000000,  // 1879  nop
    56'h16800000000000,  // 1880  r0 = subtract r0, loaded
    56'h38020000000002,  // 1881  f1 = test_zero r0  +2
    56'h44020820000300,  // 1882  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1883  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1884  report f1, 15
    56'h50000000003700,  // 1885  loaded = load result0, 14
    56'h00000000000000,  // 1886  nop
    56'h0a800000000000,  // 1887  r0 = move loaded
    56'h500000000049c0,  // 1888  loaded = load witness, 14
    56'h00000000000000,  // 1889  nop
    56'h16800000000000,  // 1890  r0 = subtract r0, loaded
    56'h38020000000002,  // 1891  f1 = test_zero r0  +2
    56'h44020820000300,  // 1892  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1893  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1894  report f1, 15
    56'h6c00000000bf41,  // 1895  call scrub  +1
    56'h70001000000001,  // 1896  return  +1
    // _hash_challenge, exposed: hash
    56'h6c000000021401,  // 1897  call begin_hash  +1
    56'h58020000000e40,  // 1898  c1 = count 57
    56'h78000920024d42,  // 1899  absorb c1, expanded, 57  +2
    56'h78000160000002,  // 1900  swap_hash  +2
    56'h6c00100002b5c1,  // 1901  call _begin_challenge  +1
    56'h40020000046802,  // 1902  f1 = test_bit operand3, 32  +2
    56'h6800000201dd81,  // 1903  skip to 1910 unless f1  +1
    56'h58020000001000,  // 1904  c1 = count 64
    56'h7800092001e602,  // 1905  absorb c1, prehash  +2
    56'h78000160000002,  // 1906  swap_hash  +2
    56'h58020000001000,  // 1907  c1 = count 64
    56'h7800092001e602,  // 1908  absorb c1, prehash  +2
    56'h78000160000002,  // 1909  swap_hash  +2
    56'h40020000046802,  // 1910  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1911  f1 = logic f1, f1, 3
    56'h6800000201e5c1,  // 1912  skip to 1943 unless f1  +1
    56'h78000000000002,  // 1913  receive  +2
    56'h50000000000000,  // 1914  loaded = load chunk_length
    56'h09800000000800,  // 1915  r0 = move #256
    56'h16800000000000,  // 1916  r0 = subtract r0, loaded
    56'h34020000000002,  // 1917  f1 = test_negative r0  +2
    56'h50000000000000,  // 1918  loaded = load chunk_length
    56'h09800000000800   // 1919  r0 = move #256
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h16800000000000,  // 1920  r0 = subtract r0, loaded
    56'h34040000000002,  // 1921  f2 = test_negative r0  +2
    56'h44040840000180,  // 1922  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1923  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1924  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1925  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1926  report f2, 15
    56'h6800000201e281,  // 1927  skip to 1930 unless f1  +1
    56'h74000000000200,  // 1928  report 8
    56'h7c000000000000,  // 1929  halt
    56'h40020000000200,  // 1930  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1931  loaded = load chunk_length
    56'h00000000000000,  // 1932  nop
    56'h440208200000c0,  // 1933  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1934  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1935  absorb c1, chunk0  +2
    56'h78000160000002,  // 1936  swap_hash  +2
    56'h50000000000000,  // 1937  loaded = load chunk_length
    56'h00000000000000,  // 1938  nop
    56'h5e820000004002,  // 1939  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1940  absorb c1, chunk0  +2
    56'h78000160000002,  // 1941  swap_hash  +2
    56'h6800000201de41,  // 1942  skip to 1913 unless f1  +1
    56'h78000160000002,  // 1943  swap_hash  +2
    56'h58020000001c80,  // 1944  c1 = count 114
    56'h7800094001f602,  // 1945  digest = squeeze c1  +2
    56'h58020000000800,  // 1946  c1 = count 32
    56'h7800094002cc02,  // 1947  tag1 = squeeze c1  +2
    56'h78000100000002,  // 1948  clear_hash  +2
    56'h78000160000002,  // 1949  swap_hash  +2
    56'h58020000001c80,  // 1950  c1 = count 114
    56'h7800094001f602,  // 1951  digest = squeeze c1  +2
    56'h78000100000002,  // 1952  clear_hash  +2
    56'h5000000000a247,  // 1953  loaded = load tag0  +7
    56'h00000000000000,  // 1954  nop
    56'h0a800000000000,  // 1955  r0 = move loaded
    56'h5000000000b307,  // 1956  loaded = load tag1  +7
    56'h00000000000000,  // 1957  nop
    56'h16800000000000,  // 1958  r0 = subtract r0, loaded
    56'h38020000000002,  // 1959  f1 = test_zero r0  +2
    56'h5000000000a247,  // 1960  loaded = load tag0  +7
    56'h00000000000000,  // 1961  nop
    56'h0a800000000000,  // 1962  r0 = move loaded
    56'h5000000000b307,  // 1963  loaded = load tag1  +7
    56'h00000000000000,  // 1964  nop
    56'h16800000000000,  // 1965  r0 = subtract r0, loaded
    56'h38040000000002,  // 1966  f2 = test_zero r0  +2
    56'h44040840000180,  // 1967  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1968  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1969  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1970  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1971  report f2, 15
    56'h44020820000300,  // 1972  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1973  f1 = logic f1, f1, 3
    56'h6800000201ee41,  // 1974  skip to 1977 unless f1  +1
    56'h74000000000240,  // 1975  report 9
    56'h7c000000000000,  // 1976  halt
    56'h58020000001d00,  // 1977  c1 = count 116
    56'h78000b2001f602,  // 1978  digest = split c1  +2
    56'h6c00000000bf41,  // 1979  call scrub  +1
    56'h70000800000001,  // 1980  return  +1
    // multiply_add
    56'h5400008000b50d,  // 1981  factors = store r4  +13
    56'h00000000000001,  // 1982  nop  +1
    56'h5000000000b504   // 1983  loaded = load factors  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h00000000000000,  // 1984  nop
    56'h0a800000000000,  // 1985  r0 = move loaded
    56'h5000000000b644,  // 1986  loaded = load factors, 5  +4
    56'h00000000000000,  // 1987  nop
    56'h0a820000000000,  // 1988  r1 = move loaded
    56'h5000000000b783,  // 1989  loaded = load factors, 10  +3
    56'h00000000000000,  // 1990  nop
    56'h0a840000000000,  // 1991  r2 = move loaded
    56'h5400006000b88d,  // 1992  factors = store r3, 14  +13
    56'h00000000000001,  // 1993  nop  +1
    56'h5000000000b884,  // 1994  loaded = load factors, 14  +4
    56'h00000000000000,  // 1995  nop
    56'h0a860000000000,  // 1996  r3 = move loaded
    56'h5000000000b9c4,  // 1997  loaded = load factors, 19  +4
    56'h240c0060000000,  // 1998  r6 = multiply_short r0, r3
    56'h0a880000000000,  // 1999  r4 = move loaded
    56'h5000000000bb03,  // 2000  loaded = load factors, 24  +3
    56'h00000000000000,  // 2001  nop
    56'h0a8a000000000a,  // 2002  r5 = move loaded  +10
    56'h240e0080000004,  // 2003  r7 = multiply_short r0, r4  +4
    56'h158e30000006c0,  // 2004  r7 = subtract r6, constant[27]
    56'h340200e0000002,  // 2005  f1 = test_negative r7  +2
    56'h088c38c2000000,  // 2006  r6 = move f1 ? r6 : r7
    56'h100c40c0000000,  // 2007  r6 = add r8, r6
    56'h540000c000bc0d,  // 2008  wide = store r6  +13
    56'h24000860000000,  // 2009  r0 = multiply_short r1, r3
    56'h159038000006c0,  // 2010  r8 = subtract r7, constant[27]
    56'h5000000000bd48,  // 2011  loaded = load wide, 5  +8
    56'h34020100000000,  // 2012  f1 = test_negative r8
    56'h0a8c0000000001,  // 2013  r6 = move loaded  +1
    56'h088e40e2000000,  // 2014  r7 = move f1 ? r7 : r8
    56'h100c30e0000002,  // 2015  r6 = add r6, r7  +2
    56'h240c00a0000004,  // 2016  r6 = multiply_short r0, r5  +4
    56'h158e00000006c0,  // 2017  r7 = subtract r0, constant[27]
    56'h340200e0000002,  // 2018  f1 = test_negative r7  +2
    56'h08803802000000,  // 2019  r0 = move f1 ? r0 : r7
    56'h10003000000000,  // 2020  r0 = add r6, r0
    56'h5400000000bd4a,  // 2021  wide = store r0, 5  +10
    56'h24000880000000,  // 2022  r0 = multiply_short r1, r4
    56'h158e30000006c0,  // 2023  r7 = subtract r6, constant[27]
    56'h5000000000be85,  // 2024  loaded = load wide, 10  +5
    56'h340200e0000000,  // 2025  f1 = test_negative r7
    56'h0a800000000001,  // 2026  r0 = move loaded  +1
    56'h088c38c2000000,  // 2027  r6 = move f1 ? r6 : r7
    56'h100c00c0000005,  // 2028  r6 = add r0, r6  +5
    56'h24001060000004,  // 2029  r0 = multiply_short r2, r3  +4
    56'h158600000006c0,  // 2030  r3 = subtract r0, constant[27]
    56'h34020060000002,  // 2031  f1 = test_negative r3  +2
    56'h08801802000000,  // 2032  r0 = move f1 ? r0 : r3
    56'h10063000000007,  // 2033  r3 = add r6, r0  +7
    56'h240208a0000004,  // 2034  r1 = multiply_short r1, r5  +4
    56'h158200000006c0,  // 2035  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2036  f1 = test_negative r1  +2
    56'h08800802000000,  // 2037  r0 = move f1 ? r0 : r1
    56'h10001800000000,  // 2038  r0 = add r3, r0
    56'h5400000000be8a,  // 2039  wide = store r0, 10  +10
    56'h24001080000000,  // 2040  r0 = multiply_short r2, r4
    56'h158608000006c0,  // 2041  r3 = subtract r1, constant[27]
    56'h5000000000bfc5,  // 2042  loaded = load wide, 15  +5
    56'h34020060000000,  // 2043  f1 = test_negative r3
    56'h0a800000000001,  // 2044  r0 = move loaded  +1
    56'h08821822000000,  // 2045  r1 = move f1 ? r1 : r3
    56'h10020020000005,  // 2046  r1 = add r0, r1  +5
    56'h240210a0000004   // 2047  r1 = multiply_short r2, r5  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h158400000006c0,  // 2048  r2 = subtract r0, constant[27]
    56'h34020040000002,  // 2049  f1 = test_negative r2  +2
    56'h08801002000000,  // 2050  r0 = move f1 ? r0 : r2
    56'h10000800000000,  // 2051  r0 = add r1, r0
    56'h5400000000bfc9,  // 2052  wide = store r0, 15  +9
    56'h00000000000001,  // 2053  nop  +1
    56'h5000000000c104,  // 2054  loaded = load wide, 20  +4
    56'h158408000006c0,  // 2055  r2 = subtract r1, constant[27]
    56'h0a800000000000,  // 2056  r0 = move loaded
    56'h34020040000002,  // 2057  f1 = test_negative r2  +2
    56'h08821022000000,  // 2058  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2059  r0 = add r0, r1
    56'h5400000000c108,  // 2060  wide = store r0, 20  +8
    56'h00000000000001,  // 2061  nop  +1
    56'h5000000000c243,  // 2062  loaded = load wide, 25  +3
    56'h00000000000000,  // 2063  nop
    56'h6c00080002b741,  // 2064  call reduce_wide  +1
    56'h08040000000000,  // 2065  r2 = move r0
    56'h70000000000001,  // 2066  return  +1
    // _release_signature, exposed: unmasking
    56'h5000000000760d,  // 2067  loaded = load sum1  +13
    56'h00000000000000,  // 2068  nop
    56'h0ac00000000000,  // 2069  r32 = move loaded
    56'h6c000000011a81,  // 2070  call bounded  +1
    56'h08040420000000,  // 2071  r2 = move r33
    56'h5000000000680d,  // 2072  loaded = load nonce1  +13
    56'h00000000000000,  // 2073  nop
    56'h0ac00000000000,  // 2074  r32 = move loaded
    56'h6c000000011a81,  // 2075  call bounded  +1
    56'h10001420000000,  // 2076  r0 = add r2, r33
    56'h158200000007c0,  // 2077  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2078  f1 = test_negative r1  +2
    56'h08800802000000,  // 2079  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2080  result1 = store r0  +14
    56'h00000000000001,  // 2081  nop  +1
    56'h5000000000374d,  // 2082  loaded = load result1  +13
    56'h00000000000000,  // 2083  nop
    56'h0a800000000000,  // 2084  r0 = move loaded
    56'h5400000000464d,  // 2085  witness = store r0  +13
    56'h50000000003ac0,  // 2086  loaded = load result1, 14
    56'h00000000000000,  // 2087  nop
    56'h0a800000000000,  // 2088  r0 = move loaded
    56'h540000000049c0,  // 2089  witness = store r0, 14
    56'h00000000000001,  // 2090  nop  +1
    56'h5000000000760d,  // 2091  loaded = load sum1  +13
    56'h00000000000000,  // 2092  nop
    56'h0ac00000000000,  // 2093  r32 = move loaded
    56'h6c000000011a81,  // 2094  call bounded  +1
    56'h08040420000000,  // 2095  r2 = move r33
    56'h5000000000680d,  // 2096  loaded = load nonce1  +13
    56'h00000000000000,  // 2097  nop
    56'h0ac00000000000,  // 2098  r32 = move loaded
    56'h6c000000011a81,  // 2099  call bounded  +1
    56'h10001420000000,  // 2100  r0 = add r2, r33
    56'h158200000007c0,  // 2101  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2102  f1 = test_negative r1  +2
    56'h08800802000000,  // 2103  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2104  result1 = store r0  +14
    56'h00000000000001,  // 2105  nop  +1
    56'h5000000000374d,  // 2106  loaded = load result1  +13
    56'h00000000000000,  // 2107  nop
    56'h0a800000000000,  // 2108  r0 = move loaded
    56'h5000000000464d,  // 2109  loaded = load witness  +13
    56'h00000000000000,  // 2110  nop
    56'h16800000000000   // 2111  r0 = subtract r0, loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h38020000000002,  // 2112  f1 = test_zero r0  +2
    56'h44020820000300,  // 2113  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2114  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2115  report f1, 15
    56'h50000000003ac0,  // 2116  loaded = load result1, 14
    56'h00000000000000,  // 2117  nop
    56'h0a800000000000,  // 2118  r0 = move loaded
    56'h500000000049c0,  // 2119  loaded = load witness, 14
    56'h00000000000000,  // 2120  nop
    56'h16800000000000,  // 2121  r0 = subtract r0, loaded
    56'h38020000000002,  // 2122  f1 = test_zero r0  +2
    56'h44020820000300,  // 2123  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2124  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2125  report f1, 15
    56'h74000060000040,  // 2126  report 1
    56'h70000800000001,  // 2127  return  +1
    // begin_hash
    56'h78000100000002,  // 2128  clear_hash  +2
    56'h58020000000200,  // 2129  c1 = count 8
    56'h78000920028702,  // 2130  absorb c1, label  +2
    56'h58020000000040,  // 2131  c1 = count 1
    56'h78000920008d02,  // 2132  absorb c1, operand3, 4  +2
    56'h58020000000040,  // 2133  c1 = count 1
    56'h78000920008c02,  // 2134  absorb c1, operand3  +2
    56'h50000000002300,  // 2135  loaded = load operand3
    56'h00000000000000,  // 2136  nop
    56'h5e820000003fc2,  // 2137  c1 = count_from loaded, 255  +2
    56'h78000920008e02,  // 2138  absorb c1, operand4  +2
    56'h70000000000001,  // 2139  return  +1
    // decide
    56'h50000000007d8d,  // 2140  loaded = load digest  +13
    56'h00000000000000,  // 2141  nop
    56'h0a800000000000,  // 2142  r0 = move loaded
    56'h5400000000bc0d,  // 2143  wide = store r0  +13
    56'h5000000000810d,  // 2144  loaded = load digest, 14  +13
    56'h00000000000000,  // 2145  nop
    56'h0a800000000000,  // 2146  r0 = move loaded
    56'h5400000000bf8d,  // 2147  wide = store r0, 14  +13
    56'h50000000008480,  // 2148  loaded = load digest, 28
    56'h00000000000000,  // 2149  nop
    56'h0a800000000000,  // 2150  r0 = move loaded
    56'h5400000000c300,  // 2151  wide = store r0, 28
    56'h00000000000001,  // 2152  nop  +1
    56'h6c00080002b741,  // 2153  call reduce_wide  +1
    56'h08000000000000,  // 2154  r0 = move r0
    56'h50000000001f4d,  // 2155  loaded = load operand2  +13
    56'h00000000000000,  // 2156  nop
    56'h0a820000000000,  // 2157  r1 = move loaded
    56'h158408000007c0,  // 2158  r2 = subtract r1, constant[31]
    56'h34040040000000,  // 2159  f2 = test_negative r2
    56'h500000000022c0,  // 2160  loaded = load operand2, 14
    56'h00000000000000,  // 2161  nop
    56'h0a840000000000,  // 2162  r2 = move loaded
    56'h38060040000002,  // 2163  f3 = test_zero r2  +2
    56'h44041060000200,  // 2164  f2 = logic f2, f3, 8
    56'h440410400000c0,  // 2165  f2 = logic f2, f2, 3
    56'h68000004021e41,  // 2166  skip to 2169 unless f2  +1
    56'h740000000001c0,  // 2167  report 7
    56'h7c000000000000,  // 2168  halt
    56'h500000000017cd,  // 2169  loaded = load operand0  +13
    56'h400a00000369c0,  // 2170  f5 = test_bit operand0, 455
    56'h0a840000000000,  // 2171  r2 = move loaded
    56'h50000000001b40,  // 2172  loaded = load operand0, 14
    56'h158610000006c0,  // 2173  r3 = subtract r2, constant[27]
    56'h0a880000000000,  // 2174  r4 = move loaded
    56'h158a2000002400   // 2175  r5 = subtract r4, #128
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h340400a0000000,  // 2176  f2 = test_negative r5
    56'h34080060000000,  // 2177  f4 = test_negative r3
    56'h4004000003e1c0,  // 2178  f2 = test_bit operand1, 455
    56'h38862884000000,  // 2179  f3 = test_zero f2 ? r4 : r5
    56'h280e1040000000,  // 2180  r7 = square r2
    56'h09860000000680,  // 2181  r3 = move #1
    56'h44082060000200,  // 2182  f4 = logic f4, f3, 8
    56'h50000000001b8d,  // 2183  loaded = load operand1  +13
    56'h00000000000000,  // 2184  nop
    56'h0ac00000000000,  // 2185  r32 = move loaded
    56'h50000000001f00,  // 2186  loaded = load operand1, 14
    56'h158900000006c0,  // 2187  r4 = subtract r32, constant[27]
    56'h0a8a0000000000,  // 2188  r5 = move loaded
    56'h158c2800002400,  // 2189  r6 = subtract r5, #128
    56'h340600c0000000,  // 2190  f3 = test_negative r6
    56'h340c0080000000,  // 2191  f6 = test_negative r4
    56'h280b0400000000,  // 2192  r5 = square r32
    56'h388630a6000000,  // 2193  f3 = test_zero f3 ? r5 : r6
    56'h140618e0000000,  // 2194  r3 = subtract r3, r7
    56'h09880000000680,  // 2195  r4 = move #1
    56'h4406306000020e,  // 2196  f3 = logic f6, f3, 8  +14
    56'h258a3800000784,  // 2197  r5 = multiply_short r7, #39081  +4
    56'h140820a000000c,  // 2198  r4 = subtract r4, r5  +12
    56'h258c2800000784,  // 2199  r6 = multiply_short r5, #39081  +4
    56'h118a2800000680,  // 2200  r5 = add r5, #1
    56'h5802000000004b,  // 2201  c1 = count 1  +11
    56'h200e18a0000004,  // 2202  r7 = multiply r3, r5  +4
    56'h118c3000000695,  // 2203  r6 = add r6, #1  +21
    56'h201020c0000019,  // 2204  r8 = multiply r4, r6  +25
    56'h281238e0000011,  // 2205  r9 = square r7  +17
    56'h28124100000012,  // 2206  r9 = square r8  +18
    56'h201248e000001a,  // 2207  r9 = multiply r9, r7  +26
    56'h20124900000019,  // 2208  r9 = multiply r9, r8  +25
    56'h28124920000011,  // 2209  r9 = square r9  +17
    56'h28124920000012,  // 2210  r9 = square r9  +18
    56'h201248e000001a,  // 2211  r9 = multiply r9, r7  +26
    56'h20144900000019,  // 2212  r10 = multiply r9, r8  +25
    56'h28164920000011,  // 2213  r11 = square r9  +17
    56'h28185140000017,  // 2214  r12 = square r10  +23
    56'h28165960000011,  // 2215  r11 = square r11  +17
    56'h2818618000000f,  // 2216  r12 = square r12  +15
    56'h600008200229c1,  // 2217  loop c1 to 2215  +1
    56'h00000000000005,  // 2218  nop  +5
    56'h20165920000000,  // 2219  r11 = multiply r11, r9
    56'h58020000000059,  // 2220  c1 = count 1  +25
    56'h20166140000019,  // 2221  r11 = multiply r12, r10  +25
    56'h28165960000011,  // 2222  r11 = square r11  +17
    56'h28185960000017,  // 2223  r12 = square r11  +23
    56'h28165960000011,  // 2224  r11 = square r11  +17
    56'h2818618000000f,  // 2225  r12 = square r12  +15
    56'h60000820022c01,  // 2226  loop c1 to 2224  +1
    56'h00000000000005,  // 2227  nop  +5
    56'h20125920000000,  // 2228  r9 = multiply r11, r9
    56'h580200000001d9,  // 2229  c1 = count 7  +25
    56'h20146140000019,  // 2230  r10 = multiply r12, r10  +25
    56'h28164920000011,  // 2231  r11 = square r9  +17
    56'h28185140000017,  // 2232  r12 = square r10  +23
    56'h28165960000011,  // 2233  r11 = square r11  +17
    56'h2818618000000f,  // 2234  r12 = square r12  +15
    56'h60000820022e41,  // 2235  loop c1 to 2233  +1
    56'h00000000000005,  // 2236  nop  +5
    56'h20125920000000,  // 2237  r9 = multiply r11, r9
    56'h58020000000419,  // 2238  c1 = count 16  +25
    56'h20146140000019   // 2239  r10 = multiply r12, r10  +25
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h28164920000011,  // 2240  r11 = square r9  +17
    56'h28165140000012,  // 2241  r11 = square r10  +18
    56'h201658e000001a,  // 2242  r11 = multiply r11, r7  +26
    56'h20165900000019,  // 2243  r11 = multiply r11, r8  +25
    56'h28165960000011,  // 2244  r11 = square r11  +17
    56'h28185960000017,  // 2245  r12 = square r11  +23
    56'h28165960000011,  // 2246  r11 = square r11  +17
    56'h2818618000000f,  // 2247  r12 = square r12  +15
    56'h60000820023181,  // 2248  loop c1 to 2246  +1
    56'h00000000000005,  // 2249  nop  +5
    56'h20125920000000,  // 2250  r9 = multiply r11, r9
    56'h580200000008d9,  // 2251  c1 = count 35  +25
    56'h20146140000019,  // 2252  r10 = multiply r12, r10  +25
    56'h28164920000011,  // 2253  r11 = square r9  +17
    56'h28185140000017,  // 2254  r12 = square r10  +23
    56'h28165960000011,  // 2255  r11 = square r11  +17
    56'h2818618000000f,  // 2256  r12 = square r12  +15
    56'h600008200233c1,  // 2257  loop c1 to 2255  +1
    56'h00000000000005,  // 2258  nop  +5
    56'h20165920000000,  // 2259  r11 = multiply r11, r9
    56'h580200000008d9,  // 2260  c1 = count 35  +25
    56'h20166140000019,  // 2261  r11 = multiply r12, r10  +25
    56'h28165960000011,  // 2262  r11 = square r11  +17
    56'h28185960000017,  // 2263  r12 = square r11  +23
    56'h28165960000011,  // 2264  r11 = square r11  +17
    56'h2818618000000f,  // 2265  r12 = square r12  +15
    56'h60000820023601,  // 2266  loop c1 to 2264  +1
    56'h00000000000005,  // 2267  nop  +5
    56'h20125920000000,  // 2268  r9 = multiply r11, r9
    56'h58020000001b59,  // 2269  c1 = count 109  +25
    56'h20146140000019,  // 2270  r10 = multiply r12, r10  +25
    56'h28164920000011,  // 2271  r11 = square r9  +17
    56'h28185140000017,  // 2272  r12 = square r10  +23
    56'h28165960000011,  // 2273  r11 = square r11  +17
    56'h2818618000000f,  // 2274  r12 = square r12  +15
    56'h60000820023841,  // 2275  loop c1 to 2273  +1
    56'h00000000000005,  // 2276  nop  +5
    56'h20125920000000,  // 2277  r9 = multiply r11, r9
    56'h58020000003759,  // 2278  c1 = count 221  +25
    56'h20146140000019,  // 2279  r10 = multiply r12, r10  +25
    56'h28164920000011,  // 2280  r11 = square r9  +17
    56'h280e5140000012,  // 2281  r7 = square r10  +18
    56'h200e58e000001a,  // 2282  r7 = multiply r11, r7  +26
    56'h200e3900000019,  // 2283  r7 = multiply r7, r8  +25
    56'h280e38e0000011,  // 2284  r7 = square r7  +17
    56'h281038e0000017,  // 2285  r8 = square r7  +23
    56'h280e38e0000011,  // 2286  r7 = square r7  +17
    56'h2810410000000f,  // 2287  r8 = square r8  +15
    56'h60000820023b81,  // 2288  loop c1 to 2286  +1
    56'h00000000000005,  // 2289  nop  +5
    56'h200e392000001a,  // 2290  r7 = multiply r7, r9  +26
    56'h200e414000001a,  // 2291  r7 = multiply r8, r10  +26
    56'h201018e000001f,  // 2292  r8 = multiply r3, r7  +31
    56'h159240000006c0,  // 2293  r9 = subtract r8, constant[27]
    56'h340c0120000002,  // 2294  f6 = test_negative r9  +2
    56'h0890490c000000,  // 2295  r8 = move f6 ? r8 : r9
    56'h159240000006c0,  // 2296  r9 = subtract r8, constant[27]
    56'h340c0120000000,  // 2297  f6 = test_negative r9
    56'h28124100000000,  // 2298  r9 = square r8
    56'h0c140100000000,  // 2299  r10 = negate r8
    56'h0892490c000000,  // 2300  r9 = move f6 ? r8 : r9
    56'h3c0c0120000000,  // 2301  f6 = test_odd r9
    56'h380e0120000001,  // 2302  f7 = test_zero r9  +1
    56'h440c30a0000180   // 2303  f6 = logic f6, f5, 6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h0890414c000000,  // 2304  r8 = move f6 ? r10 : r8
    56'h440a38a0000200,  // 2305  f5 = logic f7, f5, 8
    56'h440a28a00000ce,  // 2306  f5 = logic f5, f5, 3  +14
    56'h200a48a000001f,  // 2307  r5 = multiply r9, r5  +31
    56'h14062860000000,  // 2308  r3 = subtract r5, r3
    56'h25861800000691,  // 2309  r3 = multiply_short r3, #1  +17
    56'h200620e0000004,  // 2310  r3 = multiply r4, r7  +4
    56'h158a18000006c0,  // 2311  r5 = subtract r3, constant[27]
    56'h340c00a0000002,  // 2312  f6 = test_negative r5  +2
    56'h0886286c000000,  // 2313  r3 = move f6 ? r3 : r5
    56'h380c0060000002,  // 2314  f6 = test_zero r3  +2
    56'h440820c0000200,  // 2315  f4 = logic f4, f6, 8
    56'h440820a0000211,  // 2316  f4 = logic f4, f5, 8  +17
    56'h158a18000006c0,  // 2317  r5 = subtract r3, constant[27]
    56'h340a00a0000002,  // 2318  f5 = test_negative r5  +2
    56'h0886286a000000,  // 2319  r3 = move f5 ? r3 : r5
    56'h158a18000006c0,  // 2320  r5 = subtract r3, constant[27]
    56'h340a00a0000000,  // 2321  f5 = test_negative r5
    56'h28061860000000,  // 2322  r3 = square r3
    56'h0c0e0060000000,  // 2323  r7 = negate r3
    56'h088a286a000000,  // 2324  r5 = move f5 ? r3 : r5
    56'h3c0a00a0000000,  // 2325  f5 = test_odd r5
    56'h380c00a0000001,  // 2326  f6 = test_zero r5  +1
    56'h440a2840000180,  // 2327  f5 = logic f5, f2, 6
    56'h08ce18ea000000,  // 2328  r39 = move f5 ? r7 : r3
    56'h44043040000200,  // 2329  f2 = logic f6, f2, 8
    56'h440410400000ce,  // 2330  f2 = logic f2, f2, 3  +14
    56'h200618c000001f,  // 2331  r3 = multiply r3, r6  +31
    56'h14061880000000,  // 2332  r3 = subtract r3, r4
    56'h25861800000696,  // 2333  r3 = multiply_short r3, #1  +22
    56'h158818000006c0,  // 2334  r4 = subtract r3, constant[27]
    56'h340a0080000002,  // 2335  f5 = test_negative r4  +2
    56'h0886206a000000,  // 2336  r3 = move f5 ? r3 : r4
    56'h380a0060000002,  // 2337  f5 = test_zero r3  +2
    56'h440618a0000200,  // 2338  f3 = logic f3, f5, 8
    56'h44041840000200,  // 2339  f2 = logic f3, f2, 8
    56'h44042040000200,  // 2340  f2 = logic f4, f2, 8
    56'h440410400000c0,  // 2341  f2 = logic f2, f2, 3
    56'h68000004024a41,  // 2342  skip to 2345 unless f2  +1
    56'h740000000001c0,  // 2343  report 7
    56'h7c000000000000,  // 2344  halt
    56'h11820800002440,  // 2345  r1 = add r1, constant[145]
    56'h158608000007c0,  // 2346  r3 = subtract r1, constant[31]
    56'h34040060000000,  // 2347  f2 = test_negative r3
    56'h11800000002440,  // 2348  r0 = add r0, constant[145]
    56'h158800000007c0,  // 2349  r4 = subtract r0, constant[31]
    56'h5480182400c34e,  // 2350  digits = store f2 ? r1 : r3  +14
    56'h34040080000000,  // 2351  f2 = test_negative r4
    56'h0c500100000000,  // 2352  r40 = negate r8
    56'h09d20000000680,  // 2353  r41 = move #1
    56'h5480200400c70e,  // 2354  other_digits = store f2 ? r0 : r4  +14
    56'h08540040000001,  // 2355  r42 = move r2  +1
    56'h6c00080002c241,  // 2356  call doubled  +1
    56'h08500420000000,  // 2357  r40 = move r33
    56'h08540440000000,  // 2358  r42 = move r34
    56'h08520460000000,  // 2359  r41 = move r35
    56'h6c00080002c241,  // 2360  call doubled  +1
    56'h08000420000000,  // 2361  r0 = move r33
    56'h08100440000000,  // 2362  r8 = move r34
    56'h08300460000000,  // 2363  r24 = move r35
    56'h080a0480000000,  // 2364  r5 = move r36
    56'h08500000000000,  // 2365  r40 = move r0
    56'h08540100000000,  // 2366  r42 = move r8
    56'h08520300000000   // 2367  r41 = move r24
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h6c00080002c241,  // 2368  call doubled  +1
    56'h082c0420000000,  // 2369  r22 = move r33
    56'h08560440000000,  // 2370  r43 = move r34
    56'h08580460000000,  // 2371  r44 = move r35
    56'h085a0480000000,  // 2372  r45 = move r36
    56'h25a02800000780,  // 2373  r16 = multiply_short r5, #39081
    56'h080e0000000000,  // 2374  r7 = move r0
    56'h081e0100000000,  // 2375  r15 = move r8
    56'h085c0300000000,  // 2376  r46 = move r24
    56'h085e00a0000000,  // 2377  r47 = move r5
    56'h086002c0000000,  // 2378  r48 = move r22
    56'h08620560000000,  // 2379  r49 = move r43
    56'h08640580000000,  // 2380  r50 = move r44
    56'h086605a000000e,  // 2381  r51 = move r45  +14
    56'h6c00080002c601,  // 2382  call _sum  +1
    56'h080202e0000000,  // 2383  r1 = move r23
    56'h081203e0000000,  // 2384  r9 = move r31
    56'h083204a0000000,  // 2385  r25 = move r37
    56'h085e04c0000000,  // 2386  r47 = move r38
    56'h25a37800000780,  // 2387  r17 = multiply_short r47, #39081
    56'h080e0020000000,  // 2388  r7 = move r1
    56'h081e0120000000,  // 2389  r15 = move r9
    56'h085c0320000000,  // 2390  r46 = move r25
    56'h086002c0000000,  // 2391  r48 = move r22
    56'h08620560000000,  // 2392  r49 = move r43
    56'h08640580000000,  // 2393  r50 = move r44
    56'h086605a000000f,  // 2394  r51 = move r45  +15
    56'h6c00080002c601,  // 2395  call _sum  +1
    56'h080402e0000000,  // 2396  r2 = move r23
    56'h081403e0000000,  // 2397  r10 = move r31
    56'h083404a0000000,  // 2398  r26 = move r37
    56'h085e04c0000000,  // 2399  r47 = move r38
    56'h25a57800000780,  // 2400  r18 = multiply_short r47, #39081
    56'h080e0040000000,  // 2401  r7 = move r2
    56'h081e0140000000,  // 2402  r15 = move r10
    56'h085c0340000000,  // 2403  r46 = move r26
    56'h086002c0000000,  // 2404  r48 = move r22
    56'h08620560000000,  // 2405  r49 = move r43
    56'h08640580000000,  // 2406  r50 = move r44
    56'h086605a000000f,  // 2407  r51 = move r45  +15
    56'h6c00080002c601,  // 2408  call _sum  +1
    56'h080602e0000000,  // 2409  r3 = move r23
    56'h081603e0000000,  // 2410  r11 = move r31
    56'h083604a0000000,  // 2411  r27 = move r37
    56'h085e04c0000000,  // 2412  r47 = move r38
    56'h25a77800000780,  // 2413  r19 = multiply_short r47, #39081
    56'h080e0060000000,  // 2414  r7 = move r3
    56'h081e0160000000,  // 2415  r15 = move r11
    56'h085c0360000000,  // 2416  r46 = move r27
    56'h086002c0000000,  // 2417  r48 = move r22
    56'h08620560000000,  // 2418  r49 = move r43
    56'h08640580000000,  // 2419  r50 = move r44
    56'h086605a000000f,  // 2420  r51 = move r45  +15
    56'h6c00080002c601,  // 2421  call _sum  +1
    56'h080802e0000000,  // 2422  r4 = move r23
    56'h081803e0000000,  // 2423  r12 = move r31
    56'h083804a0000000,  // 2424  r28 = move r37
    56'h085e04c0000000,  // 2425  r47 = move r38
    56'h25a97800000780,  // 2426  r20 = multiply_short r47, #39081
    56'h080e0080000000,  // 2427  r7 = move r4
    56'h081e0180000000,  // 2428  r15 = move r12
    56'h085c0380000000,  // 2429  r46 = move r28
    56'h086002c0000000,  // 2430  r48 = move r22
    56'h08620560000000   // 2431  r49 = move r43
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h08640580000000,  // 2432  r50 = move r44
    56'h086605a000000f,  // 2433  r51 = move r45  +15
    56'h6c00080002c601,  // 2434  call _sum  +1
    56'h080a02e0000000,  // 2435  r5 = move r23
    56'h081a03e0000000,  // 2436  r13 = move r31
    56'h083a04a0000000,  // 2437  r29 = move r37
    56'h085e04c0000000,  // 2438  r47 = move r38
    56'h25ab7800000780,  // 2439  r21 = multiply_short r47, #39081
    56'h080e00a0000000,  // 2440  r7 = move r5
    56'h081e01a0000000,  // 2441  r15 = move r13
    56'h085c03a0000000,  // 2442  r46 = move r29
    56'h086002c0000000,  // 2443  r48 = move r22
    56'h08620560000000,  // 2444  r49 = move r43
    56'h08640580000000,  // 2445  r50 = move r44
    56'h086605a000000f,  // 2446  r51 = move r45  +15
    56'h6c00080002c601,  // 2447  call _sum  +1
    56'h080c02e0000000,  // 2448  r6 = move r23
    56'h081c03e0000000,  // 2449  r14 = move r31
    56'h083c04a0000000,  // 2450  r30 = move r37
    56'h085e04c0000000,  // 2451  r47 = move r38
    56'h25ad7800000780,  // 2452  r22 = multiply_short r47, #39081
    56'h080e00c0000000,  // 2453  r7 = move r6
    56'h081e01c0000000,  // 2454  r15 = move r14
    56'h085c03c0000000,  // 2455  r46 = move r30
    56'h086002c0000000,  // 2456  r48 = move r22
    56'h08620560000000,  // 2457  r49 = move r43
    56'h08640580000000,  // 2458  r50 = move r44
    56'h086605a000000f,  // 2459  r51 = move r45  +15
    56'h6c00080002c601,  // 2460  call _sum  +1
    56'h080e02e0000000,  // 2461  r7 = move r23
    56'h081e03e0000000,  // 2462  r15 = move r31
    56'h083e04a0000000,  // 2463  r31 = move r37
    56'h082e04c0000000,  // 2464  r23 = move r38
    56'h25aeb800000780,  // 2465  r23 = multiply_short r23, #39081
    56'h09ca0000000700,  // 2466  r37 = move #0
    56'h09cc0000000680,  // 2467  r38 = move #1
    56'h09d60000000680,  // 2468  r43 = move #1
    56'h58020000006f12,  // 2469  c1 = count 444  +18
    56'h28592ca0000011,  // 2470  r44 = square r37  +17
    56'h285b34c0000011,  // 2471  r45 = square r38  +17
    56'h285d5d60000010,  // 2472  r46 = square r43  +16
    56'h145d2cc0000000,  // 2473  r46 = subtract r37, r38
    56'h285975c0000010,  // 2474  r44 = square r46  +16
    56'h105f65a0000000,  // 2475  r47 = add r44, r45
    56'h145965a0000000,  // 2476  r44 = subtract r44, r45
    56'h20597d80000017,  // 2477  r44 = multiply r47, r44  +23
    56'h105b75c0000000,  // 2478  r45 = add r46, r46
    56'h145b7da0000000,  // 2479  r45 = subtract r47, r45
    56'h14597d80000000,  // 2480  r44 = subtract r47, r44
    56'h205d6d80000019,  // 2481  r46 = multiply r45, r44  +25
    56'h28616580000011,  // 2482  r48 = square r44  +17
    56'h285b75c0000012,  // 2483  r45 = square r46  +18
    56'h20596de0000018,  // 2484  r44 = multiply r45, r47  +24
    56'h14597580000000,  // 2485  r44 = subtract r46, r44
    56'h285b6580000010,  // 2486  r45 = square r44  +16
    56'h105d6e00000000,  // 2487  r46 = add r45, r48
    56'h145b6e00000000,  // 2488  r45 = subtract r45, r48
    56'h205975a0000019,  // 2489  r44 = multiply r46, r45  +25
    56'h285f6580000011,  // 2490  r47 = square r44  +17
    56'h285b658000000f,  // 2491  r45 = square r44  +15
    56'h145b75a0000000,  // 2492  r45 = subtract r46, r45
    56'h105f7de0000000,  // 2493  r47 = add r47, r47
    56'h145f75e0000000,  // 2494  r47 = subtract r46, r47
    56'h205d7da000001a   // 2495  r46 = multiply r47, r45  +26
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h205f7dc0000019,  // 2496  r47 = multiply r47, r46  +25
    56'h285f75c0000011,  // 2497  r47 = square r46  +17
    56'h28597de0000010,  // 2498  r44 = square r47  +16
    56'h14597580000000,  // 2499  r44 = subtract r46, r44
    56'h285b6580000010,  // 2500  r45 = square r44  +16
    56'h105d7da0000000,  // 2501  r46 = add r47, r45
    56'h145b7da0000000,  // 2502  r45 = subtract r47, r45
    56'h205b75a0000017,  // 2503  r45 = multiply r46, r45  +23
    56'h10596580000000,  // 2504  r44 = add r44, r44
    56'h14597580000000,  // 2505  r44 = subtract r46, r44
    56'h145b75a0000000,  // 2506  r45 = subtract r46, r45
    56'h205f65a0000019,  // 2507  r47 = multiply r44, r45  +25
    56'h28616da0000011,  // 2508  r48 = square r45  +17
    56'h28597de0000012,  // 2509  r44 = square r47  +18
    56'h205b65c0000018,  // 2510  r45 = multiply r44, r46  +24
    56'h145b7da0000000,  // 2511  r45 = subtract r47, r45
    56'h285b6da0000011,  // 2512  r45 = square r45  +17
    56'h285f6da0000010,  // 2513  r47 = square r45  +16
    56'h105d6600000000,  // 2514  r46 = add r44, r48
    56'h14596600000000,  // 2515  r44 = subtract r44, r48
    56'h20617580000017,  // 2516  r48 = multiply r46, r44  +23
    56'h145b75a0000000,  // 2517  r45 = subtract r46, r45
    56'h105f7de0000000,  // 2518  r47 = add r47, r47
    56'h145f75e0000000,  // 2519  r47 = subtract r46, r47
    56'h20597da000001a,  // 2520  r44 = multiply r47, r45  +26
    56'h20636d80000012,  // 2521  r49 = multiply r45, r44  +18
    56'h400408001868c0,  // 2522  f2 = test_bit c1, digits, 3
    56'h40060800186880,  // 2523  f3 = test_bit c1, digits, 2
    56'h40060800186840,  // 2524  f3 = test_bit c1, digits, 1
    56'h40060800186800,  // 2525  f3 = test_bit c1, digits
    56'h48001840000240,  // 2526  index = start_index f3, f2, 9
    56'h4c001840000240,  // 2527  index = extend_index f3, f2, 9
    56'h4c001840000240,  // 2528  index = extend_index f3, f2, 9
    56'h0a5a0000000200,  // 2529  r45 = move constant[8 + index]
    56'h206785a0000017,  // 2530  r51 = multiply r48, r45  +23
    56'h0a640000000000,  // 2531  r50 = move constant[0 + index]
    56'h0c660640000000,  // 2532  r51 = negate r50
    56'h08e59e44000000,  // 2533  r50 = move f2 ? r50 : r51
    56'h20636640000017,  // 2534  r49 = multiply r44, r50  +23
    56'h0a680000000400,  // 2535  r52 = move constant[16 + index]
    56'h0c6a0680000000,  // 2536  r53 = negate r52
    56'h08e9ae84000000,  // 2537  r52 = move f2 ? r52 : r53
    56'h20598e80000018,  // 2538  r44 = multiply r49, r52  +24
    56'h105b95a0000000,  // 2539  r45 = add r50, r45
    56'h10596600000000,  // 2540  r44 = add r44, r48
    56'h205b65a000001a,  // 2541  r45 = multiply r44, r45  +26
    56'h205f7dc0000017,  // 2542  r47 = multiply r47, r46  +23
    56'h145d9e20000000,  // 2543  r46 = subtract r51, r49
    56'h145b6e20000000,  // 2544  r45 = subtract r45, r49
    56'h145b6e60000000,  // 2545  r45 = subtract r45, r51
    56'h205f6dc0000018,  // 2546  r47 = multiply r45, r46  +24
    56'h10617d80000000,  // 2547  r48 = add r47, r44
    56'h14597d80000000,  // 2548  r44 = subtract r47, r44
    56'h205b858000001a,  // 2549  r45 = multiply r48, r44  +26
    56'h20596e0000001a,  // 2550  r44 = multiply r45, r48  +26
    56'h205d65c0000010,  // 2551  r46 = multiply r44, r46  +16
    56'h4004080018e0c0,  // 2552  f2 = test_bit c1, other_digits, 3
    56'h4006080018e080,  // 2553  f3 = test_bit c1, other_digits, 2
    56'h4006080018e040,  // 2554  f3 = test_bit c1, other_digits, 1
    56'h4006080018e000,  // 2555  f3 = test_bit c1, other_digits
    56'h48001840000240,  // 2556  index = start_index f3, f2, 9
    56'h4c001840000240,  // 2557  index = extend_index f3, f2, 9
    56'h4c001840000240,  // 2558  index = extend_index f3, f2, 9
    56'h095c0200000000   // 2559  r46 = move r[16 + index]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h0c6005c0000000,  // 2560  r48 = negate r46
    56'h08dd85c4000000,  // 2561  r46 = move f2 ? r46 : r48
    56'h205b7dc000001a,  // 2562  r45 = multiply r47, r46  +26
    56'h21616b00000019,  // 2563  r48 = multiply r45, r[24 + index]  +25
    56'h095e0100000000,  // 2564  r47 = move r[8 + index]
    56'h205d75e0000015,  // 2565  r46 = multiply r46, r47  +21
    56'h09620000000000,  // 2566  r49 = move r[0 + index]
    56'h0c640620000000,  // 2567  r50 = negate r49
    56'h08e39624000000,  // 2568  r49 = move f2 ? r49 : r50
    56'h105f8de0000000,  // 2569  r47 = add r49, r47
    56'h105d65c0000000,  // 2570  r46 = add r44, r46
    56'h205975e000001a,  // 2571  r44 = multiply r46, r47  +26
    56'h20616620000018,  // 2572  r48 = multiply r44, r49  +24
    56'h105f85a0000000,  // 2573  r47 = add r48, r45
    56'h145b85a0000000,  // 2574  r45 = subtract r48, r45
    56'h20577da0000018,  // 2575  r43 = multiply r47, r45  +24
    56'h14596600000000,  // 2576  r44 = subtract r44, r48
    56'h145965c0000000,  // 2577  r44 = subtract r44, r46
    56'h204b65e0000019,  // 2578  r37 = multiply r44, r47  +25
    56'h14597600000000,  // 2579  r44 = subtract r46, r48
    56'h204d6d80000017,  // 2580  r38 = multiply r45, r44  +23
    56'h60000880026981,  // 2581  loop c1 to 2470  +1
    56'h00000000000005,  // 2582  nop  +5
    56'h09d20000000680,  // 2583  r41 = move #1
    56'h085004e0000000,  // 2584  r40 = move r39
    56'h08540400000000,  // 2585  r42 = move r32
    56'h6c00080002c241,  // 2586  call doubled  +1
    56'h08500420000000,  // 2587  r40 = move r33
    56'h08540440000000,  // 2588  r42 = move r34
    56'h08520460000000,  // 2589  r41 = move r35
    56'h6c00080002c241,  // 2590  call doubled  +1
    56'h08500420000000,  // 2591  r40 = move r33
    56'h08540440000000,  // 2592  r42 = move r34
    56'h08520460000000,  // 2593  r41 = move r35
    56'h6c00080002c241,  // 2594  call doubled  +1
    56'h08000420000000,  // 2595  r0 = move r33
    56'h08020440000000,  // 2596  r1 = move r34
    56'h08040460000000,  // 2597  r2 = move r35
    56'h2001284000001a,  // 2598  r0 = multiply r37, r2  +26
    56'h2006056000001f,  // 2599  r3 = multiply r0, r43  +31
    56'h14000060000000,  // 2600  r0 = subtract r0, r3
    56'h25800000000691,  // 2601  r0 = multiply_short r0, #1  +17
    56'h20013040000004,  // 2602  r0 = multiply r38, r2  +4
    56'h158600000006c0,  // 2603  r3 = subtract r0, constant[27]
    56'h34040060000002,  // 2604  f2 = test_negative r3  +2
    56'h08801804000000,  // 2605  r0 = move f2 ? r0 : r3
    56'h38040000000010,  // 2606  f2 = test_zero r0  +16
    56'h20020d6000001f,  // 2607  r1 = multiply r1, r43  +31
    56'h14000020000000,  // 2608  r0 = subtract r0, r1
    56'h25800000000691,  // 2609  r0 = multiply_short r0, #1  +17
    56'h20015840000004,  // 2610  r0 = multiply r43, r2  +4
    56'h158200000006c0,  // 2611  r1 = subtract r0, constant[27]
    56'h34060020000002,  // 2612  f3 = test_negative r1  +2
    56'h08800806000000,  // 2613  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 2614  f3 = test_zero r0  +2
    56'h44041060000212,  // 2615  f2 = logic f2, f3, 8  +18
    56'h25800000000696,  // 2616  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  // 2617  r1 = subtract r0, constant[27]
    56'h34060020000002,  // 2618  f3 = test_negative r1  +2
    56'h08800806000000,  // 2619  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 2620  f3 = test_zero r0  +2
    56'h440618600000c0,  // 2621  f3 = logic f3, f3, 3
    56'h44041060000200,  // 2622  f2 = logic f2, f3, 8
    56'h44041040000300   // 2623  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h70000000000001,  // 2624  return  +1
    // clear_working_values
    56'h0000000000001f,  // 2625  nop  +31
    56'h09800000000700,  // 2626  r0 = move #0
    56'h09820000000700,  // 2627  r1 = move #0
    56'h09840000000700,  // 2628  r2 = move #0
    56'h09860000000700,  // 2629  r3 = move #0
    56'h09880000000700,  // 2630  r4 = move #0
    56'h098a0000000700,  // 2631  r5 = move #0
    56'h098c0000000700,  // 2632  r6 = move #0
    56'h098e0000000700,  // 2633  r7 = move #0
    56'h09900000000700,  // 2634  r8 = move #0
    56'h09920000000700,  // 2635  r9 = move #0
    56'h09940000000700,  // 2636  r10 = move #0
    56'h09960000000700,  // 2637  r11 = move #0
    56'h09980000000700,  // 2638  r12 = move #0
    56'h099a0000000700,  // 2639  r13 = move #0
    56'h099c0000000700,  // 2640  r14 = move #0
    56'h099e0000000700,  // 2641  r15 = move #0
    56'h09a00000000700,  // 2642  r16 = move #0
    56'h09a20000000700,  // 2643  r17 = move #0
    56'h09a40000000700,  // 2644  r18 = move #0
    56'h09a60000000700,  // 2645  r19 = move #0
    56'h09a80000000700,  // 2646  r20 = move #0
    56'h09aa0000000700,  // 2647  r21 = move #0
    56'h09ac0000000700,  // 2648  r22 = move #0
    56'h09ae0000000700,  // 2649  r23 = move #0
    56'h09b00000000700,  // 2650  r24 = move #0
    56'h09b20000000700,  // 2651  r25 = move #0
    56'h09b40000000700,  // 2652  r26 = move #0
    56'h09b60000000700,  // 2653  r27 = move #0
    56'h09b80000000700,  // 2654  r28 = move #0
    56'h09ba0000000700,  // 2655  r29 = move #0
    56'h09bc0000000700,  // 2656  r30 = move #0
    56'h09be0000000700,  // 2657  r31 = move #0
    56'h09c00000000700,  // 2658  r32 = move #0
    56'h09c20000000700,  // 2659  r33 = move #0
    56'h09c40000000700,  // 2660  r34 = move #0
    56'h09c60000000700,  // 2661  r35 = move #0
    56'h09c80000000700,  // 2662  r36 = move #0
    56'h09ca0000000700,  // 2663  r37 = move #0
    56'h09cc0000000700,  // 2664  r38 = move #0
    56'h09ce0000000700,  // 2665  r39 = move #0
    56'h09d00000000700,  // 2666  r40 = move #0
    56'h09d20000000700,  // 2667  r41 = move #0
    56'h09d40000000700,  // 2668  r42 = move #0
    56'h09d60000000700,  // 2669  r43 = move #0
    56'h09d80000000700,  // 2670  r44 = move #0
    56'h09da0000000700,  // 2671  r45 = move #0
    56'h09dc0000000700,  // 2672  r46 = move #0
    56'h09de0000000700,  // 2673  r47 = move #0
    56'h09e00000000700,  // 2674  r48 = move #0
    56'h09e20000000700,  // 2675  r49 = move #0
    56'h09e40000000700,  // 2676  r50 = move #0
    56'h09e60000000700,  // 2677  r51 = move #0
    56'h09e80000000700,  // 2678  r52 = move #0
    56'h09ea0000000700,  // 2679  r53 = move #0
    56'h09ec0000000700,  // 2680  r54 = move #0
    56'h09ee0000000700,  // 2681  r55 = move #0
    56'h09f00000000700,  // 2682  r56 = move #0
    56'h09f20000000700,  // 2683  r57 = move #0
    56'h09f40000000700,  // 2684  r58 = move #0
    56'h09f60000000700,  // 2685  r59 = move #0
    56'h09f80000000700,  // 2686  r60 = move #0
    56'h09fa0000000700   // 2687  r61 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h09fc0000000700,  // 2688  r62 = move #0
    56'h09fe0000000700,  // 2689  r63 = move #0
    56'h44020000000000,  // 2690  f1 = logic
    56'h44040000000000,  // 2691  f2 = logic
    56'h44060000000000,  // 2692  f3 = logic
    56'h44080000000000,  // 2693  f4 = logic
    56'h440a0000000000,  // 2694  f5 = logic
    56'h440c0000000000,  // 2695  f6 = logic
    56'h440e0000000000,  // 2696  f7 = logic
    56'h44100000000000,  // 2697  f8 = logic
    56'h44120000000000,  // 2698  f9 = logic
    56'h44140000000000,  // 2699  f10 = logic
    56'h44160000000000,  // 2700  f11 = logic
    56'h44180000000000,  // 2701  f12 = logic
    56'h441a0000000000,  // 2702  f13 = logic
    56'h441c0000000000,  // 2703  f14 = logic
    56'h441e0000000000,  // 2704  f15 = logic
    56'h48000000000000,  // 2705  index = start_index
    56'h54000000000000,  // 2706  chunk_length = store r0
    56'h540000000007ce,  // 2707  chunk0 = store r0  +14
    56'h00000000000000,  // 2708  nop
    56'h54000000000b8e,  // 2709  chunk0 = store r0, 15  +14
    56'h00000000000000,  // 2710  nop
    56'h54000000000f4e,  // 2711  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 2712  nop
    56'h5400000000130e,  // 2713  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 2714  nop
    56'h540000000016c3,  // 2715  chunk0 = store r0, 60  +3
    56'h5400000000338e,  // 2716  result0 = store r0  +14
    56'h5400000000374e,  // 2717  result1 = store r0  +14
    56'h54000000003b0d,  // 2718  ladder_u = store r0  +13
    56'h54000000003e87,  // 2719  factor = store r0  +7
    56'h5400000000408e,  // 2720  blinded = store r0  +14
    56'h00000000000000,  // 2721  nop
    56'h54000000004447,  // 2722  blinded = store r0, 15  +7
    56'h5400000000464e,  // 2723  witness = store r0  +14
    56'h00000000000000,  // 2724  nop
    56'h54000000004a0e,  // 2725  witness = store r0, 15  +14
    56'h00000000000000,  // 2726  nop
    56'h54000000004dc3,  // 2727  witness = store r0, 30  +3
    56'h54000000004ecd,  // 2728  key0 = store r0  +13
    56'h5400000000524d,  // 2729  key1 = store r0  +13
    56'h540000000055cd,  // 2730  addend = store r0  +13
    56'h5400000000594d,  // 2731  addend_share = store r0  +13
    56'h54000000005ccd,  // 2732  nonce0 = store r0  +13
    56'h5400000000604e,  // 2733  masked = store r0  +14
    56'h00000000000000,  // 2734  nop
    56'h5400000000640e,  // 2735  masked = store r0, 15  +14
    56'h00000000000000,  // 2736  nop
    56'h540000000067c0,  // 2737  masked = store r0, 30
    56'h5400000000680d,  // 2738  nonce1 = store r0  +13
    56'h54000000006b8d,  // 2739  challenge0 = store r0  +13
    56'h54000000006f0d,  // 2740  challenge1 = store r0  +13
    56'h5400000000728d,  // 2741  sum0 = store r0  +13
    56'h5400000000760d,  // 2742  sum1 = store r0  +13
    56'h5400000000798e,  // 2743  prehash = store r0  +14
    56'h00000000000000,  // 2744  nop
    56'h54000000007d40,  // 2745  prehash = store r0, 15
    56'h54000000007d8e,  // 2746  digest = store r0  +14
    56'h00000000000000,  // 2747  nop
    56'h5400000000814d,  // 2748  digest = store r0, 15  +13
    56'h540000000084ce,  // 2749  digest_share = store r0  +14
    56'h00000000000000,  // 2750  nop
    56'h5400000000888d   // 2751  digest_share = store r0, 15  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h54000000008c0e,  // 2752  seed = store r0  +14
    56'h5400000000a1c1,  // 2753  label = store r0  +1
    56'h5400000000a247,  // 2754  tag0 = store r0  +7
    56'h5400000000a44e,  // 2755  folded = store r0  +14
    56'h50000000000000,  // 2756  loaded = load chunk_length
    56'h5400000000a80e,  // 2757  folded = store r0, 15  +14
    56'h20020000000000,  // 2758  r1 = multiply r0, r0
    56'h5400000000abc0,  // 2759  folded = store r0, 30
    56'h5400000000ac0d,  // 2760  affine0 = store r0  +13
    56'h5400000000af8d,  // 2761  affine1 = store r0  +13
    56'h5400000000b307,  // 2762  tag1 = store r0  +7
    56'h5400000000b50e,  // 2763  factors = store r0  +14
    56'h24020000000000,  // 2764  r1 = multiply_short r0, r0
    56'h5400000000b8cc,  // 2765  factors = store r0, 15  +12
    56'h5400000000bc0e,  // 2766  wide = store r0  +14
    56'h28020000000000,  // 2767  r1 = square r0
    56'h5400000000bfcd,  // 2768  wide = store r0, 15  +13
    56'h5400000000c34e,  // 2769  digits = store r0  +14
    56'h5400000000c70e,  // 2770  other_digits = store r0  +14
    56'h09820000000721,  // 2771  r1 = move #0  +33
    56'h78000160000002,  // 2772  swap_hash  +2
    56'h78000100000002,  // 2773  clear_hash  +2
    56'h70000000000001,  // 2774  return  +1
    // _begin_challenge
    56'h6c000000021401,  // 2775  call begin_hash  +1
    56'h58020000000e40,  // 2776  c1 = count 57
    56'h7800092000ce02,  // 2777  absorb c1, result0  +2
    56'h58020000000e40,  // 2778  c1 = count 57
    56'h78000920027802,  // 2779  absorb c1, own_public  +2
    56'h70001000000001,  // 2780  return  +1
    // reduce_wide
    56'h5000000000c1c5,  // 2781  loaded = load wide, 23  +5
    56'h00000000000000,  // 2782  nop
    56'h0a800000000000,  // 2783  r0 = move loaded
    56'h21800000002380,  // 2784  r0 = multiply r0, constant[142]
    56'h5000000000be4d,  // 2785  loaded = load wide, 9  +13
    56'h00000000000010,  // 2786  nop  +16
    56'h158200000006c0,  // 2787  r1 = subtract r0, constant[27]
    56'h34040020000002,  // 2788  f2 = test_negative r1  +2
    56'h08800804000000,  // 2789  r0 = move f2 ? r0 : r1
    56'h12800000000000,  // 2790  r0 = add r0, loaded
    56'h5400000000be4e,  // 2791  wide = store r0, 9  +14
    56'h00000000000001,  // 2792  nop  +1
    56'h5000000000c085,  // 2793  loaded = load wide, 18  +5
    56'h00000000000000,  // 2794  nop
    56'h0a800000000000,  // 2795  r0 = move loaded
    56'h21800000002380,  // 2796  r0 = multiply r0, constant[142]
    56'h5000000000bd0d,  // 2797  loaded = load wide, 4  +13
    56'h00000000000010,  // 2798  nop  +16
    56'h158200000006c0,  // 2799  r1 = subtract r0, constant[27]
    56'h34040020000002,  // 2800  f2 = test_negative r1  +2
    56'h08800804000000,  // 2801  r0 = move f2 ? r0 : r1
    56'h12800000000000,  // 2802  r0 = add r0, loaded
    56'h5400000000bd0e,  // 2803  wide = store r0, 4  +14
    56'h00000000000001,  // 2804  nop  +1
    56'h5000000000bf84,  // 2805  loaded = load wide, 14  +4
    56'h00000000000000,  // 2806  nop
    56'h0a800000000000,  // 2807  r0 = move loaded
    56'h21800000002380,  // 2808  r0 = multiply r0, constant[142]
    56'h5000000000bc0d,  // 2809  loaded = load wide  +13
    56'h00000000000010,  // 2810  nop  +16
    56'h158200000006c0,  // 2811  r1 = subtract r0, constant[27]
    56'h34040020000002,  // 2812  f2 = test_negative r1  +2
    56'h08800804000000,  // 2813  r0 = move f2 ? r0 : r1
    56'h12800000000000,  // 2814  r0 = add r0, loaded
    56'h158200000023c0   // 2815  r1 = subtract r0, constant[143]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [2351:0] Instructions44 = {
    56'h34040020000002,  // 2816  f2 = test_negative r1  +2
    56'h08800804000000,  // 2817  r0 = move f2 ? r0 : r1
    56'h158200000009c0,  // 2818  r1 = subtract r0, constant[39]
    56'h34040020000002,  // 2819  f2 = test_negative r1  +2
    56'h08800804000000,  // 2820  r0 = move f2 ? r0 : r1
    56'h158200000007c0,  // 2821  r1 = subtract r0, constant[31]
    56'h34040020000002,  // 2822  f2 = test_negative r1  +2
    56'h08800804000000,  // 2823  r0 = move f2 ? r0 : r1
    56'h70000800000001,  // 2824  return  +1
    // doubled
    56'h28034500000000,  // 2825  r1 = square r40
    56'h14094540000010,  // 2826  r4 = subtract r40, r42  +16
    56'h28055540000011,  // 2827  r2 = square r42  +17
    56'h28034d20000005,  // 2828  r1 = square r41  +5
    56'h10060840000000,  // 2829  r3 = add r1, r2
    56'h1404084000000a,  // 2830  r2 = subtract r1, r2  +10
    56'h28022080000005,  // 2831  r1 = square r4  +5
    56'h10020820000000,  // 2832  r1 = add r1, r1
    56'h14081820000010,  // 2833  r4 = subtract r3, r1  +16
    56'h14021820000000,  // 2834  r1 = subtract r3, r1
    56'h2042202000001a,  // 2835  r33 = multiply r4, r1  +26
    56'h2044184000001a,  // 2836  r34 = multiply r3, r2  +26
    56'h2046206000001a,  // 2837  r35 = multiply r4, r3  +26
    56'h2048084000001f,  // 2838  r36 = multiply r1, r2  +31
    56'h70000800000001,  // 2839  return  +1
    // _sum
    56'h258f9800000780,  // 2840  r7 = multiply_short r51, #39081
    56'h102e39e0000000,  // 2841  r23 = add r7, r15
    56'h103f862000000f,  // 2842  r31 = add r48, r49  +15
    56'h201e3e0000001a,  // 2843  r15 = multiply r7, r48  +26
    56'h202e7e2000001a,  // 2844  r23 = multiply r15, r49  +26
    56'h203ebbe0000004,  // 2845  r31 = multiply r23, r31  +4
    56'h144ab9e0000015,  // 2846  r37 = subtract r23, r15  +21
    56'h200f7640000004,  // 2847  r7 = multiply r46, r50  +4
    56'h141ef9e0000000,  // 2848  r15 = subtract r31, r15
    56'h141e7ae0000014,  // 2849  r15 = subtract r15, r23  +20
    56'h202f78e000001f,  // 2850  r23 = multiply r47, r7  +31
    56'h103e3ae0000000,  // 2851  r31 = add r7, r23
    56'h140e3ae0000000,  // 2852  r7 = subtract r7, r23
    56'h202e7be000001a,  // 2853  r23 = multiply r15, r31  +26
    56'h203e3ca000001a,  // 2854  r31 = multiply r7, r37  +26
    56'h204af8e000001a,  // 2855  r37 = multiply r31, r7  +26
    56'h204c7ca000001f,  // 2856  r38 = multiply r15, r37  +31
    56'h70000800000001   // 2857  return  +1
  };
  karat_rom_page #(.Width(56), .Words(42), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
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
